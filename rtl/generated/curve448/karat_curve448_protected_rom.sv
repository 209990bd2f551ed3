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
  wire [451:0] constant_pages[4];

  assign instruction_o = instruction_pages[address_i[11:6]];
  assign constant_o = constant_pages[constant_address_i[7:6]];

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000aec1,  //    0  jump zeroize  +1
    56'h6400000000ae01,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump x448  +1
    56'h64000000003e01,  //    3  jump ed448_keygen  +1
    56'h64000000005201,  //    4  jump ed448_sign  +1
    56'h6400000000a141,  //    5  jump ed448_verify  +1
    // x448
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c00000000b501,  //    8  call scrub  +1
    56'h6c00000000cd81,  //    9  call has_small_order  +1
    56'h44040800000300,  //   10  f2 = logic f1, 12
    56'h6c00000000cd81,  //   11  call has_small_order  +1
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
    56'h20020800000006,  //   40  r1 = multiply r1, r0  +6
    56'h11820800000680,  //   41  r1 = add r1, #1
    56'h20080800000006,  //   42  r4 = multiply r1, r0  +6
    56'h6c00000000d081,  //   43  call inverse_square_root  +1
    56'h28005960000000,  //   44  r0 = square r11
    56'h50000000003b0d,  //   45  loaded = load ladder_u  +13
    56'h00000000000000,  //   46  nop
    56'h0a820000000000,  //   47  r1 = move loaded
    56'h11840800000640,  //   48  r2 = add r1, #156326
    56'h20041020000006,  //   49  r2 = multiply r2, r1  +6
    56'h11841000000680,  //   50  r2 = add r2, #1
    56'h20021020000006,  //   51  r1 = multiply r2, r1  +6
    56'h20000020000006,  //   52  r0 = multiply r0, r1  +6
    56'h11820000000680,  //   53  r1 = add r0, #1
    56'h25800800000680,  //   54  r0 = multiply_short r1, #1
    56'h15800000000680,  //   55  r0 = subtract r0, #1
    56'h25840000000683,  //   56  r2 = multiply_short r0, #1  +3
    56'h158200000006c0,  //   57  r1 = subtract r0, constant[27]
    56'h34020020000000,  //   58  f1 = test_negative r1
    56'h158610000006c0,  //   59  r3 = subtract r2, constant[27]
    56'h34020060000000,  //   60  f1 = test_negative r3
    56'h08800802000000,  //   61  r0 = move f1 ? r0 : r1
    56'h38060000000000,  //   62  f3 = test_zero r0
    56'h08801842000000   //   63  r0 = move f1 ? r2 : r3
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
    56'h6c00000000dcc1,  //   72  call _multiple_of_order  +1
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
    56'h6c00000000dcc1,  //   83  call _multiple_of_order  +1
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
    56'h24020020000000,  //  115  r1 = multiply_short r0, r1
    56'h5802000000af82,  //  116  c1 = count 702  +2
    56'h0b000000000001,  //  117  r0 = move random  +1
    56'h11800000000680,  //  118  r0 = add r0, #1
    56'h240e0800000002,  //  119  r7 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  120  r0 = move random
    56'h11800000000684,  //  121  r0 = add r0, #1  +4
    56'h0b020000000000,  //  122  r1 = move random
    56'h11820800000680,  //  123  r1 = add r1, #1
    56'h24020020000003,  //  124  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  125  r0 = move random  +1
    56'h11800000000680,  //  126  r0 = add r0, #1
    56'h24100800000005   //  127  r8 = multiply_short r1, r0  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h20122900000006,  //  128  r9 = multiply r5, r8  +6
    56'h800008000810c0,  //  129  choice = start_shuffle c1, blinded, 3
    56'h0b000000000001,  //  130  r0 = move random  +1
    56'h88000800081080,  //  131  choice = flip_shuffle c1, blinded, 2
    56'h11940000000680,  //  132  r10 = add r0, #1
    56'h24182940000000,  //  133  r12 = multiply_short r5, r10
    56'h14064900400000,  //  134  ~r3 = subtract r9, r8
    56'h140438c0400000,  //  135  ~r2 = subtract r7, r6
    56'h100038c0400000,  //  136  ~r0 = add r7, r6
    56'h10024900400000,  //  137  ~r1 = add r9, r8
    56'h281a1041800001,  //  138  r13 = square ~r2  +1
    56'h28000001800002,  //  139  r0 = square ~r0  +2
    56'h20040841800002,  //  140  r2 = multiply ~r1, ~r2  +2
    56'h20061801800001,  //  141  r3 = multiply ~r3, ~r0  +1
    56'h140201a0000000,  //  142  r1 = subtract r0, r13
    56'h259a0800000742,  //  143  r13 = multiply_short r1, #39081  +2
    56'h200e01a0000000,  //  144  r7 = multiply r0, r13
    56'h101a1840000000,  //  145  r13 = add r3, r2
    56'h280069a0000000,  //  146  r0 = square r13
    56'h14041840000000,  //  147  r2 = subtract r3, r2
    56'h28001040000000,  //  148  r0 = square r2
    56'h100001a0000001,  //  149  r0 = add r0, r13  +1
    56'h200c0800000002,  //  150  r6 = multiply r1, r0  +2
    56'h24120140000001,  //  151  r9 = multiply_short r0, r10  +1
    56'h20106000000000,  //  152  r8 = multiply r12, r0
    56'h60000820002041,  //  153  loop c1 to 129  +1
    56'h00000000000003,  //  154  nop  +3
    56'h80000000081080,  //  155  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  156  r0 = move random
    56'h11840000000680,  //  157  r2 = add r0, #1
    56'h24003840400001,  //  158  ~r0 = multiply_short r7, r2  +1
    56'h24024840400001,  //  159  ~r1 = multiply_short r9, r2  +1
    56'h24043040400001,  //  160  ~r2 = multiply_short r6, r2  +1
    56'h24064040400001,  //  161  ~r3 = multiply_short r8, r2  +1
    56'h0b0a0000000001,  //  162  r5 = move random  +1
    56'h118a2800000680,  //  163  r5 = add r5, #1
    56'h240c00a0800002,  //  164  r6 = multiply_short ~r0, r5  +2
    56'h240a10a0800001,  //  165  r5 = multiply_short ~r2, r5  +1
    56'h241208a0800000,  //  166  r9 = multiply_short ~r1, r5
    56'h080e00c0000000,  //  167  r7 = move r6
    56'h241418a0800001,  //  168  r10 = multiply_short ~r3, r5  +1
    56'h081000a0000003,  //  169  r8 = move r5  +3
    56'h6c00000000ebc1,  //  170  call quadrupled  +1
    56'h08180020000000,  //  171  r12 = move r1
    56'h081a0000000000,  //  172  r13 = move r0
    56'h099c0000000700,  //  173  r14 = move #0
    56'h080801a0000000,  //  174  r4 = move r13
    56'h6c00000000d081,  //  175  call inverse_square_root  +1
    56'h28045960000000,  //  176  r2 = square r11
    56'h58020000000005,  //  177  c1 = count  +5
    56'h28041040000004,  //  178  r2 = square r2  +4
    56'h60000820002c81,  //  179  loop c1 to 178  +1
    56'h200411a0000002,  //  180  r2 = multiply r2, r13  +2
    56'h20043120000002,  //  181  r2 = multiply r6, r9  +2
    56'h20062940000000,  //  182  r3 = multiply r5, r10
    56'h088811c4000000,  //  183  r4 = move f2 ? r14 : r2
    56'h50000000003b0d,  //  184  loaded = load ladder_u  +13
    56'h20043140000000,  //  185  r2 = multiply r6, r10
    56'h0a960000000000,  //  186  r11 = move loaded
    56'h101a1060000000,  //  187  r13 = add r2, r3
    56'h20062920000000,  //  188  r3 = multiply r5, r9
    56'h141c1060000001,  //  189  r14 = subtract r2, r3  +1
    56'h201a1060000001,  //  190  r13 = multiply r2, r3  +1
    56'h280671c0000001   //  191  r3 = square r14  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h101c1060000000,  //  192  r14 = add r2, r3
    56'h200469c0000001,  //  193  r2 = multiply r13, r14  +1
    56'h14041060000000,  //  194  r2 = subtract r2, r3
    56'h259a6800000780,  //  195  r13 = multiply_short r13, #312652
    56'h281a1040000002,  //  196  r13 = square r2  +2
    56'h259a3000000681,  //  197  r13 = multiply_short r6, #1  +1
    56'h100411a0000001,  //  198  r2 = add r2, r13  +1
    56'h201e6960000001,  //  199  r15 = multiply r13, r11  +1
    56'h159c68000006c0,  //  200  r14 = subtract r13, constant[27]
    56'h340201c0000003,  //  201  f1 = test_negative r14  +3
    56'h141e7840000000,  //  202  r15 = subtract r15, r2
    56'h14047840000000,  //  203  r2 = subtract r15, r2
    56'h20041160000000,  //  204  r2 = multiply r2, r11
    56'h088471a2000000,  //  205  r2 = move f1 ? r13 : r14
    56'h38020040000000,  //  206  f1 = test_zero r2
    56'h25842800000683,  //  207  r2 = multiply_short r5, #1  +3
    56'h10041060000000,  //  208  r2 = add r2, r3
    56'h25961000000680,  //  209  r11 = multiply_short r2, #1
    56'h158610000006c0,  //  210  r3 = subtract r2, constant[27]
    56'h34060060000003,  //  211  f3 = test_negative r3  +3
    56'h159a58000006c0,  //  212  r13 = subtract r11, constant[27]
    56'h340601a0000000,  //  213  f3 = test_negative r13
    56'h08841846000000,  //  214  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  215  f3 = test_zero r2
    56'h08846966000000,  //  216  r2 = move f3 ? r11 : r13
    56'h38020040000000,  //  217  f1 = test_zero r2
    56'h44020860000200,  //  218  f1 = logic f1, f3, 8
    56'h440608200000c0,  //  219  f3 = logic f1, f1, 3
    56'h44020860000200,  //  220  f1 = logic f1, f3, 8
    56'h25844800000681,  //  221  r2 = multiply_short r9, #1  +1
    56'h25925000000683,  //  222  r9 = multiply_short r10, #1  +3
    56'h158610000006c0,  //  223  r3 = subtract r2, constant[27]
    56'h34060060000000,  //  224  f3 = test_negative r3
    56'h159448000006c0,  //  225  r10 = subtract r9, constant[27]
    56'h34060140000000,  //  226  f3 = test_negative r10
    56'h08841846000000,  //  227  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  228  f3 = test_zero r2
    56'h08845126000000,  //  229  r2 = move f3 ? r9 : r10
    56'h38080040000002,  //  230  f4 = test_zero r2  +2
    56'h44061880000200,  //  231  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  232  f3 = logic f3, f3, 3
    56'h44020860000200,  //  233  f1 = logic f1, f3, 8
    56'h44020820000300,  //  234  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  235  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  236  report f1, 15
    56'h080e00c0000000,  //  237  r7 = move r6
    56'h081000a0000000,  //  238  r8 = move r5
    56'h6c00000000ebc1,  //  239  call quadrupled  +1
    56'h08020020000000,  //  240  r1 = move r1
    56'h08000000000000,  //  241  r0 = move r0
    56'h09840000000700,  //  242  r2 = move #0
    56'h08800044000000,  //  243  r0 = move f2 ? r2 : r0
    56'h08040180000000,  //  244  r2 = move r12
    56'h08060080000000,  //  245  r3 = move r4
    56'h6c00000000f081,  //  246  call _release  +1
    56'h7c000000000000,  //  247  halt
    // ed448_keygen
    56'h58020000000500,  //  248  c1 = count 20
    56'h78000a2000002c,  //  249  random = seed c1  +44
    56'h6c00000000b501,  //  250  call scrub  +1
    56'h58020000000f00,  //  251  c1 = count 60
    56'h78000b00000102,  //  252  key = refresh c1  +2
    56'h6c00080000f881,  //  253  call _expand  +1
    56'h6c0008000104c1,  //  254  call _share_key  +1
    56'h58020000000800   //  255  c1 = count 32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h78000a0000fa02,  //  256  factor = entropy c1  +2
    56'h50000000004ecd,  //  257  loaded = load key0  +13
    56'h00000000000000,  //  258  nop
    56'h0a800000000000,  //  259  r0 = move loaded
    56'h158200000007c0,  //  260  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  261  f1 = test_negative r1  +2
    56'h08800802000000,  //  262  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  263  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  264  f1 = test_negative r1  +2
    56'h08800802000000,  //  265  r0 = move f1 ? r0 : r1
    56'h6c000000010d81,  //  266  call _multiple_of_order  +1
    56'h5000000000408d,  //  267  loaded = load blinded  +13
    56'h00000000000000,  //  268  nop
    56'h0a820000000000,  //  269  r1 = move loaded
    56'h5400002000464d,  //  270  witness = store r1  +13
    56'h50000000004408,  //  271  loaded = load blinded, 14  +8
    56'h00000000000000,  //  272  nop
    56'h0a820000000000,  //  273  r1 = move loaded
    56'h540000200049c8,  //  274  witness = store r1, 14  +8
    56'h00000000000001,  //  275  nop  +1
    56'h50000000004ecd,  //  276  loaded = load key0  +13
    56'h00000000000000,  //  277  nop
    56'h0a820000000000,  //  278  r1 = move loaded
    56'h158408000007c0,  //  279  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  280  f1 = test_negative r2  +2
    56'h08821022000000,  //  281  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  282  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  283  f1 = test_negative r2  +2
    56'h08801022000000,  //  284  r0 = move f1 ? r1 : r2
    56'h6c000000010d81,  //  285  call _multiple_of_order  +1
    56'h5000000000408d,  //  286  loaded = load blinded  +13
    56'h00000000000000,  //  287  nop
    56'h0a800000000000,  //  288  r0 = move loaded
    56'h5000000000464d,  //  289  loaded = load witness  +13
    56'h00000000000000,  //  290  nop
    56'h16800000000000,  //  291  r0 = subtract r0, loaded
    56'h38020000000002,  //  292  f1 = test_zero r0  +2
    56'h44020820000300,  //  293  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  294  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  295  report f1, 15
    56'h50000000004408,  //  296  loaded = load blinded, 14  +8
    56'h00000000000000,  //  297  nop
    56'h0a800000000000,  //  298  r0 = move loaded
    56'h500000000049c8,  //  299  loaded = load witness, 14  +8
    56'h00000000000000,  //  300  nop
    56'h16800000000000,  //  301  r0 = subtract r0, loaded
    56'h38020000000002,  //  302  f1 = test_zero r0  +2
    56'h44020820000300,  //  303  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  304  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  305  report f1, 15
    56'h6c00000000b501,  //  306  call scrub  +1
    56'h5000000000524d,  //  307  loaded = load key1  +13
    56'h00000000000000,  //  308  nop
    56'h0a800000000000,  //  309  r0 = move loaded
    56'h540000000055cd,  //  310  addend = store r0  +13
    56'h00000000000001,  //  311  nop  +1
    56'h5000000000524d,  //  312  loaded = load key1  +13
    56'h00000000000000,  //  313  nop
    56'h0a800000000000,  //  314  r0 = move loaded
    56'h500000000055cd,  //  315  loaded = load addend  +13
    56'h00000000000000,  //  316  nop
    56'h16800000000000,  //  317  r0 = subtract r0, loaded
    56'h38020000000002,  //  318  f1 = test_zero r0  +2
    56'h44020820000300   //  319  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h440208200000c0,  //  320  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  321  report f1, 15
    56'h6c000800011b01,  //  322  call _finish_multiple  +1
    56'h08000000000000,  //  323  r0 = move r0
    56'h08020020000000,  //  324  r1 = move r1
    56'h08040040000000,  //  325  r2 = move r2
    56'h6c000800017381,  //  326  call _release_key  +1
    56'h7c000000000000,  //  327  halt
    // ed448_sign
    56'h58020000000500,  //  328  c1 = count 20
    56'h78000a2000002c,  //  329  random = seed c1  +44
    56'h6c00000000b501,  //  330  call scrub  +1
    56'h6c000000018101,  //  331  call prepare  +1
    56'h6c0008000191c1,  //  332  call _hash_nonce  +1
    56'h6c000000019c81,  //  333  call _draw_mask  +1
    56'h6c00000001a141,  //  334  call _masked_residue  +1
    56'h09800000000800,  //  335  r0 = move constant[32]
    56'h14000400000000,  //  336  r0 = subtract r0, r32
    56'h54000000005ccd,  //  337  nonce0 = store r0  +13
    56'h00000000000001,  //  338  nop  +1
    56'h6c00000001a141,  //  339  call _masked_residue  +1
    56'h09800000000800,  //  340  r0 = move constant[32]
    56'h14000400000000,  //  341  r0 = subtract r0, r32
    56'h50000000005ccd,  //  342  loaded = load nonce0  +13
    56'h00000000000000,  //  343  nop
    56'h16800000000000,  //  344  r0 = subtract r0, loaded
    56'h38020000000002,  //  345  f1 = test_zero r0  +2
    56'h44020820000300,  //  346  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  347  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  348  report f1, 15
    56'h6c00000000b501,  //  349  call scrub  +1
    56'h58020000001f00,  //  350  c1 = count 124
    56'h78000b40018102,  //  351  masked = add_shares c1  +2
    56'h6c00000001a141,  //  352  call _masked_residue  +1
    56'h5400040000680d,  //  353  nonce1 = store r32  +13
    56'h00000000000001,  //  354  nop  +1
    56'h6c00000001a141,  //  355  call _masked_residue  +1
    56'h08000400000000,  //  356  r0 = move r32
    56'h5000000000680d,  //  357  loaded = load nonce1  +13
    56'h00000000000000,  //  358  nop
    56'h16800000000000,  //  359  r0 = subtract r0, loaded
    56'h38020000000002,  //  360  f1 = test_zero r0  +2
    56'h44020820000300,  //  361  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  362  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  363  report f1, 15
    56'h6c00000000b501,  //  364  call scrub  +1
    56'h58020000000800,  //  365  c1 = count 32
    56'h78000a0000fa02,  //  366  factor = entropy c1  +2
    56'h50000000005ccd,  //  367  loaded = load nonce0  +13
    56'h00000000000000,  //  368  nop
    56'h0a800000000000,  //  369  r0 = move loaded
    56'h158200000007c0,  //  370  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  371  f1 = test_negative r1  +2
    56'h08800802000000,  //  372  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  373  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  374  f1 = test_negative r1  +2
    56'h08800802000000,  //  375  r0 = move f1 ? r0 : r1
    56'h6c000000010d81,  //  376  call _multiple_of_order  +1
    56'h5000000000408d,  //  377  loaded = load blinded  +13
    56'h00000000000000,  //  378  nop
    56'h0a820000000000,  //  379  r1 = move loaded
    56'h5400002000464d,  //  380  witness = store r1  +13
    56'h50000000004408,  //  381  loaded = load blinded, 14  +8
    56'h00000000000000,  //  382  nop
    56'h0a820000000000   //  383  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h540000200049c8,  //  384  witness = store r1, 14  +8
    56'h00000000000001,  //  385  nop  +1
    56'h50000000005ccd,  //  386  loaded = load nonce0  +13
    56'h00000000000000,  //  387  nop
    56'h0a820000000000,  //  388  r1 = move loaded
    56'h158408000007c0,  //  389  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  390  f1 = test_negative r2  +2
    56'h08821022000000,  //  391  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  392  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  393  f1 = test_negative r2  +2
    56'h08801022000000,  //  394  r0 = move f1 ? r1 : r2
    56'h6c000000010d81,  //  395  call _multiple_of_order  +1
    56'h5000000000408d,  //  396  loaded = load blinded  +13
    56'h00000000000000,  //  397  nop
    56'h0a800000000000,  //  398  r0 = move loaded
    56'h5000000000464d,  //  399  loaded = load witness  +13
    56'h00000000000000,  //  400  nop
    56'h16800000000000,  //  401  r0 = subtract r0, loaded
    56'h38020000000002,  //  402  f1 = test_zero r0  +2
    56'h44020820000300,  //  403  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  404  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  405  report f1, 15
    56'h50000000004408,  //  406  loaded = load blinded, 14  +8
    56'h00000000000000,  //  407  nop
    56'h0a800000000000,  //  408  r0 = move loaded
    56'h500000000049c8,  //  409  loaded = load witness, 14  +8
    56'h00000000000000,  //  410  nop
    56'h16800000000000,  //  411  r0 = subtract r0, loaded
    56'h38020000000002,  //  412  f1 = test_zero r0  +2
    56'h44020820000300,  //  413  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  414  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  415  report f1, 15
    56'h6c00000000b501,  //  416  call scrub  +1
    56'h5000000000680d,  //  417  loaded = load nonce1  +13
    56'h00000000000000,  //  418  nop
    56'h0a800000000000,  //  419  r0 = move loaded
    56'h540000000055cd,  //  420  addend = store r0  +13
    56'h00000000000001,  //  421  nop  +1
    56'h5000000000680d,  //  422  loaded = load nonce1  +13
    56'h00000000000000,  //  423  nop
    56'h0a800000000000,  //  424  r0 = move loaded
    56'h500000000055cd,  //  425  loaded = load addend  +13
    56'h00000000000000,  //  426  nop
    56'h16800000000000,  //  427  r0 = subtract r0, loaded
    56'h38020000000002,  //  428  f1 = test_zero r0  +2
    56'h44020820000300,  //  429  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  430  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  431  report f1, 15
    56'h6c000800011b01,  //  432  call _finish_multiple  +1
    56'h08000000000000,  //  433  r0 = move r0
    56'h08020020000000,  //  434  r1 = move r1
    56'h08040040000000,  //  435  r2 = move r2
    56'h6c00100001b281,  //  436  call _publish  +1
    56'h6c00080001cb81,  //  437  call _hash_challenge  +1
    56'h6c000000019c81,  //  438  call _draw_mask  +1
    56'h6c00000001a141,  //  439  call _masked_residue  +1
    56'h09800000000800,  //  440  r0 = move constant[32]
    56'h14000400000000,  //  441  r0 = subtract r0, r32
    56'h54000000006b8d,  //  442  challenge0 = store r0  +13
    56'h00000000000001,  //  443  nop  +1
    56'h6c00000001a141,  //  444  call _masked_residue  +1
    56'h09800000000800,  //  445  r0 = move constant[32]
    56'h14000400000000,  //  446  r0 = subtract r0, r32
    56'h50000000006b8d   //  447  loaded = load challenge0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000000,  //  448  nop
    56'h16800000000000,  //  449  r0 = subtract r0, loaded
    56'h38020000000002,  //  450  f1 = test_zero r0  +2
    56'h44020820000300,  //  451  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  452  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  453  report f1, 15
    56'h6c00000000b501,  //  454  call scrub  +1
    56'h58020000001f00,  //  455  c1 = count 124
    56'h78000b40018102,  //  456  masked = add_shares c1  +2
    56'h6c00000001a141,  //  457  call _masked_residue  +1
    56'h54000400006f0d,  //  458  challenge1 = store r32  +13
    56'h00000000000001,  //  459  nop  +1
    56'h6c00000001a141,  //  460  call _masked_residue  +1
    56'h08000400000000,  //  461  r0 = move r32
    56'h50000000006f0d,  //  462  loaded = load challenge1  +13
    56'h00000000000000,  //  463  nop
    56'h16800000000000,  //  464  r0 = subtract r0, loaded
    56'h38020000000002,  //  465  f1 = test_zero r0  +2
    56'h44020820000300,  //  466  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  467  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  468  report f1, 15
    56'h6c00000000b501,  //  469  call scrub  +1
    56'h6c0008000104c1,  //  470  call _share_key  +1
    56'h50000000006b8d,  //  471  loaded = load challenge0  +13
    56'h00000000000000,  //  472  nop
    56'h0a800000000000,  //  473  r0 = move loaded
    56'h50000000004ecd,  //  474  loaded = load key0  +13
    56'h00000000000000,  //  475  nop
    56'h0a820000000000,  //  476  r1 = move loaded
    56'h50000000005ccd,  //  477  loaded = load nonce0  +13
    56'h00000000000000,  //  478  nop
    56'h0a840000000000,  //  479  r2 = move loaded
    56'h158610000007c0,  //  480  r3 = subtract r2, constant[31]
    56'h34020060000002,  //  481  f1 = test_negative r3  +2
    56'h08841842000000,  //  482  r2 = move f1 ? r2 : r3
    56'h15861000000800,  //  483  r3 = subtract r2, constant[32]
    56'h34020060000002,  //  484  f1 = test_negative r3  +2
    56'h08841842000000,  //  485  r2 = move f1 ? r2 : r3
    56'h6c00000001e181,  //  486  call multiply_add  +1
    56'h5400006000728d,  //  487  sum0 = store r3  +13
    56'h00000000000001,  //  488  nop  +1
    56'h50000000006b8d,  //  489  loaded = load challenge0  +13
    56'h00000000000000,  //  490  nop
    56'h0a800000000000,  //  491  r0 = move loaded
    56'h50000000004ecd,  //  492  loaded = load key0  +13
    56'h00000000000000,  //  493  nop
    56'h0a820000000000,  //  494  r1 = move loaded
    56'h50000000005ccd,  //  495  loaded = load nonce0  +13
    56'h00000000000000,  //  496  nop
    56'h0a880000000000,  //  497  r4 = move loaded
    56'h158a20000007c0,  //  498  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  499  f1 = test_negative r5  +2
    56'h08882882000000,  //  500  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  501  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  502  f1 = test_negative r5  +2
    56'h08842882000000,  //  503  r2 = move f1 ? r4 : r5
    56'h6c00000001e181,  //  504  call multiply_add  +1
    56'h08080060000000,  //  505  r4 = move r3
    56'h5000000000728d,  //  506  loaded = load sum0  +13
    56'h00000000000000,  //  507  nop
    56'h16882000000000,  //  508  r4 = subtract r4, loaded
    56'h38020080000002,  //  509  f1 = test_zero r4  +2
    56'h44020820000300,  //  510  f1 = logic f1, f1, 12
    56'h440208200000c0   //  511  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h740000020003c0,  //  512  report f1, 15
    56'h6c00000000b501,  //  513  call scrub  +1
    56'h50000000006b8d,  //  514  loaded = load challenge0  +13
    56'h00000000000000,  //  515  nop
    56'h0a800000000000,  //  516  r0 = move loaded
    56'h5000000000524d,  //  517  loaded = load key1  +13
    56'h00000000000000,  //  518  nop
    56'h0a820000000000,  //  519  r1 = move loaded
    56'h5000000000728d,  //  520  loaded = load sum0  +13
    56'h00000000000000,  //  521  nop
    56'h0a880000000000,  //  522  r4 = move loaded
    56'h158a20000007c0,  //  523  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  524  f1 = test_negative r5  +2
    56'h08882882000000,  //  525  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  526  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  527  f1 = test_negative r5  +2
    56'h08842882000000,  //  528  r2 = move f1 ? r4 : r5
    56'h6c00000001e181,  //  529  call multiply_add  +1
    56'h5400006000760d,  //  530  sum1 = store r3  +13
    56'h00000000000001,  //  531  nop  +1
    56'h50000000006b8d,  //  532  loaded = load challenge0  +13
    56'h00000000000000,  //  533  nop
    56'h0a800000000000,  //  534  r0 = move loaded
    56'h5000000000524d,  //  535  loaded = load key1  +13
    56'h00000000000000,  //  536  nop
    56'h0a820000000000,  //  537  r1 = move loaded
    56'h5000000000728d,  //  538  loaded = load sum0  +13
    56'h00000000000000,  //  539  nop
    56'h0a880000000000,  //  540  r4 = move loaded
    56'h158a20000007c0,  //  541  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  542  f1 = test_negative r5  +2
    56'h08882882000000,  //  543  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  544  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  545  f1 = test_negative r5  +2
    56'h08842882000000,  //  546  r2 = move f1 ? r4 : r5
    56'h6c00000001e181,  //  547  call multiply_add  +1
    56'h08080060000000,  //  548  r4 = move r3
    56'h5000000000760d,  //  549  loaded = load sum1  +13
    56'h00000000000000,  //  550  nop
    56'h16882000000000,  //  551  r4 = subtract r4, loaded
    56'h38020080000002,  //  552  f1 = test_zero r4  +2
    56'h44020820000300,  //  553  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  554  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  555  report f1, 15
    56'h6c00000000b501,  //  556  call scrub  +1
    56'h50000000006f0d,  //  557  loaded = load challenge1  +13
    56'h00000000000000,  //  558  nop
    56'h0a800000000000,  //  559  r0 = move loaded
    56'h50000000004ecd,  //  560  loaded = load key0  +13
    56'h00000000000000,  //  561  nop
    56'h0a820000000000,  //  562  r1 = move loaded
    56'h5000000000760d,  //  563  loaded = load sum1  +13
    56'h00000000000000,  //  564  nop
    56'h0a880000000000,  //  565  r4 = move loaded
    56'h158a20000007c0,  //  566  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  567  f1 = test_negative r5  +2
    56'h08882882000000,  //  568  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  569  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  570  f1 = test_negative r5  +2
    56'h08842882000000,  //  571  r2 = move f1 ? r4 : r5
    56'h6c00000001e181,  //  572  call multiply_add  +1
    56'h5400006000728d,  //  573  sum0 = store r3  +13
    56'h00000000000001,  //  574  nop  +1
    56'h50000000006f0d   //  575  loaded = load challenge1  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h00000000000000,  //  576  nop
    56'h0a800000000000,  //  577  r0 = move loaded
    56'h50000000004ecd,  //  578  loaded = load key0  +13
    56'h00000000000000,  //  579  nop
    56'h0a820000000000,  //  580  r1 = move loaded
    56'h5000000000760d,  //  581  loaded = load sum1  +13
    56'h00000000000000,  //  582  nop
    56'h0a880000000000,  //  583  r4 = move loaded
    56'h158a20000007c0,  //  584  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  585  f1 = test_negative r5  +2
    56'h08882882000000,  //  586  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  587  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  588  f1 = test_negative r5  +2
    56'h08842882000000,  //  589  r2 = move f1 ? r4 : r5
    56'h6c00000001e181,  //  590  call multiply_add  +1
    56'h08080060000000,  //  591  r4 = move r3
    56'h5000000000728d,  //  592  loaded = load sum0  +13
    56'h00000000000000,  //  593  nop
    56'h16882000000000,  //  594  r4 = subtract r4, loaded
    56'h38020080000002,  //  595  f1 = test_zero r4  +2
    56'h44020820000300,  //  596  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  597  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  598  report f1, 15
    56'h6c00000000b501,  //  599  call scrub  +1
    56'h50000000006f0d,  //  600  loaded = load challenge1  +13
    56'h00000000000000,  //  601  nop
    56'h0a800000000000,  //  602  r0 = move loaded
    56'h5000000000524d,  //  603  loaded = load key1  +13
    56'h00000000000000,  //  604  nop
    56'h0a820000000000,  //  605  r1 = move loaded
    56'h5000000000728d,  //  606  loaded = load sum0  +13
    56'h00000000000000,  //  607  nop
    56'h0a880000000000,  //  608  r4 = move loaded
    56'h158a20000007c0,  //  609  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  610  f1 = test_negative r5  +2
    56'h08882882000000,  //  611  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  612  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  613  f1 = test_negative r5  +2
    56'h08842882000000,  //  614  r2 = move f1 ? r4 : r5
    56'h6c00000001e181,  //  615  call multiply_add  +1
    56'h5400006000760d,  //  616  sum1 = store r3  +13
    56'h00000000000001,  //  617  nop  +1
    56'h50000000006f0d,  //  618  loaded = load challenge1  +13
    56'h00000000000000,  //  619  nop
    56'h0a800000000000,  //  620  r0 = move loaded
    56'h5000000000524d,  //  621  loaded = load key1  +13
    56'h00000000000000,  //  622  nop
    56'h0a820000000000,  //  623  r1 = move loaded
    56'h5000000000728d,  //  624  loaded = load sum0  +13
    56'h00000000000000,  //  625  nop
    56'h0a880000000000,  //  626  r4 = move loaded
    56'h158a20000007c0,  //  627  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  628  f1 = test_negative r5  +2
    56'h08882882000000,  //  629  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  630  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  631  f1 = test_negative r5  +2
    56'h08842882000000,  //  632  r2 = move f1 ? r4 : r5
    56'h6c00000001e181,  //  633  call multiply_add  +1
    56'h08000060000000,  //  634  r0 = move r3
    56'h5000000000760d,  //  635  loaded = load sum1  +13
    56'h00000000000000,  //  636  nop
    56'h16800000000000,  //  637  r0 = subtract r0, loaded
    56'h38020000000002,  //  638  f1 = test_zero r0  +2
    56'h44020820000300   //  639  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h440208200000c0,  //  640  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  641  report f1, 15
    56'h6c00000000b501,  //  642  call scrub  +1
    56'h6c00000001f681,  //  643  call _release_signature  +1
    56'h7c000000000000,  //  644  halt
    // ed448_verify
    56'h740000000001c0,  //  645  report 7
    56'h6c000000018101,  //  646  call prepare  +1
    56'h6c000000020a41,  //  647  call begin_hash  +1
    56'h58020000000e40,  //  648  c1 = count 57
    56'h78000920006e02,  //  649  absorb c1, operand1  +2
    56'h58020000000e40,  //  650  c1 = count 57
    56'h78000920005f02,  //  651  absorb c1, operand0  +2
    56'h40020000046802,  //  652  f1 = test_bit operand3, 32  +2
    56'h6800000200a401,  //  653  skip to 656 unless f1  +1
    56'h58020000001000,  //  654  c1 = count 64
    56'h7800092001e602,  //  655  absorb c1, prehash  +2
    56'h40020000046802,  //  656  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  657  f1 = logic f1, f1, 3
    56'h6800000200aac1,  //  658  skip to 683 unless f1  +1
    56'h78000000000002,  //  659  receive  +2
    56'h50000000000000,  //  660  loaded = load chunk_length
    56'h09800000000840,  //  661  r0 = move #256
    56'h16800000000000,  //  662  r0 = subtract r0, loaded
    56'h34020000000002,  //  663  f1 = test_negative r0  +2
    56'h50000000000000,  //  664  loaded = load chunk_length
    56'h09800000000840,  //  665  r0 = move #256
    56'h16800000000000,  //  666  r0 = subtract r0, loaded
    56'h34040000000002,  //  667  f2 = test_negative r0  +2
    56'h44040840000180,  //  668  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  669  f2 = logic f2, f2, 3
    56'h44041040000300,  //  670  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  671  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  672  report f2, 15
    56'h6800000200a901,  //  673  skip to 676 unless f1  +1
    56'h74000000000200,  //  674  report 8
    56'h7c000000000000,  //  675  halt
    56'h40020000000200,  //  676  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  677  loaded = load chunk_length
    56'h00000000000000,  //  678  nop
    56'h440208200000c0,  //  679  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  680  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  //  681  absorb c1, chunk0  +2
    56'h6800000200a4c1,  //  682  skip to 659 unless f1  +1
    56'h58020000001c80,  //  683  c1 = count 114
    56'h7800094001f602,  //  684  digest = squeeze c1  +2
    56'h6c001000020d41,  //  685  call decide  +1
    56'h44040800000300,  //  686  f2 = logic f1, 12
    56'h6c001000020d41,  //  687  call decide  +1
    56'h44020800000300,  //  688  f1 = logic f1, 12
    56'h44021020000180,  //  689  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  690  f1 = logic f1, f1, 3
    56'h44020820000300,  //  691  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  692  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  693  report f1, 15
    56'h74000004000040,  //  694  report f2, 1
    56'h7c000000000000,  //  695  halt
    // abort
    56'h6c000000026141,  //  696  call clear_working_values  +1
    56'h74000000000140,  //  697  report 5
    56'h7c000000000000,  //  698  halt
    // zeroize
    56'h6c000000026141,  //  699  call clear_working_values  +1
    56'h5400000000004e,  //  700  key = store r0  +14
    56'h5400000000040e,  //  701  key_share = store r0  +14
    56'h540000000017ce,  //  702  operand0 = store r0  +14
    56'h54000000001b8e   //  703  operand1 = store r0  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h54000000001f4e,  //  704  operand2 = store r0  +14
    56'h54000000002301,  //  705  operand3 = store r0  +1
    56'h5400000000238e,  //  706  operand4 = store r0  +14
    56'h00000000000000,  //  707  nop
    56'h5400000000274e,  //  708  operand4 = store r0, 15  +14
    56'h00000000000000,  //  709  nop
    56'h54000000002b0e,  //  710  operand4 = store r0, 30  +14
    56'h00000000000000,  //  711  nop
    56'h54000000002ece,  //  712  operand4 = store r0, 45  +14
    56'h00000000000000,  //  713  nop
    56'h54000000003283,  //  714  operand4 = store r0, 60  +3
    56'h54000000008fce,  //  715  expanded = store r0  +14
    56'h00000000000000,  //  716  nop
    56'h5400000000938d,  //  717  expanded = store r0, 15  +13
    56'h5400000000970d,  //  718  scalar = store r0  +13
    56'h54000000009a8d,  //  719  scalar_share = store r0  +13
    56'h54000000009e0e,  //  720  own_public = store r0  +14
    56'h00000000000001,  //  721  nop  +1
    56'h74000000000180,  //  722  report 6
    56'h7c000000000000,  //  723  halt
    // scrub
    56'h09800000000700,  //  724  r0 = move #0
    56'h09820000000700,  //  725  r1 = move #0
    56'h09840000000700,  //  726  r2 = move #0
    56'h09860000000700,  //  727  r3 = move #0
    56'h09880000000700,  //  728  r4 = move #0
    56'h098a0000000700,  //  729  r5 = move #0
    56'h098c0000000700,  //  730  r6 = move #0
    56'h098e0000000700,  //  731  r7 = move #0
    56'h09900000000700,  //  732  r8 = move #0
    56'h09920000000700,  //  733  r9 = move #0
    56'h09940000000700,  //  734  r10 = move #0
    56'h09960000000700,  //  735  r11 = move #0
    56'h09980000000700,  //  736  r12 = move #0
    56'h099a0000000700,  //  737  r13 = move #0
    56'h099c0000000700,  //  738  r14 = move #0
    56'h099e0000000700,  //  739  r15 = move #0
    56'h09a00000000700,  //  740  r16 = move #0
    56'h09a20000000700,  //  741  r17 = move #0
    56'h09a40000000700,  //  742  r18 = move #0
    56'h09a60000000700,  //  743  r19 = move #0
    56'h09a80000000700,  //  744  r20 = move #0
    56'h09aa0000000700,  //  745  r21 = move #0
    56'h09ac0000000700,  //  746  r22 = move #0
    56'h09ae0000000700,  //  747  r23 = move #0
    56'h09b00000000700,  //  748  r24 = move #0
    56'h09b20000000700,  //  749  r25 = move #0
    56'h09b40000000700,  //  750  r26 = move #0
    56'h09b60000000700,  //  751  r27 = move #0
    56'h09b80000000700,  //  752  r28 = move #0
    56'h09ba0000000700,  //  753  r29 = move #0
    56'h09bc0000000700,  //  754  r30 = move #0
    56'h09be0000000700,  //  755  r31 = move #0
    56'h09c00000000700,  //  756  r32 = move #0
    56'h09c20000000700,  //  757  r33 = move #0
    56'h09c40000000700,  //  758  r34 = move #0
    56'h09c60000000700,  //  759  r35 = move #0
    56'h09c80000000700,  //  760  r36 = move #0
    56'h09ca0000000700,  //  761  r37 = move #0
    56'h09cc0000000700,  //  762  r38 = move #0
    56'h09ce0000000700,  //  763  r39 = move #0
    56'h09d00000000700,  //  764  r40 = move #0
    56'h09d20000000700,  //  765  r41 = move #0
    56'h09d40000000700,  //  766  r42 = move #0
    56'h09d60000000700   //  767  r43 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h09d80000000700,  //  768  r44 = move #0
    56'h09da0000000700,  //  769  r45 = move #0
    56'h09dc0000000700,  //  770  r46 = move #0
    56'h09de0000000700,  //  771  r47 = move #0
    56'h09e00000000700,  //  772  r48 = move #0
    56'h09e20000000700,  //  773  r49 = move #0
    56'h09e40000000700,  //  774  r50 = move #0
    56'h09e60000000700,  //  775  r51 = move #0
    56'h09e80000000700,  //  776  r52 = move #0
    56'h09ea0000000700,  //  777  r53 = move #0
    56'h09ec0000000700,  //  778  r54 = move #0
    56'h09ee0000000700,  //  779  r55 = move #0
    56'h09f00000000700,  //  780  r56 = move #0
    56'h09f20000000700,  //  781  r57 = move #0
    56'h09f40000000700,  //  782  r58 = move #0
    56'h09f60000000700,  //  783  r59 = move #0
    56'h09f80000000700,  //  784  r60 = move #0
    56'h09fa0000000700,  //  785  r61 = move #0
    56'h09fc0000000700,  //  786  r62 = move #0
    56'h09fe0000000700,  //  787  r63 = move #0
    56'h44020000000000,  //  788  f1 = logic
    56'h44040000000000,  //  789  f2 = logic
    56'h44060000000000,  //  790  f3 = logic
    56'h44080000000000,  //  791  f4 = logic
    56'h440a0000000000,  //  792  f5 = logic
    56'h440c0000000000,  //  793  f6 = logic
    56'h440e0000000000,  //  794  f7 = logic
    56'h44100000000000,  //  795  f8 = logic
    56'h44120000000000,  //  796  f9 = logic
    56'h44140000000000,  //  797  f10 = logic
    56'h44160000000000,  //  798  f11 = logic
    56'h44180000000000,  //  799  f12 = logic
    56'h441a0000000000,  //  800  f13 = logic
    56'h441c0000000000,  //  801  f14 = logic
    56'h441e0000000000,  //  802  f15 = logic
    56'h48000000000000,  //  803  index = start_index
    56'h5400000000464e,  //  804  witness = store r0  +14
    56'h20020000000000,  //  805  r1 = multiply r0, r0
    56'h54000000004a0e,  //  806  witness = store r0, 15  +14
    56'h24020000000000,  //  807  r1 = multiply_short r0, r0
    56'h54000000004dc3,  //  808  witness = store r0, 30  +3
    56'h5400000000a44e,  //  809  folded = store r0  +14
    56'h50000000004640,  //  810  loaded = load witness
    56'h5400000000a80e,  //  811  folded = store r0, 15  +14
    56'h28020000000000,  //  812  r1 = square r0
    56'h5400000000abc0,  //  813  folded = store r0, 30
    56'h5400000000b50e,  //  814  factors = store r0  +14
    56'h09820000000700,  //  815  r1 = move #0
    56'h5400000000b8cc,  //  816  factors = store r0, 15  +12
    56'h5400000000bc0e,  //  817  wide = store r0  +14
    56'h00000000000000,  //  818  nop
    56'h5400000000bfcd,  //  819  wide = store r0, 15  +13
    56'h00000000000008,  //  820  nop  +8
    56'h70000000000001,  //  821  return  +1
    // has_small_order
    56'h500000000017cd,  //  822  loaded = load operand0  +13
    56'h00000000000000,  //  823  nop
    56'h0a800000000000,  //  824  r0 = move loaded
    56'h28020000000006,  //  825  r1 = square r0  +6
    56'h15820800000680,  //  826  r1 = subtract r1, #1
    56'h20000800000006,  //  827  r0 = multiply r1, r0  +6
    56'h25800000000685,  //  828  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  //  829  r1 = subtract r0, constant[27]
    56'h34020020000002,  //  830  f1 = test_negative r1  +2
    56'h08800802000000   //  831  r0 = move f1 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h38020000000002,  //  832  f1 = test_zero r0  +2
    56'h70000000000001,  //  833  return  +1
    // inverse_square_root
    56'h28042080000000,  //  834  r2 = square r4
    56'h58020000000045,  //  835  c1 = count 1  +5
    56'h20041080000006,  //  836  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  837  r2 = square r2  +6
    56'h20041080000006,  //  838  r2 = multiply r2, r4  +6
    56'h28061040000006,  //  839  r3 = square r2  +6
    56'h28061860000004,  //  840  r3 = square r3  +4
    56'h6000082000d201,  //  841  loop c1 to 840  +1
    56'h20061840000000,  //  842  r3 = multiply r3, r2
    56'h58020000000045,  //  843  c1 = count 1  +5
    56'h28061860000006,  //  844  r3 = square r3  +6
    56'h28061860000004,  //  845  r3 = square r3  +4
    56'h6000082000d341,  //  846  loop c1 to 845  +1
    56'h20041840000000,  //  847  r2 = multiply r3, r2
    56'h580200000001c5,  //  848  c1 = count 7  +5
    56'h28061040000006,  //  849  r3 = square r2  +6
    56'h28061860000004,  //  850  r3 = square r3  +4
    56'h6000082000d481,  //  851  loop c1 to 850  +1
    56'h20041840000000,  //  852  r2 = multiply r3, r2
    56'h58020000000405,  //  853  c1 = count 16  +5
    56'h28061040000006,  //  854  r3 = square r2  +6
    56'h20061880000006,  //  855  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  856  r3 = square r3  +6
    56'h28061860000004,  //  857  r3 = square r3  +4
    56'h6000082000d641,  //  858  loop c1 to 857  +1
    56'h20041840000000,  //  859  r2 = multiply r3, r2
    56'h580200000008c5,  //  860  c1 = count 35  +5
    56'h28061040000006,  //  861  r3 = square r2  +6
    56'h28061860000004,  //  862  r3 = square r3  +4
    56'h6000082000d781,  //  863  loop c1 to 862  +1
    56'h20061840000000,  //  864  r3 = multiply r3, r2
    56'h580200000008c5,  //  865  c1 = count 35  +5
    56'h28061860000006,  //  866  r3 = square r3  +6
    56'h28061860000004,  //  867  r3 = square r3  +4
    56'h6000082000d8c1,  //  868  loop c1 to 867  +1
    56'h20041840000000,  //  869  r2 = multiply r3, r2
    56'h58020000001b45,  //  870  c1 = count 109  +5
    56'h28061040000006,  //  871  r3 = square r2  +6
    56'h28061860000004,  //  872  r3 = square r3  +4
    56'h6000082000da01,  //  873  loop c1 to 872  +1
    56'h20041840000000,  //  874  r2 = multiply r3, r2
    56'h58020000003745,  //  875  c1 = count 221  +5
    56'h28061040000006,  //  876  r3 = square r2  +6
    56'h20061880000006,  //  877  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  878  r3 = square r3  +6
    56'h28061860000004,  //  879  r3 = square r3  +4
    56'h6000082000dbc1,  //  880  loop c1 to 879  +1
    56'h20161840000006,  //  881  r11 = multiply r3, r2  +6
    56'h70000000000001,  //  882  return  +1
    // _multiple_of_order
    56'h09800000000880,  //  883  r0 = move constant[34]
    56'h098200000008c0,  //  884  r1 = move constant[35]
    56'h09840000000900,  //  885  r2 = move constant[36]
    56'h09860000000940,  //  886  r3 = move constant[37]
    56'h098a0000000980,  //  887  r5 = move constant[38]
    56'h098c00000009c0,  //  888  r6 = move constant[39]
    56'h08801802000000,  //  889  r0 = move f1 ? r0 : r3
    56'h08822822000000,  //  890  r1 = move f1 ? r1 : r5
    56'h08843042000000,  //  891  r2 = move f1 ? r2 : r6
    56'h09860000000700,  //  892  r3 = move #0
    56'h50000000003e84,  //  893  loaded = load factor  +4
    56'h00000000000000,  //  894  nop
    56'h0a8a0000000000   //  895  r5 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h50000000003fc2,  //  896  loaded = load factor, 5  +2
    56'h240000a0000000,  //  897  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  //  898  r6 = move loaded
    56'h241000c0000001,  //  899  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  //  900  r9 = multiply_short r1, r5  +1
    56'h158e00000006c0,  //  901  r7 = subtract r0, constant[27]
    56'h340200e0000000,  //  902  f1 = test_negative r7
    56'h159440000006c0,  //  903  r10 = subtract r8, constant[27]
    56'h34020140000000,  //  904  f1 = test_negative r10
    56'h08803802000000,  //  905  r0 = move f1 ? r0 : r7
    56'h10001800000000,  //  906  r0 = add r3, r0
    56'h5400000000408d,  //  907  blinded = store r0  +13
    56'h08865102000000,  //  908  r3 = move f1 ? r8 : r10
    56'h158e48000006c0,  //  909  r7 = subtract r9, constant[27]
    56'h500000000041c8,  //  910  loaded = load blinded, 5  +8
    56'h340200e0000000,  //  911  f1 = test_negative r7
    56'h0a800000000000,  //  912  r0 = move loaded
    56'h10000060000000,  //  913  r0 = add r0, r3
    56'h08863922000000,  //  914  r3 = move f1 ? r9 : r7
    56'h10000060000000,  //  915  r0 = add r0, r3
    56'h540000000041ca,  //  916  blinded = store r0, 5  +10
    56'h240208c0000001,  //  917  r1 = multiply_short r1, r6  +1
    56'h50000000004305,  //  918  loaded = load blinded, 10  +5
    56'h240410a0000000,  //  919  r2 = multiply_short r2, r5
    56'h0a800000000000,  //  920  r0 = move loaded
    56'h158608000006c0,  //  921  r3 = subtract r1, constant[27]
    56'h34020060000000,  //  922  f1 = test_negative r3
    56'h240610c0000001,  //  923  r3 = multiply_short r2, r6  +1
    56'h08821822000000,  //  924  r1 = move f1 ? r1 : r3
    56'h10000020000000,  //  925  r0 = add r0, r1
    56'h158210000006c0,  //  926  r1 = subtract r2, constant[27]
    56'h34020020000000,  //  927  f1 = test_negative r1
    56'h158a18000006c0,  //  928  r5 = subtract r3, constant[27]
    56'h340200a0000000,  //  929  f1 = test_negative r5
    56'h08820842000000,  //  930  r1 = move f1 ? r2 : r1
    56'h10000020000000,  //  931  r0 = add r0, r1
    56'h5400000000430a,  //  932  blinded = store r0, 10  +10
    56'h08822862000001,  //  933  r1 = move f1 ? r3 : r5  +1
    56'h50000000004445,  //  934  loaded = load blinded, 15  +5
    56'h00000000000000,  //  935  nop
    56'h0a800000000000,  //  936  r0 = move loaded
    56'h10000020000000,  //  937  r0 = add r0, r1
    56'h54000000004447,  //  938  blinded = store r0, 15  +7
    56'h00000000000001,  //  939  nop  +1
    56'h50000000004582,  //  940  loaded = load blinded, 20  +2
    56'h00000000000000,  //  941  nop
    56'h70000000000001,  //  942  return  +1
    // quadrupled
    56'h10003900000000,  //  943  r0 = add r7, r8
    56'h14023900000000,  //  944  r1 = subtract r7, r8
    56'h28000000000001,  //  945  r0 = square r0  +1
    56'h28020820000006,  //  946  r1 = square r1  +6
    56'h14040020000000,  //  947  r2 = subtract r0, r1
    56'h20020020000002,  //  948  r1 = multiply r0, r1  +2
    56'h25861000000745,  //  949  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  //  950  r0 = add r0, r3
    56'h20001000000006,  //  951  r0 = multiply r2, r0  +6
    56'h10040800000000,  //  952  r2 = add r1, r0
    56'h14000800000000,  //  953  r0 = subtract r1, r0
    56'h28001040000001,  //  954  r0 = square r2  +1
    56'h28020000000006,  //  955  r1 = square r0  +6
    56'h14040020000000,  //  956  r2 = subtract r0, r1
    56'h20020020000002,  //  957  r1 = multiply r0, r1  +2
    56'h25861000000745,  //  958  r3 = multiply_short r2, #39081  +5
    56'h10000060000000   //  959  r0 = add r0, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h20001000000006,  //  960  r0 = multiply r2, r0  +6
    56'h70000000000001,  //  961  return  +1
    // _release, exposed: unmasking
    56'h20041060000002,  //  962  r2 = multiply r2, r3  +2
    56'h25880000000683,  //  963  r4 = multiply_short r0, #1  +3
    56'h158610000006c0,  //  964  r3 = subtract r2, constant[27]
    56'h34020060000000,  //  965  f1 = test_negative r3
    56'h158a20000006c0,  //  966  r5 = subtract r4, constant[27]
    56'h340200a0000000,  //  967  f1 = test_negative r5
    56'h08841842000000,  //  968  r2 = move f1 ? r2 : r3
    56'h08040040000000,  //  969  r2 = move r2
    56'h5400004000338e,  //  970  result0 = store r2  +14
    56'h08842882000000,  //  971  r2 = move f1 ? r4 : r5
    56'h38020040000000,  //  972  f1 = test_zero r2
    56'h5000000000338d,  //  973  loaded = load result0  +13
    56'h00000000000000,  //  974  nop
    56'h0a840000000000,  //  975  r2 = move loaded
    56'h20001000000000,  //  976  r0 = multiply r2, r0
    56'h158010000006c0,  //  977  r0 = subtract r2, constant[27]
    56'h34040000000004,  //  978  f2 = test_negative r0  +4
    56'h14000020000000,  //  979  r0 = subtract r0, r1
    56'h08800042000000,  //  980  r0 = move f1 ? r2 : r0
    56'h25800000000685,  //  981  r0 = multiply_short r0, #1  +5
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
    56'h6c00000000b501,  // 1041  call scrub  +1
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
    56'h6c00000000b501,  // 1061  call scrub  +1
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
    56'h6c00000000b501,  // 1076  call scrub  +1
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
    56'h0a8a0000000000   // 1087  r5 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h240e08a0000001,  // 1088  r7 = multiply_short r1, r5  +1
    56'h24101080000001,  // 1089  r8 = multiply_short r2, r4  +1
    56'h158c08000006c0,  // 1090  r6 = subtract r1, constant[27]
    56'h340200c0000000,  // 1091  f1 = test_negative r6
    56'h159238000006c0,  // 1092  r9 = subtract r7, constant[27]
    56'h34020120000000,  // 1093  f1 = test_negative r9
    56'h08823022000000,  // 1094  r1 = move f1 ? r1 : r6
    56'h10000020000000,  // 1095  r0 = add r0, r1
    56'h5400000000408d,  // 1096  blinded = store r0  +13
    56'h088248e2000000,  // 1097  r1 = move f1 ? r7 : r9
    56'h158c40000006c0,  // 1098  r6 = subtract r8, constant[27]
    56'h500000000041c8,  // 1099  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 1100  f1 = test_negative r6
    56'h0a800000000000,  // 1101  r0 = move loaded
    56'h10000020000000,  // 1102  r0 = add r0, r1
    56'h08823102000000,  // 1103  r1 = move f1 ? r8 : r6
    56'h10000020000000,  // 1104  r0 = add r0, r1
    56'h540000000041ca,  // 1105  blinded = store r0, 5  +10
    56'h240210a0000001,  // 1106  r1 = multiply_short r2, r5  +1
    56'h50000000004305,  // 1107  loaded = load blinded, 10  +5
    56'h24041880000000,  // 1108  r2 = multiply_short r3, r4
    56'h0a800000000000,  // 1109  r0 = move loaded
    56'h158808000006c0,  // 1110  r4 = subtract r1, constant[27]
    56'h34020080000000,  // 1111  f1 = test_negative r4
    56'h240618a0000001,  // 1112  r3 = multiply_short r3, r5  +1
    56'h08822022000000,  // 1113  r1 = move f1 ? r1 : r4
    56'h10000020000000,  // 1114  r0 = add r0, r1
    56'h158210000006c0,  // 1115  r1 = subtract r2, constant[27]
    56'h34020020000000,  // 1116  f1 = test_negative r1
    56'h158818000006c0,  // 1117  r4 = subtract r3, constant[27]
    56'h34020080000000,  // 1118  f1 = test_negative r4
    56'h08820842000000,  // 1119  r1 = move f1 ? r2 : r1
    56'h10000020000000,  // 1120  r0 = add r0, r1
    56'h5400000000430a,  // 1121  blinded = store r0, 10  +10
    56'h08822062000001,  // 1122  r1 = move f1 ? r3 : r4  +1
    56'h50000000004445,  // 1123  loaded = load blinded, 15  +5
    56'h00000000000000,  // 1124  nop
    56'h0a800000000000,  // 1125  r0 = move loaded
    56'h10000020000000,  // 1126  r0 = add r0, r1
    56'h54000000004447,  // 1127  blinded = store r0, 15  +7
    56'h00000000000001,  // 1128  nop  +1
    56'h50000000004582,  // 1129  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1130  nop
    56'h70000000000001,  // 1131  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1132  c1 = count 56
    56'h78000b20015702,  // 1133  addend = split c1  +2
    56'h6c00000000b501,  // 1134  call scrub  +1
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
    56'h0b020000000001,  // 1146  r1 = move random  +1
    56'h11820800000680,  // 1147  r1 = add r1, #1
    56'h24480020000005,  // 1148  r36 = multiply_short r0, r1  +5
    56'h28010c20000000,  // 1149  r0 = square r33
    56'h14010c40000000,  // 1150  r0 = subtract r33, r34
    56'h28031440000000   // 1151  r1 = square r34
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h80000800083100,  // 1152  choice = start_shuffle c1, blinded, 132
    56'h28051c60000000,  // 1153  r2 = square r35
    56'h0b080000000000,  // 1154  r4 = move random
    56'h28020000000000,  // 1155  r1 = square r0
    56'h84000800082601,  // 1156  choice = extend_shuffle c1, blinded, 88  +1
    56'h10060020000000,  // 1157  r3 = add r0, r1
    56'h84000800081b00,  // 1158  choice = extend_shuffle c1, blinded, 44
    56'h14000020000000,  // 1159  r0 = subtract r0, r1
    56'h204c1800000000,  // 1160  r38 = multiply r3, r0
    56'h14021820000000,  // 1161  r1 = subtract r3, r1
    56'h10041040000000,  // 1162  r2 = add r2, r2
    56'h14041840000000,  // 1163  r2 = subtract r3, r2
    56'h204a1020000000,  // 1164  r37 = multiply r2, r1
    56'h84000800081001,  // 1165  choice = extend_shuffle c1, blinded  +1
    56'h204e1060000000,  // 1166  r39 = multiply r2, r3
    56'h11d22000000680,  // 1167  r41 = add r4, #1
    56'h11d720000006c0,  // 1168  r43 = add r36, constant[27]
    56'h20500800000000,  // 1169  r40 = multiply r1, r0
    56'h15815800400b00,  // 1170  ~r0 = subtract r43, constant[44]
    56'h15835800400b40,  // 1171  ~r1 = subtract r43, constant[45]
    56'h24552520000000,  // 1172  r42 = multiply_short r36, r41
    56'h15855800400b80,  // 1173  ~r2 = subtract r43, constant[46]
    56'h15875800400bc1,  // 1174  ~r3 = subtract r43, constant[47]  +1
    56'h15895800400c01,  // 1175  ~r4 = subtract r43, constant[48]  +1
    56'h158b5800400c40,  // 1176  ~r5 = subtract r43, constant[49]
    56'h158d5800400c80,  // 1177  ~r6 = subtract r43, constant[50]
    56'h158f5800400cc0,  // 1178  ~r7 = subtract r43, constant[51]
    56'h11912000400cc0,  // 1179  ~r8 = add r36, constant[51]
    56'h11932000400c80,  // 1180  ~r9 = add r36, constant[50]
    56'h11952000400c40,  // 1181  ~r10 = add r36, constant[49]
    56'h11972000400c00,  // 1182  ~r11 = add r36, constant[48]
    56'h11992000400bc0,  // 1183  ~r12 = add r36, constant[47]
    56'h119b2000400b80,  // 1184  ~r13 = add r36, constant[46]
    56'h119d2000400b40,  // 1185  ~r14 = add r36, constant[45]
    56'h119f2000400b00,  // 1186  ~r15 = add r36, constant[44]
    56'h11a12000400d00,  // 1187  ~r16 = add r36, constant[52]
    56'h11a32000400d40,  // 1188  ~r17 = add r36, constant[53]
    56'h20014801000000,  // 1189  r0 = multiply r41, ~r0
    56'h11a52000400d80,  // 1190  ~r18 = add r36, constant[54]
    56'h11a72000400dc0,  // 1191  ~r19 = add r36, constant[55]
    56'h11a92000400e00,  // 1192  ~r20 = add r36, constant[56]
    56'h11ab2000400e40,  // 1193  ~r21 = add r36, constant[57]
    56'h11ad2000400e81,  // 1194  ~r22 = add r36, constant[58]  +1
    56'h14580540000000,  // 1195  r44 = subtract r0, r42
    56'h11af2000400ec0,  // 1196  ~r23 = add r36, constant[59]
    56'h11b12000400ec0,  // 1197  ~r24 = add r36, constant[59]
    56'h11b32000400e80,  // 1198  ~r25 = add r36, constant[58]
    56'h11b52000400e40,  // 1199  ~r26 = add r36, constant[57]
    56'h11b72000400e00,  // 1200  ~r27 = add r36, constant[56]
    56'h11b92000400dc0,  // 1201  ~r28 = add r36, constant[55]
    56'h11bb2000400d80,  // 1202  ~r29 = add r36, constant[54]
    56'h11bd2000400d40,  // 1203  ~r30 = add r36, constant[53]
    56'h11bf2000400d00,  // 1204  ~r31 = add r36, constant[52]
    56'h15815800400f00,  // 1205  ~r0 = subtract r43, constant[60]
    56'h15835800400f40,  // 1206  ~r1 = subtract r43, constant[61]
    56'h20214a01000000,  // 1207  r16 = multiply r41, ~r16
    56'h15855800400f80,  // 1208  ~r2 = subtract r43, constant[62]
    56'h15875800400fc0,  // 1209  ~r3 = subtract r43, constant[63]
    56'h15895800401000,  // 1210  ~r4 = subtract r43, constant[64]
    56'h158b5800401040,  // 1211  ~r5 = subtract r43, constant[65]
    56'h158d5800401081,  // 1212  ~r6 = subtract r43, constant[66]  +1
    56'h14208540000000,  // 1213  r16 = subtract r16, r42
    56'h158f58004010c0,  // 1214  ~r7 = subtract r43, constant[67]
    56'h119120004010c0   // 1215  ~r8 = add r36, constant[67]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h11932000401080,  // 1216  ~r9 = add r36, constant[66]
    56'h11952000401040,  // 1217  ~r10 = add r36, constant[65]
    56'h11972000401000,  // 1218  ~r11 = add r36, constant[64]
    56'h11992000400fc0,  // 1219  ~r12 = add r36, constant[63]
    56'h119b2000400f80,  // 1220  ~r13 = add r36, constant[62]
    56'h119d2000400f40,  // 1221  ~r14 = add r36, constant[61]
    56'h119f2000400f00,  // 1222  ~r15 = add r36, constant[60]
    56'h10232cc0000000,  // 1223  r17 = add r37, r38
    56'h10256200000000,  // 1224  r18 = add r44, r16
    56'h20014801000002,  // 1225  r0 = multiply r41, ~r0  +2
    56'h20032d80000002,  // 1226  r1 = multiply r37, r44  +2
    56'h20053200000000,  // 1227  r2 = multiply r38, r16
    56'h14000540000000,  // 1228  r0 = subtract r0, r42
    56'h80000800085d00,  // 1229  choice = start_shuffle c1, blinded, 308
    56'h20009220000000,  // 1230  r0 = multiply r18, r17
    56'h0b080000000000,  // 1231  r4 = move random
    56'h84000800085201,  // 1232  choice = extend_shuffle c1, blinded, 264  +1
    56'h24033d20000000,  // 1233  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1234  r3 = subtract r2, r1
    56'h20054000000000,  // 1235  r2 = multiply r40, r0
    56'h14000020000000,  // 1236  r0 = subtract r0, r1
    56'h14000040000000,  // 1237  r0 = subtract r0, r2
    56'h20500060000000,  // 1238  r40 = multiply r0, r3
    56'h84000800084700,  // 1239  choice = extend_shuffle c1, blinded, 220
    56'h11d22000000680,  // 1240  r41 = add r4, #1
    56'h24575520000000,  // 1241  r43 = multiply_short r42, r41
    56'h10200840000000,  // 1242  r16 = add r1, r2
    56'h14220840000000,  // 1243  r17 = subtract r1, r2
    56'h204a0200000000,  // 1244  r37 = multiply r0, r16
    56'h84000800083c01,  // 1245  choice = extend_shuffle c1, blinded, 176  +1
    56'h204c8860000000,  // 1246  r38 = multiply r17, r3
    56'h11d950000006c0,  // 1247  r44 = add r42, constant[27]
    56'h15816000401100,  // 1248  ~r0 = subtract r44, constant[68]
    56'h204e8220000000,  // 1249  r39 = multiply r16, r17
    56'h15836000401140,  // 1250  ~r1 = subtract r44, constant[69]
    56'h15856000401181,  // 1251  ~r2 = subtract r44, constant[70]  +1
    56'h158760004011c0,  // 1252  ~r3 = subtract r44, constant[71]
    56'h15896000401201,  // 1253  ~r4 = subtract r44, constant[72]  +1
    56'h158b6000401240,  // 1254  ~r5 = subtract r44, constant[73]
    56'h158d6000401280,  // 1255  ~r6 = subtract r44, constant[74]
    56'h158f60004012c0,  // 1256  ~r7 = subtract r44, constant[75]
    56'h119150004012c0,  // 1257  ~r8 = add r42, constant[75]
    56'h11935000401280,  // 1258  ~r9 = add r42, constant[74]
    56'h11955000401240,  // 1259  ~r10 = add r42, constant[73]
    56'h11975000401200,  // 1260  ~r11 = add r42, constant[72]
    56'h119950004011c0,  // 1261  ~r12 = add r42, constant[71]
    56'h119b5000401180,  // 1262  ~r13 = add r42, constant[70]
    56'h119d5000401140,  // 1263  ~r14 = add r42, constant[69]
    56'h119f5000401100,  // 1264  ~r15 = add r42, constant[68]
    56'h11a15000401300,  // 1265  ~r16 = add r42, constant[76]
    56'h11a35000401340,  // 1266  ~r17 = add r42, constant[77]
    56'h20014801000000,  // 1267  r0 = multiply r41, ~r0
    56'h11a55000401380,  // 1268  ~r18 = add r42, constant[78]
    56'h11a750004013c0,  // 1269  ~r19 = add r42, constant[79]
    56'h11a95000401400,  // 1270  ~r20 = add r42, constant[80]
    56'h11ab5000401440,  // 1271  ~r21 = add r42, constant[81]
    56'h11ad5000401481,  // 1272  ~r22 = add r42, constant[82]  +1
    56'h145a0560000000,  // 1273  r45 = subtract r0, r43
    56'h11af50004014c0,  // 1274  ~r23 = add r42, constant[83]
    56'h11b150004014c0,  // 1275  ~r24 = add r42, constant[83]
    56'h11b35000401480,  // 1276  ~r25 = add r42, constant[82]
    56'h11b55000401440,  // 1277  ~r26 = add r42, constant[81]
    56'h11b75000401400,  // 1278  ~r27 = add r42, constant[80]
    56'h11b950004013c0   // 1279  ~r28 = add r42, constant[79]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h11bb5000401380,  // 1280  ~r29 = add r42, constant[78]
    56'h11bd5000401340,  // 1281  ~r30 = add r42, constant[77]
    56'h11bf5000401300,  // 1282  ~r31 = add r42, constant[76]
    56'h15816000401500,  // 1283  ~r0 = subtract r44, constant[84]
    56'h15836000401540,  // 1284  ~r1 = subtract r44, constant[85]
    56'h20214a01000000,  // 1285  r16 = multiply r41, ~r16
    56'h15856000401580,  // 1286  ~r2 = subtract r44, constant[86]
    56'h158760004015c0,  // 1287  ~r3 = subtract r44, constant[87]
    56'h15896000401600,  // 1288  ~r4 = subtract r44, constant[88]
    56'h158b6000401640,  // 1289  ~r5 = subtract r44, constant[89]
    56'h158d6000401681,  // 1290  ~r6 = subtract r44, constant[90]  +1
    56'h14208560000000,  // 1291  r16 = subtract r16, r43
    56'h158f60004016c0,  // 1292  ~r7 = subtract r44, constant[91]
    56'h119150004016c0,  // 1293  ~r8 = add r42, constant[91]
    56'h11935000401680,  // 1294  ~r9 = add r42, constant[90]
    56'h11955000401640,  // 1295  ~r10 = add r42, constant[89]
    56'h11975000401600,  // 1296  ~r11 = add r42, constant[88]
    56'h119950004015c0,  // 1297  ~r12 = add r42, constant[87]
    56'h119b5000401580,  // 1298  ~r13 = add r42, constant[86]
    56'h119d5000401540,  // 1299  ~r14 = add r42, constant[85]
    56'h119f5000401500,  // 1300  ~r15 = add r42, constant[84]
    56'h10232cc0000000,  // 1301  r17 = add r37, r38
    56'h10256a00000000,  // 1302  r18 = add r45, r16
    56'h20014801000002,  // 1303  r0 = multiply r41, ~r0  +2
    56'h20032da0000002,  // 1304  r1 = multiply r37, r45  +2
    56'h20053200000000,  // 1305  r2 = multiply r38, r16
    56'h14000560000000,  // 1306  r0 = subtract r0, r43
    56'h80000800088900,  // 1307  choice = start_shuffle c1, blinded, 484
    56'h20009220000000,  // 1308  r0 = multiply r18, r17
    56'h0b080000000000,  // 1309  r4 = move random
    56'h84000800087e01,  // 1310  choice = extend_shuffle c1, blinded, 440  +1
    56'h24033d20000000,  // 1311  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1312  r3 = subtract r2, r1
    56'h20054000000000,  // 1313  r2 = multiply r40, r0
    56'h14000020000000,  // 1314  r0 = subtract r0, r1
    56'h14000040000000,  // 1315  r0 = subtract r0, r2
    56'h20500060000000,  // 1316  r40 = multiply r0, r3
    56'h84000800087300,  // 1317  choice = extend_shuffle c1, blinded, 396
    56'h11d22000000680,  // 1318  r41 = add r4, #1
    56'h24555d20000000,  // 1319  r42 = multiply_short r43, r41
    56'h10200840000000,  // 1320  r16 = add r1, r2
    56'h14220840000000,  // 1321  r17 = subtract r1, r2
    56'h204a0200000000,  // 1322  r37 = multiply r0, r16
    56'h84000800086801,  // 1323  choice = extend_shuffle c1, blinded, 352  +1
    56'h204c8860000000,  // 1324  r38 = multiply r17, r3
    56'h11d958000006c0,  // 1325  r44 = add r43, constant[27]
    56'h15816000401700,  // 1326  ~r0 = subtract r44, constant[92]
    56'h204e8220000000,  // 1327  r39 = multiply r16, r17
    56'h15836000401740,  // 1328  ~r1 = subtract r44, constant[93]
    56'h15856000401781,  // 1329  ~r2 = subtract r44, constant[94]  +1
    56'h158760004017c0,  // 1330  ~r3 = subtract r44, constant[95]
    56'h15896000401801,  // 1331  ~r4 = subtract r44, constant[96]  +1
    56'h158b6000401840,  // 1332  ~r5 = subtract r44, constant[97]
    56'h158d6000401880,  // 1333  ~r6 = subtract r44, constant[98]
    56'h158f60004018c0,  // 1334  ~r7 = subtract r44, constant[99]
    56'h119158004018c0,  // 1335  ~r8 = add r43, constant[99]
    56'h11935800401880,  // 1336  ~r9 = add r43, constant[98]
    56'h11955800401840,  // 1337  ~r10 = add r43, constant[97]
    56'h11975800401800,  // 1338  ~r11 = add r43, constant[96]
    56'h119958004017c0,  // 1339  ~r12 = add r43, constant[95]
    56'h119b5800401780,  // 1340  ~r13 = add r43, constant[94]
    56'h119d5800401740,  // 1341  ~r14 = add r43, constant[93]
    56'h119f5800401700,  // 1342  ~r15 = add r43, constant[92]
    56'h11a15800401900   // 1343  ~r16 = add r43, constant[100]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h11a35800401940,  // 1344  ~r17 = add r43, constant[101]
    56'h20014801000000,  // 1345  r0 = multiply r41, ~r0
    56'h11a55800401980,  // 1346  ~r18 = add r43, constant[102]
    56'h11a758004019c0,  // 1347  ~r19 = add r43, constant[103]
    56'h11a95800401a00,  // 1348  ~r20 = add r43, constant[104]
    56'h11ab5800401a40,  // 1349  ~r21 = add r43, constant[105]
    56'h11ad5800401a81,  // 1350  ~r22 = add r43, constant[106]  +1
    56'h145a0540000000,  // 1351  r45 = subtract r0, r42
    56'h11af5800401ac0,  // 1352  ~r23 = add r43, constant[107]
    56'h11b15800401ac0,  // 1353  ~r24 = add r43, constant[107]
    56'h11b35800401a80,  // 1354  ~r25 = add r43, constant[106]
    56'h11b55800401a40,  // 1355  ~r26 = add r43, constant[105]
    56'h11b75800401a00,  // 1356  ~r27 = add r43, constant[104]
    56'h11b958004019c0,  // 1357  ~r28 = add r43, constant[103]
    56'h11bb5800401980,  // 1358  ~r29 = add r43, constant[102]
    56'h11bd5800401940,  // 1359  ~r30 = add r43, constant[101]
    56'h11bf5800401900,  // 1360  ~r31 = add r43, constant[100]
    56'h15816000401b00,  // 1361  ~r0 = subtract r44, constant[108]
    56'h15836000401b40,  // 1362  ~r1 = subtract r44, constant[109]
    56'h20214a01000000,  // 1363  r16 = multiply r41, ~r16
    56'h15856000401b80,  // 1364  ~r2 = subtract r44, constant[110]
    56'h15876000401bc0,  // 1365  ~r3 = subtract r44, constant[111]
    56'h15896000401c00,  // 1366  ~r4 = subtract r44, constant[112]
    56'h158b6000401c40,  // 1367  ~r5 = subtract r44, constant[113]
    56'h158d6000401c81,  // 1368  ~r6 = subtract r44, constant[114]  +1
    56'h14208540000000,  // 1369  r16 = subtract r16, r42
    56'h158f6000401cc0,  // 1370  ~r7 = subtract r44, constant[115]
    56'h11915800401cc0,  // 1371  ~r8 = add r43, constant[115]
    56'h11935800401c80,  // 1372  ~r9 = add r43, constant[114]
    56'h11955800401c40,  // 1373  ~r10 = add r43, constant[113]
    56'h11975800401c00,  // 1374  ~r11 = add r43, constant[112]
    56'h11995800401bc0,  // 1375  ~r12 = add r43, constant[111]
    56'h119b5800401b80,  // 1376  ~r13 = add r43, constant[110]
    56'h119d5800401b40,  // 1377  ~r14 = add r43, constant[109]
    56'h119f5800401b00,  // 1378  ~r15 = add r43, constant[108]
    56'h10232cc0000000,  // 1379  r17 = add r37, r38
    56'h10256a00000000,  // 1380  r18 = add r45, r16
    56'h20014801000002,  // 1381  r0 = multiply r41, ~r0  +2
    56'h20032da0000002,  // 1382  r1 = multiply r37, r45  +2
    56'h20053200000000,  // 1383  r2 = multiply r38, r16
    56'h14000540000000,  // 1384  r0 = subtract r0, r42
    56'h8000080008b500,  // 1385  choice = start_shuffle c1, blinded, 660
    56'h20009220000000,  // 1386  r0 = multiply r18, r17
    56'h0b080000000000,  // 1387  r4 = move random
    56'h8400080008aa01,  // 1388  choice = extend_shuffle c1, blinded, 616  +1
    56'h24033d20000000,  // 1389  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1390  r3 = subtract r2, r1
    56'h20054000000000,  // 1391  r2 = multiply r40, r0
    56'h14000020000000,  // 1392  r0 = subtract r0, r1
    56'h14000040000000,  // 1393  r0 = subtract r0, r2
    56'h20500060000000,  // 1394  r40 = multiply r0, r3
    56'h84000800089f00,  // 1395  choice = extend_shuffle c1, blinded, 572
    56'h11d22000000680,  // 1396  r41 = add r4, #1
    56'h24495520000000,  // 1397  r36 = multiply_short r42, r41
    56'h10200840000000,  // 1398  r16 = add r1, r2
    56'h14220840000000,  // 1399  r17 = subtract r1, r2
    56'h204a0200000000,  // 1400  r37 = multiply r0, r16
    56'h84000800089401,  // 1401  choice = extend_shuffle c1, blinded, 528  +1
    56'h204c8860000000,  // 1402  r38 = multiply r17, r3
    56'h11d750000006c0,  // 1403  r43 = add r42, constant[27]
    56'h15815800401d00,  // 1404  ~r0 = subtract r43, constant[116]
    56'h204e8220000000,  // 1405  r39 = multiply r16, r17
    56'h15835800401d40,  // 1406  ~r1 = subtract r43, constant[117]
    56'h15855800401d81   // 1407  ~r2 = subtract r43, constant[118]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h15875800401dc0,  // 1408  ~r3 = subtract r43, constant[119]
    56'h15895800401e01,  // 1409  ~r4 = subtract r43, constant[120]  +1
    56'h158b5800401e40,  // 1410  ~r5 = subtract r43, constant[121]
    56'h158d5800401e80,  // 1411  ~r6 = subtract r43, constant[122]
    56'h158f5800401ec0,  // 1412  ~r7 = subtract r43, constant[123]
    56'h11915000401ec0,  // 1413  ~r8 = add r42, constant[123]
    56'h11935000401e80,  // 1414  ~r9 = add r42, constant[122]
    56'h11955000401e40,  // 1415  ~r10 = add r42, constant[121]
    56'h11975000401e00,  // 1416  ~r11 = add r42, constant[120]
    56'h11995000401dc0,  // 1417  ~r12 = add r42, constant[119]
    56'h119b5000401d80,  // 1418  ~r13 = add r42, constant[118]
    56'h119d5000401d40,  // 1419  ~r14 = add r42, constant[117]
    56'h119f5000401d00,  // 1420  ~r15 = add r42, constant[116]
    56'h11a15000401f00,  // 1421  ~r16 = add r42, constant[124]
    56'h11a35000401f40,  // 1422  ~r17 = add r42, constant[125]
    56'h20014801000000,  // 1423  r0 = multiply r41, ~r0
    56'h11a55000401f80,  // 1424  ~r18 = add r42, constant[126]
    56'h11a75000401fc0,  // 1425  ~r19 = add r42, constant[127]
    56'h11a95000402000,  // 1426  ~r20 = add r42, constant[128]
    56'h11ab5000402040,  // 1427  ~r21 = add r42, constant[129]
    56'h11ad5000402081,  // 1428  ~r22 = add r42, constant[130]  +1
    56'h14580480000000,  // 1429  r44 = subtract r0, r36
    56'h11af50004020c0,  // 1430  ~r23 = add r42, constant[131]
    56'h11b150004020c0,  // 1431  ~r24 = add r42, constant[131]
    56'h11b35000402080,  // 1432  ~r25 = add r42, constant[130]
    56'h11b55000402040,  // 1433  ~r26 = add r42, constant[129]
    56'h11b75000402000,  // 1434  ~r27 = add r42, constant[128]
    56'h11b95000401fc0,  // 1435  ~r28 = add r42, constant[127]
    56'h11bb5000401f80,  // 1436  ~r29 = add r42, constant[126]
    56'h11bd5000401f40,  // 1437  ~r30 = add r42, constant[125]
    56'h11bf5000401f00,  // 1438  ~r31 = add r42, constant[124]
    56'h15815800402100,  // 1439  ~r0 = subtract r43, constant[132]
    56'h15835800402140,  // 1440  ~r1 = subtract r43, constant[133]
    56'h20214a01000000,  // 1441  r16 = multiply r41, ~r16
    56'h15855800402180,  // 1442  ~r2 = subtract r43, constant[134]
    56'h158758004021c0,  // 1443  ~r3 = subtract r43, constant[135]
    56'h15895800402200,  // 1444  ~r4 = subtract r43, constant[136]
    56'h158b5800402240,  // 1445  ~r5 = subtract r43, constant[137]
    56'h158d5800402281,  // 1446  ~r6 = subtract r43, constant[138]  +1
    56'h14208480000000,  // 1447  r16 = subtract r16, r36
    56'h158f58004022c0,  // 1448  ~r7 = subtract r43, constant[139]
    56'h119150004022c0,  // 1449  ~r8 = add r42, constant[139]
    56'h11935000402280,  // 1450  ~r9 = add r42, constant[138]
    56'h11955000402240,  // 1451  ~r10 = add r42, constant[137]
    56'h11975000402200,  // 1452  ~r11 = add r42, constant[136]
    56'h119950004021c0,  // 1453  ~r12 = add r42, constant[135]
    56'h119b5000402180,  // 1454  ~r13 = add r42, constant[134]
    56'h119d5000402140,  // 1455  ~r14 = add r42, constant[133]
    56'h119f5000402100,  // 1456  ~r15 = add r42, constant[132]
    56'h10232cc0000000,  // 1457  r17 = add r37, r38
    56'h10256200000000,  // 1458  r18 = add r44, r16
    56'h20014801000002,  // 1459  r0 = multiply r41, ~r0  +2
    56'h20032d80000002,  // 1460  r1 = multiply r37, r44  +2
    56'h20053200000000,  // 1461  r2 = multiply r38, r16
    56'h14000480000001,  // 1462  r0 = subtract r0, r36  +1
    56'h20009220000003,  // 1463  r0 = multiply r18, r17  +3
    56'h24033d20000000,  // 1464  r1 = multiply_short r39, r41
    56'h14081020000000,  // 1465  r4 = subtract r2, r1
    56'h20054000000000,  // 1466  r2 = multiply r40, r0
    56'h14000020000000,  // 1467  r0 = subtract r0, r1
    56'h14000040000004,  // 1468  r0 = subtract r0, r2  +4
    56'h10060840000000,  // 1469  r3 = add r1, r2
    56'h14020840000000,  // 1470  r1 = subtract r1, r2
    56'h20420060000002   // 1471  r33 = multiply r0, r3  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h20440880000002,  // 1472  r34 = multiply r1, r4  +2
    56'h20461820000000,  // 1473  r35 = multiply r3, r1
    56'h60000820011f41,  // 1474  loop c1 to 1149  +1
    56'h00000000000003,  // 1475  nop  +3
    56'h08080460000000,  // 1476  r4 = move r35
    56'h6c00000000d081,  // 1477  call inverse_square_root  +1
    56'h28005960000000,  // 1478  r0 = square r11
    56'h58020000000005,  // 1479  c1 = count  +5
    56'h28000000000004,  // 1480  r0 = square r0  +4
    56'h60000820017201,  // 1481  loop c1 to 1480  +1
    56'h20040460000000,  // 1482  r2 = multiply r0, r35
    56'h08000420000000,  // 1483  r0 = move r33
    56'h08020440000004,  // 1484  r1 = move r34  +4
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
    56'h6c00000000b501,  // 1537  call scrub  +1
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
    56'h6c000000020a41,  // 1607  call begin_hash  +1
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
    56'h6c00000000b501,  // 1648  call scrub  +1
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
    56'h21800000002386,  // 1685  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1686  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1687  f1 = test_negative r1  +2
    56'h08800802000000,  // 1688  r0 = move f1 ? r0 : r1
    56'h5000000000a70d,  // 1689  loaded = load folded, 11  +13
    56'h00000000000000,  // 1690  nop
    56'h12800000000000,  // 1691  r0 = add r0, loaded
    56'h5400000000a70e,  // 1692  folded = store r0, 11  +14
    56'h00000000000001,  // 1693  nop  +1
    56'h5000000000a945,  // 1694  loaded = load folded, 20  +5
    56'h00000000000000,  // 1695  nop
    56'h0a800000000000,  // 1696  r0 = move loaded
    56'h21800000002386,  // 1697  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1698  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1699  f1 = test_negative r1  +2
    56'h08800802000000,  // 1700  r0 = move f1 ? r0 : r1
    56'h5000000000a5cd,  // 1701  loaded = load folded, 6  +13
    56'h00000000000000,  // 1702  nop
    56'h12800000000000,  // 1703  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1704  folded = store r0, 6  +14
    56'h00000000000001,  // 1705  nop  +1
    56'h5000000000a805,  // 1706  loaded = load folded, 15  +5
    56'h00000000000000,  // 1707  nop
    56'h0a800000000000,  // 1708  r0 = move loaded
    56'h21800000002386,  // 1709  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1710  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1711  f1 = test_negative r1  +2
    56'h08800802000000,  // 1712  r0 = move f1 ? r0 : r1
    56'h5000000000a48d,  // 1713  loaded = load folded, 1  +13
    56'h00000000000000,  // 1714  nop
    56'h12800000000000,  // 1715  r0 = add r0, loaded
    56'h5400000000a48e,  // 1716  folded = store r0, 1  +14
    56'h00000000000001,  // 1717  nop  +1
    56'h5000000000a7c1,  // 1718  loaded = load folded, 14  +1
    56'h00000000000000,  // 1719  nop
    56'h0a800000000000,  // 1720  r0 = move loaded
    56'h21800000002386,  // 1721  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1722  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1723  f1 = test_negative r1  +2
    56'h08800802000000,  // 1724  r0 = move f1 ? r0 : r1
    56'h5000000000a44d,  // 1725  loaded = load folded  +13
    56'h00000000000000,  // 1726  nop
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
    56'h20000040000002,  // 1738  r0 = multiply r0, r2  +2
    56'h20040840000003,  // 1739  r2 = multiply r1, r2  +3
    56'h158200000006c0,  // 1740  r1 = subtract r0, constant[27]
    56'h34020020000001,  // 1741  f1 = test_negative r1  +1
    56'h158610000006c0,  // 1742  r3 = subtract r2, constant[27]
    56'h08800802000000,  // 1743  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1744  affine0 = store r0  +13
    56'h34020060000002,  // 1745  f1 = test_negative r3  +2
    56'h08801842000000,  // 1746  r0 = move f1 ? r2 : r3
    56'h5400000000af8d,  // 1747  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1748  loaded = load affine0  +13
    56'h00000000000000,  // 1749  nop
    56'h0a800000000000,  // 1750  r0 = move loaded
    56'h28000000000000,  // 1751  r0 = square r0
    56'h5000000000af8d,  // 1752  loaded = load affine1  +13
    56'h00000000000000,  // 1753  nop
    56'h0a820000000000,  // 1754  r1 = move loaded
    56'h28020820000006,  // 1755  r1 = square r1  +6
    56'h10040020000000,  // 1756  r2 = add r0, r1
    56'h20000020000006,  // 1757  r0 = multiply r0, r1  +6
    56'h25800000000745,  // 1758  r0 = multiply_short r0, #39081  +5
    56'h10001000000000,  // 1759  r0 = add r2, r0
    56'h15800000000680,  // 1760  r0 = subtract r0, #1
    56'h25800000000685,  // 1761  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  // 1762  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1763  f1 = test_negative r1  +2
    56'h08800802000000,  // 1764  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1765  f1 = test_zero r0  +2
    56'h44020820000300,  // 1766  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1767  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1768  report f1, 15
    56'h5000000000ac0d,  // 1769  loaded = load affine0  +13
    56'h09860000002400,  // 1770  r3 = move #128
    56'h0a800000000000,  // 1771  r0 = move loaded
    56'h5000000000af8d,  // 1772  loaded = load affine1  +13
    56'h158400000006c0,  // 1773  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1774  r1 = move loaded
    56'h34020040000000,  // 1775  f1 = test_negative r2
    56'h09880000000700,  // 1776  r4 = move #0
    56'h158a08000006c0,  // 1777  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1778  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1779  f1 = test_odd r0
    56'h340200a0000001,  // 1780  f1 = test_negative r5  +1
    56'h08842062000000,  // 1781  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1782  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1783  r0 = move r0
    56'h5400000000338d,  // 1784  result0 = store r0  +13
    56'h00000000000000,  // 1785  nop
    56'h54000040003700,  // 1786  result0 = store r2, 14
    56'h00000000000001,  // 1787  nop  +1
    56'h5000000000338d,  // 1788  loaded = load result0  +13
    56'h00000000000000,  // 1789  nop
    56'h0a800000000000,  // 1790  r0 = move loaded
    56'h5400000000464d   // 1791  witness = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h50000000003700,  // 1792  loaded = load result0, 14
    56'h00000000000000,  // 1793  nop
    56'h0a800000000000,  // 1794  r0 = move loaded
    56'h540000000049c0,  // 1795  witness = store r0, 14
    56'h00000000000001,  // 1796  nop  +1
    56'h5000000000ac0d,  // 1797  loaded = load affine0  +13
    56'h09860000002400,  // 1798  r3 = move #128
    56'h0a800000000000,  // 1799  r0 = move loaded
    56'h5000000000af8d,  // 1800  loaded = load affine1  +13
    56'h158400000006c0,  // 1801  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1802  r1 = move loaded
    56'h34020040000000,  // 1803  f1 = test_negative r2
    56'h09880000000700,  // 1804  r4 = move #0
    56'h158a08000006c0,  // 1805  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1806  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1807  f1 = test_odd r0
    56'h340200a0000001,  // 1808  f1 = test_negative r5  +1
    56'h08842062000000,  // 1809  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1810  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1811  r0 = move r0
    56'h5400000000338d,  // 1812  result0 = store r0  +13
    56'h00000000000000,  // 1813  nop
    56'h54000040003700,  // 1814  result0 = store r2, 14
    56'h00000000000001,  // 1815  nop  +1
    56'h5000000000338d,  // 1816  loaded = load result0  +13
    56'h00000000000000,  // 1817  nop
    56'h0a800000000000,  // 1818  r0 = move loaded
    56'h5000000000464d,  // 1819  loaded = load witness  +13
    56'h00000000000000,  // 1820  nop
    56'h16800000000000,  // 1821  r0 = subtract r0, loaded
    56'h38020000000002,  // 1822  f1 = test_zero r0  +2
    56'h44020820000300,  // 1823  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1824  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1825  report f1, 15
    56'h50000000003700,  // 1826  loaded = load result0, 14
    56'h00000000000000,  // 1827  nop
    56'h0a800000000000,  // 1828  r0 = move loaded
    56'h500000000049c0,  // 1829  loaded = load witness, 14
    56'h00000000000000,  // 1830  nop
    56'h16800000000000,  // 1831  r0 = subtract r0, loaded
    56'h38020000000002,  // 1832  f1 = test_zero r0  +2
    56'h44020820000300,  // 1833  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1834  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1835  report f1, 15
    56'h6c00000000b501,  // 1836  call scrub  +1
    56'h70001000000001,  // 1837  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000020a41,  // 1838  call begin_hash  +1
    56'h58020000000e40,  // 1839  c1 = count 57
    56'h78000920024d42,  // 1840  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1841  swap_hash  +2
    56'h6c000000020a41,  // 1842  call begin_hash  +1
    56'h58020000000e40,  // 1843  c1 = count 57
    56'h7800092000ce02,  // 1844  absorb c1, result0  +2
    56'h58020000000e40,  // 1845  c1 = count 57
    56'h78000920027802,  // 1846  absorb c1, own_public  +2
    56'h40020000046802,  // 1847  f1 = test_bit operand3, 32  +2
    56'h6800000201cfc1,  // 1848  skip to 1855 unless f1  +1
    56'h58020000001000,  // 1849  c1 = count 64
    56'h7800092001e602,  // 1850  absorb c1, prehash  +2
    56'h78000160000002,  // 1851  swap_hash  +2
    56'h58020000001000,  // 1852  c1 = count 64
    56'h7800092001e602,  // 1853  absorb c1, prehash  +2
    56'h78000160000002,  // 1854  swap_hash  +2
    56'h40020000046802   // 1855  f1 = test_bit operand3, 32  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h440208200000c0,  // 1856  f1 = logic f1, f1, 3
    56'h6800000201d801,  // 1857  skip to 1888 unless f1  +1
    56'h78000000000002,  // 1858  receive  +2
    56'h50000000000000,  // 1859  loaded = load chunk_length
    56'h09800000000840,  // 1860  r0 = move #256
    56'h16800000000000,  // 1861  r0 = subtract r0, loaded
    56'h34020000000002,  // 1862  f1 = test_negative r0  +2
    56'h50000000000000,  // 1863  loaded = load chunk_length
    56'h09800000000840,  // 1864  r0 = move #256
    56'h16800000000000,  // 1865  r0 = subtract r0, loaded
    56'h34040000000002,  // 1866  f2 = test_negative r0  +2
    56'h44040840000180,  // 1867  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1868  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1869  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1870  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1871  report f2, 15
    56'h6800000201d4c1,  // 1872  skip to 1875 unless f1  +1
    56'h74000000000200,  // 1873  report 8
    56'h7c000000000000,  // 1874  halt
    56'h40020000000200,  // 1875  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1876  loaded = load chunk_length
    56'h00000000000000,  // 1877  nop
    56'h440208200000c0,  // 1878  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1879  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1880  absorb c1, chunk0  +2
    56'h78000160000002,  // 1881  swap_hash  +2
    56'h50000000000000,  // 1882  loaded = load chunk_length
    56'h00000000000000,  // 1883  nop
    56'h5e820000004002,  // 1884  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1885  absorb c1, chunk0  +2
    56'h78000160000002,  // 1886  swap_hash  +2
    56'h6800000201d081,  // 1887  skip to 1858 unless f1  +1
    56'h78000160000002,  // 1888  swap_hash  +2
    56'h58020000001c80,  // 1889  c1 = count 114
    56'h7800094001f602,  // 1890  digest = squeeze c1  +2
    56'h58020000000800,  // 1891  c1 = count 32
    56'h7800094002cc02,  // 1892  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1893  clear_hash  +2
    56'h78000160000002,  // 1894  swap_hash  +2
    56'h58020000001c80,  // 1895  c1 = count 114
    56'h7800094001f602,  // 1896  digest = squeeze c1  +2
    56'h78000100000002,  // 1897  clear_hash  +2
    56'h5000000000a247,  // 1898  loaded = load tag0  +7
    56'h00000000000000,  // 1899  nop
    56'h0a800000000000,  // 1900  r0 = move loaded
    56'h5000000000b307,  // 1901  loaded = load tag1  +7
    56'h00000000000000,  // 1902  nop
    56'h16800000000000,  // 1903  r0 = subtract r0, loaded
    56'h38020000000002,  // 1904  f1 = test_zero r0  +2
    56'h5000000000a247,  // 1905  loaded = load tag0  +7
    56'h00000000000000,  // 1906  nop
    56'h0a800000000000,  // 1907  r0 = move loaded
    56'h5000000000b307,  // 1908  loaded = load tag1  +7
    56'h00000000000000,  // 1909  nop
    56'h16800000000000,  // 1910  r0 = subtract r0, loaded
    56'h38040000000002,  // 1911  f2 = test_zero r0  +2
    56'h44040840000180,  // 1912  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1913  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1914  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1915  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1916  report f2, 15
    56'h44020820000300,  // 1917  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1918  f1 = logic f1, f1, 3
    56'h6800000201e081   // 1919  skip to 1922 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h74000000000240,  // 1920  report 9
    56'h7c000000000000,  // 1921  halt
    56'h58020000001d00,  // 1922  c1 = count 116
    56'h78000b2001f602,  // 1923  digest = split c1  +2
    56'h6c00000000b501,  // 1924  call scrub  +1
    56'h70000800000001,  // 1925  return  +1
    // multiply_add
    56'h5400000000b50d,  // 1926  factors = store r0  +13
    56'h00000000000001,  // 1927  nop  +1
    56'h5000000000b504,  // 1928  loaded = load factors  +4
    56'h00000000000000,  // 1929  nop
    56'h0a800000000000,  // 1930  r0 = move loaded
    56'h5000000000b644,  // 1931  loaded = load factors, 5  +4
    56'h00000000000000,  // 1932  nop
    56'h0a860000000000,  // 1933  r3 = move loaded
    56'h5000000000b783,  // 1934  loaded = load factors, 10  +3
    56'h00000000000000,  // 1935  nop
    56'h0a880000000000,  // 1936  r4 = move loaded
    56'h5400002000b88d,  // 1937  factors = store r1, 14  +13
    56'h00000000000001,  // 1938  nop  +1
    56'h5000000000b884,  // 1939  loaded = load factors, 14  +4
    56'h00000000000000,  // 1940  nop
    56'h0a820000000000,  // 1941  r1 = move loaded
    56'h5000000000b9c4,  // 1942  loaded = load factors, 19  +4
    56'h240c0020000000,  // 1943  r6 = multiply_short r0, r1
    56'h0a8a0000000000,  // 1944  r5 = move loaded
    56'h5000000000bb03,  // 1945  loaded = load factors, 24  +3
    56'h158e30000006c0,  // 1946  r7 = subtract r6, constant[27]
    56'h0a900000000000,  // 1947  r8 = move loaded
    56'h340200e0000000,  // 1948  f1 = test_negative r7
    56'h240c00a0000001,  // 1949  r6 = multiply_short r0, r5  +1
    56'h088c38c2000000,  // 1950  r6 = move f1 ? r6 : r7
    56'h100410c0000000,  // 1951  r2 = add r2, r6
    56'h5400004000bc0d,  // 1952  wide = store r2  +13
    56'h240e1820000000,  // 1953  r7 = multiply_short r3, r1
    56'h158430000006c0,  // 1954  r2 = subtract r6, constant[27]
    56'h5000000000bd48,  // 1955  loaded = load wide, 5  +8
    56'h34020040000000,  // 1956  f1 = test_negative r2
    56'h0a920000000000,  // 1957  r9 = move loaded
    56'h159438000006c0,  // 1958  r10 = subtract r7, constant[27]
    56'h088410c2000000,  // 1959  r2 = move f1 ? r6 : r2
    56'h10044840000000,  // 1960  r2 = add r9, r2
    56'h34020140000000,  // 1961  f1 = test_negative r10
    56'h24040100000001,  // 1962  r2 = multiply_short r0, r8  +1
    56'h088050e2000000,  // 1963  r0 = move f1 ? r7 : r10
    56'h10001000000000,  // 1964  r0 = add r2, r0
    56'h5400000000bd4a,  // 1965  wide = store r0, 5  +10
    56'h240c18a0000000,  // 1966  r6 = multiply_short r3, r5
    56'h158010000006c0,  // 1967  r0 = subtract r2, constant[27]
    56'h5000000000be85,  // 1968  loaded = load wide, 10  +5
    56'h24122020000000,  // 1969  r9 = multiply_short r4, r1
    56'h0a820000000000,  // 1970  r1 = move loaded
    56'h34020000000000,  // 1971  f1 = test_negative r0
    56'h158e30000006c0,  // 1972  r7 = subtract r6, constant[27]
    56'h340200e0000001,  // 1973  f1 = test_negative r7  +1
    56'h08800042000000,  // 1974  r0 = move f1 ? r2 : r0
    56'h10000800000000,  // 1975  r0 = add r1, r0
    56'h088238c2000000,  // 1976  r1 = move f1 ? r6 : r7
    56'h10000020000000,  // 1977  r0 = add r0, r1
    56'h158248000006c0,  // 1978  r1 = subtract r9, constant[27]
    56'h34020020000000,  // 1979  f1 = test_negative r1
    56'h24021900000001,  // 1980  r1 = multiply_short r3, r8  +1
    56'h08820922000000,  // 1981  r1 = move f1 ? r9 : r1
    56'h10000020000000,  // 1982  r0 = add r0, r1
    56'h5400000000be8a   // 1983  wide = store r0, 10  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h240420a0000000,  // 1984  r2 = multiply_short r4, r5
    56'h158008000006c0,  // 1985  r0 = subtract r1, constant[27]
    56'h5000000000bfc5,  // 1986  loaded = load wide, 15  +5
    56'h34020000000000,  // 1987  f1 = test_negative r0
    56'h0a860000000000,  // 1988  r3 = move loaded
    56'h158a10000006c0,  // 1989  r5 = subtract r2, constant[27]
    56'h08800022000000,  // 1990  r0 = move f1 ? r1 : r0
    56'h10001800000000,  // 1991  r0 = add r3, r0
    56'h340200a0000000,  // 1992  f1 = test_negative r5
    56'h24022100000001,  // 1993  r1 = multiply_short r4, r8  +1
    56'h08822842000000,  // 1994  r1 = move f1 ? r2 : r5
    56'h10000020000000,  // 1995  r0 = add r0, r1
    56'h5400000000bfc9,  // 1996  wide = store r0, 15  +9
    56'h158008000006c0,  // 1997  r0 = subtract r1, constant[27]
    56'h34020000000000,  // 1998  f1 = test_negative r0
    56'h5000000000c104,  // 1999  loaded = load wide, 20  +4
    56'h08800022000000,  // 2000  r0 = move f1 ? r1 : r0
    56'h0a820000000000,  // 2001  r1 = move loaded
    56'h10000800000000,  // 2002  r0 = add r1, r0
    56'h5400000000c108,  // 2003  wide = store r0, 20  +8
    56'h00000000000001,  // 2004  nop  +1
    56'h5000000000c243,  // 2005  loaded = load wide, 25  +3
    56'h00000000000000,  // 2006  nop
    56'h6c0008000286c1,  // 2007  call reduce_wide  +1
    56'h08060000000000,  // 2008  r3 = move r0
    56'h70000000000001,  // 2009  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2010  loaded = load sum1  +13
    56'h00000000000000,  // 2011  nop
    56'h0a800000000000,  // 2012  r0 = move loaded
    56'h158200000007c0,  // 2013  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2014  f1 = test_negative r1  +2
    56'h08800802000000,  // 2015  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2016  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2017  f1 = test_negative r1  +2
    56'h08800802000000,  // 2018  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2019  loaded = load nonce1  +13
    56'h00000000000000,  // 2020  nop
    56'h0a820000000000,  // 2021  r1 = move loaded
    56'h158408000007c0,  // 2022  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2023  f1 = test_negative r2  +2
    56'h08821022000000,  // 2024  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2025  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2026  f1 = test_negative r2  +2
    56'h08821022000000,  // 2027  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2028  r0 = add r0, r1
    56'h15820000000800,  // 2029  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2030  f1 = test_negative r1  +2
    56'h08800802000000,  // 2031  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2032  result1 = store r0  +14
    56'h00000000000001,  // 2033  nop  +1
    56'h5000000000374d,  // 2034  loaded = load result1  +13
    56'h00000000000000,  // 2035  nop
    56'h0a800000000000,  // 2036  r0 = move loaded
    56'h5400000000464d,  // 2037  witness = store r0  +13
    56'h50000000003ac0,  // 2038  loaded = load result1, 14
    56'h00000000000000,  // 2039  nop
    56'h0a800000000000,  // 2040  r0 = move loaded
    56'h540000000049c0,  // 2041  witness = store r0, 14
    56'h00000000000001,  // 2042  nop  +1
    56'h5000000000760d,  // 2043  loaded = load sum1  +13
    56'h00000000000000,  // 2044  nop
    56'h0a800000000000,  // 2045  r0 = move loaded
    56'h158200000007c0,  // 2046  r1 = subtract r0, constant[31]
    56'h34020020000002   // 2047  f1 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h08800802000000,  // 2048  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2049  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2050  f1 = test_negative r1  +2
    56'h08800802000000,  // 2051  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2052  loaded = load nonce1  +13
    56'h00000000000000,  // 2053  nop
    56'h0a820000000000,  // 2054  r1 = move loaded
    56'h158408000007c0,  // 2055  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2056  f1 = test_negative r2  +2
    56'h08821022000000,  // 2057  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2058  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2059  f1 = test_negative r2  +2
    56'h08821022000000,  // 2060  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2061  r0 = add r0, r1
    56'h15820000000800,  // 2062  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2063  f1 = test_negative r1  +2
    56'h08800802000000,  // 2064  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2065  result1 = store r0  +14
    56'h00000000000001,  // 2066  nop  +1
    56'h5000000000374d,  // 2067  loaded = load result1  +13
    56'h00000000000000,  // 2068  nop
    56'h0a800000000000,  // 2069  r0 = move loaded
    56'h5000000000464d,  // 2070  loaded = load witness  +13
    56'h00000000000000,  // 2071  nop
    56'h16800000000000,  // 2072  r0 = subtract r0, loaded
    56'h38020000000002,  // 2073  f1 = test_zero r0  +2
    56'h44020820000300,  // 2074  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2075  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2076  report f1, 15
    56'h50000000003ac0,  // 2077  loaded = load result1, 14
    56'h00000000000000,  // 2078  nop
    56'h0a800000000000,  // 2079  r0 = move loaded
    56'h500000000049c0,  // 2080  loaded = load witness, 14
    56'h00000000000000,  // 2081  nop
    56'h16800000000000,  // 2082  r0 = subtract r0, loaded
    56'h38020000000002,  // 2083  f1 = test_zero r0  +2
    56'h44020820000300,  // 2084  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2085  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2086  report f1, 15
    56'h74000060000040,  // 2087  report 1
    56'h70000000000001,  // 2088  return  +1
    // begin_hash
    56'h78000100000002,  // 2089  clear_hash  +2
    56'h58020000000200,  // 2090  c1 = count 8
    56'h78000920028702,  // 2091  absorb c1, label  +2
    56'h58020000000040,  // 2092  c1 = count 1
    56'h78000920008d02,  // 2093  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2094  c1 = count 1
    56'h78000920008c02,  // 2095  absorb c1, operand3  +2
    56'h50000000002300,  // 2096  loaded = load operand3
    56'h00000000000000,  // 2097  nop
    56'h5e820000003fc2,  // 2098  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2099  absorb c1, operand4  +2
    56'h70000000000001,  // 2100  return  +1
    // decide
    56'h50000000007d8d,  // 2101  loaded = load digest  +13
    56'h00000000000000,  // 2102  nop
    56'h0a800000000000,  // 2103  r0 = move loaded
    56'h5400000000bc0d,  // 2104  wide = store r0  +13
    56'h5000000000810d,  // 2105  loaded = load digest, 14  +13
    56'h00000000000000,  // 2106  nop
    56'h0a800000000000,  // 2107  r0 = move loaded
    56'h5400000000bf8d,  // 2108  wide = store r0, 14  +13
    56'h50000000008480,  // 2109  loaded = load digest, 28
    56'h00000000000000,  // 2110  nop
    56'h0a800000000000   // 2111  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h5400000000c300,  // 2112  wide = store r0, 28
    56'h00000000000001,  // 2113  nop  +1
    56'h6c0008000286c1,  // 2114  call reduce_wide  +1
    56'h08000000000000,  // 2115  r0 = move r0
    56'h50000000001f4d,  // 2116  loaded = load operand2  +13
    56'h00000000000000,  // 2117  nop
    56'h0a8c0000000000,  // 2118  r6 = move loaded
    56'h500000000022c0,  // 2119  loaded = load operand2, 14
    56'h15823000000800,  // 2120  r1 = subtract r6, constant[32]
    56'h0a840000000000,  // 2121  r2 = move loaded
    56'h34020020000000,  // 2122  f1 = test_negative r1
    56'h38060040000002,  // 2123  f3 = test_zero r2  +2
    56'h44020860000200,  // 2124  f1 = logic f1, f3, 8
    56'h440208200000c0,  // 2125  f1 = logic f1, f1, 3
    56'h68000002021441,  // 2126  skip to 2129 unless f1  +1
    56'h740000000001c0,  // 2127  report 7
    56'h7c000000000000,  // 2128  halt
    56'h500000000017cd,  // 2129  loaded = load operand0  +13
    56'h00000000000000,  // 2130  nop
    56'h0a8e0000000000,  // 2131  r7 = move loaded
    56'h50000000001b40,  // 2132  loaded = load operand0, 14
    56'h080400e0000000,  // 2133  r2 = move r7
    56'h0a880000000000,  // 2134  r4 = move loaded
    56'h6c0008000291c1,  // 2135  call decode  +1
    56'h08100060000000,  // 2136  r8 = move r3
    56'h44021800000300,  // 2137  f1 = logic f3, 12
    56'h440208200000c0,  // 2138  f1 = logic f1, f1, 3
    56'h68000002021781,  // 2139  skip to 2142 unless f1  +1
    56'h740000000001c0,  // 2140  report 7
    56'h7c000000000000,  // 2141  halt
    56'h50000000001b8d,  // 2142  loaded = load operand1  +13
    56'h00000000000000,  // 2143  nop
    56'h0ac00000000000,  // 2144  r32 = move loaded
    56'h50000000001f00,  // 2145  loaded = load operand1, 14
    56'h08040400000000,  // 2146  r2 = move r32
    56'h0a880000000000,  // 2147  r4 = move loaded
    56'h6c0008000291c1,  // 2148  call decode  +1
    56'h084e0060000000,  // 2149  r39 = move r3
    56'h44021800000300,  // 2150  f1 = logic f3, 12
    56'h440208200000c0,  // 2151  f1 = logic f1, f1, 3
    56'h68000002021ac1,  // 2152  skip to 2155 unless f1  +1
    56'h740000000001c0,  // 2153  report 7
    56'h7c000000000000,  // 2154  halt
    56'h158230000007c0,  // 2155  r1 = subtract r6, constant[31]
    56'h34020020000000,  // 2156  f1 = test_negative r1
    56'h11800000002440,  // 2157  r0 = add r0, constant[145]
    56'h09d00000000680,  // 2158  r40 = move #1
    56'h088208c2000000,  // 2159  r1 = move f1 ? r6 : r1
    56'h11820800002440,  // 2160  r1 = add r1, constant[145]
    56'h5400002000c34e,  // 2161  digits = store r1  +14
    56'h5400000000c70d,  // 2162  other_digits = store r0  +13
    56'h0c520100000000,  // 2163  r41 = negate r8
    56'h085400e0000000,  // 2164  r42 = move r7
    56'h08560500000000,  // 2165  r43 = move r40
    56'h6c000000029ac1,  // 2166  call doubled  +1
    56'h08520420000000,  // 2167  r41 = move r33
    56'h08540440000000,  // 2168  r42 = move r34
    56'h08560460000000,  // 2169  r43 = move r35
    56'h6c000000029ac1,  // 2170  call doubled  +1
    56'h08000420000000,  // 2171  r0 = move r33
    56'h08100440000000,  // 2172  r8 = move r34
    56'h08300460000000,  // 2173  r24 = move r35
    56'h080a0480000000,  // 2174  r5 = move r36
    56'h08520000000000   // 2175  r41 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h08540100000000,  // 2176  r42 = move r8
    56'h08560300000000,  // 2177  r43 = move r24
    56'h6c000000029ac1,  // 2178  call doubled  +1
    56'h082c0420000000,  // 2179  r22 = move r33
    56'h08580440000000,  // 2180  r44 = move r34
    56'h085a0460000000,  // 2181  r45 = move r35
    56'h085c0480000000,  // 2182  r46 = move r36
    56'h25a02800000740,  // 2183  r16 = multiply_short r5, #39081
    56'h083e0000000000,  // 2184  r31 = move r0
    56'h084a0100000000,  // 2185  r37 = move r8
    56'h085e0300000000,  // 2186  r47 = move r24
    56'h086000a0000001,  // 2187  r48 = move r5  +1
    56'h086202c0000000,  // 2188  r49 = move r22
    56'h08640580000000,  // 2189  r50 = move r44
    56'h086605a0000000,  // 2190  r51 = move r45
    56'h086805c0000000,  // 2191  r52 = move r46
    56'h6c000000029e81,  // 2192  call sum_of  +1
    56'h080200e0000000,  // 2193  r1 = move r7
    56'h081201e0000000,  // 2194  r9 = move r15
    56'h083202e0000000,  // 2195  r25 = move r23
    56'h086004c0000000,  // 2196  r48 = move r38
    56'h25a38000000740,  // 2197  r17 = multiply_short r48, #39081
    56'h083e0020000000,  // 2198  r31 = move r1
    56'h084a0120000000,  // 2199  r37 = move r9
    56'h085e0320000000,  // 2200  r47 = move r25
    56'h086202c0000001,  // 2201  r49 = move r22  +1
    56'h08640580000000,  // 2202  r50 = move r44
    56'h086605a0000000,  // 2203  r51 = move r45
    56'h086805c0000000,  // 2204  r52 = move r46
    56'h6c000000029e81,  // 2205  call sum_of  +1
    56'h080400e0000000,  // 2206  r2 = move r7
    56'h081401e0000000,  // 2207  r10 = move r15
    56'h083402e0000000,  // 2208  r26 = move r23
    56'h086004c0000000,  // 2209  r48 = move r38
    56'h25a58000000740,  // 2210  r18 = multiply_short r48, #39081
    56'h083e0040000000,  // 2211  r31 = move r2
    56'h084a0140000000,  // 2212  r37 = move r10
    56'h085e0340000000,  // 2213  r47 = move r26
    56'h086202c0000001,  // 2214  r49 = move r22  +1
    56'h08640580000000,  // 2215  r50 = move r44
    56'h086605a0000000,  // 2216  r51 = move r45
    56'h086805c0000000,  // 2217  r52 = move r46
    56'h6c000000029e81,  // 2218  call sum_of  +1
    56'h080600e0000000,  // 2219  r3 = move r7
    56'h081601e0000000,  // 2220  r11 = move r15
    56'h083602e0000000,  // 2221  r27 = move r23
    56'h086004c0000000,  // 2222  r48 = move r38
    56'h25a78000000740,  // 2223  r19 = multiply_short r48, #39081
    56'h083e0060000000,  // 2224  r31 = move r3
    56'h084a0160000000,  // 2225  r37 = move r11
    56'h085e0360000000,  // 2226  r47 = move r27
    56'h086202c0000001,  // 2227  r49 = move r22  +1
    56'h08640580000000,  // 2228  r50 = move r44
    56'h086605a0000000,  // 2229  r51 = move r45
    56'h086805c0000000,  // 2230  r52 = move r46
    56'h6c000000029e81,  // 2231  call sum_of  +1
    56'h080800e0000000,  // 2232  r4 = move r7
    56'h081801e0000000,  // 2233  r12 = move r15
    56'h083802e0000000,  // 2234  r28 = move r23
    56'h086004c0000000,  // 2235  r48 = move r38
    56'h25a98000000740,  // 2236  r20 = multiply_short r48, #39081
    56'h083e0080000000,  // 2237  r31 = move r4
    56'h084a0180000000,  // 2238  r37 = move r12
    56'h085e0380000000   // 2239  r47 = move r28
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h086202c0000001,  // 2240  r49 = move r22  +1
    56'h08640580000000,  // 2241  r50 = move r44
    56'h086605a0000000,  // 2242  r51 = move r45
    56'h086805c0000000,  // 2243  r52 = move r46
    56'h6c000000029e81,  // 2244  call sum_of  +1
    56'h080a00e0000000,  // 2245  r5 = move r7
    56'h081a01e0000000,  // 2246  r13 = move r15
    56'h083a02e0000000,  // 2247  r29 = move r23
    56'h086004c0000000,  // 2248  r48 = move r38
    56'h25ab8000000740,  // 2249  r21 = multiply_short r48, #39081
    56'h083e00a0000000,  // 2250  r31 = move r5
    56'h084a01a0000000,  // 2251  r37 = move r13
    56'h085e03a0000000,  // 2252  r47 = move r29
    56'h086202c0000001,  // 2253  r49 = move r22  +1
    56'h08640580000000,  // 2254  r50 = move r44
    56'h086605a0000000,  // 2255  r51 = move r45
    56'h086805c0000000,  // 2256  r52 = move r46
    56'h6c000000029e81,  // 2257  call sum_of  +1
    56'h080c00e0000000,  // 2258  r6 = move r7
    56'h081c01e0000000,  // 2259  r14 = move r15
    56'h083c02e0000000,  // 2260  r30 = move r23
    56'h086004c0000000,  // 2261  r48 = move r38
    56'h25ad8000000740,  // 2262  r22 = multiply_short r48, #39081
    56'h083e00c0000000,  // 2263  r31 = move r6
    56'h084a01c0000000,  // 2264  r37 = move r14
    56'h085e03c0000000,  // 2265  r47 = move r30
    56'h086202c0000001,  // 2266  r49 = move r22  +1
    56'h08640580000000,  // 2267  r50 = move r44
    56'h086605a0000000,  // 2268  r51 = move r45
    56'h086805c0000000,  // 2269  r52 = move r46
    56'h6c000000029e81,  // 2270  call sum_of  +1
    56'h080e00e0000000,  // 2271  r7 = move r7
    56'h081e01e0000000,  // 2272  r15 = move r15
    56'h083e02e0000000,  // 2273  r31 = move r23
    56'h082e04c0000000,  // 2274  r23 = move r38
    56'h25aeb800000740,  // 2275  r23 = multiply_short r23, #39081
    56'h09ca0000000700,  // 2276  r37 = move #0
    56'h09cc0000000680,  // 2277  r38 = move #1
    56'h09d80000000680,  // 2278  r44 = move #1
    56'h58020000006f01,  // 2279  c1 = count 444  +1
    56'h285b2ca0000000,  // 2280  r45 = square r37
    56'h145b2cc0000000,  // 2281  r45 = subtract r37, r38
    56'h285d34c0000001,  // 2282  r46 = square r38  +1
    56'h28616580000001,  // 2283  r48 = square r44  +1
    56'h285b6da0000002,  // 2284  r45 = square r45  +2
    56'h105f6dc0000001,  // 2285  r47 = add r45, r46  +1
    56'h145b6dc0000000,  // 2286  r45 = subtract r45, r46
    56'h205b7da0000000,  // 2287  r45 = multiply r47, r45
    56'h145b7da0000000,  // 2288  r45 = subtract r47, r45
    56'h105d8600000000,  // 2289  r46 = add r48, r48
    56'h145d7dc0000000,  // 2290  r46 = subtract r47, r46
    56'h205d75a0000002,  // 2291  r46 = multiply r46, r45  +2
    56'h205d75e0000001,  // 2292  r46 = multiply r46, r47  +1
    56'h285d6da0000001,  // 2293  r46 = square r45  +1
    56'h285b75c0000000,  // 2294  r45 = square r46
    56'h145b75a0000001,  // 2295  r45 = subtract r46, r45  +1
    56'h285b75c0000001,  // 2296  r45 = square r46  +1
    56'h285d6da0000001,  // 2297  r46 = square r45  +1
    56'h105f6dc0000000,  // 2298  r47 = add r45, r46
    56'h145b6dc0000000,  // 2299  r45 = subtract r45, r46
    56'h205d7da0000000,  // 2300  r46 = multiply r47, r45
    56'h105b6da0000001,  // 2301  r45 = add r45, r45  +1
    56'h145d7dc0000000,  // 2302  r46 = subtract r47, r46
    56'h145b7da0000000   // 2303  r45 = subtract r47, r45
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h205b6dc0000002,  // 2304  r45 = multiply r45, r46  +2
    56'h205d6de0000001,  // 2305  r46 = multiply r45, r47  +1
    56'h285d75c0000001,  // 2306  r46 = square r46  +1
    56'h285b6da0000000,  // 2307  r45 = square r45
    56'h145b6dc0000001,  // 2308  r45 = subtract r45, r46  +1
    56'h285b75c0000001,  // 2309  r45 = square r46  +1
    56'h285d6da0000001,  // 2310  r46 = square r45  +1
    56'h105f6dc0000000,  // 2311  r47 = add r45, r46
    56'h145b6dc0000000,  // 2312  r45 = subtract r45, r46
    56'h205d7da0000000,  // 2313  r46 = multiply r47, r45
    56'h105b6da0000001,  // 2314  r45 = add r45, r45  +1
    56'h145d7dc0000000,  // 2315  r46 = subtract r47, r46
    56'h145b7da0000000,  // 2316  r45 = subtract r47, r45
    56'h205b6dc0000000,  // 2317  r45 = multiply r45, r46
    56'h400208001868c1,  // 2318  f1 = test_bit c1, digits, 3  +1
    56'h205d6de0000000,  // 2319  r46 = multiply r45, r47
    56'h40060800186880,  // 2320  f3 = test_bit c1, digits, 2
    56'h285d75c0000001,  // 2321  r46 = square r46  +1
    56'h285b6da0000000,  // 2322  r45 = square r45
    56'h145b6dc0000000,  // 2323  r45 = subtract r45, r46
    56'h40080800186840,  // 2324  f4 = test_bit c1, digits, 1
    56'h285d75c0000000,  // 2325  r46 = square r46
    56'h400a0800186800,  // 2326  f5 = test_bit c1, digits
    56'h28616da0000000,  // 2327  r48 = square r45
    56'h440c08200000c0,  // 2328  f6 = logic f1, f1, 3
    56'h105f6dc0000000,  // 2329  r47 = add r45, r46
    56'h145b6dc0000000,  // 2330  r45 = subtract r45, r46
    56'h20637da0000000,  // 2331  r49 = multiply r47, r45
    56'h105d75c0000000,  // 2332  r46 = add r46, r46
    56'h480018c0000180,  // 2333  index = start_index f3, f6, 6
    56'h14617e00000000,  // 2334  r48 = subtract r47, r48
    56'h145d7dc0000000,  // 2335  r46 = subtract r47, r46
    56'h205b7600000000,  // 2336  r45 = multiply r46, r48
    56'h4c0020c0000180,  // 2337  index = extend_index f4, f6, 6
    56'h4c0028c0000180,  // 2338  index = extend_index f5, f6, 6
    56'h206775e0000000,  // 2339  r51 = multiply r46, r47
    56'h0a5c0000000000,  // 2340  r46 = move constant[0 + index]
    56'h0a5e0000000200,  // 2341  r47 = move constant[8 + index]
    56'h206985a0000000,  // 2342  r52 = multiply r48, r45
    56'h0a600000000400,  // 2343  r48 = move constant[16 + index]
    56'h0c6405c0000000,  // 2344  r50 = negate r46
    56'h20638de0000000,  // 2345  r49 = multiply r49, r47
    56'h08dd95c2000000,  // 2346  r46 = move f1 ? r46 : r50
    56'h0c640600000000,  // 2347  r50 = negate r48
    56'h205b6dc0000000,  // 2348  r45 = multiply r45, r46
    56'h08e19602000000,  // 2349  r48 = move f1 ? r48 : r50
    56'h105b6e20000000,  // 2350  r45 = add r45, r49
    56'h4002080018e0c0,  // 2351  f1 = test_bit c1, other_digits, 3
    56'h105d75e0000000,  // 2352  r46 = add r46, r47
    56'h205f6dc0000000,  // 2353  r47 = multiply r45, r46
    56'h4006080018e080,  // 2354  f3 = test_bit c1, other_digits, 2
    56'h145d8da0000000,  // 2355  r46 = subtract r49, r45
    56'h205fa600000000,  // 2356  r47 = multiply r52, r48
    56'h4008080018e040,  // 2357  f4 = test_bit c1, other_digits, 1
    56'h400a080018e000,  // 2358  f5 = test_bit c1, other_digits
    56'h440c08200000c0,  // 2359  f6 = logic f1, f1, 3
    56'h145b7da0000000,  // 2360  r45 = subtract r47, r45
    56'h145b6e20000000,  // 2361  r45 = subtract r45, r49
    56'h205b6dc0000000,  // 2362  r45 = multiply r45, r46
    56'h10619de0000000,  // 2363  r48 = add r51, r47
    56'h145f9de0000000,  // 2364  r47 = subtract r51, r47
    56'h205f6e00000000,  // 2365  r47 = multiply r45, r48
    56'h480018c0000180,  // 2366  index = start_index f3, f6, 6
    56'h4c0020c0000180   // 2367  index = extend_index f4, f6, 6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h20657dc0000000,  // 2368  r50 = multiply r47, r46
    56'h4c0028c0000180,  // 2369  index = extend_index f5, f6, 6
    56'h095c0000000000,  // 2370  r46 = move r[0 + index]
    56'h206785e0000000,  // 2371  r51 = multiply r48, r47
    56'h09600100000000,  // 2372  r48 = move r[8 + index]
    56'h09620200000001,  // 2373  r49 = move r[16 + index]  +1
    56'h0c6605c0000000,  // 2374  r51 = negate r46
    56'h08dd9dc2000000,  // 2375  r46 = move f1 ? r46 : r51
    56'h205d7dc0000000,  // 2376  r46 = multiply r47, r46
    56'h0c680620000000,  // 2377  r52 = negate r49
    56'h08e3a622000000,  // 2378  r49 = move f1 ? r49 : r52
    56'h205f9600000000,  // 2379  r47 = multiply r50, r48
    56'h105f7e40000000,  // 2380  r47 = add r47, r50
    56'h105d7600000000,  // 2381  r46 = add r46, r48
    56'h205b7dc0000002,  // 2382  r45 = multiply r47, r46  +2
    56'h215d9b00000000,  // 2383  r46 = multiply r51, r[24 + index]
    56'h14617dc0000001,  // 2384  r48 = subtract r47, r46  +1
    56'h205f6e20000000,  // 2385  r47 = multiply r45, r49
    56'h145b6dc0000000,  // 2386  r45 = subtract r45, r46
    56'h145b6de0000004,  // 2387  r45 = subtract r45, r47  +4
    56'h106375e0000000,  // 2388  r49 = add r46, r47
    56'h145d75e0000000,  // 2389  r46 = subtract r46, r47
    56'h204b6e20000002,  // 2390  r37 = multiply r45, r49  +2
    56'h204d7600000002,  // 2391  r38 = multiply r46, r48  +2
    56'h20598dc0000000,  // 2392  r44 = multiply r49, r46
    56'h60000880023a01,  // 2393  loop c1 to 2280  +1
    56'h00000000000003,  // 2394  nop  +3
    56'h085204e0000000,  // 2395  r41 = move r39
    56'h08540400000000,  // 2396  r42 = move r32
    56'h08560500000000,  // 2397  r43 = move r40
    56'h6c000000029ac1,  // 2398  call doubled  +1
    56'h08520420000000,  // 2399  r41 = move r33
    56'h08540440000000,  // 2400  r42 = move r34
    56'h08560460000000,  // 2401  r43 = move r35
    56'h6c000000029ac1,  // 2402  call doubled  +1
    56'h08520420000000,  // 2403  r41 = move r33
    56'h08540440000000,  // 2404  r42 = move r34
    56'h08560460000000,  // 2405  r43 = move r35
    56'h6c000000029ac1,  // 2406  call doubled  +1
    56'h08000420000000,  // 2407  r0 = move r33
    56'h08020440000000,  // 2408  r1 = move r34
    56'h08040460000000,  // 2409  r2 = move r35
    56'h20012840000002,  // 2410  r0 = multiply r37, r2  +2
    56'h20060580000002,  // 2411  r3 = multiply r0, r44  +2
    56'h20013040000003,  // 2412  r0 = multiply r38, r2  +3
    56'h14000060000000,  // 2413  r0 = subtract r0, r3
    56'h25820000000681,  // 2414  r1 = multiply_short r0, #1  +1
    56'h20060d80000002,  // 2415  r3 = multiply r1, r44  +2
    56'h20036040000000,  // 2416  r1 = multiply r44, r2
    56'h158408000006c0,  // 2417  r2 = subtract r1, constant[27]
    56'h34020040000001,  // 2418  f1 = test_negative r2  +1
    56'h14000060000000,  // 2419  r0 = subtract r0, r3
    56'h08821022000000,  // 2420  r1 = move f1 ? r1 : r2
    56'h38020020000000,  // 2421  f1 = test_zero r1
    56'h25800000000681,  // 2422  r0 = multiply_short r0, #1  +1
    56'h25840800000683,  // 2423  r2 = multiply_short r1, #1  +3
    56'h158200000006c0,  // 2424  r1 = subtract r0, constant[27]
    56'h34060020000000,  // 2425  f3 = test_negative r1
    56'h158610000006c0,  // 2426  r3 = subtract r2, constant[27]
    56'h34060060000000,  // 2427  f3 = test_negative r3
    56'h08800806000000,  // 2428  r0 = move f3 ? r0 : r1
    56'h38060000000000,  // 2429  f3 = test_zero r0
    56'h08801846000000,  // 2430  r0 = move f3 ? r2 : r3
    56'h38060000000000   // 2431  f3 = test_zero r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h44020860000201,  // 2432  f1 = logic f1, f3, 8  +1
    56'h440618600000c0,  // 2433  f3 = logic f3, f3, 3
    56'h44020860000200,  // 2434  f1 = logic f1, f3, 8
    56'h44020820000300,  // 2435  f1 = logic f1, f1, 12
    56'h70001000000001,  // 2436  return  +1
    // clear_working_values
    56'h00000000000006,  // 2437  nop  +6
    56'h09800000000700,  // 2438  r0 = move #0
    56'h09820000000700,  // 2439  r1 = move #0
    56'h09840000000700,  // 2440  r2 = move #0
    56'h09860000000700,  // 2441  r3 = move #0
    56'h09880000000700,  // 2442  r4 = move #0
    56'h098a0000000700,  // 2443  r5 = move #0
    56'h098c0000000700,  // 2444  r6 = move #0
    56'h098e0000000700,  // 2445  r7 = move #0
    56'h09900000000700,  // 2446  r8 = move #0
    56'h09920000000700,  // 2447  r9 = move #0
    56'h09940000000700,  // 2448  r10 = move #0
    56'h09960000000700,  // 2449  r11 = move #0
    56'h09980000000700,  // 2450  r12 = move #0
    56'h099a0000000700,  // 2451  r13 = move #0
    56'h099c0000000700,  // 2452  r14 = move #0
    56'h099e0000000700,  // 2453  r15 = move #0
    56'h09a00000000700,  // 2454  r16 = move #0
    56'h09a20000000700,  // 2455  r17 = move #0
    56'h09a40000000700,  // 2456  r18 = move #0
    56'h09a60000000700,  // 2457  r19 = move #0
    56'h09a80000000700,  // 2458  r20 = move #0
    56'h09aa0000000700,  // 2459  r21 = move #0
    56'h09ac0000000700,  // 2460  r22 = move #0
    56'h09ae0000000700,  // 2461  r23 = move #0
    56'h09b00000000700,  // 2462  r24 = move #0
    56'h09b20000000700,  // 2463  r25 = move #0
    56'h09b40000000700,  // 2464  r26 = move #0
    56'h09b60000000700,  // 2465  r27 = move #0
    56'h09b80000000700,  // 2466  r28 = move #0
    56'h09ba0000000700,  // 2467  r29 = move #0
    56'h09bc0000000700,  // 2468  r30 = move #0
    56'h09be0000000700,  // 2469  r31 = move #0
    56'h09c00000000700,  // 2470  r32 = move #0
    56'h09c20000000700,  // 2471  r33 = move #0
    56'h09c40000000700,  // 2472  r34 = move #0
    56'h09c60000000700,  // 2473  r35 = move #0
    56'h09c80000000700,  // 2474  r36 = move #0
    56'h09ca0000000700,  // 2475  r37 = move #0
    56'h09cc0000000700,  // 2476  r38 = move #0
    56'h09ce0000000700,  // 2477  r39 = move #0
    56'h09d00000000700,  // 2478  r40 = move #0
    56'h09d20000000700,  // 2479  r41 = move #0
    56'h09d40000000700,  // 2480  r42 = move #0
    56'h09d60000000700,  // 2481  r43 = move #0
    56'h09d80000000700,  // 2482  r44 = move #0
    56'h09da0000000700,  // 2483  r45 = move #0
    56'h09dc0000000700,  // 2484  r46 = move #0
    56'h09de0000000700,  // 2485  r47 = move #0
    56'h09e00000000700,  // 2486  r48 = move #0
    56'h09e20000000700,  // 2487  r49 = move #0
    56'h09e40000000700,  // 2488  r50 = move #0
    56'h09e60000000700,  // 2489  r51 = move #0
    56'h09e80000000700,  // 2490  r52 = move #0
    56'h09ea0000000700,  // 2491  r53 = move #0
    56'h09ec0000000700,  // 2492  r54 = move #0
    56'h09ee0000000700,  // 2493  r55 = move #0
    56'h09f00000000700,  // 2494  r56 = move #0
    56'h09f20000000700   // 2495  r57 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h09f40000000700,  // 2496  r58 = move #0
    56'h09f60000000700,  // 2497  r59 = move #0
    56'h09f80000000700,  // 2498  r60 = move #0
    56'h09fa0000000700,  // 2499  r61 = move #0
    56'h09fc0000000700,  // 2500  r62 = move #0
    56'h09fe0000000700,  // 2501  r63 = move #0
    56'h44020000000000,  // 2502  f1 = logic
    56'h44040000000000,  // 2503  f2 = logic
    56'h44060000000000,  // 2504  f3 = logic
    56'h44080000000000,  // 2505  f4 = logic
    56'h440a0000000000,  // 2506  f5 = logic
    56'h440c0000000000,  // 2507  f6 = logic
    56'h440e0000000000,  // 2508  f7 = logic
    56'h44100000000000,  // 2509  f8 = logic
    56'h44120000000000,  // 2510  f9 = logic
    56'h44140000000000,  // 2511  f10 = logic
    56'h44160000000000,  // 2512  f11 = logic
    56'h44180000000000,  // 2513  f12 = logic
    56'h441a0000000000,  // 2514  f13 = logic
    56'h441c0000000000,  // 2515  f14 = logic
    56'h441e0000000000,  // 2516  f15 = logic
    56'h48000000000000,  // 2517  index = start_index
    56'h54000000000000,  // 2518  chunk_length = store r0
    56'h540000000007ce,  // 2519  chunk0 = store r0  +14
    56'h00000000000000,  // 2520  nop
    56'h54000000000b8e,  // 2521  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2522  nop
    56'h54000000000f4e,  // 2523  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2524  nop
    56'h5400000000130e,  // 2525  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2526  nop
    56'h540000000016c3,  // 2527  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2528  result0 = store r0  +14
    56'h5400000000374e,  // 2529  result1 = store r0  +14
    56'h54000000003b0d,  // 2530  ladder_u = store r0  +13
    56'h54000000003e87,  // 2531  factor = store r0  +7
    56'h5400000000408e,  // 2532  blinded = store r0  +14
    56'h00000000000000,  // 2533  nop
    56'h54000000004447,  // 2534  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2535  witness = store r0  +14
    56'h00000000000000,  // 2536  nop
    56'h54000000004a0e,  // 2537  witness = store r0, 15  +14
    56'h00000000000000,  // 2538  nop
    56'h54000000004dc3,  // 2539  witness = store r0, 30  +3
    56'h54000000004ecd,  // 2540  key0 = store r0  +13
    56'h5400000000524d,  // 2541  key1 = store r0  +13
    56'h540000000055cd,  // 2542  addend = store r0  +13
    56'h5400000000594d,  // 2543  addend_share = store r0  +13
    56'h54000000005ccd,  // 2544  nonce0 = store r0  +13
    56'h5400000000604e,  // 2545  masked = store r0  +14
    56'h00000000000000,  // 2546  nop
    56'h5400000000640e,  // 2547  masked = store r0, 15  +14
    56'h00000000000000,  // 2548  nop
    56'h540000000067c0,  // 2549  masked = store r0, 30
    56'h5400000000680d,  // 2550  nonce1 = store r0  +13
    56'h54000000006b8d,  // 2551  challenge0 = store r0  +13
    56'h54000000006f0d,  // 2552  challenge1 = store r0  +13
    56'h5400000000728d,  // 2553  sum0 = store r0  +13
    56'h5400000000760d,  // 2554  sum1 = store r0  +13
    56'h5400000000798e,  // 2555  prehash = store r0  +14
    56'h00000000000000,  // 2556  nop
    56'h54000000007d40,  // 2557  prehash = store r0, 15
    56'h54000000007d8e,  // 2558  digest = store r0  +14
    56'h00000000000000   // 2559  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h5400000000814d,  // 2560  digest = store r0, 15  +13
    56'h540000000084ce,  // 2561  digest_share = store r0  +14
    56'h00000000000000,  // 2562  nop
    56'h5400000000888d,  // 2563  digest_share = store r0, 15  +13
    56'h54000000008c0e,  // 2564  seed = store r0  +14
    56'h5400000000a1c1,  // 2565  label = store r0  +1
    56'h5400000000a247,  // 2566  tag0 = store r0  +7
    56'h5400000000a44e,  // 2567  folded = store r0  +14
    56'h50000000000000,  // 2568  loaded = load chunk_length
    56'h5400000000a80e,  // 2569  folded = store r0, 15  +14
    56'h20020000000000,  // 2570  r1 = multiply r0, r0
    56'h5400000000abc0,  // 2571  folded = store r0, 30
    56'h5400000000ac0d,  // 2572  affine0 = store r0  +13
    56'h5400000000af8d,  // 2573  affine1 = store r0  +13
    56'h5400000000b307,  // 2574  tag1 = store r0  +7
    56'h5400000000b50e,  // 2575  factors = store r0  +14
    56'h24020000000000,  // 2576  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2577  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2578  wide = store r0  +14
    56'h28020000000000,  // 2579  r1 = square r0
    56'h5400000000bfcd,  // 2580  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2581  digits = store r0  +14
    56'h5400000000c70d,  // 2582  other_digits = store r0  +13
    56'h09820000000708,  // 2583  r1 = move #0  +8
    56'h78000160000002,  // 2584  swap_hash  +2
    56'h78000100000002,  // 2585  clear_hash  +2
    56'h70000000000001,  // 2586  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2587  loaded = load wide, 23  +5
    56'h00000000000000,  // 2588  nop
    56'h0a800000000000,  // 2589  r0 = move loaded
    56'h21800000002386,  // 2590  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2591  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2592  f1 = test_negative r1  +2
    56'h08800802000000,  // 2593  r0 = move f1 ? r0 : r1
    56'h5000000000be4d,  // 2594  loaded = load wide, 9  +13
    56'h00000000000000,  // 2595  nop
    56'h12800000000000,  // 2596  r0 = add r0, loaded
    56'h5400000000be4e,  // 2597  wide = store r0, 9  +14
    56'h00000000000001,  // 2598  nop  +1
    56'h5000000000c085,  // 2599  loaded = load wide, 18  +5
    56'h00000000000000,  // 2600  nop
    56'h0a800000000000,  // 2601  r0 = move loaded
    56'h21800000002386,  // 2602  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2603  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2604  f1 = test_negative r1  +2
    56'h08800802000000,  // 2605  r0 = move f1 ? r0 : r1
    56'h5000000000bd0d,  // 2606  loaded = load wide, 4  +13
    56'h00000000000000,  // 2607  nop
    56'h12800000000000,  // 2608  r0 = add r0, loaded
    56'h5400000000bd0e,  // 2609  wide = store r0, 4  +14
    56'h00000000000001,  // 2610  nop  +1
    56'h5000000000bf84,  // 2611  loaded = load wide, 14  +4
    56'h00000000000000,  // 2612  nop
    56'h0a800000000000,  // 2613  r0 = move loaded
    56'h21800000002386,  // 2614  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2615  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2616  f1 = test_negative r1  +2
    56'h08800802000000,  // 2617  r0 = move f1 ? r0 : r1
    56'h5000000000bc0d,  // 2618  loaded = load wide  +13
    56'h00000000000000,  // 2619  nop
    56'h12800000000000,  // 2620  r0 = add r0, loaded
    56'h158200000023c0,  // 2621  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 2622  f1 = test_negative r1  +2
    56'h08800802000000   // 2623  r0 = move f1 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h158200000007c0,  // 2624  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2625  f1 = test_negative r1  +2
    56'h08800802000000,  // 2626  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2627  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2628  f1 = test_negative r1  +2
    56'h08800802000000,  // 2629  r0 = move f1 ? r0 : r1
    56'h70000800000001,  // 2630  return  +1
    // decode
    56'h15822000002400,  // 2631  r1 = subtract r4, #128
    56'h38020020000000,  // 2632  f1 = test_zero r1
    56'h158210000006c0,  // 2633  r1 = subtract r2, constant[27]
    56'h34060020000000,  // 2634  f3 = test_negative r1
    56'h38080080000000,  // 2635  f4 = test_zero r4
    56'h28021040000000,  // 2636  r1 = square r2
    56'h09840000000680,  // 2637  r2 = move #1
    56'h44080880000380,  // 2638  f4 = logic f1, f4, 14
    56'h44061880000203,  // 2639  f3 = logic f3, f4, 8  +3
    56'h140a1020000000,  // 2640  r5 = subtract r2, r1
    56'h25820800000745,  // 2641  r1 = multiply_short r1, #39081  +5
    56'h11820800000680,  // 2642  r1 = add r1, #1
    56'h20082820000006,  // 2643  r4 = multiply r5, r1  +6
    56'h6c00000000d081,  // 2644  call inverse_square_root  +1
    56'h20042960000006,  // 2645  r2 = multiply r5, r11  +6
    56'h158610000006c0,  // 2646  r3 = subtract r2, constant[27]
    56'h34080060000002,  // 2647  f4 = test_negative r3  +2
    56'h08841848000000,  // 2648  r2 = move f4 ? r2 : r3
    56'h28041040000000,  // 2649  r2 = square r2
    56'h3c080040000000,  // 2650  f4 = test_odd r2
    56'h0c060040000000,  // 2651  r3 = negate r2
    56'h38080040000000,  // 2652  f4 = test_zero r2
    56'h44082020000180,  // 2653  f4 = logic f4, f1, 6
    56'h08861068000000,  // 2654  r3 = move f4 ? r3 : r2
    56'h44022020000200,  // 2655  f1 = logic f4, f1, 8
    56'h20021020000000,  // 2656  r1 = multiply r2, r1
    56'h440808200000c5,  // 2657  f4 = logic f1, f1, 3  +5
    56'h140208a0000000,  // 2658  r1 = subtract r1, r5
    56'h25820800000685,  // 2659  r1 = multiply_short r1, #1  +5
    56'h158408000006c0,  // 2660  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2661  f1 = test_negative r2  +2
    56'h08821022000000,  // 2662  r1 = move f1 ? r1 : r2
    56'h38020020000002,  // 2663  f1 = test_zero r1  +2
    56'h44021820000200,  // 2664  f1 = logic f3, f1, 8
    56'h44060880000200,  // 2665  f3 = logic f1, f4, 8
    56'h70000800000001,  // 2666  return  +1
    // doubled
    56'h28034d20000000,  // 2667  r1 = square r41
    56'h14034d40000000,  // 2668  r1 = subtract r41, r42
    56'h28055540000001,  // 2669  r2 = square r42  +1
    56'h28075d60000001,  // 2670  r3 = square r43  +1
    56'h28040820000002,  // 2671  r2 = square r1  +2
    56'h10080840000001,  // 2672  r4 = add r1, r2  +1
    56'h14020840000000,  // 2673  r1 = subtract r1, r2
    56'h20442020000000,  // 2674  r34 = multiply r4, r1
    56'h14042040000000,  // 2675  r2 = subtract r4, r2
    56'h10061860000000,  // 2676  r3 = add r3, r3
    56'h14062060000000,  // 2677  r3 = subtract r4, r3
    56'h20421840000002,  // 2678  r33 = multiply r3, r2  +2
    56'h20461880000002,  // 2679  r35 = multiply r3, r4  +2
    56'h20481020000006,  // 2680  r36 = multiply r2, r1  +6
    56'h70000000000001,  // 2681  return  +1
    // sum_of
    56'h258fa000000740,  // 2682  r7 = multiply_short r52, #39081
    56'h101efca0000000,  // 2683  r15 = add r31, r37
    56'h201efe20000000,  // 2684  r15 = multiply r31, r49
    56'h102f8e40000001,  // 2685  r23 = add r49, r50  +1
    56'h202f2e40000002,  // 2686  r23 = multiply r37, r50  +2
    56'h200e7ae0000002   // 2687  r7 = multiply r15, r23  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [671:0] Instructions42 = {
    56'h201f7e60000000,  // 2688  r15 = multiply r47, r51
    56'h144ab9e0000001,  // 2689  r37 = subtract r23, r15  +1
    56'h202f80e0000000,  // 2690  r23 = multiply r48, r7
    56'h140e39e0000000,  // 2691  r7 = subtract r7, r15
    56'h140e3ae0000000,  // 2692  r7 = subtract r7, r23
    56'h204c3ca0000003,  // 2693  r38 = multiply r7, r37  +3
    56'h103e7ae0000000,  // 2694  r31 = add r15, r23
    56'h141e7ae0000000,  // 2695  r15 = subtract r15, r23
    56'h200e3be0000002,  // 2696  r7 = multiply r7, r31  +2
    56'h201e7ca0000002,  // 2697  r15 = multiply r15, r37  +2
    56'h202ef9e0000006,  // 2698  r23 = multiply r31, r15  +6
    56'h70000000000001   // 2699  return  +1
  };
  karat_rom_page #(.Width(56), .Words(12), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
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
