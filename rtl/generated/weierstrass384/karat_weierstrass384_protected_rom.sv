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
    56'h640000000031c1,  //    0  jump zeroize  +1
    56'h64000000003101,  //    1  jump abort  +1
    56'h64000000000181,  //    2  jump point_mul  +1
    56'h64000000001c01,  //    3  jump ecdsa_sign  +1
    56'h64000000001e81,  //    4  jump ecdsa_sign_with_nonce  +1
    56'h64000000002e01,  //    5  jump ecdsa_verify  +1
    // point_mul
    56'h58020000000500,  //    6  c1 = count 20
    56'h78000a2000002c,  //    7  random = seed c1  +44
    56'h6c0000000034c1,  //    8  call scrub  +1
    56'h58020000000c00,  //    9  c1 = count 48
    56'h78000b00001802,  //   10  key = refresh c1  +2
    56'h6c000000004481,  //   11  call _selected_reaches_n  +1
    56'h44020800000300,  //   12  f1 = logic f1, 12
    56'h68000002000401,  //   13  skip to 16 unless f1  +1
    56'h740000000001c0,  //   14  report 7
    56'h7c000000000000,  //   15  halt
    56'h6c000000004981,  //   16  call _is_on_curve  +1
    56'h44040800000300,  //   17  f2 = logic f1, 12
    56'h6c000000004981,  //   18  call _is_on_curve  +1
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
    56'h6c000000005181,  //   45  call _has_order_n  +1
    56'h44040800000300,  //   46  f2 = logic f1, 12
    56'h6c000000005181,  //   47  call _has_order_n  +1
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
    56'h6c000000005941,  //   60  call multiple_of_n  +1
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
    56'h6c000000005941,  //   70  call multiple_of_n  +1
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
    56'h6c0000000034c1,  //   91  call scrub  +1
    56'h58020000001300,  //   92  c1 = count 76
    56'h78000b40008c02,  //   93  blinded = add_shares c1  +2
    56'h6c000800006481,  //   94  call modulo_p  +1
    56'h08080000000000,  //   95  r4 = move r0
    56'h080a0020000000,  //   96  r5 = move r1
    56'h50000000000c0b,  //   97  loaded = load operand0  +11
    56'h00000000000000,  //   98  nop
    56'h0a800000000001,  //   99  r0 = move loaded  +1
    56'h240c0080000000,  //  100  r6 = multiply_short r0, r4
    56'h50000000000f0b,  //  101  loaded = load operand1  +11
    56'h00000000000000,  //  102  nop
    56'h0a800000000001,  //  103  r0 = move loaded  +1
    56'h240e008000000d,  //  104  r7 = multiply_short r0, r4  +13
    56'h6c000000006801,  //  105  call multiple  +1
    56'h08000000000000,  //  106  r0 = move r0
    56'h08020020000000,  //  107  r1 = move r1
    56'h08040040000000,  //  108  r2 = move r2
    56'h44020800000300,  //  109  f1 = logic f1, 12
    56'h6c000000008a81,  //  110  call _release  +1
    56'h7c000000000000,  //  111  halt
    // ecdsa_sign
    56'h58020000000500,  //  112  c1 = count 20
    56'h78000a2000002c,  //  113  random = seed c1  +44
    56'h6c0000000034c1,  //  114  call scrub  +1
    56'h58020000001300,  //  115  c1 = count 76
    56'h78000a00008c02,  //  116  blinded = entropy c1  +2
    56'h6c001800008cc1,  //  117  call _sign  +1
    56'h44020800000300,  //  118  f1 = logic f1, 12
    56'h440208200000c0,  //  119  f1 = logic f1, f1, 3
    56'h74000002000380,  //  120  report f1, 14
    56'h7c000000000000,  //  121  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  122  c1 = count 20
    56'h78000a2000002c,  //  123  random = seed c1  +44
    56'h6c0000000034c1,  //  124  call scrub  +1
    56'h6c00080000a381,  //  125  call _split_nonce  +1
    56'h6c00080000a481,  //  126  call selected_is_scalar  +1
    56'h44020800000300   //  127  f1 = logic f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h440208200000c0,  //  128  f1 = logic f1, f1, 3
    56'h680000020021c1,  //  129  skip to 135 unless f1  +1
    56'h09800000000000,  //  130  r0 = move #0
    56'h09820000000000,  //  131  r1 = move #0
    56'h5400000000000b,  //  132  nonce = store r0  +11
    56'h5400002000030b,  //  133  nonce_share = store r1  +11
    56'h00000000000001,  //  134  nop  +1
    56'h68000002002281,  //  135  skip to 138 unless f1  +1
    56'h740000000001c0,  //  136  report 7
    56'h7c000000000000,  //  137  halt
    56'h58020000000700,  //  138  c1 = count 28
    56'h78000a00008502,  //  139  factor = entropy c1  +2
    56'h6c00000000a981,  //  140  call multiple_of_n  +1
    56'h5000000000230b,  //  141  loaded = load blinded  +11
    56'h00000000000000,  //  142  nop
    56'h0a800000000001,  //  143  r0 = move loaded  +1
    56'h540000000027cb,  //  144  witness = store r0  +11
    56'h50000000002606,  //  145  loaded = load blinded, 12  +6
    56'h00000000000000,  //  146  nop
    56'h0a800000000001,  //  147  r0 = move loaded  +1
    56'h54000000002ac6,  //  148  witness = store r0, 12  +6
    56'h00000000000001,  //  149  nop  +1
    56'h6c00000000a981,  //  150  call multiple_of_n  +1
    56'h5000000000230b,  //  151  loaded = load blinded  +11
    56'h00000000000000,  //  152  nop
    56'h0a800000000000,  //  153  r0 = move loaded
    56'h500000000027cb,  //  154  loaded = load witness  +11
    56'h00000000000000,  //  155  nop
    56'h16800000000001,  //  156  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  157  f1 = test_zero r0  +2
    56'h44020820000300,  //  158  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  159  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  160  report f1, 15
    56'h50000000002606,  //  161  loaded = load blinded, 12  +6
    56'h00000000000000,  //  162  nop
    56'h0a800000000000,  //  163  r0 = move loaded
    56'h50000000002ac6,  //  164  loaded = load witness, 12  +6
    56'h00000000000000,  //  165  nop
    56'h16800000000001,  //  166  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  167  f1 = test_zero r0  +2
    56'h44020820000300,  //  168  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  169  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  170  report f1, 15
    56'h6c0000000034c1,  //  171  call scrub  +1
    56'h58020000001300,  //  172  c1 = count 76
    56'h78000b40008c02,  //  173  blinded = add_shares c1  +2
    56'h09800000000000,  //  174  r0 = move #0
    56'h09820000000000,  //  175  r1 = move #0
    56'h5400000000000b,  //  176  nonce = store r0  +11
    56'h5400002000030b,  //  177  nonce_share = store r1  +11
    56'h00000000000001,  //  178  nop  +1
    56'h6c001800008cc1,  //  179  call _sign  +1
    56'h44020800000300,  //  180  f1 = logic f1, 12
    56'h440208200000c0,  //  181  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  182  report f1, 7
    56'h7c000000000000,  //  183  halt
    // ecdsa_verify
    56'h740000000001c0,  //  184  report 7
    56'h6c00180000b4c1,  //  185  call decide  +1
    56'h44040800000300,  //  186  f2 = logic f1, 12
    56'h6c00180000b4c1,  //  187  call decide  +1
    56'h44020800000300,  //  188  f1 = logic f1, 12
    56'h44021020000180,  //  189  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  190  f1 = logic f1, f1, 3
    56'h44020820000300   //  191  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h440208200000c0,  //  192  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  193  report f1, 15
    56'h74000024000040,  //  194  report f2, 1
    56'h7c000000000000,  //  195  halt
    // abort
    56'h6c00000000ff41,  //  196  call clear_working_values  +1
    56'h74000000000140,  //  197  report 5
    56'h7c000000000000,  //  198  halt
    // zeroize
    56'h6c00000000ff41,  //  199  call clear_working_values  +1
    56'h5400000000060b,  //  200  key = store r0  +11
    56'h5400000000090b,  //  201  key_share = store r0  +11
    56'h54000000000c0b,  //  202  operand0 = store r0  +11
    56'h54000000000f0b,  //  203  operand1 = store r0  +11
    56'h5400000000120b,  //  204  operand2 = store r0  +11
    56'h5400000000150b,  //  205  operand3 = store r0  +11
    56'h5400000000180b,  //  206  operand4 = store r0  +11
    56'h54000000001b00,  //  207  operand5 = store r0
    56'h00000000000001,  //  208  nop  +1
    56'h74000000000180,  //  209  report 6
    56'h7c000000000000,  //  210  halt
    // scrub
    56'h09800000000000,  //  211  r0 = move #0
    56'h09820000000000,  //  212  r1 = move #0
    56'h09840000000000,  //  213  r2 = move #0
    56'h09860000000000,  //  214  r3 = move #0
    56'h09880000000000,  //  215  r4 = move #0
    56'h098a0000000000,  //  216  r5 = move #0
    56'h098c0000000000,  //  217  r6 = move #0
    56'h098e0000000000,  //  218  r7 = move #0
    56'h09900000000000,  //  219  r8 = move #0
    56'h09920000000000,  //  220  r9 = move #0
    56'h09940000000000,  //  221  r10 = move #0
    56'h09960000000000,  //  222  r11 = move #0
    56'h09980000000000,  //  223  r12 = move #0
    56'h099a0000000000,  //  224  r13 = move #0
    56'h099c0000000000,  //  225  r14 = move #0
    56'h099e0000000000,  //  226  r15 = move #0
    56'h09a00000000000,  //  227  r16 = move #0
    56'h09a20000000000,  //  228  r17 = move #0
    56'h09a40000000000,  //  229  r18 = move #0
    56'h09a60000000000,  //  230  r19 = move #0
    56'h09a80000000000,  //  231  r20 = move #0
    56'h09aa0000000000,  //  232  r21 = move #0
    56'h09ac0000000000,  //  233  r22 = move #0
    56'h09ae0000000000,  //  234  r23 = move #0
    56'h09b00000000000,  //  235  r24 = move #0
    56'h09b20000000000,  //  236  r25 = move #0
    56'h09b40000000000,  //  237  r26 = move #0
    56'h09b60000000000,  //  238  r27 = move #0
    56'h09b80000000000,  //  239  r28 = move #0
    56'h09ba0000000000,  //  240  r29 = move #0
    56'h09bc0000000000,  //  241  r30 = move #0
    56'h09be0000000000,  //  242  r31 = move #0
    56'h44020000000000,  //  243  f1 = logic
    56'h44040000000000,  //  244  f2 = logic
    56'h44060000000000,  //  245  f3 = logic
    56'h44080000000000,  //  246  f4 = logic
    56'h440a0000000000,  //  247  f5 = logic
    56'h440c0000000000,  //  248  f6 = logic
    56'h440e0000000000,  //  249  f7 = logic
    56'h44100000000000,  //  250  f8 = logic
    56'h44120000000000,  //  251  f9 = logic
    56'h44140000000000,  //  252  f10 = logic
    56'h44160000000000,  //  253  f11 = logic
    56'h44180000000000,  //  254  f12 = logic
    56'h441a0000000000   //  255  f13 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h441c0000000000,  //  256  f14 = logic
    56'h441e0000000000,  //  257  f15 = logic
    56'h48000000000000,  //  258  index = start_index
    56'h540000000027cc,  //  259  witness = store r0  +12
    56'h2c000000000000,  //  260  set_modulus r0, r0
    56'h54000000002b0c,  //  261  witness = store r0, 13  +12
    56'h00000000000000,  //  262  nop
    56'h54000000002e47,  //  263  witness = store r0, 26  +7
    56'h00000000000001,  //  264  nop  +1
    56'h500000000027c0,  //  265  loaded = load witness
    56'h00000000000000,  //  266  nop
    56'h30000000000000,  //  267  divider = divide r0, r0
    56'h04020000000000,  //  268  r1 = quotient divider
    56'h20020000000000,  //  269  r1 = multiply r0, r0
    56'h24020000000000,  //  270  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  271  r1 = square r0  +12
    56'h0982000000000f,  //  272  r1 = move #0  +15
    56'h70000000000001,  //  273  return  +1
    // _selected_reaches_n
    56'h5000000001200b,  //  274  loaded = load n  +11
    56'h00000000000000,  //  275  nop
    56'h0a800000000001,  //  276  r0 = move loaded  +1
    56'h5400000000304b,  //  277  bound = store r0  +11
    56'h00000000000001,  //  278  nop  +1
    56'h5000000001200b,  //  279  loaded = load n  +11
    56'h00000000000000,  //  280  nop
    56'h0a800000000000,  //  281  r0 = move loaded
    56'h5000000000304b,  //  282  loaded = load bound  +11
    56'h00000000000000,  //  283  nop
    56'h16800000000001,  //  284  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  285  f1 = test_zero r0  +2
    56'h44020820000300,  //  286  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  287  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  288  report f1, 15
    56'h58020000000d00,  //  289  c1 = count 52
    56'h78000b8000c102,  //  290  bound = compare_shares c1  +2
    56'h40020000066802,  //  291  f1 = test_bit verdict  +2
    56'h44020820000300,  //  292  f1 = logic f1, f1, 12
    56'h70000000000001,  //  293  return  +1
    // _is_on_curve
    56'h6c000800006481,  //  294  call modulo_p  +1
    56'h08000000000000,  //  295  r0 = move r0
    56'h5000000001000b,  //  296  loaded = load p  +11
    56'h00000000000000,  //  297  nop
    56'h0a820000000000,  //  298  r1 = move loaded
    56'h50000000000c0b,  //  299  loaded = load operand0  +11
    56'h00000000000000,  //  300  nop
    56'h0a840000000000,  //  301  r2 = move loaded
    56'h50000000000f0b,  //  302  loaded = load operand1  +11
    56'h24081000000000,  //  303  r4 = multiply_short r2, r0
    56'h0a840000000000,  //  304  r2 = move loaded
    56'h14061020000000,  //  305  r3 = subtract r2, r1
    56'h240a1000000000,  //  306  r5 = multiply_short r2, r0
    56'h5000000001400b,  //  307  loaded = load a  +11
    56'h280a2080000000,  //  308  r5 = square r4
    56'h0a8a0000000000,  //  309  r5 = move loaded
    56'h280c28a0000000,  //  310  r6 = square r5
    56'h24062800000000,  //  311  r3 = multiply_short r5, r0
    56'h5000000001480b,  //  312  loaded = load b  +11
    56'h34060060000000,  //  313  f3 = test_negative r3
    56'h0a860000000000,  //  314  r3 = move loaded
    56'h18002860000000,  //  315  r0 = add_modular r5, r3
    56'h24001800000000,  //  316  r0 = multiply_short r3, r0
    56'h24020080000000,  //  317  r1 = multiply_short r0, r4
    56'h14001020000001,  //  318  r0 = subtract r2, r1  +1
    56'h3408000000000a   //  319  f4 = test_negative r0  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h18000800000001,  //  320  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  //  321  r0 = subtract_modular r0, r6  +1
    56'h38020000000002,  //  322  f1 = test_zero r0  +2
    56'h44020860000200,  //  323  f1 = logic f1, f3, 8
    56'h44020880000200,  //  324  f1 = logic f1, f4, 8
    56'h70000000000001,  //  325  return  +1
    // _has_order_n
    56'h6c000800006481,  //  326  call modulo_p  +1
    56'h08000000000000,  //  327  r0 = move r0
    56'h5000000001000b,  //  328  loaded = load p  +11
    56'h50000000000c0b,  //  329  loaded = load operand0  +11
    56'h00000000000000,  //  330  nop
    56'h0a820000000000,  //  331  r1 = move loaded
    56'h50000000000f0b,  //  332  loaded = load operand1  +11
    56'h24040800000000,  //  333  r2 = multiply_short r1, r0
    56'h0a820000000001,  //  334  r1 = move loaded  +1
    56'h24060800000000,  //  335  r3 = multiply_short r1, r0
    56'h5000000001400b,  //  336  loaded = load a  +11
    56'h00000000000000,  //  337  nop
    56'h0a820000000001,  //  338  r1 = move loaded  +1
    56'h24080800000000,  //  339  r4 = multiply_short r1, r0
    56'h5000000001480b,  //  340  loaded = load b  +11
    56'h5000000001200b,  //  341  loaded = load n  +11
    56'h00000000000000,  //  342  nop
    56'h0a800000000000,  //  343  r0 = move loaded
    56'h50000000013800,  //  344  loaded = load n_top_bit
    56'h5400000000338c,  //  345  bits0 = store r0  +12
    56'h0a800000000001,  //  346  r0 = move loaded  +1
    56'h158a0000000041,  //  347  r5 = subtract r0, #2  +1
    56'h6c000800011281,  //  348  call _ladder  +1
    56'h080000e0000000,  //  349  r0 = move r7
    56'h38020100000000,  //  350  f1 = test_zero r8
    56'h1c000120000001,  //  351  r0 = subtract_modular r0, r9  +1
    56'h38020000000000,  //  352  f1 = test_zero r0
    56'h440608200000c1,  //  353  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  //  354  f1 = logic f1, f3, 8
    56'h44020820000300,  //  355  f1 = logic f1, f1, 12
    56'h70000000000001,  //  356  return  +1
    // multiple_of_n
    56'h09800000000081,  //  357  r0 = move constant[2]  +1
    56'h2c000000000000,  //  358  set_modulus r0, r0
    56'h50000000012004,  //  359  loaded = load n  +4
    56'h09800000000000,  //  360  r0 = move #0
    56'h0a820000000000,  //  361  r1 = move loaded
    56'h50000000012144,  //  362  loaded = load n, 5  +4
    56'h00000000000000,  //  363  nop
    56'h0a840000000000,  //  364  r2 = move loaded
    56'h50000000012281,  //  365  loaded = load n, 10  +1
    56'h00000000000000,  //  366  nop
    56'h0a860000000000,  //  367  r3 = move loaded
    56'h50000000002144,  //  368  loaded = load factor  +4
    56'h00000000000000,  //  369  nop
    56'h0a880000000000,  //  370  r4 = move loaded
    56'h50000000002281,  //  371  loaded = load factor, 5  +1
    56'h24020880000000,  //  372  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  373  r5 = move loaded  +1
    56'h240208a0000001,  //  374  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  375  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  376  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  //  377  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  //  378  r0 = add_modular r0, r1  +1
    56'h5400000000230a,  //  379  blinded = store r0  +10
    56'h00000000000001,  //  380  nop  +1
    56'h50000000002445,  //  381  loaded = load blinded, 5  +5
    56'h240218a0000000,  //  382  r1 = multiply_short r3, r5
    56'h0a800000000001   //  383  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h18000020000001,  //  384  r0 = add_modular r0, r1  +1
    56'h18000040000001,  //  385  r0 = add_modular r0, r2  +1
    56'h5400000000244a,  //  386  blinded = store r0, 5  +10
    56'h00000000000001,  //  387  nop  +1
    56'h50000000002585,  //  388  loaded = load blinded, 10  +5
    56'h00000000000000,  //  389  nop
    56'h0a800000000001,  //  390  r0 = move loaded  +1
    56'h18000080000001,  //  391  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  //  392  r0 = add_modular r0, r6  +1
    56'h54000000002587,  //  393  blinded = store r0, 10  +7
    56'h00000000000001,  //  394  nop  +1
    56'h500000000026c2,  //  395  loaded = load blinded, 15  +2
    56'h00000000000000,  //  396  nop
    56'h0a800000000001,  //  397  r0 = move loaded  +1
    56'h18000020000001,  //  398  r0 = add_modular r0, r1  +1
    56'h540000000026c3,  //  399  blinded = store r0, 15  +3
    56'h00000000000001,  //  400  nop  +1
    56'h70000000000001,  //  401  return  +1
    // modulo_p
    56'h5000000001000b,  //  402  loaded = load p  +11
    56'h00000000000000,  //  403  nop
    56'h0a800000000000,  //  404  r0 = move loaded
    56'h5000000001080b,  //  405  loaded = load p_inverse  +11
    56'h00000000000000,  //  406  nop
    56'h0a820000000001,  //  407  r1 = move loaded  +1
    56'h2c000020000000,  //  408  set_modulus r0, r1
    56'h5000000001100b,  //  409  loaded = load p_r_squared  +11
    56'h00000000000000,  //  410  nop
    56'h0a800000000000,  //  411  r0 = move loaded
    56'h50000000011800,  //  412  loaded = load p_top_bit
    56'h00000000000000,  //  413  nop
    56'h0a820000000001,  //  414  r1 = move loaded  +1
    56'h70000800000001,  //  415  return  +1
    // multiple
    56'h5000000001400b,  //  416  loaded = load a  +11
    56'h0b000000000000,  //  417  r0 = move random
    56'h0a800000000000,  //  418  r0 = move loaded
    56'h24000080000000,  //  419  r0 = multiply_short r0, r4
    56'h24100080000000,  //  420  r8 = multiply_short r0, r4
    56'h5000000001480b,  //  421  loaded = load b  +11
    56'h38020000000000,  //  422  f1 = test_zero r0
    56'h0a820000000000,  //  423  r1 = move loaded
    56'h4002000004f7c0,  //  424  f1 = test_bit blinded, 607
    56'h24140880000000,  //  425  r10 = multiply_short r1, r4
    56'h08920082000001,  //  426  r9 = move f1 ? r4 : r0  +1
    56'h24163120000001,  //  427  r11 = multiply_short r6, r9  +1
    56'h28004920000008,  //  428  r0 = square r9  +8
    56'h18005140000001,  //  429  r0 = add_modular r10, r10  +1
    56'h18180000000000,  //  430  r12 = add_modular r0, r0
    56'h28045960000000,  //  431  r2 = square r11
    56'h24065920000000,  //  432  r3 = multiply_short r11, r9
    56'h24064000000000,  //  433  r3 = multiply_short r8, r0
    56'h09820000000000,  //  434  r1 = move #0
    56'h58020000009782,  //  435  c1 = count 606  +2
    56'h24046000000007,  //  436  r2 = multiply_short r12, r0  +7
    56'h181a1860000000,  //  437  r13 = add_modular r3, r3
    56'h1c1c1060000000,  //  438  r14 = subtract_modular r2, r3
    56'h181c69a0000000,  //  439  r14 = add_modular r13, r13
    56'h280071c0000001,  //  440  r0 = square r14  +1
    56'h18061060000000,  //  441  r3 = add_modular r2, r3
    56'h240411a0000002,  //  442  r2 = multiply_short r2, r13  +2
    56'h24007060000002,  //  443  r0 = multiply_short r14, r3  +2
    56'h24041000000007,  //  444  r2 = multiply_short r2, r0  +7
    56'h1c000040000001,  //  445  r0 = subtract_modular r0, r2  +1
    56'h089a4802000003,  //  446  r13 = move f1 ? r0 : r9  +3
    56'h18000040000001   //  447  r0 = add_modular r0, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h089c0802000001,  //  448  r14 = move f1 ? r0 : r1  +1
    56'h0b000000000000,  //  449  r0 = move random
    56'h80000800046040,  //  450  choice = start_shuffle c1, blinded, 1
    56'h24000080000001,  //  451  r0 = multiply_short r0, r4  +1
    56'h8800080004600b,  //  452  choice = flip_shuffle c1, blinded  +11
    56'h38020000000002,  //  453  f1 = test_zero r0  +2
    56'h08800082000001,  //  454  r0 = move f1 ? r4 : r0  +1
    56'h24047000400000,  //  455  ~r2 = multiply_short r14, r0
    56'h24064800400000,  //  456  ~r3 = multiply_short r9, r0
    56'h24025800400000,  //  457  ~r1 = multiply_short r11, r0
    56'h2400680040000d,  //  458  ~r0 = multiply_short r13, r0  +13
    56'h241e1061800000,  //  459  r15 = multiply_short ~r2, ~r3
    56'h28201041800000,  //  460  r16 = square ~r2
    56'h24220061800000,  //  461  r17 = multiply_short ~r0, ~r3
    56'h24241021800008,  //  462  r18 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  //  463  r0 = square ~r0
    56'h24020021800000,  //  464  r1 = multiply_short ~r0, ~r1
    56'h240461e0000000,  //  465  r2 = multiply_short r12, r15
    56'h240641e0000001,  //  466  r3 = multiply_short r8, r15  +1
    56'h1c228a40000000,  //  467  r17 = subtract_modular r17, r18
    56'h18248a40000001,  //  468  r18 = add_modular r17, r18  +1
    56'h18249240000003,  //  469  r18 = add_modular r18, r18  +3
    56'h24026200000000,  //  470  r1 = multiply_short r12, r16
    56'h24040041800000,  //  471  r2 = multiply_short ~r0, ~r2
    56'h24044200000002,  //  472  r2 = multiply_short r8, r16  +2
    56'h18020860000001,  //  473  r1 = add_modular r1, r3  +1
    56'h24049020000004,  //  474  r2 = multiply_short r18, r1  +4
    56'h28128a20000000,  //  475  r9 = square r17
    56'h240011e0000000,  //  476  r0 = multiply_short r2, r15
    56'h24000a00000000,  //  477  r0 = multiply_short r1, r16
    56'h18061040000000,  //  478  r3 = add_modular r2, r2
    56'h181e0040000000,  //  479  r15 = add_modular r0, r2
    56'h18001860000000,  //  480  r0 = add_modular r3, r3
    56'h1c000040000000,  //  481  r0 = subtract_modular r0, r2
    56'h240401e0000004,  //  482  r2 = multiply_short r0, r15  +4
    56'h24000860000000,  //  483  r0 = multiply_short r1, r3
    56'h28040000000000,  //  484  r2 = square r0
    56'h24003120000000,  //  485  r0 = multiply_short r6, r9
    56'h18021000000005,  //  486  r1 = add_modular r2, r0  +5
    56'h181c1000000005,  //  487  r14 = add_modular r2, r0  +5
    56'h1c1a1000000000,  //  488  r13 = subtract_modular r2, r0
    56'h1c160800000000,  //  489  r11 = subtract_modular r1, r0
    56'h60000820007041,  //  490  loop c1 to 449  +1
    56'h80000000046000,  //  491  choice = start_shuffle blinded
    56'h0b000000000001,  //  492  r0 = move random  +1
    56'h24000080000003,  //  493  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  //  494  r0 = move random  +1
    56'h24020080000007,  //  495  r1 = multiply_short r0, r4  +7
    56'h38020000000000,  //  496  f1 = test_zero r0
    56'h18145140000001,  //  497  r10 = add_modular r10, r10  +1
    56'h08800082000001,  //  498  r0 = move f1 ? r4 : r0  +1
    56'h24006800400000,  //  499  ~r0 = multiply_short r13, r0
    56'h24025800400000,  //  500  ~r1 = multiply_short r11, r0
    56'h24047000400000,  //  501  ~r2 = multiply_short r14, r0
    56'h24064800400000,  //  502  ~r3 = multiply_short r9, r0
    56'h38020020000002,  //  503  f1 = test_zero r1  +2
    56'h08920882000009,  //  504  r9 = move f1 ? r4 : r1  +9
    56'h24000120800000,  //  505  r0 = multiply_short ~r0, r9
    56'h24020920800000,  //  506  r1 = multiply_short ~r1, r9
    56'h24041120800000,  //  507  r2 = multiply_short ~r2, r9
    56'h2406192080000c,  //  508  r3 = multiply_short ~r3, r9  +12
    56'h24123040000000,  //  509  r9 = multiply_short r6, r2
    56'h24161060000000,  //  510  r11 = multiply_short r2, r3
    56'h28181040000000   //  511  r12 = square r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h24144040000000,  //  512  r10 = multiply_short r8, r2
    56'h181038e0000008,  //  513  r8 = add_modular r7, r7  +8
    56'h24103000000002,  //  514  r8 = multiply_short r6, r0  +2
    56'h24105180000000,  //  515  r8 = multiply_short r10, r12
    56'h18124800000000,  //  516  r9 = add_modular r9, r0
    56'h1c104800000000,  //  517  r8 = subtract_modular r9, r0
    56'h24124160000000,  //  518  r9 = multiply_short r8, r11
    56'h38020160000000,  //  519  f1 = test_zero r11
    56'h38040040000000,  //  520  f2 = test_zero r2
    56'h28004100000000,  //  521  r0 = square r8
    56'h38060060000003,  //  522  f3 = test_zero r3  +3
    56'h18105100000000,  //  523  r8 = add_modular r10, r8
    56'h44061060000380,  //  524  f3 = logic f2, f3, 14
    56'h24004120000000,  //  525  r0 = multiply_short r8, r9
    56'h44060860000180,  //  526  f3 = logic f1, f3, 6
    56'h440618600000c2,  //  527  f3 = logic f3, f3, 3  +2
    56'h24000120000000,  //  528  r0 = multiply_short r0, r9
    56'h24021120000000,  //  529  r1 = multiply_short r2, r9
    56'h24040800000006,  //  530  r2 = multiply_short r1, r0  +6
    56'h18004000000000,  //  531  r0 = add_modular r8, r0
    56'h44061860000300,  //  532  f3 = logic f3, f3, 12
    56'h24060060000000,  //  533  r3 = multiply_short r0, r3
    56'h440618600000cc,  //  534  f3 = logic f3, f3, 3  +12
    56'h1c041840000001,  //  535  r2 = subtract_modular r3, r2  +1
    56'h740000060003c0,  //  536  report f3, 15
    56'h098000000000c0,  //  537  r0 = move #1
    56'h088000c2000000,  //  538  r0 = move f1 ? r6 : r0
    56'h24040080000000,  //  539  r2 = multiply_short r0, r4
    56'h09860000000000,  //  540  r3 = move #0
    56'h5c0200a0005fc0,  //  541  c1 = count_from r5, 383
    56'h1c0618e0000001,  //  542  r3 = subtract_modular r3, r7  +1
    56'h08861062000008,  //  543  r3 = move f1 ? r3 : r2  +8
    56'h08820842000001,  //  544  r1 = move f1 ? r2 : r1  +1
    56'h30002020000000,  //  545  divider = divide r4, r1
    56'h00000000000003,  //  546  nop  +3
    56'h60000820008881,  //  547  loop c1 to 546  +1
    56'h0000000000000b,  //  548  nop  +11
    56'h04040000000000,  //  549  r2 = quotient divider
    56'h08000000000000,  //  550  r0 = move r0
    56'h08020060000000,  //  551  r1 = move r3
    56'h44021000000300,  //  552  f1 = logic f2, 12
    56'h70000000000001,  //  553  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  //  554  f1 = logic f1, f1, 12
    56'h08000000000000,  //  555  r0 = move r0
    56'h08020020000000,  //  556  r1 = move r1
    56'h08040040000001,  //  557  r2 = move r2  +1
    56'h6c0010000123c1,  //  558  call store_point  +1
    56'h440408200000c0,  //  559  f2 = logic f1, f1, 3
    56'h74000064000040,  //  560  report f2, 1
    56'h74000002000280,  //  561  report f1, 10
    56'h70000000000001,  //  562  return  +1
    // _sign
    56'h58020000000c00,  //  563  c1 = count 48
    56'h78000b00001802,  //  564  key = refresh c1  +2
    56'h6c00080000a481,  //  565  call selected_is_scalar  +1
    56'h44020800000300,  //  566  f1 = logic f1, 12
    56'h440208200000c0,  //  567  f1 = logic f1, f1, 3
    56'h68000002008ec1,  //  568  skip to 571 unless f1  +1
    56'h740000000001c0,  //  569  report 7
    56'h7c000000000000,  //  570  halt
    56'h50000000001b00,  //  571  loaded = load operand5
    56'h00000000000000,  //  572  nop
    56'h0a800000000001,  //  573  r0 = move loaded  +1
    56'h15800000000101,  //  574  r0 = subtract r0, #48  +1
    56'h38020000000002   //  575  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h50000000001b00,  //  576  loaded = load operand5
    56'h00000000000000,  //  577  nop
    56'h0a800000000001,  //  578  r0 = move loaded  +1
    56'h15800000000101,  //  579  r0 = subtract r0, #48  +1
    56'h38040000000002,  //  580  f2 = test_zero r0  +2
    56'h44040840000180,  //  581  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  582  f2 = logic f2, f2, 3
    56'h44041040000300,  //  583  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  584  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  585  report f2, 15
    56'h440208200000c0,  //  586  f1 = logic f1, f1, 3
    56'h68000002009601,  //  587  skip to 600 unless f1  +1
    56'h6c000000012f81,  //  588  call _digest_misfits  +1
    56'h44021800000300,  //  589  f1 = logic f3, 12
    56'h6c000000012f81,  //  590  call _digest_misfits  +1
    56'h44041800000300,  //  591  f2 = logic f3, 12
    56'h44040840000180,  //  592  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  593  f2 = logic f2, f2, 3
    56'h44041040000300,  //  594  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  595  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  596  report f2, 15
    56'h68000002009601,  //  597  skip to 600 unless f1  +1
    56'h74000000000200,  //  598  report 8
    56'h7c000000000000,  //  599  halt
    56'h58020000000700,  //  600  c1 = count 28
    56'h78000a00008502,  //  601  factor = entropy c1  +2
    56'h6c000000013901,  //  602  call multiple_of_n  +1
    56'h500000000036cb,  //  603  loaded = load blinded_key  +11
    56'h00000000000000,  //  604  nop
    56'h0a800000000001,  //  605  r0 = move loaded  +1
    56'h540000000027cb,  //  606  witness = store r0  +11
    56'h500000000039c6,  //  607  loaded = load blinded_key, 12  +6
    56'h00000000000000,  //  608  nop
    56'h0a800000000001,  //  609  r0 = move loaded  +1
    56'h54000000002ac6,  //  610  witness = store r0, 12  +6
    56'h00000000000001,  //  611  nop  +1
    56'h6c000000013901,  //  612  call multiple_of_n  +1
    56'h500000000036cb,  //  613  loaded = load blinded_key  +11
    56'h00000000000000,  //  614  nop
    56'h0a800000000000,  //  615  r0 = move loaded
    56'h500000000027cb,  //  616  loaded = load witness  +11
    56'h00000000000000,  //  617  nop
    56'h16800000000001,  //  618  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  619  f1 = test_zero r0  +2
    56'h44020820000300,  //  620  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  621  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  622  report f1, 15
    56'h500000000039c6,  //  623  loaded = load blinded_key, 12  +6
    56'h00000000000000,  //  624  nop
    56'h0a800000000000,  //  625  r0 = move loaded
    56'h50000000002ac6,  //  626  loaded = load witness, 12  +6
    56'h00000000000000,  //  627  nop
    56'h16800000000001,  //  628  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  629  f1 = test_zero r0  +2
    56'h44020820000300,  //  630  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  631  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  632  report f1, 15
    56'h6c0000000034c1,  //  633  call scrub  +1
    56'h58020000001300,  //  634  c1 = count 76
    56'h78000b4000db02,  //  635  blinded_key = add_shares c1  +2
    56'h6c000800006481,  //  636  call modulo_p  +1
    56'h08080000000000,  //  637  r4 = move r0
    56'h080a0020000000,  //  638  r5 = move r1
    56'h5000000001500b   //  639  loaded = load gx  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h00000000000000,  //  640  nop
    56'h0a800000000001,  //  641  r0 = move loaded  +1
    56'h240c0080000000,  //  642  r6 = multiply_short r0, r4
    56'h5000000001580b,  //  643  loaded = load gy  +11
    56'h00000000000000,  //  644  nop
    56'h0a800000000001,  //  645  r0 = move loaded  +1
    56'h240e008000000d,  //  646  r7 = multiply_short r0, r4  +13
    56'h6c000000006801,  //  647  call multiple  +1
    56'h08000000000000,  //  648  r0 = move r0
    56'h08020020000000,  //  649  r1 = move r1
    56'h08040040000001,  //  650  r2 = move r2  +1
    56'h6c000000014441,  //  651  call _finish  +1
    56'h44021000000300,  //  652  f1 = logic f2, 12
    56'h70001800000001,  //  653  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000c00,  //  654  c1 = count 48
    56'h78000b20000002,  //  655  nonce = split c1  +2
    56'h6c0000000034c1,  //  656  call scrub  +1
    56'h70000800000001,  //  657  return  +1
    // selected_is_scalar
    56'h098000000000c1,  //  658  r0 = move #1  +1
    56'h5400000000304b,  //  659  bound = store r0  +11
    56'h00000000000001,  //  660  nop  +1
    56'h098000000000c0,  //  661  r0 = move #1
    56'h5000000000304b,  //  662  loaded = load bound  +11
    56'h00000000000000,  //  663  nop
    56'h16800000000001,  //  664  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  665  f1 = test_zero r0  +2
    56'h44020820000300,  //  666  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  667  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  668  report f1, 15
    56'h58020000000d00,  //  669  c1 = count 52
    56'h78000b8000c102,  //  670  bound = compare_shares c1  +2
    56'h40020000066802,  //  671  f1 = test_bit verdict  +2
    56'h44040820000300,  //  672  f2 = logic f1, f1, 12
    56'h6c000000004481,  //  673  call _selected_reaches_n  +1
    56'h44020800000300,  //  674  f1 = logic f1, 12
    56'h440208200000c0,  //  675  f1 = logic f1, f1, 3
    56'h44021020000200,  //  676  f1 = logic f2, f1, 8
    56'h70000800000001,  //  677  return  +1
    // multiple_of_n
    56'h09800000000081,  //  678  r0 = move constant[2]  +1
    56'h2c000000000000,  //  679  set_modulus r0, r0
    56'h50000000012004,  //  680  loaded = load n  +4
    56'h09800000000000,  //  681  r0 = move #0
    56'h0a820000000000,  //  682  r1 = move loaded
    56'h50000000012144,  //  683  loaded = load n, 5  +4
    56'h00000000000000,  //  684  nop
    56'h0a840000000000,  //  685  r2 = move loaded
    56'h50000000012281,  //  686  loaded = load n, 10  +1
    56'h00000000000000,  //  687  nop
    56'h0a860000000000,  //  688  r3 = move loaded
    56'h50000000002144,  //  689  loaded = load factor  +4
    56'h00000000000000,  //  690  nop
    56'h0a880000000000,  //  691  r4 = move loaded
    56'h50000000002281,  //  692  loaded = load factor, 5  +1
    56'h24020880000000,  //  693  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  694  r5 = move loaded  +1
    56'h240208a0000001,  //  695  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  696  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  697  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  //  698  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  //  699  r0 = add_modular r0, r1  +1
    56'h5400000000230a,  //  700  blinded = store r0  +10
    56'h00000000000001,  //  701  nop  +1
    56'h50000000002445,  //  702  loaded = load blinded, 5  +5
    56'h240218a0000000   //  703  r1 = multiply_short r3, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h0a800000000001,  //  704  r0 = move loaded  +1
    56'h18000020000001,  //  705  r0 = add_modular r0, r1  +1
    56'h18000040000001,  //  706  r0 = add_modular r0, r2  +1
    56'h5400000000244a,  //  707  blinded = store r0, 5  +10
    56'h00000000000001,  //  708  nop  +1
    56'h50000000002585,  //  709  loaded = load blinded, 10  +5
    56'h00000000000000,  //  710  nop
    56'h0a800000000001,  //  711  r0 = move loaded  +1
    56'h18000080000001,  //  712  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  //  713  r0 = add_modular r0, r6  +1
    56'h54000000002587,  //  714  blinded = store r0, 10  +7
    56'h00000000000001,  //  715  nop  +1
    56'h500000000026c2,  //  716  loaded = load blinded, 15  +2
    56'h00000000000000,  //  717  nop
    56'h0a800000000001,  //  718  r0 = move loaded  +1
    56'h18000020000001,  //  719  r0 = add_modular r0, r1  +1
    56'h540000000026c3,  //  720  blinded = store r0, 15  +3
    56'h00000000000001,  //  721  nop  +1
    56'h70000000000001,  //  722  return  +1
    // decide
    56'h5000000000120b,  //  723  loaded = load operand2  +11
    56'h00000000000000,  //  724  nop
    56'h0a800000000000,  //  725  r0 = move loaded
    56'h5000000000150b,  //  726  loaded = load operand3  +11
    56'h08020000000000,  //  727  r1 = move r0
    56'h0a960000000001,  //  728  r11 = move loaded  +1
    56'h6c0000000157c1,  //  729  call _require_scalar  +1
    56'h08020160000001,  //  730  r1 = move r11  +1
    56'h6c0000000157c1,  //  731  call _require_scalar  +1
    56'h50000000001b00,  //  732  loaded = load operand5
    56'h00000000000000,  //  733  nop
    56'h0a820000000001,  //  734  r1 = move loaded  +1
    56'h15820800000101,  //  735  r1 = subtract r1, #48  +1
    56'h38020020000002,  //  736  f1 = test_zero r1  +2
    56'h50000000001b00,  //  737  loaded = load operand5
    56'h00000000000000,  //  738  nop
    56'h0a820000000001,  //  739  r1 = move loaded  +1
    56'h15820800000101,  //  740  r1 = subtract r1, #48  +1
    56'h38060020000002,  //  741  f3 = test_zero r1  +2
    56'h44060860000180,  //  742  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  743  f3 = logic f3, f3, 3
    56'h44061860000300,  //  744  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  745  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  746  report f3, 15
    56'h440208200000c0,  //  747  f1 = logic f1, f1, 3
    56'h6800000200be41,  //  748  skip to 761 unless f1  +1
    56'h6c000000012f81,  //  749  call _digest_misfits  +1
    56'h44021800000300,  //  750  f1 = logic f3, 12
    56'h6c000000012f81,  //  751  call _digest_misfits  +1
    56'h44061800000300,  //  752  f3 = logic f3, 12
    56'h44060860000180,  //  753  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  754  f3 = logic f3, f3, 3
    56'h44061860000300,  //  755  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  756  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  757  report f3, 15
    56'h6800000200be41,  //  758  skip to 761 unless f1  +1
    56'h74000000000200,  //  759  report 8
    56'h7c000000000000,  //  760  halt
    56'h6c001000015ac1,  //  761  call modulo_n  +1
    56'h081800c0000000,  //  762  r12 = move r6
    56'h081a0140000000,  //  763  r13 = move r10
    56'h081c0180000000,  //  764  r14 = move r12
    56'h080601a0000001,  //  765  r3 = move r13  +1
    56'h6c001000015e41,  //  766  call cut_digest  +1
    56'h08020020000000   //  767  r1 = move r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h08040040000000,  //  768  r2 = move r2
    56'h24065980000000,  //  769  r3 = multiply_short r11, r12
    56'h5c0201a0005fcc,  //  770  c1 = count_from r13, 383  +12
    56'h2406106000000d,  //  771  r3 = multiply_short r2, r3  +13
    56'h30006060000000,  //  772  divider = divide r12, r3
    56'h00000000000003,  //  773  nop  +3
    56'h6000082000c141,  //  774  loop c1 to 773  +1
    56'h0000000000000b,  //  775  nop  +11
    56'h04000000000000,  //  776  r0 = quotient divider
    56'h24020180000000,  //  777  r1 = multiply_short r0, r12
    56'h2402080000000c,  //  778  r1 = multiply_short r1, r0  +12
    56'h24021020000000,  //  779  r1 = multiply_short r2, r1
    56'h25aa08000000cc,  //  780  r21 = multiply_short r1, #1  +12
    56'h2400080000000d,  //  781  r0 = multiply_short r1, r0  +13
    56'h25ac00000000cd,  //  782  r22 = multiply_short r0, #1  +13
    56'h6c000800006481,  //  783  call modulo_p  +1
    56'h08180000000001,  //  784  r12 = move r0  +1
    56'h6c000000016641,  //  785  call given_point  +1
    56'h380202a0000000,  //  786  f1 = test_zero r21
    56'h5000000001200b,  //  787  loaded = load n  +11
    56'h00000000000000,  //  788  nop
    56'h0a840000000001,  //  789  r2 = move loaded  +1
    56'h2c001040000000,  //  790  set_modulus r2, r2
    56'h09840000000001,  //  791  r2 = move #0  +1
    56'h1c0412a0000001,  //  792  r2 = subtract_modular r2, r21  +1
    56'h140612a0000001,  //  793  r3 = subtract r2, r21  +1
    56'h34060060000002,  //  794  f3 = test_negative r3  +2
    56'h0884a846000000,  //  795  r2 = move f3 ? r2 : r21
    56'h5000000001600b,  //  796  loaded = load n_shortfall  +11
    56'h158410000000c0,  //  797  r2 = subtract r2, #1
    56'h1e841000000000,  //  798  r2 = subtract_modular r2, loaded
    56'h38080040000000,  //  799  f4 = test_zero r2
    56'h10041040000001,  //  800  r2 = add r2, r2  +1
    56'h5400004000338c,  //  801  bits0 = store r2  +12
    56'h5000000001200b,  //  802  loaded = load n  +11
    56'h00000000000000,  //  803  nop
    56'h0a840000000001,  //  804  r2 = move loaded  +1
    56'h2c001040000000,  //  805  set_modulus r2, r2
    56'h09840000000001,  //  806  r2 = move #0  +1
    56'h1c0412c0000001,  //  807  r2 = subtract_modular r2, r22  +1
    56'h140612c0000001,  //  808  r3 = subtract r2, r22  +1
    56'h340a0060000002,  //  809  f5 = test_negative r3  +2
    56'h0884b04a000000,  //  810  r2 = move f5 ? r2 : r22
    56'h5000000001600b,  //  811  loaded = load n_shortfall  +11
    56'h158410000000c0,  //  812  r2 = subtract r2, #1
    56'h1e841000000000,  //  813  r2 = subtract_modular r2, loaded
    56'h380c0040000000,  //  814  f6 = test_zero r2
    56'h10041040000001,  //  815  r2 = add r2, r2  +1
    56'h54000040003b8c,  //  816  bits1 = store r2  +12
    56'h00000000000001,  //  817  nop  +1
    56'h6c000800006481,  //  818  call modulo_p  +1
    56'h08000000000000,  //  819  r0 = move r0
    56'h5000000001400b,  //  820  loaded = load a  +11
    56'h00000000000000,  //  821  nop
    56'h0a820000000001,  //  822  r1 = move loaded  +1
    56'h240e0800000000,  //  823  r7 = multiply_short r1, r0
    56'h5000000001500b,  //  824  loaded = load gx  +11
    56'h00000000000000,  //  825  nop
    56'h0a820000000000,  //  826  r1 = move loaded
    56'h081000e0000000,  //  827  r8 = move r7
    56'h24120800000000,  //  828  r9 = multiply_short r1, r0
    56'h5000000001580b,  //  829  loaded = load gy  +11
    56'h00000000000000,  //  830  nop
    56'h0a820000000001   //  831  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h24160800000000,  //  832  r11 = multiply_short r1, r0
    56'h50000000000c0b,  //  833  loaded = load operand0  +11
    56'h00000000000000,  //  834  nop
    56'h0a820000000001,  //  835  r1 = move loaded  +1
    56'h24180800000000,  //  836  r12 = multiply_short r1, r0
    56'h50000000000f0b,  //  837  loaded = load operand1  +11
    56'h00000000000000,  //  838  nop
    56'h0a820000000001,  //  839  r1 = move loaded  +1
    56'h241a080000000d,  //  840  r13 = multiply_short r1, r0  +13
    56'h6c000000017581,  //  841  call ladder_start  +1
    56'h081c0080000000,  //  842  r14 = move r4
    56'h081e0020000000,  //  843  r15 = move r1
    56'h08200040000000,  //  844  r16 = move r2
    56'h08220060000000,  //  845  r17 = move r3
    56'h082400a0000000,  //  846  r18 = move r5
    56'h08180000000000,  //  847  r12 = move r0
    56'h08120180000000,  //  848  r9 = move r12
    56'h081601a0000000,  //  849  r11 = move r13
    56'h081000e0000001,  //  850  r8 = move r7  +1
    56'h6c000000017581,  //  851  call ladder_start  +1
    56'h08020080000000,  //  852  r1 = move r4
    56'h08040020000000,  //  853  r2 = move r1
    56'h08060040000000,  //  854  r3 = move r2
    56'h08080060000000,  //  855  r4 = move r3
    56'h080000a0000000,  //  856  r0 = move r5
    56'h080a0000000000,  //  857  r5 = move r0
    56'h50000000013800,  //  858  loaded = load n_top_bit
    56'h440e00000003c0,  //  859  f7 = logic 15
    56'h0a8e0000000000,  //  860  r7 = move loaded
    56'h441000000003c0,  //  861  f8 = logic 15
    56'h5c0200e0005fc0,  //  862  c1 = count_from r7, 383
    56'h080e01c0000000,  //  863  r7 = move r14
    56'h081001e0000000,  //  864  r8 = move r15
    56'h08120200000000,  //  865  r9 = move r16
    56'h08160220000000,  //  866  r11 = move r17
    56'h08180240000000,  //  867  r12 = move r18
    56'h081a0180000001,  //  868  r13 = move r12  +1
    56'h40120800067040,  //  869  f9 = test_bit c1, bits0, 1
    56'h40160800077041,  //  870  f11 = test_bit c1, bits1, 1  +1
    56'h441448e0000180,  //  871  f10 = logic f9, f7, 6
    56'h089c40f4000000,  //  872  r14 = move f10 ? r7 : r8
    56'h089e5934000000,  //  873  r15 = move f10 ? r9 : r11
    56'h24227180000000,  //  874  r17 = multiply_short r14, r12
    56'h08a04974000000,  //  875  r16 = move f10 ? r11 : r9
    56'h44185900000180,  //  876  f12 = logic f11, f8, 6
    56'h241c81e0000000,  //  877  r14 = multiply_short r16, r15
    56'h08a01898000000,  //  878  r16 = move f12 ? r4 : r3
    56'h44105800000300,  //  879  f8 = logic f11, 12
    56'h282a79e0000000,  //  880  r21 = square r15
    56'h08a21038000000,  //  881  r17 = move f12 ? r1 : r2
    56'h08a42078000000,  //  882  r18 = move f12 ? r3 : r4
    56'h242c8800000001,  //  883  r22 = multiply_short r17, r0  +1
    56'h08a00858000000,  //  884  r16 = move f12 ? r2 : r1
    56'h24208240000000,  //  885  r16 = multiply_short r16, r18
    56'h1c268220000000,  //  886  r19 = subtract_modular r16, r17
    56'h08a03914000000,  //  887  r16 = move f10 ? r8 : r7
    56'h24308000000000,  //  888  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  //  889  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  //  890  r16 = subtract_modular r17, r14
    56'h24348180000000,  //  891  r26 = multiply_short r16, r12
    56'h182c8220000001,  //  892  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  //  893  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  //  894  r23 = subtract_modular r22, r21
    56'h440e4800000300   //  895  f7 = logic f9, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h24248a00000001,  //  896  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  //  897  r17 = subtract_modular r22, r16
    56'h281c9240000000,  //  898  r14 = square r18
    56'h18308ac0000000,  //  899  r24 = add_modular r17, r22
    56'h1c32c200000000,  //  900  r25 = subtract_modular r24, r16
    56'h24328a00000001,  //  901  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  //  902  r18 = subtract_modular r26, r14
    56'h24222a40000002,  //  903  r17 = multiply_short r5, r18  +2
    56'h2420aa40000002,  //  904  r16 = multiply_short r21, r18  +2
    56'h240ea9c0000001,  //  905  r7 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  //  906  r24 = subtract_modular r24, r14
    56'h24207320000002,  //  907  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  //  908  r21 = multiply_short r22, r17  +2
    56'h24027200000001,  //  909  r1 = multiply_short r14, r16  +1
    56'h181e9200000000,  //  910  r15 = add_modular r18, r16
    56'h242069e0000000,  //  911  r16 = multiply_short r13, r15
    56'h1820d200000000,  //  912  r16 = add_modular r26, r16
    56'h181039e0000000,  //  913  r8 = add_modular r7, r15
    56'h241282a0000001,  //  914  r9 = multiply_short r16, r21  +1
    56'h1824ca00000000,  //  915  r18 = add_modular r25, r16
    56'h241cb9e0000001,  //  916  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  //  917  r14 = add_modular r21, r16
    56'h240691c0000001,  //  918  r3 = multiply_short r18, r14  +1
    56'h180409c0000000,  //  919  r2 = add_modular r1, r14
    56'h241cc1c0000002,  //  920  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  //  921  r0 = square r14  +2
    56'h240a8a60000001,  //  922  r5 = multiply_short r17, r19  +1
    56'h18167120000000,  //  923  r11 = add_modular r14, r9
    56'h281879e0000004,  //  924  r12 = square r15  +4
    56'h18087060000000,  //  925  r4 = add_modular r14, r3
    56'h241a8280000000,  //  926  r13 = multiply_short r16, r20
    56'h6000082000d941,  //  927  loop c1 to 869  +1
    56'h0000000000000a,  //  928  nop  +10
    56'h440e38e00000c0,  //  929  f7 = logic f7, f7, 3
    56'h088e390e000000,  //  930  r7 = move f7 ? r8 : r7
    56'h0890496e000000,  //  931  r8 = move f7 ? r11 : r9
    56'h440e41000000c0,  //  932  f7 = logic f8, f8, 3
    56'h0886084e000000,  //  933  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  //  934  r4 = move f7 ? r4 : r3
    56'h5000000001100b,  //  935  loaded = load p_r_squared  +11
    56'h00000000000000,  //  936  nop
    56'h0a920000000000,  //  937  r9 = move loaded
    56'h50000000011800,  //  938  loaded = load p_top_bit
    56'h08040120000000,  //  939  r2 = move r9
    56'h0a960000000000,  //  940  r11 = move loaded
    56'h5000000001500b,  //  941  loaded = load gx  +11
    56'h08180160000000,  //  942  r12 = move r11
    56'h0a800000000000,  //  943  r0 = move loaded
    56'h081a01a0000000,  //  944  r13 = move r13
    56'h241c0120000000,  //  945  r14 = multiply_short r0, r9
    56'h5000000001580b,  //  946  loaded = load gy  +11
    56'h44061800000300,  //  947  f3 = logic f3, 12
    56'h0a800000000000,  //  948  r0 = move loaded
    56'h44082000000300,  //  949  f4 = logic f4, 12
    56'h241e0120000000,  //  950  r15 = multiply_short r0, r9
    56'h50000000000c0b,  //  951  loaded = load operand0  +11
    56'h00000000000000,  //  952  nop
    56'h0a800000000001,  //  953  r0 = move loaded  +1
    56'h24200120000000,  //  954  r16 = multiply_short r0, r9
    56'h50000000000f0b,  //  955  loaded = load operand1  +11
    56'h00000000000000,  //  956  nop
    56'h0a800000000001,  //  957  r0 = move loaded  +1
    56'h2422012000000d,  //  958  r17 = multiply_short r0, r9  +13
    56'h6c000000017a01   //  959  call _affine  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h082a0000000000,  //  960  r21 = move r0
    56'h082c0020000000,  //  961  r22 = move r1
    56'h08040120000000,  //  962  r2 = move r9
    56'h08180160000000,  //  963  r12 = move r11
    56'h080e0060000000,  //  964  r7 = move r3
    56'h08100080000000,  //  965  r8 = move r4
    56'h081a00a0000000,  //  966  r13 = move r5
    56'h081c0200000000,  //  967  r14 = move r16
    56'h081e0220000000,  //  968  r15 = move r17
    56'h44062800000300,  //  969  f3 = logic f5, 12
    56'h44083000000300,  //  970  f4 = logic f6, 12
    56'h6c000000017a01,  //  971  call _affine  +1
    56'h08000000000000,  //  972  r0 = move r0
    56'h08020020000000,  //  973  r1 = move r1
    56'h1c0202a0000000,  //  974  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  //  975  r2 = subtract_modular r1, r22
    56'h38060020000000,  //  976  f3 = test_zero r1
    56'h5000000001400b,  //  977  loaded = load a  +11
    56'h2802aaa0000000,  //  978  r1 = square r21
    56'h0a860000000000,  //  979  r3 = move loaded
    56'h1806b2c0000000,  //  980  r3 = add_modular r22, r22
    56'h24021920000000,  //  981  r1 = multiply_short r3, r9
    56'h08820866000000,  //  982  r1 = move f3 ? r3 : r1
    56'h5c020160005fc0,  //  983  c1 = count_from r11, 383
    56'h30004820000007,  //  984  divider = divide r9, r1  +7
    56'h18060820000001,  //  985  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  986  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  987  r1 = add_modular r3, r1  +1
    56'h08821026000001,  //  988  r1 = move f3 ? r1 : r2  +1
    56'h00000000000003,  //  989  nop  +3
    56'h6000082000f741,  //  990  loop c1 to 989  +1
    56'h0000000000000b,  //  991  nop  +11
    56'h04040000000000,  //  992  r2 = quotient divider
    56'h38080040000000,  //  993  f4 = test_zero r2
    56'h24020840000000,  //  994  r1 = multiply_short r1, r2
    56'h440a08200000c0,  //  995  f5 = logic f1, f1, 3
    56'h440820800000c0,  //  996  f4 = logic f4, f4, 3
    56'h44061880000200,  //  997  f3 = logic f3, f4, 8
    56'h440618a0000209,  //  998  f3 = logic f3, f5, 8  +9
    56'h2802082000000d,  //  999  r1 = square r1  +13
    56'h1c020aa0000001,  // 1000  r1 = subtract_modular r1, r21  +1
    56'h1c020800000001,  // 1001  r1 = subtract_modular r1, r0  +1
    56'h08800802000001,  // 1002  r0 = move f1 ? r0 : r1  +1
    56'h258000000000cd,  // 1003  r0 = multiply_short r0, #1  +13
    56'h6c001000015ac1,  // 1004  call modulo_n  +1
    56'h240000c0000000,  // 1005  r0 = multiply_short r0, r6
    56'h44021860000300,  // 1006  f1 = logic f3, f3, 12
    56'h440608200000cb,  // 1007  f3 = logic f1, f1, 3  +11
    56'h258000000000cd,  // 1008  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1009  r0 = move r0  +1
    56'h54000000001b4b,  // 1010  result0 = store r0  +11
    56'h00000000000001,  // 1011  nop  +1
    56'h50000000001b4b,  // 1012  loaded = load result0  +11
    56'h00000000000000,  // 1013  nop
    56'h0a800000000000,  // 1014  r0 = move loaded
    56'h5000000000120b,  // 1015  loaded = load operand2  +11
    56'h00000000000000,  // 1016  nop
    56'h16800000000001,  // 1017  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1018  f1 = test_zero r0  +2
    56'h44020860000200,  // 1019  f1 = logic f1, f3, 8
    56'h70001800000001,  // 1020  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1021  nop  +13
    56'h09800000000000,  // 1022  r0 = move #0
    56'h09820000000000   // 1023  r1 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h09840000000000,  // 1024  r2 = move #0
    56'h09860000000000,  // 1025  r3 = move #0
    56'h09880000000000,  // 1026  r4 = move #0
    56'h098a0000000000,  // 1027  r5 = move #0
    56'h098c0000000000,  // 1028  r6 = move #0
    56'h098e0000000000,  // 1029  r7 = move #0
    56'h09900000000000,  // 1030  r8 = move #0
    56'h09920000000000,  // 1031  r9 = move #0
    56'h09940000000000,  // 1032  r10 = move #0
    56'h09960000000000,  // 1033  r11 = move #0
    56'h09980000000000,  // 1034  r12 = move #0
    56'h099a0000000000,  // 1035  r13 = move #0
    56'h099c0000000000,  // 1036  r14 = move #0
    56'h099e0000000000,  // 1037  r15 = move #0
    56'h09a00000000000,  // 1038  r16 = move #0
    56'h09a20000000000,  // 1039  r17 = move #0
    56'h09a40000000000,  // 1040  r18 = move #0
    56'h09a60000000000,  // 1041  r19 = move #0
    56'h09a80000000000,  // 1042  r20 = move #0
    56'h09aa0000000000,  // 1043  r21 = move #0
    56'h09ac0000000000,  // 1044  r22 = move #0
    56'h09ae0000000000,  // 1045  r23 = move #0
    56'h09b00000000000,  // 1046  r24 = move #0
    56'h09b20000000000,  // 1047  r25 = move #0
    56'h09b40000000000,  // 1048  r26 = move #0
    56'h09b60000000000,  // 1049  r27 = move #0
    56'h09b80000000000,  // 1050  r28 = move #0
    56'h09ba0000000000,  // 1051  r29 = move #0
    56'h09bc0000000000,  // 1052  r30 = move #0
    56'h09be0000000000,  // 1053  r31 = move #0
    56'h44020000000000,  // 1054  f1 = logic
    56'h44040000000000,  // 1055  f2 = logic
    56'h44060000000000,  // 1056  f3 = logic
    56'h44080000000000,  // 1057  f4 = logic
    56'h440a0000000000,  // 1058  f5 = logic
    56'h440c0000000000,  // 1059  f6 = logic
    56'h440e0000000000,  // 1060  f7 = logic
    56'h44100000000000,  // 1061  f8 = logic
    56'h44120000000000,  // 1062  f9 = logic
    56'h44140000000000,  // 1063  f10 = logic
    56'h44160000000000,  // 1064  f11 = logic
    56'h44180000000000,  // 1065  f12 = logic
    56'h441a0000000000,  // 1066  f13 = logic
    56'h441c0000000000,  // 1067  f14 = logic
    56'h441e0000000000,  // 1068  f15 = logic
    56'h48000000000000,  // 1069  index = start_index
    56'h5400000000000b,  // 1070  nonce = store r0  +11
    56'h5400000000030b,  // 1071  nonce_share = store r0  +11
    56'h54000000001b4b,  // 1072  result0 = store r0  +11
    56'h54000000001e4b,  // 1073  result1 = store r0  +11
    56'h54000000002146,  // 1074  factor = store r0  +6
    56'h5400000000230c,  // 1075  blinded = store r0  +12
    56'h54000000003340,  // 1076  verdict = store r0
    56'h54000000002645,  // 1077  blinded = store r0, 13  +5
    56'h540000000027cc,  // 1078  witness = store r0  +12
    56'h50000000000000,  // 1079  loaded = load nonce
    56'h54000000002b0c,  // 1080  witness = store r0, 13  +12
    56'h2c000000000000,  // 1081  set_modulus r0, r0
    56'h54000000002e47,  // 1082  witness = store r0, 26  +7
    56'h5400000000304b,  // 1083  bound = store r0  +11
    56'h5400000000338c,  // 1084  bits0 = store r0  +12
    56'h540000000036cc,  // 1085  blinded_key = store r0  +12
    56'h00000000000000,  // 1086  nop
    56'h54000000003a05   // 1087  blinded_key = store r0, 13  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h54000000003b8c,  // 1088  bits1 = store r0  +12
    56'h54000000003ecb,  // 1089  nonce_x = store r0  +11
    56'h00000000000001,  // 1090  nop  +1
    56'h30000000000000,  // 1091  divider = divide r0, r0
    56'h04020000000000,  // 1092  r1 = quotient divider
    56'h20020000000000,  // 1093  r1 = multiply r0, r0
    56'h24020000000000,  // 1094  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1095  r1 = square r0  +12
    56'h0982000000000f,  // 1096  r1 = move #0  +15
    56'h70000000000001,  // 1097  return  +1
    // _ladder
    56'h340200a0000000,  // 1098  f1 = test_negative r5
    56'h18061860000000,  // 1099  r3 = add_modular r3, r3
    56'h280e1040000000,  // 1100  r7 = square r2
    56'h440208200000c0,  // 1101  f1 = logic f1, f1, 3
    56'h09920000000000,  // 1102  r9 = move #0
    56'h280e186000000a,  // 1103  r7 = square r3  +10
    56'h181038e0000001,  // 1104  r8 = add_modular r7, r7  +1
    56'h180440e0000000,  // 1105  r2 = add_modular r8, r7
    56'h240410e0000000,  // 1106  r2 = multiply_short r2, r7
    56'h18041080000000,  // 1107  r2 = add_modular r2, r4
    56'h280838e0000000,  // 1108  r4 = square r7
    56'h280e1040000000,  // 1109  r7 = square r2
    56'h1810104000000c,  // 1110  r8 = add_modular r2, r2  +12
    56'h1c0e3840000001,  // 1111  r7 = subtract_modular r7, r2  +1
    56'h1c0e3840000001,  // 1112  r7 = subtract_modular r7, r2  +1
    56'h1c043840000001,  // 1113  r2 = subtract_modular r7, r2  +1
    56'h240e4040000000,  // 1114  r7 = multiply_short r8, r2
    56'h2810104000000c,  // 1115  r8 = square r2  +12
    56'h180e3880000001,  // 1116  r7 = add_modular r7, r4  +1
    56'h680000020122c1,  // 1117  skip to 1163 unless f1  +1
    56'h440200000003c0,  // 1118  f1 = logic 15
    56'h5c0200a0005fc0,  // 1119  c1 = count_from r5, 383
    56'h080a0120000000,  // 1120  r5 = move r9
    56'h08160040000000,  // 1121  r11 = move r2
    56'h08180080000000,  // 1122  r12 = move r4
    56'h081a00e0000000,  // 1123  r13 = move r7
    56'h081c0100000000,  // 1124  r14 = move r8
    56'h081e0060000001,  // 1125  r15 = move r3  +1
    56'h40060800067042,  // 1126  f3 = test_bit c1, bits0, 1  +2
    56'h44081820000180,  // 1127  f4 = logic f3, f1, 6
    56'h08a061a8000000,  // 1128  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 1129  r18 = move f4 ? r12 : r13
    56'h08a02968000000,  // 1130  r16 = move f4 ? r11 : r5
    56'h24268240000000,  // 1131  r19 = multiply_short r16, r18
    56'h08a258a8000000,  // 1132  r17 = move f4 ? r5 : r11
    56'h242081c0000000,  // 1133  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 1134  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 1135  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 1136  r18 = square r18
    56'h44021800000307,  // 1137  f1 = logic f3, 12  +7
    56'h24207a40000001,  // 1138  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 1139  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 1140  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 1141  r16 = multiply_short r18, r20
    56'h24228280000000,  // 1142  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 1143  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 1144  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 1145  r20 = subtract_modular r16, r18  +1
    56'h240a9260000004,  // 1146  r5 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 1147  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 1148  r16 = add_modular r17, r16
    56'h18228a00000000,  // 1149  r17 = add_modular r17, r16
    56'h2420a200000000,  // 1150  r16 = multiply_short r20, r16
    56'h24188a40000000   // 1151  r12 = multiply_short r17, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h281c8200000001,  // 1152  r14 = square r16  +1
    56'h18162a0000000a,  // 1153  r11 = add_modular r5, r16  +10
    56'h181a8180000000,  // 1154  r13 = add_modular r16, r12
    56'h60000820011981,  // 1155  loop c1 to 1126  +1
    56'h440208200000c0,  // 1156  f1 = logic f1, f1, 3
    56'h08922962000000,  // 1157  r9 = move f1 ? r11 : r5
    56'h088458a2000000,  // 1158  r2 = move f1 ? r5 : r11
    56'h088861a2000000,  // 1159  r4 = move f1 ? r13 : r12
    56'h088e6982000000,  // 1160  r7 = move f1 ? r12 : r13
    56'h081001c0000000,  // 1161  r8 = move r14
    56'h080601e0000001,  // 1162  r3 = move r15  +1
    56'h080e0120000000,  // 1163  r7 = move r9
    56'h08120040000000,  // 1164  r9 = move r2
    56'h08100060000001,  // 1165  r8 = move r3  +1
    56'h70000800000001,  // 1166  return  +1
    // store_point
    56'h24000040000000,  // 1167  r0 = multiply_short r0, r2
    56'h2400084000000c,  // 1168  r0 = multiply_short r1, r2  +12
    56'h258000000000c0,  // 1169  r0 = multiply_short r0, #1
    56'h258000000000cc,  // 1170  r0 = multiply_short r0, #1  +12
    56'h08000000000000,  // 1171  r0 = move r0
    56'h08020000000000,  // 1172  r1 = move r0
    56'h54000000001b4b,  // 1173  result0 = store r0  +11
    56'h54000020001e4b,  // 1174  result1 = store r1  +11
    56'h00000000000001,  // 1175  nop  +1
    56'h6c000800006481,  // 1176  call modulo_p  +1
    56'h08000000000000,  // 1177  r0 = move r0
    56'h5000000001000b,  // 1178  loaded = load p  +11
    56'h00000000000000,  // 1179  nop
    56'h0a820000000000,  // 1180  r1 = move loaded
    56'h50000000001b4b,  // 1181  loaded = load result0  +11
    56'h00000000000000,  // 1182  nop
    56'h0a840000000000,  // 1183  r2 = move loaded
    56'h50000000001e4b,  // 1184  loaded = load result1  +11
    56'h24081000000000,  // 1185  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 1186  r2 = move loaded
    56'h14061020000000,  // 1187  r3 = subtract r2, r1
    56'h240a1000000000,  // 1188  r5 = multiply_short r2, r0
    56'h5000000001400b,  // 1189  loaded = load a  +11
    56'h280c2080000000,  // 1190  r6 = square r4
    56'h0a8c0000000000,  // 1191  r6 = move loaded
    56'h280e28a0000000,  // 1192  r7 = square r5
    56'h24063000000000,  // 1193  r3 = multiply_short r6, r0
    56'h5000000001480b,  // 1194  loaded = load b  +11
    56'h34060060000000,  // 1195  f3 = test_negative r3
    56'h0a860000000000,  // 1196  r3 = move loaded
    56'h18003060000000,  // 1197  r0 = add_modular r6, r3
    56'h24001800000000,  // 1198  r0 = multiply_short r3, r0
    56'h24020080000000,  // 1199  r1 = multiply_short r0, r4
    56'h14001020000000,  // 1200  r0 = subtract r2, r1
    56'h380400a0000000,  // 1201  f2 = test_zero r5
    56'h34080000000001,  // 1202  f4 = test_negative r0  +1
    56'h440a10400000c8,  // 1203  f5 = logic f2, f2, 3  +8
    56'h18000800000001,  // 1204  r0 = add_modular r1, r0  +1
    56'h1c0000e0000001,  // 1205  r0 = subtract_modular r0, r7  +1
    56'h38040000000002,  // 1206  f2 = test_zero r0  +2
    56'h44041060000200,  // 1207  f2 = logic f2, f3, 8
    56'h44041080000200,  // 1208  f2 = logic f2, f4, 8
    56'h440410a0000200,  // 1209  f2 = logic f2, f5, 8
    56'h44041040000300,  // 1210  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1211  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1212  report f2, 15
    56'h70001000000001,  // 1213  return  +1
    // _digest_misfits
    56'h09820000000080,  // 1214  r1 = move constant[2]
    56'h098400000000c1   // 1215  r2 = move #1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h2c000820000000,  // 1216  set_modulus r1, r1
    56'h40060000036000,  // 1217  f3 = test_bit operand5
    56'h09820000000140,  // 1218  r1 = move #256
    56'h40060000036040,  // 1219  f3 = test_bit operand5, 1
    56'h08821026000000,  // 1220  r1 = move f3 ? r1 : r2
    56'h09820000000180,  // 1221  r1 = move #65536
    56'h24021020000000,  // 1222  r1 = multiply_short r2, r1
    56'h08861026000000,  // 1223  r3 = move f3 ? r1 : r2
    56'h40060000036080,  // 1224  f3 = test_bit operand5, 2
    56'h098200000001c0,  // 1225  r1 = move constant[7]
    56'h400600000360c0,  // 1226  f3 = test_bit operand5, 3
    56'h08881026000000,  // 1227  r4 = move f3 ? r1 : r2
    56'h09820000000200,  // 1228  r1 = move constant[8]
    56'h40060000036100,  // 1229  f3 = test_bit operand5, 4
    56'h088a1026000000,  // 1230  r5 = move f3 ? r1 : r2
    56'h09820000000240,  // 1231  r1 = move constant[9]
    56'h40060000036140,  // 1232  f3 = test_bit operand5, 5
    56'h088c1026000001,  // 1233  r6 = move f3 ? r1 : r2  +1
    56'h09820000000280,  // 1234  r1 = move constant[10]
    56'h24020860000000,  // 1235  r1 = multiply_short r1, r3
    56'h08841026000000,  // 1236  r2 = move f3 ? r1 : r2
    56'h50000000001b00,  // 1237  loaded = load operand5
    56'h09820000000101,  // 1238  r1 = move #48  +1
    56'h16860800000008,  // 1239  r3 = subtract r1, loaded  +8
    56'h24020880000000,  // 1240  r1 = multiply_short r1, r4
    56'h34060060000000,  // 1241  f3 = test_negative r3
    56'h5000000000180b,  // 1242  loaded = load operand4  +11
    56'h240208a0000000,  // 1243  r1 = multiply_short r1, r5
    56'h0a86000000000c,  // 1244  r3 = move loaded  +12
    56'h240208c000000d,  // 1245  r1 = multiply_short r1, r6  +13
    56'h2402084000000d,  // 1246  r1 = multiply_short r1, r2  +13
    56'h14021820000001,  // 1247  r1 = subtract r3, r1  +1
    56'h34080020000002,  // 1248  f4 = test_negative r1  +2
    56'h440820800000c0,  // 1249  f4 = logic f4, f4, 3
    56'h44061880000380,  // 1250  f3 = logic f3, f4, 14
    56'h70000000000001,  // 1251  return  +1
    // multiple_of_n
    56'h09800000000081,  // 1252  r0 = move constant[2]  +1
    56'h2c000000000000,  // 1253  set_modulus r0, r0
    56'h50000000012004,  // 1254  loaded = load n  +4
    56'h09800000000000,  // 1255  r0 = move #0
    56'h0a820000000000,  // 1256  r1 = move loaded
    56'h50000000012144,  // 1257  loaded = load n, 5  +4
    56'h00000000000000,  // 1258  nop
    56'h0a840000000000,  // 1259  r2 = move loaded
    56'h50000000012281,  // 1260  loaded = load n, 10  +1
    56'h00000000000000,  // 1261  nop
    56'h0a860000000000,  // 1262  r3 = move loaded
    56'h50000000002144,  // 1263  loaded = load factor  +4
    56'h00000000000000,  // 1264  nop
    56'h0a880000000000,  // 1265  r4 = move loaded
    56'h50000000002281,  // 1266  loaded = load factor, 5  +1
    56'h24020880000000,  // 1267  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  // 1268  r5 = move loaded  +1
    56'h240208a0000001,  // 1269  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  // 1270  r2 = multiply_short r2, r4
    56'h240810a0000005,  // 1271  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  // 1272  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  // 1273  r0 = add_modular r0, r1  +1
    56'h540000000036ca,  // 1274  blinded_key = store r0  +10
    56'h00000000000001,  // 1275  nop  +1
    56'h50000000003805,  // 1276  loaded = load blinded_key, 5  +5
    56'h240218a0000000,  // 1277  r1 = multiply_short r3, r5
    56'h0a800000000001,  // 1278  r0 = move loaded  +1
    56'h18000020000001   // 1279  r0 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h18000040000001,  // 1280  r0 = add_modular r0, r2  +1
    56'h5400000000380a,  // 1281  blinded_key = store r0, 5  +10
    56'h00000000000001,  // 1282  nop  +1
    56'h50000000003945,  // 1283  loaded = load blinded_key, 10  +5
    56'h00000000000000,  // 1284  nop
    56'h0a800000000001,  // 1285  r0 = move loaded  +1
    56'h18000080000001,  // 1286  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 1287  r0 = add_modular r0, r6  +1
    56'h54000000003947,  // 1288  blinded_key = store r0, 10  +7
    56'h00000000000001,  // 1289  nop  +1
    56'h50000000003a82,  // 1290  loaded = load blinded_key, 15  +2
    56'h00000000000000,  // 1291  nop
    56'h0a800000000001,  // 1292  r0 = move loaded  +1
    56'h18000020000001,  // 1293  r0 = add_modular r0, r1  +1
    56'h54000000003a83,  // 1294  blinded_key = store r0, 15  +3
    56'h00000000000001,  // 1295  nop  +1
    56'h70000000000001,  // 1296  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 1297  r0 = move r0
    56'h08020020000000,  // 1298  r1 = move r1
    56'h08040040000001,  // 1299  r2 = move r2  +1
    56'h6c0010000123c1,  // 1300  call store_point  +1
    56'h50000000001b4b,  // 1301  loaded = load result0  +11
    56'h00000000000000,  // 1302  nop
    56'h0a800000000001,  // 1303  r0 = move loaded  +1
    56'h54000000003ecb,  // 1304  nonce_x = store r0  +11
    56'h00000000000001,  // 1305  nop  +1
    56'h50000000001b4b,  // 1306  loaded = load result0  +11
    56'h00000000000000,  // 1307  nop
    56'h0a800000000000,  // 1308  r0 = move loaded
    56'h50000000003ecb,  // 1309  loaded = load nonce_x  +11
    56'h00000000000000,  // 1310  nop
    56'h16800000000001,  // 1311  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1312  f1 = test_zero r0  +2
    56'h44020820000300,  // 1313  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1314  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1315  report f1, 15
    56'h6c000800017ec1,  // 1316  call _respond  +1
    56'h50000000001b4b,  // 1317  loaded = load result0  +11
    56'h00000000000000,  // 1318  nop
    56'h0a800000000001,  // 1319  r0 = move loaded  +1
    56'h540000000027cb,  // 1320  witness = store r0  +11
    56'h50000000001e4b,  // 1321  loaded = load result1  +11
    56'h00000000000000,  // 1322  nop
    56'h0a800000000001,  // 1323  r0 = move loaded  +1
    56'h54000000002acb,  // 1324  witness = store r0, 12  +11
    56'h00000000000001,  // 1325  nop  +1
    56'h6c000800017ec1,  // 1326  call _respond  +1
    56'h50000000001b4b,  // 1327  loaded = load result0  +11
    56'h00000000000000,  // 1328  nop
    56'h0a800000000000,  // 1329  r0 = move loaded
    56'h500000000027cb,  // 1330  loaded = load witness  +11
    56'h00000000000000,  // 1331  nop
    56'h16800000000001,  // 1332  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1333  f1 = test_zero r0  +2
    56'h44020820000300,  // 1334  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1335  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1336  report f1, 15
    56'h50000000001e4b,  // 1337  loaded = load result1  +11
    56'h00000000000000,  // 1338  nop
    56'h0a800000000000,  // 1339  r0 = move loaded
    56'h50000000002acb,  // 1340  loaded = load witness, 12  +11
    56'h00000000000000,  // 1341  nop
    56'h16800000000001,  // 1342  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 1343  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h44020820000300,  // 1344  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1345  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1346  report f1, 15
    56'h50000000001b4b,  // 1347  loaded = load result0  +11
    56'h00000000000000,  // 1348  nop
    56'h0a800000000001,  // 1349  r0 = move loaded  +1
    56'h38020000000000,  // 1350  f1 = test_zero r0
    56'h50000000001e4b,  // 1351  loaded = load result1  +11
    56'h00000000000000,  // 1352  nop
    56'h0a800000000001,  // 1353  r0 = move loaded  +1
    56'h38040000000002,  // 1354  f2 = test_zero r0  +2
    56'h44020840000380,  // 1355  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1356  f1 = logic f1, f1, 3
    56'h50000000001b4b,  // 1357  loaded = load result0  +11
    56'h00000000000000,  // 1358  nop
    56'h0a800000000001,  // 1359  r0 = move loaded  +1
    56'h38040000000000,  // 1360  f2 = test_zero r0
    56'h50000000001e4b,  // 1361  loaded = load result1  +11
    56'h00000000000000,  // 1362  nop
    56'h0a800000000001,  // 1363  r0 = move loaded  +1
    56'h38060000000002,  // 1364  f3 = test_zero r0  +2
    56'h44041060000380,  // 1365  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 1366  f2 = logic f2, f2, 3
    56'h44040840000180,  // 1367  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1368  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1369  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1370  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1371  report f2, 15
    56'h74000062000040,  // 1372  report f1, 1
    56'h44040800000300,  // 1373  f2 = logic f1, 12
    56'h70000000000001,  // 1374  return  +1
    // _require_scalar
    56'h5000000001200b,  // 1375  loaded = load n  +11
    56'h38020020000000,  // 1376  f1 = test_zero r1
    56'h16820800000001,  // 1377  r1 = subtract r1, loaded  +1
    56'h34020020000000,  // 1378  f1 = test_negative r1
    56'h440608200000c1,  // 1379  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1380  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1381  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1382  f1 = logic f1, f1, 3
    56'h68000002015a81,  // 1383  skip to 1386 unless f1  +1
    56'h740000000001c0,  // 1384  report 7
    56'h7c000000000000,  // 1385  halt
    56'h70000000000001,  // 1386  return  +1
    // modulo_n
    56'h5000000001200b,  // 1387  loaded = load n  +11
    56'h00000000000000,  // 1388  nop
    56'h0a820000000000,  // 1389  r1 = move loaded
    56'h5000000001280b,  // 1390  loaded = load n_inverse  +11
    56'h00000000000000,  // 1391  nop
    56'h0a840000000001,  // 1392  r2 = move loaded  +1
    56'h2c000840000000,  // 1393  set_modulus r1, r2
    56'h5000000001300b,  // 1394  loaded = load n_r_squared  +11
    56'h00000000000000,  // 1395  nop
    56'h0a8c0000000000,  // 1396  r6 = move loaded
    56'h50000000013800,  // 1397  loaded = load n_top_bit
    56'h00000000000000,  // 1398  nop
    56'h0a940000000001,  // 1399  r10 = move loaded  +1
    56'h70001000000001,  // 1400  return  +1
    // cut_digest
    56'h50000000001b00,  // 1401  loaded = load operand5
    56'h09840000000000,  // 1402  r2 = move #0
    56'h0a820000000000,  // 1403  r1 = move loaded
    56'h098200000000c0,  // 1404  r1 = move #1
    56'h10020820000000,  // 1405  r1 = add r1, r1
    56'h240609c0000000,  // 1406  r3 = multiply_short r1, r14
    56'h10020820000000   // 1407  r1 = add r1, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h08080040000000,  // 1408  r4 = move r2
    56'h10020820000001,  // 1409  r1 = add r1, r1  +1
    56'h14020860000001,  // 1410  r1 = subtract r1, r3  +1
    56'h15820800000041,  // 1411  r1 = subtract r1, #2  +1
    56'h34020020000002,  // 1412  f1 = test_negative r1  +2
    56'h440208200000c1,  // 1413  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1414  r5 = move r3  +1
    56'h680000020164c1,  // 1415  skip to 1427 unless f1  +1
    56'h5c020020005fc0,  // 1416  c1 = count_from r1, 383
    56'h08020080000000,  // 1417  r1 = move r4
    56'h080e00a0000001,  // 1418  r7 = move r5  +1
    56'h40020800030000,  // 1419  f1 = test_bit c1, operand4
    56'h18100820000001,  // 1420  r8 = add_modular r1, r1  +1
    56'h08921062000000,  // 1421  r9 = move f1 ? r3 : r2
    56'h180e38e0000000,  // 1422  r7 = add_modular r7, r7
    56'h18024120000000,  // 1423  r1 = add_modular r8, r9
    56'h600008200162c1,  // 1424  loop c1 to 1419  +1
    56'h08080020000000,  // 1425  r4 = move r1
    56'h080a00e0000001,  // 1426  r5 = move r7  +1
    56'h5000000000180b,  // 1427  loaded = load operand4  +11
    56'h080400a0000000,  // 1428  r2 = move r5
    56'h0a820000000001,  // 1429  r1 = move loaded  +1
    56'h240209c000000d,  // 1430  r1 = multiply_short r1, r14  +13
    56'h1c020880000001,  // 1431  r1 = subtract_modular r1, r4  +1
    56'h70001000000001,  // 1432  return  +1
    // given_point
    56'h5000000001000b,  // 1433  loaded = load p  +11
    56'h00000000000000,  // 1434  nop
    56'h0a840000000000,  // 1435  r2 = move loaded
    56'h50000000000c0b,  // 1436  loaded = load operand0  +11
    56'h00000000000000,  // 1437  nop
    56'h0a860000000000,  // 1438  r3 = move loaded
    56'h50000000000f0b,  // 1439  loaded = load operand1  +11
    56'h24081980000000,  // 1440  r4 = multiply_short r3, r12
    56'h0a860000000000,  // 1441  r3 = move loaded
    56'h14161840000000,  // 1442  r11 = subtract r3, r2
    56'h240a1980000000,  // 1443  r5 = multiply_short r3, r12
    56'h5000000001400b,  // 1444  loaded = load a  +11
    56'h28102080000000,  // 1445  r8 = square r4
    56'h0a8e0000000000,  // 1446  r7 = move loaded
    56'h281228a0000000,  // 1447  r9 = square r5
    56'h240e3980000000,  // 1448  r7 = multiply_short r7, r12
    56'h5000000001480b,  // 1449  loaded = load b  +11
    56'h34060160000000,  // 1450  f3 = test_negative r11
    56'h0a900000000000,  // 1451  r8 = move loaded
    56'h181040e0000000,  // 1452  r8 = add_modular r8, r7
    56'h24044180000000,  // 1453  r2 = multiply_short r8, r12
    56'h24064080000000,  // 1454  r3 = multiply_short r8, r4
    56'h14041840000001,  // 1455  r2 = subtract r3, r2  +1
    56'h3408004000000a,  // 1456  f4 = test_negative r2  +10
    56'h18041840000001,  // 1457  r2 = add_modular r3, r2  +1
    56'h1c041120000001,  // 1458  r2 = subtract_modular r2, r9  +1
    56'h38020040000002,  // 1459  f1 = test_zero r2  +2
    56'h44020860000200,  // 1460  f1 = logic f1, f3, 8
    56'h44020880000200,  // 1461  f1 = logic f1, f4, 8
    56'h440208200000c0,  // 1462  f1 = logic f1, f1, 3
    56'h68000002016e81,  // 1463  skip to 1466 unless f1  +1
    56'h740000000001c0,  // 1464  report 7
    56'h7c000000000000,  // 1465  halt
    56'h50000000016800,  // 1466  loaded = load checks_subgroup
    56'h00000000000000,  // 1467  nop
    56'h0a840000000001,  // 1468  r2 = move loaded  +1
    56'h38020040000002,  // 1469  f1 = test_zero r2  +2
    56'h440208200000c0,  // 1470  f1 = logic f1, f1, 3
    56'h68000002017541   // 1471  skip to 1493 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h5000000001200b,  // 1472  loaded = load n  +11
    56'h08040080000000,  // 1473  r2 = move r4
    56'h0a860000000000,  // 1474  r3 = move loaded
    56'h50000000013800,  // 1475  loaded = load n_top_bit
    56'h5400006000338c,  // 1476  bits0 = store r3  +12
    56'h0a860000000000,  // 1477  r3 = move loaded
    56'h080600a0000000,  // 1478  r3 = move r5
    56'h158a1800000040,  // 1479  r5 = subtract r3, #2
    56'h080800e0000001,  // 1480  r4 = move r7  +1
    56'h6c000800011281,  // 1481  call _ladder  +1
    56'h080400e0000000,  // 1482  r2 = move r7
    56'h38020100000000,  // 1483  f1 = test_zero r8
    56'h1c041120000001,  // 1484  r2 = subtract_modular r2, r9  +1
    56'h38020040000000,  // 1485  f1 = test_zero r2
    56'h440608200000c1,  // 1486  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1487  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1488  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1489  f1 = logic f1, f1, 3
    56'h68000002017541,  // 1490  skip to 1493 unless f1  +1
    56'h740000000001c0,  // 1491  report 7
    56'h7c000000000000,  // 1492  halt
    56'h70000000000001,  // 1493  return  +1
    // ladder_start
    56'h18005960000000,  // 1494  r0 = add_modular r11, r11
    56'h28024920000000,  // 1495  r1 = square r9
    56'h28060000000000,  // 1496  r3 = square r0
    56'h0988000000000b,  // 1497  r4 = move #0  +11
    56'h18040820000000,  // 1498  r2 = add_modular r1, r1
    56'h24024860000000,  // 1499  r1 = multiply_short r9, r3
    56'h18021020000000,  // 1500  r1 = add_modular r2, r1
    56'h28041860000000,  // 1501  r2 = square r3
    56'h18020900000001,  // 1502  r1 = add_modular r1, r8  +1
    56'h28060820000000,  // 1503  r3 = square r1
    56'h180a082000000c,  // 1504  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1505  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1506  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1507  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1508  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1509  r5 = square r1  +12
    56'h18061840000001,  // 1510  r3 = add_modular r3, r2  +1
    56'h70000000000001,  // 1511  return  +1
    // _affine
    56'h180069a0000000,  // 1512  r0 = add_modular r13, r13
    56'h5c020180005fc0,  // 1513  c1 = count_from r12, 383
    56'h30001000000001,  // 1514  divider = divide r2, r0  +1
    56'h00000000000003,  // 1515  nop  +3
    56'h60000820017ac1,  // 1516  loop c1 to 1515  +1
    56'h0000000000000b,  // 1517  nop  +11
    56'h04000000000000,  // 1518  r0 = quotient divider
    56'h09840000000000,  // 1519  r2 = move #0
    56'h18000000000000,  // 1520  r0 = add_modular r0, r0
    56'h24024000000000,  // 1521  r1 = multiply_short r8, r0
    56'h2800000000000d,  // 1522  r0 = square r0  +13
    56'h24003800000000,  // 1523  r0 = multiply_short r7, r0
    56'h2400080000000c,  // 1524  r0 = multiply_short r1, r0  +12
    56'h180001c0000000,  // 1525  r0 = add_modular r0, r14
    56'h088201e8000000,  // 1526  r1 = move f4 ? r15 : r0
    56'h088001c8000000,  // 1527  r0 = move f4 ? r14 : r0
    56'h1c041020000001,  // 1528  r2 = subtract_modular r2, r1  +1
    56'h08820846000001,  // 1529  r1 = move f3 ? r2 : r1  +1
    56'h70000000000001,  // 1530  return  +1
    // _respond
    56'h6c001000015ac1,  // 1531  call modulo_n  +1
    56'h080000c0000000,  // 1532  r0 = move r6
    56'h080c0140000000,  // 1533  r6 = move r10
    56'h081c0000000000,  // 1534  r14 = move r0
    56'h080600c0000001   // 1535  r3 = move r6  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3079:0] Instructions24 = {
    56'h6c001000015e41,  // 1536  call cut_digest  +1
    56'h08040040000000,  // 1537  r2 = move r2
    56'h0b060000000000,  // 1538  r3 = move random
    56'h098600000002c0,  // 1539  r3 = move constant[11]
    56'h24061800000000,  // 1540  r3 = multiply_short r3, r0
    56'h50000000003ecb,  // 1541  loaded = load nonce_x  +11
    56'h24021800000000,  // 1542  r1 = multiply_short r3, r0
    56'h38020060000000,  // 1543  f1 = test_zero r3
    56'h0a880000000001,  // 1544  r4 = move loaded  +1
    56'h08861802000000,  // 1545  r3 = move f1 ? r0 : r3
    56'h24082000000000,  // 1546  r4 = multiply_short r4, r0
    56'h240a1820000000,  // 1547  r5 = multiply_short r3, r1
    56'h240e1840000000,  // 1548  r7 = multiply_short r3, r2
    56'h500000000036ca,  // 1549  loaded = load blinded_key  +10
    56'h00000000000000,  // 1550  nop
    56'h0a8e0000000000,  // 1551  r7 = move loaded
    56'h24063880000000,  // 1552  r3 = multiply_short r7, r4
    56'h50000000003987,  // 1553  loaded = load blinded_key, 11  +7
    56'h09900000000000,  // 1554  r8 = move #0
    56'h0a840000000000,  // 1555  r2 = move loaded
    56'h24061840000001,  // 1556  r3 = multiply_short r3, r2  +1
    56'h098600000002c0,  // 1557  r3 = move constant[11]
    56'h24061800000001,  // 1558  r3 = multiply_short r3, r0  +1
    56'h24021800000009,  // 1559  r1 = multiply_short r3, r0  +9
    56'h24061800000001,  // 1560  r3 = multiply_short r3, r0  +1
    56'h24023860000000,  // 1561  r1 = multiply_short r7, r3
    56'h24021820000000,  // 1562  r1 = multiply_short r3, r1
    56'h5000000000230a,  // 1563  loaded = load blinded  +10
    56'h24041820000000,  // 1564  r2 = multiply_short r3, r1
    56'h18022820000000,  // 1565  r1 = add_modular r5, r1
    56'h24041020000000,  // 1566  r2 = multiply_short r2, r1
    56'h0a840000000000,  // 1567  r2 = move loaded
    56'h500000000025c7,  // 1568  loaded = load blinded, 11  +7
    56'h24041060000000,  // 1569  r2 = multiply_short r2, r3
    56'h0a860000000001,  // 1570  r3 = move loaded  +1
    56'h24061840000000,  // 1571  r3 = multiply_short r3, r2
    56'h18020840000000,  // 1572  r1 = add_modular r1, r2
    56'h5c0200c0005fc8,  // 1573  c1 = count_from r6, 383  +8
    56'h18044040000002,  // 1574  r2 = add_modular r8, r2  +2
    56'h18041060000001,  // 1575  r2 = add_modular r2, r3  +1
    56'h30000040000000,  // 1576  divider = divide r0, r2
    56'h00000000000003,  // 1577  nop  +3
    56'h60000820018a41,  // 1578  loop c1 to 1577  +1
    56'h0000000000000b,  // 1579  nop  +11
    56'h04000000000000,  // 1580  r0 = quotient divider
    56'h258020000000c0,  // 1581  r0 = multiply_short r4, #1
    56'h2400080000000c,  // 1582  r0 = multiply_short r1, r0  +12
    56'h08000000000000,  // 1583  r0 = move r0
    56'h258000000000c0,  // 1584  r0 = multiply_short r0, #1
    56'h54000000001b4b,  // 1585  result0 = store r0  +11
    56'h00000000000000,  // 1586  nop
    56'h08000000000001,  // 1587  r0 = move r0  +1
    56'h54000000001e4b,  // 1588  result1 = store r0  +11
    56'h00000000000001,  // 1589  nop  +1
    56'h70000800000001   // 1590  return  +1
  };
  karat_rom_page #(.Width(56), .Words(55), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );
  assign instruction_pages[25] = '0;
  assign instruction_pages[26] = '0;
  assign instruction_pages[27] = '0;
  assign instruction_pages[28] = '0;
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  localparam logic [4631:0] Constants0 = {
    386'h0,  // 0
    386'h2,  // 1
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    386'h1,  // 3
    386'h30,  // 4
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
