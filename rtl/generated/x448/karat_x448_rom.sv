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
  logic [3:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(4), .SelectBits(2)) u_instruction_page (
      .select_i(address_i[7:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [0:0][451:0] constant_pages;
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
    56'h7c000000000001,  //    7  halt  +1
    // entropy_test
    56'h58020000000100,  //    8  c1 = count 4
    56'h78000a40001c02,  //    9  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //   10  report 1
    56'h7c000000000001,  //   11  halt  +1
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
    56'h7c000000000001,  //   34  halt  +1
    // abort
    56'h6c000000001d81,  //   35  call clear_working_values  +1
    56'h74000000000140,  //   36  report 5
    56'h7c000000000001,  //   37  halt  +1
    // zeroize
    56'h6c000000001d81,  //   38  call clear_working_values  +1
    56'h5400000000000d,  //   39  operand0 = store r0  +13
    56'h54000000000c0d,  //   40  key = store r0  +13
    56'h00000000000001,  //   41  nop  +1
    56'h74000000000180,  //   42  report 6
    56'h7c000000000001,  //   43  halt  +1
    // erase
    56'h09800000000040,  //   44  r0 = move #0
    56'h54000000000c0d,  //   45  key = store r0  +13
    56'h00000000000001,  //   46  nop  +1
    56'h7c000000000001,  //   47  halt  +1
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
    56'h08040020000003,  //   57  r2 = move r1  +3
    56'h140a1880000000,  //   58  r5 = subtract r3, r4
    56'h258828000000c2,  //   59  r4 = multiply_short r5, #39081  +2
    56'h20061880000002,  //   60  r3 = multiply r3, r4  +2
    56'h10061880000000,  //   61  r3 = add r3, r4
    56'h20082860000005,  //   62  r4 = multiply r5, r3  +5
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
    56'h140e1880000000,  //   67  r7 = subtract r3, r4
    56'h10101000000000,  //   68  r8 = add r2, r0
    56'h200c40e0000000,  //   69  r6 = multiply r8, r7
    56'h44061020000180,  //   70  f3 = logic f2, f1, 6
    56'h288e38a6000001,  //   71  r7 = square f3 ? r5 : r7  +1
    56'h288a3106000001,  //   72  r5 = square f3 ? r8 : r6  +1
    56'h140e28c0000000,  //   73  r7 = subtract r5, r6
    56'h281038e0000000,  //   74  r8 = square r7
    56'h100a28c0000000,  //   75  r5 = add r5, r6
    56'h280428a0000000,  //   76  r2 = square r5
    56'h140c28e0000000,  //   77  r6 = subtract r5, r7
    56'h259030000000c2,  //   78  r8 = multiply_short r6, #39081  +2
    56'h20000900000002,  //   79  r0 = multiply r1, r8  +2
    56'h200628e0000000,  //   80  r3 = multiply r5, r7
    56'h100a2900000001,  //   81  r5 = add r5, r8  +1
    56'h200830a0000000,  //   82  r4 = multiply r6, r5
    56'h44021000000300,  //   83  f1 = logic f2, 12
    56'h60000820000fc1,  //   84  loop c1 to 63  +1
    56'h00000000000001,  //   85  nop  +1
    56'h08821842000000,  //   86  r1 = move f1 ? r2 : r3
    56'h08802002000000,  //   87  r0 = move f1 ? r0 : r4
    56'h10040800000000,  //   88  r2 = add r1, r0
    56'h14000800000000,  //   89  r0 = subtract r1, r0
    56'h28001040000001,  //   90  r0 = square r2  +1
    56'h28020000000005,  //   91  r1 = square r0  +5
    56'h14040020000000,  //   92  r2 = subtract r0, r1
    56'h258210000000c2,  //   93  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  //   94  r0 = multiply r0, r1  +2
    56'h10000020000000,  //   95  r0 = add r0, r1
    56'h20021000000005,  //   96  r1 = multiply r2, r0  +5
    56'h10040020000000,  //   97  r2 = add r0, r1
    56'h14000020000000,  //   98  r0 = subtract r0, r1
    56'h28001040000001,  //   99  r0 = square r2  +1
    56'h28020000000005,  //  100  r1 = square r0  +5
    56'h14040020000000,  //  101  r2 = subtract r0, r1
    56'h258210000000c2,  //  102  r1 = multiply_short r2, #39081  +2
    56'h20000020000002,  //  103  r0 = multiply r0, r1  +2
    56'h10000020000000,  //  104  r0 = add r0, r1
    56'h20061000000005,  //  105  r3 = multiply r2, r0  +5
    56'h6c000800002cc1,  //  106  call inverse  +1
    56'h20000020000005,  //  107  r0 = multiply r0, r1  +5
    56'h15820000000100,  //  108  r1 = subtract r0, constant[4]
    56'h34020020000002,  //  109  f1 = test_negative r1  +2
    56'h08800802000000,  //  110  r0 = move f1 ? r0 : r1
    56'h08000000000000,  //  111  r0 = move r0
    56'h5400000000038d,  //  112  result0 = store r0  +13
    56'h00000000000001,  //  113  nop  +1
    56'h74000020000040,  //  114  report 1
    56'h38020000000002,  //  115  f1 = test_zero r0  +2
    56'h74000022000080,  //  116  report f1, 2
    56'h70000000000001,  //  117  return  +1
    // clear_working_values
    56'h00000000000005,  //  118  nop  +5
    56'h09800000000040,  //  119  r0 = move #0
    56'h09820000000040,  //  120  r1 = move #0
    56'h09840000000040,  //  121  r2 = move #0
    56'h09860000000040,  //  122  r3 = move #0
    56'h09880000000040,  //  123  r4 = move #0
    56'h098a0000000040,  //  124  r5 = move #0
    56'h098c0000000040,  //  125  r6 = move #0
    56'h098e0000000040,  //  126  r7 = move #0
    56'h09900000000040   //  127  r8 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h09920000000040,  //  128  r9 = move #0
    56'h09940000000040,  //  129  r10 = move #0
    56'h09960000000040,  //  130  r11 = move #0
    56'h09980000000040,  //  131  r12 = move #0
    56'h099a0000000040,  //  132  r13 = move #0
    56'h099c0000000040,  //  133  r14 = move #0
    56'h099e0000000040,  //  134  r15 = move #0
    56'h09a00000000040,  //  135  r16 = move #0
    56'h09a20000000040,  //  136  r17 = move #0
    56'h09a40000000040,  //  137  r18 = move #0
    56'h09a60000000040,  //  138  r19 = move #0
    56'h09a80000000040,  //  139  r20 = move #0
    56'h09aa0000000040,  //  140  r21 = move #0
    56'h09ac0000000040,  //  141  r22 = move #0
    56'h09ae0000000040,  //  142  r23 = move #0
    56'h09b00000000040,  //  143  r24 = move #0
    56'h09b20000000040,  //  144  r25 = move #0
    56'h09b40000000040,  //  145  r26 = move #0
    56'h09b60000000040,  //  146  r27 = move #0
    56'h09b80000000040,  //  147  r28 = move #0
    56'h09ba0000000040,  //  148  r29 = move #0
    56'h09bc0000000040,  //  149  r30 = move #0
    56'h09be0000000040,  //  150  r31 = move #0
    56'h44020000000000,  //  151  f1 = logic
    56'h44040000000000,  //  152  f2 = logic
    56'h44060000000000,  //  153  f3 = logic
    56'h44080000000000,  //  154  f4 = logic
    56'h440a0000000000,  //  155  f5 = logic
    56'h440c0000000000,  //  156  f6 = logic
    56'h440e0000000000,  //  157  f7 = logic
    56'h44100000000000,  //  158  f8 = logic
    56'h44120000000000,  //  159  f9 = logic
    56'h44140000000000,  //  160  f10 = logic
    56'h44160000000000,  //  161  f11 = logic
    56'h44180000000000,  //  162  f12 = logic
    56'h441a0000000000,  //  163  f13 = logic
    56'h441c0000000000,  //  164  f14 = logic
    56'h441e0000000000,  //  165  f15 = logic
    56'h48000000000000,  //  166  index = start_index
    56'h5400000000038d,  //  167  result0 = store r0  +13
    56'h54000000000700,  //  168  tested_entropy = store r0
    56'h5400000000074d,  //  169  first_result0 = store r0  +13
    56'h50000000000380,  //  170  loaded = load result0
    56'ha0020000000005,  //  171  r1 = inverse_low  +5
    56'h9c000000000000,  //  172  divider = invert r0
    56'ha0020000000000,  //  173  r1 = inverse_low divider
    56'h20020000000001,  //  174  r1 = multiply r0, r0  +1
    56'h24020000000001,  //  175  r1 = multiply_short r0, r0  +1
    56'h28020000000005,  //  176  r1 = square r0  +5
    56'h09820000000046,  //  177  r1 = move #0  +6
    56'h70000000000001,  //  178  return  +1
    // inverse
    56'h15821800000100,  //  179  r1 = subtract r3, constant[4]
    56'h34020020000000,  //  180  f1 = test_negative r1
    56'h580200000003c1,  //  181  c1 = count 15  +1
    56'h08820862000000,  //  182  r1 = move f1 ? r3 : r1
    56'h9c000020000000,  //  183  divider = invert r1
    56'h0000000000003c,  //  184  nop  +60
    56'h60000820002e01,  //  185  loop c1 to 184  +1
    56'h0000000000001b,  //  186  nop  +27
    56'ha4020000000000,  //  187  r1 = inverse_high divider
    56'ha0040000000000,  //  188  r2 = inverse_low divider
    56'h21820800000145,  //  189  r1 = multiply r1, constant[5]  +5
    56'h10020840000000,  //  190  r1 = add r1, r2
    56'h28020820000005   //  191  r1 = square r1  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [111:0] Instructions3 = {
    56'h20020860000005,  //  192  r1 = multiply r1, r3  +5
    56'h70000800000001   //  193  return  +1
  };
  karat_rom_page #(.Width(56), .Words(2), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [2711:0] Constants0 = {
    452'h5,  // 0
    452'h0,  // 1
    452'h1,  // 2
    452'h98a9,  // 3
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 4
    452'h100000000000000000000000000000000000000000000000000000000   // 5
  };
  karat_rom_page #(.Width(452), .Words(6), .AddressBits(3), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[2:0]),
      .data_o   (constant_pages[0])
  );
endmodule
