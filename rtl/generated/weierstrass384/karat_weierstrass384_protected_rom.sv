// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[32];
  wire [385:0] constant_pages[1];

  assign instruction_o = instruction_pages[address_i[10:6]];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000003581,  //    0  jump zeroize  +1
    56'h640000000034c1,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump point_mul  +1
    56'h64000000001fc1,  //    3  jump ecdsa_sign  +1
    56'h64000000002241,  //    4  jump ecdsa_sign_with_nonce  +1
    56'h640000000031c1,  //    5  jump ecdsa_verify  +1
    // point_mul
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c000000003881,  //    8  call scrub  +1
    56'h58020000000c00,  //    9  c1 = count 48
    56'h78000b00001802,  //   10  key = refresh c1  +2
    56'h6c000000004841,  //   11  call _selected_reaches_n  +1
    56'h44020800000300,  //   12  f1 = logic f1, 12
    56'h68000002000401,  //   13  skip to 16 unless f1  +1
    56'h740000000001c0,  //   14  report 7
    56'h7c000000000000,  //   15  halt
    56'h6c000000004d41,  //   16  call _is_on_curve  +1
    56'h44040800000300,  //   17  f2 = logic f1, 12
    56'h6c000000004d41,  //   18  call _is_on_curve  +1
    56'h44020800000300,  //   19  f1 = logic f1, 12
    56'h44021020000180,  //   20  f1 = logic f2, f1, 6
    56'h440208200000c0,  //   21  f1 = logic f1, f1, 3
    56'h44020820000300,  //   22  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   23  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   24  report f1, 15
    56'h440210400000c0,  //   25  f1 = logic f2, f2, 3
    56'h68000002000741,  //   26  skip to 29 unless f1  +1
    56'h740000000001c0,  //   27  report 7
    56'h7c000000000000,  //   28  halt
    56'h50000000016800,  //   29  loaded = load checks_subgroup
    56'h00000000000000,  //   30  nop
    56'h0a800000000001,  //   31  r0 = move loaded  +1
    56'h38020000000002,  //   32  f1 = test_zero r0  +2
    56'h440208200000c0,  //   33  f1 = logic f1, f1, 3
    56'h50000000016800,  //   34  loaded = load checks_subgroup
    56'h00000000000000,  //   35  nop
    56'h0a800000000001,  //   36  r0 = move loaded  +1
    56'h38040000000002,  //   37  f2 = test_zero r0  +2
    56'h440410400000c0,  //   38  f2 = logic f2, f2, 3
    56'h44040840000180,  //   39  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   40  f2 = logic f2, f2, 3
    56'h44041040000300,  //   41  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   42  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   43  report f2, 15
    56'h68000002000e81,  //   44  skip to 58 unless f1  +1
    56'h6c000000005541,  //   45  call _has_order_n  +1
    56'h44040800000300,  //   46  f2 = logic f1, 12
    56'h6c000000005541,  //   47  call _has_order_n  +1
    56'h44020800000300,  //   48  f1 = logic f1, 12
    56'h44021020000180,  //   49  f1 = logic f2, f1, 6
    56'h440208200000c0,  //   50  f1 = logic f1, f1, 3
    56'h44020820000300,  //   51  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   52  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   53  report f1, 15
    56'h440210400000c0,  //   54  f1 = logic f2, f2, 3
    56'h68000002000e81,  //   55  skip to 58 unless f1  +1
    56'h740000000001c0,  //   56  report 7
    56'h7c000000000000,  //   57  halt
    56'h58020000000700,  //   58  c1 = count 28
    56'h78000a00008502,  //   59  factor = entropy c1  +2
    56'h6c000000005d01,  //   60  call multiple_of_n  +1
    56'h5000000000230b,  //   61  loaded = load blinded  +11
    56'h00000000000000,  //   62  nop
    56'h0a800000000001   //   63  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h540000000027cb,  //   64  witness = store r0  +11
    56'h50000000002606,  //   65  loaded = load blinded, 12  +6
    56'h00000000000000,  //   66  nop
    56'h0a800000000001,  //   67  r0 = move loaded  +1
    56'h54000000002ac6,  //   68  witness = store r0, 12  +6
    56'h00000000000001,  //   69  nop  +1
    56'h6c000000005d01,  //   70  call multiple_of_n  +1
    56'h5000000000230b,  //   71  loaded = load blinded  +11
    56'h00000000000000,  //   72  nop
    56'h0a800000000000,  //   73  r0 = move loaded
    56'h500000000027cb,  //   74  loaded = load witness  +11
    56'h00000000000000,  //   75  nop
    56'h16800000000001,  //   76  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   77  f1 = test_zero r0  +2
    56'h44020820000300,  //   78  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   79  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   80  report f1, 15
    56'h50000000002606,  //   81  loaded = load blinded, 12  +6
    56'h00000000000000,  //   82  nop
    56'h0a800000000000,  //   83  r0 = move loaded
    56'h50000000002ac6,  //   84  loaded = load witness, 12  +6
    56'h00000000000000,  //   85  nop
    56'h16800000000001,  //   86  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   87  f1 = test_zero r0  +2
    56'h44020820000300,  //   88  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   89  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   90  report f1, 15
    56'h6c000000003881,  //   91  call scrub  +1
    56'h58020000001300,  //   92  c1 = count 76
    56'h78000b40008c02,  //   93  blinded = add_shares c1  +2
    56'h6c000800006841,  //   94  call modulo_p  +1
    56'h080600a0000000,  //   95  r3 = move r5
    56'h0b020000000001,  //   96  r1 = move random  +1
    56'h24020860000000,  //   97  r1 = multiply_short r1, r3
    56'h50000000000c0b,  //   98  loaded = load operand0  +11
    56'h00000000000000,  //   99  nop
    56'h38020020000000,  //  100  f1 = test_zero r1
    56'h0a840000000001,  //  101  r2 = move loaded  +1
    56'h5480086200304b,  //  102  model_factor = store f1 ? r3 : r1  +11
    56'h240c1060000000,  //  103  r6 = multiply_short r2, r3
    56'h50000000000f0b,  //  104  loaded = load operand1  +11
    56'h00000000000000,  //  105  nop
    56'h0a820000000001,  //  106  r1 = move loaded  +1
    56'h240e086000000d,  //  107  r7 = multiply_short r1, r3  +13
    56'h6c000000006bc1,  //  108  call _store  +1
    56'h6c000800006841,  //  109  call modulo_p  +1
    56'h080000a0000000,  //  110  r0 = move r5
    56'h50000000000c0b,  //  111  loaded = load operand0  +11
    56'h00000000000000,  //  112  nop
    56'h0a820000000001,  //  113  r1 = move loaded  +1
    56'h24020800000000,  //  114  r1 = multiply_short r1, r0
    56'h50000000000f0b,  //  115  loaded = load operand1  +11
    56'h00000000000000,  //  116  nop
    56'h0a840000000001,  //  117  r2 = move loaded  +1
    56'h2404100000000d,  //  118  r2 = multiply_short r2, r0  +13
    56'h6c000000007281,  //  119  call _check  +1
    56'h6c000000008001,  //  120  call _ladder  +1
    56'h08000000000000,  //  121  r0 = move r0
    56'h08020020000000,  //  122  r1 = move r1
    56'h08040040000000,  //  123  r2 = move r2
    56'h44020800000300,  //  124  f1 = logic f1, 12
    56'h6c00000000b181,  //  125  call _release  +1
    56'h7c000000000000,  //  126  halt
    // ecdsa_sign
    56'h58020000000500   //  127  c1 = count 20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h78000a2000002c,  //  128  random = seed c1  +44
    56'h6c000000003881,  //  129  call scrub  +1
    56'h58020000001300,  //  130  c1 = count 76
    56'h78000a00008c02,  //  131  blinded = entropy c1  +2
    56'h6c00180000b3c1,  //  132  call _sign  +1
    56'h44020800000300,  //  133  f1 = logic f1, 12
    56'h440208200000c0,  //  134  f1 = logic f1, f1, 3
    56'h74000002000380,  //  135  report f1, 14
    56'h7c000000000000,  //  136  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  137  c1 = count 20
    56'h78000a2000002c,  //  138  random = seed c1  +44
    56'h6c000000003881,  //  139  call scrub  +1
    56'h6c00080000ce41,  //  140  call _split_nonce  +1
    56'h6c00080000cf41,  //  141  call selected_is_scalar  +1
    56'h44020800000300,  //  142  f1 = logic f1, 12
    56'h440208200000c0,  //  143  f1 = logic f1, f1, 3
    56'h68000002002581,  //  144  skip to 150 unless f1  +1
    56'h09800000000000,  //  145  r0 = move #0
    56'h09820000000000,  //  146  r1 = move #0
    56'h5400000000000b,  //  147  nonce = store r0  +11
    56'h5400002000030b,  //  148  nonce_share = store r1  +11
    56'h00000000000001,  //  149  nop  +1
    56'h68000002002641,  //  150  skip to 153 unless f1  +1
    56'h740000000001c0,  //  151  report 7
    56'h7c000000000000,  //  152  halt
    56'h58020000000700,  //  153  c1 = count 28
    56'h78000a00008502,  //  154  factor = entropy c1  +2
    56'h6c00000000d441,  //  155  call multiple_of_n  +1
    56'h5000000000230b,  //  156  loaded = load blinded  +11
    56'h00000000000000,  //  157  nop
    56'h0a800000000001,  //  158  r0 = move loaded  +1
    56'h540000000027cb,  //  159  witness = store r0  +11
    56'h50000000002606,  //  160  loaded = load blinded, 12  +6
    56'h00000000000000,  //  161  nop
    56'h0a800000000001,  //  162  r0 = move loaded  +1
    56'h54000000002ac6,  //  163  witness = store r0, 12  +6
    56'h00000000000001,  //  164  nop  +1
    56'h6c00000000d441,  //  165  call multiple_of_n  +1
    56'h5000000000230b,  //  166  loaded = load blinded  +11
    56'h00000000000000,  //  167  nop
    56'h0a800000000000,  //  168  r0 = move loaded
    56'h500000000027cb,  //  169  loaded = load witness  +11
    56'h00000000000000,  //  170  nop
    56'h16800000000001,  //  171  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  172  f1 = test_zero r0  +2
    56'h44020820000300,  //  173  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  174  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  175  report f1, 15
    56'h50000000002606,  //  176  loaded = load blinded, 12  +6
    56'h00000000000000,  //  177  nop
    56'h0a800000000000,  //  178  r0 = move loaded
    56'h50000000002ac6,  //  179  loaded = load witness, 12  +6
    56'h00000000000000,  //  180  nop
    56'h16800000000001,  //  181  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  182  f1 = test_zero r0  +2
    56'h44020820000300,  //  183  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  184  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  185  report f1, 15
    56'h6c000000003881,  //  186  call scrub  +1
    56'h58020000001300,  //  187  c1 = count 76
    56'h78000b40008c02,  //  188  blinded = add_shares c1  +2
    56'h09800000000000,  //  189  r0 = move #0
    56'h09820000000000,  //  190  r1 = move #0
    56'h5400000000000b   //  191  nonce = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h5400002000030b,  //  192  nonce_share = store r1  +11
    56'h00000000000001,  //  193  nop  +1
    56'h6c00180000b3c1,  //  194  call _sign  +1
    56'h44020800000300,  //  195  f1 = logic f1, 12
    56'h440208200000c0,  //  196  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  197  report f1, 7
    56'h7c000000000000,  //  198  halt
    // ecdsa_verify
    56'h740000000001c0,  //  199  report 7
    56'h6c00180000df81,  //  200  call decide  +1
    56'h44040800000300,  //  201  f2 = logic f1, 12
    56'h6c00180000df81,  //  202  call decide  +1
    56'h44020800000300,  //  203  f1 = logic f1, 12
    56'h44021020000180,  //  204  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  205  f1 = logic f1, f1, 3
    56'h44020820000300,  //  206  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  207  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  208  report f1, 15
    56'h74000024000040,  //  209  report f2, 1
    56'h7c000000000000,  //  210  halt
    // abort
    56'h6c000000012a01,  //  211  call clear_working_values  +1
    56'h74000000000140,  //  212  report 5
    56'h7c000000000000,  //  213  halt
    // zeroize
    56'h6c000000012a01,  //  214  call clear_working_values  +1
    56'h5400000000060b,  //  215  key = store r0  +11
    56'h5400000000090b,  //  216  key_share = store r0  +11
    56'h54000000000c0b,  //  217  operand0 = store r0  +11
    56'h54000000000f0b,  //  218  operand1 = store r0  +11
    56'h5400000000120b,  //  219  operand2 = store r0  +11
    56'h5400000000150b,  //  220  operand3 = store r0  +11
    56'h5400000000180b,  //  221  operand4 = store r0  +11
    56'h54000000001b00,  //  222  operand5 = store r0
    56'h00000000000001,  //  223  nop  +1
    56'h74000000000180,  //  224  report 6
    56'h7c000000000000,  //  225  halt
    // scrub
    56'h09800000000000,  //  226  r0 = move #0
    56'h09820000000000,  //  227  r1 = move #0
    56'h09840000000000,  //  228  r2 = move #0
    56'h09860000000000,  //  229  r3 = move #0
    56'h09880000000000,  //  230  r4 = move #0
    56'h098a0000000000,  //  231  r5 = move #0
    56'h098c0000000000,  //  232  r6 = move #0
    56'h098e0000000000,  //  233  r7 = move #0
    56'h09900000000000,  //  234  r8 = move #0
    56'h09920000000000,  //  235  r9 = move #0
    56'h09940000000000,  //  236  r10 = move #0
    56'h09960000000000,  //  237  r11 = move #0
    56'h09980000000000,  //  238  r12 = move #0
    56'h099a0000000000,  //  239  r13 = move #0
    56'h099c0000000000,  //  240  r14 = move #0
    56'h099e0000000000,  //  241  r15 = move #0
    56'h09a00000000000,  //  242  r16 = move #0
    56'h09a20000000000,  //  243  r17 = move #0
    56'h09a40000000000,  //  244  r18 = move #0
    56'h09a60000000000,  //  245  r19 = move #0
    56'h09a80000000000,  //  246  r20 = move #0
    56'h09aa0000000000,  //  247  r21 = move #0
    56'h09ac0000000000,  //  248  r22 = move #0
    56'h09ae0000000000,  //  249  r23 = move #0
    56'h09b00000000000,  //  250  r24 = move #0
    56'h09b20000000000,  //  251  r25 = move #0
    56'h09b40000000000,  //  252  r26 = move #0
    56'h09b60000000000,  //  253  r27 = move #0
    56'h09b80000000000,  //  254  r28 = move #0
    56'h09ba0000000000   //  255  r29 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h09bc0000000000,  //  256  r30 = move #0
    56'h09be0000000000,  //  257  r31 = move #0
    56'h44020000000000,  //  258  f1 = logic
    56'h44040000000000,  //  259  f2 = logic
    56'h44060000000000,  //  260  f3 = logic
    56'h44080000000000,  //  261  f4 = logic
    56'h440a0000000000,  //  262  f5 = logic
    56'h440c0000000000,  //  263  f6 = logic
    56'h440e0000000000,  //  264  f7 = logic
    56'h44100000000000,  //  265  f8 = logic
    56'h44120000000000,  //  266  f9 = logic
    56'h44140000000000,  //  267  f10 = logic
    56'h44160000000000,  //  268  f11 = logic
    56'h44180000000000,  //  269  f12 = logic
    56'h441a0000000000,  //  270  f13 = logic
    56'h441c0000000000,  //  271  f14 = logic
    56'h441e0000000000,  //  272  f15 = logic
    56'h48000000000000,  //  273  index = start_index
    56'h540000000027cc,  //  274  witness = store r0  +12
    56'h2c000000000000,  //  275  set_modulus r0, r0
    56'h54000000002b0c,  //  276  witness = store r0, 13  +12
    56'h00000000000000,  //  277  nop
    56'h54000000002e47,  //  278  witness = store r0, 26  +7
    56'h00000000000001,  //  279  nop  +1
    56'h500000000027c0,  //  280  loaded = load witness
    56'h00000000000000,  //  281  nop
    56'h30000000000000,  //  282  divider = divide r0, r0
    56'h04020000000000,  //  283  r1 = quotient divider
    56'h20020000000000,  //  284  r1 = multiply r0, r0
    56'h24020000000000,  //  285  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  286  r1 = square r0  +12
    56'h0982000000000f,  //  287  r1 = move #0  +15
    56'h70000000000001,  //  288  return  +1
    // _selected_reaches_n
    56'h5000000001200b,  //  289  loaded = load n  +11
    56'h00000000000000,  //  290  nop
    56'h0a800000000001,  //  291  r0 = move loaded  +1
    56'h5400000000334b,  //  292  bound = store r0  +11
    56'h00000000000001,  //  293  nop  +1
    56'h5000000001200b,  //  294  loaded = load n  +11
    56'h00000000000000,  //  295  nop
    56'h0a800000000000,  //  296  r0 = move loaded
    56'h5000000000334b,  //  297  loaded = load bound  +11
    56'h00000000000000,  //  298  nop
    56'h16800000000001,  //  299  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  300  f1 = test_zero r0  +2
    56'h44020820000300,  //  301  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  302  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  303  report f1, 15
    56'h58020000000d00,  //  304  c1 = count 52
    56'h78000b8000cd02,  //  305  bound = compare_shares c1  +2
    56'h4002000006c802,  //  306  f1 = test_bit verdict  +2
    56'h44020820000300,  //  307  f1 = logic f1, f1, 12
    56'h70000000000001,  //  308  return  +1
    // _is_on_curve
    56'h6c000800006841,  //  309  call modulo_p  +1
    56'h080000a0000000,  //  310  r0 = move r5
    56'h5000000001000b,  //  311  loaded = load p  +11
    56'h00000000000000,  //  312  nop
    56'h0a820000000000,  //  313  r1 = move loaded
    56'h50000000000c0b,  //  314  loaded = load operand0  +11
    56'h00000000000000,  //  315  nop
    56'h0a840000000000,  //  316  r2 = move loaded
    56'h50000000000f0b,  //  317  loaded = load operand1  +11
    56'h24081000000000,  //  318  r4 = multiply_short r2, r0
    56'h0a840000000000   //  319  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h14061020000000,  //  320  r3 = subtract r2, r1
    56'h240a1000000000,  //  321  r5 = multiply_short r2, r0
    56'h5000000001400b,  //  322  loaded = load a  +11
    56'h280a2080000000,  //  323  r5 = square r4
    56'h0a8a0000000000,  //  324  r5 = move loaded
    56'h280c28a0000000,  //  325  r6 = square r5
    56'h24062800000000,  //  326  r3 = multiply_short r5, r0
    56'h5000000001480b,  //  327  loaded = load b  +11
    56'h34060060000000,  //  328  f3 = test_negative r3
    56'h0a860000000000,  //  329  r3 = move loaded
    56'h18002860000000,  //  330  r0 = add_modular r5, r3
    56'h24001800000000,  //  331  r0 = multiply_short r3, r0
    56'h24020080000000,  //  332  r1 = multiply_short r0, r4
    56'h14001020000001,  //  333  r0 = subtract r2, r1  +1
    56'h3408000000000a,  //  334  f4 = test_negative r0  +10
    56'h18000800000001,  //  335  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  //  336  r0 = subtract_modular r0, r6  +1
    56'h38020000000002,  //  337  f1 = test_zero r0  +2
    56'h44020860000200,  //  338  f1 = logic f1, f3, 8
    56'h44020880000200,  //  339  f1 = logic f1, f4, 8
    56'h70000000000001,  //  340  return  +1
    // _has_order_n
    56'h6c000800006841,  //  341  call modulo_p  +1
    56'h080000a0000000,  //  342  r0 = move r5
    56'h5000000001000b,  //  343  loaded = load p  +11
    56'h50000000000c0b,  //  344  loaded = load operand0  +11
    56'h00000000000000,  //  345  nop
    56'h0a820000000000,  //  346  r1 = move loaded
    56'h50000000000f0b,  //  347  loaded = load operand1  +11
    56'h24020800000000,  //  348  r1 = multiply_short r1, r0
    56'h0a820000000001,  //  349  r1 = move loaded  +1
    56'h24040800000000,  //  350  r2 = multiply_short r1, r0
    56'h5000000001400b,  //  351  loaded = load a  +11
    56'h00000000000000,  //  352  nop
    56'h0a860000000001,  //  353  r3 = move loaded  +1
    56'h24061800000000,  //  354  r3 = multiply_short r3, r0
    56'h5000000001480b,  //  355  loaded = load b  +11
    56'h5000000001200b,  //  356  loaded = load n  +11
    56'h00000000000000,  //  357  nop
    56'h0a800000000000,  //  358  r0 = move loaded
    56'h50000000013800,  //  359  loaded = load n_top_bit
    56'h5400000000368c,  //  360  bits0 = store r0  +12
    56'h0a800000000001,  //  361  r0 = move loaded  +1
    56'h15880000000041,  //  362  r4 = subtract r0, #2  +1
    56'h6c000800013e81,  //  363  call _ladder  +1
    56'h080000e0000000,  //  364  r0 = move r7
    56'h38020100000000,  //  365  f1 = test_zero r8
    56'h1c000120000001,  //  366  r0 = subtract_modular r0, r9  +1
    56'h38020000000000,  //  367  f1 = test_zero r0
    56'h440608200000c1,  //  368  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  //  369  f1 = logic f1, f3, 8
    56'h44020820000300,  //  370  f1 = logic f1, f1, 12
    56'h70000000000001,  //  371  return  +1
    // multiple_of_n
    56'h09800000000081,  //  372  r0 = move constant[2]  +1
    56'h2c000000000000,  //  373  set_modulus r0, r0
    56'h50000000012004,  //  374  loaded = load n  +4
    56'h09800000000000,  //  375  r0 = move #0
    56'h0a820000000000,  //  376  r1 = move loaded
    56'h50000000012144,  //  377  loaded = load n, 5  +4
    56'h00000000000000,  //  378  nop
    56'h0a840000000000,  //  379  r2 = move loaded
    56'h50000000012281,  //  380  loaded = load n, 10  +1
    56'h00000000000000,  //  381  nop
    56'h0a860000000000,  //  382  r3 = move loaded
    56'h50000000002144   //  383  loaded = load factor  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h00000000000000,  //  384  nop
    56'h0a880000000000,  //  385  r4 = move loaded
    56'h50000000002281,  //  386  loaded = load factor, 5  +1
    56'h24020880000000,  //  387  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  388  r5 = move loaded  +1
    56'h240208a0000001,  //  389  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  390  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  391  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  //  392  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  //  393  r0 = add_modular r0, r1  +1
    56'h5400000000230a,  //  394  blinded = store r0  +10
    56'h00000000000001,  //  395  nop  +1
    56'h50000000002445,  //  396  loaded = load blinded, 5  +5
    56'h240218a0000000,  //  397  r1 = multiply_short r3, r5
    56'h0a800000000001,  //  398  r0 = move loaded  +1
    56'h18000020000001,  //  399  r0 = add_modular r0, r1  +1
    56'h18000040000001,  //  400  r0 = add_modular r0, r2  +1
    56'h5400000000244a,  //  401  blinded = store r0, 5  +10
    56'h00000000000001,  //  402  nop  +1
    56'h50000000002585,  //  403  loaded = load blinded, 10  +5
    56'h00000000000000,  //  404  nop
    56'h0a800000000001,  //  405  r0 = move loaded  +1
    56'h18000080000001,  //  406  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  //  407  r0 = add_modular r0, r6  +1
    56'h54000000002587,  //  408  blinded = store r0, 10  +7
    56'h00000000000001,  //  409  nop  +1
    56'h500000000026c2,  //  410  loaded = load blinded, 15  +2
    56'h00000000000000,  //  411  nop
    56'h0a800000000001,  //  412  r0 = move loaded  +1
    56'h18000020000001,  //  413  r0 = add_modular r0, r1  +1
    56'h540000000026c3,  //  414  blinded = store r0, 15  +3
    56'h00000000000001,  //  415  nop  +1
    56'h70000000000001,  //  416  return  +1
    // modulo_p
    56'h5000000001000b,  //  417  loaded = load p  +11
    56'h00000000000000,  //  418  nop
    56'h0a800000000000,  //  419  r0 = move loaded
    56'h5000000001080b,  //  420  loaded = load p_inverse  +11
    56'h00000000000000,  //  421  nop
    56'h0a820000000001,  //  422  r1 = move loaded  +1
    56'h2c000020000000,  //  423  set_modulus r0, r1
    56'h5000000001100b,  //  424  loaded = load p_r_squared  +11
    56'h00000000000000,  //  425  nop
    56'h0a8a0000000000,  //  426  r5 = move loaded
    56'h50000000011800,  //  427  loaded = load p_top_bit
    56'h00000000000000,  //  428  nop
    56'h0a800000000001,  //  429  r0 = move loaded  +1
    56'h70000800000001,  //  430  return  +1
    // _store
    56'h5000000001400b,  //  431  loaded = load a  +11
    56'h00000000000000,  //  432  nop
    56'h0a820000000001,  //  433  r1 = move loaded  +1
    56'h24020860000000,  //  434  r1 = multiply_short r1, r3
    56'h5000000001480b,  //  435  loaded = load b  +11
    56'h00000000000000,  //  436  nop
    56'h0a840000000001,  //  437  r2 = move loaded  +1
    56'h24041060000000,  //  438  r2 = multiply_short r2, r3
    56'h5000000000304b,  //  439  loaded = load model_factor  +11
    56'h00000000000000,  //  440  nop
    56'h0a840000000000,  //  441  r2 = move loaded
    56'h18061040000000,  //  442  r3 = add_modular r2, r2
    56'h28061040000000,  //  443  r3 = square r2
    56'h1808186000000c,  //  444  r4 = add_modular r3, r3  +12
    56'h24041840000000,  //  445  r2 = multiply_short r3, r2
    56'h24063060000000,  //  446  r3 = multiply_short r6, r3
    56'h2804186000000b   //  447  r2 = square r3  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h24023840000000,  //  448  r1 = multiply_short r7, r2
    56'h28041040000000,  //  449  r2 = square r2
    56'h24040840000000,  //  450  r2 = multiply_short r1, r2
    56'h540000600039cb,  //  451  model_x = store r3  +11
    56'h24022040000000,  //  452  r1 = multiply_short r4, r2
    56'h54000020003ccb,  //  453  model_y = store r1  +11
    56'h54000040003fcb,  //  454  model_a = store r2  +11
    56'h540000200042cb,  //  455  model_four_b = store r1  +11
    56'h00000000000001,  //  456  nop  +1
    56'h70000000000001,  //  457  return  +1
    // _check
    56'h500000000039cb,  //  458  loaded = load model_x  +11
    56'h00000000000000,  //  459  nop
    56'h0a860000000000,  //  460  r3 = move loaded
    56'h50000000003ccb,  //  461  loaded = load model_y  +11
    56'h00000000000000,  //  462  nop
    56'h0a880000000000,  //  463  r4 = move loaded
    56'h50000000003fcb,  //  464  loaded = load model_a  +11
    56'h00000000000000,  //  465  nop
    56'h0a8a0000000000,  //  466  r5 = move loaded
    56'h500000000042cb,  //  467  loaded = load model_four_b  +11
    56'h00000000000000,  //  468  nop
    56'h0a8c0000000000,  //  469  r6 = move loaded
    56'h5000000001400b,  //  470  loaded = load a  +11
    56'h00000000000000,  //  471  nop
    56'h0a8e0000000001,  //  472  r7 = move loaded  +1
    56'h240e3800000000,  //  473  r7 = multiply_short r7, r0
    56'h5000000001480b,  //  474  loaded = load b  +11
    56'h00000000000000,  //  475  nop
    56'h0a900000000001,  //  476  r8 = move loaded  +1
    56'h24004000000000,  //  477  r0 = multiply_short r8, r0
    56'h5000000000304b,  //  478  loaded = load model_factor  +11
    56'h00000000000000,  //  479  nop
    56'h0a800000000000,  //  480  r0 = move loaded
    56'h18100000000000,  //  481  r8 = add_modular r0, r0
    56'h28120000000000,  //  482  r9 = square r0
    56'h1810410000000c,  //  483  r8 = add_modular r8, r8  +12
    56'h24004800000000,  //  484  r0 = multiply_short r9, r0
    56'h24020920000000,  //  485  r1 = multiply_short r1, r9
    56'h2800492000000b,  //  486  r0 = square r9  +11
    56'h24001000000000,  //  487  r0 = multiply_short r2, r0
    56'h28020000000000,  //  488  r1 = square r0
    56'h24023800000000,  //  489  r1 = multiply_short r7, r0
    56'h14001820000001,  //  490  r0 = subtract r3, r1  +1
    56'h38020000000002,  //  491  f1 = test_zero r0  +2
    56'h44020820000300,  //  492  f1 = logic f1, f1, 12
    56'h440208200000c5,  //  493  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  //  494  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  //  495  report f1, 15
    56'h14002000000001,  //  496  r0 = subtract r4, r0  +1
    56'h38020000000002,  //  497  f1 = test_zero r0  +2
    56'h44020820000300,  //  498  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  499  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  500  report f1, 15
    56'h14002820000001,  //  501  r0 = subtract r5, r1  +1
    56'h38020000000002,  //  502  f1 = test_zero r0  +2
    56'h44020820000300,  //  503  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  504  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  505  report f1, 15
    56'h14003040000001,  //  506  r0 = subtract r6, r2  +1
    56'h38020000000002,  //  507  f1 = test_zero r0  +2
    56'h44020820000300,  //  508  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  509  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  510  report f1, 15
    56'h70000000000001   //  511  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    // _ladder
    56'h6c000800006841,  //  512  call modulo_p  +1
    56'h080800a0000000,  //  513  r4 = move r5
    56'h080a0000000000,  //  514  r5 = move r0
    56'h500000000039cb,  //  515  loaded = load model_x  +11
    56'h0b000000000000,  //  516  r0 = move random
    56'h0a8c0000000000,  //  517  r6 = move loaded
    56'h50000000003ccb,  //  518  loaded = load model_y  +11
    56'h50000000003fcb,  //  519  loaded = load model_a  +11
    56'h24000080000000,  //  520  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  //  521  r7 = move loaded
    56'h500000000042cb,  //  522  loaded = load model_four_b  +11
    56'h38020000000000,  //  523  f1 = test_zero r0
    56'h0a900000000000,  //  524  r8 = move loaded
    56'h4002000004f7c0,  //  525  f1 = test_bit blinded, 607
    56'h08920082000001,  //  526  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  //  527  r10 = multiply_short r6, r9
    56'h28024920000000,  //  528  r1 = square r9
    56'h0980000000000b,  //  529  r0 = move #0  +11
    56'h28045140000000,  //  530  r2 = square r10
    56'h24065120000000,  //  531  r3 = multiply_short r10, r9
    56'h24063820000000,  //  532  r3 = multiply_short r7, r1
    56'h58020000009783,  //  533  c1 = count 606  +3
    56'h24044020000007,  //  534  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  //  535  r11 = add_modular r3, r3
    56'h1c181060000000,  //  536  r12 = subtract_modular r2, r3
    56'h18185960000000,  //  537  r12 = add_modular r11, r11
    56'h28026180000001,  //  538  r1 = square r12  +1
    56'h18061060000000,  //  539  r3 = add_modular r2, r3
    56'h24041160000002,  //  540  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  //  541  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  //  542  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  //  543  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  //  544  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  //  545  r1 = add_modular r1, r2  +1
    56'h08980022000001,  //  546  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  //  547  r0 = move random
    56'h80000800046040,  //  548  choice = start_shuffle c1, blinded, 1
    56'h24000080000001,  //  549  r0 = multiply_short r0, r4  +1
    56'h8800080004600b,  //  550  choice = flip_shuffle c1, blinded  +11
    56'h38020000000002,  //  551  f1 = test_zero r0  +2
    56'h08800082000001,  //  552  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  //  553  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  554  ~r3 = multiply_short r9, r0
    56'h24025000400000,  //  555  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  //  556  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  //  557  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  //  558  r14 = square ~r2
    56'h241e0061800000,  //  559  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  //  560  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  //  561  r0 = square ~r0
    56'h24020021800000,  //  562  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  //  563  r2 = multiply_short r8, r13
    56'h240639a0000001,  //  564  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  //  565  r15 = subtract_modular r15, r16
    56'h18207a00000001,  //  566  r16 = add_modular r15, r16  +1
    56'h18208200000003,  //  567  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  //  568  r1 = multiply_short r8, r14
    56'h24040041800000,  //  569  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  //  570  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  //  571  r1 = add_modular r1, r3  +1
    56'h24048020000004,  //  572  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  //  573  r9 = square r15
    56'h240011a0000000,  //  574  r0 = multiply_short r2, r13
    56'h240009c0000000   //  575  r0 = multiply_short r1, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h18061040000000,  //  576  r3 = add_modular r2, r2
    56'h181a0040000000,  //  577  r13 = add_modular r0, r2
    56'h18001860000000,  //  578  r0 = add_modular r3, r3
    56'h1c000040000000,  //  579  r0 = subtract_modular r0, r2
    56'h240401a0000004,  //  580  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  //  581  r0 = multiply_short r1, r3
    56'h28040000000000,  //  582  r2 = square r0
    56'h24003120000000,  //  583  r0 = multiply_short r6, r9
    56'h18021000000005,  //  584  r1 = add_modular r2, r0  +5
    56'h18181000000005,  //  585  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  //  586  r11 = subtract_modular r2, r0
    56'h1c140800000000,  //  587  r10 = subtract_modular r1, r0
    56'h600008200088c1,  //  588  loop c1 to 547  +1
    56'h80000000046000,  //  589  choice = start_shuffle blinded
    56'h0b000000000001,  //  590  r0 = move random  +1
    56'h24000080000003,  //  591  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  //  592  r0 = move random  +1
    56'h24020080000007,  //  593  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  //  594  f1 = test_zero r0  +2
    56'h08800082000001,  //  595  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  //  596  ~r0 = multiply_short r11, r0
    56'h24025000400000,  //  597  ~r1 = multiply_short r10, r0
    56'h24046000400000,  //  598  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  599  ~r3 = multiply_short r9, r0
    56'h38020020000002,  //  600  f1 = test_zero r1  +2
    56'h088c0882000009,  //  601  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  //  602  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  //  603  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  //  604  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  //  605  r3 = multiply_short ~r3, r6
    56'h500000000039cb,  //  606  loaded = load model_x  +11
    56'h280e1040000000,  //  607  r7 = square r2
    56'h0a8c0000000000,  //  608  r6 = move loaded
    56'h50000000003ccb,  //  609  loaded = load model_y  +11
    56'h24123040000000,  //  610  r9 = multiply_short r6, r2
    56'h0a900000000000,  //  611  r8 = move loaded
    56'h50000000003fcb,  //  612  loaded = load model_a  +11
    56'h24161060000000,  //  613  r11 = multiply_short r2, r3
    56'h0a940000000000,  //  614  r10 = move loaded
    56'h500000000042cb,  //  615  loaded = load model_four_b  +11
    56'h24185040000000,  //  616  r12 = multiply_short r10, r2
    56'h0a940000000000,  //  617  r10 = move loaded
    56'h5000000000304b,  //  618  loaded = load model_factor  +11
    56'h241c50e0000000,  //  619  r14 = multiply_short r10, r7
    56'h0a8e0000000000,  //  620  r7 = move loaded
    56'h241a3000000000,  //  621  r13 = multiply_short r6, r0
    56'h18144800000000,  //  622  r10 = add_modular r9, r0
    56'h18120820000000,  //  623  r9 = add_modular r1, r1
    56'h1c1a4800000000,  //  624  r13 = subtract_modular r9, r0
    56'h181a4100000000,  //  625  r13 = add_modular r8, r8
    56'h281469a0000000,  //  626  r10 = square r13
    56'h181a69a0000005,  //  627  r13 = add_modular r13, r13  +5
    56'h24126960000001,  //  628  r9 = multiply_short r13, r11  +1
    56'h181661a0000000,  //  629  r11 = add_modular r12, r13
    56'h38020160000000,  //  630  f1 = test_zero r11
    56'h18165960000000,  //  631  r11 = add_modular r11, r11
    56'h38040040000000,  //  632  f2 = test_zero r2
    56'h24125940000000,  //  633  r9 = multiply_short r11, r10
    56'h24124940000000,  //  634  r9 = multiply_short r9, r10
    56'h38060060000002,  //  635  f3 = test_zero r3  +2
    56'h44061060000384,  //  636  f3 = logic f2, f3, 14  +4
    56'h24140120000000,  //  637  r10 = multiply_short r0, r9
    56'h24161120000002,  //  638  r11 = multiply_short r2, r9  +2
    56'h18147120000000   //  639  r10 = add_modular r14, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h44060860000180,  //  640  f3 = logic f1, f3, 6
    56'h24185060000000,  //  641  r12 = multiply_short r10, r3
    56'h440618600000c0,  //  642  f3 = logic f3, f3, 3
    56'h44061860000300,  //  643  f3 = logic f3, f3, 12
    56'h440618600000ca,  //  644  f3 = logic f3, f3, 3  +10
    56'h1c126120000001,  //  645  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  //  646  report f3, 15
    56'h088c50c2000000,  //  647  r6 = move f1 ? r6 : r10
    56'h09940000000000,  //  648  r10 = move #0
    56'h240c58e0000000,  //  649  r6 = multiply_short r11, r7
    56'h1c0a5100000000,  //  650  r5 = subtract_modular r10, r8
    56'h5c0200a0005fc0,  //  651  c1 = count_from r5, 383
    56'h088a48a2000001,  //  652  r5 = move f1 ? r5 : r9  +1
    56'h240e30e0000000,  //  653  r7 = multiply_short r6, r7
    56'h281038e0000007,  //  654  r8 = square r7  +7
    56'h088c30e2000005,  //  655  r6 = move f1 ? r7 : r6  +5
    56'h240c310000000d,  //  656  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  //  657  divider = divide r4, r6
    56'h00000000000003,  //  658  nop  +3
    56'h6000082000a481,  //  659  loop c1 to 658  +1
    56'h0000000000000b,  //  660  nop  +11
    56'h04080000000000,  //  661  r4 = quotient divider
    56'h500000000039cb,  //  662  loaded = load model_x  +11
    56'h24101060000000,  //  663  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  //  664  r6 = move loaded
    56'h50000000003ccb,  //  665  loaded = load model_y  +11
    56'h50000000003fcb,  //  666  loaded = load model_a  +11
    56'h24140060000000,  //  667  r10 = multiply_short r0, r3
    56'h0a920000000000,  //  668  r9 = move loaded
    56'h500000000042cb,  //  669  loaded = load model_four_b  +11
    56'h24121020000000,  //  670  r9 = multiply_short r2, r1
    56'h0a960000000000,  //  671  r11 = move loaded
    56'h24160020000000,  //  672  r11 = multiply_short r0, r1
    56'h24184900000001,  //  673  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  //  674  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  //  675  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  //  676  r15 = add_modular r13, r13
    56'h18105980000000,  //  677  r8 = add_modular r11, r12
    56'h24007100000000,  //  678  r0 = multiply_short r14, r8
    56'h24047900000000,  //  679  r2 = multiply_short r15, r8
    56'h1c105120000000,  //  680  r8 = subtract_modular r10, r9
    56'h1c005980000000,  //  681  r0 = subtract_modular r11, r12
    56'h38020000000000,  //  682  f1 = test_zero r0
    56'h38060040000000,  //  683  f3 = test_zero r2
    56'h28024100000000,  //  684  r1 = square r8
    56'h28020000000000,  //  685  r1 = square r0
    56'h44020860000200,  //  686  f1 = logic f1, f3, 8
    56'h440208200000c3,  //  687  f1 = logic f1, f1, 3  +3
    56'h240471a0000001,  //  688  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  //  689  r0 = add_modular r2, r0
    56'h38060020000000,  //  690  f3 = test_zero r1
    56'h38080060000002,  //  691  f4 = test_zero r3  +2
    56'h240608c0000000,  //  692  r3 = multiply_short r1, r6
    56'h4406188000020c,  //  693  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  //  694  r0 = subtract_modular r3, r0
    56'h440618600000c0,  //  695  f3 = logic f3, f3, 3
    56'h240000c000000d,  //  696  r0 = multiply_short r0, r6  +13
    56'h18000020000001,  //  697  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  //  698  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  //  699  f4 = test_zero r0  +2
    56'h44022020000200,  //  700  f1 = logic f4, f1, 8
    56'h44020860000200,  //  701  f1 = logic f1, f3, 8
    56'h44020820000300,  //  702  f1 = logic f1, f1, 12
    56'h440208200000c0   //  703  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h740000020003c0,  //  704  report f1, 15
    56'h080000e0000000,  //  705  r0 = move r7
    56'h080200a0000000,  //  706  r1 = move r5
    56'h08040080000000,  //  707  r2 = move r4
    56'h44021000000300,  //  708  f1 = logic f2, 12
    56'h70000000000001,  //  709  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  //  710  f1 = logic f1, f1, 12
    56'h08000000000000,  //  711  r0 = move r0
    56'h08020020000000,  //  712  r1 = move r1
    56'h08040040000001,  //  713  r2 = move r2  +1
    56'h6c001000014fc1,  //  714  call store_point  +1
    56'h440408200000c0,  //  715  f2 = logic f1, f1, 3
    56'h74000064000040,  //  716  report f2, 1
    56'h74000002000280,  //  717  report f1, 10
    56'h70000000000001,  //  718  return  +1
    // _sign
    56'h58020000000c00,  //  719  c1 = count 48
    56'h78000b00001802,  //  720  key = refresh c1  +2
    56'h6c00080000cf41,  //  721  call selected_is_scalar  +1
    56'h44020800000300,  //  722  f1 = logic f1, 12
    56'h440208200000c0,  //  723  f1 = logic f1, f1, 3
    56'h6800000200b5c1,  //  724  skip to 727 unless f1  +1
    56'h740000000001c0,  //  725  report 7
    56'h7c000000000000,  //  726  halt
    56'h50000000001b00,  //  727  loaded = load operand5
    56'h00000000000000,  //  728  nop
    56'h0a800000000001,  //  729  r0 = move loaded  +1
    56'h158000000000c1,  //  730  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  731  f1 = test_zero r0  +2
    56'h50000000001b00,  //  732  loaded = load operand5
    56'h00000000000000,  //  733  nop
    56'h0a800000000001,  //  734  r0 = move loaded  +1
    56'h158000000000c1,  //  735  r0 = subtract r0, #48  +1
    56'h38040000000002,  //  736  f2 = test_zero r0  +2
    56'h44040840000180,  //  737  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  738  f2 = logic f2, f2, 3
    56'h44041040000300,  //  739  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  740  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  741  report f2, 15
    56'h440208200000c0,  //  742  f1 = logic f1, f1, 3
    56'h6800000200bd01,  //  743  skip to 756 unless f1  +1
    56'h6c0000000160c1,  //  744  call _digest_misfits  +1
    56'h44021800000300,  //  745  f1 = logic f3, 12
    56'h6c0000000160c1,  //  746  call _digest_misfits  +1
    56'h44041800000300,  //  747  f2 = logic f3, 12
    56'h44040840000180,  //  748  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  749  f2 = logic f2, f2, 3
    56'h44041040000300,  //  750  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  751  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  752  report f2, 15
    56'h6800000200bd01,  //  753  skip to 756 unless f1  +1
    56'h74000000000200,  //  754  report 8
    56'h7c000000000000,  //  755  halt
    56'h58020000000700,  //  756  c1 = count 28
    56'h78000a00008502,  //  757  factor = entropy c1  +2
    56'h6c000000016a41,  //  758  call multiple_of_n  +1
    56'h500000000045cb,  //  759  loaded = load blinded_key  +11
    56'h00000000000000,  //  760  nop
    56'h0a800000000001,  //  761  r0 = move loaded  +1
    56'h540000000027cb,  //  762  witness = store r0  +11
    56'h500000000048c6,  //  763  loaded = load blinded_key, 12  +6
    56'h00000000000000,  //  764  nop
    56'h0a800000000001,  //  765  r0 = move loaded  +1
    56'h54000000002ac6,  //  766  witness = store r0, 12  +6
    56'h00000000000001   //  767  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h6c000000016a41,  //  768  call multiple_of_n  +1
    56'h500000000045cb,  //  769  loaded = load blinded_key  +11
    56'h00000000000000,  //  770  nop
    56'h0a800000000000,  //  771  r0 = move loaded
    56'h500000000027cb,  //  772  loaded = load witness  +11
    56'h00000000000000,  //  773  nop
    56'h16800000000001,  //  774  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  775  f1 = test_zero r0  +2
    56'h44020820000300,  //  776  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  777  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  778  report f1, 15
    56'h500000000048c6,  //  779  loaded = load blinded_key, 12  +6
    56'h00000000000000,  //  780  nop
    56'h0a800000000000,  //  781  r0 = move loaded
    56'h50000000002ac6,  //  782  loaded = load witness, 12  +6
    56'h00000000000000,  //  783  nop
    56'h16800000000001,  //  784  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  785  f1 = test_zero r0  +2
    56'h44020820000300,  //  786  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  787  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  788  report f1, 15
    56'h6c000000003881,  //  789  call scrub  +1
    56'h58020000001300,  //  790  c1 = count 76
    56'h78000b40011702,  //  791  blinded_key = add_shares c1  +2
    56'h6c000800006841,  //  792  call modulo_p  +1
    56'h080600a0000000,  //  793  r3 = move r5
    56'h0b020000000001,  //  794  r1 = move random  +1
    56'h24020860000000,  //  795  r1 = multiply_short r1, r3
    56'h5000000001500b,  //  796  loaded = load gx  +11
    56'h00000000000000,  //  797  nop
    56'h38020020000000,  //  798  f1 = test_zero r1
    56'h0a840000000001,  //  799  r2 = move loaded  +1
    56'h5480086200304b,  //  800  model_factor = store f1 ? r3 : r1  +11
    56'h240c1060000000,  //  801  r6 = multiply_short r2, r3
    56'h5000000001580b,  //  802  loaded = load gy  +11
    56'h00000000000000,  //  803  nop
    56'h0a820000000001,  //  804  r1 = move loaded  +1
    56'h240e086000000d,  //  805  r7 = multiply_short r1, r3  +13
    56'h6c000000006bc1,  //  806  call _store  +1
    56'h6c000800006841,  //  807  call modulo_p  +1
    56'h080000a0000000,  //  808  r0 = move r5
    56'h5000000001500b,  //  809  loaded = load gx  +11
    56'h00000000000000,  //  810  nop
    56'h0a820000000001,  //  811  r1 = move loaded  +1
    56'h24020800000000,  //  812  r1 = multiply_short r1, r0
    56'h5000000001580b,  //  813  loaded = load gy  +11
    56'h00000000000000,  //  814  nop
    56'h0a840000000001,  //  815  r2 = move loaded  +1
    56'h2404100000000d,  //  816  r2 = multiply_short r2, r0  +13
    56'h6c000000007281,  //  817  call _check  +1
    56'h6c000000008001,  //  818  call _ladder  +1
    56'h08000000000000,  //  819  r0 = move r0
    56'h08020020000000,  //  820  r1 = move r1
    56'h08040040000001,  //  821  r2 = move r2  +1
    56'h6c000000017581,  //  822  call _finish  +1
    56'h44021000000300,  //  823  f1 = logic f2, 12
    56'h70001800000001,  //  824  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000c00,  //  825  c1 = count 48
    56'h78000b20000002,  //  826  nonce = split c1  +2
    56'h6c000000003881,  //  827  call scrub  +1
    56'h70000800000001,  //  828  return  +1
    // selected_is_scalar
    56'h09800000000101,  //  829  r0 = move #1  +1
    56'h5400000000334b,  //  830  bound = store r0  +11
    56'h00000000000001   //  831  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h09800000000100,  //  832  r0 = move #1
    56'h5000000000334b,  //  833  loaded = load bound  +11
    56'h00000000000000,  //  834  nop
    56'h16800000000001,  //  835  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  836  f1 = test_zero r0  +2
    56'h44020820000300,  //  837  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  838  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  839  report f1, 15
    56'h58020000000d00,  //  840  c1 = count 52
    56'h78000b8000cd02,  //  841  bound = compare_shares c1  +2
    56'h4002000006c802,  //  842  f1 = test_bit verdict  +2
    56'h44040820000300,  //  843  f2 = logic f1, f1, 12
    56'h6c000000004841,  //  844  call _selected_reaches_n  +1
    56'h44020800000300,  //  845  f1 = logic f1, 12
    56'h440208200000c0,  //  846  f1 = logic f1, f1, 3
    56'h44021020000200,  //  847  f1 = logic f2, f1, 8
    56'h70000800000001,  //  848  return  +1
    // multiple_of_n
    56'h09800000000081,  //  849  r0 = move constant[2]  +1
    56'h2c000000000000,  //  850  set_modulus r0, r0
    56'h50000000012004,  //  851  loaded = load n  +4
    56'h09800000000000,  //  852  r0 = move #0
    56'h0a820000000000,  //  853  r1 = move loaded
    56'h50000000012144,  //  854  loaded = load n, 5  +4
    56'h00000000000000,  //  855  nop
    56'h0a840000000000,  //  856  r2 = move loaded
    56'h50000000012281,  //  857  loaded = load n, 10  +1
    56'h00000000000000,  //  858  nop
    56'h0a860000000000,  //  859  r3 = move loaded
    56'h50000000002144,  //  860  loaded = load factor  +4
    56'h00000000000000,  //  861  nop
    56'h0a880000000000,  //  862  r4 = move loaded
    56'h50000000002281,  //  863  loaded = load factor, 5  +1
    56'h24020880000000,  //  864  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  865  r5 = move loaded  +1
    56'h240208a0000001,  //  866  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  867  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  868  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  //  869  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  //  870  r0 = add_modular r0, r1  +1
    56'h5400000000230a,  //  871  blinded = store r0  +10
    56'h00000000000001,  //  872  nop  +1
    56'h50000000002445,  //  873  loaded = load blinded, 5  +5
    56'h240218a0000000,  //  874  r1 = multiply_short r3, r5
    56'h0a800000000001,  //  875  r0 = move loaded  +1
    56'h18000020000001,  //  876  r0 = add_modular r0, r1  +1
    56'h18000040000001,  //  877  r0 = add_modular r0, r2  +1
    56'h5400000000244a,  //  878  blinded = store r0, 5  +10
    56'h00000000000001,  //  879  nop  +1
    56'h50000000002585,  //  880  loaded = load blinded, 10  +5
    56'h00000000000000,  //  881  nop
    56'h0a800000000001,  //  882  r0 = move loaded  +1
    56'h18000080000001,  //  883  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  //  884  r0 = add_modular r0, r6  +1
    56'h54000000002587,  //  885  blinded = store r0, 10  +7
    56'h00000000000001,  //  886  nop  +1
    56'h500000000026c2,  //  887  loaded = load blinded, 15  +2
    56'h00000000000000,  //  888  nop
    56'h0a800000000001,  //  889  r0 = move loaded  +1
    56'h18000020000001,  //  890  r0 = add_modular r0, r1  +1
    56'h540000000026c3,  //  891  blinded = store r0, 15  +3
    56'h00000000000001,  //  892  nop  +1
    56'h70000000000001,  //  893  return  +1
    // decide
    56'h5000000000120b,  //  894  loaded = load operand2  +11
    56'h00000000000000   //  895  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h0a800000000000,  //  896  r0 = move loaded
    56'h5000000000150b,  //  897  loaded = load operand3  +11
    56'h08020000000000,  //  898  r1 = move r0
    56'h0a960000000001,  //  899  r11 = move loaded  +1
    56'h6c000000018901,  //  900  call _require_scalar  +1
    56'h08020160000001,  //  901  r1 = move r11  +1
    56'h6c000000018901,  //  902  call _require_scalar  +1
    56'h50000000001b00,  //  903  loaded = load operand5
    56'h00000000000000,  //  904  nop
    56'h0a820000000001,  //  905  r1 = move loaded  +1
    56'h158208000000c1,  //  906  r1 = subtract r1, #48  +1
    56'h38020020000002,  //  907  f1 = test_zero r1  +2
    56'h50000000001b00,  //  908  loaded = load operand5
    56'h00000000000000,  //  909  nop
    56'h0a820000000001,  //  910  r1 = move loaded  +1
    56'h158208000000c1,  //  911  r1 = subtract r1, #48  +1
    56'h38060020000002,  //  912  f3 = test_zero r1  +2
    56'h44060860000180,  //  913  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  914  f3 = logic f3, f3, 3
    56'h44061860000300,  //  915  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  916  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  917  report f3, 15
    56'h440208200000c0,  //  918  f1 = logic f1, f1, 3
    56'h6800000200e901,  //  919  skip to 932 unless f1  +1
    56'h6c0000000160c1,  //  920  call _digest_misfits  +1
    56'h44021800000300,  //  921  f1 = logic f3, 12
    56'h6c0000000160c1,  //  922  call _digest_misfits  +1
    56'h44061800000300,  //  923  f3 = logic f3, 12
    56'h44060860000180,  //  924  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  925  f3 = logic f3, f3, 3
    56'h44061860000300,  //  926  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  927  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  928  report f3, 15
    56'h6800000200e901,  //  929  skip to 932 unless f1  +1
    56'h74000000000200,  //  930  report 8
    56'h7c000000000000,  //  931  halt
    56'h6c001000018c01,  //  932  call modulo_n  +1
    56'h081800c0000000,  //  933  r12 = move r6
    56'h081a0140000000,  //  934  r13 = move r10
    56'h081c0180000000,  //  935  r14 = move r12
    56'h080601a0000001,  //  936  r3 = move r13  +1
    56'h6c001000018f81,  //  937  call cut_digest  +1
    56'h08020020000000,  //  938  r1 = move r1
    56'h08040040000000,  //  939  r2 = move r2
    56'h24065980000000,  //  940  r3 = multiply_short r11, r12
    56'h5c0201a0005fcc,  //  941  c1 = count_from r13, 383  +12
    56'h2406106000000d,  //  942  r3 = multiply_short r2, r3  +13
    56'h30006060000000,  //  943  divider = divide r12, r3
    56'h00000000000003,  //  944  nop  +3
    56'h6000082000ec01,  //  945  loop c1 to 944  +1
    56'h0000000000000b,  //  946  nop  +11
    56'h04000000000000,  //  947  r0 = quotient divider
    56'h24020180000000,  //  948  r1 = multiply_short r0, r12
    56'h2402080000000c,  //  949  r1 = multiply_short r1, r0  +12
    56'h24021020000000,  //  950  r1 = multiply_short r2, r1
    56'h25aa080000010c,  //  951  r21 = multiply_short r1, #1  +12
    56'h2400080000000d,  //  952  r0 = multiply_short r1, r0  +13
    56'h25ac000000010d,  //  953  r22 = multiply_short r0, #1  +13
    56'h6c000800006841,  //  954  call modulo_p  +1
    56'h081800a0000001,  //  955  r12 = move r5  +1
    56'h6c000000019781,  //  956  call given_point  +1
    56'h380202a0000000,  //  957  f1 = test_zero r21
    56'h5000000001200b,  //  958  loaded = load n  +11
    56'h00000000000000   //  959  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h0a820000000001,  //  960  r1 = move loaded  +1
    56'h2c000820000000,  //  961  set_modulus r1, r1
    56'h09820000000001,  //  962  r1 = move #0  +1
    56'h1c020aa0000001,  //  963  r1 = subtract_modular r1, r21  +1
    56'h14040aa0000001,  //  964  r2 = subtract r1, r21  +1
    56'h34060040000002,  //  965  f3 = test_negative r2  +2
    56'h0882a826000000,  //  966  r1 = move f3 ? r1 : r21
    56'h5000000001600b,  //  967  loaded = load n_shortfall  +11
    56'h15820800000100,  //  968  r1 = subtract r1, #1
    56'h1e820800000000,  //  969  r1 = subtract_modular r1, loaded
    56'h38080020000000,  //  970  f4 = test_zero r1
    56'h10020820000001,  //  971  r1 = add r1, r1  +1
    56'h5400002000368c,  //  972  bits0 = store r1  +12
    56'h5000000001200b,  //  973  loaded = load n  +11
    56'h00000000000000,  //  974  nop
    56'h0a820000000001,  //  975  r1 = move loaded  +1
    56'h2c000820000000,  //  976  set_modulus r1, r1
    56'h09820000000001,  //  977  r1 = move #0  +1
    56'h1c020ac0000001,  //  978  r1 = subtract_modular r1, r22  +1
    56'h14040ac0000001,  //  979  r2 = subtract r1, r22  +1
    56'h340a0040000002,  //  980  f5 = test_negative r2  +2
    56'h0882b02a000000,  //  981  r1 = move f5 ? r1 : r22
    56'h5000000001600b,  //  982  loaded = load n_shortfall  +11
    56'h15820800000100,  //  983  r1 = subtract r1, #1
    56'h1e820800000000,  //  984  r1 = subtract_modular r1, loaded
    56'h380c0020000000,  //  985  f6 = test_zero r1
    56'h10020820000001,  //  986  r1 = add r1, r1  +1
    56'h54000020004a8c,  //  987  bits1 = store r1  +12
    56'h00000000000001,  //  988  nop  +1
    56'h6c000800006841,  //  989  call modulo_p  +1
    56'h080000a0000000,  //  990  r0 = move r5
    56'h5000000001400b,  //  991  loaded = load a  +11
    56'h00000000000000,  //  992  nop
    56'h0a820000000001,  //  993  r1 = move loaded  +1
    56'h240e0800000000,  //  994  r7 = multiply_short r1, r0
    56'h5000000001500b,  //  995  loaded = load gx  +11
    56'h00000000000000,  //  996  nop
    56'h0a820000000000,  //  997  r1 = move loaded
    56'h081000e0000000,  //  998  r8 = move r7
    56'h24120800000000,  //  999  r9 = multiply_short r1, r0
    56'h5000000001580b,  // 1000  loaded = load gy  +11
    56'h00000000000000,  // 1001  nop
    56'h0a820000000001,  // 1002  r1 = move loaded  +1
    56'h24160800000000,  // 1003  r11 = multiply_short r1, r0
    56'h50000000000c0b,  // 1004  loaded = load operand0  +11
    56'h00000000000000,  // 1005  nop
    56'h0a820000000001,  // 1006  r1 = move loaded  +1
    56'h24180800000000,  // 1007  r12 = multiply_short r1, r0
    56'h50000000000f0b,  // 1008  loaded = load operand1  +11
    56'h00000000000000,  // 1009  nop
    56'h0a820000000001,  // 1010  r1 = move loaded  +1
    56'h241a080000000d,  // 1011  r13 = multiply_short r1, r0  +13
    56'h6c00000001a6c1,  // 1012  call ladder_start  +1
    56'h081c0080000000,  // 1013  r14 = move r4
    56'h081e0020000000,  // 1014  r15 = move r1
    56'h08200040000000,  // 1015  r16 = move r2
    56'h08220060000000,  // 1016  r17 = move r3
    56'h082400a0000000,  // 1017  r18 = move r5
    56'h08180000000000,  // 1018  r12 = move r0
    56'h08120180000000,  // 1019  r9 = move r12
    56'h081601a0000000,  // 1020  r11 = move r13
    56'h081000e0000001,  // 1021  r8 = move r7  +1
    56'h6c00000001a6c1,  // 1022  call ladder_start  +1
    56'h08020080000000   // 1023  r1 = move r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h08040020000000,  // 1024  r2 = move r1
    56'h08060040000000,  // 1025  r3 = move r2
    56'h08080060000000,  // 1026  r4 = move r3
    56'h080000a0000000,  // 1027  r0 = move r5
    56'h080a0000000000,  // 1028  r5 = move r0
    56'h50000000013800,  // 1029  loaded = load n_top_bit
    56'h440e00000003c0,  // 1030  f7 = logic 15
    56'h0a8e0000000000,  // 1031  r7 = move loaded
    56'h441000000003c0,  // 1032  f8 = logic 15
    56'h5c0200e0005fc0,  // 1033  c1 = count_from r7, 383
    56'h080e01c0000000,  // 1034  r7 = move r14
    56'h081001e0000000,  // 1035  r8 = move r15
    56'h08120200000000,  // 1036  r9 = move r16
    56'h08160220000000,  // 1037  r11 = move r17
    56'h08180240000000,  // 1038  r12 = move r18
    56'h081a0180000001,  // 1039  r13 = move r12  +1
    56'h4012080006d040,  // 1040  f9 = test_bit c1, bits0, 1
    56'h40160800095041,  // 1041  f11 = test_bit c1, bits1, 1  +1
    56'h441448e0000180,  // 1042  f10 = logic f9, f7, 6
    56'h089c40f4000000,  // 1043  r14 = move f10 ? r7 : r8
    56'h089e5934000000,  // 1044  r15 = move f10 ? r9 : r11
    56'h24227180000000,  // 1045  r17 = multiply_short r14, r12
    56'h08a04974000000,  // 1046  r16 = move f10 ? r11 : r9
    56'h44185900000180,  // 1047  f12 = logic f11, f8, 6
    56'h241c81e0000000,  // 1048  r14 = multiply_short r16, r15
    56'h08a01898000000,  // 1049  r16 = move f12 ? r4 : r3
    56'h44105800000300,  // 1050  f8 = logic f11, 12
    56'h282a79e0000000,  // 1051  r21 = square r15
    56'h08a21038000000,  // 1052  r17 = move f12 ? r1 : r2
    56'h08a42078000000,  // 1053  r18 = move f12 ? r3 : r4
    56'h242c8800000001,  // 1054  r22 = multiply_short r17, r0  +1
    56'h08a00858000000,  // 1055  r16 = move f12 ? r2 : r1
    56'h24208240000000,  // 1056  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1057  r19 = subtract_modular r16, r17
    56'h08a03914000000,  // 1058  r16 = move f10 ? r8 : r7
    56'h24308000000000,  // 1059  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1060  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1061  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1062  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1063  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1064  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1065  r23 = subtract_modular r22, r21
    56'h440e4800000300,  // 1066  f7 = logic f9, 12
    56'h24248a00000001,  // 1067  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1068  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1069  r14 = square r18
    56'h18308ac0000000,  // 1070  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1071  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1072  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1073  r18 = subtract_modular r26, r14
    56'h24222a40000002,  // 1074  r17 = multiply_short r5, r18  +2
    56'h2420aa40000002,  // 1075  r16 = multiply_short r21, r18  +2
    56'h240ea9c0000001,  // 1076  r7 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1077  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1078  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1079  r21 = multiply_short r22, r17  +2
    56'h24027200000001,  // 1080  r1 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1081  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1082  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1083  r16 = add_modular r26, r16
    56'h181039e0000000,  // 1084  r8 = add_modular r7, r15
    56'h241282a0000001,  // 1085  r9 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1086  r18 = add_modular r25, r16
    56'h241cb9e0000001   // 1087  r14 = multiply_short r23, r15  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h181caa00000000,  // 1088  r14 = add_modular r21, r16
    56'h240691c0000001,  // 1089  r3 = multiply_short r18, r14  +1
    56'h180409c0000000,  // 1090  r2 = add_modular r1, r14
    56'h241cc1c0000002,  // 1091  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1092  r0 = square r14  +2
    56'h240a8a60000001,  // 1093  r5 = multiply_short r17, r19  +1
    56'h18167120000000,  // 1094  r11 = add_modular r14, r9
    56'h281879e0000004,  // 1095  r12 = square r15  +4
    56'h18087060000000,  // 1096  r4 = add_modular r14, r3
    56'h241a8280000000,  // 1097  r13 = multiply_short r16, r20
    56'h60000820010401,  // 1098  loop c1 to 1040  +1
    56'h0000000000000a,  // 1099  nop  +10
    56'h440e38e00000c0,  // 1100  f7 = logic f7, f7, 3
    56'h088e390e000000,  // 1101  r7 = move f7 ? r8 : r7
    56'h0890496e000000,  // 1102  r8 = move f7 ? r11 : r9
    56'h440e41000000c0,  // 1103  f7 = logic f8, f8, 3
    56'h0886084e000000,  // 1104  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  // 1105  r4 = move f7 ? r4 : r3
    56'h5000000001100b,  // 1106  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1107  nop
    56'h0a920000000000,  // 1108  r9 = move loaded
    56'h50000000011800,  // 1109  loaded = load p_top_bit
    56'h08040120000000,  // 1110  r2 = move r9
    56'h0a960000000000,  // 1111  r11 = move loaded
    56'h5000000001500b,  // 1112  loaded = load gx  +11
    56'h08180160000000,  // 1113  r12 = move r11
    56'h0a800000000000,  // 1114  r0 = move loaded
    56'h081a01a0000000,  // 1115  r13 = move r13
    56'h241c0120000000,  // 1116  r14 = multiply_short r0, r9
    56'h5000000001580b,  // 1117  loaded = load gy  +11
    56'h44061800000300,  // 1118  f3 = logic f3, 12
    56'h0a800000000000,  // 1119  r0 = move loaded
    56'h44082000000300,  // 1120  f4 = logic f4, 12
    56'h241e0120000000,  // 1121  r15 = multiply_short r0, r9
    56'h50000000000c0b,  // 1122  loaded = load operand0  +11
    56'h00000000000000,  // 1123  nop
    56'h0a800000000001,  // 1124  r0 = move loaded  +1
    56'h24200120000000,  // 1125  r16 = multiply_short r0, r9
    56'h50000000000f0b,  // 1126  loaded = load operand1  +11
    56'h00000000000000,  // 1127  nop
    56'h0a800000000001,  // 1128  r0 = move loaded  +1
    56'h2422012000000d,  // 1129  r17 = multiply_short r0, r9  +13
    56'h6c00000001ab41,  // 1130  call _affine  +1
    56'h082a0000000000,  // 1131  r21 = move r0
    56'h082c0020000000,  // 1132  r22 = move r1
    56'h08040120000000,  // 1133  r2 = move r9
    56'h08180160000000,  // 1134  r12 = move r11
    56'h080e0060000000,  // 1135  r7 = move r3
    56'h08100080000000,  // 1136  r8 = move r4
    56'h081a00a0000000,  // 1137  r13 = move r5
    56'h081c0200000000,  // 1138  r14 = move r16
    56'h081e0220000000,  // 1139  r15 = move r17
    56'h44062800000300,  // 1140  f3 = logic f5, 12
    56'h44083000000300,  // 1141  f4 = logic f6, 12
    56'h6c00000001ab41,  // 1142  call _affine  +1
    56'h08000000000000,  // 1143  r0 = move r0
    56'h08020020000000,  // 1144  r1 = move r1
    56'h1c0202a0000000,  // 1145  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 1146  r2 = subtract_modular r1, r22
    56'h38060020000000,  // 1147  f3 = test_zero r1
    56'h5000000001400b,  // 1148  loaded = load a  +11
    56'h2802aaa0000000,  // 1149  r1 = square r21
    56'h0a860000000000,  // 1150  r3 = move loaded
    56'h1806b2c0000000   // 1151  r3 = add_modular r22, r22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h24021920000000,  // 1152  r1 = multiply_short r3, r9
    56'h08820866000000,  // 1153  r1 = move f3 ? r3 : r1
    56'h5c020160005fc0,  // 1154  c1 = count_from r11, 383
    56'h30004820000007,  // 1155  divider = divide r9, r1  +7
    56'h18060820000001,  // 1156  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 1157  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 1158  r1 = add_modular r3, r1  +1
    56'h08821026000001,  // 1159  r1 = move f3 ? r1 : r2  +1
    56'h00000000000003,  // 1160  nop  +3
    56'h60000820012201,  // 1161  loop c1 to 1160  +1
    56'h0000000000000b,  // 1162  nop  +11
    56'h04040000000000,  // 1163  r2 = quotient divider
    56'h38080040000000,  // 1164  f4 = test_zero r2
    56'h24020840000000,  // 1165  r1 = multiply_short r1, r2
    56'h440a08200000c0,  // 1166  f5 = logic f1, f1, 3
    56'h440820800000c0,  // 1167  f4 = logic f4, f4, 3
    56'h44061880000200,  // 1168  f3 = logic f3, f4, 8
    56'h440618a0000209,  // 1169  f3 = logic f3, f5, 8  +9
    56'h2802082000000d,  // 1170  r1 = square r1  +13
    56'h1c020aa0000001,  // 1171  r1 = subtract_modular r1, r21  +1
    56'h1c020800000001,  // 1172  r1 = subtract_modular r1, r0  +1
    56'h08800802000001,  // 1173  r0 = move f1 ? r0 : r1  +1
    56'h2580000000010d,  // 1174  r0 = multiply_short r0, #1  +13
    56'h6c001000018c01,  // 1175  call modulo_n  +1
    56'h240000c0000000,  // 1176  r0 = multiply_short r0, r6
    56'h44021860000300,  // 1177  f1 = logic f3, f3, 12
    56'h440608200000cb,  // 1178  f3 = logic f1, f1, 3  +11
    56'h2580000000010d,  // 1179  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1180  r0 = move r0  +1
    56'h54000000001b4b,  // 1181  result0 = store r0  +11
    56'h00000000000001,  // 1182  nop  +1
    56'h50000000001b4b,  // 1183  loaded = load result0  +11
    56'h00000000000000,  // 1184  nop
    56'h0a800000000000,  // 1185  r0 = move loaded
    56'h5000000000120b,  // 1186  loaded = load operand2  +11
    56'h00000000000000,  // 1187  nop
    56'h16800000000001,  // 1188  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1189  f1 = test_zero r0  +2
    56'h44020860000200,  // 1190  f1 = logic f1, f3, 8
    56'h70001800000001,  // 1191  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1192  nop  +13
    56'h09800000000000,  // 1193  r0 = move #0
    56'h09820000000000,  // 1194  r1 = move #0
    56'h09840000000000,  // 1195  r2 = move #0
    56'h09860000000000,  // 1196  r3 = move #0
    56'h09880000000000,  // 1197  r4 = move #0
    56'h098a0000000000,  // 1198  r5 = move #0
    56'h098c0000000000,  // 1199  r6 = move #0
    56'h098e0000000000,  // 1200  r7 = move #0
    56'h09900000000000,  // 1201  r8 = move #0
    56'h09920000000000,  // 1202  r9 = move #0
    56'h09940000000000,  // 1203  r10 = move #0
    56'h09960000000000,  // 1204  r11 = move #0
    56'h09980000000000,  // 1205  r12 = move #0
    56'h099a0000000000,  // 1206  r13 = move #0
    56'h099c0000000000,  // 1207  r14 = move #0
    56'h099e0000000000,  // 1208  r15 = move #0
    56'h09a00000000000,  // 1209  r16 = move #0
    56'h09a20000000000,  // 1210  r17 = move #0
    56'h09a40000000000,  // 1211  r18 = move #0
    56'h09a60000000000,  // 1212  r19 = move #0
    56'h09a80000000000,  // 1213  r20 = move #0
    56'h09aa0000000000,  // 1214  r21 = move #0
    56'h09ac0000000000   // 1215  r22 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h09ae0000000000,  // 1216  r23 = move #0
    56'h09b00000000000,  // 1217  r24 = move #0
    56'h09b20000000000,  // 1218  r25 = move #0
    56'h09b40000000000,  // 1219  r26 = move #0
    56'h09b60000000000,  // 1220  r27 = move #0
    56'h09b80000000000,  // 1221  r28 = move #0
    56'h09ba0000000000,  // 1222  r29 = move #0
    56'h09bc0000000000,  // 1223  r30 = move #0
    56'h09be0000000000,  // 1224  r31 = move #0
    56'h44020000000000,  // 1225  f1 = logic
    56'h44040000000000,  // 1226  f2 = logic
    56'h44060000000000,  // 1227  f3 = logic
    56'h44080000000000,  // 1228  f4 = logic
    56'h440a0000000000,  // 1229  f5 = logic
    56'h440c0000000000,  // 1230  f6 = logic
    56'h440e0000000000,  // 1231  f7 = logic
    56'h44100000000000,  // 1232  f8 = logic
    56'h44120000000000,  // 1233  f9 = logic
    56'h44140000000000,  // 1234  f10 = logic
    56'h44160000000000,  // 1235  f11 = logic
    56'h44180000000000,  // 1236  f12 = logic
    56'h441a0000000000,  // 1237  f13 = logic
    56'h441c0000000000,  // 1238  f14 = logic
    56'h441e0000000000,  // 1239  f15 = logic
    56'h48000000000000,  // 1240  index = start_index
    56'h5400000000000b,  // 1241  nonce = store r0  +11
    56'h5400000000030b,  // 1242  nonce_share = store r0  +11
    56'h54000000001b4b,  // 1243  result0 = store r0  +11
    56'h54000000001e4b,  // 1244  result1 = store r0  +11
    56'h54000000002146,  // 1245  factor = store r0  +6
    56'h5400000000230c,  // 1246  blinded = store r0  +12
    56'h54000000003640,  // 1247  verdict = store r0
    56'h54000000002645,  // 1248  blinded = store r0, 13  +5
    56'h540000000027cc,  // 1249  witness = store r0  +12
    56'h50000000000000,  // 1250  loaded = load nonce
    56'h54000000002b0c,  // 1251  witness = store r0, 13  +12
    56'h2c000000000000,  // 1252  set_modulus r0, r0
    56'h54000000002e47,  // 1253  witness = store r0, 26  +7
    56'h5400000000304b,  // 1254  model_factor = store r0  +11
    56'h5400000000334b,  // 1255  bound = store r0  +11
    56'h5400000000368c,  // 1256  bits0 = store r0  +12
    56'h540000000039cb,  // 1257  model_x = store r0  +11
    56'h54000000003ccb,  // 1258  model_y = store r0  +11
    56'h54000000003fcb,  // 1259  model_a = store r0  +11
    56'h540000000042cb,  // 1260  model_four_b = store r0  +11
    56'h540000000045cc,  // 1261  blinded_key = store r0  +12
    56'h00000000000000,  // 1262  nop
    56'h54000000004905,  // 1263  blinded_key = store r0, 13  +5
    56'h54000000004a8c,  // 1264  bits1 = store r0  +12
    56'h54000000004dcb,  // 1265  nonce_x = store r0  +11
    56'h00000000000001,  // 1266  nop  +1
    56'h30000000000000,  // 1267  divider = divide r0, r0
    56'h04020000000000,  // 1268  r1 = quotient divider
    56'h20020000000000,  // 1269  r1 = multiply r0, r0
    56'h24020000000000,  // 1270  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1271  r1 = square r0  +12
    56'h0982000000000f,  // 1272  r1 = move #0  +15
    56'h70000000000001,  // 1273  return  +1
    // _ladder
    56'h34020080000000,  // 1274  f1 = test_negative r4
    56'h18041040000000,  // 1275  r2 = add_modular r2, r2
    56'h280e0820000000,  // 1276  r7 = square r1
    56'h440208200000c0,  // 1277  f1 = logic f1, f1, 3
    56'h09920000000000,  // 1278  r9 = move #0
    56'h280e104000000a   // 1279  r7 = square r2  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h181038e0000001,  // 1280  r8 = add_modular r7, r7  +1
    56'h180240e0000000,  // 1281  r1 = add_modular r8, r7
    56'h240208e0000000,  // 1282  r1 = multiply_short r1, r7
    56'h18020860000000,  // 1283  r1 = add_modular r1, r3
    56'h280638e0000000,  // 1284  r3 = square r7
    56'h280e0820000000,  // 1285  r7 = square r1
    56'h1810082000000c,  // 1286  r8 = add_modular r1, r1  +12
    56'h1c0e3820000001,  // 1287  r7 = subtract_modular r7, r1  +1
    56'h1c0e3820000001,  // 1288  r7 = subtract_modular r7, r1  +1
    56'h1c023820000001,  // 1289  r1 = subtract_modular r7, r1  +1
    56'h240e4020000000,  // 1290  r7 = multiply_short r8, r1
    56'h2810082000000c,  // 1291  r8 = square r1  +12
    56'h180e3860000001,  // 1292  r7 = add_modular r7, r3  +1
    56'h68000002014ec1,  // 1293  skip to 1339 unless f1  +1
    56'h440200000003c0,  // 1294  f1 = logic 15
    56'h5c020080005fc0,  // 1295  c1 = count_from r4, 383
    56'h08080120000000,  // 1296  r4 = move r9
    56'h08160020000000,  // 1297  r11 = move r1
    56'h08180060000000,  // 1298  r12 = move r3
    56'h081a00e0000000,  // 1299  r13 = move r7
    56'h081c0100000000,  // 1300  r14 = move r8
    56'h081e0040000001,  // 1301  r15 = move r2  +1
    56'h4006080006d042,  // 1302  f3 = test_bit c1, bits0, 1  +2
    56'h44081820000180,  // 1303  f4 = logic f3, f1, 6
    56'h08a061a8000000,  // 1304  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 1305  r18 = move f4 ? r12 : r13
    56'h08a02168000000,  // 1306  r16 = move f4 ? r11 : r4
    56'h24268240000000,  // 1307  r19 = multiply_short r16, r18
    56'h08a25888000000,  // 1308  r17 = move f4 ? r4 : r11
    56'h242081c0000000,  // 1309  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 1310  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 1311  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 1312  r18 = square r18
    56'h44021800000307,  // 1313  f1 = logic f3, 12  +7
    56'h24207a40000001,  // 1314  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 1315  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 1316  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 1317  r16 = multiply_short r18, r20
    56'h24228280000000,  // 1318  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 1319  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 1320  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 1321  r20 = subtract_modular r16, r18  +1
    56'h24089260000004,  // 1322  r4 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 1323  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 1324  r16 = add_modular r17, r16
    56'h18228a00000000,  // 1325  r17 = add_modular r17, r16
    56'h2420a200000000,  // 1326  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 1327  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 1328  r14 = square r16  +1
    56'h1816220000000a,  // 1329  r11 = add_modular r4, r16  +10
    56'h181a8180000000,  // 1330  r13 = add_modular r16, r12
    56'h60000820014581,  // 1331  loop c1 to 1302  +1
    56'h440208200000c0,  // 1332  f1 = logic f1, f1, 3
    56'h08922162000000,  // 1333  r9 = move f1 ? r11 : r4
    56'h08825882000000,  // 1334  r1 = move f1 ? r4 : r11
    56'h088661a2000000,  // 1335  r3 = move f1 ? r13 : r12
    56'h088e6982000000,  // 1336  r7 = move f1 ? r12 : r13
    56'h081001c0000000,  // 1337  r8 = move r14
    56'h080401e0000001,  // 1338  r2 = move r15  +1
    56'h080e0120000000,  // 1339  r7 = move r9
    56'h08120020000000,  // 1340  r9 = move r1
    56'h08100040000001,  // 1341  r8 = move r2  +1
    56'h70000800000001,  // 1342  return  +1
    // store_point
    56'h2406004000000d   // 1343  r3 = multiply_short r0, r2  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h2586180000010d,  // 1344  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 1345  r3 = move r3  +1
    56'h54000060001b4b,  // 1346  result0 = store r3  +11
    56'h00000000000001,  // 1347  nop  +1
    56'h24000040000000,  // 1348  r0 = multiply_short r0, r2
    56'h50000000001b4b,  // 1349  loaded = load result0  +11
    56'h00000000000000,  // 1350  nop
    56'h2580000000010d,  // 1351  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1352  r0 = move r0  +1
    56'h16800000000001,  // 1353  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1354  f2 = test_zero r0  +2
    56'h44041040000300,  // 1355  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1356  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1357  report f2, 15
    56'h2400084000000d,  // 1358  r0 = multiply_short r1, r2  +13
    56'h2580000000010d,  // 1359  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1360  r0 = move r0  +1
    56'h54000000001e4b,  // 1361  result1 = store r0  +11
    56'h00000000000001,  // 1362  nop  +1
    56'h24000840000000,  // 1363  r0 = multiply_short r1, r2
    56'h50000000001e4b,  // 1364  loaded = load result1  +11
    56'h00000000000000,  // 1365  nop
    56'h2580000000010d,  // 1366  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1367  r0 = move r0  +1
    56'h16800000000001,  // 1368  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1369  f2 = test_zero r0  +2
    56'h44041040000300,  // 1370  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1371  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1372  report f2, 15
    56'h6c000800006841,  // 1373  call modulo_p  +1
    56'h080000a0000000,  // 1374  r0 = move r5
    56'h5000000001000b,  // 1375  loaded = load p  +11
    56'h00000000000000,  // 1376  nop
    56'h0a820000000000,  // 1377  r1 = move loaded
    56'h50000000001b4b,  // 1378  loaded = load result0  +11
    56'h00000000000000,  // 1379  nop
    56'h0a840000000000,  // 1380  r2 = move loaded
    56'h50000000001e4b,  // 1381  loaded = load result1  +11
    56'h24081000000000,  // 1382  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 1383  r2 = move loaded
    56'h14061020000000,  // 1384  r3 = subtract r2, r1
    56'h240a1000000000,  // 1385  r5 = multiply_short r2, r0
    56'h5000000001400b,  // 1386  loaded = load a  +11
    56'h280c2080000000,  // 1387  r6 = square r4
    56'h0a8c0000000000,  // 1388  r6 = move loaded
    56'h280e28a0000000,  // 1389  r7 = square r5
    56'h24063000000000,  // 1390  r3 = multiply_short r6, r0
    56'h5000000001480b,  // 1391  loaded = load b  +11
    56'h34060060000000,  // 1392  f3 = test_negative r3
    56'h0a860000000000,  // 1393  r3 = move loaded
    56'h18003060000000,  // 1394  r0 = add_modular r6, r3
    56'h24001800000000,  // 1395  r0 = multiply_short r3, r0
    56'h24020080000000,  // 1396  r1 = multiply_short r0, r4
    56'h14001020000000,  // 1397  r0 = subtract r2, r1
    56'h380400a0000000,  // 1398  f2 = test_zero r5
    56'h34080000000001,  // 1399  f4 = test_negative r0  +1
    56'h440a10400000c8,  // 1400  f5 = logic f2, f2, 3  +8
    56'h18000800000001,  // 1401  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 1402  r0 = subtract_modular r0, r7  +1
    56'h38040000000002,  // 1403  f2 = test_zero r0  +2
    56'h44041060000200,  // 1404  f2 = logic f2, f3, 8
    56'h44041080000200,  // 1405  f2 = logic f2, f4, 8
    56'h440410a0000200,  // 1406  f2 = logic f2, f5, 8
    56'h44041040000300   // 1407  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h440410400000c0,  // 1408  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1409  report f2, 15
    56'h70001000000001,  // 1410  return  +1
    // _digest_misfits
    56'h09820000000080,  // 1411  r1 = move constant[2]
    56'h09840000000101,  // 1412  r2 = move #1  +1
    56'h2c000820000000,  // 1413  set_modulus r1, r1
    56'h40060000036000,  // 1414  f3 = test_bit operand5
    56'h09820000000140,  // 1415  r1 = move #256
    56'h40060000036040,  // 1416  f3 = test_bit operand5, 1
    56'h08821026000000,  // 1417  r1 = move f3 ? r1 : r2
    56'h09820000000180,  // 1418  r1 = move #65536
    56'h24021020000000,  // 1419  r1 = multiply_short r2, r1
    56'h08861026000000,  // 1420  r3 = move f3 ? r1 : r2
    56'h40060000036080,  // 1421  f3 = test_bit operand5, 2
    56'h098200000001c0,  // 1422  r1 = move constant[7]
    56'h400600000360c0,  // 1423  f3 = test_bit operand5, 3
    56'h08881026000000,  // 1424  r4 = move f3 ? r1 : r2
    56'h09820000000200,  // 1425  r1 = move constant[8]
    56'h40060000036100,  // 1426  f3 = test_bit operand5, 4
    56'h088a1026000000,  // 1427  r5 = move f3 ? r1 : r2
    56'h09820000000240,  // 1428  r1 = move constant[9]
    56'h40060000036140,  // 1429  f3 = test_bit operand5, 5
    56'h088c1026000001,  // 1430  r6 = move f3 ? r1 : r2  +1
    56'h09820000000280,  // 1431  r1 = move constant[10]
    56'h24020860000000,  // 1432  r1 = multiply_short r1, r3
    56'h08841026000000,  // 1433  r2 = move f3 ? r1 : r2
    56'h50000000001b00,  // 1434  loaded = load operand5
    56'h098200000000c1,  // 1435  r1 = move #48  +1
    56'h16860800000008,  // 1436  r3 = subtract r1, loaded  +8
    56'h24020880000000,  // 1437  r1 = multiply_short r1, r4
    56'h34060060000000,  // 1438  f3 = test_negative r3
    56'h5000000000180b,  // 1439  loaded = load operand4  +11
    56'h240208a0000000,  // 1440  r1 = multiply_short r1, r5
    56'h0a86000000000c,  // 1441  r3 = move loaded  +12
    56'h240208c000000d,  // 1442  r1 = multiply_short r1, r6  +13
    56'h2402084000000d,  // 1443  r1 = multiply_short r1, r2  +13
    56'h14021820000001,  // 1444  r1 = subtract r3, r1  +1
    56'h34080020000002,  // 1445  f4 = test_negative r1  +2
    56'h440820800000c0,  // 1446  f4 = logic f4, f4, 3
    56'h44061880000380,  // 1447  f3 = logic f3, f4, 14
    56'h70000000000001,  // 1448  return  +1
    // multiple_of_n
    56'h09800000000081,  // 1449  r0 = move constant[2]  +1
    56'h2c000000000000,  // 1450  set_modulus r0, r0
    56'h50000000012004,  // 1451  loaded = load n  +4
    56'h09800000000000,  // 1452  r0 = move #0
    56'h0a820000000000,  // 1453  r1 = move loaded
    56'h50000000012144,  // 1454  loaded = load n, 5  +4
    56'h00000000000000,  // 1455  nop
    56'h0a840000000000,  // 1456  r2 = move loaded
    56'h50000000012281,  // 1457  loaded = load n, 10  +1
    56'h00000000000000,  // 1458  nop
    56'h0a860000000000,  // 1459  r3 = move loaded
    56'h50000000002144,  // 1460  loaded = load factor  +4
    56'h00000000000000,  // 1461  nop
    56'h0a880000000000,  // 1462  r4 = move loaded
    56'h50000000002281,  // 1463  loaded = load factor, 5  +1
    56'h24020880000000,  // 1464  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  // 1465  r5 = move loaded  +1
    56'h240208a0000001,  // 1466  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  // 1467  r2 = multiply_short r2, r4
    56'h240810a0000005,  // 1468  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  // 1469  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  // 1470  r0 = add_modular r0, r1  +1
    56'h540000000045ca   // 1471  blinded_key = store r0  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h00000000000001,  // 1472  nop  +1
    56'h50000000004705,  // 1473  loaded = load blinded_key, 5  +5
    56'h240218a0000000,  // 1474  r1 = multiply_short r3, r5
    56'h0a800000000001,  // 1475  r0 = move loaded  +1
    56'h18000020000001,  // 1476  r0 = add_modular r0, r1  +1
    56'h18000040000001,  // 1477  r0 = add_modular r0, r2  +1
    56'h5400000000470a,  // 1478  blinded_key = store r0, 5  +10
    56'h00000000000001,  // 1479  nop  +1
    56'h50000000004845,  // 1480  loaded = load blinded_key, 10  +5
    56'h00000000000000,  // 1481  nop
    56'h0a800000000001,  // 1482  r0 = move loaded  +1
    56'h18000080000001,  // 1483  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 1484  r0 = add_modular r0, r6  +1
    56'h54000000004847,  // 1485  blinded_key = store r0, 10  +7
    56'h00000000000001,  // 1486  nop  +1
    56'h50000000004982,  // 1487  loaded = load blinded_key, 15  +2
    56'h00000000000000,  // 1488  nop
    56'h0a800000000001,  // 1489  r0 = move loaded  +1
    56'h18000020000001,  // 1490  r0 = add_modular r0, r1  +1
    56'h54000000004983,  // 1491  blinded_key = store r0, 15  +3
    56'h00000000000001,  // 1492  nop  +1
    56'h70000000000001,  // 1493  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 1494  r0 = move r0
    56'h08020020000000,  // 1495  r1 = move r1
    56'h08040040000001,  // 1496  r2 = move r2  +1
    56'h6c001000014fc1,  // 1497  call store_point  +1
    56'h50000000001b4b,  // 1498  loaded = load result0  +11
    56'h00000000000000,  // 1499  nop
    56'h0a800000000001,  // 1500  r0 = move loaded  +1
    56'h54000000004dcb,  // 1501  nonce_x = store r0  +11
    56'h00000000000001,  // 1502  nop  +1
    56'h50000000001b4b,  // 1503  loaded = load result0  +11
    56'h00000000000000,  // 1504  nop
    56'h0a800000000000,  // 1505  r0 = move loaded
    56'h50000000004dcb,  // 1506  loaded = load nonce_x  +11
    56'h00000000000000,  // 1507  nop
    56'h16800000000001,  // 1508  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1509  f1 = test_zero r0  +2
    56'h44020820000300,  // 1510  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1511  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1512  report f1, 15
    56'h6c00080001b001,  // 1513  call _respond  +1
    56'h50000000001b4b,  // 1514  loaded = load result0  +11
    56'h00000000000000,  // 1515  nop
    56'h0a800000000001,  // 1516  r0 = move loaded  +1
    56'h540000000027cb,  // 1517  witness = store r0  +11
    56'h50000000001e4b,  // 1518  loaded = load result1  +11
    56'h00000000000000,  // 1519  nop
    56'h0a800000000001,  // 1520  r0 = move loaded  +1
    56'h54000000002acb,  // 1521  witness = store r0, 12  +11
    56'h00000000000001,  // 1522  nop  +1
    56'h6c00080001b001,  // 1523  call _respond  +1
    56'h50000000001b4b,  // 1524  loaded = load result0  +11
    56'h00000000000000,  // 1525  nop
    56'h0a800000000000,  // 1526  r0 = move loaded
    56'h500000000027cb,  // 1527  loaded = load witness  +11
    56'h00000000000000,  // 1528  nop
    56'h16800000000001,  // 1529  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1530  f1 = test_zero r0  +2
    56'h44020820000300,  // 1531  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1532  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1533  report f1, 15
    56'h50000000001e4b,  // 1534  loaded = load result1  +11
    56'h00000000000000   // 1535  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h0a800000000000,  // 1536  r0 = move loaded
    56'h50000000002acb,  // 1537  loaded = load witness, 12  +11
    56'h00000000000000,  // 1538  nop
    56'h16800000000001,  // 1539  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1540  f1 = test_zero r0  +2
    56'h44020820000300,  // 1541  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1542  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1543  report f1, 15
    56'h50000000001b4b,  // 1544  loaded = load result0  +11
    56'h00000000000000,  // 1545  nop
    56'h0a800000000001,  // 1546  r0 = move loaded  +1
    56'h38020000000000,  // 1547  f1 = test_zero r0
    56'h50000000001e4b,  // 1548  loaded = load result1  +11
    56'h00000000000000,  // 1549  nop
    56'h0a800000000001,  // 1550  r0 = move loaded  +1
    56'h38040000000002,  // 1551  f2 = test_zero r0  +2
    56'h44020840000380,  // 1552  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1553  f1 = logic f1, f1, 3
    56'h50000000001b4b,  // 1554  loaded = load result0  +11
    56'h00000000000000,  // 1555  nop
    56'h0a800000000001,  // 1556  r0 = move loaded  +1
    56'h38040000000000,  // 1557  f2 = test_zero r0
    56'h50000000001e4b,  // 1558  loaded = load result1  +11
    56'h00000000000000,  // 1559  nop
    56'h0a800000000001,  // 1560  r0 = move loaded  +1
    56'h38060000000002,  // 1561  f3 = test_zero r0  +2
    56'h44041060000380,  // 1562  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 1563  f2 = logic f2, f2, 3
    56'h44040840000180,  // 1564  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1565  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1566  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1567  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1568  report f2, 15
    56'h74000062000040,  // 1569  report f1, 1
    56'h44040800000300,  // 1570  f2 = logic f1, 12
    56'h70000000000001,  // 1571  return  +1
    // _require_scalar
    56'h5000000001200b,  // 1572  loaded = load n  +11
    56'h38020020000000,  // 1573  f1 = test_zero r1
    56'h16820800000001,  // 1574  r1 = subtract r1, loaded  +1
    56'h34020020000000,  // 1575  f1 = test_negative r1
    56'h440608200000c1,  // 1576  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1577  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1578  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1579  f1 = logic f1, f1, 3
    56'h68000002018bc1,  // 1580  skip to 1583 unless f1  +1
    56'h740000000001c0,  // 1581  report 7
    56'h7c000000000000,  // 1582  halt
    56'h70000000000001,  // 1583  return  +1
    // modulo_n
    56'h5000000001200b,  // 1584  loaded = load n  +11
    56'h00000000000000,  // 1585  nop
    56'h0a820000000000,  // 1586  r1 = move loaded
    56'h5000000001280b,  // 1587  loaded = load n_inverse  +11
    56'h00000000000000,  // 1588  nop
    56'h0a840000000001,  // 1589  r2 = move loaded  +1
    56'h2c000840000000,  // 1590  set_modulus r1, r2
    56'h5000000001300b,  // 1591  loaded = load n_r_squared  +11
    56'h00000000000000,  // 1592  nop
    56'h0a8c0000000000,  // 1593  r6 = move loaded
    56'h50000000013800,  // 1594  loaded = load n_top_bit
    56'h00000000000000,  // 1595  nop
    56'h0a940000000001,  // 1596  r10 = move loaded  +1
    56'h70001000000001,  // 1597  return  +1
    // cut_digest
    56'h50000000001b00,  // 1598  loaded = load operand5
    56'h09840000000000   // 1599  r2 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h0a820000000000,  // 1600  r1 = move loaded
    56'h09820000000100,  // 1601  r1 = move #1
    56'h10020820000000,  // 1602  r1 = add r1, r1
    56'h240609c0000000,  // 1603  r3 = multiply_short r1, r14
    56'h10020820000000,  // 1604  r1 = add r1, r1
    56'h08080040000000,  // 1605  r4 = move r2
    56'h10020820000001,  // 1606  r1 = add r1, r1  +1
    56'h14020860000001,  // 1607  r1 = subtract r1, r3  +1
    56'h15820800000041,  // 1608  r1 = subtract r1, #2  +1
    56'h34020020000002,  // 1609  f1 = test_negative r1  +2
    56'h440208200000c1,  // 1610  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1611  r5 = move r3  +1
    56'h68000002019601,  // 1612  skip to 1624 unless f1  +1
    56'h5c020020005fc0,  // 1613  c1 = count_from r1, 383
    56'h08020080000000,  // 1614  r1 = move r4
    56'h080e00a0000001,  // 1615  r7 = move r5  +1
    56'h40020800030000,  // 1616  f1 = test_bit c1, operand4
    56'h18100820000001,  // 1617  r8 = add_modular r1, r1  +1
    56'h08921062000000,  // 1618  r9 = move f1 ? r3 : r2
    56'h180e38e0000000,  // 1619  r7 = add_modular r7, r7
    56'h18024120000000,  // 1620  r1 = add_modular r8, r9
    56'h60000820019401,  // 1621  loop c1 to 1616  +1
    56'h08080020000000,  // 1622  r4 = move r1
    56'h080a00e0000001,  // 1623  r5 = move r7  +1
    56'h5000000000180b,  // 1624  loaded = load operand4  +11
    56'h080400a0000000,  // 1625  r2 = move r5
    56'h0a820000000001,  // 1626  r1 = move loaded  +1
    56'h240209c000000d,  // 1627  r1 = multiply_short r1, r14  +13
    56'h1c020880000001,  // 1628  r1 = subtract_modular r1, r4  +1
    56'h70001000000001,  // 1629  return  +1
    // given_point
    56'h5000000001000b,  // 1630  loaded = load p  +11
    56'h00000000000000,  // 1631  nop
    56'h0a820000000000,  // 1632  r1 = move loaded
    56'h50000000000c0b,  // 1633  loaded = load operand0  +11
    56'h00000000000000,  // 1634  nop
    56'h0a840000000000,  // 1635  r2 = move loaded
    56'h50000000000f0b,  // 1636  loaded = load operand1  +11
    56'h24061180000000,  // 1637  r3 = multiply_short r2, r12
    56'h0a840000000000,  // 1638  r2 = move loaded
    56'h14161020000000,  // 1639  r11 = subtract r2, r1
    56'h24081180000000,  // 1640  r4 = multiply_short r2, r12
    56'h5000000001400b,  // 1641  loaded = load a  +11
    56'h28101860000000,  // 1642  r8 = square r3
    56'h0a8e0000000000,  // 1643  r7 = move loaded
    56'h28122080000000,  // 1644  r9 = square r4
    56'h240e3980000000,  // 1645  r7 = multiply_short r7, r12
    56'h5000000001480b,  // 1646  loaded = load b  +11
    56'h34060160000000,  // 1647  f3 = test_negative r11
    56'h0a900000000000,  // 1648  r8 = move loaded
    56'h181040e0000000,  // 1649  r8 = add_modular r8, r7
    56'h24024180000000,  // 1650  r1 = multiply_short r8, r12
    56'h24044060000000,  // 1651  r2 = multiply_short r8, r3
    56'h14021020000001,  // 1652  r1 = subtract r2, r1  +1
    56'h3408002000000a,  // 1653  f4 = test_negative r1  +10
    56'h18021020000001,  // 1654  r1 = add_modular r2, r1  +1
    56'h1c020920000001,  // 1655  r1 = subtract_modular r1, r9  +1
    56'h38020020000002,  // 1656  f1 = test_zero r1  +2
    56'h44020860000200,  // 1657  f1 = logic f1, f3, 8
    56'h44020880000200,  // 1658  f1 = logic f1, f4, 8
    56'h440208200000c0,  // 1659  f1 = logic f1, f1, 3
    56'h68000002019fc1,  // 1660  skip to 1663 unless f1  +1
    56'h740000000001c0,  // 1661  report 7
    56'h7c000000000000,  // 1662  halt
    56'h50000000016800   // 1663  loaded = load checks_subgroup
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h00000000000000,  // 1664  nop
    56'h0a820000000001,  // 1665  r1 = move loaded  +1
    56'h38020020000002,  // 1666  f1 = test_zero r1  +2
    56'h440208200000c0,  // 1667  f1 = logic f1, f1, 3
    56'h6800000201a681,  // 1668  skip to 1690 unless f1  +1
    56'h5000000001200b,  // 1669  loaded = load n  +11
    56'h08020060000000,  // 1670  r1 = move r3
    56'h0a840000000000,  // 1671  r2 = move loaded
    56'h50000000013800,  // 1672  loaded = load n_top_bit
    56'h5400004000368c,  // 1673  bits0 = store r2  +12
    56'h0a840000000000,  // 1674  r2 = move loaded
    56'h08040080000000,  // 1675  r2 = move r4
    56'h15881000000040,  // 1676  r4 = subtract r2, #2
    56'h080600e0000001,  // 1677  r3 = move r7  +1
    56'h6c000800013e81,  // 1678  call _ladder  +1
    56'h080200e0000000,  // 1679  r1 = move r7
    56'h38020100000000,  // 1680  f1 = test_zero r8
    56'h1c020920000001,  // 1681  r1 = subtract_modular r1, r9  +1
    56'h38020020000000,  // 1682  f1 = test_zero r1
    56'h440608200000c1,  // 1683  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1684  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1685  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1686  f1 = logic f1, f1, 3
    56'h6800000201a681,  // 1687  skip to 1690 unless f1  +1
    56'h740000000001c0,  // 1688  report 7
    56'h7c000000000000,  // 1689  halt
    56'h70000000000001,  // 1690  return  +1
    // ladder_start
    56'h18005960000000,  // 1691  r0 = add_modular r11, r11
    56'h28024920000000,  // 1692  r1 = square r9
    56'h28060000000000,  // 1693  r3 = square r0
    56'h0988000000000b,  // 1694  r4 = move #0  +11
    56'h18040820000000,  // 1695  r2 = add_modular r1, r1
    56'h24024860000000,  // 1696  r1 = multiply_short r9, r3
    56'h18021020000000,  // 1697  r1 = add_modular r2, r1
    56'h28041860000000,  // 1698  r2 = square r3
    56'h18020900000001,  // 1699  r1 = add_modular r1, r8  +1
    56'h28060820000000,  // 1700  r3 = square r1
    56'h180a082000000c,  // 1701  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1702  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1703  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1704  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1705  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1706  r5 = square r1  +12
    56'h18061840000001,  // 1707  r3 = add_modular r3, r2  +1
    56'h70000000000001,  // 1708  return  +1
    // _affine
    56'h180069a0000000,  // 1709  r0 = add_modular r13, r13
    56'h5c020180005fc0,  // 1710  c1 = count_from r12, 383
    56'h30001000000001,  // 1711  divider = divide r2, r0  +1
    56'h00000000000003,  // 1712  nop  +3
    56'h6000082001ac01,  // 1713  loop c1 to 1712  +1
    56'h0000000000000b,  // 1714  nop  +11
    56'h04000000000000,  // 1715  r0 = quotient divider
    56'h09840000000000,  // 1716  r2 = move #0
    56'h18000000000000,  // 1717  r0 = add_modular r0, r0
    56'h24024000000000,  // 1718  r1 = multiply_short r8, r0
    56'h2800000000000d,  // 1719  r0 = square r0  +13
    56'h24003800000000,  // 1720  r0 = multiply_short r7, r0
    56'h2400080000000c,  // 1721  r0 = multiply_short r1, r0  +12
    56'h180001c0000000,  // 1722  r0 = add_modular r0, r14
    56'h088201e8000000,  // 1723  r1 = move f4 ? r15 : r0
    56'h088001c8000000,  // 1724  r0 = move f4 ? r14 : r0
    56'h1c041020000001,  // 1725  r2 = subtract_modular r2, r1  +1
    56'h08820846000001,  // 1726  r1 = move f3 ? r2 : r1  +1
    56'h70000000000001   // 1727  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3359:0] Instructions27 = {
    // _respond
    56'h6c001000018c01,  // 1728  call modulo_n  +1
    56'h080000c0000000,  // 1729  r0 = move r6
    56'h080c0140000000,  // 1730  r6 = move r10
    56'h081c0000000000,  // 1731  r14 = move r0
    56'h080600c0000001,  // 1732  r3 = move r6  +1
    56'h6c001000018f81,  // 1733  call cut_digest  +1
    56'h08040040000000,  // 1734  r2 = move r2
    56'h0b060000000000,  // 1735  r3 = move random
    56'h098600000002c0,  // 1736  r3 = move constant[11]
    56'h24061800000000,  // 1737  r3 = multiply_short r3, r0
    56'h50000000004dcb,  // 1738  loaded = load nonce_x  +11
    56'h24021800000000,  // 1739  r1 = multiply_short r3, r0
    56'h38020060000000,  // 1740  f1 = test_zero r3
    56'h0a880000000001,  // 1741  r4 = move loaded  +1
    56'h08861802000000,  // 1742  r3 = move f1 ? r0 : r3
    56'h24082000000000,  // 1743  r4 = multiply_short r4, r0
    56'h240a1820000000,  // 1744  r5 = multiply_short r3, r1
    56'h240e1840000000,  // 1745  r7 = multiply_short r3, r2
    56'h500000000045ca,  // 1746  loaded = load blinded_key  +10
    56'h00000000000000,  // 1747  nop
    56'h0a8e0000000000,  // 1748  r7 = move loaded
    56'h24063880000000,  // 1749  r3 = multiply_short r7, r4
    56'h50000000004887,  // 1750  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 1751  r8 = move #0
    56'h0a840000000000,  // 1752  r2 = move loaded
    56'h24061840000001,  // 1753  r3 = multiply_short r3, r2  +1
    56'h098600000002c0,  // 1754  r3 = move constant[11]
    56'h24061800000001,  // 1755  r3 = multiply_short r3, r0  +1
    56'h24021800000009,  // 1756  r1 = multiply_short r3, r0  +9
    56'h24061800000001,  // 1757  r3 = multiply_short r3, r0  +1
    56'h24023860000000,  // 1758  r1 = multiply_short r7, r3
    56'h24021820000000,  // 1759  r1 = multiply_short r3, r1
    56'h5000000000230a,  // 1760  loaded = load blinded  +10
    56'h24041820000000,  // 1761  r2 = multiply_short r3, r1
    56'h18022820000000,  // 1762  r1 = add_modular r5, r1
    56'h24041020000000,  // 1763  r2 = multiply_short r2, r1
    56'h0a840000000000,  // 1764  r2 = move loaded
    56'h500000000025c7,  // 1765  loaded = load blinded, 11  +7
    56'h24041060000000,  // 1766  r2 = multiply_short r2, r3
    56'h0a860000000001,  // 1767  r3 = move loaded  +1
    56'h24061840000000,  // 1768  r3 = multiply_short r3, r2
    56'h18020840000000,  // 1769  r1 = add_modular r1, r2
    56'h5c0200c0005fc8,  // 1770  c1 = count_from r6, 383  +8
    56'h18044040000002,  // 1771  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 1772  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 1773  divider = divide r0, r2
    56'h00000000000003,  // 1774  nop  +3
    56'h6000082001bb81,  // 1775  loop c1 to 1774  +1
    56'h0000000000000b,  // 1776  nop  +11
    56'h04000000000000,  // 1777  r0 = quotient divider
    56'h25802000000100,  // 1778  r0 = multiply_short r4, #1
    56'h2400080000000c,  // 1779  r0 = multiply_short r1, r0  +12
    56'h08000000000000,  // 1780  r0 = move r0
    56'h25800000000100,  // 1781  r0 = multiply_short r0, #1
    56'h54000000001b4b,  // 1782  result0 = store r0  +11
    56'h00000000000000,  // 1783  nop
    56'h08000000000001,  // 1784  r0 = move r0  +1
    56'h54000000001e4b,  // 1785  result1 = store r0  +11
    56'h00000000000001,  // 1786  nop  +1
    56'h70000800000001   // 1787  return  +1
  };
  karat_rom_page #(.Width(56), .Words(60), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );
  assign instruction_pages[28] = '0;
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  localparam logic [4631:0] Constants0 = {
    386'h0,  // 0
    386'h2,  // 1
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    386'h30,  // 3
    386'h1,  // 4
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
