// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected fast256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_fast256_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 13 bits count
    input  logic [9:0] constant_address_i,  // only its low 9 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[128];
  wire [257:0] constant_pages[8];

  assign instruction_o = instruction_pages[address_i[12:6]];
  assign constant_o = constant_pages[constant_address_i[8:6]];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000011701,  //    0  jump zeroize  +1
    56'h64000000011641,  //    1  jump abort  +1
    56'h64000000000401,  //    2  jump x25519  +1
    56'h64000000004c81,  //    3  jump ed25519_keygen  +1
    56'h64000000005e81,  //    4  jump ed25519_sign  +1
    56'h6400000000a7c1,  //    5  jump ed25519_verify  +1
    56'h6400000000b481,  //    6  jump point_mul  +1
    56'h6400000000df01,  //    7  jump ecdsa_sign  +1
    56'h6400000000dfc1,  //    8  jump ecdsa_sign_with_nonce  +1
    56'h6400000000ef81,  //    9  jump ecdsa_verify  +1
    56'h6400000000f2c1,  //   10  jump hash  +1
    56'h64000000010101,  //   11  jump ecdsa_sign_deterministic  +1
    56'h640000000101c1,  //   12  jump ecdsa_sign_message  +1
    56'h64000000010281,  //   13  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000011241,  //   14  jump ecdsa_sign_message_deterministic  +1
    56'h64000000011301,  //   15  jump ecdsa_verify_message  +1
    // x25519
    56'h58020000000500,  //   16  c1 = count 20
    56'h78000a2000002c,  //   17  random = seed c1  +44
    56'h6c001000011ec1,  //   18  call scrub  +1
    56'h09800000002301,  //   19  r0 = move constant[140]  +1
    56'h2c000000000000,  //   20  set_modulus r0, r0
    56'h6c000000013901,  //   21  call has_small_order  +1
    56'h44021000000300,  //   22  f1 = logic f2, 12
    56'h6c000000013901,  //   23  call has_small_order  +1
    56'h44041000000300,  //   24  f2 = logic f2, 12
    56'h44040840000180,  //   25  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   26  f2 = logic f2, f2, 3
    56'h44041040000300,  //   27  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   28  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   29  report f2, 15
    56'h09800000002340,  //   30  r0 = move #9
    56'h50000000001847,  //   31  loaded = load operand0  +7
    56'h00000000000000,  //   32  nop
    56'h0a820000000001,  //   33  r1 = move loaded  +1
    56'h15840800002001,  //   34  r2 = subtract r1, constant[128]  +1
    56'h34040040000002,  //   35  f2 = test_negative r2  +2
    56'h08821024000001,  //   36  r1 = move f2 ? r1 : r2  +1
    56'h8d820800002386,  //   37  r1 = multiply_folded r1, #1  +6
    56'h54800802003487,  //   38  ladder_u = store f1 ? r0 : r1  +7
    56'h00000000000001,  //   39  nop  +1
    56'h09800000002340,  //   40  r0 = move #9
    56'h50000000001847,  //   41  loaded = load operand0  +7
    56'h00000000000000,  //   42  nop
    56'h0a820000000001,  //   43  r1 = move loaded  +1
    56'h15840800002001,  //   44  r2 = subtract r1, constant[128]  +1
    56'h34040040000002,  //   45  f2 = test_negative r2  +2
    56'h08821024000001,  //   46  r1 = move f2 ? r1 : r2  +1
    56'h8d820800002386,  //   47  r1 = multiply_folded r1, #1  +6
    56'h08800802000000,  //   48  r0 = move f1 ? r0 : r1
    56'h50000000003487,  //   49  loaded = load ladder_u  +7
    56'h00000000000000,  //   50  nop
    56'h16800000000001,  //   51  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //   52  f2 = test_zero r0  +2
    56'h44041040000300,  //   53  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   54  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   55  report f2, 15
    56'h50000000003487,  //   56  loaded = load ladder_u  +7
    56'h00000000000000,  //   57  nop
    56'h0a800000000001,  //   58  r0 = move loaded  +1
    56'h8d800000002386,  //   59  r0 = multiply_folded r0, #1  +6
    56'h198200000023c1,  //   60  r1 = add_modular r0, #486662  +1
    56'h8c020800000006,  //   61  r1 = multiply_folded r1, r0  +6
    56'h19820800002381,  //   62  r1 = add_modular r1, #1  +1
    56'h8c000800000006   //   63  r0 = multiply_folded r1, r0  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h6c000000013d01,  //   64  call root_power  +1
    56'h08000020000000,  //   65  r0 = move r1
    56'h50000000003487,  //   66  loaded = load ladder_u  +7
    56'h90020000000000,  //   67  r1 = square_folded r0
    56'h0a820000000001,  //   68  r1 = move loaded  +1
    56'h8d840800002386,  //   69  r2 = multiply_folded r1, #1  +6
    56'h198610000023c1,  //   70  r3 = add_modular r2, #486662  +1
    56'h8c061840000006,  //   71  r3 = multiply_folded r3, r2  +6
    56'h19861800002381,  //   72  r3 = add_modular r3, #1  +1
    56'h8c041840000006,  //   73  r2 = multiply_folded r3, r2  +6
    56'h8c020840000006,  //   74  r1 = multiply_folded r1, r2  +6
    56'h90020820000006,  //   75  r1 = square_folded r1  +6
    56'h19820800002380,  //   76  r1 = add_modular r1, #1
    56'h1d820800002380,  //   77  r1 = subtract_modular r1, #1
    56'h38040020000000,  //   78  f2 = test_zero r1
    56'h38060020000002,  //   79  f3 = test_zero r1  +2
    56'h44061060000180,  //   80  f3 = logic f2, f3, 6
    56'h44061860000300,  //   81  f3 = logic f3, f3, 12
    56'h440618600000c0,  //   82  f3 = logic f3, f3, 3
    56'h740000060003c0,  //   83  report f3, 15
    56'h50000000003487,  //   84  loaded = load ladder_u  +7
    56'h90000000000000,  //   85  r0 = square_folded r0
    56'h0a800000000001,  //   86  r0 = move loaded  +1
    56'h8d820000002386,  //   87  r1 = multiply_folded r0, #1  +6
    56'h198408000023c1,  //   88  r2 = add_modular r1, #486662  +1
    56'h8c041020000006,  //   89  r2 = multiply_folded r2, r1  +6
    56'h19841000002381,  //   90  r2 = add_modular r2, #1  +1
    56'h8c021020000006,  //   91  r1 = multiply_folded r2, r1  +6
    56'h8c000020000006,  //   92  r0 = multiply_folded r0, r1  +6
    56'h90000000000006,  //   93  r0 = square_folded r0  +6
    56'h19800000002380,  //   94  r0 = add_modular r0, #1
    56'h1d800000002380,  //   95  r0 = subtract_modular r0, #1
    56'h38060000000000,  //   96  f3 = test_zero r0
    56'h38080000000002,  //   97  f4 = test_zero r0  +2
    56'h44081880000180,  //   98  f4 = logic f3, f4, 6
    56'h44082080000300,  //   99  f4 = logic f4, f4, 12
    56'h440820800000c0,  //  100  f4 = logic f4, f4, 3
    56'h740000080003c0,  //  101  report f4, 15
    56'h44061060000180,  //  102  f3 = logic f2, f3, 6
    56'h440618600000c0,  //  103  f3 = logic f3, f3, 3
    56'h44061860000300,  //  104  f3 = logic f3, f3, 12
    56'h440618600000c0,  //  105  f3 = logic f3, f3, 3
    56'h740000060003c0,  //  106  report f3, 15
    56'h58020000000500,  //  107  c1 = count 20
    56'h78000a0000da02,  //  108  factor = entropy c1  +2
    56'h44061000000300,  //  109  f3 = logic f2, 12
    56'h6c000000014981,  //  110  call _multiple_of_order  +1
    56'h500000000037c7,  //  111  loaded = load blinded  +7
    56'h00000000000000,  //  112  nop
    56'h0a800000000001,  //  113  r0 = move loaded  +1
    56'h54000000003b47,  //  114  witness = store r0  +7
    56'h500000000039c5,  //  115  loaded = load blinded, 8  +5
    56'h00000000000000,  //  116  nop
    56'h0a800000000001,  //  117  r0 = move loaded  +1
    56'h54000000003d45,  //  118  witness = store r0, 8  +5
    56'h00000000000001,  //  119  nop  +1
    56'h44061000000300,  //  120  f3 = logic f2, 12
    56'h6c000000014981,  //  121  call _multiple_of_order  +1
    56'h500000000037c7,  //  122  loaded = load blinded  +7
    56'h00000000000000,  //  123  nop
    56'h0a800000000000,  //  124  r0 = move loaded
    56'h50000000003b47,  //  125  loaded = load witness  +7
    56'h00000000000000,  //  126  nop
    56'h16800000000001   //  127  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h38040000000002,  //  128  f2 = test_zero r0  +2
    56'h44041040000300,  //  129  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  130  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  131  report f2, 15
    56'h500000000039c5,  //  132  loaded = load blinded, 8  +5
    56'h00000000000000,  //  133  nop
    56'h0a800000000000,  //  134  r0 = move loaded
    56'h50000000003d45,  //  135  loaded = load witness, 8  +5
    56'h00000000000000,  //  136  nop
    56'h16800000000001,  //  137  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  138  f2 = test_zero r0  +2
    56'h44041040000300,  //  139  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  140  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  141  report f2, 15
    56'h58020000000800,  //  142  c1 = count 32
    56'h78000b00001102,  //  143  key = refresh c1  +2
    56'h58020000000e00,  //  144  c1 = count 56
    56'h78000ba000df02,  //  145  blinded = add_clamped_255 c1  +2
    56'h09800000002301,  //  146  r0 = move constant[140]  +1
    56'h2c000000000000,  //  147  set_modulus r0, r0
    56'h0b000000000001,  //  148  r0 = move random  +1
    56'h11880000002381,  //  149  r4 = add r0, #1  +1
    56'h18002080000001,  //  150  r0 = add_modular r4, r4  +1
    56'h18000080000001,  //  151  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  152  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  153  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  154  r0 = add_modular r0, r0  +1
    56'h18000000000001,  //  155  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  156  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  157  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  158  r0 = add_modular r0, r4  +1
    56'h18000000000001,  //  159  r0 = add_modular r0, r0  +1
    56'h18000000000001,  //  160  r0 = add_modular r0, r0  +1
    56'h18000080000001,  //  161  r0 = add_modular r0, r4  +1
    56'h18000000000000,  //  162  r0 = add_modular r0, r0
    56'h0b000000000000,  //  163  r0 = move random
    56'h18000080000000,  //  164  r0 = add_modular r0, r4
    56'h11800000002380,  //  165  r0 = add r0, #1
    56'h18020000000001,  //  166  r1 = add_modular r0, r0  +1
    56'h18020820000000,  //  167  r1 = add_modular r1, r1
    56'h0b020000000000,  //  168  r1 = move random
    56'h18020880000000,  //  169  r1 = add_modular r1, r4
    56'h11820800002380,  //  170  r1 = add r1, #1
    56'h18040820000001,  //  171  r2 = add_modular r1, r1  +1
    56'h18041040000000,  //  172  r2 = add_modular r2, r2
    56'h0b040000000000,  //  173  r2 = move random
    56'h18041040000000,  //  174  r2 = add_modular r2, r2
    56'h11841000002380,  //  175  r2 = add r2, #1
    56'h18061040000001,  //  176  r3 = add_modular r2, r2  +1
    56'h18001860000000,  //  177  r0 = add_modular r3, r3
    56'h8c020020000000,  //  178  r1 = multiply_folded r0, r1
    56'h18000000000000,  //  179  r0 = add_modular r0, r0
    56'h0b000000000000,  //  180  r0 = move random
    56'h180a0080000000,  //  181  r5 = add_modular r0, r4
    56'h50000000003487,  //  182  loaded = load ladder_u  +7
    56'h8c0c0840000000,  //  183  r6 = multiply_folded r1, r2
    56'h0a800000000000,  //  184  r0 = move loaded
    56'h11800000002380,  //  185  r0 = add r0, #1
    56'h8d800000002380,  //  186  r0 = multiply_folded r0, #1
    56'h0b020000000001,  //  187  r1 = move random  +1
    56'h11820800002381,  //  188  r1 = add r1, #1  +1
    56'h8c000020000001,  //  189  r0 = multiply_folded r0, r1  +1
    56'h8c100080000000,  //  190  r8 = multiply_folded r0, r4
    56'h0b000000000000   //  191  r0 = move random
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h098e00000021c0,  //  192  r7 = move #0
    56'h58020000006700,  //  193  c1 = count 412
    56'h11820000002381,  //  194  r1 = add r0, #1  +1
    56'h8c000020000006,  //  195  r0 = multiply_folded r0, r1  +6
    56'h8c124000000000,  //  196  r9 = multiply_folded r8, r0
    56'h8c140080000006,  //  197  r10 = multiply_folded r0, r4  +6
    56'h8000080006f902,  //  198  choice = start_shuffle c1, blinded, 4  +2
    56'h8800080006f8c2,  //  199  choice = flip_shuffle c1, blinded, 3  +2
    56'h180030e0400000,  //  200  ~r0 = add_modular r6, r7
    56'h1c0430e0400000,  //  201  ~r2 = subtract_modular r6, r7
    56'h18024940400000,  //  202  ~r1 = add_modular r9, r10
    56'h1c064940400002,  //  203  ~r3 = subtract_modular r9, r10  +2
    56'h90000001800000,  //  204  r0 = square_folded ~r0
    56'h90021041800000,  //  205  r1 = square_folded ~r2
    56'h8c041801800001,  //  206  r2 = multiply_folded ~r3, ~r0  +1
    56'h8c060841800003,  //  207  r3 = multiply_folded ~r1, ~r2  +3
    56'h1c000020000000,  //  208  r0 = subtract_modular r0, r1
    56'h8c040080000000,  //  209  r2 = multiply_folded r0, r4
    56'h8c0200a0000000,  //  210  r1 = multiply_folded r0, r5
    56'h18041060000000,  //  211  r2 = add_modular r2, r3
    56'h1c041060000000,  //  212  r2 = subtract_modular r2, r3
    56'h90001040000000,  //  213  r0 = square_folded r2
    56'h90001040000001,  //  214  r0 = square_folded r2  +1
    56'h8c0c1020000000,  //  215  r6 = multiply_folded r2, r1
    56'h18021020000001,  //  216  r1 = add_modular r2, r1  +1
    56'h8c0e0020000000,  //  217  r7 = multiply_folded r0, r1
    56'h8c120080000000,  //  218  r9 = multiply_folded r0, r4
    56'h8c144000000000,  //  219  r10 = multiply_folded r8, r0
    56'h60000820003181,  //  220  loop c1 to 198  +1
    56'h00000000000003,  //  221  nop  +3
    56'h8000000006f8c0,  //  222  choice = start_shuffle blinded, 3
    56'h0b000000000001,  //  223  r0 = move random  +1
    56'h11800000002381,  //  224  r0 = add r0, #1  +1
    56'h8c003000400000,  //  225  ~r0 = multiply_folded r6, r0
    56'h8c024800400000,  //  226  ~r1 = multiply_folded r9, r0
    56'h8c043800400000,  //  227  ~r2 = multiply_folded r7, r0
    56'h8c065000400000,  //  228  ~r3 = multiply_folded r10, r0
    56'h0b0c0000000004,  //  229  r6 = move random  +4
    56'h118c3000002381,  //  230  r6 = add r6, #1  +1
    56'h8c0c00c0800000,  //  231  r6 = multiply_folded ~r0, r6
    56'h8c0e10c0800000,  //  232  r7 = multiply_folded ~r2, r6
    56'h8c1208c0800000,  //  233  r9 = multiply_folded ~r1, r6
    56'h8c1418c0800005,  //  234  r10 = multiply_folded ~r3, r6  +5
    56'h080200c0000000,  //  235  r1 = move r6
    56'h080600e0000001,  //  236  r3 = move r7  +1
    56'h6c000000015581,  //  237  call times_cofactor  +1
    56'h08160040000000,  //  238  r11 = move r2
    56'h099800000021c0,  //  239  r12 = move #0
    56'h099a0000002380,  //  240  r13 = move #1
    56'h58020000003f00,  //  241  c1 = count 252
    56'h30006800000000,  //  242  divider = divide r13, r0
    56'h00000000000004,  //  243  nop  +4
    56'h60000860003cc1,  //  244  loop c1 to 243  +1
    56'h00000000000000,  //  245  nop
    56'h041a0000000000,  //  246  r13 = quotient divider
    56'h8c1a3120000000,  //  247  r13 = multiply_folded r6, r9
    56'h08986982000000,  //  248  r12 = move f1 ? r12 : r13
    56'h50000000003487,  //  249  loaded = load ladder_u  +7
    56'h8c1c3940000000,  //  250  r14 = multiply_folded r7, r10
    56'h0a9c0000000000,  //  251  r14 = move loaded
    56'h8c1e3140000000,  //  252  r15 = multiply_folded r6, r10
    56'h8da07000002380,  //  253  r16 = multiply_folded r14, #1
    56'h8c223920000002,  //  254  r17 = multiply_folded r7, r9  +2
    56'h8c2469c0000002   //  255  r18 = multiply_folded r13, r14  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h182469c0000000,  //  256  r18 = add_modular r13, r14
    56'h18267a20000000,  //  257  r19 = add_modular r15, r17
    56'h380400c0000000,  //  258  f2 = test_zero r6
    56'h8c1a9260000000,  //  259  r13 = multiply_folded r18, r19
    56'h8d9c9000002400,  //  260  r14 = multiply_folded r18, #973324
    56'h1c1a7a20000000,  //  261  r13 = subtract_modular r15, r17
    56'h1c1a69c0000000,  //  262  r13 = subtract_modular r13, r14
    56'h901c69a0000000,  //  263  r14 = square_folded r13
    56'h901c69a0000000,  //  264  r14 = square_folded r13
    56'h380600e0000001,  //  265  f3 = test_zero r7  +1
    56'h181a69c0000000,  //  266  r13 = add_modular r13, r14
    56'h44041060000200,  //  267  f2 = logic f2, f3, 8
    56'h440410400000c0,  //  268  f2 = logic f2, f2, 3
    56'h8c127200000000,  //  269  r9 = multiply_folded r14, r16
    56'h38060120000000,  //  270  f3 = test_zero r9
    56'h38080140000002,  //  271  f4 = test_zero r10  +2
    56'h44061880000200,  //  272  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  273  f3 = logic f3, f3, 3
    56'h1c1249a0000001,  //  274  r9 = subtract_modular r9, r13  +1
    56'h1c1249a0000001,  //  275  r9 = subtract_modular r9, r13  +1
    56'h8c124a00000006,  //  276  r9 = multiply_folded r9, r16  +6
    56'h181249c0000001,  //  277  r9 = add_modular r9, r14  +1
    56'h38080120000000,  //  278  f4 = test_zero r9
    56'h8d922000002441,  //  279  r9 = multiply_folded r4, #121665  +1
    56'h44042040000200,  //  280  f2 = logic f4, f2, 8
    56'h44041060000200,  //  281  f2 = logic f2, f3, 8
    56'h50000000003487,  //  282  loaded = load ladder_u  +7
    56'h1c0a48a0000000,  //  283  r5 = subtract_modular r9, r5
    56'h0a8a0000000000,  //  284  r5 = move loaded
    56'h380600a0000000,  //  285  f3 = test_zero r5
    56'h8d8a2800002386,  //  286  r5 = multiply_folded r5, #1  +6
    56'h8c082880000006,  //  287  r4 = multiply_folded r5, r4  +6
    56'h1c082100000001,  //  288  r4 = subtract_modular r4, r8  +1
    56'h38080080000002,  //  289  f4 = test_zero r4  +2
    56'h44062060000200,  //  290  f3 = logic f4, f3, 8
    56'h44041060000200,  //  291  f2 = logic f2, f3, 8
    56'h44041040000300,  //  292  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  293  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  294  report f2, 15
    56'h080200c0000000,  //  295  r1 = move r6
    56'h080600e0000001,  //  296  r3 = move r7  +1
    56'h6c000000015581,  //  297  call times_cofactor  +1
    56'h08000040000000,  //  298  r0 = move r2
    56'h08020000000000,  //  299  r1 = move r0
    56'h098400000021c0,  //  300  r2 = move #0
    56'h08020160000000,  //  301  r1 = move r11
    56'h08840842000000,  //  302  r2 = move f1 ? r2 : r1
    56'h08060180000001,  //  303  r3 = move r12  +1
    56'h6c000000015c81,  //  304  call _release  +1
    56'h7c000000000000,  //  305  halt
    // ed25519_keygen
    56'h58020000000500,  //  306  c1 = count 20
    56'h78000a2000002c,  //  307  random = seed c1  +44
    56'h6c001000011ec1,  //  308  call scrub  +1
    56'h58020000000800,  //  309  c1 = count 32
    56'h78000b00001102,  //  310  key = refresh c1  +2
    56'h6c000000016201,  //  311  call _expand  +1
    56'h6c000000016d41,  //  312  call _share_key  +1
    56'h58020000000500,  //  313  c1 = count 20
    56'h78000a0000da02,  //  314  factor = entropy c1  +2
    56'h500000000043c7,  //  315  loaded = load key0  +7
    56'h00000000000000,  //  316  nop
    56'h0ac00000000001,  //  317  r32 = move loaded  +1
    56'h6c000000017601,  //  318  call bounded  +1
    56'h08040420000001   //  319  r2 = move r33  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h6c000000017941,  //  320  call _multiple_of_order  +1
    56'h500000000037c7,  //  321  loaded = load blinded  +7
    56'h00000000000000,  //  322  nop
    56'h0a800000000001,  //  323  r0 = move loaded  +1
    56'h54000000003b47,  //  324  witness = store r0  +7
    56'h500000000039c5,  //  325  loaded = load blinded, 8  +5
    56'h00000000000000,  //  326  nop
    56'h0a800000000001,  //  327  r0 = move loaded  +1
    56'h54000000003d45,  //  328  witness = store r0, 8  +5
    56'h00000000000001,  //  329  nop  +1
    56'h500000000043c7,  //  330  loaded = load key0  +7
    56'h00000000000000,  //  331  nop
    56'h0ac00000000001,  //  332  r32 = move loaded  +1
    56'h6c000000017601,  //  333  call bounded  +1
    56'h08040420000001,  //  334  r2 = move r33  +1
    56'h6c000000017941,  //  335  call _multiple_of_order  +1
    56'h500000000037c7,  //  336  loaded = load blinded  +7
    56'h00000000000000,  //  337  nop
    56'h0a800000000000,  //  338  r0 = move loaded
    56'h50000000003b47,  //  339  loaded = load witness  +7
    56'h00000000000000,  //  340  nop
    56'h16800000000001,  //  341  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  342  f1 = test_zero r0  +2
    56'h44020820000300,  //  343  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  344  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  345  report f1, 15
    56'h500000000039c5,  //  346  loaded = load blinded, 8  +5
    56'h00000000000000,  //  347  nop
    56'h0a800000000000,  //  348  r0 = move loaded
    56'h50000000003d45,  //  349  loaded = load witness, 8  +5
    56'h00000000000000,  //  350  nop
    56'h16800000000001,  //  351  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  352  f1 = test_zero r0  +2
    56'h44020820000300,  //  353  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  354  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  355  report f1, 15
    56'h6c001000011ec1,  //  356  call scrub  +1
    56'h500000000045c7,  //  357  loaded = load key1  +7
    56'h00000000000000,  //  358  nop
    56'h0a800000000001,  //  359  r0 = move loaded  +1
    56'h540000000047c7,  //  360  addend = store r0  +7
    56'h00000000000001,  //  361  nop  +1
    56'h500000000045c7,  //  362  loaded = load key1  +7
    56'h00000000000000,  //  363  nop
    56'h0a800000000000,  //  364  r0 = move loaded
    56'h500000000047c7,  //  365  loaded = load addend  +7
    56'h00000000000000,  //  366  nop
    56'h16800000000001,  //  367  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  368  f1 = test_zero r0  +2
    56'h44020820000300,  //  369  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  370  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  371  report f1, 15
    56'h6c0000000183c1,  //  372  call _finish_multiple  +1
    56'h08000000000000,  //  373  r0 = move r0
    56'h08020020000000,  //  374  r1 = move r1
    56'h08040040000001,  //  375  r2 = move r2  +1
    56'h6c00000001dcc1,  //  376  call _release_key  +1
    56'h7c000000000000,  //  377  halt
    // ed25519_sign
    56'h58020000000500,  //  378  c1 = count 20
    56'h78000a2000002c,  //  379  random = seed c1  +44
    56'h6c001000011ec1,  //  380  call scrub  +1
    56'h6c00000001e4c1,  //  381  call prepare  +1
    56'h6c00080001fac1,  //  382  call _hash_nonce  +1
    56'h6c000800020701   //  383  call _draw_mask  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h6c000800020a41,  //  384  call _masked_residue  +1
    56'h09800000002481,  //  385  r0 = move constant[146]  +1
    56'h14000440000001,  //  386  r0 = subtract r0, r34  +1
    56'h54000000004bc7,  //  387  nonce0 = store r0  +7
    56'h00000000000001,  //  388  nop  +1
    56'h6c000800020a41,  //  389  call _masked_residue  +1
    56'h09800000002481,  //  390  r0 = move constant[146]  +1
    56'h14000440000000,  //  391  r0 = subtract r0, r34
    56'h50000000004bc7,  //  392  loaded = load nonce0  +7
    56'h00000000000000,  //  393  nop
    56'h16800000000001,  //  394  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  395  f1 = test_zero r0  +2
    56'h44020820000300,  //  396  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  397  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  398  report f1, 15
    56'h6c001000011ec1,  //  399  call scrub  +1
    56'h58020000001300,  //  400  c1 = count 76
    56'h78000b40013702,  //  401  masked = add_shares c1  +2
    56'h6c000800020a41,  //  402  call _masked_residue  +1
    56'h54000440005287,  //  403  nonce1 = store r34  +7
    56'h00000000000001,  //  404  nop  +1
    56'h6c000800020a41,  //  405  call _masked_residue  +1
    56'h08000440000000,  //  406  r0 = move r34
    56'h50000000005287,  //  407  loaded = load nonce1  +7
    56'h00000000000000,  //  408  nop
    56'h16800000000001,  //  409  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  410  f1 = test_zero r0  +2
    56'h44020820000300,  //  411  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  412  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  413  report f1, 15
    56'h6c001000011ec1,  //  414  call scrub  +1
    56'h58020000000500,  //  415  c1 = count 20
    56'h78000a0000da02,  //  416  factor = entropy c1  +2
    56'h50000000004bc7,  //  417  loaded = load nonce0  +7
    56'h00000000000000,  //  418  nop
    56'h0ac00000000001,  //  419  r32 = move loaded  +1
    56'h6c000000017601,  //  420  call bounded  +1
    56'h08040420000001,  //  421  r2 = move r33  +1
    56'h6c000000017941,  //  422  call _multiple_of_order  +1
    56'h500000000037c7,  //  423  loaded = load blinded  +7
    56'h00000000000000,  //  424  nop
    56'h0a800000000001,  //  425  r0 = move loaded  +1
    56'h54000000003b47,  //  426  witness = store r0  +7
    56'h500000000039c5,  //  427  loaded = load blinded, 8  +5
    56'h00000000000000,  //  428  nop
    56'h0a800000000001,  //  429  r0 = move loaded  +1
    56'h54000000003d45,  //  430  witness = store r0, 8  +5
    56'h00000000000001,  //  431  nop  +1
    56'h50000000004bc7,  //  432  loaded = load nonce0  +7
    56'h00000000000000,  //  433  nop
    56'h0ac00000000001,  //  434  r32 = move loaded  +1
    56'h6c000000017601,  //  435  call bounded  +1
    56'h08040420000001,  //  436  r2 = move r33  +1
    56'h6c000000017941,  //  437  call _multiple_of_order  +1
    56'h500000000037c7,  //  438  loaded = load blinded  +7
    56'h00000000000000,  //  439  nop
    56'h0a800000000000,  //  440  r0 = move loaded
    56'h50000000003b47,  //  441  loaded = load witness  +7
    56'h00000000000000,  //  442  nop
    56'h16800000000001,  //  443  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  444  f1 = test_zero r0  +2
    56'h44020820000300,  //  445  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  446  f1 = logic f1, f1, 3
    56'h740000020003c0   //  447  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h500000000039c5,  //  448  loaded = load blinded, 8  +5
    56'h00000000000000,  //  449  nop
    56'h0a800000000000,  //  450  r0 = move loaded
    56'h50000000003d45,  //  451  loaded = load witness, 8  +5
    56'h00000000000000,  //  452  nop
    56'h16800000000001,  //  453  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  454  f1 = test_zero r0  +2
    56'h44020820000300,  //  455  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  456  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  457  report f1, 15
    56'h6c001000011ec1,  //  458  call scrub  +1
    56'h50000000005287,  //  459  loaded = load nonce1  +7
    56'h00000000000000,  //  460  nop
    56'h0a800000000001,  //  461  r0 = move loaded  +1
    56'h540000000047c7,  //  462  addend = store r0  +7
    56'h00000000000001,  //  463  nop  +1
    56'h50000000005287,  //  464  loaded = load nonce1  +7
    56'h00000000000000,  //  465  nop
    56'h0a800000000000,  //  466  r0 = move loaded
    56'h500000000047c7,  //  467  loaded = load addend  +7
    56'h00000000000000,  //  468  nop
    56'h16800000000001,  //  469  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  470  f1 = test_zero r0  +2
    56'h44020820000300,  //  471  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  472  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  473  report f1, 15
    56'h6c0000000183c1,  //  474  call _finish_multiple  +1
    56'h08000000000000,  //  475  r0 = move r0
    56'h08020020000000,  //  476  r1 = move r1
    56'h08040040000001,  //  477  r2 = move r2  +1
    56'h6c0008000211c1,  //  478  call _publish  +1
    56'h6c000800022301,  //  479  call _hash_challenge  +1
    56'h6c000800020701,  //  480  call _draw_mask  +1
    56'h6c000800020a41,  //  481  call _masked_residue  +1
    56'h09800000002481,  //  482  r0 = move constant[146]  +1
    56'h14000440000001,  //  483  r0 = subtract r0, r34  +1
    56'h54000000005487,  //  484  challenge0 = store r0  +7
    56'h00000000000001,  //  485  nop  +1
    56'h6c000800020a41,  //  486  call _masked_residue  +1
    56'h09800000002481,  //  487  r0 = move constant[146]  +1
    56'h14000440000000,  //  488  r0 = subtract r0, r34
    56'h50000000005487,  //  489  loaded = load challenge0  +7
    56'h00000000000000,  //  490  nop
    56'h16800000000001,  //  491  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  492  f1 = test_zero r0  +2
    56'h44020820000300,  //  493  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  494  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  495  report f1, 15
    56'h6c001000011ec1,  //  496  call scrub  +1
    56'h58020000001300,  //  497  c1 = count 76
    56'h78000b40013702,  //  498  masked = add_shares c1  +2
    56'h6c000800020a41,  //  499  call _masked_residue  +1
    56'h54000440005687,  //  500  challenge1 = store r34  +7
    56'h00000000000001,  //  501  nop  +1
    56'h6c000800020a41,  //  502  call _masked_residue  +1
    56'h08000440000000,  //  503  r0 = move r34
    56'h50000000005687,  //  504  loaded = load challenge1  +7
    56'h00000000000000,  //  505  nop
    56'h16800000000001,  //  506  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  507  f1 = test_zero r0  +2
    56'h44020820000300,  //  508  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  509  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  510  report f1, 15
    56'h6c001000011ec1   //  511  call scrub  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h6c000000016d41,  //  512  call _share_key  +1
    56'h50000000005487,  //  513  loaded = load challenge0  +7
    56'h00000000000000,  //  514  nop
    56'h0a840000000000,  //  515  r2 = move loaded
    56'h500000000043c7,  //  516  loaded = load key0  +7
    56'h00000000000000,  //  517  nop
    56'h0a860000000000,  //  518  r3 = move loaded
    56'h50000000004bc7,  //  519  loaded = load nonce0  +7
    56'h00000000000000,  //  520  nop
    56'h0ac00000000001,  //  521  r32 = move loaded  +1
    56'h6c000000017601,  //  522  call bounded  +1
    56'h08080420000000,  //  523  r4 = move r33
    56'h08060040000000,  //  524  r3 = move r2
    56'h080a0060000001,  //  525  r5 = move r3  +1
    56'h6c000000023a01,  //  526  call multiply_add  +1
    56'h54000040005887,  //  527  sum0 = store r2  +7
    56'h00000000000001,  //  528  nop  +1
    56'h50000000005487,  //  529  loaded = load challenge0  +7
    56'h00000000000000,  //  530  nop
    56'h0a8c0000000000,  //  531  r6 = move loaded
    56'h500000000043c7,  //  532  loaded = load key0  +7
    56'h00000000000000,  //  533  nop
    56'h0a8e0000000000,  //  534  r7 = move loaded
    56'h50000000004bc7,  //  535  loaded = load nonce0  +7
    56'h00000000000000,  //  536  nop
    56'h0ac00000000001,  //  537  r32 = move loaded  +1
    56'h6c000000017601,  //  538  call bounded  +1
    56'h08080420000000,  //  539  r4 = move r33
    56'h080600c0000000,  //  540  r3 = move r6
    56'h080a00e0000001,  //  541  r5 = move r7  +1
    56'h6c000000023a01,  //  542  call multiply_add  +1
    56'h08000040000000,  //  543  r0 = move r2
    56'h50000000005887,  //  544  loaded = load sum0  +7
    56'h00000000000000,  //  545  nop
    56'h16800000000001,  //  546  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  547  f1 = test_zero r0  +2
    56'h44020820000300,  //  548  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  549  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  550  report f1, 15
    56'h6c001000011ec1,  //  551  call scrub  +1
    56'h50000000005487,  //  552  loaded = load challenge0  +7
    56'h00000000000000,  //  553  nop
    56'h0a8c0000000000,  //  554  r6 = move loaded
    56'h500000000045c7,  //  555  loaded = load key1  +7
    56'h00000000000000,  //  556  nop
    56'h0a8e0000000000,  //  557  r7 = move loaded
    56'h50000000005887,  //  558  loaded = load sum0  +7
    56'h00000000000000,  //  559  nop
    56'h0ac00000000001,  //  560  r32 = move loaded  +1
    56'h6c000000017601,  //  561  call bounded  +1
    56'h08080420000000,  //  562  r4 = move r33
    56'h080600c0000000,  //  563  r3 = move r6
    56'h080a00e0000001,  //  564  r5 = move r7  +1
    56'h6c000000023a01,  //  565  call multiply_add  +1
    56'h54000040005a87,  //  566  sum1 = store r2  +7
    56'h00000000000001,  //  567  nop  +1
    56'h50000000005487,  //  568  loaded = load challenge0  +7
    56'h00000000000000,  //  569  nop
    56'h0a8c0000000000,  //  570  r6 = move loaded
    56'h500000000045c7,  //  571  loaded = load key1  +7
    56'h00000000000000,  //  572  nop
    56'h0a8e0000000000,  //  573  r7 = move loaded
    56'h50000000005887,  //  574  loaded = load sum0  +7
    56'h00000000000000   //  575  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h0ac00000000001,  //  576  r32 = move loaded  +1
    56'h6c000000017601,  //  577  call bounded  +1
    56'h08080420000000,  //  578  r4 = move r33
    56'h080600c0000000,  //  579  r3 = move r6
    56'h080a00e0000001,  //  580  r5 = move r7  +1
    56'h6c000000023a01,  //  581  call multiply_add  +1
    56'h08000040000000,  //  582  r0 = move r2
    56'h50000000005a87,  //  583  loaded = load sum1  +7
    56'h00000000000000,  //  584  nop
    56'h16800000000001,  //  585  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  586  f1 = test_zero r0  +2
    56'h44020820000300,  //  587  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  588  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  589  report f1, 15
    56'h6c001000011ec1,  //  590  call scrub  +1
    56'h50000000005687,  //  591  loaded = load challenge1  +7
    56'h00000000000000,  //  592  nop
    56'h0a8c0000000000,  //  593  r6 = move loaded
    56'h500000000043c7,  //  594  loaded = load key0  +7
    56'h00000000000000,  //  595  nop
    56'h0a8e0000000000,  //  596  r7 = move loaded
    56'h50000000005a87,  //  597  loaded = load sum1  +7
    56'h00000000000000,  //  598  nop
    56'h0ac00000000001,  //  599  r32 = move loaded  +1
    56'h6c000000017601,  //  600  call bounded  +1
    56'h08080420000000,  //  601  r4 = move r33
    56'h080600c0000000,  //  602  r3 = move r6
    56'h080a00e0000001,  //  603  r5 = move r7  +1
    56'h6c000000023a01,  //  604  call multiply_add  +1
    56'h54000040005887,  //  605  sum0 = store r2  +7
    56'h00000000000001,  //  606  nop  +1
    56'h50000000005687,  //  607  loaded = load challenge1  +7
    56'h00000000000000,  //  608  nop
    56'h0a8c0000000000,  //  609  r6 = move loaded
    56'h500000000043c7,  //  610  loaded = load key0  +7
    56'h00000000000000,  //  611  nop
    56'h0a8e0000000000,  //  612  r7 = move loaded
    56'h50000000005a87,  //  613  loaded = load sum1  +7
    56'h00000000000000,  //  614  nop
    56'h0ac00000000001,  //  615  r32 = move loaded  +1
    56'h6c000000017601,  //  616  call bounded  +1
    56'h08080420000000,  //  617  r4 = move r33
    56'h080600c0000000,  //  618  r3 = move r6
    56'h080a00e0000001,  //  619  r5 = move r7  +1
    56'h6c000000023a01,  //  620  call multiply_add  +1
    56'h08000040000000,  //  621  r0 = move r2
    56'h50000000005887,  //  622  loaded = load sum0  +7
    56'h00000000000000,  //  623  nop
    56'h16800000000001,  //  624  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  625  f1 = test_zero r0  +2
    56'h44020820000300,  //  626  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  627  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  628  report f1, 15
    56'h6c001000011ec1,  //  629  call scrub  +1
    56'h50000000005687,  //  630  loaded = load challenge1  +7
    56'h00000000000000,  //  631  nop
    56'h0a8c0000000000,  //  632  r6 = move loaded
    56'h500000000045c7,  //  633  loaded = load key1  +7
    56'h00000000000000,  //  634  nop
    56'h0a8e0000000000,  //  635  r7 = move loaded
    56'h50000000005887,  //  636  loaded = load sum0  +7
    56'h00000000000000,  //  637  nop
    56'h0ac00000000001,  //  638  r32 = move loaded  +1
    56'h6c000000017601   //  639  call bounded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h08080420000000,  //  640  r4 = move r33
    56'h080600c0000000,  //  641  r3 = move r6
    56'h080a00e0000001,  //  642  r5 = move r7  +1
    56'h6c000000023a01,  //  643  call multiply_add  +1
    56'h54000040005a87,  //  644  sum1 = store r2  +7
    56'h00000000000001,  //  645  nop  +1
    56'h50000000005687,  //  646  loaded = load challenge1  +7
    56'h00000000000000,  //  647  nop
    56'h0a8c0000000000,  //  648  r6 = move loaded
    56'h500000000045c7,  //  649  loaded = load key1  +7
    56'h00000000000000,  //  650  nop
    56'h0a8e0000000000,  //  651  r7 = move loaded
    56'h50000000005887,  //  652  loaded = load sum0  +7
    56'h00000000000000,  //  653  nop
    56'h0ac00000000001,  //  654  r32 = move loaded  +1
    56'h6c000000017601,  //  655  call bounded  +1
    56'h08080420000000,  //  656  r4 = move r33
    56'h080600c0000000,  //  657  r3 = move r6
    56'h080a00e0000001,  //  658  r5 = move r7  +1
    56'h6c000000023a01,  //  659  call multiply_add  +1
    56'h08000040000000,  //  660  r0 = move r2
    56'h50000000005a87,  //  661  loaded = load sum1  +7
    56'h00000000000000,  //  662  nop
    56'h16800000000001,  //  663  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  664  f1 = test_zero r0  +2
    56'h44020820000300,  //  665  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  666  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  667  report f1, 15
    56'h6c001000011ec1,  //  668  call scrub  +1
    56'h6c000800023bc1,  //  669  call _release_signature  +1
    56'h7c000000000000,  //  670  halt
    // ed25519_verify
    56'h740000000001c0,  //  671  report 7
    56'h6c00000001e4c1,  //  672  call prepare  +1
    56'h6c000000024781,  //  673  call begin_hash  +1
    56'h58020000000800,  //  674  c1 = count 32
    56'h78000c20006902,  //  675  sha2_absorb c1, operand1  +2
    56'h58020000000800,  //  676  c1 = count 32
    56'h78000c20006102,  //  677  sha2_absorb c1, operand0  +2
    56'h4002000003d002,  //  678  f1 = test_bit operand3, 32  +2
    56'h6800000200aa81,  //  679  skip to 682 unless f1  +1
    56'h58020000001000,  //  680  c1 = count 64
    56'h78000c20017202,  //  681  sha2_absorb c1, prehash  +2
    56'h4002000003d002,  //  682  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  //  683  f1 = logic f1, f1, 3
    56'h6800000200b141,  //  684  skip to 709 unless f1  +1
    56'h78000000000002,  //  685  receive  +2
    56'h50000000000400,  //  686  loaded = load chunk_length
    56'h098000000024c1,  //  687  r0 = move #256  +1
    56'h16800000000001,  //  688  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  689  f1 = test_negative r0  +2
    56'h50000000000400,  //  690  loaded = load chunk_length
    56'h098000000024c1,  //  691  r0 = move #256  +1
    56'h16800000000001,  //  692  r0 = subtract r0, loaded  +1
    56'h34040000000002,  //  693  f2 = test_negative r0  +2
    56'h44040840000180,  //  694  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  695  f2 = logic f2, f2, 3
    56'h44041040000300,  //  696  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  697  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  698  report f2, 15
    56'h6800000200af81,  //  699  skip to 702 unless f1  +1
    56'h74000000000200,  //  700  report 8
    56'h7c000000000000,  //  701  halt
    56'h40020000008200,  //  702  f1 = test_bit chunk_length, 8
    56'h50000000000400   //  703  loaded = load chunk_length
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h00000000000000,  //  704  nop
    56'h440208200000c0,  //  705  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  706  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  //  707  sha2_absorb c1, chunk0  +2
    56'h6800000200ab41,  //  708  skip to 685 unless f1  +1
    56'h58020000001000,  //  709  c1 = count 64
    56'h78000ca0018202,  //  710  digest = sha2_finish c1  +2
    56'h6c000000024b41,  //  711  call decide  +1
    56'h44021000000300,  //  712  f1 = logic f2, 12
    56'h6c000000024b41,  //  713  call decide  +1
    56'h44041000000300,  //  714  f2 = logic f2, 12
    56'h44040840000180,  //  715  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  716  f2 = logic f2, f2, 3
    56'h44041040000300,  //  717  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  718  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  719  report f2, 15
    56'h74000002000040,  //  720  report f1, 1
    56'h7c000000000000,  //  721  halt
    // point_mul
    56'h58020000000500,  //  722  c1 = count 20
    56'h78000a2000002c,  //  723  random = seed c1  +44
    56'h6c001000011ec1,  //  724  call scrub  +1
    56'h58020000000800,  //  725  c1 = count 32
    56'h78000b00001102,  //  726  key = refresh c1  +2
    56'h6c00100002f8c1,  //  727  call _selected_reaches_n  +1
    56'h44021000000300,  //  728  f1 = logic f2, 12
    56'h6800000200b701,  //  729  skip to 732 unless f1  +1
    56'h740000000001c0,  //  730  report 7
    56'h7c000000000000,  //  731  halt
    56'h6c00000002fdc1,  //  732  call _is_on_curve  +1
    56'h44021000000300,  //  733  f1 = logic f2, 12
    56'h6c00000002fdc1,  //  734  call _is_on_curve  +1
    56'h44041000000300,  //  735  f2 = logic f2, 12
    56'h44040840000180,  //  736  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  737  f2 = logic f2, f2, 3
    56'h44041040000300,  //  738  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  739  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  740  report f2, 15
    56'h440208200000c0,  //  741  f1 = logic f1, f1, 3
    56'h6800000200ba41,  //  742  skip to 745 unless f1  +1
    56'h740000000001c0,  //  743  report 7
    56'h7c000000000000,  //  744  halt
    56'h50000000016800,  //  745  loaded = load checks_subgroup
    56'h00000000000000,  //  746  nop
    56'h0a800000000001,  //  747  r0 = move loaded  +1
    56'h38020000000002,  //  748  f1 = test_zero r0  +2
    56'h440208200000c0,  //  749  f1 = logic f1, f1, 3
    56'h50000000016800,  //  750  loaded = load checks_subgroup
    56'h00000000000000,  //  751  nop
    56'h0a800000000001,  //  752  r0 = move loaded  +1
    56'h38040000000002,  //  753  f2 = test_zero r0  +2
    56'h440410400000c0,  //  754  f2 = logic f2, f2, 3
    56'h44040840000180,  //  755  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  756  f2 = logic f2, f2, 3
    56'h44041040000300,  //  757  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  758  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  759  report f2, 15
    56'h6800000200c181,  //  760  skip to 774 unless f1  +1
    56'h6c0000000305c1,  //  761  call _has_order_n  +1
    56'h44021000000300,  //  762  f1 = logic f2, 12
    56'h6c0000000305c1,  //  763  call _has_order_n  +1
    56'h44041000000300,  //  764  f2 = logic f2, 12
    56'h44040840000180,  //  765  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  766  f2 = logic f2, f2, 3
    56'h44041040000300   //  767  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h440410400000c0,  //  768  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  769  report f2, 15
    56'h440208200000c0,  //  770  f1 = logic f1, f1, 3
    56'h6800000200c181,  //  771  skip to 774 unless f1  +1
    56'h740000000001c0,  //  772  report 7
    56'h7c000000000000,  //  773  halt
    56'h58020000000500,  //  774  c1 = count 20
    56'h78000a0001a202,  //  775  factor = entropy c1  +2
    56'h6c000000030d81,  //  776  call multiple_of_n  +1
    56'h500000000069c7,  //  777  loaded = load blinded  +7
    56'h00000000000000,  //  778  nop
    56'h0a800000000001,  //  779  r0 = move loaded  +1
    56'h54000000003b47,  //  780  witness = store r0  +7
    56'h50000000006bc4,  //  781  loaded = load blinded, 8  +4
    56'h00000000000000,  //  782  nop
    56'h0a800000000001,  //  783  r0 = move loaded  +1
    56'h54000000003d44,  //  784  witness = store r0, 8  +4
    56'h00000000000001,  //  785  nop  +1
    56'h6c000000030d81,  //  786  call multiple_of_n  +1
    56'h500000000069c7,  //  787  loaded = load blinded  +7
    56'h00000000000000,  //  788  nop
    56'h0a800000000000,  //  789  r0 = move loaded
    56'h50000000003b47,  //  790  loaded = load witness  +7
    56'h00000000000000,  //  791  nop
    56'h16800000000001,  //  792  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  793  f1 = test_zero r0  +2
    56'h44020820000300,  //  794  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  795  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  796  report f1, 15
    56'h50000000006bc4,  //  797  loaded = load blinded, 8  +4
    56'h00000000000000,  //  798  nop
    56'h0a800000000000,  //  799  r0 = move loaded
    56'h50000000003d44,  //  800  loaded = load witness, 8  +4
    56'h00000000000000,  //  801  nop
    56'h16800000000001,  //  802  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  803  f1 = test_zero r0  +2
    56'h44020820000300,  //  804  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  805  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  806  report f1, 15
    56'h6c001000011ec1,  //  807  call scrub  +1
    56'h58020000000d00,  //  808  c1 = count 52
    56'h78000b4001a702,  //  809  blinded = add_shares c1  +2
    56'h6c001000031941,  //  810  call _one_if_p_folds  +1
    56'h54000000006d00,  //  811  folds = store r0
    56'h00000000000001,  //  812  nop  +1
    56'h6c001000031941,  //  813  call _one_if_p_folds  +1
    56'h08000000000000,  //  814  r0 = move r0
    56'h50000000006d00,  //  815  loaded = load folds
    56'h00000000000000,  //  816  nop
    56'h16800000000001,  //  817  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  818  f1 = test_zero r0  +2
    56'h44020820000300,  //  819  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  820  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  821  report f1, 15
    56'h400200000da002,  //  822  f1 = test_bit folds  +2
    56'h6800000200d601,  //  823  skip to 856 unless f1  +1
    56'h6c001000031cc1,  //  824  call _modulo_p  +1
    56'h08040220000000,  //  825  r2 = move r17
    56'h0b000000000001,  //  826  r0 = move random  +1
    56'h8c000040000006,  //  827  r0 = multiply_folded r0, r2  +6
    56'h38020000000002,  //  828  f1 = test_zero r0  +2
    56'h54800042006d47,  //  829  model_factor = store f1 ? r2 : r0  +7
    56'h50000000001847,  //  830  loaded = load operand0  +7
    56'h00000000000000   //  831  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h0a800000000001,  //  832  r0 = move loaded  +1
    56'h8c080040000000,  //  833  r4 = multiply_folded r0, r2
    56'h50000000001a47,  //  834  loaded = load operand1  +7
    56'h00000000000000,  //  835  nop
    56'h0a800000000001,  //  836  r0 = move loaded  +1
    56'h8c0a0040000006,  //  837  r5 = multiply_folded r0, r2  +6
    56'h6c001000031e81,  //  838  call _store  +1
    56'h6c001000031cc1,  //  839  call _modulo_p  +1
    56'h08000220000000,  //  840  r0 = move r17
    56'h50000000001847,  //  841  loaded = load operand0  +7
    56'h00000000000000,  //  842  nop
    56'h0a820000000001,  //  843  r1 = move loaded  +1
    56'h8c020800000000,  //  844  r1 = multiply_folded r1, r0
    56'h50000000001a47,  //  845  loaded = load operand1  +7
    56'h00000000000000,  //  846  nop
    56'h0a840000000001,  //  847  r2 = move loaded  +1
    56'h8c041000000006,  //  848  r2 = multiply_folded r2, r0  +6
    56'h6c001000032501,  //  849  call _check  +1
    56'h6c001800033241,  //  850  call _ladder  +1
    56'h08000000000000,  //  851  r0 = move r0
    56'h08020020000000,  //  852  r1 = move r1
    56'h08040040000000,  //  853  r2 = move r2
    56'h44021000000300,  //  854  f1 = logic f2, 12
    56'h6c000000036381,  //  855  call _release  +1
    56'h400200000da002,  //  856  f1 = test_bit folds  +2
    56'h440208200000c0,  //  857  f1 = logic f1, f1, 3
    56'h6800000200dec1,  //  858  skip to 891 unless f1  +1
    56'h6c0010000365c1,  //  859  call _modulo_p  +1
    56'h080400a0000000,  //  860  r2 = move r5
    56'h0b020000000001,  //  861  r1 = move random  +1
    56'h24020840000000,  //  862  r1 = multiply_short r1, r2
    56'h50000000001847,  //  863  loaded = load operand0  +7
    56'h00000000000000,  //  864  nop
    56'h0a820000000001,  //  865  r1 = move loaded  +1
    56'h240c0840000001,  //  866  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  //  867  f1 = test_zero r1  +2
    56'h54800842006d47,  //  868  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001a47,  //  869  loaded = load operand1  +7
    56'h00000000000000,  //  870  nop
    56'h0a820000000001,  //  871  r1 = move loaded  +1
    56'h240e084000000d,  //  872  r7 = multiply_short r1, r2  +13
    56'h6c001000036941,  //  873  call _store  +1
    56'h6c0010000365c1,  //  874  call _modulo_p  +1
    56'h080000a0000000,  //  875  r0 = move r5
    56'h50000000001847,  //  876  loaded = load operand0  +7
    56'h00000000000000,  //  877  nop
    56'h0a820000000001,  //  878  r1 = move loaded  +1
    56'h24020800000000,  //  879  r1 = multiply_short r1, r0
    56'h50000000001a47,  //  880  loaded = load operand1  +7
    56'h00000000000000,  //  881  nop
    56'h0a820000000001,  //  882  r1 = move loaded  +1
    56'h2404080000000d,  //  883  r2 = multiply_short r1, r0  +13
    56'h6c001000037041,  //  884  call _check  +1
    56'h6c001800037dc1,  //  885  call _ladder  +1
    56'h08000000000000,  //  886  r0 = move r0
    56'h08020020000000,  //  887  r1 = move r1
    56'h08040040000000,  //  888  r2 = move r2
    56'h44021000000300,  //  889  f1 = logic f2, 12
    56'h6c00000003af81,  //  890  call _release  +1
    56'h7c000000000000,  //  891  halt
    // ecdsa_sign
    56'h6c00000003b1c1,  //  892  call given_digest  +1
    56'h6c00000003b941,  //  893  call sign  +1
    56'h7c000000000000,  //  894  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500   //  895  c1 = count 20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h78000a2000002c,  //  896  random = seed c1  +44
    56'h6c001000011ec1,  //  897  call scrub  +1
    56'h6c00000003bbc1,  //  898  call _split_nonce  +1
    56'h6c00180003bcc1,  //  899  call selected_is_scalar  +1
    56'h44020800000300,  //  900  f1 = logic f1, 12
    56'h440208200000c0,  //  901  f1 = logic f1, f1, 3
    56'h6800000200e301,  //  902  skip to 908 unless f1  +1
    56'h098000000021c0,  //  903  r0 = move #0
    56'h098200000021c0,  //  904  r1 = move #0
    56'h54000000000007,  //  905  nonce = store r0  +7
    56'h54000020000207,  //  906  nonce_share = store r1  +7
    56'h00000000000001,  //  907  nop  +1
    56'h6800000200e3c1,  //  908  skip to 911 unless f1  +1
    56'h740000000001c0,  //  909  report 7
    56'h7c000000000000,  //  910  halt
    56'h58020000000500,  //  911  c1 = count 20
    56'h78000a0001a202,  //  912  factor = entropy c1  +2
    56'h6c00000003c1c1,  //  913  call multiple_of_n  +1
    56'h500000000069c7,  //  914  loaded = load blinded  +7
    56'h00000000000000,  //  915  nop
    56'h0a800000000001,  //  916  r0 = move loaded  +1
    56'h54000000003b47,  //  917  witness = store r0  +7
    56'h50000000006bc4,  //  918  loaded = load blinded, 8  +4
    56'h00000000000000,  //  919  nop
    56'h0a800000000001,  //  920  r0 = move loaded  +1
    56'h54000000003d44,  //  921  witness = store r0, 8  +4
    56'h00000000000001,  //  922  nop  +1
    56'h6c00000003c1c1,  //  923  call multiple_of_n  +1
    56'h500000000069c7,  //  924  loaded = load blinded  +7
    56'h00000000000000,  //  925  nop
    56'h0a800000000000,  //  926  r0 = move loaded
    56'h50000000003b47,  //  927  loaded = load witness  +7
    56'h00000000000000,  //  928  nop
    56'h16800000000001,  //  929  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  930  f1 = test_zero r0  +2
    56'h44020820000300,  //  931  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  932  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  933  report f1, 15
    56'h50000000006bc4,  //  934  loaded = load blinded, 8  +4
    56'h00000000000000,  //  935  nop
    56'h0a800000000000,  //  936  r0 = move loaded
    56'h50000000003d44,  //  937  loaded = load witness, 8  +4
    56'h00000000000000,  //  938  nop
    56'h16800000000001,  //  939  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  940  f1 = test_zero r0  +2
    56'h44020820000300,  //  941  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  942  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  943  report f1, 15
    56'h6c001000011ec1,  //  944  call scrub  +1
    56'h58020000000d00,  //  945  c1 = count 52
    56'h78000b4001a702,  //  946  blinded = add_shares c1  +2
    56'h098000000021c0,  //  947  r0 = move #0
    56'h098200000021c0,  //  948  r1 = move #0
    56'h54000000000007,  //  949  nonce = store r0  +7
    56'h54000020000207,  //  950  nonce_share = store r1  +7
    56'h00000000000001,  //  951  nop  +1
    56'h6c00000003b1c1,  //  952  call given_digest  +1
    56'h6c00080003cd81,  //  953  call _sign  +1
    56'h44020800000300,  //  954  f1 = logic f1, 12
    56'h440208200000c0,  //  955  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  956  report f1, 7
    56'h7c000000000000,  //  957  halt
    // ecdsa_verify
    56'h740000000001c0,  //  958  report 7
    56'h6c00000003b1c1   //  959  call given_digest  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h6c00000003ee01,  //  960  call _decide  +1
    56'h44021000000300,  //  961  f1 = logic f2, 12
    56'h6c00000003ee01,  //  962  call _decide  +1
    56'h44041000000300,  //  963  f2 = logic f2, 12
    56'h44040840000180,  //  964  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  965  f2 = logic f2, f2, 3
    56'h44041040000300,  //  966  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  967  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  968  report f2, 15
    56'h74000022000040,  //  969  report f1, 1
    56'h7c000000000000,  //  970  halt
    // hash
    56'h6c00000004b981,  //  971  call absorb_message  +1
    56'h098000000021c0,  //  972  r0 = move #0
    56'h098200000021c0,  //  973  r1 = move #0
    56'h54000000006f47,  //  974  whole_digest = store r0  +7
    56'h00000000000000,  //  975  nop
    56'h54000020007147,  //  976  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  977  nop  +1
    56'h50000000006f47,  //  978  loaded = load whole_digest  +7
    56'h00000000000000,  //  979  nop
    56'h0a800000000001,  //  980  r0 = move loaded  +1
    56'h158000000021c1,  //  981  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  982  f1 = test_zero r0  +2
    56'h44020820000300,  //  983  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  984  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  985  report f1, 15
    56'h50000000007147,  //  986  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  987  nop
    56'h0a800000000001,  //  988  r0 = move loaded  +1
    56'h158000000021c1,  //  989  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  990  f1 = test_zero r0  +2
    56'h44020820000300,  //  991  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  992  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  993  report f1, 15
    56'h58020000001000,  //  994  c1 = count 64
    56'h78000ca001bd02,  //  995  whole_digest = sha2_finish c1  +2
    56'h50000000006f47,  //  996  loaded = load whole_digest  +7
    56'h00000000000000,  //  997  nop
    56'h0a800000000001,  //  998  r0 = move loaded  +1
    56'h54000000003087,  //  999  result0 = store r0  +7
    56'h00000000000001,  // 1000  nop  +1
    56'h50000000006f47,  // 1001  loaded = load whole_digest  +7
    56'h00000000000000,  // 1002  nop
    56'h0a800000000000,  // 1003  r0 = move loaded
    56'h50000000003087,  // 1004  loaded = load result0  +7
    56'h00000000000000,  // 1005  nop
    56'h16800000000001,  // 1006  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1007  f1 = test_zero r0  +2
    56'h44020820000300,  // 1008  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1009  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1010  report f1, 15
    56'h50000000007147,  // 1011  loaded = load whole_digest, 8  +7
    56'h00000000000000,  // 1012  nop
    56'h0a800000000001,  // 1013  r0 = move loaded  +1
    56'h54000000003287,  // 1014  result1 = store r0  +7
    56'h00000000000001,  // 1015  nop  +1
    56'h50000000007147,  // 1016  loaded = load whole_digest, 8  +7
    56'h00000000000000,  // 1017  nop
    56'h0a800000000000,  // 1018  r0 = move loaded
    56'h50000000003287,  // 1019  loaded = load result1  +7
    56'h00000000000000,  // 1020  nop
    56'h16800000000001,  // 1021  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1022  f1 = test_zero r0  +2
    56'h44020820000300   // 1023  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h440208200000c0,  // 1024  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1025  report f1, 15
    56'h74000060000040,  // 1026  report 1
    56'h7c000000000000,  // 1027  halt
    // ecdsa_sign_deterministic
    56'h6c00000003b1c1,  // 1028  call given_digest  +1
    56'h6c00000004c001,  // 1029  call sign_deterministically  +1
    56'h7c000000000000,  // 1030  halt
    // ecdsa_sign_message
    56'h6c00100004e0c1,  // 1031  call hashed_message  +1
    56'h6c00000003b941,  // 1032  call sign  +1
    56'h7c000000000000,  // 1033  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  // 1034  c1 = count 20
    56'h78000a2000002c,  // 1035  random = seed c1  +44
    56'h6c001000011ec1,  // 1036  call scrub  +1
    56'h6c00000003bbc1,  // 1037  call _split_nonce  +1
    56'h6c00180003bcc1,  // 1038  call selected_is_scalar  +1
    56'h44020800000300,  // 1039  f1 = logic f1, 12
    56'h440208200000c0,  // 1040  f1 = logic f1, f1, 3
    56'h680000020105c1,  // 1041  skip to 1047 unless f1  +1
    56'h098000000021c0,  // 1042  r0 = move #0
    56'h098200000021c0,  // 1043  r1 = move #0
    56'h54000000000007,  // 1044  nonce = store r0  +7
    56'h54000020000207,  // 1045  nonce_share = store r1  +7
    56'h00000000000001,  // 1046  nop  +1
    56'h68000002010681,  // 1047  skip to 1050 unless f1  +1
    56'h740000000001c0,  // 1048  report 7
    56'h7c000000000000,  // 1049  halt
    56'h58020000000500,  // 1050  c1 = count 20
    56'h78000a0001a202,  // 1051  factor = entropy c1  +2
    56'h6c000000055341,  // 1052  call multiple_of_n  +1
    56'h500000000069c7,  // 1053  loaded = load blinded  +7
    56'h00000000000000,  // 1054  nop
    56'h0a800000000001,  // 1055  r0 = move loaded  +1
    56'h54000000003b47,  // 1056  witness = store r0  +7
    56'h50000000006bc4,  // 1057  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1058  nop
    56'h0a800000000001,  // 1059  r0 = move loaded  +1
    56'h54000000003d44,  // 1060  witness = store r0, 8  +4
    56'h00000000000001,  // 1061  nop  +1
    56'h6c000000055341,  // 1062  call multiple_of_n  +1
    56'h500000000069c7,  // 1063  loaded = load blinded  +7
    56'h00000000000000,  // 1064  nop
    56'h0a800000000000,  // 1065  r0 = move loaded
    56'h50000000003b47,  // 1066  loaded = load witness  +7
    56'h00000000000000,  // 1067  nop
    56'h16800000000001,  // 1068  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1069  f1 = test_zero r0  +2
    56'h44020820000300,  // 1070  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1071  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1072  report f1, 15
    56'h50000000006bc4,  // 1073  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1074  nop
    56'h0a800000000000,  // 1075  r0 = move loaded
    56'h50000000003d44,  // 1076  loaded = load witness, 8  +4
    56'h00000000000000,  // 1077  nop
    56'h16800000000001,  // 1078  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1079  f1 = test_zero r0  +2
    56'h44020820000300,  // 1080  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1081  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1082  report f1, 15
    56'h6c001000011ec1,  // 1083  call scrub  +1
    56'h58020000000d00,  // 1084  c1 = count 52
    56'h78000b4001a702,  // 1085  blinded = add_shares c1  +2
    56'h098000000021c0,  // 1086  r0 = move #0
    56'h098200000021c0   // 1087  r1 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h54000000000007,  // 1088  nonce = store r0  +7
    56'h54000020000207,  // 1089  nonce_share = store r1  +7
    56'h00000000000001,  // 1090  nop  +1
    56'h6c00100004e0c1,  // 1091  call hashed_message  +1
    56'h6c00080003cd81,  // 1092  call _sign  +1
    56'h44020800000300,  // 1093  f1 = logic f1, 12
    56'h440208200000c0,  // 1094  f1 = logic f1, f1, 3
    56'h740000020001c0,  // 1095  report f1, 7
    56'h7c000000000000,  // 1096  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100004e0c1,  // 1097  call hashed_message  +1
    56'h6c00000004c001,  // 1098  call sign_deterministically  +1
    56'h7c000000000000,  // 1099  halt
    // ecdsa_verify_message
    56'h740000000001c0,  // 1100  report 7
    56'h6c00100004e0c1,  // 1101  call hashed_message  +1
    56'h6c00000003ee01,  // 1102  call _decide  +1
    56'h44021000000300,  // 1103  f1 = logic f2, 12
    56'h6c00000003ee01,  // 1104  call _decide  +1
    56'h44041000000300,  // 1105  f2 = logic f2, 12
    56'h44040840000180,  // 1106  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1107  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1108  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1109  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1110  report f2, 15
    56'h74000022000040,  // 1111  report f1, 1
    56'h7c000000000000,  // 1112  halt
    // abort
    56'h6c000000055f01,  // 1113  call clear_working_values  +1
    56'h74000000000140,  // 1114  report 5
    56'h7c000000000000,  // 1115  halt
    // zeroize
    56'h6c000000055f01,  // 1116  call clear_working_values  +1
    56'h54000000000447,  // 1117  key = store r0  +7
    56'h54000000000647,  // 1118  key_share = store r0  +7
    56'h54000000001847,  // 1119  operand0 = store r0  +7
    56'h54000000001a47,  // 1120  operand1 = store r0  +7
    56'h54000000001c47,  // 1121  operand2 = store r0  +7
    56'h54000000001e47,  // 1122  operand3 = store r0  +7
    56'h54000000002048,  // 1123  operand4 = store r0  +8
    56'h54000000003040,  // 1124  operand6 = store r0
    56'h54000000002288,  // 1125  operand4 = store r0, 9  +8
    56'h00000000000000,  // 1126  nop
    56'h540000000024c8,  // 1127  operand4 = store r0, 18  +8
    56'h00000000000000,  // 1128  nop
    56'h54000000002708,  // 1129  operand4 = store r0, 27  +8
    56'h00000000000000,  // 1130  nop
    56'h54000000002948,  // 1131  operand4 = store r0, 36  +8
    56'h00000000000000,  // 1132  nop
    56'h54000000002b88,  // 1133  operand4 = store r0, 45  +8
    56'h00000000000000,  // 1134  nop
    56'h54000000002dc8,  // 1135  operand4 = store r0, 54  +8
    56'h00000000000000,  // 1136  nop
    56'h54000000003000,  // 1137  operand4 = store r0, 63
    56'h54000000007548,  // 1138  expanded = store r0  +8
    56'h00000000000000,  // 1139  nop
    56'h54000000007786,  // 1140  expanded = store r0, 9  +6
    56'h54000000007947,  // 1141  scalar = store r0  +7
    56'h54000000007b47,  // 1142  scalar_share = store r0  +7
    56'h54000000007d47,  // 1143  own_public = store r0  +7
    56'h00000000000001,  // 1144  nop  +1
    56'h74000000000180,  // 1145  report 6
    56'h7c000000000000,  // 1146  halt
    // scrub
    56'h098000000021c0,  // 1147  r0 = move #0
    56'h098200000021c0,  // 1148  r1 = move #0
    56'h098400000021c0,  // 1149  r2 = move #0
    56'h098600000021c0,  // 1150  r3 = move #0
    56'h098800000021c0   // 1151  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h098a00000021c0,  // 1152  r5 = move #0
    56'h098c00000021c0,  // 1153  r6 = move #0
    56'h098e00000021c0,  // 1154  r7 = move #0
    56'h099000000021c0,  // 1155  r8 = move #0
    56'h099200000021c0,  // 1156  r9 = move #0
    56'h099400000021c0,  // 1157  r10 = move #0
    56'h099600000021c0,  // 1158  r11 = move #0
    56'h099800000021c0,  // 1159  r12 = move #0
    56'h099a00000021c0,  // 1160  r13 = move #0
    56'h099c00000021c0,  // 1161  r14 = move #0
    56'h099e00000021c0,  // 1162  r15 = move #0
    56'h09a000000021c0,  // 1163  r16 = move #0
    56'h09a200000021c0,  // 1164  r17 = move #0
    56'h09a400000021c0,  // 1165  r18 = move #0
    56'h09a600000021c0,  // 1166  r19 = move #0
    56'h09a800000021c0,  // 1167  r20 = move #0
    56'h09aa00000021c0,  // 1168  r21 = move #0
    56'h09ac00000021c0,  // 1169  r22 = move #0
    56'h09ae00000021c0,  // 1170  r23 = move #0
    56'h09b000000021c0,  // 1171  r24 = move #0
    56'h09b200000021c0,  // 1172  r25 = move #0
    56'h09b400000021c0,  // 1173  r26 = move #0
    56'h09b600000021c0,  // 1174  r27 = move #0
    56'h09b800000021c0,  // 1175  r28 = move #0
    56'h09ba00000021c0,  // 1176  r29 = move #0
    56'h09bc00000021c0,  // 1177  r30 = move #0
    56'h09be00000021c0,  // 1178  r31 = move #0
    56'h09c000000021c0,  // 1179  r32 = move #0
    56'h09c200000021c0,  // 1180  r33 = move #0
    56'h09c400000021c0,  // 1181  r34 = move #0
    56'h09c600000021c0,  // 1182  r35 = move #0
    56'h09c800000021c0,  // 1183  r36 = move #0
    56'h09ca00000021c0,  // 1184  r37 = move #0
    56'h09cc00000021c0,  // 1185  r38 = move #0
    56'h09ce00000021c0,  // 1186  r39 = move #0
    56'h09d000000021c0,  // 1187  r40 = move #0
    56'h09d200000021c0,  // 1188  r41 = move #0
    56'h09d400000021c0,  // 1189  r42 = move #0
    56'h09d600000021c0,  // 1190  r43 = move #0
    56'h09d800000021c0,  // 1191  r44 = move #0
    56'h09da00000021c0,  // 1192  r45 = move #0
    56'h09dc00000021c0,  // 1193  r46 = move #0
    56'h09de00000021c0,  // 1194  r47 = move #0
    56'h09e000000021c0,  // 1195  r48 = move #0
    56'h09e200000021c0,  // 1196  r49 = move #0
    56'h09e400000021c0,  // 1197  r50 = move #0
    56'h09e600000021c0,  // 1198  r51 = move #0
    56'h09e800000021c0,  // 1199  r52 = move #0
    56'h09ea00000021c0,  // 1200  r53 = move #0
    56'h09ec00000021c0,  // 1201  r54 = move #0
    56'h09ee00000021c0,  // 1202  r55 = move #0
    56'h09f000000021c0,  // 1203  r56 = move #0
    56'h09f200000021c0,  // 1204  r57 = move #0
    56'h09f400000021c0,  // 1205  r58 = move #0
    56'h09f600000021c0,  // 1206  r59 = move #0
    56'h09f800000021c0,  // 1207  r60 = move #0
    56'h09fa00000021c0,  // 1208  r61 = move #0
    56'h09fc00000021c0,  // 1209  r62 = move #0
    56'h09fe00000021c0,  // 1210  r63 = move #0
    56'h44020000000000,  // 1211  f1 = logic
    56'h44040000000000,  // 1212  f2 = logic
    56'h44060000000000,  // 1213  f3 = logic
    56'h44080000000000,  // 1214  f4 = logic
    56'h440a0000000000   // 1215  f5 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h440c0000000000,  // 1216  f6 = logic
    56'h440e0000000000,  // 1217  f7 = logic
    56'h44100000000000,  // 1218  f8 = logic
    56'h44120000000000,  // 1219  f9 = logic
    56'h44140000000000,  // 1220  f10 = logic
    56'h44160000000000,  // 1221  f11 = logic
    56'h44180000000000,  // 1222  f12 = logic
    56'h441a0000000000,  // 1223  f13 = logic
    56'h441c0000000000,  // 1224  f14 = logic
    56'h441e0000000000,  // 1225  f15 = logic
    56'h48000000000000,  // 1226  index = start_index
    56'h54000000003b48,  // 1227  witness = store r0  +8
    56'h2c000000000000,  // 1228  set_modulus r0, r0
    56'h54000000003d88,  // 1229  witness = store r0, 9  +8
    56'h00000000000000,  // 1230  nop
    56'h54000000003fc8,  // 1231  witness = store r0, 18  +8
    56'h00000000000000,  // 1232  nop
    56'h54000000004206,  // 1233  witness = store r0, 27  +6
    56'h54000000008388,  // 1234  folded = store r0  +8
    56'h50000000003b40,  // 1235  loaded = load witness
    56'h540000000085c8,  // 1236  folded = store r0, 9  +8
    56'h00000000000000,  // 1237  nop
    56'h54000000008800,  // 1238  folded = store r0, 18
    56'h54000000008e48,  // 1239  wide = store r0  +8
    56'h00000000000000,  // 1240  nop
    56'h54000000009086,  // 1241  wide = store r0, 9  +6
    56'h00000000000001,  // 1242  nop  +1
    56'h30000000000000,  // 1243  divider = divide r0, r0
    56'h04020000000000,  // 1244  r1 = quotient divider
    56'h20020000000000,  // 1245  r1 = multiply r0, r0
    56'h24020000000000,  // 1246  r1 = multiply_short r0, r0
    56'h28020000000008,  // 1247  r1 = square r0  +8
    56'h8c020000000000,  // 1248  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 1249  r1 = square_folded r0  +5
    56'h098200000021cf,  // 1250  r1 = move #0  +15
    56'h70001000000001,  // 1251  return  +1
    // has_small_order
    56'h50000000001847,  // 1252  loaded = load operand0  +7
    56'h00000000000000,  // 1253  nop
    56'h0a800000000001,  // 1254  r0 = move loaded  +1
    56'h15820000002001,  // 1255  r1 = subtract r0, constant[128]  +1
    56'h34040020000002,  // 1256  f2 = test_negative r1  +2
    56'h08800804000001,  // 1257  r0 = move f2 ? r0 : r1  +1
    56'h8d800000002386,  // 1258  r0 = multiply_folded r0, #1  +6
    56'h90060000000000,  // 1259  r3 = square_folded r0
    56'h1d820000002500,  // 1260  r1 = subtract_modular r0, constant[148]
    56'h1d840000002544,  // 1261  r2 = subtract_modular r0, constant[149]  +4
    56'h1d861800002381,  // 1262  r3 = subtract_modular r3, #1  +1
    56'h8c001800000006,  // 1263  r0 = multiply_folded r3, r0  +6
    56'h8c000020000006,  // 1264  r0 = multiply_folded r0, r1  +6
    56'h8c000040000006,  // 1265  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 1266  f2 = test_zero r0  +2
    56'h70000000000001,  // 1267  return  +1
    // root_power
    56'h90020000000000,  // 1268  r1 = square_folded r0
    56'h58020000000005,  // 1269  c1 = count  +5
    56'h8c020800000006,  // 1270  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 1271  r2 = square_folded r1  +6
    56'h90041040000004,  // 1272  r2 = square_folded r2  +4
    56'h60000820013e01,  // 1273  loop c1 to 1272  +1
    56'h8c021020000000,  // 1274  r1 = multiply_folded r2, r1
    56'h580200000000c5,  // 1275  c1 = count 3  +5
    56'h90020820000006,  // 1276  r1 = square_folded r1  +6
    56'h8c020800000006,  // 1277  r1 = multiply_folded r1, r0  +6
    56'h90040820000006,  // 1278  r2 = square_folded r1  +6
    56'h90041040000004   // 1279  r2 = square_folded r2  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h60000820013fc1,  // 1280  loop c1 to 1279  +1
    56'h8c041020000000,  // 1281  r2 = multiply_folded r2, r1
    56'h580200000000c5,  // 1282  c1 = count 3  +5
    56'h90041040000006,  // 1283  r2 = square_folded r2  +6
    56'h90041040000004,  // 1284  r2 = square_folded r2  +4
    56'h60000820014101,  // 1285  loop c1 to 1284  +1
    56'h8c041020000000,  // 1286  r2 = multiply_folded r2, r1
    56'h58020000000345,  // 1287  c1 = count 13  +5
    56'h90061040000006,  // 1288  r3 = square_folded r2  +6
    56'h90061860000004,  // 1289  r3 = square_folded r3  +4
    56'h60000820014241,  // 1290  loop c1 to 1289  +1
    56'h8c041840000000,  // 1291  r2 = multiply_folded r3, r2
    56'h58020000000705,  // 1292  c1 = count 28  +5
    56'h90061040000006,  // 1293  r3 = square_folded r2  +6
    56'h90061860000004,  // 1294  r3 = square_folded r3  +4
    56'h60000820014381,  // 1295  loop c1 to 1294  +1
    56'h8c041840000000,  // 1296  r2 = multiply_folded r3, r2
    56'h58020000000e85,  // 1297  c1 = count 58  +5
    56'h90061040000006,  // 1298  r3 = square_folded r2  +6
    56'h90061860000004,  // 1299  r3 = square_folded r3  +4
    56'h600008200144c1,  // 1300  loop c1 to 1299  +1
    56'h8c041840000000,  // 1301  r2 = multiply_folded r3, r2
    56'h580200000000c5,  // 1302  c1 = count 3  +5
    56'h90041040000006,  // 1303  r2 = square_folded r2  +6
    56'h90041040000004,  // 1304  r2 = square_folded r2  +4
    56'h60000820014601,  // 1305  loop c1 to 1304  +1
    56'h8c021020000000,  // 1306  r1 = multiply_folded r2, r1
    56'h58020000001ec5,  // 1307  c1 = count 123  +5
    56'h90040820000006,  // 1308  r2 = square_folded r1  +6
    56'h90041040000004,  // 1309  r2 = square_folded r2  +4
    56'h60000820014741,  // 1310  loop c1 to 1309  +1
    56'h8c021020000000,  // 1311  r1 = multiply_folded r2, r1
    56'h58020000000005,  // 1312  c1 = count  +5
    56'h90020820000006,  // 1313  r1 = square_folded r1  +6
    56'h90020820000004,  // 1314  r1 = square_folded r1  +4
    56'h60000820014881,  // 1315  loop c1 to 1314  +1
    56'h8c020800000006,  // 1316  r1 = multiply_folded r1, r0  +6
    56'h70000000000001,  // 1317  return  +1
    // _multiple_of_order
    56'h09800000002580,  // 1318  r0 = move constant[150]
    56'h098200000025c0,  // 1319  r1 = move constant[151]
    56'h09840000002600,  // 1320  r2 = move constant[152]
    56'h09860000002640,  // 1321  r3 = move constant[153]
    56'h09880000002680,  // 1322  r4 = move constant[154]
    56'h098000000026c0,  // 1323  r0 = move constant[155]
    56'h08821806000000,  // 1324  r1 = move f3 ? r0 : r3
    56'h08802026000000,  // 1325  r0 = move f3 ? r1 : r4
    56'h08840046000000,  // 1326  r2 = move f3 ? r2 : r0
    56'h098600000021c0,  // 1327  r3 = move #0
    56'h50000000003682,  // 1328  loaded = load factor  +2
    56'h09880000002700,  // 1329  r4 = move constant[156]
    56'h0a8a0000000000,  // 1330  r5 = move loaded
    56'h50000000003741,  // 1331  loaded = load factor, 3  +1
    56'h00000000000000,  // 1332  nop
    56'h0a8c0000000001,  // 1333  r6 = move loaded  +1
    56'h2c002080000000,  // 1334  set_modulus r4, r4
    56'h240008a0000000,  // 1335  r0 = multiply_short r1, r5
    56'h240008c0000001,  // 1336  r0 = multiply_short r1, r6  +1
    56'h240600a0000002,  // 1337  r3 = multiply_short r0, r5  +2
    56'h240800c0000005,  // 1338  r4 = multiply_short r0, r6  +5
    56'h240210a0000001,  // 1339  r1 = multiply_short r2, r5  +1
    56'h18021800000001,  // 1340  r1 = add_modular r3, r0  +1
    56'h540000200037c7,  // 1341  blinded = store r1  +7
    56'h00000000000001,  // 1342  nop  +1
    56'h50000000003884   // 1343  loaded = load blinded, 3  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h240010c0000000,  // 1344  r0 = multiply_short r2, r6
    56'h0a840000000001,  // 1345  r2 = move loaded  +1
    56'h18001000000001,  // 1346  r0 = add_modular r2, r0  +1
    56'h18000060000001,  // 1347  r0 = add_modular r0, r3  +1
    56'h54000000003886,  // 1348  blinded = store r0, 3  +6
    56'h00000000000001,  // 1349  nop  +1
    56'h50000000003943,  // 1350  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1351  nop
    56'h0a840000000001,  // 1352  r2 = move loaded  +1
    56'h18041080000001,  // 1353  r2 = add_modular r2, r4  +1
    56'h18021020000001,  // 1354  r1 = add_modular r2, r1  +1
    56'h54000020003946,  // 1355  blinded = store r1, 6  +6
    56'h00000000000001,  // 1356  nop  +1
    56'h50000000003a03,  // 1357  loaded = load blinded, 9  +3
    56'h00000000000000,  // 1358  nop
    56'h0a820000000001,  // 1359  r1 = move loaded  +1
    56'h18000800000001,  // 1360  r0 = add_modular r1, r0  +1
    56'h54000000003a04,  // 1361  blinded = store r0, 9  +4
    56'h00000000000001,  // 1362  nop  +1
    56'h50000000003ac1,  // 1363  loaded = load blinded, 12  +1
    56'h00000000000000,  // 1364  nop
    56'h70000000000001,  // 1365  return  +1
    // times_cofactor
    56'h18000860000000,  // 1366  r0 = add_modular r1, r3
    56'h1c000860000000,  // 1367  r0 = subtract_modular r1, r3
    56'h90000000000000,  // 1368  r0 = square_folded r0
    56'h90020000000006,  // 1369  r1 = square_folded r0  +6
    56'h1c020020000000,  // 1370  r1 = subtract_modular r0, r1
    56'h8c040020000000,  // 1371  r2 = multiply_folded r0, r1
    56'h8d860800002446,  // 1372  r3 = multiply_folded r1, #121665  +6
    56'h18000060000001,  // 1373  r0 = add_modular r0, r3  +1
    56'h8c000800000006,  // 1374  r0 = multiply_folded r1, r0  +6
    56'h18001000000000,  // 1375  r0 = add_modular r2, r0
    56'h1c001000000000,  // 1376  r0 = subtract_modular r2, r0
    56'h90000000000000,  // 1377  r0 = square_folded r0
    56'h90020000000006,  // 1378  r1 = square_folded r0  +6
    56'h1c020020000000,  // 1379  r1 = subtract_modular r0, r1
    56'h8c040020000000,  // 1380  r2 = multiply_folded r0, r1
    56'h8d860800002446,  // 1381  r3 = multiply_folded r1, #121665  +6
    56'h18000060000001,  // 1382  r0 = add_modular r0, r3  +1
    56'h8c000800000006,  // 1383  r0 = multiply_folded r1, r0  +6
    56'h18001000000000,  // 1384  r0 = add_modular r2, r0
    56'h1c001000000000,  // 1385  r0 = subtract_modular r2, r0
    56'h90000000000000,  // 1386  r0 = square_folded r0
    56'h90020000000006,  // 1387  r1 = square_folded r0  +6
    56'h1c020020000000,  // 1388  r1 = subtract_modular r0, r1
    56'h8c040020000000,  // 1389  r2 = multiply_folded r0, r1
    56'h8d860800002446,  // 1390  r3 = multiply_folded r1, #121665  +6
    56'h18000060000001,  // 1391  r0 = add_modular r0, r3  +1
    56'h8c000800000006,  // 1392  r0 = multiply_folded r1, r0  +6
    56'h70000000000001,  // 1393  return  +1
    // _release, exposed: unmasking
    56'h8c020860000000,  // 1394  r1 = multiply_folded r1, r3
    56'h38020040000005,  // 1395  f1 = test_zero r2  +5
    56'h08020020000001,  // 1396  r1 = move r1  +1
    56'h54000020003087,  // 1397  result0 = store r1  +7
    56'h00000000000001,  // 1398  nop  +1
    56'h50000000003087,  // 1399  loaded = load result0  +7
    56'h00000000000000,  // 1400  nop
    56'h0a820000000001,  // 1401  r1 = move loaded  +1
    56'h8d820800002380,  // 1402  r1 = multiply_folded r1, #1
    56'h15820800002301,  // 1403  r1 = subtract r1, constant[140]  +1
    56'h34040020000003,  // 1404  f2 = test_negative r1  +3
    56'h8c040840000006,  // 1405  r2 = multiply_folded r1, r2  +6
    56'h1c001000000001,  // 1406  r0 = subtract_modular r2, r0  +1
    56'h38860022000002   // 1407  f3 = test_zero f1 ? r1 : r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h44041840000200,  // 1408  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1409  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1410  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1411  report f2, 15
    56'h74000020000040,  // 1412  report 1
    56'h44020820000300,  // 1413  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1414  report f1, 2
    56'h70000000000001,  // 1415  return  +1
    // _expand, exposed: hash
    56'h098000000021c1,  // 1416  r0 = move #0  +1
    56'h54000000007347,  // 1417  seed = store r0  +7
    56'h00000000000001,  // 1418  nop  +1
    56'h50000000007347,  // 1419  loaded = load seed  +7
    56'h00000000000000,  // 1420  nop
    56'h0a800000000001,  // 1421  r0 = move loaded  +1
    56'h158000000021c1,  // 1422  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1423  f1 = test_zero r0  +2
    56'h44020820000300,  // 1424  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1425  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1426  report f1, 15
    56'h58020000000800,  // 1427  c1 = count 32
    56'h78000b4001cd02,  // 1428  seed = add_shares c1  +2
    56'h58020000001000,  // 1429  c1 = count 64
    56'h78000c00000002,  // 1430  sha2_begin c1  +2
    56'h58020000000800,  // 1431  c1 = count 32
    56'h78000c2001cd02,  // 1432  sha2_absorb c1, seed  +2
    56'h58020000001000,  // 1433  c1 = count 64
    56'h78000ca001d502,  // 1434  expanded = sha2_finish c1  +2
    56'h50000000007547,  // 1435  loaded = load expanded  +7
    56'h00000000000000,  // 1436  nop
    56'h0a800000000001,  // 1437  r0 = move loaded  +1
    56'h54000000007947,  // 1438  scalar = store r0  +7
    56'h00000000000001,  // 1439  nop  +1
    56'h50000000007547,  // 1440  loaded = load expanded  +7
    56'h00000000000000,  // 1441  nop
    56'h0a800000000000,  // 1442  r0 = move loaded
    56'h50000000007947,  // 1443  loaded = load scalar  +7
    56'h00000000000000,  // 1444  nop
    56'h16800000000001,  // 1445  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1446  f1 = test_zero r0  +2
    56'h44020820000300,  // 1447  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1448  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1449  report f1, 15
    56'h58020000000800,  // 1450  c1 = count 32
    56'h78000b2001e502,  // 1451  scalar = split c1  +2
    56'h098000000021c0,  // 1452  r0 = move #0
    56'h098200000021c0,  // 1453  r1 = move #0
    56'h54000000007547,  // 1454  expanded = store r0  +7
    56'h54000020007347,  // 1455  seed = store r1  +7
    56'h58020000001001,  // 1456  c1 = count 64  +1
    56'h78000c00000002,  // 1457  sha2_begin c1  +2
    56'h780004a0000002,  // 1458  sha2_finish  +2
    56'h6c001000011ec1,  // 1459  call scrub  +1
    56'h70000000000001,  // 1460  return  +1
    // _share_key
    56'h58020000000800,  // 1461  c1 = count 32
    56'h78000b0001e502,  // 1462  scalar = refresh c1  +2
    56'h6c000800020701,  // 1463  call _draw_mask  +1
    56'h6c000800020a41,  // 1464  call _masked_residue  +1
    56'h09800000002481,  // 1465  r0 = move constant[146]  +1
    56'h14000440000001,  // 1466  r0 = subtract r0, r34  +1
    56'h540000000043c7,  // 1467  key0 = store r0  +7
    56'h00000000000001,  // 1468  nop  +1
    56'h6c000800020a41,  // 1469  call _masked_residue  +1
    56'h09800000002481,  // 1470  r0 = move constant[146]  +1
    56'h14000440000000   // 1471  r0 = subtract r0, r34
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h500000000043c7,  // 1472  loaded = load key0  +7
    56'h00000000000000,  // 1473  nop
    56'h16800000000001,  // 1474  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1475  f1 = test_zero r0  +2
    56'h44020820000300,  // 1476  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1477  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1478  report f1, 15
    56'h6c001000011ec1,  // 1479  call scrub  +1
    56'h58020000001300,  // 1480  c1 = count 76
    56'h78000ba0013702,  // 1481  masked = add_clamped_255 c1  +2
    56'h6c000800020a41,  // 1482  call _masked_residue  +1
    56'h540004400045c7,  // 1483  key1 = store r34  +7
    56'h00000000000001,  // 1484  nop  +1
    56'h6c000800020a41,  // 1485  call _masked_residue  +1
    56'h08000440000000,  // 1486  r0 = move r34
    56'h500000000045c7,  // 1487  loaded = load key1  +7
    56'h00000000000000,  // 1488  nop
    56'h16800000000001,  // 1489  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1490  f1 = test_zero r0  +2
    56'h44020820000300,  // 1491  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1492  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1493  report f1, 15
    56'h6c001000011ec1,  // 1494  call scrub  +1
    56'h70000000000001,  // 1495  return  +1
    // bounded
    56'h15810000002741,  // 1496  r0 = subtract r32, constant[157]  +1
    56'h34020000000002,  // 1497  f1 = test_negative r0  +2
    56'h08800402000001,  // 1498  r0 = move f1 ? r32 : r0  +1
    56'h15820000002781,  // 1499  r1 = subtract r0, constant[158]  +1
    56'h34020020000002,  // 1500  f1 = test_negative r1  +2
    56'h08800802000001,  // 1501  r0 = move f1 ? r0 : r1  +1
    56'h158200000027c1,  // 1502  r1 = subtract r0, constant[159]  +1
    56'h34020020000002,  // 1503  f1 = test_negative r1  +2
    56'h08800802000001,  // 1504  r0 = move f1 ? r0 : r1  +1
    56'h15820000002481,  // 1505  r1 = subtract r0, constant[146]  +1
    56'h34020020000002,  // 1506  f1 = test_negative r1  +2
    56'h08c20802000001,  // 1507  r33 = move f1 ? r0 : r1  +1
    56'h70000000000001,  // 1508  return  +1
    // _multiple_of_order
    56'h09800000002800,  // 1509  r0 = move constant[160]
    56'h09820000002840,  // 1510  r1 = move constant[161]
    56'h09840000002880,  // 1511  r2 = move constant[162]
    56'h118610000028c0,  // 1512  r3 = add r2, constant[163]
    56'h50000000003682,  // 1513  loaded = load factor  +2
    56'h098c0000002700,  // 1514  r6 = move constant[156]
    56'h0a880000000000,  // 1515  r4 = move loaded
    56'h50000000003741,  // 1516  loaded = load factor, 3  +1
    56'h00000000000000,  // 1517  nop
    56'h0a8a0000000001,  // 1518  r5 = move loaded  +1
    56'h2c0030c0000000,  // 1519  set_modulus r6, r6
    56'h24000080000000,  // 1520  r0 = multiply_short r0, r4
    56'h240200a0000001,  // 1521  r1 = multiply_short r0, r5  +1
    56'h24060880000002,  // 1522  r3 = multiply_short r1, r4  +2
    56'h240808a0000005,  // 1523  r4 = multiply_short r1, r5  +5
    56'h240c1080000001,  // 1524  r6 = multiply_short r2, r4  +1
    56'h18001800000001,  // 1525  r0 = add_modular r3, r0  +1
    56'h540000000037c7,  // 1526  blinded = store r0  +7
    56'h00000000000001,  // 1527  nop  +1
    56'h50000000003884,  // 1528  loaded = load blinded, 3  +4
    56'h240210a0000000,  // 1529  r1 = multiply_short r2, r5
    56'h0a800000000001,  // 1530  r0 = move loaded  +1
    56'h18000020000001,  // 1531  r0 = add_modular r0, r1  +1
    56'h18000060000001,  // 1532  r0 = add_modular r0, r3  +1
    56'h54000000003886,  // 1533  blinded = store r0, 3  +6
    56'h00000000000001,  // 1534  nop  +1
    56'h50000000003943   // 1535  loaded = load blinded, 6  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h00000000000000,  // 1536  nop
    56'h0a800000000001,  // 1537  r0 = move loaded  +1
    56'h18000080000001,  // 1538  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 1539  r0 = add_modular r0, r6  +1
    56'h54000000003946,  // 1540  blinded = store r0, 6  +6
    56'h00000000000001,  // 1541  nop  +1
    56'h50000000003a03,  // 1542  loaded = load blinded, 9  +3
    56'h00000000000000,  // 1543  nop
    56'h0a800000000001,  // 1544  r0 = move loaded  +1
    56'h18000020000001,  // 1545  r0 = add_modular r0, r1  +1
    56'h54000000003a04,  // 1546  blinded = store r0, 9  +4
    56'h00000000000001,  // 1547  nop  +1
    56'h50000000003ac1,  // 1548  loaded = load blinded, 12  +1
    56'h00000000000000,  // 1549  nop
    56'h70000000000001,  // 1550  return  +1
    // _finish_multiple
    56'h58020000000800,  // 1551  c1 = count 32
    56'h78000b20011f02,  // 1552  addend = split c1  +2
    56'h6c001000011ec1,  // 1553  call scrub  +1
    56'h58020000000e00,  // 1554  c1 = count 56
    56'h78000b4000df02,  // 1555  blinded = add_shares c1  +2
    56'h09800000002301,  // 1556  r0 = move constant[140]  +1
    56'h2c000000000000,  // 1557  set_modulus r0, r0
    56'h09c600000021c0,  // 1558  r35 = move #0
    56'h09c80000002380,  // 1559  r36 = move #1
    56'h09ca0000002380,  // 1560  r37 = move #1
    56'h0b000000000000,  // 1561  r0 = move random
    56'h58020000000640,  // 1562  c1 = count 25
    56'h11800000002383,  // 1563  r0 = add r0, #1  +3
    56'h0b020000000001,  // 1564  r1 = move random  +1
    56'h11820800002381,  // 1565  r1 = add r1, #1  +1
    56'h8c000020000001,  // 1566  r0 = multiply_folded r0, r1  +1
    56'h0b000000000001,  // 1567  r0 = move random  +1
    56'h11820000002382,  // 1568  r1 = add r0, #1  +2
    56'h8c4c0020000006,  // 1569  r38 = multiply_folded r0, r1  +6
    56'h90011c60000000,  // 1570  r0 = square_folded r35
    56'h90032480000000,  // 1571  r1 = square_folded r36
    56'h90052ca0000000,  // 1572  r2 = square_folded r37
    56'h1c011c80000000,  // 1573  r0 = subtract_modular r35, r36
    56'h80000800070b80,  // 1574  choice = start_shuffle c1, blinded, 78
    56'h90040000000001,  // 1575  r2 = square_folded r0  +1
    56'h84000800070500,  // 1576  choice = extend_shuffle c1, blinded, 52
    56'h18000020000000,  // 1577  r0 = add_modular r0, r1
    56'h1c020020000000,  // 1578  r1 = subtract_modular r0, r1
    56'h8400080006fe80,  // 1579  choice = extend_shuffle c1, blinded, 26
    56'h18041040000000,  // 1580  r2 = add_modular r2, r2
    56'h1c040040000000,  // 1581  r2 = subtract_modular r0, r2
    56'h1c060040000000,  // 1582  r3 = subtract_modular r0, r2
    56'h8c500020000000,  // 1583  r40 = multiply_folded r0, r1
    56'h8c4e1060000000,  // 1584  r39 = multiply_folded r2, r3
    56'h8c521800000000,  // 1585  r41 = multiply_folded r3, r0
    56'h8c541020000000,  // 1586  r42 = multiply_folded r2, r1
    56'h8400080006f804,  // 1587  choice = extend_shuffle c1, blinded  +4
    56'h0b000000000000,  // 1588  r0 = move random
    56'h19db30000021c0,  // 1589  r45 = add_modular r38, #0
    56'h11d60000002380,  // 1590  r43 = add r0, #1
    56'h1d816800402900,  // 1591  ~r0 = subtract_modular r45, constant[164]
    56'h8c593560000000,  // 1592  r44 = multiply_folded r38, r43
    56'h1d836800402940,  // 1593  ~r1 = subtract_modular r45, constant[165]
    56'h1d856800402980,  // 1594  ~r2 = subtract_modular r45, constant[166]
    56'h1d8768004029c0,  // 1595  ~r3 = subtract_modular r45, constant[167]
    56'h1d896800402a01,  // 1596  ~r4 = subtract_modular r45, constant[168]  +1
    56'h1d8b6800402a40,  // 1597  ~r5 = subtract_modular r45, constant[169]
    56'h1d8d6800402a80,  // 1598  ~r6 = subtract_modular r45, constant[170]
    56'h1d8f6800402ac0   // 1599  ~r7 = subtract_modular r45, constant[171]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h19913000402ac0,  // 1600  ~r8 = add_modular r38, constant[171]
    56'h19933000402a80,  // 1601  ~r9 = add_modular r38, constant[170]
    56'h19953000402a40,  // 1602  ~r10 = add_modular r38, constant[169]
    56'h19973000402a00,  // 1603  ~r11 = add_modular r38, constant[168]
    56'h199930004029c0,  // 1604  ~r12 = add_modular r38, constant[167]
    56'h199b3000402980,  // 1605  ~r13 = add_modular r38, constant[166]
    56'h199d3000402940,  // 1606  ~r14 = add_modular r38, constant[165]
    56'h199f3000402900,  // 1607  ~r15 = add_modular r38, constant[164]
    56'h19a13000402b00,  // 1608  ~r16 = add_modular r38, constant[172]
    56'h19a33000402b40,  // 1609  ~r17 = add_modular r38, constant[173]
    56'h19a53000402b80,  // 1610  ~r18 = add_modular r38, constant[174]
    56'h8c015801000000,  // 1611  r0 = multiply_folded r43, ~r0
    56'h19a73000402bc0,  // 1612  ~r19 = add_modular r38, constant[175]
    56'h19a93000402c00,  // 1613  ~r20 = add_modular r38, constant[176]
    56'h19ab3000402c40,  // 1614  ~r21 = add_modular r38, constant[177]
    56'h19ad3000402c81,  // 1615  ~r22 = add_modular r38, constant[178]  +1
    56'h19af3000402cc0,  // 1616  ~r23 = add_modular r38, constant[179]
    56'h1c5c0580000000,  // 1617  r46 = subtract_modular r0, r44
    56'h19b13000402cc0,  // 1618  ~r24 = add_modular r38, constant[179]
    56'h19b33000402c80,  // 1619  ~r25 = add_modular r38, constant[178]
    56'h19b53000402c40,  // 1620  ~r26 = add_modular r38, constant[177]
    56'h19b73000402c00,  // 1621  ~r27 = add_modular r38, constant[176]
    56'h19b93000402bc0,  // 1622  ~r28 = add_modular r38, constant[175]
    56'h19bb3000402b80,  // 1623  ~r29 = add_modular r38, constant[174]
    56'h19bd3000402b40,  // 1624  ~r30 = add_modular r38, constant[173]
    56'h19bf3000402b00,  // 1625  ~r31 = add_modular r38, constant[172]
    56'h1d816800402d00,  // 1626  ~r0 = subtract_modular r45, constant[180]
    56'h1d836800402d40,  // 1627  ~r1 = subtract_modular r45, constant[181]
    56'h1d856800402d80,  // 1628  ~r2 = subtract_modular r45, constant[182]
    56'h8c215a01000000,  // 1629  r16 = multiply_folded r43, ~r16
    56'h1d876800402dc0,  // 1630  ~r3 = subtract_modular r45, constant[183]
    56'h1d896800402e00,  // 1631  ~r4 = subtract_modular r45, constant[184]
    56'h1d8b6800402e40,  // 1632  ~r5 = subtract_modular r45, constant[185]
    56'h1d8d6800402e81,  // 1633  ~r6 = subtract_modular r45, constant[186]  +1
    56'h1d8f6800402ec0,  // 1634  ~r7 = subtract_modular r45, constant[187]
    56'h1c208580000000,  // 1635  r16 = subtract_modular r16, r44
    56'h19913000402ec0,  // 1636  ~r8 = add_modular r38, constant[187]
    56'h19933000402e80,  // 1637  ~r9 = add_modular r38, constant[186]
    56'h19953000402e40,  // 1638  ~r10 = add_modular r38, constant[185]
    56'h19973000402e00,  // 1639  ~r11 = add_modular r38, constant[184]
    56'h19993000402dc0,  // 1640  ~r12 = add_modular r38, constant[183]
    56'h199b3000402d80,  // 1641  ~r13 = add_modular r38, constant[182]
    56'h199d3000402d40,  // 1642  ~r14 = add_modular r38, constant[181]
    56'h199f3000402d00,  // 1643  ~r15 = add_modular r38, constant[180]
    56'h8c033dc0000000,  // 1644  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 1645  r2 = multiply_folded r40, r16
    56'h18013d00000000,  // 1646  r0 = add_modular r39, r40
    56'h8c015801000000,  // 1647  r0 = multiply_folded r43, ~r0
    56'h18037200000001,  // 1648  r1 = add_modular r46, r16  +1
    56'h8c000020000000,  // 1649  r0 = multiply_folded r0, r1
    56'h8c034d60000001,  // 1650  r1 = multiply_folded r41, r43  +1
    56'h1c061020000000,  // 1651  r3 = subtract_modular r2, r1
    56'h1c000580000000,  // 1652  r0 = subtract_modular r0, r44
    56'h80000800072580,  // 1653  choice = start_shuffle c1, blinded, 182
    56'h8c055000000000,  // 1654  r2 = multiply_folded r42, r0
    56'h1c000020000000,  // 1655  r0 = subtract_modular r0, r1
    56'h84000800071f00,  // 1656  choice = extend_shuffle c1, blinded, 156
    56'h1c000040000000,  // 1657  r0 = subtract_modular r0, r2
    56'h0b080000000000,  // 1658  r4 = move random
    56'h8c540060000000,  // 1659  r42 = multiply_folded r0, r3
    56'h84000800071880,  // 1660  choice = extend_shuffle c1, blinded, 130
    56'h18020840000000,  // 1661  r1 = add_modular r1, r2
    56'h1c000840000000,  // 1662  r0 = subtract_modular r1, r2
    56'h8c4e0020000000   // 1663  r39 = multiply_folded r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h8c500060000000,  // 1664  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 1665  r41 = multiply_folded r1, r0
    56'h84000800071200,  // 1666  choice = extend_shuffle c1, blinded, 104
    56'h11d62000002381,  // 1667  r43 = add r4, #1  +1
    56'h8c5b6560000001,  // 1668  r45 = multiply_folded r44, r43  +1
    56'h19dd60000021c0,  // 1669  r46 = add_modular r44, #0
    56'h19916000402f00,  // 1670  ~r8 = add_modular r44, constant[188]
    56'h1d817000402f41,  // 1671  ~r0 = subtract_modular r46, constant[189]  +1
    56'h1d837000402f80,  // 1672  ~r1 = subtract_modular r46, constant[190]
    56'h1d857000402fc0,  // 1673  ~r2 = subtract_modular r46, constant[191]
    56'h1d877000403000,  // 1674  ~r3 = subtract_modular r46, constant[192]
    56'h1d897000403040,  // 1675  ~r4 = subtract_modular r46, constant[193]
    56'h1d8b7000403080,  // 1676  ~r5 = subtract_modular r46, constant[194]
    56'h1d8d70004030c0,  // 1677  ~r6 = subtract_modular r46, constant[195]
    56'h1d8f7000402f00,  // 1678  ~r7 = subtract_modular r46, constant[188]
    56'h199360004030c0,  // 1679  ~r9 = add_modular r44, constant[195]
    56'h19956000403080,  // 1680  ~r10 = add_modular r44, constant[194]
    56'h19976000403040,  // 1681  ~r11 = add_modular r44, constant[193]
    56'h19996000403000,  // 1682  ~r12 = add_modular r44, constant[192]
    56'h199b6000402fc0,  // 1683  ~r13 = add_modular r44, constant[191]
    56'h199d6000402f80,  // 1684  ~r14 = add_modular r44, constant[190]
    56'h199f6000402f40,  // 1685  ~r15 = add_modular r44, constant[189]
    56'h19a16000403100,  // 1686  ~r16 = add_modular r44, constant[196]
    56'h19a36000403140,  // 1687  ~r17 = add_modular r44, constant[197]
    56'h19a56000403180,  // 1688  ~r18 = add_modular r44, constant[198]
    56'h8c015801000000,  // 1689  r0 = multiply_folded r43, ~r0
    56'h19a760004031c0,  // 1690  ~r19 = add_modular r44, constant[199]
    56'h19a96000403200,  // 1691  ~r20 = add_modular r44, constant[200]
    56'h19ab6000403240,  // 1692  ~r21 = add_modular r44, constant[201]
    56'h19ad6000403281,  // 1693  ~r22 = add_modular r44, constant[202]  +1
    56'h19af60004032c0,  // 1694  ~r23 = add_modular r44, constant[203]
    56'h1c5e05a0000000,  // 1695  r47 = subtract_modular r0, r45
    56'h19b160004032c0,  // 1696  ~r24 = add_modular r44, constant[203]
    56'h19b36000403280,  // 1697  ~r25 = add_modular r44, constant[202]
    56'h19b56000403240,  // 1698  ~r26 = add_modular r44, constant[201]
    56'h19b76000403200,  // 1699  ~r27 = add_modular r44, constant[200]
    56'h19b960004031c0,  // 1700  ~r28 = add_modular r44, constant[199]
    56'h19bb6000403180,  // 1701  ~r29 = add_modular r44, constant[198]
    56'h19bd6000403140,  // 1702  ~r30 = add_modular r44, constant[197]
    56'h19bf6000403100,  // 1703  ~r31 = add_modular r44, constant[196]
    56'h1d817000403300,  // 1704  ~r0 = subtract_modular r46, constant[204]
    56'h1d837000403340,  // 1705  ~r1 = subtract_modular r46, constant[205]
    56'h1d857000403380,  // 1706  ~r2 = subtract_modular r46, constant[206]
    56'h8c215a01000000,  // 1707  r16 = multiply_folded r43, ~r16
    56'h1d8770004033c0,  // 1708  ~r3 = subtract_modular r46, constant[207]
    56'h1d897000403400,  // 1709  ~r4 = subtract_modular r46, constant[208]
    56'h1d8b7000403440,  // 1710  ~r5 = subtract_modular r46, constant[209]
    56'h1d8d7000403481,  // 1711  ~r6 = subtract_modular r46, constant[210]  +1
    56'h1d8f70004034c0,  // 1712  ~r7 = subtract_modular r46, constant[211]
    56'h1c2085a0000000,  // 1713  r16 = subtract_modular r16, r45
    56'h199160004034c0,  // 1714  ~r8 = add_modular r44, constant[211]
    56'h19936000403480,  // 1715  ~r9 = add_modular r44, constant[210]
    56'h19956000403440,  // 1716  ~r10 = add_modular r44, constant[209]
    56'h19976000403400,  // 1717  ~r11 = add_modular r44, constant[208]
    56'h199960004033c0,  // 1718  ~r12 = add_modular r44, constant[207]
    56'h199b6000403380,  // 1719  ~r13 = add_modular r44, constant[206]
    56'h199d6000403340,  // 1720  ~r14 = add_modular r44, constant[205]
    56'h199f6000403300,  // 1721  ~r15 = add_modular r44, constant[204]
    56'h8c033de0000000,  // 1722  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 1723  r2 = multiply_folded r40, r16
    56'h18013d00000000,  // 1724  r0 = add_modular r39, r40
    56'h8c015801000000,  // 1725  r0 = multiply_folded r43, ~r0
    56'h18037a00000001,  // 1726  r1 = add_modular r47, r16  +1
    56'h8c000020000000   // 1727  r0 = multiply_folded r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h8c034d60000001,  // 1728  r1 = multiply_folded r41, r43  +1
    56'h1c061020000000,  // 1729  r3 = subtract_modular r2, r1
    56'h1c0005a0000000,  // 1730  r0 = subtract_modular r0, r45
    56'h80000800073f80,  // 1731  choice = start_shuffle c1, blinded, 286
    56'h8c055000000000,  // 1732  r2 = multiply_folded r42, r0
    56'h1c000020000000,  // 1733  r0 = subtract_modular r0, r1
    56'h84000800073900,  // 1734  choice = extend_shuffle c1, blinded, 260
    56'h1c000040000000,  // 1735  r0 = subtract_modular r0, r2
    56'h0b080000000000,  // 1736  r4 = move random
    56'h8c540060000000,  // 1737  r42 = multiply_folded r0, r3
    56'h84000800073280,  // 1738  choice = extend_shuffle c1, blinded, 234
    56'h18020840000000,  // 1739  r1 = add_modular r1, r2
    56'h1c000840000000,  // 1740  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 1741  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 1742  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 1743  r41 = multiply_folded r1, r0
    56'h84000800072c00,  // 1744  choice = extend_shuffle c1, blinded, 208
    56'h11d62000002381,  // 1745  r43 = add r4, #1  +1
    56'h8c596d60000001,  // 1746  r44 = multiply_folded r45, r43  +1
    56'h19dd68000021c0,  // 1747  r46 = add_modular r45, #0
    56'h19916800403500,  // 1748  ~r8 = add_modular r45, constant[212]
    56'h1d817000403541,  // 1749  ~r0 = subtract_modular r46, constant[213]  +1
    56'h1d837000403580,  // 1750  ~r1 = subtract_modular r46, constant[214]
    56'h1d8570004035c0,  // 1751  ~r2 = subtract_modular r46, constant[215]
    56'h1d877000403600,  // 1752  ~r3 = subtract_modular r46, constant[216]
    56'h1d897000403640,  // 1753  ~r4 = subtract_modular r46, constant[217]
    56'h1d8b7000403680,  // 1754  ~r5 = subtract_modular r46, constant[218]
    56'h1d8d70004036c0,  // 1755  ~r6 = subtract_modular r46, constant[219]
    56'h1d8f7000403500,  // 1756  ~r7 = subtract_modular r46, constant[212]
    56'h199368004036c0,  // 1757  ~r9 = add_modular r45, constant[219]
    56'h19956800403680,  // 1758  ~r10 = add_modular r45, constant[218]
    56'h19976800403640,  // 1759  ~r11 = add_modular r45, constant[217]
    56'h19996800403600,  // 1760  ~r12 = add_modular r45, constant[216]
    56'h199b68004035c0,  // 1761  ~r13 = add_modular r45, constant[215]
    56'h199d6800403580,  // 1762  ~r14 = add_modular r45, constant[214]
    56'h199f6800403540,  // 1763  ~r15 = add_modular r45, constant[213]
    56'h19a16800403700,  // 1764  ~r16 = add_modular r45, constant[220]
    56'h19a36800403740,  // 1765  ~r17 = add_modular r45, constant[221]
    56'h19a56800403780,  // 1766  ~r18 = add_modular r45, constant[222]
    56'h8c015801000000,  // 1767  r0 = multiply_folded r43, ~r0
    56'h19a768004037c0,  // 1768  ~r19 = add_modular r45, constant[223]
    56'h19a96800403800,  // 1769  ~r20 = add_modular r45, constant[224]
    56'h19ab6800403840,  // 1770  ~r21 = add_modular r45, constant[225]
    56'h19ad6800403881,  // 1771  ~r22 = add_modular r45, constant[226]  +1
    56'h19af68004038c0,  // 1772  ~r23 = add_modular r45, constant[227]
    56'h1c5e0580000000,  // 1773  r47 = subtract_modular r0, r44
    56'h19b168004038c0,  // 1774  ~r24 = add_modular r45, constant[227]
    56'h19b36800403880,  // 1775  ~r25 = add_modular r45, constant[226]
    56'h19b56800403840,  // 1776  ~r26 = add_modular r45, constant[225]
    56'h19b76800403800,  // 1777  ~r27 = add_modular r45, constant[224]
    56'h19b968004037c0,  // 1778  ~r28 = add_modular r45, constant[223]
    56'h19bb6800403780,  // 1779  ~r29 = add_modular r45, constant[222]
    56'h19bd6800403740,  // 1780  ~r30 = add_modular r45, constant[221]
    56'h19bf6800403700,  // 1781  ~r31 = add_modular r45, constant[220]
    56'h1d817000403900,  // 1782  ~r0 = subtract_modular r46, constant[228]
    56'h1d837000403940,  // 1783  ~r1 = subtract_modular r46, constant[229]
    56'h1d857000403980,  // 1784  ~r2 = subtract_modular r46, constant[230]
    56'h8c215a01000000,  // 1785  r16 = multiply_folded r43, ~r16
    56'h1d8770004039c0,  // 1786  ~r3 = subtract_modular r46, constant[231]
    56'h1d897000403a00,  // 1787  ~r4 = subtract_modular r46, constant[232]
    56'h1d8b7000403a40,  // 1788  ~r5 = subtract_modular r46, constant[233]
    56'h1d8d7000403a81,  // 1789  ~r6 = subtract_modular r46, constant[234]  +1
    56'h1d8f7000403ac0,  // 1790  ~r7 = subtract_modular r46, constant[235]
    56'h1c208580000000   // 1791  r16 = subtract_modular r16, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h19916800403ac0,  // 1792  ~r8 = add_modular r45, constant[235]
    56'h19936800403a80,  // 1793  ~r9 = add_modular r45, constant[234]
    56'h19956800403a40,  // 1794  ~r10 = add_modular r45, constant[233]
    56'h19976800403a00,  // 1795  ~r11 = add_modular r45, constant[232]
    56'h199968004039c0,  // 1796  ~r12 = add_modular r45, constant[231]
    56'h199b6800403980,  // 1797  ~r13 = add_modular r45, constant[230]
    56'h199d6800403940,  // 1798  ~r14 = add_modular r45, constant[229]
    56'h199f6800403900,  // 1799  ~r15 = add_modular r45, constant[228]
    56'h8c033de0000000,  // 1800  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 1801  r2 = multiply_folded r40, r16
    56'h18013d00000000,  // 1802  r0 = add_modular r39, r40
    56'h8c015801000000,  // 1803  r0 = multiply_folded r43, ~r0
    56'h18037a00000001,  // 1804  r1 = add_modular r47, r16  +1
    56'h8c000020000000,  // 1805  r0 = multiply_folded r0, r1
    56'h8c034d60000001,  // 1806  r1 = multiply_folded r41, r43  +1
    56'h1c061020000000,  // 1807  r3 = subtract_modular r2, r1
    56'h1c000580000000,  // 1808  r0 = subtract_modular r0, r44
    56'h80000800075980,  // 1809  choice = start_shuffle c1, blinded, 390
    56'h8c055000000000,  // 1810  r2 = multiply_folded r42, r0
    56'h1c000020000000,  // 1811  r0 = subtract_modular r0, r1
    56'h84000800075300,  // 1812  choice = extend_shuffle c1, blinded, 364
    56'h1c000040000000,  // 1813  r0 = subtract_modular r0, r2
    56'h0b080000000000,  // 1814  r4 = move random
    56'h8c540060000000,  // 1815  r42 = multiply_folded r0, r3
    56'h84000800074c80,  // 1816  choice = extend_shuffle c1, blinded, 338
    56'h18020840000000,  // 1817  r1 = add_modular r1, r2
    56'h1c000840000000,  // 1818  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 1819  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 1820  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 1821  r41 = multiply_folded r1, r0
    56'h84000800074600,  // 1822  choice = extend_shuffle c1, blinded, 312
    56'h11d62000002381,  // 1823  r43 = add r4, #1  +1
    56'h8c4d6560000001,  // 1824  r38 = multiply_folded r44, r43  +1
    56'h19db60000021c0,  // 1825  r45 = add_modular r44, #0
    56'h19916000403b00,  // 1826  ~r8 = add_modular r44, constant[236]
    56'h1d816800403b41,  // 1827  ~r0 = subtract_modular r45, constant[237]  +1
    56'h1d836800403b80,  // 1828  ~r1 = subtract_modular r45, constant[238]
    56'h1d856800403bc0,  // 1829  ~r2 = subtract_modular r45, constant[239]
    56'h1d876800403c00,  // 1830  ~r3 = subtract_modular r45, constant[240]
    56'h1d896800403c40,  // 1831  ~r4 = subtract_modular r45, constant[241]
    56'h1d8b6800403c80,  // 1832  ~r5 = subtract_modular r45, constant[242]
    56'h1d8d6800403cc0,  // 1833  ~r6 = subtract_modular r45, constant[243]
    56'h1d8f6800403b00,  // 1834  ~r7 = subtract_modular r45, constant[236]
    56'h19936000403cc0,  // 1835  ~r9 = add_modular r44, constant[243]
    56'h19956000403c80,  // 1836  ~r10 = add_modular r44, constant[242]
    56'h19976000403c40,  // 1837  ~r11 = add_modular r44, constant[241]
    56'h19996000403c00,  // 1838  ~r12 = add_modular r44, constant[240]
    56'h199b6000403bc0,  // 1839  ~r13 = add_modular r44, constant[239]
    56'h199d6000403b80,  // 1840  ~r14 = add_modular r44, constant[238]
    56'h199f6000403b40,  // 1841  ~r15 = add_modular r44, constant[237]
    56'h19a16000403d00,  // 1842  ~r16 = add_modular r44, constant[244]
    56'h19a36000403d40,  // 1843  ~r17 = add_modular r44, constant[245]
    56'h19a56000403d80,  // 1844  ~r18 = add_modular r44, constant[246]
    56'h8c015801000000,  // 1845  r0 = multiply_folded r43, ~r0
    56'h19a76000403dc0,  // 1846  ~r19 = add_modular r44, constant[247]
    56'h19a96000403e00,  // 1847  ~r20 = add_modular r44, constant[248]
    56'h19ab6000403e40,  // 1848  ~r21 = add_modular r44, constant[249]
    56'h19ad6000403e81,  // 1849  ~r22 = add_modular r44, constant[250]  +1
    56'h19af6000403ec0,  // 1850  ~r23 = add_modular r44, constant[251]
    56'h1c5c04c0000000,  // 1851  r46 = subtract_modular r0, r38
    56'h19b16000403ec0,  // 1852  ~r24 = add_modular r44, constant[251]
    56'h19b36000403e80,  // 1853  ~r25 = add_modular r44, constant[250]
    56'h19b56000403e40,  // 1854  ~r26 = add_modular r44, constant[249]
    56'h19b76000403e00   // 1855  ~r27 = add_modular r44, constant[248]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h19b96000403dc0,  // 1856  ~r28 = add_modular r44, constant[247]
    56'h19bb6000403d80,  // 1857  ~r29 = add_modular r44, constant[246]
    56'h19bd6000403d40,  // 1858  ~r30 = add_modular r44, constant[245]
    56'h19bf6000403d00,  // 1859  ~r31 = add_modular r44, constant[244]
    56'h1d816800403f00,  // 1860  ~r0 = subtract_modular r45, constant[252]
    56'h1d836800403f40,  // 1861  ~r1 = subtract_modular r45, constant[253]
    56'h1d856800403f80,  // 1862  ~r2 = subtract_modular r45, constant[254]
    56'h8c215a01000000,  // 1863  r16 = multiply_folded r43, ~r16
    56'h1d876800403fc0,  // 1864  ~r3 = subtract_modular r45, constant[255]
    56'h1d896800404000,  // 1865  ~r4 = subtract_modular r45, constant[256]
    56'h1d8b6800404040,  // 1866  ~r5 = subtract_modular r45, constant[257]
    56'h1d8d6800404081,  // 1867  ~r6 = subtract_modular r45, constant[258]  +1
    56'h1d8f68004040c0,  // 1868  ~r7 = subtract_modular r45, constant[259]
    56'h1c2084c0000000,  // 1869  r16 = subtract_modular r16, r38
    56'h199160004040c0,  // 1870  ~r8 = add_modular r44, constant[259]
    56'h19936000404080,  // 1871  ~r9 = add_modular r44, constant[258]
    56'h19956000404040,  // 1872  ~r10 = add_modular r44, constant[257]
    56'h19976000404000,  // 1873  ~r11 = add_modular r44, constant[256]
    56'h19996000403fc0,  // 1874  ~r12 = add_modular r44, constant[255]
    56'h199b6000403f80,  // 1875  ~r13 = add_modular r44, constant[254]
    56'h199d6000403f40,  // 1876  ~r14 = add_modular r44, constant[253]
    56'h199f6000403f00,  // 1877  ~r15 = add_modular r44, constant[252]
    56'h8c033dc0000000,  // 1878  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 1879  r2 = multiply_folded r40, r16
    56'h18013d00000000,  // 1880  r0 = add_modular r39, r40
    56'h8c015801000000,  // 1881  r0 = multiply_folded r43, ~r0
    56'h18037200000001,  // 1882  r1 = add_modular r46, r16  +1
    56'h8c000020000000,  // 1883  r0 = multiply_folded r0, r1
    56'h8c034d60000001,  // 1884  r1 = multiply_folded r41, r43  +1
    56'h1c061020000000,  // 1885  r3 = subtract_modular r2, r1
    56'h1c0004c0000001,  // 1886  r0 = subtract_modular r0, r38  +1
    56'h8c055000000000,  // 1887  r2 = multiply_folded r42, r0
    56'h1c000020000001,  // 1888  r0 = subtract_modular r0, r1  +1
    56'h1c000040000003,  // 1889  r0 = subtract_modular r0, r2  +3
    56'h18020840000000,  // 1890  r1 = add_modular r1, r2
    56'h1c000840000000,  // 1891  r0 = subtract_modular r1, r2
    56'h8c460020000000,  // 1892  r35 = multiply_folded r0, r1
    56'h8c480060000000,  // 1893  r36 = multiply_folded r0, r3
    56'h8c4a0800000002,  // 1894  r37 = multiply_folded r1, r0  +2
    56'h60000820018881,  // 1895  loop c1 to 1570  +1
    56'h00000000000001,  // 1896  nop  +1
    56'h09800000002380,  // 1897  r0 = move #1
    56'h58020000003f00,  // 1898  c1 = count 252
    56'h300004a0000000,  // 1899  divider = divide r0, r37
    56'h00000000000004,  // 1900  nop  +4
    56'h6000086001db01,  // 1901  loop c1 to 1900  +1
    56'h00000000000000,  // 1902  nop
    56'h04040000000000,  // 1903  r2 = quotient divider
    56'h08000460000000,  // 1904  r0 = move r35
    56'h08020480000001,  // 1905  r1 = move r36  +1
    56'h70000000000001,  // 1906  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 1907  r0 = move r0
    56'h08020020000000,  // 1908  r1 = move r1
    56'h08040040000001,  // 1909  r2 = move r2  +1
    56'h6c0008000211c1,  // 1910  call _publish  +1
    56'h50000000003087,  // 1911  loaded = load result0  +7
    56'h00000000000000,  // 1912  nop
    56'h0a800000000001,  // 1913  r0 = move loaded  +1
    56'h54000000007d47,  // 1914  own_public = store r0  +7
    56'h00000000000001,  // 1915  nop  +1
    56'h50000000007d47,  // 1916  loaded = load own_public  +7
    56'h00000000000000,  // 1917  nop
    56'h0a800000000001,  // 1918  r0 = move loaded  +1
    56'h54000000003b47   // 1919  witness = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h00000000000001,  // 1920  nop  +1
    56'h50000000003087,  // 1921  loaded = load result0  +7
    56'h00000000000000,  // 1922  nop
    56'h0a800000000001,  // 1923  r0 = move loaded  +1
    56'h54000000007d47,  // 1924  own_public = store r0  +7
    56'h00000000000001,  // 1925  nop  +1
    56'h50000000007d47,  // 1926  loaded = load own_public  +7
    56'h00000000000000,  // 1927  nop
    56'h0a800000000000,  // 1928  r0 = move loaded
    56'h50000000003b47,  // 1929  loaded = load witness  +7
    56'h00000000000000,  // 1930  nop
    56'h16800000000001,  // 1931  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1932  f1 = test_zero r0  +2
    56'h44020820000300,  // 1933  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1934  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1935  report f1, 15
    56'h6c001000011ec1,  // 1936  call scrub  +1
    56'h74000220000040,  // 1937  report 1
    56'h70000000000001,  // 1938  return  +1
    // prepare
    56'h50000000001e40,  // 1939  loaded = load operand3
    56'h09800000004100,  // 1940  r0 = move #255
    56'h09800000002380,  // 1941  r0 = move #1
    56'h16820000000000,  // 1942  r1 = subtract r0, loaded
    56'h50000000001e80,  // 1943  loaded = load operand3, 1
    56'h34020020000000,  // 1944  f1 = test_negative r1
    56'h16800000000001,  // 1945  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1946  f2 = test_negative r0  +2
    56'h44020840000380,  // 1947  f1 = logic f1, f2, 14
    56'h50000000001e40,  // 1948  loaded = load operand3
    56'h09800000004100,  // 1949  r0 = move #255
    56'h09800000002380,  // 1950  r0 = move #1
    56'h16820000000000,  // 1951  r1 = subtract r0, loaded
    56'h50000000001e80,  // 1952  loaded = load operand3, 1
    56'h34040020000000,  // 1953  f2 = test_negative r1
    56'h16800000000001,  // 1954  r0 = subtract r0, loaded  +1
    56'h34060000000002,  // 1955  f3 = test_negative r0  +2
    56'h44041060000380,  // 1956  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1957  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1958  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1959  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1960  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1961  report f2, 15
    56'h6800000201eb41,  // 1962  skip to 1965 unless f1  +1
    56'h74000000000200,  // 1963  report 8
    56'h7c000000000000,  // 1964  halt
    56'h09800000004141,  // 1965  r0 = move constant[261]  +1
    56'h54000000007f47,  // 1966  label = store r0  +7
    56'h00000000000001,  // 1967  nop  +1
    56'h09800000004140,  // 1968  r0 = move constant[261]
    56'h50000000007f47,  // 1969  loaded = load label  +7
    56'h00000000000000,  // 1970  nop
    56'h16800000000001,  // 1971  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1972  f1 = test_zero r0  +2
    56'h44020820000300,  // 1973  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1974  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1975  report f1, 15
    56'h50000000001e41,  // 1976  loaded = load operand3  +1
    56'h098000000021c0,  // 1977  r0 = move #0
    56'h0a820000000000,  // 1978  r1 = move loaded
    56'h09820000002380,  // 1979  r1 = move #1
    56'h38020020000002,  // 1980  f1 = test_zero r1  +2
    56'h54800802008140,  // 1981  has_prefix = store f1 ? r0 : r1
    56'h00000000000001,  // 1982  nop  +1
    56'h50000000001e41   // 1983  loaded = load operand3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h098000000021c0,  // 1984  r0 = move #0
    56'h0a820000000000,  // 1985  r1 = move loaded
    56'h09820000002380,  // 1986  r1 = move #1
    56'h38020020000000,  // 1987  f1 = test_zero r1
    56'h50000000008140,  // 1988  loaded = load has_prefix
    56'h00000000000000,  // 1989  nop
    56'h08800802000001,  // 1990  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 1991  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1992  f1 = test_zero r0  +2
    56'h44020820000300,  // 1993  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1994  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1995  report f1, 15
    56'h4002000003d002,  // 1996  f1 = test_bit operand3, 32  +2
    56'h6800000201fa81,  // 1997  skip to 2026 unless f1  +1
    56'h58020000001000,  // 1998  c1 = count 64
    56'h78000c00000002,  // 1999  sha2_begin c1  +2
    56'h78000000000002,  // 2000  receive  +2
    56'h50000000000400,  // 2001  loaded = load chunk_length
    56'h098000000024c1,  // 2002  r0 = move #256  +1
    56'h16800000000001,  // 2003  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2004  f1 = test_negative r0  +2
    56'h50000000000400,  // 2005  loaded = load chunk_length
    56'h098000000024c1,  // 2006  r0 = move #256  +1
    56'h16800000000001,  // 2007  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2008  f2 = test_negative r0  +2
    56'h44040840000180,  // 2009  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2010  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2011  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2012  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2013  report f2, 15
    56'h6800000201f841,  // 2014  skip to 2017 unless f1  +1
    56'h74000000000200,  // 2015  report 8
    56'h7c000000000000,  // 2016  halt
    56'h40020000008200,  // 2017  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 2018  loaded = load chunk_length
    56'h00000000000000,  // 2019  nop
    56'h440208200000c0,  // 2020  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2021  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 2022  sha2_absorb c1, chunk0  +2
    56'h6800000201f401,  // 2023  skip to 2000 unless f1  +1
    56'h58020000001000,  // 2024  c1 = count 64
    56'h78000ca0017202,  // 2025  prehash = sha2_finish c1  +2
    56'h70000000000001,  // 2026  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000000024781,  // 2027  call begin_hash  +1
    56'h58020000000800,  // 2028  c1 = count 32
    56'h78000c2001dd02,  // 2029  sha2_absorb c1, expanded, 32  +2
    56'h4002000003d002,  // 2030  f1 = test_bit operand3, 32  +2
    56'h6800000201fc81,  // 2031  skip to 2034 unless f1  +1
    56'h58020000001000,  // 2032  c1 = count 64
    56'h78000c20017202,  // 2033  sha2_absorb c1, prehash  +2
    56'h4002000003d002,  // 2034  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2035  f1 = logic f1, f1, 3
    56'h68000002020341,  // 2036  skip to 2061 unless f1  +1
    56'h78000000000002,  // 2037  receive  +2
    56'h50000000000400,  // 2038  loaded = load chunk_length
    56'h098000000024c1,  // 2039  r0 = move #256  +1
    56'h16800000000001,  // 2040  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2041  f1 = test_negative r0  +2
    56'h50000000000400,  // 2042  loaded = load chunk_length
    56'h098000000024c1,  // 2043  r0 = move #256  +1
    56'h16800000000001,  // 2044  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2045  f2 = test_negative r0  +2
    56'h44040840000180,  // 2046  f2 = logic f1, f2, 6
    56'h440410400000c0   // 2047  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h44041040000300,  // 2048  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2049  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2050  report f2, 15
    56'h68000002020181,  // 2051  skip to 2054 unless f1  +1
    56'h74000000000200,  // 2052  report 8
    56'h7c000000000000,  // 2053  halt
    56'h40020000008200,  // 2054  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 2055  loaded = load chunk_length
    56'h00000000000000,  // 2056  nop
    56'h440208200000c0,  // 2057  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2058  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 2059  sha2_absorb c1, chunk0  +2
    56'h6800000201fd41,  // 2060  skip to 2037 unless f1  +1
    56'h58020000001000,  // 2061  c1 = count 64
    56'h78000ca0018202,  // 2062  digest = sha2_finish c1  +2
    56'h58020000001000,  // 2063  c1 = count 64
    56'h78000c00000002,  // 2064  sha2_begin c1  +2
    56'h58020000001000,  // 2065  c1 = count 64
    56'h78000c20018202,  // 2066  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 2067  c1 = count 32
    56'h78000ca0020602,  // 2068  tag0 = sha2_finish c1  +2
    56'h58020000001000,  // 2069  c1 = count 64
    56'h78000c00000002,  // 2070  sha2_begin c1  +2
    56'h780004a0000002,  // 2071  sha2_finish  +2
    56'h58020000001000,  // 2072  c1 = count 64
    56'h78000b20018202,  // 2073  digest = split c1  +2
    56'h6c001000011ec1,  // 2074  call scrub  +1
    56'h70000800000001,  // 2075  return  +1
    // _draw_mask
    56'h0b000000000001,  // 2076  r0 = move random  +1
    56'h54000000004dc5,  // 2077  masked = store r0  +5
    56'h00000000000001,  // 2078  nop  +1
    56'h0b000000000001,  // 2079  r0 = move random  +1
    56'h54000000004f45,  // 2080  masked = store r0, 6  +5
    56'h00000000000001,  // 2081  nop  +1
    56'h0b000000000001,  // 2082  r0 = move random  +1
    56'h540000000050c5,  // 2083  masked = store r0, 12  +5
    56'h00000000000001,  // 2084  nop  +1
    56'h0b000000000001,  // 2085  r0 = move random  +1
    56'h54000000005240,  // 2086  masked = store r0, 18
    56'h00000000000001,  // 2087  nop  +1
    56'h70000800000001,  // 2088  return  +1
    // _masked_residue
    56'h50000000004dc7,  // 2089  loaded = load masked  +7
    56'h09820000002480,  // 2090  r1 = move constant[146]
    56'h0a800000000000,  // 2091  r0 = move loaded
    56'h09840000004180,  // 2092  r2 = move constant[262]
    56'h54000000008387,  // 2093  folded = store r0  +7
    56'h50000000004fc7,  // 2094  loaded = load masked, 8  +7
    56'h00000000000000,  // 2095  nop
    56'h0a800000000001,  // 2096  r0 = move loaded  +1
    56'h54000000008587,  // 2097  folded = store r0, 8  +7
    56'h500000000051c2,  // 2098  loaded = load masked, 16  +2
    56'h00000000000000,  // 2099  nop
    56'h0a800000000001,  // 2100  r0 = move loaded  +1
    56'h54000000008782,  // 2101  folded = store r0, 16  +2
    56'h00000000000001,  // 2102  nop  +1
    56'h2c000840000000,  // 2103  set_modulus r1, r2
    56'h50000000008387,  // 2104  loaded = load folded  +7
    56'h00000000000000,  // 2105  nop
    56'h0a800000000001,  // 2106  r0 = move loaded  +1
    56'h258000000041c0,  // 2107  r0 = multiply_short r0, constant[263]
    56'h50000000008587,  // 2108  loaded = load folded, 8  +7
    56'h00000000000000,  // 2109  nop
    56'h0a800000000001,  // 2110  r0 = move loaded  +1
    56'h25820000004200   // 2111  r1 = multiply_short r0, constant[264]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h50000000008782,  // 2112  loaded = load folded, 16  +2
    56'h00000000000000,  // 2113  nop
    56'h0a820000000001,  // 2114  r1 = move loaded  +1
    56'h25800800004246,  // 2115  r0 = multiply_short r1, constant[265]  +6
    56'h18020020000006,  // 2116  r1 = add_modular r0, r1  +6
    56'h18440800000001,  // 2117  r34 = add_modular r1, r0  +1
    56'h70000800000001,  // 2118  return  +1
    // _publish, exposed: unmasking
    56'h8c000040000000,  // 2119  r0 = multiply_folded r0, r2
    56'h8c020840000005,  // 2120  r1 = multiply_folded r1, r2  +5
    56'h54000000008847,  // 2121  affine0 = store r0  +7
    56'h54000020008a47,  // 2122  affine1 = store r1  +7
    56'h50000000008847,  // 2123  loaded = load affine0  +7
    56'h00000000000000,  // 2124  nop
    56'h0a800000000001,  // 2125  r0 = move loaded  +1
    56'h8d800000002380,  // 2126  r0 = multiply_folded r0, #1
    56'h50000000008a47,  // 2127  loaded = load affine1  +7
    56'h90020000000000,  // 2128  r1 = square_folded r0
    56'h0a800000000001,  // 2129  r0 = move loaded  +1
    56'h8d800000002386,  // 2130  r0 = multiply_folded r0, #1  +6
    56'h90000000000006,  // 2131  r0 = square_folded r0  +6
    56'h18000800000000,  // 2132  r0 = add_modular r1, r0
    56'h8c020800000006,  // 2133  r1 = multiply_folded r1, r0  +6
    56'h8d820800004286,  // 2134  r1 = multiply_folded r1, constant[266]  +6
    56'h18000020000001,  // 2135  r0 = add_modular r0, r1  +1
    56'h1d800000002381,  // 2136  r0 = subtract_modular r0, #1  +1
    56'h38020000000002,  // 2137  f1 = test_zero r0  +2
    56'h44020820000300,  // 2138  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2139  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2140  report f1, 15
    56'h50000000008847,  // 2141  loaded = load affine0  +7
    56'h09820000002000,  // 2142  r1 = move constant[128]
    56'h0a800000000000,  // 2143  r0 = move loaded
    56'h098400000021c0,  // 2144  r2 = move #0
    56'h8d800000002380,  // 2145  r0 = multiply_folded r0, #1
    56'h50000000008a47,  // 2146  loaded = load affine1  +7
    56'h8d8000000042c0,  // 2147  r0 = multiply_folded r0, constant[267]
    56'h0a800000000001,  // 2148  r0 = move loaded  +1
    56'h8d800000002383,  // 2149  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 2150  f1 = test_odd r0  +2
    56'h08821022000001,  // 2151  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 2152  r0 = add r0, r1  +1
    56'h08000000000001,  // 2153  r0 = move r0  +1
    56'h54000000003087,  // 2154  result0 = store r0  +7
    56'h00000000000001,  // 2155  nop  +1
    56'h50000000003087,  // 2156  loaded = load result0  +7
    56'h00000000000000,  // 2157  nop
    56'h0a800000000001,  // 2158  r0 = move loaded  +1
    56'h54000000003b47,  // 2159  witness = store r0  +7
    56'h00000000000001,  // 2160  nop  +1
    56'h50000000008847,  // 2161  loaded = load affine0  +7
    56'h09820000002000,  // 2162  r1 = move constant[128]
    56'h0a800000000000,  // 2163  r0 = move loaded
    56'h098400000021c0,  // 2164  r2 = move #0
    56'h8d800000002380,  // 2165  r0 = multiply_folded r0, #1
    56'h50000000008a47,  // 2166  loaded = load affine1  +7
    56'h8d8000000042c0,  // 2167  r0 = multiply_folded r0, constant[267]
    56'h0a800000000001,  // 2168  r0 = move loaded  +1
    56'h8d800000002383,  // 2169  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 2170  f1 = test_odd r0  +2
    56'h08821022000001,  // 2171  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 2172  r0 = add r0, r1  +1
    56'h08000000000001,  // 2173  r0 = move r0  +1
    56'h54000000003087,  // 2174  result0 = store r0  +7
    56'h00000000000001   // 2175  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h50000000003087,  // 2176  loaded = load result0  +7
    56'h00000000000000,  // 2177  nop
    56'h0a800000000000,  // 2178  r0 = move loaded
    56'h50000000003b47,  // 2179  loaded = load witness  +7
    56'h00000000000000,  // 2180  nop
    56'h16800000000001,  // 2181  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2182  f1 = test_zero r0  +2
    56'h44020820000300,  // 2183  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2184  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2185  report f1, 15
    56'h6c001000011ec1,  // 2186  call scrub  +1
    56'h70000800000001,  // 2187  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000024781,  // 2188  call begin_hash  +1
    56'h58020000000800,  // 2189  c1 = count 32
    56'h78000c2001dd02,  // 2190  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 2191  sha2_swap  +2
    56'h6c0010000592c1,  // 2192  call _begin_challenge  +1
    56'h4002000003d002,  // 2193  f1 = test_bit operand3, 32  +2
    56'h68000002022641,  // 2194  skip to 2201 unless f1  +1
    56'h58020000001000,  // 2195  c1 = count 64
    56'h78000c20017202,  // 2196  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 2197  sha2_swap  +2
    56'h58020000001000,  // 2198  c1 = count 64
    56'h78000c20017202,  // 2199  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 2200  sha2_swap  +2
    56'h4002000003d002,  // 2201  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2202  f1 = logic f1, f1, 3
    56'h68000002022e81,  // 2203  skip to 2234 unless f1  +1
    56'h78000000000002,  // 2204  receive  +2
    56'h50000000000400,  // 2205  loaded = load chunk_length
    56'h098000000024c1,  // 2206  r0 = move #256  +1
    56'h16800000000001,  // 2207  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2208  f1 = test_negative r0  +2
    56'h50000000000400,  // 2209  loaded = load chunk_length
    56'h098000000024c1,  // 2210  r0 = move #256  +1
    56'h16800000000001,  // 2211  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2212  f2 = test_negative r0  +2
    56'h44040840000180,  // 2213  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2214  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2215  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2216  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2217  report f2, 15
    56'h68000002022b41,  // 2218  skip to 2221 unless f1  +1
    56'h74000000000200,  // 2219  report 8
    56'h7c000000000000,  // 2220  halt
    56'h40020000008200,  // 2221  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 2222  loaded = load chunk_length
    56'h00000000000000,  // 2223  nop
    56'h440208200000c0,  // 2224  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2225  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 2226  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 2227  sha2_swap  +2
    56'h50000000000400,  // 2228  loaded = load chunk_length
    56'h00000000000000,  // 2229  nop
    56'h5e820000004002,  // 2230  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 2231  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 2232  sha2_swap  +2
    56'h68000002022701,  // 2233  skip to 2204 unless f1  +1
    56'h780004e0000002,  // 2234  sha2_swap  +2
    56'h58020000001000,  // 2235  c1 = count 64
    56'h78000ca0018202,  // 2236  digest = sha2_finish c1  +2
    56'h58020000001000,  // 2237  c1 = count 64
    56'h78000c00000002,  // 2238  sha2_begin c1  +2
    56'h58020000001000   // 2239  c1 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h78000c20018202,  // 2240  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 2241  c1 = count 32
    56'h78000ca0023102,  // 2242  tag1 = sha2_finish c1  +2
    56'h58020000001000,  // 2243  c1 = count 64
    56'h78000c00000002,  // 2244  sha2_begin c1  +2
    56'h780004a0000002,  // 2245  sha2_finish  +2
    56'h780004e0000002,  // 2246  sha2_swap  +2
    56'h58020000001000,  // 2247  c1 = count 64
    56'h78000ca0018202,  // 2248  digest = sha2_finish c1  +2
    56'h58020000001000,  // 2249  c1 = count 64
    56'h78000c00000002,  // 2250  sha2_begin c1  +2
    56'h780004a0000002,  // 2251  sha2_finish  +2
    56'h50000000008187,  // 2252  loaded = load tag0  +7
    56'h00000000000000,  // 2253  nop
    56'h0a800000000000,  // 2254  r0 = move loaded
    56'h50000000008c47,  // 2255  loaded = load tag1  +7
    56'h00000000000000,  // 2256  nop
    56'h16800000000001,  // 2257  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2258  f1 = test_zero r0  +2
    56'h50000000008187,  // 2259  loaded = load tag0  +7
    56'h00000000000000,  // 2260  nop
    56'h0a800000000000,  // 2261  r0 = move loaded
    56'h50000000008c47,  // 2262  loaded = load tag1  +7
    56'h00000000000000,  // 2263  nop
    56'h16800000000001,  // 2264  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2265  f2 = test_zero r0  +2
    56'h44040840000180,  // 2266  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2267  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2268  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2269  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2270  report f2, 15
    56'h44020820000300,  // 2271  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2272  f1 = logic f1, f1, 3
    56'h68000002023901,  // 2273  skip to 2276 unless f1  +1
    56'h74000000000240,  // 2274  report 9
    56'h7c000000000000,  // 2275  halt
    56'h58020000001000,  // 2276  c1 = count 64
    56'h78000b20018202,  // 2277  digest = split c1  +2
    56'h6c001000011ec1,  // 2278  call scrub  +1
    56'h70000800000001,  // 2279  return  +1
    // multiply_add
    56'h09800000002480,  // 2280  r0 = move constant[146]
    56'h09820000004181,  // 2281  r1 = move constant[262]  +1
    56'h2c000020000000,  // 2282  set_modulus r0, r1
    56'h2580180000420d,  // 2283  r0 = multiply_short r3, constant[264]  +13
    56'h2400280000000d,  // 2284  r0 = multiply_short r5, r0  +13
    56'h18040080000001,  // 2285  r2 = add_modular r0, r4  +1
    56'h70000000000001,  // 2286  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000005a87,  // 2287  loaded = load sum1  +7
    56'h00000000000000,  // 2288  nop
    56'h0ac00000000001,  // 2289  r32 = move loaded  +1
    56'h6c000000017601,  // 2290  call bounded  +1
    56'h08040420000000,  // 2291  r2 = move r33
    56'h50000000005287,  // 2292  loaded = load nonce1  +7
    56'h00000000000000,  // 2293  nop
    56'h0ac00000000001,  // 2294  r32 = move loaded  +1
    56'h6c000000017601,  // 2295  call bounded  +1
    56'h10001420000001,  // 2296  r0 = add r2, r33  +1
    56'h15820000002481,  // 2297  r1 = subtract r0, constant[146]  +1
    56'h34020020000002,  // 2298  f1 = test_negative r1  +2
    56'h08800802000001,  // 2299  r0 = move f1 ? r0 : r1  +1
    56'h54000000003287,  // 2300  result1 = store r0  +7
    56'h00000000000001,  // 2301  nop  +1
    56'h50000000003287,  // 2302  loaded = load result1  +7
    56'h00000000000000   // 2303  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h0a800000000001,  // 2304  r0 = move loaded  +1
    56'h54000000003b47,  // 2305  witness = store r0  +7
    56'h00000000000001,  // 2306  nop  +1
    56'h50000000005a87,  // 2307  loaded = load sum1  +7
    56'h00000000000000,  // 2308  nop
    56'h0ac00000000001,  // 2309  r32 = move loaded  +1
    56'h6c000000017601,  // 2310  call bounded  +1
    56'h08040420000000,  // 2311  r2 = move r33
    56'h50000000005287,  // 2312  loaded = load nonce1  +7
    56'h00000000000000,  // 2313  nop
    56'h0ac00000000001,  // 2314  r32 = move loaded  +1
    56'h6c000000017601,  // 2315  call bounded  +1
    56'h10001420000001,  // 2316  r0 = add r2, r33  +1
    56'h15820000002481,  // 2317  r1 = subtract r0, constant[146]  +1
    56'h34020020000002,  // 2318  f1 = test_negative r1  +2
    56'h08800802000001,  // 2319  r0 = move f1 ? r0 : r1  +1
    56'h54000000003287,  // 2320  result1 = store r0  +7
    56'h00000000000001,  // 2321  nop  +1
    56'h50000000003287,  // 2322  loaded = load result1  +7
    56'h00000000000000,  // 2323  nop
    56'h0a800000000000,  // 2324  r0 = move loaded
    56'h50000000003b47,  // 2325  loaded = load witness  +7
    56'h00000000000000,  // 2326  nop
    56'h16800000000001,  // 2327  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2328  f1 = test_zero r0  +2
    56'h44020820000300,  // 2329  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2330  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2331  report f1, 15
    56'h74000060000040,  // 2332  report 1
    56'h70000800000001,  // 2333  return  +1
    // begin_hash
    56'h58020000001000,  // 2334  c1 = count 64
    56'h78000c00000002,  // 2335  sha2_begin c1  +2
    56'h40020000102802,  // 2336  f1 = test_bit has_prefix  +2
    56'h68000002024b01,  // 2337  skip to 2348 unless f1  +1
    56'h58020000000800,  // 2338  c1 = count 32
    56'h78000c2001fd02,  // 2339  sha2_absorb c1, label  +2
    56'h58020000000040,  // 2340  c1 = count 1
    56'h78000c20007a02,  // 2341  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2342  c1 = count 1
    56'h78000c20007902,  // 2343  sha2_absorb c1, operand3  +2
    56'h50000000001e40,  // 2344  loaded = load operand3
    56'h00000000000000,  // 2345  nop
    56'h5e820000003fc2,  // 2346  c1 = count_from loaded, 255  +2
    56'h78000c20008102,  // 2347  sha2_absorb c1, operand4  +2
    56'h70000000000001,  // 2348  return  +1
    // decide
    56'h50000000006087,  // 2349  loaded = load digest  +7
    56'h00000000000000,  // 2350  nop
    56'h0a800000000001,  // 2351  r0 = move loaded  +1
    56'h54000000008e47,  // 2352  wide = store r0  +7
    56'h50000000006287,  // 2353  loaded = load digest, 8  +7
    56'h00000000000000,  // 2354  nop
    56'h0a800000000001,  // 2355  r0 = move loaded  +1
    56'h54000000009047,  // 2356  wide = store r0, 8  +7
    56'h00000000000001,  // 2357  nop  +1
    56'h6c000800059441,  // 2358  call reduce_wide  +1
    56'h08000000000000,  // 2359  r0 = move r0
    56'h50000000001c47,  // 2360  loaded = load operand2  +7
    56'h00000000000000,  // 2361  nop
    56'h0a820000000001,  // 2362  r1 = move loaded  +1
    56'h15840800002481,  // 2363  r2 = subtract r1, constant[146]  +1
    56'h34040040000002,  // 2364  f2 = test_negative r2  +2
    56'h440410400000c0,  // 2365  f2 = logic f2, f2, 3
    56'h68000004025041,  // 2366  skip to 2369 unless f2  +1
    56'h740000000001c0   // 2367  report 7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h7c000000000000,  // 2368  halt
    56'h09840000002301,  // 2369  r2 = move constant[140]  +1
    56'h2c001040000000,  // 2370  set_modulus r2, r2
    56'h50000000001847,  // 2371  loaded = load operand0  +7
    56'h400a00000347c0,  // 2372  f5 = test_bit operand0, 255
    56'h0a840000000000,  // 2373  r2 = move loaded
    56'h400600000387c0,  // 2374  f3 = test_bit operand1, 255
    56'h15861000002001,  // 2375  r3 = subtract r2, constant[128]  +1
    56'h34040060000000,  // 2376  f2 = test_negative r3
    56'h09880000002381,  // 2377  r4 = move #1  +1
    56'h08841844000001,  // 2378  r2 = move f2 ? r2 : r3  +1
    56'h8d841000002380,  // 2379  r2 = multiply_folded r2, #1
    56'h15841000002301,  // 2380  r2 = subtract r2, constant[140]  +1
    56'h34080040000000,  // 2381  f4 = test_negative r2
    56'h50000000001a47,  // 2382  loaded = load operand1  +7
    56'h900e1040000000,  // 2383  r7 = square_folded r2
    56'h0a860000000000,  // 2384  r3 = move loaded
    56'h098a0000002380,  // 2385  r5 = move #1
    56'h158c1800002001,  // 2386  r6 = subtract r3, constant[128]  +1
    56'h340400c0000001,  // 2387  f2 = test_negative r6  +1
    56'h1c0620e0000000,  // 2388  r3 = subtract_modular r4, r7
    56'h08883064000000,  // 2389  r4 = move f2 ? r3 : r6
    56'h8d883800004280,  // 2390  r4 = multiply_folded r7, constant[266]
    56'h8dc02000002380,  // 2391  r32 = multiply_folded r4, #1
    56'h15882000002301,  // 2392  r4 = subtract r4, constant[140]  +1
    56'h34040080000002,  // 2393  f2 = test_negative r4  +2
    56'h19882000002380,  // 2394  r4 = add_modular r4, #1
    56'h900d0400000000,  // 2395  r6 = square_folded r32
    56'h8c0a1880000000,  // 2396  r5 = multiply_folded r3, r4
    56'h58020000000004,  // 2397  c1 = count  +4
    56'h1c0c28c0000000,  // 2398  r6 = subtract_modular r5, r6
    56'h8d8e3000004280,  // 2399  r7 = multiply_folded r6, constant[266]
    56'h900e28a0000005,  // 2400  r7 = square_folded r5  +5
    56'h198e3800002380,  // 2401  r7 = add_modular r7, #1
    56'h8c1038a0000000,  // 2402  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  // 2403  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  // 2404  r10 = square_folded r8
    56'h90164920000006,  // 2405  r11 = square_folded r9  +6
    56'h8c165920000006,  // 2406  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  // 2407  r12 = square_folded r11  +6
    56'h90145140000000,  // 2408  r10 = square_folded r10
    56'h90186180000003,  // 2409  r12 = square_folded r12  +3
    56'h60000820025a01,  // 2410  loop c1 to 2408  +1
    56'h00000000000000,  // 2411  nop
    56'h8c105100000000,  // 2412  r8 = multiply_folded r10, r8
    56'h8c106160000000,  // 2413  r8 = multiply_folded r12, r11
    56'h580200000000c4,  // 2414  c1 = count 3  +4
    56'h90104100000000,  // 2415  r8 = square_folded r8
    56'h90104100000005,  // 2416  r8 = square_folded r8  +5
    56'h8c1040a0000000,  // 2417  r8 = multiply_folded r8, r5
    56'h8c144120000005,  // 2418  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  // 2419  r11 = square_folded r8
    56'h90185140000006,  // 2420  r12 = square_folded r10  +6
    56'h90165960000000,  // 2421  r11 = square_folded r11
    56'h90186180000003,  // 2422  r12 = square_folded r12  +3
    56'h60000820025d41,  // 2423  loop c1 to 2421  +1
    56'h00000000000000,  // 2424  nop
    56'h8c165900000000,  // 2425  r11 = multiply_folded r11, r8
    56'h8c166140000000,  // 2426  r11 = multiply_folded r12, r10
    56'h580200000000c4,  // 2427  c1 = count 3  +4
    56'h90165960000000,  // 2428  r11 = square_folded r11
    56'h90185960000006,  // 2429  r12 = square_folded r11  +6
    56'h90165960000000,  // 2430  r11 = square_folded r11
    56'h90186180000003   // 2431  r12 = square_folded r12  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h60000820025f81,  // 2432  loop c1 to 2430  +1
    56'h00000000000000,  // 2433  nop
    56'h8c165900000000,  // 2434  r11 = multiply_folded r11, r8
    56'h8c186140000000,  // 2435  r12 = multiply_folded r12, r10
    56'h58020000000344,  // 2436  c1 = count 13  +4
    56'h901a5960000000,  // 2437  r13 = square_folded r11
    56'h901c6180000006,  // 2438  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 2439  r13 = square_folded r13
    56'h901c71c0000003,  // 2440  r14 = square_folded r14  +3
    56'h600008200261c1,  // 2441  loop c1 to 2439  +1
    56'h00000000000000,  // 2442  nop
    56'h8c166960000000,  // 2443  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 2444  r12 = multiply_folded r14, r12
    56'h58020000000704,  // 2445  c1 = count 28  +4
    56'h901a5960000000,  // 2446  r13 = square_folded r11
    56'h901c6180000006,  // 2447  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 2448  r13 = square_folded r13
    56'h901c71c0000003,  // 2449  r14 = square_folded r14  +3
    56'h60000820026401,  // 2450  loop c1 to 2448  +1
    56'h00000000000000,  // 2451  nop
    56'h8c166960000000,  // 2452  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 2453  r12 = multiply_folded r14, r12
    56'h58020000000e84,  // 2454  c1 = count 58  +4
    56'h901a5960000000,  // 2455  r13 = square_folded r11
    56'h901c6180000006,  // 2456  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 2457  r13 = square_folded r13
    56'h901c71c0000003,  // 2458  r14 = square_folded r14  +3
    56'h60000820026641,  // 2459  loop c1 to 2457  +1
    56'h00000000000000,  // 2460  nop
    56'h8c166960000000,  // 2461  r11 = multiply_folded r13, r11
    56'h8c167180000000,  // 2462  r11 = multiply_folded r14, r12
    56'h580200000000c4,  // 2463  c1 = count 3  +4
    56'h90165960000000,  // 2464  r11 = square_folded r11
    56'h90185960000006,  // 2465  r12 = square_folded r11  +6
    56'h90165960000000,  // 2466  r11 = square_folded r11
    56'h90186180000003,  // 2467  r12 = square_folded r12  +3
    56'h60000820026881,  // 2468  loop c1 to 2466  +1
    56'h00000000000000,  // 2469  nop
    56'h8c105900000000,  // 2470  r8 = multiply_folded r11, r8
    56'h8c146140000000,  // 2471  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  // 2472  c1 = count 123  +4
    56'h90164100000000,  // 2473  r11 = square_folded r8
    56'h90185140000006,  // 2474  r12 = square_folded r10  +6
    56'h90165960000000,  // 2475  r11 = square_folded r11
    56'h90186180000003,  // 2476  r12 = square_folded r12  +3
    56'h60000820026ac1,  // 2477  loop c1 to 2475  +1
    56'h00000000000000,  // 2478  nop
    56'h8c105900000000,  // 2479  r8 = multiply_folded r11, r8
    56'h8c106140000000,  // 2480  r8 = multiply_folded r12, r10
    56'h58020000000004,  // 2481  c1 = count  +4
    56'h90104100000000,  // 2482  r8 = square_folded r8
    56'h90144100000006,  // 2483  r10 = square_folded r8  +6
    56'h90104100000000,  // 2484  r8 = square_folded r8
    56'h90145140000003,  // 2485  r10 = square_folded r10  +3
    56'h60000820026d01,  // 2486  loop c1 to 2484  +1
    56'h00000000000000,  // 2487  nop
    56'h8c0a40a0000000,  // 2488  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  // 2489  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  // 2490  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  // 2491  r9 = square_folded r8
    56'h8d9240000042c5,  // 2492  r9 = multiply_folded r8, constant[267]  +5
    56'h8c144880000006,  // 2493  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  // 2494  r10 = subtract_modular r10, r3  +1
    56'h380c0140000000   // 2495  f6 = test_zero r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h8c1030a0000001,  // 2496  r8 = multiply_folded r6, r5  +1
    56'h088a490c000001,  // 2497  r5 = move f6 ? r8 : r9  +1
    56'h8d9428000042c0,  // 2498  r10 = multiply_folded r5, constant[267]
    56'h901628a0000000,  // 2499  r11 = square_folded r5
    56'h941200a0000000,  // 2500  r9 = negate_modular r5
    56'h90084100000003,  // 2501  r4 = square_folded r8  +3
    56'h3c0c0140000000,  // 2502  f6 = test_odd r10
    56'h8c085880000000,  // 2503  r4 = multiply_folded r11, r4
    56'h380c0140000000,  // 2504  f6 = test_zero r10
    56'h440c30a0000180,  // 2505  f6 = logic f6, f5, 6
    56'h088a292c000000,  // 2506  r5 = move f6 ? r9 : r5
    56'h440a30a0000200,  // 2507  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 2508  f5 = logic f5, f5, 3
    56'h8c0620e0000000,  // 2509  r3 = multiply_folded r4, r7
    56'h1c062060000000,  // 2510  r3 = subtract_modular r4, r3
    56'h8d8640000042c0,  // 2511  r3 = multiply_folded r8, constant[267]
    56'h380c0060000002,  // 2512  f6 = test_zero r3  +2
    56'h440820c0000200,  // 2513  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 2514  f4 = logic f4, f5, 8
    56'h1c0818c0000001,  // 2515  r4 = subtract_modular r3, r6  +1
    56'h380a0080000002,  // 2516  f5 = test_zero r4  +2
    56'h0886190a000001,  // 2517  r3 = move f5 ? r8 : r3  +1
    56'h8d9018000042c0,  // 2518  r8 = multiply_folded r3, constant[267]
    56'h90121860000000,  // 2519  r9 = square_folded r3
    56'h94080060000004,  // 2520  r4 = negate_modular r3  +4
    56'h3c0a0100000000,  // 2521  f5 = test_odd r8
    56'h8c0648e0000000,  // 2522  r3 = multiply_folded r9, r7
    56'h380a0100000000,  // 2523  f5 = test_zero r8
    56'h440a2860000180,  // 2524  f5 = logic f5, f3, 6
    56'h08cc188a000000,  // 2525  r38 = move f5 ? r4 : r3
    56'h44062860000200,  // 2526  f3 = logic f5, f3, 8
    56'h440618600000c1,  // 2527  f3 = logic f3, f3, 3  +1
    56'h1c0618c0000001,  // 2528  r3 = subtract_modular r3, r6  +1
    56'h380a0060000002,  // 2529  f5 = test_zero r3  +2
    56'h440410a0000200,  // 2530  f2 = logic f2, f5, 8
    56'h44041060000200,  // 2531  f2 = logic f2, f3, 8
    56'h44042040000200,  // 2532  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 2533  f2 = logic f2, f2, 3
    56'h68000004027a41,  // 2534  skip to 2537 unless f2  +1
    56'h740000000001c0,  // 2535  report 7
    56'h7c000000000000,  // 2536  halt
    56'h11800800004300,  // 2537  r0 = add r1, constant[268]
    56'h11820000004300,  // 2538  r1 = add r0, constant[268]
    56'h15860000002480,  // 2539  r3 = subtract r0, constant[146]
    56'h15880800002480,  // 2540  r4 = subtract r1, constant[146]
    56'h34040060000000,  // 2541  f2 = test_negative r3
    56'h34060080000000,  // 2542  f3 = test_negative r4
    56'h944e00a0000000,  // 2543  r39 = negate_modular r5
    56'h54801804009248,  // 2544  digits = store f2 ? r0 : r3  +8
    56'h54802026009488,  // 2545  other_digits = store f3 ? r1 : r4  +8
    56'h09d00000002380,  // 2546  r40 = move #1
    56'h08520040000001,  // 2547  r41 = move r2  +1
    56'h6c000800059781,  // 2548  call doubled  +1
    56'h084e0420000000,  // 2549  r39 = move r33
    56'h08520440000000,  // 2550  r41 = move r34
    56'h08500460000001,  // 2551  r40 = move r35  +1
    56'h6c000800059781,  // 2552  call doubled  +1
    56'h084e0420000000,  // 2553  r39 = move r33
    56'h08520440000000,  // 2554  r41 = move r34
    56'h08500460000001,  // 2555  r40 = move r35  +1
    56'h6c000800059781,  // 2556  call doubled  +1
    56'h08000420000000,  // 2557  r0 = move r33
    56'h08100440000000,  // 2558  r8 = move r34
    56'h08300460000000   // 2559  r24 = move r35
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h08540480000000,  // 2560  r42 = move r36
    56'h084e0000000000,  // 2561  r39 = move r0
    56'h08520100000000,  // 2562  r41 = move r8
    56'h08500300000001,  // 2563  r40 = move r24  +1
    56'h6c000800059781,  // 2564  call doubled  +1
    56'h082c0420000000,  // 2565  r22 = move r33
    56'h08560440000000,  // 2566  r43 = move r34
    56'h08580460000000,  // 2567  r44 = move r35
    56'h085a0480000000,  // 2568  r45 = move r36
    56'h8da15000004280,  // 2569  r16 = multiply_folded r42, constant[266]
    56'h084a0000000000,  // 2570  r37 = move r0
    56'h085c0100000000,  // 2571  r46 = move r8
    56'h085e0300000000,  // 2572  r47 = move r24
    56'h08600540000001,  // 2573  r48 = move r42  +1
    56'h086202c0000000,  // 2574  r49 = move r22
    56'h08640560000000,  // 2575  r50 = move r43
    56'h08660580000000,  // 2576  r51 = move r44
    56'h086805a0000001,  // 2577  r52 = move r45  +1
    56'h6c000800059b41,  // 2578  call _sum  +1
    56'h080200e0000000,  // 2579  r1 = move r7
    56'h081201e0000000,  // 2580  r9 = move r15
    56'h083202e0000000,  // 2581  r25 = move r23
    56'h086003e0000000,  // 2582  r48 = move r31
    56'h084a0020000000,  // 2583  r37 = move r1
    56'h8da38000004280,  // 2584  r17 = multiply_folded r48, constant[266]
    56'h085c0120000000,  // 2585  r46 = move r9
    56'h085e0320000000,  // 2586  r47 = move r25
    56'h086202c0000000,  // 2587  r49 = move r22
    56'h08640560000001,  // 2588  r50 = move r43  +1
    56'h08660580000000,  // 2589  r51 = move r44
    56'h086805a0000001,  // 2590  r52 = move r45  +1
    56'h6c000800059b41,  // 2591  call _sum  +1
    56'h080400e0000000,  // 2592  r2 = move r7
    56'h081401e0000000,  // 2593  r10 = move r15
    56'h083402e0000000,  // 2594  r26 = move r23
    56'h086003e0000000,  // 2595  r48 = move r31
    56'h084a0040000000,  // 2596  r37 = move r2
    56'h8da58000004280,  // 2597  r18 = multiply_folded r48, constant[266]
    56'h085c0140000000,  // 2598  r46 = move r10
    56'h085e0340000000,  // 2599  r47 = move r26
    56'h086202c0000000,  // 2600  r49 = move r22
    56'h08640560000001,  // 2601  r50 = move r43  +1
    56'h08660580000000,  // 2602  r51 = move r44
    56'h086805a0000001,  // 2603  r52 = move r45  +1
    56'h6c000800059b41,  // 2604  call _sum  +1
    56'h080600e0000000,  // 2605  r3 = move r7
    56'h081601e0000000,  // 2606  r11 = move r15
    56'h083602e0000000,  // 2607  r27 = move r23
    56'h086003e0000000,  // 2608  r48 = move r31
    56'h084a0060000000,  // 2609  r37 = move r3
    56'h8da78000004280,  // 2610  r19 = multiply_folded r48, constant[266]
    56'h085c0160000000,  // 2611  r46 = move r11
    56'h085e0360000000,  // 2612  r47 = move r27
    56'h086202c0000000,  // 2613  r49 = move r22
    56'h08640560000001,  // 2614  r50 = move r43  +1
    56'h08660580000000,  // 2615  r51 = move r44
    56'h086805a0000001,  // 2616  r52 = move r45  +1
    56'h6c000800059b41,  // 2617  call _sum  +1
    56'h080800e0000000,  // 2618  r4 = move r7
    56'h081801e0000000,  // 2619  r12 = move r15
    56'h083802e0000000,  // 2620  r28 = move r23
    56'h086003e0000000,  // 2621  r48 = move r31
    56'h084a0080000000,  // 2622  r37 = move r4
    56'h8da98000004280   // 2623  r20 = multiply_folded r48, constant[266]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h085c0180000000,  // 2624  r46 = move r12
    56'h085e0380000000,  // 2625  r47 = move r28
    56'h086202c0000000,  // 2626  r49 = move r22
    56'h08640560000001,  // 2627  r50 = move r43  +1
    56'h08660580000000,  // 2628  r51 = move r44
    56'h086805a0000001,  // 2629  r52 = move r45  +1
    56'h6c000800059b41,  // 2630  call _sum  +1
    56'h080a00e0000000,  // 2631  r5 = move r7
    56'h081a01e0000000,  // 2632  r13 = move r15
    56'h083a02e0000000,  // 2633  r29 = move r23
    56'h086003e0000000,  // 2634  r48 = move r31
    56'h084a00a0000000,  // 2635  r37 = move r5
    56'h8dab8000004280,  // 2636  r21 = multiply_folded r48, constant[266]
    56'h085c01a0000000,  // 2637  r46 = move r13
    56'h085e03a0000000,  // 2638  r47 = move r29
    56'h086202c0000000,  // 2639  r49 = move r22
    56'h08640560000001,  // 2640  r50 = move r43  +1
    56'h08660580000000,  // 2641  r51 = move r44
    56'h086805a0000001,  // 2642  r52 = move r45  +1
    56'h6c000800059b41,  // 2643  call _sum  +1
    56'h080c00e0000000,  // 2644  r6 = move r7
    56'h081c01e0000000,  // 2645  r14 = move r15
    56'h083c02e0000000,  // 2646  r30 = move r23
    56'h086003e0000000,  // 2647  r48 = move r31
    56'h084a00c0000000,  // 2648  r37 = move r6
    56'h8dad8000004280,  // 2649  r22 = multiply_folded r48, constant[266]
    56'h085c01c0000000,  // 2650  r46 = move r14
    56'h085e03c0000000,  // 2651  r47 = move r30
    56'h086202c0000000,  // 2652  r49 = move r22
    56'h08640560000001,  // 2653  r50 = move r43  +1
    56'h08660580000000,  // 2654  r51 = move r44
    56'h086805a0000001,  // 2655  r52 = move r45  +1
    56'h6c000800059b41,  // 2656  call _sum  +1
    56'h080e00e0000000,  // 2657  r7 = move r7
    56'h081e01e0000000,  // 2658  r15 = move r15
    56'h083e02e0000000,  // 2659  r31 = move r23
    56'h082e03e0000000,  // 2660  r23 = move r31
    56'h09ca0000000000,  // 2661  r37 = move constant[0]
    56'h8daeb800004280,  // 2662  r23 = multiply_folded r23, constant[266]
    56'h09d60000000800,  // 2663  r43 = move constant[32]
    56'h09d80000001000,  // 2664  r44 = move constant[64]
    56'h4004000012cf00,  // 2665  f2 = test_bit other_digits, 252
    56'h942e0000000000,  // 2666  r23 = negate_modular r0
    56'h40060000128700,  // 2667  f3 = test_bit digits, 252
    56'h08dab804000000,  // 2668  r45 = move f2 ? r0 : r23
    56'h945c0540000000,  // 2669  r46 = negate_modular r42
    56'h945404a0000000,  // 2670  r42 = negate_modular r37
    56'h08cb7544000000,  // 2671  r37 = move f2 ? r42 : r46
    56'h08d554a6000000,  // 2672  r42 = move f3 ? r37 : r42
    56'h945c0580000000,  // 2673  r46 = negate_modular r44
    56'h8c4b6d40000000,  // 2674  r37 = multiply_folded r45, r42
    56'h08d97586000000,  // 2675  r44 = move f3 ? r44 : r46
    56'h8c544560000000,  // 2676  r42 = multiply_folded r8, r43
    56'h18556900000000,  // 2677  r42 = add_modular r45, r8
    56'h184b5560000000,  // 2678  r37 = add_modular r42, r43
    56'h8c592d80000000,  // 2679  r44 = multiply_folded r37, r44
    56'h8c5b54a0000000,  // 2680  r45 = multiply_folded r42, r37
    56'h58020000003c01,  // 2681  c1 = count 240  +1
    56'h1c5754a0000002,  // 2682  r43 = subtract_modular r42, r37  +2
    56'h184ac580000000,  // 2683  r37 = add_modular r24, r44
    56'h1c596ca0000000,  // 2684  r44 = subtract_modular r45, r37
    56'h1c54c580000000,  // 2685  r42 = subtract_modular r24, r44
    56'h1c576540000000,  // 2686  r43 = subtract_modular r44, r42
    56'h8c4b5560000000   // 2687  r37 = multiply_folded r42, r43
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h8c555ca0000000,  // 2688  r42 = multiply_folded r43, r37
    56'h8c572d40000006,  // 2689  r43 = multiply_folded r37, r42  +6
    56'h90595540000000,  // 2690  r44 = square_folded r42
    56'h905b2ca0000000,  // 2691  r45 = square_folded r37
    56'h905d5d60000000,  // 2692  r46 = square_folded r43
    56'h1c5954a0000001,  // 2693  r44 = subtract_modular r42, r37  +1
    56'h905d6580000002,  // 2694  r46 = square_folded r44  +2
    56'h185965a0000000,  // 2695  r44 = add_modular r44, r45
    56'h1c5b65a0000001,  // 2696  r45 = subtract_modular r44, r45  +1
    56'h185d75c0000000,  // 2697  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2698  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  // 2699  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2700  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  // 2701  r45 = multiply_folded r46, r45
    56'h8c5d6d80000004,  // 2702  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  // 2703  r44 = square_folded r44
    56'h905b6da0000000,  // 2704  r45 = square_folded r45
    56'h905d75c0000000,  // 2705  r46 = square_folded r46
    56'h1c596d80000001,  // 2706  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  // 2707  r46 = square_folded r44  +2
    56'h18596d80000000,  // 2708  r44 = add_modular r45, r44
    56'h1c5b6d80000001,  // 2709  r45 = subtract_modular r45, r44  +1
    56'h185d75c0000000,  // 2710  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2711  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  // 2712  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2713  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  // 2714  r45 = multiply_folded r46, r45
    56'h8c5d6d80000004,  // 2715  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  // 2716  r44 = square_folded r44
    56'h905b6da0000000,  // 2717  r45 = square_folded r45
    56'h905d75c0000000,  // 2718  r46 = square_folded r46
    56'h1c596d80000001,  // 2719  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  // 2720  r46 = square_folded r44  +2
    56'h18596d80000000,  // 2721  r44 = add_modular r45, r44
    56'h1c5b6d80000001,  // 2722  r45 = subtract_modular r45, r44  +1
    56'h185d75c0000000,  // 2723  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2724  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  // 2725  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2726  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  // 2727  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2728  r46 = multiply_folded r45, r44
    56'h400408001292c0,  // 2729  f2 = test_bit c1, other_digits, 11
    56'h40060800129282,  // 2730  f3 = test_bit c1, other_digits, 10  +2
    56'h90596580000000,  // 2731  r44 = square_folded r44
    56'h905b6da0000000,  // 2732  r45 = square_folded r45
    56'h905d75c0000000,  // 2733  r46 = square_folded r46
    56'h1c596d80000000,  // 2734  r44 = subtract_modular r45, r44
    56'h40080800129240,  // 2735  f4 = test_bit c1, other_digits, 9
    56'h905d6580000000,  // 2736  r46 = square_folded r44
    56'h400a0800129200,  // 2737  f5 = test_bit c1, other_digits, 8
    56'h440c10400000c0,  // 2738  f6 = logic f2, f2, 3
    56'h18596d80000000,  // 2739  r44 = add_modular r45, r44
    56'h1c5b6d80000000,  // 2740  r45 = subtract_modular r45, r44
    56'h480018c0000180,  // 2741  index = start_index f3, f6, 6
    56'h185d75c0000000,  // 2742  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2743  r46 = subtract_modular r44, r46
    56'h1c5f65c0000000,  // 2744  r47 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2745  r44 = multiply_folded r44, r45
    56'h8c5b75e0000000,  // 2746  r45 = multiply_folded r46, r47
    56'h8c5d7d80000000,  // 2747  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2748  r47 = multiply_folded r46, r45
    56'h4c0020c0000180,  // 2749  index = extend_index f4, f6, 6
    56'h4c0028c0000183,  // 2750  index = extend_index f5, f6, 6  +3
    56'h09600000000000   // 2751  r48 = move r[0 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h09620100000000,  // 2752  r49 = move r[8 + index]
    56'h09640200000000,  // 2753  r50 = move r[16 + index]
    56'h94660600000000,  // 2754  r51 = negate_modular r48
    56'h94600640000000,  // 2755  r48 = negate_modular r50
    56'h08e19e04000000,  // 2756  r48 = move f2 ? r48 : r51
    56'h08e58644000000,  // 2757  r50 = move f2 ? r50 : r48
    56'h8c596e00000000,  // 2758  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  // 2759  r45 = multiply_folded r44, r49
    56'h18596d80000000,  // 2760  r44 = add_modular r45, r44
    56'h185b8620000000,  // 2761  r45 = add_modular r48, r49
    56'h8d5f7300000000,  // 2762  r47 = multiply_folded r46, r[24 + index]
    56'h8c6165a0000000,  // 2763  r48 = multiply_folded r44, r45
    56'h8c597e40000001,  // 2764  r44 = multiply_folded r47, r50  +1
    56'h1c5d6d80000003,  // 2765  r46 = subtract_modular r45, r44  +3
    56'h1c618580000000,  // 2766  r48 = subtract_modular r48, r44
    56'h185b7d80000000,  // 2767  r45 = add_modular r47, r44
    56'h1c5985a0000000,  // 2768  r44 = subtract_modular r48, r45
    56'h1c597d80000000,  // 2769  r44 = subtract_modular r47, r44
    56'h8c5965a0000000,  // 2770  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2771  r45 = multiply_folded r44, r46
    56'h8c5d6d80000004,  // 2772  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  // 2773  r44 = square_folded r44
    56'h905b6da0000000,  // 2774  r45 = square_folded r45
    56'h905d75c0000000,  // 2775  r46 = square_folded r46
    56'h1c5965a0000001,  // 2776  r44 = subtract_modular r44, r45  +1
    56'h905d6580000002,  // 2777  r46 = square_folded r44  +2
    56'h185965a0000000,  // 2778  r44 = add_modular r44, r45
    56'h1c5b65a0000001,  // 2779  r45 = subtract_modular r44, r45  +1
    56'h185d75c0000000,  // 2780  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2781  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  // 2782  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2783  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  // 2784  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2785  r46 = multiply_folded r45, r44
    56'h40040800124ac0,  // 2786  f2 = test_bit c1, digits, 11
    56'h40060800124a82,  // 2787  f3 = test_bit c1, digits, 10  +2
    56'h90596580000000,  // 2788  r44 = square_folded r44
    56'h905b6da0000000,  // 2789  r45 = square_folded r45
    56'h905d75c0000000,  // 2790  r46 = square_folded r46
    56'h1c596d80000000,  // 2791  r44 = subtract_modular r45, r44
    56'h40080800124a40,  // 2792  f4 = test_bit c1, digits, 9
    56'h905d6580000000,  // 2793  r46 = square_folded r44
    56'h400a0800124a00,  // 2794  f5 = test_bit c1, digits, 8
    56'h400c08001249c0,  // 2795  f6 = test_bit c1, digits, 7
    56'h18596d80000000,  // 2796  r44 = add_modular r45, r44
    56'h1c5b6d80000000,  // 2797  r45 = subtract_modular r45, r44
    56'h400e0800124980,  // 2798  f7 = test_bit c1, digits, 6
    56'h185d75c0000000,  // 2799  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2800  r46 = subtract_modular r44, r46
    56'h1c5f65c0000000,  // 2801  r47 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2802  r44 = multiply_folded r44, r45
    56'h8c5b75e0000000,  // 2803  r45 = multiply_folded r46, r47
    56'h8c5d7d80000000,  // 2804  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2805  r47 = multiply_folded r46, r45
    56'h441010400000c0,  // 2806  f8 = logic f2, f2, 3
    56'h48001900000180,  // 2807  index = start_index f3, f8, 6
    56'h4c002100000180,  // 2808  index = extend_index f4, f8, 6
    56'h4c002900000180,  // 2809  index = extend_index f5, f8, 6
    56'h4c003100000180,  // 2810  index = extend_index f6, f8, 6
    56'h4c003900000180,  // 2811  index = extend_index f7, f8, 6
    56'h0a600000000000,  // 2812  r48 = move constant[0 + index]
    56'h0a620000000800,  // 2813  r49 = move constant[32 + index]
    56'h0a640000001000,  // 2814  r50 = move constant[64 + index]
    56'h94660600000000   // 2815  r51 = negate_modular r48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h94600640000000,  // 2816  r48 = negate_modular r50
    56'h08e19e04000000,  // 2817  r48 = move f2 ? r48 : r51
    56'h08e58644000000,  // 2818  r50 = move f2 ? r50 : r48
    56'h8c596e00000000,  // 2819  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  // 2820  r45 = multiply_folded r44, r49
    56'h18596d80000000,  // 2821  r44 = add_modular r45, r44
    56'h185b8620000000,  // 2822  r45 = add_modular r48, r49
    56'h8c617e40000000,  // 2823  r48 = multiply_folded r47, r50
    56'h8c6365a0000002,  // 2824  r49 = multiply_folded r44, r45  +2
    56'h1c5f6d80000002,  // 2825  r47 = subtract_modular r45, r44  +2
    56'h18597600000000,  // 2826  r44 = add_modular r46, r48
    56'h1c5d8d80000000,  // 2827  r46 = subtract_modular r49, r44
    56'h1c5b7600000000,  // 2828  r45 = subtract_modular r46, r48
    56'h1c5d75a0000000,  // 2829  r46 = subtract_modular r46, r45
    56'h8c596de0000000,  // 2830  r44 = multiply_folded r45, r47
    56'h8c5b7580000000,  // 2831  r45 = multiply_folded r46, r44
    56'h8c5d65a0000004,  // 2832  r46 = multiply_folded r44, r45  +4
    56'h90596580000000,  // 2833  r44 = square_folded r44
    56'h905b6da0000000,  // 2834  r45 = square_folded r45
    56'h905d75c0000000,  // 2835  r46 = square_folded r46
    56'h1c596d80000001,  // 2836  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  // 2837  r46 = square_folded r44  +2
    56'h18596d80000000,  // 2838  r44 = add_modular r45, r44
    56'h1c5b6d80000001,  // 2839  r45 = subtract_modular r45, r44  +1
    56'h185d75c0000000,  // 2840  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2841  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  // 2842  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2843  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  // 2844  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2845  r46 = multiply_folded r45, r44
    56'h400408001291c0,  // 2846  f2 = test_bit c1, other_digits, 7
    56'h40060800129182,  // 2847  f3 = test_bit c1, other_digits, 6  +2
    56'h90596580000000,  // 2848  r44 = square_folded r44
    56'h905b6da0000000,  // 2849  r45 = square_folded r45
    56'h905d75c0000000,  // 2850  r46 = square_folded r46
    56'h1c596d80000000,  // 2851  r44 = subtract_modular r45, r44
    56'h40080800129140,  // 2852  f4 = test_bit c1, other_digits, 5
    56'h905d6580000000,  // 2853  r46 = square_folded r44
    56'h400a0800129100,  // 2854  f5 = test_bit c1, other_digits, 4
    56'h440c10400000c0,  // 2855  f6 = logic f2, f2, 3
    56'h18596d80000000,  // 2856  r44 = add_modular r45, r44
    56'h1c5b6d80000000,  // 2857  r45 = subtract_modular r45, r44
    56'h480018c0000180,  // 2858  index = start_index f3, f6, 6
    56'h185d75c0000000,  // 2859  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2860  r46 = subtract_modular r44, r46
    56'h1c5f65c0000000,  // 2861  r47 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2862  r44 = multiply_folded r44, r45
    56'h8c5b75e0000000,  // 2863  r45 = multiply_folded r46, r47
    56'h8c5d7d80000000,  // 2864  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2865  r47 = multiply_folded r46, r45
    56'h4c0020c0000180,  // 2866  index = extend_index f4, f6, 6
    56'h4c0028c0000183,  // 2867  index = extend_index f5, f6, 6  +3
    56'h09600000000000,  // 2868  r48 = move r[0 + index]
    56'h09620100000000,  // 2869  r49 = move r[8 + index]
    56'h09640200000000,  // 2870  r50 = move r[16 + index]
    56'h94660600000000,  // 2871  r51 = negate_modular r48
    56'h94600640000000,  // 2872  r48 = negate_modular r50
    56'h08e19e04000000,  // 2873  r48 = move f2 ? r48 : r51
    56'h08e58644000000,  // 2874  r50 = move f2 ? r50 : r48
    56'h8c596e00000000,  // 2875  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  // 2876  r45 = multiply_folded r44, r49
    56'h18596d80000000,  // 2877  r44 = add_modular r45, r44
    56'h185b8620000000,  // 2878  r45 = add_modular r48, r49
    56'h8d5f7300000000   // 2879  r47 = multiply_folded r46, r[24 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h8c6165a0000000,  // 2880  r48 = multiply_folded r44, r45
    56'h8c597e40000001,  // 2881  r44 = multiply_folded r47, r50  +1
    56'h1c5d6d80000003,  // 2882  r46 = subtract_modular r45, r44  +3
    56'h1c618580000000,  // 2883  r48 = subtract_modular r48, r44
    56'h185b7d80000000,  // 2884  r45 = add_modular r47, r44
    56'h1c5985a0000000,  // 2885  r44 = subtract_modular r48, r45
    56'h1c597d80000000,  // 2886  r44 = subtract_modular r47, r44
    56'h8c5965a0000000,  // 2887  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2888  r45 = multiply_folded r44, r46
    56'h8c5d6d80000004,  // 2889  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  // 2890  r44 = square_folded r44
    56'h905b6da0000000,  // 2891  r45 = square_folded r45
    56'h905d75c0000000,  // 2892  r46 = square_folded r46
    56'h1c5965a0000001,  // 2893  r44 = subtract_modular r44, r45  +1
    56'h905d6580000002,  // 2894  r46 = square_folded r44  +2
    56'h185965a0000000,  // 2895  r44 = add_modular r44, r45
    56'h1c5b65a0000001,  // 2896  r45 = subtract_modular r44, r45  +1
    56'h185d75c0000000,  // 2897  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2898  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  // 2899  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2900  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  // 2901  r45 = multiply_folded r46, r45
    56'h8c5d6d80000004,  // 2902  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  // 2903  r44 = square_folded r44
    56'h905b6da0000000,  // 2904  r45 = square_folded r45
    56'h905d75c0000000,  // 2905  r46 = square_folded r46
    56'h1c596d80000001,  // 2906  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  // 2907  r46 = square_folded r44  +2
    56'h18596d80000000,  // 2908  r44 = add_modular r45, r44
    56'h1c5b6d80000001,  // 2909  r45 = subtract_modular r45, r44  +1
    56'h185d75c0000000,  // 2910  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2911  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  // 2912  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2913  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  // 2914  r45 = multiply_folded r46, r45
    56'h8c5d6d80000004,  // 2915  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  // 2916  r44 = square_folded r44
    56'h905b6da0000000,  // 2917  r45 = square_folded r45
    56'h905d75c0000000,  // 2918  r46 = square_folded r46
    56'h1c596d80000001,  // 2919  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  // 2920  r46 = square_folded r44  +2
    56'h18596d80000000,  // 2921  r44 = add_modular r45, r44
    56'h1c5b6d80000001,  // 2922  r45 = subtract_modular r45, r44  +1
    56'h185d75c0000000,  // 2923  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  // 2924  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  // 2925  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2926  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  // 2927  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2928  r46 = multiply_folded r45, r44
    56'h40040800124940,  // 2929  f2 = test_bit c1, digits, 5
    56'h40060800124902,  // 2930  f3 = test_bit c1, digits, 4  +2
    56'h90596580000000,  // 2931  r44 = square_folded r44
    56'h905b6da0000000,  // 2932  r45 = square_folded r45
    56'h905d75c0000000,  // 2933  r46 = square_folded r46
    56'h1c596d80000000,  // 2934  r44 = subtract_modular r45, r44
    56'h400808001248c0,  // 2935  f4 = test_bit c1, digits, 3
    56'h905d6580000000,  // 2936  r46 = square_folded r44
    56'h400a0800124880,  // 2937  f5 = test_bit c1, digits, 2
    56'h400c0800124840,  // 2938  f6 = test_bit c1, digits, 1
    56'h18596d80000000,  // 2939  r44 = add_modular r45, r44
    56'h1c5b6d80000000,  // 2940  r45 = subtract_modular r45, r44
    56'h400e0800124800,  // 2941  f7 = test_bit c1, digits
    56'h185d75c0000000,  // 2942  r46 = add_modular r46, r46
    56'h1c5d65c0000000   // 2943  r46 = subtract_modular r44, r46
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h1c5f65c0000000,  // 2944  r47 = subtract_modular r44, r46
    56'h8c5965a0000000,  // 2945  r44 = multiply_folded r44, r45
    56'h8c5b75e0000000,  // 2946  r45 = multiply_folded r46, r47
    56'h8c5d7d80000000,  // 2947  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2948  r47 = multiply_folded r46, r45
    56'h441010400000c0,  // 2949  f8 = logic f2, f2, 3
    56'h48001900000180,  // 2950  index = start_index f3, f8, 6
    56'h4c002100000180,  // 2951  index = extend_index f4, f8, 6
    56'h4c002900000180,  // 2952  index = extend_index f5, f8, 6
    56'h4c003100000180,  // 2953  index = extend_index f6, f8, 6
    56'h4c003900000180,  // 2954  index = extend_index f7, f8, 6
    56'h0a600000000000,  // 2955  r48 = move constant[0 + index]
    56'h0a620000000800,  // 2956  r49 = move constant[32 + index]
    56'h0a640000001000,  // 2957  r50 = move constant[64 + index]
    56'h94660600000000,  // 2958  r51 = negate_modular r48
    56'h94600640000000,  // 2959  r48 = negate_modular r50
    56'h08e19e04000000,  // 2960  r48 = move f2 ? r48 : r51
    56'h08e58644000000,  // 2961  r50 = move f2 ? r50 : r48
    56'h8c596e00000000,  // 2962  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  // 2963  r45 = multiply_folded r44, r49
    56'h18596d80000000,  // 2964  r44 = add_modular r45, r44
    56'h185b8620000000,  // 2965  r45 = add_modular r48, r49
    56'h8c617e40000000,  // 2966  r48 = multiply_folded r47, r50
    56'h8c6365a0000000,  // 2967  r49 = multiply_folded r44, r45
    56'h400408001290c0,  // 2968  f2 = test_bit c1, other_digits, 3
    56'h40060800129080,  // 2969  f3 = test_bit c1, other_digits, 2
    56'h1c5f6d80000000,  // 2970  r47 = subtract_modular r45, r44
    56'h40080800129040,  // 2971  f4 = test_bit c1, other_digits, 1
    56'h400a0800129000,  // 2972  f5 = test_bit c1, other_digits
    56'h18597600000000,  // 2973  r44 = add_modular r46, r48
    56'h1c5d8d80000000,  // 2974  r46 = subtract_modular r49, r44
    56'h1c5b7600000000,  // 2975  r45 = subtract_modular r46, r48
    56'h1c5d75a0000000,  // 2976  r46 = subtract_modular r46, r45
    56'h8c596de0000000,  // 2977  r44 = multiply_folded r45, r47
    56'h8c5b7580000000,  // 2978  r45 = multiply_folded r46, r44
    56'h8c5d65a0000000,  // 2979  r46 = multiply_folded r44, r45
    56'h8c5f75e0000000,  // 2980  r47 = multiply_folded r46, r47
    56'h440c10400000c0,  // 2981  f6 = logic f2, f2, 3
    56'h480018c0000180,  // 2982  index = start_index f3, f6, 6
    56'h4c0020c0000180,  // 2983  index = extend_index f4, f6, 6
    56'h4c0028c0000181,  // 2984  index = extend_index f5, f6, 6  +1
    56'h09600000000000,  // 2985  r48 = move r[0 + index]
    56'h09620100000000,  // 2986  r49 = move r[8 + index]
    56'h09640200000000,  // 2987  r50 = move r[16 + index]
    56'h94660600000000,  // 2988  r51 = negate_modular r48
    56'h94600640000000,  // 2989  r48 = negate_modular r50
    56'h08e19e04000000,  // 2990  r48 = move f2 ? r48 : r51
    56'h08e58644000000,  // 2991  r50 = move f2 ? r50 : r48
    56'h8c596e00000000,  // 2992  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  // 2993  r45 = multiply_folded r44, r49
    56'h18596d80000000,  // 2994  r44 = add_modular r45, r44
    56'h185b8620000000,  // 2995  r45 = add_modular r48, r49
    56'h8d5f7300000000,  // 2996  r47 = multiply_folded r46, r[24 + index]
    56'h8c6165a0000000,  // 2997  r48 = multiply_folded r44, r45
    56'h8c597e40000001,  // 2998  r44 = multiply_folded r47, r50  +1
    56'h1c5d6d80000003,  // 2999  r46 = subtract_modular r45, r44  +3
    56'h1c618580000000,  // 3000  r48 = subtract_modular r48, r44
    56'h185b7d80000000,  // 3001  r45 = add_modular r47, r44
    56'h1c5985a0000000,  // 3002  r44 = subtract_modular r48, r45
    56'h1c597d80000000,  // 3003  r44 = subtract_modular r47, r44
    56'h8c5565a0000000,  // 3004  r42 = multiply_folded r44, r45
    56'h8c4b65c0000000,  // 3005  r37 = multiply_folded r44, r46
    56'h8c576d80000002,  // 3006  r43 = multiply_folded r45, r44  +2
    56'h6000098002a081   // 3007  loop c1 to 2690  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h00000000000001,  // 3008  nop  +1
    56'h09d00000002380,  // 3009  r40 = move #1
    56'h084e04c0000000,  // 3010  r39 = move r38
    56'h08520400000001,  // 3011  r41 = move r32  +1
    56'h6c000800059781,  // 3012  call doubled  +1
    56'h084e0420000000,  // 3013  r39 = move r33
    56'h08520440000000,  // 3014  r41 = move r34
    56'h08500460000001,  // 3015  r40 = move r35  +1
    56'h6c000800059781,  // 3016  call doubled  +1
    56'h084e0420000000,  // 3017  r39 = move r33
    56'h08520440000000,  // 3018  r41 = move r34
    56'h08500460000001,  // 3019  r40 = move r35  +1
    56'h6c000800059781,  // 3020  call doubled  +1
    56'h084e0420000000,  // 3021  r39 = move r33
    56'h08520440000000,  // 3022  r41 = move r34
    56'h08500460000001,  // 3023  r40 = move r35  +1
    56'h6c000800059781,  // 3024  call doubled  +1
    56'h08000420000000,  // 3025  r0 = move r33
    56'h08020440000000,  // 3026  r1 = move r34
    56'h08000460000000,  // 3027  r0 = move r35
    56'h8c000560000000,  // 3028  r0 = multiply_folded r0, r43
    56'h8c035000000000,  // 3029  r1 = multiply_folded r42, r0
    56'h8c012800000001,  // 3030  r0 = multiply_folded r37, r0  +1
    56'h8c020d60000000,  // 3031  r1 = multiply_folded r1, r43
    56'h8c015800000002,  // 3032  r0 = multiply_folded r43, r0  +2
    56'h1c020800000001,  // 3033  r1 = subtract_modular r1, r0  +1
    56'h38040020000000,  // 3034  f2 = test_zero r1
    56'h1c000020000000,  // 3035  r0 = subtract_modular r0, r1
    56'h38060000000000,  // 3036  f3 = test_zero r0
    56'h38080000000001,  // 3037  f4 = test_zero r0  +1
    56'h440618600000c0,  // 3038  f3 = logic f3, f3, 3
    56'h44041080000200,  // 3039  f2 = logic f2, f4, 8
    56'h44041060000200,  // 3040  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3041  f2 = logic f2, f2, 12
    56'h70000000000001,  // 3042  return  +1
    // _selected_reaches_n
    56'h50000000012007,  // 3043  loaded = load n  +7
    56'h00000000000000,  // 3044  nop
    56'h0a800000000001,  // 3045  r0 = move loaded  +1
    56'h540000000096c7,  // 3046  bound = store r0  +7
    56'h00000000000001,  // 3047  nop  +1
    56'h50000000012007,  // 3048  loaded = load n  +7
    56'h00000000000000,  // 3049  nop
    56'h0a800000000000,  // 3050  r0 = move loaded
    56'h500000000096c7,  // 3051  loaded = load bound  +7
    56'h00000000000000,  // 3052  nop
    56'h16800000000001,  // 3053  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3054  f2 = test_zero r0  +2
    56'h44041040000300,  // 3055  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3056  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3057  report f2, 15
    56'h58040000000900,  // 3058  c2 = count 36
    56'h78001380025b02,  // 3059  bound = compare_shares c2  +2
    56'h40040000131802,  // 3060  f2 = test_bit verdict  +2
    56'h44041040000300,  // 3061  f2 = logic f2, f2, 12
    56'h70001000000001,  // 3062  return  +1
    // _is_on_curve
    56'h6c0010000365c1,  // 3063  call _modulo_p  +1
    56'h080000a0000000,  // 3064  r0 = move r5
    56'h50000000010007,  // 3065  loaded = load p  +7
    56'h00000000000000,  // 3066  nop
    56'h0a820000000000,  // 3067  r1 = move loaded
    56'h50000000001847,  // 3068  loaded = load operand0  +7
    56'h00000000000000,  // 3069  nop
    56'h0a840000000000,  // 3070  r2 = move loaded
    56'h50000000001a47   // 3071  loaded = load operand1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h24061000000000,  // 3072  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 3073  r2 = move loaded
    56'h14061020000000,  // 3074  r3 = subtract r2, r1
    56'h24081000000000,  // 3075  r4 = multiply_short r2, r0
    56'h50000000014007,  // 3076  loaded = load a  +7
    56'h34080060000000,  // 3077  f4 = test_negative r3
    56'h0a880000000000,  // 3078  r4 = move loaded
    56'h28001860000000,  // 3079  r0 = square r3
    56'h24022000000000,  // 3080  r1 = multiply_short r4, r0
    56'h50000000014807,  // 3081  loaded = load b  +7
    56'h14021020000000,  // 3082  r1 = subtract r2, r1
    56'h0a840000000000,  // 3083  r2 = move loaded
    56'h28002080000000,  // 3084  r0 = square r4
    56'h24021000000000,  // 3085  r1 = multiply_short r2, r0
    56'h34040020000000,  // 3086  f2 = test_negative r1
    56'h18000020000002,  // 3087  r0 = add_modular r0, r1  +2
    56'h2404006000000d,  // 3088  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  // 3089  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 3090  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 3091  f3 = test_zero r0  +2
    56'h44061880000200,  // 3092  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3093  f2 = logic f3, f2, 8
    56'h70000000000001,  // 3094  return  +1
    // _has_order_n
    56'h6c0010000365c1,  // 3095  call _modulo_p  +1
    56'h080000a0000000,  // 3096  r0 = move r5
    56'h50000000010007,  // 3097  loaded = load p  +7
    56'h50000000001847,  // 3098  loaded = load operand0  +7
    56'h00000000000000,  // 3099  nop
    56'h0a820000000000,  // 3100  r1 = move loaded
    56'h50000000001a47,  // 3101  loaded = load operand1  +7
    56'h24020800000000,  // 3102  r1 = multiply_short r1, r0
    56'h0a820000000001,  // 3103  r1 = move loaded  +1
    56'h24040800000000,  // 3104  r2 = multiply_short r1, r0
    56'h50000000014007,  // 3105  loaded = load a  +7
    56'h00000000000000,  // 3106  nop
    56'h0a840000000001,  // 3107  r2 = move loaded  +1
    56'h24061000000000,  // 3108  r3 = multiply_short r2, r0
    56'h50000000014807,  // 3109  loaded = load b  +7
    56'h50000000012007,  // 3110  loaded = load n  +7
    56'h00000000000000,  // 3111  nop
    56'h0a800000000000,  // 3112  r0 = move loaded
    56'h50000000013800,  // 3113  loaded = load n_top_bit
    56'h54000000009908,  // 3114  bits0 = store r0  +8
    56'h0a800000000001,  // 3115  r0 = move loaded  +1
    56'h15880000004341,  // 3116  r4 = subtract r0, #2  +1
    56'h6c000800059fc1,  // 3117  call _ladder  +1
    56'h080000e0000000,  // 3118  r0 = move r7
    56'h38040100000000,  // 3119  f2 = test_zero r8
    56'h1c000120000001,  // 3120  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 3121  f2 = test_zero r0
    56'h440610400000c1,  // 3122  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 3123  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3124  f2 = logic f2, f2, 12
    56'h70000000000001,  // 3125  return  +1
    // multiple_of_n
    56'h50000000012002,  // 3126  loaded = load n  +2
    56'h098000000021c0,  // 3127  r0 = move #0
    56'h0a820000000000,  // 3128  r1 = move loaded
    56'h500000000120c2,  // 3129  loaded = load n, 3  +2
    56'h09840000002700,  // 3130  r2 = move constant[156]
    56'h0a860000000000,  // 3131  r3 = move loaded
    56'h50000000012181,  // 3132  loaded = load n, 6  +1
    56'h00000000000000,  // 3133  nop
    56'h0a880000000000,  // 3134  r4 = move loaded
    56'h50000000006882   // 3135  loaded = load factor  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h00000000000000,  // 3136  nop
    56'h0a8a0000000000,  // 3137  r5 = move loaded
    56'h50000000006941,  // 3138  loaded = load factor, 3  +1
    56'h00000000000000,  // 3139  nop
    56'h0a8c0000000001,  // 3140  r6 = move loaded  +1
    56'h2c001040000000,  // 3141  set_modulus r2, r2
    56'h240208a0000000,  // 3142  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3143  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3144  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3145  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 3146  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3147  r1 = add_modular r0, r1  +1
    56'h540000200069c6,  // 3148  blinded = store r1  +6
    56'h00000000000001,  // 3149  nop  +1
    56'h50000000006a83,  // 3150  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 3151  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 3152  r4 = move loaded  +1
    56'h18002000000001,  // 3153  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 3154  r0 = add_modular r0, r2  +1
    56'h54000000006a86,  // 3155  blinded = store r0, 3  +6
    56'h00000000000001,  // 3156  nop  +1
    56'h50000000006b43,  // 3157  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3158  nop
    56'h0a840000000001,  // 3159  r2 = move loaded  +1
    56'h18041060000001,  // 3160  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3161  r1 = add_modular r2, r1  +1
    56'h54000020006b45,  // 3162  blinded = store r1, 6  +5
    56'h00000000000001,  // 3163  nop  +1
    56'h50000000006c02,  // 3164  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3165  nop
    56'h0a820000000001,  // 3166  r1 = move loaded  +1
    56'h18000800000001,  // 3167  r0 = add_modular r1, r0  +1
    56'h54000000006c03,  // 3168  blinded = store r0, 9  +3
    56'h00000000000001,  // 3169  nop  +1
    56'h50000000006cc0,  // 3170  loaded = load blinded, 12
    56'h00000000000000,  // 3171  nop
    56'h70000000000001,  // 3172  return  +1
    // _one_if_p_folds
    56'h50000000010007,  // 3173  loaded = load p  +7
    56'h09800000002380,  // 3174  r0 = move #1
    56'h0a820000000000,  // 3175  r1 = move loaded
    56'h098400000021c0,  // 3176  r2 = move #0
    56'h15860800002300,  // 3177  r3 = subtract r1, constant[140]
    56'h15860800004380,  // 3178  r3 = subtract r1, constant[270]
    56'h38040060000000,  // 3179  f2 = test_zero r3
    56'h38060060000000,  // 3180  f3 = test_zero r3
    56'h158208000043c1,  // 3181  r1 = subtract r1, constant[271]  +1
    56'h44041060000380,  // 3182  f2 = logic f2, f3, 14
    56'h38060020000002,  // 3183  f3 = test_zero r1  +2
    56'h44041060000380,  // 3184  f2 = logic f2, f3, 14
    56'h08801004000001,  // 3185  r0 = move f2 ? r0 : r2  +1
    56'h70001000000001,  // 3186  return  +1
    // _modulo_p
    56'h50000000010007,  // 3187  loaded = load p  +7
    56'h00000000000000,  // 3188  nop
    56'h0a800000000001,  // 3189  r0 = move loaded  +1
    56'h2c000000000000,  // 3190  set_modulus r0, r0
    56'h09a20000002380,  // 3191  r17 = move #1
    56'h09a00000004101,  // 3192  r16 = move #255  +1
    56'h70001000000001,  // 3193  return  +1
    // _store
    56'h50000000014007,  // 3194  loaded = load a  +7
    56'h00000000000000,  // 3195  nop
    56'h0a800000000001,  // 3196  r0 = move loaded  +1
    56'h8c000040000000,  // 3197  r0 = multiply_folded r0, r2
    56'h50000000014807,  // 3198  loaded = load b  +7
    56'h00000000000000   // 3199  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h0a820000000001,  // 3200  r1 = move loaded  +1
    56'h8c020840000000,  // 3201  r1 = multiply_folded r1, r2
    56'h50000000006d47,  // 3202  loaded = load model_factor  +7
    56'h18020820000000,  // 3203  r1 = add_modular r1, r1
    56'h0a820000000000,  // 3204  r1 = move loaded
    56'h18060820000000,  // 3205  r3 = add_modular r1, r1
    56'h90040820000006,  // 3206  r2 = square_folded r1  +6
    56'h8c021020000000,  // 3207  r1 = multiply_folded r2, r1
    56'h8c042040000000,  // 3208  r2 = multiply_folded r4, r2
    56'h90021040000004,  // 3209  r1 = square_folded r2  +4
    56'h8c002820000000,  // 3210  r0 = multiply_folded r5, r1
    56'h90020820000000,  // 3211  r1 = square_folded r1
    56'h8c020020000005,  // 3212  r1 = multiply_folded r0, r1  +5
    56'h8c061820000000,  // 3213  r3 = multiply_folded r3, r1
    56'h54000040009b47,  // 3214  model_x = store r2  +7
    56'h54000000009d47,  // 3215  model_y = store r0  +7
    56'h54000020009f47,  // 3216  model_a = store r1  +7
    56'h5400006000a147,  // 3217  model_four_b = store r3  +7
    56'h00000000000001,  // 3218  nop  +1
    56'h70001000000001,  // 3219  return  +1
    // _check
    56'h50000000009b47,  // 3220  loaded = load model_x  +7
    56'h00000000000000,  // 3221  nop
    56'h0a860000000000,  // 3222  r3 = move loaded
    56'h50000000009d47,  // 3223  loaded = load model_y  +7
    56'h00000000000000,  // 3224  nop
    56'h0a880000000000,  // 3225  r4 = move loaded
    56'h50000000009f47,  // 3226  loaded = load model_a  +7
    56'h00000000000000,  // 3227  nop
    56'h0a8a0000000000,  // 3228  r5 = move loaded
    56'h5000000000a147,  // 3229  loaded = load model_four_b  +7
    56'h00000000000000,  // 3230  nop
    56'h0a8c0000000000,  // 3231  r6 = move loaded
    56'h50000000014007,  // 3232  loaded = load a  +7
    56'h00000000000000,  // 3233  nop
    56'h0a8e0000000001,  // 3234  r7 = move loaded  +1
    56'h8c0e3800000000,  // 3235  r7 = multiply_folded r7, r0
    56'h50000000014807,  // 3236  loaded = load b  +7
    56'h00000000000000,  // 3237  nop
    56'h0a900000000001,  // 3238  r8 = move loaded  +1
    56'h8c004000000000,  // 3239  r0 = multiply_folded r8, r0
    56'h50000000006d47,  // 3240  loaded = load model_factor  +7
    56'h18000000000000,  // 3241  r0 = add_modular r0, r0
    56'h0a800000000000,  // 3242  r0 = move loaded
    56'h18100000000000,  // 3243  r8 = add_modular r0, r0
    56'h90120000000006,  // 3244  r9 = square_folded r0  +6
    56'h8c004800000000,  // 3245  r0 = multiply_folded r9, r0
    56'h8c020920000000,  // 3246  r1 = multiply_folded r1, r9
    56'h90004920000004,  // 3247  r0 = square_folded r9  +4
    56'h8c001000000000,  // 3248  r0 = multiply_folded r2, r0
    56'h90020000000000,  // 3249  r1 = square_folded r0
    56'h8c023800000000,  // 3250  r1 = multiply_folded r7, r0
    56'h14001820000001,  // 3251  r0 = subtract r3, r1  +1
    56'h38040000000002,  // 3252  f2 = test_zero r0  +2
    56'h8c044020000000,  // 3253  r2 = multiply_folded r8, r1
    56'h44041040000300,  // 3254  f2 = logic f2, f2, 12
    56'h440410400000c4,  // 3255  f2 = logic f2, f2, 3  +4
    56'h740000040003c0,  // 3256  report f2, 15
    56'h14002000000001,  // 3257  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 3258  f2 = test_zero r0  +2
    56'h44041040000300,  // 3259  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3260  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3261  report f2, 15
    56'h14002820000001,  // 3262  r0 = subtract r5, r1  +1
    56'h38040000000002   // 3263  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h44041040000300,  // 3264  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3265  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3266  report f2, 15
    56'h14003040000001,  // 3267  r0 = subtract r6, r2  +1
    56'h38040000000002,  // 3268  f2 = test_zero r0  +2
    56'h44041040000300,  // 3269  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3270  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3271  report f2, 15
    56'h70001000000001,  // 3272  return  +1
    // _ladder
    56'h6c001000031cc1,  // 3273  call _modulo_p  +1
    56'h08080220000000,  // 3274  r4 = move r17
    56'h080a0200000000,  // 3275  r5 = move r16
    56'h50000000009b47,  // 3276  loaded = load model_x  +7
    56'h0b000000000000,  // 3277  r0 = move random
    56'h0a8c0000000000,  // 3278  r6 = move loaded
    56'h50000000009d47,  // 3279  loaded = load model_y  +7
    56'h50000000009f47,  // 3280  loaded = load model_a  +7
    56'h8c000080000000,  // 3281  r0 = multiply_folded r0, r4
    56'h0a8e0000000000,  // 3282  r7 = move loaded
    56'h5000000000a147,  // 3283  loaded = load model_four_b  +7
    56'h38040000000000,  // 3284  f2 = test_zero r0
    56'h0a900000000000,  // 3285  r8 = move loaded
    56'h400400000d9fc0,  // 3286  f2 = test_bit blinded, 415
    56'h08920084000001,  // 3287  r9 = move f2 ? r4 : r0  +1
    56'h8c143120000000,  // 3288  r10 = multiply_folded r6, r9
    56'h90024920000000,  // 3289  r1 = square_folded r9
    56'h098000000021c4,  // 3290  r0 = move #0  +4
    56'h90045140000000,  // 3291  r2 = square_folded r10
    56'h8c065120000000,  // 3292  r3 = multiply_folded r10, r9
    56'h8c063820000000,  // 3293  r3 = multiply_folded r7, r1
    56'h58040000006780,  // 3294  c2 = count 414
    56'h8c184020000003,  // 3295  r12 = multiply_folded r8, r1  +3
    56'h18161860000001,  // 3296  r11 = add_modular r3, r3  +1
    56'h1c1a1060000000,  // 3297  r13 = subtract_modular r2, r3
    56'h8c026160000000,  // 3298  r1 = multiply_folded r12, r11
    56'h900469a0000000,  // 3299  r2 = square_folded r13
    56'h18045960000000,  // 3300  r2 = add_modular r11, r11
    56'h18021060000000,  // 3301  r1 = add_modular r2, r3
    56'h8c046020000000,  // 3302  r2 = multiply_folded r12, r1
    56'h8c021020000002,  // 3303  r1 = multiply_folded r2, r1  +2
    56'h1c021020000002,  // 3304  r1 = subtract_modular r2, r1  +2
    56'h08964824000000,  // 3305  r11 = move f2 ? r1 : r9
    56'h18020840000001,  // 3306  r1 = add_modular r1, r2  +1
    56'h08980024000001,  // 3307  r12 = move f2 ? r1 : r0  +1
    56'h0b000000000000,  // 3308  r0 = move random
    56'h800010000d3840,  // 3309  choice = start_shuffle c2, blinded, 1
    56'h8c000080000002,  // 3310  r0 = multiply_folded r0, r4  +2
    56'h880010000d3803,  // 3311  choice = flip_shuffle c2, blinded  +3
    56'h38040000000002,  // 3312  f2 = test_zero r0  +2
    56'h08800084000001,  // 3313  r0 = move f2 ? r4 : r0  +1
    56'h8c064800400000,  // 3314  ~r3 = multiply_folded r9, r0
    56'h8c046000400000,  // 3315  ~r2 = multiply_folded r12, r0
    56'h8c025000400000,  // 3316  ~r1 = multiply_folded r10, r0
    56'h8c005800400006,  // 3317  ~r0 = multiply_folded r11, r0  +6
    56'h901a1041800000,  // 3318  r13 = square_folded ~r2
    56'h8c1c1061800000,  // 3319  r14 = multiply_folded ~r2, ~r3
    56'h8c1e0061800000,  // 3320  r15 = multiply_folded ~r0, ~r3
    56'h8c201021800000,  // 3321  r16 = multiply_folded ~r2, ~r1
    56'h90220001800002,  // 3322  r17 = square_folded ~r0  +2
    56'h8c2441a0000000,  // 3323  r18 = multiply_folded r8, r13
    56'h8c0039a0000000,  // 3324  r0 = multiply_folded r7, r13
    56'h8c0239c0000000,  // 3325  r1 = multiply_folded r7, r14
    56'h181e7a00000000,  // 3326  r15 = add_modular r15, r16
    56'h1c207a00000000   // 3327  r16 = subtract_modular r15, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h8c0441c0000000,  // 3328  r2 = multiply_folded r8, r14
    56'h8c040021800000,  // 3329  r2 = multiply_folded ~r0, ~r1
    56'h8c020041800000,  // 3330  r1 = multiply_folded ~r0, ~r2
    56'h1c048800000000,  // 3331  r2 = subtract_modular r17, r0
    56'h180679e0000000,  // 3332  r3 = add_modular r15, r15
    56'h90128200000000,  // 3333  r9 = square_folded r16
    56'h90041040000000,  // 3334  r2 = square_folded r2
    56'h8c0011c0000000,  // 3335  r0 = multiply_folded r2, r14
    56'h18021020000000,  // 3336  r1 = add_modular r2, r1
    56'h18020820000000,  // 3337  r1 = add_modular r1, r1
    56'h8c021820000000,  // 3338  r1 = multiply_folded r3, r1
    56'h8c069020000000,  // 3339  r3 = multiply_folded r18, r1
    56'h8c003120000000,  // 3340  r0 = multiply_folded r6, r9
    56'h18028800000000,  // 3341  r1 = add_modular r17, r0
    56'h18060820000000,  // 3342  r3 = add_modular r1, r1
    56'h8c0491a0000000,  // 3343  r2 = multiply_folded r18, r13
    56'h8c001820000001,  // 3344  r0 = multiply_folded r3, r1  +1
    56'h18020800000000,  // 3345  r1 = add_modular r1, r0
    56'h1c161060000002,  // 3346  r11 = subtract_modular r2, r3  +2
    56'h1c140800000000,  // 3347  r10 = subtract_modular r1, r0
    56'h18180040000000,  // 3348  r12 = add_modular r0, r2
    56'h60001020033b01,  // 3349  loop c2 to 3308  +1
    56'h800000000d3800,  // 3350  choice = start_shuffle blinded
    56'h0b000000000001,  // 3351  r0 = move random  +1
    56'h8c000080000003,  // 3352  r0 = multiply_folded r0, r4  +3
    56'h0b000000000001,  // 3353  r0 = move random  +1
    56'h8c0c0080000000,  // 3354  r6 = multiply_folded r0, r4
    56'h38040000000002,  // 3355  f2 = test_zero r0  +2
    56'h08800084000001,  // 3356  r0 = move f2 ? r4 : r0  +1
    56'h8c005800400000,  // 3357  ~r0 = multiply_folded r11, r0
    56'h8c025000400000,  // 3358  ~r1 = multiply_folded r10, r0
    56'h8c046000400000,  // 3359  ~r2 = multiply_folded r12, r0
    56'h8c064800400000,  // 3360  ~r3 = multiply_folded r9, r0
    56'h380400c0000004,  // 3361  f2 = test_zero r6  +4
    56'h088c3084000001,  // 3362  r6 = move f2 ? r4 : r6  +1
    56'h8c0000c0800000,  // 3363  r0 = multiply_folded ~r0, r6
    56'h8c0210c0800000,  // 3364  r1 = multiply_folded ~r2, r6
    56'h8c0408c0800000,  // 3365  r2 = multiply_folded ~r1, r6
    56'h8c0618c0800000,  // 3366  r3 = multiply_folded ~r3, r6
    56'h50000000009b47,  // 3367  loaded = load model_x  +7
    56'h8c0e0860000000,  // 3368  r7 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 3369  r6 = move loaded
    56'h50000000009d47,  // 3370  loaded = load model_y  +7
    56'h8c123020000000,  // 3371  r9 = multiply_folded r6, r1
    56'h0a900000000000,  // 3372  r8 = move loaded
    56'h50000000009f47,  // 3373  loaded = load model_a  +7
    56'h90160820000000,  // 3374  r11 = square_folded r1
    56'h0a940000000000,  // 3375  r10 = move loaded
    56'h5000000000a147,  // 3376  loaded = load model_four_b  +7
    56'h8c185020000000,  // 3377  r12 = multiply_folded r10, r1
    56'h0a940000000000,  // 3378  r10 = move loaded
    56'h50000000006d47,  // 3379  loaded = load model_factor  +7
    56'h8c125160000000,  // 3380  r9 = multiply_folded r10, r11
    56'h0a940000000000,  // 3381  r10 = move loaded
    56'h8c1c3000000000,  // 3382  r14 = multiply_folded r6, r0
    56'h18164800000000,  // 3383  r11 = add_modular r9, r0
    56'h181a1040000001,  // 3384  r13 = add_modular r2, r2  +1
    56'h1c1c4800000001,  // 3385  r14 = subtract_modular r9, r0  +1
    56'h901671c0000000,  // 3386  r11 = square_folded r14
    56'h181861c0000000,  // 3387  r12 = add_modular r12, r14
    56'h18184100000000,  // 3388  r12 = add_modular r8, r8
    56'h18186180000000,  // 3389  r12 = add_modular r12, r12
    56'h18166180000000,  // 3390  r11 = add_modular r12, r12
    56'h8c0e6160000000   // 3391  r7 = multiply_folded r12, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h8c0e58e0000000,  // 3392  r7 = multiply_folded r11, r7
    56'h380600e0000000,  // 3393  f3 = test_zero r7
    56'h8c126960000000,  // 3394  r9 = multiply_folded r13, r11
    56'h38040020000000,  // 3395  f2 = test_zero r1
    56'h38080060000001,  // 3396  f4 = test_zero r3  +1
    56'h181248e0000000,  // 3397  r9 = add_modular r9, r7
    56'h8c0e00e0000000,  // 3398  r7 = multiply_folded r0, r7
    56'h8c164860000000,  // 3399  r11 = multiply_folded r9, r3
    56'h8c1208e0000000,  // 3400  r9 = multiply_folded r1, r7
    56'h44081080000380,  // 3401  f4 = logic f2, f4, 14
    56'h44081880000180,  // 3402  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 3403  f4 = logic f4, f4, 3
    56'h44082080000300,  // 3404  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 3405  f4 = logic f4, f4, 3
    56'h1c165920000001,  // 3406  r11 = subtract_modular r11, r9  +1
    56'h740000080003c0,  // 3407  report f4, 15
    56'h088c38c6000000,  // 3408  r6 = move f3 ? r6 : r7
    56'h940e0100000000,  // 3409  r7 = negate_modular r8
    56'h8c0c4940000000,  // 3410  r6 = multiply_folded r9, r10
    56'h088a58e6000000,  // 3411  r5 = move f3 ? r7 : r11
    56'h5c0400a0003fc0,  // 3412  c2 = count_from r5, 255
    56'h8c0e3140000000,  // 3413  r7 = multiply_folded r6, r10
    56'h90105140000002,  // 3414  r8 = square_folded r10  +2
    56'h088c3146000003,  // 3415  r6 = move f3 ? r10 : r6  +3
    56'h8c0c3100000006,  // 3416  r6 = multiply_folded r6, r8  +6
    56'h300020c0000000,  // 3417  divider = divide r4, r6
    56'h00000000000004,  // 3418  nop  +4
    56'h60001060035681,  // 3419  loop c2 to 3418  +1
    56'h00000000000000,  // 3420  nop
    56'h04080000000000,  // 3421  r4 = quotient divider
    56'h50000000009b47,  // 3422  loaded = load model_x  +7
    56'h8c100860000000,  // 3423  r8 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 3424  r6 = move loaded
    56'h50000000009d47,  // 3425  loaded = load model_y  +7
    56'h50000000009f47,  // 3426  loaded = load model_a  +7
    56'h8c140060000000,  // 3427  r10 = multiply_folded r0, r3
    56'h0a920000000000,  // 3428  r9 = move loaded
    56'h5000000000a147,  // 3429  loaded = load model_four_b  +7
    56'h8c120840000000,  // 3430  r9 = multiply_folded r1, r2
    56'h0a960000000000,  // 3431  r11 = move loaded
    56'h8c160040000000,  // 3432  r11 = multiply_folded r0, r2
    56'h8c184900000000,  // 3433  r12 = multiply_folded r9, r8
    56'h8c1a5900000005,  // 3434  r13 = multiply_folded r11, r8  +5
    56'h181c5120000000,  // 3435  r14 = add_modular r10, r9
    56'h181e5980000000,  // 3436  r15 = add_modular r11, r12
    56'h181071c0000000,  // 3437  r8 = add_modular r14, r14
    56'h8c106900000000,  // 3438  r8 = multiply_folded r13, r8
    56'h8c0041e0000000,  // 3439  r0 = multiply_folded r8, r15
    56'h1c105120000000,  // 3440  r8 = subtract_modular r10, r9
    56'h1c105980000000,  // 3441  r8 = subtract_modular r11, r12
    56'h90024100000000,  // 3442  r1 = square_folded r8
    56'h90024100000000,  // 3443  r1 = square_folded r8
    56'h8c0469c0000000,  // 3444  r2 = multiply_folded r13, r14
    56'h38060000000000,  // 3445  f3 = test_zero r0
    56'h18000100000000,  // 3446  r0 = add_modular r0, r8
    56'h38080020000000,  // 3447  f4 = test_zero r1
    56'h38080040000000,  // 3448  f4 = test_zero r2
    56'h8c0608c0000000,  // 3449  r3 = multiply_folded r1, r6
    56'h44061880000200,  // 3450  f3 = logic f3, f4, 8
    56'h440618600000c0,  // 3451  f3 = logic f3, f3, 3
    56'h380a0060000002,  // 3452  f5 = test_zero r3  +2
    56'h440820a0000200,  // 3453  f4 = logic f4, f5, 8
    56'h1c001800000000,  // 3454  r0 = subtract_modular r3, r0
    56'h440820800000c0   // 3455  f4 = logic f4, f4, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h8c0000c0000006,  // 3456  r0 = multiply_folded r0, r6  +6
    56'h18000020000001,  // 3457  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 3458  r0 = subtract_modular r0, r2  +1
    56'h380a0000000002,  // 3459  f5 = test_zero r0  +2
    56'h44062860000200,  // 3460  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3461  f3 = logic f3, f4, 8
    56'h44061860000300,  // 3462  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 3463  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 3464  report f3, 15
    56'h080000e0000000,  // 3465  r0 = move r7
    56'h080200a0000000,  // 3466  r1 = move r5
    56'h08040080000000,  // 3467  r2 = move r4
    56'h44041000000300,  // 3468  f2 = logic f2, 12
    56'h70001800000001,  // 3469  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 3470  f1 = logic f1, f1, 12
    56'h08000000000000,  // 3471  r0 = move r0
    56'h08020020000000,  // 3472  r1 = move r1
    56'h08040040000001,  // 3473  r2 = move r2  +1
    56'h6c00200005b101,  // 3474  call store_point  +1
    56'h440408200000c0,  // 3475  f2 = logic f1, f1, 3
    56'h74000064000040,  // 3476  report f2, 1
    56'h74000002000280,  // 3477  report f1, 10
    56'h70000000000001,  // 3478  return  +1
    // _modulo_p
    56'h50000000010007,  // 3479  loaded = load p  +7
    56'h00000000000000,  // 3480  nop
    56'h0a800000000000,  // 3481  r0 = move loaded
    56'h50000000010807,  // 3482  loaded = load p_inverse  +7
    56'h00000000000000,  // 3483  nop
    56'h0a820000000001,  // 3484  r1 = move loaded  +1
    56'h2c000020000000,  // 3485  set_modulus r0, r1
    56'h50000000011007,  // 3486  loaded = load p_r_squared  +7
    56'h00000000000000,  // 3487  nop
    56'h0a8a0000000000,  // 3488  r5 = move loaded
    56'h50000000011800,  // 3489  loaded = load p_top_bit
    56'h00000000000000,  // 3490  nop
    56'h0a800000000001,  // 3491  r0 = move loaded  +1
    56'h70001000000001,  // 3492  return  +1
    // _store
    56'h50000000014007,  // 3493  loaded = load a  +7
    56'h00000000000000,  // 3494  nop
    56'h0a820000000001,  // 3495  r1 = move loaded  +1
    56'h24020840000000,  // 3496  r1 = multiply_short r1, r2
    56'h50000000014807,  // 3497  loaded = load b  +7
    56'h00000000000000,  // 3498  nop
    56'h0a820000000001,  // 3499  r1 = move loaded  +1
    56'h24040840000000,  // 3500  r2 = multiply_short r1, r2
    56'h50000000006d47,  // 3501  loaded = load model_factor  +7
    56'h00000000000000,  // 3502  nop
    56'h0a860000000001,  // 3503  r3 = move loaded  +1
    56'h28041860000001,  // 3504  r2 = square r3  +1
    56'h18041040000001,  // 3505  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 3506  r4 = add_modular r2, r2  +9
    56'h24041060000000,  // 3507  r2 = multiply_short r2, r3
    56'h24063040000000,  // 3508  r3 = multiply_short r6, r2
    56'h2804104000000b,  // 3509  r2 = square r2  +11
    56'h24023840000000,  // 3510  r1 = multiply_short r7, r2
    56'h28041040000000,  // 3511  r2 = square r2
    56'h24040840000000,  // 3512  r2 = multiply_short r1, r2
    56'h54000060009b47,  // 3513  model_x = store r3  +7
    56'h00000000000003,  // 3514  nop  +3
    56'h24022040000000,  // 3515  r1 = multiply_short r4, r2
    56'h54000020009d47,  // 3516  model_y = store r1  +7
    56'h54000040009f47,  // 3517  model_a = store r2  +7
    56'h5400002000a147,  // 3518  model_four_b = store r1  +7
    56'h00000000000001   // 3519  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h70001000000001,  // 3520  return  +1
    // _check
    56'h50000000009b47,  // 3521  loaded = load model_x  +7
    56'h00000000000000,  // 3522  nop
    56'h0a860000000000,  // 3523  r3 = move loaded
    56'h50000000009d47,  // 3524  loaded = load model_y  +7
    56'h00000000000000,  // 3525  nop
    56'h0a880000000000,  // 3526  r4 = move loaded
    56'h50000000009f47,  // 3527  loaded = load model_a  +7
    56'h00000000000000,  // 3528  nop
    56'h0a8a0000000000,  // 3529  r5 = move loaded
    56'h5000000000a147,  // 3530  loaded = load model_four_b  +7
    56'h00000000000000,  // 3531  nop
    56'h0a8c0000000000,  // 3532  r6 = move loaded
    56'h50000000014007,  // 3533  loaded = load a  +7
    56'h00000000000000,  // 3534  nop
    56'h0a8e0000000001,  // 3535  r7 = move loaded  +1
    56'h24003800000000,  // 3536  r0 = multiply_short r7, r0
    56'h50000000014807,  // 3537  loaded = load b  +7
    56'h00000000000000,  // 3538  nop
    56'h0a8e0000000001,  // 3539  r7 = move loaded  +1
    56'h24103800000000,  // 3540  r8 = multiply_short r7, r0
    56'h50000000006d47,  // 3541  loaded = load model_factor  +7
    56'h00000000000000,  // 3542  nop
    56'h0a8e0000000001,  // 3543  r7 = move loaded  +1
    56'h281238e0000001,  // 3544  r9 = square r7  +1
    56'h18104100000001,  // 3545  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 3546  r8 = add_modular r8, r8  +9
    56'h240248e0000000,  // 3547  r1 = multiply_short r9, r7
    56'h24040920000000,  // 3548  r2 = multiply_short r1, r9
    56'h2802492000000b,  // 3549  r1 = square r9  +11
    56'h24001020000000,  // 3550  r0 = multiply_short r2, r1
    56'h28020820000000,  // 3551  r1 = square r1
    56'h24020020000000,  // 3552  r1 = multiply_short r0, r1
    56'h14001840000001,  // 3553  r0 = subtract r3, r2  +1
    56'h38040000000002,  // 3554  f2 = test_zero r0  +2
    56'h44041040000300,  // 3555  f2 = logic f2, f2, 12
    56'h440410400000c5,  // 3556  f2 = logic f2, f2, 3  +5
    56'h2404402000000d,  // 3557  r2 = multiply_short r8, r1  +13
    56'h740000040003c0,  // 3558  report f2, 15
    56'h14002000000001,  // 3559  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 3560  f2 = test_zero r0  +2
    56'h44041040000300,  // 3561  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3562  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3563  report f2, 15
    56'h14002820000001,  // 3564  r0 = subtract r5, r1  +1
    56'h38040000000002,  // 3565  f2 = test_zero r0  +2
    56'h44041040000300,  // 3566  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3567  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3568  report f2, 15
    56'h14003040000001,  // 3569  r0 = subtract r6, r2  +1
    56'h38040000000002,  // 3570  f2 = test_zero r0  +2
    56'h44041040000300,  // 3571  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3572  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3573  report f2, 15
    56'h70001000000001,  // 3574  return  +1
    // _ladder
    56'h6c0010000365c1,  // 3575  call _modulo_p  +1
    56'h080800a0000000,  // 3576  r4 = move r5
    56'h080a0000000000,  // 3577  r5 = move r0
    56'h50000000009b47,  // 3578  loaded = load model_x  +7
    56'h0b000000000000,  // 3579  r0 = move random
    56'h0a8c0000000000,  // 3580  r6 = move loaded
    56'h50000000009d47,  // 3581  loaded = load model_y  +7
    56'h50000000009f47,  // 3582  loaded = load model_a  +7
    56'h24000080000000   // 3583  r0 = multiply_short r0, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3583:0] Instructions56 = {
    56'h0a8e0000000000,  // 3584  r7 = move loaded
    56'h5000000000a147,  // 3585  loaded = load model_four_b  +7
    56'h400400000d9fc0,  // 3586  f2 = test_bit blinded, 415
    56'h0a900000000002,  // 3587  r8 = move loaded  +2
    56'h38060000000002,  // 3588  f3 = test_zero r0  +2
    56'h08920086000001,  // 3589  r9 = move f3 ? r4 : r0  +1
    56'h24143120000000,  // 3590  r10 = multiply_short r6, r9
    56'h28024920000000,  // 3591  r1 = square r9
    56'h098000000021cb,  // 3592  r0 = move #0  +11
    56'h28045140000000,  // 3593  r2 = square r10
    56'h24065120000000,  // 3594  r3 = multiply_short r10, r9
    56'h24063820000000,  // 3595  r3 = multiply_short r7, r1
    56'h58040000006783,  // 3596  c2 = count 414  +3
    56'h24044020000007,  // 3597  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 3598  r11 = add_modular r3, r3
    56'h1c181060000000,  // 3599  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 3600  r12 = add_modular r11, r11
    56'h28026180000001,  // 3601  r1 = square r12  +1
    56'h18061060000000,  // 3602  r3 = add_modular r2, r3
    56'h24041160000002,  // 3603  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 3604  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 3605  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 3606  r1 = subtract_modular r1, r2  +1
    56'h08964824000003,  // 3607  r11 = move f2 ? r1 : r9  +3
    56'h18020840000001,  // 3608  r1 = add_modular r1, r2  +1
    56'h08980024000001,  // 3609  r12 = move f2 ? r1 : r0  +1
    56'h0b000000000000,  // 3610  r0 = move random
    56'h800010000d3840,  // 3611  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 3612  r0 = multiply_short r0, r4  +1
    56'h880010000d380b,  // 3613  choice = flip_shuffle c2, blinded  +11
    56'h38040000000002,  // 3614  f2 = test_zero r0  +2
    56'h08800084000001,  // 3615  r0 = move f2 ? r4 : r0  +1
    56'h24046000400000,  // 3616  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 3617  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 3618  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 3619  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 3620  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 3621  r14 = square ~r2
    56'h241e0061800000,  // 3622  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 3623  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 3624  r0 = square ~r0
    56'h24020021800000,  // 3625  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 3626  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 3627  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 3628  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 3629  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 3630  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 3631  r1 = multiply_short r8, r14
    56'h24040041800000,  // 3632  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 3633  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 3634  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 3635  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 3636  r9 = square r15
    56'h240011a0000000,  // 3637  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 3638  r0 = multiply_short r1, r14
    56'h18061040000000,  // 3639  r3 = add_modular r2, r2
    56'h181a0040000000,  // 3640  r13 = add_modular r0, r2
    56'h18001860000000,  // 3641  r0 = add_modular r3, r3
    56'h1c000040000000,  // 3642  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 3643  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 3644  r0 = multiply_short r1, r3
    56'h28040000000000,  // 3645  r2 = square r0
    56'h24003120000000,  // 3646  r0 = multiply_short r6, r9
    56'h18021000000005   // 3647  r1 = add_modular r2, r0  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [3583:0] Instructions57 = {
    56'h18181000000005,  // 3648  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 3649  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 3650  r10 = subtract_modular r1, r0
    56'h60001020038681,  // 3651  loop c2 to 3610  +1
    56'h800000000d3800,  // 3652  choice = start_shuffle blinded
    56'h0b000000000001,  // 3653  r0 = move random  +1
    56'h24000080000003,  // 3654  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 3655  r0 = move random  +1
    56'h24020080000007,  // 3656  r1 = multiply_short r0, r4  +7
    56'h38040000000002,  // 3657  f2 = test_zero r0  +2
    56'h08800084000001,  // 3658  r0 = move f2 ? r4 : r0  +1
    56'h24005800400000,  // 3659  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 3660  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 3661  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 3662  ~r3 = multiply_short r9, r0
    56'h38040020000002,  // 3663  f2 = test_zero r1  +2
    56'h088c0884000000,  // 3664  r6 = move f2 ? r4 : r1
    56'h50000000009b47,  // 3665  loaded = load model_x  +7
    56'h00000000000000,  // 3666  nop
    56'h240200c0800000,  // 3667  r1 = multiply_short ~r0, r6
    56'h240408c0800000,  // 3668  r2 = multiply_short ~r1, r6
    56'h240610c0800000,  // 3669  r3 = multiply_short ~r2, r6
    56'h240c18c0800000,  // 3670  r6 = multiply_short ~r3, r6
    56'h0a800000000000,  // 3671  r0 = move loaded
    56'h50000000009d47,  // 3672  loaded = load model_y  +7
    56'h00000000000001,  // 3673  nop  +1
    56'h24120020000000,  // 3674  r9 = multiply_short r0, r1
    56'h0a8e0000000000,  // 3675  r7 = move loaded
    56'h50000000009f47,  // 3676  loaded = load model_a  +7
    56'h24160060000000,  // 3677  r11 = multiply_short r0, r3
    56'h0a900000000000,  // 3678  r8 = move loaded
    56'h5000000000a147,  // 3679  loaded = load model_four_b  +7
    56'h241818c0000000,  // 3680  r12 = multiply_short r3, r6
    56'h0a940000000000,  // 3681  r10 = move loaded
    56'h50000000006d47,  // 3682  loaded = load model_factor  +7
    56'h281e1860000000,  // 3683  r15 = square r3
    56'h0a900000000000,  // 3684  r8 = move loaded
    56'h24144060000000,  // 3685  r10 = multiply_short r8, r3
    56'h181a5820000000,  // 3686  r13 = add_modular r11, r1
    56'h18161040000000,  // 3687  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 3688  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 3689  r14 = add_modular r7, r7
    56'h281271c0000000,  // 3690  r9 = square r14
    56'h181c71c0000005,  // 3691  r14 = add_modular r14, r14  +5
    56'h241251e0000001,  // 3692  r9 = multiply_short r10, r15  +1
    56'h18125120000000,  // 3693  r9 = add_modular r10, r9
    56'h38060180000000,  // 3694  f3 = test_zero r12
    56'h18124920000000,  // 3695  r9 = add_modular r9, r9
    56'h24147180000000,  // 3696  r10 = multiply_short r14, r12
    56'h241649a0000000,  // 3697  r11 = multiply_short r9, r13
    56'h24125920000000,  // 3698  r9 = multiply_short r11, r9
    56'h38040060000000,  // 3699  f2 = test_zero r3
    56'h380800c0000002,  // 3700  f4 = test_zero r6  +2
    56'h44081080000386,  // 3701  f4 = logic f2, f4, 14  +6
    56'h24140940000000,  // 3702  r10 = multiply_short r1, r10
    56'h18144960000000,  // 3703  r10 = add_modular r9, r11
    56'h24161940000000,  // 3704  r11 = multiply_short r3, r10
    56'h241850c0000000,  // 3705  r12 = multiply_short r10, r6
    56'h44081880000180,  // 3706  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 3707  f4 = logic f4, f4, 3
    56'h44082080000300,  // 3708  f4 = logic f4, f4, 12
    56'h440820800000c9,  // 3709  f4 = logic f4, f4, 3  +9
    56'h1c126120000001,  // 3710  r9 = subtract_modular r12, r9  +1
    56'h740000080003c0   // 3711  report f4, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions57)) u_instructions57 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[57])
  );

  localparam logic [3583:0] Instructions58 = {
    56'h08805006000000,  // 3712  r0 = move f3 ? r0 : r10
    56'h940e00e0000000,  // 3713  r7 = negate_modular r7
    56'h24005900000000,  // 3714  r0 = multiply_short r11, r8
    56'h088a48e6000000,  // 3715  r5 = move f3 ? r7 : r9
    56'h5c0400a0003fc0,  // 3716  c2 = count_from r5, 255
    56'h240e0100000001,  // 3717  r7 = multiply_short r0, r8  +1
    56'h28104100000008,  // 3718  r8 = square r8  +8
    56'h08800106000004,  // 3719  r0 = move f3 ? r8 : r0  +4
    56'h2400010000000d,  // 3720  r0 = multiply_short r0, r8  +13
    56'h30002000000000,  // 3721  divider = divide r4, r0
    56'h00000000000004,  // 3722  nop  +4
    56'h6000106003a281,  // 3723  loop c2 to 3722  +1
    56'h00000000000000,  // 3724  nop
    56'h04080000000000,  // 3725  r4 = quotient divider
    56'h50000000009b47,  // 3726  loaded = load model_x  +7
    56'h241018c0000000,  // 3727  r8 = multiply_short r3, r6
    56'h0a800000000000,  // 3728  r0 = move loaded
    56'h50000000009d47,  // 3729  loaded = load model_y  +7
    56'h50000000009f47,  // 3730  loaded = load model_a  +7
    56'h241208c0000000,  // 3731  r9 = multiply_short r1, r6
    56'h0a920000000000,  // 3732  r9 = move loaded
    56'h5000000000a147,  // 3733  loaded = load model_four_b  +7
    56'h24141840000000,  // 3734  r10 = multiply_short r3, r2
    56'h0a940000000000,  // 3735  r10 = move loaded
    56'h24160840000000,  // 3736  r11 = multiply_short r1, r2
    56'h24184900000001,  // 3737  r12 = multiply_short r9, r8  +1
    56'h241c510000000a,  // 3738  r14 = multiply_short r10, r8  +10
    56'h181a4940000001,  // 3739  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  // 3740  r15 = add_modular r13, r13
    56'h18105980000000,  // 3741  r8 = add_modular r11, r12
    56'h24027100000000,  // 3742  r1 = multiply_short r14, r8
    56'h24067900000000,  // 3743  r3 = multiply_short r15, r8
    56'h1c104940000000,  // 3744  r8 = subtract_modular r9, r10
    56'h1c025980000000,  // 3745  r1 = subtract_modular r11, r12
    56'h38060020000000,  // 3746  f3 = test_zero r1
    56'h38080060000000,  // 3747  f4 = test_zero r3
    56'h28044100000000,  // 3748  r2 = square r8
    56'h28040820000000,  // 3749  r2 = square r1
    56'h44061880000200,  // 3750  f3 = logic f3, f4, 8
    56'h440618600000c3,  // 3751  f3 = logic f3, f3, 3  +3
    56'h240671a0000001,  // 3752  r3 = multiply_short r14, r13  +1
    56'h18021820000000,  // 3753  r1 = add_modular r3, r1
    56'h38080040000000,  // 3754  f4 = test_zero r2
    56'h380a00c0000002,  // 3755  f5 = test_zero r6  +2
    56'h240c1000000000,  // 3756  r6 = multiply_short r2, r0
    56'h440820a000020c,  // 3757  f4 = logic f4, f5, 8  +12
    56'h1c023020000000,  // 3758  r1 = subtract_modular r6, r1
    56'h440820800000c0,  // 3759  f4 = logic f4, f4, 3
    56'h2400080000000d,  // 3760  r0 = multiply_short r1, r0  +13
    56'h18000040000001,  // 3761  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  // 3762  r0 = subtract_modular r0, r3  +1
    56'h380a0000000002,  // 3763  f5 = test_zero r0  +2
    56'h44062860000200,  // 3764  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3765  f3 = logic f3, f4, 8
    56'h44061860000300,  // 3766  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 3767  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 3768  report f3, 15
    56'h080000e0000000,  // 3769  r0 = move r7
    56'h080200a0000000,  // 3770  r1 = move r5
    56'h08040080000000,  // 3771  r2 = move r4
    56'h44041000000300,  // 3772  f2 = logic f2, 12
    56'h70001800000001,  // 3773  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 3774  f1 = logic f1, f1, 12
    56'h08000000000000   // 3775  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions58)) u_instructions58 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[58])
  );

  localparam logic [3583:0] Instructions59 = {
    56'h08020020000000,  // 3776  r1 = move r1
    56'h08040040000001,  // 3777  r2 = move r2  +1
    56'h6c00200005c101,  // 3778  call store_point  +1
    56'h440408200000c0,  // 3779  f2 = logic f1, f1, 3
    56'h74000064000040,  // 3780  report f2, 1
    56'h74000002000280,  // 3781  report f1, 10
    56'h70000000000001,  // 3782  return  +1
    // given_digest
    56'h50000000002840,  // 3783  loaded = load operand5
    56'h00000000000000,  // 3784  nop
    56'h0a800000000001,  // 3785  r0 = move loaded  +1
    56'h15800000004401,  // 3786  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 3787  f1 = test_zero r0  +2
    56'h50000000002840,  // 3788  loaded = load operand5
    56'h00000000000000,  // 3789  nop
    56'h0a800000000001,  // 3790  r0 = move loaded  +1
    56'h15800000004401,  // 3791  r0 = subtract r0, #32  +1
    56'h38040000000002,  // 3792  f2 = test_zero r0  +2
    56'h44040840000180,  // 3793  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3794  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3795  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3796  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3797  report f2, 15
    56'h440208200000c0,  // 3798  f1 = logic f1, f1, 3
    56'h6800000203b901,  // 3799  skip to 3812 unless f1  +1
    56'h6c00080005d201,  // 3800  call _digest_misfits  +1
    56'h44021000000300,  // 3801  f1 = logic f2, 12
    56'h6c00080005d201,  // 3802  call _digest_misfits  +1
    56'h44041000000300,  // 3803  f2 = logic f2, 12
    56'h44040840000180,  // 3804  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3805  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3806  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3807  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3808  report f2, 15
    56'h6800000203b901,  // 3809  skip to 3812 unless f1  +1
    56'h74000000000200,  // 3810  report 8
    56'h7c000000000000,  // 3811  halt
    56'h70000000000001,  // 3812  return  +1
    // sign
    56'h58020000000500,  // 3813  c1 = count 20
    56'h78000a2000002c,  // 3814  random = seed c1  +44
    56'h6c001000011ec1,  // 3815  call scrub  +1
    56'h58020000000d00,  // 3816  c1 = count 52
    56'h78000a0001a702,  // 3817  blinded = entropy c1  +2
    56'h6c00080003cd81,  // 3818  call _sign  +1
    56'h44020800000300,  // 3819  f1 = logic f1, 12
    56'h440208200000c0,  // 3820  f1 = logic f1, f1, 3
    56'h74000002000380,  // 3821  report f1, 14
    56'h70000000000001,  // 3822  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  // 3823  c1 = count 32
    56'h78000b20000002,  // 3824  nonce = split c1  +2
    56'h6c001000011ec1,  // 3825  call scrub  +1
    56'h70000000000001,  // 3826  return  +1
    // selected_is_scalar
    56'h09800000002381,  // 3827  r0 = move #1  +1
    56'h540000000096c7,  // 3828  bound = store r0  +7
    56'h00000000000001,  // 3829  nop  +1
    56'h09800000002380,  // 3830  r0 = move #1
    56'h500000000096c7,  // 3831  loaded = load bound  +7
    56'h00000000000000,  // 3832  nop
    56'h16800000000001,  // 3833  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3834  f1 = test_zero r0  +2
    56'h44020820000300,  // 3835  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3836  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3837  report f1, 15
    56'h58040000000900,  // 3838  c2 = count 36
    56'h78001380025b02   // 3839  bound = compare_shares c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions59)) u_instructions59 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[59])
  );

  localparam logic [3583:0] Instructions60 = {
    56'h40020000131802,  // 3840  f1 = test_bit verdict  +2
    56'h44020820000300,  // 3841  f1 = logic f1, f1, 12
    56'h6c00100002f8c1,  // 3842  call _selected_reaches_n  +1
    56'h44041000000300,  // 3843  f2 = logic f2, 12
    56'h440410400000c0,  // 3844  f2 = logic f2, f2, 3
    56'h44020840000200,  // 3845  f1 = logic f1, f2, 8
    56'h70001800000001,  // 3846  return  +1
    // multiple_of_n
    56'h50000000012002,  // 3847  loaded = load n  +2
    56'h098000000021c0,  // 3848  r0 = move #0
    56'h0a820000000000,  // 3849  r1 = move loaded
    56'h500000000120c2,  // 3850  loaded = load n, 3  +2
    56'h09840000002700,  // 3851  r2 = move constant[156]
    56'h0a860000000000,  // 3852  r3 = move loaded
    56'h50000000012181,  // 3853  loaded = load n, 6  +1
    56'h00000000000000,  // 3854  nop
    56'h0a880000000000,  // 3855  r4 = move loaded
    56'h50000000006882,  // 3856  loaded = load factor  +2
    56'h00000000000000,  // 3857  nop
    56'h0a8a0000000000,  // 3858  r5 = move loaded
    56'h50000000006941,  // 3859  loaded = load factor, 3  +1
    56'h00000000000000,  // 3860  nop
    56'h0a8c0000000001,  // 3861  r6 = move loaded  +1
    56'h2c001040000000,  // 3862  set_modulus r2, r2
    56'h240208a0000000,  // 3863  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3864  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3865  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3866  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 3867  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3868  r1 = add_modular r0, r1  +1
    56'h540000200069c6,  // 3869  blinded = store r1  +6
    56'h00000000000001,  // 3870  nop  +1
    56'h50000000006a83,  // 3871  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 3872  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 3873  r4 = move loaded  +1
    56'h18002000000001,  // 3874  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 3875  r0 = add_modular r0, r2  +1
    56'h54000000006a86,  // 3876  blinded = store r0, 3  +6
    56'h00000000000001,  // 3877  nop  +1
    56'h50000000006b43,  // 3878  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3879  nop
    56'h0a840000000001,  // 3880  r2 = move loaded  +1
    56'h18041060000001,  // 3881  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3882  r1 = add_modular r2, r1  +1
    56'h54000020006b45,  // 3883  blinded = store r1, 6  +5
    56'h00000000000001,  // 3884  nop  +1
    56'h50000000006c02,  // 3885  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3886  nop
    56'h0a820000000001,  // 3887  r1 = move loaded  +1
    56'h18000800000001,  // 3888  r0 = add_modular r1, r0  +1
    56'h54000000006c03,  // 3889  blinded = store r0, 9  +3
    56'h00000000000001,  // 3890  nop  +1
    56'h50000000006cc0,  // 3891  loaded = load blinded, 12
    56'h00000000000000,  // 3892  nop
    56'h70000000000001,  // 3893  return  +1
    // _sign
    56'h58040000000800,  // 3894  c2 = count 32
    56'h78001300001102,  // 3895  key = refresh c2  +2
    56'h6c00180003bcc1,  // 3896  call selected_is_scalar  +1
    56'h44020800000300,  // 3897  f1 = logic f1, 12
    56'h440208200000c0,  // 3898  f1 = logic f1, f1, 3
    56'h6800000203cf81,  // 3899  skip to 3902 unless f1  +1
    56'h740000000001c0,  // 3900  report 7
    56'h7c000000000000,  // 3901  halt
    56'h58040000000500,  // 3902  c2 = count 20
    56'h7800120001a202   // 3903  factor = entropy c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions60)) u_instructions60 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[60])
  );

  localparam logic [3583:0] Instructions61 = {
    56'h6c00100005dac1,  // 3904  call multiple_of_n  +1
    56'h5000000000a347,  // 3905  loaded = load blinded_key  +7
    56'h00000000000000,  // 3906  nop
    56'h0a800000000001,  // 3907  r0 = move loaded  +1
    56'h54000000003b47,  // 3908  witness = store r0  +7
    56'h5000000000a544,  // 3909  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 3910  nop
    56'h0a800000000001,  // 3911  r0 = move loaded  +1
    56'h54000000003d44,  // 3912  witness = store r0, 8  +4
    56'h00000000000001,  // 3913  nop  +1
    56'h6c00100005dac1,  // 3914  call multiple_of_n  +1
    56'h5000000000a347,  // 3915  loaded = load blinded_key  +7
    56'h00000000000000,  // 3916  nop
    56'h0a800000000000,  // 3917  r0 = move loaded
    56'h50000000003b47,  // 3918  loaded = load witness  +7
    56'h00000000000000,  // 3919  nop
    56'h16800000000001,  // 3920  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3921  f1 = test_zero r0  +2
    56'h44020820000300,  // 3922  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3923  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3924  report f1, 15
    56'h5000000000a544,  // 3925  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 3926  nop
    56'h0a800000000000,  // 3927  r0 = move loaded
    56'h50000000003d44,  // 3928  loaded = load witness, 8  +4
    56'h00000000000000,  // 3929  nop
    56'h16800000000001,  // 3930  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3931  f1 = test_zero r0  +2
    56'h44020820000300,  // 3932  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3933  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3934  report f1, 15
    56'h6c001000011ec1,  // 3935  call scrub  +1
    56'h58040000000d00,  // 3936  c2 = count 52
    56'h78001340028d02,  // 3937  blinded_key = add_shares c2  +2
    56'h44020000000000,  // 3938  f1 = logic
    56'h6c001000031941,  // 3939  call _one_if_p_folds  +1
    56'h54000000006d00,  // 3940  folds = store r0
    56'h00000000000001,  // 3941  nop  +1
    56'h6c001000031941,  // 3942  call _one_if_p_folds  +1
    56'h08000000000000,  // 3943  r0 = move r0
    56'h50000000006d00,  // 3944  loaded = load folds
    56'h00000000000000,  // 3945  nop
    56'h16800000000001,  // 3946  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3947  f2 = test_zero r0  +2
    56'h44041040000300,  // 3948  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3949  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3950  report f2, 15
    56'h400400000da000,  // 3951  f2 = test_bit folds
    56'h44020800000301,  // 3952  f1 = logic f1, 12  +1
    56'h6800000403e481,  // 3953  skip to 3986 unless f2  +1
    56'h6c001000031cc1,  // 3954  call _modulo_p  +1
    56'h08040220000000,  // 3955  r2 = move r17
    56'h0b000000000001,  // 3956  r0 = move random  +1
    56'h8c000040000006,  // 3957  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 3958  f2 = test_zero r0  +2
    56'h54800044006d47,  // 3959  model_factor = store f2 ? r2 : r0  +7
    56'h50000000015007,  // 3960  loaded = load gx  +7
    56'h00000000000000,  // 3961  nop
    56'h0a800000000001,  // 3962  r0 = move loaded  +1
    56'h8c080040000000,  // 3963  r4 = multiply_folded r0, r2
    56'h50000000015807,  // 3964  loaded = load gy  +7
    56'h00000000000000,  // 3965  nop
    56'h0a800000000001,  // 3966  r0 = move loaded  +1
    56'h8c0a0040000006   // 3967  r5 = multiply_folded r0, r2  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions61)) u_instructions61 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[61])
  );

  localparam logic [3583:0] Instructions62 = {
    56'h6c001000031e81,  // 3968  call _store  +1
    56'h6c001000031cc1,  // 3969  call _modulo_p  +1
    56'h08000220000000,  // 3970  r0 = move r17
    56'h50000000015007,  // 3971  loaded = load gx  +7
    56'h00000000000000,  // 3972  nop
    56'h0a820000000001,  // 3973  r1 = move loaded  +1
    56'h8c020800000000,  // 3974  r1 = multiply_folded r1, r0
    56'h50000000015807,  // 3975  loaded = load gy  +7
    56'h00000000000000,  // 3976  nop
    56'h0a840000000001,  // 3977  r2 = move loaded  +1
    56'h8c041000000006,  // 3978  r2 = multiply_folded r2, r0  +6
    56'h6c001000032501,  // 3979  call _check  +1
    56'h6c001800033241,  // 3980  call _ladder  +1
    56'h08000000000000,  // 3981  r0 = move r0
    56'h08020020000000,  // 3982  r1 = move r1
    56'h08040040000001,  // 3983  r2 = move r2  +1
    56'h6c00180005e681,  // 3984  call _finish  +1
    56'h44021000000300,  // 3985  f1 = logic f2, 12
    56'h400400000da000,  // 3986  f2 = test_bit folds
    56'h44020800000301,  // 3987  f1 = logic f1, 12  +1
    56'h440410400000c0,  // 3988  f2 = logic f2, f2, 3
    56'h6800000403ed81,  // 3989  skip to 4022 unless f2  +1
    56'h6c0010000365c1,  // 3990  call _modulo_p  +1
    56'h080400a0000000,  // 3991  r2 = move r5
    56'h0b020000000001,  // 3992  r1 = move random  +1
    56'h24020840000000,  // 3993  r1 = multiply_short r1, r2
    56'h50000000015007,  // 3994  loaded = load gx  +7
    56'h00000000000000,  // 3995  nop
    56'h0a820000000001,  // 3996  r1 = move loaded  +1
    56'h240c0840000001,  // 3997  r6 = multiply_short r1, r2  +1
    56'h38040020000002,  // 3998  f2 = test_zero r1  +2
    56'h54800844006d47,  // 3999  model_factor = store f2 ? r2 : r1  +7
    56'h50000000015807,  // 4000  loaded = load gy  +7
    56'h00000000000000,  // 4001  nop
    56'h0a820000000001,  // 4002  r1 = move loaded  +1
    56'h240e084000000d,  // 4003  r7 = multiply_short r1, r2  +13
    56'h6c001000036941,  // 4004  call _store  +1
    56'h6c0010000365c1,  // 4005  call _modulo_p  +1
    56'h080000a0000000,  // 4006  r0 = move r5
    56'h50000000015007,  // 4007  loaded = load gx  +7
    56'h00000000000000,  // 4008  nop
    56'h0a820000000001,  // 4009  r1 = move loaded  +1
    56'h24020800000000,  // 4010  r1 = multiply_short r1, r0
    56'h50000000015807,  // 4011  loaded = load gy  +7
    56'h00000000000000,  // 4012  nop
    56'h0a820000000001,  // 4013  r1 = move loaded  +1
    56'h2404080000000d,  // 4014  r2 = multiply_short r1, r0  +13
    56'h6c001000037041,  // 4015  call _check  +1
    56'h6c001800037dc1,  // 4016  call _ladder  +1
    56'h08000000000000,  // 4017  r0 = move r0
    56'h08020020000000,  // 4018  r1 = move r1
    56'h08040040000001,  // 4019  r2 = move r2  +1
    56'h6c00180005fa01,  // 4020  call _finish  +1
    56'h44021000000300,  // 4021  f1 = logic f2, 12
    56'h44020800000300,  // 4022  f1 = logic f1, 12
    56'h70000800000001,  // 4023  return  +1
    // _decide
    56'h50000000001c47,  // 4024  loaded = load operand2  +7
    56'h00000000000000,  // 4025  nop
    56'h0a800000000000,  // 4026  r0 = move loaded
    56'h50000000001e47,  // 4027  loaded = load operand3  +7
    56'h08020000000000,  // 4028  r1 = move r0
    56'h0a920000000001,  // 4029  r9 = move loaded  +1
    56'h6c000800060d81,  // 4030  call _require_scalar  +1
    56'h08020120000001   // 4031  r1 = move r9  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions62)) u_instructions62 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[62])
  );

  localparam logic [3583:0] Instructions63 = {
    56'h6c000800060d81,  // 4032  call _require_scalar  +1
    56'h6c002000061081,  // 4033  call modulo_n  +1
    56'h08140240000000,  // 4034  r10 = move r18
    56'h08160260000000,  // 4035  r11 = move r19
    56'h08180140000000,  // 4036  r12 = move r10
    56'h08060160000001,  // 4037  r3 = move r11  +1
    56'h6c002000061401,  // 4038  call cut_digest  +1
    56'h08020020000000,  // 4039  r1 = move r1
    56'h08040040000000,  // 4040  r2 = move r2
    56'h24064940000000,  // 4041  r3 = multiply_short r9, r10
    56'h5c020160003fcc,  // 4042  c1 = count_from r11, 255  +12
    56'h2406106000000d,  // 4043  r3 = multiply_short r2, r3  +13
    56'h30005060000000,  // 4044  divider = divide r10, r3
    56'h00000000000004,  // 4045  nop  +4
    56'h6000086003f341,  // 4046  loop c1 to 4045  +1
    56'h00000000000000,  // 4047  nop
    56'h04060000000000,  // 4048  r3 = quotient divider
    56'h24020140000000,  // 4049  r1 = multiply_short r0, r10
    56'h2402086000000c,  // 4050  r1 = multiply_short r1, r3  +12
    56'h24021020000000,  // 4051  r1 = multiply_short r2, r1
    56'h25b2080000238c,  // 4052  r25 = multiply_short r1, #1  +12
    56'h2402086000000d,  // 4053  r1 = multiply_short r1, r3  +13
    56'h25b4080000238d,  // 4054  r26 = multiply_short r1, #1  +13
    56'h6c000800061c01,  // 4055  call identify  +1
    56'h44081000000300,  // 4056  f4 = logic f2, 12
    56'h44041800000300,  // 4057  f2 = logic f3, 12
    56'h440600000003c0,  // 4058  f3 = logic 15
    56'h08360000000001,  // 4059  r27 = move r0  +1
    56'h68000008044f41,  // 4060  skip to 4413 unless f4  +1
    56'h48001000000300,  // 4061  index = start_index f2, 12
    56'h0a000000002000,  // 4062  r0 = move constant[128 + index]
    56'h48001000000300,  // 4063  index = start_index f2, 12
    56'h2400c800000000,  // 4064  r0 = multiply_short r25, r0
    56'h2400d00000000c,  // 4065  r0 = multiply_short r26, r0  +12
    56'h1a020000002080,  // 4066  r1 = add_modular r0, constant[130 + index]
    56'h48001000000300,  // 4067  index = start_index f2, 12
    56'h5400002000a687,  // 4068  joint_digits0 = store r1  +7
    56'h1a000000002101,  // 4069  r0 = add_modular r0, constant[132 + index]  +1
    56'h5400000000a887,  // 4070  joint_digits1 = store r0  +7
    56'h00000000000001,  // 4071  nop  +1
    56'h6c001000031cc1,  // 4072  call _modulo_p  +1
    56'h08380220000000,  // 4073  r28 = move r17
    56'h083a0200000000,  // 4074  r29 = move r16
    56'h082c0380000001,  // 4075  r22 = move r28  +1
    56'h6c000800062841,  // 4076  call given_point  +1
    56'h08000280000000,  // 4077  r0 = move r20
    56'h080202a0000000,  // 4078  r1 = move r21
    56'h48001000000300,  // 4079  index = start_index f2, 12
    56'h0a300000002180,  // 4080  r24 = move constant[134 + index]
    56'h18020820000000,  // 4081  r1 = add_modular r1, r1
    56'h90080000000000,  // 4082  r4 = square_folded r0
    56'h900a0820000000,  // 4083  r5 = square_folded r1
    56'h18040000000001,  // 4084  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 4085  r3 = add_modular r2, r0  +1
    56'h8c0a0b80000000,  // 4086  r5 = multiply_folded r1, r28
    56'h18082080000000,  // 4087  r4 = add_modular r4, r4
    56'h18042300000000,  // 4088  r2 = add_modular r4, r24
    56'h8c0410a0000000,  // 4089  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 4090  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 4091  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 4092  r6 = square_folded r5
    56'h900e1040000000,  // 4093  r7 = square_folded r2
    56'h900428a0000000,  // 4094  r2 = square_folded r5
    56'h18061040000004   // 4095  r3 = add_modular r2, r2  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions63)) u_instructions63 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[63])
  );

  localparam logic [3583:0] Instructions64 = {
    56'h1c0e3840000000,  // 4096  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 4097  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 4098  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 4099  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 4100  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 4101  r8 = move r7
    56'h08120380000002,  // 4102  r9 = move r28  +2
    56'h8c1a0800000000,  // 4103  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 4104  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 4105  r11 = move r6
    56'h08180140000003,  // 4106  r12 = move r10  +3
    56'h081c01a0000001,  // 4107  r14 = move r13  +1
    56'h6c000800063801,  // 4108  call _next_multiple  +1
    56'h081e0020000000,  // 4109  r15 = move r1
    56'h083c0000000000,  // 4110  r30 = move r0
    56'h083e0060000000,  // 4111  r31 = move r3
    56'h080c0040000000,  // 4112  r6 = move r2
    56'h8c0a33e0000000,  // 4113  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 4114  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 4115  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 4116  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 4117  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 4118  r11 = move r15
    56'h081c03c0000000,  // 4119  r14 = move r30
    56'h081000e0000000,  // 4120  r8 = move r7
    56'h08180140000000,  // 4121  r12 = move r10
    56'h08120380000001,  // 4122  r9 = move r28  +1
    56'h6c000800063801,  // 4123  call _next_multiple  +1
    56'h083e0020000000,  // 4124  r31 = move r1
    56'h08400000000000,  // 4125  r32 = move r0
    56'h08420060000000,  // 4126  r33 = move r3
    56'h080a0040000000,  // 4127  r5 = move r2
    56'h8c0a2c20000000,  // 4128  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 4129  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 4130  r7 = multiply_folded r15, r33
    56'h8c14f0a0000000,  // 4131  r10 = multiply_folded r30, r5
    56'h8c1a3c20000000,  // 4132  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 4133  r15 = multiply_folded r10, r5
    56'h8c3c6880000005,  // 4134  r30 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 4135  r11 = move r31
    56'h081c0400000000,  // 4136  r14 = move r32
    56'h081001a0000000,  // 4137  r8 = move r13
    56'h081801e0000000,  // 4138  r12 = move r15
    56'h08120380000001,  // 4139  r9 = move r28  +1
    56'h6c000800063801,  // 4140  call _next_multiple  +1
    56'h08420020000000,  // 4141  r33 = move r1
    56'h08440000000000,  // 4142  r34 = move r0
    56'h08460060000000,  // 4143  r35 = move r3
    56'h080a0040000000,  // 4144  r5 = move r2
    56'h8c0c2c60000000,  // 4145  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 4146  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 4147  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 4148  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 4149  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 4150  r15 = multiply_folded r32, r5
    56'h8c3c6c60000000,  // 4151  r30 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 4152  r31 = multiply_folded r15, r5
    56'h8c40f080000005,  // 4153  r32 = multiply_folded r30, r4  +5
    56'h08160420000000,  // 4154  r11 = move r33
    56'h081c0440000000,  // 4155  r14 = move r34
    56'h081003c0000000,  // 4156  r8 = move r30
    56'h081803e0000000,  // 4157  r12 = move r31
    56'h08120380000001,  // 4158  r9 = move r28  +1
    56'h6c000800063801   // 4159  call _next_multiple  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions64)) u_instructions64 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[64])
  );

  localparam logic [3583:0] Instructions65 = {
    56'h08460020000000,  // 4160  r35 = move r1
    56'h08480000000000,  // 4161  r36 = move r0
    56'h084a0060000000,  // 4162  r37 = move r3
    56'h080c0040000000,  // 4163  r6 = move r2
    56'h8c0a34a0000000,  // 4164  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 4165  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 4166  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 4167  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 4168  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 4169  r15 = multiply_folded r15, r6
    56'h8c3d0ca0000000,  // 4170  r30 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 4171  r31 = multiply_folded r34, r6
    56'h8c40f4a0000000,  // 4172  r32 = multiply_folded r30, r37
    56'h8c42f8c0000000,  // 4173  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 4174  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 4175  r11 = move r35
    56'h081c0480000000,  // 4176  r14 = move r36
    56'h08100400000000,  // 4177  r8 = move r32
    56'h08180420000000,  // 4178  r12 = move r33
    56'h08120380000001,  // 4179  r9 = move r28  +1
    56'h6c000800063801,  // 4180  call _next_multiple  +1
    56'h084a0020000000,  // 4181  r37 = move r1
    56'h084c0000000000,  // 4182  r38 = move r0
    56'h084e0060000000,  // 4183  r39 = move r3
    56'h080a0040000000,  // 4184  r5 = move r2
    56'h8c0c2ce0000000,  // 4185  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 4186  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 4187  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 4188  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 4189  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 4190  r5 = multiply_folded r15, r5
    56'h8c3cf4e0000000,  // 4191  r30 = multiply_folded r30, r39
    56'h8c3ef8a0000000,  // 4192  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 4193  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 4194  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 4195  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 4196  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 4197  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 4198  r11 = move r37
    56'h081c04c0000000,  // 4199  r14 = move r38
    56'h08100440000000,  // 4200  r8 = move r34
    56'h08180460000000,  // 4201  r12 = move r35
    56'h08120380000001,  // 4202  r9 = move r28  +1
    56'h6c000800063801,  // 4203  call _next_multiple  +1
    56'h084e0020000000,  // 4204  r39 = move r1
    56'h08500000000000,  // 4205  r40 = move r0
    56'h08520060000000,  // 4206  r41 = move r3
    56'h080c0040000000,  // 4207  r6 = move r2
    56'h8c0a3520000000,  // 4208  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 4209  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 4210  r13 = multiply_folded r10, r41
    56'h8c3c68c0000000,  // 4211  r30 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 4212  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 4213  r32 = multiply_folded r5, r6
    56'h8c42f520000000,  // 4214  r33 = multiply_folded r30, r41
    56'h8c0cf8c0000000,  // 4215  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 4216  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 4217  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 4218  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 4219  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 4220  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 4221  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 4222  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000   // 4223  r11 = move r39
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions65)) u_instructions65 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[65])
  );

  localparam logic [3583:0] Instructions66 = {
    56'h081c0500000000,  // 4224  r14 = move r40
    56'h08120380000001,  // 4225  r9 = move r28  +1
    56'h6c000800063801,  // 4226  call _next_multiple  +1
    56'h080e0020000000,  // 4227  r7 = move r1
    56'h081e0000000000,  // 4228  r15 = move r0
    56'h08060060000000,  // 4229  r3 = move r3
    56'h080a0040000000,  // 4230  r5 = move r2
    56'h8c002860000000,  // 4231  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 4232  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 4233  r1 = multiply_folded r13, r3
    56'h8c12f0a0000000,  // 4234  r9 = multiply_folded r30, r5
    56'h8c04f860000000,  // 4235  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 4236  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 4237  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 4238  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 4239  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 4240  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 4241  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 4242  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 4243  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 4244  r14 = multiply_folded r40, r5
    56'h8c3d3080000000,  // 4245  r30 = multiply_folded r38, r4
    56'h48001000000300,  // 4246  index = start_index f2, 12
    56'h58020000003f03,  // 4247  c1 = count 252  +3
    56'h0a3e0000002200,  // 4248  r31 = move constant[136 + index]
    56'h9044f3c0000000,  // 4249  r34 = square_folded r30
    56'h0a400000002280,  // 4250  r32 = move constant[138 + index]
    56'h08420380000004,  // 4251  r33 = move r28  +4
    56'h8c3f13c0000000,  // 4252  r31 = multiply_folded r34, r30
    56'h8c40fc40000000,  // 4253  r32 = multiply_folded r31, r34
    56'h90471440000004,  // 4254  r35 = square_folded r34  +4
    56'h8c3103e0000001,  // 4255  r24 = multiply_folded r32, r31  +1
    56'h8c46c460000006,  // 4256  r35 = multiply_folded r24, r35  +6
    56'h904d0400000000,  // 4257  r38 = square_folded r32
    56'h904ec300000000,  // 4258  r39 = square_folded r24
    56'h18490400000001,  // 4259  r36 = add_modular r32, r32  +1
    56'h184b2400000001,  // 4260  r37 = add_modular r36, r32  +1
    56'h8c4ac420000000,  // 4261  r37 = multiply_folded r24, r33
    56'h184d34c0000000,  // 4262  r38 = add_modular r38, r38
    56'h18493460000000,  // 4263  r36 = add_modular r38, r35
    56'h8c4924e0000000,  // 4264  r36 = multiply_folded r36, r39
    56'h18493480000000,  // 4265  r36 = add_modular r38, r36
    56'h8c4f2ce0000000,  // 4266  r39 = multiply_folded r37, r39
    56'h90513ce0000000,  // 4267  r40 = square_folded r39
    56'h90532480000001,  // 4268  r41 = square_folded r36  +1
    56'h184d2480000003,  // 4269  r38 = add_modular r36, r36  +3
    56'h8c4d1d00000000,  // 4270  r38 = multiply_folded r35, r40
    56'h1c494c80000000,  // 4271  r36 = subtract_modular r41, r36
    56'h1c4f3d20000000,  // 4272  r39 = subtract_modular r39, r41
    56'h90532480000000,  // 4273  r41 = square_folded r36
    56'h8c5534e0000001,  // 4274  r42 = multiply_folded r38, r39  +1
    56'h184f2480000003,  // 4275  r39 = add_modular r36, r36  +3
    56'h18514d20000000,  // 4276  r40 = add_modular r41, r41
    56'h1c535500000000,  // 4277  r41 = subtract_modular r42, r40
    56'h18554cc0000000,  // 4278  r42 = add_modular r41, r38
    56'h90494d20000000,  // 4279  r36 = square_folded r41
    56'h18494540000000,  // 4280  r36 = add_modular r40, r42
    56'h18513c80000000,  // 4281  r40 = add_modular r39, r36
    56'h90492480000000,  // 4282  r36 = square_folded r36
    56'h8c4f4ca0000001,  // 4283  r39 = multiply_folded r41, r37  +1
    56'h184b2480000000,  // 4284  r37 = add_modular r36, r36
    56'h8c513c80000000,  // 4285  r40 = multiply_folded r39, r36
    56'h8c534480000000,  // 4286  r41 = multiply_folded r40, r36
    56'h90512480000005   // 4287  r40 = square_folded r36  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions66)) u_instructions66 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[66])
  );

  localparam logic [3583:0] Instructions67 = {
    56'h1c492500000000,  // 4288  r36 = subtract_modular r36, r40
    56'h1c4d4c80000000,  // 4289  r38 = subtract_modular r41, r36
    56'h8c4d3500000000,  // 4290  r38 = multiply_folded r38, r40
    56'h8c532cc0000000,  // 4291  r41 = multiply_folded r37, r38
    56'h90512480000000,  // 4292  r40 = square_folded r36
    56'h184b2480000004,  // 4293  r37 = add_modular r36, r36  +4
    56'h1c534d00000000,  // 4294  r41 = subtract_modular r41, r40
    56'h18554500000000,  // 4295  r42 = add_modular r40, r40
    56'h904f4d20000000,  // 4296  r39 = square_folded r41
    56'h184944c0000000,  // 4297  r36 = add_modular r40, r38
    56'h18492c80000000,  // 4298  r36 = add_modular r37, r36
    56'h184f5480000000,  // 4299  r39 = add_modular r42, r36
    56'h8c494ce0000000,  // 4300  r36 = multiply_folded r41, r39
    56'h904f3ce0000000,  // 4301  r39 = square_folded r39
    56'h184b3ce0000000,  // 4302  r37 = add_modular r39, r39
    56'h8c512ce0000000,  // 4303  r40 = multiply_folded r37, r39
    56'h8c5324e0000000,  // 4304  r41 = multiply_folded r36, r39
    56'h90513ce0000005,  // 4305  r40 = square_folded r39  +5
    56'h1c4f3d00000000,  // 4306  r39 = subtract_modular r39, r40
    56'h1c4d4ce0000000,  // 4307  r38 = subtract_modular r41, r39
    56'h8c4d3500000000,  // 4308  r38 = multiply_folded r38, r40
    56'h8c532cc0000000,  // 4309  r41 = multiply_folded r37, r38
    56'h90513ce0000000,  // 4310  r40 = square_folded r39
    56'h184b3ce0000004,  // 4311  r37 = add_modular r39, r39  +4
    56'h1c534d00000000,  // 4312  r41 = subtract_modular r41, r40
    56'h18554500000000,  // 4313  r42 = add_modular r40, r40
    56'h90494d20000000,  // 4314  r36 = square_folded r41
    56'h184f44c0000000,  // 4315  r39 = add_modular r40, r38
    56'h184f2ce0000000,  // 4316  r39 = add_modular r37, r39
    56'h184954e0000000,  // 4317  r36 = add_modular r42, r39
    56'h8c494c80000000,  // 4318  r36 = multiply_folded r41, r36
    56'h904f2480000000,  // 4319  r39 = square_folded r36
    56'h184b2480000000,  // 4320  r37 = add_modular r36, r36
    56'h8c512c80000000,  // 4321  r40 = multiply_folded r37, r36
    56'h8c533c80000000,  // 4322  r41 = multiply_folded r39, r36
    56'h90512480000000,  // 4323  r40 = square_folded r36
    56'h4008080014d0c0,  // 4324  f4 = test_bit c1, joint_digits0, 3
    56'h400a080014d080,  // 4325  f5 = test_bit c1, joint_digits0, 2
    56'h400c080014d040,  // 4326  f6 = test_bit c1, joint_digits0, 1
    56'h400e080014d000,  // 4327  f7 = test_bit c1, joint_digits0
    56'h441020800000c0,  // 4328  f8 = logic f4, f4, 3
    56'h1c4f3d00000000,  // 4329  r39 = subtract_modular r39, r40
    56'h1c4d4ce0000000,  // 4330  r38 = subtract_modular r41, r39
    56'h8c4b3500000000,  // 4331  r37 = multiply_folded r38, r40
    56'h8c4d2cc0000000,  // 4332  r38 = multiply_folded r37, r38
    56'h48001000000300,  // 4333  index = start_index f2, 12
    56'h4c002900000180,  // 4334  index = extend_index f5, f8, 6
    56'h4c003100000180,  // 4335  index = extend_index f6, f8, 6
    56'h4c003900000180,  // 4336  index = extend_index f7, f8, 6
    56'h400a08001510c0,  // 4337  f5 = test_bit c1, joint_digits1, 3
    56'h0a4c0000001800,  // 4338  r38 = move constant[96 + index]
    56'h1c513500000000,  // 4339  r40 = subtract_modular r38, r40
    56'h0a520000001c00,  // 4340  r41 = move constant[112 + index]
    56'h400c0800151080,  // 4341  f6 = test_bit c1, joint_digits1, 2
    56'h94540520000000,  // 4342  r42 = negate_modular r41
    56'h40080800151040,  // 4343  f4 = test_bit c1, joint_digits1, 1
    56'h08d35528000000,  // 4344  r41 = move f4 ? r41 : r42
    56'h400c0800151000,  // 4345  f6 = test_bit c1, joint_digits1
    56'h440e28a00000c0,  // 4346  f7 = logic f5, f5, 3
    56'h480030e0000180,  // 4347  index = start_index f6, f7, 6
    56'h4c0020e0000180,  // 4348  index = extend_index f4, f7, 6
    56'h4c0030e0000180,  // 4349  index = extend_index f6, f7, 6
    56'h09540000000000,  // 4350  r42 = move r[0 + index]
    56'h09560100000000   // 4351  r43 = move r[8 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions67)) u_instructions67 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[67])
  );

  localparam logic [3583:0] Instructions68 = {
    56'h90572480000000,  // 4352  r43 = square_folded r36
    56'h94580560000001,  // 4353  r44 = negate_modular r43  +1
    56'h08d7656a000001,  // 4354  r43 = move f5 ? r43 : r44  +1
    56'h8c555c80000001,  // 4355  r42 = multiply_folded r43, r36  +1
    56'h8c555560000004,  // 4356  r42 = multiply_folded r42, r43  +4
    56'h8c595560000001,  // 4357  r44 = multiply_folded r42, r43  +1
    56'h1c5554e0000000,  // 4358  r42 = subtract_modular r42, r39
    56'h185554e0000000,  // 4359  r42 = add_modular r42, r39
    56'h18575540000001,  // 4360  r43 = add_modular r42, r42  +1
    56'h90515d60000000,  // 4361  r40 = square_folded r43
    56'h8c552560000000,  // 4362  r42 = multiply_folded r36, r43
    56'h1c496500000000,  // 4363  r36 = subtract_modular r44, r40
    56'h184f54e0000000,  // 4364  r39 = add_modular r42, r39
    56'h90492480000001,  // 4365  r36 = square_folded r36  +1
    56'h8c4d4560000000,  // 4366  r38 = multiply_folded r40, r43
    56'h8c4d5500000000,  // 4367  r38 = multiply_folded r42, r40
    56'h8c4d3d00000001,  // 4368  r38 = multiply_folded r39, r40  +1
    56'h184f2480000000,  // 4369  r39 = add_modular r36, r36
    56'h904d4500000000,  // 4370  r38 = square_folded r40
    56'h8c4b3440000000,  // 4371  r37 = multiply_folded r38, r34
    56'h8c4d3500000000,  // 4372  r38 = multiply_folded r38, r40
    56'h1c4924c0000000,  // 4373  r36 = subtract_modular r36, r38
    56'h1c4d3480000000,  // 4374  r38 = subtract_modular r38, r36
    56'h8c4f4be0000000,  // 4375  r39 = multiply_folded r41, r31
    56'h8c4f3cc0000000,  // 4376  r39 = multiply_folded r39, r38
    56'h8c4d2cc0000001,  // 4377  r38 = multiply_folded r37, r38  +1
    56'h90515540000002,  // 4378  r40 = square_folded r42  +2
    56'h8c4b3d40000000,  // 4379  r37 = multiply_folded r39, r42
    56'h1c4f3cc0000002,  // 4380  r39 = subtract_modular r39, r38  +2
    56'h8c4b2d00000002,  // 4381  r37 = multiply_folded r37, r40  +2
    56'h8c512d00000003,  // 4382  r40 = multiply_folded r37, r40  +3
    56'h1c512c80000001,  // 4383  r40 = subtract_modular r37, r36  +1
    56'h184b4500000000,  // 4384  r37 = add_modular r40, r40
    56'h18532c80000000,  // 4385  r41 = add_modular r37, r36
    56'h904b2ca0000000,  // 4386  r37 = square_folded r37
    56'h8c4354a0000000,  // 4387  r33 = multiply_folded r42, r37
    56'h1c4944e0000000,  // 4388  r36 = subtract_modular r40, r39
    56'h18514c80000000,  // 4389  r40 = add_modular r41, r36
    56'h90492480000001,  // 4390  r36 = square_folded r36  +1
    56'h8c513ca0000000,  // 4391  r40 = multiply_folded r39, r37
    56'h8c4b4ca0000000,  // 4392  r37 = multiply_folded r41, r37
    56'h8c4b44a0000001,  // 4393  r37 = multiply_folded r40, r37  +1
    56'h184f2480000000,  // 4394  r39 = add_modular r36, r36
    56'h90492ca0000001,  // 4395  r36 = square_folded r37  +1
    56'h8c4944a0000000,  // 4396  r36 = multiply_folded r40, r37
    56'h1c4124a0000000,  // 4397  r32 = subtract_modular r36, r37
    56'h1c492c80000001,  // 4398  r36 = subtract_modular r37, r36  +1
    56'h8c4b3c80000000,  // 4399  r37 = multiply_folded r39, r36
    56'h8c473480000005,  // 4400  r35 = multiply_folded r38, r36  +5
    56'h1c312c80000000,  // 4401  r24 = subtract_modular r37, r36
    56'h60000880042841,  // 4402  loop c1 to 4257  +1
    56'h8c010bc0000000,  // 4403  r0 = multiply_folded r33, r30
    56'h5c0203a0003fc5,  // 4404  c1 = count_from r29, 255  +5
    56'h90020000000006,  // 4405  r1 = square_folded r0  +6
    56'h3000e020000000,  // 4406  divider = divide r28, r1
    56'h00000000000004,  // 4407  nop  +4
    56'h60000860044dc1,  // 4408  loop c1 to 4407  +1
    56'h00000000000000,  // 4409  nop
    56'h04000000000000,  // 4410  r0 = quotient divider
    56'h38060000000000,  // 4411  f3 = test_zero r0
    56'h8c370000000006,  // 4412  r27 = multiply_folded r32, r0  +6
    56'h08360360000001,  // 4413  r27 = move r27  +1
    56'h6800000604b601,  // 4414  skip to 4824 unless f3  +1
    56'h6c001000031941   // 4415  call _one_if_p_folds  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions68)) u_instructions68 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[68])
  );

  localparam logic [3583:0] Instructions69 = {
    56'h54000000006d00,  // 4416  folds = store r0
    56'h00000000000001,  // 4417  nop  +1
    56'h6c001000031941,  // 4418  call _one_if_p_folds  +1
    56'h08000000000000,  // 4419  r0 = move r0
    56'h50000000006d00,  // 4420  loaded = load folds
    56'h00000000000000,  // 4421  nop
    56'h16800000000001,  // 4422  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 4423  f2 = test_zero r0  +2
    56'h44041040000300,  // 4424  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4425  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4426  report f2, 15
    56'h400400000da000,  // 4427  f2 = test_bit folds
    56'h08380360000001,  // 4428  r28 = move r27  +1
    56'h68000004048381,  // 4429  skip to 4622 unless f2  +1
    56'h6c001000031cc1,  // 4430  call _modulo_p  +1
    56'h082c0220000001,  // 4431  r22 = move r17  +1
    56'h6c000800062841,  // 4432  call given_point  +1
    56'h380c0320000000,  // 4433  f6 = test_zero r25
    56'h082a0320000001,  // 4434  r21 = move r25  +1
    56'h6c000800063e01,  // 4435  call _recode_first  +1
    56'h44142800000300,  // 4436  f10 = logic f5, 12
    56'h44122000000300,  // 4437  f9 = logic f4, 12
    56'h082c0340000001,  // 4438  r22 = move r26  +1
    56'h6c000800064201,  // 4439  call _recode_second  +1
    56'h440e1800000300,  // 4440  f7 = logic f3, 12
    56'h44101000000300,  // 4441  f8 = logic f2, 12
    56'h6c001000031cc1,  // 4442  call _modulo_p  +1
    56'h08000220000000,  // 4443  r0 = move r17
    56'h50000000014007,  // 4444  loaded = load a  +7
    56'h00000000000000,  // 4445  nop
    56'h0a820000000001,  // 4446  r1 = move loaded  +1
    56'h8c0c0800000000,  // 4447  r6 = multiply_folded r1, r0
    56'h50000000015007,  // 4448  loaded = load gx  +7
    56'h080e00c0000000,  // 4449  r7 = move r6
    56'h0a820000000001,  // 4450  r1 = move loaded  +1
    56'h8c100800000000,  // 4451  r8 = multiply_folded r1, r0
    56'h50000000015807,  // 4452  loaded = load gy  +7
    56'h00000000000000,  // 4453  nop
    56'h0a820000000001,  // 4454  r1 = move loaded  +1
    56'h8c120800000000,  // 4455  r9 = multiply_folded r1, r0
    56'h50000000001847,  // 4456  loaded = load operand0  +7
    56'h00000000000000,  // 4457  nop
    56'h0a820000000001,  // 4458  r1 = move loaded  +1
    56'h8c140800000000,  // 4459  r10 = multiply_folded r1, r0
    56'h50000000001a47,  // 4460  loaded = load operand1  +7
    56'h00000000000000,  // 4461  nop
    56'h0a820000000001,  // 4462  r1 = move loaded  +1
    56'h8c160800000006,  // 4463  r11 = multiply_folded r1, r0  +6
    56'h6c000800064601,  // 4464  call ladder_start  +1
    56'h08180080000000,  // 4465  r12 = move r4
    56'h081a0020000000,  // 4466  r13 = move r1
    56'h081c0040000000,  // 4467  r14 = move r2
    56'h081e0060000000,  // 4468  r15 = move r3
    56'h082000a0000000,  // 4469  r16 = move r5
    56'h08140000000000,  // 4470  r10 = move r0
    56'h08100140000000,  // 4471  r8 = move r10
    56'h08120160000000,  // 4472  r9 = move r11
    56'h080e00c0000001,  // 4473  r7 = move r6  +1
    56'h6c000800064601,  // 4474  call ladder_start  +1
    56'h08020080000000,  // 4475  r1 = move r4
    56'h08040020000000,  // 4476  r2 = move r1
    56'h08060040000000,  // 4477  r3 = move r2
    56'h08080060000000,  // 4478  r4 = move r3
    56'h080000a0000000   // 4479  r0 = move r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions69)) u_instructions69 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[69])
  );

  localparam logic [3583:0] Instructions70 = {
    56'h080a0000000000,  // 4480  r5 = move r0
    56'h50000000013800,  // 4481  loaded = load n_top_bit
    56'h441800000003c0,  // 4482  f12 = logic 15
    56'h0a8c0000000000,  // 4483  r6 = move loaded
    56'h441600000003c0,  // 4484  f11 = logic 15
    56'h5c0200c0003fc0,  // 4485  c1 = count_from r6, 255
    56'h080c0180000000,  // 4486  r6 = move r12
    56'h080e01a0000000,  // 4487  r7 = move r13
    56'h081001c0000000,  // 4488  r8 = move r14
    56'h081201e0000000,  // 4489  r9 = move r15
    56'h08140200000000,  // 4490  r10 = move r16
    56'h08160140000001,  // 4491  r11 = move r10  +1
    56'h401a0800132040,  // 4492  f13 = test_bit c1, bits0, 1
    56'h401c0800155041,  // 4493  f14 = test_bit c1, bits1, 1  +1
    56'h441e6980000180,  // 4494  f15 = logic f13, f12, 6
    56'h0898491e000000,  // 4495  r12 = move f15 ? r8 : r9
    56'h089a30fe000000,  // 4496  r13 = move f15 ? r7 : r6
    56'h901e6180000000,  // 4497  r15 = square_folded r12
    56'h8c206940000000,  // 4498  r16 = multiply_folded r13, r10
    56'h089c413e000000,  // 4499  r14 = move f15 ? r9 : r8
    56'h089c38de000000,  // 4500  r14 = move f15 ? r6 : r7
    56'h8c287180000000,  // 4501  r20 = multiply_folded r14, r12
    56'h8c207140000000,  // 4502  r16 = multiply_folded r14, r10
    56'h441e7160000180,  // 4503  f15 = logic f14, f11, 6
    56'h08a2189e000000,  // 4504  r17 = move f15 ? r4 : r3
    56'h0898085e000000,  // 4505  r12 = move f15 ? r2 : r1
    56'h8c305980000000,  // 4506  r24 = multiply_folded r11, r12
    56'h8c3a6000000000,  // 4507  r29 = multiply_folded r12, r0
    56'h1c2e8280000000,  // 4508  r23 = subtract_modular r16, r20
    56'h1c2e8280000000,  // 4509  r23 = subtract_modular r16, r20
    56'h8c3e7ae0000000,  // 4510  r31 = multiply_folded r15, r23
    56'h8c22ba80000000,  // 4511  r17 = multiply_folded r23, r20
    56'h8c2282e0000000,  // 4512  r17 = multiply_folded r16, r23
    56'h08bc207e000000,  // 4513  r30 = move f15 ? r3 : r4
    56'h08a8103e000000,  // 4514  r20 = move f15 ? r1 : r2
    56'h8c0c7a80000000,  // 4515  r6 = multiply_folded r15, r20
    56'h8c22a000000000,  // 4516  r17 = multiply_folded r20, r0
    56'h8c208bc0000000,  // 4517  r16 = multiply_folded r17, r30
    56'h18228be0000000,  // 4518  r17 = add_modular r17, r31
    56'h183e8be0000000,  // 4519  r31 = add_modular r17, r31
    56'h9042f3c0000000,  // 4520  r33 = square_folded r30
    56'h8c1089e0000000,  // 4521  r8 = multiply_folded r17, r15
    56'h44186800000300,  // 4522  f12 = logic f13, 12
    56'h182eba00000000,  // 4523  r23 = add_modular r23, r16
    56'h1c408a00000000,  // 4524  r32 = subtract_modular r17, r16
    56'h9014fbe0000000,  // 4525  r10 = square_folded r31
    56'h8c210200000000,  // 4526  r16 = multiply_folded r32, r16
    56'h183b0220000000,  // 4527  r29 = add_modular r32, r17
    56'h1c3aea00000000,  // 4528  r29 = subtract_modular r29, r16
    56'h1c22ec20000000,  // 4529  r17 = subtract_modular r29, r33
    56'h8c1e8c00000000,  // 4530  r15 = multiply_folded r17, r32
    56'h8c1d0ba0000000,  // 4531  r14 = multiply_folded r33, r29
    56'h8c030a00000000,  // 4532  r1 = multiply_folded r33, r16
    56'h1c1a69c0000000,  // 4533  r13 = subtract_modular r13, r14
    56'h1c1cb9e0000000,  // 4534  r14 = subtract_modular r23, r15
    56'h44167000000300,  // 4535  f11 = logic f14, 12
    56'h8c1e2bc0000000,  // 4536  r15 = multiply_folded r5, r30
    56'h8c1873e0000000,  // 4537  r12 = multiply_folded r14, r31
    56'h181c79c0000000,  // 4538  r14 = add_modular r15, r14
    56'h181e81c0000000,  // 4539  r15 = add_modular r16, r14
    56'h180409c0000000,  // 4540  r2 = add_modular r1, r14
    56'h8c067c20000000,  // 4541  r3 = multiply_folded r15, r33
    56'h8c1889c0000000,  // 4542  r12 = multiply_folded r17, r14
    56'h1c206280000000   // 4543  r16 = subtract_modular r12, r20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions70)) u_instructions70 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[70])
  );

  localparam logic [3583:0] Instructions71 = {
    56'h180e33e0000000,  // 4544  r7 = add_modular r6, r31
    56'h18126100000000,  // 4545  r9 = add_modular r12, r8
    56'h8c0a7a00000000,  // 4546  r5 = multiply_folded r15, r16
    56'h900071c0000000,  // 4547  r0 = square_folded r14
    56'h8c16c1a0000000,  // 4548  r11 = multiply_folded r24, r13
    56'h18086060000000,  // 4549  r4 = add_modular r12, r3
    56'h60000820046301,  // 4550  loop c1 to 4492  +1
    56'h00000000000002,  // 4551  nop  +2
    56'h441861800000c0,  // 4552  f12 = logic f12, f12, 3
    56'h088c30f8000000,  // 4553  r6 = move f12 ? r7 : r6
    56'h088e4138000000,  // 4554  r7 = move f12 ? r9 : r8
    56'h441659600000c0,  // 4555  f11 = logic f11, f11, 3
    56'h08860856000000,  // 4556  r3 = move f11 ? r2 : r1
    56'h08881896000000,  // 4557  r4 = move f11 ? r4 : r3
    56'h09900000002380,  // 4558  r8 = move #1
    56'h09920000004100,  // 4559  r9 = move #255
    56'h50000000015007,  // 4560  loaded = load gx  +7
    56'h08040100000000,  // 4561  r2 = move r8
    56'h0a800000000000,  // 4562  r0 = move loaded
    56'h08140120000000,  // 4563  r10 = move r9
    56'h8c180100000000,  // 4564  r12 = multiply_folded r0, r8
    56'h50000000015807,  // 4565  loaded = load gy  +7
    56'h08160160000000,  // 4566  r11 = move r11
    56'h0a800000000000,  // 4567  r0 = move loaded
    56'h44145000000300,  // 4568  f10 = logic f10, 12
    56'h8c1a0100000000,  // 4569  r13 = multiply_folded r0, r8
    56'h50000000001847,  // 4570  loaded = load operand0  +7
    56'h44124800000300,  // 4571  f9 = logic f9, 12
    56'h0a800000000001,  // 4572  r0 = move loaded  +1
    56'h8c1c0100000000,  // 4573  r14 = multiply_folded r0, r8
    56'h50000000001a47,  // 4574  loaded = load operand1  +7
    56'h00000000000000,  // 4575  nop
    56'h0a800000000001,  // 4576  r0 = move loaded  +1
    56'h8c1e0100000006,  // 4577  r15 = multiply_folded r0, r8  +6
    56'h6c000800064a81,  // 4578  call _affine  +1
    56'h082e0000000000,  // 4579  r23 = move r0
    56'h08300020000000,  // 4580  r24 = move r1
    56'h08040100000000,  // 4581  r2 = move r8
    56'h08140120000000,  // 4582  r10 = move r9
    56'h080c0060000000,  // 4583  r6 = move r3
    56'h080e0080000000,  // 4584  r7 = move r4
    56'h081600a0000000,  // 4585  r11 = move r5
    56'h081801c0000000,  // 4586  r12 = move r14
    56'h081a01e0000000,  // 4587  r13 = move r15
    56'h44143800000300,  // 4588  f10 = logic f7, 12
    56'h44124000000300,  // 4589  f9 = logic f8, 12
    56'h6c000800064a81,  // 4590  call _affine  +1
    56'h08000000000000,  // 4591  r0 = move r0
    56'h08020020000000,  // 4592  r1 = move r1
    56'h1c0202e0000000,  // 4593  r1 = subtract_modular r0, r23
    56'h1c040b00000000,  // 4594  r2 = subtract_modular r1, r24
    56'h380e0020000000,  // 4595  f7 = test_zero r1
    56'h50000000014007,  // 4596  loaded = load a  +7
    56'h9002bae0000000,  // 4597  r1 = square_folded r23
    56'h0a860000000000,  // 4598  r3 = move loaded
    56'h1806c300000000,  // 4599  r3 = add_modular r24, r24
    56'h8c021900000000,  // 4600  r1 = multiply_folded r3, r8
    56'h0882086e000000,  // 4601  r1 = move f7 ? r3 : r1
    56'h5c020120003fc0,  // 4602  c1 = count_from r9, 255
    56'h30004020000000,  // 4603  divider = divide r8, r1
    56'h18060820000001,  // 4604  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 4605  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 4606  r1 = add_modular r3, r1  +1
    56'h0882102e000001   // 4607  r1 = move f7 ? r1 : r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions71)) u_instructions71 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[71])
  );

  localparam logic [3583:0] Instructions72 = {
    56'h00000000000004,  // 4608  nop  +4
    56'h60000860048001,  // 4609  loop c1 to 4608  +1
    56'h00000000000000,  // 4610  nop
    56'h04040000000000,  // 4611  r2 = quotient divider
    56'h38100040000000,  // 4612  f8 = test_zero r2
    56'h8c040840000000,  // 4613  r2 = multiply_folded r1, r2
    56'h098200000021c0,  // 4614  r1 = move #0
    56'h441041000000c0,  // 4615  f8 = logic f8, f8, 3
    56'h440e3900000203,  // 4616  f7 = logic f7, f8, 8  +3
    56'h90041040000006,  // 4617  r2 = square_folded r2  +6
    56'h1c0412e0000001,  // 4618  r2 = subtract_modular r2, r23  +1
    56'h1c041000000001,  // 4619  r2 = subtract_modular r2, r0  +1
    56'h0882102e000001,  // 4620  r1 = move f7 ? r1 : r2  +1
    56'h08b8080c000001,  // 4621  r28 = move f6 ? r0 : r1  +1
    56'h400c00000da000,  // 4622  f6 = test_bit folds
    56'h082e0380000001,  // 4623  r23 = move r28  +1
    56'h440c30c00000c0,  // 4624  f6 = logic f6, f6, 3
    56'h6800000c04b5c1,  // 4625  skip to 4823 unless f6  +1
    56'h6c0010000365c1,  // 4626  call _modulo_p  +1
    56'h080c00a0000001,  // 4627  r6 = move r5  +1
    56'h6c001000064f01,  // 4628  call given_point  +1
    56'h380c0320000000,  // 4629  f6 = test_zero r25
    56'h082a0320000001,  // 4630  r21 = move r25  +1
    56'h6c000800063e01,  // 4631  call _recode_first  +1
    56'h440a2800000300,  // 4632  f5 = logic f5, 12
    56'h44082000000300,  // 4633  f4 = logic f4, 12
    56'h082c0340000001,  // 4634  r22 = move r26  +1
    56'h6c000800064201,  // 4635  call _recode_second  +1
    56'h44061800000300,  // 4636  f3 = logic f3, 12
    56'h44041000000300,  // 4637  f2 = logic f2, 12
    56'h6c0010000365c1,  // 4638  call _modulo_p  +1
    56'h080000a0000000,  // 4639  r0 = move r5
    56'h50000000014007,  // 4640  loaded = load a  +7
    56'h00000000000000,  // 4641  nop
    56'h0a820000000001,  // 4642  r1 = move loaded  +1
    56'h240c0800000000,  // 4643  r6 = multiply_short r1, r0
    56'h50000000015007,  // 4644  loaded = load gx  +7
    56'h00000000000000,  // 4645  nop
    56'h0a820000000001,  // 4646  r1 = move loaded  +1
    56'h24100800000000,  // 4647  r8 = multiply_short r1, r0
    56'h50000000015807,  // 4648  loaded = load gy  +7
    56'h080e00c0000000,  // 4649  r7 = move r6
    56'h0a820000000001,  // 4650  r1 = move loaded  +1
    56'h24120800000000,  // 4651  r9 = multiply_short r1, r0
    56'h50000000001847,  // 4652  loaded = load operand0  +7
    56'h00000000000000,  // 4653  nop
    56'h0a820000000001,  // 4654  r1 = move loaded  +1
    56'h24140800000000,  // 4655  r10 = multiply_short r1, r0
    56'h50000000001a47,  // 4656  loaded = load operand1  +7
    56'h00000000000000,  // 4657  nop
    56'h0a820000000001,  // 4658  r1 = move loaded  +1
    56'h2416080000000d,  // 4659  r11 = multiply_short r1, r0  +13
    56'h6c000800065e41,  // 4660  call ladder_start  +1
    56'h08180080000000,  // 4661  r12 = move r4
    56'h081a0020000000,  // 4662  r13 = move r1
    56'h081c0040000000,  // 4663  r14 = move r2
    56'h081e0060000000,  // 4664  r15 = move r3
    56'h082000a0000000,  // 4665  r16 = move r5
    56'h08140000000000,  // 4666  r10 = move r0
    56'h08100140000000,  // 4667  r8 = move r10
    56'h08120160000000,  // 4668  r9 = move r11
    56'h080e00c0000001,  // 4669  r7 = move r6  +1
    56'h6c000800065e41,  // 4670  call ladder_start  +1
    56'h08020080000000   // 4671  r1 = move r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions72)) u_instructions72 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[72])
  );

  localparam logic [3583:0] Instructions73 = {
    56'h08040020000000,  // 4672  r2 = move r1
    56'h08060040000000,  // 4673  r3 = move r2
    56'h08080060000000,  // 4674  r4 = move r3
    56'h080000a0000000,  // 4675  r0 = move r5
    56'h080a0000000000,  // 4676  r5 = move r0
    56'h50000000013800,  // 4677  loaded = load n_top_bit
    56'h441000000003c0,  // 4678  f8 = logic 15
    56'h0a8c0000000000,  // 4679  r6 = move loaded
    56'h440e00000003c0,  // 4680  f7 = logic 15
    56'h5c0200c0003fc0,  // 4681  c1 = count_from r6, 255
    56'h080c0180000000,  // 4682  r6 = move r12
    56'h080e01a0000000,  // 4683  r7 = move r13
    56'h081001c0000000,  // 4684  r8 = move r14
    56'h081201e0000000,  // 4685  r9 = move r15
    56'h08140200000000,  // 4686  r10 = move r16
    56'h08160140000001,  // 4687  r11 = move r10  +1
    56'h40120800132040,  // 4688  f9 = test_bit c1, bits0, 1
    56'h40160800155041,  // 4689  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 4690  f10 = logic f9, f8, 6
    56'h089838d4000000,  // 4691  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  // 4692  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  // 4693  r15 = multiply_short r12, r10
    56'h089c4134000000,  // 4694  r14 = move f10 ? r9 : r8
    56'h441858e0000180,  // 4695  f12 = logic f11, f7, 6
    56'h241871a0000000,  // 4696  r12 = multiply_short r14, r13
    56'h089c1898000000,  // 4697  r14 = move f12 ? r4 : r3
    56'h440e5800000300,  // 4698  f7 = logic f11, 12
    56'h282a69a0000000,  // 4699  r21 = square r13
    56'h089e1038000000,  // 4700  r15 = move f12 ? r1 : r2
    56'h08a02078000000,  // 4701  r16 = move f12 ? r3 : r4
    56'h242c7800000001,  // 4702  r22 = multiply_short r15, r0  +1
    56'h089c0858000000,  // 4703  r14 = move f12 ? r2 : r1
    56'h241c7200000000,  // 4704  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  // 4705  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  // 4706  r14 = move f10 ? r7 : r6
    56'h24327000000000,  // 4707  r25 = multiply_short r14, r0
    56'h1c287180000000,  // 4708  r20 = subtract_modular r14, r12
    56'h1c1c7980000000,  // 4709  r14 = subtract_modular r15, r12
    56'h24387140000000,  // 4710  r28 = multiply_short r14, r10
    56'h182c71e0000001,  // 4711  r22 = add_modular r14, r15  +1
    56'h24387180000000,  // 4712  r28 = multiply_short r14, r12
    56'h1c30b2a0000000,  // 4713  r24 = subtract_modular r22, r21
    56'h44104800000300,  // 4714  f8 = logic f9, 12
    56'h242079c0000001,  // 4715  r16 = multiply_short r15, r14  +1
    56'h1c1eb1c0000000,  // 4716  r15 = subtract_modular r22, r14
    56'h28188200000000,  // 4717  r12 = square r16
    56'h18327ac0000000,  // 4718  r25 = add_modular r15, r22
    56'h1c34c9c0000000,  // 4719  r26 = subtract_modular r25, r14
    56'h243479c0000001,  // 4720  r26 = multiply_short r15, r14  +1
    56'h1c20e180000000,  // 4721  r16 = subtract_modular r28, r12
    56'h241e2a00000002,  // 4722  r15 = multiply_short r5, r16  +2
    56'h241caa00000002,  // 4723  r14 = multiply_short r21, r16  +2
    56'h240ca980000001,  // 4724  r6 = multiply_short r21, r12  +1
    56'h1c32c980000000,  // 4725  r25 = subtract_modular r25, r12
    56'h241c6340000002,  // 4726  r14 = multiply_short r12, r26  +2
    56'h242ab1e0000002,  // 4727  r21 = multiply_short r22, r15  +2
    56'h240261c0000001,  // 4728  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  // 4729  r13 = add_modular r16, r14
    56'h241c59a0000000,  // 4730  r14 = multiply_short r11, r13
    56'h181ce1c0000000,  // 4731  r14 = add_modular r28, r14
    56'h180e31a0000000,  // 4732  r7 = add_modular r6, r13
    56'h241072a0000001,  // 4733  r8 = multiply_short r14, r21  +1
    56'h1820d1c0000000,  // 4734  r16 = add_modular r26, r14
    56'h2418c1a0000001   // 4735  r12 = multiply_short r24, r13  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions73)) u_instructions73 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[73])
  );

  localparam logic [3583:0] Instructions74 = {
    56'h1818a9c0000000,  // 4736  r12 = add_modular r21, r14
    56'h24068180000001,  // 4737  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  // 4738  r2 = add_modular r1, r12
    56'h2418c980000002,  // 4739  r12 = multiply_short r25, r12  +2
    56'h28006180000002,  // 4740  r0 = square r12  +2
    56'h240a7a20000001,  // 4741  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  // 4742  r9 = add_modular r12, r8
    56'h281469a0000004,  // 4743  r10 = square r13  +4
    56'h18086060000000,  // 4744  r4 = add_modular r12, r3
    56'h24167280000000,  // 4745  r11 = multiply_short r14, r20
    56'h60000820049401,  // 4746  loop c1 to 4688  +1
    56'h0000000000000a,  // 4747  nop  +10
    56'h441041000000c0,  // 4748  f8 = logic f8, f8, 3
    56'h088c30f0000000,  // 4749  r6 = move f8 ? r7 : r6
    56'h088e4130000000,  // 4750  r7 = move f8 ? r9 : r8
    56'h440e38e00000c0,  // 4751  f7 = logic f7, f7, 3
    56'h0886084e000000,  // 4752  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  // 4753  r4 = move f7 ? r4 : r3
    56'h50000000011007,  // 4754  loaded = load p_r_squared  +7
    56'h00000000000000,  // 4755  nop
    56'h0a900000000000,  // 4756  r8 = move loaded
    56'h50000000011800,  // 4757  loaded = load p_top_bit
    56'h08040100000000,  // 4758  r2 = move r8
    56'h0a920000000000,  // 4759  r9 = move loaded
    56'h50000000015007,  // 4760  loaded = load gx  +7
    56'h08140120000000,  // 4761  r10 = move r9
    56'h0a800000000000,  // 4762  r0 = move loaded
    56'h08160160000000,  // 4763  r11 = move r11
    56'h24180100000000,  // 4764  r12 = multiply_short r0, r8
    56'h50000000015807,  // 4765  loaded = load gy  +7
    56'h440a2800000300,  // 4766  f5 = logic f5, 12
    56'h0a800000000000,  // 4767  r0 = move loaded
    56'h44082000000300,  // 4768  f4 = logic f4, 12
    56'h241a0100000000,  // 4769  r13 = multiply_short r0, r8
    56'h50000000001847,  // 4770  loaded = load operand0  +7
    56'h00000000000000,  // 4771  nop
    56'h0a800000000001,  // 4772  r0 = move loaded  +1
    56'h241c0100000000,  // 4773  r14 = multiply_short r0, r8
    56'h50000000001a47,  // 4774  loaded = load operand1  +7
    56'h00000000000000,  // 4775  nop
    56'h0a800000000001,  // 4776  r0 = move loaded  +1
    56'h241e010000000d,  // 4777  r15 = multiply_short r0, r8  +13
    56'h6c0008000662c1,  // 4778  call _affine  +1
    56'h082a0000000000,  // 4779  r21 = move r0
    56'h082c0020000000,  // 4780  r22 = move r1
    56'h08040100000000,  // 4781  r2 = move r8
    56'h08140120000000,  // 4782  r10 = move r9
    56'h080c0060000000,  // 4783  r6 = move r3
    56'h080e0080000000,  // 4784  r7 = move r4
    56'h081600a0000000,  // 4785  r11 = move r5
    56'h081801c0000000,  // 4786  r12 = move r14
    56'h081a01e0000000,  // 4787  r13 = move r15
    56'h440a1800000300,  // 4788  f5 = logic f3, 12
    56'h44081000000300,  // 4789  f4 = logic f2, 12
    56'h6c0008000662c1,  // 4790  call _affine  +1
    56'h08000000000000,  // 4791  r0 = move r0
    56'h08020020000000,  // 4792  r1 = move r1
    56'h1c0202a0000000,  // 4793  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 4794  r2 = subtract_modular r1, r22
    56'h38040020000000,  // 4795  f2 = test_zero r1
    56'h50000000014007,  // 4796  loaded = load a  +7
    56'h2802aaa0000000,  // 4797  r1 = square r21
    56'h0a860000000000,  // 4798  r3 = move loaded
    56'h1806b2c0000000   // 4799  r3 = add_modular r22, r22
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions74)) u_instructions74 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[74])
  );

  localparam logic [3583:0] Instructions75 = {
    56'h24021900000000,  // 4800  r1 = multiply_short r3, r8
    56'h08820864000000,  // 4801  r1 = move f2 ? r3 : r1
    56'h5c020120003fc0,  // 4802  c1 = count_from r9, 255
    56'h30004020000007,  // 4803  divider = divide r8, r1  +7
    56'h18060820000001,  // 4804  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 4805  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 4806  r1 = add_modular r3, r1  +1
    56'h08821024000001,  // 4807  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  // 4808  nop  +4
    56'h6000086004b201,  // 4809  loop c1 to 4808  +1
    56'h00000000000000,  // 4810  nop
    56'h04040000000000,  // 4811  r2 = quotient divider
    56'h38060040000000,  // 4812  f3 = test_zero r2
    56'h24040840000000,  // 4813  r2 = multiply_short r1, r2
    56'h098200000021c0,  // 4814  r1 = move #0
    56'h440618600000c0,  // 4815  f3 = logic f3, f3, 3
    56'h4404106000020a,  // 4816  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  // 4817  r2 = square r2  +13
    56'h1c0412a0000001,  // 4818  r2 = subtract_modular r2, r21  +1
    56'h1c041000000001,  // 4819  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  // 4820  r1 = move f2 ? r1 : r2  +1
    56'h0880080c000001,  // 4821  r0 = move f6 ? r0 : r1  +1
    56'h25ae000000238d,  // 4822  r23 = multiply_short r0, #1  +13
    56'h083602e0000001,  // 4823  r27 = move r23  +1
    56'h6c002000061081,  // 4824  call modulo_n  +1
    56'h2400da4000000d,  // 4825  r0 = multiply_short r27, r18  +13
    56'h2580000000238d,  // 4826  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 4827  r0 = move r0  +1
    56'h54000000003087,  // 4828  result0 = store r0  +7
    56'h00000000000001,  // 4829  nop  +1
    56'h50000000003087,  // 4830  loaded = load result0  +7
    56'h00000000000000,  // 4831  nop
    56'h0a800000000000,  // 4832  r0 = move loaded
    56'h50000000001c47,  // 4833  loaded = load operand2  +7
    56'h00000000000000,  // 4834  nop
    56'h16800000000001,  // 4835  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 4836  f2 = test_zero r0  +2
    56'h70000000000001,  // 4837  return  +1
    // absorb_message
    56'h6c000800066741,  // 4838  call begin_chosen  +1
    56'h78000000000002,  // 4839  receive  +2
    56'h50000000000400,  // 4840  loaded = load chunk_length
    56'h098000000024c1,  // 4841  r0 = move #256  +1
    56'h16800000000001,  // 4842  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 4843  f1 = test_negative r0  +2
    56'h50000000000400,  // 4844  loaded = load chunk_length
    56'h098000000024c1,  // 4845  r0 = move #256  +1
    56'h16800000000001,  // 4846  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 4847  f2 = test_negative r0  +2
    56'h44040840000180,  // 4848  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4849  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4850  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4851  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4852  report f2, 15
    56'h6800000204be01,  // 4853  skip to 4856 unless f1  +1
    56'h74000000000200,  // 4854  report 8
    56'h7c000000000000,  // 4855  halt
    56'h40020000008200,  // 4856  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 4857  loaded = load chunk_length
    56'h00000000000000,  // 4858  nop
    56'h440208200000c0,  // 4859  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 4860  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 4861  sha2_absorb c1, chunk0  +2
    56'h6800000204b9c1,  // 4862  skip to 4839 unless f1  +1
    56'h70000000000001   // 4863  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions75)) u_instructions75 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[75])
  );

  localparam logic [3583:0] Instructions76 = {
    // sign_deterministically
    56'h6c000800066741,  // 4864  call begin_chosen  +1
    56'h50000000013800,  // 4865  loaded = load n_top_bit
    56'h09800000004440,  // 4866  r0 = move #3
    56'h0a860000000001,  // 4867  r3 = move loaded  +1
    56'h6c000800067041,  // 4868  call shifted_right  +1
    56'h08020080000001,  // 4869  r1 = move r4  +1
    56'h11820800002381,  // 4870  r1 = add r1, #1  +1
    56'h5400002000acc7,  // 4871  candidate_bytes0 = store r1  +7
    56'h00000000000001,  // 4872  nop  +1
    56'h50000000013800,  // 4873  loaded = load n_top_bit
    56'h09800000004440,  // 4874  r0 = move #3
    56'h0a860000000001,  // 4875  r3 = move loaded  +1
    56'h6c000800067041,  // 4876  call shifted_right  +1
    56'h08020080000001,  // 4877  r1 = move r4  +1
    56'h11820800002380,  // 4878  r1 = add r1, #1
    56'h5000000000acc7,  // 4879  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 4880  nop
    56'h16820800000001,  // 4881  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 4882  f1 = test_zero r1  +2
    56'h44020820000300,  // 4883  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4884  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4885  report f1, 15
    56'h50000000002840,  // 4886  loaded = load operand5
    56'h00000000000000,  // 4887  nop
    56'h0a820000000000,  // 4888  r1 = move loaded
    56'h50000000013800,  // 4889  loaded = load n_top_bit
    56'h10020820000001,  // 4890  r1 = add r1, r1  +1
    56'h10020820000001,  // 4891  r1 = add r1, r1  +1
    56'h10020820000001,  // 4892  r1 = add r1, r1  +1
    56'h16820800000001,  // 4893  r1 = subtract r1, loaded  +1
    56'h15800800002380,  // 4894  r0 = subtract r1, #1
    56'h50000000002047,  // 4895  loaded = load operand4  +7
    56'h00000000000000,  // 4896  nop
    56'h0a860000000001,  // 4897  r3 = move loaded  +1
    56'h6c000800067041,  // 4898  call shifted_right  +1
    56'h080a0080000001,  // 4899  r5 = move r4  +1
    56'h6c002000061081,  // 4900  call modulo_n  +1
    56'h24022a4000000d,  // 4901  r1 = multiply_short r5, r18  +13
    56'h2582080000238d,  // 4902  r1 = multiply_short r1, #1  +13
    56'h5400002000aec7,  // 4903  reduced_digest = store r1  +7
    56'h00000000000001,  // 4904  nop  +1
    56'h50000000002840,  // 4905  loaded = load operand5
    56'h00000000000000,  // 4906  nop
    56'h0a820000000000,  // 4907  r1 = move loaded
    56'h50000000013800,  // 4908  loaded = load n_top_bit
    56'h10020820000001,  // 4909  r1 = add r1, r1  +1
    56'h10020820000001,  // 4910  r1 = add r1, r1  +1
    56'h10020820000001,  // 4911  r1 = add r1, r1  +1
    56'h16820800000001,  // 4912  r1 = subtract r1, loaded  +1
    56'h15800800002380,  // 4913  r0 = subtract r1, #1
    56'h50000000002047,  // 4914  loaded = load operand4  +7
    56'h00000000000000,  // 4915  nop
    56'h0a860000000001,  // 4916  r3 = move loaded  +1
    56'h6c000800067041,  // 4917  call shifted_right  +1
    56'h08000080000001,  // 4918  r0 = move r4  +1
    56'h6c002000061081,  // 4919  call modulo_n  +1
    56'h24000240000000,  // 4920  r0 = multiply_short r0, r18
    56'h5000000000aec7,  // 4921  loaded = load reduced_digest  +7
    56'h00000000000004,  // 4922  nop  +4
    56'h2580000000238d,  // 4923  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 4924  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4925  f1 = test_zero r0  +2
    56'h44020820000300,  // 4926  f1 = logic f1, f1, 12
    56'h440208200000c0   // 4927  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions76)) u_instructions76 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[76])
  );

  localparam logic [3583:0] Instructions77 = {
    56'h740000020003c0,  // 4928  report f1, 15
    56'h098000000024c1,  // 4929  r0 = move #256  +1
    56'h5400000000b0c0,  // 4930  separators = store r0
    56'h00000000000001,  // 4931  nop  +1
    56'h098000000024c0,  // 4932  r0 = move #256
    56'h5000000000b0c0,  // 4933  loaded = load separators
    56'h00000000000000,  // 4934  nop
    56'h16800000000001,  // 4935  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4936  f1 = test_zero r0  +2
    56'h44020820000300,  // 4937  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4938  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4939  report f1, 15
    56'h58020000000500,  // 4940  c1 = count 20
    56'h78000a2000002c,  // 4941  random = seed c1  +44
    56'h6c001000011ec1,  // 4942  call scrub  +1
    56'h58020000000800,  // 4943  c1 = count 32
    56'h78000b00001102,  // 4944  key = refresh c1  +2
    56'h6c001800067581,  // 4945  call _seed_nonces  +1
    56'h58020000003fc0,  // 4946  c1 = count 255
    56'h6c001800068b01,  // 4947  call _derive_nonce  +1
    56'h6c00180003bcc1,  // 4948  call selected_is_scalar  +1
    56'h44020800000300,  // 4949  f1 = logic f1, 12
    56'h6800000204dfc1,  // 4950  skip to 4991 unless f1  +1
    56'h58040000000500,  // 4951  c2 = count 20
    56'h7800120001a202,  // 4952  factor = entropy c2  +2
    56'h6c0008000699c1,  // 4953  call multiple_of_n  +1
    56'h500000000069c7,  // 4954  loaded = load blinded  +7
    56'h00000000000000,  // 4955  nop
    56'h0a800000000001,  // 4956  r0 = move loaded  +1
    56'h54000000003b47,  // 4957  witness = store r0  +7
    56'h50000000006bc4,  // 4958  loaded = load blinded, 8  +4
    56'h00000000000000,  // 4959  nop
    56'h0a800000000001,  // 4960  r0 = move loaded  +1
    56'h54000000003d44,  // 4961  witness = store r0, 8  +4
    56'h00000000000001,  // 4962  nop  +1
    56'h6c0008000699c1,  // 4963  call multiple_of_n  +1
    56'h500000000069c7,  // 4964  loaded = load blinded  +7
    56'h00000000000000,  // 4965  nop
    56'h0a800000000000,  // 4966  r0 = move loaded
    56'h50000000003b47,  // 4967  loaded = load witness  +7
    56'h00000000000000,  // 4968  nop
    56'h16800000000001,  // 4969  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4970  f1 = test_zero r0  +2
    56'h44020820000300,  // 4971  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4972  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4973  report f1, 15
    56'h50000000006bc4,  // 4974  loaded = load blinded, 8  +4
    56'h00000000000000,  // 4975  nop
    56'h0a800000000000,  // 4976  r0 = move loaded
    56'h50000000003d44,  // 4977  loaded = load witness, 8  +4
    56'h00000000000000,  // 4978  nop
    56'h16800000000001,  // 4979  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4980  f1 = test_zero r0  +2
    56'h44020820000300,  // 4981  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4982  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4983  report f1, 15
    56'h6c001000011ec1,  // 4984  call scrub  +1
    56'h58040000000d00,  // 4985  c2 = count 52
    56'h7800134001a702,  // 4986  blinded = add_shares c2  +2
    56'h6c00080003cd81,  // 4987  call _sign  +1
    56'h44020800000300,  // 4988  f1 = logic f1, 12
    56'h6800000204dfc1,  // 4989  skip to 4991 unless f1  +1
    56'h7c000000000000,  // 4990  halt
    56'h6c00180006a581   // 4991  call _reject_nonce  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions77)) u_instructions77 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[77])
  );

  localparam logic [3583:0] Instructions78 = {
    56'h6000082004d4c1,  // 4992  loop c1 to 4947  +1
    56'h74000000000380,  // 4993  report 14
    56'h70000000000001,  // 4994  return  +1
    // hashed_message
    56'h6c00000004b981,  // 4995  call absorb_message  +1
    56'h50000000003040,  // 4996  loaded = load operand6
    56'h09800000004400,  // 4997  r0 = move #32
    56'h0a820000000001,  // 4998  r1 = move loaded  +1
    56'h15840800004401,  // 4999  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 5000  f1 = test_negative r2  +2
    56'h54800022002840,  // 5001  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 5002  nop  +1
    56'h50000000003040,  // 5003  loaded = load operand6
    56'h09800000004400,  // 5004  r0 = move #32
    56'h0a820000000000,  // 5005  r1 = move loaded
    56'h50000000002840,  // 5006  loaded = load operand5
    56'h15840800004401,  // 5007  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 5008  f1 = test_negative r2  +2
    56'h08800022000001,  // 5009  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 5010  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5011  f1 = test_zero r0  +2
    56'h44020820000300,  // 5012  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5013  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5014  report f1, 15
    56'h098000000021c1,  // 5015  r0 = move #0  +1
    56'h5400000000b107,  // 5016  digest_integer = store r0  +7
    56'h00000000000001,  // 5017  nop  +1
    56'h5000000000b107,  // 5018  loaded = load digest_integer  +7
    56'h00000000000000,  // 5019  nop
    56'h0a800000000001,  // 5020  r0 = move loaded  +1
    56'h158000000021c1,  // 5021  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 5022  f1 = test_zero r0  +2
    56'h44020820000300,  // 5023  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5024  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5025  report f1, 15
    56'h50000000002840,  // 5026  loaded = load operand5
    56'h00000000000000,  // 5027  nop
    56'h5e820000000802,  // 5028  c1 = count_from loaded, 32  +2
    56'h78000cc002c402,  // 5029  digest_integer = sha2_finish_integer c1  +2
    56'h5000000000b107,  // 5030  loaded = load digest_integer  +7
    56'h098000000021c0,  // 5031  r0 = move #0
    56'h0a820000000000,  // 5032  r1 = move loaded
    56'h098400000021c0,  // 5033  r2 = move #0
    56'h54000020002048,  // 5034  operand4 = store r1  +8
    56'h098200000021c0,  // 5035  r1 = move #0
    56'h54000000002288,  // 5036  operand4 = store r0, 9  +8
    56'h098000000021c0,  // 5037  r0 = move #0
    56'h540000400024c8,  // 5038  operand4 = store r2, 18  +8
    56'h098400000021c0,  // 5039  r2 = move #0
    56'h54000020002708,  // 5040  operand4 = store r1, 27  +8
    56'h098200000021c0,  // 5041  r1 = move #0
    56'h54000000002948,  // 5042  operand4 = store r0, 36  +8
    56'h098000000021c0,  // 5043  r0 = move #0
    56'h54000040002b88,  // 5044  operand4 = store r2, 45  +8
    56'h00000000000000,  // 5045  nop
    56'h54000020002dc8,  // 5046  operand4 = store r1, 54  +8
    56'h00000000000000,  // 5047  nop
    56'h54000000003000,  // 5048  operand4 = store r0, 63
    56'h00000000000001,  // 5049  nop  +1
    56'h50000000002240,  // 5050  loaded = load operand4, 8
    56'h00000000000000,  // 5051  nop
    56'h0a800000000001,  // 5052  r0 = move loaded  +1
    56'h38020000000002,  // 5053  f1 = test_zero r0  +2
    56'h44020820000300,  // 5054  f1 = logic f1, f1, 12
    56'h440208200000c0   // 5055  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions78)) u_instructions78 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[78])
  );

  localparam logic [3583:0] Instructions79 = {
    56'h740000020003c0,  // 5056  report f1, 15
    56'h50000000002280,  // 5057  loaded = load operand4, 9
    56'h00000000000000,  // 5058  nop
    56'h0a800000000001,  // 5059  r0 = move loaded  +1
    56'h38020000000002,  // 5060  f1 = test_zero r0  +2
    56'h44020820000300,  // 5061  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5062  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5063  report f1, 15
    56'h500000000022c0,  // 5064  loaded = load operand4, 10
    56'h00000000000000,  // 5065  nop
    56'h0a800000000001,  // 5066  r0 = move loaded  +1
    56'h38020000000002,  // 5067  f1 = test_zero r0  +2
    56'h44020820000300,  // 5068  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5069  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5070  report f1, 15
    56'h50000000002300,  // 5071  loaded = load operand4, 11
    56'h00000000000000,  // 5072  nop
    56'h0a800000000001,  // 5073  r0 = move loaded  +1
    56'h38020000000002,  // 5074  f1 = test_zero r0  +2
    56'h44020820000300,  // 5075  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5076  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5077  report f1, 15
    56'h50000000002340,  // 5078  loaded = load operand4, 12
    56'h00000000000000,  // 5079  nop
    56'h0a800000000001,  // 5080  r0 = move loaded  +1
    56'h38020000000002,  // 5081  f1 = test_zero r0  +2
    56'h44020820000300,  // 5082  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5083  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5084  report f1, 15
    56'h50000000002380,  // 5085  loaded = load operand4, 13
    56'h00000000000000,  // 5086  nop
    56'h0a800000000001,  // 5087  r0 = move loaded  +1
    56'h38020000000002,  // 5088  f1 = test_zero r0  +2
    56'h44020820000300,  // 5089  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5090  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5091  report f1, 15
    56'h500000000023c0,  // 5092  loaded = load operand4, 14
    56'h00000000000000,  // 5093  nop
    56'h0a800000000001,  // 5094  r0 = move loaded  +1
    56'h38020000000002,  // 5095  f1 = test_zero r0  +2
    56'h44020820000300,  // 5096  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5097  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5098  report f1, 15
    56'h50000000002400,  // 5099  loaded = load operand4, 15
    56'h00000000000000,  // 5100  nop
    56'h0a800000000001,  // 5101  r0 = move loaded  +1
    56'h38020000000002,  // 5102  f1 = test_zero r0  +2
    56'h44020820000300,  // 5103  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5104  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5105  report f1, 15
    56'h50000000002440,  // 5106  loaded = load operand4, 16
    56'h00000000000000,  // 5107  nop
    56'h0a800000000001,  // 5108  r0 = move loaded  +1
    56'h38020000000002,  // 5109  f1 = test_zero r0  +2
    56'h44020820000300,  // 5110  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5111  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5112  report f1, 15
    56'h50000000002480,  // 5113  loaded = load operand4, 17
    56'h00000000000000,  // 5114  nop
    56'h0a800000000001,  // 5115  r0 = move loaded  +1
    56'h38020000000002,  // 5116  f1 = test_zero r0  +2
    56'h44020820000300,  // 5117  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5118  f1 = logic f1, f1, 3
    56'h740000020003c0   // 5119  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions79)) u_instructions79 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[79])
  );

  localparam logic [3583:0] Instructions80 = {
    56'h500000000024c0,  // 5120  loaded = load operand4, 18
    56'h00000000000000,  // 5121  nop
    56'h0a800000000001,  // 5122  r0 = move loaded  +1
    56'h38020000000002,  // 5123  f1 = test_zero r0  +2
    56'h44020820000300,  // 5124  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5125  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5126  report f1, 15
    56'h50000000002500,  // 5127  loaded = load operand4, 19
    56'h00000000000000,  // 5128  nop
    56'h0a800000000001,  // 5129  r0 = move loaded  +1
    56'h38020000000002,  // 5130  f1 = test_zero r0  +2
    56'h44020820000300,  // 5131  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5132  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5133  report f1, 15
    56'h50000000002540,  // 5134  loaded = load operand4, 20
    56'h00000000000000,  // 5135  nop
    56'h0a800000000001,  // 5136  r0 = move loaded  +1
    56'h38020000000002,  // 5137  f1 = test_zero r0  +2
    56'h44020820000300,  // 5138  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5139  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5140  report f1, 15
    56'h50000000002580,  // 5141  loaded = load operand4, 21
    56'h00000000000000,  // 5142  nop
    56'h0a800000000001,  // 5143  r0 = move loaded  +1
    56'h38020000000002,  // 5144  f1 = test_zero r0  +2
    56'h44020820000300,  // 5145  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5146  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5147  report f1, 15
    56'h500000000025c0,  // 5148  loaded = load operand4, 22
    56'h00000000000000,  // 5149  nop
    56'h0a800000000001,  // 5150  r0 = move loaded  +1
    56'h38020000000002,  // 5151  f1 = test_zero r0  +2
    56'h44020820000300,  // 5152  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5153  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5154  report f1, 15
    56'h50000000002600,  // 5155  loaded = load operand4, 23
    56'h00000000000000,  // 5156  nop
    56'h0a800000000001,  // 5157  r0 = move loaded  +1
    56'h38020000000002,  // 5158  f1 = test_zero r0  +2
    56'h44020820000300,  // 5159  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5160  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5161  report f1, 15
    56'h50000000002640,  // 5162  loaded = load operand4, 24
    56'h00000000000000,  // 5163  nop
    56'h0a800000000001,  // 5164  r0 = move loaded  +1
    56'h38020000000002,  // 5165  f1 = test_zero r0  +2
    56'h44020820000300,  // 5166  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5167  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5168  report f1, 15
    56'h50000000002680,  // 5169  loaded = load operand4, 25
    56'h00000000000000,  // 5170  nop
    56'h0a800000000001,  // 5171  r0 = move loaded  +1
    56'h38020000000002,  // 5172  f1 = test_zero r0  +2
    56'h44020820000300,  // 5173  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5174  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5175  report f1, 15
    56'h500000000026c0,  // 5176  loaded = load operand4, 26
    56'h00000000000000,  // 5177  nop
    56'h0a800000000001,  // 5178  r0 = move loaded  +1
    56'h38020000000002,  // 5179  f1 = test_zero r0  +2
    56'h44020820000300,  // 5180  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5181  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5182  report f1, 15
    56'h50000000002700   // 5183  loaded = load operand4, 27
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions80)) u_instructions80 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[80])
  );

  localparam logic [3583:0] Instructions81 = {
    56'h00000000000000,  // 5184  nop
    56'h0a800000000001,  // 5185  r0 = move loaded  +1
    56'h38020000000002,  // 5186  f1 = test_zero r0  +2
    56'h44020820000300,  // 5187  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5188  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5189  report f1, 15
    56'h50000000002740,  // 5190  loaded = load operand4, 28
    56'h00000000000000,  // 5191  nop
    56'h0a800000000001,  // 5192  r0 = move loaded  +1
    56'h38020000000002,  // 5193  f1 = test_zero r0  +2
    56'h44020820000300,  // 5194  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5195  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5196  report f1, 15
    56'h50000000002780,  // 5197  loaded = load operand4, 29
    56'h00000000000000,  // 5198  nop
    56'h0a800000000001,  // 5199  r0 = move loaded  +1
    56'h38020000000002,  // 5200  f1 = test_zero r0  +2
    56'h44020820000300,  // 5201  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5202  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5203  report f1, 15
    56'h500000000027c0,  // 5204  loaded = load operand4, 30
    56'h00000000000000,  // 5205  nop
    56'h0a800000000001,  // 5206  r0 = move loaded  +1
    56'h38020000000002,  // 5207  f1 = test_zero r0  +2
    56'h44020820000300,  // 5208  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5209  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5210  report f1, 15
    56'h50000000002800,  // 5211  loaded = load operand4, 31
    56'h00000000000000,  // 5212  nop
    56'h0a800000000001,  // 5213  r0 = move loaded  +1
    56'h38020000000002,  // 5214  f1 = test_zero r0  +2
    56'h44020820000300,  // 5215  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5216  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5217  report f1, 15
    56'h50000000002840,  // 5218  loaded = load operand4, 32
    56'h00000000000000,  // 5219  nop
    56'h0a800000000001,  // 5220  r0 = move loaded  +1
    56'h38020000000002,  // 5221  f1 = test_zero r0  +2
    56'h44020820000300,  // 5222  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5223  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5224  report f1, 15
    56'h50000000002880,  // 5225  loaded = load operand4, 33
    56'h00000000000000,  // 5226  nop
    56'h0a800000000001,  // 5227  r0 = move loaded  +1
    56'h38020000000002,  // 5228  f1 = test_zero r0  +2
    56'h44020820000300,  // 5229  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5230  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5231  report f1, 15
    56'h500000000028c0,  // 5232  loaded = load operand4, 34
    56'h00000000000000,  // 5233  nop
    56'h0a800000000001,  // 5234  r0 = move loaded  +1
    56'h38020000000002,  // 5235  f1 = test_zero r0  +2
    56'h44020820000300,  // 5236  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5237  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5238  report f1, 15
    56'h50000000002900,  // 5239  loaded = load operand4, 35
    56'h00000000000000,  // 5240  nop
    56'h0a800000000001,  // 5241  r0 = move loaded  +1
    56'h38020000000002,  // 5242  f1 = test_zero r0  +2
    56'h44020820000300,  // 5243  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5244  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5245  report f1, 15
    56'h50000000002940,  // 5246  loaded = load operand4, 36
    56'h00000000000000   // 5247  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions81)) u_instructions81 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[81])
  );

  localparam logic [3583:0] Instructions82 = {
    56'h0a800000000001,  // 5248  r0 = move loaded  +1
    56'h38020000000002,  // 5249  f1 = test_zero r0  +2
    56'h44020820000300,  // 5250  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5251  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5252  report f1, 15
    56'h50000000002980,  // 5253  loaded = load operand4, 37
    56'h00000000000000,  // 5254  nop
    56'h0a800000000001,  // 5255  r0 = move loaded  +1
    56'h38020000000002,  // 5256  f1 = test_zero r0  +2
    56'h44020820000300,  // 5257  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5258  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5259  report f1, 15
    56'h500000000029c0,  // 5260  loaded = load operand4, 38
    56'h00000000000000,  // 5261  nop
    56'h0a800000000001,  // 5262  r0 = move loaded  +1
    56'h38020000000002,  // 5263  f1 = test_zero r0  +2
    56'h44020820000300,  // 5264  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5265  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5266  report f1, 15
    56'h50000000002a00,  // 5267  loaded = load operand4, 39
    56'h00000000000000,  // 5268  nop
    56'h0a800000000001,  // 5269  r0 = move loaded  +1
    56'h38020000000002,  // 5270  f1 = test_zero r0  +2
    56'h44020820000300,  // 5271  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5272  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5273  report f1, 15
    56'h50000000002a40,  // 5274  loaded = load operand4, 40
    56'h00000000000000,  // 5275  nop
    56'h0a800000000001,  // 5276  r0 = move loaded  +1
    56'h38020000000002,  // 5277  f1 = test_zero r0  +2
    56'h44020820000300,  // 5278  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5279  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5280  report f1, 15
    56'h50000000002a80,  // 5281  loaded = load operand4, 41
    56'h00000000000000,  // 5282  nop
    56'h0a800000000001,  // 5283  r0 = move loaded  +1
    56'h38020000000002,  // 5284  f1 = test_zero r0  +2
    56'h44020820000300,  // 5285  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5286  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5287  report f1, 15
    56'h50000000002ac0,  // 5288  loaded = load operand4, 42
    56'h00000000000000,  // 5289  nop
    56'h0a800000000001,  // 5290  r0 = move loaded  +1
    56'h38020000000002,  // 5291  f1 = test_zero r0  +2
    56'h44020820000300,  // 5292  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5293  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5294  report f1, 15
    56'h50000000002b00,  // 5295  loaded = load operand4, 43
    56'h00000000000000,  // 5296  nop
    56'h0a800000000001,  // 5297  r0 = move loaded  +1
    56'h38020000000002,  // 5298  f1 = test_zero r0  +2
    56'h44020820000300,  // 5299  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5300  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5301  report f1, 15
    56'h50000000002b40,  // 5302  loaded = load operand4, 44
    56'h00000000000000,  // 5303  nop
    56'h0a800000000001,  // 5304  r0 = move loaded  +1
    56'h38020000000002,  // 5305  f1 = test_zero r0  +2
    56'h44020820000300,  // 5306  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5307  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5308  report f1, 15
    56'h50000000002b80,  // 5309  loaded = load operand4, 45
    56'h00000000000000,  // 5310  nop
    56'h0a800000000001   // 5311  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions82)) u_instructions82 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[82])
  );

  localparam logic [3583:0] Instructions83 = {
    56'h38020000000002,  // 5312  f1 = test_zero r0  +2
    56'h44020820000300,  // 5313  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5314  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5315  report f1, 15
    56'h50000000002bc0,  // 5316  loaded = load operand4, 46
    56'h00000000000000,  // 5317  nop
    56'h0a800000000001,  // 5318  r0 = move loaded  +1
    56'h38020000000002,  // 5319  f1 = test_zero r0  +2
    56'h44020820000300,  // 5320  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5321  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5322  report f1, 15
    56'h50000000002c00,  // 5323  loaded = load operand4, 47
    56'h00000000000000,  // 5324  nop
    56'h0a800000000001,  // 5325  r0 = move loaded  +1
    56'h38020000000002,  // 5326  f1 = test_zero r0  +2
    56'h44020820000300,  // 5327  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5328  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5329  report f1, 15
    56'h50000000002c40,  // 5330  loaded = load operand4, 48
    56'h00000000000000,  // 5331  nop
    56'h0a800000000001,  // 5332  r0 = move loaded  +1
    56'h38020000000002,  // 5333  f1 = test_zero r0  +2
    56'h44020820000300,  // 5334  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5335  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5336  report f1, 15
    56'h50000000002c80,  // 5337  loaded = load operand4, 49
    56'h00000000000000,  // 5338  nop
    56'h0a800000000001,  // 5339  r0 = move loaded  +1
    56'h38020000000002,  // 5340  f1 = test_zero r0  +2
    56'h44020820000300,  // 5341  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5342  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5343  report f1, 15
    56'h50000000002cc0,  // 5344  loaded = load operand4, 50
    56'h00000000000000,  // 5345  nop
    56'h0a800000000001,  // 5346  r0 = move loaded  +1
    56'h38020000000002,  // 5347  f1 = test_zero r0  +2
    56'h44020820000300,  // 5348  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5349  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5350  report f1, 15
    56'h50000000002d00,  // 5351  loaded = load operand4, 51
    56'h00000000000000,  // 5352  nop
    56'h0a800000000001,  // 5353  r0 = move loaded  +1
    56'h38020000000002,  // 5354  f1 = test_zero r0  +2
    56'h44020820000300,  // 5355  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5356  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5357  report f1, 15
    56'h50000000002d40,  // 5358  loaded = load operand4, 52
    56'h00000000000000,  // 5359  nop
    56'h0a800000000001,  // 5360  r0 = move loaded  +1
    56'h38020000000002,  // 5361  f1 = test_zero r0  +2
    56'h44020820000300,  // 5362  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5363  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5364  report f1, 15
    56'h50000000002d80,  // 5365  loaded = load operand4, 53
    56'h00000000000000,  // 5366  nop
    56'h0a800000000001,  // 5367  r0 = move loaded  +1
    56'h38020000000002,  // 5368  f1 = test_zero r0  +2
    56'h44020820000300,  // 5369  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5370  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5371  report f1, 15
    56'h50000000002dc0,  // 5372  loaded = load operand4, 54
    56'h00000000000000,  // 5373  nop
    56'h0a800000000001,  // 5374  r0 = move loaded  +1
    56'h38020000000002   // 5375  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions83)) u_instructions83 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[83])
  );

  localparam logic [3583:0] Instructions84 = {
    56'h44020820000300,  // 5376  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5377  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5378  report f1, 15
    56'h50000000002e00,  // 5379  loaded = load operand4, 55
    56'h00000000000000,  // 5380  nop
    56'h0a800000000001,  // 5381  r0 = move loaded  +1
    56'h38020000000002,  // 5382  f1 = test_zero r0  +2
    56'h44020820000300,  // 5383  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5384  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5385  report f1, 15
    56'h50000000002e40,  // 5386  loaded = load operand4, 56
    56'h00000000000000,  // 5387  nop
    56'h0a800000000001,  // 5388  r0 = move loaded  +1
    56'h38020000000002,  // 5389  f1 = test_zero r0  +2
    56'h44020820000300,  // 5390  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5391  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5392  report f1, 15
    56'h50000000002e80,  // 5393  loaded = load operand4, 57
    56'h00000000000000,  // 5394  nop
    56'h0a800000000001,  // 5395  r0 = move loaded  +1
    56'h38020000000002,  // 5396  f1 = test_zero r0  +2
    56'h44020820000300,  // 5397  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5398  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5399  report f1, 15
    56'h50000000002ec0,  // 5400  loaded = load operand4, 58
    56'h00000000000000,  // 5401  nop
    56'h0a800000000001,  // 5402  r0 = move loaded  +1
    56'h38020000000002,  // 5403  f1 = test_zero r0  +2
    56'h44020820000300,  // 5404  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5405  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5406  report f1, 15
    56'h50000000002f00,  // 5407  loaded = load operand4, 59
    56'h00000000000000,  // 5408  nop
    56'h0a800000000001,  // 5409  r0 = move loaded  +1
    56'h38020000000002,  // 5410  f1 = test_zero r0  +2
    56'h44020820000300,  // 5411  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5412  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5413  report f1, 15
    56'h50000000002f40,  // 5414  loaded = load operand4, 60
    56'h00000000000000,  // 5415  nop
    56'h0a800000000001,  // 5416  r0 = move loaded  +1
    56'h38020000000002,  // 5417  f1 = test_zero r0  +2
    56'h44020820000300,  // 5418  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5419  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5420  report f1, 15
    56'h50000000002f80,  // 5421  loaded = load operand4, 61
    56'h00000000000000,  // 5422  nop
    56'h0a800000000001,  // 5423  r0 = move loaded  +1
    56'h38020000000002,  // 5424  f1 = test_zero r0  +2
    56'h44020820000300,  // 5425  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5426  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5427  report f1, 15
    56'h50000000002fc0,  // 5428  loaded = load operand4, 62
    56'h00000000000000,  // 5429  nop
    56'h0a800000000001,  // 5430  r0 = move loaded  +1
    56'h38020000000002,  // 5431  f1 = test_zero r0  +2
    56'h44020820000300,  // 5432  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5433  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5434  report f1, 15
    56'h50000000003000,  // 5435  loaded = load operand4, 63
    56'h00000000000000,  // 5436  nop
    56'h0a800000000001,  // 5437  r0 = move loaded  +1
    56'h38020000000002,  // 5438  f1 = test_zero r0  +2
    56'h44020820000300   // 5439  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions84)) u_instructions84 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[84])
  );

  localparam logic [3583:0] Instructions85 = {
    56'h440208200000c0,  // 5440  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5441  report f1, 15
    56'h5000000000b107,  // 5442  loaded = load digest_integer  +7
    56'h00000000000000,  // 5443  nop
    56'h0a800000000000,  // 5444  r0 = move loaded
    56'h50000000002047,  // 5445  loaded = load operand4  +7
    56'h00000000000000,  // 5446  nop
    56'h16800000000001,  // 5447  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5448  f1 = test_zero r0  +2
    56'h44020820000300,  // 5449  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5450  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5451  report f1, 15
    56'h70001000000001,  // 5452  return  +1
    // multiple_of_n
    56'h50000000012002,  // 5453  loaded = load n  +2
    56'h098000000021c0,  // 5454  r0 = move #0
    56'h0a820000000000,  // 5455  r1 = move loaded
    56'h500000000120c2,  // 5456  loaded = load n, 3  +2
    56'h09840000002700,  // 5457  r2 = move constant[156]
    56'h0a860000000000,  // 5458  r3 = move loaded
    56'h50000000012181,  // 5459  loaded = load n, 6  +1
    56'h00000000000000,  // 5460  nop
    56'h0a880000000000,  // 5461  r4 = move loaded
    56'h50000000006882,  // 5462  loaded = load factor  +2
    56'h00000000000000,  // 5463  nop
    56'h0a8a0000000000,  // 5464  r5 = move loaded
    56'h50000000006941,  // 5465  loaded = load factor, 3  +1
    56'h00000000000000,  // 5466  nop
    56'h0a8c0000000001,  // 5467  r6 = move loaded  +1
    56'h2c001040000000,  // 5468  set_modulus r2, r2
    56'h240208a0000000,  // 5469  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 5470  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 5471  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 5472  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 5473  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 5474  r1 = add_modular r0, r1  +1
    56'h540000200069c6,  // 5475  blinded = store r1  +6
    56'h00000000000001,  // 5476  nop  +1
    56'h50000000006a83,  // 5477  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 5478  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 5479  r4 = move loaded  +1
    56'h18002000000001,  // 5480  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 5481  r0 = add_modular r0, r2  +1
    56'h54000000006a86,  // 5482  blinded = store r0, 3  +6
    56'h00000000000001,  // 5483  nop  +1
    56'h50000000006b43,  // 5484  loaded = load blinded, 6  +3
    56'h00000000000000,  // 5485  nop
    56'h0a840000000001,  // 5486  r2 = move loaded  +1
    56'h18041060000001,  // 5487  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 5488  r1 = add_modular r2, r1  +1
    56'h54000020006b45,  // 5489  blinded = store r1, 6  +5
    56'h00000000000001,  // 5490  nop  +1
    56'h50000000006c02,  // 5491  loaded = load blinded, 9  +2
    56'h00000000000000,  // 5492  nop
    56'h0a820000000001,  // 5493  r1 = move loaded  +1
    56'h18000800000001,  // 5494  r0 = add_modular r1, r0  +1
    56'h54000000006c03,  // 5495  blinded = store r0, 9  +3
    56'h00000000000001,  // 5496  nop  +1
    56'h50000000006cc0,  // 5497  loaded = load blinded, 12
    56'h00000000000000,  // 5498  nop
    56'h70000000000001,  // 5499  return  +1
    // clear_working_values
    56'h0000000000000d,  // 5500  nop  +13
    56'h098000000021c0,  // 5501  r0 = move #0
    56'h098200000021c0,  // 5502  r1 = move #0
    56'h098400000021c0   // 5503  r2 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions85)) u_instructions85 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[85])
  );

  localparam logic [3583:0] Instructions86 = {
    56'h098600000021c0,  // 5504  r3 = move #0
    56'h098800000021c0,  // 5505  r4 = move #0
    56'h098a00000021c0,  // 5506  r5 = move #0
    56'h098c00000021c0,  // 5507  r6 = move #0
    56'h098e00000021c0,  // 5508  r7 = move #0
    56'h099000000021c0,  // 5509  r8 = move #0
    56'h099200000021c0,  // 5510  r9 = move #0
    56'h099400000021c0,  // 5511  r10 = move #0
    56'h099600000021c0,  // 5512  r11 = move #0
    56'h099800000021c0,  // 5513  r12 = move #0
    56'h099a00000021c0,  // 5514  r13 = move #0
    56'h099c00000021c0,  // 5515  r14 = move #0
    56'h099e00000021c0,  // 5516  r15 = move #0
    56'h09a000000021c0,  // 5517  r16 = move #0
    56'h09a200000021c0,  // 5518  r17 = move #0
    56'h09a400000021c0,  // 5519  r18 = move #0
    56'h09a600000021c0,  // 5520  r19 = move #0
    56'h09a800000021c0,  // 5521  r20 = move #0
    56'h09aa00000021c0,  // 5522  r21 = move #0
    56'h09ac00000021c0,  // 5523  r22 = move #0
    56'h09ae00000021c0,  // 5524  r23 = move #0
    56'h09b000000021c0,  // 5525  r24 = move #0
    56'h09b200000021c0,  // 5526  r25 = move #0
    56'h09b400000021c0,  // 5527  r26 = move #0
    56'h09b600000021c0,  // 5528  r27 = move #0
    56'h09b800000021c0,  // 5529  r28 = move #0
    56'h09ba00000021c0,  // 5530  r29 = move #0
    56'h09bc00000021c0,  // 5531  r30 = move #0
    56'h09be00000021c0,  // 5532  r31 = move #0
    56'h09c000000021c0,  // 5533  r32 = move #0
    56'h09c200000021c0,  // 5534  r33 = move #0
    56'h09c400000021c0,  // 5535  r34 = move #0
    56'h09c600000021c0,  // 5536  r35 = move #0
    56'h09c800000021c0,  // 5537  r36 = move #0
    56'h09ca00000021c0,  // 5538  r37 = move #0
    56'h09cc00000021c0,  // 5539  r38 = move #0
    56'h09ce00000021c0,  // 5540  r39 = move #0
    56'h09d000000021c0,  // 5541  r40 = move #0
    56'h09d200000021c0,  // 5542  r41 = move #0
    56'h09d400000021c0,  // 5543  r42 = move #0
    56'h09d600000021c0,  // 5544  r43 = move #0
    56'h09d800000021c0,  // 5545  r44 = move #0
    56'h09da00000021c0,  // 5546  r45 = move #0
    56'h09dc00000021c0,  // 5547  r46 = move #0
    56'h09de00000021c0,  // 5548  r47 = move #0
    56'h09e000000021c0,  // 5549  r48 = move #0
    56'h09e200000021c0,  // 5550  r49 = move #0
    56'h09e400000021c0,  // 5551  r50 = move #0
    56'h09e600000021c0,  // 5552  r51 = move #0
    56'h09e800000021c0,  // 5553  r52 = move #0
    56'h09ea00000021c0,  // 5554  r53 = move #0
    56'h09ec00000021c0,  // 5555  r54 = move #0
    56'h09ee00000021c0,  // 5556  r55 = move #0
    56'h09f000000021c0,  // 5557  r56 = move #0
    56'h09f200000021c0,  // 5558  r57 = move #0
    56'h09f400000021c0,  // 5559  r58 = move #0
    56'h09f600000021c0,  // 5560  r59 = move #0
    56'h09f800000021c0,  // 5561  r60 = move #0
    56'h09fa00000021c0,  // 5562  r61 = move #0
    56'h09fc00000021c0,  // 5563  r62 = move #0
    56'h09fe00000021c0,  // 5564  r63 = move #0
    56'h44020000000000,  // 5565  f1 = logic
    56'h44040000000000,  // 5566  f2 = logic
    56'h44060000000000   // 5567  f3 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions86)) u_instructions86 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[86])
  );

  localparam logic [3583:0] Instructions87 = {
    56'h44080000000000,  // 5568  f4 = logic
    56'h440a0000000000,  // 5569  f5 = logic
    56'h440c0000000000,  // 5570  f6 = logic
    56'h440e0000000000,  // 5571  f7 = logic
    56'h44100000000000,  // 5572  f8 = logic
    56'h44120000000000,  // 5573  f9 = logic
    56'h44140000000000,  // 5574  f10 = logic
    56'h44160000000000,  // 5575  f11 = logic
    56'h44180000000000,  // 5576  f12 = logic
    56'h441a0000000000,  // 5577  f13 = logic
    56'h441c0000000000,  // 5578  f14 = logic
    56'h441e0000000000,  // 5579  f15 = logic
    56'h48000000000000,  // 5580  index = start_index
    56'h54000000000007,  // 5581  nonce = store r0  +7
    56'h54000000000207,  // 5582  nonce_share = store r0  +7
    56'h54000000000400,  // 5583  chunk_length = store r0
    56'h54000000000848,  // 5584  chunk0 = store r0  +8
    56'h00000000000000,  // 5585  nop
    56'h54000000000a88,  // 5586  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 5587  nop
    56'h54000000000cc8,  // 5588  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 5589  nop
    56'h54000000000f08,  // 5590  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 5591  nop
    56'h54000000001148,  // 5592  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 5593  nop
    56'h54000000001388,  // 5594  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 5595  nop
    56'h540000000015c8,  // 5596  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 5597  nop
    56'h54000000001800,  // 5598  chunk0 = store r0, 63
    56'h54000000003087,  // 5599  result0 = store r0  +7
    56'h54000000003287,  // 5600  result1 = store r0  +7
    56'h54000000003487,  // 5601  ladder_u = store r0  +7
    56'h54000000003684,  // 5602  factor = store r0  +4
    56'h540000000037c8,  // 5603  blinded = store r0  +8
    56'h00000000000000,  // 5604  nop
    56'h54000000003a04,  // 5605  blinded = store r0, 9  +4
    56'h54000000003b48,  // 5606  witness = store r0  +8
    56'h00000000000000,  // 5607  nop
    56'h54000000003d88,  // 5608  witness = store r0, 9  +8
    56'h00000000000000,  // 5609  nop
    56'h54000000003fc8,  // 5610  witness = store r0, 18  +8
    56'h00000000000000,  // 5611  nop
    56'h54000000004206,  // 5612  witness = store r0, 27  +6
    56'h540000000043c7,  // 5613  key0 = store r0  +7
    56'h540000000045c7,  // 5614  key1 = store r0  +7
    56'h540000000047c7,  // 5615  addend = store r0  +7
    56'h540000000049c7,  // 5616  addend_share = store r0  +7
    56'h54000000004bc7,  // 5617  nonce0 = store r0  +7
    56'h54000000004dc8,  // 5618  masked = store r0  +8
    56'h00000000000000,  // 5619  nop
    56'h54000000005008,  // 5620  masked = store r0, 9  +8
    56'h54000000006d00,  // 5621  folds = store r0
    56'h54000000005240,  // 5622  masked = store r0, 18
    56'h54000000005287,  // 5623  nonce1 = store r0  +7
    56'h54000000005487,  // 5624  challenge0 = store r0  +7
    56'h54000000005687,  // 5625  challenge1 = store r0  +7
    56'h54000000005887,  // 5626  sum0 = store r0  +7
    56'h54000000005a87,  // 5627  sum1 = store r0  +7
    56'h54000000005c88,  // 5628  prehash = store r0  +8
    56'h54000000008140,  // 5629  has_prefix = store r0
    56'h54000000005ec6,  // 5630  prehash = store r0, 9  +6
    56'h54000000006088   // 5631  digest = store r0  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions87)) u_instructions87 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[87])
  );

  localparam logic [3583:0] Instructions88 = {
    56'h00000000000000,  // 5632  nop
    56'h540000000062c6,  // 5633  digest = store r0, 9  +6
    56'h54000000006488,  // 5634  digest_share = store r0  +8
    56'h00000000000000,  // 5635  nop
    56'h540000000066c6,  // 5636  digest_share = store r0, 9  +6
    56'h54000000006884,  // 5637  factor = store r0  +4
    56'h540000000069c8,  // 5638  blinded = store r0  +8
    56'h00000000000000,  // 5639  nop
    56'h54000000006c03,  // 5640  blinded = store r0, 9  +3
    56'h54000000006d47,  // 5641  model_factor = store r0  +7
    56'h54000000006f48,  // 5642  whole_digest = store r0  +8
    56'h00000000000000,  // 5643  nop
    56'h54000000007186,  // 5644  whole_digest = store r0, 9  +6
    56'h54000000007347,  // 5645  seed = store r0  +7
    56'h54000000007f47,  // 5646  label = store r0  +7
    56'h54000000008187,  // 5647  tag0 = store r0  +7
    56'h54000000008388,  // 5648  folded = store r0  +8
    56'h540000000098c0,  // 5649  verdict = store r0
    56'h540000000085c8,  // 5650  folded = store r0, 9  +8
    56'h00000000000000,  // 5651  nop
    56'h54000000008800,  // 5652  folded = store r0, 18
    56'h54000000008847,  // 5653  affine0 = store r0  +7
    56'h54000000008a47,  // 5654  affine1 = store r0  +7
    56'h54000000008c47,  // 5655  tag1 = store r0  +7
    56'h54000000008e48,  // 5656  wide = store r0  +8
    56'h00000000000000,  // 5657  nop
    56'h54000000009086,  // 5658  wide = store r0, 9  +6
    56'h54000000009248,  // 5659  digits = store r0  +8
    56'h54000000009488,  // 5660  other_digits = store r0  +8
    56'h540000000096c7,  // 5661  bound = store r0  +7
    56'h54000000009908,  // 5662  bits0 = store r0  +8
    56'h54000000009b47,  // 5663  model_x = store r0  +7
    56'h54000000009d47,  // 5664  model_y = store r0  +7
    56'h54000000009f47,  // 5665  model_a = store r0  +7
    56'h5400000000a147,  // 5666  model_four_b = store r0  +7
    56'h5400000000a348,  // 5667  blinded_key = store r0  +8
    56'h5400000000b0c0,  // 5668  separators = store r0
    56'h5400000000a583,  // 5669  blinded_key = store r0, 9  +3
    56'h5400000000a687,  // 5670  joint_digits0 = store r0  +7
    56'h5400000000a887,  // 5671  joint_digits1 = store r0  +7
    56'h5400000000aa88,  // 5672  bits1 = store r0  +8
    56'h5400000000acc7,  // 5673  candidate_bytes0 = store r0  +7
    56'h5400000000aec7,  // 5674  reduced_digest = store r0  +7
    56'h5400000000b107,  // 5675  digest_integer = store r0  +7
    56'h5400000000b307,  // 5676  nonce_x = store r0  +7
    56'h5400000000b507,  // 5677  whole_key = store r0  +7
    56'h5400000000b708,  // 5678  mac_key = store r0  +8
    56'h50000000000000,  // 5679  loaded = load nonce
    56'h5400000000b946,  // 5680  mac_key = store r0, 9  +6
    56'h5400000000bb08,  // 5681  mac_value = store r0  +8
    56'h2c000000000000,  // 5682  set_modulus r0, r0
    56'h5400000000bd46,  // 5683  mac_value = store r0, 9  +6
    56'h5400000000bf07,  // 5684  candidate = store r0  +7
    56'h5400000000c107,  // 5685  derived_nonce = store r0  +7
    56'h5400000000c307,  // 5686  derived_nonce_share = store r0  +7
    56'h5400000000c508,  // 5687  mac_inner = store r0  +8
    56'h00000000000000,  // 5688  nop
    56'h5400000000c746,  // 5689  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 5690  nop  +1
    56'h30000000000000,  // 5691  divider = divide r0, r0
    56'h04020000000000,  // 5692  r1 = quotient divider
    56'h20020000000000,  // 5693  r1 = multiply r0, r0
    56'h24020000000000,  // 5694  r1 = multiply_short r0, r0
    56'h28020000000008   // 5695  r1 = square r0  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions88)) u_instructions88 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[88])
  );

  localparam logic [3583:0] Instructions89 = {
    56'h8c020000000000,  // 5696  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 5697  r1 = square_folded r0  +5
    56'h098200000021cf,  // 5698  r1 = move #0  +15
    56'h58020000001000,  // 5699  c1 = count 64
    56'h78000c00000002,  // 5700  sha2_begin c1  +2
    56'h780004a0000002,  // 5701  sha2_finish  +2
    56'h780004e0000002,  // 5702  sha2_swap  +2
    56'h58020000001000,  // 5703  c1 = count 64
    56'h78000c00000002,  // 5704  sha2_begin c1  +2
    56'h780004a0000002,  // 5705  sha2_finish  +2
    56'h70000000000001,  // 5706  return  +1
    // _begin_challenge
    56'h6c000000024781,  // 5707  call begin_hash  +1
    56'h58020000000800,  // 5708  c1 = count 32
    56'h78000c2000c202,  // 5709  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 5710  c1 = count 32
    56'h78000c2001f502,  // 5711  sha2_absorb c1, own_public  +2
    56'h70001000000001,  // 5712  return  +1
    // reduce_wide
    56'h09800000002480,  // 5713  r0 = move constant[146]
    56'h09820000004181,  // 5714  r1 = move constant[262]  +1
    56'h2c000020000000,  // 5715  set_modulus r0, r1
    56'h50000000008e47,  // 5716  loaded = load wide  +7
    56'h00000000000000,  // 5717  nop
    56'h0a800000000001,  // 5718  r0 = move loaded  +1
    56'h258000000041c0,  // 5719  r0 = multiply_short r0, constant[263]
    56'h50000000009047,  // 5720  loaded = load wide, 8  +7
    56'h00000000000000,  // 5721  nop
    56'h0a800000000001,  // 5722  r0 = move loaded  +1
    56'h2582000000420d,  // 5723  r1 = multiply_short r0, constant[264]  +13
    56'h18000020000001,  // 5724  r0 = add_modular r0, r1  +1
    56'h70000800000001,  // 5725  return  +1
    // doubled
    56'h90033ce0000000,  // 5726  r1 = square_folded r39
    56'h90054d20000000,  // 5727  r2 = square_folded r41
    56'h90074500000000,  // 5728  r3 = square_folded r40
    56'h1c033d20000001,  // 5729  r1 = subtract_modular r39, r41  +1
    56'h90060820000002,  // 5730  r3 = square_folded r1  +2
    56'h18020840000000,  // 5731  r1 = add_modular r1, r2
    56'h1c040840000001,  // 5732  r2 = subtract_modular r1, r2  +1
    56'h18061860000000,  // 5733  r3 = add_modular r3, r3
    56'h1c060860000000,  // 5734  r3 = subtract_modular r1, r3
    56'h1c080860000000,  // 5735  r4 = subtract_modular r1, r3
    56'h8c440840000000,  // 5736  r34 = multiply_folded r1, r2
    56'h8c421880000000,  // 5737  r33 = multiply_folded r3, r4
    56'h8c462020000000,  // 5738  r35 = multiply_folded r4, r1
    56'h8c481840000006,  // 5739  r36 = multiply_folded r3, r2  +6
    56'h70000800000001,  // 5740  return  +1
    // _sum
    56'h8d8fa000004280,  // 5741  r7 = multiply_folded r52, constant[266]
    56'h8c0f2e20000000,  // 5742  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 5743  r15 = multiply_folded r46, r50
    56'h180f2dc0000000,  // 5744  r7 = add_modular r37, r46
    56'h181f8e40000000,  // 5745  r15 = add_modular r49, r50
    56'h8c3f7e60000000,  // 5746  r31 = multiply_folded r47, r51
    56'h8c2e39e0000000,  // 5747  r23 = multiply_folded r7, r15
    56'h8c2f80e0000001,  // 5748  r23 = multiply_folded r48, r7  +1
    56'h1c4a78e0000003,  // 5749  r37 = subtract_modular r15, r7  +3
    56'h1c0eb8e0000000,  // 5750  r7 = subtract_modular r23, r7
    56'h181efae0000000,  // 5751  r15 = add_modular r31, r23
    56'h1c0e39e0000000,  // 5752  r7 = subtract_modular r7, r15
    56'h1c2efae0000000,  // 5753  r23 = subtract_modular r31, r23
    56'h8c0e39e0000000,  // 5754  r7 = multiply_folded r7, r15
    56'h8c1ebca0000000,  // 5755  r15 = multiply_folded r23, r37
    56'h8c2e7ae0000000,  // 5756  r23 = multiply_folded r15, r23
    56'h8c3e3ca0000006,  // 5757  r31 = multiply_folded r7, r37  +6
    56'h70000800000001,  // 5758  return  +1
    // _ladder
    56'h340c0080000000   // 5759  f6 = test_negative r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions89)) u_instructions89 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[89])
  );

  localparam logic [3583:0] Instructions90 = {
    56'h18041040000000,  // 5760  r2 = add_modular r2, r2
    56'h280c0820000000,  // 5761  r6 = square r1
    56'h440c30c00000c0,  // 5762  f6 = logic f6, f6, 3
    56'h099000000021c0,  // 5763  r8 = move #0
    56'h280c104000000a,  // 5764  r6 = square r2  +10
    56'h180e30c0000001,  // 5765  r7 = add_modular r6, r6  +1
    56'h180238c0000000,  // 5766  r1 = add_modular r7, r6
    56'h240208c0000000,  // 5767  r1 = multiply_short r1, r6
    56'h18020860000000,  // 5768  r1 = add_modular r1, r3
    56'h280630c0000000,  // 5769  r3 = square r6
    56'h280c0820000000,  // 5770  r6 = square r1
    56'h180e082000000c,  // 5771  r7 = add_modular r1, r1  +12
    56'h1c0c3020000001,  // 5772  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 5773  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 5774  r1 = subtract_modular r6, r1  +1
    56'h240c3820000000,  // 5775  r6 = multiply_short r7, r1
    56'h280e082000000c,  // 5776  r7 = square r1  +12
    56'h180c3060000001,  // 5777  r6 = add_modular r6, r3  +1
    56'h6800000c05b001,  // 5778  skip to 5824 unless f6  +1
    56'h440c00000003c0,  // 5779  f6 = logic 15
    56'h5c020080003fc0,  // 5780  c1 = count_from r4, 255
    56'h08080100000000,  // 5781  r4 = move r8
    56'h08120020000000,  // 5782  r9 = move r1
    56'h08140060000000,  // 5783  r10 = move r3
    56'h081600c0000000,  // 5784  r11 = move r6
    56'h081800e0000000,  // 5785  r12 = move r7
    56'h081a0040000001,  // 5786  r13 = move r2  +1
    56'h400e0800132042,  // 5787  f7 = test_bit c1, bits0, 1  +2
    56'h441038c0000180,  // 5788  f8 = logic f7, f6, 6
    56'h089c5170000000,  // 5789  r14 = move f8 ? r11 : r10
    56'h08a05950000000,  // 5790  r16 = move f8 ? r10 : r11
    56'h089c2130000000,  // 5791  r14 = move f8 ? r9 : r4
    56'h24227200000000,  // 5792  r17 = multiply_short r14, r16
    56'h089e4890000000,  // 5793  r15 = move f8 ? r4 : r9
    56'h241c7180000000,  // 5794  r14 = multiply_short r14, r12
    56'h241c7980000000,  // 5795  r14 = multiply_short r15, r12
    56'h1c1e71e0000000,  // 5796  r15 = subtract_modular r14, r15
    56'h28208200000000,  // 5797  r16 = square r16
    56'h440c3800000307,  // 5798  f6 = logic f7, 12  +7
    56'h241c6a00000001,  // 5799  r14 = multiply_short r13, r16  +1
    56'h1c287220000001,  // 5800  r20 = subtract_modular r14, r17  +1
    56'h1c287220000000,  // 5801  r20 = subtract_modular r14, r17
    56'h241c8280000000,  // 5802  r14 = multiply_short r16, r20
    56'h241e7280000000,  // 5803  r15 = multiply_short r14, r20
    56'h241ea220000000,  // 5804  r15 = multiply_short r20, r17
    56'h181ca1c0000001,  // 5805  r14 = add_modular r20, r14  +1
    56'h1c287200000001,  // 5806  r20 = subtract_modular r14, r16  +1
    56'h24088220000004,  // 5807  r4 = multiply_short r16, r17  +4
    56'h241a71e0000002,  // 5808  r13 = multiply_short r14, r15  +2
    56'h181c79c0000000,  // 5809  r14 = add_modular r15, r14
    56'h181e79c0000000,  // 5810  r15 = add_modular r15, r14
    56'h241ca1c0000000,  // 5811  r14 = multiply_short r20, r14
    56'h24147a00000000,  // 5812  r10 = multiply_short r15, r16
    56'h281871c0000001,  // 5813  r12 = square r14  +1
    56'h181221c000000a,  // 5814  r9 = add_modular r4, r14  +10
    56'h18167140000000,  // 5815  r11 = add_modular r14, r10
    56'h6000082005a6c1,  // 5816  loop c1 to 5787  +1
    56'h440c30c00000c0,  // 5817  f6 = logic f6, f6, 3
    56'h0890212c000000,  // 5818  r8 = move f6 ? r9 : r4
    56'h0882488c000000,  // 5819  r1 = move f6 ? r4 : r9
    56'h0886516c000000,  // 5820  r3 = move f6 ? r11 : r10
    56'h088c594c000000,  // 5821  r6 = move f6 ? r10 : r11
    56'h080e0180000000,  // 5822  r7 = move r12
    56'h080401a0000001   // 5823  r2 = move r13  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions90)) u_instructions90 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[90])
  );

  localparam logic [3583:0] Instructions91 = {
    56'h080e0100000000,  // 5824  r7 = move r8
    56'h08120020000000,  // 5825  r9 = move r1
    56'h08100040000001,  // 5826  r8 = move r2  +1
    56'h70000800000001,  // 5827  return  +1
    // store_point
    56'h8c060040000006,  // 5828  r3 = multiply_folded r0, r2  +6
    56'h08060060000001,  // 5829  r3 = move r3  +1
    56'h54000060003087,  // 5830  result0 = store r3  +7
    56'h00000000000001,  // 5831  nop  +1
    56'h8c000040000006,  // 5832  r0 = multiply_folded r0, r2  +6
    56'h08000000000000,  // 5833  r0 = move r0
    56'h50000000003087,  // 5834  loaded = load result0  +7
    56'h00000000000000,  // 5835  nop
    56'h16800000000001,  // 5836  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5837  f2 = test_zero r0  +2
    56'h44041040000300,  // 5838  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5839  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5840  report f2, 15
    56'h8c000840000006,  // 5841  r0 = multiply_folded r1, r2  +6
    56'h08000000000001,  // 5842  r0 = move r0  +1
    56'h54000000003287,  // 5843  result1 = store r0  +7
    56'h00000000000001,  // 5844  nop  +1
    56'h8c000840000006,  // 5845  r0 = multiply_folded r1, r2  +6
    56'h08000000000000,  // 5846  r0 = move r0
    56'h50000000003287,  // 5847  loaded = load result1  +7
    56'h00000000000000,  // 5848  nop
    56'h16800000000001,  // 5849  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5850  f2 = test_zero r0  +2
    56'h44041040000300,  // 5851  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5852  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5853  report f2, 15
    56'h6c001000031cc1,  // 5854  call _modulo_p  +1
    56'h08000220000000,  // 5855  r0 = move r17
    56'h50000000010007,  // 5856  loaded = load p  +7
    56'h00000000000000,  // 5857  nop
    56'h0a820000000000,  // 5858  r1 = move loaded
    56'h50000000003087,  // 5859  loaded = load result0  +7
    56'h00000000000000,  // 5860  nop
    56'h0a840000000000,  // 5861  r2 = move loaded
    56'h50000000003287,  // 5862  loaded = load result1  +7
    56'h8c081000000000,  // 5863  r4 = multiply_folded r2, r0
    56'h0a840000000000,  // 5864  r2 = move loaded
    56'h14061020000000,  // 5865  r3 = subtract r2, r1
    56'h8c0a1000000000,  // 5866  r5 = multiply_folded r2, r0
    56'h50000000014007,  // 5867  loaded = load a  +7
    56'h900c2080000000,  // 5868  r6 = square_folded r4
    56'h0a8c0000000000,  // 5869  r6 = move loaded
    56'h900e28a0000000,  // 5870  r7 = square_folded r5
    56'h8c103000000000,  // 5871  r8 = multiply_folded r6, r0
    56'h50000000014807,  // 5872  loaded = load b  +7
    56'h180c3100000000,  // 5873  r6 = add_modular r6, r8
    56'h0a880000000000,  // 5874  r4 = move loaded
    56'h8c003080000000,  // 5875  r0 = multiply_folded r6, r4
    56'h8c022000000000,  // 5876  r1 = multiply_folded r4, r0
    56'h34060060000000,  // 5877  f3 = test_negative r3
    56'h14001020000000,  // 5878  r0 = subtract r2, r1
    56'h380400a0000000,  // 5879  f2 = test_zero r5
    56'h34080000000001,  // 5880  f4 = test_negative r0  +1
    56'h440410400000c0,  // 5881  f2 = logic f2, f2, 3
    56'h18000020000001,  // 5882  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 5883  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 5884  f5 = test_zero r0  +2
    56'h44062860000200,  // 5885  f3 = logic f5, f3, 8
    56'h44061880000200,  // 5886  f3 = logic f3, f4, 8
    56'h44041840000200   // 5887  f2 = logic f3, f2, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions91)) u_instructions91 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[91])
  );

  localparam logic [3583:0] Instructions92 = {
    56'h44041040000300,  // 5888  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5889  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5890  report f2, 15
    56'h70002000000001,  // 5891  return  +1
    // store_point
    56'h2406004000000d,  // 5892  r3 = multiply_short r0, r2  +13
    56'h2586180000238d,  // 5893  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 5894  r3 = move r3  +1
    56'h54000060003087,  // 5895  result0 = store r3  +7
    56'h00000000000001,  // 5896  nop  +1
    56'h24000040000000,  // 5897  r0 = multiply_short r0, r2
    56'h50000000003087,  // 5898  loaded = load result0  +7
    56'h00000000000004,  // 5899  nop  +4
    56'h2580000000238d,  // 5900  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 5901  r0 = move r0  +1
    56'h16800000000001,  // 5902  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5903  f2 = test_zero r0  +2
    56'h44041040000300,  // 5904  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5905  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5906  report f2, 15
    56'h2400084000000d,  // 5907  r0 = multiply_short r1, r2  +13
    56'h2580000000238d,  // 5908  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 5909  r0 = move r0  +1
    56'h54000000003287,  // 5910  result1 = store r0  +7
    56'h00000000000001,  // 5911  nop  +1
    56'h24000840000000,  // 5912  r0 = multiply_short r1, r2
    56'h50000000003287,  // 5913  loaded = load result1  +7
    56'h00000000000004,  // 5914  nop  +4
    56'h2580000000238d,  // 5915  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 5916  r0 = move r0  +1
    56'h16800000000001,  // 5917  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5918  f2 = test_zero r0  +2
    56'h44041040000300,  // 5919  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5920  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5921  report f2, 15
    56'h6c0010000365c1,  // 5922  call _modulo_p  +1
    56'h080000a0000000,  // 5923  r0 = move r5
    56'h50000000010007,  // 5924  loaded = load p  +7
    56'h00000000000000,  // 5925  nop
    56'h0a820000000000,  // 5926  r1 = move loaded
    56'h50000000003087,  // 5927  loaded = load result0  +7
    56'h00000000000000,  // 5928  nop
    56'h0a840000000000,  // 5929  r2 = move loaded
    56'h50000000003287,  // 5930  loaded = load result1  +7
    56'h24061000000000,  // 5931  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 5932  r2 = move loaded
    56'h14061020000000,  // 5933  r3 = subtract r2, r1
    56'h24081000000000,  // 5934  r4 = multiply_short r2, r0
    56'h50000000014007,  // 5935  loaded = load a  +7
    56'h34080060000000,  // 5936  f4 = test_negative r3
    56'h0a880000000000,  // 5937  r4 = move loaded
    56'h28001860000000,  // 5938  r0 = square r3
    56'h24022000000000,  // 5939  r1 = multiply_short r4, r0
    56'h50000000014807,  // 5940  loaded = load b  +7
    56'h14021020000000,  // 5941  r1 = subtract r2, r1
    56'h0a840000000000,  // 5942  r2 = move loaded
    56'h28002080000000,  // 5943  r0 = square r4
    56'h24021000000000,  // 5944  r1 = multiply_short r2, r0
    56'h34040020000000,  // 5945  f2 = test_negative r1
    56'h18000020000000,  // 5946  r0 = add_modular r0, r1
    56'h38060080000001,  // 5947  f3 = test_zero r4  +1
    56'h24040060000000,  // 5948  r2 = multiply_short r0, r3
    56'h440618600000cc,  // 5949  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 5950  r1 = add_modular r2, r1  +1
    56'h1c000800000001   // 5951  r0 = subtract_modular r1, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions92)) u_instructions92 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[92])
  );

  localparam logic [3583:0] Instructions93 = {
    56'h380a0000000002,  // 5952  f5 = test_zero r0  +2
    56'h44082880000200,  // 5953  f4 = logic f5, f4, 8
    56'h44042040000200,  // 5954  f2 = logic f4, f2, 8
    56'h44041060000200,  // 5955  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5956  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5957  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5958  report f2, 15
    56'h70002000000001,  // 5959  return  +1
    // _digest_misfits
    56'h09800000002701,  // 5960  r0 = move constant[156]  +1
    56'h2c000000000000,  // 5961  set_modulus r0, r0
    56'h09800000002380,  // 5962  r0 = move #1
    56'h40040000050800,  // 5963  f2 = test_bit operand5
    56'h098200000024c0,  // 5964  r1 = move #256
    56'h40040000050840,  // 5965  f2 = test_bit operand5, 1
    56'h08820024000000,  // 5966  r1 = move f2 ? r1 : r0
    56'h09820000004480,  // 5967  r1 = move #65536
    56'h24080020000000,  // 5968  r4 = multiply_short r0, r1
    56'h08820024000000,  // 5969  r1 = move f2 ? r1 : r0
    56'h40040000050880,  // 5970  f2 = test_bit operand5, 2
    56'h098400000044c0,  // 5971  r2 = move constant[275]
    56'h400400000508c0,  // 5972  f2 = test_bit operand5, 3
    56'h08840044000000,  // 5973  r2 = move f2 ? r2 : r0
    56'h09860000004500,  // 5974  r3 = move constant[276]
    56'h40040000050900,  // 5975  f2 = test_bit operand5, 4
    56'h08860064000000,  // 5976  r3 = move f2 ? r3 : r0
    56'h09880000004540,  // 5977  r4 = move constant[277]
    56'h50000000002840,  // 5978  loaded = load operand5
    56'h08800084000001,  // 5979  r0 = move f2 ? r4 : r0  +1
    56'h09820000004400,  // 5980  r1 = move #32
    56'h24022020000000,  // 5981  r1 = multiply_short r4, r1
    56'h16820800000001,  // 5982  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 5983  f2 = test_negative r1
    56'h50000000002047,  // 5984  loaded = load operand4  +7
    56'h00000000000000,  // 5985  nop
    56'h0a820000000000,  // 5986  r1 = move loaded
    56'h2404084000000d,  // 5987  r2 = multiply_short r1, r2  +13
    56'h2404106000000d,  // 5988  r2 = multiply_short r2, r3  +13
    56'h2400100000000d,  // 5989  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 5990  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 5991  f3 = test_negative r0  +2
    56'h440618600000c0,  // 5992  f3 = logic f3, f3, 3
    56'h44041060000380,  // 5993  f2 = logic f2, f3, 14
    56'h70000800000001,  // 5994  return  +1
    // multiple_of_n
    56'h50000000012002,  // 5995  loaded = load n  +2
    56'h098000000021c0,  // 5996  r0 = move #0
    56'h0a820000000000,  // 5997  r1 = move loaded
    56'h500000000120c2,  // 5998  loaded = load n, 3  +2
    56'h09840000002700,  // 5999  r2 = move constant[156]
    56'h0a860000000000,  // 6000  r3 = move loaded
    56'h50000000012181,  // 6001  loaded = load n, 6  +1
    56'h00000000000000,  // 6002  nop
    56'h0a880000000000,  // 6003  r4 = move loaded
    56'h50000000006882,  // 6004  loaded = load factor  +2
    56'h00000000000000,  // 6005  nop
    56'h0a8a0000000000,  // 6006  r5 = move loaded
    56'h50000000006941,  // 6007  loaded = load factor, 3  +1
    56'h00000000000000,  // 6008  nop
    56'h0a8c0000000001,  // 6009  r6 = move loaded  +1
    56'h2c001040000000,  // 6010  set_modulus r2, r2
    56'h240208a0000000,  // 6011  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 6012  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 6013  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 6014  r3 = multiply_short r3, r6  +5
    56'h240220a0000001   // 6015  r1 = multiply_short r4, r5  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions93)) u_instructions93 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[93])
  );

  localparam logic [3583:0] Instructions94 = {
    56'h18020020000001,  // 6016  r1 = add_modular r0, r1  +1
    56'h5400002000a346,  // 6017  blinded_key = store r1  +6
    56'h00000000000001,  // 6018  nop  +1
    56'h5000000000a403,  // 6019  loaded = load blinded_key, 3  +3
    56'h240020c0000000,  // 6020  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 6021  r4 = move loaded  +1
    56'h18002000000001,  // 6022  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6023  r0 = add_modular r0, r2  +1
    56'h5400000000a406,  // 6024  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 6025  nop  +1
    56'h5000000000a4c3,  // 6026  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 6027  nop
    56'h0a840000000001,  // 6028  r2 = move loaded  +1
    56'h18041060000001,  // 6029  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6030  r1 = add_modular r2, r1  +1
    56'h5400002000a4c5,  // 6031  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 6032  nop  +1
    56'h5000000000a582,  // 6033  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 6034  nop
    56'h0a820000000001,  // 6035  r1 = move loaded  +1
    56'h18000800000001,  // 6036  r0 = add_modular r1, r0  +1
    56'h5400000000a583,  // 6037  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 6038  nop  +1
    56'h5000000000a640,  // 6039  loaded = load blinded_key, 12
    56'h00000000000000,  // 6040  nop
    56'h70001000000001,  // 6041  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6042  r0 = move r0
    56'h08020020000000,  // 6043  r1 = move r1
    56'h08040040000001,  // 6044  r2 = move r2  +1
    56'h6c00200005b101,  // 6045  call store_point  +1
    56'h50000000003087,  // 6046  loaded = load result0  +7
    56'h00000000000000,  // 6047  nop
    56'h0a800000000001,  // 6048  r0 = move loaded  +1
    56'h5400000000b307,  // 6049  nonce_x = store r0  +7
    56'h00000000000001,  // 6050  nop  +1
    56'h50000000003087,  // 6051  loaded = load result0  +7
    56'h00000000000000,  // 6052  nop
    56'h0a800000000000,  // 6053  r0 = move loaded
    56'h5000000000b307,  // 6054  loaded = load nonce_x  +7
    56'h00000000000000,  // 6055  nop
    56'h16800000000001,  // 6056  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6057  f2 = test_zero r0  +2
    56'h44041040000300,  // 6058  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6059  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6060  report f2, 15
    56'h6c00100006a801,  // 6061  call _respond  +1
    56'h50000000003087,  // 6062  loaded = load result0  +7
    56'h00000000000000,  // 6063  nop
    56'h0a800000000001,  // 6064  r0 = move loaded  +1
    56'h54000000003b47,  // 6065  witness = store r0  +7
    56'h50000000003287,  // 6066  loaded = load result1  +7
    56'h00000000000000,  // 6067  nop
    56'h0a800000000001,  // 6068  r0 = move loaded  +1
    56'h54000000003d47,  // 6069  witness = store r0, 8  +7
    56'h00000000000001,  // 6070  nop  +1
    56'h6c00100006a801,  // 6071  call _respond  +1
    56'h50000000003087,  // 6072  loaded = load result0  +7
    56'h00000000000000,  // 6073  nop
    56'h0a800000000000,  // 6074  r0 = move loaded
    56'h50000000003b47,  // 6075  loaded = load witness  +7
    56'h00000000000000,  // 6076  nop
    56'h16800000000001,  // 6077  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6078  f2 = test_zero r0  +2
    56'h44041040000300   // 6079  f2 = logic f2, f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions94)) u_instructions94 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[94])
  );

  localparam logic [3583:0] Instructions95 = {
    56'h440410400000c0,  // 6080  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6081  report f2, 15
    56'h50000000003287,  // 6082  loaded = load result1  +7
    56'h00000000000000,  // 6083  nop
    56'h0a800000000000,  // 6084  r0 = move loaded
    56'h50000000003d47,  // 6085  loaded = load witness, 8  +7
    56'h00000000000000,  // 6086  nop
    56'h16800000000001,  // 6087  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6088  f2 = test_zero r0  +2
    56'h44041040000300,  // 6089  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6090  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6091  report f2, 15
    56'h50000000003087,  // 6092  loaded = load result0  +7
    56'h00000000000000,  // 6093  nop
    56'h0a800000000001,  // 6094  r0 = move loaded  +1
    56'h38040000000000,  // 6095  f2 = test_zero r0
    56'h50000000003287,  // 6096  loaded = load result1  +7
    56'h00000000000000,  // 6097  nop
    56'h0a800000000001,  // 6098  r0 = move loaded  +1
    56'h38060000000002,  // 6099  f3 = test_zero r0  +2
    56'h44041060000380,  // 6100  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6101  f2 = logic f2, f2, 3
    56'h50000000003087,  // 6102  loaded = load result0  +7
    56'h00000000000000,  // 6103  nop
    56'h0a800000000001,  // 6104  r0 = move loaded  +1
    56'h38060000000000,  // 6105  f3 = test_zero r0
    56'h50000000003287,  // 6106  loaded = load result1  +7
    56'h00000000000000,  // 6107  nop
    56'h0a800000000001,  // 6108  r0 = move loaded  +1
    56'h38080000000002,  // 6109  f4 = test_zero r0  +2
    56'h44061880000380,  // 6110  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 6111  f3 = logic f3, f3, 3
    56'h44061060000180,  // 6112  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 6113  f3 = logic f3, f3, 3
    56'h44061860000300,  // 6114  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 6115  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 6116  report f3, 15
    56'h74000064000040,  // 6117  report f2, 1
    56'h44041000000300,  // 6118  f2 = logic f2, 12
    56'h70001800000001,  // 6119  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 6120  r0 = move r0
    56'h08020020000000,  // 6121  r1 = move r1
    56'h08040040000001,  // 6122  r2 = move r2  +1
    56'h6c00200005c101,  // 6123  call store_point  +1
    56'h50000000003087,  // 6124  loaded = load result0  +7
    56'h00000000000000,  // 6125  nop
    56'h0a800000000001,  // 6126  r0 = move loaded  +1
    56'h5400000000b307,  // 6127  nonce_x = store r0  +7
    56'h00000000000001,  // 6128  nop  +1
    56'h50000000003087,  // 6129  loaded = load result0  +7
    56'h00000000000000,  // 6130  nop
    56'h0a800000000000,  // 6131  r0 = move loaded
    56'h5000000000b307,  // 6132  loaded = load nonce_x  +7
    56'h00000000000000,  // 6133  nop
    56'h16800000000001,  // 6134  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6135  f2 = test_zero r0  +2
    56'h44041040000300,  // 6136  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6137  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6138  report f2, 15
    56'h6c00100006a801,  // 6139  call _respond  +1
    56'h50000000003087,  // 6140  loaded = load result0  +7
    56'h00000000000000,  // 6141  nop
    56'h0a800000000001,  // 6142  r0 = move loaded  +1
    56'h54000000003b47   // 6143  witness = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions95)) u_instructions95 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[95])
  );

  localparam logic [3583:0] Instructions96 = {
    56'h50000000003287,  // 6144  loaded = load result1  +7
    56'h00000000000000,  // 6145  nop
    56'h0a800000000001,  // 6146  r0 = move loaded  +1
    56'h54000000003d47,  // 6147  witness = store r0, 8  +7
    56'h00000000000001,  // 6148  nop  +1
    56'h6c00100006a801,  // 6149  call _respond  +1
    56'h50000000003087,  // 6150  loaded = load result0  +7
    56'h00000000000000,  // 6151  nop
    56'h0a800000000000,  // 6152  r0 = move loaded
    56'h50000000003b47,  // 6153  loaded = load witness  +7
    56'h00000000000000,  // 6154  nop
    56'h16800000000001,  // 6155  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6156  f2 = test_zero r0  +2
    56'h44041040000300,  // 6157  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6158  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6159  report f2, 15
    56'h50000000003287,  // 6160  loaded = load result1  +7
    56'h00000000000000,  // 6161  nop
    56'h0a800000000000,  // 6162  r0 = move loaded
    56'h50000000003d47,  // 6163  loaded = load witness, 8  +7
    56'h00000000000000,  // 6164  nop
    56'h16800000000001,  // 6165  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 6166  f2 = test_zero r0  +2
    56'h44041040000300,  // 6167  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6168  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6169  report f2, 15
    56'h50000000003087,  // 6170  loaded = load result0  +7
    56'h00000000000000,  // 6171  nop
    56'h0a800000000001,  // 6172  r0 = move loaded  +1
    56'h38040000000000,  // 6173  f2 = test_zero r0
    56'h50000000003287,  // 6174  loaded = load result1  +7
    56'h00000000000000,  // 6175  nop
    56'h0a800000000001,  // 6176  r0 = move loaded  +1
    56'h38060000000002,  // 6177  f3 = test_zero r0  +2
    56'h44041060000380,  // 6178  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 6179  f2 = logic f2, f2, 3
    56'h50000000003087,  // 6180  loaded = load result0  +7
    56'h00000000000000,  // 6181  nop
    56'h0a800000000001,  // 6182  r0 = move loaded  +1
    56'h38060000000000,  // 6183  f3 = test_zero r0
    56'h50000000003287,  // 6184  loaded = load result1  +7
    56'h00000000000000,  // 6185  nop
    56'h0a800000000001,  // 6186  r0 = move loaded  +1
    56'h38080000000002,  // 6187  f4 = test_zero r0  +2
    56'h44061880000380,  // 6188  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 6189  f3 = logic f3, f3, 3
    56'h44061060000180,  // 6190  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 6191  f3 = logic f3, f3, 3
    56'h44061860000300,  // 6192  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 6193  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 6194  report f3, 15
    56'h74000064000040,  // 6195  report f2, 1
    56'h44041000000300,  // 6196  f2 = logic f2, 12
    56'h70001800000001,  // 6197  return  +1
    // _require_scalar
    56'h50000000012007,  // 6198  loaded = load n  +7
    56'h38040020000000,  // 6199  f2 = test_zero r1
    56'h16820800000001,  // 6200  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 6201  f2 = test_negative r1
    56'h440610400000c1,  // 6202  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 6203  f2 = logic f2, f3, 8
    56'h44041040000300,  // 6204  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6205  f2 = logic f2, f2, 3
    56'h68000004061041,  // 6206  skip to 6209 unless f2  +1
    56'h740000000001c0   // 6207  report 7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions96)) u_instructions96 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[96])
  );

  localparam logic [3583:0] Instructions97 = {
    56'h7c000000000000,  // 6208  halt
    56'h70000800000001,  // 6209  return  +1
    // modulo_n
    56'h50000000012007,  // 6210  loaded = load n  +7
    56'h00000000000000,  // 6211  nop
    56'h0a820000000000,  // 6212  r1 = move loaded
    56'h50000000012807,  // 6213  loaded = load n_inverse  +7
    56'h00000000000000,  // 6214  nop
    56'h0a840000000001,  // 6215  r2 = move loaded  +1
    56'h2c000840000000,  // 6216  set_modulus r1, r2
    56'h50000000013007,  // 6217  loaded = load n_r_squared  +7
    56'h00000000000000,  // 6218  nop
    56'h0aa40000000000,  // 6219  r18 = move loaded
    56'h50000000013800,  // 6220  loaded = load n_top_bit
    56'h00000000000000,  // 6221  nop
    56'h0aa60000000001,  // 6222  r19 = move loaded  +1
    56'h70002000000001,  // 6223  return  +1
    // cut_digest
    56'h50000000002840,  // 6224  loaded = load operand5
    56'h098400000021c0,  // 6225  r2 = move #0
    56'h0a820000000000,  // 6226  r1 = move loaded
    56'h09820000002380,  // 6227  r1 = move #1
    56'h10020820000000,  // 6228  r1 = add r1, r1
    56'h24060980000000,  // 6229  r3 = multiply_short r1, r12
    56'h10020820000000,  // 6230  r1 = add r1, r1
    56'h08080040000000,  // 6231  r4 = move r2
    56'h10020820000001,  // 6232  r1 = add r1, r1  +1
    56'h14020860000001,  // 6233  r1 = subtract r1, r3  +1
    56'h15820800004341,  // 6234  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 6235  f2 = test_negative r1  +2
    56'h440410400000c1,  // 6236  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 6237  r5 = move r3  +1
    56'h68000004061a81,  // 6238  skip to 6250 unless f2  +1
    56'h5c040020003fc0,  // 6239  c2 = count_from r1, 255
    56'h08020080000000,  // 6240  r1 = move r4
    56'h080c00a0000001,  // 6241  r6 = move r5  +1
    56'h40041000040800,  // 6242  f2 = test_bit c2, operand4
    56'h180e0820000001,  // 6243  r7 = add_modular r1, r1  +1
    56'h08901064000000,  // 6244  r8 = move f2 ? r3 : r2
    56'h180c30c0000000,  // 6245  r6 = add_modular r6, r6
    56'h18023900000000,  // 6246  r1 = add_modular r7, r8
    56'h60001020061881,  // 6247  loop c2 to 6242  +1
    56'h08080020000000,  // 6248  r4 = move r1
    56'h080a00c0000001,  // 6249  r5 = move r6  +1
    56'h50000000002047,  // 6250  loaded = load operand4  +7
    56'h080400a0000000,  // 6251  r2 = move r5
    56'h0a820000000001,  // 6252  r1 = move loaded  +1
    56'h2402098000000d,  // 6253  r1 = multiply_short r1, r12  +13
    56'h1c020880000001,  // 6254  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 6255  return  +1
    // identify
    56'h50000000010007,  // 6256  loaded = load p  +7
    56'h00000000000000,  // 6257  nop
    56'h0a820000000000,  // 6258  r1 = move loaded
    56'h50000000014007,  // 6259  loaded = load a  +7
    56'h15860800004380,  // 6260  r3 = subtract r1, constant[270]
    56'h0a840000000000,  // 6261  r2 = move loaded
    56'h50000000014807,  // 6262  loaded = load b  +7
    56'h38040060000000,  // 6263  f2 = test_zero r3
    56'h0a860000000000,  // 6264  r3 = move loaded
    56'h50000000012007,  // 6265  loaded = load n  +7
    56'h158a1000002180,  // 6266  r5 = subtract r2, constant[134]
    56'h0a880000000000,  // 6267  r4 = move loaded
    56'h50000000015007,  // 6268  loaded = load gx  +7
    56'h380600a0000000,  // 6269  f3 = test_zero r5
    56'h0a8a0000000000,  // 6270  r5 = move loaded
    56'h50000000015807   // 6271  loaded = load gy  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions97)) u_instructions97 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[97])
  );

  localparam logic [3583:0] Instructions98 = {
    56'h44041060000200,  // 6272  f2 = logic f2, f3, 8
    56'h0a8c0000000000,  // 6273  r6 = move loaded
    56'h158e1800004580,  // 6274  r7 = subtract r3, constant[278]
    56'h158e20000045c0,  // 6275  r7 = subtract r4, constant[279]
    56'h380600e0000000,  // 6276  f3 = test_zero r7
    56'h380600e0000000,  // 6277  f3 = test_zero r7
    56'h158e2800001800,  // 6278  r7 = subtract r5, constant[96]
    56'h44041060000200,  // 6279  f2 = logic f2, f3, 8
    56'h44041060000200,  // 6280  f2 = logic f2, f3, 8
    56'h380600e0000000,  // 6281  f3 = test_zero r7
    56'h15823000004600,  // 6282  r1 = subtract r6, constant[280]
    56'h158e08000043c0,  // 6283  r7 = subtract r1, constant[271]
    56'h44041060000200,  // 6284  f2 = logic f2, f3, 8
    56'h38060020000000,  // 6285  f3 = test_zero r1
    56'h380600e0000000,  // 6286  f3 = test_zero r7
    56'h158210000021c0,  // 6287  r1 = subtract r2, #0
    56'h44041060000200,  // 6288  f2 = logic f2, f3, 8
    56'h38080020000000,  // 6289  f4 = test_zero r1
    56'h15821800004640,  // 6290  r1 = subtract r3, #7
    56'h15842000004680,  // 6291  r2 = subtract r4, constant[282]
    56'h44061880000200,  // 6292  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6293  f4 = test_zero r1
    56'h38080040000000,  // 6294  f4 = test_zero r2
    56'h15822800001a00,  // 6295  r1 = subtract r5, constant[104]
    56'h44061880000200,  // 6296  f3 = logic f3, f4, 8
    56'h44061880000200,  // 6297  f3 = logic f3, f4, 8
    56'h38080020000000,  // 6298  f4 = test_zero r1
    56'h158230000046c1,  // 6299  r1 = subtract r6, constant[283]  +1
    56'h44061880000200,  // 6300  f3 = logic f3, f4, 8
    56'h38080020000002,  // 6301  f4 = test_zero r1  +2
    56'h44061880000200,  // 6302  f3 = logic f3, f4, 8
    56'h44041060000380,  // 6303  f2 = logic f2, f3, 14
    56'h70000800000001,  // 6304  return  +1
    // given_point
    56'h50000000010007,  // 6305  loaded = load p  +7
    56'h00000000000000,  // 6306  nop
    56'h0a800000000000,  // 6307  r0 = move loaded
    56'h50000000001847,  // 6308  loaded = load operand0  +7
    56'h00000000000000,  // 6309  nop
    56'h0a820000000000,  // 6310  r1 = move loaded
    56'h50000000001a47,  // 6311  loaded = load operand1  +7
    56'h8c040ac0000000,  // 6312  r2 = multiply_folded r1, r22
    56'h0a820000000000,  // 6313  r1 = move loaded
    56'h140e0800000000,  // 6314  r7 = subtract r1, r0
    56'h8c060ac0000000,  // 6315  r3 = multiply_folded r1, r22
    56'h50000000014007,  // 6316  loaded = load a  +7
    56'h900a1040000000,  // 6317  r5 = square_folded r2
    56'h0a880000000000,  // 6318  r4 = move loaded
    56'h900c1860000000,  // 6319  r6 = square_folded r3
    56'h8c0822c0000000,  // 6320  r4 = multiply_folded r4, r22
    56'h50000000014807,  // 6321  loaded = load b  +7
    56'h180a2880000000,  // 6322  r5 = add_modular r5, r4
    56'h0a8a0000000000,  // 6323  r5 = move loaded
    56'h8c022840000000,  // 6324  r1 = multiply_folded r5, r2
    56'h8c002ac0000000,  // 6325  r0 = multiply_folded r5, r22
    56'h340c00e0000000,  // 6326  f6 = test_negative r7
    56'h14000800000001,  // 6327  r0 = subtract r1, r0  +1
    56'h34080000000002,  // 6328  f4 = test_negative r0  +2
    56'h18000800000001,  // 6329  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 6330  r0 = subtract_modular r0, r6  +1
    56'h380a0000000002,  // 6331  f5 = test_zero r0  +2
    56'h440a28c0000200,  // 6332  f5 = logic f5, f6, 8
    56'h44082880000200,  // 6333  f4 = logic f5, f4, 8
    56'h440820800000c0,  // 6334  f4 = logic f4, f4, 3
    56'h68000008063081   // 6335  skip to 6338 unless f4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions98)) u_instructions98 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[98])
  );

  localparam logic [3583:0] Instructions99 = {
    56'h740000000001c0,  // 6336  report 7
    56'h7c000000000000,  // 6337  halt
    56'h50000000016800,  // 6338  loaded = load checks_subgroup
    56'h00000000000000,  // 6339  nop
    56'h0a800000000001,  // 6340  r0 = move loaded  +1
    56'h38080000000002,  // 6341  f4 = test_zero r0  +2
    56'h440820800000c0,  // 6342  f4 = logic f4, f4, 3
    56'h68000008063741,  // 6343  skip to 6365 unless f4  +1
    56'h50000000012007,  // 6344  loaded = load n  +7
    56'h08020040000000,  // 6345  r1 = move r2
    56'h0a800000000000,  // 6346  r0 = move loaded
    56'h50000000013800,  // 6347  loaded = load n_top_bit
    56'h54000000009908,  // 6348  bits0 = store r0  +8
    56'h0a800000000000,  // 6349  r0 = move loaded
    56'h080a0060000000,  // 6350  r5 = move r3
    56'h15800000004340,  // 6351  r0 = subtract r0, #2
    56'h08080080000001,  // 6352  r4 = move r4  +1
    56'h6c00100006b741,  // 6353  call _ladder  +1
    56'h080000c0000000,  // 6354  r0 = move r6
    56'h38080100000000,  // 6355  f4 = test_zero r8
    56'h1c0000e0000001,  // 6356  r0 = subtract_modular r0, r7  +1
    56'h38080000000000,  // 6357  f4 = test_zero r0
    56'h440a20800000c1,  // 6358  f5 = logic f4, f4, 3  +1
    56'h440820a0000200,  // 6359  f4 = logic f4, f5, 8
    56'h44082080000300,  // 6360  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 6361  f4 = logic f4, f4, 3
    56'h68000008063741,  // 6362  skip to 6365 unless f4  +1
    56'h740000000001c0,  // 6363  report 7
    56'h7c000000000000,  // 6364  halt
    56'h08280040000000,  // 6365  r20 = move r2
    56'h082a0060000001,  // 6366  r21 = move r3  +1
    56'h70000800000001,  // 6367  return  +1
    // _next_multiple
    56'h90004920000000,  // 6368  r0 = square_folded r9
    56'h8c026120000005,  // 6369  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 6370  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 6371  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 6372  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 6373  r2 = add_modular r0, r11
    56'h18000000000000,  // 6374  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 6375  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 6376  r0 = square_folded r0
    56'h8c084800000000,  // 6377  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 6378  r1 = square_folded r1
    56'h18021160000000,  // 6379  r1 = add_modular r2, r11
    56'h18060820000000,  // 6380  r3 = add_modular r1, r1
    56'h8c047000000001,  // 6381  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 6382  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 6383  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 6384  r3 = square_folded r4
    56'h8c041000000001,  // 6385  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 6386  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 6387  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 6388  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 6389  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 6390  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 6391  return  +1
    // _recode_first
    56'h50000000012007,  // 6392  loaded = load n  +7
    56'h00000000000000,  // 6393  nop
    56'h0a820000000001,  // 6394  r1 = move loaded  +1
    56'h2c000820000000,  // 6395  set_modulus r1, r1
    56'h940202a0000001,  // 6396  r1 = negate_modular r21  +1
    56'h14040aa0000001,  // 6397  r2 = subtract r1, r21  +1
    56'h340a0040000002,  // 6398  f5 = test_negative r2  +2
    56'h0882a82a000000   // 6399  r1 = move f5 ? r1 : r21
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions99)) u_instructions99 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[99])
  );

  localparam logic [3583:0] Instructions100 = {
    56'h50000000016007,  // 6400  loaded = load n_shortfall  +7
    56'h15820800002380,  // 6401  r1 = subtract r1, #1
    56'h1e820800000000,  // 6402  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 6403  f4 = test_zero r1
    56'h10020820000001,  // 6404  r1 = add r1, r1  +1
    56'h54000020009908,  // 6405  bits0 = store r1  +8
    56'h00000000000001,  // 6406  nop  +1
    56'h70000800000001,  // 6407  return  +1
    // _recode_second
    56'h50000000012007,  // 6408  loaded = load n  +7
    56'h00000000000000,  // 6409  nop
    56'h0a820000000001,  // 6410  r1 = move loaded  +1
    56'h2c000820000000,  // 6411  set_modulus r1, r1
    56'h940202c0000001,  // 6412  r1 = negate_modular r22  +1
    56'h14040ac0000001,  // 6413  r2 = subtract r1, r22  +1
    56'h34060040000002,  // 6414  f3 = test_negative r2  +2
    56'h0882b026000000,  // 6415  r1 = move f3 ? r1 : r22
    56'h50000000016007,  // 6416  loaded = load n_shortfall  +7
    56'h15820800002380,  // 6417  r1 = subtract r1, #1
    56'h1e820800000000,  // 6418  r1 = subtract_modular r1, loaded
    56'h38040020000000,  // 6419  f2 = test_zero r1
    56'h10020820000001,  // 6420  r1 = add r1, r1  +1
    56'h5400002000aa88,  // 6421  bits1 = store r1  +8
    56'h00000000000001,  // 6422  nop  +1
    56'h70000800000001,  // 6423  return  +1
    // ladder_start
    56'h18004920000000,  // 6424  r0 = add_modular r9, r9
    56'h90024100000000,  // 6425  r1 = square_folded r8
    56'h90060000000000,  // 6426  r3 = square_folded r0
    56'h098800000021c4,  // 6427  r4 = move #0  +4
    56'h18040820000000,  // 6428  r2 = add_modular r1, r1
    56'h8c024060000000,  // 6429  r1 = multiply_folded r8, r3
    56'h18021020000000,  // 6430  r1 = add_modular r2, r1
    56'h90041860000000,  // 6431  r2 = square_folded r3
    56'h180208e0000001,  // 6432  r1 = add_modular r1, r7  +1
    56'h90060820000000,  // 6433  r3 = square_folded r1
    56'h180a0820000005,  // 6434  r5 = add_modular r1, r1  +5
    56'h1c061820000001,  // 6435  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 6436  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 6437  r1 = subtract_modular r3, r1  +1
    56'h8c062820000000,  // 6438  r3 = multiply_folded r5, r1
    56'h900a0820000005,  // 6439  r5 = square_folded r1  +5
    56'h18061840000001,  // 6440  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 6441  return  +1
    // _affine
    56'h18005960000000,  // 6442  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 6443  c1 = count_from r10, 255
    56'h30001000000001,  // 6444  divider = divide r2, r0  +1
    56'h00000000000004,  // 6445  nop  +4
    56'h60000860064b41,  // 6446  loop c1 to 6445  +1
    56'h00000000000000,  // 6447  nop
    56'h04000000000001,  // 6448  r0 = quotient divider  +1
    56'h18000000000000,  // 6449  r0 = add_modular r0, r0
    56'h8c023800000000,  // 6450  r1 = multiply_folded r7, r0
    56'h90000000000006,  // 6451  r0 = square_folded r0  +6
    56'h8c003000000000,  // 6452  r0 = multiply_folded r6, r0
    56'h8c000800000005,  // 6453  r0 = multiply_folded r1, r0  +5
    56'h18000180000000,  // 6454  r0 = add_modular r0, r12
    56'h088201b2000000,  // 6455  r1 = move f9 ? r13 : r0
    56'h08800192000000,  // 6456  r0 = move f9 ? r12 : r0
    56'h94040020000001,  // 6457  r2 = negate_modular r1  +1
    56'h08820854000001,  // 6458  r1 = move f10 ? r2 : r1  +1
    56'h70000800000001,  // 6459  return  +1
    // given_point
    56'h50000000010007,  // 6460  loaded = load p  +7
    56'h00000000000000,  // 6461  nop
    56'h0a820000000000,  // 6462  r1 = move loaded
    56'h50000000001847   // 6463  loaded = load operand0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions100)) u_instructions100 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[100])
  );

  localparam logic [3583:0] Instructions101 = {
    56'h00000000000000,  // 6464  nop
    56'h0a840000000000,  // 6465  r2 = move loaded
    56'h50000000001a47,  // 6466  loaded = load operand1  +7
    56'h240610c0000000,  // 6467  r3 = multiply_short r2, r6
    56'h0a840000000000,  // 6468  r2 = move loaded
    56'h14061020000000,  // 6469  r3 = subtract r2, r1
    56'h240810c0000000,  // 6470  r4 = multiply_short r2, r6
    56'h50000000014007,  // 6471  loaded = load a  +7
    56'h34100060000000,  // 6472  f8 = test_negative r3
    56'h0a880000000000,  // 6473  r4 = move loaded
    56'h28021860000000,  // 6474  r1 = square r3
    56'h240c20c0000000,  // 6475  r6 = multiply_short r4, r6
    56'h50000000014807,  // 6476  loaded = load b  +7
    56'h14041020000000,  // 6477  r2 = subtract r2, r1
    56'h0a820000000000,  // 6478  r1 = move loaded
    56'h280e2080000000,  // 6479  r7 = square r4
    56'h240208c0000000,  // 6480  r1 = multiply_short r1, r6
    56'h340c0040000000,  // 6481  f6 = test_negative r2
    56'h180208c0000002,  // 6482  r1 = add_modular r1, r6  +2
    56'h2404086000000d,  // 6483  r2 = multiply_short r1, r3  +13
    56'h18021020000001,  // 6484  r1 = add_modular r2, r1  +1
    56'h1c0208e0000001,  // 6485  r1 = subtract_modular r1, r7  +1
    56'h380e0020000002,  // 6486  f7 = test_zero r1  +2
    56'h440e3900000200,  // 6487  f7 = logic f7, f8, 8
    56'h440c38c0000200,  // 6488  f6 = logic f7, f6, 8
    56'h440c30c00000c0,  // 6489  f6 = logic f6, f6, 3
    56'h6800000c065741,  // 6490  skip to 6493 unless f6  +1
    56'h740000000001c0,  // 6491  report 7
    56'h7c000000000000,  // 6492  halt
    56'h50000000016800,  // 6493  loaded = load checks_subgroup
    56'h00000000000000,  // 6494  nop
    56'h0a820000000001,  // 6495  r1 = move loaded  +1
    56'h380c0020000002,  // 6496  f6 = test_zero r1  +2
    56'h440c30c00000c0,  // 6497  f6 = logic f6, f6, 3
    56'h6800000c065e01,  // 6498  skip to 6520 unless f6  +1
    56'h50000000012007,  // 6499  loaded = load n  +7
    56'h08020060000000,  // 6500  r1 = move r3
    56'h0a840000000000,  // 6501  r2 = move loaded
    56'h50000000013800,  // 6502  loaded = load n_top_bit
    56'h54000040009908,  // 6503  bits0 = store r2  +8
    56'h0a840000000000,  // 6504  r2 = move loaded
    56'h08040080000000,  // 6505  r2 = move r4
    56'h15881000004340,  // 6506  r4 = subtract r2, #2
    56'h080600c0000001,  // 6507  r3 = move r6  +1
    56'h6c000800059fc1,  // 6508  call _ladder  +1
    56'h080200e0000000,  // 6509  r1 = move r7
    56'h380c0100000000,  // 6510  f6 = test_zero r8
    56'h1c020920000001,  // 6511  r1 = subtract_modular r1, r9  +1
    56'h380c0020000000,  // 6512  f6 = test_zero r1
    56'h440e30c00000c1,  // 6513  f7 = logic f6, f6, 3  +1
    56'h440c30e0000200,  // 6514  f6 = logic f6, f7, 8
    56'h440c30c0000300,  // 6515  f6 = logic f6, f6, 12
    56'h440c30c00000c0,  // 6516  f6 = logic f6, f6, 3
    56'h6800000c065e01,  // 6517  skip to 6520 unless f6  +1
    56'h740000000001c0,  // 6518  report 7
    56'h7c000000000000,  // 6519  halt
    56'h70001000000001,  // 6520  return  +1
    // ladder_start
    56'h18004920000000,  // 6521  r0 = add_modular r9, r9
    56'h28024100000000,  // 6522  r1 = square r8
    56'h28060000000000,  // 6523  r3 = square r0
    56'h098800000021cb,  // 6524  r4 = move #0  +11
    56'h18040820000000,  // 6525  r2 = add_modular r1, r1
    56'h24024060000000,  // 6526  r1 = multiply_short r8, r3
    56'h18021020000000   // 6527  r1 = add_modular r2, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions101)) u_instructions101 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[101])
  );

  localparam logic [3583:0] Instructions102 = {
    56'h28041860000000,  // 6528  r2 = square r3
    56'h180208e0000001,  // 6529  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 6530  r3 = square r1
    56'h180a082000000c,  // 6531  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 6532  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 6533  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 6534  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 6535  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 6536  r5 = square r1  +12
    56'h18061840000001,  // 6537  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 6538  return  +1
    // _affine
    56'h18005960000000,  // 6539  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 6540  c1 = count_from r10, 255
    56'h30001000000001,  // 6541  divider = divide r2, r0  +1
    56'h00000000000004,  // 6542  nop  +4
    56'h60000860066381,  // 6543  loop c1 to 6542  +1
    56'h00000000000000,  // 6544  nop
    56'h04000000000001,  // 6545  r0 = quotient divider  +1
    56'h18000000000000,  // 6546  r0 = add_modular r0, r0
    56'h24023800000000,  // 6547  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 6548  r0 = square r0  +13
    56'h24003000000000,  // 6549  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 6550  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 6551  r0 = add_modular r0, r12
    56'h088201a8000000,  // 6552  r1 = move f4 ? r13 : r0
    56'h08800188000000,  // 6553  r0 = move f4 ? r12 : r0
    56'h94040020000001,  // 6554  r2 = negate_modular r1  +1
    56'h0882084a000001,  // 6555  r1 = move f5 ? r2 : r1  +1
    56'h70000800000001,  // 6556  return  +1
    // begin_chosen
    56'h50000000003040,  // 6557  loaded = load operand6
    56'h00000000000000,  // 6558  nop
    56'h0a800000000001,  // 6559  r0 = move loaded  +1
    56'h15820000004400,  // 6560  r1 = subtract r0, #32
    56'h15820000004700,  // 6561  r1 = subtract r0, #48
    56'h38020020000000,  // 6562  f1 = test_zero r1
    56'h38040020000000,  // 6563  f2 = test_zero r1
    56'h15800000004741,  // 6564  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 6565  f1 = logic f1, f2, 14
    56'h38040000000002,  // 6566  f2 = test_zero r0  +2
    56'h44020840000380,  // 6567  f1 = logic f1, f2, 14
    56'h50000000003040,  // 6568  loaded = load operand6
    56'h00000000000000,  // 6569  nop
    56'h0a800000000001,  // 6570  r0 = move loaded  +1
    56'h15820000004400,  // 6571  r1 = subtract r0, #32
    56'h15820000004700,  // 6572  r1 = subtract r0, #48
    56'h38040020000000,  // 6573  f2 = test_zero r1
    56'h38060020000000,  // 6574  f3 = test_zero r1
    56'h15800000004741,  // 6575  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 6576  f2 = logic f2, f3, 14
    56'h38060000000002,  // 6577  f3 = test_zero r0  +2
    56'h44041060000380,  // 6578  f2 = logic f2, f3, 14
    56'h44040840000180,  // 6579  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6580  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6581  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6582  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6583  report f2, 15
    56'h440208200000c0,  // 6584  f1 = logic f1, f1, 3
    56'h68000002066f01,  // 6585  skip to 6588 unless f1  +1
    56'h74000000000200,  // 6586  report 8
    56'h7c000000000000,  // 6587  halt
    56'h50000000003040,  // 6588  loaded = load operand6
    56'h00000000000000,  // 6589  nop
    56'h5e820000001002,  // 6590  c1 = count_from loaded, 64  +2
    56'h78000c00000002   // 6591  sha2_begin c1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions102)) u_instructions102 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[102])
  );

  localparam logic [3583:0] Instructions103 = {
    56'h70000800000001,  // 6592  return  +1
    // shifted_right
    56'h15800000002380,  // 6593  r0 = subtract r0, #1
    56'h08020060000000,  // 6594  r1 = move r3
    56'h34020000000002,  // 6595  f1 = test_negative r0  +2
    56'h440208200000c0,  // 6596  f1 = logic f1, f1, 3
    56'h68000002067501,  // 6597  skip to 6612 unless f1  +1
    56'h09840000002701,  // 6598  r2 = move constant[156]  +1
    56'h2c001040000000,  // 6599  set_modulus r2, r2
    56'h5c040000003fc0,  // 6600  c2 = count_from r0, 255
    56'h08000020000001,  // 6601  r0 = move r1  +1
    56'h00000000000000,  // 6602  nop
    56'h098600000021c0,  // 6603  r3 = move #0
    56'h3c020000000000,  // 6604  f1 = test_odd r0
    56'h09840000002381,  // 6605  r2 = move #1  +1
    56'h08841842000001,  // 6606  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 6607  r2 = subtract_modular r0, r2  +1
    56'h25801000002009,  // 6608  r0 = multiply_short r2, constant[128]  +9
    56'h60001020067281,  // 6609  loop c2 to 6602  +1
    56'h00000000000001,  // 6610  nop  +1
    56'h08020000000001,  // 6611  r1 = move r0  +1
    56'h08080020000001,  // 6612  r4 = move r1  +1
    56'h70000800000001,  // 6613  return  +1
    // _seed_nonces, exposed: hash
    56'h098000000021c1,  // 6614  r0 = move #0  +1
    56'h5400000000b507,  // 6615  whole_key = store r0  +7
    56'h00000000000001,  // 6616  nop  +1
    56'h5000000000b507,  // 6617  loaded = load whole_key  +7
    56'h00000000000000,  // 6618  nop
    56'h0a800000000001,  // 6619  r0 = move loaded  +1
    56'h158000000021c1,  // 6620  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6621  f1 = test_zero r0  +2
    56'h44020820000300,  // 6622  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6623  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6624  report f1, 15
    56'h58020000000800,  // 6625  c1 = count 32
    56'h78000b4002d402,  // 6626  whole_key = add_shares c1  +2
    56'h098000000021c0,  // 6627  r0 = move #0
    56'h098200000021c0,  // 6628  r1 = move #0
    56'h5400000000b707,  // 6629  mac_key = store r0  +7
    56'h00000000000000,  // 6630  nop
    56'h5400002000b907,  // 6631  mac_key = store r1, 8  +7
    56'h00000000000001,  // 6632  nop  +1
    56'h5000000000b707,  // 6633  loaded = load mac_key  +7
    56'h00000000000000,  // 6634  nop
    56'h0a800000000001,  // 6635  r0 = move loaded  +1
    56'h158000000021c1,  // 6636  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6637  f1 = test_zero r0  +2
    56'h44020820000300,  // 6638  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6639  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6640  report f1, 15
    56'h5000000000b907,  // 6641  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 6642  nop
    56'h0a800000000001,  // 6643  r0 = move loaded  +1
    56'h158000000021c1,  // 6644  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6645  f1 = test_zero r0  +2
    56'h44020820000300,  // 6646  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6647  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6648  report f1, 15
    56'h09800000004780,  // 6649  r0 = move constant[286]
    56'h09820000004780,  // 6650  r1 = move constant[286]
    56'h5400000000bb07,  // 6651  mac_value = store r0  +7
    56'h00000000000000,  // 6652  nop
    56'h5400002000bd07,  // 6653  mac_value = store r1, 8  +7
    56'h00000000000001,  // 6654  nop  +1
    56'h5000000000bb07   // 6655  loaded = load mac_value  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions103)) u_instructions103 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[103])
  );

  localparam logic [3583:0] Instructions104 = {
    56'h00000000000000,  // 6656  nop
    56'h0a800000000001,  // 6657  r0 = move loaded  +1
    56'h15800000004781,  // 6658  r0 = subtract r0, constant[286]  +1
    56'h38020000000002,  // 6659  f1 = test_zero r0  +2
    56'h44020820000300,  // 6660  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6661  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6662  report f1, 15
    56'h5000000000bd07,  // 6663  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 6664  nop
    56'h0a800000000001,  // 6665  r0 = move loaded  +1
    56'h15800000004781,  // 6666  r0 = subtract r0, constant[286]  +1
    56'h38020000000002,  // 6667  f1 = test_zero r0  +2
    56'h44020820000300,  // 6668  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6669  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6670  report f1, 15
    56'h6c00080006c8c1,  // 6671  call _begin_mac  +1
    56'h58020000000040,  // 6672  c1 = count 1
    56'h78000c2002c302,  // 6673  sha2_absorb c1, separators  +2
    56'h5000000000acc0,  // 6674  loaded = load candidate_bytes0
    56'h00000000000000,  // 6675  nop
    56'h5e820000000802,  // 6676  c1 = count_from loaded, 32  +2
    56'h78000c4002d402,  // 6677  sha2_absorb_integer c1, whole_key  +2
    56'h5000000000acc0,  // 6678  loaded = load candidate_bytes0
    56'h00000000000000,  // 6679  nop
    56'h5e820000000802,  // 6680  c1 = count_from loaded, 32  +2
    56'h78000c4002bb02,  // 6681  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00200006ca81,  // 6682  call _update_key  +1
    56'h6c00080006c8c1,  // 6683  call _begin_mac  +1
    56'h58020000000040,  // 6684  c1 = count 1
    56'h78000c2002c342,  // 6685  sha2_absorb c1, separators, 1  +2
    56'h5000000000acc0,  // 6686  loaded = load candidate_bytes0
    56'h00000000000000,  // 6687  nop
    56'h5e820000000802,  // 6688  c1 = count_from loaded, 32  +2
    56'h78000c4002d402,  // 6689  sha2_absorb_integer c1, whole_key  +2
    56'h5000000000acc0,  // 6690  loaded = load candidate_bytes0
    56'h00000000000000,  // 6691  nop
    56'h5e820000000802,  // 6692  c1 = count_from loaded, 32  +2
    56'h78000c4002bb02,  // 6693  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00200006ca81,  // 6694  call _update_key  +1
    56'h098000000021c1,  // 6695  r0 = move #0  +1
    56'h5400000000b507,  // 6696  whole_key = store r0  +7
    56'h00000000000001,  // 6697  nop  +1
    56'h6c001000011ec1,  // 6698  call scrub  +1
    56'h70001800000001,  // 6699  return  +1
    // _derive_nonce, exposed: hash
    56'h098000000021c1,  // 6700  r0 = move #0  +1
    56'h5400000000bf07,  // 6701  candidate = store r0  +7
    56'h00000000000001,  // 6702  nop  +1
    56'h5000000000bf07,  // 6703  loaded = load candidate  +7
    56'h00000000000000,  // 6704  nop
    56'h0a800000000001,  // 6705  r0 = move loaded  +1
    56'h158000000021c1,  // 6706  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6707  f1 = test_zero r0  +2
    56'h44020820000300,  // 6708  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6709  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6710  report f1, 15
    56'h6c00100006cd81,  // 6711  call _update_value  +1
    56'h5000000000acc0,  // 6712  loaded = load candidate_bytes0
    56'h00000000000000,  // 6713  nop
    56'h5e840000000802,  // 6714  c2 = count_from loaded, 32  +2
    56'h780014c002fc02,  // 6715  candidate = sha2_finish_integer c2  +2
    56'h5000000000acc0,  // 6716  loaded = load candidate_bytes0
    56'h00000000000000,  // 6717  nop
    56'h0a800000000000,  // 6718  r0 = move loaded
    56'h50000000013800   // 6719  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions104)) u_instructions104 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[104])
  );

  localparam logic [3583:0] Instructions105 = {
    56'h10000000000001,  // 6720  r0 = add r0, r0  +1
    56'h10000000000001,  // 6721  r0 = add r0, r0  +1
    56'h10000000000001,  // 6722  r0 = add r0, r0  +1
    56'h16800000000001,  // 6723  r0 = subtract r0, loaded  +1
    56'h15800000002380,  // 6724  r0 = subtract r0, #1
    56'h5000000000bf07,  // 6725  loaded = load candidate  +7
    56'h00000000000000,  // 6726  nop
    56'h0a860000000001,  // 6727  r3 = move loaded  +1
    56'h6c000800067041,  // 6728  call shifted_right  +1
    56'h5400008000c107,  // 6729  derived_nonce = store r4  +7
    56'h00000000000001,  // 6730  nop  +1
    56'h5000000000acc0,  // 6731  loaded = load candidate_bytes0
    56'h00000000000000,  // 6732  nop
    56'h0a820000000000,  // 6733  r1 = move loaded
    56'h50000000013800,  // 6734  loaded = load n_top_bit
    56'h10020820000001,  // 6735  r1 = add r1, r1  +1
    56'h10020820000001,  // 6736  r1 = add r1, r1  +1
    56'h10020820000001,  // 6737  r1 = add r1, r1  +1
    56'h16820800000001,  // 6738  r1 = subtract r1, loaded  +1
    56'h15800800002380,  // 6739  r0 = subtract r1, #1
    56'h5000000000bf07,  // 6740  loaded = load candidate  +7
    56'h00000000000000,  // 6741  nop
    56'h0a860000000001,  // 6742  r3 = move loaded  +1
    56'h6c000800067041,  // 6743  call shifted_right  +1
    56'h08000080000000,  // 6744  r0 = move r4
    56'h5000000000c107,  // 6745  loaded = load derived_nonce  +7
    56'h00000000000000,  // 6746  nop
    56'h16800000000001,  // 6747  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6748  f1 = test_zero r0  +2
    56'h44020820000300,  // 6749  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6750  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6751  report f1, 15
    56'h58040000000800,  // 6752  c2 = count 32
    56'h78001320030402,  // 6753  derived_nonce = split c2  +2
    56'h58040000001000,  // 6754  c2 = count 64
    56'h78001400000002,  // 6755  sha2_begin c2  +2
    56'h780004a0000002,  // 6756  sha2_finish  +2
    56'h6c001000011ec1,  // 6757  call scrub  +1
    56'h70001800000001,  // 6758  return  +1
    // multiple_of_n
    56'h50000000012002,  // 6759  loaded = load n  +2
    56'h098000000021c0,  // 6760  r0 = move #0
    56'h0a820000000000,  // 6761  r1 = move loaded
    56'h500000000120c2,  // 6762  loaded = load n, 3  +2
    56'h09840000002700,  // 6763  r2 = move constant[156]
    56'h0a860000000000,  // 6764  r3 = move loaded
    56'h50000000012181,  // 6765  loaded = load n, 6  +1
    56'h00000000000000,  // 6766  nop
    56'h0a880000000000,  // 6767  r4 = move loaded
    56'h50000000006882,  // 6768  loaded = load factor  +2
    56'h00000000000000,  // 6769  nop
    56'h0a8a0000000000,  // 6770  r5 = move loaded
    56'h50000000006941,  // 6771  loaded = load factor, 3  +1
    56'h00000000000000,  // 6772  nop
    56'h0a8c0000000001,  // 6773  r6 = move loaded  +1
    56'h2c001040000000,  // 6774  set_modulus r2, r2
    56'h240208a0000000,  // 6775  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 6776  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 6777  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 6778  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 6779  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 6780  r1 = add_modular r0, r1  +1
    56'h540000200069c6,  // 6781  blinded = store r1  +6
    56'h00000000000001,  // 6782  nop  +1
    56'h50000000006a83   // 6783  loaded = load blinded, 3  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions105)) u_instructions105 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[105])
  );

  localparam logic [3583:0] Instructions106 = {
    56'h240020c0000000,  // 6784  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 6785  r4 = move loaded  +1
    56'h18002000000001,  // 6786  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6787  r0 = add_modular r0, r2  +1
    56'h54000000006a86,  // 6788  blinded = store r0, 3  +6
    56'h00000000000001,  // 6789  nop  +1
    56'h50000000006b43,  // 6790  loaded = load blinded, 6  +3
    56'h00000000000000,  // 6791  nop
    56'h0a840000000001,  // 6792  r2 = move loaded  +1
    56'h18041060000001,  // 6793  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6794  r1 = add_modular r2, r1  +1
    56'h54000020006b45,  // 6795  blinded = store r1, 6  +5
    56'h00000000000001,  // 6796  nop  +1
    56'h50000000006c02,  // 6797  loaded = load blinded, 9  +2
    56'h00000000000000,  // 6798  nop
    56'h0a820000000001,  // 6799  r1 = move loaded  +1
    56'h18000800000001,  // 6800  r0 = add_modular r1, r0  +1
    56'h54000000006c03,  // 6801  blinded = store r0, 9  +3
    56'h00000000000001,  // 6802  nop  +1
    56'h50000000006cc0,  // 6803  loaded = load blinded, 12
    56'h00000000000000,  // 6804  nop
    56'h70000800000001,  // 6805  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000003040,  // 6806  loaded = load operand6
    56'h00000000000000,  // 6807  nop
    56'h5e840000001002,  // 6808  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 6809  sha2_begin c2  +2
    56'h6c00080006c8c1,  // 6810  call _begin_mac  +1
    56'h58040000000040,  // 6811  c2 = count 1
    56'h7800142002c302,  // 6812  sha2_absorb c2, separators  +2
    56'h6c00200006ca81,  // 6813  call _update_key  +1
    56'h6c001000011ec1,  // 6814  call scrub  +1
    56'h70001800000001,  // 6815  return  +1
    // _respond
    56'h6c002000061081,  // 6816  call modulo_n  +1
    56'h08000240000000,  // 6817  r0 = move r18
    56'h08120260000000,  // 6818  r9 = move r19
    56'h08180000000000,  // 6819  r12 = move r0
    56'h08060120000001,  // 6820  r3 = move r9  +1
    56'h6c002000061401,  // 6821  call cut_digest  +1
    56'h08040040000000,  // 6822  r2 = move r2
    56'h0b060000000000,  // 6823  r3 = move random
    56'h098600000047c0,  // 6824  r3 = move constant[287]
    56'h24061800000000,  // 6825  r3 = multiply_short r3, r0
    56'h5000000000b307,  // 6826  loaded = load nonce_x  +7
    56'h24081800000000,  // 6827  r4 = multiply_short r3, r0
    56'h0a860000000001,  // 6828  r3 = move loaded  +1
    56'h240a1800000001,  // 6829  r5 = multiply_short r3, r0  +1
    56'h38040060000002,  // 6830  f2 = test_zero r3  +2
    56'h08861804000000,  // 6831  r3 = move f2 ? r0 : r3
    56'h098200000021c0,  // 6832  r1 = move #0
    56'h24041820000001,  // 6833  r2 = multiply_short r3, r1  +1
    56'h24061840000000,  // 6834  r3 = multiply_short r3, r2
    56'h5000000000a346,  // 6835  loaded = load blinded_key  +6
    56'h098c00000047c0,  // 6836  r6 = move constant[287]
    56'h0a8e0000000001,  // 6837  r7 = move loaded  +1
    56'h240c1840000002,  // 6838  r6 = multiply_short r3, r2  +2
    56'h240c18a0000000,  // 6839  r6 = multiply_short r3, r5
    56'h5000000000a505,  // 6840  loaded = load blinded_key, 7  +5
    56'h240c3000000000,  // 6841  r6 = multiply_short r6, r0
    56'h0a860000000003,  // 6842  r3 = move loaded  +3
    56'h24143000000001,  // 6843  r10 = multiply_short r6, r0  +1
    56'h24103000000000,  // 6844  r8 = multiply_short r6, r0
    56'h500000000069c6,  // 6845  loaded = load blinded  +6
    56'h00000000000000,  // 6846  nop
    56'h0a900000000002   // 6847  r8 = move loaded  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions106)) u_instructions106 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[106])
  );

  localparam logic [3583:0] Instructions107 = {
    56'h240c4140000001,  // 6848  r6 = multiply_short r8, r10  +1
    56'h240e3900000000,  // 6849  r7 = multiply_short r7, r8
    56'h24044080000000,  // 6850  r2 = multiply_short r8, r4
    56'h50000000006b85,  // 6851  loaded = load blinded, 7  +5
    56'h00000000000000,  // 6852  nop
    56'h0a880000000000,  // 6853  r4 = move loaded
    56'h240650c0000003,  // 6854  r3 = multiply_short r10, r6  +3
    56'h180410e0000000,  // 6855  r2 = add_modular r2, r7
    56'h24061840000000,  // 6856  r3 = multiply_short r3, r2
    56'h180208c0000007,  // 6857  r1 = add_modular r1, r6  +7
    56'h24062060000004,  // 6858  r3 = multiply_short r4, r3  +4
    56'h18041060000000,  // 6859  r2 = add_modular r2, r3
    56'h5c040120003fc7,  // 6860  c2 = count_from r9, 255  +7
    56'h18020860000001,  // 6861  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 6862  divider = divide r0, r1
    56'h00000000000004,  // 6863  nop  +4
    56'h6000106006b3c1,  // 6864  loop c2 to 6863  +1
    56'h00000000000000,  // 6865  nop
    56'h04000000000000,  // 6866  r0 = quotient divider
    56'h25802800002380,  // 6867  r0 = multiply_short r5, #1
    56'h2400100000000c,  // 6868  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 6869  r0 = move r0
    56'h25800000002380,  // 6870  r0 = multiply_short r0, #1
    56'h54000000003087,  // 6871  result0 = store r0  +7
    56'h00000000000004,  // 6872  nop  +4
    56'h08000000000001,  // 6873  r0 = move r0  +1
    56'h54000000003287,  // 6874  result1 = store r0  +7
    56'h00000000000001,  // 6875  nop  +1
    56'h70001000000001,  // 6876  return  +1
    // _ladder
    56'h34080000000000,  // 6877  f4 = test_negative r0
    56'h180a28a0000000,  // 6878  r5 = add_modular r5, r5
    56'h900c0820000000,  // 6879  r6 = square_folded r1
    56'h440820800000c0,  // 6880  f4 = logic f4, f4, 3
    56'h099000000021c0,  // 6881  r8 = move #0
    56'h900c28a0000003,  // 6882  r6 = square_folded r5  +3
    56'h180e30c0000001,  // 6883  r7 = add_modular r6, r6  +1
    56'h180238c0000000,  // 6884  r1 = add_modular r7, r6
    56'h8c0208c0000000,  // 6885  r1 = multiply_folded r1, r6
    56'h18020880000000,  // 6886  r1 = add_modular r1, r4
    56'h900830c0000000,  // 6887  r4 = square_folded r6
    56'h900c0820000000,  // 6888  r6 = square_folded r1
    56'h180e0820000005,  // 6889  r7 = add_modular r1, r1  +5
    56'h1c0c3020000001,  // 6890  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 6891  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 6892  r1 = subtract_modular r6, r1  +1
    56'h8c0c3820000000,  // 6893  r6 = multiply_folded r7, r1
    56'h900e0820000005,  // 6894  r7 = square_folded r1  +5
    56'h180c3080000001,  // 6895  r6 = add_modular r6, r4  +1
    56'h6800000806c7c1,  // 6896  skip to 6943 unless f4  +1
    56'h440800000003c0,  // 6897  f4 = logic 15
    56'h5c020000003fc0,  // 6898  c1 = count_from r0, 255
    56'h08000100000000,  // 6899  r0 = move r8
    56'h08120020000000,  // 6900  r9 = move r1
    56'h08140080000000,  // 6901  r10 = move r4
    56'h081600c0000000,  // 6902  r11 = move r6
    56'h081800e0000000,  // 6903  r12 = move r7
    56'h081a00a0000001,  // 6904  r13 = move r5  +1
    56'h400a0800132042,  // 6905  f5 = test_bit c1, bits0, 1  +2
    56'h440c2880000180,  // 6906  f6 = logic f5, f4, 6
    56'h08a8594c000000,  // 6907  r20 = move f6 ? r10 : r11
    56'h089e480c000000,  // 6908  r15 = move f6 ? r0 : r9
    56'h089c516c000000,  // 6909  r14 = move f6 ? r11 : r10
    56'h8c2a7980000000,  // 6910  r21 = multiply_folded r15, r12
    56'h8c2c7280000000   // 6911  r22 = multiply_folded r14, r20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions107)) u_instructions107 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[107])
  );

  localparam logic [3583:0] Instructions108 = {
    56'h089c012c000000,  // 6912  r14 = move f6 ? r9 : r0
    56'h44082800000300,  // 6913  f4 = logic f5, 12
    56'h8c1c7180000000,  // 6914  r14 = multiply_folded r14, r12
    56'h9028a280000001,  // 6915  r20 = square_folded r20  +1
    56'h1c1e71e0000000,  // 6916  r15 = subtract_modular r14, r15
    56'h1c2eaac0000000,  // 6917  r23 = subtract_modular r21, r22
    56'h8c1c6a80000000,  // 6918  r14 = multiply_folded r13, r20
    56'h8c2ebac0000000,  // 6919  r23 = multiply_folded r23, r22
    56'h1c1c72c0000000,  // 6920  r14 = subtract_modular r14, r22
    56'h1830baa0000000,  // 6921  r24 = add_modular r23, r21
    56'h8c2aa1c0000000,  // 6922  r21 = multiply_folded r20, r14
    56'h8c2caae0000001,  // 6923  r22 = multiply_folded r21, r23  +1
    56'h1c30c280000000,  // 6924  r24 = subtract_modular r24, r20
    56'h8c00a2c0000002,  // 6925  r0 = multiply_folded r20, r22  +2
    56'h182abaa0000000,  // 6926  r21 = add_modular r23, r21
    56'h1828b2a0000000,  // 6927  r20 = add_modular r22, r21
    56'h8c14aa80000000,  // 6928  r10 = multiply_folded r21, r20
    56'h8c1cc280000000,  // 6929  r14 = multiply_folded r24, r20
    56'h18120280000001,  // 6930  r9 = add_modular r0, r20  +1
    56'h9018a280000000,  // 6931  r12 = square_folded r20
    56'h8c1a71e0000002,  // 6932  r13 = multiply_folded r14, r15  +2
    56'h18167140000000,  // 6933  r11 = add_modular r14, r10
    56'h6000082006be41,  // 6934  loop c1 to 6905  +1
    56'h00000000000000,  // 6935  nop
    56'h440820800000c0,  // 6936  f4 = logic f4, f4, 3
    56'h08900128000000,  // 6937  r8 = move f4 ? r9 : r0
    56'h08824808000000,  // 6938  r1 = move f4 ? r0 : r9
    56'h08885168000000,  // 6939  r4 = move f4 ? r11 : r10
    56'h088c5948000000,  // 6940  r6 = move f4 ? r10 : r11
    56'h080e0180000000,  // 6941  r7 = move r12
    56'h080a01a0000001,  // 6942  r5 = move r13  +1
    56'h080c0100000000,  // 6943  r6 = move r8
    56'h080e0020000000,  // 6944  r7 = move r1
    56'h081000a0000001,  // 6945  r8 = move r5  +1
    56'h70001000000001,  // 6946  return  +1
    // _begin_mac
    56'h58040000001000,  // 6947  c2 = count 64
    56'h7800146002dc02,  // 6948  sha2_inner_key c2, mac_key  +2
    56'h50000000003040,  // 6949  loaded = load operand6
    56'h00000000000000,  // 6950  nop
    56'h5e840000001002,  // 6951  c2 = count_from loaded, 64  +2
    56'h7800142002ec02,  // 6952  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 6953  return  +1
    // _update_key
    56'h58040000001000,  // 6954  c2 = count 64
    56'h780014a0031402,  // 6955  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 6956  c2 = count 64
    56'h7800148002dc02,  // 6957  sha2_outer_key c2, mac_key  +2
    56'h50000000003040,  // 6958  loaded = load operand6
    56'h00000000000000,  // 6959  nop
    56'h5e840000001002,  // 6960  c2 = count_from loaded, 64  +2
    56'h78001420031402,  // 6961  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 6962  c2 = count 64
    56'h780014a002dc02,  // 6963  mac_key = sha2_finish c2  +2
    56'h6c00100006cd81,  // 6964  call _update_value  +1
    56'h70002000000001,  // 6965  return  +1
    // _update_value
    56'h6c00080006c8c1,  // 6966  call _begin_mac  +1
    56'h58040000001000,  // 6967  c2 = count 64
    56'h780014a0031402,  // 6968  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 6969  c2 = count 64
    56'h7800148002dc02,  // 6970  sha2_outer_key c2, mac_key  +2
    56'h50000000003040,  // 6971  loaded = load operand6
    56'h00000000000000,  // 6972  nop
    56'h5e840000001002,  // 6973  c2 = count_from loaded, 64  +2
    56'h78001420031402,  // 6974  sha2_absorb c2, mac_inner  +2
    56'h58040000001000   // 6975  c2 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions108)) u_instructions108 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[108])
  );

  localparam logic [111:0] Instructions109 = {
    56'h780014a002ec02,  // 6976  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 6977  return  +1
  };
  karat_rom_page #(.Width(56), .Words(2), .AddressBits(6), .Contents(Instructions109)) u_instructions109 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[109])
  );
  assign instruction_pages[110] = '0;
  assign instruction_pages[111] = '0;
  assign instruction_pages[112] = '0;
  assign instruction_pages[113] = '0;
  assign instruction_pages[114] = '0;
  assign instruction_pages[115] = '0;
  assign instruction_pages[116] = '0;
  assign instruction_pages[117] = '0;
  assign instruction_pages[118] = '0;
  assign instruction_pages[119] = '0;
  assign instruction_pages[120] = '0;
  assign instruction_pages[121] = '0;
  assign instruction_pages[122] = '0;
  assign instruction_pages[123] = '0;
  assign instruction_pages[124] = '0;
  assign instruction_pages[125] = '0;
  assign instruction_pages[126] = '0;
  assign instruction_pages[127] = '0;

  localparam logic [16511:0] Constants0 = {
    258'h338f5881b81357dae13f39dafdc9f112e7a34bff642a7b0fdecdfeeedc09a27c,  // 0
    258'h3e636b16d89939b18ef1ecceac76e2ad45db1f311d5b425f539bfd90281cd579,  // 1
    258'h3c03c04430980f488043bfc4c83d19fd61d1f3ef713f2ac103e9d9de421d228f,  // 2
    258'h3000a1e0b86ec6a3e5e126108368c7064dd23c52f2226be4d15470234d84d738,  // 3
    258'h34dd8fa8ed0498d79f002381b425417ac4a154ede83d59d74570cf0085c1658b,  // 4
    258'h28155e5fb5aadea270e412963228571910885366ef504a4aff60bb1de2f5bead,  // 5
    258'h5dfb80578d382458820f6dc5b3cf0d50cbdd0f5f4cf1a203f3f744024122f193,  // 6
    258'h7c6ec18ae67c2df7ab7349896a9b519bb2289926ea411a399d242b5e348fefd1,  // 7
    258'h6c5be6f074c66081aaf9a8bc9170515850844ca0780ecb0d81fa35fd30ce1595,  // 8
    258'h726e2b4a26e18ccc201376f3fde09962c258a09e7149e10043a27f9ca7a6c2f6,  // 9
    258'h248c62363e3a00b4b6ef0927c9844cbd75cba735b41f26c880283324f21e5963,  // 10
    258'h50eacbb8ffc7457e48c2f89eee09f0535c9cc6db8586cbda1824137686c5986,  // 11
    258'h168ad3c95d6f0d3afeb5256fbf0c337595973a6e1e936d49f6709035efac32f5,  // 12
    258'h6ee13a87657bb5d72b3ed048a3f769c6587eec0033185fcbf99c334c3ae6edbe,  // 13
    258'h4d39030e500f9f7591c7968ae1d5f7b5d4c52e546c2ebaebf9a89af13aced6eb,  // 14
    258'h7df8f502d1511464b87356701c0f17b3f0f5f0af71e217af56f4910df97992fb,  // 15
    258'h70acce8d4a5267786323b95aabbce8a66f20778cfada7b66b721cd38620a852d,  // 16
    258'h281766d6c7f5e019e537107e853b16c0a0c51cb6875564d6e195f7e1636f7c71,  // 17
    258'he7bf4c146180dd32d72531ea813d0a5caa3da8dcbc6a55b81a2a9c0e89c6b70,  // 18
    258'h437942181e2b5182a0192a0e5f0354df28975c2b242b2199b9d56c2b65188f54,  // 19
    258'h601340ca5d01fd828a2209dad135f02eb1ad403a6cc37f279a3944a1351f63b5,  // 20
    258'h4aac43872404b3c45aca246cc0a1c211e54802e5b72ebf4ec208d3982d264410,  // 21
    258'hc891e5da938d3727c92337b490181159f5c707ff622e1c6ea40a8437c0ad829,  // 22
    258'h43e600e5bc11045fd9beb47f41668f2e017be75a9f918a2bde6012f00af96dc5,  // 23
    258'h12cc87376df8a163acc137dbe29052a76a480c2600fa0371a98b84a1d72b24ec,  // 24
    258'h7d4c5abdff5389d5819bfb7e8c79835f310049b8aaea06de856fcb5e1cb2f6df,  // 25
    258'h66ca5ad8e077bab29b20593412f113d5acc2693c06103a704ec1650bd845ff8b,  // 26
    258'h5cd7a31a4bd5c65a143215a63390fcbc328014c72140177123d320f6b74bd223,  // 27
    258'h4a987ea7918dca9d2b44221461a19ea69cc53fb04ebd40f372d01c0cc47b405f,  // 28
    258'h255e425b3246c401544fe4a2d63a6d572bd40548de0732b9fe89dafc77154a23,  // 29
    258'h2f5b1827aa9c574aa28d022150de1f10ef898ac8cbdec5892bb5fc7ed08b3bcb,  // 30
    258'h49ce0c100a25596cef0272a017bc69bb49f425823e2ed92e91c4ba0fd6fa16b6,  // 31
    258'h21d30600c9e573796ead6f09668af38f81783cfc621ee4931e2f5ba9fc37b9b4,  // 32
    258'h604e1b93c877b9896dca33cf8a2093cddf9fd21208c20d08e7b2444fed7b79f1,  // 33
    258'h420b63b5cdc6728636a318389c11922b01a670472881f3ca229fbeebcb67b394,  // 34
    258'h5735b59efa95e6e5bff6aad65a79d699864425f58cc156e990c24d898cb44944,  // 35
    258'h595c1621e0dea885f83c8956598b5e682fdac02cc4d8a29cd189b860590e8ce1,  // 36
    258'h6b93b7d2913fa2fdbeb5b29a89438de10e1cee4baea6899f8ed384560b86c193,  // 37
    258'h6f6f7a0615101550f58464a6b909f8e1f9cfc87253e1306843285f0dbc3618c7,  // 38
    258'h80771a0502de87ba5b3a23a789699fcaeb5238bbd08a290e01c2af1e565143b,  // 39
    258'h73e23ee1ea3cfbc7686129ee96d71d94e796bc81b0e2e34cae26caabf1544254,  // 40
    258'h1265ab3fa3f2cdec2c2d81aadfdc0dca60d0a0e47224c540756eb1b6b7b91ffd,  // 41
    258'h563f54c78348807999c9c615992a20319fcfeab4cd700b588446b2e2d8a91c22,  // 42
    258'h407cbf13df9983c5a0be9e73c4d8c4233e3f7fa28b40e44c3b267830e89b4f96,  // 43
    258'h6ea3bca5ab51f6f1cbd5bad1dbac5e23a0c7b875324a50bf9ba57f07d1f9dd17,  // 44
    258'h1e40e86e8d49cfc48c62ec03acaf979ce99980d6f51bab1554d2c273a91b7128,  // 45
    258'h600362f487c4e9967f1607190a7fb39223c9456a5747ccdfc308a1a8e3ae255f,  // 46
    258'h7eeabf46a8d6de7f81fdabde46d601b866374e9e15300654a743f1b06a9a4434,  // 47
    258'h3a70c3608016b61487e195e2ff485ebb7a304deea58626714328fb0ea105b89e,  // 48
    258'h40c9be77d9274163626a555361a9fa91873319ab093d0992f3e272a949fde275,  // 49
    258'h40566fb1a2c005f164dfe8a6eaacc78468021a9e4217a27864b277ebb74b8628,  // 50
    258'h1f834662fd741ffcba3c8ae3d36b2ae299b1e76ec78f2d7acb61ec4434acdbcb,  // 51
    258'h7106e9854ed4690f9a0d5777491479c102e13d94d350f2c76e49e2d5708b4d6f,  // 52
    258'h7d9ca40a593c80c400fb12d8c98ed9289c692f276e0b311f999ae0a460c20827,  // 53
    258'h75723432704103f07cf8ad4830771d426cd64baaa2b967a28b761ec6d3f37192,  // 54
    258'h5f4f68e1483cb74de81ed1e9a222d7952b9cb7425c18c0e39fc86ad6ac3b0c17,  // 55
    258'h7f10c6f9a6e039165704ede4c10b4a6a41244dc4f248cdc26acd875755d3f780,  // 56
    258'h360ede5c237891bbdb4ef3eed7ceb783756e0325dc6ae48ef0377a2b0dd01816,  // 57
    258'h1c53719477d85e4bcd4d0ce248f29eb1e8d0f065e0e64e2464e1b6856f0cf3b9,  // 58
    258'h6e99d51173ffb8b2b9f67c00c4575a1de2916f3938369300b2d925c0cbb228f4,  // 59
    258'h5fd8feb49162ffbea01b39dc81c4ef745a2c45215f810d22cbce8e2ae18b5eb1,  // 60
    258'h45940fb72441e0af9144157bbd02ed84fb7c2e93fba9d264f3d5f8adaac896df,  // 61
    258'h74eab5201ada2579e637ad04fd4ec12510ae4a6726d573f8f37d1740e6d5c3aa,  // 62
    258'h7040f5a8b6596e6d6c72ca49b5fd47c012bd9707bd79bb1b623c0e981145a813   // 63
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[0])
  );

  localparam logic [16511:0] Constants1 = {
    258'h11b645b8a3eb4e8b410a57843d5e3d1c0c6fec27f7d5acef395cebb1c51fd349,  // 64
    258'h788078224f06216514f781cd23b1a88b9304bbcb70e3f9571c7835dd671085a5,  // 65
    258'hd404d4ac9bc04393a5dde98ada9c931a02ae9e2c4e62e91ca70fbec63eb3c86,  // 66
    258'h2dd435704076eebba58885a7935761133260093c36a6e9983a715786834e3a6e,  // 67
    258'h3db654f7a0e0ed6abecf3e8205139a92a390188e66fae561c428d40defea6bd7,  // 68
    258'h7ffe6b9fff9f13f3c98eb2392b417fcda8bfcdc3cf730ba2ee632fb7c6368a59,  // 69
    258'hdd7d275b2d33ac2995e80f9ddc1e0257e2964fa57a83c87f3356741ef8593c8,  // 70
    258'h22ffb2f7085bff7a6dbf1c04bd1e58acb7f7a2c65182cfef88daf796d5afae22,  // 71
    258'hc10f8ff636f391d1800f18dc4f9873bcd27ad3731a9e89bb3d0c95c76a6dec,  // 72
    258'h4ab02eeb248e52b3aa17f321df39da478e8c327156959f2c693f096e5396e367,  // 73
    258'h232ee66d982b02d08bf116206ae1ca312ede79af1c17c91d99ca2aae14d76e83,  // 74
    258'h6dd91438d0089be6bd7f29e2f30a403dfa1ef28b3d7c5e799eabcd5dd1a912e3,  // 75
    258'h141509bcd860d7a3af7dfab825eff9e6ff320d3985191b2e0e873febebd71b66,  // 76
    258'h45b29669378166f29340672518e9ef9507f320cf57e13ee82ff5d3d23d1bf9ce,  // 77
    258'ha8da8f35234feab208b6e54f325a15f54be4c3d09f03d92f37a4331952072f0,  // 78
    258'h21d50c060e0c711995c89d8cd129cd741621b30c71f40fa70bf87c193a5507a8,  // 79
    258'h2038721d62ceecb44c6deb62ab90dfbd5bcfe82aa1f67370d87e026afb9957c6,  // 80
    258'h4965ea19c6ea65487b765a2e85dd956a4d05f79c1ebbf977ced0ef1f938a983d,  // 81
    258'h16542db02c87b29fe3ab3c0446cbc8584dc7e4ac07cf75d31e77140a7ee558f5,  // 82
    258'h18db879b4ce00a14f8bb01d437426f5988b4119868aad5539b77fcedd6b0312b,  // 83
    258'h4174e78b118b947d35151a651ba4c687aa254d322abe0d3b0e4b9a7b608cb8,  // 84
    258'h371adbafc43f28617f5e10ad705285e07bc1d89e6fbc270fd1df34b700b09b95,  // 85
    258'h30de92ebcc1fe043622320e3bd7fc99660df110b49f05f4096de0bb676239ceb,  // 86
    258'h3e4eea1e08785440f2aad99affae47688c1aea749da6af292601507c0795fa4a,  // 87
    258'h150a915dc5df5c4c1d335463f1d5ab812121cc4165fe529cbecb07c061da209d,  // 88
    258'h6d9f39cc70e31d1ccdd3546fda2550480eaeb302bfd6f4fccd18f3d5156cd91,  // 89
    258'h6ff4d7368df14744bb360385bbb7a88c7b5431a7f71e589f544e5624a06f172f,  // 90
    258'h3b480d41f9ad016a3df77df4a3e914318e69f6c881ddaec586271330c1b95c0c,  // 91
    258'h7789474e91ad543edb13375119dd0beba9609191e0d2c1b8ca9d06e94f125d3c,  // 92
    258'h18ee90d8a0ed81646955a77b8e86c250baa7b0564c5e2e4ae174c8eda2d912e9,  // 93
    258'h1688326317c088f1963576c76054758cccec8e81f2bc75d19abaff122ce6fb18,  // 94
    258'h7a45b4c0823f359e4ca1e16a88ec13e799c2b95d90e71a92f8077f89833cbc8c,  // 95
    258'h6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296,  // 96
    258'h5ecbe4d1a6330a44c8f7ef951d4bf165e6c6b721efada985fb41661bc6e7fd6c,  // 97
    258'h51590b7a515140d2d784c85608668fdfef8c82fd1f5be52421554a0dc3d033ed,  // 98
    258'h8e533b6fa0bf7b4625bb30667c01fb607ef9f8b8a80fef5b300628703187b2a3,  // 99
    258'hea68d7b6fedf0b71878938d51d71f8729e0acb8c2c6df8b3d79e8a4b90949ee0,  // 100
    258'h3ed113b7883b4c590638379db0c21cda16742ed0255048bf433391d374bc21d1,  // 101
    258'h177c837ae0ac495a61805df2d85ee2fc792e284b65ead58a98e15d9d46072c01,  // 102
    258'hf0454dc6971abae7adfb378999888265ae03af92de3a0ef163668c63e59b9d5f,  // 103
    258'h79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798,  // 104
    258'hf9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9,  // 105
    258'h2f8bde4d1a07209355b4a7250a5c5128e88b84bddc619ab7cba8d569b240efe4,  // 106
    258'h5cbdf0646e5db4eaa398f365f2ea7a0e3d419b7e0330e39ce92bddedcac4f9bc,  // 107
    258'hacd484e2f0c7f65309ad178a9f559abde09796974c57e714c35f110dfc27ccbe,  // 108
    258'h774ae7f858a9411e5ef4246b70c65aac5649980be5c17891bbec17895da008cb,  // 109
    258'hf28773c2d975288bc7d1d205c3748651b075fbc6610e58cddeeddf8f19405aa8,  // 110
    258'hd7924d4f7d43ea965a465ae3095ff41131e5946f3c85f79e44adbcf8e27e080e,  // 111
    258'h9fc685c5fc34ff371dcfd694f81f3c2c579c66aed662bd9d976c80d06f7ea3ea,  // 112
    258'he68c8199331fefb6e960d9c34c945d9b055606b709f707b34f3624f44faa065,  // 113
    258'hc182fb522094e4fa15c37e6d7f14f24c1a025e00a9b01111a3a17689fb42db49,  // 114
    258'he7d63b7bc066306cda0d3f074deb2000a78e6c67960836438abc350d83e80168,  // 115
    258'h544e8992e593f9cf0e02952c951d41909ae29fd549bd047fd0b444949ba091f4,  // 116
    258'h21324136998991434990875f49e98d14121a09b3bd3113b5c5f1ddf9d0546e81,  // 117
    258'hc776b19a9d7d4ab14481235b681e9ce44ddc298743f69be7388777c5df8f7fb0,  // 118
    258'h6b727dc7b25c5a3d9ccb29ca3f2c87cc5476439beb6bf47e8fcb39bc1a069e6d,  // 119
    258'h9075b4ee4d4788cabb49f7f81c221151fa2f68914d0aa833388fa11ff621a970,  // 120
    258'h711ef61ec65bd0281fc66fcc546fe6acca01533269844636d973faeb0971cce4,  // 121
    258'hb158444c6dcbc7ada9b753bb4d93884def104e37561ad081b950fa764d58c97d,  // 122
    258'hd5d79481744ab2c1462f1adb0c34a9b75027a17027fbcf6b4a104c5010e4c9b4,  // 123
    258'h98671243614fb3fac87012e2ec76c3d35bb111486ebf1c1e0b984c568c9f3c3f,  // 124
    258'hb3094065d6d6bc320487baadaf6f66ca6e5b63c5bff3ad50603ae99492a79007,  // 125
    258'h1561205d1b101512eb0425d6cb9b5e8e74340db4a43f523e536b96a5b607db02,  // 126
    258'hb03c50e550d8e54d07085d845198dbdfd4815e57b12da74b8a09b93fed44d6b0   // 127
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants1)) u_constants1 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[1])
  );

  localparam logic [16511:0] Constants2 = {
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 128
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 129
    258'h793dd6547500e83cf2e8401e3fcf375c9ad2bfe878a12dc6877cafd3bf79f43f,  // 130
    258'hf9a20d31b50a8d43f225f6eb2d5533844bd926da3407789f19a33fedb051abea,  // 131
    258'h7fffffff8000000000000000218c82a92c7430bd86231a9e81ce6d57,  // 132
    258'ha2a8918ca85bafe22016d0b997e4df5f,  // 133
    258'hffffffff00000001000000000000000000000000fffffffffffffffffffffffc,  // 134
    258'h0,  // 135
    258'h299db07a577013cf148c4541fed7fff7aa5da29ace778cc70a3b6d30317f8a74,  // 136
    258'h78c18ff786965b67c5a1a37d36ca0ba4ef03fc0a255b500d7b1c1810fa2b0bf5,  // 137
    258'h5f9f962ca1e0cad92eeedc6411d9d0e87de9ae5b6ee6946613f635940c1898f6,  // 138
    258'h4b2eb1fc348507aff95d28622e831ac9a6bec3ce2b950a72a62b8f4823bb51f8,  // 139
    258'h7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed,  // 140
    258'h9,  // 141
    258'h1,  // 142
    258'h76d06,  // 143
    258'heda0c,  // 144
    258'h1db41,  // 145
    258'h1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed,  // 146
    258'h100,  // 147
    258'hb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0,  // 148
    258'h57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5f,  // 149
    258'hd086329a7ed9ce5a30a2c0e8,  // 150
    258'hfffffffffffffffeb2106215,  // 151
    258'hffffffffffffffff,  // 152
    258'h17bce6b2c09318d2e7ae9f68,  // 153
    258'ha6f7cef5,  // 154
    258'h8000000000000000,  // 155
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 156
    258'h80000000000000000000000000000000a6f7cef517bce6b2c09318d2e7ae9f68,  // 157
    258'h40000000000000000000000000000000537be77a8bde735960498c6973d74fb4,  // 158
    258'h2000000000000000000000000000000029bdf3bd45ef39acb024c634b9eba7da,  // 159
    258'ha2f79cd65812631a5cf5d3ed,  // 160
    258'h14def9de,  // 161
    258'h1000000000000000,  // 162
    258'h43194d3f6ce72d18516098d9cca08dbe6fd3d665fb0b5e450e0ee682e93af3,  // 163
    258'h3d37d7fde6e80e4f4c48b5b2990fb7e570f2f7dd7c9366cb539d3fc962a02445,  // 164
    258'h6d9997e635454dbcdbbb8d5f9d28d688b5187a8cae7bfafeddc13d01481ba515,  // 165
    258'h6f7cb652481bc34a2eec99fe591a6626d890b7ce7fd73934441a49f9166d80a2,  // 166
    258'h136a3996a509702353a6f879dd2cc5fd628e13f7e76e8ed0dcefe2488af98d88,  // 167
    258'h5526fbacf0811c57eb4941577941ea08b0fbef30b7b22a6ba03bb964ba3dcd85,  // 168
    258'h7e7f813ce1645d8c9a53bf9f81698a25eef8c38c61a2a781afda71b9c7c3f097,  // 169
    258'h7df5c9133617a154a9add1b9dd642d72ff1230a5b3ff670c4a6212959e202d6,  // 170
    258'h2def86a51da2bdc0f23148c1d9f7547c3f99b9378a51254499fab33714d58cf2,  // 171
    258'h472c881a09797e32ddd7c9687be864ddadd453440236ab8edffdd5f1e4cf73e5,  // 172
    258'h3eda1c132902657ac2267a072e130d3a01029fb38072066b992b436d0205ab2b,  // 173
    258'h255997e2e3c2704ad2258d0e4a43904695253703d42ea466a9983959ba3888f9,  // 174
    258'h1af51d2c5a9bd5597081bdaef9fbe134b33febc41501ae9e3df4e8ff829c4dce,  // 175
    258'h60ed495bdd5855df65fcdc14236804ac2c733b77f9dccddb0d41ae631e189548,  // 176
    258'h53e12b098682db40726257d37140335575d5e6cf031f4f83c4058035f6557341,  // 177
    258'h158118457f58d535742b5bbc3b8a7874f3f0646532be6dad13950a5178d63639,  // 178
    258'h4388c6543961a0796d0319afa8f1cf61768bf9e05fc40e7826e15271b81acb7a,  // 179
    258'hcc4a97179fcb81c1bd4485feb96cff9b6e0b372923012296185d60996700568,  // 180
    258'h267cb08da50e7c01e83c499c5a34444fff15a3a776fb40df266739f035c3f4a2,  // 181
    258'h262ea8641df13071a65cb26f16ec1da9f960bbd3103314468fa899a931b1684e,  // 182
    258'h1ed3e5d38c79877929e9139edfa841cda65bf0719a0b4a351b3271757037ce81,  // 183
    258'h3e668df1225c9b86e42f78778c8266777e140eca713ffaf5e54ae3fda282c846,  // 184
    258'h7a6ec0622c329d2538f0f5979fdc496152a6304d21c1971ce7e5252c77fb95d2,  // 185
    258'h6640dc98fdff826be3a59e001525d70373014d1afafef0da2204670459f2c2a3,  // 186
    258'h7de3aff5b6dbd28eefac0e3d4deef874b4a7b0075feebd8c2d13fd5a1f823523,  // 187
    258'h26eca50fa3e0a55192f646fcb98156c5cde47a36f47baaa0f75a2180d1b8ab09,  // 188
    258'h3f6e5d35e83f4f8d030770a418250fc2a3c02c6551f32493f1302d04b5f767b6,  // 189
    258'h2b581666cb39c9be3d022f6da19cc65ba4bc7ef139999be8665eaaa853615d1c,  // 190
    258'h4f690db656d793712bf67265f95ff48bd820480a0b2e9f538806550566b8a46   // 191
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants2)) u_constants2 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[2])
  );

  localparam logic [16511:0] Constants3 = {
    258'h7e77e1b9a9ce01239ae1d100b46abfcd2565e21624a6c2f0fd2d02ed433b8d17,  // 192
    258'h435474db10a1de6694197f6a3c72e832f780178139ed385b478995ecc09c0fd4,  // 193
    258'h40e82d790251d990498560bec2f62097b6caf8364b0dfa5bbb32f8fd5b690392,  // 194
    258'h89adaeae336854fe49c934f665f0f754d2cbe300f27fb28e32d795d81e79969,  // 195
    258'h51ac9710f7e15afce38884d592dad392d2877ea28e860a59c752191fc195bd49,  // 196
    258'h6133d5064a4a581c4707a5b6c5f0c8e746577d22a1f7f7a2caca8bfba5cacd5c,  // 197
    258'h49bfee40f9da30fd932cfc1b0a99280565376e7ff49dd62342f41b3adeee16fa,  // 198
    258'h3af2000647759c3079a32df3feb373a80a31c6323cc5c2b20f213cd9658d3b4b,  // 199
    258'h4b40d7a14fd2fd0799e631572b8bc6c45d9c6eefcdfd97a7e570c4d66341da6d,  // 200
    258'ha2a312db8bb57aee8e1b0677433bfc120ecb5816f08a275562d989c4a88d8a0,  // 201
    258'h27a6f256638625f74be2872dae332d746c41bf3cd973b3951347f4aeddf5db10,  // 202
    258'h3d59e7cda351dfa8c2bd6c8f083ceeb8abf725a0f6c67af68b63d524ea982489,  // 203
    258'h26aa1621877d5b4fc7a50bd8da158a9027f69dd8ac85c23fe157ad69a9e671f1,  // 204
    258'h4fd28595ba79aa8229c27f0a474e496a57d68298aef86f9a9fb4c73a7f63ba36,  // 205
    258'h3bf724bddabe734545ffa4668ca576c655a7c484966cbb7d695e42dd6458851c,  // 206
    258'h4cd09e3a974b3aee705c00979771616c87396d21c6e07b2529e8a3837a39ca36,  // 207
    258'h68f07a70fafeb2b9d5c6abb497ce5c93521bb698b402cb6ec571fd6302353c3e,  // 208
    258'h5c8746b6e7f00013b40e9cdf4dd5af8108962bd6883cd07917d907faeca382bb,  // 209
    258'h7756f0e987087ebc8a3683f53d5da6bb4213f2ba0c502cca4197b3bf12134b38,  // 210
    258'h66bc704d4245378382ad2b0742284f2426f8878f1df2ccedc7833143f19ef225,  // 211
    258'h4dd83f0526205c4e754466b47cbf83fcb6703480bacff013692bd1ca4ee9c5af,  // 212
    258'h11da71a6858c6e0b6e3759724c6f6041e8ace725f7283a69861d123e4c7dd7ac,  // 213
    258'h4e36faf898686d72ffd73d4a8f081b15a64ef53f0468f0c3cc164c622bcb899d,  // 214
    258'h7213c0685f1102b1cc7fd4754fc2cf8beeefe9aa30cfe6ba1dd41d5174360031,  // 215
    258'hcfb0960384a746594e177afd6f49b85e06f3e8df000d467d00538c0f52e5229,  // 216
    258'h40fc9a6f4d9a4e35e46b8fe46d92c6cd3bdc5c8427da70fc78990afb8d05bc59,  // 217
    258'h5d8761b0afbabb0c409cab5e4fa669b5b552f2e37810566cf036864eaea103b6,  // 218
    258'h581c0f2168d668c1becaf9749057885e1e3b70105c384ac37c87eda051d944c8,  // 219
    258'h152d5f48516b6ecaad442da462abb4b91609b906d77840bbdc6987c6cb1fb3cf,  // 220
    258'h36f97927d3e0dce5680fbe0755e2d6bdbda40b3a043bbd2a000ad0eb9f9bdd7d,  // 221
    258'h498657896d9ad086f070ce4d88ac4e2592bd216ec3f81c266c263159c791b157,  // 222
    258'h1589c0dac81b3fdab5ed745d80af947e85a869d943450b4caefa827408b2fa51,  // 223
    258'h72e5ca87ce3199d79f1ca5c9861dcbcebf8a286b8d29151e224782100450a995,  // 224
    258'h7e16707f7049fd5aacfe94d7947bc22ad39489189cc65aa2ed39b9e7beb2a904,  // 225
    258'h3a46a0162b92ccc4076844dfac6054b0c94ab9ff53faa177925a5e4e15fd5c2d,  // 226
    258'h143b6a255de6acd8e7caa92ed13e9718ecc5eaf3de38160253603ebc09d1c9bf,  // 227
    258'h3bdd5dd2d513df21c6f63e63b3388972e9baa30f83d793286c7259922e02d8f7,  // 228
    258'h73ff92bc311a8b55164d5e244b30068eeba4251054d00b0f5be4c66e2390a6df,  // 229
    258'h793e117dec043b44e194789cf0ce8a55b054b113169dedf54218afde5e7ea8f6,  // 230
    258'h844d3fe1ef0f1babc727b98a136a2bc9ae5222ec8e9145588ac0e4a984c944a,  // 231
    258'h4c59c3e651e2c4cab098a8c42d01af04a1dc6506361e7f32ca070addca441216,  // 232
    258'h4ff66bac196ad47357e58d9c0a9c068d9c3ab44e6578c489878e55800e3d8d68,  // 233
    258'h4ca84083f6db99a92b8a11af5cf3cdb0c69ec804b17a0a3048360e2ad349607a,  // 234
    258'h25a85ee35b66684d6fa0999b0e454484e471d02d3f705fc35c9df7880462302f,  // 235
    258'h17b490392dd0dd73774df39a6447514980f5566275a79db3cd690e59816db78f,  // 236
    258'h72475fb60da9553f276b46cddd7e6acad463c16224e6e35b225783982b84c6a4,  // 237
    258'h133504ae36e920571696ea537db7be43ff309fedd3bc03979ceed85f44a1b8fe,  // 238
    258'h7e7e85e78cfadcc56d97f8ea09ed0bba8b66c4c107be3b2f2c3d1517567192ba,  // 239
    258'h69e6ff1a5a7ef1644bdde82dd91779bd5dd1b6295281ceaab61991904b94f282,  // 240
    258'h4591abad7ac7988cf495a89b3af80036c840e79aa1887bf45d3b3a12e77557e6,  // 241
    258'h22d6bbabcf21738df011e3c2b58108552d993f167c4172a4a0e2e19a7904bfd9,  // 242
    258'h703e0c0ebb3e23bdcad67d12968e451c51f183f3007ee52d0a4b901354a71d41,  // 243
    258'h16c6911e19a6cc2b7879ad8ccff9f1421b7e07c8de3720ec5c23b2697bb5b7d5,  // 244
    258'h469ec735ff440bd344eac96dfc4c667a58ef95a7318e2694e62d78b5ae84ba15,  // 245
    258'h6ff794fe4712615a44725be7419e542b10f759883e138a9616156f5db258eb82,  // 246
    258'h2a89688810aac55104ec4f43b8581f0abfbbaacf6202e70dcbf054d476ad4900,  // 247
    258'h27bab3f594e89c133081965c747096245fa995a50ed9734b34ba15bfb32910c2,  // 248
    258'h1409986ccaeb53349e8f4aae15227d62b076c08bb0d455b9634db5aba264f644,  // 249
    258'h35e2eb7cdf48ff6d708979f848949dbda78e28e0bf8e6464031025df0415c8b4,  // 250
    258'h225bac8dc227d40e5f5088d9605c4306b7c9867d5132022da6015951084c85b2,  // 251
    258'h5eb4b9017dc80e6ccc9980e0cdb2016aefc1194cf5608c9c471543e06c41c8a0,  // 252
    258'h3ac2fe8336066400cdf2539593bccfe95ed87cb51384021f3041abb234246d62,  // 253
    258'h4e920bbb2f050a1fca3d02bcfd315a81fc08d13d2579ed298123db5dc1ca5f37,  // 254
    258'h3793e3da93b7d4851ab2f34c11f79a80756670970b69cf702617d334fd9ffcd9   // 255
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants3)) u_constants3 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[3])
  );

  localparam logic [8255:0] Constants4 = {
    258'hc0e23652fdb3124a85331e2f431ed874e220a69f41be94cbe6d1567926de6c,  // 256
    258'h5d45248712e21777a457bf99ab4064a5d5d0fc227002961bef41eefd8ee4c930,  // 257
    258'h78fdbbf9dae14103bcefe389ae7368d9878d77e9e6d094bbe7a9d9ebb297751d,  // 258
    258'h7c5c6244317c158d79d8052f1c90ea2db859168c34cd650eb0d5087c702536de,  // 259
    258'hff,  // 260
    258'h736e6f6973696c6c6f632039313535326445206f6e2039313535326445676953,  // 261
    258'h6249390d9016e7c9eb18abc7005c94154e5df90d02457b002d4ae25cedab81e5,  // 262
    258'hffffffffffffffffffffffffffffffec6ef5bf4737dcf70d6ec31748d98951d,  // 263
    258'h399411b7c309a3dceec73d217f5be65d00e1ba768859347a40611e3449c0f01,  // 264
    258'he530b773599cec78065dc6c04ec5b65278324e6aef7f3ec2a9e49687b83a2db,  // 265
    258'h52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3,  // 266
    258'h2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0,  // 267
    258'h7fffffffffffffffffffffffffffffff5908310ae843194d3f6ce72d1851609,  // 268
    258'h2,  // 269
    258'hffffffff00000001000000000000000000000000ffffffffffffffffffffffff,  // 270
    258'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f,  // 271
    258'h20,  // 272
    258'h3,  // 273
    258'h10000,  // 274
    258'h100000000,  // 275
    258'h10000000000000000,  // 276
    258'h100000000000000000000000000000000,  // 277
    258'h5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b,  // 278
    258'hffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551,  // 279
    258'h4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5,  // 280
    258'h7,  // 281
    258'hfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141,  // 282
    258'h483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8,  // 283
    258'h30,  // 284
    258'h40,  // 285
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 286
    258'h100000000000000000000000000000000000000000000000000000000   // 287
  };
  karat_rom_page #(.Width(258), .Words(32), .AddressBits(6), .Contents(Constants4)) u_constants4 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[4])
  );
  assign constant_pages[5] = '0;
  assign constant_pages[6] = '0;
  assign constant_pages[7] = '0;
endmodule
