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
    56'h6c000000006101,  //   58  call clear_working_values  +1
    56'h74000000000140,  //   59  report 5
    56'h7c000000000001,  //   60  halt  +1
    // zeroize
    56'h6c000000006101,  //   61  call clear_working_values  +1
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
    56'h6c000800007281,  //   75  call scrub  +1
    56'h6c000800008241,  //   76  call has_small_order  +1
    56'h44021000000300,  //   77  f1 = logic f2, 12
    56'h6c000800008241,  //   78  call has_small_order  +1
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
    56'h6c000800008541,  //  110  call root_power  +1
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
    56'h6c000800009581,  //  168  call _multiple_of_order  +1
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
    56'h6c000800009581,  //  179  call _multiple_of_order  +1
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
    56'h6c00080000a481,  //  295  call times_cofactor  +1
    56'h081a0000000000,  //  296  r13 = move r0
    56'h081c0020000000,  //  297  r14 = move r1
    56'h099e0000000040,  //  298  r15 = move #0
    56'h6c00080000a941,  //  299  call inverse  +1
    56'h08040040000000,  //  300  r2 = move r2
    56'h088611e2000000,  //  301  r3 = move f1 ? r15 : r2
    56'h258440000000c1,  //  302  r2 = multiply_short r8, #1  +1
    56'h258c30000000c0,  //  303  r6 = multiply_short r6, #1
    56'h50000000000acd,  //  304  loaded = load ladder_u  +13
    56'h201c1160000000,  //  305  r14 = multiply r2, r11
    56'h0a900000000001,  //  306  r8 = move loaded  +1
    56'h201e3180000002,  //  307  r15 = multiply r6, r12  +2
    56'h20221180000002,  //  308  r17 = multiply r2, r12  +2
    56'h201e3160000000,  //  309  r15 = multiply r6, r11
    56'h102071e0000001,  //  310  r16 = add r14, r15  +1
    56'h202071e0000000,  //  311  r16 = multiply r14, r15
    56'h141c71e0000001,  //  312  r14 = subtract r14, r15  +1
    56'h102489e0000000,  //  313  r18 = add r17, r15
    56'h201e8240000001,  //  314  r15 = multiply r16, r18  +1
    56'h259c8000000140,  //  315  r14 = multiply_short r16, #312652
    56'h141e89e0000000,  //  316  r15 = subtract r17, r15
    56'h281e79e0000001,  //  317  r15 = square r15  +1
    56'h281e71c0000001,  //  318  r15 = square r14  +1
    56'h101c79c0000001   //  319  r14 = add r15, r14  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h20207900000002,  //  320  r16 = multiply r15, r8  +2
    56'h259010000000c2,  //  321  r8 = multiply_short r2, #1  +2
    56'h142081c0000000,  //  322  r16 = subtract r16, r14
    56'h141c81c0000000,  //  323  r14 = subtract r16, r14
    56'h20207100000000,  //  324  r16 = multiply r14, r8
    56'h159c4000000100,  //  325  r14 = subtract r8, constant[4]
    56'h340401c0000001,  //  326  f2 = test_negative r14  +1
    56'h259030000000c1,  //  327  r8 = multiply_short r6, #1  +1
    56'h101e81e0000000,  //  328  r15 = add r16, r15
    56'h259e78000000c0,  //  329  r15 = multiply_short r15, #1
    56'h08907104000000,  //  330  r8 = move f2 ? r8 : r14
    56'h38040100000000,  //  331  f2 = test_zero r8
    56'h159c4000000100,  //  332  r14 = subtract r8, constant[4]
    56'h340601c0000001,  //  333  f3 = test_negative r14  +1
    56'h15a07800000100,  //  334  r16 = subtract r15, constant[4]
    56'h34060200000000,  //  335  f3 = test_negative r16
    56'h08907106000000,  //  336  r8 = move f3 ? r8 : r14
    56'h38060100000000,  //  337  f3 = test_zero r8
    56'h089081e6000000,  //  338  r8 = move f3 ? r15 : r16
    56'h38040100000000,  //  339  f2 = test_zero r8
    56'h44041060000200,  //  340  f2 = logic f2, f3, 8
    56'h440610400000c0,  //  341  f3 = logic f2, f2, 3
    56'h44041060000200,  //  342  f2 = logic f2, f3, 8
    56'h259058000000c1,  //  343  r8 = multiply_short r11, #1  +1
    56'h259860000000c3,  //  344  r12 = multiply_short r12, #1  +3
    56'h15964000000100,  //  345  r11 = subtract r8, constant[4]
    56'h34060160000000,  //  346  f3 = test_negative r11
    56'h159c6000000100,  //  347  r14 = subtract r12, constant[4]
    56'h340601c0000000,  //  348  f3 = test_negative r14
    56'h08905906000000,  //  349  r8 = move f3 ? r8 : r11
    56'h38060100000000,  //  350  f3 = test_zero r8
    56'h08907186000000,  //  351  r8 = move f3 ? r12 : r14
    56'h38080100000000,  //  352  f4 = test_zero r8
    56'h25902000000181,  //  353  r8 = multiply_short r4, #39081  +1
    56'h44061880000200,  //  354  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  355  f3 = logic f3, f3, 3
    56'h44041060000200,  //  356  f2 = logic f2, f3, 8
    56'h50000000000acd,  //  357  loaded = load ladder_u  +13
    56'h140a40a0000000,  //  358  r5 = subtract r8, r5
    56'h0a900000000000,  //  359  r8 = move loaded
    56'h24084080000001,  //  360  r4 = multiply_short r8, r4  +1
    56'h258828000000c3,  //  361  r4 = multiply_short r5, #1  +3
    56'h140820e0000000,  //  362  r4 = subtract r4, r7
    56'h258e20000000c0,  //  363  r7 = multiply_short r4, #1
    56'h158a2000000100,  //  364  r5 = subtract r4, constant[4]
    56'h340600a0000003,  //  365  f3 = test_negative r5  +3
    56'h15903800000100,  //  366  r8 = subtract r7, constant[4]
    56'h34060100000000,  //  367  f3 = test_negative r8
    56'h08882886000000,  //  368  r4 = move f3 ? r4 : r5
    56'h38060080000000,  //  369  f3 = test_zero r4
    56'h088840e6000000,  //  370  r4 = move f3 ? r7 : r8
    56'h38080080000002,  //  371  f4 = test_zero r4  +2
    56'h44062060000200,  //  372  f3 = logic f4, f3, 8
    56'h44041060000200,  //  373  f2 = logic f2, f3, 8
    56'h44041040000300,  //  374  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  375  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  376  report f2, 15
    56'h08120040000000,  //  377  r9 = move r2
    56'h081400c0000000,  //  378  r10 = move r6
    56'h6c00080000a481,  //  379  call times_cofactor  +1
    56'h08000000000000,  //  380  r0 = move r0
    56'h08020020000000,  //  381  r1 = move r1
    56'h09840000000040,  //  382  r2 = move #0
    56'h08820842000000   //  383  r1 = move f1 ? r2 : r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h080401a0000000,  //  384  r2 = move r13
    56'h08060060000000,  //  385  r3 = move r3
    56'h6c00100000ad01,  //  386  call _release  +1
    56'h70000000000001,  //  387  return  +1
    // clear_working_values
    56'h00000000000005,  //  388  nop  +5
    56'h09800000000040,  //  389  r0 = move #0
    56'h09820000000040,  //  390  r1 = move #0
    56'h09840000000040,  //  391  r2 = move #0
    56'h09860000000040,  //  392  r3 = move #0
    56'h09880000000040,  //  393  r4 = move #0
    56'h098a0000000040,  //  394  r5 = move #0
    56'h098c0000000040,  //  395  r6 = move #0
    56'h098e0000000040,  //  396  r7 = move #0
    56'h09900000000040,  //  397  r8 = move #0
    56'h09920000000040,  //  398  r9 = move #0
    56'h09940000000040,  //  399  r10 = move #0
    56'h09960000000040,  //  400  r11 = move #0
    56'h09980000000040,  //  401  r12 = move #0
    56'h099a0000000040,  //  402  r13 = move #0
    56'h099c0000000040,  //  403  r14 = move #0
    56'h099e0000000040,  //  404  r15 = move #0
    56'h09a00000000040,  //  405  r16 = move #0
    56'h09a20000000040,  //  406  r17 = move #0
    56'h09a40000000040,  //  407  r18 = move #0
    56'h09a60000000040,  //  408  r19 = move #0
    56'h09a80000000040,  //  409  r20 = move #0
    56'h09aa0000000040,  //  410  r21 = move #0
    56'h09ac0000000040,  //  411  r22 = move #0
    56'h09ae0000000040,  //  412  r23 = move #0
    56'h09b00000000040,  //  413  r24 = move #0
    56'h09b20000000040,  //  414  r25 = move #0
    56'h09b40000000040,  //  415  r26 = move #0
    56'h09b60000000040,  //  416  r27 = move #0
    56'h09b80000000040,  //  417  r28 = move #0
    56'h09ba0000000040,  //  418  r29 = move #0
    56'h09bc0000000040,  //  419  r30 = move #0
    56'h09be0000000040,  //  420  r31 = move #0
    56'h44020000000000,  //  421  f1 = logic
    56'h44040000000000,  //  422  f2 = logic
    56'h44060000000000,  //  423  f3 = logic
    56'h44080000000000,  //  424  f4 = logic
    56'h440a0000000000,  //  425  f5 = logic
    56'h440c0000000000,  //  426  f6 = logic
    56'h440e0000000000,  //  427  f7 = logic
    56'h44100000000000,  //  428  f8 = logic
    56'h44120000000000,  //  429  f9 = logic
    56'h44140000000000,  //  430  f10 = logic
    56'h44160000000000,  //  431  f11 = logic
    56'h44180000000000,  //  432  f12 = logic
    56'h441a0000000000,  //  433  f13 = logic
    56'h441c0000000000,  //  434  f14 = logic
    56'h441e0000000000,  //  435  f15 = logic
    56'h48000000000000,  //  436  index = start_index
    56'h5400000000038d,  //  437  result0 = store r0  +13
    56'h54000000000700,  //  438  tested_entropy = store r0
    56'h5400000000074d,  //  439  first_result0 = store r0  +13
    56'h54000000000acd,  //  440  ladder_u = store r0  +13
    56'h54000000000e47,  //  441  factor = store r0  +7
    56'h5400000000104e,  //  442  blinded = store r0  +14
    56'h50000000000380,  //  443  loaded = load result0
    56'h54000000001407,  //  444  blinded = store r0, 15  +7
    56'h5400000000160e,  //  445  witness = store r0  +14
    56'ha0020000000000,  //  446  r1 = inverse_low
    56'h540000000019ce   //  447  witness = store r0, 15  +14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000000,  //  448  nop
    56'h54000000001d83,  //  449  witness = store r0, 30  +3
    56'h00000000000006,  //  450  nop  +6
    56'h9c000000000000,  //  451  divider = invert r0
    56'ha0020000000000,  //  452  r1 = inverse_low divider
    56'h20020000000001,  //  453  r1 = multiply r0, r0  +1
    56'h24020000000001,  //  454  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  //  455  r1 = square r0  +5
    56'h09820000000046,  //  456  r1 = move #0  +6
    56'h70000000000001,  //  457  return  +1
    // scrub
    56'h09800000000040,  //  458  r0 = move #0
    56'h09820000000040,  //  459  r1 = move #0
    56'h09840000000040,  //  460  r2 = move #0
    56'h09860000000040,  //  461  r3 = move #0
    56'h09880000000040,  //  462  r4 = move #0
    56'h098a0000000040,  //  463  r5 = move #0
    56'h098c0000000040,  //  464  r6 = move #0
    56'h098e0000000040,  //  465  r7 = move #0
    56'h09900000000040,  //  466  r8 = move #0
    56'h09920000000040,  //  467  r9 = move #0
    56'h09940000000040,  //  468  r10 = move #0
    56'h09960000000040,  //  469  r11 = move #0
    56'h09980000000040,  //  470  r12 = move #0
    56'h099a0000000040,  //  471  r13 = move #0
    56'h099c0000000040,  //  472  r14 = move #0
    56'h099e0000000040,  //  473  r15 = move #0
    56'h09a00000000040,  //  474  r16 = move #0
    56'h09a20000000040,  //  475  r17 = move #0
    56'h09a40000000040,  //  476  r18 = move #0
    56'h09a60000000040,  //  477  r19 = move #0
    56'h09a80000000040,  //  478  r20 = move #0
    56'h09aa0000000040,  //  479  r21 = move #0
    56'h09ac0000000040,  //  480  r22 = move #0
    56'h09ae0000000040,  //  481  r23 = move #0
    56'h09b00000000040,  //  482  r24 = move #0
    56'h09b20000000040,  //  483  r25 = move #0
    56'h09b40000000040,  //  484  r26 = move #0
    56'h09b60000000040,  //  485  r27 = move #0
    56'h09b80000000040,  //  486  r28 = move #0
    56'h09ba0000000040,  //  487  r29 = move #0
    56'h09bc0000000040,  //  488  r30 = move #0
    56'h09be0000000040,  //  489  r31 = move #0
    56'h44020000000000,  //  490  f1 = logic
    56'h44040000000000,  //  491  f2 = logic
    56'h44060000000000,  //  492  f3 = logic
    56'h44080000000000,  //  493  f4 = logic
    56'h440a0000000000,  //  494  f5 = logic
    56'h440c0000000000,  //  495  f6 = logic
    56'h440e0000000000,  //  496  f7 = logic
    56'h44100000000000,  //  497  f8 = logic
    56'h44120000000000,  //  498  f9 = logic
    56'h44140000000000,  //  499  f10 = logic
    56'h44160000000000,  //  500  f11 = logic
    56'h44180000000000,  //  501  f12 = logic
    56'h441a0000000000,  //  502  f13 = logic
    56'h441c0000000000,  //  503  f14 = logic
    56'h441e0000000000,  //  504  f15 = logic
    56'h48000000000000,  //  505  index = start_index
    56'h5400000000160e,  //  506  witness = store r0  +14
    56'ha0020000000000,  //  507  r1 = inverse_low
    56'h540000000019ce,  //  508  witness = store r0, 15  +14
    56'h00000000000000,  //  509  nop
    56'h54000000001d83,  //  510  witness = store r0, 30  +3
    56'h00000000000001   //  511  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h50000000001600,  //  512  loaded = load witness
    56'h00000000000005,  //  513  nop  +5
    56'h9c000000000000,  //  514  divider = invert r0
    56'ha0020000000000,  //  515  r1 = inverse_low divider
    56'h20020000000001,  //  516  r1 = multiply r0, r0  +1
    56'h24020000000001,  //  517  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  //  518  r1 = square r0  +5
    56'h09820000000046,  //  519  r1 = move #0  +6
    56'h70000800000001,  //  520  return  +1
    // has_small_order
    56'h5000000000000d,  //  521  loaded = load operand0  +13
    56'h00000000000000,  //  522  nop
    56'h0a800000000000,  //  523  r0 = move loaded
    56'h28020000000005,  //  524  r1 = square r0  +5
    56'h158208000000c0,  //  525  r1 = subtract r1, #1
    56'h20000800000005,  //  526  r0 = multiply r1, r0  +5
    56'h258000000000c5,  //  527  r0 = multiply_short r0, #1  +5
    56'h15820000000100,  //  528  r1 = subtract r0, constant[4]
    56'h34040020000002,  //  529  f2 = test_negative r1  +2
    56'h08800804000000,  //  530  r0 = move f2 ? r0 : r1
    56'h38040000000002,  //  531  f2 = test_zero r0  +2
    56'h70000800000001,  //  532  return  +1
    // root_power
    56'h28020000000000,  //  533  r1 = square r0
    56'h58020000000044,  //  534  c1 = count 1  +4
    56'h20020800000005,  //  535  r1 = multiply r1, r0  +5
    56'h28020820000005,  //  536  r1 = square r1  +5
    56'h20020800000005,  //  537  r1 = multiply r1, r0  +5
    56'h28040820000005,  //  538  r2 = square r1  +5
    56'h00000000000002,  //  539  nop  +2
    56'h28041040000000,  //  540  r2 = square r2
    56'h600008200086c1,  //  541  loop c1 to 539  +1
    56'h00000000000002,  //  542  nop  +2
    56'h20041020000000,  //  543  r2 = multiply r2, r1
    56'h58020000000044,  //  544  c1 = count 1  +4
    56'h28041040000005,  //  545  r2 = square r2  +5
    56'h00000000000002,  //  546  nop  +2
    56'h28041040000000,  //  547  r2 = square r2
    56'h60000820008881,  //  548  loop c1 to 546  +1
    56'h00000000000002,  //  549  nop  +2
    56'h20021020000000,  //  550  r1 = multiply r2, r1
    56'h580200000001c4,  //  551  c1 = count 7  +4
    56'h28040820000005,  //  552  r2 = square r1  +5
    56'h00000000000002,  //  553  nop  +2
    56'h28041040000000,  //  554  r2 = square r2
    56'h60000820008a41,  //  555  loop c1 to 553  +1
    56'h00000000000002,  //  556  nop  +2
    56'h20021020000000,  //  557  r1 = multiply r2, r1
    56'h58020000000404,  //  558  c1 = count 16  +4
    56'h28040820000005,  //  559  r2 = square r1  +5
    56'h20041000000005,  //  560  r2 = multiply r2, r0  +5
    56'h28041040000005,  //  561  r2 = square r2  +5
    56'h00000000000002,  //  562  nop  +2
    56'h28041040000000,  //  563  r2 = square r2
    56'h60000820008c81,  //  564  loop c1 to 562  +1
    56'h00000000000002,  //  565  nop  +2
    56'h20021020000000,  //  566  r1 = multiply r2, r1
    56'h580200000008c4,  //  567  c1 = count 35  +4
    56'h28040820000005,  //  568  r2 = square r1  +5
    56'h00000000000002,  //  569  nop  +2
    56'h28041040000000,  //  570  r2 = square r2
    56'h60000820008e41,  //  571  loop c1 to 569  +1
    56'h00000000000002,  //  572  nop  +2
    56'h20041020000000,  //  573  r2 = multiply r2, r1
    56'h580200000008c4,  //  574  c1 = count 35  +4
    56'h28041040000005   //  575  r2 = square r2  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h00000000000002,  //  576  nop  +2
    56'h28041040000000,  //  577  r2 = square r2
    56'h60000820009001,  //  578  loop c1 to 576  +1
    56'h00000000000002,  //  579  nop  +2
    56'h20021020000000,  //  580  r1 = multiply r2, r1
    56'h58020000001b44,  //  581  c1 = count 109  +4
    56'h28040820000005,  //  582  r2 = square r1  +5
    56'h00000000000002,  //  583  nop  +2
    56'h28041040000000,  //  584  r2 = square r2
    56'h600008200091c1,  //  585  loop c1 to 583  +1
    56'h00000000000002,  //  586  nop  +2
    56'h20021020000000,  //  587  r1 = multiply r2, r1
    56'h58020000003744,  //  588  c1 = count 221  +4
    56'h28040820000005,  //  589  r2 = square r1  +5
    56'h20001000000005,  //  590  r0 = multiply r2, r0  +5
    56'h28000000000005,  //  591  r0 = square r0  +5
    56'h00000000000002,  //  592  nop  +2
    56'h28000000000000,  //  593  r0 = square r0
    56'h60000820009401,  //  594  loop c1 to 592  +1
    56'h00000000000002,  //  595  nop  +2
    56'h20020020000005,  //  596  r1 = multiply r0, r1  +5
    56'h70000800000001,  //  597  return  +1
    // _multiple_of_order
    56'h098000000001c0,  //  598  r0 = move constant[7]
    56'h09820000000200,  //  599  r1 = move constant[8]
    56'h09840000000240,  //  600  r2 = move constant[9]
    56'h09860000000280,  //  601  r3 = move constant[10]
    56'h098800000002c0,  //  602  r4 = move constant[11]
    56'h098a0000000300,  //  603  r5 = move constant[12]
    56'h08801806000000,  //  604  r0 = move f3 ? r0 : r3
    56'h08822026000000,  //  605  r1 = move f3 ? r1 : r4
    56'h08842846000000,  //  606  r2 = move f3 ? r2 : r5
    56'h09860000000040,  //  607  r3 = move #0
    56'h50000000000e44,  //  608  loaded = load factor  +4
    56'h00000000000000,  //  609  nop
    56'h0a880000000000,  //  610  r4 = move loaded
    56'h50000000000f82,  //  611  loaded = load factor, 5  +2
    56'h24000080000000,  //  612  r0 = multiply_short r0, r4
    56'h0a8a0000000000,  //  613  r5 = move loaded
    56'h240e00a0000001,  //  614  r7 = multiply_short r0, r5  +1
    56'h24120880000001,  //  615  r9 = multiply_short r1, r4  +1
    56'h158c0000000100,  //  616  r6 = subtract r0, constant[4]
    56'h340600c0000000,  //  617  f3 = test_negative r6
    56'h15903800000100,  //  618  r8 = subtract r7, constant[4]
    56'h34060100000000,  //  619  f3 = test_negative r8
    56'h08803006000000,  //  620  r0 = move f3 ? r0 : r6
    56'h10001800000000,  //  621  r0 = add r3, r0
    56'h5400000000104d,  //  622  blinded = store r0  +13
    56'h088040e6000000,  //  623  r0 = move f3 ? r7 : r8
    56'h15864800000100,  //  624  r3 = subtract r9, constant[4]
    56'h50000000001188,  //  625  loaded = load blinded, 5  +8
    56'h34060060000000,  //  626  f3 = test_negative r3
    56'h0a8c0000000000,  //  627  r6 = move loaded
    56'h10003000000000,  //  628  r0 = add r6, r0
    56'h08861926000000,  //  629  r3 = move f3 ? r9 : r3
    56'h10000060000000,  //  630  r0 = add r0, r3
    56'h5400000000118a,  //  631  blinded = store r0, 5  +10
    56'h240008a0000001,  //  632  r0 = multiply_short r1, r5  +1
    56'h500000000012c5,  //  633  loaded = load blinded, 10  +5
    56'h24041080000000,  //  634  r2 = multiply_short r2, r4
    56'h0a820000000000,  //  635  r1 = move loaded
    56'h15860000000100,  //  636  r3 = subtract r0, constant[4]
    56'h34060060000000,  //  637  f3 = test_negative r3
    56'h240610a0000001,  //  638  r3 = multiply_short r2, r5  +1
    56'h08801806000000   //  639  r0 = move f3 ? r0 : r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h10000800000000,  //  640  r0 = add r1, r0
    56'h15821000000100,  //  641  r1 = subtract r2, constant[4]
    56'h34060020000000,  //  642  f3 = test_negative r1
    56'h15881800000100,  //  643  r4 = subtract r3, constant[4]
    56'h34060080000000,  //  644  f3 = test_negative r4
    56'h08820846000000,  //  645  r1 = move f3 ? r2 : r1
    56'h10000020000000,  //  646  r0 = add r0, r1
    56'h540000000012ca,  //  647  blinded = store r0, 10  +10
    56'h08802066000001,  //  648  r0 = move f3 ? r3 : r4  +1
    56'h50000000001405,  //  649  loaded = load blinded, 15  +5
    56'h00000000000000,  //  650  nop
    56'h0a820000000000,  //  651  r1 = move loaded
    56'h10000800000000,  //  652  r0 = add r1, r0
    56'h54000000001407,  //  653  blinded = store r0, 15  +7
    56'h00000000000001,  //  654  nop  +1
    56'h50000000001542,  //  655  loaded = load blinded, 20  +2
    56'h00000000000000,  //  656  nop
    56'h70000800000001,  //  657  return  +1
    // times_cofactor
    56'h10004940000000,  //  658  r0 = add r9, r10
    56'h14024940000000,  //  659  r1 = subtract r9, r10
    56'h28000000000001,  //  660  r0 = square r0  +1
    56'h28020820000005,  //  661  r1 = square r1  +5
    56'h14040020000000,  //  662  r2 = subtract r0, r1
    56'h25821000000182,  //  663  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  //  664  r0 = multiply r0, r1  +2
    56'h10000020000000,  //  665  r0 = add r0, r1
    56'h20021000000005,  //  666  r1 = multiply r2, r0  +5
    56'h10040020000000,  //  667  r2 = add r0, r1
    56'h14000020000000,  //  668  r0 = subtract r0, r1
    56'h28001040000001,  //  669  r0 = square r2  +1
    56'h28020000000005,  //  670  r1 = square r0  +5
    56'h14040020000000,  //  671  r2 = subtract r0, r1
    56'h25821000000182,  //  672  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  //  673  r0 = multiply r0, r1  +2
    56'h10000020000000,  //  674  r0 = add r0, r1
    56'h20021000000005,  //  675  r1 = multiply r2, r0  +5
    56'h70000800000001,  //  676  return  +1
    // inverse
    56'h15847000000100,  //  677  r2 = subtract r14, constant[4]
    56'h34040040000000,  //  678  f2 = test_negative r2
    56'h580200000003c1,  //  679  c1 = count 15  +1
    56'h088411c4000000,  //  680  r2 = move f2 ? r14 : r2
    56'h9c000040000000,  //  681  divider = invert r2
    56'h0000000000003c,  //  682  nop  +60
    56'h6000082000aa81,  //  683  loop c1 to 682  +1
    56'h0000000000001b,  //  684  nop  +27
    56'ha4040000000000,  //  685  r2 = inverse_high divider
    56'ha0060000000000,  //  686  r3 = inverse_low divider
    56'h21841000000345,  //  687  r2 = multiply r2, constant[13]  +5
    56'h10041060000000,  //  688  r2 = add r2, r3
    56'h28041040000005,  //  689  r2 = square r2  +5
    56'h200411c0000005,  //  690  r2 = multiply r2, r14  +5
    56'h70000800000001,  //  691  return  +1
    // _release, exposed: unmasking
    56'h20041060000001,  //  692  r2 = multiply r2, r3  +1
    56'h258808000000c3,  //  693  r4 = multiply_short r1, #1  +3
    56'h15861000000100,  //  694  r3 = subtract r2, constant[4]
    56'h34020060000000,  //  695  f1 = test_negative r3
    56'h158a2000000100,  //  696  r5 = subtract r4, constant[4]
    56'h340200a0000000,  //  697  f1 = test_negative r5
    56'h08841842000000,  //  698  r2 = move f1 ? r2 : r3
    56'h08040040000000,  //  699  r2 = move r2
    56'h5400004000038d,  //  700  result0 = store r2  +13
    56'h08842882000000,  //  701  r2 = move f1 ? r4 : r5
    56'h38020040000000,  //  702  f1 = test_zero r2
    56'h5000000000038d   //  703  loaded = load result0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [1175:0] Instructions11 = {
    56'h00000000000000,  //  704  nop
    56'h0a840000000000,  //  705  r2 = move loaded
    56'h20021020000000,  //  706  r1 = multiply r2, r1
    56'h15821000000100,  //  707  r1 = subtract r2, constant[4]
    56'h34040020000003,  //  708  f2 = test_negative r1  +3
    56'h14000800000000,  //  709  r0 = subtract r1, r0
    56'h08800042000000,  //  710  r0 = move f1 ? r2 : r0
    56'h258000000000c5,  //  711  r0 = multiply_short r0, #1  +5
    56'h15820000000100,  //  712  r1 = subtract r0, constant[4]
    56'h34060020000002,  //  713  f3 = test_negative r1  +2
    56'h08800806000000,  //  714  r0 = move f3 ? r0 : r1
    56'h38060000000002,  //  715  f3 = test_zero r0  +2
    56'h44041840000200,  //  716  f2 = logic f3, f2, 8
    56'h44041040000300,  //  717  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  718  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  719  report f2, 15
    56'h74000020000040,  //  720  report 1
    56'h44020820000300,  //  721  f1 = logic f1, f1, 12
    56'h74000022000080,  //  722  report f1, 2
    56'h6c000800007281,  //  723  call scrub  +1
    56'h70001000000001   //  724  return  +1
  };
  karat_rom_page #(.Width(56), .Words(21), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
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
