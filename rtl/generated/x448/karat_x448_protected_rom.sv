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
    56'h64000000004b01,  //    0  jump zeroize  +1
    56'h64000000004a41,  //    1  jump abort  +1
    56'h640000000000c1,  //    2  jump x448  +1
    // x448
    56'h58020000000500,  //    3  c1 = count 20
    56'h78000a2000002c,  //    4  random = seed c1  +44
    56'h6c000000004cc1,  //    5  call scrub  +1
    56'h6c000000005b41,  //    6  call has_small_order  +1
    56'h44040800000300,  //    7  f2 = logic f1, 12
    56'h6c000000005b41,  //    8  call has_small_order  +1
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
    56'h6c000000005e41,  //   40  call inverse_square_root  +1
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
    56'h6c000000006a81,  //  100  call _multiple_of_order  +1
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
    56'h6c000000006a81,  //  111  call _multiple_of_order  +1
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
    56'h50000000000e0d,  //  138  loaded = load ladder_u  +13
    56'h258c2800000100,  //  139  r6 = multiply_short r5, #39081
    56'h0a800000000000,  //  140  r0 = move loaded
    56'h241000a0000000,  //  141  r8 = multiply_short r0, r5
    56'h0b000000000000,  //  142  r0 = move random
    56'h11800000000081,  //  143  r0 = add r0, #1  +1
    56'h098e0000000142,  //  144  r7 = move #0  +2
    56'h0b020000000000,  //  145  r1 = move random
    56'h11820800000080,  //  146  r1 = add r1, #1
    56'h24020020000000,  //  147  r1 = multiply_short r0, r1
    56'h5802000000af82,  //  148  c1 = count 702  +2
    56'h0b000000000001,  //  149  r0 = move random  +1
    56'h11800000000080,  //  150  r0 = add r0, #1
    56'h24120800000002,  //  151  r9 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  152  r0 = move random
    56'h11800000000084,  //  153  r0 = add r0, #1  +4
    56'h0b020000000000,  //  154  r1 = move random
    56'h11820800000080,  //  155  r1 = add r1, #1
    56'h24020020000003,  //  156  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  157  r0 = move random  +1
    56'h11800000000080,  //  158  r0 = add r0, #1
    56'h24000800000005,  //  159  r0 = multiply_short r1, r0  +5
    56'h20144000000002,  //  160  r10 = multiply r8, r0  +2
    56'h241800a0000005,  //  161  r12 = multiply_short r0, r5  +5
    56'h800008000270c2,  //  162  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800027082,  //  163  choice = flip_shuffle c1, blinded, 2  +2
    56'h100048e0400000,  //  164  ~r0 = add r9, r7
    56'h10025180400000,  //  165  ~r1 = add r10, r12
    56'h14065180400000,  //  166  ~r3 = subtract r10, r12
    56'h140448e0400000,  //  167  ~r2 = subtract r9, r7
    56'h281a0001800001,  //  168  r13 = square ~r0  +1
    56'h281c1041800002,  //  169  r14 = square ~r2  +2
    56'h20001801800002,  //  170  r0 = multiply ~r3, ~r0  +2
    56'h240268a0000000,  //  171  r1 = multiply_short r13, r5
    56'h141a69c0000000,  //  172  r13 = subtract r13, r14
    56'h20040841800002,  //  173  r2 = multiply ~r1, ~r2  +2
    56'h200668c0000002,  //  174  r3 = multiply r13, r6  +2
    56'h201209c0000000,  //  175  r9 = multiply r1, r14
    56'h10060040000000,  //  176  r3 = add r0, r2
    56'h28001860000001,  //  177  r0 = square r3  +1
    56'h14000040000000,  //  178  r0 = subtract r0, r2
    56'h28000000000001,  //  179  r0 = square r0  +1
    56'h10000860000000,  //  180  r0 = add r1, r3
    56'h200e6800000002,  //  181  r7 = multiply r13, r0  +2
    56'h241400a0000001,  //  182  r10 = multiply_short r0, r5  +1
    56'h20184000000000,  //  183  r12 = multiply r8, r0
    56'h60000820002881,  //  184  loop c1 to 162  +1
    56'h00000000000003,  //  185  nop  +3
    56'h80000000027080,  //  186  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  187  r0 = move random
    56'h11840000000080,  //  188  r2 = add r0, #1
    56'h24004840400001,  //  189  ~r0 = multiply_short r9, r2  +1
    56'h24025040400001,  //  190  ~r1 = multiply_short r10, r2  +1
    56'h24043840400001   //  191  ~r2 = multiply_short r7, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h24066040400001,  //  192  ~r3 = multiply_short r12, r2  +1
    56'h0b0e0000000001,  //  193  r7 = move random  +1
    56'h118e3800000080,  //  194  r7 = add r7, #1
    56'h241200e0800002,  //  195  r9 = multiply_short ~r0, r7  +2
    56'h240e10e0800001,  //  196  r7 = multiply_short ~r2, r7  +1
    56'h241a08e0800000,  //  197  r13 = multiply_short ~r1, r7
    56'h08140120000000,  //  198  r10 = move r9
    56'h241c18e0800001,  //  199  r14 = multiply_short ~r3, r7  +1
    56'h081800e0000003,  //  200  r12 = move r7  +3
    56'h6c000000007981,  //  201  call quadrupled  +1
    56'h081e0020000000,  //  202  r15 = move r1
    56'h08200000000000,  //  203  r16 = move r0
    56'h09a20000000140,  //  204  r17 = move #0
    56'h08080200000000,  //  205  r4 = move r16
    56'h6c000000005e41,  //  206  call inverse_square_root  +1
    56'h28045960000000,  //  207  r2 = square r11
    56'h58020000000005,  //  208  c1 = count  +5
    56'h28041040000004,  //  209  r2 = square r2  +4
    56'h60000820003441,  //  210  loop c1 to 209  +1
    56'h20041200000002,  //  211  r2 = multiply r2, r16  +2
    56'h200449a0000002,  //  212  r2 = multiply r9, r13  +2
    56'h200639c0000000,  //  213  r3 = multiply r7, r14
    56'h08881224000000,  //  214  r4 = move f2 ? r17 : r2
    56'h50000000000e0d,  //  215  loaded = load ladder_u  +13
    56'h200449c0000000,  //  216  r2 = multiply r9, r14
    56'h0a960000000000,  //  217  r11 = move loaded
    56'h10201060000000,  //  218  r16 = add r2, r3
    56'h200639a0000000,  //  219  r3 = multiply r7, r13
    56'h14221060000001,  //  220  r17 = subtract r2, r3  +1
    56'h20201060000001,  //  221  r16 = multiply r2, r3  +1
    56'h28068a20000001,  //  222  r3 = square r17  +1
    56'h10221060000000,  //  223  r17 = add r2, r3
    56'h20048220000001,  //  224  r2 = multiply r16, r17  +1
    56'h14041060000000,  //  225  r2 = subtract r2, r3
    56'h25a08000000180,  //  226  r16 = multiply_short r16, #312652
    56'h28201040000002,  //  227  r16 = square r2  +2
    56'h25a04800000081,  //  228  r16 = multiply_short r9, #1  +1
    56'h10041200000001,  //  229  r2 = add r2, r16  +1
    56'h20248160000001,  //  230  r18 = multiply r16, r11  +1
    56'h15a280000000c0,  //  231  r17 = subtract r16, constant[3]
    56'h34020220000003,  //  232  f1 = test_negative r17  +3
    56'h14249040000000,  //  233  r18 = subtract r18, r2
    56'h14049040000000,  //  234  r2 = subtract r18, r2
    56'h20041160000000,  //  235  r2 = multiply r2, r11
    56'h08848a02000000,  //  236  r2 = move f1 ? r16 : r17
    56'h38020040000000,  //  237  f1 = test_zero r2
    56'h25843800000083,  //  238  r2 = multiply_short r7, #1  +3
    56'h10041060000000,  //  239  r2 = add r2, r3
    56'h25961000000080,  //  240  r11 = multiply_short r2, #1
    56'h158610000000c0,  //  241  r3 = subtract r2, constant[3]
    56'h34060060000003,  //  242  f3 = test_negative r3  +3
    56'h15a058000000c0,  //  243  r16 = subtract r11, constant[3]
    56'h34060200000000,  //  244  f3 = test_negative r16
    56'h08841846000000,  //  245  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  246  f3 = test_zero r2
    56'h08848166000000,  //  247  r2 = move f3 ? r11 : r16
    56'h38020040000000,  //  248  f1 = test_zero r2
    56'h44020860000200,  //  249  f1 = logic f1, f3, 8
    56'h440608200000c0,  //  250  f3 = logic f1, f1, 3
    56'h44020860000200,  //  251  f1 = logic f1, f3, 8
    56'h25846800000081,  //  252  r2 = multiply_short r13, #1  +1
    56'h25967000000081,  //  253  r11 = multiply_short r14, #1  +1
    56'h259c2800000101,  //  254  r14 = multiply_short r5, #39081  +1
    56'h158610000000c0   //  255  r3 = subtract r2, constant[3]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h34060060000000,  //  256  f3 = test_negative r3
    56'h159a58000000c0,  //  257  r13 = subtract r11, constant[3]
    56'h340601a0000000,  //  258  f3 = test_negative r13
    56'h08841846000000,  //  259  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  260  f3 = test_zero r2
    56'h08846966000000,  //  261  r2 = move f3 ? r11 : r13
    56'h38080040000000,  //  262  f4 = test_zero r2
    56'h140470c0000000,  //  263  r2 = subtract r14, r6
    56'h25841000000080,  //  264  r2 = multiply_short r2, #1
    56'h44061880000200,  //  265  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  266  f3 = logic f3, f3, 3
    56'h44020860000200,  //  267  f1 = logic f1, f3, 8
    56'h50000000000e0d,  //  268  loaded = load ladder_u  +13
    56'h158610000000c0,  //  269  r3 = subtract r2, constant[3]
    56'h0a8c0000000000,  //  270  r6 = move loaded
    56'h240430a0000000,  //  271  r2 = multiply_short r6, r5
    56'h34060060000002,  //  272  f3 = test_negative r3  +2
    56'h08841846000000,  //  273  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  274  f3 = test_zero r2
    56'h14041100000000,  //  275  r2 = subtract r2, r8
    56'h25841000000085,  //  276  r2 = multiply_short r2, #1  +5
    56'h158610000000c0,  //  277  r3 = subtract r2, constant[3]
    56'h34080060000002,  //  278  f4 = test_negative r3  +2
    56'h08841848000000,  //  279  r2 = move f4 ? r2 : r3
    56'h38080040000002,  //  280  f4 = test_zero r2  +2
    56'h44062060000200,  //  281  f3 = logic f4, f3, 8
    56'h44020860000200,  //  282  f1 = logic f1, f3, 8
    56'h44020820000300,  //  283  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  284  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  285  report f1, 15
    56'h08140120000000,  //  286  r10 = move r9
    56'h081800e0000000,  //  287  r12 = move r7
    56'h6c000000007981,  //  288  call quadrupled  +1
    56'h08020020000000,  //  289  r1 = move r1
    56'h08000000000000,  //  290  r0 = move r0
    56'h09840000000140,  //  291  r2 = move #0
    56'h08800044000000,  //  292  r0 = move f2 ? r2 : r0
    56'h080401e0000000,  //  293  r2 = move r15
    56'h08060080000000,  //  294  r3 = move r4
    56'h6c000000007e41,  //  295  call _release  +1
    56'h7c000000000000,  //  296  halt
    // abort
    56'h6c000000008641,  //  297  call clear_working_values  +1
    56'h74000000000140,  //  298  report 5
    56'h7c000000000000,  //  299  halt
    // zeroize
    56'h6c000000008641,  //  300  call clear_working_values  +1
    56'h5400000000000d,  //  301  key = store r0  +13
    56'h5400000000038d,  //  302  key_share = store r0  +13
    56'h5400000000070d,  //  303  operand0 = store r0  +13
    56'h00000000000001,  //  304  nop  +1
    56'h74000000000180,  //  305  report 6
    56'h7c000000000000,  //  306  halt
    // scrub
    56'h09800000000140,  //  307  r0 = move #0
    56'h09820000000140,  //  308  r1 = move #0
    56'h09840000000140,  //  309  r2 = move #0
    56'h09860000000140,  //  310  r3 = move #0
    56'h09880000000140,  //  311  r4 = move #0
    56'h098a0000000140,  //  312  r5 = move #0
    56'h098c0000000140,  //  313  r6 = move #0
    56'h098e0000000140,  //  314  r7 = move #0
    56'h09900000000140,  //  315  r8 = move #0
    56'h09920000000140,  //  316  r9 = move #0
    56'h09940000000140,  //  317  r10 = move #0
    56'h09960000000140,  //  318  r11 = move #0
    56'h09980000000140   //  319  r12 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h099a0000000140,  //  320  r13 = move #0
    56'h099c0000000140,  //  321  r14 = move #0
    56'h099e0000000140,  //  322  r15 = move #0
    56'h09a00000000140,  //  323  r16 = move #0
    56'h09a20000000140,  //  324  r17 = move #0
    56'h09a40000000140,  //  325  r18 = move #0
    56'h09a60000000140,  //  326  r19 = move #0
    56'h09a80000000140,  //  327  r20 = move #0
    56'h09aa0000000140,  //  328  r21 = move #0
    56'h09ac0000000140,  //  329  r22 = move #0
    56'h09ae0000000140,  //  330  r23 = move #0
    56'h09b00000000140,  //  331  r24 = move #0
    56'h09b20000000140,  //  332  r25 = move #0
    56'h09b40000000140,  //  333  r26 = move #0
    56'h09b60000000140,  //  334  r27 = move #0
    56'h09b80000000140,  //  335  r28 = move #0
    56'h09ba0000000140,  //  336  r29 = move #0
    56'h09bc0000000140,  //  337  r30 = move #0
    56'h09be0000000140,  //  338  r31 = move #0
    56'h44020000000000,  //  339  f1 = logic
    56'h44040000000000,  //  340  f2 = logic
    56'h44060000000000,  //  341  f3 = logic
    56'h44080000000000,  //  342  f4 = logic
    56'h440a0000000000,  //  343  f5 = logic
    56'h440c0000000000,  //  344  f6 = logic
    56'h440e0000000000,  //  345  f7 = logic
    56'h44100000000000,  //  346  f8 = logic
    56'h44120000000000,  //  347  f9 = logic
    56'h44140000000000,  //  348  f10 = logic
    56'h44160000000000,  //  349  f11 = logic
    56'h44180000000000,  //  350  f12 = logic
    56'h441a0000000000,  //  351  f13 = logic
    56'h441c0000000000,  //  352  f14 = logic
    56'h441e0000000000,  //  353  f15 = logic
    56'h48000000000000,  //  354  index = start_index
    56'h5400000000194e,  //  355  witness = store r0  +14
    56'h20020000000000,  //  356  r1 = multiply r0, r0
    56'h54000000001d0e,  //  357  witness = store r0, 15  +14
    56'h24020000000000,  //  358  r1 = multiply_short r0, r0
    56'h540000000020c3,  //  359  witness = store r0, 30  +3
    56'h28020000000001,  //  360  r1 = square r0  +1
    56'h50000000001940,  //  361  loaded = load witness
    56'h00000000000003,  //  362  nop  +3
    56'h09820000000147,  //  363  r1 = move #0  +7
    56'h70000000000001,  //  364  return  +1
    // has_small_order
    56'h5000000000070d,  //  365  loaded = load operand0  +13
    56'h00000000000000,  //  366  nop
    56'h0a800000000000,  //  367  r0 = move loaded
    56'h28020000000006,  //  368  r1 = square r0  +6
    56'h15820800000080,  //  369  r1 = subtract r1, #1
    56'h20000800000006,  //  370  r0 = multiply r1, r0  +6
    56'h25800000000085,  //  371  r0 = multiply_short r0, #1  +5
    56'h158200000000c0,  //  372  r1 = subtract r0, constant[3]
    56'h34020020000002,  //  373  f1 = test_negative r1  +2
    56'h08800802000000,  //  374  r0 = move f1 ? r0 : r1
    56'h38020000000002,  //  375  f1 = test_zero r0  +2
    56'h70000000000001,  //  376  return  +1
    // inverse_square_root
    56'h28042080000000,  //  377  r2 = square r4
    56'h58020000000045,  //  378  c1 = count 1  +5
    56'h20041080000006,  //  379  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  380  r2 = square r2  +6
    56'h20041080000006,  //  381  r2 = multiply r2, r4  +6
    56'h28061040000006,  //  382  r3 = square r2  +6
    56'h28061860000004   //  383  r3 = square r3  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h60000820005fc1,  //  384  loop c1 to 383  +1
    56'h20061840000000,  //  385  r3 = multiply r3, r2
    56'h58020000000045,  //  386  c1 = count 1  +5
    56'h28061860000006,  //  387  r3 = square r3  +6
    56'h28061860000004,  //  388  r3 = square r3  +4
    56'h60000820006101,  //  389  loop c1 to 388  +1
    56'h20041840000000,  //  390  r2 = multiply r3, r2
    56'h580200000001c5,  //  391  c1 = count 7  +5
    56'h28061040000006,  //  392  r3 = square r2  +6
    56'h28061860000004,  //  393  r3 = square r3  +4
    56'h60000820006241,  //  394  loop c1 to 393  +1
    56'h20041840000000,  //  395  r2 = multiply r3, r2
    56'h58020000000405,  //  396  c1 = count 16  +5
    56'h28061040000006,  //  397  r3 = square r2  +6
    56'h20061880000006,  //  398  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  399  r3 = square r3  +6
    56'h28061860000004,  //  400  r3 = square r3  +4
    56'h60000820006401,  //  401  loop c1 to 400  +1
    56'h20041840000000,  //  402  r2 = multiply r3, r2
    56'h580200000008c5,  //  403  c1 = count 35  +5
    56'h28061040000006,  //  404  r3 = square r2  +6
    56'h28061860000004,  //  405  r3 = square r3  +4
    56'h60000820006541,  //  406  loop c1 to 405  +1
    56'h20061840000000,  //  407  r3 = multiply r3, r2
    56'h580200000008c5,  //  408  c1 = count 35  +5
    56'h28061860000006,  //  409  r3 = square r3  +6
    56'h28061860000004,  //  410  r3 = square r3  +4
    56'h60000820006681,  //  411  loop c1 to 410  +1
    56'h20041840000000,  //  412  r2 = multiply r3, r2
    56'h58020000001b45,  //  413  c1 = count 109  +5
    56'h28061040000006,  //  414  r3 = square r2  +6
    56'h28061860000004,  //  415  r3 = square r3  +4
    56'h600008200067c1,  //  416  loop c1 to 415  +1
    56'h20041840000000,  //  417  r2 = multiply r3, r2
    56'h58020000003745,  //  418  c1 = count 221  +5
    56'h28061040000006,  //  419  r3 = square r2  +6
    56'h20061880000006,  //  420  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  421  r3 = square r3  +6
    56'h28061860000004,  //  422  r3 = square r3  +4
    56'h60000820006981,  //  423  loop c1 to 422  +1
    56'h20161840000006,  //  424  r11 = multiply r3, r2  +6
    56'h70000000000001,  //  425  return  +1
    // _multiple_of_order
    56'h098000000001c0,  //  426  r0 = move constant[7]
    56'h09820000000200,  //  427  r1 = move constant[8]
    56'h09840000000240,  //  428  r2 = move constant[9]
    56'h09860000000280,  //  429  r3 = move constant[10]
    56'h098a00000002c0,  //  430  r5 = move constant[11]
    56'h098c0000000300,  //  431  r6 = move constant[12]
    56'h08801802000000,  //  432  r0 = move f1 ? r0 : r3
    56'h08822822000000,  //  433  r1 = move f1 ? r1 : r5
    56'h08843042000000,  //  434  r2 = move f1 ? r2 : r6
    56'h09860000000140,  //  435  r3 = move #0
    56'h50000000001184,  //  436  loaded = load factor  +4
    56'h00000000000000,  //  437  nop
    56'h0a8a0000000000,  //  438  r5 = move loaded
    56'h500000000012c2,  //  439  loaded = load factor, 5  +2
    56'h240000a0000000,  //  440  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  //  441  r6 = move loaded
    56'h241000c0000001,  //  442  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  //  443  r9 = multiply_short r1, r5  +1
    56'h158e00000000c0,  //  444  r7 = subtract r0, constant[3]
    56'h340200e0000000,  //  445  f1 = test_negative r7
    56'h159440000000c0,  //  446  r10 = subtract r8, constant[3]
    56'h34020140000000   //  447  f1 = test_negative r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h08803802000000,  //  448  r0 = move f1 ? r0 : r7
    56'h10001800000000,  //  449  r0 = add r3, r0
    56'h5400000000138d,  //  450  blinded = store r0  +13
    56'h08865102000000,  //  451  r3 = move f1 ? r8 : r10
    56'h158e48000000c0,  //  452  r7 = subtract r9, constant[3]
    56'h500000000014c8,  //  453  loaded = load blinded, 5  +8
    56'h340200e0000000,  //  454  f1 = test_negative r7
    56'h0a800000000000,  //  455  r0 = move loaded
    56'h10000060000000,  //  456  r0 = add r0, r3
    56'h08863922000000,  //  457  r3 = move f1 ? r9 : r7
    56'h10000060000000,  //  458  r0 = add r0, r3
    56'h540000000014ca,  //  459  blinded = store r0, 5  +10
    56'h240208c0000001,  //  460  r1 = multiply_short r1, r6  +1
    56'h50000000001605,  //  461  loaded = load blinded, 10  +5
    56'h240410a0000000,  //  462  r2 = multiply_short r2, r5
    56'h0a800000000000,  //  463  r0 = move loaded
    56'h158608000000c0,  //  464  r3 = subtract r1, constant[3]
    56'h34020060000000,  //  465  f1 = test_negative r3
    56'h240610c0000001,  //  466  r3 = multiply_short r2, r6  +1
    56'h08821822000000,  //  467  r1 = move f1 ? r1 : r3
    56'h10000020000000,  //  468  r0 = add r0, r1
    56'h158210000000c0,  //  469  r1 = subtract r2, constant[3]
    56'h34020020000000,  //  470  f1 = test_negative r1
    56'h158a18000000c0,  //  471  r5 = subtract r3, constant[3]
    56'h340200a0000000,  //  472  f1 = test_negative r5
    56'h08820842000000,  //  473  r1 = move f1 ? r2 : r1
    56'h10000020000000,  //  474  r0 = add r0, r1
    56'h5400000000160a,  //  475  blinded = store r0, 10  +10
    56'h08822862000001,  //  476  r1 = move f1 ? r3 : r5  +1
    56'h50000000001745,  //  477  loaded = load blinded, 15  +5
    56'h00000000000000,  //  478  nop
    56'h0a800000000000,  //  479  r0 = move loaded
    56'h10000020000000,  //  480  r0 = add r0, r1
    56'h54000000001747,  //  481  blinded = store r0, 15  +7
    56'h00000000000001,  //  482  nop  +1
    56'h50000000001882,  //  483  loaded = load blinded, 20  +2
    56'h00000000000000,  //  484  nop
    56'h70000000000001,  //  485  return  +1
    // quadrupled
    56'h10005180000000,  //  486  r0 = add r10, r12
    56'h14025180000000,  //  487  r1 = subtract r10, r12
    56'h28000000000001,  //  488  r0 = square r0  +1
    56'h28020820000006,  //  489  r1 = square r1  +6
    56'h14040020000000,  //  490  r2 = subtract r0, r1
    56'h20020020000002,  //  491  r1 = multiply r0, r1  +2
    56'h25861000000105,  //  492  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  //  493  r0 = add r0, r3
    56'h20001000000006,  //  494  r0 = multiply r2, r0  +6
    56'h10040800000000,  //  495  r2 = add r1, r0
    56'h14000800000000,  //  496  r0 = subtract r1, r0
    56'h28001040000001,  //  497  r0 = square r2  +1
    56'h28020000000006,  //  498  r1 = square r0  +6
    56'h14040020000000,  //  499  r2 = subtract r0, r1
    56'h20020020000002,  //  500  r1 = multiply r0, r1  +2
    56'h25861000000105,  //  501  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  //  502  r0 = add r0, r3
    56'h20001000000006,  //  503  r0 = multiply r2, r0  +6
    56'h70000000000001,  //  504  return  +1
    // _release, exposed: unmasking
    56'h20041060000002,  //  505  r2 = multiply r2, r3  +2
    56'h25880000000083,  //  506  r4 = multiply_short r0, #1  +3
    56'h158610000000c0,  //  507  r3 = subtract r2, constant[3]
    56'h34020060000000,  //  508  f1 = test_negative r3
    56'h158a20000000c0,  //  509  r5 = subtract r4, constant[3]
    56'h340200a0000000,  //  510  f1 = test_negative r5
    56'h08841842000000   //  511  r2 = move f1 ? r2 : r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h08040040000000,  //  512  r2 = move r2
    56'h54000040000a8d,  //  513  result0 = store r2  +13
    56'h08842882000000,  //  514  r2 = move f1 ? r4 : r5
    56'h38020040000000,  //  515  f1 = test_zero r2
    56'h50000000000a8d,  //  516  loaded = load result0  +13
    56'h00000000000000,  //  517  nop
    56'h0a840000000000,  //  518  r2 = move loaded
    56'h20001000000000,  //  519  r0 = multiply r2, r0
    56'h158010000000c0,  //  520  r0 = subtract r2, constant[3]
    56'h34040000000004,  //  521  f2 = test_negative r0  +4
    56'h14000020000000,  //  522  r0 = subtract r0, r1
    56'h08800042000000,  //  523  r0 = move f1 ? r2 : r0
    56'h25800000000085,  //  524  r0 = multiply_short r0, #1  +5
    56'h158200000000c0,  //  525  r1 = subtract r0, constant[3]
    56'h34060020000002,  //  526  f3 = test_negative r1  +2
    56'h08800806000000,  //  527  r0 = move f3 ? r0 : r1
    56'h38060000000002,  //  528  f3 = test_zero r0  +2
    56'h44041840000200,  //  529  f2 = logic f3, f2, 8
    56'h44041040000300,  //  530  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  531  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  532  report f2, 15
    56'h74000020000040,  //  533  report 1
    56'h44020820000300,  //  534  f1 = logic f1, f1, 12
    56'h74000022000080,  //  535  report f1, 2
    56'h70000000000001,  //  536  return  +1
    // clear_working_values
    56'h00000000000006,  //  537  nop  +6
    56'h09800000000140,  //  538  r0 = move #0
    56'h09820000000140,  //  539  r1 = move #0
    56'h09840000000140,  //  540  r2 = move #0
    56'h09860000000140,  //  541  r3 = move #0
    56'h09880000000140,  //  542  r4 = move #0
    56'h098a0000000140,  //  543  r5 = move #0
    56'h098c0000000140,  //  544  r6 = move #0
    56'h098e0000000140,  //  545  r7 = move #0
    56'h09900000000140,  //  546  r8 = move #0
    56'h09920000000140,  //  547  r9 = move #0
    56'h09940000000140,  //  548  r10 = move #0
    56'h09960000000140,  //  549  r11 = move #0
    56'h09980000000140,  //  550  r12 = move #0
    56'h099a0000000140,  //  551  r13 = move #0
    56'h099c0000000140,  //  552  r14 = move #0
    56'h099e0000000140,  //  553  r15 = move #0
    56'h09a00000000140,  //  554  r16 = move #0
    56'h09a20000000140,  //  555  r17 = move #0
    56'h09a40000000140,  //  556  r18 = move #0
    56'h09a60000000140,  //  557  r19 = move #0
    56'h09a80000000140,  //  558  r20 = move #0
    56'h09aa0000000140,  //  559  r21 = move #0
    56'h09ac0000000140,  //  560  r22 = move #0
    56'h09ae0000000140,  //  561  r23 = move #0
    56'h09b00000000140,  //  562  r24 = move #0
    56'h09b20000000140,  //  563  r25 = move #0
    56'h09b40000000140,  //  564  r26 = move #0
    56'h09b60000000140,  //  565  r27 = move #0
    56'h09b80000000140,  //  566  r28 = move #0
    56'h09ba0000000140,  //  567  r29 = move #0
    56'h09bc0000000140,  //  568  r30 = move #0
    56'h09be0000000140,  //  569  r31 = move #0
    56'h44020000000000,  //  570  f1 = logic
    56'h44040000000000,  //  571  f2 = logic
    56'h44060000000000,  //  572  f3 = logic
    56'h44080000000000,  //  573  f4 = logic
    56'h440a0000000000,  //  574  f5 = logic
    56'h440c0000000000   //  575  f6 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [1343:0] Instructions9 = {
    56'h440e0000000000,  //  576  f7 = logic
    56'h44100000000000,  //  577  f8 = logic
    56'h44120000000000,  //  578  f9 = logic
    56'h44140000000000,  //  579  f10 = logic
    56'h44160000000000,  //  580  f11 = logic
    56'h44180000000000,  //  581  f12 = logic
    56'h441a0000000000,  //  582  f13 = logic
    56'h441c0000000000,  //  583  f14 = logic
    56'h441e0000000000,  //  584  f15 = logic
    56'h48000000000000,  //  585  index = start_index
    56'h54000000000a8d,  //  586  result0 = store r0  +13
    56'h54000000000e0d,  //  587  ladder_u = store r0  +13
    56'h54000000001187,  //  588  factor = store r0  +7
    56'h5400000000138e,  //  589  blinded = store r0  +14
    56'h50000000000a80,  //  590  loaded = load result0
    56'h54000000001747,  //  591  blinded = store r0, 15  +7
    56'h5400000000194e,  //  592  witness = store r0  +14
    56'h20020000000000,  //  593  r1 = multiply r0, r0
    56'h54000000001d0e,  //  594  witness = store r0, 15  +14
    56'h24020000000000,  //  595  r1 = multiply_short r0, r0
    56'h540000000020c3,  //  596  witness = store r0, 30  +3
    56'h28020000000006,  //  597  r1 = square r0  +6
    56'h09820000000147,  //  598  r1 = move #0  +7
    56'h70000000000001   //  599  return  +1
  };
  karat_rom_page #(.Width(56), .Words(24), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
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
    452'h98a9,  // 4
    452'h0,  // 5
    452'h4c54c,  // 6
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
