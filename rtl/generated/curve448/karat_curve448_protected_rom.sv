// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected curve448 core, in pages of 64 words. "+n" marks n more cycles.
module karat_curve448_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 8 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [52:0] instruction_o,  // in the same cycle
    output logic [451:0] constant_o  // in the same cycle
);
  wire [52:0] instruction_pages[64];
  wire [451:0] constant_pages[4];

  assign instruction_o = instruction_pages[address_i[11:6]];
  assign constant_o = constant_pages[constant_address_i[7:6]];

  localparam logic [3391:0] Instructions0 = {
    53'h0c80000000ec41,  //    0  jump zeroize  +1
    53'h0c80000000eb81,  //    1  jump abort  +1
    53'h0c800000000181,  //    2  jump x448  +1
    53'h0c800000003781,  //    3  jump ed448_keygen  +1
    53'h0c800000004b81,  //    4  jump ed448_sign  +1
    53'h0c800000009ac1,  //    5  jump ed448_verify  +1
    // x448
    53'h0b004000000500,  //    6  c1 = count 20
    53'h0f00014400002c,  //    7  random = seed c1  +44
    53'h0d80000000f281,  //    8  call scrub  +1
    53'h0d800000010b01,  //    9  call nonzero_u  +1
    53'h0a800000003b0d,  //   10  nonzero_u = store r0  +13
    53'h00000000000001,  //   11  nop  +1
    53'h0d800000010b01,  //   12  call nonzero_u  +1
    53'h01000000000000,  //   13  r0 = move r0
    53'h0a000000003b0d,  //   14  loaded = load nonzero_u  +13
    53'h00000000000000,  //   15  nop
    53'h02d00000000000,  //   16  r0 = subtract r0, loaded
    53'h07004000000002,  //   17  f1 = test_zero r0  +2
    53'h08804104000300,  //   18  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   19  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   20  report f1, 15
    53'h0a000000003b0d,  //   21  loaded = load nonzero_u  +13
    53'h00000000000000,  //   22  nop
    53'h01500000000000,  //   23  r0 = move loaded
    53'h02304000002a00,  //   24  r1 = add r0, #156326
    53'h04004100000006,  //   25  r1 = multiply r1, r0  +6
    53'h02304100002a40,  //   26  r1 = add r1, #1
    53'h04000100000006,  //   27  r0 = multiply r1, r0  +6
    53'h0d800000010d81,  //   28  call inverse_square_root  +1
    53'h05004b2c000000,  //   29  r1 = square r11
    53'h0a000000003b0d,  //   30  loaded = load nonzero_u  +13
    53'h00000000000000,  //   31  nop
    53'h01508000000000,  //   32  r2 = move loaded
    53'h0230c200002a00,  //   33  r3 = add r2, #156326
    53'h0400c308000006,  //   34  r3 = multiply r3, r2  +6
    53'h0230c300002a40,  //   35  r3 = add r3, #1
    53'h04008308000006,  //   36  r2 = multiply r3, r2  +6
    53'h04004108000006,  //   37  r1 = multiply r1, r2  +6
    53'h02308100002a40,  //   38  r2 = add r1, #1
    53'h04b04200002a40,  //   39  r1 = multiply_short r2, #1
    53'h02b04100002a40,  //   40  r1 = subtract r1, #1
    53'h04b0c100002a43,  //   41  r3 = multiply_short r1, #1  +3
    53'h02b08100002a80,  //   42  r2 = subtract r1, constant[170]
    53'h06804008000000,  //   43  f1 = test_negative r2
    53'h02b10300002a80,  //   44  r4 = subtract r3, constant[170]
    53'h06804010000000,  //   45  f1 = test_negative r4
    53'h01104204400000,  //   46  r1 = move f1 ? r1 : r2
    53'h07004004000000,  //   47  f1 = test_zero r1
    53'h0110440c400000,  //   48  r1 = move f1 ? r3 : r4
    53'h07008004000002,  //   49  f2 = test_zero r1  +2
    53'h08808108000180,  //   50  f2 = logic f1, f2, 6
    53'h08808208000300,  //   51  f2 = logic f2, f2, 12
    53'h088082080000c0,  //   52  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //   53  report f2, 15
    53'h0b004000000800,  //   54  c1 = count 32
    53'h0f00014000fa02,  //   55  factor = entropy c1  +2
    53'h08808100000300,  //   56  f2 = logic f1, 12
    53'h0d8000000119c1,  //   57  call _multiple_of_order  +1
    53'h0a00000000408d,  //   58  loaded = load blinded  +13
    53'h00000000000000,  //   59  nop
    53'h01504000000000,  //   60  r1 = move loaded
    53'h0a80000400464d,  //   61  witness = store r1  +13
    53'h0a000000004408,  //   62  loaded = load blinded, 14  +8
    53'h00000000000000   //   63  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3391:0] Instructions1 = {
    53'h01504000000000,  //   64  r1 = move loaded
    53'h0a8000040049c8,  //   65  witness = store r1, 14  +8
    53'h00000000000001,  //   66  nop  +1
    53'h08808100000300,  //   67  f2 = logic f1, 12
    53'h0d8000000119c1,  //   68  call _multiple_of_order  +1
    53'h0a00000000408d,  //   69  loaded = load blinded  +13
    53'h00000000000000,  //   70  nop
    53'h01504000000000,  //   71  r1 = move loaded
    53'h0a00000000464d,  //   72  loaded = load witness  +13
    53'h00000000000000,  //   73  nop
    53'h02d04100000000,  //   74  r1 = subtract r1, loaded
    53'h07004004000002,  //   75  f1 = test_zero r1  +2
    53'h08804104000300,  //   76  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   77  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   78  report f1, 15
    53'h0a000000004408,  //   79  loaded = load blinded, 14  +8
    53'h00000000000000,  //   80  nop
    53'h01504000000000,  //   81  r1 = move loaded
    53'h0a0000000049c8,  //   82  loaded = load witness, 14  +8
    53'h00000000000000,  //   83  nop
    53'h02d04100000000,  //   84  r1 = subtract r1, loaded
    53'h07004004000002,  //   85  f1 = test_zero r1  +2
    53'h08804104000300,  //   86  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   87  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   88  report f1, 15
    53'h0b004000000f00,  //   89  c1 = count 60
    53'h0f000160000102,  //   90  key = refresh c1  +2
    53'h0b004000001700,  //   91  c1 = count 92
    53'h0f00016c010202,  //   92  blinded = add_clamped c1  +2
    53'h0a000000003b0d,  //   93  loaded = load nonzero_u  +13
    53'h01604000000000,  //   94  r1 = move random
    53'h01508000000000,  //   95  r2 = move loaded
    53'h02304100002a40,  //   96  r1 = add r1, #1
    53'h0130c000002ac2,  //   97  r3 = move #0  +2
    53'h01610000000000,  //   98  r4 = move random
    53'h02310400002a40,  //   99  r4 = add r4, #1
    53'h04810110000000,  //  100  r4 = multiply_short r1, r4
    53'h08804000000000,  //  101  f1 = logic
    53'h0b00400000af81,  //  102  c1 = count 702  +1
    53'h01604000000001,  //  103  r1 = move random  +1
    53'h02304100002a40,  //  104  r1 = add r1, #1
    53'h04810404000002,  //  105  r4 = multiply_short r4, r1  +2
    53'h01604000000000,  //  106  r1 = move random
    53'h02304100002a44,  //  107  r1 = add r1, #1  +4
    53'h01614000000000,  //  108  r5 = move random
    53'h02314500002a40,  //  109  r5 = add r5, #1
    53'h04814114000003,  //  110  r5 = multiply_short r1, r5  +3
    53'h01604000000001,  //  111  r1 = move random  +1
    53'h02304100002a40,  //  112  r1 = add r1, #1
    53'h04804504000005,  //  113  r1 = multiply_short r5, r1  +5
    53'h04014204000006,  //  114  r5 = multiply r2, r1  +6
    53'h02018504000000,  //  115  r6 = add r5, r1
    53'h0281c504000000,  //  116  r7 = subtract r5, r1
    53'h08008100081080,  //  117  f2 = test_bit c1, blinded, 2
    53'h0202040c000000,  //  118  r8 = add r4, r3
    53'h0401c720000000,  //  119  r7 = multiply r7, r8
    53'h0880c204000180,  //  120  f3 = logic f2, f1, 6
    53'h0282440c000000,  //  121  r9 = subtract r4, r3
    53'h04018624000000,  //  122  r6 = multiply r6, r9
    53'h01628000000000,  //  123  r10 = move random
    53'h0512091cc00000,  //  124  r8 = square f3 ? r7 : r9
    53'h08804200000300,  //  125  f1 = logic f2, 12
    53'h02324a00002a40,  //  126  r9 = add r10, #1
    53'h04818224000000   //  127  r6 = multiply_short r2, r9
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3391:0] Instructions2 = {
    53'h0511c818c00000,  //  128  r7 = square f3 ? r6 : r8
    53'h02020718000000,  //  129  r8 = add r7, r6
    53'h05028820000000,  //  130  r10 = square r8
    53'h02818718000000,  //  131  r6 = subtract r7, r6
    53'h05030618000002,  //  132  r12 = square r6  +2
    53'h04010720000001,  //  133  r4 = multiply r7, r8  +1
    53'h02820720000000,  //  134  r8 = subtract r7, r8
    53'h04b18800002b01,  //  135  r6 = multiply_short r8, #39081  +1
    53'h04004630000002,  //  136  r1 = multiply r6, r12  +2
    53'h04814a24000000,  //  137  r5 = multiply_short r10, r9
    53'h02018718000000,  //  138  r6 = add r7, r6
    53'h0400c818000001,  //  139  r3 = multiply r8, r6  +1
    53'h0c000104001cc1,  //  140  loop c1 to 115  +1
    53'h00000000000002,  //  141  nop  +2
    53'h01118414400000,  //  142  r6 = move f1 ? r5 : r4
    53'h0111c304400000,  //  143  r7 = move f1 ? r1 : r3
    53'h01114510400000,  //  144  r5 = move f1 ? r4 : r5
    53'h0112010c400000,  //  145  r8 = move f1 ? r3 : r1
    53'h01024018000000,  //  146  r9 = move r6
    53'h0102801c000000,  //  147  r10 = move r7
    53'h0d8000000128c1,  //  148  call quadrupled  +1
    53'h01030008000000,  //  149  r12 = move r2
    53'h01034004000000,  //  150  r13 = move r1
    53'h01000034000000,  //  151  r0 = move r13
    53'h0d800000010d81,  //  152  call inverse_square_root  +1
    53'h05000b2c000000,  //  153  r0 = square r11
    53'h0b004000000005,  //  154  c1 = count  +5
    53'h05000000000004,  //  155  r0 = square r0  +4
    53'h0c0001040026c1,  //  156  loop c1 to 155  +1
    53'h04000034000000,  //  157  r0 = multiply r0, r13
    53'h0a000000003b0d,  //  158  loaded = load nonzero_u  +13
    53'h04010614000000,  //  159  r4 = multiply r6, r5
    53'h0150c000000001,  //  160  r3 = move loaded  +1
    53'h0402c720000002,  //  161  r11 = multiply r7, r8  +2
    53'h04010620000002,  //  162  r4 = multiply r6, r8  +2
    53'h0402c714000000,  //  163  r11 = multiply r7, r5
    53'h0203442c000000,  //  164  r13 = add r4, r11
    53'h0283842c000000,  //  165  r14 = subtract r4, r11
    53'h0403442c000001,  //  166  r13 = multiply r4, r11  +1
    53'h0502ce38000001,  //  167  r11 = square r14  +1
    53'h0203842c000000,  //  168  r14 = add r4, r11
    53'h04010d38000001,  //  169  r4 = multiply r13, r14  +1
    53'h0281042c000000,  //  170  r4 = subtract r4, r11
    53'h04b34d00002b40,  //  171  r13 = multiply_short r13, #312652
    53'h05034410000002,  //  172  r13 = square r4  +2
    53'h04b34600002a41,  //  173  r13 = multiply_short r6, #1  +1
    53'h02010434000001,  //  174  r4 = add r4, r13  +1
    53'h0403cd0c000001,  //  175  r15 = multiply r13, r3  +1
    53'h02b38d00002a80,  //  176  r14 = subtract r13, constant[170]
    53'h06804038000003,  //  177  f1 = test_negative r14  +3
    53'h0283cf10000000,  //  178  r15 = subtract r15, r4
    53'h02810f10000000,  //  179  r4 = subtract r15, r4
    53'h0400c40c000000,  //  180  r3 = multiply r4, r3
    53'h0110ce34400000,  //  181  r3 = move f1 ? r13 : r14
    53'h0700400c000000,  //  182  f1 = test_zero r3
    53'h04b0c700002a43,  //  183  r3 = multiply_short r7, #1  +3
    53'h0200c32c000000,  //  184  r3 = add r3, r11
    53'h04b2c300002a40,  //  185  r11 = multiply_short r3, #1
    53'h02b10300002a80,  //  186  r4 = subtract r3, constant[170]
    53'h06808010000003,  //  187  f2 = test_negative r4  +3
    53'h02b34b00002a80,  //  188  r13 = subtract r11, constant[170]
    53'h06808034000000,  //  189  f2 = test_negative r13
    53'h0110c40c800000,  //  190  r3 = move f2 ? r3 : r4
    53'h0700800c000000   //  191  f2 = test_zero r3
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3391:0] Instructions3 = {
    53'h0110cd2c800000,  //  192  r3 = move f2 ? r11 : r13
    53'h0700400c000000,  //  193  f1 = test_zero r3
    53'h08804108000200,  //  194  f1 = logic f1, f2, 8
    53'h088081040000c0,  //  195  f2 = logic f1, f1, 3
    53'h08804108000200,  //  196  f1 = logic f1, f2, 8
    53'h04b0c500002a41,  //  197  r3 = multiply_short r5, #1  +1
    53'h04b14800002a43,  //  198  r5 = multiply_short r8, #1  +3
    53'h02b10300002a80,  //  199  r4 = subtract r3, constant[170]
    53'h06808010000000,  //  200  f2 = test_negative r4
    53'h02b20500002a80,  //  201  r8 = subtract r5, constant[170]
    53'h06808020000000,  //  202  f2 = test_negative r8
    53'h0110c40c800000,  //  203  r3 = move f2 ? r3 : r4
    53'h0700800c000000,  //  204  f2 = test_zero r3
    53'h0110c814800000,  //  205  r3 = move f2 ? r5 : r8
    53'h0700c00c000002,  //  206  f3 = test_zero r3  +2
    53'h0880820c000200,  //  207  f2 = logic f2, f3, 8
    53'h088082080000c0,  //  208  f2 = logic f2, f2, 3
    53'h08804108000200,  //  209  f1 = logic f1, f2, 8
    53'h08804104000300,  //  210  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  211  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  212  report f1, 15
    53'h01024018000000,  //  213  r9 = move r6
    53'h0102801c000000,  //  214  r10 = move r7
    53'h0d8000000128c1,  //  215  call quadrupled  +1
    53'h01008008000000,  //  216  r2 = move r2
    53'h01004004000000,  //  217  r1 = move r1
    53'h0100c030000000,  //  218  r3 = move r12
    53'h01000000000000,  //  219  r0 = move r0
    53'h0d800000012d81,  //  220  call _release  +1
    53'h0f800000000000,  //  221  halt
    // ed448_keygen
    53'h0b004000000500,  //  222  c1 = count 20
    53'h0f00014400002c,  //  223  random = seed c1  +44
    53'h0d80000000f281,  //  224  call scrub  +1
    53'h0b004000000f00,  //  225  c1 = count 60
    53'h0f000160000102,  //  226  key = refresh c1  +2
    53'h0d800100013581,  //  227  call _expand  +1
    53'h0d8001000141c1,  //  228  call _share_key  +1
    53'h0b004000000800,  //  229  c1 = count 32
    53'h0f00014000fa02,  //  230  factor = entropy c1  +2
    53'h0a000000004ecd,  //  231  loaded = load key0  +13
    53'h00000000000000,  //  232  nop
    53'h01500000000000,  //  233  r0 = move loaded
    53'h02b04000002b80,  //  234  r1 = subtract r0, constant[174]
    53'h06804004000002,  //  235  f1 = test_negative r1  +2
    53'h01100100400000,  //  236  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  //  237  r1 = subtract r0, constant[175]
    53'h06804004000002,  //  238  f1 = test_negative r1  +2
    53'h01100100400000,  //  239  r0 = move f1 ? r0 : r1
    53'h0d800000014a81,  //  240  call _multiple_of_order  +1
    53'h0a00000000408d,  //  241  loaded = load blinded  +13
    53'h00000000000000,  //  242  nop
    53'h01504000000000,  //  243  r1 = move loaded
    53'h0a80000400464d,  //  244  witness = store r1  +13
    53'h0a000000004408,  //  245  loaded = load blinded, 14  +8
    53'h00000000000000,  //  246  nop
    53'h01504000000000,  //  247  r1 = move loaded
    53'h0a8000040049c8,  //  248  witness = store r1, 14  +8
    53'h00000000000001,  //  249  nop  +1
    53'h0a000000004ecd,  //  250  loaded = load key0  +13
    53'h00000000000000,  //  251  nop
    53'h01504000000000,  //  252  r1 = move loaded
    53'h02b08100002b80,  //  253  r2 = subtract r1, constant[174]
    53'h06804008000002,  //  254  f1 = test_negative r2  +2
    53'h01104204400000   //  255  r1 = move f1 ? r1 : r2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3391:0] Instructions4 = {
    53'h02b08100002bc0,  //  256  r2 = subtract r1, constant[175]
    53'h06804008000002,  //  257  f1 = test_negative r2  +2
    53'h01100204400000,  //  258  r0 = move f1 ? r1 : r2
    53'h0d800000014a81,  //  259  call _multiple_of_order  +1
    53'h0a00000000408d,  //  260  loaded = load blinded  +13
    53'h00000000000000,  //  261  nop
    53'h01500000000000,  //  262  r0 = move loaded
    53'h0a00000000464d,  //  263  loaded = load witness  +13
    53'h00000000000000,  //  264  nop
    53'h02d00000000000,  //  265  r0 = subtract r0, loaded
    53'h07004000000002,  //  266  f1 = test_zero r0  +2
    53'h08804104000300,  //  267  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  268  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  269  report f1, 15
    53'h0a000000004408,  //  270  loaded = load blinded, 14  +8
    53'h00000000000000,  //  271  nop
    53'h01500000000000,  //  272  r0 = move loaded
    53'h0a0000000049c8,  //  273  loaded = load witness, 14  +8
    53'h00000000000000,  //  274  nop
    53'h02d00000000000,  //  275  r0 = subtract r0, loaded
    53'h07004000000002,  //  276  f1 = test_zero r0  +2
    53'h08804104000300,  //  277  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  278  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  279  report f1, 15
    53'h0d80000000f281,  //  280  call scrub  +1
    53'h0a00000000524d,  //  281  loaded = load key1  +13
    53'h00000000000000,  //  282  nop
    53'h01500000000000,  //  283  r0 = move loaded
    53'h0a8000000055cd,  //  284  addend = store r0  +13
    53'h00000000000001,  //  285  nop  +1
    53'h0a00000000524d,  //  286  loaded = load key1  +13
    53'h00000000000000,  //  287  nop
    53'h01500000000000,  //  288  r0 = move loaded
    53'h0a0000000055cd,  //  289  loaded = load addend  +13
    53'h00000000000000,  //  290  nop
    53'h02d00000000000,  //  291  r0 = subtract r0, loaded
    53'h07004000000002,  //  292  f1 = test_zero r0  +2
    53'h08804104000300,  //  293  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  294  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  295  report f1, 15
    53'h0d800100015801,  //  296  call _finish_multiple  +1
    53'h01000000000000,  //  297  r0 = move r0
    53'h01004004000000,  //  298  r1 = move r1
    53'h01008008000000,  //  299  r2 = move r2
    53'h0d8001000179c1,  //  300  call _release_key  +1
    53'h0f800000000000,  //  301  halt
    // ed448_sign
    53'h0b004000000500,  //  302  c1 = count 20
    53'h0f00014400002c,  //  303  random = seed c1  +44
    53'h0d80000000f281,  //  304  call scrub  +1
    53'h0d800000018741,  //  305  call prepare  +1
    53'h0d800100019801,  //  306  call _hash_nonce  +1
    53'h0d80000001a2c1,  //  307  call _draw_mask  +1
    53'h0d80000001a781,  //  308  call _masked_residue  +1
    53'h01300000002bc0,  //  309  r0 = move constant[175]
    53'h02800014000000,  //  310  r0 = subtract r0, r5
    53'h0a800000005ccd,  //  311  nonce0 = store r0  +13
    53'h00000000000001,  //  312  nop  +1
    53'h0d80000001a781,  //  313  call _masked_residue  +1
    53'h01300000002bc0,  //  314  r0 = move constant[175]
    53'h02800014000000,  //  315  r0 = subtract r0, r5
    53'h0a000000005ccd,  //  316  loaded = load nonce0  +13
    53'h00000000000000,  //  317  nop
    53'h02d00000000000,  //  318  r0 = subtract r0, loaded
    53'h07004000000002   //  319  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3391:0] Instructions5 = {
    53'h08804104000300,  //  320  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  321  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  322  report f1, 15
    53'h0d80000000f281,  //  323  call scrub  +1
    53'h0b004000001f00,  //  324  c1 = count 124
    53'h0f000168018102,  //  325  masked = add_shares c1  +2
    53'h0d80000001a781,  //  326  call _masked_residue  +1
    53'h0a80001400680d,  //  327  nonce1 = store r5  +13
    53'h00000000000001,  //  328  nop  +1
    53'h0d80000001a781,  //  329  call _masked_residue  +1
    53'h01000014000000,  //  330  r0 = move r5
    53'h0a00000000680d,  //  331  loaded = load nonce1  +13
    53'h00000000000000,  //  332  nop
    53'h02d00000000000,  //  333  r0 = subtract r0, loaded
    53'h07004000000002,  //  334  f1 = test_zero r0  +2
    53'h08804104000300,  //  335  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  336  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  337  report f1, 15
    53'h0d80000000f281,  //  338  call scrub  +1
    53'h0b004000000800,  //  339  c1 = count 32
    53'h0f00014000fa02,  //  340  factor = entropy c1  +2
    53'h0a000000005ccd,  //  341  loaded = load nonce0  +13
    53'h00000000000000,  //  342  nop
    53'h01500000000000,  //  343  r0 = move loaded
    53'h02b04000002b80,  //  344  r1 = subtract r0, constant[174]
    53'h06804004000002,  //  345  f1 = test_negative r1  +2
    53'h01100100400000,  //  346  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  //  347  r1 = subtract r0, constant[175]
    53'h06804004000002,  //  348  f1 = test_negative r1  +2
    53'h01100100400000,  //  349  r0 = move f1 ? r0 : r1
    53'h0d800000014a81,  //  350  call _multiple_of_order  +1
    53'h0a00000000408d,  //  351  loaded = load blinded  +13
    53'h00000000000000,  //  352  nop
    53'h01504000000000,  //  353  r1 = move loaded
    53'h0a80000400464d,  //  354  witness = store r1  +13
    53'h0a000000004408,  //  355  loaded = load blinded, 14  +8
    53'h00000000000000,  //  356  nop
    53'h01504000000000,  //  357  r1 = move loaded
    53'h0a8000040049c8,  //  358  witness = store r1, 14  +8
    53'h00000000000001,  //  359  nop  +1
    53'h0a000000005ccd,  //  360  loaded = load nonce0  +13
    53'h00000000000000,  //  361  nop
    53'h01504000000000,  //  362  r1 = move loaded
    53'h02b08100002b80,  //  363  r2 = subtract r1, constant[174]
    53'h06804008000002,  //  364  f1 = test_negative r2  +2
    53'h01104204400000,  //  365  r1 = move f1 ? r1 : r2
    53'h02b08100002bc0,  //  366  r2 = subtract r1, constant[175]
    53'h06804008000002,  //  367  f1 = test_negative r2  +2
    53'h01100204400000,  //  368  r0 = move f1 ? r1 : r2
    53'h0d800000014a81,  //  369  call _multiple_of_order  +1
    53'h0a00000000408d,  //  370  loaded = load blinded  +13
    53'h00000000000000,  //  371  nop
    53'h01500000000000,  //  372  r0 = move loaded
    53'h0a00000000464d,  //  373  loaded = load witness  +13
    53'h00000000000000,  //  374  nop
    53'h02d00000000000,  //  375  r0 = subtract r0, loaded
    53'h07004000000002,  //  376  f1 = test_zero r0  +2
    53'h08804104000300,  //  377  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  378  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  379  report f1, 15
    53'h0a000000004408,  //  380  loaded = load blinded, 14  +8
    53'h00000000000000,  //  381  nop
    53'h01500000000000,  //  382  r0 = move loaded
    53'h0a0000000049c8   //  383  loaded = load witness, 14  +8
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3391:0] Instructions6 = {
    53'h00000000000000,  //  384  nop
    53'h02d00000000000,  //  385  r0 = subtract r0, loaded
    53'h07004000000002,  //  386  f1 = test_zero r0  +2
    53'h08804104000300,  //  387  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  388  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  389  report f1, 15
    53'h0d80000000f281,  //  390  call scrub  +1
    53'h0a00000000680d,  //  391  loaded = load nonce1  +13
    53'h00000000000000,  //  392  nop
    53'h01500000000000,  //  393  r0 = move loaded
    53'h0a8000000055cd,  //  394  addend = store r0  +13
    53'h00000000000001,  //  395  nop  +1
    53'h0a00000000680d,  //  396  loaded = load nonce1  +13
    53'h00000000000000,  //  397  nop
    53'h01500000000000,  //  398  r0 = move loaded
    53'h0a0000000055cd,  //  399  loaded = load addend  +13
    53'h00000000000000,  //  400  nop
    53'h02d00000000000,  //  401  r0 = subtract r0, loaded
    53'h07004000000002,  //  402  f1 = test_zero r0  +2
    53'h08804104000300,  //  403  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  404  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  405  report f1, 15
    53'h0d800100015801,  //  406  call _finish_multiple  +1
    53'h01000000000000,  //  407  r0 = move r0
    53'h01004004000000,  //  408  r1 = move r1
    53'h01008008000000,  //  409  r2 = move r2
    53'h0d80020001b8c1,  //  410  call _publish  +1
    53'h0d80010001d1c1,  //  411  call _hash_challenge  +1
    53'h0d80000001a2c1,  //  412  call _draw_mask  +1
    53'h0d80000001a781,  //  413  call _masked_residue  +1
    53'h01300000002bc0,  //  414  r0 = move constant[175]
    53'h02800014000000,  //  415  r0 = subtract r0, r5
    53'h0a800000006b8d,  //  416  challenge0 = store r0  +13
    53'h00000000000001,  //  417  nop  +1
    53'h0d80000001a781,  //  418  call _masked_residue  +1
    53'h01300000002bc0,  //  419  r0 = move constant[175]
    53'h02800014000000,  //  420  r0 = subtract r0, r5
    53'h0a000000006b8d,  //  421  loaded = load challenge0  +13
    53'h00000000000000,  //  422  nop
    53'h02d00000000000,  //  423  r0 = subtract r0, loaded
    53'h07004000000002,  //  424  f1 = test_zero r0  +2
    53'h08804104000300,  //  425  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  426  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  427  report f1, 15
    53'h0d80000000f281,  //  428  call scrub  +1
    53'h0b004000001f00,  //  429  c1 = count 124
    53'h0f000168018102,  //  430  masked = add_shares c1  +2
    53'h0d80000001a781,  //  431  call _masked_residue  +1
    53'h0a800014006f0d,  //  432  challenge1 = store r5  +13
    53'h00000000000001,  //  433  nop  +1
    53'h0d80000001a781,  //  434  call _masked_residue  +1
    53'h01000014000000,  //  435  r0 = move r5
    53'h0a000000006f0d,  //  436  loaded = load challenge1  +13
    53'h00000000000000,  //  437  nop
    53'h02d00000000000,  //  438  r0 = subtract r0, loaded
    53'h07004000000002,  //  439  f1 = test_zero r0  +2
    53'h08804104000300,  //  440  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  441  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  442  report f1, 15
    53'h0d80000000f281,  //  443  call scrub  +1
    53'h0d8001000141c1,  //  444  call _share_key  +1
    53'h0a000000006b8d,  //  445  loaded = load challenge0  +13
    53'h00000000000000,  //  446  nop
    53'h01500000000000   //  447  r0 = move loaded
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3391:0] Instructions7 = {
    53'h0a000000004ecd,  //  448  loaded = load key0  +13
    53'h00000000000000,  //  449  nop
    53'h01504000000000,  //  450  r1 = move loaded
    53'h0a000000005ccd,  //  451  loaded = load nonce0  +13
    53'h00000000000000,  //  452  nop
    53'h01508000000000,  //  453  r2 = move loaded
    53'h02b0c200002b80,  //  454  r3 = subtract r2, constant[174]
    53'h0680400c000002,  //  455  f1 = test_negative r3  +2
    53'h01108308400000,  //  456  r2 = move f1 ? r2 : r3
    53'h02b0c200002bc0,  //  457  r3 = subtract r2, constant[175]
    53'h0680400c000002,  //  458  f1 = test_negative r3  +2
    53'h01108308400000,  //  459  r2 = move f1 ? r2 : r3
    53'h0d80000001e7c1,  //  460  call multiply_add  +1
    53'h0a80000c00728d,  //  461  sum0 = store r3  +13
    53'h00000000000001,  //  462  nop  +1
    53'h0a000000006b8d,  //  463  loaded = load challenge0  +13
    53'h00000000000000,  //  464  nop
    53'h01500000000000,  //  465  r0 = move loaded
    53'h0a000000004ecd,  //  466  loaded = load key0  +13
    53'h00000000000000,  //  467  nop
    53'h01504000000000,  //  468  r1 = move loaded
    53'h0a000000005ccd,  //  469  loaded = load nonce0  +13
    53'h00000000000000,  //  470  nop
    53'h01510000000000,  //  471  r4 = move loaded
    53'h02b14400002b80,  //  472  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  473  f1 = test_negative r5  +2
    53'h01110510400000,  //  474  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  475  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  476  f1 = test_negative r5  +2
    53'h01108510400000,  //  477  r2 = move f1 ? r4 : r5
    53'h0d80000001e7c1,  //  478  call multiply_add  +1
    53'h0101000c000000,  //  479  r4 = move r3
    53'h0a00000000728d,  //  480  loaded = load sum0  +13
    53'h00000000000000,  //  481  nop
    53'h02d10400000000,  //  482  r4 = subtract r4, loaded
    53'h07004010000002,  //  483  f1 = test_zero r4  +2
    53'h08804104000300,  //  484  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  485  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  486  report f1, 15
    53'h0d80000000f281,  //  487  call scrub  +1
    53'h0a000000006b8d,  //  488  loaded = load challenge0  +13
    53'h00000000000000,  //  489  nop
    53'h01500000000000,  //  490  r0 = move loaded
    53'h0a00000000524d,  //  491  loaded = load key1  +13
    53'h00000000000000,  //  492  nop
    53'h01504000000000,  //  493  r1 = move loaded
    53'h0a00000000728d,  //  494  loaded = load sum0  +13
    53'h00000000000000,  //  495  nop
    53'h01510000000000,  //  496  r4 = move loaded
    53'h02b14400002b80,  //  497  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  498  f1 = test_negative r5  +2
    53'h01110510400000,  //  499  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  500  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  501  f1 = test_negative r5  +2
    53'h01108510400000,  //  502  r2 = move f1 ? r4 : r5
    53'h0d80000001e7c1,  //  503  call multiply_add  +1
    53'h0a80000c00760d,  //  504  sum1 = store r3  +13
    53'h00000000000001,  //  505  nop  +1
    53'h0a000000006b8d,  //  506  loaded = load challenge0  +13
    53'h00000000000000,  //  507  nop
    53'h01500000000000,  //  508  r0 = move loaded
    53'h0a00000000524d,  //  509  loaded = load key1  +13
    53'h00000000000000,  //  510  nop
    53'h01504000000000   //  511  r1 = move loaded
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3391:0] Instructions8 = {
    53'h0a00000000728d,  //  512  loaded = load sum0  +13
    53'h00000000000000,  //  513  nop
    53'h01510000000000,  //  514  r4 = move loaded
    53'h02b14400002b80,  //  515  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  516  f1 = test_negative r5  +2
    53'h01110510400000,  //  517  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  518  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  519  f1 = test_negative r5  +2
    53'h01108510400000,  //  520  r2 = move f1 ? r4 : r5
    53'h0d80000001e7c1,  //  521  call multiply_add  +1
    53'h0101000c000000,  //  522  r4 = move r3
    53'h0a00000000760d,  //  523  loaded = load sum1  +13
    53'h00000000000000,  //  524  nop
    53'h02d10400000000,  //  525  r4 = subtract r4, loaded
    53'h07004010000002,  //  526  f1 = test_zero r4  +2
    53'h08804104000300,  //  527  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  528  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  529  report f1, 15
    53'h0d80000000f281,  //  530  call scrub  +1
    53'h0a000000006f0d,  //  531  loaded = load challenge1  +13
    53'h00000000000000,  //  532  nop
    53'h01500000000000,  //  533  r0 = move loaded
    53'h0a000000004ecd,  //  534  loaded = load key0  +13
    53'h00000000000000,  //  535  nop
    53'h01504000000000,  //  536  r1 = move loaded
    53'h0a00000000760d,  //  537  loaded = load sum1  +13
    53'h00000000000000,  //  538  nop
    53'h01510000000000,  //  539  r4 = move loaded
    53'h02b14400002b80,  //  540  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  541  f1 = test_negative r5  +2
    53'h01110510400000,  //  542  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  543  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  544  f1 = test_negative r5  +2
    53'h01108510400000,  //  545  r2 = move f1 ? r4 : r5
    53'h0d80000001e7c1,  //  546  call multiply_add  +1
    53'h0a80000c00728d,  //  547  sum0 = store r3  +13
    53'h00000000000001,  //  548  nop  +1
    53'h0a000000006f0d,  //  549  loaded = load challenge1  +13
    53'h00000000000000,  //  550  nop
    53'h01500000000000,  //  551  r0 = move loaded
    53'h0a000000004ecd,  //  552  loaded = load key0  +13
    53'h00000000000000,  //  553  nop
    53'h01504000000000,  //  554  r1 = move loaded
    53'h0a00000000760d,  //  555  loaded = load sum1  +13
    53'h00000000000000,  //  556  nop
    53'h01510000000000,  //  557  r4 = move loaded
    53'h02b14400002b80,  //  558  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  559  f1 = test_negative r5  +2
    53'h01110510400000,  //  560  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  561  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  562  f1 = test_negative r5  +2
    53'h01108510400000,  //  563  r2 = move f1 ? r4 : r5
    53'h0d80000001e7c1,  //  564  call multiply_add  +1
    53'h0101000c000000,  //  565  r4 = move r3
    53'h0a00000000728d,  //  566  loaded = load sum0  +13
    53'h00000000000000,  //  567  nop
    53'h02d10400000000,  //  568  r4 = subtract r4, loaded
    53'h07004010000002,  //  569  f1 = test_zero r4  +2
    53'h08804104000300,  //  570  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  571  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  572  report f1, 15
    53'h0d80000000f281,  //  573  call scrub  +1
    53'h0a000000006f0d,  //  574  loaded = load challenge1  +13
    53'h00000000000000   //  575  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3391:0] Instructions9 = {
    53'h01500000000000,  //  576  r0 = move loaded
    53'h0a00000000524d,  //  577  loaded = load key1  +13
    53'h00000000000000,  //  578  nop
    53'h01504000000000,  //  579  r1 = move loaded
    53'h0a00000000728d,  //  580  loaded = load sum0  +13
    53'h00000000000000,  //  581  nop
    53'h01510000000000,  //  582  r4 = move loaded
    53'h02b14400002b80,  //  583  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  584  f1 = test_negative r5  +2
    53'h01110510400000,  //  585  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  586  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  587  f1 = test_negative r5  +2
    53'h01108510400000,  //  588  r2 = move f1 ? r4 : r5
    53'h0d80000001e7c1,  //  589  call multiply_add  +1
    53'h0a80000c00760d,  //  590  sum1 = store r3  +13
    53'h00000000000001,  //  591  nop  +1
    53'h0a000000006f0d,  //  592  loaded = load challenge1  +13
    53'h00000000000000,  //  593  nop
    53'h01500000000000,  //  594  r0 = move loaded
    53'h0a00000000524d,  //  595  loaded = load key1  +13
    53'h00000000000000,  //  596  nop
    53'h01504000000000,  //  597  r1 = move loaded
    53'h0a00000000728d,  //  598  loaded = load sum0  +13
    53'h00000000000000,  //  599  nop
    53'h01510000000000,  //  600  r4 = move loaded
    53'h02b14400002b80,  //  601  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  602  f1 = test_negative r5  +2
    53'h01110510400000,  //  603  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  604  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  605  f1 = test_negative r5  +2
    53'h01108510400000,  //  606  r2 = move f1 ? r4 : r5
    53'h0d80000001e7c1,  //  607  call multiply_add  +1
    53'h0100000c000000,  //  608  r0 = move r3
    53'h0a00000000760d,  //  609  loaded = load sum1  +13
    53'h00000000000000,  //  610  nop
    53'h02d00000000000,  //  611  r0 = subtract r0, loaded
    53'h07004000000002,  //  612  f1 = test_zero r0  +2
    53'h08804104000300,  //  613  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  614  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  615  report f1, 15
    53'h0d80000000f281,  //  616  call scrub  +1
    53'h0d80000001fcc1,  //  617  call _release_signature  +1
    53'h0f800000000000,  //  618  halt
    // ed448_verify
    53'h0e8000000001c0,  //  619  report 7
    53'h0d800000018741,  //  620  call prepare  +1
    53'h0d800000021081,  //  621  call begin_hash  +1
    53'h0b004000000e40,  //  622  c1 = count 57
    53'h0f000124006e02,  //  623  absorb c1, operand1  +2
    53'h0b004000000e40,  //  624  c1 = count 57
    53'h0f000124005f02,  //  625  absorb c1, operand0  +2
    53'h0d800000021381,  //  626  call _hash_message  +1
    53'h01004000000000,  //  627  r1 = move r0
    53'h0a000000001f4d,  //  628  loaded = load operand2  +13
    53'h00000000000000,  //  629  nop
    53'h01518000000000,  //  630  r6 = move loaded
    53'h0a0000000022c0,  //  631  loaded = load operand2, 14
    53'h02b00600002bc0,  //  632  r0 = subtract r6, constant[175]
    53'h01508000000000,  //  633  r2 = move loaded
    53'h06804000000000,  //  634  f1 = test_negative r0
    53'h07008008000002,  //  635  f2 = test_zero r2  +2
    53'h08804108000200,  //  636  f1 = logic f1, f2, 8
    53'h088041040000c0,  //  637  f1 = logic f1, f1, 3
    53'h0d00000040a041,  //  638  skip to 641 unless f1  +1
    53'h0e8000000001c0   //  639  report 7
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3391:0] Instructions10 = {
    53'h0f800000000000,  //  640  halt
    53'h0a0000000017cd,  //  641  loaded = load operand0  +13
    53'h00000000000000,  //  642  nop
    53'h0151c000000000,  //  643  r7 = move loaded
    53'h0a000000001b40,  //  644  loaded = load operand0, 14
    53'h0100801c000000,  //  645  r2 = move r7
    53'h01510000000000,  //  646  r4 = move loaded
    53'h0d800100021c01,  //  647  call decode  +1
    53'h0102000c000000,  //  648  r8 = move r3
    53'h08808100000300,  //  649  f2 = logic f1, 12
    53'h088082080000c0,  //  650  f2 = logic f2, f2, 3
    53'h0d00000080a381,  //  651  skip to 654 unless f2  +1
    53'h0e8000000001c0,  //  652  report 7
    53'h0f800000000000,  //  653  halt
    53'h0a000000001b8d,  //  654  loaded = load operand1  +13
    53'h00000000000000,  //  655  nop
    53'h01580000000000,  //  656  r32 = move loaded
    53'h0a000000001f00,  //  657  loaded = load operand1, 14
    53'h01008080000000,  //  658  r2 = move r32
    53'h01510000000000,  //  659  r4 = move loaded
    53'h0d800100021c01,  //  660  call decode  +1
    53'h0109c00c000000,  //  661  r39 = move r3
    53'h08804100000300,  //  662  f1 = logic f1, 12
    53'h088041040000c0,  //  663  f1 = logic f1, f1, 3
    53'h0d00000040a6c1,  //  664  skip to 667 unless f1  +1
    53'h0e8000000001c0,  //  665  report 7
    53'h0f800000000000,  //  666  halt
    53'h02b00600002b80,  //  667  r0 = subtract r6, constant[174]
    53'h06804000000000,  //  668  f1 = test_negative r0
    53'h02304100002c00,  //  669  r1 = add r1, constant[176]
    53'h013a0000002a40,  //  670  r40 = move #1
    53'h01100018400000,  //  671  r0 = move f1 ? r6 : r0
    53'h02300000002c00,  //  672  r0 = add r0, constant[176]
    53'h0a80000000798e,  //  673  digits = store r0  +14
    53'h0a800004007d4d,  //  674  other_digits = store r1  +13
    53'h018a4020000000,  //  675  r41 = negate r8
    53'h010a801c000000,  //  676  r42 = move r7
    53'h010ac0a0000000,  //  677  r43 = move r40
    53'h0d800000022501,  //  678  call doubled  +1
    53'h010a4084000000,  //  679  r41 = move r33
    53'h010a8088000000,  //  680  r42 = move r34
    53'h010ac08c000000,  //  681  r43 = move r35
    53'h0d800000022501,  //  682  call doubled  +1
    53'h01000084000000,  //  683  r0 = move r33
    53'h01020088000000,  //  684  r8 = move r34
    53'h0106008c000000,  //  685  r24 = move r35
    53'h01014090000000,  //  686  r5 = move r36
    53'h010a4000000000,  //  687  r41 = move r0
    53'h010a8020000000,  //  688  r42 = move r8
    53'h010ac060000000,  //  689  r43 = move r24
    53'h0d800000022501,  //  690  call doubled  +1
    53'h01058084000000,  //  691  r22 = move r33
    53'h010b0088000000,  //  692  r44 = move r34
    53'h010b408c000000,  //  693  r45 = move r35
    53'h010b8090000000,  //  694  r46 = move r36
    53'h04b40500002b00,  //  695  r16 = multiply_short r5, #39081
    53'h0107c000000000,  //  696  r31 = move r0
    53'h01094020000000,  //  697  r37 = move r8
    53'h010bc060000000,  //  698  r47 = move r24
    53'h010c0014000001,  //  699  r48 = move r5  +1
    53'h010c4058000000,  //  700  r49 = move r22
    53'h010c80b0000000,  //  701  r50 = move r44
    53'h010cc0b4000000,  //  702  r51 = move r45
    53'h010d00b8000000   //  703  r52 = move r46
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3391:0] Instructions11 = {
    53'h0d8000000228c1,  //  704  call sum_of  +1
    53'h0100401c000000,  //  705  r1 = move r7
    53'h0102403c000000,  //  706  r9 = move r15
    53'h0106405c000000,  //  707  r25 = move r23
    53'h010c0098000000,  //  708  r48 = move r38
    53'h04b47000002b00,  //  709  r17 = multiply_short r48, #39081
    53'h0107c004000000,  //  710  r31 = move r1
    53'h01094024000000,  //  711  r37 = move r9
    53'h010bc064000000,  //  712  r47 = move r25
    53'h010c4058000001,  //  713  r49 = move r22  +1
    53'h010c80b0000000,  //  714  r50 = move r44
    53'h010cc0b4000000,  //  715  r51 = move r45
    53'h010d00b8000000,  //  716  r52 = move r46
    53'h0d8000000228c1,  //  717  call sum_of  +1
    53'h0100801c000000,  //  718  r2 = move r7
    53'h0102803c000000,  //  719  r10 = move r15
    53'h0106805c000000,  //  720  r26 = move r23
    53'h010c0098000000,  //  721  r48 = move r38
    53'h04b4b000002b00,  //  722  r18 = multiply_short r48, #39081
    53'h0107c008000000,  //  723  r31 = move r2
    53'h01094028000000,  //  724  r37 = move r10
    53'h010bc068000000,  //  725  r47 = move r26
    53'h010c4058000001,  //  726  r49 = move r22  +1
    53'h010c80b0000000,  //  727  r50 = move r44
    53'h010cc0b4000000,  //  728  r51 = move r45
    53'h010d00b8000000,  //  729  r52 = move r46
    53'h0d8000000228c1,  //  730  call sum_of  +1
    53'h0100c01c000000,  //  731  r3 = move r7
    53'h0102c03c000000,  //  732  r11 = move r15
    53'h0106c05c000000,  //  733  r27 = move r23
    53'h010c0098000000,  //  734  r48 = move r38
    53'h04b4f000002b00,  //  735  r19 = multiply_short r48, #39081
    53'h0107c00c000000,  //  736  r31 = move r3
    53'h0109402c000000,  //  737  r37 = move r11
    53'h010bc06c000000,  //  738  r47 = move r27
    53'h010c4058000001,  //  739  r49 = move r22  +1
    53'h010c80b0000000,  //  740  r50 = move r44
    53'h010cc0b4000000,  //  741  r51 = move r45
    53'h010d00b8000000,  //  742  r52 = move r46
    53'h0d8000000228c1,  //  743  call sum_of  +1
    53'h0101001c000000,  //  744  r4 = move r7
    53'h0103003c000000,  //  745  r12 = move r15
    53'h0107005c000000,  //  746  r28 = move r23
    53'h010c0098000000,  //  747  r48 = move r38
    53'h04b53000002b00,  //  748  r20 = multiply_short r48, #39081
    53'h0107c010000000,  //  749  r31 = move r4
    53'h01094030000000,  //  750  r37 = move r12
    53'h010bc070000000,  //  751  r47 = move r28
    53'h010c4058000001,  //  752  r49 = move r22  +1
    53'h010c80b0000000,  //  753  r50 = move r44
    53'h010cc0b4000000,  //  754  r51 = move r45
    53'h010d00b8000000,  //  755  r52 = move r46
    53'h0d8000000228c1,  //  756  call sum_of  +1
    53'h0101401c000000,  //  757  r5 = move r7
    53'h0103403c000000,  //  758  r13 = move r15
    53'h0107405c000000,  //  759  r29 = move r23
    53'h010c0098000000,  //  760  r48 = move r38
    53'h04b57000002b00,  //  761  r21 = multiply_short r48, #39081
    53'h0107c014000000,  //  762  r31 = move r5
    53'h01094034000000,  //  763  r37 = move r13
    53'h010bc074000000,  //  764  r47 = move r29
    53'h010c4058000001,  //  765  r49 = move r22  +1
    53'h010c80b0000000,  //  766  r50 = move r44
    53'h010cc0b4000000   //  767  r51 = move r45
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3391:0] Instructions12 = {
    53'h010d00b8000000,  //  768  r52 = move r46
    53'h0d8000000228c1,  //  769  call sum_of  +1
    53'h0101801c000000,  //  770  r6 = move r7
    53'h0103803c000000,  //  771  r14 = move r15
    53'h0107805c000000,  //  772  r30 = move r23
    53'h010c0098000000,  //  773  r48 = move r38
    53'h04b5b000002b00,  //  774  r22 = multiply_short r48, #39081
    53'h0107c018000000,  //  775  r31 = move r6
    53'h01094038000000,  //  776  r37 = move r14
    53'h010bc078000000,  //  777  r47 = move r30
    53'h010c4058000001,  //  778  r49 = move r22  +1
    53'h010c80b0000000,  //  779  r50 = move r44
    53'h010cc0b4000000,  //  780  r51 = move r45
    53'h010d00b8000000,  //  781  r52 = move r46
    53'h0d8000000228c1,  //  782  call sum_of  +1
    53'h0101c01c000000,  //  783  r7 = move r7
    53'h0103c03c000000,  //  784  r15 = move r15
    53'h0107c05c000000,  //  785  r31 = move r23
    53'h0105c098000000,  //  786  r23 = move r38
    53'h04b5d700002b00,  //  787  r23 = multiply_short r23, #39081
    53'h01394000002ac0,  //  788  r37 = move #0
    53'h01398000002a40,  //  789  r38 = move #1
    53'h013b0000002a40,  //  790  r44 = move #1
    53'h0b004000006f01,  //  791  c1 = count 444  +1
    53'h050b6594000000,  //  792  r45 = square r37
    53'h028b6598000000,  //  793  r45 = subtract r37, r38
    53'h050ba698000001,  //  794  r46 = square r38  +1
    53'h050c2cb0000001,  //  795  r48 = square r44  +1
    53'h050b6db4000002,  //  796  r45 = square r45  +2
    53'h020bedb8000001,  //  797  r47 = add r45, r46  +1
    53'h028b6db8000000,  //  798  r45 = subtract r45, r46
    53'h040b6fb4000000,  //  799  r45 = multiply r47, r45
    53'h028b6fb4000000,  //  800  r45 = subtract r47, r45
    53'h020bb0c0000000,  //  801  r46 = add r48, r48
    53'h028bafb8000000,  //  802  r46 = subtract r47, r46
    53'h040baeb4000002,  //  803  r46 = multiply r46, r45  +2
    53'h040baebc000001,  //  804  r46 = multiply r46, r47  +1
    53'h050badb4000001,  //  805  r46 = square r45  +1
    53'h050b6eb8000000,  //  806  r45 = square r46
    53'h028b6eb4000001,  //  807  r45 = subtract r46, r45  +1
    53'h050b6eb8000001,  //  808  r45 = square r46  +1
    53'h050badb4000001,  //  809  r46 = square r45  +1
    53'h020bedb8000000,  //  810  r47 = add r45, r46
    53'h028b6db8000000,  //  811  r45 = subtract r45, r46
    53'h040bafb4000000,  //  812  r46 = multiply r47, r45
    53'h020b6db4000001,  //  813  r45 = add r45, r45  +1
    53'h028bafb8000000,  //  814  r46 = subtract r47, r46
    53'h028b6fb4000000,  //  815  r45 = subtract r47, r45
    53'h040b6db8000002,  //  816  r45 = multiply r45, r46  +2
    53'h040badbc000001,  //  817  r46 = multiply r45, r47  +1
    53'h050baeb8000001,  //  818  r46 = square r46  +1
    53'h050b6db4000000,  //  819  r45 = square r45
    53'h028b6db8000001,  //  820  r45 = subtract r45, r46  +1
    53'h050b6eb8000001,  //  821  r45 = square r46  +1
    53'h050badb4000001,  //  822  r46 = square r45  +1
    53'h020bedb8000000,  //  823  r47 = add r45, r46
    53'h028b6db8000000,  //  824  r45 = subtract r45, r46
    53'h040bafb4000000,  //  825  r46 = multiply r47, r45
    53'h020b6db4000001,  //  826  r45 = add r45, r45  +1
    53'h028bafb8000000,  //  827  r46 = subtract r47, r46
    53'h028b6fb4000000,  //  828  r45 = subtract r47, r45
    53'h040b6db8000000,  //  829  r45 = multiply r45, r46
    53'h080041000f30c1,  //  830  f1 = test_bit c1, digits, 3  +1
    53'h040badbc000000   //  831  r46 = multiply r45, r47
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3391:0] Instructions13 = {
    53'h080081000f3080,  //  832  f2 = test_bit c1, digits, 2
    53'h050baeb8000001,  //  833  r46 = square r46  +1
    53'h050b6db4000000,  //  834  r45 = square r45
    53'h028b6db8000000,  //  835  r45 = subtract r45, r46
    53'h0800c1000f3040,  //  836  f3 = test_bit c1, digits, 1
    53'h050baeb8000000,  //  837  r46 = square r46
    53'h080101000f3000,  //  838  f4 = test_bit c1, digits
    53'h050c2db4000000,  //  839  r48 = square r45
    53'h088141040000c0,  //  840  f5 = logic f1, f1, 3
    53'h020bedb8000000,  //  841  r47 = add r45, r46
    53'h028b6db8000000,  //  842  r45 = subtract r45, r46
    53'h040c6fb4000000,  //  843  r49 = multiply r47, r45
    53'h020baeb8000000,  //  844  r46 = add r46, r46
    53'h09000214000180,  //  845  index = start_index f2, f5, 6
    53'h028c2fc0000000,  //  846  r48 = subtract r47, r48
    53'h028bafb8000000,  //  847  r46 = subtract r47, r46
    53'h040b6ec0000000,  //  848  r45 = multiply r46, r48
    53'h09800314000180,  //  849  index = extend_index f3, f5, 6
    53'h09800414000180,  //  850  index = extend_index f4, f5, 6
    53'h040ceebc000000,  //  851  r51 = multiply r46, r47
    53'h014b8000002400,  //  852  r46 = move constant[144 + index]
    53'h014bc000002600,  //  853  r47 = move constant[152 + index]
    53'h040d30b4000000,  //  854  r52 = multiply r48, r45
    53'h014c0000002800,  //  855  r48 = move constant[160 + index]
    53'h018c80b8000000,  //  856  r50 = negate r46
    53'h040c71bc000000,  //  857  r49 = multiply r49, r47
    53'h011bb2b8400000,  //  858  r46 = move f1 ? r46 : r50
    53'h018c80c0000000,  //  859  r50 = negate r48
    53'h040b6db8000000,  //  860  r45 = multiply r45, r46
    53'h011c32c0400000,  //  861  r48 = move f1 ? r48 : r50
    53'h020b6dc4000000,  //  862  r45 = add r45, r49
    53'h080041000fa8c0,  //  863  f1 = test_bit c1, other_digits, 3
    53'h020baebc000000,  //  864  r46 = add r46, r47
    53'h040bedb8000000,  //  865  r47 = multiply r45, r46
    53'h080081000fa880,  //  866  f2 = test_bit c1, other_digits, 2
    53'h028bb1b4000000,  //  867  r46 = subtract r49, r45
    53'h040bf4c0000000,  //  868  r47 = multiply r52, r48
    53'h0800c1000fa840,  //  869  f3 = test_bit c1, other_digits, 1
    53'h080141000fa800,  //  870  f5 = test_bit c1, other_digits
    53'h088101040000c0,  //  871  f4 = logic f1, f1, 3
    53'h028b6fb4000000,  //  872  r45 = subtract r47, r45
    53'h028b6dc4000000,  //  873  r45 = subtract r45, r49
    53'h040b6db8000000,  //  874  r45 = multiply r45, r46
    53'h020c33bc000000,  //  875  r48 = add r51, r47
    53'h028bf3bc000000,  //  876  r47 = subtract r51, r47
    53'h040bedc0000000,  //  877  r47 = multiply r45, r48
    53'h09000210000180,  //  878  index = start_index f2, f4, 6
    53'h09800310000180,  //  879  index = extend_index f3, f4, 6
    53'h040cafb8000000,  //  880  r50 = multiply r47, r46
    53'h09800510000180,  //  881  index = extend_index f5, f4, 6
    53'h012b8000000000,  //  882  r46 = move r[0 + index]
    53'h040cf0bc000000,  //  883  r51 = multiply r48, r47
    53'h012c0020000000,  //  884  r48 = move r[8 + index]
    53'h012c4040000001,  //  885  r49 = move r[16 + index]  +1
    53'h018cc0b8000000,  //  886  r51 = negate r46
    53'h011bb3b8400000,  //  887  r46 = move f1 ? r46 : r51
    53'h040bafb8000000,  //  888  r46 = multiply r47, r46
    53'h018d00c4000000,  //  889  r52 = negate r49
    53'h011c74c4400000,  //  890  r49 = move f1 ? r49 : r52
    53'h040bf2c0000000,  //  891  r47 = multiply r50, r48
    53'h020befc8000000,  //  892  r47 = add r47, r50
    53'h020baec0000000,  //  893  r46 = add r46, r48
    53'h040b6fb8000002,  //  894  r45 = multiply r47, r46  +2
    53'h042bb360000000   //  895  r46 = multiply r51, r[24 + index]
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3391:0] Instructions14 = {
    53'h028c2fb8000001,  //  896  r48 = subtract r47, r46  +1
    53'h040bedc4000000,  //  897  r47 = multiply r45, r49
    53'h028b6db8000000,  //  898  r45 = subtract r45, r46
    53'h028b6dbc000004,  //  899  r45 = subtract r45, r47  +4
    53'h020c6ebc000000,  //  900  r49 = add r46, r47
    53'h028baebc000000,  //  901  r46 = subtract r46, r47
    53'h04096dc4000002,  //  902  r37 = multiply r45, r49  +2
    53'h0409aec0000002,  //  903  r38 = multiply r46, r48  +2
    53'h040b31b8000000,  //  904  r44 = multiply r49, r46
    53'h0c00011000c601,  //  905  loop c1 to 792  +1
    53'h00000000000003,  //  906  nop  +3
    53'h010a409c000000,  //  907  r41 = move r39
    53'h010a8080000000,  //  908  r42 = move r32
    53'h010ac0a0000000,  //  909  r43 = move r40
    53'h0d800000022501,  //  910  call doubled  +1
    53'h010a4084000000,  //  911  r41 = move r33
    53'h010a8088000000,  //  912  r42 = move r34
    53'h010ac08c000000,  //  913  r43 = move r35
    53'h0d800000022501,  //  914  call doubled  +1
    53'h010a4084000000,  //  915  r41 = move r33
    53'h010a8088000000,  //  916  r42 = move r34
    53'h010ac08c000000,  //  917  r43 = move r35
    53'h0d800000022501,  //  918  call doubled  +1
    53'h01000084000000,  //  919  r0 = move r33
    53'h01004088000000,  //  920  r1 = move r34
    53'h0100808c000000,  //  921  r2 = move r35
    53'h04002508000002,  //  922  r0 = multiply r37, r2  +2
    53'h040080b0000002,  //  923  r2 = multiply r0, r44  +2
    53'h04002608000003,  //  924  r0 = multiply r38, r2  +3
    53'h02800008000000,  //  925  r0 = subtract r0, r2
    53'h04b04000002a41,  //  926  r1 = multiply_short r0, #1  +1
    53'h0400c1b0000003,  //  927  r3 = multiply r1, r44  +3
    53'h02b08100002a80,  //  928  r2 = subtract r1, constant[170]
    53'h06804008000001,  //  929  f1 = test_negative r2  +1
    53'h0280000c000000,  //  930  r0 = subtract r0, r3
    53'h01104204400000,  //  931  r1 = move f1 ? r1 : r2
    53'h07004004000000,  //  932  f1 = test_zero r1
    53'h04b00000002a45,  //  933  r0 = multiply_short r0, #1  +5
    53'h02b04000002a80,  //  934  r1 = subtract r0, constant[170]
    53'h06808004000002,  //  935  f2 = test_negative r1  +2
    53'h01100100800000,  //  936  r0 = move f2 ? r0 : r1
    53'h07008000000002,  //  937  f2 = test_zero r0  +2
    53'h08804108000200,  //  938  f1 = logic f1, f2, 8
    53'h08804104000300,  //  939  f1 = logic f1, f1, 12
    53'h0e800000400040,  //  940  report f1, 1
    53'h0f800000000000,  //  941  halt
    // abort
    53'h0d800000022d41,  //  942  call clear_working_values  +1
    53'h0e800000000140,  //  943  report 5
    53'h0f800000000000,  //  944  halt
    // zeroize
    53'h0d800000022d41,  //  945  call clear_working_values  +1
    53'h0a80000000004e,  //  946  key = store r0  +14
    53'h0a80000000040e,  //  947  key_share = store r0  +14
    53'h0a8000000017ce,  //  948  operand0 = store r0  +14
    53'h0a800000001b8e,  //  949  operand1 = store r0  +14
    53'h0a800000001f4e,  //  950  operand2 = store r0  +14
    53'h0a800000002301,  //  951  operand3 = store r0  +1
    53'h0a80000000238e,  //  952  operand4 = store r0  +14
    53'h00000000000000,  //  953  nop
    53'h0a80000000274e,  //  954  operand4 = store r0, 15  +14
    53'h00000000000000,  //  955  nop
    53'h0a800000002b0e,  //  956  operand4 = store r0, 30  +14
    53'h00000000000000,  //  957  nop
    53'h0a800000002ece,  //  958  operand4 = store r0, 45  +14
    53'h00000000000000   //  959  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3391:0] Instructions15 = {
    53'h0a800000003283,  //  960  operand4 = store r0, 60  +3
    53'h0a80000000848e,  //  961  expanded = store r0  +14
    53'h00000000000000,  //  962  nop
    53'h0a80000000884d,  //  963  expanded = store r0, 15  +13
    53'h0a800000008bcd,  //  964  scalar = store r0  +13
    53'h0a800000008f4d,  //  965  scalar_share = store r0  +13
    53'h0a8000000092ce,  //  966  own_public = store r0  +14
    53'h00000000000001,  //  967  nop  +1
    53'h0e800000000180,  //  968  report 6
    53'h0f800000000000,  //  969  halt
    // scrub
    53'h01300000002ac0,  //  970  r0 = move #0
    53'h01304000002ac0,  //  971  r1 = move #0
    53'h01308000002ac0,  //  972  r2 = move #0
    53'h0130c000002ac0,  //  973  r3 = move #0
    53'h01310000002ac0,  //  974  r4 = move #0
    53'h01314000002ac0,  //  975  r5 = move #0
    53'h01318000002ac0,  //  976  r6 = move #0
    53'h0131c000002ac0,  //  977  r7 = move #0
    53'h01320000002ac0,  //  978  r8 = move #0
    53'h01324000002ac0,  //  979  r9 = move #0
    53'h01328000002ac0,  //  980  r10 = move #0
    53'h0132c000002ac0,  //  981  r11 = move #0
    53'h01330000002ac0,  //  982  r12 = move #0
    53'h01334000002ac0,  //  983  r13 = move #0
    53'h01338000002ac0,  //  984  r14 = move #0
    53'h0133c000002ac0,  //  985  r15 = move #0
    53'h01340000002ac0,  //  986  r16 = move #0
    53'h01344000002ac0,  //  987  r17 = move #0
    53'h01348000002ac0,  //  988  r18 = move #0
    53'h0134c000002ac0,  //  989  r19 = move #0
    53'h01350000002ac0,  //  990  r20 = move #0
    53'h01354000002ac0,  //  991  r21 = move #0
    53'h01358000002ac0,  //  992  r22 = move #0
    53'h0135c000002ac0,  //  993  r23 = move #0
    53'h01360000002ac0,  //  994  r24 = move #0
    53'h01364000002ac0,  //  995  r25 = move #0
    53'h01368000002ac0,  //  996  r26 = move #0
    53'h0136c000002ac0,  //  997  r27 = move #0
    53'h01370000002ac0,  //  998  r28 = move #0
    53'h01374000002ac0,  //  999  r29 = move #0
    53'h01378000002ac0,  // 1000  r30 = move #0
    53'h0137c000002ac0,  // 1001  r31 = move #0
    53'h01380000002ac0,  // 1002  r32 = move #0
    53'h01384000002ac0,  // 1003  r33 = move #0
    53'h01388000002ac0,  // 1004  r34 = move #0
    53'h0138c000002ac0,  // 1005  r35 = move #0
    53'h01390000002ac0,  // 1006  r36 = move #0
    53'h01394000002ac0,  // 1007  r37 = move #0
    53'h01398000002ac0,  // 1008  r38 = move #0
    53'h0139c000002ac0,  // 1009  r39 = move #0
    53'h013a0000002ac0,  // 1010  r40 = move #0
    53'h013a4000002ac0,  // 1011  r41 = move #0
    53'h013a8000002ac0,  // 1012  r42 = move #0
    53'h013ac000002ac0,  // 1013  r43 = move #0
    53'h013b0000002ac0,  // 1014  r44 = move #0
    53'h013b4000002ac0,  // 1015  r45 = move #0
    53'h013b8000002ac0,  // 1016  r46 = move #0
    53'h013bc000002ac0,  // 1017  r47 = move #0
    53'h013c0000002ac0,  // 1018  r48 = move #0
    53'h013c4000002ac0,  // 1019  r49 = move #0
    53'h013c8000002ac0,  // 1020  r50 = move #0
    53'h013cc000002ac0,  // 1021  r51 = move #0
    53'h013d0000002ac0,  // 1022  r52 = move #0
    53'h013d4000002ac0   // 1023  r53 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3391:0] Instructions16 = {
    53'h013d8000002ac0,  // 1024  r54 = move #0
    53'h013dc000002ac0,  // 1025  r55 = move #0
    53'h013e0000002ac0,  // 1026  r56 = move #0
    53'h013e4000002ac0,  // 1027  r57 = move #0
    53'h013e8000002ac0,  // 1028  r58 = move #0
    53'h013ec000002ac0,  // 1029  r59 = move #0
    53'h013f0000002ac0,  // 1030  r60 = move #0
    53'h013f4000002ac0,  // 1031  r61 = move #0
    53'h013f8000002ac0,  // 1032  r62 = move #0
    53'h013fc000002ac0,  // 1033  r63 = move #0
    53'h08804000000000,  // 1034  f1 = logic
    53'h08808000000000,  // 1035  f2 = logic
    53'h0880c000000000,  // 1036  f3 = logic
    53'h08810000000000,  // 1037  f4 = logic
    53'h08814000000000,  // 1038  f5 = logic
    53'h08818000000000,  // 1039  f6 = logic
    53'h0881c000000000,  // 1040  f7 = logic
    53'h08820000000000,  // 1041  f8 = logic
    53'h08824000000000,  // 1042  f9 = logic
    53'h08828000000000,  // 1043  f10 = logic
    53'h0882c000000000,  // 1044  f11 = logic
    53'h08830000000000,  // 1045  f12 = logic
    53'h08834000000000,  // 1046  f13 = logic
    53'h08838000000000,  // 1047  f14 = logic
    53'h0883c000000000,  // 1048  f15 = logic
    53'h09000000000000,  // 1049  index = start_index
    53'h0a80000000464e,  // 1050  witness = store r0  +14
    53'h04004000000000,  // 1051  r1 = multiply r0, r0
    53'h0a800000004a0e,  // 1052  witness = store r0, 15  +14
    53'h04804000000000,  // 1053  r1 = multiply_short r0, r0
    53'h0a800000004dc3,  // 1054  witness = store r0, 30  +3
    53'h0a80000000ab8e,  // 1055  folded = store r0  +14
    53'h0a000000004640,  // 1056  loaded = load witness
    53'h0a80000000af4e,  // 1057  folded = store r0, 15  +14
    53'h05004000000000,  // 1058  r1 = square r0
    53'h0a80000000b300,  // 1059  folded = store r0, 30
    53'h0a80000000bc4e,  // 1060  factors = store r0  +14
    53'h01304000002ac0,  // 1061  r1 = move #0
    53'h0a80000000c00c,  // 1062  factors = store r0, 15  +12
    53'h0a80000000c34e,  // 1063  wide = store r0  +14
    53'h00000000000000,  // 1064  nop
    53'h0a80000000c70d,  // 1065  wide = store r0, 15  +13
    53'h00000000000008,  // 1066  nop  +8
    53'h0e000000000001,  // 1067  return  +1
    // nonzero_u
    53'h0a0000000017cd,  // 1068  loaded = load operand0  +13
    53'h01300000002a40,  // 1069  r0 = move #1
    53'h01504000000000,  // 1070  r1 = move loaded
    53'h04b08100002a45,  // 1071  r2 = multiply_short r1, #1  +5
    53'h02b0c200002a80,  // 1072  r3 = subtract r2, constant[170]
    53'h0680400c000002,  // 1073  f1 = test_negative r3  +2
    53'h01108308400000,  // 1074  r2 = move f1 ? r2 : r3
    53'h07004008000002,  // 1075  f1 = test_zero r2  +2
    53'h01100100400000,  // 1076  r0 = move f1 ? r0 : r1
    53'h0e000000000001,  // 1077  return  +1
    // inverse_square_root
    53'h0500c000000000,  // 1078  r3 = square r0
    53'h0b004000000045,  // 1079  c1 = count 1  +5
    53'h0400c300000006,  // 1080  r3 = multiply r3, r0  +6
    53'h0500c30c000006,  // 1081  r3 = square r3  +6
    53'h0400c300000006,  // 1082  r3 = multiply r3, r0  +6
    53'h0501030c000006,  // 1083  r4 = square r3  +6
    53'h05010410000004,  // 1084  r4 = square r4  +4
    53'h0c000104010f01,  // 1085  loop c1 to 1084  +1
    53'h0401040c000000,  // 1086  r4 = multiply r4, r3
    53'h0b004000000045   // 1087  c1 = count 1  +5
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3391:0] Instructions17 = {
    53'h05010410000006,  // 1088  r4 = square r4  +6
    53'h05010410000004,  // 1089  r4 = square r4  +4
    53'h0c000104011041,  // 1090  loop c1 to 1089  +1
    53'h0400c40c000000,  // 1091  r3 = multiply r4, r3
    53'h0b0040000001c5,  // 1092  c1 = count 7  +5
    53'h0501030c000006,  // 1093  r4 = square r3  +6
    53'h05010410000004,  // 1094  r4 = square r4  +4
    53'h0c000104011181,  // 1095  loop c1 to 1094  +1
    53'h0400c40c000000,  // 1096  r3 = multiply r4, r3
    53'h0b004000000405,  // 1097  c1 = count 16  +5
    53'h0501030c000006,  // 1098  r4 = square r3  +6
    53'h04010400000006,  // 1099  r4 = multiply r4, r0  +6
    53'h05010410000006,  // 1100  r4 = square r4  +6
    53'h05010410000004,  // 1101  r4 = square r4  +4
    53'h0c000104011341,  // 1102  loop c1 to 1101  +1
    53'h0400c40c000000,  // 1103  r3 = multiply r4, r3
    53'h0b0040000008c5,  // 1104  c1 = count 35  +5
    53'h0501030c000006,  // 1105  r4 = square r3  +6
    53'h05010410000004,  // 1106  r4 = square r4  +4
    53'h0c000104011481,  // 1107  loop c1 to 1106  +1
    53'h0401040c000000,  // 1108  r4 = multiply r4, r3
    53'h0b0040000008c5,  // 1109  c1 = count 35  +5
    53'h05010410000006,  // 1110  r4 = square r4  +6
    53'h05010410000004,  // 1111  r4 = square r4  +4
    53'h0c0001040115c1,  // 1112  loop c1 to 1111  +1
    53'h0400c40c000000,  // 1113  r3 = multiply r4, r3
    53'h0b004000001b45,  // 1114  c1 = count 109  +5
    53'h0501030c000006,  // 1115  r4 = square r3  +6
    53'h05010410000004,  // 1116  r4 = square r4  +4
    53'h0c000104011701,  // 1117  loop c1 to 1116  +1
    53'h0400c40c000000,  // 1118  r3 = multiply r4, r3
    53'h0b004000003745,  // 1119  c1 = count 221  +5
    53'h0501030c000006,  // 1120  r4 = square r3  +6
    53'h04000400000006,  // 1121  r0 = multiply r4, r0  +6
    53'h05000000000006,  // 1122  r0 = square r0  +6
    53'h05000000000004,  // 1123  r0 = square r0  +4
    53'h0c0001040118c1,  // 1124  loop c1 to 1123  +1
    53'h0402c00c000006,  // 1125  r11 = multiply r0, r3  +6
    53'h0e000000000001,  // 1126  return  +1
    // _multiple_of_order
    53'h01304000002c40,  // 1127  r1 = move constant[177]
    53'h01308000002c80,  // 1128  r2 = move constant[178]
    53'h0130c000002cc0,  // 1129  r3 = move constant[179]
    53'h01310000002d00,  // 1130  r4 = move constant[180]
    53'h01314000002d40,  // 1131  r5 = move constant[181]
    53'h01318000002d80,  // 1132  r6 = move constant[182]
    53'h01104404800000,  // 1133  r1 = move f2 ? r1 : r4
    53'h01108508800000,  // 1134  r2 = move f2 ? r2 : r5
    53'h0110c60c800000,  // 1135  r3 = move f2 ? r3 : r6
    53'h01310000002ac0,  // 1136  r4 = move #0
    53'h0a000000003e84,  // 1137  loaded = load factor  +4
    53'h00000000000000,  // 1138  nop
    53'h01514000000000,  // 1139  r5 = move loaded
    53'h0a000000003fc2,  // 1140  loaded = load factor, 5  +2
    53'h04804114000000,  // 1141  r1 = multiply_short r1, r5
    53'h01518000000000,  // 1142  r6 = move loaded
    53'h04820118000001,  // 1143  r8 = multiply_short r1, r6  +1
    53'h04824214000001,  // 1144  r9 = multiply_short r2, r5  +1
    53'h02b1c100002a80,  // 1145  r7 = subtract r1, constant[170]
    53'h0680801c000000,  // 1146  f2 = test_negative r7
    53'h02b28800002a80,  // 1147  r10 = subtract r8, constant[170]
    53'h06808028000000,  // 1148  f2 = test_negative r10
    53'h01104704800000,  // 1149  r1 = move f2 ? r1 : r7
    53'h02004404000000,  // 1150  r1 = add r4, r1
    53'h0a80000400408d   // 1151  blinded = store r1  +13
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3391:0] Instructions18 = {
    53'h01110a20800000,  // 1152  r4 = move f2 ? r8 : r10
    53'h02b1c900002a80,  // 1153  r7 = subtract r9, constant[170]
    53'h0a0000000041c8,  // 1154  loaded = load blinded, 5  +8
    53'h0680801c000000,  // 1155  f2 = test_negative r7
    53'h01504000000000,  // 1156  r1 = move loaded
    53'h02004110000000,  // 1157  r1 = add r1, r4
    53'h01110724800000,  // 1158  r4 = move f2 ? r9 : r7
    53'h02004110000000,  // 1159  r1 = add r1, r4
    53'h0a8000040041ca,  // 1160  blinded = store r1, 5  +10
    53'h04808218000001,  // 1161  r2 = multiply_short r2, r6  +1
    53'h0a000000004305,  // 1162  loaded = load blinded, 10  +5
    53'h0480c314000000,  // 1163  r3 = multiply_short r3, r5
    53'h01504000000000,  // 1164  r1 = move loaded
    53'h02b10200002a80,  // 1165  r4 = subtract r2, constant[170]
    53'h06808010000000,  // 1166  f2 = test_negative r4
    53'h04810318000001,  // 1167  r4 = multiply_short r3, r6  +1
    53'h01108408800000,  // 1168  r2 = move f2 ? r2 : r4
    53'h02004108000000,  // 1169  r1 = add r1, r2
    53'h02b08300002a80,  // 1170  r2 = subtract r3, constant[170]
    53'h06808008000000,  // 1171  f2 = test_negative r2
    53'h02b14400002a80,  // 1172  r5 = subtract r4, constant[170]
    53'h06808014000000,  // 1173  f2 = test_negative r5
    53'h0110820c800000,  // 1174  r2 = move f2 ? r3 : r2
    53'h02004108000000,  // 1175  r1 = add r1, r2
    53'h0a80000400430a,  // 1176  blinded = store r1, 10  +10
    53'h01108510800001,  // 1177  r2 = move f2 ? r4 : r5  +1
    53'h0a000000004445,  // 1178  loaded = load blinded, 15  +5
    53'h00000000000000,  // 1179  nop
    53'h01504000000000,  // 1180  r1 = move loaded
    53'h02004108000000,  // 1181  r1 = add r1, r2
    53'h0a800004004447,  // 1182  blinded = store r1, 15  +7
    53'h00000000000001,  // 1183  nop  +1
    53'h0a000000004582,  // 1184  loaded = load blinded, 20  +2
    53'h00000000000000,  // 1185  nop
    53'h0e000000000001,  // 1186  return  +1
    // quadrupled
    53'h02004928000000,  // 1187  r1 = add r9, r10
    53'h02808928000000,  // 1188  r2 = subtract r9, r10
    53'h05004104000001,  // 1189  r1 = square r1  +1
    53'h05008208000006,  // 1190  r2 = square r2  +6
    53'h0280c108000000,  // 1191  r3 = subtract r1, r2
    53'h04008108000002,  // 1192  r2 = multiply r1, r2  +2
    53'h04b10300002b05,  // 1193  r4 = multiply_short r3, #39081  +5
    53'h02004110000000,  // 1194  r1 = add r1, r4
    53'h04004304000006,  // 1195  r1 = multiply r3, r1  +6
    53'h0200c204000000,  // 1196  r3 = add r2, r1
    53'h02804204000000,  // 1197  r1 = subtract r2, r1
    53'h0500430c000001,  // 1198  r1 = square r3  +1
    53'h05008104000006,  // 1199  r2 = square r1  +6
    53'h0280c108000000,  // 1200  r3 = subtract r1, r2
    53'h04008108000002,  // 1201  r2 = multiply r1, r2  +2
    53'h04b10300002b05,  // 1202  r4 = multiply_short r3, #39081  +5
    53'h02004110000000,  // 1203  r1 = add r1, r4
    53'h04004304000006,  // 1204  r1 = multiply r3, r1  +6
    53'h0e000000000001,  // 1205  return  +1
    // _release, exposed: unmasking
    53'h04000300000002,  // 1206  r0 = multiply r3, r0  +2
    53'h04b10100002a43,  // 1207  r4 = multiply_short r1, #1  +3
    53'h02b0c000002a80,  // 1208  r3 = subtract r0, constant[170]
    53'h0680400c000000,  // 1209  f1 = test_negative r3
    53'h02b14400002a80,  // 1210  r5 = subtract r4, constant[170]
    53'h06804014000000,  // 1211  f1 = test_negative r5
    53'h01100300400000,  // 1212  r0 = move f1 ? r0 : r3
    53'h01000000000000,  // 1213  r0 = move r0
    53'h0a80000000338e,  // 1214  result0 = store r0  +14
    53'h01100510400000   // 1215  r0 = move f1 ? r4 : r5
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3391:0] Instructions19 = {
    53'h07004000000000,  // 1216  f1 = test_zero r0
    53'h0a00000000338d,  // 1217  loaded = load result0  +13
    53'h00000000000000,  // 1218  nop
    53'h01500000000000,  // 1219  r0 = move loaded
    53'h04004004000000,  // 1220  r1 = multiply r0, r1
    53'h02b04000002a80,  // 1221  r1 = subtract r0, constant[170]
    53'h06808004000004,  // 1222  f2 = test_negative r1  +4
    53'h02804108000000,  // 1223  r1 = subtract r1, r2
    53'h01100100400000,  // 1224  r0 = move f1 ? r0 : r1
    53'h04b00000002a45,  // 1225  r0 = multiply_short r0, #1  +5
    53'h02b04000002a80,  // 1226  r1 = subtract r0, constant[170]
    53'h0680c004000002,  // 1227  f3 = test_negative r1  +2
    53'h01100100c00000,  // 1228  r0 = move f3 ? r0 : r1
    53'h0700c000000002,  // 1229  f3 = test_zero r0  +2
    53'h08808308000200,  // 1230  f2 = logic f3, f2, 8
    53'h08808208000300,  // 1231  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1232  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1233  report f2, 15
    53'h0e800004000040,  // 1234  report 1
    53'h08804104000300,  // 1235  f1 = logic f1, f1, 12
    53'h0e800004400080,  // 1236  report f1, 2
    53'h0e000000000001,  // 1237  return  +1
    // _expand, exposed: hash
    53'h01300000002ac0,  // 1238  r0 = move #0
    53'h0a8000000080ce,  // 1239  seed = store r0  +14
    53'h00000000000001,  // 1240  nop  +1
    53'h0a0000000080cd,  // 1241  loaded = load seed  +13
    53'h00000000000000,  // 1242  nop
    53'h01500000000000,  // 1243  r0 = move loaded
    53'h07004000000002,  // 1244  f1 = test_zero r0  +2
    53'h08804104000300,  // 1245  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1246  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1247  report f1, 15
    53'h0a000000008440,  // 1248  loaded = load seed, 14
    53'h00000000000000,  // 1249  nop
    53'h01500000000000,  // 1250  r0 = move loaded
    53'h07004000000002,  // 1251  f1 = test_zero r0  +2
    53'h08804104000300,  // 1252  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1253  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1254  report f1, 15
    53'h0b004000000f00,  // 1255  c1 = count 60
    53'h0f000168020302,  // 1256  seed = add_shares c1  +2
    53'h0f000020000002,  // 1257  clear_hash  +2
    53'h0b004000000e40,  // 1258  c1 = count 57
    53'h0f000124020302,  // 1259  absorb c1, seed  +2
    53'h0b004000001c80,  // 1260  c1 = count 114
    53'h0f000128021202,  // 1261  expanded = squeeze c1  +2
    53'h0a00000000848d,  // 1262  loaded = load expanded  +13
    53'h00000000000000,  // 1263  nop
    53'h01500000000000,  // 1264  r0 = move loaded
    53'h0a800000008bcd,  // 1265  scalar = store r0  +13
    53'h00000000000001,  // 1266  nop  +1
    53'h0a00000000848d,  // 1267  loaded = load expanded  +13
    53'h00000000000000,  // 1268  nop
    53'h01500000000000,  // 1269  r0 = move loaded
    53'h0a000000008bcd,  // 1270  loaded = load scalar  +13
    53'h00000000000000,  // 1271  nop
    53'h02d00000000000,  // 1272  r0 = subtract r0, loaded
    53'h07004000000002,  // 1273  f1 = test_zero r0  +2
    53'h08804104000300,  // 1274  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1275  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1276  report f1, 15
    53'h0b004000000e00,  // 1277  c1 = count 56
    53'h0f000164022f02,  // 1278  scalar = split c1  +2
    53'h01300000002ac0   // 1279  r0 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3391:0] Instructions20 = {
    53'h0a80000000848d,  // 1280  expanded = store r0  +13
    53'h01300000002ac0,  // 1281  r0 = move #0
    53'h0a8000000080ce,  // 1282  seed = store r0  +14
    53'h00000000000001,  // 1283  nop  +1
    53'h0f000020000002,  // 1284  clear_hash  +2
    53'h0d80000000f281,  // 1285  call scrub  +1
    53'h0e000100000001,  // 1286  return  +1
    // _share_key
    53'h0b004000000e00,  // 1287  c1 = count 56
    53'h0f000160022f02,  // 1288  scalar = refresh c1  +2
    53'h0d80000001a2c1,  // 1289  call _draw_mask  +1
    53'h0d80000001a781,  // 1290  call _masked_residue  +1
    53'h01300000002bc0,  // 1291  r0 = move constant[175]
    53'h02800014000000,  // 1292  r0 = subtract r0, r5
    53'h0a800000004ecd,  // 1293  key0 = store r0  +13
    53'h00000000000001,  // 1294  nop  +1
    53'h0d80000001a781,  // 1295  call _masked_residue  +1
    53'h01300000002bc0,  // 1296  r0 = move constant[175]
    53'h02800014000000,  // 1297  r0 = subtract r0, r5
    53'h0a000000004ecd,  // 1298  loaded = load key0  +13
    53'h00000000000000,  // 1299  nop
    53'h02d00000000000,  // 1300  r0 = subtract r0, loaded
    53'h07004000000002,  // 1301  f1 = test_zero r0  +2
    53'h08804104000300,  // 1302  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1303  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1304  report f1, 15
    53'h0d80000000f281,  // 1305  call scrub  +1
    53'h0b004000001f00,  // 1306  c1 = count 124
    53'h0f00016c018102,  // 1307  masked = add_clamped c1  +2
    53'h0d80000001a781,  // 1308  call _masked_residue  +1
    53'h0a80001400524d,  // 1309  key1 = store r5  +13
    53'h00000000000001,  // 1310  nop  +1
    53'h0d80000001a781,  // 1311  call _masked_residue  +1
    53'h01000014000000,  // 1312  r0 = move r5
    53'h0a00000000524d,  // 1313  loaded = load key1  +13
    53'h00000000000000,  // 1314  nop
    53'h02d00000000000,  // 1315  r0 = subtract r0, loaded
    53'h07004000000002,  // 1316  f1 = test_zero r0  +2
    53'h08804104000300,  // 1317  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1318  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1319  report f1, 15
    53'h0d80000000f281,  // 1320  call scrub  +1
    53'h0e000100000001,  // 1321  return  +1
    // _multiple_of_order
    53'h01304000002dc0,  // 1322  r1 = move constant[183]
    53'h01308000002e00,  // 1323  r2 = move constant[184]
    53'h0130c000002e40,  // 1324  r3 = move constant[185]
    53'h02300000002e80,  // 1325  r0 = add r0, constant[186]
    53'h0a000000003e84,  // 1326  loaded = load factor  +4
    53'h00000000000000,  // 1327  nop
    53'h01510000000000,  // 1328  r4 = move loaded
    53'h0a000000003fc2,  // 1329  loaded = load factor, 5  +2
    53'h04804110000000,  // 1330  r1 = multiply_short r1, r4
    53'h01518000000000,  // 1331  r6 = move loaded
    53'h04820118000001,  // 1332  r8 = multiply_short r1, r6  +1
    53'h04824210000001,  // 1333  r9 = multiply_short r2, r4  +1
    53'h02b1c100002a80,  // 1334  r7 = subtract r1, constant[170]
    53'h0680401c000000,  // 1335  f1 = test_negative r7
    53'h02b28800002a80,  // 1336  r10 = subtract r8, constant[170]
    53'h06804028000000,  // 1337  f1 = test_negative r10
    53'h01104704400000,  // 1338  r1 = move f1 ? r1 : r7
    53'h02000004000000,  // 1339  r0 = add r0, r1
    53'h0a80000000408d,  // 1340  blinded = store r0  +13
    53'h01104a20400000,  // 1341  r1 = move f1 ? r8 : r10
    53'h02b1c900002a80,  // 1342  r7 = subtract r9, constant[170]
    53'h0a0000000041c8   // 1343  loaded = load blinded, 5  +8
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3391:0] Instructions21 = {
    53'h0680401c000000,  // 1344  f1 = test_negative r7
    53'h01500000000000,  // 1345  r0 = move loaded
    53'h02000004000000,  // 1346  r0 = add r0, r1
    53'h01104724400000,  // 1347  r1 = move f1 ? r9 : r7
    53'h02000004000000,  // 1348  r0 = add r0, r1
    53'h0a8000000041ca,  // 1349  blinded = store r0, 5  +10
    53'h04804218000001,  // 1350  r1 = multiply_short r2, r6  +1
    53'h0a000000004305,  // 1351  loaded = load blinded, 10  +5
    53'h04808310000000,  // 1352  r2 = multiply_short r3, r4
    53'h01500000000000,  // 1353  r0 = move loaded
    53'h02b10100002a80,  // 1354  r4 = subtract r1, constant[170]
    53'h06804010000000,  // 1355  f1 = test_negative r4
    53'h0480c318000001,  // 1356  r3 = multiply_short r3, r6  +1
    53'h01104404400000,  // 1357  r1 = move f1 ? r1 : r4
    53'h02000004000000,  // 1358  r0 = add r0, r1
    53'h02b04200002a80,  // 1359  r1 = subtract r2, constant[170]
    53'h06804004000000,  // 1360  f1 = test_negative r1
    53'h02b10300002a80,  // 1361  r4 = subtract r3, constant[170]
    53'h06804010000000,  // 1362  f1 = test_negative r4
    53'h01104108400000,  // 1363  r1 = move f1 ? r2 : r1
    53'h02000004000000,  // 1364  r0 = add r0, r1
    53'h0a80000000430a,  // 1365  blinded = store r0, 10  +10
    53'h0110440c400001,  // 1366  r1 = move f1 ? r3 : r4  +1
    53'h0a000000004445,  // 1367  loaded = load blinded, 15  +5
    53'h00000000000000,  // 1368  nop
    53'h01500000000000,  // 1369  r0 = move loaded
    53'h02000004000000,  // 1370  r0 = add r0, r1
    53'h0a800000004447,  // 1371  blinded = store r0, 15  +7
    53'h00000000000001,  // 1372  nop  +1
    53'h0a000000004582,  // 1373  loaded = load blinded, 20  +2
    53'h00000000000000,  // 1374  nop
    53'h0e000000000001,  // 1375  return  +1
    // _finish_multiple
    53'h0b004000000e00,  // 1376  c1 = count 56
    53'h0f000164015702,  // 1377  addend = split c1  +2
    53'h0d80000000f281,  // 1378  call scrub  +1
    53'h0b004000001700,  // 1379  c1 = count 92
    53'h0f000168010202,  // 1380  blinded = add_shares c1  +2
    53'h01304000002ac0,  // 1381  r1 = move #0
    53'h01308000002a40,  // 1382  r2 = move #1
    53'h01318000002a40,  // 1383  r6 = move #1
    53'h0b004000000b80,  // 1384  c1 = count 46
    53'h01600000000000,  // 1385  r0 = move random
    53'h02300000002a40,  // 1386  r0 = add r0, #1
    53'h04800100000001,  // 1387  r0 = multiply_short r1, r0  +1
    53'h0480c200000000,  // 1388  r3 = multiply_short r2, r0
    53'h08004100083f00,  // 1389  f1 = test_bit c1, blinded, 188
    53'h04810600000000,  // 1390  r4 = multiply_short r6, r0
    53'h08008100083340,  // 1391  f2 = test_bit c1, blinded, 141
    53'h05000000000000,  // 1392  r0 = square r0
    53'h0800c100082780,  // 1393  f3 = test_bit c1, blinded, 94
    53'h0500c30c000000,  // 1394  r3 = square r3
    53'h08010100081bc0,  // 1395  f4 = test_bit c1, blinded, 47
    53'h05010410000000,  // 1396  r4 = square r4
    53'h0280000c000000,  // 1397  r0 = subtract r0, r3
    53'h0500c000000000,  // 1398  r3 = square r0
    53'h08014100081001,  // 1399  f5 = test_bit c1, blinded  +1
    53'h0201c00c000000,  // 1400  r7 = add r0, r3
    53'h088181040000c0,  // 1401  f6 = logic f1, f1, 3
    53'h0280000c000000,  // 1402  r0 = subtract r0, r3
    53'h04020700000000,  // 1403  r8 = multiply r7, r0
    53'h0280c70c000000,  // 1404  r3 = subtract r7, r3
    53'h02010410000000,  // 1405  r4 = add r4, r4
    53'h02810710000000,  // 1406  r4 = subtract r7, r4
    53'h0400040c000000   // 1407  r0 = multiply r4, r3
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3391:0] Instructions22 = {
    53'h09000218000180,  // 1408  index = start_index f2, f6, 6
    53'h09800318000180,  // 1409  index = extend_index f3, f6, 6
    53'h0400c41c000000,  // 1410  r3 = multiply r4, r7
    53'h09800418000180,  // 1411  index = extend_index f4, f6, 6
    53'h09800518000180,  // 1412  index = extend_index f5, f6, 6
    53'h04010300000000,  // 1413  r4 = multiply r3, r0
    53'h0141c000000000,  // 1414  r7 = move constant[0 + index]
    53'h01424000000401,  // 1415  r9 = move constant[16 + index]  +1
    53'h01428000000800,  // 1416  r10 = move constant[32 + index]
    53'h0182c01c000000,  // 1417  r11 = negate r7
    53'h04020824000000,  // 1418  r8 = multiply r8, r9
    53'h0111cb1c400000,  // 1419  r7 = move f1 ? r7 : r11
    53'h0182c028000000,  // 1420  r11 = negate r10
    53'h01128b28400000,  // 1421  r10 = move f1 ? r10 : r11
    53'h0400001c000000,  // 1422  r0 = multiply r0, r7
    53'h02000020000000,  // 1423  r0 = add r0, r8
    53'h080041000879c0,  // 1424  f1 = test_bit c1, blinded, 423
    53'h0201c724000000,  // 1425  r7 = add r7, r9
    53'h0401001c000000,  // 1426  r4 = multiply r0, r7
    53'h08008100086e00,  // 1427  f2 = test_bit c1, blinded, 376
    53'h0800c100086240,  // 1428  f3 = test_bit c1, blinded, 329
    53'h04010428000000,  // 1429  r4 = multiply r4, r10
    53'h02824800000000,  // 1430  r9 = subtract r8, r0
    53'h08010100085680,  // 1431  f4 = test_bit c1, blinded, 282
    53'h08014100084ac0,  // 1432  f5 = test_bit c1, blinded, 235
    53'h02800400000000,  // 1433  r0 = subtract r4, r0
    53'h02800020000000,  // 1434  r0 = subtract r0, r8
    53'h04020024000000,  // 1435  r8 = multiply r0, r9
    53'h0201c310000000,  // 1436  r7 = add r3, r4
    53'h0280c310000000,  // 1437  r3 = subtract r3, r4
    53'h0400001c000000,  // 1438  r0 = multiply r0, r7
    53'h088181040000c0,  // 1439  f6 = logic f1, f1, 3
    53'h09000218000180,  // 1440  index = start_index f2, f6, 6
    53'h0400c324000000,  // 1441  r3 = multiply r3, r9
    53'h09800318000180,  // 1442  index = extend_index f3, f6, 6
    53'h09800418000180,  // 1443  index = extend_index f4, f6, 6
    53'h0401070c000000,  // 1444  r4 = multiply r7, r3
    53'h09800518000180,  // 1445  index = extend_index f5, f6, 6
    53'h0141c000000c01,  // 1446  r7 = move constant[48 + index]  +1
    53'h01424000001000,  // 1447  r9 = move constant[64 + index]
    53'h01428000001400,  // 1448  r10 = move constant[80 + index]
    53'h0402c324000000,  // 1449  r11 = multiply r3, r9
    53'h0182c01c000000,  // 1450  r11 = negate r7
    53'h0111cb1c400000,  // 1451  r7 = move f1 ? r7 : r11
    53'h0182c028000000,  // 1452  r11 = negate r10
    53'h01128b28400000,  // 1453  r10 = move f1 ? r10 : r11
    53'h0400001c000000,  // 1454  r0 = multiply r0, r7
    53'h0800410008b480,  // 1455  f1 = test_bit c1, blinded, 658
    53'h0200000c000000,  // 1456  r0 = add r0, r3
    53'h0200c724000000,  // 1457  r3 = add r7, r9
    53'h0400c00c000000,  // 1458  r3 = multiply r0, r3
    53'h0800810008a8c0,  // 1459  f2 = test_bit c1, blinded, 611
    53'h0800c100089d00,  // 1460  f3 = test_bit c1, blinded, 564
    53'h0400c828000000,  // 1461  r3 = multiply r8, r10
    53'h02820b00000000,  // 1462  r8 = subtract r11, r0
    53'h08010100089140,  // 1463  f4 = test_bit c1, blinded, 517
    53'h08014100088580,  // 1464  f5 = test_bit c1, blinded, 470
    53'h02800300000000,  // 1465  r0 = subtract r3, r0
    53'h0280002c000000,  // 1466  r0 = subtract r0, r11
    53'h04020020000000,  // 1467  r8 = multiply r0, r8
    53'h0201c40c000000,  // 1468  r7 = add r4, r3
    53'h0280c40c000000,  // 1469  r3 = subtract r4, r3
    53'h0400001c000000,  // 1470  r0 = multiply r0, r7
    53'h088181040000c0   // 1471  f6 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3391:0] Instructions23 = {
    53'h09000218000180,  // 1472  index = start_index f2, f6, 6
    53'h0400c320000000,  // 1473  r3 = multiply r3, r8
    53'h09800318000180,  // 1474  index = extend_index f3, f6, 6
    53'h09800418000180,  // 1475  index = extend_index f4, f6, 6
    53'h0401070c000000,  // 1476  r4 = multiply r7, r3
    53'h09800518000180,  // 1477  index = extend_index f5, f6, 6
    53'h0141c000001801,  // 1478  r7 = move constant[96 + index]  +1
    53'h01424000001c00,  // 1479  r9 = move constant[112 + index]
    53'h01428000002000,  // 1480  r10 = move constant[128 + index]
    53'h0402c324000000,  // 1481  r11 = multiply r3, r9
    53'h0182c01c000000,  // 1482  r11 = negate r7
    53'h0111cb1c400000,  // 1483  r7 = move f1 ? r7 : r11
    53'h0182c028000000,  // 1484  r11 = negate r10
    53'h01128b28400000,  // 1485  r10 = move f1 ? r10 : r11
    53'h0400001c000001,  // 1486  r0 = multiply r0, r7  +1
    53'h0200000c000000,  // 1487  r0 = add r0, r3
    53'h0200c724000000,  // 1488  r3 = add r7, r9
    53'h0400c00c000002,  // 1489  r3 = multiply r0, r3  +2
    53'h0400c828000000,  // 1490  r3 = multiply r8, r10
    53'h02820b00000002,  // 1491  r8 = subtract r11, r0  +2
    53'h02800300000000,  // 1492  r0 = subtract r3, r0
    53'h0280002c000001,  // 1493  r0 = subtract r0, r11  +1
    53'h0201c40c000000,  // 1494  r7 = add r4, r3
    53'h0280c40c000000,  // 1495  r3 = subtract r4, r3
    53'h0400401c000002,  // 1496  r1 = multiply r0, r7  +2
    53'h04008320000002,  // 1497  r2 = multiply r3, r8  +2
    53'h0401870c000001,  // 1498  r6 = multiply r7, r3  +1
    53'h0c000104015a41,  // 1499  loop c1 to 1385  +1
    53'h00000000000002,  // 1500  nop  +2
    53'h01000018000000,  // 1501  r0 = move r6
    53'h0d800000010d81,  // 1502  call inverse_square_root  +1
    53'h05000b2c000000,  // 1503  r0 = square r11
    53'h0b004000000005,  // 1504  c1 = count  +5
    53'h05000000000004,  // 1505  r0 = square r0  +4
    53'h0c000104017841,  // 1506  loop c1 to 1505  +1
    53'h04008018000000,  // 1507  r2 = multiply r0, r6
    53'h01000004000000,  // 1508  r0 = move r1
    53'h01004008000004,  // 1509  r1 = move r2  +4
    53'h0e000100000001,  // 1510  return  +1
    // _release_key, exposed: unmasking
    53'h01000000000000,  // 1511  r0 = move r0
    53'h01004004000000,  // 1512  r1 = move r1
    53'h01008008000000,  // 1513  r2 = move r2
    53'h0d80020001b8c1,  // 1514  call _publish  +1
    53'h0a00000000338d,  // 1515  loaded = load result0  +13
    53'h00000000000000,  // 1516  nop
    53'h01500000000000,  // 1517  r0 = move loaded
    53'h0a8000000092cd,  // 1518  own_public = store r0  +13
    53'h0a000000003700,  // 1519  loaded = load result0, 14
    53'h00000000000000,  // 1520  nop
    53'h01500000000000,  // 1521  r0 = move loaded
    53'h0a800000009640,  // 1522  own_public = store r0, 14
    53'h00000000000001,  // 1523  nop  +1
    53'h0a0000000092cd,  // 1524  loaded = load own_public  +13
    53'h00000000000000,  // 1525  nop
    53'h01500000000000,  // 1526  r0 = move loaded
    53'h0a80000000464d,  // 1527  witness = store r0  +13
    53'h0a000000009640,  // 1528  loaded = load own_public, 14
    53'h00000000000000,  // 1529  nop
    53'h01500000000000,  // 1530  r0 = move loaded
    53'h0a8000000049c0,  // 1531  witness = store r0, 14
    53'h00000000000001,  // 1532  nop  +1
    53'h0a00000000338d,  // 1533  loaded = load result0  +13
    53'h00000000000000,  // 1534  nop
    53'h01500000000000   // 1535  r0 = move loaded
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3391:0] Instructions24 = {
    53'h0a8000000092cd,  // 1536  own_public = store r0  +13
    53'h0a000000003700,  // 1537  loaded = load result0, 14
    53'h00000000000000,  // 1538  nop
    53'h01500000000000,  // 1539  r0 = move loaded
    53'h0a800000009640,  // 1540  own_public = store r0, 14
    53'h00000000000001,  // 1541  nop  +1
    53'h0a0000000092cd,  // 1542  loaded = load own_public  +13
    53'h00000000000000,  // 1543  nop
    53'h01500000000000,  // 1544  r0 = move loaded
    53'h0a00000000464d,  // 1545  loaded = load witness  +13
    53'h00000000000000,  // 1546  nop
    53'h02d00000000000,  // 1547  r0 = subtract r0, loaded
    53'h07004000000002,  // 1548  f1 = test_zero r0  +2
    53'h08804104000300,  // 1549  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1550  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1551  report f1, 15
    53'h0a000000009640,  // 1552  loaded = load own_public, 14
    53'h00000000000000,  // 1553  nop
    53'h01500000000000,  // 1554  r0 = move loaded
    53'h0a0000000049c0,  // 1555  loaded = load witness, 14
    53'h00000000000000,  // 1556  nop
    53'h02d00000000000,  // 1557  r0 = subtract r0, loaded
    53'h07004000000002,  // 1558  f1 = test_zero r0  +2
    53'h08804104000300,  // 1559  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1560  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1561  report f1, 15
    53'h0d80000000f281,  // 1562  call scrub  +1
    53'h0e800044000040,  // 1563  report 1
    53'h0e000100000001,  // 1564  return  +1
    // prepare
    53'h0a000000002300,  // 1565  loaded = load operand3
    53'h01300000002ec0,  // 1566  r0 = move #255
    53'h02d00000000000,  // 1567  r0 = subtract r0, loaded
    53'h06804000000000,  // 1568  f1 = test_negative r0
    53'h0a000000002340,  // 1569  loaded = load operand3, 1
    53'h01300000002a40,  // 1570  r0 = move #1
    53'h02d00000000000,  // 1571  r0 = subtract r0, loaded
    53'h06808000000002,  // 1572  f2 = test_negative r0  +2
    53'h08804108000380,  // 1573  f1 = logic f1, f2, 14
    53'h0a000000002300,  // 1574  loaded = load operand3
    53'h01300000002ec0,  // 1575  r0 = move #255
    53'h02d00000000000,  // 1576  r0 = subtract r0, loaded
    53'h06808000000000,  // 1577  f2 = test_negative r0
    53'h0a000000002340,  // 1578  loaded = load operand3, 1
    53'h01300000002a40,  // 1579  r0 = move #1
    53'h02d00000000000,  // 1580  r0 = subtract r0, loaded
    53'h0680c000000002,  // 1581  f3 = test_negative r0  +2
    53'h0880820c000380,  // 1582  f2 = logic f2, f3, 14
    53'h08808108000180,  // 1583  f2 = logic f1, f2, 6
    53'h088082080000c0,  // 1584  f2 = logic f2, f2, 3
    53'h08808208000300,  // 1585  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1586  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1587  report f2, 15
    53'h0d000000418dc1,  // 1588  skip to 1591 unless f1  +1
    53'h0e800000000200,  // 1589  report 8
    53'h0f800000000000,  // 1590  halt
    53'h01300000002f00,  // 1591  r0 = move constant[188]
    53'h0a800000009681,  // 1592  label = store r0  +1
    53'h00000000000001,  // 1593  nop  +1
    53'h01300000002f00,  // 1594  r0 = move constant[188]
    53'h0a000000009681,  // 1595  loaded = load label  +1
    53'h00000000000000,  // 1596  nop
    53'h02d00000000000,  // 1597  r0 = subtract r0, loaded
    53'h07004000000002,  // 1598  f1 = test_zero r0  +2
    53'h08804104000300   // 1599  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3391:0] Instructions25 = {
    53'h088041040000c0,  // 1600  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1601  report f1, 15
    53'h08004000046802,  // 1602  f1 = test_bit operand3, 32  +2
    53'h0d0000004197c1,  // 1603  skip to 1631 unless f1  +1
    53'h0f000020000002,  // 1604  clear_hash  +2
    53'h0f000000000002,  // 1605  receive  +2
    53'h0a000000000000,  // 1606  loaded = load chunk_length
    53'h01300000002f40,  // 1607  r0 = move #256
    53'h02d00000000000,  // 1608  r0 = subtract r0, loaded
    53'h06804000000002,  // 1609  f1 = test_negative r0  +2
    53'h0a000000000000,  // 1610  loaded = load chunk_length
    53'h01300000002f40,  // 1611  r0 = move #256
    53'h02d00000000000,  // 1612  r0 = subtract r0, loaded
    53'h06808000000002,  // 1613  f2 = test_negative r0  +2
    53'h08808108000180,  // 1614  f2 = logic f1, f2, 6
    53'h088082080000c0,  // 1615  f2 = logic f2, f2, 3
    53'h08808208000300,  // 1616  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1617  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1618  report f2, 15
    53'h0d000000419581,  // 1619  skip to 1622 unless f1  +1
    53'h0e800000000200,  // 1620  report 8
    53'h0f800000000000,  // 1621  halt
    53'h08004000000200,  // 1622  f1 = test_bit chunk_length, 8
    53'h0a000000000000,  // 1623  loaded = load chunk_length
    53'h00000000000000,  // 1624  nop
    53'h088041040000c0,  // 1625  f1 = logic f1, f1, 3
    53'h0bd04000004002,  // 1626  c1 = count_from loaded, 256  +2
    53'h0f000124001f02,  // 1627  absorb c1, chunk0  +2
    53'h0d000000419141,  // 1628  skip to 1605 unless f1  +1
    53'h0b004000001000,  // 1629  c1 = count 64
    53'h0f000128025c02,  // 1630  prehash = squeeze c1  +2
    53'h0e000000000001,  // 1631  return  +1
    // _hash_nonce, exposed: hash
    53'h0d800000021081,  // 1632  call begin_hash  +1
    53'h0b004000000e40,  // 1633  c1 = count 57
    53'h0f000124022042,  // 1634  absorb c1, expanded, 57  +2
    53'h08004000046802,  // 1635  f1 = test_bit operand3, 32  +2
    53'h0d0000004199c1,  // 1636  skip to 1639 unless f1  +1
    53'h0b004000001000,  // 1637  c1 = count 64
    53'h0f000124025c02,  // 1638  absorb c1, prehash  +2
    53'h08004000046802,  // 1639  f1 = test_bit operand3, 32  +2
    53'h088041040000c0,  // 1640  f1 = logic f1, f1, 3
    53'h0d00000041a081,  // 1641  skip to 1666 unless f1  +1
    53'h0f000000000002,  // 1642  receive  +2
    53'h0a000000000000,  // 1643  loaded = load chunk_length
    53'h01300000002f40,  // 1644  r0 = move #256
    53'h02d00000000000,  // 1645  r0 = subtract r0, loaded
    53'h06804000000002,  // 1646  f1 = test_negative r0  +2
    53'h0a000000000000,  // 1647  loaded = load chunk_length
    53'h01300000002f40,  // 1648  r0 = move #256
    53'h02d00000000000,  // 1649  r0 = subtract r0, loaded
    53'h06808000000002,  // 1650  f2 = test_negative r0  +2
    53'h08808108000180,  // 1651  f2 = logic f1, f2, 6
    53'h088082080000c0,  // 1652  f2 = logic f2, f2, 3
    53'h08808208000300,  // 1653  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1654  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1655  report f2, 15
    53'h0d000000419ec1,  // 1656  skip to 1659 unless f1  +1
    53'h0e800000000200,  // 1657  report 8
    53'h0f800000000000,  // 1658  halt
    53'h08004000000200,  // 1659  f1 = test_bit chunk_length, 8
    53'h0a000000000000,  // 1660  loaded = load chunk_length
    53'h00000000000000,  // 1661  nop
    53'h088041040000c0,  // 1662  f1 = logic f1, f1, 3
    53'h0bd04000004002   // 1663  c1 = count_from loaded, 256  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3391:0] Instructions26 = {
    53'h0f000124001f02,  // 1664  absorb c1, chunk0  +2
    53'h0d000000419a81,  // 1665  skip to 1642 unless f1  +1
    53'h0b004000001c80,  // 1666  c1 = count 114
    53'h0f000128026c02,  // 1667  digest = squeeze c1  +2
    53'h0b004000000800,  // 1668  c1 = count 32
    53'h0f00012802a602,  // 1669  tag0 = squeeze c1  +2
    53'h0f000020000002,  // 1670  clear_hash  +2
    53'h0b004000001d00,  // 1671  c1 = count 116
    53'h0f000164026c02,  // 1672  digest = split c1  +2
    53'h0d80000000f281,  // 1673  call scrub  +1
    53'h0e000100000001,  // 1674  return  +1
    // _draw_mask
    53'h01600000000000,  // 1675  r0 = move random
    53'h0a800000006045,  // 1676  masked = store r0  +5
    53'h00000000000001,  // 1677  nop  +1
    53'h01600000000000,  // 1678  r0 = move random
    53'h0a8000000061c5,  // 1679  masked = store r0, 6  +5
    53'h00000000000001,  // 1680  nop  +1
    53'h01600000000000,  // 1681  r0 = move random
    53'h0a800000006345,  // 1682  masked = store r0, 12  +5
    53'h00000000000001,  // 1683  nop  +1
    53'h01600000000000,  // 1684  r0 = move random
    53'h0a8000000064c5,  // 1685  masked = store r0, 18  +5
    53'h00000000000001,  // 1686  nop  +1
    53'h01600000000000,  // 1687  r0 = move random
    53'h0a800000006645,  // 1688  masked = store r0, 24  +5
    53'h00000000000001,  // 1689  nop  +1
    53'h01600000000000,  // 1690  r0 = move random
    53'h0a8000000067c0,  // 1691  masked = store r0, 30
    53'h00000000000001,  // 1692  nop  +1
    53'h0e000000000001,  // 1693  return  +1
    // _masked_residue
    53'h0a00000000604d,  // 1694  loaded = load masked  +13
    53'h00000000000000,  // 1695  nop
    53'h01500000000000,  // 1696  r0 = move loaded
    53'h0a80000000ab8d,  // 1697  folded = store r0  +13
    53'h0a0000000063cd,  // 1698  loaded = load masked, 14  +13
    53'h00000000000000,  // 1699  nop
    53'h01500000000000,  // 1700  r0 = move loaded
    53'h0a80000000af0d,  // 1701  folded = store r0, 14  +13
    53'h0a000000006742,  // 1702  loaded = load masked, 28  +2
    53'h00000000000000,  // 1703  nop
    53'h01500000000000,  // 1704  r0 = move loaded
    53'h0a80000000b282,  // 1705  folded = store r0, 28  +2
    53'h00000000000001,  // 1706  nop  +1
    53'h0a00000000b1c5,  // 1707  loaded = load folded, 25  +5
    53'h00000000000000,  // 1708  nop
    53'h01500000000000,  // 1709  r0 = move loaded
    53'h04300000002f86,  // 1710  r0 = multiply r0, constant[190]  +6
    53'h02b04000002a80,  // 1711  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1712  f1 = test_negative r1  +2
    53'h01100100400000,  // 1713  r0 = move f1 ? r0 : r1
    53'h0a00000000ae4d,  // 1714  loaded = load folded, 11  +13
    53'h00000000000000,  // 1715  nop
    53'h02500000000000,  // 1716  r0 = add r0, loaded
    53'h0a80000000ae4e,  // 1717  folded = store r0, 11  +14
    53'h00000000000001,  // 1718  nop  +1
    53'h0a00000000b085,  // 1719  loaded = load folded, 20  +5
    53'h00000000000000,  // 1720  nop
    53'h01500000000000,  // 1721  r0 = move loaded
    53'h04300000002f86,  // 1722  r0 = multiply r0, constant[190]  +6
    53'h02b04000002a80,  // 1723  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1724  f1 = test_negative r1  +2
    53'h01100100400000,  // 1725  r0 = move f1 ? r0 : r1
    53'h0a00000000ad0d,  // 1726  loaded = load folded, 6  +13
    53'h00000000000000   // 1727  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3391:0] Instructions27 = {
    53'h02500000000000,  // 1728  r0 = add r0, loaded
    53'h0a80000000ad0e,  // 1729  folded = store r0, 6  +14
    53'h00000000000001,  // 1730  nop  +1
    53'h0a00000000af45,  // 1731  loaded = load folded, 15  +5
    53'h00000000000000,  // 1732  nop
    53'h01500000000000,  // 1733  r0 = move loaded
    53'h04300000002f86,  // 1734  r0 = multiply r0, constant[190]  +6
    53'h02b04000002a80,  // 1735  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1736  f1 = test_negative r1  +2
    53'h01100100400000,  // 1737  r0 = move f1 ? r0 : r1
    53'h0a00000000abcd,  // 1738  loaded = load folded, 1  +13
    53'h00000000000000,  // 1739  nop
    53'h02500000000000,  // 1740  r0 = add r0, loaded
    53'h0a80000000abce,  // 1741  folded = store r0, 1  +14
    53'h00000000000001,  // 1742  nop  +1
    53'h0a00000000af01,  // 1743  loaded = load folded, 14  +1
    53'h00000000000000,  // 1744  nop
    53'h01500000000000,  // 1745  r0 = move loaded
    53'h04300000002f86,  // 1746  r0 = multiply r0, constant[190]  +6
    53'h02b04000002a80,  // 1747  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1748  f1 = test_negative r1  +2
    53'h01100100400000,  // 1749  r0 = move f1 ? r0 : r1
    53'h0a00000000ab8d,  // 1750  loaded = load folded  +13
    53'h00000000000000,  // 1751  nop
    53'h02500000000000,  // 1752  r0 = add r0, loaded
    53'h02b04000002fc0,  // 1753  r1 = subtract r0, constant[191]
    53'h06804004000002,  // 1754  f1 = test_negative r1  +2
    53'h01100100400000,  // 1755  r0 = move f1 ? r0 : r1
    53'h02b04000002b80,  // 1756  r1 = subtract r0, constant[174]
    53'h06804004000002,  // 1757  f1 = test_negative r1  +2
    53'h01100100400000,  // 1758  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  // 1759  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 1760  f1 = test_negative r1  +2
    53'h01114100400000,  // 1761  r5 = move f1 ? r0 : r1
    53'h0e000000000001,  // 1762  return  +1
    // _publish, exposed: unmasking
    53'h04000008000002,  // 1763  r0 = multiply r0, r2  +2
    53'h04008108000003,  // 1764  r2 = multiply r1, r2  +3
    53'h02b04000002a80,  // 1765  r1 = subtract r0, constant[170]
    53'h06804004000001,  // 1766  f1 = test_negative r1  +1
    53'h02b0c200002a80,  // 1767  r3 = subtract r2, constant[170]
    53'h01100100400000,  // 1768  r0 = move f1 ? r0 : r1
    53'h0a80000000b34d,  // 1769  affine0 = store r0  +13
    53'h0680400c000002,  // 1770  f1 = test_negative r3  +2
    53'h01100308400000,  // 1771  r0 = move f1 ? r2 : r3
    53'h0a80000000b6cd,  // 1772  affine1 = store r0  +13
    53'h0a00000000b34d,  // 1773  loaded = load affine0  +13
    53'h00000000000000,  // 1774  nop
    53'h01500000000000,  // 1775  r0 = move loaded
    53'h05000000000000,  // 1776  r0 = square r0
    53'h0a00000000b6cd,  // 1777  loaded = load affine1  +13
    53'h00000000000000,  // 1778  nop
    53'h01504000000000,  // 1779  r1 = move loaded
    53'h05004104000006,  // 1780  r1 = square r1  +6
    53'h02008004000000,  // 1781  r2 = add r0, r1
    53'h04000004000006,  // 1782  r0 = multiply r0, r1  +6
    53'h04b00000002b05,  // 1783  r0 = multiply_short r0, #39081  +5
    53'h02000200000000,  // 1784  r0 = add r2, r0
    53'h02b00000002a40,  // 1785  r0 = subtract r0, #1
    53'h04b00000002a45,  // 1786  r0 = multiply_short r0, #1  +5
    53'h02b04000002a80,  // 1787  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1788  f1 = test_negative r1  +2
    53'h01100100400000,  // 1789  r0 = move f1 ? r0 : r1
    53'h07004000000002,  // 1790  f1 = test_zero r0  +2
    53'h08804104000300   // 1791  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3391:0] Instructions28 = {
    53'h088041040000c0,  // 1792  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1793  report f1, 15
    53'h0a00000000b34d,  // 1794  loaded = load affine0  +13
    53'h0130c000003000,  // 1795  r3 = move #128
    53'h01500000000000,  // 1796  r0 = move loaded
    53'h0a00000000b6cd,  // 1797  loaded = load affine1  +13
    53'h02b08000002a80,  // 1798  r2 = subtract r0, constant[170]
    53'h01504000000000,  // 1799  r1 = move loaded
    53'h06804008000000,  // 1800  f1 = test_negative r2
    53'h01310000002ac0,  // 1801  r4 = move #0
    53'h02b18100002a80,  // 1802  r6 = subtract r1, constant[170]
    53'h01100200400000,  // 1803  r0 = move f1 ? r0 : r2
    53'h07804000000000,  // 1804  f1 = test_odd r0
    53'h06804018000001,  // 1805  f1 = test_negative r6  +1
    53'h0110840c400000,  // 1806  r2 = move f1 ? r3 : r4
    53'h01100604400000,  // 1807  r0 = move f1 ? r1 : r6
    53'h01000000000000,  // 1808  r0 = move r0
    53'h0a80000000338d,  // 1809  result0 = store r0  +13
    53'h00000000000000,  // 1810  nop
    53'h0a800008003700,  // 1811  result0 = store r2, 14
    53'h00000000000001,  // 1812  nop  +1
    53'h0a00000000338d,  // 1813  loaded = load result0  +13
    53'h00000000000000,  // 1814  nop
    53'h01500000000000,  // 1815  r0 = move loaded
    53'h0a80000000464d,  // 1816  witness = store r0  +13
    53'h0a000000003700,  // 1817  loaded = load result0, 14
    53'h00000000000000,  // 1818  nop
    53'h01500000000000,  // 1819  r0 = move loaded
    53'h0a8000000049c0,  // 1820  witness = store r0, 14
    53'h00000000000001,  // 1821  nop  +1
    53'h0a00000000b34d,  // 1822  loaded = load affine0  +13
    53'h0130c000003000,  // 1823  r3 = move #128
    53'h01500000000000,  // 1824  r0 = move loaded
    53'h0a00000000b6cd,  // 1825  loaded = load affine1  +13
    53'h02b08000002a80,  // 1826  r2 = subtract r0, constant[170]
    53'h01504000000000,  // 1827  r1 = move loaded
    53'h06804008000000,  // 1828  f1 = test_negative r2
    53'h01310000002ac0,  // 1829  r4 = move #0
    53'h02b18100002a80,  // 1830  r6 = subtract r1, constant[170]
    53'h01100200400000,  // 1831  r0 = move f1 ? r0 : r2
    53'h07804000000000,  // 1832  f1 = test_odd r0
    53'h06804018000001,  // 1833  f1 = test_negative r6  +1
    53'h0110840c400000,  // 1834  r2 = move f1 ? r3 : r4
    53'h01100604400000,  // 1835  r0 = move f1 ? r1 : r6
    53'h01000000000000,  // 1836  r0 = move r0
    53'h0a80000000338d,  // 1837  result0 = store r0  +13
    53'h00000000000000,  // 1838  nop
    53'h0a800008003700,  // 1839  result0 = store r2, 14
    53'h00000000000001,  // 1840  nop  +1
    53'h0a00000000338d,  // 1841  loaded = load result0  +13
    53'h00000000000000,  // 1842  nop
    53'h01500000000000,  // 1843  r0 = move loaded
    53'h0a00000000464d,  // 1844  loaded = load witness  +13
    53'h00000000000000,  // 1845  nop
    53'h02d00000000000,  // 1846  r0 = subtract r0, loaded
    53'h07004000000002,  // 1847  f1 = test_zero r0  +2
    53'h08804104000300,  // 1848  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1849  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1850  report f1, 15
    53'h0a000000003700,  // 1851  loaded = load result0, 14
    53'h00000000000000,  // 1852  nop
    53'h01500000000000,  // 1853  r0 = move loaded
    53'h0a0000000049c0,  // 1854  loaded = load witness, 14
    53'h00000000000000   // 1855  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3391:0] Instructions29 = {
    53'h02d00000000000,  // 1856  r0 = subtract r0, loaded
    53'h07004000000002,  // 1857  f1 = test_zero r0  +2
    53'h08804104000300,  // 1858  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1859  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1860  report f1, 15
    53'h0d80000000f281,  // 1861  call scrub  +1
    53'h0e000200000001,  // 1862  return  +1
    // _hash_challenge, exposed: hash
    53'h0d800000021081,  // 1863  call begin_hash  +1
    53'h0b004000000e40,  // 1864  c1 = count 57
    53'h0f000124022042,  // 1865  absorb c1, expanded, 57  +2
    53'h0f00002c000002,  // 1866  swap_hash  +2
    53'h0d800000021081,  // 1867  call begin_hash  +1
    53'h0b004000000e40,  // 1868  c1 = count 57
    53'h0f00012400ce02,  // 1869  absorb c1, result0  +2
    53'h0b004000000e40,  // 1870  c1 = count 57
    53'h0f000124024b02,  // 1871  absorb c1, own_public  +2
    53'h08004000046802,  // 1872  f1 = test_bit operand3, 32  +2
    53'h0d00000041d601,  // 1873  skip to 1880 unless f1  +1
    53'h0b004000001000,  // 1874  c1 = count 64
    53'h0f000124025c02,  // 1875  absorb c1, prehash  +2
    53'h0f00002c000002,  // 1876  swap_hash  +2
    53'h0b004000001000,  // 1877  c1 = count 64
    53'h0f000124025c02,  // 1878  absorb c1, prehash  +2
    53'h0f00002c000002,  // 1879  swap_hash  +2
    53'h08004000046802,  // 1880  f1 = test_bit operand3, 32  +2
    53'h088041040000c0,  // 1881  f1 = logic f1, f1, 3
    53'h0d00000041de41,  // 1882  skip to 1913 unless f1  +1
    53'h0f000000000002,  // 1883  receive  +2
    53'h0a000000000000,  // 1884  loaded = load chunk_length
    53'h01300000002f40,  // 1885  r0 = move #256
    53'h02d00000000000,  // 1886  r0 = subtract r0, loaded
    53'h06804000000002,  // 1887  f1 = test_negative r0  +2
    53'h0a000000000000,  // 1888  loaded = load chunk_length
    53'h01300000002f40,  // 1889  r0 = move #256
    53'h02d00000000000,  // 1890  r0 = subtract r0, loaded
    53'h06808000000002,  // 1891  f2 = test_negative r0  +2
    53'h08808108000180,  // 1892  f2 = logic f1, f2, 6
    53'h088082080000c0,  // 1893  f2 = logic f2, f2, 3
    53'h08808208000300,  // 1894  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1895  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1896  report f2, 15
    53'h0d00000041db01,  // 1897  skip to 1900 unless f1  +1
    53'h0e800000000200,  // 1898  report 8
    53'h0f800000000000,  // 1899  halt
    53'h08004000000200,  // 1900  f1 = test_bit chunk_length, 8
    53'h0a000000000000,  // 1901  loaded = load chunk_length
    53'h00000000000000,  // 1902  nop
    53'h088041040000c0,  // 1903  f1 = logic f1, f1, 3
    53'h0bd04000004002,  // 1904  c1 = count_from loaded, 256  +2
    53'h0f000124001f02,  // 1905  absorb c1, chunk0  +2
    53'h0f00002c000002,  // 1906  swap_hash  +2
    53'h0a000000000000,  // 1907  loaded = load chunk_length
    53'h00000000000000,  // 1908  nop
    53'h0bd04000004002,  // 1909  c1 = count_from loaded, 256  +2
    53'h0f000124001f02,  // 1910  absorb c1, chunk0  +2
    53'h0f00002c000002,  // 1911  swap_hash  +2
    53'h0d00000041d6c1,  // 1912  skip to 1883 unless f1  +1
    53'h0f00002c000002,  // 1913  swap_hash  +2
    53'h0b004000001c80,  // 1914  c1 = count 114
    53'h0f000128026c02,  // 1915  digest = squeeze c1  +2
    53'h0b004000000800,  // 1916  c1 = count 32
    53'h0f00012802e902,  // 1917  tag1 = squeeze c1  +2
    53'h0f000020000002,  // 1918  clear_hash  +2
    53'h0f00002c000002   // 1919  swap_hash  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3391:0] Instructions30 = {
    53'h0b004000001c80,  // 1920  c1 = count 114
    53'h0f000128026c02,  // 1921  digest = squeeze c1  +2
    53'h0f000020000002,  // 1922  clear_hash  +2
    53'h0a00000000a987,  // 1923  loaded = load tag0  +7
    53'h00000000000000,  // 1924  nop
    53'h01500000000000,  // 1925  r0 = move loaded
    53'h0a00000000ba47,  // 1926  loaded = load tag1  +7
    53'h00000000000000,  // 1927  nop
    53'h02d00000000000,  // 1928  r0 = subtract r0, loaded
    53'h07004000000002,  // 1929  f1 = test_zero r0  +2
    53'h0a00000000a987,  // 1930  loaded = load tag0  +7
    53'h00000000000000,  // 1931  nop
    53'h01500000000000,  // 1932  r0 = move loaded
    53'h0a00000000ba47,  // 1933  loaded = load tag1  +7
    53'h00000000000000,  // 1934  nop
    53'h02d00000000000,  // 1935  r0 = subtract r0, loaded
    53'h07008000000002,  // 1936  f2 = test_zero r0  +2
    53'h08808108000180,  // 1937  f2 = logic f1, f2, 6
    53'h088082080000c0,  // 1938  f2 = logic f2, f2, 3
    53'h08808208000300,  // 1939  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1940  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1941  report f2, 15
    53'h08804104000300,  // 1942  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1943  f1 = logic f1, f1, 3
    53'h0d00000041e6c1,  // 1944  skip to 1947 unless f1  +1
    53'h0e800000000240,  // 1945  report 9
    53'h0f800000000000,  // 1946  halt
    53'h0b004000001d00,  // 1947  c1 = count 116
    53'h0f000164026c02,  // 1948  digest = split c1  +2
    53'h0d80000000f281,  // 1949  call scrub  +1
    53'h0e000100000001,  // 1950  return  +1
    // multiply_add
    53'h0a80000000bc4d,  // 1951  factors = store r0  +13
    53'h00000000000001,  // 1952  nop  +1
    53'h0a00000000bc44,  // 1953  loaded = load factors  +4
    53'h00000000000000,  // 1954  nop
    53'h01500000000000,  // 1955  r0 = move loaded
    53'h0a00000000bd84,  // 1956  loaded = load factors, 5  +4
    53'h00000000000000,  // 1957  nop
    53'h0150c000000000,  // 1958  r3 = move loaded
    53'h0a00000000bec3,  // 1959  loaded = load factors, 10  +3
    53'h00000000000000,  // 1960  nop
    53'h01510000000000,  // 1961  r4 = move loaded
    53'h0a80000400bfcd,  // 1962  factors = store r1, 14  +13
    53'h00000000000001,  // 1963  nop  +1
    53'h0a00000000bfc4,  // 1964  loaded = load factors, 14  +4
    53'h00000000000000,  // 1965  nop
    53'h01504000000000,  // 1966  r1 = move loaded
    53'h0a00000000c104,  // 1967  loaded = load factors, 19  +4
    53'h04818004000000,  // 1968  r6 = multiply_short r0, r1
    53'h01514000000000,  // 1969  r5 = move loaded
    53'h0a00000000c243,  // 1970  loaded = load factors, 24  +3
    53'h02b1c600002a80,  // 1971  r7 = subtract r6, constant[170]
    53'h01520000000000,  // 1972  r8 = move loaded
    53'h0680401c000000,  // 1973  f1 = test_negative r7
    53'h04818014000001,  // 1974  r6 = multiply_short r0, r5  +1
    53'h01118718400000,  // 1975  r6 = move f1 ? r6 : r7
    53'h02008218000000,  // 1976  r2 = add r2, r6
    53'h0a80000800c34d,  // 1977  wide = store r2  +13
    53'h0481c304000000,  // 1978  r7 = multiply_short r3, r1
    53'h02b08600002a80,  // 1979  r2 = subtract r6, constant[170]
    53'h0a00000000c488,  // 1980  loaded = load wide, 5  +8
    53'h06804008000000,  // 1981  f1 = test_negative r2
    53'h01524000000000,  // 1982  r9 = move loaded
    53'h02b28700002a80   // 1983  r10 = subtract r7, constant[170]
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3391:0] Instructions31 = {
    53'h01108218400000,  // 1984  r2 = move f1 ? r6 : r2
    53'h02008908000000,  // 1985  r2 = add r9, r2
    53'h06804028000000,  // 1986  f1 = test_negative r10
    53'h04808020000001,  // 1987  r2 = multiply_short r0, r8  +1
    53'h01100a1c400000,  // 1988  r0 = move f1 ? r7 : r10
    53'h02000200000000,  // 1989  r0 = add r2, r0
    53'h0a80000000c48a,  // 1990  wide = store r0, 5  +10
    53'h04818314000000,  // 1991  r6 = multiply_short r3, r5
    53'h02b00200002a80,  // 1992  r0 = subtract r2, constant[170]
    53'h0a00000000c5c5,  // 1993  loaded = load wide, 10  +5
    53'h04824404000000,  // 1994  r9 = multiply_short r4, r1
    53'h01504000000000,  // 1995  r1 = move loaded
    53'h06804000000000,  // 1996  f1 = test_negative r0
    53'h02b1c600002a80,  // 1997  r7 = subtract r6, constant[170]
    53'h0680401c000001,  // 1998  f1 = test_negative r7  +1
    53'h01100008400000,  // 1999  r0 = move f1 ? r2 : r0
    53'h02000100000000,  // 2000  r0 = add r1, r0
    53'h01104718400000,  // 2001  r1 = move f1 ? r6 : r7
    53'h02000004000000,  // 2002  r0 = add r0, r1
    53'h02b04900002a80,  // 2003  r1 = subtract r9, constant[170]
    53'h06804004000000,  // 2004  f1 = test_negative r1
    53'h04804320000001,  // 2005  r1 = multiply_short r3, r8  +1
    53'h01104124400000,  // 2006  r1 = move f1 ? r9 : r1
    53'h02000004000000,  // 2007  r0 = add r0, r1
    53'h0a80000000c5ca,  // 2008  wide = store r0, 10  +10
    53'h04808414000000,  // 2009  r2 = multiply_short r4, r5
    53'h02b00100002a80,  // 2010  r0 = subtract r1, constant[170]
    53'h0a00000000c705,  // 2011  loaded = load wide, 15  +5
    53'h06804000000000,  // 2012  f1 = test_negative r0
    53'h0150c000000000,  // 2013  r3 = move loaded
    53'h02b14200002a80,  // 2014  r5 = subtract r2, constant[170]
    53'h01100004400000,  // 2015  r0 = move f1 ? r1 : r0
    53'h02000300000000,  // 2016  r0 = add r3, r0
    53'h06804014000000,  // 2017  f1 = test_negative r5
    53'h04804420000001,  // 2018  r1 = multiply_short r4, r8  +1
    53'h01104508400000,  // 2019  r1 = move f1 ? r2 : r5
    53'h02000004000000,  // 2020  r0 = add r0, r1
    53'h0a80000000c709,  // 2021  wide = store r0, 15  +9
    53'h02b00100002a80,  // 2022  r0 = subtract r1, constant[170]
    53'h06804000000000,  // 2023  f1 = test_negative r0
    53'h0a00000000c844,  // 2024  loaded = load wide, 20  +4
    53'h01100004400000,  // 2025  r0 = move f1 ? r1 : r0
    53'h01504000000000,  // 2026  r1 = move loaded
    53'h02000100000000,  // 2027  r0 = add r1, r0
    53'h0a80000000c848,  // 2028  wide = store r0, 20  +8
    53'h00000000000001,  // 2029  nop  +1
    53'h0a00000000c983,  // 2030  loaded = load wide, 25  +3
    53'h00000000000000,  // 2031  nop
    53'h0d8001000252c1,  // 2032  call reduce_wide  +1
    53'h0100c000000000,  // 2033  r3 = move r0
    53'h0e000000000001,  // 2034  return  +1
    // _release_signature, exposed: unmasking
    53'h0a00000000760d,  // 2035  loaded = load sum1  +13
    53'h00000000000000,  // 2036  nop
    53'h01500000000000,  // 2037  r0 = move loaded
    53'h02b04000002b80,  // 2038  r1 = subtract r0, constant[174]
    53'h06804004000002,  // 2039  f1 = test_negative r1  +2
    53'h01100100400000,  // 2040  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  // 2041  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2042  f1 = test_negative r1  +2
    53'h01100100400000,  // 2043  r0 = move f1 ? r0 : r1
    53'h0a00000000680d,  // 2044  loaded = load nonce1  +13
    53'h00000000000000,  // 2045  nop
    53'h01504000000000,  // 2046  r1 = move loaded
    53'h02b08100002b80   // 2047  r2 = subtract r1, constant[174]
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3391:0] Instructions32 = {
    53'h06804008000002,  // 2048  f1 = test_negative r2  +2
    53'h01104204400000,  // 2049  r1 = move f1 ? r1 : r2
    53'h02b08100002bc0,  // 2050  r2 = subtract r1, constant[175]
    53'h06804008000002,  // 2051  f1 = test_negative r2  +2
    53'h01104204400000,  // 2052  r1 = move f1 ? r1 : r2
    53'h02000004000000,  // 2053  r0 = add r0, r1
    53'h02b04000002bc0,  // 2054  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2055  f1 = test_negative r1  +2
    53'h01100100400000,  // 2056  r0 = move f1 ? r0 : r1
    53'h0a80000000374e,  // 2057  result1 = store r0  +14
    53'h00000000000001,  // 2058  nop  +1
    53'h0a00000000374d,  // 2059  loaded = load result1  +13
    53'h00000000000000,  // 2060  nop
    53'h01500000000000,  // 2061  r0 = move loaded
    53'h0a80000000464d,  // 2062  witness = store r0  +13
    53'h0a000000003ac0,  // 2063  loaded = load result1, 14
    53'h00000000000000,  // 2064  nop
    53'h01500000000000,  // 2065  r0 = move loaded
    53'h0a8000000049c0,  // 2066  witness = store r0, 14
    53'h00000000000001,  // 2067  nop  +1
    53'h0a00000000760d,  // 2068  loaded = load sum1  +13
    53'h00000000000000,  // 2069  nop
    53'h01500000000000,  // 2070  r0 = move loaded
    53'h02b04000002b80,  // 2071  r1 = subtract r0, constant[174]
    53'h06804004000002,  // 2072  f1 = test_negative r1  +2
    53'h01100100400000,  // 2073  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  // 2074  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2075  f1 = test_negative r1  +2
    53'h01100100400000,  // 2076  r0 = move f1 ? r0 : r1
    53'h0a00000000680d,  // 2077  loaded = load nonce1  +13
    53'h00000000000000,  // 2078  nop
    53'h01504000000000,  // 2079  r1 = move loaded
    53'h02b08100002b80,  // 2080  r2 = subtract r1, constant[174]
    53'h06804008000002,  // 2081  f1 = test_negative r2  +2
    53'h01104204400000,  // 2082  r1 = move f1 ? r1 : r2
    53'h02b08100002bc0,  // 2083  r2 = subtract r1, constant[175]
    53'h06804008000002,  // 2084  f1 = test_negative r2  +2
    53'h01104204400000,  // 2085  r1 = move f1 ? r1 : r2
    53'h02000004000000,  // 2086  r0 = add r0, r1
    53'h02b04000002bc0,  // 2087  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2088  f1 = test_negative r1  +2
    53'h01100100400000,  // 2089  r0 = move f1 ? r0 : r1
    53'h0a80000000374e,  // 2090  result1 = store r0  +14
    53'h00000000000001,  // 2091  nop  +1
    53'h0a00000000374d,  // 2092  loaded = load result1  +13
    53'h00000000000000,  // 2093  nop
    53'h01500000000000,  // 2094  r0 = move loaded
    53'h0a00000000464d,  // 2095  loaded = load witness  +13
    53'h00000000000000,  // 2096  nop
    53'h02d00000000000,  // 2097  r0 = subtract r0, loaded
    53'h07004000000002,  // 2098  f1 = test_zero r0  +2
    53'h08804104000300,  // 2099  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 2100  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 2101  report f1, 15
    53'h0a000000003ac0,  // 2102  loaded = load result1, 14
    53'h00000000000000,  // 2103  nop
    53'h01500000000000,  // 2104  r0 = move loaded
    53'h0a0000000049c0,  // 2105  loaded = load witness, 14
    53'h00000000000000,  // 2106  nop
    53'h02d00000000000,  // 2107  r0 = subtract r0, loaded
    53'h07004000000002,  // 2108  f1 = test_zero r0  +2
    53'h08804104000300,  // 2109  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 2110  f1 = logic f1, f1, 3
    53'h0e8000004003c0   // 2111  report f1, 15
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3391:0] Instructions33 = {
    53'h0e80000c000040,  // 2112  report 1
    53'h0e000000000001,  // 2113  return  +1
    // begin_hash
    53'h0f000020000002,  // 2114  clear_hash  +2
    53'h0b004000000200,  // 2115  c1 = count 8
    53'h0f000124025a02,  // 2116  absorb c1, label  +2
    53'h0b004000000040,  // 2117  c1 = count 1
    53'h0f000124008d02,  // 2118  absorb c1, operand3, 4  +2
    53'h0b004000000040,  // 2119  c1 = count 1
    53'h0f000124008c02,  // 2120  absorb c1, operand3  +2
    53'h0a000000002300,  // 2121  loaded = load operand3
    53'h00000000000000,  // 2122  nop
    53'h0bd04000003fc2,  // 2123  c1 = count_from loaded, 255  +2
    53'h0f000124008e02,  // 2124  absorb c1, operand4  +2
    53'h0e000000000001,  // 2125  return  +1
    // _hash_message
    53'h08004000046802,  // 2126  f1 = test_bit operand3, 32  +2
    53'h0d000000421481,  // 2127  skip to 2130 unless f1  +1
    53'h0b004000001000,  // 2128  c1 = count 64
    53'h0f000124025c02,  // 2129  absorb c1, prehash  +2
    53'h08004000046802,  // 2130  f1 = test_bit operand3, 32  +2
    53'h088041040000c0,  // 2131  f1 = logic f1, f1, 3
    53'h0d000000421b41,  // 2132  skip to 2157 unless f1  +1
    53'h0f000000000002,  // 2133  receive  +2
    53'h0a000000000000,  // 2134  loaded = load chunk_length
    53'h01300000002f40,  // 2135  r0 = move #256
    53'h02d00000000000,  // 2136  r0 = subtract r0, loaded
    53'h06804000000002,  // 2137  f1 = test_negative r0  +2
    53'h0a000000000000,  // 2138  loaded = load chunk_length
    53'h01300000002f40,  // 2139  r0 = move #256
    53'h02d00000000000,  // 2140  r0 = subtract r0, loaded
    53'h06808000000002,  // 2141  f2 = test_negative r0  +2
    53'h08808108000180,  // 2142  f2 = logic f1, f2, 6
    53'h088082080000c0,  // 2143  f2 = logic f2, f2, 3
    53'h08808208000300,  // 2144  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 2145  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 2146  report f2, 15
    53'h0d000000421981,  // 2147  skip to 2150 unless f1  +1
    53'h0e800000000200,  // 2148  report 8
    53'h0f800000000000,  // 2149  halt
    53'h08004000000200,  // 2150  f1 = test_bit chunk_length, 8
    53'h0a000000000000,  // 2151  loaded = load chunk_length
    53'h00000000000000,  // 2152  nop
    53'h088041040000c0,  // 2153  f1 = logic f1, f1, 3
    53'h0bd04000004002,  // 2154  c1 = count_from loaded, 256  +2
    53'h0f000124001f02,  // 2155  absorb c1, chunk0  +2
    53'h0d000000421541,  // 2156  skip to 2133 unless f1  +1
    53'h0d800200025dc1,  // 2157  call _hash_to_scalar  +1
    53'h01000000000000,  // 2158  r0 = move r0
    53'h0e000000000001,  // 2159  return  +1
    // decode
    53'h02b00400003000,  // 2160  r0 = subtract r4, #128
    53'h07004000000000,  // 2161  f1 = test_zero r0
    53'h02b00200002a80,  // 2162  r0 = subtract r2, constant[170]
    53'h06808000000000,  // 2163  f2 = test_negative r0
    53'h0700c010000000,  // 2164  f3 = test_zero r4
    53'h05000208000000,  // 2165  r0 = square r2
    53'h01308000002a40,  // 2166  r2 = move #1
    53'h0880c10c000380,  // 2167  f3 = logic f1, f3, 14
    53'h0880820c000203,  // 2168  f2 = logic f2, f3, 8  +3
    53'h02808200000000,  // 2169  r2 = subtract r2, r0
    53'h04b00000002b05,  // 2170  r0 = multiply_short r0, #39081  +5
    53'h02314000002a40,  // 2171  r5 = add r0, #1
    53'h04000214000006,  // 2172  r0 = multiply r2, r5  +6
    53'h0d800000010d81,  // 2173  call inverse_square_root  +1
    53'h0400022c000006,  // 2174  r0 = multiply r2, r11  +6
    53'h02b0c000002a80   // 2175  r3 = subtract r0, constant[170]
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3391:0] Instructions34 = {
    53'h0680c00c000002,  // 2176  f3 = test_negative r3  +2
    53'h01100300c00000,  // 2177  r0 = move f3 ? r0 : r3
    53'h05000000000000,  // 2178  r0 = square r0
    53'h0780c000000000,  // 2179  f3 = test_odd r0
    53'h0180c000000000,  // 2180  r3 = negate r0
    53'h0700c000000000,  // 2181  f3 = test_zero r0
    53'h0880c304000180,  // 2182  f3 = logic f3, f1, 6
    53'h0110c00cc00000,  // 2183  r3 = move f3 ? r3 : r0
    53'h08804304000200,  // 2184  f1 = logic f3, f1, 8
    53'h04000014000000,  // 2185  r0 = multiply r0, r5
    53'h088041040000c5,  // 2186  f1 = logic f1, f1, 3  +5
    53'h02800008000000,  // 2187  r0 = subtract r0, r2
    53'h04b00000002a45,  // 2188  r0 = multiply_short r0, #1  +5
    53'h02b08000002a80,  // 2189  r2 = subtract r0, constant[170]
    53'h0680c008000002,  // 2190  f3 = test_negative r2  +2
    53'h01100200c00000,  // 2191  r0 = move f3 ? r0 : r2
    53'h0700c000000002,  // 2192  f3 = test_zero r0  +2
    53'h0880820c000200,  // 2193  f2 = logic f2, f3, 8
    53'h08804204000200,  // 2194  f1 = logic f2, f1, 8
    53'h0e000100000001,  // 2195  return  +1
    // doubled
    53'h050069a4000000,  // 2196  r1 = square r41
    53'h028069a8000000,  // 2197  r1 = subtract r41, r42
    53'h0500aaa8000001,  // 2198  r2 = square r42  +1
    53'h0500ebac000001,  // 2199  r3 = square r43  +1
    53'h05008104000002,  // 2200  r2 = square r1  +2
    53'h02010108000001,  // 2201  r4 = add r1, r2  +1
    53'h02804108000000,  // 2202  r1 = subtract r1, r2
    53'h04088404000000,  // 2203  r34 = multiply r4, r1
    53'h02808408000000,  // 2204  r2 = subtract r4, r2
    53'h0200c30c000000,  // 2205  r3 = add r3, r3
    53'h0280c40c000000,  // 2206  r3 = subtract r4, r3
    53'h04084308000002,  // 2207  r33 = multiply r3, r2  +2
    53'h0408c310000002,  // 2208  r35 = multiply r3, r4  +2
    53'h04090204000006,  // 2209  r36 = multiply r2, r1  +6
    53'h0e000000000001,  // 2210  return  +1
    // sum_of
    53'h04b1f400002b00,  // 2211  r7 = multiply_short r52, #39081
    53'h0203df94000000,  // 2212  r15 = add r31, r37
    53'h0403dfc4000000,  // 2213  r15 = multiply r31, r49
    53'h0205f1c8000001,  // 2214  r23 = add r49, r50  +1
    53'h0405e5c8000002,  // 2215  r23 = multiply r37, r50  +2
    53'h0401cf5c000002,  // 2216  r7 = multiply r15, r23  +2
    53'h0403efcc000000,  // 2217  r15 = multiply r47, r51
    53'h0289573c000001,  // 2218  r37 = subtract r23, r15  +1
    53'h0405f01c000000,  // 2219  r23 = multiply r48, r7
    53'h0281c73c000000,  // 2220  r7 = subtract r7, r15
    53'h0281c75c000000,  // 2221  r7 = subtract r7, r23
    53'h04098794000003,  // 2222  r38 = multiply r7, r37  +3
    53'h0207cf5c000000,  // 2223  r31 = add r15, r23
    53'h0283cf5c000000,  // 2224  r15 = subtract r15, r23
    53'h0401c77c000002,  // 2225  r7 = multiply r7, r31  +2
    53'h0403cf94000002,  // 2226  r15 = multiply r15, r37  +2
    53'h0405df3c000006,  // 2227  r23 = multiply r31, r15  +6
    53'h0e000000000001,  // 2228  return  +1
    // clear_working_values
    53'h00000000000006,  // 2229  nop  +6
    53'h01300000002ac0,  // 2230  r0 = move #0
    53'h01304000002ac0,  // 2231  r1 = move #0
    53'h01308000002ac0,  // 2232  r2 = move #0
    53'h0130c000002ac0,  // 2233  r3 = move #0
    53'h01310000002ac0,  // 2234  r4 = move #0
    53'h01314000002ac0,  // 2235  r5 = move #0
    53'h01318000002ac0,  // 2236  r6 = move #0
    53'h0131c000002ac0,  // 2237  r7 = move #0
    53'h01320000002ac0,  // 2238  r8 = move #0
    53'h01324000002ac0   // 2239  r9 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3391:0] Instructions35 = {
    53'h01328000002ac0,  // 2240  r10 = move #0
    53'h0132c000002ac0,  // 2241  r11 = move #0
    53'h01330000002ac0,  // 2242  r12 = move #0
    53'h01334000002ac0,  // 2243  r13 = move #0
    53'h01338000002ac0,  // 2244  r14 = move #0
    53'h0133c000002ac0,  // 2245  r15 = move #0
    53'h01340000002ac0,  // 2246  r16 = move #0
    53'h01344000002ac0,  // 2247  r17 = move #0
    53'h01348000002ac0,  // 2248  r18 = move #0
    53'h0134c000002ac0,  // 2249  r19 = move #0
    53'h01350000002ac0,  // 2250  r20 = move #0
    53'h01354000002ac0,  // 2251  r21 = move #0
    53'h01358000002ac0,  // 2252  r22 = move #0
    53'h0135c000002ac0,  // 2253  r23 = move #0
    53'h01360000002ac0,  // 2254  r24 = move #0
    53'h01364000002ac0,  // 2255  r25 = move #0
    53'h01368000002ac0,  // 2256  r26 = move #0
    53'h0136c000002ac0,  // 2257  r27 = move #0
    53'h01370000002ac0,  // 2258  r28 = move #0
    53'h01374000002ac0,  // 2259  r29 = move #0
    53'h01378000002ac0,  // 2260  r30 = move #0
    53'h0137c000002ac0,  // 2261  r31 = move #0
    53'h01380000002ac0,  // 2262  r32 = move #0
    53'h01384000002ac0,  // 2263  r33 = move #0
    53'h01388000002ac0,  // 2264  r34 = move #0
    53'h0138c000002ac0,  // 2265  r35 = move #0
    53'h01390000002ac0,  // 2266  r36 = move #0
    53'h01394000002ac0,  // 2267  r37 = move #0
    53'h01398000002ac0,  // 2268  r38 = move #0
    53'h0139c000002ac0,  // 2269  r39 = move #0
    53'h013a0000002ac0,  // 2270  r40 = move #0
    53'h013a4000002ac0,  // 2271  r41 = move #0
    53'h013a8000002ac0,  // 2272  r42 = move #0
    53'h013ac000002ac0,  // 2273  r43 = move #0
    53'h013b0000002ac0,  // 2274  r44 = move #0
    53'h013b4000002ac0,  // 2275  r45 = move #0
    53'h013b8000002ac0,  // 2276  r46 = move #0
    53'h013bc000002ac0,  // 2277  r47 = move #0
    53'h013c0000002ac0,  // 2278  r48 = move #0
    53'h013c4000002ac0,  // 2279  r49 = move #0
    53'h013c8000002ac0,  // 2280  r50 = move #0
    53'h013cc000002ac0,  // 2281  r51 = move #0
    53'h013d0000002ac0,  // 2282  r52 = move #0
    53'h013d4000002ac0,  // 2283  r53 = move #0
    53'h013d8000002ac0,  // 2284  r54 = move #0
    53'h013dc000002ac0,  // 2285  r55 = move #0
    53'h013e0000002ac0,  // 2286  r56 = move #0
    53'h013e4000002ac0,  // 2287  r57 = move #0
    53'h013e8000002ac0,  // 2288  r58 = move #0
    53'h013ec000002ac0,  // 2289  r59 = move #0
    53'h013f0000002ac0,  // 2290  r60 = move #0
    53'h013f4000002ac0,  // 2291  r61 = move #0
    53'h013f8000002ac0,  // 2292  r62 = move #0
    53'h013fc000002ac0,  // 2293  r63 = move #0
    53'h08804000000000,  // 2294  f1 = logic
    53'h08808000000000,  // 2295  f2 = logic
    53'h0880c000000000,  // 2296  f3 = logic
    53'h08810000000000,  // 2297  f4 = logic
    53'h08814000000000,  // 2298  f5 = logic
    53'h08818000000000,  // 2299  f6 = logic
    53'h0881c000000000,  // 2300  f7 = logic
    53'h08820000000000,  // 2301  f8 = logic
    53'h08824000000000,  // 2302  f9 = logic
    53'h08828000000000   // 2303  f10 = logic
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3391:0] Instructions36 = {
    53'h0882c000000000,  // 2304  f11 = logic
    53'h08830000000000,  // 2305  f12 = logic
    53'h08834000000000,  // 2306  f13 = logic
    53'h08838000000000,  // 2307  f14 = logic
    53'h0883c000000000,  // 2308  f15 = logic
    53'h09000000000000,  // 2309  index = start_index
    53'h0a800000000000,  // 2310  chunk_length = store r0
    53'h0a8000000007ce,  // 2311  chunk0 = store r0  +14
    53'h00000000000000,  // 2312  nop
    53'h0a800000000b8e,  // 2313  chunk0 = store r0, 15  +14
    53'h00000000000000,  // 2314  nop
    53'h0a800000000f4e,  // 2315  chunk0 = store r0, 30  +14
    53'h00000000000000,  // 2316  nop
    53'h0a80000000130e,  // 2317  chunk0 = store r0, 45  +14
    53'h00000000000000,  // 2318  nop
    53'h0a8000000016c3,  // 2319  chunk0 = store r0, 60  +3
    53'h0a80000000338e,  // 2320  result0 = store r0  +14
    53'h0a80000000374e,  // 2321  result1 = store r0  +14
    53'h0a800000003b0d,  // 2322  nonzero_u = store r0  +13
    53'h0a800000003e87,  // 2323  factor = store r0  +7
    53'h0a80000000408e,  // 2324  blinded = store r0  +14
    53'h00000000000000,  // 2325  nop
    53'h0a800000004447,  // 2326  blinded = store r0, 15  +7
    53'h0a80000000464e,  // 2327  witness = store r0  +14
    53'h00000000000000,  // 2328  nop
    53'h0a800000004a0e,  // 2329  witness = store r0, 15  +14
    53'h00000000000000,  // 2330  nop
    53'h0a800000004dc3,  // 2331  witness = store r0, 30  +3
    53'h0a800000004ecd,  // 2332  key0 = store r0  +13
    53'h0a80000000524d,  // 2333  key1 = store r0  +13
    53'h0a8000000055cd,  // 2334  addend = store r0  +13
    53'h0a80000000594d,  // 2335  addend_share = store r0  +13
    53'h0a800000005ccd,  // 2336  nonce0 = store r0  +13
    53'h0a80000000604e,  // 2337  masked = store r0  +14
    53'h00000000000000,  // 2338  nop
    53'h0a80000000640e,  // 2339  masked = store r0, 15  +14
    53'h00000000000000,  // 2340  nop
    53'h0a8000000067c0,  // 2341  masked = store r0, 30
    53'h0a80000000680d,  // 2342  nonce1 = store r0  +13
    53'h0a800000006b8d,  // 2343  challenge0 = store r0  +13
    53'h0a800000006f0d,  // 2344  challenge1 = store r0  +13
    53'h0a80000000728d,  // 2345  sum0 = store r0  +13
    53'h0a80000000760d,  // 2346  sum1 = store r0  +13
    53'h0a80000000798e,  // 2347  digits = store r0  +14
    53'h0a800000007d4d,  // 2348  other_digits = store r0  +13
    53'h0a8000000080ce,  // 2349  seed = store r0  +14
    53'h0a800000009681,  // 2350  label = store r0  +1
    53'h0a80000000970e,  // 2351  prehash = store r0  +14
    53'h00000000000000,  // 2352  nop
    53'h0a800000009ac0,  // 2353  prehash = store r0, 15
    53'h0a800000009b0e,  // 2354  digest = store r0  +14
    53'h0a000000000000,  // 2355  loaded = load chunk_length
    53'h0a800000009ecd,  // 2356  digest = store r0, 15  +13
    53'h0a80000000a24e,  // 2357  digest_share = store r0  +14
    53'h04004000000000,  // 2358  r1 = multiply r0, r0
    53'h0a80000000a60d,  // 2359  digest_share = store r0, 15  +13
    53'h0a80000000a987,  // 2360  tag0 = store r0  +7
    53'h0a80000000ab8e,  // 2361  folded = store r0  +14
    53'h04804000000000,  // 2362  r1 = multiply_short r0, r0
    53'h0a80000000af4e,  // 2363  folded = store r0, 15  +14
    53'h05004000000000,  // 2364  r1 = square r0
    53'h0a80000000b300,  // 2365  folded = store r0, 30
    53'h0a80000000b34d,  // 2366  affine0 = store r0  +13
    53'h0a80000000b6cd   // 2367  affine1 = store r0  +13
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3179:0] Instructions37 = {
    53'h0a80000000ba47,  // 2368  tag1 = store r0  +7
    53'h0a80000000bc4e,  // 2369  factors = store r0  +14
    53'h01304000002ac0,  // 2370  r1 = move #0
    53'h0a80000000c00c,  // 2371  factors = store r0, 15  +12
    53'h0a80000000c34e,  // 2372  wide = store r0  +14
    53'h00000000000000,  // 2373  nop
    53'h0a80000000c70d,  // 2374  wide = store r0, 15  +13
    53'h00000000000008,  // 2375  nop  +8
    53'h0f00002c000002,  // 2376  swap_hash  +2
    53'h0f000020000002,  // 2377  clear_hash  +2
    53'h0e000000000001,  // 2378  return  +1
    // reduce_wide
    53'h0a00000000c905,  // 2379  loaded = load wide, 23  +5
    53'h00000000000000,  // 2380  nop
    53'h01500000000000,  // 2381  r0 = move loaded
    53'h04300000002f86,  // 2382  r0 = multiply r0, constant[190]  +6
    53'h02b04000002a80,  // 2383  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 2384  f1 = test_negative r1  +2
    53'h01100100400000,  // 2385  r0 = move f1 ? r0 : r1
    53'h0a00000000c58d,  // 2386  loaded = load wide, 9  +13
    53'h00000000000000,  // 2387  nop
    53'h02500000000000,  // 2388  r0 = add r0, loaded
    53'h0a80000000c58e,  // 2389  wide = store r0, 9  +14
    53'h00000000000001,  // 2390  nop  +1
    53'h0a00000000c7c5,  // 2391  loaded = load wide, 18  +5
    53'h00000000000000,  // 2392  nop
    53'h01500000000000,  // 2393  r0 = move loaded
    53'h04300000002f86,  // 2394  r0 = multiply r0, constant[190]  +6
    53'h02b04000002a80,  // 2395  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 2396  f1 = test_negative r1  +2
    53'h01100100400000,  // 2397  r0 = move f1 ? r0 : r1
    53'h0a00000000c44d,  // 2398  loaded = load wide, 4  +13
    53'h00000000000000,  // 2399  nop
    53'h02500000000000,  // 2400  r0 = add r0, loaded
    53'h0a80000000c44e,  // 2401  wide = store r0, 4  +14
    53'h00000000000001,  // 2402  nop  +1
    53'h0a00000000c6c4,  // 2403  loaded = load wide, 14  +4
    53'h00000000000000,  // 2404  nop
    53'h01500000000000,  // 2405  r0 = move loaded
    53'h04300000002f86,  // 2406  r0 = multiply r0, constant[190]  +6
    53'h02b04000002a80,  // 2407  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 2408  f1 = test_negative r1  +2
    53'h01100100400000,  // 2409  r0 = move f1 ? r0 : r1
    53'h0a00000000c34d,  // 2410  loaded = load wide  +13
    53'h00000000000000,  // 2411  nop
    53'h02500000000000,  // 2412  r0 = add r0, loaded
    53'h02b04000002fc0,  // 2413  r1 = subtract r0, constant[191]
    53'h06804004000002,  // 2414  f1 = test_negative r1  +2
    53'h01100100400000,  // 2415  r0 = move f1 ? r0 : r1
    53'h02b04000002b80,  // 2416  r1 = subtract r0, constant[174]
    53'h06804004000002,  // 2417  f1 = test_negative r1  +2
    53'h01100100400000,  // 2418  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  // 2419  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2420  f1 = test_negative r1  +2
    53'h01100100400000,  // 2421  r0 = move f1 ? r0 : r1
    53'h0e000100000001,  // 2422  return  +1
    // _hash_to_scalar
    53'h0b004000001c80,  // 2423  c1 = count 114
    53'h0f000128030d02,  // 2424  wide = squeeze c1  +2
    53'h0d8001000252c1,  // 2425  call reduce_wide  +1
    53'h01000000000000,  // 2426  r0 = move r0
    53'h0e000200000001   // 2427  return  +1
  };
  karat_rom_page #(.Width(53), .Words(60), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );
  assign instruction_pages[38] = '0;
  assign instruction_pages[39] = '0;
  assign instruction_pages[40] = '0;
  assign instruction_pages[41] = '0;
  assign instruction_pages[42] = '0;
  assign instruction_pages[43] = '0;
  assign instruction_pages[44] = '0;
  assign instruction_pages[45] = '0;
  assign instruction_pages[46] = '0;
  assign instruction_pages[47] = '0;
  assign instruction_pages[48] = '0;
  assign instruction_pages[49] = '0;
  assign instruction_pages[50] = '0;
  assign instruction_pages[51] = '0;
  assign instruction_pages[52] = '0;
  assign instruction_pages[53] = '0;
  assign instruction_pages[54] = '0;
  assign instruction_pages[55] = '0;
  assign instruction_pages[56] = '0;
  assign instruction_pages[57] = '0;
  assign instruction_pages[58] = '0;
  assign instruction_pages[59] = '0;
  assign instruction_pages[60] = '0;
  assign instruction_pages[61] = '0;
  assign instruction_pages[62] = '0;
  assign instruction_pages[63] = '0;

  localparam logic [28927:0] Constants0 = {
    452'h3dc569c9c49a7dcf17806d2c74f11a8d0d58f416b51a5418d3f0cd9552d5d624ad6b23e03a6b841d08dd2ad3245ed8ff8a4a97614b4bf6e6,  // 0
    452'hf9f18e325285089c81493e9b41614d3c5e12f42d73f2982a67f0c5984b19a48f82d3e3637ffc1470504060da9f4765c6aa6298c2f669990,  // 1
    452'hb18d0a2964e5d2896310c180c4e1f9efcefe9f64df9b70e4bdffb0daefe8f9a8d70d9894a414de683fc63a93d62b33c4754aad68c51d6b21,  // 2
    452'h6d8a277d247bf3c14966571bbc6f10ee6a14a8bff497c6e5afed91e58cb2bb6e0b7ed3a3a1b5e64d4828c8c91b419ffe9d38054072b86faa,  // 3
    452'hc63746b8809ed5278cfea0f23cc9f33c149bf2fc650a938fdcebf354aad11e936a103c97c4c4f135ba5b551d707ab6ea67982ec4363ad7ab,  // 4
    452'had6053518c515acc980647f9927a38e5dbf90479a96f72695e5c50931edab9935ef1bb686574121706806c4f8f8c362d9f0a847c4c2202d,  // 5
    452'h405da3d39d55b2876d70e05c044e2a1d6b291ccd41d902544b363391ae5fcdb7f77d4e3dec106e98679863273e41dd6c4ea436430ac3874a,  // 6
    452'h194f891f237c9066015fb69b598195e7157e29298e254eba78cf87113c159341ce1cecd57aaf0ed366edfaaa96fd29342db928b6b4b0c71b,  // 7
    452'h355b7a430a18edfb05f224a3efe4483cb3d3edd8946f5ceb72e760799e2536e928b982313bafc6fd1a7bf296e3447d7c38c34a08a0760679,  // 8
    452'hbc42b1f752a3ee25889f26930865fff7e3f6911142515f18d7f3d8e899c7c045f9b2b187d293dd98fec0c04fe0344963b1ce8dd29d170e36,  // 9
    452'hda8112abf43a1f829b9fe66e405f8308260e3a575f0e75da74e0e8d325adc4a8433e5e9a03f9336d6426d466c39188a639367b72ce4611a0,  // 10
    452'hfdbeeec8cc639249912d0c253236681dfb76f421a50bff9ac09b96f666ced4f4731b479f2619a900dfa15d06baf6e6db03e054bc96ba4490,  // 11
    452'h7f31aa0c871987c075fc2a8b1f7b3e8ef9650d0e52c553f65e0b9baa20bc49cc418dc4ffed1caee83aa623b86c406ab88c8ef93443e78287,  // 12
    452'h5315ac857729b72a1fecd997dac979af7d83579380065a8b57c7385ac8edc8ca4bf21f49192129ec94c6071969ffebf2a6156cfc9e9cbd0c,  // 13
    452'h7a3864ab9f5673e4c5b51a79f71516eaff9aab7482bbfafe4bd1f2cfd2d4f0c3fa94ed4bb8e7a0dbf982e1c2414a20413c85405dfbe0b2ae,  // 14
    452'h56b50e9e65cc495ec52491e6ed827319f4891bcb287ef4c2b04ed7841b5a3b9343d8acc0ada8d976f65e98455db331a2468d52a5484848a1,  // 15
    452'h67c59a1fb57111fb72d442422ad1456f5523c21a234d0f2f616692513dbea9a3ca162c213608ed0f3bb6b7cc24da71ff4f302ecd19917997,  // 16
    452'h6b6146b9a36cfdc388eee804ed0770de2f596ab53ecf5c35e49ccbcafa8fc726916753ce1e1f0339082b65d0664803d70450c685e923876e,  // 17
    452'ha5a67ae6dd7e1fcfd0531dd064cbf9b62e95120e3b12f43bb1c33ebeba2c3db1398ccb6cfa096d261305554309bcaa6a179cf604d1249e00,  // 18
    452'hec82525a7db5402381ee1883c7884aa49160bc248fd7c055c9924e107cee906f8446a0664c0d5014bca07284665382bc9ca02ff36e99848b,  // 19
    452'h7ca6fb6e763f63f6c57fa42c5004b5189fec04d9dae5f5d0b73bcaf9986b3f9fdc1b6118f6f16355f7249195853f295dd88db6bbf6f286f4,  // 20
    452'h2ec391a717ba3b89de5b181ba2946442177fca44d7f1484c5887c743e6b60bfbbb07d284ef6efdb72f21f5d5449cb45fafb64b511dff0a97,  // 21
    452'hd7e0871621f3674e2493911294db4a457df7a9dd848e4eae5c461f7ec2f6244e2102bc6d073bed6121d96b47103e12e498586697408cc53c,  // 22
    452'he555223a75264080d58a01eaba526aaaac3b6d0232f6e7916880022cb7f1eb5f97a105698d300e9fd994fa2117f53fe62e3fb3a7b239e5b9,  // 23
    452'ha622fcd0fa2c545631ec653bedf7a2402101084cbc3e28d30e847ac36f9d5b46b70ee005f15e89d8ee83327b2c04e3010501162b30b6463e,  // 24
    452'h6f80e46a6f00f1d320055d4ad773067ddedb841a50534a816ff575016114ab31af69cac03fa4e0ba0f6c7729c4df0fcf7cc5bce7a1f50031,  // 25
    452'h222961d82810ac2c1e6e9363350fc1328f179a5a197378080035e297ee27e0a4e5d86c4f4b0349596d37f84c2e74b68dd62998f7f75e72fc,  // 26
    452'h70367faed1e8b059f222858ae6f93901bcd42bad8d9e6731b4f4e698e171ef4ca658ee2470411608bf83bb9ba57eebb6a32a40a30c15f41e,  // 27
    452'h108e9afea183c1647ae65c99c23d99db821b8dea0fc03763e0309a8b09b47cdbe405ec7cb9f0b97b7793d7bf862eeb908632bbeb73f73289,  // 28
    452'h9d71d3998f1039b742bec04eea3ce8763e61b62fce2161b0a0f57d695fdb2b07835481ec9864652bf39227cf765107ef7edfffcae4c4572,  // 29
    452'ha61893737f1fd9f427dfce17438ad431ca37a679c3b618315bbcd343e0c73d79b3083d9d4ca3ab09349d9e844eb26c77542bfeed25a42dd6,  // 30
    452'h3db733297534fdd068f347770be1e8b22fa8f9c0d7a51cda61a2eedff335bb0dfc3f049d38ffc0be09dca638fa5af234793c5603217e6241,  // 31
    452'hfb23cce3dc217dc880e3503823dca66579be7fa852fe2250b33522fc49f5195a5900075a29d9bf8e89d5aea9ae50182bf12aa381b2b66e59,  // 32
    452'h7554d5fba7a4014023e90e7c85726e894218f648b1a01f08875d83d696a2ae494f99027aab880c03691abbd4f2bcca165e885d9532738f9f,  // 33
    452'h2ae26b173d3f63d005868ccc0163a461bf34d4d95386568affc7a01791f20d9a923df3a2055c273fa6250604d9bffff3772c8cc91f24c358,  // 34
    452'heebeb62bc08995384f5f080ca0ed6b918c27813377acaec0bab336cb566d3bc8c19c9bf4bb290e10244add4ffb0993f215fb143fccf5d74,  // 35
    452'hedf9c16283358896626ff4edb90e65d952436742e4d63b39b473e41316b585b271e7b6fe932b15fe4afa688fca9617dceafe465aaabae33a,  // 36
    452'h30085c5539a6839437ad6cfd1c26f05d300bf74c03b6b9550403183220e688d041ef5a27b87671ba94253d48d2629b881367fa47ffd2fa16,  // 37
    452'hd9fbd9dc4d483d59038b84eb9d77783521ba2a38458141cf0caea446223c24e299aae678af3208bfd38047dcc24b41267694531416dce009,  // 38
    452'h444ae8e5d7c05e119bd89099a781823d93828ed649e0e7927898bcbd7b056c92c51d1adf5eb7ded6aa13a2055819ae15215c59eef7a3910c,  // 39
    452'h5a0ba33c1eb00b4c5663afebdf866e9da72fb806af515123b7a86c121ce805cabf1a397391b4258b0e125b34e8df426a90e62c5d1d7f95a8,  // 40
    452'hd6d3401336cb800357f91866c8544ac23668ed49b6643cfbdf11b537a5117762d0d556f8aaab59d3e882ca2321ca5f257d832ea0b287bf32,  // 41
    452'h92475968ff44c5c29b161d5b25fde07c7d1337dcd845e62c564c1d19886087506a9285d05792383bcf38f1ef6ed133b6a7721524a4d16663,  // 42
    452'h17917d248b9327f2749bacaa5e472f691eef6e68370bdcd072f28d264870f056071d014f4355bde6a0d77e59c62c7ecfe8e511b947eb3e55,  // 43
    452'h19374b56b5b336b8706a67130ea52bdad4ace80bbc39ae2bf9e672b3029a7fe2c26c8ca4840aff8c1f8c6dadd144461a87b63fe12fd00466,  // 44
    452'h436b85ce9354e87d7f88015c74295d43e1a6593a9042b7ace5539f7d33c0f9adf8f07f9bb36ad55cfa26180e647383d047535005bd2b6fdc,  // 45
    452'ha47ca716406134809a906591c7f04765f72d20b2f53bc12c8b35891e2ffb473698bcc92049844696fc10d01e3283a7ed6aa0b09ee146edfd,  // 46
    452'h62d0eca5bda0c11128a01e7b40f310b8666e0576bccf802fe7167128350a2153f48a7160ac61aeeef23ec76c830501139dfd0cddca232828,  // 47
    452'h637de1e05d75563229649f699d8e2da24b29272c9e5a08f86229ac25b667dbcfec64f7f486296eec460bb21c7eb6cc5f65fe42b358be5345,  // 48
    452'he7d0074f9509ce7f1932cdc06d5524affbe89cc95a08ecb124be029f0da01118a9a7419362292e0622b30e37b9f1bb99c29b62e051a43f38,  // 49
    452'h86563a1344833c96568dea572bd6aaa228a040f74f927e8cc3a4deafe00c767534dbb04835679bfd507d115cde54e0a1a09a9b2cb7d8e13,  // 50
    452'h7af84c4e2e5c321697151d3cf48e4e3d27b214e3455b05785d15b7cf09817665125ac882bde4e9b9a1db63b88f82a24117e35cc85e4e2129,  // 51
    452'h36fccad47e91ab3bd8ace0c30cce83d53d88518384e648d498c8fd18405e415c848297acdbbb1b38d91076df9144fe9c6f84636fe6658b67,  // 52
    452'hebb6038ac693104f2122d2c0d11fbd495b88eb7b2b0f6b13ed43ed0e04cba5379821edf295316c4999e7351c60e6947bebf23fa2a8ed7cb0,  // 53
    452'he2a6d7110ba7b189b72e8f02ced140468c70bd824c4e48c44c32d9a3ae78b853d8defd24c6f83b891eea8010ae87a75ab2c2c4c2b04086fe,  // 54
    452'hb4c431cebb54ad83c50b8d251dcd59848690bd60e94fc8c07dafd783341ef022beccbf3008ec963722244c26f37e353063ab4748f9265c82,  // 55
    452'h63d2a687f7e5a92693dbeb84120e275817a9775cd7273bd283252ff889911ea9e76cee2ed14fa5f96a260f7e2a2c3863865fbb625ab2adb0,  // 56
    452'hf58a5c0da6a5a8227c35247cd47175252ca851530e033224fcd5ee6d71b4fc06e1ebd01890b4207bfab86a74470d3f7bf7179e60d7f6fc08,  // 57
    452'h8c03f780477493395732c43b4688498ba15985d394453a90e1e24c4a93987317a3e90e6f420b8b22aa6c9cf1c79d0a148a1dca78a1bbb55d,  // 58
    452'hd17b624649877563c158c6e6057dee70dc4e8251e4a05d854098a2bf4bf508d48205109261cf915cb49f9b428197785f5229e9320b0b3a71,  // 59
    452'h96114a1cab007dffe2d42f128cc71eda534a35eaab4ccf6a7da0b06a35b4666fd22d3a6fcf9b3d9019aa752149629671d24630b69ee9b061,  // 60
    452'h5565d16f11a5a59edd10076a0d3a8e44565f7a21c1f7599645a42d965e84659c9942cf534a36ea3c43810ac1876aa672c1de1c72671fe47c,  // 61
    452'he7271735bee28a48b871ac560c281c3dfbb83c901ec4ad067a6eaf8940c2bfbbd8d4861699f1281a2c1c5f087c51172a811fa8d32983085a,  // 62
    452'hfa141aead6f175f741ca7469b62e35ebae407ae75d8e8e7fb3a7aada551da12f8aa4b8c5839a92f8e9bd32f522ad2f57557737c4ec371df5   // 63
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[0])
  );

  localparam logic [28927:0] Constants1 = {
    452'hac654df2af11a8af3f9b45ce0cd6f80fe924491f2d145cf54f1aab859f304a31e734a486c5f14666a46923e447fb1ab5d29b682a0d043bea,  // 64
    452'h5c287ac99fa9aefac3e650d3d7bf189505a623604a935096e77cd0f93824811190b1680ffe03de267e0b5f6f160b9c76053a4c5e94ae0825,  // 65
    452'hed4458106fe45dabc95303ccb2f532bcc8b1179e593632be2dfbca32b64c5e501f085d843b7fa0a1197cf7350d51691958c3617eadc20adb,  // 66
    452'h2e853cca9edd227529068b92c5424a40c71882e9fdbb6baa0ebe462e1222b1c8b388a400fcc458f1fc4017f9c2418f589d179364025daec5,  // 67
    452'h1e04126e748d37da4f33ad43e07fc946aa7cbba0046bf76da29984c4b13dd48c5a6993d4368c4648dcdf5d2fbd1010cf70d7d13d5455514c,  // 68
    452'he6a2c4f3d52703ca9e516f4b05d2c07d4d9f37188b093ec9e5adeb543f0c6e8b8b3cd71da7124b64a0c5f2a49648b11c468d66a2b6b9862e,  // 69
    452'hf0b8ebeae8423bd56ef1e452ecc75d21ee578ee402405091c500b00da577689b05d8446517cc0bd85df7019327e3a367fb0a8dfb4d2d290b,  // 70
    452'ha6e82642977b64796a9ead12d966d541acb8a715882c580627c1a7320ea7770f4f96515ad3b2fa3e2a885180568ee991b9625c1f50a9e9cb,  // 71
    452'hc5d3b58e973c053909040231931754010530c015a01558ccc5f1458c032dcb3abbb42227924d39bdd952c1bcbfc38ae22f171724d3b74f42,  // 72
    452'hdb06ce91bd725f0206c87cce614c0a26c97d47155582277ced0a2a8f3667e3799a001406dffb57dd5462b5fe2516a223983897460e01a00b,  // 73
    452'h961b2625105b31feee9ccba52c918047e864b3fb896b164f73f38fb993556c81091376b8b93b69b04829802bd1aea0b4b657f84f147b5a9d,  // 74
    452'hb10dafba6b5f6a9bf6b75777b2beb7ab67998beac174b1a160bb36131e31155a2551d5fe5acfab376a049de3dc6f02bd96c920ac9d13e9d1,  // 75
    452'ha14e83eb0e430b06b0aea1abb9ccad9cd9f8a42908804fa46d61c7b5da28d435ec002d6ee50c6a63791b2bd755513eaeae84beb9e988720a,  // 76
    452'hc3ed75f72f096b918c24d17f5d954513cbb1b34207cda5716377218cd459f21ca66b9b2a83c93401c07859ca5c0e8c31687acb3364373865,  // 77
    452'h3745a444b3e25aa7e1e1b4529c7065d623daff65039bf3c39ddca386c96387eabd1a86c360866fb613edd18f37032bab9dd002fb0052e193,  // 78
    452'hcde7b5c3c0ff07b16c9eebf3a44efccc60f4ee205be701561cd3b374893bc088dff73a255b2b718c036b20e5c09d202230cba456f32b192b,  // 79
    452'h45dceec205b47b1b1fa1b368c7ba28650af7a6121f7ee0de4d9ac823585fd4bd8a7dea3395c1e960d6d184f1c6b97187b75c057ee097530d,  // 80
    452'hb75c33b21de586b3161138a8be1ae0845527faceaa972ef85bbd06f2fba2eb9a67d77de619c33f1100f21ac81b225ad7117a9acd3c1b31c6,  // 81
    452'haf09602e03001ad8556ac6bdf66c60cf68054d28c9dac1e95feef1a41ba4a4450b50e974e1f2fee7f62e1aab9336d289b50a5132c3eb33a4,  // 82
    452'h5fd27ce368c056ff000d53d7afd8cbd453238069464d5d21b67986f5969a7ed9727cd78ad4c23860334f8f901258696f30b906305db3823a,  // 83
    452'hb99fff996343a2d1b5ce9bb426cd4d25d712775e772057bdd14d6a747dec2524d2d95b2a0aea9dd185f8a7504f41cfd0c93cdcb0cdeb6f47,  // 84
    452'hacd7177a5c2d1658e5140c370f9fddc76bea8a0694d184bf76c96bc088b8846c6d192671e7843edb0471caafd27d4790ad7d81bf04303bcc,  // 85
    452'ha6ee3242e9335f52c4557dd536de2acec4fe6a62977f894026f8c00fdad92a45e0ad49812b78bd2ee025023b32093c5360bacc9024fd05f0,  // 86
    452'hae653965a02ddd84e244fa96624ec98f47e929c602d8dc73776521728e2c11a5588135c976e2879749a11019f23e2bb346f4bb8bc3b57054,  // 87
    452'h40f9464fe398786e0d107049a2b9c5b700b9c40851661b79f25080a0037803453452dc789cec2300e467804aa17a5f11e30112134bcdde29,  // 88
    452'ha0e03f742fbd78a329093f485555f8f66bc03c188f3a52bdb96307741ffb14d4428127fb406b2aa7f45c31425ef7ed18e5a18451c61b9c0,  // 89
    452'hd4d7a47180036e445a5c2fd82d232149d468067e2c35b60ffbbce92f251554d6a33c79c6ed4411135c418a20f547cd63b6058b3591658a1e,  // 90
    452'h236eced91f0367a403dcd0531281ebe0ce39bad398308e3cad7958e9d121bc2f581ad9c49604a07b6b15bcdac55780d64177bd6023847a27,  // 91
    452'hcb339fc03eb172193c89fb1cead3a57df0115fe42b671b601e0eee37c38af24acce3d563963e5e6d29498da7a1dc5b81268b6e044df1d957,  // 92
    452'h9c99e56356cd10a607bba60aa75254b6efb6fce720d99c702483de0eae0f5c7c67c8dec137de1f4ea7d2efebae2257520825c752ce34ff10,  // 93
    452'hc769145de358cb0d291ec0e790cfd0bfed27d5523f1a2c5fb9b99262d1173154d43d8ccef42c71db4af9219279c936ed21c3c85c45953b8d,  // 94
    452'hc15e6f7b92703d7d4222331d536f88057f7ca89d974584ce49c698ffc596fadfaa002f2de75642050fd39826710e28d1ef37ad2329c7a712,  // 95
    452'hfdb03ce2e5b35c65bb1674ec24bd1286bc9716276822cef599e335f3298183d267586b61ae7e8f5c95185cc4e6ae23132e03d9cdf831f890,  // 96
    452'he58913551cb2b7b5bf3d143ad6bbb8f655d30a691c46292a4d45abea5a6c0701c70a16d0644bf17a86783056c7506270e86b1b689d35c346,  // 97
    452'hf89deb731ee1f254d8e27a38c11ba33cc01ecd32816f349e5f0e0a373b27624a457eaf9f630db4672b415e791356dfda93b50ec44b522c2d,  // 98
    452'h222650e1ff64a147af41e3a3700679a36270d941f030ed7e4b69ff83d19c58f35b54f091cc68297e1690d303195459e6ef6b04bd71b707b5,  // 99
    452'h9d4d3407eec46c88b45296b77e1bfe045c2cb7ab9c10a345630207088b1ea6819aff522783355288a718b859e8510455131c9944b995a4ce,  // 100
    452'h49dc45b0809466ffaeb299d1477de306c43cfbb6560446fec77b31c246ae6ed6e77d619c1f6bf8d05bc6a4ca580a9356c8c6d727e652cd35,  // 101
    452'h921bd3148960022f6bf729b097d37bfea1066563da4a852c6fa4321de97c6005e19d3ae0bbd946435283cc654541c3d05bb55cdd399d8b5b,  // 102
    452'h8e882ecb7be46b169be7da2affe86c6fe420f355f1529f8ac9fc1150b08b7edaf9cb0af7a7bd1614ed795a0413f2ae8042c02bb8d4e8b3be,  // 103
    452'h503b17710b38f780eb3bfa7c4e77d7bf3e758aa76bdc5195c76a3a37d021cffa5b8f560cdc41a0aa2b2699b70db65cbb1c88ec02e60f7a94,  // 104
    452'h3bb91330d041c4d4262be9e5473301bf8cfc49ef407e05bde7a8137549f2b40eb27e34bf05e7f8fbff9aff6364a127a1a536f0b37a1c39f9,  // 105
    452'hff3170d3d497bc1e486631cb4d894f0e600f04b486349a15a6cdc7c79939587067add9f47f929d5cb67f02b5c80a3619e675aaa45cfea94d,  // 106
    452'h4d86560019949b620ca0906c4f04a92f8539efffd938bd9d24362cd64a06324097e552f49d0f6a8de790b29323828eb260ab8270b3d0bd3,  // 107
    452'h9dc745005939a93ad95169df1c89b98a06137fa7c39d12b847efc2ee4af54d8e059e41f33717c433bc5447a7bedab7c0c34c4d510bb91b46,  // 108
    452'h44b5eaccc889d957e96fe7b36a522a3f4c6fbed612e19ac1738baccf5fb11003d558c69f5731286dffe82f4fc54f77d7f6b4fb566c4ea36c,  // 109
    452'h8a0b1cb2b3fd3913e2aaa1677accfc869eddb5fd141ff97ab67dbf8a4fa1cb874c0df2b1c3aea600aac0a50a86f44f1cadf61e9534e7177e,  // 110
    452'he7c11007840a9eead55ba3c7d085d6e4bf534bc51ca4da944a22624f647148932c353417a2ea26ea14a6c1d1d7356d98a7504d7b2bb0dc14,  // 111
    452'h1d64f671604a6bbdd8e9c4279b1b8bfe1560c255816dde5574ddf7f78af85b0f798feec2c6acc2fa554a8939a9cffbaad27a9577864144bf,  // 112
    452'h4c92693164e8fdc1f7471916a5e90605fa0469290ab026e0f30bbe8cc0c85e42f256f55d663ef8e1a65dbb995b740a3713f556ed16fef737,  // 113
    452'h7166bb1262deb893629f449612bca78be270e0d288341127879c6a77a60a507e96cddee6254040e5be7cc8917adf4a0854c33f61114df05c,  // 114
    452'h1fb2e56b208baefffeadbd45d696eb549251ed546964d7d313239695a03876603610793239b5ce04d4c1c15d0fd8d943bfc885093297e8ab,  // 115
    452'h2a7206f094603fee82edd845137b02089e7e98c1d09287ab3d99ab84103cc7c0589c04e8cec49debd8ccd6c349ae5c8db46360f7222b30dd,  // 116
    452'h2aac1359ed1380146fd0c0bba1eb74bed6996581f57042e1874599dddd3e117d1e17e375ab147f300b9e7e16886d1f9f8989f81393034808,  // 117
    452'hd28194df94ca9be094e1a4ddfda3699d9fcacb4dccbf359778bc3039e943cadc349915319e89d2511ee8a56c3a396cad2933ba4783ca22de,  // 118
    452'h5bac6c73a13ec84fa083373f67097bd7afa717541e067365fdfef9e1eef63167724ff8da3ad78c138207710619040ed1e027834678b3b10b,  // 119
    452'h606ae4ad432f160efe578d8a4227299e19e4eaa1f57baac0fddcadff9417b410260b12d771db155a0be05d06f2b47eabc0b86976c05f8f63,  // 120
    452'h958a3bace5d2be658e91f82d93358e0305b0fd57bff7422186704a3a7115db16b90c6959ddc94ba714623d617d811331f70b134d112c6e4e,  // 121
    452'h4fd8d31f119c0e9337a272e84818f41c05a82ec6d68f874a612984e4c8221009a71c5a2f2e6352520065624503826976acff45aafdfd9873,  // 122
    452'h836b094c5b0bf427b1446a1cb57ad79acf930ad08423bfaa281e278a12f37d5ccf3d5f228701bddcd1fad45f65aef86d091726c9daa70f9d,  // 123
    452'hfe95fb43c0158ea3b72c425126a98dfc817dd51dcf7bf0b35e197dd28aeedf54e0ac668f561fd0e9f56f0436a51acaf8354a7d543b8c1160,  // 124
    452'hee9f375280e2e894bfa8aab6ae6a5ba545231b101162159638e73cd9dc7b275c38680d658b6d61332dece359aea0646d1fc3c21a15e268b9,  // 125
    452'h915e71969b12ed8bf16a670c8bd676fd231cd30a27228fb4e067ff444c019dc752f33ff223c7edc3c43526a1358c14aa39ca6de98e13233c,  // 126
    452'hb511dd4af106b929e49aa192eaa11a098f77637e9ce34605544cf2efb09e6f9404a40ebe41e39debdc0f521d4d809fb850d6fab022539d14   // 127
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants1)) u_constants1 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[1])
  );

  localparam logic [28927:0] Constants2 = {
    452'ha07db46102aca49140c3990ffde0a86246f82a31ca56b9778de62b65490fdb85852832741e3e4c8de8fd92da03bc9e107952d3263404084,  // 128
    452'h652c07994ce930bd93d82fca938b7e7b0e8b2bf76e6b6910736c019ac9c60cfadff3d78b6e144a5ad9d2394951e2c7cfd2d21dd084a98424,  // 129
    452'h6408e820e9d617cbf847b294aab4ebbfd25d6322967df48a46bf3ec81472ac81b1b4c6d1f9426f912fee41d084f74d58c3f683cb95ba94eb,  // 130
    452'h8a673c7efa08cf6daf4103611e230a71220c0454c8ed07d4fe588ea83a7b624cec985cfbf4e10e96d400d7c2abb4fbc81a952ad2899be3ef,  // 131
    452'hab52fbc11f3137474e202bcbb1157fe765cb11adfa9f9daf7058f79364cb34c5ffd65ae6460e87ce63d6d8de541ff6615a6729c390a5bb6c,  // 132
    452'h2afc3e7f73b2e6fe87050d036ff343bbc9a42317b3d6ac77275491531a8d168200ca1433b8b09a6ea5448efb2dda7999db766cc1409c8001,  // 133
    452'hb69aac9f8b5ce648b0334cd03133c33b7824d0c647a2311063d14ee3c7f63f9e96df03eed621efeed7a7555f69a5e68e7355de620d0ced16,  // 134
    452'h6fd28e308c1c88c32ddfb7c5fc956ac3aaa9f362b3e941ec01fa57a9f114531f93a70a6c78b8c8a986c0c462bc3715e95cc3c57ce3e74255,  // 135
    452'h78be14c4a2f585c92ca3780af9878c933d34c7affd071519f4861f25bb6274dc4da33c85f4b33fb2607a399c2764e984bbfa1e9755b912df,  // 136
    452'h53797bf0ab9253c17fa64e73aff8987751cc789097b52564716026f59227ea413e810f75823cca010918ee13ac831ec55d290913e4685c65,  // 137
    452'h3a3f091866799d005b0e0d055028fdc575efcd5dc8dd2b2ac3ee1763ad7d45e4bb416c929ba66b9b42c22b9145efb79d9676b6efaa2e0daa,  // 138
    452'h1d064afd0238df7570eaa59900e6cdd8badfe421bec695890ef7bfde1a5309b80755a1fdf87274eb82d7cda8376003f1753e12277812de6b,  // 139
    452'h8878dcf362f519ede002093aa356dd87e3c5518fcf5e65eb811384cb27c00cfa910faf0f8087366bf8f0f4d01a80b0a979937214b363385e,  // 140
    452'h1c1c07430c47e468e217db6f91ffc56a3d185fb0ae86413bac027538e572f8a12450259d630ce636d25292ec71700a19b02af530d9210242,  // 141
    452'h576f3aeeca38a503fa13cdda0ffd18690e812de622ab4098c4e42f206959ccd6ff57951ed8a4100d77d45bb45b5fe9def1f16777856c66ea,  // 142
    452'hc5016975664f0290560e130f8288cd23302b00486117379dca7b66b096ff706437b40be8e21dddce98acde00dc8015b930e226af64bba23c,  // 143
    452'h49dcbc5c6c0cce2c1419a17226f929ea255a09cf4e0891c693fda4be70c74cc301b7bdf1515dd8ba21aee1798949e120e2ce42ac48ba7f30,  // 144
    452'h20da15621953a323a58a17d226879a696e54388d690753cea1a4bffa38ec916a57b108db485de9136d4d8c1e6ff999768658f07a037dacc4,  // 145
    452'h3c236422354600fe6763defcc1503737e4ed89e262d0de3ec1e552020f2a56fe3b9e1e012d021072598c3c2821e18268bb8fb8339c0d1216,  // 146
    452'hae091aab77f395b453e74acb14787561ee5bf29a9bb2e52f7a15811e5c5c28d162c6dc6f0ece59cbdf56ef05e6f727ddb32203717e119a9b,  // 147
    452'hb9f4d7085fef6a16d83f7cc3981528af85ad1dd4728c5e914932514c15b8996b447edabe2e1112de5938e409f3487c7a10dbdb49fba3b342,  // 148
    452'h7c69c90ee7b5d08c1f3ea030805e990b7ebcc90e1a52b46c284197854ea4da5fc29181efa8dd25bba0244587ba0b02cfa97665dbdcb7f8c3,  // 149
    452'h99818f7c28e1734529633fb41f2691192b70f85e4bf38a04ad3edf90e785c1cb2440d4aca42155181d8de5fe9c538797a5dabd1750c8761d,  // 150
    452'hd99a14a728de5b798ebea9b989a6142ecdca6e1eb9a1e5c8c8b66dc47eeb04159ba0d971580590b3705ea2d4d531416b9ae101395b4f621b,  // 151
    452'hd49077e4accde527164b33a5de021b979cb7c02f0457d845c90dc3227b8a5bc1c0d8f97ea1ca9472b5d444285d0d4f5b32e236f86de51839,  // 152
    452'h4dd13bba92ca3c03ff7344560bbe52e7646321065845849c23a3fd49d7e2dc4cad1da346c255a6c7b42fb94c4febebb2d17e441cc3d41ea7,  // 153
    452'hb555b9721f630ccb05fc466de4c74d3d2781e69eca88e1b040844f04cab39fd946f91c688fa42402bb38fb9c3e61231017020b219b4396e1,  // 154
    452'h5b2c508c359e9fa5a49b82c28a4270f02c4688635ac432a3b08b436d87de84dd6969c14155e09989681b5a446700deed850772578eaf94fa,  // 155
    452'h9f180205f0299566bb4c04d09f8d86b71532fb480e3f4f49978a37ec490624e89ee8b68146f93e65f50854c34bd1f03a5bb6b2700ea6a5fe,  // 156
    452'h38b6c43413b8e7ae2c6a56d01beddb03276f39cb18f9039e41f2edb189bf3861431d851932882525fb38a1948b04e2ed438e018bfaafbee4,  // 157
    452'hee99e28bd7a9458cfd55b60c0817548be1da3f5ad4d7f2bf62c74a175edcf39e17a4516862f531bccc3121c0721e66a43eda06f9ddfbabb2,  // 158
    452'he112a374625bac122195529340eb2d1994bc3a53213bf05c0cc6304a2ed43e59bda4ff0599fa327db0dbf533aabbfb3d495eb42a37e77061,  // 159
    452'he946798768a7489bd7cf244a7d94e714aa98d44359a8e43a3dbe2a5b25ef3efb96065e998c91fa7c9a87973f122835bb8655c23358d43dab,  // 160
    452'ha684a1cf1edae05456e8b0df439421eb5b6d3cf8d5b1f51a8677dab23be753ecd54728abcb5f96bb4b0ef1f1fb1fea1dbae96dd757a6057a,  // 161
    452'hafbe4d3c6fd3258916be948927f463843e4d8188dfe73a2ad1cf0169d30f955e6d1b5124287bb910c657235cca65ae4de821c74ea6ba5d36,  // 162
    452'hb102d31bffa05ea1f968ec6cfec0b38abe116fc4cbccb40c448bbbb0ac106292d63ddc9a02720a94aa73819ade4743c82089bdcadae9da2c,  // 163
    452'ha7652bef6487265df96610882e546e0539527753545fd7a62105acfc5dd4f95b43e1f47f1a3430f28097d5c02f18390a4a010888112ada16,  // 164
    452'h5814d7a94e1d608b87a587aaf3db9579c5e6018b87698f911ee876232362fee0daaa9fd3d7b0739538fa3a6c13a6ed96049436a05c982421,  // 165
    452'hbf29d0f75bb130b53f4c9f9edff2fb2e0a5e34e456ba2f6e55f2d09435070100f835bfdcd85875caea7d4ad2541a00f672bd076f06b741e6,  // 166
    452'ha8a8ef7998b24e993571328e192bb2f0106b6a5649a10477c0bdceec7c5e82e48074910d823868ca3b52a0c3ee0eac237a424d7bd16ed8d2,  // 167
    452'h262a6,  // 168
    452'h1,  // 169
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 170
    452'h0,  // 171
    452'h98a9,  // 172
    452'h4c54c,  // 173
    452'h7ffffffffffffffffffffffffffffffffffffffffffffffffffffffef99447d3889db6935dac6d2042d984e51b8b1eaa46f1852556b089e6,  // 174
    452'h3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3,  // 175
    452'h20000000000000000000000000000000000000000000000000000000c4d0ca215989b71179beae27cddcdc542b57a9004acadc23fefb9893,  // 176
    452'h44a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 177
    452'hcd77058eec492d9,  // 178
    452'h100000000000000000000000000000000,  // 179
    452'hbb58da4085b309ca37163d548de30a4aad6113cc,  // 180
    452'hfffffffffffffffffffffffdf3288fa7113b6d26,  // 181
    452'hffffffffffffffffffffffffffffffff,  // 182
    452'haed63690216cc2728dc58f552378c292ab5844f3,  // 183
    452'hffffffffffffffffffffffff7cca23e9c44edb49,  // 184
    452'h3fffffffffffffffffffffffffffffff,  // 185
    452'hec492d944a725bf7a4cf635c8e9c2ab721cf5b5529eec383402a939d9dced01f1bc52db78303ef41f99b89bd0e2947369b2d06b65ef008d,  // 186
    452'hff,  // 187
    452'h3834346445676953,  // 188
    452'h100,  // 189
    452'h20cd77058eec492d944a725bf7a4cf635c8e9c2ab721cf5b5529eec34,  // 190
    452'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffdf3288fa7113b6d26bb58da4085b309ca37163d548de30a4aad6113cc   // 191
  };
  karat_rom_page #(.Width(452), .Words(64), .AddressBits(6), .Contents(Constants2)) u_constants2 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[2])
  );

  localparam logic [451:0] Constants3 = {
    452'h80   // 192
  };
  karat_rom_page #(.Width(452), .Words(1), .AddressBits(6), .Contents(Constants3)) u_constants3 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[3])
  );
endmodule
