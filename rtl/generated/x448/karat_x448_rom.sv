// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain x448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_x448_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 8 bits count
    input  logic [9:0] constant_address_i,  // only its low 2 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [52:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  wire [52:0] instruction_pages[4];
  wire [451:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[7:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3391:0] Instructions0 = {
    53'h0c800000001481,  //    0  jump zeroize  +1
    53'h0c8000000013c1,  //    1  jump abort  +1
    53'h0c8000000000c1,  //    2  jump x448  +1
    // x448
    53'h0a00000000038d,  //    3  loaded = load operand0  +13
    53'h01300000000000,  //    4  r0 = move #1
    53'h01504000000000,  //    5  r1 = move loaded
    53'h02308100000000,  //    6  r2 = add r1, #1
    53'h02b0c100000000,  //    7  r3 = subtract r1, #1
    53'h0500c208000000,  //    8  r3 = square r2
    53'h088040000003c0,  //    9  f1 = logic 15
    53'h0501030c000000,  //   10  r4 = square r3
    53'h0b004000006f00,  //   11  c1 = count 444
    53'h01008004000004,  //   12  r2 = move r1  +4
    53'h02814310000000,  //   13  r5 = subtract r3, r4
    53'h04010310000002,  //   14  r4 = multiply r3, r4  +2
    53'h04b18500000045,  //   15  r6 = multiply_short r5, #39081  +5
    53'h0200c318000000,  //   16  r3 = add r3, r6
    53'h0400c50c000006,  //   17  r3 = multiply r5, r3  +6
    53'h02814200000000,  //   18  r5 = subtract r2, r0
    53'h08008100000080,  //   19  f2 = test_bit c1, key, 2
    53'h0201840c000000,  //   20  r6 = add r4, r3
    53'h04014518000000,  //   21  r5 = multiply r5, r6
    53'h0201c200000000,  //   22  r7 = add r2, r0
    53'h0282040c000000,  //   23  r8 = subtract r4, r3
    53'h04018720000000,  //   24  r6 = multiply r7, r8
    53'h0880c204000180,  //   25  f3 = logic f2, f1, 6
    53'h0511c814c00000,  //   26  r7 = square f3 ? r5 : r8
    53'h08804200000300,  //   27  f1 = logic f2, 12
    53'h0511461cc00002,  //   28  r5 = square f3 ? r7 : r6  +2
    53'h0281c518000000,  //   29  r7 = subtract r5, r6
    53'h0502071c000000,  //   30  r8 = square r7
    53'h02014518000000,  //   31  r5 = add r5, r6
    53'h05008514000000,  //   32  r2 = square r5
    53'h0281851c000001,  //   33  r6 = subtract r5, r7  +1
    53'h04b1c600000041,  //   34  r7 = multiply_short r6, #39081  +1
    53'h04000120000002,  //   35  r0 = multiply r1, r8  +2
    53'h0401051c000001,  //   36  r4 = multiply r5, r7  +1
    53'h0201451c000000,  //   37  r5 = add r5, r7
    53'h0400c614000002,  //   38  r3 = multiply r6, r5  +2
    53'h0c000104000481,  //   39  loop c1 to 18  +1
    53'h00000000000001,  //   40  nop  +1
    53'h01104408400000,  //   41  r1 = move f1 ? r2 : r4
    53'h01100300400000,  //   42  r0 = move f1 ? r0 : r3
    53'h02008100000000,  //   43  r2 = add r1, r0
    53'h02800100000000,  //   44  r0 = subtract r1, r0
    53'h05000208000001,  //   45  r0 = square r2  +1
    53'h05004000000006,  //   46  r1 = square r0  +6
    53'h02808004000000,  //   47  r2 = subtract r0, r1
    53'h04004004000002,  //   48  r1 = multiply r0, r1  +2
    53'h04b0c200000045,  //   49  r3 = multiply_short r2, #39081  +5
    53'h0200000c000000,  //   50  r0 = add r0, r3
    53'h04000200000006,  //   51  r0 = multiply r2, r0  +6
    53'h02008100000000,  //   52  r2 = add r1, r0
    53'h02800100000000,  //   53  r0 = subtract r1, r0
    53'h05000208000001,  //   54  r0 = square r2  +1
    53'h05004000000006,  //   55  r1 = square r0  +6
    53'h02808004000000,  //   56  r2 = subtract r0, r1
    53'h04004004000002,  //   57  r1 = multiply r0, r1  +2
    53'h04b0c200000045,  //   58  r3 = multiply_short r2, #39081  +5
    53'h0200000c000000,  //   59  r0 = add r0, r3
    53'h0400c200000006,  //   60  r3 = multiply r2, r0  +6
    53'h0101000c000000,  //   61  r4 = move r3
    53'h0d800000001601,  //   62  call inverse_square_root  +1
    53'h05000000000000   //   63  r0 = square r0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3391:0] Instructions1 = {
    53'h0b004000000005,  //   64  c1 = count  +5
    53'h05000000000004,  //   65  r0 = square r0  +4
    53'h0c000104001041,  //   66  loop c1 to 65  +1
    53'h0400000c000006,  //   67  r0 = multiply r0, r3  +6
    53'h04000100000006,  //   68  r0 = multiply r1, r0  +6
    53'h02b04000000080,  //   69  r1 = subtract r0, constant[2]
    53'h06804004000002,  //   70  f1 = test_negative r1  +2
    53'h01100100400000,  //   71  r0 = move f1 ? r0 : r1
    53'h01000000000000,  //   72  r0 = move r0
    53'h0a80000000070d,  //   73  result0 = store r0  +13
    53'h00000000000001,  //   74  nop  +1
    53'h0e800004000040,  //   75  report 1
    53'h07004000000002,  //   76  f1 = test_zero r0  +2
    53'h0e800004400080,  //   77  report f1, 2
    53'h0f800000000000,  //   78  halt
    // abort
    53'h0d800000002241,  //   79  call clear_working_values  +1
    53'h0e800000000140,  //   80  report 5
    53'h0f800000000000,  //   81  halt
    // zeroize
    53'h0d800000002241,  //   82  call clear_working_values  +1
    53'h0a80000000000d,  //   83  key = store r0  +13
    53'h0a80000000038d,  //   84  operand0 = store r0  +13
    53'h00000000000001,  //   85  nop  +1
    53'h0e800000000180,  //   86  report 6
    53'h0f800000000000,  //   87  halt
    // inverse_square_root
    53'h05000410000000,  //   88  r0 = square r4
    53'h0b004000000045,  //   89  c1 = count 1  +5
    53'h04000010000006,  //   90  r0 = multiply r0, r4  +6
    53'h05000000000006,  //   91  r0 = square r0  +6
    53'h04000010000006,  //   92  r0 = multiply r0, r4  +6
    53'h05008000000006,  //   93  r2 = square r0  +6
    53'h05008208000004,  //   94  r2 = square r2  +4
    53'h0c000104001781,  //   95  loop c1 to 94  +1
    53'h04008200000000,  //   96  r2 = multiply r2, r0
    53'h0b004000000045,  //   97  c1 = count 1  +5
    53'h05008208000006,  //   98  r2 = square r2  +6
    53'h05008208000004,  //   99  r2 = square r2  +4
    53'h0c0001040018c1,  //  100  loop c1 to 99  +1
    53'h04000200000000,  //  101  r0 = multiply r2, r0
    53'h0b0040000001c5,  //  102  c1 = count 7  +5
    53'h05008000000006,  //  103  r2 = square r0  +6
    53'h05008208000004,  //  104  r2 = square r2  +4
    53'h0c000104001a01,  //  105  loop c1 to 104  +1
    53'h04000200000000,  //  106  r0 = multiply r2, r0
    53'h0b004000000405,  //  107  c1 = count 16  +5
    53'h05008000000006,  //  108  r2 = square r0  +6
    53'h04008210000006,  //  109  r2 = multiply r2, r4  +6
    53'h05008208000006,  //  110  r2 = square r2  +6
    53'h05008208000004,  //  111  r2 = square r2  +4
    53'h0c000104001bc1,  //  112  loop c1 to 111  +1
    53'h04000200000000,  //  113  r0 = multiply r2, r0
    53'h0b0040000008c5,  //  114  c1 = count 35  +5
    53'h05008000000006,  //  115  r2 = square r0  +6
    53'h05008208000004,  //  116  r2 = square r2  +4
    53'h0c000104001d01,  //  117  loop c1 to 116  +1
    53'h04008200000000,  //  118  r2 = multiply r2, r0
    53'h0b0040000008c5,  //  119  c1 = count 35  +5
    53'h05008208000006,  //  120  r2 = square r2  +6
    53'h05008208000004,  //  121  r2 = square r2  +4
    53'h0c000104001e41,  //  122  loop c1 to 121  +1
    53'h04000200000000,  //  123  r0 = multiply r2, r0
    53'h0b004000001b45,  //  124  c1 = count 109  +5
    53'h05008000000006,  //  125  r2 = square r0  +6
    53'h05008208000004,  //  126  r2 = square r2  +4
    53'h0c000104001f81   //  127  loop c1 to 126  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3391:0] Instructions2 = {
    53'h04000200000000,  //  128  r0 = multiply r2, r0
    53'h0b004000003745,  //  129  c1 = count 221  +5
    53'h05008000000006,  //  130  r2 = square r0  +6
    53'h04008210000006,  //  131  r2 = multiply r2, r4  +6
    53'h05008208000006,  //  132  r2 = square r2  +6
    53'h05008208000004,  //  133  r2 = square r2  +4
    53'h0c000104002141,  //  134  loop c1 to 133  +1
    53'h04000200000006,  //  135  r0 = multiply r2, r0  +6
    53'h0e000000000001,  //  136  return  +1
    // clear_working_values
    53'h00000000000006,  //  137  nop  +6
    53'h013000000000c0,  //  138  r0 = move #0
    53'h013040000000c0,  //  139  r1 = move #0
    53'h013080000000c0,  //  140  r2 = move #0
    53'h0130c0000000c0,  //  141  r3 = move #0
    53'h013100000000c0,  //  142  r4 = move #0
    53'h013140000000c0,  //  143  r5 = move #0
    53'h013180000000c0,  //  144  r6 = move #0
    53'h0131c0000000c0,  //  145  r7 = move #0
    53'h013200000000c0,  //  146  r8 = move #0
    53'h013240000000c0,  //  147  r9 = move #0
    53'h013280000000c0,  //  148  r10 = move #0
    53'h0132c0000000c0,  //  149  r11 = move #0
    53'h013300000000c0,  //  150  r12 = move #0
    53'h013340000000c0,  //  151  r13 = move #0
    53'h013380000000c0,  //  152  r14 = move #0
    53'h0133c0000000c0,  //  153  r15 = move #0
    53'h013400000000c0,  //  154  r16 = move #0
    53'h013440000000c0,  //  155  r17 = move #0
    53'h013480000000c0,  //  156  r18 = move #0
    53'h0134c0000000c0,  //  157  r19 = move #0
    53'h013500000000c0,  //  158  r20 = move #0
    53'h013540000000c0,  //  159  r21 = move #0
    53'h013580000000c0,  //  160  r22 = move #0
    53'h0135c0000000c0,  //  161  r23 = move #0
    53'h013600000000c0,  //  162  r24 = move #0
    53'h013640000000c0,  //  163  r25 = move #0
    53'h013680000000c0,  //  164  r26 = move #0
    53'h0136c0000000c0,  //  165  r27 = move #0
    53'h013700000000c0,  //  166  r28 = move #0
    53'h013740000000c0,  //  167  r29 = move #0
    53'h013780000000c0,  //  168  r30 = move #0
    53'h0137c0000000c0,  //  169  r31 = move #0
    53'h08804000000000,  //  170  f1 = logic
    53'h08808000000000,  //  171  f2 = logic
    53'h0880c000000000,  //  172  f3 = logic
    53'h08810000000000,  //  173  f4 = logic
    53'h08814000000000,  //  174  f5 = logic
    53'h08818000000000,  //  175  f6 = logic
    53'h0881c000000000,  //  176  f7 = logic
    53'h08820000000000,  //  177  f8 = logic
    53'h08824000000000,  //  178  f9 = logic
    53'h08828000000000,  //  179  f10 = logic
    53'h0882c000000000,  //  180  f11 = logic
    53'h08830000000000,  //  181  f12 = logic
    53'h08834000000000,  //  182  f13 = logic
    53'h08838000000000,  //  183  f14 = logic
    53'h0883c000000000,  //  184  f15 = logic
    53'h09000000000000,  //  185  index = start_index
    53'h0a80000000070d,  //  186  result0 = store r0  +13
    53'h04004000000001,  //  187  r1 = multiply r0, r0  +1
    53'h0a000000000700,  //  188  loaded = load result0
    53'h04804000000000,  //  189  r1 = multiply_short r0, r0
    53'h05004000000006,  //  190  r1 = square r0  +6
    53'h013040000000c7   //  191  r1 = move #0  +7
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [52:0] Instructions3 = {
    53'h0e000000000001   //  192  return  +1
  };
  karat_rom_page #(.Width(53), .Words(1), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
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
