// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected x448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_x448_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 10 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[16];
  wire [451:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[9:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000005001,  //    0  jump zeroize  +1
    56'h64000000004f41,  //    1  jump abort  +1
    56'h640000000000c1,  //    2  jump x448  +1
    // x448
    56'h58020000000500,  //    3  c1 = count 20
    56'h78000a2000002c,  //    4  random = seed c1  +44
    56'h6c0000000051c1,  //    5  call scrub  +1
    56'h6c000000006041,  //    6  call has_small_order  +1
    56'h44040800000300,  //    7  f2 = logic f1, 12
    56'h6c000000006041,  //    8  call has_small_order  +1
    56'h44020800000300,  //    9  f1 = logic f1, 12
    56'h44021020000180,  //   10  f1 = logic f2, f1, 6
    56'h440208200000c0,  //   11  f1 = logic f1, f1, 3
    56'h44020820000300,  //   12  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   13  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   14  report f1, 15
    56'h09800000000000,  //   15  r0 = move #5
    56'h5000000000070d,  //   16  loaded = load operand0  +13
    56'h00000000000000,  //   17  nop
    56'h0a820000000000,  //   18  r1 = move loaded
    56'h54800804000e0d,  //   19  ladder_u = store f2 ? r0 : r1  +13
    56'h00000000000001,  //   20  nop  +1
    56'h09800000000000,  //   21  r0 = move #5
    56'h5000000000070d,  //   22  loaded = load operand0  +13
    56'h00000000000000,  //   23  nop
    56'h0a820000000000,  //   24  r1 = move loaded
    56'h08800804000000,  //   25  r0 = move f2 ? r0 : r1
    56'h50000000000e0d,  //   26  loaded = load ladder_u  +13
    56'h00000000000000,  //   27  nop
    56'h16800000000000,  //   28  r0 = subtract r0, loaded
    56'h38020000000002,  //   29  f1 = test_zero r0  +2
    56'h44020820000300,  //   30  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   31  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   32  report f1, 15
    56'h50000000000e0d,  //   33  loaded = load ladder_u  +13
    56'h00000000000000,  //   34  nop
    56'h0a800000000000,  //   35  r0 = move loaded
    56'h11820000000040,  //   36  r1 = add r0, #156326
    56'h20020800000006,  //   37  r1 = multiply r1, r0  +6
    56'h11820800000080,  //   38  r1 = add r1, #1
    56'h20080800000006,  //   39  r4 = multiply r1, r0  +6
    56'h6c000000006341,  //   40  call inverse_square_root  +1
    56'h08000160000000,  //   41  r0 = move r11
    56'h28020000000000,  //   42  r1 = square r0
    56'h50000000000e0d,  //   43  loaded = load ladder_u  +13
    56'h00000000000000,  //   44  nop
    56'h0a840000000000,  //   45  r2 = move loaded
    56'h11861000000040,  //   46  r3 = add r2, #156326
    56'h20061840000006,  //   47  r3 = multiply r3, r2  +6
    56'h11861800000080,  //   48  r3 = add r3, #1
    56'h20041840000006,  //   49  r2 = multiply r3, r2  +6
    56'h20020840000006,  //   50  r1 = multiply r1, r2  +6
    56'h11840800000080,  //   51  r2 = add r1, #1
    56'h25821000000080,  //   52  r1 = multiply_short r2, #1
    56'h15820800000080,  //   53  r1 = subtract r1, #1
    56'h25860800000083,  //   54  r3 = multiply_short r1, #1  +3
    56'h158408000000c0,  //   55  r2 = subtract r1, constant[3]
    56'h34020040000000,  //   56  f1 = test_negative r2
    56'h158a18000000c0,  //   57  r5 = subtract r3, constant[3]
    56'h340200a0000000,  //   58  f1 = test_negative r5
    56'h08821022000000,  //   59  r1 = move f1 ? r1 : r2
    56'h38060020000000,  //   60  f3 = test_zero r1
    56'h08822862000000,  //   61  r1 = move f1 ? r3 : r5
    56'h38020020000002,  //   62  f1 = test_zero r1  +2
    56'h44021820000180   //   63  f1 = logic f3, f1, 6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h44020820000300,  //   64  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   65  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   66  report f1, 15
    56'h28000000000000,  //   67  r0 = square r0
    56'h50000000000e0d,  //   68  loaded = load ladder_u  +13
    56'h00000000000000,  //   69  nop
    56'h0a820000000000,  //   70  r1 = move loaded
    56'h11840800000040,  //   71  r2 = add r1, #156326
    56'h20041020000006,  //   72  r2 = multiply r2, r1  +6
    56'h11841000000080,  //   73  r2 = add r2, #1
    56'h20021020000006,  //   74  r1 = multiply r2, r1  +6
    56'h20000020000006,  //   75  r0 = multiply r0, r1  +6
    56'h11820000000080,  //   76  r1 = add r0, #1
    56'h25800800000080,  //   77  r0 = multiply_short r1, #1
    56'h15800000000080,  //   78  r0 = subtract r0, #1
    56'h25840000000083,  //   79  r2 = multiply_short r0, #1  +3
    56'h158200000000c0,  //   80  r1 = subtract r0, constant[3]
    56'h34020020000000,  //   81  f1 = test_negative r1
    56'h158610000000c0,  //   82  r3 = subtract r2, constant[3]
    56'h34020060000000,  //   83  f1 = test_negative r3
    56'h08800802000000,  //   84  r0 = move f1 ? r0 : r1
    56'h38020000000000,  //   85  f1 = test_zero r0
    56'h08801842000000,  //   86  r0 = move f1 ? r2 : r3
    56'h38080000000002,  //   87  f4 = test_zero r0  +2
    56'h44080880000180,  //   88  f4 = logic f1, f4, 6
    56'h44082080000300,  //   89  f4 = logic f4, f4, 12
    56'h440820800000c0,  //   90  f4 = logic f4, f4, 3
    56'h740000080003c0,  //   91  report f4, 15
    56'h44021820000180,  //   92  f1 = logic f3, f1, 6
    56'h440208200000c0,  //   93  f1 = logic f1, f1, 3
    56'h44020820000300,  //   94  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   95  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   96  report f1, 15
    56'h58020000000800,  //   97  c1 = count 32
    56'h78000a00004602,  //   98  factor = entropy c1  +2
    56'h44021800000300,  //   99  f1 = logic f3, 12
    56'h6c000000006f81,  //  100  call _multiple_of_order  +1
    56'h5000000000138d,  //  101  loaded = load blinded  +13
    56'h00000000000000,  //  102  nop
    56'h0a800000000000,  //  103  r0 = move loaded
    56'h5400000000194d,  //  104  witness = store r0  +13
    56'h50000000001708,  //  105  loaded = load blinded, 14  +8
    56'h00000000000000,  //  106  nop
    56'h0a800000000000,  //  107  r0 = move loaded
    56'h54000000001cc8,  //  108  witness = store r0, 14  +8
    56'h00000000000001,  //  109  nop  +1
    56'h44021800000300,  //  110  f1 = logic f3, 12
    56'h6c000000006f81,  //  111  call _multiple_of_order  +1
    56'h5000000000138d,  //  112  loaded = load blinded  +13
    56'h00000000000000,  //  113  nop
    56'h0a800000000000,  //  114  r0 = move loaded
    56'h5000000000194d,  //  115  loaded = load witness  +13
    56'h00000000000000,  //  116  nop
    56'h16800000000000,  //  117  r0 = subtract r0, loaded
    56'h38020000000002,  //  118  f1 = test_zero r0  +2
    56'h44020820000300,  //  119  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  120  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  121  report f1, 15
    56'h50000000001708,  //  122  loaded = load blinded, 14  +8
    56'h00000000000000,  //  123  nop
    56'h0a800000000000,  //  124  r0 = move loaded
    56'h50000000001cc8,  //  125  loaded = load witness, 14  +8
    56'h00000000000000,  //  126  nop
    56'h16800000000000   //  127  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h38020000000002,  //  128  f1 = test_zero r0  +2
    56'h44020820000300,  //  129  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  130  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  131  report f1, 15
    56'h58020000000e00,  //  132  c1 = count 56
    56'h78000b00000002,  //  133  key = refresh c1  +2
    56'h58020000001700,  //  134  c1 = count 92
    56'h78000b60004e02,  //  135  blinded = add_clamped c1  +2
    56'h0b000000000000,  //  136  r0 = move random
    56'h118a0000000080,  //  137  r5 = add r0, #1
    56'h100028a0000000,  //  138  r0 = add r5, r5
    56'h10000000000000,  //  139  r0 = add r0, r0
    56'h10000000000000,  //  140  r0 = add r0, r0
    56'h100000a0000000,  //  141  r0 = add r0, r5
    56'h10000000000000,  //  142  r0 = add r0, r0
    56'h100000a0000000,  //  143  r0 = add r0, r5
    56'h10000000000000,  //  144  r0 = add r0, r0
    56'h10000000000000,  //  145  r0 = add r0, r0
    56'h10000000000000,  //  146  r0 = add r0, r0
    56'h10000000000000,  //  147  r0 = add r0, r0
    56'h100000a0000000,  //  148  r0 = add r0, r5
    56'h10000000000000,  //  149  r0 = add r0, r0
    56'h10000000000000,  //  150  r0 = add r0, r0
    56'h100000a0000000,  //  151  r0 = add r0, r5
    56'h10000000000000,  //  152  r0 = add r0, r0
    56'h10000000000000,  //  153  r0 = add r0, r0
    56'h100000a0000000,  //  154  r0 = add r0, r5
    56'h10000000000000,  //  155  r0 = add r0, r0
    56'h10000000000000,  //  156  r0 = add r0, r0
    56'h10000000000000,  //  157  r0 = add r0, r0
    56'h100c00a0000000,  //  158  r6 = add r0, r5
    56'h50000000000e0d,  //  159  loaded = load ladder_u  +13
    56'h0b000000000000,  //  160  r0 = move random
    56'h0a820000000000,  //  161  r1 = move loaded
    56'h241008a0000000,  //  162  r8 = multiply_short r1, r5
    56'h11800000000080,  //  163  r0 = add r0, #1
    56'h098e0000000101,  //  164  r7 = move #0  +1
    56'h0b020000000001,  //  165  r1 = move random  +1
    56'h11820800000080,  //  166  r1 = add r1, #1
    56'h24020020000000,  //  167  r1 = multiply_short r0, r1
    56'h5802000000af81,  //  168  c1 = count 702  +1
    56'h0b000000000000,  //  169  r0 = move random
    56'h11800000000081,  //  170  r0 = add r0, #1  +1
    56'h24120800000002,  //  171  r9 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  172  r0 = move random
    56'h11800000000084,  //  173  r0 = add r0, #1  +4
    56'h0b020000000000,  //  174  r1 = move random
    56'h11820800000080,  //  175  r1 = add r1, #1
    56'h24020020000003,  //  176  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  177  r0 = move random  +1
    56'h11800000000080,  //  178  r0 = add r0, #1
    56'h24000800000005,  //  179  r0 = multiply_short r1, r0  +5
    56'h20144000000002,  //  180  r10 = multiply r8, r0  +2
    56'h241800a0000005,  //  181  r12 = multiply_short r0, r5  +5
    56'h800008000270c2,  //  182  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800027082,  //  183  choice = flip_shuffle c1, blinded, 2  +2
    56'h100048e0400000,  //  184  ~r0 = add r9, r7
    56'h10025180400000,  //  185  ~r1 = add r10, r12
    56'h140448e0400000,  //  186  ~r2 = subtract r9, r7
    56'h14065180400000,  //  187  ~r3 = subtract r10, r12
    56'h281a0001800002,  //  188  r13 = square ~r0  +2
    56'h201c1801800001,  //  189  r14 = multiply ~r3, ~r0  +1
    56'h28001041800002,  //  190  r0 = square ~r2  +2
    56'h240468a0000001   //  191  r2 = multiply_short r13, r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h20000841800001,  //  192  r0 = multiply ~r1, ~r2  +1
    56'h14026800000000,  //  193  r1 = subtract r13, r0
    56'h240608c0000002,  //  194  r3 = multiply_short r1, r6  +2
    56'h20121000000000,  //  195  r9 = multiply r2, r0
    56'h10067000000000,  //  196  r3 = add r14, r0
    56'h28001860000000,  //  197  r0 = square r3
    56'h14007000000000,  //  198  r0 = subtract r14, r0
    56'h28000000000000,  //  199  r0 = square r0
    56'h10001060000001,  //  200  r0 = add r2, r3  +1
    56'h200e0800000002,  //  201  r7 = multiply r1, r0  +2
    56'h241400a0000001,  //  202  r10 = multiply_short r0, r5  +1
    56'h20184000000000,  //  203  r12 = multiply r8, r0
    56'h60000820002d81,  //  204  loop c1 to 182  +1
    56'h00000000000003,  //  205  nop  +3
    56'h80000000027080,  //  206  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  207  r0 = move random
    56'h11840000000080,  //  208  r2 = add r0, #1
    56'h24004840400001,  //  209  ~r0 = multiply_short r9, r2  +1
    56'h24025040400001,  //  210  ~r1 = multiply_short r10, r2  +1
    56'h24043840400001,  //  211  ~r2 = multiply_short r7, r2  +1
    56'h24066040400001,  //  212  ~r3 = multiply_short r12, r2  +1
    56'h0b0e0000000001,  //  213  r7 = move random  +1
    56'h118e3800000080,  //  214  r7 = add r7, #1
    56'h241200e0800002,  //  215  r9 = multiply_short ~r0, r7  +2
    56'h240e10e0800001,  //  216  r7 = multiply_short ~r2, r7  +1
    56'h241a08e0800000,  //  217  r13 = multiply_short ~r1, r7
    56'h08140120000000,  //  218  r10 = move r9
    56'h241c18e0800001,  //  219  r14 = multiply_short ~r3, r7  +1
    56'h081800e0000003,  //  220  r12 = move r7  +3
    56'h6c000000007e81,  //  221  call quadrupled  +1
    56'h081e0020000000,  //  222  r15 = move r1
    56'h08200000000000,  //  223  r16 = move r0
    56'h09a20000000100,  //  224  r17 = move #0
    56'h08080200000000,  //  225  r4 = move r16
    56'h6c000000006341,  //  226  call inverse_square_root  +1
    56'h28045960000000,  //  227  r2 = square r11
    56'h58020000000005,  //  228  c1 = count  +5
    56'h28041040000004,  //  229  r2 = square r2  +4
    56'h60000820003941,  //  230  loop c1 to 229  +1
    56'h20041200000002,  //  231  r2 = multiply r2, r16  +2
    56'h200449a0000002,  //  232  r2 = multiply r9, r13  +2
    56'h200639c0000000,  //  233  r3 = multiply r7, r14
    56'h08881224000000,  //  234  r4 = move f2 ? r17 : r2
    56'h50000000000e0d,  //  235  loaded = load ladder_u  +13
    56'h200449c0000000,  //  236  r2 = multiply r9, r14
    56'h0a960000000000,  //  237  r11 = move loaded
    56'h10201060000000,  //  238  r16 = add r2, r3
    56'h200639a0000000,  //  239  r3 = multiply r7, r13
    56'h14221060000001,  //  240  r17 = subtract r2, r3  +1
    56'h20201060000001,  //  241  r16 = multiply r2, r3  +1
    56'h28068a20000001,  //  242  r3 = square r17  +1
    56'h10221060000000,  //  243  r17 = add r2, r3
    56'h20048220000001,  //  244  r2 = multiply r16, r17  +1
    56'h14041060000000,  //  245  r2 = subtract r2, r3
    56'h25a08000000140,  //  246  r16 = multiply_short r16, #312652
    56'h28201040000002,  //  247  r16 = square r2  +2
    56'h25a04800000081,  //  248  r16 = multiply_short r9, #1  +1
    56'h10041200000001,  //  249  r2 = add r2, r16  +1
    56'h20248160000001,  //  250  r18 = multiply r16, r11  +1
    56'h15a280000000c0,  //  251  r17 = subtract r16, constant[3]
    56'h34020220000003,  //  252  f1 = test_negative r17  +3
    56'h14249040000000,  //  253  r18 = subtract r18, r2
    56'h14049040000000,  //  254  r2 = subtract r18, r2
    56'h20041160000000   //  255  r2 = multiply r2, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h08848a02000000,  //  256  r2 = move f1 ? r16 : r17
    56'h38020040000000,  //  257  f1 = test_zero r2
    56'h25843800000083,  //  258  r2 = multiply_short r7, #1  +3
    56'h10041060000000,  //  259  r2 = add r2, r3
    56'h25961000000080,  //  260  r11 = multiply_short r2, #1
    56'h158610000000c0,  //  261  r3 = subtract r2, constant[3]
    56'h34060060000003,  //  262  f3 = test_negative r3  +3
    56'h15a058000000c0,  //  263  r16 = subtract r11, constant[3]
    56'h34060200000000,  //  264  f3 = test_negative r16
    56'h08841846000000,  //  265  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  266  f3 = test_zero r2
    56'h08848166000000,  //  267  r2 = move f3 ? r11 : r16
    56'h38020040000000,  //  268  f1 = test_zero r2
    56'h44020860000200,  //  269  f1 = logic f1, f3, 8
    56'h440608200000c0,  //  270  f3 = logic f1, f1, 3
    56'h44020860000200,  //  271  f1 = logic f1, f3, 8
    56'h25846800000081,  //  272  r2 = multiply_short r13, #1  +1
    56'h25967000000083,  //  273  r11 = multiply_short r14, #1  +3
    56'h158610000000c0,  //  274  r3 = subtract r2, constant[3]
    56'h34060060000000,  //  275  f3 = test_negative r3
    56'h159a58000000c0,  //  276  r13 = subtract r11, constant[3]
    56'h340601a0000000,  //  277  f3 = test_negative r13
    56'h08841846000000,  //  278  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  279  f3 = test_zero r2
    56'h08846966000000,  //  280  r2 = move f3 ? r11 : r13
    56'h38080040000000,  //  281  f4 = test_zero r2
    56'h25842800000181,  //  282  r2 = multiply_short r5, #39081  +1
    56'h44061880000200,  //  283  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  284  f3 = logic f3, f3, 3
    56'h44020860000200,  //  285  f1 = logic f1, f3, 8
    56'h50000000000e0d,  //  286  loaded = load ladder_u  +13
    56'h140410c0000000,  //  287  r2 = subtract r2, r6
    56'h0a860000000000,  //  288  r3 = move loaded
    56'h240418a0000001,  //  289  r2 = multiply_short r3, r5  +1
    56'h25841000000083,  //  290  r2 = multiply_short r2, #1  +3
    56'h14041100000000,  //  291  r2 = subtract r2, r8
    56'h258a1000000080,  //  292  r5 = multiply_short r2, #1
    56'h158610000000c0,  //  293  r3 = subtract r2, constant[3]
    56'h34060060000003,  //  294  f3 = test_negative r3  +3
    56'h158c28000000c0,  //  295  r6 = subtract r5, constant[3]
    56'h340600c0000000,  //  296  f3 = test_negative r6
    56'h08841846000000,  //  297  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  298  f3 = test_zero r2
    56'h088430a6000000,  //  299  r2 = move f3 ? r5 : r6
    56'h38080040000002,  //  300  f4 = test_zero r2  +2
    56'h44062060000200,  //  301  f3 = logic f4, f3, 8
    56'h44020860000200,  //  302  f1 = logic f1, f3, 8
    56'h44020820000300,  //  303  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  304  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  305  report f1, 15
    56'h08140120000000,  //  306  r10 = move r9
    56'h081800e0000000,  //  307  r12 = move r7
    56'h6c000000007e81,  //  308  call quadrupled  +1
    56'h08020020000000,  //  309  r1 = move r1
    56'h08000000000000,  //  310  r0 = move r0
    56'h09840000000100,  //  311  r2 = move #0
    56'h08800044000000,  //  312  r0 = move f2 ? r2 : r0
    56'h080401e0000000,  //  313  r2 = move r15
    56'h08060080000000,  //  314  r3 = move r4
    56'h6c000000008341,  //  315  call _release  +1
    56'h7c000000000000,  //  316  halt
    // abort
    56'h6c000000008b41,  //  317  call clear_working_values  +1
    56'h74000000000140,  //  318  report 5
    56'h7c000000000000   //  319  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    // zeroize
    56'h6c000000008b41,  //  320  call clear_working_values  +1
    56'h5400000000000d,  //  321  key = store r0  +13
    56'h5400000000038d,  //  322  key_share = store r0  +13
    56'h5400000000070d,  //  323  operand0 = store r0  +13
    56'h00000000000001,  //  324  nop  +1
    56'h74000000000180,  //  325  report 6
    56'h7c000000000000,  //  326  halt
    // scrub
    56'h09800000000100,  //  327  r0 = move #0
    56'h09820000000100,  //  328  r1 = move #0
    56'h09840000000100,  //  329  r2 = move #0
    56'h09860000000100,  //  330  r3 = move #0
    56'h09880000000100,  //  331  r4 = move #0
    56'h098a0000000100,  //  332  r5 = move #0
    56'h098c0000000100,  //  333  r6 = move #0
    56'h098e0000000100,  //  334  r7 = move #0
    56'h09900000000100,  //  335  r8 = move #0
    56'h09920000000100,  //  336  r9 = move #0
    56'h09940000000100,  //  337  r10 = move #0
    56'h09960000000100,  //  338  r11 = move #0
    56'h09980000000100,  //  339  r12 = move #0
    56'h099a0000000100,  //  340  r13 = move #0
    56'h099c0000000100,  //  341  r14 = move #0
    56'h099e0000000100,  //  342  r15 = move #0
    56'h09a00000000100,  //  343  r16 = move #0
    56'h09a20000000100,  //  344  r17 = move #0
    56'h09a40000000100,  //  345  r18 = move #0
    56'h09a60000000100,  //  346  r19 = move #0
    56'h09a80000000100,  //  347  r20 = move #0
    56'h09aa0000000100,  //  348  r21 = move #0
    56'h09ac0000000100,  //  349  r22 = move #0
    56'h09ae0000000100,  //  350  r23 = move #0
    56'h09b00000000100,  //  351  r24 = move #0
    56'h09b20000000100,  //  352  r25 = move #0
    56'h09b40000000100,  //  353  r26 = move #0
    56'h09b60000000100,  //  354  r27 = move #0
    56'h09b80000000100,  //  355  r28 = move #0
    56'h09ba0000000100,  //  356  r29 = move #0
    56'h09bc0000000100,  //  357  r30 = move #0
    56'h09be0000000100,  //  358  r31 = move #0
    56'h44020000000000,  //  359  f1 = logic
    56'h44040000000000,  //  360  f2 = logic
    56'h44060000000000,  //  361  f3 = logic
    56'h44080000000000,  //  362  f4 = logic
    56'h440a0000000000,  //  363  f5 = logic
    56'h440c0000000000,  //  364  f6 = logic
    56'h440e0000000000,  //  365  f7 = logic
    56'h44100000000000,  //  366  f8 = logic
    56'h44120000000000,  //  367  f9 = logic
    56'h44140000000000,  //  368  f10 = logic
    56'h44160000000000,  //  369  f11 = logic
    56'h44180000000000,  //  370  f12 = logic
    56'h441a0000000000,  //  371  f13 = logic
    56'h441c0000000000,  //  372  f14 = logic
    56'h441e0000000000,  //  373  f15 = logic
    56'h48000000000000,  //  374  index = start_index
    56'h5400000000194e,  //  375  witness = store r0  +14
    56'h20020000000000,  //  376  r1 = multiply r0, r0
    56'h54000000001d0e,  //  377  witness = store r0, 15  +14
    56'h24020000000000,  //  378  r1 = multiply_short r0, r0
    56'h540000000020c3,  //  379  witness = store r0, 30  +3
    56'h28020000000001,  //  380  r1 = square r0  +1
    56'h50000000001940,  //  381  loaded = load witness
    56'h00000000000003,  //  382  nop  +3
    56'h09820000000107   //  383  r1 = move #0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h70000000000001,  //  384  return  +1
    // has_small_order
    56'h5000000000070d,  //  385  loaded = load operand0  +13
    56'h00000000000000,  //  386  nop
    56'h0a800000000000,  //  387  r0 = move loaded
    56'h28020000000006,  //  388  r1 = square r0  +6
    56'h15820800000080,  //  389  r1 = subtract r1, #1
    56'h20000800000006,  //  390  r0 = multiply r1, r0  +6
    56'h25800000000085,  //  391  r0 = multiply_short r0, #1  +5
    56'h158200000000c0,  //  392  r1 = subtract r0, constant[3]
    56'h34020020000002,  //  393  f1 = test_negative r1  +2
    56'h08800802000000,  //  394  r0 = move f1 ? r0 : r1
    56'h38020000000002,  //  395  f1 = test_zero r0  +2
    56'h70000000000001,  //  396  return  +1
    // inverse_square_root
    56'h28042080000000,  //  397  r2 = square r4
    56'h58020000000045,  //  398  c1 = count 1  +5
    56'h20041080000006,  //  399  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  400  r2 = square r2  +6
    56'h20041080000006,  //  401  r2 = multiply r2, r4  +6
    56'h28061040000006,  //  402  r3 = square r2  +6
    56'h28061860000004,  //  403  r3 = square r3  +4
    56'h600008200064c1,  //  404  loop c1 to 403  +1
    56'h20061840000000,  //  405  r3 = multiply r3, r2
    56'h58020000000045,  //  406  c1 = count 1  +5
    56'h28061860000006,  //  407  r3 = square r3  +6
    56'h28061860000004,  //  408  r3 = square r3  +4
    56'h60000820006601,  //  409  loop c1 to 408  +1
    56'h20041840000000,  //  410  r2 = multiply r3, r2
    56'h580200000001c5,  //  411  c1 = count 7  +5
    56'h28061040000006,  //  412  r3 = square r2  +6
    56'h28061860000004,  //  413  r3 = square r3  +4
    56'h60000820006741,  //  414  loop c1 to 413  +1
    56'h20041840000000,  //  415  r2 = multiply r3, r2
    56'h58020000000405,  //  416  c1 = count 16  +5
    56'h28061040000006,  //  417  r3 = square r2  +6
    56'h20061880000006,  //  418  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  419  r3 = square r3  +6
    56'h28061860000004,  //  420  r3 = square r3  +4
    56'h60000820006901,  //  421  loop c1 to 420  +1
    56'h20041840000000,  //  422  r2 = multiply r3, r2
    56'h580200000008c5,  //  423  c1 = count 35  +5
    56'h28061040000006,  //  424  r3 = square r2  +6
    56'h28061860000004,  //  425  r3 = square r3  +4
    56'h60000820006a41,  //  426  loop c1 to 425  +1
    56'h20061840000000,  //  427  r3 = multiply r3, r2
    56'h580200000008c5,  //  428  c1 = count 35  +5
    56'h28061860000006,  //  429  r3 = square r3  +6
    56'h28061860000004,  //  430  r3 = square r3  +4
    56'h60000820006b81,  //  431  loop c1 to 430  +1
    56'h20041840000000,  //  432  r2 = multiply r3, r2
    56'h58020000001b45,  //  433  c1 = count 109  +5
    56'h28061040000006,  //  434  r3 = square r2  +6
    56'h28061860000004,  //  435  r3 = square r3  +4
    56'h60000820006cc1,  //  436  loop c1 to 435  +1
    56'h20041840000000,  //  437  r2 = multiply r3, r2
    56'h58020000003745,  //  438  c1 = count 221  +5
    56'h28061040000006,  //  439  r3 = square r2  +6
    56'h20061880000006,  //  440  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  441  r3 = square r3  +6
    56'h28061860000004,  //  442  r3 = square r3  +4
    56'h60000820006e81,  //  443  loop c1 to 442  +1
    56'h20161840000006,  //  444  r11 = multiply r3, r2  +6
    56'h70000000000001,  //  445  return  +1
    // _multiple_of_order
    56'h098000000001c0,  //  446  r0 = move constant[7]
    56'h09820000000200   //  447  r1 = move constant[8]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h09840000000240,  //  448  r2 = move constant[9]
    56'h09860000000280,  //  449  r3 = move constant[10]
    56'h098a00000002c0,  //  450  r5 = move constant[11]
    56'h098c0000000300,  //  451  r6 = move constant[12]
    56'h08801802000000,  //  452  r0 = move f1 ? r0 : r3
    56'h08822822000000,  //  453  r1 = move f1 ? r1 : r5
    56'h08843042000000,  //  454  r2 = move f1 ? r2 : r6
    56'h09860000000100,  //  455  r3 = move #0
    56'h50000000001184,  //  456  loaded = load factor  +4
    56'h00000000000000,  //  457  nop
    56'h0a8a0000000000,  //  458  r5 = move loaded
    56'h500000000012c2,  //  459  loaded = load factor, 5  +2
    56'h240000a0000000,  //  460  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  //  461  r6 = move loaded
    56'h241000c0000001,  //  462  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  //  463  r9 = multiply_short r1, r5  +1
    56'h158e00000000c0,  //  464  r7 = subtract r0, constant[3]
    56'h340200e0000000,  //  465  f1 = test_negative r7
    56'h159440000000c0,  //  466  r10 = subtract r8, constant[3]
    56'h34020140000000,  //  467  f1 = test_negative r10
    56'h08803802000000,  //  468  r0 = move f1 ? r0 : r7
    56'h10001800000000,  //  469  r0 = add r3, r0
    56'h5400000000138d,  //  470  blinded = store r0  +13
    56'h08865102000000,  //  471  r3 = move f1 ? r8 : r10
    56'h158e48000000c0,  //  472  r7 = subtract r9, constant[3]
    56'h500000000014c8,  //  473  loaded = load blinded, 5  +8
    56'h340200e0000000,  //  474  f1 = test_negative r7
    56'h0a800000000000,  //  475  r0 = move loaded
    56'h10000060000000,  //  476  r0 = add r0, r3
    56'h08863922000000,  //  477  r3 = move f1 ? r9 : r7
    56'h10000060000000,  //  478  r0 = add r0, r3
    56'h540000000014ca,  //  479  blinded = store r0, 5  +10
    56'h240208c0000001,  //  480  r1 = multiply_short r1, r6  +1
    56'h50000000001605,  //  481  loaded = load blinded, 10  +5
    56'h240410a0000000,  //  482  r2 = multiply_short r2, r5
    56'h0a800000000000,  //  483  r0 = move loaded
    56'h158608000000c0,  //  484  r3 = subtract r1, constant[3]
    56'h34020060000000,  //  485  f1 = test_negative r3
    56'h240610c0000001,  //  486  r3 = multiply_short r2, r6  +1
    56'h08821822000000,  //  487  r1 = move f1 ? r1 : r3
    56'h10000020000000,  //  488  r0 = add r0, r1
    56'h158210000000c0,  //  489  r1 = subtract r2, constant[3]
    56'h34020020000000,  //  490  f1 = test_negative r1
    56'h158a18000000c0,  //  491  r5 = subtract r3, constant[3]
    56'h340200a0000000,  //  492  f1 = test_negative r5
    56'h08820842000000,  //  493  r1 = move f1 ? r2 : r1
    56'h10000020000000,  //  494  r0 = add r0, r1
    56'h5400000000160a,  //  495  blinded = store r0, 10  +10
    56'h08822862000001,  //  496  r1 = move f1 ? r3 : r5  +1
    56'h50000000001745,  //  497  loaded = load blinded, 15  +5
    56'h00000000000000,  //  498  nop
    56'h0a800000000000,  //  499  r0 = move loaded
    56'h10000020000000,  //  500  r0 = add r0, r1
    56'h54000000001747,  //  501  blinded = store r0, 15  +7
    56'h00000000000001,  //  502  nop  +1
    56'h50000000001882,  //  503  loaded = load blinded, 20  +2
    56'h00000000000000,  //  504  nop
    56'h70000000000001,  //  505  return  +1
    // quadrupled
    56'h10005180000000,  //  506  r0 = add r10, r12
    56'h14025180000000,  //  507  r1 = subtract r10, r12
    56'h28000000000001,  //  508  r0 = square r0  +1
    56'h28020820000006,  //  509  r1 = square r1  +6
    56'h14040020000000,  //  510  r2 = subtract r0, r1
    56'h20020020000002   //  511  r1 = multiply r0, r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h25861000000185,  //  512  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  //  513  r0 = add r0, r3
    56'h20001000000006,  //  514  r0 = multiply r2, r0  +6
    56'h10040800000000,  //  515  r2 = add r1, r0
    56'h14000800000000,  //  516  r0 = subtract r1, r0
    56'h28001040000001,  //  517  r0 = square r2  +1
    56'h28020000000006,  //  518  r1 = square r0  +6
    56'h14040020000000,  //  519  r2 = subtract r0, r1
    56'h20020020000002,  //  520  r1 = multiply r0, r1  +2
    56'h25861000000185,  //  521  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  //  522  r0 = add r0, r3
    56'h20001000000006,  //  523  r0 = multiply r2, r0  +6
    56'h70000000000001,  //  524  return  +1
    // _release, exposed: unmasking
    56'h20041060000002,  //  525  r2 = multiply r2, r3  +2
    56'h25880000000083,  //  526  r4 = multiply_short r0, #1  +3
    56'h158610000000c0,  //  527  r3 = subtract r2, constant[3]
    56'h34020060000000,  //  528  f1 = test_negative r3
    56'h158a20000000c0,  //  529  r5 = subtract r4, constant[3]
    56'h340200a0000000,  //  530  f1 = test_negative r5
    56'h08841842000000,  //  531  r2 = move f1 ? r2 : r3
    56'h08040040000000,  //  532  r2 = move r2
    56'h54000040000a8d,  //  533  result0 = store r2  +13
    56'h08842882000000,  //  534  r2 = move f1 ? r4 : r5
    56'h38020040000000,  //  535  f1 = test_zero r2
    56'h50000000000a8d,  //  536  loaded = load result0  +13
    56'h00000000000000,  //  537  nop
    56'h0a840000000000,  //  538  r2 = move loaded
    56'h20001000000000,  //  539  r0 = multiply r2, r0
    56'h158010000000c0,  //  540  r0 = subtract r2, constant[3]
    56'h34040000000004,  //  541  f2 = test_negative r0  +4
    56'h14000020000000,  //  542  r0 = subtract r0, r1
    56'h08800042000000,  //  543  r0 = move f1 ? r2 : r0
    56'h25800000000085,  //  544  r0 = multiply_short r0, #1  +5
    56'h158200000000c0,  //  545  r1 = subtract r0, constant[3]
    56'h34060020000002,  //  546  f3 = test_negative r1  +2
    56'h08800806000000,  //  547  r0 = move f3 ? r0 : r1
    56'h38060000000002,  //  548  f3 = test_zero r0  +2
    56'h44041840000200,  //  549  f2 = logic f3, f2, 8
    56'h44041040000300,  //  550  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  551  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  552  report f2, 15
    56'h74000020000040,  //  553  report 1
    56'h44020820000300,  //  554  f1 = logic f1, f1, 12
    56'h74000022000080,  //  555  report f1, 2
    56'h70000000000001,  //  556  return  +1
    // clear_working_values
    56'h00000000000006,  //  557  nop  +6
    56'h09800000000100,  //  558  r0 = move #0
    56'h09820000000100,  //  559  r1 = move #0
    56'h09840000000100,  //  560  r2 = move #0
    56'h09860000000100,  //  561  r3 = move #0
    56'h09880000000100,  //  562  r4 = move #0
    56'h098a0000000100,  //  563  r5 = move #0
    56'h098c0000000100,  //  564  r6 = move #0
    56'h098e0000000100,  //  565  r7 = move #0
    56'h09900000000100,  //  566  r8 = move #0
    56'h09920000000100,  //  567  r9 = move #0
    56'h09940000000100,  //  568  r10 = move #0
    56'h09960000000100,  //  569  r11 = move #0
    56'h09980000000100,  //  570  r12 = move #0
    56'h099a0000000100,  //  571  r13 = move #0
    56'h099c0000000100,  //  572  r14 = move #0
    56'h099e0000000100,  //  573  r15 = move #0
    56'h09a00000000100,  //  574  r16 = move #0
    56'h09a20000000100   //  575  r17 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [2463:0] Instructions9 = {
    56'h09a40000000100,  //  576  r18 = move #0
    56'h09a60000000100,  //  577  r19 = move #0
    56'h09a80000000100,  //  578  r20 = move #0
    56'h09aa0000000100,  //  579  r21 = move #0
    56'h09ac0000000100,  //  580  r22 = move #0
    56'h09ae0000000100,  //  581  r23 = move #0
    56'h09b00000000100,  //  582  r24 = move #0
    56'h09b20000000100,  //  583  r25 = move #0
    56'h09b40000000100,  //  584  r26 = move #0
    56'h09b60000000100,  //  585  r27 = move #0
    56'h09b80000000100,  //  586  r28 = move #0
    56'h09ba0000000100,  //  587  r29 = move #0
    56'h09bc0000000100,  //  588  r30 = move #0
    56'h09be0000000100,  //  589  r31 = move #0
    56'h44020000000000,  //  590  f1 = logic
    56'h44040000000000,  //  591  f2 = logic
    56'h44060000000000,  //  592  f3 = logic
    56'h44080000000000,  //  593  f4 = logic
    56'h440a0000000000,  //  594  f5 = logic
    56'h440c0000000000,  //  595  f6 = logic
    56'h440e0000000000,  //  596  f7 = logic
    56'h44100000000000,  //  597  f8 = logic
    56'h44120000000000,  //  598  f9 = logic
    56'h44140000000000,  //  599  f10 = logic
    56'h44160000000000,  //  600  f11 = logic
    56'h44180000000000,  //  601  f12 = logic
    56'h441a0000000000,  //  602  f13 = logic
    56'h441c0000000000,  //  603  f14 = logic
    56'h441e0000000000,  //  604  f15 = logic
    56'h48000000000000,  //  605  index = start_index
    56'h54000000000a8d,  //  606  result0 = store r0  +13
    56'h54000000000e0d,  //  607  ladder_u = store r0  +13
    56'h54000000001187,  //  608  factor = store r0  +7
    56'h5400000000138e,  //  609  blinded = store r0  +14
    56'h50000000000a80,  //  610  loaded = load result0
    56'h54000000001747,  //  611  blinded = store r0, 15  +7
    56'h5400000000194e,  //  612  witness = store r0  +14
    56'h20020000000000,  //  613  r1 = multiply r0, r0
    56'h54000000001d0e,  //  614  witness = store r0, 15  +14
    56'h24020000000000,  //  615  r1 = multiply_short r0, r0
    56'h540000000020c3,  //  616  witness = store r0, 30  +3
    56'h28020000000006,  //  617  r1 = square r0  +6
    56'h09820000000107,  //  618  r1 = move #0  +7
    56'h70000000000001   //  619  return  +1
  };
  karat_rom_page #(.Width(56), .Words(44), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );
  assign instruction_pages[10] = '0;
  assign instruction_pages[11] = '0;
  assign instruction_pages[12] = '0;
  assign instruction_pages[13] = '0;
  assign instruction_pages[14] = '0;
  assign instruction_pages[15] = '0;

  localparam logic [5875:0] Constants0 = {
    452'h5,  // 0
    452'h262a6,  // 1
    452'h1,  // 2
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 3
    452'h0,  // 4
    452'h4c54c,  // 5
    452'h98a9,  // 6
    452'h44a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 7
    452'hcd77058eec492d9,  // 8
    452'h100000000000000000000000000000000,  // 9
    452'hbb58da4085b309ca37163d548de30a4aad6113cc,  // 10
    452'hfffffffffffffffffffffffdf3288fa7113b6d26,  // 11
    452'hffffffffffffffffffffffffffffffff   // 12
  };
  karat_rom_page #(.Width(452), .Words(13), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
