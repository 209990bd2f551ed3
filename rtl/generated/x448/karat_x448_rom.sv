// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain x448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_x448_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 8 bits count
    input  logic [9:0] constant_address_i,  // only its low 2 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[4];
  assign instruction_o = instruction_pages[address_i[7:6]];

  wire [451:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000001481,  //    0  jump zeroize  +1
    56'h640000000013c1,  //    1  jump abort  +1
    56'h640000000000c1,  //    2  jump x448  +1
    // x448
    56'h5000000000038d,  //    3  loaded = load operand0  +13
    56'h09800000000000,  //    4  r0 = move #1
    56'h0a820000000000,  //    5  r1 = move loaded
    56'h11840800000000,  //    6  r2 = add r1, #1
    56'h15860800000000,  //    7  r3 = subtract r1, #1
    56'h28061040000000,  //    8  r3 = square r2
    56'h440200000003c0,  //    9  f1 = logic 15
    56'h28081860000000,  //   10  r4 = square r3
    56'h58020000006f00,  //   11  c1 = count 444
    56'h08040020000004,  //   12  r2 = move r1  +4
    56'h140a1880000000,  //   13  r5 = subtract r3, r4
    56'h25882800000041,  //   14  r4 = multiply_short r5, #39081  +1
    56'h20061880000003,  //   15  r3 = multiply r3, r4  +3
    56'h10061880000000,  //   16  r3 = add r3, r4
    56'h20082860000006,  //   17  r4 = multiply r5, r3  +6
    56'h140a1000000000,  //   18  r5 = subtract r2, r0
    56'h40040800000080,  //   19  f2 = test_bit c1, key, 2
    56'h100c1880000000,  //   20  r6 = add r3, r4
    56'h200a28c0000000,  //   21  r5 = multiply r5, r6
    56'h100e1000000000,  //   22  r7 = add r2, r0
    56'h14101880000000,  //   23  r8 = subtract r3, r4
    56'h200c3900000000,  //   24  r6 = multiply r7, r8
    56'h44061020000180,  //   25  f3 = logic f2, f1, 6
    56'h288e40a6000002,  //   26  r7 = square f3 ? r5 : r8  +2
    56'h288a30e6000001,  //   27  r5 = square f3 ? r7 : r6  +1
    56'h140e28c0000000,  //   28  r7 = subtract r5, r6
    56'h281038e0000000,  //   29  r8 = square r7
    56'h100a28c0000000,  //   30  r5 = add r5, r6
    56'h280428a0000001,  //   31  r2 = square r5  +1
    56'h140c28e0000000,  //   32  r6 = subtract r5, r7
    56'h258e3000000041,  //   33  r7 = multiply_short r6, #39081  +1
    56'h20000900000002,  //   34  r0 = multiply r1, r8  +2
    56'h200628e0000001,  //   35  r3 = multiply r5, r7  +1
    56'h100a28e0000000,  //   36  r5 = add r5, r7
    56'h200830a0000001,  //   37  r4 = multiply r6, r5  +1
    56'h44021000000300,  //   38  f1 = logic f2, 12
    56'h60000820000481,  //   39  loop c1 to 18  +1
    56'h00000000000001,  //   40  nop  +1
    56'h08821842000000,  //   41  r1 = move f1 ? r2 : r3
    56'h08802002000000,  //   42  r0 = move f1 ? r0 : r4
    56'h10040800000000,  //   43  r2 = add r1, r0
    56'h14000800000000,  //   44  r0 = subtract r1, r0
    56'h28001040000001,  //   45  r0 = square r2  +1
    56'h28020000000006,  //   46  r1 = square r0  +6
    56'h14040020000000,  //   47  r2 = subtract r0, r1
    56'h25821000000041,  //   48  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //   49  r0 = multiply r0, r1  +3
    56'h10000020000000,  //   50  r0 = add r0, r1
    56'h20021000000006,  //   51  r1 = multiply r2, r0  +6
    56'h10040020000000,  //   52  r2 = add r0, r1
    56'h14000020000000,  //   53  r0 = subtract r0, r1
    56'h28001040000001,  //   54  r0 = square r2  +1
    56'h28020000000006,  //   55  r1 = square r0  +6
    56'h14040020000000,  //   56  r2 = subtract r0, r1
    56'h25821000000041,  //   57  r1 = multiply_short r2, #39081  +1
    56'h20000020000003,  //   58  r0 = multiply r0, r1  +3
    56'h10000020000000,  //   59  r0 = add r0, r1
    56'h20061000000006,  //   60  r3 = multiply r2, r0  +6
    56'h08080060000000,  //   61  r4 = move r3
    56'h6c000000001601,  //   62  call root_power  +1
    56'h28020820000000   //   63  r1 = square r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h58020000000005,  //   64  c1 = count  +5
    56'h28020820000004,  //   65  r1 = square r1  +4
    56'h60000820001041,  //   66  loop c1 to 65  +1
    56'h20020860000006,  //   67  r1 = multiply r1, r3  +6
    56'h20000020000006,  //   68  r0 = multiply r0, r1  +6
    56'h15820000000080,  //   69  r1 = subtract r0, constant[2]
    56'h34020020000002,  //   70  f1 = test_negative r1  +2
    56'h08800802000000,  //   71  r0 = move f1 ? r0 : r1
    56'h08000000000000,  //   72  r0 = move r0
    56'h5400000000070d,  //   73  result0 = store r0  +13
    56'h00000000000001,  //   74  nop  +1
    56'h74000020000040,  //   75  report 1
    56'h38020000000002,  //   76  f1 = test_zero r0  +2
    56'h74000022000080,  //   77  report f1, 2
    56'h7c000000000000,  //   78  halt
    // abort
    56'h6c000000002241,  //   79  call clear_working_values  +1
    56'h74000000000140,  //   80  report 5
    56'h7c000000000000,  //   81  halt
    // zeroize
    56'h6c000000002241,  //   82  call clear_working_values  +1
    56'h5400000000000d,  //   83  key = store r0  +13
    56'h5400000000038d,  //   84  operand0 = store r0  +13
    56'h00000000000001,  //   85  nop  +1
    56'h74000000000180,  //   86  report 6
    56'h7c000000000000,  //   87  halt
    // root_power
    56'h28022080000000,  //   88  r1 = square r4
    56'h58020000000045,  //   89  c1 = count 1  +5
    56'h20020880000006,  //   90  r1 = multiply r1, r4  +6
    56'h28020820000006,  //   91  r1 = square r1  +6
    56'h20020880000006,  //   92  r1 = multiply r1, r4  +6
    56'h28040820000006,  //   93  r2 = square r1  +6
    56'h28041040000004,  //   94  r2 = square r2  +4
    56'h60000820001781,  //   95  loop c1 to 94  +1
    56'h20041020000000,  //   96  r2 = multiply r2, r1
    56'h58020000000045,  //   97  c1 = count 1  +5
    56'h28041040000006,  //   98  r2 = square r2  +6
    56'h28041040000004,  //   99  r2 = square r2  +4
    56'h600008200018c1,  //  100  loop c1 to 99  +1
    56'h20021020000000,  //  101  r1 = multiply r2, r1
    56'h580200000001c5,  //  102  c1 = count 7  +5
    56'h28040820000006,  //  103  r2 = square r1  +6
    56'h28041040000004,  //  104  r2 = square r2  +4
    56'h60000820001a01,  //  105  loop c1 to 104  +1
    56'h20021020000000,  //  106  r1 = multiply r2, r1
    56'h58020000000405,  //  107  c1 = count 16  +5
    56'h28040820000006,  //  108  r2 = square r1  +6
    56'h20041080000006,  //  109  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  110  r2 = square r2  +6
    56'h28041040000004,  //  111  r2 = square r2  +4
    56'h60000820001bc1,  //  112  loop c1 to 111  +1
    56'h20021020000000,  //  113  r1 = multiply r2, r1
    56'h580200000008c5,  //  114  c1 = count 35  +5
    56'h28040820000006,  //  115  r2 = square r1  +6
    56'h28041040000004,  //  116  r2 = square r2  +4
    56'h60000820001d01,  //  117  loop c1 to 116  +1
    56'h20041020000000,  //  118  r2 = multiply r2, r1
    56'h580200000008c5,  //  119  c1 = count 35  +5
    56'h28041040000006,  //  120  r2 = square r2  +6
    56'h28041040000004,  //  121  r2 = square r2  +4
    56'h60000820001e41,  //  122  loop c1 to 121  +1
    56'h20021020000000,  //  123  r1 = multiply r2, r1
    56'h58020000001b45,  //  124  c1 = count 109  +5
    56'h28040820000006,  //  125  r2 = square r1  +6
    56'h28041040000004,  //  126  r2 = square r2  +4
    56'h60000820001f81   //  127  loop c1 to 126  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h20021020000000,  //  128  r1 = multiply r2, r1
    56'h58020000003745,  //  129  c1 = count 221  +5
    56'h28040820000006,  //  130  r2 = square r1  +6
    56'h20041080000006,  //  131  r2 = multiply r2, r4  +6
    56'h28041040000006,  //  132  r2 = square r2  +6
    56'h28041040000004,  //  133  r2 = square r2  +4
    56'h60000820002141,  //  134  loop c1 to 133  +1
    56'h20021020000006,  //  135  r1 = multiply r2, r1  +6
    56'h70000000000001,  //  136  return  +1
    // clear_working_values
    56'h00000000000006,  //  137  nop  +6
    56'h098000000000c0,  //  138  r0 = move #0
    56'h098200000000c0,  //  139  r1 = move #0
    56'h098400000000c0,  //  140  r2 = move #0
    56'h098600000000c0,  //  141  r3 = move #0
    56'h098800000000c0,  //  142  r4 = move #0
    56'h098a00000000c0,  //  143  r5 = move #0
    56'h098c00000000c0,  //  144  r6 = move #0
    56'h098e00000000c0,  //  145  r7 = move #0
    56'h099000000000c0,  //  146  r8 = move #0
    56'h099200000000c0,  //  147  r9 = move #0
    56'h099400000000c0,  //  148  r10 = move #0
    56'h099600000000c0,  //  149  r11 = move #0
    56'h099800000000c0,  //  150  r12 = move #0
    56'h099a00000000c0,  //  151  r13 = move #0
    56'h099c00000000c0,  //  152  r14 = move #0
    56'h099e00000000c0,  //  153  r15 = move #0
    56'h09a000000000c0,  //  154  r16 = move #0
    56'h09a200000000c0,  //  155  r17 = move #0
    56'h09a400000000c0,  //  156  r18 = move #0
    56'h09a600000000c0,  //  157  r19 = move #0
    56'h09a800000000c0,  //  158  r20 = move #0
    56'h09aa00000000c0,  //  159  r21 = move #0
    56'h09ac00000000c0,  //  160  r22 = move #0
    56'h09ae00000000c0,  //  161  r23 = move #0
    56'h09b000000000c0,  //  162  r24 = move #0
    56'h09b200000000c0,  //  163  r25 = move #0
    56'h09b400000000c0,  //  164  r26 = move #0
    56'h09b600000000c0,  //  165  r27 = move #0
    56'h09b800000000c0,  //  166  r28 = move #0
    56'h09ba00000000c0,  //  167  r29 = move #0
    56'h09bc00000000c0,  //  168  r30 = move #0
    56'h09be00000000c0,  //  169  r31 = move #0
    56'h44020000000000,  //  170  f1 = logic
    56'h44040000000000,  //  171  f2 = logic
    56'h44060000000000,  //  172  f3 = logic
    56'h44080000000000,  //  173  f4 = logic
    56'h440a0000000000,  //  174  f5 = logic
    56'h440c0000000000,  //  175  f6 = logic
    56'h440e0000000000,  //  176  f7 = logic
    56'h44100000000000,  //  177  f8 = logic
    56'h44120000000000,  //  178  f9 = logic
    56'h44140000000000,  //  179  f10 = logic
    56'h44160000000000,  //  180  f11 = logic
    56'h44180000000000,  //  181  f12 = logic
    56'h441a0000000000,  //  182  f13 = logic
    56'h441c0000000000,  //  183  f14 = logic
    56'h441e0000000000,  //  184  f15 = logic
    56'h48000000000000,  //  185  index = start_index
    56'h5400000000070d,  //  186  result0 = store r0  +13
    56'h20020000000001,  //  187  r1 = multiply r0, r0  +1
    56'h50000000000700,  //  188  loaded = load result0
    56'h24020000000000,  //  189  r1 = multiply_short r0, r0
    56'h28020000000006,  //  190  r1 = square r0  +6
    56'h098200000000c7   //  191  r1 = move #0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [55:0] Instructions3 = {
    56'h70000000000001   //  192  return  +1
  };
  karat_rom_page #(.Width(56), .Words(1), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [1807:0] Constants0 = {
    452'h1,  // 0
    452'h98a9,  // 1
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    452'h0   // 3
  };
  karat_rom_page #(.Width(452), .Words(4), .AddressBits(2), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[1:0]),
      .data_o   (constant_pages[0])
  );
endmodule
