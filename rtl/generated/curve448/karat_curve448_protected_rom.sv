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
    56'h6400000000c0c1,  //    0  jump zeroize  +1
    56'h6400000000c001,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump x448  +1
    56'h64000000005001,  //    3  jump ed448_keygen  +1
    56'h64000000006401,  //    4  jump ed448_sign  +1
    56'h6400000000b341,  //    5  jump ed448_verify  +1
    // x448
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c00000000c701,  //    8  call scrub  +1
    56'h6c00000000df81,  //    9  call has_small_order  +1
    56'h44040800000300,  //   10  f2 = logic f1, 12
    56'h6c00000000df81,  //   11  call has_small_order  +1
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
    56'h6c00000000e281,  //   43  call inverse_square_root  +1
    56'h08000160000000,  //   44  r0 = move r11
    56'h28020000000000,  //   45  r1 = square r0
    56'h50000000003b0d,  //   46  loaded = load ladder_u  +13
    56'h00000000000000,  //   47  nop
    56'h0a840000000000,  //   48  r2 = move loaded
    56'h11861000000640,  //   49  r3 = add r2, #156326
    56'h20061840000006,  //   50  r3 = multiply r3, r2  +6
    56'h11861800000680,  //   51  r3 = add r3, #1
    56'h20041840000006,  //   52  r2 = multiply r3, r2  +6
    56'h20020840000006,  //   53  r1 = multiply r1, r2  +6
    56'h11840800000680,  //   54  r2 = add r1, #1
    56'h25821000000680,  //   55  r1 = multiply_short r2, #1
    56'h15820800000680,  //   56  r1 = subtract r1, #1
    56'h25860800000683,  //   57  r3 = multiply_short r1, #1  +3
    56'h158408000006c0,  //   58  r2 = subtract r1, constant[27]
    56'h34020040000000,  //   59  f1 = test_negative r2
    56'h158a18000006c0,  //   60  r5 = subtract r3, constant[27]
    56'h340200a0000000,  //   61  f1 = test_negative r5
    56'h08821022000000,  //   62  r1 = move f1 ? r1 : r2
    56'h38060020000000   //   63  f3 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h08822862000000,  //   64  r1 = move f1 ? r3 : r5
    56'h38020020000002,  //   65  f1 = test_zero r1  +2
    56'h44021820000180,  //   66  f1 = logic f3, f1, 6
    56'h44020820000300,  //   67  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   68  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   69  report f1, 15
    56'h28000000000000,  //   70  r0 = square r0
    56'h50000000003b0d,  //   71  loaded = load ladder_u  +13
    56'h00000000000000,  //   72  nop
    56'h0a820000000000,  //   73  r1 = move loaded
    56'h11840800000640,  //   74  r2 = add r1, #156326
    56'h20041020000006,  //   75  r2 = multiply r2, r1  +6
    56'h11841000000680,  //   76  r2 = add r2, #1
    56'h20021020000006,  //   77  r1 = multiply r2, r1  +6
    56'h20000020000006,  //   78  r0 = multiply r0, r1  +6
    56'h11820000000680,  //   79  r1 = add r0, #1
    56'h25800800000680,  //   80  r0 = multiply_short r1, #1
    56'h15800000000680,  //   81  r0 = subtract r0, #1
    56'h25840000000683,  //   82  r2 = multiply_short r0, #1  +3
    56'h158200000006c0,  //   83  r1 = subtract r0, constant[27]
    56'h34020020000000,  //   84  f1 = test_negative r1
    56'h158610000006c0,  //   85  r3 = subtract r2, constant[27]
    56'h34020060000000,  //   86  f1 = test_negative r3
    56'h08800802000000,  //   87  r0 = move f1 ? r0 : r1
    56'h38020000000000,  //   88  f1 = test_zero r0
    56'h08801842000000,  //   89  r0 = move f1 ? r2 : r3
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
    56'h6c00000000eec1,  //  103  call _multiple_of_order  +1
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
    56'h6c00000000eec1,  //  114  call _multiple_of_order  +1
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
    56'h241008a0000000,  //  165  r8 = multiply_short r1, r5
    56'h11800000000680,  //  166  r0 = add r0, #1
    56'h098e0000000701,  //  167  r7 = move #0  +1
    56'h0b020000000001,  //  168  r1 = move random  +1
    56'h11820800000680,  //  169  r1 = add r1, #1
    56'h24020020000000,  //  170  r1 = multiply_short r0, r1
    56'h5802000000af81,  //  171  c1 = count 702  +1
    56'h0b000000000000,  //  172  r0 = move random
    56'h11800000000681,  //  173  r0 = add r0, #1  +1
    56'h24120800000002,  //  174  r9 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  175  r0 = move random
    56'h11800000000684,  //  176  r0 = add r0, #1  +4
    56'h0b020000000000,  //  177  r1 = move random
    56'h11820800000680,  //  178  r1 = add r1, #1
    56'h24020020000003,  //  179  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  180  r0 = move random  +1
    56'h11800000000680,  //  181  r0 = add r0, #1
    56'h24000800000005,  //  182  r0 = multiply_short r1, r0  +5
    56'h20144000000002,  //  183  r10 = multiply r8, r0  +2
    56'h241800a0000005,  //  184  r12 = multiply_short r0, r5  +5
    56'h800008000810c2,  //  185  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800081082,  //  186  choice = flip_shuffle c1, blinded, 2  +2
    56'h100048e0400000,  //  187  ~r0 = add r9, r7
    56'h10025180400000,  //  188  ~r1 = add r10, r12
    56'h140448e0400000,  //  189  ~r2 = subtract r9, r7
    56'h14065180400000,  //  190  ~r3 = subtract r10, r12
    56'h281a0001800002   //  191  r13 = square ~r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h201c1801800001,  //  192  r14 = multiply ~r3, ~r0  +1
    56'h28001041800002,  //  193  r0 = square ~r2  +2
    56'h240468a0000001,  //  194  r2 = multiply_short r13, r5  +1
    56'h20000841800001,  //  195  r0 = multiply ~r1, ~r2  +1
    56'h14026800000000,  //  196  r1 = subtract r13, r0
    56'h240608c0000002,  //  197  r3 = multiply_short r1, r6  +2
    56'h20121000000000,  //  198  r9 = multiply r2, r0
    56'h10067000000000,  //  199  r3 = add r14, r0
    56'h28001860000000,  //  200  r0 = square r3
    56'h14007000000000,  //  201  r0 = subtract r14, r0
    56'h28000000000000,  //  202  r0 = square r0
    56'h10001060000001,  //  203  r0 = add r2, r3  +1
    56'h200e0800000002,  //  204  r7 = multiply r1, r0  +2
    56'h241400a0000001,  //  205  r10 = multiply_short r0, r5  +1
    56'h20184000000000,  //  206  r12 = multiply r8, r0
    56'h60000820002e41,  //  207  loop c1 to 185  +1
    56'h00000000000003,  //  208  nop  +3
    56'h80000000081080,  //  209  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  210  r0 = move random
    56'h11840000000680,  //  211  r2 = add r0, #1
    56'h24004840400001,  //  212  ~r0 = multiply_short r9, r2  +1
    56'h24025040400001,  //  213  ~r1 = multiply_short r10, r2  +1
    56'h24043840400001,  //  214  ~r2 = multiply_short r7, r2  +1
    56'h24066040400001,  //  215  ~r3 = multiply_short r12, r2  +1
    56'h0b0e0000000001,  //  216  r7 = move random  +1
    56'h118e3800000680,  //  217  r7 = add r7, #1
    56'h241200e0800002,  //  218  r9 = multiply_short ~r0, r7  +2
    56'h240e10e0800001,  //  219  r7 = multiply_short ~r2, r7  +1
    56'h241a08e0800000,  //  220  r13 = multiply_short ~r1, r7
    56'h08140120000000,  //  221  r10 = move r9
    56'h241c18e0800001,  //  222  r14 = multiply_short ~r3, r7  +1
    56'h081800e0000003,  //  223  r12 = move r7  +3
    56'h6c00000000fdc1,  //  224  call quadrupled  +1
    56'h081e0020000000,  //  225  r15 = move r1
    56'h08200000000000,  //  226  r16 = move r0
    56'h09a20000000700,  //  227  r17 = move #0
    56'h08080200000000,  //  228  r4 = move r16
    56'h6c00000000e281,  //  229  call inverse_square_root  +1
    56'h28045960000000,  //  230  r2 = square r11
    56'h58020000000005,  //  231  c1 = count  +5
    56'h28041040000004,  //  232  r2 = square r2  +4
    56'h60000820003a01,  //  233  loop c1 to 232  +1
    56'h20041200000002,  //  234  r2 = multiply r2, r16  +2
    56'h200449a0000002,  //  235  r2 = multiply r9, r13  +2
    56'h200639c0000000,  //  236  r3 = multiply r7, r14
    56'h08881224000000,  //  237  r4 = move f2 ? r17 : r2
    56'h50000000003b0d,  //  238  loaded = load ladder_u  +13
    56'h200449c0000000,  //  239  r2 = multiply r9, r14
    56'h0a960000000000,  //  240  r11 = move loaded
    56'h10201060000000,  //  241  r16 = add r2, r3
    56'h200639a0000000,  //  242  r3 = multiply r7, r13
    56'h14221060000001,  //  243  r17 = subtract r2, r3  +1
    56'h20201060000001,  //  244  r16 = multiply r2, r3  +1
    56'h28068a20000001,  //  245  r3 = square r17  +1
    56'h10221060000000,  //  246  r17 = add r2, r3
    56'h20048220000001,  //  247  r2 = multiply r16, r17  +1
    56'h14041060000000,  //  248  r2 = subtract r2, r3
    56'h25a08000000740,  //  249  r16 = multiply_short r16, #312652
    56'h28201040000002,  //  250  r16 = square r2  +2
    56'h25a04800000681,  //  251  r16 = multiply_short r9, #1  +1
    56'h10041200000001,  //  252  r2 = add r2, r16  +1
    56'h20248160000001,  //  253  r18 = multiply r16, r11  +1
    56'h15a280000006c0,  //  254  r17 = subtract r16, constant[27]
    56'h34020220000003   //  255  f1 = test_negative r17  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h14249040000000,  //  256  r18 = subtract r18, r2
    56'h14049040000000,  //  257  r2 = subtract r18, r2
    56'h20041160000000,  //  258  r2 = multiply r2, r11
    56'h08848a02000000,  //  259  r2 = move f1 ? r16 : r17
    56'h38020040000000,  //  260  f1 = test_zero r2
    56'h25843800000683,  //  261  r2 = multiply_short r7, #1  +3
    56'h10041060000000,  //  262  r2 = add r2, r3
    56'h25961000000680,  //  263  r11 = multiply_short r2, #1
    56'h158610000006c0,  //  264  r3 = subtract r2, constant[27]
    56'h34060060000003,  //  265  f3 = test_negative r3  +3
    56'h15a058000006c0,  //  266  r16 = subtract r11, constant[27]
    56'h34060200000000,  //  267  f3 = test_negative r16
    56'h08841846000000,  //  268  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  269  f3 = test_zero r2
    56'h08848166000000,  //  270  r2 = move f3 ? r11 : r16
    56'h38020040000000,  //  271  f1 = test_zero r2
    56'h44020860000200,  //  272  f1 = logic f1, f3, 8
    56'h440608200000c0,  //  273  f3 = logic f1, f1, 3
    56'h44020860000200,  //  274  f1 = logic f1, f3, 8
    56'h25846800000681,  //  275  r2 = multiply_short r13, #1  +1
    56'h25967000000683,  //  276  r11 = multiply_short r14, #1  +3
    56'h158610000006c0,  //  277  r3 = subtract r2, constant[27]
    56'h34060060000000,  //  278  f3 = test_negative r3
    56'h159a58000006c0,  //  279  r13 = subtract r11, constant[27]
    56'h340601a0000000,  //  280  f3 = test_negative r13
    56'h08841846000000,  //  281  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  282  f3 = test_zero r2
    56'h08846966000000,  //  283  r2 = move f3 ? r11 : r13
    56'h38080040000000,  //  284  f4 = test_zero r2
    56'h25842800000781,  //  285  r2 = multiply_short r5, #39081  +1
    56'h44061880000200,  //  286  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  287  f3 = logic f3, f3, 3
    56'h44020860000200,  //  288  f1 = logic f1, f3, 8
    56'h50000000003b0d,  //  289  loaded = load ladder_u  +13
    56'h140410c0000000,  //  290  r2 = subtract r2, r6
    56'h0a860000000000,  //  291  r3 = move loaded
    56'h240418a0000001,  //  292  r2 = multiply_short r3, r5  +1
    56'h25841000000683,  //  293  r2 = multiply_short r2, #1  +3
    56'h14041100000000,  //  294  r2 = subtract r2, r8
    56'h258a1000000680,  //  295  r5 = multiply_short r2, #1
    56'h158610000006c0,  //  296  r3 = subtract r2, constant[27]
    56'h34060060000003,  //  297  f3 = test_negative r3  +3
    56'h158c28000006c0,  //  298  r6 = subtract r5, constant[27]
    56'h340600c0000000,  //  299  f3 = test_negative r6
    56'h08841846000000,  //  300  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  301  f3 = test_zero r2
    56'h088430a6000000,  //  302  r2 = move f3 ? r5 : r6
    56'h38080040000002,  //  303  f4 = test_zero r2  +2
    56'h44062060000200,  //  304  f3 = logic f4, f3, 8
    56'h44020860000200,  //  305  f1 = logic f1, f3, 8
    56'h44020820000300,  //  306  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  307  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  308  report f1, 15
    56'h08140120000000,  //  309  r10 = move r9
    56'h081800e0000000,  //  310  r12 = move r7
    56'h6c00000000fdc1,  //  311  call quadrupled  +1
    56'h08020020000000,  //  312  r1 = move r1
    56'h08000000000000,  //  313  r0 = move r0
    56'h09840000000700,  //  314  r2 = move #0
    56'h08800044000000,  //  315  r0 = move f2 ? r2 : r0
    56'h080401e0000000,  //  316  r2 = move r15
    56'h08060080000000,  //  317  r3 = move r4
    56'h6c000000010281,  //  318  call _release  +1
    56'h7c000000000000   //  319  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    // ed448_keygen
    56'h58020000000500,  //  320  c1 = count 20
    56'h78000a2000002c,  //  321  random = seed c1  +44
    56'h6c00000000c701,  //  322  call scrub  +1
    56'h58020000000f00,  //  323  c1 = count 60
    56'h78000b00000102,  //  324  key = refresh c1  +2
    56'h6c000800010c41,  //  325  call _expand  +1
    56'h6c000800011881,  //  326  call _share_key  +1
    56'h58020000000800,  //  327  c1 = count 32
    56'h78000a0000fa02,  //  328  factor = entropy c1  +2
    56'h50000000004ecd,  //  329  loaded = load key0  +13
    56'h00000000000000,  //  330  nop
    56'h0a800000000000,  //  331  r0 = move loaded
    56'h158200000007c0,  //  332  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  333  f1 = test_negative r1  +2
    56'h08800802000000,  //  334  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  335  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  336  f1 = test_negative r1  +2
    56'h08800802000000,  //  337  r0 = move f1 ? r0 : r1
    56'h6c000000012141,  //  338  call _multiple_of_order  +1
    56'h5000000000408d,  //  339  loaded = load blinded  +13
    56'h00000000000000,  //  340  nop
    56'h0a820000000000,  //  341  r1 = move loaded
    56'h5400002000464d,  //  342  witness = store r1  +13
    56'h50000000004408,  //  343  loaded = load blinded, 14  +8
    56'h00000000000000,  //  344  nop
    56'h0a820000000000,  //  345  r1 = move loaded
    56'h540000200049c8,  //  346  witness = store r1, 14  +8
    56'h00000000000001,  //  347  nop  +1
    56'h50000000004ecd,  //  348  loaded = load key0  +13
    56'h00000000000000,  //  349  nop
    56'h0a820000000000,  //  350  r1 = move loaded
    56'h158408000007c0,  //  351  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  352  f1 = test_negative r2  +2
    56'h08821022000000,  //  353  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  354  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  355  f1 = test_negative r2  +2
    56'h08801022000000,  //  356  r0 = move f1 ? r1 : r2
    56'h6c000000012141,  //  357  call _multiple_of_order  +1
    56'h5000000000408d,  //  358  loaded = load blinded  +13
    56'h00000000000000,  //  359  nop
    56'h0a800000000000,  //  360  r0 = move loaded
    56'h5000000000464d,  //  361  loaded = load witness  +13
    56'h00000000000000,  //  362  nop
    56'h16800000000000,  //  363  r0 = subtract r0, loaded
    56'h38020000000002,  //  364  f1 = test_zero r0  +2
    56'h44020820000300,  //  365  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  366  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  367  report f1, 15
    56'h50000000004408,  //  368  loaded = load blinded, 14  +8
    56'h00000000000000,  //  369  nop
    56'h0a800000000000,  //  370  r0 = move loaded
    56'h500000000049c8,  //  371  loaded = load witness, 14  +8
    56'h00000000000000,  //  372  nop
    56'h16800000000000,  //  373  r0 = subtract r0, loaded
    56'h38020000000002,  //  374  f1 = test_zero r0  +2
    56'h44020820000300,  //  375  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  376  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  377  report f1, 15
    56'h6c00000000c701,  //  378  call scrub  +1
    56'h5000000000524d,  //  379  loaded = load key1  +13
    56'h00000000000000,  //  380  nop
    56'h0a800000000000,  //  381  r0 = move loaded
    56'h540000000055cd,  //  382  addend = store r0  +13
    56'h00000000000001   //  383  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h5000000000524d,  //  384  loaded = load key1  +13
    56'h00000000000000,  //  385  nop
    56'h0a800000000000,  //  386  r0 = move loaded
    56'h500000000055cd,  //  387  loaded = load addend  +13
    56'h00000000000000,  //  388  nop
    56'h16800000000000,  //  389  r0 = subtract r0, loaded
    56'h38020000000002,  //  390  f1 = test_zero r0  +2
    56'h44020820000300,  //  391  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  392  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  393  report f1, 15
    56'h6c000800012ec1,  //  394  call _finish_multiple  +1
    56'h08000000000000,  //  395  r0 = move r0
    56'h08020020000000,  //  396  r1 = move r1
    56'h08040040000000,  //  397  r2 = move r2
    56'h6c000800018741,  //  398  call _release_key  +1
    56'h7c000000000000,  //  399  halt
    // ed448_sign
    56'h58020000000500,  //  400  c1 = count 20
    56'h78000a2000002c,  //  401  random = seed c1  +44
    56'h6c00000000c701,  //  402  call scrub  +1
    56'h6c0000000194c1,  //  403  call prepare  +1
    56'h6c00080001a581,  //  404  call _hash_nonce  +1
    56'h6c00000001b041,  //  405  call _draw_mask  +1
    56'h6c00000001b501,  //  406  call _masked_residue  +1
    56'h09800000000800,  //  407  r0 = move constant[32]
    56'h14000400000000,  //  408  r0 = subtract r0, r32
    56'h54000000005ccd,  //  409  nonce0 = store r0  +13
    56'h00000000000001,  //  410  nop  +1
    56'h6c00000001b501,  //  411  call _masked_residue  +1
    56'h09800000000800,  //  412  r0 = move constant[32]
    56'h14000400000000,  //  413  r0 = subtract r0, r32
    56'h50000000005ccd,  //  414  loaded = load nonce0  +13
    56'h00000000000000,  //  415  nop
    56'h16800000000000,  //  416  r0 = subtract r0, loaded
    56'h38020000000002,  //  417  f1 = test_zero r0  +2
    56'h44020820000300,  //  418  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  419  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  420  report f1, 15
    56'h6c00000000c701,  //  421  call scrub  +1
    56'h58020000001f00,  //  422  c1 = count 124
    56'h78000b40018102,  //  423  masked = add_shares c1  +2
    56'h6c00000001b501,  //  424  call _masked_residue  +1
    56'h5400040000680d,  //  425  nonce1 = store r32  +13
    56'h00000000000001,  //  426  nop  +1
    56'h6c00000001b501,  //  427  call _masked_residue  +1
    56'h08000400000000,  //  428  r0 = move r32
    56'h5000000000680d,  //  429  loaded = load nonce1  +13
    56'h00000000000000,  //  430  nop
    56'h16800000000000,  //  431  r0 = subtract r0, loaded
    56'h38020000000002,  //  432  f1 = test_zero r0  +2
    56'h44020820000300,  //  433  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  434  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  435  report f1, 15
    56'h6c00000000c701,  //  436  call scrub  +1
    56'h58020000000800,  //  437  c1 = count 32
    56'h78000a0000fa02,  //  438  factor = entropy c1  +2
    56'h50000000005ccd,  //  439  loaded = load nonce0  +13
    56'h00000000000000,  //  440  nop
    56'h0a800000000000,  //  441  r0 = move loaded
    56'h158200000007c0,  //  442  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  443  f1 = test_negative r1  +2
    56'h08800802000000,  //  444  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  445  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  446  f1 = test_negative r1  +2
    56'h08800802000000   //  447  r0 = move f1 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h6c000000012141,  //  448  call _multiple_of_order  +1
    56'h5000000000408d,  //  449  loaded = load blinded  +13
    56'h00000000000000,  //  450  nop
    56'h0a820000000000,  //  451  r1 = move loaded
    56'h5400002000464d,  //  452  witness = store r1  +13
    56'h50000000004408,  //  453  loaded = load blinded, 14  +8
    56'h00000000000000,  //  454  nop
    56'h0a820000000000,  //  455  r1 = move loaded
    56'h540000200049c8,  //  456  witness = store r1, 14  +8
    56'h00000000000001,  //  457  nop  +1
    56'h50000000005ccd,  //  458  loaded = load nonce0  +13
    56'h00000000000000,  //  459  nop
    56'h0a820000000000,  //  460  r1 = move loaded
    56'h158408000007c0,  //  461  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  462  f1 = test_negative r2  +2
    56'h08821022000000,  //  463  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  464  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  465  f1 = test_negative r2  +2
    56'h08801022000000,  //  466  r0 = move f1 ? r1 : r2
    56'h6c000000012141,  //  467  call _multiple_of_order  +1
    56'h5000000000408d,  //  468  loaded = load blinded  +13
    56'h00000000000000,  //  469  nop
    56'h0a800000000000,  //  470  r0 = move loaded
    56'h5000000000464d,  //  471  loaded = load witness  +13
    56'h00000000000000,  //  472  nop
    56'h16800000000000,  //  473  r0 = subtract r0, loaded
    56'h38020000000002,  //  474  f1 = test_zero r0  +2
    56'h44020820000300,  //  475  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  476  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  477  report f1, 15
    56'h50000000004408,  //  478  loaded = load blinded, 14  +8
    56'h00000000000000,  //  479  nop
    56'h0a800000000000,  //  480  r0 = move loaded
    56'h500000000049c8,  //  481  loaded = load witness, 14  +8
    56'h00000000000000,  //  482  nop
    56'h16800000000000,  //  483  r0 = subtract r0, loaded
    56'h38020000000002,  //  484  f1 = test_zero r0  +2
    56'h44020820000300,  //  485  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  486  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  487  report f1, 15
    56'h6c00000000c701,  //  488  call scrub  +1
    56'h5000000000680d,  //  489  loaded = load nonce1  +13
    56'h00000000000000,  //  490  nop
    56'h0a800000000000,  //  491  r0 = move loaded
    56'h540000000055cd,  //  492  addend = store r0  +13
    56'h00000000000001,  //  493  nop  +1
    56'h5000000000680d,  //  494  loaded = load nonce1  +13
    56'h00000000000000,  //  495  nop
    56'h0a800000000000,  //  496  r0 = move loaded
    56'h500000000055cd,  //  497  loaded = load addend  +13
    56'h00000000000000,  //  498  nop
    56'h16800000000000,  //  499  r0 = subtract r0, loaded
    56'h38020000000002,  //  500  f1 = test_zero r0  +2
    56'h44020820000300,  //  501  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  502  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  503  report f1, 15
    56'h6c000800012ec1,  //  504  call _finish_multiple  +1
    56'h08000000000000,  //  505  r0 = move r0
    56'h08020020000000,  //  506  r1 = move r1
    56'h08040040000000,  //  507  r2 = move r2
    56'h6c00100001c641,  //  508  call _publish  +1
    56'h6c00080001df41,  //  509  call _hash_challenge  +1
    56'h6c00000001b041,  //  510  call _draw_mask  +1
    56'h6c00000001b501   //  511  call _masked_residue  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h09800000000800,  //  512  r0 = move constant[32]
    56'h14000400000000,  //  513  r0 = subtract r0, r32
    56'h54000000006b8d,  //  514  challenge0 = store r0  +13
    56'h00000000000001,  //  515  nop  +1
    56'h6c00000001b501,  //  516  call _masked_residue  +1
    56'h09800000000800,  //  517  r0 = move constant[32]
    56'h14000400000000,  //  518  r0 = subtract r0, r32
    56'h50000000006b8d,  //  519  loaded = load challenge0  +13
    56'h00000000000000,  //  520  nop
    56'h16800000000000,  //  521  r0 = subtract r0, loaded
    56'h38020000000002,  //  522  f1 = test_zero r0  +2
    56'h44020820000300,  //  523  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  524  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  525  report f1, 15
    56'h6c00000000c701,  //  526  call scrub  +1
    56'h58020000001f00,  //  527  c1 = count 124
    56'h78000b40018102,  //  528  masked = add_shares c1  +2
    56'h6c00000001b501,  //  529  call _masked_residue  +1
    56'h54000400006f0d,  //  530  challenge1 = store r32  +13
    56'h00000000000001,  //  531  nop  +1
    56'h6c00000001b501,  //  532  call _masked_residue  +1
    56'h08000400000000,  //  533  r0 = move r32
    56'h50000000006f0d,  //  534  loaded = load challenge1  +13
    56'h00000000000000,  //  535  nop
    56'h16800000000000,  //  536  r0 = subtract r0, loaded
    56'h38020000000002,  //  537  f1 = test_zero r0  +2
    56'h44020820000300,  //  538  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  539  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  540  report f1, 15
    56'h6c00000000c701,  //  541  call scrub  +1
    56'h6c000800011881,  //  542  call _share_key  +1
    56'h50000000006b8d,  //  543  loaded = load challenge0  +13
    56'h00000000000000,  //  544  nop
    56'h0a800000000000,  //  545  r0 = move loaded
    56'h50000000004ecd,  //  546  loaded = load key0  +13
    56'h00000000000000,  //  547  nop
    56'h0a820000000000,  //  548  r1 = move loaded
    56'h50000000005ccd,  //  549  loaded = load nonce0  +13
    56'h00000000000000,  //  550  nop
    56'h0a840000000000,  //  551  r2 = move loaded
    56'h158610000007c0,  //  552  r3 = subtract r2, constant[31]
    56'h34020060000002,  //  553  f1 = test_negative r3  +2
    56'h08841842000000,  //  554  r2 = move f1 ? r2 : r3
    56'h15861000000800,  //  555  r3 = subtract r2, constant[32]
    56'h34020060000002,  //  556  f1 = test_negative r3  +2
    56'h08841842000000,  //  557  r2 = move f1 ? r2 : r3
    56'h6c00000001f541,  //  558  call multiply_add  +1
    56'h5400006000728d,  //  559  sum0 = store r3  +13
    56'h00000000000001,  //  560  nop  +1
    56'h50000000006b8d,  //  561  loaded = load challenge0  +13
    56'h00000000000000,  //  562  nop
    56'h0a800000000000,  //  563  r0 = move loaded
    56'h50000000004ecd,  //  564  loaded = load key0  +13
    56'h00000000000000,  //  565  nop
    56'h0a820000000000,  //  566  r1 = move loaded
    56'h50000000005ccd,  //  567  loaded = load nonce0  +13
    56'h00000000000000,  //  568  nop
    56'h0a880000000000,  //  569  r4 = move loaded
    56'h158a20000007c0,  //  570  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  571  f1 = test_negative r5  +2
    56'h08882882000000,  //  572  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  573  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  574  f1 = test_negative r5  +2
    56'h08842882000000   //  575  r2 = move f1 ? r4 : r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h6c00000001f541,  //  576  call multiply_add  +1
    56'h08080060000000,  //  577  r4 = move r3
    56'h5000000000728d,  //  578  loaded = load sum0  +13
    56'h00000000000000,  //  579  nop
    56'h16882000000000,  //  580  r4 = subtract r4, loaded
    56'h38020080000002,  //  581  f1 = test_zero r4  +2
    56'h44020820000300,  //  582  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  583  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  584  report f1, 15
    56'h6c00000000c701,  //  585  call scrub  +1
    56'h50000000006b8d,  //  586  loaded = load challenge0  +13
    56'h00000000000000,  //  587  nop
    56'h0a800000000000,  //  588  r0 = move loaded
    56'h5000000000524d,  //  589  loaded = load key1  +13
    56'h00000000000000,  //  590  nop
    56'h0a820000000000,  //  591  r1 = move loaded
    56'h5000000000728d,  //  592  loaded = load sum0  +13
    56'h00000000000000,  //  593  nop
    56'h0a880000000000,  //  594  r4 = move loaded
    56'h158a20000007c0,  //  595  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  596  f1 = test_negative r5  +2
    56'h08882882000000,  //  597  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  598  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  599  f1 = test_negative r5  +2
    56'h08842882000000,  //  600  r2 = move f1 ? r4 : r5
    56'h6c00000001f541,  //  601  call multiply_add  +1
    56'h5400006000760d,  //  602  sum1 = store r3  +13
    56'h00000000000001,  //  603  nop  +1
    56'h50000000006b8d,  //  604  loaded = load challenge0  +13
    56'h00000000000000,  //  605  nop
    56'h0a800000000000,  //  606  r0 = move loaded
    56'h5000000000524d,  //  607  loaded = load key1  +13
    56'h00000000000000,  //  608  nop
    56'h0a820000000000,  //  609  r1 = move loaded
    56'h5000000000728d,  //  610  loaded = load sum0  +13
    56'h00000000000000,  //  611  nop
    56'h0a880000000000,  //  612  r4 = move loaded
    56'h158a20000007c0,  //  613  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  614  f1 = test_negative r5  +2
    56'h08882882000000,  //  615  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  616  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  617  f1 = test_negative r5  +2
    56'h08842882000000,  //  618  r2 = move f1 ? r4 : r5
    56'h6c00000001f541,  //  619  call multiply_add  +1
    56'h08080060000000,  //  620  r4 = move r3
    56'h5000000000760d,  //  621  loaded = load sum1  +13
    56'h00000000000000,  //  622  nop
    56'h16882000000000,  //  623  r4 = subtract r4, loaded
    56'h38020080000002,  //  624  f1 = test_zero r4  +2
    56'h44020820000300,  //  625  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  626  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  627  report f1, 15
    56'h6c00000000c701,  //  628  call scrub  +1
    56'h50000000006f0d,  //  629  loaded = load challenge1  +13
    56'h00000000000000,  //  630  nop
    56'h0a800000000000,  //  631  r0 = move loaded
    56'h50000000004ecd,  //  632  loaded = load key0  +13
    56'h00000000000000,  //  633  nop
    56'h0a820000000000,  //  634  r1 = move loaded
    56'h5000000000760d,  //  635  loaded = load sum1  +13
    56'h00000000000000,  //  636  nop
    56'h0a880000000000,  //  637  r4 = move loaded
    56'h158a20000007c0,  //  638  r5 = subtract r4, constant[31]
    56'h340200a0000002   //  639  f1 = test_negative r5  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h08882882000000,  //  640  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  641  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  642  f1 = test_negative r5  +2
    56'h08842882000000,  //  643  r2 = move f1 ? r4 : r5
    56'h6c00000001f541,  //  644  call multiply_add  +1
    56'h5400006000728d,  //  645  sum0 = store r3  +13
    56'h00000000000001,  //  646  nop  +1
    56'h50000000006f0d,  //  647  loaded = load challenge1  +13
    56'h00000000000000,  //  648  nop
    56'h0a800000000000,  //  649  r0 = move loaded
    56'h50000000004ecd,  //  650  loaded = load key0  +13
    56'h00000000000000,  //  651  nop
    56'h0a820000000000,  //  652  r1 = move loaded
    56'h5000000000760d,  //  653  loaded = load sum1  +13
    56'h00000000000000,  //  654  nop
    56'h0a880000000000,  //  655  r4 = move loaded
    56'h158a20000007c0,  //  656  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  657  f1 = test_negative r5  +2
    56'h08882882000000,  //  658  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  659  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  660  f1 = test_negative r5  +2
    56'h08842882000000,  //  661  r2 = move f1 ? r4 : r5
    56'h6c00000001f541,  //  662  call multiply_add  +1
    56'h08080060000000,  //  663  r4 = move r3
    56'h5000000000728d,  //  664  loaded = load sum0  +13
    56'h00000000000000,  //  665  nop
    56'h16882000000000,  //  666  r4 = subtract r4, loaded
    56'h38020080000002,  //  667  f1 = test_zero r4  +2
    56'h44020820000300,  //  668  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  669  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  670  report f1, 15
    56'h6c00000000c701,  //  671  call scrub  +1
    56'h50000000006f0d,  //  672  loaded = load challenge1  +13
    56'h00000000000000,  //  673  nop
    56'h0a800000000000,  //  674  r0 = move loaded
    56'h5000000000524d,  //  675  loaded = load key1  +13
    56'h00000000000000,  //  676  nop
    56'h0a820000000000,  //  677  r1 = move loaded
    56'h5000000000728d,  //  678  loaded = load sum0  +13
    56'h00000000000000,  //  679  nop
    56'h0a880000000000,  //  680  r4 = move loaded
    56'h158a20000007c0,  //  681  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  682  f1 = test_negative r5  +2
    56'h08882882000000,  //  683  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  684  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  685  f1 = test_negative r5  +2
    56'h08842882000000,  //  686  r2 = move f1 ? r4 : r5
    56'h6c00000001f541,  //  687  call multiply_add  +1
    56'h5400006000760d,  //  688  sum1 = store r3  +13
    56'h00000000000001,  //  689  nop  +1
    56'h50000000006f0d,  //  690  loaded = load challenge1  +13
    56'h00000000000000,  //  691  nop
    56'h0a800000000000,  //  692  r0 = move loaded
    56'h5000000000524d,  //  693  loaded = load key1  +13
    56'h00000000000000,  //  694  nop
    56'h0a820000000000,  //  695  r1 = move loaded
    56'h5000000000728d,  //  696  loaded = load sum0  +13
    56'h00000000000000,  //  697  nop
    56'h0a880000000000,  //  698  r4 = move loaded
    56'h158a20000007c0,  //  699  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  700  f1 = test_negative r5  +2
    56'h08882882000000,  //  701  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  702  r5 = subtract r4, constant[32]
    56'h340200a0000002   //  703  f1 = test_negative r5  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h08842882000000,  //  704  r2 = move f1 ? r4 : r5
    56'h6c00000001f541,  //  705  call multiply_add  +1
    56'h08000060000000,  //  706  r0 = move r3
    56'h5000000000760d,  //  707  loaded = load sum1  +13
    56'h00000000000000,  //  708  nop
    56'h16800000000000,  //  709  r0 = subtract r0, loaded
    56'h38020000000002,  //  710  f1 = test_zero r0  +2
    56'h44020820000300,  //  711  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  712  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  713  report f1, 15
    56'h6c00000000c701,  //  714  call scrub  +1
    56'h6c000000020a41,  //  715  call _release_signature  +1
    56'h7c000000000000,  //  716  halt
    // ed448_verify
    56'h740000000001c0,  //  717  report 7
    56'h6c0000000194c1,  //  718  call prepare  +1
    56'h6c000000021e01,  //  719  call begin_hash  +1
    56'h58020000000e40,  //  720  c1 = count 57
    56'h78000920006e02,  //  721  absorb c1, operand1  +2
    56'h58020000000e40,  //  722  c1 = count 57
    56'h78000920005f02,  //  723  absorb c1, operand0  +2
    56'h40020000046802,  //  724  f1 = test_bit operand3, 32  +2
    56'h6800000200b601,  //  725  skip to 728 unless f1  +1
    56'h58020000001000,  //  726  c1 = count 64
    56'h7800092001e602,  //  727  absorb c1, prehash  +2
    56'h40020000046802,  //  728  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  729  f1 = logic f1, f1, 3
    56'h6800000200bcc1,  //  730  skip to 755 unless f1  +1
    56'h78000000000002,  //  731  receive  +2
    56'h50000000000000,  //  732  loaded = load chunk_length
    56'h09800000000840,  //  733  r0 = move #256
    56'h16800000000000,  //  734  r0 = subtract r0, loaded
    56'h34020000000002,  //  735  f1 = test_negative r0  +2
    56'h50000000000000,  //  736  loaded = load chunk_length
    56'h09800000000840,  //  737  r0 = move #256
    56'h16800000000000,  //  738  r0 = subtract r0, loaded
    56'h34040000000002,  //  739  f2 = test_negative r0  +2
    56'h44040840000180,  //  740  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  741  f2 = logic f2, f2, 3
    56'h44041040000300,  //  742  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  743  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  744  report f2, 15
    56'h6800000200bb01,  //  745  skip to 748 unless f1  +1
    56'h74000000000200,  //  746  report 8
    56'h7c000000000000,  //  747  halt
    56'h40020000000200,  //  748  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  749  loaded = load chunk_length
    56'h00000000000000,  //  750  nop
    56'h440208200000c0,  //  751  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  752  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  //  753  absorb c1, chunk0  +2
    56'h6800000200b6c1,  //  754  skip to 731 unless f1  +1
    56'h58020000001c80,  //  755  c1 = count 114
    56'h7800094001f602,  //  756  digest = squeeze c1  +2
    56'h6c001000022101,  //  757  call decide  +1
    56'h44040800000300,  //  758  f2 = logic f1, 12
    56'h6c001000022101,  //  759  call decide  +1
    56'h44020800000300,  //  760  f1 = logic f1, 12
    56'h44021020000180,  //  761  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  762  f1 = logic f1, f1, 3
    56'h44020820000300,  //  763  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  764  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  765  report f1, 15
    56'h74000004000040,  //  766  report f2, 1
    56'h7c000000000000   //  767  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    // abort
    56'h6c000000027501,  //  768  call clear_working_values  +1
    56'h74000000000140,  //  769  report 5
    56'h7c000000000000,  //  770  halt
    // zeroize
    56'h6c000000027501,  //  771  call clear_working_values  +1
    56'h5400000000004e,  //  772  key = store r0  +14
    56'h5400000000040e,  //  773  key_share = store r0  +14
    56'h540000000017ce,  //  774  operand0 = store r0  +14
    56'h54000000001b8e,  //  775  operand1 = store r0  +14
    56'h54000000001f4e,  //  776  operand2 = store r0  +14
    56'h54000000002301,  //  777  operand3 = store r0  +1
    56'h5400000000238e,  //  778  operand4 = store r0  +14
    56'h00000000000000,  //  779  nop
    56'h5400000000274e,  //  780  operand4 = store r0, 15  +14
    56'h00000000000000,  //  781  nop
    56'h54000000002b0e,  //  782  operand4 = store r0, 30  +14
    56'h00000000000000,  //  783  nop
    56'h54000000002ece,  //  784  operand4 = store r0, 45  +14
    56'h00000000000000,  //  785  nop
    56'h54000000003283,  //  786  operand4 = store r0, 60  +3
    56'h54000000008fce,  //  787  expanded = store r0  +14
    56'h00000000000000,  //  788  nop
    56'h5400000000938d,  //  789  expanded = store r0, 15  +13
    56'h5400000000970d,  //  790  scalar = store r0  +13
    56'h54000000009a8d,  //  791  scalar_share = store r0  +13
    56'h54000000009e0e,  //  792  own_public = store r0  +14
    56'h00000000000001,  //  793  nop  +1
    56'h74000000000180,  //  794  report 6
    56'h7c000000000000,  //  795  halt
    // scrub
    56'h09800000000700,  //  796  r0 = move #0
    56'h09820000000700,  //  797  r1 = move #0
    56'h09840000000700,  //  798  r2 = move #0
    56'h09860000000700,  //  799  r3 = move #0
    56'h09880000000700,  //  800  r4 = move #0
    56'h098a0000000700,  //  801  r5 = move #0
    56'h098c0000000700,  //  802  r6 = move #0
    56'h098e0000000700,  //  803  r7 = move #0
    56'h09900000000700,  //  804  r8 = move #0
    56'h09920000000700,  //  805  r9 = move #0
    56'h09940000000700,  //  806  r10 = move #0
    56'h09960000000700,  //  807  r11 = move #0
    56'h09980000000700,  //  808  r12 = move #0
    56'h099a0000000700,  //  809  r13 = move #0
    56'h099c0000000700,  //  810  r14 = move #0
    56'h099e0000000700,  //  811  r15 = move #0
    56'h09a00000000700,  //  812  r16 = move #0
    56'h09a20000000700,  //  813  r17 = move #0
    56'h09a40000000700,  //  814  r18 = move #0
    56'h09a60000000700,  //  815  r19 = move #0
    56'h09a80000000700,  //  816  r20 = move #0
    56'h09aa0000000700,  //  817  r21 = move #0
    56'h09ac0000000700,  //  818  r22 = move #0
    56'h09ae0000000700,  //  819  r23 = move #0
    56'h09b00000000700,  //  820  r24 = move #0
    56'h09b20000000700,  //  821  r25 = move #0
    56'h09b40000000700,  //  822  r26 = move #0
    56'h09b60000000700,  //  823  r27 = move #0
    56'h09b80000000700,  //  824  r28 = move #0
    56'h09ba0000000700,  //  825  r29 = move #0
    56'h09bc0000000700,  //  826  r30 = move #0
    56'h09be0000000700,  //  827  r31 = move #0
    56'h09c00000000700,  //  828  r32 = move #0
    56'h09c20000000700,  //  829  r33 = move #0
    56'h09c40000000700,  //  830  r34 = move #0
    56'h09c60000000700   //  831  r35 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h09c80000000700,  //  832  r36 = move #0
    56'h09ca0000000700,  //  833  r37 = move #0
    56'h09cc0000000700,  //  834  r38 = move #0
    56'h09ce0000000700,  //  835  r39 = move #0
    56'h09d00000000700,  //  836  r40 = move #0
    56'h09d20000000700,  //  837  r41 = move #0
    56'h09d40000000700,  //  838  r42 = move #0
    56'h09d60000000700,  //  839  r43 = move #0
    56'h09d80000000700,  //  840  r44 = move #0
    56'h09da0000000700,  //  841  r45 = move #0
    56'h09dc0000000700,  //  842  r46 = move #0
    56'h09de0000000700,  //  843  r47 = move #0
    56'h09e00000000700,  //  844  r48 = move #0
    56'h09e20000000700,  //  845  r49 = move #0
    56'h09e40000000700,  //  846  r50 = move #0
    56'h09e60000000700,  //  847  r51 = move #0
    56'h09e80000000700,  //  848  r52 = move #0
    56'h09ea0000000700,  //  849  r53 = move #0
    56'h09ec0000000700,  //  850  r54 = move #0
    56'h09ee0000000700,  //  851  r55 = move #0
    56'h09f00000000700,  //  852  r56 = move #0
    56'h09f20000000700,  //  853  r57 = move #0
    56'h09f40000000700,  //  854  r58 = move #0
    56'h09f60000000700,  //  855  r59 = move #0
    56'h09f80000000700,  //  856  r60 = move #0
    56'h09fa0000000700,  //  857  r61 = move #0
    56'h09fc0000000700,  //  858  r62 = move #0
    56'h09fe0000000700,  //  859  r63 = move #0
    56'h44020000000000,  //  860  f1 = logic
    56'h44040000000000,  //  861  f2 = logic
    56'h44060000000000,  //  862  f3 = logic
    56'h44080000000000,  //  863  f4 = logic
    56'h440a0000000000,  //  864  f5 = logic
    56'h440c0000000000,  //  865  f6 = logic
    56'h440e0000000000,  //  866  f7 = logic
    56'h44100000000000,  //  867  f8 = logic
    56'h44120000000000,  //  868  f9 = logic
    56'h44140000000000,  //  869  f10 = logic
    56'h44160000000000,  //  870  f11 = logic
    56'h44180000000000,  //  871  f12 = logic
    56'h441a0000000000,  //  872  f13 = logic
    56'h441c0000000000,  //  873  f14 = logic
    56'h441e0000000000,  //  874  f15 = logic
    56'h48000000000000,  //  875  index = start_index
    56'h5400000000464e,  //  876  witness = store r0  +14
    56'h20020000000000,  //  877  r1 = multiply r0, r0
    56'h54000000004a0e,  //  878  witness = store r0, 15  +14
    56'h24020000000000,  //  879  r1 = multiply_short r0, r0
    56'h54000000004dc3,  //  880  witness = store r0, 30  +3
    56'h5400000000a44e,  //  881  folded = store r0  +14
    56'h50000000004640,  //  882  loaded = load witness
    56'h5400000000a80e,  //  883  folded = store r0, 15  +14
    56'h28020000000000,  //  884  r1 = square r0
    56'h5400000000abc0,  //  885  folded = store r0, 30
    56'h5400000000b50e,  //  886  factors = store r0  +14
    56'h09820000000700,  //  887  r1 = move #0
    56'h5400000000b8cc,  //  888  factors = store r0, 15  +12
    56'h5400000000bc0e,  //  889  wide = store r0  +14
    56'h00000000000000,  //  890  nop
    56'h5400000000bfcd,  //  891  wide = store r0, 15  +13
    56'h00000000000008,  //  892  nop  +8
    56'h70000000000001,  //  893  return  +1
    // has_small_order
    56'h500000000017cd,  //  894  loaded = load operand0  +13
    56'h00000000000000   //  895  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h0a800000000000,  //  896  r0 = move loaded
    56'h28020000000006,  //  897  r1 = square r0  +6
    56'h15820800000680,  //  898  r1 = subtract r1, #1
    56'h20000800000006,  //  899  r0 = multiply r1, r0  +6
    56'h25800000000685,  //  900  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  //  901  r1 = subtract r0, constant[27]
    56'h34020020000002,  //  902  f1 = test_negative r1  +2
    56'h08800802000000,  //  903  r0 = move f1 ? r0 : r1
    56'h38020000000002,  //  904  f1 = test_zero r0  +2
    56'h70000000000001,  //  905  return  +1
    // inverse_square_root
    56'h28042080000000,  //  906  r2 = square r4
    56'h58020000000045,  //  907  c1 = count 1  +5
    56'h20041080000006,  //  908  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  909  r2 = square r2  +6
    56'h20041080000006,  //  910  r2 = multiply r2, r4  +6
    56'h28061040000006,  //  911  r3 = square r2  +6
    56'h28061860000004,  //  912  r3 = square r3  +4
    56'h6000082000e401,  //  913  loop c1 to 912  +1
    56'h20061840000000,  //  914  r3 = multiply r3, r2
    56'h58020000000045,  //  915  c1 = count 1  +5
    56'h28061860000006,  //  916  r3 = square r3  +6
    56'h28061860000004,  //  917  r3 = square r3  +4
    56'h6000082000e541,  //  918  loop c1 to 917  +1
    56'h20041840000000,  //  919  r2 = multiply r3, r2
    56'h580200000001c5,  //  920  c1 = count 7  +5
    56'h28061040000006,  //  921  r3 = square r2  +6
    56'h28061860000004,  //  922  r3 = square r3  +4
    56'h6000082000e681,  //  923  loop c1 to 922  +1
    56'h20041840000000,  //  924  r2 = multiply r3, r2
    56'h58020000000405,  //  925  c1 = count 16  +5
    56'h28061040000006,  //  926  r3 = square r2  +6
    56'h20061880000006,  //  927  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  928  r3 = square r3  +6
    56'h28061860000004,  //  929  r3 = square r3  +4
    56'h6000082000e841,  //  930  loop c1 to 929  +1
    56'h20041840000000,  //  931  r2 = multiply r3, r2
    56'h580200000008c5,  //  932  c1 = count 35  +5
    56'h28061040000006,  //  933  r3 = square r2  +6
    56'h28061860000004,  //  934  r3 = square r3  +4
    56'h6000082000e981,  //  935  loop c1 to 934  +1
    56'h20061840000000,  //  936  r3 = multiply r3, r2
    56'h580200000008c5,  //  937  c1 = count 35  +5
    56'h28061860000006,  //  938  r3 = square r3  +6
    56'h28061860000004,  //  939  r3 = square r3  +4
    56'h6000082000eac1,  //  940  loop c1 to 939  +1
    56'h20041840000000,  //  941  r2 = multiply r3, r2
    56'h58020000001b45,  //  942  c1 = count 109  +5
    56'h28061040000006,  //  943  r3 = square r2  +6
    56'h28061860000004,  //  944  r3 = square r3  +4
    56'h6000082000ec01,  //  945  loop c1 to 944  +1
    56'h20041840000000,  //  946  r2 = multiply r3, r2
    56'h58020000003745,  //  947  c1 = count 221  +5
    56'h28061040000006,  //  948  r3 = square r2  +6
    56'h20061880000006,  //  949  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  950  r3 = square r3  +6
    56'h28061860000004,  //  951  r3 = square r3  +4
    56'h6000082000edc1,  //  952  loop c1 to 951  +1
    56'h20161840000006,  //  953  r11 = multiply r3, r2  +6
    56'h70000000000001,  //  954  return  +1
    // _multiple_of_order
    56'h09800000000880,  //  955  r0 = move constant[34]
    56'h098200000008c0,  //  956  r1 = move constant[35]
    56'h09840000000900,  //  957  r2 = move constant[36]
    56'h09860000000940,  //  958  r3 = move constant[37]
    56'h098a0000000980   //  959  r5 = move constant[38]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h098c00000009c0,  //  960  r6 = move constant[39]
    56'h08801802000000,  //  961  r0 = move f1 ? r0 : r3
    56'h08822822000000,  //  962  r1 = move f1 ? r1 : r5
    56'h08843042000000,  //  963  r2 = move f1 ? r2 : r6
    56'h09860000000700,  //  964  r3 = move #0
    56'h50000000003e84,  //  965  loaded = load factor  +4
    56'h00000000000000,  //  966  nop
    56'h0a8a0000000000,  //  967  r5 = move loaded
    56'h50000000003fc2,  //  968  loaded = load factor, 5  +2
    56'h240000a0000000,  //  969  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  //  970  r6 = move loaded
    56'h241000c0000001,  //  971  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  //  972  r9 = multiply_short r1, r5  +1
    56'h158e00000006c0,  //  973  r7 = subtract r0, constant[27]
    56'h340200e0000000,  //  974  f1 = test_negative r7
    56'h159440000006c0,  //  975  r10 = subtract r8, constant[27]
    56'h34020140000000,  //  976  f1 = test_negative r10
    56'h08803802000000,  //  977  r0 = move f1 ? r0 : r7
    56'h10001800000000,  //  978  r0 = add r3, r0
    56'h5400000000408d,  //  979  blinded = store r0  +13
    56'h08865102000000,  //  980  r3 = move f1 ? r8 : r10
    56'h158e48000006c0,  //  981  r7 = subtract r9, constant[27]
    56'h500000000041c8,  //  982  loaded = load blinded, 5  +8
    56'h340200e0000000,  //  983  f1 = test_negative r7
    56'h0a800000000000,  //  984  r0 = move loaded
    56'h10000060000000,  //  985  r0 = add r0, r3
    56'h08863922000000,  //  986  r3 = move f1 ? r9 : r7
    56'h10000060000000,  //  987  r0 = add r0, r3
    56'h540000000041ca,  //  988  blinded = store r0, 5  +10
    56'h240208c0000001,  //  989  r1 = multiply_short r1, r6  +1
    56'h50000000004305,  //  990  loaded = load blinded, 10  +5
    56'h240410a0000000,  //  991  r2 = multiply_short r2, r5
    56'h0a800000000000,  //  992  r0 = move loaded
    56'h158608000006c0,  //  993  r3 = subtract r1, constant[27]
    56'h34020060000000,  //  994  f1 = test_negative r3
    56'h240610c0000001,  //  995  r3 = multiply_short r2, r6  +1
    56'h08821822000000,  //  996  r1 = move f1 ? r1 : r3
    56'h10000020000000,  //  997  r0 = add r0, r1
    56'h158210000006c0,  //  998  r1 = subtract r2, constant[27]
    56'h34020020000000,  //  999  f1 = test_negative r1
    56'h158a18000006c0,  // 1000  r5 = subtract r3, constant[27]
    56'h340200a0000000,  // 1001  f1 = test_negative r5
    56'h08820842000000,  // 1002  r1 = move f1 ? r2 : r1
    56'h10000020000000,  // 1003  r0 = add r0, r1
    56'h5400000000430a,  // 1004  blinded = store r0, 10  +10
    56'h08822862000001,  // 1005  r1 = move f1 ? r3 : r5  +1
    56'h50000000004445,  // 1006  loaded = load blinded, 15  +5
    56'h00000000000000,  // 1007  nop
    56'h0a800000000000,  // 1008  r0 = move loaded
    56'h10000020000000,  // 1009  r0 = add r0, r1
    56'h54000000004447,  // 1010  blinded = store r0, 15  +7
    56'h00000000000001,  // 1011  nop  +1
    56'h50000000004582,  // 1012  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1013  nop
    56'h70000000000001,  // 1014  return  +1
    // quadrupled
    56'h10005180000000,  // 1015  r0 = add r10, r12
    56'h14025180000000,  // 1016  r1 = subtract r10, r12
    56'h28000000000001,  // 1017  r0 = square r0  +1
    56'h28020820000006,  // 1018  r1 = square r1  +6
    56'h14040020000000,  // 1019  r2 = subtract r0, r1
    56'h20020020000002,  // 1020  r1 = multiply r0, r1  +2
    56'h25861000000785,  // 1021  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  // 1022  r0 = add r0, r3
    56'h20001000000006   // 1023  r0 = multiply r2, r0  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h10040800000000,  // 1024  r2 = add r1, r0
    56'h14000800000000,  // 1025  r0 = subtract r1, r0
    56'h28001040000001,  // 1026  r0 = square r2  +1
    56'h28020000000006,  // 1027  r1 = square r0  +6
    56'h14040020000000,  // 1028  r2 = subtract r0, r1
    56'h20020020000002,  // 1029  r1 = multiply r0, r1  +2
    56'h25861000000785,  // 1030  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  // 1031  r0 = add r0, r3
    56'h20001000000006,  // 1032  r0 = multiply r2, r0  +6
    56'h70000000000001,  // 1033  return  +1
    // _release, exposed: unmasking
    56'h20041060000006,  // 1034  r2 = multiply r2, r3  +6
    56'h158610000006c0,  // 1035  r3 = subtract r2, constant[27]
    56'h34020060000002,  // 1036  f1 = test_negative r3  +2
    56'h08841842000000,  // 1037  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1038  r2 = move r2
    56'h5400004000338e,  // 1039  result0 = store r2  +14
    56'h00000000000001,  // 1040  nop  +1
    56'h50000000003700,  // 1041  loaded = load result0, 14
    56'h00000000000000,  // 1042  nop
    56'h0a840000000000,  // 1043  r2 = move loaded
    56'h38020040000002,  // 1044  f1 = test_zero r2  +2
    56'h44020820000300,  // 1045  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1046  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1047  report f1, 15
    56'h5000000000338d,  // 1048  loaded = load result0  +13
    56'h25800000000680,  // 1049  r0 = multiply_short r0, #1
    56'h0a840000000000,  // 1050  r2 = move loaded
    56'h20081000000000,  // 1051  r4 = multiply r2, r0
    56'h158010000006c0,  // 1052  r0 = subtract r2, constant[27]
    56'h34020000000001,  // 1053  f1 = test_negative r0  +1
    56'h158600000006c0,  // 1054  r3 = subtract r0, constant[27]
    56'h34040060000001,  // 1055  f2 = test_negative r3  +1
    56'h14022020000000,  // 1056  r1 = subtract r4, r1
    56'h08801804000000,  // 1057  r0 = move f2 ? r0 : r3
    56'h38040000000002,  // 1058  f2 = test_zero r0  +2
    56'h08800844000000,  // 1059  r0 = move f2 ? r2 : r1
    56'h25800000000685,  // 1060  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  // 1061  r1 = subtract r0, constant[27]
    56'h34060020000002,  // 1062  f3 = test_negative r1  +2
    56'h08800806000000,  // 1063  r0 = move f3 ? r0 : r1
    56'h38060000000002,  // 1064  f3 = test_zero r0  +2
    56'h44021820000200,  // 1065  f1 = logic f3, f1, 8
    56'h44020820000300,  // 1066  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1067  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1068  report f1, 15
    56'h74000020000040,  // 1069  report 1
    56'h44021040000300,  // 1070  f1 = logic f2, f2, 12
    56'h74000022000080,  // 1071  report f1, 2
    56'h70000000000001,  // 1072  return  +1
    // _expand, exposed: hash
    56'h09800000000700,  // 1073  r0 = move #0
    56'h54000000008c0e,  // 1074  seed = store r0  +14
    56'h00000000000001,  // 1075  nop  +1
    56'h50000000008c0d,  // 1076  loaded = load seed  +13
    56'h00000000000000,  // 1077  nop
    56'h0a800000000000,  // 1078  r0 = move loaded
    56'h38020000000002,  // 1079  f1 = test_zero r0  +2
    56'h44020820000300,  // 1080  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1081  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1082  report f1, 15
    56'h50000000008f80,  // 1083  loaded = load seed, 14
    56'h00000000000000,  // 1084  nop
    56'h0a800000000000,  // 1085  r0 = move loaded
    56'h38020000000002,  // 1086  f1 = test_zero r0  +2
    56'h44020820000300   // 1087  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h440208200000c0,  // 1088  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1089  report f1, 15
    56'h58020000000f00,  // 1090  c1 = count 60
    56'h78000b40023002,  // 1091  seed = add_shares c1  +2
    56'h78000100000002,  // 1092  clear_hash  +2
    56'h58020000000e40,  // 1093  c1 = count 57
    56'h78000920023002,  // 1094  absorb c1, seed  +2
    56'h58020000001c80,  // 1095  c1 = count 114
    56'h78000940023f02,  // 1096  expanded = squeeze c1  +2
    56'h50000000008fcd,  // 1097  loaded = load expanded  +13
    56'h00000000000000,  // 1098  nop
    56'h0a800000000000,  // 1099  r0 = move loaded
    56'h5400000000970d,  // 1100  scalar = store r0  +13
    56'h00000000000001,  // 1101  nop  +1
    56'h50000000008fcd,  // 1102  loaded = load expanded  +13
    56'h00000000000000,  // 1103  nop
    56'h0a800000000000,  // 1104  r0 = move loaded
    56'h5000000000970d,  // 1105  loaded = load scalar  +13
    56'h00000000000000,  // 1106  nop
    56'h16800000000000,  // 1107  r0 = subtract r0, loaded
    56'h38020000000002,  // 1108  f1 = test_zero r0  +2
    56'h44020820000300,  // 1109  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1110  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1111  report f1, 15
    56'h58020000000e00,  // 1112  c1 = count 56
    56'h78000b20025c02,  // 1113  scalar = split c1  +2
    56'h09800000000700,  // 1114  r0 = move #0
    56'h54000000008fcd,  // 1115  expanded = store r0  +13
    56'h09800000000700,  // 1116  r0 = move #0
    56'h54000000008c0e,  // 1117  seed = store r0  +14
    56'h00000000000001,  // 1118  nop  +1
    56'h78000100000002,  // 1119  clear_hash  +2
    56'h6c00000000c701,  // 1120  call scrub  +1
    56'h70000800000001,  // 1121  return  +1
    // _share_key
    56'h58020000000e00,  // 1122  c1 = count 56
    56'h78000b00025c02,  // 1123  scalar = refresh c1  +2
    56'h6c00000001b041,  // 1124  call _draw_mask  +1
    56'h6c00000001b501,  // 1125  call _masked_residue  +1
    56'h09800000000800,  // 1126  r0 = move constant[32]
    56'h14000400000000,  // 1127  r0 = subtract r0, r32
    56'h54000000004ecd,  // 1128  key0 = store r0  +13
    56'h00000000000001,  // 1129  nop  +1
    56'h6c00000001b501,  // 1130  call _masked_residue  +1
    56'h09800000000800,  // 1131  r0 = move constant[32]
    56'h14000400000000,  // 1132  r0 = subtract r0, r32
    56'h50000000004ecd,  // 1133  loaded = load key0  +13
    56'h00000000000000,  // 1134  nop
    56'h16800000000000,  // 1135  r0 = subtract r0, loaded
    56'h38020000000002,  // 1136  f1 = test_zero r0  +2
    56'h44020820000300,  // 1137  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1138  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1139  report f1, 15
    56'h6c00000000c701,  // 1140  call scrub  +1
    56'h58020000001f00,  // 1141  c1 = count 124
    56'h78000b60018102,  // 1142  masked = add_clamped c1  +2
    56'h6c00000001b501,  // 1143  call _masked_residue  +1
    56'h5400040000524d,  // 1144  key1 = store r32  +13
    56'h00000000000001,  // 1145  nop  +1
    56'h6c00000001b501,  // 1146  call _masked_residue  +1
    56'h08000400000000,  // 1147  r0 = move r32
    56'h5000000000524d,  // 1148  loaded = load key1  +13
    56'h00000000000000,  // 1149  nop
    56'h16800000000000,  // 1150  r0 = subtract r0, loaded
    56'h38020000000002   // 1151  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h44020820000300,  // 1152  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1153  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1154  report f1, 15
    56'h6c00000000c701,  // 1155  call scrub  +1
    56'h70000800000001,  // 1156  return  +1
    // _multiple_of_order
    56'h09820000000a00,  // 1157  r1 = move constant[40]
    56'h09840000000a40,  // 1158  r2 = move constant[41]
    56'h09860000000a80,  // 1159  r3 = move constant[42]
    56'h11800000000ac0,  // 1160  r0 = add r0, constant[43]
    56'h50000000003e84,  // 1161  loaded = load factor  +4
    56'h00000000000000,  // 1162  nop
    56'h0a880000000000,  // 1163  r4 = move loaded
    56'h50000000003fc2,  // 1164  loaded = load factor, 5  +2
    56'h24020880000000,  // 1165  r1 = multiply_short r1, r4
    56'h0a8a0000000000,  // 1166  r5 = move loaded
    56'h240e08a0000001,  // 1167  r7 = multiply_short r1, r5  +1
    56'h24101080000001,  // 1168  r8 = multiply_short r2, r4  +1
    56'h158c08000006c0,  // 1169  r6 = subtract r1, constant[27]
    56'h340200c0000000,  // 1170  f1 = test_negative r6
    56'h159238000006c0,  // 1171  r9 = subtract r7, constant[27]
    56'h34020120000000,  // 1172  f1 = test_negative r9
    56'h08823022000000,  // 1173  r1 = move f1 ? r1 : r6
    56'h10000020000000,  // 1174  r0 = add r0, r1
    56'h5400000000408d,  // 1175  blinded = store r0  +13
    56'h088248e2000000,  // 1176  r1 = move f1 ? r7 : r9
    56'h158c40000006c0,  // 1177  r6 = subtract r8, constant[27]
    56'h500000000041c8,  // 1178  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 1179  f1 = test_negative r6
    56'h0a800000000000,  // 1180  r0 = move loaded
    56'h10000020000000,  // 1181  r0 = add r0, r1
    56'h08823102000000,  // 1182  r1 = move f1 ? r8 : r6
    56'h10000020000000,  // 1183  r0 = add r0, r1
    56'h540000000041ca,  // 1184  blinded = store r0, 5  +10
    56'h240210a0000001,  // 1185  r1 = multiply_short r2, r5  +1
    56'h50000000004305,  // 1186  loaded = load blinded, 10  +5
    56'h24041880000000,  // 1187  r2 = multiply_short r3, r4
    56'h0a800000000000,  // 1188  r0 = move loaded
    56'h158808000006c0,  // 1189  r4 = subtract r1, constant[27]
    56'h34020080000000,  // 1190  f1 = test_negative r4
    56'h240618a0000001,  // 1191  r3 = multiply_short r3, r5  +1
    56'h08822022000000,  // 1192  r1 = move f1 ? r1 : r4
    56'h10000020000000,  // 1193  r0 = add r0, r1
    56'h158210000006c0,  // 1194  r1 = subtract r2, constant[27]
    56'h34020020000000,  // 1195  f1 = test_negative r1
    56'h158818000006c0,  // 1196  r4 = subtract r3, constant[27]
    56'h34020080000000,  // 1197  f1 = test_negative r4
    56'h08820842000000,  // 1198  r1 = move f1 ? r2 : r1
    56'h10000020000000,  // 1199  r0 = add r0, r1
    56'h5400000000430a,  // 1200  blinded = store r0, 10  +10
    56'h08822062000001,  // 1201  r1 = move f1 ? r3 : r4  +1
    56'h50000000004445,  // 1202  loaded = load blinded, 15  +5
    56'h00000000000000,  // 1203  nop
    56'h0a800000000000,  // 1204  r0 = move loaded
    56'h10000020000000,  // 1205  r0 = add r0, r1
    56'h54000000004447,  // 1206  blinded = store r0, 15  +7
    56'h00000000000001,  // 1207  nop  +1
    56'h50000000004582,  // 1208  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1209  nop
    56'h70000000000001,  // 1210  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1211  c1 = count 56
    56'h78000b20015702,  // 1212  addend = split c1  +2
    56'h6c00000000c701,  // 1213  call scrub  +1
    56'h58020000001700,  // 1214  c1 = count 92
    56'h78000b40010202   // 1215  blinded = add_shares c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h09c20000000700,  // 1216  r33 = move #0
    56'h09c40000000680,  // 1217  r34 = move #1
    56'h09c60000000680,  // 1218  r35 = move #1
    56'h0b000000000000,  // 1219  r0 = move random
    56'h11800000000680,  // 1220  r0 = add r0, #1
    56'h58020000000ac3,  // 1221  c1 = count 43  +3
    56'h0b020000000000,  // 1222  r1 = move random
    56'h11820800000680,  // 1223  r1 = add r1, #1
    56'h24000020000003,  // 1224  r0 = multiply_short r0, r1  +3
    56'h0b020000000001,  // 1225  r1 = move random  +1
    56'h11820800000680,  // 1226  r1 = add r1, #1
    56'h24480020000005,  // 1227  r36 = multiply_short r0, r1  +5
    56'h28010c20000000,  // 1228  r0 = square r33
    56'h14010c40000000,  // 1229  r0 = subtract r33, r34
    56'h28031440000000,  // 1230  r1 = square r34
    56'h80000800083100,  // 1231  choice = start_shuffle c1, blinded, 132
    56'h28051c60000000,  // 1232  r2 = square r35
    56'h0b080000000000,  // 1233  r4 = move random
    56'h28020000000000,  // 1234  r1 = square r0
    56'h84000800082601,  // 1235  choice = extend_shuffle c1, blinded, 88  +1
    56'h10060020000000,  // 1236  r3 = add r0, r1
    56'h84000800081b00,  // 1237  choice = extend_shuffle c1, blinded, 44
    56'h14000020000000,  // 1238  r0 = subtract r0, r1
    56'h204c1800000000,  // 1239  r38 = multiply r3, r0
    56'h14021820000000,  // 1240  r1 = subtract r3, r1
    56'h10041040000000,  // 1241  r2 = add r2, r2
    56'h14041840000000,  // 1242  r2 = subtract r3, r2
    56'h204a1020000000,  // 1243  r37 = multiply r2, r1
    56'h84000800081001,  // 1244  choice = extend_shuffle c1, blinded  +1
    56'h204e1060000000,  // 1245  r39 = multiply r2, r3
    56'h11d22000000680,  // 1246  r41 = add r4, #1
    56'h11d720000006c0,  // 1247  r43 = add r36, constant[27]
    56'h20500800000000,  // 1248  r40 = multiply r1, r0
    56'h15815800400b00,  // 1249  ~r0 = subtract r43, constant[44]
    56'h15835800400b40,  // 1250  ~r1 = subtract r43, constant[45]
    56'h24552520000000,  // 1251  r42 = multiply_short r36, r41
    56'h15855800400b80,  // 1252  ~r2 = subtract r43, constant[46]
    56'h15875800400bc1,  // 1253  ~r3 = subtract r43, constant[47]  +1
    56'h15895800400c01,  // 1254  ~r4 = subtract r43, constant[48]  +1
    56'h158b5800400c40,  // 1255  ~r5 = subtract r43, constant[49]
    56'h158d5800400c80,  // 1256  ~r6 = subtract r43, constant[50]
    56'h158f5800400cc0,  // 1257  ~r7 = subtract r43, constant[51]
    56'h11912000400cc0,  // 1258  ~r8 = add r36, constant[51]
    56'h11932000400c80,  // 1259  ~r9 = add r36, constant[50]
    56'h11952000400c40,  // 1260  ~r10 = add r36, constant[49]
    56'h11972000400c00,  // 1261  ~r11 = add r36, constant[48]
    56'h11992000400bc0,  // 1262  ~r12 = add r36, constant[47]
    56'h119b2000400b80,  // 1263  ~r13 = add r36, constant[46]
    56'h119d2000400b40,  // 1264  ~r14 = add r36, constant[45]
    56'h119f2000400b00,  // 1265  ~r15 = add r36, constant[44]
    56'h11a12000400d00,  // 1266  ~r16 = add r36, constant[52]
    56'h11a32000400d40,  // 1267  ~r17 = add r36, constant[53]
    56'h20014801000000,  // 1268  r0 = multiply r41, ~r0
    56'h11a52000400d80,  // 1269  ~r18 = add r36, constant[54]
    56'h11a72000400dc0,  // 1270  ~r19 = add r36, constant[55]
    56'h11a92000400e00,  // 1271  ~r20 = add r36, constant[56]
    56'h11ab2000400e40,  // 1272  ~r21 = add r36, constant[57]
    56'h11ad2000400e81,  // 1273  ~r22 = add r36, constant[58]  +1
    56'h14580540000000,  // 1274  r44 = subtract r0, r42
    56'h11af2000400ec0,  // 1275  ~r23 = add r36, constant[59]
    56'h11b12000400ec0,  // 1276  ~r24 = add r36, constant[59]
    56'h11b32000400e80,  // 1277  ~r25 = add r36, constant[58]
    56'h11b52000400e40,  // 1278  ~r26 = add r36, constant[57]
    56'h11b72000400e00   // 1279  ~r27 = add r36, constant[56]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h11b92000400dc0,  // 1280  ~r28 = add r36, constant[55]
    56'h11bb2000400d80,  // 1281  ~r29 = add r36, constant[54]
    56'h11bd2000400d40,  // 1282  ~r30 = add r36, constant[53]
    56'h11bf2000400d00,  // 1283  ~r31 = add r36, constant[52]
    56'h15815800400f00,  // 1284  ~r0 = subtract r43, constant[60]
    56'h15835800400f40,  // 1285  ~r1 = subtract r43, constant[61]
    56'h20214a01000000,  // 1286  r16 = multiply r41, ~r16
    56'h15855800400f80,  // 1287  ~r2 = subtract r43, constant[62]
    56'h15875800400fc0,  // 1288  ~r3 = subtract r43, constant[63]
    56'h15895800401000,  // 1289  ~r4 = subtract r43, constant[64]
    56'h158b5800401040,  // 1290  ~r5 = subtract r43, constant[65]
    56'h158d5800401081,  // 1291  ~r6 = subtract r43, constant[66]  +1
    56'h14208540000000,  // 1292  r16 = subtract r16, r42
    56'h158f58004010c0,  // 1293  ~r7 = subtract r43, constant[67]
    56'h119120004010c0,  // 1294  ~r8 = add r36, constant[67]
    56'h11932000401080,  // 1295  ~r9 = add r36, constant[66]
    56'h11952000401040,  // 1296  ~r10 = add r36, constant[65]
    56'h11972000401000,  // 1297  ~r11 = add r36, constant[64]
    56'h11992000400fc0,  // 1298  ~r12 = add r36, constant[63]
    56'h119b2000400f80,  // 1299  ~r13 = add r36, constant[62]
    56'h119d2000400f40,  // 1300  ~r14 = add r36, constant[61]
    56'h119f2000400f00,  // 1301  ~r15 = add r36, constant[60]
    56'h10232cc0000000,  // 1302  r17 = add r37, r38
    56'h10256200000000,  // 1303  r18 = add r44, r16
    56'h20014801000002,  // 1304  r0 = multiply r41, ~r0  +2
    56'h20032d80000002,  // 1305  r1 = multiply r37, r44  +2
    56'h20053200000000,  // 1306  r2 = multiply r38, r16
    56'h14000540000000,  // 1307  r0 = subtract r0, r42
    56'h80000800085d00,  // 1308  choice = start_shuffle c1, blinded, 308
    56'h20009220000000,  // 1309  r0 = multiply r18, r17
    56'h0b080000000000,  // 1310  r4 = move random
    56'h84000800085201,  // 1311  choice = extend_shuffle c1, blinded, 264  +1
    56'h24033d20000000,  // 1312  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1313  r3 = subtract r2, r1
    56'h20054000000000,  // 1314  r2 = multiply r40, r0
    56'h14000020000000,  // 1315  r0 = subtract r0, r1
    56'h14000040000000,  // 1316  r0 = subtract r0, r2
    56'h20500060000000,  // 1317  r40 = multiply r0, r3
    56'h84000800084700,  // 1318  choice = extend_shuffle c1, blinded, 220
    56'h11d22000000680,  // 1319  r41 = add r4, #1
    56'h24575520000000,  // 1320  r43 = multiply_short r42, r41
    56'h10200840000000,  // 1321  r16 = add r1, r2
    56'h14220840000000,  // 1322  r17 = subtract r1, r2
    56'h204a0200000000,  // 1323  r37 = multiply r0, r16
    56'h84000800083c01,  // 1324  choice = extend_shuffle c1, blinded, 176  +1
    56'h204c8860000000,  // 1325  r38 = multiply r17, r3
    56'h11d950000006c0,  // 1326  r44 = add r42, constant[27]
    56'h15816000401100,  // 1327  ~r0 = subtract r44, constant[68]
    56'h204e8220000000,  // 1328  r39 = multiply r16, r17
    56'h15836000401140,  // 1329  ~r1 = subtract r44, constant[69]
    56'h15856000401181,  // 1330  ~r2 = subtract r44, constant[70]  +1
    56'h158760004011c0,  // 1331  ~r3 = subtract r44, constant[71]
    56'h15896000401201,  // 1332  ~r4 = subtract r44, constant[72]  +1
    56'h158b6000401240,  // 1333  ~r5 = subtract r44, constant[73]
    56'h158d6000401280,  // 1334  ~r6 = subtract r44, constant[74]
    56'h158f60004012c0,  // 1335  ~r7 = subtract r44, constant[75]
    56'h119150004012c0,  // 1336  ~r8 = add r42, constant[75]
    56'h11935000401280,  // 1337  ~r9 = add r42, constant[74]
    56'h11955000401240,  // 1338  ~r10 = add r42, constant[73]
    56'h11975000401200,  // 1339  ~r11 = add r42, constant[72]
    56'h119950004011c0,  // 1340  ~r12 = add r42, constant[71]
    56'h119b5000401180,  // 1341  ~r13 = add r42, constant[70]
    56'h119d5000401140,  // 1342  ~r14 = add r42, constant[69]
    56'h119f5000401100   // 1343  ~r15 = add r42, constant[68]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h11a15000401300,  // 1344  ~r16 = add r42, constant[76]
    56'h11a35000401340,  // 1345  ~r17 = add r42, constant[77]
    56'h20014801000000,  // 1346  r0 = multiply r41, ~r0
    56'h11a55000401380,  // 1347  ~r18 = add r42, constant[78]
    56'h11a750004013c0,  // 1348  ~r19 = add r42, constant[79]
    56'h11a95000401400,  // 1349  ~r20 = add r42, constant[80]
    56'h11ab5000401440,  // 1350  ~r21 = add r42, constant[81]
    56'h11ad5000401481,  // 1351  ~r22 = add r42, constant[82]  +1
    56'h145a0560000000,  // 1352  r45 = subtract r0, r43
    56'h11af50004014c0,  // 1353  ~r23 = add r42, constant[83]
    56'h11b150004014c0,  // 1354  ~r24 = add r42, constant[83]
    56'h11b35000401480,  // 1355  ~r25 = add r42, constant[82]
    56'h11b55000401440,  // 1356  ~r26 = add r42, constant[81]
    56'h11b75000401400,  // 1357  ~r27 = add r42, constant[80]
    56'h11b950004013c0,  // 1358  ~r28 = add r42, constant[79]
    56'h11bb5000401380,  // 1359  ~r29 = add r42, constant[78]
    56'h11bd5000401340,  // 1360  ~r30 = add r42, constant[77]
    56'h11bf5000401300,  // 1361  ~r31 = add r42, constant[76]
    56'h15816000401500,  // 1362  ~r0 = subtract r44, constant[84]
    56'h15836000401540,  // 1363  ~r1 = subtract r44, constant[85]
    56'h20214a01000000,  // 1364  r16 = multiply r41, ~r16
    56'h15856000401580,  // 1365  ~r2 = subtract r44, constant[86]
    56'h158760004015c0,  // 1366  ~r3 = subtract r44, constant[87]
    56'h15896000401600,  // 1367  ~r4 = subtract r44, constant[88]
    56'h158b6000401640,  // 1368  ~r5 = subtract r44, constant[89]
    56'h158d6000401681,  // 1369  ~r6 = subtract r44, constant[90]  +1
    56'h14208560000000,  // 1370  r16 = subtract r16, r43
    56'h158f60004016c0,  // 1371  ~r7 = subtract r44, constant[91]
    56'h119150004016c0,  // 1372  ~r8 = add r42, constant[91]
    56'h11935000401680,  // 1373  ~r9 = add r42, constant[90]
    56'h11955000401640,  // 1374  ~r10 = add r42, constant[89]
    56'h11975000401600,  // 1375  ~r11 = add r42, constant[88]
    56'h119950004015c0,  // 1376  ~r12 = add r42, constant[87]
    56'h119b5000401580,  // 1377  ~r13 = add r42, constant[86]
    56'h119d5000401540,  // 1378  ~r14 = add r42, constant[85]
    56'h119f5000401500,  // 1379  ~r15 = add r42, constant[84]
    56'h10232cc0000000,  // 1380  r17 = add r37, r38
    56'h10256a00000000,  // 1381  r18 = add r45, r16
    56'h20014801000002,  // 1382  r0 = multiply r41, ~r0  +2
    56'h20032da0000002,  // 1383  r1 = multiply r37, r45  +2
    56'h20053200000000,  // 1384  r2 = multiply r38, r16
    56'h14000560000000,  // 1385  r0 = subtract r0, r43
    56'h80000800088900,  // 1386  choice = start_shuffle c1, blinded, 484
    56'h20009220000000,  // 1387  r0 = multiply r18, r17
    56'h0b080000000000,  // 1388  r4 = move random
    56'h84000800087e01,  // 1389  choice = extend_shuffle c1, blinded, 440  +1
    56'h24033d20000000,  // 1390  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1391  r3 = subtract r2, r1
    56'h20054000000000,  // 1392  r2 = multiply r40, r0
    56'h14000020000000,  // 1393  r0 = subtract r0, r1
    56'h14000040000000,  // 1394  r0 = subtract r0, r2
    56'h20500060000000,  // 1395  r40 = multiply r0, r3
    56'h84000800087300,  // 1396  choice = extend_shuffle c1, blinded, 396
    56'h11d22000000680,  // 1397  r41 = add r4, #1
    56'h24555d20000000,  // 1398  r42 = multiply_short r43, r41
    56'h10200840000000,  // 1399  r16 = add r1, r2
    56'h14220840000000,  // 1400  r17 = subtract r1, r2
    56'h204a0200000000,  // 1401  r37 = multiply r0, r16
    56'h84000800086801,  // 1402  choice = extend_shuffle c1, blinded, 352  +1
    56'h204c8860000000,  // 1403  r38 = multiply r17, r3
    56'h11d958000006c0,  // 1404  r44 = add r43, constant[27]
    56'h15816000401700,  // 1405  ~r0 = subtract r44, constant[92]
    56'h204e8220000000,  // 1406  r39 = multiply r16, r17
    56'h15836000401740   // 1407  ~r1 = subtract r44, constant[93]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h15856000401781,  // 1408  ~r2 = subtract r44, constant[94]  +1
    56'h158760004017c0,  // 1409  ~r3 = subtract r44, constant[95]
    56'h15896000401801,  // 1410  ~r4 = subtract r44, constant[96]  +1
    56'h158b6000401840,  // 1411  ~r5 = subtract r44, constant[97]
    56'h158d6000401880,  // 1412  ~r6 = subtract r44, constant[98]
    56'h158f60004018c0,  // 1413  ~r7 = subtract r44, constant[99]
    56'h119158004018c0,  // 1414  ~r8 = add r43, constant[99]
    56'h11935800401880,  // 1415  ~r9 = add r43, constant[98]
    56'h11955800401840,  // 1416  ~r10 = add r43, constant[97]
    56'h11975800401800,  // 1417  ~r11 = add r43, constant[96]
    56'h119958004017c0,  // 1418  ~r12 = add r43, constant[95]
    56'h119b5800401780,  // 1419  ~r13 = add r43, constant[94]
    56'h119d5800401740,  // 1420  ~r14 = add r43, constant[93]
    56'h119f5800401700,  // 1421  ~r15 = add r43, constant[92]
    56'h11a15800401900,  // 1422  ~r16 = add r43, constant[100]
    56'h11a35800401940,  // 1423  ~r17 = add r43, constant[101]
    56'h20014801000000,  // 1424  r0 = multiply r41, ~r0
    56'h11a55800401980,  // 1425  ~r18 = add r43, constant[102]
    56'h11a758004019c0,  // 1426  ~r19 = add r43, constant[103]
    56'h11a95800401a00,  // 1427  ~r20 = add r43, constant[104]
    56'h11ab5800401a40,  // 1428  ~r21 = add r43, constant[105]
    56'h11ad5800401a81,  // 1429  ~r22 = add r43, constant[106]  +1
    56'h145a0540000000,  // 1430  r45 = subtract r0, r42
    56'h11af5800401ac0,  // 1431  ~r23 = add r43, constant[107]
    56'h11b15800401ac0,  // 1432  ~r24 = add r43, constant[107]
    56'h11b35800401a80,  // 1433  ~r25 = add r43, constant[106]
    56'h11b55800401a40,  // 1434  ~r26 = add r43, constant[105]
    56'h11b75800401a00,  // 1435  ~r27 = add r43, constant[104]
    56'h11b958004019c0,  // 1436  ~r28 = add r43, constant[103]
    56'h11bb5800401980,  // 1437  ~r29 = add r43, constant[102]
    56'h11bd5800401940,  // 1438  ~r30 = add r43, constant[101]
    56'h11bf5800401900,  // 1439  ~r31 = add r43, constant[100]
    56'h15816000401b00,  // 1440  ~r0 = subtract r44, constant[108]
    56'h15836000401b40,  // 1441  ~r1 = subtract r44, constant[109]
    56'h20214a01000000,  // 1442  r16 = multiply r41, ~r16
    56'h15856000401b80,  // 1443  ~r2 = subtract r44, constant[110]
    56'h15876000401bc0,  // 1444  ~r3 = subtract r44, constant[111]
    56'h15896000401c00,  // 1445  ~r4 = subtract r44, constant[112]
    56'h158b6000401c40,  // 1446  ~r5 = subtract r44, constant[113]
    56'h158d6000401c81,  // 1447  ~r6 = subtract r44, constant[114]  +1
    56'h14208540000000,  // 1448  r16 = subtract r16, r42
    56'h158f6000401cc0,  // 1449  ~r7 = subtract r44, constant[115]
    56'h11915800401cc0,  // 1450  ~r8 = add r43, constant[115]
    56'h11935800401c80,  // 1451  ~r9 = add r43, constant[114]
    56'h11955800401c40,  // 1452  ~r10 = add r43, constant[113]
    56'h11975800401c00,  // 1453  ~r11 = add r43, constant[112]
    56'h11995800401bc0,  // 1454  ~r12 = add r43, constant[111]
    56'h119b5800401b80,  // 1455  ~r13 = add r43, constant[110]
    56'h119d5800401b40,  // 1456  ~r14 = add r43, constant[109]
    56'h119f5800401b00,  // 1457  ~r15 = add r43, constant[108]
    56'h10232cc0000000,  // 1458  r17 = add r37, r38
    56'h10256a00000000,  // 1459  r18 = add r45, r16
    56'h20014801000002,  // 1460  r0 = multiply r41, ~r0  +2
    56'h20032da0000002,  // 1461  r1 = multiply r37, r45  +2
    56'h20053200000000,  // 1462  r2 = multiply r38, r16
    56'h14000540000000,  // 1463  r0 = subtract r0, r42
    56'h8000080008b500,  // 1464  choice = start_shuffle c1, blinded, 660
    56'h20009220000000,  // 1465  r0 = multiply r18, r17
    56'h0b080000000000,  // 1466  r4 = move random
    56'h8400080008aa01,  // 1467  choice = extend_shuffle c1, blinded, 616  +1
    56'h24033d20000000,  // 1468  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1469  r3 = subtract r2, r1
    56'h20054000000000,  // 1470  r2 = multiply r40, r0
    56'h14000020000000   // 1471  r0 = subtract r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h14000040000000,  // 1472  r0 = subtract r0, r2
    56'h20500060000000,  // 1473  r40 = multiply r0, r3
    56'h84000800089f00,  // 1474  choice = extend_shuffle c1, blinded, 572
    56'h11d22000000680,  // 1475  r41 = add r4, #1
    56'h24495520000000,  // 1476  r36 = multiply_short r42, r41
    56'h10200840000000,  // 1477  r16 = add r1, r2
    56'h14220840000000,  // 1478  r17 = subtract r1, r2
    56'h204a0200000000,  // 1479  r37 = multiply r0, r16
    56'h84000800089401,  // 1480  choice = extend_shuffle c1, blinded, 528  +1
    56'h204c8860000000,  // 1481  r38 = multiply r17, r3
    56'h11d750000006c0,  // 1482  r43 = add r42, constant[27]
    56'h15815800401d00,  // 1483  ~r0 = subtract r43, constant[116]
    56'h204e8220000000,  // 1484  r39 = multiply r16, r17
    56'h15835800401d40,  // 1485  ~r1 = subtract r43, constant[117]
    56'h15855800401d81,  // 1486  ~r2 = subtract r43, constant[118]  +1
    56'h15875800401dc0,  // 1487  ~r3 = subtract r43, constant[119]
    56'h15895800401e01,  // 1488  ~r4 = subtract r43, constant[120]  +1
    56'h158b5800401e40,  // 1489  ~r5 = subtract r43, constant[121]
    56'h158d5800401e80,  // 1490  ~r6 = subtract r43, constant[122]
    56'h158f5800401ec0,  // 1491  ~r7 = subtract r43, constant[123]
    56'h11915000401ec0,  // 1492  ~r8 = add r42, constant[123]
    56'h11935000401e80,  // 1493  ~r9 = add r42, constant[122]
    56'h11955000401e40,  // 1494  ~r10 = add r42, constant[121]
    56'h11975000401e00,  // 1495  ~r11 = add r42, constant[120]
    56'h11995000401dc0,  // 1496  ~r12 = add r42, constant[119]
    56'h119b5000401d80,  // 1497  ~r13 = add r42, constant[118]
    56'h119d5000401d40,  // 1498  ~r14 = add r42, constant[117]
    56'h119f5000401d00,  // 1499  ~r15 = add r42, constant[116]
    56'h11a15000401f00,  // 1500  ~r16 = add r42, constant[124]
    56'h11a35000401f40,  // 1501  ~r17 = add r42, constant[125]
    56'h20014801000000,  // 1502  r0 = multiply r41, ~r0
    56'h11a55000401f80,  // 1503  ~r18 = add r42, constant[126]
    56'h11a75000401fc0,  // 1504  ~r19 = add r42, constant[127]
    56'h11a95000402000,  // 1505  ~r20 = add r42, constant[128]
    56'h11ab5000402040,  // 1506  ~r21 = add r42, constant[129]
    56'h11ad5000402081,  // 1507  ~r22 = add r42, constant[130]  +1
    56'h14580480000000,  // 1508  r44 = subtract r0, r36
    56'h11af50004020c0,  // 1509  ~r23 = add r42, constant[131]
    56'h11b150004020c0,  // 1510  ~r24 = add r42, constant[131]
    56'h11b35000402080,  // 1511  ~r25 = add r42, constant[130]
    56'h11b55000402040,  // 1512  ~r26 = add r42, constant[129]
    56'h11b75000402000,  // 1513  ~r27 = add r42, constant[128]
    56'h11b95000401fc0,  // 1514  ~r28 = add r42, constant[127]
    56'h11bb5000401f80,  // 1515  ~r29 = add r42, constant[126]
    56'h11bd5000401f40,  // 1516  ~r30 = add r42, constant[125]
    56'h11bf5000401f00,  // 1517  ~r31 = add r42, constant[124]
    56'h15815800402100,  // 1518  ~r0 = subtract r43, constant[132]
    56'h15835800402140,  // 1519  ~r1 = subtract r43, constant[133]
    56'h20214a01000000,  // 1520  r16 = multiply r41, ~r16
    56'h15855800402180,  // 1521  ~r2 = subtract r43, constant[134]
    56'h158758004021c0,  // 1522  ~r3 = subtract r43, constant[135]
    56'h15895800402200,  // 1523  ~r4 = subtract r43, constant[136]
    56'h158b5800402240,  // 1524  ~r5 = subtract r43, constant[137]
    56'h158d5800402281,  // 1525  ~r6 = subtract r43, constant[138]  +1
    56'h14208480000000,  // 1526  r16 = subtract r16, r36
    56'h158f58004022c0,  // 1527  ~r7 = subtract r43, constant[139]
    56'h119150004022c0,  // 1528  ~r8 = add r42, constant[139]
    56'h11935000402280,  // 1529  ~r9 = add r42, constant[138]
    56'h11955000402240,  // 1530  ~r10 = add r42, constant[137]
    56'h11975000402200,  // 1531  ~r11 = add r42, constant[136]
    56'h119950004021c0,  // 1532  ~r12 = add r42, constant[135]
    56'h119b5000402180,  // 1533  ~r13 = add r42, constant[134]
    56'h119d5000402140,  // 1534  ~r14 = add r42, constant[133]
    56'h119f5000402100   // 1535  ~r15 = add r42, constant[132]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h10232cc0000000,  // 1536  r17 = add r37, r38
    56'h10256200000000,  // 1537  r18 = add r44, r16
    56'h20014801000002,  // 1538  r0 = multiply r41, ~r0  +2
    56'h20032d80000002,  // 1539  r1 = multiply r37, r44  +2
    56'h20053200000000,  // 1540  r2 = multiply r38, r16
    56'h14000480000001,  // 1541  r0 = subtract r0, r36  +1
    56'h20009220000003,  // 1542  r0 = multiply r18, r17  +3
    56'h24033d20000000,  // 1543  r1 = multiply_short r39, r41
    56'h14081020000000,  // 1544  r4 = subtract r2, r1
    56'h20054000000000,  // 1545  r2 = multiply r40, r0
    56'h14000020000000,  // 1546  r0 = subtract r0, r1
    56'h14000040000004,  // 1547  r0 = subtract r0, r2  +4
    56'h10060840000000,  // 1548  r3 = add r1, r2
    56'h14020840000000,  // 1549  r1 = subtract r1, r2
    56'h20420060000002,  // 1550  r33 = multiply r0, r3  +2
    56'h20440880000002,  // 1551  r34 = multiply r1, r4  +2
    56'h20461820000000,  // 1552  r35 = multiply r3, r1
    56'h60000820013301,  // 1553  loop c1 to 1228  +1
    56'h00000000000003,  // 1554  nop  +3
    56'h08080460000000,  // 1555  r4 = move r35
    56'h6c00000000e281,  // 1556  call inverse_square_root  +1
    56'h28005960000000,  // 1557  r0 = square r11
    56'h58020000000005,  // 1558  c1 = count  +5
    56'h28000000000004,  // 1559  r0 = square r0  +4
    56'h600008200185c1,  // 1560  loop c1 to 1559  +1
    56'h20040460000000,  // 1561  r2 = multiply r0, r35
    56'h08000420000000,  // 1562  r0 = move r33
    56'h08020440000004,  // 1563  r1 = move r34  +4
    56'h70000800000001,  // 1564  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 1565  r0 = move r0
    56'h08020020000000,  // 1566  r1 = move r1
    56'h08040040000000,  // 1567  r2 = move r2
    56'h6c00100001c641,  // 1568  call _publish  +1
    56'h5000000000338d,  // 1569  loaded = load result0  +13
    56'h00000000000000,  // 1570  nop
    56'h0a800000000000,  // 1571  r0 = move loaded
    56'h54000000009e0d,  // 1572  own_public = store r0  +13
    56'h50000000003700,  // 1573  loaded = load result0, 14
    56'h00000000000000,  // 1574  nop
    56'h0a800000000000,  // 1575  r0 = move loaded
    56'h5400000000a180,  // 1576  own_public = store r0, 14
    56'h00000000000001,  // 1577  nop  +1
    56'h50000000009e0d,  // 1578  loaded = load own_public  +13
    56'h00000000000000,  // 1579  nop
    56'h0a800000000000,  // 1580  r0 = move loaded
    56'h5400000000464d,  // 1581  witness = store r0  +13
    56'h5000000000a180,  // 1582  loaded = load own_public, 14
    56'h00000000000000,  // 1583  nop
    56'h0a800000000000,  // 1584  r0 = move loaded
    56'h540000000049c0,  // 1585  witness = store r0, 14
    56'h00000000000001,  // 1586  nop  +1
    56'h5000000000338d,  // 1587  loaded = load result0  +13
    56'h00000000000000,  // 1588  nop
    56'h0a800000000000,  // 1589  r0 = move loaded
    56'h54000000009e0d,  // 1590  own_public = store r0  +13
    56'h50000000003700,  // 1591  loaded = load result0, 14
    56'h00000000000000,  // 1592  nop
    56'h0a800000000000,  // 1593  r0 = move loaded
    56'h5400000000a180,  // 1594  own_public = store r0, 14
    56'h00000000000001,  // 1595  nop  +1
    56'h50000000009e0d,  // 1596  loaded = load own_public  +13
    56'h00000000000000,  // 1597  nop
    56'h0a800000000000,  // 1598  r0 = move loaded
    56'h5000000000464d   // 1599  loaded = load witness  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h00000000000000,  // 1600  nop
    56'h16800000000000,  // 1601  r0 = subtract r0, loaded
    56'h38020000000002,  // 1602  f1 = test_zero r0  +2
    56'h44020820000300,  // 1603  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1604  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1605  report f1, 15
    56'h5000000000a180,  // 1606  loaded = load own_public, 14
    56'h00000000000000,  // 1607  nop
    56'h0a800000000000,  // 1608  r0 = move loaded
    56'h500000000049c0,  // 1609  loaded = load witness, 14
    56'h00000000000000,  // 1610  nop
    56'h16800000000000,  // 1611  r0 = subtract r0, loaded
    56'h38020000000002,  // 1612  f1 = test_zero r0  +2
    56'h44020820000300,  // 1613  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1614  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1615  report f1, 15
    56'h6c00000000c701,  // 1616  call scrub  +1
    56'h74000220000040,  // 1617  report 1
    56'h70000800000001,  // 1618  return  +1
    // prepare
    56'h50000000002300,  // 1619  loaded = load operand3
    56'h09800000002300,  // 1620  r0 = move #255
    56'h16800000000000,  // 1621  r0 = subtract r0, loaded
    56'h34020000000000,  // 1622  f1 = test_negative r0
    56'h50000000002340,  // 1623  loaded = load operand3, 1
    56'h09800000000680,  // 1624  r0 = move #1
    56'h16800000000000,  // 1625  r0 = subtract r0, loaded
    56'h34040000000002,  // 1626  f2 = test_negative r0  +2
    56'h44020840000380,  // 1627  f1 = logic f1, f2, 14
    56'h50000000002300,  // 1628  loaded = load operand3
    56'h09800000002300,  // 1629  r0 = move #255
    56'h16800000000000,  // 1630  r0 = subtract r0, loaded
    56'h34040000000000,  // 1631  f2 = test_negative r0
    56'h50000000002340,  // 1632  loaded = load operand3, 1
    56'h09800000000680,  // 1633  r0 = move #1
    56'h16800000000000,  // 1634  r0 = subtract r0, loaded
    56'h34060000000002,  // 1635  f3 = test_negative r0  +2
    56'h44041060000380,  // 1636  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1637  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1638  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1639  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1640  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1641  report f2, 15
    56'h68000002019b41,  // 1642  skip to 1645 unless f1  +1
    56'h74000000000200,  // 1643  report 8
    56'h7c000000000000,  // 1644  halt
    56'h09800000002340,  // 1645  r0 = move constant[141]
    56'h5400000000a1c1,  // 1646  label = store r0  +1
    56'h00000000000001,  // 1647  nop  +1
    56'h09800000002340,  // 1648  r0 = move constant[141]
    56'h5000000000a1c1,  // 1649  loaded = load label  +1
    56'h00000000000000,  // 1650  nop
    56'h16800000000000,  // 1651  r0 = subtract r0, loaded
    56'h38020000000002,  // 1652  f1 = test_zero r0  +2
    56'h44020820000300,  // 1653  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1654  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1655  report f1, 15
    56'h40020000046802,  // 1656  f1 = test_bit operand3, 32  +2
    56'h6800000201a541,  // 1657  skip to 1685 unless f1  +1
    56'h78000100000002,  // 1658  clear_hash  +2
    56'h78000000000002,  // 1659  receive  +2
    56'h50000000000000,  // 1660  loaded = load chunk_length
    56'h09800000000840,  // 1661  r0 = move #256
    56'h16800000000000,  // 1662  r0 = subtract r0, loaded
    56'h34020000000002   // 1663  f1 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h50000000000000,  // 1664  loaded = load chunk_length
    56'h09800000000840,  // 1665  r0 = move #256
    56'h16800000000000,  // 1666  r0 = subtract r0, loaded
    56'h34040000000002,  // 1667  f2 = test_negative r0  +2
    56'h44040840000180,  // 1668  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1669  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1670  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1671  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1672  report f2, 15
    56'h6800000201a301,  // 1673  skip to 1676 unless f1  +1
    56'h74000000000200,  // 1674  report 8
    56'h7c000000000000,  // 1675  halt
    56'h40020000000200,  // 1676  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1677  loaded = load chunk_length
    56'h00000000000000,  // 1678  nop
    56'h440208200000c0,  // 1679  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1680  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1681  absorb c1, chunk0  +2
    56'h68000002019ec1,  // 1682  skip to 1659 unless f1  +1
    56'h58020000001000,  // 1683  c1 = count 64
    56'h7800094001e602,  // 1684  prehash = squeeze c1  +2
    56'h70000000000001,  // 1685  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000000021e01,  // 1686  call begin_hash  +1
    56'h58020000000e40,  // 1687  c1 = count 57
    56'h78000920024d42,  // 1688  absorb c1, expanded, 57  +2
    56'h40020000046802,  // 1689  f1 = test_bit operand3, 32  +2
    56'h6800000201a741,  // 1690  skip to 1693 unless f1  +1
    56'h58020000001000,  // 1691  c1 = count 64
    56'h7800092001e602,  // 1692  absorb c1, prehash  +2
    56'h40020000046802,  // 1693  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1694  f1 = logic f1, f1, 3
    56'h6800000201ae01,  // 1695  skip to 1720 unless f1  +1
    56'h78000000000002,  // 1696  receive  +2
    56'h50000000000000,  // 1697  loaded = load chunk_length
    56'h09800000000840,  // 1698  r0 = move #256
    56'h16800000000000,  // 1699  r0 = subtract r0, loaded
    56'h34020000000002,  // 1700  f1 = test_negative r0  +2
    56'h50000000000000,  // 1701  loaded = load chunk_length
    56'h09800000000840,  // 1702  r0 = move #256
    56'h16800000000000,  // 1703  r0 = subtract r0, loaded
    56'h34040000000002,  // 1704  f2 = test_negative r0  +2
    56'h44040840000180,  // 1705  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1706  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1707  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1708  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1709  report f2, 15
    56'h6800000201ac41,  // 1710  skip to 1713 unless f1  +1
    56'h74000000000200,  // 1711  report 8
    56'h7c000000000000,  // 1712  halt
    56'h40020000000200,  // 1713  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1714  loaded = load chunk_length
    56'h00000000000000,  // 1715  nop
    56'h440208200000c0,  // 1716  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1717  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1718  absorb c1, chunk0  +2
    56'h6800000201a801,  // 1719  skip to 1696 unless f1  +1
    56'h58020000001c80,  // 1720  c1 = count 114
    56'h7800094001f602,  // 1721  digest = squeeze c1  +2
    56'h58020000000800,  // 1722  c1 = count 32
    56'h78000940028902,  // 1723  tag0 = squeeze c1  +2
    56'h78000100000002,  // 1724  clear_hash  +2
    56'h58020000001d00,  // 1725  c1 = count 116
    56'h78000b2001f602,  // 1726  digest = split c1  +2
    56'h6c00000000c701   // 1727  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h70000800000001,  // 1728  return  +1
    // _draw_mask
    56'h0b000000000000,  // 1729  r0 = move random
    56'h54000000006045,  // 1730  masked = store r0  +5
    56'h00000000000001,  // 1731  nop  +1
    56'h0b000000000000,  // 1732  r0 = move random
    56'h540000000061c5,  // 1733  masked = store r0, 6  +5
    56'h00000000000001,  // 1734  nop  +1
    56'h0b000000000000,  // 1735  r0 = move random
    56'h54000000006345,  // 1736  masked = store r0, 12  +5
    56'h00000000000001,  // 1737  nop  +1
    56'h0b000000000000,  // 1738  r0 = move random
    56'h540000000064c5,  // 1739  masked = store r0, 18  +5
    56'h00000000000001,  // 1740  nop  +1
    56'h0b000000000000,  // 1741  r0 = move random
    56'h54000000006645,  // 1742  masked = store r0, 24  +5
    56'h00000000000001,  // 1743  nop  +1
    56'h0b000000000000,  // 1744  r0 = move random
    56'h540000000067c0,  // 1745  masked = store r0, 30
    56'h00000000000001,  // 1746  nop  +1
    56'h70000000000001,  // 1747  return  +1
    // _masked_residue
    56'h5000000000604d,  // 1748  loaded = load masked  +13
    56'h00000000000000,  // 1749  nop
    56'h0a800000000000,  // 1750  r0 = move loaded
    56'h5400000000a44d,  // 1751  folded = store r0  +13
    56'h500000000063cd,  // 1752  loaded = load masked, 14  +13
    56'h00000000000000,  // 1753  nop
    56'h0a800000000000,  // 1754  r0 = move loaded
    56'h5400000000a7cd,  // 1755  folded = store r0, 14  +13
    56'h50000000006742,  // 1756  loaded = load masked, 28  +2
    56'h00000000000000,  // 1757  nop
    56'h0a800000000000,  // 1758  r0 = move loaded
    56'h5400000000ab42,  // 1759  folded = store r0, 28  +2
    56'h00000000000001,  // 1760  nop  +1
    56'h5000000000aa85,  // 1761  loaded = load folded, 25  +5
    56'h00000000000000,  // 1762  nop
    56'h0a800000000000,  // 1763  r0 = move loaded
    56'h21800000002386,  // 1764  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1765  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1766  f1 = test_negative r1  +2
    56'h08800802000000,  // 1767  r0 = move f1 ? r0 : r1
    56'h5000000000a70d,  // 1768  loaded = load folded, 11  +13
    56'h00000000000000,  // 1769  nop
    56'h12800000000000,  // 1770  r0 = add r0, loaded
    56'h5400000000a70e,  // 1771  folded = store r0, 11  +14
    56'h00000000000001,  // 1772  nop  +1
    56'h5000000000a945,  // 1773  loaded = load folded, 20  +5
    56'h00000000000000,  // 1774  nop
    56'h0a800000000000,  // 1775  r0 = move loaded
    56'h21800000002386,  // 1776  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1777  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1778  f1 = test_negative r1  +2
    56'h08800802000000,  // 1779  r0 = move f1 ? r0 : r1
    56'h5000000000a5cd,  // 1780  loaded = load folded, 6  +13
    56'h00000000000000,  // 1781  nop
    56'h12800000000000,  // 1782  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1783  folded = store r0, 6  +14
    56'h00000000000001,  // 1784  nop  +1
    56'h5000000000a805,  // 1785  loaded = load folded, 15  +5
    56'h00000000000000,  // 1786  nop
    56'h0a800000000000,  // 1787  r0 = move loaded
    56'h21800000002386,  // 1788  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1789  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1790  f1 = test_negative r1  +2
    56'h08800802000000   // 1791  r0 = move f1 ? r0 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h5000000000a48d,  // 1792  loaded = load folded, 1  +13
    56'h00000000000000,  // 1793  nop
    56'h12800000000000,  // 1794  r0 = add r0, loaded
    56'h5400000000a48e,  // 1795  folded = store r0, 1  +14
    56'h00000000000001,  // 1796  nop  +1
    56'h5000000000a7c1,  // 1797  loaded = load folded, 14  +1
    56'h00000000000000,  // 1798  nop
    56'h0a800000000000,  // 1799  r0 = move loaded
    56'h21800000002386,  // 1800  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1801  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1802  f1 = test_negative r1  +2
    56'h08800802000000,  // 1803  r0 = move f1 ? r0 : r1
    56'h5000000000a44d,  // 1804  loaded = load folded  +13
    56'h00000000000000,  // 1805  nop
    56'h12800000000000,  // 1806  r0 = add r0, loaded
    56'h158200000023c0,  // 1807  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 1808  f1 = test_negative r1  +2
    56'h08800802000000,  // 1809  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 1810  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 1811  f1 = test_negative r1  +2
    56'h08800802000000,  // 1812  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 1813  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 1814  f1 = test_negative r1  +2
    56'h08c00802000000,  // 1815  r32 = move f1 ? r0 : r1
    56'h70000000000001,  // 1816  return  +1
    // _publish, exposed: unmasking
    56'h20000040000002,  // 1817  r0 = multiply r0, r2  +2
    56'h20040840000003,  // 1818  r2 = multiply r1, r2  +3
    56'h158200000006c0,  // 1819  r1 = subtract r0, constant[27]
    56'h34020020000001,  // 1820  f1 = test_negative r1  +1
    56'h158610000006c0,  // 1821  r3 = subtract r2, constant[27]
    56'h08800802000000,  // 1822  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1823  affine0 = store r0  +13
    56'h34020060000002,  // 1824  f1 = test_negative r3  +2
    56'h08801842000000,  // 1825  r0 = move f1 ? r2 : r3
    56'h5400000000af8d,  // 1826  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1827  loaded = load affine0  +13
    56'h00000000000000,  // 1828  nop
    56'h0a800000000000,  // 1829  r0 = move loaded
    56'h28000000000000,  // 1830  r0 = square r0
    56'h5000000000af8d,  // 1831  loaded = load affine1  +13
    56'h00000000000000,  // 1832  nop
    56'h0a820000000000,  // 1833  r1 = move loaded
    56'h28020820000006,  // 1834  r1 = square r1  +6
    56'h10040020000000,  // 1835  r2 = add r0, r1
    56'h20000020000006,  // 1836  r0 = multiply r0, r1  +6
    56'h25800000000785,  // 1837  r0 = multiply_short r0, #39081  +5
    56'h10001000000000,  // 1838  r0 = add r2, r0
    56'h15800000000680,  // 1839  r0 = subtract r0, #1
    56'h25800000000685,  // 1840  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  // 1841  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1842  f1 = test_negative r1  +2
    56'h08800802000000,  // 1843  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1844  f1 = test_zero r0  +2
    56'h44020820000300,  // 1845  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1846  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1847  report f1, 15
    56'h5000000000ac0d,  // 1848  loaded = load affine0  +13
    56'h09860000002400,  // 1849  r3 = move #128
    56'h0a800000000000,  // 1850  r0 = move loaded
    56'h5000000000af8d,  // 1851  loaded = load affine1  +13
    56'h158400000006c0,  // 1852  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1853  r1 = move loaded
    56'h34020040000000,  // 1854  f1 = test_negative r2
    56'h09880000000700   // 1855  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h158a08000006c0,  // 1856  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1857  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1858  f1 = test_odd r0
    56'h340200a0000001,  // 1859  f1 = test_negative r5  +1
    56'h08842062000000,  // 1860  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1861  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1862  r0 = move r0
    56'h5400000000338d,  // 1863  result0 = store r0  +13
    56'h00000000000000,  // 1864  nop
    56'h54000040003700,  // 1865  result0 = store r2, 14
    56'h00000000000001,  // 1866  nop  +1
    56'h5000000000338d,  // 1867  loaded = load result0  +13
    56'h00000000000000,  // 1868  nop
    56'h0a800000000000,  // 1869  r0 = move loaded
    56'h5400000000464d,  // 1870  witness = store r0  +13
    56'h50000000003700,  // 1871  loaded = load result0, 14
    56'h00000000000000,  // 1872  nop
    56'h0a800000000000,  // 1873  r0 = move loaded
    56'h540000000049c0,  // 1874  witness = store r0, 14
    56'h00000000000001,  // 1875  nop  +1
    56'h5000000000ac0d,  // 1876  loaded = load affine0  +13
    56'h09860000002400,  // 1877  r3 = move #128
    56'h0a800000000000,  // 1878  r0 = move loaded
    56'h5000000000af8d,  // 1879  loaded = load affine1  +13
    56'h158400000006c0,  // 1880  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1881  r1 = move loaded
    56'h34020040000000,  // 1882  f1 = test_negative r2
    56'h09880000000700,  // 1883  r4 = move #0
    56'h158a08000006c0,  // 1884  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1885  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1886  f1 = test_odd r0
    56'h340200a0000001,  // 1887  f1 = test_negative r5  +1
    56'h08842062000000,  // 1888  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1889  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1890  r0 = move r0
    56'h5400000000338d,  // 1891  result0 = store r0  +13
    56'h00000000000000,  // 1892  nop
    56'h54000040003700,  // 1893  result0 = store r2, 14
    56'h00000000000001,  // 1894  nop  +1
    56'h5000000000338d,  // 1895  loaded = load result0  +13
    56'h00000000000000,  // 1896  nop
    56'h0a800000000000,  // 1897  r0 = move loaded
    56'h5000000000464d,  // 1898  loaded = load witness  +13
    56'h00000000000000,  // 1899  nop
    56'h16800000000000,  // 1900  r0 = subtract r0, loaded
    56'h38020000000002,  // 1901  f1 = test_zero r0  +2
    56'h44020820000300,  // 1902  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1903  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1904  report f1, 15
    56'h50000000003700,  // 1905  loaded = load result0, 14
    56'h00000000000000,  // 1906  nop
    56'h0a800000000000,  // 1907  r0 = move loaded
    56'h500000000049c0,  // 1908  loaded = load witness, 14
    56'h00000000000000,  // 1909  nop
    56'h16800000000000,  // 1910  r0 = subtract r0, loaded
    56'h38020000000002,  // 1911  f1 = test_zero r0  +2
    56'h44020820000300,  // 1912  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1913  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1914  report f1, 15
    56'h6c00000000c701,  // 1915  call scrub  +1
    56'h70001000000001,  // 1916  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000021e01,  // 1917  call begin_hash  +1
    56'h58020000000e40,  // 1918  c1 = count 57
    56'h78000920024d42   // 1919  absorb c1, expanded, 57  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h78000160000002,  // 1920  swap_hash  +2
    56'h6c000000021e01,  // 1921  call begin_hash  +1
    56'h58020000000e40,  // 1922  c1 = count 57
    56'h7800092000ce02,  // 1923  absorb c1, result0  +2
    56'h58020000000e40,  // 1924  c1 = count 57
    56'h78000920027802,  // 1925  absorb c1, own_public  +2
    56'h40020000046802,  // 1926  f1 = test_bit operand3, 32  +2
    56'h6800000201e381,  // 1927  skip to 1934 unless f1  +1
    56'h58020000001000,  // 1928  c1 = count 64
    56'h7800092001e602,  // 1929  absorb c1, prehash  +2
    56'h78000160000002,  // 1930  swap_hash  +2
    56'h58020000001000,  // 1931  c1 = count 64
    56'h7800092001e602,  // 1932  absorb c1, prehash  +2
    56'h78000160000002,  // 1933  swap_hash  +2
    56'h40020000046802,  // 1934  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1935  f1 = logic f1, f1, 3
    56'h6800000201ebc1,  // 1936  skip to 1967 unless f1  +1
    56'h78000000000002,  // 1937  receive  +2
    56'h50000000000000,  // 1938  loaded = load chunk_length
    56'h09800000000840,  // 1939  r0 = move #256
    56'h16800000000000,  // 1940  r0 = subtract r0, loaded
    56'h34020000000002,  // 1941  f1 = test_negative r0  +2
    56'h50000000000000,  // 1942  loaded = load chunk_length
    56'h09800000000840,  // 1943  r0 = move #256
    56'h16800000000000,  // 1944  r0 = subtract r0, loaded
    56'h34040000000002,  // 1945  f2 = test_negative r0  +2
    56'h44040840000180,  // 1946  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1947  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1948  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1949  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1950  report f2, 15
    56'h6800000201e881,  // 1951  skip to 1954 unless f1  +1
    56'h74000000000200,  // 1952  report 8
    56'h7c000000000000,  // 1953  halt
    56'h40020000000200,  // 1954  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1955  loaded = load chunk_length
    56'h00000000000000,  // 1956  nop
    56'h440208200000c0,  // 1957  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1958  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1959  absorb c1, chunk0  +2
    56'h78000160000002,  // 1960  swap_hash  +2
    56'h50000000000000,  // 1961  loaded = load chunk_length
    56'h00000000000000,  // 1962  nop
    56'h5e820000004002,  // 1963  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1964  absorb c1, chunk0  +2
    56'h78000160000002,  // 1965  swap_hash  +2
    56'h6800000201e441,  // 1966  skip to 1937 unless f1  +1
    56'h78000160000002,  // 1967  swap_hash  +2
    56'h58020000001c80,  // 1968  c1 = count 114
    56'h7800094001f602,  // 1969  digest = squeeze c1  +2
    56'h58020000000800,  // 1970  c1 = count 32
    56'h7800094002cc02,  // 1971  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1972  clear_hash  +2
    56'h78000160000002,  // 1973  swap_hash  +2
    56'h58020000001c80,  // 1974  c1 = count 114
    56'h7800094001f602,  // 1975  digest = squeeze c1  +2
    56'h78000100000002,  // 1976  clear_hash  +2
    56'h5000000000a247,  // 1977  loaded = load tag0  +7
    56'h00000000000000,  // 1978  nop
    56'h0a800000000000,  // 1979  r0 = move loaded
    56'h5000000000b307,  // 1980  loaded = load tag1  +7
    56'h00000000000000,  // 1981  nop
    56'h16800000000000,  // 1982  r0 = subtract r0, loaded
    56'h38020000000002   // 1983  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h5000000000a247,  // 1984  loaded = load tag0  +7
    56'h00000000000000,  // 1985  nop
    56'h0a800000000000,  // 1986  r0 = move loaded
    56'h5000000000b307,  // 1987  loaded = load tag1  +7
    56'h00000000000000,  // 1988  nop
    56'h16800000000000,  // 1989  r0 = subtract r0, loaded
    56'h38040000000002,  // 1990  f2 = test_zero r0  +2
    56'h44040840000180,  // 1991  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1992  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1993  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1994  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1995  report f2, 15
    56'h44020820000300,  // 1996  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1997  f1 = logic f1, f1, 3
    56'h6800000201f441,  // 1998  skip to 2001 unless f1  +1
    56'h74000000000240,  // 1999  report 9
    56'h7c000000000000,  // 2000  halt
    56'h58020000001d00,  // 2001  c1 = count 116
    56'h78000b2001f602,  // 2002  digest = split c1  +2
    56'h6c00000000c701,  // 2003  call scrub  +1
    56'h70000800000001,  // 2004  return  +1
    // multiply_add
    56'h5400000000b50d,  // 2005  factors = store r0  +13
    56'h00000000000001,  // 2006  nop  +1
    56'h5000000000b504,  // 2007  loaded = load factors  +4
    56'h00000000000000,  // 2008  nop
    56'h0a800000000000,  // 2009  r0 = move loaded
    56'h5000000000b644,  // 2010  loaded = load factors, 5  +4
    56'h00000000000000,  // 2011  nop
    56'h0a860000000000,  // 2012  r3 = move loaded
    56'h5000000000b783,  // 2013  loaded = load factors, 10  +3
    56'h00000000000000,  // 2014  nop
    56'h0a880000000000,  // 2015  r4 = move loaded
    56'h5400002000b88d,  // 2016  factors = store r1, 14  +13
    56'h00000000000001,  // 2017  nop  +1
    56'h5000000000b884,  // 2018  loaded = load factors, 14  +4
    56'h00000000000000,  // 2019  nop
    56'h0a820000000000,  // 2020  r1 = move loaded
    56'h5000000000b9c4,  // 2021  loaded = load factors, 19  +4
    56'h240c0020000000,  // 2022  r6 = multiply_short r0, r1
    56'h0a8a0000000000,  // 2023  r5 = move loaded
    56'h5000000000bb03,  // 2024  loaded = load factors, 24  +3
    56'h158e30000006c0,  // 2025  r7 = subtract r6, constant[27]
    56'h0a900000000000,  // 2026  r8 = move loaded
    56'h340200e0000000,  // 2027  f1 = test_negative r7
    56'h240c00a0000001,  // 2028  r6 = multiply_short r0, r5  +1
    56'h088c38c2000000,  // 2029  r6 = move f1 ? r6 : r7
    56'h100410c0000000,  // 2030  r2 = add r2, r6
    56'h5400004000bc0d,  // 2031  wide = store r2  +13
    56'h240e1820000000,  // 2032  r7 = multiply_short r3, r1
    56'h158430000006c0,  // 2033  r2 = subtract r6, constant[27]
    56'h5000000000bd48,  // 2034  loaded = load wide, 5  +8
    56'h34020040000000,  // 2035  f1 = test_negative r2
    56'h0a920000000000,  // 2036  r9 = move loaded
    56'h159438000006c0,  // 2037  r10 = subtract r7, constant[27]
    56'h088410c2000000,  // 2038  r2 = move f1 ? r6 : r2
    56'h10044840000000,  // 2039  r2 = add r9, r2
    56'h34020140000000,  // 2040  f1 = test_negative r10
    56'h24040100000001,  // 2041  r2 = multiply_short r0, r8  +1
    56'h088050e2000000,  // 2042  r0 = move f1 ? r7 : r10
    56'h10001000000000,  // 2043  r0 = add r2, r0
    56'h5400000000bd4a,  // 2044  wide = store r0, 5  +10
    56'h240c18a0000000,  // 2045  r6 = multiply_short r3, r5
    56'h158010000006c0,  // 2046  r0 = subtract r2, constant[27]
    56'h5000000000be85   // 2047  loaded = load wide, 10  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h24122020000000,  // 2048  r9 = multiply_short r4, r1
    56'h0a820000000000,  // 2049  r1 = move loaded
    56'h34020000000000,  // 2050  f1 = test_negative r0
    56'h158e30000006c0,  // 2051  r7 = subtract r6, constant[27]
    56'h340200e0000001,  // 2052  f1 = test_negative r7  +1
    56'h08800042000000,  // 2053  r0 = move f1 ? r2 : r0
    56'h10000800000000,  // 2054  r0 = add r1, r0
    56'h088238c2000000,  // 2055  r1 = move f1 ? r6 : r7
    56'h10000020000000,  // 2056  r0 = add r0, r1
    56'h158248000006c0,  // 2057  r1 = subtract r9, constant[27]
    56'h34020020000000,  // 2058  f1 = test_negative r1
    56'h24021900000001,  // 2059  r1 = multiply_short r3, r8  +1
    56'h08820922000000,  // 2060  r1 = move f1 ? r9 : r1
    56'h10000020000000,  // 2061  r0 = add r0, r1
    56'h5400000000be8a,  // 2062  wide = store r0, 10  +10
    56'h240420a0000000,  // 2063  r2 = multiply_short r4, r5
    56'h158008000006c0,  // 2064  r0 = subtract r1, constant[27]
    56'h5000000000bfc5,  // 2065  loaded = load wide, 15  +5
    56'h34020000000000,  // 2066  f1 = test_negative r0
    56'h0a860000000000,  // 2067  r3 = move loaded
    56'h158a10000006c0,  // 2068  r5 = subtract r2, constant[27]
    56'h08800022000000,  // 2069  r0 = move f1 ? r1 : r0
    56'h10001800000000,  // 2070  r0 = add r3, r0
    56'h340200a0000000,  // 2071  f1 = test_negative r5
    56'h24022100000001,  // 2072  r1 = multiply_short r4, r8  +1
    56'h08822842000000,  // 2073  r1 = move f1 ? r2 : r5
    56'h10000020000000,  // 2074  r0 = add r0, r1
    56'h5400000000bfc9,  // 2075  wide = store r0, 15  +9
    56'h158008000006c0,  // 2076  r0 = subtract r1, constant[27]
    56'h34020000000000,  // 2077  f1 = test_negative r0
    56'h5000000000c104,  // 2078  loaded = load wide, 20  +4
    56'h08800022000000,  // 2079  r0 = move f1 ? r1 : r0
    56'h0a820000000000,  // 2080  r1 = move loaded
    56'h10000800000000,  // 2081  r0 = add r1, r0
    56'h5400000000c108,  // 2082  wide = store r0, 20  +8
    56'h00000000000001,  // 2083  nop  +1
    56'h5000000000c243,  // 2084  loaded = load wide, 25  +3
    56'h00000000000000,  // 2085  nop
    56'h6c000800029a81,  // 2086  call reduce_wide  +1
    56'h08060000000000,  // 2087  r3 = move r0
    56'h70000000000001,  // 2088  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2089  loaded = load sum1  +13
    56'h00000000000000,  // 2090  nop
    56'h0a800000000000,  // 2091  r0 = move loaded
    56'h158200000007c0,  // 2092  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2093  f1 = test_negative r1  +2
    56'h08800802000000,  // 2094  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2095  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2096  f1 = test_negative r1  +2
    56'h08800802000000,  // 2097  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2098  loaded = load nonce1  +13
    56'h00000000000000,  // 2099  nop
    56'h0a820000000000,  // 2100  r1 = move loaded
    56'h158408000007c0,  // 2101  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2102  f1 = test_negative r2  +2
    56'h08821022000000,  // 2103  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2104  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2105  f1 = test_negative r2  +2
    56'h08821022000000,  // 2106  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2107  r0 = add r0, r1
    56'h15820000000800,  // 2108  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2109  f1 = test_negative r1  +2
    56'h08800802000000,  // 2110  r0 = move f1 ? r0 : r1
    56'h5400000000374e   // 2111  result1 = store r0  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h00000000000001,  // 2112  nop  +1
    56'h5000000000374d,  // 2113  loaded = load result1  +13
    56'h00000000000000,  // 2114  nop
    56'h0a800000000000,  // 2115  r0 = move loaded
    56'h5400000000464d,  // 2116  witness = store r0  +13
    56'h50000000003ac0,  // 2117  loaded = load result1, 14
    56'h00000000000000,  // 2118  nop
    56'h0a800000000000,  // 2119  r0 = move loaded
    56'h540000000049c0,  // 2120  witness = store r0, 14
    56'h00000000000001,  // 2121  nop  +1
    56'h5000000000760d,  // 2122  loaded = load sum1  +13
    56'h00000000000000,  // 2123  nop
    56'h0a800000000000,  // 2124  r0 = move loaded
    56'h158200000007c0,  // 2125  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2126  f1 = test_negative r1  +2
    56'h08800802000000,  // 2127  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2128  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2129  f1 = test_negative r1  +2
    56'h08800802000000,  // 2130  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2131  loaded = load nonce1  +13
    56'h00000000000000,  // 2132  nop
    56'h0a820000000000,  // 2133  r1 = move loaded
    56'h158408000007c0,  // 2134  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2135  f1 = test_negative r2  +2
    56'h08821022000000,  // 2136  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2137  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2138  f1 = test_negative r2  +2
    56'h08821022000000,  // 2139  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2140  r0 = add r0, r1
    56'h15820000000800,  // 2141  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2142  f1 = test_negative r1  +2
    56'h08800802000000,  // 2143  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2144  result1 = store r0  +14
    56'h00000000000001,  // 2145  nop  +1
    56'h5000000000374d,  // 2146  loaded = load result1  +13
    56'h00000000000000,  // 2147  nop
    56'h0a800000000000,  // 2148  r0 = move loaded
    56'h5000000000464d,  // 2149  loaded = load witness  +13
    56'h00000000000000,  // 2150  nop
    56'h16800000000000,  // 2151  r0 = subtract r0, loaded
    56'h38020000000002,  // 2152  f1 = test_zero r0  +2
    56'h44020820000300,  // 2153  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2154  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2155  report f1, 15
    56'h50000000003ac0,  // 2156  loaded = load result1, 14
    56'h00000000000000,  // 2157  nop
    56'h0a800000000000,  // 2158  r0 = move loaded
    56'h500000000049c0,  // 2159  loaded = load witness, 14
    56'h00000000000000,  // 2160  nop
    56'h16800000000000,  // 2161  r0 = subtract r0, loaded
    56'h38020000000002,  // 2162  f1 = test_zero r0  +2
    56'h44020820000300,  // 2163  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2164  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2165  report f1, 15
    56'h74000060000040,  // 2166  report 1
    56'h70000000000001,  // 2167  return  +1
    // begin_hash
    56'h78000100000002,  // 2168  clear_hash  +2
    56'h58020000000200,  // 2169  c1 = count 8
    56'h78000920028702,  // 2170  absorb c1, label  +2
    56'h58020000000040,  // 2171  c1 = count 1
    56'h78000920008d02,  // 2172  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2173  c1 = count 1
    56'h78000920008c02,  // 2174  absorb c1, operand3  +2
    56'h50000000002300   // 2175  loaded = load operand3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h00000000000000,  // 2176  nop
    56'h5e820000003fc2,  // 2177  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2178  absorb c1, operand4  +2
    56'h70000000000001,  // 2179  return  +1
    // decide
    56'h50000000007d8d,  // 2180  loaded = load digest  +13
    56'h00000000000000,  // 2181  nop
    56'h0a800000000000,  // 2182  r0 = move loaded
    56'h5400000000bc0d,  // 2183  wide = store r0  +13
    56'h5000000000810d,  // 2184  loaded = load digest, 14  +13
    56'h00000000000000,  // 2185  nop
    56'h0a800000000000,  // 2186  r0 = move loaded
    56'h5400000000bf8d,  // 2187  wide = store r0, 14  +13
    56'h50000000008480,  // 2188  loaded = load digest, 28
    56'h00000000000000,  // 2189  nop
    56'h0a800000000000,  // 2190  r0 = move loaded
    56'h5400000000c300,  // 2191  wide = store r0, 28
    56'h00000000000001,  // 2192  nop  +1
    56'h6c000800029a81,  // 2193  call reduce_wide  +1
    56'h08000000000000,  // 2194  r0 = move r0
    56'h50000000001f4d,  // 2195  loaded = load operand2  +13
    56'h00000000000000,  // 2196  nop
    56'h0a8c0000000000,  // 2197  r6 = move loaded
    56'h500000000022c0,  // 2198  loaded = load operand2, 14
    56'h15823000000800,  // 2199  r1 = subtract r6, constant[32]
    56'h0a840000000000,  // 2200  r2 = move loaded
    56'h34020020000000,  // 2201  f1 = test_negative r1
    56'h38060040000002,  // 2202  f3 = test_zero r2  +2
    56'h44020860000200,  // 2203  f1 = logic f1, f3, 8
    56'h440208200000c0,  // 2204  f1 = logic f1, f1, 3
    56'h68000002022801,  // 2205  skip to 2208 unless f1  +1
    56'h740000000001c0,  // 2206  report 7
    56'h7c000000000000,  // 2207  halt
    56'h500000000017cd,  // 2208  loaded = load operand0  +13
    56'h00000000000000,  // 2209  nop
    56'h0a8e0000000000,  // 2210  r7 = move loaded
    56'h50000000001b40,  // 2211  loaded = load operand0, 14
    56'h080400e0000000,  // 2212  r2 = move r7
    56'h0a880000000000,  // 2213  r4 = move loaded
    56'h6c00080002a581,  // 2214  call decode  +1
    56'h08100060000000,  // 2215  r8 = move r3
    56'h44021800000300,  // 2216  f1 = logic f3, 12
    56'h440208200000c0,  // 2217  f1 = logic f1, f1, 3
    56'h68000002022b41,  // 2218  skip to 2221 unless f1  +1
    56'h740000000001c0,  // 2219  report 7
    56'h7c000000000000,  // 2220  halt
    56'h50000000001b8d,  // 2221  loaded = load operand1  +13
    56'h00000000000000,  // 2222  nop
    56'h0ac00000000000,  // 2223  r32 = move loaded
    56'h50000000001f00,  // 2224  loaded = load operand1, 14
    56'h08040400000000,  // 2225  r2 = move r32
    56'h0a880000000000,  // 2226  r4 = move loaded
    56'h6c00080002a581,  // 2227  call decode  +1
    56'h084e0060000000,  // 2228  r39 = move r3
    56'h44021800000300,  // 2229  f1 = logic f3, 12
    56'h440208200000c0,  // 2230  f1 = logic f1, f1, 3
    56'h68000002022e81,  // 2231  skip to 2234 unless f1  +1
    56'h740000000001c0,  // 2232  report 7
    56'h7c000000000000,  // 2233  halt
    56'h158230000007c0,  // 2234  r1 = subtract r6, constant[31]
    56'h34020020000000,  // 2235  f1 = test_negative r1
    56'h11800000002440,  // 2236  r0 = add r0, constant[145]
    56'h09d00000000680,  // 2237  r40 = move #1
    56'h088208c2000000,  // 2238  r1 = move f1 ? r6 : r1
    56'h11820800002440   // 2239  r1 = add r1, constant[145]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h5400002000c34e,  // 2240  digits = store r1  +14
    56'h5400000000c70d,  // 2241  other_digits = store r0  +13
    56'h0c520100000000,  // 2242  r41 = negate r8
    56'h085400e0000000,  // 2243  r42 = move r7
    56'h08560500000000,  // 2244  r43 = move r40
    56'h6c00000002ae81,  // 2245  call doubled  +1
    56'h08520420000000,  // 2246  r41 = move r33
    56'h08540440000000,  // 2247  r42 = move r34
    56'h08560460000000,  // 2248  r43 = move r35
    56'h6c00000002ae81,  // 2249  call doubled  +1
    56'h08000420000000,  // 2250  r0 = move r33
    56'h08100440000000,  // 2251  r8 = move r34
    56'h08300460000000,  // 2252  r24 = move r35
    56'h080a0480000000,  // 2253  r5 = move r36
    56'h08520000000000,  // 2254  r41 = move r0
    56'h08540100000000,  // 2255  r42 = move r8
    56'h08560300000000,  // 2256  r43 = move r24
    56'h6c00000002ae81,  // 2257  call doubled  +1
    56'h082c0420000000,  // 2258  r22 = move r33
    56'h08580440000000,  // 2259  r44 = move r34
    56'h085a0460000000,  // 2260  r45 = move r35
    56'h085c0480000000,  // 2261  r46 = move r36
    56'h25a02800000780,  // 2262  r16 = multiply_short r5, #39081
    56'h083e0000000000,  // 2263  r31 = move r0
    56'h084a0100000000,  // 2264  r37 = move r8
    56'h085e0300000000,  // 2265  r47 = move r24
    56'h086000a0000001,  // 2266  r48 = move r5  +1
    56'h086202c0000000,  // 2267  r49 = move r22
    56'h08640580000000,  // 2268  r50 = move r44
    56'h086605a0000000,  // 2269  r51 = move r45
    56'h086805c0000000,  // 2270  r52 = move r46
    56'h6c00000002b241,  // 2271  call sum_of  +1
    56'h080200e0000000,  // 2272  r1 = move r7
    56'h081201e0000000,  // 2273  r9 = move r15
    56'h083202e0000000,  // 2274  r25 = move r23
    56'h086004c0000000,  // 2275  r48 = move r38
    56'h25a38000000780,  // 2276  r17 = multiply_short r48, #39081
    56'h083e0020000000,  // 2277  r31 = move r1
    56'h084a0120000000,  // 2278  r37 = move r9
    56'h085e0320000000,  // 2279  r47 = move r25
    56'h086202c0000001,  // 2280  r49 = move r22  +1
    56'h08640580000000,  // 2281  r50 = move r44
    56'h086605a0000000,  // 2282  r51 = move r45
    56'h086805c0000000,  // 2283  r52 = move r46
    56'h6c00000002b241,  // 2284  call sum_of  +1
    56'h080400e0000000,  // 2285  r2 = move r7
    56'h081401e0000000,  // 2286  r10 = move r15
    56'h083402e0000000,  // 2287  r26 = move r23
    56'h086004c0000000,  // 2288  r48 = move r38
    56'h25a58000000780,  // 2289  r18 = multiply_short r48, #39081
    56'h083e0040000000,  // 2290  r31 = move r2
    56'h084a0140000000,  // 2291  r37 = move r10
    56'h085e0340000000,  // 2292  r47 = move r26
    56'h086202c0000001,  // 2293  r49 = move r22  +1
    56'h08640580000000,  // 2294  r50 = move r44
    56'h086605a0000000,  // 2295  r51 = move r45
    56'h086805c0000000,  // 2296  r52 = move r46
    56'h6c00000002b241,  // 2297  call sum_of  +1
    56'h080600e0000000,  // 2298  r3 = move r7
    56'h081601e0000000,  // 2299  r11 = move r15
    56'h083602e0000000,  // 2300  r27 = move r23
    56'h086004c0000000,  // 2301  r48 = move r38
    56'h25a78000000780,  // 2302  r19 = multiply_short r48, #39081
    56'h083e0060000000   // 2303  r31 = move r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h084a0160000000,  // 2304  r37 = move r11
    56'h085e0360000000,  // 2305  r47 = move r27
    56'h086202c0000001,  // 2306  r49 = move r22  +1
    56'h08640580000000,  // 2307  r50 = move r44
    56'h086605a0000000,  // 2308  r51 = move r45
    56'h086805c0000000,  // 2309  r52 = move r46
    56'h6c00000002b241,  // 2310  call sum_of  +1
    56'h080800e0000000,  // 2311  r4 = move r7
    56'h081801e0000000,  // 2312  r12 = move r15
    56'h083802e0000000,  // 2313  r28 = move r23
    56'h086004c0000000,  // 2314  r48 = move r38
    56'h25a98000000780,  // 2315  r20 = multiply_short r48, #39081
    56'h083e0080000000,  // 2316  r31 = move r4
    56'h084a0180000000,  // 2317  r37 = move r12
    56'h085e0380000000,  // 2318  r47 = move r28
    56'h086202c0000001,  // 2319  r49 = move r22  +1
    56'h08640580000000,  // 2320  r50 = move r44
    56'h086605a0000000,  // 2321  r51 = move r45
    56'h086805c0000000,  // 2322  r52 = move r46
    56'h6c00000002b241,  // 2323  call sum_of  +1
    56'h080a00e0000000,  // 2324  r5 = move r7
    56'h081a01e0000000,  // 2325  r13 = move r15
    56'h083a02e0000000,  // 2326  r29 = move r23
    56'h086004c0000000,  // 2327  r48 = move r38
    56'h25ab8000000780,  // 2328  r21 = multiply_short r48, #39081
    56'h083e00a0000000,  // 2329  r31 = move r5
    56'h084a01a0000000,  // 2330  r37 = move r13
    56'h085e03a0000000,  // 2331  r47 = move r29
    56'h086202c0000001,  // 2332  r49 = move r22  +1
    56'h08640580000000,  // 2333  r50 = move r44
    56'h086605a0000000,  // 2334  r51 = move r45
    56'h086805c0000000,  // 2335  r52 = move r46
    56'h6c00000002b241,  // 2336  call sum_of  +1
    56'h080c00e0000000,  // 2337  r6 = move r7
    56'h081c01e0000000,  // 2338  r14 = move r15
    56'h083c02e0000000,  // 2339  r30 = move r23
    56'h086004c0000000,  // 2340  r48 = move r38
    56'h25ad8000000780,  // 2341  r22 = multiply_short r48, #39081
    56'h083e00c0000000,  // 2342  r31 = move r6
    56'h084a01c0000000,  // 2343  r37 = move r14
    56'h085e03c0000000,  // 2344  r47 = move r30
    56'h086202c0000001,  // 2345  r49 = move r22  +1
    56'h08640580000000,  // 2346  r50 = move r44
    56'h086605a0000000,  // 2347  r51 = move r45
    56'h086805c0000000,  // 2348  r52 = move r46
    56'h6c00000002b241,  // 2349  call sum_of  +1
    56'h080e00e0000000,  // 2350  r7 = move r7
    56'h081e01e0000000,  // 2351  r15 = move r15
    56'h083e02e0000000,  // 2352  r31 = move r23
    56'h082e04c0000000,  // 2353  r23 = move r38
    56'h25aeb800000780,  // 2354  r23 = multiply_short r23, #39081
    56'h09ca0000000700,  // 2355  r37 = move #0
    56'h09cc0000000680,  // 2356  r38 = move #1
    56'h09d80000000680,  // 2357  r44 = move #1
    56'h58020000006f01,  // 2358  c1 = count 444  +1
    56'h285b2ca0000000,  // 2359  r45 = square r37
    56'h145b2cc0000000,  // 2360  r45 = subtract r37, r38
    56'h285d34c0000001,  // 2361  r46 = square r38  +1
    56'h28616580000001,  // 2362  r48 = square r44  +1
    56'h285b6da0000002,  // 2363  r45 = square r45  +2
    56'h105f6dc0000001,  // 2364  r47 = add r45, r46  +1
    56'h145b6dc0000000,  // 2365  r45 = subtract r45, r46
    56'h205b7da0000000,  // 2366  r45 = multiply r47, r45
    56'h145b7da0000000   // 2367  r45 = subtract r47, r45
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h105d8600000000,  // 2368  r46 = add r48, r48
    56'h145d7dc0000000,  // 2369  r46 = subtract r47, r46
    56'h205d75a0000002,  // 2370  r46 = multiply r46, r45  +2
    56'h205d75e0000001,  // 2371  r46 = multiply r46, r47  +1
    56'h285d6da0000001,  // 2372  r46 = square r45  +1
    56'h285b75c0000000,  // 2373  r45 = square r46
    56'h145b75a0000001,  // 2374  r45 = subtract r46, r45  +1
    56'h285b75c0000001,  // 2375  r45 = square r46  +1
    56'h285d6da0000001,  // 2376  r46 = square r45  +1
    56'h105f6dc0000000,  // 2377  r47 = add r45, r46
    56'h145b6dc0000000,  // 2378  r45 = subtract r45, r46
    56'h205d7da0000000,  // 2379  r46 = multiply r47, r45
    56'h105b6da0000001,  // 2380  r45 = add r45, r45  +1
    56'h145d7dc0000000,  // 2381  r46 = subtract r47, r46
    56'h145b7da0000000,  // 2382  r45 = subtract r47, r45
    56'h205b6dc0000002,  // 2383  r45 = multiply r45, r46  +2
    56'h205d6de0000001,  // 2384  r46 = multiply r45, r47  +1
    56'h285d75c0000001,  // 2385  r46 = square r46  +1
    56'h285b6da0000000,  // 2386  r45 = square r45
    56'h145b6dc0000001,  // 2387  r45 = subtract r45, r46  +1
    56'h285b75c0000001,  // 2388  r45 = square r46  +1
    56'h285d6da0000001,  // 2389  r46 = square r45  +1
    56'h105f6dc0000000,  // 2390  r47 = add r45, r46
    56'h145b6dc0000000,  // 2391  r45 = subtract r45, r46
    56'h205d7da0000000,  // 2392  r46 = multiply r47, r45
    56'h105b6da0000001,  // 2393  r45 = add r45, r45  +1
    56'h145d7dc0000000,  // 2394  r46 = subtract r47, r46
    56'h145b7da0000000,  // 2395  r45 = subtract r47, r45
    56'h205b6dc0000000,  // 2396  r45 = multiply r45, r46
    56'h400208001868c1,  // 2397  f1 = test_bit c1, digits, 3  +1
    56'h205d6de0000000,  // 2398  r46 = multiply r45, r47
    56'h40060800186880,  // 2399  f3 = test_bit c1, digits, 2
    56'h285d75c0000001,  // 2400  r46 = square r46  +1
    56'h285b6da0000000,  // 2401  r45 = square r45
    56'h145b6dc0000000,  // 2402  r45 = subtract r45, r46
    56'h40080800186840,  // 2403  f4 = test_bit c1, digits, 1
    56'h285d75c0000000,  // 2404  r46 = square r46
    56'h400a0800186800,  // 2405  f5 = test_bit c1, digits
    56'h28616da0000000,  // 2406  r48 = square r45
    56'h440c08200000c0,  // 2407  f6 = logic f1, f1, 3
    56'h105f6dc0000000,  // 2408  r47 = add r45, r46
    56'h145b6dc0000000,  // 2409  r45 = subtract r45, r46
    56'h20637da0000000,  // 2410  r49 = multiply r47, r45
    56'h105d75c0000000,  // 2411  r46 = add r46, r46
    56'h480018c0000180,  // 2412  index = start_index f3, f6, 6
    56'h14617e00000000,  // 2413  r48 = subtract r47, r48
    56'h145d7dc0000000,  // 2414  r46 = subtract r47, r46
    56'h205b7600000000,  // 2415  r45 = multiply r46, r48
    56'h4c0020c0000180,  // 2416  index = extend_index f4, f6, 6
    56'h4c0028c0000180,  // 2417  index = extend_index f5, f6, 6
    56'h206775e0000000,  // 2418  r51 = multiply r46, r47
    56'h0a5c0000000000,  // 2419  r46 = move constant[0 + index]
    56'h0a5e0000000200,  // 2420  r47 = move constant[8 + index]
    56'h206985a0000000,  // 2421  r52 = multiply r48, r45
    56'h0a600000000400,  // 2422  r48 = move constant[16 + index]
    56'h0c6405c0000000,  // 2423  r50 = negate r46
    56'h20638de0000000,  // 2424  r49 = multiply r49, r47
    56'h08dd95c2000000,  // 2425  r46 = move f1 ? r46 : r50
    56'h0c640600000000,  // 2426  r50 = negate r48
    56'h205b6dc0000000,  // 2427  r45 = multiply r45, r46
    56'h08e19602000000,  // 2428  r48 = move f1 ? r48 : r50
    56'h105b6e20000000,  // 2429  r45 = add r45, r49
    56'h4002080018e0c0,  // 2430  f1 = test_bit c1, other_digits, 3
    56'h105d75e0000000   // 2431  r46 = add r46, r47
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h205f6dc0000000,  // 2432  r47 = multiply r45, r46
    56'h4006080018e080,  // 2433  f3 = test_bit c1, other_digits, 2
    56'h145d8da0000000,  // 2434  r46 = subtract r49, r45
    56'h205fa600000000,  // 2435  r47 = multiply r52, r48
    56'h4008080018e040,  // 2436  f4 = test_bit c1, other_digits, 1
    56'h400a080018e000,  // 2437  f5 = test_bit c1, other_digits
    56'h440c08200000c0,  // 2438  f6 = logic f1, f1, 3
    56'h145b7da0000000,  // 2439  r45 = subtract r47, r45
    56'h145b6e20000000,  // 2440  r45 = subtract r45, r49
    56'h205b6dc0000000,  // 2441  r45 = multiply r45, r46
    56'h10619de0000000,  // 2442  r48 = add r51, r47
    56'h145f9de0000000,  // 2443  r47 = subtract r51, r47
    56'h205f6e00000000,  // 2444  r47 = multiply r45, r48
    56'h480018c0000180,  // 2445  index = start_index f3, f6, 6
    56'h4c0020c0000180,  // 2446  index = extend_index f4, f6, 6
    56'h20657dc0000000,  // 2447  r50 = multiply r47, r46
    56'h4c0028c0000180,  // 2448  index = extend_index f5, f6, 6
    56'h095c0000000000,  // 2449  r46 = move r[0 + index]
    56'h206785e0000000,  // 2450  r51 = multiply r48, r47
    56'h09600100000000,  // 2451  r48 = move r[8 + index]
    56'h09620200000001,  // 2452  r49 = move r[16 + index]  +1
    56'h0c6605c0000000,  // 2453  r51 = negate r46
    56'h08dd9dc2000000,  // 2454  r46 = move f1 ? r46 : r51
    56'h205d7dc0000000,  // 2455  r46 = multiply r47, r46
    56'h0c680620000000,  // 2456  r52 = negate r49
    56'h08e3a622000000,  // 2457  r49 = move f1 ? r49 : r52
    56'h205f9600000000,  // 2458  r47 = multiply r50, r48
    56'h105f7e40000000,  // 2459  r47 = add r47, r50
    56'h105d7600000000,  // 2460  r46 = add r46, r48
    56'h205b7dc0000002,  // 2461  r45 = multiply r47, r46  +2
    56'h215d9b00000000,  // 2462  r46 = multiply r51, r[24 + index]
    56'h14617dc0000001,  // 2463  r48 = subtract r47, r46  +1
    56'h205f6e20000000,  // 2464  r47 = multiply r45, r49
    56'h145b6dc0000000,  // 2465  r45 = subtract r45, r46
    56'h145b6de0000004,  // 2466  r45 = subtract r45, r47  +4
    56'h106375e0000000,  // 2467  r49 = add r46, r47
    56'h145d75e0000000,  // 2468  r46 = subtract r46, r47
    56'h204b6e20000002,  // 2469  r37 = multiply r45, r49  +2
    56'h204d7600000002,  // 2470  r38 = multiply r46, r48  +2
    56'h20598dc0000000,  // 2471  r44 = multiply r49, r46
    56'h60000880024dc1,  // 2472  loop c1 to 2359  +1
    56'h00000000000003,  // 2473  nop  +3
    56'h085204e0000000,  // 2474  r41 = move r39
    56'h08540400000000,  // 2475  r42 = move r32
    56'h08560500000000,  // 2476  r43 = move r40
    56'h6c00000002ae81,  // 2477  call doubled  +1
    56'h08520420000000,  // 2478  r41 = move r33
    56'h08540440000000,  // 2479  r42 = move r34
    56'h08560460000000,  // 2480  r43 = move r35
    56'h6c00000002ae81,  // 2481  call doubled  +1
    56'h08520420000000,  // 2482  r41 = move r33
    56'h08540440000000,  // 2483  r42 = move r34
    56'h08560460000000,  // 2484  r43 = move r35
    56'h6c00000002ae81,  // 2485  call doubled  +1
    56'h08000420000000,  // 2486  r0 = move r33
    56'h08020440000000,  // 2487  r1 = move r34
    56'h08040460000000,  // 2488  r2 = move r35
    56'h20012840000002,  // 2489  r0 = multiply r37, r2  +2
    56'h20060580000002,  // 2490  r3 = multiply r0, r44  +2
    56'h20013040000003,  // 2491  r0 = multiply r38, r2  +3
    56'h14000060000000,  // 2492  r0 = subtract r0, r3
    56'h25820000000681,  // 2493  r1 = multiply_short r0, #1  +1
    56'h20060d80000002,  // 2494  r3 = multiply r1, r44  +2
    56'h20036040000000   // 2495  r1 = multiply r44, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h158408000006c0,  // 2496  r2 = subtract r1, constant[27]
    56'h34020040000001,  // 2497  f1 = test_negative r2  +1
    56'h14000060000000,  // 2498  r0 = subtract r0, r3
    56'h08821022000000,  // 2499  r1 = move f1 ? r1 : r2
    56'h38020020000000,  // 2500  f1 = test_zero r1
    56'h25800000000681,  // 2501  r0 = multiply_short r0, #1  +1
    56'h25840800000683,  // 2502  r2 = multiply_short r1, #1  +3
    56'h158200000006c0,  // 2503  r1 = subtract r0, constant[27]
    56'h34060020000000,  // 2504  f3 = test_negative r1
    56'h158610000006c0,  // 2505  r3 = subtract r2, constant[27]
    56'h34060060000000,  // 2506  f3 = test_negative r3
    56'h08800806000000,  // 2507  r0 = move f3 ? r0 : r1
    56'h38060000000000,  // 2508  f3 = test_zero r0
    56'h08801846000000,  // 2509  r0 = move f3 ? r2 : r3
    56'h38060000000000,  // 2510  f3 = test_zero r0
    56'h44020860000201,  // 2511  f1 = logic f1, f3, 8  +1
    56'h440618600000c0,  // 2512  f3 = logic f3, f3, 3
    56'h44020860000200,  // 2513  f1 = logic f1, f3, 8
    56'h44020820000300,  // 2514  f1 = logic f1, f1, 12
    56'h70001000000001,  // 2515  return  +1
    // clear_working_values
    56'h00000000000006,  // 2516  nop  +6
    56'h09800000000700,  // 2517  r0 = move #0
    56'h09820000000700,  // 2518  r1 = move #0
    56'h09840000000700,  // 2519  r2 = move #0
    56'h09860000000700,  // 2520  r3 = move #0
    56'h09880000000700,  // 2521  r4 = move #0
    56'h098a0000000700,  // 2522  r5 = move #0
    56'h098c0000000700,  // 2523  r6 = move #0
    56'h098e0000000700,  // 2524  r7 = move #0
    56'h09900000000700,  // 2525  r8 = move #0
    56'h09920000000700,  // 2526  r9 = move #0
    56'h09940000000700,  // 2527  r10 = move #0
    56'h09960000000700,  // 2528  r11 = move #0
    56'h09980000000700,  // 2529  r12 = move #0
    56'h099a0000000700,  // 2530  r13 = move #0
    56'h099c0000000700,  // 2531  r14 = move #0
    56'h099e0000000700,  // 2532  r15 = move #0
    56'h09a00000000700,  // 2533  r16 = move #0
    56'h09a20000000700,  // 2534  r17 = move #0
    56'h09a40000000700,  // 2535  r18 = move #0
    56'h09a60000000700,  // 2536  r19 = move #0
    56'h09a80000000700,  // 2537  r20 = move #0
    56'h09aa0000000700,  // 2538  r21 = move #0
    56'h09ac0000000700,  // 2539  r22 = move #0
    56'h09ae0000000700,  // 2540  r23 = move #0
    56'h09b00000000700,  // 2541  r24 = move #0
    56'h09b20000000700,  // 2542  r25 = move #0
    56'h09b40000000700,  // 2543  r26 = move #0
    56'h09b60000000700,  // 2544  r27 = move #0
    56'h09b80000000700,  // 2545  r28 = move #0
    56'h09ba0000000700,  // 2546  r29 = move #0
    56'h09bc0000000700,  // 2547  r30 = move #0
    56'h09be0000000700,  // 2548  r31 = move #0
    56'h09c00000000700,  // 2549  r32 = move #0
    56'h09c20000000700,  // 2550  r33 = move #0
    56'h09c40000000700,  // 2551  r34 = move #0
    56'h09c60000000700,  // 2552  r35 = move #0
    56'h09c80000000700,  // 2553  r36 = move #0
    56'h09ca0000000700,  // 2554  r37 = move #0
    56'h09cc0000000700,  // 2555  r38 = move #0
    56'h09ce0000000700,  // 2556  r39 = move #0
    56'h09d00000000700,  // 2557  r40 = move #0
    56'h09d20000000700,  // 2558  r41 = move #0
    56'h09d40000000700   // 2559  r42 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h09d60000000700,  // 2560  r43 = move #0
    56'h09d80000000700,  // 2561  r44 = move #0
    56'h09da0000000700,  // 2562  r45 = move #0
    56'h09dc0000000700,  // 2563  r46 = move #0
    56'h09de0000000700,  // 2564  r47 = move #0
    56'h09e00000000700,  // 2565  r48 = move #0
    56'h09e20000000700,  // 2566  r49 = move #0
    56'h09e40000000700,  // 2567  r50 = move #0
    56'h09e60000000700,  // 2568  r51 = move #0
    56'h09e80000000700,  // 2569  r52 = move #0
    56'h09ea0000000700,  // 2570  r53 = move #0
    56'h09ec0000000700,  // 2571  r54 = move #0
    56'h09ee0000000700,  // 2572  r55 = move #0
    56'h09f00000000700,  // 2573  r56 = move #0
    56'h09f20000000700,  // 2574  r57 = move #0
    56'h09f40000000700,  // 2575  r58 = move #0
    56'h09f60000000700,  // 2576  r59 = move #0
    56'h09f80000000700,  // 2577  r60 = move #0
    56'h09fa0000000700,  // 2578  r61 = move #0
    56'h09fc0000000700,  // 2579  r62 = move #0
    56'h09fe0000000700,  // 2580  r63 = move #0
    56'h44020000000000,  // 2581  f1 = logic
    56'h44040000000000,  // 2582  f2 = logic
    56'h44060000000000,  // 2583  f3 = logic
    56'h44080000000000,  // 2584  f4 = logic
    56'h440a0000000000,  // 2585  f5 = logic
    56'h440c0000000000,  // 2586  f6 = logic
    56'h440e0000000000,  // 2587  f7 = logic
    56'h44100000000000,  // 2588  f8 = logic
    56'h44120000000000,  // 2589  f9 = logic
    56'h44140000000000,  // 2590  f10 = logic
    56'h44160000000000,  // 2591  f11 = logic
    56'h44180000000000,  // 2592  f12 = logic
    56'h441a0000000000,  // 2593  f13 = logic
    56'h441c0000000000,  // 2594  f14 = logic
    56'h441e0000000000,  // 2595  f15 = logic
    56'h48000000000000,  // 2596  index = start_index
    56'h54000000000000,  // 2597  chunk_length = store r0
    56'h540000000007ce,  // 2598  chunk0 = store r0  +14
    56'h00000000000000,  // 2599  nop
    56'h54000000000b8e,  // 2600  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2601  nop
    56'h54000000000f4e,  // 2602  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2603  nop
    56'h5400000000130e,  // 2604  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2605  nop
    56'h540000000016c3,  // 2606  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2607  result0 = store r0  +14
    56'h5400000000374e,  // 2608  result1 = store r0  +14
    56'h54000000003b0d,  // 2609  ladder_u = store r0  +13
    56'h54000000003e87,  // 2610  factor = store r0  +7
    56'h5400000000408e,  // 2611  blinded = store r0  +14
    56'h00000000000000,  // 2612  nop
    56'h54000000004447,  // 2613  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2614  witness = store r0  +14
    56'h00000000000000,  // 2615  nop
    56'h54000000004a0e,  // 2616  witness = store r0, 15  +14
    56'h00000000000000,  // 2617  nop
    56'h54000000004dc3,  // 2618  witness = store r0, 30  +3
    56'h54000000004ecd,  // 2619  key0 = store r0  +13
    56'h5400000000524d,  // 2620  key1 = store r0  +13
    56'h540000000055cd,  // 2621  addend = store r0  +13
    56'h5400000000594d,  // 2622  addend_share = store r0  +13
    56'h54000000005ccd   // 2623  nonce0 = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h5400000000604e,  // 2624  masked = store r0  +14
    56'h00000000000000,  // 2625  nop
    56'h5400000000640e,  // 2626  masked = store r0, 15  +14
    56'h00000000000000,  // 2627  nop
    56'h540000000067c0,  // 2628  masked = store r0, 30
    56'h5400000000680d,  // 2629  nonce1 = store r0  +13
    56'h54000000006b8d,  // 2630  challenge0 = store r0  +13
    56'h54000000006f0d,  // 2631  challenge1 = store r0  +13
    56'h5400000000728d,  // 2632  sum0 = store r0  +13
    56'h5400000000760d,  // 2633  sum1 = store r0  +13
    56'h5400000000798e,  // 2634  prehash = store r0  +14
    56'h00000000000000,  // 2635  nop
    56'h54000000007d40,  // 2636  prehash = store r0, 15
    56'h54000000007d8e,  // 2637  digest = store r0  +14
    56'h00000000000000,  // 2638  nop
    56'h5400000000814d,  // 2639  digest = store r0, 15  +13
    56'h540000000084ce,  // 2640  digest_share = store r0  +14
    56'h00000000000000,  // 2641  nop
    56'h5400000000888d,  // 2642  digest_share = store r0, 15  +13
    56'h54000000008c0e,  // 2643  seed = store r0  +14
    56'h5400000000a1c1,  // 2644  label = store r0  +1
    56'h5400000000a247,  // 2645  tag0 = store r0  +7
    56'h5400000000a44e,  // 2646  folded = store r0  +14
    56'h50000000000000,  // 2647  loaded = load chunk_length
    56'h5400000000a80e,  // 2648  folded = store r0, 15  +14
    56'h20020000000000,  // 2649  r1 = multiply r0, r0
    56'h5400000000abc0,  // 2650  folded = store r0, 30
    56'h5400000000ac0d,  // 2651  affine0 = store r0  +13
    56'h5400000000af8d,  // 2652  affine1 = store r0  +13
    56'h5400000000b307,  // 2653  tag1 = store r0  +7
    56'h5400000000b50e,  // 2654  factors = store r0  +14
    56'h24020000000000,  // 2655  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2656  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2657  wide = store r0  +14
    56'h28020000000000,  // 2658  r1 = square r0
    56'h5400000000bfcd,  // 2659  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2660  digits = store r0  +14
    56'h5400000000c70d,  // 2661  other_digits = store r0  +13
    56'h09820000000708,  // 2662  r1 = move #0  +8
    56'h78000160000002,  // 2663  swap_hash  +2
    56'h78000100000002,  // 2664  clear_hash  +2
    56'h70000000000001,  // 2665  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2666  loaded = load wide, 23  +5
    56'h00000000000000,  // 2667  nop
    56'h0a800000000000,  // 2668  r0 = move loaded
    56'h21800000002386,  // 2669  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2670  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2671  f1 = test_negative r1  +2
    56'h08800802000000,  // 2672  r0 = move f1 ? r0 : r1
    56'h5000000000be4d,  // 2673  loaded = load wide, 9  +13
    56'h00000000000000,  // 2674  nop
    56'h12800000000000,  // 2675  r0 = add r0, loaded
    56'h5400000000be4e,  // 2676  wide = store r0, 9  +14
    56'h00000000000001,  // 2677  nop  +1
    56'h5000000000c085,  // 2678  loaded = load wide, 18  +5
    56'h00000000000000,  // 2679  nop
    56'h0a800000000000,  // 2680  r0 = move loaded
    56'h21800000002386,  // 2681  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2682  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2683  f1 = test_negative r1  +2
    56'h08800802000000,  // 2684  r0 = move f1 ? r0 : r1
    56'h5000000000bd0d,  // 2685  loaded = load wide, 4  +13
    56'h00000000000000,  // 2686  nop
    56'h12800000000000   // 2687  r0 = add r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h5400000000bd0e,  // 2688  wide = store r0, 4  +14
    56'h00000000000001,  // 2689  nop  +1
    56'h5000000000bf84,  // 2690  loaded = load wide, 14  +4
    56'h00000000000000,  // 2691  nop
    56'h0a800000000000,  // 2692  r0 = move loaded
    56'h21800000002386,  // 2693  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2694  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2695  f1 = test_negative r1  +2
    56'h08800802000000,  // 2696  r0 = move f1 ? r0 : r1
    56'h5000000000bc0d,  // 2697  loaded = load wide  +13
    56'h00000000000000,  // 2698  nop
    56'h12800000000000,  // 2699  r0 = add r0, loaded
    56'h158200000023c0,  // 2700  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 2701  f1 = test_negative r1  +2
    56'h08800802000000,  // 2702  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 2703  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2704  f1 = test_negative r1  +2
    56'h08800802000000,  // 2705  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2706  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2707  f1 = test_negative r1  +2
    56'h08800802000000,  // 2708  r0 = move f1 ? r0 : r1
    56'h70000800000001,  // 2709  return  +1
    // decode
    56'h15822000002400,  // 2710  r1 = subtract r4, #128
    56'h38020020000000,  // 2711  f1 = test_zero r1
    56'h158210000006c0,  // 2712  r1 = subtract r2, constant[27]
    56'h34060020000000,  // 2713  f3 = test_negative r1
    56'h38080080000000,  // 2714  f4 = test_zero r4
    56'h28021040000000,  // 2715  r1 = square r2
    56'h09840000000680,  // 2716  r2 = move #1
    56'h44080880000380,  // 2717  f4 = logic f1, f4, 14
    56'h44061880000203,  // 2718  f3 = logic f3, f4, 8  +3
    56'h140a1020000000,  // 2719  r5 = subtract r2, r1
    56'h25820800000785,  // 2720  r1 = multiply_short r1, #39081  +5
    56'h11820800000680,  // 2721  r1 = add r1, #1
    56'h20082820000006,  // 2722  r4 = multiply r5, r1  +6
    56'h6c00000000e281,  // 2723  call inverse_square_root  +1
    56'h20042960000006,  // 2724  r2 = multiply r5, r11  +6
    56'h158610000006c0,  // 2725  r3 = subtract r2, constant[27]
    56'h34080060000002,  // 2726  f4 = test_negative r3  +2
    56'h08841848000000,  // 2727  r2 = move f4 ? r2 : r3
    56'h28041040000000,  // 2728  r2 = square r2
    56'h3c080040000000,  // 2729  f4 = test_odd r2
    56'h0c060040000000,  // 2730  r3 = negate r2
    56'h38080040000000,  // 2731  f4 = test_zero r2
    56'h44082020000180,  // 2732  f4 = logic f4, f1, 6
    56'h08861068000000,  // 2733  r3 = move f4 ? r3 : r2
    56'h44022020000200,  // 2734  f1 = logic f4, f1, 8
    56'h20021020000000,  // 2735  r1 = multiply r2, r1
    56'h440808200000c5,  // 2736  f4 = logic f1, f1, 3  +5
    56'h140208a0000000,  // 2737  r1 = subtract r1, r5
    56'h25820800000685,  // 2738  r1 = multiply_short r1, #1  +5
    56'h158408000006c0,  // 2739  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2740  f1 = test_negative r2  +2
    56'h08821022000000,  // 2741  r1 = move f1 ? r1 : r2
    56'h38020020000002,  // 2742  f1 = test_zero r1  +2
    56'h44021820000200,  // 2743  f1 = logic f3, f1, 8
    56'h44060880000200,  // 2744  f3 = logic f1, f4, 8
    56'h70000800000001,  // 2745  return  +1
    // doubled
    56'h28034d20000000,  // 2746  r1 = square r41
    56'h14034d40000000,  // 2747  r1 = subtract r41, r42
    56'h28055540000001,  // 2748  r2 = square r42  +1
    56'h28075d60000001,  // 2749  r3 = square r43  +1
    56'h28040820000002,  // 2750  r2 = square r1  +2
    56'h10080840000001   // 2751  r4 = add r1, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [1511:0] Instructions43 = {
    56'h14020840000000,  // 2752  r1 = subtract r1, r2
    56'h20442020000000,  // 2753  r34 = multiply r4, r1
    56'h14042040000000,  // 2754  r2 = subtract r4, r2
    56'h10061860000000,  // 2755  r3 = add r3, r3
    56'h14062060000000,  // 2756  r3 = subtract r4, r3
    56'h20421840000002,  // 2757  r33 = multiply r3, r2  +2
    56'h20461880000002,  // 2758  r35 = multiply r3, r4  +2
    56'h20481020000006,  // 2759  r36 = multiply r2, r1  +6
    56'h70000000000001,  // 2760  return  +1
    // sum_of
    56'h258fa000000780,  // 2761  r7 = multiply_short r52, #39081
    56'h101efca0000000,  // 2762  r15 = add r31, r37
    56'h201efe20000000,  // 2763  r15 = multiply r31, r49
    56'h102f8e40000001,  // 2764  r23 = add r49, r50  +1
    56'h202f2e40000002,  // 2765  r23 = multiply r37, r50  +2
    56'h200e7ae0000002,  // 2766  r7 = multiply r15, r23  +2
    56'h201f7e60000000,  // 2767  r15 = multiply r47, r51
    56'h144ab9e0000001,  // 2768  r37 = subtract r23, r15  +1
    56'h202f80e0000000,  // 2769  r23 = multiply r48, r7
    56'h140e39e0000000,  // 2770  r7 = subtract r7, r15
    56'h140e3ae0000000,  // 2771  r7 = subtract r7, r23
    56'h204c3ca0000003,  // 2772  r38 = multiply r7, r37  +3
    56'h103e7ae0000000,  // 2773  r31 = add r15, r23
    56'h141e7ae0000000,  // 2774  r15 = subtract r15, r23
    56'h200e3be0000002,  // 2775  r7 = multiply r7, r31  +2
    56'h201e7ca0000002,  // 2776  r15 = multiply r15, r37  +2
    56'h202ef9e0000006,  // 2777  r23 = multiply r31, r15  +6
    56'h70000000000001   // 2778  return  +1
  };
  karat_rom_page #(.Width(56), .Words(27), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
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
