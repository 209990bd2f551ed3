// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected x448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_x448_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 10 bits count
    input  logic [11:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[16];
  assign instruction_o = instruction_pages[address_i[9:6]];
  assign instruction_pages[11] = '0;
  assign instruction_pages[12] = '0;
  assign instruction_pages[13] = '0;
  assign instruction_pages[14] = '0;
  assign instruction_pages[15] = '0;

  wire [451:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000000f41,  //    0  jump zeroize  +1
    56'h64000000000e81,  //    1  jump abort  +1
    56'h64000000001101,  //    2  jump erase  +1
    56'h64000000000181,  //    3  jump x448  +1
    56'h64000000000201,  //    4  jump entropy_test  +1
    56'h64000000000301,  //    5  jump x448_generate  +1
    // x448
    56'h6c000000001241,  //    6  call exchange  +1
    56'h7c000000000000,  //    7  halt
    // entropy_test
    56'h58020000000100,  //    8  c1 = count 4
    56'h78000a40001c02,  //    9  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //   10  report 1
    56'h7c000000000000,  //   11  halt
    // x448_generate
    56'h09800000000000,  //   12  r0 = move #5
    56'h5400000000000d,  //   13  operand0 = store r0  +13
    56'h00000000000001,  //   14  nop  +1
    56'h09800000000000,  //   15  r0 = move #5
    56'h5000000000000d,  //   16  loaded = load operand0  +13
    56'h00000000000000,  //   17  nop
    56'h16800000000000,  //   18  r0 = subtract r0, loaded
    56'h38020000000002,  //   19  f1 = test_zero r0  +2
    56'h44020820000300,  //   20  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   21  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   22  report f1, 15
    56'h58020000000100,  //   23  c1 = count 4
    56'h78000a40001c02,  //   24  tested_entropy = tested_entropy c1  +2
    56'h58020000000e00,  //   25  c1 = count 56
    56'h78000a00008002,  //   26  key = entropy c1  +2
    56'h58020000000e00,  //   27  c1 = count 56
    56'h78000a00008e02,  //   28  key_share = entropy c1  +2
    56'h6c000000001241,  //   29  call exchange  +1
    56'h5000000000038d,  //   30  loaded = load result0  +13
    56'h00000000000000,  //   31  nop
    56'h0a800000000000,  //   32  r0 = move loaded
    56'h5400000000074d,  //   33  first_result0 = store r0  +13
    56'h00000000000001,  //   34  nop  +1
    56'h6c000000001241,  //   35  call exchange  +1
    56'h5000000000038d,  //   36  loaded = load result0  +13
    56'h00000000000000,  //   37  nop
    56'h0a800000000000,  //   38  r0 = move loaded
    56'h5000000000074d,  //   39  loaded = load first_result0  +13
    56'h00000000000000,  //   40  nop
    56'h16800000000000,  //   41  r0 = subtract r0, loaded
    56'h38020000000002,  //   42  f1 = test_zero r0  +2
    56'h5000000000038d,  //   43  loaded = load result0  +13
    56'h00000000000000,  //   44  nop
    56'h0a800000000000,  //   45  r0 = move loaded
    56'h5000000000074d,  //   46  loaded = load first_result0  +13
    56'h00000000000000,  //   47  nop
    56'h16800000000000,  //   48  r0 = subtract r0, loaded
    56'h38040000000002,  //   49  f2 = test_zero r0  +2
    56'h44040840000180,  //   50  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   51  f2 = logic f2, f2, 3
    56'h44041040000300,  //   52  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   53  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   54  report f2, 15
    56'h440208200000c0,  //   55  f1 = logic f1, f1, 3
    56'h74000002000540,  //   56  report f1, 21
    56'h7c000000000000,  //   57  halt
    // abort
    56'h6c000000006041,  //   58  call clear_working_values  +1
    56'h74000000000140,  //   59  report 5
    56'h7c000000000000,  //   60  halt
    // zeroize
    56'h6c000000006041,  //   61  call clear_working_values  +1
    56'h5400000000000d,  //   62  operand0 = store r0  +13
    56'h5400000000200d   //   63  key = store r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h5400000000238d,  //   64  key_share = store r0  +13
    56'h00000000000001,  //   65  nop  +1
    56'h74000000000180,  //   66  report 6
    56'h7c000000000000,  //   67  halt
    // erase
    56'h09800000000040,  //   68  r0 = move #0
    56'h5400000000200d,  //   69  key = store r0  +13
    56'h5400000000238d,  //   70  key_share = store r0  +13
    56'h00000000000001,  //   71  nop  +1
    56'h7c000000000000,  //   72  halt
    // exchange
    56'h58020000000500,  //   73  c1 = count 20
    56'h78000a2000002c,  //   74  random = seed c1  +44
    56'h6c000800007081,  //   75  call scrub  +1
    56'h6c000800007f01,  //   76  call has_small_order  +1
    56'h44021000000300,  //   77  f1 = logic f2, 12
    56'h6c000800007f01,  //   78  call has_small_order  +1
    56'h44041000000300,  //   79  f2 = logic f2, 12
    56'h44040840000180,  //   80  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   81  f2 = logic f2, f2, 3
    56'h44041040000300,  //   82  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   83  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   84  report f2, 15
    56'h09800000000000,  //   85  r0 = move #5
    56'h5000000000000d,  //   86  loaded = load operand0  +13
    56'h00000000000000,  //   87  nop
    56'h0a820000000000,  //   88  r1 = move loaded
    56'h54800802000acd,  //   89  ladder_u = store f1 ? r0 : r1  +13
    56'h00000000000001,  //   90  nop  +1
    56'h09800000000000,  //   91  r0 = move #5
    56'h5000000000000d,  //   92  loaded = load operand0  +13
    56'h00000000000000,  //   93  nop
    56'h0a820000000000,  //   94  r1 = move loaded
    56'h08800802000000,  //   95  r0 = move f1 ? r0 : r1
    56'h50000000000acd,  //   96  loaded = load ladder_u  +13
    56'h00000000000000,  //   97  nop
    56'h16800000000000,  //   98  r0 = subtract r0, loaded
    56'h38040000000002,  //   99  f2 = test_zero r0  +2
    56'h44041040000300,  //  100  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  101  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  102  report f2, 15
    56'h50000000000acd,  //  103  loaded = load ladder_u  +13
    56'h00000000000000,  //  104  nop
    56'h0a800000000000,  //  105  r0 = move loaded
    56'h11820000000080,  //  106  r1 = add r0, #156326
    56'h20020800000006,  //  107  r1 = multiply r1, r0  +6
    56'h118208000000c0,  //  108  r1 = add r1, #1
    56'h20080800000006,  //  109  r4 = multiply r1, r0  +6
    56'h6c000800008201,  //  110  call root_power  +1
    56'h08000160000000,  //  111  r0 = move r11
    56'h50000000000acd,  //  112  loaded = load ladder_u  +13
    56'h28040000000000,  //  113  r2 = square r0
    56'h0a820000000000,  //  114  r1 = move loaded
    56'h11840800000080,  //  115  r2 = add r1, #156326
    56'h20061020000006,  //  116  r3 = multiply r2, r1  +6
    56'h118618000000c0,  //  117  r3 = add r3, #1
    56'h20021820000006,  //  118  r1 = multiply r3, r1  +6
    56'h20021020000006,  //  119  r1 = multiply r2, r1  +6
    56'h118408000000c0,  //  120  r2 = add r1, #1
    56'h258210000000c0,  //  121  r1 = multiply_short r2, #1
    56'h158208000000c0,  //  122  r1 = subtract r1, #1
    56'h258608000000c3,  //  123  r3 = multiply_short r1, #1  +3
    56'h15840800000100,  //  124  r2 = subtract r1, constant[4]
    56'h34040040000000,  //  125  f2 = test_negative r2
    56'h158a1800000100,  //  126  r5 = subtract r3, constant[4]
    56'h340400a0000000   //  127  f2 = test_negative r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h08821024000000,  //  128  r1 = move f2 ? r1 : r2
    56'h38040020000000,  //  129  f2 = test_zero r1
    56'h08822864000000,  //  130  r1 = move f2 ? r3 : r5
    56'h38060020000002,  //  131  f3 = test_zero r1  +2
    56'h44061060000180,  //  132  f3 = logic f2, f3, 6
    56'h44061860000300,  //  133  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  134  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  135  report f3, 15
    56'h50000000000acd,  //  136  loaded = load ladder_u  +13
    56'h28020000000000,  //  137  r1 = square r0
    56'h0a800000000000,  //  138  r0 = move loaded
    56'h11820000000080,  //  139  r1 = add r0, #156326
    56'h20040800000006,  //  140  r2 = multiply r1, r0  +6
    56'h118410000000c0,  //  141  r2 = add r2, #1
    56'h20001000000006,  //  142  r0 = multiply r2, r0  +6
    56'h20000800000006,  //  143  r0 = multiply r1, r0  +6
    56'h118200000000c0,  //  144  r1 = add r0, #1
    56'h258008000000c0,  //  145  r0 = multiply_short r1, #1
    56'h158000000000c0,  //  146  r0 = subtract r0, #1
    56'h258400000000c3,  //  147  r2 = multiply_short r0, #1  +3
    56'h15820000000100,  //  148  r1 = subtract r0, constant[4]
    56'h34060020000000,  //  149  f3 = test_negative r1
    56'h15861000000100,  //  150  r3 = subtract r2, constant[4]
    56'h34060060000000,  //  151  f3 = test_negative r3
    56'h08800806000000,  //  152  r0 = move f3 ? r0 : r1
    56'h38060000000000,  //  153  f3 = test_zero r0
    56'h08801846000000,  //  154  r0 = move f3 ? r2 : r3
    56'h38080000000002,  //  155  f4 = test_zero r0  +2
    56'h44081880000180,  //  156  f4 = logic f3, f4, 6
    56'h44082080000300,  //  157  f4 = logic f4, f4, 12
    56'h440820800000c0,  //  158  f4 = logic f4, f4, 3
    56'h740000080003c0,  //  159  report f4, 15
    56'h44061060000180,  //  160  f3 = logic f2, f3, 6
    56'h440618600000c0,  //  161  f3 = logic f3, f3, 3
    56'h44061860000300,  //  162  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  163  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  164  report f3, 15
    56'h58020000000800,  //  165  c1 = count 32
    56'h78000a00003902,  //  166  factor = entropy c1  +2
    56'h44061000000300,  //  167  f3 = logic f2, 12
    56'h6c000800008e41,  //  168  call _multiple_of_order  +1
    56'h5000000000104d,  //  169  loaded = load blinded  +13
    56'h00000000000000,  //  170  nop
    56'h0a800000000000,  //  171  r0 = move loaded
    56'h5400000000160d,  //  172  witness = store r0  +13
    56'h500000000013c8,  //  173  loaded = load blinded, 14  +8
    56'h00000000000000,  //  174  nop
    56'h0a800000000000,  //  175  r0 = move loaded
    56'h54000000001988,  //  176  witness = store r0, 14  +8
    56'h00000000000001,  //  177  nop  +1
    56'h44061000000300,  //  178  f3 = logic f2, 12
    56'h6c000800008e41,  //  179  call _multiple_of_order  +1
    56'h5000000000104d,  //  180  loaded = load blinded  +13
    56'h00000000000000,  //  181  nop
    56'h0a800000000000,  //  182  r0 = move loaded
    56'h5000000000160d,  //  183  loaded = load witness  +13
    56'h00000000000000,  //  184  nop
    56'h16800000000000,  //  185  r0 = subtract r0, loaded
    56'h38040000000002,  //  186  f2 = test_zero r0  +2
    56'h44041040000300,  //  187  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  188  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  189  report f2, 15
    56'h500000000013c8,  //  190  loaded = load blinded, 14  +8
    56'h00000000000000   //  191  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h0a800000000000,  //  192  r0 = move loaded
    56'h50000000001988,  //  193  loaded = load witness, 14  +8
    56'h00000000000000,  //  194  nop
    56'h16800000000000,  //  195  r0 = subtract r0, loaded
    56'h38040000000002,  //  196  f2 = test_zero r0  +2
    56'h44041040000300,  //  197  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  198  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  199  report f2, 15
    56'h58020000000e00,  //  200  c1 = count 56
    56'h78000b00008002,  //  201  key = refresh c1  +2
    56'h58020000001700,  //  202  c1 = count 92
    56'h78000b60004102,  //  203  blinded = add_clamped c1  +2
    56'h0b000000000000,  //  204  r0 = move random
    56'h118a00000000c0,  //  205  r5 = add r0, #1
    56'h100028a0000000,  //  206  r0 = add r5, r5
    56'h10000000000000,  //  207  r0 = add r0, r0
    56'h10000000000000,  //  208  r0 = add r0, r0
    56'h100000a0000000,  //  209  r0 = add r0, r5
    56'h10000000000000,  //  210  r0 = add r0, r0
    56'h100000a0000000,  //  211  r0 = add r0, r5
    56'h10000000000000,  //  212  r0 = add r0, r0
    56'h10000000000000,  //  213  r0 = add r0, r0
    56'h10000000000000,  //  214  r0 = add r0, r0
    56'h10000000000000,  //  215  r0 = add r0, r0
    56'h100000a0000000,  //  216  r0 = add r0, r5
    56'h10000000000000,  //  217  r0 = add r0, r0
    56'h10000000000000,  //  218  r0 = add r0, r0
    56'h100000a0000000,  //  219  r0 = add r0, r5
    56'h10000000000000,  //  220  r0 = add r0, r0
    56'h10000000000000,  //  221  r0 = add r0, r0
    56'h100000a0000000,  //  222  r0 = add r0, r5
    56'h10000000000000,  //  223  r0 = add r0, r0
    56'h10000000000000,  //  224  r0 = add r0, r0
    56'h10000000000000,  //  225  r0 = add r0, r0
    56'h100c00a0000000,  //  226  r6 = add r0, r5
    56'h50000000000acd,  //  227  loaded = load ladder_u  +13
    56'h0b000000000000,  //  228  r0 = move random
    56'h0a820000000000,  //  229  r1 = move loaded
    56'h241008a0000000,  //  230  r8 = multiply_short r1, r5
    56'h118000000000c0,  //  231  r0 = add r0, #1
    56'h098e0000000041,  //  232  r7 = move #0  +1
    56'h0b020000000001,  //  233  r1 = move random  +1
    56'h118208000000c0,  //  234  r1 = add r1, #1
    56'h24020020000000,  //  235  r1 = multiply_short r0, r1
    56'h5802000000af81,  //  236  c1 = count 702  +1
    56'h0b000000000000,  //  237  r0 = move random
    56'h118000000000c1,  //  238  r0 = add r0, #1  +1
    56'h24120800000002,  //  239  r9 = multiply_short r1, r0  +2
    56'h0b000000000000,  //  240  r0 = move random
    56'h118000000000c4,  //  241  r0 = add r0, #1  +4
    56'h0b020000000000,  //  242  r1 = move random
    56'h118208000000c0,  //  243  r1 = add r1, #1
    56'h24020020000003,  //  244  r1 = multiply_short r0, r1  +3
    56'h0b000000000001,  //  245  r0 = move random  +1
    56'h118000000000c0,  //  246  r0 = add r0, #1
    56'h24000800000005,  //  247  r0 = multiply_short r1, r0  +5
    56'h20144000000002,  //  248  r10 = multiply r8, r0  +2
    56'h241800a0000005,  //  249  r12 = multiply_short r0, r5  +5
    56'h800008000208c2,  //  250  choice = start_shuffle c1, blinded, 3  +2
    56'h88000800020882,  //  251  choice = flip_shuffle c1, blinded, 2  +2
    56'h100048e0400000,  //  252  ~r0 = add r9, r7
    56'h10025180400000,  //  253  ~r1 = add r10, r12
    56'h140448e0400000,  //  254  ~r2 = subtract r9, r7
    56'h14065180400000   //  255  ~r3 = subtract r10, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h281a0001800002,  //  256  r13 = square ~r0  +2
    56'h201c1801800001,  //  257  r14 = multiply ~r3, ~r0  +1
    56'h28001041800002,  //  258  r0 = square ~r2  +2
    56'h240468a0000001,  //  259  r2 = multiply_short r13, r5  +1
    56'h20000841800001,  //  260  r0 = multiply ~r1, ~r2  +1
    56'h14026800000000,  //  261  r1 = subtract r13, r0
    56'h240608c0000002,  //  262  r3 = multiply_short r1, r6  +2
    56'h20121000000000,  //  263  r9 = multiply r2, r0
    56'h10067000000000,  //  264  r3 = add r14, r0
    56'h28001860000000,  //  265  r0 = square r3
    56'h14007000000000,  //  266  r0 = subtract r14, r0
    56'h28000000000000,  //  267  r0 = square r0
    56'h10001060000001,  //  268  r0 = add r2, r3  +1
    56'h200e0800000002,  //  269  r7 = multiply r1, r0  +2
    56'h241400a0000001,  //  270  r10 = multiply_short r0, r5  +1
    56'h20184000000000,  //  271  r12 = multiply r8, r0
    56'h60000820003e81,  //  272  loop c1 to 250  +1
    56'h00000000000003,  //  273  nop  +3
    56'h80000000020880,  //  274  choice = start_shuffle blinded, 2
    56'h0b000000000000,  //  275  r0 = move random
    56'h118400000000c0,  //  276  r2 = add r0, #1
    56'h24004840400001,  //  277  ~r0 = multiply_short r9, r2  +1
    56'h24025040400001,  //  278  ~r1 = multiply_short r10, r2  +1
    56'h24043840400001,  //  279  ~r2 = multiply_short r7, r2  +1
    56'h24066040400001,  //  280  ~r3 = multiply_short r12, r2  +1
    56'h0b0e0000000001,  //  281  r7 = move random  +1
    56'h118e38000000c0,  //  282  r7 = add r7, #1
    56'h241200e0800002,  //  283  r9 = multiply_short ~r0, r7  +2
    56'h240e10e0800001,  //  284  r7 = multiply_short ~r2, r7  +1
    56'h241a08e0800000,  //  285  r13 = multiply_short ~r1, r7
    56'h08140120000000,  //  286  r10 = move r9
    56'h241c18e0800001,  //  287  r14 = multiply_short ~r3, r7  +1
    56'h081800e0000003,  //  288  r12 = move r7  +3
    56'h6c000800009d41,  //  289  call times_cofactor  +1
    56'h081e0000000000,  //  290  r15 = move r0
    56'h08200020000000,  //  291  r16 = move r1
    56'h09a20000000040,  //  292  r17 = move #0
    56'h08080200000000,  //  293  r4 = move r16
    56'h6c000800008201,  //  294  call root_power  +1
    56'h28045960000000,  //  295  r2 = square r11
    56'h58020000000005,  //  296  c1 = count  +5
    56'h28041040000004,  //  297  r2 = square r2  +4
    56'h60000820004a41,  //  298  loop c1 to 297  +1
    56'h20041200000002,  //  299  r2 = multiply r2, r16  +2
    56'h200449a0000002,  //  300  r2 = multiply r9, r13  +2
    56'h200839c0000000,  //  301  r4 = multiply r7, r14
    56'h08861222000000,  //  302  r3 = move f1 ? r17 : r2
    56'h50000000000acd,  //  303  loaded = load ladder_u  +13
    56'h200449c0000000,  //  304  r2 = multiply r9, r14
    56'h0a960000000000,  //  305  r11 = move loaded
    56'h10201080000000,  //  306  r16 = add r2, r4
    56'h200839a0000000,  //  307  r4 = multiply r7, r13
    56'h14221080000001,  //  308  r17 = subtract r2, r4  +1
    56'h20201080000001,  //  309  r16 = multiply r2, r4  +1
    56'h28088a20000001,  //  310  r4 = square r17  +1
    56'h10221080000000,  //  311  r17 = add r2, r4
    56'h20048220000001,  //  312  r2 = multiply r16, r17  +1
    56'h14041080000000,  //  313  r2 = subtract r2, r4
    56'h25a08000000140,  //  314  r16 = multiply_short r16, #312652
    56'h28201040000002,  //  315  r16 = square r2  +2
    56'h25a048000000c1,  //  316  r16 = multiply_short r9, #1  +1
    56'h10041200000001,  //  317  r2 = add r2, r16  +1
    56'h20248160000001,  //  318  r18 = multiply r16, r11  +1
    56'h15a28000000100   //  319  r17 = subtract r16, constant[4]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h34040220000003,  //  320  f2 = test_negative r17  +3
    56'h14249040000000,  //  321  r18 = subtract r18, r2
    56'h14049040000000,  //  322  r2 = subtract r18, r2
    56'h20041160000000,  //  323  r2 = multiply r2, r11
    56'h08848a04000000,  //  324  r2 = move f2 ? r16 : r17
    56'h38040040000000,  //  325  f2 = test_zero r2
    56'h258438000000c3,  //  326  r2 = multiply_short r7, #1  +3
    56'h10041080000000,  //  327  r2 = add r2, r4
    56'h259610000000c0,  //  328  r11 = multiply_short r2, #1
    56'h15881000000100,  //  329  r4 = subtract r2, constant[4]
    56'h34060080000003,  //  330  f3 = test_negative r4  +3
    56'h15a05800000100,  //  331  r16 = subtract r11, constant[4]
    56'h34060200000000,  //  332  f3 = test_negative r16
    56'h08842046000000,  //  333  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  334  f3 = test_zero r2
    56'h08848166000000,  //  335  r2 = move f3 ? r11 : r16
    56'h38040040000000,  //  336  f2 = test_zero r2
    56'h44041060000200,  //  337  f2 = logic f2, f3, 8
    56'h440610400000c0,  //  338  f3 = logic f2, f2, 3
    56'h44041060000200,  //  339  f2 = logic f2, f3, 8
    56'h258468000000c1,  //  340  r2 = multiply_short r13, #1  +1
    56'h259670000000c3,  //  341  r11 = multiply_short r14, #1  +3
    56'h15881000000100,  //  342  r4 = subtract r2, constant[4]
    56'h34060080000000,  //  343  f3 = test_negative r4
    56'h159a5800000100,  //  344  r13 = subtract r11, constant[4]
    56'h340601a0000000,  //  345  f3 = test_negative r13
    56'h08842046000000,  //  346  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  347  f3 = test_zero r2
    56'h08846966000000,  //  348  r2 = move f3 ? r11 : r13
    56'h38080040000000,  //  349  f4 = test_zero r2
    56'h25842800000181,  //  350  r2 = multiply_short r5, #39081  +1
    56'h44061880000200,  //  351  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  352  f3 = logic f3, f3, 3
    56'h44041060000200,  //  353  f2 = logic f2, f3, 8
    56'h50000000000acd,  //  354  loaded = load ladder_u  +13
    56'h140410c0000000,  //  355  r2 = subtract r2, r6
    56'h0a880000000000,  //  356  r4 = move loaded
    56'h240420a0000001,  //  357  r2 = multiply_short r4, r5  +1
    56'h258410000000c3,  //  358  r2 = multiply_short r2, #1  +3
    56'h14041100000000,  //  359  r2 = subtract r2, r8
    56'h258a10000000c0,  //  360  r5 = multiply_short r2, #1
    56'h15881000000100,  //  361  r4 = subtract r2, constant[4]
    56'h34060080000003,  //  362  f3 = test_negative r4  +3
    56'h158c2800000100,  //  363  r6 = subtract r5, constant[4]
    56'h340600c0000000,  //  364  f3 = test_negative r6
    56'h08842046000000,  //  365  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  366  f3 = test_zero r2
    56'h088430a6000000,  //  367  r2 = move f3 ? r5 : r6
    56'h38080040000002,  //  368  f4 = test_zero r2  +2
    56'h44062060000200,  //  369  f3 = logic f4, f3, 8
    56'h44041060000200,  //  370  f2 = logic f2, f3, 8
    56'h44041040000300,  //  371  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  372  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  373  report f2, 15
    56'h08140120000000,  //  374  r10 = move r9
    56'h081800e0000000,  //  375  r12 = move r7
    56'h6c000800009d41,  //  376  call times_cofactor  +1
    56'h08000000000000,  //  377  r0 = move r0
    56'h08020020000000,  //  378  r1 = move r1
    56'h09840000000040,  //  379  r2 = move #0
    56'h08820842000000,  //  380  r1 = move f1 ? r2 : r1
    56'h080401e0000000,  //  381  r2 = move r15
    56'h08060060000000,  //  382  r3 = move r3
    56'h6c00080000a201   //  383  call _release  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h70000000000001,  //  384  return  +1
    // clear_working_values
    56'h00000000000006,  //  385  nop  +6
    56'h09800000000040,  //  386  r0 = move #0
    56'h09820000000040,  //  387  r1 = move #0
    56'h09840000000040,  //  388  r2 = move #0
    56'h09860000000040,  //  389  r3 = move #0
    56'h09880000000040,  //  390  r4 = move #0
    56'h098a0000000040,  //  391  r5 = move #0
    56'h098c0000000040,  //  392  r6 = move #0
    56'h098e0000000040,  //  393  r7 = move #0
    56'h09900000000040,  //  394  r8 = move #0
    56'h09920000000040,  //  395  r9 = move #0
    56'h09940000000040,  //  396  r10 = move #0
    56'h09960000000040,  //  397  r11 = move #0
    56'h09980000000040,  //  398  r12 = move #0
    56'h099a0000000040,  //  399  r13 = move #0
    56'h099c0000000040,  //  400  r14 = move #0
    56'h099e0000000040,  //  401  r15 = move #0
    56'h09a00000000040,  //  402  r16 = move #0
    56'h09a20000000040,  //  403  r17 = move #0
    56'h09a40000000040,  //  404  r18 = move #0
    56'h09a60000000040,  //  405  r19 = move #0
    56'h09a80000000040,  //  406  r20 = move #0
    56'h09aa0000000040,  //  407  r21 = move #0
    56'h09ac0000000040,  //  408  r22 = move #0
    56'h09ae0000000040,  //  409  r23 = move #0
    56'h09b00000000040,  //  410  r24 = move #0
    56'h09b20000000040,  //  411  r25 = move #0
    56'h09b40000000040,  //  412  r26 = move #0
    56'h09b60000000040,  //  413  r27 = move #0
    56'h09b80000000040,  //  414  r28 = move #0
    56'h09ba0000000040,  //  415  r29 = move #0
    56'h09bc0000000040,  //  416  r30 = move #0
    56'h09be0000000040,  //  417  r31 = move #0
    56'h44020000000000,  //  418  f1 = logic
    56'h44040000000000,  //  419  f2 = logic
    56'h44060000000000,  //  420  f3 = logic
    56'h44080000000000,  //  421  f4 = logic
    56'h440a0000000000,  //  422  f5 = logic
    56'h440c0000000000,  //  423  f6 = logic
    56'h440e0000000000,  //  424  f7 = logic
    56'h44100000000000,  //  425  f8 = logic
    56'h44120000000000,  //  426  f9 = logic
    56'h44140000000000,  //  427  f10 = logic
    56'h44160000000000,  //  428  f11 = logic
    56'h44180000000000,  //  429  f12 = logic
    56'h441a0000000000,  //  430  f13 = logic
    56'h441c0000000000,  //  431  f14 = logic
    56'h441e0000000000,  //  432  f15 = logic
    56'h48000000000000,  //  433  index = start_index
    56'h5400000000038d,  //  434  result0 = store r0  +13
    56'h54000000000700,  //  435  tested_entropy = store r0
    56'h5400000000074d,  //  436  first_result0 = store r0  +13
    56'h54000000000acd,  //  437  ladder_u = store r0  +13
    56'h54000000000e47,  //  438  factor = store r0  +7
    56'h5400000000104e,  //  439  blinded = store r0  +14
    56'h50000000000380,  //  440  loaded = load result0
    56'h54000000001407,  //  441  blinded = store r0, 15  +7
    56'h5400000000160e,  //  442  witness = store r0  +14
    56'h20020000000000,  //  443  r1 = multiply r0, r0
    56'h540000000019ce,  //  444  witness = store r0, 15  +14
    56'h24020000000000,  //  445  r1 = multiply_short r0, r0
    56'h54000000001d83,  //  446  witness = store r0, 30  +3
    56'h28020000000006   //  447  r1 = square r0  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h09820000000047,  //  448  r1 = move #0  +7
    56'h70000000000001,  //  449  return  +1
    // scrub
    56'h09800000000040,  //  450  r0 = move #0
    56'h09820000000040,  //  451  r1 = move #0
    56'h09840000000040,  //  452  r2 = move #0
    56'h09860000000040,  //  453  r3 = move #0
    56'h09880000000040,  //  454  r4 = move #0
    56'h098a0000000040,  //  455  r5 = move #0
    56'h098c0000000040,  //  456  r6 = move #0
    56'h098e0000000040,  //  457  r7 = move #0
    56'h09900000000040,  //  458  r8 = move #0
    56'h09920000000040,  //  459  r9 = move #0
    56'h09940000000040,  //  460  r10 = move #0
    56'h09960000000040,  //  461  r11 = move #0
    56'h09980000000040,  //  462  r12 = move #0
    56'h099a0000000040,  //  463  r13 = move #0
    56'h099c0000000040,  //  464  r14 = move #0
    56'h099e0000000040,  //  465  r15 = move #0
    56'h09a00000000040,  //  466  r16 = move #0
    56'h09a20000000040,  //  467  r17 = move #0
    56'h09a40000000040,  //  468  r18 = move #0
    56'h09a60000000040,  //  469  r19 = move #0
    56'h09a80000000040,  //  470  r20 = move #0
    56'h09aa0000000040,  //  471  r21 = move #0
    56'h09ac0000000040,  //  472  r22 = move #0
    56'h09ae0000000040,  //  473  r23 = move #0
    56'h09b00000000040,  //  474  r24 = move #0
    56'h09b20000000040,  //  475  r25 = move #0
    56'h09b40000000040,  //  476  r26 = move #0
    56'h09b60000000040,  //  477  r27 = move #0
    56'h09b80000000040,  //  478  r28 = move #0
    56'h09ba0000000040,  //  479  r29 = move #0
    56'h09bc0000000040,  //  480  r30 = move #0
    56'h09be0000000040,  //  481  r31 = move #0
    56'h44020000000000,  //  482  f1 = logic
    56'h44040000000000,  //  483  f2 = logic
    56'h44060000000000,  //  484  f3 = logic
    56'h44080000000000,  //  485  f4 = logic
    56'h440a0000000000,  //  486  f5 = logic
    56'h440c0000000000,  //  487  f6 = logic
    56'h440e0000000000,  //  488  f7 = logic
    56'h44100000000000,  //  489  f8 = logic
    56'h44120000000000,  //  490  f9 = logic
    56'h44140000000000,  //  491  f10 = logic
    56'h44160000000000,  //  492  f11 = logic
    56'h44180000000000,  //  493  f12 = logic
    56'h441a0000000000,  //  494  f13 = logic
    56'h441c0000000000,  //  495  f14 = logic
    56'h441e0000000000,  //  496  f15 = logic
    56'h48000000000000,  //  497  index = start_index
    56'h5400000000160e,  //  498  witness = store r0  +14
    56'h20020000000000,  //  499  r1 = multiply r0, r0
    56'h540000000019ce,  //  500  witness = store r0, 15  +14
    56'h24020000000000,  //  501  r1 = multiply_short r0, r0
    56'h54000000001d83,  //  502  witness = store r0, 30  +3
    56'h28020000000001,  //  503  r1 = square r0  +1
    56'h50000000001600,  //  504  loaded = load witness
    56'h00000000000003,  //  505  nop  +3
    56'h09820000000047,  //  506  r1 = move #0  +7
    56'h70000800000001,  //  507  return  +1
    // has_small_order
    56'h5000000000000d,  //  508  loaded = load operand0  +13
    56'h00000000000000,  //  509  nop
    56'h0a800000000000,  //  510  r0 = move loaded
    56'h28020000000006   //  511  r1 = square r0  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h158208000000c0,  //  512  r1 = subtract r1, #1
    56'h20000800000006,  //  513  r0 = multiply r1, r0  +6
    56'h258000000000c5,  //  514  r0 = multiply_short r0, #1  +5
    56'h15820000000100,  //  515  r1 = subtract r0, constant[4]
    56'h34040020000002,  //  516  f2 = test_negative r1  +2
    56'h08800804000000,  //  517  r0 = move f2 ? r0 : r1
    56'h38040000000002,  //  518  f2 = test_zero r0  +2
    56'h70000800000001,  //  519  return  +1
    // root_power
    56'h28042080000000,  //  520  r2 = square r4
    56'h58020000000045,  //  521  c1 = count 1  +5
    56'h20041080000006,  //  522  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  523  r2 = square r2  +6
    56'h20041080000006,  //  524  r2 = multiply r2, r4  +6
    56'h28061040000006,  //  525  r3 = square r2  +6
    56'h28061860000004,  //  526  r3 = square r3  +4
    56'h60000820008381,  //  527  loop c1 to 526  +1
    56'h20061840000000,  //  528  r3 = multiply r3, r2
    56'h58020000000045,  //  529  c1 = count 1  +5
    56'h28061860000006,  //  530  r3 = square r3  +6
    56'h28061860000004,  //  531  r3 = square r3  +4
    56'h600008200084c1,  //  532  loop c1 to 531  +1
    56'h20041840000000,  //  533  r2 = multiply r3, r2
    56'h580200000001c5,  //  534  c1 = count 7  +5
    56'h28061040000006,  //  535  r3 = square r2  +6
    56'h28061860000004,  //  536  r3 = square r3  +4
    56'h60000820008601,  //  537  loop c1 to 536  +1
    56'h20041840000000,  //  538  r2 = multiply r3, r2
    56'h58020000000405,  //  539  c1 = count 16  +5
    56'h28061040000006,  //  540  r3 = square r2  +6
    56'h20061880000006,  //  541  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  542  r3 = square r3  +6
    56'h28061860000004,  //  543  r3 = square r3  +4
    56'h600008200087c1,  //  544  loop c1 to 543  +1
    56'h20041840000000,  //  545  r2 = multiply r3, r2
    56'h580200000008c5,  //  546  c1 = count 35  +5
    56'h28061040000006,  //  547  r3 = square r2  +6
    56'h28061860000004,  //  548  r3 = square r3  +4
    56'h60000820008901,  //  549  loop c1 to 548  +1
    56'h20061840000000,  //  550  r3 = multiply r3, r2
    56'h580200000008c5,  //  551  c1 = count 35  +5
    56'h28061860000006,  //  552  r3 = square r3  +6
    56'h28061860000004,  //  553  r3 = square r3  +4
    56'h60000820008a41,  //  554  loop c1 to 553  +1
    56'h20041840000000,  //  555  r2 = multiply r3, r2
    56'h58020000001b45,  //  556  c1 = count 109  +5
    56'h28061040000006,  //  557  r3 = square r2  +6
    56'h28061860000004,  //  558  r3 = square r3  +4
    56'h60000820008b81,  //  559  loop c1 to 558  +1
    56'h20041840000000,  //  560  r2 = multiply r3, r2
    56'h58020000003745,  //  561  c1 = count 221  +5
    56'h28061040000006,  //  562  r3 = square r2  +6
    56'h20061880000006,  //  563  r3 = multiply r3, r4  +6
    56'h28061860000006,  //  564  r3 = square r3  +6
    56'h28061860000004,  //  565  r3 = square r3  +4
    56'h60000820008d41,  //  566  loop c1 to 565  +1
    56'h20161840000006,  //  567  r11 = multiply r3, r2  +6
    56'h70000800000001,  //  568  return  +1
    // _multiple_of_order
    56'h098000000001c0,  //  569  r0 = move constant[7]
    56'h09820000000200,  //  570  r1 = move constant[8]
    56'h09840000000240,  //  571  r2 = move constant[9]
    56'h09860000000280,  //  572  r3 = move constant[10]
    56'h098a00000002c0,  //  573  r5 = move constant[11]
    56'h098c0000000300,  //  574  r6 = move constant[12]
    56'h08801806000000   //  575  r0 = move f3 ? r0 : r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h08822826000000,  //  576  r1 = move f3 ? r1 : r5
    56'h08843046000000,  //  577  r2 = move f3 ? r2 : r6
    56'h09860000000040,  //  578  r3 = move #0
    56'h50000000000e44,  //  579  loaded = load factor  +4
    56'h00000000000000,  //  580  nop
    56'h0a8a0000000000,  //  581  r5 = move loaded
    56'h50000000000f82,  //  582  loaded = load factor, 5  +2
    56'h240000a0000000,  //  583  r0 = multiply_short r0, r5
    56'h0a8c0000000000,  //  584  r6 = move loaded
    56'h241000c0000001,  //  585  r8 = multiply_short r0, r6  +1
    56'h241208a0000001,  //  586  r9 = multiply_short r1, r5  +1
    56'h158e0000000100,  //  587  r7 = subtract r0, constant[4]
    56'h340600e0000000,  //  588  f3 = test_negative r7
    56'h15944000000100,  //  589  r10 = subtract r8, constant[4]
    56'h34060140000000,  //  590  f3 = test_negative r10
    56'h08803806000000,  //  591  r0 = move f3 ? r0 : r7
    56'h10001800000000,  //  592  r0 = add r3, r0
    56'h5400000000104d,  //  593  blinded = store r0  +13
    56'h08865106000000,  //  594  r3 = move f3 ? r8 : r10
    56'h158e4800000100,  //  595  r7 = subtract r9, constant[4]
    56'h50000000001188,  //  596  loaded = load blinded, 5  +8
    56'h340600e0000000,  //  597  f3 = test_negative r7
    56'h0a800000000000,  //  598  r0 = move loaded
    56'h10000060000000,  //  599  r0 = add r0, r3
    56'h08863926000000,  //  600  r3 = move f3 ? r9 : r7
    56'h10000060000000,  //  601  r0 = add r0, r3
    56'h5400000000118a,  //  602  blinded = store r0, 5  +10
    56'h240208c0000001,  //  603  r1 = multiply_short r1, r6  +1
    56'h500000000012c5,  //  604  loaded = load blinded, 10  +5
    56'h240410a0000000,  //  605  r2 = multiply_short r2, r5
    56'h0a800000000000,  //  606  r0 = move loaded
    56'h15860800000100,  //  607  r3 = subtract r1, constant[4]
    56'h34060060000000,  //  608  f3 = test_negative r3
    56'h240610c0000001,  //  609  r3 = multiply_short r2, r6  +1
    56'h08821826000000,  //  610  r1 = move f3 ? r1 : r3
    56'h10000020000000,  //  611  r0 = add r0, r1
    56'h15821000000100,  //  612  r1 = subtract r2, constant[4]
    56'h34060020000000,  //  613  f3 = test_negative r1
    56'h158a1800000100,  //  614  r5 = subtract r3, constant[4]
    56'h340600a0000000,  //  615  f3 = test_negative r5
    56'h08820846000000,  //  616  r1 = move f3 ? r2 : r1
    56'h10000020000000,  //  617  r0 = add r0, r1
    56'h540000000012ca,  //  618  blinded = store r0, 10  +10
    56'h08822866000001,  //  619  r1 = move f3 ? r3 : r5  +1
    56'h50000000001405,  //  620  loaded = load blinded, 15  +5
    56'h00000000000000,  //  621  nop
    56'h0a800000000000,  //  622  r0 = move loaded
    56'h10000020000000,  //  623  r0 = add r0, r1
    56'h54000000001407,  //  624  blinded = store r0, 15  +7
    56'h00000000000001,  //  625  nop  +1
    56'h50000000001542,  //  626  loaded = load blinded, 20  +2
    56'h00000000000000,  //  627  nop
    56'h70000800000001,  //  628  return  +1
    // times_cofactor
    56'h10005180000000,  //  629  r0 = add r10, r12
    56'h14025180000000,  //  630  r1 = subtract r10, r12
    56'h28000000000001,  //  631  r0 = square r0  +1
    56'h28020820000006,  //  632  r1 = square r1  +6
    56'h14040020000000,  //  633  r2 = subtract r0, r1
    56'h25821000000181,  //  634  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //  635  r0 = multiply r0, r1  +3
    56'h10000020000000,  //  636  r0 = add r0, r1
    56'h20021000000006,  //  637  r1 = multiply r2, r0  +6
    56'h10040020000000,  //  638  r2 = add r0, r1
    56'h14000020000000   //  639  r0 = subtract r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [2239:0] Instructions10 = {
    56'h28001040000001,  //  640  r0 = square r2  +1
    56'h28020000000006,  //  641  r1 = square r0  +6
    56'h14040020000000,  //  642  r2 = subtract r0, r1
    56'h25821000000181,  //  643  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //  644  r0 = multiply r0, r1  +3
    56'h10000020000000,  //  645  r0 = add r0, r1
    56'h20021000000006,  //  646  r1 = multiply r2, r0  +6
    56'h70000800000001,  //  647  return  +1
    // _release, exposed: unmasking
    56'h20041060000002,  //  648  r2 = multiply r2, r3  +2
    56'h258808000000c3,  //  649  r4 = multiply_short r1, #1  +3
    56'h15861000000100,  //  650  r3 = subtract r2, constant[4]
    56'h34020060000000,  //  651  f1 = test_negative r3
    56'h158a2000000100,  //  652  r5 = subtract r4, constant[4]
    56'h340200a0000000,  //  653  f1 = test_negative r5
    56'h08841842000000,  //  654  r2 = move f1 ? r2 : r3
    56'h08040040000000,  //  655  r2 = move r2
    56'h5400004000038d,  //  656  result0 = store r2  +13
    56'h08842882000000,  //  657  r2 = move f1 ? r4 : r5
    56'h38020040000000,  //  658  f1 = test_zero r2
    56'h5000000000038d,  //  659  loaded = load result0  +13
    56'h00000000000000,  //  660  nop
    56'h0a840000000000,  //  661  r2 = move loaded
    56'h20021020000000,  //  662  r1 = multiply r2, r1
    56'h15821000000100,  //  663  r1 = subtract r2, constant[4]
    56'h34040020000004,  //  664  f2 = test_negative r1  +4
    56'h14000800000000,  //  665  r0 = subtract r1, r0
    56'h08800042000000,  //  666  r0 = move f1 ? r2 : r0
    56'h258000000000c5,  //  667  r0 = multiply_short r0, #1  +5
    56'h15820000000100,  //  668  r1 = subtract r0, constant[4]
    56'h34060020000002,  //  669  f3 = test_negative r1  +2
    56'h08800806000000,  //  670  r0 = move f3 ? r0 : r1
    56'h38060000000002,  //  671  f3 = test_zero r0  +2
    56'h44041840000200,  //  672  f2 = logic f3, f2, 8
    56'h44041040000300,  //  673  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  674  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  675  report f2, 15
    56'h74000020000040,  //  676  report 1
    56'h44020820000300,  //  677  f1 = logic f1, f1, 12
    56'h74000022000080,  //  678  report f1, 2
    56'h70000800000001   //  679  return  +1
  };
  karat_rom_page #(.Width(56), .Words(40), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [5875:0] Constants0 = {
    452'h5,  // 0
    452'h0,  // 1
    452'h262a6,  // 2
    452'h1,  // 3
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 4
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
