// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain x448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_x448_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 8 bits count
    input  logic [11:0] constant_address_i,  // only its low 3 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[4];
  assign instruction_o = instruction_pages[address_i[7:6]];

  wire [451:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000000981,  //    0  jump zeroize  +1
    56'h640000000008c1,  //    1  jump abort  +1
    56'h64000000000b01,  //    2  jump erase  +1
    56'h64000000000181,  //    3  jump x448  +1
    56'h64000000000201,  //    4  jump entropy_test  +1
    56'h64000000000301,  //    5  jump x448_generate  +1
    // x448
    56'h6c000000000c01,  //    6  call exchange  +1
    56'h7c000000000000,  //    7  halt
    // entropy_test
    56'h58020000000100,  //    8  c1 = count 4
    56'h78000a40001c02,  //    9  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //   10  report 1
    56'h7c000000000000,  //   11  halt
    // x448_generate
    56'h09800000000000,  //   12  r0 = move #5
    56'h5400000000000d,  //   13  operand0 = store r0  +13
    56'h58020000000101,  //   14  c1 = count 4  +1
    56'h78000a40001c02,  //   15  tested_entropy = tested_entropy c1  +2
    56'h58020000000e00,  //   16  c1 = count 56
    56'h78000a00003002,  //   17  key = entropy c1  +2
    56'h6c000000000c01,  //   18  call exchange  +1
    56'h5000000000038d,  //   19  loaded = load result0  +13
    56'h00000000000000,  //   20  nop
    56'h0a800000000000,  //   21  r0 = move loaded
    56'h5400000000074d,  //   22  first_result0 = store r0  +13
    56'h00000000000001,  //   23  nop  +1
    56'h6c000000000c01,  //   24  call exchange  +1
    56'h5000000000038d,  //   25  loaded = load result0  +13
    56'h00000000000000,  //   26  nop
    56'h0a800000000000,  //   27  r0 = move loaded
    56'h5000000000074d,  //   28  loaded = load first_result0  +13
    56'h00000000000000,  //   29  nop
    56'h16800000000000,  //   30  r0 = subtract r0, loaded
    56'h38020000000002,  //   31  f1 = test_zero r0  +2
    56'h440208200000c0,  //   32  f1 = logic f1, f1, 3
    56'h74000002000540,  //   33  report f1, 21
    56'h7c000000000000,  //   34  halt
    // abort
    56'h6c000000001f01,  //   35  call clear_working_values  +1
    56'h74000000000140,  //   36  report 5
    56'h7c000000000000,  //   37  halt
    // zeroize
    56'h6c000000001f01,  //   38  call clear_working_values  +1
    56'h5400000000000d,  //   39  operand0 = store r0  +13
    56'h54000000000c0d,  //   40  key = store r0  +13
    56'h00000000000001,  //   41  nop  +1
    56'h74000000000180,  //   42  report 6
    56'h7c000000000000,  //   43  halt
    // erase
    56'h09800000000040,  //   44  r0 = move #0
    56'h54000000000c0d,  //   45  key = store r0  +13
    56'h00000000000001,  //   46  nop  +1
    56'h7c000000000000,  //   47  halt
    // exchange
    56'h5000000000000d,  //   48  loaded = load operand0  +13
    56'h09800000000080,  //   49  r0 = move #1
    56'h0a820000000000,  //   50  r1 = move loaded
    56'h11840800000080,  //   51  r2 = add r1, #1
    56'h15860800000080,  //   52  r3 = subtract r1, #1
    56'h28061040000000,  //   53  r3 = square r2
    56'h440200000003c0,  //   54  f1 = logic 15
    56'h28081860000000,  //   55  r4 = square r3
    56'h58020000006f00,  //   56  c1 = count 444
    56'h08040020000004,  //   57  r2 = move r1  +4
    56'h140a1880000000,  //   58  r5 = subtract r3, r4
    56'h258828000000c1,  //   59  r4 = multiply_short r5, #39081  +1
    56'h20061880000003,  //   60  r3 = multiply r3, r4  +3
    56'h10061880000000,  //   61  r3 = add r3, r4
    56'h20082860000006,  //   62  r4 = multiply r5, r3  +6
    56'h140a1000000000   //   63  r5 = subtract r2, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h40040800018080,  //   64  f2 = test_bit c1, key, 2
    56'h100c1880000000,  //   65  r6 = add r3, r4
    56'h200a28c0000000,  //   66  r5 = multiply r5, r6
    56'h100e1000000000,  //   67  r7 = add r2, r0
    56'h14101880000000,  //   68  r8 = subtract r3, r4
    56'h200c3900000000,  //   69  r6 = multiply r7, r8
    56'h44061020000180,  //   70  f3 = logic f2, f1, 6
    56'h288e40a6000002,  //   71  r7 = square f3 ? r5 : r8  +2
    56'h288a30e6000001,  //   72  r5 = square f3 ? r7 : r6  +1
    56'h140e28c0000000,  //   73  r7 = subtract r5, r6
    56'h281038e0000000,  //   74  r8 = square r7
    56'h100a28c0000000,  //   75  r5 = add r5, r6
    56'h280428a0000001,  //   76  r2 = square r5  +1
    56'h140c28e0000000,  //   77  r6 = subtract r5, r7
    56'h258e30000000c1,  //   78  r7 = multiply_short r6, #39081  +1
    56'h20000900000002,  //   79  r0 = multiply r1, r8  +2
    56'h200628e0000001,  //   80  r3 = multiply r5, r7  +1
    56'h100a28e0000000,  //   81  r5 = add r5, r7
    56'h200830a0000001,  //   82  r4 = multiply r6, r5  +1
    56'h44021000000300,  //   83  f1 = logic f2, 12
    56'h60000820000fc1,  //   84  loop c1 to 63  +1
    56'h00000000000001,  //   85  nop  +1
    56'h08821842000000,  //   86  r1 = move f1 ? r2 : r3
    56'h08802002000000,  //   87  r0 = move f1 ? r0 : r4
    56'h10040800000000,  //   88  r2 = add r1, r0
    56'h14000800000000,  //   89  r0 = subtract r1, r0
    56'h28001040000001,  //   90  r0 = square r2  +1
    56'h28020000000006,  //   91  r1 = square r0  +6
    56'h14040020000000,  //   92  r2 = subtract r0, r1
    56'h258210000000c1,  //   93  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //   94  r0 = multiply r0, r1  +3
    56'h10000020000000,  //   95  r0 = add r0, r1
    56'h20021000000006,  //   96  r1 = multiply r2, r0  +6
    56'h10040020000000,  //   97  r2 = add r0, r1
    56'h14000020000000,  //   98  r0 = subtract r0, r1
    56'h28001040000001,  //   99  r0 = square r2  +1
    56'h28020000000006,  //  100  r1 = square r0  +6
    56'h14040020000000,  //  101  r2 = subtract r0, r1
    56'h258210000000c1,  //  102  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //  103  r0 = multiply r0, r1  +3
    56'h10000020000000,  //  104  r0 = add r0, r1
    56'h20061000000006,  //  105  r3 = multiply r2, r0  +6
    56'h08080060000000,  //  106  r4 = move r3
    56'h6c000800002d81,  //  107  call root_power  +1
    56'h28020820000000,  //  108  r1 = square r1
    56'h58020000000005,  //  109  c1 = count  +5
    56'h28020820000004,  //  110  r1 = square r1  +4
    56'h60000820001b81,  //  111  loop c1 to 110  +1
    56'h20020860000006,  //  112  r1 = multiply r1, r3  +6
    56'h20000020000006,  //  113  r0 = multiply r0, r1  +6
    56'h15820000000100,  //  114  r1 = subtract r0, constant[4]
    56'h34020020000002,  //  115  f1 = test_negative r1  +2
    56'h08800802000000,  //  116  r0 = move f1 ? r0 : r1
    56'h08000000000000,  //  117  r0 = move r0
    56'h5400000000038d,  //  118  result0 = store r0  +13
    56'h00000000000001,  //  119  nop  +1
    56'h74000020000040,  //  120  report 1
    56'h38020000000002,  //  121  f1 = test_zero r0  +2
    56'h74000022000080,  //  122  report f1, 2
    56'h70000000000001,  //  123  return  +1
    // clear_working_values
    56'h00000000000006,  //  124  nop  +6
    56'h09800000000040,  //  125  r0 = move #0
    56'h09820000000040,  //  126  r1 = move #0
    56'h09840000000040   //  127  r2 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h09860000000040,  //  128  r3 = move #0
    56'h09880000000040,  //  129  r4 = move #0
    56'h098a0000000040,  //  130  r5 = move #0
    56'h098c0000000040,  //  131  r6 = move #0
    56'h098e0000000040,  //  132  r7 = move #0
    56'h09900000000040,  //  133  r8 = move #0
    56'h09920000000040,  //  134  r9 = move #0
    56'h09940000000040,  //  135  r10 = move #0
    56'h09960000000040,  //  136  r11 = move #0
    56'h09980000000040,  //  137  r12 = move #0
    56'h099a0000000040,  //  138  r13 = move #0
    56'h099c0000000040,  //  139  r14 = move #0
    56'h099e0000000040,  //  140  r15 = move #0
    56'h09a00000000040,  //  141  r16 = move #0
    56'h09a20000000040,  //  142  r17 = move #0
    56'h09a40000000040,  //  143  r18 = move #0
    56'h09a60000000040,  //  144  r19 = move #0
    56'h09a80000000040,  //  145  r20 = move #0
    56'h09aa0000000040,  //  146  r21 = move #0
    56'h09ac0000000040,  //  147  r22 = move #0
    56'h09ae0000000040,  //  148  r23 = move #0
    56'h09b00000000040,  //  149  r24 = move #0
    56'h09b20000000040,  //  150  r25 = move #0
    56'h09b40000000040,  //  151  r26 = move #0
    56'h09b60000000040,  //  152  r27 = move #0
    56'h09b80000000040,  //  153  r28 = move #0
    56'h09ba0000000040,  //  154  r29 = move #0
    56'h09bc0000000040,  //  155  r30 = move #0
    56'h09be0000000040,  //  156  r31 = move #0
    56'h44020000000000,  //  157  f1 = logic
    56'h44040000000000,  //  158  f2 = logic
    56'h44060000000000,  //  159  f3 = logic
    56'h44080000000000,  //  160  f4 = logic
    56'h440a0000000000,  //  161  f5 = logic
    56'h440c0000000000,  //  162  f6 = logic
    56'h440e0000000000,  //  163  f7 = logic
    56'h44100000000000,  //  164  f8 = logic
    56'h44120000000000,  //  165  f9 = logic
    56'h44140000000000,  //  166  f10 = logic
    56'h44160000000000,  //  167  f11 = logic
    56'h44180000000000,  //  168  f12 = logic
    56'h441a0000000000,  //  169  f13 = logic
    56'h441c0000000000,  //  170  f14 = logic
    56'h441e0000000000,  //  171  f15 = logic
    56'h48000000000000,  //  172  index = start_index
    56'h5400000000038d,  //  173  result0 = store r0  +13
    56'h54000000000700,  //  174  tested_entropy = store r0
    56'h5400000000074d,  //  175  first_result0 = store r0  +13
    56'h50000000000380,  //  176  loaded = load result0
    56'h20020000000002,  //  177  r1 = multiply r0, r0  +2
    56'h24020000000000,  //  178  r1 = multiply_short r0, r0
    56'h28020000000006,  //  179  r1 = square r0  +6
    56'h09820000000047,  //  180  r1 = move #0  +7
    56'h70000000000001,  //  181  return  +1
    // root_power
    56'h28022080000000,  //  182  r1 = square r4
    56'h58020000000045,  //  183  c1 = count 1  +5
    56'h20020880000006,  //  184  r1 = multiply r1, r4  +6
    56'h28020820000006,  //  185  r1 = square r1  +6
    56'h20020880000006,  //  186  r1 = multiply r1, r4  +6
    56'h28040820000006,  //  187  r2 = square r1  +6
    56'h28041040000004,  //  188  r2 = square r2  +4
    56'h60000820002f01,  //  189  loop c1 to 188  +1
    56'h20041020000000,  //  190  r2 = multiply r2, r1
    56'h58020000000045   //  191  c1 = count 1  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [2183:0] Instructions3 = {
    56'h28041040000006,  //  192  r2 = square r2  +6
    56'h28041040000004,  //  193  r2 = square r2  +4
    56'h60000820003041,  //  194  loop c1 to 193  +1
    56'h20021020000000,  //  195  r1 = multiply r2, r1
    56'h580200000001c5,  //  196  c1 = count 7  +5
    56'h28040820000006,  //  197  r2 = square r1  +6
    56'h28041040000004,  //  198  r2 = square r2  +4
    56'h60000820003181,  //  199  loop c1 to 198  +1
    56'h20021020000000,  //  200  r1 = multiply r2, r1
    56'h58020000000405,  //  201  c1 = count 16  +5
    56'h28040820000006,  //  202  r2 = square r1  +6
    56'h20041080000006,  //  203  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  204  r2 = square r2  +6
    56'h28041040000004,  //  205  r2 = square r2  +4
    56'h60000820003341,  //  206  loop c1 to 205  +1
    56'h20021020000000,  //  207  r1 = multiply r2, r1
    56'h580200000008c5,  //  208  c1 = count 35  +5
    56'h28040820000006,  //  209  r2 = square r1  +6
    56'h28041040000004,  //  210  r2 = square r2  +4
    56'h60000820003481,  //  211  loop c1 to 210  +1
    56'h20041020000000,  //  212  r2 = multiply r2, r1
    56'h580200000008c5,  //  213  c1 = count 35  +5
    56'h28041040000006,  //  214  r2 = square r2  +6
    56'h28041040000004,  //  215  r2 = square r2  +4
    56'h600008200035c1,  //  216  loop c1 to 215  +1
    56'h20021020000000,  //  217  r1 = multiply r2, r1
    56'h58020000001b45,  //  218  c1 = count 109  +5
    56'h28040820000006,  //  219  r2 = square r1  +6
    56'h28041040000004,  //  220  r2 = square r2  +4
    56'h60000820003701,  //  221  loop c1 to 220  +1
    56'h20021020000000,  //  222  r1 = multiply r2, r1
    56'h58020000003745,  //  223  c1 = count 221  +5
    56'h28040820000006,  //  224  r2 = square r1  +6
    56'h20041080000006,  //  225  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  226  r2 = square r2  +6
    56'h28041040000004,  //  227  r2 = square r2  +4
    56'h600008200038c1,  //  228  loop c1 to 227  +1
    56'h20021020000006,  //  229  r1 = multiply r2, r1  +6
    56'h70000800000001   //  230  return  +1
  };
  karat_rom_page #(.Width(56), .Words(39), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [2259:0] Constants0 = {
    452'h5,  // 0
    452'h0,  // 1
    452'h1,  // 2
    452'h98a9,  // 3
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff   // 4
  };
  karat_rom_page #(.Width(452), .Words(5), .AddressBits(3), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[2:0]),
      .data_o   (constant_pages[0])
  );
endmodule
