// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass256_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 4 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[32];
  wire [257:0] constant_pages[1];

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
    56'h58020000000800,  //    9  c1 = count 32
    56'h78000b00001002,  //   10  key = refresh c1  +2
    56'h6c0000000048c1,  //   11  call _selected_reaches_n  +1
    56'h44020800000300,  //   12  f1 = logic f1, 12
    56'h68000002000401,  //   13  skip to 16 unless f1  +1
    56'h740000000001c0,  //   14  report 7
    56'h7c000000000000,  //   15  halt
    56'h6c000000004dc1,  //   16  call _is_on_curve  +1
    56'h44040800000300,  //   17  f2 = logic f1, 12
    56'h6c000000004dc1,  //   18  call _is_on_curve  +1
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
    56'h6c0000000055c1,  //   45  call _has_order_n  +1
    56'h44040800000300,  //   46  f2 = logic f1, 12
    56'h6c0000000055c1,  //   47  call _has_order_n  +1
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
    56'h58020000000500,  //   58  c1 = count 20
    56'h78000a00005902,  //   59  factor = entropy c1  +2
    56'h6c000000005d81,  //   60  call multiple_of_n  +1
    56'h50000000001787,  //   61  loaded = load blinded  +7
    56'h00000000000000,  //   62  nop
    56'h0a800000000001   //   63  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h54000000001ac7,  //   64  witness = store r0  +7
    56'h50000000001984,  //   65  loaded = load blinded, 8  +4
    56'h00000000000000,  //   66  nop
    56'h0a800000000001,  //   67  r0 = move loaded  +1
    56'h54000000001cc4,  //   68  witness = store r0, 8  +4
    56'h00000000000001,  //   69  nop  +1
    56'h6c000000005d81,  //   70  call multiple_of_n  +1
    56'h50000000001787,  //   71  loaded = load blinded  +7
    56'h00000000000000,  //   72  nop
    56'h0a800000000000,  //   73  r0 = move loaded
    56'h50000000001ac7,  //   74  loaded = load witness  +7
    56'h00000000000000,  //   75  nop
    56'h16800000000001,  //   76  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   77  f1 = test_zero r0  +2
    56'h44020820000300,  //   78  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   79  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   80  report f1, 15
    56'h50000000001984,  //   81  loaded = load blinded, 8  +4
    56'h00000000000000,  //   82  nop
    56'h0a800000000000,  //   83  r0 = move loaded
    56'h50000000001cc4,  //   84  loaded = load witness, 8  +4
    56'h00000000000000,  //   85  nop
    56'h16800000000001,  //   86  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   87  f1 = test_zero r0  +2
    56'h44020820000300,  //   88  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   89  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   90  report f1, 15
    56'h6c000000003881,  //   91  call scrub  +1
    56'h58020000000d00,  //   92  c1 = count 52
    56'h78000b40005e02,  //   93  blinded = add_shares c1  +2
    56'h6c000800006941,  //   94  call modulo_p  +1
    56'h080400a0000000,  //   95  r2 = move r5
    56'h0b020000000001,  //   96  r1 = move random  +1
    56'h24020840000000,  //   97  r1 = multiply_short r1, r2
    56'h50000000000807,  //   98  loaded = load operand0  +7
    56'h00000000000000,  //   99  nop
    56'h0a820000000001,  //  100  r1 = move loaded  +1
    56'h240c0840000001,  //  101  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  //  102  f1 = test_zero r1  +2
    56'h54800842002347,  //  103  model_factor = store f1 ? r2 : r1  +7
    56'h50000000000a07,  //  104  loaded = load operand1  +7
    56'h00000000000000,  //  105  nop
    56'h0a820000000001,  //  106  r1 = move loaded  +1
    56'h240e084000000d,  //  107  r7 = multiply_short r1, r2  +13
    56'h6c000000006cc1,  //  108  call _store  +1
    56'h6c000800006941,  //  109  call modulo_p  +1
    56'h080000a0000000,  //  110  r0 = move r5
    56'h50000000000807,  //  111  loaded = load operand0  +7
    56'h00000000000000,  //  112  nop
    56'h0a820000000001,  //  113  r1 = move loaded  +1
    56'h24020800000000,  //  114  r1 = multiply_short r1, r0
    56'h50000000000a07,  //  115  loaded = load operand1  +7
    56'h00000000000000,  //  116  nop
    56'h0a820000000001,  //  117  r1 = move loaded  +1
    56'h2404080000000d,  //  118  r2 = multiply_short r1, r0  +13
    56'h6c0000000073c1,  //  119  call _check  +1
    56'h6c000000008141,  //  120  call _ladder  +1
    56'h08000000000000,  //  121  r0 = move r0
    56'h08020020000000,  //  122  r1 = move r1
    56'h08040040000000,  //  123  r2 = move r2
    56'h44020800000300,  //  124  f1 = logic f1, 12
    56'h6c00000000b341,  //  125  call _release  +1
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
    56'h58020000000d00,  //  130  c1 = count 52
    56'h78000a00005e02,  //  131  blinded = entropy c1  +2
    56'h6c00180000b581,  //  132  call _sign  +1
    56'h44020800000300,  //  133  f1 = logic f1, 12
    56'h440208200000c0,  //  134  f1 = logic f1, f1, 3
    56'h74000002000380,  //  135  report f1, 14
    56'h7c000000000000,  //  136  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  137  c1 = count 20
    56'h78000a2000002c,  //  138  random = seed c1  +44
    56'h6c000000003881,  //  139  call scrub  +1
    56'h6c00080000d001,  //  140  call _split_nonce  +1
    56'h6c00080000d101,  //  141  call selected_is_scalar  +1
    56'h44020800000300,  //  142  f1 = logic f1, 12
    56'h440208200000c0,  //  143  f1 = logic f1, f1, 3
    56'h68000002002581,  //  144  skip to 150 unless f1  +1
    56'h09800000000000,  //  145  r0 = move #0
    56'h09820000000000,  //  146  r1 = move #0
    56'h54000000000007,  //  147  nonce = store r0  +7
    56'h54000020000207,  //  148  nonce_share = store r1  +7
    56'h00000000000001,  //  149  nop  +1
    56'h68000002002641,  //  150  skip to 153 unless f1  +1
    56'h740000000001c0,  //  151  report 7
    56'h7c000000000000,  //  152  halt
    56'h58020000000500,  //  153  c1 = count 20
    56'h78000a00005902,  //  154  factor = entropy c1  +2
    56'h6c00000000d601,  //  155  call multiple_of_n  +1
    56'h50000000001787,  //  156  loaded = load blinded  +7
    56'h00000000000000,  //  157  nop
    56'h0a800000000001,  //  158  r0 = move loaded  +1
    56'h54000000001ac7,  //  159  witness = store r0  +7
    56'h50000000001984,  //  160  loaded = load blinded, 8  +4
    56'h00000000000000,  //  161  nop
    56'h0a800000000001,  //  162  r0 = move loaded  +1
    56'h54000000001cc4,  //  163  witness = store r0, 8  +4
    56'h00000000000001,  //  164  nop  +1
    56'h6c00000000d601,  //  165  call multiple_of_n  +1
    56'h50000000001787,  //  166  loaded = load blinded  +7
    56'h00000000000000,  //  167  nop
    56'h0a800000000000,  //  168  r0 = move loaded
    56'h50000000001ac7,  //  169  loaded = load witness  +7
    56'h00000000000000,  //  170  nop
    56'h16800000000001,  //  171  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  172  f1 = test_zero r0  +2
    56'h44020820000300,  //  173  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  174  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  175  report f1, 15
    56'h50000000001984,  //  176  loaded = load blinded, 8  +4
    56'h00000000000000,  //  177  nop
    56'h0a800000000000,  //  178  r0 = move loaded
    56'h50000000001cc4,  //  179  loaded = load witness, 8  +4
    56'h00000000000000,  //  180  nop
    56'h16800000000001,  //  181  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  182  f1 = test_zero r0  +2
    56'h44020820000300,  //  183  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  184  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  185  report f1, 15
    56'h6c000000003881,  //  186  call scrub  +1
    56'h58020000000d00,  //  187  c1 = count 52
    56'h78000b40005e02,  //  188  blinded = add_shares c1  +2
    56'h09800000000000,  //  189  r0 = move #0
    56'h09820000000000,  //  190  r1 = move #0
    56'h54000000000007   //  191  nonce = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h54000020000207,  //  192  nonce_share = store r1  +7
    56'h00000000000001,  //  193  nop  +1
    56'h6c00180000b581,  //  194  call _sign  +1
    56'h44020800000300,  //  195  f1 = logic f1, 12
    56'h440208200000c0,  //  196  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  197  report f1, 7
    56'h7c000000000000,  //  198  halt
    // ecdsa_verify
    56'h740000000001c0,  //  199  report 7
    56'h6c00180000e1c1,  //  200  call decide  +1
    56'h44040800000300,  //  201  f2 = logic f1, 12
    56'h6c00180000e1c1,  //  202  call decide  +1
    56'h44020800000300,  //  203  f1 = logic f1, 12
    56'h44021020000180,  //  204  f1 = logic f2, f1, 6
    56'h440208200000c0,  //  205  f1 = logic f1, f1, 3
    56'h44020820000300,  //  206  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  207  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  208  report f1, 15
    56'h74000024000040,  //  209  report f2, 1
    56'h7c000000000000,  //  210  halt
    // abort
    56'h6c000000012c01,  //  211  call clear_working_values  +1
    56'h74000000000140,  //  212  report 5
    56'h7c000000000000,  //  213  halt
    // zeroize
    56'h6c000000012c01,  //  214  call clear_working_values  +1
    56'h54000000000407,  //  215  key = store r0  +7
    56'h54000000000607,  //  216  key_share = store r0  +7
    56'h54000000000807,  //  217  operand0 = store r0  +7
    56'h54000000000a07,  //  218  operand1 = store r0  +7
    56'h54000000000c07,  //  219  operand2 = store r0  +7
    56'h54000000000e07,  //  220  operand3 = store r0  +7
    56'h54000000001007,  //  221  operand4 = store r0  +7
    56'h54000000001200,  //  222  operand5 = store r0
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
    56'h54000000001ac8,  //  274  witness = store r0  +8
    56'h2c000000000000,  //  275  set_modulus r0, r0
    56'h54000000001d08,  //  276  witness = store r0, 9  +8
    56'h00000000000000,  //  277  nop
    56'h54000000001f48,  //  278  witness = store r0, 18  +8
    56'h00000000000000,  //  279  nop
    56'h54000000002186,  //  280  witness = store r0, 27  +6
    56'h00000000000001,  //  281  nop  +1
    56'h50000000001ac0,  //  282  loaded = load witness
    56'h00000000000000,  //  283  nop
    56'h30000000000000,  //  284  divider = divide r0, r0
    56'h04020000000000,  //  285  r1 = quotient divider
    56'h20020000000000,  //  286  r1 = multiply r0, r0
    56'h24020000000000,  //  287  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  288  r1 = square r0  +12
    56'h0982000000000f,  //  289  r1 = move #0  +15
    56'h70000000000001,  //  290  return  +1
    // _selected_reaches_n
    56'h50000000012007,  //  291  loaded = load n  +7
    56'h00000000000000,  //  292  nop
    56'h0a800000000001,  //  293  r0 = move loaded  +1
    56'h54000000002547,  //  294  bound = store r0  +7
    56'h00000000000001,  //  295  nop  +1
    56'h50000000012007,  //  296  loaded = load n  +7
    56'h00000000000000,  //  297  nop
    56'h0a800000000000,  //  298  r0 = move loaded
    56'h50000000002547,  //  299  loaded = load bound  +7
    56'h00000000000000,  //  300  nop
    56'h16800000000001,  //  301  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  302  f1 = test_zero r0  +2
    56'h44020820000300,  //  303  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  304  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  305  report f1, 15
    56'h58020000000900,  //  306  c1 = count 36
    56'h78000b80009502,  //  307  bound = compare_shares c1  +2
    56'h4002000004e802,  //  308  f1 = test_bit verdict  +2
    56'h44020820000300,  //  309  f1 = logic f1, f1, 12
    56'h70000000000001,  //  310  return  +1
    // _is_on_curve
    56'h6c000800006941,  //  311  call modulo_p  +1
    56'h080000a0000000,  //  312  r0 = move r5
    56'h50000000010007,  //  313  loaded = load p  +7
    56'h00000000000000,  //  314  nop
    56'h0a820000000000,  //  315  r1 = move loaded
    56'h50000000000807,  //  316  loaded = load operand0  +7
    56'h00000000000000,  //  317  nop
    56'h0a840000000000,  //  318  r2 = move loaded
    56'h50000000000a07   //  319  loaded = load operand1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h24061000000000,  //  320  r3 = multiply_short r2, r0
    56'h0a840000000000,  //  321  r2 = move loaded
    56'h14061020000000,  //  322  r3 = subtract r2, r1
    56'h24081000000000,  //  323  r4 = multiply_short r2, r0
    56'h50000000014007,  //  324  loaded = load a  +7
    56'h34060060000000,  //  325  f3 = test_negative r3
    56'h0a880000000000,  //  326  r4 = move loaded
    56'h28001860000000,  //  327  r0 = square r3
    56'h24022000000000,  //  328  r1 = multiply_short r4, r0
    56'h50000000014807,  //  329  loaded = load b  +7
    56'h14021020000000,  //  330  r1 = subtract r2, r1
    56'h0a840000000000,  //  331  r2 = move loaded
    56'h28002080000000,  //  332  r0 = square r4
    56'h24021000000000,  //  333  r1 = multiply_short r2, r0
    56'h34080020000000,  //  334  f4 = test_negative r1
    56'h18000020000002,  //  335  r0 = add_modular r0, r1  +2
    56'h2404006000000d,  //  336  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  //  337  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  //  338  r0 = subtract_modular r1, r0  +1
    56'h38020000000002,  //  339  f1 = test_zero r0  +2
    56'h44020860000200,  //  340  f1 = logic f1, f3, 8
    56'h44020880000200,  //  341  f1 = logic f1, f4, 8
    56'h70000000000001,  //  342  return  +1
    // _has_order_n
    56'h6c000800006941,  //  343  call modulo_p  +1
    56'h080000a0000000,  //  344  r0 = move r5
    56'h50000000010007,  //  345  loaded = load p  +7
    56'h50000000000807,  //  346  loaded = load operand0  +7
    56'h00000000000000,  //  347  nop
    56'h0a820000000000,  //  348  r1 = move loaded
    56'h50000000000a07,  //  349  loaded = load operand1  +7
    56'h24020800000000,  //  350  r1 = multiply_short r1, r0
    56'h0a820000000001,  //  351  r1 = move loaded  +1
    56'h24040800000000,  //  352  r2 = multiply_short r1, r0
    56'h50000000014007,  //  353  loaded = load a  +7
    56'h00000000000000,  //  354  nop
    56'h0a840000000001,  //  355  r2 = move loaded  +1
    56'h24061000000000,  //  356  r3 = multiply_short r2, r0
    56'h50000000014807,  //  357  loaded = load b  +7
    56'h50000000012007,  //  358  loaded = load n  +7
    56'h00000000000000,  //  359  nop
    56'h0a800000000000,  //  360  r0 = move loaded
    56'h50000000013800,  //  361  loaded = load n_top_bit
    56'h54000000002788,  //  362  bits0 = store r0  +8
    56'h0a800000000001,  //  363  r0 = move loaded  +1
    56'h15880000000041,  //  364  r4 = subtract r0, #2  +1
    56'h6c000800014101,  //  365  call _ladder  +1
    56'h080000e0000000,  //  366  r0 = move r7
    56'h38020100000000,  //  367  f1 = test_zero r8
    56'h1c000120000001,  //  368  r0 = subtract_modular r0, r9  +1
    56'h38020000000000,  //  369  f1 = test_zero r0
    56'h440608200000c1,  //  370  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  //  371  f1 = logic f1, f3, 8
    56'h44020820000300,  //  372  f1 = logic f1, f1, 12
    56'h70000000000001,  //  373  return  +1
    // multiple_of_n
    56'h09800000000081,  //  374  r0 = move constant[2]  +1
    56'h2c000000000000,  //  375  set_modulus r0, r0
    56'h50000000012002,  //  376  loaded = load n  +2
    56'h09800000000000,  //  377  r0 = move #0
    56'h0a820000000000,  //  378  r1 = move loaded
    56'h500000000120c2,  //  379  loaded = load n, 3  +2
    56'h00000000000000,  //  380  nop
    56'h0a840000000000,  //  381  r2 = move loaded
    56'h50000000012181,  //  382  loaded = load n, 6  +1
    56'h00000000000000   //  383  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h0a860000000000,  //  384  r3 = move loaded
    56'h50000000001642,  //  385  loaded = load factor  +2
    56'h00000000000000,  //  386  nop
    56'h0a880000000000,  //  387  r4 = move loaded
    56'h50000000001701,  //  388  loaded = load factor, 3  +1
    56'h24020880000000,  //  389  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  390  r5 = move loaded  +1
    56'h240208a0000001,  //  391  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  392  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  393  r4 = multiply_short r2, r5  +5
    56'h24001880000001,  //  394  r0 = multiply_short r3, r4  +1
    56'h18000020000001,  //  395  r0 = add_modular r0, r1  +1
    56'h54000000001786,  //  396  blinded = store r0  +6
    56'h00000000000001,  //  397  nop  +1
    56'h50000000001843,  //  398  loaded = load blinded, 3  +3
    56'h240218a0000000,  //  399  r1 = multiply_short r3, r5
    56'h0a860000000001,  //  400  r3 = move loaded  +1
    56'h18021820000001,  //  401  r1 = add_modular r3, r1  +1
    56'h18020840000001,  //  402  r1 = add_modular r1, r2  +1
    56'h54000020001846,  //  403  blinded = store r1, 3  +6
    56'h00000000000001,  //  404  nop  +1
    56'h50000000001903,  //  405  loaded = load blinded, 6  +3
    56'h00000000000000,  //  406  nop
    56'h0a840000000001,  //  407  r2 = move loaded  +1
    56'h18041080000001,  //  408  r2 = add_modular r2, r4  +1
    56'h18001000000001,  //  409  r0 = add_modular r2, r0  +1
    56'h54000000001905,  //  410  blinded = store r0, 6  +5
    56'h00000000000001,  //  411  nop  +1
    56'h500000000019c2,  //  412  loaded = load blinded, 9  +2
    56'h00000000000000,  //  413  nop
    56'h0a800000000001,  //  414  r0 = move loaded  +1
    56'h18000020000001,  //  415  r0 = add_modular r0, r1  +1
    56'h540000000019c3,  //  416  blinded = store r0, 9  +3
    56'h00000000000001,  //  417  nop  +1
    56'h50000000001a80,  //  418  loaded = load blinded, 12
    56'h00000000000000,  //  419  nop
    56'h70000000000001,  //  420  return  +1
    // modulo_p
    56'h50000000010007,  //  421  loaded = load p  +7
    56'h00000000000000,  //  422  nop
    56'h0a800000000000,  //  423  r0 = move loaded
    56'h50000000010807,  //  424  loaded = load p_inverse  +7
    56'h00000000000000,  //  425  nop
    56'h0a820000000001,  //  426  r1 = move loaded  +1
    56'h2c000020000000,  //  427  set_modulus r0, r1
    56'h50000000011007,  //  428  loaded = load p_r_squared  +7
    56'h00000000000000,  //  429  nop
    56'h0a8a0000000000,  //  430  r5 = move loaded
    56'h50000000011800,  //  431  loaded = load p_top_bit
    56'h00000000000000,  //  432  nop
    56'h0a800000000001,  //  433  r0 = move loaded  +1
    56'h70000800000001,  //  434  return  +1
    // _store
    56'h50000000014007,  //  435  loaded = load a  +7
    56'h00000000000000,  //  436  nop
    56'h0a820000000001,  //  437  r1 = move loaded  +1
    56'h24020840000000,  //  438  r1 = multiply_short r1, r2
    56'h50000000014807,  //  439  loaded = load b  +7
    56'h00000000000000,  //  440  nop
    56'h0a820000000001,  //  441  r1 = move loaded  +1
    56'h24040840000000,  //  442  r2 = multiply_short r1, r2
    56'h50000000002347,  //  443  loaded = load model_factor  +7
    56'h00000000000000,  //  444  nop
    56'h0a860000000001,  //  445  r3 = move loaded  +1
    56'h28041860000001,  //  446  r2 = square r3  +1
    56'h18041040000001   //  447  r2 = add_modular r2, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h18081040000009,  //  448  r4 = add_modular r2, r2  +9
    56'h24041060000000,  //  449  r2 = multiply_short r2, r3
    56'h24063040000000,  //  450  r3 = multiply_short r6, r2
    56'h2804104000000b,  //  451  r2 = square r2  +11
    56'h24023840000000,  //  452  r1 = multiply_short r7, r2
    56'h28041040000000,  //  453  r2 = square r2
    56'h24040840000000,  //  454  r2 = multiply_short r1, r2
    56'h540000600029c7,  //  455  model_x = store r3  +7
    56'h00000000000003,  //  456  nop  +3
    56'h24022040000000,  //  457  r1 = multiply_short r4, r2
    56'h54000020002bc7,  //  458  model_y = store r1  +7
    56'h54000040002dc7,  //  459  model_a = store r2  +7
    56'h54000020002fc7,  //  460  model_four_b = store r1  +7
    56'h00000000000001,  //  461  nop  +1
    56'h70000000000001,  //  462  return  +1
    // _check
    56'h500000000029c7,  //  463  loaded = load model_x  +7
    56'h00000000000000,  //  464  nop
    56'h0a860000000000,  //  465  r3 = move loaded
    56'h50000000002bc7,  //  466  loaded = load model_y  +7
    56'h00000000000000,  //  467  nop
    56'h0a880000000000,  //  468  r4 = move loaded
    56'h50000000002dc7,  //  469  loaded = load model_a  +7
    56'h00000000000000,  //  470  nop
    56'h0a8a0000000000,  //  471  r5 = move loaded
    56'h50000000002fc7,  //  472  loaded = load model_four_b  +7
    56'h00000000000000,  //  473  nop
    56'h0a8c0000000000,  //  474  r6 = move loaded
    56'h50000000014007,  //  475  loaded = load a  +7
    56'h00000000000000,  //  476  nop
    56'h0a8e0000000001,  //  477  r7 = move loaded  +1
    56'h24003800000000,  //  478  r0 = multiply_short r7, r0
    56'h50000000014807,  //  479  loaded = load b  +7
    56'h00000000000000,  //  480  nop
    56'h0a8e0000000001,  //  481  r7 = move loaded  +1
    56'h24103800000000,  //  482  r8 = multiply_short r7, r0
    56'h50000000002347,  //  483  loaded = load model_factor  +7
    56'h00000000000000,  //  484  nop
    56'h0a8e0000000001,  //  485  r7 = move loaded  +1
    56'h281238e0000001,  //  486  r9 = square r7  +1
    56'h18104100000001,  //  487  r8 = add_modular r8, r8  +1
    56'h18104100000009,  //  488  r8 = add_modular r8, r8  +9
    56'h240248e0000000,  //  489  r1 = multiply_short r9, r7
    56'h24040920000000,  //  490  r2 = multiply_short r1, r9
    56'h2802492000000b,  //  491  r1 = square r9  +11
    56'h24001020000000,  //  492  r0 = multiply_short r2, r1
    56'h28020820000000,  //  493  r1 = square r1
    56'h24020020000000,  //  494  r1 = multiply_short r0, r1
    56'h14001840000001,  //  495  r0 = subtract r3, r2  +1
    56'h38020000000002,  //  496  f1 = test_zero r0  +2
    56'h44020820000300,  //  497  f1 = logic f1, f1, 12
    56'h440208200000c5,  //  498  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  //  499  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  //  500  report f1, 15
    56'h14002000000001,  //  501  r0 = subtract r4, r0  +1
    56'h38020000000002,  //  502  f1 = test_zero r0  +2
    56'h44020820000300,  //  503  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  504  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  505  report f1, 15
    56'h14002820000001,  //  506  r0 = subtract r5, r1  +1
    56'h38020000000002,  //  507  f1 = test_zero r0  +2
    56'h44020820000300,  //  508  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  509  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  510  report f1, 15
    56'h14003040000001   //  511  r0 = subtract r6, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h38020000000002,  //  512  f1 = test_zero r0  +2
    56'h44020820000300,  //  513  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  514  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  515  report f1, 15
    56'h70000000000001,  //  516  return  +1
    // _ladder
    56'h6c000800006941,  //  517  call modulo_p  +1
    56'h080800a0000000,  //  518  r4 = move r5
    56'h080a0000000000,  //  519  r5 = move r0
    56'h500000000029c7,  //  520  loaded = load model_x  +7
    56'h0b000000000000,  //  521  r0 = move random
    56'h0a8c0000000000,  //  522  r6 = move loaded
    56'h50000000002bc7,  //  523  loaded = load model_y  +7
    56'h50000000002dc7,  //  524  loaded = load model_a  +7
    56'h24000080000000,  //  525  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  //  526  r7 = move loaded
    56'h50000000002fc7,  //  527  loaded = load model_four_b  +7
    56'h400200000357c0,  //  528  f1 = test_bit blinded, 415
    56'h0a900000000002,  //  529  r8 = move loaded  +2
    56'h38040000000002,  //  530  f2 = test_zero r0  +2
    56'h08920084000001,  //  531  r9 = move f2 ? r4 : r0  +1
    56'h24143120000000,  //  532  r10 = multiply_short r6, r9
    56'h28024920000000,  //  533  r1 = square r9
    56'h0980000000000b,  //  534  r0 = move #0  +11
    56'h28045140000000,  //  535  r2 = square r10
    56'h24065120000000,  //  536  r3 = multiply_short r10, r9
    56'h24063820000000,  //  537  r3 = multiply_short r7, r1
    56'h58020000006783,  //  538  c1 = count 414  +3
    56'h24044020000007,  //  539  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  //  540  r11 = add_modular r3, r3
    56'h1c181060000000,  //  541  r12 = subtract_modular r2, r3
    56'h18185960000000,  //  542  r12 = add_modular r11, r11
    56'h28026180000001,  //  543  r1 = square r12  +1
    56'h18061060000000,  //  544  r3 = add_modular r2, r3
    56'h24041160000002,  //  545  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  //  546  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  //  547  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  //  548  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  //  549  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001,  //  550  r1 = add_modular r1, r2  +1
    56'h08980022000001,  //  551  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  //  552  r0 = move random
    56'h8000080002f040,  //  553  choice = start_shuffle c1, blinded, 1
    56'h24000080000001,  //  554  r0 = multiply_short r0, r4  +1
    56'h8800080002f00b,  //  555  choice = flip_shuffle c1, blinded  +11
    56'h38020000000002,  //  556  f1 = test_zero r0  +2
    56'h08800082000001,  //  557  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  //  558  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  559  ~r3 = multiply_short r9, r0
    56'h24025000400000,  //  560  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  //  561  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  //  562  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  //  563  r14 = square ~r2
    56'h241e0061800000,  //  564  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  //  565  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  //  566  r0 = square ~r0
    56'h24020021800000,  //  567  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  //  568  r2 = multiply_short r8, r13
    56'h240639a0000001,  //  569  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  //  570  r15 = subtract_modular r15, r16
    56'h18207a00000001,  //  571  r16 = add_modular r15, r16  +1
    56'h18208200000003,  //  572  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  //  573  r1 = multiply_short r8, r14
    56'h24040041800000,  //  574  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002   //  575  r2 = multiply_short r7, r14  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h18020860000001,  //  576  r1 = add_modular r1, r3  +1
    56'h24048020000004,  //  577  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  //  578  r9 = square r15
    56'h240011a0000000,  //  579  r0 = multiply_short r2, r13
    56'h240009c0000000,  //  580  r0 = multiply_short r1, r14
    56'h18061040000000,  //  581  r3 = add_modular r2, r2
    56'h181a0040000000,  //  582  r13 = add_modular r0, r2
    56'h18001860000000,  //  583  r0 = add_modular r3, r3
    56'h1c000040000000,  //  584  r0 = subtract_modular r0, r2
    56'h240401a0000004,  //  585  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  //  586  r0 = multiply_short r1, r3
    56'h28040000000000,  //  587  r2 = square r0
    56'h24003120000000,  //  588  r0 = multiply_short r6, r9
    56'h18021000000005,  //  589  r1 = add_modular r2, r0  +5
    56'h18181000000005,  //  590  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  //  591  r11 = subtract_modular r2, r0
    56'h1c140800000000,  //  592  r10 = subtract_modular r1, r0
    56'h60000820008a01,  //  593  loop c1 to 552  +1
    56'h8000000002f000,  //  594  choice = start_shuffle blinded
    56'h0b000000000001,  //  595  r0 = move random  +1
    56'h24000080000003,  //  596  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  //  597  r0 = move random  +1
    56'h24020080000007,  //  598  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  //  599  f1 = test_zero r0  +2
    56'h08800082000001,  //  600  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  //  601  ~r0 = multiply_short r11, r0
    56'h24025000400000,  //  602  ~r1 = multiply_short r10, r0
    56'h24046000400000,  //  603  ~r2 = multiply_short r12, r0
    56'h24064800400000,  //  604  ~r3 = multiply_short r9, r0
    56'h38020020000002,  //  605  f1 = test_zero r1  +2
    56'h088c0882000000,  //  606  r6 = move f1 ? r4 : r1
    56'h500000000029c7,  //  607  loaded = load model_x  +7
    56'h00000000000000,  //  608  nop
    56'h240200c0800000,  //  609  r1 = multiply_short ~r0, r6
    56'h240408c0800000,  //  610  r2 = multiply_short ~r1, r6
    56'h240610c0800000,  //  611  r3 = multiply_short ~r2, r6
    56'h240c18c0800000,  //  612  r6 = multiply_short ~r3, r6
    56'h0a800000000000,  //  613  r0 = move loaded
    56'h50000000002bc7,  //  614  loaded = load model_y  +7
    56'h00000000000001,  //  615  nop  +1
    56'h24120020000000,  //  616  r9 = multiply_short r0, r1
    56'h0a8e0000000000,  //  617  r7 = move loaded
    56'h50000000002dc7,  //  618  loaded = load model_a  +7
    56'h24160060000000,  //  619  r11 = multiply_short r0, r3
    56'h0a900000000000,  //  620  r8 = move loaded
    56'h50000000002fc7,  //  621  loaded = load model_four_b  +7
    56'h241818c0000000,  //  622  r12 = multiply_short r3, r6
    56'h0a940000000000,  //  623  r10 = move loaded
    56'h50000000002347,  //  624  loaded = load model_factor  +7
    56'h281e1860000000,  //  625  r15 = square r3
    56'h0a900000000000,  //  626  r8 = move loaded
    56'h24144060000000,  //  627  r10 = multiply_short r8, r3
    56'h181a5820000000,  //  628  r13 = add_modular r11, r1
    56'h18161040000000,  //  629  r11 = add_modular r2, r2
    56'h1c1c5820000000,  //  630  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  //  631  r14 = add_modular r7, r7
    56'h281271c0000000,  //  632  r9 = square r14
    56'h181c71c0000005,  //  633  r14 = add_modular r14, r14  +5
    56'h241251e0000001,  //  634  r9 = multiply_short r10, r15  +1
    56'h18125120000000,  //  635  r9 = add_modular r10, r9
    56'h38020180000000,  //  636  f1 = test_zero r12
    56'h18124920000000,  //  637  r9 = add_modular r9, r9
    56'h24147180000000,  //  638  r10 = multiply_short r14, r12
    56'h241649a0000000   //  639  r11 = multiply_short r9, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h24125920000000,  //  640  r9 = multiply_short r11, r9
    56'h38040060000000,  //  641  f2 = test_zero r3
    56'h380600c0000002,  //  642  f3 = test_zero r6  +2
    56'h44061060000386,  //  643  f3 = logic f2, f3, 14  +6
    56'h24140940000000,  //  644  r10 = multiply_short r1, r10
    56'h18144960000000,  //  645  r10 = add_modular r9, r11
    56'h24161940000000,  //  646  r11 = multiply_short r3, r10
    56'h241850c0000000,  //  647  r12 = multiply_short r10, r6
    56'h44060860000180,  //  648  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  649  f3 = logic f3, f3, 3
    56'h44061860000300,  //  650  f3 = logic f3, f3, 12
    56'h440618600000c9,  //  651  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  //  652  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  //  653  report f3, 15
    56'h08805002000000,  //  654  r0 = move f1 ? r0 : r10
    56'h09940000000000,  //  655  r10 = move #0
    56'h24005900000000,  //  656  r0 = multiply_short r11, r8
    56'h1c0a50e0000000,  //  657  r5 = subtract_modular r10, r7
    56'h5c0200a0003fc0,  //  658  c1 = count_from r5, 255
    56'h088a48a2000001,  //  659  r5 = move f1 ? r5 : r9  +1
    56'h240e0100000000,  //  660  r7 = multiply_short r0, r8
    56'h28104100000007,  //  661  r8 = square r8  +7
    56'h08800102000005,  //  662  r0 = move f1 ? r8 : r0  +5
    56'h2400010000000d,  //  663  r0 = multiply_short r0, r8  +13
    56'h30002000000000,  //  664  divider = divide r4, r0
    56'h00000000000003,  //  665  nop  +3
    56'h6000082000a641,  //  666  loop c1 to 665  +1
    56'h0000000000000b,  //  667  nop  +11
    56'h04080000000000,  //  668  r4 = quotient divider
    56'h500000000029c7,  //  669  loaded = load model_x  +7
    56'h241018c0000000,  //  670  r8 = multiply_short r3, r6
    56'h0a800000000000,  //  671  r0 = move loaded
    56'h50000000002bc7,  //  672  loaded = load model_y  +7
    56'h50000000002dc7,  //  673  loaded = load model_a  +7
    56'h241208c0000000,  //  674  r9 = multiply_short r1, r6
    56'h0a920000000000,  //  675  r9 = move loaded
    56'h50000000002fc7,  //  676  loaded = load model_four_b  +7
    56'h24141840000000,  //  677  r10 = multiply_short r3, r2
    56'h0a940000000000,  //  678  r10 = move loaded
    56'h24160840000000,  //  679  r11 = multiply_short r1, r2
    56'h24184900000001,  //  680  r12 = multiply_short r9, r8  +1
    56'h241c510000000a,  //  681  r14 = multiply_short r10, r8  +10
    56'h181a4940000001,  //  682  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  //  683  r15 = add_modular r13, r13
    56'h18105980000000,  //  684  r8 = add_modular r11, r12
    56'h24027100000000,  //  685  r1 = multiply_short r14, r8
    56'h24067900000000,  //  686  r3 = multiply_short r15, r8
    56'h1c104940000000,  //  687  r8 = subtract_modular r9, r10
    56'h1c025980000000,  //  688  r1 = subtract_modular r11, r12
    56'h38020020000000,  //  689  f1 = test_zero r1
    56'h38060060000000,  //  690  f3 = test_zero r3
    56'h28044100000000,  //  691  r2 = square r8
    56'h28040820000000,  //  692  r2 = square r1
    56'h44020860000200,  //  693  f1 = logic f1, f3, 8
    56'h440208200000c3,  //  694  f1 = logic f1, f1, 3  +3
    56'h240671a0000001,  //  695  r3 = multiply_short r14, r13  +1
    56'h18021820000000,  //  696  r1 = add_modular r3, r1
    56'h38060040000000,  //  697  f3 = test_zero r2
    56'h380800c0000002,  //  698  f4 = test_zero r6  +2
    56'h240c1000000000,  //  699  r6 = multiply_short r2, r0
    56'h4406188000020c,  //  700  f3 = logic f3, f4, 8  +12
    56'h1c023020000000,  //  701  r1 = subtract_modular r6, r1
    56'h440618600000c0,  //  702  f3 = logic f3, f3, 3
    56'h2400080000000d   //  703  r0 = multiply_short r1, r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h18000040000001,  //  704  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  //  705  r0 = subtract_modular r0, r3  +1
    56'h38080000000002,  //  706  f4 = test_zero r0  +2
    56'h44022020000200,  //  707  f1 = logic f4, f1, 8
    56'h44020860000200,  //  708  f1 = logic f1, f3, 8
    56'h44020820000300,  //  709  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  710  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  711  report f1, 15
    56'h080000e0000000,  //  712  r0 = move r7
    56'h080200a0000000,  //  713  r1 = move r5
    56'h08040080000000,  //  714  r2 = move r4
    56'h44021000000300,  //  715  f1 = logic f2, 12
    56'h70000000000001,  //  716  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  //  717  f1 = logic f1, f1, 12
    56'h08000000000000,  //  718  r0 = move r0
    56'h08020020000000,  //  719  r1 = move r1
    56'h08040040000001,  //  720  r2 = move r2  +1
    56'h6c001000015241,  //  721  call store_point  +1
    56'h440408200000c0,  //  722  f2 = logic f1, f1, 3
    56'h74000064000040,  //  723  report f2, 1
    56'h74000002000280,  //  724  report f1, 10
    56'h70000000000001,  //  725  return  +1
    // _sign
    56'h58020000000800,  //  726  c1 = count 32
    56'h78000b00001002,  //  727  key = refresh c1  +2
    56'h6c00080000d101,  //  728  call selected_is_scalar  +1
    56'h44020800000300,  //  729  f1 = logic f1, 12
    56'h440208200000c0,  //  730  f1 = logic f1, f1, 3
    56'h6800000200b781,  //  731  skip to 734 unless f1  +1
    56'h740000000001c0,  //  732  report 7
    56'h7c000000000000,  //  733  halt
    56'h50000000001200,  //  734  loaded = load operand5
    56'h00000000000000,  //  735  nop
    56'h0a800000000001,  //  736  r0 = move loaded  +1
    56'h158000000000c1,  //  737  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  738  f1 = test_zero r0  +2
    56'h50000000001200,  //  739  loaded = load operand5
    56'h00000000000000,  //  740  nop
    56'h0a800000000001,  //  741  r0 = move loaded  +1
    56'h158000000000c1,  //  742  r0 = subtract r0, #32  +1
    56'h38040000000002,  //  743  f2 = test_zero r0  +2
    56'h44040840000180,  //  744  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  745  f2 = logic f2, f2, 3
    56'h44041040000300,  //  746  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  747  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  748  report f2, 15
    56'h440208200000c0,  //  749  f1 = logic f1, f1, 3
    56'h6800000200bec1,  //  750  skip to 763 unless f1  +1
    56'h6c000000016341,  //  751  call _digest_misfits  +1
    56'h44021800000300,  //  752  f1 = logic f3, 12
    56'h6c000000016341,  //  753  call _digest_misfits  +1
    56'h44041800000300,  //  754  f2 = logic f3, 12
    56'h44040840000180,  //  755  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  756  f2 = logic f2, f2, 3
    56'h44041040000300,  //  757  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  758  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  759  report f2, 15
    56'h6800000200bec1,  //  760  skip to 763 unless f1  +1
    56'h74000000000200,  //  761  report 8
    56'h7c000000000000,  //  762  halt
    56'h58020000000500,  //  763  c1 = count 20
    56'h78000a00005902,  //  764  factor = entropy c1  +2
    56'h6c000000016c01,  //  765  call multiple_of_n  +1
    56'h500000000031c7,  //  766  loaded = load blinded_key  +7
    56'h00000000000000   //  767  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h0a800000000001,  //  768  r0 = move loaded  +1
    56'h54000000001ac7,  //  769  witness = store r0  +7
    56'h500000000033c4,  //  770  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  771  nop
    56'h0a800000000001,  //  772  r0 = move loaded  +1
    56'h54000000001cc4,  //  773  witness = store r0, 8  +4
    56'h00000000000001,  //  774  nop  +1
    56'h6c000000016c01,  //  775  call multiple_of_n  +1
    56'h500000000031c7,  //  776  loaded = load blinded_key  +7
    56'h00000000000000,  //  777  nop
    56'h0a800000000000,  //  778  r0 = move loaded
    56'h50000000001ac7,  //  779  loaded = load witness  +7
    56'h00000000000000,  //  780  nop
    56'h16800000000001,  //  781  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  782  f1 = test_zero r0  +2
    56'h44020820000300,  //  783  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  784  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  785  report f1, 15
    56'h500000000033c4,  //  786  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  787  nop
    56'h0a800000000000,  //  788  r0 = move loaded
    56'h50000000001cc4,  //  789  loaded = load witness, 8  +4
    56'h00000000000000,  //  790  nop
    56'h16800000000001,  //  791  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  792  f1 = test_zero r0  +2
    56'h44020820000300,  //  793  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  794  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  795  report f1, 15
    56'h6c000000003881,  //  796  call scrub  +1
    56'h58020000000d00,  //  797  c1 = count 52
    56'h78000b4000c702,  //  798  blinded_key = add_shares c1  +2
    56'h6c000800006941,  //  799  call modulo_p  +1
    56'h080400a0000000,  //  800  r2 = move r5
    56'h0b020000000001,  //  801  r1 = move random  +1
    56'h24020840000000,  //  802  r1 = multiply_short r1, r2
    56'h50000000015007,  //  803  loaded = load gx  +7
    56'h00000000000000,  //  804  nop
    56'h0a820000000001,  //  805  r1 = move loaded  +1
    56'h240c0840000001,  //  806  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  //  807  f1 = test_zero r1  +2
    56'h54800842002347,  //  808  model_factor = store f1 ? r2 : r1  +7
    56'h50000000015807,  //  809  loaded = load gy  +7
    56'h00000000000000,  //  810  nop
    56'h0a820000000001,  //  811  r1 = move loaded  +1
    56'h240e084000000d,  //  812  r7 = multiply_short r1, r2  +13
    56'h6c000000006cc1,  //  813  call _store  +1
    56'h6c000800006941,  //  814  call modulo_p  +1
    56'h080000a0000000,  //  815  r0 = move r5
    56'h50000000015007,  //  816  loaded = load gx  +7
    56'h00000000000000,  //  817  nop
    56'h0a820000000001,  //  818  r1 = move loaded  +1
    56'h24020800000000,  //  819  r1 = multiply_short r1, r0
    56'h50000000015807,  //  820  loaded = load gy  +7
    56'h00000000000000,  //  821  nop
    56'h0a820000000001,  //  822  r1 = move loaded  +1
    56'h2404080000000d,  //  823  r2 = multiply_short r1, r0  +13
    56'h6c0000000073c1,  //  824  call _check  +1
    56'h6c000000008141,  //  825  call _ladder  +1
    56'h08000000000000,  //  826  r0 = move r0
    56'h08020020000000,  //  827  r1 = move r1
    56'h08040040000001,  //  828  r2 = move r2  +1
    56'h6c0000000177c1,  //  829  call _finish  +1
    56'h44021000000300,  //  830  f1 = logic f2, 12
    56'h70001800000001   //  831  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    // _split_nonce, exposed: nonce
    56'h58020000000800,  //  832  c1 = count 32
    56'h78000b20000002,  //  833  nonce = split c1  +2
    56'h6c000000003881,  //  834  call scrub  +1
    56'h70000800000001,  //  835  return  +1
    // selected_is_scalar
    56'h09800000000101,  //  836  r0 = move #1  +1
    56'h54000000002547,  //  837  bound = store r0  +7
    56'h00000000000001,  //  838  nop  +1
    56'h09800000000100,  //  839  r0 = move #1
    56'h50000000002547,  //  840  loaded = load bound  +7
    56'h00000000000000,  //  841  nop
    56'h16800000000001,  //  842  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  843  f1 = test_zero r0  +2
    56'h44020820000300,  //  844  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  845  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  846  report f1, 15
    56'h58020000000900,  //  847  c1 = count 36
    56'h78000b80009502,  //  848  bound = compare_shares c1  +2
    56'h4002000004e802,  //  849  f1 = test_bit verdict  +2
    56'h44040820000300,  //  850  f2 = logic f1, f1, 12
    56'h6c0000000048c1,  //  851  call _selected_reaches_n  +1
    56'h44020800000300,  //  852  f1 = logic f1, 12
    56'h440208200000c0,  //  853  f1 = logic f1, f1, 3
    56'h44021020000200,  //  854  f1 = logic f2, f1, 8
    56'h70000800000001,  //  855  return  +1
    // multiple_of_n
    56'h09800000000081,  //  856  r0 = move constant[2]  +1
    56'h2c000000000000,  //  857  set_modulus r0, r0
    56'h50000000012002,  //  858  loaded = load n  +2
    56'h09800000000000,  //  859  r0 = move #0
    56'h0a820000000000,  //  860  r1 = move loaded
    56'h500000000120c2,  //  861  loaded = load n, 3  +2
    56'h00000000000000,  //  862  nop
    56'h0a840000000000,  //  863  r2 = move loaded
    56'h50000000012181,  //  864  loaded = load n, 6  +1
    56'h00000000000000,  //  865  nop
    56'h0a860000000000,  //  866  r3 = move loaded
    56'h50000000001642,  //  867  loaded = load factor  +2
    56'h00000000000000,  //  868  nop
    56'h0a880000000000,  //  869  r4 = move loaded
    56'h50000000001701,  //  870  loaded = load factor, 3  +1
    56'h24020880000000,  //  871  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  872  r5 = move loaded  +1
    56'h240208a0000001,  //  873  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  874  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  875  r4 = multiply_short r2, r5  +5
    56'h24001880000001,  //  876  r0 = multiply_short r3, r4  +1
    56'h18000020000001,  //  877  r0 = add_modular r0, r1  +1
    56'h54000000001786,  //  878  blinded = store r0  +6
    56'h00000000000001,  //  879  nop  +1
    56'h50000000001843,  //  880  loaded = load blinded, 3  +3
    56'h240218a0000000,  //  881  r1 = multiply_short r3, r5
    56'h0a860000000001,  //  882  r3 = move loaded  +1
    56'h18021820000001,  //  883  r1 = add_modular r3, r1  +1
    56'h18020840000001,  //  884  r1 = add_modular r1, r2  +1
    56'h54000020001846,  //  885  blinded = store r1, 3  +6
    56'h00000000000001,  //  886  nop  +1
    56'h50000000001903,  //  887  loaded = load blinded, 6  +3
    56'h00000000000000,  //  888  nop
    56'h0a840000000001,  //  889  r2 = move loaded  +1
    56'h18041080000001,  //  890  r2 = add_modular r2, r4  +1
    56'h18001000000001,  //  891  r0 = add_modular r2, r0  +1
    56'h54000000001905,  //  892  blinded = store r0, 6  +5
    56'h00000000000001,  //  893  nop  +1
    56'h500000000019c2,  //  894  loaded = load blinded, 9  +2
    56'h00000000000000   //  895  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h0a800000000001,  //  896  r0 = move loaded  +1
    56'h18000020000001,  //  897  r0 = add_modular r0, r1  +1
    56'h540000000019c3,  //  898  blinded = store r0, 9  +3
    56'h00000000000001,  //  899  nop  +1
    56'h50000000001a80,  //  900  loaded = load blinded, 12
    56'h00000000000000,  //  901  nop
    56'h70000000000001,  //  902  return  +1
    // decide
    56'h50000000000c07,  //  903  loaded = load operand2  +7
    56'h00000000000000,  //  904  nop
    56'h0a800000000000,  //  905  r0 = move loaded
    56'h50000000000e07,  //  906  loaded = load operand3  +7
    56'h08020000000000,  //  907  r1 = move r0
    56'h0a960000000001,  //  908  r11 = move loaded  +1
    56'h6c000000018b41,  //  909  call _require_scalar  +1
    56'h08020160000001,  //  910  r1 = move r11  +1
    56'h6c000000018b41,  //  911  call _require_scalar  +1
    56'h50000000001200,  //  912  loaded = load operand5
    56'h00000000000000,  //  913  nop
    56'h0a820000000001,  //  914  r1 = move loaded  +1
    56'h158208000000c1,  //  915  r1 = subtract r1, #32  +1
    56'h38020020000002,  //  916  f1 = test_zero r1  +2
    56'h50000000001200,  //  917  loaded = load operand5
    56'h00000000000000,  //  918  nop
    56'h0a820000000001,  //  919  r1 = move loaded  +1
    56'h158208000000c1,  //  920  r1 = subtract r1, #32  +1
    56'h38060020000002,  //  921  f3 = test_zero r1  +2
    56'h44060860000180,  //  922  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  923  f3 = logic f3, f3, 3
    56'h44061860000300,  //  924  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  925  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  926  report f3, 15
    56'h440208200000c0,  //  927  f1 = logic f1, f1, 3
    56'h6800000200eb41,  //  928  skip to 941 unless f1  +1
    56'h6c000000016341,  //  929  call _digest_misfits  +1
    56'h44021800000300,  //  930  f1 = logic f3, 12
    56'h6c000000016341,  //  931  call _digest_misfits  +1
    56'h44061800000300,  //  932  f3 = logic f3, 12
    56'h44060860000180,  //  933  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  934  f3 = logic f3, f3, 3
    56'h44061860000300,  //  935  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  936  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  937  report f3, 15
    56'h6800000200eb41,  //  938  skip to 941 unless f1  +1
    56'h74000000000200,  //  939  report 8
    56'h7c000000000000,  //  940  halt
    56'h6c001000018e41,  //  941  call modulo_n  +1
    56'h081800c0000000,  //  942  r12 = move r6
    56'h081a0140000000,  //  943  r13 = move r10
    56'h081c0180000000,  //  944  r14 = move r12
    56'h080601a0000001,  //  945  r3 = move r13  +1
    56'h6c0010000191c1,  //  946  call cut_digest  +1
    56'h08020020000000,  //  947  r1 = move r1
    56'h08040040000000,  //  948  r2 = move r2
    56'h24065980000000,  //  949  r3 = multiply_short r11, r12
    56'h5c0201a0003fcc,  //  950  c1 = count_from r13, 255  +12
    56'h2406106000000d,  //  951  r3 = multiply_short r2, r3  +13
    56'h30006060000000,  //  952  divider = divide r12, r3
    56'h00000000000003,  //  953  nop  +3
    56'h6000082000ee41,  //  954  loop c1 to 953  +1
    56'h0000000000000b,  //  955  nop  +11
    56'h04000000000000,  //  956  r0 = quotient divider
    56'h24020180000000,  //  957  r1 = multiply_short r0, r12
    56'h2402080000000c,  //  958  r1 = multiply_short r1, r0  +12
    56'h24021020000000   //  959  r1 = multiply_short r2, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h25aa080000010c,  //  960  r21 = multiply_short r1, #1  +12
    56'h2400080000000d,  //  961  r0 = multiply_short r1, r0  +13
    56'h25ac000000010d,  //  962  r22 = multiply_short r0, #1  +13
    56'h6c000800006941,  //  963  call modulo_p  +1
    56'h080e00a0000001,  //  964  r7 = move r5  +1
    56'h6c0000000199c1,  //  965  call given_point  +1
    56'h380202a0000000,  //  966  f1 = test_zero r21
    56'h50000000012007,  //  967  loaded = load n  +7
    56'h00000000000000,  //  968  nop
    56'h0a820000000001,  //  969  r1 = move loaded  +1
    56'h2c000820000000,  //  970  set_modulus r1, r1
    56'h09820000000001,  //  971  r1 = move #0  +1
    56'h1c020aa0000001,  //  972  r1 = subtract_modular r1, r21  +1
    56'h14040aa0000001,  //  973  r2 = subtract r1, r21  +1
    56'h34060040000002,  //  974  f3 = test_negative r2  +2
    56'h0882a826000000,  //  975  r1 = move f3 ? r1 : r21
    56'h50000000016007,  //  976  loaded = load n_shortfall  +7
    56'h15820800000100,  //  977  r1 = subtract r1, #1
    56'h1e820800000000,  //  978  r1 = subtract_modular r1, loaded
    56'h38080020000000,  //  979  f4 = test_zero r1
    56'h10020820000001,  //  980  r1 = add r1, r1  +1
    56'h54000020002788,  //  981  bits0 = store r1  +8
    56'h50000000012007,  //  982  loaded = load n  +7
    56'h00000000000000,  //  983  nop
    56'h0a820000000001,  //  984  r1 = move loaded  +1
    56'h2c000820000000,  //  985  set_modulus r1, r1
    56'h09820000000001,  //  986  r1 = move #0  +1
    56'h1c020ac0000001,  //  987  r1 = subtract_modular r1, r22  +1
    56'h14040ac0000001,  //  988  r2 = subtract r1, r22  +1
    56'h340a0040000002,  //  989  f5 = test_negative r2  +2
    56'h0882b02a000000,  //  990  r1 = move f5 ? r1 : r22
    56'h50000000016007,  //  991  loaded = load n_shortfall  +7
    56'h15820800000100,  //  992  r1 = subtract r1, #1
    56'h1e820800000000,  //  993  r1 = subtract_modular r1, loaded
    56'h380c0020000000,  //  994  f6 = test_zero r1
    56'h10020820000001,  //  995  r1 = add r1, r1  +1
    56'h54000020003508,  //  996  bits1 = store r1  +8
    56'h00000000000001,  //  997  nop  +1
    56'h6c000800006941,  //  998  call modulo_p  +1
    56'h080000a0000000,  //  999  r0 = move r5
    56'h50000000014007,  // 1000  loaded = load a  +7
    56'h00000000000000,  // 1001  nop
    56'h0a820000000001,  // 1002  r1 = move loaded  +1
    56'h240e0800000000,  // 1003  r7 = multiply_short r1, r0
    56'h50000000015007,  // 1004  loaded = load gx  +7
    56'h00000000000000,  // 1005  nop
    56'h0a820000000001,  // 1006  r1 = move loaded  +1
    56'h24120800000000,  // 1007  r9 = multiply_short r1, r0
    56'h50000000015807,  // 1008  loaded = load gy  +7
    56'h081000e0000000,  // 1009  r8 = move r7
    56'h0a820000000001,  // 1010  r1 = move loaded  +1
    56'h24160800000000,  // 1011  r11 = multiply_short r1, r0
    56'h50000000000807,  // 1012  loaded = load operand0  +7
    56'h00000000000000,  // 1013  nop
    56'h0a820000000001,  // 1014  r1 = move loaded  +1
    56'h24180800000000,  // 1015  r12 = multiply_short r1, r0
    56'h50000000000a07,  // 1016  loaded = load operand1  +7
    56'h00000000000000,  // 1017  nop
    56'h0a820000000001,  // 1018  r1 = move loaded  +1
    56'h241a080000000d,  // 1019  r13 = multiply_short r1, r0  +13
    56'h6c00000001a901,  // 1020  call ladder_start  +1
    56'h081c0080000000,  // 1021  r14 = move r4
    56'h081e0020000000,  // 1022  r15 = move r1
    56'h08200040000000   // 1023  r16 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h08220060000000,  // 1024  r17 = move r3
    56'h082400a0000000,  // 1025  r18 = move r5
    56'h08180000000000,  // 1026  r12 = move r0
    56'h08120180000000,  // 1027  r9 = move r12
    56'h081601a0000000,  // 1028  r11 = move r13
    56'h081000e0000001,  // 1029  r8 = move r7  +1
    56'h6c00000001a901,  // 1030  call ladder_start  +1
    56'h08020080000000,  // 1031  r1 = move r4
    56'h08040020000000,  // 1032  r2 = move r1
    56'h08060040000000,  // 1033  r3 = move r2
    56'h08080060000000,  // 1034  r4 = move r3
    56'h080000a0000000,  // 1035  r0 = move r5
    56'h080a0000000000,  // 1036  r5 = move r0
    56'h50000000013800,  // 1037  loaded = load n_top_bit
    56'h440e00000003c0,  // 1038  f7 = logic 15
    56'h0a8e0000000000,  // 1039  r7 = move loaded
    56'h441000000003c0,  // 1040  f8 = logic 15
    56'h5c0200e0003fc0,  // 1041  c1 = count_from r7, 255
    56'h080e01c0000000,  // 1042  r7 = move r14
    56'h081001e0000000,  // 1043  r8 = move r15
    56'h08120200000000,  // 1044  r9 = move r16
    56'h08160220000000,  // 1045  r11 = move r17
    56'h08180240000000,  // 1046  r12 = move r18
    56'h081a0180000001,  // 1047  r13 = move r12  +1
    56'h4012080004f040,  // 1048  f9 = test_bit c1, bits0, 1
    56'h4016080006a041,  // 1049  f11 = test_bit c1, bits1, 1  +1
    56'h441448e0000180,  // 1050  f10 = logic f9, f7, 6
    56'h089c40f4000000,  // 1051  r14 = move f10 ? r7 : r8
    56'h089e5934000000,  // 1052  r15 = move f10 ? r9 : r11
    56'h24227180000000,  // 1053  r17 = multiply_short r14, r12
    56'h08a04974000000,  // 1054  r16 = move f10 ? r11 : r9
    56'h44185900000180,  // 1055  f12 = logic f11, f8, 6
    56'h241c81e0000000,  // 1056  r14 = multiply_short r16, r15
    56'h08a01898000000,  // 1057  r16 = move f12 ? r4 : r3
    56'h44105800000300,  // 1058  f8 = logic f11, 12
    56'h282a79e0000000,  // 1059  r21 = square r15
    56'h08a21038000000,  // 1060  r17 = move f12 ? r1 : r2
    56'h08a42078000000,  // 1061  r18 = move f12 ? r3 : r4
    56'h242c8800000001,  // 1062  r22 = multiply_short r17, r0  +1
    56'h08a00858000000,  // 1063  r16 = move f12 ? r2 : r1
    56'h24208240000000,  // 1064  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1065  r19 = subtract_modular r16, r17
    56'h08a03914000000,  // 1066  r16 = move f10 ? r8 : r7
    56'h24308000000000,  // 1067  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1068  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1069  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1070  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1071  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1072  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1073  r23 = subtract_modular r22, r21
    56'h440e4800000300,  // 1074  f7 = logic f9, 12
    56'h24248a00000001,  // 1075  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1076  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1077  r14 = square r18
    56'h18308ac0000000,  // 1078  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1079  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1080  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1081  r18 = subtract_modular r26, r14
    56'h24222a40000002,  // 1082  r17 = multiply_short r5, r18  +2
    56'h2420aa40000002,  // 1083  r16 = multiply_short r21, r18  +2
    56'h240ea9c0000001,  // 1084  r7 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1085  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1086  r16 = multiply_short r14, r25  +2
    56'h242ab220000002   // 1087  r21 = multiply_short r22, r17  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h24027200000001,  // 1088  r1 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1089  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1090  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1091  r16 = add_modular r26, r16
    56'h181039e0000000,  // 1092  r8 = add_modular r7, r15
    56'h241282a0000001,  // 1093  r9 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1094  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1095  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1096  r14 = add_modular r21, r16
    56'h240691c0000001,  // 1097  r3 = multiply_short r18, r14  +1
    56'h180409c0000000,  // 1098  r2 = add_modular r1, r14
    56'h241cc1c0000002,  // 1099  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1100  r0 = square r14  +2
    56'h240a8a60000001,  // 1101  r5 = multiply_short r17, r19  +1
    56'h18167120000000,  // 1102  r11 = add_modular r14, r9
    56'h281879e0000004,  // 1103  r12 = square r15  +4
    56'h18087060000000,  // 1104  r4 = add_modular r14, r3
    56'h241a8280000000,  // 1105  r13 = multiply_short r16, r20
    56'h60000820010601,  // 1106  loop c1 to 1048  +1
    56'h0000000000000a,  // 1107  nop  +10
    56'h440e38e00000c0,  // 1108  f7 = logic f7, f7, 3
    56'h088e390e000000,  // 1109  r7 = move f7 ? r8 : r7
    56'h0890496e000000,  // 1110  r8 = move f7 ? r11 : r9
    56'h440e41000000c0,  // 1111  f7 = logic f8, f8, 3
    56'h0886084e000000,  // 1112  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  // 1113  r4 = move f7 ? r4 : r3
    56'h50000000011007,  // 1114  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1115  nop
    56'h0a920000000000,  // 1116  r9 = move loaded
    56'h50000000011800,  // 1117  loaded = load p_top_bit
    56'h08040120000000,  // 1118  r2 = move r9
    56'h0a960000000000,  // 1119  r11 = move loaded
    56'h50000000015007,  // 1120  loaded = load gx  +7
    56'h08180160000000,  // 1121  r12 = move r11
    56'h0a800000000000,  // 1122  r0 = move loaded
    56'h081a01a0000000,  // 1123  r13 = move r13
    56'h241c0120000000,  // 1124  r14 = multiply_short r0, r9
    56'h50000000015807,  // 1125  loaded = load gy  +7
    56'h44061800000300,  // 1126  f3 = logic f3, 12
    56'h0a800000000000,  // 1127  r0 = move loaded
    56'h44082000000300,  // 1128  f4 = logic f4, 12
    56'h241e0120000000,  // 1129  r15 = multiply_short r0, r9
    56'h50000000000807,  // 1130  loaded = load operand0  +7
    56'h00000000000000,  // 1131  nop
    56'h0a800000000001,  // 1132  r0 = move loaded  +1
    56'h24200120000000,  // 1133  r16 = multiply_short r0, r9
    56'h50000000000a07,  // 1134  loaded = load operand1  +7
    56'h00000000000000,  // 1135  nop
    56'h0a800000000001,  // 1136  r0 = move loaded  +1
    56'h2422012000000d,  // 1137  r17 = multiply_short r0, r9  +13
    56'h6c00000001ad81,  // 1138  call _affine  +1
    56'h082a0000000000,  // 1139  r21 = move r0
    56'h082c0020000000,  // 1140  r22 = move r1
    56'h08040120000000,  // 1141  r2 = move r9
    56'h08180160000000,  // 1142  r12 = move r11
    56'h080e0060000000,  // 1143  r7 = move r3
    56'h08100080000000,  // 1144  r8 = move r4
    56'h081a00a0000000,  // 1145  r13 = move r5
    56'h081c0200000000,  // 1146  r14 = move r16
    56'h081e0220000000,  // 1147  r15 = move r17
    56'h44062800000300,  // 1148  f3 = logic f5, 12
    56'h44083000000300,  // 1149  f4 = logic f6, 12
    56'h6c00000001ad81,  // 1150  call _affine  +1
    56'h08000000000000   // 1151  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h08020020000000,  // 1152  r1 = move r1
    56'h1c0202a0000000,  // 1153  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 1154  r2 = subtract_modular r1, r22
    56'h38060020000000,  // 1155  f3 = test_zero r1
    56'h50000000014007,  // 1156  loaded = load a  +7
    56'h2802aaa0000000,  // 1157  r1 = square r21
    56'h0a860000000000,  // 1158  r3 = move loaded
    56'h1806b2c0000000,  // 1159  r3 = add_modular r22, r22
    56'h24021920000000,  // 1160  r1 = multiply_short r3, r9
    56'h08820866000000,  // 1161  r1 = move f3 ? r3 : r1
    56'h5c020160003fc0,  // 1162  c1 = count_from r11, 255
    56'h30004820000007,  // 1163  divider = divide r9, r1  +7
    56'h18060820000001,  // 1164  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 1165  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 1166  r1 = add_modular r3, r1  +1
    56'h08821026000001,  // 1167  r1 = move f3 ? r1 : r2  +1
    56'h00000000000003,  // 1168  nop  +3
    56'h60000820012401,  // 1169  loop c1 to 1168  +1
    56'h0000000000000b,  // 1170  nop  +11
    56'h04040000000000,  // 1171  r2 = quotient divider
    56'h38080040000000,  // 1172  f4 = test_zero r2
    56'h24020840000000,  // 1173  r1 = multiply_short r1, r2
    56'h440a08200000c0,  // 1174  f5 = logic f1, f1, 3
    56'h440820800000c0,  // 1175  f4 = logic f4, f4, 3
    56'h44061880000200,  // 1176  f3 = logic f3, f4, 8
    56'h440618a0000209,  // 1177  f3 = logic f3, f5, 8  +9
    56'h2802082000000d,  // 1178  r1 = square r1  +13
    56'h1c020aa0000001,  // 1179  r1 = subtract_modular r1, r21  +1
    56'h1c020800000001,  // 1180  r1 = subtract_modular r1, r0  +1
    56'h08800802000001,  // 1181  r0 = move f1 ? r0 : r1  +1
    56'h2580000000010d,  // 1182  r0 = multiply_short r0, #1  +13
    56'h6c001000018e41,  // 1183  call modulo_n  +1
    56'h240000c0000000,  // 1184  r0 = multiply_short r0, r6
    56'h44021860000300,  // 1185  f1 = logic f3, f3, 12
    56'h440608200000cb,  // 1186  f3 = logic f1, f1, 3  +11
    56'h2580000000010d,  // 1187  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1188  r0 = move r0  +1
    56'h54000000001247,  // 1189  result0 = store r0  +7
    56'h00000000000001,  // 1190  nop  +1
    56'h50000000001247,  // 1191  loaded = load result0  +7
    56'h00000000000000,  // 1192  nop
    56'h0a800000000000,  // 1193  r0 = move loaded
    56'h50000000000c07,  // 1194  loaded = load operand2  +7
    56'h00000000000000,  // 1195  nop
    56'h16800000000001,  // 1196  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1197  f1 = test_zero r0  +2
    56'h44020860000200,  // 1198  f1 = logic f1, f3, 8
    56'h70001800000001,  // 1199  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1200  nop  +13
    56'h09800000000000,  // 1201  r0 = move #0
    56'h09820000000000,  // 1202  r1 = move #0
    56'h09840000000000,  // 1203  r2 = move #0
    56'h09860000000000,  // 1204  r3 = move #0
    56'h09880000000000,  // 1205  r4 = move #0
    56'h098a0000000000,  // 1206  r5 = move #0
    56'h098c0000000000,  // 1207  r6 = move #0
    56'h098e0000000000,  // 1208  r7 = move #0
    56'h09900000000000,  // 1209  r8 = move #0
    56'h09920000000000,  // 1210  r9 = move #0
    56'h09940000000000,  // 1211  r10 = move #0
    56'h09960000000000,  // 1212  r11 = move #0
    56'h09980000000000,  // 1213  r12 = move #0
    56'h099a0000000000,  // 1214  r13 = move #0
    56'h099c0000000000   // 1215  r14 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h099e0000000000,  // 1216  r15 = move #0
    56'h09a00000000000,  // 1217  r16 = move #0
    56'h09a20000000000,  // 1218  r17 = move #0
    56'h09a40000000000,  // 1219  r18 = move #0
    56'h09a60000000000,  // 1220  r19 = move #0
    56'h09a80000000000,  // 1221  r20 = move #0
    56'h09aa0000000000,  // 1222  r21 = move #0
    56'h09ac0000000000,  // 1223  r22 = move #0
    56'h09ae0000000000,  // 1224  r23 = move #0
    56'h09b00000000000,  // 1225  r24 = move #0
    56'h09b20000000000,  // 1226  r25 = move #0
    56'h09b40000000000,  // 1227  r26 = move #0
    56'h09b60000000000,  // 1228  r27 = move #0
    56'h09b80000000000,  // 1229  r28 = move #0
    56'h09ba0000000000,  // 1230  r29 = move #0
    56'h09bc0000000000,  // 1231  r30 = move #0
    56'h09be0000000000,  // 1232  r31 = move #0
    56'h44020000000000,  // 1233  f1 = logic
    56'h44040000000000,  // 1234  f2 = logic
    56'h44060000000000,  // 1235  f3 = logic
    56'h44080000000000,  // 1236  f4 = logic
    56'h440a0000000000,  // 1237  f5 = logic
    56'h440c0000000000,  // 1238  f6 = logic
    56'h440e0000000000,  // 1239  f7 = logic
    56'h44100000000000,  // 1240  f8 = logic
    56'h44120000000000,  // 1241  f9 = logic
    56'h44140000000000,  // 1242  f10 = logic
    56'h44160000000000,  // 1243  f11 = logic
    56'h44180000000000,  // 1244  f12 = logic
    56'h441a0000000000,  // 1245  f13 = logic
    56'h441c0000000000,  // 1246  f14 = logic
    56'h441e0000000000,  // 1247  f15 = logic
    56'h48000000000000,  // 1248  index = start_index
    56'h54000000000007,  // 1249  nonce = store r0  +7
    56'h54000000000207,  // 1250  nonce_share = store r0  +7
    56'h54000000001247,  // 1251  result0 = store r0  +7
    56'h54000000001447,  // 1252  result1 = store r0  +7
    56'h54000000001644,  // 1253  factor = store r0  +4
    56'h54000000001788,  // 1254  blinded = store r0  +8
    56'h54000000002740,  // 1255  verdict = store r0
    56'h540000000019c3,  // 1256  blinded = store r0, 9  +3
    56'h54000000001ac8,  // 1257  witness = store r0  +8
    56'h50000000000000,  // 1258  loaded = load nonce
    56'h54000000001d08,  // 1259  witness = store r0, 9  +8
    56'h2c000000000000,  // 1260  set_modulus r0, r0
    56'h54000000001f48,  // 1261  witness = store r0, 18  +8
    56'h00000000000000,  // 1262  nop
    56'h54000000002186,  // 1263  witness = store r0, 27  +6
    56'h54000000002347,  // 1264  model_factor = store r0  +7
    56'h54000000002547,  // 1265  bound = store r0  +7
    56'h54000000002788,  // 1266  bits0 = store r0  +8
    56'h540000000029c7,  // 1267  model_x = store r0  +7
    56'h54000000002bc7,  // 1268  model_y = store r0  +7
    56'h54000000002dc7,  // 1269  model_a = store r0  +7
    56'h54000000002fc7,  // 1270  model_four_b = store r0  +7
    56'h540000000031c8,  // 1271  blinded_key = store r0  +8
    56'h00000000000000,  // 1272  nop
    56'h54000000003403,  // 1273  blinded_key = store r0, 9  +3
    56'h54000000003508,  // 1274  bits1 = store r0  +8
    56'h54000000003747,  // 1275  nonce_x = store r0  +7
    56'h00000000000001,  // 1276  nop  +1
    56'h30000000000000,  // 1277  divider = divide r0, r0
    56'h04020000000000,  // 1278  r1 = quotient divider
    56'h20020000000000   // 1279  r1 = multiply r0, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h24020000000000,  // 1280  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1281  r1 = square r0  +12
    56'h0982000000000f,  // 1282  r1 = move #0  +15
    56'h70000000000001,  // 1283  return  +1
    // _ladder
    56'h34020080000000,  // 1284  f1 = test_negative r4
    56'h18041040000000,  // 1285  r2 = add_modular r2, r2
    56'h280e0820000000,  // 1286  r7 = square r1
    56'h440208200000c0,  // 1287  f1 = logic f1, f1, 3
    56'h09920000000000,  // 1288  r9 = move #0
    56'h280e104000000a,  // 1289  r7 = square r2  +10
    56'h181038e0000001,  // 1290  r8 = add_modular r7, r7  +1
    56'h180240e0000000,  // 1291  r1 = add_modular r8, r7
    56'h240208e0000000,  // 1292  r1 = multiply_short r1, r7
    56'h18020860000000,  // 1293  r1 = add_modular r1, r3
    56'h280638e0000000,  // 1294  r3 = square r7
    56'h280e0820000000,  // 1295  r7 = square r1
    56'h1810082000000c,  // 1296  r8 = add_modular r1, r1  +12
    56'h1c0e3820000001,  // 1297  r7 = subtract_modular r7, r1  +1
    56'h1c0e3820000001,  // 1298  r7 = subtract_modular r7, r1  +1
    56'h1c023820000001,  // 1299  r1 = subtract_modular r7, r1  +1
    56'h240e4020000000,  // 1300  r7 = multiply_short r8, r1
    56'h2810082000000c,  // 1301  r8 = square r1  +12
    56'h180e3860000001,  // 1302  r7 = add_modular r7, r3  +1
    56'h68000002015141,  // 1303  skip to 1349 unless f1  +1
    56'h440200000003c0,  // 1304  f1 = logic 15
    56'h5c020080003fc0,  // 1305  c1 = count_from r4, 255
    56'h08080120000000,  // 1306  r4 = move r9
    56'h08160020000000,  // 1307  r11 = move r1
    56'h08180060000000,  // 1308  r12 = move r3
    56'h081a00e0000000,  // 1309  r13 = move r7
    56'h081c0100000000,  // 1310  r14 = move r8
    56'h081e0040000001,  // 1311  r15 = move r2  +1
    56'h4006080004f042,  // 1312  f3 = test_bit c1, bits0, 1  +2
    56'h44081820000180,  // 1313  f4 = logic f3, f1, 6
    56'h08a061a8000000,  // 1314  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 1315  r18 = move f4 ? r12 : r13
    56'h08a02168000000,  // 1316  r16 = move f4 ? r11 : r4
    56'h24268240000000,  // 1317  r19 = multiply_short r16, r18
    56'h08a25888000000,  // 1318  r17 = move f4 ? r4 : r11
    56'h242081c0000000,  // 1319  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 1320  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 1321  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 1322  r18 = square r18
    56'h44021800000307,  // 1323  f1 = logic f3, 12  +7
    56'h24207a40000001,  // 1324  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 1325  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 1326  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 1327  r16 = multiply_short r18, r20
    56'h24228280000000,  // 1328  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 1329  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 1330  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 1331  r20 = subtract_modular r16, r18  +1
    56'h24089260000004,  // 1332  r4 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 1333  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 1334  r16 = add_modular r17, r16
    56'h18228a00000000,  // 1335  r17 = add_modular r17, r16
    56'h2420a200000000,  // 1336  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 1337  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 1338  r14 = square r16  +1
    56'h1816220000000a,  // 1339  r11 = add_modular r4, r16  +10
    56'h181a8180000000,  // 1340  r13 = add_modular r16, r12
    56'h60000820014801,  // 1341  loop c1 to 1312  +1
    56'h440208200000c0,  // 1342  f1 = logic f1, f1, 3
    56'h08922162000000   // 1343  r9 = move f1 ? r11 : r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h08825882000000,  // 1344  r1 = move f1 ? r4 : r11
    56'h088661a2000000,  // 1345  r3 = move f1 ? r13 : r12
    56'h088e6982000000,  // 1346  r7 = move f1 ? r12 : r13
    56'h081001c0000000,  // 1347  r8 = move r14
    56'h080401e0000001,  // 1348  r2 = move r15  +1
    56'h080e0120000000,  // 1349  r7 = move r9
    56'h08120020000000,  // 1350  r9 = move r1
    56'h08100040000001,  // 1351  r8 = move r2  +1
    56'h70000800000001,  // 1352  return  +1
    // store_point
    56'h2406004000000d,  // 1353  r3 = multiply_short r0, r2  +13
    56'h2586180000010d,  // 1354  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 1355  r3 = move r3  +1
    56'h54000060001247,  // 1356  result0 = store r3  +7
    56'h00000000000001,  // 1357  nop  +1
    56'h24000040000000,  // 1358  r0 = multiply_short r0, r2
    56'h50000000001247,  // 1359  loaded = load result0  +7
    56'h00000000000004,  // 1360  nop  +4
    56'h2580000000010d,  // 1361  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1362  r0 = move r0  +1
    56'h16800000000001,  // 1363  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1364  f2 = test_zero r0  +2
    56'h44041040000300,  // 1365  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1366  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1367  report f2, 15
    56'h2400084000000d,  // 1368  r0 = multiply_short r1, r2  +13
    56'h2580000000010d,  // 1369  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1370  r0 = move r0  +1
    56'h54000000001447,  // 1371  result1 = store r0  +7
    56'h00000000000001,  // 1372  nop  +1
    56'h24000840000000,  // 1373  r0 = multiply_short r1, r2
    56'h50000000001447,  // 1374  loaded = load result1  +7
    56'h00000000000004,  // 1375  nop  +4
    56'h2580000000010d,  // 1376  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1377  r0 = move r0  +1
    56'h16800000000001,  // 1378  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1379  f2 = test_zero r0  +2
    56'h44041040000300,  // 1380  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1381  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1382  report f2, 15
    56'h6c000800006941,  // 1383  call modulo_p  +1
    56'h080000a0000000,  // 1384  r0 = move r5
    56'h50000000010007,  // 1385  loaded = load p  +7
    56'h00000000000000,  // 1386  nop
    56'h0a820000000000,  // 1387  r1 = move loaded
    56'h50000000001247,  // 1388  loaded = load result0  +7
    56'h00000000000000,  // 1389  nop
    56'h0a840000000000,  // 1390  r2 = move loaded
    56'h50000000001447,  // 1391  loaded = load result1  +7
    56'h24061000000000,  // 1392  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 1393  r2 = move loaded
    56'h14061020000000,  // 1394  r3 = subtract r2, r1
    56'h24081000000000,  // 1395  r4 = multiply_short r2, r0
    56'h50000000014007,  // 1396  loaded = load a  +7
    56'h34060060000000,  // 1397  f3 = test_negative r3
    56'h0a880000000000,  // 1398  r4 = move loaded
    56'h28001860000000,  // 1399  r0 = square r3
    56'h24022000000000,  // 1400  r1 = multiply_short r4, r0
    56'h50000000014807,  // 1401  loaded = load b  +7
    56'h14021020000000,  // 1402  r1 = subtract r2, r1
    56'h0a840000000000,  // 1403  r2 = move loaded
    56'h28002080000000,  // 1404  r0 = square r4
    56'h24021000000000,  // 1405  r1 = multiply_short r2, r0
    56'h34080020000000,  // 1406  f4 = test_negative r1
    56'h18000020000000   // 1407  r0 = add_modular r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h38040080000001,  // 1408  f2 = test_zero r4  +1
    56'h24040060000000,  // 1409  r2 = multiply_short r0, r3
    56'h440a10400000cc,  // 1410  f5 = logic f2, f2, 3  +12
    56'h18021020000001,  // 1411  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1412  r0 = subtract_modular r1, r0  +1
    56'h38040000000002,  // 1413  f2 = test_zero r0  +2
    56'h44041060000200,  // 1414  f2 = logic f2, f3, 8
    56'h44041080000200,  // 1415  f2 = logic f2, f4, 8
    56'h440410a0000200,  // 1416  f2 = logic f2, f5, 8
    56'h44041040000300,  // 1417  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1418  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1419  report f2, 15
    56'h70001000000001,  // 1420  return  +1
    // _digest_misfits
    56'h09820000000080,  // 1421  r1 = move constant[2]
    56'h09840000000101,  // 1422  r2 = move #1  +1
    56'h2c000820000000,  // 1423  set_modulus r1, r1
    56'h40060000024000,  // 1424  f3 = test_bit operand5
    56'h09820000000140,  // 1425  r1 = move #256
    56'h40060000024040,  // 1426  f3 = test_bit operand5, 1
    56'h08821026000000,  // 1427  r1 = move f3 ? r1 : r2
    56'h09820000000180,  // 1428  r1 = move #65536
    56'h24021020000000,  // 1429  r1 = multiply_short r2, r1
    56'h08861026000000,  // 1430  r3 = move f3 ? r1 : r2
    56'h40060000024080,  // 1431  f3 = test_bit operand5, 2
    56'h098200000001c0,  // 1432  r1 = move constant[7]
    56'h400600000240c0,  // 1433  f3 = test_bit operand5, 3
    56'h08881026000000,  // 1434  r4 = move f3 ? r1 : r2
    56'h09820000000200,  // 1435  r1 = move constant[8]
    56'h40060000024100,  // 1436  f3 = test_bit operand5, 4
    56'h088a1026000000,  // 1437  r5 = move f3 ? r1 : r2
    56'h09820000000240,  // 1438  r1 = move constant[9]
    56'h50000000001200,  // 1439  loaded = load operand5
    56'h08841026000001,  // 1440  r2 = move f3 ? r1 : r2  +1
    56'h098200000000c0,  // 1441  r1 = move #32
    56'h24020860000000,  // 1442  r1 = multiply_short r1, r3
    56'h16820800000001,  // 1443  r1 = subtract r1, loaded  +1
    56'h34060020000000,  // 1444  f3 = test_negative r1
    56'h50000000001007,  // 1445  loaded = load operand4  +7
    56'h00000000000000,  // 1446  nop
    56'h0a860000000000,  // 1447  r3 = move loaded
    56'h2402088000000d,  // 1448  r1 = multiply_short r1, r4  +13
    56'h240208a000000d,  // 1449  r1 = multiply_short r1, r5  +13
    56'h2402084000000d,  // 1450  r1 = multiply_short r1, r2  +13
    56'h14021820000001,  // 1451  r1 = subtract r3, r1  +1
    56'h34080020000002,  // 1452  f4 = test_negative r1  +2
    56'h440820800000c0,  // 1453  f4 = logic f4, f4, 3
    56'h44061880000380,  // 1454  f3 = logic f3, f4, 14
    56'h70000000000001,  // 1455  return  +1
    // multiple_of_n
    56'h09800000000081,  // 1456  r0 = move constant[2]  +1
    56'h2c000000000000,  // 1457  set_modulus r0, r0
    56'h50000000012002,  // 1458  loaded = load n  +2
    56'h09800000000000,  // 1459  r0 = move #0
    56'h0a820000000000,  // 1460  r1 = move loaded
    56'h500000000120c2,  // 1461  loaded = load n, 3  +2
    56'h00000000000000,  // 1462  nop
    56'h0a840000000000,  // 1463  r2 = move loaded
    56'h50000000012181,  // 1464  loaded = load n, 6  +1
    56'h00000000000000,  // 1465  nop
    56'h0a860000000000,  // 1466  r3 = move loaded
    56'h50000000001642,  // 1467  loaded = load factor  +2
    56'h00000000000000,  // 1468  nop
    56'h0a880000000000,  // 1469  r4 = move loaded
    56'h50000000001701,  // 1470  loaded = load factor, 3  +1
    56'h24020880000000   // 1471  r1 = multiply_short r1, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h0a8a0000000001,  // 1472  r5 = move loaded  +1
    56'h240208a0000001,  // 1473  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  // 1474  r2 = multiply_short r2, r4
    56'h240810a0000005,  // 1475  r4 = multiply_short r2, r5  +5
    56'h24001880000001,  // 1476  r0 = multiply_short r3, r4  +1
    56'h18000020000001,  // 1477  r0 = add_modular r0, r1  +1
    56'h540000000031c6,  // 1478  blinded_key = store r0  +6
    56'h00000000000001,  // 1479  nop  +1
    56'h50000000003283,  // 1480  loaded = load blinded_key, 3  +3
    56'h240218a0000000,  // 1481  r1 = multiply_short r3, r5
    56'h0a860000000001,  // 1482  r3 = move loaded  +1
    56'h18021820000001,  // 1483  r1 = add_modular r3, r1  +1
    56'h18020840000001,  // 1484  r1 = add_modular r1, r2  +1
    56'h54000020003286,  // 1485  blinded_key = store r1, 3  +6
    56'h00000000000001,  // 1486  nop  +1
    56'h50000000003343,  // 1487  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 1488  nop
    56'h0a840000000001,  // 1489  r2 = move loaded  +1
    56'h18041080000001,  // 1490  r2 = add_modular r2, r4  +1
    56'h18001000000001,  // 1491  r0 = add_modular r2, r0  +1
    56'h54000000003345,  // 1492  blinded_key = store r0, 6  +5
    56'h00000000000001,  // 1493  nop  +1
    56'h50000000003402,  // 1494  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 1495  nop
    56'h0a800000000001,  // 1496  r0 = move loaded  +1
    56'h18000020000001,  // 1497  r0 = add_modular r0, r1  +1
    56'h54000000003403,  // 1498  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 1499  nop  +1
    56'h500000000034c0,  // 1500  loaded = load blinded_key, 12
    56'h00000000000000,  // 1501  nop
    56'h70000000000001,  // 1502  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 1503  r0 = move r0
    56'h08020020000000,  // 1504  r1 = move r1
    56'h08040040000001,  // 1505  r2 = move r2  +1
    56'h6c001000015241,  // 1506  call store_point  +1
    56'h50000000001247,  // 1507  loaded = load result0  +7
    56'h00000000000000,  // 1508  nop
    56'h0a800000000001,  // 1509  r0 = move loaded  +1
    56'h54000000003747,  // 1510  nonce_x = store r0  +7
    56'h00000000000001,  // 1511  nop  +1
    56'h50000000001247,  // 1512  loaded = load result0  +7
    56'h00000000000000,  // 1513  nop
    56'h0a800000000000,  // 1514  r0 = move loaded
    56'h50000000003747,  // 1515  loaded = load nonce_x  +7
    56'h00000000000000,  // 1516  nop
    56'h16800000000001,  // 1517  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1518  f1 = test_zero r0  +2
    56'h44020820000300,  // 1519  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1520  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1521  report f1, 15
    56'h6c00080001b241,  // 1522  call _respond  +1
    56'h50000000001247,  // 1523  loaded = load result0  +7
    56'h00000000000000,  // 1524  nop
    56'h0a800000000001,  // 1525  r0 = move loaded  +1
    56'h54000000001ac7,  // 1526  witness = store r0  +7
    56'h50000000001447,  // 1527  loaded = load result1  +7
    56'h00000000000000,  // 1528  nop
    56'h0a800000000001,  // 1529  r0 = move loaded  +1
    56'h54000000001cc7,  // 1530  witness = store r0, 8  +7
    56'h00000000000001,  // 1531  nop  +1
    56'h6c00080001b241,  // 1532  call _respond  +1
    56'h50000000001247,  // 1533  loaded = load result0  +7
    56'h00000000000000,  // 1534  nop
    56'h0a800000000000   // 1535  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h50000000001ac7,  // 1536  loaded = load witness  +7
    56'h00000000000000,  // 1537  nop
    56'h16800000000001,  // 1538  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1539  f1 = test_zero r0  +2
    56'h44020820000300,  // 1540  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1541  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1542  report f1, 15
    56'h50000000001447,  // 1543  loaded = load result1  +7
    56'h00000000000000,  // 1544  nop
    56'h0a800000000000,  // 1545  r0 = move loaded
    56'h50000000001cc7,  // 1546  loaded = load witness, 8  +7
    56'h00000000000000,  // 1547  nop
    56'h16800000000001,  // 1548  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1549  f1 = test_zero r0  +2
    56'h44020820000300,  // 1550  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1551  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1552  report f1, 15
    56'h50000000001247,  // 1553  loaded = load result0  +7
    56'h00000000000000,  // 1554  nop
    56'h0a800000000001,  // 1555  r0 = move loaded  +1
    56'h38020000000000,  // 1556  f1 = test_zero r0
    56'h50000000001447,  // 1557  loaded = load result1  +7
    56'h00000000000000,  // 1558  nop
    56'h0a800000000001,  // 1559  r0 = move loaded  +1
    56'h38040000000002,  // 1560  f2 = test_zero r0  +2
    56'h44020840000380,  // 1561  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1562  f1 = logic f1, f1, 3
    56'h50000000001247,  // 1563  loaded = load result0  +7
    56'h00000000000000,  // 1564  nop
    56'h0a800000000001,  // 1565  r0 = move loaded  +1
    56'h38040000000000,  // 1566  f2 = test_zero r0
    56'h50000000001447,  // 1567  loaded = load result1  +7
    56'h00000000000000,  // 1568  nop
    56'h0a800000000001,  // 1569  r0 = move loaded  +1
    56'h38060000000002,  // 1570  f3 = test_zero r0  +2
    56'h44041060000380,  // 1571  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 1572  f2 = logic f2, f2, 3
    56'h44040840000180,  // 1573  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1574  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1575  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1576  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1577  report f2, 15
    56'h74000062000040,  // 1578  report f1, 1
    56'h44040800000300,  // 1579  f2 = logic f1, 12
    56'h70000000000001,  // 1580  return  +1
    // _require_scalar
    56'h50000000012007,  // 1581  loaded = load n  +7
    56'h38020020000000,  // 1582  f1 = test_zero r1
    56'h16820800000001,  // 1583  r1 = subtract r1, loaded  +1
    56'h34020020000000,  // 1584  f1 = test_negative r1
    56'h440608200000c1,  // 1585  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1586  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1587  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1588  f1 = logic f1, f1, 3
    56'h68000002018e01,  // 1589  skip to 1592 unless f1  +1
    56'h740000000001c0,  // 1590  report 7
    56'h7c000000000000,  // 1591  halt
    56'h70000000000001,  // 1592  return  +1
    // modulo_n
    56'h50000000012007,  // 1593  loaded = load n  +7
    56'h00000000000000,  // 1594  nop
    56'h0a820000000000,  // 1595  r1 = move loaded
    56'h50000000012807,  // 1596  loaded = load n_inverse  +7
    56'h00000000000000,  // 1597  nop
    56'h0a840000000001,  // 1598  r2 = move loaded  +1
    56'h2c000840000000   // 1599  set_modulus r1, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h50000000013007,  // 1600  loaded = load n_r_squared  +7
    56'h00000000000000,  // 1601  nop
    56'h0a8c0000000000,  // 1602  r6 = move loaded
    56'h50000000013800,  // 1603  loaded = load n_top_bit
    56'h00000000000000,  // 1604  nop
    56'h0a940000000001,  // 1605  r10 = move loaded  +1
    56'h70001000000001,  // 1606  return  +1
    // cut_digest
    56'h50000000001200,  // 1607  loaded = load operand5
    56'h09840000000000,  // 1608  r2 = move #0
    56'h0a820000000000,  // 1609  r1 = move loaded
    56'h09820000000100,  // 1610  r1 = move #1
    56'h10020820000000,  // 1611  r1 = add r1, r1
    56'h240609c0000000,  // 1612  r3 = multiply_short r1, r14
    56'h10020820000000,  // 1613  r1 = add r1, r1
    56'h08080040000000,  // 1614  r4 = move r2
    56'h10020820000001,  // 1615  r1 = add r1, r1  +1
    56'h14020860000001,  // 1616  r1 = subtract r1, r3  +1
    56'h15820800000041,  // 1617  r1 = subtract r1, #2  +1
    56'h34020020000002,  // 1618  f1 = test_negative r1  +2
    56'h440208200000c1,  // 1619  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1620  r5 = move r3  +1
    56'h68000002019841,  // 1621  skip to 1633 unless f1  +1
    56'h5c020020003fc0,  // 1622  c1 = count_from r1, 255
    56'h08020080000000,  // 1623  r1 = move r4
    56'h080e00a0000001,  // 1624  r7 = move r5  +1
    56'h40020800020000,  // 1625  f1 = test_bit c1, operand4
    56'h18100820000001,  // 1626  r8 = add_modular r1, r1  +1
    56'h08921062000000,  // 1627  r9 = move f1 ? r3 : r2
    56'h180e38e0000000,  // 1628  r7 = add_modular r7, r7
    56'h18024120000000,  // 1629  r1 = add_modular r8, r9
    56'h60000820019641,  // 1630  loop c1 to 1625  +1
    56'h08080020000000,  // 1631  r4 = move r1
    56'h080a00e0000001,  // 1632  r5 = move r7  +1
    56'h50000000001007,  // 1633  loaded = load operand4  +7
    56'h080400a0000000,  // 1634  r2 = move r5
    56'h0a820000000001,  // 1635  r1 = move loaded  +1
    56'h240209c000000d,  // 1636  r1 = multiply_short r1, r14  +13
    56'h1c020880000001,  // 1637  r1 = subtract_modular r1, r4  +1
    56'h70001000000001,  // 1638  return  +1
    // given_point
    56'h50000000010007,  // 1639  loaded = load p  +7
    56'h00000000000000,  // 1640  nop
    56'h0a820000000000,  // 1641  r1 = move loaded
    56'h50000000000807,  // 1642  loaded = load operand0  +7
    56'h00000000000000,  // 1643  nop
    56'h0a840000000000,  // 1644  r2 = move loaded
    56'h50000000000a07,  // 1645  loaded = load operand1  +7
    56'h240610e0000000,  // 1646  r3 = multiply_short r2, r7
    56'h0a840000000000,  // 1647  r2 = move loaded
    56'h14061020000000,  // 1648  r3 = subtract r2, r1
    56'h240810e0000000,  // 1649  r4 = multiply_short r2, r7
    56'h50000000014007,  // 1650  loaded = load a  +7
    56'h34060060000000,  // 1651  f3 = test_negative r3
    56'h0a880000000000,  // 1652  r4 = move loaded
    56'h28021860000000,  // 1653  r1 = square r3
    56'h240e20e0000000,  // 1654  r7 = multiply_short r4, r7
    56'h50000000014807,  // 1655  loaded = load b  +7
    56'h14041020000000,  // 1656  r2 = subtract r2, r1
    56'h0a820000000000,  // 1657  r1 = move loaded
    56'h28102080000000,  // 1658  r8 = square r4
    56'h240208e0000000,  // 1659  r1 = multiply_short r1, r7
    56'h34080040000000,  // 1660  f4 = test_negative r2
    56'h180208e0000002,  // 1661  r1 = add_modular r1, r7  +2
    56'h2404086000000d,  // 1662  r2 = multiply_short r1, r3  +13
    56'h18021020000001   // 1663  r1 = add_modular r2, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h1c020900000001,  // 1664  r1 = subtract_modular r1, r8  +1
    56'h38020020000002,  // 1665  f1 = test_zero r1  +2
    56'h44020860000200,  // 1666  f1 = logic f1, f3, 8
    56'h44020880000200,  // 1667  f1 = logic f1, f4, 8
    56'h440208200000c0,  // 1668  f1 = logic f1, f1, 3
    56'h6800000201a201,  // 1669  skip to 1672 unless f1  +1
    56'h740000000001c0,  // 1670  report 7
    56'h7c000000000000,  // 1671  halt
    56'h50000000016800,  // 1672  loaded = load checks_subgroup
    56'h00000000000000,  // 1673  nop
    56'h0a820000000001,  // 1674  r1 = move loaded  +1
    56'h38020020000002,  // 1675  f1 = test_zero r1  +2
    56'h440208200000c0,  // 1676  f1 = logic f1, f1, 3
    56'h6800000201a8c1,  // 1677  skip to 1699 unless f1  +1
    56'h50000000012007,  // 1678  loaded = load n  +7
    56'h08020060000000,  // 1679  r1 = move r3
    56'h0a840000000000,  // 1680  r2 = move loaded
    56'h50000000013800,  // 1681  loaded = load n_top_bit
    56'h54000040002788,  // 1682  bits0 = store r2  +8
    56'h0a840000000000,  // 1683  r2 = move loaded
    56'h08040080000000,  // 1684  r2 = move r4
    56'h15881000000040,  // 1685  r4 = subtract r2, #2
    56'h080600e0000001,  // 1686  r3 = move r7  +1
    56'h6c000800014101,  // 1687  call _ladder  +1
    56'h080200e0000000,  // 1688  r1 = move r7
    56'h38020100000000,  // 1689  f1 = test_zero r8
    56'h1c020920000001,  // 1690  r1 = subtract_modular r1, r9  +1
    56'h38020020000000,  // 1691  f1 = test_zero r1
    56'h440608200000c1,  // 1692  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1693  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1694  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1695  f1 = logic f1, f1, 3
    56'h6800000201a8c1,  // 1696  skip to 1699 unless f1  +1
    56'h740000000001c0,  // 1697  report 7
    56'h7c000000000000,  // 1698  halt
    56'h70000000000001,  // 1699  return  +1
    // ladder_start
    56'h18005960000000,  // 1700  r0 = add_modular r11, r11
    56'h28024920000000,  // 1701  r1 = square r9
    56'h28060000000000,  // 1702  r3 = square r0
    56'h0988000000000b,  // 1703  r4 = move #0  +11
    56'h18040820000000,  // 1704  r2 = add_modular r1, r1
    56'h24024860000000,  // 1705  r1 = multiply_short r9, r3
    56'h18021020000000,  // 1706  r1 = add_modular r2, r1
    56'h28041860000000,  // 1707  r2 = square r3
    56'h18020900000001,  // 1708  r1 = add_modular r1, r8  +1
    56'h28060820000000,  // 1709  r3 = square r1
    56'h180a082000000c,  // 1710  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1711  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1712  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1713  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1714  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1715  r5 = square r1  +12
    56'h18061840000001,  // 1716  r3 = add_modular r3, r2  +1
    56'h70000000000001,  // 1717  return  +1
    // _affine
    56'h180069a0000000,  // 1718  r0 = add_modular r13, r13
    56'h5c020180003fc0,  // 1719  c1 = count_from r12, 255
    56'h30001000000001,  // 1720  divider = divide r2, r0  +1
    56'h00000000000003,  // 1721  nop  +3
    56'h6000082001ae41,  // 1722  loop c1 to 1721  +1
    56'h0000000000000b,  // 1723  nop  +11
    56'h04000000000000,  // 1724  r0 = quotient divider
    56'h09840000000000,  // 1725  r2 = move #0
    56'h18000000000000,  // 1726  r0 = add_modular r0, r0
    56'h24024000000000   // 1727  r1 = multiply_short r8, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h2800000000000d,  // 1728  r0 = square r0  +13
    56'h24003800000000,  // 1729  r0 = multiply_short r7, r0
    56'h2400080000000c,  // 1730  r0 = multiply_short r1, r0  +12
    56'h180001c0000000,  // 1731  r0 = add_modular r0, r14
    56'h088201e8000000,  // 1732  r1 = move f4 ? r15 : r0
    56'h088001c8000000,  // 1733  r0 = move f4 ? r14 : r0
    56'h1c041020000001,  // 1734  r2 = subtract_modular r2, r1  +1
    56'h08820846000001,  // 1735  r1 = move f3 ? r2 : r1  +1
    56'h70000000000001,  // 1736  return  +1
    // _respond
    56'h6c001000018e41,  // 1737  call modulo_n  +1
    56'h080000c0000000,  // 1738  r0 = move r6
    56'h080c0140000000,  // 1739  r6 = move r10
    56'h081c0000000000,  // 1740  r14 = move r0
    56'h080600c0000001,  // 1741  r3 = move r6  +1
    56'h6c0010000191c1,  // 1742  call cut_digest  +1
    56'h08040040000000,  // 1743  r2 = move r2
    56'h0b060000000000,  // 1744  r3 = move random
    56'h09860000000280,  // 1745  r3 = move constant[10]
    56'h24061800000000,  // 1746  r3 = multiply_short r3, r0
    56'h50000000003747,  // 1747  loaded = load nonce_x  +7
    56'h24081800000000,  // 1748  r4 = multiply_short r3, r0
    56'h0a860000000001,  // 1749  r3 = move loaded  +1
    56'h240a1800000001,  // 1750  r5 = multiply_short r3, r0  +1
    56'h38020060000002,  // 1751  f1 = test_zero r3  +2
    56'h08861802000000,  // 1752  r3 = move f1 ? r0 : r3
    56'h09820000000000,  // 1753  r1 = move #0
    56'h24041820000001,  // 1754  r2 = multiply_short r3, r1  +1
    56'h24061840000000,  // 1755  r3 = multiply_short r3, r2
    56'h500000000031c6,  // 1756  loaded = load blinded_key  +6
    56'h098e0000000280,  // 1757  r7 = move constant[10]
    56'h0a900000000001,  // 1758  r8 = move loaded  +1
    56'h240e1840000002,  // 1759  r7 = multiply_short r3, r2  +2
    56'h240e18a0000000,  // 1760  r7 = multiply_short r3, r5
    56'h50000000003385,  // 1761  loaded = load blinded_key, 7  +5
    56'h240e3800000000,  // 1762  r7 = multiply_short r7, r0
    56'h0a860000000003,  // 1763  r3 = move loaded  +3
    56'h24143800000001,  // 1764  r10 = multiply_short r7, r0  +1
    56'h24123800000000,  // 1765  r9 = multiply_short r7, r0
    56'h50000000001786,  // 1766  loaded = load blinded  +6
    56'h00000000000000,  // 1767  nop
    56'h0a920000000002,  // 1768  r9 = move loaded  +2
    56'h240e4940000001,  // 1769  r7 = multiply_short r9, r10  +1
    56'h24104120000000,  // 1770  r8 = multiply_short r8, r9
    56'h24044880000000,  // 1771  r2 = multiply_short r9, r4
    56'h50000000001945,  // 1772  loaded = load blinded, 7  +5
    56'h00000000000000,  // 1773  nop
    56'h0a880000000000,  // 1774  r4 = move loaded
    56'h240650e0000003,  // 1775  r3 = multiply_short r10, r7  +3
    56'h18041100000000,  // 1776  r2 = add_modular r2, r8
    56'h24061840000000,  // 1777  r3 = multiply_short r3, r2
    56'h180208e0000007,  // 1778  r1 = add_modular r1, r7  +7
    56'h24062060000004,  // 1779  r3 = multiply_short r4, r3  +4
    56'h18041060000000,  // 1780  r2 = add_modular r2, r3
    56'h5c0200c0003fc7,  // 1781  c1 = count_from r6, 255  +7
    56'h18020860000001,  // 1782  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 1783  divider = divide r0, r1
    56'h00000000000003,  // 1784  nop  +3
    56'h6000082001be01,  // 1785  loop c1 to 1784  +1
    56'h0000000000000b,  // 1786  nop  +11
    56'h04000000000000,  // 1787  r0 = quotient divider
    56'h25802800000100,  // 1788  r0 = multiply_short r5, #1
    56'h2400100000000c,  // 1789  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 1790  r0 = move r0
    56'h25800000000100   // 1791  r0 = multiply_short r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [335:0] Instructions28 = {
    56'h54000000001247,  // 1792  result0 = store r0  +7
    56'h00000000000004,  // 1793  nop  +4
    56'h08000000000001,  // 1794  r0 = move r0  +1
    56'h54000000001447,  // 1795  result1 = store r0  +7
    56'h00000000000001,  // 1796  nop  +1
    56'h70000800000001   // 1797  return  +1
  };
  karat_rom_page #(.Width(56), .Words(6), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  localparam logic [2837:0] Constants0 = {
    258'h0,  // 0
    258'h2,  // 1
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    258'h20,  // 3
    258'h1,  // 4
    258'h100,  // 5
    258'h10000,  // 6
    258'h100000000,  // 7
    258'h10000000000000000,  // 8
    258'h100000000000000000000000000000000,  // 9
    258'h100000000000000000000000000000000000000000000000000000000   // 10
  };
  karat_rom_page #(.Width(258), .Words(11), .AddressBits(4), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[3:0]),
      .data_o   (constant_pages[0])
  );
endmodule
