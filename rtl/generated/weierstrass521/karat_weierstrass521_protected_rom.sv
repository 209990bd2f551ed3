// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [529:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[32];
  wire [529:0] constant_pages[1];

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
    56'h58020000001100,  //    9  c1 = count 68
    56'h78000b00002202,  //   10  key = refresh c1  +2
    56'h6c0000000047c1,  //   11  call _selected_reaches_n  +1
    56'h44020800000300,  //   12  f1 = logic f1, 12
    56'h68000002000401,  //   13  skip to 16 unless f1  +1
    56'h740000000001c0,  //   14  report 7
    56'h7c000000000000,  //   15  halt
    56'h6c000000004cc1,  //   16  call _is_on_curve  +1
    56'h44040800000300,  //   17  f2 = logic f1, 12
    56'h6c000000004cc1,  //   18  call _is_on_curve  +1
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
    56'h6c0000000054c1,  //   45  call _has_order_n  +1
    56'h44040800000300,  //   46  f2 = logic f1, 12
    56'h6c0000000054c1,  //   47  call _has_order_n  +1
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
    56'h58020000000900,  //   58  c1 = count 36
    56'h78000a0000bc02,  //   59  factor = entropy c1  +2
    56'h6c000000005c81,  //   60  call multiple_of_n  +1
    56'h5000000000314f,  //   61  loaded = load blinded  +15
    56'h00000000000000,  //   62  nop
    56'h0a800000000001   //   63  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h540000000037cf,  //   64  witness = store r0  +15
    56'h50000000003549,  //   65  loaded = load blinded, 16  +9
    56'h00000000000000,  //   66  nop
    56'h0a800000000001,  //   67  r0 = move loaded  +1
    56'h54000000003bc9,  //   68  witness = store r0, 16  +9
    56'h00000000000001,  //   69  nop  +1
    56'h6c000000005c81,  //   70  call multiple_of_n  +1
    56'h5000000000314f,  //   71  loaded = load blinded  +15
    56'h00000000000000,  //   72  nop
    56'h0a800000000000,  //   73  r0 = move loaded
    56'h500000000037cf,  //   74  loaded = load witness  +15
    56'h00000000000000,  //   75  nop
    56'h16800000000001,  //   76  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   77  f1 = test_zero r0  +2
    56'h44020820000300,  //   78  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   79  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   80  report f1, 15
    56'h50000000003549,  //   81  loaded = load blinded, 16  +9
    56'h00000000000000,  //   82  nop
    56'h0a800000000000,  //   83  r0 = move loaded
    56'h50000000003bc9,  //   84  loaded = load witness, 16  +9
    56'h00000000000000,  //   85  nop
    56'h16800000000001,  //   86  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   87  f1 = test_zero r0  +2
    56'h44020820000300,  //   88  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   89  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   90  report f1, 15
    56'h6c000000003881,  //   91  call scrub  +1
    56'h58020000001a00,  //   92  c1 = count 104
    56'h78000b4000c502,  //   93  blinded = add_shares c1  +2
    56'h6c0008000067c1,  //   94  call modulo_p  +1
    56'h080600a0000000,  //   95  r3 = move r5
    56'h0b020000000001,  //   96  r1 = move random  +1
    56'h2402086000000d,  //   97  r1 = multiply_short r1, r3  +13
    56'h38020020000002,  //   98  f1 = test_zero r1  +2
    56'h54800862004050,  //   99  model_factor = store f1 ? r3 : r1  +16
    56'h50000000001110,  //  100  loaded = load operand0  +16
    56'h00000000000000,  //  101  nop
    56'h0a820000000001,  //  102  r1 = move loaded  +1
    56'h240c0860000000,  //  103  r6 = multiply_short r1, r3
    56'h50000000001550,  //  104  loaded = load operand1  +16
    56'h00000000000000,  //  105  nop
    56'h0a820000000001,  //  106  r1 = move loaded  +1
    56'h240e086000000d,  //  107  r7 = multiply_short r1, r3  +13
    56'h6c000000006b41,  //  108  call _store  +1
    56'h6c0008000067c1,  //  109  call modulo_p  +1
    56'h080000a0000000,  //  110  r0 = move r5
    56'h50000000001110,  //  111  loaded = load operand0  +16
    56'h00000000000000,  //  112  nop
    56'h0a820000000001,  //  113  r1 = move loaded  +1
    56'h24020800000000,  //  114  r1 = multiply_short r1, r0
    56'h50000000001550,  //  115  loaded = load operand1  +16
    56'h00000000000000,  //  116  nop
    56'h0a840000000001,  //  117  r2 = move loaded  +1
    56'h2404100000000d,  //  118  r2 = multiply_short r2, r0  +13
    56'h6c0000000071c1,  //  119  call _check  +1
    56'h6c000000007f01,  //  120  call _ladder  +1
    56'h08000000000000,  //  121  r0 = move r0
    56'h08020020000000,  //  122  r1 = move r1
    56'h08040040000000,  //  123  r2 = move r2
    56'h44020800000300,  //  124  f1 = logic f1, 12
    56'h6c00000000b081,  //  125  call _release  +1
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
    56'h58020000001a00,  //  130  c1 = count 104
    56'h78000a0000c502,  //  131  blinded = entropy c1  +2
    56'h6c00180000b2c1,  //  132  call _sign  +1
    56'h44020800000300,  //  133  f1 = logic f1, 12
    56'h440208200000c0,  //  134  f1 = logic f1, f1, 3
    56'h74000002000380,  //  135  report f1, 14
    56'h7c000000000000,  //  136  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  137  c1 = count 20
    56'h78000a2000002c,  //  138  random = seed c1  +44
    56'h6c000000003881,  //  139  call scrub  +1
    56'h6c00080000cd41,  //  140  call _split_nonce  +1
    56'h6c00080000ce41,  //  141  call selected_is_scalar  +1
    56'h44020800000300,  //  142  f1 = logic f1, 12
    56'h440208200000c0,  //  143  f1 = logic f1, f1, 3
    56'h68000002002581,  //  144  skip to 150 unless f1  +1
    56'h09800000000000,  //  145  r0 = move #0
    56'h09820000000000,  //  146  r1 = move #0
    56'h54000000000010,  //  147  nonce = store r0  +16
    56'h54000020000450,  //  148  nonce_share = store r1  +16
    56'h00000000000001,  //  149  nop  +1
    56'h68000002002641,  //  150  skip to 153 unless f1  +1
    56'h740000000001c0,  //  151  report 7
    56'h7c000000000000,  //  152  halt
    56'h58020000000900,  //  153  c1 = count 36
    56'h78000a0000bc02,  //  154  factor = entropy c1  +2
    56'h6c00000000d341,  //  155  call multiple_of_n  +1
    56'h5000000000314f,  //  156  loaded = load blinded  +15
    56'h00000000000000,  //  157  nop
    56'h0a800000000001,  //  158  r0 = move loaded  +1
    56'h540000000037cf,  //  159  witness = store r0  +15
    56'h50000000003549,  //  160  loaded = load blinded, 16  +9
    56'h00000000000000,  //  161  nop
    56'h0a800000000001,  //  162  r0 = move loaded  +1
    56'h54000000003bc9,  //  163  witness = store r0, 16  +9
    56'h00000000000001,  //  164  nop  +1
    56'h6c00000000d341,  //  165  call multiple_of_n  +1
    56'h5000000000314f,  //  166  loaded = load blinded  +15
    56'h00000000000000,  //  167  nop
    56'h0a800000000000,  //  168  r0 = move loaded
    56'h500000000037cf,  //  169  loaded = load witness  +15
    56'h00000000000000,  //  170  nop
    56'h16800000000001,  //  171  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  172  f1 = test_zero r0  +2
    56'h44020820000300,  //  173  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  174  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  175  report f1, 15
    56'h50000000003549,  //  176  loaded = load blinded, 16  +9
    56'h00000000000000,  //  177  nop
    56'h0a800000000000,  //  178  r0 = move loaded
    56'h50000000003bc9,  //  179  loaded = load witness, 16  +9
    56'h00000000000000,  //  180  nop
    56'h16800000000001,  //  181  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  182  f1 = test_zero r0  +2
    56'h44020820000300,  //  183  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  184  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  185  report f1, 15
    56'h6c000000003881,  //  186  call scrub  +1
    56'h58020000001a00,  //  187  c1 = count 104
    56'h78000b4000c502,  //  188  blinded = add_shares c1  +2
    56'h09800000000000,  //  189  r0 = move #0
    56'h09820000000000,  //  190  r1 = move #0
    56'h54000000000010   //  191  nonce = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h54000020000450,  //  192  nonce_share = store r1  +16
    56'h00000000000001,  //  193  nop  +1
    56'h6c00180000b2c1,  //  194  call _sign  +1
    56'h44020800000300,  //  195  f1 = logic f1, 12
    56'h440208200000c0,  //  196  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  197  report f1, 7
    56'h7c000000000000,  //  198  halt
    // ecdsa_verify
    56'h740000000001c0,  //  199  report 7
    56'h6c00180000de81,  //  200  call decide  +1
    56'h44040800000300,  //  201  f2 = logic f1, 12
    56'h6c00180000de81,  //  202  call decide  +1
    56'h44020800000300,  //  203  f1 = logic f1, 12
    56'h44021020000180,  //  204  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  205  f1 = logic f1, f1, 3
    56'h44020820000300,  //  206  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  207  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  208  report f1, 15
    56'h74000024000040,  //  209  report f2, 1
    56'h7c000000000000,  //  210  halt
    // abort
    56'h6c0000000128c1,  //  211  call clear_working_values  +1
    56'h74000000000140,  //  212  report 5
    56'h7c000000000000,  //  213  halt
    // zeroize
    56'h6c0000000128c1,  //  214  call clear_working_values  +1
    56'h54000000000890,  //  215  key = store r0  +16
    56'h54000000000cd0,  //  216  key_share = store r0  +16
    56'h54000000001110,  //  217  operand0 = store r0  +16
    56'h54000000001550,  //  218  operand1 = store r0  +16
    56'h54000000001990,  //  219  operand2 = store r0  +16
    56'h54000000001dd0,  //  220  operand3 = store r0  +16
    56'h54000000002210,  //  221  operand4 = store r0  +16
    56'h54000000002640,  //  222  operand5 = store r0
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
    56'h540000000037d0,  //  274  witness = store r0  +16
    56'h2c000000000000,  //  275  set_modulus r0, r0
    56'h54000000003c10,  //  276  witness = store r0, 17  +16
    56'h00000000000001,  //  277  nop  +1
    56'h500000000037c0,  //  278  loaded = load witness
    56'h00000000000000,  //  279  nop
    56'h30000000000000,  //  280  divider = divide r0, r0
    56'h04020000000000,  //  281  r1 = quotient divider
    56'h20020000000000,  //  282  r1 = multiply r0, r0
    56'h24020000000000,  //  283  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  284  r1 = square r0  +12
    56'h0982000000000f,  //  285  r1 = move #0  +15
    56'h70000000000001,  //  286  return  +1
    // _selected_reaches_n
    56'h50000000012010,  //  287  loaded = load n  +16
    56'h00000000000000,  //  288  nop
    56'h0a800000000001,  //  289  r0 = move loaded  +1
    56'h54000000004490,  //  290  bound = store r0  +16
    56'h00000000000001,  //  291  nop  +1
    56'h50000000012010,  //  292  loaded = load n  +16
    56'h00000000000000,  //  293  nop
    56'h0a800000000000,  //  294  r0 = move loaded
    56'h50000000004490,  //  295  loaded = load bound  +16
    56'h00000000000000,  //  296  nop
    56'h16800000000001,  //  297  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  298  f1 = test_zero r0  +2
    56'h44020820000300,  //  299  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  300  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  301  report f1, 15
    56'h58020000001200,  //  302  c1 = count 72
    56'h78000b80011202,  //  303  bound = compare_shares c1  +2
    56'h40020000091802,  //  304  f1 = test_bit verdict  +2
    56'h44020820000300,  //  305  f1 = logic f1, f1, 12
    56'h70000000000001,  //  306  return  +1
    // _is_on_curve
    56'h6c0008000067c1,  //  307  call modulo_p  +1
    56'h080000a0000000,  //  308  r0 = move r5
    56'h50000000010010,  //  309  loaded = load p  +16
    56'h00000000000000,  //  310  nop
    56'h0a820000000000,  //  311  r1 = move loaded
    56'h50000000001110,  //  312  loaded = load operand0  +16
    56'h00000000000000,  //  313  nop
    56'h0a840000000000,  //  314  r2 = move loaded
    56'h50000000001550,  //  315  loaded = load operand1  +16
    56'h24081000000000,  //  316  r4 = multiply_short r2, r0
    56'h0a840000000000,  //  317  r2 = move loaded
    56'h14061020000000,  //  318  r3 = subtract r2, r1
    56'h240a1000000000   //  319  r5 = multiply_short r2, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h50000000014010,  //  320  loaded = load a  +16
    56'h280a2080000000,  //  321  r5 = square r4
    56'h0a8a0000000000,  //  322  r5 = move loaded
    56'h280c28a0000000,  //  323  r6 = square r5
    56'h240e2800000000,  //  324  r7 = multiply_short r5, r0
    56'h50000000014810,  //  325  loaded = load b  +16
    56'h180a28e0000000,  //  326  r5 = add_modular r5, r7
    56'h0a880000000000,  //  327  r4 = move loaded
    56'h24002880000000,  //  328  r0 = multiply_short r5, r4
    56'h24022000000000,  //  329  r1 = multiply_short r4, r0
    56'h34060060000000,  //  330  f3 = test_negative r3
    56'h14001020000001,  //  331  r0 = subtract r2, r1  +1
    56'h34080000000009,  //  332  f4 = test_negative r0  +9
    56'h18000020000001,  //  333  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001,  //  334  r0 = subtract_modular r0, r6  +1
    56'h38020000000002,  //  335  f1 = test_zero r0  +2
    56'h44020860000200,  //  336  f1 = logic f1, f3, 8
    56'h44020880000200,  //  337  f1 = logic f1, f4, 8
    56'h70000000000001,  //  338  return  +1
    // _has_order_n
    56'h6c0008000067c1,  //  339  call modulo_p  +1
    56'h080000a0000000,  //  340  r0 = move r5
    56'h50000000010010,  //  341  loaded = load p  +16
    56'h50000000001110,  //  342  loaded = load operand0  +16
    56'h00000000000000,  //  343  nop
    56'h0a820000000000,  //  344  r1 = move loaded
    56'h50000000001550,  //  345  loaded = load operand1  +16
    56'h24020800000000,  //  346  r1 = multiply_short r1, r0
    56'h0a820000000001,  //  347  r1 = move loaded  +1
    56'h24040800000000,  //  348  r2 = multiply_short r1, r0
    56'h50000000014010,  //  349  loaded = load a  +16
    56'h00000000000000,  //  350  nop
    56'h0a860000000001,  //  351  r3 = move loaded  +1
    56'h24061800000000,  //  352  r3 = multiply_short r3, r0
    56'h50000000014810,  //  353  loaded = load b  +16
    56'h50000000012010,  //  354  loaded = load n  +16
    56'h00000000000000,  //  355  nop
    56'h0a800000000000,  //  356  r0 = move loaded
    56'h50000000013800,  //  357  loaded = load n_top_bit
    56'h54000000004910,  //  358  bits0 = store r0  +16
    56'h0a800000000001,  //  359  r0 = move loaded  +1
    56'h15880000000041,  //  360  r4 = subtract r0, #2  +1
    56'h6c000800013cc1,  //  361  call _ladder  +1
    56'h080000e0000000,  //  362  r0 = move r7
    56'h38020100000000,  //  363  f1 = test_zero r8
    56'h1c000120000001,  //  364  r0 = subtract_modular r0, r9  +1
    56'h38020000000000,  //  365  f1 = test_zero r0
    56'h440608200000c1,  //  366  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  //  367  f1 = logic f1, f3, 8
    56'h44020820000300,  //  368  f1 = logic f1, f1, 12
    56'h70000000000001,  //  369  return  +1
    // multiple_of_n
    56'h09800000000081,  //  370  r0 = move constant[2]  +1
    56'h2c000000000000,  //  371  set_modulus r0, r0
    56'h50000000012006,  //  372  loaded = load n  +6
    56'h09800000000000,  //  373  r0 = move #0
    56'h0a820000000000,  //  374  r1 = move loaded
    56'h500000000121c6,  //  375  loaded = load n, 7  +6
    56'h00000000000000,  //  376  nop
    56'h0a840000000000,  //  377  r2 = move loaded
    56'h50000000012382,  //  378  loaded = load n, 14  +2
    56'h00000000000000,  //  379  nop
    56'h0a860000000000,  //  380  r3 = move loaded
    56'h50000000002f06,  //  381  loaded = load factor  +6
    56'h00000000000000,  //  382  nop
    56'h0a880000000000   //  383  r4 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h500000000030c1,  //  384  loaded = load factor, 7  +1
    56'h24020880000000,  //  385  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  386  r5 = move loaded  +1
    56'h240208a0000001,  //  387  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  388  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  389  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  //  390  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  //  391  r0 = add_modular r0, r1  +1
    56'h5400000000314e,  //  392  blinded = store r0  +14
    56'h00000000000001,  //  393  nop  +1
    56'h50000000003307,  //  394  loaded = load blinded, 7  +7
    56'h240218a0000000,  //  395  r1 = multiply_short r3, r5
    56'h0a800000000001,  //  396  r0 = move loaded  +1
    56'h18000020000001,  //  397  r0 = add_modular r0, r1  +1
    56'h18000040000001,  //  398  r0 = add_modular r0, r2  +1
    56'h5400000000330e,  //  399  blinded = store r0, 7  +14
    56'h00000000000001,  //  400  nop  +1
    56'h500000000034c7,  //  401  loaded = load blinded, 14  +7
    56'h00000000000000,  //  402  nop
    56'h0a800000000001,  //  403  r0 = move loaded  +1
    56'h18000080000001,  //  404  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  //  405  r0 = add_modular r0, r6  +1
    56'h540000000034ca,  //  406  blinded = store r0, 14  +10
    56'h00000000000001,  //  407  nop  +1
    56'h50000000003683,  //  408  loaded = load blinded, 21  +3
    56'h00000000000000,  //  409  nop
    56'h0a800000000001,  //  410  r0 = move loaded  +1
    56'h18000020000001,  //  411  r0 = add_modular r0, r1  +1
    56'h54000000003684,  //  412  blinded = store r0, 21  +4
    56'h00000000000001,  //  413  nop  +1
    56'h70000000000001,  //  414  return  +1
    // modulo_p
    56'h50000000010010,  //  415  loaded = load p  +16
    56'h00000000000000,  //  416  nop
    56'h0a800000000000,  //  417  r0 = move loaded
    56'h50000000010810,  //  418  loaded = load p_inverse  +16
    56'h00000000000000,  //  419  nop
    56'h0a820000000001,  //  420  r1 = move loaded  +1
    56'h2c000020000000,  //  421  set_modulus r0, r1
    56'h50000000011010,  //  422  loaded = load p_r_squared  +16
    56'h00000000000000,  //  423  nop
    56'h0a8a0000000000,  //  424  r5 = move loaded
    56'h50000000011800,  //  425  loaded = load p_top_bit
    56'h00000000000000,  //  426  nop
    56'h0a800000000001,  //  427  r0 = move loaded  +1
    56'h70000800000001,  //  428  return  +1
    // _store
    56'h50000000014010,  //  429  loaded = load a  +16
    56'h00000000000000,  //  430  nop
    56'h0a820000000001,  //  431  r1 = move loaded  +1
    56'h24020860000000,  //  432  r1 = multiply_short r1, r3
    56'h50000000014810,  //  433  loaded = load b  +16
    56'h00000000000000,  //  434  nop
    56'h0a840000000001,  //  435  r2 = move loaded  +1
    56'h24041060000000,  //  436  r2 = multiply_short r2, r3
    56'h50000000004050,  //  437  loaded = load model_factor  +16
    56'h18041040000000,  //  438  r2 = add_modular r2, r2
    56'h0a840000000000,  //  439  r2 = move loaded
    56'h18081040000000,  //  440  r4 = add_modular r2, r2
    56'h2806104000000d,  //  441  r3 = square r2  +13
    56'h24041840000000,  //  442  r2 = multiply_short r3, r2
    56'h24063060000000,  //  443  r3 = multiply_short r6, r3
    56'h2804186000000b,  //  444  r2 = square r3  +11
    56'h24023840000000,  //  445  r1 = multiply_short r7, r2
    56'h28041040000000,  //  446  r2 = square r2
    56'h2404084000000c   //  447  r2 = multiply_short r1, r2  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h24082040000000,  //  448  r4 = multiply_short r4, r2
    56'h54000060004d50,  //  449  model_x = store r3  +16
    56'h54000020005190,  //  450  model_y = store r1  +16
    56'h540000400055d0,  //  451  model_a = store r2  +16
    56'h54000080005a10,  //  452  model_four_b = store r4  +16
    56'h00000000000001,  //  453  nop  +1
    56'h70000000000001,  //  454  return  +1
    // _check
    56'h50000000004d50,  //  455  loaded = load model_x  +16
    56'h00000000000000,  //  456  nop
    56'h0a860000000000,  //  457  r3 = move loaded
    56'h50000000005190,  //  458  loaded = load model_y  +16
    56'h00000000000000,  //  459  nop
    56'h0a880000000000,  //  460  r4 = move loaded
    56'h500000000055d0,  //  461  loaded = load model_a  +16
    56'h00000000000000,  //  462  nop
    56'h0a8a0000000000,  //  463  r5 = move loaded
    56'h50000000005a10,  //  464  loaded = load model_four_b  +16
    56'h00000000000000,  //  465  nop
    56'h0a8c0000000000,  //  466  r6 = move loaded
    56'h50000000014010,  //  467  loaded = load a  +16
    56'h00000000000000,  //  468  nop
    56'h0a8e0000000001,  //  469  r7 = move loaded  +1
    56'h240e3800000000,  //  470  r7 = multiply_short r7, r0
    56'h50000000014810,  //  471  loaded = load b  +16
    56'h00000000000000,  //  472  nop
    56'h0a900000000001,  //  473  r8 = move loaded  +1
    56'h24004000000000,  //  474  r0 = multiply_short r8, r0
    56'h50000000004050,  //  475  loaded = load model_factor  +16
    56'h18000000000000,  //  476  r0 = add_modular r0, r0
    56'h0a800000000000,  //  477  r0 = move loaded
    56'h18100000000000,  //  478  r8 = add_modular r0, r0
    56'h2812000000000d,  //  479  r9 = square r0  +13
    56'h24004800000000,  //  480  r0 = multiply_short r9, r0
    56'h24020920000000,  //  481  r1 = multiply_short r1, r9
    56'h2800492000000b,  //  482  r0 = square r9  +11
    56'h24001000000000,  //  483  r0 = multiply_short r2, r0
    56'h28020000000000,  //  484  r1 = square r0
    56'h24023800000000,  //  485  r1 = multiply_short r7, r0
    56'h14001820000001,  //  486  r0 = subtract r3, r1  +1
    56'h38020000000002,  //  487  f1 = test_zero r0  +2
    56'h44020820000300,  //  488  f1 = logic f1, f1, 12
    56'h440208200000c5,  //  489  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  //  490  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  //  491  report f1, 15
    56'h14002000000001,  //  492  r0 = subtract r4, r0  +1
    56'h38020000000002,  //  493  f1 = test_zero r0  +2
    56'h44020820000300,  //  494  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  495  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  496  report f1, 15
    56'h14002820000001,  //  497  r0 = subtract r5, r1  +1
    56'h38020000000002,  //  498  f1 = test_zero r0  +2
    56'h44020820000300,  //  499  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  500  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  501  report f1, 15
    56'h14003040000001,  //  502  r0 = subtract r6, r2  +1
    56'h38020000000002,  //  503  f1 = test_zero r0  +2
    56'h44020820000300,  //  504  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  505  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  506  report f1, 15
    56'h70000000000001,  //  507  return  +1
    // _ladder
    56'h6c0008000067c1,  //  508  call modulo_p  +1
    56'h080800a0000000,  //  509  r4 = move r5
    56'h080a0000000000,  //  510  r5 = move r0
    56'h50000000004d50   //  511  loaded = load model_x  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h0b000000000000,  //  512  r0 = move random
    56'h0a8c0000000000,  //  513  r6 = move loaded
    56'h50000000005190,  //  514  loaded = load model_y  +16
    56'h500000000055d0,  //  515  loaded = load model_a  +16
    56'h24000080000000,  //  516  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  //  517  r7 = move loaded
    56'h50000000005a10,  //  518  loaded = load model_four_b  +16
    56'h38020000000000,  //  519  f1 = test_zero r0
    56'h0a900000000000,  //  520  r8 = move loaded
    56'h4002000006f7c0,  //  521  f1 = test_bit blinded, 831
    56'h08920082000001,  //  522  r9 = move f1 ? r4 : r0  +1
    56'h24143120000000,  //  523  r10 = multiply_short r6, r9
    56'h28024920000000,  //  524  r1 = square r9
    56'h0980000000000b,  //  525  r0 = move #0  +11
    56'h28045140000000,  //  526  r2 = square r10
    56'h24065120000000,  //  527  r3 = multiply_short r10, r9
    56'h24063820000000,  //  528  r3 = multiply_short r7, r1
    56'h5802000000cf83,  //  529  c1 = count 830  +3
    56'h24044020000007,  //  530  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  //  531  r11 = add_modular r3, r3
    56'h1c181060000000,  //  532  r12 = subtract_modular r2, r3
    56'h18185960000000,  //  533  r12 = add_modular r11, r11
    56'h28026180000001,  //  534  r1 = square r12  +1
    56'h18061060000000,  //  535  r3 = add_modular r2, r3
    56'h24041160000002,  //  536  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  //  537  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  //  538  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  //  539  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  //  540  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  //  541  r1 = add_modular r1, r2  +1
    56'h08980022000001,  //  542  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  //  543  r0 = move random
    56'h80000800062840,  //  544  choice = start_shuffle c1, blinded, 1
    56'h24000080000001,  //  545  r0 = multiply_short r0, r4  +1
    56'h8800080006280b,  //  546  choice = flip_shuffle c1, blinded  +11
    56'h38020000000002,  //  547  f1 = test_zero r0  +2
    56'h08800082000001,  //  548  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  //  549  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  550  ~r3 = multiply_short r9, r0
    56'h24025000400000,  //  551  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  //  552  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  //  553  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  //  554  r14 = square ~r2
    56'h241e0061800000,  //  555  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  //  556  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  //  557  r0 = square ~r0
    56'h24020021800000,  //  558  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  //  559  r2 = multiply_short r8, r13
    56'h240639a0000001,  //  560  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  //  561  r15 = subtract_modular r15, r16
    56'h18207a00000001,  //  562  r16 = add_modular r15, r16  +1
    56'h18208200000003,  //  563  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  //  564  r1 = multiply_short r8, r14
    56'h24040041800000,  //  565  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  //  566  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  //  567  r1 = add_modular r1, r3  +1
    56'h24048020000004,  //  568  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  //  569  r9 = square r15
    56'h240011a0000000,  //  570  r0 = multiply_short r2, r13
    56'h240009c0000000,  //  571  r0 = multiply_short r1, r14
    56'h18061040000000,  //  572  r3 = add_modular r2, r2
    56'h181a0040000000,  //  573  r13 = add_modular r0, r2
    56'h18001860000000,  //  574  r0 = add_modular r3, r3
    56'h1c000040000000   //  575  r0 = subtract_modular r0, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h240401a0000004,  //  576  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  //  577  r0 = multiply_short r1, r3
    56'h28040000000000,  //  578  r2 = square r0
    56'h24003120000000,  //  579  r0 = multiply_short r6, r9
    56'h18021000000005,  //  580  r1 = add_modular r2, r0  +5
    56'h18181000000005,  //  581  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  //  582  r11 = subtract_modular r2, r0
    56'h1c140800000000,  //  583  r10 = subtract_modular r1, r0
    56'h600008200087c1,  //  584  loop c1 to 543  +1
    56'h80000000062800,  //  585  choice = start_shuffle blinded
    56'h0b000000000001,  //  586  r0 = move random  +1
    56'h24000080000003,  //  587  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  //  588  r0 = move random  +1
    56'h24020080000007,  //  589  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  //  590  f1 = test_zero r0  +2
    56'h08800082000001,  //  591  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  //  592  ~r0 = multiply_short r11, r0
    56'h24025000400000,  //  593  ~r1 = multiply_short r10, r0
    56'h24046000400000,  //  594  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  595  ~r3 = multiply_short r9, r0
    56'h38020020000002,  //  596  f1 = test_zero r1  +2
    56'h088c0882000009,  //  597  r6 = move f1 ? r4 : r1  +9
    56'h240000c0800000,  //  598  r0 = multiply_short ~r0, r6
    56'h240208c0800000,  //  599  r1 = multiply_short ~r1, r6
    56'h240410c0800000,  //  600  r2 = multiply_short ~r2, r6
    56'h240618c0800000,  //  601  r3 = multiply_short ~r3, r6
    56'h50000000004d50,  //  602  loaded = load model_x  +16
    56'h240e1060000000,  //  603  r7 = multiply_short r2, r3
    56'h0a8c0000000000,  //  604  r6 = move loaded
    56'h50000000005190,  //  605  loaded = load model_y  +16
    56'h24123040000000,  //  606  r9 = multiply_short r6, r2
    56'h0a900000000000,  //  607  r8 = move loaded
    56'h500000000055d0,  //  608  loaded = load model_a  +16
    56'h28161040000000,  //  609  r11 = square r2
    56'h0a940000000000,  //  610  r10 = move loaded
    56'h50000000005a10,  //  611  loaded = load model_four_b  +16
    56'h24185040000000,  //  612  r12 = multiply_short r10, r2
    56'h0a940000000000,  //  613  r10 = move loaded
    56'h50000000004050,  //  614  loaded = load model_factor  +16
    56'h241c5160000000,  //  615  r14 = multiply_short r10, r11
    56'h0a940000000000,  //  616  r10 = move loaded
    56'h241a3000000000,  //  617  r13 = multiply_short r6, r0
    56'h18164800000000,  //  618  r11 = add_modular r9, r0
    56'h18120820000000,  //  619  r9 = add_modular r1, r1
    56'h1c1a4800000000,  //  620  r13 = subtract_modular r9, r0
    56'h181a4100000000,  //  621  r13 = add_modular r8, r8
    56'h280e69a0000000,  //  622  r7 = square r13
    56'h181a69a0000005,  //  623  r13 = add_modular r13, r13  +5
    56'h240e68e0000001,  //  624  r7 = multiply_short r13, r7  +1
    56'h180e61a0000000,  //  625  r7 = add_modular r12, r13
    56'h380200e0000000,  //  626  f1 = test_zero r7
    56'h180e38e0000000,  //  627  r7 = add_modular r7, r7
    56'h38040040000000,  //  628  f2 = test_zero r2
    56'h240e3960000000,  //  629  r7 = multiply_short r7, r11
    56'h240e48e0000000,  //  630  r7 = multiply_short r9, r7
    56'h38060060000002,  //  631  f3 = test_zero r3  +2
    56'h44061060000384,  //  632  f3 = logic f2, f3, 14  +4
    56'h241200e0000000,  //  633  r9 = multiply_short r0, r7
    56'h241610e0000002,  //  634  r11 = multiply_short r2, r7  +2
    56'h181270e0000000,  //  635  r9 = add_modular r14, r7
    56'h44060860000180,  //  636  f3 = logic f1, f3, 6
    56'h24184860000000,  //  637  r12 = multiply_short r9, r3
    56'h440618600000c0,  //  638  f3 = logic f3, f3, 3
    56'h44061860000300   //  639  f3 = logic f3, f3, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h440618600000ca,  //  640  f3 = logic f3, f3, 3  +10
    56'h1c0e60e0000001,  //  641  r7 = subtract_modular r12, r7  +1
    56'h740000060003c0,  //  642  report f3, 15
    56'h088c48c2000000,  //  643  r6 = move f1 ? r6 : r9
    56'h09920000000000,  //  644  r9 = move #0
    56'h240c5940000000,  //  645  r6 = multiply_short r11, r10
    56'h1c0a4900000000,  //  646  r5 = subtract_modular r9, r8
    56'h5c0200a00083c0,  //  647  c1 = count_from r5, 527
    56'h088a38a2000001,  //  648  r5 = move f1 ? r5 : r7  +1
    56'h240e3140000000,  //  649  r7 = multiply_short r6, r10
    56'h28105140000007,  //  650  r8 = square r10  +7
    56'h088c3142000005,  //  651  r6 = move f1 ? r10 : r6  +5
    56'h240c310000000d,  //  652  r6 = multiply_short r6, r8  +13
    56'h300020c0000000,  //  653  divider = divide r4, r6
    56'h00000000000003,  //  654  nop  +3
    56'h6000082000a381,  //  655  loop c1 to 654  +1
    56'h0000000000000b,  //  656  nop  +11
    56'h04080000000000,  //  657  r4 = quotient divider
    56'h50000000004d50,  //  658  loaded = load model_x  +16
    56'h24101060000000,  //  659  r8 = multiply_short r2, r3
    56'h0a8c0000000000,  //  660  r6 = move loaded
    56'h50000000005190,  //  661  loaded = load model_y  +16
    56'h500000000055d0,  //  662  loaded = load model_a  +16
    56'h24140060000000,  //  663  r10 = multiply_short r0, r3
    56'h0a920000000000,  //  664  r9 = move loaded
    56'h50000000005a10,  //  665  loaded = load model_four_b  +16
    56'h24121020000000,  //  666  r9 = multiply_short r2, r1
    56'h0a960000000000,  //  667  r11 = move loaded
    56'h24160020000000,  //  668  r11 = multiply_short r0, r1
    56'h24184900000001,  //  669  r12 = multiply_short r9, r8  +1
    56'h241c590000000a,  //  670  r14 = multiply_short r11, r8  +10
    56'h181a5120000001,  //  671  r13 = add_modular r10, r9  +1
    56'h181e69a0000000,  //  672  r15 = add_modular r13, r13
    56'h18105980000000,  //  673  r8 = add_modular r11, r12
    56'h24007100000000,  //  674  r0 = multiply_short r14, r8
    56'h24047900000000,  //  675  r2 = multiply_short r15, r8
    56'h1c105120000000,  //  676  r8 = subtract_modular r10, r9
    56'h1c005980000000,  //  677  r0 = subtract_modular r11, r12
    56'h38020000000000,  //  678  f1 = test_zero r0
    56'h38060040000000,  //  679  f3 = test_zero r2
    56'h28024100000000,  //  680  r1 = square r8
    56'h28020000000000,  //  681  r1 = square r0
    56'h44020860000200,  //  682  f1 = logic f1, f3, 8
    56'h440208200000c3,  //  683  f1 = logic f1, f1, 3  +3
    56'h240471a0000001,  //  684  r2 = multiply_short r14, r13  +1
    56'h18001000000000,  //  685  r0 = add_modular r2, r0
    56'h38060020000000,  //  686  f3 = test_zero r1
    56'h38080060000002,  //  687  f4 = test_zero r3  +2
    56'h240608c0000000,  //  688  r3 = multiply_short r1, r6
    56'h4406188000020c,  //  689  f3 = logic f3, f4, 8  +12
    56'h1c001800000000,  //  690  r0 = subtract_modular r3, r0
    56'h440618600000c0,  //  691  f3 = logic f3, f3, 3
    56'h240000c000000d,  //  692  r0 = multiply_short r0, r6  +13
    56'h18000020000001,  //  693  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  //  694  r0 = subtract_modular r0, r2  +1
    56'h38080000000002,  //  695  f4 = test_zero r0  +2
    56'h44022020000200,  //  696  f1 = logic f4, f1, 8
    56'h44020860000200,  //  697  f1 = logic f1, f3, 8
    56'h44020820000300,  //  698  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  699  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  700  report f1, 15
    56'h080000e0000000,  //  701  r0 = move r7
    56'h080200a0000000,  //  702  r1 = move r5
    56'h08040080000000   //  703  r2 = move r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h44021000000300,  //  704  f1 = logic f2, 12
    56'h70000000000001,  //  705  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  //  706  f1 = logic f1, f1, 12
    56'h08000000000000,  //  707  r0 = move r0
    56'h08020020000000,  //  708  r1 = move r1
    56'h08040040000001,  //  709  r2 = move r2  +1
    56'h6c001000014e01,  //  710  call store_point  +1
    56'h440408200000c0,  //  711  f2 = logic f1, f1, 3
    56'h74000064000040,  //  712  report f2, 1
    56'h74000002000280,  //  713  report f1, 10
    56'h70000000000001,  //  714  return  +1
    // _sign
    56'h58020000001100,  //  715  c1 = count 68
    56'h78000b00002202,  //  716  key = refresh c1  +2
    56'h6c00080000ce41,  //  717  call selected_is_scalar  +1
    56'h44020800000300,  //  718  f1 = logic f1, 12
    56'h440208200000c0,  //  719  f1 = logic f1, f1, 3
    56'h6800000200b4c1,  //  720  skip to 723 unless f1  +1
    56'h740000000001c0,  //  721  report 7
    56'h7c000000000000,  //  722  halt
    56'h50000000002640,  //  723  loaded = load operand5
    56'h00000000000000,  //  724  nop
    56'h0a800000000001,  //  725  r0 = move loaded  +1
    56'h158000000000c1,  //  726  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  727  f1 = test_zero r0  +2
    56'h50000000002640,  //  728  loaded = load operand5
    56'h00000000000000,  //  729  nop
    56'h0a800000000001,  //  730  r0 = move loaded  +1
    56'h158000000000c1,  //  731  r0 = subtract r0, #66  +1
    56'h38040000000002,  //  732  f2 = test_zero r0  +2
    56'h44040840000180,  //  733  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  734  f2 = logic f2, f2, 3
    56'h44041040000300,  //  735  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  736  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  737  report f2, 15
    56'h440208200000c0,  //  738  f1 = logic f1, f1, 3
    56'h6800000200bc01,  //  739  skip to 752 unless f1  +1
    56'h6c000000015f01,  //  740  call _digest_misfits  +1
    56'h44021800000300,  //  741  f1 = logic f3, 12
    56'h6c000000015f01,  //  742  call _digest_misfits  +1
    56'h44041800000300,  //  743  f2 = logic f3, 12
    56'h44040840000180,  //  744  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  745  f2 = logic f2, f2, 3
    56'h44041040000300,  //  746  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  747  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  748  report f2, 15
    56'h6800000200bc01,  //  749  skip to 752 unless f1  +1
    56'h74000000000200,  //  750  report 8
    56'h7c000000000000,  //  751  halt
    56'h58020000000900,  //  752  c1 = count 36
    56'h78000a0000bc02,  //  753  factor = entropy c1  +2
    56'h6c0000000169c1,  //  754  call multiple_of_n  +1
    56'h50000000005e4f,  //  755  loaded = load blinded_key  +15
    56'h00000000000000,  //  756  nop
    56'h0a800000000001,  //  757  r0 = move loaded  +1
    56'h540000000037cf,  //  758  witness = store r0  +15
    56'h50000000006249,  //  759  loaded = load blinded_key, 16  +9
    56'h00000000000000,  //  760  nop
    56'h0a800000000001,  //  761  r0 = move loaded  +1
    56'h54000000003bc9,  //  762  witness = store r0, 16  +9
    56'h00000000000001,  //  763  nop  +1
    56'h6c0000000169c1,  //  764  call multiple_of_n  +1
    56'h50000000005e4f,  //  765  loaded = load blinded_key  +15
    56'h00000000000000,  //  766  nop
    56'h0a800000000000   //  767  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h500000000037cf,  //  768  loaded = load witness  +15
    56'h00000000000000,  //  769  nop
    56'h16800000000001,  //  770  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  771  f1 = test_zero r0  +2
    56'h44020820000300,  //  772  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  773  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  774  report f1, 15
    56'h50000000006249,  //  775  loaded = load blinded_key, 16  +9
    56'h00000000000000,  //  776  nop
    56'h0a800000000000,  //  777  r0 = move loaded
    56'h50000000003bc9,  //  778  loaded = load witness, 16  +9
    56'h00000000000000,  //  779  nop
    56'h16800000000001,  //  780  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  781  f1 = test_zero r0  +2
    56'h44020820000300,  //  782  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  783  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  784  report f1, 15
    56'h6c000000003881,  //  785  call scrub  +1
    56'h58020000001a00,  //  786  c1 = count 104
    56'h78000b40017902,  //  787  blinded_key = add_shares c1  +2
    56'h6c0008000067c1,  //  788  call modulo_p  +1
    56'h080600a0000000,  //  789  r3 = move r5
    56'h0b020000000001,  //  790  r1 = move random  +1
    56'h2402086000000d,  //  791  r1 = multiply_short r1, r3  +13
    56'h38020020000002,  //  792  f1 = test_zero r1  +2
    56'h54800862004050,  //  793  model_factor = store f1 ? r3 : r1  +16
    56'h50000000015010,  //  794  loaded = load gx  +16
    56'h00000000000000,  //  795  nop
    56'h0a820000000001,  //  796  r1 = move loaded  +1
    56'h240c0860000000,  //  797  r6 = multiply_short r1, r3
    56'h50000000015810,  //  798  loaded = load gy  +16
    56'h00000000000000,  //  799  nop
    56'h0a820000000001,  //  800  r1 = move loaded  +1
    56'h240e086000000d,  //  801  r7 = multiply_short r1, r3  +13
    56'h6c000000006b41,  //  802  call _store  +1
    56'h6c0008000067c1,  //  803  call modulo_p  +1
    56'h080000a0000000,  //  804  r0 = move r5
    56'h50000000015010,  //  805  loaded = load gx  +16
    56'h00000000000000,  //  806  nop
    56'h0a820000000001,  //  807  r1 = move loaded  +1
    56'h24020800000000,  //  808  r1 = multiply_short r1, r0
    56'h50000000015810,  //  809  loaded = load gy  +16
    56'h00000000000000,  //  810  nop
    56'h0a840000000001,  //  811  r2 = move loaded  +1
    56'h2404100000000d,  //  812  r2 = multiply_short r2, r0  +13
    56'h6c0000000071c1,  //  813  call _check  +1
    56'h6c000000007f01,  //  814  call _ladder  +1
    56'h08000000000000,  //  815  r0 = move r0
    56'h08020020000000,  //  816  r1 = move r1
    56'h08040040000001,  //  817  r2 = move r2  +1
    56'h6c000000017501,  //  818  call _finish  +1
    56'h44021000000300,  //  819  f1 = logic f2, 12
    56'h70001800000001,  //  820  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000001100,  //  821  c1 = count 68
    56'h78000b20000002,  //  822  nonce = split c1  +2
    56'h6c000000003881,  //  823  call scrub  +1
    56'h70000800000001,  //  824  return  +1
    // selected_is_scalar
    56'h09800000000101,  //  825  r0 = move #1  +1
    56'h54000000004490,  //  826  bound = store r0  +16
    56'h00000000000001,  //  827  nop  +1
    56'h09800000000100,  //  828  r0 = move #1
    56'h50000000004490,  //  829  loaded = load bound  +16
    56'h00000000000000,  //  830  nop
    56'h16800000000001   //  831  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h38020000000002,  //  832  f1 = test_zero r0  +2
    56'h44020820000300,  //  833  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  834  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  835  report f1, 15
    56'h58020000001200,  //  836  c1 = count 72
    56'h78000b80011202,  //  837  bound = compare_shares c1  +2
    56'h40020000091802,  //  838  f1 = test_bit verdict  +2
    56'h44040820000300,  //  839  f2 = logic f1, f1, 12
    56'h6c0000000047c1,  //  840  call _selected_reaches_n  +1
    56'h44020800000300,  //  841  f1 = logic f1, 12
    56'h440208200000c0,  //  842  f1 = logic f1, f1, 3
    56'h44021020000200,  //  843  f1 = logic f2, f1, 8
    56'h70000800000001,  //  844  return  +1
    // multiple_of_n
    56'h09800000000081,  //  845  r0 = move constant[2]  +1
    56'h2c000000000000,  //  846  set_modulus r0, r0
    56'h50000000012006,  //  847  loaded = load n  +6
    56'h09800000000000,  //  848  r0 = move #0
    56'h0a820000000000,  //  849  r1 = move loaded
    56'h500000000121c6,  //  850  loaded = load n, 7  +6
    56'h00000000000000,  //  851  nop
    56'h0a840000000000,  //  852  r2 = move loaded
    56'h50000000012382,  //  853  loaded = load n, 14  +2
    56'h00000000000000,  //  854  nop
    56'h0a860000000000,  //  855  r3 = move loaded
    56'h50000000002f06,  //  856  loaded = load factor  +6
    56'h00000000000000,  //  857  nop
    56'h0a880000000000,  //  858  r4 = move loaded
    56'h500000000030c1,  //  859  loaded = load factor, 7  +1
    56'h24020880000000,  //  860  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  861  r5 = move loaded  +1
    56'h240208a0000001,  //  862  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  863  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  864  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  //  865  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  //  866  r0 = add_modular r0, r1  +1
    56'h5400000000314e,  //  867  blinded = store r0  +14
    56'h00000000000001,  //  868  nop  +1
    56'h50000000003307,  //  869  loaded = load blinded, 7  +7
    56'h240218a0000000,  //  870  r1 = multiply_short r3, r5
    56'h0a800000000001,  //  871  r0 = move loaded  +1
    56'h18000020000001,  //  872  r0 = add_modular r0, r1  +1
    56'h18000040000001,  //  873  r0 = add_modular r0, r2  +1
    56'h5400000000330e,  //  874  blinded = store r0, 7  +14
    56'h00000000000001,  //  875  nop  +1
    56'h500000000034c7,  //  876  loaded = load blinded, 14  +7
    56'h00000000000000,  //  877  nop
    56'h0a800000000001,  //  878  r0 = move loaded  +1
    56'h18000080000001,  //  879  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  //  880  r0 = add_modular r0, r6  +1
    56'h540000000034ca,  //  881  blinded = store r0, 14  +10
    56'h00000000000001,  //  882  nop  +1
    56'h50000000003683,  //  883  loaded = load blinded, 21  +3
    56'h00000000000000,  //  884  nop
    56'h0a800000000001,  //  885  r0 = move loaded  +1
    56'h18000020000001,  //  886  r0 = add_modular r0, r1  +1
    56'h54000000003684,  //  887  blinded = store r0, 21  +4
    56'h00000000000001,  //  888  nop  +1
    56'h70000000000001,  //  889  return  +1
    // decide
    56'h50000000001990,  //  890  loaded = load operand2  +16
    56'h00000000000000,  //  891  nop
    56'h0a800000000000,  //  892  r0 = move loaded
    56'h50000000001dd0,  //  893  loaded = load operand3  +16
    56'h08020000000000,  //  894  r1 = move r0
    56'h0a960000000001   //  895  r11 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h6c000000018f01,  //  896  call _require_scalar  +1
    56'h08020160000001,  //  897  r1 = move r11  +1
    56'h6c000000018f01,  //  898  call _require_scalar  +1
    56'h50000000002640,  //  899  loaded = load operand5
    56'h00000000000000,  //  900  nop
    56'h0a820000000001,  //  901  r1 = move loaded  +1
    56'h158208000000c1,  //  902  r1 = subtract r1, #66  +1
    56'h38020020000002,  //  903  f1 = test_zero r1  +2
    56'h50000000002640,  //  904  loaded = load operand5
    56'h00000000000000,  //  905  nop
    56'h0a820000000001,  //  906  r1 = move loaded  +1
    56'h158208000000c1,  //  907  r1 = subtract r1, #66  +1
    56'h38060020000002,  //  908  f3 = test_zero r1  +2
    56'h44060860000180,  //  909  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  910  f3 = logic f3, f3, 3
    56'h44061860000300,  //  911  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  912  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  913  report f3, 15
    56'h440208200000c0,  //  914  f1 = logic f1, f1, 3
    56'h6800000200e801,  //  915  skip to 928 unless f1  +1
    56'h6c000000015f01,  //  916  call _digest_misfits  +1
    56'h44021800000300,  //  917  f1 = logic f3, 12
    56'h6c000000015f01,  //  918  call _digest_misfits  +1
    56'h44061800000300,  //  919  f3 = logic f3, 12
    56'h44060860000180,  //  920  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  921  f3 = logic f3, f3, 3
    56'h44061860000300,  //  922  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  923  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  924  report f3, 15
    56'h6800000200e801,  //  925  skip to 928 unless f1  +1
    56'h74000000000200,  //  926  report 8
    56'h7c000000000000,  //  927  halt
    56'h6c001000019201,  //  928  call modulo_n  +1
    56'h081800c0000000,  //  929  r12 = move r6
    56'h081a0140000000,  //  930  r13 = move r10
    56'h081c0180000000,  //  931  r14 = move r12
    56'h080601a0000001,  //  932  r3 = move r13  +1
    56'h6c001000019581,  //  933  call cut_digest  +1
    56'h08020020000000,  //  934  r1 = move r1
    56'h08040040000000,  //  935  r2 = move r2
    56'h24065980000000,  //  936  r3 = multiply_short r11, r12
    56'h5c0201a00083cc,  //  937  c1 = count_from r13, 527  +12
    56'h2406106000000d,  //  938  r3 = multiply_short r2, r3  +13
    56'h30006060000000,  //  939  divider = divide r12, r3
    56'h00000000000003,  //  940  nop  +3
    56'h6000082000eb01,  //  941  loop c1 to 940  +1
    56'h0000000000000b,  //  942  nop  +11
    56'h04000000000000,  //  943  r0 = quotient divider
    56'h24020180000000,  //  944  r1 = multiply_short r0, r12
    56'h2402080000000c,  //  945  r1 = multiply_short r1, r0  +12
    56'h24021020000000,  //  946  r1 = multiply_short r2, r1
    56'h25aa080000010c,  //  947  r21 = multiply_short r1, #1  +12
    56'h2400080000000d,  //  948  r0 = multiply_short r1, r0  +13
    56'h25ac000000010d,  //  949  r22 = multiply_short r0, #1  +13
    56'h6c0008000067c1,  //  950  call modulo_p  +1
    56'h081800a0000001,  //  951  r12 = move r5  +1
    56'h6c000000019d81,  //  952  call given_point  +1
    56'h380202a0000000,  //  953  f1 = test_zero r21
    56'h50000000012010,  //  954  loaded = load n  +16
    56'h00000000000000,  //  955  nop
    56'h0a820000000001,  //  956  r1 = move loaded  +1
    56'h2c000820000000,  //  957  set_modulus r1, r1
    56'h09820000000001,  //  958  r1 = move #0  +1
    56'h1c020aa0000001   //  959  r1 = subtract_modular r1, r21  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h14040aa0000001,  //  960  r2 = subtract r1, r21  +1
    56'h34060040000002,  //  961  f3 = test_negative r2  +2
    56'h0882a826000000,  //  962  r1 = move f3 ? r1 : r21
    56'h50000000016010,  //  963  loaded = load n_shortfall  +16
    56'h15820800000100,  //  964  r1 = subtract r1, #1
    56'h1e820800000000,  //  965  r1 = subtract_modular r1, loaded
    56'h38080020000000,  //  966  f4 = test_zero r1
    56'h10020820000001,  //  967  r1 = add r1, r1  +1
    56'h54000020004910,  //  968  bits0 = store r1  +16
    56'h50000000012010,  //  969  loaded = load n  +16
    56'h00000000000000,  //  970  nop
    56'h0a820000000001,  //  971  r1 = move loaded  +1
    56'h2c000820000000,  //  972  set_modulus r1, r1
    56'h09820000000001,  //  973  r1 = move #0  +1
    56'h1c020ac0000001,  //  974  r1 = subtract_modular r1, r22  +1
    56'h14040ac0000001,  //  975  r2 = subtract r1, r22  +1
    56'h340a0040000002,  //  976  f5 = test_negative r2  +2
    56'h0882b02a000000,  //  977  r1 = move f5 ? r1 : r22
    56'h50000000016010,  //  978  loaded = load n_shortfall  +16
    56'h15820800000100,  //  979  r1 = subtract r1, #1
    56'h1e820800000000,  //  980  r1 = subtract_modular r1, loaded
    56'h380c0020000000,  //  981  f6 = test_zero r1
    56'h10020820000001,  //  982  r1 = add r1, r1  +1
    56'h540000200064d0,  //  983  bits1 = store r1  +16
    56'h00000000000001,  //  984  nop  +1
    56'h6c0008000067c1,  //  985  call modulo_p  +1
    56'h080000a0000000,  //  986  r0 = move r5
    56'h50000000014010,  //  987  loaded = load a  +16
    56'h00000000000000,  //  988  nop
    56'h0a820000000001,  //  989  r1 = move loaded  +1
    56'h240e0800000000,  //  990  r7 = multiply_short r1, r0
    56'h50000000015010,  //  991  loaded = load gx  +16
    56'h081000e0000000,  //  992  r8 = move r7
    56'h0a820000000001,  //  993  r1 = move loaded  +1
    56'h24120800000000,  //  994  r9 = multiply_short r1, r0
    56'h50000000015810,  //  995  loaded = load gy  +16
    56'h00000000000000,  //  996  nop
    56'h0a820000000001,  //  997  r1 = move loaded  +1
    56'h24160800000000,  //  998  r11 = multiply_short r1, r0
    56'h50000000001110,  //  999  loaded = load operand0  +16
    56'h00000000000000,  // 1000  nop
    56'h0a820000000001,  // 1001  r1 = move loaded  +1
    56'h24180800000000,  // 1002  r12 = multiply_short r1, r0
    56'h50000000001550,  // 1003  loaded = load operand1  +16
    56'h00000000000000,  // 1004  nop
    56'h0a820000000001,  // 1005  r1 = move loaded  +1
    56'h241a080000000d,  // 1006  r13 = multiply_short r1, r0  +13
    56'h6c00000001acc1,  // 1007  call ladder_start  +1
    56'h081c0080000000,  // 1008  r14 = move r4
    56'h081e0020000000,  // 1009  r15 = move r1
    56'h08200040000000,  // 1010  r16 = move r2
    56'h08220060000000,  // 1011  r17 = move r3
    56'h082400a0000000,  // 1012  r18 = move r5
    56'h08180000000000,  // 1013  r12 = move r0
    56'h08120180000000,  // 1014  r9 = move r12
    56'h081601a0000000,  // 1015  r11 = move r13
    56'h081000e0000001,  // 1016  r8 = move r7  +1
    56'h6c00000001acc1,  // 1017  call ladder_start  +1
    56'h08020080000000,  // 1018  r1 = move r4
    56'h08040020000000,  // 1019  r2 = move r1
    56'h08060040000000,  // 1020  r3 = move r2
    56'h08080060000000,  // 1021  r4 = move r3
    56'h080000a0000000,  // 1022  r0 = move r5
    56'h080a0000000000   // 1023  r5 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h50000000013800,  // 1024  loaded = load n_top_bit
    56'h440e00000003c0,  // 1025  f7 = logic 15
    56'h0a8e0000000000,  // 1026  r7 = move loaded
    56'h441000000003c0,  // 1027  f8 = logic 15
    56'h5c0200e00083c0,  // 1028  c1 = count_from r7, 527
    56'h080e01c0000000,  // 1029  r7 = move r14
    56'h081001e0000000,  // 1030  r8 = move r15
    56'h08120200000000,  // 1031  r9 = move r16
    56'h08160220000000,  // 1032  r11 = move r17
    56'h08180240000000,  // 1033  r12 = move r18
    56'h081a0180000001,  // 1034  r13 = move r12  +1
    56'h40120800092040,  // 1035  f9 = test_bit c1, bits0, 1
    56'h401608000c9841,  // 1036  f11 = test_bit c1, bits1, 1  +1
    56'h441448e0000180,  // 1037  f10 = logic f9, f7, 6
    56'h089c40f4000000,  // 1038  r14 = move f10 ? r7 : r8
    56'h089e5934000000,  // 1039  r15 = move f10 ? r9 : r11
    56'h24227180000000,  // 1040  r17 = multiply_short r14, r12
    56'h08a04974000000,  // 1041  r16 = move f10 ? r11 : r9
    56'h44185900000180,  // 1042  f12 = logic f11, f8, 6
    56'h241c81e0000000,  // 1043  r14 = multiply_short r16, r15
    56'h08a01898000000,  // 1044  r16 = move f12 ? r4 : r3
    56'h44105800000300,  // 1045  f8 = logic f11, 12
    56'h282a79e0000000,  // 1046  r21 = square r15
    56'h08a21038000000,  // 1047  r17 = move f12 ? r1 : r2
    56'h08a42078000000,  // 1048  r18 = move f12 ? r3 : r4
    56'h242c8800000001,  // 1049  r22 = multiply_short r17, r0  +1
    56'h08a00858000000,  // 1050  r16 = move f12 ? r2 : r1
    56'h24208240000000,  // 1051  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1052  r19 = subtract_modular r16, r17
    56'h08a03914000000,  // 1053  r16 = move f10 ? r8 : r7
    56'h24308000000000,  // 1054  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1055  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1056  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1057  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1058  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1059  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1060  r23 = subtract_modular r22, r21
    56'h440e4800000300,  // 1061  f7 = logic f9, 12
    56'h24248a00000001,  // 1062  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1063  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1064  r14 = square r18
    56'h18308ac0000000,  // 1065  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1066  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1067  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1068  r18 = subtract_modular r26, r14
    56'h24222a40000002,  // 1069  r17 = multiply_short r5, r18  +2
    56'h2420aa40000002,  // 1070  r16 = multiply_short r21, r18  +2
    56'h240ea9c0000001,  // 1071  r7 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1072  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1073  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1074  r21 = multiply_short r22, r17  +2
    56'h24027200000001,  // 1075  r1 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1076  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1077  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1078  r16 = add_modular r26, r16
    56'h181039e0000000,  // 1079  r8 = add_modular r7, r15
    56'h241282a0000001,  // 1080  r9 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1081  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1082  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1083  r14 = add_modular r21, r16
    56'h240691c0000001,  // 1084  r3 = multiply_short r18, r14  +1
    56'h180409c0000000,  // 1085  r2 = add_modular r1, r14
    56'h241cc1c0000002,  // 1086  r14 = multiply_short r24, r14  +2
    56'h280071c0000002   // 1087  r0 = square r14  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h240a8a60000001,  // 1088  r5 = multiply_short r17, r19  +1
    56'h18167120000000,  // 1089  r11 = add_modular r14, r9
    56'h281879e0000004,  // 1090  r12 = square r15  +4
    56'h18087060000000,  // 1091  r4 = add_modular r14, r3
    56'h241a8280000000,  // 1092  r13 = multiply_short r16, r20
    56'h600008200102c1,  // 1093  loop c1 to 1035  +1
    56'h0000000000000a,  // 1094  nop  +10
    56'h440e38e00000c0,  // 1095  f7 = logic f7, f7, 3
    56'h088e390e000000,  // 1096  r7 = move f7 ? r8 : r7
    56'h0890496e000000,  // 1097  r8 = move f7 ? r11 : r9
    56'h440e41000000c0,  // 1098  f7 = logic f8, f8, 3
    56'h0886084e000000,  // 1099  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  // 1100  r4 = move f7 ? r4 : r3
    56'h50000000011010,  // 1101  loaded = load p_r_squared  +16
    56'h00000000000000,  // 1102  nop
    56'h0a920000000000,  // 1103  r9 = move loaded
    56'h50000000011800,  // 1104  loaded = load p_top_bit
    56'h08040120000000,  // 1105  r2 = move r9
    56'h0a960000000000,  // 1106  r11 = move loaded
    56'h50000000015010,  // 1107  loaded = load gx  +16
    56'h08180160000000,  // 1108  r12 = move r11
    56'h0a800000000000,  // 1109  r0 = move loaded
    56'h081a01a0000000,  // 1110  r13 = move r13
    56'h241c0120000000,  // 1111  r14 = multiply_short r0, r9
    56'h50000000015810,  // 1112  loaded = load gy  +16
    56'h44061800000300,  // 1113  f3 = logic f3, 12
    56'h0a800000000000,  // 1114  r0 = move loaded
    56'h44082000000300,  // 1115  f4 = logic f4, 12
    56'h241e0120000000,  // 1116  r15 = multiply_short r0, r9
    56'h50000000001110,  // 1117  loaded = load operand0  +16
    56'h00000000000000,  // 1118  nop
    56'h0a800000000001,  // 1119  r0 = move loaded  +1
    56'h24200120000000,  // 1120  r16 = multiply_short r0, r9
    56'h50000000001550,  // 1121  loaded = load operand1  +16
    56'h00000000000000,  // 1122  nop
    56'h0a800000000001,  // 1123  r0 = move loaded  +1
    56'h2422012000000d,  // 1124  r17 = multiply_short r0, r9  +13
    56'h6c00000001b141,  // 1125  call _affine  +1
    56'h082a0000000000,  // 1126  r21 = move r0
    56'h082c0020000000,  // 1127  r22 = move r1
    56'h08040120000000,  // 1128  r2 = move r9
    56'h08180160000000,  // 1129  r12 = move r11
    56'h080e0060000000,  // 1130  r7 = move r3
    56'h08100080000000,  // 1131  r8 = move r4
    56'h081a00a0000000,  // 1132  r13 = move r5
    56'h081c0200000000,  // 1133  r14 = move r16
    56'h081e0220000000,  // 1134  r15 = move r17
    56'h44062800000300,  // 1135  f3 = logic f5, 12
    56'h44083000000300,  // 1136  f4 = logic f6, 12
    56'h6c00000001b141,  // 1137  call _affine  +1
    56'h08000000000000,  // 1138  r0 = move r0
    56'h08020020000000,  // 1139  r1 = move r1
    56'h1c0202a0000000,  // 1140  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 1141  r2 = subtract_modular r1, r22
    56'h38060020000000,  // 1142  f3 = test_zero r1
    56'h50000000014010,  // 1143  loaded = load a  +16
    56'h2802aaa0000000,  // 1144  r1 = square r21
    56'h0a860000000000,  // 1145  r3 = move loaded
    56'h1806b2c0000000,  // 1146  r3 = add_modular r22, r22
    56'h24021920000000,  // 1147  r1 = multiply_short r3, r9
    56'h08820866000000,  // 1148  r1 = move f3 ? r3 : r1
    56'h5c0201600083c0,  // 1149  c1 = count_from r11, 527
    56'h30004820000007,  // 1150  divider = divide r9, r1  +7
    56'h18060820000001   // 1151  r3 = add_modular r1, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h18061820000001,  // 1152  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 1153  r1 = add_modular r3, r1  +1
    56'h08821026000001,  // 1154  r1 = move f3 ? r1 : r2  +1
    56'h00000000000003,  // 1155  nop  +3
    56'h600008200120c1,  // 1156  loop c1 to 1155  +1
    56'h0000000000000b,  // 1157  nop  +11
    56'h04040000000000,  // 1158  r2 = quotient divider
    56'h38080040000000,  // 1159  f4 = test_zero r2
    56'h24020840000000,  // 1160  r1 = multiply_short r1, r2
    56'h440a08200000c0,  // 1161  f5 = logic f1, f1, 3
    56'h440820800000c0,  // 1162  f4 = logic f4, f4, 3
    56'h44061880000200,  // 1163  f3 = logic f3, f4, 8
    56'h440618a0000209,  // 1164  f3 = logic f3, f5, 8  +9
    56'h2802082000000d,  // 1165  r1 = square r1  +13
    56'h1c020aa0000001,  // 1166  r1 = subtract_modular r1, r21  +1
    56'h1c020800000001,  // 1167  r1 = subtract_modular r1, r0  +1
    56'h08800802000001,  // 1168  r0 = move f1 ? r0 : r1  +1
    56'h2580000000010d,  // 1169  r0 = multiply_short r0, #1  +13
    56'h6c001000019201,  // 1170  call modulo_n  +1
    56'h240000c0000000,  // 1171  r0 = multiply_short r0, r6
    56'h44021860000300,  // 1172  f1 = logic f3, f3, 12
    56'h440608200000cb,  // 1173  f3 = logic f1, f1, 3  +11
    56'h2580000000010d,  // 1174  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1175  r0 = move r0  +1
    56'h54000000002690,  // 1176  result0 = store r0  +16
    56'h00000000000001,  // 1177  nop  +1
    56'h50000000002690,  // 1178  loaded = load result0  +16
    56'h00000000000000,  // 1179  nop
    56'h0a800000000000,  // 1180  r0 = move loaded
    56'h50000000001990,  // 1181  loaded = load operand2  +16
    56'h00000000000000,  // 1182  nop
    56'h16800000000001,  // 1183  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1184  f1 = test_zero r0  +2
    56'h44020860000200,  // 1185  f1 = logic f1, f3, 8
    56'h70001800000001,  // 1186  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1187  nop  +13
    56'h09800000000000,  // 1188  r0 = move #0
    56'h09820000000000,  // 1189  r1 = move #0
    56'h09840000000000,  // 1190  r2 = move #0
    56'h09860000000000,  // 1191  r3 = move #0
    56'h09880000000000,  // 1192  r4 = move #0
    56'h098a0000000000,  // 1193  r5 = move #0
    56'h098c0000000000,  // 1194  r6 = move #0
    56'h098e0000000000,  // 1195  r7 = move #0
    56'h09900000000000,  // 1196  r8 = move #0
    56'h09920000000000,  // 1197  r9 = move #0
    56'h09940000000000,  // 1198  r10 = move #0
    56'h09960000000000,  // 1199  r11 = move #0
    56'h09980000000000,  // 1200  r12 = move #0
    56'h099a0000000000,  // 1201  r13 = move #0
    56'h099c0000000000,  // 1202  r14 = move #0
    56'h099e0000000000,  // 1203  r15 = move #0
    56'h09a00000000000,  // 1204  r16 = move #0
    56'h09a20000000000,  // 1205  r17 = move #0
    56'h09a40000000000,  // 1206  r18 = move #0
    56'h09a60000000000,  // 1207  r19 = move #0
    56'h09a80000000000,  // 1208  r20 = move #0
    56'h09aa0000000000,  // 1209  r21 = move #0
    56'h09ac0000000000,  // 1210  r22 = move #0
    56'h09ae0000000000,  // 1211  r23 = move #0
    56'h09b00000000000,  // 1212  r24 = move #0
    56'h09b20000000000,  // 1213  r25 = move #0
    56'h09b40000000000,  // 1214  r26 = move #0
    56'h09b60000000000   // 1215  r27 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h09b80000000000,  // 1216  r28 = move #0
    56'h09ba0000000000,  // 1217  r29 = move #0
    56'h09bc0000000000,  // 1218  r30 = move #0
    56'h09be0000000000,  // 1219  r31 = move #0
    56'h44020000000000,  // 1220  f1 = logic
    56'h44040000000000,  // 1221  f2 = logic
    56'h44060000000000,  // 1222  f3 = logic
    56'h44080000000000,  // 1223  f4 = logic
    56'h440a0000000000,  // 1224  f5 = logic
    56'h440c0000000000,  // 1225  f6 = logic
    56'h440e0000000000,  // 1226  f7 = logic
    56'h44100000000000,  // 1227  f8 = logic
    56'h44120000000000,  // 1228  f9 = logic
    56'h44140000000000,  // 1229  f10 = logic
    56'h44160000000000,  // 1230  f11 = logic
    56'h44180000000000,  // 1231  f12 = logic
    56'h441a0000000000,  // 1232  f13 = logic
    56'h441c0000000000,  // 1233  f14 = logic
    56'h441e0000000000,  // 1234  f15 = logic
    56'h48000000000000,  // 1235  index = start_index
    56'h54000000000010,  // 1236  nonce = store r0  +16
    56'h54000000000450,  // 1237  nonce_share = store r0  +16
    56'h54000000002690,  // 1238  result0 = store r0  +16
    56'h54000000002ad0,  // 1239  result1 = store r0  +16
    56'h54000000002f08,  // 1240  factor = store r0  +8
    56'h54000000003150,  // 1241  blinded = store r0  +16
    56'h540000000048c0,  // 1242  verdict = store r0
    56'h54000000003588,  // 1243  blinded = store r0, 17  +8
    56'h540000000037d0,  // 1244  witness = store r0  +16
    56'h50000000000000,  // 1245  loaded = load nonce
    56'h54000000003c10,  // 1246  witness = store r0, 17  +16
    56'h54000000004050,  // 1247  model_factor = store r0  +16
    56'h54000000004490,  // 1248  bound = store r0  +16
    56'h54000000004910,  // 1249  bits0 = store r0  +16
    56'h54000000004d50,  // 1250  model_x = store r0  +16
    56'h54000000005190,  // 1251  model_y = store r0  +16
    56'h540000000055d0,  // 1252  model_a = store r0  +16
    56'h54000000005a10,  // 1253  model_four_b = store r0  +16
    56'h54000000005e50,  // 1254  blinded_key = store r0  +16
    56'h2c000000000000,  // 1255  set_modulus r0, r0
    56'h54000000006288,  // 1256  blinded_key = store r0, 17  +8
    56'h540000000064d0,  // 1257  bits1 = store r0  +16
    56'h54000000006910,  // 1258  nonce_x = store r0  +16
    56'h00000000000001,  // 1259  nop  +1
    56'h30000000000000,  // 1260  divider = divide r0, r0
    56'h04020000000000,  // 1261  r1 = quotient divider
    56'h20020000000000,  // 1262  r1 = multiply r0, r0
    56'h24020000000000,  // 1263  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1264  r1 = square r0  +12
    56'h0982000000000f,  // 1265  r1 = move #0  +15
    56'h70000000000001,  // 1266  return  +1
    // _ladder
    56'h34020080000000,  // 1267  f1 = test_negative r4
    56'h18041040000000,  // 1268  r2 = add_modular r2, r2
    56'h280e0820000000,  // 1269  r7 = square r1
    56'h440208200000c0,  // 1270  f1 = logic f1, f1, 3
    56'h09920000000000,  // 1271  r9 = move #0
    56'h280e104000000a,  // 1272  r7 = square r2  +10
    56'h181038e0000001,  // 1273  r8 = add_modular r7, r7  +1
    56'h180240e0000000,  // 1274  r1 = add_modular r8, r7
    56'h240208e0000000,  // 1275  r1 = multiply_short r1, r7
    56'h18020860000000,  // 1276  r1 = add_modular r1, r3
    56'h280638e0000000,  // 1277  r3 = square r7
    56'h280e0820000000,  // 1278  r7 = square r1
    56'h1810082000000c   // 1279  r8 = add_modular r1, r1  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h1c0e3820000001,  // 1280  r7 = subtract_modular r7, r1  +1
    56'h1c0e3820000001,  // 1281  r7 = subtract_modular r7, r1  +1
    56'h1c023820000001,  // 1282  r1 = subtract_modular r7, r1  +1
    56'h240e4020000000,  // 1283  r7 = multiply_short r8, r1
    56'h2810082000000c,  // 1284  r8 = square r1  +12
    56'h180e3860000001,  // 1285  r7 = add_modular r7, r3  +1
    56'h68000002014d01,  // 1286  skip to 1332 unless f1  +1
    56'h440200000003c0,  // 1287  f1 = logic 15
    56'h5c0200800083c0,  // 1288  c1 = count_from r4, 527
    56'h08080120000000,  // 1289  r4 = move r9
    56'h08160020000000,  // 1290  r11 = move r1
    56'h08180060000000,  // 1291  r12 = move r3
    56'h081a00e0000000,  // 1292  r13 = move r7
    56'h081c0100000000,  // 1293  r14 = move r8
    56'h081e0040000001,  // 1294  r15 = move r2  +1
    56'h40060800092042,  // 1295  f3 = test_bit c1, bits0, 1  +2
    56'h44081820000180,  // 1296  f4 = logic f3, f1, 6
    56'h08a061a8000000,  // 1297  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 1298  r18 = move f4 ? r12 : r13
    56'h08a02168000000,  // 1299  r16 = move f4 ? r11 : r4
    56'h24268240000000,  // 1300  r19 = multiply_short r16, r18
    56'h08a25888000000,  // 1301  r17 = move f4 ? r4 : r11
    56'h242081c0000000,  // 1302  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 1303  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 1304  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 1305  r18 = square r18
    56'h44021800000307,  // 1306  f1 = logic f3, 12  +7
    56'h24207a40000001,  // 1307  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 1308  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 1309  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 1310  r16 = multiply_short r18, r20
    56'h24228280000000,  // 1311  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 1312  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 1313  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 1314  r20 = subtract_modular r16, r18  +1
    56'h24089260000004,  // 1315  r4 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 1316  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 1317  r16 = add_modular r17, r16
    56'h18228a00000000,  // 1318  r17 = add_modular r17, r16
    56'h2420a200000000,  // 1319  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 1320  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 1321  r14 = square r16  +1
    56'h1816220000000a,  // 1322  r11 = add_modular r4, r16  +10
    56'h181a8180000000,  // 1323  r13 = add_modular r16, r12
    56'h600008200143c1,  // 1324  loop c1 to 1295  +1
    56'h440208200000c0,  // 1325  f1 = logic f1, f1, 3
    56'h08922162000000,  // 1326  r9 = move f1 ? r11 : r4
    56'h08825882000000,  // 1327  r1 = move f1 ? r4 : r11
    56'h088661a2000000,  // 1328  r3 = move f1 ? r13 : r12
    56'h088e6982000000,  // 1329  r7 = move f1 ? r12 : r13
    56'h081001c0000000,  // 1330  r8 = move r14
    56'h080401e0000001,  // 1331  r2 = move r15  +1
    56'h080e0120000000,  // 1332  r7 = move r9
    56'h08120020000000,  // 1333  r9 = move r1
    56'h08100040000001,  // 1334  r8 = move r2  +1
    56'h70000800000001,  // 1335  return  +1
    // store_point
    56'h2406004000000d,  // 1336  r3 = multiply_short r0, r2  +13
    56'h2586180000010d,  // 1337  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 1338  r3 = move r3  +1
    56'h54000060002690,  // 1339  result0 = store r3  +16
    56'h00000000000001,  // 1340  nop  +1
    56'h2400004000000d,  // 1341  r0 = multiply_short r0, r2  +13
    56'h2580000000010d,  // 1342  r0 = multiply_short r0, #1  +13
    56'h08000000000000   // 1343  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h50000000002690,  // 1344  loaded = load result0  +16
    56'h00000000000000,  // 1345  nop
    56'h16800000000001,  // 1346  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1347  f2 = test_zero r0  +2
    56'h44041040000300,  // 1348  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1349  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1350  report f2, 15
    56'h2400084000000d,  // 1351  r0 = multiply_short r1, r2  +13
    56'h2580000000010d,  // 1352  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1353  r0 = move r0  +1
    56'h54000000002ad0,  // 1354  result1 = store r0  +16
    56'h00000000000001,  // 1355  nop  +1
    56'h2400084000000d,  // 1356  r0 = multiply_short r1, r2  +13
    56'h2580000000010d,  // 1357  r0 = multiply_short r0, #1  +13
    56'h08000000000000,  // 1358  r0 = move r0
    56'h50000000002ad0,  // 1359  loaded = load result1  +16
    56'h00000000000000,  // 1360  nop
    56'h16800000000001,  // 1361  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1362  f2 = test_zero r0  +2
    56'h44041040000300,  // 1363  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1364  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1365  report f2, 15
    56'h6c0008000067c1,  // 1366  call modulo_p  +1
    56'h080000a0000000,  // 1367  r0 = move r5
    56'h50000000010010,  // 1368  loaded = load p  +16
    56'h00000000000000,  // 1369  nop
    56'h0a820000000000,  // 1370  r1 = move loaded
    56'h50000000002690,  // 1371  loaded = load result0  +16
    56'h00000000000000,  // 1372  nop
    56'h0a840000000000,  // 1373  r2 = move loaded
    56'h50000000002ad0,  // 1374  loaded = load result1  +16
    56'h24081000000000,  // 1375  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 1376  r2 = move loaded
    56'h14061020000000,  // 1377  r3 = subtract r2, r1
    56'h240a1000000000,  // 1378  r5 = multiply_short r2, r0
    56'h50000000014010,  // 1379  loaded = load a  +16
    56'h280c2080000000,  // 1380  r6 = square r4
    56'h0a8c0000000000,  // 1381  r6 = move loaded
    56'h280e28a0000000,  // 1382  r7 = square r5
    56'h24103000000000,  // 1383  r8 = multiply_short r6, r0
    56'h50000000014810,  // 1384  loaded = load b  +16
    56'h180c3100000000,  // 1385  r6 = add_modular r6, r8
    56'h0a880000000000,  // 1386  r4 = move loaded
    56'h24003080000000,  // 1387  r0 = multiply_short r6, r4
    56'h24022000000000,  // 1388  r1 = multiply_short r4, r0
    56'h34060060000000,  // 1389  f3 = test_negative r3
    56'h14001020000000,  // 1390  r0 = subtract r2, r1
    56'h380400a0000000,  // 1391  f2 = test_zero r5
    56'h34080000000001,  // 1392  f4 = test_negative r0  +1
    56'h440a10400000c7,  // 1393  f5 = logic f2, f2, 3  +7
    56'h18000020000001,  // 1394  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 1395  r0 = subtract_modular r0, r7  +1
    56'h38040000000002,  // 1396  f2 = test_zero r0  +2
    56'h44041060000200,  // 1397  f2 = logic f2, f3, 8
    56'h44041080000200,  // 1398  f2 = logic f2, f4, 8
    56'h440410a0000200,  // 1399  f2 = logic f2, f5, 8
    56'h44041040000300,  // 1400  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1401  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1402  report f2, 15
    56'h70001000000001,  // 1403  return  +1
    // _digest_misfits
    56'h09820000000080,  // 1404  r1 = move constant[2]
    56'h09840000000101,  // 1405  r2 = move #1  +1
    56'h2c000820000000,  // 1406  set_modulus r1, r1
    56'h4006000004c800   // 1407  f3 = test_bit operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h09820000000140,  // 1408  r1 = move #256
    56'h4006000004c840,  // 1409  f3 = test_bit operand5, 1
    56'h08821026000000,  // 1410  r1 = move f3 ? r1 : r2
    56'h09820000000180,  // 1411  r1 = move #65536
    56'h24021020000000,  // 1412  r1 = multiply_short r2, r1
    56'h08861026000000,  // 1413  r3 = move f3 ? r1 : r2
    56'h4006000004c880,  // 1414  f3 = test_bit operand5, 2
    56'h098200000001c0,  // 1415  r1 = move constant[7]
    56'h4006000004c8c0,  // 1416  f3 = test_bit operand5, 3
    56'h08881026000000,  // 1417  r4 = move f3 ? r1 : r2
    56'h09820000000200,  // 1418  r1 = move constant[8]
    56'h4006000004c900,  // 1419  f3 = test_bit operand5, 4
    56'h088a1026000000,  // 1420  r5 = move f3 ? r1 : r2
    56'h09820000000240,  // 1421  r1 = move constant[9]
    56'h4006000004c940,  // 1422  f3 = test_bit operand5, 5
    56'h088c1026000001,  // 1423  r6 = move f3 ? r1 : r2  +1
    56'h09820000000280,  // 1424  r1 = move constant[10]
    56'h24020860000000,  // 1425  r1 = multiply_short r1, r3
    56'h08861026000000,  // 1426  r3 = move f3 ? r1 : r2
    56'h4006000004c980,  // 1427  f3 = test_bit operand5, 6
    56'h098200000002c1,  // 1428  r1 = move constant[11]  +1
    56'h08841026000008,  // 1429  r2 = move f3 ? r1 : r2  +8
    56'h24020880000000,  // 1430  r1 = multiply_short r1, r4
    56'h50000000002640,  // 1431  loaded = load operand5
    56'h098200000000c1,  // 1432  r1 = move #66  +1
    56'h16880800000009,  // 1433  r4 = subtract r1, loaded  +9
    56'h240208a0000000,  // 1434  r1 = multiply_short r1, r5
    56'h3406008000000c,  // 1435  f3 = test_negative r4  +12
    56'h240208c000000d,  // 1436  r1 = multiply_short r1, r6  +13
    56'h2402086000000d,  // 1437  r1 = multiply_short r1, r3  +13
    56'h24020840000000,  // 1438  r1 = multiply_short r1, r2
    56'h50000000002210,  // 1439  loaded = load operand4  +16
    56'h00000000000000,  // 1440  nop
    56'h0a840000000001,  // 1441  r2 = move loaded  +1
    56'h14021020000001,  // 1442  r1 = subtract r2, r1  +1
    56'h34080020000002,  // 1443  f4 = test_negative r1  +2
    56'h440820800000c0,  // 1444  f4 = logic f4, f4, 3
    56'h44061880000380,  // 1445  f3 = logic f3, f4, 14
    56'h70000000000001,  // 1446  return  +1
    // multiple_of_n
    56'h09800000000081,  // 1447  r0 = move constant[2]  +1
    56'h2c000000000000,  // 1448  set_modulus r0, r0
    56'h50000000012006,  // 1449  loaded = load n  +6
    56'h09800000000000,  // 1450  r0 = move #0
    56'h0a820000000000,  // 1451  r1 = move loaded
    56'h500000000121c6,  // 1452  loaded = load n, 7  +6
    56'h00000000000000,  // 1453  nop
    56'h0a840000000000,  // 1454  r2 = move loaded
    56'h50000000012382,  // 1455  loaded = load n, 14  +2
    56'h00000000000000,  // 1456  nop
    56'h0a860000000000,  // 1457  r3 = move loaded
    56'h50000000002f06,  // 1458  loaded = load factor  +6
    56'h00000000000000,  // 1459  nop
    56'h0a880000000000,  // 1460  r4 = move loaded
    56'h500000000030c1,  // 1461  loaded = load factor, 7  +1
    56'h24020880000000,  // 1462  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  // 1463  r5 = move loaded  +1
    56'h240208a0000001,  // 1464  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  // 1465  r2 = multiply_short r2, r4
    56'h240810a0000005,  // 1466  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  // 1467  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  // 1468  r0 = add_modular r0, r1  +1
    56'h54000000005e4e,  // 1469  blinded_key = store r0  +14
    56'h00000000000001,  // 1470  nop  +1
    56'h50000000006007   // 1471  loaded = load blinded_key, 7  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h240218a0000000,  // 1472  r1 = multiply_short r3, r5
    56'h0a800000000001,  // 1473  r0 = move loaded  +1
    56'h18000020000001,  // 1474  r0 = add_modular r0, r1  +1
    56'h18000040000001,  // 1475  r0 = add_modular r0, r2  +1
    56'h5400000000600e,  // 1476  blinded_key = store r0, 7  +14
    56'h00000000000001,  // 1477  nop  +1
    56'h500000000061c7,  // 1478  loaded = load blinded_key, 14  +7
    56'h00000000000000,  // 1479  nop
    56'h0a800000000001,  // 1480  r0 = move loaded  +1
    56'h18000080000001,  // 1481  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 1482  r0 = add_modular r0, r6  +1
    56'h540000000061ca,  // 1483  blinded_key = store r0, 14  +10
    56'h00000000000001,  // 1484  nop  +1
    56'h50000000006383,  // 1485  loaded = load blinded_key, 21  +3
    56'h00000000000000,  // 1486  nop
    56'h0a800000000001,  // 1487  r0 = move loaded  +1
    56'h18000020000001,  // 1488  r0 = add_modular r0, r1  +1
    56'h54000000006384,  // 1489  blinded_key = store r0, 21  +4
    56'h00000000000001,  // 1490  nop  +1
    56'h70000000000001,  // 1491  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 1492  r0 = move r0
    56'h08020020000000,  // 1493  r1 = move r1
    56'h08040040000001,  // 1494  r2 = move r2  +1
    56'h6c001000014e01,  // 1495  call store_point  +1
    56'h50000000002690,  // 1496  loaded = load result0  +16
    56'h00000000000000,  // 1497  nop
    56'h0a800000000001,  // 1498  r0 = move loaded  +1
    56'h54000000006910,  // 1499  nonce_x = store r0  +16
    56'h00000000000001,  // 1500  nop  +1
    56'h50000000002690,  // 1501  loaded = load result0  +16
    56'h00000000000000,  // 1502  nop
    56'h0a800000000000,  // 1503  r0 = move loaded
    56'h50000000006910,  // 1504  loaded = load nonce_x  +16
    56'h00000000000000,  // 1505  nop
    56'h16800000000001,  // 1506  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1507  f1 = test_zero r0  +2
    56'h44020820000300,  // 1508  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1509  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1510  report f1, 15
    56'h6c00080001b601,  // 1511  call _respond  +1
    56'h5000000000268f,  // 1512  loaded = load result0  +15
    56'h00000000000000,  // 1513  nop
    56'h0a800000000000,  // 1514  r0 = move loaded
    56'h50000000002a80,  // 1515  loaded = load result0, 16
    56'h540000000037cf,  // 1516  witness = store r0  +15
    56'h0a800000000001,  // 1517  r0 = move loaded  +1
    56'h54000000003bc0,  // 1518  witness = store r0, 16
    56'h50000000002acf,  // 1519  loaded = load result1  +15
    56'h00000000000000,  // 1520  nop
    56'h0a800000000000,  // 1521  r0 = move loaded
    56'h50000000002ec0,  // 1522  loaded = load result1, 16
    56'h54000000003c0f,  // 1523  witness = store r0, 17  +15
    56'h0a800000000001,  // 1524  r0 = move loaded  +1
    56'h54000000004000,  // 1525  witness = store r0, 33
    56'h00000000000001,  // 1526  nop  +1
    56'h6c00080001b601,  // 1527  call _respond  +1
    56'h5000000000268f,  // 1528  loaded = load result0  +15
    56'h00000000000000,  // 1529  nop
    56'h0a800000000000,  // 1530  r0 = move loaded
    56'h500000000037cf,  // 1531  loaded = load witness  +15
    56'h00000000000000,  // 1532  nop
    56'h16800000000001,  // 1533  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1534  f1 = test_zero r0  +2
    56'h44020820000300   // 1535  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h440208200000c0,  // 1536  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1537  report f1, 15
    56'h50000000002a80,  // 1538  loaded = load result0, 16
    56'h00000000000000,  // 1539  nop
    56'h0a800000000000,  // 1540  r0 = move loaded
    56'h50000000003bc0,  // 1541  loaded = load witness, 16
    56'h00000000000000,  // 1542  nop
    56'h16800000000001,  // 1543  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1544  f1 = test_zero r0  +2
    56'h44020820000300,  // 1545  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1546  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1547  report f1, 15
    56'h50000000002acf,  // 1548  loaded = load result1  +15
    56'h00000000000000,  // 1549  nop
    56'h0a800000000000,  // 1550  r0 = move loaded
    56'h50000000003c0f,  // 1551  loaded = load witness, 17  +15
    56'h00000000000000,  // 1552  nop
    56'h16800000000001,  // 1553  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1554  f1 = test_zero r0  +2
    56'h44020820000300,  // 1555  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1556  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1557  report f1, 15
    56'h50000000002ec0,  // 1558  loaded = load result1, 16
    56'h00000000000000,  // 1559  nop
    56'h0a800000000000,  // 1560  r0 = move loaded
    56'h50000000004000,  // 1561  loaded = load witness, 33
    56'h00000000000000,  // 1562  nop
    56'h16800000000001,  // 1563  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1564  f1 = test_zero r0  +2
    56'h44020820000300,  // 1565  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1566  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1567  report f1, 15
    56'h50000000002690,  // 1568  loaded = load result0  +16
    56'h00000000000000,  // 1569  nop
    56'h0a800000000001,  // 1570  r0 = move loaded  +1
    56'h38020000000000,  // 1571  f1 = test_zero r0
    56'h50000000002ad0,  // 1572  loaded = load result1  +16
    56'h00000000000000,  // 1573  nop
    56'h0a800000000001,  // 1574  r0 = move loaded  +1
    56'h38040000000002,  // 1575  f2 = test_zero r0  +2
    56'h44020840000380,  // 1576  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1577  f1 = logic f1, f1, 3
    56'h50000000002690,  // 1578  loaded = load result0  +16
    56'h00000000000000,  // 1579  nop
    56'h0a800000000001,  // 1580  r0 = move loaded  +1
    56'h38040000000000,  // 1581  f2 = test_zero r0
    56'h50000000002ad0,  // 1582  loaded = load result1  +16
    56'h00000000000000,  // 1583  nop
    56'h0a800000000001,  // 1584  r0 = move loaded  +1
    56'h38060000000002,  // 1585  f3 = test_zero r0  +2
    56'h44041060000380,  // 1586  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 1587  f2 = logic f2, f2, 3
    56'h44040840000180,  // 1588  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1589  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1590  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1591  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1592  report f2, 15
    56'h74000062000040,  // 1593  report f1, 1
    56'h44040800000300,  // 1594  f2 = logic f1, 12
    56'h70000000000001,  // 1595  return  +1
    // _require_scalar
    56'h50000000012010,  // 1596  loaded = load n  +16
    56'h38020020000000,  // 1597  f1 = test_zero r1
    56'h16820800000001,  // 1598  r1 = subtract r1, loaded  +1
    56'h34020020000000   // 1599  f1 = test_negative r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h440608200000c1,  // 1600  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1601  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1602  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1603  f1 = logic f1, f1, 3
    56'h680000020191c1,  // 1604  skip to 1607 unless f1  +1
    56'h740000000001c0,  // 1605  report 7
    56'h7c000000000000,  // 1606  halt
    56'h70000000000001,  // 1607  return  +1
    // modulo_n
    56'h50000000012010,  // 1608  loaded = load n  +16
    56'h00000000000000,  // 1609  nop
    56'h0a820000000000,  // 1610  r1 = move loaded
    56'h50000000012810,  // 1611  loaded = load n_inverse  +16
    56'h00000000000000,  // 1612  nop
    56'h0a840000000001,  // 1613  r2 = move loaded  +1
    56'h2c000840000000,  // 1614  set_modulus r1, r2
    56'h50000000013010,  // 1615  loaded = load n_r_squared  +16
    56'h00000000000000,  // 1616  nop
    56'h0a8c0000000000,  // 1617  r6 = move loaded
    56'h50000000013800,  // 1618  loaded = load n_top_bit
    56'h00000000000000,  // 1619  nop
    56'h0a940000000001,  // 1620  r10 = move loaded  +1
    56'h70001000000001,  // 1621  return  +1
    // cut_digest
    56'h50000000002640,  // 1622  loaded = load operand5
    56'h09840000000000,  // 1623  r2 = move #0
    56'h0a820000000000,  // 1624  r1 = move loaded
    56'h09820000000100,  // 1625  r1 = move #1
    56'h10020820000000,  // 1626  r1 = add r1, r1
    56'h240609c0000000,  // 1627  r3 = multiply_short r1, r14
    56'h10020820000000,  // 1628  r1 = add r1, r1
    56'h08080040000000,  // 1629  r4 = move r2
    56'h10020820000001,  // 1630  r1 = add r1, r1  +1
    56'h14020860000001,  // 1631  r1 = subtract r1, r3  +1
    56'h15820800000041,  // 1632  r1 = subtract r1, #2  +1
    56'h34020020000002,  // 1633  f1 = test_negative r1  +2
    56'h440208200000c1,  // 1634  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1635  r5 = move r3  +1
    56'h68000002019c01,  // 1636  skip to 1648 unless f1  +1
    56'h5c0200200083c0,  // 1637  c1 = count_from r1, 527
    56'h08020080000000,  // 1638  r1 = move r4
    56'h080e00a0000001,  // 1639  r7 = move r5  +1
    56'h40020800044000,  // 1640  f1 = test_bit c1, operand4
    56'h18100820000001,  // 1641  r8 = add_modular r1, r1  +1
    56'h08921062000000,  // 1642  r9 = move f1 ? r3 : r2
    56'h180e38e0000000,  // 1643  r7 = add_modular r7, r7
    56'h18024120000000,  // 1644  r1 = add_modular r8, r9
    56'h60000820019a01,  // 1645  loop c1 to 1640  +1
    56'h08080020000000,  // 1646  r4 = move r1
    56'h080a00e0000001,  // 1647  r5 = move r7  +1
    56'h50000000002210,  // 1648  loaded = load operand4  +16
    56'h080400a0000000,  // 1649  r2 = move r5
    56'h0a820000000001,  // 1650  r1 = move loaded  +1
    56'h240209c000000d,  // 1651  r1 = multiply_short r1, r14  +13
    56'h1c020880000001,  // 1652  r1 = subtract_modular r1, r4  +1
    56'h70001000000001,  // 1653  return  +1
    // given_point
    56'h50000000010010,  // 1654  loaded = load p  +16
    56'h00000000000000,  // 1655  nop
    56'h0a820000000000,  // 1656  r1 = move loaded
    56'h50000000001110,  // 1657  loaded = load operand0  +16
    56'h00000000000000,  // 1658  nop
    56'h0a840000000000,  // 1659  r2 = move loaded
    56'h50000000001550,  // 1660  loaded = load operand1  +16
    56'h24061180000000,  // 1661  r3 = multiply_short r2, r12
    56'h0a840000000000,  // 1662  r2 = move loaded
    56'h14161020000000   // 1663  r11 = subtract r2, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h24081180000000,  // 1664  r4 = multiply_short r2, r12
    56'h50000000014010,  // 1665  loaded = load a  +16
    56'h28101860000000,  // 1666  r8 = square r3
    56'h0a8e0000000000,  // 1667  r7 = move loaded
    56'h28122080000000,  // 1668  r9 = square r4
    56'h240e3980000000,  // 1669  r7 = multiply_short r7, r12
    56'h50000000014810,  // 1670  loaded = load b  +16
    56'h181040e0000000,  // 1671  r8 = add_modular r8, r7
    56'h0a900000000000,  // 1672  r8 = move loaded
    56'h24044060000000,  // 1673  r2 = multiply_short r8, r3
    56'h24024180000000,  // 1674  r1 = multiply_short r8, r12
    56'h34060160000000,  // 1675  f3 = test_negative r11
    56'h14021020000001,  // 1676  r1 = subtract r2, r1  +1
    56'h34080020000009,  // 1677  f4 = test_negative r1  +9
    56'h18021020000001,  // 1678  r1 = add_modular r2, r1  +1
    56'h1c020920000001,  // 1679  r1 = subtract_modular r1, r9  +1
    56'h38020020000002,  // 1680  f1 = test_zero r1  +2
    56'h44020860000200,  // 1681  f1 = logic f1, f3, 8
    56'h44020880000200,  // 1682  f1 = logic f1, f4, 8
    56'h440208200000c0,  // 1683  f1 = logic f1, f1, 3
    56'h6800000201a5c1,  // 1684  skip to 1687 unless f1  +1
    56'h740000000001c0,  // 1685  report 7
    56'h7c000000000000,  // 1686  halt
    56'h50000000016800,  // 1687  loaded = load checks_subgroup
    56'h00000000000000,  // 1688  nop
    56'h0a820000000001,  // 1689  r1 = move loaded  +1
    56'h38020020000002,  // 1690  f1 = test_zero r1  +2
    56'h440208200000c0,  // 1691  f1 = logic f1, f1, 3
    56'h6800000201ac81,  // 1692  skip to 1714 unless f1  +1
    56'h50000000012010,  // 1693  loaded = load n  +16
    56'h08020060000000,  // 1694  r1 = move r3
    56'h0a840000000000,  // 1695  r2 = move loaded
    56'h50000000013800,  // 1696  loaded = load n_top_bit
    56'h54000040004910,  // 1697  bits0 = store r2  +16
    56'h0a840000000000,  // 1698  r2 = move loaded
    56'h08040080000000,  // 1699  r2 = move r4
    56'h15881000000040,  // 1700  r4 = subtract r2, #2
    56'h080600e0000001,  // 1701  r3 = move r7  +1
    56'h6c000800013cc1,  // 1702  call _ladder  +1
    56'h080200e0000000,  // 1703  r1 = move r7
    56'h38020100000000,  // 1704  f1 = test_zero r8
    56'h1c020920000001,  // 1705  r1 = subtract_modular r1, r9  +1
    56'h38020020000000,  // 1706  f1 = test_zero r1
    56'h440608200000c1,  // 1707  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1708  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1709  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1710  f1 = logic f1, f1, 3
    56'h6800000201ac81,  // 1711  skip to 1714 unless f1  +1
    56'h740000000001c0,  // 1712  report 7
    56'h7c000000000000,  // 1713  halt
    56'h70000000000001,  // 1714  return  +1
    // ladder_start
    56'h18005960000000,  // 1715  r0 = add_modular r11, r11
    56'h28024920000000,  // 1716  r1 = square r9
    56'h28060000000000,  // 1717  r3 = square r0
    56'h0988000000000b,  // 1718  r4 = move #0  +11
    56'h18040820000000,  // 1719  r2 = add_modular r1, r1
    56'h24024860000000,  // 1720  r1 = multiply_short r9, r3
    56'h18021020000000,  // 1721  r1 = add_modular r2, r1
    56'h28041860000000,  // 1722  r2 = square r3
    56'h18020900000001,  // 1723  r1 = add_modular r1, r8  +1
    56'h28060820000000,  // 1724  r3 = square r1
    56'h180a082000000c,  // 1725  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1726  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001   // 1727  r3 = subtract_modular r3, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h1c021820000001,  // 1728  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1729  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1730  r5 = square r1  +12
    56'h18061840000001,  // 1731  r3 = add_modular r3, r2  +1
    56'h70000000000001,  // 1732  return  +1
    // _affine
    56'h180069a0000000,  // 1733  r0 = add_modular r13, r13
    56'h5c0201800083c0,  // 1734  c1 = count_from r12, 527
    56'h30001000000001,  // 1735  divider = divide r2, r0  +1
    56'h00000000000003,  // 1736  nop  +3
    56'h6000082001b201,  // 1737  loop c1 to 1736  +1
    56'h0000000000000b,  // 1738  nop  +11
    56'h04000000000000,  // 1739  r0 = quotient divider
    56'h09840000000000,  // 1740  r2 = move #0
    56'h18000000000000,  // 1741  r0 = add_modular r0, r0
    56'h24024000000000,  // 1742  r1 = multiply_short r8, r0
    56'h2800000000000d,  // 1743  r0 = square r0  +13
    56'h24003800000000,  // 1744  r0 = multiply_short r7, r0
    56'h2400080000000c,  // 1745  r0 = multiply_short r1, r0  +12
    56'h180001c0000000,  // 1746  r0 = add_modular r0, r14
    56'h088201e8000000,  // 1747  r1 = move f4 ? r15 : r0
    56'h088001c8000000,  // 1748  r0 = move f4 ? r14 : r0
    56'h1c041020000001,  // 1749  r2 = subtract_modular r2, r1  +1
    56'h08820846000001,  // 1750  r1 = move f3 ? r2 : r1  +1
    56'h70000000000001,  // 1751  return  +1
    // _respond
    56'h6c001000019201,  // 1752  call modulo_n  +1
    56'h080000c0000000,  // 1753  r0 = move r6
    56'h080c0140000000,  // 1754  r6 = move r10
    56'h081c0000000000,  // 1755  r14 = move r0
    56'h080600c0000001,  // 1756  r3 = move r6  +1
    56'h6c001000019581,  // 1757  call cut_digest  +1
    56'h08040040000000,  // 1758  r2 = move r2
    56'h0b060000000000,  // 1759  r3 = move random
    56'h09860000000300,  // 1760  r3 = move constant[12]
    56'h24061800000000,  // 1761  r3 = multiply_short r3, r0
    56'h2408180000000c,  // 1762  r4 = multiply_short r3, r0  +12
    56'h38020060000002,  // 1763  f1 = test_zero r3  +2
    56'h08861802000000,  // 1764  r3 = move f1 ? r0 : r3
    56'h50000000006910,  // 1765  loaded = load nonce_x  +16
    56'h24061820000000,  // 1766  r3 = multiply_short r3, r1
    56'h0a820000000000,  // 1767  r1 = move loaded
    56'h240a1840000000,  // 1768  r5 = multiply_short r3, r2
    56'h240e0800000000,  // 1769  r7 = multiply_short r1, r0
    56'h09820000000000,  // 1770  r1 = move #0
    56'h24041840000000,  // 1771  r2 = multiply_short r3, r2
    56'h0984000000030a,  // 1772  r2 = move constant[12]  +10
    56'h240428e0000000,  // 1773  r2 = multiply_short r5, r7
    56'h24041000000000,  // 1774  r2 = multiply_short r2, r0
    56'h240a100000000b,  // 1775  r5 = multiply_short r2, r0  +11
    56'h24101000000000,  // 1776  r8 = multiply_short r2, r0
    56'h50000000005e4e,  // 1777  loaded = load blinded_key  +14
    56'h24084080000000,  // 1778  r4 = multiply_short r8, r4
    56'h0a880000000000,  // 1779  r4 = move loaded
    56'h5000000000620a,  // 1780  loaded = load blinded_key, 15  +10
    56'h24042100000000,  // 1781  r2 = multiply_short r4, r8
    56'h0a900000000001,  // 1782  r8 = move loaded  +1
    56'h24064080000002,  // 1783  r3 = multiply_short r8, r4  +2
    56'h24062840000007,  // 1784  r3 = multiply_short r5, r2  +7
    56'h18041840000002,  // 1785  r2 = add_modular r3, r2  +2
    56'h18041060000000,  // 1786  r2 = add_modular r2, r3
    56'h5000000000314e,  // 1787  loaded = load blinded  +14
    56'h5c0200c00083c0,  // 1788  c1 = count_from r6, 527
    56'h0a880000000000,  // 1789  r4 = move loaded
    56'h5000000000350a,  // 1790  loaded = load blinded, 15  +10
    56'h240620a0000000   // 1791  r3 = multiply_short r4, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [1007:0] Instructions28 = {
    56'h0a880000000001,  // 1792  r4 = move loaded  +1
    56'h2406206000000a,  // 1793  r3 = multiply_short r4, r3  +10
    56'h18020860000002,  // 1794  r1 = add_modular r1, r3  +2
    56'h18020860000001,  // 1795  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 1796  divider = divide r0, r1
    56'h00000000000003,  // 1797  nop  +3
    56'h6000082001c141,  // 1798  loop c1 to 1797  +1
    56'h0000000000000b,  // 1799  nop  +11
    56'h04000000000000,  // 1800  r0 = quotient divider
    56'h25803800000100,  // 1801  r0 = multiply_short r7, #1
    56'h2400100000000c,  // 1802  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 1803  r0 = move r0
    56'h25820000000100,  // 1804  r1 = multiply_short r0, #1
    56'h54000000002690,  // 1805  result0 = store r0  +16
    56'h08000020000001,  // 1806  r0 = move r1  +1
    56'h54000000002ad0,  // 1807  result1 = store r0  +16
    56'h00000000000001,  // 1808  nop  +1
    56'h70000800000001   // 1809  return  +1
  };
  karat_rom_page #(.Width(56), .Words(18), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  localparam logic [6889:0] Constants0 = {
    530'h0,  // 0
    530'h2,  // 1
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    530'h42,  // 3
    530'h1,  // 4
    530'h100,  // 5
    530'h10000,  // 6
    530'h100000000,  // 7
    530'h10000000000000000,  // 8
    530'h100000000000000000000000000000000,  // 9
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 10
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 11
    530'h1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 12
  };
  karat_rom_page #(.Width(530), .Words(13), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
