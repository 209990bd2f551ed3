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
    56'h6400000000c101,  //    0  jump zeroize  +1
    56'h6400000000c041,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump x448  +1
    56'h64000000005041,  //    3  jump ed448_keygen  +1
    56'h64000000006441,  //    4  jump ed448_sign  +1
    56'h6400000000b381,  //    5  jump ed448_verify  +1
    // x448
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c00000000c741,  //    8  call scrub  +1
    56'h6c00000000dfc1,  //    9  call has_small_order  +1
    56'h44040800000300,  //   10  f2 = logic f1, 12
    56'h6c00000000dfc1,  //   11  call has_small_order  +1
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
    56'h6c00000000e2c1,  //   43  call inverse_square_root  +1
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
    56'h6c00000000ef01,  //  103  call _multiple_of_order  +1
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
    56'h6c00000000ef01,  //  114  call _multiple_of_order  +1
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
    56'h6c00000000fe01,  //  224  call quadrupled  +1
    56'h081e0020000000,  //  225  r15 = move r1
    56'h08200000000000,  //  226  r16 = move r0
    56'h09a20000000700,  //  227  r17 = move #0
    56'h08080200000000,  //  228  r4 = move r16
    56'h6c00000000e2c1,  //  229  call inverse_square_root  +1
    56'h28044100000000,  //  230  r2 = square r8
    56'h58020000000016,  //  231  c1 = count  +22
    56'h28041040000015,  //  232  r2 = square r2  +21
    56'h60000820003a01,  //  233  loop c1 to 232  +1
    56'h20061200000000,  //  234  r3 = multiply r2, r16
    56'h50000000003b0d,  //  235  loaded = load ladder_u  +13
    56'h00000000000000,  //  236  nop
    56'h0a84000000000a,  //  237  r2 = move loaded  +10
    56'h20063940000004,  //  238  r3 = multiply r7, r10  +4
    56'h08881a24000015,  //  239  r4 = move f2 ? r17 : r3  +21
    56'h201061c000001a,  //  240  r8 = multiply r12, r14  +26
    56'h202439c0000004,  //  241  r18 = multiply r7, r14  +4
    56'h10201900000000,  //  242  r16 = add r3, r8
    56'h14221900000014,  //  243  r17 = subtract r3, r8  +20
    56'h2026614000001f,  //  244  r19 = multiply r12, r10  +31
    56'h10289260000000,  //  245  r20 = add r18, r19
    56'h20068280000000,  //  246  r3 = multiply r16, r20
    56'h14209260000019,  //  247  r16 = subtract r18, r19  +25
    56'h2010190000001f,  //  248  r8 = multiply r3, r8  +31
    56'h25904000000750,  //  249  r8 = multiply_short r8, #312652  +16
    56'h28108200000005,  //  250  r8 = square r16  +5
    56'h10061900000011,  //  251  r3 = add r3, r8  +17
    56'h2010404000001f,  //  252  r8 = multiply r8, r2  +31
    56'h14104060000000,  //  253  r8 = subtract r8, r3
    56'h14064060000000,  //  254  r3 = subtract r8, r3
    56'h20041840000019   //  255  r2 = multiply r3, r2  +25
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h28068a20000017,  //  256  r3 = square r17  +23
    56'h10041060000000,  //  257  r2 = add r2, r3
    56'h25841000000691,  //  258  r2 = multiply_short r2, #1  +17
    56'h25843800000684,  //  259  r2 = multiply_short r7, #1  +4
    56'h158610000006c0,  //  260  r3 = subtract r2, constant[27]
    56'h34020060000002,  //  261  f1 = test_negative r3  +2
    56'h08841842000000,  //  262  r2 = move f1 ? r2 : r3
    56'h38020040000007,  //  263  f1 = test_zero r2  +7
    56'h25846000000684,  //  264  r2 = multiply_short r12, #1  +4
    56'h158610000006c0,  //  265  r3 = subtract r2, constant[27]
    56'h34060060000002,  //  266  f3 = test_negative r3  +2
    56'h08841846000000,  //  267  r2 = move f3 ? r2 : r3
    56'h38060040000007,  //  268  f3 = test_zero r2  +7
    56'h25845000000684,  //  269  r2 = multiply_short r10, #1  +4
    56'h158610000006c0,  //  270  r3 = subtract r2, constant[27]
    56'h34080060000002,  //  271  f4 = test_negative r3  +2
    56'h08841848000000,  //  272  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  273  f4 = test_zero r2  +2
    56'h44061880000200,  //  274  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  275  f3 = logic f3, f3, 3
    56'h44020860000202,  //  276  f1 = logic f1, f3, 8  +2
    56'h25847000000684,  //  277  r2 = multiply_short r14, #1  +4
    56'h158610000006c0,  //  278  r3 = subtract r2, constant[27]
    56'h34060060000002,  //  279  f3 = test_negative r3  +2
    56'h08841846000000,  //  280  r2 = move f3 ? r2 : r3
    56'h3806004000000c,  //  281  f3 = test_zero r2  +12
    56'h158610000006c0,  //  282  r3 = subtract r2, constant[27]
    56'h34080060000000,  //  283  f4 = test_negative r3
    56'h25842800000781,  //  284  r2 = multiply_short r5, #39081  +1
    56'h08841848000000,  //  285  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  286  f4 = test_zero r2  +2
    56'h44061880000200,  //  287  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  288  f3 = logic f3, f3, 3
    56'h44020860000200,  //  289  f1 = logic f1, f3, 8
    56'h50000000003b0d,  //  290  loaded = load ladder_u  +13
    56'h140410c0000000,  //  291  r2 = subtract r2, r6
    56'h0a860000000000,  //  292  r3 = move loaded
    56'h240618a0000016,  //  293  r3 = multiply_short r3, r5  +22
    56'h14061920000000,  //  294  r3 = subtract r3, r9
    56'h25841800000691,  //  295  r2 = multiply_short r3, #1  +17
    56'h25841000000684,  //  296  r2 = multiply_short r2, #1  +4
    56'h158610000006c0,  //  297  r3 = subtract r2, constant[27]
    56'h34060060000002,  //  298  f3 = test_negative r3  +2
    56'h08841846000000,  //  299  r2 = move f3 ? r2 : r3
    56'h3806004000000c,  //  300  f3 = test_zero r2  +12
    56'h158610000006c0,  //  301  r3 = subtract r2, constant[27]
    56'h34080060000002,  //  302  f4 = test_negative r3  +2
    56'h08841848000000,  //  303  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  304  f4 = test_zero r2  +2
    56'h44061880000200,  //  305  f3 = logic f3, f4, 8
    56'h44020860000200,  //  306  f1 = logic f1, f3, 8
    56'h44020820000300,  //  307  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  308  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  309  report f1, 15
    56'h081600e0000000,  //  310  r11 = move r7
    56'h081a0180000000,  //  311  r13 = move r12
    56'h6c00000000fe01,  //  312  call quadrupled  +1
    56'h08020020000000,  //  313  r1 = move r1
    56'h08000000000000,  //  314  r0 = move r0
    56'h09840000000700,  //  315  r2 = move #0
    56'h08800044000000,  //  316  r0 = move f2 ? r2 : r0
    56'h080401e0000000,  //  317  r2 = move r15
    56'h08060080000000,  //  318  r3 = move r4
    56'h6c0000000102c1   //  319  call _release  +1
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
    56'h6c00000000c741,  //  323  call scrub  +1
    56'h58020000000f00,  //  324  c1 = count 60
    56'h78000b00000102,  //  325  key = refresh c1  +2
    56'h6c000800010a81,  //  326  call _expand  +1
    56'h6c0008000116c1,  //  327  call _share_key  +1
    56'h58020000000800,  //  328  c1 = count 32
    56'h78000a0000fa02,  //  329  factor = entropy c1  +2
    56'h50000000004ecd,  //  330  loaded = load key0  +13
    56'h00000000000000,  //  331  nop
    56'h0a800000000000,  //  332  r0 = move loaded
    56'h158200000007c0,  //  333  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  334  f1 = test_negative r1  +2
    56'h08800802000000,  //  335  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  336  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  337  f1 = test_negative r1  +2
    56'h08800802000000,  //  338  r0 = move f1 ? r0 : r1
    56'h6c000000011f81,  //  339  call _multiple_of_order  +1
    56'h5000000000408d,  //  340  loaded = load blinded  +13
    56'h00000000000000,  //  341  nop
    56'h0a820000000000,  //  342  r1 = move loaded
    56'h5400002000464d,  //  343  witness = store r1  +13
    56'h50000000004408,  //  344  loaded = load blinded, 14  +8
    56'h00000000000000,  //  345  nop
    56'h0a820000000000,  //  346  r1 = move loaded
    56'h540000200049c8,  //  347  witness = store r1, 14  +8
    56'h00000000000001,  //  348  nop  +1
    56'h50000000004ecd,  //  349  loaded = load key0  +13
    56'h00000000000000,  //  350  nop
    56'h0a820000000000,  //  351  r1 = move loaded
    56'h158408000007c0,  //  352  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  353  f1 = test_negative r2  +2
    56'h08821022000000,  //  354  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  355  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  356  f1 = test_negative r2  +2
    56'h08801022000000,  //  357  r0 = move f1 ? r1 : r2
    56'h6c000000011f81,  //  358  call _multiple_of_order  +1
    56'h5000000000408d,  //  359  loaded = load blinded  +13
    56'h00000000000000,  //  360  nop
    56'h0a800000000000,  //  361  r0 = move loaded
    56'h5000000000464d,  //  362  loaded = load witness  +13
    56'h00000000000000,  //  363  nop
    56'h16800000000000,  //  364  r0 = subtract r0, loaded
    56'h38020000000002,  //  365  f1 = test_zero r0  +2
    56'h44020820000300,  //  366  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  367  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  368  report f1, 15
    56'h50000000004408,  //  369  loaded = load blinded, 14  +8
    56'h00000000000000,  //  370  nop
    56'h0a800000000000,  //  371  r0 = move loaded
    56'h500000000049c8,  //  372  loaded = load witness, 14  +8
    56'h00000000000000,  //  373  nop
    56'h16800000000000,  //  374  r0 = subtract r0, loaded
    56'h38020000000002,  //  375  f1 = test_zero r0  +2
    56'h44020820000300,  //  376  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  377  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  378  report f1, 15
    56'h6c00000000c741,  //  379  call scrub  +1
    56'h5000000000524d,  //  380  loaded = load key1  +13
    56'h00000000000000,  //  381  nop
    56'h0a800000000000,  //  382  r0 = move loaded
    56'h540000000055cd   //  383  addend = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h00000000000001,  //  384  nop  +1
    56'h5000000000524d,  //  385  loaded = load key1  +13
    56'h00000000000000,  //  386  nop
    56'h0a800000000000,  //  387  r0 = move loaded
    56'h500000000055cd,  //  388  loaded = load addend  +13
    56'h00000000000000,  //  389  nop
    56'h16800000000000,  //  390  r0 = subtract r0, loaded
    56'h38020000000002,  //  391  f1 = test_zero r0  +2
    56'h44020820000300,  //  392  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  393  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  394  report f1, 15
    56'h6c000800012d01,  //  395  call _finish_multiple  +1
    56'h08000000000000,  //  396  r0 = move r0
    56'h08020020000000,  //  397  r1 = move r1
    56'h08040040000000,  //  398  r2 = move r2
    56'h6c000800018581,  //  399  call _release_key  +1
    56'h7c000000000000,  //  400  halt
    // ed448_sign
    56'h58020000000500,  //  401  c1 = count 20
    56'h78000a2000002c,  //  402  random = seed c1  +44
    56'h6c00000000c741,  //  403  call scrub  +1
    56'h6c000000019301,  //  404  call prepare  +1
    56'h6c00080001a3c1,  //  405  call _hash_nonce  +1
    56'h6c00000001ae81,  //  406  call _draw_mask  +1
    56'h6c00000001b341,  //  407  call _masked_residue  +1
    56'h09800000000800,  //  408  r0 = move constant[32]
    56'h14000400000000,  //  409  r0 = subtract r0, r32
    56'h54000000005ccd,  //  410  nonce0 = store r0  +13
    56'h00000000000001,  //  411  nop  +1
    56'h6c00000001b341,  //  412  call _masked_residue  +1
    56'h09800000000800,  //  413  r0 = move constant[32]
    56'h14000400000000,  //  414  r0 = subtract r0, r32
    56'h50000000005ccd,  //  415  loaded = load nonce0  +13
    56'h00000000000000,  //  416  nop
    56'h16800000000000,  //  417  r0 = subtract r0, loaded
    56'h38020000000002,  //  418  f1 = test_zero r0  +2
    56'h44020820000300,  //  419  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  420  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  421  report f1, 15
    56'h6c00000000c741,  //  422  call scrub  +1
    56'h58020000001f00,  //  423  c1 = count 124
    56'h78000b40018102,  //  424  masked = add_shares c1  +2
    56'h6c00000001b341,  //  425  call _masked_residue  +1
    56'h5400040000680d,  //  426  nonce1 = store r32  +13
    56'h00000000000001,  //  427  nop  +1
    56'h6c00000001b341,  //  428  call _masked_residue  +1
    56'h08000400000000,  //  429  r0 = move r32
    56'h5000000000680d,  //  430  loaded = load nonce1  +13
    56'h00000000000000,  //  431  nop
    56'h16800000000000,  //  432  r0 = subtract r0, loaded
    56'h38020000000002,  //  433  f1 = test_zero r0  +2
    56'h44020820000300,  //  434  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  435  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  436  report f1, 15
    56'h6c00000000c741,  //  437  call scrub  +1
    56'h58020000000800,  //  438  c1 = count 32
    56'h78000a0000fa02,  //  439  factor = entropy c1  +2
    56'h50000000005ccd,  //  440  loaded = load nonce0  +13
    56'h00000000000000,  //  441  nop
    56'h0a800000000000,  //  442  r0 = move loaded
    56'h158200000007c0,  //  443  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  444  f1 = test_negative r1  +2
    56'h08800802000000,  //  445  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  446  r1 = subtract r0, constant[32]
    56'h34020020000002   //  447  f1 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h08800802000000,  //  448  r0 = move f1 ? r0 : r1
    56'h6c000000011f81,  //  449  call _multiple_of_order  +1
    56'h5000000000408d,  //  450  loaded = load blinded  +13
    56'h00000000000000,  //  451  nop
    56'h0a820000000000,  //  452  r1 = move loaded
    56'h5400002000464d,  //  453  witness = store r1  +13
    56'h50000000004408,  //  454  loaded = load blinded, 14  +8
    56'h00000000000000,  //  455  nop
    56'h0a820000000000,  //  456  r1 = move loaded
    56'h540000200049c8,  //  457  witness = store r1, 14  +8
    56'h00000000000001,  //  458  nop  +1
    56'h50000000005ccd,  //  459  loaded = load nonce0  +13
    56'h00000000000000,  //  460  nop
    56'h0a820000000000,  //  461  r1 = move loaded
    56'h158408000007c0,  //  462  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  463  f1 = test_negative r2  +2
    56'h08821022000000,  //  464  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  465  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  466  f1 = test_negative r2  +2
    56'h08801022000000,  //  467  r0 = move f1 ? r1 : r2
    56'h6c000000011f81,  //  468  call _multiple_of_order  +1
    56'h5000000000408d,  //  469  loaded = load blinded  +13
    56'h00000000000000,  //  470  nop
    56'h0a800000000000,  //  471  r0 = move loaded
    56'h5000000000464d,  //  472  loaded = load witness  +13
    56'h00000000000000,  //  473  nop
    56'h16800000000000,  //  474  r0 = subtract r0, loaded
    56'h38020000000002,  //  475  f1 = test_zero r0  +2
    56'h44020820000300,  //  476  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  477  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  478  report f1, 15
    56'h50000000004408,  //  479  loaded = load blinded, 14  +8
    56'h00000000000000,  //  480  nop
    56'h0a800000000000,  //  481  r0 = move loaded
    56'h500000000049c8,  //  482  loaded = load witness, 14  +8
    56'h00000000000000,  //  483  nop
    56'h16800000000000,  //  484  r0 = subtract r0, loaded
    56'h38020000000002,  //  485  f1 = test_zero r0  +2
    56'h44020820000300,  //  486  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  487  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  488  report f1, 15
    56'h6c00000000c741,  //  489  call scrub  +1
    56'h5000000000680d,  //  490  loaded = load nonce1  +13
    56'h00000000000000,  //  491  nop
    56'h0a800000000000,  //  492  r0 = move loaded
    56'h540000000055cd,  //  493  addend = store r0  +13
    56'h00000000000001,  //  494  nop  +1
    56'h5000000000680d,  //  495  loaded = load nonce1  +13
    56'h00000000000000,  //  496  nop
    56'h0a800000000000,  //  497  r0 = move loaded
    56'h500000000055cd,  //  498  loaded = load addend  +13
    56'h00000000000000,  //  499  nop
    56'h16800000000000,  //  500  r0 = subtract r0, loaded
    56'h38020000000002,  //  501  f1 = test_zero r0  +2
    56'h44020820000300,  //  502  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  503  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  504  report f1, 15
    56'h6c000800012d01,  //  505  call _finish_multiple  +1
    56'h08000000000000,  //  506  r0 = move r0
    56'h08020020000000,  //  507  r1 = move r1
    56'h08040040000000,  //  508  r2 = move r2
    56'h6c00100001c481,  //  509  call _publish  +1
    56'h6c00080001ddc1,  //  510  call _hash_challenge  +1
    56'h6c00000001ae81   //  511  call _draw_mask  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h6c00000001b341,  //  512  call _masked_residue  +1
    56'h09800000000800,  //  513  r0 = move constant[32]
    56'h14000400000000,  //  514  r0 = subtract r0, r32
    56'h54000000006b8d,  //  515  challenge0 = store r0  +13
    56'h00000000000001,  //  516  nop  +1
    56'h6c00000001b341,  //  517  call _masked_residue  +1
    56'h09800000000800,  //  518  r0 = move constant[32]
    56'h14000400000000,  //  519  r0 = subtract r0, r32
    56'h50000000006b8d,  //  520  loaded = load challenge0  +13
    56'h00000000000000,  //  521  nop
    56'h16800000000000,  //  522  r0 = subtract r0, loaded
    56'h38020000000002,  //  523  f1 = test_zero r0  +2
    56'h44020820000300,  //  524  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  525  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  526  report f1, 15
    56'h6c00000000c741,  //  527  call scrub  +1
    56'h58020000001f00,  //  528  c1 = count 124
    56'h78000b40018102,  //  529  masked = add_shares c1  +2
    56'h6c00000001b341,  //  530  call _masked_residue  +1
    56'h54000400006f0d,  //  531  challenge1 = store r32  +13
    56'h00000000000001,  //  532  nop  +1
    56'h6c00000001b341,  //  533  call _masked_residue  +1
    56'h08000400000000,  //  534  r0 = move r32
    56'h50000000006f0d,  //  535  loaded = load challenge1  +13
    56'h00000000000000,  //  536  nop
    56'h16800000000000,  //  537  r0 = subtract r0, loaded
    56'h38020000000002,  //  538  f1 = test_zero r0  +2
    56'h44020820000300,  //  539  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  540  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  541  report f1, 15
    56'h6c00000000c741,  //  542  call scrub  +1
    56'h6c0008000116c1,  //  543  call _share_key  +1
    56'h50000000006b8d,  //  544  loaded = load challenge0  +13
    56'h00000000000000,  //  545  nop
    56'h0a800000000000,  //  546  r0 = move loaded
    56'h50000000004ecd,  //  547  loaded = load key0  +13
    56'h00000000000000,  //  548  nop
    56'h0a820000000000,  //  549  r1 = move loaded
    56'h50000000005ccd,  //  550  loaded = load nonce0  +13
    56'h00000000000000,  //  551  nop
    56'h0a840000000000,  //  552  r2 = move loaded
    56'h158610000007c0,  //  553  r3 = subtract r2, constant[31]
    56'h34020060000002,  //  554  f1 = test_negative r3  +2
    56'h08841842000000,  //  555  r2 = move f1 ? r2 : r3
    56'h15861000000800,  //  556  r3 = subtract r2, constant[32]
    56'h34020060000002,  //  557  f1 = test_negative r3  +2
    56'h08841842000000,  //  558  r2 = move f1 ? r2 : r3
    56'h6c00000001f3c1,  //  559  call multiply_add  +1
    56'h5400006000728d,  //  560  sum0 = store r3  +13
    56'h00000000000001,  //  561  nop  +1
    56'h50000000006b8d,  //  562  loaded = load challenge0  +13
    56'h00000000000000,  //  563  nop
    56'h0a800000000000,  //  564  r0 = move loaded
    56'h50000000004ecd,  //  565  loaded = load key0  +13
    56'h00000000000000,  //  566  nop
    56'h0a820000000000,  //  567  r1 = move loaded
    56'h50000000005ccd,  //  568  loaded = load nonce0  +13
    56'h00000000000000,  //  569  nop
    56'h0a880000000000,  //  570  r4 = move loaded
    56'h158a20000007c0,  //  571  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  572  f1 = test_negative r5  +2
    56'h08882882000000,  //  573  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  574  r5 = subtract r4, constant[32]
    56'h340200a0000002   //  575  f1 = test_negative r5  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h08842882000000,  //  576  r2 = move f1 ? r4 : r5
    56'h6c00000001f3c1,  //  577  call multiply_add  +1
    56'h08080060000000,  //  578  r4 = move r3
    56'h5000000000728d,  //  579  loaded = load sum0  +13
    56'h00000000000000,  //  580  nop
    56'h16882000000000,  //  581  r4 = subtract r4, loaded
    56'h38020080000002,  //  582  f1 = test_zero r4  +2
    56'h44020820000300,  //  583  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  584  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  585  report f1, 15
    56'h6c00000000c741,  //  586  call scrub  +1
    56'h50000000006b8d,  //  587  loaded = load challenge0  +13
    56'h00000000000000,  //  588  nop
    56'h0a800000000000,  //  589  r0 = move loaded
    56'h5000000000524d,  //  590  loaded = load key1  +13
    56'h00000000000000,  //  591  nop
    56'h0a820000000000,  //  592  r1 = move loaded
    56'h5000000000728d,  //  593  loaded = load sum0  +13
    56'h00000000000000,  //  594  nop
    56'h0a880000000000,  //  595  r4 = move loaded
    56'h158a20000007c0,  //  596  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  597  f1 = test_negative r5  +2
    56'h08882882000000,  //  598  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  599  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  600  f1 = test_negative r5  +2
    56'h08842882000000,  //  601  r2 = move f1 ? r4 : r5
    56'h6c00000001f3c1,  //  602  call multiply_add  +1
    56'h5400006000760d,  //  603  sum1 = store r3  +13
    56'h00000000000001,  //  604  nop  +1
    56'h50000000006b8d,  //  605  loaded = load challenge0  +13
    56'h00000000000000,  //  606  nop
    56'h0a800000000000,  //  607  r0 = move loaded
    56'h5000000000524d,  //  608  loaded = load key1  +13
    56'h00000000000000,  //  609  nop
    56'h0a820000000000,  //  610  r1 = move loaded
    56'h5000000000728d,  //  611  loaded = load sum0  +13
    56'h00000000000000,  //  612  nop
    56'h0a880000000000,  //  613  r4 = move loaded
    56'h158a20000007c0,  //  614  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  615  f1 = test_negative r5  +2
    56'h08882882000000,  //  616  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  617  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  618  f1 = test_negative r5  +2
    56'h08842882000000,  //  619  r2 = move f1 ? r4 : r5
    56'h6c00000001f3c1,  //  620  call multiply_add  +1
    56'h08080060000000,  //  621  r4 = move r3
    56'h5000000000760d,  //  622  loaded = load sum1  +13
    56'h00000000000000,  //  623  nop
    56'h16882000000000,  //  624  r4 = subtract r4, loaded
    56'h38020080000002,  //  625  f1 = test_zero r4  +2
    56'h44020820000300,  //  626  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  627  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  628  report f1, 15
    56'h6c00000000c741,  //  629  call scrub  +1
    56'h50000000006f0d,  //  630  loaded = load challenge1  +13
    56'h00000000000000,  //  631  nop
    56'h0a800000000000,  //  632  r0 = move loaded
    56'h50000000004ecd,  //  633  loaded = load key0  +13
    56'h00000000000000,  //  634  nop
    56'h0a820000000000,  //  635  r1 = move loaded
    56'h5000000000760d,  //  636  loaded = load sum1  +13
    56'h00000000000000,  //  637  nop
    56'h0a880000000000,  //  638  r4 = move loaded
    56'h158a20000007c0   //  639  r5 = subtract r4, constant[31]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h340200a0000002,  //  640  f1 = test_negative r5  +2
    56'h08882882000000,  //  641  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  642  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  643  f1 = test_negative r5  +2
    56'h08842882000000,  //  644  r2 = move f1 ? r4 : r5
    56'h6c00000001f3c1,  //  645  call multiply_add  +1
    56'h5400006000728d,  //  646  sum0 = store r3  +13
    56'h00000000000001,  //  647  nop  +1
    56'h50000000006f0d,  //  648  loaded = load challenge1  +13
    56'h00000000000000,  //  649  nop
    56'h0a800000000000,  //  650  r0 = move loaded
    56'h50000000004ecd,  //  651  loaded = load key0  +13
    56'h00000000000000,  //  652  nop
    56'h0a820000000000,  //  653  r1 = move loaded
    56'h5000000000760d,  //  654  loaded = load sum1  +13
    56'h00000000000000,  //  655  nop
    56'h0a880000000000,  //  656  r4 = move loaded
    56'h158a20000007c0,  //  657  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  658  f1 = test_negative r5  +2
    56'h08882882000000,  //  659  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  660  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  661  f1 = test_negative r5  +2
    56'h08842882000000,  //  662  r2 = move f1 ? r4 : r5
    56'h6c00000001f3c1,  //  663  call multiply_add  +1
    56'h08080060000000,  //  664  r4 = move r3
    56'h5000000000728d,  //  665  loaded = load sum0  +13
    56'h00000000000000,  //  666  nop
    56'h16882000000000,  //  667  r4 = subtract r4, loaded
    56'h38020080000002,  //  668  f1 = test_zero r4  +2
    56'h44020820000300,  //  669  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  670  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  671  report f1, 15
    56'h6c00000000c741,  //  672  call scrub  +1
    56'h50000000006f0d,  //  673  loaded = load challenge1  +13
    56'h00000000000000,  //  674  nop
    56'h0a800000000000,  //  675  r0 = move loaded
    56'h5000000000524d,  //  676  loaded = load key1  +13
    56'h00000000000000,  //  677  nop
    56'h0a820000000000,  //  678  r1 = move loaded
    56'h5000000000728d,  //  679  loaded = load sum0  +13
    56'h00000000000000,  //  680  nop
    56'h0a880000000000,  //  681  r4 = move loaded
    56'h158a20000007c0,  //  682  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  683  f1 = test_negative r5  +2
    56'h08882882000000,  //  684  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  685  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  686  f1 = test_negative r5  +2
    56'h08842882000000,  //  687  r2 = move f1 ? r4 : r5
    56'h6c00000001f3c1,  //  688  call multiply_add  +1
    56'h5400006000760d,  //  689  sum1 = store r3  +13
    56'h00000000000001,  //  690  nop  +1
    56'h50000000006f0d,  //  691  loaded = load challenge1  +13
    56'h00000000000000,  //  692  nop
    56'h0a800000000000,  //  693  r0 = move loaded
    56'h5000000000524d,  //  694  loaded = load key1  +13
    56'h00000000000000,  //  695  nop
    56'h0a820000000000,  //  696  r1 = move loaded
    56'h5000000000728d,  //  697  loaded = load sum0  +13
    56'h00000000000000,  //  698  nop
    56'h0a880000000000,  //  699  r4 = move loaded
    56'h158a20000007c0,  //  700  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  701  f1 = test_negative r5  +2
    56'h08882882000000,  //  702  r4 = move f1 ? r4 : r5
    56'h158a2000000800   //  703  r5 = subtract r4, constant[32]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h340200a0000002,  //  704  f1 = test_negative r5  +2
    56'h08842882000000,  //  705  r2 = move f1 ? r4 : r5
    56'h6c00000001f3c1,  //  706  call multiply_add  +1
    56'h08000060000000,  //  707  r0 = move r3
    56'h5000000000760d,  //  708  loaded = load sum1  +13
    56'h00000000000000,  //  709  nop
    56'h16800000000000,  //  710  r0 = subtract r0, loaded
    56'h38020000000002,  //  711  f1 = test_zero r0  +2
    56'h44020820000300,  //  712  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  713  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  714  report f1, 15
    56'h6c00000000c741,  //  715  call scrub  +1
    56'h6c000000020941,  //  716  call _release_signature  +1
    56'h7c000000000000,  //  717  halt
    // ed448_verify
    56'h740000000001c0,  //  718  report 7
    56'h6c000000019301,  //  719  call prepare  +1
    56'h6c000000021d01,  //  720  call begin_hash  +1
    56'h58020000000e40,  //  721  c1 = count 57
    56'h78000920006e02,  //  722  absorb c1, operand1  +2
    56'h58020000000e40,  //  723  c1 = count 57
    56'h78000920005f02,  //  724  absorb c1, operand0  +2
    56'h40020000046802,  //  725  f1 = test_bit operand3, 32  +2
    56'h6800000200b641,  //  726  skip to 729 unless f1  +1
    56'h58020000001000,  //  727  c1 = count 64
    56'h7800092001e602,  //  728  absorb c1, prehash  +2
    56'h40020000046802,  //  729  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  730  f1 = logic f1, f1, 3
    56'h6800000200bd01,  //  731  skip to 756 unless f1  +1
    56'h78000000000002,  //  732  receive  +2
    56'h50000000000000,  //  733  loaded = load chunk_length
    56'h09800000000840,  //  734  r0 = move #256
    56'h16800000000000,  //  735  r0 = subtract r0, loaded
    56'h34020000000002,  //  736  f1 = test_negative r0  +2
    56'h50000000000000,  //  737  loaded = load chunk_length
    56'h09800000000840,  //  738  r0 = move #256
    56'h16800000000000,  //  739  r0 = subtract r0, loaded
    56'h34040000000002,  //  740  f2 = test_negative r0  +2
    56'h44040840000180,  //  741  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  742  f2 = logic f2, f2, 3
    56'h44041040000300,  //  743  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  744  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  745  report f2, 15
    56'h6800000200bb41,  //  746  skip to 749 unless f1  +1
    56'h74000000000200,  //  747  report 8
    56'h7c000000000000,  //  748  halt
    56'h40020000000200,  //  749  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  750  loaded = load chunk_length
    56'h00000000000000,  //  751  nop
    56'h440208200000c0,  //  752  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  753  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  //  754  absorb c1, chunk0  +2
    56'h6800000200b701,  //  755  skip to 732 unless f1  +1
    56'h58020000001c80,  //  756  c1 = count 114
    56'h7800094001f602,  //  757  digest = squeeze c1  +2
    56'h6c001000022001,  //  758  call decide  +1
    56'h44040800000300,  //  759  f2 = logic f1, 12
    56'h6c001000022001,  //  760  call decide  +1
    56'h44020800000300,  //  761  f1 = logic f1, 12
    56'h44021020000180,  //  762  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  763  f1 = logic f1, f1, 3
    56'h44020820000300,  //  764  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  765  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  766  report f1, 15
    56'h74000004000040   //  767  report f2, 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h7c000000000000,  //  768  halt
    // abort
    56'h6c000000027401,  //  769  call clear_working_values  +1
    56'h74000000000140,  //  770  report 5
    56'h7c000000000000,  //  771  halt
    // zeroize
    56'h6c000000027401,  //  772  call clear_working_values  +1
    56'h5400000000004e,  //  773  key = store r0  +14
    56'h5400000000040e,  //  774  key_share = store r0  +14
    56'h540000000017ce,  //  775  operand0 = store r0  +14
    56'h54000000001b8e,  //  776  operand1 = store r0  +14
    56'h54000000001f4e,  //  777  operand2 = store r0  +14
    56'h54000000002301,  //  778  operand3 = store r0  +1
    56'h5400000000238e,  //  779  operand4 = store r0  +14
    56'h00000000000000,  //  780  nop
    56'h5400000000274e,  //  781  operand4 = store r0, 15  +14
    56'h00000000000000,  //  782  nop
    56'h54000000002b0e,  //  783  operand4 = store r0, 30  +14
    56'h00000000000000,  //  784  nop
    56'h54000000002ece,  //  785  operand4 = store r0, 45  +14
    56'h00000000000000,  //  786  nop
    56'h54000000003283,  //  787  operand4 = store r0, 60  +3
    56'h54000000008fce,  //  788  expanded = store r0  +14
    56'h00000000000000,  //  789  nop
    56'h5400000000938d,  //  790  expanded = store r0, 15  +13
    56'h5400000000970d,  //  791  scalar = store r0  +13
    56'h54000000009a8d,  //  792  scalar_share = store r0  +13
    56'h54000000009e0e,  //  793  own_public = store r0  +14
    56'h00000000000001,  //  794  nop  +1
    56'h74000000000180,  //  795  report 6
    56'h7c000000000000,  //  796  halt
    // scrub
    56'h09800000000700,  //  797  r0 = move #0
    56'h09820000000700,  //  798  r1 = move #0
    56'h09840000000700,  //  799  r2 = move #0
    56'h09860000000700,  //  800  r3 = move #0
    56'h09880000000700,  //  801  r4 = move #0
    56'h098a0000000700,  //  802  r5 = move #0
    56'h098c0000000700,  //  803  r6 = move #0
    56'h098e0000000700,  //  804  r7 = move #0
    56'h09900000000700,  //  805  r8 = move #0
    56'h09920000000700,  //  806  r9 = move #0
    56'h09940000000700,  //  807  r10 = move #0
    56'h09960000000700,  //  808  r11 = move #0
    56'h09980000000700,  //  809  r12 = move #0
    56'h099a0000000700,  //  810  r13 = move #0
    56'h099c0000000700,  //  811  r14 = move #0
    56'h099e0000000700,  //  812  r15 = move #0
    56'h09a00000000700,  //  813  r16 = move #0
    56'h09a20000000700,  //  814  r17 = move #0
    56'h09a40000000700,  //  815  r18 = move #0
    56'h09a60000000700,  //  816  r19 = move #0
    56'h09a80000000700,  //  817  r20 = move #0
    56'h09aa0000000700,  //  818  r21 = move #0
    56'h09ac0000000700,  //  819  r22 = move #0
    56'h09ae0000000700,  //  820  r23 = move #0
    56'h09b00000000700,  //  821  r24 = move #0
    56'h09b20000000700,  //  822  r25 = move #0
    56'h09b40000000700,  //  823  r26 = move #0
    56'h09b60000000700,  //  824  r27 = move #0
    56'h09b80000000700,  //  825  r28 = move #0
    56'h09ba0000000700,  //  826  r29 = move #0
    56'h09bc0000000700,  //  827  r30 = move #0
    56'h09be0000000700,  //  828  r31 = move #0
    56'h09c00000000700,  //  829  r32 = move #0
    56'h09c20000000700,  //  830  r33 = move #0
    56'h09c40000000700   //  831  r34 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h09c60000000700,  //  832  r35 = move #0
    56'h09c80000000700,  //  833  r36 = move #0
    56'h09ca0000000700,  //  834  r37 = move #0
    56'h09cc0000000700,  //  835  r38 = move #0
    56'h09ce0000000700,  //  836  r39 = move #0
    56'h09d00000000700,  //  837  r40 = move #0
    56'h09d20000000700,  //  838  r41 = move #0
    56'h09d40000000700,  //  839  r42 = move #0
    56'h09d60000000700,  //  840  r43 = move #0
    56'h09d80000000700,  //  841  r44 = move #0
    56'h09da0000000700,  //  842  r45 = move #0
    56'h09dc0000000700,  //  843  r46 = move #0
    56'h09de0000000700,  //  844  r47 = move #0
    56'h09e00000000700,  //  845  r48 = move #0
    56'h09e20000000700,  //  846  r49 = move #0
    56'h09e40000000700,  //  847  r50 = move #0
    56'h09e60000000700,  //  848  r51 = move #0
    56'h09e80000000700,  //  849  r52 = move #0
    56'h09ea0000000700,  //  850  r53 = move #0
    56'h09ec0000000700,  //  851  r54 = move #0
    56'h09ee0000000700,  //  852  r55 = move #0
    56'h09f00000000700,  //  853  r56 = move #0
    56'h09f20000000700,  //  854  r57 = move #0
    56'h09f40000000700,  //  855  r58 = move #0
    56'h09f60000000700,  //  856  r59 = move #0
    56'h09f80000000700,  //  857  r60 = move #0
    56'h09fa0000000700,  //  858  r61 = move #0
    56'h09fc0000000700,  //  859  r62 = move #0
    56'h09fe0000000700,  //  860  r63 = move #0
    56'h44020000000000,  //  861  f1 = logic
    56'h44040000000000,  //  862  f2 = logic
    56'h44060000000000,  //  863  f3 = logic
    56'h44080000000000,  //  864  f4 = logic
    56'h440a0000000000,  //  865  f5 = logic
    56'h440c0000000000,  //  866  f6 = logic
    56'h440e0000000000,  //  867  f7 = logic
    56'h44100000000000,  //  868  f8 = logic
    56'h44120000000000,  //  869  f9 = logic
    56'h44140000000000,  //  870  f10 = logic
    56'h44160000000000,  //  871  f11 = logic
    56'h44180000000000,  //  872  f12 = logic
    56'h441a0000000000,  //  873  f13 = logic
    56'h441c0000000000,  //  874  f14 = logic
    56'h441e0000000000,  //  875  f15 = logic
    56'h48000000000000,  //  876  index = start_index
    56'h5400000000464e,  //  877  witness = store r0  +14
    56'h20020000000000,  //  878  r1 = multiply r0, r0
    56'h54000000004a0e,  //  879  witness = store r0, 15  +14
    56'h00000000000000,  //  880  nop
    56'h54000000004dc3,  //  881  witness = store r0, 30  +3
    56'h5400000000a44e,  //  882  folded = store r0  +14
    56'h50000000004640,  //  883  loaded = load witness
    56'h5400000000a80e,  //  884  folded = store r0, 15  +14
    56'h24020000000000,  //  885  r1 = multiply_short r0, r0
    56'h5400000000abc0,  //  886  folded = store r0, 30
    56'h5400000000b50e,  //  887  factors = store r0  +14
    56'h28020000000000,  //  888  r1 = square r0
    56'h5400000000b8cc,  //  889  factors = store r0, 15  +12
    56'h5400000000bc0e,  //  890  wide = store r0  +14
    56'h09820000000700,  //  891  r1 = move #0
    56'h5400000000bfcd,  //  892  wide = store r0, 15  +13
    56'h00000000000021,  //  893  nop  +33
    56'h70000000000001,  //  894  return  +1
    // has_small_order
    56'h500000000017cd   //  895  loaded = load operand0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h00000000000000,  //  896  nop
    56'h0a800000000000,  //  897  r0 = move loaded
    56'h28020000000017,  //  898  r1 = square r0  +23
    56'h15820800000680,  //  899  r1 = subtract r1, #1
    56'h2000080000001f,  //  900  r0 = multiply r1, r0  +31
    56'h25800000000696,  //  901  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  //  902  r1 = subtract r0, constant[27]
    56'h34020020000002,  //  903  f1 = test_negative r1  +2
    56'h08800802000000,  //  904  r0 = move f1 ? r0 : r1
    56'h38020000000002,  //  905  f1 = test_zero r0  +2
    56'h70000000000001,  //  906  return  +1
    // inverse_square_root
    56'h28042080000000,  //  907  r2 = square r4
    56'h58020000000056,  //  908  c1 = count 1  +22
    56'h2004108000001f,  //  909  r2 = multiply r2, r4  +31
    56'h28041040000017,  //  910  r2 = square r2  +23
    56'h2004108000001f,  //  911  r2 = multiply r2, r4  +31
    56'h28061040000017,  //  912  r3 = square r2  +23
    56'h28061860000015,  //  913  r3 = square r3  +21
    56'h6000082000e441,  //  914  loop c1 to 913  +1
    56'h20061840000000,  //  915  r3 = multiply r3, r2
    56'h5802000000005e,  //  916  c1 = count 1  +30
    56'h28061860000017,  //  917  r3 = square r3  +23
    56'h28061860000015,  //  918  r3 = square r3  +21
    56'h6000082000e581,  //  919  loop c1 to 918  +1
    56'h20041840000000,  //  920  r2 = multiply r3, r2
    56'h580200000001de,  //  921  c1 = count 7  +30
    56'h28061040000017,  //  922  r3 = square r2  +23
    56'h28061860000015,  //  923  r3 = square r3  +21
    56'h6000082000e6c1,  //  924  loop c1 to 923  +1
    56'h20041840000000,  //  925  r2 = multiply r3, r2
    56'h5802000000041e,  //  926  c1 = count 16  +30
    56'h28061040000017,  //  927  r3 = square r2  +23
    56'h2006188000001f,  //  928  r3 = multiply r3, r4  +31
    56'h28061860000017,  //  929  r3 = square r3  +23
    56'h28061860000015,  //  930  r3 = square r3  +21
    56'h6000082000e881,  //  931  loop c1 to 930  +1
    56'h20041840000000,  //  932  r2 = multiply r3, r2
    56'h580200000008de,  //  933  c1 = count 35  +30
    56'h28061040000017,  //  934  r3 = square r2  +23
    56'h28061860000015,  //  935  r3 = square r3  +21
    56'h6000082000e9c1,  //  936  loop c1 to 935  +1
    56'h20061840000000,  //  937  r3 = multiply r3, r2
    56'h580200000008de,  //  938  c1 = count 35  +30
    56'h28061860000017,  //  939  r3 = square r3  +23
    56'h28061860000015,  //  940  r3 = square r3  +21
    56'h6000082000eb01,  //  941  loop c1 to 940  +1
    56'h20041840000000,  //  942  r2 = multiply r3, r2
    56'h58020000001b5e,  //  943  c1 = count 109  +30
    56'h28061040000017,  //  944  r3 = square r2  +23
    56'h28061860000015,  //  945  r3 = square r3  +21
    56'h6000082000ec41,  //  946  loop c1 to 945  +1
    56'h20041840000000,  //  947  r2 = multiply r3, r2
    56'h5802000000375e,  //  948  c1 = count 221  +30
    56'h28061040000017,  //  949  r3 = square r2  +23
    56'h2006188000001f,  //  950  r3 = multiply r3, r4  +31
    56'h28061860000017,  //  951  r3 = square r3  +23
    56'h28061860000015,  //  952  r3 = square r3  +21
    56'h6000082000ee01,  //  953  loop c1 to 952  +1
    56'h2010184000001f,  //  954  r8 = multiply r3, r2  +31
    56'h70000000000001,  //  955  return  +1
    // _multiple_of_order
    56'h09800000000880,  //  956  r0 = move constant[34]
    56'h098200000008c0,  //  957  r1 = move constant[35]
    56'h09840000000900,  //  958  r2 = move constant[36]
    56'h09860000000940   //  959  r3 = move constant[37]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h098a0000000980,  //  960  r5 = move constant[38]
    56'h098c00000009c0,  //  961  r6 = move constant[39]
    56'h08801802000000,  //  962  r0 = move f1 ? r0 : r3
    56'h08822822000000,  //  963  r1 = move f1 ? r1 : r5
    56'h08843042000000,  //  964  r2 = move f1 ? r2 : r6
    56'h09860000000700,  //  965  r3 = move #0
    56'h50000000003e84,  //  966  loaded = load factor  +4
    56'h00000000000000,  //  967  nop
    56'h0a8a0000000000,  //  968  r5 = move loaded
    56'h50000000003fc2,  //  969  loaded = load factor, 5  +2
    56'h240000a0000000,  //  970  r0 = multiply_short r0, r5
    56'h0a8c0000000010,  //  971  r6 = move loaded  +16
    56'h240600c0000004,  //  972  r3 = multiply_short r0, r6  +4
    56'h158e00000006c0,  //  973  r7 = subtract r0, constant[27]
    56'h340200e0000002,  //  974  f1 = test_negative r7  +2
    56'h08803802000000,  //  975  r0 = move f1 ? r0 : r7
    56'h10001800000000,  //  976  r0 = add r3, r0
    56'h5400000000408d,  //  977  blinded = store r0  +13
    56'h240008a0000000,  //  978  r0 = multiply_short r1, r5
    56'h158e18000006c0,  //  979  r7 = subtract r3, constant[27]
    56'h500000000041c8,  //  980  loaded = load blinded, 5  +8
    56'h340200e0000000,  //  981  f1 = test_negative r7
    56'h0a800000000001,  //  982  r0 = move loaded  +1
    56'h08863862000000,  //  983  r3 = move f1 ? r3 : r7
    56'h10060060000002,  //  984  r3 = add r0, r3  +2
    56'h240208c0000004,  //  985  r1 = multiply_short r1, r6  +4
    56'h158200000006c0,  //  986  r1 = subtract r0, constant[27]
    56'h34020020000002,  //  987  f1 = test_negative r1  +2
    56'h08800802000000,  //  988  r0 = move f1 ? r0 : r1
    56'h10001800000000,  //  989  r0 = add r3, r0
    56'h540000000041ca,  //  990  blinded = store r0, 5  +10
    56'h240010a0000000,  //  991  r0 = multiply_short r2, r5
    56'h158608000006c0,  //  992  r3 = subtract r1, constant[27]
    56'h50000000004305,  //  993  loaded = load blinded, 10  +5
    56'h34020060000000,  //  994  f1 = test_negative r3
    56'h0a800000000001,  //  995  r0 = move loaded  +1
    56'h08821822000000,  //  996  r1 = move f1 ? r1 : r3
    56'h10020020000005,  //  997  r1 = add r0, r1  +5
    56'h240210c0000004,  //  998  r1 = multiply_short r2, r6  +4
    56'h158400000006c0,  //  999  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1000  f1 = test_negative r2  +2
    56'h08801002000000,  // 1001  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1002  r0 = add r1, r0
    56'h5400000000430a,  // 1003  blinded = store r0, 10  +10
    56'h00000000000000,  // 1004  nop
    56'h158408000006c0,  // 1005  r2 = subtract r1, constant[27]
    56'h50000000004445,  // 1006  loaded = load blinded, 15  +5
    56'h34020040000000,  // 1007  f1 = test_negative r2
    56'h0a800000000001,  // 1008  r0 = move loaded  +1
    56'h08821022000000,  // 1009  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 1010  r0 = add r0, r1
    56'h54000000004447,  // 1011  blinded = store r0, 15  +7
    56'h00000000000001,  // 1012  nop  +1
    56'h50000000004582,  // 1013  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1014  nop
    56'h70000000000001,  // 1015  return  +1
    // quadrupled
    56'h100059a0000000,  // 1016  r0 = add r11, r13
    56'h140259a0000000,  // 1017  r1 = subtract r11, r13
    56'h28000000000011,  // 1018  r0 = square r0  +17
    56'h28020820000017,  // 1019  r1 = square r1  +23
    56'h14040020000000,  // 1020  r2 = subtract r0, r1
    56'h2002002000001a,  // 1021  r1 = multiply r0, r1  +26
    56'h25861000000796,  // 1022  r3 = multiply_short r2, #39081  +22
    56'h10000060000000   // 1023  r0 = add r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h2000100000001f,  // 1024  r0 = multiply r2, r0  +31
    56'h10040800000000,  // 1025  r2 = add r1, r0
    56'h14000800000000,  // 1026  r0 = subtract r1, r0
    56'h28001040000011,  // 1027  r0 = square r2  +17
    56'h28020000000017,  // 1028  r1 = square r0  +23
    56'h14040020000000,  // 1029  r2 = subtract r0, r1
    56'h2002002000001a,  // 1030  r1 = multiply r0, r1  +26
    56'h25861000000796,  // 1031  r3 = multiply_short r2, #39081  +22
    56'h10000060000000,  // 1032  r0 = add r0, r3
    56'h2000100000001f,  // 1033  r0 = multiply r2, r0  +31
    56'h70000000000001,  // 1034  return  +1
    // _release, exposed: unmasking
    56'h2004106000001a,  // 1035  r2 = multiply r2, r3  +26
    56'h25860000000684,  // 1036  r3 = multiply_short r0, #1  +4
    56'h158610000006c0,  // 1037  r3 = subtract r2, constant[27]
    56'h34020060000002,  // 1038  f1 = test_negative r3  +2
    56'h08841842000000,  // 1039  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1040  r2 = move r2
    56'h5400004000338e,  // 1041  result0 = store r2  +14
    56'h158418000006c0,  // 1042  r2 = subtract r3, constant[27]
    56'h34020040000000,  // 1043  f1 = test_negative r2
    56'h5000000000338d,  // 1044  loaded = load result0  +13
    56'h08841062000000,  // 1045  r2 = move f1 ? r3 : r2
    56'h0a860000000000,  // 1046  r3 = move loaded
    56'h38020040000000,  // 1047  f1 = test_zero r2
    56'h20001800000000,  // 1048  r0 = multiply r3, r0
    56'h158018000006c0,  // 1049  r0 = subtract r3, constant[27]
    56'h3404000000001d,  // 1050  f2 = test_negative r0  +29
    56'h14000020000000,  // 1051  r0 = subtract r0, r1
    56'h08800062000000,  // 1052  r0 = move f1 ? r3 : r0
    56'h25800000000696,  // 1053  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 1054  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 1055  f3 = test_negative r1  +2
    56'h08800806000000,  // 1056  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1057  f3 = test_zero r0  +2
    56'h44041840000200,  // 1058  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1059  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1060  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1061  report f2, 15
    56'h74000020000040,  // 1062  report 1
    56'h44020820000300,  // 1063  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1064  report f1, 2
    56'h70000000000001,  // 1065  return  +1
    // _expand, exposed: hash
    56'h09800000000700,  // 1066  r0 = move #0
    56'h54000000008c0e,  // 1067  seed = store r0  +14
    56'h00000000000001,  // 1068  nop  +1
    56'h50000000008c0d,  // 1069  loaded = load seed  +13
    56'h00000000000000,  // 1070  nop
    56'h0a800000000000,  // 1071  r0 = move loaded
    56'h38020000000002,  // 1072  f1 = test_zero r0  +2
    56'h44020820000300,  // 1073  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1074  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1075  report f1, 15
    56'h50000000008f80,  // 1076  loaded = load seed, 14
    56'h00000000000000,  // 1077  nop
    56'h0a800000000000,  // 1078  r0 = move loaded
    56'h38020000000002,  // 1079  f1 = test_zero r0  +2
    56'h44020820000300,  // 1080  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1081  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1082  report f1, 15
    56'h58020000000f00,  // 1083  c1 = count 60
    56'h78000b40023002,  // 1084  seed = add_shares c1  +2
    56'h78000100000002,  // 1085  clear_hash  +2
    56'h58020000000e40,  // 1086  c1 = count 57
    56'h78000920023002   // 1087  absorb c1, seed  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h58020000001c80,  // 1088  c1 = count 114
    56'h78000940023f02,  // 1089  expanded = squeeze c1  +2
    56'h50000000008fcd,  // 1090  loaded = load expanded  +13
    56'h00000000000000,  // 1091  nop
    56'h0a800000000000,  // 1092  r0 = move loaded
    56'h5400000000970d,  // 1093  scalar = store r0  +13
    56'h00000000000001,  // 1094  nop  +1
    56'h50000000008fcd,  // 1095  loaded = load expanded  +13
    56'h00000000000000,  // 1096  nop
    56'h0a800000000000,  // 1097  r0 = move loaded
    56'h5000000000970d,  // 1098  loaded = load scalar  +13
    56'h00000000000000,  // 1099  nop
    56'h16800000000000,  // 1100  r0 = subtract r0, loaded
    56'h38020000000002,  // 1101  f1 = test_zero r0  +2
    56'h44020820000300,  // 1102  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1103  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1104  report f1, 15
    56'h58020000000e00,  // 1105  c1 = count 56
    56'h78000b20025c02,  // 1106  scalar = split c1  +2
    56'h09800000000700,  // 1107  r0 = move #0
    56'h54000000008fcd,  // 1108  expanded = store r0  +13
    56'h09800000000700,  // 1109  r0 = move #0
    56'h54000000008c0e,  // 1110  seed = store r0  +14
    56'h00000000000001,  // 1111  nop  +1
    56'h78000100000002,  // 1112  clear_hash  +2
    56'h6c00000000c741,  // 1113  call scrub  +1
    56'h70000800000001,  // 1114  return  +1
    // _share_key
    56'h58020000000e00,  // 1115  c1 = count 56
    56'h78000b00025c02,  // 1116  scalar = refresh c1  +2
    56'h6c00000001ae81,  // 1117  call _draw_mask  +1
    56'h6c00000001b341,  // 1118  call _masked_residue  +1
    56'h09800000000800,  // 1119  r0 = move constant[32]
    56'h14000400000000,  // 1120  r0 = subtract r0, r32
    56'h54000000004ecd,  // 1121  key0 = store r0  +13
    56'h00000000000001,  // 1122  nop  +1
    56'h6c00000001b341,  // 1123  call _masked_residue  +1
    56'h09800000000800,  // 1124  r0 = move constant[32]
    56'h14000400000000,  // 1125  r0 = subtract r0, r32
    56'h50000000004ecd,  // 1126  loaded = load key0  +13
    56'h00000000000000,  // 1127  nop
    56'h16800000000000,  // 1128  r0 = subtract r0, loaded
    56'h38020000000002,  // 1129  f1 = test_zero r0  +2
    56'h44020820000300,  // 1130  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1131  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1132  report f1, 15
    56'h6c00000000c741,  // 1133  call scrub  +1
    56'h58020000001f00,  // 1134  c1 = count 124
    56'h78000b60018102,  // 1135  masked = add_clamped c1  +2
    56'h6c00000001b341,  // 1136  call _masked_residue  +1
    56'h5400040000524d,  // 1137  key1 = store r32  +13
    56'h00000000000001,  // 1138  nop  +1
    56'h6c00000001b341,  // 1139  call _masked_residue  +1
    56'h08000400000000,  // 1140  r0 = move r32
    56'h5000000000524d,  // 1141  loaded = load key1  +13
    56'h00000000000000,  // 1142  nop
    56'h16800000000000,  // 1143  r0 = subtract r0, loaded
    56'h38020000000002,  // 1144  f1 = test_zero r0  +2
    56'h44020820000300,  // 1145  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1146  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1147  report f1, 15
    56'h6c00000000c741,  // 1148  call scrub  +1
    56'h70000800000001,  // 1149  return  +1
    // _multiple_of_order
    56'h09820000000a00,  // 1150  r1 = move constant[40]
    56'h09840000000a40   // 1151  r2 = move constant[41]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h09860000000a80,  // 1152  r3 = move constant[42]
    56'h11800000000ac0,  // 1153  r0 = add r0, constant[43]
    56'h50000000003e84,  // 1154  loaded = load factor  +4
    56'h00000000000000,  // 1155  nop
    56'h0a880000000000,  // 1156  r4 = move loaded
    56'h50000000003fc2,  // 1157  loaded = load factor, 5  +2
    56'h24020880000000,  // 1158  r1 = multiply_short r1, r4
    56'h0a8a0000000010,  // 1159  r5 = move loaded  +16
    56'h240208a0000004,  // 1160  r1 = multiply_short r1, r5  +4
    56'h158c08000006c0,  // 1161  r6 = subtract r1, constant[27]
    56'h340200c0000002,  // 1162  f1 = test_negative r6  +2
    56'h08823022000000,  // 1163  r1 = move f1 ? r1 : r6
    56'h10000020000000,  // 1164  r0 = add r0, r1
    56'h5400000000408d,  // 1165  blinded = store r0  +13
    56'h24001080000000,  // 1166  r0 = multiply_short r2, r4
    56'h158c08000006c0,  // 1167  r6 = subtract r1, constant[27]
    56'h500000000041c8,  // 1168  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 1169  f1 = test_negative r6
    56'h0a800000000001,  // 1170  r0 = move loaded  +1
    56'h08823022000000,  // 1171  r1 = move f1 ? r1 : r6
    56'h10020020000002,  // 1172  r1 = add r0, r1  +2
    56'h240210a0000004,  // 1173  r1 = multiply_short r2, r5  +4
    56'h158400000006c0,  // 1174  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1175  f1 = test_negative r2  +2
    56'h08801002000000,  // 1176  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1177  r0 = add r1, r0
    56'h540000000041ca,  // 1178  blinded = store r0, 5  +10
    56'h24001880000000,  // 1179  r0 = multiply_short r3, r4
    56'h158408000006c0,  // 1180  r2 = subtract r1, constant[27]
    56'h50000000004305,  // 1181  loaded = load blinded, 10  +5
    56'h34020040000000,  // 1182  f1 = test_negative r2
    56'h0a800000000001,  // 1183  r0 = move loaded  +1
    56'h08821022000000,  // 1184  r1 = move f1 ? r1 : r2
    56'h10020020000005,  // 1185  r1 = add r0, r1  +5
    56'h240218a0000004,  // 1186  r1 = multiply_short r3, r5  +4
    56'h158400000006c0,  // 1187  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1188  f1 = test_negative r2  +2
    56'h08801002000000,  // 1189  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1190  r0 = add r1, r0
    56'h5400000000430a,  // 1191  blinded = store r0, 10  +10
    56'h00000000000000,  // 1192  nop
    56'h158408000006c0,  // 1193  r2 = subtract r1, constant[27]
    56'h50000000004445,  // 1194  loaded = load blinded, 15  +5
    56'h34020040000000,  // 1195  f1 = test_negative r2
    56'h0a800000000001,  // 1196  r0 = move loaded  +1
    56'h08821022000000,  // 1197  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 1198  r0 = add r0, r1
    56'h54000000004447,  // 1199  blinded = store r0, 15  +7
    56'h00000000000001,  // 1200  nop  +1
    56'h50000000004582,  // 1201  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1202  nop
    56'h70000000000001,  // 1203  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1204  c1 = count 56
    56'h78000b20015702,  // 1205  addend = split c1  +2
    56'h6c00000000c741,  // 1206  call scrub  +1
    56'h58020000001700,  // 1207  c1 = count 92
    56'h78000b40010202,  // 1208  blinded = add_shares c1  +2
    56'h09c20000000700,  // 1209  r33 = move #0
    56'h09c40000000680,  // 1210  r34 = move #1
    56'h09c60000000680,  // 1211  r35 = move #1
    56'h0b000000000000,  // 1212  r0 = move random
    56'h11800000000680,  // 1213  r0 = add r0, #1
    56'h58020000000ac3,  // 1214  c1 = count 43  +3
    56'h0b020000000000   // 1215  r1 = move random
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h11820800000680,  // 1216  r1 = add r1, #1
    56'h24000020000003,  // 1217  r0 = multiply_short r0, r1  +3
    56'h0b000000000000,  // 1218  r0 = move random
    56'h11820000000691,  // 1219  r1 = add r0, #1  +17
    56'h24480020000016,  // 1220  r36 = multiply_short r0, r1  +22
    56'h28010c20000000,  // 1221  r0 = square r33
    56'h14050c40000000,  // 1222  r2 = subtract r33, r34
    56'h80000800083102,  // 1223  choice = start_shuffle c1, blinded, 132  +2
    56'h84000800082602,  // 1224  choice = extend_shuffle c1, blinded, 88  +2
    56'h84000800081b09,  // 1225  choice = extend_shuffle c1, blinded, 44  +9
    56'h28031440000000,  // 1226  r1 = square r34
    56'h84000800081010,  // 1227  choice = extend_shuffle c1, blinded  +16
    56'h28211c60000000,  // 1228  r16 = square r35
    56'h0b060000000004,  // 1229  r3 = move random  +4
    56'h10220020000000,  // 1230  r17 = add r0, r1
    56'h14240020000000,  // 1231  r18 = subtract r0, r1
    56'h11d21800000680,  // 1232  r41 = add r3, #1
    56'h11d720000006c8,  // 1233  r43 = add r36, constant[27]  +8
    56'h28201040000000,  // 1234  r16 = square r2
    56'h15815800400b04,  // 1235  ~r0 = subtract r43, constant[44]  +4
    56'h10208200000000,  // 1236  r16 = add r16, r16
    56'h14268a00000010,  // 1237  r19 = subtract r17, r16  +16
    56'h14208a00000000,  // 1238  r16 = subtract r17, r16
    56'h204a9a00000000,  // 1239  r37 = multiply r19, r16
    56'h15835800400b40,  // 1240  ~r1 = subtract r43, constant[45]
    56'h15855800400b80,  // 1241  ~r2 = subtract r43, constant[46]
    56'h15875800400bc0,  // 1242  ~r3 = subtract r43, constant[47]
    56'h15895800400c16,  // 1243  ~r4 = subtract r43, constant[48]  +22
    56'h204c8a40000000,  // 1244  r38 = multiply r17, r18
    56'h158b5800400c59,  // 1245  ~r5 = subtract r43, constant[49]  +25
    56'h204e9a20000000,  // 1246  r39 = multiply r19, r17
    56'h158d5800400c99,  // 1247  ~r6 = subtract r43, constant[50]  +25
    56'h20508240000000,  // 1248  r40 = multiply r16, r18
    56'h158f5800400cc0,  // 1249  ~r7 = subtract r43, constant[51]
    56'h11912000400cc0,  // 1250  ~r8 = add r36, constant[51]
    56'h11932000400c81,  // 1251  ~r9 = add r36, constant[50]  +1
    56'h11952000400c40,  // 1252  ~r10 = add r36, constant[49]
    56'h11972000400c00,  // 1253  ~r11 = add r36, constant[48]
    56'h11992000400bc0,  // 1254  ~r12 = add r36, constant[47]
    56'h119b2000400b92,  // 1255  ~r13 = add r36, constant[46]  +18
    56'h24552520000000,  // 1256  r42 = multiply_short r36, r41
    56'h119d2000400b40,  // 1257  ~r14 = add r36, constant[45]
    56'h119f2000400b00,  // 1258  ~r15 = add r36, constant[44]
    56'h11a12000400d01,  // 1259  ~r16 = add r36, constant[52]  +1
    56'h11a32000400d40,  // 1260  ~r17 = add r36, constant[53]
    56'h11a52000400d80,  // 1261  ~r18 = add r36, constant[54]
    56'h11a72000400dc0,  // 1262  ~r19 = add r36, constant[55]
    56'h11a92000400e00,  // 1263  ~r20 = add r36, constant[56]
    56'h11ab2000400e40,  // 1264  ~r21 = add r36, constant[57]
    56'h11ad2000400e80,  // 1265  ~r22 = add r36, constant[58]
    56'h11af2000400ec0,  // 1266  ~r23 = add r36, constant[59]
    56'h11b12000400ec0,  // 1267  ~r24 = add r36, constant[59]
    56'h11b32000400e80,  // 1268  ~r25 = add r36, constant[58]
    56'h11b52000400e40,  // 1269  ~r26 = add r36, constant[57]
    56'h11b72000400e00,  // 1270  ~r27 = add r36, constant[56]
    56'h11b92000400dc0,  // 1271  ~r28 = add r36, constant[55]
    56'h11bb2000400d80,  // 1272  ~r29 = add r36, constant[54]
    56'h20014801000000,  // 1273  r0 = multiply r41, ~r0
    56'h11bd2000400d5e,  // 1274  ~r30 = add r36, constant[53]  +30
    56'h14580540000000,  // 1275  r44 = subtract r0, r42
    56'h11bf2000400d00,  // 1276  ~r31 = add r36, constant[52]
    56'h15815800400f00,  // 1277  ~r0 = subtract r43, constant[60]
    56'h15835800400f40,  // 1278  ~r1 = subtract r43, constant[61]
    56'h20214a01000000   // 1279  r16 = multiply r41, ~r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h15855800400f80,  // 1280  ~r2 = subtract r43, constant[62]
    56'h15875800400fc0,  // 1281  ~r3 = subtract r43, constant[63]
    56'h15895800401000,  // 1282  ~r4 = subtract r43, constant[64]
    56'h158b5800401040,  // 1283  ~r5 = subtract r43, constant[65]
    56'h158d5800401080,  // 1284  ~r6 = subtract r43, constant[66]
    56'h158f58004010c0,  // 1285  ~r7 = subtract r43, constant[67]
    56'h119120004010c0,  // 1286  ~r8 = add r36, constant[67]
    56'h11932000401080,  // 1287  ~r9 = add r36, constant[66]
    56'h11952000401040,  // 1288  ~r10 = add r36, constant[65]
    56'h11972000401000,  // 1289  ~r11 = add r36, constant[64]
    56'h11992000400fc0,  // 1290  ~r12 = add r36, constant[63]
    56'h119b2000400f80,  // 1291  ~r13 = add r36, constant[62]
    56'h119d2000400f52,  // 1292  ~r14 = add r36, constant[61]  +18
    56'h14208540000000,  // 1293  r16 = subtract r16, r42
    56'h119f2000400f00,  // 1294  ~r15 = add r36, constant[60]
    56'h10232cc0000000,  // 1295  r17 = add r37, r38
    56'h10256200000000,  // 1296  r18 = add r44, r16
    56'h2001480100001a,  // 1297  r0 = multiply r41, ~r0  +26
    56'h20032d80000004,  // 1298  r1 = multiply r37, r44  +4
    56'h14000540000000,  // 1299  r0 = subtract r0, r42
    56'h80000800085d14,  // 1300  choice = start_shuffle c1, blinded, 308  +20
    56'h20053200000000,  // 1301  r2 = multiply r38, r16
    56'h84000800085202,  // 1302  choice = extend_shuffle c1, blinded, 264  +2
    56'h84000800084702,  // 1303  choice = extend_shuffle c1, blinded, 220  +2
    56'h84000800083c13,  // 1304  choice = extend_shuffle c1, blinded, 176  +19
    56'h20069220000000,  // 1305  r3 = multiply r18, r17
    56'h0b080000000003,  // 1306  r4 = move random  +3
    56'h14281020000015,  // 1307  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1308  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1309  r1 = subtract r3, r1
    56'h14200840000000,  // 1310  r16 = subtract r1, r2
    56'h11d22000000680,  // 1311  r41 = add r4, #1
    56'h11d950000006c9,  // 1312  r44 = add r42, constant[27]  +9
    56'h20254000000000,  // 1313  r18 = multiply r40, r0
    56'h1581600040111e,  // 1314  ~r0 = subtract r44, constant[68]  +30
    56'h10268a40000000,  // 1315  r19 = add r17, r18
    56'h14228a40000000,  // 1316  r17 = subtract r17, r18
    56'h204a8260000000,  // 1317  r37 = multiply r16, r19
    56'h15836000401140,  // 1318  ~r1 = subtract r44, constant[69]
    56'h15856000401180,  // 1319  ~r2 = subtract r44, constant[70]
    56'h158760004011c0,  // 1320  ~r3 = subtract r44, constant[71]
    56'h15896000401216,  // 1321  ~r4 = subtract r44, constant[72]  +22
    56'h204c8a80000000,  // 1322  r38 = multiply r17, r20
    56'h158b6000401259,  // 1323  ~r5 = subtract r44, constant[73]  +25
    56'h204e9a20000000,  // 1324  r39 = multiply r19, r17
    56'h158d6000401299,  // 1325  ~r6 = subtract r44, constant[74]  +25
    56'h20508280000000,  // 1326  r40 = multiply r16, r20
    56'h158f60004012c0,  // 1327  ~r7 = subtract r44, constant[75]
    56'h119150004012c0,  // 1328  ~r8 = add r42, constant[75]
    56'h11935000401281,  // 1329  ~r9 = add r42, constant[74]  +1
    56'h11955000401240,  // 1330  ~r10 = add r42, constant[73]
    56'h11975000401200,  // 1331  ~r11 = add r42, constant[72]
    56'h119950004011c0,  // 1332  ~r12 = add r42, constant[71]
    56'h119b5000401192,  // 1333  ~r13 = add r42, constant[70]  +18
    56'h24575520000000,  // 1334  r43 = multiply_short r42, r41
    56'h119d5000401140,  // 1335  ~r14 = add r42, constant[69]
    56'h119f5000401100,  // 1336  ~r15 = add r42, constant[68]
    56'h11a15000401301,  // 1337  ~r16 = add r42, constant[76]  +1
    56'h11a35000401340,  // 1338  ~r17 = add r42, constant[77]
    56'h11a55000401380,  // 1339  ~r18 = add r42, constant[78]
    56'h11a750004013c0,  // 1340  ~r19 = add r42, constant[79]
    56'h11a95000401400,  // 1341  ~r20 = add r42, constant[80]
    56'h11ab5000401440,  // 1342  ~r21 = add r42, constant[81]
    56'h11ad5000401480   // 1343  ~r22 = add r42, constant[82]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h11af50004014c0,  // 1344  ~r23 = add r42, constant[83]
    56'h11b150004014c0,  // 1345  ~r24 = add r42, constant[83]
    56'h11b35000401480,  // 1346  ~r25 = add r42, constant[82]
    56'h11b55000401440,  // 1347  ~r26 = add r42, constant[81]
    56'h11b75000401400,  // 1348  ~r27 = add r42, constant[80]
    56'h11b950004013c0,  // 1349  ~r28 = add r42, constant[79]
    56'h11bb5000401380,  // 1350  ~r29 = add r42, constant[78]
    56'h20014801000000,  // 1351  r0 = multiply r41, ~r0
    56'h11bd500040135e,  // 1352  ~r30 = add r42, constant[77]  +30
    56'h145a0560000000,  // 1353  r45 = subtract r0, r43
    56'h11bf5000401300,  // 1354  ~r31 = add r42, constant[76]
    56'h15816000401500,  // 1355  ~r0 = subtract r44, constant[84]
    56'h15836000401540,  // 1356  ~r1 = subtract r44, constant[85]
    56'h20214a01000000,  // 1357  r16 = multiply r41, ~r16
    56'h15856000401580,  // 1358  ~r2 = subtract r44, constant[86]
    56'h158760004015c0,  // 1359  ~r3 = subtract r44, constant[87]
    56'h15896000401600,  // 1360  ~r4 = subtract r44, constant[88]
    56'h158b6000401640,  // 1361  ~r5 = subtract r44, constant[89]
    56'h158d6000401680,  // 1362  ~r6 = subtract r44, constant[90]
    56'h158f60004016c0,  // 1363  ~r7 = subtract r44, constant[91]
    56'h119150004016c0,  // 1364  ~r8 = add r42, constant[91]
    56'h11935000401680,  // 1365  ~r9 = add r42, constant[90]
    56'h11955000401640,  // 1366  ~r10 = add r42, constant[89]
    56'h11975000401600,  // 1367  ~r11 = add r42, constant[88]
    56'h119950004015c0,  // 1368  ~r12 = add r42, constant[87]
    56'h119b5000401580,  // 1369  ~r13 = add r42, constant[86]
    56'h119d5000401552,  // 1370  ~r14 = add r42, constant[85]  +18
    56'h14208560000000,  // 1371  r16 = subtract r16, r43
    56'h119f5000401500,  // 1372  ~r15 = add r42, constant[84]
    56'h10232cc0000000,  // 1373  r17 = add r37, r38
    56'h10256a00000000,  // 1374  r18 = add r45, r16
    56'h2001480100001a,  // 1375  r0 = multiply r41, ~r0  +26
    56'h20032da0000004,  // 1376  r1 = multiply r37, r45  +4
    56'h14000560000000,  // 1377  r0 = subtract r0, r43
    56'h80000800088914,  // 1378  choice = start_shuffle c1, blinded, 484  +20
    56'h20053200000000,  // 1379  r2 = multiply r38, r16
    56'h84000800087e02,  // 1380  choice = extend_shuffle c1, blinded, 440  +2
    56'h84000800087302,  // 1381  choice = extend_shuffle c1, blinded, 396  +2
    56'h84000800086813,  // 1382  choice = extend_shuffle c1, blinded, 352  +19
    56'h20069220000000,  // 1383  r3 = multiply r18, r17
    56'h0b080000000003,  // 1384  r4 = move random  +3
    56'h14281020000015,  // 1385  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1386  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1387  r1 = subtract r3, r1
    56'h14200840000000,  // 1388  r16 = subtract r1, r2
    56'h11d22000000680,  // 1389  r41 = add r4, #1
    56'h11d958000006c9,  // 1390  r44 = add r43, constant[27]  +9
    56'h20254000000000,  // 1391  r18 = multiply r40, r0
    56'h1581600040171e,  // 1392  ~r0 = subtract r44, constant[92]  +30
    56'h10268a40000000,  // 1393  r19 = add r17, r18
    56'h14228a40000000,  // 1394  r17 = subtract r17, r18
    56'h204a8260000000,  // 1395  r37 = multiply r16, r19
    56'h15836000401740,  // 1396  ~r1 = subtract r44, constant[93]
    56'h15856000401780,  // 1397  ~r2 = subtract r44, constant[94]
    56'h158760004017c0,  // 1398  ~r3 = subtract r44, constant[95]
    56'h15896000401816,  // 1399  ~r4 = subtract r44, constant[96]  +22
    56'h204c8a80000000,  // 1400  r38 = multiply r17, r20
    56'h158b6000401859,  // 1401  ~r5 = subtract r44, constant[97]  +25
    56'h204e9a20000000,  // 1402  r39 = multiply r19, r17
    56'h158d6000401899,  // 1403  ~r6 = subtract r44, constant[98]  +25
    56'h20508280000000,  // 1404  r40 = multiply r16, r20
    56'h158f60004018c0,  // 1405  ~r7 = subtract r44, constant[99]
    56'h119158004018c0,  // 1406  ~r8 = add r43, constant[99]
    56'h11935800401881   // 1407  ~r9 = add r43, constant[98]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h11955800401840,  // 1408  ~r10 = add r43, constant[97]
    56'h11975800401800,  // 1409  ~r11 = add r43, constant[96]
    56'h119958004017c0,  // 1410  ~r12 = add r43, constant[95]
    56'h119b5800401792,  // 1411  ~r13 = add r43, constant[94]  +18
    56'h24555d20000000,  // 1412  r42 = multiply_short r43, r41
    56'h119d5800401740,  // 1413  ~r14 = add r43, constant[93]
    56'h119f5800401700,  // 1414  ~r15 = add r43, constant[92]
    56'h11a15800401901,  // 1415  ~r16 = add r43, constant[100]  +1
    56'h11a35800401940,  // 1416  ~r17 = add r43, constant[101]
    56'h11a55800401980,  // 1417  ~r18 = add r43, constant[102]
    56'h11a758004019c0,  // 1418  ~r19 = add r43, constant[103]
    56'h11a95800401a00,  // 1419  ~r20 = add r43, constant[104]
    56'h11ab5800401a40,  // 1420  ~r21 = add r43, constant[105]
    56'h11ad5800401a80,  // 1421  ~r22 = add r43, constant[106]
    56'h11af5800401ac0,  // 1422  ~r23 = add r43, constant[107]
    56'h11b15800401ac0,  // 1423  ~r24 = add r43, constant[107]
    56'h11b35800401a80,  // 1424  ~r25 = add r43, constant[106]
    56'h11b55800401a40,  // 1425  ~r26 = add r43, constant[105]
    56'h11b75800401a00,  // 1426  ~r27 = add r43, constant[104]
    56'h11b958004019c0,  // 1427  ~r28 = add r43, constant[103]
    56'h11bb5800401980,  // 1428  ~r29 = add r43, constant[102]
    56'h20014801000000,  // 1429  r0 = multiply r41, ~r0
    56'h11bd580040195e,  // 1430  ~r30 = add r43, constant[101]  +30
    56'h145a0540000000,  // 1431  r45 = subtract r0, r42
    56'h11bf5800401900,  // 1432  ~r31 = add r43, constant[100]
    56'h15816000401b00,  // 1433  ~r0 = subtract r44, constant[108]
    56'h15836000401b40,  // 1434  ~r1 = subtract r44, constant[109]
    56'h20214a01000000,  // 1435  r16 = multiply r41, ~r16
    56'h15856000401b80,  // 1436  ~r2 = subtract r44, constant[110]
    56'h15876000401bc0,  // 1437  ~r3 = subtract r44, constant[111]
    56'h15896000401c00,  // 1438  ~r4 = subtract r44, constant[112]
    56'h158b6000401c40,  // 1439  ~r5 = subtract r44, constant[113]
    56'h158d6000401c80,  // 1440  ~r6 = subtract r44, constant[114]
    56'h158f6000401cc0,  // 1441  ~r7 = subtract r44, constant[115]
    56'h11915800401cc0,  // 1442  ~r8 = add r43, constant[115]
    56'h11935800401c80,  // 1443  ~r9 = add r43, constant[114]
    56'h11955800401c40,  // 1444  ~r10 = add r43, constant[113]
    56'h11975800401c00,  // 1445  ~r11 = add r43, constant[112]
    56'h11995800401bc0,  // 1446  ~r12 = add r43, constant[111]
    56'h119b5800401b80,  // 1447  ~r13 = add r43, constant[110]
    56'h119d5800401b52,  // 1448  ~r14 = add r43, constant[109]  +18
    56'h14208540000000,  // 1449  r16 = subtract r16, r42
    56'h119f5800401b00,  // 1450  ~r15 = add r43, constant[108]
    56'h10232cc0000000,  // 1451  r17 = add r37, r38
    56'h10256a00000000,  // 1452  r18 = add r45, r16
    56'h2001480100001a,  // 1453  r0 = multiply r41, ~r0  +26
    56'h20032da0000004,  // 1454  r1 = multiply r37, r45  +4
    56'h14000540000000,  // 1455  r0 = subtract r0, r42
    56'h8000080008b514,  // 1456  choice = start_shuffle c1, blinded, 660  +20
    56'h20053200000000,  // 1457  r2 = multiply r38, r16
    56'h8400080008aa02,  // 1458  choice = extend_shuffle c1, blinded, 616  +2
    56'h84000800089f02,  // 1459  choice = extend_shuffle c1, blinded, 572  +2
    56'h84000800089413,  // 1460  choice = extend_shuffle c1, blinded, 528  +19
    56'h20069220000000,  // 1461  r3 = multiply r18, r17
    56'h0b080000000003,  // 1462  r4 = move random  +3
    56'h14281020000015,  // 1463  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1464  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1465  r1 = subtract r3, r1
    56'h14200840000000,  // 1466  r16 = subtract r1, r2
    56'h11d22000000680,  // 1467  r41 = add r4, #1
    56'h11d750000006c9,  // 1468  r43 = add r42, constant[27]  +9
    56'h20254000000000,  // 1469  r18 = multiply r40, r0
    56'h15815800401d1e,  // 1470  ~r0 = subtract r43, constant[116]  +30
    56'h10268a40000000   // 1471  r19 = add r17, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h14228a40000000,  // 1472  r17 = subtract r17, r18
    56'h204a8260000000,  // 1473  r37 = multiply r16, r19
    56'h15835800401d40,  // 1474  ~r1 = subtract r43, constant[117]
    56'h15855800401d80,  // 1475  ~r2 = subtract r43, constant[118]
    56'h15875800401dc0,  // 1476  ~r3 = subtract r43, constant[119]
    56'h15895800401e16,  // 1477  ~r4 = subtract r43, constant[120]  +22
    56'h204c8a80000000,  // 1478  r38 = multiply r17, r20
    56'h158b5800401e59,  // 1479  ~r5 = subtract r43, constant[121]  +25
    56'h204e9a20000000,  // 1480  r39 = multiply r19, r17
    56'h158d5800401e99,  // 1481  ~r6 = subtract r43, constant[122]  +25
    56'h20508280000000,  // 1482  r40 = multiply r16, r20
    56'h158f5800401ec0,  // 1483  ~r7 = subtract r43, constant[123]
    56'h11915000401ec0,  // 1484  ~r8 = add r42, constant[123]
    56'h11935000401e81,  // 1485  ~r9 = add r42, constant[122]  +1
    56'h11955000401e40,  // 1486  ~r10 = add r42, constant[121]
    56'h11975000401e00,  // 1487  ~r11 = add r42, constant[120]
    56'h11995000401dc0,  // 1488  ~r12 = add r42, constant[119]
    56'h119b5000401d92,  // 1489  ~r13 = add r42, constant[118]  +18
    56'h24495520000000,  // 1490  r36 = multiply_short r42, r41
    56'h119d5000401d40,  // 1491  ~r14 = add r42, constant[117]
    56'h119f5000401d00,  // 1492  ~r15 = add r42, constant[116]
    56'h11a15000401f01,  // 1493  ~r16 = add r42, constant[124]  +1
    56'h11a35000401f40,  // 1494  ~r17 = add r42, constant[125]
    56'h11a55000401f80,  // 1495  ~r18 = add r42, constant[126]
    56'h11a75000401fc0,  // 1496  ~r19 = add r42, constant[127]
    56'h11a95000402000,  // 1497  ~r20 = add r42, constant[128]
    56'h11ab5000402040,  // 1498  ~r21 = add r42, constant[129]
    56'h11ad5000402080,  // 1499  ~r22 = add r42, constant[130]
    56'h11af50004020c0,  // 1500  ~r23 = add r42, constant[131]
    56'h11b150004020c0,  // 1501  ~r24 = add r42, constant[131]
    56'h11b35000402080,  // 1502  ~r25 = add r42, constant[130]
    56'h11b55000402040,  // 1503  ~r26 = add r42, constant[129]
    56'h11b75000402000,  // 1504  ~r27 = add r42, constant[128]
    56'h11b95000401fc0,  // 1505  ~r28 = add r42, constant[127]
    56'h11bb5000401f80,  // 1506  ~r29 = add r42, constant[126]
    56'h20014801000000,  // 1507  r0 = multiply r41, ~r0
    56'h11bd5000401f5e,  // 1508  ~r30 = add r42, constant[125]  +30
    56'h14580480000000,  // 1509  r44 = subtract r0, r36
    56'h11bf5000401f00,  // 1510  ~r31 = add r42, constant[124]
    56'h15815800402100,  // 1511  ~r0 = subtract r43, constant[132]
    56'h15835800402140,  // 1512  ~r1 = subtract r43, constant[133]
    56'h20214a01000000,  // 1513  r16 = multiply r41, ~r16
    56'h15855800402180,  // 1514  ~r2 = subtract r43, constant[134]
    56'h158758004021c0,  // 1515  ~r3 = subtract r43, constant[135]
    56'h15895800402200,  // 1516  ~r4 = subtract r43, constant[136]
    56'h158b5800402240,  // 1517  ~r5 = subtract r43, constant[137]
    56'h158d5800402280,  // 1518  ~r6 = subtract r43, constant[138]
    56'h158f58004022c0,  // 1519  ~r7 = subtract r43, constant[139]
    56'h119150004022c0,  // 1520  ~r8 = add r42, constant[139]
    56'h11935000402280,  // 1521  ~r9 = add r42, constant[138]
    56'h11955000402240,  // 1522  ~r10 = add r42, constant[137]
    56'h11975000402200,  // 1523  ~r11 = add r42, constant[136]
    56'h119950004021c0,  // 1524  ~r12 = add r42, constant[135]
    56'h119b5000402180,  // 1525  ~r13 = add r42, constant[134]
    56'h119d5000402152,  // 1526  ~r14 = add r42, constant[133]  +18
    56'h14208480000000,  // 1527  r16 = subtract r16, r36
    56'h119f5000402100,  // 1528  ~r15 = add r42, constant[132]
    56'h10232cc0000000,  // 1529  r17 = add r37, r38
    56'h10256200000000,  // 1530  r18 = add r44, r16
    56'h2001480100001a,  // 1531  r0 = multiply r41, ~r0  +26
    56'h20032d80000004,  // 1532  r1 = multiply r37, r44  +4
    56'h14000480000015,  // 1533  r0 = subtract r0, r36  +21
    56'h2005320000001a,  // 1534  r2 = multiply r38, r16  +26
    56'h20069220000004   // 1535  r3 = multiply r18, r17  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h14081020000015,  // 1536  r4 = subtract r2, r1  +21
    56'h24013d20000004,  // 1537  r0 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1538  r1 = subtract r3, r1
    56'h1402084000000b,  // 1539  r1 = subtract r1, r2  +11
    56'h2005400000001f,  // 1540  r2 = multiply r40, r0  +31
    56'h10060040000000,  // 1541  r3 = add r0, r2
    56'h14000040000000,  // 1542  r0 = subtract r0, r2
    56'h2042086000001a,  // 1543  r33 = multiply r1, r3  +26
    56'h2044008000001a,  // 1544  r34 = multiply r0, r4  +26
    56'h20461800000017,  // 1545  r35 = multiply r3, r0  +23
    56'h60000820013141,  // 1546  loop c1 to 1221  +1
    56'h00000000000005,  // 1547  nop  +5
    56'h08080460000000,  // 1548  r4 = move r35
    56'h6c00000000e2c1,  // 1549  call inverse_square_root  +1
    56'h28004100000000,  // 1550  r0 = square r8
    56'h58020000000016,  // 1551  c1 = count  +22
    56'h28000000000015,  // 1552  r0 = square r0  +21
    56'h60000820018401,  // 1553  loop c1 to 1552  +1
    56'h20040460000000,  // 1554  r2 = multiply r0, r35
    56'h08000420000000,  // 1555  r0 = move r33
    56'h0802044000001d,  // 1556  r1 = move r34  +29
    56'h70000800000001,  // 1557  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 1558  r0 = move r0
    56'h08020020000000,  // 1559  r1 = move r1
    56'h08040040000000,  // 1560  r2 = move r2
    56'h6c00100001c481,  // 1561  call _publish  +1
    56'h5000000000338d,  // 1562  loaded = load result0  +13
    56'h00000000000000,  // 1563  nop
    56'h0a800000000000,  // 1564  r0 = move loaded
    56'h54000000009e0d,  // 1565  own_public = store r0  +13
    56'h50000000003700,  // 1566  loaded = load result0, 14
    56'h00000000000000,  // 1567  nop
    56'h0a800000000000,  // 1568  r0 = move loaded
    56'h5400000000a180,  // 1569  own_public = store r0, 14
    56'h00000000000001,  // 1570  nop  +1
    56'h50000000009e0d,  // 1571  loaded = load own_public  +13
    56'h00000000000000,  // 1572  nop
    56'h0a800000000000,  // 1573  r0 = move loaded
    56'h5400000000464d,  // 1574  witness = store r0  +13
    56'h5000000000a180,  // 1575  loaded = load own_public, 14
    56'h00000000000000,  // 1576  nop
    56'h0a800000000000,  // 1577  r0 = move loaded
    56'h540000000049c0,  // 1578  witness = store r0, 14
    56'h00000000000001,  // 1579  nop  +1
    56'h5000000000338d,  // 1580  loaded = load result0  +13
    56'h00000000000000,  // 1581  nop
    56'h0a800000000000,  // 1582  r0 = move loaded
    56'h54000000009e0d,  // 1583  own_public = store r0  +13
    56'h50000000003700,  // 1584  loaded = load result0, 14
    56'h00000000000000,  // 1585  nop
    56'h0a800000000000,  // 1586  r0 = move loaded
    56'h5400000000a180,  // 1587  own_public = store r0, 14
    56'h00000000000001,  // 1588  nop  +1
    56'h50000000009e0d,  // 1589  loaded = load own_public  +13
    56'h00000000000000,  // 1590  nop
    56'h0a800000000000,  // 1591  r0 = move loaded
    56'h5000000000464d,  // 1592  loaded = load witness  +13
    56'h00000000000000,  // 1593  nop
    56'h16800000000000,  // 1594  r0 = subtract r0, loaded
    56'h38020000000002,  // 1595  f1 = test_zero r0  +2
    56'h44020820000300,  // 1596  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1597  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1598  report f1, 15
    56'h5000000000a180   // 1599  loaded = load own_public, 14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h00000000000000,  // 1600  nop
    56'h0a800000000000,  // 1601  r0 = move loaded
    56'h500000000049c0,  // 1602  loaded = load witness, 14
    56'h00000000000000,  // 1603  nop
    56'h16800000000000,  // 1604  r0 = subtract r0, loaded
    56'h38020000000002,  // 1605  f1 = test_zero r0  +2
    56'h44020820000300,  // 1606  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1607  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1608  report f1, 15
    56'h6c00000000c741,  // 1609  call scrub  +1
    56'h74000220000040,  // 1610  report 1
    56'h70000800000001,  // 1611  return  +1
    // prepare
    56'h50000000002300,  // 1612  loaded = load operand3
    56'h09800000002300,  // 1613  r0 = move #255
    56'h16800000000000,  // 1614  r0 = subtract r0, loaded
    56'h34020000000000,  // 1615  f1 = test_negative r0
    56'h50000000002340,  // 1616  loaded = load operand3, 1
    56'h09800000000680,  // 1617  r0 = move #1
    56'h16800000000000,  // 1618  r0 = subtract r0, loaded
    56'h34040000000002,  // 1619  f2 = test_negative r0  +2
    56'h44020840000380,  // 1620  f1 = logic f1, f2, 14
    56'h50000000002300,  // 1621  loaded = load operand3
    56'h09800000002300,  // 1622  r0 = move #255
    56'h16800000000000,  // 1623  r0 = subtract r0, loaded
    56'h34040000000000,  // 1624  f2 = test_negative r0
    56'h50000000002340,  // 1625  loaded = load operand3, 1
    56'h09800000000680,  // 1626  r0 = move #1
    56'h16800000000000,  // 1627  r0 = subtract r0, loaded
    56'h34060000000002,  // 1628  f3 = test_negative r0  +2
    56'h44041060000380,  // 1629  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1630  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1631  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1632  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1633  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1634  report f2, 15
    56'h68000002019981,  // 1635  skip to 1638 unless f1  +1
    56'h74000000000200,  // 1636  report 8
    56'h7c000000000000,  // 1637  halt
    56'h09800000002340,  // 1638  r0 = move constant[141]
    56'h5400000000a1c1,  // 1639  label = store r0  +1
    56'h00000000000001,  // 1640  nop  +1
    56'h09800000002340,  // 1641  r0 = move constant[141]
    56'h5000000000a1c1,  // 1642  loaded = load label  +1
    56'h00000000000000,  // 1643  nop
    56'h16800000000000,  // 1644  r0 = subtract r0, loaded
    56'h38020000000002,  // 1645  f1 = test_zero r0  +2
    56'h44020820000300,  // 1646  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1647  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1648  report f1, 15
    56'h40020000046802,  // 1649  f1 = test_bit operand3, 32  +2
    56'h6800000201a381,  // 1650  skip to 1678 unless f1  +1
    56'h78000100000002,  // 1651  clear_hash  +2
    56'h78000000000002,  // 1652  receive  +2
    56'h50000000000000,  // 1653  loaded = load chunk_length
    56'h09800000000840,  // 1654  r0 = move #256
    56'h16800000000000,  // 1655  r0 = subtract r0, loaded
    56'h34020000000002,  // 1656  f1 = test_negative r0  +2
    56'h50000000000000,  // 1657  loaded = load chunk_length
    56'h09800000000840,  // 1658  r0 = move #256
    56'h16800000000000,  // 1659  r0 = subtract r0, loaded
    56'h34040000000002,  // 1660  f2 = test_negative r0  +2
    56'h44040840000180,  // 1661  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1662  f2 = logic f2, f2, 3
    56'h44041040000300   // 1663  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h440410400000c0,  // 1664  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1665  report f2, 15
    56'h6800000201a141,  // 1666  skip to 1669 unless f1  +1
    56'h74000000000200,  // 1667  report 8
    56'h7c000000000000,  // 1668  halt
    56'h40020000000200,  // 1669  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1670  loaded = load chunk_length
    56'h00000000000000,  // 1671  nop
    56'h440208200000c0,  // 1672  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1673  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1674  absorb c1, chunk0  +2
    56'h68000002019d01,  // 1675  skip to 1652 unless f1  +1
    56'h58020000001000,  // 1676  c1 = count 64
    56'h7800094001e602,  // 1677  prehash = squeeze c1  +2
    56'h70000000000001,  // 1678  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000000021d01,  // 1679  call begin_hash  +1
    56'h58020000000e40,  // 1680  c1 = count 57
    56'h78000920024d42,  // 1681  absorb c1, expanded, 57  +2
    56'h40020000046802,  // 1682  f1 = test_bit operand3, 32  +2
    56'h6800000201a581,  // 1683  skip to 1686 unless f1  +1
    56'h58020000001000,  // 1684  c1 = count 64
    56'h7800092001e602,  // 1685  absorb c1, prehash  +2
    56'h40020000046802,  // 1686  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1687  f1 = logic f1, f1, 3
    56'h6800000201ac41,  // 1688  skip to 1713 unless f1  +1
    56'h78000000000002,  // 1689  receive  +2
    56'h50000000000000,  // 1690  loaded = load chunk_length
    56'h09800000000840,  // 1691  r0 = move #256
    56'h16800000000000,  // 1692  r0 = subtract r0, loaded
    56'h34020000000002,  // 1693  f1 = test_negative r0  +2
    56'h50000000000000,  // 1694  loaded = load chunk_length
    56'h09800000000840,  // 1695  r0 = move #256
    56'h16800000000000,  // 1696  r0 = subtract r0, loaded
    56'h34040000000002,  // 1697  f2 = test_negative r0  +2
    56'h44040840000180,  // 1698  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1699  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1700  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1701  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1702  report f2, 15
    56'h6800000201aa81,  // 1703  skip to 1706 unless f1  +1
    56'h74000000000200,  // 1704  report 8
    56'h7c000000000000,  // 1705  halt
    56'h40020000000200,  // 1706  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1707  loaded = load chunk_length
    56'h00000000000000,  // 1708  nop
    56'h440208200000c0,  // 1709  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1710  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1711  absorb c1, chunk0  +2
    56'h6800000201a641,  // 1712  skip to 1689 unless f1  +1
    56'h58020000001c80,  // 1713  c1 = count 114
    56'h7800094001f602,  // 1714  digest = squeeze c1  +2
    56'h58020000000800,  // 1715  c1 = count 32
    56'h78000940028902,  // 1716  tag0 = squeeze c1  +2
    56'h78000100000002,  // 1717  clear_hash  +2
    56'h58020000001d00,  // 1718  c1 = count 116
    56'h78000b2001f602,  // 1719  digest = split c1  +2
    56'h6c00000000c741,  // 1720  call scrub  +1
    56'h70000800000001,  // 1721  return  +1
    // _draw_mask
    56'h0b000000000000,  // 1722  r0 = move random
    56'h54000000006045,  // 1723  masked = store r0  +5
    56'h00000000000001,  // 1724  nop  +1
    56'h0b000000000000,  // 1725  r0 = move random
    56'h540000000061c5,  // 1726  masked = store r0, 6  +5
    56'h00000000000001   // 1727  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h0b000000000000,  // 1728  r0 = move random
    56'h54000000006345,  // 1729  masked = store r0, 12  +5
    56'h00000000000001,  // 1730  nop  +1
    56'h0b000000000000,  // 1731  r0 = move random
    56'h540000000064c5,  // 1732  masked = store r0, 18  +5
    56'h00000000000001,  // 1733  nop  +1
    56'h0b000000000000,  // 1734  r0 = move random
    56'h54000000006645,  // 1735  masked = store r0, 24  +5
    56'h00000000000001,  // 1736  nop  +1
    56'h0b000000000000,  // 1737  r0 = move random
    56'h540000000067c0,  // 1738  masked = store r0, 30
    56'h00000000000001,  // 1739  nop  +1
    56'h70000000000001,  // 1740  return  +1
    // _masked_residue
    56'h5000000000604d,  // 1741  loaded = load masked  +13
    56'h00000000000000,  // 1742  nop
    56'h0a800000000000,  // 1743  r0 = move loaded
    56'h5400000000a44d,  // 1744  folded = store r0  +13
    56'h500000000063cd,  // 1745  loaded = load masked, 14  +13
    56'h00000000000000,  // 1746  nop
    56'h0a800000000000,  // 1747  r0 = move loaded
    56'h5400000000a7cd,  // 1748  folded = store r0, 14  +13
    56'h50000000006742,  // 1749  loaded = load masked, 28  +2
    56'h00000000000000,  // 1750  nop
    56'h0a800000000000,  // 1751  r0 = move loaded
    56'h5400000000ab42,  // 1752  folded = store r0, 28  +2
    56'h00000000000001,  // 1753  nop  +1
    56'h5000000000aa85,  // 1754  loaded = load folded, 25  +5
    56'h00000000000000,  // 1755  nop
    56'h0a800000000000,  // 1756  r0 = move loaded
    56'h21800000002380,  // 1757  r0 = multiply r0, constant[142]
    56'h5000000000a70d,  // 1758  loaded = load folded, 11  +13
    56'h00000000000010,  // 1759  nop  +16
    56'h158200000006c0,  // 1760  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1761  f1 = test_negative r1  +2
    56'h08800802000000,  // 1762  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1763  r0 = add r0, loaded
    56'h5400000000a70e,  // 1764  folded = store r0, 11  +14
    56'h00000000000001,  // 1765  nop  +1
    56'h5000000000a945,  // 1766  loaded = load folded, 20  +5
    56'h00000000000000,  // 1767  nop
    56'h0a800000000000,  // 1768  r0 = move loaded
    56'h21800000002380,  // 1769  r0 = multiply r0, constant[142]
    56'h5000000000a5cd,  // 1770  loaded = load folded, 6  +13
    56'h00000000000010,  // 1771  nop  +16
    56'h158200000006c0,  // 1772  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1773  f1 = test_negative r1  +2
    56'h08800802000000,  // 1774  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1775  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1776  folded = store r0, 6  +14
    56'h00000000000001,  // 1777  nop  +1
    56'h5000000000a805,  // 1778  loaded = load folded, 15  +5
    56'h00000000000000,  // 1779  nop
    56'h0a800000000000,  // 1780  r0 = move loaded
    56'h21800000002380,  // 1781  r0 = multiply r0, constant[142]
    56'h5000000000a48d,  // 1782  loaded = load folded, 1  +13
    56'h00000000000010,  // 1783  nop  +16
    56'h158200000006c0,  // 1784  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1785  f1 = test_negative r1  +2
    56'h08800802000000,  // 1786  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1787  r0 = add r0, loaded
    56'h5400000000a48e,  // 1788  folded = store r0, 1  +14
    56'h00000000000001,  // 1789  nop  +1
    56'h5000000000a7c1,  // 1790  loaded = load folded, 14  +1
    56'h00000000000000   // 1791  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h0a800000000000,  // 1792  r0 = move loaded
    56'h21800000002380,  // 1793  r0 = multiply r0, constant[142]
    56'h5000000000a44d,  // 1794  loaded = load folded  +13
    56'h00000000000010,  // 1795  nop  +16
    56'h158200000006c0,  // 1796  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1797  f1 = test_negative r1  +2
    56'h08800802000000,  // 1798  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1799  r0 = add r0, loaded
    56'h158200000023c0,  // 1800  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 1801  f1 = test_negative r1  +2
    56'h08800802000000,  // 1802  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 1803  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 1804  f1 = test_negative r1  +2
    56'h08800802000000,  // 1805  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 1806  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 1807  f1 = test_negative r1  +2
    56'h08c00802000000,  // 1808  r32 = move f1 ? r0 : r1
    56'h70000000000001,  // 1809  return  +1
    // _publish, exposed: unmasking
    56'h2000004000001a,  // 1810  r0 = multiply r0, r2  +26
    56'h20000840000004,  // 1811  r0 = multiply r1, r2  +4
    56'h158200000006c0,  // 1812  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1813  f1 = test_negative r1  +2
    56'h08800802000000,  // 1814  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1815  affine0 = store r0  +13
    56'h00000000000007,  // 1816  nop  +7
    56'h158200000006c0,  // 1817  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1818  f1 = test_negative r1  +2
    56'h08800802000000,  // 1819  r0 = move f1 ? r0 : r1
    56'h5400000000af8d,  // 1820  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1821  loaded = load affine0  +13
    56'h00000000000000,  // 1822  nop
    56'h0a800000000000,  // 1823  r0 = move loaded
    56'h28000000000000,  // 1824  r0 = square r0
    56'h5000000000af8d,  // 1825  loaded = load affine1  +13
    56'h00000000000000,  // 1826  nop
    56'h0a800000000001,  // 1827  r0 = move loaded  +1
    56'h28020000000017,  // 1828  r1 = square r0  +23
    56'h10040020000000,  // 1829  r2 = add r0, r1
    56'h2000002000001f,  // 1830  r0 = multiply r0, r1  +31
    56'h25800000000796,  // 1831  r0 = multiply_short r0, #39081  +22
    56'h10001000000000,  // 1832  r0 = add r2, r0
    56'h15800000000680,  // 1833  r0 = subtract r0, #1
    56'h25800000000696,  // 1834  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 1835  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1836  f1 = test_negative r1  +2
    56'h08800802000000,  // 1837  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1838  f1 = test_zero r0  +2
    56'h44020820000300,  // 1839  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1840  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1841  report f1, 15
    56'h5000000000ac0d,  // 1842  loaded = load affine0  +13
    56'h09860000002400,  // 1843  r3 = move #128
    56'h0a800000000000,  // 1844  r0 = move loaded
    56'h5000000000af8d,  // 1845  loaded = load affine1  +13
    56'h158400000006c0,  // 1846  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1847  r1 = move loaded
    56'h34020040000000,  // 1848  f1 = test_negative r2
    56'h09880000000700,  // 1849  r4 = move #0
    56'h158a08000006c0,  // 1850  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1851  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1852  f1 = test_odd r0
    56'h340200a0000001,  // 1853  f1 = test_negative r5  +1
    56'h08842062000000,  // 1854  r2 = move f1 ? r3 : r4
    56'h08802822000000   // 1855  r0 = move f1 ? r1 : r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h08000000000000,  // 1856  r0 = move r0
    56'h5400000000338d,  // 1857  result0 = store r0  +13
    56'h00000000000000,  // 1858  nop
    56'h54000040003700,  // 1859  result0 = store r2, 14
    56'h00000000000001,  // 1860  nop  +1
    56'h5000000000338d,  // 1861  loaded = load result0  +13
    56'h00000000000000,  // 1862  nop
    56'h0a800000000000,  // 1863  r0 = move loaded
    56'h5400000000464d,  // 1864  witness = store r0  +13
    56'h50000000003700,  // 1865  loaded = load result0, 14
    56'h00000000000000,  // 1866  nop
    56'h0a800000000000,  // 1867  r0 = move loaded
    56'h540000000049c0,  // 1868  witness = store r0, 14
    56'h00000000000001,  // 1869  nop  +1
    56'h5000000000ac0d,  // 1870  loaded = load affine0  +13
    56'h09860000002400,  // 1871  r3 = move #128
    56'h0a800000000000,  // 1872  r0 = move loaded
    56'h5000000000af8d,  // 1873  loaded = load affine1  +13
    56'h158400000006c0,  // 1874  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1875  r1 = move loaded
    56'h34020040000000,  // 1876  f1 = test_negative r2
    56'h09880000000700,  // 1877  r4 = move #0
    56'h158a08000006c0,  // 1878  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1879  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1880  f1 = test_odd r0
    56'h340200a0000001,  // 1881  f1 = test_negative r5  +1
    56'h08842062000000,  // 1882  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1883  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1884  r0 = move r0
    56'h5400000000338d,  // 1885  result0 = store r0  +13
    56'h00000000000000,  // 1886  nop
    56'h54000040003700,  // 1887  result0 = store r2, 14
    56'h00000000000001,  // 1888  nop  +1
    56'h5000000000338d,  // 1889  loaded = load result0  +13
    56'h00000000000000,  // 1890  nop
    56'h0a800000000000,  // 1891  r0 = move loaded
    56'h5000000000464d,  // 1892  loaded = load witness  +13
    56'h00000000000000,  // 1893  nop
    56'h16800000000000,  // 1894  r0 = subtract r0, loaded
    56'h38020000000002,  // 1895  f1 = test_zero r0  +2
    56'h44020820000300,  // 1896  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1897  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1898  report f1, 15
    56'h50000000003700,  // 1899  loaded = load result0, 14
    56'h00000000000000,  // 1900  nop
    56'h0a800000000000,  // 1901  r0 = move loaded
    56'h500000000049c0,  // 1902  loaded = load witness, 14
    56'h00000000000000,  // 1903  nop
    56'h16800000000000,  // 1904  r0 = subtract r0, loaded
    56'h38020000000002,  // 1905  f1 = test_zero r0  +2
    56'h44020820000300,  // 1906  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1907  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1908  report f1, 15
    56'h6c00000000c741,  // 1909  call scrub  +1
    56'h70001000000001,  // 1910  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000021d01,  // 1911  call begin_hash  +1
    56'h58020000000e40,  // 1912  c1 = count 57
    56'h78000920024d42,  // 1913  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1914  swap_hash  +2
    56'h6c000000021d01,  // 1915  call begin_hash  +1
    56'h58020000000e40,  // 1916  c1 = count 57
    56'h7800092000ce02,  // 1917  absorb c1, result0  +2
    56'h58020000000e40,  // 1918  c1 = count 57
    56'h78000920027802   // 1919  absorb c1, own_public  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h40020000046802,  // 1920  f1 = test_bit operand3, 32  +2
    56'h6800000201e201,  // 1921  skip to 1928 unless f1  +1
    56'h58020000001000,  // 1922  c1 = count 64
    56'h7800092001e602,  // 1923  absorb c1, prehash  +2
    56'h78000160000002,  // 1924  swap_hash  +2
    56'h58020000001000,  // 1925  c1 = count 64
    56'h7800092001e602,  // 1926  absorb c1, prehash  +2
    56'h78000160000002,  // 1927  swap_hash  +2
    56'h40020000046802,  // 1928  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1929  f1 = logic f1, f1, 3
    56'h6800000201ea41,  // 1930  skip to 1961 unless f1  +1
    56'h78000000000002,  // 1931  receive  +2
    56'h50000000000000,  // 1932  loaded = load chunk_length
    56'h09800000000840,  // 1933  r0 = move #256
    56'h16800000000000,  // 1934  r0 = subtract r0, loaded
    56'h34020000000002,  // 1935  f1 = test_negative r0  +2
    56'h50000000000000,  // 1936  loaded = load chunk_length
    56'h09800000000840,  // 1937  r0 = move #256
    56'h16800000000000,  // 1938  r0 = subtract r0, loaded
    56'h34040000000002,  // 1939  f2 = test_negative r0  +2
    56'h44040840000180,  // 1940  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1941  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1942  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1943  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1944  report f2, 15
    56'h6800000201e701,  // 1945  skip to 1948 unless f1  +1
    56'h74000000000200,  // 1946  report 8
    56'h7c000000000000,  // 1947  halt
    56'h40020000000200,  // 1948  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1949  loaded = load chunk_length
    56'h00000000000000,  // 1950  nop
    56'h440208200000c0,  // 1951  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1952  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1953  absorb c1, chunk0  +2
    56'h78000160000002,  // 1954  swap_hash  +2
    56'h50000000000000,  // 1955  loaded = load chunk_length
    56'h00000000000000,  // 1956  nop
    56'h5e820000004002,  // 1957  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1958  absorb c1, chunk0  +2
    56'h78000160000002,  // 1959  swap_hash  +2
    56'h6800000201e2c1,  // 1960  skip to 1931 unless f1  +1
    56'h78000160000002,  // 1961  swap_hash  +2
    56'h58020000001c80,  // 1962  c1 = count 114
    56'h7800094001f602,  // 1963  digest = squeeze c1  +2
    56'h58020000000800,  // 1964  c1 = count 32
    56'h7800094002cc02,  // 1965  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1966  clear_hash  +2
    56'h78000160000002,  // 1967  swap_hash  +2
    56'h58020000001c80,  // 1968  c1 = count 114
    56'h7800094001f602,  // 1969  digest = squeeze c1  +2
    56'h78000100000002,  // 1970  clear_hash  +2
    56'h5000000000a247,  // 1971  loaded = load tag0  +7
    56'h00000000000000,  // 1972  nop
    56'h0a800000000000,  // 1973  r0 = move loaded
    56'h5000000000b307,  // 1974  loaded = load tag1  +7
    56'h00000000000000,  // 1975  nop
    56'h16800000000000,  // 1976  r0 = subtract r0, loaded
    56'h38020000000002,  // 1977  f1 = test_zero r0  +2
    56'h5000000000a247,  // 1978  loaded = load tag0  +7
    56'h00000000000000,  // 1979  nop
    56'h0a800000000000,  // 1980  r0 = move loaded
    56'h5000000000b307,  // 1981  loaded = load tag1  +7
    56'h00000000000000,  // 1982  nop
    56'h16800000000000   // 1983  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h38040000000002,  // 1984  f2 = test_zero r0  +2
    56'h44040840000180,  // 1985  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1986  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1987  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1988  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1989  report f2, 15
    56'h44020820000300,  // 1990  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1991  f1 = logic f1, f1, 3
    56'h6800000201f2c1,  // 1992  skip to 1995 unless f1  +1
    56'h74000000000240,  // 1993  report 9
    56'h7c000000000000,  // 1994  halt
    56'h58020000001d00,  // 1995  c1 = count 116
    56'h78000b2001f602,  // 1996  digest = split c1  +2
    56'h6c00000000c741,  // 1997  call scrub  +1
    56'h70000800000001,  // 1998  return  +1
    // multiply_add
    56'h5400000000b50d,  // 1999  factors = store r0  +13
    56'h00000000000001,  // 2000  nop  +1
    56'h5000000000b504,  // 2001  loaded = load factors  +4
    56'h00000000000000,  // 2002  nop
    56'h0a800000000000,  // 2003  r0 = move loaded
    56'h5000000000b644,  // 2004  loaded = load factors, 5  +4
    56'h00000000000000,  // 2005  nop
    56'h0a860000000000,  // 2006  r3 = move loaded
    56'h5000000000b783,  // 2007  loaded = load factors, 10  +3
    56'h00000000000000,  // 2008  nop
    56'h0a880000000000,  // 2009  r4 = move loaded
    56'h5400002000b88d,  // 2010  factors = store r1, 14  +13
    56'h00000000000001,  // 2011  nop  +1
    56'h5000000000b884,  // 2012  loaded = load factors, 14  +4
    56'h00000000000000,  // 2013  nop
    56'h0a820000000000,  // 2014  r1 = move loaded
    56'h5000000000b9c4,  // 2015  loaded = load factors, 19  +4
    56'h240e0020000000,  // 2016  r7 = multiply_short r0, r1
    56'h0a8a0000000000,  // 2017  r5 = move loaded
    56'h5000000000bb03,  // 2018  loaded = load factors, 24  +3
    56'h00000000000000,  // 2019  nop
    56'h0a8c000000000a,  // 2020  r6 = move loaded  +10
    56'h240e00a0000004,  // 2021  r7 = multiply_short r0, r5  +4
    56'h159038000006c0,  // 2022  r8 = subtract r7, constant[27]
    56'h34020100000002,  // 2023  f1 = test_negative r8  +2
    56'h088e40e2000000,  // 2024  r7 = move f1 ? r7 : r8
    56'h100410e0000000,  // 2025  r2 = add r2, r7
    56'h5400004000bc0d,  // 2026  wide = store r2  +13
    56'h24001820000000,  // 2027  r0 = multiply_short r3, r1
    56'h158438000006c0,  // 2028  r2 = subtract r7, constant[27]
    56'h5000000000bd48,  // 2029  loaded = load wide, 5  +8
    56'h34020040000000,  // 2030  f1 = test_negative r2
    56'h0a900000000001,  // 2031  r8 = move loaded  +1
    56'h088410e2000000,  // 2032  r2 = move f1 ? r7 : r2
    56'h10044040000002,  // 2033  r2 = add r8, r2  +2
    56'h240000c0000004,  // 2034  r0 = multiply_short r0, r6  +4
    56'h158e00000006c0,  // 2035  r7 = subtract r0, constant[27]
    56'h340200e0000002,  // 2036  f1 = test_negative r7  +2
    56'h08803802000000,  // 2037  r0 = move f1 ? r0 : r7
    56'h10001000000000,  // 2038  r0 = add r2, r0
    56'h5400000000bd4a,  // 2039  wide = store r0, 5  +10
    56'h240218a0000000,  // 2040  r1 = multiply_short r3, r5
    56'h158400000006c0,  // 2041  r2 = subtract r0, constant[27]
    56'h5000000000be85,  // 2042  loaded = load wide, 10  +5
    56'h34020040000000,  // 2043  f1 = test_negative r2
    56'h0a8e0000000001,  // 2044  r7 = move loaded  +1
    56'h08801002000000,  // 2045  r0 = move f1 ? r0 : r2
    56'h10003800000005,  // 2046  r0 = add r7, r0  +5
    56'h24022020000004   // 2047  r1 = multiply_short r4, r1  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h158408000006c0,  // 2048  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2049  f1 = test_negative r2  +2
    56'h08821022000000,  // 2050  r1 = move f1 ? r1 : r2
    56'h10000020000007,  // 2051  r0 = add r0, r1  +7
    56'h240018c0000004,  // 2052  r0 = multiply_short r3, r6  +4
    56'h158408000006c0,  // 2053  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2054  f1 = test_negative r2  +2
    56'h08821022000000,  // 2055  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2056  r0 = add r0, r1
    56'h5400000000be8a,  // 2057  wide = store r0, 10  +10
    56'h240220a0000000,  // 2058  r1 = multiply_short r4, r5
    56'h158200000006c0,  // 2059  r1 = subtract r0, constant[27]
    56'h5000000000bfc5,  // 2060  loaded = load wide, 15  +5
    56'h34020020000000,  // 2061  f1 = test_negative r1
    56'h0a840000000001,  // 2062  r2 = move loaded  +1
    56'h08800802000000,  // 2063  r0 = move f1 ? r0 : r1
    56'h10001000000005,  // 2064  r0 = add r2, r0  +5
    56'h240020c0000004,  // 2065  r0 = multiply_short r4, r6  +4
    56'h158408000006c0,  // 2066  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2067  f1 = test_negative r2  +2
    56'h08821022000000,  // 2068  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2069  r0 = add r0, r1
    56'h5400000000bfc9,  // 2070  wide = store r0, 15  +9
    56'h00000000000001,  // 2071  nop  +1
    56'h5000000000c104,  // 2072  loaded = load wide, 20  +4
    56'h158200000006c0,  // 2073  r1 = subtract r0, constant[27]
    56'h0a840000000000,  // 2074  r2 = move loaded
    56'h34020020000002,  // 2075  f1 = test_negative r1  +2
    56'h08800802000000,  // 2076  r0 = move f1 ? r0 : r1
    56'h10001000000000,  // 2077  r0 = add r2, r0
    56'h5400000000c108,  // 2078  wide = store r0, 20  +8
    56'h00000000000001,  // 2079  nop  +1
    56'h5000000000c243,  // 2080  loaded = load wide, 25  +3
    56'h00000000000000,  // 2081  nop
    56'h6c000800029981,  // 2082  call reduce_wide  +1
    56'h08060000000000,  // 2083  r3 = move r0
    56'h70000000000001,  // 2084  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2085  loaded = load sum1  +13
    56'h00000000000000,  // 2086  nop
    56'h0a800000000000,  // 2087  r0 = move loaded
    56'h158200000007c0,  // 2088  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2089  f1 = test_negative r1  +2
    56'h08800802000000,  // 2090  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2091  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2092  f1 = test_negative r1  +2
    56'h08800802000000,  // 2093  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2094  loaded = load nonce1  +13
    56'h00000000000000,  // 2095  nop
    56'h0a820000000000,  // 2096  r1 = move loaded
    56'h158408000007c0,  // 2097  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2098  f1 = test_negative r2  +2
    56'h08821022000000,  // 2099  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2100  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2101  f1 = test_negative r2  +2
    56'h08821022000000,  // 2102  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2103  r0 = add r0, r1
    56'h15820000000800,  // 2104  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2105  f1 = test_negative r1  +2
    56'h08800802000000,  // 2106  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2107  result1 = store r0  +14
    56'h00000000000001,  // 2108  nop  +1
    56'h5000000000374d,  // 2109  loaded = load result1  +13
    56'h00000000000000,  // 2110  nop
    56'h0a800000000000   // 2111  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h5400000000464d,  // 2112  witness = store r0  +13
    56'h50000000003ac0,  // 2113  loaded = load result1, 14
    56'h00000000000000,  // 2114  nop
    56'h0a800000000000,  // 2115  r0 = move loaded
    56'h540000000049c0,  // 2116  witness = store r0, 14
    56'h00000000000001,  // 2117  nop  +1
    56'h5000000000760d,  // 2118  loaded = load sum1  +13
    56'h00000000000000,  // 2119  nop
    56'h0a800000000000,  // 2120  r0 = move loaded
    56'h158200000007c0,  // 2121  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2122  f1 = test_negative r1  +2
    56'h08800802000000,  // 2123  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2124  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2125  f1 = test_negative r1  +2
    56'h08800802000000,  // 2126  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2127  loaded = load nonce1  +13
    56'h00000000000000,  // 2128  nop
    56'h0a820000000000,  // 2129  r1 = move loaded
    56'h158408000007c0,  // 2130  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2131  f1 = test_negative r2  +2
    56'h08821022000000,  // 2132  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2133  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2134  f1 = test_negative r2  +2
    56'h08821022000000,  // 2135  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2136  r0 = add r0, r1
    56'h15820000000800,  // 2137  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2138  f1 = test_negative r1  +2
    56'h08800802000000,  // 2139  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2140  result1 = store r0  +14
    56'h00000000000001,  // 2141  nop  +1
    56'h5000000000374d,  // 2142  loaded = load result1  +13
    56'h00000000000000,  // 2143  nop
    56'h0a800000000000,  // 2144  r0 = move loaded
    56'h5000000000464d,  // 2145  loaded = load witness  +13
    56'h00000000000000,  // 2146  nop
    56'h16800000000000,  // 2147  r0 = subtract r0, loaded
    56'h38020000000002,  // 2148  f1 = test_zero r0  +2
    56'h44020820000300,  // 2149  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2150  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2151  report f1, 15
    56'h50000000003ac0,  // 2152  loaded = load result1, 14
    56'h00000000000000,  // 2153  nop
    56'h0a800000000000,  // 2154  r0 = move loaded
    56'h500000000049c0,  // 2155  loaded = load witness, 14
    56'h00000000000000,  // 2156  nop
    56'h16800000000000,  // 2157  r0 = subtract r0, loaded
    56'h38020000000002,  // 2158  f1 = test_zero r0  +2
    56'h44020820000300,  // 2159  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2160  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2161  report f1, 15
    56'h74000060000040,  // 2162  report 1
    56'h70000000000001,  // 2163  return  +1
    // begin_hash
    56'h78000100000002,  // 2164  clear_hash  +2
    56'h58020000000200,  // 2165  c1 = count 8
    56'h78000920028702,  // 2166  absorb c1, label  +2
    56'h58020000000040,  // 2167  c1 = count 1
    56'h78000920008d02,  // 2168  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2169  c1 = count 1
    56'h78000920008c02,  // 2170  absorb c1, operand3  +2
    56'h50000000002300,  // 2171  loaded = load operand3
    56'h00000000000000,  // 2172  nop
    56'h5e820000003fc2,  // 2173  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2174  absorb c1, operand4  +2
    56'h70000000000001   // 2175  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    // decide
    56'h50000000007d8d,  // 2176  loaded = load digest  +13
    56'h00000000000000,  // 2177  nop
    56'h0a800000000000,  // 2178  r0 = move loaded
    56'h5400000000bc0d,  // 2179  wide = store r0  +13
    56'h5000000000810d,  // 2180  loaded = load digest, 14  +13
    56'h00000000000000,  // 2181  nop
    56'h0a800000000000,  // 2182  r0 = move loaded
    56'h5400000000bf8d,  // 2183  wide = store r0, 14  +13
    56'h50000000008480,  // 2184  loaded = load digest, 28
    56'h00000000000000,  // 2185  nop
    56'h0a800000000000,  // 2186  r0 = move loaded
    56'h5400000000c300,  // 2187  wide = store r0, 28
    56'h00000000000001,  // 2188  nop  +1
    56'h6c000800029981,  // 2189  call reduce_wide  +1
    56'h08000000000000,  // 2190  r0 = move r0
    56'h50000000001f4d,  // 2191  loaded = load operand2  +13
    56'h00000000000000,  // 2192  nop
    56'h0a8c0000000000,  // 2193  r6 = move loaded
    56'h500000000022c0,  // 2194  loaded = load operand2, 14
    56'h15823000000800,  // 2195  r1 = subtract r6, constant[32]
    56'h0a840000000000,  // 2196  r2 = move loaded
    56'h34020020000000,  // 2197  f1 = test_negative r1
    56'h38060040000002,  // 2198  f3 = test_zero r2  +2
    56'h44020860000200,  // 2199  f1 = logic f1, f3, 8
    56'h440208200000c0,  // 2200  f1 = logic f1, f1, 3
    56'h68000002022701,  // 2201  skip to 2204 unless f1  +1
    56'h740000000001c0,  // 2202  report 7
    56'h7c000000000000,  // 2203  halt
    56'h500000000017cd,  // 2204  loaded = load operand0  +13
    56'h00000000000000,  // 2205  nop
    56'h0a8e0000000000,  // 2206  r7 = move loaded
    56'h50000000001b40,  // 2207  loaded = load operand0, 14
    56'h080400e0000000,  // 2208  r2 = move r7
    56'h0a880000000000,  // 2209  r4 = move loaded
    56'h6c00080002a481,  // 2210  call decode  +1
    56'h08120060000000,  // 2211  r9 = move r3
    56'h44021800000300,  // 2212  f1 = logic f3, 12
    56'h440208200000c0,  // 2213  f1 = logic f1, f1, 3
    56'h68000002022a41,  // 2214  skip to 2217 unless f1  +1
    56'h740000000001c0,  // 2215  report 7
    56'h7c000000000000,  // 2216  halt
    56'h50000000001b8d,  // 2217  loaded = load operand1  +13
    56'h00000000000000,  // 2218  nop
    56'h0ac00000000000,  // 2219  r32 = move loaded
    56'h50000000001f00,  // 2220  loaded = load operand1, 14
    56'h08040400000000,  // 2221  r2 = move r32
    56'h0a880000000000,  // 2222  r4 = move loaded
    56'h6c00080002a481,  // 2223  call decode  +1
    56'h084e0060000000,  // 2224  r39 = move r3
    56'h44021800000300,  // 2225  f1 = logic f3, 12
    56'h440208200000c0,  // 2226  f1 = logic f1, f1, 3
    56'h68000002022d81,  // 2227  skip to 2230 unless f1  +1
    56'h740000000001c0,  // 2228  report 7
    56'h7c000000000000,  // 2229  halt
    56'h158230000007c0,  // 2230  r1 = subtract r6, constant[31]
    56'h34020020000000,  // 2231  f1 = test_negative r1
    56'h11800000002440,  // 2232  r0 = add r0, constant[145]
    56'h09d00000000680,  // 2233  r40 = move #1
    56'h088208c2000000,  // 2234  r1 = move f1 ? r6 : r1
    56'h11820800002440,  // 2235  r1 = add r1, constant[145]
    56'h5400002000c34e,  // 2236  digits = store r1  +14
    56'h5400000000c70d,  // 2237  other_digits = store r0  +13
    56'h0c520120000000,  // 2238  r41 = negate r9
    56'h085400e0000000   // 2239  r42 = move r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h08560500000000,  // 2240  r43 = move r40
    56'h6c00000002ad81,  // 2241  call doubled  +1
    56'h08520420000000,  // 2242  r41 = move r33
    56'h08540440000000,  // 2243  r42 = move r34
    56'h08560460000000,  // 2244  r43 = move r35
    56'h6c00000002ad81,  // 2245  call doubled  +1
    56'h08000420000000,  // 2246  r0 = move r33
    56'h08100440000000,  // 2247  r8 = move r34
    56'h08300460000000,  // 2248  r24 = move r35
    56'h080a0480000000,  // 2249  r5 = move r36
    56'h08520000000000,  // 2250  r41 = move r0
    56'h08540100000000,  // 2251  r42 = move r8
    56'h08560300000000,  // 2252  r43 = move r24
    56'h6c00000002ad81,  // 2253  call doubled  +1
    56'h082c0420000000,  // 2254  r22 = move r33
    56'h08580440000000,  // 2255  r44 = move r34
    56'h085a0460000000,  // 2256  r45 = move r35
    56'h085c0480000000,  // 2257  r46 = move r36
    56'h25a02800000780,  // 2258  r16 = multiply_short r5, #39081
    56'h080e0000000000,  // 2259  r7 = move r0
    56'h081e0100000000,  // 2260  r15 = move r8
    56'h085e0300000000,  // 2261  r47 = move r24
    56'h086000a0000000,  // 2262  r48 = move r5
    56'h086202c0000000,  // 2263  r49 = move r22
    56'h08640580000000,  // 2264  r50 = move r44
    56'h086605a0000000,  // 2265  r51 = move r45
    56'h086805c000000e,  // 2266  r52 = move r46  +14
    56'h6c00000002b141,  // 2267  call sum_of  +1
    56'h080202e0000000,  // 2268  r1 = move r23
    56'h081203e0000000,  // 2269  r9 = move r31
    56'h083204a0000000,  // 2270  r25 = move r37
    56'h086004c0000000,  // 2271  r48 = move r38
    56'h25a38000000780,  // 2272  r17 = multiply_short r48, #39081
    56'h080e0020000000,  // 2273  r7 = move r1
    56'h081e0120000000,  // 2274  r15 = move r9
    56'h085e0320000000,  // 2275  r47 = move r25
    56'h086202c0000000,  // 2276  r49 = move r22
    56'h08640580000000,  // 2277  r50 = move r44
    56'h086605a0000000,  // 2278  r51 = move r45
    56'h086805c000000f,  // 2279  r52 = move r46  +15
    56'h6c00000002b141,  // 2280  call sum_of  +1
    56'h080402e0000000,  // 2281  r2 = move r23
    56'h081403e0000000,  // 2282  r10 = move r31
    56'h083404a0000000,  // 2283  r26 = move r37
    56'h086004c0000000,  // 2284  r48 = move r38
    56'h25a58000000780,  // 2285  r18 = multiply_short r48, #39081
    56'h080e0040000000,  // 2286  r7 = move r2
    56'h081e0140000000,  // 2287  r15 = move r10
    56'h085e0340000000,  // 2288  r47 = move r26
    56'h086202c0000000,  // 2289  r49 = move r22
    56'h08640580000000,  // 2290  r50 = move r44
    56'h086605a0000000,  // 2291  r51 = move r45
    56'h086805c000000f,  // 2292  r52 = move r46  +15
    56'h6c00000002b141,  // 2293  call sum_of  +1
    56'h080602e0000000,  // 2294  r3 = move r23
    56'h081603e0000000,  // 2295  r11 = move r31
    56'h083604a0000000,  // 2296  r27 = move r37
    56'h086004c0000000,  // 2297  r48 = move r38
    56'h25a78000000780,  // 2298  r19 = multiply_short r48, #39081
    56'h080e0060000000,  // 2299  r7 = move r3
    56'h081e0160000000,  // 2300  r15 = move r11
    56'h085e0360000000,  // 2301  r47 = move r27
    56'h086202c0000000,  // 2302  r49 = move r22
    56'h08640580000000   // 2303  r50 = move r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h086605a0000000,  // 2304  r51 = move r45
    56'h086805c000000f,  // 2305  r52 = move r46  +15
    56'h6c00000002b141,  // 2306  call sum_of  +1
    56'h080802e0000000,  // 2307  r4 = move r23
    56'h081803e0000000,  // 2308  r12 = move r31
    56'h083804a0000000,  // 2309  r28 = move r37
    56'h086004c0000000,  // 2310  r48 = move r38
    56'h25a98000000780,  // 2311  r20 = multiply_short r48, #39081
    56'h080e0080000000,  // 2312  r7 = move r4
    56'h081e0180000000,  // 2313  r15 = move r12
    56'h085e0380000000,  // 2314  r47 = move r28
    56'h086202c0000000,  // 2315  r49 = move r22
    56'h08640580000000,  // 2316  r50 = move r44
    56'h086605a0000000,  // 2317  r51 = move r45
    56'h086805c000000f,  // 2318  r52 = move r46  +15
    56'h6c00000002b141,  // 2319  call sum_of  +1
    56'h080a02e0000000,  // 2320  r5 = move r23
    56'h081a03e0000000,  // 2321  r13 = move r31
    56'h083a04a0000000,  // 2322  r29 = move r37
    56'h086004c0000000,  // 2323  r48 = move r38
    56'h25ab8000000780,  // 2324  r21 = multiply_short r48, #39081
    56'h080e00a0000000,  // 2325  r7 = move r5
    56'h081e01a0000000,  // 2326  r15 = move r13
    56'h085e03a0000000,  // 2327  r47 = move r29
    56'h086202c0000000,  // 2328  r49 = move r22
    56'h08640580000000,  // 2329  r50 = move r44
    56'h086605a0000000,  // 2330  r51 = move r45
    56'h086805c000000f,  // 2331  r52 = move r46  +15
    56'h6c00000002b141,  // 2332  call sum_of  +1
    56'h080c02e0000000,  // 2333  r6 = move r23
    56'h081c03e0000000,  // 2334  r14 = move r31
    56'h083c04a0000000,  // 2335  r30 = move r37
    56'h086004c0000000,  // 2336  r48 = move r38
    56'h25ad8000000780,  // 2337  r22 = multiply_short r48, #39081
    56'h080e00c0000000,  // 2338  r7 = move r6
    56'h081e01c0000000,  // 2339  r15 = move r14
    56'h085e03c0000000,  // 2340  r47 = move r30
    56'h086202c0000000,  // 2341  r49 = move r22
    56'h08640580000000,  // 2342  r50 = move r44
    56'h086605a0000000,  // 2343  r51 = move r45
    56'h086805c000000f,  // 2344  r52 = move r46  +15
    56'h6c00000002b141,  // 2345  call sum_of  +1
    56'h080e02e0000000,  // 2346  r7 = move r23
    56'h081e03e0000000,  // 2347  r15 = move r31
    56'h083e04a0000000,  // 2348  r31 = move r37
    56'h082e04c0000000,  // 2349  r23 = move r38
    56'h25aeb800000780,  // 2350  r23 = multiply_short r23, #39081
    56'h09ca0000000700,  // 2351  r37 = move #0
    56'h09cc0000000680,  // 2352  r38 = move #1
    56'h09d80000000680,  // 2353  r44 = move #1
    56'h58020000006f12,  // 2354  c1 = count 444  +18
    56'h28652ca0000000,  // 2355  r50 = square r37
    56'h400208001868c0,  // 2356  f1 = test_bit c1, digits, 3
    56'h40060800186880,  // 2357  f3 = test_bit c1, digits, 2
    56'h40080800186840,  // 2358  f4 = test_bit c1, digits, 1
    56'h400a0800186800,  // 2359  f5 = test_bit c1, digits
    56'h440c08200000c0,  // 2360  f6 = logic f1, f1, 3
    56'h145b2cc0000000,  // 2361  r45 = subtract r37, r38
    56'h480018c0000180,  // 2362  index = start_index f3, f6, 6
    56'h4c0020c0000180,  // 2363  index = extend_index f4, f6, 6
    56'h4c0028c0000180,  // 2364  index = extend_index f5, f6, 6
    56'h0a5c0000000000,  // 2365  r46 = move constant[0 + index]
    56'h0a5e0000000200,  // 2366  r47 = move constant[8 + index]
    56'h0a600000000400   // 2367  r48 = move constant[16 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h0c6205c0000000,  // 2368  r49 = negate r46
    56'h08dd8dc2000000,  // 2369  r46 = move f1 ? r46 : r49
    56'h0c620600000000,  // 2370  r49 = negate r48
    56'h08e18e02000000,  // 2371  r48 = move f1 ? r48 : r49
    56'h106375e0000000,  // 2372  r49 = add r46, r47
    56'h286f34c0000000,  // 2373  r55 = square r38
    56'h4002080018e0c0,  // 2374  f1 = test_bit c1, other_digits, 3
    56'h4006080018e080,  // 2375  f3 = test_bit c1, other_digits, 2
    56'h4008080018e040,  // 2376  f4 = test_bit c1, other_digits, 1
    56'h4006080018e000,  // 2377  f3 = test_bit c1, other_digits
    56'h440a08200000c0,  // 2378  f5 = logic f1, f1, 3
    56'h480018a0000180,  // 2379  index = start_index f3, f5, 6
    56'h4c0020a0000180,  // 2380  index = extend_index f4, f5, 6
    56'h4c0018a0000180,  // 2381  index = extend_index f3, f5, 6
    56'h09660000000000,  // 2382  r51 = move r[0 + index]
    56'h09680100000000,  // 2383  r52 = move r[8 + index]
    56'h096a0200000000,  // 2384  r53 = move r[16 + index]
    56'h0c6c0660000000,  // 2385  r54 = negate r51
    56'h08e7b662000000,  // 2386  r51 = move f1 ? r51 : r54
    56'h0c6c06a0000000,  // 2387  r54 = negate r53
    56'h08ebb6a2000000,  // 2388  r53 = move f1 ? r53 : r54
    56'h106d9e80000001,  // 2389  r54 = add r51, r52  +1
    56'h285b6580000005,  // 2390  r45 = square r44  +5
    56'h107196e0000000,  // 2391  r56 = add r50, r55
    56'h146596e000000a,  // 2392  r50 = subtract r50, r55  +10
    56'h28656da0000005,  // 2393  r50 = square r45  +5
    56'h105b6da0000000,  // 2394  r45 = add r45, r45
    56'h145bc5a000000b,  // 2395  r45 = subtract r56, r45  +11
    56'h2065c640000004,  // 2396  r50 = multiply r56, r50  +4
    56'h1465c640000015,  // 2397  r50 = subtract r56, r50  +21
    56'h206f6e40000019,  // 2398  r55 = multiply r45, r50  +25
    56'h286f9640000005,  // 2399  r55 = square r50  +5
    56'h1465be4000000b,  // 2400  r50 = subtract r55, r50  +11
    56'h285bbee0000012,  // 2401  r45 = square r55  +18
    56'h20656f00000004,  // 2402  r50 = multiply r45, r56  +4
    56'h10716ee0000000,  // 2403  r56 = add r45, r55
    56'h145b6ee0000013,  // 2404  r45 = subtract r45, r55  +19
    56'h285b9640000012,  // 2405  r45 = square r50  +18
    56'h2065c5a0000004,  // 2406  r50 = multiply r56, r45  +4
    56'h145bc5a0000014,  // 2407  r45 = subtract r56, r45  +20
    56'h286f9640000011,  // 2408  r55 = square r50  +17
    56'h285b9640000005,  // 2409  r45 = square r50  +5
    56'h106fbee0000000,  // 2410  r55 = add r55, r55
    56'h146fc6e000000b,  // 2411  r55 = subtract r56, r55  +11
    56'h206fbda000001a,  // 2412  r55 = multiply r55, r45  +26
    56'h206fbf00000004,  // 2413  r55 = multiply r55, r56  +4
    56'h1465be40000014,  // 2414  r50 = subtract r55, r50  +20
    56'h286fbee0000011,  // 2415  r55 = square r55  +17
    56'h2865bee0000005,  // 2416  r50 = square r55  +5
    56'h1071bda0000000,  // 2417  r56 = add r55, r45
    56'h145bbda000000a,  // 2418  r45 = subtract r55, r45  +10
    56'h285b9640000005,  // 2419  r45 = square r50  +5
    56'h10659640000000,  // 2420  r50 = add r50, r50
    56'h1465c64000000b,  // 2421  r50 = subtract r56, r50  +11
    56'h205bc5a0000004,  // 2422  r45 = multiply r56, r45  +4
    56'h145bc5a0000015,  // 2423  r45 = subtract r56, r45  +21
    56'h206f95a0000019,  // 2424  r55 = multiply r50, r45  +25
    56'h286f6da0000005,  // 2425  r55 = square r45  +5
    56'h145bbda000000b,  // 2426  r45 = subtract r55, r45  +11
    56'h2865bee0000012,  // 2427  r50 = square r55  +18
    56'h205b9700000004,  // 2428  r45 = multiply r50, r56  +4
    56'h107196e0000000,  // 2429  r56 = add r50, r55
    56'h146596e0000013,  // 2430  r50 = subtract r50, r55  +19
    56'h285b6da0000011   // 2431  r45 = square r45  +17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h286f6da0000005,  // 2432  r55 = square r45  +5
    56'h145bc5a000000c,  // 2433  r45 = subtract r56, r45  +12
    56'h2073c640000004,  // 2434  r57 = multiply r56, r50  +4
    56'h106fbee0000000,  // 2435  r55 = add r55, r55
    56'h146fc6e0000014,  // 2436  r55 = subtract r56, r55  +20
    56'h205bbda000001a,  // 2437  r45 = multiply r55, r45  +26
    56'h205f6e40000004,  // 2438  r47 = multiply r45, r50  +4
    56'h10656f20000015,  // 2439  r50 = add r45, r57  +21
    56'h205bcde000001a,  // 2440  r45 = multiply r57, r47  +26
    56'h205d6dc000001a,  // 2441  r46 = multiply r45, r46  +26
    56'h20617e00000004,  // 2442  r48 = multiply r47, r48  +4
    56'h145f6dc0000015,  // 2443  r47 = subtract r45, r46  +21
    56'h2063962000001a,  // 2444  r49 = multiply r50, r49  +26
    56'h205dbf00000004,  // 2445  r46 = multiply r55, r56  +4
    56'h145d8dc0000000,  // 2446  r46 = subtract r49, r46
    56'h145b75a0000014,  // 2447  r45 = subtract r46, r45  +20
    56'h20616de0000004,  // 2448  r48 = multiply r45, r47  +4
    56'h10637600000000,  // 2449  r49 = add r46, r48
    56'h145d7600000014,  // 2450  r46 = subtract r46, r48  +20
    56'h205b8dc000001a,  // 2451  r45 = multiply r49, r46  +26
    56'h205d6e2000001a,  // 2452  r46 = multiply r45, r49  +26
    56'h205f75e000001a,  // 2453  r47 = multiply r46, r47  +26
    56'h205b86a0000004,  // 2454  r45 = multiply r48, r53  +4
    56'h106175e0000015,  // 2455  r48 = add r46, r47  +21
    56'h215f6b0000001a,  // 2456  r47 = multiply r45, r[24 + index]  +26
    56'h205f7e80000004,  // 2457  r47 = multiply r47, r52  +4
    56'h10637da0000000,  // 2458  r49 = add r47, r45
    56'h145b7da0000014,  // 2459  r45 = subtract r47, r45  +20
    56'h205d86c000001a,  // 2460  r46 = multiply r48, r54  +26
    56'h2061766000001a,  // 2461  r48 = multiply r46, r51  +26
    56'h20598da0000004,  // 2462  r44 = multiply r49, r45  +4
    56'h145d7600000000,  // 2463  r46 = subtract r46, r48
    56'h145d75e0000000,  // 2464  r46 = subtract r46, r47
    56'h145f7e00000013,  // 2465  r47 = subtract r47, r48  +19
    56'h204b762000001a,  // 2466  r37 = multiply r46, r49  +26
    56'h204d6de0000017,  // 2467  r38 = multiply r45, r47  +23
    56'h60000880024cc1,  // 2468  loop c1 to 2355  +1
    56'h00000000000005,  // 2469  nop  +5
    56'h085204e0000000,  // 2470  r41 = move r39
    56'h08540400000000,  // 2471  r42 = move r32
    56'h08560500000000,  // 2472  r43 = move r40
    56'h6c00000002ad81,  // 2473  call doubled  +1
    56'h08520420000000,  // 2474  r41 = move r33
    56'h08540440000000,  // 2475  r42 = move r34
    56'h08560460000000,  // 2476  r43 = move r35
    56'h6c00000002ad81,  // 2477  call doubled  +1
    56'h08520420000000,  // 2478  r41 = move r33
    56'h08540440000000,  // 2479  r42 = move r34
    56'h08560460000000,  // 2480  r43 = move r35
    56'h6c00000002ad81,  // 2481  call doubled  +1
    56'h08000420000000,  // 2482  r0 = move r33
    56'h08020440000000,  // 2483  r1 = move r34
    56'h08040460000000,  // 2484  r2 = move r35
    56'h2001284000001a,  // 2485  r0 = multiply r37, r2  +26
    56'h2006058000001f,  // 2486  r3 = multiply r0, r44  +31
    56'h14000060000000,  // 2487  r0 = subtract r0, r3
    56'h25800000000691,  // 2488  r0 = multiply_short r0, #1  +17
    56'h20013040000004,  // 2489  r0 = multiply r38, r2  +4
    56'h158600000006c0,  // 2490  r3 = subtract r0, constant[27]
    56'h34020060000002,  // 2491  f1 = test_negative r3  +2
    56'h08801802000000,  // 2492  r0 = move f1 ? r0 : r3
    56'h38020000000010,  // 2493  f1 = test_zero r0  +16
    56'h20020d8000001f,  // 2494  r1 = multiply r1, r44  +31
    56'h14000020000000   // 2495  r0 = subtract r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h25800000000691,  // 2496  r0 = multiply_short r0, #1  +17
    56'h20016040000004,  // 2497  r0 = multiply r44, r2  +4
    56'h158200000006c0,  // 2498  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2499  f3 = test_negative r1  +2
    56'h08800806000000,  // 2500  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2501  f3 = test_zero r0  +2
    56'h44020860000212,  // 2502  f1 = logic f1, f3, 8  +18
    56'h25800000000696,  // 2503  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 2504  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2505  f3 = test_negative r1  +2
    56'h08800806000000,  // 2506  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2507  f3 = test_zero r0  +2
    56'h440618600000c0,  // 2508  f3 = logic f3, f3, 3
    56'h44020860000200,  // 2509  f1 = logic f1, f3, 8
    56'h44020820000300,  // 2510  f1 = logic f1, f1, 12
    56'h70001000000001,  // 2511  return  +1
    // clear_working_values
    56'h0000000000001f,  // 2512  nop  +31
    56'h09800000000700,  // 2513  r0 = move #0
    56'h09820000000700,  // 2514  r1 = move #0
    56'h09840000000700,  // 2515  r2 = move #0
    56'h09860000000700,  // 2516  r3 = move #0
    56'h09880000000700,  // 2517  r4 = move #0
    56'h098a0000000700,  // 2518  r5 = move #0
    56'h098c0000000700,  // 2519  r6 = move #0
    56'h098e0000000700,  // 2520  r7 = move #0
    56'h09900000000700,  // 2521  r8 = move #0
    56'h09920000000700,  // 2522  r9 = move #0
    56'h09940000000700,  // 2523  r10 = move #0
    56'h09960000000700,  // 2524  r11 = move #0
    56'h09980000000700,  // 2525  r12 = move #0
    56'h099a0000000700,  // 2526  r13 = move #0
    56'h099c0000000700,  // 2527  r14 = move #0
    56'h099e0000000700,  // 2528  r15 = move #0
    56'h09a00000000700,  // 2529  r16 = move #0
    56'h09a20000000700,  // 2530  r17 = move #0
    56'h09a40000000700,  // 2531  r18 = move #0
    56'h09a60000000700,  // 2532  r19 = move #0
    56'h09a80000000700,  // 2533  r20 = move #0
    56'h09aa0000000700,  // 2534  r21 = move #0
    56'h09ac0000000700,  // 2535  r22 = move #0
    56'h09ae0000000700,  // 2536  r23 = move #0
    56'h09b00000000700,  // 2537  r24 = move #0
    56'h09b20000000700,  // 2538  r25 = move #0
    56'h09b40000000700,  // 2539  r26 = move #0
    56'h09b60000000700,  // 2540  r27 = move #0
    56'h09b80000000700,  // 2541  r28 = move #0
    56'h09ba0000000700,  // 2542  r29 = move #0
    56'h09bc0000000700,  // 2543  r30 = move #0
    56'h09be0000000700,  // 2544  r31 = move #0
    56'h09c00000000700,  // 2545  r32 = move #0
    56'h09c20000000700,  // 2546  r33 = move #0
    56'h09c40000000700,  // 2547  r34 = move #0
    56'h09c60000000700,  // 2548  r35 = move #0
    56'h09c80000000700,  // 2549  r36 = move #0
    56'h09ca0000000700,  // 2550  r37 = move #0
    56'h09cc0000000700,  // 2551  r38 = move #0
    56'h09ce0000000700,  // 2552  r39 = move #0
    56'h09d00000000700,  // 2553  r40 = move #0
    56'h09d20000000700,  // 2554  r41 = move #0
    56'h09d40000000700,  // 2555  r42 = move #0
    56'h09d60000000700,  // 2556  r43 = move #0
    56'h09d80000000700,  // 2557  r44 = move #0
    56'h09da0000000700,  // 2558  r45 = move #0
    56'h09dc0000000700   // 2559  r46 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h09de0000000700,  // 2560  r47 = move #0
    56'h09e00000000700,  // 2561  r48 = move #0
    56'h09e20000000700,  // 2562  r49 = move #0
    56'h09e40000000700,  // 2563  r50 = move #0
    56'h09e60000000700,  // 2564  r51 = move #0
    56'h09e80000000700,  // 2565  r52 = move #0
    56'h09ea0000000700,  // 2566  r53 = move #0
    56'h09ec0000000700,  // 2567  r54 = move #0
    56'h09ee0000000700,  // 2568  r55 = move #0
    56'h09f00000000700,  // 2569  r56 = move #0
    56'h09f20000000700,  // 2570  r57 = move #0
    56'h09f40000000700,  // 2571  r58 = move #0
    56'h09f60000000700,  // 2572  r59 = move #0
    56'h09f80000000700,  // 2573  r60 = move #0
    56'h09fa0000000700,  // 2574  r61 = move #0
    56'h09fc0000000700,  // 2575  r62 = move #0
    56'h09fe0000000700,  // 2576  r63 = move #0
    56'h44020000000000,  // 2577  f1 = logic
    56'h44040000000000,  // 2578  f2 = logic
    56'h44060000000000,  // 2579  f3 = logic
    56'h44080000000000,  // 2580  f4 = logic
    56'h440a0000000000,  // 2581  f5 = logic
    56'h440c0000000000,  // 2582  f6 = logic
    56'h440e0000000000,  // 2583  f7 = logic
    56'h44100000000000,  // 2584  f8 = logic
    56'h44120000000000,  // 2585  f9 = logic
    56'h44140000000000,  // 2586  f10 = logic
    56'h44160000000000,  // 2587  f11 = logic
    56'h44180000000000,  // 2588  f12 = logic
    56'h441a0000000000,  // 2589  f13 = logic
    56'h441c0000000000,  // 2590  f14 = logic
    56'h441e0000000000,  // 2591  f15 = logic
    56'h48000000000000,  // 2592  index = start_index
    56'h54000000000000,  // 2593  chunk_length = store r0
    56'h540000000007ce,  // 2594  chunk0 = store r0  +14
    56'h00000000000000,  // 2595  nop
    56'h54000000000b8e,  // 2596  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2597  nop
    56'h54000000000f4e,  // 2598  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2599  nop
    56'h5400000000130e,  // 2600  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2601  nop
    56'h540000000016c3,  // 2602  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2603  result0 = store r0  +14
    56'h5400000000374e,  // 2604  result1 = store r0  +14
    56'h54000000003b0d,  // 2605  ladder_u = store r0  +13
    56'h54000000003e87,  // 2606  factor = store r0  +7
    56'h5400000000408e,  // 2607  blinded = store r0  +14
    56'h00000000000000,  // 2608  nop
    56'h54000000004447,  // 2609  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2610  witness = store r0  +14
    56'h00000000000000,  // 2611  nop
    56'h54000000004a0e,  // 2612  witness = store r0, 15  +14
    56'h00000000000000,  // 2613  nop
    56'h54000000004dc3,  // 2614  witness = store r0, 30  +3
    56'h54000000004ecd,  // 2615  key0 = store r0  +13
    56'h5400000000524d,  // 2616  key1 = store r0  +13
    56'h540000000055cd,  // 2617  addend = store r0  +13
    56'h5400000000594d,  // 2618  addend_share = store r0  +13
    56'h54000000005ccd,  // 2619  nonce0 = store r0  +13
    56'h5400000000604e,  // 2620  masked = store r0  +14
    56'h00000000000000,  // 2621  nop
    56'h5400000000640e,  // 2622  masked = store r0, 15  +14
    56'h00000000000000   // 2623  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h540000000067c0,  // 2624  masked = store r0, 30
    56'h5400000000680d,  // 2625  nonce1 = store r0  +13
    56'h54000000006b8d,  // 2626  challenge0 = store r0  +13
    56'h54000000006f0d,  // 2627  challenge1 = store r0  +13
    56'h5400000000728d,  // 2628  sum0 = store r0  +13
    56'h5400000000760d,  // 2629  sum1 = store r0  +13
    56'h5400000000798e,  // 2630  prehash = store r0  +14
    56'h00000000000000,  // 2631  nop
    56'h54000000007d40,  // 2632  prehash = store r0, 15
    56'h54000000007d8e,  // 2633  digest = store r0  +14
    56'h00000000000000,  // 2634  nop
    56'h5400000000814d,  // 2635  digest = store r0, 15  +13
    56'h540000000084ce,  // 2636  digest_share = store r0  +14
    56'h00000000000000,  // 2637  nop
    56'h5400000000888d,  // 2638  digest_share = store r0, 15  +13
    56'h54000000008c0e,  // 2639  seed = store r0  +14
    56'h5400000000a1c1,  // 2640  label = store r0  +1
    56'h5400000000a247,  // 2641  tag0 = store r0  +7
    56'h5400000000a44e,  // 2642  folded = store r0  +14
    56'h50000000000000,  // 2643  loaded = load chunk_length
    56'h5400000000a80e,  // 2644  folded = store r0, 15  +14
    56'h20020000000000,  // 2645  r1 = multiply r0, r0
    56'h5400000000abc0,  // 2646  folded = store r0, 30
    56'h5400000000ac0d,  // 2647  affine0 = store r0  +13
    56'h5400000000af8d,  // 2648  affine1 = store r0  +13
    56'h5400000000b307,  // 2649  tag1 = store r0  +7
    56'h5400000000b50e,  // 2650  factors = store r0  +14
    56'h24020000000000,  // 2651  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2652  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2653  wide = store r0  +14
    56'h28020000000000,  // 2654  r1 = square r0
    56'h5400000000bfcd,  // 2655  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2656  digits = store r0  +14
    56'h5400000000c70d,  // 2657  other_digits = store r0  +13
    56'h09820000000721,  // 2658  r1 = move #0  +33
    56'h78000160000002,  // 2659  swap_hash  +2
    56'h78000100000002,  // 2660  clear_hash  +2
    56'h70000000000001,  // 2661  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2662  loaded = load wide, 23  +5
    56'h00000000000000,  // 2663  nop
    56'h0a800000000000,  // 2664  r0 = move loaded
    56'h21800000002380,  // 2665  r0 = multiply r0, constant[142]
    56'h5000000000be4d,  // 2666  loaded = load wide, 9  +13
    56'h00000000000010,  // 2667  nop  +16
    56'h158200000006c0,  // 2668  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2669  f1 = test_negative r1  +2
    56'h08800802000000,  // 2670  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2671  r0 = add r0, loaded
    56'h5400000000be4e,  // 2672  wide = store r0, 9  +14
    56'h00000000000001,  // 2673  nop  +1
    56'h5000000000c085,  // 2674  loaded = load wide, 18  +5
    56'h00000000000000,  // 2675  nop
    56'h0a800000000000,  // 2676  r0 = move loaded
    56'h21800000002380,  // 2677  r0 = multiply r0, constant[142]
    56'h5000000000bd0d,  // 2678  loaded = load wide, 4  +13
    56'h00000000000010,  // 2679  nop  +16
    56'h158200000006c0,  // 2680  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2681  f1 = test_negative r1  +2
    56'h08800802000000,  // 2682  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2683  r0 = add r0, loaded
    56'h5400000000bd0e,  // 2684  wide = store r0, 4  +14
    56'h00000000000001,  // 2685  nop  +1
    56'h5000000000bf84,  // 2686  loaded = load wide, 14  +4
    56'h00000000000000   // 2687  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h0a800000000000,  // 2688  r0 = move loaded
    56'h21800000002380,  // 2689  r0 = multiply r0, constant[142]
    56'h5000000000bc0d,  // 2690  loaded = load wide  +13
    56'h00000000000010,  // 2691  nop  +16
    56'h158200000006c0,  // 2692  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2693  f1 = test_negative r1  +2
    56'h08800802000000,  // 2694  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2695  r0 = add r0, loaded
    56'h158200000023c0,  // 2696  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 2697  f1 = test_negative r1  +2
    56'h08800802000000,  // 2698  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 2699  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2700  f1 = test_negative r1  +2
    56'h08800802000000,  // 2701  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2702  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2703  f1 = test_negative r1  +2
    56'h08800802000000,  // 2704  r0 = move f1 ? r0 : r1
    56'h70000800000001,  // 2705  return  +1
    // decode
    56'h15822000002400,  // 2706  r1 = subtract r4, #128
    56'h38020020000000,  // 2707  f1 = test_zero r1
    56'h158210000006c0,  // 2708  r1 = subtract r2, constant[27]
    56'h34060020000000,  // 2709  f3 = test_negative r1
    56'h38080080000000,  // 2710  f4 = test_zero r4
    56'h28021040000000,  // 2711  r1 = square r2
    56'h09840000000680,  // 2712  r2 = move #1
    56'h44080880000380,  // 2713  f4 = logic f1, f4, 14
    56'h44061880000214,  // 2714  f3 = logic f3, f4, 8  +20
    56'h140a1020000000,  // 2715  r5 = subtract r2, r1
    56'h25820800000796,  // 2716  r1 = multiply_short r1, #39081  +22
    56'h11820800000680,  // 2717  r1 = add r1, #1
    56'h2008282000001f,  // 2718  r4 = multiply r5, r1  +31
    56'h6c00000000e2c1,  // 2719  call inverse_square_root  +1
    56'h2004290000001f,  // 2720  r2 = multiply r5, r8  +31
    56'h158610000006c0,  // 2721  r3 = subtract r2, constant[27]
    56'h34080060000002,  // 2722  f4 = test_negative r3  +2
    56'h08841848000000,  // 2723  r2 = move f4 ? r2 : r3
    56'h28041040000000,  // 2724  r2 = square r2
    56'h3c080040000000,  // 2725  f4 = test_odd r2
    56'h0c060040000000,  // 2726  r3 = negate r2
    56'h38080040000000,  // 2727  f4 = test_zero r2
    56'h44082020000180,  // 2728  f4 = logic f4, f1, 6
    56'h08861068000000,  // 2729  r3 = move f4 ? r3 : r2
    56'h44022020000200,  // 2730  f1 = logic f4, f1, 8
    56'h440808200000d0,  // 2731  f4 = logic f1, f1, 3  +16
    56'h2002102000001f,  // 2732  r1 = multiply r2, r1  +31
    56'h140208a0000000,  // 2733  r1 = subtract r1, r5
    56'h25820800000696,  // 2734  r1 = multiply_short r1, #1  +22
    56'h158408000006c0,  // 2735  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2736  f1 = test_negative r2  +2
    56'h08821022000000,  // 2737  r1 = move f1 ? r1 : r2
    56'h38020020000002,  // 2738  f1 = test_zero r1  +2
    56'h44021820000200,  // 2739  f1 = logic f3, f1, 8
    56'h44060880000200,  // 2740  f3 = logic f1, f4, 8
    56'h70000800000001,  // 2741  return  +1
    // doubled
    56'h28034d20000000,  // 2742  r1 = square r41
    56'h14094d40000010,  // 2743  r4 = subtract r41, r42  +16
    56'h28055540000011,  // 2744  r2 = square r42  +17
    56'h28035d60000005,  // 2745  r1 = square r43  +5
    56'h10060840000000,  // 2746  r3 = add r1, r2
    56'h1404084000000a,  // 2747  r2 = subtract r1, r2  +10
    56'h28022080000005,  // 2748  r1 = square r4  +5
    56'h10020820000000,  // 2749  r1 = add r1, r1
    56'h14081820000010,  // 2750  r4 = subtract r3, r1  +16
    56'h14021820000000   // 2751  r1 = subtract r3, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [1287:0] Instructions43 = {
    56'h2042202000001a,  // 2752  r33 = multiply r4, r1  +26
    56'h2044184000001a,  // 2753  r34 = multiply r3, r2  +26
    56'h2046206000001a,  // 2754  r35 = multiply r4, r3  +26
    56'h2048084000001f,  // 2755  r36 = multiply r1, r2  +31
    56'h70000000000001,  // 2756  return  +1
    // sum_of
    56'h258fa000000780,  // 2757  r7 = multiply_short r52, #39081
    56'h102e39e0000000,  // 2758  r23 = add r7, r15
    56'h103f8e4000000f,  // 2759  r31 = add r49, r50  +15
    56'h201e3e2000001a,  // 2760  r15 = multiply r7, r49  +26
    56'h202e7e4000001a,  // 2761  r23 = multiply r15, r50  +26
    56'h203ebbe0000004,  // 2762  r31 = multiply r23, r31  +4
    56'h144ab9e0000015,  // 2763  r37 = subtract r23, r15  +21
    56'h200f7e60000004,  // 2764  r7 = multiply r47, r51  +4
    56'h141ef9e0000000,  // 2765  r15 = subtract r31, r15
    56'h141e7ae0000014,  // 2766  r15 = subtract r15, r23  +20
    56'h202f80e000001f,  // 2767  r23 = multiply r48, r7  +31
    56'h103e3ae0000000,  // 2768  r31 = add r7, r23
    56'h140e3ae0000000,  // 2769  r7 = subtract r7, r23
    56'h202e7be000001a,  // 2770  r23 = multiply r15, r31  +26
    56'h203e3ca000001a,  // 2771  r31 = multiply r7, r37  +26
    56'h204af8e000001a,  // 2772  r37 = multiply r31, r7  +26
    56'h204c7ca000001f,  // 2773  r38 = multiply r15, r37  +31
    56'h70000000000001   // 2774  return  +1
  };
  karat_rom_page #(.Width(56), .Words(23), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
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
    452'h0,  // 28
    452'h4c54c,  // 29
    452'h98a9,  // 30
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
