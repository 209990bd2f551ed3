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
    56'h58020000000800,  //    9  c1 = count 32
    56'h78000b00001002,  //   10  key = refresh c1  +2
    56'h6c000000004501,  //   11  call _selected_reaches_n  +1
    56'h44020800000300,  //   12  f1 = logic f1, 12
    56'h68000002000401,  //   13  skip to 16 unless f1  +1
    56'h740000000001c0,  //   14  report 7
    56'h7c000000000000,  //   15  halt
    56'h6c000000004a01,  //   16  call _is_on_curve  +1
    56'h44040800000300,  //   17  f2 = logic f1, 12
    56'h6c000000004a01,  //   18  call _is_on_curve  +1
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
    56'h6c000000005201,  //   45  call _has_order_n  +1
    56'h44040800000300,  //   46  f2 = logic f1, 12
    56'h6c000000005201,  //   47  call _has_order_n  +1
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
    56'h6c0000000059c1,  //   60  call multiple_of_n  +1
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
    56'h6c0000000059c1,  //   70  call multiple_of_n  +1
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
    56'h6c0000000034c1,  //   91  call scrub  +1
    56'h58020000000d00,  //   92  c1 = count 52
    56'h78000b40005e02,  //   93  blinded = add_shares c1  +2
    56'h6c000800006581,  //   94  call modulo_p  +1
    56'h08080000000000,  //   95  r4 = move r0
    56'h080a0020000000,  //   96  r5 = move r1
    56'h50000000000807,  //   97  loaded = load operand0  +7
    56'h00000000000000,  //   98  nop
    56'h0a800000000001,  //   99  r0 = move loaded  +1
    56'h240c0080000000,  //  100  r6 = multiply_short r0, r4
    56'h50000000000a07,  //  101  loaded = load operand1  +7
    56'h00000000000000,  //  102  nop
    56'h0a800000000001,  //  103  r0 = move loaded  +1
    56'h240e008000000d,  //  104  r7 = multiply_short r0, r4  +13
    56'h6c000000006901,  //  105  call multiple  +1
    56'h08000000000000,  //  106  r0 = move r0
    56'h08020020000000,  //  107  r1 = move r1
    56'h08040040000000,  //  108  r2 = move r2
    56'h44020800000300,  //  109  f1 = logic f1, 12
    56'h6c000000008b81,  //  110  call _release  +1
    56'h7c000000000000,  //  111  halt
    // ecdsa_sign
    56'h58020000000500,  //  112  c1 = count 20
    56'h78000a2000002c,  //  113  random = seed c1  +44
    56'h6c0000000034c1,  //  114  call scrub  +1
    56'h58020000000d00,  //  115  c1 = count 52
    56'h78000a00005e02,  //  116  blinded = entropy c1  +2
    56'h6c001800008dc1,  //  117  call _sign  +1
    56'h44020800000300,  //  118  f1 = logic f1, 12
    56'h440208200000c0,  //  119  f1 = logic f1, f1, 3
    56'h74000002000380,  //  120  report f1, 14
    56'h7c000000000000,  //  121  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //  122  c1 = count 20
    56'h78000a2000002c,  //  123  random = seed c1  +44
    56'h6c0000000034c1,  //  124  call scrub  +1
    56'h6c00080000a481,  //  125  call _split_nonce  +1
    56'h6c00080000a581,  //  126  call selected_is_scalar  +1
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
    56'h54000000000007,  //  132  nonce = store r0  +7
    56'h54000020000207,  //  133  nonce_share = store r1  +7
    56'h00000000000001,  //  134  nop  +1
    56'h68000002002281,  //  135  skip to 138 unless f1  +1
    56'h740000000001c0,  //  136  report 7
    56'h7c000000000000,  //  137  halt
    56'h58020000000500,  //  138  c1 = count 20
    56'h78000a00005902,  //  139  factor = entropy c1  +2
    56'h6c00000000aa81,  //  140  call multiple_of_n  +1
    56'h50000000001787,  //  141  loaded = load blinded  +7
    56'h00000000000000,  //  142  nop
    56'h0a800000000001,  //  143  r0 = move loaded  +1
    56'h54000000001ac7,  //  144  witness = store r0  +7
    56'h50000000001984,  //  145  loaded = load blinded, 8  +4
    56'h00000000000000,  //  146  nop
    56'h0a800000000001,  //  147  r0 = move loaded  +1
    56'h54000000001cc4,  //  148  witness = store r0, 8  +4
    56'h00000000000001,  //  149  nop  +1
    56'h6c00000000aa81,  //  150  call multiple_of_n  +1
    56'h50000000001787,  //  151  loaded = load blinded  +7
    56'h00000000000000,  //  152  nop
    56'h0a800000000000,  //  153  r0 = move loaded
    56'h50000000001ac7,  //  154  loaded = load witness  +7
    56'h00000000000000,  //  155  nop
    56'h16800000000001,  //  156  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  157  f1 = test_zero r0  +2
    56'h44020820000300,  //  158  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  159  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  160  report f1, 15
    56'h50000000001984,  //  161  loaded = load blinded, 8  +4
    56'h00000000000000,  //  162  nop
    56'h0a800000000000,  //  163  r0 = move loaded
    56'h50000000001cc4,  //  164  loaded = load witness, 8  +4
    56'h00000000000000,  //  165  nop
    56'h16800000000001,  //  166  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  167  f1 = test_zero r0  +2
    56'h44020820000300,  //  168  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  169  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  170  report f1, 15
    56'h6c0000000034c1,  //  171  call scrub  +1
    56'h58020000000d00,  //  172  c1 = count 52
    56'h78000b40005e02,  //  173  blinded = add_shares c1  +2
    56'h09800000000000,  //  174  r0 = move #0
    56'h09820000000000,  //  175  r1 = move #0
    56'h54000000000007,  //  176  nonce = store r0  +7
    56'h54000020000207,  //  177  nonce_share = store r1  +7
    56'h00000000000001,  //  178  nop  +1
    56'h6c001800008dc1,  //  179  call _sign  +1
    56'h44020800000300,  //  180  f1 = logic f1, 12
    56'h440208200000c0,  //  181  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  182  report f1, 7
    56'h7c000000000000,  //  183  halt
    // ecdsa_verify
    56'h740000000001c0,  //  184  report 7
    56'h6c00180000b641,  //  185  call decide  +1
    56'h44040800000300,  //  186  f2 = logic f1, 12
    56'h6c00180000b641,  //  187  call decide  +1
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
    56'h6c000000010081,  //  196  call clear_working_values  +1
    56'h74000000000140,  //  197  report 5
    56'h7c000000000000,  //  198  halt
    // zeroize
    56'h6c000000010081,  //  199  call clear_working_values  +1
    56'h54000000000407,  //  200  key = store r0  +7
    56'h54000000000607,  //  201  key_share = store r0  +7
    56'h54000000000807,  //  202  operand0 = store r0  +7
    56'h54000000000a07,  //  203  operand1 = store r0  +7
    56'h54000000000c07,  //  204  operand2 = store r0  +7
    56'h54000000000e07,  //  205  operand3 = store r0  +7
    56'h54000000001007,  //  206  operand4 = store r0  +7
    56'h54000000001200,  //  207  operand5 = store r0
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
    56'h54000000001ac8,  //  259  witness = store r0  +8
    56'h2c000000000000,  //  260  set_modulus r0, r0
    56'h54000000001d08,  //  261  witness = store r0, 9  +8
    56'h00000000000000,  //  262  nop
    56'h54000000001f48,  //  263  witness = store r0, 18  +8
    56'h00000000000000,  //  264  nop
    56'h54000000002186,  //  265  witness = store r0, 27  +6
    56'h00000000000001,  //  266  nop  +1
    56'h50000000001ac0,  //  267  loaded = load witness
    56'h00000000000000,  //  268  nop
    56'h30000000000000,  //  269  divider = divide r0, r0
    56'h04020000000000,  //  270  r1 = quotient divider
    56'h20020000000000,  //  271  r1 = multiply r0, r0
    56'h24020000000000,  //  272  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  273  r1 = square r0  +12
    56'h0982000000000f,  //  274  r1 = move #0  +15
    56'h70000000000001,  //  275  return  +1
    // _selected_reaches_n
    56'h50000000012007,  //  276  loaded = load n  +7
    56'h00000000000000,  //  277  nop
    56'h0a800000000001,  //  278  r0 = move loaded  +1
    56'h54000000002347,  //  279  bound = store r0  +7
    56'h00000000000001,  //  280  nop  +1
    56'h50000000012007,  //  281  loaded = load n  +7
    56'h00000000000000,  //  282  nop
    56'h0a800000000000,  //  283  r0 = move loaded
    56'h50000000002347,  //  284  loaded = load bound  +7
    56'h00000000000000,  //  285  nop
    56'h16800000000001,  //  286  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  287  f1 = test_zero r0  +2
    56'h44020820000300,  //  288  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  289  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  290  report f1, 15
    56'h58020000000900,  //  291  c1 = count 36
    56'h78000b80008d02,  //  292  bound = compare_shares c1  +2
    56'h4002000004a802,  //  293  f1 = test_bit verdict  +2
    56'h44020820000300,  //  294  f1 = logic f1, f1, 12
    56'h70000000000001,  //  295  return  +1
    // _is_on_curve
    56'h6c000800006581,  //  296  call modulo_p  +1
    56'h08000000000000,  //  297  r0 = move r0
    56'h50000000010007,  //  298  loaded = load p  +7
    56'h00000000000000,  //  299  nop
    56'h0a820000000000,  //  300  r1 = move loaded
    56'h50000000000807,  //  301  loaded = load operand0  +7
    56'h00000000000000,  //  302  nop
    56'h0a840000000000,  //  303  r2 = move loaded
    56'h50000000000a07,  //  304  loaded = load operand1  +7
    56'h24061000000000,  //  305  r3 = multiply_short r2, r0
    56'h0a840000000000,  //  306  r2 = move loaded
    56'h14061020000000,  //  307  r3 = subtract r2, r1
    56'h24081000000000,  //  308  r4 = multiply_short r2, r0
    56'h50000000014007,  //  309  loaded = load a  +7
    56'h34060060000000,  //  310  f3 = test_negative r3
    56'h0a880000000000,  //  311  r4 = move loaded
    56'h28001860000000,  //  312  r0 = square r3
    56'h24022000000000,  //  313  r1 = multiply_short r4, r0
    56'h50000000014807,  //  314  loaded = load b  +7
    56'h14021020000000,  //  315  r1 = subtract r2, r1
    56'h0a840000000000,  //  316  r2 = move loaded
    56'h28002080000000,  //  317  r0 = square r4
    56'h24021000000000,  //  318  r1 = multiply_short r2, r0
    56'h34080020000000   //  319  f4 = test_negative r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h18000020000002,  //  320  r0 = add_modular r0, r1  +2
    56'h2404006000000d,  //  321  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  //  322  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  //  323  r0 = subtract_modular r1, r0  +1
    56'h38020000000002,  //  324  f1 = test_zero r0  +2
    56'h44020860000200,  //  325  f1 = logic f1, f3, 8
    56'h44020880000200,  //  326  f1 = logic f1, f4, 8
    56'h70000000000001,  //  327  return  +1
    // _has_order_n
    56'h6c000800006581,  //  328  call modulo_p  +1
    56'h08000000000000,  //  329  r0 = move r0
    56'h50000000010007,  //  330  loaded = load p  +7
    56'h50000000000807,  //  331  loaded = load operand0  +7
    56'h00000000000000,  //  332  nop
    56'h0a820000000000,  //  333  r1 = move loaded
    56'h50000000000a07,  //  334  loaded = load operand1  +7
    56'h24040800000000,  //  335  r2 = multiply_short r1, r0
    56'h0a820000000001,  //  336  r1 = move loaded  +1
    56'h24060800000000,  //  337  r3 = multiply_short r1, r0
    56'h50000000014007,  //  338  loaded = load a  +7
    56'h00000000000000,  //  339  nop
    56'h0a820000000001,  //  340  r1 = move loaded  +1
    56'h24080800000000,  //  341  r4 = multiply_short r1, r0
    56'h50000000014807,  //  342  loaded = load b  +7
    56'h50000000012007,  //  343  loaded = load n  +7
    56'h00000000000000,  //  344  nop
    56'h0a800000000000,  //  345  r0 = move loaded
    56'h50000000013800,  //  346  loaded = load n_top_bit
    56'h54000000002588,  //  347  bits0 = store r0  +8
    56'h0a800000000001,  //  348  r0 = move loaded  +1
    56'h158a0000000041,  //  349  r5 = subtract r0, #2  +1
    56'h6c000800011441,  //  350  call _ladder  +1
    56'h080000e0000000,  //  351  r0 = move r7
    56'h38020100000000,  //  352  f1 = test_zero r8
    56'h1c000120000001,  //  353  r0 = subtract_modular r0, r9  +1
    56'h38020000000000,  //  354  f1 = test_zero r0
    56'h440608200000c1,  //  355  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  //  356  f1 = logic f1, f3, 8
    56'h44020820000300,  //  357  f1 = logic f1, f1, 12
    56'h70000000000001,  //  358  return  +1
    // multiple_of_n
    56'h09800000000081,  //  359  r0 = move constant[2]  +1
    56'h2c000000000000,  //  360  set_modulus r0, r0
    56'h50000000012002,  //  361  loaded = load n  +2
    56'h09800000000000,  //  362  r0 = move #0
    56'h0a820000000000,  //  363  r1 = move loaded
    56'h500000000120c2,  //  364  loaded = load n, 3  +2
    56'h00000000000000,  //  365  nop
    56'h0a840000000000,  //  366  r2 = move loaded
    56'h50000000012181,  //  367  loaded = load n, 6  +1
    56'h00000000000000,  //  368  nop
    56'h0a860000000000,  //  369  r3 = move loaded
    56'h50000000001642,  //  370  loaded = load factor  +2
    56'h00000000000000,  //  371  nop
    56'h0a880000000000,  //  372  r4 = move loaded
    56'h50000000001701,  //  373  loaded = load factor, 3  +1
    56'h24020880000000,  //  374  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  375  r5 = move loaded  +1
    56'h240208a0000001,  //  376  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  377  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  378  r4 = multiply_short r2, r5  +5
    56'h24001880000001,  //  379  r0 = multiply_short r3, r4  +1
    56'h18000020000001,  //  380  r0 = add_modular r0, r1  +1
    56'h54000000001786,  //  381  blinded = store r0  +6
    56'h00000000000001,  //  382  nop  +1
    56'h50000000001843   //  383  loaded = load blinded, 3  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h240218a0000000,  //  384  r1 = multiply_short r3, r5
    56'h0a860000000001,  //  385  r3 = move loaded  +1
    56'h18021820000001,  //  386  r1 = add_modular r3, r1  +1
    56'h18020840000001,  //  387  r1 = add_modular r1, r2  +1
    56'h54000020001846,  //  388  blinded = store r1, 3  +6
    56'h00000000000001,  //  389  nop  +1
    56'h50000000001903,  //  390  loaded = load blinded, 6  +3
    56'h00000000000000,  //  391  nop
    56'h0a840000000001,  //  392  r2 = move loaded  +1
    56'h18041080000001,  //  393  r2 = add_modular r2, r4  +1
    56'h18001000000001,  //  394  r0 = add_modular r2, r0  +1
    56'h54000000001905,  //  395  blinded = store r0, 6  +5
    56'h00000000000001,  //  396  nop  +1
    56'h500000000019c2,  //  397  loaded = load blinded, 9  +2
    56'h00000000000000,  //  398  nop
    56'h0a800000000001,  //  399  r0 = move loaded  +1
    56'h18000020000001,  //  400  r0 = add_modular r0, r1  +1
    56'h540000000019c3,  //  401  blinded = store r0, 9  +3
    56'h00000000000001,  //  402  nop  +1
    56'h50000000001a80,  //  403  loaded = load blinded, 12
    56'h00000000000000,  //  404  nop
    56'h70000000000001,  //  405  return  +1
    // modulo_p
    56'h50000000010007,  //  406  loaded = load p  +7
    56'h00000000000000,  //  407  nop
    56'h0a800000000000,  //  408  r0 = move loaded
    56'h50000000010807,  //  409  loaded = load p_inverse  +7
    56'h00000000000000,  //  410  nop
    56'h0a820000000001,  //  411  r1 = move loaded  +1
    56'h2c000020000000,  //  412  set_modulus r0, r1
    56'h50000000011007,  //  413  loaded = load p_r_squared  +7
    56'h00000000000000,  //  414  nop
    56'h0a800000000000,  //  415  r0 = move loaded
    56'h50000000011800,  //  416  loaded = load p_top_bit
    56'h00000000000000,  //  417  nop
    56'h0a820000000001,  //  418  r1 = move loaded  +1
    56'h70000800000001,  //  419  return  +1
    // multiple
    56'h50000000014007,  //  420  loaded = load a  +7
    56'h0b000000000000,  //  421  r0 = move random
    56'h0a800000000000,  //  422  r0 = move loaded
    56'h24000080000000,  //  423  r0 = multiply_short r0, r4
    56'h24100080000000,  //  424  r8 = multiply_short r0, r4
    56'h50000000014807,  //  425  loaded = load b  +7
    56'h400200000357c0,  //  426  f1 = test_bit blinded, 415
    56'h0a800000000001,  //  427  r0 = move loaded  +1
    56'h24140080000000,  //  428  r10 = multiply_short r0, r4
    56'h38040000000002,  //  429  f2 = test_zero r0  +2
    56'h08920084000001,  //  430  r9 = move f2 ? r4 : r0  +1
    56'h24183120000000,  //  431  r12 = multiply_short r6, r9
    56'h28024920000006,  //  432  r1 = square r9  +6
    56'h18005140000001,  //  433  r0 = add_modular r10, r10  +1
    56'h18160000000000,  //  434  r11 = add_modular r0, r0
    56'h09800000000002,  //  435  r0 = move #0  +2
    56'h28046180000000,  //  436  r2 = square r12
    56'h24066120000000,  //  437  r3 = multiply_short r12, r9
    56'h24064020000000,  //  438  r3 = multiply_short r8, r1
    56'h58020000006783,  //  439  c1 = count 414  +3
    56'h24045820000007,  //  440  r2 = multiply_short r11, r1  +7
    56'h181a1860000000,  //  441  r13 = add_modular r3, r3
    56'h1c1c1060000000,  //  442  r14 = subtract_modular r2, r3
    56'h181c69a0000000,  //  443  r14 = add_modular r13, r13
    56'h280271c0000001,  //  444  r1 = square r14  +1
    56'h18061060000000,  //  445  r3 = add_modular r2, r3
    56'h240411a0000002,  //  446  r2 = multiply_short r2, r13  +2
    56'h24027060000002   //  447  r1 = multiply_short r14, r3  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h24041020000007,  //  448  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  //  449  r1 = subtract_modular r1, r2  +1
    56'h089a4822000003,  //  450  r13 = move f1 ? r1 : r9  +3
    56'h18020840000001,  //  451  r1 = add_modular r1, r2  +1
    56'h089c0022000001,  //  452  r14 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  //  453  r0 = move random
    56'h8000080002f040,  //  454  choice = start_shuffle c1, blinded, 1
    56'h24000080000001,  //  455  r0 = multiply_short r0, r4  +1
    56'h8800080002f00b,  //  456  choice = flip_shuffle c1, blinded  +11
    56'h38020000000002,  //  457  f1 = test_zero r0  +2
    56'h08800082000001,  //  458  r0 = move f1 ? r4 : r0  +1
    56'h24047000400000,  //  459  ~r2 = multiply_short r14, r0
    56'h24064800400000,  //  460  ~r3 = multiply_short r9, r0
    56'h24026000400000,  //  461  ~r1 = multiply_short r12, r0
    56'h2400680040000d,  //  462  ~r0 = multiply_short r13, r0  +13
    56'h241e1061800000,  //  463  r15 = multiply_short ~r2, ~r3
    56'h28201041800000,  //  464  r16 = square ~r2
    56'h24220061800000,  //  465  r17 = multiply_short ~r0, ~r3
    56'h24241021800008,  //  466  r18 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  //  467  r0 = square ~r0
    56'h24020021800000,  //  468  r1 = multiply_short ~r0, ~r1
    56'h240459e0000000,  //  469  r2 = multiply_short r11, r15
    56'h240641e0000001,  //  470  r3 = multiply_short r8, r15  +1
    56'h1c228a40000000,  //  471  r17 = subtract_modular r17, r18
    56'h18248a40000001,  //  472  r18 = add_modular r17, r18  +1
    56'h18249240000003,  //  473  r18 = add_modular r18, r18  +3
    56'h24025a00000000,  //  474  r1 = multiply_short r11, r16
    56'h24040041800000,  //  475  r2 = multiply_short ~r0, ~r2
    56'h24044200000002,  //  476  r2 = multiply_short r8, r16  +2
    56'h18020860000001,  //  477  r1 = add_modular r1, r3  +1
    56'h24049020000004,  //  478  r2 = multiply_short r18, r1  +4
    56'h28128a20000000,  //  479  r9 = square r17
    56'h240011e0000000,  //  480  r0 = multiply_short r2, r15
    56'h24000a00000000,  //  481  r0 = multiply_short r1, r16
    56'h18061040000000,  //  482  r3 = add_modular r2, r2
    56'h181e0040000000,  //  483  r15 = add_modular r0, r2
    56'h18001860000000,  //  484  r0 = add_modular r3, r3
    56'h1c000040000000,  //  485  r0 = subtract_modular r0, r2
    56'h240401e0000004,  //  486  r2 = multiply_short r0, r15  +4
    56'h24000860000000,  //  487  r0 = multiply_short r1, r3
    56'h28040000000000,  //  488  r2 = square r0
    56'h24003120000000,  //  489  r0 = multiply_short r6, r9
    56'h18021000000005,  //  490  r1 = add_modular r2, r0  +5
    56'h181c1000000005,  //  491  r14 = add_modular r2, r0  +5
    56'h1c1a1000000000,  //  492  r13 = subtract_modular r2, r0
    56'h1c180800000000,  //  493  r12 = subtract_modular r1, r0
    56'h60000820007141,  //  494  loop c1 to 453  +1
    56'h8000000002f000,  //  495  choice = start_shuffle blinded
    56'h0b000000000001,  //  496  r0 = move random  +1
    56'h24000080000003,  //  497  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  //  498  r0 = move random  +1
    56'h24020080000007,  //  499  r1 = multiply_short r0, r4  +7
    56'h38020000000000,  //  500  f1 = test_zero r0
    56'h18145140000001,  //  501  r10 = add_modular r10, r10  +1
    56'h08800082000001,  //  502  r0 = move f1 ? r4 : r0  +1
    56'h24006800400000,  //  503  ~r0 = multiply_short r13, r0
    56'h24026000400000,  //  504  ~r1 = multiply_short r12, r0
    56'h24047000400000,  //  505  ~r2 = multiply_short r14, r0
    56'h24064800400000,  //  506  ~r3 = multiply_short r9, r0
    56'h38020020000002,  //  507  f1 = test_zero r1  +2
    56'h08920882000009,  //  508  r9 = move f1 ? r4 : r1  +9
    56'h24000120800000,  //  509  r0 = multiply_short ~r0, r9
    56'h24020920800000,  //  510  r1 = multiply_short ~r1, r9
    56'h24041120800000   //  511  r2 = multiply_short ~r2, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h2406192080000c,  //  512  r3 = multiply_short ~r3, r9  +12
    56'h24123040000000,  //  513  r9 = multiply_short r6, r2
    56'h24161060000000,  //  514  r11 = multiply_short r2, r3
    56'h28181040000000,  //  515  r12 = square r2
    56'h24144040000000,  //  516  r10 = multiply_short r8, r2
    56'h181038e0000008,  //  517  r8 = add_modular r7, r7  +8
    56'h24103000000002,  //  518  r8 = multiply_short r6, r0  +2
    56'h24105180000000,  //  519  r8 = multiply_short r10, r12
    56'h18124800000000,  //  520  r9 = add_modular r9, r0
    56'h1c104800000000,  //  521  r8 = subtract_modular r9, r0
    56'h24124160000000,  //  522  r9 = multiply_short r8, r11
    56'h38020160000000,  //  523  f1 = test_zero r11
    56'h38040040000000,  //  524  f2 = test_zero r2
    56'h28004100000000,  //  525  r0 = square r8
    56'h38060060000003,  //  526  f3 = test_zero r3  +3
    56'h18105100000000,  //  527  r8 = add_modular r10, r8
    56'h44061060000380,  //  528  f3 = logic f2, f3, 14
    56'h24004120000000,  //  529  r0 = multiply_short r8, r9
    56'h44060860000180,  //  530  f3 = logic f1, f3, 6
    56'h440618600000c2,  //  531  f3 = logic f3, f3, 3  +2
    56'h24000120000000,  //  532  r0 = multiply_short r0, r9
    56'h24021120000000,  //  533  r1 = multiply_short r2, r9
    56'h24040800000006,  //  534  r2 = multiply_short r1, r0  +6
    56'h18004000000000,  //  535  r0 = add_modular r8, r0
    56'h44061860000300,  //  536  f3 = logic f3, f3, 12
    56'h24060060000000,  //  537  r3 = multiply_short r0, r3
    56'h440618600000cc,  //  538  f3 = logic f3, f3, 3  +12
    56'h1c041840000001,  //  539  r2 = subtract_modular r3, r2  +1
    56'h740000060003c0,  //  540  report f3, 15
    56'h098000000000c0,  //  541  r0 = move #1
    56'h088000c2000000,  //  542  r0 = move f1 ? r6 : r0
    56'h24040080000000,  //  543  r2 = multiply_short r0, r4
    56'h09860000000000,  //  544  r3 = move #0
    56'h5c0200a0003fc0,  //  545  c1 = count_from r5, 255
    56'h1c0618e0000001,  //  546  r3 = subtract_modular r3, r7  +1
    56'h08861062000008,  //  547  r3 = move f1 ? r3 : r2  +8
    56'h08820842000001,  //  548  r1 = move f1 ? r2 : r1  +1
    56'h30002020000000,  //  549  divider = divide r4, r1
    56'h00000000000003,  //  550  nop  +3
    56'h60000820008981,  //  551  loop c1 to 550  +1
    56'h0000000000000b,  //  552  nop  +11
    56'h04040000000000,  //  553  r2 = quotient divider
    56'h08000000000000,  //  554  r0 = move r0
    56'h08020060000000,  //  555  r1 = move r3
    56'h44021000000300,  //  556  f1 = logic f2, 12
    56'h70000000000001,  //  557  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  //  558  f1 = logic f1, f1, 12
    56'h08000000000000,  //  559  r0 = move r0
    56'h08020020000000,  //  560  r1 = move r1
    56'h08040040000001,  //  561  r2 = move r2  +1
    56'h6c001000012581,  //  562  call store_point  +1
    56'h440408200000c0,  //  563  f2 = logic f1, f1, 3
    56'h74000064000040,  //  564  report f2, 1
    56'h74000002000280,  //  565  report f1, 10
    56'h70000000000001,  //  566  return  +1
    // _sign
    56'h58020000000800,  //  567  c1 = count 32
    56'h78000b00001002,  //  568  key = refresh c1  +2
    56'h6c00080000a581,  //  569  call selected_is_scalar  +1
    56'h44020800000300,  //  570  f1 = logic f1, 12
    56'h440208200000c0,  //  571  f1 = logic f1, f1, 3
    56'h68000002008fc1,  //  572  skip to 575 unless f1  +1
    56'h740000000001c0,  //  573  report 7
    56'h7c000000000000,  //  574  halt
    56'h50000000001200   //  575  loaded = load operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h00000000000000,  //  576  nop
    56'h0a800000000001,  //  577  r0 = move loaded  +1
    56'h15800000000101,  //  578  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  579  f1 = test_zero r0  +2
    56'h50000000001200,  //  580  loaded = load operand5
    56'h00000000000000,  //  581  nop
    56'h0a800000000001,  //  582  r0 = move loaded  +1
    56'h15800000000101,  //  583  r0 = subtract r0, #32  +1
    56'h38040000000002,  //  584  f2 = test_zero r0  +2
    56'h44040840000180,  //  585  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  586  f2 = logic f2, f2, 3
    56'h44041040000300,  //  587  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  588  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  589  report f2, 15
    56'h440208200000c0,  //  590  f1 = logic f1, f1, 3
    56'h68000002009701,  //  591  skip to 604 unless f1  +1
    56'h6c000000013141,  //  592  call _digest_misfits  +1
    56'h44021800000300,  //  593  f1 = logic f3, 12
    56'h6c000000013141,  //  594  call _digest_misfits  +1
    56'h44041800000300,  //  595  f2 = logic f3, 12
    56'h44040840000180,  //  596  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  597  f2 = logic f2, f2, 3
    56'h44041040000300,  //  598  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  599  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  600  report f2, 15
    56'h68000002009701,  //  601  skip to 604 unless f1  +1
    56'h74000000000200,  //  602  report 8
    56'h7c000000000000,  //  603  halt
    56'h58020000000500,  //  604  c1 = count 20
    56'h78000a00005902,  //  605  factor = entropy c1  +2
    56'h6c000000013a01,  //  606  call multiple_of_n  +1
    56'h500000000027c7,  //  607  loaded = load blinded_key  +7
    56'h00000000000000,  //  608  nop
    56'h0a800000000001,  //  609  r0 = move loaded  +1
    56'h54000000001ac7,  //  610  witness = store r0  +7
    56'h500000000029c4,  //  611  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  612  nop
    56'h0a800000000001,  //  613  r0 = move loaded  +1
    56'h54000000001cc4,  //  614  witness = store r0, 8  +4
    56'h00000000000001,  //  615  nop  +1
    56'h6c000000013a01,  //  616  call multiple_of_n  +1
    56'h500000000027c7,  //  617  loaded = load blinded_key  +7
    56'h00000000000000,  //  618  nop
    56'h0a800000000000,  //  619  r0 = move loaded
    56'h50000000001ac7,  //  620  loaded = load witness  +7
    56'h00000000000000,  //  621  nop
    56'h16800000000001,  //  622  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  623  f1 = test_zero r0  +2
    56'h44020820000300,  //  624  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  625  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  626  report f1, 15
    56'h500000000029c4,  //  627  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  628  nop
    56'h0a800000000000,  //  629  r0 = move loaded
    56'h50000000001cc4,  //  630  loaded = load witness, 8  +4
    56'h00000000000000,  //  631  nop
    56'h16800000000001,  //  632  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  633  f1 = test_zero r0  +2
    56'h44020820000300,  //  634  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  635  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  636  report f1, 15
    56'h6c0000000034c1,  //  637  call scrub  +1
    56'h58020000000d00,  //  638  c1 = count 52
    56'h78000b40009f02   //  639  blinded_key = add_shares c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h6c000800006581,  //  640  call modulo_p  +1
    56'h08080000000000,  //  641  r4 = move r0
    56'h080a0020000000,  //  642  r5 = move r1
    56'h50000000015007,  //  643  loaded = load gx  +7
    56'h00000000000000,  //  644  nop
    56'h0a800000000001,  //  645  r0 = move loaded  +1
    56'h240c0080000000,  //  646  r6 = multiply_short r0, r4
    56'h50000000015807,  //  647  loaded = load gy  +7
    56'h00000000000000,  //  648  nop
    56'h0a800000000001,  //  649  r0 = move loaded  +1
    56'h240e008000000d,  //  650  r7 = multiply_short r0, r4  +13
    56'h6c000000006901,  //  651  call multiple  +1
    56'h08000000000000,  //  652  r0 = move r0
    56'h08020020000000,  //  653  r1 = move r1
    56'h08040040000001,  //  654  r2 = move r2  +1
    56'h6c0000000145c1,  //  655  call _finish  +1
    56'h44021000000300,  //  656  f1 = logic f2, 12
    56'h70001800000001,  //  657  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  //  658  c1 = count 32
    56'h78000b20000002,  //  659  nonce = split c1  +2
    56'h6c0000000034c1,  //  660  call scrub  +1
    56'h70000800000001,  //  661  return  +1
    // selected_is_scalar
    56'h098000000000c1,  //  662  r0 = move #1  +1
    56'h54000000002347,  //  663  bound = store r0  +7
    56'h00000000000001,  //  664  nop  +1
    56'h098000000000c0,  //  665  r0 = move #1
    56'h50000000002347,  //  666  loaded = load bound  +7
    56'h00000000000000,  //  667  nop
    56'h16800000000001,  //  668  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  669  f1 = test_zero r0  +2
    56'h44020820000300,  //  670  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  671  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  672  report f1, 15
    56'h58020000000900,  //  673  c1 = count 36
    56'h78000b80008d02,  //  674  bound = compare_shares c1  +2
    56'h4002000004a802,  //  675  f1 = test_bit verdict  +2
    56'h44040820000300,  //  676  f2 = logic f1, f1, 12
    56'h6c000000004501,  //  677  call _selected_reaches_n  +1
    56'h44020800000300,  //  678  f1 = logic f1, 12
    56'h440208200000c0,  //  679  f1 = logic f1, f1, 3
    56'h44021020000200,  //  680  f1 = logic f2, f1, 8
    56'h70000800000001,  //  681  return  +1
    // multiple_of_n
    56'h09800000000081,  //  682  r0 = move constant[2]  +1
    56'h2c000000000000,  //  683  set_modulus r0, r0
    56'h50000000012002,  //  684  loaded = load n  +2
    56'h09800000000000,  //  685  r0 = move #0
    56'h0a820000000000,  //  686  r1 = move loaded
    56'h500000000120c2,  //  687  loaded = load n, 3  +2
    56'h00000000000000,  //  688  nop
    56'h0a840000000000,  //  689  r2 = move loaded
    56'h50000000012181,  //  690  loaded = load n, 6  +1
    56'h00000000000000,  //  691  nop
    56'h0a860000000000,  //  692  r3 = move loaded
    56'h50000000001642,  //  693  loaded = load factor  +2
    56'h00000000000000,  //  694  nop
    56'h0a880000000000,  //  695  r4 = move loaded
    56'h50000000001701,  //  696  loaded = load factor, 3  +1
    56'h24020880000000,  //  697  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  //  698  r5 = move loaded  +1
    56'h240208a0000001,  //  699  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  //  700  r2 = multiply_short r2, r4
    56'h240810a0000005,  //  701  r4 = multiply_short r2, r5  +5
    56'h24001880000001,  //  702  r0 = multiply_short r3, r4  +1
    56'h18000020000001   //  703  r0 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h54000000001786,  //  704  blinded = store r0  +6
    56'h00000000000001,  //  705  nop  +1
    56'h50000000001843,  //  706  loaded = load blinded, 3  +3
    56'h240218a0000000,  //  707  r1 = multiply_short r3, r5
    56'h0a860000000001,  //  708  r3 = move loaded  +1
    56'h18021820000001,  //  709  r1 = add_modular r3, r1  +1
    56'h18020840000001,  //  710  r1 = add_modular r1, r2  +1
    56'h54000020001846,  //  711  blinded = store r1, 3  +6
    56'h00000000000001,  //  712  nop  +1
    56'h50000000001903,  //  713  loaded = load blinded, 6  +3
    56'h00000000000000,  //  714  nop
    56'h0a840000000001,  //  715  r2 = move loaded  +1
    56'h18041080000001,  //  716  r2 = add_modular r2, r4  +1
    56'h18001000000001,  //  717  r0 = add_modular r2, r0  +1
    56'h54000000001905,  //  718  blinded = store r0, 6  +5
    56'h00000000000001,  //  719  nop  +1
    56'h500000000019c2,  //  720  loaded = load blinded, 9  +2
    56'h00000000000000,  //  721  nop
    56'h0a800000000001,  //  722  r0 = move loaded  +1
    56'h18000020000001,  //  723  r0 = add_modular r0, r1  +1
    56'h540000000019c3,  //  724  blinded = store r0, 9  +3
    56'h00000000000001,  //  725  nop  +1
    56'h50000000001a80,  //  726  loaded = load blinded, 12
    56'h00000000000000,  //  727  nop
    56'h70000000000001,  //  728  return  +1
    // decide
    56'h50000000000c07,  //  729  loaded = load operand2  +7
    56'h00000000000000,  //  730  nop
    56'h0a800000000000,  //  731  r0 = move loaded
    56'h50000000000e07,  //  732  loaded = load operand3  +7
    56'h08020000000000,  //  733  r1 = move r0
    56'h0a960000000001,  //  734  r11 = move loaded  +1
    56'h6c000000015941,  //  735  call _require_scalar  +1
    56'h08020160000001,  //  736  r1 = move r11  +1
    56'h6c000000015941,  //  737  call _require_scalar  +1
    56'h50000000001200,  //  738  loaded = load operand5
    56'h00000000000000,  //  739  nop
    56'h0a820000000001,  //  740  r1 = move loaded  +1
    56'h15820800000101,  //  741  r1 = subtract r1, #32  +1
    56'h38020020000002,  //  742  f1 = test_zero r1  +2
    56'h50000000001200,  //  743  loaded = load operand5
    56'h00000000000000,  //  744  nop
    56'h0a820000000001,  //  745  r1 = move loaded  +1
    56'h15820800000101,  //  746  r1 = subtract r1, #32  +1
    56'h38060020000002,  //  747  f3 = test_zero r1  +2
    56'h44060860000180,  //  748  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  749  f3 = logic f3, f3, 3
    56'h44061860000300,  //  750  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  751  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  752  report f3, 15
    56'h440208200000c0,  //  753  f1 = logic f1, f1, 3
    56'h6800000200bfc1,  //  754  skip to 767 unless f1  +1
    56'h6c000000013141,  //  755  call _digest_misfits  +1
    56'h44021800000300,  //  756  f1 = logic f3, 12
    56'h6c000000013141,  //  757  call _digest_misfits  +1
    56'h44061800000300,  //  758  f3 = logic f3, 12
    56'h44060860000180,  //  759  f3 = logic f1, f3, 6
    56'h440618600000c0,  //  760  f3 = logic f3, f3, 3
    56'h44061860000300,  //  761  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  762  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  763  report f3, 15
    56'h6800000200bfc1,  //  764  skip to 767 unless f1  +1
    56'h74000000000200,  //  765  report 8
    56'h7c000000000000,  //  766  halt
    56'h6c001000015c41   //  767  call modulo_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h081800c0000000,  //  768  r12 = move r6
    56'h081a0140000000,  //  769  r13 = move r10
    56'h081c0180000000,  //  770  r14 = move r12
    56'h080601a0000001,  //  771  r3 = move r13  +1
    56'h6c001000015fc1,  //  772  call cut_digest  +1
    56'h08020020000000,  //  773  r1 = move r1
    56'h08040040000000,  //  774  r2 = move r2
    56'h24065980000000,  //  775  r3 = multiply_short r11, r12
    56'h5c0201a0003fcc,  //  776  c1 = count_from r13, 255  +12
    56'h2406106000000d,  //  777  r3 = multiply_short r2, r3  +13
    56'h30006060000000,  //  778  divider = divide r12, r3
    56'h00000000000003,  //  779  nop  +3
    56'h6000082000c2c1,  //  780  loop c1 to 779  +1
    56'h0000000000000b,  //  781  nop  +11
    56'h04000000000000,  //  782  r0 = quotient divider
    56'h24020180000000,  //  783  r1 = multiply_short r0, r12
    56'h2402080000000c,  //  784  r1 = multiply_short r1, r0  +12
    56'h24021020000000,  //  785  r1 = multiply_short r2, r1
    56'h25aa08000000cc,  //  786  r21 = multiply_short r1, #1  +12
    56'h2400080000000d,  //  787  r0 = multiply_short r1, r0  +13
    56'h25ac00000000cd,  //  788  r22 = multiply_short r0, #1  +13
    56'h6c000800006581,  //  789  call modulo_p  +1
    56'h080e0000000001,  //  790  r7 = move r0  +1
    56'h6c0000000167c1,  //  791  call given_point  +1
    56'h380202a0000000,  //  792  f1 = test_zero r21
    56'h50000000012007,  //  793  loaded = load n  +7
    56'h00000000000000,  //  794  nop
    56'h0a840000000001,  //  795  r2 = move loaded  +1
    56'h2c001040000000,  //  796  set_modulus r2, r2
    56'h09840000000001,  //  797  r2 = move #0  +1
    56'h1c0412a0000001,  //  798  r2 = subtract_modular r2, r21  +1
    56'h140612a0000001,  //  799  r3 = subtract r2, r21  +1
    56'h34060060000002,  //  800  f3 = test_negative r3  +2
    56'h0884a846000000,  //  801  r2 = move f3 ? r2 : r21
    56'h50000000016007,  //  802  loaded = load n_shortfall  +7
    56'h158410000000c0,  //  803  r2 = subtract r2, #1
    56'h1e841000000000,  //  804  r2 = subtract_modular r2, loaded
    56'h38080040000000,  //  805  f4 = test_zero r2
    56'h10041040000001,  //  806  r2 = add r2, r2  +1
    56'h54000040002588,  //  807  bits0 = store r2  +8
    56'h50000000012007,  //  808  loaded = load n  +7
    56'h00000000000000,  //  809  nop
    56'h0a840000000001,  //  810  r2 = move loaded  +1
    56'h2c001040000000,  //  811  set_modulus r2, r2
    56'h09840000000001,  //  812  r2 = move #0  +1
    56'h1c0412c0000001,  //  813  r2 = subtract_modular r2, r22  +1
    56'h140612c0000001,  //  814  r3 = subtract r2, r22  +1
    56'h340a0060000002,  //  815  f5 = test_negative r3  +2
    56'h0884b04a000000,  //  816  r2 = move f5 ? r2 : r22
    56'h50000000016007,  //  817  loaded = load n_shortfall  +7
    56'h158410000000c0,  //  818  r2 = subtract r2, #1
    56'h1e841000000000,  //  819  r2 = subtract_modular r2, loaded
    56'h380c0040000000,  //  820  f6 = test_zero r2
    56'h10041040000001,  //  821  r2 = add r2, r2  +1
    56'h54000040002b08,  //  822  bits1 = store r2  +8
    56'h00000000000001,  //  823  nop  +1
    56'h6c000800006581,  //  824  call modulo_p  +1
    56'h08000000000000,  //  825  r0 = move r0
    56'h50000000014007,  //  826  loaded = load a  +7
    56'h00000000000000,  //  827  nop
    56'h0a820000000001,  //  828  r1 = move loaded  +1
    56'h240e0800000000,  //  829  r7 = multiply_short r1, r0
    56'h50000000015007,  //  830  loaded = load gx  +7
    56'h00000000000000   //  831  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h0a820000000001,  //  832  r1 = move loaded  +1
    56'h24120800000000,  //  833  r9 = multiply_short r1, r0
    56'h50000000015807,  //  834  loaded = load gy  +7
    56'h081000e0000000,  //  835  r8 = move r7
    56'h0a820000000001,  //  836  r1 = move loaded  +1
    56'h24160800000000,  //  837  r11 = multiply_short r1, r0
    56'h50000000000807,  //  838  loaded = load operand0  +7
    56'h00000000000000,  //  839  nop
    56'h0a820000000001,  //  840  r1 = move loaded  +1
    56'h24180800000000,  //  841  r12 = multiply_short r1, r0
    56'h50000000000a07,  //  842  loaded = load operand1  +7
    56'h00000000000000,  //  843  nop
    56'h0a820000000001,  //  844  r1 = move loaded  +1
    56'h241a080000000d,  //  845  r13 = multiply_short r1, r0  +13
    56'h6c000000017701,  //  846  call ladder_start  +1
    56'h081c0080000000,  //  847  r14 = move r4
    56'h081e0020000000,  //  848  r15 = move r1
    56'h08200040000000,  //  849  r16 = move r2
    56'h08220060000000,  //  850  r17 = move r3
    56'h082400a0000000,  //  851  r18 = move r5
    56'h08180000000000,  //  852  r12 = move r0
    56'h08120180000000,  //  853  r9 = move r12
    56'h081601a0000000,  //  854  r11 = move r13
    56'h081000e0000001,  //  855  r8 = move r7  +1
    56'h6c000000017701,  //  856  call ladder_start  +1
    56'h08020080000000,  //  857  r1 = move r4
    56'h08040020000000,  //  858  r2 = move r1
    56'h08060040000000,  //  859  r3 = move r2
    56'h08080060000000,  //  860  r4 = move r3
    56'h080000a0000000,  //  861  r0 = move r5
    56'h080a0000000000,  //  862  r5 = move r0
    56'h50000000013800,  //  863  loaded = load n_top_bit
    56'h440e00000003c0,  //  864  f7 = logic 15
    56'h0a8e0000000000,  //  865  r7 = move loaded
    56'h441000000003c0,  //  866  f8 = logic 15
    56'h5c0200e0003fc0,  //  867  c1 = count_from r7, 255
    56'h080e01c0000000,  //  868  r7 = move r14
    56'h081001e0000000,  //  869  r8 = move r15
    56'h08120200000000,  //  870  r9 = move r16
    56'h08160220000000,  //  871  r11 = move r17
    56'h08180240000000,  //  872  r12 = move r18
    56'h081a0180000001,  //  873  r13 = move r12  +1
    56'h4012080004b040,  //  874  f9 = test_bit c1, bits0, 1
    56'h40160800056041,  //  875  f11 = test_bit c1, bits1, 1  +1
    56'h441448e0000180,  //  876  f10 = logic f9, f7, 6
    56'h089c40f4000000,  //  877  r14 = move f10 ? r7 : r8
    56'h089e5934000000,  //  878  r15 = move f10 ? r9 : r11
    56'h24227180000000,  //  879  r17 = multiply_short r14, r12
    56'h08a04974000000,  //  880  r16 = move f10 ? r11 : r9
    56'h44185900000180,  //  881  f12 = logic f11, f8, 6
    56'h241c81e0000000,  //  882  r14 = multiply_short r16, r15
    56'h08a01898000000,  //  883  r16 = move f12 ? r4 : r3
    56'h44105800000300,  //  884  f8 = logic f11, 12
    56'h282a79e0000000,  //  885  r21 = square r15
    56'h08a21038000000,  //  886  r17 = move f12 ? r1 : r2
    56'h08a42078000000,  //  887  r18 = move f12 ? r3 : r4
    56'h242c8800000001,  //  888  r22 = multiply_short r17, r0  +1
    56'h08a00858000000,  //  889  r16 = move f12 ? r2 : r1
    56'h24208240000000,  //  890  r16 = multiply_short r16, r18
    56'h1c268220000000,  //  891  r19 = subtract_modular r16, r17
    56'h08a03914000000,  //  892  r16 = move f10 ? r8 : r7
    56'h24308000000000,  //  893  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  //  894  r20 = subtract_modular r16, r14
    56'h1c2089c0000000   //  895  r16 = subtract_modular r17, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h24348180000000,  //  896  r26 = multiply_short r16, r12
    56'h182c8220000001,  //  897  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  //  898  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  //  899  r23 = subtract_modular r22, r21
    56'h440e4800000300,  //  900  f7 = logic f9, 12
    56'h24248a00000001,  //  901  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  //  902  r17 = subtract_modular r22, r16
    56'h281c9240000000,  //  903  r14 = square r18
    56'h18308ac0000000,  //  904  r24 = add_modular r17, r22
    56'h1c32c200000000,  //  905  r25 = subtract_modular r24, r16
    56'h24328a00000001,  //  906  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  //  907  r18 = subtract_modular r26, r14
    56'h24222a40000002,  //  908  r17 = multiply_short r5, r18  +2
    56'h2420aa40000002,  //  909  r16 = multiply_short r21, r18  +2
    56'h240ea9c0000001,  //  910  r7 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  //  911  r24 = subtract_modular r24, r14
    56'h24207320000002,  //  912  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  //  913  r21 = multiply_short r22, r17  +2
    56'h24027200000001,  //  914  r1 = multiply_short r14, r16  +1
    56'h181e9200000000,  //  915  r15 = add_modular r18, r16
    56'h242069e0000000,  //  916  r16 = multiply_short r13, r15
    56'h1820d200000000,  //  917  r16 = add_modular r26, r16
    56'h181039e0000000,  //  918  r8 = add_modular r7, r15
    56'h241282a0000001,  //  919  r9 = multiply_short r16, r21  +1
    56'h1824ca00000000,  //  920  r18 = add_modular r25, r16
    56'h241cb9e0000001,  //  921  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  //  922  r14 = add_modular r21, r16
    56'h240691c0000001,  //  923  r3 = multiply_short r18, r14  +1
    56'h180409c0000000,  //  924  r2 = add_modular r1, r14
    56'h241cc1c0000002,  //  925  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  //  926  r0 = square r14  +2
    56'h240a8a60000001,  //  927  r5 = multiply_short r17, r19  +1
    56'h18167120000000,  //  928  r11 = add_modular r14, r9
    56'h281879e0000004,  //  929  r12 = square r15  +4
    56'h18087060000000,  //  930  r4 = add_modular r14, r3
    56'h241a8280000000,  //  931  r13 = multiply_short r16, r20
    56'h6000082000da81,  //  932  loop c1 to 874  +1
    56'h0000000000000a,  //  933  nop  +10
    56'h440e38e00000c0,  //  934  f7 = logic f7, f7, 3
    56'h088e390e000000,  //  935  r7 = move f7 ? r8 : r7
    56'h0890496e000000,  //  936  r8 = move f7 ? r11 : r9
    56'h440e41000000c0,  //  937  f7 = logic f8, f8, 3
    56'h0886084e000000,  //  938  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  //  939  r4 = move f7 ? r4 : r3
    56'h50000000011007,  //  940  loaded = load p_r_squared  +7
    56'h00000000000000,  //  941  nop
    56'h0a920000000000,  //  942  r9 = move loaded
    56'h50000000011800,  //  943  loaded = load p_top_bit
    56'h08040120000000,  //  944  r2 = move r9
    56'h0a960000000000,  //  945  r11 = move loaded
    56'h50000000015007,  //  946  loaded = load gx  +7
    56'h08180160000000,  //  947  r12 = move r11
    56'h0a800000000000,  //  948  r0 = move loaded
    56'h081a01a0000000,  //  949  r13 = move r13
    56'h241c0120000000,  //  950  r14 = multiply_short r0, r9
    56'h50000000015807,  //  951  loaded = load gy  +7
    56'h44061800000300,  //  952  f3 = logic f3, 12
    56'h0a800000000000,  //  953  r0 = move loaded
    56'h44082000000300,  //  954  f4 = logic f4, 12
    56'h241e0120000000,  //  955  r15 = multiply_short r0, r9
    56'h50000000000807,  //  956  loaded = load operand0  +7
    56'h00000000000000,  //  957  nop
    56'h0a800000000001,  //  958  r0 = move loaded  +1
    56'h24200120000000   //  959  r16 = multiply_short r0, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h50000000000a07,  //  960  loaded = load operand1  +7
    56'h00000000000000,  //  961  nop
    56'h0a800000000001,  //  962  r0 = move loaded  +1
    56'h2422012000000d,  //  963  r17 = multiply_short r0, r9  +13
    56'h6c000000017b81,  //  964  call _affine  +1
    56'h082a0000000000,  //  965  r21 = move r0
    56'h082c0020000000,  //  966  r22 = move r1
    56'h08040120000000,  //  967  r2 = move r9
    56'h08180160000000,  //  968  r12 = move r11
    56'h080e0060000000,  //  969  r7 = move r3
    56'h08100080000000,  //  970  r8 = move r4
    56'h081a00a0000000,  //  971  r13 = move r5
    56'h081c0200000000,  //  972  r14 = move r16
    56'h081e0220000000,  //  973  r15 = move r17
    56'h44062800000300,  //  974  f3 = logic f5, 12
    56'h44083000000300,  //  975  f4 = logic f6, 12
    56'h6c000000017b81,  //  976  call _affine  +1
    56'h08000000000000,  //  977  r0 = move r0
    56'h08020020000000,  //  978  r1 = move r1
    56'h1c0202a0000000,  //  979  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  //  980  r2 = subtract_modular r1, r22
    56'h38060020000000,  //  981  f3 = test_zero r1
    56'h50000000014007,  //  982  loaded = load a  +7
    56'h2802aaa0000000,  //  983  r1 = square r21
    56'h0a860000000000,  //  984  r3 = move loaded
    56'h1806b2c0000000,  //  985  r3 = add_modular r22, r22
    56'h24021920000000,  //  986  r1 = multiply_short r3, r9
    56'h08820866000000,  //  987  r1 = move f3 ? r3 : r1
    56'h5c020160003fc0,  //  988  c1 = count_from r11, 255
    56'h30004820000007,  //  989  divider = divide r9, r1  +7
    56'h18060820000001,  //  990  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  991  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  992  r1 = add_modular r3, r1  +1
    56'h08821026000001,  //  993  r1 = move f3 ? r1 : r2  +1
    56'h00000000000003,  //  994  nop  +3
    56'h6000082000f881,  //  995  loop c1 to 994  +1
    56'h0000000000000b,  //  996  nop  +11
    56'h04040000000000,  //  997  r2 = quotient divider
    56'h38080040000000,  //  998  f4 = test_zero r2
    56'h24020840000000,  //  999  r1 = multiply_short r1, r2
    56'h440a08200000c0,  // 1000  f5 = logic f1, f1, 3
    56'h440820800000c0,  // 1001  f4 = logic f4, f4, 3
    56'h44061880000200,  // 1002  f3 = logic f3, f4, 8
    56'h440618a0000209,  // 1003  f3 = logic f3, f5, 8  +9
    56'h2802082000000d,  // 1004  r1 = square r1  +13
    56'h1c020aa0000001,  // 1005  r1 = subtract_modular r1, r21  +1
    56'h1c020800000001,  // 1006  r1 = subtract_modular r1, r0  +1
    56'h08800802000001,  // 1007  r0 = move f1 ? r0 : r1  +1
    56'h258000000000cd,  // 1008  r0 = multiply_short r0, #1  +13
    56'h6c001000015c41,  // 1009  call modulo_n  +1
    56'h240000c0000000,  // 1010  r0 = multiply_short r0, r6
    56'h44021860000300,  // 1011  f1 = logic f3, f3, 12
    56'h440608200000cb,  // 1012  f3 = logic f1, f1, 3  +11
    56'h258000000000cd,  // 1013  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1014  r0 = move r0  +1
    56'h54000000001247,  // 1015  result0 = store r0  +7
    56'h00000000000001,  // 1016  nop  +1
    56'h50000000001247,  // 1017  loaded = load result0  +7
    56'h00000000000000,  // 1018  nop
    56'h0a800000000000,  // 1019  r0 = move loaded
    56'h50000000000c07,  // 1020  loaded = load operand2  +7
    56'h00000000000000,  // 1021  nop
    56'h16800000000001,  // 1022  r0 = subtract r0, loaded  +1
    56'h38020000000002   // 1023  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h44020860000200,  // 1024  f1 = logic f1, f3, 8
    56'h70001800000001,  // 1025  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1026  nop  +13
    56'h09800000000000,  // 1027  r0 = move #0
    56'h09820000000000,  // 1028  r1 = move #0
    56'h09840000000000,  // 1029  r2 = move #0
    56'h09860000000000,  // 1030  r3 = move #0
    56'h09880000000000,  // 1031  r4 = move #0
    56'h098a0000000000,  // 1032  r5 = move #0
    56'h098c0000000000,  // 1033  r6 = move #0
    56'h098e0000000000,  // 1034  r7 = move #0
    56'h09900000000000,  // 1035  r8 = move #0
    56'h09920000000000,  // 1036  r9 = move #0
    56'h09940000000000,  // 1037  r10 = move #0
    56'h09960000000000,  // 1038  r11 = move #0
    56'h09980000000000,  // 1039  r12 = move #0
    56'h099a0000000000,  // 1040  r13 = move #0
    56'h099c0000000000,  // 1041  r14 = move #0
    56'h099e0000000000,  // 1042  r15 = move #0
    56'h09a00000000000,  // 1043  r16 = move #0
    56'h09a20000000000,  // 1044  r17 = move #0
    56'h09a40000000000,  // 1045  r18 = move #0
    56'h09a60000000000,  // 1046  r19 = move #0
    56'h09a80000000000,  // 1047  r20 = move #0
    56'h09aa0000000000,  // 1048  r21 = move #0
    56'h09ac0000000000,  // 1049  r22 = move #0
    56'h09ae0000000000,  // 1050  r23 = move #0
    56'h09b00000000000,  // 1051  r24 = move #0
    56'h09b20000000000,  // 1052  r25 = move #0
    56'h09b40000000000,  // 1053  r26 = move #0
    56'h09b60000000000,  // 1054  r27 = move #0
    56'h09b80000000000,  // 1055  r28 = move #0
    56'h09ba0000000000,  // 1056  r29 = move #0
    56'h09bc0000000000,  // 1057  r30 = move #0
    56'h09be0000000000,  // 1058  r31 = move #0
    56'h44020000000000,  // 1059  f1 = logic
    56'h44040000000000,  // 1060  f2 = logic
    56'h44060000000000,  // 1061  f3 = logic
    56'h44080000000000,  // 1062  f4 = logic
    56'h440a0000000000,  // 1063  f5 = logic
    56'h440c0000000000,  // 1064  f6 = logic
    56'h440e0000000000,  // 1065  f7 = logic
    56'h44100000000000,  // 1066  f8 = logic
    56'h44120000000000,  // 1067  f9 = logic
    56'h44140000000000,  // 1068  f10 = logic
    56'h44160000000000,  // 1069  f11 = logic
    56'h44180000000000,  // 1070  f12 = logic
    56'h441a0000000000,  // 1071  f13 = logic
    56'h441c0000000000,  // 1072  f14 = logic
    56'h441e0000000000,  // 1073  f15 = logic
    56'h48000000000000,  // 1074  index = start_index
    56'h54000000000007,  // 1075  nonce = store r0  +7
    56'h54000000000207,  // 1076  nonce_share = store r0  +7
    56'h54000000001247,  // 1077  result0 = store r0  +7
    56'h54000000001447,  // 1078  result1 = store r0  +7
    56'h54000000001644,  // 1079  factor = store r0  +4
    56'h54000000001788,  // 1080  blinded = store r0  +8
    56'h54000000002540,  // 1081  verdict = store r0
    56'h540000000019c3,  // 1082  blinded = store r0, 9  +3
    56'h54000000001ac8,  // 1083  witness = store r0  +8
    56'h50000000000000,  // 1084  loaded = load nonce
    56'h54000000001d08,  // 1085  witness = store r0, 9  +8
    56'h2c000000000000,  // 1086  set_modulus r0, r0
    56'h54000000001f48   // 1087  witness = store r0, 18  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h00000000000000,  // 1088  nop
    56'h54000000002186,  // 1089  witness = store r0, 27  +6
    56'h54000000002347,  // 1090  bound = store r0  +7
    56'h54000000002588,  // 1091  bits0 = store r0  +8
    56'h540000000027c8,  // 1092  blinded_key = store r0  +8
    56'h00000000000000,  // 1093  nop
    56'h54000000002a03,  // 1094  blinded_key = store r0, 9  +3
    56'h54000000002b08,  // 1095  bits1 = store r0  +8
    56'h54000000002d47,  // 1096  nonce_x = store r0  +7
    56'h00000000000001,  // 1097  nop  +1
    56'h30000000000000,  // 1098  divider = divide r0, r0
    56'h04020000000000,  // 1099  r1 = quotient divider
    56'h20020000000000,  // 1100  r1 = multiply r0, r0
    56'h24020000000000,  // 1101  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1102  r1 = square r0  +12
    56'h0982000000000f,  // 1103  r1 = move #0  +15
    56'h70000000000001,  // 1104  return  +1
    // _ladder
    56'h340200a0000000,  // 1105  f1 = test_negative r5
    56'h18061860000000,  // 1106  r3 = add_modular r3, r3
    56'h280e1040000000,  // 1107  r7 = square r2
    56'h440208200000c0,  // 1108  f1 = logic f1, f1, 3
    56'h09920000000000,  // 1109  r9 = move #0
    56'h280e186000000a,  // 1110  r7 = square r3  +10
    56'h181038e0000001,  // 1111  r8 = add_modular r7, r7  +1
    56'h180440e0000000,  // 1112  r2 = add_modular r8, r7
    56'h240410e0000000,  // 1113  r2 = multiply_short r2, r7
    56'h18041080000000,  // 1114  r2 = add_modular r2, r4
    56'h280838e0000000,  // 1115  r4 = square r7
    56'h280e1040000000,  // 1116  r7 = square r2
    56'h1810104000000c,  // 1117  r8 = add_modular r2, r2  +12
    56'h1c0e3840000001,  // 1118  r7 = subtract_modular r7, r2  +1
    56'h1c0e3840000001,  // 1119  r7 = subtract_modular r7, r2  +1
    56'h1c043840000001,  // 1120  r2 = subtract_modular r7, r2  +1
    56'h240e4040000000,  // 1121  r7 = multiply_short r8, r2
    56'h2810104000000c,  // 1122  r8 = square r2  +12
    56'h180e3880000001,  // 1123  r7 = add_modular r7, r4  +1
    56'h68000002012481,  // 1124  skip to 1170 unless f1  +1
    56'h440200000003c0,  // 1125  f1 = logic 15
    56'h5c0200a0003fc0,  // 1126  c1 = count_from r5, 255
    56'h080a0120000000,  // 1127  r5 = move r9
    56'h08160040000000,  // 1128  r11 = move r2
    56'h08180080000000,  // 1129  r12 = move r4
    56'h081a00e0000000,  // 1130  r13 = move r7
    56'h081c0100000000,  // 1131  r14 = move r8
    56'h081e0060000001,  // 1132  r15 = move r3  +1
    56'h4006080004b042,  // 1133  f3 = test_bit c1, bits0, 1  +2
    56'h44081820000180,  // 1134  f4 = logic f3, f1, 6
    56'h08a061a8000000,  // 1135  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 1136  r18 = move f4 ? r12 : r13
    56'h08a02968000000,  // 1137  r16 = move f4 ? r11 : r5
    56'h24268240000000,  // 1138  r19 = multiply_short r16, r18
    56'h08a258a8000000,  // 1139  r17 = move f4 ? r5 : r11
    56'h242081c0000000,  // 1140  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 1141  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 1142  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 1143  r18 = square r18
    56'h44021800000307,  // 1144  f1 = logic f3, 12  +7
    56'h24207a40000001,  // 1145  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 1146  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 1147  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 1148  r16 = multiply_short r18, r20
    56'h24228280000000,  // 1149  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 1150  r17 = multiply_short r20, r19
    56'h1820a200000001   // 1151  r16 = add_modular r20, r16  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h1c288240000001,  // 1152  r20 = subtract_modular r16, r18  +1
    56'h240a9260000004,  // 1153  r5 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 1154  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 1155  r16 = add_modular r17, r16
    56'h18228a00000000,  // 1156  r17 = add_modular r17, r16
    56'h2420a200000000,  // 1157  r16 = multiply_short r20, r16
    56'h24188a40000000,  // 1158  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 1159  r14 = square r16  +1
    56'h18162a0000000a,  // 1160  r11 = add_modular r5, r16  +10
    56'h181a8180000000,  // 1161  r13 = add_modular r16, r12
    56'h60000820011b41,  // 1162  loop c1 to 1133  +1
    56'h440208200000c0,  // 1163  f1 = logic f1, f1, 3
    56'h08922962000000,  // 1164  r9 = move f1 ? r11 : r5
    56'h088458a2000000,  // 1165  r2 = move f1 ? r5 : r11
    56'h088861a2000000,  // 1166  r4 = move f1 ? r13 : r12
    56'h088e6982000000,  // 1167  r7 = move f1 ? r12 : r13
    56'h081001c0000000,  // 1168  r8 = move r14
    56'h080601e0000001,  // 1169  r3 = move r15  +1
    56'h080e0120000000,  // 1170  r7 = move r9
    56'h08120040000000,  // 1171  r9 = move r2
    56'h08100060000001,  // 1172  r8 = move r3  +1
    56'h70000800000001,  // 1173  return  +1
    // store_point
    56'h24000040000000,  // 1174  r0 = multiply_short r0, r2
    56'h2400084000000c,  // 1175  r0 = multiply_short r1, r2  +12
    56'h258000000000c0,  // 1176  r0 = multiply_short r0, #1
    56'h258000000000cc,  // 1177  r0 = multiply_short r0, #1  +12
    56'h08000000000000,  // 1178  r0 = move r0
    56'h08020000000000,  // 1179  r1 = move r0
    56'h54000000001247,  // 1180  result0 = store r0  +7
    56'h54000020001447,  // 1181  result1 = store r1  +7
    56'h00000000000001,  // 1182  nop  +1
    56'h6c000800006581,  // 1183  call modulo_p  +1
    56'h08000000000000,  // 1184  r0 = move r0
    56'h50000000010007,  // 1185  loaded = load p  +7
    56'h00000000000000,  // 1186  nop
    56'h0a820000000000,  // 1187  r1 = move loaded
    56'h50000000001247,  // 1188  loaded = load result0  +7
    56'h00000000000000,  // 1189  nop
    56'h0a840000000000,  // 1190  r2 = move loaded
    56'h50000000001447,  // 1191  loaded = load result1  +7
    56'h24061000000000,  // 1192  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 1193  r2 = move loaded
    56'h14061020000000,  // 1194  r3 = subtract r2, r1
    56'h24081000000000,  // 1195  r4 = multiply_short r2, r0
    56'h50000000014007,  // 1196  loaded = load a  +7
    56'h34060060000000,  // 1197  f3 = test_negative r3
    56'h0a880000000000,  // 1198  r4 = move loaded
    56'h28001860000000,  // 1199  r0 = square r3
    56'h24022000000000,  // 1200  r1 = multiply_short r4, r0
    56'h50000000014807,  // 1201  loaded = load b  +7
    56'h14021020000000,  // 1202  r1 = subtract r2, r1
    56'h0a840000000000,  // 1203  r2 = move loaded
    56'h28002080000000,  // 1204  r0 = square r4
    56'h24021000000000,  // 1205  r1 = multiply_short r2, r0
    56'h34080020000000,  // 1206  f4 = test_negative r1
    56'h18000020000000,  // 1207  r0 = add_modular r0, r1
    56'h38040080000001,  // 1208  f2 = test_zero r4  +1
    56'h24040060000000,  // 1209  r2 = multiply_short r0, r3
    56'h440a10400000cc,  // 1210  f5 = logic f2, f2, 3  +12
    56'h18021020000001,  // 1211  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1212  r0 = subtract_modular r1, r0  +1
    56'h38040000000002,  // 1213  f2 = test_zero r0  +2
    56'h44041060000200,  // 1214  f2 = logic f2, f3, 8
    56'h44041080000200   // 1215  f2 = logic f2, f4, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h440410a0000200,  // 1216  f2 = logic f2, f5, 8
    56'h44041040000300,  // 1217  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1218  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1219  report f2, 15
    56'h70001000000001,  // 1220  return  +1
    // _digest_misfits
    56'h09820000000080,  // 1221  r1 = move constant[2]
    56'h098400000000c1,  // 1222  r2 = move #1  +1
    56'h2c000820000000,  // 1223  set_modulus r1, r1
    56'h40060000024000,  // 1224  f3 = test_bit operand5
    56'h09820000000140,  // 1225  r1 = move #256
    56'h40060000024040,  // 1226  f3 = test_bit operand5, 1
    56'h08821026000000,  // 1227  r1 = move f3 ? r1 : r2
    56'h09820000000180,  // 1228  r1 = move #65536
    56'h24021020000000,  // 1229  r1 = multiply_short r2, r1
    56'h08861026000000,  // 1230  r3 = move f3 ? r1 : r2
    56'h40060000024080,  // 1231  f3 = test_bit operand5, 2
    56'h098200000001c0,  // 1232  r1 = move constant[7]
    56'h400600000240c0,  // 1233  f3 = test_bit operand5, 3
    56'h08881026000000,  // 1234  r4 = move f3 ? r1 : r2
    56'h09820000000200,  // 1235  r1 = move constant[8]
    56'h40060000024100,  // 1236  f3 = test_bit operand5, 4
    56'h088a1026000000,  // 1237  r5 = move f3 ? r1 : r2
    56'h09820000000240,  // 1238  r1 = move constant[9]
    56'h50000000001200,  // 1239  loaded = load operand5
    56'h08841026000001,  // 1240  r2 = move f3 ? r1 : r2  +1
    56'h09820000000100,  // 1241  r1 = move #32
    56'h24020860000000,  // 1242  r1 = multiply_short r1, r3
    56'h16820800000001,  // 1243  r1 = subtract r1, loaded  +1
    56'h34060020000000,  // 1244  f3 = test_negative r1
    56'h50000000001007,  // 1245  loaded = load operand4  +7
    56'h00000000000000,  // 1246  nop
    56'h0a860000000000,  // 1247  r3 = move loaded
    56'h2402088000000d,  // 1248  r1 = multiply_short r1, r4  +13
    56'h240208a000000d,  // 1249  r1 = multiply_short r1, r5  +13
    56'h2402084000000d,  // 1250  r1 = multiply_short r1, r2  +13
    56'h14021820000001,  // 1251  r1 = subtract r3, r1  +1
    56'h34080020000002,  // 1252  f4 = test_negative r1  +2
    56'h440820800000c0,  // 1253  f4 = logic f4, f4, 3
    56'h44061880000380,  // 1254  f3 = logic f3, f4, 14
    56'h70000000000001,  // 1255  return  +1
    // multiple_of_n
    56'h09800000000081,  // 1256  r0 = move constant[2]  +1
    56'h2c000000000000,  // 1257  set_modulus r0, r0
    56'h50000000012002,  // 1258  loaded = load n  +2
    56'h09800000000000,  // 1259  r0 = move #0
    56'h0a820000000000,  // 1260  r1 = move loaded
    56'h500000000120c2,  // 1261  loaded = load n, 3  +2
    56'h00000000000000,  // 1262  nop
    56'h0a840000000000,  // 1263  r2 = move loaded
    56'h50000000012181,  // 1264  loaded = load n, 6  +1
    56'h00000000000000,  // 1265  nop
    56'h0a860000000000,  // 1266  r3 = move loaded
    56'h50000000001642,  // 1267  loaded = load factor  +2
    56'h00000000000000,  // 1268  nop
    56'h0a880000000000,  // 1269  r4 = move loaded
    56'h50000000001701,  // 1270  loaded = load factor, 3  +1
    56'h24020880000000,  // 1271  r1 = multiply_short r1, r4
    56'h0a8a0000000001,  // 1272  r5 = move loaded  +1
    56'h240208a0000001,  // 1273  r1 = multiply_short r1, r5  +1
    56'h24041080000000,  // 1274  r2 = multiply_short r2, r4
    56'h240810a0000005,  // 1275  r4 = multiply_short r2, r5  +5
    56'h24001880000001,  // 1276  r0 = multiply_short r3, r4  +1
    56'h18000020000001,  // 1277  r0 = add_modular r0, r1  +1
    56'h540000000027c6,  // 1278  blinded_key = store r0  +6
    56'h00000000000001   // 1279  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h50000000002883,  // 1280  loaded = load blinded_key, 3  +3
    56'h240218a0000000,  // 1281  r1 = multiply_short r3, r5
    56'h0a860000000001,  // 1282  r3 = move loaded  +1
    56'h18021820000001,  // 1283  r1 = add_modular r3, r1  +1
    56'h18020840000001,  // 1284  r1 = add_modular r1, r2  +1
    56'h54000020002886,  // 1285  blinded_key = store r1, 3  +6
    56'h00000000000001,  // 1286  nop  +1
    56'h50000000002943,  // 1287  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 1288  nop
    56'h0a840000000001,  // 1289  r2 = move loaded  +1
    56'h18041080000001,  // 1290  r2 = add_modular r2, r4  +1
    56'h18001000000001,  // 1291  r0 = add_modular r2, r0  +1
    56'h54000000002945,  // 1292  blinded_key = store r0, 6  +5
    56'h00000000000001,  // 1293  nop  +1
    56'h50000000002a02,  // 1294  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 1295  nop
    56'h0a800000000001,  // 1296  r0 = move loaded  +1
    56'h18000020000001,  // 1297  r0 = add_modular r0, r1  +1
    56'h54000000002a03,  // 1298  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 1299  nop  +1
    56'h50000000002ac0,  // 1300  loaded = load blinded_key, 12
    56'h00000000000000,  // 1301  nop
    56'h70000000000001,  // 1302  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 1303  r0 = move r0
    56'h08020020000000,  // 1304  r1 = move r1
    56'h08040040000001,  // 1305  r2 = move r2  +1
    56'h6c001000012581,  // 1306  call store_point  +1
    56'h50000000001247,  // 1307  loaded = load result0  +7
    56'h00000000000000,  // 1308  nop
    56'h0a800000000001,  // 1309  r0 = move loaded  +1
    56'h54000000002d47,  // 1310  nonce_x = store r0  +7
    56'h00000000000001,  // 1311  nop  +1
    56'h50000000001247,  // 1312  loaded = load result0  +7
    56'h00000000000000,  // 1313  nop
    56'h0a800000000000,  // 1314  r0 = move loaded
    56'h50000000002d47,  // 1315  loaded = load nonce_x  +7
    56'h00000000000000,  // 1316  nop
    56'h16800000000001,  // 1317  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1318  f1 = test_zero r0  +2
    56'h44020820000300,  // 1319  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1320  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1321  report f1, 15
    56'h6c000800018041,  // 1322  call _respond  +1
    56'h50000000001247,  // 1323  loaded = load result0  +7
    56'h00000000000000,  // 1324  nop
    56'h0a800000000001,  // 1325  r0 = move loaded  +1
    56'h54000000001ac7,  // 1326  witness = store r0  +7
    56'h50000000001447,  // 1327  loaded = load result1  +7
    56'h00000000000000,  // 1328  nop
    56'h0a800000000001,  // 1329  r0 = move loaded  +1
    56'h54000000001cc7,  // 1330  witness = store r0, 8  +7
    56'h00000000000001,  // 1331  nop  +1
    56'h6c000800018041,  // 1332  call _respond  +1
    56'h50000000001247,  // 1333  loaded = load result0  +7
    56'h00000000000000,  // 1334  nop
    56'h0a800000000000,  // 1335  r0 = move loaded
    56'h50000000001ac7,  // 1336  loaded = load witness  +7
    56'h00000000000000,  // 1337  nop
    56'h16800000000001,  // 1338  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1339  f1 = test_zero r0  +2
    56'h44020820000300,  // 1340  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1341  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1342  report f1, 15
    56'h50000000001447   // 1343  loaded = load result1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h00000000000000,  // 1344  nop
    56'h0a800000000000,  // 1345  r0 = move loaded
    56'h50000000001cc7,  // 1346  loaded = load witness, 8  +7
    56'h00000000000000,  // 1347  nop
    56'h16800000000001,  // 1348  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1349  f1 = test_zero r0  +2
    56'h44020820000300,  // 1350  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1351  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1352  report f1, 15
    56'h50000000001247,  // 1353  loaded = load result0  +7
    56'h00000000000000,  // 1354  nop
    56'h0a800000000001,  // 1355  r0 = move loaded  +1
    56'h38020000000000,  // 1356  f1 = test_zero r0
    56'h50000000001447,  // 1357  loaded = load result1  +7
    56'h00000000000000,  // 1358  nop
    56'h0a800000000001,  // 1359  r0 = move loaded  +1
    56'h38040000000002,  // 1360  f2 = test_zero r0  +2
    56'h44020840000380,  // 1361  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1362  f1 = logic f1, f1, 3
    56'h50000000001247,  // 1363  loaded = load result0  +7
    56'h00000000000000,  // 1364  nop
    56'h0a800000000001,  // 1365  r0 = move loaded  +1
    56'h38040000000000,  // 1366  f2 = test_zero r0
    56'h50000000001447,  // 1367  loaded = load result1  +7
    56'h00000000000000,  // 1368  nop
    56'h0a800000000001,  // 1369  r0 = move loaded  +1
    56'h38060000000002,  // 1370  f3 = test_zero r0  +2
    56'h44041060000380,  // 1371  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 1372  f2 = logic f2, f2, 3
    56'h44040840000180,  // 1373  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1374  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1375  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1376  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1377  report f2, 15
    56'h74000062000040,  // 1378  report f1, 1
    56'h44040800000300,  // 1379  f2 = logic f1, 12
    56'h70000000000001,  // 1380  return  +1
    // _require_scalar
    56'h50000000012007,  // 1381  loaded = load n  +7
    56'h38020020000000,  // 1382  f1 = test_zero r1
    56'h16820800000001,  // 1383  r1 = subtract r1, loaded  +1
    56'h34020020000000,  // 1384  f1 = test_negative r1
    56'h440608200000c1,  // 1385  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1386  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1387  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1388  f1 = logic f1, f1, 3
    56'h68000002015c01,  // 1389  skip to 1392 unless f1  +1
    56'h740000000001c0,  // 1390  report 7
    56'h7c000000000000,  // 1391  halt
    56'h70000000000001,  // 1392  return  +1
    // modulo_n
    56'h50000000012007,  // 1393  loaded = load n  +7
    56'h00000000000000,  // 1394  nop
    56'h0a820000000000,  // 1395  r1 = move loaded
    56'h50000000012807,  // 1396  loaded = load n_inverse  +7
    56'h00000000000000,  // 1397  nop
    56'h0a840000000001,  // 1398  r2 = move loaded  +1
    56'h2c000840000000,  // 1399  set_modulus r1, r2
    56'h50000000013007,  // 1400  loaded = load n_r_squared  +7
    56'h00000000000000,  // 1401  nop
    56'h0a8c0000000000,  // 1402  r6 = move loaded
    56'h50000000013800,  // 1403  loaded = load n_top_bit
    56'h00000000000000,  // 1404  nop
    56'h0a940000000001,  // 1405  r10 = move loaded  +1
    56'h70001000000001,  // 1406  return  +1
    // cut_digest
    56'h50000000001200   // 1407  loaded = load operand5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h09840000000000,  // 1408  r2 = move #0
    56'h0a820000000000,  // 1409  r1 = move loaded
    56'h098200000000c0,  // 1410  r1 = move #1
    56'h10020820000000,  // 1411  r1 = add r1, r1
    56'h240609c0000000,  // 1412  r3 = multiply_short r1, r14
    56'h10020820000000,  // 1413  r1 = add r1, r1
    56'h08080040000000,  // 1414  r4 = move r2
    56'h10020820000001,  // 1415  r1 = add r1, r1  +1
    56'h14020860000001,  // 1416  r1 = subtract r1, r3  +1
    56'h15820800000041,  // 1417  r1 = subtract r1, #2  +1
    56'h34020020000002,  // 1418  f1 = test_negative r1  +2
    56'h440208200000c1,  // 1419  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1420  r5 = move r3  +1
    56'h68000002016641,  // 1421  skip to 1433 unless f1  +1
    56'h5c020020003fc0,  // 1422  c1 = count_from r1, 255
    56'h08020080000000,  // 1423  r1 = move r4
    56'h080e00a0000001,  // 1424  r7 = move r5  +1
    56'h40020800020000,  // 1425  f1 = test_bit c1, operand4
    56'h18100820000001,  // 1426  r8 = add_modular r1, r1  +1
    56'h08921062000000,  // 1427  r9 = move f1 ? r3 : r2
    56'h180e38e0000000,  // 1428  r7 = add_modular r7, r7
    56'h18024120000000,  // 1429  r1 = add_modular r8, r9
    56'h60000820016441,  // 1430  loop c1 to 1425  +1
    56'h08080020000000,  // 1431  r4 = move r1
    56'h080a00e0000001,  // 1432  r5 = move r7  +1
    56'h50000000001007,  // 1433  loaded = load operand4  +7
    56'h080400a0000000,  // 1434  r2 = move r5
    56'h0a820000000001,  // 1435  r1 = move loaded  +1
    56'h240209c000000d,  // 1436  r1 = multiply_short r1, r14  +13
    56'h1c020880000001,  // 1437  r1 = subtract_modular r1, r4  +1
    56'h70001000000001,  // 1438  return  +1
    // given_point
    56'h50000000010007,  // 1439  loaded = load p  +7
    56'h00000000000000,  // 1440  nop
    56'h0a840000000000,  // 1441  r2 = move loaded
    56'h50000000000807,  // 1442  loaded = load operand0  +7
    56'h00000000000000,  // 1443  nop
    56'h0a860000000000,  // 1444  r3 = move loaded
    56'h50000000000a07,  // 1445  loaded = load operand1  +7
    56'h240818e0000000,  // 1446  r4 = multiply_short r3, r7
    56'h0a860000000000,  // 1447  r3 = move loaded
    56'h14081840000000,  // 1448  r4 = subtract r3, r2
    56'h240a18e0000000,  // 1449  r5 = multiply_short r3, r7
    56'h50000000014007,  // 1450  loaded = load a  +7
    56'h34060080000000,  // 1451  f3 = test_negative r4
    56'h0a8a0000000000,  // 1452  r5 = move loaded
    56'h28042080000000,  // 1453  r2 = square r4
    56'h240e28e0000000,  // 1454  r7 = multiply_short r5, r7
    56'h50000000014807,  // 1455  loaded = load b  +7
    56'h14061840000000,  // 1456  r3 = subtract r3, r2
    56'h0a840000000000,  // 1457  r2 = move loaded
    56'h281028a0000000,  // 1458  r8 = square r5
    56'h240410e0000000,  // 1459  r2 = multiply_short r2, r7
    56'h34080060000000,  // 1460  f4 = test_negative r3
    56'h180410e0000002,  // 1461  r2 = add_modular r2, r7  +2
    56'h2406108000000d,  // 1462  r3 = multiply_short r2, r4  +13
    56'h18041840000001,  // 1463  r2 = add_modular r3, r2  +1
    56'h1c041100000001,  // 1464  r2 = subtract_modular r2, r8  +1
    56'h38020040000002,  // 1465  f1 = test_zero r2  +2
    56'h44020860000200,  // 1466  f1 = logic f1, f3, 8
    56'h44020880000200,  // 1467  f1 = logic f1, f4, 8
    56'h440208200000c0,  // 1468  f1 = logic f1, f1, 3
    56'h68000002017001,  // 1469  skip to 1472 unless f1  +1
    56'h740000000001c0,  // 1470  report 7
    56'h7c000000000000   // 1471  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h50000000016800,  // 1472  loaded = load checks_subgroup
    56'h00000000000000,  // 1473  nop
    56'h0a840000000001,  // 1474  r2 = move loaded  +1
    56'h38020040000002,  // 1475  f1 = test_zero r2  +2
    56'h440208200000c0,  // 1476  f1 = logic f1, f1, 3
    56'h680000020176c1,  // 1477  skip to 1499 unless f1  +1
    56'h50000000012007,  // 1478  loaded = load n  +7
    56'h08040080000000,  // 1479  r2 = move r4
    56'h0a860000000000,  // 1480  r3 = move loaded
    56'h50000000013800,  // 1481  loaded = load n_top_bit
    56'h54000060002588,  // 1482  bits0 = store r3  +8
    56'h0a860000000000,  // 1483  r3 = move loaded
    56'h080600a0000000,  // 1484  r3 = move r5
    56'h158a1800000040,  // 1485  r5 = subtract r3, #2
    56'h080800e0000001,  // 1486  r4 = move r7  +1
    56'h6c000800011441,  // 1487  call _ladder  +1
    56'h080400e0000000,  // 1488  r2 = move r7
    56'h38020100000000,  // 1489  f1 = test_zero r8
    56'h1c041120000001,  // 1490  r2 = subtract_modular r2, r9  +1
    56'h38020040000000,  // 1491  f1 = test_zero r2
    56'h440608200000c1,  // 1492  f3 = logic f1, f1, 3  +1
    56'h44020860000200,  // 1493  f1 = logic f1, f3, 8
    56'h44020820000300,  // 1494  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1495  f1 = logic f1, f1, 3
    56'h680000020176c1,  // 1496  skip to 1499 unless f1  +1
    56'h740000000001c0,  // 1497  report 7
    56'h7c000000000000,  // 1498  halt
    56'h70000000000001,  // 1499  return  +1
    // ladder_start
    56'h18005960000000,  // 1500  r0 = add_modular r11, r11
    56'h28024920000000,  // 1501  r1 = square r9
    56'h28060000000000,  // 1502  r3 = square r0
    56'h0988000000000b,  // 1503  r4 = move #0  +11
    56'h18040820000000,  // 1504  r2 = add_modular r1, r1
    56'h24024860000000,  // 1505  r1 = multiply_short r9, r3
    56'h18021020000000,  // 1506  r1 = add_modular r2, r1
    56'h28041860000000,  // 1507  r2 = square r3
    56'h18020900000001,  // 1508  r1 = add_modular r1, r8  +1
    56'h28060820000000,  // 1509  r3 = square r1
    56'h180a082000000c,  // 1510  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1511  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1512  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1513  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1514  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1515  r5 = square r1  +12
    56'h18061840000001,  // 1516  r3 = add_modular r3, r2  +1
    56'h70000000000001,  // 1517  return  +1
    // _affine
    56'h180069a0000000,  // 1518  r0 = add_modular r13, r13
    56'h5c020180003fc0,  // 1519  c1 = count_from r12, 255
    56'h30001000000001,  // 1520  divider = divide r2, r0  +1
    56'h00000000000003,  // 1521  nop  +3
    56'h60000820017c41,  // 1522  loop c1 to 1521  +1
    56'h0000000000000b,  // 1523  nop  +11
    56'h04000000000000,  // 1524  r0 = quotient divider
    56'h09840000000000,  // 1525  r2 = move #0
    56'h18000000000000,  // 1526  r0 = add_modular r0, r0
    56'h24024000000000,  // 1527  r1 = multiply_short r8, r0
    56'h2800000000000d,  // 1528  r0 = square r0  +13
    56'h24003800000000,  // 1529  r0 = multiply_short r7, r0
    56'h2400080000000c,  // 1530  r0 = multiply_short r1, r0  +12
    56'h180001c0000000,  // 1531  r0 = add_modular r0, r14
    56'h088201e8000000,  // 1532  r1 = move f4 ? r15 : r0
    56'h088001c8000000,  // 1533  r0 = move f4 ? r14 : r0
    56'h1c041020000001,  // 1534  r2 = subtract_modular r2, r1  +1
    56'h08820846000001   // 1535  r1 = move f3 ? r2 : r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3471:0] Instructions24 = {
    56'h70000000000001,  // 1536  return  +1
    // _respond
    56'h6c001000015c41,  // 1537  call modulo_n  +1
    56'h080000c0000000,  // 1538  r0 = move r6
    56'h080c0140000000,  // 1539  r6 = move r10
    56'h081c0000000000,  // 1540  r14 = move r0
    56'h080600c0000001,  // 1541  r3 = move r6  +1
    56'h6c001000015fc1,  // 1542  call cut_digest  +1
    56'h08040040000000,  // 1543  r2 = move r2
    56'h0b060000000000,  // 1544  r3 = move random
    56'h09860000000280,  // 1545  r3 = move constant[10]
    56'h24061800000000,  // 1546  r3 = multiply_short r3, r0
    56'h50000000002d47,  // 1547  loaded = load nonce_x  +7
    56'h24081800000000,  // 1548  r4 = multiply_short r3, r0
    56'h0a860000000001,  // 1549  r3 = move loaded  +1
    56'h240a1800000001,  // 1550  r5 = multiply_short r3, r0  +1
    56'h38020060000002,  // 1551  f1 = test_zero r3  +2
    56'h08861802000000,  // 1552  r3 = move f1 ? r0 : r3
    56'h09820000000000,  // 1553  r1 = move #0
    56'h24041820000001,  // 1554  r2 = multiply_short r3, r1  +1
    56'h24061840000000,  // 1555  r3 = multiply_short r3, r2
    56'h500000000027c6,  // 1556  loaded = load blinded_key  +6
    56'h098e0000000280,  // 1557  r7 = move constant[10]
    56'h0a900000000001,  // 1558  r8 = move loaded  +1
    56'h240e1840000002,  // 1559  r7 = multiply_short r3, r2  +2
    56'h240e18a0000000,  // 1560  r7 = multiply_short r3, r5
    56'h50000000002985,  // 1561  loaded = load blinded_key, 7  +5
    56'h240e3800000000,  // 1562  r7 = multiply_short r7, r0
    56'h0a860000000003,  // 1563  r3 = move loaded  +3
    56'h24143800000001,  // 1564  r10 = multiply_short r7, r0  +1
    56'h24123800000000,  // 1565  r9 = multiply_short r7, r0
    56'h50000000001786,  // 1566  loaded = load blinded  +6
    56'h00000000000000,  // 1567  nop
    56'h0a920000000002,  // 1568  r9 = move loaded  +2
    56'h240e4940000001,  // 1569  r7 = multiply_short r9, r10  +1
    56'h24104120000000,  // 1570  r8 = multiply_short r8, r9
    56'h24044880000000,  // 1571  r2 = multiply_short r9, r4
    56'h50000000001945,  // 1572  loaded = load blinded, 7  +5
    56'h00000000000000,  // 1573  nop
    56'h0a880000000000,  // 1574  r4 = move loaded
    56'h240650e0000003,  // 1575  r3 = multiply_short r10, r7  +3
    56'h18041100000000,  // 1576  r2 = add_modular r2, r8
    56'h24061840000000,  // 1577  r3 = multiply_short r3, r2
    56'h180208e0000007,  // 1578  r1 = add_modular r1, r7  +7
    56'h24062060000004,  // 1579  r3 = multiply_short r4, r3  +4
    56'h18041060000000,  // 1580  r2 = add_modular r2, r3
    56'h5c0200c0003fc7,  // 1581  c1 = count_from r6, 255  +7
    56'h18020860000001,  // 1582  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 1583  divider = divide r0, r1
    56'h00000000000003,  // 1584  nop  +3
    56'h60000820018c01,  // 1585  loop c1 to 1584  +1
    56'h0000000000000b,  // 1586  nop  +11
    56'h04000000000000,  // 1587  r0 = quotient divider
    56'h258028000000c0,  // 1588  r0 = multiply_short r5, #1
    56'h2400100000000c,  // 1589  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 1590  r0 = move r0
    56'h258000000000c0,  // 1591  r0 = multiply_short r0, #1
    56'h54000000001247,  // 1592  result0 = store r0  +7
    56'h00000000000004,  // 1593  nop  +4
    56'h08000000000001,  // 1594  r0 = move r0  +1
    56'h54000000001447,  // 1595  result1 = store r0  +7
    56'h00000000000001,  // 1596  nop  +1
    56'h70000800000001   // 1597  return  +1
  };
  karat_rom_page #(.Width(56), .Words(62), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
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

  localparam logic [2837:0] Constants0 = {
    258'h0,  // 0
    258'h2,  // 1
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 2
    258'h1,  // 3
    258'h20,  // 4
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
