// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [52:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  wire [52:0] instruction_pages[32];
  wire [385:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[10:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3391:0] Instructions0 = {
    53'h0c800000007841,  //    0  jump zeroize  +1
    53'h0c800000007781,  //    1  jump abort  +1
    53'h0c800000000181,  //    2  jump point_mul  +1
    53'h0c800000001c01,  //    3  jump ecdsa_sign  +1
    53'h0c800000001e81,  //    4  jump ecdsa_sign_with_nonce  +1
    53'h0c800000002e41,  //    5  jump ecdsa_verify  +1
    // point_mul
    53'h0b004000000500,  //    6  c1 = count 20
    53'h0f00014400002c,  //    7  random = seed c1  +44
    53'h0d800000007b41,  //    8  call scrub  +1
    53'h0b004000000c00,  //    9  c1 = count 48
    53'h0f000160001802,  //   10  key = refresh c1  +2
    53'h0d800000008b01,  //   11  call _selected_reaches_n  +1
    53'h08804100000300,  //   12  f1 = logic f1, 12
    53'h0d000000400401,  //   13  skip to 16 unless f1  +1
    53'h0e8000000001c0,  //   14  report 7
    53'h0f800000000000,  //   15  halt
    53'h0d800000009001,  //   16  call _is_on_curve  +1
    53'h08808100000300,  //   17  f2 = logic f1, 12
    53'h0d800000009001,  //   18  call _is_on_curve  +1
    53'h08804100000300,  //   19  f1 = logic f1, 12
    53'h08804204000180,  //   20  f1 = logic f2, f1, 6
    53'h088041040000c0,  //   21  f1 = logic f1, f1, 3
    53'h08804104000300,  //   22  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   23  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   24  report f1, 15
    53'h088042080000c0,  //   25  f1 = logic f2, f2, 3
    53'h0d000000400741,  //   26  skip to 29 unless f1  +1
    53'h0e8000000001c0,  //   27  report 7
    53'h0f800000000000,  //   28  halt
    53'h0a000000016800,  //   29  loaded = load checks_subgroup
    53'h00000000000000,  //   30  nop
    53'h01500000000001,  //   31  r0 = move loaded  +1
    53'h07004000000002,  //   32  f1 = test_zero r0  +2
    53'h088041040000c0,  //   33  f1 = logic f1, f1, 3
    53'h0a000000016800,  //   34  loaded = load checks_subgroup
    53'h00000000000000,  //   35  nop
    53'h01500000000001,  //   36  r0 = move loaded  +1
    53'h07008000000002,  //   37  f2 = test_zero r0  +2
    53'h088082080000c0,  //   38  f2 = logic f2, f2, 3
    53'h08808108000180,  //   39  f2 = logic f1, f2, 6
    53'h088082080000c0,  //   40  f2 = logic f2, f2, 3
    53'h08808208000300,  //   41  f2 = logic f2, f2, 12
    53'h088082080000c0,  //   42  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //   43  report f2, 15
    53'h0d000000400e81,  //   44  skip to 58 unless f1  +1
    53'h0d800000009801,  //   45  call _has_order_n  +1
    53'h08808100000300,  //   46  f2 = logic f1, 12
    53'h0d800000009801,  //   47  call _has_order_n  +1
    53'h08804100000300,  //   48  f1 = logic f1, 12
    53'h08804204000180,  //   49  f1 = logic f2, f1, 6
    53'h088041040000c0,  //   50  f1 = logic f1, f1, 3
    53'h08804104000300,  //   51  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   52  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   53  report f1, 15
    53'h088042080000c0,  //   54  f1 = logic f2, f2, 3
    53'h0d000000400e81,  //   55  skip to 58 unless f1  +1
    53'h0e8000000001c0,  //   56  report 7
    53'h0f800000000000,  //   57  halt
    53'h0b004000000700,  //   58  c1 = count 28
    53'h0f000140008502,  //   59  factor = entropy c1  +2
    53'h0d800000009fc1,  //   60  call multiple_of_n  +1
    53'h0a00000000230b,  //   61  loaded = load blinded  +11
    53'h00000000000000,  //   62  nop
    53'h01500000000001   //   63  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3391:0] Instructions1 = {
    53'h0a8000000027cb,  //   64  witness = store r0  +11
    53'h0a000000002606,  //   65  loaded = load blinded, 12  +6
    53'h00000000000000,  //   66  nop
    53'h01500000000001,  //   67  r0 = move loaded  +1
    53'h0a800000002ac6,  //   68  witness = store r0, 12  +6
    53'h00000000000001,  //   69  nop  +1
    53'h0d800000009fc1,  //   70  call multiple_of_n  +1
    53'h0a00000000230b,  //   71  loaded = load blinded  +11
    53'h00000000000000,  //   72  nop
    53'h01500000000000,  //   73  r0 = move loaded
    53'h0a0000000027cb,  //   74  loaded = load witness  +11
    53'h00000000000000,  //   75  nop
    53'h02d00000000001,  //   76  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //   77  f1 = test_zero r0  +2
    53'h08804104000300,  //   78  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   79  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   80  report f1, 15
    53'h0a000000002606,  //   81  loaded = load blinded, 12  +6
    53'h00000000000000,  //   82  nop
    53'h01500000000000,  //   83  r0 = move loaded
    53'h0a000000002ac6,  //   84  loaded = load witness, 12  +6
    53'h00000000000000,  //   85  nop
    53'h02d00000000001,  //   86  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //   87  f1 = test_zero r0  +2
    53'h08804104000300,  //   88  f1 = logic f1, f1, 12
    53'h088041040000c0,  //   89  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //   90  report f1, 15
    53'h0d800000007b41,  //   91  call scrub  +1
    53'h0b004000001300,  //   92  c1 = count 76
    53'h0f000168008c02,  //   93  blinded = add_shares c1  +2
    53'h0d80010000ab01,  //   94  call modulo_p  +1
    53'h01000000000000,  //   95  r0 = move r0
    53'h01004004000000,  //   96  r1 = move r1
    53'h0a000000000c0b,  //   97  loaded = load operand0  +11
    53'h00000000000000,  //   98  nop
    53'h01508000000001,  //   99  r2 = move loaded  +1
    53'h04808200000000,  //  100  r2 = multiply_short r2, r0
    53'h0a000000000f0b,  //  101  loaded = load operand1  +11
    53'h00000000000000,  //  102  nop
    53'h0150c000000001,  //  103  r3 = move loaded  +1
    53'h0480c30000000d,  //  104  r3 = multiply_short r3, r0  +13
    53'h0d80000000ae81,  //  105  call multiple  +1
    53'h01000010000000,  //  106  r0 = move r4
    53'h01004014000000,  //  107  r1 = move r5
    53'h01008018000000,  //  108  r2 = move r6
    53'h08804100000300,  //  109  f1 = logic f1, 12
    53'h0d80000000c901,  //  110  call _release  +1
    53'h0f800000000000,  //  111  halt
    // ecdsa_sign
    53'h0b004000000500,  //  112  c1 = count 20
    53'h0f00014400002c,  //  113  random = seed c1  +44
    53'h0d800000007b41,  //  114  call scrub  +1
    53'h0b004000001300,  //  115  c1 = count 76
    53'h0f000140008c02,  //  116  blinded = entropy c1  +2
    53'h0d80030000cb41,  //  117  call _sign  +1
    53'h08804100000300,  //  118  f1 = logic f1, 12
    53'h088041040000c0,  //  119  f1 = logic f1, f1, 3
    53'h0e800000400380,  //  120  report f1, 14
    53'h0f800000000000,  //  121  halt
    // ecdsa_sign_with_nonce
    53'h0b004000000500,  //  122  c1 = count 20
    53'h0f00014400002c,  //  123  random = seed c1  +44
    53'h0d800000007b41,  //  124  call scrub  +1
    53'h0b004000000c00,  //  125  c1 = count 48
    53'h0f000164000002,  //  126  nonce = split c1  +2
    53'h0d80010000f401   //  127  call selected_is_scalar  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3391:0] Instructions2 = {
    53'h08804100000300,  //  128  f1 = logic f1, 12
    53'h088041040000c0,  //  129  f1 = logic f1, f1, 3
    53'h0d000000402201,  //  130  skip to 136 unless f1  +1
    53'h01300000000000,  //  131  r0 = move #0
    53'h01304000000000,  //  132  r1 = move #0
    53'h0a80000000000b,  //  133  nonce = store r0  +11
    53'h0a80000400030b,  //  134  nonce_share = store r1  +11
    53'h00000000000001,  //  135  nop  +1
    53'h0d0000004022c1,  //  136  skip to 139 unless f1  +1
    53'h0e8000000001c0,  //  137  report 7
    53'h0f800000000000,  //  138  halt
    53'h0b004000000700,  //  139  c1 = count 28
    53'h0f000140008502,  //  140  factor = entropy c1  +2
    53'h0d80000000f901,  //  141  call multiple_of_n  +1
    53'h0a00000000230b,  //  142  loaded = load blinded  +11
    53'h00000000000000,  //  143  nop
    53'h01500000000001,  //  144  r0 = move loaded  +1
    53'h0a8000000027cb,  //  145  witness = store r0  +11
    53'h0a000000002606,  //  146  loaded = load blinded, 12  +6
    53'h00000000000000,  //  147  nop
    53'h01500000000001,  //  148  r0 = move loaded  +1
    53'h0a800000002ac6,  //  149  witness = store r0, 12  +6
    53'h00000000000001,  //  150  nop  +1
    53'h0d80000000f901,  //  151  call multiple_of_n  +1
    53'h0a00000000230b,  //  152  loaded = load blinded  +11
    53'h00000000000000,  //  153  nop
    53'h01500000000000,  //  154  r0 = move loaded
    53'h0a0000000027cb,  //  155  loaded = load witness  +11
    53'h00000000000000,  //  156  nop
    53'h02d00000000001,  //  157  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  158  f1 = test_zero r0  +2
    53'h08804104000300,  //  159  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  160  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  161  report f1, 15
    53'h0a000000002606,  //  162  loaded = load blinded, 12  +6
    53'h00000000000000,  //  163  nop
    53'h01500000000000,  //  164  r0 = move loaded
    53'h0a000000002ac6,  //  165  loaded = load witness, 12  +6
    53'h00000000000000,  //  166  nop
    53'h02d00000000001,  //  167  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  168  f1 = test_zero r0  +2
    53'h08804104000300,  //  169  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  170  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  171  report f1, 15
    53'h0d800000007b41,  //  172  call scrub  +1
    53'h0b004000001300,  //  173  c1 = count 76
    53'h0f000168008c02,  //  174  blinded = add_shares c1  +2
    53'h01300000000000,  //  175  r0 = move #0
    53'h01304000000000,  //  176  r1 = move #0
    53'h0a80000000000b,  //  177  nonce = store r0  +11
    53'h0a80000400030b,  //  178  nonce_share = store r1  +11
    53'h00000000000001,  //  179  nop  +1
    53'h0d80030000cb41,  //  180  call _sign  +1
    53'h08804100000300,  //  181  f1 = logic f1, 12
    53'h088041040000c0,  //  182  f1 = logic f1, f1, 3
    53'h0e8000004001c0,  //  183  report f1, 7
    53'h0f800000000000,  //  184  halt
    // ecdsa_verify
    53'h0e8000000001c0,  //  185  report 7
    53'h0a00000000120b,  //  186  loaded = load operand2  +11
    53'h00000000000000,  //  187  nop
    53'h01508000000000,  //  188  r2 = move loaded
    53'h0a00000000150b,  //  189  loaded = load operand3  +11
    53'h01000008000000,  //  190  r0 = move r2
    53'h0152c000000001   //  191  r11 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3391:0] Instructions3 = {
    53'h0d800000010441,  //  192  call _require_scalar  +1
    53'h0100002c000001,  //  193  r0 = move r11  +1
    53'h0d800000010441,  //  194  call _require_scalar  +1
    53'h0a000000001b00,  //  195  loaded = load operand5
    53'h00000000000000,  //  196  nop
    53'h01500000000001,  //  197  r0 = move loaded  +1
    53'h02b00000000041,  //  198  r0 = subtract r0, #48  +1
    53'h07004000000002,  //  199  f1 = test_zero r0  +2
    53'h0a000000001b00,  //  200  loaded = load operand5
    53'h00000000000000,  //  201  nop
    53'h01500000000001,  //  202  r0 = move loaded  +1
    53'h02b00000000041,  //  203  r0 = subtract r0, #48  +1
    53'h07008000000002,  //  204  f2 = test_zero r0  +2
    53'h08808108000180,  //  205  f2 = logic f1, f2, 6
    53'h088082080000c0,  //  206  f2 = logic f2, f2, 3
    53'h08808208000300,  //  207  f2 = logic f2, f2, 12
    53'h088082080000c0,  //  208  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //  209  report f2, 15
    53'h088041040000c0,  //  210  f1 = logic f1, f1, 3
    53'h0d000000403801,  //  211  skip to 224 unless f1  +1
    53'h0d800000010741,  //  212  call _digest_misfits  +1
    53'h08808100000300,  //  213  f2 = logic f1, 12
    53'h0d800000010741,  //  214  call _digest_misfits  +1
    53'h08804100000300,  //  215  f1 = logic f1, 12
    53'h08804204000180,  //  216  f1 = logic f2, f1, 6
    53'h088041040000c0,  //  217  f1 = logic f1, f1, 3
    53'h08804104000300,  //  218  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  219  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  220  report f1, 15
    53'h0d000000803801,  //  221  skip to 224 unless f2  +1
    53'h0e800000000200,  //  222  report 8
    53'h0f800000000000,  //  223  halt
    53'h0d8001000110c1,  //  224  call modulo_n  +1
    53'h0103000c000000,  //  225  r12 = move r3
    53'h01034010000000,  //  226  r13 = move r4
    53'h01038030000000,  //  227  r14 = move r12
    53'h01014034000001,  //  228  r5 = move r13  +1
    53'h0d800100011441,  //  229  call cut_digest  +1
    53'h01000000000000,  //  230  r0 = move r0
    53'h01004004000000,  //  231  r1 = move r1
    53'h04814b30000000,  //  232  r5 = multiply_short r11, r12
    53'h0b804034005fcc,  //  233  c1 = count_from r13, 383  +12
    53'h0481411400000d,  //  234  r5 = multiply_short r1, r5  +13
    53'h06000c14000000,  //  235  divider = divide r12, r5
    53'h00000000000003,  //  236  nop  +3
    53'h0c000104003b01,  //  237  loop c1 to 236  +1
    53'h0000000000000b,  //  238  nop  +11
    53'h00814000000000,  //  239  r5 = quotient divider
    53'h04800230000000,  //  240  r0 = multiply_short r2, r12
    53'h0480001400000c,  //  241  r0 = multiply_short r0, r5  +12
    53'h04800100000000,  //  242  r0 = multiply_short r1, r0
    53'h04b5800000008c,  //  243  r22 = multiply_short r0, #1  +12
    53'h0480001400000d,  //  244  r0 = multiply_short r0, r5  +13
    53'h04b5c00000008d,  //  245  r23 = multiply_short r0, #1  +13
    53'h0d80010000ab01,  //  246  call modulo_p  +1
    53'h01034000000001,  //  247  r13 = move r0  +1
    53'h0d800000011c41,  //  248  call given_point  +1
    53'h07004058000000,  //  249  f1 = test_zero r22
    53'h0a00000001200b,  //  250  loaded = load n  +11
    53'h00000000000000,  //  251  nop
    53'h01514000000001,  //  252  r5 = move loaded  +1
    53'h05800514000000,  //  253  set_modulus r5, r5
    53'h01314000000001,  //  254  r5 = move #0  +1
    53'h03814558000001   //  255  r5 = subtract_modular r5, r22  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3391:0] Instructions4 = {
    53'h02818558000001,  //  256  r6 = subtract r5, r22  +1
    53'h06808018000002,  //  257  f2 = test_negative r6  +2
    53'h01115614800000,  //  258  r5 = move f2 ? r5 : r22
    53'h0a00000001600b,  //  259  loaded = load n_shortfall  +11
    53'h02b14500000080,  //  260  r5 = subtract r5, #1
    53'h03d14500000000,  //  261  r5 = subtract_modular r5, loaded
    53'h0700c014000000,  //  262  f3 = test_zero r5
    53'h02014514000001,  //  263  r5 = add r5, r5  +1
    53'h0a80001400304c,  //  264  bits0 = store r5  +12
    53'h0a00000001200b,  //  265  loaded = load n  +11
    53'h00000000000000,  //  266  nop
    53'h01514000000001,  //  267  r5 = move loaded  +1
    53'h05800514000000,  //  268  set_modulus r5, r5
    53'h01314000000001,  //  269  r5 = move #0  +1
    53'h0381455c000001,  //  270  r5 = subtract_modular r5, r23  +1
    53'h0281855c000001,  //  271  r6 = subtract r5, r23  +1
    53'h06810018000002,  //  272  f4 = test_negative r6  +2
    53'h01115715000000,  //  273  r5 = move f4 ? r5 : r23
    53'h0a00000001600b,  //  274  loaded = load n_shortfall  +11
    53'h02b14500000080,  //  275  r5 = subtract r5, #1
    53'h03d14500000000,  //  276  r5 = subtract_modular r5, loaded
    53'h07014014000000,  //  277  f5 = test_zero r5
    53'h02014514000001,  //  278  r5 = add r5, r5  +1
    53'h0a80001400338c,  //  279  bits1 = store r5  +12
    53'h00000000000001,  //  280  nop  +1
    53'h0d80010000ab01,  //  281  call modulo_p  +1
    53'h01000000000000,  //  282  r0 = move r0
    53'h0a00000001400b,  //  283  loaded = load a  +11
    53'h00000000000000,  //  284  nop
    53'h01504000000001,  //  285  r1 = move loaded  +1
    53'h04824100000000,  //  286  r9 = multiply_short r1, r0
    53'h0a00000001500b,  //  287  loaded = load gx  +11
    53'h00000000000000,  //  288  nop
    53'h01504000000000,  //  289  r1 = move loaded
    53'h01028024000000,  //  290  r10 = move r9
    53'h0482c100000000,  //  291  r11 = multiply_short r1, r0
    53'h0a00000001580b,  //  292  loaded = load gy  +11
    53'h00000000000000,  //  293  nop
    53'h01504000000001,  //  294  r1 = move loaded  +1
    53'h04830100000000,  //  295  r12 = multiply_short r1, r0
    53'h0a000000000c0b,  //  296  loaded = load operand0  +11
    53'h00000000000000,  //  297  nop
    53'h01504000000001,  //  298  r1 = move loaded  +1
    53'h04834100000000,  //  299  r13 = multiply_short r1, r0
    53'h0a000000000f0b,  //  300  loaded = load operand1  +11
    53'h00000000000000,  //  301  nop
    53'h01504000000001,  //  302  r1 = move loaded  +1
    53'h0483810000000d,  //  303  r14 = multiply_short r1, r0  +13
    53'h0d800000012b81,  //  304  call ladder_start  +1
    53'h0103c01c000000,  //  305  r15 = move r7
    53'h01040004000000,  //  306  r16 = move r1
    53'h01044014000000,  //  307  r17 = move r5
    53'h01048018000000,  //  308  r18 = move r6
    53'h0104c020000000,  //  309  r19 = move r8
    53'h01034000000000,  //  310  r13 = move r0
    53'h0102c034000000,  //  311  r11 = move r13
    53'h01030038000000,  //  312  r12 = move r14
    53'h01028024000001,  //  313  r10 = move r9  +1
    53'h0d800000012b81,  //  314  call ladder_start  +1
    53'h0100401c000000,  //  315  r1 = move r7
    53'h01014004000000,  //  316  r5 = move r1
    53'h01018014000000,  //  317  r6 = move r5
    53'h0101c018000000,  //  318  r7 = move r6
    53'h01000020000000   //  319  r0 = move r8
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3391:0] Instructions5 = {
    53'h01020000000000,  //  320  r8 = move r0
    53'h0a000000013800,  //  321  loaded = load n_top_bit
    53'h088180000003c0,  //  322  f6 = logic 15
    53'h01524000000000,  //  323  r9 = move loaded
    53'h0881c0000003c0,  //  324  f7 = logic 15
    53'h0b804024005fc0,  //  325  c1 = count_from r9, 383
    53'h0102403c000000,  //  326  r9 = move r15
    53'h01028040000000,  //  327  r10 = move r16
    53'h0102c044000000,  //  328  r11 = move r17
    53'h01030048000000,  //  329  r12 = move r18
    53'h0103404c000000,  //  330  r13 = move r19
    53'h01038034000001,  //  331  r14 = move r13  +1
    53'h08020100060840,  //  332  f8 = test_bit c1, bits0, 1
    53'h08024100067041,  //  333  f9 = test_bit c1, bits1, 1  +1
    53'h08828818000180,  //  334  f10 = logic f8, f6, 6
    53'h0113ca26800000,  //  335  r15 = move f10 ? r9 : r10
    53'h01140c2e800000,  //  336  r16 = move f10 ? r11 : r12
    53'h04848f34000000,  //  337  r18 = multiply_short r15, r13
    53'h01144b32800000,  //  338  r17 = move f10 ? r12 : r11
    53'h0882c91c000180,  //  339  f11 = logic f9, f7, 6
    53'h0483d140000000,  //  340  r15 = multiply_short r17, r16
    53'h0114461ec00000,  //  341  r17 = move f11 ? r7 : r6
    53'h0881c900000300,  //  342  f7 = logic f9, 12
    53'h05059040000000,  //  343  r22 = square r16
    53'h01148506c00000,  //  344  r18 = move f11 ? r1 : r5
    53'h0114c71ac00000,  //  345  r19 = move f11 ? r6 : r7
    53'h0485d200000001,  //  346  r23 = multiply_short r18, r0  +1
    53'h01144116c00000,  //  347  r17 = move f11 ? r5 : r1
    53'h0484514c000000,  //  348  r17 = multiply_short r17, r19
    53'h03851148000000,  //  349  r20 = subtract_modular r17, r18
    53'h0114492a800000,  //  350  r17 = move f10 ? r10 : r9
    53'h04865100000000,  //  351  r25 = multiply_short r17, r0
    53'h0385513c000000,  //  352  r21 = subtract_modular r17, r15
    53'h0384523c000000,  //  353  r17 = subtract_modular r18, r15
    53'h0486d134000000,  //  354  r27 = multiply_short r17, r13
    53'h0305d148000001,  //  355  r23 = add_modular r17, r18  +1
    53'h0486d13c000000,  //  356  r27 = multiply_short r17, r15
    53'h03861758000000,  //  357  r24 = subtract_modular r23, r22
    53'h08818800000300,  //  358  f6 = logic f8, 12
    53'h0484d244000001,  //  359  r19 = multiply_short r18, r17  +1
    53'h03849744000000,  //  360  r18 = subtract_modular r23, r17
    53'h0503d34c000000,  //  361  r15 = square r19
    53'h0306525c000000,  //  362  r25 = add_modular r18, r23
    53'h03869944000000,  //  363  r26 = subtract_modular r25, r17
    53'h04869244000001,  //  364  r26 = multiply_short r18, r17  +1
    53'h0384db3c000000,  //  365  r19 = subtract_modular r27, r15
    53'h0484884c000002,  //  366  r18 = multiply_short r8, r19  +2
    53'h0484564c000002,  //  367  r17 = multiply_short r22, r19  +2
    53'h0482563c000001,  //  368  r9 = multiply_short r22, r15  +1
    53'h0386593c000000,  //  369  r25 = subtract_modular r25, r15
    53'h04844f68000002,  //  370  r17 = multiply_short r15, r26  +2
    53'h04859748000002,  //  371  r22 = multiply_short r23, r18  +2
    53'h04804f44000001,  //  372  r1 = multiply_short r15, r17  +1
    53'h03041344000000,  //  373  r16 = add_modular r19, r17
    53'h04844e40000000,  //  374  r17 = multiply_short r14, r16
    53'h03045b44000000,  //  375  r17 = add_modular r27, r17
    53'h03028940000000,  //  376  r10 = add_modular r9, r16
    53'h0482d158000001,  //  377  r11 = multiply_short r17, r22  +1
    53'h0304da44000000,  //  378  r19 = add_modular r26, r17
    53'h0483d840000001,  //  379  r15 = multiply_short r24, r16  +1
    53'h0303d644000000,  //  380  r15 = add_modular r22, r17
    53'h0481933c000001,  //  381  r6 = multiply_short r19, r15  +1
    53'h0301413c000000,  //  382  r5 = add_modular r1, r15
    53'h0483d93c000002   //  383  r15 = multiply_short r25, r15  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3391:0] Instructions6 = {
    53'h05000f3c000002,  //  384  r0 = square r15  +2
    53'h04821250000001,  //  385  r8 = multiply_short r18, r20  +1
    53'h03030f2c000000,  //  386  r12 = add_modular r15, r11
    53'h05035040000004,  //  387  r13 = square r16  +4
    53'h0301cf18000000,  //  388  r7 = add_modular r15, r6
    53'h04839154000000,  //  389  r14 = multiply_short r17, r21
    53'h0c000104005301,  //  390  loop c1 to 332  +1
    53'h0000000000000a,  //  391  nop  +10
    53'h088186180000c0,  //  392  f6 = logic f6, f6, 3
    53'h01124929800000,  //  393  r9 = move f6 ? r10 : r9
    53'h01128b31800000,  //  394  r10 = move f6 ? r12 : r11
    53'h0881871c0000c0,  //  395  f6 = logic f7, f7, 3
    53'h01118115800000,  //  396  r6 = move f6 ? r5 : r1
    53'h0111c61d800000,  //  397  r7 = move f6 ? r7 : r6
    53'h0a00000001100b,  //  398  loaded = load p_r_squared  +11
    53'h00000000000000,  //  399  nop
    53'h0152c000000000,  //  400  r11 = move loaded
    53'h0a000000011800,  //  401  loaded = load p_top_bit
    53'h0101402c000000,  //  402  r5 = move r11
    53'h01530000000000,  //  403  r12 = move loaded
    53'h0a00000001500b,  //  404  loaded = load gx  +11
    53'h01034030000000,  //  405  r13 = move r12
    53'h01500000000000,  //  406  r0 = move loaded
    53'h01038038000000,  //  407  r14 = move r14
    53'h0483c02c000000,  //  408  r15 = multiply_short r0, r11
    53'h0a00000001580b,  //  409  loaded = load gy  +11
    53'h08808200000300,  //  410  f2 = logic f2, 12
    53'h01500000000000,  //  411  r0 = move loaded
    53'h0880c300000300,  //  412  f3 = logic f3, 12
    53'h0484002c000000,  //  413  r16 = multiply_short r0, r11
    53'h0a000000000c0b,  //  414  loaded = load operand0  +11
    53'h00000000000000,  //  415  nop
    53'h01500000000001,  //  416  r0 = move loaded  +1
    53'h0484402c000000,  //  417  r17 = multiply_short r0, r11
    53'h0a000000000f0b,  //  418  loaded = load operand1  +11
    53'h00000000000000,  //  419  nop
    53'h01500000000001,  //  420  r0 = move loaded  +1
    53'h0484802c00000d,  //  421  r18 = multiply_short r0, r11  +13
    53'h0d800000013001,  //  422  call _affine  +1
    53'h01058000000000,  //  423  r22 = move r0
    53'h0105c004000000,  //  424  r23 = move r1
    53'h0101402c000000,  //  425  r5 = move r11
    53'h01034030000000,  //  426  r13 = move r12
    53'h01024018000000,  //  427  r9 = move r6
    53'h0102801c000000,  //  428  r10 = move r7
    53'h01038020000000,  //  429  r14 = move r8
    53'h0103c044000000,  //  430  r15 = move r17
    53'h01040048000000,  //  431  r16 = move r18
    53'h08808400000300,  //  432  f2 = logic f4, 12
    53'h0880c500000300,  //  433  f3 = logic f5, 12
    53'h0d800000013001,  //  434  call _affine  +1
    53'h01000000000000,  //  435  r0 = move r0
    53'h01004004000000,  //  436  r1 = move r1
    53'h03804058000000,  //  437  r1 = subtract_modular r0, r22
    53'h0381415c000000,  //  438  r5 = subtract_modular r1, r23
    53'h07008004000000,  //  439  f2 = test_zero r1
    53'h0a00000001400b,  //  440  loaded = load a  +11
    53'h05005658000000,  //  441  r1 = square r22
    53'h01518000000000,  //  442  r6 = move loaded
    53'h0301975c000000,  //  443  r6 = add_modular r23, r23
    53'h0480462c000000,  //  444  r1 = multiply_short r6, r11
    53'h01104118800000,  //  445  r1 = move f2 ? r6 : r1
    53'h0b804030005fc0,  //  446  c1 = count_from r12, 383
    53'h06000b04000007   //  447  divider = divide r11, r1  +7
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3391:0] Instructions7 = {
    53'h03018104000001,  //  448  r6 = add_modular r1, r1  +1
    53'h03018604000001,  //  449  r6 = add_modular r6, r1  +1
    53'h03004604000001,  //  450  r1 = add_modular r6, r1  +1
    53'h01104504800001,  //  451  r1 = move f2 ? r1 : r5  +1
    53'h00000000000003,  //  452  nop  +3
    53'h0c000104007101,  //  453  loop c1 to 452  +1
    53'h0000000000000b,  //  454  nop  +11
    53'h00814000000000,  //  455  r5 = quotient divider
    53'h0700c014000000,  //  456  f3 = test_zero r5
    53'h04804114000000,  //  457  r1 = multiply_short r1, r5
    53'h088101040000c0,  //  458  f4 = logic f1, f1, 3
    53'h0880c30c0000c0,  //  459  f3 = logic f3, f3, 3
    53'h0880820c000200,  //  460  f2 = logic f2, f3, 8
    53'h08808210000209,  //  461  f2 = logic f2, f4, 8  +9
    53'h0500410400000d,  //  462  r1 = square r1  +13
    53'h03804158000001,  //  463  r1 = subtract_modular r1, r22  +1
    53'h03804100000001,  //  464  r1 = subtract_modular r1, r0  +1
    53'h01100100400001,  //  465  r0 = move f1 ? r0 : r1  +1
    53'h04b1400000008d,  //  466  r5 = multiply_short r0, #1  +13
    53'h0d8001000110c1,  //  467  call modulo_n  +1
    53'h0100000c000000,  //  468  r0 = move r3
    53'h088042080000c0,  //  469  f1 = logic f2, f2, 3
    53'h04800500000000,  //  470  r0 = multiply_short r5, r0
    53'h0480420000000d,  //  471  r1 = multiply_short r2, r0  +13
    53'h03800004000001,  //  472  r0 = subtract_modular r0, r1  +1
    53'h07008000000002,  //  473  f2 = test_zero r0  +2
    53'h08804204000200,  //  474  f1 = logic f2, f1, 8
    53'h08804104000300,  //  475  f1 = logic f1, f1, 12
    53'h0e800000400040,  //  476  report f1, 1
    53'h0f800000000000,  //  477  halt
    // abort
    53'h0d8000000134c1,  //  478  call clear_working_values  +1
    53'h0e800000000140,  //  479  report 5
    53'h0f800000000000,  //  480  halt
    // zeroize
    53'h0d8000000134c1,  //  481  call clear_working_values  +1
    53'h0a80000000060b,  //  482  key = store r0  +11
    53'h0a80000000090b,  //  483  key_share = store r0  +11
    53'h0a800000000c0b,  //  484  operand0 = store r0  +11
    53'h0a800000000f0b,  //  485  operand1 = store r0  +11
    53'h0a80000000120b,  //  486  operand2 = store r0  +11
    53'h0a80000000150b,  //  487  operand3 = store r0  +11
    53'h0a80000000180b,  //  488  operand4 = store r0  +11
    53'h0a800000001b00,  //  489  operand5 = store r0
    53'h00000000000001,  //  490  nop  +1
    53'h0e800000000180,  //  491  report 6
    53'h0f800000000000,  //  492  halt
    // scrub
    53'h01300000000000,  //  493  r0 = move #0
    53'h01304000000000,  //  494  r1 = move #0
    53'h01308000000000,  //  495  r2 = move #0
    53'h0130c000000000,  //  496  r3 = move #0
    53'h01310000000000,  //  497  r4 = move #0
    53'h01314000000000,  //  498  r5 = move #0
    53'h01318000000000,  //  499  r6 = move #0
    53'h0131c000000000,  //  500  r7 = move #0
    53'h01320000000000,  //  501  r8 = move #0
    53'h01324000000000,  //  502  r9 = move #0
    53'h01328000000000,  //  503  r10 = move #0
    53'h0132c000000000,  //  504  r11 = move #0
    53'h01330000000000,  //  505  r12 = move #0
    53'h01334000000000,  //  506  r13 = move #0
    53'h01338000000000,  //  507  r14 = move #0
    53'h0133c000000000,  //  508  r15 = move #0
    53'h01340000000000,  //  509  r16 = move #0
    53'h01344000000000,  //  510  r17 = move #0
    53'h01348000000000   //  511  r18 = move #0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3391:0] Instructions8 = {
    53'h0134c000000000,  //  512  r19 = move #0
    53'h01350000000000,  //  513  r20 = move #0
    53'h01354000000000,  //  514  r21 = move #0
    53'h01358000000000,  //  515  r22 = move #0
    53'h0135c000000000,  //  516  r23 = move #0
    53'h01360000000000,  //  517  r24 = move #0
    53'h01364000000000,  //  518  r25 = move #0
    53'h01368000000000,  //  519  r26 = move #0
    53'h0136c000000000,  //  520  r27 = move #0
    53'h01370000000000,  //  521  r28 = move #0
    53'h01374000000000,  //  522  r29 = move #0
    53'h01378000000000,  //  523  r30 = move #0
    53'h0137c000000000,  //  524  r31 = move #0
    53'h08804000000000,  //  525  f1 = logic
    53'h08808000000000,  //  526  f2 = logic
    53'h0880c000000000,  //  527  f3 = logic
    53'h08810000000000,  //  528  f4 = logic
    53'h08814000000000,  //  529  f5 = logic
    53'h08818000000000,  //  530  f6 = logic
    53'h0881c000000000,  //  531  f7 = logic
    53'h08820000000000,  //  532  f8 = logic
    53'h08824000000000,  //  533  f9 = logic
    53'h08828000000000,  //  534  f10 = logic
    53'h0882c000000000,  //  535  f11 = logic
    53'h08830000000000,  //  536  f12 = logic
    53'h08834000000000,  //  537  f13 = logic
    53'h08838000000000,  //  538  f14 = logic
    53'h0883c000000000,  //  539  f15 = logic
    53'h09000000000000,  //  540  index = start_index
    53'h0a8000000027cc,  //  541  witness = store r0  +12
    53'h05800000000000,  //  542  set_modulus r0, r0
    53'h0a800000002b0c,  //  543  witness = store r0, 13  +12
    53'h00000000000000,  //  544  nop
    53'h0a800000002e47,  //  545  witness = store r0, 26  +7
    53'h00000000000001,  //  546  nop  +1
    53'h0a0000000027c0,  //  547  loaded = load witness
    53'h00000000000000,  //  548  nop
    53'h06000000000000,  //  549  divider = divide r0, r0
    53'h00804000000000,  //  550  r1 = quotient divider
    53'h04004000000000,  //  551  r1 = multiply r0, r0
    53'h04804000000000,  //  552  r1 = multiply_short r0, r0
    53'h0500400000000c,  //  553  r1 = square r0  +12
    53'h0130400000000f,  //  554  r1 = move #0  +15
    53'h0e000000000001,  //  555  return  +1
    // _selected_reaches_n
    53'h0a00000001200b,  //  556  loaded = load n  +11
    53'h00000000000000,  //  557  nop
    53'h01500000000001,  //  558  r0 = move loaded  +1
    53'h0a8000000036cb,  //  559  bound = store r0  +11
    53'h00000000000001,  //  560  nop  +1
    53'h0a00000001200b,  //  561  loaded = load n  +11
    53'h00000000000000,  //  562  nop
    53'h01500000000000,  //  563  r0 = move loaded
    53'h0a0000000036cb,  //  564  loaded = load bound  +11
    53'h00000000000000,  //  565  nop
    53'h02d00000000001,  //  566  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  567  f1 = test_zero r0  +2
    53'h08804104000300,  //  568  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  569  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  570  report f1, 15
    53'h0b004000000d00,  //  571  c1 = count 52
    53'h0f00017000db02,  //  572  bound = compare_shares c1  +2
    53'h08004000073802,  //  573  f1 = test_bit verdict  +2
    53'h08804104000300,  //  574  f1 = logic f1, f1, 12
    53'h0e000000000001   //  575  return  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3391:0] Instructions9 = {
    // _is_on_curve
    53'h0d80010000ab01,  //  576  call modulo_p  +1
    53'h01000000000000,  //  577  r0 = move r0
    53'h0a00000001000b,  //  578  loaded = load p  +11
    53'h00000000000000,  //  579  nop
    53'h01504000000000,  //  580  r1 = move loaded
    53'h0a000000000c0b,  //  581  loaded = load operand0  +11
    53'h00000000000000,  //  582  nop
    53'h01508000000000,  //  583  r2 = move loaded
    53'h0a000000000f0b,  //  584  loaded = load operand1  +11
    53'h04810200000000,  //  585  r4 = multiply_short r2, r0
    53'h01508000000000,  //  586  r2 = move loaded
    53'h0280c204000000,  //  587  r3 = subtract r2, r1
    53'h04814200000000,  //  588  r5 = multiply_short r2, r0
    53'h0a00000001400b,  //  589  loaded = load a  +11
    53'h05014410000000,  //  590  r5 = square r4
    53'h01514000000000,  //  591  r5 = move loaded
    53'h05018514000000,  //  592  r6 = square r5
    53'h0480c500000000,  //  593  r3 = multiply_short r5, r0
    53'h0a00000001480b,  //  594  loaded = load b  +11
    53'h0680c00c000000,  //  595  f3 = test_negative r3
    53'h0150c000000000,  //  596  r3 = move loaded
    53'h0300050c000000,  //  597  r0 = add_modular r5, r3
    53'h04800300000000,  //  598  r0 = multiply_short r3, r0
    53'h04804010000000,  //  599  r1 = multiply_short r0, r4
    53'h02800204000001,  //  600  r0 = subtract r2, r1  +1
    53'h0681000000000a,  //  601  f4 = test_negative r0  +10
    53'h03000100000001,  //  602  r0 = add_modular r1, r0  +1
    53'h03800018000001,  //  603  r0 = subtract_modular r0, r6  +1
    53'h07004000000002,  //  604  f1 = test_zero r0  +2
    53'h0880410c000200,  //  605  f1 = logic f1, f3, 8
    53'h08804110000200,  //  606  f1 = logic f1, f4, 8
    53'h0e000000000001,  //  607  return  +1
    // _has_order_n
    53'h0d80010000ab01,  //  608  call modulo_p  +1
    53'h01000000000000,  //  609  r0 = move r0
    53'h0a00000001000b,  //  610  loaded = load p  +11
    53'h0a000000000c0b,  //  611  loaded = load operand0  +11
    53'h00000000000000,  //  612  nop
    53'h01504000000000,  //  613  r1 = move loaded
    53'h0a000000000f0b,  //  614  loaded = load operand1  +11
    53'h04818100000000,  //  615  r6 = multiply_short r1, r0
    53'h01504000000001,  //  616  r1 = move loaded  +1
    53'h0481c100000000,  //  617  r7 = multiply_short r1, r0
    53'h0a00000001400b,  //  618  loaded = load a  +11
    53'h00000000000000,  //  619  nop
    53'h01504000000001,  //  620  r1 = move loaded  +1
    53'h04820100000000,  //  621  r8 = multiply_short r1, r0
    53'h0a00000001480b,  //  622  loaded = load b  +11
    53'h0a00000001200b,  //  623  loaded = load n  +11
    53'h00000000000000,  //  624  nop
    53'h01500000000000,  //  625  r0 = move loaded
    53'h0a000000013800,  //  626  loaded = load n_top_bit
    53'h0a80000000304c,  //  627  bits0 = store r0  +12
    53'h01500000000001,  //  628  r0 = move loaded  +1
    53'h02b140000000c1,  //  629  r5 = subtract r0, #2  +1
    53'h0d800100014801,  //  630  call _ladder  +1
    53'h01000024000000,  //  631  r0 = move r9
    53'h0700402c000000,  //  632  f1 = test_zero r11
    53'h03800028000001,  //  633  r0 = subtract_modular r0, r10  +1
    53'h07004000000000,  //  634  f1 = test_zero r0
    53'h0880c1040000c1,  //  635  f3 = logic f1, f1, 3  +1
    53'h0880410c000200,  //  636  f1 = logic f1, f3, 8
    53'h08804104000300,  //  637  f1 = logic f1, f1, 12
    53'h0e000000000001,  //  638  return  +1
    // multiple_of_n
    53'h01300000000101   //  639  r0 = move constant[4]  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3391:0] Instructions10 = {
    53'h05800000000000,  //  640  set_modulus r0, r0
    53'h0a000000012004,  //  641  loaded = load n  +4
    53'h01300000000000,  //  642  r0 = move #0
    53'h01504000000000,  //  643  r1 = move loaded
    53'h0a000000012144,  //  644  loaded = load n, 5  +4
    53'h00000000000000,  //  645  nop
    53'h01508000000000,  //  646  r2 = move loaded
    53'h0a000000012281,  //  647  loaded = load n, 10  +1
    53'h00000000000000,  //  648  nop
    53'h0150c000000000,  //  649  r3 = move loaded
    53'h0a000000002144,  //  650  loaded = load factor  +4
    53'h00000000000000,  //  651  nop
    53'h01510000000000,  //  652  r4 = move loaded
    53'h0a000000002281,  //  653  loaded = load factor, 5  +1
    53'h04804110000000,  //  654  r1 = multiply_short r1, r4
    53'h01514000000001,  //  655  r5 = move loaded  +1
    53'h04804114000001,  //  656  r1 = multiply_short r1, r5  +1
    53'h04808210000000,  //  657  r2 = multiply_short r2, r4
    53'h04810214000005,  //  658  r4 = multiply_short r2, r5  +5
    53'h04818310000001,  //  659  r6 = multiply_short r3, r4  +1
    53'h03000004000001,  //  660  r0 = add_modular r0, r1  +1
    53'h0a80000000230a,  //  661  blinded = store r0  +10
    53'h00000000000001,  //  662  nop  +1
    53'h0a000000002445,  //  663  loaded = load blinded, 5  +5
    53'h04804314000000,  //  664  r1 = multiply_short r3, r5
    53'h01500000000001,  //  665  r0 = move loaded  +1
    53'h03000004000001,  //  666  r0 = add_modular r0, r1  +1
    53'h03000008000001,  //  667  r0 = add_modular r0, r2  +1
    53'h0a80000000244a,  //  668  blinded = store r0, 5  +10
    53'h00000000000001,  //  669  nop  +1
    53'h0a000000002585,  //  670  loaded = load blinded, 10  +5
    53'h00000000000000,  //  671  nop
    53'h01500000000001,  //  672  r0 = move loaded  +1
    53'h03000010000001,  //  673  r0 = add_modular r0, r4  +1
    53'h03000018000001,  //  674  r0 = add_modular r0, r6  +1
    53'h0a800000002587,  //  675  blinded = store r0, 10  +7
    53'h00000000000001,  //  676  nop  +1
    53'h0a0000000026c2,  //  677  loaded = load blinded, 15  +2
    53'h00000000000000,  //  678  nop
    53'h01500000000001,  //  679  r0 = move loaded  +1
    53'h03000004000001,  //  680  r0 = add_modular r0, r1  +1
    53'h0a8000000026c3,  //  681  blinded = store r0, 15  +3
    53'h00000000000001,  //  682  nop  +1
    53'h0e000000000001,  //  683  return  +1
    // modulo_p
    53'h0a00000001000b,  //  684  loaded = load p  +11
    53'h00000000000000,  //  685  nop
    53'h01500000000000,  //  686  r0 = move loaded
    53'h0a00000001080b,  //  687  loaded = load p_inverse  +11
    53'h00000000000000,  //  688  nop
    53'h01504000000001,  //  689  r1 = move loaded  +1
    53'h05800004000000,  //  690  set_modulus r0, r1
    53'h0a00000001100b,  //  691  loaded = load p_r_squared  +11
    53'h00000000000000,  //  692  nop
    53'h01500000000000,  //  693  r0 = move loaded
    53'h0a000000011800,  //  694  loaded = load p_top_bit
    53'h00000000000000,  //  695  nop
    53'h01504000000001,  //  696  r1 = move loaded  +1
    53'h0e000100000001,  //  697  return  +1
    // multiple
    53'h0a00000001400b,  //  698  loaded = load a  +11
    53'h01610000000000,  //  699  r4 = move random
    53'h01510000000000,  //  700  r4 = move loaded
    53'h04810400000000,  //  701  r4 = multiply_short r4, r0
    53'h04814400000000,  //  702  r5 = multiply_short r4, r0
    53'h0a00000001480b   //  703  loaded = load b  +11
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3391:0] Instructions11 = {
    53'h07004010000000,  //  704  f1 = test_zero r4
    53'h01518000000000,  //  705  r6 = move loaded
    53'h01318000000000,  //  706  r6 = move #0
    53'h0481c600000000,  //  707  r7 = multiply_short r6, r0
    53'h01110400400000,  //  708  r4 = move f1 ? r0 : r4
    53'h0161c000000000,  //  709  r7 = move random
    53'h08804000000000,  //  710  f1 = logic
    53'h0b0040000097c0,  //  711  c1 = count 607
    53'h04824700000008,  //  712  r9 = multiply_short r7, r0  +8
    53'h0302071c000001,  //  713  r8 = add_modular r7, r7  +1
    53'h03020820000002,  //  714  r8 = add_modular r8, r8  +2
    53'h07008024000002,  //  715  f2 = test_zero r9  +2
    53'h01124900800001,  //  716  r9 = move f2 ? r0 : r9  +1
    53'h0482822400000d,  //  717  r10 = multiply_short r2, r9  +13
    53'h04834428000000,  //  718  r13 = multiply_short r4, r10
    53'h0162c000000000,  //  719  r11 = move random
    53'h04838628000000,  //  720  r14 = multiply_short r6, r10
    53'h0483cb00000000,  //  721  r15 = multiply_short r11, r0
    53'h08008100046000,  //  722  f2 = test_bit c1, blinded
    53'h0482c424000001,  //  723  r11 = multiply_short r4, r9  +1
    53'h0880c204000180,  //  724  f3 = logic f2, f1, 6
    53'h0112c428c00000,  //  725  r11 = move f3 ? r10 : r4
    53'h08804200000300,  //  726  f1 = logic f2, 12
    53'h01130624c00001,  //  727  r12 = move f3 ? r9 : r6  +1
    53'h0482c624000001,  //  728  r11 = multiply_short r6, r9  +1
    53'h0503cb2c000000,  //  729  r15 = square r11
    53'h05040c30000001,  //  730  r16 = square r12  +1
    53'h04844b30000000,  //  731  r17 = multiply_short r11, r12
    53'h0700803c000000,  //  732  f2 = test_zero r15
    53'h0302cb38000000,  //  733  r11 = add_modular r11, r14
    53'h0382cb38000000,  //  734  r11 = subtract_modular r11, r14
    53'h03030b2c000000,  //  735  r12 = add_modular r11, r11
    53'h01138f00800001,  //  736  r14 = move f2 ? r0 : r15  +1
    53'h0504cb2c000001,  //  737  r19 = square r11  +1
    53'h0485052c000000,  //  738  r20 = multiply_short r5, r11
    53'h0483482c000001,  //  739  r13 = multiply_short r8, r11  +1
    53'h0482c540000001,  //  740  r11 = multiply_short r5, r16  +1
    53'h03045144000001,  //  741  r17 = add_modular r17, r17  +1
    53'h03049144000002,  //  742  r18 = add_modular r17, r17  +2
    53'h0482c840000002,  //  743  r11 = multiply_short r8, r16  +2
    53'h0483424c000000,  //  744  r13 = multiply_short r2, r19
    53'h0302cd50000000,  //  745  r11 = add_modular r13, r20
    53'h0482cd2c000000,  //  746  r11 = multiply_short r13, r11
    53'h04830c2c000000,  //  747  r12 = multiply_short r12, r11
    53'h0382cf2c000000,  //  748  r11 = subtract_modular r15, r11
    53'h03030f2c000003,  //  749  r12 = add_modular r15, r11  +3
    53'h0502cb2c000002,  //  750  r11 = square r11  +2
    53'h04830b44000001,  //  751  r12 = multiply_short r11, r17  +1
    53'h04835230000000,  //  752  r13 = multiply_short r18, r12
    53'h0482cb40000001,  //  753  r11 = multiply_short r11, r16  +1
    53'h0302cc2c000001,  //  754  r11 = add_modular r12, r11  +1
    53'h0382cb34000001,  //  755  r11 = subtract_modular r11, r13  +1
    53'h04828b38000004,  //  756  r10 = multiply_short r11, r14  +4
    53'h04825338000001,  //  757  r9 = multiply_short r19, r14  +1
    53'h03810b30000000,  //  758  r4 = subtract_modular r11, r12
    53'h03018d2c000003,  //  759  r6 = add_modular r13, r11  +3
    53'h0c00010400b381,  //  760  loop c1 to 718  +1
    53'h00000000000004,  //  761  nop  +4
    53'h01120428400000,  //  762  r8 = move f1 ? r10 : r4
    53'h01110624400000,  //  763  r4 = move f1 ? r9 : r6
    53'h01118a10400000,  //  764  r6 = move f1 ? r4 : r10
    53'h01124918400000,  //  765  r9 = move f1 ? r6 : r9
    53'h04814210000000,  //  766  r5 = multiply_short r2, r4
    53'h0482c424000000   //  767  r11 = multiply_short r4, r9
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3391:0] Instructions12 = {
    53'h0301c71c000000,  //  768  r7 = add_modular r7, r7
    53'h05014410000000,  //  769  r5 = square r4
    53'h0302830c000001,  //  770  r10 = add_modular r3, r3  +1
    53'h04814510000005,  //  771  r5 = multiply_short r5, r4  +5
    53'h0482c220000001,  //  772  r11 = multiply_short r2, r8  +1
    53'h03028520000000,  //  773  r10 = add_modular r5, r8
    53'h04814a2c000000,  //  774  r5 = multiply_short r10, r11
    53'h03814520000000,  //  775  r5 = subtract_modular r5, r8
    53'h04828714000000,  //  776  r10 = multiply_short r7, r5
    53'h05020514000000,  //  777  r8 = square r5
    53'h0700402c000000,  //  778  f1 = test_zero r11
    53'h0131c000000085,  //  779  r7 = move #1  +5
    53'h0301452c000001,  //  780  r5 = add_modular r5, r11  +1
    53'h04814528000002,  //  781  r5 = multiply_short r5, r10  +2
    53'h04814814000000,  //  782  r5 = multiply_short r8, r5
    53'h01318000000000,  //  783  r6 = move #0
    53'h04804620000000,  //  784  r1 = multiply_short r6, r8
    53'h04808414000007,  //  785  r2 = multiply_short r4, r5  +7
    53'h03014a14000000,  //  786  r5 = add_modular r10, r5
    53'h04818700000000,  //  787  r6 = multiply_short r7, r0
    53'h04808524000000,  //  788  r2 = multiply_short r5, r9
    53'h0b804004005fc1,  //  789  c1 = count_from r1, 383  +1
    53'h0110c508400000,  //  790  r3 = move f1 ? r2 : r5
    53'h0381460c000008,  //  791  r5 = subtract_modular r6, r3  +8
    53'h01104218400000,  //  792  r1 = move f1 ? r6 : r2
    53'h03800204000000,  //  793  r0 = subtract_modular r2, r1
    53'h06000004000000,  //  794  divider = divide r0, r1
    53'h01100014400001,  //  795  r0 = move f1 ? r5 : r0  +1
    53'h00000000000003,  //  796  nop  +3
    53'h0c00010400c701,  //  797  loop c1 to 796  +1
    53'h0000000000000b,  //  798  nop  +11
    53'h00818000000000,  //  799  r6 = quotient divider
    53'h07004010000000,  //  800  f1 = test_zero r4
    53'h0101000c000000,  //  801  r4 = move r3
    53'h01014000000001,  //  802  r5 = move r0  +1
    53'h0e000000000001,  //  803  return  +1
    // _release, exposed: unmasking
    53'h08804104000300,  //  804  f1 = logic f1, f1, 12
    53'h01000000000000,  //  805  r0 = move r0
    53'h01004004000000,  //  806  r1 = move r1
    53'h01008008000001,  //  807  r2 = move r2  +1
    53'h0d800200015941,  //  808  call store_point  +1
    53'h088081040000c0,  //  809  f2 = logic f1, f1, 3
    53'h0e80000c800040,  //  810  report f2, 1
    53'h0e800000400280,  //  811  report f1, 10
    53'h0e000000000001,  //  812  return  +1
    // _sign
    53'h0b004000000c00,  //  813  c1 = count 48
    53'h0f000160001802,  //  814  key = refresh c1  +2
    53'h0d80010000f401,  //  815  call selected_is_scalar  +1
    53'h08804100000300,  //  816  f1 = logic f1, 12
    53'h088041040000c0,  //  817  f1 = logic f1, f1, 3
    53'h0d00000040cd41,  //  818  skip to 821 unless f1  +1
    53'h0e8000000001c0,  //  819  report 7
    53'h0f800000000000,  //  820  halt
    53'h0a000000001b00,  //  821  loaded = load operand5
    53'h00000000000000,  //  822  nop
    53'h01500000000001,  //  823  r0 = move loaded  +1
    53'h02b00000000041,  //  824  r0 = subtract r0, #48  +1
    53'h07004000000002,  //  825  f1 = test_zero r0  +2
    53'h0a000000001b00,  //  826  loaded = load operand5
    53'h00000000000000,  //  827  nop
    53'h01500000000001,  //  828  r0 = move loaded  +1
    53'h02b00000000041,  //  829  r0 = subtract r0, #48  +1
    53'h07008000000002,  //  830  f2 = test_zero r0  +2
    53'h08808108000180   //  831  f2 = logic f1, f2, 6
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3391:0] Instructions13 = {
    53'h088082080000c0,  //  832  f2 = logic f2, f2, 3
    53'h08808208000300,  //  833  f2 = logic f2, f2, 12
    53'h088082080000c0,  //  834  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //  835  report f2, 15
    53'h088041040000c0,  //  836  f1 = logic f1, f1, 3
    53'h0d00000040d481,  //  837  skip to 850 unless f1  +1
    53'h0d800000010741,  //  838  call _digest_misfits  +1
    53'h08808100000300,  //  839  f2 = logic f1, 12
    53'h0d800000010741,  //  840  call _digest_misfits  +1
    53'h08804100000300,  //  841  f1 = logic f1, 12
    53'h08804204000180,  //  842  f1 = logic f2, f1, 6
    53'h088041040000c0,  //  843  f1 = logic f1, f1, 3
    53'h08804104000300,  //  844  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  845  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  846  report f1, 15
    53'h0d00000080d481,  //  847  skip to 850 unless f2  +1
    53'h0e800000000200,  //  848  report 8
    53'h0f800000000000,  //  849  halt
    53'h0b004000000700,  //  850  c1 = count 28
    53'h0f000140008502,  //  851  factor = entropy c1  +2
    53'h0d800000016501,  //  852  call multiple_of_n  +1
    53'h0a000000003a0b,  //  853  loaded = load blinded_key  +11
    53'h00000000000000,  //  854  nop
    53'h01500000000001,  //  855  r0 = move loaded  +1
    53'h0a8000000027cb,  //  856  witness = store r0  +11
    53'h0a000000003d06,  //  857  loaded = load blinded_key, 12  +6
    53'h00000000000000,  //  858  nop
    53'h01500000000001,  //  859  r0 = move loaded  +1
    53'h0a800000002ac6,  //  860  witness = store r0, 12  +6
    53'h00000000000001,  //  861  nop  +1
    53'h0d800000016501,  //  862  call multiple_of_n  +1
    53'h0a000000003a0b,  //  863  loaded = load blinded_key  +11
    53'h00000000000000,  //  864  nop
    53'h01500000000000,  //  865  r0 = move loaded
    53'h0a0000000027cb,  //  866  loaded = load witness  +11
    53'h00000000000000,  //  867  nop
    53'h02d00000000001,  //  868  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  869  f1 = test_zero r0  +2
    53'h08804104000300,  //  870  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  871  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  872  report f1, 15
    53'h0a000000003d06,  //  873  loaded = load blinded_key, 12  +6
    53'h00000000000000,  //  874  nop
    53'h01500000000000,  //  875  r0 = move loaded
    53'h0a000000002ac6,  //  876  loaded = load witness, 12  +6
    53'h00000000000000,  //  877  nop
    53'h02d00000000001,  //  878  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  879  f1 = test_zero r0  +2
    53'h08804104000300,  //  880  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  881  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  882  report f1, 15
    53'h0d800000007b41,  //  883  call scrub  +1
    53'h0b004000001300,  //  884  c1 = count 76
    53'h0f00016800e802,  //  885  blinded_key = add_shares c1  +2
    53'h0d80010000ab01,  //  886  call modulo_p  +1
    53'h01000000000000,  //  887  r0 = move r0
    53'h01004004000000,  //  888  r1 = move r1
    53'h0a00000001500b,  //  889  loaded = load gx  +11
    53'h00000000000000,  //  890  nop
    53'h01508000000001,  //  891  r2 = move loaded  +1
    53'h04808200000000,  //  892  r2 = multiply_short r2, r0
    53'h0a00000001580b,  //  893  loaded = load gy  +11
    53'h00000000000000,  //  894  nop
    53'h0150c000000001   //  895  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3391:0] Instructions14 = {
    53'h0480c30000000d,  //  896  r3 = multiply_short r3, r0  +13
    53'h0d80000000ae81,  //  897  call multiple  +1
    53'h01000010000000,  //  898  r0 = move r4
    53'h01004014000000,  //  899  r1 = move r5
    53'h01008018000001,  //  900  r2 = move r6  +1
    53'h0d800200015941,  //  901  call store_point  +1
    53'h0a000000001b4b,  //  902  loaded = load result0  +11
    53'h00000000000000,  //  903  nop
    53'h01500000000001,  //  904  r0 = move loaded  +1
    53'h0a800000003ecb,  //  905  nonce_x = store r0  +11
    53'h00000000000001,  //  906  nop  +1
    53'h0a000000001b4b,  //  907  loaded = load result0  +11
    53'h00000000000000,  //  908  nop
    53'h01500000000000,  //  909  r0 = move loaded
    53'h0a000000003ecb,  //  910  loaded = load nonce_x  +11
    53'h00000000000000,  //  911  nop
    53'h02d00000000001,  //  912  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  913  f1 = test_zero r0  +2
    53'h08804104000300,  //  914  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  915  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  916  report f1, 15
    53'h0d800000017041,  //  917  call _respond  +1
    53'h0a000000001b4b,  //  918  loaded = load result0  +11
    53'h00000000000000,  //  919  nop
    53'h01500000000001,  //  920  r0 = move loaded  +1
    53'h0a8000000027cb,  //  921  witness = store r0  +11
    53'h0a000000001e4b,  //  922  loaded = load result1  +11
    53'h00000000000000,  //  923  nop
    53'h01500000000001,  //  924  r0 = move loaded  +1
    53'h0a800000002acb,  //  925  witness = store r0, 12  +11
    53'h00000000000001,  //  926  nop  +1
    53'h0d800000017041,  //  927  call _respond  +1
    53'h0a000000001b4b,  //  928  loaded = load result0  +11
    53'h00000000000000,  //  929  nop
    53'h01500000000000,  //  930  r0 = move loaded
    53'h0a0000000027cb,  //  931  loaded = load witness  +11
    53'h00000000000000,  //  932  nop
    53'h02d00000000001,  //  933  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  934  f1 = test_zero r0  +2
    53'h08804104000300,  //  935  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  936  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  937  report f1, 15
    53'h0a000000001e4b,  //  938  loaded = load result1  +11
    53'h00000000000000,  //  939  nop
    53'h01500000000000,  //  940  r0 = move loaded
    53'h0a000000002acb,  //  941  loaded = load witness, 12  +11
    53'h00000000000000,  //  942  nop
    53'h02d00000000001,  //  943  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  944  f1 = test_zero r0  +2
    53'h08804104000300,  //  945  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  946  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  947  report f1, 15
    53'h0a000000001b4b,  //  948  loaded = load result0  +11
    53'h00000000000000,  //  949  nop
    53'h01500000000001,  //  950  r0 = move loaded  +1
    53'h07004000000000,  //  951  f1 = test_zero r0
    53'h0a000000001e4b,  //  952  loaded = load result1  +11
    53'h00000000000000,  //  953  nop
    53'h01500000000001,  //  954  r0 = move loaded  +1
    53'h07008000000002,  //  955  f2 = test_zero r0  +2
    53'h08804108000380,  //  956  f1 = logic f1, f2, 14
    53'h088041040000c0,  //  957  f1 = logic f1, f1, 3
    53'h0a000000001b4b,  //  958  loaded = load result0  +11
    53'h00000000000000   //  959  nop
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3391:0] Instructions15 = {
    53'h01500000000001,  //  960  r0 = move loaded  +1
    53'h07008000000000,  //  961  f2 = test_zero r0
    53'h0a000000001e4b,  //  962  loaded = load result1  +11
    53'h00000000000000,  //  963  nop
    53'h01500000000001,  //  964  r0 = move loaded  +1
    53'h0700c000000002,  //  965  f3 = test_zero r0  +2
    53'h0880820c000380,  //  966  f2 = logic f2, f3, 14
    53'h088082080000c0,  //  967  f2 = logic f2, f2, 3
    53'h08808108000180,  //  968  f2 = logic f1, f2, 6
    53'h088082080000c0,  //  969  f2 = logic f2, f2, 3
    53'h08808208000300,  //  970  f2 = logic f2, f2, 12
    53'h088082080000c0,  //  971  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  //  972  report f2, 15
    53'h0e80000c400040,  //  973  report f1, 1
    53'h08804100000300,  //  974  f1 = logic f1, 12
    53'h0e000300000001,  //  975  return  +1
    // selected_is_scalar
    53'h01300000000081,  //  976  r0 = move #1  +1
    53'h0a8000000036cb,  //  977  bound = store r0  +11
    53'h00000000000001,  //  978  nop  +1
    53'h01300000000080,  //  979  r0 = move #1
    53'h0a0000000036cb,  //  980  loaded = load bound  +11
    53'h00000000000000,  //  981  nop
    53'h02d00000000001,  //  982  r0 = subtract r0, loaded  +1
    53'h07004000000002,  //  983  f1 = test_zero r0  +2
    53'h08804104000300,  //  984  f1 = logic f1, f1, 12
    53'h088041040000c0,  //  985  f1 = logic f1, f1, 3
    53'h0e8000004003c0,  //  986  report f1, 15
    53'h0b004000000d00,  //  987  c1 = count 52
    53'h0f00017000db02,  //  988  bound = compare_shares c1  +2
    53'h08004000073802,  //  989  f1 = test_bit verdict  +2
    53'h08808104000300,  //  990  f2 = logic f1, f1, 12
    53'h0d800000008b01,  //  991  call _selected_reaches_n  +1
    53'h08804100000300,  //  992  f1 = logic f1, 12
    53'h088041040000c0,  //  993  f1 = logic f1, f1, 3
    53'h08804204000200,  //  994  f1 = logic f2, f1, 8
    53'h0e000100000001,  //  995  return  +1
    // multiple_of_n
    53'h01300000000101,  //  996  r0 = move constant[4]  +1
    53'h05800000000000,  //  997  set_modulus r0, r0
    53'h0a000000012004,  //  998  loaded = load n  +4
    53'h01300000000000,  //  999  r0 = move #0
    53'h01504000000000,  // 1000  r1 = move loaded
    53'h0a000000012144,  // 1001  loaded = load n, 5  +4
    53'h00000000000000,  // 1002  nop
    53'h01508000000000,  // 1003  r2 = move loaded
    53'h0a000000012281,  // 1004  loaded = load n, 10  +1
    53'h00000000000000,  // 1005  nop
    53'h0150c000000000,  // 1006  r3 = move loaded
    53'h0a000000002144,  // 1007  loaded = load factor  +4
    53'h00000000000000,  // 1008  nop
    53'h01510000000000,  // 1009  r4 = move loaded
    53'h0a000000002281,  // 1010  loaded = load factor, 5  +1
    53'h04804110000000,  // 1011  r1 = multiply_short r1, r4
    53'h01514000000001,  // 1012  r5 = move loaded  +1
    53'h04804114000001,  // 1013  r1 = multiply_short r1, r5  +1
    53'h04808210000000,  // 1014  r2 = multiply_short r2, r4
    53'h04810214000005,  // 1015  r4 = multiply_short r2, r5  +5
    53'h04818310000001,  // 1016  r6 = multiply_short r3, r4  +1
    53'h03000004000001,  // 1017  r0 = add_modular r0, r1  +1
    53'h0a80000000230a,  // 1018  blinded = store r0  +10
    53'h00000000000001,  // 1019  nop  +1
    53'h0a000000002445,  // 1020  loaded = load blinded, 5  +5
    53'h04804314000000,  // 1021  r1 = multiply_short r3, r5
    53'h01500000000001,  // 1022  r0 = move loaded  +1
    53'h03000004000001   // 1023  r0 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3391:0] Instructions16 = {
    53'h03000008000001,  // 1024  r0 = add_modular r0, r2  +1
    53'h0a80000000244a,  // 1025  blinded = store r0, 5  +10
    53'h00000000000001,  // 1026  nop  +1
    53'h0a000000002585,  // 1027  loaded = load blinded, 10  +5
    53'h00000000000000,  // 1028  nop
    53'h01500000000001,  // 1029  r0 = move loaded  +1
    53'h03000010000001,  // 1030  r0 = add_modular r0, r4  +1
    53'h03000018000001,  // 1031  r0 = add_modular r0, r6  +1
    53'h0a800000002587,  // 1032  blinded = store r0, 10  +7
    53'h00000000000001,  // 1033  nop  +1
    53'h0a0000000026c2,  // 1034  loaded = load blinded, 15  +2
    53'h00000000000000,  // 1035  nop
    53'h01500000000001,  // 1036  r0 = move loaded  +1
    53'h03000004000001,  // 1037  r0 = add_modular r0, r1  +1
    53'h0a8000000026c3,  // 1038  blinded = store r0, 15  +3
    53'h00000000000001,  // 1039  nop  +1
    53'h0e000000000001,  // 1040  return  +1
    // _require_scalar
    53'h0a00000001200b,  // 1041  loaded = load n  +11
    53'h07004000000000,  // 1042  f1 = test_zero r0
    53'h02d00000000001,  // 1043  r0 = subtract r0, loaded  +1
    53'h06808000000000,  // 1044  f2 = test_negative r0
    53'h088041040000c1,  // 1045  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  // 1046  f1 = logic f2, f1, 8
    53'h08804104000300,  // 1047  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1048  f1 = logic f1, f1, 3
    53'h0d000000410701,  // 1049  skip to 1052 unless f1  +1
    53'h0e8000000001c0,  // 1050  report 7
    53'h0f800000000000,  // 1051  halt
    53'h0e000000000001,  // 1052  return  +1
    // _digest_misfits
    53'h01300000000100,  // 1053  r0 = move constant[4]
    53'h01304000000081,  // 1054  r1 = move #1  +1
    53'h05800000000000,  // 1055  set_modulus r0, r0
    53'h08004000036000,  // 1056  f1 = test_bit operand5
    53'h01300000000140,  // 1057  r0 = move #256
    53'h08004000036040,  // 1058  f1 = test_bit operand5, 1
    53'h01100100400000,  // 1059  r0 = move f1 ? r0 : r1
    53'h01300000000180,  // 1060  r0 = move #65536
    53'h04800100000000,  // 1061  r0 = multiply_short r1, r0
    53'h0110c100400000,  // 1062  r3 = move f1 ? r0 : r1
    53'h08004000036080,  // 1063  f1 = test_bit operand5, 2
    53'h013000000001c0,  // 1064  r0 = move constant[7]
    53'h080040000360c0,  // 1065  f1 = test_bit operand5, 3
    53'h01110100400000,  // 1066  r4 = move f1 ? r0 : r1
    53'h01300000000200,  // 1067  r0 = move constant[8]
    53'h08004000036100,  // 1068  f1 = test_bit operand5, 4
    53'h01114100400000,  // 1069  r5 = move f1 ? r0 : r1
    53'h01300000000240,  // 1070  r0 = move constant[9]
    53'h08004000036140,  // 1071  f1 = test_bit operand5, 5
    53'h01118100400001,  // 1072  r6 = move f1 ? r0 : r1  +1
    53'h01300000000280,  // 1073  r0 = move constant[10]
    53'h0480000c000000,  // 1074  r0 = multiply_short r0, r3
    53'h01104100400000,  // 1075  r1 = move f1 ? r0 : r1
    53'h0a000000001b00,  // 1076  loaded = load operand5
    53'h01300000000041,  // 1077  r0 = move #48  +1
    53'h02d0c000000008,  // 1078  r3 = subtract r0, loaded  +8
    53'h04800010000000,  // 1079  r0 = multiply_short r0, r4
    53'h0680400c000000,  // 1080  f1 = test_negative r3
    53'h0a00000000180b,  // 1081  loaded = load operand4  +11
    53'h04800014000000,  // 1082  r0 = multiply_short r0, r5
    53'h0150c00000000c,  // 1083  r3 = move loaded  +12
    53'h0480001800000d,  // 1084  r0 = multiply_short r0, r6  +13
    53'h0480000400000d,  // 1085  r0 = multiply_short r0, r1  +13
    53'h02800300000001,  // 1086  r0 = subtract r3, r0  +1
    53'h0680c000000002   // 1087  f3 = test_negative r0  +2
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3391:0] Instructions17 = {
    53'h0880c30c0000c0,  // 1088  f3 = logic f3, f3, 3
    53'h0880410c000380,  // 1089  f1 = logic f1, f3, 14
    53'h0e000000000001,  // 1090  return  +1
    // modulo_n
    53'h0a00000001200b,  // 1091  loaded = load n  +11
    53'h00000000000000,  // 1092  nop
    53'h01500000000000,  // 1093  r0 = move loaded
    53'h0a00000001280b,  // 1094  loaded = load n_inverse  +11
    53'h00000000000000,  // 1095  nop
    53'h01504000000001,  // 1096  r1 = move loaded  +1
    53'h05800004000000,  // 1097  set_modulus r0, r1
    53'h0a00000001300b,  // 1098  loaded = load n_r_squared  +11
    53'h00000000000000,  // 1099  nop
    53'h0150c000000000,  // 1100  r3 = move loaded
    53'h0a000000013800,  // 1101  loaded = load n_top_bit
    53'h00000000000000,  // 1102  nop
    53'h01510000000001,  // 1103  r4 = move loaded  +1
    53'h0e000100000001,  // 1104  return  +1
    // cut_digest
    53'h0a000000001b00,  // 1105  loaded = load operand5
    53'h01304000000000,  // 1106  r1 = move #0
    53'h01500000000000,  // 1107  r0 = move loaded
    53'h01300000000080,  // 1108  r0 = move #1
    53'h02000000000000,  // 1109  r0 = add r0, r0
    53'h04814038000000,  // 1110  r5 = multiply_short r0, r14
    53'h02000000000000,  // 1111  r0 = add r0, r0
    53'h01018004000000,  // 1112  r6 = move r1
    53'h02000000000001,  // 1113  r0 = add r0, r0  +1
    53'h02800014000001,  // 1114  r0 = subtract r0, r5  +1
    53'h02b000000000c1,  // 1115  r0 = subtract r0, #2  +1
    53'h06804000000002,  // 1116  f1 = test_negative r0  +2
    53'h088041040000c1,  // 1117  f1 = logic f1, f1, 3  +1
    53'h0101c014000001,  // 1118  r7 = move r5  +1
    53'h0d000000411ac1,  // 1119  skip to 1131 unless f1  +1
    53'h0b804000005fc0,  // 1120  c1 = count_from r0, 383
    53'h01000018000000,  // 1121  r0 = move r6
    53'h0102001c000001,  // 1122  r8 = move r7  +1
    53'h08004100030000,  // 1123  f1 = test_bit c1, operand4
    53'h03024000000001,  // 1124  r9 = add_modular r0, r0  +1
    53'h01128114400000,  // 1125  r10 = move f1 ? r5 : r1
    53'h03020820000000,  // 1126  r8 = add_modular r8, r8
    53'h03000928000000,  // 1127  r0 = add_modular r9, r10
    53'h0c0001040118c1,  // 1128  loop c1 to 1123  +1
    53'h01018000000000,  // 1129  r6 = move r0
    53'h0101c020000001,  // 1130  r7 = move r8  +1
    53'h0a00000000180b,  // 1131  loaded = load operand4  +11
    53'h0100401c000000,  // 1132  r1 = move r7
    53'h01500000000001,  // 1133  r0 = move loaded  +1
    53'h0480003800000d,  // 1134  r0 = multiply_short r0, r14  +13
    53'h03800018000001,  // 1135  r0 = subtract_modular r0, r6  +1
    53'h0e000100000001,  // 1136  return  +1
    // given_point
    53'h0a00000001000b,  // 1137  loaded = load p  +11
    53'h00000000000000,  // 1138  nop
    53'h01514000000000,  // 1139  r5 = move loaded
    53'h0a000000000c0b,  // 1140  loaded = load operand0  +11
    53'h00000000000000,  // 1141  nop
    53'h01518000000000,  // 1142  r6 = move loaded
    53'h0a000000000f0b,  // 1143  loaded = load operand1  +11
    53'h0481c634000000,  // 1144  r7 = multiply_short r6, r13
    53'h01518000000000,  // 1145  r6 = move loaded
    53'h02830614000000,  // 1146  r12 = subtract r6, r5
    53'h04820634000000,  // 1147  r8 = multiply_short r6, r13
    53'h0a00000001400b,  // 1148  loaded = load a  +11
    53'h0502871c000000,  // 1149  r10 = square r7
    53'h01524000000000,  // 1150  r9 = move loaded
    53'h0502c820000000   // 1151  r11 = square r8
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3391:0] Instructions18 = {
    53'h04824934000000,  // 1152  r9 = multiply_short r9, r13
    53'h0a00000001480b,  // 1153  loaded = load b  +11
    53'h06804030000000,  // 1154  f1 = test_negative r12
    53'h01528000000000,  // 1155  r10 = move loaded
    53'h03028a24000000,  // 1156  r10 = add_modular r10, r9
    53'h04814a34000000,  // 1157  r5 = multiply_short r10, r13
    53'h04818a1c000000,  // 1158  r6 = multiply_short r10, r7
    53'h02814614000001,  // 1159  r5 = subtract r6, r5  +1
    53'h0680801400000a,  // 1160  f2 = test_negative r5  +10
    53'h03014614000001,  // 1161  r5 = add_modular r6, r5  +1
    53'h0381452c000001,  // 1162  r5 = subtract_modular r5, r11  +1
    53'h0700c014000002,  // 1163  f3 = test_zero r5  +2
    53'h08804304000200,  // 1164  f1 = logic f3, f1, 8
    53'h08804108000200,  // 1165  f1 = logic f1, f2, 8
    53'h088041040000c0,  // 1166  f1 = logic f1, f1, 3
    53'h0d000000412481,  // 1167  skip to 1170 unless f1  +1
    53'h0e8000000001c0,  // 1168  report 7
    53'h0f800000000000,  // 1169  halt
    53'h0a000000016800,  // 1170  loaded = load checks_subgroup
    53'h00000000000000,  // 1171  nop
    53'h01514000000001,  // 1172  r5 = move loaded  +1
    53'h07004014000002,  // 1173  f1 = test_zero r5  +2
    53'h088041040000c0,  // 1174  f1 = logic f1, f1, 3
    53'h0d000000412b41,  // 1175  skip to 1197 unless f1  +1
    53'h0a00000001200b,  // 1176  loaded = load n  +11
    53'h0101801c000000,  // 1177  r6 = move r7
    53'h01514000000000,  // 1178  r5 = move loaded
    53'h0a000000013800,  // 1179  loaded = load n_top_bit
    53'h0a80001400304c,  // 1180  bits0 = store r5  +12
    53'h01514000000000,  // 1181  r5 = move loaded
    53'h0101c020000000,  // 1182  r7 = move r8
    53'h02b145000000c0,  // 1183  r5 = subtract r5, #2
    53'h01020024000001,  // 1184  r8 = move r9  +1
    53'h0d800100014801,  // 1185  call _ladder  +1
    53'h01014024000000,  // 1186  r5 = move r9
    53'h0700402c000000,  // 1187  f1 = test_zero r11
    53'h03814528000001,  // 1188  r5 = subtract_modular r5, r10  +1
    53'h07008014000000,  // 1189  f2 = test_zero r5
    53'h088041040000c1,  // 1190  f1 = logic f1, f1, 3  +1
    53'h08804204000200,  // 1191  f1 = logic f2, f1, 8
    53'h08804104000300,  // 1192  f1 = logic f1, f1, 12
    53'h088041040000c0,  // 1193  f1 = logic f1, f1, 3
    53'h0d000000412b41,  // 1194  skip to 1197 unless f1  +1
    53'h0e8000000001c0,  // 1195  report 7
    53'h0f800000000000,  // 1196  halt
    53'h0e000000000001,  // 1197  return  +1
    // ladder_start
    53'h03000c30000000,  // 1198  r0 = add_modular r12, r12
    53'h05004b2c000000,  // 1199  r1 = square r11
    53'h05018000000000,  // 1200  r6 = square r0
    53'h0131c00000000b,  // 1201  r7 = move #0  +11
    53'h03014104000000,  // 1202  r5 = add_modular r1, r1
    53'h04804b18000000,  // 1203  r1 = multiply_short r11, r6
    53'h03004504000000,  // 1204  r1 = add_modular r5, r1
    53'h05014618000000,  // 1205  r5 = square r6
    53'h03004128000001,  // 1206  r1 = add_modular r1, r10  +1
    53'h05018104000000,  // 1207  r6 = square r1
    53'h0302010400000c,  // 1208  r8 = add_modular r1, r1  +12
    53'h03818604000001,  // 1209  r6 = subtract_modular r6, r1  +1
    53'h03818604000001,  // 1210  r6 = subtract_modular r6, r1  +1
    53'h03804604000001,  // 1211  r1 = subtract_modular r6, r1  +1
    53'h04818804000000,  // 1212  r6 = multiply_short r8, r1
    53'h0502010400000c,  // 1213  r8 = square r1  +12
    53'h03018614000001,  // 1214  r6 = add_modular r6, r5  +1
    53'h0e000000000001   // 1215  return  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3391:0] Instructions19 = {
    // _affine
    53'h03000e38000000,  // 1216  r0 = add_modular r14, r14
    53'h0b804034005fc0,  // 1217  c1 = count_from r13, 383
    53'h06000500000001,  // 1218  divider = divide r5, r0  +1
    53'h00000000000003,  // 1219  nop  +3
    53'h0c0001040130c1,  // 1220  loop c1 to 1219  +1
    53'h0000000000000b,  // 1221  nop  +11
    53'h00800000000000,  // 1222  r0 = quotient divider
    53'h01314000000000,  // 1223  r5 = move #0
    53'h03000000000000,  // 1224  r0 = add_modular r0, r0
    53'h04804a00000000,  // 1225  r1 = multiply_short r10, r0
    53'h0500000000000d,  // 1226  r0 = square r0  +13
    53'h04800900000000,  // 1227  r0 = multiply_short r9, r0
    53'h0480010000000c,  // 1228  r0 = multiply_short r1, r0  +12
    53'h0300003c000000,  // 1229  r0 = add_modular r0, r15
    53'h01104040c00000,  // 1230  r1 = move f3 ? r16 : r0
    53'h0110003cc00000,  // 1231  r0 = move f3 ? r15 : r0
    53'h03814504000001,  // 1232  r5 = subtract_modular r5, r1  +1
    53'h01104114800001,  // 1233  r1 = move f2 ? r5 : r1  +1
    53'h0e000000000001,  // 1234  return  +1
    // clear_working_values
    53'h0000000000000d,  // 1235  nop  +13
    53'h01300000000000,  // 1236  r0 = move #0
    53'h01304000000000,  // 1237  r1 = move #0
    53'h01308000000000,  // 1238  r2 = move #0
    53'h0130c000000000,  // 1239  r3 = move #0
    53'h01310000000000,  // 1240  r4 = move #0
    53'h01314000000000,  // 1241  r5 = move #0
    53'h01318000000000,  // 1242  r6 = move #0
    53'h0131c000000000,  // 1243  r7 = move #0
    53'h01320000000000,  // 1244  r8 = move #0
    53'h01324000000000,  // 1245  r9 = move #0
    53'h01328000000000,  // 1246  r10 = move #0
    53'h0132c000000000,  // 1247  r11 = move #0
    53'h01330000000000,  // 1248  r12 = move #0
    53'h01334000000000,  // 1249  r13 = move #0
    53'h01338000000000,  // 1250  r14 = move #0
    53'h0133c000000000,  // 1251  r15 = move #0
    53'h01340000000000,  // 1252  r16 = move #0
    53'h01344000000000,  // 1253  r17 = move #0
    53'h01348000000000,  // 1254  r18 = move #0
    53'h0134c000000000,  // 1255  r19 = move #0
    53'h01350000000000,  // 1256  r20 = move #0
    53'h01354000000000,  // 1257  r21 = move #0
    53'h01358000000000,  // 1258  r22 = move #0
    53'h0135c000000000,  // 1259  r23 = move #0
    53'h01360000000000,  // 1260  r24 = move #0
    53'h01364000000000,  // 1261  r25 = move #0
    53'h01368000000000,  // 1262  r26 = move #0
    53'h0136c000000000,  // 1263  r27 = move #0
    53'h01370000000000,  // 1264  r28 = move #0
    53'h01374000000000,  // 1265  r29 = move #0
    53'h01378000000000,  // 1266  r30 = move #0
    53'h0137c000000000,  // 1267  r31 = move #0
    53'h08804000000000,  // 1268  f1 = logic
    53'h08808000000000,  // 1269  f2 = logic
    53'h0880c000000000,  // 1270  f3 = logic
    53'h08810000000000,  // 1271  f4 = logic
    53'h08814000000000,  // 1272  f5 = logic
    53'h08818000000000,  // 1273  f6 = logic
    53'h0881c000000000,  // 1274  f7 = logic
    53'h08820000000000,  // 1275  f8 = logic
    53'h08824000000000,  // 1276  f9 = logic
    53'h08828000000000,  // 1277  f10 = logic
    53'h0882c000000000,  // 1278  f11 = logic
    53'h08830000000000   // 1279  f12 = logic
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3391:0] Instructions20 = {
    53'h08834000000000,  // 1280  f13 = logic
    53'h08838000000000,  // 1281  f14 = logic
    53'h0883c000000000,  // 1282  f15 = logic
    53'h09000000000000,  // 1283  index = start_index
    53'h0a80000000000b,  // 1284  nonce = store r0  +11
    53'h0a80000000030b,  // 1285  nonce_share = store r0  +11
    53'h0a800000001b4b,  // 1286  result0 = store r0  +11
    53'h0a800000001e4b,  // 1287  result1 = store r0  +11
    53'h0a800000002146,  // 1288  factor = store r0  +6
    53'h0a80000000230c,  // 1289  blinded = store r0  +12
    53'h0a8000000039c0,  // 1290  verdict = store r0
    53'h0a800000002645,  // 1291  blinded = store r0, 13  +5
    53'h0a8000000027cc,  // 1292  witness = store r0  +12
    53'h0a000000000000,  // 1293  loaded = load nonce
    53'h0a800000002b0c,  // 1294  witness = store r0, 13  +12
    53'h05800000000000,  // 1295  set_modulus r0, r0
    53'h0a800000002e47,  // 1296  witness = store r0, 26  +7
    53'h0a80000000304c,  // 1297  bits0 = store r0  +12
    53'h0a80000000338c,  // 1298  bits1 = store r0  +12
    53'h0a8000000036cb,  // 1299  bound = store r0  +11
    53'h0a800000003a0c,  // 1300  blinded_key = store r0  +12
    53'h00000000000000,  // 1301  nop
    53'h0a800000003d45,  // 1302  blinded_key = store r0, 13  +5
    53'h0a800000003ecb,  // 1303  nonce_x = store r0  +11
    53'h00000000000001,  // 1304  nop  +1
    53'h06000000000000,  // 1305  divider = divide r0, r0
    53'h00804000000000,  // 1306  r1 = quotient divider
    53'h04004000000000,  // 1307  r1 = multiply r0, r0
    53'h04804000000000,  // 1308  r1 = multiply_short r0, r0
    53'h0500400000000c,  // 1309  r1 = square r0  +12
    53'h0130400000000f,  // 1310  r1 = move #0  +15
    53'h0e000000000001,  // 1311  return  +1
    // _ladder
    53'h06804014000000,  // 1312  f1 = test_negative r5
    53'h0301c71c000000,  // 1313  r7 = add_modular r7, r7
    53'h05024618000000,  // 1314  r9 = square r6
    53'h088041040000c0,  // 1315  f1 = logic f1, f1, 3
    53'h0132c000000000,  // 1316  r11 = move #0
    53'h0502471c00000a,  // 1317  r9 = square r7  +10
    53'h03028924000001,  // 1318  r10 = add_modular r9, r9  +1
    53'h03018a24000000,  // 1319  r6 = add_modular r10, r9
    53'h04818624000000,  // 1320  r6 = multiply_short r6, r9
    53'h03018620000000,  // 1321  r6 = add_modular r6, r8
    53'h05020924000000,  // 1322  r8 = square r9
    53'h05024618000000,  // 1323  r9 = square r6
    53'h0302861800000c,  // 1324  r10 = add_modular r6, r6  +12
    53'h03824918000001,  // 1325  r9 = subtract_modular r9, r6  +1
    53'h03824918000001,  // 1326  r9 = subtract_modular r9, r6  +1
    53'h03818918000001,  // 1327  r6 = subtract_modular r9, r6  +1
    53'h04824a18000000,  // 1328  r9 = multiply_short r10, r6
    53'h0502861800000c,  // 1329  r10 = square r6  +12
    53'h03024920000001,  // 1330  r9 = add_modular r9, r8  +1
    53'h0d000000415841,  // 1331  skip to 1377 unless f1  +1
    53'h088040000003c0,  // 1332  f1 = logic 15
    53'h0b804014005fc0,  // 1333  c1 = count_from r5, 383
    53'h0101402c000000,  // 1334  r5 = move r11
    53'h01030018000000,  // 1335  r12 = move r6
    53'h01034020000000,  // 1336  r13 = move r8
    53'h01038024000000,  // 1337  r14 = move r9
    53'h0103c028000000,  // 1338  r15 = move r10
    53'h0104001c000001,  // 1339  r16 = move r7  +1
    53'h0800c100060842,  // 1340  f3 = test_bit c1, bits0, 1  +2
    53'h08810304000180,  // 1341  f4 = logic f3, f1, 6
    53'h01144d39000000,  // 1342  r17 = move f4 ? r14 : r13
    53'h0114ce35000000   // 1343  r19 = move f4 ? r13 : r14
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3391:0] Instructions21 = {
    53'h01144531000000,  // 1344  r17 = move f4 ? r12 : r5
    53'h0485114c000000,  // 1345  r20 = multiply_short r17, r19
    53'h01148c15000000,  // 1346  r18 = move f4 ? r5 : r12
    53'h0484513c000000,  // 1347  r17 = multiply_short r17, r15
    53'h0484523c000000,  // 1348  r17 = multiply_short r18, r15
    53'h03849148000000,  // 1349  r18 = subtract_modular r17, r18
    53'h0504d34c000000,  // 1350  r19 = square r19
    53'h08804300000307,  // 1351  f1 = logic f3, 12  +7
    53'h0484504c000001,  // 1352  r17 = multiply_short r16, r19  +1
    53'h03855150000001,  // 1353  r21 = subtract_modular r17, r20  +1
    53'h03855150000000,  // 1354  r21 = subtract_modular r17, r20
    53'h04845354000000,  // 1355  r17 = multiply_short r19, r21
    53'h04849154000000,  // 1356  r18 = multiply_short r17, r21
    53'h04849550000000,  // 1357  r18 = multiply_short r21, r20
    53'h03045544000001,  // 1358  r17 = add_modular r21, r17  +1
    53'h0385514c000001,  // 1359  r21 = subtract_modular r17, r19  +1
    53'h04815350000004,  // 1360  r5 = multiply_short r19, r20  +4
    53'h04841148000002,  // 1361  r16 = multiply_short r17, r18  +2
    53'h03045244000000,  // 1362  r17 = add_modular r18, r17
    53'h03049244000000,  // 1363  r18 = add_modular r18, r17
    53'h04845544000000,  // 1364  r17 = multiply_short r21, r17
    53'h0483524c000000,  // 1365  r13 = multiply_short r18, r19
    53'h0503d144000001,  // 1366  r15 = square r17  +1
    53'h0303054400000a,  // 1367  r12 = add_modular r5, r17  +10
    53'h03039134000000,  // 1368  r14 = add_modular r17, r13
    53'h0c000104014f01,  // 1369  loop c1 to 1340  +1
    53'h088041040000c0,  // 1370  f1 = logic f1, f1, 3
    53'h0112c530400000,  // 1371  r11 = move f1 ? r12 : r5
    53'h01118c14400000,  // 1372  r6 = move f1 ? r5 : r12
    53'h01120d38400000,  // 1373  r8 = move f1 ? r14 : r13
    53'h01124e34400000,  // 1374  r9 = move f1 ? r13 : r14
    53'h0102803c000000,  // 1375  r10 = move r15
    53'h0101c040000001,  // 1376  r7 = move r16  +1
    53'h0102402c000000,  // 1377  r9 = move r11
    53'h01028018000000,  // 1378  r10 = move r6
    53'h0102c01c000001,  // 1379  r11 = move r7  +1
    53'h0e000100000001,  // 1380  return  +1
    // store_point
    53'h04800008000000,  // 1381  r0 = multiply_short r0, r2
    53'h0480010800000c,  // 1382  r0 = multiply_short r1, r2  +12
    53'h04b00000000080,  // 1383  r0 = multiply_short r0, #1
    53'h04b0000000008c,  // 1384  r0 = multiply_short r0, #1  +12
    53'h01000000000000,  // 1385  r0 = move r0
    53'h01004000000000,  // 1386  r1 = move r0
    53'h0a800000001b4b,  // 1387  result0 = store r0  +11
    53'h0a800004001e4b,  // 1388  result1 = store r1  +11
    53'h00000000000001,  // 1389  nop  +1
    53'h0d80010000ab01,  // 1390  call modulo_p  +1
    53'h01000000000000,  // 1391  r0 = move r0
    53'h0a00000001000b,  // 1392  loaded = load p  +11
    53'h00000000000000,  // 1393  nop
    53'h01504000000000,  // 1394  r1 = move loaded
    53'h0a000000001b4b,  // 1395  loaded = load result0  +11
    53'h00000000000000,  // 1396  nop
    53'h01508000000000,  // 1397  r2 = move loaded
    53'h0a000000001e4b,  // 1398  loaded = load result1  +11
    53'h04810200000000,  // 1399  r4 = multiply_short r2, r0
    53'h01508000000000,  // 1400  r2 = move loaded
    53'h0280c204000000,  // 1401  r3 = subtract r2, r1
    53'h04814200000000,  // 1402  r5 = multiply_short r2, r0
    53'h0a00000001400b,  // 1403  loaded = load a  +11
    53'h05018410000000,  // 1404  r6 = square r4
    53'h01518000000000,  // 1405  r6 = move loaded
    53'h0501c514000000,  // 1406  r7 = square r5
    53'h0480c600000000   // 1407  r3 = multiply_short r6, r0
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3391:0] Instructions22 = {
    53'h0a00000001480b,  // 1408  loaded = load b  +11
    53'h0680c00c000000,  // 1409  f3 = test_negative r3
    53'h0150c000000000,  // 1410  r3 = move loaded
    53'h0300060c000000,  // 1411  r0 = add_modular r6, r3
    53'h04800300000000,  // 1412  r0 = multiply_short r3, r0
    53'h04804010000000,  // 1413  r1 = multiply_short r0, r4
    53'h02800204000000,  // 1414  r0 = subtract r2, r1
    53'h07008014000000,  // 1415  f2 = test_zero r5
    53'h06810000000001,  // 1416  f4 = test_negative r0  +1
    53'h088142080000c8,  // 1417  f5 = logic f2, f2, 3  +8
    53'h03000100000001,  // 1418  r0 = add_modular r1, r0  +1
    53'h0380001c000001,  // 1419  r0 = subtract_modular r0, r7  +1
    53'h07008000000002,  // 1420  f2 = test_zero r0  +2
    53'h0880820c000200,  // 1421  f2 = logic f2, f3, 8
    53'h08808210000200,  // 1422  f2 = logic f2, f4, 8
    53'h08808214000200,  // 1423  f2 = logic f2, f5, 8
    53'h08808208000300,  // 1424  f2 = logic f2, f2, 12
    53'h088082080000c0,  // 1425  f2 = logic f2, f2, 3
    53'h0e8000008003c0,  // 1426  report f2, 15
    53'h0e000200000001,  // 1427  return  +1
    // multiple_of_n
    53'h01300000000101,  // 1428  r0 = move constant[4]  +1
    53'h05800000000000,  // 1429  set_modulus r0, r0
    53'h0a000000012004,  // 1430  loaded = load n  +4
    53'h01300000000000,  // 1431  r0 = move #0
    53'h01504000000000,  // 1432  r1 = move loaded
    53'h0a000000012144,  // 1433  loaded = load n, 5  +4
    53'h00000000000000,  // 1434  nop
    53'h01508000000000,  // 1435  r2 = move loaded
    53'h0a000000012281,  // 1436  loaded = load n, 10  +1
    53'h00000000000000,  // 1437  nop
    53'h0150c000000000,  // 1438  r3 = move loaded
    53'h0a000000002144,  // 1439  loaded = load factor  +4
    53'h00000000000000,  // 1440  nop
    53'h01510000000000,  // 1441  r4 = move loaded
    53'h0a000000002281,  // 1442  loaded = load factor, 5  +1
    53'h04804110000000,  // 1443  r1 = multiply_short r1, r4
    53'h01514000000001,  // 1444  r5 = move loaded  +1
    53'h04804114000001,  // 1445  r1 = multiply_short r1, r5  +1
    53'h04808210000000,  // 1446  r2 = multiply_short r2, r4
    53'h04810214000005,  // 1447  r4 = multiply_short r2, r5  +5
    53'h04818310000001,  // 1448  r6 = multiply_short r3, r4  +1
    53'h03000004000001,  // 1449  r0 = add_modular r0, r1  +1
    53'h0a800000003a0a,  // 1450  blinded_key = store r0  +10
    53'h00000000000001,  // 1451  nop  +1
    53'h0a000000003b45,  // 1452  loaded = load blinded_key, 5  +5
    53'h04804314000000,  // 1453  r1 = multiply_short r3, r5
    53'h01500000000001,  // 1454  r0 = move loaded  +1
    53'h03000004000001,  // 1455  r0 = add_modular r0, r1  +1
    53'h03000008000001,  // 1456  r0 = add_modular r0, r2  +1
    53'h0a800000003b4a,  // 1457  blinded_key = store r0, 5  +10
    53'h00000000000001,  // 1458  nop  +1
    53'h0a000000003c85,  // 1459  loaded = load blinded_key, 10  +5
    53'h00000000000000,  // 1460  nop
    53'h01500000000001,  // 1461  r0 = move loaded  +1
    53'h03000010000001,  // 1462  r0 = add_modular r0, r4  +1
    53'h03000018000001,  // 1463  r0 = add_modular r0, r6  +1
    53'h0a800000003c87,  // 1464  blinded_key = store r0, 10  +7
    53'h00000000000001,  // 1465  nop  +1
    53'h0a000000003dc2,  // 1466  loaded = load blinded_key, 15  +2
    53'h00000000000000,  // 1467  nop
    53'h01500000000001,  // 1468  r0 = move loaded  +1
    53'h03000004000001,  // 1469  r0 = add_modular r0, r1  +1
    53'h0a800000003dc3,  // 1470  blinded_key = store r0, 15  +3
    53'h00000000000001   // 1471  nop  +1
  };
  karat_rom_page #(.Width(53), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3232:0] Instructions23 = {
    53'h0e000000000001,  // 1472  return  +1
    // _respond
    53'h0d8001000110c1,  // 1473  call modulo_n  +1
    53'h0100800c000000,  // 1474  r2 = move r3
    53'h0100c010000000,  // 1475  r3 = move r4
    53'h01038008000000,  // 1476  r14 = move r2
    53'h0101400c000001,  // 1477  r5 = move r3  +1
    53'h0d800100011441,  // 1478  call cut_digest  +1
    53'h01004004000000,  // 1479  r1 = move r1
    53'h01610000000000,  // 1480  r4 = move random
    53'h013100000002c0,  // 1481  r4 = move constant[11]
    53'h04810408000000,  // 1482  r4 = multiply_short r4, r2
    53'h0a000000003ecb,  // 1483  loaded = load nonce_x  +11
    53'h04800408000000,  // 1484  r0 = multiply_short r4, r2
    53'h07004010000000,  // 1485  f1 = test_zero r4
    53'h01514000000001,  // 1486  r5 = move loaded  +1
    53'h01110408400000,  // 1487  r4 = move f1 ? r2 : r4
    53'h04814508000000,  // 1488  r5 = multiply_short r5, r2
    53'h04818400000000,  // 1489  r6 = multiply_short r4, r0
    53'h0481c404000000,  // 1490  r7 = multiply_short r4, r1
    53'h0a000000003a0a,  // 1491  loaded = load blinded_key  +10
    53'h00000000000000,  // 1492  nop
    53'h0151c000000000,  // 1493  r7 = move loaded
    53'h04810714000000,  // 1494  r4 = multiply_short r7, r5
    53'h0a000000003cc7,  // 1495  loaded = load blinded_key, 11  +7
    53'h01320000000000,  // 1496  r8 = move #0
    53'h01504000000000,  // 1497  r1 = move loaded
    53'h04810404000001,  // 1498  r4 = multiply_short r4, r1  +1
    53'h013100000002c0,  // 1499  r4 = move constant[11]
    53'h04810408000001,  // 1500  r4 = multiply_short r4, r2  +1
    53'h04800408000009,  // 1501  r0 = multiply_short r4, r2  +9
    53'h04810408000001,  // 1502  r4 = multiply_short r4, r2  +1
    53'h04800710000000,  // 1503  r0 = multiply_short r7, r4
    53'h04800400000000,  // 1504  r0 = multiply_short r4, r0
    53'h0a00000000230a,  // 1505  loaded = load blinded  +10
    53'h04804400000000,  // 1506  r1 = multiply_short r4, r0
    53'h03000600000000,  // 1507  r0 = add_modular r6, r0
    53'h04804100000000,  // 1508  r1 = multiply_short r1, r0
    53'h01504000000000,  // 1509  r1 = move loaded
    53'h0a0000000025c7,  // 1510  loaded = load blinded, 11  +7
    53'h04804110000000,  // 1511  r1 = multiply_short r1, r4
    53'h01510000000001,  // 1512  r4 = move loaded  +1
    53'h0480c404000000,  // 1513  r3 = multiply_short r4, r1
    53'h03000004000000,  // 1514  r0 = add_modular r0, r1
    53'h0b80400c005fc8,  // 1515  c1 = count_from r3, 383  +8
    53'h03004804000002,  // 1516  r1 = add_modular r8, r1  +2
    53'h0300410c000001,  // 1517  r1 = add_modular r1, r3  +1
    53'h06000204000000,  // 1518  divider = divide r2, r1
    53'h00000000000003,  // 1519  nop  +3
    53'h0c000104017bc1,  // 1520  loop c1 to 1519  +1
    53'h0000000000000b,  // 1521  nop  +11
    53'h00804000000000,  // 1522  r1 = quotient divider
    53'h04b00500000080,  // 1523  r0 = multiply_short r5, #1
    53'h0480000400000c,  // 1524  r0 = multiply_short r0, r1  +12
    53'h01000000000000,  // 1525  r0 = move r0
    53'h04b00000000080,  // 1526  r0 = multiply_short r0, #1
    53'h0a800000001b4b,  // 1527  result0 = store r0  +11
    53'h00000000000000,  // 1528  nop
    53'h01000000000001,  // 1529  r0 = move r0  +1
    53'h0a800000001e4b,  // 1530  result1 = store r0  +11
    53'h00000000000001,  // 1531  nop  +1
    53'h0e000000000001   // 1532  return  +1
  };
  karat_rom_page #(.Width(53), .Words(61), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );
  assign instruction_pages[24] = '0;
  assign instruction_pages[25] = '0;
  assign instruction_pages[26] = '0;
  assign instruction_pages[27] = '0;
  assign instruction_pages[28] = '0;
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  localparam logic [4631:0] Constants0 = {
    386'h0,  // 0
    386'h30,  // 1
    386'h1,  // 2
    386'h2,  // 3
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 4
    386'h100,  // 5
    386'h10000,  // 6
    386'h100000000,  // 7
    386'h10000000000000000,  // 8
    386'h100000000000000000000000000000000,  // 9
    386'h10000000000000000000000000000000000000000000000000000000000000000,  // 10
    386'h10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 11
  };
  karat_rom_page #(.Width(386), .Words(12), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
