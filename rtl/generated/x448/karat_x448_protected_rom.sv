// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected x448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_x448_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 10 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [52:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  wire [52:0] instruction_pages[16];
  wire [451:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[9:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3391:0] Instructions0 = {
    53'h0c800000003781,  //    0  jump zeroize  +1
    53'h0c8000000036c1,  //    1  jump abort  +1
    53'h0c8000000000c1,  //    2  jump x448  +1
    // x448
    53'h0b004000000500,  //    3  c1 = count 20
    53'h0f00014400002c,  //    4  random = seed c1  +44
    53'h0d800000003941,  //    5  call scrub  +1
    53'h0d8000000047c1,  //    6  call nonzero_u  +1
    53'h0a800000000e0d,  //    7  nonzero_u = store r0  +13
    53'h00000000000001,  //    8  nop  +1
    53'h0d8000000047c1,  //    9  call nonzero_u  +1
    53'h01000000000000,  //   10  r0 = move r0
    53'h0a000000000e0d,  //   11  loaded = load nonzero_u  +13
    53'h00000000000000,  //   12  nop
    53'h02d00000000000,  //   13  r0 = subtract r0, loaded
    53'h07004000000002,  //   14  f1 = test_zero r0  +2
    53'h08804104000300,  //   15  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   16  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   17  report f1, 15
    53'h0a000000000e0d,  //   18  loaded = load nonzero_u  +13
    53'h00000000000000,  //   19  nop
    53'h01500000000000,  //   20  r0 = move loaded
    53'h02304000000000,  //   21  r1 = add r0, #156326
    53'h04004100000006,  //   22  r1 = multiply r1, r0  +6
    53'h02304100000040,  //   23  r1 = add r1, #1
    53'h04000100000006,  //   24  r0 = multiply r1, r0  +6
    53'h0d800000004a41,  //   25  call inverse_square_root  +1
    53'h05004b2c000000,  //   26  r1 = square r11
    53'h0a000000000e0d,  //   27  loaded = load nonzero_u  +13
    53'h00000000000000,  //   28  nop
    53'h01508000000000,  //   29  r2 = move loaded
    53'h0230c200000000,  //   30  r3 = add r2, #156326
    53'h0400c308000006,  //   31  r3 = multiply r3, r2  +6
    53'h0230c300000040,  //   32  r3 = add r3, #1
    53'h04008308000006,  //   33  r2 = multiply r3, r2  +6
    53'h04004108000006,  //   34  r1 = multiply r1, r2  +6
    53'h02308100000040,  //   35  r2 = add r1, #1
    53'h04b04200000040,  //   36  r1 = multiply_short r2, #1
    53'h02b04100000040,  //   37  r1 = subtract r1, #1
    53'h04b0c100000043,  //   38  r3 = multiply_short r1, #1  +3
    53'h02b08100000080,  //   39  r2 = subtract r1, constant[2]
    53'h06804008000000,  //   40  f1 = test_negative r2
    53'h02b10300000080,  //   41  r4 = subtract r3, constant[2]
    53'h06804010000000,  //   42  f1 = test_negative r4
    53'h01104204400000,  //   43  r1 = move f1 ? r1 : r2
    53'h07004004000000,  //   44  f1 = test_zero r1
    53'h0110440c400000,  //   45  r1 = move f1 ? r3 : r4
    53'h07008004000002,  //   46  f2 = test_zero r1  +2
    53'h08808108000180,  //   47  f2 = logic f1, f2, 6
    53'h08808208000300,  //   48  f2 = logic f2, f2, 12
    53'h088082080000c0,  //   49  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //   50  report f2, 15
    53'h0b004000000800,  //   51  c1 = count 32
    53'h0f000140004602,  //   52  factor = entropy c1  +2
    53'h08808100000300,  //   53  f2 = logic f1, 12
    53'h0d800000005681,  //   54  call _multiple_of_order  +1
    53'h0a00000000138d,  //   55  loaded = load blinded  +13
    53'h00000000000000,  //   56  nop
    53'h01504000000000,  //   57  r1 = move loaded
    53'h0a80000400194d,  //   58  witness = store r1  +13
    53'h0a000000001708,  //   59  loaded = load blinded, 14  +8
    53'h00000000000000,  //   60  nop
    53'h01504000000000,  //   61  r1 = move loaded
    53'h0a800004001cc8,  //   62  witness = store r1, 14  +8
    53'h00000000000001   //   63  nop  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3391:0] Instructions1 = {
    53'h08808100000300,  //   64  f2 = logic f1, 12
    53'h0d800000005681,  //   65  call _multiple_of_order  +1
    53'h0a00000000138d,  //   66  loaded = load blinded  +13
    53'h00000000000000,  //   67  nop
    53'h01504000000000,  //   68  r1 = move loaded
    53'h0a00000000194d,  //   69  loaded = load witness  +13
    53'h00000000000000,  //   70  nop
    53'h02d04100000000,  //   71  r1 = subtract r1, loaded
    53'h07004004000002,  //   72  f1 = test_zero r1  +2
    53'h08804104000300,  //   73  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   74  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   75  report f1, 15
    53'h0a000000001708,  //   76  loaded = load blinded, 14  +8
    53'h00000000000000,  //   77  nop
    53'h01504000000000,  //   78  r1 = move loaded
    53'h0a000000001cc8,  //   79  loaded = load witness, 14  +8
    53'h00000000000000,  //   80  nop
    53'h02d04100000000,  //   81  r1 = subtract r1, loaded
    53'h07004004000002,  //   82  f1 = test_zero r1  +2
    53'h08804104000300,  //   83  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   84  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   85  report f1, 15
    53'h0b004000000e00,  //   86  c1 = count 56
    53'h0f000160000002,  //   87  key = refresh c1  +2
    53'h0b004000001700,  //   88  c1 = count 92
    53'h0f00016c004e02,  //   89  blinded = add_clamped c1  +2
    53'h0a000000000e0d,  //   90  loaded = load nonzero_u  +13
    53'h01604000000000,  //   91  r1 = move random
    53'h01508000000000,  //   92  r2 = move loaded
    53'h02304100000040,  //   93  r1 = add r1, #1
    53'h0130c0000000c2,  //   94  r3 = move #0  +2
    53'h01610000000000,  //   95  r4 = move random
    53'h02310400000040,  //   96  r4 = add r4, #1
    53'h04810110000000,  //   97  r4 = multiply_short r1, r4
    53'h08804000000000,  //   98  f1 = logic
    53'h0b00400000af81,  //   99  c1 = count 702  +1
    53'h01604000000001,  //  100  r1 = move random  +1
    53'h02304100000040,  //  101  r1 = add r1, #1
    53'h04810404000002,  //  102  r4 = multiply_short r4, r1  +2
    53'h01604000000000,  //  103  r1 = move random
    53'h02304100000044,  //  104  r1 = add r1, #1  +4
    53'h01614000000000,  //  105  r5 = move random
    53'h02314500000040,  //  106  r5 = add r5, #1
    53'h04814114000003,  //  107  r5 = multiply_short r1, r5  +3
    53'h01604000000001,  //  108  r1 = move random  +1
    53'h02304100000040,  //  109  r1 = add r1, #1
    53'h04804504000005,  //  110  r1 = multiply_short r5, r1  +5
    53'h04014204000006,  //  111  r5 = multiply r2, r1  +6
    53'h02018504000000,  //  112  r6 = add r5, r1
    53'h0281c504000000,  //  113  r7 = subtract r5, r1
    53'h08008100027080,  //  114  f2 = test_bit c1, blinded, 2
    53'h0202040c000000,  //  115  r8 = add r4, r3
    53'h0401c720000000,  //  116  r7 = multiply r7, r8
    53'h0880c204000180,  //  117  f3 = logic f2, f1, 6
    53'h0282440c000000,  //  118  r9 = subtract r4, r3
    53'h04018624000000,  //  119  r6 = multiply r6, r9
    53'h01628000000000,  //  120  r10 = move random
    53'h0512091cc00000,  //  121  r8 = square f3 ? r7 : r9
    53'h08804200000300,  //  122  f1 = logic f2, 12
    53'h02324a00000040,  //  123  r9 = add r10, #1
    53'h04818224000000,  //  124  r6 = multiply_short r2, r9
    53'h0511c818c00000,  //  125  r7 = square f3 ? r6 : r8
    53'h02020718000000,  //  126  r8 = add r7, r6
    53'h05028820000000   //  127  r10 = square r8
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3391:0] Instructions2 = {
    53'h02818718000000,  //  128  r6 = subtract r7, r6
    53'h05030618000002,  //  129  r12 = square r6  +2
    53'h04010720000001,  //  130  r4 = multiply r7, r8  +1
    53'h02820720000000,  //  131  r8 = subtract r7, r8
    53'h04b18800000101,  //  132  r6 = multiply_short r8, #39081  +1
    53'h04004630000002,  //  133  r1 = multiply r6, r12  +2
    53'h04814a24000000,  //  134  r5 = multiply_short r10, r9
    53'h02018718000000,  //  135  r6 = add r7, r6
    53'h0400c818000001,  //  136  r3 = multiply r8, r6  +1
    53'h0c000104001c01,  //  137  loop c1 to 112  +1
    53'h00000000000002,  //  138  nop  +2
    53'h01118414400000,  //  139  r6 = move f1 ? r5 : r4
    53'h0111c304400000,  //  140  r7 = move f1 ? r1 : r3
    53'h01114510400000,  //  141  r5 = move f1 ? r4 : r5
    53'h0112010c400000,  //  142  r8 = move f1 ? r3 : r1
    53'h01024018000000,  //  143  r9 = move r6
    53'h0102801c000000,  //  144  r10 = move r7
    53'h0d800000006581,  //  145  call quadrupled  +1
    53'h01030008000000,  //  146  r12 = move r2
    53'h01034004000000,  //  147  r13 = move r1
    53'h01000034000000,  //  148  r0 = move r13
    53'h0d800000004a41,  //  149  call inverse_square_root  +1
    53'h05000b2c000000,  //  150  r0 = square r11
    53'h0b004000000005,  //  151  c1 = count  +5
    53'h05000000000004,  //  152  r0 = square r0  +4
    53'h0c000104002601,  //  153  loop c1 to 152  +1
    53'h04000034000000,  //  154  r0 = multiply r0, r13
    53'h0a000000000e0d,  //  155  loaded = load nonzero_u  +13
    53'h04010614000000,  //  156  r4 = multiply r6, r5
    53'h0150c000000001,  //  157  r3 = move loaded  +1
    53'h0402c720000002,  //  158  r11 = multiply r7, r8  +2
    53'h04010620000002,  //  159  r4 = multiply r6, r8  +2
    53'h0402c714000000,  //  160  r11 = multiply r7, r5
    53'h0203442c000000,  //  161  r13 = add r4, r11
    53'h0283842c000000,  //  162  r14 = subtract r4, r11
    53'h0403442c000001,  //  163  r13 = multiply r4, r11  +1
    53'h0502ce38000001,  //  164  r11 = square r14  +1
    53'h0203842c000000,  //  165  r14 = add r4, r11
    53'h04010d38000001,  //  166  r4 = multiply r13, r14  +1
    53'h0281042c000000,  //  167  r4 = subtract r4, r11
    53'h04b34d00000140,  //  168  r13 = multiply_short r13, #312652
    53'h05034410000002,  //  169  r13 = square r4  +2
    53'h04b34600000041,  //  170  r13 = multiply_short r6, #1  +1
    53'h02010434000001,  //  171  r4 = add r4, r13  +1
    53'h0403cd0c000001,  //  172  r15 = multiply r13, r3  +1
    53'h02b38d00000080,  //  173  r14 = subtract r13, constant[2]
    53'h06804038000003,  //  174  f1 = test_negative r14  +3
    53'h0283cf10000000,  //  175  r15 = subtract r15, r4
    53'h02810f10000000,  //  176  r4 = subtract r15, r4
    53'h0400c40c000000,  //  177  r3 = multiply r4, r3
    53'h0110ce34400000,  //  178  r3 = move f1 ? r13 : r14
    53'h0700400c000000,  //  179  f1 = test_zero r3
    53'h04b0c700000043,  //  180  r3 = multiply_short r7, #1  +3
    53'h0200c32c000000,  //  181  r3 = add r3, r11
    53'h04b2c300000040,  //  182  r11 = multiply_short r3, #1
    53'h02b10300000080,  //  183  r4 = subtract r3, constant[2]
    53'h06808010000003,  //  184  f2 = test_negative r4  +3
    53'h02b34b00000080,  //  185  r13 = subtract r11, constant[2]
    53'h06808034000000,  //  186  f2 = test_negative r13
    53'h0110c40c800000,  //  187  r3 = move f2 ? r3 : r4
    53'h0700800c000000,  //  188  f2 = test_zero r3
    53'h0110cd2c800000,  //  189  r3 = move f2 ? r11 : r13
    53'h0700400c000000,  //  190  f1 = test_zero r3
    53'h08804108000200   //  191  f1 = logic f1, f2, 8
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3391:0] Instructions3 = {
    53'h088081040000c0,  //  192  f2 = logic f1, f1, 3
    53'h08804108000200,  //  193  f1 = logic f1, f2, 8
    53'h04b0c500000041,  //  194  r3 = multiply_short r5, #1  +1
    53'h04b14800000043,  //  195  r5 = multiply_short r8, #1  +3
    53'h02b10300000080,  //  196  r4 = subtract r3, constant[2]
    53'h06808010000000,  //  197  f2 = test_negative r4
    53'h02b20500000080,  //  198  r8 = subtract r5, constant[2]
    53'h06808020000000,  //  199  f2 = test_negative r8
    53'h0110c40c800000,  //  200  r3 = move f2 ? r3 : r4
    53'h0700800c000000,  //  201  f2 = test_zero r3
    53'h0110c814800000,  //  202  r3 = move f2 ? r5 : r8
    53'h0700c00c000002,  //  203  f3 = test_zero r3  +2
    53'h0880820c000200,  //  204  f2 = logic f2, f3, 8
    53'h088082080000c0,  //  205  f2 = logic f2, f2, 3
    53'h08804108000200,  //  206  f1 = logic f1, f2, 8
    53'h08804104000300,  //  207  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  208  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  209  report f1, 15
    53'h01024018000000,  //  210  r9 = move r6
    53'h0102801c000000,  //  211  r10 = move r7
    53'h0d800000006581,  //  212  call quadrupled  +1
    53'h01008008000000,  //  213  r2 = move r2
    53'h01004004000000,  //  214  r1 = move r1
    53'h0100c030000000,  //  215  r3 = move r12
    53'h01000000000000,  //  216  r0 = move r0
    53'h0d800000006a41,  //  217  call _release  +1
    53'h0f800000000000,  //  218  halt
    // abort
    53'h0d800000007241,  //  219  call clear_working_values  +1
    53'h0e800000000140,  //  220  report 5
    53'h0f800000000000,  //  221  halt
    // zeroize
    53'h0d800000007241,  //  222  call clear_working_values  +1
    53'h0a80000000000d,  //  223  key = store r0  +13
    53'h0a80000000038d,  //  224  key_share = store r0  +13
    53'h0a80000000070d,  //  225  operand0 = store r0  +13
    53'h00000000000001,  //  226  nop  +1
    53'h0e800000000180,  //  227  report 6
    53'h0f800000000000,  //  228  halt
    // scrub
    53'h013000000000c0,  //  229  r0 = move #0
    53'h013040000000c0,  //  230  r1 = move #0
    53'h013080000000c0,  //  231  r2 = move #0
    53'h0130c0000000c0,  //  232  r3 = move #0
    53'h013100000000c0,  //  233  r4 = move #0
    53'h013140000000c0,  //  234  r5 = move #0
    53'h013180000000c0,  //  235  r6 = move #0
    53'h0131c0000000c0,  //  236  r7 = move #0
    53'h013200000000c0,  //  237  r8 = move #0
    53'h013240000000c0,  //  238  r9 = move #0
    53'h013280000000c0,  //  239  r10 = move #0
    53'h0132c0000000c0,  //  240  r11 = move #0
    53'h013300000000c0,  //  241  r12 = move #0
    53'h013340000000c0,  //  242  r13 = move #0
    53'h013380000000c0,  //  243  r14 = move #0
    53'h0133c0000000c0,  //  244  r15 = move #0
    53'h013400000000c0,  //  245  r16 = move #0
    53'h013440000000c0,  //  246  r17 = move #0
    53'h013480000000c0,  //  247  r18 = move #0
    53'h0134c0000000c0,  //  248  r19 = move #0
    53'h013500000000c0,  //  249  r20 = move #0
    53'h013540000000c0,  //  250  r21 = move #0
    53'h013580000000c0,  //  251  r22 = move #0
    53'h0135c0000000c0,  //  252  r23 = move #0
    53'h013600000000c0,  //  253  r24 = move #0
    53'h013640000000c0,  //  254  r25 = move #0
    53'h013680000000c0   //  255  r26 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3391:0] Instructions4 = {
    53'h0136c0000000c0,  //  256  r27 = move #0
    53'h013700000000c0,  //  257  r28 = move #0
    53'h013740000000c0,  //  258  r29 = move #0
    53'h013780000000c0,  //  259  r30 = move #0
    53'h0137c0000000c0,  //  260  r31 = move #0
    53'h08804000000000,  //  261  f1 = logic
    53'h08808000000000,  //  262  f2 = logic
    53'h0880c000000000,  //  263  f3 = logic
    53'h08810000000000,  //  264  f4 = logic
    53'h08814000000000,  //  265  f5 = logic
    53'h08818000000000,  //  266  f6 = logic
    53'h0881c000000000,  //  267  f7 = logic
    53'h08820000000000,  //  268  f8 = logic
    53'h08824000000000,  //  269  f9 = logic
    53'h08828000000000,  //  270  f10 = logic
    53'h0882c000000000,  //  271  f11 = logic
    53'h08830000000000,  //  272  f12 = logic
    53'h08834000000000,  //  273  f13 = logic
    53'h08838000000000,  //  274  f14 = logic
    53'h0883c000000000,  //  275  f15 = logic
    53'h09000000000000,  //  276  index = start_index
    53'h0a80000000194e,  //  277  witness = store r0  +14
    53'h04004000000000,  //  278  r1 = multiply r0, r0
    53'h0a800000001d0e,  //  279  witness = store r0, 15  +14
    53'h04804000000000,  //  280  r1 = multiply_short r0, r0
    53'h0a8000000020c3,  //  281  witness = store r0, 30  +3
    53'h05004000000001,  //  282  r1 = square r0  +1
    53'h0a000000001940,  //  283  loaded = load witness
    53'h00000000000003,  //  284  nop  +3
    53'h013040000000c7,  //  285  r1 = move #0  +7
    53'h0e000000000001,  //  286  return  +1
    // nonzero_u
    53'h0a00000000070d,  //  287  loaded = load operand0  +13
    53'h01300000000040,  //  288  r0 = move #1
    53'h01504000000000,  //  289  r1 = move loaded
    53'h04b08100000045,  //  290  r2 = multiply_short r1, #1  +5
    53'h02b0c200000080,  //  291  r3 = subtract r2, constant[2]
    53'h0680400c000002,  //  292  f1 = test_negative r3  +2
    53'h01108308400000,  //  293  r2 = move f1 ? r2 : r3
    53'h07004008000002,  //  294  f1 = test_zero r2  +2
    53'h01100100400000,  //  295  r0 = move f1 ? r0 : r1
    53'h0e000000000001,  //  296  return  +1
    // inverse_square_root
    53'h0500c000000000,  //  297  r3 = square r0
    53'h0b004000000045,  //  298  c1 = count 1  +5
    53'h0400c300000006,  //  299  r3 = multiply r3, r0  +6
    53'h0500c30c000006,  //  300  r3 = square r3  +6
    53'h0400c300000006,  //  301  r3 = multiply r3, r0  +6
    53'h0501030c000006,  //  302  r4 = square r3  +6
    53'h05010410000004,  //  303  r4 = square r4  +4
    53'h0c000104004bc1,  //  304  loop c1 to 303  +1
    53'h0401040c000000,  //  305  r4 = multiply r4, r3
    53'h0b004000000045,  //  306  c1 = count 1  +5
    53'h05010410000006,  //  307  r4 = square r4  +6
    53'h05010410000004,  //  308  r4 = square r4  +4
    53'h0c000104004d01,  //  309  loop c1 to 308  +1
    53'h0400c40c000000,  //  310  r3 = multiply r4, r3
    53'h0b0040000001c5,  //  311  c1 = count 7  +5
    53'h0501030c000006,  //  312  r4 = square r3  +6
    53'h05010410000004,  //  313  r4 = square r4  +4
    53'h0c000104004e41,  //  314  loop c1 to 313  +1
    53'h0400c40c000000,  //  315  r3 = multiply r4, r3
    53'h0b004000000405,  //  316  c1 = count 16  +5
    53'h0501030c000006,  //  317  r4 = square r3  +6
    53'h04010400000006,  //  318  r4 = multiply r4, r0  +6
    53'h05010410000006   //  319  r4 = square r4  +6
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3391:0] Instructions5 = {
    53'h05010410000004,  //  320  r4 = square r4  +4
    53'h0c000104005001,  //  321  loop c1 to 320  +1
    53'h0400c40c000000,  //  322  r3 = multiply r4, r3
    53'h0b0040000008c5,  //  323  c1 = count 35  +5
    53'h0501030c000006,  //  324  r4 = square r3  +6
    53'h05010410000004,  //  325  r4 = square r4  +4
    53'h0c000104005141,  //  326  loop c1 to 325  +1
    53'h0401040c000000,  //  327  r4 = multiply r4, r3
    53'h0b0040000008c5,  //  328  c1 = count 35  +5
    53'h05010410000006,  //  329  r4 = square r4  +6
    53'h05010410000004,  //  330  r4 = square r4  +4
    53'h0c000104005281,  //  331  loop c1 to 330  +1
    53'h0400c40c000000,  //  332  r3 = multiply r4, r3
    53'h0b004000001b45,  //  333  c1 = count 109  +5
    53'h0501030c000006,  //  334  r4 = square r3  +6
    53'h05010410000004,  //  335  r4 = square r4  +4
    53'h0c0001040053c1,  //  336  loop c1 to 335  +1
    53'h0400c40c000000,  //  337  r3 = multiply r4, r3
    53'h0b004000003745,  //  338  c1 = count 221  +5
    53'h0501030c000006,  //  339  r4 = square r3  +6
    53'h04000400000006,  //  340  r0 = multiply r4, r0  +6
    53'h05000000000006,  //  341  r0 = square r0  +6
    53'h05000000000004,  //  342  r0 = square r0  +4
    53'h0c000104005581,  //  343  loop c1 to 342  +1
    53'h0402c00c000006,  //  344  r11 = multiply r0, r3  +6
    53'h0e000000000001,  //  345  return  +1
    // _multiple_of_order
    53'h01304000000180,  //  346  r1 = move constant[6]
    53'h013080000001c0,  //  347  r2 = move constant[7]
    53'h0130c000000200,  //  348  r3 = move constant[8]
    53'h01310000000240,  //  349  r4 = move constant[9]
    53'h01314000000280,  //  350  r5 = move constant[10]
    53'h013180000002c0,  //  351  r6 = move constant[11]
    53'h01104404800000,  //  352  r1 = move f2 ? r1 : r4
    53'h01108508800000,  //  353  r2 = move f2 ? r2 : r5
    53'h0110c60c800000,  //  354  r3 = move f2 ? r3 : r6
    53'h013100000000c0,  //  355  r4 = move #0
    53'h0a000000001184,  //  356  loaded = load factor  +4
    53'h00000000000000,  //  357  nop
    53'h01514000000000,  //  358  r5 = move loaded
    53'h0a0000000012c2,  //  359  loaded = load factor, 5  +2
    53'h04804114000000,  //  360  r1 = multiply_short r1, r5
    53'h01518000000000,  //  361  r6 = move loaded
    53'h04820118000001,  //  362  r8 = multiply_short r1, r6  +1
    53'h04824214000001,  //  363  r9 = multiply_short r2, r5  +1
    53'h02b1c100000080,  //  364  r7 = subtract r1, constant[2]
    53'h0680801c000000,  //  365  f2 = test_negative r7
    53'h02b28800000080,  //  366  r10 = subtract r8, constant[2]
    53'h06808028000000,  //  367  f2 = test_negative r10
    53'h01104704800000,  //  368  r1 = move f2 ? r1 : r7
    53'h02004404000000,  //  369  r1 = add r4, r1
    53'h0a80000400138d,  //  370  blinded = store r1  +13
    53'h01110a20800000,  //  371  r4 = move f2 ? r8 : r10
    53'h02b1c900000080,  //  372  r7 = subtract r9, constant[2]
    53'h0a0000000014c8,  //  373  loaded = load blinded, 5  +8
    53'h0680801c000000,  //  374  f2 = test_negative r7
    53'h01504000000000,  //  375  r1 = move loaded
    53'h02004110000000,  //  376  r1 = add r1, r4
    53'h01110724800000,  //  377  r4 = move f2 ? r9 : r7
    53'h02004110000000,  //  378  r1 = add r1, r4
    53'h0a8000040014ca,  //  379  blinded = store r1, 5  +10
    53'h04808218000001,  //  380  r2 = multiply_short r2, r6  +1
    53'h0a000000001605,  //  381  loaded = load blinded, 10  +5
    53'h0480c314000000,  //  382  r3 = multiply_short r3, r5
    53'h01504000000000   //  383  r1 = move loaded
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3391:0] Instructions6 = {
    53'h02b10200000080,  //  384  r4 = subtract r2, constant[2]
    53'h06808010000000,  //  385  f2 = test_negative r4
    53'h04810318000001,  //  386  r4 = multiply_short r3, r6  +1
    53'h01108408800000,  //  387  r2 = move f2 ? r2 : r4
    53'h02004108000000,  //  388  r1 = add r1, r2
    53'h02b08300000080,  //  389  r2 = subtract r3, constant[2]
    53'h06808008000000,  //  390  f2 = test_negative r2
    53'h02b14400000080,  //  391  r5 = subtract r4, constant[2]
    53'h06808014000000,  //  392  f2 = test_negative r5
    53'h0110820c800000,  //  393  r2 = move f2 ? r3 : r2
    53'h02004108000000,  //  394  r1 = add r1, r2
    53'h0a80000400160a,  //  395  blinded = store r1, 10  +10
    53'h01108510800001,  //  396  r2 = move f2 ? r4 : r5  +1
    53'h0a000000001745,  //  397  loaded = load blinded, 15  +5
    53'h00000000000000,  //  398  nop
    53'h01504000000000,  //  399  r1 = move loaded
    53'h02004108000000,  //  400  r1 = add r1, r2
    53'h0a800004001747,  //  401  blinded = store r1, 15  +7
    53'h00000000000001,  //  402  nop  +1
    53'h0a000000001882,  //  403  loaded = load blinded, 20  +2
    53'h00000000000000,  //  404  nop
    53'h0e000000000001,  //  405  return  +1
    // quadrupled
    53'h02004928000000,  //  406  r1 = add r9, r10
    53'h02808928000000,  //  407  r2 = subtract r9, r10
    53'h05004104000001,  //  408  r1 = square r1  +1
    53'h05008208000006,  //  409  r2 = square r2  +6
    53'h0280c108000000,  //  410  r3 = subtract r1, r2
    53'h04008108000002,  //  411  r2 = multiply r1, r2  +2
    53'h04b10300000105,  //  412  r4 = multiply_short r3, #39081  +5
    53'h02004110000000,  //  413  r1 = add r1, r4
    53'h04004304000006,  //  414  r1 = multiply r3, r1  +6
    53'h0200c204000000,  //  415  r3 = add r2, r1
    53'h02804204000000,  //  416  r1 = subtract r2, r1
    53'h0500430c000001,  //  417  r1 = square r3  +1
    53'h05008104000006,  //  418  r2 = square r1  +6
    53'h0280c108000000,  //  419  r3 = subtract r1, r2
    53'h04008108000002,  //  420  r2 = multiply r1, r2  +2
    53'h04b10300000105,  //  421  r4 = multiply_short r3, #39081  +5
    53'h02004110000000,  //  422  r1 = add r1, r4
    53'h04004304000006,  //  423  r1 = multiply r3, r1  +6
    53'h0e000000000001,  //  424  return  +1
    // _release, exposed: unmasking
    53'h04000300000002,  //  425  r0 = multiply r3, r0  +2
    53'h04b10100000043,  //  426  r4 = multiply_short r1, #1  +3
    53'h02b0c000000080,  //  427  r3 = subtract r0, constant[2]
    53'h0680400c000000,  //  428  f1 = test_negative r3
    53'h02b14400000080,  //  429  r5 = subtract r4, constant[2]
    53'h06804014000000,  //  430  f1 = test_negative r5
    53'h01100300400000,  //  431  r0 = move f1 ? r0 : r3
    53'h01000000000000,  //  432  r0 = move r0
    53'h0a800000000a8d,  //  433  result0 = store r0  +13
    53'h01100510400000,  //  434  r0 = move f1 ? r4 : r5
    53'h07004000000000,  //  435  f1 = test_zero r0
    53'h0a000000000a8d,  //  436  loaded = load result0  +13
    53'h00000000000000,  //  437  nop
    53'h01500000000000,  //  438  r0 = move loaded
    53'h04004004000000,  //  439  r1 = multiply r0, r1
    53'h02b04000000080,  //  440  r1 = subtract r0, constant[2]
    53'h06808004000004,  //  441  f2 = test_negative r1  +4
    53'h02804108000000,  //  442  r1 = subtract r1, r2
    53'h01100100400000,  //  443  r0 = move f1 ? r0 : r1
    53'h04b00000000045,  //  444  r0 = multiply_short r0, #1  +5
    53'h02b04000000080,  //  445  r1 = subtract r0, constant[2]
    53'h0680c004000002,  //  446  f3 = test_negative r1  +2
    53'h01100100c00000   //  447  r0 = move f3 ? r0 : r1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3391:0] Instructions7 = {
    53'h0700c000000002,  //  448  f3 = test_zero r0  +2
    53'h08808308000200,  //  449  f2 = logic f3, f2, 8
    53'h08808208000300,  //  450  f2 = logic f2, f2, 12
    53'h088082080000c0,  //  451  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //  452  report f2, 15
    53'h0e800004000040,  //  453  report 1
    53'h08804104000300,  //  454  f1 = logic f1, f1, 12
    53'h0e800004400080,  //  455  report f1, 2
    53'h0e000000000001,  //  456  return  +1
    // clear_working_values
    53'h00000000000006,  //  457  nop  +6
    53'h013000000000c0,  //  458  r0 = move #0
    53'h013040000000c0,  //  459  r1 = move #0
    53'h013080000000c0,  //  460  r2 = move #0
    53'h0130c0000000c0,  //  461  r3 = move #0
    53'h013100000000c0,  //  462  r4 = move #0
    53'h013140000000c0,  //  463  r5 = move #0
    53'h013180000000c0,  //  464  r6 = move #0
    53'h0131c0000000c0,  //  465  r7 = move #0
    53'h013200000000c0,  //  466  r8 = move #0
    53'h013240000000c0,  //  467  r9 = move #0
    53'h013280000000c0,  //  468  r10 = move #0
    53'h0132c0000000c0,  //  469  r11 = move #0
    53'h013300000000c0,  //  470  r12 = move #0
    53'h013340000000c0,  //  471  r13 = move #0
    53'h013380000000c0,  //  472  r14 = move #0
    53'h0133c0000000c0,  //  473  r15 = move #0
    53'h013400000000c0,  //  474  r16 = move #0
    53'h013440000000c0,  //  475  r17 = move #0
    53'h013480000000c0,  //  476  r18 = move #0
    53'h0134c0000000c0,  //  477  r19 = move #0
    53'h013500000000c0,  //  478  r20 = move #0
    53'h013540000000c0,  //  479  r21 = move #0
    53'h013580000000c0,  //  480  r22 = move #0
    53'h0135c0000000c0,  //  481  r23 = move #0
    53'h013600000000c0,  //  482  r24 = move #0
    53'h013640000000c0,  //  483  r25 = move #0
    53'h013680000000c0,  //  484  r26 = move #0
    53'h0136c0000000c0,  //  485  r27 = move #0
    53'h013700000000c0,  //  486  r28 = move #0
    53'h013740000000c0,  //  487  r29 = move #0
    53'h013780000000c0,  //  488  r30 = move #0
    53'h0137c0000000c0,  //  489  r31 = move #0
    53'h08804000000000,  //  490  f1 = logic
    53'h08808000000000,  //  491  f2 = logic
    53'h0880c000000000,  //  492  f3 = logic
    53'h08810000000000,  //  493  f4 = logic
    53'h08814000000000,  //  494  f5 = logic
    53'h08818000000000,  //  495  f6 = logic
    53'h0881c000000000,  //  496  f7 = logic
    53'h08820000000000,  //  497  f8 = logic
    53'h08824000000000,  //  498  f9 = logic
    53'h08828000000000,  //  499  f10 = logic
    53'h0882c000000000,  //  500  f11 = logic
    53'h08830000000000,  //  501  f12 = logic
    53'h08834000000000,  //  502  f13 = logic
    53'h08838000000000,  //  503  f14 = logic
    53'h0883c000000000,  //  504  f15 = logic
    53'h09000000000000,  //  505  index = start_index
    53'h0a800000000a8d,  //  506  result0 = store r0  +13
    53'h0a800000000e0d,  //  507  nonzero_u = store r0  +13
    53'h0a800000001187,  //  508  factor = store r0  +7
    53'h0a80000000138e,  //  509  blinded = store r0  +14
    53'h0a000000000a80,  //  510  loaded = load result0
    53'h0a800000001747   //  511  blinded = store r0, 15  +7
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [423:0] Instructions8 = {
    53'h0a80000000194e,  //  512  witness = store r0  +14
    53'h04004000000000,  //  513  r1 = multiply r0, r0
    53'h0a800000001d0e,  //  514  witness = store r0, 15  +14
    53'h04804000000000,  //  515  r1 = multiply_short r0, r0
    53'h0a8000000020c3,  //  516  witness = store r0, 30  +3
    53'h05004000000006,  //  517  r1 = square r0  +6
    53'h013040000000c7,  //  518  r1 = move #0  +7
    53'h0e000000000001   //  519  return  +1
  };
  karat_rom_page #(.Width(53), .Words(8), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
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

  localparam logic [5423:0] Constants0 = {
    452'h262a6,  // 0
    452'h1,  // 1
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    452'h0,  // 3
    452'h98a9,  // 4
    452'h4c54c,  // 5
    452'h44a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 6
    452'hcd77058eec492d9,  // 7
    452'h100000000000000000000000000000000,  // 8
    452'hbb58da4085b309ca37163d548de30a4aad6113cc,  // 9
    452'hfffffffffffffffffffffffdf3288fa7113b6d26,  // 10
    452'hffffffffffffffffffffffffffffffff   // 11
  };
  karat_rom_page #(.Width(452), .Words(12), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
