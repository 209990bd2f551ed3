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
  wire [451:0] constant_pages[4];

  assign instruction_o = instruction_pages[address_i[11:6]];
  assign constant_o = constant_pages[constant_address_i[7:6]];

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000bc01,  //    0  jump zeroize  +1
    56'h6400000000bb41,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump x448  +1
    56'h64000000004b41,  //    3  jump ed448_keygen  +1
    56'h64000000005f41,  //    4  jump ed448_sign  +1
    56'h6400000000ae81,  //    5  jump ed448_verify  +1
    // x448
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c00000000c241,  //    8  call scrub  +1
    56'h6c00000000dac1,  //    9  call has_small_order  +1
    56'h44040800000300,  //   10  f2 = logic f1, 12
    56'h6c00000000dac1,  //   11  call has_small_order  +1
    56'h44020800000300,  //   12  f1 = logic f1, 12
    56'h44021020000180,  //   13  f1 = logic f2, f1, 6
    56'h440208200000c0,  //   14  f1 = logic f1, f1, 3
    56'h44020820000300,  //   15  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   16  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   17  report f1, 15
    56'h09800000000600,  //   18  r0 = move #5
    56'h500000000017cd,  //   19  loaded = load operand0  +13
    56'h00000000000000,  //   20  nop
    56'h0a820000000000,  //   21  r1 = move loaded
    56'h54800804003b0d,  //   22  ladder_u = store f2 ? r0 : r1  +13
    56'h00000000000001,  //   23  nop  +1
    56'h09800000000600,  //   24  r0 = move #5
    56'h500000000017cd,  //   25  loaded = load operand0  +13
    56'h00000000000000,  //   26  nop
    56'h0a820000000000,  //   27  r1 = move loaded
    56'h08800804000000,  //   28  r0 = move f2 ? r0 : r1
    56'h50000000003b0d,  //   29  loaded = load ladder_u  +13
    56'h00000000000000,  //   30  nop
    56'h16800000000000,  //   31  r0 = subtract r0, loaded
    56'h38020000000002,  //   32  f1 = test_zero r0  +2
    56'h44020820000300,  //   33  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   34  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   35  report f1, 15
    56'h50000000003b0d,  //   36  loaded = load ladder_u  +13
    56'h00000000000000,  //   37  nop
    56'h0a800000000000,  //   38  r0 = move loaded
    56'h11820000000640,  //   39  r1 = add r0, #156326
    56'h2002080000001f,  //   40  r1 = multiply r1, r0  +31
    56'h11820800000680,  //   41  r1 = add r1, #1
    56'h2008080000001f,  //   42  r4 = multiply r1, r0  +31
    56'h6c00000000ddc1,  //   43  call inverse_square_root  +1
    56'h08000100000000,  //   44  r0 = move r8
    56'h28040000000000,  //   45  r2 = square r0
    56'h50000000003b0d,  //   46  loaded = load ladder_u  +13
    56'h00000000000000,  //   47  nop
    56'h0a820000000000,  //   48  r1 = move loaded
    56'h11840800000641,  //   49  r2 = add r1, #156326  +1
    56'h2006102000001f,  //   50  r3 = multiply r2, r1  +31
    56'h11861800000680,  //   51  r3 = add r3, #1
    56'h2002182000001f,  //   52  r1 = multiply r3, r1  +31
    56'h2002102000001f,  //   53  r1 = multiply r2, r1  +31
    56'h11840800000680,  //   54  r2 = add r1, #1
    56'h25821000000680,  //   55  r1 = multiply_short r2, #1
    56'h15820800000690,  //   56  r1 = subtract r1, #1  +16
    56'h25820800000684,  //   57  r1 = multiply_short r1, #1  +4
    56'h158408000006c0,  //   58  r2 = subtract r1, constant[27]
    56'h34020040000002,  //   59  f1 = test_negative r2  +2
    56'h08821022000000,  //   60  r1 = move f1 ? r1 : r2
    56'h3806002000000c,  //   61  f3 = test_zero r1  +12
    56'h158408000006c0,  //   62  r2 = subtract r1, constant[27]
    56'h34020040000002   //   63  f1 = test_negative r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h08821022000000,  //   64  r1 = move f1 ? r1 : r2
    56'h38020020000002,  //   65  f1 = test_zero r1  +2
    56'h44021820000180,  //   66  f1 = logic f3, f1, 6
    56'h44020820000300,  //   67  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   68  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   69  report f1, 15
    56'h28020000000000,  //   70  r1 = square r0
    56'h50000000003b0d,  //   71  loaded = load ladder_u  +13
    56'h00000000000000,  //   72  nop
    56'h0a800000000000,  //   73  r0 = move loaded
    56'h11820000000641,  //   74  r1 = add r0, #156326  +1
    56'h2004080000001f,  //   75  r2 = multiply r1, r0  +31
    56'h11841000000680,  //   76  r2 = add r2, #1
    56'h2000100000001f,  //   77  r0 = multiply r2, r0  +31
    56'h2000080000001f,  //   78  r0 = multiply r1, r0  +31
    56'h11820000000680,  //   79  r1 = add r0, #1
    56'h25800800000680,  //   80  r0 = multiply_short r1, #1
    56'h15800000000690,  //   81  r0 = subtract r0, #1  +16
    56'h25800000000684,  //   82  r0 = multiply_short r0, #1  +4
    56'h158200000006c0,  //   83  r1 = subtract r0, constant[27]
    56'h34020020000002,  //   84  f1 = test_negative r1  +2
    56'h08800802000000,  //   85  r0 = move f1 ? r0 : r1
    56'h3802000000000c,  //   86  f1 = test_zero r0  +12
    56'h158200000006c0,  //   87  r1 = subtract r0, constant[27]
    56'h34080020000002,  //   88  f4 = test_negative r1  +2
    56'h08800808000000,  //   89  r0 = move f4 ? r0 : r1
    56'h38080000000002,  //   90  f4 = test_zero r0  +2
    56'h44080880000180,  //   91  f4 = logic f1, f4, 6
    56'h44082080000300,  //   92  f4 = logic f4, f4, 12
    56'h440820800000c0,  //   93  f4 = logic f4, f4, 3
    56'h740000080003c0,  //   94  report f4, 15
    56'h44021820000180,  //   95  f1 = logic f3, f1, 6
    56'h440208200000c0,  //   96  f1 = logic f1, f1, 3
    56'h44020820000300,  //   97  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   98  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   99  report f1, 15
    56'h58020000000800,  //  100  c1 = count 32
    56'h78000a0000fa02,  //  101  factor = entropy c1  +2
    56'h44021800000300,  //  102  f1 = logic f3, 12
    56'h6c00000000ea01,  //  103  call _multiple_of_order  +1
    56'h5000000000408d,  //  104  loaded = load blinded  +13
    56'h00000000000000,  //  105  nop
    56'h0a800000000000,  //  106  r0 = move loaded
    56'h5400000000464d,  //  107  witness = store r0  +13
    56'h50000000004408,  //  108  loaded = load blinded, 14  +8
    56'h00000000000000,  //  109  nop
    56'h0a800000000000,  //  110  r0 = move loaded
    56'h540000000049c8,  //  111  witness = store r0, 14  +8
    56'h00000000000001,  //  112  nop  +1
    56'h44021800000300,  //  113  f1 = logic f3, 12
    56'h6c00000000ea01,  //  114  call _multiple_of_order  +1
    56'h5000000000408d,  //  115  loaded = load blinded  +13
    56'h00000000000000,  //  116  nop
    56'h0a800000000000,  //  117  r0 = move loaded
    56'h5000000000464d,  //  118  loaded = load witness  +13
    56'h00000000000000,  //  119  nop
    56'h16800000000000,  //  120  r0 = subtract r0, loaded
    56'h38020000000002,  //  121  f1 = test_zero r0  +2
    56'h44020820000300,  //  122  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  123  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  124  report f1, 15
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
    56'h38020000000002,  //  131  f1 = test_zero r0  +2
    56'h44020820000300,  //  132  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  133  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  134  report f1, 15
    56'h58020000000f00,  //  135  c1 = count 60
    56'h78000b00000102,  //  136  key = refresh c1  +2
    56'h58020000001700,  //  137  c1 = count 92
    56'h78000b60010202,  //  138  blinded = add_clamped c1  +2
    56'h0b000000000000,  //  139  r0 = move random
    56'h118a0000000680,  //  140  r5 = add r0, #1
    56'h50000000003b0d,  //  141  loaded = load ladder_u  +13
    56'h0b000000000000,  //  142  r0 = move random
    56'h0a820000000000,  //  143  r1 = move loaded
    56'h240e08a0000000,  //  144  r7 = multiply_short r1, r5
    56'h11800000000682,  //  145  r0 = add r0, #1  +2
    56'h0b020000000000,  //  146  r1 = move random
    56'h11820800000684,  //  147  r1 = add r1, #1  +4
    56'h0b040000000000,  //  148  r2 = move random
    56'h11841000000684,  //  149  r2 = add r2, #1  +4
    56'h0b060000000000,  //  150  r3 = move random
    56'h11861800000680,  //  151  r3 = add r3, #1
    56'h25962800000700,  //  152  r11 = multiply_short r5, #39081
    56'h098c0000000740,  //  153  r6 = move #0
    56'h5802000000af82,  //  154  c1 = count 702  +2
    56'h0b120000000000,  //  155  r9 = move random
    56'h11924800000684,  //  156  r9 = add r9, #1  +4
    56'h0b140000000000,  //  157  r10 = move random
    56'h11945000000685,  //  158  r10 = add r10, #1  +5
    56'h24000020000016,  //  159  r0 = multiply_short r0, r1  +22
    56'h24120040000011,  //  160  r9 = multiply_short r0, r2  +17
    56'h24001920000016,  //  161  r0 = multiply_short r3, r9  +22
    56'h24000140000016,  //  162  r0 = multiply_short r0, r10  +22
    56'h2014380000001a,  //  163  r10 = multiply r7, r0  +26
    56'h241800a0000016,  //  164  r12 = multiply_short r0, r5  +22
    56'h800008000810c2,  //  165  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800081082,  //  166  choice = flip_shuffle c1, blinded, 2  +2
    56'h100048c0400000,  //  167  ~r0 = add r9, r6
    56'h140448c0400001,  //  168  ~r2 = subtract r9, r6  +1
    56'h10025180400000,  //  169  ~r1 = add r10, r12
    56'h14065180400002,  //  170  ~r3 = subtract r10, r12  +2
    56'h201a1801800019,  //  171  r13 = multiply ~r3, ~r0  +25
    56'h28000001800012,  //  172  r0 = square ~r0  +18
    56'h20020841800019,  //  173  r1 = multiply ~r1, ~r2  +25
    56'h28061041800005,  //  174  r3 = square ~r2  +5
    56'h10046820000000,  //  175  r2 = add r13, r1
    56'h1402682000000b,  //  176  r1 = subtract r13, r1  +11
    56'h241a00a0000004,  //  177  r13 = multiply_short r0, r5  +4
    56'h1400006000000c,  //  178  r0 = subtract r0, r3  +12
    56'h20020160000019,  //  179  r1 = multiply r0, r11  +25
    56'h28040820000005,  //  180  r2 = square r1  +5
    56'h1002682000000b,  //  181  r1 = add r13, r1  +11
    56'h28061040000012,  //  182  r3 = square r2  +18
    56'h2012686000001a,  //  183  r9 = multiply r13, r3  +26
    56'h200c002000001a,  //  184  r6 = multiply r0, r1  +26
    56'h2018384000001a,  //  185  r12 = multiply r7, r2  +26
    56'h241418a000000b,  //  186  r10 = multiply_short r3, r5  +11
    56'h60000820002941,  //  187  loop c1 to 165  +1
    56'h00000000000008,  //  188  nop  +8
    56'h80000000081080,  //  189  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  190  r0 = move random
    56'h11840000000680   //  191  r2 = add r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h24004840400003,  //  192  ~r0 = multiply_short r9, r2  +3
    56'h0b000000000000,  //  193  r0 = move random
    56'h1192000000068c,  //  194  r9 = add r0, #1  +12
    56'h24025040400011,  //  195  ~r1 = multiply_short r10, r2  +17
    56'h24043040400011,  //  196  ~r2 = multiply_short r6, r2  +17
    56'h24066040400011,  //  197  ~r3 = multiply_short r12, r2  +17
    56'h240c0120800011,  //  198  r6 = multiply_short ~r0, r9  +17
    56'h24181120800004,  //  199  r12 = multiply_short ~r2, r9  +4
    56'h081400c000000c,  //  200  r10 = move r6  +12
    56'h24120920800004,  //  201  r9 = multiply_short ~r1, r9  +4
    56'h081a018000000c,  //  202  r13 = move r12  +12
    56'h241c1920800016,  //  203  r14 = multiply_short ~r3, r9  +22
    56'h6c00000000f901,  //  204  call quadrupled  +1
    56'h081e0020000000,  //  205  r15 = move r1
    56'h08200000000000,  //  206  r16 = move r0
    56'h09a20000000740,  //  207  r17 = move #0
    56'h08080200000000,  //  208  r4 = move r16
    56'h6c00000000ddc1,  //  209  call inverse_square_root  +1
    56'h28044100000000,  //  210  r2 = square r8
    56'h58020000000016,  //  211  c1 = count  +22
    56'h28041040000015,  //  212  r2 = square r2  +21
    56'h60000820003501,  //  213  loop c1 to 212  +1
    56'h20061200000000,  //  214  r3 = multiply r2, r16
    56'h50000000003b0d,  //  215  loaded = load ladder_u  +13
    56'h00000000000000,  //  216  nop
    56'h0a84000000000a,  //  217  r2 = move loaded  +10
    56'h20063120000004,  //  218  r3 = multiply r6, r9  +4
    56'h08881a24000015,  //  219  r4 = move f2 ? r17 : r3  +21
    56'h201061c000001a,  //  220  r8 = multiply r12, r14  +26
    56'h202431c0000004,  //  221  r18 = multiply r6, r14  +4
    56'h10201900000000,  //  222  r16 = add r3, r8
    56'h14221900000014,  //  223  r17 = subtract r3, r8  +20
    56'h2026612000001f,  //  224  r19 = multiply r12, r9  +31
    56'h10289260000000,  //  225  r20 = add r18, r19
    56'h20068280000000,  //  226  r3 = multiply r16, r20
    56'h14209260000019,  //  227  r16 = subtract r18, r19  +25
    56'h2010190000001f,  //  228  r8 = multiply r3, r8  +31
    56'h25904000000790,  //  229  r8 = multiply_short r8, #312652  +16
    56'h28108200000005,  //  230  r8 = square r16  +5
    56'h10061900000011,  //  231  r3 = add r3, r8  +17
    56'h2010404000001f,  //  232  r8 = multiply r8, r2  +31
    56'h14104060000000,  //  233  r8 = subtract r8, r3
    56'h14064060000000,  //  234  r3 = subtract r8, r3
    56'h20041840000019,  //  235  r2 = multiply r3, r2  +25
    56'h28068a20000017,  //  236  r3 = square r17  +23
    56'h10041060000000,  //  237  r2 = add r2, r3
    56'h25841000000691,  //  238  r2 = multiply_short r2, #1  +17
    56'h25843000000684,  //  239  r2 = multiply_short r6, #1  +4
    56'h158610000006c0,  //  240  r3 = subtract r2, constant[27]
    56'h34020060000002,  //  241  f1 = test_negative r3  +2
    56'h08841842000000,  //  242  r2 = move f1 ? r2 : r3
    56'h38020040000007,  //  243  f1 = test_zero r2  +7
    56'h25846000000684,  //  244  r2 = multiply_short r12, #1  +4
    56'h158610000006c0,  //  245  r3 = subtract r2, constant[27]
    56'h34060060000002,  //  246  f3 = test_negative r3  +2
    56'h08841846000000,  //  247  r2 = move f3 ? r2 : r3
    56'h38060040000007,  //  248  f3 = test_zero r2  +7
    56'h25844800000684,  //  249  r2 = multiply_short r9, #1  +4
    56'h158610000006c0,  //  250  r3 = subtract r2, constant[27]
    56'h34080060000002,  //  251  f4 = test_negative r3  +2
    56'h08841848000000,  //  252  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  253  f4 = test_zero r2  +2
    56'h44061880000200,  //  254  f3 = logic f3, f4, 8
    56'h440618600000c0   //  255  f3 = logic f3, f3, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h44020860000202,  //  256  f1 = logic f1, f3, 8  +2
    56'h25847000000684,  //  257  r2 = multiply_short r14, #1  +4
    56'h158610000006c0,  //  258  r3 = subtract r2, constant[27]
    56'h34060060000002,  //  259  f3 = test_negative r3  +2
    56'h08841846000000,  //  260  r2 = move f3 ? r2 : r3
    56'h38060040000007,  //  261  f3 = test_zero r2  +7
    56'h25842800000704,  //  262  r2 = multiply_short r5, #39081  +4
    56'h158610000006c0,  //  263  r3 = subtract r2, constant[27]
    56'h34080060000002,  //  264  f4 = test_negative r3  +2
    56'h08841848000000,  //  265  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  266  f4 = test_zero r2  +2
    56'h44061880000200,  //  267  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  268  f3 = logic f3, f3, 3
    56'h44020860000200,  //  269  f1 = logic f1, f3, 8
    56'h50000000003b0d,  //  270  loaded = load ladder_u  +13
    56'h14041160000000,  //  271  r2 = subtract r2, r11
    56'h0a860000000000,  //  272  r3 = move loaded
    56'h240618a0000016,  //  273  r3 = multiply_short r3, r5  +22
    56'h140618e0000000,  //  274  r3 = subtract r3, r7
    56'h25841800000691,  //  275  r2 = multiply_short r3, #1  +17
    56'h25841000000684,  //  276  r2 = multiply_short r2, #1  +4
    56'h158610000006c0,  //  277  r3 = subtract r2, constant[27]
    56'h34060060000002,  //  278  f3 = test_negative r3  +2
    56'h08841846000000,  //  279  r2 = move f3 ? r2 : r3
    56'h3806004000000c,  //  280  f3 = test_zero r2  +12
    56'h158610000006c0,  //  281  r3 = subtract r2, constant[27]
    56'h34080060000002,  //  282  f4 = test_negative r3  +2
    56'h08841848000000,  //  283  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  284  f4 = test_zero r2  +2
    56'h44061880000200,  //  285  f3 = logic f3, f4, 8
    56'h44020860000200,  //  286  f1 = logic f1, f3, 8
    56'h44020820000300,  //  287  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  288  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  289  report f1, 15
    56'h081400c0000000,  //  290  r10 = move r6
    56'h081a0180000000,  //  291  r13 = move r12
    56'h6c00000000f901,  //  292  call quadrupled  +1
    56'h08020020000000,  //  293  r1 = move r1
    56'h08000000000000,  //  294  r0 = move r0
    56'h09840000000740,  //  295  r2 = move #0
    56'h08800044000000,  //  296  r0 = move f2 ? r2 : r0
    56'h080401e0000000,  //  297  r2 = move r15
    56'h08060080000000,  //  298  r3 = move r4
    56'h6c00000000fdc1,  //  299  call _release  +1
    56'h7c000000000000,  //  300  halt
    // ed448_keygen
    56'h58020000000500,  //  301  c1 = count 20
    56'h78000a2000002c,  //  302  random = seed c1  +44
    56'h6c00000000c241,  //  303  call scrub  +1
    56'h58020000000f00,  //  304  c1 = count 60
    56'h78000b00000102,  //  305  key = refresh c1  +2
    56'h6c000800010581,  //  306  call _expand  +1
    56'h6c0008000111c1,  //  307  call _share_key  +1
    56'h58020000000800,  //  308  c1 = count 32
    56'h78000a0000fa02,  //  309  factor = entropy c1  +2
    56'h50000000004ecd,  //  310  loaded = load key0  +13
    56'h00000000000000,  //  311  nop
    56'h0a800000000000,  //  312  r0 = move loaded
    56'h158200000007c0,  //  313  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  314  f1 = test_negative r1  +2
    56'h08800802000000,  //  315  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  316  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  317  f1 = test_negative r1  +2
    56'h08800802000000,  //  318  r0 = move f1 ? r0 : r1
    56'h6c000000011a81   //  319  call _multiple_of_order  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h5000000000408d,  //  320  loaded = load blinded  +13
    56'h00000000000000,  //  321  nop
    56'h0a820000000000,  //  322  r1 = move loaded
    56'h5400002000464d,  //  323  witness = store r1  +13
    56'h50000000004408,  //  324  loaded = load blinded, 14  +8
    56'h00000000000000,  //  325  nop
    56'h0a820000000000,  //  326  r1 = move loaded
    56'h540000200049c8,  //  327  witness = store r1, 14  +8
    56'h00000000000001,  //  328  nop  +1
    56'h50000000004ecd,  //  329  loaded = load key0  +13
    56'h00000000000000,  //  330  nop
    56'h0a820000000000,  //  331  r1 = move loaded
    56'h158408000007c0,  //  332  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  333  f1 = test_negative r2  +2
    56'h08821022000000,  //  334  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  335  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  336  f1 = test_negative r2  +2
    56'h08801022000000,  //  337  r0 = move f1 ? r1 : r2
    56'h6c000000011a81,  //  338  call _multiple_of_order  +1
    56'h5000000000408d,  //  339  loaded = load blinded  +13
    56'h00000000000000,  //  340  nop
    56'h0a800000000000,  //  341  r0 = move loaded
    56'h5000000000464d,  //  342  loaded = load witness  +13
    56'h00000000000000,  //  343  nop
    56'h16800000000000,  //  344  r0 = subtract r0, loaded
    56'h38020000000002,  //  345  f1 = test_zero r0  +2
    56'h44020820000300,  //  346  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  347  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  348  report f1, 15
    56'h50000000004408,  //  349  loaded = load blinded, 14  +8
    56'h00000000000000,  //  350  nop
    56'h0a800000000000,  //  351  r0 = move loaded
    56'h500000000049c8,  //  352  loaded = load witness, 14  +8
    56'h00000000000000,  //  353  nop
    56'h16800000000000,  //  354  r0 = subtract r0, loaded
    56'h38020000000002,  //  355  f1 = test_zero r0  +2
    56'h44020820000300,  //  356  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  357  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  358  report f1, 15
    56'h6c00000000c241,  //  359  call scrub  +1
    56'h5000000000524d,  //  360  loaded = load key1  +13
    56'h00000000000000,  //  361  nop
    56'h0a800000000000,  //  362  r0 = move loaded
    56'h540000000055cd,  //  363  addend = store r0  +13
    56'h00000000000001,  //  364  nop  +1
    56'h5000000000524d,  //  365  loaded = load key1  +13
    56'h00000000000000,  //  366  nop
    56'h0a800000000000,  //  367  r0 = move loaded
    56'h500000000055cd,  //  368  loaded = load addend  +13
    56'h00000000000000,  //  369  nop
    56'h16800000000000,  //  370  r0 = subtract r0, loaded
    56'h38020000000002,  //  371  f1 = test_zero r0  +2
    56'h44020820000300,  //  372  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  373  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  374  report f1, 15
    56'h6c000800012801,  //  375  call _finish_multiple  +1
    56'h08000000000000,  //  376  r0 = move r0
    56'h08020020000000,  //  377  r1 = move r1
    56'h08040040000000,  //  378  r2 = move r2
    56'h6c000800018081,  //  379  call _release_key  +1
    56'h7c000000000000,  //  380  halt
    // ed448_sign
    56'h58020000000500,  //  381  c1 = count 20
    56'h78000a2000002c,  //  382  random = seed c1  +44
    56'h6c00000000c241   //  383  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h6c000000018e01,  //  384  call prepare  +1
    56'h6c000800019ec1,  //  385  call _hash_nonce  +1
    56'h6c00000001a981,  //  386  call _draw_mask  +1
    56'h6c00000001ae41,  //  387  call _masked_residue  +1
    56'h09800000000800,  //  388  r0 = move constant[32]
    56'h14000400000000,  //  389  r0 = subtract r0, r32
    56'h54000000005ccd,  //  390  nonce0 = store r0  +13
    56'h00000000000001,  //  391  nop  +1
    56'h6c00000001ae41,  //  392  call _masked_residue  +1
    56'h09800000000800,  //  393  r0 = move constant[32]
    56'h14000400000000,  //  394  r0 = subtract r0, r32
    56'h50000000005ccd,  //  395  loaded = load nonce0  +13
    56'h00000000000000,  //  396  nop
    56'h16800000000000,  //  397  r0 = subtract r0, loaded
    56'h38020000000002,  //  398  f1 = test_zero r0  +2
    56'h44020820000300,  //  399  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  400  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  401  report f1, 15
    56'h6c00000000c241,  //  402  call scrub  +1
    56'h58020000001f00,  //  403  c1 = count 124
    56'h78000b40018102,  //  404  masked = add_shares c1  +2
    56'h6c00000001ae41,  //  405  call _masked_residue  +1
    56'h5400040000680d,  //  406  nonce1 = store r32  +13
    56'h00000000000001,  //  407  nop  +1
    56'h6c00000001ae41,  //  408  call _masked_residue  +1
    56'h08000400000000,  //  409  r0 = move r32
    56'h5000000000680d,  //  410  loaded = load nonce1  +13
    56'h00000000000000,  //  411  nop
    56'h16800000000000,  //  412  r0 = subtract r0, loaded
    56'h38020000000002,  //  413  f1 = test_zero r0  +2
    56'h44020820000300,  //  414  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  415  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  416  report f1, 15
    56'h6c00000000c241,  //  417  call scrub  +1
    56'h58020000000800,  //  418  c1 = count 32
    56'h78000a0000fa02,  //  419  factor = entropy c1  +2
    56'h50000000005ccd,  //  420  loaded = load nonce0  +13
    56'h00000000000000,  //  421  nop
    56'h0a800000000000,  //  422  r0 = move loaded
    56'h158200000007c0,  //  423  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  424  f1 = test_negative r1  +2
    56'h08800802000000,  //  425  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  426  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  427  f1 = test_negative r1  +2
    56'h08800802000000,  //  428  r0 = move f1 ? r0 : r1
    56'h6c000000011a81,  //  429  call _multiple_of_order  +1
    56'h5000000000408d,  //  430  loaded = load blinded  +13
    56'h00000000000000,  //  431  nop
    56'h0a820000000000,  //  432  r1 = move loaded
    56'h5400002000464d,  //  433  witness = store r1  +13
    56'h50000000004408,  //  434  loaded = load blinded, 14  +8
    56'h00000000000000,  //  435  nop
    56'h0a820000000000,  //  436  r1 = move loaded
    56'h540000200049c8,  //  437  witness = store r1, 14  +8
    56'h00000000000001,  //  438  nop  +1
    56'h50000000005ccd,  //  439  loaded = load nonce0  +13
    56'h00000000000000,  //  440  nop
    56'h0a820000000000,  //  441  r1 = move loaded
    56'h158408000007c0,  //  442  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  443  f1 = test_negative r2  +2
    56'h08821022000000,  //  444  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  445  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  446  f1 = test_negative r2  +2
    56'h08801022000000   //  447  r0 = move f1 ? r1 : r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h6c000000011a81,  //  448  call _multiple_of_order  +1
    56'h5000000000408d,  //  449  loaded = load blinded  +13
    56'h00000000000000,  //  450  nop
    56'h0a800000000000,  //  451  r0 = move loaded
    56'h5000000000464d,  //  452  loaded = load witness  +13
    56'h00000000000000,  //  453  nop
    56'h16800000000000,  //  454  r0 = subtract r0, loaded
    56'h38020000000002,  //  455  f1 = test_zero r0  +2
    56'h44020820000300,  //  456  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  457  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  458  report f1, 15
    56'h50000000004408,  //  459  loaded = load blinded, 14  +8
    56'h00000000000000,  //  460  nop
    56'h0a800000000000,  //  461  r0 = move loaded
    56'h500000000049c8,  //  462  loaded = load witness, 14  +8
    56'h00000000000000,  //  463  nop
    56'h16800000000000,  //  464  r0 = subtract r0, loaded
    56'h38020000000002,  //  465  f1 = test_zero r0  +2
    56'h44020820000300,  //  466  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  467  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  468  report f1, 15
    56'h6c00000000c241,  //  469  call scrub  +1
    56'h5000000000680d,  //  470  loaded = load nonce1  +13
    56'h00000000000000,  //  471  nop
    56'h0a800000000000,  //  472  r0 = move loaded
    56'h540000000055cd,  //  473  addend = store r0  +13
    56'h00000000000001,  //  474  nop  +1
    56'h5000000000680d,  //  475  loaded = load nonce1  +13
    56'h00000000000000,  //  476  nop
    56'h0a800000000000,  //  477  r0 = move loaded
    56'h500000000055cd,  //  478  loaded = load addend  +13
    56'h00000000000000,  //  479  nop
    56'h16800000000000,  //  480  r0 = subtract r0, loaded
    56'h38020000000002,  //  481  f1 = test_zero r0  +2
    56'h44020820000300,  //  482  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  483  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  484  report f1, 15
    56'h6c000800012801,  //  485  call _finish_multiple  +1
    56'h08000000000000,  //  486  r0 = move r0
    56'h08020020000000,  //  487  r1 = move r1
    56'h08040040000000,  //  488  r2 = move r2
    56'h6c00100001bf81,  //  489  call _publish  +1
    56'h6c00080001d8c1,  //  490  call _hash_challenge  +1
    56'h6c00000001a981,  //  491  call _draw_mask  +1
    56'h6c00000001ae41,  //  492  call _masked_residue  +1
    56'h09800000000800,  //  493  r0 = move constant[32]
    56'h14000400000000,  //  494  r0 = subtract r0, r32
    56'h54000000006b8d,  //  495  challenge0 = store r0  +13
    56'h00000000000001,  //  496  nop  +1
    56'h6c00000001ae41,  //  497  call _masked_residue  +1
    56'h09800000000800,  //  498  r0 = move constant[32]
    56'h14000400000000,  //  499  r0 = subtract r0, r32
    56'h50000000006b8d,  //  500  loaded = load challenge0  +13
    56'h00000000000000,  //  501  nop
    56'h16800000000000,  //  502  r0 = subtract r0, loaded
    56'h38020000000002,  //  503  f1 = test_zero r0  +2
    56'h44020820000300,  //  504  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  505  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  506  report f1, 15
    56'h6c00000000c241,  //  507  call scrub  +1
    56'h58020000001f00,  //  508  c1 = count 124
    56'h78000b40018102,  //  509  masked = add_shares c1  +2
    56'h6c00000001ae41,  //  510  call _masked_residue  +1
    56'h54000400006f0d   //  511  challenge1 = store r32  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h00000000000001,  //  512  nop  +1
    56'h6c00000001ae41,  //  513  call _masked_residue  +1
    56'h08000400000000,  //  514  r0 = move r32
    56'h50000000006f0d,  //  515  loaded = load challenge1  +13
    56'h00000000000000,  //  516  nop
    56'h16800000000000,  //  517  r0 = subtract r0, loaded
    56'h38020000000002,  //  518  f1 = test_zero r0  +2
    56'h44020820000300,  //  519  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  520  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  521  report f1, 15
    56'h6c00000000c241,  //  522  call scrub  +1
    56'h6c0008000111c1,  //  523  call _share_key  +1
    56'h50000000006b8d,  //  524  loaded = load challenge0  +13
    56'h00000000000000,  //  525  nop
    56'h0a800000000000,  //  526  r0 = move loaded
    56'h50000000004ecd,  //  527  loaded = load key0  +13
    56'h00000000000000,  //  528  nop
    56'h0a820000000000,  //  529  r1 = move loaded
    56'h50000000005ccd,  //  530  loaded = load nonce0  +13
    56'h00000000000000,  //  531  nop
    56'h0a840000000000,  //  532  r2 = move loaded
    56'h158610000007c0,  //  533  r3 = subtract r2, constant[31]
    56'h34020060000002,  //  534  f1 = test_negative r3  +2
    56'h08841842000000,  //  535  r2 = move f1 ? r2 : r3
    56'h15861000000800,  //  536  r3 = subtract r2, constant[32]
    56'h34020060000002,  //  537  f1 = test_negative r3  +2
    56'h08841842000000,  //  538  r2 = move f1 ? r2 : r3
    56'h6c00000001eec1,  //  539  call multiply_add  +1
    56'h5400006000728d,  //  540  sum0 = store r3  +13
    56'h00000000000001,  //  541  nop  +1
    56'h50000000006b8d,  //  542  loaded = load challenge0  +13
    56'h00000000000000,  //  543  nop
    56'h0a800000000000,  //  544  r0 = move loaded
    56'h50000000004ecd,  //  545  loaded = load key0  +13
    56'h00000000000000,  //  546  nop
    56'h0a820000000000,  //  547  r1 = move loaded
    56'h50000000005ccd,  //  548  loaded = load nonce0  +13
    56'h00000000000000,  //  549  nop
    56'h0a880000000000,  //  550  r4 = move loaded
    56'h158a20000007c0,  //  551  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  552  f1 = test_negative r5  +2
    56'h08882882000000,  //  553  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  554  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  555  f1 = test_negative r5  +2
    56'h08842882000000,  //  556  r2 = move f1 ? r4 : r5
    56'h6c00000001eec1,  //  557  call multiply_add  +1
    56'h08080060000000,  //  558  r4 = move r3
    56'h5000000000728d,  //  559  loaded = load sum0  +13
    56'h00000000000000,  //  560  nop
    56'h16882000000000,  //  561  r4 = subtract r4, loaded
    56'h38020080000002,  //  562  f1 = test_zero r4  +2
    56'h44020820000300,  //  563  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  564  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  565  report f1, 15
    56'h6c00000000c241,  //  566  call scrub  +1
    56'h50000000006b8d,  //  567  loaded = load challenge0  +13
    56'h00000000000000,  //  568  nop
    56'h0a800000000000,  //  569  r0 = move loaded
    56'h5000000000524d,  //  570  loaded = load key1  +13
    56'h00000000000000,  //  571  nop
    56'h0a820000000000,  //  572  r1 = move loaded
    56'h5000000000728d,  //  573  loaded = load sum0  +13
    56'h00000000000000,  //  574  nop
    56'h0a880000000000   //  575  r4 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h158a20000007c0,  //  576  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  577  f1 = test_negative r5  +2
    56'h08882882000000,  //  578  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  579  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  580  f1 = test_negative r5  +2
    56'h08842882000000,  //  581  r2 = move f1 ? r4 : r5
    56'h6c00000001eec1,  //  582  call multiply_add  +1
    56'h5400006000760d,  //  583  sum1 = store r3  +13
    56'h00000000000001,  //  584  nop  +1
    56'h50000000006b8d,  //  585  loaded = load challenge0  +13
    56'h00000000000000,  //  586  nop
    56'h0a800000000000,  //  587  r0 = move loaded
    56'h5000000000524d,  //  588  loaded = load key1  +13
    56'h00000000000000,  //  589  nop
    56'h0a820000000000,  //  590  r1 = move loaded
    56'h5000000000728d,  //  591  loaded = load sum0  +13
    56'h00000000000000,  //  592  nop
    56'h0a880000000000,  //  593  r4 = move loaded
    56'h158a20000007c0,  //  594  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  595  f1 = test_negative r5  +2
    56'h08882882000000,  //  596  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  597  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  598  f1 = test_negative r5  +2
    56'h08842882000000,  //  599  r2 = move f1 ? r4 : r5
    56'h6c00000001eec1,  //  600  call multiply_add  +1
    56'h08080060000000,  //  601  r4 = move r3
    56'h5000000000760d,  //  602  loaded = load sum1  +13
    56'h00000000000000,  //  603  nop
    56'h16882000000000,  //  604  r4 = subtract r4, loaded
    56'h38020080000002,  //  605  f1 = test_zero r4  +2
    56'h44020820000300,  //  606  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  607  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  608  report f1, 15
    56'h6c00000000c241,  //  609  call scrub  +1
    56'h50000000006f0d,  //  610  loaded = load challenge1  +13
    56'h00000000000000,  //  611  nop
    56'h0a800000000000,  //  612  r0 = move loaded
    56'h50000000004ecd,  //  613  loaded = load key0  +13
    56'h00000000000000,  //  614  nop
    56'h0a820000000000,  //  615  r1 = move loaded
    56'h5000000000760d,  //  616  loaded = load sum1  +13
    56'h00000000000000,  //  617  nop
    56'h0a880000000000,  //  618  r4 = move loaded
    56'h158a20000007c0,  //  619  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  620  f1 = test_negative r5  +2
    56'h08882882000000,  //  621  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  622  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  623  f1 = test_negative r5  +2
    56'h08842882000000,  //  624  r2 = move f1 ? r4 : r5
    56'h6c00000001eec1,  //  625  call multiply_add  +1
    56'h5400006000728d,  //  626  sum0 = store r3  +13
    56'h00000000000001,  //  627  nop  +1
    56'h50000000006f0d,  //  628  loaded = load challenge1  +13
    56'h00000000000000,  //  629  nop
    56'h0a800000000000,  //  630  r0 = move loaded
    56'h50000000004ecd,  //  631  loaded = load key0  +13
    56'h00000000000000,  //  632  nop
    56'h0a820000000000,  //  633  r1 = move loaded
    56'h5000000000760d,  //  634  loaded = load sum1  +13
    56'h00000000000000,  //  635  nop
    56'h0a880000000000,  //  636  r4 = move loaded
    56'h158a20000007c0,  //  637  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  638  f1 = test_negative r5  +2
    56'h08882882000000   //  639  r4 = move f1 ? r4 : r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h158a2000000800,  //  640  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  641  f1 = test_negative r5  +2
    56'h08842882000000,  //  642  r2 = move f1 ? r4 : r5
    56'h6c00000001eec1,  //  643  call multiply_add  +1
    56'h08080060000000,  //  644  r4 = move r3
    56'h5000000000728d,  //  645  loaded = load sum0  +13
    56'h00000000000000,  //  646  nop
    56'h16882000000000,  //  647  r4 = subtract r4, loaded
    56'h38020080000002,  //  648  f1 = test_zero r4  +2
    56'h44020820000300,  //  649  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  650  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  651  report f1, 15
    56'h6c00000000c241,  //  652  call scrub  +1
    56'h50000000006f0d,  //  653  loaded = load challenge1  +13
    56'h00000000000000,  //  654  nop
    56'h0a800000000000,  //  655  r0 = move loaded
    56'h5000000000524d,  //  656  loaded = load key1  +13
    56'h00000000000000,  //  657  nop
    56'h0a820000000000,  //  658  r1 = move loaded
    56'h5000000000728d,  //  659  loaded = load sum0  +13
    56'h00000000000000,  //  660  nop
    56'h0a880000000000,  //  661  r4 = move loaded
    56'h158a20000007c0,  //  662  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  663  f1 = test_negative r5  +2
    56'h08882882000000,  //  664  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  665  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  666  f1 = test_negative r5  +2
    56'h08842882000000,  //  667  r2 = move f1 ? r4 : r5
    56'h6c00000001eec1,  //  668  call multiply_add  +1
    56'h5400006000760d,  //  669  sum1 = store r3  +13
    56'h00000000000001,  //  670  nop  +1
    56'h50000000006f0d,  //  671  loaded = load challenge1  +13
    56'h00000000000000,  //  672  nop
    56'h0a800000000000,  //  673  r0 = move loaded
    56'h5000000000524d,  //  674  loaded = load key1  +13
    56'h00000000000000,  //  675  nop
    56'h0a820000000000,  //  676  r1 = move loaded
    56'h5000000000728d,  //  677  loaded = load sum0  +13
    56'h00000000000000,  //  678  nop
    56'h0a880000000000,  //  679  r4 = move loaded
    56'h158a20000007c0,  //  680  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  681  f1 = test_negative r5  +2
    56'h08882882000000,  //  682  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  683  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  684  f1 = test_negative r5  +2
    56'h08842882000000,  //  685  r2 = move f1 ? r4 : r5
    56'h6c00000001eec1,  //  686  call multiply_add  +1
    56'h08000060000000,  //  687  r0 = move r3
    56'h5000000000760d,  //  688  loaded = load sum1  +13
    56'h00000000000000,  //  689  nop
    56'h16800000000000,  //  690  r0 = subtract r0, loaded
    56'h38020000000002,  //  691  f1 = test_zero r0  +2
    56'h44020820000300,  //  692  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  693  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  694  report f1, 15
    56'h6c00000000c241,  //  695  call scrub  +1
    56'h6c000000020441,  //  696  call _release_signature  +1
    56'h7c000000000000,  //  697  halt
    // ed448_verify
    56'h740000000001c0,  //  698  report 7
    56'h6c000000018e01,  //  699  call prepare  +1
    56'h6c000000021801,  //  700  call begin_hash  +1
    56'h58020000000e40,  //  701  c1 = count 57
    56'h78000920006e02,  //  702  absorb c1, operand1  +2
    56'h58020000000e40   //  703  c1 = count 57
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h78000920005f02,  //  704  absorb c1, operand0  +2
    56'h40020000046802,  //  705  f1 = test_bit operand3, 32  +2
    56'h6800000200b141,  //  706  skip to 709 unless f1  +1
    56'h58020000001000,  //  707  c1 = count 64
    56'h7800092001e602,  //  708  absorb c1, prehash  +2
    56'h40020000046802,  //  709  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  710  f1 = logic f1, f1, 3
    56'h6800000200b801,  //  711  skip to 736 unless f1  +1
    56'h78000000000002,  //  712  receive  +2
    56'h50000000000000,  //  713  loaded = load chunk_length
    56'h09800000000840,  //  714  r0 = move #256
    56'h16800000000000,  //  715  r0 = subtract r0, loaded
    56'h34020000000002,  //  716  f1 = test_negative r0  +2
    56'h50000000000000,  //  717  loaded = load chunk_length
    56'h09800000000840,  //  718  r0 = move #256
    56'h16800000000000,  //  719  r0 = subtract r0, loaded
    56'h34040000000002,  //  720  f2 = test_negative r0  +2
    56'h44040840000180,  //  721  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  722  f2 = logic f2, f2, 3
    56'h44041040000300,  //  723  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  724  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  725  report f2, 15
    56'h6800000200b641,  //  726  skip to 729 unless f1  +1
    56'h74000000000200,  //  727  report 8
    56'h7c000000000000,  //  728  halt
    56'h40020000000200,  //  729  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  730  loaded = load chunk_length
    56'h00000000000000,  //  731  nop
    56'h440208200000c0,  //  732  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  733  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  //  734  absorb c1, chunk0  +2
    56'h6800000200b201,  //  735  skip to 712 unless f1  +1
    56'h58020000001c80,  //  736  c1 = count 114
    56'h7800094001f602,  //  737  digest = squeeze c1  +2
    56'h6c001000021b01,  //  738  call decide  +1
    56'h44040800000300,  //  739  f2 = logic f1, 12
    56'h6c001000021b01,  //  740  call decide  +1
    56'h44020800000300,  //  741  f1 = logic f1, 12
    56'h44021020000180,  //  742  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  743  f1 = logic f1, f1, 3
    56'h44020820000300,  //  744  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  745  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  746  report f1, 15
    56'h74000004000040,  //  747  report f2, 1
    56'h7c000000000000,  //  748  halt
    // abort
    56'h6c000000026f01,  //  749  call clear_working_values  +1
    56'h74000000000140,  //  750  report 5
    56'h7c000000000000,  //  751  halt
    // zeroize
    56'h6c000000026f01,  //  752  call clear_working_values  +1
    56'h5400000000004e,  //  753  key = store r0  +14
    56'h5400000000040e,  //  754  key_share = store r0  +14
    56'h540000000017ce,  //  755  operand0 = store r0  +14
    56'h54000000001b8e,  //  756  operand1 = store r0  +14
    56'h54000000001f4e,  //  757  operand2 = store r0  +14
    56'h54000000002301,  //  758  operand3 = store r0  +1
    56'h5400000000238e,  //  759  operand4 = store r0  +14
    56'h00000000000000,  //  760  nop
    56'h5400000000274e,  //  761  operand4 = store r0, 15  +14
    56'h00000000000000,  //  762  nop
    56'h54000000002b0e,  //  763  operand4 = store r0, 30  +14
    56'h00000000000000,  //  764  nop
    56'h54000000002ece,  //  765  operand4 = store r0, 45  +14
    56'h00000000000000,  //  766  nop
    56'h54000000003283   //  767  operand4 = store r0, 60  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h54000000008fce,  //  768  expanded = store r0  +14
    56'h00000000000000,  //  769  nop
    56'h5400000000938d,  //  770  expanded = store r0, 15  +13
    56'h5400000000970d,  //  771  scalar = store r0  +13
    56'h54000000009a8d,  //  772  scalar_share = store r0  +13
    56'h54000000009e0e,  //  773  own_public = store r0  +14
    56'h00000000000001,  //  774  nop  +1
    56'h74000000000180,  //  775  report 6
    56'h7c000000000000,  //  776  halt
    // scrub
    56'h09800000000740,  //  777  r0 = move #0
    56'h09820000000740,  //  778  r1 = move #0
    56'h09840000000740,  //  779  r2 = move #0
    56'h09860000000740,  //  780  r3 = move #0
    56'h09880000000740,  //  781  r4 = move #0
    56'h098a0000000740,  //  782  r5 = move #0
    56'h098c0000000740,  //  783  r6 = move #0
    56'h098e0000000740,  //  784  r7 = move #0
    56'h09900000000740,  //  785  r8 = move #0
    56'h09920000000740,  //  786  r9 = move #0
    56'h09940000000740,  //  787  r10 = move #0
    56'h09960000000740,  //  788  r11 = move #0
    56'h09980000000740,  //  789  r12 = move #0
    56'h099a0000000740,  //  790  r13 = move #0
    56'h099c0000000740,  //  791  r14 = move #0
    56'h099e0000000740,  //  792  r15 = move #0
    56'h09a00000000740,  //  793  r16 = move #0
    56'h09a20000000740,  //  794  r17 = move #0
    56'h09a40000000740,  //  795  r18 = move #0
    56'h09a60000000740,  //  796  r19 = move #0
    56'h09a80000000740,  //  797  r20 = move #0
    56'h09aa0000000740,  //  798  r21 = move #0
    56'h09ac0000000740,  //  799  r22 = move #0
    56'h09ae0000000740,  //  800  r23 = move #0
    56'h09b00000000740,  //  801  r24 = move #0
    56'h09b20000000740,  //  802  r25 = move #0
    56'h09b40000000740,  //  803  r26 = move #0
    56'h09b60000000740,  //  804  r27 = move #0
    56'h09b80000000740,  //  805  r28 = move #0
    56'h09ba0000000740,  //  806  r29 = move #0
    56'h09bc0000000740,  //  807  r30 = move #0
    56'h09be0000000740,  //  808  r31 = move #0
    56'h09c00000000740,  //  809  r32 = move #0
    56'h09c20000000740,  //  810  r33 = move #0
    56'h09c40000000740,  //  811  r34 = move #0
    56'h09c60000000740,  //  812  r35 = move #0
    56'h09c80000000740,  //  813  r36 = move #0
    56'h09ca0000000740,  //  814  r37 = move #0
    56'h09cc0000000740,  //  815  r38 = move #0
    56'h09ce0000000740,  //  816  r39 = move #0
    56'h09d00000000740,  //  817  r40 = move #0
    56'h09d20000000740,  //  818  r41 = move #0
    56'h09d40000000740,  //  819  r42 = move #0
    56'h09d60000000740,  //  820  r43 = move #0
    56'h09d80000000740,  //  821  r44 = move #0
    56'h09da0000000740,  //  822  r45 = move #0
    56'h09dc0000000740,  //  823  r46 = move #0
    56'h09de0000000740,  //  824  r47 = move #0
    56'h09e00000000740,  //  825  r48 = move #0
    56'h09e20000000740,  //  826  r49 = move #0
    56'h09e40000000740,  //  827  r50 = move #0
    56'h09e60000000740,  //  828  r51 = move #0
    56'h09e80000000740,  //  829  r52 = move #0
    56'h09ea0000000740,  //  830  r53 = move #0
    56'h09ec0000000740   //  831  r54 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h09ee0000000740,  //  832  r55 = move #0
    56'h09f00000000740,  //  833  r56 = move #0
    56'h09f20000000740,  //  834  r57 = move #0
    56'h09f40000000740,  //  835  r58 = move #0
    56'h09f60000000740,  //  836  r59 = move #0
    56'h09f80000000740,  //  837  r60 = move #0
    56'h09fa0000000740,  //  838  r61 = move #0
    56'h09fc0000000740,  //  839  r62 = move #0
    56'h09fe0000000740,  //  840  r63 = move #0
    56'h44020000000000,  //  841  f1 = logic
    56'h44040000000000,  //  842  f2 = logic
    56'h44060000000000,  //  843  f3 = logic
    56'h44080000000000,  //  844  f4 = logic
    56'h440a0000000000,  //  845  f5 = logic
    56'h440c0000000000,  //  846  f6 = logic
    56'h440e0000000000,  //  847  f7 = logic
    56'h44100000000000,  //  848  f8 = logic
    56'h44120000000000,  //  849  f9 = logic
    56'h44140000000000,  //  850  f10 = logic
    56'h44160000000000,  //  851  f11 = logic
    56'h44180000000000,  //  852  f12 = logic
    56'h441a0000000000,  //  853  f13 = logic
    56'h441c0000000000,  //  854  f14 = logic
    56'h441e0000000000,  //  855  f15 = logic
    56'h48000000000000,  //  856  index = start_index
    56'h5400000000464e,  //  857  witness = store r0  +14
    56'h20020000000000,  //  858  r1 = multiply r0, r0
    56'h54000000004a0e,  //  859  witness = store r0, 15  +14
    56'h00000000000000,  //  860  nop
    56'h54000000004dc3,  //  861  witness = store r0, 30  +3
    56'h5400000000a44e,  //  862  folded = store r0  +14
    56'h50000000004640,  //  863  loaded = load witness
    56'h5400000000a80e,  //  864  folded = store r0, 15  +14
    56'h24020000000000,  //  865  r1 = multiply_short r0, r0
    56'h5400000000abc0,  //  866  folded = store r0, 30
    56'h5400000000b50e,  //  867  factors = store r0  +14
    56'h28020000000000,  //  868  r1 = square r0
    56'h5400000000b8cc,  //  869  factors = store r0, 15  +12
    56'h5400000000bc0e,  //  870  wide = store r0  +14
    56'h09820000000740,  //  871  r1 = move #0
    56'h5400000000bfcd,  //  872  wide = store r0, 15  +13
    56'h00000000000021,  //  873  nop  +33
    56'h70000000000001,  //  874  return  +1
    // has_small_order
    56'h500000000017cd,  //  875  loaded = load operand0  +13
    56'h00000000000000,  //  876  nop
    56'h0a800000000000,  //  877  r0 = move loaded
    56'h28020000000017,  //  878  r1 = square r0  +23
    56'h15820800000680,  //  879  r1 = subtract r1, #1
    56'h2000080000001f,  //  880  r0 = multiply r1, r0  +31
    56'h25800000000696,  //  881  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  //  882  r1 = subtract r0, constant[27]
    56'h34020020000002,  //  883  f1 = test_negative r1  +2
    56'h08800802000000,  //  884  r0 = move f1 ? r0 : r1
    56'h38020000000002,  //  885  f1 = test_zero r0  +2
    56'h70000000000001,  //  886  return  +1
    // inverse_square_root
    56'h28042080000000,  //  887  r2 = square r4
    56'h58020000000056,  //  888  c1 = count 1  +22
    56'h2004108000001f,  //  889  r2 = multiply r2, r4  +31
    56'h28041040000017,  //  890  r2 = square r2  +23
    56'h2004108000001f,  //  891  r2 = multiply r2, r4  +31
    56'h28061040000017,  //  892  r3 = square r2  +23
    56'h28061860000015,  //  893  r3 = square r3  +21
    56'h6000082000df41,  //  894  loop c1 to 893  +1
    56'h20061840000000   //  895  r3 = multiply r3, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h5802000000005e,  //  896  c1 = count 1  +30
    56'h28061860000017,  //  897  r3 = square r3  +23
    56'h28061860000015,  //  898  r3 = square r3  +21
    56'h6000082000e081,  //  899  loop c1 to 898  +1
    56'h20041840000000,  //  900  r2 = multiply r3, r2
    56'h580200000001de,  //  901  c1 = count 7  +30
    56'h28061040000017,  //  902  r3 = square r2  +23
    56'h28061860000015,  //  903  r3 = square r3  +21
    56'h6000082000e1c1,  //  904  loop c1 to 903  +1
    56'h20041840000000,  //  905  r2 = multiply r3, r2
    56'h5802000000041e,  //  906  c1 = count 16  +30
    56'h28061040000017,  //  907  r3 = square r2  +23
    56'h2006188000001f,  //  908  r3 = multiply r3, r4  +31
    56'h28061860000017,  //  909  r3 = square r3  +23
    56'h28061860000015,  //  910  r3 = square r3  +21
    56'h6000082000e381,  //  911  loop c1 to 910  +1
    56'h20041840000000,  //  912  r2 = multiply r3, r2
    56'h580200000008de,  //  913  c1 = count 35  +30
    56'h28061040000017,  //  914  r3 = square r2  +23
    56'h28061860000015,  //  915  r3 = square r3  +21
    56'h6000082000e4c1,  //  916  loop c1 to 915  +1
    56'h20061840000000,  //  917  r3 = multiply r3, r2
    56'h580200000008de,  //  918  c1 = count 35  +30
    56'h28061860000017,  //  919  r3 = square r3  +23
    56'h28061860000015,  //  920  r3 = square r3  +21
    56'h6000082000e601,  //  921  loop c1 to 920  +1
    56'h20041840000000,  //  922  r2 = multiply r3, r2
    56'h58020000001b5e,  //  923  c1 = count 109  +30
    56'h28061040000017,  //  924  r3 = square r2  +23
    56'h28061860000015,  //  925  r3 = square r3  +21
    56'h6000082000e741,  //  926  loop c1 to 925  +1
    56'h20041840000000,  //  927  r2 = multiply r3, r2
    56'h5802000000375e,  //  928  c1 = count 221  +30
    56'h28061040000017,  //  929  r3 = square r2  +23
    56'h2006188000001f,  //  930  r3 = multiply r3, r4  +31
    56'h28061860000017,  //  931  r3 = square r3  +23
    56'h28061860000015,  //  932  r3 = square r3  +21
    56'h6000082000e901,  //  933  loop c1 to 932  +1
    56'h2010184000001f,  //  934  r8 = multiply r3, r2  +31
    56'h70000000000001,  //  935  return  +1
    // _multiple_of_order
    56'h09800000000880,  //  936  r0 = move constant[34]
    56'h098200000008c0,  //  937  r1 = move constant[35]
    56'h09840000000900,  //  938  r2 = move constant[36]
    56'h09860000000940,  //  939  r3 = move constant[37]
    56'h098a0000000980,  //  940  r5 = move constant[38]
    56'h098c00000009c0,  //  941  r6 = move constant[39]
    56'h08801802000000,  //  942  r0 = move f1 ? r0 : r3
    56'h08822822000000,  //  943  r1 = move f1 ? r1 : r5
    56'h08843042000000,  //  944  r2 = move f1 ? r2 : r6
    56'h09860000000740,  //  945  r3 = move #0
    56'h50000000003e84,  //  946  loaded = load factor  +4
    56'h00000000000000,  //  947  nop
    56'h0a8a0000000000,  //  948  r5 = move loaded
    56'h50000000003fc2,  //  949  loaded = load factor, 5  +2
    56'h240000a0000000,  //  950  r0 = multiply_short r0, r5
    56'h0a8c0000000010,  //  951  r6 = move loaded  +16
    56'h240600c0000004,  //  952  r3 = multiply_short r0, r6  +4
    56'h158e00000006c0,  //  953  r7 = subtract r0, constant[27]
    56'h340200e0000002,  //  954  f1 = test_negative r7  +2
    56'h08803802000000,  //  955  r0 = move f1 ? r0 : r7
    56'h10001800000000,  //  956  r0 = add r3, r0
    56'h5400000000408d,  //  957  blinded = store r0  +13
    56'h240008a0000000,  //  958  r0 = multiply_short r1, r5
    56'h158e18000006c0   //  959  r7 = subtract r3, constant[27]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h500000000041c8,  //  960  loaded = load blinded, 5  +8
    56'h340200e0000000,  //  961  f1 = test_negative r7
    56'h0a800000000001,  //  962  r0 = move loaded  +1
    56'h08863862000000,  //  963  r3 = move f1 ? r3 : r7
    56'h10060060000002,  //  964  r3 = add r0, r3  +2
    56'h240208c0000004,  //  965  r1 = multiply_short r1, r6  +4
    56'h158200000006c0,  //  966  r1 = subtract r0, constant[27]
    56'h34020020000002,  //  967  f1 = test_negative r1  +2
    56'h08800802000000,  //  968  r0 = move f1 ? r0 : r1
    56'h10001800000000,  //  969  r0 = add r3, r0
    56'h540000000041ca,  //  970  blinded = store r0, 5  +10
    56'h240010a0000000,  //  971  r0 = multiply_short r2, r5
    56'h158608000006c0,  //  972  r3 = subtract r1, constant[27]
    56'h50000000004305,  //  973  loaded = load blinded, 10  +5
    56'h34020060000000,  //  974  f1 = test_negative r3
    56'h0a800000000001,  //  975  r0 = move loaded  +1
    56'h08821822000000,  //  976  r1 = move f1 ? r1 : r3
    56'h10020020000005,  //  977  r1 = add r0, r1  +5
    56'h240210c0000004,  //  978  r1 = multiply_short r2, r6  +4
    56'h158400000006c0,  //  979  r2 = subtract r0, constant[27]
    56'h34020040000002,  //  980  f1 = test_negative r2  +2
    56'h08801002000000,  //  981  r0 = move f1 ? r0 : r2
    56'h10000800000000,  //  982  r0 = add r1, r0
    56'h5400000000430a,  //  983  blinded = store r0, 10  +10
    56'h00000000000000,  //  984  nop
    56'h158408000006c0,  //  985  r2 = subtract r1, constant[27]
    56'h50000000004445,  //  986  loaded = load blinded, 15  +5
    56'h34020040000000,  //  987  f1 = test_negative r2
    56'h0a800000000001,  //  988  r0 = move loaded  +1
    56'h08821022000000,  //  989  r1 = move f1 ? r1 : r2
    56'h10000020000000,  //  990  r0 = add r0, r1
    56'h54000000004447,  //  991  blinded = store r0, 15  +7
    56'h00000000000001,  //  992  nop  +1
    56'h50000000004582,  //  993  loaded = load blinded, 20  +2
    56'h00000000000000,  //  994  nop
    56'h70000000000001,  //  995  return  +1
    // quadrupled
    56'h100051a0000000,  //  996  r0 = add r10, r13
    56'h140251a0000000,  //  997  r1 = subtract r10, r13
    56'h28000000000011,  //  998  r0 = square r0  +17
    56'h28020820000017,  //  999  r1 = square r1  +23
    56'h14040020000000,  // 1000  r2 = subtract r0, r1
    56'h2002002000001a,  // 1001  r1 = multiply r0, r1  +26
    56'h25861000000716,  // 1002  r3 = multiply_short r2, #39081  +22
    56'h10000060000000,  // 1003  r0 = add r0, r3
    56'h2000100000001f,  // 1004  r0 = multiply r2, r0  +31
    56'h10040800000000,  // 1005  r2 = add r1, r0
    56'h14000800000000,  // 1006  r0 = subtract r1, r0
    56'h28001040000011,  // 1007  r0 = square r2  +17
    56'h28020000000017,  // 1008  r1 = square r0  +23
    56'h14040020000000,  // 1009  r2 = subtract r0, r1
    56'h2002002000001a,  // 1010  r1 = multiply r0, r1  +26
    56'h25861000000716,  // 1011  r3 = multiply_short r2, #39081  +22
    56'h10000060000000,  // 1012  r0 = add r0, r3
    56'h2000100000001f,  // 1013  r0 = multiply r2, r0  +31
    56'h70000000000001,  // 1014  return  +1
    // _release, exposed: unmasking
    56'h2004106000001a,  // 1015  r2 = multiply r2, r3  +26
    56'h25860000000684,  // 1016  r3 = multiply_short r0, #1  +4
    56'h158610000006c0,  // 1017  r3 = subtract r2, constant[27]
    56'h34020060000002,  // 1018  f1 = test_negative r3  +2
    56'h08841842000000,  // 1019  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1020  r2 = move r2
    56'h5400004000338e,  // 1021  result0 = store r2  +14
    56'h158418000006c0,  // 1022  r2 = subtract r3, constant[27]
    56'h34020040000000   // 1023  f1 = test_negative r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h5000000000338d,  // 1024  loaded = load result0  +13
    56'h08841062000000,  // 1025  r2 = move f1 ? r3 : r2
    56'h0a860000000000,  // 1026  r3 = move loaded
    56'h38020040000000,  // 1027  f1 = test_zero r2
    56'h20001800000000,  // 1028  r0 = multiply r3, r0
    56'h158018000006c0,  // 1029  r0 = subtract r3, constant[27]
    56'h3404000000001d,  // 1030  f2 = test_negative r0  +29
    56'h14000020000000,  // 1031  r0 = subtract r0, r1
    56'h08800062000000,  // 1032  r0 = move f1 ? r3 : r0
    56'h25800000000696,  // 1033  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 1034  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 1035  f3 = test_negative r1  +2
    56'h08800806000000,  // 1036  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1037  f3 = test_zero r0  +2
    56'h44041840000200,  // 1038  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1039  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1040  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1041  report f2, 15
    56'h74000020000040,  // 1042  report 1
    56'h44020820000300,  // 1043  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1044  report f1, 2
    56'h70000000000001,  // 1045  return  +1
    // _expand, exposed: hash
    56'h09800000000740,  // 1046  r0 = move #0
    56'h54000000008c0e,  // 1047  seed = store r0  +14
    56'h00000000000001,  // 1048  nop  +1
    56'h50000000008c0d,  // 1049  loaded = load seed  +13
    56'h00000000000000,  // 1050  nop
    56'h0a800000000000,  // 1051  r0 = move loaded
    56'h38020000000002,  // 1052  f1 = test_zero r0  +2
    56'h44020820000300,  // 1053  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1054  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1055  report f1, 15
    56'h50000000008f80,  // 1056  loaded = load seed, 14
    56'h00000000000000,  // 1057  nop
    56'h0a800000000000,  // 1058  r0 = move loaded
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
    56'h09800000000740   // 1087  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h54000000008fcd,  // 1088  expanded = store r0  +13
    56'h09800000000740,  // 1089  r0 = move #0
    56'h54000000008c0e,  // 1090  seed = store r0  +14
    56'h00000000000001,  // 1091  nop  +1
    56'h78000100000002,  // 1092  clear_hash  +2
    56'h6c00000000c241,  // 1093  call scrub  +1
    56'h70000800000001,  // 1094  return  +1
    // _share_key
    56'h58020000000e00,  // 1095  c1 = count 56
    56'h78000b00025c02,  // 1096  scalar = refresh c1  +2
    56'h6c00000001a981,  // 1097  call _draw_mask  +1
    56'h6c00000001ae41,  // 1098  call _masked_residue  +1
    56'h09800000000800,  // 1099  r0 = move constant[32]
    56'h14000400000000,  // 1100  r0 = subtract r0, r32
    56'h54000000004ecd,  // 1101  key0 = store r0  +13
    56'h00000000000001,  // 1102  nop  +1
    56'h6c00000001ae41,  // 1103  call _masked_residue  +1
    56'h09800000000800,  // 1104  r0 = move constant[32]
    56'h14000400000000,  // 1105  r0 = subtract r0, r32
    56'h50000000004ecd,  // 1106  loaded = load key0  +13
    56'h00000000000000,  // 1107  nop
    56'h16800000000000,  // 1108  r0 = subtract r0, loaded
    56'h38020000000002,  // 1109  f1 = test_zero r0  +2
    56'h44020820000300,  // 1110  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1111  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1112  report f1, 15
    56'h6c00000000c241,  // 1113  call scrub  +1
    56'h58020000001f00,  // 1114  c1 = count 124
    56'h78000b60018102,  // 1115  masked = add_clamped c1  +2
    56'h6c00000001ae41,  // 1116  call _masked_residue  +1
    56'h5400040000524d,  // 1117  key1 = store r32  +13
    56'h00000000000001,  // 1118  nop  +1
    56'h6c00000001ae41,  // 1119  call _masked_residue  +1
    56'h08000400000000,  // 1120  r0 = move r32
    56'h5000000000524d,  // 1121  loaded = load key1  +13
    56'h00000000000000,  // 1122  nop
    56'h16800000000000,  // 1123  r0 = subtract r0, loaded
    56'h38020000000002,  // 1124  f1 = test_zero r0  +2
    56'h44020820000300,  // 1125  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1126  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1127  report f1, 15
    56'h6c00000000c241,  // 1128  call scrub  +1
    56'h70000800000001,  // 1129  return  +1
    // _multiple_of_order
    56'h09820000000a00,  // 1130  r1 = move constant[40]
    56'h09840000000a40,  // 1131  r2 = move constant[41]
    56'h09860000000a80,  // 1132  r3 = move constant[42]
    56'h11800000000ac0,  // 1133  r0 = add r0, constant[43]
    56'h50000000003e84,  // 1134  loaded = load factor  +4
    56'h00000000000000,  // 1135  nop
    56'h0a880000000000,  // 1136  r4 = move loaded
    56'h50000000003fc2,  // 1137  loaded = load factor, 5  +2
    56'h24020880000000,  // 1138  r1 = multiply_short r1, r4
    56'h0a8a0000000010,  // 1139  r5 = move loaded  +16
    56'h240208a0000004,  // 1140  r1 = multiply_short r1, r5  +4
    56'h158c08000006c0,  // 1141  r6 = subtract r1, constant[27]
    56'h340200c0000002,  // 1142  f1 = test_negative r6  +2
    56'h08823022000000,  // 1143  r1 = move f1 ? r1 : r6
    56'h10000020000000,  // 1144  r0 = add r0, r1
    56'h5400000000408d,  // 1145  blinded = store r0  +13
    56'h24001080000000,  // 1146  r0 = multiply_short r2, r4
    56'h158c08000006c0,  // 1147  r6 = subtract r1, constant[27]
    56'h500000000041c8,  // 1148  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 1149  f1 = test_negative r6
    56'h0a800000000001,  // 1150  r0 = move loaded  +1
    56'h08823022000000   // 1151  r1 = move f1 ? r1 : r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h10020020000002,  // 1152  r1 = add r0, r1  +2
    56'h240210a0000004,  // 1153  r1 = multiply_short r2, r5  +4
    56'h158400000006c0,  // 1154  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1155  f1 = test_negative r2  +2
    56'h08801002000000,  // 1156  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1157  r0 = add r1, r0
    56'h540000000041ca,  // 1158  blinded = store r0, 5  +10
    56'h24001880000000,  // 1159  r0 = multiply_short r3, r4
    56'h158408000006c0,  // 1160  r2 = subtract r1, constant[27]
    56'h50000000004305,  // 1161  loaded = load blinded, 10  +5
    56'h34020040000000,  // 1162  f1 = test_negative r2
    56'h0a800000000001,  // 1163  r0 = move loaded  +1
    56'h08821022000000,  // 1164  r1 = move f1 ? r1 : r2
    56'h10020020000005,  // 1165  r1 = add r0, r1  +5
    56'h240218a0000004,  // 1166  r1 = multiply_short r3, r5  +4
    56'h158400000006c0,  // 1167  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1168  f1 = test_negative r2  +2
    56'h08801002000000,  // 1169  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1170  r0 = add r1, r0
    56'h5400000000430a,  // 1171  blinded = store r0, 10  +10
    56'h00000000000000,  // 1172  nop
    56'h158408000006c0,  // 1173  r2 = subtract r1, constant[27]
    56'h50000000004445,  // 1174  loaded = load blinded, 15  +5
    56'h34020040000000,  // 1175  f1 = test_negative r2
    56'h0a800000000001,  // 1176  r0 = move loaded  +1
    56'h08821022000000,  // 1177  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 1178  r0 = add r0, r1
    56'h54000000004447,  // 1179  blinded = store r0, 15  +7
    56'h00000000000001,  // 1180  nop  +1
    56'h50000000004582,  // 1181  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1182  nop
    56'h70000000000001,  // 1183  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1184  c1 = count 56
    56'h78000b20015702,  // 1185  addend = split c1  +2
    56'h6c00000000c241,  // 1186  call scrub  +1
    56'h58020000001700,  // 1187  c1 = count 92
    56'h78000b40010202,  // 1188  blinded = add_shares c1  +2
    56'h09c20000000740,  // 1189  r33 = move #0
    56'h09c40000000680,  // 1190  r34 = move #1
    56'h09c60000000680,  // 1191  r35 = move #1
    56'h0b000000000000,  // 1192  r0 = move random
    56'h11800000000680,  // 1193  r0 = add r0, #1
    56'h58020000000ac3,  // 1194  c1 = count 43  +3
    56'h0b020000000000,  // 1195  r1 = move random
    56'h11820800000680,  // 1196  r1 = add r1, #1
    56'h24000020000003,  // 1197  r0 = multiply_short r0, r1  +3
    56'h0b000000000000,  // 1198  r0 = move random
    56'h11820000000691,  // 1199  r1 = add r0, #1  +17
    56'h24480020000016,  // 1200  r36 = multiply_short r0, r1  +22
    56'h28010c20000000,  // 1201  r0 = square r33
    56'h14050c40000000,  // 1202  r2 = subtract r33, r34
    56'h80000800083102,  // 1203  choice = start_shuffle c1, blinded, 132  +2
    56'h84000800082602,  // 1204  choice = extend_shuffle c1, blinded, 88  +2
    56'h84000800081b09,  // 1205  choice = extend_shuffle c1, blinded, 44  +9
    56'h28031440000000,  // 1206  r1 = square r34
    56'h84000800081010,  // 1207  choice = extend_shuffle c1, blinded  +16
    56'h28211c60000000,  // 1208  r16 = square r35
    56'h0b060000000004,  // 1209  r3 = move random  +4
    56'h10220020000000,  // 1210  r17 = add r0, r1
    56'h14240020000000,  // 1211  r18 = subtract r0, r1
    56'h11d21800000680,  // 1212  r41 = add r3, #1
    56'h11d720000006c8,  // 1213  r43 = add r36, constant[27]  +8
    56'h28201040000000,  // 1214  r16 = square r2
    56'h15815800400b04   // 1215  ~r0 = subtract r43, constant[44]  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h10208200000000,  // 1216  r16 = add r16, r16
    56'h14268a00000010,  // 1217  r19 = subtract r17, r16  +16
    56'h14208a00000000,  // 1218  r16 = subtract r17, r16
    56'h204a9a00000000,  // 1219  r37 = multiply r19, r16
    56'h15835800400b40,  // 1220  ~r1 = subtract r43, constant[45]
    56'h15855800400b80,  // 1221  ~r2 = subtract r43, constant[46]
    56'h15875800400bc0,  // 1222  ~r3 = subtract r43, constant[47]
    56'h15895800400c16,  // 1223  ~r4 = subtract r43, constant[48]  +22
    56'h204c8a40000000,  // 1224  r38 = multiply r17, r18
    56'h158b5800400c59,  // 1225  ~r5 = subtract r43, constant[49]  +25
    56'h204e9a20000000,  // 1226  r39 = multiply r19, r17
    56'h158d5800400c99,  // 1227  ~r6 = subtract r43, constant[50]  +25
    56'h20508240000000,  // 1228  r40 = multiply r16, r18
    56'h158f5800400cc0,  // 1229  ~r7 = subtract r43, constant[51]
    56'h11912000400cc0,  // 1230  ~r8 = add r36, constant[51]
    56'h11932000400c81,  // 1231  ~r9 = add r36, constant[50]  +1
    56'h11952000400c40,  // 1232  ~r10 = add r36, constant[49]
    56'h11972000400c00,  // 1233  ~r11 = add r36, constant[48]
    56'h11992000400bc0,  // 1234  ~r12 = add r36, constant[47]
    56'h119b2000400b92,  // 1235  ~r13 = add r36, constant[46]  +18
    56'h24552520000000,  // 1236  r42 = multiply_short r36, r41
    56'h119d2000400b40,  // 1237  ~r14 = add r36, constant[45]
    56'h119f2000400b00,  // 1238  ~r15 = add r36, constant[44]
    56'h11a12000400d01,  // 1239  ~r16 = add r36, constant[52]  +1
    56'h11a32000400d40,  // 1240  ~r17 = add r36, constant[53]
    56'h11a52000400d80,  // 1241  ~r18 = add r36, constant[54]
    56'h11a72000400dc0,  // 1242  ~r19 = add r36, constant[55]
    56'h11a92000400e00,  // 1243  ~r20 = add r36, constant[56]
    56'h11ab2000400e40,  // 1244  ~r21 = add r36, constant[57]
    56'h11ad2000400e80,  // 1245  ~r22 = add r36, constant[58]
    56'h11af2000400ec0,  // 1246  ~r23 = add r36, constant[59]
    56'h11b12000400ec0,  // 1247  ~r24 = add r36, constant[59]
    56'h11b32000400e80,  // 1248  ~r25 = add r36, constant[58]
    56'h11b52000400e40,  // 1249  ~r26 = add r36, constant[57]
    56'h11b72000400e00,  // 1250  ~r27 = add r36, constant[56]
    56'h11b92000400dc0,  // 1251  ~r28 = add r36, constant[55]
    56'h11bb2000400d80,  // 1252  ~r29 = add r36, constant[54]
    56'h20014801000000,  // 1253  r0 = multiply r41, ~r0
    56'h11bd2000400d5e,  // 1254  ~r30 = add r36, constant[53]  +30
    56'h14580540000000,  // 1255  r44 = subtract r0, r42
    56'h11bf2000400d00,  // 1256  ~r31 = add r36, constant[52]
    56'h15815800400f00,  // 1257  ~r0 = subtract r43, constant[60]
    56'h15835800400f40,  // 1258  ~r1 = subtract r43, constant[61]
    56'h20214a01000000,  // 1259  r16 = multiply r41, ~r16
    56'h15855800400f80,  // 1260  ~r2 = subtract r43, constant[62]
    56'h15875800400fc0,  // 1261  ~r3 = subtract r43, constant[63]
    56'h15895800401000,  // 1262  ~r4 = subtract r43, constant[64]
    56'h158b5800401040,  // 1263  ~r5 = subtract r43, constant[65]
    56'h158d5800401080,  // 1264  ~r6 = subtract r43, constant[66]
    56'h158f58004010c0,  // 1265  ~r7 = subtract r43, constant[67]
    56'h119120004010c0,  // 1266  ~r8 = add r36, constant[67]
    56'h11932000401080,  // 1267  ~r9 = add r36, constant[66]
    56'h11952000401040,  // 1268  ~r10 = add r36, constant[65]
    56'h11972000401000,  // 1269  ~r11 = add r36, constant[64]
    56'h11992000400fc0,  // 1270  ~r12 = add r36, constant[63]
    56'h119b2000400f80,  // 1271  ~r13 = add r36, constant[62]
    56'h119d2000400f52,  // 1272  ~r14 = add r36, constant[61]  +18
    56'h14208540000000,  // 1273  r16 = subtract r16, r42
    56'h119f2000400f00,  // 1274  ~r15 = add r36, constant[60]
    56'h10232cc0000000,  // 1275  r17 = add r37, r38
    56'h10256200000000,  // 1276  r18 = add r44, r16
    56'h2001480100001a,  // 1277  r0 = multiply r41, ~r0  +26
    56'h20032d80000004,  // 1278  r1 = multiply r37, r44  +4
    56'h14000540000000   // 1279  r0 = subtract r0, r42
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h80000800085d14,  // 1280  choice = start_shuffle c1, blinded, 308  +20
    56'h20053200000000,  // 1281  r2 = multiply r38, r16
    56'h84000800085202,  // 1282  choice = extend_shuffle c1, blinded, 264  +2
    56'h84000800084702,  // 1283  choice = extend_shuffle c1, blinded, 220  +2
    56'h84000800083c13,  // 1284  choice = extend_shuffle c1, blinded, 176  +19
    56'h20069220000000,  // 1285  r3 = multiply r18, r17
    56'h0b080000000003,  // 1286  r4 = move random  +3
    56'h14281020000015,  // 1287  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1288  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1289  r1 = subtract r3, r1
    56'h14200840000000,  // 1290  r16 = subtract r1, r2
    56'h11d22000000680,  // 1291  r41 = add r4, #1
    56'h11d950000006c9,  // 1292  r44 = add r42, constant[27]  +9
    56'h20254000000000,  // 1293  r18 = multiply r40, r0
    56'h1581600040111e,  // 1294  ~r0 = subtract r44, constant[68]  +30
    56'h10268a40000000,  // 1295  r19 = add r17, r18
    56'h14228a40000000,  // 1296  r17 = subtract r17, r18
    56'h204a8260000000,  // 1297  r37 = multiply r16, r19
    56'h15836000401140,  // 1298  ~r1 = subtract r44, constant[69]
    56'h15856000401180,  // 1299  ~r2 = subtract r44, constant[70]
    56'h158760004011c0,  // 1300  ~r3 = subtract r44, constant[71]
    56'h15896000401216,  // 1301  ~r4 = subtract r44, constant[72]  +22
    56'h204c8a80000000,  // 1302  r38 = multiply r17, r20
    56'h158b6000401259,  // 1303  ~r5 = subtract r44, constant[73]  +25
    56'h204e9a20000000,  // 1304  r39 = multiply r19, r17
    56'h158d6000401299,  // 1305  ~r6 = subtract r44, constant[74]  +25
    56'h20508280000000,  // 1306  r40 = multiply r16, r20
    56'h158f60004012c0,  // 1307  ~r7 = subtract r44, constant[75]
    56'h119150004012c0,  // 1308  ~r8 = add r42, constant[75]
    56'h11935000401281,  // 1309  ~r9 = add r42, constant[74]  +1
    56'h11955000401240,  // 1310  ~r10 = add r42, constant[73]
    56'h11975000401200,  // 1311  ~r11 = add r42, constant[72]
    56'h119950004011c0,  // 1312  ~r12 = add r42, constant[71]
    56'h119b5000401192,  // 1313  ~r13 = add r42, constant[70]  +18
    56'h24575520000000,  // 1314  r43 = multiply_short r42, r41
    56'h119d5000401140,  // 1315  ~r14 = add r42, constant[69]
    56'h119f5000401100,  // 1316  ~r15 = add r42, constant[68]
    56'h11a15000401301,  // 1317  ~r16 = add r42, constant[76]  +1
    56'h11a35000401340,  // 1318  ~r17 = add r42, constant[77]
    56'h11a55000401380,  // 1319  ~r18 = add r42, constant[78]
    56'h11a750004013c0,  // 1320  ~r19 = add r42, constant[79]
    56'h11a95000401400,  // 1321  ~r20 = add r42, constant[80]
    56'h11ab5000401440,  // 1322  ~r21 = add r42, constant[81]
    56'h11ad5000401480,  // 1323  ~r22 = add r42, constant[82]
    56'h11af50004014c0,  // 1324  ~r23 = add r42, constant[83]
    56'h11b150004014c0,  // 1325  ~r24 = add r42, constant[83]
    56'h11b35000401480,  // 1326  ~r25 = add r42, constant[82]
    56'h11b55000401440,  // 1327  ~r26 = add r42, constant[81]
    56'h11b75000401400,  // 1328  ~r27 = add r42, constant[80]
    56'h11b950004013c0,  // 1329  ~r28 = add r42, constant[79]
    56'h11bb5000401380,  // 1330  ~r29 = add r42, constant[78]
    56'h20014801000000,  // 1331  r0 = multiply r41, ~r0
    56'h11bd500040135e,  // 1332  ~r30 = add r42, constant[77]  +30
    56'h145a0560000000,  // 1333  r45 = subtract r0, r43
    56'h11bf5000401300,  // 1334  ~r31 = add r42, constant[76]
    56'h15816000401500,  // 1335  ~r0 = subtract r44, constant[84]
    56'h15836000401540,  // 1336  ~r1 = subtract r44, constant[85]
    56'h20214a01000000,  // 1337  r16 = multiply r41, ~r16
    56'h15856000401580,  // 1338  ~r2 = subtract r44, constant[86]
    56'h158760004015c0,  // 1339  ~r3 = subtract r44, constant[87]
    56'h15896000401600,  // 1340  ~r4 = subtract r44, constant[88]
    56'h158b6000401640,  // 1341  ~r5 = subtract r44, constant[89]
    56'h158d6000401680,  // 1342  ~r6 = subtract r44, constant[90]
    56'h158f60004016c0   // 1343  ~r7 = subtract r44, constant[91]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h119150004016c0,  // 1344  ~r8 = add r42, constant[91]
    56'h11935000401680,  // 1345  ~r9 = add r42, constant[90]
    56'h11955000401640,  // 1346  ~r10 = add r42, constant[89]
    56'h11975000401600,  // 1347  ~r11 = add r42, constant[88]
    56'h119950004015c0,  // 1348  ~r12 = add r42, constant[87]
    56'h119b5000401580,  // 1349  ~r13 = add r42, constant[86]
    56'h119d5000401552,  // 1350  ~r14 = add r42, constant[85]  +18
    56'h14208560000000,  // 1351  r16 = subtract r16, r43
    56'h119f5000401500,  // 1352  ~r15 = add r42, constant[84]
    56'h10232cc0000000,  // 1353  r17 = add r37, r38
    56'h10256a00000000,  // 1354  r18 = add r45, r16
    56'h2001480100001a,  // 1355  r0 = multiply r41, ~r0  +26
    56'h20032da0000004,  // 1356  r1 = multiply r37, r45  +4
    56'h14000560000000,  // 1357  r0 = subtract r0, r43
    56'h80000800088914,  // 1358  choice = start_shuffle c1, blinded, 484  +20
    56'h20053200000000,  // 1359  r2 = multiply r38, r16
    56'h84000800087e02,  // 1360  choice = extend_shuffle c1, blinded, 440  +2
    56'h84000800087302,  // 1361  choice = extend_shuffle c1, blinded, 396  +2
    56'h84000800086813,  // 1362  choice = extend_shuffle c1, blinded, 352  +19
    56'h20069220000000,  // 1363  r3 = multiply r18, r17
    56'h0b080000000003,  // 1364  r4 = move random  +3
    56'h14281020000015,  // 1365  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1366  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1367  r1 = subtract r3, r1
    56'h14200840000000,  // 1368  r16 = subtract r1, r2
    56'h11d22000000680,  // 1369  r41 = add r4, #1
    56'h11d958000006c9,  // 1370  r44 = add r43, constant[27]  +9
    56'h20254000000000,  // 1371  r18 = multiply r40, r0
    56'h1581600040171e,  // 1372  ~r0 = subtract r44, constant[92]  +30
    56'h10268a40000000,  // 1373  r19 = add r17, r18
    56'h14228a40000000,  // 1374  r17 = subtract r17, r18
    56'h204a8260000000,  // 1375  r37 = multiply r16, r19
    56'h15836000401740,  // 1376  ~r1 = subtract r44, constant[93]
    56'h15856000401780,  // 1377  ~r2 = subtract r44, constant[94]
    56'h158760004017c0,  // 1378  ~r3 = subtract r44, constant[95]
    56'h15896000401816,  // 1379  ~r4 = subtract r44, constant[96]  +22
    56'h204c8a80000000,  // 1380  r38 = multiply r17, r20
    56'h158b6000401859,  // 1381  ~r5 = subtract r44, constant[97]  +25
    56'h204e9a20000000,  // 1382  r39 = multiply r19, r17
    56'h158d6000401899,  // 1383  ~r6 = subtract r44, constant[98]  +25
    56'h20508280000000,  // 1384  r40 = multiply r16, r20
    56'h158f60004018c0,  // 1385  ~r7 = subtract r44, constant[99]
    56'h119158004018c0,  // 1386  ~r8 = add r43, constant[99]
    56'h11935800401881,  // 1387  ~r9 = add r43, constant[98]  +1
    56'h11955800401840,  // 1388  ~r10 = add r43, constant[97]
    56'h11975800401800,  // 1389  ~r11 = add r43, constant[96]
    56'h119958004017c0,  // 1390  ~r12 = add r43, constant[95]
    56'h119b5800401792,  // 1391  ~r13 = add r43, constant[94]  +18
    56'h24555d20000000,  // 1392  r42 = multiply_short r43, r41
    56'h119d5800401740,  // 1393  ~r14 = add r43, constant[93]
    56'h119f5800401700,  // 1394  ~r15 = add r43, constant[92]
    56'h11a15800401901,  // 1395  ~r16 = add r43, constant[100]  +1
    56'h11a35800401940,  // 1396  ~r17 = add r43, constant[101]
    56'h11a55800401980,  // 1397  ~r18 = add r43, constant[102]
    56'h11a758004019c0,  // 1398  ~r19 = add r43, constant[103]
    56'h11a95800401a00,  // 1399  ~r20 = add r43, constant[104]
    56'h11ab5800401a40,  // 1400  ~r21 = add r43, constant[105]
    56'h11ad5800401a80,  // 1401  ~r22 = add r43, constant[106]
    56'h11af5800401ac0,  // 1402  ~r23 = add r43, constant[107]
    56'h11b15800401ac0,  // 1403  ~r24 = add r43, constant[107]
    56'h11b35800401a80,  // 1404  ~r25 = add r43, constant[106]
    56'h11b55800401a40,  // 1405  ~r26 = add r43, constant[105]
    56'h11b75800401a00,  // 1406  ~r27 = add r43, constant[104]
    56'h11b958004019c0   // 1407  ~r28 = add r43, constant[103]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h11bb5800401980,  // 1408  ~r29 = add r43, constant[102]
    56'h20014801000000,  // 1409  r0 = multiply r41, ~r0
    56'h11bd580040195e,  // 1410  ~r30 = add r43, constant[101]  +30
    56'h145a0540000000,  // 1411  r45 = subtract r0, r42
    56'h11bf5800401900,  // 1412  ~r31 = add r43, constant[100]
    56'h15816000401b00,  // 1413  ~r0 = subtract r44, constant[108]
    56'h15836000401b40,  // 1414  ~r1 = subtract r44, constant[109]
    56'h20214a01000000,  // 1415  r16 = multiply r41, ~r16
    56'h15856000401b80,  // 1416  ~r2 = subtract r44, constant[110]
    56'h15876000401bc0,  // 1417  ~r3 = subtract r44, constant[111]
    56'h15896000401c00,  // 1418  ~r4 = subtract r44, constant[112]
    56'h158b6000401c40,  // 1419  ~r5 = subtract r44, constant[113]
    56'h158d6000401c80,  // 1420  ~r6 = subtract r44, constant[114]
    56'h158f6000401cc0,  // 1421  ~r7 = subtract r44, constant[115]
    56'h11915800401cc0,  // 1422  ~r8 = add r43, constant[115]
    56'h11935800401c80,  // 1423  ~r9 = add r43, constant[114]
    56'h11955800401c40,  // 1424  ~r10 = add r43, constant[113]
    56'h11975800401c00,  // 1425  ~r11 = add r43, constant[112]
    56'h11995800401bc0,  // 1426  ~r12 = add r43, constant[111]
    56'h119b5800401b80,  // 1427  ~r13 = add r43, constant[110]
    56'h119d5800401b52,  // 1428  ~r14 = add r43, constant[109]  +18
    56'h14208540000000,  // 1429  r16 = subtract r16, r42
    56'h119f5800401b00,  // 1430  ~r15 = add r43, constant[108]
    56'h10232cc0000000,  // 1431  r17 = add r37, r38
    56'h10256a00000000,  // 1432  r18 = add r45, r16
    56'h2001480100001a,  // 1433  r0 = multiply r41, ~r0  +26
    56'h20032da0000004,  // 1434  r1 = multiply r37, r45  +4
    56'h14000540000000,  // 1435  r0 = subtract r0, r42
    56'h8000080008b514,  // 1436  choice = start_shuffle c1, blinded, 660  +20
    56'h20053200000000,  // 1437  r2 = multiply r38, r16
    56'h8400080008aa02,  // 1438  choice = extend_shuffle c1, blinded, 616  +2
    56'h84000800089f02,  // 1439  choice = extend_shuffle c1, blinded, 572  +2
    56'h84000800089413,  // 1440  choice = extend_shuffle c1, blinded, 528  +19
    56'h20069220000000,  // 1441  r3 = multiply r18, r17
    56'h0b080000000003,  // 1442  r4 = move random  +3
    56'h14281020000015,  // 1443  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1444  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1445  r1 = subtract r3, r1
    56'h14200840000000,  // 1446  r16 = subtract r1, r2
    56'h11d22000000680,  // 1447  r41 = add r4, #1
    56'h11d750000006c9,  // 1448  r43 = add r42, constant[27]  +9
    56'h20254000000000,  // 1449  r18 = multiply r40, r0
    56'h15815800401d1e,  // 1450  ~r0 = subtract r43, constant[116]  +30
    56'h10268a40000000,  // 1451  r19 = add r17, r18
    56'h14228a40000000,  // 1452  r17 = subtract r17, r18
    56'h204a8260000000,  // 1453  r37 = multiply r16, r19
    56'h15835800401d40,  // 1454  ~r1 = subtract r43, constant[117]
    56'h15855800401d80,  // 1455  ~r2 = subtract r43, constant[118]
    56'h15875800401dc0,  // 1456  ~r3 = subtract r43, constant[119]
    56'h15895800401e16,  // 1457  ~r4 = subtract r43, constant[120]  +22
    56'h204c8a80000000,  // 1458  r38 = multiply r17, r20
    56'h158b5800401e59,  // 1459  ~r5 = subtract r43, constant[121]  +25
    56'h204e9a20000000,  // 1460  r39 = multiply r19, r17
    56'h158d5800401e99,  // 1461  ~r6 = subtract r43, constant[122]  +25
    56'h20508280000000,  // 1462  r40 = multiply r16, r20
    56'h158f5800401ec0,  // 1463  ~r7 = subtract r43, constant[123]
    56'h11915000401ec0,  // 1464  ~r8 = add r42, constant[123]
    56'h11935000401e81,  // 1465  ~r9 = add r42, constant[122]  +1
    56'h11955000401e40,  // 1466  ~r10 = add r42, constant[121]
    56'h11975000401e00,  // 1467  ~r11 = add r42, constant[120]
    56'h11995000401dc0,  // 1468  ~r12 = add r42, constant[119]
    56'h119b5000401d92,  // 1469  ~r13 = add r42, constant[118]  +18
    56'h24495520000000,  // 1470  r36 = multiply_short r42, r41
    56'h119d5000401d40   // 1471  ~r14 = add r42, constant[117]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h119f5000401d00,  // 1472  ~r15 = add r42, constant[116]
    56'h11a15000401f01,  // 1473  ~r16 = add r42, constant[124]  +1
    56'h11a35000401f40,  // 1474  ~r17 = add r42, constant[125]
    56'h11a55000401f80,  // 1475  ~r18 = add r42, constant[126]
    56'h11a75000401fc0,  // 1476  ~r19 = add r42, constant[127]
    56'h11a95000402000,  // 1477  ~r20 = add r42, constant[128]
    56'h11ab5000402040,  // 1478  ~r21 = add r42, constant[129]
    56'h11ad5000402080,  // 1479  ~r22 = add r42, constant[130]
    56'h11af50004020c0,  // 1480  ~r23 = add r42, constant[131]
    56'h11b150004020c0,  // 1481  ~r24 = add r42, constant[131]
    56'h11b35000402080,  // 1482  ~r25 = add r42, constant[130]
    56'h11b55000402040,  // 1483  ~r26 = add r42, constant[129]
    56'h11b75000402000,  // 1484  ~r27 = add r42, constant[128]
    56'h11b95000401fc0,  // 1485  ~r28 = add r42, constant[127]
    56'h11bb5000401f80,  // 1486  ~r29 = add r42, constant[126]
    56'h20014801000000,  // 1487  r0 = multiply r41, ~r0
    56'h11bd5000401f5e,  // 1488  ~r30 = add r42, constant[125]  +30
    56'h14580480000000,  // 1489  r44 = subtract r0, r36
    56'h11bf5000401f00,  // 1490  ~r31 = add r42, constant[124]
    56'h15815800402100,  // 1491  ~r0 = subtract r43, constant[132]
    56'h15835800402140,  // 1492  ~r1 = subtract r43, constant[133]
    56'h20214a01000000,  // 1493  r16 = multiply r41, ~r16
    56'h15855800402180,  // 1494  ~r2 = subtract r43, constant[134]
    56'h158758004021c0,  // 1495  ~r3 = subtract r43, constant[135]
    56'h15895800402200,  // 1496  ~r4 = subtract r43, constant[136]
    56'h158b5800402240,  // 1497  ~r5 = subtract r43, constant[137]
    56'h158d5800402280,  // 1498  ~r6 = subtract r43, constant[138]
    56'h158f58004022c0,  // 1499  ~r7 = subtract r43, constant[139]
    56'h119150004022c0,  // 1500  ~r8 = add r42, constant[139]
    56'h11935000402280,  // 1501  ~r9 = add r42, constant[138]
    56'h11955000402240,  // 1502  ~r10 = add r42, constant[137]
    56'h11975000402200,  // 1503  ~r11 = add r42, constant[136]
    56'h119950004021c0,  // 1504  ~r12 = add r42, constant[135]
    56'h119b5000402180,  // 1505  ~r13 = add r42, constant[134]
    56'h119d5000402152,  // 1506  ~r14 = add r42, constant[133]  +18
    56'h14208480000000,  // 1507  r16 = subtract r16, r36
    56'h119f5000402100,  // 1508  ~r15 = add r42, constant[132]
    56'h10232cc0000000,  // 1509  r17 = add r37, r38
    56'h10256200000000,  // 1510  r18 = add r44, r16
    56'h2001480100001a,  // 1511  r0 = multiply r41, ~r0  +26
    56'h20032d80000004,  // 1512  r1 = multiply r37, r44  +4
    56'h14000480000015,  // 1513  r0 = subtract r0, r36  +21
    56'h2005320000001a,  // 1514  r2 = multiply r38, r16  +26
    56'h20069220000004,  // 1515  r3 = multiply r18, r17  +4
    56'h14081020000015,  // 1516  r4 = subtract r2, r1  +21
    56'h24013d20000004,  // 1517  r0 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1518  r1 = subtract r3, r1
    56'h1402084000000b,  // 1519  r1 = subtract r1, r2  +11
    56'h2005400000001f,  // 1520  r2 = multiply r40, r0  +31
    56'h10060040000000,  // 1521  r3 = add r0, r2
    56'h14000040000000,  // 1522  r0 = subtract r0, r2
    56'h2042086000001a,  // 1523  r33 = multiply r1, r3  +26
    56'h2044008000001a,  // 1524  r34 = multiply r0, r4  +26
    56'h20461800000017,  // 1525  r35 = multiply r3, r0  +23
    56'h60000820012c41,  // 1526  loop c1 to 1201  +1
    56'h00000000000005,  // 1527  nop  +5
    56'h08080460000000,  // 1528  r4 = move r35
    56'h6c00000000ddc1,  // 1529  call inverse_square_root  +1
    56'h28004100000000,  // 1530  r0 = square r8
    56'h58020000000016,  // 1531  c1 = count  +22
    56'h28000000000015,  // 1532  r0 = square r0  +21
    56'h60000820017f01,  // 1533  loop c1 to 1532  +1
    56'h20040460000000,  // 1534  r2 = multiply r0, r35
    56'h08000420000000   // 1535  r0 = move r33
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h0802044000001d,  // 1536  r1 = move r34  +29
    56'h70000800000001,  // 1537  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 1538  r0 = move r0
    56'h08020020000000,  // 1539  r1 = move r1
    56'h08040040000000,  // 1540  r2 = move r2
    56'h6c00100001bf81,  // 1541  call _publish  +1
    56'h5000000000338d,  // 1542  loaded = load result0  +13
    56'h00000000000000,  // 1543  nop
    56'h0a800000000000,  // 1544  r0 = move loaded
    56'h54000000009e0d,  // 1545  own_public = store r0  +13
    56'h50000000003700,  // 1546  loaded = load result0, 14
    56'h00000000000000,  // 1547  nop
    56'h0a800000000000,  // 1548  r0 = move loaded
    56'h5400000000a180,  // 1549  own_public = store r0, 14
    56'h00000000000001,  // 1550  nop  +1
    56'h50000000009e0d,  // 1551  loaded = load own_public  +13
    56'h00000000000000,  // 1552  nop
    56'h0a800000000000,  // 1553  r0 = move loaded
    56'h5400000000464d,  // 1554  witness = store r0  +13
    56'h5000000000a180,  // 1555  loaded = load own_public, 14
    56'h00000000000000,  // 1556  nop
    56'h0a800000000000,  // 1557  r0 = move loaded
    56'h540000000049c0,  // 1558  witness = store r0, 14
    56'h00000000000001,  // 1559  nop  +1
    56'h5000000000338d,  // 1560  loaded = load result0  +13
    56'h00000000000000,  // 1561  nop
    56'h0a800000000000,  // 1562  r0 = move loaded
    56'h54000000009e0d,  // 1563  own_public = store r0  +13
    56'h50000000003700,  // 1564  loaded = load result0, 14
    56'h00000000000000,  // 1565  nop
    56'h0a800000000000,  // 1566  r0 = move loaded
    56'h5400000000a180,  // 1567  own_public = store r0, 14
    56'h00000000000001,  // 1568  nop  +1
    56'h50000000009e0d,  // 1569  loaded = load own_public  +13
    56'h00000000000000,  // 1570  nop
    56'h0a800000000000,  // 1571  r0 = move loaded
    56'h5000000000464d,  // 1572  loaded = load witness  +13
    56'h00000000000000,  // 1573  nop
    56'h16800000000000,  // 1574  r0 = subtract r0, loaded
    56'h38020000000002,  // 1575  f1 = test_zero r0  +2
    56'h44020820000300,  // 1576  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1577  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1578  report f1, 15
    56'h5000000000a180,  // 1579  loaded = load own_public, 14
    56'h00000000000000,  // 1580  nop
    56'h0a800000000000,  // 1581  r0 = move loaded
    56'h500000000049c0,  // 1582  loaded = load witness, 14
    56'h00000000000000,  // 1583  nop
    56'h16800000000000,  // 1584  r0 = subtract r0, loaded
    56'h38020000000002,  // 1585  f1 = test_zero r0  +2
    56'h44020820000300,  // 1586  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1587  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1588  report f1, 15
    56'h6c00000000c241,  // 1589  call scrub  +1
    56'h74000220000040,  // 1590  report 1
    56'h70000800000001,  // 1591  return  +1
    // prepare
    56'h50000000002300,  // 1592  loaded = load operand3
    56'h09800000002300,  // 1593  r0 = move #255
    56'h16800000000000,  // 1594  r0 = subtract r0, loaded
    56'h34020000000000,  // 1595  f1 = test_negative r0
    56'h50000000002340,  // 1596  loaded = load operand3, 1
    56'h09800000000680,  // 1597  r0 = move #1
    56'h16800000000000,  // 1598  r0 = subtract r0, loaded
    56'h34040000000002   // 1599  f2 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h44020840000380,  // 1600  f1 = logic f1, f2, 14
    56'h50000000002300,  // 1601  loaded = load operand3
    56'h09800000002300,  // 1602  r0 = move #255
    56'h16800000000000,  // 1603  r0 = subtract r0, loaded
    56'h34040000000000,  // 1604  f2 = test_negative r0
    56'h50000000002340,  // 1605  loaded = load operand3, 1
    56'h09800000000680,  // 1606  r0 = move #1
    56'h16800000000000,  // 1607  r0 = subtract r0, loaded
    56'h34060000000002,  // 1608  f3 = test_negative r0  +2
    56'h44041060000380,  // 1609  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1610  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1611  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1612  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1613  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1614  report f2, 15
    56'h68000002019481,  // 1615  skip to 1618 unless f1  +1
    56'h74000000000200,  // 1616  report 8
    56'h7c000000000000,  // 1617  halt
    56'h09800000002340,  // 1618  r0 = move constant[141]
    56'h5400000000a1c1,  // 1619  label = store r0  +1
    56'h00000000000001,  // 1620  nop  +1
    56'h09800000002340,  // 1621  r0 = move constant[141]
    56'h5000000000a1c1,  // 1622  loaded = load label  +1
    56'h00000000000000,  // 1623  nop
    56'h16800000000000,  // 1624  r0 = subtract r0, loaded
    56'h38020000000002,  // 1625  f1 = test_zero r0  +2
    56'h44020820000300,  // 1626  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1627  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1628  report f1, 15
    56'h40020000046802,  // 1629  f1 = test_bit operand3, 32  +2
    56'h68000002019e81,  // 1630  skip to 1658 unless f1  +1
    56'h78000100000002,  // 1631  clear_hash  +2
    56'h78000000000002,  // 1632  receive  +2
    56'h50000000000000,  // 1633  loaded = load chunk_length
    56'h09800000000840,  // 1634  r0 = move #256
    56'h16800000000000,  // 1635  r0 = subtract r0, loaded
    56'h34020000000002,  // 1636  f1 = test_negative r0  +2
    56'h50000000000000,  // 1637  loaded = load chunk_length
    56'h09800000000840,  // 1638  r0 = move #256
    56'h16800000000000,  // 1639  r0 = subtract r0, loaded
    56'h34040000000002,  // 1640  f2 = test_negative r0  +2
    56'h44040840000180,  // 1641  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1642  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1643  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1644  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1645  report f2, 15
    56'h68000002019c41,  // 1646  skip to 1649 unless f1  +1
    56'h74000000000200,  // 1647  report 8
    56'h7c000000000000,  // 1648  halt
    56'h40020000000200,  // 1649  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1650  loaded = load chunk_length
    56'h00000000000000,  // 1651  nop
    56'h440208200000c0,  // 1652  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1653  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1654  absorb c1, chunk0  +2
    56'h68000002019801,  // 1655  skip to 1632 unless f1  +1
    56'h58020000001000,  // 1656  c1 = count 64
    56'h7800094001e602,  // 1657  prehash = squeeze c1  +2
    56'h70000000000001,  // 1658  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000000021801,  // 1659  call begin_hash  +1
    56'h58020000000e40,  // 1660  c1 = count 57
    56'h78000920024d42,  // 1661  absorb c1, expanded, 57  +2
    56'h40020000046802,  // 1662  f1 = test_bit operand3, 32  +2
    56'h6800000201a081   // 1663  skip to 1666 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h58020000001000,  // 1664  c1 = count 64
    56'h7800092001e602,  // 1665  absorb c1, prehash  +2
    56'h40020000046802,  // 1666  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1667  f1 = logic f1, f1, 3
    56'h6800000201a741,  // 1668  skip to 1693 unless f1  +1
    56'h78000000000002,  // 1669  receive  +2
    56'h50000000000000,  // 1670  loaded = load chunk_length
    56'h09800000000840,  // 1671  r0 = move #256
    56'h16800000000000,  // 1672  r0 = subtract r0, loaded
    56'h34020000000002,  // 1673  f1 = test_negative r0  +2
    56'h50000000000000,  // 1674  loaded = load chunk_length
    56'h09800000000840,  // 1675  r0 = move #256
    56'h16800000000000,  // 1676  r0 = subtract r0, loaded
    56'h34040000000002,  // 1677  f2 = test_negative r0  +2
    56'h44040840000180,  // 1678  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1679  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1680  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1681  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1682  report f2, 15
    56'h6800000201a581,  // 1683  skip to 1686 unless f1  +1
    56'h74000000000200,  // 1684  report 8
    56'h7c000000000000,  // 1685  halt
    56'h40020000000200,  // 1686  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1687  loaded = load chunk_length
    56'h00000000000000,  // 1688  nop
    56'h440208200000c0,  // 1689  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1690  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1691  absorb c1, chunk0  +2
    56'h6800000201a141,  // 1692  skip to 1669 unless f1  +1
    56'h58020000001c80,  // 1693  c1 = count 114
    56'h7800094001f602,  // 1694  digest = squeeze c1  +2
    56'h58020000000800,  // 1695  c1 = count 32
    56'h78000940028902,  // 1696  tag0 = squeeze c1  +2
    56'h78000100000002,  // 1697  clear_hash  +2
    56'h58020000001d00,  // 1698  c1 = count 116
    56'h78000b2001f602,  // 1699  digest = split c1  +2
    56'h6c00000000c241,  // 1700  call scrub  +1
    56'h70000800000001,  // 1701  return  +1
    // _draw_mask
    56'h0b000000000000,  // 1702  r0 = move random
    56'h54000000006045,  // 1703  masked = store r0  +5
    56'h00000000000001,  // 1704  nop  +1
    56'h0b000000000000,  // 1705  r0 = move random
    56'h540000000061c5,  // 1706  masked = store r0, 6  +5
    56'h00000000000001,  // 1707  nop  +1
    56'h0b000000000000,  // 1708  r0 = move random
    56'h54000000006345,  // 1709  masked = store r0, 12  +5
    56'h00000000000001,  // 1710  nop  +1
    56'h0b000000000000,  // 1711  r0 = move random
    56'h540000000064c5,  // 1712  masked = store r0, 18  +5
    56'h00000000000001,  // 1713  nop  +1
    56'h0b000000000000,  // 1714  r0 = move random
    56'h54000000006645,  // 1715  masked = store r0, 24  +5
    56'h00000000000001,  // 1716  nop  +1
    56'h0b000000000000,  // 1717  r0 = move random
    56'h540000000067c0,  // 1718  masked = store r0, 30
    56'h00000000000001,  // 1719  nop  +1
    56'h70000000000001,  // 1720  return  +1
    // _masked_residue
    56'h5000000000604d,  // 1721  loaded = load masked  +13
    56'h00000000000000,  // 1722  nop
    56'h0a800000000000,  // 1723  r0 = move loaded
    56'h5400000000a44d,  // 1724  folded = store r0  +13
    56'h500000000063cd,  // 1725  loaded = load masked, 14  +13
    56'h00000000000000,  // 1726  nop
    56'h0a800000000000   // 1727  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h5400000000a7cd,  // 1728  folded = store r0, 14  +13
    56'h50000000006742,  // 1729  loaded = load masked, 28  +2
    56'h00000000000000,  // 1730  nop
    56'h0a800000000000,  // 1731  r0 = move loaded
    56'h5400000000ab42,  // 1732  folded = store r0, 28  +2
    56'h00000000000001,  // 1733  nop  +1
    56'h5000000000aa85,  // 1734  loaded = load folded, 25  +5
    56'h00000000000000,  // 1735  nop
    56'h0a800000000000,  // 1736  r0 = move loaded
    56'h21800000002380,  // 1737  r0 = multiply r0, constant[142]
    56'h5000000000a70d,  // 1738  loaded = load folded, 11  +13
    56'h00000000000010,  // 1739  nop  +16
    56'h158200000006c0,  // 1740  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1741  f1 = test_negative r1  +2
    56'h08800802000000,  // 1742  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1743  r0 = add r0, loaded
    56'h5400000000a70e,  // 1744  folded = store r0, 11  +14
    56'h00000000000001,  // 1745  nop  +1
    56'h5000000000a945,  // 1746  loaded = load folded, 20  +5
    56'h00000000000000,  // 1747  nop
    56'h0a800000000000,  // 1748  r0 = move loaded
    56'h21800000002380,  // 1749  r0 = multiply r0, constant[142]
    56'h5000000000a5cd,  // 1750  loaded = load folded, 6  +13
    56'h00000000000010,  // 1751  nop  +16
    56'h158200000006c0,  // 1752  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1753  f1 = test_negative r1  +2
    56'h08800802000000,  // 1754  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1755  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1756  folded = store r0, 6  +14
    56'h00000000000001,  // 1757  nop  +1
    56'h5000000000a805,  // 1758  loaded = load folded, 15  +5
    56'h00000000000000,  // 1759  nop
    56'h0a800000000000,  // 1760  r0 = move loaded
    56'h21800000002380,  // 1761  r0 = multiply r0, constant[142]
    56'h5000000000a48d,  // 1762  loaded = load folded, 1  +13
    56'h00000000000010,  // 1763  nop  +16
    56'h158200000006c0,  // 1764  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1765  f1 = test_negative r1  +2
    56'h08800802000000,  // 1766  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1767  r0 = add r0, loaded
    56'h5400000000a48e,  // 1768  folded = store r0, 1  +14
    56'h00000000000001,  // 1769  nop  +1
    56'h5000000000a7c1,  // 1770  loaded = load folded, 14  +1
    56'h00000000000000,  // 1771  nop
    56'h0a800000000000,  // 1772  r0 = move loaded
    56'h21800000002380,  // 1773  r0 = multiply r0, constant[142]
    56'h5000000000a44d,  // 1774  loaded = load folded  +13
    56'h00000000000010,  // 1775  nop  +16
    56'h158200000006c0,  // 1776  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1777  f1 = test_negative r1  +2
    56'h08800802000000,  // 1778  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1779  r0 = add r0, loaded
    56'h158200000023c0,  // 1780  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 1781  f1 = test_negative r1  +2
    56'h08800802000000,  // 1782  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 1783  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 1784  f1 = test_negative r1  +2
    56'h08800802000000,  // 1785  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 1786  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 1787  f1 = test_negative r1  +2
    56'h08c00802000000,  // 1788  r32 = move f1 ? r0 : r1
    56'h70000000000001,  // 1789  return  +1
    // _publish, exposed: unmasking
    56'h2000004000001a,  // 1790  r0 = multiply r0, r2  +26
    56'h20000840000004   // 1791  r0 = multiply r1, r2  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h158200000006c0,  // 1792  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1793  f1 = test_negative r1  +2
    56'h08800802000000,  // 1794  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1795  affine0 = store r0  +13
    56'h00000000000007,  // 1796  nop  +7
    56'h158200000006c0,  // 1797  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1798  f1 = test_negative r1  +2
    56'h08800802000000,  // 1799  r0 = move f1 ? r0 : r1
    56'h5400000000af8d,  // 1800  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1801  loaded = load affine0  +13
    56'h00000000000000,  // 1802  nop
    56'h0a800000000000,  // 1803  r0 = move loaded
    56'h28000000000000,  // 1804  r0 = square r0
    56'h5000000000af8d,  // 1805  loaded = load affine1  +13
    56'h00000000000000,  // 1806  nop
    56'h0a800000000001,  // 1807  r0 = move loaded  +1
    56'h28020000000017,  // 1808  r1 = square r0  +23
    56'h10040020000000,  // 1809  r2 = add r0, r1
    56'h2000002000001f,  // 1810  r0 = multiply r0, r1  +31
    56'h25800000000716,  // 1811  r0 = multiply_short r0, #39081  +22
    56'h10001000000000,  // 1812  r0 = add r2, r0
    56'h15800000000680,  // 1813  r0 = subtract r0, #1
    56'h25800000000696,  // 1814  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 1815  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1816  f1 = test_negative r1  +2
    56'h08800802000000,  // 1817  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1818  f1 = test_zero r0  +2
    56'h44020820000300,  // 1819  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1820  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1821  report f1, 15
    56'h5000000000ac0d,  // 1822  loaded = load affine0  +13
    56'h09860000002400,  // 1823  r3 = move #128
    56'h0a800000000000,  // 1824  r0 = move loaded
    56'h5000000000af8d,  // 1825  loaded = load affine1  +13
    56'h158400000006c0,  // 1826  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1827  r1 = move loaded
    56'h34020040000000,  // 1828  f1 = test_negative r2
    56'h09880000000740,  // 1829  r4 = move #0
    56'h158a08000006c0,  // 1830  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1831  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1832  f1 = test_odd r0
    56'h340200a0000001,  // 1833  f1 = test_negative r5  +1
    56'h08842062000000,  // 1834  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1835  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1836  r0 = move r0
    56'h5400000000338d,  // 1837  result0 = store r0  +13
    56'h00000000000000,  // 1838  nop
    56'h54000040003700,  // 1839  result0 = store r2, 14
    56'h00000000000001,  // 1840  nop  +1
    56'h5000000000338d,  // 1841  loaded = load result0  +13
    56'h00000000000000,  // 1842  nop
    56'h0a800000000000,  // 1843  r0 = move loaded
    56'h5400000000464d,  // 1844  witness = store r0  +13
    56'h50000000003700,  // 1845  loaded = load result0, 14
    56'h00000000000000,  // 1846  nop
    56'h0a800000000000,  // 1847  r0 = move loaded
    56'h540000000049c0,  // 1848  witness = store r0, 14
    56'h00000000000001,  // 1849  nop  +1
    56'h5000000000ac0d,  // 1850  loaded = load affine0  +13
    56'h09860000002400,  // 1851  r3 = move #128
    56'h0a800000000000,  // 1852  r0 = move loaded
    56'h5000000000af8d,  // 1853  loaded = load affine1  +13
    56'h158400000006c0,  // 1854  r2 = subtract r0, constant[27]
    56'h0a820000000000   // 1855  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h34020040000000,  // 1856  f1 = test_negative r2
    56'h09880000000740,  // 1857  r4 = move #0
    56'h158a08000006c0,  // 1858  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1859  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1860  f1 = test_odd r0
    56'h340200a0000001,  // 1861  f1 = test_negative r5  +1
    56'h08842062000000,  // 1862  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1863  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1864  r0 = move r0
    56'h5400000000338d,  // 1865  result0 = store r0  +13
    56'h00000000000000,  // 1866  nop
    56'h54000040003700,  // 1867  result0 = store r2, 14
    56'h00000000000001,  // 1868  nop  +1
    56'h5000000000338d,  // 1869  loaded = load result0  +13
    56'h00000000000000,  // 1870  nop
    56'h0a800000000000,  // 1871  r0 = move loaded
    56'h5000000000464d,  // 1872  loaded = load witness  +13
    56'h00000000000000,  // 1873  nop
    56'h16800000000000,  // 1874  r0 = subtract r0, loaded
    56'h38020000000002,  // 1875  f1 = test_zero r0  +2
    56'h44020820000300,  // 1876  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1877  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1878  report f1, 15
    56'h50000000003700,  // 1879  loaded = load result0, 14
    56'h00000000000000,  // 1880  nop
    56'h0a800000000000,  // 1881  r0 = move loaded
    56'h500000000049c0,  // 1882  loaded = load witness, 14
    56'h00000000000000,  // 1883  nop
    56'h16800000000000,  // 1884  r0 = subtract r0, loaded
    56'h38020000000002,  // 1885  f1 = test_zero r0  +2
    56'h44020820000300,  // 1886  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1887  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1888  report f1, 15
    56'h6c00000000c241,  // 1889  call scrub  +1
    56'h70001000000001,  // 1890  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000021801,  // 1891  call begin_hash  +1
    56'h58020000000e40,  // 1892  c1 = count 57
    56'h78000920024d42,  // 1893  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1894  swap_hash  +2
    56'h6c000000021801,  // 1895  call begin_hash  +1
    56'h58020000000e40,  // 1896  c1 = count 57
    56'h7800092000ce02,  // 1897  absorb c1, result0  +2
    56'h58020000000e40,  // 1898  c1 = count 57
    56'h78000920027802,  // 1899  absorb c1, own_public  +2
    56'h40020000046802,  // 1900  f1 = test_bit operand3, 32  +2
    56'h6800000201dd01,  // 1901  skip to 1908 unless f1  +1
    56'h58020000001000,  // 1902  c1 = count 64
    56'h7800092001e602,  // 1903  absorb c1, prehash  +2
    56'h78000160000002,  // 1904  swap_hash  +2
    56'h58020000001000,  // 1905  c1 = count 64
    56'h7800092001e602,  // 1906  absorb c1, prehash  +2
    56'h78000160000002,  // 1907  swap_hash  +2
    56'h40020000046802,  // 1908  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1909  f1 = logic f1, f1, 3
    56'h6800000201e541,  // 1910  skip to 1941 unless f1  +1
    56'h78000000000002,  // 1911  receive  +2
    56'h50000000000000,  // 1912  loaded = load chunk_length
    56'h09800000000840,  // 1913  r0 = move #256
    56'h16800000000000,  // 1914  r0 = subtract r0, loaded
    56'h34020000000002,  // 1915  f1 = test_negative r0  +2
    56'h50000000000000,  // 1916  loaded = load chunk_length
    56'h09800000000840,  // 1917  r0 = move #256
    56'h16800000000000,  // 1918  r0 = subtract r0, loaded
    56'h34040000000002   // 1919  f2 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h44040840000180,  // 1920  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1921  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1922  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1923  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1924  report f2, 15
    56'h6800000201e201,  // 1925  skip to 1928 unless f1  +1
    56'h74000000000200,  // 1926  report 8
    56'h7c000000000000,  // 1927  halt
    56'h40020000000200,  // 1928  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1929  loaded = load chunk_length
    56'h00000000000000,  // 1930  nop
    56'h440208200000c0,  // 1931  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1932  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1933  absorb c1, chunk0  +2
    56'h78000160000002,  // 1934  swap_hash  +2
    56'h50000000000000,  // 1935  loaded = load chunk_length
    56'h00000000000000,  // 1936  nop
    56'h5e820000004002,  // 1937  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1938  absorb c1, chunk0  +2
    56'h78000160000002,  // 1939  swap_hash  +2
    56'h6800000201ddc1,  // 1940  skip to 1911 unless f1  +1
    56'h78000160000002,  // 1941  swap_hash  +2
    56'h58020000001c80,  // 1942  c1 = count 114
    56'h7800094001f602,  // 1943  digest = squeeze c1  +2
    56'h58020000000800,  // 1944  c1 = count 32
    56'h7800094002cc02,  // 1945  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1946  clear_hash  +2
    56'h78000160000002,  // 1947  swap_hash  +2
    56'h58020000001c80,  // 1948  c1 = count 114
    56'h7800094001f602,  // 1949  digest = squeeze c1  +2
    56'h78000100000002,  // 1950  clear_hash  +2
    56'h5000000000a247,  // 1951  loaded = load tag0  +7
    56'h00000000000000,  // 1952  nop
    56'h0a800000000000,  // 1953  r0 = move loaded
    56'h5000000000b307,  // 1954  loaded = load tag1  +7
    56'h00000000000000,  // 1955  nop
    56'h16800000000000,  // 1956  r0 = subtract r0, loaded
    56'h38020000000002,  // 1957  f1 = test_zero r0  +2
    56'h5000000000a247,  // 1958  loaded = load tag0  +7
    56'h00000000000000,  // 1959  nop
    56'h0a800000000000,  // 1960  r0 = move loaded
    56'h5000000000b307,  // 1961  loaded = load tag1  +7
    56'h00000000000000,  // 1962  nop
    56'h16800000000000,  // 1963  r0 = subtract r0, loaded
    56'h38040000000002,  // 1964  f2 = test_zero r0  +2
    56'h44040840000180,  // 1965  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1966  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1967  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1968  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1969  report f2, 15
    56'h44020820000300,  // 1970  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1971  f1 = logic f1, f1, 3
    56'h6800000201edc1,  // 1972  skip to 1975 unless f1  +1
    56'h74000000000240,  // 1973  report 9
    56'h7c000000000000,  // 1974  halt
    56'h58020000001d00,  // 1975  c1 = count 116
    56'h78000b2001f602,  // 1976  digest = split c1  +2
    56'h6c00000000c241,  // 1977  call scrub  +1
    56'h70000800000001,  // 1978  return  +1
    // multiply_add
    56'h5400000000b50d,  // 1979  factors = store r0  +13
    56'h00000000000001,  // 1980  nop  +1
    56'h5000000000b504,  // 1981  loaded = load factors  +4
    56'h00000000000000,  // 1982  nop
    56'h0a800000000000   // 1983  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h5000000000b644,  // 1984  loaded = load factors, 5  +4
    56'h00000000000000,  // 1985  nop
    56'h0a860000000000,  // 1986  r3 = move loaded
    56'h5000000000b783,  // 1987  loaded = load factors, 10  +3
    56'h00000000000000,  // 1988  nop
    56'h0a880000000000,  // 1989  r4 = move loaded
    56'h5400002000b88d,  // 1990  factors = store r1, 14  +13
    56'h00000000000001,  // 1991  nop  +1
    56'h5000000000b884,  // 1992  loaded = load factors, 14  +4
    56'h00000000000000,  // 1993  nop
    56'h0a820000000000,  // 1994  r1 = move loaded
    56'h5000000000b9c4,  // 1995  loaded = load factors, 19  +4
    56'h240e0020000000,  // 1996  r7 = multiply_short r0, r1
    56'h0a8a0000000000,  // 1997  r5 = move loaded
    56'h5000000000bb03,  // 1998  loaded = load factors, 24  +3
    56'h00000000000000,  // 1999  nop
    56'h0a8c000000000a,  // 2000  r6 = move loaded  +10
    56'h240e00a0000004,  // 2001  r7 = multiply_short r0, r5  +4
    56'h159038000006c0,  // 2002  r8 = subtract r7, constant[27]
    56'h34020100000002,  // 2003  f1 = test_negative r8  +2
    56'h088e40e2000000,  // 2004  r7 = move f1 ? r7 : r8
    56'h100410e0000000,  // 2005  r2 = add r2, r7
    56'h5400004000bc0d,  // 2006  wide = store r2  +13
    56'h24001820000000,  // 2007  r0 = multiply_short r3, r1
    56'h158438000006c0,  // 2008  r2 = subtract r7, constant[27]
    56'h5000000000bd48,  // 2009  loaded = load wide, 5  +8
    56'h34020040000000,  // 2010  f1 = test_negative r2
    56'h0a900000000001,  // 2011  r8 = move loaded  +1
    56'h088410e2000000,  // 2012  r2 = move f1 ? r7 : r2
    56'h10044040000002,  // 2013  r2 = add r8, r2  +2
    56'h240000c0000004,  // 2014  r0 = multiply_short r0, r6  +4
    56'h158e00000006c0,  // 2015  r7 = subtract r0, constant[27]
    56'h340200e0000002,  // 2016  f1 = test_negative r7  +2
    56'h08803802000000,  // 2017  r0 = move f1 ? r0 : r7
    56'h10001000000000,  // 2018  r0 = add r2, r0
    56'h5400000000bd4a,  // 2019  wide = store r0, 5  +10
    56'h240218a0000000,  // 2020  r1 = multiply_short r3, r5
    56'h158400000006c0,  // 2021  r2 = subtract r0, constant[27]
    56'h5000000000be85,  // 2022  loaded = load wide, 10  +5
    56'h34020040000000,  // 2023  f1 = test_negative r2
    56'h0a8e0000000001,  // 2024  r7 = move loaded  +1
    56'h08801002000000,  // 2025  r0 = move f1 ? r0 : r2
    56'h10003800000005,  // 2026  r0 = add r7, r0  +5
    56'h24022020000004,  // 2027  r1 = multiply_short r4, r1  +4
    56'h158408000006c0,  // 2028  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2029  f1 = test_negative r2  +2
    56'h08821022000000,  // 2030  r1 = move f1 ? r1 : r2
    56'h10000020000007,  // 2031  r0 = add r0, r1  +7
    56'h240018c0000004,  // 2032  r0 = multiply_short r3, r6  +4
    56'h158408000006c0,  // 2033  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2034  f1 = test_negative r2  +2
    56'h08821022000000,  // 2035  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2036  r0 = add r0, r1
    56'h5400000000be8a,  // 2037  wide = store r0, 10  +10
    56'h240220a0000000,  // 2038  r1 = multiply_short r4, r5
    56'h158200000006c0,  // 2039  r1 = subtract r0, constant[27]
    56'h5000000000bfc5,  // 2040  loaded = load wide, 15  +5
    56'h34020020000000,  // 2041  f1 = test_negative r1
    56'h0a840000000001,  // 2042  r2 = move loaded  +1
    56'h08800802000000,  // 2043  r0 = move f1 ? r0 : r1
    56'h10001000000005,  // 2044  r0 = add r2, r0  +5
    56'h240020c0000004,  // 2045  r0 = multiply_short r4, r6  +4
    56'h158408000006c0,  // 2046  r2 = subtract r1, constant[27]
    56'h34020040000002   // 2047  f1 = test_negative r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h08821022000000,  // 2048  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2049  r0 = add r0, r1
    56'h5400000000bfc9,  // 2050  wide = store r0, 15  +9
    56'h00000000000001,  // 2051  nop  +1
    56'h5000000000c104,  // 2052  loaded = load wide, 20  +4
    56'h158200000006c0,  // 2053  r1 = subtract r0, constant[27]
    56'h0a840000000000,  // 2054  r2 = move loaded
    56'h34020020000002,  // 2055  f1 = test_negative r1  +2
    56'h08800802000000,  // 2056  r0 = move f1 ? r0 : r1
    56'h10001000000000,  // 2057  r0 = add r2, r0
    56'h5400000000c108,  // 2058  wide = store r0, 20  +8
    56'h00000000000001,  // 2059  nop  +1
    56'h5000000000c243,  // 2060  loaded = load wide, 25  +3
    56'h00000000000000,  // 2061  nop
    56'h6c000800029481,  // 2062  call reduce_wide  +1
    56'h08060000000000,  // 2063  r3 = move r0
    56'h70000000000001,  // 2064  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2065  loaded = load sum1  +13
    56'h00000000000000,  // 2066  nop
    56'h0a800000000000,  // 2067  r0 = move loaded
    56'h158200000007c0,  // 2068  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2069  f1 = test_negative r1  +2
    56'h08800802000000,  // 2070  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2071  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2072  f1 = test_negative r1  +2
    56'h08800802000000,  // 2073  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2074  loaded = load nonce1  +13
    56'h00000000000000,  // 2075  nop
    56'h0a820000000000,  // 2076  r1 = move loaded
    56'h158408000007c0,  // 2077  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2078  f1 = test_negative r2  +2
    56'h08821022000000,  // 2079  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2080  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2081  f1 = test_negative r2  +2
    56'h08821022000000,  // 2082  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2083  r0 = add r0, r1
    56'h15820000000800,  // 2084  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2085  f1 = test_negative r1  +2
    56'h08800802000000,  // 2086  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2087  result1 = store r0  +14
    56'h00000000000001,  // 2088  nop  +1
    56'h5000000000374d,  // 2089  loaded = load result1  +13
    56'h00000000000000,  // 2090  nop
    56'h0a800000000000,  // 2091  r0 = move loaded
    56'h5400000000464d,  // 2092  witness = store r0  +13
    56'h50000000003ac0,  // 2093  loaded = load result1, 14
    56'h00000000000000,  // 2094  nop
    56'h0a800000000000,  // 2095  r0 = move loaded
    56'h540000000049c0,  // 2096  witness = store r0, 14
    56'h00000000000001,  // 2097  nop  +1
    56'h5000000000760d,  // 2098  loaded = load sum1  +13
    56'h00000000000000,  // 2099  nop
    56'h0a800000000000,  // 2100  r0 = move loaded
    56'h158200000007c0,  // 2101  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2102  f1 = test_negative r1  +2
    56'h08800802000000,  // 2103  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2104  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2105  f1 = test_negative r1  +2
    56'h08800802000000,  // 2106  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2107  loaded = load nonce1  +13
    56'h00000000000000,  // 2108  nop
    56'h0a820000000000,  // 2109  r1 = move loaded
    56'h158408000007c0,  // 2110  r2 = subtract r1, constant[31]
    56'h34020040000002   // 2111  f1 = test_negative r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h08821022000000,  // 2112  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2113  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2114  f1 = test_negative r2  +2
    56'h08821022000000,  // 2115  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2116  r0 = add r0, r1
    56'h15820000000800,  // 2117  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2118  f1 = test_negative r1  +2
    56'h08800802000000,  // 2119  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2120  result1 = store r0  +14
    56'h00000000000001,  // 2121  nop  +1
    56'h5000000000374d,  // 2122  loaded = load result1  +13
    56'h00000000000000,  // 2123  nop
    56'h0a800000000000,  // 2124  r0 = move loaded
    56'h5000000000464d,  // 2125  loaded = load witness  +13
    56'h00000000000000,  // 2126  nop
    56'h16800000000000,  // 2127  r0 = subtract r0, loaded
    56'h38020000000002,  // 2128  f1 = test_zero r0  +2
    56'h44020820000300,  // 2129  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2130  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2131  report f1, 15
    56'h50000000003ac0,  // 2132  loaded = load result1, 14
    56'h00000000000000,  // 2133  nop
    56'h0a800000000000,  // 2134  r0 = move loaded
    56'h500000000049c0,  // 2135  loaded = load witness, 14
    56'h00000000000000,  // 2136  nop
    56'h16800000000000,  // 2137  r0 = subtract r0, loaded
    56'h38020000000002,  // 2138  f1 = test_zero r0  +2
    56'h44020820000300,  // 2139  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2140  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2141  report f1, 15
    56'h74000060000040,  // 2142  report 1
    56'h70000000000001,  // 2143  return  +1
    // begin_hash
    56'h78000100000002,  // 2144  clear_hash  +2
    56'h58020000000200,  // 2145  c1 = count 8
    56'h78000920028702,  // 2146  absorb c1, label  +2
    56'h58020000000040,  // 2147  c1 = count 1
    56'h78000920008d02,  // 2148  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2149  c1 = count 1
    56'h78000920008c02,  // 2150  absorb c1, operand3  +2
    56'h50000000002300,  // 2151  loaded = load operand3
    56'h00000000000000,  // 2152  nop
    56'h5e820000003fc2,  // 2153  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2154  absorb c1, operand4  +2
    56'h70000000000001,  // 2155  return  +1
    // decide
    56'h50000000007d8d,  // 2156  loaded = load digest  +13
    56'h00000000000000,  // 2157  nop
    56'h0a800000000000,  // 2158  r0 = move loaded
    56'h5400000000bc0d,  // 2159  wide = store r0  +13
    56'h5000000000810d,  // 2160  loaded = load digest, 14  +13
    56'h00000000000000,  // 2161  nop
    56'h0a800000000000,  // 2162  r0 = move loaded
    56'h5400000000bf8d,  // 2163  wide = store r0, 14  +13
    56'h50000000008480,  // 2164  loaded = load digest, 28
    56'h00000000000000,  // 2165  nop
    56'h0a800000000000,  // 2166  r0 = move loaded
    56'h5400000000c300,  // 2167  wide = store r0, 28
    56'h00000000000001,  // 2168  nop  +1
    56'h6c000800029481,  // 2169  call reduce_wide  +1
    56'h08000000000000,  // 2170  r0 = move r0
    56'h50000000001f4d,  // 2171  loaded = load operand2  +13
    56'h00000000000000,  // 2172  nop
    56'h0a8c0000000000,  // 2173  r6 = move loaded
    56'h500000000022c0,  // 2174  loaded = load operand2, 14
    56'h15823000000800   // 2175  r1 = subtract r6, constant[32]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h0a840000000000,  // 2176  r2 = move loaded
    56'h34020020000000,  // 2177  f1 = test_negative r1
    56'h38060040000002,  // 2178  f3 = test_zero r2  +2
    56'h44020860000200,  // 2179  f1 = logic f1, f3, 8
    56'h440208200000c0,  // 2180  f1 = logic f1, f1, 3
    56'h68000002022201,  // 2181  skip to 2184 unless f1  +1
    56'h740000000001c0,  // 2182  report 7
    56'h7c000000000000,  // 2183  halt
    56'h500000000017cd,  // 2184  loaded = load operand0  +13
    56'h00000000000000,  // 2185  nop
    56'h0a8e0000000000,  // 2186  r7 = move loaded
    56'h50000000001b40,  // 2187  loaded = load operand0, 14
    56'h080400e0000000,  // 2188  r2 = move r7
    56'h0a880000000000,  // 2189  r4 = move loaded
    56'h6c000800029f81,  // 2190  call decode  +1
    56'h08120060000000,  // 2191  r9 = move r3
    56'h44021800000300,  // 2192  f1 = logic f3, 12
    56'h440208200000c0,  // 2193  f1 = logic f1, f1, 3
    56'h68000002022541,  // 2194  skip to 2197 unless f1  +1
    56'h740000000001c0,  // 2195  report 7
    56'h7c000000000000,  // 2196  halt
    56'h50000000001b8d,  // 2197  loaded = load operand1  +13
    56'h00000000000000,  // 2198  nop
    56'h0ac00000000000,  // 2199  r32 = move loaded
    56'h50000000001f00,  // 2200  loaded = load operand1, 14
    56'h08040400000000,  // 2201  r2 = move r32
    56'h0a880000000000,  // 2202  r4 = move loaded
    56'h6c000800029f81,  // 2203  call decode  +1
    56'h084e0060000000,  // 2204  r39 = move r3
    56'h44021800000300,  // 2205  f1 = logic f3, 12
    56'h440208200000c0,  // 2206  f1 = logic f1, f1, 3
    56'h68000002022881,  // 2207  skip to 2210 unless f1  +1
    56'h740000000001c0,  // 2208  report 7
    56'h7c000000000000,  // 2209  halt
    56'h158230000007c0,  // 2210  r1 = subtract r6, constant[31]
    56'h34020020000000,  // 2211  f1 = test_negative r1
    56'h11800000002440,  // 2212  r0 = add r0, constant[145]
    56'h09d00000000680,  // 2213  r40 = move #1
    56'h088208c2000000,  // 2214  r1 = move f1 ? r6 : r1
    56'h11820800002440,  // 2215  r1 = add r1, constant[145]
    56'h5400002000c34e,  // 2216  digits = store r1  +14
    56'h5400000000c70d,  // 2217  other_digits = store r0  +13
    56'h0c520120000000,  // 2218  r41 = negate r9
    56'h085400e0000000,  // 2219  r42 = move r7
    56'h08560500000000,  // 2220  r43 = move r40
    56'h6c00000002a881,  // 2221  call doubled  +1
    56'h08520420000000,  // 2222  r41 = move r33
    56'h08540440000000,  // 2223  r42 = move r34
    56'h08560460000000,  // 2224  r43 = move r35
    56'h6c00000002a881,  // 2225  call doubled  +1
    56'h08000420000000,  // 2226  r0 = move r33
    56'h08100440000000,  // 2227  r8 = move r34
    56'h08300460000000,  // 2228  r24 = move r35
    56'h080a0480000000,  // 2229  r5 = move r36
    56'h08520000000000,  // 2230  r41 = move r0
    56'h08540100000000,  // 2231  r42 = move r8
    56'h08560300000000,  // 2232  r43 = move r24
    56'h6c00000002a881,  // 2233  call doubled  +1
    56'h082c0420000000,  // 2234  r22 = move r33
    56'h08580440000000,  // 2235  r44 = move r34
    56'h085a0460000000,  // 2236  r45 = move r35
    56'h085c0480000000,  // 2237  r46 = move r36
    56'h25a02800000700,  // 2238  r16 = multiply_short r5, #39081
    56'h080e0000000000   // 2239  r7 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h081e0100000000,  // 2240  r15 = move r8
    56'h085e0300000000,  // 2241  r47 = move r24
    56'h086000a0000000,  // 2242  r48 = move r5
    56'h086202c0000000,  // 2243  r49 = move r22
    56'h08640580000000,  // 2244  r50 = move r44
    56'h086605a0000000,  // 2245  r51 = move r45
    56'h086805c000000e,  // 2246  r52 = move r46  +14
    56'h6c00000002ac41,  // 2247  call sum_of  +1
    56'h080202e0000000,  // 2248  r1 = move r23
    56'h081203e0000000,  // 2249  r9 = move r31
    56'h083204a0000000,  // 2250  r25 = move r37
    56'h086004c0000000,  // 2251  r48 = move r38
    56'h25a38000000700,  // 2252  r17 = multiply_short r48, #39081
    56'h080e0020000000,  // 2253  r7 = move r1
    56'h081e0120000000,  // 2254  r15 = move r9
    56'h085e0320000000,  // 2255  r47 = move r25
    56'h086202c0000000,  // 2256  r49 = move r22
    56'h08640580000000,  // 2257  r50 = move r44
    56'h086605a0000000,  // 2258  r51 = move r45
    56'h086805c000000f,  // 2259  r52 = move r46  +15
    56'h6c00000002ac41,  // 2260  call sum_of  +1
    56'h080402e0000000,  // 2261  r2 = move r23
    56'h081403e0000000,  // 2262  r10 = move r31
    56'h083404a0000000,  // 2263  r26 = move r37
    56'h086004c0000000,  // 2264  r48 = move r38
    56'h25a58000000700,  // 2265  r18 = multiply_short r48, #39081
    56'h080e0040000000,  // 2266  r7 = move r2
    56'h081e0140000000,  // 2267  r15 = move r10
    56'h085e0340000000,  // 2268  r47 = move r26
    56'h086202c0000000,  // 2269  r49 = move r22
    56'h08640580000000,  // 2270  r50 = move r44
    56'h086605a0000000,  // 2271  r51 = move r45
    56'h086805c000000f,  // 2272  r52 = move r46  +15
    56'h6c00000002ac41,  // 2273  call sum_of  +1
    56'h080602e0000000,  // 2274  r3 = move r23
    56'h081603e0000000,  // 2275  r11 = move r31
    56'h083604a0000000,  // 2276  r27 = move r37
    56'h086004c0000000,  // 2277  r48 = move r38
    56'h25a78000000700,  // 2278  r19 = multiply_short r48, #39081
    56'h080e0060000000,  // 2279  r7 = move r3
    56'h081e0160000000,  // 2280  r15 = move r11
    56'h085e0360000000,  // 2281  r47 = move r27
    56'h086202c0000000,  // 2282  r49 = move r22
    56'h08640580000000,  // 2283  r50 = move r44
    56'h086605a0000000,  // 2284  r51 = move r45
    56'h086805c000000f,  // 2285  r52 = move r46  +15
    56'h6c00000002ac41,  // 2286  call sum_of  +1
    56'h080802e0000000,  // 2287  r4 = move r23
    56'h081803e0000000,  // 2288  r12 = move r31
    56'h083804a0000000,  // 2289  r28 = move r37
    56'h086004c0000000,  // 2290  r48 = move r38
    56'h25a98000000700,  // 2291  r20 = multiply_short r48, #39081
    56'h080e0080000000,  // 2292  r7 = move r4
    56'h081e0180000000,  // 2293  r15 = move r12
    56'h085e0380000000,  // 2294  r47 = move r28
    56'h086202c0000000,  // 2295  r49 = move r22
    56'h08640580000000,  // 2296  r50 = move r44
    56'h086605a0000000,  // 2297  r51 = move r45
    56'h086805c000000f,  // 2298  r52 = move r46  +15
    56'h6c00000002ac41,  // 2299  call sum_of  +1
    56'h080a02e0000000,  // 2300  r5 = move r23
    56'h081a03e0000000,  // 2301  r13 = move r31
    56'h083a04a0000000,  // 2302  r29 = move r37
    56'h086004c0000000   // 2303  r48 = move r38
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h25ab8000000700,  // 2304  r21 = multiply_short r48, #39081
    56'h080e00a0000000,  // 2305  r7 = move r5
    56'h081e01a0000000,  // 2306  r15 = move r13
    56'h085e03a0000000,  // 2307  r47 = move r29
    56'h086202c0000000,  // 2308  r49 = move r22
    56'h08640580000000,  // 2309  r50 = move r44
    56'h086605a0000000,  // 2310  r51 = move r45
    56'h086805c000000f,  // 2311  r52 = move r46  +15
    56'h6c00000002ac41,  // 2312  call sum_of  +1
    56'h080c02e0000000,  // 2313  r6 = move r23
    56'h081c03e0000000,  // 2314  r14 = move r31
    56'h083c04a0000000,  // 2315  r30 = move r37
    56'h086004c0000000,  // 2316  r48 = move r38
    56'h25ad8000000700,  // 2317  r22 = multiply_short r48, #39081
    56'h080e00c0000000,  // 2318  r7 = move r6
    56'h081e01c0000000,  // 2319  r15 = move r14
    56'h085e03c0000000,  // 2320  r47 = move r30
    56'h086202c0000000,  // 2321  r49 = move r22
    56'h08640580000000,  // 2322  r50 = move r44
    56'h086605a0000000,  // 2323  r51 = move r45
    56'h086805c000000f,  // 2324  r52 = move r46  +15
    56'h6c00000002ac41,  // 2325  call sum_of  +1
    56'h080e02e0000000,  // 2326  r7 = move r23
    56'h081e03e0000000,  // 2327  r15 = move r31
    56'h083e04a0000000,  // 2328  r31 = move r37
    56'h082e04c0000000,  // 2329  r23 = move r38
    56'h25aeb800000700,  // 2330  r23 = multiply_short r23, #39081
    56'h09ca0000000740,  // 2331  r37 = move #0
    56'h09cc0000000680,  // 2332  r38 = move #1
    56'h09d80000000680,  // 2333  r44 = move #1
    56'h58020000006f12,  // 2334  c1 = count 444  +18
    56'h28652ca0000000,  // 2335  r50 = square r37
    56'h400208001868c0,  // 2336  f1 = test_bit c1, digits, 3
    56'h40060800186880,  // 2337  f3 = test_bit c1, digits, 2
    56'h40080800186840,  // 2338  f4 = test_bit c1, digits, 1
    56'h400a0800186800,  // 2339  f5 = test_bit c1, digits
    56'h440c08200000c0,  // 2340  f6 = logic f1, f1, 3
    56'h145b2cc0000000,  // 2341  r45 = subtract r37, r38
    56'h480018c0000180,  // 2342  index = start_index f3, f6, 6
    56'h4c0020c0000180,  // 2343  index = extend_index f4, f6, 6
    56'h4c0028c0000180,  // 2344  index = extend_index f5, f6, 6
    56'h0a5c0000000000,  // 2345  r46 = move constant[0 + index]
    56'h0a5e0000000200,  // 2346  r47 = move constant[8 + index]
    56'h0a600000000400,  // 2347  r48 = move constant[16 + index]
    56'h0c6205c0000000,  // 2348  r49 = negate r46
    56'h08dd8dc2000000,  // 2349  r46 = move f1 ? r46 : r49
    56'h0c620600000000,  // 2350  r49 = negate r48
    56'h08e18e02000000,  // 2351  r48 = move f1 ? r48 : r49
    56'h106375e0000000,  // 2352  r49 = add r46, r47
    56'h286f34c0000000,  // 2353  r55 = square r38
    56'h4002080018e0c0,  // 2354  f1 = test_bit c1, other_digits, 3
    56'h4006080018e080,  // 2355  f3 = test_bit c1, other_digits, 2
    56'h4008080018e040,  // 2356  f4 = test_bit c1, other_digits, 1
    56'h4006080018e000,  // 2357  f3 = test_bit c1, other_digits
    56'h440a08200000c0,  // 2358  f5 = logic f1, f1, 3
    56'h480018a0000180,  // 2359  index = start_index f3, f5, 6
    56'h4c0020a0000180,  // 2360  index = extend_index f4, f5, 6
    56'h4c0018a0000180,  // 2361  index = extend_index f3, f5, 6
    56'h09660000000000,  // 2362  r51 = move r[0 + index]
    56'h09680100000000,  // 2363  r52 = move r[8 + index]
    56'h096a0200000000,  // 2364  r53 = move r[16 + index]
    56'h0c6c0660000000,  // 2365  r54 = negate r51
    56'h08e7b662000000,  // 2366  r51 = move f1 ? r51 : r54
    56'h0c6c06a0000000   // 2367  r54 = negate r53
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h08ebb6a2000000,  // 2368  r53 = move f1 ? r53 : r54
    56'h106d9e80000001,  // 2369  r54 = add r51, r52  +1
    56'h285b6580000005,  // 2370  r45 = square r44  +5
    56'h107196e0000000,  // 2371  r56 = add r50, r55
    56'h146596e000000a,  // 2372  r50 = subtract r50, r55  +10
    56'h28656da0000005,  // 2373  r50 = square r45  +5
    56'h105b6da0000000,  // 2374  r45 = add r45, r45
    56'h145bc5a000000b,  // 2375  r45 = subtract r56, r45  +11
    56'h2065c640000004,  // 2376  r50 = multiply r56, r50  +4
    56'h1465c640000015,  // 2377  r50 = subtract r56, r50  +21
    56'h206f6e40000019,  // 2378  r55 = multiply r45, r50  +25
    56'h286f9640000005,  // 2379  r55 = square r50  +5
    56'h1465be4000000b,  // 2380  r50 = subtract r55, r50  +11
    56'h285bbee0000012,  // 2381  r45 = square r55  +18
    56'h20656f00000004,  // 2382  r50 = multiply r45, r56  +4
    56'h10716ee0000000,  // 2383  r56 = add r45, r55
    56'h145b6ee0000013,  // 2384  r45 = subtract r45, r55  +19
    56'h285b9640000012,  // 2385  r45 = square r50  +18
    56'h2065c5a0000004,  // 2386  r50 = multiply r56, r45  +4
    56'h145bc5a0000014,  // 2387  r45 = subtract r56, r45  +20
    56'h286f9640000011,  // 2388  r55 = square r50  +17
    56'h285b9640000005,  // 2389  r45 = square r50  +5
    56'h106fbee0000000,  // 2390  r55 = add r55, r55
    56'h146fc6e000000b,  // 2391  r55 = subtract r56, r55  +11
    56'h206fbda000001a,  // 2392  r55 = multiply r55, r45  +26
    56'h206fbf00000004,  // 2393  r55 = multiply r55, r56  +4
    56'h1465be40000014,  // 2394  r50 = subtract r55, r50  +20
    56'h286fbee0000011,  // 2395  r55 = square r55  +17
    56'h2865bee0000005,  // 2396  r50 = square r55  +5
    56'h1071bda0000000,  // 2397  r56 = add r55, r45
    56'h145bbda000000a,  // 2398  r45 = subtract r55, r45  +10
    56'h285b9640000005,  // 2399  r45 = square r50  +5
    56'h10659640000000,  // 2400  r50 = add r50, r50
    56'h1465c64000000b,  // 2401  r50 = subtract r56, r50  +11
    56'h205bc5a0000004,  // 2402  r45 = multiply r56, r45  +4
    56'h145bc5a0000015,  // 2403  r45 = subtract r56, r45  +21
    56'h206f95a0000019,  // 2404  r55 = multiply r50, r45  +25
    56'h286f6da0000005,  // 2405  r55 = square r45  +5
    56'h145bbda000000b,  // 2406  r45 = subtract r55, r45  +11
    56'h2865bee0000012,  // 2407  r50 = square r55  +18
    56'h205b9700000004,  // 2408  r45 = multiply r50, r56  +4
    56'h107196e0000000,  // 2409  r56 = add r50, r55
    56'h146596e0000013,  // 2410  r50 = subtract r50, r55  +19
    56'h285b6da0000011,  // 2411  r45 = square r45  +17
    56'h286f6da0000005,  // 2412  r55 = square r45  +5
    56'h145bc5a000000c,  // 2413  r45 = subtract r56, r45  +12
    56'h2073c640000004,  // 2414  r57 = multiply r56, r50  +4
    56'h106fbee0000000,  // 2415  r55 = add r55, r55
    56'h146fc6e0000014,  // 2416  r55 = subtract r56, r55  +20
    56'h205bbda000001a,  // 2417  r45 = multiply r55, r45  +26
    56'h205f6e40000004,  // 2418  r47 = multiply r45, r50  +4
    56'h10656f20000015,  // 2419  r50 = add r45, r57  +21
    56'h205bcde000001a,  // 2420  r45 = multiply r57, r47  +26
    56'h205d6dc000001a,  // 2421  r46 = multiply r45, r46  +26
    56'h20617e00000004,  // 2422  r48 = multiply r47, r48  +4
    56'h145f6dc0000015,  // 2423  r47 = subtract r45, r46  +21
    56'h2063962000001a,  // 2424  r49 = multiply r50, r49  +26
    56'h205dbf00000004,  // 2425  r46 = multiply r55, r56  +4
    56'h145d8dc0000000,  // 2426  r46 = subtract r49, r46
    56'h145b75a0000014,  // 2427  r45 = subtract r46, r45  +20
    56'h20616de0000004,  // 2428  r48 = multiply r45, r47  +4
    56'h10637600000000,  // 2429  r49 = add r46, r48
    56'h145d7600000014,  // 2430  r46 = subtract r46, r48  +20
    56'h205b8dc000001a   // 2431  r45 = multiply r49, r46  +26
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h205d6e2000001a,  // 2432  r46 = multiply r45, r49  +26
    56'h205f75e000001a,  // 2433  r47 = multiply r46, r47  +26
    56'h205b86a0000004,  // 2434  r45 = multiply r48, r53  +4
    56'h106175e0000015,  // 2435  r48 = add r46, r47  +21
    56'h215f6b0000001a,  // 2436  r47 = multiply r45, r[24 + index]  +26
    56'h205f7e80000004,  // 2437  r47 = multiply r47, r52  +4
    56'h10637da0000000,  // 2438  r49 = add r47, r45
    56'h145b7da0000014,  // 2439  r45 = subtract r47, r45  +20
    56'h205d86c000001a,  // 2440  r46 = multiply r48, r54  +26
    56'h2061766000001a,  // 2441  r48 = multiply r46, r51  +26
    56'h20598da0000004,  // 2442  r44 = multiply r49, r45  +4
    56'h145d7600000000,  // 2443  r46 = subtract r46, r48
    56'h145d75e0000000,  // 2444  r46 = subtract r46, r47
    56'h145f7e00000013,  // 2445  r47 = subtract r47, r48  +19
    56'h204b762000001a,  // 2446  r37 = multiply r46, r49  +26
    56'h204d6de0000017,  // 2447  r38 = multiply r45, r47  +23
    56'h600008800247c1,  // 2448  loop c1 to 2335  +1
    56'h00000000000005,  // 2449  nop  +5
    56'h085204e0000000,  // 2450  r41 = move r39
    56'h08540400000000,  // 2451  r42 = move r32
    56'h08560500000000,  // 2452  r43 = move r40
    56'h6c00000002a881,  // 2453  call doubled  +1
    56'h08520420000000,  // 2454  r41 = move r33
    56'h08540440000000,  // 2455  r42 = move r34
    56'h08560460000000,  // 2456  r43 = move r35
    56'h6c00000002a881,  // 2457  call doubled  +1
    56'h08520420000000,  // 2458  r41 = move r33
    56'h08540440000000,  // 2459  r42 = move r34
    56'h08560460000000,  // 2460  r43 = move r35
    56'h6c00000002a881,  // 2461  call doubled  +1
    56'h08000420000000,  // 2462  r0 = move r33
    56'h08020440000000,  // 2463  r1 = move r34
    56'h08040460000000,  // 2464  r2 = move r35
    56'h2001284000001a,  // 2465  r0 = multiply r37, r2  +26
    56'h2006058000001f,  // 2466  r3 = multiply r0, r44  +31
    56'h14000060000000,  // 2467  r0 = subtract r0, r3
    56'h25800000000691,  // 2468  r0 = multiply_short r0, #1  +17
    56'h20013040000004,  // 2469  r0 = multiply r38, r2  +4
    56'h158600000006c0,  // 2470  r3 = subtract r0, constant[27]
    56'h34020060000002,  // 2471  f1 = test_negative r3  +2
    56'h08801802000000,  // 2472  r0 = move f1 ? r0 : r3
    56'h38020000000010,  // 2473  f1 = test_zero r0  +16
    56'h20020d8000001f,  // 2474  r1 = multiply r1, r44  +31
    56'h14000020000000,  // 2475  r0 = subtract r0, r1
    56'h25800000000691,  // 2476  r0 = multiply_short r0, #1  +17
    56'h20016040000004,  // 2477  r0 = multiply r44, r2  +4
    56'h158200000006c0,  // 2478  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2479  f3 = test_negative r1  +2
    56'h08800806000000,  // 2480  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2481  f3 = test_zero r0  +2
    56'h44020860000212,  // 2482  f1 = logic f1, f3, 8  +18
    56'h25800000000696,  // 2483  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 2484  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2485  f3 = test_negative r1  +2
    56'h08800806000000,  // 2486  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2487  f3 = test_zero r0  +2
    56'h440618600000c0,  // 2488  f3 = logic f3, f3, 3
    56'h44020860000200,  // 2489  f1 = logic f1, f3, 8
    56'h44020820000300,  // 2490  f1 = logic f1, f1, 12
    56'h70001000000001,  // 2491  return  +1
    // clear_working_values
    56'h0000000000001f,  // 2492  nop  +31
    56'h09800000000740,  // 2493  r0 = move #0
    56'h09820000000740,  // 2494  r1 = move #0
    56'h09840000000740   // 2495  r2 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h09860000000740,  // 2496  r3 = move #0
    56'h09880000000740,  // 2497  r4 = move #0
    56'h098a0000000740,  // 2498  r5 = move #0
    56'h098c0000000740,  // 2499  r6 = move #0
    56'h098e0000000740,  // 2500  r7 = move #0
    56'h09900000000740,  // 2501  r8 = move #0
    56'h09920000000740,  // 2502  r9 = move #0
    56'h09940000000740,  // 2503  r10 = move #0
    56'h09960000000740,  // 2504  r11 = move #0
    56'h09980000000740,  // 2505  r12 = move #0
    56'h099a0000000740,  // 2506  r13 = move #0
    56'h099c0000000740,  // 2507  r14 = move #0
    56'h099e0000000740,  // 2508  r15 = move #0
    56'h09a00000000740,  // 2509  r16 = move #0
    56'h09a20000000740,  // 2510  r17 = move #0
    56'h09a40000000740,  // 2511  r18 = move #0
    56'h09a60000000740,  // 2512  r19 = move #0
    56'h09a80000000740,  // 2513  r20 = move #0
    56'h09aa0000000740,  // 2514  r21 = move #0
    56'h09ac0000000740,  // 2515  r22 = move #0
    56'h09ae0000000740,  // 2516  r23 = move #0
    56'h09b00000000740,  // 2517  r24 = move #0
    56'h09b20000000740,  // 2518  r25 = move #0
    56'h09b40000000740,  // 2519  r26 = move #0
    56'h09b60000000740,  // 2520  r27 = move #0
    56'h09b80000000740,  // 2521  r28 = move #0
    56'h09ba0000000740,  // 2522  r29 = move #0
    56'h09bc0000000740,  // 2523  r30 = move #0
    56'h09be0000000740,  // 2524  r31 = move #0
    56'h09c00000000740,  // 2525  r32 = move #0
    56'h09c20000000740,  // 2526  r33 = move #0
    56'h09c40000000740,  // 2527  r34 = move #0
    56'h09c60000000740,  // 2528  r35 = move #0
    56'h09c80000000740,  // 2529  r36 = move #0
    56'h09ca0000000740,  // 2530  r37 = move #0
    56'h09cc0000000740,  // 2531  r38 = move #0
    56'h09ce0000000740,  // 2532  r39 = move #0
    56'h09d00000000740,  // 2533  r40 = move #0
    56'h09d20000000740,  // 2534  r41 = move #0
    56'h09d40000000740,  // 2535  r42 = move #0
    56'h09d60000000740,  // 2536  r43 = move #0
    56'h09d80000000740,  // 2537  r44 = move #0
    56'h09da0000000740,  // 2538  r45 = move #0
    56'h09dc0000000740,  // 2539  r46 = move #0
    56'h09de0000000740,  // 2540  r47 = move #0
    56'h09e00000000740,  // 2541  r48 = move #0
    56'h09e20000000740,  // 2542  r49 = move #0
    56'h09e40000000740,  // 2543  r50 = move #0
    56'h09e60000000740,  // 2544  r51 = move #0
    56'h09e80000000740,  // 2545  r52 = move #0
    56'h09ea0000000740,  // 2546  r53 = move #0
    56'h09ec0000000740,  // 2547  r54 = move #0
    56'h09ee0000000740,  // 2548  r55 = move #0
    56'h09f00000000740,  // 2549  r56 = move #0
    56'h09f20000000740,  // 2550  r57 = move #0
    56'h09f40000000740,  // 2551  r58 = move #0
    56'h09f60000000740,  // 2552  r59 = move #0
    56'h09f80000000740,  // 2553  r60 = move #0
    56'h09fa0000000740,  // 2554  r61 = move #0
    56'h09fc0000000740,  // 2555  r62 = move #0
    56'h09fe0000000740,  // 2556  r63 = move #0
    56'h44020000000000,  // 2557  f1 = logic
    56'h44040000000000,  // 2558  f2 = logic
    56'h44060000000000   // 2559  f3 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h44080000000000,  // 2560  f4 = logic
    56'h440a0000000000,  // 2561  f5 = logic
    56'h440c0000000000,  // 2562  f6 = logic
    56'h440e0000000000,  // 2563  f7 = logic
    56'h44100000000000,  // 2564  f8 = logic
    56'h44120000000000,  // 2565  f9 = logic
    56'h44140000000000,  // 2566  f10 = logic
    56'h44160000000000,  // 2567  f11 = logic
    56'h44180000000000,  // 2568  f12 = logic
    56'h441a0000000000,  // 2569  f13 = logic
    56'h441c0000000000,  // 2570  f14 = logic
    56'h441e0000000000,  // 2571  f15 = logic
    56'h48000000000000,  // 2572  index = start_index
    56'h54000000000000,  // 2573  chunk_length = store r0
    56'h540000000007ce,  // 2574  chunk0 = store r0  +14
    56'h00000000000000,  // 2575  nop
    56'h54000000000b8e,  // 2576  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2577  nop
    56'h54000000000f4e,  // 2578  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2579  nop
    56'h5400000000130e,  // 2580  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2581  nop
    56'h540000000016c3,  // 2582  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2583  result0 = store r0  +14
    56'h5400000000374e,  // 2584  result1 = store r0  +14
    56'h54000000003b0d,  // 2585  ladder_u = store r0  +13
    56'h54000000003e87,  // 2586  factor = store r0  +7
    56'h5400000000408e,  // 2587  blinded = store r0  +14
    56'h00000000000000,  // 2588  nop
    56'h54000000004447,  // 2589  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2590  witness = store r0  +14
    56'h00000000000000,  // 2591  nop
    56'h54000000004a0e,  // 2592  witness = store r0, 15  +14
    56'h00000000000000,  // 2593  nop
    56'h54000000004dc3,  // 2594  witness = store r0, 30  +3
    56'h54000000004ecd,  // 2595  key0 = store r0  +13
    56'h5400000000524d,  // 2596  key1 = store r0  +13
    56'h540000000055cd,  // 2597  addend = store r0  +13
    56'h5400000000594d,  // 2598  addend_share = store r0  +13
    56'h54000000005ccd,  // 2599  nonce0 = store r0  +13
    56'h5400000000604e,  // 2600  masked = store r0  +14
    56'h00000000000000,  // 2601  nop
    56'h5400000000640e,  // 2602  masked = store r0, 15  +14
    56'h00000000000000,  // 2603  nop
    56'h540000000067c0,  // 2604  masked = store r0, 30
    56'h5400000000680d,  // 2605  nonce1 = store r0  +13
    56'h54000000006b8d,  // 2606  challenge0 = store r0  +13
    56'h54000000006f0d,  // 2607  challenge1 = store r0  +13
    56'h5400000000728d,  // 2608  sum0 = store r0  +13
    56'h5400000000760d,  // 2609  sum1 = store r0  +13
    56'h5400000000798e,  // 2610  prehash = store r0  +14
    56'h00000000000000,  // 2611  nop
    56'h54000000007d40,  // 2612  prehash = store r0, 15
    56'h54000000007d8e,  // 2613  digest = store r0  +14
    56'h00000000000000,  // 2614  nop
    56'h5400000000814d,  // 2615  digest = store r0, 15  +13
    56'h540000000084ce,  // 2616  digest_share = store r0  +14
    56'h00000000000000,  // 2617  nop
    56'h5400000000888d,  // 2618  digest_share = store r0, 15  +13
    56'h54000000008c0e,  // 2619  seed = store r0  +14
    56'h5400000000a1c1,  // 2620  label = store r0  +1
    56'h5400000000a247,  // 2621  tag0 = store r0  +7
    56'h5400000000a44e,  // 2622  folded = store r0  +14
    56'h50000000000000   // 2623  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h5400000000a80e,  // 2624  folded = store r0, 15  +14
    56'h20020000000000,  // 2625  r1 = multiply r0, r0
    56'h5400000000abc0,  // 2626  folded = store r0, 30
    56'h5400000000ac0d,  // 2627  affine0 = store r0  +13
    56'h5400000000af8d,  // 2628  affine1 = store r0  +13
    56'h5400000000b307,  // 2629  tag1 = store r0  +7
    56'h5400000000b50e,  // 2630  factors = store r0  +14
    56'h24020000000000,  // 2631  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2632  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2633  wide = store r0  +14
    56'h28020000000000,  // 2634  r1 = square r0
    56'h5400000000bfcd,  // 2635  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2636  digits = store r0  +14
    56'h5400000000c70d,  // 2637  other_digits = store r0  +13
    56'h09820000000761,  // 2638  r1 = move #0  +33
    56'h78000160000002,  // 2639  swap_hash  +2
    56'h78000100000002,  // 2640  clear_hash  +2
    56'h70000000000001,  // 2641  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2642  loaded = load wide, 23  +5
    56'h00000000000000,  // 2643  nop
    56'h0a800000000000,  // 2644  r0 = move loaded
    56'h21800000002380,  // 2645  r0 = multiply r0, constant[142]
    56'h5000000000be4d,  // 2646  loaded = load wide, 9  +13
    56'h00000000000010,  // 2647  nop  +16
    56'h158200000006c0,  // 2648  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2649  f1 = test_negative r1  +2
    56'h08800802000000,  // 2650  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2651  r0 = add r0, loaded
    56'h5400000000be4e,  // 2652  wide = store r0, 9  +14
    56'h00000000000001,  // 2653  nop  +1
    56'h5000000000c085,  // 2654  loaded = load wide, 18  +5
    56'h00000000000000,  // 2655  nop
    56'h0a800000000000,  // 2656  r0 = move loaded
    56'h21800000002380,  // 2657  r0 = multiply r0, constant[142]
    56'h5000000000bd0d,  // 2658  loaded = load wide, 4  +13
    56'h00000000000010,  // 2659  nop  +16
    56'h158200000006c0,  // 2660  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2661  f1 = test_negative r1  +2
    56'h08800802000000,  // 2662  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2663  r0 = add r0, loaded
    56'h5400000000bd0e,  // 2664  wide = store r0, 4  +14
    56'h00000000000001,  // 2665  nop  +1
    56'h5000000000bf84,  // 2666  loaded = load wide, 14  +4
    56'h00000000000000,  // 2667  nop
    56'h0a800000000000,  // 2668  r0 = move loaded
    56'h21800000002380,  // 2669  r0 = multiply r0, constant[142]
    56'h5000000000bc0d,  // 2670  loaded = load wide  +13
    56'h00000000000010,  // 2671  nop  +16
    56'h158200000006c0,  // 2672  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2673  f1 = test_negative r1  +2
    56'h08800802000000,  // 2674  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2675  r0 = add r0, loaded
    56'h158200000023c0,  // 2676  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 2677  f1 = test_negative r1  +2
    56'h08800802000000,  // 2678  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 2679  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2680  f1 = test_negative r1  +2
    56'h08800802000000,  // 2681  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2682  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2683  f1 = test_negative r1  +2
    56'h08800802000000,  // 2684  r0 = move f1 ? r0 : r1
    56'h70000800000001,  // 2685  return  +1
    // decode
    56'h15822000002400,  // 2686  r1 = subtract r4, #128
    56'h38020020000000   // 2687  f1 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h158210000006c0,  // 2688  r1 = subtract r2, constant[27]
    56'h34060020000000,  // 2689  f3 = test_negative r1
    56'h38080080000000,  // 2690  f4 = test_zero r4
    56'h28021040000000,  // 2691  r1 = square r2
    56'h09840000000680,  // 2692  r2 = move #1
    56'h44080880000380,  // 2693  f4 = logic f1, f4, 14
    56'h44061880000214,  // 2694  f3 = logic f3, f4, 8  +20
    56'h140a1020000000,  // 2695  r5 = subtract r2, r1
    56'h25820800000716,  // 2696  r1 = multiply_short r1, #39081  +22
    56'h11820800000680,  // 2697  r1 = add r1, #1
    56'h2008282000001f,  // 2698  r4 = multiply r5, r1  +31
    56'h6c00000000ddc1,  // 2699  call inverse_square_root  +1
    56'h2004290000001f,  // 2700  r2 = multiply r5, r8  +31
    56'h158610000006c0,  // 2701  r3 = subtract r2, constant[27]
    56'h34080060000002,  // 2702  f4 = test_negative r3  +2
    56'h08841848000000,  // 2703  r2 = move f4 ? r2 : r3
    56'h28041040000000,  // 2704  r2 = square r2
    56'h3c080040000000,  // 2705  f4 = test_odd r2
    56'h0c060040000000,  // 2706  r3 = negate r2
    56'h38080040000000,  // 2707  f4 = test_zero r2
    56'h44082020000180,  // 2708  f4 = logic f4, f1, 6
    56'h08861068000000,  // 2709  r3 = move f4 ? r3 : r2
    56'h44022020000200,  // 2710  f1 = logic f4, f1, 8
    56'h440808200000d0,  // 2711  f4 = logic f1, f1, 3  +16
    56'h2002102000001f,  // 2712  r1 = multiply r2, r1  +31
    56'h140208a0000000,  // 2713  r1 = subtract r1, r5
    56'h25820800000696,  // 2714  r1 = multiply_short r1, #1  +22
    56'h158408000006c0,  // 2715  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2716  f1 = test_negative r2  +2
    56'h08821022000000,  // 2717  r1 = move f1 ? r1 : r2
    56'h38020020000002,  // 2718  f1 = test_zero r1  +2
    56'h44021820000200,  // 2719  f1 = logic f3, f1, 8
    56'h44060880000200,  // 2720  f3 = logic f1, f4, 8
    56'h70000800000001,  // 2721  return  +1
    // doubled
    56'h28034d20000000,  // 2722  r1 = square r41
    56'h14094d40000010,  // 2723  r4 = subtract r41, r42  +16
    56'h28055540000011,  // 2724  r2 = square r42  +17
    56'h28035d60000005,  // 2725  r1 = square r43  +5
    56'h10060840000000,  // 2726  r3 = add r1, r2
    56'h1404084000000a,  // 2727  r2 = subtract r1, r2  +10
    56'h28022080000005,  // 2728  r1 = square r4  +5
    56'h10020820000000,  // 2729  r1 = add r1, r1
    56'h14081820000010,  // 2730  r4 = subtract r3, r1  +16
    56'h14021820000000,  // 2731  r1 = subtract r3, r1
    56'h2042202000001a,  // 2732  r33 = multiply r4, r1  +26
    56'h2044184000001a,  // 2733  r34 = multiply r3, r2  +26
    56'h2046206000001a,  // 2734  r35 = multiply r4, r3  +26
    56'h2048084000001f,  // 2735  r36 = multiply r1, r2  +31
    56'h70000000000001,  // 2736  return  +1
    // sum_of
    56'h258fa000000700,  // 2737  r7 = multiply_short r52, #39081
    56'h102e39e0000000,  // 2738  r23 = add r7, r15
    56'h103f8e4000000f,  // 2739  r31 = add r49, r50  +15
    56'h201e3e2000001a,  // 2740  r15 = multiply r7, r49  +26
    56'h202e7e4000001a,  // 2741  r23 = multiply r15, r50  +26
    56'h203ebbe0000004,  // 2742  r31 = multiply r23, r31  +4
    56'h144ab9e0000015,  // 2743  r37 = subtract r23, r15  +21
    56'h200f7e60000004,  // 2744  r7 = multiply r47, r51  +4
    56'h141ef9e0000000,  // 2745  r15 = subtract r31, r15
    56'h141e7ae0000014,  // 2746  r15 = subtract r15, r23  +20
    56'h202f80e000001f,  // 2747  r23 = multiply r48, r7  +31
    56'h103e3ae0000000,  // 2748  r31 = add r7, r23
    56'h140e3ae0000000,  // 2749  r7 = subtract r7, r23
    56'h202e7be000001a,  // 2750  r23 = multiply r15, r31  +26
    56'h203e3ca000001a   // 2751  r31 = multiply r7, r37  +26
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [167:0] Instructions43 = {
    56'h204af8e000001a,  // 2752  r37 = multiply r31, r7  +26
    56'h204c7ca000001f,  // 2753  r38 = multiply r15, r37  +31
    56'h70000000000001   // 2754  return  +1
  };
  karat_rom_page #(.Width(56), .Words(3), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );
  assign instruction_pages[44] = '0;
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
    452'h98a9,  // 28
    452'h0,  // 29
    452'h4c54c,  // 30
    452'h7ffffffffffffffffffffffffffffffffffffffffffffffffffffffef99447d3889db6935dac6d2042d984e51b8b1eaa46f1852556b089e6,  // 31
    452'h3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3,  // 32
    452'h100,  // 33
    452'h44a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 34
    452'hcd77058eec492d9,  // 35
    452'h100000000000000000000000000000000,  // 36
    452'hbb58da4085b309ca37163d548de30a4aad6113cc,  // 37
    452'hfffffffffffffffffffffffdf3288fa7113b6d26,  // 38
    452'hffffffffffffffffffffffffffffffff,  // 39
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
  assign constant_pages[3] = '0;
endmodule
