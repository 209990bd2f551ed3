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
  logic [11:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(12), .SelectBits(4)) u_instruction_page (
      .select_i(address_i[9:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [0:0][451:0] constant_pages;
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
    56'h7c000000000001,  //    7  halt  +1
    // entropy_test
    56'h58020000000100,  //    8  c1 = count 4
    56'h78000a40001c02,  //    9  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //   10  report 1
    56'h7c000000000001,  //   11  halt  +1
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
    56'h7c000000000001,  //   57  halt  +1
    // abort
    56'h6c000000006081,  //   58  call clear_working_values  +1
    56'h74000000000140,  //   59  report 5
    56'h7c000000000001,  //   60  halt  +1
    // zeroize
    56'h6c000000006081,  //   61  call clear_working_values  +1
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
    56'h7c000000000001,  //   67  halt  +1
    // erase
    56'h09800000000040,  //   68  r0 = move #0
    56'h5400000000200d,  //   69  key = store r0  +13
    56'h5400000000238d,  //   70  key_share = store r0  +13
    56'h00000000000001,  //   71  nop  +1
    56'h7c000000000001,  //   72  halt  +1
    // exchange
    56'h58020000000500,  //   73  c1 = count 20
    56'h78000a2000002c,  //   74  random = seed c1  +44
    56'h6c000800007201,  //   75  call scrub  +1
    56'h6c0008000081c1,  //   76  call has_small_order  +1
    56'h44021000000300,  //   77  f1 = logic f2, 12
    56'h6c0008000081c1,  //   78  call has_small_order  +1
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
    56'h20020800000005,  //  107  r1 = multiply r1, r0  +5
    56'h118208000000c0,  //  108  r1 = add r1, #1
    56'h20000800000005,  //  109  r0 = multiply r1, r0  +5
    56'h6c0008000084c1,  //  110  call root_power  +1
    56'h08000020000000,  //  111  r0 = move r1
    56'h50000000000acd,  //  112  loaded = load ladder_u  +13
    56'h28040000000000,  //  113  r2 = square r0
    56'h0a820000000000,  //  114  r1 = move loaded
    56'h11840800000080,  //  115  r2 = add r1, #156326
    56'h20061020000005,  //  116  r3 = multiply r2, r1  +5
    56'h118618000000c0,  //  117  r3 = add r3, #1
    56'h20021820000005,  //  118  r1 = multiply r3, r1  +5
    56'h20021020000005,  //  119  r1 = multiply r2, r1  +5
    56'h118408000000c0,  //  120  r2 = add r1, #1
    56'h258210000000c0,  //  121  r1 = multiply_short r2, #1
    56'h158208000000c0,  //  122  r1 = subtract r1, #1
    56'h258608000000c3,  //  123  r3 = multiply_short r1, #1  +3
    56'h15840800000100,  //  124  r2 = subtract r1, constant[4]
    56'h34040040000000,  //  125  f2 = test_negative r2
    56'h15881800000100,  //  126  r4 = subtract r3, constant[4]
    56'h34040080000000   //  127  f2 = test_negative r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h08821024000000,  //  128  r1 = move f2 ? r1 : r2
    56'h38040020000000,  //  129  f2 = test_zero r1
    56'h08822064000000,  //  130  r1 = move f2 ? r3 : r4
    56'h38060020000002,  //  131  f3 = test_zero r1  +2
    56'h44061060000180,  //  132  f3 = logic f2, f3, 6
    56'h44061860000300,  //  133  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  134  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  135  report f3, 15
    56'h50000000000acd,  //  136  loaded = load ladder_u  +13
    56'h28020000000000,  //  137  r1 = square r0
    56'h0a800000000000,  //  138  r0 = move loaded
    56'h11820000000080,  //  139  r1 = add r0, #156326
    56'h20040800000005,  //  140  r2 = multiply r1, r0  +5
    56'h118410000000c0,  //  141  r2 = add r2, #1
    56'h20001000000005,  //  142  r0 = multiply r2, r0  +5
    56'h20000800000005,  //  143  r0 = multiply r1, r0  +5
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
    56'h6c000800009501,  //  168  call _multiple_of_order  +1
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
    56'h6c000800009501,  //  179  call _multiple_of_order  +1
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
    56'h118800000000c0,  //  205  r4 = add r0, #1
    56'h10002080000000,  //  206  r0 = add r4, r4
    56'h10000000000000,  //  207  r0 = add r0, r0
    56'h10000000000000,  //  208  r0 = add r0, r0
    56'h10000080000000,  //  209  r0 = add r0, r4
    56'h10000000000000,  //  210  r0 = add r0, r0
    56'h10000080000000,  //  211  r0 = add r0, r4
    56'h10000000000000,  //  212  r0 = add r0, r0
    56'h10000000000000,  //  213  r0 = add r0, r0
    56'h10000000000000,  //  214  r0 = add r0, r0
    56'h10000000000000,  //  215  r0 = add r0, r0
    56'h10000080000000,  //  216  r0 = add r0, r4
    56'h10000000000000,  //  217  r0 = add r0, r0
    56'h10000000000000,  //  218  r0 = add r0, r0
    56'h10000080000000,  //  219  r0 = add r0, r4
    56'h10000000000000,  //  220  r0 = add r0, r0
    56'h10000000000000,  //  221  r0 = add r0, r0
    56'h10000080000000,  //  222  r0 = add r0, r4
    56'h10000000000000,  //  223  r0 = add r0, r0
    56'h10000000000000,  //  224  r0 = add r0, r0
    56'h10000000000000,  //  225  r0 = add r0, r0
    56'h100a0080000000,  //  226  r5 = add r0, r4
    56'h50000000000acd,  //  227  loaded = load ladder_u  +13
    56'h0b000000000000,  //  228  r0 = move random
    56'h0a820000000000,  //  229  r1 = move loaded
    56'h240e0880000000,  //  230  r7 = multiply_short r1, r4
    56'h118000000000c0,  //  231  r0 = add r0, #1
    56'h098c0000000041,  //  232  r6 = move #0  +1
    56'h0b020000000001,  //  233  r1 = move random  +1
    56'h118208000000c0,  //  234  r1 = add r1, #1
    56'h24020020000001,  //  235  r1 = multiply_short r0, r1  +1
    56'h280038e0000000,  //  236  r0 = square r7
    56'h0b000000000000,  //  237  r0 = move random
    56'h118000000000c0,  //  238  r0 = add r0, #1
    56'h5802000000af80,  //  239  c1 = count 702
    56'h24100800000001,  //  240  r8 = multiply_short r1, r0  +1
    56'h28042080000000,  //  241  r2 = square r4
    56'h0b020000000000,  //  242  r1 = move random
    56'h118208000000c1,  //  243  r1 = add r1, #1  +1
    56'h081200c0000002,  //  244  r9 = move r6  +2
    56'h0b060000000000,  //  245  r3 = move random
    56'h118618000000c0,  //  246  r3 = add r3, #1
    56'h24060860000003,  //  247  r3 = multiply_short r1, r3  +3
    56'h0b020000000001,  //  248  r1 = move random  +1
    56'h118208000000c0,  //  249  r1 = add r1, #1
    56'h24021820000005,  //  250  r1 = multiply_short r3, r1  +5
    56'h20140020000002,  //  251  r10 = multiply r0, r1  +2
    56'h20161020000005,  //  252  r11 = multiply r2, r1  +5
    56'h20043120000001,  //  253  r2 = multiply r6, r9  +1
    56'h24185080000000,  //  254  r12 = multiply_short r10, r4
    56'h800008000208c1   //  255  choice = start_shuffle c1, blinded, 3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h201a3960000000,  //  256  r13 = multiply r7, r11
    56'h88000800020882,  //  257  choice = flip_shuffle c1, blinded, 2  +2
    56'h10004040400001,  //  258  ~r0 = add r8, r2  +1
    56'h100261a0400000,  //  259  ~r1 = add r12, r13
    56'h14044040400000,  //  260  ~r2 = subtract r8, r2
    56'h140661a0400000,  //  261  ~r3 = subtract r12, r13
    56'h28180001800001,  //  262  r12 = square ~r0  +1
    56'h281a1041800002,  //  263  r13 = square ~r2  +2
    56'h20000841800002,  //  264  r0 = multiply ~r1, ~r2  +2
    56'h20021801800000,  //  265  r1 = multiply ~r3, ~r0
    56'h140c61a0000000,  //  266  r6 = subtract r12, r13
    56'h240430a0000001,  //  267  r2 = multiply_short r6, r5  +1
    56'h24026080000001,  //  268  r1 = multiply_short r12, r4  +1
    56'h10040800000000,  //  269  r2 = add r1, r0
    56'h28141040000000,  //  270  r10 = square r2
    56'h14000800000001,  //  271  r0 = subtract r1, r0  +1
    56'h201009a0000000,  //  272  r8 = multiply r1, r13
    56'h10120840000000,  //  273  r9 = add r1, r2
    56'h28160000000000,  //  274  r11 = square r0
    56'h60000820003f41,  //  275  loop c1 to 253  +1
    56'h00000000000002,  //  276  nop  +2
    56'h20003120000000,  //  277  r0 = multiply r6, r9
    56'h80000000020880,  //  278  choice = start_shuffle blinded, 2
    56'h24025080000000,  //  279  r1 = multiply_short r10, r4
    56'h0b000000000000,  //  280  r0 = move random
    56'h118400000000c0,  //  281  r2 = add r0, #1
    56'h20063960000001,  //  282  r3 = multiply r7, r11  +1
    56'h24004040400001,  //  283  ~r0 = multiply_short r8, r2  +1
    56'h24020840400001,  //  284  ~r1 = multiply_short r1, r2  +1
    56'h24040040400001,  //  285  ~r2 = multiply_short r0, r2  +1
    56'h24061840400001,  //  286  ~r3 = multiply_short r3, r2  +1
    56'h0b0c0000000001,  //  287  r6 = move random  +1
    56'h118c30000000c0,  //  288  r6 = add r6, #1
    56'h241000c0800002,  //  289  r8 = multiply_short ~r0, r6  +2
    56'h240c10c0800001,  //  290  r6 = multiply_short ~r2, r6  +1
    56'h241608c0800000,  //  291  r11 = multiply_short ~r1, r6
    56'h08120100000000,  //  292  r9 = move r8
    56'h241818c0800001,  //  293  r12 = multiply_short ~r3, r6  +1
    56'h081400c0000003,  //  294  r10 = move r6  +3
    56'h6c00080000a401,  //  295  call times_cofactor  +1
    56'h081a0000000000,  //  296  r13 = move r0
    56'h081c0020000000,  //  297  r14 = move r1
    56'h099e0000000040,  //  298  r15 = move #0
    56'h6c00080000a8c1,  //  299  call inverse  +1
    56'h08040040000000,  //  300  r2 = move r2
    56'h088611e2000000,  //  301  r3 = move f1 ? r15 : r2
    56'h50000000000acd,  //  302  loaded = load ladder_u  +13
    56'h201c4160000000,  //  303  r14 = multiply r8, r11
    56'h0a840000000001,  //  304  r2 = move loaded  +1
    56'h201e3180000002,  //  305  r15 = multiply r6, r12  +2
    56'h20224180000002,  //  306  r17 = multiply r8, r12  +2
    56'h201e3160000000,  //  307  r15 = multiply r6, r11
    56'h102071e0000001,  //  308  r16 = add r14, r15  +1
    56'h202071e0000000,  //  309  r16 = multiply r14, r15
    56'h141c71e0000001,  //  310  r14 = subtract r14, r15  +1
    56'h102489e0000000,  //  311  r18 = add r17, r15
    56'h201e8240000001,  //  312  r15 = multiply r16, r18  +1
    56'h259c8000000140,  //  313  r14 = multiply_short r16, #312652
    56'h141e89e0000000,  //  314  r15 = subtract r17, r15
    56'h281e79e0000001,  //  315  r15 = square r15  +1
    56'h281e71c0000001,  //  316  r15 = square r14  +1
    56'h101c79c0000001,  //  317  r14 = add r15, r14  +1
    56'h20207840000002,  //  318  r16 = multiply r15, r2  +2
    56'h258440000000c2   //  319  r2 = multiply_short r8, #1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h142081c0000000,  //  320  r16 = subtract r16, r14
    56'h141c81c0000000,  //  321  r14 = subtract r16, r14
    56'h20207040000000,  //  322  r16 = multiply r14, r2
    56'h159c1000000100,  //  323  r14 = subtract r2, constant[4]
    56'h340401c0000001,  //  324  f2 = test_negative r14  +1
    56'h258430000000c1,  //  325  r2 = multiply_short r6, #1  +1
    56'h101e81e0000000,  //  326  r15 = add r16, r15
    56'h259e78000000c0,  //  327  r15 = multiply_short r15, #1
    56'h08847044000000,  //  328  r2 = move f2 ? r2 : r14
    56'h38040040000000,  //  329  f2 = test_zero r2
    56'h159c1000000100,  //  330  r14 = subtract r2, constant[4]
    56'h340601c0000001,  //  331  f3 = test_negative r14  +1
    56'h15a07800000100,  //  332  r16 = subtract r15, constant[4]
    56'h34060200000000,  //  333  f3 = test_negative r16
    56'h08847046000000,  //  334  r2 = move f3 ? r2 : r14
    56'h38060040000000,  //  335  f3 = test_zero r2
    56'h088481e6000000,  //  336  r2 = move f3 ? r15 : r16
    56'h38040040000000,  //  337  f2 = test_zero r2
    56'h44041060000200,  //  338  f2 = logic f2, f3, 8
    56'h440610400000c0,  //  339  f3 = logic f2, f2, 3
    56'h44041060000200,  //  340  f2 = logic f2, f3, 8
    56'h258458000000c1,  //  341  r2 = multiply_short r11, #1  +1
    56'h259860000000c3,  //  342  r12 = multiply_short r12, #1  +3
    56'h15961000000100,  //  343  r11 = subtract r2, constant[4]
    56'h34060160000000,  //  344  f3 = test_negative r11
    56'h159c6000000100,  //  345  r14 = subtract r12, constant[4]
    56'h340601c0000000,  //  346  f3 = test_negative r14
    56'h08845846000000,  //  347  r2 = move f3 ? r2 : r11
    56'h38060040000000,  //  348  f3 = test_zero r2
    56'h08847186000000,  //  349  r2 = move f3 ? r12 : r14
    56'h38080040000000,  //  350  f4 = test_zero r2
    56'h25842000000181,  //  351  r2 = multiply_short r4, #39081  +1
    56'h44061880000200,  //  352  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  353  f3 = logic f3, f3, 3
    56'h44041060000200,  //  354  f2 = logic f2, f3, 8
    56'h50000000000acd,  //  355  loaded = load ladder_u  +13
    56'h140410a0000000,  //  356  r2 = subtract r2, r5
    56'h0a8a0000000000,  //  357  r5 = move loaded
    56'h24042880000001,  //  358  r2 = multiply_short r5, r4  +1
    56'h258410000000c3,  //  359  r2 = multiply_short r2, #1  +3
    56'h140410e0000000,  //  360  r2 = subtract r2, r7
    56'h258a10000000c0,  //  361  r5 = multiply_short r2, #1
    56'h15881000000100,  //  362  r4 = subtract r2, constant[4]
    56'h34060080000003,  //  363  f3 = test_negative r4  +3
    56'h158e2800000100,  //  364  r7 = subtract r5, constant[4]
    56'h340600e0000000,  //  365  f3 = test_negative r7
    56'h08842046000000,  //  366  r2 = move f3 ? r2 : r4
    56'h38060040000000,  //  367  f3 = test_zero r2
    56'h088438a6000000,  //  368  r2 = move f3 ? r5 : r7
    56'h38080040000002,  //  369  f4 = test_zero r2  +2
    56'h44062060000200,  //  370  f3 = logic f4, f3, 8
    56'h44041060000200,  //  371  f2 = logic f2, f3, 8
    56'h44041040000300,  //  372  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  373  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  374  report f2, 15
    56'h08120100000000,  //  375  r9 = move r8
    56'h081400c0000000,  //  376  r10 = move r6
    56'h6c00080000a401,  //  377  call times_cofactor  +1
    56'h08000000000000,  //  378  r0 = move r0
    56'h08020020000000,  //  379  r1 = move r1
    56'h09840000000040,  //  380  r2 = move #0
    56'h08820842000000,  //  381  r1 = move f1 ? r2 : r1
    56'h080401a0000000,  //  382  r2 = move r13
    56'h08060060000000   //  383  r3 = move r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h6c00100000ac81,  //  384  call _release  +1
    56'h70000000000001,  //  385  return  +1
    // clear_working_values
    56'h00000000000005,  //  386  nop  +5
    56'h09800000000040,  //  387  r0 = move #0
    56'h09820000000040,  //  388  r1 = move #0
    56'h09840000000040,  //  389  r2 = move #0
    56'h09860000000040,  //  390  r3 = move #0
    56'h09880000000040,  //  391  r4 = move #0
    56'h098a0000000040,  //  392  r5 = move #0
    56'h098c0000000040,  //  393  r6 = move #0
    56'h098e0000000040,  //  394  r7 = move #0
    56'h09900000000040,  //  395  r8 = move #0
    56'h09920000000040,  //  396  r9 = move #0
    56'h09940000000040,  //  397  r10 = move #0
    56'h09960000000040,  //  398  r11 = move #0
    56'h09980000000040,  //  399  r12 = move #0
    56'h099a0000000040,  //  400  r13 = move #0
    56'h099c0000000040,  //  401  r14 = move #0
    56'h099e0000000040,  //  402  r15 = move #0
    56'h09a00000000040,  //  403  r16 = move #0
    56'h09a20000000040,  //  404  r17 = move #0
    56'h09a40000000040,  //  405  r18 = move #0
    56'h09a60000000040,  //  406  r19 = move #0
    56'h09a80000000040,  //  407  r20 = move #0
    56'h09aa0000000040,  //  408  r21 = move #0
    56'h09ac0000000040,  //  409  r22 = move #0
    56'h09ae0000000040,  //  410  r23 = move #0
    56'h09b00000000040,  //  411  r24 = move #0
    56'h09b20000000040,  //  412  r25 = move #0
    56'h09b40000000040,  //  413  r26 = move #0
    56'h09b60000000040,  //  414  r27 = move #0
    56'h09b80000000040,  //  415  r28 = move #0
    56'h09ba0000000040,  //  416  r29 = move #0
    56'h09bc0000000040,  //  417  r30 = move #0
    56'h09be0000000040,  //  418  r31 = move #0
    56'h44020000000000,  //  419  f1 = logic
    56'h44040000000000,  //  420  f2 = logic
    56'h44060000000000,  //  421  f3 = logic
    56'h44080000000000,  //  422  f4 = logic
    56'h440a0000000000,  //  423  f5 = logic
    56'h440c0000000000,  //  424  f6 = logic
    56'h440e0000000000,  //  425  f7 = logic
    56'h44100000000000,  //  426  f8 = logic
    56'h44120000000000,  //  427  f9 = logic
    56'h44140000000000,  //  428  f10 = logic
    56'h44160000000000,  //  429  f11 = logic
    56'h44180000000000,  //  430  f12 = logic
    56'h441a0000000000,  //  431  f13 = logic
    56'h441c0000000000,  //  432  f14 = logic
    56'h441e0000000000,  //  433  f15 = logic
    56'h48000000000000,  //  434  index = start_index
    56'h5400000000038d,  //  435  result0 = store r0  +13
    56'h54000000000700,  //  436  tested_entropy = store r0
    56'h5400000000074d,  //  437  first_result0 = store r0  +13
    56'h54000000000acd,  //  438  ladder_u = store r0  +13
    56'h54000000000e47,  //  439  factor = store r0  +7
    56'h5400000000104e,  //  440  blinded = store r0  +14
    56'h50000000000380,  //  441  loaded = load result0
    56'h54000000001407,  //  442  blinded = store r0, 15  +7
    56'h5400000000160e,  //  443  witness = store r0  +14
    56'ha0020000000000,  //  444  r1 = inverse_low
    56'h540000000019ce,  //  445  witness = store r0, 15  +14
    56'h00000000000000,  //  446  nop
    56'h54000000001d83   //  447  witness = store r0, 30  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000006,  //  448  nop  +6
    56'h9c000000000000,  //  449  divider = invert r0
    56'ha0020000000000,  //  450  r1 = inverse_low divider
    56'h20020000000001,  //  451  r1 = multiply r0, r0  +1
    56'h24020000000001,  //  452  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  //  453  r1 = square r0  +5
    56'h09820000000046,  //  454  r1 = move #0  +6
    56'h70000000000001,  //  455  return  +1
    // scrub
    56'h09800000000040,  //  456  r0 = move #0
    56'h09820000000040,  //  457  r1 = move #0
    56'h09840000000040,  //  458  r2 = move #0
    56'h09860000000040,  //  459  r3 = move #0
    56'h09880000000040,  //  460  r4 = move #0
    56'h098a0000000040,  //  461  r5 = move #0
    56'h098c0000000040,  //  462  r6 = move #0
    56'h098e0000000040,  //  463  r7 = move #0
    56'h09900000000040,  //  464  r8 = move #0
    56'h09920000000040,  //  465  r9 = move #0
    56'h09940000000040,  //  466  r10 = move #0
    56'h09960000000040,  //  467  r11 = move #0
    56'h09980000000040,  //  468  r12 = move #0
    56'h099a0000000040,  //  469  r13 = move #0
    56'h099c0000000040,  //  470  r14 = move #0
    56'h099e0000000040,  //  471  r15 = move #0
    56'h09a00000000040,  //  472  r16 = move #0
    56'h09a20000000040,  //  473  r17 = move #0
    56'h09a40000000040,  //  474  r18 = move #0
    56'h09a60000000040,  //  475  r19 = move #0
    56'h09a80000000040,  //  476  r20 = move #0
    56'h09aa0000000040,  //  477  r21 = move #0
    56'h09ac0000000040,  //  478  r22 = move #0
    56'h09ae0000000040,  //  479  r23 = move #0
    56'h09b00000000040,  //  480  r24 = move #0
    56'h09b20000000040,  //  481  r25 = move #0
    56'h09b40000000040,  //  482  r26 = move #0
    56'h09b60000000040,  //  483  r27 = move #0
    56'h09b80000000040,  //  484  r28 = move #0
    56'h09ba0000000040,  //  485  r29 = move #0
    56'h09bc0000000040,  //  486  r30 = move #0
    56'h09be0000000040,  //  487  r31 = move #0
    56'h44020000000000,  //  488  f1 = logic
    56'h44040000000000,  //  489  f2 = logic
    56'h44060000000000,  //  490  f3 = logic
    56'h44080000000000,  //  491  f4 = logic
    56'h440a0000000000,  //  492  f5 = logic
    56'h440c0000000000,  //  493  f6 = logic
    56'h440e0000000000,  //  494  f7 = logic
    56'h44100000000000,  //  495  f8 = logic
    56'h44120000000000,  //  496  f9 = logic
    56'h44140000000000,  //  497  f10 = logic
    56'h44160000000000,  //  498  f11 = logic
    56'h44180000000000,  //  499  f12 = logic
    56'h441a0000000000,  //  500  f13 = logic
    56'h441c0000000000,  //  501  f14 = logic
    56'h441e0000000000,  //  502  f15 = logic
    56'h48000000000000,  //  503  index = start_index
    56'h5400000000160e,  //  504  witness = store r0  +14
    56'ha0020000000000,  //  505  r1 = inverse_low
    56'h540000000019ce,  //  506  witness = store r0, 15  +14
    56'h00000000000000,  //  507  nop
    56'h54000000001d83,  //  508  witness = store r0, 30  +3
    56'h00000000000001,  //  509  nop  +1
    56'h50000000001600,  //  510  loaded = load witness
    56'h00000000000005   //  511  nop  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h9c000000000000,  //  512  divider = invert r0
    56'ha0020000000000,  //  513  r1 = inverse_low divider
    56'h20020000000001,  //  514  r1 = multiply r0, r0  +1
    56'h24020000000001,  //  515  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  //  516  r1 = square r0  +5
    56'h09820000000046,  //  517  r1 = move #0  +6
    56'h70000800000001,  //  518  return  +1
    // has_small_order
    56'h5000000000000d,  //  519  loaded = load operand0  +13
    56'h00000000000000,  //  520  nop
    56'h0a800000000000,  //  521  r0 = move loaded
    56'h28020000000005,  //  522  r1 = square r0  +5
    56'h158208000000c0,  //  523  r1 = subtract r1, #1
    56'h20000800000005,  //  524  r0 = multiply r1, r0  +5
    56'h258000000000c5,  //  525  r0 = multiply_short r0, #1  +5
    56'h15820000000100,  //  526  r1 = subtract r0, constant[4]
    56'h34040020000002,  //  527  f2 = test_negative r1  +2
    56'h08800804000000,  //  528  r0 = move f2 ? r0 : r1
    56'h38040000000002,  //  529  f2 = test_zero r0  +2
    56'h70000800000001,  //  530  return  +1
    // root_power
    56'h28020000000000,  //  531  r1 = square r0
    56'h58020000000044,  //  532  c1 = count 1  +4
    56'h20020800000005,  //  533  r1 = multiply r1, r0  +5
    56'h28020820000005,  //  534  r1 = square r1  +5
    56'h20020800000005,  //  535  r1 = multiply r1, r0  +5
    56'h28040820000005,  //  536  r2 = square r1  +5
    56'h00000000000002,  //  537  nop  +2
    56'h28041040000000,  //  538  r2 = square r2
    56'h60000820008641,  //  539  loop c1 to 537  +1
    56'h00000000000002,  //  540  nop  +2
    56'h20041020000000,  //  541  r2 = multiply r2, r1
    56'h58020000000044,  //  542  c1 = count 1  +4
    56'h28041040000005,  //  543  r2 = square r2  +5
    56'h00000000000002,  //  544  nop  +2
    56'h28041040000000,  //  545  r2 = square r2
    56'h60000820008801,  //  546  loop c1 to 544  +1
    56'h00000000000002,  //  547  nop  +2
    56'h20021020000000,  //  548  r1 = multiply r2, r1
    56'h580200000001c4,  //  549  c1 = count 7  +4
    56'h28040820000005,  //  550  r2 = square r1  +5
    56'h00000000000002,  //  551  nop  +2
    56'h28041040000000,  //  552  r2 = square r2
    56'h600008200089c1,  //  553  loop c1 to 551  +1
    56'h00000000000002,  //  554  nop  +2
    56'h20021020000000,  //  555  r1 = multiply r2, r1
    56'h58020000000404,  //  556  c1 = count 16  +4
    56'h28040820000005,  //  557  r2 = square r1  +5
    56'h20041000000005,  //  558  r2 = multiply r2, r0  +5
    56'h28041040000005,  //  559  r2 = square r2  +5
    56'h00000000000002,  //  560  nop  +2
    56'h28041040000000,  //  561  r2 = square r2
    56'h60000820008c01,  //  562  loop c1 to 560  +1
    56'h00000000000002,  //  563  nop  +2
    56'h20021020000000,  //  564  r1 = multiply r2, r1
    56'h580200000008c4,  //  565  c1 = count 35  +4
    56'h28040820000005,  //  566  r2 = square r1  +5
    56'h00000000000002,  //  567  nop  +2
    56'h28041040000000,  //  568  r2 = square r2
    56'h60000820008dc1,  //  569  loop c1 to 567  +1
    56'h00000000000002,  //  570  nop  +2
    56'h20041020000000,  //  571  r2 = multiply r2, r1
    56'h580200000008c4,  //  572  c1 = count 35  +4
    56'h28041040000005,  //  573  r2 = square r2  +5
    56'h00000000000002,  //  574  nop  +2
    56'h28041040000000   //  575  r2 = square r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h60000820008f81,  //  576  loop c1 to 574  +1
    56'h00000000000002,  //  577  nop  +2
    56'h20021020000000,  //  578  r1 = multiply r2, r1
    56'h58020000001b44,  //  579  c1 = count 109  +4
    56'h28040820000005,  //  580  r2 = square r1  +5
    56'h00000000000002,  //  581  nop  +2
    56'h28041040000000,  //  582  r2 = square r2
    56'h60000820009141,  //  583  loop c1 to 581  +1
    56'h00000000000002,  //  584  nop  +2
    56'h20021020000000,  //  585  r1 = multiply r2, r1
    56'h58020000003744,  //  586  c1 = count 221  +4
    56'h28040820000005,  //  587  r2 = square r1  +5
    56'h20001000000005,  //  588  r0 = multiply r2, r0  +5
    56'h28000000000005,  //  589  r0 = square r0  +5
    56'h00000000000002,  //  590  nop  +2
    56'h28000000000000,  //  591  r0 = square r0
    56'h60000820009381,  //  592  loop c1 to 590  +1
    56'h00000000000002,  //  593  nop  +2
    56'h20020020000005,  //  594  r1 = multiply r0, r1  +5
    56'h70000800000001,  //  595  return  +1
    // _multiple_of_order
    56'h098000000001c0,  //  596  r0 = move constant[7]
    56'h09820000000200,  //  597  r1 = move constant[8]
    56'h09840000000240,  //  598  r2 = move constant[9]
    56'h09860000000280,  //  599  r3 = move constant[10]
    56'h098800000002c0,  //  600  r4 = move constant[11]
    56'h098a0000000300,  //  601  r5 = move constant[12]
    56'h08801806000000,  //  602  r0 = move f3 ? r0 : r3
    56'h08822026000000,  //  603  r1 = move f3 ? r1 : r4
    56'h08842846000000,  //  604  r2 = move f3 ? r2 : r5
    56'h09860000000040,  //  605  r3 = move #0
    56'h50000000000e44,  //  606  loaded = load factor  +4
    56'h00000000000000,  //  607  nop
    56'h0a880000000000,  //  608  r4 = move loaded
    56'h50000000000f82,  //  609  loaded = load factor, 5  +2
    56'h24000080000000,  //  610  r0 = multiply_short r0, r4
    56'h0a8a0000000000,  //  611  r5 = move loaded
    56'h240e00a0000001,  //  612  r7 = multiply_short r0, r5  +1
    56'h24120880000001,  //  613  r9 = multiply_short r1, r4  +1
    56'h158c0000000100,  //  614  r6 = subtract r0, constant[4]
    56'h340600c0000000,  //  615  f3 = test_negative r6
    56'h15903800000100,  //  616  r8 = subtract r7, constant[4]
    56'h34060100000000,  //  617  f3 = test_negative r8
    56'h08803006000000,  //  618  r0 = move f3 ? r0 : r6
    56'h10001800000000,  //  619  r0 = add r3, r0
    56'h5400000000104d,  //  620  blinded = store r0  +13
    56'h088040e6000000,  //  621  r0 = move f3 ? r7 : r8
    56'h15864800000100,  //  622  r3 = subtract r9, constant[4]
    56'h50000000001188,  //  623  loaded = load blinded, 5  +8
    56'h34060060000000,  //  624  f3 = test_negative r3
    56'h0a8c0000000000,  //  625  r6 = move loaded
    56'h10003000000000,  //  626  r0 = add r6, r0
    56'h08861926000000,  //  627  r3 = move f3 ? r9 : r3
    56'h10000060000000,  //  628  r0 = add r0, r3
    56'h5400000000118a,  //  629  blinded = store r0, 5  +10
    56'h240008a0000001,  //  630  r0 = multiply_short r1, r5  +1
    56'h500000000012c5,  //  631  loaded = load blinded, 10  +5
    56'h24041080000000,  //  632  r2 = multiply_short r2, r4
    56'h0a820000000000,  //  633  r1 = move loaded
    56'h15860000000100,  //  634  r3 = subtract r0, constant[4]
    56'h34060060000000,  //  635  f3 = test_negative r3
    56'h240610a0000001,  //  636  r3 = multiply_short r2, r5  +1
    56'h08801806000000,  //  637  r0 = move f3 ? r0 : r3
    56'h10000800000000,  //  638  r0 = add r1, r0
    56'h15821000000100   //  639  r1 = subtract r2, constant[4]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h34060020000000,  //  640  f3 = test_negative r1
    56'h15881800000100,  //  641  r4 = subtract r3, constant[4]
    56'h34060080000000,  //  642  f3 = test_negative r4
    56'h08820846000000,  //  643  r1 = move f3 ? r2 : r1
    56'h10000020000000,  //  644  r0 = add r0, r1
    56'h540000000012ca,  //  645  blinded = store r0, 10  +10
    56'h08802066000001,  //  646  r0 = move f3 ? r3 : r4  +1
    56'h50000000001405,  //  647  loaded = load blinded, 15  +5
    56'h00000000000000,  //  648  nop
    56'h0a820000000000,  //  649  r1 = move loaded
    56'h10000800000000,  //  650  r0 = add r1, r0
    56'h54000000001407,  //  651  blinded = store r0, 15  +7
    56'h00000000000001,  //  652  nop  +1
    56'h50000000001542,  //  653  loaded = load blinded, 20  +2
    56'h00000000000000,  //  654  nop
    56'h70000800000001,  //  655  return  +1
    // times_cofactor
    56'h10004940000000,  //  656  r0 = add r9, r10
    56'h14024940000000,  //  657  r1 = subtract r9, r10
    56'h28000000000001,  //  658  r0 = square r0  +1
    56'h28020820000005,  //  659  r1 = square r1  +5
    56'h14040020000000,  //  660  r2 = subtract r0, r1
    56'h25821000000182,  //  661  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  //  662  r0 = multiply r0, r1  +2
    56'h10000020000000,  //  663  r0 = add r0, r1
    56'h20021000000005,  //  664  r1 = multiply r2, r0  +5
    56'h10040020000000,  //  665  r2 = add r0, r1
    56'h14000020000000,  //  666  r0 = subtract r0, r1
    56'h28001040000001,  //  667  r0 = square r2  +1
    56'h28020000000005,  //  668  r1 = square r0  +5
    56'h14040020000000,  //  669  r2 = subtract r0, r1
    56'h25821000000182,  //  670  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  //  671  r0 = multiply r0, r1  +2
    56'h10000020000000,  //  672  r0 = add r0, r1
    56'h20021000000005,  //  673  r1 = multiply r2, r0  +5
    56'h70000800000001,  //  674  return  +1
    // inverse
    56'h15847000000100,  //  675  r2 = subtract r14, constant[4]
    56'h34040040000000,  //  676  f2 = test_negative r2
    56'h580200000003c1,  //  677  c1 = count 15  +1
    56'h088411c4000000,  //  678  r2 = move f2 ? r14 : r2
    56'h9c000040000000,  //  679  divider = invert r2
    56'h0000000000003c,  //  680  nop  +60
    56'h6000082000aa01,  //  681  loop c1 to 680  +1
    56'h0000000000001b,  //  682  nop  +27
    56'ha4040000000000,  //  683  r2 = inverse_high divider
    56'ha0060000000000,  //  684  r3 = inverse_low divider
    56'h21841000000345,  //  685  r2 = multiply r2, constant[13]  +5
    56'h10041060000000,  //  686  r2 = add r2, r3
    56'h28041040000005,  //  687  r2 = square r2  +5
    56'h200411c0000005,  //  688  r2 = multiply r2, r14  +5
    56'h70000800000001,  //  689  return  +1
    // _release, exposed: unmasking
    56'h20041060000001,  //  690  r2 = multiply r2, r3  +1
    56'h258808000000c3,  //  691  r4 = multiply_short r1, #1  +3
    56'h15861000000100,  //  692  r3 = subtract r2, constant[4]
    56'h34020060000000,  //  693  f1 = test_negative r3
    56'h158a2000000100,  //  694  r5 = subtract r4, constant[4]
    56'h340200a0000000,  //  695  f1 = test_negative r5
    56'h08841842000000,  //  696  r2 = move f1 ? r2 : r3
    56'h08040040000000,  //  697  r2 = move r2
    56'h5400004000038d,  //  698  result0 = store r2  +13
    56'h08842882000000,  //  699  r2 = move f1 ? r4 : r5
    56'h38020040000000,  //  700  f1 = test_zero r2
    56'h5000000000038d,  //  701  loaded = load result0  +13
    56'h00000000000000,  //  702  nop
    56'h0a840000000000   //  703  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [1063:0] Instructions11 = {
    56'h20021020000000,  //  704  r1 = multiply r2, r1
    56'h15821000000100,  //  705  r1 = subtract r2, constant[4]
    56'h34040020000003,  //  706  f2 = test_negative r1  +3
    56'h14000800000000,  //  707  r0 = subtract r1, r0
    56'h08800042000000,  //  708  r0 = move f1 ? r2 : r0
    56'h258000000000c5,  //  709  r0 = multiply_short r0, #1  +5
    56'h15820000000100,  //  710  r1 = subtract r0, constant[4]
    56'h34060020000002,  //  711  f3 = test_negative r1  +2
    56'h08800806000000,  //  712  r0 = move f3 ? r0 : r1
    56'h38060000000002,  //  713  f3 = test_zero r0  +2
    56'h44041840000200,  //  714  f2 = logic f3, f2, 8
    56'h44041040000300,  //  715  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  716  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  717  report f2, 15
    56'h74000020000040,  //  718  report 1
    56'h44020820000300,  //  719  f1 = logic f1, f1, 12
    56'h74000022000080,  //  720  report f1, 2
    56'h6c000800007201,  //  721  call scrub  +1
    56'h70001000000001   //  722  return  +1
  };
  karat_rom_page #(.Width(56), .Words(19), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [6327:0] Constants0 = {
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
    452'hffffffffffffffffffffffffffffffff,  // 12
    452'h100000000000000000000000000000000000000000000000000000000   // 13
  };
  karat_rom_page #(.Width(452), .Words(14), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
