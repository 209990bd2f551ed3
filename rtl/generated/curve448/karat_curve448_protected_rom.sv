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
    56'h6400000000bbc1,  //    0  jump zeroize  +1
    56'h6400000000bb01,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump x448  +1
    56'h64000000004b01,  //    3  jump ed448_keygen  +1
    56'h64000000005f01,  //    4  jump ed448_sign  +1
    56'h6400000000ae41,  //    5  jump ed448_verify  +1
    // x448
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c00000000c201,  //    8  call scrub  +1
    56'h6c00000000da81,  //    9  call has_small_order  +1
    56'h44040800000300,  //   10  f2 = logic f1, 12
    56'h6c00000000da81,  //   11  call has_small_order  +1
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
    56'h6c00000000dd81,  //   43  call inverse_square_root  +1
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
    56'h6c00000000e9c1,  //  103  call _multiple_of_order  +1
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
    56'h6c00000000e9c1,  //  114  call _multiple_of_order  +1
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
    56'h258c2800000700,  //  142  r6 = multiply_short r5, #39081
    56'h0a800000000000,  //  143  r0 = move loaded
    56'h241000a0000000,  //  144  r8 = multiply_short r0, r5
    56'h0b000000000000,  //  145  r0 = move random
    56'h11800000000681,  //  146  r0 = add r0, #1  +1
    56'h098e0000000742,  //  147  r7 = move #0  +2
    56'h0b020000000000,  //  148  r1 = move random
    56'h11820800000680,  //  149  r1 = add r1, #1
    56'h24020020000000,  //  150  r1 = multiply_short r0, r1
    56'h5802000000af82,  //  151  c1 = count 702  +2
    56'h0b000000000001,  //  152  r0 = move random  +1
    56'h11800000000680,  //  153  r0 = add r0, #1
    56'h24120800000002,  //  154  r9 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  155  r0 = move random
    56'h11800000000684,  //  156  r0 = add r0, #1  +4
    56'h0b020000000000,  //  157  r1 = move random
    56'h11820800000680,  //  158  r1 = add r1, #1
    56'h24020020000003,  //  159  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  160  r0 = move random  +1
    56'h11800000000680,  //  161  r0 = add r0, #1
    56'h24000800000005,  //  162  r0 = multiply_short r1, r0  +5
    56'h20144000000002,  //  163  r10 = multiply r8, r0  +2
    56'h241800a0000005,  //  164  r12 = multiply_short r0, r5  +5
    56'h800008000810c2,  //  165  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800081082,  //  166  choice = flip_shuffle c1, blinded, 2  +2
    56'h100048e0400000,  //  167  ~r0 = add r9, r7
    56'h10025180400000,  //  168  ~r1 = add r10, r12
    56'h14065180400000,  //  169  ~r3 = subtract r10, r12
    56'h140448e0400000,  //  170  ~r2 = subtract r9, r7
    56'h281a0001800001,  //  171  r13 = square ~r0  +1
    56'h281c1041800002,  //  172  r14 = square ~r2  +2
    56'h20001801800002,  //  173  r0 = multiply ~r3, ~r0  +2
    56'h240268a0000000,  //  174  r1 = multiply_short r13, r5
    56'h141a69c0000000,  //  175  r13 = subtract r13, r14
    56'h20040841800002,  //  176  r2 = multiply ~r1, ~r2  +2
    56'h200668c0000002,  //  177  r3 = multiply r13, r6  +2
    56'h201209c0000000,  //  178  r9 = multiply r1, r14
    56'h10060040000000,  //  179  r3 = add r0, r2
    56'h28001860000001,  //  180  r0 = square r3  +1
    56'h14000040000000,  //  181  r0 = subtract r0, r2
    56'h28000000000001,  //  182  r0 = square r0  +1
    56'h10000860000000,  //  183  r0 = add r1, r3
    56'h200e6800000002,  //  184  r7 = multiply r13, r0  +2
    56'h241400a0000001,  //  185  r10 = multiply_short r0, r5  +1
    56'h20184000000000,  //  186  r12 = multiply r8, r0
    56'h60000820002941,  //  187  loop c1 to 165  +1
    56'h00000000000003,  //  188  nop  +3
    56'h80000000081080,  //  189  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  190  r0 = move random
    56'h11840000000680   //  191  r2 = add r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h24004840400001,  //  192  ~r0 = multiply_short r9, r2  +1
    56'h24025040400001,  //  193  ~r1 = multiply_short r10, r2  +1
    56'h24043840400001,  //  194  ~r2 = multiply_short r7, r2  +1
    56'h24066040400001,  //  195  ~r3 = multiply_short r12, r2  +1
    56'h0b0e0000000001,  //  196  r7 = move random  +1
    56'h118e3800000680,  //  197  r7 = add r7, #1
    56'h241200e0800002,  //  198  r9 = multiply_short ~r0, r7  +2
    56'h240e10e0800001,  //  199  r7 = multiply_short ~r2, r7  +1
    56'h241a08e0800000,  //  200  r13 = multiply_short ~r1, r7
    56'h08140120000000,  //  201  r10 = move r9
    56'h241c18e0800001,  //  202  r14 = multiply_short ~r3, r7  +1
    56'h081800e0000003,  //  203  r12 = move r7  +3
    56'h6c00000000f8c1,  //  204  call quadrupled  +1
    56'h081e0020000000,  //  205  r15 = move r1
    56'h08200000000000,  //  206  r16 = move r0
    56'h09a20000000740,  //  207  r17 = move #0
    56'h08080200000000,  //  208  r4 = move r16
    56'h6c00000000dd81,  //  209  call inverse_square_root  +1
    56'h28045960000000,  //  210  r2 = square r11
    56'h58020000000005,  //  211  c1 = count  +5
    56'h28041040000004,  //  212  r2 = square r2  +4
    56'h60000820003501,  //  213  loop c1 to 212  +1
    56'h20041200000002,  //  214  r2 = multiply r2, r16  +2
    56'h200449a0000002,  //  215  r2 = multiply r9, r13  +2
    56'h200639c0000000,  //  216  r3 = multiply r7, r14
    56'h08881224000000,  //  217  r4 = move f2 ? r17 : r2
    56'h50000000003b0d,  //  218  loaded = load ladder_u  +13
    56'h200449c0000000,  //  219  r2 = multiply r9, r14
    56'h0a960000000000,  //  220  r11 = move loaded
    56'h10201060000000,  //  221  r16 = add r2, r3
    56'h200639a0000000,  //  222  r3 = multiply r7, r13
    56'h14221060000001,  //  223  r17 = subtract r2, r3  +1
    56'h20201060000001,  //  224  r16 = multiply r2, r3  +1
    56'h28068a20000001,  //  225  r3 = square r17  +1
    56'h10221060000000,  //  226  r17 = add r2, r3
    56'h20048220000001,  //  227  r2 = multiply r16, r17  +1
    56'h14041060000000,  //  228  r2 = subtract r2, r3
    56'h25a08000000780,  //  229  r16 = multiply_short r16, #312652
    56'h28201040000002,  //  230  r16 = square r2  +2
    56'h25a04800000681,  //  231  r16 = multiply_short r9, #1  +1
    56'h10041200000001,  //  232  r2 = add r2, r16  +1
    56'h20248160000001,  //  233  r18 = multiply r16, r11  +1
    56'h15a280000006c0,  //  234  r17 = subtract r16, constant[27]
    56'h34020220000003,  //  235  f1 = test_negative r17  +3
    56'h14249040000000,  //  236  r18 = subtract r18, r2
    56'h14049040000000,  //  237  r2 = subtract r18, r2
    56'h20041160000000,  //  238  r2 = multiply r2, r11
    56'h08848a02000000,  //  239  r2 = move f1 ? r16 : r17
    56'h38020040000000,  //  240  f1 = test_zero r2
    56'h25843800000683,  //  241  r2 = multiply_short r7, #1  +3
    56'h10041060000000,  //  242  r2 = add r2, r3
    56'h25961000000680,  //  243  r11 = multiply_short r2, #1
    56'h158610000006c0,  //  244  r3 = subtract r2, constant[27]
    56'h34060060000003,  //  245  f3 = test_negative r3  +3
    56'h15a058000006c0,  //  246  r16 = subtract r11, constant[27]
    56'h34060200000000,  //  247  f3 = test_negative r16
    56'h08841846000000,  //  248  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  249  f3 = test_zero r2
    56'h08848166000000,  //  250  r2 = move f3 ? r11 : r16
    56'h38020040000000,  //  251  f1 = test_zero r2
    56'h44020860000200,  //  252  f1 = logic f1, f3, 8
    56'h440608200000c0,  //  253  f3 = logic f1, f1, 3
    56'h44020860000200,  //  254  f1 = logic f1, f3, 8
    56'h25846800000681   //  255  r2 = multiply_short r13, #1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h25967000000681,  //  256  r11 = multiply_short r14, #1  +1
    56'h259c2800000701,  //  257  r14 = multiply_short r5, #39081  +1
    56'h158610000006c0,  //  258  r3 = subtract r2, constant[27]
    56'h34060060000000,  //  259  f3 = test_negative r3
    56'h159a58000006c0,  //  260  r13 = subtract r11, constant[27]
    56'h340601a0000000,  //  261  f3 = test_negative r13
    56'h08841846000000,  //  262  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  263  f3 = test_zero r2
    56'h08846966000000,  //  264  r2 = move f3 ? r11 : r13
    56'h38080040000000,  //  265  f4 = test_zero r2
    56'h140470c0000000,  //  266  r2 = subtract r14, r6
    56'h25841000000680,  //  267  r2 = multiply_short r2, #1
    56'h44061880000200,  //  268  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  269  f3 = logic f3, f3, 3
    56'h44020860000200,  //  270  f1 = logic f1, f3, 8
    56'h50000000003b0d,  //  271  loaded = load ladder_u  +13
    56'h158610000006c0,  //  272  r3 = subtract r2, constant[27]
    56'h0a8c0000000000,  //  273  r6 = move loaded
    56'h240430a0000000,  //  274  r2 = multiply_short r6, r5
    56'h34060060000002,  //  275  f3 = test_negative r3  +2
    56'h08841846000000,  //  276  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  277  f3 = test_zero r2
    56'h14041100000000,  //  278  r2 = subtract r2, r8
    56'h25841000000685,  //  279  r2 = multiply_short r2, #1  +5
    56'h158610000006c0,  //  280  r3 = subtract r2, constant[27]
    56'h34080060000002,  //  281  f4 = test_negative r3  +2
    56'h08841848000000,  //  282  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  283  f4 = test_zero r2  +2
    56'h44062060000200,  //  284  f3 = logic f4, f3, 8
    56'h44020860000200,  //  285  f1 = logic f1, f3, 8
    56'h44020820000300,  //  286  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  287  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  288  report f1, 15
    56'h08140120000000,  //  289  r10 = move r9
    56'h081800e0000000,  //  290  r12 = move r7
    56'h6c00000000f8c1,  //  291  call quadrupled  +1
    56'h08020020000000,  //  292  r1 = move r1
    56'h08000000000000,  //  293  r0 = move r0
    56'h09840000000740,  //  294  r2 = move #0
    56'h08800044000000,  //  295  r0 = move f2 ? r2 : r0
    56'h080401e0000000,  //  296  r2 = move r15
    56'h08060080000000,  //  297  r3 = move r4
    56'h6c00000000fd81,  //  298  call _release  +1
    56'h7c000000000000,  //  299  halt
    // ed448_keygen
    56'h58020000000500,  //  300  c1 = count 20
    56'h78000a2000002c,  //  301  random = seed c1  +44
    56'h6c00000000c201,  //  302  call scrub  +1
    56'h58020000000f00,  //  303  c1 = count 60
    56'h78000b00000102,  //  304  key = refresh c1  +2
    56'h6c000800010581,  //  305  call _expand  +1
    56'h6c0008000111c1,  //  306  call _share_key  +1
    56'h58020000000800,  //  307  c1 = count 32
    56'h78000a0000fa02,  //  308  factor = entropy c1  +2
    56'h50000000004ecd,  //  309  loaded = load key0  +13
    56'h00000000000000,  //  310  nop
    56'h0a800000000000,  //  311  r0 = move loaded
    56'h158200000007c0,  //  312  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  313  f1 = test_negative r1  +2
    56'h08800802000000,  //  314  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  315  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  316  f1 = test_negative r1  +2
    56'h08800802000000,  //  317  r0 = move f1 ? r0 : r1
    56'h6c000000011a81,  //  318  call _multiple_of_order  +1
    56'h5000000000408d   //  319  loaded = load blinded  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h00000000000000,  //  320  nop
    56'h0a820000000000,  //  321  r1 = move loaded
    56'h5400002000464d,  //  322  witness = store r1  +13
    56'h50000000004408,  //  323  loaded = load blinded, 14  +8
    56'h00000000000000,  //  324  nop
    56'h0a820000000000,  //  325  r1 = move loaded
    56'h540000200049c8,  //  326  witness = store r1, 14  +8
    56'h00000000000001,  //  327  nop  +1
    56'h50000000004ecd,  //  328  loaded = load key0  +13
    56'h00000000000000,  //  329  nop
    56'h0a820000000000,  //  330  r1 = move loaded
    56'h158408000007c0,  //  331  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  332  f1 = test_negative r2  +2
    56'h08821022000000,  //  333  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  334  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  335  f1 = test_negative r2  +2
    56'h08801022000000,  //  336  r0 = move f1 ? r1 : r2
    56'h6c000000011a81,  //  337  call _multiple_of_order  +1
    56'h5000000000408d,  //  338  loaded = load blinded  +13
    56'h00000000000000,  //  339  nop
    56'h0a800000000000,  //  340  r0 = move loaded
    56'h5000000000464d,  //  341  loaded = load witness  +13
    56'h00000000000000,  //  342  nop
    56'h16800000000000,  //  343  r0 = subtract r0, loaded
    56'h38020000000002,  //  344  f1 = test_zero r0  +2
    56'h44020820000300,  //  345  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  346  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  347  report f1, 15
    56'h50000000004408,  //  348  loaded = load blinded, 14  +8
    56'h00000000000000,  //  349  nop
    56'h0a800000000000,  //  350  r0 = move loaded
    56'h500000000049c8,  //  351  loaded = load witness, 14  +8
    56'h00000000000000,  //  352  nop
    56'h16800000000000,  //  353  r0 = subtract r0, loaded
    56'h38020000000002,  //  354  f1 = test_zero r0  +2
    56'h44020820000300,  //  355  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  356  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  357  report f1, 15
    56'h6c00000000c201,  //  358  call scrub  +1
    56'h5000000000524d,  //  359  loaded = load key1  +13
    56'h00000000000000,  //  360  nop
    56'h0a800000000000,  //  361  r0 = move loaded
    56'h540000000055cd,  //  362  addend = store r0  +13
    56'h00000000000001,  //  363  nop  +1
    56'h5000000000524d,  //  364  loaded = load key1  +13
    56'h00000000000000,  //  365  nop
    56'h0a800000000000,  //  366  r0 = move loaded
    56'h500000000055cd,  //  367  loaded = load addend  +13
    56'h00000000000000,  //  368  nop
    56'h16800000000000,  //  369  r0 = subtract r0, loaded
    56'h38020000000002,  //  370  f1 = test_zero r0  +2
    56'h44020820000300,  //  371  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  372  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  373  report f1, 15
    56'h6c000800012801,  //  374  call _finish_multiple  +1
    56'h08000000000000,  //  375  r0 = move r0
    56'h08020020000000,  //  376  r1 = move r1
    56'h08040040000000,  //  377  r2 = move r2
    56'h6c000800018081,  //  378  call _release_key  +1
    56'h7c000000000000,  //  379  halt
    // ed448_sign
    56'h58020000000500,  //  380  c1 = count 20
    56'h78000a2000002c,  //  381  random = seed c1  +44
    56'h6c00000000c201,  //  382  call scrub  +1
    56'h6c000000018e01   //  383  call prepare  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h6c000800019ec1,  //  384  call _hash_nonce  +1
    56'h6c00000001a981,  //  385  call _draw_mask  +1
    56'h6c00000001ae41,  //  386  call _masked_residue  +1
    56'h09800000000800,  //  387  r0 = move constant[32]
    56'h14000400000000,  //  388  r0 = subtract r0, r32
    56'h54000000005ccd,  //  389  nonce0 = store r0  +13
    56'h00000000000001,  //  390  nop  +1
    56'h6c00000001ae41,  //  391  call _masked_residue  +1
    56'h09800000000800,  //  392  r0 = move constant[32]
    56'h14000400000000,  //  393  r0 = subtract r0, r32
    56'h50000000005ccd,  //  394  loaded = load nonce0  +13
    56'h00000000000000,  //  395  nop
    56'h16800000000000,  //  396  r0 = subtract r0, loaded
    56'h38020000000002,  //  397  f1 = test_zero r0  +2
    56'h44020820000300,  //  398  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  399  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  400  report f1, 15
    56'h6c00000000c201,  //  401  call scrub  +1
    56'h58020000001f00,  //  402  c1 = count 124
    56'h78000b40018102,  //  403  masked = add_shares c1  +2
    56'h6c00000001ae41,  //  404  call _masked_residue  +1
    56'h5400040000680d,  //  405  nonce1 = store r32  +13
    56'h00000000000001,  //  406  nop  +1
    56'h6c00000001ae41,  //  407  call _masked_residue  +1
    56'h08000400000000,  //  408  r0 = move r32
    56'h5000000000680d,  //  409  loaded = load nonce1  +13
    56'h00000000000000,  //  410  nop
    56'h16800000000000,  //  411  r0 = subtract r0, loaded
    56'h38020000000002,  //  412  f1 = test_zero r0  +2
    56'h44020820000300,  //  413  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  414  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  415  report f1, 15
    56'h6c00000000c201,  //  416  call scrub  +1
    56'h58020000000800,  //  417  c1 = count 32
    56'h78000a0000fa02,  //  418  factor = entropy c1  +2
    56'h50000000005ccd,  //  419  loaded = load nonce0  +13
    56'h00000000000000,  //  420  nop
    56'h0a800000000000,  //  421  r0 = move loaded
    56'h158200000007c0,  //  422  r1 = subtract r0, constant[31]
    56'h34020020000002,  //  423  f1 = test_negative r1  +2
    56'h08800802000000,  //  424  r0 = move f1 ? r0 : r1
    56'h15820000000800,  //  425  r1 = subtract r0, constant[32]
    56'h34020020000002,  //  426  f1 = test_negative r1  +2
    56'h08800802000000,  //  427  r0 = move f1 ? r0 : r1
    56'h6c000000011a81,  //  428  call _multiple_of_order  +1
    56'h5000000000408d,  //  429  loaded = load blinded  +13
    56'h00000000000000,  //  430  nop
    56'h0a820000000000,  //  431  r1 = move loaded
    56'h5400002000464d,  //  432  witness = store r1  +13
    56'h50000000004408,  //  433  loaded = load blinded, 14  +8
    56'h00000000000000,  //  434  nop
    56'h0a820000000000,  //  435  r1 = move loaded
    56'h540000200049c8,  //  436  witness = store r1, 14  +8
    56'h00000000000001,  //  437  nop  +1
    56'h50000000005ccd,  //  438  loaded = load nonce0  +13
    56'h00000000000000,  //  439  nop
    56'h0a820000000000,  //  440  r1 = move loaded
    56'h158408000007c0,  //  441  r2 = subtract r1, constant[31]
    56'h34020040000002,  //  442  f1 = test_negative r2  +2
    56'h08821022000000,  //  443  r1 = move f1 ? r1 : r2
    56'h15840800000800,  //  444  r2 = subtract r1, constant[32]
    56'h34020040000002,  //  445  f1 = test_negative r2  +2
    56'h08801022000000,  //  446  r0 = move f1 ? r1 : r2
    56'h6c000000011a81   //  447  call _multiple_of_order  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h5000000000408d,  //  448  loaded = load blinded  +13
    56'h00000000000000,  //  449  nop
    56'h0a800000000000,  //  450  r0 = move loaded
    56'h5000000000464d,  //  451  loaded = load witness  +13
    56'h00000000000000,  //  452  nop
    56'h16800000000000,  //  453  r0 = subtract r0, loaded
    56'h38020000000002,  //  454  f1 = test_zero r0  +2
    56'h44020820000300,  //  455  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  456  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  457  report f1, 15
    56'h50000000004408,  //  458  loaded = load blinded, 14  +8
    56'h00000000000000,  //  459  nop
    56'h0a800000000000,  //  460  r0 = move loaded
    56'h500000000049c8,  //  461  loaded = load witness, 14  +8
    56'h00000000000000,  //  462  nop
    56'h16800000000000,  //  463  r0 = subtract r0, loaded
    56'h38020000000002,  //  464  f1 = test_zero r0  +2
    56'h44020820000300,  //  465  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  466  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  467  report f1, 15
    56'h6c00000000c201,  //  468  call scrub  +1
    56'h5000000000680d,  //  469  loaded = load nonce1  +13
    56'h00000000000000,  //  470  nop
    56'h0a800000000000,  //  471  r0 = move loaded
    56'h540000000055cd,  //  472  addend = store r0  +13
    56'h00000000000001,  //  473  nop  +1
    56'h5000000000680d,  //  474  loaded = load nonce1  +13
    56'h00000000000000,  //  475  nop
    56'h0a800000000000,  //  476  r0 = move loaded
    56'h500000000055cd,  //  477  loaded = load addend  +13
    56'h00000000000000,  //  478  nop
    56'h16800000000000,  //  479  r0 = subtract r0, loaded
    56'h38020000000002,  //  480  f1 = test_zero r0  +2
    56'h44020820000300,  //  481  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  482  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  483  report f1, 15
    56'h6c000800012801,  //  484  call _finish_multiple  +1
    56'h08000000000000,  //  485  r0 = move r0
    56'h08020020000000,  //  486  r1 = move r1
    56'h08040040000000,  //  487  r2 = move r2
    56'h6c00100001bf81,  //  488  call _publish  +1
    56'h6c00080001d881,  //  489  call _hash_challenge  +1
    56'h6c00000001a981,  //  490  call _draw_mask  +1
    56'h6c00000001ae41,  //  491  call _masked_residue  +1
    56'h09800000000800,  //  492  r0 = move constant[32]
    56'h14000400000000,  //  493  r0 = subtract r0, r32
    56'h54000000006b8d,  //  494  challenge0 = store r0  +13
    56'h00000000000001,  //  495  nop  +1
    56'h6c00000001ae41,  //  496  call _masked_residue  +1
    56'h09800000000800,  //  497  r0 = move constant[32]
    56'h14000400000000,  //  498  r0 = subtract r0, r32
    56'h50000000006b8d,  //  499  loaded = load challenge0  +13
    56'h00000000000000,  //  500  nop
    56'h16800000000000,  //  501  r0 = subtract r0, loaded
    56'h38020000000002,  //  502  f1 = test_zero r0  +2
    56'h44020820000300,  //  503  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  504  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  505  report f1, 15
    56'h6c00000000c201,  //  506  call scrub  +1
    56'h58020000001f00,  //  507  c1 = count 124
    56'h78000b40018102,  //  508  masked = add_shares c1  +2
    56'h6c00000001ae41,  //  509  call _masked_residue  +1
    56'h54000400006f0d,  //  510  challenge1 = store r32  +13
    56'h00000000000001   //  511  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h6c00000001ae41,  //  512  call _masked_residue  +1
    56'h08000400000000,  //  513  r0 = move r32
    56'h50000000006f0d,  //  514  loaded = load challenge1  +13
    56'h00000000000000,  //  515  nop
    56'h16800000000000,  //  516  r0 = subtract r0, loaded
    56'h38020000000002,  //  517  f1 = test_zero r0  +2
    56'h44020820000300,  //  518  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  519  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  520  report f1, 15
    56'h6c00000000c201,  //  521  call scrub  +1
    56'h6c0008000111c1,  //  522  call _share_key  +1
    56'h50000000006b8d,  //  523  loaded = load challenge0  +13
    56'h00000000000000,  //  524  nop
    56'h0a800000000000,  //  525  r0 = move loaded
    56'h50000000004ecd,  //  526  loaded = load key0  +13
    56'h00000000000000,  //  527  nop
    56'h0a820000000000,  //  528  r1 = move loaded
    56'h50000000005ccd,  //  529  loaded = load nonce0  +13
    56'h00000000000000,  //  530  nop
    56'h0a840000000000,  //  531  r2 = move loaded
    56'h158610000007c0,  //  532  r3 = subtract r2, constant[31]
    56'h34020060000002,  //  533  f1 = test_negative r3  +2
    56'h08841842000000,  //  534  r2 = move f1 ? r2 : r3
    56'h15861000000800,  //  535  r3 = subtract r2, constant[32]
    56'h34020060000002,  //  536  f1 = test_negative r3  +2
    56'h08841842000000,  //  537  r2 = move f1 ? r2 : r3
    56'h6c00000001ee81,  //  538  call multiply_add  +1
    56'h5400006000728d,  //  539  sum0 = store r3  +13
    56'h00000000000001,  //  540  nop  +1
    56'h50000000006b8d,  //  541  loaded = load challenge0  +13
    56'h00000000000000,  //  542  nop
    56'h0a800000000000,  //  543  r0 = move loaded
    56'h50000000004ecd,  //  544  loaded = load key0  +13
    56'h00000000000000,  //  545  nop
    56'h0a820000000000,  //  546  r1 = move loaded
    56'h50000000005ccd,  //  547  loaded = load nonce0  +13
    56'h00000000000000,  //  548  nop
    56'h0a880000000000,  //  549  r4 = move loaded
    56'h158a20000007c0,  //  550  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  551  f1 = test_negative r5  +2
    56'h08882882000000,  //  552  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  553  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  554  f1 = test_negative r5  +2
    56'h08842882000000,  //  555  r2 = move f1 ? r4 : r5
    56'h6c00000001ee81,  //  556  call multiply_add  +1
    56'h08080060000000,  //  557  r4 = move r3
    56'h5000000000728d,  //  558  loaded = load sum0  +13
    56'h00000000000000,  //  559  nop
    56'h16882000000000,  //  560  r4 = subtract r4, loaded
    56'h38020080000002,  //  561  f1 = test_zero r4  +2
    56'h44020820000300,  //  562  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  563  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  564  report f1, 15
    56'h6c00000000c201,  //  565  call scrub  +1
    56'h50000000006b8d,  //  566  loaded = load challenge0  +13
    56'h00000000000000,  //  567  nop
    56'h0a800000000000,  //  568  r0 = move loaded
    56'h5000000000524d,  //  569  loaded = load key1  +13
    56'h00000000000000,  //  570  nop
    56'h0a820000000000,  //  571  r1 = move loaded
    56'h5000000000728d,  //  572  loaded = load sum0  +13
    56'h00000000000000,  //  573  nop
    56'h0a880000000000,  //  574  r4 = move loaded
    56'h158a20000007c0   //  575  r5 = subtract r4, constant[31]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h340200a0000002,  //  576  f1 = test_negative r5  +2
    56'h08882882000000,  //  577  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  578  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  579  f1 = test_negative r5  +2
    56'h08842882000000,  //  580  r2 = move f1 ? r4 : r5
    56'h6c00000001ee81,  //  581  call multiply_add  +1
    56'h5400006000760d,  //  582  sum1 = store r3  +13
    56'h00000000000001,  //  583  nop  +1
    56'h50000000006b8d,  //  584  loaded = load challenge0  +13
    56'h00000000000000,  //  585  nop
    56'h0a800000000000,  //  586  r0 = move loaded
    56'h5000000000524d,  //  587  loaded = load key1  +13
    56'h00000000000000,  //  588  nop
    56'h0a820000000000,  //  589  r1 = move loaded
    56'h5000000000728d,  //  590  loaded = load sum0  +13
    56'h00000000000000,  //  591  nop
    56'h0a880000000000,  //  592  r4 = move loaded
    56'h158a20000007c0,  //  593  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  594  f1 = test_negative r5  +2
    56'h08882882000000,  //  595  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  596  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  597  f1 = test_negative r5  +2
    56'h08842882000000,  //  598  r2 = move f1 ? r4 : r5
    56'h6c00000001ee81,  //  599  call multiply_add  +1
    56'h08080060000000,  //  600  r4 = move r3
    56'h5000000000760d,  //  601  loaded = load sum1  +13
    56'h00000000000000,  //  602  nop
    56'h16882000000000,  //  603  r4 = subtract r4, loaded
    56'h38020080000002,  //  604  f1 = test_zero r4  +2
    56'h44020820000300,  //  605  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  606  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  607  report f1, 15
    56'h6c00000000c201,  //  608  call scrub  +1
    56'h50000000006f0d,  //  609  loaded = load challenge1  +13
    56'h00000000000000,  //  610  nop
    56'h0a800000000000,  //  611  r0 = move loaded
    56'h50000000004ecd,  //  612  loaded = load key0  +13
    56'h00000000000000,  //  613  nop
    56'h0a820000000000,  //  614  r1 = move loaded
    56'h5000000000760d,  //  615  loaded = load sum1  +13
    56'h00000000000000,  //  616  nop
    56'h0a880000000000,  //  617  r4 = move loaded
    56'h158a20000007c0,  //  618  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  619  f1 = test_negative r5  +2
    56'h08882882000000,  //  620  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  621  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  622  f1 = test_negative r5  +2
    56'h08842882000000,  //  623  r2 = move f1 ? r4 : r5
    56'h6c00000001ee81,  //  624  call multiply_add  +1
    56'h5400006000728d,  //  625  sum0 = store r3  +13
    56'h00000000000001,  //  626  nop  +1
    56'h50000000006f0d,  //  627  loaded = load challenge1  +13
    56'h00000000000000,  //  628  nop
    56'h0a800000000000,  //  629  r0 = move loaded
    56'h50000000004ecd,  //  630  loaded = load key0  +13
    56'h00000000000000,  //  631  nop
    56'h0a820000000000,  //  632  r1 = move loaded
    56'h5000000000760d,  //  633  loaded = load sum1  +13
    56'h00000000000000,  //  634  nop
    56'h0a880000000000,  //  635  r4 = move loaded
    56'h158a20000007c0,  //  636  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  637  f1 = test_negative r5  +2
    56'h08882882000000,  //  638  r4 = move f1 ? r4 : r5
    56'h158a2000000800   //  639  r5 = subtract r4, constant[32]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h340200a0000002,  //  640  f1 = test_negative r5  +2
    56'h08842882000000,  //  641  r2 = move f1 ? r4 : r5
    56'h6c00000001ee81,  //  642  call multiply_add  +1
    56'h08080060000000,  //  643  r4 = move r3
    56'h5000000000728d,  //  644  loaded = load sum0  +13
    56'h00000000000000,  //  645  nop
    56'h16882000000000,  //  646  r4 = subtract r4, loaded
    56'h38020080000002,  //  647  f1 = test_zero r4  +2
    56'h44020820000300,  //  648  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  649  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  650  report f1, 15
    56'h6c00000000c201,  //  651  call scrub  +1
    56'h50000000006f0d,  //  652  loaded = load challenge1  +13
    56'h00000000000000,  //  653  nop
    56'h0a800000000000,  //  654  r0 = move loaded
    56'h5000000000524d,  //  655  loaded = load key1  +13
    56'h00000000000000,  //  656  nop
    56'h0a820000000000,  //  657  r1 = move loaded
    56'h5000000000728d,  //  658  loaded = load sum0  +13
    56'h00000000000000,  //  659  nop
    56'h0a880000000000,  //  660  r4 = move loaded
    56'h158a20000007c0,  //  661  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  662  f1 = test_negative r5  +2
    56'h08882882000000,  //  663  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  664  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  665  f1 = test_negative r5  +2
    56'h08842882000000,  //  666  r2 = move f1 ? r4 : r5
    56'h6c00000001ee81,  //  667  call multiply_add  +1
    56'h5400006000760d,  //  668  sum1 = store r3  +13
    56'h00000000000001,  //  669  nop  +1
    56'h50000000006f0d,  //  670  loaded = load challenge1  +13
    56'h00000000000000,  //  671  nop
    56'h0a800000000000,  //  672  r0 = move loaded
    56'h5000000000524d,  //  673  loaded = load key1  +13
    56'h00000000000000,  //  674  nop
    56'h0a820000000000,  //  675  r1 = move loaded
    56'h5000000000728d,  //  676  loaded = load sum0  +13
    56'h00000000000000,  //  677  nop
    56'h0a880000000000,  //  678  r4 = move loaded
    56'h158a20000007c0,  //  679  r5 = subtract r4, constant[31]
    56'h340200a0000002,  //  680  f1 = test_negative r5  +2
    56'h08882882000000,  //  681  r4 = move f1 ? r4 : r5
    56'h158a2000000800,  //  682  r5 = subtract r4, constant[32]
    56'h340200a0000002,  //  683  f1 = test_negative r5  +2
    56'h08842882000000,  //  684  r2 = move f1 ? r4 : r5
    56'h6c00000001ee81,  //  685  call multiply_add  +1
    56'h08000060000000,  //  686  r0 = move r3
    56'h5000000000760d,  //  687  loaded = load sum1  +13
    56'h00000000000000,  //  688  nop
    56'h16800000000000,  //  689  r0 = subtract r0, loaded
    56'h38020000000002,  //  690  f1 = test_zero r0  +2
    56'h44020820000300,  //  691  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  692  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  693  report f1, 15
    56'h6c00000000c201,  //  694  call scrub  +1
    56'h6c000000020381,  //  695  call _release_signature  +1
    56'h7c000000000000,  //  696  halt
    // ed448_verify
    56'h740000000001c0,  //  697  report 7
    56'h6c000000018e01,  //  698  call prepare  +1
    56'h6c000000021741,  //  699  call begin_hash  +1
    56'h58020000000e40,  //  700  c1 = count 57
    56'h78000920006e02,  //  701  absorb c1, operand1  +2
    56'h58020000000e40,  //  702  c1 = count 57
    56'h78000920005f02   //  703  absorb c1, operand0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h40020000046802,  //  704  f1 = test_bit operand3, 32  +2
    56'h6800000200b101,  //  705  skip to 708 unless f1  +1
    56'h58020000001000,  //  706  c1 = count 64
    56'h7800092001e602,  //  707  absorb c1, prehash  +2
    56'h40020000046802,  //  708  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  709  f1 = logic f1, f1, 3
    56'h6800000200b7c1,  //  710  skip to 735 unless f1  +1
    56'h78000000000002,  //  711  receive  +2
    56'h50000000000000,  //  712  loaded = load chunk_length
    56'h09800000000840,  //  713  r0 = move #256
    56'h16800000000000,  //  714  r0 = subtract r0, loaded
    56'h34020000000002,  //  715  f1 = test_negative r0  +2
    56'h50000000000000,  //  716  loaded = load chunk_length
    56'h09800000000840,  //  717  r0 = move #256
    56'h16800000000000,  //  718  r0 = subtract r0, loaded
    56'h34040000000002,  //  719  f2 = test_negative r0  +2
    56'h44040840000180,  //  720  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  721  f2 = logic f2, f2, 3
    56'h44041040000300,  //  722  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  723  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  724  report f2, 15
    56'h6800000200b601,  //  725  skip to 728 unless f1  +1
    56'h74000000000200,  //  726  report 8
    56'h7c000000000000,  //  727  halt
    56'h40020000000200,  //  728  f1 = test_bit chunk_length, 8
    56'h50000000000000,  //  729  loaded = load chunk_length
    56'h00000000000000,  //  730  nop
    56'h440208200000c0,  //  731  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  732  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  //  733  absorb c1, chunk0  +2
    56'h6800000200b1c1,  //  734  skip to 711 unless f1  +1
    56'h58020000001c80,  //  735  c1 = count 114
    56'h7800094001f602,  //  736  digest = squeeze c1  +2
    56'h6c001000021a41,  //  737  call decide  +1
    56'h44040800000300,  //  738  f2 = logic f1, 12
    56'h6c001000021a41,  //  739  call decide  +1
    56'h44020800000300,  //  740  f1 = logic f1, 12
    56'h44021020000180,  //  741  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  742  f1 = logic f1, f1, 3
    56'h44020820000300,  //  743  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  744  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  745  report f1, 15
    56'h74000004000040,  //  746  report f2, 1
    56'h7c000000000000,  //  747  halt
    // abort
    56'h6c000000026e41,  //  748  call clear_working_values  +1
    56'h74000000000140,  //  749  report 5
    56'h7c000000000000,  //  750  halt
    // zeroize
    56'h6c000000026e41,  //  751  call clear_working_values  +1
    56'h5400000000004e,  //  752  key = store r0  +14
    56'h5400000000040e,  //  753  key_share = store r0  +14
    56'h540000000017ce,  //  754  operand0 = store r0  +14
    56'h54000000001b8e,  //  755  operand1 = store r0  +14
    56'h54000000001f4e,  //  756  operand2 = store r0  +14
    56'h54000000002301,  //  757  operand3 = store r0  +1
    56'h5400000000238e,  //  758  operand4 = store r0  +14
    56'h00000000000000,  //  759  nop
    56'h5400000000274e,  //  760  operand4 = store r0, 15  +14
    56'h00000000000000,  //  761  nop
    56'h54000000002b0e,  //  762  operand4 = store r0, 30  +14
    56'h00000000000000,  //  763  nop
    56'h54000000002ece,  //  764  operand4 = store r0, 45  +14
    56'h00000000000000,  //  765  nop
    56'h54000000003283,  //  766  operand4 = store r0, 60  +3
    56'h54000000008fce   //  767  expanded = store r0  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h00000000000000,  //  768  nop
    56'h5400000000938d,  //  769  expanded = store r0, 15  +13
    56'h5400000000970d,  //  770  scalar = store r0  +13
    56'h54000000009a8d,  //  771  scalar_share = store r0  +13
    56'h54000000009e0e,  //  772  own_public = store r0  +14
    56'h00000000000001,  //  773  nop  +1
    56'h74000000000180,  //  774  report 6
    56'h7c000000000000,  //  775  halt
    // scrub
    56'h09800000000740,  //  776  r0 = move #0
    56'h09820000000740,  //  777  r1 = move #0
    56'h09840000000740,  //  778  r2 = move #0
    56'h09860000000740,  //  779  r3 = move #0
    56'h09880000000740,  //  780  r4 = move #0
    56'h098a0000000740,  //  781  r5 = move #0
    56'h098c0000000740,  //  782  r6 = move #0
    56'h098e0000000740,  //  783  r7 = move #0
    56'h09900000000740,  //  784  r8 = move #0
    56'h09920000000740,  //  785  r9 = move #0
    56'h09940000000740,  //  786  r10 = move #0
    56'h09960000000740,  //  787  r11 = move #0
    56'h09980000000740,  //  788  r12 = move #0
    56'h099a0000000740,  //  789  r13 = move #0
    56'h099c0000000740,  //  790  r14 = move #0
    56'h099e0000000740,  //  791  r15 = move #0
    56'h09a00000000740,  //  792  r16 = move #0
    56'h09a20000000740,  //  793  r17 = move #0
    56'h09a40000000740,  //  794  r18 = move #0
    56'h09a60000000740,  //  795  r19 = move #0
    56'h09a80000000740,  //  796  r20 = move #0
    56'h09aa0000000740,  //  797  r21 = move #0
    56'h09ac0000000740,  //  798  r22 = move #0
    56'h09ae0000000740,  //  799  r23 = move #0
    56'h09b00000000740,  //  800  r24 = move #0
    56'h09b20000000740,  //  801  r25 = move #0
    56'h09b40000000740,  //  802  r26 = move #0
    56'h09b60000000740,  //  803  r27 = move #0
    56'h09b80000000740,  //  804  r28 = move #0
    56'h09ba0000000740,  //  805  r29 = move #0
    56'h09bc0000000740,  //  806  r30 = move #0
    56'h09be0000000740,  //  807  r31 = move #0
    56'h09c00000000740,  //  808  r32 = move #0
    56'h09c20000000740,  //  809  r33 = move #0
    56'h09c40000000740,  //  810  r34 = move #0
    56'h09c60000000740,  //  811  r35 = move #0
    56'h09c80000000740,  //  812  r36 = move #0
    56'h09ca0000000740,  //  813  r37 = move #0
    56'h09cc0000000740,  //  814  r38 = move #0
    56'h09ce0000000740,  //  815  r39 = move #0
    56'h09d00000000740,  //  816  r40 = move #0
    56'h09d20000000740,  //  817  r41 = move #0
    56'h09d40000000740,  //  818  r42 = move #0
    56'h09d60000000740,  //  819  r43 = move #0
    56'h09d80000000740,  //  820  r44 = move #0
    56'h09da0000000740,  //  821  r45 = move #0
    56'h09dc0000000740,  //  822  r46 = move #0
    56'h09de0000000740,  //  823  r47 = move #0
    56'h09e00000000740,  //  824  r48 = move #0
    56'h09e20000000740,  //  825  r49 = move #0
    56'h09e40000000740,  //  826  r50 = move #0
    56'h09e60000000740,  //  827  r51 = move #0
    56'h09e80000000740,  //  828  r52 = move #0
    56'h09ea0000000740,  //  829  r53 = move #0
    56'h09ec0000000740,  //  830  r54 = move #0
    56'h09ee0000000740   //  831  r55 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h09f00000000740,  //  832  r56 = move #0
    56'h09f20000000740,  //  833  r57 = move #0
    56'h09f40000000740,  //  834  r58 = move #0
    56'h09f60000000740,  //  835  r59 = move #0
    56'h09f80000000740,  //  836  r60 = move #0
    56'h09fa0000000740,  //  837  r61 = move #0
    56'h09fc0000000740,  //  838  r62 = move #0
    56'h09fe0000000740,  //  839  r63 = move #0
    56'h44020000000000,  //  840  f1 = logic
    56'h44040000000000,  //  841  f2 = logic
    56'h44060000000000,  //  842  f3 = logic
    56'h44080000000000,  //  843  f4 = logic
    56'h440a0000000000,  //  844  f5 = logic
    56'h440c0000000000,  //  845  f6 = logic
    56'h440e0000000000,  //  846  f7 = logic
    56'h44100000000000,  //  847  f8 = logic
    56'h44120000000000,  //  848  f9 = logic
    56'h44140000000000,  //  849  f10 = logic
    56'h44160000000000,  //  850  f11 = logic
    56'h44180000000000,  //  851  f12 = logic
    56'h441a0000000000,  //  852  f13 = logic
    56'h441c0000000000,  //  853  f14 = logic
    56'h441e0000000000,  //  854  f15 = logic
    56'h48000000000000,  //  855  index = start_index
    56'h5400000000464e,  //  856  witness = store r0  +14
    56'h20020000000000,  //  857  r1 = multiply r0, r0
    56'h54000000004a0e,  //  858  witness = store r0, 15  +14
    56'h24020000000000,  //  859  r1 = multiply_short r0, r0
    56'h54000000004dc3,  //  860  witness = store r0, 30  +3
    56'h5400000000a44e,  //  861  folded = store r0  +14
    56'h50000000004640,  //  862  loaded = load witness
    56'h5400000000a80e,  //  863  folded = store r0, 15  +14
    56'h28020000000000,  //  864  r1 = square r0
    56'h5400000000abc0,  //  865  folded = store r0, 30
    56'h5400000000b50e,  //  866  factors = store r0  +14
    56'h09820000000740,  //  867  r1 = move #0
    56'h5400000000b8cc,  //  868  factors = store r0, 15  +12
    56'h5400000000bc0e,  //  869  wide = store r0  +14
    56'h00000000000000,  //  870  nop
    56'h5400000000bfcd,  //  871  wide = store r0, 15  +13
    56'h00000000000008,  //  872  nop  +8
    56'h70000000000001,  //  873  return  +1
    // has_small_order
    56'h500000000017cd,  //  874  loaded = load operand0  +13
    56'h00000000000000,  //  875  nop
    56'h0a800000000000,  //  876  r0 = move loaded
    56'h28020000000006,  //  877  r1 = square r0  +6
    56'h15820800000680,  //  878  r1 = subtract r1, #1
    56'h20000800000006,  //  879  r0 = multiply r1, r0  +6
    56'h25800000000685,  //  880  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  //  881  r1 = subtract r0, constant[27]
    56'h34020020000002,  //  882  f1 = test_negative r1  +2
    56'h08800802000000,  //  883  r0 = move f1 ? r0 : r1
    56'h38020000000002,  //  884  f1 = test_zero r0  +2
    56'h70000000000001,  //  885  return  +1
    // inverse_square_root
    56'h28042080000000,  //  886  r2 = square r4
    56'h58020000000045,  //  887  c1 = count 1  +5
    56'h20041080000006,  //  888  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  889  r2 = square r2  +6
    56'h20041080000006,  //  890  r2 = multiply r2, r4  +6
    56'h28061040000006,  //  891  r3 = square r2  +6
    56'h28061860000004,  //  892  r3 = square r3  +4
    56'h6000082000df01,  //  893  loop c1 to 892  +1
    56'h20061840000000,  //  894  r3 = multiply r3, r2
    56'h58020000000045   //  895  c1 = count 1  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h28061860000006,  //  896  r3 = square r3  +6
    56'h28061860000004,  //  897  r3 = square r3  +4
    56'h6000082000e041,  //  898  loop c1 to 897  +1
    56'h20041840000000,  //  899  r2 = multiply r3, r2
    56'h580200000001c5,  //  900  c1 = count 7  +5
    56'h28061040000006,  //  901  r3 = square r2  +6
    56'h28061860000004,  //  902  r3 = square r3  +4
    56'h6000082000e181,  //  903  loop c1 to 902  +1
    56'h20041840000000,  //  904  r2 = multiply r3, r2
    56'h58020000000405,  //  905  c1 = count 16  +5
    56'h28061040000006,  //  906  r3 = square r2  +6
    56'h20061880000006,  //  907  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  908  r3 = square r3  +6
    56'h28061860000004,  //  909  r3 = square r3  +4
    56'h6000082000e341,  //  910  loop c1 to 909  +1
    56'h20041840000000,  //  911  r2 = multiply r3, r2
    56'h580200000008c5,  //  912  c1 = count 35  +5
    56'h28061040000006,  //  913  r3 = square r2  +6
    56'h28061860000004,  //  914  r3 = square r3  +4
    56'h6000082000e481,  //  915  loop c1 to 914  +1
    56'h20061840000000,  //  916  r3 = multiply r3, r2
    56'h580200000008c5,  //  917  c1 = count 35  +5
    56'h28061860000006,  //  918  r3 = square r3  +6
    56'h28061860000004,  //  919  r3 = square r3  +4
    56'h6000082000e5c1,  //  920  loop c1 to 919  +1
    56'h20041840000000,  //  921  r2 = multiply r3, r2
    56'h58020000001b45,  //  922  c1 = count 109  +5
    56'h28061040000006,  //  923  r3 = square r2  +6
    56'h28061860000004,  //  924  r3 = square r3  +4
    56'h6000082000e701,  //  925  loop c1 to 924  +1
    56'h20041840000000,  //  926  r2 = multiply r3, r2
    56'h58020000003745,  //  927  c1 = count 221  +5
    56'h28061040000006,  //  928  r3 = square r2  +6
    56'h20061880000006,  //  929  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  930  r3 = square r3  +6
    56'h28061860000004,  //  931  r3 = square r3  +4
    56'h6000082000e8c1,  //  932  loop c1 to 931  +1
    56'h20161840000006,  //  933  r11 = multiply r3, r2  +6
    56'h70000000000001,  //  934  return  +1
    // _multiple_of_order
    56'h09800000000880,  //  935  r0 = move constant[34]
    56'h098200000008c0,  //  936  r1 = move constant[35]
    56'h09840000000900,  //  937  r2 = move constant[36]
    56'h09860000000940,  //  938  r3 = move constant[37]
    56'h098a0000000980,  //  939  r5 = move constant[38]
    56'h098c00000009c0,  //  940  r6 = move constant[39]
    56'h08801802000000,  //  941  r0 = move f1 ? r0 : r3
    56'h08822822000000,  //  942  r1 = move f1 ? r1 : r5
    56'h08843042000000,  //  943  r2 = move f1 ? r2 : r6
    56'h09860000000740,  //  944  r3 = move #0
    56'h50000000003e84,  //  945  loaded = load factor  +4
    56'h00000000000000,  //  946  nop
    56'h0a8a0000000000,  //  947  r5 = move loaded
    56'h50000000003fc2,  //  948  loaded = load factor, 5  +2
    56'h240000a0000000,  //  949  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  //  950  r6 = move loaded
    56'h241000c0000001,  //  951  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  //  952  r9 = multiply_short r1, r5  +1
    56'h158e00000006c0,  //  953  r7 = subtract r0, constant[27]
    56'h340200e0000000,  //  954  f1 = test_negative r7
    56'h159440000006c0,  //  955  r10 = subtract r8, constant[27]
    56'h34020140000000,  //  956  f1 = test_negative r10
    56'h08803802000000,  //  957  r0 = move f1 ? r0 : r7
    56'h10001800000000,  //  958  r0 = add r3, r0
    56'h5400000000408d   //  959  blinded = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h08865102000000,  //  960  r3 = move f1 ? r8 : r10
    56'h158e48000006c0,  //  961  r7 = subtract r9, constant[27]
    56'h500000000041c8,  //  962  loaded = load blinded, 5  +8
    56'h340200e0000000,  //  963  f1 = test_negative r7
    56'h0a800000000000,  //  964  r0 = move loaded
    56'h10000060000000,  //  965  r0 = add r0, r3
    56'h08863922000000,  //  966  r3 = move f1 ? r9 : r7
    56'h10000060000000,  //  967  r0 = add r0, r3
    56'h540000000041ca,  //  968  blinded = store r0, 5  +10
    56'h240208c0000001,  //  969  r1 = multiply_short r1, r6  +1
    56'h50000000004305,  //  970  loaded = load blinded, 10  +5
    56'h240410a0000000,  //  971  r2 = multiply_short r2, r5
    56'h0a800000000000,  //  972  r0 = move loaded
    56'h158608000006c0,  //  973  r3 = subtract r1, constant[27]
    56'h34020060000000,  //  974  f1 = test_negative r3
    56'h240610c0000001,  //  975  r3 = multiply_short r2, r6  +1
    56'h08821822000000,  //  976  r1 = move f1 ? r1 : r3
    56'h10000020000000,  //  977  r0 = add r0, r1
    56'h158210000006c0,  //  978  r1 = subtract r2, constant[27]
    56'h34020020000000,  //  979  f1 = test_negative r1
    56'h158a18000006c0,  //  980  r5 = subtract r3, constant[27]
    56'h340200a0000000,  //  981  f1 = test_negative r5
    56'h08820842000000,  //  982  r1 = move f1 ? r2 : r1
    56'h10000020000000,  //  983  r0 = add r0, r1
    56'h5400000000430a,  //  984  blinded = store r0, 10  +10
    56'h08822862000001,  //  985  r1 = move f1 ? r3 : r5  +1
    56'h50000000004445,  //  986  loaded = load blinded, 15  +5
    56'h00000000000000,  //  987  nop
    56'h0a800000000000,  //  988  r0 = move loaded
    56'h10000020000000,  //  989  r0 = add r0, r1
    56'h54000000004447,  //  990  blinded = store r0, 15  +7
    56'h00000000000001,  //  991  nop  +1
    56'h50000000004582,  //  992  loaded = load blinded, 20  +2
    56'h00000000000000,  //  993  nop
    56'h70000000000001,  //  994  return  +1
    // quadrupled
    56'h10005180000000,  //  995  r0 = add r10, r12
    56'h14025180000000,  //  996  r1 = subtract r10, r12
    56'h28000000000001,  //  997  r0 = square r0  +1
    56'h28020820000006,  //  998  r1 = square r1  +6
    56'h14040020000000,  //  999  r2 = subtract r0, r1
    56'h20020020000002,  // 1000  r1 = multiply r0, r1  +2
    56'h25861000000705,  // 1001  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  // 1002  r0 = add r0, r3
    56'h20001000000006,  // 1003  r0 = multiply r2, r0  +6
    56'h10040800000000,  // 1004  r2 = add r1, r0
    56'h14000800000000,  // 1005  r0 = subtract r1, r0
    56'h28001040000001,  // 1006  r0 = square r2  +1
    56'h28020000000006,  // 1007  r1 = square r0  +6
    56'h14040020000000,  // 1008  r2 = subtract r0, r1
    56'h20020020000002,  // 1009  r1 = multiply r0, r1  +2
    56'h25861000000705,  // 1010  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  // 1011  r0 = add r0, r3
    56'h20001000000006,  // 1012  r0 = multiply r2, r0  +6
    56'h70000000000001,  // 1013  return  +1
    // _release, exposed: unmasking
    56'h20041060000002,  // 1014  r2 = multiply r2, r3  +2
    56'h25880000000683,  // 1015  r4 = multiply_short r0, #1  +3
    56'h158610000006c0,  // 1016  r3 = subtract r2, constant[27]
    56'h34020060000000,  // 1017  f1 = test_negative r3
    56'h158a20000006c0,  // 1018  r5 = subtract r4, constant[27]
    56'h340200a0000000,  // 1019  f1 = test_negative r5
    56'h08841842000000,  // 1020  r2 = move f1 ? r2 : r3
    56'h08040040000000,  // 1021  r2 = move r2
    56'h5400004000338e,  // 1022  result0 = store r2  +14
    56'h08842882000000   // 1023  r2 = move f1 ? r4 : r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h38020040000000,  // 1024  f1 = test_zero r2
    56'h5000000000338d,  // 1025  loaded = load result0  +13
    56'h00000000000000,  // 1026  nop
    56'h0a840000000000,  // 1027  r2 = move loaded
    56'h20001000000000,  // 1028  r0 = multiply r2, r0
    56'h158010000006c0,  // 1029  r0 = subtract r2, constant[27]
    56'h34040000000004,  // 1030  f2 = test_negative r0  +4
    56'h14000020000000,  // 1031  r0 = subtract r0, r1
    56'h08800042000000,  // 1032  r0 = move f1 ? r2 : r0
    56'h25800000000685,  // 1033  r0 = multiply_short r0, #1  +5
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
    56'h6c00000000c201,  // 1093  call scrub  +1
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
    56'h6c00000000c201,  // 1113  call scrub  +1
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
    56'h6c00000000c201,  // 1128  call scrub  +1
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
    56'h0a8a0000000000,  // 1139  r5 = move loaded
    56'h240e08a0000001,  // 1140  r7 = multiply_short r1, r5  +1
    56'h24101080000001,  // 1141  r8 = multiply_short r2, r4  +1
    56'h158c08000006c0,  // 1142  r6 = subtract r1, constant[27]
    56'h340200c0000000,  // 1143  f1 = test_negative r6
    56'h159238000006c0,  // 1144  r9 = subtract r7, constant[27]
    56'h34020120000000,  // 1145  f1 = test_negative r9
    56'h08823022000000,  // 1146  r1 = move f1 ? r1 : r6
    56'h10000020000000,  // 1147  r0 = add r0, r1
    56'h5400000000408d,  // 1148  blinded = store r0  +13
    56'h088248e2000000,  // 1149  r1 = move f1 ? r7 : r9
    56'h158c40000006c0,  // 1150  r6 = subtract r8, constant[27]
    56'h500000000041c8   // 1151  loaded = load blinded, 5  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h340200c0000000,  // 1152  f1 = test_negative r6
    56'h0a800000000000,  // 1153  r0 = move loaded
    56'h10000020000000,  // 1154  r0 = add r0, r1
    56'h08823102000000,  // 1155  r1 = move f1 ? r8 : r6
    56'h10000020000000,  // 1156  r0 = add r0, r1
    56'h540000000041ca,  // 1157  blinded = store r0, 5  +10
    56'h240210a0000001,  // 1158  r1 = multiply_short r2, r5  +1
    56'h50000000004305,  // 1159  loaded = load blinded, 10  +5
    56'h24041880000000,  // 1160  r2 = multiply_short r3, r4
    56'h0a800000000000,  // 1161  r0 = move loaded
    56'h158808000006c0,  // 1162  r4 = subtract r1, constant[27]
    56'h34020080000000,  // 1163  f1 = test_negative r4
    56'h240618a0000001,  // 1164  r3 = multiply_short r3, r5  +1
    56'h08822022000000,  // 1165  r1 = move f1 ? r1 : r4
    56'h10000020000000,  // 1166  r0 = add r0, r1
    56'h158210000006c0,  // 1167  r1 = subtract r2, constant[27]
    56'h34020020000000,  // 1168  f1 = test_negative r1
    56'h158818000006c0,  // 1169  r4 = subtract r3, constant[27]
    56'h34020080000000,  // 1170  f1 = test_negative r4
    56'h08820842000000,  // 1171  r1 = move f1 ? r2 : r1
    56'h10000020000000,  // 1172  r0 = add r0, r1
    56'h5400000000430a,  // 1173  blinded = store r0, 10  +10
    56'h08822062000001,  // 1174  r1 = move f1 ? r3 : r4  +1
    56'h50000000004445,  // 1175  loaded = load blinded, 15  +5
    56'h00000000000000,  // 1176  nop
    56'h0a800000000000,  // 1177  r0 = move loaded
    56'h10000020000000,  // 1178  r0 = add r0, r1
    56'h54000000004447,  // 1179  blinded = store r0, 15  +7
    56'h00000000000001,  // 1180  nop  +1
    56'h50000000004582,  // 1181  loaded = load blinded, 20  +2
    56'h00000000000000,  // 1182  nop
    56'h70000000000001,  // 1183  return  +1
    // _finish_multiple
    56'h58020000000e00,  // 1184  c1 = count 56
    56'h78000b20015702,  // 1185  addend = split c1  +2
    56'h6c00000000c201,  // 1186  call scrub  +1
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
    56'h0b020000000001,  // 1198  r1 = move random  +1
    56'h11820800000680,  // 1199  r1 = add r1, #1
    56'h24480020000005,  // 1200  r36 = multiply_short r0, r1  +5
    56'h28010c20000000,  // 1201  r0 = square r33
    56'h14010c40000000,  // 1202  r0 = subtract r33, r34
    56'h28031440000000,  // 1203  r1 = square r34
    56'h80000800083100,  // 1204  choice = start_shuffle c1, blinded, 132
    56'h28051c60000000,  // 1205  r2 = square r35
    56'h0b080000000000,  // 1206  r4 = move random
    56'h28020000000000,  // 1207  r1 = square r0
    56'h84000800082601,  // 1208  choice = extend_shuffle c1, blinded, 88  +1
    56'h10060020000000,  // 1209  r3 = add r0, r1
    56'h84000800081b00,  // 1210  choice = extend_shuffle c1, blinded, 44
    56'h14000020000000,  // 1211  r0 = subtract r0, r1
    56'h204c1800000000,  // 1212  r38 = multiply r3, r0
    56'h14021820000000,  // 1213  r1 = subtract r3, r1
    56'h10041040000000,  // 1214  r2 = add r2, r2
    56'h14041840000000   // 1215  r2 = subtract r3, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h204a1020000000,  // 1216  r37 = multiply r2, r1
    56'h84000800081001,  // 1217  choice = extend_shuffle c1, blinded  +1
    56'h204e1060000000,  // 1218  r39 = multiply r2, r3
    56'h11d22000000680,  // 1219  r41 = add r4, #1
    56'h11d720000006c0,  // 1220  r43 = add r36, constant[27]
    56'h20500800000000,  // 1221  r40 = multiply r1, r0
    56'h15815800400b00,  // 1222  ~r0 = subtract r43, constant[44]
    56'h15835800400b40,  // 1223  ~r1 = subtract r43, constant[45]
    56'h24552520000000,  // 1224  r42 = multiply_short r36, r41
    56'h15855800400b80,  // 1225  ~r2 = subtract r43, constant[46]
    56'h15875800400bc1,  // 1226  ~r3 = subtract r43, constant[47]  +1
    56'h15895800400c01,  // 1227  ~r4 = subtract r43, constant[48]  +1
    56'h158b5800400c40,  // 1228  ~r5 = subtract r43, constant[49]
    56'h158d5800400c80,  // 1229  ~r6 = subtract r43, constant[50]
    56'h158f5800400cc0,  // 1230  ~r7 = subtract r43, constant[51]
    56'h11912000400cc0,  // 1231  ~r8 = add r36, constant[51]
    56'h11932000400c80,  // 1232  ~r9 = add r36, constant[50]
    56'h11952000400c40,  // 1233  ~r10 = add r36, constant[49]
    56'h11972000400c00,  // 1234  ~r11 = add r36, constant[48]
    56'h11992000400bc0,  // 1235  ~r12 = add r36, constant[47]
    56'h119b2000400b80,  // 1236  ~r13 = add r36, constant[46]
    56'h119d2000400b40,  // 1237  ~r14 = add r36, constant[45]
    56'h119f2000400b00,  // 1238  ~r15 = add r36, constant[44]
    56'h11a12000400d00,  // 1239  ~r16 = add r36, constant[52]
    56'h11a32000400d40,  // 1240  ~r17 = add r36, constant[53]
    56'h20014801000000,  // 1241  r0 = multiply r41, ~r0
    56'h11a52000400d80,  // 1242  ~r18 = add r36, constant[54]
    56'h11a72000400dc0,  // 1243  ~r19 = add r36, constant[55]
    56'h11a92000400e00,  // 1244  ~r20 = add r36, constant[56]
    56'h11ab2000400e40,  // 1245  ~r21 = add r36, constant[57]
    56'h11ad2000400e81,  // 1246  ~r22 = add r36, constant[58]  +1
    56'h14580540000000,  // 1247  r44 = subtract r0, r42
    56'h11af2000400ec0,  // 1248  ~r23 = add r36, constant[59]
    56'h11b12000400ec0,  // 1249  ~r24 = add r36, constant[59]
    56'h11b32000400e80,  // 1250  ~r25 = add r36, constant[58]
    56'h11b52000400e40,  // 1251  ~r26 = add r36, constant[57]
    56'h11b72000400e00,  // 1252  ~r27 = add r36, constant[56]
    56'h11b92000400dc0,  // 1253  ~r28 = add r36, constant[55]
    56'h11bb2000400d80,  // 1254  ~r29 = add r36, constant[54]
    56'h11bd2000400d40,  // 1255  ~r30 = add r36, constant[53]
    56'h11bf2000400d00,  // 1256  ~r31 = add r36, constant[52]
    56'h15815800400f00,  // 1257  ~r0 = subtract r43, constant[60]
    56'h15835800400f40,  // 1258  ~r1 = subtract r43, constant[61]
    56'h20214a01000000,  // 1259  r16 = multiply r41, ~r16
    56'h15855800400f80,  // 1260  ~r2 = subtract r43, constant[62]
    56'h15875800400fc0,  // 1261  ~r3 = subtract r43, constant[63]
    56'h15895800401000,  // 1262  ~r4 = subtract r43, constant[64]
    56'h158b5800401040,  // 1263  ~r5 = subtract r43, constant[65]
    56'h158d5800401081,  // 1264  ~r6 = subtract r43, constant[66]  +1
    56'h14208540000000,  // 1265  r16 = subtract r16, r42
    56'h158f58004010c0,  // 1266  ~r7 = subtract r43, constant[67]
    56'h119120004010c0,  // 1267  ~r8 = add r36, constant[67]
    56'h11932000401080,  // 1268  ~r9 = add r36, constant[66]
    56'h11952000401040,  // 1269  ~r10 = add r36, constant[65]
    56'h11972000401000,  // 1270  ~r11 = add r36, constant[64]
    56'h11992000400fc0,  // 1271  ~r12 = add r36, constant[63]
    56'h119b2000400f80,  // 1272  ~r13 = add r36, constant[62]
    56'h119d2000400f40,  // 1273  ~r14 = add r36, constant[61]
    56'h119f2000400f00,  // 1274  ~r15 = add r36, constant[60]
    56'h10232cc0000000,  // 1275  r17 = add r37, r38
    56'h10256200000000,  // 1276  r18 = add r44, r16
    56'h20014801000002,  // 1277  r0 = multiply r41, ~r0  +2
    56'h20032d80000002,  // 1278  r1 = multiply r37, r44  +2
    56'h20053200000000   // 1279  r2 = multiply r38, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h14000540000000,  // 1280  r0 = subtract r0, r42
    56'h80000800085d00,  // 1281  choice = start_shuffle c1, blinded, 308
    56'h20009220000000,  // 1282  r0 = multiply r18, r17
    56'h0b080000000000,  // 1283  r4 = move random
    56'h84000800085201,  // 1284  choice = extend_shuffle c1, blinded, 264  +1
    56'h24033d20000000,  // 1285  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1286  r3 = subtract r2, r1
    56'h20054000000000,  // 1287  r2 = multiply r40, r0
    56'h14000020000000,  // 1288  r0 = subtract r0, r1
    56'h14000040000000,  // 1289  r0 = subtract r0, r2
    56'h20500060000000,  // 1290  r40 = multiply r0, r3
    56'h84000800084700,  // 1291  choice = extend_shuffle c1, blinded, 220
    56'h11d22000000680,  // 1292  r41 = add r4, #1
    56'h24575520000000,  // 1293  r43 = multiply_short r42, r41
    56'h10200840000000,  // 1294  r16 = add r1, r2
    56'h14220840000000,  // 1295  r17 = subtract r1, r2
    56'h204a0200000000,  // 1296  r37 = multiply r0, r16
    56'h84000800083c01,  // 1297  choice = extend_shuffle c1, blinded, 176  +1
    56'h204c8860000000,  // 1298  r38 = multiply r17, r3
    56'h11d950000006c0,  // 1299  r44 = add r42, constant[27]
    56'h15816000401100,  // 1300  ~r0 = subtract r44, constant[68]
    56'h204e8220000000,  // 1301  r39 = multiply r16, r17
    56'h15836000401140,  // 1302  ~r1 = subtract r44, constant[69]
    56'h15856000401181,  // 1303  ~r2 = subtract r44, constant[70]  +1
    56'h158760004011c0,  // 1304  ~r3 = subtract r44, constant[71]
    56'h15896000401201,  // 1305  ~r4 = subtract r44, constant[72]  +1
    56'h158b6000401240,  // 1306  ~r5 = subtract r44, constant[73]
    56'h158d6000401280,  // 1307  ~r6 = subtract r44, constant[74]
    56'h158f60004012c0,  // 1308  ~r7 = subtract r44, constant[75]
    56'h119150004012c0,  // 1309  ~r8 = add r42, constant[75]
    56'h11935000401280,  // 1310  ~r9 = add r42, constant[74]
    56'h11955000401240,  // 1311  ~r10 = add r42, constant[73]
    56'h11975000401200,  // 1312  ~r11 = add r42, constant[72]
    56'h119950004011c0,  // 1313  ~r12 = add r42, constant[71]
    56'h119b5000401180,  // 1314  ~r13 = add r42, constant[70]
    56'h119d5000401140,  // 1315  ~r14 = add r42, constant[69]
    56'h119f5000401100,  // 1316  ~r15 = add r42, constant[68]
    56'h11a15000401300,  // 1317  ~r16 = add r42, constant[76]
    56'h11a35000401340,  // 1318  ~r17 = add r42, constant[77]
    56'h20014801000000,  // 1319  r0 = multiply r41, ~r0
    56'h11a55000401380,  // 1320  ~r18 = add r42, constant[78]
    56'h11a750004013c0,  // 1321  ~r19 = add r42, constant[79]
    56'h11a95000401400,  // 1322  ~r20 = add r42, constant[80]
    56'h11ab5000401440,  // 1323  ~r21 = add r42, constant[81]
    56'h11ad5000401481,  // 1324  ~r22 = add r42, constant[82]  +1
    56'h145a0560000000,  // 1325  r45 = subtract r0, r43
    56'h11af50004014c0,  // 1326  ~r23 = add r42, constant[83]
    56'h11b150004014c0,  // 1327  ~r24 = add r42, constant[83]
    56'h11b35000401480,  // 1328  ~r25 = add r42, constant[82]
    56'h11b55000401440,  // 1329  ~r26 = add r42, constant[81]
    56'h11b75000401400,  // 1330  ~r27 = add r42, constant[80]
    56'h11b950004013c0,  // 1331  ~r28 = add r42, constant[79]
    56'h11bb5000401380,  // 1332  ~r29 = add r42, constant[78]
    56'h11bd5000401340,  // 1333  ~r30 = add r42, constant[77]
    56'h11bf5000401300,  // 1334  ~r31 = add r42, constant[76]
    56'h15816000401500,  // 1335  ~r0 = subtract r44, constant[84]
    56'h15836000401540,  // 1336  ~r1 = subtract r44, constant[85]
    56'h20214a01000000,  // 1337  r16 = multiply r41, ~r16
    56'h15856000401580,  // 1338  ~r2 = subtract r44, constant[86]
    56'h158760004015c0,  // 1339  ~r3 = subtract r44, constant[87]
    56'h15896000401600,  // 1340  ~r4 = subtract r44, constant[88]
    56'h158b6000401640,  // 1341  ~r5 = subtract r44, constant[89]
    56'h158d6000401681,  // 1342  ~r6 = subtract r44, constant[90]  +1
    56'h14208560000000   // 1343  r16 = subtract r16, r43
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h158f60004016c0,  // 1344  ~r7 = subtract r44, constant[91]
    56'h119150004016c0,  // 1345  ~r8 = add r42, constant[91]
    56'h11935000401680,  // 1346  ~r9 = add r42, constant[90]
    56'h11955000401640,  // 1347  ~r10 = add r42, constant[89]
    56'h11975000401600,  // 1348  ~r11 = add r42, constant[88]
    56'h119950004015c0,  // 1349  ~r12 = add r42, constant[87]
    56'h119b5000401580,  // 1350  ~r13 = add r42, constant[86]
    56'h119d5000401540,  // 1351  ~r14 = add r42, constant[85]
    56'h119f5000401500,  // 1352  ~r15 = add r42, constant[84]
    56'h10232cc0000000,  // 1353  r17 = add r37, r38
    56'h10256a00000000,  // 1354  r18 = add r45, r16
    56'h20014801000002,  // 1355  r0 = multiply r41, ~r0  +2
    56'h20032da0000002,  // 1356  r1 = multiply r37, r45  +2
    56'h20053200000000,  // 1357  r2 = multiply r38, r16
    56'h14000560000000,  // 1358  r0 = subtract r0, r43
    56'h80000800088900,  // 1359  choice = start_shuffle c1, blinded, 484
    56'h20009220000000,  // 1360  r0 = multiply r18, r17
    56'h0b080000000000,  // 1361  r4 = move random
    56'h84000800087e01,  // 1362  choice = extend_shuffle c1, blinded, 440  +1
    56'h24033d20000000,  // 1363  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1364  r3 = subtract r2, r1
    56'h20054000000000,  // 1365  r2 = multiply r40, r0
    56'h14000020000000,  // 1366  r0 = subtract r0, r1
    56'h14000040000000,  // 1367  r0 = subtract r0, r2
    56'h20500060000000,  // 1368  r40 = multiply r0, r3
    56'h84000800087300,  // 1369  choice = extend_shuffle c1, blinded, 396
    56'h11d22000000680,  // 1370  r41 = add r4, #1
    56'h24555d20000000,  // 1371  r42 = multiply_short r43, r41
    56'h10200840000000,  // 1372  r16 = add r1, r2
    56'h14220840000000,  // 1373  r17 = subtract r1, r2
    56'h204a0200000000,  // 1374  r37 = multiply r0, r16
    56'h84000800086801,  // 1375  choice = extend_shuffle c1, blinded, 352  +1
    56'h204c8860000000,  // 1376  r38 = multiply r17, r3
    56'h11d958000006c0,  // 1377  r44 = add r43, constant[27]
    56'h15816000401700,  // 1378  ~r0 = subtract r44, constant[92]
    56'h204e8220000000,  // 1379  r39 = multiply r16, r17
    56'h15836000401740,  // 1380  ~r1 = subtract r44, constant[93]
    56'h15856000401781,  // 1381  ~r2 = subtract r44, constant[94]  +1
    56'h158760004017c0,  // 1382  ~r3 = subtract r44, constant[95]
    56'h15896000401801,  // 1383  ~r4 = subtract r44, constant[96]  +1
    56'h158b6000401840,  // 1384  ~r5 = subtract r44, constant[97]
    56'h158d6000401880,  // 1385  ~r6 = subtract r44, constant[98]
    56'h158f60004018c0,  // 1386  ~r7 = subtract r44, constant[99]
    56'h119158004018c0,  // 1387  ~r8 = add r43, constant[99]
    56'h11935800401880,  // 1388  ~r9 = add r43, constant[98]
    56'h11955800401840,  // 1389  ~r10 = add r43, constant[97]
    56'h11975800401800,  // 1390  ~r11 = add r43, constant[96]
    56'h119958004017c0,  // 1391  ~r12 = add r43, constant[95]
    56'h119b5800401780,  // 1392  ~r13 = add r43, constant[94]
    56'h119d5800401740,  // 1393  ~r14 = add r43, constant[93]
    56'h119f5800401700,  // 1394  ~r15 = add r43, constant[92]
    56'h11a15800401900,  // 1395  ~r16 = add r43, constant[100]
    56'h11a35800401940,  // 1396  ~r17 = add r43, constant[101]
    56'h20014801000000,  // 1397  r0 = multiply r41, ~r0
    56'h11a55800401980,  // 1398  ~r18 = add r43, constant[102]
    56'h11a758004019c0,  // 1399  ~r19 = add r43, constant[103]
    56'h11a95800401a00,  // 1400  ~r20 = add r43, constant[104]
    56'h11ab5800401a40,  // 1401  ~r21 = add r43, constant[105]
    56'h11ad5800401a81,  // 1402  ~r22 = add r43, constant[106]  +1
    56'h145a0540000000,  // 1403  r45 = subtract r0, r42
    56'h11af5800401ac0,  // 1404  ~r23 = add r43, constant[107]
    56'h11b15800401ac0,  // 1405  ~r24 = add r43, constant[107]
    56'h11b35800401a80,  // 1406  ~r25 = add r43, constant[106]
    56'h11b55800401a40   // 1407  ~r26 = add r43, constant[105]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h11b75800401a00,  // 1408  ~r27 = add r43, constant[104]
    56'h11b958004019c0,  // 1409  ~r28 = add r43, constant[103]
    56'h11bb5800401980,  // 1410  ~r29 = add r43, constant[102]
    56'h11bd5800401940,  // 1411  ~r30 = add r43, constant[101]
    56'h11bf5800401900,  // 1412  ~r31 = add r43, constant[100]
    56'h15816000401b00,  // 1413  ~r0 = subtract r44, constant[108]
    56'h15836000401b40,  // 1414  ~r1 = subtract r44, constant[109]
    56'h20214a01000000,  // 1415  r16 = multiply r41, ~r16
    56'h15856000401b80,  // 1416  ~r2 = subtract r44, constant[110]
    56'h15876000401bc0,  // 1417  ~r3 = subtract r44, constant[111]
    56'h15896000401c00,  // 1418  ~r4 = subtract r44, constant[112]
    56'h158b6000401c40,  // 1419  ~r5 = subtract r44, constant[113]
    56'h158d6000401c81,  // 1420  ~r6 = subtract r44, constant[114]  +1
    56'h14208540000000,  // 1421  r16 = subtract r16, r42
    56'h158f6000401cc0,  // 1422  ~r7 = subtract r44, constant[115]
    56'h11915800401cc0,  // 1423  ~r8 = add r43, constant[115]
    56'h11935800401c80,  // 1424  ~r9 = add r43, constant[114]
    56'h11955800401c40,  // 1425  ~r10 = add r43, constant[113]
    56'h11975800401c00,  // 1426  ~r11 = add r43, constant[112]
    56'h11995800401bc0,  // 1427  ~r12 = add r43, constant[111]
    56'h119b5800401b80,  // 1428  ~r13 = add r43, constant[110]
    56'h119d5800401b40,  // 1429  ~r14 = add r43, constant[109]
    56'h119f5800401b00,  // 1430  ~r15 = add r43, constant[108]
    56'h10232cc0000000,  // 1431  r17 = add r37, r38
    56'h10256a00000000,  // 1432  r18 = add r45, r16
    56'h20014801000002,  // 1433  r0 = multiply r41, ~r0  +2
    56'h20032da0000002,  // 1434  r1 = multiply r37, r45  +2
    56'h20053200000000,  // 1435  r2 = multiply r38, r16
    56'h14000540000000,  // 1436  r0 = subtract r0, r42
    56'h8000080008b500,  // 1437  choice = start_shuffle c1, blinded, 660
    56'h20009220000000,  // 1438  r0 = multiply r18, r17
    56'h0b080000000000,  // 1439  r4 = move random
    56'h8400080008aa01,  // 1440  choice = extend_shuffle c1, blinded, 616  +1
    56'h24033d20000000,  // 1441  r1 = multiply_short r39, r41
    56'h14061020000000,  // 1442  r3 = subtract r2, r1
    56'h20054000000000,  // 1443  r2 = multiply r40, r0
    56'h14000020000000,  // 1444  r0 = subtract r0, r1
    56'h14000040000000,  // 1445  r0 = subtract r0, r2
    56'h20500060000000,  // 1446  r40 = multiply r0, r3
    56'h84000800089f00,  // 1447  choice = extend_shuffle c1, blinded, 572
    56'h11d22000000680,  // 1448  r41 = add r4, #1
    56'h24495520000000,  // 1449  r36 = multiply_short r42, r41
    56'h10200840000000,  // 1450  r16 = add r1, r2
    56'h14220840000000,  // 1451  r17 = subtract r1, r2
    56'h204a0200000000,  // 1452  r37 = multiply r0, r16
    56'h84000800089401,  // 1453  choice = extend_shuffle c1, blinded, 528  +1
    56'h204c8860000000,  // 1454  r38 = multiply r17, r3
    56'h11d750000006c0,  // 1455  r43 = add r42, constant[27]
    56'h15815800401d00,  // 1456  ~r0 = subtract r43, constant[116]
    56'h204e8220000000,  // 1457  r39 = multiply r16, r17
    56'h15835800401d40,  // 1458  ~r1 = subtract r43, constant[117]
    56'h15855800401d81,  // 1459  ~r2 = subtract r43, constant[118]  +1
    56'h15875800401dc0,  // 1460  ~r3 = subtract r43, constant[119]
    56'h15895800401e01,  // 1461  ~r4 = subtract r43, constant[120]  +1
    56'h158b5800401e40,  // 1462  ~r5 = subtract r43, constant[121]
    56'h158d5800401e80,  // 1463  ~r6 = subtract r43, constant[122]
    56'h158f5800401ec0,  // 1464  ~r7 = subtract r43, constant[123]
    56'h11915000401ec0,  // 1465  ~r8 = add r42, constant[123]
    56'h11935000401e80,  // 1466  ~r9 = add r42, constant[122]
    56'h11955000401e40,  // 1467  ~r10 = add r42, constant[121]
    56'h11975000401e00,  // 1468  ~r11 = add r42, constant[120]
    56'h11995000401dc0,  // 1469  ~r12 = add r42, constant[119]
    56'h119b5000401d80,  // 1470  ~r13 = add r42, constant[118]
    56'h119d5000401d40   // 1471  ~r14 = add r42, constant[117]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h119f5000401d00,  // 1472  ~r15 = add r42, constant[116]
    56'h11a15000401f00,  // 1473  ~r16 = add r42, constant[124]
    56'h11a35000401f40,  // 1474  ~r17 = add r42, constant[125]
    56'h20014801000000,  // 1475  r0 = multiply r41, ~r0
    56'h11a55000401f80,  // 1476  ~r18 = add r42, constant[126]
    56'h11a75000401fc0,  // 1477  ~r19 = add r42, constant[127]
    56'h11a95000402000,  // 1478  ~r20 = add r42, constant[128]
    56'h11ab5000402040,  // 1479  ~r21 = add r42, constant[129]
    56'h11ad5000402081,  // 1480  ~r22 = add r42, constant[130]  +1
    56'h14580480000000,  // 1481  r44 = subtract r0, r36
    56'h11af50004020c0,  // 1482  ~r23 = add r42, constant[131]
    56'h11b150004020c0,  // 1483  ~r24 = add r42, constant[131]
    56'h11b35000402080,  // 1484  ~r25 = add r42, constant[130]
    56'h11b55000402040,  // 1485  ~r26 = add r42, constant[129]
    56'h11b75000402000,  // 1486  ~r27 = add r42, constant[128]
    56'h11b95000401fc0,  // 1487  ~r28 = add r42, constant[127]
    56'h11bb5000401f80,  // 1488  ~r29 = add r42, constant[126]
    56'h11bd5000401f40,  // 1489  ~r30 = add r42, constant[125]
    56'h11bf5000401f00,  // 1490  ~r31 = add r42, constant[124]
    56'h15815800402100,  // 1491  ~r0 = subtract r43, constant[132]
    56'h15835800402140,  // 1492  ~r1 = subtract r43, constant[133]
    56'h20214a01000000,  // 1493  r16 = multiply r41, ~r16
    56'h15855800402180,  // 1494  ~r2 = subtract r43, constant[134]
    56'h158758004021c0,  // 1495  ~r3 = subtract r43, constant[135]
    56'h15895800402200,  // 1496  ~r4 = subtract r43, constant[136]
    56'h158b5800402240,  // 1497  ~r5 = subtract r43, constant[137]
    56'h158d5800402281,  // 1498  ~r6 = subtract r43, constant[138]  +1
    56'h14208480000000,  // 1499  r16 = subtract r16, r36
    56'h158f58004022c0,  // 1500  ~r7 = subtract r43, constant[139]
    56'h119150004022c0,  // 1501  ~r8 = add r42, constant[139]
    56'h11935000402280,  // 1502  ~r9 = add r42, constant[138]
    56'h11955000402240,  // 1503  ~r10 = add r42, constant[137]
    56'h11975000402200,  // 1504  ~r11 = add r42, constant[136]
    56'h119950004021c0,  // 1505  ~r12 = add r42, constant[135]
    56'h119b5000402180,  // 1506  ~r13 = add r42, constant[134]
    56'h119d5000402140,  // 1507  ~r14 = add r42, constant[133]
    56'h119f5000402100,  // 1508  ~r15 = add r42, constant[132]
    56'h10232cc0000000,  // 1509  r17 = add r37, r38
    56'h10256200000000,  // 1510  r18 = add r44, r16
    56'h20014801000002,  // 1511  r0 = multiply r41, ~r0  +2
    56'h20032d80000002,  // 1512  r1 = multiply r37, r44  +2
    56'h20053200000000,  // 1513  r2 = multiply r38, r16
    56'h14000480000001,  // 1514  r0 = subtract r0, r36  +1
    56'h20009220000003,  // 1515  r0 = multiply r18, r17  +3
    56'h24033d20000000,  // 1516  r1 = multiply_short r39, r41
    56'h14081020000000,  // 1517  r4 = subtract r2, r1
    56'h20054000000000,  // 1518  r2 = multiply r40, r0
    56'h14000020000000,  // 1519  r0 = subtract r0, r1
    56'h14000040000004,  // 1520  r0 = subtract r0, r2  +4
    56'h10060840000000,  // 1521  r3 = add r1, r2
    56'h14020840000000,  // 1522  r1 = subtract r1, r2
    56'h20420060000002,  // 1523  r33 = multiply r0, r3  +2
    56'h20440880000002,  // 1524  r34 = multiply r1, r4  +2
    56'h20461820000000,  // 1525  r35 = multiply r3, r1
    56'h60000820012c41,  // 1526  loop c1 to 1201  +1
    56'h00000000000003,  // 1527  nop  +3
    56'h08080460000000,  // 1528  r4 = move r35
    56'h6c00000000dd81,  // 1529  call inverse_square_root  +1
    56'h28005960000000,  // 1530  r0 = square r11
    56'h58020000000005,  // 1531  c1 = count  +5
    56'h28000000000004,  // 1532  r0 = square r0  +4
    56'h60000820017f01,  // 1533  loop c1 to 1532  +1
    56'h20040460000000,  // 1534  r2 = multiply r0, r35
    56'h08000420000000   // 1535  r0 = move r33
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h08020440000004,  // 1536  r1 = move r34  +4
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
    56'h6c00000000c201,  // 1589  call scrub  +1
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
    56'h6c000000021741,  // 1659  call begin_hash  +1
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
    56'h6c00000000c201,  // 1700  call scrub  +1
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
    56'h21800000002386,  // 1737  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1738  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1739  f1 = test_negative r1  +2
    56'h08800802000000,  // 1740  r0 = move f1 ? r0 : r1
    56'h5000000000a70d,  // 1741  loaded = load folded, 11  +13
    56'h00000000000000,  // 1742  nop
    56'h12800000000000,  // 1743  r0 = add r0, loaded
    56'h5400000000a70e,  // 1744  folded = store r0, 11  +14
    56'h00000000000001,  // 1745  nop  +1
    56'h5000000000a945,  // 1746  loaded = load folded, 20  +5
    56'h00000000000000,  // 1747  nop
    56'h0a800000000000,  // 1748  r0 = move loaded
    56'h21800000002386,  // 1749  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1750  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1751  f1 = test_negative r1  +2
    56'h08800802000000,  // 1752  r0 = move f1 ? r0 : r1
    56'h5000000000a5cd,  // 1753  loaded = load folded, 6  +13
    56'h00000000000000,  // 1754  nop
    56'h12800000000000,  // 1755  r0 = add r0, loaded
    56'h5400000000a5ce,  // 1756  folded = store r0, 6  +14
    56'h00000000000001,  // 1757  nop  +1
    56'h5000000000a805,  // 1758  loaded = load folded, 15  +5
    56'h00000000000000,  // 1759  nop
    56'h0a800000000000,  // 1760  r0 = move loaded
    56'h21800000002386,  // 1761  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1762  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1763  f1 = test_negative r1  +2
    56'h08800802000000,  // 1764  r0 = move f1 ? r0 : r1
    56'h5000000000a48d,  // 1765  loaded = load folded, 1  +13
    56'h00000000000000,  // 1766  nop
    56'h12800000000000,  // 1767  r0 = add r0, loaded
    56'h5400000000a48e,  // 1768  folded = store r0, 1  +14
    56'h00000000000001,  // 1769  nop  +1
    56'h5000000000a7c1,  // 1770  loaded = load folded, 14  +1
    56'h00000000000000,  // 1771  nop
    56'h0a800000000000,  // 1772  r0 = move loaded
    56'h21800000002386,  // 1773  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 1774  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1775  f1 = test_negative r1  +2
    56'h08800802000000,  // 1776  r0 = move f1 ? r0 : r1
    56'h5000000000a44d,  // 1777  loaded = load folded  +13
    56'h00000000000000,  // 1778  nop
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
    56'h20000040000002,  // 1790  r0 = multiply r0, r2  +2
    56'h20040840000003   // 1791  r2 = multiply r1, r2  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h158200000006c0,  // 1792  r1 = subtract r0, constant[27]
    56'h34020020000001,  // 1793  f1 = test_negative r1  +1
    56'h158610000006c0,  // 1794  r3 = subtract r2, constant[27]
    56'h08800802000000,  // 1795  r0 = move f1 ? r0 : r1
    56'h5400000000ac0d,  // 1796  affine0 = store r0  +13
    56'h34020060000002,  // 1797  f1 = test_negative r3  +2
    56'h08801842000000,  // 1798  r0 = move f1 ? r2 : r3
    56'h5400000000af8d,  // 1799  affine1 = store r0  +13
    56'h5000000000ac0d,  // 1800  loaded = load affine0  +13
    56'h00000000000000,  // 1801  nop
    56'h0a800000000000,  // 1802  r0 = move loaded
    56'h28000000000000,  // 1803  r0 = square r0
    56'h5000000000af8d,  // 1804  loaded = load affine1  +13
    56'h00000000000000,  // 1805  nop
    56'h0a820000000000,  // 1806  r1 = move loaded
    56'h28020820000006,  // 1807  r1 = square r1  +6
    56'h10040020000000,  // 1808  r2 = add r0, r1
    56'h20000020000006,  // 1809  r0 = multiply r0, r1  +6
    56'h25800000000705,  // 1810  r0 = multiply_short r0, #39081  +5
    56'h10001000000000,  // 1811  r0 = add r2, r0
    56'h15800000000680,  // 1812  r0 = subtract r0, #1
    56'h25800000000685,  // 1813  r0 = multiply_short r0, #1  +5
    56'h158200000006c0,  // 1814  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 1815  f1 = test_negative r1  +2
    56'h08800802000000,  // 1816  r0 = move f1 ? r0 : r1
    56'h38020000000002,  // 1817  f1 = test_zero r0  +2
    56'h44020820000300,  // 1818  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1819  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1820  report f1, 15
    56'h5000000000ac0d,  // 1821  loaded = load affine0  +13
    56'h09860000002400,  // 1822  r3 = move #128
    56'h0a800000000000,  // 1823  r0 = move loaded
    56'h5000000000af8d,  // 1824  loaded = load affine1  +13
    56'h158400000006c0,  // 1825  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1826  r1 = move loaded
    56'h34020040000000,  // 1827  f1 = test_negative r2
    56'h09880000000740,  // 1828  r4 = move #0
    56'h158a08000006c0,  // 1829  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1830  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1831  f1 = test_odd r0
    56'h340200a0000001,  // 1832  f1 = test_negative r5  +1
    56'h08842062000000,  // 1833  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1834  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1835  r0 = move r0
    56'h5400000000338d,  // 1836  result0 = store r0  +13
    56'h00000000000000,  // 1837  nop
    56'h54000040003700,  // 1838  result0 = store r2, 14
    56'h00000000000001,  // 1839  nop  +1
    56'h5000000000338d,  // 1840  loaded = load result0  +13
    56'h00000000000000,  // 1841  nop
    56'h0a800000000000,  // 1842  r0 = move loaded
    56'h5400000000464d,  // 1843  witness = store r0  +13
    56'h50000000003700,  // 1844  loaded = load result0, 14
    56'h00000000000000,  // 1845  nop
    56'h0a800000000000,  // 1846  r0 = move loaded
    56'h540000000049c0,  // 1847  witness = store r0, 14
    56'h00000000000001,  // 1848  nop  +1
    56'h5000000000ac0d,  // 1849  loaded = load affine0  +13
    56'h09860000002400,  // 1850  r3 = move #128
    56'h0a800000000000,  // 1851  r0 = move loaded
    56'h5000000000af8d,  // 1852  loaded = load affine1  +13
    56'h158400000006c0,  // 1853  r2 = subtract r0, constant[27]
    56'h0a820000000000,  // 1854  r1 = move loaded
    56'h34020040000000   // 1855  f1 = test_negative r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h09880000000740,  // 1856  r4 = move #0
    56'h158a08000006c0,  // 1857  r5 = subtract r1, constant[27]
    56'h08801002000000,  // 1858  r0 = move f1 ? r0 : r2
    56'h3c020000000000,  // 1859  f1 = test_odd r0
    56'h340200a0000001,  // 1860  f1 = test_negative r5  +1
    56'h08842062000000,  // 1861  r2 = move f1 ? r3 : r4
    56'h08802822000000,  // 1862  r0 = move f1 ? r1 : r5
    56'h08000000000000,  // 1863  r0 = move r0
    56'h5400000000338d,  // 1864  result0 = store r0  +13
    56'h00000000000000,  // 1865  nop
    56'h54000040003700,  // 1866  result0 = store r2, 14
    56'h00000000000001,  // 1867  nop  +1
    56'h5000000000338d,  // 1868  loaded = load result0  +13
    56'h00000000000000,  // 1869  nop
    56'h0a800000000000,  // 1870  r0 = move loaded
    56'h5000000000464d,  // 1871  loaded = load witness  +13
    56'h00000000000000,  // 1872  nop
    56'h16800000000000,  // 1873  r0 = subtract r0, loaded
    56'h38020000000002,  // 1874  f1 = test_zero r0  +2
    56'h44020820000300,  // 1875  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1876  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1877  report f1, 15
    56'h50000000003700,  // 1878  loaded = load result0, 14
    56'h00000000000000,  // 1879  nop
    56'h0a800000000000,  // 1880  r0 = move loaded
    56'h500000000049c0,  // 1881  loaded = load witness, 14
    56'h00000000000000,  // 1882  nop
    56'h16800000000000,  // 1883  r0 = subtract r0, loaded
    56'h38020000000002,  // 1884  f1 = test_zero r0  +2
    56'h44020820000300,  // 1885  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1886  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1887  report f1, 15
    56'h6c00000000c201,  // 1888  call scrub  +1
    56'h70001000000001,  // 1889  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000021741,  // 1890  call begin_hash  +1
    56'h58020000000e40,  // 1891  c1 = count 57
    56'h78000920024d42,  // 1892  absorb c1, expanded, 57  +2
    56'h78000160000002,  // 1893  swap_hash  +2
    56'h6c000000021741,  // 1894  call begin_hash  +1
    56'h58020000000e40,  // 1895  c1 = count 57
    56'h7800092000ce02,  // 1896  absorb c1, result0  +2
    56'h58020000000e40,  // 1897  c1 = count 57
    56'h78000920027802,  // 1898  absorb c1, own_public  +2
    56'h40020000046802,  // 1899  f1 = test_bit operand3, 32  +2
    56'h6800000201dcc1,  // 1900  skip to 1907 unless f1  +1
    56'h58020000001000,  // 1901  c1 = count 64
    56'h7800092001e602,  // 1902  absorb c1, prehash  +2
    56'h78000160000002,  // 1903  swap_hash  +2
    56'h58020000001000,  // 1904  c1 = count 64
    56'h7800092001e602,  // 1905  absorb c1, prehash  +2
    56'h78000160000002,  // 1906  swap_hash  +2
    56'h40020000046802,  // 1907  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1908  f1 = logic f1, f1, 3
    56'h6800000201e501,  // 1909  skip to 1940 unless f1  +1
    56'h78000000000002,  // 1910  receive  +2
    56'h50000000000000,  // 1911  loaded = load chunk_length
    56'h09800000000840,  // 1912  r0 = move #256
    56'h16800000000000,  // 1913  r0 = subtract r0, loaded
    56'h34020000000002,  // 1914  f1 = test_negative r0  +2
    56'h50000000000000,  // 1915  loaded = load chunk_length
    56'h09800000000840,  // 1916  r0 = move #256
    56'h16800000000000,  // 1917  r0 = subtract r0, loaded
    56'h34040000000002,  // 1918  f2 = test_negative r0  +2
    56'h44040840000180   // 1919  f2 = logic f1, f2, 6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h440410400000c0,  // 1920  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1921  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1922  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1923  report f2, 15
    56'h6800000201e1c1,  // 1924  skip to 1927 unless f1  +1
    56'h74000000000200,  // 1925  report 8
    56'h7c000000000000,  // 1926  halt
    56'h40020000000200,  // 1927  f1 = test_bit chunk_length, 8
    56'h50000000000000,  // 1928  loaded = load chunk_length
    56'h00000000000000,  // 1929  nop
    56'h440208200000c0,  // 1930  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1931  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1932  absorb c1, chunk0  +2
    56'h78000160000002,  // 1933  swap_hash  +2
    56'h50000000000000,  // 1934  loaded = load chunk_length
    56'h00000000000000,  // 1935  nop
    56'h5e820000004002,  // 1936  c1 = count_from loaded, 256  +2
    56'h78000920001f02,  // 1937  absorb c1, chunk0  +2
    56'h78000160000002,  // 1938  swap_hash  +2
    56'h6800000201dd81,  // 1939  skip to 1910 unless f1  +1
    56'h78000160000002,  // 1940  swap_hash  +2
    56'h58020000001c80,  // 1941  c1 = count 114
    56'h7800094001f602,  // 1942  digest = squeeze c1  +2
    56'h58020000000800,  // 1943  c1 = count 32
    56'h7800094002cc02,  // 1944  tag1 = squeeze c1  +2
    56'h78000100000002,  // 1945  clear_hash  +2
    56'h78000160000002,  // 1946  swap_hash  +2
    56'h58020000001c80,  // 1947  c1 = count 114
    56'h7800094001f602,  // 1948  digest = squeeze c1  +2
    56'h78000100000002,  // 1949  clear_hash  +2
    56'h5000000000a247,  // 1950  loaded = load tag0  +7
    56'h00000000000000,  // 1951  nop
    56'h0a800000000000,  // 1952  r0 = move loaded
    56'h5000000000b307,  // 1953  loaded = load tag1  +7
    56'h00000000000000,  // 1954  nop
    56'h16800000000000,  // 1955  r0 = subtract r0, loaded
    56'h38020000000002,  // 1956  f1 = test_zero r0  +2
    56'h5000000000a247,  // 1957  loaded = load tag0  +7
    56'h00000000000000,  // 1958  nop
    56'h0a800000000000,  // 1959  r0 = move loaded
    56'h5000000000b307,  // 1960  loaded = load tag1  +7
    56'h00000000000000,  // 1961  nop
    56'h16800000000000,  // 1962  r0 = subtract r0, loaded
    56'h38040000000002,  // 1963  f2 = test_zero r0  +2
    56'h44040840000180,  // 1964  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1965  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1966  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1967  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1968  report f2, 15
    56'h44020820000300,  // 1969  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1970  f1 = logic f1, f1, 3
    56'h6800000201ed81,  // 1971  skip to 1974 unless f1  +1
    56'h74000000000240,  // 1972  report 9
    56'h7c000000000000,  // 1973  halt
    56'h58020000001d00,  // 1974  c1 = count 116
    56'h78000b2001f602,  // 1975  digest = split c1  +2
    56'h6c00000000c201,  // 1976  call scrub  +1
    56'h70000800000001,  // 1977  return  +1
    // multiply_add
    56'h5400000000b50d,  // 1978  factors = store r0  +13
    56'h00000000000001,  // 1979  nop  +1
    56'h5000000000b504,  // 1980  loaded = load factors  +4
    56'h00000000000000,  // 1981  nop
    56'h0a800000000000,  // 1982  r0 = move loaded
    56'h5000000000b644   // 1983  loaded = load factors, 5  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h00000000000000,  // 1984  nop
    56'h0a860000000000,  // 1985  r3 = move loaded
    56'h5000000000b783,  // 1986  loaded = load factors, 10  +3
    56'h00000000000000,  // 1987  nop
    56'h0a880000000000,  // 1988  r4 = move loaded
    56'h5400002000b88d,  // 1989  factors = store r1, 14  +13
    56'h00000000000001,  // 1990  nop  +1
    56'h5000000000b884,  // 1991  loaded = load factors, 14  +4
    56'h00000000000000,  // 1992  nop
    56'h0a820000000000,  // 1993  r1 = move loaded
    56'h5000000000b9c4,  // 1994  loaded = load factors, 19  +4
    56'h240c0020000000,  // 1995  r6 = multiply_short r0, r1
    56'h0a8a0000000000,  // 1996  r5 = move loaded
    56'h5000000000bb03,  // 1997  loaded = load factors, 24  +3
    56'h158e30000006c0,  // 1998  r7 = subtract r6, constant[27]
    56'h0a900000000000,  // 1999  r8 = move loaded
    56'h340200e0000000,  // 2000  f1 = test_negative r7
    56'h240c00a0000001,  // 2001  r6 = multiply_short r0, r5  +1
    56'h088c38c2000000,  // 2002  r6 = move f1 ? r6 : r7
    56'h100410c0000000,  // 2003  r2 = add r2, r6
    56'h5400004000bc0d,  // 2004  wide = store r2  +13
    56'h240e1820000000,  // 2005  r7 = multiply_short r3, r1
    56'h158430000006c0,  // 2006  r2 = subtract r6, constant[27]
    56'h5000000000bd48,  // 2007  loaded = load wide, 5  +8
    56'h34020040000000,  // 2008  f1 = test_negative r2
    56'h0a920000000000,  // 2009  r9 = move loaded
    56'h159438000006c0,  // 2010  r10 = subtract r7, constant[27]
    56'h088410c2000000,  // 2011  r2 = move f1 ? r6 : r2
    56'h10044840000000,  // 2012  r2 = add r9, r2
    56'h34020140000000,  // 2013  f1 = test_negative r10
    56'h24040100000001,  // 2014  r2 = multiply_short r0, r8  +1
    56'h088050e2000000,  // 2015  r0 = move f1 ? r7 : r10
    56'h10001000000000,  // 2016  r0 = add r2, r0
    56'h5400000000bd4a,  // 2017  wide = store r0, 5  +10
    56'h240c18a0000000,  // 2018  r6 = multiply_short r3, r5
    56'h158010000006c0,  // 2019  r0 = subtract r2, constant[27]
    56'h5000000000be85,  // 2020  loaded = load wide, 10  +5
    56'h24122020000000,  // 2021  r9 = multiply_short r4, r1
    56'h0a820000000000,  // 2022  r1 = move loaded
    56'h34020000000000,  // 2023  f1 = test_negative r0
    56'h158e30000006c0,  // 2024  r7 = subtract r6, constant[27]
    56'h340200e0000001,  // 2025  f1 = test_negative r7  +1
    56'h08800042000000,  // 2026  r0 = move f1 ? r2 : r0
    56'h10000800000000,  // 2027  r0 = add r1, r0
    56'h088238c2000000,  // 2028  r1 = move f1 ? r6 : r7
    56'h10000020000000,  // 2029  r0 = add r0, r1
    56'h158248000006c0,  // 2030  r1 = subtract r9, constant[27]
    56'h34020020000000,  // 2031  f1 = test_negative r1
    56'h24021900000001,  // 2032  r1 = multiply_short r3, r8  +1
    56'h08820922000000,  // 2033  r1 = move f1 ? r9 : r1
    56'h10000020000000,  // 2034  r0 = add r0, r1
    56'h5400000000be8a,  // 2035  wide = store r0, 10  +10
    56'h240420a0000000,  // 2036  r2 = multiply_short r4, r5
    56'h158008000006c0,  // 2037  r0 = subtract r1, constant[27]
    56'h5000000000bfc5,  // 2038  loaded = load wide, 15  +5
    56'h34020000000000,  // 2039  f1 = test_negative r0
    56'h0a860000000000,  // 2040  r3 = move loaded
    56'h158a10000006c0,  // 2041  r5 = subtract r2, constant[27]
    56'h08800022000000,  // 2042  r0 = move f1 ? r1 : r0
    56'h10001800000000,  // 2043  r0 = add r3, r0
    56'h340200a0000000,  // 2044  f1 = test_negative r5
    56'h24022100000001,  // 2045  r1 = multiply_short r4, r8  +1
    56'h08822842000000,  // 2046  r1 = move f1 ? r2 : r5
    56'h10000020000000   // 2047  r0 = add r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h5400000000bfc9,  // 2048  wide = store r0, 15  +9
    56'h158008000006c0,  // 2049  r0 = subtract r1, constant[27]
    56'h34020000000000,  // 2050  f1 = test_negative r0
    56'h5000000000c104,  // 2051  loaded = load wide, 20  +4
    56'h08800022000000,  // 2052  r0 = move f1 ? r1 : r0
    56'h0a820000000000,  // 2053  r1 = move loaded
    56'h10000800000000,  // 2054  r0 = add r1, r0
    56'h5400000000c108,  // 2055  wide = store r0, 20  +8
    56'h00000000000001,  // 2056  nop  +1
    56'h5000000000c243,  // 2057  loaded = load wide, 25  +3
    56'h00000000000000,  // 2058  nop
    56'h6c0008000293c1,  // 2059  call reduce_wide  +1
    56'h08060000000000,  // 2060  r3 = move r0
    56'h70000000000001,  // 2061  return  +1
    // _release_signature, exposed: unmasking
    56'h5000000000760d,  // 2062  loaded = load sum1  +13
    56'h00000000000000,  // 2063  nop
    56'h0a800000000000,  // 2064  r0 = move loaded
    56'h158200000007c0,  // 2065  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2066  f1 = test_negative r1  +2
    56'h08800802000000,  // 2067  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2068  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2069  f1 = test_negative r1  +2
    56'h08800802000000,  // 2070  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2071  loaded = load nonce1  +13
    56'h00000000000000,  // 2072  nop
    56'h0a820000000000,  // 2073  r1 = move loaded
    56'h158408000007c0,  // 2074  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2075  f1 = test_negative r2  +2
    56'h08821022000000,  // 2076  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2077  r2 = subtract r1, constant[32]
    56'h34020040000002,  // 2078  f1 = test_negative r2  +2
    56'h08821022000000,  // 2079  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2080  r0 = add r0, r1
    56'h15820000000800,  // 2081  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2082  f1 = test_negative r1  +2
    56'h08800802000000,  // 2083  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2084  result1 = store r0  +14
    56'h00000000000001,  // 2085  nop  +1
    56'h5000000000374d,  // 2086  loaded = load result1  +13
    56'h00000000000000,  // 2087  nop
    56'h0a800000000000,  // 2088  r0 = move loaded
    56'h5400000000464d,  // 2089  witness = store r0  +13
    56'h50000000003ac0,  // 2090  loaded = load result1, 14
    56'h00000000000000,  // 2091  nop
    56'h0a800000000000,  // 2092  r0 = move loaded
    56'h540000000049c0,  // 2093  witness = store r0, 14
    56'h00000000000001,  // 2094  nop  +1
    56'h5000000000760d,  // 2095  loaded = load sum1  +13
    56'h00000000000000,  // 2096  nop
    56'h0a800000000000,  // 2097  r0 = move loaded
    56'h158200000007c0,  // 2098  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2099  f1 = test_negative r1  +2
    56'h08800802000000,  // 2100  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2101  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2102  f1 = test_negative r1  +2
    56'h08800802000000,  // 2103  r0 = move f1 ? r0 : r1
    56'h5000000000680d,  // 2104  loaded = load nonce1  +13
    56'h00000000000000,  // 2105  nop
    56'h0a820000000000,  // 2106  r1 = move loaded
    56'h158408000007c0,  // 2107  r2 = subtract r1, constant[31]
    56'h34020040000002,  // 2108  f1 = test_negative r2  +2
    56'h08821022000000,  // 2109  r1 = move f1 ? r1 : r2
    56'h15840800000800,  // 2110  r2 = subtract r1, constant[32]
    56'h34020040000002   // 2111  f1 = test_negative r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h08821022000000,  // 2112  r1 = move f1 ? r1 : r2
    56'h10000020000000,  // 2113  r0 = add r0, r1
    56'h15820000000800,  // 2114  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2115  f1 = test_negative r1  +2
    56'h08800802000000,  // 2116  r0 = move f1 ? r0 : r1
    56'h5400000000374e,  // 2117  result1 = store r0  +14
    56'h00000000000001,  // 2118  nop  +1
    56'h5000000000374d,  // 2119  loaded = load result1  +13
    56'h00000000000000,  // 2120  nop
    56'h0a800000000000,  // 2121  r0 = move loaded
    56'h5000000000464d,  // 2122  loaded = load witness  +13
    56'h00000000000000,  // 2123  nop
    56'h16800000000000,  // 2124  r0 = subtract r0, loaded
    56'h38020000000002,  // 2125  f1 = test_zero r0  +2
    56'h44020820000300,  // 2126  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2127  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2128  report f1, 15
    56'h50000000003ac0,  // 2129  loaded = load result1, 14
    56'h00000000000000,  // 2130  nop
    56'h0a800000000000,  // 2131  r0 = move loaded
    56'h500000000049c0,  // 2132  loaded = load witness, 14
    56'h00000000000000,  // 2133  nop
    56'h16800000000000,  // 2134  r0 = subtract r0, loaded
    56'h38020000000002,  // 2135  f1 = test_zero r0  +2
    56'h44020820000300,  // 2136  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2137  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2138  report f1, 15
    56'h74000060000040,  // 2139  report 1
    56'h70000000000001,  // 2140  return  +1
    // begin_hash
    56'h78000100000002,  // 2141  clear_hash  +2
    56'h58020000000200,  // 2142  c1 = count 8
    56'h78000920028702,  // 2143  absorb c1, label  +2
    56'h58020000000040,  // 2144  c1 = count 1
    56'h78000920008d02,  // 2145  absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2146  c1 = count 1
    56'h78000920008c02,  // 2147  absorb c1, operand3  +2
    56'h50000000002300,  // 2148  loaded = load operand3
    56'h00000000000000,  // 2149  nop
    56'h5e820000003fc2,  // 2150  c1 = count_from loaded, 255  +2
    56'h78000920008e02,  // 2151  absorb c1, operand4  +2
    56'h70000000000001,  // 2152  return  +1
    // decide
    56'h50000000007d8d,  // 2153  loaded = load digest  +13
    56'h00000000000000,  // 2154  nop
    56'h0a800000000000,  // 2155  r0 = move loaded
    56'h5400000000bc0d,  // 2156  wide = store r0  +13
    56'h5000000000810d,  // 2157  loaded = load digest, 14  +13
    56'h00000000000000,  // 2158  nop
    56'h0a800000000000,  // 2159  r0 = move loaded
    56'h5400000000bf8d,  // 2160  wide = store r0, 14  +13
    56'h50000000008480,  // 2161  loaded = load digest, 28
    56'h00000000000000,  // 2162  nop
    56'h0a800000000000,  // 2163  r0 = move loaded
    56'h5400000000c300,  // 2164  wide = store r0, 28
    56'h00000000000001,  // 2165  nop  +1
    56'h6c0008000293c1,  // 2166  call reduce_wide  +1
    56'h08000000000000,  // 2167  r0 = move r0
    56'h50000000001f4d,  // 2168  loaded = load operand2  +13
    56'h00000000000000,  // 2169  nop
    56'h0a8c0000000000,  // 2170  r6 = move loaded
    56'h500000000022c0,  // 2171  loaded = load operand2, 14
    56'h15823000000800,  // 2172  r1 = subtract r6, constant[32]
    56'h0a840000000000,  // 2173  r2 = move loaded
    56'h34020020000000,  // 2174  f1 = test_negative r1
    56'h38060040000002   // 2175  f3 = test_zero r2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h44020860000200,  // 2176  f1 = logic f1, f3, 8
    56'h440208200000c0,  // 2177  f1 = logic f1, f1, 3
    56'h68000002022141,  // 2178  skip to 2181 unless f1  +1
    56'h740000000001c0,  // 2179  report 7
    56'h7c000000000000,  // 2180  halt
    56'h500000000017cd,  // 2181  loaded = load operand0  +13
    56'h00000000000000,  // 2182  nop
    56'h0a8e0000000000,  // 2183  r7 = move loaded
    56'h50000000001b40,  // 2184  loaded = load operand0, 14
    56'h080400e0000000,  // 2185  r2 = move r7
    56'h0a880000000000,  // 2186  r4 = move loaded
    56'h6c000800029ec1,  // 2187  call decode  +1
    56'h08100060000000,  // 2188  r8 = move r3
    56'h44021800000300,  // 2189  f1 = logic f3, 12
    56'h440208200000c0,  // 2190  f1 = logic f1, f1, 3
    56'h68000002022481,  // 2191  skip to 2194 unless f1  +1
    56'h740000000001c0,  // 2192  report 7
    56'h7c000000000000,  // 2193  halt
    56'h50000000001b8d,  // 2194  loaded = load operand1  +13
    56'h00000000000000,  // 2195  nop
    56'h0ac00000000000,  // 2196  r32 = move loaded
    56'h50000000001f00,  // 2197  loaded = load operand1, 14
    56'h08040400000000,  // 2198  r2 = move r32
    56'h0a880000000000,  // 2199  r4 = move loaded
    56'h6c000800029ec1,  // 2200  call decode  +1
    56'h084e0060000000,  // 2201  r39 = move r3
    56'h44021800000300,  // 2202  f1 = logic f3, 12
    56'h440208200000c0,  // 2203  f1 = logic f1, f1, 3
    56'h680000020227c1,  // 2204  skip to 2207 unless f1  +1
    56'h740000000001c0,  // 2205  report 7
    56'h7c000000000000,  // 2206  halt
    56'h158230000007c0,  // 2207  r1 = subtract r6, constant[31]
    56'h34020020000000,  // 2208  f1 = test_negative r1
    56'h11800000002440,  // 2209  r0 = add r0, constant[145]
    56'h09d00000000680,  // 2210  r40 = move #1
    56'h088208c2000000,  // 2211  r1 = move f1 ? r6 : r1
    56'h11820800002440,  // 2212  r1 = add r1, constant[145]
    56'h5400002000c34e,  // 2213  digits = store r1  +14
    56'h5400000000c70d,  // 2214  other_digits = store r0  +13
    56'h0c520100000000,  // 2215  r41 = negate r8
    56'h085400e0000000,  // 2216  r42 = move r7
    56'h08560500000000,  // 2217  r43 = move r40
    56'h6c00000002a7c1,  // 2218  call doubled  +1
    56'h08520420000000,  // 2219  r41 = move r33
    56'h08540440000000,  // 2220  r42 = move r34
    56'h08560460000000,  // 2221  r43 = move r35
    56'h6c00000002a7c1,  // 2222  call doubled  +1
    56'h08000420000000,  // 2223  r0 = move r33
    56'h08100440000000,  // 2224  r8 = move r34
    56'h08300460000000,  // 2225  r24 = move r35
    56'h080a0480000000,  // 2226  r5 = move r36
    56'h08520000000000,  // 2227  r41 = move r0
    56'h08540100000000,  // 2228  r42 = move r8
    56'h08560300000000,  // 2229  r43 = move r24
    56'h6c00000002a7c1,  // 2230  call doubled  +1
    56'h082c0420000000,  // 2231  r22 = move r33
    56'h08580440000000,  // 2232  r44 = move r34
    56'h085a0460000000,  // 2233  r45 = move r35
    56'h085c0480000000,  // 2234  r46 = move r36
    56'h25a02800000700,  // 2235  r16 = multiply_short r5, #39081
    56'h083e0000000000,  // 2236  r31 = move r0
    56'h084a0100000000,  // 2237  r37 = move r8
    56'h085e0300000000,  // 2238  r47 = move r24
    56'h086000a0000001   // 2239  r48 = move r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h086202c0000000,  // 2240  r49 = move r22
    56'h08640580000000,  // 2241  r50 = move r44
    56'h086605a0000000,  // 2242  r51 = move r45
    56'h086805c0000000,  // 2243  r52 = move r46
    56'h6c00000002ab81,  // 2244  call sum_of  +1
    56'h080200e0000000,  // 2245  r1 = move r7
    56'h081201e0000000,  // 2246  r9 = move r15
    56'h083202e0000000,  // 2247  r25 = move r23
    56'h086004c0000000,  // 2248  r48 = move r38
    56'h25a38000000700,  // 2249  r17 = multiply_short r48, #39081
    56'h083e0020000000,  // 2250  r31 = move r1
    56'h084a0120000000,  // 2251  r37 = move r9
    56'h085e0320000000,  // 2252  r47 = move r25
    56'h086202c0000001,  // 2253  r49 = move r22  +1
    56'h08640580000000,  // 2254  r50 = move r44
    56'h086605a0000000,  // 2255  r51 = move r45
    56'h086805c0000000,  // 2256  r52 = move r46
    56'h6c00000002ab81,  // 2257  call sum_of  +1
    56'h080400e0000000,  // 2258  r2 = move r7
    56'h081401e0000000,  // 2259  r10 = move r15
    56'h083402e0000000,  // 2260  r26 = move r23
    56'h086004c0000000,  // 2261  r48 = move r38
    56'h25a58000000700,  // 2262  r18 = multiply_short r48, #39081
    56'h083e0040000000,  // 2263  r31 = move r2
    56'h084a0140000000,  // 2264  r37 = move r10
    56'h085e0340000000,  // 2265  r47 = move r26
    56'h086202c0000001,  // 2266  r49 = move r22  +1
    56'h08640580000000,  // 2267  r50 = move r44
    56'h086605a0000000,  // 2268  r51 = move r45
    56'h086805c0000000,  // 2269  r52 = move r46
    56'h6c00000002ab81,  // 2270  call sum_of  +1
    56'h080600e0000000,  // 2271  r3 = move r7
    56'h081601e0000000,  // 2272  r11 = move r15
    56'h083602e0000000,  // 2273  r27 = move r23
    56'h086004c0000000,  // 2274  r48 = move r38
    56'h25a78000000700,  // 2275  r19 = multiply_short r48, #39081
    56'h083e0060000000,  // 2276  r31 = move r3
    56'h084a0160000000,  // 2277  r37 = move r11
    56'h085e0360000000,  // 2278  r47 = move r27
    56'h086202c0000001,  // 2279  r49 = move r22  +1
    56'h08640580000000,  // 2280  r50 = move r44
    56'h086605a0000000,  // 2281  r51 = move r45
    56'h086805c0000000,  // 2282  r52 = move r46
    56'h6c00000002ab81,  // 2283  call sum_of  +1
    56'h080800e0000000,  // 2284  r4 = move r7
    56'h081801e0000000,  // 2285  r12 = move r15
    56'h083802e0000000,  // 2286  r28 = move r23
    56'h086004c0000000,  // 2287  r48 = move r38
    56'h25a98000000700,  // 2288  r20 = multiply_short r48, #39081
    56'h083e0080000000,  // 2289  r31 = move r4
    56'h084a0180000000,  // 2290  r37 = move r12
    56'h085e0380000000,  // 2291  r47 = move r28
    56'h086202c0000001,  // 2292  r49 = move r22  +1
    56'h08640580000000,  // 2293  r50 = move r44
    56'h086605a0000000,  // 2294  r51 = move r45
    56'h086805c0000000,  // 2295  r52 = move r46
    56'h6c00000002ab81,  // 2296  call sum_of  +1
    56'h080a00e0000000,  // 2297  r5 = move r7
    56'h081a01e0000000,  // 2298  r13 = move r15
    56'h083a02e0000000,  // 2299  r29 = move r23
    56'h086004c0000000,  // 2300  r48 = move r38
    56'h25ab8000000700,  // 2301  r21 = multiply_short r48, #39081
    56'h083e00a0000000,  // 2302  r31 = move r5
    56'h084a01a0000000   // 2303  r37 = move r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h085e03a0000000,  // 2304  r47 = move r29
    56'h086202c0000001,  // 2305  r49 = move r22  +1
    56'h08640580000000,  // 2306  r50 = move r44
    56'h086605a0000000,  // 2307  r51 = move r45
    56'h086805c0000000,  // 2308  r52 = move r46
    56'h6c00000002ab81,  // 2309  call sum_of  +1
    56'h080c00e0000000,  // 2310  r6 = move r7
    56'h081c01e0000000,  // 2311  r14 = move r15
    56'h083c02e0000000,  // 2312  r30 = move r23
    56'h086004c0000000,  // 2313  r48 = move r38
    56'h25ad8000000700,  // 2314  r22 = multiply_short r48, #39081
    56'h083e00c0000000,  // 2315  r31 = move r6
    56'h084a01c0000000,  // 2316  r37 = move r14
    56'h085e03c0000000,  // 2317  r47 = move r30
    56'h086202c0000001,  // 2318  r49 = move r22  +1
    56'h08640580000000,  // 2319  r50 = move r44
    56'h086605a0000000,  // 2320  r51 = move r45
    56'h086805c0000000,  // 2321  r52 = move r46
    56'h6c00000002ab81,  // 2322  call sum_of  +1
    56'h080e00e0000000,  // 2323  r7 = move r7
    56'h081e01e0000000,  // 2324  r15 = move r15
    56'h083e02e0000000,  // 2325  r31 = move r23
    56'h082e04c0000000,  // 2326  r23 = move r38
    56'h25aeb800000700,  // 2327  r23 = multiply_short r23, #39081
    56'h09ca0000000740,  // 2328  r37 = move #0
    56'h09cc0000000680,  // 2329  r38 = move #1
    56'h09d80000000680,  // 2330  r44 = move #1
    56'h58020000006f01,  // 2331  c1 = count 444  +1
    56'h285b2ca0000000,  // 2332  r45 = square r37
    56'h145b2cc0000000,  // 2333  r45 = subtract r37, r38
    56'h285d34c0000001,  // 2334  r46 = square r38  +1
    56'h28616580000001,  // 2335  r48 = square r44  +1
    56'h285b6da0000002,  // 2336  r45 = square r45  +2
    56'h105f6dc0000001,  // 2337  r47 = add r45, r46  +1
    56'h145b6dc0000000,  // 2338  r45 = subtract r45, r46
    56'h205b7da0000000,  // 2339  r45 = multiply r47, r45
    56'h145b7da0000000,  // 2340  r45 = subtract r47, r45
    56'h105d8600000000,  // 2341  r46 = add r48, r48
    56'h145d7dc0000000,  // 2342  r46 = subtract r47, r46
    56'h205d75a0000002,  // 2343  r46 = multiply r46, r45  +2
    56'h205d75e0000001,  // 2344  r46 = multiply r46, r47  +1
    56'h285d6da0000001,  // 2345  r46 = square r45  +1
    56'h285b75c0000000,  // 2346  r45 = square r46
    56'h145b75a0000001,  // 2347  r45 = subtract r46, r45  +1
    56'h285b75c0000001,  // 2348  r45 = square r46  +1
    56'h285d6da0000001,  // 2349  r46 = square r45  +1
    56'h105f6dc0000000,  // 2350  r47 = add r45, r46
    56'h145b6dc0000000,  // 2351  r45 = subtract r45, r46
    56'h205d7da0000000,  // 2352  r46 = multiply r47, r45
    56'h105b6da0000001,  // 2353  r45 = add r45, r45  +1
    56'h145d7dc0000000,  // 2354  r46 = subtract r47, r46
    56'h145b7da0000000,  // 2355  r45 = subtract r47, r45
    56'h205b6dc0000002,  // 2356  r45 = multiply r45, r46  +2
    56'h205d6de0000001,  // 2357  r46 = multiply r45, r47  +1
    56'h285d75c0000001,  // 2358  r46 = square r46  +1
    56'h285b6da0000000,  // 2359  r45 = square r45
    56'h145b6dc0000001,  // 2360  r45 = subtract r45, r46  +1
    56'h285b75c0000001,  // 2361  r45 = square r46  +1
    56'h285d6da0000001,  // 2362  r46 = square r45  +1
    56'h105f6dc0000000,  // 2363  r47 = add r45, r46
    56'h145b6dc0000000,  // 2364  r45 = subtract r45, r46
    56'h205d7da0000000,  // 2365  r46 = multiply r47, r45
    56'h105b6da0000001,  // 2366  r45 = add r45, r45  +1
    56'h145d7dc0000000   // 2367  r46 = subtract r47, r46
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h145b7da0000000,  // 2368  r45 = subtract r47, r45
    56'h205b6dc0000000,  // 2369  r45 = multiply r45, r46
    56'h400208001868c1,  // 2370  f1 = test_bit c1, digits, 3  +1
    56'h205d6de0000000,  // 2371  r46 = multiply r45, r47
    56'h40060800186880,  // 2372  f3 = test_bit c1, digits, 2
    56'h285d75c0000001,  // 2373  r46 = square r46  +1
    56'h285b6da0000000,  // 2374  r45 = square r45
    56'h145b6dc0000000,  // 2375  r45 = subtract r45, r46
    56'h40080800186840,  // 2376  f4 = test_bit c1, digits, 1
    56'h285d75c0000000,  // 2377  r46 = square r46
    56'h400a0800186800,  // 2378  f5 = test_bit c1, digits
    56'h28616da0000000,  // 2379  r48 = square r45
    56'h440c08200000c0,  // 2380  f6 = logic f1, f1, 3
    56'h105f6dc0000000,  // 2381  r47 = add r45, r46
    56'h145b6dc0000000,  // 2382  r45 = subtract r45, r46
    56'h20637da0000000,  // 2383  r49 = multiply r47, r45
    56'h105d75c0000000,  // 2384  r46 = add r46, r46
    56'h480018c0000180,  // 2385  index = start_index f3, f6, 6
    56'h14617e00000000,  // 2386  r48 = subtract r47, r48
    56'h145d7dc0000000,  // 2387  r46 = subtract r47, r46
    56'h205b7600000000,  // 2388  r45 = multiply r46, r48
    56'h4c0020c0000180,  // 2389  index = extend_index f4, f6, 6
    56'h4c0028c0000180,  // 2390  index = extend_index f5, f6, 6
    56'h206775e0000000,  // 2391  r51 = multiply r46, r47
    56'h0a5c0000000000,  // 2392  r46 = move constant[0 + index]
    56'h0a5e0000000200,  // 2393  r47 = move constant[8 + index]
    56'h206985a0000000,  // 2394  r52 = multiply r48, r45
    56'h0a600000000400,  // 2395  r48 = move constant[16 + index]
    56'h0c6405c0000000,  // 2396  r50 = negate r46
    56'h20638de0000000,  // 2397  r49 = multiply r49, r47
    56'h08dd95c2000000,  // 2398  r46 = move f1 ? r46 : r50
    56'h0c640600000000,  // 2399  r50 = negate r48
    56'h205b6dc0000000,  // 2400  r45 = multiply r45, r46
    56'h08e19602000000,  // 2401  r48 = move f1 ? r48 : r50
    56'h105b6e20000000,  // 2402  r45 = add r45, r49
    56'h4002080018e0c0,  // 2403  f1 = test_bit c1, other_digits, 3
    56'h105d75e0000000,  // 2404  r46 = add r46, r47
    56'h205f6dc0000000,  // 2405  r47 = multiply r45, r46
    56'h4006080018e080,  // 2406  f3 = test_bit c1, other_digits, 2
    56'h145d8da0000000,  // 2407  r46 = subtract r49, r45
    56'h205fa600000000,  // 2408  r47 = multiply r52, r48
    56'h4008080018e040,  // 2409  f4 = test_bit c1, other_digits, 1
    56'h400a080018e000,  // 2410  f5 = test_bit c1, other_digits
    56'h440c08200000c0,  // 2411  f6 = logic f1, f1, 3
    56'h145b7da0000000,  // 2412  r45 = subtract r47, r45
    56'h145b6e20000000,  // 2413  r45 = subtract r45, r49
    56'h205b6dc0000000,  // 2414  r45 = multiply r45, r46
    56'h10619de0000000,  // 2415  r48 = add r51, r47
    56'h145f9de0000000,  // 2416  r47 = subtract r51, r47
    56'h205f6e00000000,  // 2417  r47 = multiply r45, r48
    56'h480018c0000180,  // 2418  index = start_index f3, f6, 6
    56'h4c0020c0000180,  // 2419  index = extend_index f4, f6, 6
    56'h20657dc0000000,  // 2420  r50 = multiply r47, r46
    56'h4c0028c0000180,  // 2421  index = extend_index f5, f6, 6
    56'h095c0000000000,  // 2422  r46 = move r[0 + index]
    56'h206785e0000000,  // 2423  r51 = multiply r48, r47
    56'h09600100000000,  // 2424  r48 = move r[8 + index]
    56'h09620200000001,  // 2425  r49 = move r[16 + index]  +1
    56'h0c6605c0000000,  // 2426  r51 = negate r46
    56'h08dd9dc2000000,  // 2427  r46 = move f1 ? r46 : r51
    56'h205d7dc0000000,  // 2428  r46 = multiply r47, r46
    56'h0c680620000000,  // 2429  r52 = negate r49
    56'h08e3a622000000,  // 2430  r49 = move f1 ? r49 : r52
    56'h205f9600000000   // 2431  r47 = multiply r50, r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h105f7e40000000,  // 2432  r47 = add r47, r50
    56'h105d7600000000,  // 2433  r46 = add r46, r48
    56'h205b7dc0000002,  // 2434  r45 = multiply r47, r46  +2
    56'h215d9b00000000,  // 2435  r46 = multiply r51, r[24 + index]
    56'h14617dc0000001,  // 2436  r48 = subtract r47, r46  +1
    56'h205f6e20000000,  // 2437  r47 = multiply r45, r49
    56'h145b6dc0000000,  // 2438  r45 = subtract r45, r46
    56'h145b6de0000004,  // 2439  r45 = subtract r45, r47  +4
    56'h106375e0000000,  // 2440  r49 = add r46, r47
    56'h145d75e0000000,  // 2441  r46 = subtract r46, r47
    56'h204b6e20000002,  // 2442  r37 = multiply r45, r49  +2
    56'h204d7600000002,  // 2443  r38 = multiply r46, r48  +2
    56'h20598dc0000000,  // 2444  r44 = multiply r49, r46
    56'h60000880024701,  // 2445  loop c1 to 2332  +1
    56'h00000000000003,  // 2446  nop  +3
    56'h085204e0000000,  // 2447  r41 = move r39
    56'h08540400000000,  // 2448  r42 = move r32
    56'h08560500000000,  // 2449  r43 = move r40
    56'h6c00000002a7c1,  // 2450  call doubled  +1
    56'h08520420000000,  // 2451  r41 = move r33
    56'h08540440000000,  // 2452  r42 = move r34
    56'h08560460000000,  // 2453  r43 = move r35
    56'h6c00000002a7c1,  // 2454  call doubled  +1
    56'h08520420000000,  // 2455  r41 = move r33
    56'h08540440000000,  // 2456  r42 = move r34
    56'h08560460000000,  // 2457  r43 = move r35
    56'h6c00000002a7c1,  // 2458  call doubled  +1
    56'h08000420000000,  // 2459  r0 = move r33
    56'h08020440000000,  // 2460  r1 = move r34
    56'h08040460000000,  // 2461  r2 = move r35
    56'h20012840000002,  // 2462  r0 = multiply r37, r2  +2
    56'h20060580000002,  // 2463  r3 = multiply r0, r44  +2
    56'h20013040000003,  // 2464  r0 = multiply r38, r2  +3
    56'h14000060000000,  // 2465  r0 = subtract r0, r3
    56'h25820000000681,  // 2466  r1 = multiply_short r0, #1  +1
    56'h20060d80000002,  // 2467  r3 = multiply r1, r44  +2
    56'h20036040000000,  // 2468  r1 = multiply r44, r2
    56'h158408000006c0,  // 2469  r2 = subtract r1, constant[27]
    56'h34020040000001,  // 2470  f1 = test_negative r2  +1
    56'h14000060000000,  // 2471  r0 = subtract r0, r3
    56'h08821022000000,  // 2472  r1 = move f1 ? r1 : r2
    56'h38020020000000,  // 2473  f1 = test_zero r1
    56'h25800000000681,  // 2474  r0 = multiply_short r0, #1  +1
    56'h25840800000683,  // 2475  r2 = multiply_short r1, #1  +3
    56'h158200000006c0,  // 2476  r1 = subtract r0, constant[27]
    56'h34060020000000,  // 2477  f3 = test_negative r1
    56'h158610000006c0,  // 2478  r3 = subtract r2, constant[27]
    56'h34060060000000,  // 2479  f3 = test_negative r3
    56'h08800806000000,  // 2480  r0 = move f3 ? r0 : r1
    56'h38060000000000,  // 2481  f3 = test_zero r0
    56'h08801846000000,  // 2482  r0 = move f3 ? r2 : r3
    56'h38060000000000,  // 2483  f3 = test_zero r0
    56'h44020860000201,  // 2484  f1 = logic f1, f3, 8  +1
    56'h440618600000c0,  // 2485  f3 = logic f3, f3, 3
    56'h44020860000200,  // 2486  f1 = logic f1, f3, 8
    56'h44020820000300,  // 2487  f1 = logic f1, f1, 12
    56'h70001000000001,  // 2488  return  +1
    // clear_working_values
    56'h00000000000006,  // 2489  nop  +6
    56'h09800000000740,  // 2490  r0 = move #0
    56'h09820000000740,  // 2491  r1 = move #0
    56'h09840000000740,  // 2492  r2 = move #0
    56'h09860000000740,  // 2493  r3 = move #0
    56'h09880000000740,  // 2494  r4 = move #0
    56'h098a0000000740   // 2495  r5 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h098c0000000740,  // 2496  r6 = move #0
    56'h098e0000000740,  // 2497  r7 = move #0
    56'h09900000000740,  // 2498  r8 = move #0
    56'h09920000000740,  // 2499  r9 = move #0
    56'h09940000000740,  // 2500  r10 = move #0
    56'h09960000000740,  // 2501  r11 = move #0
    56'h09980000000740,  // 2502  r12 = move #0
    56'h099a0000000740,  // 2503  r13 = move #0
    56'h099c0000000740,  // 2504  r14 = move #0
    56'h099e0000000740,  // 2505  r15 = move #0
    56'h09a00000000740,  // 2506  r16 = move #0
    56'h09a20000000740,  // 2507  r17 = move #0
    56'h09a40000000740,  // 2508  r18 = move #0
    56'h09a60000000740,  // 2509  r19 = move #0
    56'h09a80000000740,  // 2510  r20 = move #0
    56'h09aa0000000740,  // 2511  r21 = move #0
    56'h09ac0000000740,  // 2512  r22 = move #0
    56'h09ae0000000740,  // 2513  r23 = move #0
    56'h09b00000000740,  // 2514  r24 = move #0
    56'h09b20000000740,  // 2515  r25 = move #0
    56'h09b40000000740,  // 2516  r26 = move #0
    56'h09b60000000740,  // 2517  r27 = move #0
    56'h09b80000000740,  // 2518  r28 = move #0
    56'h09ba0000000740,  // 2519  r29 = move #0
    56'h09bc0000000740,  // 2520  r30 = move #0
    56'h09be0000000740,  // 2521  r31 = move #0
    56'h09c00000000740,  // 2522  r32 = move #0
    56'h09c20000000740,  // 2523  r33 = move #0
    56'h09c40000000740,  // 2524  r34 = move #0
    56'h09c60000000740,  // 2525  r35 = move #0
    56'h09c80000000740,  // 2526  r36 = move #0
    56'h09ca0000000740,  // 2527  r37 = move #0
    56'h09cc0000000740,  // 2528  r38 = move #0
    56'h09ce0000000740,  // 2529  r39 = move #0
    56'h09d00000000740,  // 2530  r40 = move #0
    56'h09d20000000740,  // 2531  r41 = move #0
    56'h09d40000000740,  // 2532  r42 = move #0
    56'h09d60000000740,  // 2533  r43 = move #0
    56'h09d80000000740,  // 2534  r44 = move #0
    56'h09da0000000740,  // 2535  r45 = move #0
    56'h09dc0000000740,  // 2536  r46 = move #0
    56'h09de0000000740,  // 2537  r47 = move #0
    56'h09e00000000740,  // 2538  r48 = move #0
    56'h09e20000000740,  // 2539  r49 = move #0
    56'h09e40000000740,  // 2540  r50 = move #0
    56'h09e60000000740,  // 2541  r51 = move #0
    56'h09e80000000740,  // 2542  r52 = move #0
    56'h09ea0000000740,  // 2543  r53 = move #0
    56'h09ec0000000740,  // 2544  r54 = move #0
    56'h09ee0000000740,  // 2545  r55 = move #0
    56'h09f00000000740,  // 2546  r56 = move #0
    56'h09f20000000740,  // 2547  r57 = move #0
    56'h09f40000000740,  // 2548  r58 = move #0
    56'h09f60000000740,  // 2549  r59 = move #0
    56'h09f80000000740,  // 2550  r60 = move #0
    56'h09fa0000000740,  // 2551  r61 = move #0
    56'h09fc0000000740,  // 2552  r62 = move #0
    56'h09fe0000000740,  // 2553  r63 = move #0
    56'h44020000000000,  // 2554  f1 = logic
    56'h44040000000000,  // 2555  f2 = logic
    56'h44060000000000,  // 2556  f3 = logic
    56'h44080000000000,  // 2557  f4 = logic
    56'h440a0000000000,  // 2558  f5 = logic
    56'h440c0000000000   // 2559  f6 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h440e0000000000,  // 2560  f7 = logic
    56'h44100000000000,  // 2561  f8 = logic
    56'h44120000000000,  // 2562  f9 = logic
    56'h44140000000000,  // 2563  f10 = logic
    56'h44160000000000,  // 2564  f11 = logic
    56'h44180000000000,  // 2565  f12 = logic
    56'h441a0000000000,  // 2566  f13 = logic
    56'h441c0000000000,  // 2567  f14 = logic
    56'h441e0000000000,  // 2568  f15 = logic
    56'h48000000000000,  // 2569  index = start_index
    56'h54000000000000,  // 2570  chunk_length = store r0
    56'h540000000007ce,  // 2571  chunk0 = store r0  +14
    56'h00000000000000,  // 2572  nop
    56'h54000000000b8e,  // 2573  chunk0 = store r0, 15  +14
    56'h00000000000000,  // 2574  nop
    56'h54000000000f4e,  // 2575  chunk0 = store r0, 30  +14
    56'h00000000000000,  // 2576  nop
    56'h5400000000130e,  // 2577  chunk0 = store r0, 45  +14
    56'h00000000000000,  // 2578  nop
    56'h540000000016c3,  // 2579  chunk0 = store r0, 60  +3
    56'h5400000000338e,  // 2580  result0 = store r0  +14
    56'h5400000000374e,  // 2581  result1 = store r0  +14
    56'h54000000003b0d,  // 2582  ladder_u = store r0  +13
    56'h54000000003e87,  // 2583  factor = store r0  +7
    56'h5400000000408e,  // 2584  blinded = store r0  +14
    56'h00000000000000,  // 2585  nop
    56'h54000000004447,  // 2586  blinded = store r0, 15  +7
    56'h5400000000464e,  // 2587  witness = store r0  +14
    56'h00000000000000,  // 2588  nop
    56'h54000000004a0e,  // 2589  witness = store r0, 15  +14
    56'h00000000000000,  // 2590  nop
    56'h54000000004dc3,  // 2591  witness = store r0, 30  +3
    56'h54000000004ecd,  // 2592  key0 = store r0  +13
    56'h5400000000524d,  // 2593  key1 = store r0  +13
    56'h540000000055cd,  // 2594  addend = store r0  +13
    56'h5400000000594d,  // 2595  addend_share = store r0  +13
    56'h54000000005ccd,  // 2596  nonce0 = store r0  +13
    56'h5400000000604e,  // 2597  masked = store r0  +14
    56'h00000000000000,  // 2598  nop
    56'h5400000000640e,  // 2599  masked = store r0, 15  +14
    56'h00000000000000,  // 2600  nop
    56'h540000000067c0,  // 2601  masked = store r0, 30
    56'h5400000000680d,  // 2602  nonce1 = store r0  +13
    56'h54000000006b8d,  // 2603  challenge0 = store r0  +13
    56'h54000000006f0d,  // 2604  challenge1 = store r0  +13
    56'h5400000000728d,  // 2605  sum0 = store r0  +13
    56'h5400000000760d,  // 2606  sum1 = store r0  +13
    56'h5400000000798e,  // 2607  prehash = store r0  +14
    56'h00000000000000,  // 2608  nop
    56'h54000000007d40,  // 2609  prehash = store r0, 15
    56'h54000000007d8e,  // 2610  digest = store r0  +14
    56'h00000000000000,  // 2611  nop
    56'h5400000000814d,  // 2612  digest = store r0, 15  +13
    56'h540000000084ce,  // 2613  digest_share = store r0  +14
    56'h00000000000000,  // 2614  nop
    56'h5400000000888d,  // 2615  digest_share = store r0, 15  +13
    56'h54000000008c0e,  // 2616  seed = store r0  +14
    56'h5400000000a1c1,  // 2617  label = store r0  +1
    56'h5400000000a247,  // 2618  tag0 = store r0  +7
    56'h5400000000a44e,  // 2619  folded = store r0  +14
    56'h50000000000000,  // 2620  loaded = load chunk_length
    56'h5400000000a80e,  // 2621  folded = store r0, 15  +14
    56'h20020000000000,  // 2622  r1 = multiply r0, r0
    56'h5400000000abc0   // 2623  folded = store r0, 30
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h5400000000ac0d,  // 2624  affine0 = store r0  +13
    56'h5400000000af8d,  // 2625  affine1 = store r0  +13
    56'h5400000000b307,  // 2626  tag1 = store r0  +7
    56'h5400000000b50e,  // 2627  factors = store r0  +14
    56'h24020000000000,  // 2628  r1 = multiply_short r0, r0
    56'h5400000000b8cc,  // 2629  factors = store r0, 15  +12
    56'h5400000000bc0e,  // 2630  wide = store r0  +14
    56'h28020000000000,  // 2631  r1 = square r0
    56'h5400000000bfcd,  // 2632  wide = store r0, 15  +13
    56'h5400000000c34e,  // 2633  digits = store r0  +14
    56'h5400000000c70d,  // 2634  other_digits = store r0  +13
    56'h09820000000748,  // 2635  r1 = move #0  +8
    56'h78000160000002,  // 2636  swap_hash  +2
    56'h78000100000002,  // 2637  clear_hash  +2
    56'h70000000000001,  // 2638  return  +1
    // reduce_wide
    56'h5000000000c1c5,  // 2639  loaded = load wide, 23  +5
    56'h00000000000000,  // 2640  nop
    56'h0a800000000000,  // 2641  r0 = move loaded
    56'h21800000002386,  // 2642  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2643  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2644  f1 = test_negative r1  +2
    56'h08800802000000,  // 2645  r0 = move f1 ? r0 : r1
    56'h5000000000be4d,  // 2646  loaded = load wide, 9  +13
    56'h00000000000000,  // 2647  nop
    56'h12800000000000,  // 2648  r0 = add r0, loaded
    56'h5400000000be4e,  // 2649  wide = store r0, 9  +14
    56'h00000000000001,  // 2650  nop  +1
    56'h5000000000c085,  // 2651  loaded = load wide, 18  +5
    56'h00000000000000,  // 2652  nop
    56'h0a800000000000,  // 2653  r0 = move loaded
    56'h21800000002386,  // 2654  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2655  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2656  f1 = test_negative r1  +2
    56'h08800802000000,  // 2657  r0 = move f1 ? r0 : r1
    56'h5000000000bd0d,  // 2658  loaded = load wide, 4  +13
    56'h00000000000000,  // 2659  nop
    56'h12800000000000,  // 2660  r0 = add r0, loaded
    56'h5400000000bd0e,  // 2661  wide = store r0, 4  +14
    56'h00000000000001,  // 2662  nop  +1
    56'h5000000000bf84,  // 2663  loaded = load wide, 14  +4
    56'h00000000000000,  // 2664  nop
    56'h0a800000000000,  // 2665  r0 = move loaded
    56'h21800000002386,  // 2666  r0 = multiply r0, constant[142]  +6
    56'h158200000006c0,  // 2667  r1 = subtract r0, constant[27]
    56'h34020020000002,  // 2668  f1 = test_negative r1  +2
    56'h08800802000000,  // 2669  r0 = move f1 ? r0 : r1
    56'h5000000000bc0d,  // 2670  loaded = load wide  +13
    56'h00000000000000,  // 2671  nop
    56'h12800000000000,  // 2672  r0 = add r0, loaded
    56'h158200000023c0,  // 2673  r1 = subtract r0, constant[143]
    56'h34020020000002,  // 2674  f1 = test_negative r1  +2
    56'h08800802000000,  // 2675  r0 = move f1 ? r0 : r1
    56'h158200000007c0,  // 2676  r1 = subtract r0, constant[31]
    56'h34020020000002,  // 2677  f1 = test_negative r1  +2
    56'h08800802000000,  // 2678  r0 = move f1 ? r0 : r1
    56'h15820000000800,  // 2679  r1 = subtract r0, constant[32]
    56'h34020020000002,  // 2680  f1 = test_negative r1  +2
    56'h08800802000000,  // 2681  r0 = move f1 ? r0 : r1
    56'h70000800000001,  // 2682  return  +1
    // decode
    56'h15822000002400,  // 2683  r1 = subtract r4, #128
    56'h38020020000000,  // 2684  f1 = test_zero r1
    56'h158210000006c0,  // 2685  r1 = subtract r2, constant[27]
    56'h34060020000000,  // 2686  f3 = test_negative r1
    56'h38080080000000   // 2687  f4 = test_zero r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h28021040000000,  // 2688  r1 = square r2
    56'h09840000000680,  // 2689  r2 = move #1
    56'h44080880000380,  // 2690  f4 = logic f1, f4, 14
    56'h44061880000203,  // 2691  f3 = logic f3, f4, 8  +3
    56'h140a1020000000,  // 2692  r5 = subtract r2, r1
    56'h25820800000705,  // 2693  r1 = multiply_short r1, #39081  +5
    56'h11820800000680,  // 2694  r1 = add r1, #1
    56'h20082820000006,  // 2695  r4 = multiply r5, r1  +6
    56'h6c00000000dd81,  // 2696  call inverse_square_root  +1
    56'h20042960000006,  // 2697  r2 = multiply r5, r11  +6
    56'h158610000006c0,  // 2698  r3 = subtract r2, constant[27]
    56'h34080060000002,  // 2699  f4 = test_negative r3  +2
    56'h08841848000000,  // 2700  r2 = move f4 ? r2 : r3
    56'h28041040000000,  // 2701  r2 = square r2
    56'h3c080040000000,  // 2702  f4 = test_odd r2
    56'h0c060040000000,  // 2703  r3 = negate r2
    56'h38080040000000,  // 2704  f4 = test_zero r2
    56'h44082020000180,  // 2705  f4 = logic f4, f1, 6
    56'h08861068000000,  // 2706  r3 = move f4 ? r3 : r2
    56'h44022020000200,  // 2707  f1 = logic f4, f1, 8
    56'h20021020000000,  // 2708  r1 = multiply r2, r1
    56'h440808200000c5,  // 2709  f4 = logic f1, f1, 3  +5
    56'h140208a0000000,  // 2710  r1 = subtract r1, r5
    56'h25820800000685,  // 2711  r1 = multiply_short r1, #1  +5
    56'h158408000006c0,  // 2712  r2 = subtract r1, constant[27]
    56'h34020040000002,  // 2713  f1 = test_negative r2  +2
    56'h08821022000000,  // 2714  r1 = move f1 ? r1 : r2
    56'h38020020000002,  // 2715  f1 = test_zero r1  +2
    56'h44021820000200,  // 2716  f1 = logic f3, f1, 8
    56'h44060880000200,  // 2717  f3 = logic f1, f4, 8
    56'h70000800000001,  // 2718  return  +1
    // doubled
    56'h28034d20000000,  // 2719  r1 = square r41
    56'h14034d40000000,  // 2720  r1 = subtract r41, r42
    56'h28055540000001,  // 2721  r2 = square r42  +1
    56'h28075d60000001,  // 2722  r3 = square r43  +1
    56'h28040820000002,  // 2723  r2 = square r1  +2
    56'h10080840000001,  // 2724  r4 = add r1, r2  +1
    56'h14020840000000,  // 2725  r1 = subtract r1, r2
    56'h20442020000000,  // 2726  r34 = multiply r4, r1
    56'h14042040000000,  // 2727  r2 = subtract r4, r2
    56'h10061860000000,  // 2728  r3 = add r3, r3
    56'h14062060000000,  // 2729  r3 = subtract r4, r3
    56'h20421840000002,  // 2730  r33 = multiply r3, r2  +2
    56'h20461880000002,  // 2731  r35 = multiply r3, r4  +2
    56'h20481020000006,  // 2732  r36 = multiply r2, r1  +6
    56'h70000000000001,  // 2733  return  +1
    // sum_of
    56'h258fa000000700,  // 2734  r7 = multiply_short r52, #39081
    56'h101efca0000000,  // 2735  r15 = add r31, r37
    56'h201efe20000000,  // 2736  r15 = multiply r31, r49
    56'h102f8e40000001,  // 2737  r23 = add r49, r50  +1
    56'h202f2e40000002,  // 2738  r23 = multiply r37, r50  +2
    56'h200e7ae0000002,  // 2739  r7 = multiply r15, r23  +2
    56'h201f7e60000000,  // 2740  r15 = multiply r47, r51
    56'h144ab9e0000001,  // 2741  r37 = subtract r23, r15  +1
    56'h202f80e0000000,  // 2742  r23 = multiply r48, r7
    56'h140e39e0000000,  // 2743  r7 = subtract r7, r15
    56'h140e3ae0000000,  // 2744  r7 = subtract r7, r23
    56'h204c3ca0000003,  // 2745  r38 = multiply r7, r37  +3
    56'h103e7ae0000000,  // 2746  r31 = add r15, r23
    56'h141e7ae0000000,  // 2747  r15 = subtract r15, r23
    56'h200e3be0000002,  // 2748  r7 = multiply r7, r31  +2
    56'h201e7ca0000002,  // 2749  r15 = multiply r15, r37  +2
    56'h202ef9e0000006,  // 2750  r23 = multiply r31, r15  +6
    56'h70000000000001   // 2751  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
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
