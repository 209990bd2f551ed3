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
    56'h6c000800010a81,  //  325  call _expand  +1
    56'h6c0008000116c1,  //  326  call _share_key  +1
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
    56'h6c000000011f81,  //  338  call _multiple_of_order  +1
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
    56'h6c000000011f81,  //  357  call _multiple_of_order  +1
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
    56'h6c000800012d01,  //  394  call _finish_multiple  +1
    56'h08000000000000,  //  395  r0 = move r0
    56'h08020020000000,  //  396  r1 = move r1
    56'h08040040000000,  //  397  r2 = move r2
    56'h6c000800018581,  //  398  call _release_key  +1
    56'h7c000000000000,  //  399  halt
    // ed448_sign
    56'h58020000000500,  //  400  c1 = count 20
    56'h78000a2000002c,  //  401  random = seed c1  +44
    56'h6c00000000c701,  //  402  call scrub  +1
    56'h6c000000019301,  //  403  call prepare  +1
    56'h6c00080001a3c1,  //  404  call _hash_nonce  +1
    56'h6c00000001ae81,  //  405  call _draw_mask  +1
    56'h6c00000001b341,  //  406  call _masked_residue  +1
    56'h09800000000800,  //  407  r0 = move constant[32]
    56'h14000400000000,  //  408  r0 = subtract r0, r32
    56'h54000000005ccd,  //  409  nonce0 = store r0  +13
    56'h00000000000001,  //  410  nop  +1
    56'h6c00000001b341,  //  411  call _masked_residue  +1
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
    56'h6c00000001b341,  //  424  call _masked_residue  +1
    56'h5400040000680d,  //  425  nonce1 = store r32  +13
    56'h00000000000001,  //  426  nop  +1
    56'h6c00000001b341,  //  427  call _masked_residue  +1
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
    56'h6c000000011f81,  //  448  call _multiple_of_order  +1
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
    56'h6c000000011f81,  //  467  call _multiple_of_order  +1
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
    56'h6c000800012d01,  //  504  call _finish_multiple  +1
    56'h08000000000000,  //  505  r0 = move r0
    56'h08020020000000,  //  506  r1 = move r1
    56'h08040040000000,  //  507  r2 = move r2
    56'h6c00100001c481,  //  508  call _publish  +1
    56'h6c00080001dd81,  //  509  call _hash_challenge  +1
    56'h6c00000001ae81,  //  510  call _draw_mask  +1
    56'h6c00000001b341   //  511  call _masked_residue  +1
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
    56'h6c00000001b341,  //  516  call _masked_residue  +1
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
    56'h6c00000001b341,  //  529  call _masked_residue  +1
    56'h54000400006f0d,  //  530  challenge1 = store r32  +13
    56'h00000000000001,  //  531  nop  +1
    56'h6c00000001b341,  //  532  call _masked_residue  +1
    56'h08000400000000,  //  533  r0 = move r32
    56'h50000000006f0d,  //  534  loaded = load challenge1  +13
    56'h00000000000000,  //  535  nop
    56'h16800000000000,  //  536  r0 = subtract r0, loaded
    56'h38020000000002,  //  537  f1 = test_zero r0  +2
    56'h44020820000300,  //  538  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  539  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  540  report f1, 15
    56'h6c00000000c701,  //  541  call scrub  +1
    56'h6c0008000116c1,  //  542  call _share_key  +1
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
    56'h6c00000001f381,  //  558  call multiply_add  +1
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
    56'h6c00000001f381,  //  576  call multiply_add  +1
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
    56'h6c00000001f381,  //  601  call multiply_add  +1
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
    56'h6c00000001f381,  //  619  call multiply_add  +1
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
    56'h6c00000001f381,  //  644  call multiply_add  +1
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
    56'h6c00000001f381,  //  662  call multiply_add  +1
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
    56'h6c00000001f381,  //  687  call multiply_add  +1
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
    56'h6c00000001f381,  //  705  call multiply_add  +1
    56'h08000060000000,  //  706  r0 = move r3
    56'h5000000000760d,  //  707  loaded = load sum1  +13
    56'h00000000000000,  //  708  nop
    56'h16800000000000,  //  709  r0 = subtract r0, loaded
    56'h38020000000002,  //  710  f1 = test_zero r0  +2
    56'h44020820000300,  //  711  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  712  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  713  report f1, 15
    56'h6c00000000c701,  //  714  call scrub  +1
    56'h6c000000020881,  //  715  call _release_signature  +1
    56'h7c000000000000,  //  716  halt
    // ed448_verify
    56'h740000000001c0,  //  717  report 7
    56'h6c000000019301,  //  718  call prepare  +1
    56'h6c000000021c41,  //  719  call begin_hash  +1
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
    56'h6c001000021f41,  //  757  call decide  +1
    56'h44040800000300,  //  758  f2 = logic f1, 12
    56'h6c001000021f41,  //  759  call decide  +1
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
    56'h6c000000027341,  //  768  call clear_working_values  +1
    56'h74000000000140,  //  769  report 5
    56'h7c000000000000,  //  770  halt
    // zeroize
    56'h6c000000027341,  //  771  call clear_working_values  +1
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
    56'h20041060000002,  // 1034  r2 = multiply r2, r3  +2
    56'h25880000000683,  // 1035  r4 = multiply_short r0, #1  +3
    56'h158610000006c0,  // 1036  r3 = subtract r2, constant[27]
    56'h34020060000000,  // 1037  f1 = test_negative r3
    56'h158a20000006c0,  // 1038  r5 = subtract r4, constant[27]
    56'h340200a0000000,  // 1039  f1 = test_negative r5
    56'h08841842000000,  // 1040  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1041  r2 = move r2
    56'h5400004000338e,  // 1042  result0 = store r2  +14
    56'h08842882000000,  // 1043  r2 = move f1 ? r4 : r5
    56'h38020040000000,  // 1044  f1 = test_zero r2
    56'h5000000000338d,  // 1045  loaded = load result0  +13
    56'h00000000000000,  // 1046  nop
    56'h0a840000000000,  // 1047  r2 = move loaded
    56'h20001000000000,  // 1048  r0 = multiply r2, r0
    56'h158010000006c0,  // 1049  r0 = subtract r2, constant[27]
    56'h34040000000004,  // 1050  f2 = test_negative r0  +4
    56'h14000020000000,  // 1051  r0 = subtract r0, r1
    56'h08800042000000,  // 1052  r0 = move f1 ? r2 : r0
    56'h25800000000685,  // 1053  r0 = multiply_short r0, #1  +5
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
    56'h6c00000000c701,  // 1113  call scrub  +1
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
    56'h6c00000000c701,  // 1133  call scrub  +1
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
    56'h6c00000000c701,  // 1148  call scrub  +1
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
    56'h0a8a0000000000,  // 1159  r5 = move loaded
    56'h240e08a0000001,  // 1160  r7 = multiply_short r1, r5  +1
    56'h24101080000001,  // 1161  r8 = multiply_short r2, r4  +1
    56'h158c08000006c0,  // 1162  r6 = subtract r1, constant[27]
    56'h340200c0000000,  // 1163  f1 = test_negative r6
    56'h159238000006c0,  // 1164  r9 = subtract r7, constant[27]
    56'h34020120000000,  // 1165  f1 = test_negative r9
    56'h08823022000000,  // 1166  r1 = move f1 ? r1 : r6
    56'h10000020000000,  // 1167  r0 = add r0, r1
    56'h5400000000408d,  // 1168  blinded = store r0  +13
    56'h088248e2000000,  // 1169  r1 = move f1 ? r7 : r9
    56'h158c40000006c0,  // 1170  r6 = subtract r8, constant[27]
    56'h500000000041c8,  // 1171  loaded = load blinded, 5  +8
    56'h340200c0000000,  // 1172  f1 = test_negative r6
    56'h0a800000000000,  // 1173  r0 = move loaded
    56'h10000020000000,  // 1174  r0 = add r0, r1
    56'h08823102000000,  // 1175  r1 = move f1 ? r8 : r6
    56'h10000020000000,  // 1176  r0 = add r0, r1
    56'h540000000041ca,  // 1177  blinded = store r0, 5  +10
    56'h240210a0000001,  // 1178  r1 = multiply_short r2, r5  +1
    56'h50000000004305,  // 1179  loaded = load blinded, 10  +5
    56'h24041880000000,  // 1180  r2 = multiply_short r3, r4
    56'h0a800000000000,  // 1181  r0 = move loaded
    56'h158808000006c0,  // 1182  r4 = subtract r1, constant[27]
    56'h34020080000000,  // 1183  f1 = test_negative r4
    56'h240618a0000001,  // 1184  r3 = multiply_short r3, r5  +1
    56'h08822022000000,  // 1185  r1 = move f1 ? r1 : r4
    56'h10000020000000,  // 1186  r0 = add r0, r1
    56'h158210000006c0,  // 1187  r1 = subtract r2, constant[27]
    56'h34020020000000,  // 1188  f1 = test_negative r1
    56'h158818000006c0,  // 1189  r4 = subtract r3, constant[27]
    56'h34020080000000,  // 1190  f1 = test_negative r4
    56'h08820842000000,  // 1191  r1 = move f1 ? r2 : r1
    56'h10000020000000,  // 1192  r0 = add r0, r1
    56'h5400000000430a,  // 1193  blinded = store r0, 10  +10
    56'h08822062000001,  // 1194  r1 = move f1 ? r3 : r4  +1
    56'h50000000004445,  // 1195  loaded = load blinded, 15  +5
    56'h00000000000000,  // 1196  nop
    56'h0a800000000000,  // 1197  r0 = move loaded
    56'h10000020000000,  // 1198  r0 = add r0, r1
    56'h54000000004447,  // 1199  blinded = store r0, 15  +7
    56'h00000000000001,  // 1200  nop  +1
    56'h50000000004582,  // 1201  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1202  nop
    56'h70000000000001,  // 1203  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1204  c1 = count 56
    56'h78000b20015702,  // 1205  addend = split c1  +2
    56'h6c00000000c701,  // 1206  call scrub  +1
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
    56'h0b020000000001,  // 1218  r1 = move random  +1
    56'h11820800000680,  // 1219  r1 = add r1, #1
    56'h24480020000005,  // 1220  r36 = multiply_short r0, r1  +5
    56'h28010c20000000,  // 1221  r0 = square r33
    56'h14010c40000000,  // 1222  r0 = subtract r33, r34
    56'h28031440000000,  // 1223  r1 = square r34
    56'h80000800083100,  // 1224  choice = start_shuffle c1, blinded, 132
    56'h28051c60000000,  // 1225  r2 = square r35
    56'h0b080000000000,  // 1226  r4 = move random
    56'h28020000000000,  // 1227  r1 = square r0
    56'h84000800082601,  // 1228  choice = extend_shuffle c1, blinded, 88  +1
    56'h10060020000000,  // 1229  r3 = add r0, r1
    56'h84000800081b00,  // 1230  choice = extend_shuffle c1, blinded, 44
    56'h14000020000000,  // 1231  r0 = subtract r0, r1
    56'h204c1800000000,  // 1232  r38 = multiply r3, r0
    56'h14021820000000,  // 1233  r1 = subtract r3, r1
    56'h10041040000000,  // 1234  r2 = add r2, r2
    56'h14041840000000,  // 1235  r2 = subtract r3, r2
    56'h204a1020000000,  // 1236  r37 = multiply r2, r1
    56'h84000800081001,  // 1237  choice = extend_shuffle c1, blinded  +1
    56'h204e1060000000,  // 1238  r39 = multiply r2, r3
    56'h11d22000000680,  // 1239  r41 = add r4, #1
    56'h11d720000006c0,  // 1240  r43 = add r36, constant[27]
    56'h20500800000000,  // 1241  r40 = multiply r1, r0
    56'h15815800400b00,  // 1242  ~r0 = subtract r43, constant[44]
    56'h15835800400b40,  // 1243  ~r1 = subtract r43, constant[45]
    56'h24552520000000,  // 1244  r42 = multiply_short r36, r41
    56'h15855800400b80,  // 1245  ~r2 = subtract r43, constant[46]
    56'h15875800400bc1,  // 1246  ~r3 = subtract r43, constant[47]  +1
    56'h15895800400c01,  // 1247  ~r4 = subtract r43, constant[48]  +1
    56'h158b5800400c40,  // 1248  ~r5 = subtract r43, constant[49]
    56'h158d5800400c80,  // 1249  ~r6 = subtract r43, constant[50]
    56'h158f5800400cc0,  // 1250  ~r7 = subtract r43, constant[51]
    56'h11912000400cc0,  // 1251  ~r8 = add r36, constant[51]
    56'h11932000400c80,  // 1252  ~r9 = add r36, constant[50]
    56'h11952000400c40,  // 1253  ~r10 = add r36, constant[49]
    56'h11972000400c00,  // 1254  ~r11 = add r36, constant[48]
    56'h11992000400bc0,  // 1255  ~r12 = add r36, constant[47]
    56'h119b2000400b80,  // 1256  ~r13 = add r36, constant[46]
    56'h119d2000400b40,  // 1257  ~r14 = add r36, constant[45]
    56'h119f2000400b00,  // 1258  ~r15 = add r36, constant[44]
    56'h11a12000400d00,  // 1259  ~r16 = add r36, constant[52]
    56'h11a32000400d40,  // 1260  ~r17 = add r36, constant[53]
    56'h20014801000000,  // 1261  r0 = multiply r41, ~r0
    56'h11a52000400d80,  // 1262  ~r18 = add r36, constant[54]
    56'h11a72000400dc0,  // 1263  ~r19 = add r36, constant[55]
    56'h11a92000400e00,  // 1264  ~r20 = add r36, constant[56]
    56'h11ab2000400e40,  // 1265  ~r21 = add r36, constant[57]
    56'h11ad2000400e81,  // 1266  ~r22 = add r36, constant[58]  +1
    56'h14580540000000,  // 1267  r44 = subtract r0, r42
    56'h11af2000400ec0,  // 1268  ~r23 = add r36, constant[59]
    56'h11b12000400ec0,  // 1269  ~r24 = add r36, constant[59]
    56'h11b32000400e80,  // 1270  ~r25 = add r36, constant[58]
    56'h11b52000400e40,  // 1271  ~r26 = add r36, constant[57]
    56'h11b72000400e00,  // 1272  ~r27 = add r36, constant[56]
    56'h11b92000400dc0,  // 1273  ~r28 = add r36, constant[55]
    56'h11bb2000400d80,  // 1274  ~r29 = add r36, constant[54]
    56'h11bd2000400d40,  // 1275  ~r30 = add r36, constant[53]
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
    56'h158d5800401081,  // 1284  ~r6 = subtract r43, constant[66]  +1
    56'h14208540000000,  // 1285  r16 = subtract r16, r42
    56'h158f58004010c0,  // 1286  ~r7 = subtract r43, constant[67]
    56'h119120004010c0,  // 1287  ~r8 = add r36, constant[67]
    56'h11932000401080,  // 1288  ~r9 = add r36, constant[66]
    56'h11952000401040,  // 1289  ~r10 = add r36, constant[65]
    56'h11972000401000,  // 1290  ~r11 = add r36, constant[64]
    56'h11992000400fc0,  // 1291  ~r12 = add r36, constant[63]
    56'h119b2000400f80,  // 1292  ~r13 = add r36, constant[62]
    56'h119d2000400f40,  // 1293  ~r14 = add r36, constant[61]
    56'h119f2000400f00,  // 1294  ~r15 = add r36, constant[60]
    56'h10232cc0000000,  // 1295  r17 = add r37, r38
    56'h10256200000000,  // 1296  r18 = add r44, r16
    56'h20014801000002,  // 1297  r0 = multiply r41, ~r0  +2
    56'h20032d80000002,  // 1298  r1 = multiply r37, r44  +2
    56'h20053200000000,  // 1299  r2 = multiply r38, r16
    56'h14000540000000,  // 1300  r0 = subtract r0, r42
    56'h80000800085d00,  // 1301  choice = start_shuffle c1, blinded, 308
    56'h20009220000000,  // 1302  r0 = multiply r18, r17
    56'h0b080000000000,  // 1303  r4 = move random
    56'h84000800085201,  // 1304  choice = extend_shuffle c1, blinded, 264  +1
    56'h24033d20000000,  // 1305  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1306  r3 = subtract r2, r1
    56'h20054000000000,  // 1307  r2 = multiply r40, r0
    56'h14000020000000,  // 1308  r0 = subtract r0, r1
    56'h14000040000000,  // 1309  r0 = subtract r0, r2
    56'h20500060000000,  // 1310  r40 = multiply r0, r3
    56'h84000800084700,  // 1311  choice = extend_shuffle c1, blinded, 220
    56'h11d22000000680,  // 1312  r41 = add r4, #1
    56'h24575520000000,  // 1313  r43 = multiply_short r42, r41
    56'h10200840000000,  // 1314  r16 = add r1, r2
    56'h14220840000000,  // 1315  r17 = subtract r1, r2
    56'h204a0200000000,  // 1316  r37 = multiply r0, r16
    56'h84000800083c01,  // 1317  choice = extend_shuffle c1, blinded, 176  +1
    56'h204c8860000000,  // 1318  r38 = multiply r17, r3
    56'h11d950000006c0,  // 1319  r44 = add r42, constant[27]
    56'h15816000401100,  // 1320  ~r0 = subtract r44, constant[68]
    56'h204e8220000000,  // 1321  r39 = multiply r16, r17
    56'h15836000401140,  // 1322  ~r1 = subtract r44, constant[69]
    56'h15856000401181,  // 1323  ~r2 = subtract r44, constant[70]  +1
    56'h158760004011c0,  // 1324  ~r3 = subtract r44, constant[71]
    56'h15896000401201,  // 1325  ~r4 = subtract r44, constant[72]  +1
    56'h158b6000401240,  // 1326  ~r5 = subtract r44, constant[73]
    56'h158d6000401280,  // 1327  ~r6 = subtract r44, constant[74]
    56'h158f60004012c0,  // 1328  ~r7 = subtract r44, constant[75]
    56'h119150004012c0,  // 1329  ~r8 = add r42, constant[75]
    56'h11935000401280,  // 1330  ~r9 = add r42, constant[74]
    56'h11955000401240,  // 1331  ~r10 = add r42, constant[73]
    56'h11975000401200,  // 1332  ~r11 = add r42, constant[72]
    56'h119950004011c0,  // 1333  ~r12 = add r42, constant[71]
    56'h119b5000401180,  // 1334  ~r13 = add r42, constant[70]
    56'h119d5000401140,  // 1335  ~r14 = add r42, constant[69]
    56'h119f5000401100,  // 1336  ~r15 = add r42, constant[68]
    56'h11a15000401300,  // 1337  ~r16 = add r42, constant[76]
    56'h11a35000401340,  // 1338  ~r17 = add r42, constant[77]
    56'h20014801000000,  // 1339  r0 = multiply r41, ~r0
    56'h11a55000401380,  // 1340  ~r18 = add r42, constant[78]
    56'h11a750004013c0,  // 1341  ~r19 = add r42, constant[79]
    56'h11a95000401400,  // 1342  ~r20 = add r42, constant[80]
    56'h11ab5000401440   // 1343  ~r21 = add r42, constant[81]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h11ad5000401481,  // 1344  ~r22 = add r42, constant[82]  +1
    56'h145a0560000000,  // 1345  r45 = subtract r0, r43
    56'h11af50004014c0,  // 1346  ~r23 = add r42, constant[83]
    56'h11b150004014c0,  // 1347  ~r24 = add r42, constant[83]
    56'h11b35000401480,  // 1348  ~r25 = add r42, constant[82]
    56'h11b55000401440,  // 1349  ~r26 = add r42, constant[81]
    56'h11b75000401400,  // 1350  ~r27 = add r42, constant[80]
    56'h11b950004013c0,  // 1351  ~r28 = add r42, constant[79]
    56'h11bb5000401380,  // 1352  ~r29 = add r42, constant[78]
    56'h11bd5000401340,  // 1353  ~r30 = add r42, constant[77]
    56'h11bf5000401300,  // 1354  ~r31 = add r42, constant[76]
    56'h15816000401500,  // 1355  ~r0 = subtract r44, constant[84]
    56'h15836000401540,  // 1356  ~r1 = subtract r44, constant[85]
    56'h20214a01000000,  // 1357  r16 = multiply r41, ~r16
    56'h15856000401580,  // 1358  ~r2 = subtract r44, constant[86]
    56'h158760004015c0,  // 1359  ~r3 = subtract r44, constant[87]
    56'h15896000401600,  // 1360  ~r4 = subtract r44, constant[88]
    56'h158b6000401640,  // 1361  ~r5 = subtract r44, constant[89]
    56'h158d6000401681,  // 1362  ~r6 = subtract r44, constant[90]  +1
    56'h14208560000000,  // 1363  r16 = subtract r16, r43
    56'h158f60004016c0,  // 1364  ~r7 = subtract r44, constant[91]
    56'h119150004016c0,  // 1365  ~r8 = add r42, constant[91]
    56'h11935000401680,  // 1366  ~r9 = add r42, constant[90]
    56'h11955000401640,  // 1367  ~r10 = add r42, constant[89]
    56'h11975000401600,  // 1368  ~r11 = add r42, constant[88]
    56'h119950004015c0,  // 1369  ~r12 = add r42, constant[87]
    56'h119b5000401580,  // 1370  ~r13 = add r42, constant[86]
    56'h119d5000401540,  // 1371  ~r14 = add r42, constant[85]
    56'h119f5000401500,  // 1372  ~r15 = add r42, constant[84]
    56'h10232cc0000000,  // 1373  r17 = add r37, r38
    56'h10256a00000000,  // 1374  r18 = add r45, r16
    56'h20014801000002,  // 1375  r0 = multiply r41, ~r0  +2
    56'h20032da0000002,  // 1376  r1 = multiply r37, r45  +2
    56'h20053200000000,  // 1377  r2 = multiply r38, r16
    56'h14000560000000,  // 1378  r0 = subtract r0, r43
    56'h80000800088900,  // 1379  choice = start_shuffle c1, blinded, 484
    56'h20009220000000,  // 1380  r0 = multiply r18, r17
    56'h0b080000000000,  // 1381  r4 = move random
    56'h84000800087e01,  // 1382  choice = extend_shuffle c1, blinded, 440  +1
    56'h24033d20000000,  // 1383  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1384  r3 = subtract r2, r1
    56'h20054000000000,  // 1385  r2 = multiply r40, r0
    56'h14000020000000,  // 1386  r0 = subtract r0, r1
    56'h14000040000000,  // 1387  r0 = subtract r0, r2
    56'h20500060000000,  // 1388  r40 = multiply r0, r3
    56'h84000800087300,  // 1389  choice = extend_shuffle c1, blinded, 396
    56'h11d22000000680,  // 1390  r41 = add r4, #1
    56'h24555d20000000,  // 1391  r42 = multiply_short r43, r41
    56'h10200840000000,  // 1392  r16 = add r1, r2
    56'h14220840000000,  // 1393  r17 = subtract r1, r2
    56'h204a0200000000,  // 1394  r37 = multiply r0, r16
    56'h84000800086801,  // 1395  choice = extend_shuffle c1, blinded, 352  +1
    56'h204c8860000000,  // 1396  r38 = multiply r17, r3
    56'h11d958000006c0,  // 1397  r44 = add r43, constant[27]
    56'h15816000401700,  // 1398  ~r0 = subtract r44, constant[92]
    56'h204e8220000000,  // 1399  r39 = multiply r16, r17
    56'h15836000401740,  // 1400  ~r1 = subtract r44, constant[93]
    56'h15856000401781,  // 1401  ~r2 = subtract r44, constant[94]  +1
    56'h158760004017c0,  // 1402  ~r3 = subtract r44, constant[95]
    56'h15896000401801,  // 1403  ~r4 = subtract r44, constant[96]  +1
    56'h158b6000401840,  // 1404  ~r5 = subtract r44, constant[97]
    56'h158d6000401880,  // 1405  ~r6 = subtract r44, constant[98]
    56'h158f60004018c0,  // 1406  ~r7 = subtract r44, constant[99]
    56'h119158004018c0   // 1407  ~r8 = add r43, constant[99]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h11935800401880,  // 1408  ~r9 = add r43, constant[98]
    56'h11955800401840,  // 1409  ~r10 = add r43, constant[97]
    56'h11975800401800,  // 1410  ~r11 = add r43, constant[96]
    56'h119958004017c0,  // 1411  ~r12 = add r43, constant[95]
    56'h119b5800401780,  // 1412  ~r13 = add r43, constant[94]
    56'h119d5800401740,  // 1413  ~r14 = add r43, constant[93]
    56'h119f5800401700,  // 1414  ~r15 = add r43, constant[92]
    56'h11a15800401900,  // 1415  ~r16 = add r43, constant[100]
    56'h11a35800401940,  // 1416  ~r17 = add r43, constant[101]
    56'h20014801000000,  // 1417  r0 = multiply r41, ~r0
    56'h11a55800401980,  // 1418  ~r18 = add r43, constant[102]
    56'h11a758004019c0,  // 1419  ~r19 = add r43, constant[103]
    56'h11a95800401a00,  // 1420  ~r20 = add r43, constant[104]
    56'h11ab5800401a40,  // 1421  ~r21 = add r43, constant[105]
    56'h11ad5800401a81,  // 1422  ~r22 = add r43, constant[106]  +1
    56'h145a0540000000,  // 1423  r45 = subtract r0, r42
    56'h11af5800401ac0,  // 1424  ~r23 = add r43, constant[107]
    56'h11b15800401ac0,  // 1425  ~r24 = add r43, constant[107]
    56'h11b35800401a80,  // 1426  ~r25 = add r43, constant[106]
    56'h11b55800401a40,  // 1427  ~r26 = add r43, constant[105]
    56'h11b75800401a00,  // 1428  ~r27 = add r43, constant[104]
    56'h11b958004019c0,  // 1429  ~r28 = add r43, constant[103]
    56'h11bb5800401980,  // 1430  ~r29 = add r43, constant[102]
    56'h11bd5800401940,  // 1431  ~r30 = add r43, constant[101]
    56'h11bf5800401900,  // 1432  ~r31 = add r43, constant[100]
    56'h15816000401b00,  // 1433  ~r0 = subtract r44, constant[108]
    56'h15836000401b40,  // 1434  ~r1 = subtract r44, constant[109]
    56'h20214a01000000,  // 1435  r16 = multiply r41, ~r16
    56'h15856000401b80,  // 1436  ~r2 = subtract r44, constant[110]
    56'h15876000401bc0,  // 1437  ~r3 = subtract r44, constant[111]
    56'h15896000401c00,  // 1438  ~r4 = subtract r44, constant[112]
    56'h158b6000401c40,  // 1439  ~r5 = subtract r44, constant[113]
    56'h158d6000401c81,  // 1440  ~r6 = subtract r44, constant[114]  +1
    56'h14208540000000,  // 1441  r16 = subtract r16, r42
    56'h158f6000401cc0,  // 1442  ~r7 = subtract r44, constant[115]
    56'h11915800401cc0,  // 1443  ~r8 = add r43, constant[115]
    56'h11935800401c80,  // 1444  ~r9 = add r43, constant[114]
    56'h11955800401c40,  // 1445  ~r10 = add r43, constant[113]
    56'h11975800401c00,  // 1446  ~r11 = add r43, constant[112]
    56'h11995800401bc0,  // 1447  ~r12 = add r43, constant[111]
    56'h119b5800401b80,  // 1448  ~r13 = add r43, constant[110]
    56'h119d5800401b40,  // 1449  ~r14 = add r43, constant[109]
    56'h119f5800401b00,  // 1450  ~r15 = add r43, constant[108]
    56'h10232cc0000000,  // 1451  r17 = add r37, r38
    56'h10256a00000000,  // 1452  r18 = add r45, r16
    56'h20014801000002,  // 1453  r0 = multiply r41, ~r0  +2
    56'h20032da0000002,  // 1454  r1 = multiply r37, r45  +2
    56'h20053200000000,  // 1455  r2 = multiply r38, r16
    56'h14000540000000,  // 1456  r0 = subtract r0, r42
    56'h8000080008b500,  // 1457  choice = start_shuffle c1, blinded, 660
    56'h20009220000000,  // 1458  r0 = multiply r18, r17
    56'h0b080000000000,  // 1459  r4 = move random
    56'h8400080008aa01,  // 1460  choice = extend_shuffle c1, blinded, 616  +1
    56'h24033d20000000,  // 1461  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1462  r3 = subtract r2, r1
    56'h20054000000000,  // 1463  r2 = multiply r40, r0
    56'h14000020000000,  // 1464  r0 = subtract r0, r1
    56'h14000040000000,  // 1465  r0 = subtract r0, r2
    56'h20500060000000,  // 1466  r40 = multiply r0, r3
    56'h84000800089f00,  // 1467  choice = extend_shuffle c1, blinded, 572
    56'h11d22000000680,  // 1468  r41 = add r4, #1
    56'h24495520000000,  // 1469  r36 = multiply_short r42, r41
    56'h10200840000000,  // 1470  r16 = add r1, r2
    56'h14220840000000   // 1471  r17 = subtract r1, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h204a0200000000,  // 1472  r37 = multiply r0, r16
    56'h84000800089401,  // 1473  choice = extend_shuffle c1, blinded, 528  +1
    56'h204c8860000000,  // 1474  r38 = multiply r17, r3
    56'h11d750000006c0,  // 1475  r43 = add r42, constant[27]
    56'h15815800401d00,  // 1476  ~r0 = subtract r43, constant[116]
    56'h204e8220000000,  // 1477  r39 = multiply r16, r17
    56'h15835800401d40,  // 1478  ~r1 = subtract r43, constant[117]
    56'h15855800401d81,  // 1479  ~r2 = subtract r43, constant[118]  +1
    56'h15875800401dc0,  // 1480  ~r3 = subtract r43, constant[119]
    56'h15895800401e01,  // 1481  ~r4 = subtract r43, constant[120]  +1
    56'h158b5800401e40,  // 1482  ~r5 = subtract r43, constant[121]
    56'h158d5800401e80,  // 1483  ~r6 = subtract r43, constant[122]
    56'h158f5800401ec0,  // 1484  ~r7 = subtract r43, constant[123]
    56'h11915000401ec0,  // 1485  ~r8 = add r42, constant[123]
    56'h11935000401e80,  // 1486  ~r9 = add r42, constant[122]
    56'h11955000401e40,  // 1487  ~r10 = add r42, constant[121]
    56'h11975000401e00,  // 1488  ~r11 = add r42, constant[120]
    56'h11995000401dc0,  // 1489  ~r12 = add r42, constant[119]
    56'h119b5000401d80,  // 1490  ~r13 = add r42, constant[118]
    56'h119d5000401d40,  // 1491  ~r14 = add r42, constant[117]
    56'h119f5000401d00,  // 1492  ~r15 = add r42, constant[116]
    56'h11a15000401f00,  // 1493  ~r16 = add r42, constant[124]
    56'h11a35000401f40,  // 1494  ~r17 = add r42, constant[125]
    56'h20014801000000,  // 1495  r0 = multiply r41, ~r0
    56'h11a55000401f80,  // 1496  ~r18 = add r42, constant[126]
    56'h11a75000401fc0,  // 1497  ~r19 = add r42, constant[127]
    56'h11a95000402000,  // 1498  ~r20 = add r42, constant[128]
    56'h11ab5000402040,  // 1499  ~r21 = add r42, constant[129]
    56'h11ad5000402081,  // 1500  ~r22 = add r42, constant[130]  +1
    56'h14580480000000,  // 1501  r44 = subtract r0, r36
    56'h11af50004020c0,  // 1502  ~r23 = add r42, constant[131]
    56'h11b150004020c0,  // 1503  ~r24 = add r42, constant[131]
    56'h11b35000402080,  // 1504  ~r25 = add r42, constant[130]
    56'h11b55000402040,  // 1505  ~r26 = add r42, constant[129]
    56'h11b75000402000,  // 1506  ~r27 = add r42, constant[128]
    56'h11b95000401fc0,  // 1507  ~r28 = add r42, constant[127]
    56'h11bb5000401f80,  // 1508  ~r29 = add r42, constant[126]
    56'h11bd5000401f40,  // 1509  ~r30 = add r42, constant[125]
    56'h11bf5000401f00,  // 1510  ~r31 = add r42, constant[124]
    56'h15815800402100,  // 1511  ~r0 = subtract r43, constant[132]
    56'h15835800402140,  // 1512  ~r1 = subtract r43, constant[133]
    56'h20214a01000000,  // 1513  r16 = multiply r41, ~r16
    56'h15855800402180,  // 1514  ~r2 = subtract r43, constant[134]
    56'h158758004021c0,  // 1515  ~r3 = subtract r43, constant[135]
    56'h15895800402200,  // 1516  ~r4 = subtract r43, constant[136]
    56'h158b5800402240,  // 1517  ~r5 = subtract r43, constant[137]
    56'h158d5800402281,  // 1518  ~r6 = subtract r43, constant[138]  +1
    56'h14208480000000,  // 1519  r16 = subtract r16, r36
    56'h158f58004022c0,  // 1520  ~r7 = subtract r43, constant[139]
    56'h119150004022c0,  // 1521  ~r8 = add r42, constant[139]
    56'h11935000402280,  // 1522  ~r9 = add r42, constant[138]
    56'h11955000402240,  // 1523  ~r10 = add r42, constant[137]
    56'h11975000402200,  // 1524  ~r11 = add r42, constant[136]
    56'h119950004021c0,  // 1525  ~r12 = add r42, constant[135]
    56'h119b5000402180,  // 1526  ~r13 = add r42, constant[134]
    56'h119d5000402140,  // 1527  ~r14 = add r42, constant[133]
    56'h119f5000402100,  // 1528  ~r15 = add r42, constant[132]
    56'h10232cc0000000,  // 1529  r17 = add r37, r38
    56'h10256200000000,  // 1530  r18 = add r44, r16
    56'h20014801000002,  // 1531  r0 = multiply r41, ~r0  +2
    56'h20032d80000002,  // 1532  r1 = multiply r37, r44  +2
    56'h20053200000000,  // 1533  r2 = multiply r38, r16
    56'h14000480000001,  // 1534  r0 = subtract r0, r36  +1
    56'h20009220000003   // 1535  r0 = multiply r18, r17  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h24033d20000000,  // 1536  r1 = multiply_short r39, r41
    56'h14081020000000,  // 1537  r4 = subtract r2, r1
    56'h20054000000000,  // 1538  r2 = multiply r40, r0
    56'h14000020000000,  // 1539  r0 = subtract r0, r1
    56'h14000040000004,  // 1540  r0 = subtract r0, r2  +4
    56'h10060840000000,  // 1541  r3 = add r1, r2
    56'h14020840000000,  // 1542  r1 = subtract r1, r2
    56'h20420060000002,  // 1543  r33 = multiply r0, r3  +2
    56'h20440880000002,  // 1544  r34 = multiply r1, r4  +2
    56'h20461820000000,  // 1545  r35 = multiply r3, r1
    56'h60000820013141,  // 1546  loop c1 to 1221  +1
    56'h00000000000003,  // 1547  nop  +3
    56'h08080460000000,  // 1548  r4 = move r35
    56'h6c00000000e281,  // 1549  call inverse_square_root  +1
    56'h28005960000000,  // 1550  r0 = square r11
    56'h58020000000005,  // 1551  c1 = count  +5
    56'h28000000000004,  // 1552  r0 = square r0  +4
    56'h60000820018401,  // 1553  loop c1 to 1552  +1
    56'h20040460000000,  // 1554  r2 = multiply r0, r35
    56'h08000420000000,  // 1555  r0 = move r33
    56'h08020440000004,  // 1556  r1 = move r34  +4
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
    56'h6c00000000c701,  // 1609  call scrub  +1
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
    56'h6c000000021c41,  // 1679  call begin_hash  +1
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
    56'h6c00000000c701,  // 1720  call scrub  +1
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
    56'h21800000002386,  // 1757  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1758  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1759  f1 = test_negative r1  +2
    56'h08800802000000,  // 1760  r0 = move f1 ? r0 : r1
    56'h5000000000a70d,  // 1761  loaded = load folded, 11  +13
    56'h00000000000000,  // 1762  nop
    56'h12800000000000,  // 1763  r0 = add r0, loaded
    56'h5400000000a70e,  // 1764  folded = store r0, 11  +14
    56'h00000000000001,  // 1765  nop  +1
    56'h5000000000a945,  // 1766  loaded = load folded, 20  +5
    56'h00000000000000,  // 1767  nop
    56'h0a800000000000,  // 1768  r0 = move loaded
    56'h21800000002386,  // 1769  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1770  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1771  f1 = test_negative r1  +2
    56'h08800802000000,  // 1772  r0 = move f1 ? r0 : r1
    56'h5000000000a5cd,  // 1773  loaded = load folded, 6  +13
    56'h00000000000000,  // 1774  nop
    56'h12800000000000,  // 1775  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1776  folded = store r0, 6  +14
    56'h00000000000001,  // 1777  nop  +1
    56'h5000000000a805,  // 1778  loaded = load folded, 15  +5
    56'h00000000000000,  // 1779  nop
    56'h0a800000000000,  // 1780  r0 = move loaded
    56'h21800000002386,  // 1781  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1782  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1783  f1 = test_negative r1  +2
    56'h08800802000000,  // 1784  r0 = move f1 ? r0 : r1
    56'h5000000000a48d,  // 1785  loaded = load folded, 1  +13
    56'h00000000000000,  // 1786  nop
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
    56'h21800000002386,  // 1793  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1794  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1795  f1 = test_negative r1  +2
    56'h08800802000000,  // 1796  r0 = move f1 ? r0 : r1
    56'h5000000000a44d,  // 1797  loaded = load folded  +13
    56'h00000000000000,  // 1798  nop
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
    56'h20000040000002,  // 1810  r0 = multiply r0, r2  +2
    56'h20040840000003,  // 1811  r2 = multiply r1, r2  +3
    56'h158200000006c0,  // 1812  r1 = subtract r0, constant[27]
    56'h34020020000001,  // 1813  f1 = test_negative r1  +1
    56'h158610000006c0,  // 1814  r3 = subtract r2, constant[27]
    56'h08800802000000,  // 1815  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1816  affine0 = store r0  +13
    56'h34020060000002,  // 1817  f1 = test_negative r3  +2
    56'h08801842000000,  // 1818  r0 = move f1 ? r2 : r3
    56'h5400000000af8d,  // 1819  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1820  loaded = load affine0  +13
    56'h00000000000000,  // 1821  nop
    56'h0a800000000000,  // 1822  r0 = move loaded
    56'h28000000000000,  // 1823  r0 = square r0
    56'h5000000000af8d,  // 1824  loaded = load affine1  +13
    56'h00000000000000,  // 1825  nop
    56'h0a820000000000,  // 1826  r1 = move loaded
    56'h28020820000006,  // 1827  r1 = square r1  +6
    56'h10040020000000,  // 1828  r2 = add r0, r1
    56'h20000020000006,  // 1829  r0 = multiply r0, r1  +6
    56'h25800000000785,  // 1830  r0 = multiply_short r0, #39081  +5
    56'h10001000000000,  // 1831  r0 = add r2, r0
    56'h15800000000680,  // 1832  r0 = subtract r0, #1
    56'h25800000000685,  // 1833  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  // 1834  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1835  f1 = test_negative r1  +2
    56'h08800802000000,  // 1836  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1837  f1 = test_zero r0  +2
    56'h44020820000300,  // 1838  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1839  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1840  report f1, 15
    56'h5000000000ac0d,  // 1841  loaded = load affine0  +13
    56'h09860000002400,  // 1842  r3 = move #128
    56'h0a800000000000,  // 1843  r0 = move loaded
    56'h5000000000af8d,  // 1844  loaded = load affine1  +13
    56'h158400000006c0,  // 1845  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1846  r1 = move loaded
    56'h34020040000000,  // 1847  f1 = test_negative r2
    56'h09880000000700,  // 1848  r4 = move #0
    56'h158a08000006c0,  // 1849  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1850  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1851  f1 = test_odd r0
    56'h340200a0000001,  // 1852  f1 = test_negative r5  +1
    56'h08842062000000,  // 1853  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1854  r0 = move f1 ? r1 : r5
    56'h08000000000000   // 1855  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h5400000000338d,  // 1856  result0 = store r0  +13
    56'h00000000000000,  // 1857  nop
    56'h54000040003700,  // 1858  result0 = store r2, 14
    56'h00000000000001,  // 1859  nop  +1
    56'h5000000000338d,  // 1860  loaded = load result0  +13
    56'h00000000000000,  // 1861  nop
    56'h0a800000000000,  // 1862  r0 = move loaded
    56'h5400000000464d,  // 1863  witness = store r0  +13
    56'h50000000003700,  // 1864  loaded = load result0, 14
    56'h00000000000000,  // 1865  nop
    56'h0a800000000000,  // 1866  r0 = move loaded
    56'h540000000049c0,  // 1867  witness = store r0, 14
    56'h00000000000001,  // 1868  nop  +1
    56'h5000000000ac0d,  // 1869  loaded = load affine0  +13
    56'h09860000002400,  // 1870  r3 = move #128
    56'h0a800000000000,  // 1871  r0 = move loaded
    56'h5000000000af8d,  // 1872  loaded = load affine1  +13
    56'h158400000006c0,  // 1873  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1874  r1 = move loaded
    56'h34020040000000,  // 1875  f1 = test_negative r2
    56'h09880000000700,  // 1876  r4 = move #0
    56'h158a08000006c0,  // 1877  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1878  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1879  f1 = test_odd r0
    56'h340200a0000001,  // 1880  f1 = test_negative r5  +1
    56'h08842062000000,  // 1881  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1882  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1883  r0 = move r0
    56'h5400000000338d,  // 1884  result0 = store r0  +13
    56'h00000000000000,  // 1885  nop
    56'h54000040003700,  // 1886  result0 = store r2, 14
    56'h00000000000001,  // 1887  nop  +1
    56'h5000000000338d,  // 1888  loaded = load result0  +13
    56'h00000000000000,  // 1889  nop
    56'h0a800000000000,  // 1890  r0 = move loaded
    56'h5000000000464d,  // 1891  loaded = load witness  +13
    56'h00000000000000,  // 1892  nop
    56'h16800000000000,  // 1893  r0 = subtract r0, loaded
    56'h38020000000002,  // 1894  f1 = test_zero r0  +2
    56'h44020820000300,  // 1895  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1896  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1897  report f1, 15
    56'h50000000003700,  // 1898  loaded = load result0, 14
    56'h00000000000000,  // 1899  nop
    56'h0a800000000000,  // 1900  r0 = move loaded
    56'h500000000049c0,  // 1901  loaded = load witness, 14
    56'h00000000000000,  // 1902  nop
    56'h16800000000000,  // 1903  r0 = subtract r0, loaded
    56'h38020000000002,  // 1904  f1 = test_zero r0  +2
    56'h44020820000300,  // 1905  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1906  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1907  report f1, 15
    56'h6c00000000c701,  // 1908  call scrub  +1
    56'h70001000000001,  // 1909  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000021c41,  // 1910  call begin_hash  +1
    56'h58020000000e40,  // 1911  c1 = count 57
    56'h78000920024d42,  // 1912  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1913  swap_hash  +2
    56'h6c000000021c41,  // 1914  call begin_hash  +1
    56'h58020000000e40,  // 1915  c1 = count 57
    56'h7800092000ce02,  // 1916  absorb c1, result0  +2
    56'h58020000000e40,  // 1917  c1 = count 57
    56'h78000920027802,  // 1918  absorb c1, own_public  +2
    56'h40020000046802   // 1919  f1 = test_bit operand3, 32  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h6800000201e1c1,  // 1920  skip to 1927 unless f1  +1
    56'h58020000001000,  // 1921  c1 = count 64
    56'h7800092001e602,  // 1922  absorb c1, prehash  +2
    56'h78000160000002,  // 1923  swap_hash  +2
    56'h58020000001000,  // 1924  c1 = count 64
    56'h7800092001e602,  // 1925  absorb c1, prehash  +2
    56'h78000160000002,  // 1926  swap_hash  +2
    56'h40020000046802,  // 1927  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1928  f1 = logic f1, f1, 3
    56'h6800000201ea01,  // 1929  skip to 1960 unless f1  +1
    56'h78000000000002,  // 1930  receive  +2
    56'h50000000000000,  // 1931  loaded = load chunk_length
    56'h09800000000840,  // 1932  r0 = move #256
    56'h16800000000000,  // 1933  r0 = subtract r0, loaded
    56'h34020000000002,  // 1934  f1 = test_negative r0  +2
    56'h50000000000000,  // 1935  loaded = load chunk_length
    56'h09800000000840,  // 1936  r0 = move #256
    56'h16800000000000,  // 1937  r0 = subtract r0, loaded
    56'h34040000000002,  // 1938  f2 = test_negative r0  +2
    56'h44040840000180,  // 1939  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1940  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1941  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1942  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1943  report f2, 15
    56'h6800000201e6c1,  // 1944  skip to 1947 unless f1  +1
    56'h74000000000200,  // 1945  report 8
    56'h7c000000000000,  // 1946  halt
    56'h40020000000200,  // 1947  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1948  loaded = load chunk_length
    56'h00000000000000,  // 1949  nop
    56'h440208200000c0,  // 1950  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1951  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1952  absorb c1, chunk0  +2
    56'h78000160000002,  // 1953  swap_hash  +2
    56'h50000000000000,  // 1954  loaded = load chunk_length
    56'h00000000000000,  // 1955  nop
    56'h5e820000004002,  // 1956  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1957  absorb c1, chunk0  +2
    56'h78000160000002,  // 1958  swap_hash  +2
    56'h6800000201e281,  // 1959  skip to 1930 unless f1  +1
    56'h78000160000002,  // 1960  swap_hash  +2
    56'h58020000001c80,  // 1961  c1 = count 114
    56'h7800094001f602,  // 1962  digest = squeeze c1  +2
    56'h58020000000800,  // 1963  c1 = count 32
    56'h7800094002cc02,  // 1964  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1965  clear_hash  +2
    56'h78000160000002,  // 1966  swap_hash  +2
    56'h58020000001c80,  // 1967  c1 = count 114
    56'h7800094001f602,  // 1968  digest = squeeze c1  +2
    56'h78000100000002,  // 1969  clear_hash  +2
    56'h5000000000a247,  // 1970  loaded = load tag0  +7
    56'h00000000000000,  // 1971  nop
    56'h0a800000000000,  // 1972  r0 = move loaded
    56'h5000000000b307,  // 1973  loaded = load tag1  +7
    56'h00000000000000,  // 1974  nop
    56'h16800000000000,  // 1975  r0 = subtract r0, loaded
    56'h38020000000002,  // 1976  f1 = test_zero r0  +2
    56'h5000000000a247,  // 1977  loaded = load tag0  +7
    56'h00000000000000,  // 1978  nop
    56'h0a800000000000,  // 1979  r0 = move loaded
    56'h5000000000b307,  // 1980  loaded = load tag1  +7
    56'h00000000000000,  // 1981  nop
    56'h16800000000000,  // 1982  r0 = subtract r0, loaded
    56'h38040000000002   // 1983  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h44040840000180,  // 1984  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1985  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1986  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1987  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1988  report f2, 15
    56'h44020820000300,  // 1989  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1990  f1 = logic f1, f1, 3
    56'h6800000201f281,  // 1991  skip to 1994 unless f1  +1
    56'h74000000000240,  // 1992  report 9
    56'h7c000000000000,  // 1993  halt
    56'h58020000001d00,  // 1994  c1 = count 116
    56'h78000b2001f602,  // 1995  digest = split c1  +2
    56'h6c00000000c701,  // 1996  call scrub  +1
    56'h70000800000001,  // 1997  return  +1
    // multiply_add
    56'h5400000000b50d,  // 1998  factors = store r0  +13
    56'h00000000000001,  // 1999  nop  +1
    56'h5000000000b504,  // 2000  loaded = load factors  +4
    56'h00000000000000,  // 2001  nop
    56'h0a800000000000,  // 2002  r0 = move loaded
    56'h5000000000b644,  // 2003  loaded = load factors, 5  +4
    56'h00000000000000,  // 2004  nop
    56'h0a860000000000,  // 2005  r3 = move loaded
    56'h5000000000b783,  // 2006  loaded = load factors, 10  +3
    56'h00000000000000,  // 2007  nop
    56'h0a880000000000,  // 2008  r4 = move loaded
    56'h5400002000b88d,  // 2009  factors = store r1, 14  +13
    56'h00000000000001,  // 2010  nop  +1
    56'h5000000000b884,  // 2011  loaded = load factors, 14  +4
    56'h00000000000000,  // 2012  nop
    56'h0a820000000000,  // 2013  r1 = move loaded
    56'h5000000000b9c4,  // 2014  loaded = load factors, 19  +4
    56'h240c0020000000,  // 2015  r6 = multiply_short r0, r1
    56'h0a8a0000000000,  // 2016  r5 = move loaded
    56'h5000000000bb03,  // 2017  loaded = load factors, 24  +3
    56'h158e30000006c0,  // 2018  r7 = subtract r6, constant[27]
    56'h0a900000000000,  // 2019  r8 = move loaded
    56'h340200e0000000,  // 2020  f1 = test_negative r7
    56'h240c00a0000001,  // 2021  r6 = multiply_short r0, r5  +1
    56'h088c38c2000000,  // 2022  r6 = move f1 ? r6 : r7
    56'h100410c0000000,  // 2023  r2 = add r2, r6
    56'h5400004000bc0d,  // 2024  wide = store r2  +13
    56'h240e1820000000,  // 2025  r7 = multiply_short r3, r1
    56'h158430000006c0,  // 2026  r2 = subtract r6, constant[27]
    56'h5000000000bd48,  // 2027  loaded = load wide, 5  +8
    56'h34020040000000,  // 2028  f1 = test_negative r2
    56'h0a920000000000,  // 2029  r9 = move loaded
    56'h159438000006c0,  // 2030  r10 = subtract r7, constant[27]
    56'h088410c2000000,  // 2031  r2 = move f1 ? r6 : r2
    56'h10044840000000,  // 2032  r2 = add r9, r2
    56'h34020140000000,  // 2033  f1 = test_negative r10
    56'h24040100000001,  // 2034  r2 = multiply_short r0, r8  +1
    56'h088050e2000000,  // 2035  r0 = move f1 ? r7 : r10
    56'h10001000000000,  // 2036  r0 = add r2, r0
    56'h5400000000bd4a,  // 2037  wide = store r0, 5  +10
    56'h240c18a0000000,  // 2038  r6 = multiply_short r3, r5
    56'h158010000006c0,  // 2039  r0 = subtract r2, constant[27]
    56'h5000000000be85,  // 2040  loaded = load wide, 10  +5
    56'h24122020000000,  // 2041  r9 = multiply_short r4, r1
    56'h0a820000000000,  // 2042  r1 = move loaded
    56'h34020000000000,  // 2043  f1 = test_negative r0
    56'h158e30000006c0,  // 2044  r7 = subtract r6, constant[27]
    56'h340200e0000001,  // 2045  f1 = test_negative r7  +1
    56'h08800042000000,  // 2046  r0 = move f1 ? r2 : r0
    56'h10000800000000   // 2047  r0 = add r1, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h088238c2000000,  // 2048  r1 = move f1 ? r6 : r7
    56'h10000020000000,  // 2049  r0 = add r0, r1
    56'h158248000006c0,  // 2050  r1 = subtract r9, constant[27]
    56'h34020020000000,  // 2051  f1 = test_negative r1
    56'h24021900000001,  // 2052  r1 = multiply_short r3, r8  +1
    56'h08820922000000,  // 2053  r1 = move f1 ? r9 : r1
    56'h10000020000000,  // 2054  r0 = add r0, r1
    56'h5400000000be8a,  // 2055  wide = store r0, 10  +10
    56'h240420a0000000,  // 2056  r2 = multiply_short r4, r5
    56'h158008000006c0,  // 2057  r0 = subtract r1, constant[27]
    56'h5000000000bfc5,  // 2058  loaded = load wide, 15  +5
    56'h34020000000000,  // 2059  f1 = test_negative r0
    56'h0a860000000000,  // 2060  r3 = move loaded
    56'h158a10000006c0,  // 2061  r5 = subtract r2, constant[27]
    56'h08800022000000,  // 2062  r0 = move f1 ? r1 : r0
    56'h10001800000000,  // 2063  r0 = add r3, r0
    56'h340200a0000000,  // 2064  f1 = test_negative r5
    56'h24022100000001,  // 2065  r1 = multiply_short r4, r8  +1
    56'h08822842000000,  // 2066  r1 = move f1 ? r2 : r5
    56'h10000020000000,  // 2067  r0 = add r0, r1
    56'h5400000000bfc9,  // 2068  wide = store r0, 15  +9
    56'h158008000006c0,  // 2069  r0 = subtract r1, constant[27]
    56'h34020000000000,  // 2070  f1 = test_negative r0
    56'h5000000000c104,  // 2071  loaded = load wide, 20  +4
    56'h08800022000000,  // 2072  r0 = move f1 ? r1 : r0
    56'h0a820000000000,  // 2073  r1 = move loaded
    56'h10000800000000,  // 2074  r0 = add r1, r0
    56'h5400000000c108,  // 2075  wide = store r0, 20  +8
    56'h00000000000001,  // 2076  nop  +1
    56'h5000000000c243,  // 2077  loaded = load wide, 25  +3
    56'h00000000000000,  // 2078  nop
    56'h6c0008000298c1,  // 2079  call reduce_wide  +1
    56'h08060000000000,  // 2080  r3 = move r0
    56'h70000000000001,  // 2081  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2082  loaded = load sum1  +13
    56'h00000000000000,  // 2083  nop
    56'h0a800000000000,  // 2084  r0 = move loaded
    56'h158200000007c0,  // 2085  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2086  f1 = test_negative r1  +2
    56'h08800802000000,  // 2087  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2088  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2089  f1 = test_negative r1  +2
    56'h08800802000000,  // 2090  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2091  loaded = load nonce1  +13
    56'h00000000000000,  // 2092  nop
    56'h0a820000000000,  // 2093  r1 = move loaded
    56'h158408000007c0,  // 2094  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2095  f1 = test_negative r2  +2
    56'h08821022000000,  // 2096  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2097  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2098  f1 = test_negative r2  +2
    56'h08821022000000,  // 2099  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2100  r0 = add r0, r1
    56'h15820000000800,  // 2101  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2102  f1 = test_negative r1  +2
    56'h08800802000000,  // 2103  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2104  result1 = store r0  +14
    56'h00000000000001,  // 2105  nop  +1
    56'h5000000000374d,  // 2106  loaded = load result1  +13
    56'h00000000000000,  // 2107  nop
    56'h0a800000000000,  // 2108  r0 = move loaded
    56'h5400000000464d,  // 2109  witness = store r0  +13
    56'h50000000003ac0,  // 2110  loaded = load result1, 14
    56'h00000000000000   // 2111  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h0a800000000000,  // 2112  r0 = move loaded
    56'h540000000049c0,  // 2113  witness = store r0, 14
    56'h00000000000001,  // 2114  nop  +1
    56'h5000000000760d,  // 2115  loaded = load sum1  +13
    56'h00000000000000,  // 2116  nop
    56'h0a800000000000,  // 2117  r0 = move loaded
    56'h158200000007c0,  // 2118  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2119  f1 = test_negative r1  +2
    56'h08800802000000,  // 2120  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2121  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2122  f1 = test_negative r1  +2
    56'h08800802000000,  // 2123  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2124  loaded = load nonce1  +13
    56'h00000000000000,  // 2125  nop
    56'h0a820000000000,  // 2126  r1 = move loaded
    56'h158408000007c0,  // 2127  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2128  f1 = test_negative r2  +2
    56'h08821022000000,  // 2129  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2130  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2131  f1 = test_negative r2  +2
    56'h08821022000000,  // 2132  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2133  r0 = add r0, r1
    56'h15820000000800,  // 2134  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2135  f1 = test_negative r1  +2
    56'h08800802000000,  // 2136  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2137  result1 = store r0  +14
    56'h00000000000001,  // 2138  nop  +1
    56'h5000000000374d,  // 2139  loaded = load result1  +13
    56'h00000000000000,  // 2140  nop
    56'h0a800000000000,  // 2141  r0 = move loaded
    56'h5000000000464d,  // 2142  loaded = load witness  +13
    56'h00000000000000,  // 2143  nop
    56'h16800000000000,  // 2144  r0 = subtract r0, loaded
    56'h38020000000002,  // 2145  f1 = test_zero r0  +2
    56'h44020820000300,  // 2146  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2147  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2148  report f1, 15
    56'h50000000003ac0,  // 2149  loaded = load result1, 14
    56'h00000000000000,  // 2150  nop
    56'h0a800000000000,  // 2151  r0 = move loaded
    56'h500000000049c0,  // 2152  loaded = load witness, 14
    56'h00000000000000,  // 2153  nop
    56'h16800000000000,  // 2154  r0 = subtract r0, loaded
    56'h38020000000002,  // 2155  f1 = test_zero r0  +2
    56'h44020820000300,  // 2156  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2157  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2158  report f1, 15
    56'h74000060000040,  // 2159  report 1
    56'h70000000000001,  // 2160  return  +1
    // begin_hash
    56'h78000100000002,  // 2161  clear_hash  +2
    56'h58020000000200,  // 2162  c1 = count 8
    56'h78000920028702,  // 2163  absorb c1, label  +2
    56'h58020000000040,  // 2164  c1 = count 1
    56'h78000920008d02,  // 2165  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2166  c1 = count 1
    56'h78000920008c02,  // 2167  absorb c1, operand3  +2
    56'h50000000002300,  // 2168  loaded = load operand3
    56'h00000000000000,  // 2169  nop
    56'h5e820000003fc2,  // 2170  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2171  absorb c1, operand4  +2
    56'h70000000000001,  // 2172  return  +1
    // decide
    56'h50000000007d8d,  // 2173  loaded = load digest  +13
    56'h00000000000000,  // 2174  nop
    56'h0a800000000000   // 2175  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h5400000000bc0d,  // 2176  wide = store r0  +13
    56'h5000000000810d,  // 2177  loaded = load digest, 14  +13
    56'h00000000000000,  // 2178  nop
    56'h0a800000000000,  // 2179  r0 = move loaded
    56'h5400000000bf8d,  // 2180  wide = store r0, 14  +13
    56'h50000000008480,  // 2181  loaded = load digest, 28
    56'h00000000000000,  // 2182  nop
    56'h0a800000000000,  // 2183  r0 = move loaded
    56'h5400000000c300,  // 2184  wide = store r0, 28
    56'h00000000000001,  // 2185  nop  +1
    56'h6c0008000298c1,  // 2186  call reduce_wide  +1
    56'h08000000000000,  // 2187  r0 = move r0
    56'h50000000001f4d,  // 2188  loaded = load operand2  +13
    56'h00000000000000,  // 2189  nop
    56'h0a8c0000000000,  // 2190  r6 = move loaded
    56'h500000000022c0,  // 2191  loaded = load operand2, 14
    56'h15823000000800,  // 2192  r1 = subtract r6, constant[32]
    56'h0a840000000000,  // 2193  r2 = move loaded
    56'h34020020000000,  // 2194  f1 = test_negative r1
    56'h38060040000002,  // 2195  f3 = test_zero r2  +2
    56'h44020860000200,  // 2196  f1 = logic f1, f3, 8
    56'h440208200000c0,  // 2197  f1 = logic f1, f1, 3
    56'h68000002022641,  // 2198  skip to 2201 unless f1  +1
    56'h740000000001c0,  // 2199  report 7
    56'h7c000000000000,  // 2200  halt
    56'h500000000017cd,  // 2201  loaded = load operand0  +13
    56'h00000000000000,  // 2202  nop
    56'h0a8e0000000000,  // 2203  r7 = move loaded
    56'h50000000001b40,  // 2204  loaded = load operand0, 14
    56'h080400e0000000,  // 2205  r2 = move r7
    56'h0a880000000000,  // 2206  r4 = move loaded
    56'h6c00080002a3c1,  // 2207  call decode  +1
    56'h08100060000000,  // 2208  r8 = move r3
    56'h44021800000300,  // 2209  f1 = logic f3, 12
    56'h440208200000c0,  // 2210  f1 = logic f1, f1, 3
    56'h68000002022981,  // 2211  skip to 2214 unless f1  +1
    56'h740000000001c0,  // 2212  report 7
    56'h7c000000000000,  // 2213  halt
    56'h50000000001b8d,  // 2214  loaded = load operand1  +13
    56'h00000000000000,  // 2215  nop
    56'h0ac00000000000,  // 2216  r32 = move loaded
    56'h50000000001f00,  // 2217  loaded = load operand1, 14
    56'h08040400000000,  // 2218  r2 = move r32
    56'h0a880000000000,  // 2219  r4 = move loaded
    56'h6c00080002a3c1,  // 2220  call decode  +1
    56'h084e0060000000,  // 2221  r39 = move r3
    56'h44021800000300,  // 2222  f1 = logic f3, 12
    56'h440208200000c0,  // 2223  f1 = logic f1, f1, 3
    56'h68000002022cc1,  // 2224  skip to 2227 unless f1  +1
    56'h740000000001c0,  // 2225  report 7
    56'h7c000000000000,  // 2226  halt
    56'h158230000007c0,  // 2227  r1 = subtract r6, constant[31]
    56'h34020020000000,  // 2228  f1 = test_negative r1
    56'h11800000002440,  // 2229  r0 = add r0, constant[145]
    56'h09d00000000680,  // 2230  r40 = move #1
    56'h088208c2000000,  // 2231  r1 = move f1 ? r6 : r1
    56'h11820800002440,  // 2232  r1 = add r1, constant[145]
    56'h5400002000c34e,  // 2233  digits = store r1  +14
    56'h5400000000c70d,  // 2234  other_digits = store r0  +13
    56'h0c520100000000,  // 2235  r41 = negate r8
    56'h085400e0000000,  // 2236  r42 = move r7
    56'h08560500000000,  // 2237  r43 = move r40
    56'h6c00000002acc1,  // 2238  call doubled  +1
    56'h08520420000000   // 2239  r41 = move r33
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h08540440000000,  // 2240  r42 = move r34
    56'h08560460000000,  // 2241  r43 = move r35
    56'h6c00000002acc1,  // 2242  call doubled  +1
    56'h08000420000000,  // 2243  r0 = move r33
    56'h08100440000000,  // 2244  r8 = move r34
    56'h08300460000000,  // 2245  r24 = move r35
    56'h080a0480000000,  // 2246  r5 = move r36
    56'h08520000000000,  // 2247  r41 = move r0
    56'h08540100000000,  // 2248  r42 = move r8
    56'h08560300000000,  // 2249  r43 = move r24
    56'h6c00000002acc1,  // 2250  call doubled  +1
    56'h082c0420000000,  // 2251  r22 = move r33
    56'h08580440000000,  // 2252  r44 = move r34
    56'h085a0460000000,  // 2253  r45 = move r35
    56'h085c0480000000,  // 2254  r46 = move r36
    56'h25a02800000780,  // 2255  r16 = multiply_short r5, #39081
    56'h083e0000000000,  // 2256  r31 = move r0
    56'h084a0100000000,  // 2257  r37 = move r8
    56'h085e0300000000,  // 2258  r47 = move r24
    56'h086000a0000001,  // 2259  r48 = move r5  +1
    56'h086202c0000000,  // 2260  r49 = move r22
    56'h08640580000000,  // 2261  r50 = move r44
    56'h086605a0000000,  // 2262  r51 = move r45
    56'h086805c0000000,  // 2263  r52 = move r46
    56'h6c00000002b081,  // 2264  call sum_of  +1
    56'h080200e0000000,  // 2265  r1 = move r7
    56'h081201e0000000,  // 2266  r9 = move r15
    56'h083202e0000000,  // 2267  r25 = move r23
    56'h086004c0000000,  // 2268  r48 = move r38
    56'h25a38000000780,  // 2269  r17 = multiply_short r48, #39081
    56'h083e0020000000,  // 2270  r31 = move r1
    56'h084a0120000000,  // 2271  r37 = move r9
    56'h085e0320000000,  // 2272  r47 = move r25
    56'h086202c0000001,  // 2273  r49 = move r22  +1
    56'h08640580000000,  // 2274  r50 = move r44
    56'h086605a0000000,  // 2275  r51 = move r45
    56'h086805c0000000,  // 2276  r52 = move r46
    56'h6c00000002b081,  // 2277  call sum_of  +1
    56'h080400e0000000,  // 2278  r2 = move r7
    56'h081401e0000000,  // 2279  r10 = move r15
    56'h083402e0000000,  // 2280  r26 = move r23
    56'h086004c0000000,  // 2281  r48 = move r38
    56'h25a58000000780,  // 2282  r18 = multiply_short r48, #39081
    56'h083e0040000000,  // 2283  r31 = move r2
    56'h084a0140000000,  // 2284  r37 = move r10
    56'h085e0340000000,  // 2285  r47 = move r26
    56'h086202c0000001,  // 2286  r49 = move r22  +1
    56'h08640580000000,  // 2287  r50 = move r44
    56'h086605a0000000,  // 2288  r51 = move r45
    56'h086805c0000000,  // 2289  r52 = move r46
    56'h6c00000002b081,  // 2290  call sum_of  +1
    56'h080600e0000000,  // 2291  r3 = move r7
    56'h081601e0000000,  // 2292  r11 = move r15
    56'h083602e0000000,  // 2293  r27 = move r23
    56'h086004c0000000,  // 2294  r48 = move r38
    56'h25a78000000780,  // 2295  r19 = multiply_short r48, #39081
    56'h083e0060000000,  // 2296  r31 = move r3
    56'h084a0160000000,  // 2297  r37 = move r11
    56'h085e0360000000,  // 2298  r47 = move r27
    56'h086202c0000001,  // 2299  r49 = move r22  +1
    56'h08640580000000,  // 2300  r50 = move r44
    56'h086605a0000000,  // 2301  r51 = move r45
    56'h086805c0000000,  // 2302  r52 = move r46
    56'h6c00000002b081   // 2303  call sum_of  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h080800e0000000,  // 2304  r4 = move r7
    56'h081801e0000000,  // 2305  r12 = move r15
    56'h083802e0000000,  // 2306  r28 = move r23
    56'h086004c0000000,  // 2307  r48 = move r38
    56'h25a98000000780,  // 2308  r20 = multiply_short r48, #39081
    56'h083e0080000000,  // 2309  r31 = move r4
    56'h084a0180000000,  // 2310  r37 = move r12
    56'h085e0380000000,  // 2311  r47 = move r28
    56'h086202c0000001,  // 2312  r49 = move r22  +1
    56'h08640580000000,  // 2313  r50 = move r44
    56'h086605a0000000,  // 2314  r51 = move r45
    56'h086805c0000000,  // 2315  r52 = move r46
    56'h6c00000002b081,  // 2316  call sum_of  +1
    56'h080a00e0000000,  // 2317  r5 = move r7
    56'h081a01e0000000,  // 2318  r13 = move r15
    56'h083a02e0000000,  // 2319  r29 = move r23
    56'h086004c0000000,  // 2320  r48 = move r38
    56'h25ab8000000780,  // 2321  r21 = multiply_short r48, #39081
    56'h083e00a0000000,  // 2322  r31 = move r5
    56'h084a01a0000000,  // 2323  r37 = move r13
    56'h085e03a0000000,  // 2324  r47 = move r29
    56'h086202c0000001,  // 2325  r49 = move r22  +1
    56'h08640580000000,  // 2326  r50 = move r44
    56'h086605a0000000,  // 2327  r51 = move r45
    56'h086805c0000000,  // 2328  r52 = move r46
    56'h6c00000002b081,  // 2329  call sum_of  +1
    56'h080c00e0000000,  // 2330  r6 = move r7
    56'h081c01e0000000,  // 2331  r14 = move r15
    56'h083c02e0000000,  // 2332  r30 = move r23
    56'h086004c0000000,  // 2333  r48 = move r38
    56'h25ad8000000780,  // 2334  r22 = multiply_short r48, #39081
    56'h083e00c0000000,  // 2335  r31 = move r6
    56'h084a01c0000000,  // 2336  r37 = move r14
    56'h085e03c0000000,  // 2337  r47 = move r30
    56'h086202c0000001,  // 2338  r49 = move r22  +1
    56'h08640580000000,  // 2339  r50 = move r44
    56'h086605a0000000,  // 2340  r51 = move r45
    56'h086805c0000000,  // 2341  r52 = move r46
    56'h6c00000002b081,  // 2342  call sum_of  +1
    56'h080e00e0000000,  // 2343  r7 = move r7
    56'h081e01e0000000,  // 2344  r15 = move r15
    56'h083e02e0000000,  // 2345  r31 = move r23
    56'h082e04c0000000,  // 2346  r23 = move r38
    56'h25aeb800000780,  // 2347  r23 = multiply_short r23, #39081
    56'h09ca0000000700,  // 2348  r37 = move #0
    56'h09cc0000000680,  // 2349  r38 = move #1
    56'h09d80000000680,  // 2350  r44 = move #1
    56'h58020000006f01,  // 2351  c1 = count 444  +1
    56'h285b2ca0000000,  // 2352  r45 = square r37
    56'h145b2cc0000000,  // 2353  r45 = subtract r37, r38
    56'h285d34c0000001,  // 2354  r46 = square r38  +1
    56'h28616580000001,  // 2355  r48 = square r44  +1
    56'h285b6da0000002,  // 2356  r45 = square r45  +2
    56'h105f6dc0000001,  // 2357  r47 = add r45, r46  +1
    56'h145b6dc0000000,  // 2358  r45 = subtract r45, r46
    56'h205b7da0000000,  // 2359  r45 = multiply r47, r45
    56'h145b7da0000000,  // 2360  r45 = subtract r47, r45
    56'h105d8600000000,  // 2361  r46 = add r48, r48
    56'h145d7dc0000000,  // 2362  r46 = subtract r47, r46
    56'h205d75a0000002,  // 2363  r46 = multiply r46, r45  +2
    56'h205d75e0000001,  // 2364  r46 = multiply r46, r47  +1
    56'h285d6da0000001,  // 2365  r46 = square r45  +1
    56'h285b75c0000000,  // 2366  r45 = square r46
    56'h145b75a0000001   // 2367  r45 = subtract r46, r45  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h285b75c0000001,  // 2368  r45 = square r46  +1
    56'h285d6da0000001,  // 2369  r46 = square r45  +1
    56'h105f6dc0000000,  // 2370  r47 = add r45, r46
    56'h145b6dc0000000,  // 2371  r45 = subtract r45, r46
    56'h205d7da0000000,  // 2372  r46 = multiply r47, r45
    56'h105b6da0000001,  // 2373  r45 = add r45, r45  +1
    56'h145d7dc0000000,  // 2374  r46 = subtract r47, r46
    56'h145b7da0000000,  // 2375  r45 = subtract r47, r45
    56'h205b6dc0000002,  // 2376  r45 = multiply r45, r46  +2
    56'h205d6de0000001,  // 2377  r46 = multiply r45, r47  +1
    56'h285d75c0000001,  // 2378  r46 = square r46  +1
    56'h285b6da0000000,  // 2379  r45 = square r45
    56'h145b6dc0000001,  // 2380  r45 = subtract r45, r46  +1
    56'h285b75c0000001,  // 2381  r45 = square r46  +1
    56'h285d6da0000001,  // 2382  r46 = square r45  +1
    56'h105f6dc0000000,  // 2383  r47 = add r45, r46
    56'h145b6dc0000000,  // 2384  r45 = subtract r45, r46
    56'h205d7da0000000,  // 2385  r46 = multiply r47, r45
    56'h105b6da0000001,  // 2386  r45 = add r45, r45  +1
    56'h145d7dc0000000,  // 2387  r46 = subtract r47, r46
    56'h145b7da0000000,  // 2388  r45 = subtract r47, r45
    56'h205b6dc0000000,  // 2389  r45 = multiply r45, r46
    56'h400208001868c1,  // 2390  f1 = test_bit c1, digits, 3  +1
    56'h205d6de0000000,  // 2391  r46 = multiply r45, r47
    56'h40060800186880,  // 2392  f3 = test_bit c1, digits, 2
    56'h285d75c0000001,  // 2393  r46 = square r46  +1
    56'h285b6da0000000,  // 2394  r45 = square r45
    56'h145b6dc0000000,  // 2395  r45 = subtract r45, r46
    56'h40080800186840,  // 2396  f4 = test_bit c1, digits, 1
    56'h285d75c0000000,  // 2397  r46 = square r46
    56'h400a0800186800,  // 2398  f5 = test_bit c1, digits
    56'h28616da0000000,  // 2399  r48 = square r45
    56'h440c08200000c0,  // 2400  f6 = logic f1, f1, 3
    56'h105f6dc0000000,  // 2401  r47 = add r45, r46
    56'h145b6dc0000000,  // 2402  r45 = subtract r45, r46
    56'h20637da0000000,  // 2403  r49 = multiply r47, r45
    56'h105d75c0000000,  // 2404  r46 = add r46, r46
    56'h480018c0000180,  // 2405  index = start_index f3, f6, 6
    56'h14617e00000000,  // 2406  r48 = subtract r47, r48
    56'h145d7dc0000000,  // 2407  r46 = subtract r47, r46
    56'h205b7600000000,  // 2408  r45 = multiply r46, r48
    56'h4c0020c0000180,  // 2409  index = extend_index f4, f6, 6
    56'h4c0028c0000180,  // 2410  index = extend_index f5, f6, 6
    56'h206775e0000000,  // 2411  r51 = multiply r46, r47
    56'h0a5c0000000000,  // 2412  r46 = move constant[0 + index]
    56'h0a5e0000000200,  // 2413  r47 = move constant[8 + index]
    56'h206985a0000000,  // 2414  r52 = multiply r48, r45
    56'h0a600000000400,  // 2415  r48 = move constant[16 + index]
    56'h0c6405c0000000,  // 2416  r50 = negate r46
    56'h20638de0000000,  // 2417  r49 = multiply r49, r47
    56'h08dd95c2000000,  // 2418  r46 = move f1 ? r46 : r50
    56'h0c640600000000,  // 2419  r50 = negate r48
    56'h205b6dc0000000,  // 2420  r45 = multiply r45, r46
    56'h08e19602000000,  // 2421  r48 = move f1 ? r48 : r50
    56'h105b6e20000000,  // 2422  r45 = add r45, r49
    56'h4002080018e0c0,  // 2423  f1 = test_bit c1, other_digits, 3
    56'h105d75e0000000,  // 2424  r46 = add r46, r47
    56'h205f6dc0000000,  // 2425  r47 = multiply r45, r46
    56'h4006080018e080,  // 2426  f3 = test_bit c1, other_digits, 2
    56'h145d8da0000000,  // 2427  r46 = subtract r49, r45
    56'h205fa600000000,  // 2428  r47 = multiply r52, r48
    56'h4008080018e040,  // 2429  f4 = test_bit c1, other_digits, 1
    56'h400a080018e000,  // 2430  f5 = test_bit c1, other_digits
    56'h440c08200000c0   // 2431  f6 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h145b7da0000000,  // 2432  r45 = subtract r47, r45
    56'h145b6e20000000,  // 2433  r45 = subtract r45, r49
    56'h205b6dc0000000,  // 2434  r45 = multiply r45, r46
    56'h10619de0000000,  // 2435  r48 = add r51, r47
    56'h145f9de0000000,  // 2436  r47 = subtract r51, r47
    56'h205f6e00000000,  // 2437  r47 = multiply r45, r48
    56'h480018c0000180,  // 2438  index = start_index f3, f6, 6
    56'h4c0020c0000180,  // 2439  index = extend_index f4, f6, 6
    56'h20657dc0000000,  // 2440  r50 = multiply r47, r46
    56'h4c0028c0000180,  // 2441  index = extend_index f5, f6, 6
    56'h095c0000000000,  // 2442  r46 = move r[0 + index]
    56'h206785e0000000,  // 2443  r51 = multiply r48, r47
    56'h09600100000000,  // 2444  r48 = move r[8 + index]
    56'h09620200000001,  // 2445  r49 = move r[16 + index]  +1
    56'h0c6605c0000000,  // 2446  r51 = negate r46
    56'h08dd9dc2000000,  // 2447  r46 = move f1 ? r46 : r51
    56'h205d7dc0000000,  // 2448  r46 = multiply r47, r46
    56'h0c680620000000,  // 2449  r52 = negate r49
    56'h08e3a622000000,  // 2450  r49 = move f1 ? r49 : r52
    56'h205f9600000000,  // 2451  r47 = multiply r50, r48
    56'h105f7e40000000,  // 2452  r47 = add r47, r50
    56'h105d7600000000,  // 2453  r46 = add r46, r48
    56'h205b7dc0000002,  // 2454  r45 = multiply r47, r46  +2
    56'h215d9b00000000,  // 2455  r46 = multiply r51, r[24 + index]
    56'h14617dc0000001,  // 2456  r48 = subtract r47, r46  +1
    56'h205f6e20000000,  // 2457  r47 = multiply r45, r49
    56'h145b6dc0000000,  // 2458  r45 = subtract r45, r46
    56'h145b6de0000004,  // 2459  r45 = subtract r45, r47  +4
    56'h106375e0000000,  // 2460  r49 = add r46, r47
    56'h145d75e0000000,  // 2461  r46 = subtract r46, r47
    56'h204b6e20000002,  // 2462  r37 = multiply r45, r49  +2
    56'h204d7600000002,  // 2463  r38 = multiply r46, r48  +2
    56'h20598dc0000000,  // 2464  r44 = multiply r49, r46
    56'h60000880024c01,  // 2465  loop c1 to 2352  +1
    56'h00000000000003,  // 2466  nop  +3
    56'h085204e0000000,  // 2467  r41 = move r39
    56'h08540400000000,  // 2468  r42 = move r32
    56'h08560500000000,  // 2469  r43 = move r40
    56'h6c00000002acc1,  // 2470  call doubled  +1
    56'h08520420000000,  // 2471  r41 = move r33
    56'h08540440000000,  // 2472  r42 = move r34
    56'h08560460000000,  // 2473  r43 = move r35
    56'h6c00000002acc1,  // 2474  call doubled  +1
    56'h08520420000000,  // 2475  r41 = move r33
    56'h08540440000000,  // 2476  r42 = move r34
    56'h08560460000000,  // 2477  r43 = move r35
    56'h6c00000002acc1,  // 2478  call doubled  +1
    56'h08000420000000,  // 2479  r0 = move r33
    56'h08020440000000,  // 2480  r1 = move r34
    56'h08040460000000,  // 2481  r2 = move r35
    56'h20012840000002,  // 2482  r0 = multiply r37, r2  +2
    56'h20060580000002,  // 2483  r3 = multiply r0, r44  +2
    56'h20013040000003,  // 2484  r0 = multiply r38, r2  +3
    56'h14000060000000,  // 2485  r0 = subtract r0, r3
    56'h25820000000681,  // 2486  r1 = multiply_short r0, #1  +1
    56'h20060d80000002,  // 2487  r3 = multiply r1, r44  +2
    56'h20036040000000,  // 2488  r1 = multiply r44, r2
    56'h158408000006c0,  // 2489  r2 = subtract r1, constant[27]
    56'h34020040000001,  // 2490  f1 = test_negative r2  +1
    56'h14000060000000,  // 2491  r0 = subtract r0, r3
    56'h08821022000000,  // 2492  r1 = move f1 ? r1 : r2
    56'h38020020000000,  // 2493  f1 = test_zero r1
    56'h25800000000681,  // 2494  r0 = multiply_short r0, #1  +1
    56'h25840800000683   // 2495  r2 = multiply_short r1, #1  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h158200000006c0,  // 2496  r1 = subtract r0, constant[27]
    56'h34060020000000,  // 2497  f3 = test_negative r1
    56'h158610000006c0,  // 2498  r3 = subtract r2, constant[27]
    56'h34060060000000,  // 2499  f3 = test_negative r3
    56'h08800806000000,  // 2500  r0 = move f3 ? r0 : r1
    56'h38060000000000,  // 2501  f3 = test_zero r0
    56'h08801846000000,  // 2502  r0 = move f3 ? r2 : r3
    56'h38060000000000,  // 2503  f3 = test_zero r0
    56'h44020860000201,  // 2504  f1 = logic f1, f3, 8  +1
    56'h440618600000c0,  // 2505  f3 = logic f3, f3, 3
    56'h44020860000200,  // 2506  f1 = logic f1, f3, 8
    56'h44020820000300,  // 2507  f1 = logic f1, f1, 12
    56'h70001000000001,  // 2508  return  +1
    // clear_working_values
    56'h00000000000006,  // 2509  nop  +6
    56'h09800000000700,  // 2510  r0 = move #0
    56'h09820000000700,  // 2511  r1 = move #0
    56'h09840000000700,  // 2512  r2 = move #0
    56'h09860000000700,  // 2513  r3 = move #0
    56'h09880000000700,  // 2514  r4 = move #0
    56'h098a0000000700,  // 2515  r5 = move #0
    56'h098c0000000700,  // 2516  r6 = move #0
    56'h098e0000000700,  // 2517  r7 = move #0
    56'h09900000000700,  // 2518  r8 = move #0
    56'h09920000000700,  // 2519  r9 = move #0
    56'h09940000000700,  // 2520  r10 = move #0
    56'h09960000000700,  // 2521  r11 = move #0
    56'h09980000000700,  // 2522  r12 = move #0
    56'h099a0000000700,  // 2523  r13 = move #0
    56'h099c0000000700,  // 2524  r14 = move #0
    56'h099e0000000700,  // 2525  r15 = move #0
    56'h09a00000000700,  // 2526  r16 = move #0
    56'h09a20000000700,  // 2527  r17 = move #0
    56'h09a40000000700,  // 2528  r18 = move #0
    56'h09a60000000700,  // 2529  r19 = move #0
    56'h09a80000000700,  // 2530  r20 = move #0
    56'h09aa0000000700,  // 2531  r21 = move #0
    56'h09ac0000000700,  // 2532  r22 = move #0
    56'h09ae0000000700,  // 2533  r23 = move #0
    56'h09b00000000700,  // 2534  r24 = move #0
    56'h09b20000000700,  // 2535  r25 = move #0
    56'h09b40000000700,  // 2536  r26 = move #0
    56'h09b60000000700,  // 2537  r27 = move #0
    56'h09b80000000700,  // 2538  r28 = move #0
    56'h09ba0000000700,  // 2539  r29 = move #0
    56'h09bc0000000700,  // 2540  r30 = move #0
    56'h09be0000000700,  // 2541  r31 = move #0
    56'h09c00000000700,  // 2542  r32 = move #0
    56'h09c20000000700,  // 2543  r33 = move #0
    56'h09c40000000700,  // 2544  r34 = move #0
    56'h09c60000000700,  // 2545  r35 = move #0
    56'h09c80000000700,  // 2546  r36 = move #0
    56'h09ca0000000700,  // 2547  r37 = move #0
    56'h09cc0000000700,  // 2548  r38 = move #0
    56'h09ce0000000700,  // 2549  r39 = move #0
    56'h09d00000000700,  // 2550  r40 = move #0
    56'h09d20000000700,  // 2551  r41 = move #0
    56'h09d40000000700,  // 2552  r42 = move #0
    56'h09d60000000700,  // 2553  r43 = move #0
    56'h09d80000000700,  // 2554  r44 = move #0
    56'h09da0000000700,  // 2555  r45 = move #0
    56'h09dc0000000700,  // 2556  r46 = move #0
    56'h09de0000000700,  // 2557  r47 = move #0
    56'h09e00000000700,  // 2558  r48 = move #0
    56'h09e20000000700   // 2559  r49 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h09e40000000700,  // 2560  r50 = move #0
    56'h09e60000000700,  // 2561  r51 = move #0
    56'h09e80000000700,  // 2562  r52 = move #0
    56'h09ea0000000700,  // 2563  r53 = move #0
    56'h09ec0000000700,  // 2564  r54 = move #0
    56'h09ee0000000700,  // 2565  r55 = move #0
    56'h09f00000000700,  // 2566  r56 = move #0
    56'h09f20000000700,  // 2567  r57 = move #0
    56'h09f40000000700,  // 2568  r58 = move #0
    56'h09f60000000700,  // 2569  r59 = move #0
    56'h09f80000000700,  // 2570  r60 = move #0
    56'h09fa0000000700,  // 2571  r61 = move #0
    56'h09fc0000000700,  // 2572  r62 = move #0
    56'h09fe0000000700,  // 2573  r63 = move #0
    56'h44020000000000,  // 2574  f1 = logic
    56'h44040000000000,  // 2575  f2 = logic
    56'h44060000000000,  // 2576  f3 = logic
    56'h44080000000000,  // 2577  f4 = logic
    56'h440a0000000000,  // 2578  f5 = logic
    56'h440c0000000000,  // 2579  f6 = logic
    56'h440e0000000000,  // 2580  f7 = logic
    56'h44100000000000,  // 2581  f8 = logic
    56'h44120000000000,  // 2582  f9 = logic
    56'h44140000000000,  // 2583  f10 = logic
    56'h44160000000000,  // 2584  f11 = logic
    56'h44180000000000,  // 2585  f12 = logic
    56'h441a0000000000,  // 2586  f13 = logic
    56'h441c0000000000,  // 2587  f14 = logic
    56'h441e0000000000,  // 2588  f15 = logic
    56'h48000000000000,  // 2589  index = start_index
    56'h54000000000000,  // 2590  chunk_length = store r0
    56'h540000000007ce,  // 2591  chunk0 = store r0  +14
    56'h00000000000000,  // 2592  nop
    56'h54000000000b8e,  // 2593  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2594  nop
    56'h54000000000f4e,  // 2595  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2596  nop
    56'h5400000000130e,  // 2597  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2598  nop
    56'h540000000016c3,  // 2599  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2600  result0 = store r0  +14
    56'h5400000000374e,  // 2601  result1 = store r0  +14
    56'h54000000003b0d,  // 2602  ladder_u = store r0  +13
    56'h54000000003e87,  // 2603  factor = store r0  +7
    56'h5400000000408e,  // 2604  blinded = store r0  +14
    56'h00000000000000,  // 2605  nop
    56'h54000000004447,  // 2606  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2607  witness = store r0  +14
    56'h00000000000000,  // 2608  nop
    56'h54000000004a0e,  // 2609  witness = store r0, 15  +14
    56'h00000000000000,  // 2610  nop
    56'h54000000004dc3,  // 2611  witness = store r0, 30  +3
    56'h54000000004ecd,  // 2612  key0 = store r0  +13
    56'h5400000000524d,  // 2613  key1 = store r0  +13
    56'h540000000055cd,  // 2614  addend = store r0  +13
    56'h5400000000594d,  // 2615  addend_share = store r0  +13
    56'h54000000005ccd,  // 2616  nonce0 = store r0  +13
    56'h5400000000604e,  // 2617  masked = store r0  +14
    56'h00000000000000,  // 2618  nop
    56'h5400000000640e,  // 2619  masked = store r0, 15  +14
    56'h00000000000000,  // 2620  nop
    56'h540000000067c0,  // 2621  masked = store r0, 30
    56'h5400000000680d,  // 2622  nonce1 = store r0  +13
    56'h54000000006b8d   // 2623  challenge0 = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h54000000006f0d,  // 2624  challenge1 = store r0  +13
    56'h5400000000728d,  // 2625  sum0 = store r0  +13
    56'h5400000000760d,  // 2626  sum1 = store r0  +13
    56'h5400000000798e,  // 2627  prehash = store r0  +14
    56'h00000000000000,  // 2628  nop
    56'h54000000007d40,  // 2629  prehash = store r0, 15
    56'h54000000007d8e,  // 2630  digest = store r0  +14
    56'h00000000000000,  // 2631  nop
    56'h5400000000814d,  // 2632  digest = store r0, 15  +13
    56'h540000000084ce,  // 2633  digest_share = store r0  +14
    56'h00000000000000,  // 2634  nop
    56'h5400000000888d,  // 2635  digest_share = store r0, 15  +13
    56'h54000000008c0e,  // 2636  seed = store r0  +14
    56'h5400000000a1c1,  // 2637  label = store r0  +1
    56'h5400000000a247,  // 2638  tag0 = store r0  +7
    56'h5400000000a44e,  // 2639  folded = store r0  +14
    56'h50000000000000,  // 2640  loaded = load chunk_length
    56'h5400000000a80e,  // 2641  folded = store r0, 15  +14
    56'h20020000000000,  // 2642  r1 = multiply r0, r0
    56'h5400000000abc0,  // 2643  folded = store r0, 30
    56'h5400000000ac0d,  // 2644  affine0 = store r0  +13
    56'h5400000000af8d,  // 2645  affine1 = store r0  +13
    56'h5400000000b307,  // 2646  tag1 = store r0  +7
    56'h5400000000b50e,  // 2647  factors = store r0  +14
    56'h24020000000000,  // 2648  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2649  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2650  wide = store r0  +14
    56'h28020000000000,  // 2651  r1 = square r0
    56'h5400000000bfcd,  // 2652  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2653  digits = store r0  +14
    56'h5400000000c70d,  // 2654  other_digits = store r0  +13
    56'h09820000000708,  // 2655  r1 = move #0  +8
    56'h78000160000002,  // 2656  swap_hash  +2
    56'h78000100000002,  // 2657  clear_hash  +2
    56'h70000000000001,  // 2658  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2659  loaded = load wide, 23  +5
    56'h00000000000000,  // 2660  nop
    56'h0a800000000000,  // 2661  r0 = move loaded
    56'h21800000002386,  // 2662  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2663  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2664  f1 = test_negative r1  +2
    56'h08800802000000,  // 2665  r0 = move f1 ? r0 : r1
    56'h5000000000be4d,  // 2666  loaded = load wide, 9  +13
    56'h00000000000000,  // 2667  nop
    56'h12800000000000,  // 2668  r0 = add r0, loaded
    56'h5400000000be4e,  // 2669  wide = store r0, 9  +14
    56'h00000000000001,  // 2670  nop  +1
    56'h5000000000c085,  // 2671  loaded = load wide, 18  +5
    56'h00000000000000,  // 2672  nop
    56'h0a800000000000,  // 2673  r0 = move loaded
    56'h21800000002386,  // 2674  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2675  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2676  f1 = test_negative r1  +2
    56'h08800802000000,  // 2677  r0 = move f1 ? r0 : r1
    56'h5000000000bd0d,  // 2678  loaded = load wide, 4  +13
    56'h00000000000000,  // 2679  nop
    56'h12800000000000,  // 2680  r0 = add r0, loaded
    56'h5400000000bd0e,  // 2681  wide = store r0, 4  +14
    56'h00000000000001,  // 2682  nop  +1
    56'h5000000000bf84,  // 2683  loaded = load wide, 14  +4
    56'h00000000000000,  // 2684  nop
    56'h0a800000000000,  // 2685  r0 = move loaded
    56'h21800000002386,  // 2686  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0   // 2687  r1 = subtract r0, constant[27]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h34020020000002,  // 2688  f1 = test_negative r1  +2
    56'h08800802000000,  // 2689  r0 = move f1 ? r0 : r1
    56'h5000000000bc0d,  // 2690  loaded = load wide  +13
    56'h00000000000000,  // 2691  nop
    56'h12800000000000,  // 2692  r0 = add r0, loaded
    56'h158200000023c0,  // 2693  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 2694  f1 = test_negative r1  +2
    56'h08800802000000,  // 2695  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 2696  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2697  f1 = test_negative r1  +2
    56'h08800802000000,  // 2698  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2699  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2700  f1 = test_negative r1  +2
    56'h08800802000000,  // 2701  r0 = move f1 ? r0 : r1
    56'h70000800000001,  // 2702  return  +1
    // decode
    56'h15822000002400,  // 2703  r1 = subtract r4, #128
    56'h38020020000000,  // 2704  f1 = test_zero r1
    56'h158210000006c0,  // 2705  r1 = subtract r2, constant[27]
    56'h34060020000000,  // 2706  f3 = test_negative r1
    56'h38080080000000,  // 2707  f4 = test_zero r4
    56'h28021040000000,  // 2708  r1 = square r2
    56'h09840000000680,  // 2709  r2 = move #1
    56'h44080880000380,  // 2710  f4 = logic f1, f4, 14
    56'h44061880000203,  // 2711  f3 = logic f3, f4, 8  +3
    56'h140a1020000000,  // 2712  r5 = subtract r2, r1
    56'h25820800000785,  // 2713  r1 = multiply_short r1, #39081  +5
    56'h11820800000680,  // 2714  r1 = add r1, #1
    56'h20082820000006,  // 2715  r4 = multiply r5, r1  +6
    56'h6c00000000e281,  // 2716  call inverse_square_root  +1
    56'h20042960000006,  // 2717  r2 = multiply r5, r11  +6
    56'h158610000006c0,  // 2718  r3 = subtract r2, constant[27]
    56'h34080060000002,  // 2719  f4 = test_negative r3  +2
    56'h08841848000000,  // 2720  r2 = move f4 ? r2 : r3
    56'h28041040000000,  // 2721  r2 = square r2
    56'h3c080040000000,  // 2722  f4 = test_odd r2
    56'h0c060040000000,  // 2723  r3 = negate r2
    56'h38080040000000,  // 2724  f4 = test_zero r2
    56'h44082020000180,  // 2725  f4 = logic f4, f1, 6
    56'h08861068000000,  // 2726  r3 = move f4 ? r3 : r2
    56'h44022020000200,  // 2727  f1 = logic f4, f1, 8
    56'h20021020000000,  // 2728  r1 = multiply r2, r1
    56'h440808200000c5,  // 2729  f4 = logic f1, f1, 3  +5
    56'h140208a0000000,  // 2730  r1 = subtract r1, r5
    56'h25820800000685,  // 2731  r1 = multiply_short r1, #1  +5
    56'h158408000006c0,  // 2732  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2733  f1 = test_negative r2  +2
    56'h08821022000000,  // 2734  r1 = move f1 ? r1 : r2
    56'h38020020000002,  // 2735  f1 = test_zero r1  +2
    56'h44021820000200,  // 2736  f1 = logic f3, f1, 8
    56'h44060880000200,  // 2737  f3 = logic f1, f4, 8
    56'h70000800000001,  // 2738  return  +1
    // doubled
    56'h28034d20000000,  // 2739  r1 = square r41
    56'h14034d40000000,  // 2740  r1 = subtract r41, r42
    56'h28055540000001,  // 2741  r2 = square r42  +1
    56'h28075d60000001,  // 2742  r3 = square r43  +1
    56'h28040820000002,  // 2743  r2 = square r1  +2
    56'h10080840000001,  // 2744  r4 = add r1, r2  +1
    56'h14020840000000,  // 2745  r1 = subtract r1, r2
    56'h20442020000000,  // 2746  r34 = multiply r4, r1
    56'h14042040000000,  // 2747  r2 = subtract r4, r2
    56'h10061860000000,  // 2748  r3 = add r3, r3
    56'h14062060000000,  // 2749  r3 = subtract r4, r3
    56'h20421840000002,  // 2750  r33 = multiply r3, r2  +2
    56'h20461880000002   // 2751  r35 = multiply r3, r4  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [1119:0] Instructions43 = {
    56'h20481020000006,  // 2752  r36 = multiply r2, r1  +6
    56'h70000000000001,  // 2753  return  +1
    // sum_of
    56'h258fa000000780,  // 2754  r7 = multiply_short r52, #39081
    56'h101efca0000000,  // 2755  r15 = add r31, r37
    56'h201efe20000000,  // 2756  r15 = multiply r31, r49
    56'h102f8e40000001,  // 2757  r23 = add r49, r50  +1
    56'h202f2e40000002,  // 2758  r23 = multiply r37, r50  +2
    56'h200e7ae0000002,  // 2759  r7 = multiply r15, r23  +2
    56'h201f7e60000000,  // 2760  r15 = multiply r47, r51
    56'h144ab9e0000001,  // 2761  r37 = subtract r23, r15  +1
    56'h202f80e0000000,  // 2762  r23 = multiply r48, r7
    56'h140e39e0000000,  // 2763  r7 = subtract r7, r15
    56'h140e3ae0000000,  // 2764  r7 = subtract r7, r23
    56'h204c3ca0000003,  // 2765  r38 = multiply r7, r37  +3
    56'h103e7ae0000000,  // 2766  r31 = add r15, r23
    56'h141e7ae0000000,  // 2767  r15 = subtract r15, r23
    56'h200e3be0000002,  // 2768  r7 = multiply r7, r31  +2
    56'h201e7ca0000002,  // 2769  r15 = multiply r15, r37  +2
    56'h202ef9e0000006,  // 2770  r23 = multiply r31, r15  +6
    56'h70000000000001   // 2771  return  +1
  };
  karat_rom_page #(.Width(56), .Words(20), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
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
