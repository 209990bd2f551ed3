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
    56'h58020000001100,  //    9  c1 = count 68
    56'h78000b00002202,  //   10  key = refresh c1  +2
    56'h6c000000004401,  //   11  call _selected_reaches_n  +1
    56'h44020800000300,  //   12  f1 = logic f1, 12
    56'h68000002000401,  //   13  skip to 16 unless f1  +1
    56'h740000000001c0,  //   14  report 7
    56'h7c000000000000,  //   15  halt
    56'h6c000000004901,  //   16  call _is_on_curve  +1
    56'h44040800000300,  //   17  f2 = logic f1, 12
    56'h6c000000004901,  //   18  call _is_on_curve  +1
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
    56'h6c000000005101,  //   45  call _has_order_n  +1
    56'h44040800000300,  //   46  f2 = logic f1, 12
    56'h6c000000005101,  //   47  call _has_order_n  +1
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
    56'h6c0000000058c1,  //   60  call multiple_of_n  +1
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
    56'h6c0000000058c1,  //   70  call multiple_of_n  +1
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
    56'h6c0000000034c1,  //   91  call scrub  +1
    56'h58020000001a00,  //   92  c1 = count 104
    56'h78000b4000c502,  //   93  blinded = add_shares c1  +2
    56'h6c000800006401,  //   94  call modulo_p  +1
    56'h08080000000000,  //   95  r4 = move r0
    56'h080a0020000000,  //   96  r5 = move r1
    56'h50000000001110,  //   97  loaded = load operand0  +16
    56'h00000000000000,  //   98  nop
    56'h0a800000000001,  //   99  r0 = move loaded  +1
    56'h240c0080000000,  //  100  r6 = multiply_short r0, r4
    56'h50000000001550,  //  101  loaded = load operand1  +16
    56'h00000000000000,  //  102  nop
    56'h0a800000000001,  //  103  r0 = move loaded  +1
    56'h240e008000000d,  //  104  r7 = multiply_short r0, r4  +13
    56'h6c000000006781,  //  105  call multiple  +1
    56'h08000000000000,  //  106  r0 = move r0
    56'h08020020000000,  //  107  r1 = move r1
    56'h08040040000000,  //  108  r2 = move r2
    56'h44020800000300,  //  109  f1 = logic f1, 12
    56'h6c000000008a01,  //  110  call _release  +1
    56'h7c000000000000,  //  111  halt
    // ecdsa_sign
    56'h58020000000500,  //  112  c1 = count 20
    56'h78000a2000002c,  //  113  random = seed c1  +44
    56'h6c0000000034c1,  //  114  call scrub  +1
    56'h58020000001a00,  //  115  c1 = count 104
    56'h78000a0000c502,  //  116  blinded = entropy c1  +2
    56'h6c001800008c41,  //  117  call _sign  +1
    56'h44020800000300,  //  118  f1 = logic f1, 12
    56'h440208200000c0,  //  119  f1 = logic f1, f1, 3
    56'h74000002000380,  //  120  report f1, 14
    56'h7c000000000000,  //  121  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  122  c1 = count 20
    56'h78000a2000002c,  //  123  random = seed c1  +44
    56'h6c0000000034c1,  //  124  call scrub  +1
    56'h6c00080000a301,  //  125  call _split_nonce  +1
    56'h6c00080000a401,  //  126  call selected_is_scalar  +1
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
    56'h54000000000010,  //  132  nonce = store r0  +16
    56'h54000020000450,  //  133  nonce_share = store r1  +16
    56'h00000000000001,  //  134  nop  +1
    56'h68000002002281,  //  135  skip to 138 unless f1  +1
    56'h740000000001c0,  //  136  report 7
    56'h7c000000000000,  //  137  halt
    56'h58020000000900,  //  138  c1 = count 36
    56'h78000a0000bc02,  //  139  factor = entropy c1  +2
    56'h6c00000000a901,  //  140  call multiple_of_n  +1
    56'h5000000000314f,  //  141  loaded = load blinded  +15
    56'h00000000000000,  //  142  nop
    56'h0a800000000001,  //  143  r0 = move loaded  +1
    56'h540000000037cf,  //  144  witness = store r0  +15
    56'h50000000003549,  //  145  loaded = load blinded, 16  +9
    56'h00000000000000,  //  146  nop
    56'h0a800000000001,  //  147  r0 = move loaded  +1
    56'h54000000003bc9,  //  148  witness = store r0, 16  +9
    56'h00000000000001,  //  149  nop  +1
    56'h6c00000000a901,  //  150  call multiple_of_n  +1
    56'h5000000000314f,  //  151  loaded = load blinded  +15
    56'h00000000000000,  //  152  nop
    56'h0a800000000000,  //  153  r0 = move loaded
    56'h500000000037cf,  //  154  loaded = load witness  +15
    56'h00000000000000,  //  155  nop
    56'h16800000000001,  //  156  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  157  f1 = test_zero r0  +2
    56'h44020820000300,  //  158  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  159  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  160  report f1, 15
    56'h50000000003549,  //  161  loaded = load blinded, 16  +9
    56'h00000000000000,  //  162  nop
    56'h0a800000000000,  //  163  r0 = move loaded
    56'h50000000003bc9,  //  164  loaded = load witness, 16  +9
    56'h00000000000000,  //  165  nop
    56'h16800000000001,  //  166  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  167  f1 = test_zero r0  +2
    56'h44020820000300,  //  168  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  169  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  170  report f1, 15
    56'h6c0000000034c1,  //  171  call scrub  +1
    56'h58020000001a00,  //  172  c1 = count 104
    56'h78000b4000c502,  //  173  blinded = add_shares c1  +2
    56'h09800000000000,  //  174  r0 = move #0
    56'h09820000000000,  //  175  r1 = move #0
    56'h54000000000010,  //  176  nonce = store r0  +16
    56'h54000020000450,  //  177  nonce_share = store r1  +16
    56'h00000000000001,  //  178  nop  +1
    56'h6c001800008c41,  //  179  call _sign  +1
    56'h44020800000300,  //  180  f1 = logic f1, 12
    56'h440208200000c0,  //  181  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  182  report f1, 7
    56'h7c000000000000,  //  183  halt
    // ecdsa_verify
    56'h740000000001c0,  //  184  report 7
    56'h6c00180000b441,  //  185  call decide  +1
    56'h44040800000300,  //  186  f2 = logic f1, 12
    56'h6c00180000b441,  //  187  call decide  +1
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
    56'h6c00000000fe81,  //  196  call clear_working_values  +1
    56'h74000000000140,  //  197  report 5
    56'h7c000000000000,  //  198  halt
    // zeroize
    56'h6c00000000fe81,  //  199  call clear_working_values  +1
    56'h54000000000890,  //  200  key = store r0  +16
    56'h54000000000cd0,  //  201  key_share = store r0  +16
    56'h54000000001110,  //  202  operand0 = store r0  +16
    56'h54000000001550,  //  203  operand1 = store r0  +16
    56'h54000000001990,  //  204  operand2 = store r0  +16
    56'h54000000001dd0,  //  205  operand3 = store r0  +16
    56'h54000000002210,  //  206  operand4 = store r0  +16
    56'h54000000002640,  //  207  operand5 = store r0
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
    56'h540000000037d0,  //  259  witness = store r0  +16
    56'h2c000000000000,  //  260  set_modulus r0, r0
    56'h54000000003c10,  //  261  witness = store r0, 17  +16
    56'h00000000000001,  //  262  nop  +1
    56'h500000000037c0,  //  263  loaded = load witness
    56'h00000000000000,  //  264  nop
    56'h30000000000000,  //  265  divider = divide r0, r0
    56'h04020000000000,  //  266  r1 = quotient divider
    56'h20020000000000,  //  267  r1 = multiply r0, r0
    56'h24020000000000,  //  268  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  269  r1 = square r0  +12
    56'h0982000000000f,  //  270  r1 = move #0  +15
    56'h70000000000001,  //  271  return  +1
    // _selected_reaches_n
    56'h50000000012010,  //  272  loaded = load n  +16
    56'h00000000000000,  //  273  nop
    56'h0a800000000001,  //  274  r0 = move loaded  +1
    56'h54000000004050,  //  275  bound = store r0  +16
    56'h00000000000001,  //  276  nop  +1
    56'h50000000012010,  //  277  loaded = load n  +16
    56'h00000000000000,  //  278  nop
    56'h0a800000000000,  //  279  r0 = move loaded
    56'h50000000004050,  //  280  loaded = load bound  +16
    56'h00000000000000,  //  281  nop
    56'h16800000000001,  //  282  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  283  f1 = test_zero r0  +2
    56'h44020820000300,  //  284  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  285  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  286  report f1, 15
    56'h58020000001200,  //  287  c1 = count 72
    56'h78000b80010102,  //  288  bound = compare_shares c1  +2
    56'h40020000089002,  //  289  f1 = test_bit verdict  +2
    56'h44020820000300,  //  290  f1 = logic f1, f1, 12
    56'h70000000000001,  //  291  return  +1
    // _is_on_curve
    56'h6c000800006401,  //  292  call modulo_p  +1
    56'h08000000000000,  //  293  r0 = move r0
    56'h50000000010010,  //  294  loaded = load p  +16
    56'h00000000000000,  //  295  nop
    56'h0a820000000000,  //  296  r1 = move loaded
    56'h50000000001110,  //  297  loaded = load operand0  +16
    56'h00000000000000,  //  298  nop
    56'h0a840000000000,  //  299  r2 = move loaded
    56'h50000000001550,  //  300  loaded = load operand1  +16
    56'h24081000000000,  //  301  r4 = multiply_short r2, r0
    56'h0a840000000000,  //  302  r2 = move loaded
    56'h14061020000000,  //  303  r3 = subtract r2, r1
    56'h240a1000000000,  //  304  r5 = multiply_short r2, r0
    56'h50000000014010,  //  305  loaded = load a  +16
    56'h280a2080000000,  //  306  r5 = square r4
    56'h0a8a0000000000,  //  307  r5 = move loaded
    56'h280c28a0000000,  //  308  r6 = square r5
    56'h240e2800000000,  //  309  r7 = multiply_short r5, r0
    56'h50000000014810,  //  310  loaded = load b  +16
    56'h180a28e0000000,  //  311  r5 = add_modular r5, r7
    56'h0a880000000000,  //  312  r4 = move loaded
    56'h24002880000000,  //  313  r0 = multiply_short r5, r4
    56'h24022000000000,  //  314  r1 = multiply_short r4, r0
    56'h34060060000000,  //  315  f3 = test_negative r3
    56'h14001020000001,  //  316  r0 = subtract r2, r1  +1
    56'h34080000000009,  //  317  f4 = test_negative r0  +9
    56'h18000020000001,  //  318  r0 = add_modular r0, r1  +1
    56'h1c0000c0000001   //  319  r0 = subtract_modular r0, r6  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h38020000000002,  //  320  f1 = test_zero r0  +2
    56'h44020860000200,  //  321  f1 = logic f1, f3, 8
    56'h44020880000200,  //  322  f1 = logic f1, f4, 8
    56'h70000000000001,  //  323  return  +1
    // _has_order_n
    56'h6c000800006401,  //  324  call modulo_p  +1
    56'h08000000000000,  //  325  r0 = move r0
    56'h50000000010010,  //  326  loaded = load p  +16
    56'h50000000001110,  //  327  loaded = load operand0  +16
    56'h00000000000000,  //  328  nop
    56'h0a820000000000,  //  329  r1 = move loaded
    56'h50000000001550,  //  330  loaded = load operand1  +16
    56'h24040800000000,  //  331  r2 = multiply_short r1, r0
    56'h0a820000000001,  //  332  r1 = move loaded  +1
    56'h24060800000000,  //  333  r3 = multiply_short r1, r0
    56'h50000000014010,  //  334  loaded = load a  +16
    56'h00000000000000,  //  335  nop
    56'h0a820000000001,  //  336  r1 = move loaded  +1
    56'h24080800000000,  //  337  r4 = multiply_short r1, r0
    56'h50000000014810,  //  338  loaded = load b  +16
    56'h50000000012010,  //  339  loaded = load n  +16
    56'h00000000000000,  //  340  nop
    56'h0a800000000000,  //  341  r0 = move loaded
    56'h50000000013800,  //  342  loaded = load n_top_bit
    56'h540000000044d0,  //  343  bits0 = store r0  +16
    56'h0a800000000001,  //  344  r0 = move loaded  +1
    56'h158a0000000041,  //  345  r5 = subtract r0, #2  +1
    56'h6c000800011141,  //  346  call _ladder  +1
    56'h080000e0000000,  //  347  r0 = move r7
    56'h38020100000000,  //  348  f1 = test_zero r8
    56'h1c000120000001,  //  349  r0 = subtract_modular r0, r9  +1
    56'h38020000000000,  //  350  f1 = test_zero r0
    56'h440608200000c1,  //  351  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  //  352  f1 = logic f1, f3, 8
    56'h44020820000300,  //  353  f1 = logic f1, f1, 12
    56'h70000000000001,  //  354  return  +1
    // multiple_of_n
    56'h09800000000081,  //  355  r0 = move constant[2]  +1
    56'h2c000000000000,  //  356  set_modulus r0, r0
    56'h50000000012006,  //  357  loaded = load n  +6
    56'h09800000000000,  //  358  r0 = move #0
    56'h0a820000000000,  //  359  r1 = move loaded
    56'h500000000121c6,  //  360  loaded = load n, 7  +6
    56'h00000000000000,  //  361  nop
    56'h0a840000000000,  //  362  r2 = move loaded
    56'h50000000012382,  //  363  loaded = load n, 14  +2
    56'h00000000000000,  //  364  nop
    56'h0a860000000000,  //  365  r3 = move loaded
    56'h50000000002f06,  //  366  loaded = load factor  +6
    56'h00000000000000,  //  367  nop
    56'h0a880000000000,  //  368  r4 = move loaded
    56'h500000000030c1,  //  369  loaded = load factor, 7  +1
    56'h24020880000000,  //  370  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  371  r5 = move loaded  +1
    56'h240208a0000001,  //  372  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  373  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  374  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  //  375  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  //  376  r0 = add_modular r0, r1  +1
    56'h5400000000314e,  //  377  blinded = store r0  +14
    56'h00000000000001,  //  378  nop  +1
    56'h50000000003307,  //  379  loaded = load blinded, 7  +7
    56'h240218a0000000,  //  380  r1 = multiply_short r3, r5
    56'h0a800000000001,  //  381  r0 = move loaded  +1
    56'h18000020000001,  //  382  r0 = add_modular r0, r1  +1
    56'h18000040000001   //  383  r0 = add_modular r0, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h5400000000330e,  //  384  blinded = store r0, 7  +14
    56'h00000000000001,  //  385  nop  +1
    56'h500000000034c7,  //  386  loaded = load blinded, 14  +7
    56'h00000000000000,  //  387  nop
    56'h0a800000000001,  //  388  r0 = move loaded  +1
    56'h18000080000001,  //  389  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  //  390  r0 = add_modular r0, r6  +1
    56'h540000000034ca,  //  391  blinded = store r0, 14  +10
    56'h00000000000001,  //  392  nop  +1
    56'h50000000003683,  //  393  loaded = load blinded, 21  +3
    56'h00000000000000,  //  394  nop
    56'h0a800000000001,  //  395  r0 = move loaded  +1
    56'h18000020000001,  //  396  r0 = add_modular r0, r1  +1
    56'h54000000003684,  //  397  blinded = store r0, 21  +4
    56'h00000000000001,  //  398  nop  +1
    56'h70000000000001,  //  399  return  +1
    // modulo_p
    56'h50000000010010,  //  400  loaded = load p  +16
    56'h00000000000000,  //  401  nop
    56'h0a800000000000,  //  402  r0 = move loaded
    56'h50000000010810,  //  403  loaded = load p_inverse  +16
    56'h00000000000000,  //  404  nop
    56'h0a820000000001,  //  405  r1 = move loaded  +1
    56'h2c000020000000,  //  406  set_modulus r0, r1
    56'h50000000011010,  //  407  loaded = load p_r_squared  +16
    56'h00000000000000,  //  408  nop
    56'h0a800000000000,  //  409  r0 = move loaded
    56'h50000000011800,  //  410  loaded = load p_top_bit
    56'h00000000000000,  //  411  nop
    56'h0a820000000001,  //  412  r1 = move loaded  +1
    56'h70000800000001,  //  413  return  +1
    // multiple
    56'h50000000014010,  //  414  loaded = load a  +16
    56'h0b000000000000,  //  415  r0 = move random
    56'h0a800000000000,  //  416  r0 = move loaded
    56'h24000080000000,  //  417  r0 = multiply_short r0, r4
    56'h24100080000000,  //  418  r8 = multiply_short r0, r4
    56'h50000000014810,  //  419  loaded = load b  +16
    56'h38020000000000,  //  420  f1 = test_zero r0
    56'h0a820000000000,  //  421  r1 = move loaded
    56'h4002000006f7c0,  //  422  f1 = test_bit blinded, 831
    56'h24140880000000,  //  423  r10 = multiply_short r1, r4
    56'h08920082000001,  //  424  r9 = move f1 ? r4 : r0  +1
    56'h24163120000001,  //  425  r11 = multiply_short r6, r9  +1
    56'h28004920000008,  //  426  r0 = square r9  +8
    56'h18005140000001,  //  427  r0 = add_modular r10, r10  +1
    56'h18180000000000,  //  428  r12 = add_modular r0, r0
    56'h28045960000000,  //  429  r2 = square r11
    56'h24065920000000,  //  430  r3 = multiply_short r11, r9
    56'h24064000000000,  //  431  r3 = multiply_short r8, r0
    56'h09820000000000,  //  432  r1 = move #0
    56'h5802000000cf82,  //  433  c1 = count 830  +2
    56'h24046000000007,  //  434  r2 = multiply_short r12, r0  +7
    56'h181a1860000000,  //  435  r13 = add_modular r3, r3
    56'h1c1c1060000000,  //  436  r14 = subtract_modular r2, r3
    56'h181c69a0000000,  //  437  r14 = add_modular r13, r13
    56'h280071c0000001,  //  438  r0 = square r14  +1
    56'h18061060000000,  //  439  r3 = add_modular r2, r3
    56'h240411a0000002,  //  440  r2 = multiply_short r2, r13  +2
    56'h24007060000002,  //  441  r0 = multiply_short r14, r3  +2
    56'h24041000000007,  //  442  r2 = multiply_short r2, r0  +7
    56'h1c000040000001,  //  443  r0 = subtract_modular r0, r2  +1
    56'h089a4802000003,  //  444  r13 = move f1 ? r0 : r9  +3
    56'h18000040000001,  //  445  r0 = add_modular r0, r2  +1
    56'h089c0802000001,  //  446  r14 = move f1 ? r0 : r1  +1
    56'h0b000000000000   //  447  r0 = move random
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h80000800062840,  //  448  choice = start_shuffle c1, blinded, 1
    56'h24000080000001,  //  449  r0 = multiply_short r0, r4  +1
    56'h8800080006280b,  //  450  choice = flip_shuffle c1, blinded  +11
    56'h38020000000002,  //  451  f1 = test_zero r0  +2
    56'h08800082000001,  //  452  r0 = move f1 ? r4 : r0  +1
    56'h24047000400000,  //  453  ~r2 = multiply_short r14, r0
    56'h24064800400000,  //  454  ~r3 = multiply_short r9, r0
    56'h24025800400000,  //  455  ~r1 = multiply_short r11, r0
    56'h2400680040000d,  //  456  ~r0 = multiply_short r13, r0  +13
    56'h241e1061800000,  //  457  r15 = multiply_short ~r2, ~r3
    56'h28201041800000,  //  458  r16 = square ~r2
    56'h24220061800000,  //  459  r17 = multiply_short ~r0, ~r3
    56'h24241021800008,  //  460  r18 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  //  461  r0 = square ~r0
    56'h24020021800000,  //  462  r1 = multiply_short ~r0, ~r1
    56'h240461e0000000,  //  463  r2 = multiply_short r12, r15
    56'h240641e0000001,  //  464  r3 = multiply_short r8, r15  +1
    56'h1c228a40000000,  //  465  r17 = subtract_modular r17, r18
    56'h18248a40000001,  //  466  r18 = add_modular r17, r18  +1
    56'h18249240000003,  //  467  r18 = add_modular r18, r18  +3
    56'h24026200000000,  //  468  r1 = multiply_short r12, r16
    56'h24040041800000,  //  469  r2 = multiply_short ~r0, ~r2
    56'h24044200000002,  //  470  r2 = multiply_short r8, r16  +2
    56'h18020860000001,  //  471  r1 = add_modular r1, r3  +1
    56'h24049020000004,  //  472  r2 = multiply_short r18, r1  +4
    56'h28128a20000000,  //  473  r9 = square r17
    56'h240011e0000000,  //  474  r0 = multiply_short r2, r15
    56'h24000a00000000,  //  475  r0 = multiply_short r1, r16
    56'h18061040000000,  //  476  r3 = add_modular r2, r2
    56'h181e0040000000,  //  477  r15 = add_modular r0, r2
    56'h18001860000000,  //  478  r0 = add_modular r3, r3
    56'h1c000040000000,  //  479  r0 = subtract_modular r0, r2
    56'h240401e0000004,  //  480  r2 = multiply_short r0, r15  +4
    56'h24000860000000,  //  481  r0 = multiply_short r1, r3
    56'h28040000000000,  //  482  r2 = square r0
    56'h24003120000000,  //  483  r0 = multiply_short r6, r9
    56'h18021000000005,  //  484  r1 = add_modular r2, r0  +5
    56'h181c1000000005,  //  485  r14 = add_modular r2, r0  +5
    56'h1c1a1000000000,  //  486  r13 = subtract_modular r2, r0
    56'h1c160800000000,  //  487  r11 = subtract_modular r1, r0
    56'h60000820006fc1,  //  488  loop c1 to 447  +1
    56'h80000000062800,  //  489  choice = start_shuffle blinded
    56'h0b000000000001,  //  490  r0 = move random  +1
    56'h24000080000003,  //  491  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  //  492  r0 = move random  +1
    56'h24020080000007,  //  493  r1 = multiply_short r0, r4  +7
    56'h38020000000000,  //  494  f1 = test_zero r0
    56'h18145140000001,  //  495  r10 = add_modular r10, r10  +1
    56'h08800082000001,  //  496  r0 = move f1 ? r4 : r0  +1
    56'h24006800400000,  //  497  ~r0 = multiply_short r13, r0
    56'h24025800400000,  //  498  ~r1 = multiply_short r11, r0
    56'h24047000400000,  //  499  ~r2 = multiply_short r14, r0
    56'h24064800400000,  //  500  ~r3 = multiply_short r9, r0
    56'h38020020000002,  //  501  f1 = test_zero r1  +2
    56'h08920882000009,  //  502  r9 = move f1 ? r4 : r1  +9
    56'h24000120800000,  //  503  r0 = multiply_short ~r0, r9
    56'h24020920800000,  //  504  r1 = multiply_short ~r1, r9
    56'h24041120800000,  //  505  r2 = multiply_short ~r2, r9
    56'h2406192080000c,  //  506  r3 = multiply_short ~r3, r9  +12
    56'h24123040000000,  //  507  r9 = multiply_short r6, r2
    56'h24161060000000,  //  508  r11 = multiply_short r2, r3
    56'h28181040000000,  //  509  r12 = square r2
    56'h24144040000000,  //  510  r10 = multiply_short r8, r2
    56'h181038e0000008   //  511  r8 = add_modular r7, r7  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h24103000000002,  //  512  r8 = multiply_short r6, r0  +2
    56'h24105180000000,  //  513  r8 = multiply_short r10, r12
    56'h18124800000000,  //  514  r9 = add_modular r9, r0
    56'h1c104800000000,  //  515  r8 = subtract_modular r9, r0
    56'h24124160000000,  //  516  r9 = multiply_short r8, r11
    56'h38020160000000,  //  517  f1 = test_zero r11
    56'h38040040000000,  //  518  f2 = test_zero r2
    56'h28004100000000,  //  519  r0 = square r8
    56'h38060060000003,  //  520  f3 = test_zero r3  +3
    56'h18105100000000,  //  521  r8 = add_modular r10, r8
    56'h44061060000380,  //  522  f3 = logic f2, f3, 14
    56'h24004120000000,  //  523  r0 = multiply_short r8, r9
    56'h44060860000180,  //  524  f3 = logic f1, f3, 6
    56'h440618600000c2,  //  525  f3 = logic f3, f3, 3  +2
    56'h24000120000000,  //  526  r0 = multiply_short r0, r9
    56'h24021120000000,  //  527  r1 = multiply_short r2, r9
    56'h24040800000006,  //  528  r2 = multiply_short r1, r0  +6
    56'h18004000000000,  //  529  r0 = add_modular r8, r0
    56'h44061860000300,  //  530  f3 = logic f3, f3, 12
    56'h24060060000000,  //  531  r3 = multiply_short r0, r3
    56'h440618600000cc,  //  532  f3 = logic f3, f3, 3  +12
    56'h1c041840000001,  //  533  r2 = subtract_modular r3, r2  +1
    56'h740000060003c0,  //  534  report f3, 15
    56'h098000000000c0,  //  535  r0 = move #1
    56'h088000c2000000,  //  536  r0 = move f1 ? r6 : r0
    56'h24040080000000,  //  537  r2 = multiply_short r0, r4
    56'h09860000000000,  //  538  r3 = move #0
    56'h5c0200a00083c0,  //  539  c1 = count_from r5, 527
    56'h1c0618e0000001,  //  540  r3 = subtract_modular r3, r7  +1
    56'h08861062000008,  //  541  r3 = move f1 ? r3 : r2  +8
    56'h08820842000001,  //  542  r1 = move f1 ? r2 : r1  +1
    56'h30002020000000,  //  543  divider = divide r4, r1
    56'h00000000000003,  //  544  nop  +3
    56'h60000820008801,  //  545  loop c1 to 544  +1
    56'h0000000000000b,  //  546  nop  +11
    56'h04040000000000,  //  547  r2 = quotient divider
    56'h08000000000000,  //  548  r0 = move r0
    56'h08020060000000,  //  549  r1 = move r3
    56'h44021000000300,  //  550  f1 = logic f2, 12
    56'h70000000000001,  //  551  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  //  552  f1 = logic f1, f1, 12
    56'h08000000000000,  //  553  r0 = move r0
    56'h08020020000000,  //  554  r1 = move r1
    56'h08040040000001,  //  555  r2 = move r2  +1
    56'h6c001000012281,  //  556  call store_point  +1
    56'h440408200000c0,  //  557  f2 = logic f1, f1, 3
    56'h74000064000040,  //  558  report f2, 1
    56'h74000002000280,  //  559  report f1, 10
    56'h70000000000001,  //  560  return  +1
    // _sign
    56'h58020000001100,  //  561  c1 = count 68
    56'h78000b00002202,  //  562  key = refresh c1  +2
    56'h6c00080000a401,  //  563  call selected_is_scalar  +1
    56'h44020800000300,  //  564  f1 = logic f1, 12
    56'h440208200000c0,  //  565  f1 = logic f1, f1, 3
    56'h68000002008e41,  //  566  skip to 569 unless f1  +1
    56'h740000000001c0,  //  567  report 7
    56'h7c000000000000,  //  568  halt
    56'h50000000002640,  //  569  loaded = load operand5
    56'h00000000000000,  //  570  nop
    56'h0a800000000001,  //  571  r0 = move loaded  +1
    56'h15800000000101,  //  572  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  573  f1 = test_zero r0  +2
    56'h50000000002640,  //  574  loaded = load operand5
    56'h00000000000000   //  575  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h0a800000000001,  //  576  r0 = move loaded  +1
    56'h15800000000101,  //  577  r0 = subtract r0, #66  +1
    56'h38040000000002,  //  578  f2 = test_zero r0  +2
    56'h44040840000180,  //  579  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  580  f2 = logic f2, f2, 3
    56'h44041040000300,  //  581  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  582  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  583  report f2, 15
    56'h440208200000c0,  //  584  f1 = logic f1, f1, 3
    56'h68000002009581,  //  585  skip to 598 unless f1  +1
    56'h6c000000012e41,  //  586  call _digest_misfits  +1
    56'h44021800000300,  //  587  f1 = logic f3, 12
    56'h6c000000012e41,  //  588  call _digest_misfits  +1
    56'h44041800000300,  //  589  f2 = logic f3, 12
    56'h44040840000180,  //  590  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  591  f2 = logic f2, f2, 3
    56'h44041040000300,  //  592  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  593  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  594  report f2, 15
    56'h68000002009581,  //  595  skip to 598 unless f1  +1
    56'h74000000000200,  //  596  report 8
    56'h7c000000000000,  //  597  halt
    56'h58020000000900,  //  598  c1 = count 36
    56'h78000a0000bc02,  //  599  factor = entropy c1  +2
    56'h6c000000013901,  //  600  call multiple_of_n  +1
    56'h5000000000490f,  //  601  loaded = load blinded_key  +15
    56'h00000000000000,  //  602  nop
    56'h0a800000000001,  //  603  r0 = move loaded  +1
    56'h540000000037cf,  //  604  witness = store r0  +15
    56'h50000000004d09,  //  605  loaded = load blinded_key, 16  +9
    56'h00000000000000,  //  606  nop
    56'h0a800000000001,  //  607  r0 = move loaded  +1
    56'h54000000003bc9,  //  608  witness = store r0, 16  +9
    56'h00000000000001,  //  609  nop  +1
    56'h6c000000013901,  //  610  call multiple_of_n  +1
    56'h5000000000490f,  //  611  loaded = load blinded_key  +15
    56'h00000000000000,  //  612  nop
    56'h0a800000000000,  //  613  r0 = move loaded
    56'h500000000037cf,  //  614  loaded = load witness  +15
    56'h00000000000000,  //  615  nop
    56'h16800000000001,  //  616  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  617  f1 = test_zero r0  +2
    56'h44020820000300,  //  618  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  619  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  620  report f1, 15
    56'h50000000004d09,  //  621  loaded = load blinded_key, 16  +9
    56'h00000000000000,  //  622  nop
    56'h0a800000000000,  //  623  r0 = move loaded
    56'h50000000003bc9,  //  624  loaded = load witness, 16  +9
    56'h00000000000000,  //  625  nop
    56'h16800000000001,  //  626  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  627  f1 = test_zero r0  +2
    56'h44020820000300,  //  628  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  629  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  630  report f1, 15
    56'h6c0000000034c1,  //  631  call scrub  +1
    56'h58020000001a00,  //  632  c1 = count 104
    56'h78000b40012402,  //  633  blinded_key = add_shares c1  +2
    56'h6c000800006401,  //  634  call modulo_p  +1
    56'h08080000000000,  //  635  r4 = move r0
    56'h080a0020000000,  //  636  r5 = move r1
    56'h50000000015010,  //  637  loaded = load gx  +16
    56'h00000000000000,  //  638  nop
    56'h0a800000000001   //  639  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h240c0080000000,  //  640  r6 = multiply_short r0, r4
    56'h50000000015810,  //  641  loaded = load gy  +16
    56'h00000000000000,  //  642  nop
    56'h0a800000000001,  //  643  r0 = move loaded  +1
    56'h240e008000000d,  //  644  r7 = multiply_short r0, r4  +13
    56'h6c000000006781,  //  645  call multiple  +1
    56'h08000000000000,  //  646  r0 = move r0
    56'h08020020000000,  //  647  r1 = move r1
    56'h08040040000001,  //  648  r2 = move r2  +1
    56'h6c000000014441,  //  649  call _finish  +1
    56'h44021000000300,  //  650  f1 = logic f2, 12
    56'h70001800000001,  //  651  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000001100,  //  652  c1 = count 68
    56'h78000b20000002,  //  653  nonce = split c1  +2
    56'h6c0000000034c1,  //  654  call scrub  +1
    56'h70000800000001,  //  655  return  +1
    // selected_is_scalar
    56'h098000000000c1,  //  656  r0 = move #1  +1
    56'h54000000004050,  //  657  bound = store r0  +16
    56'h00000000000001,  //  658  nop  +1
    56'h098000000000c0,  //  659  r0 = move #1
    56'h50000000004050,  //  660  loaded = load bound  +16
    56'h00000000000000,  //  661  nop
    56'h16800000000001,  //  662  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  663  f1 = test_zero r0  +2
    56'h44020820000300,  //  664  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  665  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  666  report f1, 15
    56'h58020000001200,  //  667  c1 = count 72
    56'h78000b80010102,  //  668  bound = compare_shares c1  +2
    56'h40020000089002,  //  669  f1 = test_bit verdict  +2
    56'h44040820000300,  //  670  f2 = logic f1, f1, 12
    56'h6c000000004401,  //  671  call _selected_reaches_n  +1
    56'h44020800000300,  //  672  f1 = logic f1, 12
    56'h440208200000c0,  //  673  f1 = logic f1, f1, 3
    56'h44021020000200,  //  674  f1 = logic f2, f1, 8
    56'h70000800000001,  //  675  return  +1
    // multiple_of_n
    56'h09800000000081,  //  676  r0 = move constant[2]  +1
    56'h2c000000000000,  //  677  set_modulus r0, r0
    56'h50000000012006,  //  678  loaded = load n  +6
    56'h09800000000000,  //  679  r0 = move #0
    56'h0a820000000000,  //  680  r1 = move loaded
    56'h500000000121c6,  //  681  loaded = load n, 7  +6
    56'h00000000000000,  //  682  nop
    56'h0a840000000000,  //  683  r2 = move loaded
    56'h50000000012382,  //  684  loaded = load n, 14  +2
    56'h00000000000000,  //  685  nop
    56'h0a860000000000,  //  686  r3 = move loaded
    56'h50000000002f06,  //  687  loaded = load factor  +6
    56'h00000000000000,  //  688  nop
    56'h0a880000000000,  //  689  r4 = move loaded
    56'h500000000030c1,  //  690  loaded = load factor, 7  +1
    56'h24020880000000,  //  691  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  692  r5 = move loaded  +1
    56'h240208a0000001,  //  693  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  694  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  695  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  //  696  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  //  697  r0 = add_modular r0, r1  +1
    56'h5400000000314e,  //  698  blinded = store r0  +14
    56'h00000000000001,  //  699  nop  +1
    56'h50000000003307,  //  700  loaded = load blinded, 7  +7
    56'h240218a0000000,  //  701  r1 = multiply_short r3, r5
    56'h0a800000000001,  //  702  r0 = move loaded  +1
    56'h18000020000001   //  703  r0 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h18000040000001,  //  704  r0 = add_modular r0, r2  +1
    56'h5400000000330e,  //  705  blinded = store r0, 7  +14
    56'h00000000000001,  //  706  nop  +1
    56'h500000000034c7,  //  707  loaded = load blinded, 14  +7
    56'h00000000000000,  //  708  nop
    56'h0a800000000001,  //  709  r0 = move loaded  +1
    56'h18000080000001,  //  710  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  //  711  r0 = add_modular r0, r6  +1
    56'h540000000034ca,  //  712  blinded = store r0, 14  +10
    56'h00000000000001,  //  713  nop  +1
    56'h50000000003683,  //  714  loaded = load blinded, 21  +3
    56'h00000000000000,  //  715  nop
    56'h0a800000000001,  //  716  r0 = move loaded  +1
    56'h18000020000001,  //  717  r0 = add_modular r0, r1  +1
    56'h54000000003684,  //  718  blinded = store r0, 21  +4
    56'h00000000000001,  //  719  nop  +1
    56'h70000000000001,  //  720  return  +1
    // decide
    56'h50000000001990,  //  721  loaded = load operand2  +16
    56'h00000000000000,  //  722  nop
    56'h0a800000000000,  //  723  r0 = move loaded
    56'h50000000001dd0,  //  724  loaded = load operand3  +16
    56'h08020000000000,  //  725  r1 = move r0
    56'h0a960000000001,  //  726  r11 = move loaded  +1
    56'h6c000000015e41,  //  727  call _require_scalar  +1
    56'h08020160000001,  //  728  r1 = move r11  +1
    56'h6c000000015e41,  //  729  call _require_scalar  +1
    56'h50000000002640,  //  730  loaded = load operand5
    56'h00000000000000,  //  731  nop
    56'h0a820000000001,  //  732  r1 = move loaded  +1
    56'h15820800000101,  //  733  r1 = subtract r1, #66  +1
    56'h38020020000002,  //  734  f1 = test_zero r1  +2
    56'h50000000002640,  //  735  loaded = load operand5
    56'h00000000000000,  //  736  nop
    56'h0a820000000001,  //  737  r1 = move loaded  +1
    56'h15820800000101,  //  738  r1 = subtract r1, #66  +1
    56'h38060020000002,  //  739  f3 = test_zero r1  +2
    56'h44060860000180,  //  740  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  741  f3 = logic f3, f3, 3
    56'h44061860000300,  //  742  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  743  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  744  report f3, 15
    56'h440208200000c0,  //  745  f1 = logic f1, f1, 3
    56'h6800000200bdc1,  //  746  skip to 759 unless f1  +1
    56'h6c000000012e41,  //  747  call _digest_misfits  +1
    56'h44021800000300,  //  748  f1 = logic f3, 12
    56'h6c000000012e41,  //  749  call _digest_misfits  +1
    56'h44061800000300,  //  750  f3 = logic f3, 12
    56'h44060860000180,  //  751  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  752  f3 = logic f3, f3, 3
    56'h44061860000300,  //  753  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  754  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  755  report f3, 15
    56'h6800000200bdc1,  //  756  skip to 759 unless f1  +1
    56'h74000000000200,  //  757  report 8
    56'h7c000000000000,  //  758  halt
    56'h6c001000016141,  //  759  call modulo_n  +1
    56'h081800c0000000,  //  760  r12 = move r6
    56'h081a0140000000,  //  761  r13 = move r10
    56'h081c0180000000,  //  762  r14 = move r12
    56'h080601a0000001,  //  763  r3 = move r13  +1
    56'h6c0010000164c1,  //  764  call cut_digest  +1
    56'h08020020000000,  //  765  r1 = move r1
    56'h08040040000000,  //  766  r2 = move r2
    56'h24065980000000   //  767  r3 = multiply_short r11, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h5c0201a00083cc,  //  768  c1 = count_from r13, 527  +12
    56'h2406106000000d,  //  769  r3 = multiply_short r2, r3  +13
    56'h30006060000000,  //  770  divider = divide r12, r3
    56'h00000000000003,  //  771  nop  +3
    56'h6000082000c0c1,  //  772  loop c1 to 771  +1
    56'h0000000000000b,  //  773  nop  +11
    56'h04000000000000,  //  774  r0 = quotient divider
    56'h24020180000000,  //  775  r1 = multiply_short r0, r12
    56'h2402080000000c,  //  776  r1 = multiply_short r1, r0  +12
    56'h24021020000000,  //  777  r1 = multiply_short r2, r1
    56'h25aa08000000cc,  //  778  r21 = multiply_short r1, #1  +12
    56'h2400080000000d,  //  779  r0 = multiply_short r1, r0  +13
    56'h25ac00000000cd,  //  780  r22 = multiply_short r0, #1  +13
    56'h6c000800006401,  //  781  call modulo_p  +1
    56'h08180000000001,  //  782  r12 = move r0  +1
    56'h6c000000016cc1,  //  783  call given_point  +1
    56'h380202a0000000,  //  784  f1 = test_zero r21
    56'h50000000012010,  //  785  loaded = load n  +16
    56'h00000000000000,  //  786  nop
    56'h0a840000000001,  //  787  r2 = move loaded  +1
    56'h2c001040000000,  //  788  set_modulus r2, r2
    56'h09840000000001,  //  789  r2 = move #0  +1
    56'h1c0412a0000001,  //  790  r2 = subtract_modular r2, r21  +1
    56'h140612a0000001,  //  791  r3 = subtract r2, r21  +1
    56'h34060060000002,  //  792  f3 = test_negative r3  +2
    56'h0884a846000000,  //  793  r2 = move f3 ? r2 : r21
    56'h50000000016010,  //  794  loaded = load n_shortfall  +16
    56'h158410000000c0,  //  795  r2 = subtract r2, #1
    56'h1e841000000000,  //  796  r2 = subtract_modular r2, loaded
    56'h38080040000000,  //  797  f4 = test_zero r2
    56'h10041040000001,  //  798  r2 = add r2, r2  +1
    56'h540000400044d0,  //  799  bits0 = store r2  +16
    56'h50000000012010,  //  800  loaded = load n  +16
    56'h00000000000000,  //  801  nop
    56'h0a840000000001,  //  802  r2 = move loaded  +1
    56'h2c001040000000,  //  803  set_modulus r2, r2
    56'h09840000000001,  //  804  r2 = move #0  +1
    56'h1c0412c0000001,  //  805  r2 = subtract_modular r2, r22  +1
    56'h140612c0000001,  //  806  r3 = subtract r2, r22  +1
    56'h340a0060000002,  //  807  f5 = test_negative r3  +2
    56'h0884b04a000000,  //  808  r2 = move f5 ? r2 : r22
    56'h50000000016010,  //  809  loaded = load n_shortfall  +16
    56'h158410000000c0,  //  810  r2 = subtract r2, #1
    56'h1e841000000000,  //  811  r2 = subtract_modular r2, loaded
    56'h380c0040000000,  //  812  f6 = test_zero r2
    56'h10041040000001,  //  813  r2 = add r2, r2  +1
    56'h54000040004f90,  //  814  bits1 = store r2  +16
    56'h00000000000001,  //  815  nop  +1
    56'h6c000800006401,  //  816  call modulo_p  +1
    56'h08000000000000,  //  817  r0 = move r0
    56'h50000000014010,  //  818  loaded = load a  +16
    56'h00000000000000,  //  819  nop
    56'h0a820000000001,  //  820  r1 = move loaded  +1
    56'h240e0800000000,  //  821  r7 = multiply_short r1, r0
    56'h50000000015010,  //  822  loaded = load gx  +16
    56'h081000e0000000,  //  823  r8 = move r7
    56'h0a820000000001,  //  824  r1 = move loaded  +1
    56'h24120800000000,  //  825  r9 = multiply_short r1, r0
    56'h50000000015810,  //  826  loaded = load gy  +16
    56'h00000000000000,  //  827  nop
    56'h0a820000000001,  //  828  r1 = move loaded  +1
    56'h24160800000000,  //  829  r11 = multiply_short r1, r0
    56'h50000000001110,  //  830  loaded = load operand0  +16
    56'h00000000000000   //  831  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h0a820000000001,  //  832  r1 = move loaded  +1
    56'h24180800000000,  //  833  r12 = multiply_short r1, r0
    56'h50000000001550,  //  834  loaded = load operand1  +16
    56'h00000000000000,  //  835  nop
    56'h0a820000000001,  //  836  r1 = move loaded  +1
    56'h241a080000000d,  //  837  r13 = multiply_short r1, r0  +13
    56'h6c000000017c01,  //  838  call ladder_start  +1
    56'h081c0080000000,  //  839  r14 = move r4
    56'h081e0020000000,  //  840  r15 = move r1
    56'h08200040000000,  //  841  r16 = move r2
    56'h08220060000000,  //  842  r17 = move r3
    56'h082400a0000000,  //  843  r18 = move r5
    56'h08180000000000,  //  844  r12 = move r0
    56'h08120180000000,  //  845  r9 = move r12
    56'h081601a0000000,  //  846  r11 = move r13
    56'h081000e0000001,  //  847  r8 = move r7  +1
    56'h6c000000017c01,  //  848  call ladder_start  +1
    56'h08020080000000,  //  849  r1 = move r4
    56'h08040020000000,  //  850  r2 = move r1
    56'h08060040000000,  //  851  r3 = move r2
    56'h08080060000000,  //  852  r4 = move r3
    56'h080000a0000000,  //  853  r0 = move r5
    56'h080a0000000000,  //  854  r5 = move r0
    56'h50000000013800,  //  855  loaded = load n_top_bit
    56'h440e00000003c0,  //  856  f7 = logic 15
    56'h0a8e0000000000,  //  857  r7 = move loaded
    56'h441000000003c0,  //  858  f8 = logic 15
    56'h5c0200e00083c0,  //  859  c1 = count_from r7, 527
    56'h080e01c0000000,  //  860  r7 = move r14
    56'h081001e0000000,  //  861  r8 = move r15
    56'h08120200000000,  //  862  r9 = move r16
    56'h08160220000000,  //  863  r11 = move r17
    56'h08180240000000,  //  864  r12 = move r18
    56'h081a0180000001,  //  865  r13 = move r12  +1
    56'h40120800089840,  //  866  f9 = test_bit c1, bits0, 1
    56'h4016080009f041,  //  867  f11 = test_bit c1, bits1, 1  +1
    56'h441448e0000180,  //  868  f10 = logic f9, f7, 6
    56'h089c40f4000000,  //  869  r14 = move f10 ? r7 : r8
    56'h089e5934000000,  //  870  r15 = move f10 ? r9 : r11
    56'h24227180000000,  //  871  r17 = multiply_short r14, r12
    56'h08a04974000000,  //  872  r16 = move f10 ? r11 : r9
    56'h44185900000180,  //  873  f12 = logic f11, f8, 6
    56'h241c81e0000000,  //  874  r14 = multiply_short r16, r15
    56'h08a01898000000,  //  875  r16 = move f12 ? r4 : r3
    56'h44105800000300,  //  876  f8 = logic f11, 12
    56'h282a79e0000000,  //  877  r21 = square r15
    56'h08a21038000000,  //  878  r17 = move f12 ? r1 : r2
    56'h08a42078000000,  //  879  r18 = move f12 ? r3 : r4
    56'h242c8800000001,  //  880  r22 = multiply_short r17, r0  +1
    56'h08a00858000000,  //  881  r16 = move f12 ? r2 : r1
    56'h24208240000000,  //  882  r16 = multiply_short r16, r18
    56'h1c268220000000,  //  883  r19 = subtract_modular r16, r17
    56'h08a03914000000,  //  884  r16 = move f10 ? r8 : r7
    56'h24308000000000,  //  885  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  //  886  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  //  887  r16 = subtract_modular r17, r14
    56'h24348180000000,  //  888  r26 = multiply_short r16, r12
    56'h182c8220000001,  //  889  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  //  890  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  //  891  r23 = subtract_modular r22, r21
    56'h440e4800000300,  //  892  f7 = logic f9, 12
    56'h24248a00000001,  //  893  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  //  894  r17 = subtract_modular r22, r16
    56'h281c9240000000   //  895  r14 = square r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h18308ac0000000,  //  896  r24 = add_modular r17, r22
    56'h1c32c200000000,  //  897  r25 = subtract_modular r24, r16
    56'h24328a00000001,  //  898  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  //  899  r18 = subtract_modular r26, r14
    56'h24222a40000002,  //  900  r17 = multiply_short r5, r18  +2
    56'h2420aa40000002,  //  901  r16 = multiply_short r21, r18  +2
    56'h240ea9c0000001,  //  902  r7 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  //  903  r24 = subtract_modular r24, r14
    56'h24207320000002,  //  904  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  //  905  r21 = multiply_short r22, r17  +2
    56'h24027200000001,  //  906  r1 = multiply_short r14, r16  +1
    56'h181e9200000000,  //  907  r15 = add_modular r18, r16
    56'h242069e0000000,  //  908  r16 = multiply_short r13, r15
    56'h1820d200000000,  //  909  r16 = add_modular r26, r16
    56'h181039e0000000,  //  910  r8 = add_modular r7, r15
    56'h241282a0000001,  //  911  r9 = multiply_short r16, r21  +1
    56'h1824ca00000000,  //  912  r18 = add_modular r25, r16
    56'h241cb9e0000001,  //  913  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  //  914  r14 = add_modular r21, r16
    56'h240691c0000001,  //  915  r3 = multiply_short r18, r14  +1
    56'h180409c0000000,  //  916  r2 = add_modular r1, r14
    56'h241cc1c0000002,  //  917  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  //  918  r0 = square r14  +2
    56'h240a8a60000001,  //  919  r5 = multiply_short r17, r19  +1
    56'h18167120000000,  //  920  r11 = add_modular r14, r9
    56'h281879e0000004,  //  921  r12 = square r15  +4
    56'h18087060000000,  //  922  r4 = add_modular r14, r3
    56'h241a8280000000,  //  923  r13 = multiply_short r16, r20
    56'h6000082000d881,  //  924  loop c1 to 866  +1
    56'h0000000000000a,  //  925  nop  +10
    56'h440e38e00000c0,  //  926  f7 = logic f7, f7, 3
    56'h088e390e000000,  //  927  r7 = move f7 ? r8 : r7
    56'h0890496e000000,  //  928  r8 = move f7 ? r11 : r9
    56'h440e41000000c0,  //  929  f7 = logic f8, f8, 3
    56'h0886084e000000,  //  930  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  //  931  r4 = move f7 ? r4 : r3
    56'h50000000011010,  //  932  loaded = load p_r_squared  +16
    56'h00000000000000,  //  933  nop
    56'h0a920000000000,  //  934  r9 = move loaded
    56'h50000000011800,  //  935  loaded = load p_top_bit
    56'h08040120000000,  //  936  r2 = move r9
    56'h0a960000000000,  //  937  r11 = move loaded
    56'h50000000015010,  //  938  loaded = load gx  +16
    56'h08180160000000,  //  939  r12 = move r11
    56'h0a800000000000,  //  940  r0 = move loaded
    56'h081a01a0000000,  //  941  r13 = move r13
    56'h241c0120000000,  //  942  r14 = multiply_short r0, r9
    56'h50000000015810,  //  943  loaded = load gy  +16
    56'h44061800000300,  //  944  f3 = logic f3, 12
    56'h0a800000000000,  //  945  r0 = move loaded
    56'h44082000000300,  //  946  f4 = logic f4, 12
    56'h241e0120000000,  //  947  r15 = multiply_short r0, r9
    56'h50000000001110,  //  948  loaded = load operand0  +16
    56'h00000000000000,  //  949  nop
    56'h0a800000000001,  //  950  r0 = move loaded  +1
    56'h24200120000000,  //  951  r16 = multiply_short r0, r9
    56'h50000000001550,  //  952  loaded = load operand1  +16
    56'h00000000000000,  //  953  nop
    56'h0a800000000001,  //  954  r0 = move loaded  +1
    56'h2422012000000d,  //  955  r17 = multiply_short r0, r9  +13
    56'h6c000000018081,  //  956  call _affine  +1
    56'h082a0000000000,  //  957  r21 = move r0
    56'h082c0020000000,  //  958  r22 = move r1
    56'h08040120000000   //  959  r2 = move r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h08180160000000,  //  960  r12 = move r11
    56'h080e0060000000,  //  961  r7 = move r3
    56'h08100080000000,  //  962  r8 = move r4
    56'h081a00a0000000,  //  963  r13 = move r5
    56'h081c0200000000,  //  964  r14 = move r16
    56'h081e0220000000,  //  965  r15 = move r17
    56'h44062800000300,  //  966  f3 = logic f5, 12
    56'h44083000000300,  //  967  f4 = logic f6, 12
    56'h6c000000018081,  //  968  call _affine  +1
    56'h08000000000000,  //  969  r0 = move r0
    56'h08020020000000,  //  970  r1 = move r1
    56'h1c0202a0000000,  //  971  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  //  972  r2 = subtract_modular r1, r22
    56'h38060020000000,  //  973  f3 = test_zero r1
    56'h50000000014010,  //  974  loaded = load a  +16
    56'h2802aaa0000000,  //  975  r1 = square r21
    56'h0a860000000000,  //  976  r3 = move loaded
    56'h1806b2c0000000,  //  977  r3 = add_modular r22, r22
    56'h24021920000000,  //  978  r1 = multiply_short r3, r9
    56'h08820866000000,  //  979  r1 = move f3 ? r3 : r1
    56'h5c0201600083c0,  //  980  c1 = count_from r11, 527
    56'h30004820000007,  //  981  divider = divide r9, r1  +7
    56'h18060820000001,  //  982  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  983  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  984  r1 = add_modular r3, r1  +1
    56'h08821026000001,  //  985  r1 = move f3 ? r1 : r2  +1
    56'h00000000000003,  //  986  nop  +3
    56'h6000082000f681,  //  987  loop c1 to 986  +1
    56'h0000000000000b,  //  988  nop  +11
    56'h04040000000000,  //  989  r2 = quotient divider
    56'h38080040000000,  //  990  f4 = test_zero r2
    56'h24020840000000,  //  991  r1 = multiply_short r1, r2
    56'h440a08200000c0,  //  992  f5 = logic f1, f1, 3
    56'h440820800000c0,  //  993  f4 = logic f4, f4, 3
    56'h44061880000200,  //  994  f3 = logic f3, f4, 8
    56'h440618a0000209,  //  995  f3 = logic f3, f5, 8  +9
    56'h2802082000000d,  //  996  r1 = square r1  +13
    56'h1c020aa0000001,  //  997  r1 = subtract_modular r1, r21  +1
    56'h1c020800000001,  //  998  r1 = subtract_modular r1, r0  +1
    56'h08800802000001,  //  999  r0 = move f1 ? r0 : r1  +1
    56'h258000000000cd,  // 1000  r0 = multiply_short r0, #1  +13
    56'h6c001000016141,  // 1001  call modulo_n  +1
    56'h240000c0000000,  // 1002  r0 = multiply_short r0, r6
    56'h44021860000300,  // 1003  f1 = logic f3, f3, 12
    56'h440608200000cb,  // 1004  f3 = logic f1, f1, 3  +11
    56'h258000000000cd,  // 1005  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1006  r0 = move r0  +1
    56'h54000000002690,  // 1007  result0 = store r0  +16
    56'h00000000000001,  // 1008  nop  +1
    56'h50000000002690,  // 1009  loaded = load result0  +16
    56'h00000000000000,  // 1010  nop
    56'h0a800000000000,  // 1011  r0 = move loaded
    56'h50000000001990,  // 1012  loaded = load operand2  +16
    56'h00000000000000,  // 1013  nop
    56'h16800000000001,  // 1014  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1015  f1 = test_zero r0  +2
    56'h44020860000200,  // 1016  f1 = logic f1, f3, 8
    56'h70001800000001,  // 1017  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1018  nop  +13
    56'h09800000000000,  // 1019  r0 = move #0
    56'h09820000000000,  // 1020  r1 = move #0
    56'h09840000000000,  // 1021  r2 = move #0
    56'h09860000000000,  // 1022  r3 = move #0
    56'h09880000000000   // 1023  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h098a0000000000,  // 1024  r5 = move #0
    56'h098c0000000000,  // 1025  r6 = move #0
    56'h098e0000000000,  // 1026  r7 = move #0
    56'h09900000000000,  // 1027  r8 = move #0
    56'h09920000000000,  // 1028  r9 = move #0
    56'h09940000000000,  // 1029  r10 = move #0
    56'h09960000000000,  // 1030  r11 = move #0
    56'h09980000000000,  // 1031  r12 = move #0
    56'h099a0000000000,  // 1032  r13 = move #0
    56'h099c0000000000,  // 1033  r14 = move #0
    56'h099e0000000000,  // 1034  r15 = move #0
    56'h09a00000000000,  // 1035  r16 = move #0
    56'h09a20000000000,  // 1036  r17 = move #0
    56'h09a40000000000,  // 1037  r18 = move #0
    56'h09a60000000000,  // 1038  r19 = move #0
    56'h09a80000000000,  // 1039  r20 = move #0
    56'h09aa0000000000,  // 1040  r21 = move #0
    56'h09ac0000000000,  // 1041  r22 = move #0
    56'h09ae0000000000,  // 1042  r23 = move #0
    56'h09b00000000000,  // 1043  r24 = move #0
    56'h09b20000000000,  // 1044  r25 = move #0
    56'h09b40000000000,  // 1045  r26 = move #0
    56'h09b60000000000,  // 1046  r27 = move #0
    56'h09b80000000000,  // 1047  r28 = move #0
    56'h09ba0000000000,  // 1048  r29 = move #0
    56'h09bc0000000000,  // 1049  r30 = move #0
    56'h09be0000000000,  // 1050  r31 = move #0
    56'h44020000000000,  // 1051  f1 = logic
    56'h44040000000000,  // 1052  f2 = logic
    56'h44060000000000,  // 1053  f3 = logic
    56'h44080000000000,  // 1054  f4 = logic
    56'h440a0000000000,  // 1055  f5 = logic
    56'h440c0000000000,  // 1056  f6 = logic
    56'h440e0000000000,  // 1057  f7 = logic
    56'h44100000000000,  // 1058  f8 = logic
    56'h44120000000000,  // 1059  f9 = logic
    56'h44140000000000,  // 1060  f10 = logic
    56'h44160000000000,  // 1061  f11 = logic
    56'h44180000000000,  // 1062  f12 = logic
    56'h441a0000000000,  // 1063  f13 = logic
    56'h441c0000000000,  // 1064  f14 = logic
    56'h441e0000000000,  // 1065  f15 = logic
    56'h48000000000000,  // 1066  index = start_index
    56'h54000000000010,  // 1067  nonce = store r0  +16
    56'h54000000000450,  // 1068  nonce_share = store r0  +16
    56'h54000000002690,  // 1069  result0 = store r0  +16
    56'h54000000002ad0,  // 1070  result1 = store r0  +16
    56'h54000000002f08,  // 1071  factor = store r0  +8
    56'h54000000003150,  // 1072  blinded = store r0  +16
    56'h54000000004480,  // 1073  verdict = store r0
    56'h54000000003588,  // 1074  blinded = store r0, 17  +8
    56'h540000000037d0,  // 1075  witness = store r0  +16
    56'h50000000000000,  // 1076  loaded = load nonce
    56'h54000000003c10,  // 1077  witness = store r0, 17  +16
    56'h54000000004050,  // 1078  bound = store r0  +16
    56'h540000000044d0,  // 1079  bits0 = store r0  +16
    56'h54000000004910,  // 1080  blinded_key = store r0  +16
    56'h2c000000000000,  // 1081  set_modulus r0, r0
    56'h54000000004d48,  // 1082  blinded_key = store r0, 17  +8
    56'h54000000004f90,  // 1083  bits1 = store r0  +16
    56'h540000000053d0,  // 1084  nonce_x = store r0  +16
    56'h00000000000001,  // 1085  nop  +1
    56'h30000000000000,  // 1086  divider = divide r0, r0
    56'h04020000000000   // 1087  r1 = quotient divider
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h20020000000000,  // 1088  r1 = multiply r0, r0
    56'h24020000000000,  // 1089  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1090  r1 = square r0  +12
    56'h0982000000000f,  // 1091  r1 = move #0  +15
    56'h70000000000001,  // 1092  return  +1
    // _ladder
    56'h340200a0000000,  // 1093  f1 = test_negative r5
    56'h18061860000000,  // 1094  r3 = add_modular r3, r3
    56'h280e1040000000,  // 1095  r7 = square r2
    56'h440208200000c0,  // 1096  f1 = logic f1, f1, 3
    56'h09920000000000,  // 1097  r9 = move #0
    56'h280e186000000a,  // 1098  r7 = square r3  +10
    56'h181038e0000001,  // 1099  r8 = add_modular r7, r7  +1
    56'h180440e0000000,  // 1100  r2 = add_modular r8, r7
    56'h240410e0000000,  // 1101  r2 = multiply_short r2, r7
    56'h18041080000000,  // 1102  r2 = add_modular r2, r4
    56'h280838e0000000,  // 1103  r4 = square r7
    56'h280e1040000000,  // 1104  r7 = square r2
    56'h1810104000000c,  // 1105  r8 = add_modular r2, r2  +12
    56'h1c0e3840000001,  // 1106  r7 = subtract_modular r7, r2  +1
    56'h1c0e3840000001,  // 1107  r7 = subtract_modular r7, r2  +1
    56'h1c043840000001,  // 1108  r2 = subtract_modular r7, r2  +1
    56'h240e4040000000,  // 1109  r7 = multiply_short r8, r2
    56'h2810104000000c,  // 1110  r8 = square r2  +12
    56'h180e3880000001,  // 1111  r7 = add_modular r7, r4  +1
    56'h68000002012181,  // 1112  skip to 1158 unless f1  +1
    56'h440200000003c0,  // 1113  f1 = logic 15
    56'h5c0200a00083c0,  // 1114  c1 = count_from r5, 527
    56'h080a0120000000,  // 1115  r5 = move r9
    56'h08160040000000,  // 1116  r11 = move r2
    56'h08180080000000,  // 1117  r12 = move r4
    56'h081a00e0000000,  // 1118  r13 = move r7
    56'h081c0100000000,  // 1119  r14 = move r8
    56'h081e0060000001,  // 1120  r15 = move r3  +1
    56'h40060800089842,  // 1121  f3 = test_bit c1, bits0, 1  +2
    56'h44081820000180,  // 1122  f4 = logic f3, f1, 6
    56'h08a061a8000000,  // 1123  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 1124  r18 = move f4 ? r12 : r13
    56'h08a02968000000,  // 1125  r16 = move f4 ? r11 : r5
    56'h24268240000000,  // 1126  r19 = multiply_short r16, r18
    56'h08a258a8000000,  // 1127  r17 = move f4 ? r5 : r11
    56'h242081c0000000,  // 1128  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 1129  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 1130  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 1131  r18 = square r18
    56'h44021800000307,  // 1132  f1 = logic f3, 12  +7
    56'h24207a40000001,  // 1133  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 1134  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 1135  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 1136  r16 = multiply_short r18, r20
    56'h24228280000000,  // 1137  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 1138  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 1139  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 1140  r20 = subtract_modular r16, r18  +1
    56'h240a9260000004,  // 1141  r5 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 1142  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 1143  r16 = add_modular r17, r16
    56'h18228a00000000,  // 1144  r17 = add_modular r17, r16
    56'h2420a200000000,  // 1145  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 1146  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 1147  r14 = square r16  +1
    56'h18162a0000000a,  // 1148  r11 = add_modular r5, r16  +10
    56'h181a8180000000,  // 1149  r13 = add_modular r16, r12
    56'h60000820011841,  // 1150  loop c1 to 1121  +1
    56'h440208200000c0   // 1151  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h08922962000000,  // 1152  r9 = move f1 ? r11 : r5
    56'h088458a2000000,  // 1153  r2 = move f1 ? r5 : r11
    56'h088861a2000000,  // 1154  r4 = move f1 ? r13 : r12
    56'h088e6982000000,  // 1155  r7 = move f1 ? r12 : r13
    56'h081001c0000000,  // 1156  r8 = move r14
    56'h080601e0000001,  // 1157  r3 = move r15  +1
    56'h080e0120000000,  // 1158  r7 = move r9
    56'h08120040000000,  // 1159  r9 = move r2
    56'h08100060000001,  // 1160  r8 = move r3  +1
    56'h70000800000001,  // 1161  return  +1
    // store_point
    56'h24000040000000,  // 1162  r0 = multiply_short r0, r2
    56'h2400084000000c,  // 1163  r0 = multiply_short r1, r2  +12
    56'h258000000000c0,  // 1164  r0 = multiply_short r0, #1
    56'h258000000000cc,  // 1165  r0 = multiply_short r0, #1  +12
    56'h08000000000000,  // 1166  r0 = move r0
    56'h08020000000000,  // 1167  r1 = move r0
    56'h54000000002690,  // 1168  result0 = store r0  +16
    56'h54000020002ad0,  // 1169  result1 = store r1  +16
    56'h00000000000001,  // 1170  nop  +1
    56'h6c000800006401,  // 1171  call modulo_p  +1
    56'h08000000000000,  // 1172  r0 = move r0
    56'h50000000010010,  // 1173  loaded = load p  +16
    56'h00000000000000,  // 1174  nop
    56'h0a820000000000,  // 1175  r1 = move loaded
    56'h50000000002690,  // 1176  loaded = load result0  +16
    56'h00000000000000,  // 1177  nop
    56'h0a840000000000,  // 1178  r2 = move loaded
    56'h50000000002ad0,  // 1179  loaded = load result1  +16
    56'h24081000000000,  // 1180  r4 = multiply_short r2, r0
    56'h0a840000000000,  // 1181  r2 = move loaded
    56'h14061020000000,  // 1182  r3 = subtract r2, r1
    56'h240a1000000000,  // 1183  r5 = multiply_short r2, r0
    56'h50000000014010,  // 1184  loaded = load a  +16
    56'h280c2080000000,  // 1185  r6 = square r4
    56'h0a8c0000000000,  // 1186  r6 = move loaded
    56'h280e28a0000000,  // 1187  r7 = square r5
    56'h24103000000000,  // 1188  r8 = multiply_short r6, r0
    56'h50000000014810,  // 1189  loaded = load b  +16
    56'h180c3100000000,  // 1190  r6 = add_modular r6, r8
    56'h0a880000000000,  // 1191  r4 = move loaded
    56'h24003080000000,  // 1192  r0 = multiply_short r6, r4
    56'h24022000000000,  // 1193  r1 = multiply_short r4, r0
    56'h34060060000000,  // 1194  f3 = test_negative r3
    56'h14001020000000,  // 1195  r0 = subtract r2, r1
    56'h380400a0000000,  // 1196  f2 = test_zero r5
    56'h34080000000001,  // 1197  f4 = test_negative r0  +1
    56'h440a10400000c7,  // 1198  f5 = logic f2, f2, 3  +7
    56'h18000020000001,  // 1199  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 1200  r0 = subtract_modular r0, r7  +1
    56'h38040000000002,  // 1201  f2 = test_zero r0  +2
    56'h44041060000200,  // 1202  f2 = logic f2, f3, 8
    56'h44041080000200,  // 1203  f2 = logic f2, f4, 8
    56'h440410a0000200,  // 1204  f2 = logic f2, f5, 8
    56'h44041040000300,  // 1205  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1206  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1207  report f2, 15
    56'h70001000000001,  // 1208  return  +1
    // _digest_misfits
    56'h09820000000080,  // 1209  r1 = move constant[2]
    56'h098400000000c1,  // 1210  r2 = move #1  +1
    56'h2c000820000000,  // 1211  set_modulus r1, r1
    56'h4006000004c800,  // 1212  f3 = test_bit operand5
    56'h09820000000140,  // 1213  r1 = move #256
    56'h4006000004c840,  // 1214  f3 = test_bit operand5, 1
    56'h08821026000000   // 1215  r1 = move f3 ? r1 : r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h09820000000180,  // 1216  r1 = move #65536
    56'h24021020000000,  // 1217  r1 = multiply_short r2, r1
    56'h08861026000000,  // 1218  r3 = move f3 ? r1 : r2
    56'h4006000004c880,  // 1219  f3 = test_bit operand5, 2
    56'h098200000001c0,  // 1220  r1 = move constant[7]
    56'h4006000004c8c0,  // 1221  f3 = test_bit operand5, 3
    56'h08881026000000,  // 1222  r4 = move f3 ? r1 : r2
    56'h09820000000200,  // 1223  r1 = move constant[8]
    56'h4006000004c900,  // 1224  f3 = test_bit operand5, 4
    56'h088a1026000000,  // 1225  r5 = move f3 ? r1 : r2
    56'h09820000000240,  // 1226  r1 = move constant[9]
    56'h4006000004c940,  // 1227  f3 = test_bit operand5, 5
    56'h088c1026000001,  // 1228  r6 = move f3 ? r1 : r2  +1
    56'h09820000000280,  // 1229  r1 = move constant[10]
    56'h24020860000000,  // 1230  r1 = multiply_short r1, r3
    56'h08861026000000,  // 1231  r3 = move f3 ? r1 : r2
    56'h4006000004c980,  // 1232  f3 = test_bit operand5, 6
    56'h098200000002c1,  // 1233  r1 = move constant[11]  +1
    56'h08841026000008,  // 1234  r2 = move f3 ? r1 : r2  +8
    56'h24020880000000,  // 1235  r1 = multiply_short r1, r4
    56'h50000000002640,  // 1236  loaded = load operand5
    56'h09820000000101,  // 1237  r1 = move #66  +1
    56'h16880800000009,  // 1238  r4 = subtract r1, loaded  +9
    56'h240208a0000000,  // 1239  r1 = multiply_short r1, r5
    56'h3406008000000c,  // 1240  f3 = test_negative r4  +12
    56'h240208c000000d,  // 1241  r1 = multiply_short r1, r6  +13
    56'h2402086000000d,  // 1242  r1 = multiply_short r1, r3  +13
    56'h24020840000000,  // 1243  r1 = multiply_short r1, r2
    56'h50000000002210,  // 1244  loaded = load operand4  +16
    56'h00000000000000,  // 1245  nop
    56'h0a840000000001,  // 1246  r2 = move loaded  +1
    56'h14021020000001,  // 1247  r1 = subtract r2, r1  +1
    56'h34080020000002,  // 1248  f4 = test_negative r1  +2
    56'h440820800000c0,  // 1249  f4 = logic f4, f4, 3
    56'h44061880000380,  // 1250  f3 = logic f3, f4, 14
    56'h70000000000001,  // 1251  return  +1
    // multiple_of_n
    56'h09800000000081,  // 1252  r0 = move constant[2]  +1
    56'h2c000000000000,  // 1253  set_modulus r0, r0
    56'h50000000012006,  // 1254  loaded = load n  +6
    56'h09800000000000,  // 1255  r0 = move #0
    56'h0a820000000000,  // 1256  r1 = move loaded
    56'h500000000121c6,  // 1257  loaded = load n, 7  +6
    56'h00000000000000,  // 1258  nop
    56'h0a840000000000,  // 1259  r2 = move loaded
    56'h50000000012382,  // 1260  loaded = load n, 14  +2
    56'h00000000000000,  // 1261  nop
    56'h0a860000000000,  // 1262  r3 = move loaded
    56'h50000000002f06,  // 1263  loaded = load factor  +6
    56'h00000000000000,  // 1264  nop
    56'h0a880000000000,  // 1265  r4 = move loaded
    56'h500000000030c1,  // 1266  loaded = load factor, 7  +1
    56'h24020880000000,  // 1267  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  // 1268  r5 = move loaded  +1
    56'h240208a0000001,  // 1269  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  // 1270  r2 = multiply_short r2, r4
    56'h240810a0000005,  // 1271  r4 = multiply_short r2, r5  +5
    56'h240c1880000001,  // 1272  r6 = multiply_short r3, r4  +1
    56'h18000020000001,  // 1273  r0 = add_modular r0, r1  +1
    56'h5400000000490e,  // 1274  blinded_key = store r0  +14
    56'h00000000000001,  // 1275  nop  +1
    56'h50000000004ac7,  // 1276  loaded = load blinded_key, 7  +7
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
    56'h54000000004ace,  // 1281  blinded_key = store r0, 7  +14
    56'h00000000000001,  // 1282  nop  +1
    56'h50000000004c87,  // 1283  loaded = load blinded_key, 14  +7
    56'h00000000000000,  // 1284  nop
    56'h0a800000000001,  // 1285  r0 = move loaded  +1
    56'h18000080000001,  // 1286  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 1287  r0 = add_modular r0, r6  +1
    56'h54000000004c8a,  // 1288  blinded_key = store r0, 14  +10
    56'h00000000000001,  // 1289  nop  +1
    56'h50000000004e43,  // 1290  loaded = load blinded_key, 21  +3
    56'h00000000000000,  // 1291  nop
    56'h0a800000000001,  // 1292  r0 = move loaded  +1
    56'h18000020000001,  // 1293  r0 = add_modular r0, r1  +1
    56'h54000000004e44,  // 1294  blinded_key = store r0, 21  +4
    56'h00000000000001,  // 1295  nop  +1
    56'h70000000000001,  // 1296  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 1297  r0 = move r0
    56'h08020020000000,  // 1298  r1 = move r1
    56'h08040040000001,  // 1299  r2 = move r2  +1
    56'h6c001000012281,  // 1300  call store_point  +1
    56'h50000000002690,  // 1301  loaded = load result0  +16
    56'h00000000000000,  // 1302  nop
    56'h0a800000000001,  // 1303  r0 = move loaded  +1
    56'h540000000053d0,  // 1304  nonce_x = store r0  +16
    56'h00000000000001,  // 1305  nop  +1
    56'h50000000002690,  // 1306  loaded = load result0  +16
    56'h00000000000000,  // 1307  nop
    56'h0a800000000000,  // 1308  r0 = move loaded
    56'h500000000053d0,  // 1309  loaded = load nonce_x  +16
    56'h00000000000000,  // 1310  nop
    56'h16800000000001,  // 1311  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1312  f1 = test_zero r0  +2
    56'h44020820000300,  // 1313  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1314  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1315  report f1, 15
    56'h6c000800018541,  // 1316  call _respond  +1
    56'h5000000000268f,  // 1317  loaded = load result0  +15
    56'h00000000000000,  // 1318  nop
    56'h0a800000000000,  // 1319  r0 = move loaded
    56'h50000000002a80,  // 1320  loaded = load result0, 16
    56'h540000000037cf,  // 1321  witness = store r0  +15
    56'h0a800000000001,  // 1322  r0 = move loaded  +1
    56'h54000000003bc0,  // 1323  witness = store r0, 16
    56'h50000000002acf,  // 1324  loaded = load result1  +15
    56'h00000000000000,  // 1325  nop
    56'h0a800000000000,  // 1326  r0 = move loaded
    56'h50000000002ec0,  // 1327  loaded = load result1, 16
    56'h54000000003c0f,  // 1328  witness = store r0, 17  +15
    56'h0a800000000001,  // 1329  r0 = move loaded  +1
    56'h54000000004000,  // 1330  witness = store r0, 33
    56'h00000000000001,  // 1331  nop  +1
    56'h6c000800018541,  // 1332  call _respond  +1
    56'h5000000000268f,  // 1333  loaded = load result0  +15
    56'h00000000000000,  // 1334  nop
    56'h0a800000000000,  // 1335  r0 = move loaded
    56'h500000000037cf,  // 1336  loaded = load witness  +15
    56'h00000000000000,  // 1337  nop
    56'h16800000000001,  // 1338  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1339  f1 = test_zero r0  +2
    56'h44020820000300,  // 1340  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1341  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1342  report f1, 15
    56'h50000000002a80   // 1343  loaded = load result0, 16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h00000000000000,  // 1344  nop
    56'h0a800000000000,  // 1345  r0 = move loaded
    56'h50000000003bc0,  // 1346  loaded = load witness, 16
    56'h00000000000000,  // 1347  nop
    56'h16800000000001,  // 1348  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1349  f1 = test_zero r0  +2
    56'h44020820000300,  // 1350  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1351  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1352  report f1, 15
    56'h50000000002acf,  // 1353  loaded = load result1  +15
    56'h00000000000000,  // 1354  nop
    56'h0a800000000000,  // 1355  r0 = move loaded
    56'h50000000003c0f,  // 1356  loaded = load witness, 17  +15
    56'h00000000000000,  // 1357  nop
    56'h16800000000001,  // 1358  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1359  f1 = test_zero r0  +2
    56'h44020820000300,  // 1360  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1361  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1362  report f1, 15
    56'h50000000002ec0,  // 1363  loaded = load result1, 16
    56'h00000000000000,  // 1364  nop
    56'h0a800000000000,  // 1365  r0 = move loaded
    56'h50000000004000,  // 1366  loaded = load witness, 33
    56'h00000000000000,  // 1367  nop
    56'h16800000000001,  // 1368  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1369  f1 = test_zero r0  +2
    56'h44020820000300,  // 1370  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1371  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1372  report f1, 15
    56'h50000000002690,  // 1373  loaded = load result0  +16
    56'h00000000000000,  // 1374  nop
    56'h0a800000000001,  // 1375  r0 = move loaded  +1
    56'h38020000000000,  // 1376  f1 = test_zero r0
    56'h50000000002ad0,  // 1377  loaded = load result1  +16
    56'h00000000000000,  // 1378  nop
    56'h0a800000000001,  // 1379  r0 = move loaded  +1
    56'h38040000000002,  // 1380  f2 = test_zero r0  +2
    56'h44020840000380,  // 1381  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1382  f1 = logic f1, f1, 3
    56'h50000000002690,  // 1383  loaded = load result0  +16
    56'h00000000000000,  // 1384  nop
    56'h0a800000000001,  // 1385  r0 = move loaded  +1
    56'h38040000000000,  // 1386  f2 = test_zero r0
    56'h50000000002ad0,  // 1387  loaded = load result1  +16
    56'h00000000000000,  // 1388  nop
    56'h0a800000000001,  // 1389  r0 = move loaded  +1
    56'h38060000000002,  // 1390  f3 = test_zero r0  +2
    56'h44041060000380,  // 1391  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 1392  f2 = logic f2, f2, 3
    56'h44040840000180,  // 1393  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1394  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1395  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1396  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1397  report f2, 15
    56'h74000062000040,  // 1398  report f1, 1
    56'h44040800000300,  // 1399  f2 = logic f1, 12
    56'h70000000000001,  // 1400  return  +1
    // _require_scalar
    56'h50000000012010,  // 1401  loaded = load n  +16
    56'h38020020000000,  // 1402  f1 = test_zero r1
    56'h16820800000001,  // 1403  r1 = subtract r1, loaded  +1
    56'h34020020000000,  // 1404  f1 = test_negative r1
    56'h440608200000c1,  // 1405  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1406  f1 = logic f1, f3, 8
    56'h44020820000300   // 1407  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h440208200000c0,  // 1408  f1 = logic f1, f1, 3
    56'h68000002016101,  // 1409  skip to 1412 unless f1  +1
    56'h740000000001c0,  // 1410  report 7
    56'h7c000000000000,  // 1411  halt
    56'h70000000000001,  // 1412  return  +1
    // modulo_n
    56'h50000000012010,  // 1413  loaded = load n  +16
    56'h00000000000000,  // 1414  nop
    56'h0a820000000000,  // 1415  r1 = move loaded
    56'h50000000012810,  // 1416  loaded = load n_inverse  +16
    56'h00000000000000,  // 1417  nop
    56'h0a840000000001,  // 1418  r2 = move loaded  +1
    56'h2c000840000000,  // 1419  set_modulus r1, r2
    56'h50000000013010,  // 1420  loaded = load n_r_squared  +16
    56'h00000000000000,  // 1421  nop
    56'h0a8c0000000000,  // 1422  r6 = move loaded
    56'h50000000013800,  // 1423  loaded = load n_top_bit
    56'h00000000000000,  // 1424  nop
    56'h0a940000000001,  // 1425  r10 = move loaded  +1
    56'h70001000000001,  // 1426  return  +1
    // cut_digest
    56'h50000000002640,  // 1427  loaded = load operand5
    56'h09840000000000,  // 1428  r2 = move #0
    56'h0a820000000000,  // 1429  r1 = move loaded
    56'h098200000000c0,  // 1430  r1 = move #1
    56'h10020820000000,  // 1431  r1 = add r1, r1
    56'h240609c0000000,  // 1432  r3 = multiply_short r1, r14
    56'h10020820000000,  // 1433  r1 = add r1, r1
    56'h08080040000000,  // 1434  r4 = move r2
    56'h10020820000001,  // 1435  r1 = add r1, r1  +1
    56'h14020860000001,  // 1436  r1 = subtract r1, r3  +1
    56'h15820800000041,  // 1437  r1 = subtract r1, #2  +1
    56'h34020020000002,  // 1438  f1 = test_negative r1  +2
    56'h440208200000c1,  // 1439  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1440  r5 = move r3  +1
    56'h68000002016b41,  // 1441  skip to 1453 unless f1  +1
    56'h5c0200200083c0,  // 1442  c1 = count_from r1, 527
    56'h08020080000000,  // 1443  r1 = move r4
    56'h080e00a0000001,  // 1444  r7 = move r5  +1
    56'h40020800044000,  // 1445  f1 = test_bit c1, operand4
    56'h18100820000001,  // 1446  r8 = add_modular r1, r1  +1
    56'h08921062000000,  // 1447  r9 = move f1 ? r3 : r2
    56'h180e38e0000000,  // 1448  r7 = add_modular r7, r7
    56'h18024120000000,  // 1449  r1 = add_modular r8, r9
    56'h60000820016941,  // 1450  loop c1 to 1445  +1
    56'h08080020000000,  // 1451  r4 = move r1
    56'h080a00e0000001,  // 1452  r5 = move r7  +1
    56'h50000000002210,  // 1453  loaded = load operand4  +16
    56'h080400a0000000,  // 1454  r2 = move r5
    56'h0a820000000001,  // 1455  r1 = move loaded  +1
    56'h240209c000000d,  // 1456  r1 = multiply_short r1, r14  +13
    56'h1c020880000001,  // 1457  r1 = subtract_modular r1, r4  +1
    56'h70001000000001,  // 1458  return  +1
    // given_point
    56'h50000000010010,  // 1459  loaded = load p  +16
    56'h00000000000000,  // 1460  nop
    56'h0a840000000000,  // 1461  r2 = move loaded
    56'h50000000001110,  // 1462  loaded = load operand0  +16
    56'h00000000000000,  // 1463  nop
    56'h0a860000000000,  // 1464  r3 = move loaded
    56'h50000000001550,  // 1465  loaded = load operand1  +16
    56'h24081980000000,  // 1466  r4 = multiply_short r3, r12
    56'h0a860000000000,  // 1467  r3 = move loaded
    56'h14161840000000,  // 1468  r11 = subtract r3, r2
    56'h240a1980000000,  // 1469  r5 = multiply_short r3, r12
    56'h50000000014010,  // 1470  loaded = load a  +16
    56'h28102080000000   // 1471  r8 = square r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h0a8e0000000000,  // 1472  r7 = move loaded
    56'h281228a0000000,  // 1473  r9 = square r5
    56'h240e3980000000,  // 1474  r7 = multiply_short r7, r12
    56'h50000000014810,  // 1475  loaded = load b  +16
    56'h181040e0000000,  // 1476  r8 = add_modular r8, r7
    56'h0a900000000000,  // 1477  r8 = move loaded
    56'h24064080000000,  // 1478  r3 = multiply_short r8, r4
    56'h24044180000000,  // 1479  r2 = multiply_short r8, r12
    56'h34060160000000,  // 1480  f3 = test_negative r11
    56'h14041840000001,  // 1481  r2 = subtract r3, r2  +1
    56'h34080040000009,  // 1482  f4 = test_negative r2  +9
    56'h18041840000001,  // 1483  r2 = add_modular r3, r2  +1
    56'h1c041120000001,  // 1484  r2 = subtract_modular r2, r9  +1
    56'h38020040000002,  // 1485  f1 = test_zero r2  +2
    56'h44020860000200,  // 1486  f1 = logic f1, f3, 8
    56'h44020880000200,  // 1487  f1 = logic f1, f4, 8
    56'h440208200000c0,  // 1488  f1 = logic f1, f1, 3
    56'h68000002017501,  // 1489  skip to 1492 unless f1  +1
    56'h740000000001c0,  // 1490  report 7
    56'h7c000000000000,  // 1491  halt
    56'h50000000016800,  // 1492  loaded = load checks_subgroup
    56'h00000000000000,  // 1493  nop
    56'h0a840000000001,  // 1494  r2 = move loaded  +1
    56'h38020040000002,  // 1495  f1 = test_zero r2  +2
    56'h440208200000c0,  // 1496  f1 = logic f1, f1, 3
    56'h68000002017bc1,  // 1497  skip to 1519 unless f1  +1
    56'h50000000012010,  // 1498  loaded = load n  +16
    56'h08040080000000,  // 1499  r2 = move r4
    56'h0a860000000000,  // 1500  r3 = move loaded
    56'h50000000013800,  // 1501  loaded = load n_top_bit
    56'h540000600044d0,  // 1502  bits0 = store r3  +16
    56'h0a860000000000,  // 1503  r3 = move loaded
    56'h080600a0000000,  // 1504  r3 = move r5
    56'h158a1800000040,  // 1505  r5 = subtract r3, #2
    56'h080800e0000001,  // 1506  r4 = move r7  +1
    56'h6c000800011141,  // 1507  call _ladder  +1
    56'h080400e0000000,  // 1508  r2 = move r7
    56'h38020100000000,  // 1509  f1 = test_zero r8
    56'h1c041120000001,  // 1510  r2 = subtract_modular r2, r9  +1
    56'h38020040000000,  // 1511  f1 = test_zero r2
    56'h440608200000c1,  // 1512  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1513  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1514  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1515  f1 = logic f1, f1, 3
    56'h68000002017bc1,  // 1516  skip to 1519 unless f1  +1
    56'h740000000001c0,  // 1517  report 7
    56'h7c000000000000,  // 1518  halt
    56'h70000000000001,  // 1519  return  +1
    // ladder_start
    56'h18005960000000,  // 1520  r0 = add_modular r11, r11
    56'h28024920000000,  // 1521  r1 = square r9
    56'h28060000000000,  // 1522  r3 = square r0
    56'h0988000000000b,  // 1523  r4 = move #0  +11
    56'h18040820000000,  // 1524  r2 = add_modular r1, r1
    56'h24024860000000,  // 1525  r1 = multiply_short r9, r3
    56'h18021020000000,  // 1526  r1 = add_modular r2, r1
    56'h28041860000000,  // 1527  r2 = square r3
    56'h18020900000001,  // 1528  r1 = add_modular r1, r8  +1
    56'h28060820000000,  // 1529  r3 = square r1
    56'h180a082000000c,  // 1530  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1531  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1532  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1533  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1534  r3 = multiply_short r5, r1
    56'h280a082000000c   // 1535  r5 = square r1  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h18061840000001,  // 1536  r3 = add_modular r3, r2  +1
    56'h70000000000001,  // 1537  return  +1
    // _affine
    56'h180069a0000000,  // 1538  r0 = add_modular r13, r13
    56'h5c0201800083c0,  // 1539  c1 = count_from r12, 527
    56'h30001000000001,  // 1540  divider = divide r2, r0  +1
    56'h00000000000003,  // 1541  nop  +3
    56'h60000820018141,  // 1542  loop c1 to 1541  +1
    56'h0000000000000b,  // 1543  nop  +11
    56'h04000000000000,  // 1544  r0 = quotient divider
    56'h09840000000000,  // 1545  r2 = move #0
    56'h18000000000000,  // 1546  r0 = add_modular r0, r0
    56'h24024000000000,  // 1547  r1 = multiply_short r8, r0
    56'h2800000000000d,  // 1548  r0 = square r0  +13
    56'h24003800000000,  // 1549  r0 = multiply_short r7, r0
    56'h2400080000000c,  // 1550  r0 = multiply_short r1, r0  +12
    56'h180001c0000000,  // 1551  r0 = add_modular r0, r14
    56'h088201e8000000,  // 1552  r1 = move f4 ? r15 : r0
    56'h088001c8000000,  // 1553  r0 = move f4 ? r14 : r0
    56'h1c041020000001,  // 1554  r2 = subtract_modular r2, r1  +1
    56'h08820846000001,  // 1555  r1 = move f3 ? r2 : r1  +1
    56'h70000000000001,  // 1556  return  +1
    // _respond
    56'h6c001000016141,  // 1557  call modulo_n  +1
    56'h080000c0000000,  // 1558  r0 = move r6
    56'h080c0140000000,  // 1559  r6 = move r10
    56'h081c0000000000,  // 1560  r14 = move r0
    56'h080600c0000001,  // 1561  r3 = move r6  +1
    56'h6c0010000164c1,  // 1562  call cut_digest  +1
    56'h08040040000000,  // 1563  r2 = move r2
    56'h0b060000000000,  // 1564  r3 = move random
    56'h09860000000300,  // 1565  r3 = move constant[12]
    56'h24061800000000,  // 1566  r3 = multiply_short r3, r0
    56'h2408180000000c,  // 1567  r4 = multiply_short r3, r0  +12
    56'h38020060000002,  // 1568  f1 = test_zero r3  +2
    56'h08861802000000,  // 1569  r3 = move f1 ? r0 : r3
    56'h500000000053d0,  // 1570  loaded = load nonce_x  +16
    56'h24061820000000,  // 1571  r3 = multiply_short r3, r1
    56'h0a820000000000,  // 1572  r1 = move loaded
    56'h240a1840000000,  // 1573  r5 = multiply_short r3, r2
    56'h240e0800000000,  // 1574  r7 = multiply_short r1, r0
    56'h09820000000000,  // 1575  r1 = move #0
    56'h24041840000000,  // 1576  r2 = multiply_short r3, r2
    56'h0984000000030a,  // 1577  r2 = move constant[12]  +10
    56'h240428e0000000,  // 1578  r2 = multiply_short r5, r7
    56'h24041000000000,  // 1579  r2 = multiply_short r2, r0
    56'h240a100000000b,  // 1580  r5 = multiply_short r2, r0  +11
    56'h24101000000000,  // 1581  r8 = multiply_short r2, r0
    56'h5000000000490e,  // 1582  loaded = load blinded_key  +14
    56'h24084080000000,  // 1583  r4 = multiply_short r8, r4
    56'h0a880000000000,  // 1584  r4 = move loaded
    56'h50000000004cca,  // 1585  loaded = load blinded_key, 15  +10
    56'h24042100000000,  // 1586  r2 = multiply_short r4, r8
    56'h0a900000000001,  // 1587  r8 = move loaded  +1
    56'h24064080000002,  // 1588  r3 = multiply_short r8, r4  +2
    56'h24062840000007,  // 1589  r3 = multiply_short r5, r2  +7
    56'h18041840000002,  // 1590  r2 = add_modular r3, r2  +2
    56'h18041060000000,  // 1591  r2 = add_modular r2, r3
    56'h5000000000314e,  // 1592  loaded = load blinded  +14
    56'h5c0200c00083c0,  // 1593  c1 = count_from r6, 527
    56'h0a880000000000,  // 1594  r4 = move loaded
    56'h5000000000350a,  // 1595  loaded = load blinded, 15  +10
    56'h240620a0000000,  // 1596  r3 = multiply_short r4, r5
    56'h0a880000000001,  // 1597  r4 = move loaded  +1
    56'h2406206000000a,  // 1598  r3 = multiply_short r4, r3  +10
    56'h18020860000002   // 1599  r1 = add_modular r1, r3  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [839:0] Instructions25 = {
    56'h18020860000001,  // 1600  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 1601  divider = divide r0, r1
    56'h00000000000003,  // 1602  nop  +3
    56'h60000820019081,  // 1603  loop c1 to 1602  +1
    56'h0000000000000b,  // 1604  nop  +11
    56'h04000000000000,  // 1605  r0 = quotient divider
    56'h258038000000c0,  // 1606  r0 = multiply_short r7, #1
    56'h2400100000000c,  // 1607  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 1608  r0 = move r0
    56'h258200000000c0,  // 1609  r1 = multiply_short r0, #1
    56'h54000000002690,  // 1610  result0 = store r0  +16
    56'h08000020000001,  // 1611  r0 = move r1  +1
    56'h54000000002ad0,  // 1612  result1 = store r0  +16
    56'h00000000000001,  // 1613  nop  +1
    56'h70000800000001   // 1614  return  +1
  };
  karat_rom_page #(.Width(56), .Words(15), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );
  assign instruction_pages[26] = '0;
  assign instruction_pages[27] = '0;
  assign instruction_pages[28] = '0;
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  localparam logic [6889:0] Constants0 = {
    530'h0,  // 0
    530'h2,  // 1
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    530'h1,  // 3
    530'h42,  // 4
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
