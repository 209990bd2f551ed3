// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected curve448-compact core, in pages of 64 words. "+n" marks n more cycles.
module karat_curve448_compact_protected_rom (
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
    53'h0c80000000ec81,  //    0  jump zeroize  +1
    53'h0c80000000ebc1,  //    1  jump abort  +1
    53'h0c800000000181,  //    2  jump x448  +1
    53'h0c8000000037c1,  //    3  jump ed448_keygen  +1
    53'h0c800000004bc1,  //    4  jump ed448_sign  +1
    53'h0c800000009b01,  //    5  jump ed448_verify  +1
    // x448
    53'h0b004000000500,  //    6  c1 = count 20
    53'h0f00014400002c,  //    7  random = seed c1  +44
    53'h0d80000000f2c1,  //    8  call scrub  +1
    53'h0d800000010b41,  //    9  call nonzero_u  +1
    53'h0a800000003b0d,  //   10  nonzero_u = store r0  +13
    53'h00000000000001,  //   11  nop  +1
    53'h0d800000010b41,  //   12  call nonzero_u  +1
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
    53'h0400410000001f,  //   25  r1 = multiply r1, r0  +31
    53'h02304100002a40,  //   26  r1 = add r1, #1
    53'h0400010000001f,  //   27  r0 = multiply r1, r0  +31
    53'h0d800000010dc1,  //   28  call inverse_square_root  +1
    53'h05008820000000,  //   29  r2 = square r8
    53'h0a000000003b0d,  //   30  loaded = load nonzero_u  +13
    53'h00000000000000,  //   31  nop
    53'h01504000000000,  //   32  r1 = move loaded
    53'h02308100002a01,  //   33  r2 = add r1, #156326  +1
    53'h0400c20400001f,  //   34  r3 = multiply r2, r1  +31
    53'h0230c300002a40,  //   35  r3 = add r3, #1
    53'h0400430400001f,  //   36  r1 = multiply r3, r1  +31
    53'h0400420400001f,  //   37  r1 = multiply r2, r1  +31
    53'h02308100002a40,  //   38  r2 = add r1, #1
    53'h04b04200002a40,  //   39  r1 = multiply_short r2, #1
    53'h02b04100002a50,  //   40  r1 = subtract r1, #1  +16
    53'h04b04100002a44,  //   41  r1 = multiply_short r1, #1  +4
    53'h02b08100002a80,  //   42  r2 = subtract r1, constant[170]
    53'h06804008000002,  //   43  f1 = test_negative r2  +2
    53'h01104204400000,  //   44  r1 = move f1 ? r1 : r2
    53'h0700400400000c,  //   45  f1 = test_zero r1  +12
    53'h02b08100002a80,  //   46  r2 = subtract r1, constant[170]
    53'h06808008000002,  //   47  f2 = test_negative r2  +2
    53'h01104204800000,  //   48  r1 = move f2 ? r1 : r2
    53'h07008004000002,  //   49  f2 = test_zero r1  +2
    53'h08808108000180,  //   50  f2 = logic f1, f2, 6
    53'h08808208000300,  //   51  f2 = logic f2, f2, 12
    53'h088082080000c0,  //   52  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //   53  report f2, 15
    53'h0b004000000800,  //   54  c1 = count 32
    53'h0f00014000fa02,  //   55  factor = entropy c1  +2
    53'h08808100000300,  //   56  f2 = logic f1, 12
    53'h0d800000011a01,  //   57  call _multiple_of_order  +1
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
    53'h0d800000011a01,  //   68  call _multiple_of_order  +1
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
    53'h04818110000000,  //  100  r6 = multiply_short r1, r4
    53'h08804000000000,  //  101  f1 = logic
    53'h0b00400000af81,  //  102  c1 = count 702  +1
    53'h01604000000000,  //  103  r1 = move random
    53'h02304100002a44,  //  104  r1 = add r1, #1  +4
    53'h01610000000000,  //  105  r4 = move random
    53'h02310400002a44,  //  106  r4 = add r4, #1  +4
    53'h01614000000000,  //  107  r5 = move random
    53'h02314500002a45,  //  108  r5 = add r5, #1  +5
    53'h04810604000000,  //  109  r4 = multiply_short r6, r1
    53'h01604000000000,  //  110  r1 = move random
    53'h02304100002a4f,  //  111  r1 = add r1, #1  +15
    53'h04814414000016,  //  112  r5 = multiply_short r4, r5  +22
    53'h04804504000016,  //  113  r1 = multiply_short r5, r1  +22
    53'h0401420400001f,  //  114  r5 = multiply r2, r1  +31
    53'h01618000000000,  //  115  r6 = move random
    53'h02318600002a40,  //  116  r6 = add r6, #1
    53'h04830218000000,  //  117  r12 = multiply_short r2, r6
    53'h08008100081080,  //  118  f2 = test_bit c1, blinded, 2
    53'h0201c40c000000,  //  119  r7 = add r4, r3
    53'h0282440c000000,  //  120  r9 = subtract r4, r3
    53'h0880c204000180,  //  121  f3 = logic f2, f1, 6
    53'h02028504000000,  //  122  r10 = add r5, r1
    53'h0282c504000000,  //  123  r11 = subtract r5, r1
    53'h0880420000030a,  //  124  f1 = logic f2, 12  +10
    53'h04034a2400001a,  //  125  r13 = multiply r10, r9  +26
    53'h0401cb1c000019,  //  126  r7 = multiply r11, r7  +25
    53'h05124728c00005   //  127  r9 = square f3 ? r10 : r7  +5
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3391:0] Instructions2 = {
    53'h02028734000000,  //  128  r10 = add r7, r13
    53'h0281c73400000a,  //  129  r7 = subtract r7, r13  +10
    53'h0511c92cc00011,  //  130  r7 = square f3 ? r11 : r9  +17
    53'h0503471c000005,  //  131  r13 = square r7  +5
    53'h0282c91c00000c,  //  132  r11 = subtract r9, r7  +12
    53'h04b28b00002b10,  //  133  r10 = multiply_short r11, #39081  +16
    53'h0501ca28000005,  //  134  r7 = square r10  +5
    53'h0202892800000c,  //  135  r10 = add r9, r10  +12
    53'h0401091c00001a,  //  136  r4 = multiply r9, r7  +26
    53'h04004c3400001a,  //  137  r1 = multiply r12, r13  +26
    53'h0400cb2800001a,  //  138  r3 = multiply r11, r10  +26
    53'h0481471800000d,  //  139  r5 = multiply_short r7, r6  +13
    53'h0c000104001cc1,  //  140  loop c1 to 115  +1
    53'h00000000000006,  //  141  nop  +6
    53'h01118414400000,  //  142  r6 = move f1 ? r5 : r4
    53'h0111c304400000,  //  143  r7 = move f1 ? r1 : r3
    53'h01114510400000,  //  144  r5 = move f1 ? r4 : r5
    53'h0112410c400000,  //  145  r9 = move f1 ? r3 : r1
    53'h01028018000000,  //  146  r10 = move r6
    53'h0102c01c000000,  //  147  r11 = move r7
    53'h0d800000012901,  //  148  call quadrupled  +1
    53'h01030008000000,  //  149  r12 = move r2
    53'h01034004000000,  //  150  r13 = move r1
    53'h01000034000000,  //  151  r0 = move r13
    53'h0d800000010dc1,  //  152  call inverse_square_root  +1
    53'h05000820000000,  //  153  r0 = square r8
    53'h0b004000000016,  //  154  c1 = count  +22
    53'h05000000000015,  //  155  r0 = square r0  +21
    53'h0c0001040026c1,  //  156  loop c1 to 155  +1
    53'h04020034000000,  //  157  r8 = multiply r0, r13
    53'h0a000000003b0d,  //  158  loaded = load nonzero_u  +13
    53'h00000000000000,  //  159  nop
    53'h0150000000000a,  //  160  r0 = move loaded  +10
    53'h0400c61400001a,  //  161  r3 = multiply r6, r5  +26
    53'h0401072400001a,  //  162  r4 = multiply r7, r9  +26
    53'h0403c624000004,  //  163  r15 = multiply r6, r9  +4
    53'h02034310000000,  //  164  r13 = add r3, r4
    53'h02838310000014,  //  165  r14 = subtract r3, r4  +20
    53'h0404071400001f,  //  166  r16 = multiply r7, r5  +31
    53'h02044f40000000,  //  167  r17 = add r15, r16
    53'h0400cd44000000,  //  168  r3 = multiply r13, r17
    53'h02834f40000019,  //  169  r13 = subtract r15, r16  +25
    53'h0401031000001f,  //  170  r4 = multiply r3, r4  +31
    53'h04b10400002b50,  //  171  r4 = multiply_short r4, #312652  +16
    53'h05010d34000005,  //  172  r4 = square r13  +5
    53'h0200c310000011,  //  173  r3 = add r3, r4  +17
    53'h0401040000001f,  //  174  r4 = multiply r4, r0  +31
    53'h0281040c000000,  //  175  r4 = subtract r4, r3
    53'h0280c40c000000,  //  176  r3 = subtract r4, r3
    53'h04000300000019,  //  177  r0 = multiply r3, r0  +25
    53'h0500ce38000017,  //  178  r3 = square r14  +23
    53'h0200000c000000,  //  179  r0 = add r0, r3
    53'h04b00000002a51,  //  180  r0 = multiply_short r0, #1  +17
    53'h04b00600002a44,  //  181  r0 = multiply_short r6, #1  +4
    53'h02b0c000002a80,  //  182  r3 = subtract r0, constant[170]
    53'h0680400c000002,  //  183  f1 = test_negative r3  +2
    53'h01100300400000,  //  184  r0 = move f1 ? r0 : r3
    53'h07004000000007,  //  185  f1 = test_zero r0  +7
    53'h04b00700002a44,  //  186  r0 = multiply_short r7, #1  +4
    53'h02b0c000002a80,  //  187  r3 = subtract r0, constant[170]
    53'h0680800c000002,  //  188  f2 = test_negative r3  +2
    53'h01100300800000,  //  189  r0 = move f2 ? r0 : r3
    53'h07008000000007,  //  190  f2 = test_zero r0  +7
    53'h04b00500002a44   //  191  r0 = multiply_short r5, #1  +4
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3391:0] Instructions3 = {
    53'h02b0c000002a80,  //  192  r3 = subtract r0, constant[170]
    53'h0680c00c000002,  //  193  f3 = test_negative r3  +2
    53'h01100300c00000,  //  194  r0 = move f3 ? r0 : r3
    53'h0700c000000002,  //  195  f3 = test_zero r0  +2
    53'h0880820c000200,  //  196  f2 = logic f2, f3, 8
    53'h088082080000c0,  //  197  f2 = logic f2, f2, 3
    53'h08804108000202,  //  198  f1 = logic f1, f2, 8  +2
    53'h04b00900002a44,  //  199  r0 = multiply_short r9, #1  +4
    53'h02b0c000002a80,  //  200  r3 = subtract r0, constant[170]
    53'h0680800c000002,  //  201  f2 = test_negative r3  +2
    53'h01100300800000,  //  202  r0 = move f2 ? r0 : r3
    53'h0700800000000c,  //  203  f2 = test_zero r0  +12
    53'h02b0c000002a80,  //  204  r3 = subtract r0, constant[170]
    53'h0680c00c000002,  //  205  f3 = test_negative r3  +2
    53'h01100300c00000,  //  206  r0 = move f3 ? r0 : r3
    53'h0700c000000002,  //  207  f3 = test_zero r0  +2
    53'h0880820c000200,  //  208  f2 = logic f2, f3, 8
    53'h088082080000c0,  //  209  f2 = logic f2, f2, 3
    53'h08804108000200,  //  210  f1 = logic f1, f2, 8
    53'h08804104000300,  //  211  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  212  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  213  report f1, 15
    53'h01028018000000,  //  214  r10 = move r6
    53'h0102c01c000000,  //  215  r11 = move r7
    53'h0d800000012901,  //  216  call quadrupled  +1
    53'h01000008000000,  //  217  r0 = move r2
    53'h01004004000000,  //  218  r1 = move r1
    53'h01008030000000,  //  219  r2 = move r12
    53'h0100c020000000,  //  220  r3 = move r8
    53'h0d800000012dc1,  //  221  call _release  +1
    53'h0f800000000000,  //  222  halt
    // ed448_keygen
    53'h0b004000000500,  //  223  c1 = count 20
    53'h0f00014400002c,  //  224  random = seed c1  +44
    53'h0d80000000f2c1,  //  225  call scrub  +1
    53'h0b004000000f00,  //  226  c1 = count 60
    53'h0f000160000102,  //  227  key = refresh c1  +2
    53'h0d800100013581,  //  228  call _expand  +1
    53'h0d8001000141c1,  //  229  call _share_key  +1
    53'h0b004000000800,  //  230  c1 = count 32
    53'h0f00014000fa02,  //  231  factor = entropy c1  +2
    53'h0a000000004ecd,  //  232  loaded = load key0  +13
    53'h00000000000000,  //  233  nop
    53'h01500000000000,  //  234  r0 = move loaded
    53'h02b04000002b80,  //  235  r1 = subtract r0, constant[174]
    53'h06804004000002,  //  236  f1 = test_negative r1  +2
    53'h01100100400000,  //  237  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  //  238  r1 = subtract r0, constant[175]
    53'h06804004000002,  //  239  f1 = test_negative r1  +2
    53'h01100100400000,  //  240  r0 = move f1 ? r0 : r1
    53'h0d800000014a81,  //  241  call _multiple_of_order  +1
    53'h0a00000000408d,  //  242  loaded = load blinded  +13
    53'h00000000000000,  //  243  nop
    53'h01504000000000,  //  244  r1 = move loaded
    53'h0a80000400464d,  //  245  witness = store r1  +13
    53'h0a000000004408,  //  246  loaded = load blinded, 14  +8
    53'h00000000000000,  //  247  nop
    53'h01504000000000,  //  248  r1 = move loaded
    53'h0a8000040049c8,  //  249  witness = store r1, 14  +8
    53'h00000000000001,  //  250  nop  +1
    53'h0a000000004ecd,  //  251  loaded = load key0  +13
    53'h00000000000000,  //  252  nop
    53'h01504000000000,  //  253  r1 = move loaded
    53'h02b08100002b80,  //  254  r2 = subtract r1, constant[174]
    53'h06804008000002   //  255  f1 = test_negative r2  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3391:0] Instructions4 = {
    53'h01104204400000,  //  256  r1 = move f1 ? r1 : r2
    53'h02b08100002bc0,  //  257  r2 = subtract r1, constant[175]
    53'h06804008000002,  //  258  f1 = test_negative r2  +2
    53'h01100204400000,  //  259  r0 = move f1 ? r1 : r2
    53'h0d800000014a81,  //  260  call _multiple_of_order  +1
    53'h0a00000000408d,  //  261  loaded = load blinded  +13
    53'h00000000000000,  //  262  nop
    53'h01500000000000,  //  263  r0 = move loaded
    53'h0a00000000464d,  //  264  loaded = load witness  +13
    53'h00000000000000,  //  265  nop
    53'h02d00000000000,  //  266  r0 = subtract r0, loaded
    53'h07004000000002,  //  267  f1 = test_zero r0  +2
    53'h08804104000300,  //  268  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  269  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  270  report f1, 15
    53'h0a000000004408,  //  271  loaded = load blinded, 14  +8
    53'h00000000000000,  //  272  nop
    53'h01500000000000,  //  273  r0 = move loaded
    53'h0a0000000049c8,  //  274  loaded = load witness, 14  +8
    53'h00000000000000,  //  275  nop
    53'h02d00000000000,  //  276  r0 = subtract r0, loaded
    53'h07004000000002,  //  277  f1 = test_zero r0  +2
    53'h08804104000300,  //  278  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  279  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  280  report f1, 15
    53'h0d80000000f2c1,  //  281  call scrub  +1
    53'h0a00000000524d,  //  282  loaded = load key1  +13
    53'h00000000000000,  //  283  nop
    53'h01500000000000,  //  284  r0 = move loaded
    53'h0a8000000055cd,  //  285  addend = store r0  +13
    53'h00000000000001,  //  286  nop  +1
    53'h0a00000000524d,  //  287  loaded = load key1  +13
    53'h00000000000000,  //  288  nop
    53'h01500000000000,  //  289  r0 = move loaded
    53'h0a0000000055cd,  //  290  loaded = load addend  +13
    53'h00000000000000,  //  291  nop
    53'h02d00000000000,  //  292  r0 = subtract r0, loaded
    53'h07004000000002,  //  293  f1 = test_zero r0  +2
    53'h08804104000300,  //  294  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  295  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  296  report f1, 15
    53'h0d800100015801,  //  297  call _finish_multiple  +1
    53'h01000000000000,  //  298  r0 = move r0
    53'h01004004000000,  //  299  r1 = move r1
    53'h01008008000000,  //  300  r2 = move r2
    53'h0d8001000179c1,  //  301  call _release_key  +1
    53'h0f800000000000,  //  302  halt
    // ed448_sign
    53'h0b004000000500,  //  303  c1 = count 20
    53'h0f00014400002c,  //  304  random = seed c1  +44
    53'h0d80000000f2c1,  //  305  call scrub  +1
    53'h0d800000018741,  //  306  call prepare  +1
    53'h0d800100019801,  //  307  call _hash_nonce  +1
    53'h0d80000001a2c1,  //  308  call _draw_mask  +1
    53'h0d80000001a781,  //  309  call _masked_residue  +1
    53'h01300000002bc0,  //  310  r0 = move constant[175]
    53'h02800014000000,  //  311  r0 = subtract r0, r5
    53'h0a800000005ccd,  //  312  nonce0 = store r0  +13
    53'h00000000000001,  //  313  nop  +1
    53'h0d80000001a781,  //  314  call _masked_residue  +1
    53'h01300000002bc0,  //  315  r0 = move constant[175]
    53'h02800014000000,  //  316  r0 = subtract r0, r5
    53'h0a000000005ccd,  //  317  loaded = load nonce0  +13
    53'h00000000000000,  //  318  nop
    53'h02d00000000000   //  319  r0 = subtract r0, loaded
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3391:0] Instructions5 = {
    53'h07004000000002,  //  320  f1 = test_zero r0  +2
    53'h08804104000300,  //  321  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  322  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  323  report f1, 15
    53'h0d80000000f2c1,  //  324  call scrub  +1
    53'h0b004000001f00,  //  325  c1 = count 124
    53'h0f000168018102,  //  326  masked = add_shares c1  +2
    53'h0d80000001a781,  //  327  call _masked_residue  +1
    53'h0a80001400680d,  //  328  nonce1 = store r5  +13
    53'h00000000000001,  //  329  nop  +1
    53'h0d80000001a781,  //  330  call _masked_residue  +1
    53'h01000014000000,  //  331  r0 = move r5
    53'h0a00000000680d,  //  332  loaded = load nonce1  +13
    53'h00000000000000,  //  333  nop
    53'h02d00000000000,  //  334  r0 = subtract r0, loaded
    53'h07004000000002,  //  335  f1 = test_zero r0  +2
    53'h08804104000300,  //  336  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  337  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  338  report f1, 15
    53'h0d80000000f2c1,  //  339  call scrub  +1
    53'h0b004000000800,  //  340  c1 = count 32
    53'h0f00014000fa02,  //  341  factor = entropy c1  +2
    53'h0a000000005ccd,  //  342  loaded = load nonce0  +13
    53'h00000000000000,  //  343  nop
    53'h01500000000000,  //  344  r0 = move loaded
    53'h02b04000002b80,  //  345  r1 = subtract r0, constant[174]
    53'h06804004000002,  //  346  f1 = test_negative r1  +2
    53'h01100100400000,  //  347  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  //  348  r1 = subtract r0, constant[175]
    53'h06804004000002,  //  349  f1 = test_negative r1  +2
    53'h01100100400000,  //  350  r0 = move f1 ? r0 : r1
    53'h0d800000014a81,  //  351  call _multiple_of_order  +1
    53'h0a00000000408d,  //  352  loaded = load blinded  +13
    53'h00000000000000,  //  353  nop
    53'h01504000000000,  //  354  r1 = move loaded
    53'h0a80000400464d,  //  355  witness = store r1  +13
    53'h0a000000004408,  //  356  loaded = load blinded, 14  +8
    53'h00000000000000,  //  357  nop
    53'h01504000000000,  //  358  r1 = move loaded
    53'h0a8000040049c8,  //  359  witness = store r1, 14  +8
    53'h00000000000001,  //  360  nop  +1
    53'h0a000000005ccd,  //  361  loaded = load nonce0  +13
    53'h00000000000000,  //  362  nop
    53'h01504000000000,  //  363  r1 = move loaded
    53'h02b08100002b80,  //  364  r2 = subtract r1, constant[174]
    53'h06804008000002,  //  365  f1 = test_negative r2  +2
    53'h01104204400000,  //  366  r1 = move f1 ? r1 : r2
    53'h02b08100002bc0,  //  367  r2 = subtract r1, constant[175]
    53'h06804008000002,  //  368  f1 = test_negative r2  +2
    53'h01100204400000,  //  369  r0 = move f1 ? r1 : r2
    53'h0d800000014a81,  //  370  call _multiple_of_order  +1
    53'h0a00000000408d,  //  371  loaded = load blinded  +13
    53'h00000000000000,  //  372  nop
    53'h01500000000000,  //  373  r0 = move loaded
    53'h0a00000000464d,  //  374  loaded = load witness  +13
    53'h00000000000000,  //  375  nop
    53'h02d00000000000,  //  376  r0 = subtract r0, loaded
    53'h07004000000002,  //  377  f1 = test_zero r0  +2
    53'h08804104000300,  //  378  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  379  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  380  report f1, 15
    53'h0a000000004408,  //  381  loaded = load blinded, 14  +8
    53'h00000000000000,  //  382  nop
    53'h01500000000000   //  383  r0 = move loaded
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3391:0] Instructions6 = {
    53'h0a0000000049c8,  //  384  loaded = load witness, 14  +8
    53'h00000000000000,  //  385  nop
    53'h02d00000000000,  //  386  r0 = subtract r0, loaded
    53'h07004000000002,  //  387  f1 = test_zero r0  +2
    53'h08804104000300,  //  388  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  389  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  390  report f1, 15
    53'h0d80000000f2c1,  //  391  call scrub  +1
    53'h0a00000000680d,  //  392  loaded = load nonce1  +13
    53'h00000000000000,  //  393  nop
    53'h01500000000000,  //  394  r0 = move loaded
    53'h0a8000000055cd,  //  395  addend = store r0  +13
    53'h00000000000001,  //  396  nop  +1
    53'h0a00000000680d,  //  397  loaded = load nonce1  +13
    53'h00000000000000,  //  398  nop
    53'h01500000000000,  //  399  r0 = move loaded
    53'h0a0000000055cd,  //  400  loaded = load addend  +13
    53'h00000000000000,  //  401  nop
    53'h02d00000000000,  //  402  r0 = subtract r0, loaded
    53'h07004000000002,  //  403  f1 = test_zero r0  +2
    53'h08804104000300,  //  404  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  405  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  406  report f1, 15
    53'h0d800100015801,  //  407  call _finish_multiple  +1
    53'h01000000000000,  //  408  r0 = move r0
    53'h01004004000000,  //  409  r1 = move r1
    53'h01008008000000,  //  410  r2 = move r2
    53'h0d80020001b8c1,  //  411  call _publish  +1
    53'h0d80010001d201,  //  412  call _hash_challenge  +1
    53'h0d80000001a2c1,  //  413  call _draw_mask  +1
    53'h0d80000001a781,  //  414  call _masked_residue  +1
    53'h01300000002bc0,  //  415  r0 = move constant[175]
    53'h02800014000000,  //  416  r0 = subtract r0, r5
    53'h0a800000006b8d,  //  417  challenge0 = store r0  +13
    53'h00000000000001,  //  418  nop  +1
    53'h0d80000001a781,  //  419  call _masked_residue  +1
    53'h01300000002bc0,  //  420  r0 = move constant[175]
    53'h02800014000000,  //  421  r0 = subtract r0, r5
    53'h0a000000006b8d,  //  422  loaded = load challenge0  +13
    53'h00000000000000,  //  423  nop
    53'h02d00000000000,  //  424  r0 = subtract r0, loaded
    53'h07004000000002,  //  425  f1 = test_zero r0  +2
    53'h08804104000300,  //  426  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  427  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  428  report f1, 15
    53'h0d80000000f2c1,  //  429  call scrub  +1
    53'h0b004000001f00,  //  430  c1 = count 124
    53'h0f000168018102,  //  431  masked = add_shares c1  +2
    53'h0d80000001a781,  //  432  call _masked_residue  +1
    53'h0a800014006f0d,  //  433  challenge1 = store r5  +13
    53'h00000000000001,  //  434  nop  +1
    53'h0d80000001a781,  //  435  call _masked_residue  +1
    53'h01000014000000,  //  436  r0 = move r5
    53'h0a000000006f0d,  //  437  loaded = load challenge1  +13
    53'h00000000000000,  //  438  nop
    53'h02d00000000000,  //  439  r0 = subtract r0, loaded
    53'h07004000000002,  //  440  f1 = test_zero r0  +2
    53'h08804104000300,  //  441  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  442  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  443  report f1, 15
    53'h0d80000000f2c1,  //  444  call scrub  +1
    53'h0d8001000141c1,  //  445  call _share_key  +1
    53'h0a000000006b8d,  //  446  loaded = load challenge0  +13
    53'h00000000000000   //  447  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3391:0] Instructions7 = {
    53'h01500000000000,  //  448  r0 = move loaded
    53'h0a000000004ecd,  //  449  loaded = load key0  +13
    53'h00000000000000,  //  450  nop
    53'h01504000000000,  //  451  r1 = move loaded
    53'h0a000000005ccd,  //  452  loaded = load nonce0  +13
    53'h00000000000000,  //  453  nop
    53'h01508000000000,  //  454  r2 = move loaded
    53'h02b0c200002b80,  //  455  r3 = subtract r2, constant[174]
    53'h0680400c000002,  //  456  f1 = test_negative r3  +2
    53'h01108308400000,  //  457  r2 = move f1 ? r2 : r3
    53'h02b0c200002bc0,  //  458  r3 = subtract r2, constant[175]
    53'h0680400c000002,  //  459  f1 = test_negative r3  +2
    53'h01108308400000,  //  460  r2 = move f1 ? r2 : r3
    53'h0d80000001e801,  //  461  call multiply_add  +1
    53'h0a80000c00728d,  //  462  sum0 = store r3  +13
    53'h00000000000001,  //  463  nop  +1
    53'h0a000000006b8d,  //  464  loaded = load challenge0  +13
    53'h00000000000000,  //  465  nop
    53'h01500000000000,  //  466  r0 = move loaded
    53'h0a000000004ecd,  //  467  loaded = load key0  +13
    53'h00000000000000,  //  468  nop
    53'h01504000000000,  //  469  r1 = move loaded
    53'h0a000000005ccd,  //  470  loaded = load nonce0  +13
    53'h00000000000000,  //  471  nop
    53'h01510000000000,  //  472  r4 = move loaded
    53'h02b14400002b80,  //  473  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  474  f1 = test_negative r5  +2
    53'h01110510400000,  //  475  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  476  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  477  f1 = test_negative r5  +2
    53'h01108510400000,  //  478  r2 = move f1 ? r4 : r5
    53'h0d80000001e801,  //  479  call multiply_add  +1
    53'h0101000c000000,  //  480  r4 = move r3
    53'h0a00000000728d,  //  481  loaded = load sum0  +13
    53'h00000000000000,  //  482  nop
    53'h02d10400000000,  //  483  r4 = subtract r4, loaded
    53'h07004010000002,  //  484  f1 = test_zero r4  +2
    53'h08804104000300,  //  485  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  486  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  487  report f1, 15
    53'h0d80000000f2c1,  //  488  call scrub  +1
    53'h0a000000006b8d,  //  489  loaded = load challenge0  +13
    53'h00000000000000,  //  490  nop
    53'h01500000000000,  //  491  r0 = move loaded
    53'h0a00000000524d,  //  492  loaded = load key1  +13
    53'h00000000000000,  //  493  nop
    53'h01504000000000,  //  494  r1 = move loaded
    53'h0a00000000728d,  //  495  loaded = load sum0  +13
    53'h00000000000000,  //  496  nop
    53'h01510000000000,  //  497  r4 = move loaded
    53'h02b14400002b80,  //  498  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  499  f1 = test_negative r5  +2
    53'h01110510400000,  //  500  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  501  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  502  f1 = test_negative r5  +2
    53'h01108510400000,  //  503  r2 = move f1 ? r4 : r5
    53'h0d80000001e801,  //  504  call multiply_add  +1
    53'h0a80000c00760d,  //  505  sum1 = store r3  +13
    53'h00000000000001,  //  506  nop  +1
    53'h0a000000006b8d,  //  507  loaded = load challenge0  +13
    53'h00000000000000,  //  508  nop
    53'h01500000000000,  //  509  r0 = move loaded
    53'h0a00000000524d,  //  510  loaded = load key1  +13
    53'h00000000000000   //  511  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3391:0] Instructions8 = {
    53'h01504000000000,  //  512  r1 = move loaded
    53'h0a00000000728d,  //  513  loaded = load sum0  +13
    53'h00000000000000,  //  514  nop
    53'h01510000000000,  //  515  r4 = move loaded
    53'h02b14400002b80,  //  516  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  517  f1 = test_negative r5  +2
    53'h01110510400000,  //  518  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  519  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  520  f1 = test_negative r5  +2
    53'h01108510400000,  //  521  r2 = move f1 ? r4 : r5
    53'h0d80000001e801,  //  522  call multiply_add  +1
    53'h0101000c000000,  //  523  r4 = move r3
    53'h0a00000000760d,  //  524  loaded = load sum1  +13
    53'h00000000000000,  //  525  nop
    53'h02d10400000000,  //  526  r4 = subtract r4, loaded
    53'h07004010000002,  //  527  f1 = test_zero r4  +2
    53'h08804104000300,  //  528  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  529  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  530  report f1, 15
    53'h0d80000000f2c1,  //  531  call scrub  +1
    53'h0a000000006f0d,  //  532  loaded = load challenge1  +13
    53'h00000000000000,  //  533  nop
    53'h01500000000000,  //  534  r0 = move loaded
    53'h0a000000004ecd,  //  535  loaded = load key0  +13
    53'h00000000000000,  //  536  nop
    53'h01504000000000,  //  537  r1 = move loaded
    53'h0a00000000760d,  //  538  loaded = load sum1  +13
    53'h00000000000000,  //  539  nop
    53'h01510000000000,  //  540  r4 = move loaded
    53'h02b14400002b80,  //  541  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  542  f1 = test_negative r5  +2
    53'h01110510400000,  //  543  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  544  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  545  f1 = test_negative r5  +2
    53'h01108510400000,  //  546  r2 = move f1 ? r4 : r5
    53'h0d80000001e801,  //  547  call multiply_add  +1
    53'h0a80000c00728d,  //  548  sum0 = store r3  +13
    53'h00000000000001,  //  549  nop  +1
    53'h0a000000006f0d,  //  550  loaded = load challenge1  +13
    53'h00000000000000,  //  551  nop
    53'h01500000000000,  //  552  r0 = move loaded
    53'h0a000000004ecd,  //  553  loaded = load key0  +13
    53'h00000000000000,  //  554  nop
    53'h01504000000000,  //  555  r1 = move loaded
    53'h0a00000000760d,  //  556  loaded = load sum1  +13
    53'h00000000000000,  //  557  nop
    53'h01510000000000,  //  558  r4 = move loaded
    53'h02b14400002b80,  //  559  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  560  f1 = test_negative r5  +2
    53'h01110510400000,  //  561  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  562  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  563  f1 = test_negative r5  +2
    53'h01108510400000,  //  564  r2 = move f1 ? r4 : r5
    53'h0d80000001e801,  //  565  call multiply_add  +1
    53'h0101000c000000,  //  566  r4 = move r3
    53'h0a00000000728d,  //  567  loaded = load sum0  +13
    53'h00000000000000,  //  568  nop
    53'h02d10400000000,  //  569  r4 = subtract r4, loaded
    53'h07004010000002,  //  570  f1 = test_zero r4  +2
    53'h08804104000300,  //  571  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  572  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  573  report f1, 15
    53'h0d80000000f2c1,  //  574  call scrub  +1
    53'h0a000000006f0d   //  575  loaded = load challenge1  +13
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3391:0] Instructions9 = {
    53'h00000000000000,  //  576  nop
    53'h01500000000000,  //  577  r0 = move loaded
    53'h0a00000000524d,  //  578  loaded = load key1  +13
    53'h00000000000000,  //  579  nop
    53'h01504000000000,  //  580  r1 = move loaded
    53'h0a00000000728d,  //  581  loaded = load sum0  +13
    53'h00000000000000,  //  582  nop
    53'h01510000000000,  //  583  r4 = move loaded
    53'h02b14400002b80,  //  584  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  585  f1 = test_negative r5  +2
    53'h01110510400000,  //  586  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  587  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  588  f1 = test_negative r5  +2
    53'h01108510400000,  //  589  r2 = move f1 ? r4 : r5
    53'h0d80000001e801,  //  590  call multiply_add  +1
    53'h0a80000c00760d,  //  591  sum1 = store r3  +13
    53'h00000000000001,  //  592  nop  +1
    53'h0a000000006f0d,  //  593  loaded = load challenge1  +13
    53'h00000000000000,  //  594  nop
    53'h01500000000000,  //  595  r0 = move loaded
    53'h0a00000000524d,  //  596  loaded = load key1  +13
    53'h00000000000000,  //  597  nop
    53'h01504000000000,  //  598  r1 = move loaded
    53'h0a00000000728d,  //  599  loaded = load sum0  +13
    53'h00000000000000,  //  600  nop
    53'h01510000000000,  //  601  r4 = move loaded
    53'h02b14400002b80,  //  602  r5 = subtract r4, constant[174]
    53'h06804014000002,  //  603  f1 = test_negative r5  +2
    53'h01110510400000,  //  604  r4 = move f1 ? r4 : r5
    53'h02b14400002bc0,  //  605  r5 = subtract r4, constant[175]
    53'h06804014000002,  //  606  f1 = test_negative r5  +2
    53'h01108510400000,  //  607  r2 = move f1 ? r4 : r5
    53'h0d80000001e801,  //  608  call multiply_add  +1
    53'h0100000c000000,  //  609  r0 = move r3
    53'h0a00000000760d,  //  610  loaded = load sum1  +13
    53'h00000000000000,  //  611  nop
    53'h02d00000000000,  //  612  r0 = subtract r0, loaded
    53'h07004000000002,  //  613  f1 = test_zero r0  +2
    53'h08804104000300,  //  614  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  615  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  616  report f1, 15
    53'h0d80000000f2c1,  //  617  call scrub  +1
    53'h0d80000001fd81,  //  618  call _release_signature  +1
    53'h0f800000000000,  //  619  halt
    // ed448_verify
    53'h0e8000000001c0,  //  620  report 7
    53'h0d800000018741,  //  621  call prepare  +1
    53'h0d800000021141,  //  622  call begin_hash  +1
    53'h0b004000000e40,  //  623  c1 = count 57
    53'h0f000124006e02,  //  624  absorb c1, operand1  +2
    53'h0b004000000e40,  //  625  c1 = count 57
    53'h0f000124005f02,  //  626  absorb c1, operand0  +2
    53'h0d800000021441,  //  627  call _hash_message  +1
    53'h01004000000000,  //  628  r1 = move r0
    53'h0a000000001f4d,  //  629  loaded = load operand2  +13
    53'h00000000000000,  //  630  nop
    53'h01518000000000,  //  631  r6 = move loaded
    53'h0a0000000022c0,  //  632  loaded = load operand2, 14
    53'h02b00600002bc0,  //  633  r0 = subtract r6, constant[175]
    53'h01508000000000,  //  634  r2 = move loaded
    53'h06804000000000,  //  635  f1 = test_negative r0
    53'h07008008000002,  //  636  f2 = test_zero r2  +2
    53'h08804108000200,  //  637  f1 = logic f1, f2, 8
    53'h088041040000c0,  //  638  f1 = logic f1, f1, 3
    53'h0d00000040a081   //  639  skip to 642 unless f1  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3391:0] Instructions10 = {
    53'h0e8000000001c0,  //  640  report 7
    53'h0f800000000000,  //  641  halt
    53'h0a0000000017cd,  //  642  loaded = load operand0  +13
    53'h00000000000000,  //  643  nop
    53'h0151c000000000,  //  644  r7 = move loaded
    53'h0a000000001b40,  //  645  loaded = load operand0, 14
    53'h0100801c000000,  //  646  r2 = move r7
    53'h01510000000000,  //  647  r4 = move loaded
    53'h0d800100021cc1,  //  648  call decode  +1
    53'h0102400c000000,  //  649  r9 = move r3
    53'h08808100000300,  //  650  f2 = logic f1, 12
    53'h088082080000c0,  //  651  f2 = logic f2, f2, 3
    53'h0d00000080a3c1,  //  652  skip to 655 unless f2  +1
    53'h0e8000000001c0,  //  653  report 7
    53'h0f800000000000,  //  654  halt
    53'h0a000000001b8d,  //  655  loaded = load operand1  +13
    53'h00000000000000,  //  656  nop
    53'h01580000000000,  //  657  r32 = move loaded
    53'h0a000000001f00,  //  658  loaded = load operand1, 14
    53'h01008080000000,  //  659  r2 = move r32
    53'h01510000000000,  //  660  r4 = move loaded
    53'h0d800100021cc1,  //  661  call decode  +1
    53'h0109c00c000000,  //  662  r39 = move r3
    53'h08804100000300,  //  663  f1 = logic f1, 12
    53'h088041040000c0,  //  664  f1 = logic f1, f1, 3
    53'h0d00000040a701,  //  665  skip to 668 unless f1  +1
    53'h0e8000000001c0,  //  666  report 7
    53'h0f800000000000,  //  667  halt
    53'h02b00600002b80,  //  668  r0 = subtract r6, constant[174]
    53'h06804000000000,  //  669  f1 = test_negative r0
    53'h02304100002c00,  //  670  r1 = add r1, constant[176]
    53'h013a0000002a40,  //  671  r40 = move #1
    53'h01100018400000,  //  672  r0 = move f1 ? r6 : r0
    53'h02300000002c00,  //  673  r0 = add r0, constant[176]
    53'h0a80000000798e,  //  674  digits = store r0  +14
    53'h0a800004007d4d,  //  675  other_digits = store r1  +13
    53'h018a4024000000,  //  676  r41 = negate r9
    53'h010a801c000000,  //  677  r42 = move r7
    53'h010ac0a0000000,  //  678  r43 = move r40
    53'h0d8000000225c1,  //  679  call doubled  +1
    53'h010a4084000000,  //  680  r41 = move r33
    53'h010a8088000000,  //  681  r42 = move r34
    53'h010ac08c000000,  //  682  r43 = move r35
    53'h0d8000000225c1,  //  683  call doubled  +1
    53'h01000084000000,  //  684  r0 = move r33
    53'h01020088000000,  //  685  r8 = move r34
    53'h0106008c000000,  //  686  r24 = move r35
    53'h01014090000000,  //  687  r5 = move r36
    53'h010a4000000000,  //  688  r41 = move r0
    53'h010a8020000000,  //  689  r42 = move r8
    53'h010ac060000000,  //  690  r43 = move r24
    53'h0d8000000225c1,  //  691  call doubled  +1
    53'h01058084000000,  //  692  r22 = move r33
    53'h010b0088000000,  //  693  r44 = move r34
    53'h010b408c000000,  //  694  r45 = move r35
    53'h010b8090000000,  //  695  r46 = move r36
    53'h04b40500002b00,  //  696  r16 = multiply_short r5, #39081
    53'h0101c000000000,  //  697  r7 = move r0
    53'h0103c020000000,  //  698  r15 = move r8
    53'h010bc060000000,  //  699  r47 = move r24
    53'h010c0014000000,  //  700  r48 = move r5
    53'h010c4058000000,  //  701  r49 = move r22
    53'h010c80b0000000,  //  702  r50 = move r44
    53'h010cc0b4000000   //  703  r51 = move r45
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3391:0] Instructions11 = {
    53'h010d00b800000e,  //  704  r52 = move r46  +14
    53'h0d800000022981,  //  705  call sum_of  +1
    53'h0100405c000000,  //  706  r1 = move r23
    53'h0102407c000000,  //  707  r9 = move r31
    53'h01064094000000,  //  708  r25 = move r37
    53'h010c0098000000,  //  709  r48 = move r38
    53'h04b47000002b00,  //  710  r17 = multiply_short r48, #39081
    53'h0101c004000000,  //  711  r7 = move r1
    53'h0103c024000000,  //  712  r15 = move r9
    53'h010bc064000000,  //  713  r47 = move r25
    53'h010c4058000000,  //  714  r49 = move r22
    53'h010c80b0000000,  //  715  r50 = move r44
    53'h010cc0b4000000,  //  716  r51 = move r45
    53'h010d00b800000f,  //  717  r52 = move r46  +15
    53'h0d800000022981,  //  718  call sum_of  +1
    53'h0100805c000000,  //  719  r2 = move r23
    53'h0102807c000000,  //  720  r10 = move r31
    53'h01068094000000,  //  721  r26 = move r37
    53'h010c0098000000,  //  722  r48 = move r38
    53'h04b4b000002b00,  //  723  r18 = multiply_short r48, #39081
    53'h0101c008000000,  //  724  r7 = move r2
    53'h0103c028000000,  //  725  r15 = move r10
    53'h010bc068000000,  //  726  r47 = move r26
    53'h010c4058000000,  //  727  r49 = move r22
    53'h010c80b0000000,  //  728  r50 = move r44
    53'h010cc0b4000000,  //  729  r51 = move r45
    53'h010d00b800000f,  //  730  r52 = move r46  +15
    53'h0d800000022981,  //  731  call sum_of  +1
    53'h0100c05c000000,  //  732  r3 = move r23
    53'h0102c07c000000,  //  733  r11 = move r31
    53'h0106c094000000,  //  734  r27 = move r37
    53'h010c0098000000,  //  735  r48 = move r38
    53'h04b4f000002b00,  //  736  r19 = multiply_short r48, #39081
    53'h0101c00c000000,  //  737  r7 = move r3
    53'h0103c02c000000,  //  738  r15 = move r11
    53'h010bc06c000000,  //  739  r47 = move r27
    53'h010c4058000000,  //  740  r49 = move r22
    53'h010c80b0000000,  //  741  r50 = move r44
    53'h010cc0b4000000,  //  742  r51 = move r45
    53'h010d00b800000f,  //  743  r52 = move r46  +15
    53'h0d800000022981,  //  744  call sum_of  +1
    53'h0101005c000000,  //  745  r4 = move r23
    53'h0103007c000000,  //  746  r12 = move r31
    53'h01070094000000,  //  747  r28 = move r37
    53'h010c0098000000,  //  748  r48 = move r38
    53'h04b53000002b00,  //  749  r20 = multiply_short r48, #39081
    53'h0101c010000000,  //  750  r7 = move r4
    53'h0103c030000000,  //  751  r15 = move r12
    53'h010bc070000000,  //  752  r47 = move r28
    53'h010c4058000000,  //  753  r49 = move r22
    53'h010c80b0000000,  //  754  r50 = move r44
    53'h010cc0b4000000,  //  755  r51 = move r45
    53'h010d00b800000f,  //  756  r52 = move r46  +15
    53'h0d800000022981,  //  757  call sum_of  +1
    53'h0101405c000000,  //  758  r5 = move r23
    53'h0103407c000000,  //  759  r13 = move r31
    53'h01074094000000,  //  760  r29 = move r37
    53'h010c0098000000,  //  761  r48 = move r38
    53'h04b57000002b00,  //  762  r21 = multiply_short r48, #39081
    53'h0101c014000000,  //  763  r7 = move r5
    53'h0103c034000000,  //  764  r15 = move r13
    53'h010bc074000000,  //  765  r47 = move r29
    53'h010c4058000000,  //  766  r49 = move r22
    53'h010c80b0000000   //  767  r50 = move r44
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3391:0] Instructions12 = {
    53'h010cc0b4000000,  //  768  r51 = move r45
    53'h010d00b800000f,  //  769  r52 = move r46  +15
    53'h0d800000022981,  //  770  call sum_of  +1
    53'h0101805c000000,  //  771  r6 = move r23
    53'h0103807c000000,  //  772  r14 = move r31
    53'h01078094000000,  //  773  r30 = move r37
    53'h010c0098000000,  //  774  r48 = move r38
    53'h04b5b000002b00,  //  775  r22 = multiply_short r48, #39081
    53'h0101c018000000,  //  776  r7 = move r6
    53'h0103c038000000,  //  777  r15 = move r14
    53'h010bc078000000,  //  778  r47 = move r30
    53'h010c4058000000,  //  779  r49 = move r22
    53'h010c80b0000000,  //  780  r50 = move r44
    53'h010cc0b4000000,  //  781  r51 = move r45
    53'h010d00b800000f,  //  782  r52 = move r46  +15
    53'h0d800000022981,  //  783  call sum_of  +1
    53'h0101c05c000000,  //  784  r7 = move r23
    53'h0103c07c000000,  //  785  r15 = move r31
    53'h0107c094000000,  //  786  r31 = move r37
    53'h0105c098000000,  //  787  r23 = move r38
    53'h04b5d700002b00,  //  788  r23 = multiply_short r23, #39081
    53'h01394000002ac0,  //  789  r37 = move #0
    53'h01398000002a40,  //  790  r38 = move #1
    53'h013b0000002a40,  //  791  r44 = move #1
    53'h0b004000006f12,  //  792  c1 = count 444  +18
    53'h050ca594000000,  //  793  r50 = square r37
    53'h080041000f30c0,  //  794  f1 = test_bit c1, digits, 3
    53'h080081000f3080,  //  795  f2 = test_bit c1, digits, 2
    53'h0800c1000f3040,  //  796  f3 = test_bit c1, digits, 1
    53'h080141000f3000,  //  797  f5 = test_bit c1, digits
    53'h088101040000c0,  //  798  f4 = logic f1, f1, 3
    53'h028b6598000000,  //  799  r45 = subtract r37, r38
    53'h09000210000180,  //  800  index = start_index f2, f4, 6
    53'h09800310000180,  //  801  index = extend_index f3, f4, 6
    53'h09800510000180,  //  802  index = extend_index f5, f4, 6
    53'h014b8000002400,  //  803  r46 = move constant[144 + index]
    53'h014bc000002600,  //  804  r47 = move constant[152 + index]
    53'h014c0000002800,  //  805  r48 = move constant[160 + index]
    53'h018c40b8000000,  //  806  r49 = negate r46
    53'h011bb1b8400000,  //  807  r46 = move f1 ? r46 : r49
    53'h018c40c0000000,  //  808  r49 = negate r48
    53'h011c31c0400000,  //  809  r48 = move f1 ? r48 : r49
    53'h020c6ebc000000,  //  810  r49 = add r46, r47
    53'h050de698000000,  //  811  r55 = square r38
    53'h080041000fa8c0,  //  812  f1 = test_bit c1, other_digits, 3
    53'h080081000fa880,  //  813  f2 = test_bit c1, other_digits, 2
    53'h0800c1000fa840,  //  814  f3 = test_bit c1, other_digits, 1
    53'h080081000fa800,  //  815  f2 = test_bit c1, other_digits
    53'h088101040000c0,  //  816  f4 = logic f1, f1, 3
    53'h09000210000180,  //  817  index = start_index f2, f4, 6
    53'h09800310000180,  //  818  index = extend_index f3, f4, 6
    53'h09800210000180,  //  819  index = extend_index f2, f4, 6
    53'h012cc000000000,  //  820  r51 = move r[0 + index]
    53'h012d0020000000,  //  821  r52 = move r[8 + index]
    53'h012d4040000000,  //  822  r53 = move r[16 + index]
    53'h018d80cc000000,  //  823  r54 = negate r51
    53'h011cf6cc400000,  //  824  r51 = move f1 ? r51 : r54
    53'h018d80d4000000,  //  825  r54 = negate r53
    53'h011d76d4400000,  //  826  r53 = move f1 ? r53 : r54
    53'h020db3d0000001,  //  827  r54 = add r51, r52  +1
    53'h050b6cb0000005,  //  828  r45 = square r44  +5
    53'h020e32dc000000,  //  829  r56 = add r50, r55
    53'h028cb2dc00000a,  //  830  r50 = subtract r50, r55  +10
    53'h050cadb4000005   //  831  r50 = square r45  +5
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3391:0] Instructions13 = {
    53'h020b6db4000000,  //  832  r45 = add r45, r45
    53'h028b78b400000b,  //  833  r45 = subtract r56, r45  +11
    53'h040cb8c8000004,  //  834  r50 = multiply r56, r50  +4
    53'h028cb8c8000015,  //  835  r50 = subtract r56, r50  +21
    53'h040dedc8000019,  //  836  r55 = multiply r45, r50  +25
    53'h050df2c8000005,  //  837  r55 = square r50  +5
    53'h028cb7c800000b,  //  838  r50 = subtract r55, r50  +11
    53'h050b77dc000012,  //  839  r45 = square r55  +18
    53'h040cade0000004,  //  840  r50 = multiply r45, r56  +4
    53'h020e2ddc000000,  //  841  r56 = add r45, r55
    53'h028b6ddc000013,  //  842  r45 = subtract r45, r55  +19
    53'h050b72c8000012,  //  843  r45 = square r50  +18
    53'h040cb8b4000004,  //  844  r50 = multiply r56, r45  +4
    53'h028b78b4000014,  //  845  r45 = subtract r56, r45  +20
    53'h050df2c8000011,  //  846  r55 = square r50  +17
    53'h050b72c8000005,  //  847  r45 = square r50  +5
    53'h020df7dc000000,  //  848  r55 = add r55, r55
    53'h028df8dc00000b,  //  849  r55 = subtract r56, r55  +11
    53'h040df7b400001a,  //  850  r55 = multiply r55, r45  +26
    53'h040df7e0000004,  //  851  r55 = multiply r55, r56  +4
    53'h028cb7c8000014,  //  852  r50 = subtract r55, r50  +20
    53'h050df7dc000011,  //  853  r55 = square r55  +17
    53'h050cb7dc000005,  //  854  r50 = square r55  +5
    53'h020e37b4000000,  //  855  r56 = add r55, r45
    53'h028b77b400000a,  //  856  r45 = subtract r55, r45  +10
    53'h050b72c8000005,  //  857  r45 = square r50  +5
    53'h020cb2c8000000,  //  858  r50 = add r50, r50
    53'h028cb8c800000b,  //  859  r50 = subtract r56, r50  +11
    53'h040b78b4000004,  //  860  r45 = multiply r56, r45  +4
    53'h028b78b4000015,  //  861  r45 = subtract r56, r45  +21
    53'h040df2b4000019,  //  862  r55 = multiply r50, r45  +25
    53'h050dedb4000005,  //  863  r55 = square r45  +5
    53'h028b77b400000b,  //  864  r45 = subtract r55, r45  +11
    53'h050cb7dc000012,  //  865  r50 = square r55  +18
    53'h040b72e0000004,  //  866  r45 = multiply r50, r56  +4
    53'h020e32dc000000,  //  867  r56 = add r50, r55
    53'h028cb2dc000013,  //  868  r50 = subtract r50, r55  +19
    53'h050b6db4000011,  //  869  r45 = square r45  +17
    53'h050dedb4000005,  //  870  r55 = square r45  +5
    53'h028b78b400000c,  //  871  r45 = subtract r56, r45  +12
    53'h040e78c8000004,  //  872  r57 = multiply r56, r50  +4
    53'h020df7dc000000,  //  873  r55 = add r55, r55
    53'h028df8dc000014,  //  874  r55 = subtract r56, r55  +20
    53'h040b77b400001a,  //  875  r45 = multiply r55, r45  +26
    53'h040bedc8000004,  //  876  r47 = multiply r45, r50  +4
    53'h020cade4000015,  //  877  r50 = add r45, r57  +21
    53'h040b79bc00001a,  //  878  r45 = multiply r57, r47  +26
    53'h040badb800001a,  //  879  r46 = multiply r45, r46  +26
    53'h040c2fc0000004,  //  880  r48 = multiply r47, r48  +4
    53'h028bedb8000015,  //  881  r47 = subtract r45, r46  +21
    53'h040c72c400001a,  //  882  r49 = multiply r50, r49  +26
    53'h040bb7e0000004,  //  883  r46 = multiply r55, r56  +4
    53'h028bb1b8000000,  //  884  r46 = subtract r49, r46
    53'h028b6eb4000014,  //  885  r45 = subtract r46, r45  +20
    53'h040c2dbc000004,  //  886  r48 = multiply r45, r47  +4
    53'h020c6ec0000000,  //  887  r49 = add r46, r48
    53'h028baec0000014,  //  888  r46 = subtract r46, r48  +20
    53'h040b71b800001a,  //  889  r45 = multiply r49, r46  +26
    53'h040badc400001a,  //  890  r46 = multiply r45, r49  +26
    53'h040beebc00001a,  //  891  r47 = multiply r46, r47  +26
    53'h040b70d4000004,  //  892  r45 = multiply r48, r53  +4
    53'h020c2ebc000015,  //  893  r48 = add r46, r47  +21
    53'h042bed6000001a,  //  894  r47 = multiply r45, r[24 + index]  +26
    53'h040befd0000004   //  895  r47 = multiply r47, r52  +4
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3391:0] Instructions14 = {
    53'h020c6fb4000000,  //  896  r49 = add r47, r45
    53'h028b6fb4000014,  //  897  r45 = subtract r47, r45  +20
    53'h040bb0d800001a,  //  898  r46 = multiply r48, r54  +26
    53'h040c2ecc00001a,  //  899  r48 = multiply r46, r51  +26
    53'h040b31b4000004,  //  900  r44 = multiply r49, r45  +4
    53'h028baec0000000,  //  901  r46 = subtract r46, r48
    53'h028baebc000000,  //  902  r46 = subtract r46, r47
    53'h028befc0000013,  //  903  r47 = subtract r47, r48  +19
    53'h04096ec400001a,  //  904  r37 = multiply r46, r49  +26
    53'h0409adbc000017,  //  905  r38 = multiply r45, r47  +23
    53'h0c00011000c641,  //  906  loop c1 to 793  +1
    53'h00000000000005,  //  907  nop  +5
    53'h010a409c000000,  //  908  r41 = move r39
    53'h010a8080000000,  //  909  r42 = move r32
    53'h010ac0a0000000,  //  910  r43 = move r40
    53'h0d8000000225c1,  //  911  call doubled  +1
    53'h010a4084000000,  //  912  r41 = move r33
    53'h010a8088000000,  //  913  r42 = move r34
    53'h010ac08c000000,  //  914  r43 = move r35
    53'h0d8000000225c1,  //  915  call doubled  +1
    53'h010a4084000000,  //  916  r41 = move r33
    53'h010a8088000000,  //  917  r42 = move r34
    53'h010ac08c000000,  //  918  r43 = move r35
    53'h0d8000000225c1,  //  919  call doubled  +1
    53'h01000084000000,  //  920  r0 = move r33
    53'h01004088000000,  //  921  r1 = move r34
    53'h0100808c000000,  //  922  r2 = move r35
    53'h0400250800001a,  //  923  r0 = multiply r37, r2  +26
    53'h0400c0b000001f,  //  924  r3 = multiply r0, r44  +31
    53'h0280000c000000,  //  925  r0 = subtract r0, r3
    53'h04b00000002a51,  //  926  r0 = multiply_short r0, #1  +17
    53'h04002608000004,  //  927  r0 = multiply r38, r2  +4
    53'h02b08000002a80,  //  928  r2 = subtract r0, constant[170]
    53'h06804008000002,  //  929  f1 = test_negative r2  +2
    53'h01100200400000,  //  930  r0 = move f1 ? r0 : r2
    53'h07004000000010,  //  931  f1 = test_zero r0  +16
    53'h040041b000001f,  //  932  r1 = multiply r1, r44  +31
    53'h02800004000000,  //  933  r0 = subtract r0, r1
    53'h04b00000002a56,  //  934  r0 = multiply_short r0, #1  +22
    53'h02b04000002a80,  //  935  r1 = subtract r0, constant[170]
    53'h06808004000002,  //  936  f2 = test_negative r1  +2
    53'h01100100800000,  //  937  r0 = move f2 ? r0 : r1
    53'h07008000000002,  //  938  f2 = test_zero r0  +2
    53'h08804108000200,  //  939  f1 = logic f1, f2, 8
    53'h08804104000300,  //  940  f1 = logic f1, f1, 12
    53'h0e800000400040,  //  941  report f1, 1
    53'h0f800000000000,  //  942  halt
    // abort
    53'h0d800000022e01,  //  943  call clear_working_values  +1
    53'h0e800000000140,  //  944  report 5
    53'h0f800000000000,  //  945  halt
    // zeroize
    53'h0d800000022e01,  //  946  call clear_working_values  +1
    53'h0a80000000004e,  //  947  key = store r0  +14
    53'h0a80000000040e,  //  948  key_share = store r0  +14
    53'h0a8000000017ce,  //  949  operand0 = store r0  +14
    53'h0a800000001b8e,  //  950  operand1 = store r0  +14
    53'h0a800000001f4e,  //  951  operand2 = store r0  +14
    53'h0a800000002301,  //  952  operand3 = store r0  +1
    53'h0a80000000238e,  //  953  operand4 = store r0  +14
    53'h00000000000000,  //  954  nop
    53'h0a80000000274e,  //  955  operand4 = store r0, 15  +14
    53'h00000000000000,  //  956  nop
    53'h0a800000002b0e,  //  957  operand4 = store r0, 30  +14
    53'h00000000000000,  //  958  nop
    53'h0a800000002ece   //  959  operand4 = store r0, 45  +14
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3391:0] Instructions15 = {
    53'h00000000000000,  //  960  nop
    53'h0a800000003283,  //  961  operand4 = store r0, 60  +3
    53'h0a80000000848e,  //  962  expanded = store r0  +14
    53'h00000000000000,  //  963  nop
    53'h0a80000000884d,  //  964  expanded = store r0, 15  +13
    53'h0a800000008bcd,  //  965  scalar = store r0  +13
    53'h0a800000008f4d,  //  966  scalar_share = store r0  +13
    53'h0a8000000092ce,  //  967  own_public = store r0  +14
    53'h00000000000001,  //  968  nop  +1
    53'h0e800000000180,  //  969  report 6
    53'h0f800000000000,  //  970  halt
    // scrub
    53'h01300000002ac0,  //  971  r0 = move #0
    53'h01304000002ac0,  //  972  r1 = move #0
    53'h01308000002ac0,  //  973  r2 = move #0
    53'h0130c000002ac0,  //  974  r3 = move #0
    53'h01310000002ac0,  //  975  r4 = move #0
    53'h01314000002ac0,  //  976  r5 = move #0
    53'h01318000002ac0,  //  977  r6 = move #0
    53'h0131c000002ac0,  //  978  r7 = move #0
    53'h01320000002ac0,  //  979  r8 = move #0
    53'h01324000002ac0,  //  980  r9 = move #0
    53'h01328000002ac0,  //  981  r10 = move #0
    53'h0132c000002ac0,  //  982  r11 = move #0
    53'h01330000002ac0,  //  983  r12 = move #0
    53'h01334000002ac0,  //  984  r13 = move #0
    53'h01338000002ac0,  //  985  r14 = move #0
    53'h0133c000002ac0,  //  986  r15 = move #0
    53'h01340000002ac0,  //  987  r16 = move #0
    53'h01344000002ac0,  //  988  r17 = move #0
    53'h01348000002ac0,  //  989  r18 = move #0
    53'h0134c000002ac0,  //  990  r19 = move #0
    53'h01350000002ac0,  //  991  r20 = move #0
    53'h01354000002ac0,  //  992  r21 = move #0
    53'h01358000002ac0,  //  993  r22 = move #0
    53'h0135c000002ac0,  //  994  r23 = move #0
    53'h01360000002ac0,  //  995  r24 = move #0
    53'h01364000002ac0,  //  996  r25 = move #0
    53'h01368000002ac0,  //  997  r26 = move #0
    53'h0136c000002ac0,  //  998  r27 = move #0
    53'h01370000002ac0,  //  999  r28 = move #0
    53'h01374000002ac0,  // 1000  r29 = move #0
    53'h01378000002ac0,  // 1001  r30 = move #0
    53'h0137c000002ac0,  // 1002  r31 = move #0
    53'h01380000002ac0,  // 1003  r32 = move #0
    53'h01384000002ac0,  // 1004  r33 = move #0
    53'h01388000002ac0,  // 1005  r34 = move #0
    53'h0138c000002ac0,  // 1006  r35 = move #0
    53'h01390000002ac0,  // 1007  r36 = move #0
    53'h01394000002ac0,  // 1008  r37 = move #0
    53'h01398000002ac0,  // 1009  r38 = move #0
    53'h0139c000002ac0,  // 1010  r39 = move #0
    53'h013a0000002ac0,  // 1011  r40 = move #0
    53'h013a4000002ac0,  // 1012  r41 = move #0
    53'h013a8000002ac0,  // 1013  r42 = move #0
    53'h013ac000002ac0,  // 1014  r43 = move #0
    53'h013b0000002ac0,  // 1015  r44 = move #0
    53'h013b4000002ac0,  // 1016  r45 = move #0
    53'h013b8000002ac0,  // 1017  r46 = move #0
    53'h013bc000002ac0,  // 1018  r47 = move #0
    53'h013c0000002ac0,  // 1019  r48 = move #0
    53'h013c4000002ac0,  // 1020  r49 = move #0
    53'h013c8000002ac0,  // 1021  r50 = move #0
    53'h013cc000002ac0,  // 1022  r51 = move #0
    53'h013d0000002ac0   // 1023  r52 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3391:0] Instructions16 = {
    53'h013d4000002ac0,  // 1024  r53 = move #0
    53'h013d8000002ac0,  // 1025  r54 = move #0
    53'h013dc000002ac0,  // 1026  r55 = move #0
    53'h013e0000002ac0,  // 1027  r56 = move #0
    53'h013e4000002ac0,  // 1028  r57 = move #0
    53'h013e8000002ac0,  // 1029  r58 = move #0
    53'h013ec000002ac0,  // 1030  r59 = move #0
    53'h013f0000002ac0,  // 1031  r60 = move #0
    53'h013f4000002ac0,  // 1032  r61 = move #0
    53'h013f8000002ac0,  // 1033  r62 = move #0
    53'h013fc000002ac0,  // 1034  r63 = move #0
    53'h08804000000000,  // 1035  f1 = logic
    53'h08808000000000,  // 1036  f2 = logic
    53'h0880c000000000,  // 1037  f3 = logic
    53'h08810000000000,  // 1038  f4 = logic
    53'h08814000000000,  // 1039  f5 = logic
    53'h08818000000000,  // 1040  f6 = logic
    53'h0881c000000000,  // 1041  f7 = logic
    53'h08820000000000,  // 1042  f8 = logic
    53'h08824000000000,  // 1043  f9 = logic
    53'h08828000000000,  // 1044  f10 = logic
    53'h0882c000000000,  // 1045  f11 = logic
    53'h08830000000000,  // 1046  f12 = logic
    53'h08834000000000,  // 1047  f13 = logic
    53'h08838000000000,  // 1048  f14 = logic
    53'h0883c000000000,  // 1049  f15 = logic
    53'h09000000000000,  // 1050  index = start_index
    53'h0a80000000464e,  // 1051  witness = store r0  +14
    53'h04004000000000,  // 1052  r1 = multiply r0, r0
    53'h0a800000004a0e,  // 1053  witness = store r0, 15  +14
    53'h00000000000000,  // 1054  nop
    53'h0a800000004dc3,  // 1055  witness = store r0, 30  +3
    53'h0a80000000ab8e,  // 1056  folded = store r0  +14
    53'h0a000000004640,  // 1057  loaded = load witness
    53'h0a80000000af4e,  // 1058  folded = store r0, 15  +14
    53'h04804000000000,  // 1059  r1 = multiply_short r0, r0
    53'h0a80000000b300,  // 1060  folded = store r0, 30
    53'h0a80000000bc4e,  // 1061  factors = store r0  +14
    53'h05004000000000,  // 1062  r1 = square r0
    53'h0a80000000c00c,  // 1063  factors = store r0, 15  +12
    53'h0a80000000c34e,  // 1064  wide = store r0  +14
    53'h01304000002ac0,  // 1065  r1 = move #0
    53'h0a80000000c70d,  // 1066  wide = store r0, 15  +13
    53'h00000000000021,  // 1067  nop  +33
    53'h0e000000000001,  // 1068  return  +1
    // nonzero_u
    53'h0a0000000017cd,  // 1069  loaded = load operand0  +13
    53'h01300000002a40,  // 1070  r0 = move #1
    53'h01504000000000,  // 1071  r1 = move loaded
    53'h04b08100002a56,  // 1072  r2 = multiply_short r1, #1  +22
    53'h02b0c200002a80,  // 1073  r3 = subtract r2, constant[170]
    53'h0680400c000002,  // 1074  f1 = test_negative r3  +2
    53'h01108308400000,  // 1075  r2 = move f1 ? r2 : r3
    53'h07004008000002,  // 1076  f1 = test_zero r2  +2
    53'h01100100400000,  // 1077  r0 = move f1 ? r0 : r1
    53'h0e000000000001,  // 1078  return  +1
    // inverse_square_root
    53'h0500c000000000,  // 1079  r3 = square r0
    53'h0b004000000056,  // 1080  c1 = count 1  +22
    53'h0400c30000001f,  // 1081  r3 = multiply r3, r0  +31
    53'h0500c30c000017,  // 1082  r3 = square r3  +23
    53'h0400c30000001f,  // 1083  r3 = multiply r3, r0  +31
    53'h0501030c000017,  // 1084  r4 = square r3  +23
    53'h05010410000015,  // 1085  r4 = square r4  +21
    53'h0c000104010f41,  // 1086  loop c1 to 1085  +1
    53'h0401040c000000   // 1087  r4 = multiply r4, r3
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3391:0] Instructions17 = {
    53'h0b00400000005e,  // 1088  c1 = count 1  +30
    53'h05010410000017,  // 1089  r4 = square r4  +23
    53'h05010410000015,  // 1090  r4 = square r4  +21
    53'h0c000104011081,  // 1091  loop c1 to 1090  +1
    53'h0400c40c000000,  // 1092  r3 = multiply r4, r3
    53'h0b0040000001de,  // 1093  c1 = count 7  +30
    53'h0501030c000017,  // 1094  r4 = square r3  +23
    53'h05010410000015,  // 1095  r4 = square r4  +21
    53'h0c0001040111c1,  // 1096  loop c1 to 1095  +1
    53'h0400c40c000000,  // 1097  r3 = multiply r4, r3
    53'h0b00400000041e,  // 1098  c1 = count 16  +30
    53'h0501030c000017,  // 1099  r4 = square r3  +23
    53'h0401040000001f,  // 1100  r4 = multiply r4, r0  +31
    53'h05010410000017,  // 1101  r4 = square r4  +23
    53'h05010410000015,  // 1102  r4 = square r4  +21
    53'h0c000104011381,  // 1103  loop c1 to 1102  +1
    53'h0400c40c000000,  // 1104  r3 = multiply r4, r3
    53'h0b0040000008de,  // 1105  c1 = count 35  +30
    53'h0501030c000017,  // 1106  r4 = square r3  +23
    53'h05010410000015,  // 1107  r4 = square r4  +21
    53'h0c0001040114c1,  // 1108  loop c1 to 1107  +1
    53'h0401040c000000,  // 1109  r4 = multiply r4, r3
    53'h0b0040000008de,  // 1110  c1 = count 35  +30
    53'h05010410000017,  // 1111  r4 = square r4  +23
    53'h05010410000015,  // 1112  r4 = square r4  +21
    53'h0c000104011601,  // 1113  loop c1 to 1112  +1
    53'h0400c40c000000,  // 1114  r3 = multiply r4, r3
    53'h0b004000001b5e,  // 1115  c1 = count 109  +30
    53'h0501030c000017,  // 1116  r4 = square r3  +23
    53'h05010410000015,  // 1117  r4 = square r4  +21
    53'h0c000104011741,  // 1118  loop c1 to 1117  +1
    53'h0400c40c000000,  // 1119  r3 = multiply r4, r3
    53'h0b00400000375e,  // 1120  c1 = count 221  +30
    53'h0501030c000017,  // 1121  r4 = square r3  +23
    53'h0400040000001f,  // 1122  r0 = multiply r4, r0  +31
    53'h05000000000017,  // 1123  r0 = square r0  +23
    53'h05000000000015,  // 1124  r0 = square r0  +21
    53'h0c000104011901,  // 1125  loop c1 to 1124  +1
    53'h0402000c00001f,  // 1126  r8 = multiply r0, r3  +31
    53'h0e000000000001,  // 1127  return  +1
    // _multiple_of_order
    53'h01304000002c40,  // 1128  r1 = move constant[177]
    53'h01308000002c80,  // 1129  r2 = move constant[178]
    53'h0130c000002cc0,  // 1130  r3 = move constant[179]
    53'h01310000002d00,  // 1131  r4 = move constant[180]
    53'h01314000002d40,  // 1132  r5 = move constant[181]
    53'h01318000002d80,  // 1133  r6 = move constant[182]
    53'h01104404800000,  // 1134  r1 = move f2 ? r1 : r4
    53'h01108508800000,  // 1135  r2 = move f2 ? r2 : r5
    53'h0110c60c800000,  // 1136  r3 = move f2 ? r3 : r6
    53'h01310000002ac0,  // 1137  r4 = move #0
    53'h0a000000003e84,  // 1138  loaded = load factor  +4
    53'h00000000000000,  // 1139  nop
    53'h01514000000000,  // 1140  r5 = move loaded
    53'h0a000000003fc2,  // 1141  loaded = load factor, 5  +2
    53'h04804114000000,  // 1142  r1 = multiply_short r1, r5
    53'h01518000000010,  // 1143  r6 = move loaded  +16
    53'h04810118000004,  // 1144  r4 = multiply_short r1, r6  +4
    53'h02b1c100002a80,  // 1145  r7 = subtract r1, constant[170]
    53'h0680801c000002,  // 1146  f2 = test_negative r7  +2
    53'h01104704800000,  // 1147  r1 = move f2 ? r1 : r7
    53'h02004404000000,  // 1148  r1 = add r4, r1
    53'h0a80000400408d,  // 1149  blinded = store r1  +13
    53'h04804214000000,  // 1150  r1 = multiply_short r2, r5
    53'h02b1c400002a80   // 1151  r7 = subtract r4, constant[170]
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3391:0] Instructions18 = {
    53'h0a0000000041c8,  // 1152  loaded = load blinded, 5  +8
    53'h0680801c000000,  // 1153  f2 = test_negative r7
    53'h01504000000001,  // 1154  r1 = move loaded  +1
    53'h01110710800000,  // 1155  r4 = move f2 ? r4 : r7
    53'h02010110000002,  // 1156  r4 = add r1, r4  +2
    53'h04808218000004,  // 1157  r2 = multiply_short r2, r6  +4
    53'h02b08100002a80,  // 1158  r2 = subtract r1, constant[170]
    53'h06808008000002,  // 1159  f2 = test_negative r2  +2
    53'h01104204800000,  // 1160  r1 = move f2 ? r1 : r2
    53'h02004404000000,  // 1161  r1 = add r4, r1
    53'h0a8000040041ca,  // 1162  blinded = store r1, 5  +10
    53'h04804314000000,  // 1163  r1 = multiply_short r3, r5
    53'h02b10200002a80,  // 1164  r4 = subtract r2, constant[170]
    53'h0a000000004305,  // 1165  loaded = load blinded, 10  +5
    53'h06808010000000,  // 1166  f2 = test_negative r4
    53'h01504000000001,  // 1167  r1 = move loaded  +1
    53'h01108408800000,  // 1168  r2 = move f2 ? r2 : r4
    53'h02008108000005,  // 1169  r2 = add r1, r2  +5
    53'h04808318000004,  // 1170  r2 = multiply_short r3, r6  +4
    53'h02b0c100002a80,  // 1171  r3 = subtract r1, constant[170]
    53'h0680800c000002,  // 1172  f2 = test_negative r3  +2
    53'h01104304800000,  // 1173  r1 = move f2 ? r1 : r3
    53'h02004204000000,  // 1174  r1 = add r2, r1
    53'h0a80000400430a,  // 1175  blinded = store r1, 10  +10
    53'h00000000000000,  // 1176  nop
    53'h02b0c200002a80,  // 1177  r3 = subtract r2, constant[170]
    53'h0a000000004445,  // 1178  loaded = load blinded, 15  +5
    53'h0680800c000000,  // 1179  f2 = test_negative r3
    53'h01504000000001,  // 1180  r1 = move loaded  +1
    53'h01108308800000,  // 1181  r2 = move f2 ? r2 : r3
    53'h02004108000000,  // 1182  r1 = add r1, r2
    53'h0a800004004447,  // 1183  blinded = store r1, 15  +7
    53'h00000000000001,  // 1184  nop  +1
    53'h0a000000004582,  // 1185  loaded = load blinded, 20  +2
    53'h00000000000000,  // 1186  nop
    53'h0e000000000001,  // 1187  return  +1
    // quadrupled
    53'h02004a2c000000,  // 1188  r1 = add r10, r11
    53'h02808a2c000000,  // 1189  r2 = subtract r10, r11
    53'h05004104000011,  // 1190  r1 = square r1  +17
    53'h05008208000017,  // 1191  r2 = square r2  +23
    53'h0280c108000000,  // 1192  r3 = subtract r1, r2
    53'h0400810800001a,  // 1193  r2 = multiply r1, r2  +26
    53'h04b10300002b16,  // 1194  r4 = multiply_short r3, #39081  +22
    53'h02004110000000,  // 1195  r1 = add r1, r4
    53'h0400430400001f,  // 1196  r1 = multiply r3, r1  +31
    53'h0200c204000000,  // 1197  r3 = add r2, r1
    53'h02804204000000,  // 1198  r1 = subtract r2, r1
    53'h0500430c000011,  // 1199  r1 = square r3  +17
    53'h05008104000017,  // 1200  r2 = square r1  +23
    53'h0280c108000000,  // 1201  r3 = subtract r1, r2
    53'h0400810800001a,  // 1202  r2 = multiply r1, r2  +26
    53'h04b10300002b16,  // 1203  r4 = multiply_short r3, #39081  +22
    53'h02004110000000,  // 1204  r1 = add r1, r4
    53'h0400430400001f,  // 1205  r1 = multiply r3, r1  +31
    53'h0e000000000001,  // 1206  return  +1
    // _release, exposed: unmasking
    53'h0400820c00001a,  // 1207  r2 = multiply r2, r3  +26
    53'h04b0c100002a44,  // 1208  r3 = multiply_short r1, #1  +4
    53'h02b0c200002a80,  // 1209  r3 = subtract r2, constant[170]
    53'h0680400c000002,  // 1210  f1 = test_negative r3  +2
    53'h01108308400000,  // 1211  r2 = move f1 ? r2 : r3
    53'h01008008000000,  // 1212  r2 = move r2
    53'h0a80000800338e,  // 1213  result0 = store r2  +14
    53'h02b08300002a80,  // 1214  r2 = subtract r3, constant[170]
    53'h06804008000000   // 1215  f1 = test_negative r2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3391:0] Instructions19 = {
    53'h0a00000000338d,  // 1216  loaded = load result0  +13
    53'h0110820c400000,  // 1217  r2 = move f1 ? r3 : r2
    53'h0150c000000000,  // 1218  r3 = move loaded
    53'h07004008000000,  // 1219  f1 = test_zero r2
    53'h04004304000000,  // 1220  r1 = multiply r3, r1
    53'h02b04300002a80,  // 1221  r1 = subtract r3, constant[170]
    53'h0680800400001d,  // 1222  f2 = test_negative r1  +29
    53'h02800100000000,  // 1223  r0 = subtract r1, r0
    53'h0110000c400000,  // 1224  r0 = move f1 ? r3 : r0
    53'h04b00000002a56,  // 1225  r0 = multiply_short r0, #1  +22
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
    53'h0d80000000f2c1,  // 1285  call scrub  +1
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
    53'h0d80000000f2c1,  // 1305  call scrub  +1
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
    53'h0d80000000f2c1,  // 1320  call scrub  +1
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
    53'h01518000000010,  // 1331  r6 = move loaded  +16
    53'h04804118000004,  // 1332  r1 = multiply_short r1, r6  +4
    53'h02b1c100002a80,  // 1333  r7 = subtract r1, constant[170]
    53'h0680401c000002,  // 1334  f1 = test_negative r7  +2
    53'h01104704400000,  // 1335  r1 = move f1 ? r1 : r7
    53'h02000004000000,  // 1336  r0 = add r0, r1
    53'h0a80000000408d,  // 1337  blinded = store r0  +13
    53'h04800210000000,  // 1338  r0 = multiply_short r2, r4
    53'h02b1c100002a80,  // 1339  r7 = subtract r1, constant[170]
    53'h0a0000000041c8,  // 1340  loaded = load blinded, 5  +8
    53'h0680401c000000,  // 1341  f1 = test_negative r7
    53'h01500000000001,  // 1342  r0 = move loaded  +1
    53'h01104704400000   // 1343  r1 = move f1 ? r1 : r7
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3391:0] Instructions21 = {
    53'h02004004000002,  // 1344  r1 = add r0, r1  +2
    53'h04804218000004,  // 1345  r1 = multiply_short r2, r6  +4
    53'h02b08000002a80,  // 1346  r2 = subtract r0, constant[170]
    53'h06804008000002,  // 1347  f1 = test_negative r2  +2
    53'h01100200400000,  // 1348  r0 = move f1 ? r0 : r2
    53'h02000100000000,  // 1349  r0 = add r1, r0
    53'h0a8000000041ca,  // 1350  blinded = store r0, 5  +10
    53'h04800310000000,  // 1351  r0 = multiply_short r3, r4
    53'h02b08100002a80,  // 1352  r2 = subtract r1, constant[170]
    53'h0a000000004305,  // 1353  loaded = load blinded, 10  +5
    53'h06804008000000,  // 1354  f1 = test_negative r2
    53'h01500000000001,  // 1355  r0 = move loaded  +1
    53'h01104204400000,  // 1356  r1 = move f1 ? r1 : r2
    53'h02004004000005,  // 1357  r1 = add r0, r1  +5
    53'h04804318000004,  // 1358  r1 = multiply_short r3, r6  +4
    53'h02b08000002a80,  // 1359  r2 = subtract r0, constant[170]
    53'h06804008000002,  // 1360  f1 = test_negative r2  +2
    53'h01100200400000,  // 1361  r0 = move f1 ? r0 : r2
    53'h02000100000000,  // 1362  r0 = add r1, r0
    53'h0a80000000430a,  // 1363  blinded = store r0, 10  +10
    53'h00000000000000,  // 1364  nop
    53'h02b08100002a80,  // 1365  r2 = subtract r1, constant[170]
    53'h0a000000004445,  // 1366  loaded = load blinded, 15  +5
    53'h06804008000000,  // 1367  f1 = test_negative r2
    53'h01500000000001,  // 1368  r0 = move loaded  +1
    53'h01104204400000,  // 1369  r1 = move f1 ? r1 : r2
    53'h02000004000000,  // 1370  r0 = add r0, r1
    53'h0a800000004447,  // 1371  blinded = store r0, 15  +7
    53'h00000000000001,  // 1372  nop  +1
    53'h0a000000004582,  // 1373  loaded = load blinded, 20  +2
    53'h00000000000000,  // 1374  nop
    53'h0e000000000001,  // 1375  return  +1
    // _finish_multiple
    53'h0b004000000e00,  // 1376  c1 = count 56
    53'h0f000164015702,  // 1377  addend = split c1  +2
    53'h0d80000000f2c1,  // 1378  call scrub  +1
    53'h0b004000001700,  // 1379  c1 = count 92
    53'h0f000168010202,  // 1380  blinded = add_shares c1  +2
    53'h01304000002ac0,  // 1381  r1 = move #0
    53'h01308000002a40,  // 1382  r2 = move #1
    53'h01318000002a40,  // 1383  r6 = move #1
    53'h0b004000000b80,  // 1384  c1 = count 46
    53'h01600000000000,  // 1385  r0 = move random
    53'h02300000002a40,  // 1386  r0 = add r0, #1
    53'h0480c100000000,  // 1387  r3 = multiply_short r1, r0
    53'h08004100083f00,  // 1388  f1 = test_bit c1, blinded, 188
    53'h08008100083340,  // 1389  f2 = test_bit c1, blinded, 141
    53'h0800c100082780,  // 1390  f3 = test_bit c1, blinded, 94
    53'h08010100081bc0,  // 1391  f4 = test_bit c1, blinded, 47
    53'h08008100081000,  // 1392  f2 = test_bit c1, blinded
    53'h088141040000c0,  // 1393  f5 = logic f1, f1, 3
    53'h09000214000180,  // 1394  index = start_index f2, f5, 6
    53'h09800314000180,  // 1395  index = extend_index f3, f5, 6
    53'h09800414000180,  // 1396  index = extend_index f4, f5, 6
    53'h09800214000180,  // 1397  index = extend_index f2, f5, 6
    53'h0140c000000000,  // 1398  r3 = move constant[0 + index]
    53'h01424000000400,  // 1399  r9 = move constant[16 + index]
    53'h01410000000800,  // 1400  r4 = move constant[32 + index]
    53'h0181c00c000000,  // 1401  r7 = negate r3
    53'h0112870c400000,  // 1402  r10 = move f1 ? r3 : r7
    53'h0180c010000000,  // 1403  r3 = negate r4
    53'h0112c310400000,  // 1404  r11 = move f1 ? r4 : r3
    53'h04810200000000,  // 1405  r4 = multiply_short r2, r0
    53'h02030a24000000,  // 1406  r12 = add r10, r9
    53'h080041000879c0   // 1407  f1 = test_bit c1, blinded, 423
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3391:0] Instructions22 = {
    53'h08008100086e00,  // 1408  f2 = test_bit c1, blinded, 376
    53'h0800c100086240,  // 1409  f3 = test_bit c1, blinded, 329
    53'h08010100085680,  // 1410  f4 = test_bit c1, blinded, 282
    53'h08008100084ac0,  // 1411  f2 = test_bit c1, blinded, 235
    53'h088141040000c0,  // 1412  f5 = logic f1, f1, 3
    53'h09000214000180,  // 1413  index = start_index f2, f5, 6
    53'h09800314000180,  // 1414  index = extend_index f3, f5, 6
    53'h09800414000180,  // 1415  index = extend_index f4, f5, 6
    53'h09800214000180,  // 1416  index = extend_index f2, f5, 6
    53'h01410000000c00,  // 1417  r4 = move constant[48 + index]
    53'h01434000001000,  // 1418  r13 = move constant[64 + index]
    53'h0141c000001400,  // 1419  r7 = move constant[80 + index]
    53'h01820010000000,  // 1420  r8 = negate r4
    53'h01138810400000,  // 1421  r14 = move f1 ? r4 : r8
    53'h0500c30c000000,  // 1422  r3 = square r3
    53'h0181001c000000,  // 1423  r4 = negate r7
    53'h0113c41c400000,  // 1424  r15 = move f1 ? r7 : r4
    53'h02040e34000000,  // 1425  r16 = add r14, r13
    53'h0800410008b480,  // 1426  f1 = test_bit c1, blinded, 658
    53'h0800810008a8c0,  // 1427  f2 = test_bit c1, blinded, 611
    53'h0281c310000000,  // 1428  r7 = subtract r3, r4
    53'h0800c100089d00,  // 1429  f3 = test_bit c1, blinded, 564
    53'h08010100089140,  // 1430  f4 = test_bit c1, blinded, 517
    53'h08008100088580,  // 1431  f2 = test_bit c1, blinded, 470
    53'h088141040000c0,  // 1432  f5 = logic f1, f1, 3
    53'h09000214000180,  // 1433  index = start_index f2, f5, 6
    53'h09800314000180,  // 1434  index = extend_index f3, f5, 6
    53'h09800414000180,  // 1435  index = extend_index f4, f5, 6
    53'h09800214000180,  // 1436  index = extend_index f2, f5, 6
    53'h0140c000001800,  // 1437  r3 = move constant[96 + index]
    53'h01444000001c00,  // 1438  r17 = move constant[112 + index]
    53'h01420000002000,  // 1439  r8 = move constant[128 + index]
    53'h05010410000000,  // 1440  r4 = square r4
    53'h0181000c000000,  // 1441  r4 = negate r3
    53'h0114840c400000,  // 1442  r18 = move f1 ? r3 : r4
    53'h0180c020000000,  // 1443  r3 = negate r8
    53'h0114c320400001,  // 1444  r19 = move f1 ? r8 : r3  +1
    53'h0205124400000b,  // 1445  r20 = add r18, r17  +11
    53'h0500071c000005,  // 1446  r0 = square r7  +5
    53'h0201c310000000,  // 1447  r7 = add r3, r4
    53'h0280c31000000b,  // 1448  r3 = subtract r3, r4  +11
    53'h04800600000004,  // 1449  r0 = multiply_short r6, r0  +4
    53'h0281070000000c,  // 1450  r4 = subtract r7, r0  +12
    53'h0402070c000019,  // 1451  r8 = multiply r7, r3  +25
    53'h05000000000012,  // 1452  r0 = square r0  +18
    53'h0401040c000004,  // 1453  r4 = multiply r4, r3  +4
    53'h02000000000000,  // 1454  r0 = add r0, r0
    53'h02800700000014,  // 1455  r0 = subtract r7, r0  +20
    53'h0400c01000001a,  // 1456  r3 = multiply r0, r4  +26
    53'h04020824000004,  // 1457  r8 = multiply r8, r9  +4
    53'h02024320000015,  // 1458  r9 = add r3, r8  +21
    53'h0400c32800001a,  // 1459  r3 = multiply r3, r10  +26
    53'h0400001c000004,  // 1460  r0 = multiply r0, r7  +4
    53'h0282880c000015,  // 1461  r10 = subtract r8, r3  +21
    53'h0401093000001a,  // 1462  r4 = multiply r9, r12  +26
    53'h0401042c000004,  // 1463  r4 = multiply r4, r11  +4
    53'h0280c40c000000,  // 1464  r3 = subtract r4, r3
    53'h0280c320000014,  // 1465  r3 = subtract r3, r8  +20
    53'h04020328000004,  // 1466  r8 = multiply r3, r10  +4
    53'h0201c010000000,  // 1467  r7 = add r0, r4
    53'h02800010000014,  // 1468  r0 = subtract r0, r4  +20
    53'h0400c31c00001a,  // 1469  r3 = multiply r3, r7  +26
    53'h0401002800001a,  // 1470  r4 = multiply r0, r10  +26
    53'h0400c338000004   // 1471  r3 = multiply r3, r14  +4
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3391:0] Instructions23 = {
    53'h02024310000015,  // 1472  r9 = add r3, r4  +21
    53'h0401043400001a,  // 1473  r4 = multiply r4, r13  +26
    53'h04000700000004,  // 1474  r0 = multiply r7, r0  +4
    53'h0282840c000015,  // 1475  r10 = subtract r4, r3  +21
    53'h0401c83c00001a,  // 1476  r7 = multiply r8, r15  +26
    53'h04000940000004,  // 1477  r0 = multiply r9, r16  +4
    53'h0202001c000000,  // 1478  r8 = add r0, r7
    53'h0281c01c000014,  // 1479  r7 = subtract r0, r7  +20
    53'h0400c728000004,  // 1480  r3 = multiply r7, r10  +4
    53'h0280000c000000,  // 1481  r0 = subtract r0, r3
    53'h02800010000014,  // 1482  r0 = subtract r0, r4  +20
    53'h0400002000001a,  // 1483  r0 = multiply r0, r8  +26
    53'h04010028000004,  // 1484  r4 = multiply r0, r10  +4
    53'h0202400c000015,  // 1485  r9 = add r0, r3  +21
    53'h0401081c00001a,  // 1486  r4 = multiply r8, r7  +26
    53'h0400c44c00001a,  // 1487  r3 = multiply r4, r19  +26
    53'h0400c344000004,  // 1488  r3 = multiply r3, r17  +4
    53'h0201c40c000000,  // 1489  r7 = add r4, r3
    53'h0282040c000014,  // 1490  r8 = subtract r4, r3  +20
    53'h0401095000001a,  // 1491  r4 = multiply r9, r20  +26
    53'h0400004800001a,  // 1492  r0 = multiply r0, r18  +26
    53'h04018720000004,  // 1493  r6 = multiply r7, r8  +4
    53'h02810400000000,  // 1494  r4 = subtract r4, r0
    53'h0281040c000000,  // 1495  r4 = subtract r4, r3
    53'h02800300000013,  // 1496  r0 = subtract r3, r0  +19
    53'h0400441c00001a,  // 1497  r1 = multiply r4, r7  +26
    53'h04008800000016,  // 1498  r2 = multiply r8, r0  +22
    53'h0c000104015a41,  // 1499  loop c1 to 1385  +1
    53'h00000000000006,  // 1500  nop  +6
    53'h01000018000000,  // 1501  r0 = move r6
    53'h0d800000010dc1,  // 1502  call inverse_square_root  +1
    53'h05000820000000,  // 1503  r0 = square r8
    53'h0b004000000016,  // 1504  c1 = count  +22
    53'h05000000000015,  // 1505  r0 = square r0  +21
    53'h0c000104017841,  // 1506  loop c1 to 1505  +1
    53'h04008018000000,  // 1507  r2 = multiply r0, r6
    53'h01000004000000,  // 1508  r0 = move r1
    53'h0100400800001d,  // 1509  r1 = move r2  +29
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
    53'h0d80000000f2c1,  // 1562  call scrub  +1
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
    53'h0d800000021141,  // 1632  call begin_hash  +1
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
    53'h0d80000000f2c1,  // 1673  call scrub  +1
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
    53'h04300000002f80,  // 1710  r0 = multiply r0, constant[190]
    53'h0a00000000ae4d,  // 1711  loaded = load folded, 11  +13
    53'h00000000000010,  // 1712  nop  +16
    53'h02b04000002a80,  // 1713  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1714  f1 = test_negative r1  +2
    53'h01100100400000,  // 1715  r0 = move f1 ? r0 : r1
    53'h02500000000000,  // 1716  r0 = add r0, loaded
    53'h0a80000000ae4e,  // 1717  folded = store r0, 11  +14
    53'h00000000000001,  // 1718  nop  +1
    53'h0a00000000b085,  // 1719  loaded = load folded, 20  +5
    53'h00000000000000,  // 1720  nop
    53'h01500000000000,  // 1721  r0 = move loaded
    53'h04300000002f80,  // 1722  r0 = multiply r0, constant[190]
    53'h0a00000000ad0d,  // 1723  loaded = load folded, 6  +13
    53'h00000000000010,  // 1724  nop  +16
    53'h02b04000002a80,  // 1725  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1726  f1 = test_negative r1  +2
    53'h01100100400000   // 1727  r0 = move f1 ? r0 : r1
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
    53'h04300000002f80,  // 1734  r0 = multiply r0, constant[190]
    53'h0a00000000abcd,  // 1735  loaded = load folded, 1  +13
    53'h00000000000010,  // 1736  nop  +16
    53'h02b04000002a80,  // 1737  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1738  f1 = test_negative r1  +2
    53'h01100100400000,  // 1739  r0 = move f1 ? r0 : r1
    53'h02500000000000,  // 1740  r0 = add r0, loaded
    53'h0a80000000abce,  // 1741  folded = store r0, 1  +14
    53'h00000000000001,  // 1742  nop  +1
    53'h0a00000000af01,  // 1743  loaded = load folded, 14  +1
    53'h00000000000000,  // 1744  nop
    53'h01500000000000,  // 1745  r0 = move loaded
    53'h04300000002f80,  // 1746  r0 = multiply r0, constant[190]
    53'h0a00000000ab8d,  // 1747  loaded = load folded  +13
    53'h00000000000010,  // 1748  nop  +16
    53'h02b04000002a80,  // 1749  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1750  f1 = test_negative r1  +2
    53'h01100100400000,  // 1751  r0 = move f1 ? r0 : r1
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
    53'h0400000800001a,  // 1763  r0 = multiply r0, r2  +26
    53'h04000108000004,  // 1764  r0 = multiply r1, r2  +4
    53'h02b04000002a80,  // 1765  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1766  f1 = test_negative r1  +2
    53'h01100100400000,  // 1767  r0 = move f1 ? r0 : r1
    53'h0a80000000b34d,  // 1768  affine0 = store r0  +13
    53'h00000000000007,  // 1769  nop  +7
    53'h02b04000002a80,  // 1770  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1771  f1 = test_negative r1  +2
    53'h01100100400000,  // 1772  r0 = move f1 ? r0 : r1
    53'h0a80000000b6cd,  // 1773  affine1 = store r0  +13
    53'h0a00000000b34d,  // 1774  loaded = load affine0  +13
    53'h00000000000000,  // 1775  nop
    53'h01500000000000,  // 1776  r0 = move loaded
    53'h05000000000000,  // 1777  r0 = square r0
    53'h0a00000000b6cd,  // 1778  loaded = load affine1  +13
    53'h00000000000000,  // 1779  nop
    53'h01500000000001,  // 1780  r0 = move loaded  +1
    53'h05004000000017,  // 1781  r1 = square r0  +23
    53'h02008004000000,  // 1782  r2 = add r0, r1
    53'h0400000400001f,  // 1783  r0 = multiply r0, r1  +31
    53'h04b00000002b16,  // 1784  r0 = multiply_short r0, #39081  +22
    53'h02000200000000,  // 1785  r0 = add r2, r0
    53'h02b00000002a40,  // 1786  r0 = subtract r0, #1
    53'h04b00000002a56,  // 1787  r0 = multiply_short r0, #1  +22
    53'h02b04000002a80,  // 1788  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 1789  f1 = test_negative r1  +2
    53'h01100100400000,  // 1790  r0 = move f1 ? r0 : r1
    53'h07004000000002   // 1791  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3391:0] Instructions28 = {
    53'h08804104000300,  // 1792  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1793  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1794  report f1, 15
    53'h0a00000000b34d,  // 1795  loaded = load affine0  +13
    53'h0130c000003000,  // 1796  r3 = move #128
    53'h01500000000000,  // 1797  r0 = move loaded
    53'h0a00000000b6cd,  // 1798  loaded = load affine1  +13
    53'h02b08000002a80,  // 1799  r2 = subtract r0, constant[170]
    53'h01504000000000,  // 1800  r1 = move loaded
    53'h06804008000000,  // 1801  f1 = test_negative r2
    53'h01310000002ac0,  // 1802  r4 = move #0
    53'h02b18100002a80,  // 1803  r6 = subtract r1, constant[170]
    53'h01100200400000,  // 1804  r0 = move f1 ? r0 : r2
    53'h07804000000000,  // 1805  f1 = test_odd r0
    53'h06804018000001,  // 1806  f1 = test_negative r6  +1
    53'h0110840c400000,  // 1807  r2 = move f1 ? r3 : r4
    53'h01100604400000,  // 1808  r0 = move f1 ? r1 : r6
    53'h01000000000000,  // 1809  r0 = move r0
    53'h0a80000000338d,  // 1810  result0 = store r0  +13
    53'h00000000000000,  // 1811  nop
    53'h0a800008003700,  // 1812  result0 = store r2, 14
    53'h00000000000001,  // 1813  nop  +1
    53'h0a00000000338d,  // 1814  loaded = load result0  +13
    53'h00000000000000,  // 1815  nop
    53'h01500000000000,  // 1816  r0 = move loaded
    53'h0a80000000464d,  // 1817  witness = store r0  +13
    53'h0a000000003700,  // 1818  loaded = load result0, 14
    53'h00000000000000,  // 1819  nop
    53'h01500000000000,  // 1820  r0 = move loaded
    53'h0a8000000049c0,  // 1821  witness = store r0, 14
    53'h00000000000001,  // 1822  nop  +1
    53'h0a00000000b34d,  // 1823  loaded = load affine0  +13
    53'h0130c000003000,  // 1824  r3 = move #128
    53'h01500000000000,  // 1825  r0 = move loaded
    53'h0a00000000b6cd,  // 1826  loaded = load affine1  +13
    53'h02b08000002a80,  // 1827  r2 = subtract r0, constant[170]
    53'h01504000000000,  // 1828  r1 = move loaded
    53'h06804008000000,  // 1829  f1 = test_negative r2
    53'h01310000002ac0,  // 1830  r4 = move #0
    53'h02b18100002a80,  // 1831  r6 = subtract r1, constant[170]
    53'h01100200400000,  // 1832  r0 = move f1 ? r0 : r2
    53'h07804000000000,  // 1833  f1 = test_odd r0
    53'h06804018000001,  // 1834  f1 = test_negative r6  +1
    53'h0110840c400000,  // 1835  r2 = move f1 ? r3 : r4
    53'h01100604400000,  // 1836  r0 = move f1 ? r1 : r6
    53'h01000000000000,  // 1837  r0 = move r0
    53'h0a80000000338d,  // 1838  result0 = store r0  +13
    53'h00000000000000,  // 1839  nop
    53'h0a800008003700,  // 1840  result0 = store r2, 14
    53'h00000000000001,  // 1841  nop  +1
    53'h0a00000000338d,  // 1842  loaded = load result0  +13
    53'h00000000000000,  // 1843  nop
    53'h01500000000000,  // 1844  r0 = move loaded
    53'h0a00000000464d,  // 1845  loaded = load witness  +13
    53'h00000000000000,  // 1846  nop
    53'h02d00000000000,  // 1847  r0 = subtract r0, loaded
    53'h07004000000002,  // 1848  f1 = test_zero r0  +2
    53'h08804104000300,  // 1849  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1850  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1851  report f1, 15
    53'h0a000000003700,  // 1852  loaded = load result0, 14
    53'h00000000000000,  // 1853  nop
    53'h01500000000000,  // 1854  r0 = move loaded
    53'h0a0000000049c0   // 1855  loaded = load witness, 14
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3391:0] Instructions29 = {
    53'h00000000000000,  // 1856  nop
    53'h02d00000000000,  // 1857  r0 = subtract r0, loaded
    53'h07004000000002,  // 1858  f1 = test_zero r0  +2
    53'h08804104000300,  // 1859  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1860  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 1861  report f1, 15
    53'h0d80000000f2c1,  // 1862  call scrub  +1
    53'h0e000200000001,  // 1863  return  +1
    // _hash_challenge, exposed: hash
    53'h0d800000021141,  // 1864  call begin_hash  +1
    53'h0b004000000e40,  // 1865  c1 = count 57
    53'h0f000124022042,  // 1866  absorb c1, expanded, 57  +2
    53'h0f00002c000002,  // 1867  swap_hash  +2
    53'h0d800000021141,  // 1868  call begin_hash  +1
    53'h0b004000000e40,  // 1869  c1 = count 57
    53'h0f00012400ce02,  // 1870  absorb c1, result0  +2
    53'h0b004000000e40,  // 1871  c1 = count 57
    53'h0f000124024b02,  // 1872  absorb c1, own_public  +2
    53'h08004000046802,  // 1873  f1 = test_bit operand3, 32  +2
    53'h0d00000041d641,  // 1874  skip to 1881 unless f1  +1
    53'h0b004000001000,  // 1875  c1 = count 64
    53'h0f000124025c02,  // 1876  absorb c1, prehash  +2
    53'h0f00002c000002,  // 1877  swap_hash  +2
    53'h0b004000001000,  // 1878  c1 = count 64
    53'h0f000124025c02,  // 1879  absorb c1, prehash  +2
    53'h0f00002c000002,  // 1880  swap_hash  +2
    53'h08004000046802,  // 1881  f1 = test_bit operand3, 32  +2
    53'h088041040000c0,  // 1882  f1 = logic f1, f1, 3
    53'h0d00000041de81,  // 1883  skip to 1914 unless f1  +1
    53'h0f000000000002,  // 1884  receive  +2
    53'h0a000000000000,  // 1885  loaded = load chunk_length
    53'h01300000002f40,  // 1886  r0 = move #256
    53'h02d00000000000,  // 1887  r0 = subtract r0, loaded
    53'h06804000000002,  // 1888  f1 = test_negative r0  +2
    53'h0a000000000000,  // 1889  loaded = load chunk_length
    53'h01300000002f40,  // 1890  r0 = move #256
    53'h02d00000000000,  // 1891  r0 = subtract r0, loaded
    53'h06808000000002,  // 1892  f2 = test_negative r0  +2
    53'h08808108000180,  // 1893  f2 = logic f1, f2, 6
    53'h088082080000c0,  // 1894  f2 = logic f2, f2, 3
    53'h08808208000300,  // 1895  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1896  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1897  report f2, 15
    53'h0d00000041db41,  // 1898  skip to 1901 unless f1  +1
    53'h0e800000000200,  // 1899  report 8
    53'h0f800000000000,  // 1900  halt
    53'h08004000000200,  // 1901  f1 = test_bit chunk_length, 8
    53'h0a000000000000,  // 1902  loaded = load chunk_length
    53'h00000000000000,  // 1903  nop
    53'h088041040000c0,  // 1904  f1 = logic f1, f1, 3
    53'h0bd04000004002,  // 1905  c1 = count_from loaded, 256  +2
    53'h0f000124001f02,  // 1906  absorb c1, chunk0  +2
    53'h0f00002c000002,  // 1907  swap_hash  +2
    53'h0a000000000000,  // 1908  loaded = load chunk_length
    53'h00000000000000,  // 1909  nop
    53'h0bd04000004002,  // 1910  c1 = count_from loaded, 256  +2
    53'h0f000124001f02,  // 1911  absorb c1, chunk0  +2
    53'h0f00002c000002,  // 1912  swap_hash  +2
    53'h0d00000041d701,  // 1913  skip to 1884 unless f1  +1
    53'h0f00002c000002,  // 1914  swap_hash  +2
    53'h0b004000001c80,  // 1915  c1 = count 114
    53'h0f000128026c02,  // 1916  digest = squeeze c1  +2
    53'h0b004000000800,  // 1917  c1 = count 32
    53'h0f00012802e902,  // 1918  tag1 = squeeze c1  +2
    53'h0f000020000002   // 1919  clear_hash  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3391:0] Instructions30 = {
    53'h0f00002c000002,  // 1920  swap_hash  +2
    53'h0b004000001c80,  // 1921  c1 = count 114
    53'h0f000128026c02,  // 1922  digest = squeeze c1  +2
    53'h0f000020000002,  // 1923  clear_hash  +2
    53'h0a00000000a987,  // 1924  loaded = load tag0  +7
    53'h00000000000000,  // 1925  nop
    53'h01500000000000,  // 1926  r0 = move loaded
    53'h0a00000000ba47,  // 1927  loaded = load tag1  +7
    53'h00000000000000,  // 1928  nop
    53'h02d00000000000,  // 1929  r0 = subtract r0, loaded
    53'h07004000000002,  // 1930  f1 = test_zero r0  +2
    53'h0a00000000a987,  // 1931  loaded = load tag0  +7
    53'h00000000000000,  // 1932  nop
    53'h01500000000000,  // 1933  r0 = move loaded
    53'h0a00000000ba47,  // 1934  loaded = load tag1  +7
    53'h00000000000000,  // 1935  nop
    53'h02d00000000000,  // 1936  r0 = subtract r0, loaded
    53'h07008000000002,  // 1937  f2 = test_zero r0  +2
    53'h08808108000180,  // 1938  f2 = logic f1, f2, 6
    53'h088082080000c0,  // 1939  f2 = logic f2, f2, 3
    53'h08808208000300,  // 1940  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1941  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1942  report f2, 15
    53'h08804104000300,  // 1943  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1944  f1 = logic f1, f1, 3
    53'h0d00000041e701,  // 1945  skip to 1948 unless f1  +1
    53'h0e800000000240,  // 1946  report 9
    53'h0f800000000000,  // 1947  halt
    53'h0b004000001d00,  // 1948  c1 = count 116
    53'h0f000164026c02,  // 1949  digest = split c1  +2
    53'h0d80000000f2c1,  // 1950  call scrub  +1
    53'h0e000100000001,  // 1951  return  +1
    // multiply_add
    53'h0a80000000bc4d,  // 1952  factors = store r0  +13
    53'h00000000000001,  // 1953  nop  +1
    53'h0a00000000bc44,  // 1954  loaded = load factors  +4
    53'h00000000000000,  // 1955  nop
    53'h01500000000000,  // 1956  r0 = move loaded
    53'h0a00000000bd84,  // 1957  loaded = load factors, 5  +4
    53'h00000000000000,  // 1958  nop
    53'h0150c000000000,  // 1959  r3 = move loaded
    53'h0a00000000bec3,  // 1960  loaded = load factors, 10  +3
    53'h00000000000000,  // 1961  nop
    53'h01510000000000,  // 1962  r4 = move loaded
    53'h0a80000400bfcd,  // 1963  factors = store r1, 14  +13
    53'h00000000000001,  // 1964  nop  +1
    53'h0a00000000bfc4,  // 1965  loaded = load factors, 14  +4
    53'h00000000000000,  // 1966  nop
    53'h01504000000000,  // 1967  r1 = move loaded
    53'h0a00000000c104,  // 1968  loaded = load factors, 19  +4
    53'h0481c004000000,  // 1969  r7 = multiply_short r0, r1
    53'h01514000000000,  // 1970  r5 = move loaded
    53'h0a00000000c243,  // 1971  loaded = load factors, 24  +3
    53'h00000000000000,  // 1972  nop
    53'h0151800000000a,  // 1973  r6 = move loaded  +10
    53'h0481c014000004,  // 1974  r7 = multiply_short r0, r5  +4
    53'h02b20700002a80,  // 1975  r8 = subtract r7, constant[170]
    53'h06804020000002,  // 1976  f1 = test_negative r8  +2
    53'h0111c81c400000,  // 1977  r7 = move f1 ? r7 : r8
    53'h0200821c000000,  // 1978  r2 = add r2, r7
    53'h0a80000800c34d,  // 1979  wide = store r2  +13
    53'h04800304000000,  // 1980  r0 = multiply_short r3, r1
    53'h02b08700002a80,  // 1981  r2 = subtract r7, constant[170]
    53'h0a00000000c488,  // 1982  loaded = load wide, 5  +8
    53'h06804008000000   // 1983  f1 = test_negative r2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3391:0] Instructions31 = {
    53'h01520000000001,  // 1984  r8 = move loaded  +1
    53'h0110821c400000,  // 1985  r2 = move f1 ? r7 : r2
    53'h02008808000002,  // 1986  r2 = add r8, r2  +2
    53'h04800018000004,  // 1987  r0 = multiply_short r0, r6  +4
    53'h02b1c000002a80,  // 1988  r7 = subtract r0, constant[170]
    53'h0680401c000002,  // 1989  f1 = test_negative r7  +2
    53'h01100700400000,  // 1990  r0 = move f1 ? r0 : r7
    53'h02000200000000,  // 1991  r0 = add r2, r0
    53'h0a80000000c48a,  // 1992  wide = store r0, 5  +10
    53'h04804314000000,  // 1993  r1 = multiply_short r3, r5
    53'h02b08000002a80,  // 1994  r2 = subtract r0, constant[170]
    53'h0a00000000c5c5,  // 1995  loaded = load wide, 10  +5
    53'h06804008000000,  // 1996  f1 = test_negative r2
    53'h0151c000000001,  // 1997  r7 = move loaded  +1
    53'h01100200400000,  // 1998  r0 = move f1 ? r0 : r2
    53'h02000700000005,  // 1999  r0 = add r7, r0  +5
    53'h04804404000004,  // 2000  r1 = multiply_short r4, r1  +4
    53'h02b08100002a80,  // 2001  r2 = subtract r1, constant[170]
    53'h06804008000002,  // 2002  f1 = test_negative r2  +2
    53'h01104204400000,  // 2003  r1 = move f1 ? r1 : r2
    53'h02000004000007,  // 2004  r0 = add r0, r1  +7
    53'h04800318000004,  // 2005  r0 = multiply_short r3, r6  +4
    53'h02b08100002a80,  // 2006  r2 = subtract r1, constant[170]
    53'h06804008000002,  // 2007  f1 = test_negative r2  +2
    53'h01104204400000,  // 2008  r1 = move f1 ? r1 : r2
    53'h02000004000000,  // 2009  r0 = add r0, r1
    53'h0a80000000c5ca,  // 2010  wide = store r0, 10  +10
    53'h04804414000000,  // 2011  r1 = multiply_short r4, r5
    53'h02b04000002a80,  // 2012  r1 = subtract r0, constant[170]
    53'h0a00000000c705,  // 2013  loaded = load wide, 15  +5
    53'h06804004000000,  // 2014  f1 = test_negative r1
    53'h01508000000001,  // 2015  r2 = move loaded  +1
    53'h01100100400000,  // 2016  r0 = move f1 ? r0 : r1
    53'h02000200000005,  // 2017  r0 = add r2, r0  +5
    53'h04800418000004,  // 2018  r0 = multiply_short r4, r6  +4
    53'h02b08100002a80,  // 2019  r2 = subtract r1, constant[170]
    53'h06804008000002,  // 2020  f1 = test_negative r2  +2
    53'h01104204400000,  // 2021  r1 = move f1 ? r1 : r2
    53'h02000004000000,  // 2022  r0 = add r0, r1
    53'h0a80000000c709,  // 2023  wide = store r0, 15  +9
    53'h00000000000001,  // 2024  nop  +1
    53'h0a00000000c844,  // 2025  loaded = load wide, 20  +4
    53'h02b04000002a80,  // 2026  r1 = subtract r0, constant[170]
    53'h01508000000000,  // 2027  r2 = move loaded
    53'h06804004000002,  // 2028  f1 = test_negative r1  +2
    53'h01100100400000,  // 2029  r0 = move f1 ? r0 : r1
    53'h02000200000000,  // 2030  r0 = add r2, r0
    53'h0a80000000c848,  // 2031  wide = store r0, 20  +8
    53'h00000000000001,  // 2032  nop  +1
    53'h0a00000000c983,  // 2033  loaded = load wide, 25  +3
    53'h00000000000000,  // 2034  nop
    53'h0d800100025381,  // 2035  call reduce_wide  +1
    53'h0100c000000000,  // 2036  r3 = move r0
    53'h0e000000000001,  // 2037  return  +1
    // _release_signature, exposed: unmasking
    53'h0a00000000760d,  // 2038  loaded = load sum1  +13
    53'h00000000000000,  // 2039  nop
    53'h01500000000000,  // 2040  r0 = move loaded
    53'h02b04000002b80,  // 2041  r1 = subtract r0, constant[174]
    53'h06804004000002,  // 2042  f1 = test_negative r1  +2
    53'h01100100400000,  // 2043  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  // 2044  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2045  f1 = test_negative r1  +2
    53'h01100100400000,  // 2046  r0 = move f1 ? r0 : r1
    53'h0a00000000680d   // 2047  loaded = load nonce1  +13
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3391:0] Instructions32 = {
    53'h00000000000000,  // 2048  nop
    53'h01504000000000,  // 2049  r1 = move loaded
    53'h02b08100002b80,  // 2050  r2 = subtract r1, constant[174]
    53'h06804008000002,  // 2051  f1 = test_negative r2  +2
    53'h01104204400000,  // 2052  r1 = move f1 ? r1 : r2
    53'h02b08100002bc0,  // 2053  r2 = subtract r1, constant[175]
    53'h06804008000002,  // 2054  f1 = test_negative r2  +2
    53'h01104204400000,  // 2055  r1 = move f1 ? r1 : r2
    53'h02000004000000,  // 2056  r0 = add r0, r1
    53'h02b04000002bc0,  // 2057  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2058  f1 = test_negative r1  +2
    53'h01100100400000,  // 2059  r0 = move f1 ? r0 : r1
    53'h0a80000000374e,  // 2060  result1 = store r0  +14
    53'h00000000000001,  // 2061  nop  +1
    53'h0a00000000374d,  // 2062  loaded = load result1  +13
    53'h00000000000000,  // 2063  nop
    53'h01500000000000,  // 2064  r0 = move loaded
    53'h0a80000000464d,  // 2065  witness = store r0  +13
    53'h0a000000003ac0,  // 2066  loaded = load result1, 14
    53'h00000000000000,  // 2067  nop
    53'h01500000000000,  // 2068  r0 = move loaded
    53'h0a8000000049c0,  // 2069  witness = store r0, 14
    53'h00000000000001,  // 2070  nop  +1
    53'h0a00000000760d,  // 2071  loaded = load sum1  +13
    53'h00000000000000,  // 2072  nop
    53'h01500000000000,  // 2073  r0 = move loaded
    53'h02b04000002b80,  // 2074  r1 = subtract r0, constant[174]
    53'h06804004000002,  // 2075  f1 = test_negative r1  +2
    53'h01100100400000,  // 2076  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  // 2077  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2078  f1 = test_negative r1  +2
    53'h01100100400000,  // 2079  r0 = move f1 ? r0 : r1
    53'h0a00000000680d,  // 2080  loaded = load nonce1  +13
    53'h00000000000000,  // 2081  nop
    53'h01504000000000,  // 2082  r1 = move loaded
    53'h02b08100002b80,  // 2083  r2 = subtract r1, constant[174]
    53'h06804008000002,  // 2084  f1 = test_negative r2  +2
    53'h01104204400000,  // 2085  r1 = move f1 ? r1 : r2
    53'h02b08100002bc0,  // 2086  r2 = subtract r1, constant[175]
    53'h06804008000002,  // 2087  f1 = test_negative r2  +2
    53'h01104204400000,  // 2088  r1 = move f1 ? r1 : r2
    53'h02000004000000,  // 2089  r0 = add r0, r1
    53'h02b04000002bc0,  // 2090  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2091  f1 = test_negative r1  +2
    53'h01100100400000,  // 2092  r0 = move f1 ? r0 : r1
    53'h0a80000000374e,  // 2093  result1 = store r0  +14
    53'h00000000000001,  // 2094  nop  +1
    53'h0a00000000374d,  // 2095  loaded = load result1  +13
    53'h00000000000000,  // 2096  nop
    53'h01500000000000,  // 2097  r0 = move loaded
    53'h0a00000000464d,  // 2098  loaded = load witness  +13
    53'h00000000000000,  // 2099  nop
    53'h02d00000000000,  // 2100  r0 = subtract r0, loaded
    53'h07004000000002,  // 2101  f1 = test_zero r0  +2
    53'h08804104000300,  // 2102  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 2103  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 2104  report f1, 15
    53'h0a000000003ac0,  // 2105  loaded = load result1, 14
    53'h00000000000000,  // 2106  nop
    53'h01500000000000,  // 2107  r0 = move loaded
    53'h0a0000000049c0,  // 2108  loaded = load witness, 14
    53'h00000000000000,  // 2109  nop
    53'h02d00000000000,  // 2110  r0 = subtract r0, loaded
    53'h07004000000002   // 2111  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3391:0] Instructions33 = {
    53'h08804104000300,  // 2112  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 2113  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  // 2114  report f1, 15
    53'h0e80000c000040,  // 2115  report 1
    53'h0e000000000001,  // 2116  return  +1
    // begin_hash
    53'h0f000020000002,  // 2117  clear_hash  +2
    53'h0b004000000200,  // 2118  c1 = count 8
    53'h0f000124025a02,  // 2119  absorb c1, label  +2
    53'h0b004000000040,  // 2120  c1 = count 1
    53'h0f000124008d02,  // 2121  absorb c1, operand3, 4  +2
    53'h0b004000000040,  // 2122  c1 = count 1
    53'h0f000124008c02,  // 2123  absorb c1, operand3  +2
    53'h0a000000002300,  // 2124  loaded = load operand3
    53'h00000000000000,  // 2125  nop
    53'h0bd04000003fc2,  // 2126  c1 = count_from loaded, 255  +2
    53'h0f000124008e02,  // 2127  absorb c1, operand4  +2
    53'h0e000000000001,  // 2128  return  +1
    // _hash_message
    53'h08004000046802,  // 2129  f1 = test_bit operand3, 32  +2
    53'h0d000000421541,  // 2130  skip to 2133 unless f1  +1
    53'h0b004000001000,  // 2131  c1 = count 64
    53'h0f000124025c02,  // 2132  absorb c1, prehash  +2
    53'h08004000046802,  // 2133  f1 = test_bit operand3, 32  +2
    53'h088041040000c0,  // 2134  f1 = logic f1, f1, 3
    53'h0d000000421c01,  // 2135  skip to 2160 unless f1  +1
    53'h0f000000000002,  // 2136  receive  +2
    53'h0a000000000000,  // 2137  loaded = load chunk_length
    53'h01300000002f40,  // 2138  r0 = move #256
    53'h02d00000000000,  // 2139  r0 = subtract r0, loaded
    53'h06804000000002,  // 2140  f1 = test_negative r0  +2
    53'h0a000000000000,  // 2141  loaded = load chunk_length
    53'h01300000002f40,  // 2142  r0 = move #256
    53'h02d00000000000,  // 2143  r0 = subtract r0, loaded
    53'h06808000000002,  // 2144  f2 = test_negative r0  +2
    53'h08808108000180,  // 2145  f2 = logic f1, f2, 6
    53'h088082080000c0,  // 2146  f2 = logic f2, f2, 3
    53'h08808208000300,  // 2147  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 2148  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 2149  report f2, 15
    53'h0d000000421a41,  // 2150  skip to 2153 unless f1  +1
    53'h0e800000000200,  // 2151  report 8
    53'h0f800000000000,  // 2152  halt
    53'h08004000000200,  // 2153  f1 = test_bit chunk_length, 8
    53'h0a000000000000,  // 2154  loaded = load chunk_length
    53'h00000000000000,  // 2155  nop
    53'h088041040000c0,  // 2156  f1 = logic f1, f1, 3
    53'h0bd04000004002,  // 2157  c1 = count_from loaded, 256  +2
    53'h0f000124001f02,  // 2158  absorb c1, chunk0  +2
    53'h0d000000421601,  // 2159  skip to 2136 unless f1  +1
    53'h0d800200025e81,  // 2160  call _hash_to_scalar  +1
    53'h01000000000000,  // 2161  r0 = move r0
    53'h0e000000000001,  // 2162  return  +1
    // decode
    53'h02b00400003000,  // 2163  r0 = subtract r4, #128
    53'h07004000000000,  // 2164  f1 = test_zero r0
    53'h02b00200002a80,  // 2165  r0 = subtract r2, constant[170]
    53'h06808000000000,  // 2166  f2 = test_negative r0
    53'h0700c010000000,  // 2167  f3 = test_zero r4
    53'h05000208000000,  // 2168  r0 = square r2
    53'h01308000002a40,  // 2169  r2 = move #1
    53'h0880c10c000380,  // 2170  f3 = logic f1, f3, 14
    53'h0880820c000214,  // 2171  f2 = logic f2, f3, 8  +20
    53'h02808200000000,  // 2172  r2 = subtract r2, r0
    53'h04b00000002b16,  // 2173  r0 = multiply_short r0, #39081  +22
    53'h02314000002a40,  // 2174  r5 = add r0, #1
    53'h0400021400001f   // 2175  r0 = multiply r2, r5  +31
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3391:0] Instructions34 = {
    53'h0d800000010dc1,  // 2176  call inverse_square_root  +1
    53'h0400022000001f,  // 2177  r0 = multiply r2, r8  +31
    53'h02b0c000002a80,  // 2178  r3 = subtract r0, constant[170]
    53'h0680c00c000002,  // 2179  f3 = test_negative r3  +2
    53'h01100300c00000,  // 2180  r0 = move f3 ? r0 : r3
    53'h05000000000000,  // 2181  r0 = square r0
    53'h0780c000000000,  // 2182  f3 = test_odd r0
    53'h0180c000000000,  // 2183  r3 = negate r0
    53'h0700c000000000,  // 2184  f3 = test_zero r0
    53'h0880c304000180,  // 2185  f3 = logic f3, f1, 6
    53'h0110c00cc00000,  // 2186  r3 = move f3 ? r3 : r0
    53'h08804304000200,  // 2187  f1 = logic f3, f1, 8
    53'h088041040000d0,  // 2188  f1 = logic f1, f1, 3  +16
    53'h0400001400001f,  // 2189  r0 = multiply r0, r5  +31
    53'h02800008000000,  // 2190  r0 = subtract r0, r2
    53'h04b00000002a56,  // 2191  r0 = multiply_short r0, #1  +22
    53'h02b08000002a80,  // 2192  r2 = subtract r0, constant[170]
    53'h0680c008000002,  // 2193  f3 = test_negative r2  +2
    53'h01100200c00000,  // 2194  r0 = move f3 ? r0 : r2
    53'h0700c000000002,  // 2195  f3 = test_zero r0  +2
    53'h0880820c000200,  // 2196  f2 = logic f2, f3, 8
    53'h08804204000200,  // 2197  f1 = logic f2, f1, 8
    53'h0e000100000001,  // 2198  return  +1
    // doubled
    53'h050069a4000000,  // 2199  r1 = square r41
    53'h028129a8000010,  // 2200  r4 = subtract r41, r42  +16
    53'h0500aaa8000011,  // 2201  r2 = square r42  +17
    53'h05006bac000005,  // 2202  r1 = square r43  +5
    53'h0200c108000000,  // 2203  r3 = add r1, r2
    53'h0280810800000a,  // 2204  r2 = subtract r1, r2  +10
    53'h05004410000005,  // 2205  r1 = square r4  +5
    53'h02004104000000,  // 2206  r1 = add r1, r1
    53'h02810304000010,  // 2207  r4 = subtract r3, r1  +16
    53'h02804304000000,  // 2208  r1 = subtract r3, r1
    53'h0408440400001a,  // 2209  r33 = multiply r4, r1  +26
    53'h0408830800001a,  // 2210  r34 = multiply r3, r2  +26
    53'h0408c40c00001a,  // 2211  r35 = multiply r4, r3  +26
    53'h0409010800001f,  // 2212  r36 = multiply r1, r2  +31
    53'h0e000000000001,  // 2213  return  +1
    // sum_of
    53'h04b1f400002b00,  // 2214  r7 = multiply_short r52, #39081
    53'h0205c73c000000,  // 2215  r23 = add r7, r15
    53'h0207f1c800000f,  // 2216  r31 = add r49, r50  +15
    53'h0403c7c400001a,  // 2217  r15 = multiply r7, r49  +26
    53'h0405cfc800001a,  // 2218  r23 = multiply r15, r50  +26
    53'h0407d77c000004,  // 2219  r31 = multiply r23, r31  +4
    53'h0289573c000015,  // 2220  r37 = subtract r23, r15  +21
    53'h0401efcc000004,  // 2221  r7 = multiply r47, r51  +4
    53'h0283df3c000000,  // 2222  r15 = subtract r31, r15
    53'h0283cf5c000014,  // 2223  r15 = subtract r15, r23  +20
    53'h0405f01c00001f,  // 2224  r23 = multiply r48, r7  +31
    53'h0207c75c000000,  // 2225  r31 = add r7, r23
    53'h0281c75c000000,  // 2226  r7 = subtract r7, r23
    53'h0405cf7c00001a,  // 2227  r23 = multiply r15, r31  +26
    53'h0407c79400001a,  // 2228  r31 = multiply r7, r37  +26
    53'h04095f1c00001a,  // 2229  r37 = multiply r31, r7  +26
    53'h04098f9400001f,  // 2230  r38 = multiply r15, r37  +31
    53'h0e000000000001,  // 2231  return  +1
    // clear_working_values
    53'h0000000000001f,  // 2232  nop  +31
    53'h01300000002ac0,  // 2233  r0 = move #0
    53'h01304000002ac0,  // 2234  r1 = move #0
    53'h01308000002ac0,  // 2235  r2 = move #0
    53'h0130c000002ac0,  // 2236  r3 = move #0
    53'h01310000002ac0,  // 2237  r4 = move #0
    53'h01314000002ac0,  // 2238  r5 = move #0
    53'h01318000002ac0   // 2239  r6 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3391:0] Instructions35 = {
    53'h0131c000002ac0,  // 2240  r7 = move #0
    53'h01320000002ac0,  // 2241  r8 = move #0
    53'h01324000002ac0,  // 2242  r9 = move #0
    53'h01328000002ac0,  // 2243  r10 = move #0
    53'h0132c000002ac0,  // 2244  r11 = move #0
    53'h01330000002ac0,  // 2245  r12 = move #0
    53'h01334000002ac0,  // 2246  r13 = move #0
    53'h01338000002ac0,  // 2247  r14 = move #0
    53'h0133c000002ac0,  // 2248  r15 = move #0
    53'h01340000002ac0,  // 2249  r16 = move #0
    53'h01344000002ac0,  // 2250  r17 = move #0
    53'h01348000002ac0,  // 2251  r18 = move #0
    53'h0134c000002ac0,  // 2252  r19 = move #0
    53'h01350000002ac0,  // 2253  r20 = move #0
    53'h01354000002ac0,  // 2254  r21 = move #0
    53'h01358000002ac0,  // 2255  r22 = move #0
    53'h0135c000002ac0,  // 2256  r23 = move #0
    53'h01360000002ac0,  // 2257  r24 = move #0
    53'h01364000002ac0,  // 2258  r25 = move #0
    53'h01368000002ac0,  // 2259  r26 = move #0
    53'h0136c000002ac0,  // 2260  r27 = move #0
    53'h01370000002ac0,  // 2261  r28 = move #0
    53'h01374000002ac0,  // 2262  r29 = move #0
    53'h01378000002ac0,  // 2263  r30 = move #0
    53'h0137c000002ac0,  // 2264  r31 = move #0
    53'h01380000002ac0,  // 2265  r32 = move #0
    53'h01384000002ac0,  // 2266  r33 = move #0
    53'h01388000002ac0,  // 2267  r34 = move #0
    53'h0138c000002ac0,  // 2268  r35 = move #0
    53'h01390000002ac0,  // 2269  r36 = move #0
    53'h01394000002ac0,  // 2270  r37 = move #0
    53'h01398000002ac0,  // 2271  r38 = move #0
    53'h0139c000002ac0,  // 2272  r39 = move #0
    53'h013a0000002ac0,  // 2273  r40 = move #0
    53'h013a4000002ac0,  // 2274  r41 = move #0
    53'h013a8000002ac0,  // 2275  r42 = move #0
    53'h013ac000002ac0,  // 2276  r43 = move #0
    53'h013b0000002ac0,  // 2277  r44 = move #0
    53'h013b4000002ac0,  // 2278  r45 = move #0
    53'h013b8000002ac0,  // 2279  r46 = move #0
    53'h013bc000002ac0,  // 2280  r47 = move #0
    53'h013c0000002ac0,  // 2281  r48 = move #0
    53'h013c4000002ac0,  // 2282  r49 = move #0
    53'h013c8000002ac0,  // 2283  r50 = move #0
    53'h013cc000002ac0,  // 2284  r51 = move #0
    53'h013d0000002ac0,  // 2285  r52 = move #0
    53'h013d4000002ac0,  // 2286  r53 = move #0
    53'h013d8000002ac0,  // 2287  r54 = move #0
    53'h013dc000002ac0,  // 2288  r55 = move #0
    53'h013e0000002ac0,  // 2289  r56 = move #0
    53'h013e4000002ac0,  // 2290  r57 = move #0
    53'h013e8000002ac0,  // 2291  r58 = move #0
    53'h013ec000002ac0,  // 2292  r59 = move #0
    53'h013f0000002ac0,  // 2293  r60 = move #0
    53'h013f4000002ac0,  // 2294  r61 = move #0
    53'h013f8000002ac0,  // 2295  r62 = move #0
    53'h013fc000002ac0,  // 2296  r63 = move #0
    53'h08804000000000,  // 2297  f1 = logic
    53'h08808000000000,  // 2298  f2 = logic
    53'h0880c000000000,  // 2299  f3 = logic
    53'h08810000000000,  // 2300  f4 = logic
    53'h08814000000000,  // 2301  f5 = logic
    53'h08818000000000,  // 2302  f6 = logic
    53'h0881c000000000   // 2303  f7 = logic
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3391:0] Instructions36 = {
    53'h08820000000000,  // 2304  f8 = logic
    53'h08824000000000,  // 2305  f9 = logic
    53'h08828000000000,  // 2306  f10 = logic
    53'h0882c000000000,  // 2307  f11 = logic
    53'h08830000000000,  // 2308  f12 = logic
    53'h08834000000000,  // 2309  f13 = logic
    53'h08838000000000,  // 2310  f14 = logic
    53'h0883c000000000,  // 2311  f15 = logic
    53'h09000000000000,  // 2312  index = start_index
    53'h0a800000000000,  // 2313  chunk_length = store r0
    53'h0a8000000007ce,  // 2314  chunk0 = store r0  +14
    53'h00000000000000,  // 2315  nop
    53'h0a800000000b8e,  // 2316  chunk0 = store r0, 15  +14
    53'h00000000000000,  // 2317  nop
    53'h0a800000000f4e,  // 2318  chunk0 = store r0, 30  +14
    53'h00000000000000,  // 2319  nop
    53'h0a80000000130e,  // 2320  chunk0 = store r0, 45  +14
    53'h00000000000000,  // 2321  nop
    53'h0a8000000016c3,  // 2322  chunk0 = store r0, 60  +3
    53'h0a80000000338e,  // 2323  result0 = store r0  +14
    53'h0a80000000374e,  // 2324  result1 = store r0  +14
    53'h0a800000003b0d,  // 2325  nonzero_u = store r0  +13
    53'h0a800000003e87,  // 2326  factor = store r0  +7
    53'h0a80000000408e,  // 2327  blinded = store r0  +14
    53'h00000000000000,  // 2328  nop
    53'h0a800000004447,  // 2329  blinded = store r0, 15  +7
    53'h0a80000000464e,  // 2330  witness = store r0  +14
    53'h00000000000000,  // 2331  nop
    53'h0a800000004a0e,  // 2332  witness = store r0, 15  +14
    53'h00000000000000,  // 2333  nop
    53'h0a800000004dc3,  // 2334  witness = store r0, 30  +3
    53'h0a800000004ecd,  // 2335  key0 = store r0  +13
    53'h0a80000000524d,  // 2336  key1 = store r0  +13
    53'h0a8000000055cd,  // 2337  addend = store r0  +13
    53'h0a80000000594d,  // 2338  addend_share = store r0  +13
    53'h0a800000005ccd,  // 2339  nonce0 = store r0  +13
    53'h0a80000000604e,  // 2340  masked = store r0  +14
    53'h00000000000000,  // 2341  nop
    53'h0a80000000640e,  // 2342  masked = store r0, 15  +14
    53'h00000000000000,  // 2343  nop
    53'h0a8000000067c0,  // 2344  masked = store r0, 30
    53'h0a80000000680d,  // 2345  nonce1 = store r0  +13
    53'h0a800000006b8d,  // 2346  challenge0 = store r0  +13
    53'h0a800000006f0d,  // 2347  challenge1 = store r0  +13
    53'h0a80000000728d,  // 2348  sum0 = store r0  +13
    53'h0a80000000760d,  // 2349  sum1 = store r0  +13
    53'h0a80000000798e,  // 2350  digits = store r0  +14
    53'h0a800000007d4d,  // 2351  other_digits = store r0  +13
    53'h0a8000000080ce,  // 2352  seed = store r0  +14
    53'h0a800000009681,  // 2353  label = store r0  +1
    53'h0a80000000970e,  // 2354  prehash = store r0  +14
    53'h00000000000000,  // 2355  nop
    53'h0a800000009ac0,  // 2356  prehash = store r0, 15
    53'h0a800000009b0e,  // 2357  digest = store r0  +14
    53'h0a000000000000,  // 2358  loaded = load chunk_length
    53'h0a800000009ecd,  // 2359  digest = store r0, 15  +13
    53'h0a80000000a24e,  // 2360  digest_share = store r0  +14
    53'h04004000000000,  // 2361  r1 = multiply r0, r0
    53'h0a80000000a60d,  // 2362  digest_share = store r0, 15  +13
    53'h0a80000000a987,  // 2363  tag0 = store r0  +7
    53'h0a80000000ab8e,  // 2364  folded = store r0  +14
    53'h04804000000000,  // 2365  r1 = multiply_short r0, r0
    53'h0a80000000af4e,  // 2366  folded = store r0, 15  +14
    53'h00000000000000   // 2367  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3338:0] Instructions37 = {
    53'h0a80000000b300,  // 2368  folded = store r0, 30
    53'h0a80000000b34d,  // 2369  affine0 = store r0  +13
    53'h0a80000000b6cd,  // 2370  affine1 = store r0  +13
    53'h0a80000000ba47,  // 2371  tag1 = store r0  +7
    53'h0a80000000bc4e,  // 2372  factors = store r0  +14
    53'h05004000000000,  // 2373  r1 = square r0
    53'h0a80000000c00c,  // 2374  factors = store r0, 15  +12
    53'h0a80000000c34e,  // 2375  wide = store r0  +14
    53'h01304000002ac0,  // 2376  r1 = move #0
    53'h0a80000000c70d,  // 2377  wide = store r0, 15  +13
    53'h00000000000021,  // 2378  nop  +33
    53'h0f00002c000002,  // 2379  swap_hash  +2
    53'h0f000020000002,  // 2380  clear_hash  +2
    53'h0e000000000001,  // 2381  return  +1
    // reduce_wide
    53'h0a00000000c905,  // 2382  loaded = load wide, 23  +5
    53'h00000000000000,  // 2383  nop
    53'h01500000000000,  // 2384  r0 = move loaded
    53'h04300000002f80,  // 2385  r0 = multiply r0, constant[190]
    53'h0a00000000c58d,  // 2386  loaded = load wide, 9  +13
    53'h00000000000010,  // 2387  nop  +16
    53'h02b04000002a80,  // 2388  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 2389  f1 = test_negative r1  +2
    53'h01100100400000,  // 2390  r0 = move f1 ? r0 : r1
    53'h02500000000000,  // 2391  r0 = add r0, loaded
    53'h0a80000000c58e,  // 2392  wide = store r0, 9  +14
    53'h00000000000001,  // 2393  nop  +1
    53'h0a00000000c7c5,  // 2394  loaded = load wide, 18  +5
    53'h00000000000000,  // 2395  nop
    53'h01500000000000,  // 2396  r0 = move loaded
    53'h04300000002f80,  // 2397  r0 = multiply r0, constant[190]
    53'h0a00000000c44d,  // 2398  loaded = load wide, 4  +13
    53'h00000000000010,  // 2399  nop  +16
    53'h02b04000002a80,  // 2400  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 2401  f1 = test_negative r1  +2
    53'h01100100400000,  // 2402  r0 = move f1 ? r0 : r1
    53'h02500000000000,  // 2403  r0 = add r0, loaded
    53'h0a80000000c44e,  // 2404  wide = store r0, 4  +14
    53'h00000000000001,  // 2405  nop  +1
    53'h0a00000000c6c4,  // 2406  loaded = load wide, 14  +4
    53'h00000000000000,  // 2407  nop
    53'h01500000000000,  // 2408  r0 = move loaded
    53'h04300000002f80,  // 2409  r0 = multiply r0, constant[190]
    53'h0a00000000c34d,  // 2410  loaded = load wide  +13
    53'h00000000000010,  // 2411  nop  +16
    53'h02b04000002a80,  // 2412  r1 = subtract r0, constant[170]
    53'h06804004000002,  // 2413  f1 = test_negative r1  +2
    53'h01100100400000,  // 2414  r0 = move f1 ? r0 : r1
    53'h02500000000000,  // 2415  r0 = add r0, loaded
    53'h02b04000002fc0,  // 2416  r1 = subtract r0, constant[191]
    53'h06804004000002,  // 2417  f1 = test_negative r1  +2
    53'h01100100400000,  // 2418  r0 = move f1 ? r0 : r1
    53'h02b04000002b80,  // 2419  r1 = subtract r0, constant[174]
    53'h06804004000002,  // 2420  f1 = test_negative r1  +2
    53'h01100100400000,  // 2421  r0 = move f1 ? r0 : r1
    53'h02b04000002bc0,  // 2422  r1 = subtract r0, constant[175]
    53'h06804004000002,  // 2423  f1 = test_negative r1  +2
    53'h01100100400000,  // 2424  r0 = move f1 ? r0 : r1
    53'h0e000100000001,  // 2425  return  +1
    // _hash_to_scalar
    53'h0b004000001c80,  // 2426  c1 = count 114
    53'h0f000128030d02,  // 2427  wide = squeeze c1  +2
    53'h0d800100025381,  // 2428  call reduce_wide  +1
    53'h01000000000000,  // 2429  r0 = move r0
    53'h0e000200000001   // 2430  return  +1
  };
  karat_rom_page #(.Width(53), .Words(63), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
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
