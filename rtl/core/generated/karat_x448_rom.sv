// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs by `make generate`. Do not edit.

// The microcode and constants of the x448 core. Both reads are combinational. "+n" marks n more cycles.
module karat_x448_rom (
    input  logic [7:0] address_i,
    output logic [50:0] instruction_o,
    input  logic [1:0] constant_address_i,
    output logic [451:0] constant_o
);
  localparam logic [12086:0] Instructions = {
    51'h5000000002241,  //    0  jump zeroize  +1
    51'h5000000000401,  //    1  jump x448  +1
    51'h5000000002241,  //    2  jump zeroize  +1
    51'h5000000002241,  //    3  jump zeroize  +1
    51'h5000000002241,  //    4  jump zeroize  +1
    51'h5000000002241,  //    5  jump zeroize  +1
    51'h5000000002241,  //    6  jump zeroize  +1
    51'h5000000002241,  //    7  jump zeroize  +1
    51'h5000000002241,  //    8  jump zeroize  +1
    51'h5000000002241,  //    9  jump zeroize  +1
    51'h5000000002241,  //   10  jump zeroize  +1
    51'h5000000002241,  //   11  jump zeroize  +1
    51'h5000000002241,  //   12  jump zeroize  +1
    51'h5000000002241,  //   13  jump zeroize  +1
    51'h5000000002241,  //   14  jump zeroize  +1
    51'h5000000002f01,  //   15  jump abort  +1
    // x448
    51'h3c0000000038d,  //   16  loaded = load u  +13
    51'h0580000000000,  //   17  r0 = move #1
    51'h0682000000000,  //   18  r1 = move loaded
    51'h0d84080000000,  //   19  r2 = add r1, #1
    51'h1186080000000,  //   20  r3 = subtract r1, #1
    51'h1c06104000000,  //   21  r3 = square r2
    51'h30020000003c0,  //   22  f1 = logic 15
    51'h1c08186000000,  //   23  r4 = square r3
    51'h4402000006f00,  //   24  c1 = count 444
    51'h0404002000004,  //   25  r2 = move r1  +4
    51'h100a188000000,  //   26  r5 = subtract r3, r4
    51'h1408188000002,  //   27  r4 = multiply r3, r4  +2
    51'h198c280000045,  //   28  r6 = multiply_short r5, #39081  +5
    51'h0c0618c000000,  //   29  r3 = add r3, r6
    51'h1406286000006,  //   30  r3 = multiply r5, r3  +6
    51'h100a100000000,  //   31  r5 = subtract r2, r0
    51'h2c04080000080,  //   32  f2 = test_bit c1, scalar, 2
    51'h0c0c206000000,  //   33  r6 = add r4, r3
    51'h140a28c000000,  //   34  r5 = multiply r5, r6
    51'h0c0e100000000,  //   35  r7 = add r2, r0
    51'h1010206000000,  //   36  r8 = subtract r4, r3
    51'h140c390000000,  //   37  r6 = multiply r7, r8
    51'h3006102000180,  //   38  f3 = logic f2, f1, 6
    51'h1c8e40ac00000,  //   39  r7 = square f3 ? r5 : r8
    51'h3002100000300,  //   40  f1 = logic f2, 12
    51'h1c8a30ec00002,  //   41  r5 = square f3 ? r7 : r6  +2
    51'h100e28c000000,  //   42  r7 = subtract r5, r6
    51'h1c1038e000000,  //   43  r8 = square r7
    51'h0c0a28c000000,  //   44  r5 = add r5, r6
    51'h1c0428a000000,  //   45  r2 = square r5
    51'h100c28e000001,  //   46  r6 = subtract r5, r7  +1
    51'h198e300000041,  //   47  r7 = multiply_short r6, #39081  +1
    51'h1400090000002,  //   48  r0 = multiply r1, r8  +2
    51'h140828e000001,  //   49  r4 = multiply r5, r7  +1
    51'h0c0a28e000000,  //   50  r5 = add r5, r7
    51'h140630a000002,  //   51  r3 = multiply r6, r5  +2
    51'h4c000820007c1,  //   52  loop c1 to 31  +1
    51'h0000000000001,  //   53  nop  +1
    51'h0482204400000,  //   54  r1 = move f1 ? r2 : r4
    51'h0480180400000,  //   55  r0 = move f1 ? r0 : r3
    51'h0c04080000000,  //   56  r2 = add r1, r0
    51'h1000080000000,  //   57  r0 = subtract r1, r0
    51'h1c00104000001,  //   58  r0 = square r2  +1
    51'h1c02000000006,  //   59  r1 = square r0  +6
    51'h1004002000000,  //   60  r2 = subtract r0, r1
    51'h1402002000002,  //   61  r1 = multiply r0, r1  +2
    51'h1986100000045,  //   62  r3 = multiply_short r2, #39081  +5
    51'h0c00006000000,  //   63  r0 = add r0, r3
    51'h1400100000000,  //   64  r0 = multiply r2, r0
    51'h4402000000045,  //   65  c1 = count 1  +5
    51'h0c04080000000,  //   66  r2 = add r1, r0
    51'h1000080000000,  //   67  r0 = subtract r1, r0
    51'h1c00104000001,  //   68  r0 = square r2  +1
    51'h1c02000000006,  //   69  r1 = square r0  +6
    51'h1004002000000,  //   70  r2 = subtract r0, r1
    51'h1402002000002,  //   71  r1 = multiply r0, r1  +2
    51'h1986100000045,  //   72  r3 = multiply_short r2, #39081  +5
    51'h0c00006000000,  //   73  r0 = add r0, r3
    51'h1400100000006,  //   74  r0 = multiply r2, r0  +6
    51'h1c04000000006,  //   75  r2 = square r0  +6
    51'h1404100000006,  //   76  r2 = multiply r2, r0  +6
    51'h1c04104000006,  //   77  r2 = square r2  +6
    51'h1404100000006,  //   78  r2 = multiply r2, r0  +6
    51'h1c06104000006,  //   79  r3 = square r2  +6
    51'h1c06186000004,  //   80  r3 = square r3  +4
    51'h4c00082001401,  //   81  loop c1 to 80  +1
    51'h1406184000000,  //   82  r3 = multiply r3, r2
    51'h4402000000045,  //   83  c1 = count 1  +5
    51'h1c06186000006,  //   84  r3 = square r3  +6
    51'h1c06186000004,  //   85  r3 = square r3  +4
    51'h4c00082001541,  //   86  loop c1 to 85  +1
    51'h1404184000000,  //   87  r2 = multiply r3, r2
    51'h44020000001c5,  //   88  c1 = count 7  +5
    51'h1c06104000006,  //   89  r3 = square r2  +6
    51'h1c06186000004,  //   90  r3 = square r3  +4
    51'h4c00082001681,  //   91  loop c1 to 90  +1
    51'h1404184000000,  //   92  r2 = multiply r3, r2
    51'h4402000000405,  //   93  c1 = count 16  +5
    51'h1c06104000006,  //   94  r3 = square r2  +6
    51'h1406180000006,  //   95  r3 = multiply r3, r0  +6
    51'h1c06186000006,  //   96  r3 = square r3  +6
    51'h1c06186000004,  //   97  r3 = square r3  +4
    51'h4c00082001841,  //   98  loop c1 to 97  +1
    51'h1404184000000,  //   99  r2 = multiply r3, r2
    51'h44020000008c5,  //  100  c1 = count 35  +5
    51'h1c06104000006,  //  101  r3 = square r2  +6
    51'h1c06186000004,  //  102  r3 = square r3  +4
    51'h4c00082001981,  //  103  loop c1 to 102  +1
    51'h1406184000000,  //  104  r3 = multiply r3, r2
    51'h44020000008c5,  //  105  c1 = count 35  +5
    51'h1c06186000006,  //  106  r3 = square r3  +6
    51'h1c06186000004,  //  107  r3 = square r3  +4
    51'h4c00082001ac1,  //  108  loop c1 to 107  +1
    51'h1404184000000,  //  109  r2 = multiply r3, r2
    51'h4402000001b45,  //  110  c1 = count 109  +5
    51'h1c06104000006,  //  111  r3 = square r2  +6
    51'h1c06186000004,  //  112  r3 = square r3  +4
    51'h4c00082001c01,  //  113  loop c1 to 112  +1
    51'h1404184000000,  //  114  r2 = multiply r3, r2
    51'h4402000003745,  //  115  c1 = count 221  +5
    51'h1c06104000006,  //  116  r3 = square r2  +6
    51'h1406180000006,  //  117  r3 = multiply r3, r0  +6
    51'h1c06186000006,  //  118  r3 = square r3  +6
    51'h1c06186000004,  //  119  r3 = square r3  +4
    51'h4c00082001dc1,  //  120  loop c1 to 119  +1
    51'h1404184000000,  //  121  r2 = multiply r3, r2
    51'h4402000000005,  //  122  c1 = count  +5
    51'h1c04104000006,  //  123  r2 = square r2  +6
    51'h1c04104000004,  //  124  r2 = square r2  +4
    51'h4c00082001f01,  //  125  loop c1 to 124  +1
    51'h1400100000000,  //  126  r0 = multiply r2, r0
    51'h6000002000045,  //  127  report 1  +5
    51'h1400080000006,  //  128  r0 = multiply r1, r0  +6
    51'h1182000000080,  //  129  r1 = subtract r0, constant[2]
    51'h2002002000002,  //  130  f1 = test_negative r1  +2
    51'h0480080400000,  //  131  r0 = move f1 ? r0 : r1
    51'h0400000000000,  //  132  r0 = move r0
    51'h400000000070d,  //  133  result = store r0  +13
    51'h2402000000002,  //  134  f1 = test_zero r0  +2
    51'h6000002400080,  //  135  report f1, 2
    51'h6400000000000,  //  136  halt
    // zeroize
    51'h0000000000006,  //  137  nop  +6
    51'h05800000000c0,  //  138  r0 = move #0
    51'h400000000000d,  //  139  scalar = store r0  +13
    51'h400000000038d,  //  140  u = store r0  +13
    51'h400000000070d,  //  141  result = store r0  +13
    51'h3c00000000000,  //  142  loaded = load scalar
    51'h05820000000c0,  //  143  r1 = move #0
    51'h05840000000c0,  //  144  r2 = move #0
    51'h05860000000c0,  //  145  r3 = move #0
    51'h05880000000c0,  //  146  r4 = move #0
    51'h058a0000000c0,  //  147  r5 = move #0
    51'h058c0000000c0,  //  148  r6 = move #0
    51'h058e0000000c0,  //  149  r7 = move #0
    51'h05900000000c0,  //  150  r8 = move #0
    51'h05920000000c0,  //  151  r9 = move #0
    51'h05940000000c0,  //  152  r10 = move #0
    51'h05960000000c0,  //  153  r11 = move #0
    51'h05980000000c0,  //  154  r12 = move #0
    51'h059a0000000c0,  //  155  r13 = move #0
    51'h059c0000000c0,  //  156  r14 = move #0
    51'h059e0000000c0,  //  157  r15 = move #0
    51'h05a00000000c0,  //  158  r16 = move #0
    51'h05a20000000c0,  //  159  r17 = move #0
    51'h05a40000000c0,  //  160  r18 = move #0
    51'h05a60000000c0,  //  161  r19 = move #0
    51'h05a80000000c0,  //  162  r20 = move #0
    51'h05aa0000000c0,  //  163  r21 = move #0
    51'h05ac0000000c0,  //  164  r22 = move #0
    51'h05ae0000000c0,  //  165  r23 = move #0
    51'h05b00000000c0,  //  166  r24 = move #0
    51'h05b20000000c0,  //  167  r25 = move #0
    51'h05b40000000c0,  //  168  r26 = move #0
    51'h05b60000000c0,  //  169  r27 = move #0
    51'h05b80000000c0,  //  170  r28 = move #0
    51'h05ba0000000c0,  //  171  r29 = move #0
    51'h05bc0000000c0,  //  172  r30 = move #0
    51'h05be0000000c0,  //  173  r31 = move #0
    51'h3002000000000,  //  174  f1 = logic
    51'h3004000000000,  //  175  f2 = logic
    51'h3006000000000,  //  176  f3 = logic
    51'h3008000000000,  //  177  f4 = logic
    51'h300a000000000,  //  178  f5 = logic
    51'h300c000000000,  //  179  f6 = logic
    51'h300e000000000,  //  180  f7 = logic
    51'h3400000000000,  //  181  index = start_index
    51'h1402000000002,  //  182  r1 = multiply r0, r0  +2
    51'h1802000000000,  //  183  r1 = multiply_short r0, r0
    51'h1c02000000006,  //  184  r1 = square r0  +6
    51'h05820000000c7,  //  185  r1 = move #0  +7
    51'h6000000000180,  //  186  report 6
    51'h6400000000000,  //  187  halt
    // abort
    51'h0000000000006,  //  188  nop  +6
    51'h05800000000c0,  //  189  r0 = move #0
    51'h400000000070d,  //  190  result = store r0  +13
    51'h05820000000c0,  //  191  r1 = move #0
    51'h3c00000000700,  //  192  loaded = load result
    51'h05840000000c0,  //  193  r2 = move #0
    51'h05860000000c0,  //  194  r3 = move #0
    51'h05880000000c0,  //  195  r4 = move #0
    51'h058a0000000c0,  //  196  r5 = move #0
    51'h058c0000000c0,  //  197  r6 = move #0
    51'h058e0000000c0,  //  198  r7 = move #0
    51'h05900000000c0,  //  199  r8 = move #0
    51'h05920000000c0,  //  200  r9 = move #0
    51'h05940000000c0,  //  201  r10 = move #0
    51'h05960000000c0,  //  202  r11 = move #0
    51'h05980000000c0,  //  203  r12 = move #0
    51'h059a0000000c0,  //  204  r13 = move #0
    51'h059c0000000c0,  //  205  r14 = move #0
    51'h059e0000000c0,  //  206  r15 = move #0
    51'h05a00000000c0,  //  207  r16 = move #0
    51'h05a20000000c0,  //  208  r17 = move #0
    51'h05a40000000c0,  //  209  r18 = move #0
    51'h05a60000000c0,  //  210  r19 = move #0
    51'h05a80000000c0,  //  211  r20 = move #0
    51'h05aa0000000c0,  //  212  r21 = move #0
    51'h05ac0000000c0,  //  213  r22 = move #0
    51'h05ae0000000c0,  //  214  r23 = move #0
    51'h05b00000000c0,  //  215  r24 = move #0
    51'h05b20000000c0,  //  216  r25 = move #0
    51'h05b40000000c0,  //  217  r26 = move #0
    51'h05b60000000c0,  //  218  r27 = move #0
    51'h05b80000000c0,  //  219  r28 = move #0
    51'h05ba0000000c0,  //  220  r29 = move #0
    51'h05bc0000000c0,  //  221  r30 = move #0
    51'h05be0000000c0,  //  222  r31 = move #0
    51'h3002000000000,  //  223  f1 = logic
    51'h3004000000000,  //  224  f2 = logic
    51'h3006000000000,  //  225  f3 = logic
    51'h3008000000000,  //  226  f4 = logic
    51'h300a000000000,  //  227  f5 = logic
    51'h300c000000000,  //  228  f6 = logic
    51'h300e000000000,  //  229  f7 = logic
    51'h3400000000000,  //  230  index = start_index
    51'h1402000000002,  //  231  r1 = multiply r0, r0  +2
    51'h1802000000000,  //  232  r1 = multiply_short r0, r0
    51'h1c02000000006,  //  233  r1 = square r0  +6
    51'h05820000000c7,  //  234  r1 = move #0  +7
    51'h6000000000140,  //  235  report 5
    51'h6400000000000   //  236  halt
  };

  localparam logic [1807:0] Constants = {
    452'h1,  // 0
    452'h98a9,  // 1
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    452'h0   // 3
  };

  karat_rom #(
      .Width(51),
      .Words(237),
      .Contents(Instructions)
  ) u_instructions (
      .address_i,
      .data_o(instruction_o)
  );

  karat_rom #(
      .Width(452),
      .Words(4),
      .Contents(Constants)
  ) u_constants (
      .address_i(constant_address_i),
      .data_o(constant_o)
  );
endmodule
