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
    56'h6c000800010c81,  //  326  call _expand  +1
    56'h6c0008000118c1,  //  327  call _share_key  +1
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
    56'h6c000000012181,  //  339  call _multiple_of_order  +1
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
    56'h6c000000012181,  //  358  call _multiple_of_order  +1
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
    56'h6c000800012f01,  //  395  call _finish_multiple  +1
    56'h08000000000000,  //  396  r0 = move r0
    56'h08020020000000,  //  397  r1 = move r1
    56'h08040040000000,  //  398  r2 = move r2
    56'h6c000800018781,  //  399  call _release_key  +1
    56'h7c000000000000,  //  400  halt
    // ed448_sign
    56'h58020000000500,  //  401  c1 = count 20
    56'h78000a2000002c,  //  402  random = seed c1  +44
    56'h6c00000000c741,  //  403  call scrub  +1
    56'h6c000000019501,  //  404  call prepare  +1
    56'h6c00080001a5c1,  //  405  call _hash_nonce  +1
    56'h6c00000001b081,  //  406  call _draw_mask  +1
    56'h6c00000001b541,  //  407  call _masked_residue  +1
    56'h09800000000800,  //  408  r0 = move constant[32]
    56'h14000400000000,  //  409  r0 = subtract r0, r32
    56'h54000000005ccd,  //  410  nonce0 = store r0  +13
    56'h00000000000001,  //  411  nop  +1
    56'h6c00000001b541,  //  412  call _masked_residue  +1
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
    56'h6c00000001b541,  //  425  call _masked_residue  +1
    56'h5400040000680d,  //  426  nonce1 = store r32  +13
    56'h00000000000001,  //  427  nop  +1
    56'h6c00000001b541,  //  428  call _masked_residue  +1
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
    56'h6c000000012181,  //  449  call _multiple_of_order  +1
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
    56'h6c000000012181,  //  468  call _multiple_of_order  +1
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
    56'h6c000800012f01,  //  505  call _finish_multiple  +1
    56'h08000000000000,  //  506  r0 = move r0
    56'h08020020000000,  //  507  r1 = move r1
    56'h08040040000000,  //  508  r2 = move r2
    56'h6c00100001c681,  //  509  call _publish  +1
    56'h6c00080001dfc1,  //  510  call _hash_challenge  +1
    56'h6c00000001b081   //  511  call _draw_mask  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h6c00000001b541,  //  512  call _masked_residue  +1
    56'h09800000000800,  //  513  r0 = move constant[32]
    56'h14000400000000,  //  514  r0 = subtract r0, r32
    56'h54000000006b8d,  //  515  challenge0 = store r0  +13
    56'h00000000000001,  //  516  nop  +1
    56'h6c00000001b541,  //  517  call _masked_residue  +1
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
    56'h6c00000001b541,  //  530  call _masked_residue  +1
    56'h54000400006f0d,  //  531  challenge1 = store r32  +13
    56'h00000000000001,  //  532  nop  +1
    56'h6c00000001b541,  //  533  call _masked_residue  +1
    56'h08000400000000,  //  534  r0 = move r32
    56'h50000000006f0d,  //  535  loaded = load challenge1  +13
    56'h00000000000000,  //  536  nop
    56'h16800000000000,  //  537  r0 = subtract r0, loaded
    56'h38020000000002,  //  538  f1 = test_zero r0  +2
    56'h44020820000300,  //  539  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  540  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  541  report f1, 15
    56'h6c00000000c741,  //  542  call scrub  +1
    56'h6c0008000118c1,  //  543  call _share_key  +1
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
    56'h6c00000001f5c1,  //  559  call multiply_add  +1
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
    56'h6c00000001f5c1,  //  577  call multiply_add  +1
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
    56'h6c00000001f5c1,  //  602  call multiply_add  +1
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
    56'h6c00000001f5c1,  //  620  call multiply_add  +1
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
    56'h6c00000001f5c1,  //  645  call multiply_add  +1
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
    56'h6c00000001f5c1,  //  663  call multiply_add  +1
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
    56'h6c00000001f5c1,  //  688  call multiply_add  +1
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
    56'h6c00000001f5c1,  //  706  call multiply_add  +1
    56'h08000060000000,  //  707  r0 = move r3
    56'h5000000000760d,  //  708  loaded = load sum1  +13
    56'h00000000000000,  //  709  nop
    56'h16800000000000,  //  710  r0 = subtract r0, loaded
    56'h38020000000002,  //  711  f1 = test_zero r0  +2
    56'h44020820000300,  //  712  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  713  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  714  report f1, 15
    56'h6c00000000c741,  //  715  call scrub  +1
    56'h6c000000020b41,  //  716  call _release_signature  +1
    56'h7c000000000000,  //  717  halt
    // ed448_verify
    56'h740000000001c0,  //  718  report 7
    56'h6c000000019501,  //  719  call prepare  +1
    56'h6c000000021f01,  //  720  call begin_hash  +1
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
    56'h6c001000022201,  //  758  call decide  +1
    56'h44040800000300,  //  759  f2 = logic f1, 12
    56'h6c001000022201,  //  760  call decide  +1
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
    56'h6c000000027601,  //  769  call clear_working_values  +1
    56'h74000000000140,  //  770  report 5
    56'h7c000000000000,  //  771  halt
    // zeroize
    56'h6c000000027601,  //  772  call clear_working_values  +1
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
    56'h2004106000001f,  // 1035  r2 = multiply r2, r3  +31
    56'h158610000006c0,  // 1036  r3 = subtract r2, constant[27]
    56'h34020060000002,  // 1037  f1 = test_negative r3  +2
    56'h08841842000000,  // 1038  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1039  r2 = move r2
    56'h5400004000338e,  // 1040  result0 = store r2  +14
    56'h00000000000001,  // 1041  nop  +1
    56'h50000000003700,  // 1042  loaded = load result0, 14
    56'h00000000000000,  // 1043  nop
    56'h0a840000000000,  // 1044  r2 = move loaded
    56'h38020040000002,  // 1045  f1 = test_zero r2  +2
    56'h44020820000300,  // 1046  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1047  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1048  report f1, 15
    56'h5000000000338d,  // 1049  loaded = load result0  +13
    56'h25800000000680,  // 1050  r0 = multiply_short r0, #1
    56'h0a840000000000,  // 1051  r2 = move loaded
    56'h158610000006c0,  // 1052  r3 = subtract r2, constant[27]
    56'h3402006000000e,  // 1053  f1 = test_negative r3  +14
    56'h20001000000004,  // 1054  r0 = multiply r2, r0  +4
    56'h158600000006c0,  // 1055  r3 = subtract r0, constant[27]
    56'h34040060000002,  // 1056  f2 = test_negative r3  +2
    56'h08801804000000,  // 1057  r0 = move f2 ? r0 : r3
    56'h38040000000015,  // 1058  f2 = test_zero r0  +21
    56'h14000020000000,  // 1059  r0 = subtract r0, r1
    56'h08800044000000,  // 1060  r0 = move f2 ? r2 : r0
    56'h25800000000696,  // 1061  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 1062  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 1063  f3 = test_negative r1  +2
    56'h08800806000000,  // 1064  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1065  f3 = test_zero r0  +2
    56'h44021820000200,  // 1066  f1 = logic f3, f1, 8
    56'h44020820000300,  // 1067  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1068  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1069  report f1, 15
    56'h74000020000040,  // 1070  report 1
    56'h44021040000300,  // 1071  f1 = logic f2, f2, 12
    56'h74000022000080,  // 1072  report f1, 2
    56'h70000000000001,  // 1073  return  +1
    // _expand, exposed: hash
    56'h09800000000700,  // 1074  r0 = move #0
    56'h54000000008c0e,  // 1075  seed = store r0  +14
    56'h00000000000001,  // 1076  nop  +1
    56'h50000000008c0d,  // 1077  loaded = load seed  +13
    56'h00000000000000,  // 1078  nop
    56'h0a800000000000,  // 1079  r0 = move loaded
    56'h38020000000002,  // 1080  f1 = test_zero r0  +2
    56'h44020820000300,  // 1081  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1082  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1083  report f1, 15
    56'h50000000008f80,  // 1084  loaded = load seed, 14
    56'h00000000000000,  // 1085  nop
    56'h0a800000000000,  // 1086  r0 = move loaded
    56'h38020000000002   // 1087  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h44020820000300,  // 1088  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1089  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1090  report f1, 15
    56'h58020000000f00,  // 1091  c1 = count 60
    56'h78000b40023002,  // 1092  seed = add_shares c1  +2
    56'h78000100000002,  // 1093  clear_hash  +2
    56'h58020000000e40,  // 1094  c1 = count 57
    56'h78000920023002,  // 1095  absorb c1, seed  +2
    56'h58020000001c80,  // 1096  c1 = count 114
    56'h78000940023f02,  // 1097  expanded = squeeze c1  +2
    56'h50000000008fcd,  // 1098  loaded = load expanded  +13
    56'h00000000000000,  // 1099  nop
    56'h0a800000000000,  // 1100  r0 = move loaded
    56'h5400000000970d,  // 1101  scalar = store r0  +13
    56'h00000000000001,  // 1102  nop  +1
    56'h50000000008fcd,  // 1103  loaded = load expanded  +13
    56'h00000000000000,  // 1104  nop
    56'h0a800000000000,  // 1105  r0 = move loaded
    56'h5000000000970d,  // 1106  loaded = load scalar  +13
    56'h00000000000000,  // 1107  nop
    56'h16800000000000,  // 1108  r0 = subtract r0, loaded
    56'h38020000000002,  // 1109  f1 = test_zero r0  +2
    56'h44020820000300,  // 1110  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1111  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1112  report f1, 15
    56'h58020000000e00,  // 1113  c1 = count 56
    56'h78000b20025c02,  // 1114  scalar = split c1  +2
    56'h09800000000700,  // 1115  r0 = move #0
    56'h54000000008fcd,  // 1116  expanded = store r0  +13
    56'h09800000000700,  // 1117  r0 = move #0
    56'h54000000008c0e,  // 1118  seed = store r0  +14
    56'h00000000000001,  // 1119  nop  +1
    56'h78000100000002,  // 1120  clear_hash  +2
    56'h6c00000000c741,  // 1121  call scrub  +1
    56'h70000800000001,  // 1122  return  +1
    // _share_key
    56'h58020000000e00,  // 1123  c1 = count 56
    56'h78000b00025c02,  // 1124  scalar = refresh c1  +2
    56'h6c00000001b081,  // 1125  call _draw_mask  +1
    56'h6c00000001b541,  // 1126  call _masked_residue  +1
    56'h09800000000800,  // 1127  r0 = move constant[32]
    56'h14000400000000,  // 1128  r0 = subtract r0, r32
    56'h54000000004ecd,  // 1129  key0 = store r0  +13
    56'h00000000000001,  // 1130  nop  +1
    56'h6c00000001b541,  // 1131  call _masked_residue  +1
    56'h09800000000800,  // 1132  r0 = move constant[32]
    56'h14000400000000,  // 1133  r0 = subtract r0, r32
    56'h50000000004ecd,  // 1134  loaded = load key0  +13
    56'h00000000000000,  // 1135  nop
    56'h16800000000000,  // 1136  r0 = subtract r0, loaded
    56'h38020000000002,  // 1137  f1 = test_zero r0  +2
    56'h44020820000300,  // 1138  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1139  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1140  report f1, 15
    56'h6c00000000c741,  // 1141  call scrub  +1
    56'h58020000001f00,  // 1142  c1 = count 124
    56'h78000b60018102,  // 1143  masked = add_clamped c1  +2
    56'h6c00000001b541,  // 1144  call _masked_residue  +1
    56'h5400040000524d,  // 1145  key1 = store r32  +13
    56'h00000000000001,  // 1146  nop  +1
    56'h6c00000001b541,  // 1147  call _masked_residue  +1
    56'h08000400000000,  // 1148  r0 = move r32
    56'h5000000000524d,  // 1149  loaded = load key1  +13
    56'h00000000000000,  // 1150  nop
    56'h16800000000000   // 1151  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h38020000000002,  // 1152  f1 = test_zero r0  +2
    56'h44020820000300,  // 1153  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1154  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1155  report f1, 15
    56'h6c00000000c741,  // 1156  call scrub  +1
    56'h70000800000001,  // 1157  return  +1
    // _multiple_of_order
    56'h09820000000a00,  // 1158  r1 = move constant[40]
    56'h09840000000a40,  // 1159  r2 = move constant[41]
    56'h09860000000a80,  // 1160  r3 = move constant[42]
    56'h11800000000ac0,  // 1161  r0 = add r0, constant[43]
    56'h50000000003e84,  // 1162  loaded = load factor  +4
    56'h00000000000000,  // 1163  nop
    56'h0a880000000000,  // 1164  r4 = move loaded
    56'h50000000003fc2,  // 1165  loaded = load factor, 5  +2
    56'h24020880000000,  // 1166  r1 = multiply_short r1, r4
    56'h0a8a0000000010,  // 1167  r5 = move loaded  +16
    56'h240208a0000004,  // 1168  r1 = multiply_short r1, r5  +4
    56'h158c08000006c0,  // 1169  r6 = subtract r1, constant[27]
    56'h340200c0000002,  // 1170  f1 = test_negative r6  +2
    56'h08823022000000,  // 1171  r1 = move f1 ? r1 : r6
    56'h10000020000000,  // 1172  r0 = add r0, r1
    56'h5400000000408d,  // 1173  blinded = store r0  +13
    56'h24001080000000,  // 1174  r0 = multiply_short r2, r4
    56'h158c08000006c0,  // 1175  r6 = subtract r1, constant[27]
    56'h500000000041c8,  // 1176  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 1177  f1 = test_negative r6
    56'h0a800000000001,  // 1178  r0 = move loaded  +1
    56'h08823022000000,  // 1179  r1 = move f1 ? r1 : r6
    56'h10020020000002,  // 1180  r1 = add r0, r1  +2
    56'h240210a0000004,  // 1181  r1 = multiply_short r2, r5  +4
    56'h158400000006c0,  // 1182  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1183  f1 = test_negative r2  +2
    56'h08801002000000,  // 1184  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1185  r0 = add r1, r0
    56'h540000000041ca,  // 1186  blinded = store r0, 5  +10
    56'h24001880000000,  // 1187  r0 = multiply_short r3, r4
    56'h158408000006c0,  // 1188  r2 = subtract r1, constant[27]
    56'h50000000004305,  // 1189  loaded = load blinded, 10  +5
    56'h34020040000000,  // 1190  f1 = test_negative r2
    56'h0a800000000001,  // 1191  r0 = move loaded  +1
    56'h08821022000000,  // 1192  r1 = move f1 ? r1 : r2
    56'h10020020000005,  // 1193  r1 = add r0, r1  +5
    56'h240218a0000004,  // 1194  r1 = multiply_short r3, r5  +4
    56'h158400000006c0,  // 1195  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1196  f1 = test_negative r2  +2
    56'h08801002000000,  // 1197  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1198  r0 = add r1, r0
    56'h5400000000430a,  // 1199  blinded = store r0, 10  +10
    56'h00000000000000,  // 1200  nop
    56'h158408000006c0,  // 1201  r2 = subtract r1, constant[27]
    56'h50000000004445,  // 1202  loaded = load blinded, 15  +5
    56'h34020040000000,  // 1203  f1 = test_negative r2
    56'h0a800000000001,  // 1204  r0 = move loaded  +1
    56'h08821022000000,  // 1205  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 1206  r0 = add r0, r1
    56'h54000000004447,  // 1207  blinded = store r0, 15  +7
    56'h00000000000001,  // 1208  nop  +1
    56'h50000000004582,  // 1209  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1210  nop
    56'h70000000000001,  // 1211  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1212  c1 = count 56
    56'h78000b20015702,  // 1213  addend = split c1  +2
    56'h6c00000000c741,  // 1214  call scrub  +1
    56'h58020000001700   // 1215  c1 = count 92
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h78000b40010202,  // 1216  blinded = add_shares c1  +2
    56'h09c20000000700,  // 1217  r33 = move #0
    56'h09c40000000680,  // 1218  r34 = move #1
    56'h09c60000000680,  // 1219  r35 = move #1
    56'h0b000000000000,  // 1220  r0 = move random
    56'h11800000000680,  // 1221  r0 = add r0, #1
    56'h58020000000ac3,  // 1222  c1 = count 43  +3
    56'h0b020000000000,  // 1223  r1 = move random
    56'h11820800000680,  // 1224  r1 = add r1, #1
    56'h24000020000003,  // 1225  r0 = multiply_short r0, r1  +3
    56'h0b000000000000,  // 1226  r0 = move random
    56'h11820000000691,  // 1227  r1 = add r0, #1  +17
    56'h24480020000016,  // 1228  r36 = multiply_short r0, r1  +22
    56'h28010c20000000,  // 1229  r0 = square r33
    56'h14050c40000000,  // 1230  r2 = subtract r33, r34
    56'h80000800083102,  // 1231  choice = start_shuffle c1, blinded, 132  +2
    56'h84000800082602,  // 1232  choice = extend_shuffle c1, blinded, 88  +2
    56'h84000800081b09,  // 1233  choice = extend_shuffle c1, blinded, 44  +9
    56'h28031440000000,  // 1234  r1 = square r34
    56'h84000800081010,  // 1235  choice = extend_shuffle c1, blinded  +16
    56'h28211c60000000,  // 1236  r16 = square r35
    56'h0b060000000004,  // 1237  r3 = move random  +4
    56'h10220020000000,  // 1238  r17 = add r0, r1
    56'h14240020000000,  // 1239  r18 = subtract r0, r1
    56'h11d21800000680,  // 1240  r41 = add r3, #1
    56'h11d720000006c8,  // 1241  r43 = add r36, constant[27]  +8
    56'h28201040000000,  // 1242  r16 = square r2
    56'h15815800400b04,  // 1243  ~r0 = subtract r43, constant[44]  +4
    56'h10208200000000,  // 1244  r16 = add r16, r16
    56'h14268a00000010,  // 1245  r19 = subtract r17, r16  +16
    56'h14208a00000000,  // 1246  r16 = subtract r17, r16
    56'h204a9a00000000,  // 1247  r37 = multiply r19, r16
    56'h15835800400b40,  // 1248  ~r1 = subtract r43, constant[45]
    56'h15855800400b80,  // 1249  ~r2 = subtract r43, constant[46]
    56'h15875800400bc0,  // 1250  ~r3 = subtract r43, constant[47]
    56'h15895800400c16,  // 1251  ~r4 = subtract r43, constant[48]  +22
    56'h204c8a40000000,  // 1252  r38 = multiply r17, r18
    56'h158b5800400c59,  // 1253  ~r5 = subtract r43, constant[49]  +25
    56'h204e9a20000000,  // 1254  r39 = multiply r19, r17
    56'h158d5800400c99,  // 1255  ~r6 = subtract r43, constant[50]  +25
    56'h20508240000000,  // 1256  r40 = multiply r16, r18
    56'h158f5800400cc0,  // 1257  ~r7 = subtract r43, constant[51]
    56'h11912000400cc0,  // 1258  ~r8 = add r36, constant[51]
    56'h11932000400c81,  // 1259  ~r9 = add r36, constant[50]  +1
    56'h11952000400c40,  // 1260  ~r10 = add r36, constant[49]
    56'h11972000400c00,  // 1261  ~r11 = add r36, constant[48]
    56'h11992000400bc0,  // 1262  ~r12 = add r36, constant[47]
    56'h119b2000400b92,  // 1263  ~r13 = add r36, constant[46]  +18
    56'h24552520000000,  // 1264  r42 = multiply_short r36, r41
    56'h119d2000400b40,  // 1265  ~r14 = add r36, constant[45]
    56'h119f2000400b00,  // 1266  ~r15 = add r36, constant[44]
    56'h11a12000400d01,  // 1267  ~r16 = add r36, constant[52]  +1
    56'h11a32000400d40,  // 1268  ~r17 = add r36, constant[53]
    56'h11a52000400d80,  // 1269  ~r18 = add r36, constant[54]
    56'h11a72000400dc0,  // 1270  ~r19 = add r36, constant[55]
    56'h11a92000400e00,  // 1271  ~r20 = add r36, constant[56]
    56'h11ab2000400e40,  // 1272  ~r21 = add r36, constant[57]
    56'h11ad2000400e80,  // 1273  ~r22 = add r36, constant[58]
    56'h11af2000400ec0,  // 1274  ~r23 = add r36, constant[59]
    56'h11b12000400ec0,  // 1275  ~r24 = add r36, constant[59]
    56'h11b32000400e80,  // 1276  ~r25 = add r36, constant[58]
    56'h11b52000400e40,  // 1277  ~r26 = add r36, constant[57]
    56'h11b72000400e00,  // 1278  ~r27 = add r36, constant[56]
    56'h11b92000400dc0   // 1279  ~r28 = add r36, constant[55]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h11bb2000400d80,  // 1280  ~r29 = add r36, constant[54]
    56'h20014801000000,  // 1281  r0 = multiply r41, ~r0
    56'h11bd2000400d5e,  // 1282  ~r30 = add r36, constant[53]  +30
    56'h14580540000000,  // 1283  r44 = subtract r0, r42
    56'h11bf2000400d00,  // 1284  ~r31 = add r36, constant[52]
    56'h15815800400f00,  // 1285  ~r0 = subtract r43, constant[60]
    56'h15835800400f40,  // 1286  ~r1 = subtract r43, constant[61]
    56'h20214a01000000,  // 1287  r16 = multiply r41, ~r16
    56'h15855800400f80,  // 1288  ~r2 = subtract r43, constant[62]
    56'h15875800400fc0,  // 1289  ~r3 = subtract r43, constant[63]
    56'h15895800401000,  // 1290  ~r4 = subtract r43, constant[64]
    56'h158b5800401040,  // 1291  ~r5 = subtract r43, constant[65]
    56'h158d5800401080,  // 1292  ~r6 = subtract r43, constant[66]
    56'h158f58004010c0,  // 1293  ~r7 = subtract r43, constant[67]
    56'h119120004010c0,  // 1294  ~r8 = add r36, constant[67]
    56'h11932000401080,  // 1295  ~r9 = add r36, constant[66]
    56'h11952000401040,  // 1296  ~r10 = add r36, constant[65]
    56'h11972000401000,  // 1297  ~r11 = add r36, constant[64]
    56'h11992000400fc0,  // 1298  ~r12 = add r36, constant[63]
    56'h119b2000400f80,  // 1299  ~r13 = add r36, constant[62]
    56'h119d2000400f52,  // 1300  ~r14 = add r36, constant[61]  +18
    56'h14208540000000,  // 1301  r16 = subtract r16, r42
    56'h119f2000400f00,  // 1302  ~r15 = add r36, constant[60]
    56'h10232cc0000000,  // 1303  r17 = add r37, r38
    56'h10256200000000,  // 1304  r18 = add r44, r16
    56'h2001480100001a,  // 1305  r0 = multiply r41, ~r0  +26
    56'h20032d80000004,  // 1306  r1 = multiply r37, r44  +4
    56'h14000540000000,  // 1307  r0 = subtract r0, r42
    56'h80000800085d14,  // 1308  choice = start_shuffle c1, blinded, 308  +20
    56'h20053200000000,  // 1309  r2 = multiply r38, r16
    56'h84000800085202,  // 1310  choice = extend_shuffle c1, blinded, 264  +2
    56'h84000800084702,  // 1311  choice = extend_shuffle c1, blinded, 220  +2
    56'h84000800083c13,  // 1312  choice = extend_shuffle c1, blinded, 176  +19
    56'h20069220000000,  // 1313  r3 = multiply r18, r17
    56'h0b080000000003,  // 1314  r4 = move random  +3
    56'h14281020000015,  // 1315  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1316  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1317  r1 = subtract r3, r1
    56'h14200840000000,  // 1318  r16 = subtract r1, r2
    56'h11d22000000680,  // 1319  r41 = add r4, #1
    56'h11d950000006c9,  // 1320  r44 = add r42, constant[27]  +9
    56'h20254000000000,  // 1321  r18 = multiply r40, r0
    56'h1581600040111e,  // 1322  ~r0 = subtract r44, constant[68]  +30
    56'h10268a40000000,  // 1323  r19 = add r17, r18
    56'h14228a40000000,  // 1324  r17 = subtract r17, r18
    56'h204a8260000000,  // 1325  r37 = multiply r16, r19
    56'h15836000401140,  // 1326  ~r1 = subtract r44, constant[69]
    56'h15856000401180,  // 1327  ~r2 = subtract r44, constant[70]
    56'h158760004011c0,  // 1328  ~r3 = subtract r44, constant[71]
    56'h15896000401216,  // 1329  ~r4 = subtract r44, constant[72]  +22
    56'h204c8a80000000,  // 1330  r38 = multiply r17, r20
    56'h158b6000401259,  // 1331  ~r5 = subtract r44, constant[73]  +25
    56'h204e9a20000000,  // 1332  r39 = multiply r19, r17
    56'h158d6000401299,  // 1333  ~r6 = subtract r44, constant[74]  +25
    56'h20508280000000,  // 1334  r40 = multiply r16, r20
    56'h158f60004012c0,  // 1335  ~r7 = subtract r44, constant[75]
    56'h119150004012c0,  // 1336  ~r8 = add r42, constant[75]
    56'h11935000401281,  // 1337  ~r9 = add r42, constant[74]  +1
    56'h11955000401240,  // 1338  ~r10 = add r42, constant[73]
    56'h11975000401200,  // 1339  ~r11 = add r42, constant[72]
    56'h119950004011c0,  // 1340  ~r12 = add r42, constant[71]
    56'h119b5000401192,  // 1341  ~r13 = add r42, constant[70]  +18
    56'h24575520000000,  // 1342  r43 = multiply_short r42, r41
    56'h119d5000401140   // 1343  ~r14 = add r42, constant[69]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h119f5000401100,  // 1344  ~r15 = add r42, constant[68]
    56'h11a15000401301,  // 1345  ~r16 = add r42, constant[76]  +1
    56'h11a35000401340,  // 1346  ~r17 = add r42, constant[77]
    56'h11a55000401380,  // 1347  ~r18 = add r42, constant[78]
    56'h11a750004013c0,  // 1348  ~r19 = add r42, constant[79]
    56'h11a95000401400,  // 1349  ~r20 = add r42, constant[80]
    56'h11ab5000401440,  // 1350  ~r21 = add r42, constant[81]
    56'h11ad5000401480,  // 1351  ~r22 = add r42, constant[82]
    56'h11af50004014c0,  // 1352  ~r23 = add r42, constant[83]
    56'h11b150004014c0,  // 1353  ~r24 = add r42, constant[83]
    56'h11b35000401480,  // 1354  ~r25 = add r42, constant[82]
    56'h11b55000401440,  // 1355  ~r26 = add r42, constant[81]
    56'h11b75000401400,  // 1356  ~r27 = add r42, constant[80]
    56'h11b950004013c0,  // 1357  ~r28 = add r42, constant[79]
    56'h11bb5000401380,  // 1358  ~r29 = add r42, constant[78]
    56'h20014801000000,  // 1359  r0 = multiply r41, ~r0
    56'h11bd500040135e,  // 1360  ~r30 = add r42, constant[77]  +30
    56'h145a0560000000,  // 1361  r45 = subtract r0, r43
    56'h11bf5000401300,  // 1362  ~r31 = add r42, constant[76]
    56'h15816000401500,  // 1363  ~r0 = subtract r44, constant[84]
    56'h15836000401540,  // 1364  ~r1 = subtract r44, constant[85]
    56'h20214a01000000,  // 1365  r16 = multiply r41, ~r16
    56'h15856000401580,  // 1366  ~r2 = subtract r44, constant[86]
    56'h158760004015c0,  // 1367  ~r3 = subtract r44, constant[87]
    56'h15896000401600,  // 1368  ~r4 = subtract r44, constant[88]
    56'h158b6000401640,  // 1369  ~r5 = subtract r44, constant[89]
    56'h158d6000401680,  // 1370  ~r6 = subtract r44, constant[90]
    56'h158f60004016c0,  // 1371  ~r7 = subtract r44, constant[91]
    56'h119150004016c0,  // 1372  ~r8 = add r42, constant[91]
    56'h11935000401680,  // 1373  ~r9 = add r42, constant[90]
    56'h11955000401640,  // 1374  ~r10 = add r42, constant[89]
    56'h11975000401600,  // 1375  ~r11 = add r42, constant[88]
    56'h119950004015c0,  // 1376  ~r12 = add r42, constant[87]
    56'h119b5000401580,  // 1377  ~r13 = add r42, constant[86]
    56'h119d5000401552,  // 1378  ~r14 = add r42, constant[85]  +18
    56'h14208560000000,  // 1379  r16 = subtract r16, r43
    56'h119f5000401500,  // 1380  ~r15 = add r42, constant[84]
    56'h10232cc0000000,  // 1381  r17 = add r37, r38
    56'h10256a00000000,  // 1382  r18 = add r45, r16
    56'h2001480100001a,  // 1383  r0 = multiply r41, ~r0  +26
    56'h20032da0000004,  // 1384  r1 = multiply r37, r45  +4
    56'h14000560000000,  // 1385  r0 = subtract r0, r43
    56'h80000800088914,  // 1386  choice = start_shuffle c1, blinded, 484  +20
    56'h20053200000000,  // 1387  r2 = multiply r38, r16
    56'h84000800087e02,  // 1388  choice = extend_shuffle c1, blinded, 440  +2
    56'h84000800087302,  // 1389  choice = extend_shuffle c1, blinded, 396  +2
    56'h84000800086813,  // 1390  choice = extend_shuffle c1, blinded, 352  +19
    56'h20069220000000,  // 1391  r3 = multiply r18, r17
    56'h0b080000000003,  // 1392  r4 = move random  +3
    56'h14281020000015,  // 1393  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1394  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1395  r1 = subtract r3, r1
    56'h14200840000000,  // 1396  r16 = subtract r1, r2
    56'h11d22000000680,  // 1397  r41 = add r4, #1
    56'h11d958000006c9,  // 1398  r44 = add r43, constant[27]  +9
    56'h20254000000000,  // 1399  r18 = multiply r40, r0
    56'h1581600040171e,  // 1400  ~r0 = subtract r44, constant[92]  +30
    56'h10268a40000000,  // 1401  r19 = add r17, r18
    56'h14228a40000000,  // 1402  r17 = subtract r17, r18
    56'h204a8260000000,  // 1403  r37 = multiply r16, r19
    56'h15836000401740,  // 1404  ~r1 = subtract r44, constant[93]
    56'h15856000401780,  // 1405  ~r2 = subtract r44, constant[94]
    56'h158760004017c0,  // 1406  ~r3 = subtract r44, constant[95]
    56'h15896000401816   // 1407  ~r4 = subtract r44, constant[96]  +22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h204c8a80000000,  // 1408  r38 = multiply r17, r20
    56'h158b6000401859,  // 1409  ~r5 = subtract r44, constant[97]  +25
    56'h204e9a20000000,  // 1410  r39 = multiply r19, r17
    56'h158d6000401899,  // 1411  ~r6 = subtract r44, constant[98]  +25
    56'h20508280000000,  // 1412  r40 = multiply r16, r20
    56'h158f60004018c0,  // 1413  ~r7 = subtract r44, constant[99]
    56'h119158004018c0,  // 1414  ~r8 = add r43, constant[99]
    56'h11935800401881,  // 1415  ~r9 = add r43, constant[98]  +1
    56'h11955800401840,  // 1416  ~r10 = add r43, constant[97]
    56'h11975800401800,  // 1417  ~r11 = add r43, constant[96]
    56'h119958004017c0,  // 1418  ~r12 = add r43, constant[95]
    56'h119b5800401792,  // 1419  ~r13 = add r43, constant[94]  +18
    56'h24555d20000000,  // 1420  r42 = multiply_short r43, r41
    56'h119d5800401740,  // 1421  ~r14 = add r43, constant[93]
    56'h119f5800401700,  // 1422  ~r15 = add r43, constant[92]
    56'h11a15800401901,  // 1423  ~r16 = add r43, constant[100]  +1
    56'h11a35800401940,  // 1424  ~r17 = add r43, constant[101]
    56'h11a55800401980,  // 1425  ~r18 = add r43, constant[102]
    56'h11a758004019c0,  // 1426  ~r19 = add r43, constant[103]
    56'h11a95800401a00,  // 1427  ~r20 = add r43, constant[104]
    56'h11ab5800401a40,  // 1428  ~r21 = add r43, constant[105]
    56'h11ad5800401a80,  // 1429  ~r22 = add r43, constant[106]
    56'h11af5800401ac0,  // 1430  ~r23 = add r43, constant[107]
    56'h11b15800401ac0,  // 1431  ~r24 = add r43, constant[107]
    56'h11b35800401a80,  // 1432  ~r25 = add r43, constant[106]
    56'h11b55800401a40,  // 1433  ~r26 = add r43, constant[105]
    56'h11b75800401a00,  // 1434  ~r27 = add r43, constant[104]
    56'h11b958004019c0,  // 1435  ~r28 = add r43, constant[103]
    56'h11bb5800401980,  // 1436  ~r29 = add r43, constant[102]
    56'h20014801000000,  // 1437  r0 = multiply r41, ~r0
    56'h11bd580040195e,  // 1438  ~r30 = add r43, constant[101]  +30
    56'h145a0540000000,  // 1439  r45 = subtract r0, r42
    56'h11bf5800401900,  // 1440  ~r31 = add r43, constant[100]
    56'h15816000401b00,  // 1441  ~r0 = subtract r44, constant[108]
    56'h15836000401b40,  // 1442  ~r1 = subtract r44, constant[109]
    56'h20214a01000000,  // 1443  r16 = multiply r41, ~r16
    56'h15856000401b80,  // 1444  ~r2 = subtract r44, constant[110]
    56'h15876000401bc0,  // 1445  ~r3 = subtract r44, constant[111]
    56'h15896000401c00,  // 1446  ~r4 = subtract r44, constant[112]
    56'h158b6000401c40,  // 1447  ~r5 = subtract r44, constant[113]
    56'h158d6000401c80,  // 1448  ~r6 = subtract r44, constant[114]
    56'h158f6000401cc0,  // 1449  ~r7 = subtract r44, constant[115]
    56'h11915800401cc0,  // 1450  ~r8 = add r43, constant[115]
    56'h11935800401c80,  // 1451  ~r9 = add r43, constant[114]
    56'h11955800401c40,  // 1452  ~r10 = add r43, constant[113]
    56'h11975800401c00,  // 1453  ~r11 = add r43, constant[112]
    56'h11995800401bc0,  // 1454  ~r12 = add r43, constant[111]
    56'h119b5800401b80,  // 1455  ~r13 = add r43, constant[110]
    56'h119d5800401b52,  // 1456  ~r14 = add r43, constant[109]  +18
    56'h14208540000000,  // 1457  r16 = subtract r16, r42
    56'h119f5800401b00,  // 1458  ~r15 = add r43, constant[108]
    56'h10232cc0000000,  // 1459  r17 = add r37, r38
    56'h10256a00000000,  // 1460  r18 = add r45, r16
    56'h2001480100001a,  // 1461  r0 = multiply r41, ~r0  +26
    56'h20032da0000004,  // 1462  r1 = multiply r37, r45  +4
    56'h14000540000000,  // 1463  r0 = subtract r0, r42
    56'h8000080008b514,  // 1464  choice = start_shuffle c1, blinded, 660  +20
    56'h20053200000000,  // 1465  r2 = multiply r38, r16
    56'h8400080008aa02,  // 1466  choice = extend_shuffle c1, blinded, 616  +2
    56'h84000800089f02,  // 1467  choice = extend_shuffle c1, blinded, 572  +2
    56'h84000800089413,  // 1468  choice = extend_shuffle c1, blinded, 528  +19
    56'h20069220000000,  // 1469  r3 = multiply r18, r17
    56'h0b080000000003,  // 1470  r4 = move random  +3
    56'h14281020000015   // 1471  r20 = subtract r2, r1  +21
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h24233d20000004,  // 1472  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1473  r1 = subtract r3, r1
    56'h14200840000000,  // 1474  r16 = subtract r1, r2
    56'h11d22000000680,  // 1475  r41 = add r4, #1
    56'h11d750000006c9,  // 1476  r43 = add r42, constant[27]  +9
    56'h20254000000000,  // 1477  r18 = multiply r40, r0
    56'h15815800401d1e,  // 1478  ~r0 = subtract r43, constant[116]  +30
    56'h10268a40000000,  // 1479  r19 = add r17, r18
    56'h14228a40000000,  // 1480  r17 = subtract r17, r18
    56'h204a8260000000,  // 1481  r37 = multiply r16, r19
    56'h15835800401d40,  // 1482  ~r1 = subtract r43, constant[117]
    56'h15855800401d80,  // 1483  ~r2 = subtract r43, constant[118]
    56'h15875800401dc0,  // 1484  ~r3 = subtract r43, constant[119]
    56'h15895800401e16,  // 1485  ~r4 = subtract r43, constant[120]  +22
    56'h204c8a80000000,  // 1486  r38 = multiply r17, r20
    56'h158b5800401e59,  // 1487  ~r5 = subtract r43, constant[121]  +25
    56'h204e9a20000000,  // 1488  r39 = multiply r19, r17
    56'h158d5800401e99,  // 1489  ~r6 = subtract r43, constant[122]  +25
    56'h20508280000000,  // 1490  r40 = multiply r16, r20
    56'h158f5800401ec0,  // 1491  ~r7 = subtract r43, constant[123]
    56'h11915000401ec0,  // 1492  ~r8 = add r42, constant[123]
    56'h11935000401e81,  // 1493  ~r9 = add r42, constant[122]  +1
    56'h11955000401e40,  // 1494  ~r10 = add r42, constant[121]
    56'h11975000401e00,  // 1495  ~r11 = add r42, constant[120]
    56'h11995000401dc0,  // 1496  ~r12 = add r42, constant[119]
    56'h119b5000401d92,  // 1497  ~r13 = add r42, constant[118]  +18
    56'h24495520000000,  // 1498  r36 = multiply_short r42, r41
    56'h119d5000401d40,  // 1499  ~r14 = add r42, constant[117]
    56'h119f5000401d00,  // 1500  ~r15 = add r42, constant[116]
    56'h11a15000401f01,  // 1501  ~r16 = add r42, constant[124]  +1
    56'h11a35000401f40,  // 1502  ~r17 = add r42, constant[125]
    56'h11a55000401f80,  // 1503  ~r18 = add r42, constant[126]
    56'h11a75000401fc0,  // 1504  ~r19 = add r42, constant[127]
    56'h11a95000402000,  // 1505  ~r20 = add r42, constant[128]
    56'h11ab5000402040,  // 1506  ~r21 = add r42, constant[129]
    56'h11ad5000402080,  // 1507  ~r22 = add r42, constant[130]
    56'h11af50004020c0,  // 1508  ~r23 = add r42, constant[131]
    56'h11b150004020c0,  // 1509  ~r24 = add r42, constant[131]
    56'h11b35000402080,  // 1510  ~r25 = add r42, constant[130]
    56'h11b55000402040,  // 1511  ~r26 = add r42, constant[129]
    56'h11b75000402000,  // 1512  ~r27 = add r42, constant[128]
    56'h11b95000401fc0,  // 1513  ~r28 = add r42, constant[127]
    56'h11bb5000401f80,  // 1514  ~r29 = add r42, constant[126]
    56'h20014801000000,  // 1515  r0 = multiply r41, ~r0
    56'h11bd5000401f5e,  // 1516  ~r30 = add r42, constant[125]  +30
    56'h14580480000000,  // 1517  r44 = subtract r0, r36
    56'h11bf5000401f00,  // 1518  ~r31 = add r42, constant[124]
    56'h15815800402100,  // 1519  ~r0 = subtract r43, constant[132]
    56'h15835800402140,  // 1520  ~r1 = subtract r43, constant[133]
    56'h20214a01000000,  // 1521  r16 = multiply r41, ~r16
    56'h15855800402180,  // 1522  ~r2 = subtract r43, constant[134]
    56'h158758004021c0,  // 1523  ~r3 = subtract r43, constant[135]
    56'h15895800402200,  // 1524  ~r4 = subtract r43, constant[136]
    56'h158b5800402240,  // 1525  ~r5 = subtract r43, constant[137]
    56'h158d5800402280,  // 1526  ~r6 = subtract r43, constant[138]
    56'h158f58004022c0,  // 1527  ~r7 = subtract r43, constant[139]
    56'h119150004022c0,  // 1528  ~r8 = add r42, constant[139]
    56'h11935000402280,  // 1529  ~r9 = add r42, constant[138]
    56'h11955000402240,  // 1530  ~r10 = add r42, constant[137]
    56'h11975000402200,  // 1531  ~r11 = add r42, constant[136]
    56'h119950004021c0,  // 1532  ~r12 = add r42, constant[135]
    56'h119b5000402180,  // 1533  ~r13 = add r42, constant[134]
    56'h119d5000402152,  // 1534  ~r14 = add r42, constant[133]  +18
    56'h14208480000000   // 1535  r16 = subtract r16, r36
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h119f5000402100,  // 1536  ~r15 = add r42, constant[132]
    56'h10232cc0000000,  // 1537  r17 = add r37, r38
    56'h10256200000000,  // 1538  r18 = add r44, r16
    56'h2001480100001a,  // 1539  r0 = multiply r41, ~r0  +26
    56'h20032d80000004,  // 1540  r1 = multiply r37, r44  +4
    56'h14000480000015,  // 1541  r0 = subtract r0, r36  +21
    56'h2005320000001a,  // 1542  r2 = multiply r38, r16  +26
    56'h20069220000004,  // 1543  r3 = multiply r18, r17  +4
    56'h14081020000015,  // 1544  r4 = subtract r2, r1  +21
    56'h24013d20000004,  // 1545  r0 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1546  r1 = subtract r3, r1
    56'h1402084000000b,  // 1547  r1 = subtract r1, r2  +11
    56'h2005400000001f,  // 1548  r2 = multiply r40, r0  +31
    56'h10060040000000,  // 1549  r3 = add r0, r2
    56'h14000040000000,  // 1550  r0 = subtract r0, r2
    56'h2042086000001a,  // 1551  r33 = multiply r1, r3  +26
    56'h2044008000001a,  // 1552  r34 = multiply r0, r4  +26
    56'h20461800000017,  // 1553  r35 = multiply r3, r0  +23
    56'h60000820013341,  // 1554  loop c1 to 1229  +1
    56'h00000000000005,  // 1555  nop  +5
    56'h08080460000000,  // 1556  r4 = move r35
    56'h6c00000000e2c1,  // 1557  call inverse_square_root  +1
    56'h28004100000000,  // 1558  r0 = square r8
    56'h58020000000016,  // 1559  c1 = count  +22
    56'h28000000000015,  // 1560  r0 = square r0  +21
    56'h60000820018601,  // 1561  loop c1 to 1560  +1
    56'h20040460000000,  // 1562  r2 = multiply r0, r35
    56'h08000420000000,  // 1563  r0 = move r33
    56'h0802044000001d,  // 1564  r1 = move r34  +29
    56'h70000800000001,  // 1565  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 1566  r0 = move r0
    56'h08020020000000,  // 1567  r1 = move r1
    56'h08040040000000,  // 1568  r2 = move r2
    56'h6c00100001c681,  // 1569  call _publish  +1
    56'h5000000000338d,  // 1570  loaded = load result0  +13
    56'h00000000000000,  // 1571  nop
    56'h0a800000000000,  // 1572  r0 = move loaded
    56'h54000000009e0d,  // 1573  own_public = store r0  +13
    56'h50000000003700,  // 1574  loaded = load result0, 14
    56'h00000000000000,  // 1575  nop
    56'h0a800000000000,  // 1576  r0 = move loaded
    56'h5400000000a180,  // 1577  own_public = store r0, 14
    56'h00000000000001,  // 1578  nop  +1
    56'h50000000009e0d,  // 1579  loaded = load own_public  +13
    56'h00000000000000,  // 1580  nop
    56'h0a800000000000,  // 1581  r0 = move loaded
    56'h5400000000464d,  // 1582  witness = store r0  +13
    56'h5000000000a180,  // 1583  loaded = load own_public, 14
    56'h00000000000000,  // 1584  nop
    56'h0a800000000000,  // 1585  r0 = move loaded
    56'h540000000049c0,  // 1586  witness = store r0, 14
    56'h00000000000001,  // 1587  nop  +1
    56'h5000000000338d,  // 1588  loaded = load result0  +13
    56'h00000000000000,  // 1589  nop
    56'h0a800000000000,  // 1590  r0 = move loaded
    56'h54000000009e0d,  // 1591  own_public = store r0  +13
    56'h50000000003700,  // 1592  loaded = load result0, 14
    56'h00000000000000,  // 1593  nop
    56'h0a800000000000,  // 1594  r0 = move loaded
    56'h5400000000a180,  // 1595  own_public = store r0, 14
    56'h00000000000001,  // 1596  nop  +1
    56'h50000000009e0d,  // 1597  loaded = load own_public  +13
    56'h00000000000000,  // 1598  nop
    56'h0a800000000000   // 1599  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h5000000000464d,  // 1600  loaded = load witness  +13
    56'h00000000000000,  // 1601  nop
    56'h16800000000000,  // 1602  r0 = subtract r0, loaded
    56'h38020000000002,  // 1603  f1 = test_zero r0  +2
    56'h44020820000300,  // 1604  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1605  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1606  report f1, 15
    56'h5000000000a180,  // 1607  loaded = load own_public, 14
    56'h00000000000000,  // 1608  nop
    56'h0a800000000000,  // 1609  r0 = move loaded
    56'h500000000049c0,  // 1610  loaded = load witness, 14
    56'h00000000000000,  // 1611  nop
    56'h16800000000000,  // 1612  r0 = subtract r0, loaded
    56'h38020000000002,  // 1613  f1 = test_zero r0  +2
    56'h44020820000300,  // 1614  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1615  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1616  report f1, 15
    56'h6c00000000c741,  // 1617  call scrub  +1
    56'h74000220000040,  // 1618  report 1
    56'h70000800000001,  // 1619  return  +1
    // prepare
    56'h50000000002300,  // 1620  loaded = load operand3
    56'h09800000002300,  // 1621  r0 = move #255
    56'h16800000000000,  // 1622  r0 = subtract r0, loaded
    56'h34020000000000,  // 1623  f1 = test_negative r0
    56'h50000000002340,  // 1624  loaded = load operand3, 1
    56'h09800000000680,  // 1625  r0 = move #1
    56'h16800000000000,  // 1626  r0 = subtract r0, loaded
    56'h34040000000002,  // 1627  f2 = test_negative r0  +2
    56'h44020840000380,  // 1628  f1 = logic f1, f2, 14
    56'h50000000002300,  // 1629  loaded = load operand3
    56'h09800000002300,  // 1630  r0 = move #255
    56'h16800000000000,  // 1631  r0 = subtract r0, loaded
    56'h34040000000000,  // 1632  f2 = test_negative r0
    56'h50000000002340,  // 1633  loaded = load operand3, 1
    56'h09800000000680,  // 1634  r0 = move #1
    56'h16800000000000,  // 1635  r0 = subtract r0, loaded
    56'h34060000000002,  // 1636  f3 = test_negative r0  +2
    56'h44041060000380,  // 1637  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1638  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1639  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1640  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1641  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1642  report f2, 15
    56'h68000002019b81,  // 1643  skip to 1646 unless f1  +1
    56'h74000000000200,  // 1644  report 8
    56'h7c000000000000,  // 1645  halt
    56'h09800000002340,  // 1646  r0 = move constant[141]
    56'h5400000000a1c1,  // 1647  label = store r0  +1
    56'h00000000000001,  // 1648  nop  +1
    56'h09800000002340,  // 1649  r0 = move constant[141]
    56'h5000000000a1c1,  // 1650  loaded = load label  +1
    56'h00000000000000,  // 1651  nop
    56'h16800000000000,  // 1652  r0 = subtract r0, loaded
    56'h38020000000002,  // 1653  f1 = test_zero r0  +2
    56'h44020820000300,  // 1654  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1655  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1656  report f1, 15
    56'h40020000046802,  // 1657  f1 = test_bit operand3, 32  +2
    56'h6800000201a581,  // 1658  skip to 1686 unless f1  +1
    56'h78000100000002,  // 1659  clear_hash  +2
    56'h78000000000002,  // 1660  receive  +2
    56'h50000000000000,  // 1661  loaded = load chunk_length
    56'h09800000000840,  // 1662  r0 = move #256
    56'h16800000000000   // 1663  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h34020000000002,  // 1664  f1 = test_negative r0  +2
    56'h50000000000000,  // 1665  loaded = load chunk_length
    56'h09800000000840,  // 1666  r0 = move #256
    56'h16800000000000,  // 1667  r0 = subtract r0, loaded
    56'h34040000000002,  // 1668  f2 = test_negative r0  +2
    56'h44040840000180,  // 1669  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1670  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1671  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1672  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1673  report f2, 15
    56'h6800000201a341,  // 1674  skip to 1677 unless f1  +1
    56'h74000000000200,  // 1675  report 8
    56'h7c000000000000,  // 1676  halt
    56'h40020000000200,  // 1677  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1678  loaded = load chunk_length
    56'h00000000000000,  // 1679  nop
    56'h440208200000c0,  // 1680  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1681  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1682  absorb c1, chunk0  +2
    56'h68000002019f01,  // 1683  skip to 1660 unless f1  +1
    56'h58020000001000,  // 1684  c1 = count 64
    56'h7800094001e602,  // 1685  prehash = squeeze c1  +2
    56'h70000000000001,  // 1686  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000000021f01,  // 1687  call begin_hash  +1
    56'h58020000000e40,  // 1688  c1 = count 57
    56'h78000920024d42,  // 1689  absorb c1, expanded, 57  +2
    56'h40020000046802,  // 1690  f1 = test_bit operand3, 32  +2
    56'h6800000201a781,  // 1691  skip to 1694 unless f1  +1
    56'h58020000001000,  // 1692  c1 = count 64
    56'h7800092001e602,  // 1693  absorb c1, prehash  +2
    56'h40020000046802,  // 1694  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1695  f1 = logic f1, f1, 3
    56'h6800000201ae41,  // 1696  skip to 1721 unless f1  +1
    56'h78000000000002,  // 1697  receive  +2
    56'h50000000000000,  // 1698  loaded = load chunk_length
    56'h09800000000840,  // 1699  r0 = move #256
    56'h16800000000000,  // 1700  r0 = subtract r0, loaded
    56'h34020000000002,  // 1701  f1 = test_negative r0  +2
    56'h50000000000000,  // 1702  loaded = load chunk_length
    56'h09800000000840,  // 1703  r0 = move #256
    56'h16800000000000,  // 1704  r0 = subtract r0, loaded
    56'h34040000000002,  // 1705  f2 = test_negative r0  +2
    56'h44040840000180,  // 1706  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1707  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1708  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1709  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1710  report f2, 15
    56'h6800000201ac81,  // 1711  skip to 1714 unless f1  +1
    56'h74000000000200,  // 1712  report 8
    56'h7c000000000000,  // 1713  halt
    56'h40020000000200,  // 1714  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1715  loaded = load chunk_length
    56'h00000000000000,  // 1716  nop
    56'h440208200000c0,  // 1717  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1718  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1719  absorb c1, chunk0  +2
    56'h6800000201a841,  // 1720  skip to 1697 unless f1  +1
    56'h58020000001c80,  // 1721  c1 = count 114
    56'h7800094001f602,  // 1722  digest = squeeze c1  +2
    56'h58020000000800,  // 1723  c1 = count 32
    56'h78000940028902,  // 1724  tag0 = squeeze c1  +2
    56'h78000100000002,  // 1725  clear_hash  +2
    56'h58020000001d00,  // 1726  c1 = count 116
    56'h78000b2001f602   // 1727  digest = split c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h6c00000000c741,  // 1728  call scrub  +1
    56'h70000800000001,  // 1729  return  +1
    // _draw_mask
    56'h0b000000000000,  // 1730  r0 = move random
    56'h54000000006045,  // 1731  masked = store r0  +5
    56'h00000000000001,  // 1732  nop  +1
    56'h0b000000000000,  // 1733  r0 = move random
    56'h540000000061c5,  // 1734  masked = store r0, 6  +5
    56'h00000000000001,  // 1735  nop  +1
    56'h0b000000000000,  // 1736  r0 = move random
    56'h54000000006345,  // 1737  masked = store r0, 12  +5
    56'h00000000000001,  // 1738  nop  +1
    56'h0b000000000000,  // 1739  r0 = move random
    56'h540000000064c5,  // 1740  masked = store r0, 18  +5
    56'h00000000000001,  // 1741  nop  +1
    56'h0b000000000000,  // 1742  r0 = move random
    56'h54000000006645,  // 1743  masked = store r0, 24  +5
    56'h00000000000001,  // 1744  nop  +1
    56'h0b000000000000,  // 1745  r0 = move random
    56'h540000000067c0,  // 1746  masked = store r0, 30
    56'h00000000000001,  // 1747  nop  +1
    56'h70000000000001,  // 1748  return  +1
    // _masked_residue
    56'h5000000000604d,  // 1749  loaded = load masked  +13
    56'h00000000000000,  // 1750  nop
    56'h0a800000000000,  // 1751  r0 = move loaded
    56'h5400000000a44d,  // 1752  folded = store r0  +13
    56'h500000000063cd,  // 1753  loaded = load masked, 14  +13
    56'h00000000000000,  // 1754  nop
    56'h0a800000000000,  // 1755  r0 = move loaded
    56'h5400000000a7cd,  // 1756  folded = store r0, 14  +13
    56'h50000000006742,  // 1757  loaded = load masked, 28  +2
    56'h00000000000000,  // 1758  nop
    56'h0a800000000000,  // 1759  r0 = move loaded
    56'h5400000000ab42,  // 1760  folded = store r0, 28  +2
    56'h00000000000001,  // 1761  nop  +1
    56'h5000000000aa85,  // 1762  loaded = load folded, 25  +5
    56'h00000000000000,  // 1763  nop
    56'h0a800000000000,  // 1764  r0 = move loaded
    56'h21800000002380,  // 1765  r0 = multiply r0, constant[142]
    56'h5000000000a70d,  // 1766  loaded = load folded, 11  +13
    56'h00000000000010,  // 1767  nop  +16
    56'h158200000006c0,  // 1768  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1769  f1 = test_negative r1  +2
    56'h08800802000000,  // 1770  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1771  r0 = add r0, loaded
    56'h5400000000a70e,  // 1772  folded = store r0, 11  +14
    56'h00000000000001,  // 1773  nop  +1
    56'h5000000000a945,  // 1774  loaded = load folded, 20  +5
    56'h00000000000000,  // 1775  nop
    56'h0a800000000000,  // 1776  r0 = move loaded
    56'h21800000002380,  // 1777  r0 = multiply r0, constant[142]
    56'h5000000000a5cd,  // 1778  loaded = load folded, 6  +13
    56'h00000000000010,  // 1779  nop  +16
    56'h158200000006c0,  // 1780  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1781  f1 = test_negative r1  +2
    56'h08800802000000,  // 1782  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1783  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1784  folded = store r0, 6  +14
    56'h00000000000001,  // 1785  nop  +1
    56'h5000000000a805,  // 1786  loaded = load folded, 15  +5
    56'h00000000000000,  // 1787  nop
    56'h0a800000000000,  // 1788  r0 = move loaded
    56'h21800000002380,  // 1789  r0 = multiply r0, constant[142]
    56'h5000000000a48d,  // 1790  loaded = load folded, 1  +13
    56'h00000000000010   // 1791  nop  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h158200000006c0,  // 1792  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1793  f1 = test_negative r1  +2
    56'h08800802000000,  // 1794  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1795  r0 = add r0, loaded
    56'h5400000000a48e,  // 1796  folded = store r0, 1  +14
    56'h00000000000001,  // 1797  nop  +1
    56'h5000000000a7c1,  // 1798  loaded = load folded, 14  +1
    56'h00000000000000,  // 1799  nop
    56'h0a800000000000,  // 1800  r0 = move loaded
    56'h21800000002380,  // 1801  r0 = multiply r0, constant[142]
    56'h5000000000a44d,  // 1802  loaded = load folded  +13
    56'h00000000000010,  // 1803  nop  +16
    56'h158200000006c0,  // 1804  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1805  f1 = test_negative r1  +2
    56'h08800802000000,  // 1806  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1807  r0 = add r0, loaded
    56'h158200000023c0,  // 1808  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 1809  f1 = test_negative r1  +2
    56'h08800802000000,  // 1810  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 1811  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 1812  f1 = test_negative r1  +2
    56'h08800802000000,  // 1813  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 1814  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 1815  f1 = test_negative r1  +2
    56'h08c00802000000,  // 1816  r32 = move f1 ? r0 : r1
    56'h70000000000001,  // 1817  return  +1
    // _publish, exposed: unmasking
    56'h2000004000001a,  // 1818  r0 = multiply r0, r2  +26
    56'h20000840000004,  // 1819  r0 = multiply r1, r2  +4
    56'h158200000006c0,  // 1820  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1821  f1 = test_negative r1  +2
    56'h08800802000000,  // 1822  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1823  affine0 = store r0  +13
    56'h00000000000007,  // 1824  nop  +7
    56'h158200000006c0,  // 1825  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1826  f1 = test_negative r1  +2
    56'h08800802000000,  // 1827  r0 = move f1 ? r0 : r1
    56'h5400000000af8d,  // 1828  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1829  loaded = load affine0  +13
    56'h00000000000000,  // 1830  nop
    56'h0a800000000000,  // 1831  r0 = move loaded
    56'h28000000000000,  // 1832  r0 = square r0
    56'h5000000000af8d,  // 1833  loaded = load affine1  +13
    56'h00000000000000,  // 1834  nop
    56'h0a800000000001,  // 1835  r0 = move loaded  +1
    56'h28020000000017,  // 1836  r1 = square r0  +23
    56'h10040020000000,  // 1837  r2 = add r0, r1
    56'h2000002000001f,  // 1838  r0 = multiply r0, r1  +31
    56'h25800000000796,  // 1839  r0 = multiply_short r0, #39081  +22
    56'h10001000000000,  // 1840  r0 = add r2, r0
    56'h15800000000680,  // 1841  r0 = subtract r0, #1
    56'h25800000000696,  // 1842  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 1843  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1844  f1 = test_negative r1  +2
    56'h08800802000000,  // 1845  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1846  f1 = test_zero r0  +2
    56'h44020820000300,  // 1847  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1848  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1849  report f1, 15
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
    56'h09880000000700,  // 1857  r4 = move #0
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
    56'h5400000000464d,  // 1872  witness = store r0  +13
    56'h50000000003700,  // 1873  loaded = load result0, 14
    56'h00000000000000,  // 1874  nop
    56'h0a800000000000,  // 1875  r0 = move loaded
    56'h540000000049c0,  // 1876  witness = store r0, 14
    56'h00000000000001,  // 1877  nop  +1
    56'h5000000000ac0d,  // 1878  loaded = load affine0  +13
    56'h09860000002400,  // 1879  r3 = move #128
    56'h0a800000000000,  // 1880  r0 = move loaded
    56'h5000000000af8d,  // 1881  loaded = load affine1  +13
    56'h158400000006c0,  // 1882  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1883  r1 = move loaded
    56'h34020040000000,  // 1884  f1 = test_negative r2
    56'h09880000000700,  // 1885  r4 = move #0
    56'h158a08000006c0,  // 1886  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1887  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1888  f1 = test_odd r0
    56'h340200a0000001,  // 1889  f1 = test_negative r5  +1
    56'h08842062000000,  // 1890  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1891  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1892  r0 = move r0
    56'h5400000000338d,  // 1893  result0 = store r0  +13
    56'h00000000000000,  // 1894  nop
    56'h54000040003700,  // 1895  result0 = store r2, 14
    56'h00000000000001,  // 1896  nop  +1
    56'h5000000000338d,  // 1897  loaded = load result0  +13
    56'h00000000000000,  // 1898  nop
    56'h0a800000000000,  // 1899  r0 = move loaded
    56'h5000000000464d,  // 1900  loaded = load witness  +13
    56'h00000000000000,  // 1901  nop
    56'h16800000000000,  // 1902  r0 = subtract r0, loaded
    56'h38020000000002,  // 1903  f1 = test_zero r0  +2
    56'h44020820000300,  // 1904  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1905  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1906  report f1, 15
    56'h50000000003700,  // 1907  loaded = load result0, 14
    56'h00000000000000,  // 1908  nop
    56'h0a800000000000,  // 1909  r0 = move loaded
    56'h500000000049c0,  // 1910  loaded = load witness, 14
    56'h00000000000000,  // 1911  nop
    56'h16800000000000,  // 1912  r0 = subtract r0, loaded
    56'h38020000000002,  // 1913  f1 = test_zero r0  +2
    56'h44020820000300,  // 1914  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1915  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1916  report f1, 15
    56'h6c00000000c741,  // 1917  call scrub  +1
    56'h70001000000001,  // 1918  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000021f01   // 1919  call begin_hash  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h58020000000e40,  // 1920  c1 = count 57
    56'h78000920024d42,  // 1921  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1922  swap_hash  +2
    56'h6c000000021f01,  // 1923  call begin_hash  +1
    56'h58020000000e40,  // 1924  c1 = count 57
    56'h7800092000ce02,  // 1925  absorb c1, result0  +2
    56'h58020000000e40,  // 1926  c1 = count 57
    56'h78000920027802,  // 1927  absorb c1, own_public  +2
    56'h40020000046802,  // 1928  f1 = test_bit operand3, 32  +2
    56'h6800000201e401,  // 1929  skip to 1936 unless f1  +1
    56'h58020000001000,  // 1930  c1 = count 64
    56'h7800092001e602,  // 1931  absorb c1, prehash  +2
    56'h78000160000002,  // 1932  swap_hash  +2
    56'h58020000001000,  // 1933  c1 = count 64
    56'h7800092001e602,  // 1934  absorb c1, prehash  +2
    56'h78000160000002,  // 1935  swap_hash  +2
    56'h40020000046802,  // 1936  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1937  f1 = logic f1, f1, 3
    56'h6800000201ec41,  // 1938  skip to 1969 unless f1  +1
    56'h78000000000002,  // 1939  receive  +2
    56'h50000000000000,  // 1940  loaded = load chunk_length
    56'h09800000000840,  // 1941  r0 = move #256
    56'h16800000000000,  // 1942  r0 = subtract r0, loaded
    56'h34020000000002,  // 1943  f1 = test_negative r0  +2
    56'h50000000000000,  // 1944  loaded = load chunk_length
    56'h09800000000840,  // 1945  r0 = move #256
    56'h16800000000000,  // 1946  r0 = subtract r0, loaded
    56'h34040000000002,  // 1947  f2 = test_negative r0  +2
    56'h44040840000180,  // 1948  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1949  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1950  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1951  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1952  report f2, 15
    56'h6800000201e901,  // 1953  skip to 1956 unless f1  +1
    56'h74000000000200,  // 1954  report 8
    56'h7c000000000000,  // 1955  halt
    56'h40020000000200,  // 1956  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1957  loaded = load chunk_length
    56'h00000000000000,  // 1958  nop
    56'h440208200000c0,  // 1959  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1960  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1961  absorb c1, chunk0  +2
    56'h78000160000002,  // 1962  swap_hash  +2
    56'h50000000000000,  // 1963  loaded = load chunk_length
    56'h00000000000000,  // 1964  nop
    56'h5e820000004002,  // 1965  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1966  absorb c1, chunk0  +2
    56'h78000160000002,  // 1967  swap_hash  +2
    56'h6800000201e4c1,  // 1968  skip to 1939 unless f1  +1
    56'h78000160000002,  // 1969  swap_hash  +2
    56'h58020000001c80,  // 1970  c1 = count 114
    56'h7800094001f602,  // 1971  digest = squeeze c1  +2
    56'h58020000000800,  // 1972  c1 = count 32
    56'h7800094002cc02,  // 1973  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1974  clear_hash  +2
    56'h78000160000002,  // 1975  swap_hash  +2
    56'h58020000001c80,  // 1976  c1 = count 114
    56'h7800094001f602,  // 1977  digest = squeeze c1  +2
    56'h78000100000002,  // 1978  clear_hash  +2
    56'h5000000000a247,  // 1979  loaded = load tag0  +7
    56'h00000000000000,  // 1980  nop
    56'h0a800000000000,  // 1981  r0 = move loaded
    56'h5000000000b307,  // 1982  loaded = load tag1  +7
    56'h00000000000000   // 1983  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h16800000000000,  // 1984  r0 = subtract r0, loaded
    56'h38020000000002,  // 1985  f1 = test_zero r0  +2
    56'h5000000000a247,  // 1986  loaded = load tag0  +7
    56'h00000000000000,  // 1987  nop
    56'h0a800000000000,  // 1988  r0 = move loaded
    56'h5000000000b307,  // 1989  loaded = load tag1  +7
    56'h00000000000000,  // 1990  nop
    56'h16800000000000,  // 1991  r0 = subtract r0, loaded
    56'h38040000000002,  // 1992  f2 = test_zero r0  +2
    56'h44040840000180,  // 1993  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1994  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1995  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1996  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1997  report f2, 15
    56'h44020820000300,  // 1998  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1999  f1 = logic f1, f1, 3
    56'h6800000201f4c1,  // 2000  skip to 2003 unless f1  +1
    56'h74000000000240,  // 2001  report 9
    56'h7c000000000000,  // 2002  halt
    56'h58020000001d00,  // 2003  c1 = count 116
    56'h78000b2001f602,  // 2004  digest = split c1  +2
    56'h6c00000000c741,  // 2005  call scrub  +1
    56'h70000800000001,  // 2006  return  +1
    // multiply_add
    56'h5400000000b50d,  // 2007  factors = store r0  +13
    56'h00000000000001,  // 2008  nop  +1
    56'h5000000000b504,  // 2009  loaded = load factors  +4
    56'h00000000000000,  // 2010  nop
    56'h0a800000000000,  // 2011  r0 = move loaded
    56'h5000000000b644,  // 2012  loaded = load factors, 5  +4
    56'h00000000000000,  // 2013  nop
    56'h0a860000000000,  // 2014  r3 = move loaded
    56'h5000000000b783,  // 2015  loaded = load factors, 10  +3
    56'h00000000000000,  // 2016  nop
    56'h0a880000000000,  // 2017  r4 = move loaded
    56'h5400002000b88d,  // 2018  factors = store r1, 14  +13
    56'h00000000000001,  // 2019  nop  +1
    56'h5000000000b884,  // 2020  loaded = load factors, 14  +4
    56'h00000000000000,  // 2021  nop
    56'h0a820000000000,  // 2022  r1 = move loaded
    56'h5000000000b9c4,  // 2023  loaded = load factors, 19  +4
    56'h240e0020000000,  // 2024  r7 = multiply_short r0, r1
    56'h0a8a0000000000,  // 2025  r5 = move loaded
    56'h5000000000bb03,  // 2026  loaded = load factors, 24  +3
    56'h00000000000000,  // 2027  nop
    56'h0a8c000000000a,  // 2028  r6 = move loaded  +10
    56'h240e00a0000004,  // 2029  r7 = multiply_short r0, r5  +4
    56'h159038000006c0,  // 2030  r8 = subtract r7, constant[27]
    56'h34020100000002,  // 2031  f1 = test_negative r8  +2
    56'h088e40e2000000,  // 2032  r7 = move f1 ? r7 : r8
    56'h100410e0000000,  // 2033  r2 = add r2, r7
    56'h5400004000bc0d,  // 2034  wide = store r2  +13
    56'h24001820000000,  // 2035  r0 = multiply_short r3, r1
    56'h158438000006c0,  // 2036  r2 = subtract r7, constant[27]
    56'h5000000000bd48,  // 2037  loaded = load wide, 5  +8
    56'h34020040000000,  // 2038  f1 = test_negative r2
    56'h0a900000000001,  // 2039  r8 = move loaded  +1
    56'h088410e2000000,  // 2040  r2 = move f1 ? r7 : r2
    56'h10044040000002,  // 2041  r2 = add r8, r2  +2
    56'h240000c0000004,  // 2042  r0 = multiply_short r0, r6  +4
    56'h158e00000006c0,  // 2043  r7 = subtract r0, constant[27]
    56'h340200e0000002,  // 2044  f1 = test_negative r7  +2
    56'h08803802000000,  // 2045  r0 = move f1 ? r0 : r7
    56'h10001000000000,  // 2046  r0 = add r2, r0
    56'h5400000000bd4a   // 2047  wide = store r0, 5  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h240218a0000000,  // 2048  r1 = multiply_short r3, r5
    56'h158400000006c0,  // 2049  r2 = subtract r0, constant[27]
    56'h5000000000be85,  // 2050  loaded = load wide, 10  +5
    56'h34020040000000,  // 2051  f1 = test_negative r2
    56'h0a8e0000000001,  // 2052  r7 = move loaded  +1
    56'h08801002000000,  // 2053  r0 = move f1 ? r0 : r2
    56'h10003800000005,  // 2054  r0 = add r7, r0  +5
    56'h24022020000004,  // 2055  r1 = multiply_short r4, r1  +4
    56'h158408000006c0,  // 2056  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2057  f1 = test_negative r2  +2
    56'h08821022000000,  // 2058  r1 = move f1 ? r1 : r2
    56'h10000020000007,  // 2059  r0 = add r0, r1  +7
    56'h240018c0000004,  // 2060  r0 = multiply_short r3, r6  +4
    56'h158408000006c0,  // 2061  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2062  f1 = test_negative r2  +2
    56'h08821022000000,  // 2063  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2064  r0 = add r0, r1
    56'h5400000000be8a,  // 2065  wide = store r0, 10  +10
    56'h240220a0000000,  // 2066  r1 = multiply_short r4, r5
    56'h158200000006c0,  // 2067  r1 = subtract r0, constant[27]
    56'h5000000000bfc5,  // 2068  loaded = load wide, 15  +5
    56'h34020020000000,  // 2069  f1 = test_negative r1
    56'h0a840000000001,  // 2070  r2 = move loaded  +1
    56'h08800802000000,  // 2071  r0 = move f1 ? r0 : r1
    56'h10001000000005,  // 2072  r0 = add r2, r0  +5
    56'h240020c0000004,  // 2073  r0 = multiply_short r4, r6  +4
    56'h158408000006c0,  // 2074  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2075  f1 = test_negative r2  +2
    56'h08821022000000,  // 2076  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2077  r0 = add r0, r1
    56'h5400000000bfc9,  // 2078  wide = store r0, 15  +9
    56'h00000000000001,  // 2079  nop  +1
    56'h5000000000c104,  // 2080  loaded = load wide, 20  +4
    56'h158200000006c0,  // 2081  r1 = subtract r0, constant[27]
    56'h0a840000000000,  // 2082  r2 = move loaded
    56'h34020020000002,  // 2083  f1 = test_negative r1  +2
    56'h08800802000000,  // 2084  r0 = move f1 ? r0 : r1
    56'h10001000000000,  // 2085  r0 = add r2, r0
    56'h5400000000c108,  // 2086  wide = store r0, 20  +8
    56'h00000000000001,  // 2087  nop  +1
    56'h5000000000c243,  // 2088  loaded = load wide, 25  +3
    56'h00000000000000,  // 2089  nop
    56'h6c000800029b81,  // 2090  call reduce_wide  +1
    56'h08060000000000,  // 2091  r3 = move r0
    56'h70000000000001,  // 2092  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2093  loaded = load sum1  +13
    56'h00000000000000,  // 2094  nop
    56'h0a800000000000,  // 2095  r0 = move loaded
    56'h158200000007c0,  // 2096  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2097  f1 = test_negative r1  +2
    56'h08800802000000,  // 2098  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2099  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2100  f1 = test_negative r1  +2
    56'h08800802000000,  // 2101  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2102  loaded = load nonce1  +13
    56'h00000000000000,  // 2103  nop
    56'h0a820000000000,  // 2104  r1 = move loaded
    56'h158408000007c0,  // 2105  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2106  f1 = test_negative r2  +2
    56'h08821022000000,  // 2107  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2108  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2109  f1 = test_negative r2  +2
    56'h08821022000000,  // 2110  r1 = move f1 ? r1 : r2
    56'h10000020000000   // 2111  r0 = add r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h15820000000800,  // 2112  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2113  f1 = test_negative r1  +2
    56'h08800802000000,  // 2114  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2115  result1 = store r0  +14
    56'h00000000000001,  // 2116  nop  +1
    56'h5000000000374d,  // 2117  loaded = load result1  +13
    56'h00000000000000,  // 2118  nop
    56'h0a800000000000,  // 2119  r0 = move loaded
    56'h5400000000464d,  // 2120  witness = store r0  +13
    56'h50000000003ac0,  // 2121  loaded = load result1, 14
    56'h00000000000000,  // 2122  nop
    56'h0a800000000000,  // 2123  r0 = move loaded
    56'h540000000049c0,  // 2124  witness = store r0, 14
    56'h00000000000001,  // 2125  nop  +1
    56'h5000000000760d,  // 2126  loaded = load sum1  +13
    56'h00000000000000,  // 2127  nop
    56'h0a800000000000,  // 2128  r0 = move loaded
    56'h158200000007c0,  // 2129  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2130  f1 = test_negative r1  +2
    56'h08800802000000,  // 2131  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2132  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2133  f1 = test_negative r1  +2
    56'h08800802000000,  // 2134  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2135  loaded = load nonce1  +13
    56'h00000000000000,  // 2136  nop
    56'h0a820000000000,  // 2137  r1 = move loaded
    56'h158408000007c0,  // 2138  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2139  f1 = test_negative r2  +2
    56'h08821022000000,  // 2140  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2141  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2142  f1 = test_negative r2  +2
    56'h08821022000000,  // 2143  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2144  r0 = add r0, r1
    56'h15820000000800,  // 2145  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2146  f1 = test_negative r1  +2
    56'h08800802000000,  // 2147  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2148  result1 = store r0  +14
    56'h00000000000001,  // 2149  nop  +1
    56'h5000000000374d,  // 2150  loaded = load result1  +13
    56'h00000000000000,  // 2151  nop
    56'h0a800000000000,  // 2152  r0 = move loaded
    56'h5000000000464d,  // 2153  loaded = load witness  +13
    56'h00000000000000,  // 2154  nop
    56'h16800000000000,  // 2155  r0 = subtract r0, loaded
    56'h38020000000002,  // 2156  f1 = test_zero r0  +2
    56'h44020820000300,  // 2157  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2158  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2159  report f1, 15
    56'h50000000003ac0,  // 2160  loaded = load result1, 14
    56'h00000000000000,  // 2161  nop
    56'h0a800000000000,  // 2162  r0 = move loaded
    56'h500000000049c0,  // 2163  loaded = load witness, 14
    56'h00000000000000,  // 2164  nop
    56'h16800000000000,  // 2165  r0 = subtract r0, loaded
    56'h38020000000002,  // 2166  f1 = test_zero r0  +2
    56'h44020820000300,  // 2167  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2168  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2169  report f1, 15
    56'h74000060000040,  // 2170  report 1
    56'h70000000000001,  // 2171  return  +1
    // begin_hash
    56'h78000100000002,  // 2172  clear_hash  +2
    56'h58020000000200,  // 2173  c1 = count 8
    56'h78000920028702,  // 2174  absorb c1, label  +2
    56'h58020000000040   // 2175  c1 = count 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h78000920008d02,  // 2176  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2177  c1 = count 1
    56'h78000920008c02,  // 2178  absorb c1, operand3  +2
    56'h50000000002300,  // 2179  loaded = load operand3
    56'h00000000000000,  // 2180  nop
    56'h5e820000003fc2,  // 2181  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2182  absorb c1, operand4  +2
    56'h70000000000001,  // 2183  return  +1
    // decide
    56'h50000000007d8d,  // 2184  loaded = load digest  +13
    56'h00000000000000,  // 2185  nop
    56'h0a800000000000,  // 2186  r0 = move loaded
    56'h5400000000bc0d,  // 2187  wide = store r0  +13
    56'h5000000000810d,  // 2188  loaded = load digest, 14  +13
    56'h00000000000000,  // 2189  nop
    56'h0a800000000000,  // 2190  r0 = move loaded
    56'h5400000000bf8d,  // 2191  wide = store r0, 14  +13
    56'h50000000008480,  // 2192  loaded = load digest, 28
    56'h00000000000000,  // 2193  nop
    56'h0a800000000000,  // 2194  r0 = move loaded
    56'h5400000000c300,  // 2195  wide = store r0, 28
    56'h00000000000001,  // 2196  nop  +1
    56'h6c000800029b81,  // 2197  call reduce_wide  +1
    56'h08000000000000,  // 2198  r0 = move r0
    56'h50000000001f4d,  // 2199  loaded = load operand2  +13
    56'h00000000000000,  // 2200  nop
    56'h0a8c0000000000,  // 2201  r6 = move loaded
    56'h500000000022c0,  // 2202  loaded = load operand2, 14
    56'h15823000000800,  // 2203  r1 = subtract r6, constant[32]
    56'h0a840000000000,  // 2204  r2 = move loaded
    56'h34020020000000,  // 2205  f1 = test_negative r1
    56'h38060040000002,  // 2206  f3 = test_zero r2  +2
    56'h44020860000200,  // 2207  f1 = logic f1, f3, 8
    56'h440208200000c0,  // 2208  f1 = logic f1, f1, 3
    56'h68000002022901,  // 2209  skip to 2212 unless f1  +1
    56'h740000000001c0,  // 2210  report 7
    56'h7c000000000000,  // 2211  halt
    56'h500000000017cd,  // 2212  loaded = load operand0  +13
    56'h00000000000000,  // 2213  nop
    56'h0a8e0000000000,  // 2214  r7 = move loaded
    56'h50000000001b40,  // 2215  loaded = load operand0, 14
    56'h080400e0000000,  // 2216  r2 = move r7
    56'h0a880000000000,  // 2217  r4 = move loaded
    56'h6c00080002a681,  // 2218  call decode  +1
    56'h08120060000000,  // 2219  r9 = move r3
    56'h44021800000300,  // 2220  f1 = logic f3, 12
    56'h440208200000c0,  // 2221  f1 = logic f1, f1, 3
    56'h68000002022c41,  // 2222  skip to 2225 unless f1  +1
    56'h740000000001c0,  // 2223  report 7
    56'h7c000000000000,  // 2224  halt
    56'h50000000001b8d,  // 2225  loaded = load operand1  +13
    56'h00000000000000,  // 2226  nop
    56'h0ac00000000000,  // 2227  r32 = move loaded
    56'h50000000001f00,  // 2228  loaded = load operand1, 14
    56'h08040400000000,  // 2229  r2 = move r32
    56'h0a880000000000,  // 2230  r4 = move loaded
    56'h6c00080002a681,  // 2231  call decode  +1
    56'h084e0060000000,  // 2232  r39 = move r3
    56'h44021800000300,  // 2233  f1 = logic f3, 12
    56'h440208200000c0,  // 2234  f1 = logic f1, f1, 3
    56'h68000002022f81,  // 2235  skip to 2238 unless f1  +1
    56'h740000000001c0,  // 2236  report 7
    56'h7c000000000000,  // 2237  halt
    56'h158230000007c0,  // 2238  r1 = subtract r6, constant[31]
    56'h34020020000000   // 2239  f1 = test_negative r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h11800000002440,  // 2240  r0 = add r0, constant[145]
    56'h09d00000000680,  // 2241  r40 = move #1
    56'h088208c2000000,  // 2242  r1 = move f1 ? r6 : r1
    56'h11820800002440,  // 2243  r1 = add r1, constant[145]
    56'h5400002000c34e,  // 2244  digits = store r1  +14
    56'h5400000000c70d,  // 2245  other_digits = store r0  +13
    56'h0c520120000000,  // 2246  r41 = negate r9
    56'h085400e0000000,  // 2247  r42 = move r7
    56'h08560500000000,  // 2248  r43 = move r40
    56'h6c00000002af81,  // 2249  call doubled  +1
    56'h08520420000000,  // 2250  r41 = move r33
    56'h08540440000000,  // 2251  r42 = move r34
    56'h08560460000000,  // 2252  r43 = move r35
    56'h6c00000002af81,  // 2253  call doubled  +1
    56'h08000420000000,  // 2254  r0 = move r33
    56'h08100440000000,  // 2255  r8 = move r34
    56'h08300460000000,  // 2256  r24 = move r35
    56'h080a0480000000,  // 2257  r5 = move r36
    56'h08520000000000,  // 2258  r41 = move r0
    56'h08540100000000,  // 2259  r42 = move r8
    56'h08560300000000,  // 2260  r43 = move r24
    56'h6c00000002af81,  // 2261  call doubled  +1
    56'h082c0420000000,  // 2262  r22 = move r33
    56'h08580440000000,  // 2263  r44 = move r34
    56'h085a0460000000,  // 2264  r45 = move r35
    56'h085c0480000000,  // 2265  r46 = move r36
    56'h25a02800000780,  // 2266  r16 = multiply_short r5, #39081
    56'h080e0000000000,  // 2267  r7 = move r0
    56'h081e0100000000,  // 2268  r15 = move r8
    56'h085e0300000000,  // 2269  r47 = move r24
    56'h086000a0000000,  // 2270  r48 = move r5
    56'h086202c0000000,  // 2271  r49 = move r22
    56'h08640580000000,  // 2272  r50 = move r44
    56'h086605a0000000,  // 2273  r51 = move r45
    56'h086805c000000e,  // 2274  r52 = move r46  +14
    56'h6c00000002b341,  // 2275  call sum_of  +1
    56'h080202e0000000,  // 2276  r1 = move r23
    56'h081203e0000000,  // 2277  r9 = move r31
    56'h083204a0000000,  // 2278  r25 = move r37
    56'h086004c0000000,  // 2279  r48 = move r38
    56'h25a38000000780,  // 2280  r17 = multiply_short r48, #39081
    56'h080e0020000000,  // 2281  r7 = move r1
    56'h081e0120000000,  // 2282  r15 = move r9
    56'h085e0320000000,  // 2283  r47 = move r25
    56'h086202c0000000,  // 2284  r49 = move r22
    56'h08640580000000,  // 2285  r50 = move r44
    56'h086605a0000000,  // 2286  r51 = move r45
    56'h086805c000000f,  // 2287  r52 = move r46  +15
    56'h6c00000002b341,  // 2288  call sum_of  +1
    56'h080402e0000000,  // 2289  r2 = move r23
    56'h081403e0000000,  // 2290  r10 = move r31
    56'h083404a0000000,  // 2291  r26 = move r37
    56'h086004c0000000,  // 2292  r48 = move r38
    56'h25a58000000780,  // 2293  r18 = multiply_short r48, #39081
    56'h080e0040000000,  // 2294  r7 = move r2
    56'h081e0140000000,  // 2295  r15 = move r10
    56'h085e0340000000,  // 2296  r47 = move r26
    56'h086202c0000000,  // 2297  r49 = move r22
    56'h08640580000000,  // 2298  r50 = move r44
    56'h086605a0000000,  // 2299  r51 = move r45
    56'h086805c000000f,  // 2300  r52 = move r46  +15
    56'h6c00000002b341,  // 2301  call sum_of  +1
    56'h080602e0000000,  // 2302  r3 = move r23
    56'h081603e0000000   // 2303  r11 = move r31
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h083604a0000000,  // 2304  r27 = move r37
    56'h086004c0000000,  // 2305  r48 = move r38
    56'h25a78000000780,  // 2306  r19 = multiply_short r48, #39081
    56'h080e0060000000,  // 2307  r7 = move r3
    56'h081e0160000000,  // 2308  r15 = move r11
    56'h085e0360000000,  // 2309  r47 = move r27
    56'h086202c0000000,  // 2310  r49 = move r22
    56'h08640580000000,  // 2311  r50 = move r44
    56'h086605a0000000,  // 2312  r51 = move r45
    56'h086805c000000f,  // 2313  r52 = move r46  +15
    56'h6c00000002b341,  // 2314  call sum_of  +1
    56'h080802e0000000,  // 2315  r4 = move r23
    56'h081803e0000000,  // 2316  r12 = move r31
    56'h083804a0000000,  // 2317  r28 = move r37
    56'h086004c0000000,  // 2318  r48 = move r38
    56'h25a98000000780,  // 2319  r20 = multiply_short r48, #39081
    56'h080e0080000000,  // 2320  r7 = move r4
    56'h081e0180000000,  // 2321  r15 = move r12
    56'h085e0380000000,  // 2322  r47 = move r28
    56'h086202c0000000,  // 2323  r49 = move r22
    56'h08640580000000,  // 2324  r50 = move r44
    56'h086605a0000000,  // 2325  r51 = move r45
    56'h086805c000000f,  // 2326  r52 = move r46  +15
    56'h6c00000002b341,  // 2327  call sum_of  +1
    56'h080a02e0000000,  // 2328  r5 = move r23
    56'h081a03e0000000,  // 2329  r13 = move r31
    56'h083a04a0000000,  // 2330  r29 = move r37
    56'h086004c0000000,  // 2331  r48 = move r38
    56'h25ab8000000780,  // 2332  r21 = multiply_short r48, #39081
    56'h080e00a0000000,  // 2333  r7 = move r5
    56'h081e01a0000000,  // 2334  r15 = move r13
    56'h085e03a0000000,  // 2335  r47 = move r29
    56'h086202c0000000,  // 2336  r49 = move r22
    56'h08640580000000,  // 2337  r50 = move r44
    56'h086605a0000000,  // 2338  r51 = move r45
    56'h086805c000000f,  // 2339  r52 = move r46  +15
    56'h6c00000002b341,  // 2340  call sum_of  +1
    56'h080c02e0000000,  // 2341  r6 = move r23
    56'h081c03e0000000,  // 2342  r14 = move r31
    56'h083c04a0000000,  // 2343  r30 = move r37
    56'h086004c0000000,  // 2344  r48 = move r38
    56'h25ad8000000780,  // 2345  r22 = multiply_short r48, #39081
    56'h080e00c0000000,  // 2346  r7 = move r6
    56'h081e01c0000000,  // 2347  r15 = move r14
    56'h085e03c0000000,  // 2348  r47 = move r30
    56'h086202c0000000,  // 2349  r49 = move r22
    56'h08640580000000,  // 2350  r50 = move r44
    56'h086605a0000000,  // 2351  r51 = move r45
    56'h086805c000000f,  // 2352  r52 = move r46  +15
    56'h6c00000002b341,  // 2353  call sum_of  +1
    56'h080e02e0000000,  // 2354  r7 = move r23
    56'h081e03e0000000,  // 2355  r15 = move r31
    56'h083e04a0000000,  // 2356  r31 = move r37
    56'h082e04c0000000,  // 2357  r23 = move r38
    56'h25aeb800000780,  // 2358  r23 = multiply_short r23, #39081
    56'h09ca0000000700,  // 2359  r37 = move #0
    56'h09cc0000000680,  // 2360  r38 = move #1
    56'h09d80000000680,  // 2361  r44 = move #1
    56'h58020000006f12,  // 2362  c1 = count 444  +18
    56'h28652ca0000000,  // 2363  r50 = square r37
    56'h400208001868c0,  // 2364  f1 = test_bit c1, digits, 3
    56'h40060800186880,  // 2365  f3 = test_bit c1, digits, 2
    56'h40080800186840,  // 2366  f4 = test_bit c1, digits, 1
    56'h400a0800186800   // 2367  f5 = test_bit c1, digits
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h440c08200000c0,  // 2368  f6 = logic f1, f1, 3
    56'h145b2cc0000000,  // 2369  r45 = subtract r37, r38
    56'h480018c0000180,  // 2370  index = start_index f3, f6, 6
    56'h4c0020c0000180,  // 2371  index = extend_index f4, f6, 6
    56'h4c0028c0000180,  // 2372  index = extend_index f5, f6, 6
    56'h0a5c0000000000,  // 2373  r46 = move constant[0 + index]
    56'h0a5e0000000200,  // 2374  r47 = move constant[8 + index]
    56'h0a600000000400,  // 2375  r48 = move constant[16 + index]
    56'h0c6205c0000000,  // 2376  r49 = negate r46
    56'h08dd8dc2000000,  // 2377  r46 = move f1 ? r46 : r49
    56'h0c620600000000,  // 2378  r49 = negate r48
    56'h08e18e02000000,  // 2379  r48 = move f1 ? r48 : r49
    56'h106375e0000000,  // 2380  r49 = add r46, r47
    56'h286f34c0000000,  // 2381  r55 = square r38
    56'h4002080018e0c0,  // 2382  f1 = test_bit c1, other_digits, 3
    56'h4006080018e080,  // 2383  f3 = test_bit c1, other_digits, 2
    56'h4008080018e040,  // 2384  f4 = test_bit c1, other_digits, 1
    56'h4006080018e000,  // 2385  f3 = test_bit c1, other_digits
    56'h440a08200000c0,  // 2386  f5 = logic f1, f1, 3
    56'h480018a0000180,  // 2387  index = start_index f3, f5, 6
    56'h4c0020a0000180,  // 2388  index = extend_index f4, f5, 6
    56'h4c0018a0000180,  // 2389  index = extend_index f3, f5, 6
    56'h09660000000000,  // 2390  r51 = move r[0 + index]
    56'h09680100000000,  // 2391  r52 = move r[8 + index]
    56'h096a0200000000,  // 2392  r53 = move r[16 + index]
    56'h0c6c0660000000,  // 2393  r54 = negate r51
    56'h08e7b662000000,  // 2394  r51 = move f1 ? r51 : r54
    56'h0c6c06a0000000,  // 2395  r54 = negate r53
    56'h08ebb6a2000000,  // 2396  r53 = move f1 ? r53 : r54
    56'h106d9e80000001,  // 2397  r54 = add r51, r52  +1
    56'h285b6580000005,  // 2398  r45 = square r44  +5
    56'h107196e0000000,  // 2399  r56 = add r50, r55
    56'h146596e000000a,  // 2400  r50 = subtract r50, r55  +10
    56'h28656da0000005,  // 2401  r50 = square r45  +5
    56'h105b6da0000000,  // 2402  r45 = add r45, r45
    56'h145bc5a000000b,  // 2403  r45 = subtract r56, r45  +11
    56'h2065c640000004,  // 2404  r50 = multiply r56, r50  +4
    56'h1465c640000015,  // 2405  r50 = subtract r56, r50  +21
    56'h206f6e40000019,  // 2406  r55 = multiply r45, r50  +25
    56'h286f9640000005,  // 2407  r55 = square r50  +5
    56'h1465be4000000b,  // 2408  r50 = subtract r55, r50  +11
    56'h285bbee0000012,  // 2409  r45 = square r55  +18
    56'h20656f00000004,  // 2410  r50 = multiply r45, r56  +4
    56'h10716ee0000000,  // 2411  r56 = add r45, r55
    56'h145b6ee0000013,  // 2412  r45 = subtract r45, r55  +19
    56'h285b9640000012,  // 2413  r45 = square r50  +18
    56'h2065c5a0000004,  // 2414  r50 = multiply r56, r45  +4
    56'h145bc5a0000014,  // 2415  r45 = subtract r56, r45  +20
    56'h286f9640000011,  // 2416  r55 = square r50  +17
    56'h285b9640000005,  // 2417  r45 = square r50  +5
    56'h106fbee0000000,  // 2418  r55 = add r55, r55
    56'h146fc6e000000b,  // 2419  r55 = subtract r56, r55  +11
    56'h206fbda000001a,  // 2420  r55 = multiply r55, r45  +26
    56'h206fbf00000004,  // 2421  r55 = multiply r55, r56  +4
    56'h1465be40000014,  // 2422  r50 = subtract r55, r50  +20
    56'h286fbee0000011,  // 2423  r55 = square r55  +17
    56'h2865bee0000005,  // 2424  r50 = square r55  +5
    56'h1071bda0000000,  // 2425  r56 = add r55, r45
    56'h145bbda000000a,  // 2426  r45 = subtract r55, r45  +10
    56'h285b9640000005,  // 2427  r45 = square r50  +5
    56'h10659640000000,  // 2428  r50 = add r50, r50
    56'h1465c64000000b,  // 2429  r50 = subtract r56, r50  +11
    56'h205bc5a0000004,  // 2430  r45 = multiply r56, r45  +4
    56'h145bc5a0000015   // 2431  r45 = subtract r56, r45  +21
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h206f95a0000019,  // 2432  r55 = multiply r50, r45  +25
    56'h286f6da0000005,  // 2433  r55 = square r45  +5
    56'h145bbda000000b,  // 2434  r45 = subtract r55, r45  +11
    56'h2865bee0000012,  // 2435  r50 = square r55  +18
    56'h205b9700000004,  // 2436  r45 = multiply r50, r56  +4
    56'h107196e0000000,  // 2437  r56 = add r50, r55
    56'h146596e0000013,  // 2438  r50 = subtract r50, r55  +19
    56'h285b6da0000011,  // 2439  r45 = square r45  +17
    56'h286f6da0000005,  // 2440  r55 = square r45  +5
    56'h145bc5a000000c,  // 2441  r45 = subtract r56, r45  +12
    56'h2073c640000004,  // 2442  r57 = multiply r56, r50  +4
    56'h106fbee0000000,  // 2443  r55 = add r55, r55
    56'h146fc6e0000014,  // 2444  r55 = subtract r56, r55  +20
    56'h205bbda000001a,  // 2445  r45 = multiply r55, r45  +26
    56'h205f6e40000004,  // 2446  r47 = multiply r45, r50  +4
    56'h10656f20000015,  // 2447  r50 = add r45, r57  +21
    56'h205bcde000001a,  // 2448  r45 = multiply r57, r47  +26
    56'h205d6dc000001a,  // 2449  r46 = multiply r45, r46  +26
    56'h20617e00000004,  // 2450  r48 = multiply r47, r48  +4
    56'h145f6dc0000015,  // 2451  r47 = subtract r45, r46  +21
    56'h2063962000001a,  // 2452  r49 = multiply r50, r49  +26
    56'h205dbf00000004,  // 2453  r46 = multiply r55, r56  +4
    56'h145d8dc0000000,  // 2454  r46 = subtract r49, r46
    56'h145b75a0000014,  // 2455  r45 = subtract r46, r45  +20
    56'h20616de0000004,  // 2456  r48 = multiply r45, r47  +4
    56'h10637600000000,  // 2457  r49 = add r46, r48
    56'h145d7600000014,  // 2458  r46 = subtract r46, r48  +20
    56'h205b8dc000001a,  // 2459  r45 = multiply r49, r46  +26
    56'h205d6e2000001a,  // 2460  r46 = multiply r45, r49  +26
    56'h205f75e000001a,  // 2461  r47 = multiply r46, r47  +26
    56'h205b86a0000004,  // 2462  r45 = multiply r48, r53  +4
    56'h106175e0000015,  // 2463  r48 = add r46, r47  +21
    56'h215f6b0000001a,  // 2464  r47 = multiply r45, r[24 + index]  +26
    56'h205f7e80000004,  // 2465  r47 = multiply r47, r52  +4
    56'h10637da0000000,  // 2466  r49 = add r47, r45
    56'h145b7da0000014,  // 2467  r45 = subtract r47, r45  +20
    56'h205d86c000001a,  // 2468  r46 = multiply r48, r54  +26
    56'h2061766000001a,  // 2469  r48 = multiply r46, r51  +26
    56'h20598da0000004,  // 2470  r44 = multiply r49, r45  +4
    56'h145d7600000000,  // 2471  r46 = subtract r46, r48
    56'h145d75e0000000,  // 2472  r46 = subtract r46, r47
    56'h145f7e00000013,  // 2473  r47 = subtract r47, r48  +19
    56'h204b762000001a,  // 2474  r37 = multiply r46, r49  +26
    56'h204d6de0000017,  // 2475  r38 = multiply r45, r47  +23
    56'h60000880024ec1,  // 2476  loop c1 to 2363  +1
    56'h00000000000005,  // 2477  nop  +5
    56'h085204e0000000,  // 2478  r41 = move r39
    56'h08540400000000,  // 2479  r42 = move r32
    56'h08560500000000,  // 2480  r43 = move r40
    56'h6c00000002af81,  // 2481  call doubled  +1
    56'h08520420000000,  // 2482  r41 = move r33
    56'h08540440000000,  // 2483  r42 = move r34
    56'h08560460000000,  // 2484  r43 = move r35
    56'h6c00000002af81,  // 2485  call doubled  +1
    56'h08520420000000,  // 2486  r41 = move r33
    56'h08540440000000,  // 2487  r42 = move r34
    56'h08560460000000,  // 2488  r43 = move r35
    56'h6c00000002af81,  // 2489  call doubled  +1
    56'h08000420000000,  // 2490  r0 = move r33
    56'h08020440000000,  // 2491  r1 = move r34
    56'h08040460000000,  // 2492  r2 = move r35
    56'h2001284000001a,  // 2493  r0 = multiply r37, r2  +26
    56'h2006058000001f,  // 2494  r3 = multiply r0, r44  +31
    56'h14000060000000   // 2495  r0 = subtract r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h25800000000691,  // 2496  r0 = multiply_short r0, #1  +17
    56'h20013040000004,  // 2497  r0 = multiply r38, r2  +4
    56'h158600000006c0,  // 2498  r3 = subtract r0, constant[27]
    56'h34020060000002,  // 2499  f1 = test_negative r3  +2
    56'h08801802000000,  // 2500  r0 = move f1 ? r0 : r3
    56'h38020000000010,  // 2501  f1 = test_zero r0  +16
    56'h20020d8000001f,  // 2502  r1 = multiply r1, r44  +31
    56'h14000020000000,  // 2503  r0 = subtract r0, r1
    56'h25800000000691,  // 2504  r0 = multiply_short r0, #1  +17
    56'h20016040000004,  // 2505  r0 = multiply r44, r2  +4
    56'h158200000006c0,  // 2506  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2507  f3 = test_negative r1  +2
    56'h08800806000000,  // 2508  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2509  f3 = test_zero r0  +2
    56'h44020860000212,  // 2510  f1 = logic f1, f3, 8  +18
    56'h25800000000696,  // 2511  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 2512  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2513  f3 = test_negative r1  +2
    56'h08800806000000,  // 2514  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2515  f3 = test_zero r0  +2
    56'h440618600000c0,  // 2516  f3 = logic f3, f3, 3
    56'h44020860000200,  // 2517  f1 = logic f1, f3, 8
    56'h44020820000300,  // 2518  f1 = logic f1, f1, 12
    56'h70001000000001,  // 2519  return  +1
    // clear_working_values
    56'h0000000000001f,  // 2520  nop  +31
    56'h09800000000700,  // 2521  r0 = move #0
    56'h09820000000700,  // 2522  r1 = move #0
    56'h09840000000700,  // 2523  r2 = move #0
    56'h09860000000700,  // 2524  r3 = move #0
    56'h09880000000700,  // 2525  r4 = move #0
    56'h098a0000000700,  // 2526  r5 = move #0
    56'h098c0000000700,  // 2527  r6 = move #0
    56'h098e0000000700,  // 2528  r7 = move #0
    56'h09900000000700,  // 2529  r8 = move #0
    56'h09920000000700,  // 2530  r9 = move #0
    56'h09940000000700,  // 2531  r10 = move #0
    56'h09960000000700,  // 2532  r11 = move #0
    56'h09980000000700,  // 2533  r12 = move #0
    56'h099a0000000700,  // 2534  r13 = move #0
    56'h099c0000000700,  // 2535  r14 = move #0
    56'h099e0000000700,  // 2536  r15 = move #0
    56'h09a00000000700,  // 2537  r16 = move #0
    56'h09a20000000700,  // 2538  r17 = move #0
    56'h09a40000000700,  // 2539  r18 = move #0
    56'h09a60000000700,  // 2540  r19 = move #0
    56'h09a80000000700,  // 2541  r20 = move #0
    56'h09aa0000000700,  // 2542  r21 = move #0
    56'h09ac0000000700,  // 2543  r22 = move #0
    56'h09ae0000000700,  // 2544  r23 = move #0
    56'h09b00000000700,  // 2545  r24 = move #0
    56'h09b20000000700,  // 2546  r25 = move #0
    56'h09b40000000700,  // 2547  r26 = move #0
    56'h09b60000000700,  // 2548  r27 = move #0
    56'h09b80000000700,  // 2549  r28 = move #0
    56'h09ba0000000700,  // 2550  r29 = move #0
    56'h09bc0000000700,  // 2551  r30 = move #0
    56'h09be0000000700,  // 2552  r31 = move #0
    56'h09c00000000700,  // 2553  r32 = move #0
    56'h09c20000000700,  // 2554  r33 = move #0
    56'h09c40000000700,  // 2555  r34 = move #0
    56'h09c60000000700,  // 2556  r35 = move #0
    56'h09c80000000700,  // 2557  r36 = move #0
    56'h09ca0000000700,  // 2558  r37 = move #0
    56'h09cc0000000700   // 2559  r38 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h09ce0000000700,  // 2560  r39 = move #0
    56'h09d00000000700,  // 2561  r40 = move #0
    56'h09d20000000700,  // 2562  r41 = move #0
    56'h09d40000000700,  // 2563  r42 = move #0
    56'h09d60000000700,  // 2564  r43 = move #0
    56'h09d80000000700,  // 2565  r44 = move #0
    56'h09da0000000700,  // 2566  r45 = move #0
    56'h09dc0000000700,  // 2567  r46 = move #0
    56'h09de0000000700,  // 2568  r47 = move #0
    56'h09e00000000700,  // 2569  r48 = move #0
    56'h09e20000000700,  // 2570  r49 = move #0
    56'h09e40000000700,  // 2571  r50 = move #0
    56'h09e60000000700,  // 2572  r51 = move #0
    56'h09e80000000700,  // 2573  r52 = move #0
    56'h09ea0000000700,  // 2574  r53 = move #0
    56'h09ec0000000700,  // 2575  r54 = move #0
    56'h09ee0000000700,  // 2576  r55 = move #0
    56'h09f00000000700,  // 2577  r56 = move #0
    56'h09f20000000700,  // 2578  r57 = move #0
    56'h09f40000000700,  // 2579  r58 = move #0
    56'h09f60000000700,  // 2580  r59 = move #0
    56'h09f80000000700,  // 2581  r60 = move #0
    56'h09fa0000000700,  // 2582  r61 = move #0
    56'h09fc0000000700,  // 2583  r62 = move #0
    56'h09fe0000000700,  // 2584  r63 = move #0
    56'h44020000000000,  // 2585  f1 = logic
    56'h44040000000000,  // 2586  f2 = logic
    56'h44060000000000,  // 2587  f3 = logic
    56'h44080000000000,  // 2588  f4 = logic
    56'h440a0000000000,  // 2589  f5 = logic
    56'h440c0000000000,  // 2590  f6 = logic
    56'h440e0000000000,  // 2591  f7 = logic
    56'h44100000000000,  // 2592  f8 = logic
    56'h44120000000000,  // 2593  f9 = logic
    56'h44140000000000,  // 2594  f10 = logic
    56'h44160000000000,  // 2595  f11 = logic
    56'h44180000000000,  // 2596  f12 = logic
    56'h441a0000000000,  // 2597  f13 = logic
    56'h441c0000000000,  // 2598  f14 = logic
    56'h441e0000000000,  // 2599  f15 = logic
    56'h48000000000000,  // 2600  index = start_index
    56'h54000000000000,  // 2601  chunk_length = store r0
    56'h540000000007ce,  // 2602  chunk0 = store r0  +14
    56'h00000000000000,  // 2603  nop
    56'h54000000000b8e,  // 2604  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2605  nop
    56'h54000000000f4e,  // 2606  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2607  nop
    56'h5400000000130e,  // 2608  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2609  nop
    56'h540000000016c3,  // 2610  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2611  result0 = store r0  +14
    56'h5400000000374e,  // 2612  result1 = store r0  +14
    56'h54000000003b0d,  // 2613  ladder_u = store r0  +13
    56'h54000000003e87,  // 2614  factor = store r0  +7
    56'h5400000000408e,  // 2615  blinded = store r0  +14
    56'h00000000000000,  // 2616  nop
    56'h54000000004447,  // 2617  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2618  witness = store r0  +14
    56'h00000000000000,  // 2619  nop
    56'h54000000004a0e,  // 2620  witness = store r0, 15  +14
    56'h00000000000000,  // 2621  nop
    56'h54000000004dc3,  // 2622  witness = store r0, 30  +3
    56'h54000000004ecd   // 2623  key0 = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h5400000000524d,  // 2624  key1 = store r0  +13
    56'h540000000055cd,  // 2625  addend = store r0  +13
    56'h5400000000594d,  // 2626  addend_share = store r0  +13
    56'h54000000005ccd,  // 2627  nonce0 = store r0  +13
    56'h5400000000604e,  // 2628  masked = store r0  +14
    56'h00000000000000,  // 2629  nop
    56'h5400000000640e,  // 2630  masked = store r0, 15  +14
    56'h00000000000000,  // 2631  nop
    56'h540000000067c0,  // 2632  masked = store r0, 30
    56'h5400000000680d,  // 2633  nonce1 = store r0  +13
    56'h54000000006b8d,  // 2634  challenge0 = store r0  +13
    56'h54000000006f0d,  // 2635  challenge1 = store r0  +13
    56'h5400000000728d,  // 2636  sum0 = store r0  +13
    56'h5400000000760d,  // 2637  sum1 = store r0  +13
    56'h5400000000798e,  // 2638  prehash = store r0  +14
    56'h00000000000000,  // 2639  nop
    56'h54000000007d40,  // 2640  prehash = store r0, 15
    56'h54000000007d8e,  // 2641  digest = store r0  +14
    56'h00000000000000,  // 2642  nop
    56'h5400000000814d,  // 2643  digest = store r0, 15  +13
    56'h540000000084ce,  // 2644  digest_share = store r0  +14
    56'h00000000000000,  // 2645  nop
    56'h5400000000888d,  // 2646  digest_share = store r0, 15  +13
    56'h54000000008c0e,  // 2647  seed = store r0  +14
    56'h5400000000a1c1,  // 2648  label = store r0  +1
    56'h5400000000a247,  // 2649  tag0 = store r0  +7
    56'h5400000000a44e,  // 2650  folded = store r0  +14
    56'h50000000000000,  // 2651  loaded = load chunk_length
    56'h5400000000a80e,  // 2652  folded = store r0, 15  +14
    56'h20020000000000,  // 2653  r1 = multiply r0, r0
    56'h5400000000abc0,  // 2654  folded = store r0, 30
    56'h5400000000ac0d,  // 2655  affine0 = store r0  +13
    56'h5400000000af8d,  // 2656  affine1 = store r0  +13
    56'h5400000000b307,  // 2657  tag1 = store r0  +7
    56'h5400000000b50e,  // 2658  factors = store r0  +14
    56'h24020000000000,  // 2659  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2660  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2661  wide = store r0  +14
    56'h28020000000000,  // 2662  r1 = square r0
    56'h5400000000bfcd,  // 2663  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2664  digits = store r0  +14
    56'h5400000000c70d,  // 2665  other_digits = store r0  +13
    56'h09820000000721,  // 2666  r1 = move #0  +33
    56'h78000160000002,  // 2667  swap_hash  +2
    56'h78000100000002,  // 2668  clear_hash  +2
    56'h70000000000001,  // 2669  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2670  loaded = load wide, 23  +5
    56'h00000000000000,  // 2671  nop
    56'h0a800000000000,  // 2672  r0 = move loaded
    56'h21800000002380,  // 2673  r0 = multiply r0, constant[142]
    56'h5000000000be4d,  // 2674  loaded = load wide, 9  +13
    56'h00000000000010,  // 2675  nop  +16
    56'h158200000006c0,  // 2676  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2677  f1 = test_negative r1  +2
    56'h08800802000000,  // 2678  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2679  r0 = add r0, loaded
    56'h5400000000be4e,  // 2680  wide = store r0, 9  +14
    56'h00000000000001,  // 2681  nop  +1
    56'h5000000000c085,  // 2682  loaded = load wide, 18  +5
    56'h00000000000000,  // 2683  nop
    56'h0a800000000000,  // 2684  r0 = move loaded
    56'h21800000002380,  // 2685  r0 = multiply r0, constant[142]
    56'h5000000000bd0d,  // 2686  loaded = load wide, 4  +13
    56'h00000000000010   // 2687  nop  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h158200000006c0,  // 2688  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2689  f1 = test_negative r1  +2
    56'h08800802000000,  // 2690  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2691  r0 = add r0, loaded
    56'h5400000000bd0e,  // 2692  wide = store r0, 4  +14
    56'h00000000000001,  // 2693  nop  +1
    56'h5000000000bf84,  // 2694  loaded = load wide, 14  +4
    56'h00000000000000,  // 2695  nop
    56'h0a800000000000,  // 2696  r0 = move loaded
    56'h21800000002380,  // 2697  r0 = multiply r0, constant[142]
    56'h5000000000bc0d,  // 2698  loaded = load wide  +13
    56'h00000000000010,  // 2699  nop  +16
    56'h158200000006c0,  // 2700  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2701  f1 = test_negative r1  +2
    56'h08800802000000,  // 2702  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2703  r0 = add r0, loaded
    56'h158200000023c0,  // 2704  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 2705  f1 = test_negative r1  +2
    56'h08800802000000,  // 2706  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 2707  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2708  f1 = test_negative r1  +2
    56'h08800802000000,  // 2709  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2710  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2711  f1 = test_negative r1  +2
    56'h08800802000000,  // 2712  r0 = move f1 ? r0 : r1
    56'h70000800000001,  // 2713  return  +1
    // decode
    56'h15822000002400,  // 2714  r1 = subtract r4, #128
    56'h38020020000000,  // 2715  f1 = test_zero r1
    56'h158210000006c0,  // 2716  r1 = subtract r2, constant[27]
    56'h34060020000000,  // 2717  f3 = test_negative r1
    56'h38080080000000,  // 2718  f4 = test_zero r4
    56'h28021040000000,  // 2719  r1 = square r2
    56'h09840000000680,  // 2720  r2 = move #1
    56'h44080880000380,  // 2721  f4 = logic f1, f4, 14
    56'h44061880000214,  // 2722  f3 = logic f3, f4, 8  +20
    56'h140a1020000000,  // 2723  r5 = subtract r2, r1
    56'h25820800000796,  // 2724  r1 = multiply_short r1, #39081  +22
    56'h11820800000680,  // 2725  r1 = add r1, #1
    56'h2008282000001f,  // 2726  r4 = multiply r5, r1  +31
    56'h6c00000000e2c1,  // 2727  call inverse_square_root  +1
    56'h2004290000001f,  // 2728  r2 = multiply r5, r8  +31
    56'h158610000006c0,  // 2729  r3 = subtract r2, constant[27]
    56'h34080060000002,  // 2730  f4 = test_negative r3  +2
    56'h08841848000000,  // 2731  r2 = move f4 ? r2 : r3
    56'h28041040000000,  // 2732  r2 = square r2
    56'h3c080040000000,  // 2733  f4 = test_odd r2
    56'h0c060040000000,  // 2734  r3 = negate r2
    56'h38080040000000,  // 2735  f4 = test_zero r2
    56'h44082020000180,  // 2736  f4 = logic f4, f1, 6
    56'h08861068000000,  // 2737  r3 = move f4 ? r3 : r2
    56'h44022020000200,  // 2738  f1 = logic f4, f1, 8
    56'h440808200000d0,  // 2739  f4 = logic f1, f1, 3  +16
    56'h2002102000001f,  // 2740  r1 = multiply r2, r1  +31
    56'h140208a0000000,  // 2741  r1 = subtract r1, r5
    56'h25820800000696,  // 2742  r1 = multiply_short r1, #1  +22
    56'h158408000006c0,  // 2743  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2744  f1 = test_negative r2  +2
    56'h08821022000000,  // 2745  r1 = move f1 ? r1 : r2
    56'h38020020000002,  // 2746  f1 = test_zero r1  +2
    56'h44021820000200,  // 2747  f1 = logic f3, f1, 8
    56'h44060880000200,  // 2748  f3 = logic f1, f4, 8
    56'h70000800000001,  // 2749  return  +1
    // doubled
    56'h28034d20000000,  // 2750  r1 = square r41
    56'h14094d40000010   // 2751  r4 = subtract r41, r42  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [1735:0] Instructions43 = {
    56'h28055540000011,  // 2752  r2 = square r42  +17
    56'h28035d60000005,  // 2753  r1 = square r43  +5
    56'h10060840000000,  // 2754  r3 = add r1, r2
    56'h1404084000000a,  // 2755  r2 = subtract r1, r2  +10
    56'h28022080000005,  // 2756  r1 = square r4  +5
    56'h10020820000000,  // 2757  r1 = add r1, r1
    56'h14081820000010,  // 2758  r4 = subtract r3, r1  +16
    56'h14021820000000,  // 2759  r1 = subtract r3, r1
    56'h2042202000001a,  // 2760  r33 = multiply r4, r1  +26
    56'h2044184000001a,  // 2761  r34 = multiply r3, r2  +26
    56'h2046206000001a,  // 2762  r35 = multiply r4, r3  +26
    56'h2048084000001f,  // 2763  r36 = multiply r1, r2  +31
    56'h70000000000001,  // 2764  return  +1
    // sum_of
    56'h258fa000000780,  // 2765  r7 = multiply_short r52, #39081
    56'h102e39e0000000,  // 2766  r23 = add r7, r15
    56'h103f8e4000000f,  // 2767  r31 = add r49, r50  +15
    56'h201e3e2000001a,  // 2768  r15 = multiply r7, r49  +26
    56'h202e7e4000001a,  // 2769  r23 = multiply r15, r50  +26
    56'h203ebbe0000004,  // 2770  r31 = multiply r23, r31  +4
    56'h144ab9e0000015,  // 2771  r37 = subtract r23, r15  +21
    56'h200f7e60000004,  // 2772  r7 = multiply r47, r51  +4
    56'h141ef9e0000000,  // 2773  r15 = subtract r31, r15
    56'h141e7ae0000014,  // 2774  r15 = subtract r15, r23  +20
    56'h202f80e000001f,  // 2775  r23 = multiply r48, r7  +31
    56'h103e3ae0000000,  // 2776  r31 = add r7, r23
    56'h140e3ae0000000,  // 2777  r7 = subtract r7, r23
    56'h202e7be000001a,  // 2778  r23 = multiply r15, r31  +26
    56'h203e3ca000001a,  // 2779  r31 = multiply r7, r37  +26
    56'h204af8e000001a,  // 2780  r37 = multiply r31, r7  +26
    56'h204c7ca000001f,  // 2781  r38 = multiply r15, r37  +31
    56'h70000000000001   // 2782  return  +1
  };
  karat_rom_page #(.Width(56), .Words(31), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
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
