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
    56'h6400000000af01,  //    0  jump zeroize  +1
    56'h6400000000ae41,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump x448  +1
    56'h64000000003e41,  //    3  jump ed448_keygen  +1
    56'h64000000005241,  //    4  jump ed448_sign  +1
    56'h6400000000a181,  //    5  jump ed448_verify  +1
    // x448
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c00000000b541,  //    8  call scrub  +1
    56'h6c00000000cdc1,  //    9  call has_small_order  +1
    56'h44040800000300,  //   10  f2 = logic f1, 12
    56'h6c00000000cdc1,  //   11  call has_small_order  +1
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
    56'h6c00000000d0c1,  //   43  call inverse_square_root  +1
    56'h28024100000000,  //   44  r1 = square r8
    56'h50000000003b0d,  //   45  loaded = load ladder_u  +13
    56'h00000000000000,  //   46  nop
    56'h0a800000000000,  //   47  r0 = move loaded
    56'h11820000000641,  //   48  r1 = add r0, #156326  +1
    56'h2004080000001f,  //   49  r2 = multiply r1, r0  +31
    56'h11841000000680,  //   50  r2 = add r2, #1
    56'h2000100000001f,  //   51  r0 = multiply r2, r0  +31
    56'h2000080000001f,  //   52  r0 = multiply r1, r0  +31
    56'h11820000000680,  //   53  r1 = add r0, #1
    56'h25800800000680,  //   54  r0 = multiply_short r1, #1
    56'h15800000000690,  //   55  r0 = subtract r0, #1  +16
    56'h25800000000684,  //   56  r0 = multiply_short r0, #1  +4
    56'h158200000006c0,  //   57  r1 = subtract r0, constant[27]
    56'h34020020000002,  //   58  f1 = test_negative r1  +2
    56'h08800802000000,  //   59  r0 = move f1 ? r0 : r1
    56'h3806000000000c,  //   60  f3 = test_zero r0  +12
    56'h158200000006c0,  //   61  r1 = subtract r0, constant[27]
    56'h34020020000002,  //   62  f1 = test_negative r1  +2
    56'h08800802000000   //   63  r0 = move f1 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h38020000000002,  //   64  f1 = test_zero r0  +2
    56'h44021820000180,  //   65  f1 = logic f3, f1, 6
    56'h44020820000300,  //   66  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   67  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   68  report f1, 15
    56'h58020000000800,  //   69  c1 = count 32
    56'h78000a0000fa02,  //   70  factor = entropy c1  +2
    56'h44021800000300,  //   71  f1 = logic f3, 12
    56'h6c00000000dd01,  //   72  call _multiple_of_order  +1
    56'h5000000000408d,  //   73  loaded = load blinded  +13
    56'h00000000000000,  //   74  nop
    56'h0a800000000000,  //   75  r0 = move loaded
    56'h5400000000464d,  //   76  witness = store r0  +13
    56'h50000000004408,  //   77  loaded = load blinded, 14  +8
    56'h00000000000000,  //   78  nop
    56'h0a800000000000,  //   79  r0 = move loaded
    56'h540000000049c8,  //   80  witness = store r0, 14  +8
    56'h00000000000001,  //   81  nop  +1
    56'h44021800000300,  //   82  f1 = logic f3, 12
    56'h6c00000000dd01,  //   83  call _multiple_of_order  +1
    56'h5000000000408d,  //   84  loaded = load blinded  +13
    56'h00000000000000,  //   85  nop
    56'h0a800000000000,  //   86  r0 = move loaded
    56'h5000000000464d,  //   87  loaded = load witness  +13
    56'h00000000000000,  //   88  nop
    56'h16800000000000,  //   89  r0 = subtract r0, loaded
    56'h38020000000002,  //   90  f1 = test_zero r0  +2
    56'h44020820000300,  //   91  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   92  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   93  report f1, 15
    56'h50000000004408,  //   94  loaded = load blinded, 14  +8
    56'h00000000000000,  //   95  nop
    56'h0a800000000000,  //   96  r0 = move loaded
    56'h500000000049c8,  //   97  loaded = load witness, 14  +8
    56'h00000000000000,  //   98  nop
    56'h16800000000000,  //   99  r0 = subtract r0, loaded
    56'h38020000000002,  //  100  f1 = test_zero r0  +2
    56'h44020820000300,  //  101  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  102  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  103  report f1, 15
    56'h58020000000f00,  //  104  c1 = count 60
    56'h78000b00000102,  //  105  key = refresh c1  +2
    56'h58020000001700,  //  106  c1 = count 92
    56'h78000b60010202,  //  107  blinded = add_clamped c1  +2
    56'h50000000003b0d,  //  108  loaded = load ladder_u  +13
    56'h0b000000000000,  //  109  r0 = move random
    56'h0a8a0000000000,  //  110  r5 = move loaded
    56'h11800000000680,  //  111  r0 = add r0, #1
    56'h098c0000000702,  //  112  r6 = move #0  +2
    56'h0b020000000000,  //  113  r1 = move random
    56'h11820800000680,  //  114  r1 = add r1, #1
    56'h24060020000000,  //  115  r3 = multiply_short r0, r1
    56'h5802000000af82,  //  116  c1 = count 702  +2
    56'h0b000000000000,  //  117  r0 = move random
    56'h11800000000684,  //  118  r0 = add r0, #1  +4
    56'h0b020000000000,  //  119  r1 = move random
    56'h11820800000684,  //  120  r1 = add r1, #1  +4
    56'h0b040000000000,  //  121  r2 = move random
    56'h11841000000685,  //  122  r2 = add r2, #1  +5
    56'h240e1800000000,  //  123  r7 = multiply_short r3, r0
    56'h0b000000000000,  //  124  r0 = move random
    56'h1180000000068f,  //  125  r0 = add r0, #1  +15
    56'h24020840000016,  //  126  r1 = multiply_short r1, r2  +22
    56'h24120800000016   //  127  r9 = multiply_short r1, r0  +22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h2014292000001f,  //  128  r10 = multiply r5, r9  +31
    56'h0b000000000000,  //  129  r0 = move random
    56'h11960000000680,  //  130  r11 = add r0, #1
    56'h24182960000000,  //  131  r12 = multiply_short r5, r11
    56'h800008000810c2,  //  132  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800081082,  //  133  choice = flip_shuffle c1, blinded, 2  +2
    56'h100038c0400000,  //  134  ~r0 = add r7, r6
    56'h10025120400000,  //  135  ~r1 = add r10, r9
    56'h140438c0400000,  //  136  ~r2 = subtract r7, r6
    56'h14065120400007,  //  137  ~r3 = subtract r10, r9  +7
    56'h201a180180001a,  //  138  r13 = multiply ~r3, ~r0  +26
    56'h20040841800019,  //  139  r2 = multiply ~r1, ~r2  +25
    56'h28001041800005,  //  140  r0 = square ~r2  +5
    56'h10066840000000,  //  141  r3 = add r13, r2
    56'h1404684000000a,  //  142  r2 = subtract r13, r2  +10
    56'h28020001800011,  //  143  r1 = square ~r0  +17
    56'h281a1040000005,  //  144  r13 = square r2  +5
    56'h1404080000000c,  //  145  r2 = subtract r1, r0  +12
    56'h25861000000750,  //  146  r3 = multiply_short r2, #39081  +16
    56'h28041860000005,  //  147  r2 = square r3  +5
    56'h1006086000000c,  //  148  r3 = add r1, r3  +12
    56'h200c106000001a,  //  149  r6 = multiply r2, r3  +26
    56'h201261a000001a,  //  150  r9 = multiply r12, r13  +26
    56'h200e080000001a,  //  151  r7 = multiply r1, r0  +26
    56'h2414116000000d,  //  152  r10 = multiply_short r2, r11  +13
    56'h60000820002041,  //  153  loop c1 to 129  +1
    56'h00000000000006,  //  154  nop  +6
    56'h80000000081080,  //  155  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  156  r0 = move random
    56'h11840000000680,  //  157  r2 = add r0, #1
    56'h24003840400003,  //  158  ~r0 = multiply_short r7, r2  +3
    56'h0b000000000000,  //  159  r0 = move random
    56'h118a000000068c,  //  160  r5 = add r0, #1  +12
    56'h24025040400011,  //  161  ~r1 = multiply_short r10, r2  +17
    56'h24043040400011,  //  162  ~r2 = multiply_short r6, r2  +17
    56'h24064840400011,  //  163  ~r3 = multiply_short r9, r2  +17
    56'h240c00a0800011,  //  164  r6 = multiply_short ~r0, r5  +17
    56'h241210a0800004,  //  165  r9 = multiply_short ~r2, r5  +4
    56'h080e00c000000c,  //  166  r7 = move r6  +12
    56'h240a08a0800004,  //  167  r5 = multiply_short ~r1, r5  +4
    56'h0814012000000c,  //  168  r10 = move r9  +12
    56'h241618a0800016,  //  169  r11 = multiply_short ~r3, r5  +22
    56'h6c00000000ec01,  //  170  call quadrupled  +1
    56'h08180020000000,  //  171  r12 = move r1
    56'h081a0000000000,  //  172  r13 = move r0
    56'h099c0000000700,  //  173  r14 = move #0
    56'h080801a0000000,  //  174  r4 = move r13
    56'h6c00000000d0c1,  //  175  call inverse_square_root  +1
    56'h28044100000000,  //  176  r2 = square r8
    56'h58020000000016,  //  177  c1 = count  +22
    56'h28041040000015,  //  178  r2 = square r2  +21
    56'h60000820002c81,  //  179  loop c1 to 178  +1
    56'h200611a0000000,  //  180  r3 = multiply r2, r13
    56'h50000000003b0d,  //  181  loaded = load ladder_u  +13
    56'h00000000000000,  //  182  nop
    56'h0a84000000000a,  //  183  r2 = move loaded  +10
    56'h200630a0000004,  //  184  r3 = multiply r6, r5  +4
    56'h088819c4000015,  //  185  r4 = move f2 ? r14 : r3  +21
    56'h2010496000001a,  //  186  r8 = multiply r9, r11  +26
    56'h201e3160000004,  //  187  r15 = multiply r6, r11  +4
    56'h101a1900000000,  //  188  r13 = add r3, r8
    56'h141c1900000014,  //  189  r14 = subtract r3, r8  +20
    56'h202048a000001f,  //  190  r16 = multiply r9, r5  +31
    56'h10227a00000000   //  191  r17 = add r15, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h20066a20000000,  //  192  r3 = multiply r13, r17
    56'h141a7a00000019,  //  193  r13 = subtract r15, r16  +25
    56'h2010190000001f,  //  194  r8 = multiply r3, r8  +31
    56'h25904000000790,  //  195  r8 = multiply_short r8, #312652  +16
    56'h281069a0000005,  //  196  r8 = square r13  +5
    56'h10061900000011,  //  197  r3 = add r3, r8  +17
    56'h2010404000001f,  //  198  r8 = multiply r8, r2  +31
    56'h14104060000000,  //  199  r8 = subtract r8, r3
    56'h14064060000000,  //  200  r3 = subtract r8, r3
    56'h20041840000019,  //  201  r2 = multiply r3, r2  +25
    56'h280671c0000017,  //  202  r3 = square r14  +23
    56'h10041060000000,  //  203  r2 = add r2, r3
    56'h25841000000691,  //  204  r2 = multiply_short r2, #1  +17
    56'h25843000000684,  //  205  r2 = multiply_short r6, #1  +4
    56'h158610000006c0,  //  206  r3 = subtract r2, constant[27]
    56'h34020060000002,  //  207  f1 = test_negative r3  +2
    56'h08841842000000,  //  208  r2 = move f1 ? r2 : r3
    56'h38020040000007,  //  209  f1 = test_zero r2  +7
    56'h25844800000684,  //  210  r2 = multiply_short r9, #1  +4
    56'h158610000006c0,  //  211  r3 = subtract r2, constant[27]
    56'h34060060000002,  //  212  f3 = test_negative r3  +2
    56'h08841846000000,  //  213  r2 = move f3 ? r2 : r3
    56'h38060040000007,  //  214  f3 = test_zero r2  +7
    56'h25842800000684,  //  215  r2 = multiply_short r5, #1  +4
    56'h158610000006c0,  //  216  r3 = subtract r2, constant[27]
    56'h34080060000002,  //  217  f4 = test_negative r3  +2
    56'h08841848000000,  //  218  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  219  f4 = test_zero r2  +2
    56'h44061880000200,  //  220  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  221  f3 = logic f3, f3, 3
    56'h44020860000202,  //  222  f1 = logic f1, f3, 8  +2
    56'h25845800000684,  //  223  r2 = multiply_short r11, #1  +4
    56'h158610000006c0,  //  224  r3 = subtract r2, constant[27]
    56'h34060060000002,  //  225  f3 = test_negative r3  +2
    56'h08841846000000,  //  226  r2 = move f3 ? r2 : r3
    56'h3806004000000c,  //  227  f3 = test_zero r2  +12
    56'h158610000006c0,  //  228  r3 = subtract r2, constant[27]
    56'h34080060000002,  //  229  f4 = test_negative r3  +2
    56'h08841848000000,  //  230  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  231  f4 = test_zero r2  +2
    56'h44061880000200,  //  232  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  233  f3 = logic f3, f3, 3
    56'h44020860000200,  //  234  f1 = logic f1, f3, 8
    56'h44020820000300,  //  235  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  236  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  237  report f1, 15
    56'h080e00c0000000,  //  238  r7 = move r6
    56'h08140120000000,  //  239  r10 = move r9
    56'h6c00000000ec01,  //  240  call quadrupled  +1
    56'h08020020000000,  //  241  r1 = move r1
    56'h08000000000000,  //  242  r0 = move r0
    56'h09840000000700,  //  243  r2 = move #0
    56'h08800044000000,  //  244  r0 = move f2 ? r2 : r0
    56'h08040180000000,  //  245  r2 = move r12
    56'h08060080000000,  //  246  r3 = move r4
    56'h6c00000000f0c1,  //  247  call _release  +1
    56'h7c000000000000,  //  248  halt
    // ed448_keygen
    56'h58020000000500,  //  249  c1 = count 20
    56'h78000a2000002c,  //  250  random = seed c1  +44
    56'h6c00000000b541,  //  251  call scrub  +1
    56'h58020000000f00,  //  252  c1 = count 60
    56'h78000b00000102,  //  253  key = refresh c1  +2
    56'h6c00080000f881,  //  254  call _expand  +1
    56'h6c0008000104c1   //  255  call _share_key  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h58020000000800,  //  256  c1 = count 32
    56'h78000a0000fa02,  //  257  factor = entropy c1  +2
    56'h50000000004ecd,  //  258  loaded = load key0  +13
    56'h00000000000000,  //  259  nop
    56'h0a800000000000,  //  260  r0 = move loaded
    56'h158200000007c0,  //  261  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  262  f1 = test_negative r1  +2
    56'h08800802000000,  //  263  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  264  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  265  f1 = test_negative r1  +2
    56'h08800802000000,  //  266  r0 = move f1 ? r0 : r1
    56'h6c000000010d81,  //  267  call _multiple_of_order  +1
    56'h5000000000408d,  //  268  loaded = load blinded  +13
    56'h00000000000000,  //  269  nop
    56'h0a820000000000,  //  270  r1 = move loaded
    56'h5400002000464d,  //  271  witness = store r1  +13
    56'h50000000004408,  //  272  loaded = load blinded, 14  +8
    56'h00000000000000,  //  273  nop
    56'h0a820000000000,  //  274  r1 = move loaded
    56'h540000200049c8,  //  275  witness = store r1, 14  +8
    56'h00000000000001,  //  276  nop  +1
    56'h50000000004ecd,  //  277  loaded = load key0  +13
    56'h00000000000000,  //  278  nop
    56'h0a820000000000,  //  279  r1 = move loaded
    56'h158408000007c0,  //  280  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  281  f1 = test_negative r2  +2
    56'h08821022000000,  //  282  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  283  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  284  f1 = test_negative r2  +2
    56'h08801022000000,  //  285  r0 = move f1 ? r1 : r2
    56'h6c000000010d81,  //  286  call _multiple_of_order  +1
    56'h5000000000408d,  //  287  loaded = load blinded  +13
    56'h00000000000000,  //  288  nop
    56'h0a800000000000,  //  289  r0 = move loaded
    56'h5000000000464d,  //  290  loaded = load witness  +13
    56'h00000000000000,  //  291  nop
    56'h16800000000000,  //  292  r0 = subtract r0, loaded
    56'h38020000000002,  //  293  f1 = test_zero r0  +2
    56'h44020820000300,  //  294  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  295  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  296  report f1, 15
    56'h50000000004408,  //  297  loaded = load blinded, 14  +8
    56'h00000000000000,  //  298  nop
    56'h0a800000000000,  //  299  r0 = move loaded
    56'h500000000049c8,  //  300  loaded = load witness, 14  +8
    56'h00000000000000,  //  301  nop
    56'h16800000000000,  //  302  r0 = subtract r0, loaded
    56'h38020000000002,  //  303  f1 = test_zero r0  +2
    56'h44020820000300,  //  304  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  305  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  306  report f1, 15
    56'h6c00000000b541,  //  307  call scrub  +1
    56'h5000000000524d,  //  308  loaded = load key1  +13
    56'h00000000000000,  //  309  nop
    56'h0a800000000000,  //  310  r0 = move loaded
    56'h540000000055cd,  //  311  addend = store r0  +13
    56'h00000000000001,  //  312  nop  +1
    56'h5000000000524d,  //  313  loaded = load key1  +13
    56'h00000000000000,  //  314  nop
    56'h0a800000000000,  //  315  r0 = move loaded
    56'h500000000055cd,  //  316  loaded = load addend  +13
    56'h00000000000000,  //  317  nop
    56'h16800000000000,  //  318  r0 = subtract r0, loaded
    56'h38020000000002   //  319  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h44020820000300,  //  320  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  321  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  322  report f1, 15
    56'h6c000800011b01,  //  323  call _finish_multiple  +1
    56'h08000000000000,  //  324  r0 = move r0
    56'h08020020000000,  //  325  r1 = move r1
    56'h08040040000000,  //  326  r2 = move r2
    56'h6c000800017381,  //  327  call _release_key  +1
    56'h7c000000000000,  //  328  halt
    // ed448_sign
    56'h58020000000500,  //  329  c1 = count 20
    56'h78000a2000002c,  //  330  random = seed c1  +44
    56'h6c00000000b541,  //  331  call scrub  +1
    56'h6c000000018101,  //  332  call prepare  +1
    56'h6c0008000191c1,  //  333  call _hash_nonce  +1
    56'h6c000000019c81,  //  334  call _draw_mask  +1
    56'h6c00000001a141,  //  335  call _masked_residue  +1
    56'h09800000000800,  //  336  r0 = move constant[32]
    56'h14000400000000,  //  337  r0 = subtract r0, r32
    56'h54000000005ccd,  //  338  nonce0 = store r0  +13
    56'h00000000000001,  //  339  nop  +1
    56'h6c00000001a141,  //  340  call _masked_residue  +1
    56'h09800000000800,  //  341  r0 = move constant[32]
    56'h14000400000000,  //  342  r0 = subtract r0, r32
    56'h50000000005ccd,  //  343  loaded = load nonce0  +13
    56'h00000000000000,  //  344  nop
    56'h16800000000000,  //  345  r0 = subtract r0, loaded
    56'h38020000000002,  //  346  f1 = test_zero r0  +2
    56'h44020820000300,  //  347  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  348  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  349  report f1, 15
    56'h6c00000000b541,  //  350  call scrub  +1
    56'h58020000001f00,  //  351  c1 = count 124
    56'h78000b40018102,  //  352  masked = add_shares c1  +2
    56'h6c00000001a141,  //  353  call _masked_residue  +1
    56'h5400040000680d,  //  354  nonce1 = store r32  +13
    56'h00000000000001,  //  355  nop  +1
    56'h6c00000001a141,  //  356  call _masked_residue  +1
    56'h08000400000000,  //  357  r0 = move r32
    56'h5000000000680d,  //  358  loaded = load nonce1  +13
    56'h00000000000000,  //  359  nop
    56'h16800000000000,  //  360  r0 = subtract r0, loaded
    56'h38020000000002,  //  361  f1 = test_zero r0  +2
    56'h44020820000300,  //  362  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  363  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  364  report f1, 15
    56'h6c00000000b541,  //  365  call scrub  +1
    56'h58020000000800,  //  366  c1 = count 32
    56'h78000a0000fa02,  //  367  factor = entropy c1  +2
    56'h50000000005ccd,  //  368  loaded = load nonce0  +13
    56'h00000000000000,  //  369  nop
    56'h0a800000000000,  //  370  r0 = move loaded
    56'h158200000007c0,  //  371  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  372  f1 = test_negative r1  +2
    56'h08800802000000,  //  373  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  374  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  375  f1 = test_negative r1  +2
    56'h08800802000000,  //  376  r0 = move f1 ? r0 : r1
    56'h6c000000010d81,  //  377  call _multiple_of_order  +1
    56'h5000000000408d,  //  378  loaded = load blinded  +13
    56'h00000000000000,  //  379  nop
    56'h0a820000000000,  //  380  r1 = move loaded
    56'h5400002000464d,  //  381  witness = store r1  +13
    56'h50000000004408,  //  382  loaded = load blinded, 14  +8
    56'h00000000000000   //  383  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h0a820000000000,  //  384  r1 = move loaded
    56'h540000200049c8,  //  385  witness = store r1, 14  +8
    56'h00000000000001,  //  386  nop  +1
    56'h50000000005ccd,  //  387  loaded = load nonce0  +13
    56'h00000000000000,  //  388  nop
    56'h0a820000000000,  //  389  r1 = move loaded
    56'h158408000007c0,  //  390  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  391  f1 = test_negative r2  +2
    56'h08821022000000,  //  392  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  393  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  394  f1 = test_negative r2  +2
    56'h08801022000000,  //  395  r0 = move f1 ? r1 : r2
    56'h6c000000010d81,  //  396  call _multiple_of_order  +1
    56'h5000000000408d,  //  397  loaded = load blinded  +13
    56'h00000000000000,  //  398  nop
    56'h0a800000000000,  //  399  r0 = move loaded
    56'h5000000000464d,  //  400  loaded = load witness  +13
    56'h00000000000000,  //  401  nop
    56'h16800000000000,  //  402  r0 = subtract r0, loaded
    56'h38020000000002,  //  403  f1 = test_zero r0  +2
    56'h44020820000300,  //  404  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  405  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  406  report f1, 15
    56'h50000000004408,  //  407  loaded = load blinded, 14  +8
    56'h00000000000000,  //  408  nop
    56'h0a800000000000,  //  409  r0 = move loaded
    56'h500000000049c8,  //  410  loaded = load witness, 14  +8
    56'h00000000000000,  //  411  nop
    56'h16800000000000,  //  412  r0 = subtract r0, loaded
    56'h38020000000002,  //  413  f1 = test_zero r0  +2
    56'h44020820000300,  //  414  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  415  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  416  report f1, 15
    56'h6c00000000b541,  //  417  call scrub  +1
    56'h5000000000680d,  //  418  loaded = load nonce1  +13
    56'h00000000000000,  //  419  nop
    56'h0a800000000000,  //  420  r0 = move loaded
    56'h540000000055cd,  //  421  addend = store r0  +13
    56'h00000000000001,  //  422  nop  +1
    56'h5000000000680d,  //  423  loaded = load nonce1  +13
    56'h00000000000000,  //  424  nop
    56'h0a800000000000,  //  425  r0 = move loaded
    56'h500000000055cd,  //  426  loaded = load addend  +13
    56'h00000000000000,  //  427  nop
    56'h16800000000000,  //  428  r0 = subtract r0, loaded
    56'h38020000000002,  //  429  f1 = test_zero r0  +2
    56'h44020820000300,  //  430  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  431  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  432  report f1, 15
    56'h6c000800011b01,  //  433  call _finish_multiple  +1
    56'h08000000000000,  //  434  r0 = move r0
    56'h08020020000000,  //  435  r1 = move r1
    56'h08040040000000,  //  436  r2 = move r2
    56'h6c00100001b281,  //  437  call _publish  +1
    56'h6c00080001cbc1,  //  438  call _hash_challenge  +1
    56'h6c000000019c81,  //  439  call _draw_mask  +1
    56'h6c00000001a141,  //  440  call _masked_residue  +1
    56'h09800000000800,  //  441  r0 = move constant[32]
    56'h14000400000000,  //  442  r0 = subtract r0, r32
    56'h54000000006b8d,  //  443  challenge0 = store r0  +13
    56'h00000000000001,  //  444  nop  +1
    56'h6c00000001a141,  //  445  call _masked_residue  +1
    56'h09800000000800,  //  446  r0 = move constant[32]
    56'h14000400000000   //  447  r0 = subtract r0, r32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h50000000006b8d,  //  448  loaded = load challenge0  +13
    56'h00000000000000,  //  449  nop
    56'h16800000000000,  //  450  r0 = subtract r0, loaded
    56'h38020000000002,  //  451  f1 = test_zero r0  +2
    56'h44020820000300,  //  452  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  453  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  454  report f1, 15
    56'h6c00000000b541,  //  455  call scrub  +1
    56'h58020000001f00,  //  456  c1 = count 124
    56'h78000b40018102,  //  457  masked = add_shares c1  +2
    56'h6c00000001a141,  //  458  call _masked_residue  +1
    56'h54000400006f0d,  //  459  challenge1 = store r32  +13
    56'h00000000000001,  //  460  nop  +1
    56'h6c00000001a141,  //  461  call _masked_residue  +1
    56'h08000400000000,  //  462  r0 = move r32
    56'h50000000006f0d,  //  463  loaded = load challenge1  +13
    56'h00000000000000,  //  464  nop
    56'h16800000000000,  //  465  r0 = subtract r0, loaded
    56'h38020000000002,  //  466  f1 = test_zero r0  +2
    56'h44020820000300,  //  467  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  468  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  469  report f1, 15
    56'h6c00000000b541,  //  470  call scrub  +1
    56'h6c0008000104c1,  //  471  call _share_key  +1
    56'h50000000006b8d,  //  472  loaded = load challenge0  +13
    56'h00000000000000,  //  473  nop
    56'h0a800000000000,  //  474  r0 = move loaded
    56'h50000000004ecd,  //  475  loaded = load key0  +13
    56'h00000000000000,  //  476  nop
    56'h0a820000000000,  //  477  r1 = move loaded
    56'h50000000005ccd,  //  478  loaded = load nonce0  +13
    56'h00000000000000,  //  479  nop
    56'h0a840000000000,  //  480  r2 = move loaded
    56'h158610000007c0,  //  481  r3 = subtract r2, constant[31]
    56'h34020060000002,  //  482  f1 = test_negative r3  +2
    56'h08841842000000,  //  483  r2 = move f1 ? r2 : r3
    56'h15861000000800,  //  484  r3 = subtract r2, constant[32]
    56'h34020060000002,  //  485  f1 = test_negative r3  +2
    56'h08841842000000,  //  486  r2 = move f1 ? r2 : r3
    56'h6c00000001e1c1,  //  487  call multiply_add  +1
    56'h5400006000728d,  //  488  sum0 = store r3  +13
    56'h00000000000001,  //  489  nop  +1
    56'h50000000006b8d,  //  490  loaded = load challenge0  +13
    56'h00000000000000,  //  491  nop
    56'h0a800000000000,  //  492  r0 = move loaded
    56'h50000000004ecd,  //  493  loaded = load key0  +13
    56'h00000000000000,  //  494  nop
    56'h0a820000000000,  //  495  r1 = move loaded
    56'h50000000005ccd,  //  496  loaded = load nonce0  +13
    56'h00000000000000,  //  497  nop
    56'h0a880000000000,  //  498  r4 = move loaded
    56'h158a20000007c0,  //  499  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  500  f1 = test_negative r5  +2
    56'h08882882000000,  //  501  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  502  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  503  f1 = test_negative r5  +2
    56'h08842882000000,  //  504  r2 = move f1 ? r4 : r5
    56'h6c00000001e1c1,  //  505  call multiply_add  +1
    56'h08080060000000,  //  506  r4 = move r3
    56'h5000000000728d,  //  507  loaded = load sum0  +13
    56'h00000000000000,  //  508  nop
    56'h16882000000000,  //  509  r4 = subtract r4, loaded
    56'h38020080000002,  //  510  f1 = test_zero r4  +2
    56'h44020820000300   //  511  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h440208200000c0,  //  512  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  513  report f1, 15
    56'h6c00000000b541,  //  514  call scrub  +1
    56'h50000000006b8d,  //  515  loaded = load challenge0  +13
    56'h00000000000000,  //  516  nop
    56'h0a800000000000,  //  517  r0 = move loaded
    56'h5000000000524d,  //  518  loaded = load key1  +13
    56'h00000000000000,  //  519  nop
    56'h0a820000000000,  //  520  r1 = move loaded
    56'h5000000000728d,  //  521  loaded = load sum0  +13
    56'h00000000000000,  //  522  nop
    56'h0a880000000000,  //  523  r4 = move loaded
    56'h158a20000007c0,  //  524  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  525  f1 = test_negative r5  +2
    56'h08882882000000,  //  526  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  527  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  528  f1 = test_negative r5  +2
    56'h08842882000000,  //  529  r2 = move f1 ? r4 : r5
    56'h6c00000001e1c1,  //  530  call multiply_add  +1
    56'h5400006000760d,  //  531  sum1 = store r3  +13
    56'h00000000000001,  //  532  nop  +1
    56'h50000000006b8d,  //  533  loaded = load challenge0  +13
    56'h00000000000000,  //  534  nop
    56'h0a800000000000,  //  535  r0 = move loaded
    56'h5000000000524d,  //  536  loaded = load key1  +13
    56'h00000000000000,  //  537  nop
    56'h0a820000000000,  //  538  r1 = move loaded
    56'h5000000000728d,  //  539  loaded = load sum0  +13
    56'h00000000000000,  //  540  nop
    56'h0a880000000000,  //  541  r4 = move loaded
    56'h158a20000007c0,  //  542  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  543  f1 = test_negative r5  +2
    56'h08882882000000,  //  544  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  545  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  546  f1 = test_negative r5  +2
    56'h08842882000000,  //  547  r2 = move f1 ? r4 : r5
    56'h6c00000001e1c1,  //  548  call multiply_add  +1
    56'h08080060000000,  //  549  r4 = move r3
    56'h5000000000760d,  //  550  loaded = load sum1  +13
    56'h00000000000000,  //  551  nop
    56'h16882000000000,  //  552  r4 = subtract r4, loaded
    56'h38020080000002,  //  553  f1 = test_zero r4  +2
    56'h44020820000300,  //  554  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  555  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  556  report f1, 15
    56'h6c00000000b541,  //  557  call scrub  +1
    56'h50000000006f0d,  //  558  loaded = load challenge1  +13
    56'h00000000000000,  //  559  nop
    56'h0a800000000000,  //  560  r0 = move loaded
    56'h50000000004ecd,  //  561  loaded = load key0  +13
    56'h00000000000000,  //  562  nop
    56'h0a820000000000,  //  563  r1 = move loaded
    56'h5000000000760d,  //  564  loaded = load sum1  +13
    56'h00000000000000,  //  565  nop
    56'h0a880000000000,  //  566  r4 = move loaded
    56'h158a20000007c0,  //  567  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  568  f1 = test_negative r5  +2
    56'h08882882000000,  //  569  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  570  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  571  f1 = test_negative r5  +2
    56'h08842882000000,  //  572  r2 = move f1 ? r4 : r5
    56'h6c00000001e1c1,  //  573  call multiply_add  +1
    56'h5400006000728d,  //  574  sum0 = store r3  +13
    56'h00000000000001   //  575  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h50000000006f0d,  //  576  loaded = load challenge1  +13
    56'h00000000000000,  //  577  nop
    56'h0a800000000000,  //  578  r0 = move loaded
    56'h50000000004ecd,  //  579  loaded = load key0  +13
    56'h00000000000000,  //  580  nop
    56'h0a820000000000,  //  581  r1 = move loaded
    56'h5000000000760d,  //  582  loaded = load sum1  +13
    56'h00000000000000,  //  583  nop
    56'h0a880000000000,  //  584  r4 = move loaded
    56'h158a20000007c0,  //  585  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  586  f1 = test_negative r5  +2
    56'h08882882000000,  //  587  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  588  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  589  f1 = test_negative r5  +2
    56'h08842882000000,  //  590  r2 = move f1 ? r4 : r5
    56'h6c00000001e1c1,  //  591  call multiply_add  +1
    56'h08080060000000,  //  592  r4 = move r3
    56'h5000000000728d,  //  593  loaded = load sum0  +13
    56'h00000000000000,  //  594  nop
    56'h16882000000000,  //  595  r4 = subtract r4, loaded
    56'h38020080000002,  //  596  f1 = test_zero r4  +2
    56'h44020820000300,  //  597  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  598  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  599  report f1, 15
    56'h6c00000000b541,  //  600  call scrub  +1
    56'h50000000006f0d,  //  601  loaded = load challenge1  +13
    56'h00000000000000,  //  602  nop
    56'h0a800000000000,  //  603  r0 = move loaded
    56'h5000000000524d,  //  604  loaded = load key1  +13
    56'h00000000000000,  //  605  nop
    56'h0a820000000000,  //  606  r1 = move loaded
    56'h5000000000728d,  //  607  loaded = load sum0  +13
    56'h00000000000000,  //  608  nop
    56'h0a880000000000,  //  609  r4 = move loaded
    56'h158a20000007c0,  //  610  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  611  f1 = test_negative r5  +2
    56'h08882882000000,  //  612  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  613  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  614  f1 = test_negative r5  +2
    56'h08842882000000,  //  615  r2 = move f1 ? r4 : r5
    56'h6c00000001e1c1,  //  616  call multiply_add  +1
    56'h5400006000760d,  //  617  sum1 = store r3  +13
    56'h00000000000001,  //  618  nop  +1
    56'h50000000006f0d,  //  619  loaded = load challenge1  +13
    56'h00000000000000,  //  620  nop
    56'h0a800000000000,  //  621  r0 = move loaded
    56'h5000000000524d,  //  622  loaded = load key1  +13
    56'h00000000000000,  //  623  nop
    56'h0a820000000000,  //  624  r1 = move loaded
    56'h5000000000728d,  //  625  loaded = load sum0  +13
    56'h00000000000000,  //  626  nop
    56'h0a880000000000,  //  627  r4 = move loaded
    56'h158a20000007c0,  //  628  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  629  f1 = test_negative r5  +2
    56'h08882882000000,  //  630  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  631  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  632  f1 = test_negative r5  +2
    56'h08842882000000,  //  633  r2 = move f1 ? r4 : r5
    56'h6c00000001e1c1,  //  634  call multiply_add  +1
    56'h08000060000000,  //  635  r0 = move r3
    56'h5000000000760d,  //  636  loaded = load sum1  +13
    56'h00000000000000,  //  637  nop
    56'h16800000000000,  //  638  r0 = subtract r0, loaded
    56'h38020000000002   //  639  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h44020820000300,  //  640  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  641  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  642  report f1, 15
    56'h6c00000000b541,  //  643  call scrub  +1
    56'h6c00000001f741,  //  644  call _release_signature  +1
    56'h7c000000000000,  //  645  halt
    // ed448_verify
    56'h740000000001c0,  //  646  report 7
    56'h6c000000018101,  //  647  call prepare  +1
    56'h6c000000020b01,  //  648  call begin_hash  +1
    56'h58020000000e40,  //  649  c1 = count 57
    56'h78000920006e02,  //  650  absorb c1, operand1  +2
    56'h58020000000e40,  //  651  c1 = count 57
    56'h78000920005f02,  //  652  absorb c1, operand0  +2
    56'h40020000046802,  //  653  f1 = test_bit operand3, 32  +2
    56'h6800000200a441,  //  654  skip to 657 unless f1  +1
    56'h58020000001000,  //  655  c1 = count 64
    56'h7800092001e602,  //  656  absorb c1, prehash  +2
    56'h40020000046802,  //  657  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  658  f1 = logic f1, f1, 3
    56'h6800000200ab01,  //  659  skip to 684 unless f1  +1
    56'h78000000000002,  //  660  receive  +2
    56'h50000000000000,  //  661  loaded = load chunk_length
    56'h09800000000840,  //  662  r0 = move #256
    56'h16800000000000,  //  663  r0 = subtract r0, loaded
    56'h34020000000002,  //  664  f1 = test_negative r0  +2
    56'h50000000000000,  //  665  loaded = load chunk_length
    56'h09800000000840,  //  666  r0 = move #256
    56'h16800000000000,  //  667  r0 = subtract r0, loaded
    56'h34040000000002,  //  668  f2 = test_negative r0  +2
    56'h44040840000180,  //  669  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  670  f2 = logic f2, f2, 3
    56'h44041040000300,  //  671  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  672  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  673  report f2, 15
    56'h6800000200a941,  //  674  skip to 677 unless f1  +1
    56'h74000000000200,  //  675  report 8
    56'h7c000000000000,  //  676  halt
    56'h40020000000200,  //  677  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  678  loaded = load chunk_length
    56'h00000000000000,  //  679  nop
    56'h440208200000c0,  //  680  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  681  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  //  682  absorb c1, chunk0  +2
    56'h6800000200a501,  //  683  skip to 660 unless f1  +1
    56'h58020000001c80,  //  684  c1 = count 114
    56'h7800094001f602,  //  685  digest = squeeze c1  +2
    56'h6c001000020e01,  //  686  call decide  +1
    56'h44040800000300,  //  687  f2 = logic f1, 12
    56'h6c001000020e01,  //  688  call decide  +1
    56'h44020800000300,  //  689  f1 = logic f1, 12
    56'h44021020000180,  //  690  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  691  f1 = logic f1, f1, 3
    56'h44020820000300,  //  692  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  693  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  694  report f1, 15
    56'h74000004000040,  //  695  report f2, 1
    56'h7c000000000000,  //  696  halt
    // abort
    56'h6c000000026201,  //  697  call clear_working_values  +1
    56'h74000000000140,  //  698  report 5
    56'h7c000000000000,  //  699  halt
    // zeroize
    56'h6c000000026201,  //  700  call clear_working_values  +1
    56'h5400000000004e,  //  701  key = store r0  +14
    56'h5400000000040e,  //  702  key_share = store r0  +14
    56'h540000000017ce   //  703  operand0 = store r0  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h54000000001b8e,  //  704  operand1 = store r0  +14
    56'h54000000001f4e,  //  705  operand2 = store r0  +14
    56'h54000000002301,  //  706  operand3 = store r0  +1
    56'h5400000000238e,  //  707  operand4 = store r0  +14
    56'h00000000000000,  //  708  nop
    56'h5400000000274e,  //  709  operand4 = store r0, 15  +14
    56'h00000000000000,  //  710  nop
    56'h54000000002b0e,  //  711  operand4 = store r0, 30  +14
    56'h00000000000000,  //  712  nop
    56'h54000000002ece,  //  713  operand4 = store r0, 45  +14
    56'h00000000000000,  //  714  nop
    56'h54000000003283,  //  715  operand4 = store r0, 60  +3
    56'h54000000008fce,  //  716  expanded = store r0  +14
    56'h00000000000000,  //  717  nop
    56'h5400000000938d,  //  718  expanded = store r0, 15  +13
    56'h5400000000970d,  //  719  scalar = store r0  +13
    56'h54000000009a8d,  //  720  scalar_share = store r0  +13
    56'h54000000009e0e,  //  721  own_public = store r0  +14
    56'h00000000000001,  //  722  nop  +1
    56'h74000000000180,  //  723  report 6
    56'h7c000000000000,  //  724  halt
    // scrub
    56'h09800000000700,  //  725  r0 = move #0
    56'h09820000000700,  //  726  r1 = move #0
    56'h09840000000700,  //  727  r2 = move #0
    56'h09860000000700,  //  728  r3 = move #0
    56'h09880000000700,  //  729  r4 = move #0
    56'h098a0000000700,  //  730  r5 = move #0
    56'h098c0000000700,  //  731  r6 = move #0
    56'h098e0000000700,  //  732  r7 = move #0
    56'h09900000000700,  //  733  r8 = move #0
    56'h09920000000700,  //  734  r9 = move #0
    56'h09940000000700,  //  735  r10 = move #0
    56'h09960000000700,  //  736  r11 = move #0
    56'h09980000000700,  //  737  r12 = move #0
    56'h099a0000000700,  //  738  r13 = move #0
    56'h099c0000000700,  //  739  r14 = move #0
    56'h099e0000000700,  //  740  r15 = move #0
    56'h09a00000000700,  //  741  r16 = move #0
    56'h09a20000000700,  //  742  r17 = move #0
    56'h09a40000000700,  //  743  r18 = move #0
    56'h09a60000000700,  //  744  r19 = move #0
    56'h09a80000000700,  //  745  r20 = move #0
    56'h09aa0000000700,  //  746  r21 = move #0
    56'h09ac0000000700,  //  747  r22 = move #0
    56'h09ae0000000700,  //  748  r23 = move #0
    56'h09b00000000700,  //  749  r24 = move #0
    56'h09b20000000700,  //  750  r25 = move #0
    56'h09b40000000700,  //  751  r26 = move #0
    56'h09b60000000700,  //  752  r27 = move #0
    56'h09b80000000700,  //  753  r28 = move #0
    56'h09ba0000000700,  //  754  r29 = move #0
    56'h09bc0000000700,  //  755  r30 = move #0
    56'h09be0000000700,  //  756  r31 = move #0
    56'h09c00000000700,  //  757  r32 = move #0
    56'h09c20000000700,  //  758  r33 = move #0
    56'h09c40000000700,  //  759  r34 = move #0
    56'h09c60000000700,  //  760  r35 = move #0
    56'h09c80000000700,  //  761  r36 = move #0
    56'h09ca0000000700,  //  762  r37 = move #0
    56'h09cc0000000700,  //  763  r38 = move #0
    56'h09ce0000000700,  //  764  r39 = move #0
    56'h09d00000000700,  //  765  r40 = move #0
    56'h09d20000000700,  //  766  r41 = move #0
    56'h09d40000000700   //  767  r42 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h09d60000000700,  //  768  r43 = move #0
    56'h09d80000000700,  //  769  r44 = move #0
    56'h09da0000000700,  //  770  r45 = move #0
    56'h09dc0000000700,  //  771  r46 = move #0
    56'h09de0000000700,  //  772  r47 = move #0
    56'h09e00000000700,  //  773  r48 = move #0
    56'h09e20000000700,  //  774  r49 = move #0
    56'h09e40000000700,  //  775  r50 = move #0
    56'h09e60000000700,  //  776  r51 = move #0
    56'h09e80000000700,  //  777  r52 = move #0
    56'h09ea0000000700,  //  778  r53 = move #0
    56'h09ec0000000700,  //  779  r54 = move #0
    56'h09ee0000000700,  //  780  r55 = move #0
    56'h09f00000000700,  //  781  r56 = move #0
    56'h09f20000000700,  //  782  r57 = move #0
    56'h09f40000000700,  //  783  r58 = move #0
    56'h09f60000000700,  //  784  r59 = move #0
    56'h09f80000000700,  //  785  r60 = move #0
    56'h09fa0000000700,  //  786  r61 = move #0
    56'h09fc0000000700,  //  787  r62 = move #0
    56'h09fe0000000700,  //  788  r63 = move #0
    56'h44020000000000,  //  789  f1 = logic
    56'h44040000000000,  //  790  f2 = logic
    56'h44060000000000,  //  791  f3 = logic
    56'h44080000000000,  //  792  f4 = logic
    56'h440a0000000000,  //  793  f5 = logic
    56'h440c0000000000,  //  794  f6 = logic
    56'h440e0000000000,  //  795  f7 = logic
    56'h44100000000000,  //  796  f8 = logic
    56'h44120000000000,  //  797  f9 = logic
    56'h44140000000000,  //  798  f10 = logic
    56'h44160000000000,  //  799  f11 = logic
    56'h44180000000000,  //  800  f12 = logic
    56'h441a0000000000,  //  801  f13 = logic
    56'h441c0000000000,  //  802  f14 = logic
    56'h441e0000000000,  //  803  f15 = logic
    56'h48000000000000,  //  804  index = start_index
    56'h5400000000464e,  //  805  witness = store r0  +14
    56'h20020000000000,  //  806  r1 = multiply r0, r0
    56'h54000000004a0e,  //  807  witness = store r0, 15  +14
    56'h00000000000000,  //  808  nop
    56'h54000000004dc3,  //  809  witness = store r0, 30  +3
    56'h5400000000a44e,  //  810  folded = store r0  +14
    56'h50000000004640,  //  811  loaded = load witness
    56'h5400000000a80e,  //  812  folded = store r0, 15  +14
    56'h24020000000000,  //  813  r1 = multiply_short r0, r0
    56'h5400000000abc0,  //  814  folded = store r0, 30
    56'h5400000000b50e,  //  815  factors = store r0  +14
    56'h28020000000000,  //  816  r1 = square r0
    56'h5400000000b8cc,  //  817  factors = store r0, 15  +12
    56'h5400000000bc0e,  //  818  wide = store r0  +14
    56'h09820000000700,  //  819  r1 = move #0
    56'h5400000000bfcd,  //  820  wide = store r0, 15  +13
    56'h00000000000021,  //  821  nop  +33
    56'h70000000000001,  //  822  return  +1
    // has_small_order
    56'h500000000017cd,  //  823  loaded = load operand0  +13
    56'h00000000000000,  //  824  nop
    56'h0a800000000000,  //  825  r0 = move loaded
    56'h28020000000017,  //  826  r1 = square r0  +23
    56'h15820800000680,  //  827  r1 = subtract r1, #1
    56'h2000080000001f,  //  828  r0 = multiply r1, r0  +31
    56'h25800000000696,  //  829  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  //  830  r1 = subtract r0, constant[27]
    56'h34020020000002   //  831  f1 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h08800802000000,  //  832  r0 = move f1 ? r0 : r1
    56'h38020000000002,  //  833  f1 = test_zero r0  +2
    56'h70000000000001,  //  834  return  +1
    // inverse_square_root
    56'h28042080000000,  //  835  r2 = square r4
    56'h58020000000056,  //  836  c1 = count 1  +22
    56'h2004108000001f,  //  837  r2 = multiply r2, r4  +31
    56'h28041040000017,  //  838  r2 = square r2  +23
    56'h2004108000001f,  //  839  r2 = multiply r2, r4  +31
    56'h28061040000017,  //  840  r3 = square r2  +23
    56'h28061860000015,  //  841  r3 = square r3  +21
    56'h6000082000d241,  //  842  loop c1 to 841  +1
    56'h20061840000000,  //  843  r3 = multiply r3, r2
    56'h5802000000005e,  //  844  c1 = count 1  +30
    56'h28061860000017,  //  845  r3 = square r3  +23
    56'h28061860000015,  //  846  r3 = square r3  +21
    56'h6000082000d381,  //  847  loop c1 to 846  +1
    56'h20041840000000,  //  848  r2 = multiply r3, r2
    56'h580200000001de,  //  849  c1 = count 7  +30
    56'h28061040000017,  //  850  r3 = square r2  +23
    56'h28061860000015,  //  851  r3 = square r3  +21
    56'h6000082000d4c1,  //  852  loop c1 to 851  +1
    56'h20041840000000,  //  853  r2 = multiply r3, r2
    56'h5802000000041e,  //  854  c1 = count 16  +30
    56'h28061040000017,  //  855  r3 = square r2  +23
    56'h2006188000001f,  //  856  r3 = multiply r3, r4  +31
    56'h28061860000017,  //  857  r3 = square r3  +23
    56'h28061860000015,  //  858  r3 = square r3  +21
    56'h6000082000d681,  //  859  loop c1 to 858  +1
    56'h20041840000000,  //  860  r2 = multiply r3, r2
    56'h580200000008de,  //  861  c1 = count 35  +30
    56'h28061040000017,  //  862  r3 = square r2  +23
    56'h28061860000015,  //  863  r3 = square r3  +21
    56'h6000082000d7c1,  //  864  loop c1 to 863  +1
    56'h20061840000000,  //  865  r3 = multiply r3, r2
    56'h580200000008de,  //  866  c1 = count 35  +30
    56'h28061860000017,  //  867  r3 = square r3  +23
    56'h28061860000015,  //  868  r3 = square r3  +21
    56'h6000082000d901,  //  869  loop c1 to 868  +1
    56'h20041840000000,  //  870  r2 = multiply r3, r2
    56'h58020000001b5e,  //  871  c1 = count 109  +30
    56'h28061040000017,  //  872  r3 = square r2  +23
    56'h28061860000015,  //  873  r3 = square r3  +21
    56'h6000082000da41,  //  874  loop c1 to 873  +1
    56'h20041840000000,  //  875  r2 = multiply r3, r2
    56'h5802000000375e,  //  876  c1 = count 221  +30
    56'h28061040000017,  //  877  r3 = square r2  +23
    56'h2006188000001f,  //  878  r3 = multiply r3, r4  +31
    56'h28061860000017,  //  879  r3 = square r3  +23
    56'h28061860000015,  //  880  r3 = square r3  +21
    56'h6000082000dc01,  //  881  loop c1 to 880  +1
    56'h2010184000001f,  //  882  r8 = multiply r3, r2  +31
    56'h70000000000001,  //  883  return  +1
    // _multiple_of_order
    56'h09800000000880,  //  884  r0 = move constant[34]
    56'h098200000008c0,  //  885  r1 = move constant[35]
    56'h09840000000900,  //  886  r2 = move constant[36]
    56'h09860000000940,  //  887  r3 = move constant[37]
    56'h098a0000000980,  //  888  r5 = move constant[38]
    56'h098c00000009c0,  //  889  r6 = move constant[39]
    56'h08801802000000,  //  890  r0 = move f1 ? r0 : r3
    56'h08822822000000,  //  891  r1 = move f1 ? r1 : r5
    56'h08843042000000,  //  892  r2 = move f1 ? r2 : r6
    56'h09860000000700,  //  893  r3 = move #0
    56'h50000000003e84,  //  894  loaded = load factor  +4
    56'h00000000000000   //  895  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h0a8a0000000000,  //  896  r5 = move loaded
    56'h50000000003fc2,  //  897  loaded = load factor, 5  +2
    56'h240000a0000000,  //  898  r0 = multiply_short r0, r5
    56'h0a8c0000000010,  //  899  r6 = move loaded  +16
    56'h240600c0000004,  //  900  r3 = multiply_short r0, r6  +4
    56'h158e00000006c0,  //  901  r7 = subtract r0, constant[27]
    56'h340200e0000002,  //  902  f1 = test_negative r7  +2
    56'h08803802000000,  //  903  r0 = move f1 ? r0 : r7
    56'h10001800000000,  //  904  r0 = add r3, r0
    56'h5400000000408d,  //  905  blinded = store r0  +13
    56'h240008a0000000,  //  906  r0 = multiply_short r1, r5
    56'h158e18000006c0,  //  907  r7 = subtract r3, constant[27]
    56'h500000000041c8,  //  908  loaded = load blinded, 5  +8
    56'h340200e0000000,  //  909  f1 = test_negative r7
    56'h0a800000000001,  //  910  r0 = move loaded  +1
    56'h08863862000000,  //  911  r3 = move f1 ? r3 : r7
    56'h10060060000002,  //  912  r3 = add r0, r3  +2
    56'h240208c0000004,  //  913  r1 = multiply_short r1, r6  +4
    56'h158200000006c0,  //  914  r1 = subtract r0, constant[27]
    56'h34020020000002,  //  915  f1 = test_negative r1  +2
    56'h08800802000000,  //  916  r0 = move f1 ? r0 : r1
    56'h10001800000000,  //  917  r0 = add r3, r0
    56'h540000000041ca,  //  918  blinded = store r0, 5  +10
    56'h240010a0000000,  //  919  r0 = multiply_short r2, r5
    56'h158608000006c0,  //  920  r3 = subtract r1, constant[27]
    56'h50000000004305,  //  921  loaded = load blinded, 10  +5
    56'h34020060000000,  //  922  f1 = test_negative r3
    56'h0a800000000001,  //  923  r0 = move loaded  +1
    56'h08821822000000,  //  924  r1 = move f1 ? r1 : r3
    56'h10020020000005,  //  925  r1 = add r0, r1  +5
    56'h240210c0000004,  //  926  r1 = multiply_short r2, r6  +4
    56'h158400000006c0,  //  927  r2 = subtract r0, constant[27]
    56'h34020040000002,  //  928  f1 = test_negative r2  +2
    56'h08801002000000,  //  929  r0 = move f1 ? r0 : r2
    56'h10000800000000,  //  930  r0 = add r1, r0
    56'h5400000000430a,  //  931  blinded = store r0, 10  +10
    56'h00000000000000,  //  932  nop
    56'h158408000006c0,  //  933  r2 = subtract r1, constant[27]
    56'h50000000004445,  //  934  loaded = load blinded, 15  +5
    56'h34020040000000,  //  935  f1 = test_negative r2
    56'h0a800000000001,  //  936  r0 = move loaded  +1
    56'h08821022000000,  //  937  r1 = move f1 ? r1 : r2
    56'h10000020000000,  //  938  r0 = add r0, r1
    56'h54000000004447,  //  939  blinded = store r0, 15  +7
    56'h00000000000001,  //  940  nop  +1
    56'h50000000004582,  //  941  loaded = load blinded, 20  +2
    56'h00000000000000,  //  942  nop
    56'h70000000000001,  //  943  return  +1
    // quadrupled
    56'h10003940000000,  //  944  r0 = add r7, r10
    56'h14023940000000,  //  945  r1 = subtract r7, r10
    56'h28000000000011,  //  946  r0 = square r0  +17
    56'h28020820000017,  //  947  r1 = square r1  +23
    56'h14040020000000,  //  948  r2 = subtract r0, r1
    56'h2002002000001a,  //  949  r1 = multiply r0, r1  +26
    56'h25861000000756,  //  950  r3 = multiply_short r2, #39081  +22
    56'h10000060000000,  //  951  r0 = add r0, r3
    56'h2000100000001f,  //  952  r0 = multiply r2, r0  +31
    56'h10040800000000,  //  953  r2 = add r1, r0
    56'h14000800000000,  //  954  r0 = subtract r1, r0
    56'h28001040000011,  //  955  r0 = square r2  +17
    56'h28020000000017,  //  956  r1 = square r0  +23
    56'h14040020000000,  //  957  r2 = subtract r0, r1
    56'h2002002000001a,  //  958  r1 = multiply r0, r1  +26
    56'h25861000000756   //  959  r3 = multiply_short r2, #39081  +22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h10000060000000,  //  960  r0 = add r0, r3
    56'h2000100000001f,  //  961  r0 = multiply r2, r0  +31
    56'h70000000000001,  //  962  return  +1
    // _release, exposed: unmasking
    56'h2004106000001a,  //  963  r2 = multiply r2, r3  +26
    56'h25860000000684,  //  964  r3 = multiply_short r0, #1  +4
    56'h158610000006c0,  //  965  r3 = subtract r2, constant[27]
    56'h34020060000002,  //  966  f1 = test_negative r3  +2
    56'h08841842000000,  //  967  r2 = move f1 ? r2 : r3
    56'h08040040000000,  //  968  r2 = move r2
    56'h5400004000338e,  //  969  result0 = store r2  +14
    56'h158418000006c0,  //  970  r2 = subtract r3, constant[27]
    56'h34020040000000,  //  971  f1 = test_negative r2
    56'h5000000000338d,  //  972  loaded = load result0  +13
    56'h08841062000000,  //  973  r2 = move f1 ? r3 : r2
    56'h0a860000000000,  //  974  r3 = move loaded
    56'h38020040000000,  //  975  f1 = test_zero r2
    56'h20001800000000,  //  976  r0 = multiply r3, r0
    56'h158018000006c0,  //  977  r0 = subtract r3, constant[27]
    56'h3404000000001d,  //  978  f2 = test_negative r0  +29
    56'h14000020000000,  //  979  r0 = subtract r0, r1
    56'h08800062000000,  //  980  r0 = move f1 ? r3 : r0
    56'h25800000000696,  //  981  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  //  982  r1 = subtract r0, constant[27]
    56'h34060020000002,  //  983  f3 = test_negative r1  +2
    56'h08800806000000,  //  984  r0 = move f3 ? r0 : r1
    56'h38060000000002,  //  985  f3 = test_zero r0  +2
    56'h44041840000200,  //  986  f2 = logic f3, f2, 8
    56'h44041040000300,  //  987  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  988  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  989  report f2, 15
    56'h74000020000040,  //  990  report 1
    56'h44020820000300,  //  991  f1 = logic f1, f1, 12
    56'h74000022000080,  //  992  report f1, 2
    56'h70000000000001,  //  993  return  +1
    // _expand, exposed: hash
    56'h09800000000700,  //  994  r0 = move #0
    56'h54000000008c0e,  //  995  seed = store r0  +14
    56'h00000000000001,  //  996  nop  +1
    56'h50000000008c0d,  //  997  loaded = load seed  +13
    56'h00000000000000,  //  998  nop
    56'h0a800000000000,  //  999  r0 = move loaded
    56'h38020000000002,  // 1000  f1 = test_zero r0  +2
    56'h44020820000300,  // 1001  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1002  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1003  report f1, 15
    56'h50000000008f80,  // 1004  loaded = load seed, 14
    56'h00000000000000,  // 1005  nop
    56'h0a800000000000,  // 1006  r0 = move loaded
    56'h38020000000002,  // 1007  f1 = test_zero r0  +2
    56'h44020820000300,  // 1008  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1009  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1010  report f1, 15
    56'h58020000000f00,  // 1011  c1 = count 60
    56'h78000b40023002,  // 1012  seed = add_shares c1  +2
    56'h78000100000002,  // 1013  clear_hash  +2
    56'h58020000000e40,  // 1014  c1 = count 57
    56'h78000920023002,  // 1015  absorb c1, seed  +2
    56'h58020000001c80,  // 1016  c1 = count 114
    56'h78000940023f02,  // 1017  expanded = squeeze c1  +2
    56'h50000000008fcd,  // 1018  loaded = load expanded  +13
    56'h00000000000000,  // 1019  nop
    56'h0a800000000000,  // 1020  r0 = move loaded
    56'h5400000000970d,  // 1021  scalar = store r0  +13
    56'h00000000000001,  // 1022  nop  +1
    56'h50000000008fcd   // 1023  loaded = load expanded  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h00000000000000,  // 1024  nop
    56'h0a800000000000,  // 1025  r0 = move loaded
    56'h5000000000970d,  // 1026  loaded = load scalar  +13
    56'h00000000000000,  // 1027  nop
    56'h16800000000000,  // 1028  r0 = subtract r0, loaded
    56'h38020000000002,  // 1029  f1 = test_zero r0  +2
    56'h44020820000300,  // 1030  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1031  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1032  report f1, 15
    56'h58020000000e00,  // 1033  c1 = count 56
    56'h78000b20025c02,  // 1034  scalar = split c1  +2
    56'h09800000000700,  // 1035  r0 = move #0
    56'h54000000008fcd,  // 1036  expanded = store r0  +13
    56'h09800000000700,  // 1037  r0 = move #0
    56'h54000000008c0e,  // 1038  seed = store r0  +14
    56'h00000000000001,  // 1039  nop  +1
    56'h78000100000002,  // 1040  clear_hash  +2
    56'h6c00000000b541,  // 1041  call scrub  +1
    56'h70000800000001,  // 1042  return  +1
    // _share_key
    56'h58020000000e00,  // 1043  c1 = count 56
    56'h78000b00025c02,  // 1044  scalar = refresh c1  +2
    56'h6c000000019c81,  // 1045  call _draw_mask  +1
    56'h6c00000001a141,  // 1046  call _masked_residue  +1
    56'h09800000000800,  // 1047  r0 = move constant[32]
    56'h14000400000000,  // 1048  r0 = subtract r0, r32
    56'h54000000004ecd,  // 1049  key0 = store r0  +13
    56'h00000000000001,  // 1050  nop  +1
    56'h6c00000001a141,  // 1051  call _masked_residue  +1
    56'h09800000000800,  // 1052  r0 = move constant[32]
    56'h14000400000000,  // 1053  r0 = subtract r0, r32
    56'h50000000004ecd,  // 1054  loaded = load key0  +13
    56'h00000000000000,  // 1055  nop
    56'h16800000000000,  // 1056  r0 = subtract r0, loaded
    56'h38020000000002,  // 1057  f1 = test_zero r0  +2
    56'h44020820000300,  // 1058  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1059  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1060  report f1, 15
    56'h6c00000000b541,  // 1061  call scrub  +1
    56'h58020000001f00,  // 1062  c1 = count 124
    56'h78000b60018102,  // 1063  masked = add_clamped c1  +2
    56'h6c00000001a141,  // 1064  call _masked_residue  +1
    56'h5400040000524d,  // 1065  key1 = store r32  +13
    56'h00000000000001,  // 1066  nop  +1
    56'h6c00000001a141,  // 1067  call _masked_residue  +1
    56'h08000400000000,  // 1068  r0 = move r32
    56'h5000000000524d,  // 1069  loaded = load key1  +13
    56'h00000000000000,  // 1070  nop
    56'h16800000000000,  // 1071  r0 = subtract r0, loaded
    56'h38020000000002,  // 1072  f1 = test_zero r0  +2
    56'h44020820000300,  // 1073  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1074  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1075  report f1, 15
    56'h6c00000000b541,  // 1076  call scrub  +1
    56'h70000800000001,  // 1077  return  +1
    // _multiple_of_order
    56'h09820000000a00,  // 1078  r1 = move constant[40]
    56'h09840000000a40,  // 1079  r2 = move constant[41]
    56'h09860000000a80,  // 1080  r3 = move constant[42]
    56'h11800000000ac0,  // 1081  r0 = add r0, constant[43]
    56'h50000000003e84,  // 1082  loaded = load factor  +4
    56'h00000000000000,  // 1083  nop
    56'h0a880000000000,  // 1084  r4 = move loaded
    56'h50000000003fc2,  // 1085  loaded = load factor, 5  +2
    56'h24020880000000,  // 1086  r1 = multiply_short r1, r4
    56'h0a8a0000000010   // 1087  r5 = move loaded  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h240208a0000004,  // 1088  r1 = multiply_short r1, r5  +4
    56'h158c08000006c0,  // 1089  r6 = subtract r1, constant[27]
    56'h340200c0000002,  // 1090  f1 = test_negative r6  +2
    56'h08823022000000,  // 1091  r1 = move f1 ? r1 : r6
    56'h10000020000000,  // 1092  r0 = add r0, r1
    56'h5400000000408d,  // 1093  blinded = store r0  +13
    56'h24001080000000,  // 1094  r0 = multiply_short r2, r4
    56'h158c08000006c0,  // 1095  r6 = subtract r1, constant[27]
    56'h500000000041c8,  // 1096  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 1097  f1 = test_negative r6
    56'h0a800000000001,  // 1098  r0 = move loaded  +1
    56'h08823022000000,  // 1099  r1 = move f1 ? r1 : r6
    56'h10020020000002,  // 1100  r1 = add r0, r1  +2
    56'h240210a0000004,  // 1101  r1 = multiply_short r2, r5  +4
    56'h158400000006c0,  // 1102  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1103  f1 = test_negative r2  +2
    56'h08801002000000,  // 1104  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1105  r0 = add r1, r0
    56'h540000000041ca,  // 1106  blinded = store r0, 5  +10
    56'h24001880000000,  // 1107  r0 = multiply_short r3, r4
    56'h158408000006c0,  // 1108  r2 = subtract r1, constant[27]
    56'h50000000004305,  // 1109  loaded = load blinded, 10  +5
    56'h34020040000000,  // 1110  f1 = test_negative r2
    56'h0a800000000001,  // 1111  r0 = move loaded  +1
    56'h08821022000000,  // 1112  r1 = move f1 ? r1 : r2
    56'h10020020000005,  // 1113  r1 = add r0, r1  +5
    56'h240218a0000004,  // 1114  r1 = multiply_short r3, r5  +4
    56'h158400000006c0,  // 1115  r2 = subtract r0, constant[27]
    56'h34020040000002,  // 1116  f1 = test_negative r2  +2
    56'h08801002000000,  // 1117  r0 = move f1 ? r0 : r2
    56'h10000800000000,  // 1118  r0 = add r1, r0
    56'h5400000000430a,  // 1119  blinded = store r0, 10  +10
    56'h00000000000000,  // 1120  nop
    56'h158408000006c0,  // 1121  r2 = subtract r1, constant[27]
    56'h50000000004445,  // 1122  loaded = load blinded, 15  +5
    56'h34020040000000,  // 1123  f1 = test_negative r2
    56'h0a800000000001,  // 1124  r0 = move loaded  +1
    56'h08821022000000,  // 1125  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 1126  r0 = add r0, r1
    56'h54000000004447,  // 1127  blinded = store r0, 15  +7
    56'h00000000000001,  // 1128  nop  +1
    56'h50000000004582,  // 1129  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1130  nop
    56'h70000000000001,  // 1131  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1132  c1 = count 56
    56'h78000b20015702,  // 1133  addend = split c1  +2
    56'h6c00000000b541,  // 1134  call scrub  +1
    56'h58020000001700,  // 1135  c1 = count 92
    56'h78000b40010202,  // 1136  blinded = add_shares c1  +2
    56'h09c20000000700,  // 1137  r33 = move #0
    56'h09c40000000680,  // 1138  r34 = move #1
    56'h09c60000000680,  // 1139  r35 = move #1
    56'h0b000000000000,  // 1140  r0 = move random
    56'h11800000000680,  // 1141  r0 = add r0, #1
    56'h58020000000ac3,  // 1142  c1 = count 43  +3
    56'h0b020000000000,  // 1143  r1 = move random
    56'h11820800000680,  // 1144  r1 = add r1, #1
    56'h24000020000003,  // 1145  r0 = multiply_short r0, r1  +3
    56'h0b000000000000,  // 1146  r0 = move random
    56'h11820000000691,  // 1147  r1 = add r0, #1  +17
    56'h24480020000016,  // 1148  r36 = multiply_short r0, r1  +22
    56'h28010c20000000,  // 1149  r0 = square r33
    56'h14050c40000000,  // 1150  r2 = subtract r33, r34
    56'h80000800083102   // 1151  choice = start_shuffle c1, blinded, 132  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h84000800082602,  // 1152  choice = extend_shuffle c1, blinded, 88  +2
    56'h84000800081b09,  // 1153  choice = extend_shuffle c1, blinded, 44  +9
    56'h28031440000000,  // 1154  r1 = square r34
    56'h84000800081010,  // 1155  choice = extend_shuffle c1, blinded  +16
    56'h28211c60000000,  // 1156  r16 = square r35
    56'h0b060000000004,  // 1157  r3 = move random  +4
    56'h10220020000000,  // 1158  r17 = add r0, r1
    56'h14240020000000,  // 1159  r18 = subtract r0, r1
    56'h11d21800000680,  // 1160  r41 = add r3, #1
    56'h11d720000006c8,  // 1161  r43 = add r36, constant[27]  +8
    56'h28201040000000,  // 1162  r16 = square r2
    56'h15815800400b04,  // 1163  ~r0 = subtract r43, constant[44]  +4
    56'h10208200000000,  // 1164  r16 = add r16, r16
    56'h14268a00000010,  // 1165  r19 = subtract r17, r16  +16
    56'h14208a00000000,  // 1166  r16 = subtract r17, r16
    56'h204a9a00000000,  // 1167  r37 = multiply r19, r16
    56'h15835800400b40,  // 1168  ~r1 = subtract r43, constant[45]
    56'h15855800400b80,  // 1169  ~r2 = subtract r43, constant[46]
    56'h15875800400bc0,  // 1170  ~r3 = subtract r43, constant[47]
    56'h15895800400c16,  // 1171  ~r4 = subtract r43, constant[48]  +22
    56'h204c8a40000000,  // 1172  r38 = multiply r17, r18
    56'h158b5800400c59,  // 1173  ~r5 = subtract r43, constant[49]  +25
    56'h204e9a20000000,  // 1174  r39 = multiply r19, r17
    56'h158d5800400c99,  // 1175  ~r6 = subtract r43, constant[50]  +25
    56'h20508240000000,  // 1176  r40 = multiply r16, r18
    56'h158f5800400cc0,  // 1177  ~r7 = subtract r43, constant[51]
    56'h11912000400cc0,  // 1178  ~r8 = add r36, constant[51]
    56'h11932000400c81,  // 1179  ~r9 = add r36, constant[50]  +1
    56'h11952000400c40,  // 1180  ~r10 = add r36, constant[49]
    56'h11972000400c00,  // 1181  ~r11 = add r36, constant[48]
    56'h11992000400bc0,  // 1182  ~r12 = add r36, constant[47]
    56'h119b2000400b92,  // 1183  ~r13 = add r36, constant[46]  +18
    56'h24552520000000,  // 1184  r42 = multiply_short r36, r41
    56'h119d2000400b40,  // 1185  ~r14 = add r36, constant[45]
    56'h119f2000400b00,  // 1186  ~r15 = add r36, constant[44]
    56'h11a12000400d01,  // 1187  ~r16 = add r36, constant[52]  +1
    56'h11a32000400d40,  // 1188  ~r17 = add r36, constant[53]
    56'h11a52000400d80,  // 1189  ~r18 = add r36, constant[54]
    56'h11a72000400dc0,  // 1190  ~r19 = add r36, constant[55]
    56'h11a92000400e00,  // 1191  ~r20 = add r36, constant[56]
    56'h11ab2000400e40,  // 1192  ~r21 = add r36, constant[57]
    56'h11ad2000400e80,  // 1193  ~r22 = add r36, constant[58]
    56'h11af2000400ec0,  // 1194  ~r23 = add r36, constant[59]
    56'h11b12000400ec0,  // 1195  ~r24 = add r36, constant[59]
    56'h11b32000400e80,  // 1196  ~r25 = add r36, constant[58]
    56'h11b52000400e40,  // 1197  ~r26 = add r36, constant[57]
    56'h11b72000400e00,  // 1198  ~r27 = add r36, constant[56]
    56'h11b92000400dc0,  // 1199  ~r28 = add r36, constant[55]
    56'h11bb2000400d80,  // 1200  ~r29 = add r36, constant[54]
    56'h20014801000000,  // 1201  r0 = multiply r41, ~r0
    56'h11bd2000400d5e,  // 1202  ~r30 = add r36, constant[53]  +30
    56'h14580540000000,  // 1203  r44 = subtract r0, r42
    56'h11bf2000400d00,  // 1204  ~r31 = add r36, constant[52]
    56'h15815800400f00,  // 1205  ~r0 = subtract r43, constant[60]
    56'h15835800400f40,  // 1206  ~r1 = subtract r43, constant[61]
    56'h20214a01000000,  // 1207  r16 = multiply r41, ~r16
    56'h15855800400f80,  // 1208  ~r2 = subtract r43, constant[62]
    56'h15875800400fc0,  // 1209  ~r3 = subtract r43, constant[63]
    56'h15895800401000,  // 1210  ~r4 = subtract r43, constant[64]
    56'h158b5800401040,  // 1211  ~r5 = subtract r43, constant[65]
    56'h158d5800401080,  // 1212  ~r6 = subtract r43, constant[66]
    56'h158f58004010c0,  // 1213  ~r7 = subtract r43, constant[67]
    56'h119120004010c0,  // 1214  ~r8 = add r36, constant[67]
    56'h11932000401080   // 1215  ~r9 = add r36, constant[66]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h11952000401040,  // 1216  ~r10 = add r36, constant[65]
    56'h11972000401000,  // 1217  ~r11 = add r36, constant[64]
    56'h11992000400fc0,  // 1218  ~r12 = add r36, constant[63]
    56'h119b2000400f80,  // 1219  ~r13 = add r36, constant[62]
    56'h119d2000400f52,  // 1220  ~r14 = add r36, constant[61]  +18
    56'h14208540000000,  // 1221  r16 = subtract r16, r42
    56'h119f2000400f00,  // 1222  ~r15 = add r36, constant[60]
    56'h10232cc0000000,  // 1223  r17 = add r37, r38
    56'h10256200000000,  // 1224  r18 = add r44, r16
    56'h2001480100001a,  // 1225  r0 = multiply r41, ~r0  +26
    56'h20032d80000004,  // 1226  r1 = multiply r37, r44  +4
    56'h14000540000000,  // 1227  r0 = subtract r0, r42
    56'h80000800085d14,  // 1228  choice = start_shuffle c1, blinded, 308  +20
    56'h20053200000000,  // 1229  r2 = multiply r38, r16
    56'h84000800085202,  // 1230  choice = extend_shuffle c1, blinded, 264  +2
    56'h84000800084702,  // 1231  choice = extend_shuffle c1, blinded, 220  +2
    56'h84000800083c13,  // 1232  choice = extend_shuffle c1, blinded, 176  +19
    56'h20069220000000,  // 1233  r3 = multiply r18, r17
    56'h0b080000000003,  // 1234  r4 = move random  +3
    56'h14281020000015,  // 1235  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1236  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1237  r1 = subtract r3, r1
    56'h14200840000000,  // 1238  r16 = subtract r1, r2
    56'h11d22000000680,  // 1239  r41 = add r4, #1
    56'h11d950000006c9,  // 1240  r44 = add r42, constant[27]  +9
    56'h20254000000000,  // 1241  r18 = multiply r40, r0
    56'h1581600040111e,  // 1242  ~r0 = subtract r44, constant[68]  +30
    56'h10268a40000000,  // 1243  r19 = add r17, r18
    56'h14228a40000000,  // 1244  r17 = subtract r17, r18
    56'h204a8260000000,  // 1245  r37 = multiply r16, r19
    56'h15836000401140,  // 1246  ~r1 = subtract r44, constant[69]
    56'h15856000401180,  // 1247  ~r2 = subtract r44, constant[70]
    56'h158760004011c0,  // 1248  ~r3 = subtract r44, constant[71]
    56'h15896000401216,  // 1249  ~r4 = subtract r44, constant[72]  +22
    56'h204c8a80000000,  // 1250  r38 = multiply r17, r20
    56'h158b6000401259,  // 1251  ~r5 = subtract r44, constant[73]  +25
    56'h204e9a20000000,  // 1252  r39 = multiply r19, r17
    56'h158d6000401299,  // 1253  ~r6 = subtract r44, constant[74]  +25
    56'h20508280000000,  // 1254  r40 = multiply r16, r20
    56'h158f60004012c0,  // 1255  ~r7 = subtract r44, constant[75]
    56'h119150004012c0,  // 1256  ~r8 = add r42, constant[75]
    56'h11935000401281,  // 1257  ~r9 = add r42, constant[74]  +1
    56'h11955000401240,  // 1258  ~r10 = add r42, constant[73]
    56'h11975000401200,  // 1259  ~r11 = add r42, constant[72]
    56'h119950004011c0,  // 1260  ~r12 = add r42, constant[71]
    56'h119b5000401192,  // 1261  ~r13 = add r42, constant[70]  +18
    56'h24575520000000,  // 1262  r43 = multiply_short r42, r41
    56'h119d5000401140,  // 1263  ~r14 = add r42, constant[69]
    56'h119f5000401100,  // 1264  ~r15 = add r42, constant[68]
    56'h11a15000401301,  // 1265  ~r16 = add r42, constant[76]  +1
    56'h11a35000401340,  // 1266  ~r17 = add r42, constant[77]
    56'h11a55000401380,  // 1267  ~r18 = add r42, constant[78]
    56'h11a750004013c0,  // 1268  ~r19 = add r42, constant[79]
    56'h11a95000401400,  // 1269  ~r20 = add r42, constant[80]
    56'h11ab5000401440,  // 1270  ~r21 = add r42, constant[81]
    56'h11ad5000401480,  // 1271  ~r22 = add r42, constant[82]
    56'h11af50004014c0,  // 1272  ~r23 = add r42, constant[83]
    56'h11b150004014c0,  // 1273  ~r24 = add r42, constant[83]
    56'h11b35000401480,  // 1274  ~r25 = add r42, constant[82]
    56'h11b55000401440,  // 1275  ~r26 = add r42, constant[81]
    56'h11b75000401400,  // 1276  ~r27 = add r42, constant[80]
    56'h11b950004013c0,  // 1277  ~r28 = add r42, constant[79]
    56'h11bb5000401380,  // 1278  ~r29 = add r42, constant[78]
    56'h20014801000000   // 1279  r0 = multiply r41, ~r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h11bd500040135e,  // 1280  ~r30 = add r42, constant[77]  +30
    56'h145a0560000000,  // 1281  r45 = subtract r0, r43
    56'h11bf5000401300,  // 1282  ~r31 = add r42, constant[76]
    56'h15816000401500,  // 1283  ~r0 = subtract r44, constant[84]
    56'h15836000401540,  // 1284  ~r1 = subtract r44, constant[85]
    56'h20214a01000000,  // 1285  r16 = multiply r41, ~r16
    56'h15856000401580,  // 1286  ~r2 = subtract r44, constant[86]
    56'h158760004015c0,  // 1287  ~r3 = subtract r44, constant[87]
    56'h15896000401600,  // 1288  ~r4 = subtract r44, constant[88]
    56'h158b6000401640,  // 1289  ~r5 = subtract r44, constant[89]
    56'h158d6000401680,  // 1290  ~r6 = subtract r44, constant[90]
    56'h158f60004016c0,  // 1291  ~r7 = subtract r44, constant[91]
    56'h119150004016c0,  // 1292  ~r8 = add r42, constant[91]
    56'h11935000401680,  // 1293  ~r9 = add r42, constant[90]
    56'h11955000401640,  // 1294  ~r10 = add r42, constant[89]
    56'h11975000401600,  // 1295  ~r11 = add r42, constant[88]
    56'h119950004015c0,  // 1296  ~r12 = add r42, constant[87]
    56'h119b5000401580,  // 1297  ~r13 = add r42, constant[86]
    56'h119d5000401552,  // 1298  ~r14 = add r42, constant[85]  +18
    56'h14208560000000,  // 1299  r16 = subtract r16, r43
    56'h119f5000401500,  // 1300  ~r15 = add r42, constant[84]
    56'h10232cc0000000,  // 1301  r17 = add r37, r38
    56'h10256a00000000,  // 1302  r18 = add r45, r16
    56'h2001480100001a,  // 1303  r0 = multiply r41, ~r0  +26
    56'h20032da0000004,  // 1304  r1 = multiply r37, r45  +4
    56'h14000560000000,  // 1305  r0 = subtract r0, r43
    56'h80000800088914,  // 1306  choice = start_shuffle c1, blinded, 484  +20
    56'h20053200000000,  // 1307  r2 = multiply r38, r16
    56'h84000800087e02,  // 1308  choice = extend_shuffle c1, blinded, 440  +2
    56'h84000800087302,  // 1309  choice = extend_shuffle c1, blinded, 396  +2
    56'h84000800086813,  // 1310  choice = extend_shuffle c1, blinded, 352  +19
    56'h20069220000000,  // 1311  r3 = multiply r18, r17
    56'h0b080000000003,  // 1312  r4 = move random  +3
    56'h14281020000015,  // 1313  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1314  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1315  r1 = subtract r3, r1
    56'h14200840000000,  // 1316  r16 = subtract r1, r2
    56'h11d22000000680,  // 1317  r41 = add r4, #1
    56'h11d958000006c9,  // 1318  r44 = add r43, constant[27]  +9
    56'h20254000000000,  // 1319  r18 = multiply r40, r0
    56'h1581600040171e,  // 1320  ~r0 = subtract r44, constant[92]  +30
    56'h10268a40000000,  // 1321  r19 = add r17, r18
    56'h14228a40000000,  // 1322  r17 = subtract r17, r18
    56'h204a8260000000,  // 1323  r37 = multiply r16, r19
    56'h15836000401740,  // 1324  ~r1 = subtract r44, constant[93]
    56'h15856000401780,  // 1325  ~r2 = subtract r44, constant[94]
    56'h158760004017c0,  // 1326  ~r3 = subtract r44, constant[95]
    56'h15896000401816,  // 1327  ~r4 = subtract r44, constant[96]  +22
    56'h204c8a80000000,  // 1328  r38 = multiply r17, r20
    56'h158b6000401859,  // 1329  ~r5 = subtract r44, constant[97]  +25
    56'h204e9a20000000,  // 1330  r39 = multiply r19, r17
    56'h158d6000401899,  // 1331  ~r6 = subtract r44, constant[98]  +25
    56'h20508280000000,  // 1332  r40 = multiply r16, r20
    56'h158f60004018c0,  // 1333  ~r7 = subtract r44, constant[99]
    56'h119158004018c0,  // 1334  ~r8 = add r43, constant[99]
    56'h11935800401881,  // 1335  ~r9 = add r43, constant[98]  +1
    56'h11955800401840,  // 1336  ~r10 = add r43, constant[97]
    56'h11975800401800,  // 1337  ~r11 = add r43, constant[96]
    56'h119958004017c0,  // 1338  ~r12 = add r43, constant[95]
    56'h119b5800401792,  // 1339  ~r13 = add r43, constant[94]  +18
    56'h24555d20000000,  // 1340  r42 = multiply_short r43, r41
    56'h119d5800401740,  // 1341  ~r14 = add r43, constant[93]
    56'h119f5800401700,  // 1342  ~r15 = add r43, constant[92]
    56'h11a15800401901   // 1343  ~r16 = add r43, constant[100]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h11a35800401940,  // 1344  ~r17 = add r43, constant[101]
    56'h11a55800401980,  // 1345  ~r18 = add r43, constant[102]
    56'h11a758004019c0,  // 1346  ~r19 = add r43, constant[103]
    56'h11a95800401a00,  // 1347  ~r20 = add r43, constant[104]
    56'h11ab5800401a40,  // 1348  ~r21 = add r43, constant[105]
    56'h11ad5800401a80,  // 1349  ~r22 = add r43, constant[106]
    56'h11af5800401ac0,  // 1350  ~r23 = add r43, constant[107]
    56'h11b15800401ac0,  // 1351  ~r24 = add r43, constant[107]
    56'h11b35800401a80,  // 1352  ~r25 = add r43, constant[106]
    56'h11b55800401a40,  // 1353  ~r26 = add r43, constant[105]
    56'h11b75800401a00,  // 1354  ~r27 = add r43, constant[104]
    56'h11b958004019c0,  // 1355  ~r28 = add r43, constant[103]
    56'h11bb5800401980,  // 1356  ~r29 = add r43, constant[102]
    56'h20014801000000,  // 1357  r0 = multiply r41, ~r0
    56'h11bd580040195e,  // 1358  ~r30 = add r43, constant[101]  +30
    56'h145a0540000000,  // 1359  r45 = subtract r0, r42
    56'h11bf5800401900,  // 1360  ~r31 = add r43, constant[100]
    56'h15816000401b00,  // 1361  ~r0 = subtract r44, constant[108]
    56'h15836000401b40,  // 1362  ~r1 = subtract r44, constant[109]
    56'h20214a01000000,  // 1363  r16 = multiply r41, ~r16
    56'h15856000401b80,  // 1364  ~r2 = subtract r44, constant[110]
    56'h15876000401bc0,  // 1365  ~r3 = subtract r44, constant[111]
    56'h15896000401c00,  // 1366  ~r4 = subtract r44, constant[112]
    56'h158b6000401c40,  // 1367  ~r5 = subtract r44, constant[113]
    56'h158d6000401c80,  // 1368  ~r6 = subtract r44, constant[114]
    56'h158f6000401cc0,  // 1369  ~r7 = subtract r44, constant[115]
    56'h11915800401cc0,  // 1370  ~r8 = add r43, constant[115]
    56'h11935800401c80,  // 1371  ~r9 = add r43, constant[114]
    56'h11955800401c40,  // 1372  ~r10 = add r43, constant[113]
    56'h11975800401c00,  // 1373  ~r11 = add r43, constant[112]
    56'h11995800401bc0,  // 1374  ~r12 = add r43, constant[111]
    56'h119b5800401b80,  // 1375  ~r13 = add r43, constant[110]
    56'h119d5800401b52,  // 1376  ~r14 = add r43, constant[109]  +18
    56'h14208540000000,  // 1377  r16 = subtract r16, r42
    56'h119f5800401b00,  // 1378  ~r15 = add r43, constant[108]
    56'h10232cc0000000,  // 1379  r17 = add r37, r38
    56'h10256a00000000,  // 1380  r18 = add r45, r16
    56'h2001480100001a,  // 1381  r0 = multiply r41, ~r0  +26
    56'h20032da0000004,  // 1382  r1 = multiply r37, r45  +4
    56'h14000540000000,  // 1383  r0 = subtract r0, r42
    56'h8000080008b514,  // 1384  choice = start_shuffle c1, blinded, 660  +20
    56'h20053200000000,  // 1385  r2 = multiply r38, r16
    56'h8400080008aa02,  // 1386  choice = extend_shuffle c1, blinded, 616  +2
    56'h84000800089f02,  // 1387  choice = extend_shuffle c1, blinded, 572  +2
    56'h84000800089413,  // 1388  choice = extend_shuffle c1, blinded, 528  +19
    56'h20069220000000,  // 1389  r3 = multiply r18, r17
    56'h0b080000000003,  // 1390  r4 = move random  +3
    56'h14281020000015,  // 1391  r20 = subtract r2, r1  +21
    56'h24233d20000004,  // 1392  r17 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1393  r1 = subtract r3, r1
    56'h14200840000000,  // 1394  r16 = subtract r1, r2
    56'h11d22000000680,  // 1395  r41 = add r4, #1
    56'h11d750000006c9,  // 1396  r43 = add r42, constant[27]  +9
    56'h20254000000000,  // 1397  r18 = multiply r40, r0
    56'h15815800401d1e,  // 1398  ~r0 = subtract r43, constant[116]  +30
    56'h10268a40000000,  // 1399  r19 = add r17, r18
    56'h14228a40000000,  // 1400  r17 = subtract r17, r18
    56'h204a8260000000,  // 1401  r37 = multiply r16, r19
    56'h15835800401d40,  // 1402  ~r1 = subtract r43, constant[117]
    56'h15855800401d80,  // 1403  ~r2 = subtract r43, constant[118]
    56'h15875800401dc0,  // 1404  ~r3 = subtract r43, constant[119]
    56'h15895800401e16,  // 1405  ~r4 = subtract r43, constant[120]  +22
    56'h204c8a80000000,  // 1406  r38 = multiply r17, r20
    56'h158b5800401e59   // 1407  ~r5 = subtract r43, constant[121]  +25
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h204e9a20000000,  // 1408  r39 = multiply r19, r17
    56'h158d5800401e99,  // 1409  ~r6 = subtract r43, constant[122]  +25
    56'h20508280000000,  // 1410  r40 = multiply r16, r20
    56'h158f5800401ec0,  // 1411  ~r7 = subtract r43, constant[123]
    56'h11915000401ec0,  // 1412  ~r8 = add r42, constant[123]
    56'h11935000401e81,  // 1413  ~r9 = add r42, constant[122]  +1
    56'h11955000401e40,  // 1414  ~r10 = add r42, constant[121]
    56'h11975000401e00,  // 1415  ~r11 = add r42, constant[120]
    56'h11995000401dc0,  // 1416  ~r12 = add r42, constant[119]
    56'h119b5000401d92,  // 1417  ~r13 = add r42, constant[118]  +18
    56'h24495520000000,  // 1418  r36 = multiply_short r42, r41
    56'h119d5000401d40,  // 1419  ~r14 = add r42, constant[117]
    56'h119f5000401d00,  // 1420  ~r15 = add r42, constant[116]
    56'h11a15000401f01,  // 1421  ~r16 = add r42, constant[124]  +1
    56'h11a35000401f40,  // 1422  ~r17 = add r42, constant[125]
    56'h11a55000401f80,  // 1423  ~r18 = add r42, constant[126]
    56'h11a75000401fc0,  // 1424  ~r19 = add r42, constant[127]
    56'h11a95000402000,  // 1425  ~r20 = add r42, constant[128]
    56'h11ab5000402040,  // 1426  ~r21 = add r42, constant[129]
    56'h11ad5000402080,  // 1427  ~r22 = add r42, constant[130]
    56'h11af50004020c0,  // 1428  ~r23 = add r42, constant[131]
    56'h11b150004020c0,  // 1429  ~r24 = add r42, constant[131]
    56'h11b35000402080,  // 1430  ~r25 = add r42, constant[130]
    56'h11b55000402040,  // 1431  ~r26 = add r42, constant[129]
    56'h11b75000402000,  // 1432  ~r27 = add r42, constant[128]
    56'h11b95000401fc0,  // 1433  ~r28 = add r42, constant[127]
    56'h11bb5000401f80,  // 1434  ~r29 = add r42, constant[126]
    56'h20014801000000,  // 1435  r0 = multiply r41, ~r0
    56'h11bd5000401f5e,  // 1436  ~r30 = add r42, constant[125]  +30
    56'h14580480000000,  // 1437  r44 = subtract r0, r36
    56'h11bf5000401f00,  // 1438  ~r31 = add r42, constant[124]
    56'h15815800402100,  // 1439  ~r0 = subtract r43, constant[132]
    56'h15835800402140,  // 1440  ~r1 = subtract r43, constant[133]
    56'h20214a01000000,  // 1441  r16 = multiply r41, ~r16
    56'h15855800402180,  // 1442  ~r2 = subtract r43, constant[134]
    56'h158758004021c0,  // 1443  ~r3 = subtract r43, constant[135]
    56'h15895800402200,  // 1444  ~r4 = subtract r43, constant[136]
    56'h158b5800402240,  // 1445  ~r5 = subtract r43, constant[137]
    56'h158d5800402280,  // 1446  ~r6 = subtract r43, constant[138]
    56'h158f58004022c0,  // 1447  ~r7 = subtract r43, constant[139]
    56'h119150004022c0,  // 1448  ~r8 = add r42, constant[139]
    56'h11935000402280,  // 1449  ~r9 = add r42, constant[138]
    56'h11955000402240,  // 1450  ~r10 = add r42, constant[137]
    56'h11975000402200,  // 1451  ~r11 = add r42, constant[136]
    56'h119950004021c0,  // 1452  ~r12 = add r42, constant[135]
    56'h119b5000402180,  // 1453  ~r13 = add r42, constant[134]
    56'h119d5000402152,  // 1454  ~r14 = add r42, constant[133]  +18
    56'h14208480000000,  // 1455  r16 = subtract r16, r36
    56'h119f5000402100,  // 1456  ~r15 = add r42, constant[132]
    56'h10232cc0000000,  // 1457  r17 = add r37, r38
    56'h10256200000000,  // 1458  r18 = add r44, r16
    56'h2001480100001a,  // 1459  r0 = multiply r41, ~r0  +26
    56'h20032d80000004,  // 1460  r1 = multiply r37, r44  +4
    56'h14000480000015,  // 1461  r0 = subtract r0, r36  +21
    56'h2005320000001a,  // 1462  r2 = multiply r38, r16  +26
    56'h20069220000004,  // 1463  r3 = multiply r18, r17  +4
    56'h14081020000015,  // 1464  r4 = subtract r2, r1  +21
    56'h24013d20000004,  // 1465  r0 = multiply_short r39, r41  +4
    56'h14021820000000,  // 1466  r1 = subtract r3, r1
    56'h1402084000000b,  // 1467  r1 = subtract r1, r2  +11
    56'h2005400000001f,  // 1468  r2 = multiply r40, r0  +31
    56'h10060040000000,  // 1469  r3 = add r0, r2
    56'h14000040000000,  // 1470  r0 = subtract r0, r2
    56'h2042086000001a   // 1471  r33 = multiply r1, r3  +26
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h2044008000001a,  // 1472  r34 = multiply r0, r4  +26
    56'h20461800000017,  // 1473  r35 = multiply r3, r0  +23
    56'h60000820011f41,  // 1474  loop c1 to 1149  +1
    56'h00000000000005,  // 1475  nop  +5
    56'h08080460000000,  // 1476  r4 = move r35
    56'h6c00000000d0c1,  // 1477  call inverse_square_root  +1
    56'h28004100000000,  // 1478  r0 = square r8
    56'h58020000000016,  // 1479  c1 = count  +22
    56'h28000000000015,  // 1480  r0 = square r0  +21
    56'h60000820017201,  // 1481  loop c1 to 1480  +1
    56'h20040460000000,  // 1482  r2 = multiply r0, r35
    56'h08000420000000,  // 1483  r0 = move r33
    56'h0802044000001d,  // 1484  r1 = move r34  +29
    56'h70000800000001,  // 1485  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 1486  r0 = move r0
    56'h08020020000000,  // 1487  r1 = move r1
    56'h08040040000000,  // 1488  r2 = move r2
    56'h6c00100001b281,  // 1489  call _publish  +1
    56'h5000000000338d,  // 1490  loaded = load result0  +13
    56'h00000000000000,  // 1491  nop
    56'h0a800000000000,  // 1492  r0 = move loaded
    56'h54000000009e0d,  // 1493  own_public = store r0  +13
    56'h50000000003700,  // 1494  loaded = load result0, 14
    56'h00000000000000,  // 1495  nop
    56'h0a800000000000,  // 1496  r0 = move loaded
    56'h5400000000a180,  // 1497  own_public = store r0, 14
    56'h00000000000001,  // 1498  nop  +1
    56'h50000000009e0d,  // 1499  loaded = load own_public  +13
    56'h00000000000000,  // 1500  nop
    56'h0a800000000000,  // 1501  r0 = move loaded
    56'h5400000000464d,  // 1502  witness = store r0  +13
    56'h5000000000a180,  // 1503  loaded = load own_public, 14
    56'h00000000000000,  // 1504  nop
    56'h0a800000000000,  // 1505  r0 = move loaded
    56'h540000000049c0,  // 1506  witness = store r0, 14
    56'h00000000000001,  // 1507  nop  +1
    56'h5000000000338d,  // 1508  loaded = load result0  +13
    56'h00000000000000,  // 1509  nop
    56'h0a800000000000,  // 1510  r0 = move loaded
    56'h54000000009e0d,  // 1511  own_public = store r0  +13
    56'h50000000003700,  // 1512  loaded = load result0, 14
    56'h00000000000000,  // 1513  nop
    56'h0a800000000000,  // 1514  r0 = move loaded
    56'h5400000000a180,  // 1515  own_public = store r0, 14
    56'h00000000000001,  // 1516  nop  +1
    56'h50000000009e0d,  // 1517  loaded = load own_public  +13
    56'h00000000000000,  // 1518  nop
    56'h0a800000000000,  // 1519  r0 = move loaded
    56'h5000000000464d,  // 1520  loaded = load witness  +13
    56'h00000000000000,  // 1521  nop
    56'h16800000000000,  // 1522  r0 = subtract r0, loaded
    56'h38020000000002,  // 1523  f1 = test_zero r0  +2
    56'h44020820000300,  // 1524  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1525  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1526  report f1, 15
    56'h5000000000a180,  // 1527  loaded = load own_public, 14
    56'h00000000000000,  // 1528  nop
    56'h0a800000000000,  // 1529  r0 = move loaded
    56'h500000000049c0,  // 1530  loaded = load witness, 14
    56'h00000000000000,  // 1531  nop
    56'h16800000000000,  // 1532  r0 = subtract r0, loaded
    56'h38020000000002,  // 1533  f1 = test_zero r0  +2
    56'h44020820000300,  // 1534  f1 = logic f1, f1, 12
    56'h440208200000c0   // 1535  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h740000020003c0,  // 1536  report f1, 15
    56'h6c00000000b541,  // 1537  call scrub  +1
    56'h74000220000040,  // 1538  report 1
    56'h70000800000001,  // 1539  return  +1
    // prepare
    56'h50000000002300,  // 1540  loaded = load operand3
    56'h09800000002300,  // 1541  r0 = move #255
    56'h16800000000000,  // 1542  r0 = subtract r0, loaded
    56'h34020000000000,  // 1543  f1 = test_negative r0
    56'h50000000002340,  // 1544  loaded = load operand3, 1
    56'h09800000000680,  // 1545  r0 = move #1
    56'h16800000000000,  // 1546  r0 = subtract r0, loaded
    56'h34040000000002,  // 1547  f2 = test_negative r0  +2
    56'h44020840000380,  // 1548  f1 = logic f1, f2, 14
    56'h50000000002300,  // 1549  loaded = load operand3
    56'h09800000002300,  // 1550  r0 = move #255
    56'h16800000000000,  // 1551  r0 = subtract r0, loaded
    56'h34040000000000,  // 1552  f2 = test_negative r0
    56'h50000000002340,  // 1553  loaded = load operand3, 1
    56'h09800000000680,  // 1554  r0 = move #1
    56'h16800000000000,  // 1555  r0 = subtract r0, loaded
    56'h34060000000002,  // 1556  f3 = test_negative r0  +2
    56'h44041060000380,  // 1557  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1558  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1559  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1560  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1561  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1562  report f2, 15
    56'h68000002018781,  // 1563  skip to 1566 unless f1  +1
    56'h74000000000200,  // 1564  report 8
    56'h7c000000000000,  // 1565  halt
    56'h09800000002340,  // 1566  r0 = move constant[141]
    56'h5400000000a1c1,  // 1567  label = store r0  +1
    56'h00000000000001,  // 1568  nop  +1
    56'h09800000002340,  // 1569  r0 = move constant[141]
    56'h5000000000a1c1,  // 1570  loaded = load label  +1
    56'h00000000000000,  // 1571  nop
    56'h16800000000000,  // 1572  r0 = subtract r0, loaded
    56'h38020000000002,  // 1573  f1 = test_zero r0  +2
    56'h44020820000300,  // 1574  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1575  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1576  report f1, 15
    56'h40020000046802,  // 1577  f1 = test_bit operand3, 32  +2
    56'h68000002019181,  // 1578  skip to 1606 unless f1  +1
    56'h78000100000002,  // 1579  clear_hash  +2
    56'h78000000000002,  // 1580  receive  +2
    56'h50000000000000,  // 1581  loaded = load chunk_length
    56'h09800000000840,  // 1582  r0 = move #256
    56'h16800000000000,  // 1583  r0 = subtract r0, loaded
    56'h34020000000002,  // 1584  f1 = test_negative r0  +2
    56'h50000000000000,  // 1585  loaded = load chunk_length
    56'h09800000000840,  // 1586  r0 = move #256
    56'h16800000000000,  // 1587  r0 = subtract r0, loaded
    56'h34040000000002,  // 1588  f2 = test_negative r0  +2
    56'h44040840000180,  // 1589  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1590  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1591  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1592  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1593  report f2, 15
    56'h68000002018f41,  // 1594  skip to 1597 unless f1  +1
    56'h74000000000200,  // 1595  report 8
    56'h7c000000000000,  // 1596  halt
    56'h40020000000200,  // 1597  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1598  loaded = load chunk_length
    56'h00000000000000   // 1599  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h440208200000c0,  // 1600  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1601  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1602  absorb c1, chunk0  +2
    56'h68000002018b01,  // 1603  skip to 1580 unless f1  +1
    56'h58020000001000,  // 1604  c1 = count 64
    56'h7800094001e602,  // 1605  prehash = squeeze c1  +2
    56'h70000000000001,  // 1606  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000000020b01,  // 1607  call begin_hash  +1
    56'h58020000000e40,  // 1608  c1 = count 57
    56'h78000920024d42,  // 1609  absorb c1, expanded, 57  +2
    56'h40020000046802,  // 1610  f1 = test_bit operand3, 32  +2
    56'h68000002019381,  // 1611  skip to 1614 unless f1  +1
    56'h58020000001000,  // 1612  c1 = count 64
    56'h7800092001e602,  // 1613  absorb c1, prehash  +2
    56'h40020000046802,  // 1614  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1615  f1 = logic f1, f1, 3
    56'h68000002019a41,  // 1616  skip to 1641 unless f1  +1
    56'h78000000000002,  // 1617  receive  +2
    56'h50000000000000,  // 1618  loaded = load chunk_length
    56'h09800000000840,  // 1619  r0 = move #256
    56'h16800000000000,  // 1620  r0 = subtract r0, loaded
    56'h34020000000002,  // 1621  f1 = test_negative r0  +2
    56'h50000000000000,  // 1622  loaded = load chunk_length
    56'h09800000000840,  // 1623  r0 = move #256
    56'h16800000000000,  // 1624  r0 = subtract r0, loaded
    56'h34040000000002,  // 1625  f2 = test_negative r0  +2
    56'h44040840000180,  // 1626  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1627  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1628  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1629  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1630  report f2, 15
    56'h68000002019881,  // 1631  skip to 1634 unless f1  +1
    56'h74000000000200,  // 1632  report 8
    56'h7c000000000000,  // 1633  halt
    56'h40020000000200,  // 1634  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1635  loaded = load chunk_length
    56'h00000000000000,  // 1636  nop
    56'h440208200000c0,  // 1637  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1638  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1639  absorb c1, chunk0  +2
    56'h68000002019441,  // 1640  skip to 1617 unless f1  +1
    56'h58020000001c80,  // 1641  c1 = count 114
    56'h7800094001f602,  // 1642  digest = squeeze c1  +2
    56'h58020000000800,  // 1643  c1 = count 32
    56'h78000940028902,  // 1644  tag0 = squeeze c1  +2
    56'h78000100000002,  // 1645  clear_hash  +2
    56'h58020000001d00,  // 1646  c1 = count 116
    56'h78000b2001f602,  // 1647  digest = split c1  +2
    56'h6c00000000b541,  // 1648  call scrub  +1
    56'h70000800000001,  // 1649  return  +1
    // _draw_mask
    56'h0b000000000000,  // 1650  r0 = move random
    56'h54000000006045,  // 1651  masked = store r0  +5
    56'h00000000000001,  // 1652  nop  +1
    56'h0b000000000000,  // 1653  r0 = move random
    56'h540000000061c5,  // 1654  masked = store r0, 6  +5
    56'h00000000000001,  // 1655  nop  +1
    56'h0b000000000000,  // 1656  r0 = move random
    56'h54000000006345,  // 1657  masked = store r0, 12  +5
    56'h00000000000001,  // 1658  nop  +1
    56'h0b000000000000,  // 1659  r0 = move random
    56'h540000000064c5,  // 1660  masked = store r0, 18  +5
    56'h00000000000001,  // 1661  nop  +1
    56'h0b000000000000,  // 1662  r0 = move random
    56'h54000000006645   // 1663  masked = store r0, 24  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h00000000000001,  // 1664  nop  +1
    56'h0b000000000000,  // 1665  r0 = move random
    56'h540000000067c0,  // 1666  masked = store r0, 30
    56'h00000000000001,  // 1667  nop  +1
    56'h70000000000001,  // 1668  return  +1
    // _masked_residue
    56'h5000000000604d,  // 1669  loaded = load masked  +13
    56'h00000000000000,  // 1670  nop
    56'h0a800000000000,  // 1671  r0 = move loaded
    56'h5400000000a44d,  // 1672  folded = store r0  +13
    56'h500000000063cd,  // 1673  loaded = load masked, 14  +13
    56'h00000000000000,  // 1674  nop
    56'h0a800000000000,  // 1675  r0 = move loaded
    56'h5400000000a7cd,  // 1676  folded = store r0, 14  +13
    56'h50000000006742,  // 1677  loaded = load masked, 28  +2
    56'h00000000000000,  // 1678  nop
    56'h0a800000000000,  // 1679  r0 = move loaded
    56'h5400000000ab42,  // 1680  folded = store r0, 28  +2
    56'h00000000000001,  // 1681  nop  +1
    56'h5000000000aa85,  // 1682  loaded = load folded, 25  +5
    56'h00000000000000,  // 1683  nop
    56'h0a800000000000,  // 1684  r0 = move loaded
    56'h21800000002380,  // 1685  r0 = multiply r0, constant[142]
    56'h5000000000a70d,  // 1686  loaded = load folded, 11  +13
    56'h00000000000010,  // 1687  nop  +16
    56'h158200000006c0,  // 1688  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1689  f1 = test_negative r1  +2
    56'h08800802000000,  // 1690  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1691  r0 = add r0, loaded
    56'h5400000000a70e,  // 1692  folded = store r0, 11  +14
    56'h00000000000001,  // 1693  nop  +1
    56'h5000000000a945,  // 1694  loaded = load folded, 20  +5
    56'h00000000000000,  // 1695  nop
    56'h0a800000000000,  // 1696  r0 = move loaded
    56'h21800000002380,  // 1697  r0 = multiply r0, constant[142]
    56'h5000000000a5cd,  // 1698  loaded = load folded, 6  +13
    56'h00000000000010,  // 1699  nop  +16
    56'h158200000006c0,  // 1700  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1701  f1 = test_negative r1  +2
    56'h08800802000000,  // 1702  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1703  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1704  folded = store r0, 6  +14
    56'h00000000000001,  // 1705  nop  +1
    56'h5000000000a805,  // 1706  loaded = load folded, 15  +5
    56'h00000000000000,  // 1707  nop
    56'h0a800000000000,  // 1708  r0 = move loaded
    56'h21800000002380,  // 1709  r0 = multiply r0, constant[142]
    56'h5000000000a48d,  // 1710  loaded = load folded, 1  +13
    56'h00000000000010,  // 1711  nop  +16
    56'h158200000006c0,  // 1712  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1713  f1 = test_negative r1  +2
    56'h08800802000000,  // 1714  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 1715  r0 = add r0, loaded
    56'h5400000000a48e,  // 1716  folded = store r0, 1  +14
    56'h00000000000001,  // 1717  nop  +1
    56'h5000000000a7c1,  // 1718  loaded = load folded, 14  +1
    56'h00000000000000,  // 1719  nop
    56'h0a800000000000,  // 1720  r0 = move loaded
    56'h21800000002380,  // 1721  r0 = multiply r0, constant[142]
    56'h5000000000a44d,  // 1722  loaded = load folded  +13
    56'h00000000000010,  // 1723  nop  +16
    56'h158200000006c0,  // 1724  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1725  f1 = test_negative r1  +2
    56'h08800802000000,  // 1726  r0 = move f1 ? r0 : r1
    56'h12800000000000   // 1727  r0 = add r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h158200000023c0,  // 1728  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 1729  f1 = test_negative r1  +2
    56'h08800802000000,  // 1730  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 1731  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 1732  f1 = test_negative r1  +2
    56'h08800802000000,  // 1733  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 1734  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 1735  f1 = test_negative r1  +2
    56'h08c00802000000,  // 1736  r32 = move f1 ? r0 : r1
    56'h70000000000001,  // 1737  return  +1
    // _publish, exposed: unmasking
    56'h2000004000001a,  // 1738  r0 = multiply r0, r2  +26
    56'h20000840000004,  // 1739  r0 = multiply r1, r2  +4
    56'h158200000006c0,  // 1740  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1741  f1 = test_negative r1  +2
    56'h08800802000000,  // 1742  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1743  affine0 = store r0  +13
    56'h00000000000007,  // 1744  nop  +7
    56'h158200000006c0,  // 1745  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1746  f1 = test_negative r1  +2
    56'h08800802000000,  // 1747  r0 = move f1 ? r0 : r1
    56'h5400000000af8d,  // 1748  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1749  loaded = load affine0  +13
    56'h00000000000000,  // 1750  nop
    56'h0a800000000000,  // 1751  r0 = move loaded
    56'h28000000000000,  // 1752  r0 = square r0
    56'h5000000000af8d,  // 1753  loaded = load affine1  +13
    56'h00000000000000,  // 1754  nop
    56'h0a800000000001,  // 1755  r0 = move loaded  +1
    56'h28020000000017,  // 1756  r1 = square r0  +23
    56'h10040020000000,  // 1757  r2 = add r0, r1
    56'h2000002000001f,  // 1758  r0 = multiply r0, r1  +31
    56'h25800000000756,  // 1759  r0 = multiply_short r0, #39081  +22
    56'h10001000000000,  // 1760  r0 = add r2, r0
    56'h15800000000680,  // 1761  r0 = subtract r0, #1
    56'h25800000000696,  // 1762  r0 = multiply_short r0, #1  +22
    56'h158200000006c0,  // 1763  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1764  f1 = test_negative r1  +2
    56'h08800802000000,  // 1765  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1766  f1 = test_zero r0  +2
    56'h44020820000300,  // 1767  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1768  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1769  report f1, 15
    56'h5000000000ac0d,  // 1770  loaded = load affine0  +13
    56'h09860000002400,  // 1771  r3 = move #128
    56'h0a800000000000,  // 1772  r0 = move loaded
    56'h5000000000af8d,  // 1773  loaded = load affine1  +13
    56'h158400000006c0,  // 1774  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1775  r1 = move loaded
    56'h34020040000000,  // 1776  f1 = test_negative r2
    56'h09880000000700,  // 1777  r4 = move #0
    56'h158a08000006c0,  // 1778  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1779  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1780  f1 = test_odd r0
    56'h340200a0000001,  // 1781  f1 = test_negative r5  +1
    56'h08842062000000,  // 1782  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1783  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1784  r0 = move r0
    56'h5400000000338d,  // 1785  result0 = store r0  +13
    56'h00000000000000,  // 1786  nop
    56'h54000040003700,  // 1787  result0 = store r2, 14
    56'h00000000000001,  // 1788  nop  +1
    56'h5000000000338d,  // 1789  loaded = load result0  +13
    56'h00000000000000,  // 1790  nop
    56'h0a800000000000   // 1791  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h5400000000464d,  // 1792  witness = store r0  +13
    56'h50000000003700,  // 1793  loaded = load result0, 14
    56'h00000000000000,  // 1794  nop
    56'h0a800000000000,  // 1795  r0 = move loaded
    56'h540000000049c0,  // 1796  witness = store r0, 14
    56'h00000000000001,  // 1797  nop  +1
    56'h5000000000ac0d,  // 1798  loaded = load affine0  +13
    56'h09860000002400,  // 1799  r3 = move #128
    56'h0a800000000000,  // 1800  r0 = move loaded
    56'h5000000000af8d,  // 1801  loaded = load affine1  +13
    56'h158400000006c0,  // 1802  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1803  r1 = move loaded
    56'h34020040000000,  // 1804  f1 = test_negative r2
    56'h09880000000700,  // 1805  r4 = move #0
    56'h158a08000006c0,  // 1806  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1807  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1808  f1 = test_odd r0
    56'h340200a0000001,  // 1809  f1 = test_negative r5  +1
    56'h08842062000000,  // 1810  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1811  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1812  r0 = move r0
    56'h5400000000338d,  // 1813  result0 = store r0  +13
    56'h00000000000000,  // 1814  nop
    56'h54000040003700,  // 1815  result0 = store r2, 14
    56'h00000000000001,  // 1816  nop  +1
    56'h5000000000338d,  // 1817  loaded = load result0  +13
    56'h00000000000000,  // 1818  nop
    56'h0a800000000000,  // 1819  r0 = move loaded
    56'h5000000000464d,  // 1820  loaded = load witness  +13
    56'h00000000000000,  // 1821  nop
    56'h16800000000000,  // 1822  r0 = subtract r0, loaded
    56'h38020000000002,  // 1823  f1 = test_zero r0  +2
    56'h44020820000300,  // 1824  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1825  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1826  report f1, 15
    56'h50000000003700,  // 1827  loaded = load result0, 14
    56'h00000000000000,  // 1828  nop
    56'h0a800000000000,  // 1829  r0 = move loaded
    56'h500000000049c0,  // 1830  loaded = load witness, 14
    56'h00000000000000,  // 1831  nop
    56'h16800000000000,  // 1832  r0 = subtract r0, loaded
    56'h38020000000002,  // 1833  f1 = test_zero r0  +2
    56'h44020820000300,  // 1834  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1835  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1836  report f1, 15
    56'h6c00000000b541,  // 1837  call scrub  +1
    56'h70001000000001,  // 1838  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000020b01,  // 1839  call begin_hash  +1
    56'h58020000000e40,  // 1840  c1 = count 57
    56'h78000920024d42,  // 1841  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1842  swap_hash  +2
    56'h6c000000020b01,  // 1843  call begin_hash  +1
    56'h58020000000e40,  // 1844  c1 = count 57
    56'h7800092000ce02,  // 1845  absorb c1, result0  +2
    56'h58020000000e40,  // 1846  c1 = count 57
    56'h78000920027802,  // 1847  absorb c1, own_public  +2
    56'h40020000046802,  // 1848  f1 = test_bit operand3, 32  +2
    56'h6800000201d001,  // 1849  skip to 1856 unless f1  +1
    56'h58020000001000,  // 1850  c1 = count 64
    56'h7800092001e602,  // 1851  absorb c1, prehash  +2
    56'h78000160000002,  // 1852  swap_hash  +2
    56'h58020000001000,  // 1853  c1 = count 64
    56'h7800092001e602,  // 1854  absorb c1, prehash  +2
    56'h78000160000002   // 1855  swap_hash  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h40020000046802,  // 1856  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1857  f1 = logic f1, f1, 3
    56'h6800000201d841,  // 1858  skip to 1889 unless f1  +1
    56'h78000000000002,  // 1859  receive  +2
    56'h50000000000000,  // 1860  loaded = load chunk_length
    56'h09800000000840,  // 1861  r0 = move #256
    56'h16800000000000,  // 1862  r0 = subtract r0, loaded
    56'h34020000000002,  // 1863  f1 = test_negative r0  +2
    56'h50000000000000,  // 1864  loaded = load chunk_length
    56'h09800000000840,  // 1865  r0 = move #256
    56'h16800000000000,  // 1866  r0 = subtract r0, loaded
    56'h34040000000002,  // 1867  f2 = test_negative r0  +2
    56'h44040840000180,  // 1868  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1869  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1870  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1871  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1872  report f2, 15
    56'h6800000201d501,  // 1873  skip to 1876 unless f1  +1
    56'h74000000000200,  // 1874  report 8
    56'h7c000000000000,  // 1875  halt
    56'h40020000000200,  // 1876  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1877  loaded = load chunk_length
    56'h00000000000000,  // 1878  nop
    56'h440208200000c0,  // 1879  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1880  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1881  absorb c1, chunk0  +2
    56'h78000160000002,  // 1882  swap_hash  +2
    56'h50000000000000,  // 1883  loaded = load chunk_length
    56'h00000000000000,  // 1884  nop
    56'h5e820000004002,  // 1885  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1886  absorb c1, chunk0  +2
    56'h78000160000002,  // 1887  swap_hash  +2
    56'h6800000201d0c1,  // 1888  skip to 1859 unless f1  +1
    56'h78000160000002,  // 1889  swap_hash  +2
    56'h58020000001c80,  // 1890  c1 = count 114
    56'h7800094001f602,  // 1891  digest = squeeze c1  +2
    56'h58020000000800,  // 1892  c1 = count 32
    56'h7800094002cc02,  // 1893  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1894  clear_hash  +2
    56'h78000160000002,  // 1895  swap_hash  +2
    56'h58020000001c80,  // 1896  c1 = count 114
    56'h7800094001f602,  // 1897  digest = squeeze c1  +2
    56'h78000100000002,  // 1898  clear_hash  +2
    56'h5000000000a247,  // 1899  loaded = load tag0  +7
    56'h00000000000000,  // 1900  nop
    56'h0a800000000000,  // 1901  r0 = move loaded
    56'h5000000000b307,  // 1902  loaded = load tag1  +7
    56'h00000000000000,  // 1903  nop
    56'h16800000000000,  // 1904  r0 = subtract r0, loaded
    56'h38020000000002,  // 1905  f1 = test_zero r0  +2
    56'h5000000000a247,  // 1906  loaded = load tag0  +7
    56'h00000000000000,  // 1907  nop
    56'h0a800000000000,  // 1908  r0 = move loaded
    56'h5000000000b307,  // 1909  loaded = load tag1  +7
    56'h00000000000000,  // 1910  nop
    56'h16800000000000,  // 1911  r0 = subtract r0, loaded
    56'h38040000000002,  // 1912  f2 = test_zero r0  +2
    56'h44040840000180,  // 1913  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1914  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1915  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1916  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1917  report f2, 15
    56'h44020820000300,  // 1918  f1 = logic f1, f1, 12
    56'h440208200000c0   // 1919  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h6800000201e0c1,  // 1920  skip to 1923 unless f1  +1
    56'h74000000000240,  // 1921  report 9
    56'h7c000000000000,  // 1922  halt
    56'h58020000001d00,  // 1923  c1 = count 116
    56'h78000b2001f602,  // 1924  digest = split c1  +2
    56'h6c00000000b541,  // 1925  call scrub  +1
    56'h70000800000001,  // 1926  return  +1
    // multiply_add
    56'h5400000000b50d,  // 1927  factors = store r0  +13
    56'h00000000000001,  // 1928  nop  +1
    56'h5000000000b504,  // 1929  loaded = load factors  +4
    56'h00000000000000,  // 1930  nop
    56'h0a800000000000,  // 1931  r0 = move loaded
    56'h5000000000b644,  // 1932  loaded = load factors, 5  +4
    56'h00000000000000,  // 1933  nop
    56'h0a860000000000,  // 1934  r3 = move loaded
    56'h5000000000b783,  // 1935  loaded = load factors, 10  +3
    56'h00000000000000,  // 1936  nop
    56'h0a880000000000,  // 1937  r4 = move loaded
    56'h5400002000b88d,  // 1938  factors = store r1, 14  +13
    56'h00000000000001,  // 1939  nop  +1
    56'h5000000000b884,  // 1940  loaded = load factors, 14  +4
    56'h00000000000000,  // 1941  nop
    56'h0a820000000000,  // 1942  r1 = move loaded
    56'h5000000000b9c4,  // 1943  loaded = load factors, 19  +4
    56'h240e0020000000,  // 1944  r7 = multiply_short r0, r1
    56'h0a8a0000000000,  // 1945  r5 = move loaded
    56'h5000000000bb03,  // 1946  loaded = load factors, 24  +3
    56'h00000000000000,  // 1947  nop
    56'h0a8c000000000a,  // 1948  r6 = move loaded  +10
    56'h240e00a0000004,  // 1949  r7 = multiply_short r0, r5  +4
    56'h159038000006c0,  // 1950  r8 = subtract r7, constant[27]
    56'h34020100000002,  // 1951  f1 = test_negative r8  +2
    56'h088e40e2000000,  // 1952  r7 = move f1 ? r7 : r8
    56'h100410e0000000,  // 1953  r2 = add r2, r7
    56'h5400004000bc0d,  // 1954  wide = store r2  +13
    56'h24001820000000,  // 1955  r0 = multiply_short r3, r1
    56'h158438000006c0,  // 1956  r2 = subtract r7, constant[27]
    56'h5000000000bd48,  // 1957  loaded = load wide, 5  +8
    56'h34020040000000,  // 1958  f1 = test_negative r2
    56'h0a900000000001,  // 1959  r8 = move loaded  +1
    56'h088410e2000000,  // 1960  r2 = move f1 ? r7 : r2
    56'h10044040000002,  // 1961  r2 = add r8, r2  +2
    56'h240000c0000004,  // 1962  r0 = multiply_short r0, r6  +4
    56'h158e00000006c0,  // 1963  r7 = subtract r0, constant[27]
    56'h340200e0000002,  // 1964  f1 = test_negative r7  +2
    56'h08803802000000,  // 1965  r0 = move f1 ? r0 : r7
    56'h10001000000000,  // 1966  r0 = add r2, r0
    56'h5400000000bd4a,  // 1967  wide = store r0, 5  +10
    56'h240218a0000000,  // 1968  r1 = multiply_short r3, r5
    56'h158400000006c0,  // 1969  r2 = subtract r0, constant[27]
    56'h5000000000be85,  // 1970  loaded = load wide, 10  +5
    56'h34020040000000,  // 1971  f1 = test_negative r2
    56'h0a8e0000000001,  // 1972  r7 = move loaded  +1
    56'h08801002000000,  // 1973  r0 = move f1 ? r0 : r2
    56'h10003800000005,  // 1974  r0 = add r7, r0  +5
    56'h24022020000004,  // 1975  r1 = multiply_short r4, r1  +4
    56'h158408000006c0,  // 1976  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 1977  f1 = test_negative r2  +2
    56'h08821022000000,  // 1978  r1 = move f1 ? r1 : r2
    56'h10000020000007,  // 1979  r0 = add r0, r1  +7
    56'h240018c0000004,  // 1980  r0 = multiply_short r3, r6  +4
    56'h158408000006c0,  // 1981  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 1982  f1 = test_negative r2  +2
    56'h08821022000000   // 1983  r1 = move f1 ? r1 : r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h10000020000000,  // 1984  r0 = add r0, r1
    56'h5400000000be8a,  // 1985  wide = store r0, 10  +10
    56'h240220a0000000,  // 1986  r1 = multiply_short r4, r5
    56'h158200000006c0,  // 1987  r1 = subtract r0, constant[27]
    56'h5000000000bfc5,  // 1988  loaded = load wide, 15  +5
    56'h34020020000000,  // 1989  f1 = test_negative r1
    56'h0a840000000001,  // 1990  r2 = move loaded  +1
    56'h08800802000000,  // 1991  r0 = move f1 ? r0 : r1
    56'h10001000000005,  // 1992  r0 = add r2, r0  +5
    56'h240020c0000004,  // 1993  r0 = multiply_short r4, r6  +4
    56'h158408000006c0,  // 1994  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 1995  f1 = test_negative r2  +2
    56'h08821022000000,  // 1996  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 1997  r0 = add r0, r1
    56'h5400000000bfc9,  // 1998  wide = store r0, 15  +9
    56'h00000000000001,  // 1999  nop  +1
    56'h5000000000c104,  // 2000  loaded = load wide, 20  +4
    56'h158200000006c0,  // 2001  r1 = subtract r0, constant[27]
    56'h0a840000000000,  // 2002  r2 = move loaded
    56'h34020020000002,  // 2003  f1 = test_negative r1  +2
    56'h08800802000000,  // 2004  r0 = move f1 ? r0 : r1
    56'h10001000000000,  // 2005  r0 = add r2, r0
    56'h5400000000c108,  // 2006  wide = store r0, 20  +8
    56'h00000000000001,  // 2007  nop  +1
    56'h5000000000c243,  // 2008  loaded = load wide, 25  +3
    56'h00000000000000,  // 2009  nop
    56'h6c000800028781,  // 2010  call reduce_wide  +1
    56'h08060000000000,  // 2011  r3 = move r0
    56'h70000000000001,  // 2012  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2013  loaded = load sum1  +13
    56'h00000000000000,  // 2014  nop
    56'h0a800000000000,  // 2015  r0 = move loaded
    56'h158200000007c0,  // 2016  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2017  f1 = test_negative r1  +2
    56'h08800802000000,  // 2018  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2019  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2020  f1 = test_negative r1  +2
    56'h08800802000000,  // 2021  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2022  loaded = load nonce1  +13
    56'h00000000000000,  // 2023  nop
    56'h0a820000000000,  // 2024  r1 = move loaded
    56'h158408000007c0,  // 2025  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2026  f1 = test_negative r2  +2
    56'h08821022000000,  // 2027  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2028  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2029  f1 = test_negative r2  +2
    56'h08821022000000,  // 2030  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2031  r0 = add r0, r1
    56'h15820000000800,  // 2032  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2033  f1 = test_negative r1  +2
    56'h08800802000000,  // 2034  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2035  result1 = store r0  +14
    56'h00000000000001,  // 2036  nop  +1
    56'h5000000000374d,  // 2037  loaded = load result1  +13
    56'h00000000000000,  // 2038  nop
    56'h0a800000000000,  // 2039  r0 = move loaded
    56'h5400000000464d,  // 2040  witness = store r0  +13
    56'h50000000003ac0,  // 2041  loaded = load result1, 14
    56'h00000000000000,  // 2042  nop
    56'h0a800000000000,  // 2043  r0 = move loaded
    56'h540000000049c0,  // 2044  witness = store r0, 14
    56'h00000000000001,  // 2045  nop  +1
    56'h5000000000760d,  // 2046  loaded = load sum1  +13
    56'h00000000000000   // 2047  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h0a800000000000,  // 2048  r0 = move loaded
    56'h158200000007c0,  // 2049  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2050  f1 = test_negative r1  +2
    56'h08800802000000,  // 2051  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2052  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2053  f1 = test_negative r1  +2
    56'h08800802000000,  // 2054  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2055  loaded = load nonce1  +13
    56'h00000000000000,  // 2056  nop
    56'h0a820000000000,  // 2057  r1 = move loaded
    56'h158408000007c0,  // 2058  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2059  f1 = test_negative r2  +2
    56'h08821022000000,  // 2060  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2061  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2062  f1 = test_negative r2  +2
    56'h08821022000000,  // 2063  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2064  r0 = add r0, r1
    56'h15820000000800,  // 2065  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2066  f1 = test_negative r1  +2
    56'h08800802000000,  // 2067  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2068  result1 = store r0  +14
    56'h00000000000001,  // 2069  nop  +1
    56'h5000000000374d,  // 2070  loaded = load result1  +13
    56'h00000000000000,  // 2071  nop
    56'h0a800000000000,  // 2072  r0 = move loaded
    56'h5000000000464d,  // 2073  loaded = load witness  +13
    56'h00000000000000,  // 2074  nop
    56'h16800000000000,  // 2075  r0 = subtract r0, loaded
    56'h38020000000002,  // 2076  f1 = test_zero r0  +2
    56'h44020820000300,  // 2077  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2078  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2079  report f1, 15
    56'h50000000003ac0,  // 2080  loaded = load result1, 14
    56'h00000000000000,  // 2081  nop
    56'h0a800000000000,  // 2082  r0 = move loaded
    56'h500000000049c0,  // 2083  loaded = load witness, 14
    56'h00000000000000,  // 2084  nop
    56'h16800000000000,  // 2085  r0 = subtract r0, loaded
    56'h38020000000002,  // 2086  f1 = test_zero r0  +2
    56'h44020820000300,  // 2087  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2088  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2089  report f1, 15
    56'h74000060000040,  // 2090  report 1
    56'h70000000000001,  // 2091  return  +1
    // begin_hash
    56'h78000100000002,  // 2092  clear_hash  +2
    56'h58020000000200,  // 2093  c1 = count 8
    56'h78000920028702,  // 2094  absorb c1, label  +2
    56'h58020000000040,  // 2095  c1 = count 1
    56'h78000920008d02,  // 2096  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2097  c1 = count 1
    56'h78000920008c02,  // 2098  absorb c1, operand3  +2
    56'h50000000002300,  // 2099  loaded = load operand3
    56'h00000000000000,  // 2100  nop
    56'h5e820000003fc2,  // 2101  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2102  absorb c1, operand4  +2
    56'h70000000000001,  // 2103  return  +1
    // decide
    56'h50000000007d8d,  // 2104  loaded = load digest  +13
    56'h00000000000000,  // 2105  nop
    56'h0a800000000000,  // 2106  r0 = move loaded
    56'h5400000000bc0d,  // 2107  wide = store r0  +13
    56'h5000000000810d,  // 2108  loaded = load digest, 14  +13
    56'h00000000000000,  // 2109  nop
    56'h0a800000000000,  // 2110  r0 = move loaded
    56'h5400000000bf8d   // 2111  wide = store r0, 14  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h50000000008480,  // 2112  loaded = load digest, 28
    56'h00000000000000,  // 2113  nop
    56'h0a800000000000,  // 2114  r0 = move loaded
    56'h5400000000c300,  // 2115  wide = store r0, 28
    56'h00000000000001,  // 2116  nop  +1
    56'h6c000800028781,  // 2117  call reduce_wide  +1
    56'h08000000000000,  // 2118  r0 = move r0
    56'h50000000001f4d,  // 2119  loaded = load operand2  +13
    56'h00000000000000,  // 2120  nop
    56'h0a8c0000000000,  // 2121  r6 = move loaded
    56'h500000000022c0,  // 2122  loaded = load operand2, 14
    56'h15823000000800,  // 2123  r1 = subtract r6, constant[32]
    56'h0a840000000000,  // 2124  r2 = move loaded
    56'h34020020000000,  // 2125  f1 = test_negative r1
    56'h38060040000002,  // 2126  f3 = test_zero r2  +2
    56'h44020860000200,  // 2127  f1 = logic f1, f3, 8
    56'h440208200000c0,  // 2128  f1 = logic f1, f1, 3
    56'h68000002021501,  // 2129  skip to 2132 unless f1  +1
    56'h740000000001c0,  // 2130  report 7
    56'h7c000000000000,  // 2131  halt
    56'h500000000017cd,  // 2132  loaded = load operand0  +13
    56'h00000000000000,  // 2133  nop
    56'h0a8e0000000000,  // 2134  r7 = move loaded
    56'h50000000001b40,  // 2135  loaded = load operand0, 14
    56'h080400e0000000,  // 2136  r2 = move r7
    56'h0a880000000000,  // 2137  r4 = move loaded
    56'h6c000800029281,  // 2138  call decode  +1
    56'h08120060000000,  // 2139  r9 = move r3
    56'h44021800000300,  // 2140  f1 = logic f3, 12
    56'h440208200000c0,  // 2141  f1 = logic f1, f1, 3
    56'h68000002021841,  // 2142  skip to 2145 unless f1  +1
    56'h740000000001c0,  // 2143  report 7
    56'h7c000000000000,  // 2144  halt
    56'h50000000001b8d,  // 2145  loaded = load operand1  +13
    56'h00000000000000,  // 2146  nop
    56'h0ac00000000000,  // 2147  r32 = move loaded
    56'h50000000001f00,  // 2148  loaded = load operand1, 14
    56'h08040400000000,  // 2149  r2 = move r32
    56'h0a880000000000,  // 2150  r4 = move loaded
    56'h6c000800029281,  // 2151  call decode  +1
    56'h084e0060000000,  // 2152  r39 = move r3
    56'h44021800000300,  // 2153  f1 = logic f3, 12
    56'h440208200000c0,  // 2154  f1 = logic f1, f1, 3
    56'h68000002021b81,  // 2155  skip to 2158 unless f1  +1
    56'h740000000001c0,  // 2156  report 7
    56'h7c000000000000,  // 2157  halt
    56'h158230000007c0,  // 2158  r1 = subtract r6, constant[31]
    56'h34020020000000,  // 2159  f1 = test_negative r1
    56'h11800000002440,  // 2160  r0 = add r0, constant[145]
    56'h09d00000000680,  // 2161  r40 = move #1
    56'h088208c2000000,  // 2162  r1 = move f1 ? r6 : r1
    56'h11820800002440,  // 2163  r1 = add r1, constant[145]
    56'h5400002000c34e,  // 2164  digits = store r1  +14
    56'h5400000000c70d,  // 2165  other_digits = store r0  +13
    56'h0c520120000000,  // 2166  r41 = negate r9
    56'h085400e0000000,  // 2167  r42 = move r7
    56'h08560500000000,  // 2168  r43 = move r40
    56'h6c000000029b81,  // 2169  call doubled  +1
    56'h08520420000000,  // 2170  r41 = move r33
    56'h08540440000000,  // 2171  r42 = move r34
    56'h08560460000000,  // 2172  r43 = move r35
    56'h6c000000029b81,  // 2173  call doubled  +1
    56'h08000420000000,  // 2174  r0 = move r33
    56'h08100440000000   // 2175  r8 = move r34
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h08300460000000,  // 2176  r24 = move r35
    56'h080a0480000000,  // 2177  r5 = move r36
    56'h08520000000000,  // 2178  r41 = move r0
    56'h08540100000000,  // 2179  r42 = move r8
    56'h08560300000000,  // 2180  r43 = move r24
    56'h6c000000029b81,  // 2181  call doubled  +1
    56'h082c0420000000,  // 2182  r22 = move r33
    56'h08580440000000,  // 2183  r44 = move r34
    56'h085a0460000000,  // 2184  r45 = move r35
    56'h085c0480000000,  // 2185  r46 = move r36
    56'h25a02800000740,  // 2186  r16 = multiply_short r5, #39081
    56'h080e0000000000,  // 2187  r7 = move r0
    56'h081e0100000000,  // 2188  r15 = move r8
    56'h085e0300000000,  // 2189  r47 = move r24
    56'h086000a0000000,  // 2190  r48 = move r5
    56'h086202c0000000,  // 2191  r49 = move r22
    56'h08640580000000,  // 2192  r50 = move r44
    56'h086605a0000000,  // 2193  r51 = move r45
    56'h086805c000000e,  // 2194  r52 = move r46  +14
    56'h6c000000029f41,  // 2195  call sum_of  +1
    56'h080202e0000000,  // 2196  r1 = move r23
    56'h081203e0000000,  // 2197  r9 = move r31
    56'h083204a0000000,  // 2198  r25 = move r37
    56'h086004c0000000,  // 2199  r48 = move r38
    56'h25a38000000740,  // 2200  r17 = multiply_short r48, #39081
    56'h080e0020000000,  // 2201  r7 = move r1
    56'h081e0120000000,  // 2202  r15 = move r9
    56'h085e0320000000,  // 2203  r47 = move r25
    56'h086202c0000000,  // 2204  r49 = move r22
    56'h08640580000000,  // 2205  r50 = move r44
    56'h086605a0000000,  // 2206  r51 = move r45
    56'h086805c000000f,  // 2207  r52 = move r46  +15
    56'h6c000000029f41,  // 2208  call sum_of  +1
    56'h080402e0000000,  // 2209  r2 = move r23
    56'h081403e0000000,  // 2210  r10 = move r31
    56'h083404a0000000,  // 2211  r26 = move r37
    56'h086004c0000000,  // 2212  r48 = move r38
    56'h25a58000000740,  // 2213  r18 = multiply_short r48, #39081
    56'h080e0040000000,  // 2214  r7 = move r2
    56'h081e0140000000,  // 2215  r15 = move r10
    56'h085e0340000000,  // 2216  r47 = move r26
    56'h086202c0000000,  // 2217  r49 = move r22
    56'h08640580000000,  // 2218  r50 = move r44
    56'h086605a0000000,  // 2219  r51 = move r45
    56'h086805c000000f,  // 2220  r52 = move r46  +15
    56'h6c000000029f41,  // 2221  call sum_of  +1
    56'h080602e0000000,  // 2222  r3 = move r23
    56'h081603e0000000,  // 2223  r11 = move r31
    56'h083604a0000000,  // 2224  r27 = move r37
    56'h086004c0000000,  // 2225  r48 = move r38
    56'h25a78000000740,  // 2226  r19 = multiply_short r48, #39081
    56'h080e0060000000,  // 2227  r7 = move r3
    56'h081e0160000000,  // 2228  r15 = move r11
    56'h085e0360000000,  // 2229  r47 = move r27
    56'h086202c0000000,  // 2230  r49 = move r22
    56'h08640580000000,  // 2231  r50 = move r44
    56'h086605a0000000,  // 2232  r51 = move r45
    56'h086805c000000f,  // 2233  r52 = move r46  +15
    56'h6c000000029f41,  // 2234  call sum_of  +1
    56'h080802e0000000,  // 2235  r4 = move r23
    56'h081803e0000000,  // 2236  r12 = move r31
    56'h083804a0000000,  // 2237  r28 = move r37
    56'h086004c0000000,  // 2238  r48 = move r38
    56'h25a98000000740   // 2239  r20 = multiply_short r48, #39081
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h080e0080000000,  // 2240  r7 = move r4
    56'h081e0180000000,  // 2241  r15 = move r12
    56'h085e0380000000,  // 2242  r47 = move r28
    56'h086202c0000000,  // 2243  r49 = move r22
    56'h08640580000000,  // 2244  r50 = move r44
    56'h086605a0000000,  // 2245  r51 = move r45
    56'h086805c000000f,  // 2246  r52 = move r46  +15
    56'h6c000000029f41,  // 2247  call sum_of  +1
    56'h080a02e0000000,  // 2248  r5 = move r23
    56'h081a03e0000000,  // 2249  r13 = move r31
    56'h083a04a0000000,  // 2250  r29 = move r37
    56'h086004c0000000,  // 2251  r48 = move r38
    56'h25ab8000000740,  // 2252  r21 = multiply_short r48, #39081
    56'h080e00a0000000,  // 2253  r7 = move r5
    56'h081e01a0000000,  // 2254  r15 = move r13
    56'h085e03a0000000,  // 2255  r47 = move r29
    56'h086202c0000000,  // 2256  r49 = move r22
    56'h08640580000000,  // 2257  r50 = move r44
    56'h086605a0000000,  // 2258  r51 = move r45
    56'h086805c000000f,  // 2259  r52 = move r46  +15
    56'h6c000000029f41,  // 2260  call sum_of  +1
    56'h080c02e0000000,  // 2261  r6 = move r23
    56'h081c03e0000000,  // 2262  r14 = move r31
    56'h083c04a0000000,  // 2263  r30 = move r37
    56'h086004c0000000,  // 2264  r48 = move r38
    56'h25ad8000000740,  // 2265  r22 = multiply_short r48, #39081
    56'h080e00c0000000,  // 2266  r7 = move r6
    56'h081e01c0000000,  // 2267  r15 = move r14
    56'h085e03c0000000,  // 2268  r47 = move r30
    56'h086202c0000000,  // 2269  r49 = move r22
    56'h08640580000000,  // 2270  r50 = move r44
    56'h086605a0000000,  // 2271  r51 = move r45
    56'h086805c000000f,  // 2272  r52 = move r46  +15
    56'h6c000000029f41,  // 2273  call sum_of  +1
    56'h080e02e0000000,  // 2274  r7 = move r23
    56'h081e03e0000000,  // 2275  r15 = move r31
    56'h083e04a0000000,  // 2276  r31 = move r37
    56'h082e04c0000000,  // 2277  r23 = move r38
    56'h25aeb800000740,  // 2278  r23 = multiply_short r23, #39081
    56'h09ca0000000700,  // 2279  r37 = move #0
    56'h09cc0000000680,  // 2280  r38 = move #1
    56'h09d80000000680,  // 2281  r44 = move #1
    56'h58020000006f12,  // 2282  c1 = count 444  +18
    56'h28652ca0000000,  // 2283  r50 = square r37
    56'h400208001868c0,  // 2284  f1 = test_bit c1, digits, 3
    56'h40060800186880,  // 2285  f3 = test_bit c1, digits, 2
    56'h40080800186840,  // 2286  f4 = test_bit c1, digits, 1
    56'h400a0800186800,  // 2287  f5 = test_bit c1, digits
    56'h440c08200000c0,  // 2288  f6 = logic f1, f1, 3
    56'h145b2cc0000000,  // 2289  r45 = subtract r37, r38
    56'h480018c0000180,  // 2290  index = start_index f3, f6, 6
    56'h4c0020c0000180,  // 2291  index = extend_index f4, f6, 6
    56'h4c0028c0000180,  // 2292  index = extend_index f5, f6, 6
    56'h0a5c0000000000,  // 2293  r46 = move constant[0 + index]
    56'h0a5e0000000200,  // 2294  r47 = move constant[8 + index]
    56'h0a600000000400,  // 2295  r48 = move constant[16 + index]
    56'h0c6205c0000000,  // 2296  r49 = negate r46
    56'h08dd8dc2000000,  // 2297  r46 = move f1 ? r46 : r49
    56'h0c620600000000,  // 2298  r49 = negate r48
    56'h08e18e02000000,  // 2299  r48 = move f1 ? r48 : r49
    56'h106375e0000000,  // 2300  r49 = add r46, r47
    56'h286f34c0000000,  // 2301  r55 = square r38
    56'h4002080018e0c0,  // 2302  f1 = test_bit c1, other_digits, 3
    56'h4006080018e080   // 2303  f3 = test_bit c1, other_digits, 2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h4008080018e040,  // 2304  f4 = test_bit c1, other_digits, 1
    56'h4006080018e000,  // 2305  f3 = test_bit c1, other_digits
    56'h440a08200000c0,  // 2306  f5 = logic f1, f1, 3
    56'h480018a0000180,  // 2307  index = start_index f3, f5, 6
    56'h4c0020a0000180,  // 2308  index = extend_index f4, f5, 6
    56'h4c0018a0000180,  // 2309  index = extend_index f3, f5, 6
    56'h09660000000000,  // 2310  r51 = move r[0 + index]
    56'h09680100000000,  // 2311  r52 = move r[8 + index]
    56'h096a0200000000,  // 2312  r53 = move r[16 + index]
    56'h0c6c0660000000,  // 2313  r54 = negate r51
    56'h08e7b662000000,  // 2314  r51 = move f1 ? r51 : r54
    56'h0c6c06a0000000,  // 2315  r54 = negate r53
    56'h08ebb6a2000000,  // 2316  r53 = move f1 ? r53 : r54
    56'h106d9e80000001,  // 2317  r54 = add r51, r52  +1
    56'h285b6580000005,  // 2318  r45 = square r44  +5
    56'h107196e0000000,  // 2319  r56 = add r50, r55
    56'h146596e000000a,  // 2320  r50 = subtract r50, r55  +10
    56'h28656da0000005,  // 2321  r50 = square r45  +5
    56'h105b6da0000000,  // 2322  r45 = add r45, r45
    56'h145bc5a000000b,  // 2323  r45 = subtract r56, r45  +11
    56'h2065c640000004,  // 2324  r50 = multiply r56, r50  +4
    56'h1465c640000015,  // 2325  r50 = subtract r56, r50  +21
    56'h206f6e40000019,  // 2326  r55 = multiply r45, r50  +25
    56'h286f9640000005,  // 2327  r55 = square r50  +5
    56'h1465be4000000b,  // 2328  r50 = subtract r55, r50  +11
    56'h285bbee0000012,  // 2329  r45 = square r55  +18
    56'h20656f00000004,  // 2330  r50 = multiply r45, r56  +4
    56'h10716ee0000000,  // 2331  r56 = add r45, r55
    56'h145b6ee0000013,  // 2332  r45 = subtract r45, r55  +19
    56'h285b9640000012,  // 2333  r45 = square r50  +18
    56'h2065c5a0000004,  // 2334  r50 = multiply r56, r45  +4
    56'h145bc5a0000014,  // 2335  r45 = subtract r56, r45  +20
    56'h286f9640000011,  // 2336  r55 = square r50  +17
    56'h285b9640000005,  // 2337  r45 = square r50  +5
    56'h106fbee0000000,  // 2338  r55 = add r55, r55
    56'h146fc6e000000b,  // 2339  r55 = subtract r56, r55  +11
    56'h206fbda000001a,  // 2340  r55 = multiply r55, r45  +26
    56'h206fbf00000004,  // 2341  r55 = multiply r55, r56  +4
    56'h1465be40000014,  // 2342  r50 = subtract r55, r50  +20
    56'h286fbee0000011,  // 2343  r55 = square r55  +17
    56'h2865bee0000005,  // 2344  r50 = square r55  +5
    56'h1071bda0000000,  // 2345  r56 = add r55, r45
    56'h145bbda000000a,  // 2346  r45 = subtract r55, r45  +10
    56'h285b9640000005,  // 2347  r45 = square r50  +5
    56'h10659640000000,  // 2348  r50 = add r50, r50
    56'h1465c64000000b,  // 2349  r50 = subtract r56, r50  +11
    56'h205bc5a0000004,  // 2350  r45 = multiply r56, r45  +4
    56'h145bc5a0000015,  // 2351  r45 = subtract r56, r45  +21
    56'h206f95a0000019,  // 2352  r55 = multiply r50, r45  +25
    56'h286f6da0000005,  // 2353  r55 = square r45  +5
    56'h145bbda000000b,  // 2354  r45 = subtract r55, r45  +11
    56'h2865bee0000012,  // 2355  r50 = square r55  +18
    56'h205b9700000004,  // 2356  r45 = multiply r50, r56  +4
    56'h107196e0000000,  // 2357  r56 = add r50, r55
    56'h146596e0000013,  // 2358  r50 = subtract r50, r55  +19
    56'h285b6da0000011,  // 2359  r45 = square r45  +17
    56'h286f6da0000005,  // 2360  r55 = square r45  +5
    56'h145bc5a000000c,  // 2361  r45 = subtract r56, r45  +12
    56'h2073c640000004,  // 2362  r57 = multiply r56, r50  +4
    56'h106fbee0000000,  // 2363  r55 = add r55, r55
    56'h146fc6e0000014,  // 2364  r55 = subtract r56, r55  +20
    56'h205bbda000001a,  // 2365  r45 = multiply r55, r45  +26
    56'h205f6e40000004,  // 2366  r47 = multiply r45, r50  +4
    56'h10656f20000015   // 2367  r50 = add r45, r57  +21
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h205bcde000001a,  // 2368  r45 = multiply r57, r47  +26
    56'h205d6dc000001a,  // 2369  r46 = multiply r45, r46  +26
    56'h20617e00000004,  // 2370  r48 = multiply r47, r48  +4
    56'h145f6dc0000015,  // 2371  r47 = subtract r45, r46  +21
    56'h2063962000001a,  // 2372  r49 = multiply r50, r49  +26
    56'h205dbf00000004,  // 2373  r46 = multiply r55, r56  +4
    56'h145d8dc0000000,  // 2374  r46 = subtract r49, r46
    56'h145b75a0000014,  // 2375  r45 = subtract r46, r45  +20
    56'h20616de0000004,  // 2376  r48 = multiply r45, r47  +4
    56'h10637600000000,  // 2377  r49 = add r46, r48
    56'h145d7600000014,  // 2378  r46 = subtract r46, r48  +20
    56'h205b8dc000001a,  // 2379  r45 = multiply r49, r46  +26
    56'h205d6e2000001a,  // 2380  r46 = multiply r45, r49  +26
    56'h205f75e000001a,  // 2381  r47 = multiply r46, r47  +26
    56'h205b86a0000004,  // 2382  r45 = multiply r48, r53  +4
    56'h106175e0000015,  // 2383  r48 = add r46, r47  +21
    56'h215f6b0000001a,  // 2384  r47 = multiply r45, r[24 + index]  +26
    56'h205f7e80000004,  // 2385  r47 = multiply r47, r52  +4
    56'h10637da0000000,  // 2386  r49 = add r47, r45
    56'h145b7da0000014,  // 2387  r45 = subtract r47, r45  +20
    56'h205d86c000001a,  // 2388  r46 = multiply r48, r54  +26
    56'h2061766000001a,  // 2389  r48 = multiply r46, r51  +26
    56'h20598da0000004,  // 2390  r44 = multiply r49, r45  +4
    56'h145d7600000000,  // 2391  r46 = subtract r46, r48
    56'h145d75e0000000,  // 2392  r46 = subtract r46, r47
    56'h145f7e00000013,  // 2393  r47 = subtract r47, r48  +19
    56'h204b762000001a,  // 2394  r37 = multiply r46, r49  +26
    56'h204d6de0000017,  // 2395  r38 = multiply r45, r47  +23
    56'h60000880023ac1,  // 2396  loop c1 to 2283  +1
    56'h00000000000005,  // 2397  nop  +5
    56'h085204e0000000,  // 2398  r41 = move r39
    56'h08540400000000,  // 2399  r42 = move r32
    56'h08560500000000,  // 2400  r43 = move r40
    56'h6c000000029b81,  // 2401  call doubled  +1
    56'h08520420000000,  // 2402  r41 = move r33
    56'h08540440000000,  // 2403  r42 = move r34
    56'h08560460000000,  // 2404  r43 = move r35
    56'h6c000000029b81,  // 2405  call doubled  +1
    56'h08520420000000,  // 2406  r41 = move r33
    56'h08540440000000,  // 2407  r42 = move r34
    56'h08560460000000,  // 2408  r43 = move r35
    56'h6c000000029b81,  // 2409  call doubled  +1
    56'h08000420000000,  // 2410  r0 = move r33
    56'h08020440000000,  // 2411  r1 = move r34
    56'h08040460000000,  // 2412  r2 = move r35
    56'h2001284000001a,  // 2413  r0 = multiply r37, r2  +26
    56'h2006058000001f,  // 2414  r3 = multiply r0, r44  +31
    56'h14000060000000,  // 2415  r0 = subtract r0, r3
    56'h25800000000691,  // 2416  r0 = multiply_short r0, #1  +17
    56'h20013040000004,  // 2417  r0 = multiply r38, r2  +4
    56'h158600000006c0,  // 2418  r3 = subtract r0, constant[27]
    56'h34020060000002,  // 2419  f1 = test_negative r3  +2
    56'h08801802000000,  // 2420  r0 = move f1 ? r0 : r3
    56'h38020000000010,  // 2421  f1 = test_zero r0  +16
    56'h20020d8000001f,  // 2422  r1 = multiply r1, r44  +31
    56'h14000020000000,  // 2423  r0 = subtract r0, r1
    56'h25800000000691,  // 2424  r0 = multiply_short r0, #1  +17
    56'h20016040000004,  // 2425  r0 = multiply r44, r2  +4
    56'h158200000006c0,  // 2426  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2427  f3 = test_negative r1  +2
    56'h08800806000000,  // 2428  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2429  f3 = test_zero r0  +2
    56'h44020860000212,  // 2430  f1 = logic f1, f3, 8  +18
    56'h25800000000696   // 2431  r0 = multiply_short r0, #1  +22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h158200000006c0,  // 2432  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 2433  f3 = test_negative r1  +2
    56'h08800806000000,  // 2434  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 2435  f3 = test_zero r0  +2
    56'h440618600000c0,  // 2436  f3 = logic f3, f3, 3
    56'h44020860000200,  // 2437  f1 = logic f1, f3, 8
    56'h44020820000300,  // 2438  f1 = logic f1, f1, 12
    56'h70001000000001,  // 2439  return  +1
    // clear_working_values
    56'h0000000000001f,  // 2440  nop  +31
    56'h09800000000700,  // 2441  r0 = move #0
    56'h09820000000700,  // 2442  r1 = move #0
    56'h09840000000700,  // 2443  r2 = move #0
    56'h09860000000700,  // 2444  r3 = move #0
    56'h09880000000700,  // 2445  r4 = move #0
    56'h098a0000000700,  // 2446  r5 = move #0
    56'h098c0000000700,  // 2447  r6 = move #0
    56'h098e0000000700,  // 2448  r7 = move #0
    56'h09900000000700,  // 2449  r8 = move #0
    56'h09920000000700,  // 2450  r9 = move #0
    56'h09940000000700,  // 2451  r10 = move #0
    56'h09960000000700,  // 2452  r11 = move #0
    56'h09980000000700,  // 2453  r12 = move #0
    56'h099a0000000700,  // 2454  r13 = move #0
    56'h099c0000000700,  // 2455  r14 = move #0
    56'h099e0000000700,  // 2456  r15 = move #0
    56'h09a00000000700,  // 2457  r16 = move #0
    56'h09a20000000700,  // 2458  r17 = move #0
    56'h09a40000000700,  // 2459  r18 = move #0
    56'h09a60000000700,  // 2460  r19 = move #0
    56'h09a80000000700,  // 2461  r20 = move #0
    56'h09aa0000000700,  // 2462  r21 = move #0
    56'h09ac0000000700,  // 2463  r22 = move #0
    56'h09ae0000000700,  // 2464  r23 = move #0
    56'h09b00000000700,  // 2465  r24 = move #0
    56'h09b20000000700,  // 2466  r25 = move #0
    56'h09b40000000700,  // 2467  r26 = move #0
    56'h09b60000000700,  // 2468  r27 = move #0
    56'h09b80000000700,  // 2469  r28 = move #0
    56'h09ba0000000700,  // 2470  r29 = move #0
    56'h09bc0000000700,  // 2471  r30 = move #0
    56'h09be0000000700,  // 2472  r31 = move #0
    56'h09c00000000700,  // 2473  r32 = move #0
    56'h09c20000000700,  // 2474  r33 = move #0
    56'h09c40000000700,  // 2475  r34 = move #0
    56'h09c60000000700,  // 2476  r35 = move #0
    56'h09c80000000700,  // 2477  r36 = move #0
    56'h09ca0000000700,  // 2478  r37 = move #0
    56'h09cc0000000700,  // 2479  r38 = move #0
    56'h09ce0000000700,  // 2480  r39 = move #0
    56'h09d00000000700,  // 2481  r40 = move #0
    56'h09d20000000700,  // 2482  r41 = move #0
    56'h09d40000000700,  // 2483  r42 = move #0
    56'h09d60000000700,  // 2484  r43 = move #0
    56'h09d80000000700,  // 2485  r44 = move #0
    56'h09da0000000700,  // 2486  r45 = move #0
    56'h09dc0000000700,  // 2487  r46 = move #0
    56'h09de0000000700,  // 2488  r47 = move #0
    56'h09e00000000700,  // 2489  r48 = move #0
    56'h09e20000000700,  // 2490  r49 = move #0
    56'h09e40000000700,  // 2491  r50 = move #0
    56'h09e60000000700,  // 2492  r51 = move #0
    56'h09e80000000700,  // 2493  r52 = move #0
    56'h09ea0000000700,  // 2494  r53 = move #0
    56'h09ec0000000700   // 2495  r54 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h09ee0000000700,  // 2496  r55 = move #0
    56'h09f00000000700,  // 2497  r56 = move #0
    56'h09f20000000700,  // 2498  r57 = move #0
    56'h09f40000000700,  // 2499  r58 = move #0
    56'h09f60000000700,  // 2500  r59 = move #0
    56'h09f80000000700,  // 2501  r60 = move #0
    56'h09fa0000000700,  // 2502  r61 = move #0
    56'h09fc0000000700,  // 2503  r62 = move #0
    56'h09fe0000000700,  // 2504  r63 = move #0
    56'h44020000000000,  // 2505  f1 = logic
    56'h44040000000000,  // 2506  f2 = logic
    56'h44060000000000,  // 2507  f3 = logic
    56'h44080000000000,  // 2508  f4 = logic
    56'h440a0000000000,  // 2509  f5 = logic
    56'h440c0000000000,  // 2510  f6 = logic
    56'h440e0000000000,  // 2511  f7 = logic
    56'h44100000000000,  // 2512  f8 = logic
    56'h44120000000000,  // 2513  f9 = logic
    56'h44140000000000,  // 2514  f10 = logic
    56'h44160000000000,  // 2515  f11 = logic
    56'h44180000000000,  // 2516  f12 = logic
    56'h441a0000000000,  // 2517  f13 = logic
    56'h441c0000000000,  // 2518  f14 = logic
    56'h441e0000000000,  // 2519  f15 = logic
    56'h48000000000000,  // 2520  index = start_index
    56'h54000000000000,  // 2521  chunk_length = store r0
    56'h540000000007ce,  // 2522  chunk0 = store r0  +14
    56'h00000000000000,  // 2523  nop
    56'h54000000000b8e,  // 2524  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2525  nop
    56'h54000000000f4e,  // 2526  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2527  nop
    56'h5400000000130e,  // 2528  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2529  nop
    56'h540000000016c3,  // 2530  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2531  result0 = store r0  +14
    56'h5400000000374e,  // 2532  result1 = store r0  +14
    56'h54000000003b0d,  // 2533  ladder_u = store r0  +13
    56'h54000000003e87,  // 2534  factor = store r0  +7
    56'h5400000000408e,  // 2535  blinded = store r0  +14
    56'h00000000000000,  // 2536  nop
    56'h54000000004447,  // 2537  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2538  witness = store r0  +14
    56'h00000000000000,  // 2539  nop
    56'h54000000004a0e,  // 2540  witness = store r0, 15  +14
    56'h00000000000000,  // 2541  nop
    56'h54000000004dc3,  // 2542  witness = store r0, 30  +3
    56'h54000000004ecd,  // 2543  key0 = store r0  +13
    56'h5400000000524d,  // 2544  key1 = store r0  +13
    56'h540000000055cd,  // 2545  addend = store r0  +13
    56'h5400000000594d,  // 2546  addend_share = store r0  +13
    56'h54000000005ccd,  // 2547  nonce0 = store r0  +13
    56'h5400000000604e,  // 2548  masked = store r0  +14
    56'h00000000000000,  // 2549  nop
    56'h5400000000640e,  // 2550  masked = store r0, 15  +14
    56'h00000000000000,  // 2551  nop
    56'h540000000067c0,  // 2552  masked = store r0, 30
    56'h5400000000680d,  // 2553  nonce1 = store r0  +13
    56'h54000000006b8d,  // 2554  challenge0 = store r0  +13
    56'h54000000006f0d,  // 2555  challenge1 = store r0  +13
    56'h5400000000728d,  // 2556  sum0 = store r0  +13
    56'h5400000000760d,  // 2557  sum1 = store r0  +13
    56'h5400000000798e,  // 2558  prehash = store r0  +14
    56'h00000000000000   // 2559  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h54000000007d40,  // 2560  prehash = store r0, 15
    56'h54000000007d8e,  // 2561  digest = store r0  +14
    56'h00000000000000,  // 2562  nop
    56'h5400000000814d,  // 2563  digest = store r0, 15  +13
    56'h540000000084ce,  // 2564  digest_share = store r0  +14
    56'h00000000000000,  // 2565  nop
    56'h5400000000888d,  // 2566  digest_share = store r0, 15  +13
    56'h54000000008c0e,  // 2567  seed = store r0  +14
    56'h5400000000a1c1,  // 2568  label = store r0  +1
    56'h5400000000a247,  // 2569  tag0 = store r0  +7
    56'h5400000000a44e,  // 2570  folded = store r0  +14
    56'h50000000000000,  // 2571  loaded = load chunk_length
    56'h5400000000a80e,  // 2572  folded = store r0, 15  +14
    56'h20020000000000,  // 2573  r1 = multiply r0, r0
    56'h5400000000abc0,  // 2574  folded = store r0, 30
    56'h5400000000ac0d,  // 2575  affine0 = store r0  +13
    56'h5400000000af8d,  // 2576  affine1 = store r0  +13
    56'h5400000000b307,  // 2577  tag1 = store r0  +7
    56'h5400000000b50e,  // 2578  factors = store r0  +14
    56'h24020000000000,  // 2579  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2580  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2581  wide = store r0  +14
    56'h28020000000000,  // 2582  r1 = square r0
    56'h5400000000bfcd,  // 2583  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2584  digits = store r0  +14
    56'h5400000000c70d,  // 2585  other_digits = store r0  +13
    56'h09820000000721,  // 2586  r1 = move #0  +33
    56'h78000160000002,  // 2587  swap_hash  +2
    56'h78000100000002,  // 2588  clear_hash  +2
    56'h70000000000001,  // 2589  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2590  loaded = load wide, 23  +5
    56'h00000000000000,  // 2591  nop
    56'h0a800000000000,  // 2592  r0 = move loaded
    56'h21800000002380,  // 2593  r0 = multiply r0, constant[142]
    56'h5000000000be4d,  // 2594  loaded = load wide, 9  +13
    56'h00000000000010,  // 2595  nop  +16
    56'h158200000006c0,  // 2596  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2597  f1 = test_negative r1  +2
    56'h08800802000000,  // 2598  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2599  r0 = add r0, loaded
    56'h5400000000be4e,  // 2600  wide = store r0, 9  +14
    56'h00000000000001,  // 2601  nop  +1
    56'h5000000000c085,  // 2602  loaded = load wide, 18  +5
    56'h00000000000000,  // 2603  nop
    56'h0a800000000000,  // 2604  r0 = move loaded
    56'h21800000002380,  // 2605  r0 = multiply r0, constant[142]
    56'h5000000000bd0d,  // 2606  loaded = load wide, 4  +13
    56'h00000000000010,  // 2607  nop  +16
    56'h158200000006c0,  // 2608  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2609  f1 = test_negative r1  +2
    56'h08800802000000,  // 2610  r0 = move f1 ? r0 : r1
    56'h12800000000000,  // 2611  r0 = add r0, loaded
    56'h5400000000bd0e,  // 2612  wide = store r0, 4  +14
    56'h00000000000001,  // 2613  nop  +1
    56'h5000000000bf84,  // 2614  loaded = load wide, 14  +4
    56'h00000000000000,  // 2615  nop
    56'h0a800000000000,  // 2616  r0 = move loaded
    56'h21800000002380,  // 2617  r0 = multiply r0, constant[142]
    56'h5000000000bc0d,  // 2618  loaded = load wide  +13
    56'h00000000000010,  // 2619  nop  +16
    56'h158200000006c0,  // 2620  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2621  f1 = test_negative r1  +2
    56'h08800802000000,  // 2622  r0 = move f1 ? r0 : r1
    56'h12800000000000   // 2623  r0 = add r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h158200000023c0,  // 2624  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 2625  f1 = test_negative r1  +2
    56'h08800802000000,  // 2626  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 2627  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2628  f1 = test_negative r1  +2
    56'h08800802000000,  // 2629  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2630  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2631  f1 = test_negative r1  +2
    56'h08800802000000,  // 2632  r0 = move f1 ? r0 : r1
    56'h70000800000001,  // 2633  return  +1
    // decode
    56'h15822000002400,  // 2634  r1 = subtract r4, #128
    56'h38020020000000,  // 2635  f1 = test_zero r1
    56'h158210000006c0,  // 2636  r1 = subtract r2, constant[27]
    56'h34060020000000,  // 2637  f3 = test_negative r1
    56'h38080080000000,  // 2638  f4 = test_zero r4
    56'h28021040000000,  // 2639  r1 = square r2
    56'h09840000000680,  // 2640  r2 = move #1
    56'h44080880000380,  // 2641  f4 = logic f1, f4, 14
    56'h44061880000214,  // 2642  f3 = logic f3, f4, 8  +20
    56'h140a1020000000,  // 2643  r5 = subtract r2, r1
    56'h25820800000756,  // 2644  r1 = multiply_short r1, #39081  +22
    56'h11820800000680,  // 2645  r1 = add r1, #1
    56'h2008282000001f,  // 2646  r4 = multiply r5, r1  +31
    56'h6c00000000d0c1,  // 2647  call inverse_square_root  +1
    56'h2004290000001f,  // 2648  r2 = multiply r5, r8  +31
    56'h158610000006c0,  // 2649  r3 = subtract r2, constant[27]
    56'h34080060000002,  // 2650  f4 = test_negative r3  +2
    56'h08841848000000,  // 2651  r2 = move f4 ? r2 : r3
    56'h28041040000000,  // 2652  r2 = square r2
    56'h3c080040000000,  // 2653  f4 = test_odd r2
    56'h0c060040000000,  // 2654  r3 = negate r2
    56'h38080040000000,  // 2655  f4 = test_zero r2
    56'h44082020000180,  // 2656  f4 = logic f4, f1, 6
    56'h08861068000000,  // 2657  r3 = move f4 ? r3 : r2
    56'h44022020000200,  // 2658  f1 = logic f4, f1, 8
    56'h440808200000d0,  // 2659  f4 = logic f1, f1, 3  +16
    56'h2002102000001f,  // 2660  r1 = multiply r2, r1  +31
    56'h140208a0000000,  // 2661  r1 = subtract r1, r5
    56'h25820800000696,  // 2662  r1 = multiply_short r1, #1  +22
    56'h158408000006c0,  // 2663  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2664  f1 = test_negative r2  +2
    56'h08821022000000,  // 2665  r1 = move f1 ? r1 : r2
    56'h38020020000002,  // 2666  f1 = test_zero r1  +2
    56'h44021820000200,  // 2667  f1 = logic f3, f1, 8
    56'h44060880000200,  // 2668  f3 = logic f1, f4, 8
    56'h70000800000001,  // 2669  return  +1
    // doubled
    56'h28034d20000000,  // 2670  r1 = square r41
    56'h14094d40000010,  // 2671  r4 = subtract r41, r42  +16
    56'h28055540000011,  // 2672  r2 = square r42  +17
    56'h28035d60000005,  // 2673  r1 = square r43  +5
    56'h10060840000000,  // 2674  r3 = add r1, r2
    56'h1404084000000a,  // 2675  r2 = subtract r1, r2  +10
    56'h28022080000005,  // 2676  r1 = square r4  +5
    56'h10020820000000,  // 2677  r1 = add r1, r1
    56'h14081820000010,  // 2678  r4 = subtract r3, r1  +16
    56'h14021820000000,  // 2679  r1 = subtract r3, r1
    56'h2042202000001a,  // 2680  r33 = multiply r4, r1  +26
    56'h2044184000001a,  // 2681  r34 = multiply r3, r2  +26
    56'h2046206000001a,  // 2682  r35 = multiply r4, r3  +26
    56'h2048084000001f,  // 2683  r36 = multiply r1, r2  +31
    56'h70000000000001,  // 2684  return  +1
    // sum_of
    56'h258fa000000740,  // 2685  r7 = multiply_short r52, #39081
    56'h102e39e0000000,  // 2686  r23 = add r7, r15
    56'h103f8e4000000f   // 2687  r31 = add r49, r50  +15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [839:0] Instructions42 = {
    56'h201e3e2000001a,  // 2688  r15 = multiply r7, r49  +26
    56'h202e7e4000001a,  // 2689  r23 = multiply r15, r50  +26
    56'h203ebbe0000004,  // 2690  r31 = multiply r23, r31  +4
    56'h144ab9e0000015,  // 2691  r37 = subtract r23, r15  +21
    56'h200f7e60000004,  // 2692  r7 = multiply r47, r51  +4
    56'h141ef9e0000000,  // 2693  r15 = subtract r31, r15
    56'h141e7ae0000014,  // 2694  r15 = subtract r15, r23  +20
    56'h202f80e000001f,  // 2695  r23 = multiply r48, r7  +31
    56'h103e3ae0000000,  // 2696  r31 = add r7, r23
    56'h140e3ae0000000,  // 2697  r7 = subtract r7, r23
    56'h202e7be000001a,  // 2698  r23 = multiply r15, r31  +26
    56'h203e3ca000001a,  // 2699  r31 = multiply r7, r37  +26
    56'h204af8e000001a,  // 2700  r37 = multiply r31, r7  +26
    56'h204c7ca000001f,  // 2701  r38 = multiply r15, r37  +31
    56'h70000000000001   // 2702  return  +1
  };
  karat_rom_page #(.Width(56), .Words(15), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );
  assign instruction_pages[43] = '0;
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
    452'h98a9,  // 29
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
