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
    56'h64000000003e01,  //    0  jump zeroize  +1
    56'h64000000003d41,  //    1  jump abort  +1
    56'h640000000000c1,  //    2  jump x448  +1
    // x448
    56'h58020000000500,  //    3  c1 = count 20
    56'h78000a2000002c,  //    4  random = seed c1  +44
    56'h6c000000003fc1,  //    5  call scrub  +1
    56'h6c000000004e41,  //    6  call has_small_order  +1
    56'h44040800000300,  //    7  f2 = logic f1, 12
    56'h6c000000004e41,  //    8  call has_small_order  +1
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
    56'h6c000000005141,  //   40  call inverse_square_root  +1
    56'h28005960000000,  //   41  r0 = square r11
    56'h50000000000e0d,  //   42  loaded = load ladder_u  +13
    56'h00000000000000,  //   43  nop
    56'h0a820000000000,  //   44  r1 = move loaded
    56'h11840800000040,  //   45  r2 = add r1, #156326
    56'h20041020000006,  //   46  r2 = multiply r2, r1  +6
    56'h11841000000080,  //   47  r2 = add r2, #1
    56'h20021020000006,  //   48  r1 = multiply r2, r1  +6
    56'h20000020000006,  //   49  r0 = multiply r0, r1  +6
    56'h11820000000080,  //   50  r1 = add r0, #1
    56'h25800800000080,  //   51  r0 = multiply_short r1, #1
    56'h15800000000080,  //   52  r0 = subtract r0, #1
    56'h25840000000083,  //   53  r2 = multiply_short r0, #1  +3
    56'h158200000000c0,  //   54  r1 = subtract r0, constant[3]
    56'h34020020000000,  //   55  f1 = test_negative r1
    56'h158610000000c0,  //   56  r3 = subtract r2, constant[3]
    56'h34020060000000,  //   57  f1 = test_negative r3
    56'h08800802000000,  //   58  r0 = move f1 ? r0 : r1
    56'h38060000000000,  //   59  f3 = test_zero r0
    56'h08801842000000,  //   60  r0 = move f1 ? r2 : r3
    56'h38020000000002,  //   61  f1 = test_zero r0  +2
    56'h44021820000180,  //   62  f1 = logic f3, f1, 6
    56'h44020820000300   //   63  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h440208200000c0,  //   64  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   65  report f1, 15
    56'h58020000000800,  //   66  c1 = count 32
    56'h78000a00004602,  //   67  factor = entropy c1  +2
    56'h44021800000300,  //   68  f1 = logic f3, 12
    56'h6c000000005d81,  //   69  call _multiple_of_order  +1
    56'h5000000000138d,  //   70  loaded = load blinded  +13
    56'h00000000000000,  //   71  nop
    56'h0a800000000000,  //   72  r0 = move loaded
    56'h5400000000194d,  //   73  witness = store r0  +13
    56'h50000000001708,  //   74  loaded = load blinded, 14  +8
    56'h00000000000000,  //   75  nop
    56'h0a800000000000,  //   76  r0 = move loaded
    56'h54000000001cc8,  //   77  witness = store r0, 14  +8
    56'h00000000000001,  //   78  nop  +1
    56'h44021800000300,  //   79  f1 = logic f3, 12
    56'h6c000000005d81,  //   80  call _multiple_of_order  +1
    56'h5000000000138d,  //   81  loaded = load blinded  +13
    56'h00000000000000,  //   82  nop
    56'h0a800000000000,  //   83  r0 = move loaded
    56'h5000000000194d,  //   84  loaded = load witness  +13
    56'h00000000000000,  //   85  nop
    56'h16800000000000,  //   86  r0 = subtract r0, loaded
    56'h38020000000002,  //   87  f1 = test_zero r0  +2
    56'h44020820000300,  //   88  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   89  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   90  report f1, 15
    56'h50000000001708,  //   91  loaded = load blinded, 14  +8
    56'h00000000000000,  //   92  nop
    56'h0a800000000000,  //   93  r0 = move loaded
    56'h50000000001cc8,  //   94  loaded = load witness, 14  +8
    56'h00000000000000,  //   95  nop
    56'h16800000000000,  //   96  r0 = subtract r0, loaded
    56'h38020000000002,  //   97  f1 = test_zero r0  +2
    56'h44020820000300,  //   98  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   99  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  100  report f1, 15
    56'h58020000000e00,  //  101  c1 = count 56
    56'h78000b00000002,  //  102  key = refresh c1  +2
    56'h58020000001700,  //  103  c1 = count 92
    56'h78000b60004e02,  //  104  blinded = add_clamped c1  +2
    56'h50000000000e0d,  //  105  loaded = load ladder_u  +13
    56'h0b000000000000,  //  106  r0 = move random
    56'h0a8a0000000000,  //  107  r5 = move loaded
    56'h11800000000080,  //  108  r0 = add r0, #1
    56'h098c0000000102,  //  109  r6 = move #0  +2
    56'h0b020000000000,  //  110  r1 = move random
    56'h11820800000080,  //  111  r1 = add r1, #1
    56'h24020020000000,  //  112  r1 = multiply_short r0, r1
    56'h5802000000af82,  //  113  c1 = count 702  +2
    56'h0b000000000001,  //  114  r0 = move random  +1
    56'h11800000000080,  //  115  r0 = add r0, #1
    56'h240e0800000002,  //  116  r7 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  117  r0 = move random
    56'h11800000000084,  //  118  r0 = add r0, #1  +4
    56'h0b020000000000,  //  119  r1 = move random
    56'h11820800000080,  //  120  r1 = add r1, #1
    56'h24020020000003,  //  121  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  122  r0 = move random  +1
    56'h11800000000080,  //  123  r0 = add r0, #1
    56'h24100800000005,  //  124  r8 = multiply_short r1, r0  +5
    56'h20122900000006,  //  125  r9 = multiply r5, r8  +6
    56'h800008000270c0,  //  126  choice = start_shuffle c1, blinded, 3
    56'h0b000000000001   //  127  r0 = move random  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h88000800027080,  //  128  choice = flip_shuffle c1, blinded, 2
    56'h11940000000080,  //  129  r10 = add r0, #1
    56'h24182940000000,  //  130  r12 = multiply_short r5, r10
    56'h14064900400000,  //  131  ~r3 = subtract r9, r8
    56'h140438c0400000,  //  132  ~r2 = subtract r7, r6
    56'h100038c0400000,  //  133  ~r0 = add r7, r6
    56'h10024900400000,  //  134  ~r1 = add r9, r8
    56'h281a1041800001,  //  135  r13 = square ~r2  +1
    56'h28000001800002,  //  136  r0 = square ~r0  +2
    56'h20040841800002,  //  137  r2 = multiply ~r1, ~r2  +2
    56'h20061801800001,  //  138  r3 = multiply ~r3, ~r0  +1
    56'h140201a0000000,  //  139  r1 = subtract r0, r13
    56'h259a0800000142,  //  140  r13 = multiply_short r1, #39081  +2
    56'h200e01a0000000,  //  141  r7 = multiply r0, r13
    56'h101a1840000000,  //  142  r13 = add r3, r2
    56'h280069a0000000,  //  143  r0 = square r13
    56'h14041840000000,  //  144  r2 = subtract r3, r2
    56'h28001040000000,  //  145  r0 = square r2
    56'h100001a0000001,  //  146  r0 = add r0, r13  +1
    56'h200c0800000002,  //  147  r6 = multiply r1, r0  +2
    56'h24120140000001,  //  148  r9 = multiply_short r0, r10  +1
    56'h20106000000000,  //  149  r8 = multiply r12, r0
    56'h60000820001f81,  //  150  loop c1 to 126  +1
    56'h00000000000003,  //  151  nop  +3
    56'h80000000027080,  //  152  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  153  r0 = move random
    56'h11840000000080,  //  154  r2 = add r0, #1
    56'h24003840400001,  //  155  ~r0 = multiply_short r7, r2  +1
    56'h24024840400001,  //  156  ~r1 = multiply_short r9, r2  +1
    56'h24043040400001,  //  157  ~r2 = multiply_short r6, r2  +1
    56'h24064040400001,  //  158  ~r3 = multiply_short r8, r2  +1
    56'h0b0a0000000001,  //  159  r5 = move random  +1
    56'h118a2800000080,  //  160  r5 = add r5, #1
    56'h240c00a0800002,  //  161  r6 = multiply_short ~r0, r5  +2
    56'h240a10a0800001,  //  162  r5 = multiply_short ~r2, r5  +1
    56'h241208a0800000,  //  163  r9 = multiply_short ~r1, r5
    56'h080e00c0000000,  //  164  r7 = move r6
    56'h241418a0800001,  //  165  r10 = multiply_short ~r3, r5  +1
    56'h081000a0000003,  //  166  r8 = move r5  +3
    56'h6c000000006c81,  //  167  call quadrupled  +1
    56'h08180020000000,  //  168  r12 = move r1
    56'h081a0000000000,  //  169  r13 = move r0
    56'h099c0000000100,  //  170  r14 = move #0
    56'h080801a0000000,  //  171  r4 = move r13
    56'h6c000000005141,  //  172  call inverse_square_root  +1
    56'h28045960000000,  //  173  r2 = square r11
    56'h58020000000005,  //  174  c1 = count  +5
    56'h28041040000004,  //  175  r2 = square r2  +4
    56'h60000820002bc1,  //  176  loop c1 to 175  +1
    56'h200411a0000002,  //  177  r2 = multiply r2, r13  +2
    56'h20043120000002,  //  178  r2 = multiply r6, r9  +2
    56'h20062940000000,  //  179  r3 = multiply r5, r10
    56'h088811c4000000,  //  180  r4 = move f2 ? r14 : r2
    56'h50000000000e0d,  //  181  loaded = load ladder_u  +13
    56'h20043140000000,  //  182  r2 = multiply r6, r10
    56'h0a960000000000,  //  183  r11 = move loaded
    56'h101a1060000000,  //  184  r13 = add r2, r3
    56'h20062920000000,  //  185  r3 = multiply r5, r9
    56'h141c1060000001,  //  186  r14 = subtract r2, r3  +1
    56'h201a1060000001,  //  187  r13 = multiply r2, r3  +1
    56'h280671c0000001,  //  188  r3 = square r14  +1
    56'h101c1060000000,  //  189  r14 = add r2, r3
    56'h200469c0000001,  //  190  r2 = multiply r13, r14  +1
    56'h14041060000000   //  191  r2 = subtract r2, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h259a6800000180,  //  192  r13 = multiply_short r13, #312652
    56'h281a1040000002,  //  193  r13 = square r2  +2
    56'h259a3000000081,  //  194  r13 = multiply_short r6, #1  +1
    56'h100411a0000001,  //  195  r2 = add r2, r13  +1
    56'h201e6960000001,  //  196  r15 = multiply r13, r11  +1
    56'h159c68000000c0,  //  197  r14 = subtract r13, constant[3]
    56'h340201c0000003,  //  198  f1 = test_negative r14  +3
    56'h141e7840000000,  //  199  r15 = subtract r15, r2
    56'h14047840000000,  //  200  r2 = subtract r15, r2
    56'h20041160000000,  //  201  r2 = multiply r2, r11
    56'h088471a2000000,  //  202  r2 = move f1 ? r13 : r14
    56'h38020040000000,  //  203  f1 = test_zero r2
    56'h25842800000083,  //  204  r2 = multiply_short r5, #1  +3
    56'h10041060000000,  //  205  r2 = add r2, r3
    56'h25961000000080,  //  206  r11 = multiply_short r2, #1
    56'h158610000000c0,  //  207  r3 = subtract r2, constant[3]
    56'h34060060000003,  //  208  f3 = test_negative r3  +3
    56'h159a58000000c0,  //  209  r13 = subtract r11, constant[3]
    56'h340601a0000000,  //  210  f3 = test_negative r13
    56'h08841846000000,  //  211  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  212  f3 = test_zero r2
    56'h08846966000000,  //  213  r2 = move f3 ? r11 : r13
    56'h38020040000000,  //  214  f1 = test_zero r2
    56'h44020860000200,  //  215  f1 = logic f1, f3, 8
    56'h440608200000c0,  //  216  f3 = logic f1, f1, 3
    56'h44020860000200,  //  217  f1 = logic f1, f3, 8
    56'h25844800000081,  //  218  r2 = multiply_short r9, #1  +1
    56'h25925000000083,  //  219  r9 = multiply_short r10, #1  +3
    56'h158610000000c0,  //  220  r3 = subtract r2, constant[3]
    56'h34060060000000,  //  221  f3 = test_negative r3
    56'h159448000000c0,  //  222  r10 = subtract r9, constant[3]
    56'h34060140000000,  //  223  f3 = test_negative r10
    56'h08841846000000,  //  224  r2 = move f3 ? r2 : r3
    56'h38060040000000,  //  225  f3 = test_zero r2
    56'h08845126000000,  //  226  r2 = move f3 ? r9 : r10
    56'h38080040000002,  //  227  f4 = test_zero r2  +2
    56'h44061880000200,  //  228  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  229  f3 = logic f3, f3, 3
    56'h44020860000200,  //  230  f1 = logic f1, f3, 8
    56'h44020820000300,  //  231  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  232  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  233  report f1, 15
    56'h080e00c0000000,  //  234  r7 = move r6
    56'h081000a0000000,  //  235  r8 = move r5
    56'h6c000000006c81,  //  236  call quadrupled  +1
    56'h08020020000000,  //  237  r1 = move r1
    56'h08000000000000,  //  238  r0 = move r0
    56'h09840000000100,  //  239  r2 = move #0
    56'h08800044000000,  //  240  r0 = move f2 ? r2 : r0
    56'h08040180000000,  //  241  r2 = move r12
    56'h08060080000000,  //  242  r3 = move r4
    56'h6c000000007141,  //  243  call _release  +1
    56'h7c000000000000,  //  244  halt
    // abort
    56'h6c000000007941,  //  245  call clear_working_values  +1
    56'h74000000000140,  //  246  report 5
    56'h7c000000000000,  //  247  halt
    // zeroize
    56'h6c000000007941,  //  248  call clear_working_values  +1
    56'h5400000000000d,  //  249  key = store r0  +13
    56'h5400000000038d,  //  250  key_share = store r0  +13
    56'h5400000000070d,  //  251  operand0 = store r0  +13
    56'h00000000000001,  //  252  nop  +1
    56'h74000000000180,  //  253  report 6
    56'h7c000000000000,  //  254  halt
    // scrub
    56'h09800000000100   //  255  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h09820000000100,  //  256  r1 = move #0
    56'h09840000000100,  //  257  r2 = move #0
    56'h09860000000100,  //  258  r3 = move #0
    56'h09880000000100,  //  259  r4 = move #0
    56'h098a0000000100,  //  260  r5 = move #0
    56'h098c0000000100,  //  261  r6 = move #0
    56'h098e0000000100,  //  262  r7 = move #0
    56'h09900000000100,  //  263  r8 = move #0
    56'h09920000000100,  //  264  r9 = move #0
    56'h09940000000100,  //  265  r10 = move #0
    56'h09960000000100,  //  266  r11 = move #0
    56'h09980000000100,  //  267  r12 = move #0
    56'h099a0000000100,  //  268  r13 = move #0
    56'h099c0000000100,  //  269  r14 = move #0
    56'h099e0000000100,  //  270  r15 = move #0
    56'h09a00000000100,  //  271  r16 = move #0
    56'h09a20000000100,  //  272  r17 = move #0
    56'h09a40000000100,  //  273  r18 = move #0
    56'h09a60000000100,  //  274  r19 = move #0
    56'h09a80000000100,  //  275  r20 = move #0
    56'h09aa0000000100,  //  276  r21 = move #0
    56'h09ac0000000100,  //  277  r22 = move #0
    56'h09ae0000000100,  //  278  r23 = move #0
    56'h09b00000000100,  //  279  r24 = move #0
    56'h09b20000000100,  //  280  r25 = move #0
    56'h09b40000000100,  //  281  r26 = move #0
    56'h09b60000000100,  //  282  r27 = move #0
    56'h09b80000000100,  //  283  r28 = move #0
    56'h09ba0000000100,  //  284  r29 = move #0
    56'h09bc0000000100,  //  285  r30 = move #0
    56'h09be0000000100,  //  286  r31 = move #0
    56'h44020000000000,  //  287  f1 = logic
    56'h44040000000000,  //  288  f2 = logic
    56'h44060000000000,  //  289  f3 = logic
    56'h44080000000000,  //  290  f4 = logic
    56'h440a0000000000,  //  291  f5 = logic
    56'h440c0000000000,  //  292  f6 = logic
    56'h440e0000000000,  //  293  f7 = logic
    56'h44100000000000,  //  294  f8 = logic
    56'h44120000000000,  //  295  f9 = logic
    56'h44140000000000,  //  296  f10 = logic
    56'h44160000000000,  //  297  f11 = logic
    56'h44180000000000,  //  298  f12 = logic
    56'h441a0000000000,  //  299  f13 = logic
    56'h441c0000000000,  //  300  f14 = logic
    56'h441e0000000000,  //  301  f15 = logic
    56'h48000000000000,  //  302  index = start_index
    56'h5400000000194e,  //  303  witness = store r0  +14
    56'h20020000000000,  //  304  r1 = multiply r0, r0
    56'h54000000001d0e,  //  305  witness = store r0, 15  +14
    56'h24020000000000,  //  306  r1 = multiply_short r0, r0
    56'h540000000020c3,  //  307  witness = store r0, 30  +3
    56'h28020000000001,  //  308  r1 = square r0  +1
    56'h50000000001940,  //  309  loaded = load witness
    56'h00000000000003,  //  310  nop  +3
    56'h09820000000107,  //  311  r1 = move #0  +7
    56'h70000000000001,  //  312  return  +1
    // has_small_order
    56'h5000000000070d,  //  313  loaded = load operand0  +13
    56'h00000000000000,  //  314  nop
    56'h0a800000000000,  //  315  r0 = move loaded
    56'h28020000000006,  //  316  r1 = square r0  +6
    56'h15820800000080,  //  317  r1 = subtract r1, #1
    56'h20000800000006,  //  318  r0 = multiply r1, r0  +6
    56'h25800000000085   //  319  r0 = multiply_short r0, #1  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h158200000000c0,  //  320  r1 = subtract r0, constant[3]
    56'h34020020000002,  //  321  f1 = test_negative r1  +2
    56'h08800802000000,  //  322  r0 = move f1 ? r0 : r1
    56'h38020000000002,  //  323  f1 = test_zero r0  +2
    56'h70000000000001,  //  324  return  +1
    // inverse_square_root
    56'h28042080000000,  //  325  r2 = square r4
    56'h58020000000045,  //  326  c1 = count 1  +5
    56'h20041080000006,  //  327  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  328  r2 = square r2  +6
    56'h20041080000006,  //  329  r2 = multiply r2, r4  +6
    56'h28061040000006,  //  330  r3 = square r2  +6
    56'h28061860000004,  //  331  r3 = square r3  +4
    56'h600008200052c1,  //  332  loop c1 to 331  +1
    56'h20061840000000,  //  333  r3 = multiply r3, r2
    56'h58020000000045,  //  334  c1 = count 1  +5
    56'h28061860000006,  //  335  r3 = square r3  +6
    56'h28061860000004,  //  336  r3 = square r3  +4
    56'h60000820005401,  //  337  loop c1 to 336  +1
    56'h20041840000000,  //  338  r2 = multiply r3, r2
    56'h580200000001c5,  //  339  c1 = count 7  +5
    56'h28061040000006,  //  340  r3 = square r2  +6
    56'h28061860000004,  //  341  r3 = square r3  +4
    56'h60000820005541,  //  342  loop c1 to 341  +1
    56'h20041840000000,  //  343  r2 = multiply r3, r2
    56'h58020000000405,  //  344  c1 = count 16  +5
    56'h28061040000006,  //  345  r3 = square r2  +6
    56'h20061880000006,  //  346  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  347  r3 = square r3  +6
    56'h28061860000004,  //  348  r3 = square r3  +4
    56'h60000820005701,  //  349  loop c1 to 348  +1
    56'h20041840000000,  //  350  r2 = multiply r3, r2
    56'h580200000008c5,  //  351  c1 = count 35  +5
    56'h28061040000006,  //  352  r3 = square r2  +6
    56'h28061860000004,  //  353  r3 = square r3  +4
    56'h60000820005841,  //  354  loop c1 to 353  +1
    56'h20061840000000,  //  355  r3 = multiply r3, r2
    56'h580200000008c5,  //  356  c1 = count 35  +5
    56'h28061860000006,  //  357  r3 = square r3  +6
    56'h28061860000004,  //  358  r3 = square r3  +4
    56'h60000820005981,  //  359  loop c1 to 358  +1
    56'h20041840000000,  //  360  r2 = multiply r3, r2
    56'h58020000001b45,  //  361  c1 = count 109  +5
    56'h28061040000006,  //  362  r3 = square r2  +6
    56'h28061860000004,  //  363  r3 = square r3  +4
    56'h60000820005ac1,  //  364  loop c1 to 363  +1
    56'h20041840000000,  //  365  r2 = multiply r3, r2
    56'h58020000003745,  //  366  c1 = count 221  +5
    56'h28061040000006,  //  367  r3 = square r2  +6
    56'h20061880000006,  //  368  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  369  r3 = square r3  +6
    56'h28061860000004,  //  370  r3 = square r3  +4
    56'h60000820005c81,  //  371  loop c1 to 370  +1
    56'h20161840000006,  //  372  r11 = multiply r3, r2  +6
    56'h70000000000001,  //  373  return  +1
    // _multiple_of_order
    56'h098000000001c0,  //  374  r0 = move constant[7]
    56'h09820000000200,  //  375  r1 = move constant[8]
    56'h09840000000240,  //  376  r2 = move constant[9]
    56'h09860000000280,  //  377  r3 = move constant[10]
    56'h098a00000002c0,  //  378  r5 = move constant[11]
    56'h098c0000000300,  //  379  r6 = move constant[12]
    56'h08801802000000,  //  380  r0 = move f1 ? r0 : r3
    56'h08822822000000,  //  381  r1 = move f1 ? r1 : r5
    56'h08843042000000,  //  382  r2 = move f1 ? r2 : r6
    56'h09860000000100   //  383  r3 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h50000000001184,  //  384  loaded = load factor  +4
    56'h00000000000000,  //  385  nop
    56'h0a8a0000000000,  //  386  r5 = move loaded
    56'h500000000012c2,  //  387  loaded = load factor, 5  +2
    56'h240000a0000000,  //  388  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  //  389  r6 = move loaded
    56'h241000c0000001,  //  390  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  //  391  r9 = multiply_short r1, r5  +1
    56'h158e00000000c0,  //  392  r7 = subtract r0, constant[3]
    56'h340200e0000000,  //  393  f1 = test_negative r7
    56'h159440000000c0,  //  394  r10 = subtract r8, constant[3]
    56'h34020140000000,  //  395  f1 = test_negative r10
    56'h08803802000000,  //  396  r0 = move f1 ? r0 : r7
    56'h10001800000000,  //  397  r0 = add r3, r0
    56'h5400000000138d,  //  398  blinded = store r0  +13
    56'h08865102000000,  //  399  r3 = move f1 ? r8 : r10
    56'h158e48000000c0,  //  400  r7 = subtract r9, constant[3]
    56'h500000000014c8,  //  401  loaded = load blinded, 5  +8
    56'h340200e0000000,  //  402  f1 = test_negative r7
    56'h0a800000000000,  //  403  r0 = move loaded
    56'h10000060000000,  //  404  r0 = add r0, r3
    56'h08863922000000,  //  405  r3 = move f1 ? r9 : r7
    56'h10000060000000,  //  406  r0 = add r0, r3
    56'h540000000014ca,  //  407  blinded = store r0, 5  +10
    56'h240208c0000001,  //  408  r1 = multiply_short r1, r6  +1
    56'h50000000001605,  //  409  loaded = load blinded, 10  +5
    56'h240410a0000000,  //  410  r2 = multiply_short r2, r5
    56'h0a800000000000,  //  411  r0 = move loaded
    56'h158608000000c0,  //  412  r3 = subtract r1, constant[3]
    56'h34020060000000,  //  413  f1 = test_negative r3
    56'h240610c0000001,  //  414  r3 = multiply_short r2, r6  +1
    56'h08821822000000,  //  415  r1 = move f1 ? r1 : r3
    56'h10000020000000,  //  416  r0 = add r0, r1
    56'h158210000000c0,  //  417  r1 = subtract r2, constant[3]
    56'h34020020000000,  //  418  f1 = test_negative r1
    56'h158a18000000c0,  //  419  r5 = subtract r3, constant[3]
    56'h340200a0000000,  //  420  f1 = test_negative r5
    56'h08820842000000,  //  421  r1 = move f1 ? r2 : r1
    56'h10000020000000,  //  422  r0 = add r0, r1
    56'h5400000000160a,  //  423  blinded = store r0, 10  +10
    56'h08822862000001,  //  424  r1 = move f1 ? r3 : r5  +1
    56'h50000000001745,  //  425  loaded = load blinded, 15  +5
    56'h00000000000000,  //  426  nop
    56'h0a800000000000,  //  427  r0 = move loaded
    56'h10000020000000,  //  428  r0 = add r0, r1
    56'h54000000001747,  //  429  blinded = store r0, 15  +7
    56'h00000000000001,  //  430  nop  +1
    56'h50000000001882,  //  431  loaded = load blinded, 20  +2
    56'h00000000000000,  //  432  nop
    56'h70000000000001,  //  433  return  +1
    // quadrupled
    56'h10003900000000,  //  434  r0 = add r7, r8
    56'h14023900000000,  //  435  r1 = subtract r7, r8
    56'h28000000000001,  //  436  r0 = square r0  +1
    56'h28020820000006,  //  437  r1 = square r1  +6
    56'h14040020000000,  //  438  r2 = subtract r0, r1
    56'h20020020000002,  //  439  r1 = multiply r0, r1  +2
    56'h25861000000145,  //  440  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  //  441  r0 = add r0, r3
    56'h20001000000006,  //  442  r0 = multiply r2, r0  +6
    56'h10040800000000,  //  443  r2 = add r1, r0
    56'h14000800000000,  //  444  r0 = subtract r1, r0
    56'h28001040000001,  //  445  r0 = square r2  +1
    56'h28020000000006,  //  446  r1 = square r0  +6
    56'h14040020000000   //  447  r2 = subtract r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h20020020000002,  //  448  r1 = multiply r0, r1  +2
    56'h25861000000145,  //  449  r3 = multiply_short r2, #39081  +5
    56'h10000060000000,  //  450  r0 = add r0, r3
    56'h20001000000006,  //  451  r0 = multiply r2, r0  +6
    56'h70000000000001,  //  452  return  +1
    // _release, exposed: unmasking
    56'h20041060000002,  //  453  r2 = multiply r2, r3  +2
    56'h25880000000083,  //  454  r4 = multiply_short r0, #1  +3
    56'h158610000000c0,  //  455  r3 = subtract r2, constant[3]
    56'h34020060000000,  //  456  f1 = test_negative r3
    56'h158a20000000c0,  //  457  r5 = subtract r4, constant[3]
    56'h340200a0000000,  //  458  f1 = test_negative r5
    56'h08841842000000,  //  459  r2 = move f1 ? r2 : r3
    56'h08040040000000,  //  460  r2 = move r2
    56'h54000040000a8d,  //  461  result0 = store r2  +13
    56'h08842882000000,  //  462  r2 = move f1 ? r4 : r5
    56'h38020040000000,  //  463  f1 = test_zero r2
    56'h50000000000a8d,  //  464  loaded = load result0  +13
    56'h00000000000000,  //  465  nop
    56'h0a840000000000,  //  466  r2 = move loaded
    56'h20001000000000,  //  467  r0 = multiply r2, r0
    56'h158010000000c0,  //  468  r0 = subtract r2, constant[3]
    56'h34040000000004,  //  469  f2 = test_negative r0  +4
    56'h14000020000000,  //  470  r0 = subtract r0, r1
    56'h08800042000000,  //  471  r0 = move f1 ? r2 : r0
    56'h25800000000085,  //  472  r0 = multiply_short r0, #1  +5
    56'h158200000000c0,  //  473  r1 = subtract r0, constant[3]
    56'h34060020000002,  //  474  f3 = test_negative r1  +2
    56'h08800806000000,  //  475  r0 = move f3 ? r0 : r1
    56'h38060000000002,  //  476  f3 = test_zero r0  +2
    56'h44041840000200,  //  477  f2 = logic f3, f2, 8
    56'h44041040000300,  //  478  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  479  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  480  report f2, 15
    56'h74000020000040,  //  481  report 1
    56'h44020820000300,  //  482  f1 = logic f1, f1, 12
    56'h74000022000080,  //  483  report f1, 2
    56'h70000000000001,  //  484  return  +1
    // clear_working_values
    56'h00000000000006,  //  485  nop  +6
    56'h09800000000100,  //  486  r0 = move #0
    56'h09820000000100,  //  487  r1 = move #0
    56'h09840000000100,  //  488  r2 = move #0
    56'h09860000000100,  //  489  r3 = move #0
    56'h09880000000100,  //  490  r4 = move #0
    56'h098a0000000100,  //  491  r5 = move #0
    56'h098c0000000100,  //  492  r6 = move #0
    56'h098e0000000100,  //  493  r7 = move #0
    56'h09900000000100,  //  494  r8 = move #0
    56'h09920000000100,  //  495  r9 = move #0
    56'h09940000000100,  //  496  r10 = move #0
    56'h09960000000100,  //  497  r11 = move #0
    56'h09980000000100,  //  498  r12 = move #0
    56'h099a0000000100,  //  499  r13 = move #0
    56'h099c0000000100,  //  500  r14 = move #0
    56'h099e0000000100,  //  501  r15 = move #0
    56'h09a00000000100,  //  502  r16 = move #0
    56'h09a20000000100,  //  503  r17 = move #0
    56'h09a40000000100,  //  504  r18 = move #0
    56'h09a60000000100,  //  505  r19 = move #0
    56'h09a80000000100,  //  506  r20 = move #0
    56'h09aa0000000100,  //  507  r21 = move #0
    56'h09ac0000000100,  //  508  r22 = move #0
    56'h09ae0000000100,  //  509  r23 = move #0
    56'h09b00000000100,  //  510  r24 = move #0
    56'h09b20000000100   //  511  r25 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [2015:0] Instructions8 = {
    56'h09b40000000100,  //  512  r26 = move #0
    56'h09b60000000100,  //  513  r27 = move #0
    56'h09b80000000100,  //  514  r28 = move #0
    56'h09ba0000000100,  //  515  r29 = move #0
    56'h09bc0000000100,  //  516  r30 = move #0
    56'h09be0000000100,  //  517  r31 = move #0
    56'h44020000000000,  //  518  f1 = logic
    56'h44040000000000,  //  519  f2 = logic
    56'h44060000000000,  //  520  f3 = logic
    56'h44080000000000,  //  521  f4 = logic
    56'h440a0000000000,  //  522  f5 = logic
    56'h440c0000000000,  //  523  f6 = logic
    56'h440e0000000000,  //  524  f7 = logic
    56'h44100000000000,  //  525  f8 = logic
    56'h44120000000000,  //  526  f9 = logic
    56'h44140000000000,  //  527  f10 = logic
    56'h44160000000000,  //  528  f11 = logic
    56'h44180000000000,  //  529  f12 = logic
    56'h441a0000000000,  //  530  f13 = logic
    56'h441c0000000000,  //  531  f14 = logic
    56'h441e0000000000,  //  532  f15 = logic
    56'h48000000000000,  //  533  index = start_index
    56'h54000000000a8d,  //  534  result0 = store r0  +13
    56'h54000000000e0d,  //  535  ladder_u = store r0  +13
    56'h54000000001187,  //  536  factor = store r0  +7
    56'h5400000000138e,  //  537  blinded = store r0  +14
    56'h50000000000a80,  //  538  loaded = load result0
    56'h54000000001747,  //  539  blinded = store r0, 15  +7
    56'h5400000000194e,  //  540  witness = store r0  +14
    56'h20020000000000,  //  541  r1 = multiply r0, r0
    56'h54000000001d0e,  //  542  witness = store r0, 15  +14
    56'h24020000000000,  //  543  r1 = multiply_short r0, r0
    56'h540000000020c3,  //  544  witness = store r0, 30  +3
    56'h28020000000006,  //  545  r1 = square r0  +6
    56'h09820000000107,  //  546  r1 = move #0  +7
    56'h70000000000001   //  547  return  +1
  };
  karat_rom_page #(.Width(56), .Words(36), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );
  assign instruction_pages[9] = '0;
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
    452'h98a9,  // 5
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
