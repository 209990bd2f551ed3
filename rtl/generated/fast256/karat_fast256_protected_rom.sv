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
  assign instruction_o = instruction_pages[address_i[12:6]];
  assign instruction_pages[103] = '0;
  assign instruction_pages[104] = '0;
  assign instruction_pages[105] = '0;
  assign instruction_pages[106] = '0;
  assign instruction_pages[107] = '0;
  assign instruction_pages[108] = '0;
  assign instruction_pages[109] = '0;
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

  wire [257:0] constant_pages[8];
  assign constant_o = constant_pages[constant_address_i[8:6]];
  assign constant_pages[5] = '0;
  assign constant_pages[6] = '0;
  assign constant_pages[7] = '0;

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
    56'h8c0600c0800000,  //  231  r3 = multiply_folded ~r0, r6
    56'h8c0c10c0800000,  //  232  r6 = multiply_folded ~r2, r6
    56'h8c0e08c0800000,  //  233  r7 = multiply_folded ~r1, r6
    56'h8c1218c0800005,  //  234  r9 = multiply_folded ~r3, r6  +5
    56'h08040060000000,  //  235  r2 = move r3
    56'h081400c0000001,  //  236  r10 = move r6  +1
    56'h6c000000015581,  //  237  call times_cofactor  +1
    56'h08160020000000,  //  238  r11 = move r1
    56'h099800000021c0,  //  239  r12 = move #0
    56'h099a0000002380,  //  240  r13 = move #1
    56'h58020000003f00,  //  241  c1 = count 252
    56'h30006800000000,  //  242  divider = divide r13, r0
    56'h00000000000004,  //  243  nop  +4
    56'h60000860003cc1,  //  244  loop c1 to 243  +1
    56'h00000000000000,  //  245  nop
    56'h041a0000000000,  //  246  r13 = quotient divider
    56'h8c1a18e0000000,  //  247  r13 = multiply_folded r3, r7
    56'h08986982000000,  //  248  r12 = move f1 ? r12 : r13
    56'h50000000003487,  //  249  loaded = load ladder_u  +7
    56'h8c1c3120000000,  //  250  r14 = multiply_folded r6, r9
    56'h0a9c0000000000,  //  251  r14 = move loaded
    56'h8c1e1920000000,  //  252  r15 = multiply_folded r3, r9
    56'h8da07000002380,  //  253  r16 = multiply_folded r14, #1
    56'h8c2230e0000002,  //  254  r17 = multiply_folded r6, r7  +2
    56'h8c2469c0000002   //  255  r18 = multiply_folded r13, r14  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h182469c0000000,  //  256  r18 = add_modular r13, r14
    56'h18267a20000000,  //  257  r19 = add_modular r15, r17
    56'h38040060000000,  //  258  f2 = test_zero r3
    56'h8c1a9260000000,  //  259  r13 = multiply_folded r18, r19
    56'h8d9c9000002400,  //  260  r14 = multiply_folded r18, #973324
    56'h1c1a7a20000000,  //  261  r13 = subtract_modular r15, r17
    56'h1c1a69c0000000,  //  262  r13 = subtract_modular r13, r14
    56'h901c69a0000000,  //  263  r14 = square_folded r13
    56'h901c69a0000000,  //  264  r14 = square_folded r13
    56'h380600c0000001,  //  265  f3 = test_zero r6  +1
    56'h181a69c0000000,  //  266  r13 = add_modular r13, r14
    56'h44041060000200,  //  267  f2 = logic f2, f3, 8
    56'h440410400000c0,  //  268  f2 = logic f2, f2, 3
    56'h8c0e7200000000,  //  269  r7 = multiply_folded r14, r16
    56'h380600e0000000,  //  270  f3 = test_zero r7
    56'h38080120000002,  //  271  f4 = test_zero r9  +2
    56'h44061880000200,  //  272  f3 = logic f3, f4, 8
    56'h440618600000c0,  //  273  f3 = logic f3, f3, 3
    56'h1c0e39a0000001,  //  274  r7 = subtract_modular r7, r13  +1
    56'h1c0e39a0000001,  //  275  r7 = subtract_modular r7, r13  +1
    56'h8c0e3a00000006,  //  276  r7 = multiply_folded r7, r16  +6
    56'h180e39c0000001,  //  277  r7 = add_modular r7, r14  +1
    56'h380800e0000000,  //  278  f4 = test_zero r7
    56'h8d8e2000002441,  //  279  r7 = multiply_folded r4, #121665  +1
    56'h44042040000200,  //  280  f2 = logic f4, f2, 8
    56'h44041060000200,  //  281  f2 = logic f2, f3, 8
    56'h50000000003487,  //  282  loaded = load ladder_u  +7
    56'h1c0a38a0000000,  //  283  r5 = subtract_modular r7, r5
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
    56'h08040060000000,  //  295  r2 = move r3
    56'h081400c0000001,  //  296  r10 = move r6  +1
    56'h6c000000015581,  //  297  call times_cofactor  +1
    56'h08000020000000,  //  298  r0 = move r1
    56'h08020000000000,  //  299  r1 = move r0
    56'h098400000021c0,  //  300  r2 = move #0
    56'h08020160000000,  //  301  r1 = move r11
    56'h08840842000000,  //  302  r2 = move f1 ? r2 : r1
    56'h08060180000001,  //  303  r3 = move r12  +1
    56'h6c000000015d41,  //  304  call _release  +1
    56'h7c000000000000,  //  305  halt
    // ed25519_keygen
    56'h58020000000500,  //  306  c1 = count 20
    56'h78000a2000002c,  //  307  random = seed c1  +44
    56'h6c001000011ec1,  //  308  call scrub  +1
    56'h58020000000800,  //  309  c1 = count 32
    56'h78000b00001102,  //  310  key = refresh c1  +2
    56'h6c0000000162c1,  //  311  call _expand  +1
    56'h6c000000016e01,  //  312  call _share_key  +1
    56'h58020000000500,  //  313  c1 = count 20
    56'h78000a0000da02,  //  314  factor = entropy c1  +2
    56'h500000000043c7,  //  315  loaded = load key0  +7
    56'h00000000000000,  //  316  nop
    56'h0ac00000000001,  //  317  r32 = move loaded  +1
    56'h6c0000000176c1,  //  318  call bounded  +1
    56'h08040420000001   //  319  r2 = move r33  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h6c000000017a01,  //  320  call _multiple_of_order  +1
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
    56'h6c0000000176c1,  //  333  call bounded  +1
    56'h08040420000001,  //  334  r2 = move r33  +1
    56'h6c000000017a01,  //  335  call _multiple_of_order  +1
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
    56'h6c000000018481,  //  372  call _finish_multiple  +1
    56'h08000000000000,  //  373  r0 = move r0
    56'h08020020000000,  //  374  r1 = move r1
    56'h08040040000001,  //  375  r2 = move r2  +1
    56'h6c00000001db41,  //  376  call _release_key  +1
    56'h7c000000000000,  //  377  halt
    // ed25519_sign
    56'h58020000000500,  //  378  c1 = count 20
    56'h78000a2000002c,  //  379  random = seed c1  +44
    56'h6c001000011ec1,  //  380  call scrub  +1
    56'h6c00000001e341,  //  381  call prepare  +1
    56'h6c00080001f941,  //  382  call _hash_nonce  +1
    56'h6c000800020581   //  383  call _draw_mask  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h6c0008000208c1,  //  384  call _masked_residue  +1
    56'h09800000002481,  //  385  r0 = move constant[146]  +1
    56'h14000440000001,  //  386  r0 = subtract r0, r34  +1
    56'h54000000004bc7,  //  387  nonce0 = store r0  +7
    56'h00000000000001,  //  388  nop  +1
    56'h6c0008000208c1,  //  389  call _masked_residue  +1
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
    56'h6c0008000208c1,  //  402  call _masked_residue  +1
    56'h54000440005287,  //  403  nonce1 = store r34  +7
    56'h00000000000001,  //  404  nop  +1
    56'h6c0008000208c1,  //  405  call _masked_residue  +1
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
    56'h6c0000000176c1,  //  420  call bounded  +1
    56'h08040420000001,  //  421  r2 = move r33  +1
    56'h6c000000017a01,  //  422  call _multiple_of_order  +1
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
    56'h6c0000000176c1,  //  435  call bounded  +1
    56'h08040420000001,  //  436  r2 = move r33  +1
    56'h6c000000017a01,  //  437  call _multiple_of_order  +1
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
    56'h6c000000018481,  //  474  call _finish_multiple  +1
    56'h08000000000000,  //  475  r0 = move r0
    56'h08020020000000,  //  476  r1 = move r1
    56'h08040040000001,  //  477  r2 = move r2  +1
    56'h6c000800021041,  //  478  call _publish  +1
    56'h6c000800022181,  //  479  call _hash_challenge  +1
    56'h6c000800020581,  //  480  call _draw_mask  +1
    56'h6c0008000208c1,  //  481  call _masked_residue  +1
    56'h09800000002481,  //  482  r0 = move constant[146]  +1
    56'h14000440000001,  //  483  r0 = subtract r0, r34  +1
    56'h54000000005487,  //  484  challenge0 = store r0  +7
    56'h00000000000001,  //  485  nop  +1
    56'h6c0008000208c1,  //  486  call _masked_residue  +1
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
    56'h6c0008000208c1,  //  499  call _masked_residue  +1
    56'h54000440005687,  //  500  challenge1 = store r34  +7
    56'h00000000000001,  //  501  nop  +1
    56'h6c0008000208c1,  //  502  call _masked_residue  +1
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
    56'h6c000000016e01,  //  512  call _share_key  +1
    56'h50000000005487,  //  513  loaded = load challenge0  +7
    56'h00000000000000,  //  514  nop
    56'h0a840000000000,  //  515  r2 = move loaded
    56'h500000000043c7,  //  516  loaded = load key0  +7
    56'h00000000000000,  //  517  nop
    56'h0a860000000000,  //  518  r3 = move loaded
    56'h50000000004bc7,  //  519  loaded = load nonce0  +7
    56'h00000000000000,  //  520  nop
    56'h0ac00000000001,  //  521  r32 = move loaded  +1
    56'h6c0000000176c1,  //  522  call bounded  +1
    56'h08080420000000,  //  523  r4 = move r33
    56'h08060040000000,  //  524  r3 = move r2
    56'h080a0060000001,  //  525  r5 = move r3  +1
    56'h6c000000023881,  //  526  call multiply_add  +1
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
    56'h6c0000000176c1,  //  538  call bounded  +1
    56'h08080420000000,  //  539  r4 = move r33
    56'h080600c0000000,  //  540  r3 = move r6
    56'h080a00e0000001,  //  541  r5 = move r7  +1
    56'h6c000000023881,  //  542  call multiply_add  +1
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
    56'h6c0000000176c1,  //  561  call bounded  +1
    56'h08080420000000,  //  562  r4 = move r33
    56'h080600c0000000,  //  563  r3 = move r6
    56'h080a00e0000001,  //  564  r5 = move r7  +1
    56'h6c000000023881,  //  565  call multiply_add  +1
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
    56'h6c0000000176c1,  //  577  call bounded  +1
    56'h08080420000000,  //  578  r4 = move r33
    56'h080600c0000000,  //  579  r3 = move r6
    56'h080a00e0000001,  //  580  r5 = move r7  +1
    56'h6c000000023881,  //  581  call multiply_add  +1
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
    56'h6c0000000176c1,  //  600  call bounded  +1
    56'h08080420000000,  //  601  r4 = move r33
    56'h080600c0000000,  //  602  r3 = move r6
    56'h080a00e0000001,  //  603  r5 = move r7  +1
    56'h6c000000023881,  //  604  call multiply_add  +1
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
    56'h6c0000000176c1,  //  616  call bounded  +1
    56'h08080420000000,  //  617  r4 = move r33
    56'h080600c0000000,  //  618  r3 = move r6
    56'h080a00e0000001,  //  619  r5 = move r7  +1
    56'h6c000000023881,  //  620  call multiply_add  +1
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
    56'h6c0000000176c1   //  639  call bounded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h08080420000000,  //  640  r4 = move r33
    56'h080600c0000000,  //  641  r3 = move r6
    56'h080a00e0000001,  //  642  r5 = move r7  +1
    56'h6c000000023881,  //  643  call multiply_add  +1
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
    56'h6c0000000176c1,  //  655  call bounded  +1
    56'h08080420000000,  //  656  r4 = move r33
    56'h080600c0000000,  //  657  r3 = move r6
    56'h080a00e0000001,  //  658  r5 = move r7  +1
    56'h6c000000023881,  //  659  call multiply_add  +1
    56'h08000040000000,  //  660  r0 = move r2
    56'h50000000005a87,  //  661  loaded = load sum1  +7
    56'h00000000000000,  //  662  nop
    56'h16800000000001,  //  663  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  664  f1 = test_zero r0  +2
    56'h44020820000300,  //  665  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  666  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  667  report f1, 15
    56'h6c001000011ec1,  //  668  call scrub  +1
    56'h6c000800023a41,  //  669  call _release_signature  +1
    56'h7c000000000000,  //  670  halt
    // ed25519_verify
    56'h740000000001c0,  //  671  report 7
    56'h6c00000001e341,  //  672  call prepare  +1
    56'h6c000000024601,  //  673  call begin_hash  +1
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
    56'h6c0000000249c1,  //  711  call decide  +1
    56'h44021000000300,  //  712  f1 = logic f2, 12
    56'h6c0000000249c1,  //  713  call decide  +1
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
    56'h6c00100002f001,  //  727  call _selected_reaches_n  +1
    56'h44021000000300,  //  728  f1 = logic f2, 12
    56'h6800000200b701,  //  729  skip to 732 unless f1  +1
    56'h740000000001c0,  //  730  report 7
    56'h7c000000000000,  //  731  halt
    56'h6c00000002f501,  //  732  call _is_on_curve  +1
    56'h44021000000300,  //  733  f1 = logic f2, 12
    56'h6c00000002f501,  //  734  call _is_on_curve  +1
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
    56'h6c00000002fd01,  //  761  call _has_order_n  +1
    56'h44021000000300,  //  762  f1 = logic f2, 12
    56'h6c00000002fd01,  //  763  call _has_order_n  +1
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
    56'h6c0000000304c1,  //  776  call multiple_of_n  +1
    56'h500000000069c7,  //  777  loaded = load blinded  +7
    56'h00000000000000,  //  778  nop
    56'h0a800000000001,  //  779  r0 = move loaded  +1
    56'h54000000003b47,  //  780  witness = store r0  +7
    56'h50000000006bc4,  //  781  loaded = load blinded, 8  +4
    56'h00000000000000,  //  782  nop
    56'h0a800000000001,  //  783  r0 = move loaded  +1
    56'h54000000003d44,  //  784  witness = store r0, 8  +4
    56'h00000000000001,  //  785  nop  +1
    56'h6c0000000304c1,  //  786  call multiple_of_n  +1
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
    56'h6c001000031081,  //  810  call _one_if_p_folds  +1
    56'h54000000006d00,  //  811  folds = store r0
    56'h00000000000001,  //  812  nop  +1
    56'h6c001000031081,  //  813  call _one_if_p_folds  +1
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
    56'h6c001000031401,  //  824  call _modulo_p  +1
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
    56'h6c0010000315c1,  //  838  call _store  +1
    56'h6c001000031401,  //  839  call _modulo_p  +1
    56'h08000220000000,  //  840  r0 = move r17
    56'h50000000001847,  //  841  loaded = load operand0  +7
    56'h00000000000000,  //  842  nop
    56'h0a820000000001,  //  843  r1 = move loaded  +1
    56'h8c020800000000,  //  844  r1 = multiply_folded r1, r0
    56'h50000000001a47,  //  845  loaded = load operand1  +7
    56'h00000000000000,  //  846  nop
    56'h0a840000000001,  //  847  r2 = move loaded  +1
    56'h8c041000000006,  //  848  r2 = multiply_folded r2, r0  +6
    56'h6c001000031c41,  //  849  call _check  +1
    56'h6c001800032981,  //  850  call _ladder  +1
    56'h08000000000000,  //  851  r0 = move r0
    56'h08020020000000,  //  852  r1 = move r1
    56'h08040040000000,  //  853  r2 = move r2
    56'h44021000000300,  //  854  f1 = logic f2, 12
    56'h6c000000035ac1,  //  855  call _release  +1
    56'h400200000da002,  //  856  f1 = test_bit folds  +2
    56'h440208200000c0,  //  857  f1 = logic f1, f1, 3
    56'h6800000200dec1,  //  858  skip to 891 unless f1  +1
    56'h6c001000035d01,  //  859  call _modulo_p  +1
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
    56'h6c001000036081,  //  873  call _store  +1
    56'h6c001000035d01,  //  874  call _modulo_p  +1
    56'h080000a0000000,  //  875  r0 = move r5
    56'h50000000001847,  //  876  loaded = load operand0  +7
    56'h00000000000000,  //  877  nop
    56'h0a820000000001,  //  878  r1 = move loaded  +1
    56'h24020800000000,  //  879  r1 = multiply_short r1, r0
    56'h50000000001a47,  //  880  loaded = load operand1  +7
    56'h00000000000000,  //  881  nop
    56'h0a820000000001,  //  882  r1 = move loaded  +1
    56'h2404080000000d,  //  883  r2 = multiply_short r1, r0  +13
    56'h6c001000036781,  //  884  call _check  +1
    56'h6c001800037501,  //  885  call _ladder  +1
    56'h08000000000000,  //  886  r0 = move r0
    56'h08020020000000,  //  887  r1 = move r1
    56'h08040040000000,  //  888  r2 = move r2
    56'h44021000000300,  //  889  f1 = logic f2, 12
    56'h6c00000003a6c1,  //  890  call _release  +1
    56'h7c000000000000,  //  891  halt
    // ecdsa_sign
    56'h6c00000003a901,  //  892  call given_digest  +1
    56'h6c00000003b081,  //  893  call sign  +1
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
    56'h6c00000003b301,  //  898  call _split_nonce  +1
    56'h6c00180003b401,  //  899  call selected_is_scalar  +1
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
    56'h6c00000003b901,  //  913  call multiple_of_n  +1
    56'h500000000069c7,  //  914  loaded = load blinded  +7
    56'h00000000000000,  //  915  nop
    56'h0a800000000001,  //  916  r0 = move loaded  +1
    56'h54000000003b47,  //  917  witness = store r0  +7
    56'h50000000006bc4,  //  918  loaded = load blinded, 8  +4
    56'h00000000000000,  //  919  nop
    56'h0a800000000001,  //  920  r0 = move loaded  +1
    56'h54000000003d44,  //  921  witness = store r0, 8  +4
    56'h00000000000001,  //  922  nop  +1
    56'h6c00000003b901,  //  923  call multiple_of_n  +1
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
    56'h6c00000003a901,  //  952  call given_digest  +1
    56'h6c00080003c4c1,  //  953  call _sign  +1
    56'h44020800000300,  //  954  f1 = logic f1, 12
    56'h440208200000c0,  //  955  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  956  report f1, 7
    56'h7c000000000000,  //  957  halt
    // ecdsa_verify
    56'h740000000001c0,  //  958  report 7
    56'h6c00000003a901   //  959  call given_digest  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h6c00000003e541,  //  960  call _decide  +1
    56'h44021000000300,  //  961  f1 = logic f2, 12
    56'h6c00000003e541,  //  962  call _decide  +1
    56'h44041000000300,  //  963  f2 = logic f2, 12
    56'h44040840000180,  //  964  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  965  f2 = logic f2, f2, 3
    56'h44041040000300,  //  966  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  967  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  968  report f2, 15
    56'h74000022000040,  //  969  report f1, 1
    56'h7c000000000000,  //  970  halt
    // hash
    56'h6c00000004b081,  //  971  call absorb_message  +1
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
    56'h6c00000003a901,  // 1028  call given_digest  +1
    56'h6c00000004b701,  // 1029  call sign_deterministically  +1
    56'h7c000000000000,  // 1030  halt
    // ecdsa_sign_message
    56'h6c00100004d7c1,  // 1031  call hashed_message  +1
    56'h6c00000003b081,  // 1032  call sign  +1
    56'h7c000000000000,  // 1033  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  // 1034  c1 = count 20
    56'h78000a2000002c,  // 1035  random = seed c1  +44
    56'h6c001000011ec1,  // 1036  call scrub  +1
    56'h6c00000003b301,  // 1037  call _split_nonce  +1
    56'h6c00180003b401,  // 1038  call selected_is_scalar  +1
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
    56'h6c00000004e481,  // 1052  call multiple_of_n  +1
    56'h500000000069c7,  // 1053  loaded = load blinded  +7
    56'h00000000000000,  // 1054  nop
    56'h0a800000000001,  // 1055  r0 = move loaded  +1
    56'h54000000003b47,  // 1056  witness = store r0  +7
    56'h50000000006bc4,  // 1057  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1058  nop
    56'h0a800000000001,  // 1059  r0 = move loaded  +1
    56'h54000000003d44,  // 1060  witness = store r0, 8  +4
    56'h00000000000001,  // 1061  nop  +1
    56'h6c00000004e481,  // 1062  call multiple_of_n  +1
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
    56'h6c00100004d7c1,  // 1091  call hashed_message  +1
    56'h6c00080003c4c1,  // 1092  call _sign  +1
    56'h44020800000300,  // 1093  f1 = logic f1, 12
    56'h440208200000c0,  // 1094  f1 = logic f1, f1, 3
    56'h740000020001c0,  // 1095  report f1, 7
    56'h7c000000000000,  // 1096  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100004d7c1,  // 1097  call hashed_message  +1
    56'h6c00000004b701,  // 1098  call sign_deterministically  +1
    56'h7c000000000000,  // 1099  halt
    // ecdsa_verify_message
    56'h740000000001c0,  // 1100  report 7
    56'h6c00100004d7c1,  // 1101  call hashed_message  +1
    56'h6c00000003e541,  // 1102  call _decide  +1
    56'h44021000000300,  // 1103  f1 = logic f2, 12
    56'h6c00000003e541,  // 1104  call _decide  +1
    56'h44041000000300,  // 1105  f2 = logic f2, 12
    56'h44040840000180,  // 1106  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1107  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1108  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1109  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1110  report f2, 15
    56'h74000022000040,  // 1111  report f1, 1
    56'h7c000000000000,  // 1112  halt
    // abort
    56'h6c00000004f041,  // 1113  call clear_working_values  +1
    56'h74000000000140,  // 1114  report 5
    56'h7c000000000000,  // 1115  halt
    // zeroize
    56'h6c00000004f041,  // 1116  call clear_working_values  +1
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
    56'h18001140000000,  // 1366  r0 = add_modular r2, r10
    56'h1c001140000000,  // 1367  r0 = subtract_modular r2, r10
    56'h90000000000000,  // 1368  r0 = square_folded r0
    56'h90020000000005,  // 1369  r1 = square_folded r0  +5
    56'h8d800000002740,  // 1370  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 1371  r2 = subtract_modular r0, r1
    56'h8d820800002440,  // 1372  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 1373  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 1374  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 1375  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 1376  r0 = add_modular r1, r0
    56'h1c000800000000,  // 1377  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 1378  r0 = square_folded r0
    56'h90020000000005,  // 1379  r1 = square_folded r0  +5
    56'h8d800000002740,  // 1380  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 1381  r2 = subtract_modular r0, r1
    56'h8d820800002440,  // 1382  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 1383  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 1384  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 1385  r0 = multiply_folded r2, r0  +6
    56'h18000800000000,  // 1386  r0 = add_modular r1, r0
    56'h1c000800000000,  // 1387  r0 = subtract_modular r1, r0
    56'h90000000000000,  // 1388  r0 = square_folded r0
    56'h90020000000005,  // 1389  r1 = square_folded r0  +5
    56'h8d800000002740,  // 1390  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 1391  r2 = subtract_modular r0, r1
    56'h8d820800002440,  // 1392  r1 = multiply_folded r1, #121665
    56'h8c020020000005,  // 1393  r1 = multiply_folded r0, r1  +5
    56'h1c000020000001,  // 1394  r0 = subtract_modular r0, r1  +1
    56'h8c001000000006,  // 1395  r0 = multiply_folded r2, r0  +6
    56'h70000000000001,  // 1396  return  +1
    // _release, exposed: unmasking
    56'h8c020860000000,  // 1397  r1 = multiply_folded r1, r3
    56'h38020040000005,  // 1398  f1 = test_zero r2  +5
    56'h08020020000001,  // 1399  r1 = move r1  +1
    56'h54000020003087,  // 1400  result0 = store r1  +7
    56'h00000000000001,  // 1401  nop  +1
    56'h50000000003087,  // 1402  loaded = load result0  +7
    56'h00000000000000,  // 1403  nop
    56'h0a820000000001,  // 1404  r1 = move loaded  +1
    56'h8d820800002380,  // 1405  r1 = multiply_folded r1, #1
    56'h15820800002301,  // 1406  r1 = subtract r1, constant[140]  +1
    56'h34040020000003   // 1407  f2 = test_negative r1  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h8c040840000006,  // 1408  r2 = multiply_folded r1, r2  +6
    56'h1c001000000001,  // 1409  r0 = subtract_modular r2, r0  +1
    56'h38860022000002,  // 1410  f3 = test_zero f1 ? r1 : r0  +2
    56'h44041840000200,  // 1411  f2 = logic f3, f2, 8
    56'h44041040000300,  // 1412  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1413  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1414  report f2, 15
    56'h74000020000040,  // 1415  report 1
    56'h44020820000300,  // 1416  f1 = logic f1, f1, 12
    56'h74000022000080,  // 1417  report f1, 2
    56'h70000000000001,  // 1418  return  +1
    // _expand, exposed: hash
    56'h098000000021c1,  // 1419  r0 = move #0  +1
    56'h54000000007347,  // 1420  seed = store r0  +7
    56'h00000000000001,  // 1421  nop  +1
    56'h50000000007347,  // 1422  loaded = load seed  +7
    56'h00000000000000,  // 1423  nop
    56'h0a800000000001,  // 1424  r0 = move loaded  +1
    56'h158000000021c1,  // 1425  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1426  f1 = test_zero r0  +2
    56'h44020820000300,  // 1427  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1428  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1429  report f1, 15
    56'h58020000000800,  // 1430  c1 = count 32
    56'h78000b4001cd02,  // 1431  seed = add_shares c1  +2
    56'h58020000001000,  // 1432  c1 = count 64
    56'h78000c00000002,  // 1433  sha2_begin c1  +2
    56'h58020000000800,  // 1434  c1 = count 32
    56'h78000c2001cd02,  // 1435  sha2_absorb c1, seed  +2
    56'h58020000001000,  // 1436  c1 = count 64
    56'h78000ca001d502,  // 1437  expanded = sha2_finish c1  +2
    56'h50000000007547,  // 1438  loaded = load expanded  +7
    56'h00000000000000,  // 1439  nop
    56'h0a800000000001,  // 1440  r0 = move loaded  +1
    56'h54000000007947,  // 1441  scalar = store r0  +7
    56'h00000000000001,  // 1442  nop  +1
    56'h50000000007547,  // 1443  loaded = load expanded  +7
    56'h00000000000000,  // 1444  nop
    56'h0a800000000000,  // 1445  r0 = move loaded
    56'h50000000007947,  // 1446  loaded = load scalar  +7
    56'h00000000000000,  // 1447  nop
    56'h16800000000001,  // 1448  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1449  f1 = test_zero r0  +2
    56'h44020820000300,  // 1450  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1451  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1452  report f1, 15
    56'h58020000000800,  // 1453  c1 = count 32
    56'h78000b2001e502,  // 1454  scalar = split c1  +2
    56'h098000000021c0,  // 1455  r0 = move #0
    56'h098200000021c0,  // 1456  r1 = move #0
    56'h54000000007547,  // 1457  expanded = store r0  +7
    56'h54000020007347,  // 1458  seed = store r1  +7
    56'h58020000001001,  // 1459  c1 = count 64  +1
    56'h78000c00000002,  // 1460  sha2_begin c1  +2
    56'h780004a0000002,  // 1461  sha2_finish  +2
    56'h6c001000011ec1,  // 1462  call scrub  +1
    56'h70000000000001,  // 1463  return  +1
    // _share_key
    56'h58020000000800,  // 1464  c1 = count 32
    56'h78000b0001e502,  // 1465  scalar = refresh c1  +2
    56'h6c000800020581,  // 1466  call _draw_mask  +1
    56'h6c0008000208c1,  // 1467  call _masked_residue  +1
    56'h09800000002481,  // 1468  r0 = move constant[146]  +1
    56'h14000440000001,  // 1469  r0 = subtract r0, r34  +1
    56'h540000000043c7,  // 1470  key0 = store r0  +7
    56'h00000000000001   // 1471  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h6c0008000208c1,  // 1472  call _masked_residue  +1
    56'h09800000002481,  // 1473  r0 = move constant[146]  +1
    56'h14000440000000,  // 1474  r0 = subtract r0, r34
    56'h500000000043c7,  // 1475  loaded = load key0  +7
    56'h00000000000000,  // 1476  nop
    56'h16800000000001,  // 1477  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1478  f1 = test_zero r0  +2
    56'h44020820000300,  // 1479  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1480  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1481  report f1, 15
    56'h6c001000011ec1,  // 1482  call scrub  +1
    56'h58020000001300,  // 1483  c1 = count 76
    56'h78000ba0013702,  // 1484  masked = add_clamped_255 c1  +2
    56'h6c0008000208c1,  // 1485  call _masked_residue  +1
    56'h540004400045c7,  // 1486  key1 = store r34  +7
    56'h00000000000001,  // 1487  nop  +1
    56'h6c0008000208c1,  // 1488  call _masked_residue  +1
    56'h08000440000000,  // 1489  r0 = move r34
    56'h500000000045c7,  // 1490  loaded = load key1  +7
    56'h00000000000000,  // 1491  nop
    56'h16800000000001,  // 1492  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1493  f1 = test_zero r0  +2
    56'h44020820000300,  // 1494  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1495  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1496  report f1, 15
    56'h6c001000011ec1,  // 1497  call scrub  +1
    56'h70000000000001,  // 1498  return  +1
    // bounded
    56'h15810000002781,  // 1499  r0 = subtract r32, constant[158]  +1
    56'h34020000000002,  // 1500  f1 = test_negative r0  +2
    56'h08800402000001,  // 1501  r0 = move f1 ? r32 : r0  +1
    56'h158200000027c1,  // 1502  r1 = subtract r0, constant[159]  +1
    56'h34020020000002,  // 1503  f1 = test_negative r1  +2
    56'h08800802000001,  // 1504  r0 = move f1 ? r0 : r1  +1
    56'h15820000002801,  // 1505  r1 = subtract r0, constant[160]  +1
    56'h34020020000002,  // 1506  f1 = test_negative r1  +2
    56'h08800802000001,  // 1507  r0 = move f1 ? r0 : r1  +1
    56'h15820000002481,  // 1508  r1 = subtract r0, constant[146]  +1
    56'h34020020000002,  // 1509  f1 = test_negative r1  +2
    56'h08c20802000001,  // 1510  r33 = move f1 ? r0 : r1  +1
    56'h70000000000001,  // 1511  return  +1
    // _multiple_of_order
    56'h09800000002840,  // 1512  r0 = move constant[161]
    56'h09820000002880,  // 1513  r1 = move constant[162]
    56'h098400000028c0,  // 1514  r2 = move constant[163]
    56'h11861000002900,  // 1515  r3 = add r2, constant[164]
    56'h50000000003682,  // 1516  loaded = load factor  +2
    56'h098c0000002700,  // 1517  r6 = move constant[156]
    56'h0a880000000000,  // 1518  r4 = move loaded
    56'h50000000003741,  // 1519  loaded = load factor, 3  +1
    56'h00000000000000,  // 1520  nop
    56'h0a8a0000000001,  // 1521  r5 = move loaded  +1
    56'h2c0030c0000000,  // 1522  set_modulus r6, r6
    56'h24000080000000,  // 1523  r0 = multiply_short r0, r4
    56'h240200a0000001,  // 1524  r1 = multiply_short r0, r5  +1
    56'h24060880000002,  // 1525  r3 = multiply_short r1, r4  +2
    56'h240808a0000005,  // 1526  r4 = multiply_short r1, r5  +5
    56'h240c1080000001,  // 1527  r6 = multiply_short r2, r4  +1
    56'h18001800000001,  // 1528  r0 = add_modular r3, r0  +1
    56'h540000000037c7,  // 1529  blinded = store r0  +7
    56'h00000000000001,  // 1530  nop  +1
    56'h50000000003884,  // 1531  loaded = load blinded, 3  +4
    56'h240210a0000000,  // 1532  r1 = multiply_short r2, r5
    56'h0a800000000001,  // 1533  r0 = move loaded  +1
    56'h18000020000001,  // 1534  r0 = add_modular r0, r1  +1
    56'h18000060000001   // 1535  r0 = add_modular r0, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h54000000003886,  // 1536  blinded = store r0, 3  +6
    56'h00000000000001,  // 1537  nop  +1
    56'h50000000003943,  // 1538  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1539  nop
    56'h0a800000000001,  // 1540  r0 = move loaded  +1
    56'h18000080000001,  // 1541  r0 = add_modular r0, r4  +1
    56'h180000c0000001,  // 1542  r0 = add_modular r0, r6  +1
    56'h54000000003946,  // 1543  blinded = store r0, 6  +6
    56'h00000000000001,  // 1544  nop  +1
    56'h50000000003a03,  // 1545  loaded = load blinded, 9  +3
    56'h00000000000000,  // 1546  nop
    56'h0a800000000001,  // 1547  r0 = move loaded  +1
    56'h18000020000001,  // 1548  r0 = add_modular r0, r1  +1
    56'h54000000003a04,  // 1549  blinded = store r0, 9  +4
    56'h00000000000001,  // 1550  nop  +1
    56'h50000000003ac1,  // 1551  loaded = load blinded, 12  +1
    56'h00000000000000,  // 1552  nop
    56'h70000000000001,  // 1553  return  +1
    // _finish_multiple
    56'h58020000000800,  // 1554  c1 = count 32
    56'h78000b20011f02,  // 1555  addend = split c1  +2
    56'h6c001000011ec1,  // 1556  call scrub  +1
    56'h58020000000e00,  // 1557  c1 = count 56
    56'h78000b4000df02,  // 1558  blinded = add_shares c1  +2
    56'h09800000002301,  // 1559  r0 = move constant[140]  +1
    56'h2c000000000000,  // 1560  set_modulus r0, r0
    56'h09c600000021c0,  // 1561  r35 = move #0
    56'h09c80000002380,  // 1562  r36 = move #1
    56'h09ca0000002380,  // 1563  r37 = move #1
    56'h0b000000000000,  // 1564  r0 = move random
    56'h58020000000640,  // 1565  c1 = count 25
    56'h11800000002383,  // 1566  r0 = add r0, #1  +3
    56'h0b020000000001,  // 1567  r1 = move random  +1
    56'h11820800002381,  // 1568  r1 = add r1, #1  +1
    56'h8c000020000001,  // 1569  r0 = multiply_folded r0, r1  +1
    56'h0b000000000001,  // 1570  r0 = move random  +1
    56'h11820000002382,  // 1571  r1 = add r0, #1  +2
    56'h8c4c0020000006,  // 1572  r38 = multiply_folded r0, r1  +6
    56'h90011c60000000,  // 1573  r0 = square_folded r35
    56'h90032480000000,  // 1574  r1 = square_folded r36
    56'h90052ca0000000,  // 1575  r2 = square_folded r37
    56'h18011c60000000,  // 1576  r0 = add_modular r35, r35
    56'h80000800070b80,  // 1577  choice = start_shuffle c1, blinded, 78
    56'h8c040480000001,  // 1578  r2 = multiply_folded r0, r36  +1
    56'h84000800070500,  // 1579  choice = extend_shuffle c1, blinded, 52
    56'h18000020000000,  // 1580  r0 = add_modular r0, r1
    56'h1c020020000000,  // 1581  r1 = subtract_modular r0, r1
    56'h8400080006fe80,  // 1582  choice = extend_shuffle c1, blinded, 26
    56'h18061040000000,  // 1583  r3 = add_modular r2, r2
    56'h8c500020000000,  // 1584  r40 = multiply_folded r0, r1
    56'h1c020060000000,  // 1585  r1 = subtract_modular r0, r3
    56'h8c541020000000,  // 1586  r42 = multiply_folded r2, r1
    56'h8c4e1020000000,  // 1587  r39 = multiply_folded r2, r1
    56'h8c520800000000,  // 1588  r41 = multiply_folded r1, r0
    56'h8400080006f800,  // 1589  choice = extend_shuffle c1, blinded
    56'h0b000000000003,  // 1590  r0 = move random  +3
    56'h11d60000002380,  // 1591  r43 = add r0, #1
    56'h19db30000021c0,  // 1592  r45 = add_modular r38, #0
    56'h8c593560000000,  // 1593  r44 = multiply_folded r38, r43
    56'h1d816800402940,  // 1594  ~r0 = subtract_modular r45, constant[165]
    56'h1d836800402980,  // 1595  ~r1 = subtract_modular r45, constant[166]
    56'h1d8568004029c0,  // 1596  ~r2 = subtract_modular r45, constant[167]
    56'h1d876800402a01,  // 1597  ~r3 = subtract_modular r45, constant[168]  +1
    56'h1d896800402a40,  // 1598  ~r4 = subtract_modular r45, constant[169]
    56'h1d8b6800402a80   // 1599  ~r5 = subtract_modular r45, constant[170]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h1d8d6800402ac0,  // 1600  ~r6 = subtract_modular r45, constant[171]
    56'h1d8f6800402b00,  // 1601  ~r7 = subtract_modular r45, constant[172]
    56'h19913000402b00,  // 1602  ~r8 = add_modular r38, constant[172]
    56'h19933000402ac0,  // 1603  ~r9 = add_modular r38, constant[171]
    56'h19953000402a80,  // 1604  ~r10 = add_modular r38, constant[170]
    56'h19973000402a40,  // 1605  ~r11 = add_modular r38, constant[169]
    56'h19993000402a00,  // 1606  ~r12 = add_modular r38, constant[168]
    56'h199b30004029c0,  // 1607  ~r13 = add_modular r38, constant[167]
    56'h199d3000402980,  // 1608  ~r14 = add_modular r38, constant[166]
    56'h199f3000402940,  // 1609  ~r15 = add_modular r38, constant[165]
    56'h19a13000402b40,  // 1610  ~r16 = add_modular r38, constant[173]
    56'h19a33000402b80,  // 1611  ~r17 = add_modular r38, constant[174]
    56'h19a53000402bc0,  // 1612  ~r18 = add_modular r38, constant[175]
    56'h8c015801000000,  // 1613  r0 = multiply_folded r43, ~r0
    56'h19a73000402c00,  // 1614  ~r19 = add_modular r38, constant[176]
    56'h19a93000402c40,  // 1615  ~r20 = add_modular r38, constant[177]
    56'h19ab3000402c80,  // 1616  ~r21 = add_modular r38, constant[178]
    56'h19ad3000402cc1,  // 1617  ~r22 = add_modular r38, constant[179]  +1
    56'h19af3000402d00,  // 1618  ~r23 = add_modular r38, constant[180]
    56'h1c5c0580000000,  // 1619  r46 = subtract_modular r0, r44
    56'h19b13000402d00,  // 1620  ~r24 = add_modular r38, constant[180]
    56'h19b33000402cc0,  // 1621  ~r25 = add_modular r38, constant[179]
    56'h19b53000402c80,  // 1622  ~r26 = add_modular r38, constant[178]
    56'h19b73000402c40,  // 1623  ~r27 = add_modular r38, constant[177]
    56'h19b93000402c00,  // 1624  ~r28 = add_modular r38, constant[176]
    56'h19bb3000402bc0,  // 1625  ~r29 = add_modular r38, constant[175]
    56'h19bd3000402b80,  // 1626  ~r30 = add_modular r38, constant[174]
    56'h19bf3000402b40,  // 1627  ~r31 = add_modular r38, constant[173]
    56'h1d816800402d40,  // 1628  ~r0 = subtract_modular r45, constant[181]
    56'h1d836800402d80,  // 1629  ~r1 = subtract_modular r45, constant[182]
    56'h1d856800402dc0,  // 1630  ~r2 = subtract_modular r45, constant[183]
    56'h8c215a01000000,  // 1631  r16 = multiply_folded r43, ~r16
    56'h1d876800402e00,  // 1632  ~r3 = subtract_modular r45, constant[184]
    56'h1d896800402e40,  // 1633  ~r4 = subtract_modular r45, constant[185]
    56'h1d8b6800402e80,  // 1634  ~r5 = subtract_modular r45, constant[186]
    56'h1d8d6800402ec1,  // 1635  ~r6 = subtract_modular r45, constant[187]  +1
    56'h1d8f6800402f00,  // 1636  ~r7 = subtract_modular r45, constant[188]
    56'h1c208580000000,  // 1637  r16 = subtract_modular r16, r44
    56'h19913000402f00,  // 1638  ~r8 = add_modular r38, constant[188]
    56'h19933000402ec0,  // 1639  ~r9 = add_modular r38, constant[187]
    56'h19953000402e80,  // 1640  ~r10 = add_modular r38, constant[186]
    56'h19973000402e40,  // 1641  ~r11 = add_modular r38, constant[185]
    56'h19993000402e00,  // 1642  ~r12 = add_modular r38, constant[184]
    56'h199b3000402dc0,  // 1643  ~r13 = add_modular r38, constant[183]
    56'h199d3000402d80,  // 1644  ~r14 = add_modular r38, constant[182]
    56'h199f3000402d40,  // 1645  ~r15 = add_modular r38, constant[181]
    56'h8c033dc0000000,  // 1646  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 1647  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 1648  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 1649  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000000,  // 1650  r0 = multiply_folded r40, r46
    56'h80000800072581,  // 1651  choice = start_shuffle c1, blinded, 182  +1
    56'h8c034d60000002,  // 1652  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 1653  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 1654  r0 = add_modular r3, r0
    56'h8c055000000000,  // 1655  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 1656  r3 = subtract_modular r2, r1
    56'h84000800071f00,  // 1657  choice = extend_shuffle c1, blinded, 156
    56'h0b040000000000,  // 1658  r2 = move random
    56'h8c540060000000,  // 1659  r42 = multiply_folded r0, r3
    56'h84000800071880,  // 1660  choice = extend_shuffle c1, blinded, 130
    56'h11d61000002380,  // 1661  r43 = add r2, #1
    56'h18020840000000,  // 1662  r1 = add_modular r1, r2
    56'h1c000840000000   // 1663  r0 = subtract_modular r1, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h8c4e0020000000,  // 1664  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 1665  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 1666  r41 = multiply_folded r1, r0
    56'h84000800071200,  // 1667  choice = extend_shuffle c1, blinded, 104
    56'h8c5b6560000003,  // 1668  r45 = multiply_folded r44, r43  +3
    56'h19dd60000021c1,  // 1669  r46 = add_modular r44, #0  +1
    56'h1d817000402f40,  // 1670  ~r0 = subtract_modular r46, constant[189]
    56'h1d837000402f80,  // 1671  ~r1 = subtract_modular r46, constant[190]
    56'h1d857000402fc0,  // 1672  ~r2 = subtract_modular r46, constant[191]
    56'h1d877000403000,  // 1673  ~r3 = subtract_modular r46, constant[192]
    56'h1d897000403040,  // 1674  ~r4 = subtract_modular r46, constant[193]
    56'h1d8b7000403080,  // 1675  ~r5 = subtract_modular r46, constant[194]
    56'h1d8d70004030c0,  // 1676  ~r6 = subtract_modular r46, constant[195]
    56'h1d8f7000403100,  // 1677  ~r7 = subtract_modular r46, constant[196]
    56'h19916000403100,  // 1678  ~r8 = add_modular r44, constant[196]
    56'h199360004030c0,  // 1679  ~r9 = add_modular r44, constant[195]
    56'h19956000403080,  // 1680  ~r10 = add_modular r44, constant[194]
    56'h19976000403040,  // 1681  ~r11 = add_modular r44, constant[193]
    56'h19996000403000,  // 1682  ~r12 = add_modular r44, constant[192]
    56'h199b6000402fc0,  // 1683  ~r13 = add_modular r44, constant[191]
    56'h199d6000402f80,  // 1684  ~r14 = add_modular r44, constant[190]
    56'h199f6000402f40,  // 1685  ~r15 = add_modular r44, constant[189]
    56'h19a16000403140,  // 1686  ~r16 = add_modular r44, constant[197]
    56'h19a36000403180,  // 1687  ~r17 = add_modular r44, constant[198]
    56'h19a560004031c0,  // 1688  ~r18 = add_modular r44, constant[199]
    56'h8c015801000000,  // 1689  r0 = multiply_folded r43, ~r0
    56'h19a76000403200,  // 1690  ~r19 = add_modular r44, constant[200]
    56'h19a96000403240,  // 1691  ~r20 = add_modular r44, constant[201]
    56'h19ab6000403280,  // 1692  ~r21 = add_modular r44, constant[202]
    56'h19ad60004032c1,  // 1693  ~r22 = add_modular r44, constant[203]  +1
    56'h19af6000403300,  // 1694  ~r23 = add_modular r44, constant[204]
    56'h1c5e05a0000000,  // 1695  r47 = subtract_modular r0, r45
    56'h19b16000403300,  // 1696  ~r24 = add_modular r44, constant[204]
    56'h19b360004032c0,  // 1697  ~r25 = add_modular r44, constant[203]
    56'h19b56000403280,  // 1698  ~r26 = add_modular r44, constant[202]
    56'h19b76000403240,  // 1699  ~r27 = add_modular r44, constant[201]
    56'h19b96000403200,  // 1700  ~r28 = add_modular r44, constant[200]
    56'h19bb60004031c0,  // 1701  ~r29 = add_modular r44, constant[199]
    56'h19bd6000403180,  // 1702  ~r30 = add_modular r44, constant[198]
    56'h19bf6000403140,  // 1703  ~r31 = add_modular r44, constant[197]
    56'h1d817000403340,  // 1704  ~r0 = subtract_modular r46, constant[205]
    56'h1d837000403380,  // 1705  ~r1 = subtract_modular r46, constant[206]
    56'h1d8570004033c0,  // 1706  ~r2 = subtract_modular r46, constant[207]
    56'h8c215a01000000,  // 1707  r16 = multiply_folded r43, ~r16
    56'h1d877000403400,  // 1708  ~r3 = subtract_modular r46, constant[208]
    56'h1d897000403440,  // 1709  ~r4 = subtract_modular r46, constant[209]
    56'h1d8b7000403480,  // 1710  ~r5 = subtract_modular r46, constant[210]
    56'h1d8d70004034c1,  // 1711  ~r6 = subtract_modular r46, constant[211]  +1
    56'h1d8f7000403500,  // 1712  ~r7 = subtract_modular r46, constant[212]
    56'h1c2085a0000000,  // 1713  r16 = subtract_modular r16, r45
    56'h19916000403500,  // 1714  ~r8 = add_modular r44, constant[212]
    56'h199360004034c0,  // 1715  ~r9 = add_modular r44, constant[211]
    56'h19956000403480,  // 1716  ~r10 = add_modular r44, constant[210]
    56'h19976000403440,  // 1717  ~r11 = add_modular r44, constant[209]
    56'h19996000403400,  // 1718  ~r12 = add_modular r44, constant[208]
    56'h199b60004033c0,  // 1719  ~r13 = add_modular r44, constant[207]
    56'h199d6000403380,  // 1720  ~r14 = add_modular r44, constant[206]
    56'h199f6000403340,  // 1721  ~r15 = add_modular r44, constant[205]
    56'h8c033de0000000,  // 1722  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 1723  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 1724  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 1725  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 1726  r0 = multiply_folded r40, r47
    56'h80000800073f81   // 1727  choice = start_shuffle c1, blinded, 286  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h8c034d60000002,  // 1728  r1 = multiply_folded r41, r43  +2
    56'h1c0005a0000000,  // 1729  r0 = subtract_modular r0, r45
    56'h18001800000000,  // 1730  r0 = add_modular r3, r0
    56'h8c055000000000,  // 1731  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 1732  r3 = subtract_modular r2, r1
    56'h84000800073900,  // 1733  choice = extend_shuffle c1, blinded, 260
    56'h0b040000000000,  // 1734  r2 = move random
    56'h8c540060000000,  // 1735  r42 = multiply_folded r0, r3
    56'h84000800073280,  // 1736  choice = extend_shuffle c1, blinded, 234
    56'h11d61000002380,  // 1737  r43 = add r2, #1
    56'h18020840000000,  // 1738  r1 = add_modular r1, r2
    56'h1c000840000000,  // 1739  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 1740  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 1741  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 1742  r41 = multiply_folded r1, r0
    56'h84000800072c00,  // 1743  choice = extend_shuffle c1, blinded, 208
    56'h8c596d60000003,  // 1744  r44 = multiply_folded r45, r43  +3
    56'h19dd68000021c1,  // 1745  r46 = add_modular r45, #0  +1
    56'h1d817000403540,  // 1746  ~r0 = subtract_modular r46, constant[213]
    56'h1d837000403580,  // 1747  ~r1 = subtract_modular r46, constant[214]
    56'h1d8570004035c0,  // 1748  ~r2 = subtract_modular r46, constant[215]
    56'h1d877000403600,  // 1749  ~r3 = subtract_modular r46, constant[216]
    56'h1d897000403640,  // 1750  ~r4 = subtract_modular r46, constant[217]
    56'h1d8b7000403680,  // 1751  ~r5 = subtract_modular r46, constant[218]
    56'h1d8d70004036c0,  // 1752  ~r6 = subtract_modular r46, constant[219]
    56'h1d8f7000403700,  // 1753  ~r7 = subtract_modular r46, constant[220]
    56'h19916800403700,  // 1754  ~r8 = add_modular r45, constant[220]
    56'h199368004036c0,  // 1755  ~r9 = add_modular r45, constant[219]
    56'h19956800403680,  // 1756  ~r10 = add_modular r45, constant[218]
    56'h19976800403640,  // 1757  ~r11 = add_modular r45, constant[217]
    56'h19996800403600,  // 1758  ~r12 = add_modular r45, constant[216]
    56'h199b68004035c0,  // 1759  ~r13 = add_modular r45, constant[215]
    56'h199d6800403580,  // 1760  ~r14 = add_modular r45, constant[214]
    56'h199f6800403540,  // 1761  ~r15 = add_modular r45, constant[213]
    56'h19a16800403740,  // 1762  ~r16 = add_modular r45, constant[221]
    56'h19a36800403780,  // 1763  ~r17 = add_modular r45, constant[222]
    56'h19a568004037c0,  // 1764  ~r18 = add_modular r45, constant[223]
    56'h8c015801000000,  // 1765  r0 = multiply_folded r43, ~r0
    56'h19a76800403800,  // 1766  ~r19 = add_modular r45, constant[224]
    56'h19a96800403840,  // 1767  ~r20 = add_modular r45, constant[225]
    56'h19ab6800403880,  // 1768  ~r21 = add_modular r45, constant[226]
    56'h19ad68004038c1,  // 1769  ~r22 = add_modular r45, constant[227]  +1
    56'h19af6800403900,  // 1770  ~r23 = add_modular r45, constant[228]
    56'h1c5e0580000000,  // 1771  r47 = subtract_modular r0, r44
    56'h19b16800403900,  // 1772  ~r24 = add_modular r45, constant[228]
    56'h19b368004038c0,  // 1773  ~r25 = add_modular r45, constant[227]
    56'h19b56800403880,  // 1774  ~r26 = add_modular r45, constant[226]
    56'h19b76800403840,  // 1775  ~r27 = add_modular r45, constant[225]
    56'h19b96800403800,  // 1776  ~r28 = add_modular r45, constant[224]
    56'h19bb68004037c0,  // 1777  ~r29 = add_modular r45, constant[223]
    56'h19bd6800403780,  // 1778  ~r30 = add_modular r45, constant[222]
    56'h19bf6800403740,  // 1779  ~r31 = add_modular r45, constant[221]
    56'h1d817000403940,  // 1780  ~r0 = subtract_modular r46, constant[229]
    56'h1d837000403980,  // 1781  ~r1 = subtract_modular r46, constant[230]
    56'h1d8570004039c0,  // 1782  ~r2 = subtract_modular r46, constant[231]
    56'h8c215a01000000,  // 1783  r16 = multiply_folded r43, ~r16
    56'h1d877000403a00,  // 1784  ~r3 = subtract_modular r46, constant[232]
    56'h1d897000403a40,  // 1785  ~r4 = subtract_modular r46, constant[233]
    56'h1d8b7000403a80,  // 1786  ~r5 = subtract_modular r46, constant[234]
    56'h1d8d7000403ac1,  // 1787  ~r6 = subtract_modular r46, constant[235]  +1
    56'h1d8f7000403b00,  // 1788  ~r7 = subtract_modular r46, constant[236]
    56'h1c208580000000,  // 1789  r16 = subtract_modular r16, r44
    56'h19916800403b00,  // 1790  ~r8 = add_modular r45, constant[236]
    56'h19936800403ac0   // 1791  ~r9 = add_modular r45, constant[235]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h19956800403a80,  // 1792  ~r10 = add_modular r45, constant[234]
    56'h19976800403a40,  // 1793  ~r11 = add_modular r45, constant[233]
    56'h19996800403a00,  // 1794  ~r12 = add_modular r45, constant[232]
    56'h199b68004039c0,  // 1795  ~r13 = add_modular r45, constant[231]
    56'h199d6800403980,  // 1796  ~r14 = add_modular r45, constant[230]
    56'h199f6800403940,  // 1797  ~r15 = add_modular r45, constant[229]
    56'h8c033de0000000,  // 1798  r1 = multiply_folded r39, r47
    56'h8c054200000000,  // 1799  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 1800  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 1801  r0 = multiply_folded r43, ~r0
    56'h8c0145e0000000,  // 1802  r0 = multiply_folded r40, r47
    56'h80000800075981,  // 1803  choice = start_shuffle c1, blinded, 390  +1
    56'h8c034d60000002,  // 1804  r1 = multiply_folded r41, r43  +2
    56'h1c000580000000,  // 1805  r0 = subtract_modular r0, r44
    56'h18001800000000,  // 1806  r0 = add_modular r3, r0
    56'h8c055000000000,  // 1807  r2 = multiply_folded r42, r0
    56'h1c061020000000,  // 1808  r3 = subtract_modular r2, r1
    56'h84000800075300,  // 1809  choice = extend_shuffle c1, blinded, 364
    56'h0b040000000000,  // 1810  r2 = move random
    56'h8c540060000000,  // 1811  r42 = multiply_folded r0, r3
    56'h84000800074c80,  // 1812  choice = extend_shuffle c1, blinded, 338
    56'h11d61000002380,  // 1813  r43 = add r2, #1
    56'h18020840000000,  // 1814  r1 = add_modular r1, r2
    56'h1c000840000000,  // 1815  r0 = subtract_modular r1, r2
    56'h8c4e0020000000,  // 1816  r39 = multiply_folded r0, r1
    56'h8c500060000000,  // 1817  r40 = multiply_folded r0, r3
    56'h8c520800000000,  // 1818  r41 = multiply_folded r1, r0
    56'h84000800074600,  // 1819  choice = extend_shuffle c1, blinded, 312
    56'h8c4d6560000003,  // 1820  r38 = multiply_folded r44, r43  +3
    56'h19db60000021c1,  // 1821  r45 = add_modular r44, #0  +1
    56'h1d816800403b40,  // 1822  ~r0 = subtract_modular r45, constant[237]
    56'h1d836800403b80,  // 1823  ~r1 = subtract_modular r45, constant[238]
    56'h1d856800403bc0,  // 1824  ~r2 = subtract_modular r45, constant[239]
    56'h1d876800403c00,  // 1825  ~r3 = subtract_modular r45, constant[240]
    56'h1d896800403c40,  // 1826  ~r4 = subtract_modular r45, constant[241]
    56'h1d8b6800403c80,  // 1827  ~r5 = subtract_modular r45, constant[242]
    56'h1d8d6800403cc0,  // 1828  ~r6 = subtract_modular r45, constant[243]
    56'h1d8f6800403d00,  // 1829  ~r7 = subtract_modular r45, constant[244]
    56'h19916000403d00,  // 1830  ~r8 = add_modular r44, constant[244]
    56'h19936000403cc0,  // 1831  ~r9 = add_modular r44, constant[243]
    56'h19956000403c80,  // 1832  ~r10 = add_modular r44, constant[242]
    56'h19976000403c40,  // 1833  ~r11 = add_modular r44, constant[241]
    56'h19996000403c00,  // 1834  ~r12 = add_modular r44, constant[240]
    56'h199b6000403bc0,  // 1835  ~r13 = add_modular r44, constant[239]
    56'h199d6000403b80,  // 1836  ~r14 = add_modular r44, constant[238]
    56'h199f6000403b40,  // 1837  ~r15 = add_modular r44, constant[237]
    56'h19a16000403d40,  // 1838  ~r16 = add_modular r44, constant[245]
    56'h19a36000403d80,  // 1839  ~r17 = add_modular r44, constant[246]
    56'h19a56000403dc0,  // 1840  ~r18 = add_modular r44, constant[247]
    56'h8c015801000000,  // 1841  r0 = multiply_folded r43, ~r0
    56'h19a76000403e00,  // 1842  ~r19 = add_modular r44, constant[248]
    56'h19a96000403e40,  // 1843  ~r20 = add_modular r44, constant[249]
    56'h19ab6000403e80,  // 1844  ~r21 = add_modular r44, constant[250]
    56'h19ad6000403ec1,  // 1845  ~r22 = add_modular r44, constant[251]  +1
    56'h19af6000403f00,  // 1846  ~r23 = add_modular r44, constant[252]
    56'h1c5c04c0000000,  // 1847  r46 = subtract_modular r0, r38
    56'h19b16000403f00,  // 1848  ~r24 = add_modular r44, constant[252]
    56'h19b36000403ec0,  // 1849  ~r25 = add_modular r44, constant[251]
    56'h19b56000403e80,  // 1850  ~r26 = add_modular r44, constant[250]
    56'h19b76000403e40,  // 1851  ~r27 = add_modular r44, constant[249]
    56'h19b96000403e00,  // 1852  ~r28 = add_modular r44, constant[248]
    56'h19bb6000403dc0,  // 1853  ~r29 = add_modular r44, constant[247]
    56'h19bd6000403d80,  // 1854  ~r30 = add_modular r44, constant[246]
    56'h19bf6000403d40   // 1855  ~r31 = add_modular r44, constant[245]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h1d816800403f40,  // 1856  ~r0 = subtract_modular r45, constant[253]
    56'h1d836800403f80,  // 1857  ~r1 = subtract_modular r45, constant[254]
    56'h1d856800403fc0,  // 1858  ~r2 = subtract_modular r45, constant[255]
    56'h8c215a01000000,  // 1859  r16 = multiply_folded r43, ~r16
    56'h1d876800404000,  // 1860  ~r3 = subtract_modular r45, constant[256]
    56'h1d896800404040,  // 1861  ~r4 = subtract_modular r45, constant[257]
    56'h1d8b6800404080,  // 1862  ~r5 = subtract_modular r45, constant[258]
    56'h1d8d68004040c1,  // 1863  ~r6 = subtract_modular r45, constant[259]  +1
    56'h1d8f6800404100,  // 1864  ~r7 = subtract_modular r45, constant[260]
    56'h1c2084c0000000,  // 1865  r16 = subtract_modular r16, r38
    56'h19916000404100,  // 1866  ~r8 = add_modular r44, constant[260]
    56'h199360004040c0,  // 1867  ~r9 = add_modular r44, constant[259]
    56'h19956000404080,  // 1868  ~r10 = add_modular r44, constant[258]
    56'h19976000404040,  // 1869  ~r11 = add_modular r44, constant[257]
    56'h19996000404000,  // 1870  ~r12 = add_modular r44, constant[256]
    56'h199b6000403fc0,  // 1871  ~r13 = add_modular r44, constant[255]
    56'h199d6000403f80,  // 1872  ~r14 = add_modular r44, constant[254]
    56'h199f6000403f40,  // 1873  ~r15 = add_modular r44, constant[253]
    56'h8c033dc0000000,  // 1874  r1 = multiply_folded r39, r46
    56'h8c054200000000,  // 1875  r2 = multiply_folded r40, r16
    56'h8c073a00000000,  // 1876  r3 = multiply_folded r39, r16
    56'h8c015801000000,  // 1877  r0 = multiply_folded r43, ~r0
    56'h8c0145c0000002,  // 1878  r0 = multiply_folded r40, r46  +2
    56'h8c034d60000002,  // 1879  r1 = multiply_folded r41, r43  +2
    56'h1c0004c0000000,  // 1880  r0 = subtract_modular r0, r38
    56'h18001800000000,  // 1881  r0 = add_modular r3, r0
    56'h8c055000000000,  // 1882  r2 = multiply_folded r42, r0
    56'h1c061020000005,  // 1883  r3 = subtract_modular r2, r1  +5
    56'h18020840000000,  // 1884  r1 = add_modular r1, r2
    56'h1c000840000000,  // 1885  r0 = subtract_modular r1, r2
    56'h8c460020000000,  // 1886  r35 = multiply_folded r0, r1
    56'h8c480060000000,  // 1887  r36 = multiply_folded r0, r3
    56'h8c4a0800000002,  // 1888  r37 = multiply_folded r1, r0  +2
    56'h60000820018941,  // 1889  loop c1 to 1573  +1
    56'h00000000000001,  // 1890  nop  +1
    56'h09800000002380,  // 1891  r0 = move #1
    56'h58020000003f00,  // 1892  c1 = count 252
    56'h300004a0000000,  // 1893  divider = divide r0, r37
    56'h00000000000004,  // 1894  nop  +4
    56'h6000086001d981,  // 1895  loop c1 to 1894  +1
    56'h00000000000000,  // 1896  nop
    56'h04040000000000,  // 1897  r2 = quotient divider
    56'h08000460000000,  // 1898  r0 = move r35
    56'h08020480000001,  // 1899  r1 = move r36  +1
    56'h70000000000001,  // 1900  return  +1
    // _release_key, exposed: unmasking
    56'h08000000000000,  // 1901  r0 = move r0
    56'h08020020000000,  // 1902  r1 = move r1
    56'h08040040000001,  // 1903  r2 = move r2  +1
    56'h6c000800021041,  // 1904  call _publish  +1
    56'h50000000003087,  // 1905  loaded = load result0  +7
    56'h00000000000000,  // 1906  nop
    56'h0a800000000001,  // 1907  r0 = move loaded  +1
    56'h54000000007d47,  // 1908  own_public = store r0  +7
    56'h00000000000001,  // 1909  nop  +1
    56'h50000000007d47,  // 1910  loaded = load own_public  +7
    56'h00000000000000,  // 1911  nop
    56'h0a800000000001,  // 1912  r0 = move loaded  +1
    56'h54000000003b47,  // 1913  witness = store r0  +7
    56'h00000000000001,  // 1914  nop  +1
    56'h50000000003087,  // 1915  loaded = load result0  +7
    56'h00000000000000,  // 1916  nop
    56'h0a800000000001,  // 1917  r0 = move loaded  +1
    56'h54000000007d47,  // 1918  own_public = store r0  +7
    56'h00000000000001   // 1919  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h50000000007d47,  // 1920  loaded = load own_public  +7
    56'h00000000000000,  // 1921  nop
    56'h0a800000000000,  // 1922  r0 = move loaded
    56'h50000000003b47,  // 1923  loaded = load witness  +7
    56'h00000000000000,  // 1924  nop
    56'h16800000000001,  // 1925  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1926  f1 = test_zero r0  +2
    56'h44020820000300,  // 1927  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1928  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1929  report f1, 15
    56'h6c001000011ec1,  // 1930  call scrub  +1
    56'h74000220000040,  // 1931  report 1
    56'h70000000000001,  // 1932  return  +1
    // prepare
    56'h50000000001e40,  // 1933  loaded = load operand3
    56'h09800000004140,  // 1934  r0 = move #255
    56'h09800000002380,  // 1935  r0 = move #1
    56'h16820000000000,  // 1936  r1 = subtract r0, loaded
    56'h50000000001e80,  // 1937  loaded = load operand3, 1
    56'h34020020000000,  // 1938  f1 = test_negative r1
    56'h16800000000001,  // 1939  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1940  f2 = test_negative r0  +2
    56'h44020840000380,  // 1941  f1 = logic f1, f2, 14
    56'h50000000001e40,  // 1942  loaded = load operand3
    56'h09800000004140,  // 1943  r0 = move #255
    56'h09800000002380,  // 1944  r0 = move #1
    56'h16820000000000,  // 1945  r1 = subtract r0, loaded
    56'h50000000001e80,  // 1946  loaded = load operand3, 1
    56'h34040020000000,  // 1947  f2 = test_negative r1
    56'h16800000000001,  // 1948  r0 = subtract r0, loaded  +1
    56'h34060000000002,  // 1949  f3 = test_negative r0  +2
    56'h44041060000380,  // 1950  f2 = logic f2, f3, 14
    56'h44040840000180,  // 1951  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1952  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1953  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1954  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1955  report f2, 15
    56'h6800000201e9c1,  // 1956  skip to 1959 unless f1  +1
    56'h74000000000200,  // 1957  report 8
    56'h7c000000000000,  // 1958  halt
    56'h09800000004181,  // 1959  r0 = move constant[262]  +1
    56'h54000000007f47,  // 1960  label = store r0  +7
    56'h00000000000001,  // 1961  nop  +1
    56'h09800000004180,  // 1962  r0 = move constant[262]
    56'h50000000007f47,  // 1963  loaded = load label  +7
    56'h00000000000000,  // 1964  nop
    56'h16800000000001,  // 1965  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1966  f1 = test_zero r0  +2
    56'h44020820000300,  // 1967  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1968  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1969  report f1, 15
    56'h50000000001e41,  // 1970  loaded = load operand3  +1
    56'h098000000021c0,  // 1971  r0 = move #0
    56'h0a820000000000,  // 1972  r1 = move loaded
    56'h09820000002380,  // 1973  r1 = move #1
    56'h38020020000002,  // 1974  f1 = test_zero r1  +2
    56'h54800802008140,  // 1975  has_prefix = store f1 ? r0 : r1
    56'h00000000000001,  // 1976  nop  +1
    56'h50000000001e41,  // 1977  loaded = load operand3  +1
    56'h098000000021c0,  // 1978  r0 = move #0
    56'h0a820000000000,  // 1979  r1 = move loaded
    56'h09820000002380,  // 1980  r1 = move #1
    56'h38020020000000,  // 1981  f1 = test_zero r1
    56'h50000000008140,  // 1982  loaded = load has_prefix
    56'h00000000000000   // 1983  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h08800802000001,  // 1984  r0 = move f1 ? r0 : r1  +1
    56'h16800000000001,  // 1985  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1986  f1 = test_zero r0  +2
    56'h44020820000300,  // 1987  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1988  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1989  report f1, 15
    56'h4002000003d002,  // 1990  f1 = test_bit operand3, 32  +2
    56'h6800000201f901,  // 1991  skip to 2020 unless f1  +1
    56'h58020000001000,  // 1992  c1 = count 64
    56'h78000c00000002,  // 1993  sha2_begin c1  +2
    56'h78000000000002,  // 1994  receive  +2
    56'h50000000000400,  // 1995  loaded = load chunk_length
    56'h098000000024c1,  // 1996  r0 = move #256  +1
    56'h16800000000001,  // 1997  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1998  f1 = test_negative r0  +2
    56'h50000000000400,  // 1999  loaded = load chunk_length
    56'h098000000024c1,  // 2000  r0 = move #256  +1
    56'h16800000000001,  // 2001  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2002  f2 = test_negative r0  +2
    56'h44040840000180,  // 2003  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2004  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2005  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2006  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2007  report f2, 15
    56'h6800000201f6c1,  // 2008  skip to 2011 unless f1  +1
    56'h74000000000200,  // 2009  report 8
    56'h7c000000000000,  // 2010  halt
    56'h40020000008200,  // 2011  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 2012  loaded = load chunk_length
    56'h00000000000000,  // 2013  nop
    56'h440208200000c0,  // 2014  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2015  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 2016  sha2_absorb c1, chunk0  +2
    56'h6800000201f281,  // 2017  skip to 1994 unless f1  +1
    56'h58020000001000,  // 2018  c1 = count 64
    56'h78000ca0017202,  // 2019  prehash = sha2_finish c1  +2
    56'h70000000000001,  // 2020  return  +1
    // _hash_nonce, exposed: hash
    56'h6c000000024601,  // 2021  call begin_hash  +1
    56'h58020000000800,  // 2022  c1 = count 32
    56'h78000c2001dd02,  // 2023  sha2_absorb c1, expanded, 32  +2
    56'h4002000003d002,  // 2024  f1 = test_bit operand3, 32  +2
    56'h6800000201fb01,  // 2025  skip to 2028 unless f1  +1
    56'h58020000001000,  // 2026  c1 = count 64
    56'h78000c20017202,  // 2027  sha2_absorb c1, prehash  +2
    56'h4002000003d002,  // 2028  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2029  f1 = logic f1, f1, 3
    56'h680000020201c1,  // 2030  skip to 2055 unless f1  +1
    56'h78000000000002,  // 2031  receive  +2
    56'h50000000000400,  // 2032  loaded = load chunk_length
    56'h098000000024c1,  // 2033  r0 = move #256  +1
    56'h16800000000001,  // 2034  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2035  f1 = test_negative r0  +2
    56'h50000000000400,  // 2036  loaded = load chunk_length
    56'h098000000024c1,  // 2037  r0 = move #256  +1
    56'h16800000000001,  // 2038  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2039  f2 = test_negative r0  +2
    56'h44040840000180,  // 2040  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2041  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2042  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2043  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2044  report f2, 15
    56'h68000002020001,  // 2045  skip to 2048 unless f1  +1
    56'h74000000000200,  // 2046  report 8
    56'h7c000000000000   // 2047  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h40020000008200,  // 2048  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 2049  loaded = load chunk_length
    56'h00000000000000,  // 2050  nop
    56'h440208200000c0,  // 2051  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2052  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 2053  sha2_absorb c1, chunk0  +2
    56'h6800000201fbc1,  // 2054  skip to 2031 unless f1  +1
    56'h58020000001000,  // 2055  c1 = count 64
    56'h78000ca0018202,  // 2056  digest = sha2_finish c1  +2
    56'h58020000001000,  // 2057  c1 = count 64
    56'h78000c00000002,  // 2058  sha2_begin c1  +2
    56'h58020000001000,  // 2059  c1 = count 64
    56'h78000c20018202,  // 2060  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 2061  c1 = count 32
    56'h78000ca0020602,  // 2062  tag0 = sha2_finish c1  +2
    56'h58020000001000,  // 2063  c1 = count 64
    56'h78000c00000002,  // 2064  sha2_begin c1  +2
    56'h780004a0000002,  // 2065  sha2_finish  +2
    56'h58020000001000,  // 2066  c1 = count 64
    56'h78000b20018202,  // 2067  digest = split c1  +2
    56'h6c001000011ec1,  // 2068  call scrub  +1
    56'h70000800000001,  // 2069  return  +1
    // _draw_mask
    56'h0b000000000001,  // 2070  r0 = move random  +1
    56'h54000000004dc5,  // 2071  masked = store r0  +5
    56'h00000000000001,  // 2072  nop  +1
    56'h0b000000000001,  // 2073  r0 = move random  +1
    56'h54000000004f45,  // 2074  masked = store r0, 6  +5
    56'h00000000000001,  // 2075  nop  +1
    56'h0b000000000001,  // 2076  r0 = move random  +1
    56'h540000000050c5,  // 2077  masked = store r0, 12  +5
    56'h00000000000001,  // 2078  nop  +1
    56'h0b000000000001,  // 2079  r0 = move random  +1
    56'h54000000005240,  // 2080  masked = store r0, 18
    56'h00000000000001,  // 2081  nop  +1
    56'h70000800000001,  // 2082  return  +1
    // _masked_residue
    56'h50000000004dc7,  // 2083  loaded = load masked  +7
    56'h09820000002480,  // 2084  r1 = move constant[146]
    56'h0a800000000000,  // 2085  r0 = move loaded
    56'h098400000041c0,  // 2086  r2 = move constant[263]
    56'h54000000008387,  // 2087  folded = store r0  +7
    56'h50000000004fc7,  // 2088  loaded = load masked, 8  +7
    56'h00000000000000,  // 2089  nop
    56'h0a800000000001,  // 2090  r0 = move loaded  +1
    56'h54000000008587,  // 2091  folded = store r0, 8  +7
    56'h500000000051c2,  // 2092  loaded = load masked, 16  +2
    56'h00000000000000,  // 2093  nop
    56'h0a800000000001,  // 2094  r0 = move loaded  +1
    56'h54000000008782,  // 2095  folded = store r0, 16  +2
    56'h00000000000001,  // 2096  nop  +1
    56'h2c000840000000,  // 2097  set_modulus r1, r2
    56'h50000000008387,  // 2098  loaded = load folded  +7
    56'h00000000000000,  // 2099  nop
    56'h0a800000000001,  // 2100  r0 = move loaded  +1
    56'h25800000004200,  // 2101  r0 = multiply_short r0, constant[264]
    56'h50000000008587,  // 2102  loaded = load folded, 8  +7
    56'h00000000000000,  // 2103  nop
    56'h0a800000000001,  // 2104  r0 = move loaded  +1
    56'h25820000004240,  // 2105  r1 = multiply_short r0, constant[265]
    56'h50000000008782,  // 2106  loaded = load folded, 16  +2
    56'h00000000000000,  // 2107  nop
    56'h0a820000000001,  // 2108  r1 = move loaded  +1
    56'h25800800004286,  // 2109  r0 = multiply_short r1, constant[266]  +6
    56'h18020020000006,  // 2110  r1 = add_modular r0, r1  +6
    56'h18440800000001   // 2111  r34 = add_modular r1, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h70000800000001,  // 2112  return  +1
    // _publish, exposed: unmasking
    56'h8c000040000000,  // 2113  r0 = multiply_folded r0, r2
    56'h8c020840000005,  // 2114  r1 = multiply_folded r1, r2  +5
    56'h54000000008847,  // 2115  affine0 = store r0  +7
    56'h54000020008a47,  // 2116  affine1 = store r1  +7
    56'h50000000008847,  // 2117  loaded = load affine0  +7
    56'h00000000000000,  // 2118  nop
    56'h0a800000000001,  // 2119  r0 = move loaded  +1
    56'h8d800000002380,  // 2120  r0 = multiply_folded r0, #1
    56'h50000000008a47,  // 2121  loaded = load affine1  +7
    56'h90020000000000,  // 2122  r1 = square_folded r0
    56'h0a800000000001,  // 2123  r0 = move loaded  +1
    56'h8d800000002386,  // 2124  r0 = multiply_folded r0, #1  +6
    56'h90000000000006,  // 2125  r0 = square_folded r0  +6
    56'h18000800000000,  // 2126  r0 = add_modular r1, r0
    56'h8c020800000006,  // 2127  r1 = multiply_folded r1, r0  +6
    56'h8d8208000042c6,  // 2128  r1 = multiply_folded r1, constant[267]  +6
    56'h18000020000001,  // 2129  r0 = add_modular r0, r1  +1
    56'h1d800000002381,  // 2130  r0 = subtract_modular r0, #1  +1
    56'h38020000000002,  // 2131  f1 = test_zero r0  +2
    56'h44020820000300,  // 2132  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2133  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2134  report f1, 15
    56'h50000000008847,  // 2135  loaded = load affine0  +7
    56'h09820000002000,  // 2136  r1 = move constant[128]
    56'h0a800000000000,  // 2137  r0 = move loaded
    56'h098400000021c0,  // 2138  r2 = move #0
    56'h8d800000002380,  // 2139  r0 = multiply_folded r0, #1
    56'h50000000008a47,  // 2140  loaded = load affine1  +7
    56'h8d800000004300,  // 2141  r0 = multiply_folded r0, constant[268]
    56'h0a800000000001,  // 2142  r0 = move loaded  +1
    56'h8d800000002383,  // 2143  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 2144  f1 = test_odd r0  +2
    56'h08821022000001,  // 2145  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 2146  r0 = add r0, r1  +1
    56'h08000000000001,  // 2147  r0 = move r0  +1
    56'h54000000003087,  // 2148  result0 = store r0  +7
    56'h00000000000001,  // 2149  nop  +1
    56'h50000000003087,  // 2150  loaded = load result0  +7
    56'h00000000000000,  // 2151  nop
    56'h0a800000000001,  // 2152  r0 = move loaded  +1
    56'h54000000003b47,  // 2153  witness = store r0  +7
    56'h00000000000001,  // 2154  nop  +1
    56'h50000000008847,  // 2155  loaded = load affine0  +7
    56'h09820000002000,  // 2156  r1 = move constant[128]
    56'h0a800000000000,  // 2157  r0 = move loaded
    56'h098400000021c0,  // 2158  r2 = move #0
    56'h8d800000002380,  // 2159  r0 = multiply_folded r0, #1
    56'h50000000008a47,  // 2160  loaded = load affine1  +7
    56'h8d800000004300,  // 2161  r0 = multiply_folded r0, constant[268]
    56'h0a800000000001,  // 2162  r0 = move loaded  +1
    56'h8d800000002383,  // 2163  r0 = multiply_folded r0, #1  +3
    56'h3c020000000002,  // 2164  f1 = test_odd r0  +2
    56'h08821022000001,  // 2165  r1 = move f1 ? r1 : r2  +1
    56'h10000020000001,  // 2166  r0 = add r0, r1  +1
    56'h08000000000001,  // 2167  r0 = move r0  +1
    56'h54000000003087,  // 2168  result0 = store r0  +7
    56'h00000000000001,  // 2169  nop  +1
    56'h50000000003087,  // 2170  loaded = load result0  +7
    56'h00000000000000,  // 2171  nop
    56'h0a800000000000,  // 2172  r0 = move loaded
    56'h50000000003b47,  // 2173  loaded = load witness  +7
    56'h00000000000000,  // 2174  nop
    56'h16800000000001   // 2175  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h38020000000002,  // 2176  f1 = test_zero r0  +2
    56'h44020820000300,  // 2177  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2178  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2179  report f1, 15
    56'h6c001000011ec1,  // 2180  call scrub  +1
    56'h70000800000001,  // 2181  return  +1
    // _hash_challenge, exposed: hash
    56'h6c000000024601,  // 2182  call begin_hash  +1
    56'h58020000000800,  // 2183  c1 = count 32
    56'h78000c2001dd02,  // 2184  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 2185  sha2_swap  +2
    56'h6c001000052401,  // 2186  call _begin_challenge  +1
    56'h4002000003d002,  // 2187  f1 = test_bit operand3, 32  +2
    56'h680000020224c1,  // 2188  skip to 2195 unless f1  +1
    56'h58020000001000,  // 2189  c1 = count 64
    56'h78000c20017202,  // 2190  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 2191  sha2_swap  +2
    56'h58020000001000,  // 2192  c1 = count 64
    56'h78000c20017202,  // 2193  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 2194  sha2_swap  +2
    56'h4002000003d002,  // 2195  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 2196  f1 = logic f1, f1, 3
    56'h68000002022d01,  // 2197  skip to 2228 unless f1  +1
    56'h78000000000002,  // 2198  receive  +2
    56'h50000000000400,  // 2199  loaded = load chunk_length
    56'h098000000024c1,  // 2200  r0 = move #256  +1
    56'h16800000000001,  // 2201  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2202  f1 = test_negative r0  +2
    56'h50000000000400,  // 2203  loaded = load chunk_length
    56'h098000000024c1,  // 2204  r0 = move #256  +1
    56'h16800000000001,  // 2205  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 2206  f2 = test_negative r0  +2
    56'h44040840000180,  // 2207  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2208  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2209  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2210  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2211  report f2, 15
    56'h680000020229c1,  // 2212  skip to 2215 unless f1  +1
    56'h74000000000200,  // 2213  report 8
    56'h7c000000000000,  // 2214  halt
    56'h40020000008200,  // 2215  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 2216  loaded = load chunk_length
    56'h00000000000000,  // 2217  nop
    56'h440208200000c0,  // 2218  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2219  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 2220  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 2221  sha2_swap  +2
    56'h50000000000400,  // 2222  loaded = load chunk_length
    56'h00000000000000,  // 2223  nop
    56'h5e820000004002,  // 2224  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 2225  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 2226  sha2_swap  +2
    56'h68000002022581,  // 2227  skip to 2198 unless f1  +1
    56'h780004e0000002,  // 2228  sha2_swap  +2
    56'h58020000001000,  // 2229  c1 = count 64
    56'h78000ca0018202,  // 2230  digest = sha2_finish c1  +2
    56'h58020000001000,  // 2231  c1 = count 64
    56'h78000c00000002,  // 2232  sha2_begin c1  +2
    56'h58020000001000,  // 2233  c1 = count 64
    56'h78000c20018202,  // 2234  sha2_absorb c1, digest  +2
    56'h58020000000800,  // 2235  c1 = count 32
    56'h78000ca0023102,  // 2236  tag1 = sha2_finish c1  +2
    56'h58020000001000,  // 2237  c1 = count 64
    56'h78000c00000002,  // 2238  sha2_begin c1  +2
    56'h780004a0000002   // 2239  sha2_finish  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h780004e0000002,  // 2240  sha2_swap  +2
    56'h58020000001000,  // 2241  c1 = count 64
    56'h78000ca0018202,  // 2242  digest = sha2_finish c1  +2
    56'h58020000001000,  // 2243  c1 = count 64
    56'h78000c00000002,  // 2244  sha2_begin c1  +2
    56'h780004a0000002,  // 2245  sha2_finish  +2
    56'h50000000008187,  // 2246  loaded = load tag0  +7
    56'h00000000000000,  // 2247  nop
    56'h0a800000000000,  // 2248  r0 = move loaded
    56'h50000000008c47,  // 2249  loaded = load tag1  +7
    56'h00000000000000,  // 2250  nop
    56'h16800000000001,  // 2251  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2252  f1 = test_zero r0  +2
    56'h50000000008187,  // 2253  loaded = load tag0  +7
    56'h00000000000000,  // 2254  nop
    56'h0a800000000000,  // 2255  r0 = move loaded
    56'h50000000008c47,  // 2256  loaded = load tag1  +7
    56'h00000000000000,  // 2257  nop
    56'h16800000000001,  // 2258  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2259  f2 = test_zero r0  +2
    56'h44040840000180,  // 2260  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2261  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2262  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2263  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2264  report f2, 15
    56'h44020820000300,  // 2265  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2266  f1 = logic f1, f1, 3
    56'h68000002023781,  // 2267  skip to 2270 unless f1  +1
    56'h74000000000240,  // 2268  report 9
    56'h7c000000000000,  // 2269  halt
    56'h58020000001000,  // 2270  c1 = count 64
    56'h78000b20018202,  // 2271  digest = split c1  +2
    56'h6c001000011ec1,  // 2272  call scrub  +1
    56'h70000800000001,  // 2273  return  +1
    // multiply_add
    56'h09800000002480,  // 2274  r0 = move constant[146]
    56'h098200000041c1,  // 2275  r1 = move constant[263]  +1
    56'h2c000020000000,  // 2276  set_modulus r0, r1
    56'h2580180000424d,  // 2277  r0 = multiply_short r3, constant[265]  +13
    56'h2400280000000d,  // 2278  r0 = multiply_short r5, r0  +13
    56'h18040080000001,  // 2279  r2 = add_modular r0, r4  +1
    56'h70000000000001,  // 2280  return  +1
    // _release_signature, exposed: unmasking
    56'h50000000005a87,  // 2281  loaded = load sum1  +7
    56'h00000000000000,  // 2282  nop
    56'h0ac00000000001,  // 2283  r32 = move loaded  +1
    56'h6c0000000176c1,  // 2284  call bounded  +1
    56'h08040420000000,  // 2285  r2 = move r33
    56'h50000000005287,  // 2286  loaded = load nonce1  +7
    56'h00000000000000,  // 2287  nop
    56'h0ac00000000001,  // 2288  r32 = move loaded  +1
    56'h6c0000000176c1,  // 2289  call bounded  +1
    56'h10001420000001,  // 2290  r0 = add r2, r33  +1
    56'h15820000002481,  // 2291  r1 = subtract r0, constant[146]  +1
    56'h34020020000002,  // 2292  f1 = test_negative r1  +2
    56'h08800802000001,  // 2293  r0 = move f1 ? r0 : r1  +1
    56'h54000000003287,  // 2294  result1 = store r0  +7
    56'h00000000000001,  // 2295  nop  +1
    56'h50000000003287,  // 2296  loaded = load result1  +7
    56'h00000000000000,  // 2297  nop
    56'h0a800000000001,  // 2298  r0 = move loaded  +1
    56'h54000000003b47,  // 2299  witness = store r0  +7
    56'h00000000000001,  // 2300  nop  +1
    56'h50000000005a87,  // 2301  loaded = load sum1  +7
    56'h00000000000000,  // 2302  nop
    56'h0ac00000000001   // 2303  r32 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h6c0000000176c1,  // 2304  call bounded  +1
    56'h08040420000000,  // 2305  r2 = move r33
    56'h50000000005287,  // 2306  loaded = load nonce1  +7
    56'h00000000000000,  // 2307  nop
    56'h0ac00000000001,  // 2308  r32 = move loaded  +1
    56'h6c0000000176c1,  // 2309  call bounded  +1
    56'h10001420000001,  // 2310  r0 = add r2, r33  +1
    56'h15820000002481,  // 2311  r1 = subtract r0, constant[146]  +1
    56'h34020020000002,  // 2312  f1 = test_negative r1  +2
    56'h08800802000001,  // 2313  r0 = move f1 ? r0 : r1  +1
    56'h54000000003287,  // 2314  result1 = store r0  +7
    56'h00000000000001,  // 2315  nop  +1
    56'h50000000003287,  // 2316  loaded = load result1  +7
    56'h00000000000000,  // 2317  nop
    56'h0a800000000000,  // 2318  r0 = move loaded
    56'h50000000003b47,  // 2319  loaded = load witness  +7
    56'h00000000000000,  // 2320  nop
    56'h16800000000001,  // 2321  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2322  f1 = test_zero r0  +2
    56'h44020820000300,  // 2323  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2324  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2325  report f1, 15
    56'h74000060000040,  // 2326  report 1
    56'h70000800000001,  // 2327  return  +1
    // begin_hash
    56'h58020000001000,  // 2328  c1 = count 64
    56'h78000c00000002,  // 2329  sha2_begin c1  +2
    56'h40020000102802,  // 2330  f1 = test_bit has_prefix  +2
    56'h68000002024981,  // 2331  skip to 2342 unless f1  +1
    56'h58020000000800,  // 2332  c1 = count 32
    56'h78000c2001fd02,  // 2333  sha2_absorb c1, label  +2
    56'h58020000000040,  // 2334  c1 = count 1
    56'h78000c20007a02,  // 2335  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 2336  c1 = count 1
    56'h78000c20007902,  // 2337  sha2_absorb c1, operand3  +2
    56'h50000000001e40,  // 2338  loaded = load operand3
    56'h00000000000000,  // 2339  nop
    56'h5e820000003fc2,  // 2340  c1 = count_from loaded, 255  +2
    56'h78000c20008102,  // 2341  sha2_absorb c1, operand4  +2
    56'h70000000000001,  // 2342  return  +1
    // decide
    56'h50000000006087,  // 2343  loaded = load digest  +7
    56'h00000000000000,  // 2344  nop
    56'h0a800000000001,  // 2345  r0 = move loaded  +1
    56'h54000000008e47,  // 2346  wide = store r0  +7
    56'h50000000006287,  // 2347  loaded = load digest, 8  +7
    56'h00000000000000,  // 2348  nop
    56'h0a800000000001,  // 2349  r0 = move loaded  +1
    56'h54000000009047,  // 2350  wide = store r0, 8  +7
    56'h00000000000001,  // 2351  nop  +1
    56'h6c000800052581,  // 2352  call reduce_wide  +1
    56'h08000000000000,  // 2353  r0 = move r0
    56'h50000000001c47,  // 2354  loaded = load operand2  +7
    56'h00000000000000,  // 2355  nop
    56'h0a820000000001,  // 2356  r1 = move loaded  +1
    56'h15840800002481,  // 2357  r2 = subtract r1, constant[146]  +1
    56'h34040040000002,  // 2358  f2 = test_negative r2  +2
    56'h440410400000c0,  // 2359  f2 = logic f2, f2, 3
    56'h68000004024ec1,  // 2360  skip to 2363 unless f2  +1
    56'h740000000001c0,  // 2361  report 7
    56'h7c000000000000,  // 2362  halt
    56'h09840000002301,  // 2363  r2 = move constant[140]  +1
    56'h2c001040000000,  // 2364  set_modulus r2, r2
    56'h50000000001847,  // 2365  loaded = load operand0  +7
    56'h400a00000347c0,  // 2366  f5 = test_bit operand0, 255
    56'h0a840000000000   // 2367  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h400600000387c0,  // 2368  f3 = test_bit operand1, 255
    56'h15861000002001,  // 2369  r3 = subtract r2, constant[128]  +1
    56'h34040060000000,  // 2370  f2 = test_negative r3
    56'h09880000002381,  // 2371  r4 = move #1  +1
    56'h08841844000001,  // 2372  r2 = move f2 ? r2 : r3  +1
    56'h8d841000002380,  // 2373  r2 = multiply_folded r2, #1
    56'h15841000002301,  // 2374  r2 = subtract r2, constant[140]  +1
    56'h34080040000000,  // 2375  f4 = test_negative r2
    56'h50000000001a47,  // 2376  loaded = load operand1  +7
    56'h900e1040000000,  // 2377  r7 = square_folded r2
    56'h0a860000000000,  // 2378  r3 = move loaded
    56'h098a0000002380,  // 2379  r5 = move #1
    56'h158c1800002001,  // 2380  r6 = subtract r3, constant[128]  +1
    56'h340400c0000001,  // 2381  f2 = test_negative r6  +1
    56'h1c0620e0000000,  // 2382  r3 = subtract_modular r4, r7
    56'h08883064000000,  // 2383  r4 = move f2 ? r3 : r6
    56'h8d8838000042c0,  // 2384  r4 = multiply_folded r7, constant[267]
    56'h8dc02000002380,  // 2385  r32 = multiply_folded r4, #1
    56'h15882000002301,  // 2386  r4 = subtract r4, constant[140]  +1
    56'h34040080000002,  // 2387  f2 = test_negative r4  +2
    56'h19882000002380,  // 2388  r4 = add_modular r4, #1
    56'h900d0400000000,  // 2389  r6 = square_folded r32
    56'h8c0a1880000000,  // 2390  r5 = multiply_folded r3, r4
    56'h58020000000004,  // 2391  c1 = count  +4
    56'h1c0c28c0000000,  // 2392  r6 = subtract_modular r5, r6
    56'h8d8e30000042c0,  // 2393  r7 = multiply_folded r6, constant[267]
    56'h900e28a0000005,  // 2394  r7 = square_folded r5  +5
    56'h198e3800002380,  // 2395  r7 = add_modular r7, #1
    56'h8c1038a0000000,  // 2396  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  // 2397  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  // 2398  r10 = square_folded r8
    56'h90164920000006,  // 2399  r11 = square_folded r9  +6
    56'h8c165920000006,  // 2400  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  // 2401  r12 = square_folded r11  +6
    56'h90145140000000,  // 2402  r10 = square_folded r10
    56'h90186180000003,  // 2403  r12 = square_folded r12  +3
    56'h60000820025881,  // 2404  loop c1 to 2402  +1
    56'h00000000000000,  // 2405  nop
    56'h8c105100000000,  // 2406  r8 = multiply_folded r10, r8
    56'h8c106160000000,  // 2407  r8 = multiply_folded r12, r11
    56'h580200000000c4,  // 2408  c1 = count 3  +4
    56'h90104100000000,  // 2409  r8 = square_folded r8
    56'h90104100000005,  // 2410  r8 = square_folded r8  +5
    56'h8c1040a0000000,  // 2411  r8 = multiply_folded r8, r5
    56'h8c144120000005,  // 2412  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  // 2413  r11 = square_folded r8
    56'h90185140000006,  // 2414  r12 = square_folded r10  +6
    56'h90165960000000,  // 2415  r11 = square_folded r11
    56'h90186180000003,  // 2416  r12 = square_folded r12  +3
    56'h60000820025bc1,  // 2417  loop c1 to 2415  +1
    56'h00000000000000,  // 2418  nop
    56'h8c165900000000,  // 2419  r11 = multiply_folded r11, r8
    56'h8c166140000000,  // 2420  r11 = multiply_folded r12, r10
    56'h580200000000c4,  // 2421  c1 = count 3  +4
    56'h90165960000000,  // 2422  r11 = square_folded r11
    56'h90185960000006,  // 2423  r12 = square_folded r11  +6
    56'h90165960000000,  // 2424  r11 = square_folded r11
    56'h90186180000003,  // 2425  r12 = square_folded r12  +3
    56'h60000820025e01,  // 2426  loop c1 to 2424  +1
    56'h00000000000000,  // 2427  nop
    56'h8c165900000000,  // 2428  r11 = multiply_folded r11, r8
    56'h8c186140000000,  // 2429  r12 = multiply_folded r12, r10
    56'h58020000000344,  // 2430  c1 = count 13  +4
    56'h901a5960000000   // 2431  r13 = square_folded r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h901c6180000006,  // 2432  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 2433  r13 = square_folded r13
    56'h901c71c0000003,  // 2434  r14 = square_folded r14  +3
    56'h60000820026041,  // 2435  loop c1 to 2433  +1
    56'h00000000000000,  // 2436  nop
    56'h8c166960000000,  // 2437  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 2438  r12 = multiply_folded r14, r12
    56'h58020000000704,  // 2439  c1 = count 28  +4
    56'h901a5960000000,  // 2440  r13 = square_folded r11
    56'h901c6180000006,  // 2441  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 2442  r13 = square_folded r13
    56'h901c71c0000003,  // 2443  r14 = square_folded r14  +3
    56'h60000820026281,  // 2444  loop c1 to 2442  +1
    56'h00000000000000,  // 2445  nop
    56'h8c166960000000,  // 2446  r11 = multiply_folded r13, r11
    56'h8c187180000000,  // 2447  r12 = multiply_folded r14, r12
    56'h58020000000e84,  // 2448  c1 = count 58  +4
    56'h901a5960000000,  // 2449  r13 = square_folded r11
    56'h901c6180000006,  // 2450  r14 = square_folded r12  +6
    56'h901a69a0000000,  // 2451  r13 = square_folded r13
    56'h901c71c0000003,  // 2452  r14 = square_folded r14  +3
    56'h600008200264c1,  // 2453  loop c1 to 2451  +1
    56'h00000000000000,  // 2454  nop
    56'h8c166960000000,  // 2455  r11 = multiply_folded r13, r11
    56'h8c167180000000,  // 2456  r11 = multiply_folded r14, r12
    56'h580200000000c4,  // 2457  c1 = count 3  +4
    56'h90165960000000,  // 2458  r11 = square_folded r11
    56'h90185960000006,  // 2459  r12 = square_folded r11  +6
    56'h90165960000000,  // 2460  r11 = square_folded r11
    56'h90186180000003,  // 2461  r12 = square_folded r12  +3
    56'h60000820026701,  // 2462  loop c1 to 2460  +1
    56'h00000000000000,  // 2463  nop
    56'h8c105900000000,  // 2464  r8 = multiply_folded r11, r8
    56'h8c146140000000,  // 2465  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  // 2466  c1 = count 123  +4
    56'h90164100000000,  // 2467  r11 = square_folded r8
    56'h90185140000006,  // 2468  r12 = square_folded r10  +6
    56'h90165960000000,  // 2469  r11 = square_folded r11
    56'h90186180000003,  // 2470  r12 = square_folded r12  +3
    56'h60000820026941,  // 2471  loop c1 to 2469  +1
    56'h00000000000000,  // 2472  nop
    56'h8c105900000000,  // 2473  r8 = multiply_folded r11, r8
    56'h8c106140000000,  // 2474  r8 = multiply_folded r12, r10
    56'h58020000000004,  // 2475  c1 = count  +4
    56'h90104100000000,  // 2476  r8 = square_folded r8
    56'h90144100000006,  // 2477  r10 = square_folded r8  +6
    56'h90104100000000,  // 2478  r8 = square_folded r8
    56'h90145140000003,  // 2479  r10 = square_folded r10  +3
    56'h60000820026b81,  // 2480  loop c1 to 2478  +1
    56'h00000000000000,  // 2481  nop
    56'h8c0a40a0000000,  // 2482  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  // 2483  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  // 2484  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  // 2485  r9 = square_folded r8
    56'h8d924000004305,  // 2486  r9 = multiply_folded r8, constant[268]  +5
    56'h8c144880000006,  // 2487  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  // 2488  r10 = subtract_modular r10, r3  +1
    56'h380c0140000000,  // 2489  f6 = test_zero r10
    56'h8c1030a0000001,  // 2490  r8 = multiply_folded r6, r5  +1
    56'h088a490c000001,  // 2491  r5 = move f6 ? r8 : r9  +1
    56'h8d942800004300,  // 2492  r10 = multiply_folded r5, constant[268]
    56'h901628a0000000,  // 2493  r11 = square_folded r5
    56'h941200a0000000,  // 2494  r9 = negate_modular r5
    56'h90084100000003   // 2495  r4 = square_folded r8  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h3c0c0140000000,  // 2496  f6 = test_odd r10
    56'h8c085880000000,  // 2497  r4 = multiply_folded r11, r4
    56'h380c0140000000,  // 2498  f6 = test_zero r10
    56'h440c30a0000180,  // 2499  f6 = logic f6, f5, 6
    56'h088a292c000000,  // 2500  r5 = move f6 ? r9 : r5
    56'h440a30a0000200,  // 2501  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 2502  f5 = logic f5, f5, 3
    56'h8c0620e0000000,  // 2503  r3 = multiply_folded r4, r7
    56'h1c062060000000,  // 2504  r3 = subtract_modular r4, r3
    56'h8d864000004300,  // 2505  r3 = multiply_folded r8, constant[268]
    56'h380c0060000002,  // 2506  f6 = test_zero r3  +2
    56'h440820c0000200,  // 2507  f4 = logic f4, f6, 8
    56'h440820a0000200,  // 2508  f4 = logic f4, f5, 8
    56'h1c0818c0000001,  // 2509  r4 = subtract_modular r3, r6  +1
    56'h380a0080000002,  // 2510  f5 = test_zero r4  +2
    56'h0886190a000001,  // 2511  r3 = move f5 ? r8 : r3  +1
    56'h8d901800004300,  // 2512  r8 = multiply_folded r3, constant[268]
    56'h90121860000000,  // 2513  r9 = square_folded r3
    56'h94080060000004,  // 2514  r4 = negate_modular r3  +4
    56'h3c0a0100000000,  // 2515  f5 = test_odd r8
    56'h8c0648e0000000,  // 2516  r3 = multiply_folded r9, r7
    56'h380a0100000000,  // 2517  f5 = test_zero r8
    56'h440a2860000180,  // 2518  f5 = logic f5, f3, 6
    56'h08cc188a000000,  // 2519  r38 = move f5 ? r4 : r3
    56'h44062860000200,  // 2520  f3 = logic f5, f3, 8
    56'h440618600000c1,  // 2521  f3 = logic f3, f3, 3  +1
    56'h1c0618c0000001,  // 2522  r3 = subtract_modular r3, r6  +1
    56'h380a0060000002,  // 2523  f5 = test_zero r3  +2
    56'h440410a0000200,  // 2524  f2 = logic f2, f5, 8
    56'h44041060000200,  // 2525  f2 = logic f2, f3, 8
    56'h44042040000200,  // 2526  f2 = logic f4, f2, 8
    56'h440410400000c0,  // 2527  f2 = logic f2, f2, 3
    56'h680000040278c1,  // 2528  skip to 2531 unless f2  +1
    56'h740000000001c0,  // 2529  report 7
    56'h7c000000000000,  // 2530  halt
    56'h11800800004340,  // 2531  r0 = add r1, constant[269]
    56'h11820000004340,  // 2532  r1 = add r0, constant[269]
    56'h15860000002480,  // 2533  r3 = subtract r0, constant[146]
    56'h15880800002480,  // 2534  r4 = subtract r1, constant[146]
    56'h34040060000000,  // 2535  f2 = test_negative r3
    56'h34060080000000,  // 2536  f3 = test_negative r4
    56'h944e00a0000000,  // 2537  r39 = negate_modular r5
    56'h54801804009248,  // 2538  digits = store f2 ? r0 : r3  +8
    56'h54802026009488,  // 2539  other_digits = store f3 ? r1 : r4  +8
    56'h09d00000002380,  // 2540  r40 = move #1
    56'h08520040000001,  // 2541  r41 = move r2  +1
    56'h6c0008000528c1,  // 2542  call doubled  +1
    56'h084e0420000000,  // 2543  r39 = move r33
    56'h08520440000000,  // 2544  r41 = move r34
    56'h08500460000001,  // 2545  r40 = move r35  +1
    56'h6c0008000528c1,  // 2546  call doubled  +1
    56'h084e0420000000,  // 2547  r39 = move r33
    56'h08520440000000,  // 2548  r41 = move r34
    56'h08500460000001,  // 2549  r40 = move r35  +1
    56'h6c0008000528c1,  // 2550  call doubled  +1
    56'h08000420000000,  // 2551  r0 = move r33
    56'h08100440000000,  // 2552  r8 = move r34
    56'h08300460000000,  // 2553  r24 = move r35
    56'h08540480000000,  // 2554  r42 = move r36
    56'h084e0000000000,  // 2555  r39 = move r0
    56'h08520100000000,  // 2556  r41 = move r8
    56'h08500300000001,  // 2557  r40 = move r24  +1
    56'h6c0008000528c1,  // 2558  call doubled  +1
    56'h082c0420000000   // 2559  r22 = move r33
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h08560440000000,  // 2560  r43 = move r34
    56'h08580460000000,  // 2561  r44 = move r35
    56'h085a0480000000,  // 2562  r45 = move r36
    56'h8da150000042c0,  // 2563  r16 = multiply_folded r42, constant[267]
    56'h084a0000000000,  // 2564  r37 = move r0
    56'h085c0100000000,  // 2565  r46 = move r8
    56'h085e0300000000,  // 2566  r47 = move r24
    56'h08600540000001,  // 2567  r48 = move r42  +1
    56'h086202c0000000,  // 2568  r49 = move r22
    56'h08640560000000,  // 2569  r50 = move r43
    56'h08660580000000,  // 2570  r51 = move r44
    56'h086805a0000001,  // 2571  r52 = move r45  +1
    56'h6c000800052c41,  // 2572  call _sum  +1
    56'h080200e0000000,  // 2573  r1 = move r7
    56'h081201e0000000,  // 2574  r9 = move r15
    56'h083202e0000000,  // 2575  r25 = move r23
    56'h086003e0000000,  // 2576  r48 = move r31
    56'h084a0020000000,  // 2577  r37 = move r1
    56'h8da380000042c0,  // 2578  r17 = multiply_folded r48, constant[267]
    56'h085c0120000000,  // 2579  r46 = move r9
    56'h085e0320000000,  // 2580  r47 = move r25
    56'h086202c0000000,  // 2581  r49 = move r22
    56'h08640560000001,  // 2582  r50 = move r43  +1
    56'h08660580000000,  // 2583  r51 = move r44
    56'h086805a0000001,  // 2584  r52 = move r45  +1
    56'h6c000800052c41,  // 2585  call _sum  +1
    56'h080400e0000000,  // 2586  r2 = move r7
    56'h081401e0000000,  // 2587  r10 = move r15
    56'h083402e0000000,  // 2588  r26 = move r23
    56'h086003e0000000,  // 2589  r48 = move r31
    56'h084a0040000000,  // 2590  r37 = move r2
    56'h8da580000042c0,  // 2591  r18 = multiply_folded r48, constant[267]
    56'h085c0140000000,  // 2592  r46 = move r10
    56'h085e0340000000,  // 2593  r47 = move r26
    56'h086202c0000000,  // 2594  r49 = move r22
    56'h08640560000001,  // 2595  r50 = move r43  +1
    56'h08660580000000,  // 2596  r51 = move r44
    56'h086805a0000001,  // 2597  r52 = move r45  +1
    56'h6c000800052c41,  // 2598  call _sum  +1
    56'h080600e0000000,  // 2599  r3 = move r7
    56'h081601e0000000,  // 2600  r11 = move r15
    56'h083602e0000000,  // 2601  r27 = move r23
    56'h086003e0000000,  // 2602  r48 = move r31
    56'h084a0060000000,  // 2603  r37 = move r3
    56'h8da780000042c0,  // 2604  r19 = multiply_folded r48, constant[267]
    56'h085c0160000000,  // 2605  r46 = move r11
    56'h085e0360000000,  // 2606  r47 = move r27
    56'h086202c0000000,  // 2607  r49 = move r22
    56'h08640560000001,  // 2608  r50 = move r43  +1
    56'h08660580000000,  // 2609  r51 = move r44
    56'h086805a0000001,  // 2610  r52 = move r45  +1
    56'h6c000800052c41,  // 2611  call _sum  +1
    56'h080800e0000000,  // 2612  r4 = move r7
    56'h081801e0000000,  // 2613  r12 = move r15
    56'h083802e0000000,  // 2614  r28 = move r23
    56'h086003e0000000,  // 2615  r48 = move r31
    56'h084a0080000000,  // 2616  r37 = move r4
    56'h8da980000042c0,  // 2617  r20 = multiply_folded r48, constant[267]
    56'h085c0180000000,  // 2618  r46 = move r12
    56'h085e0380000000,  // 2619  r47 = move r28
    56'h086202c0000000,  // 2620  r49 = move r22
    56'h08640560000001,  // 2621  r50 = move r43  +1
    56'h08660580000000,  // 2622  r51 = move r44
    56'h086805a0000001   // 2623  r52 = move r45  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h6c000800052c41,  // 2624  call _sum  +1
    56'h080a00e0000000,  // 2625  r5 = move r7
    56'h081a01e0000000,  // 2626  r13 = move r15
    56'h083a02e0000000,  // 2627  r29 = move r23
    56'h086003e0000000,  // 2628  r48 = move r31
    56'h084a00a0000000,  // 2629  r37 = move r5
    56'h8dab80000042c0,  // 2630  r21 = multiply_folded r48, constant[267]
    56'h085c01a0000000,  // 2631  r46 = move r13
    56'h085e03a0000000,  // 2632  r47 = move r29
    56'h086202c0000000,  // 2633  r49 = move r22
    56'h08640560000001,  // 2634  r50 = move r43  +1
    56'h08660580000000,  // 2635  r51 = move r44
    56'h086805a0000001,  // 2636  r52 = move r45  +1
    56'h6c000800052c41,  // 2637  call _sum  +1
    56'h080c00e0000000,  // 2638  r6 = move r7
    56'h081c01e0000000,  // 2639  r14 = move r15
    56'h083c02e0000000,  // 2640  r30 = move r23
    56'h086003e0000000,  // 2641  r48 = move r31
    56'h084a00c0000000,  // 2642  r37 = move r6
    56'h8dad80000042c0,  // 2643  r22 = multiply_folded r48, constant[267]
    56'h085c01c0000000,  // 2644  r46 = move r14
    56'h085e03c0000000,  // 2645  r47 = move r30
    56'h086202c0000000,  // 2646  r49 = move r22
    56'h08640560000001,  // 2647  r50 = move r43  +1
    56'h08660580000000,  // 2648  r51 = move r44
    56'h086805a0000001,  // 2649  r52 = move r45  +1
    56'h6c000800052c41,  // 2650  call _sum  +1
    56'h080e00e0000000,  // 2651  r7 = move r7
    56'h081e01e0000000,  // 2652  r15 = move r15
    56'h083e02e0000000,  // 2653  r31 = move r23
    56'h082e03e0000000,  // 2654  r23 = move r31
    56'h09ca0000000000,  // 2655  r37 = move constant[0]
    56'h8daeb8000042c0,  // 2656  r23 = multiply_folded r23, constant[267]
    56'h09d60000000800,  // 2657  r43 = move constant[32]
    56'h09d80000001000,  // 2658  r44 = move constant[64]
    56'h4004000012cf00,  // 2659  f2 = test_bit other_digits, 252
    56'h942e0000000000,  // 2660  r23 = negate_modular r0
    56'h40060000128700,  // 2661  f3 = test_bit digits, 252
    56'h08dab804000000,  // 2662  r45 = move f2 ? r0 : r23
    56'h945c0540000000,  // 2663  r46 = negate_modular r42
    56'h945404a0000000,  // 2664  r42 = negate_modular r37
    56'h08cb7544000000,  // 2665  r37 = move f2 ? r42 : r46
    56'h08d554a6000000,  // 2666  r42 = move f3 ? r37 : r42
    56'h945c0580000000,  // 2667  r46 = negate_modular r44
    56'h8c4b6d40000000,  // 2668  r37 = multiply_folded r45, r42
    56'h08d97586000000,  // 2669  r44 = move f3 ? r44 : r46
    56'h8c544560000000,  // 2670  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  // 2671  r43 = multiply_folded r45, r43
    56'h8c584540000000,  // 2672  r44 = multiply_folded r8, r42
    56'h8c572d80000000,  // 2673  r43 = multiply_folded r37, r44
    56'h58020000003c04,  // 2674  c1 = count 240  +4
    56'h18595d80000000,  // 2675  r44 = add_modular r43, r44
    56'h1856c560000000,  // 2676  r43 = add_modular r24, r43
    56'h1c4ac560000000,  // 2677  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  // 2678  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  // 2679  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  // 2680  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  // 2681  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  // 2682  r44 = square_folded r37
    56'h905b5540000000,  // 2683  r45 = square_folded r42
    56'h905d5d60000000,  // 2684  r46 = square_folded r43
    56'h18592ca0000001,  // 2685  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  // 2686  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000   // 2687  r46 = add_modular r44, r45
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h185f75c0000001,  // 2688  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  // 2689  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  // 2690  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  // 2691  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  // 2692  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001,  // 2693  r45 = multiply_folded r46, r45  +1
    56'h400408001292c0,  // 2694  f2 = test_bit c1, other_digits, 11
    56'h40080800129280,  // 2695  f4 = test_bit c1, other_digits, 10
    56'h40060800129240,  // 2696  f3 = test_bit c1, other_digits, 9
    56'h90596580000000,  // 2697  r44 = square_folded r44
    56'h905b6580000000,  // 2698  r45 = square_folded r44
    56'h90596da0000000,  // 2699  r44 = square_folded r45
    56'h18596580000000,  // 2700  r44 = add_modular r44, r44
    56'h40080800129200,  // 2701  f4 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  // 2702  r44 = multiply_folded r44, r45
    56'h48002040000240,  // 2703  index = start_index f4, f2, 9
    56'h4c001840000240,  // 2704  index = extend_index f3, f2, 9
    56'h185d6580000000,  // 2705  r46 = add_modular r44, r44
    56'h185f6d80000000,  // 2706  r47 = add_modular r45, r44
    56'h4c002040000240,  // 2707  index = extend_index f4, f2, 9
    56'h1c5b6d80000000,  // 2708  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  // 2709  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  // 2710  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000,  // 2711  r47 = multiply_folded r44, r45
    56'h8c616de0000000,  // 2712  r48 = multiply_folded r45, r47
    56'h09580000000000,  // 2713  r44 = move r[0 + index]
    56'h095a0200000002,  // 2714  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  // 2715  r47 = square_folded r46
    56'h90617de0000000,  // 2716  r48 = square_folded r47
    56'h90638600000000,  // 2717  r49 = square_folded r48
    56'h185f7de0000000,  // 2718  r47 = add_modular r47, r47
    56'h945c0580000000,  // 2719  r46 = negate_modular r44
    56'h8c5f7dc0000002,  // 2720  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  // 2721  r49 = add_modular r48, r47
    56'h18658e20000001,  // 2722  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  // 2723  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  // 2724  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  // 2725  r47 = multiply_folded r49, r48
    56'h8c618620000000,  // 2726  r48 = multiply_folded r48, r49
    56'h8c617e00000000,  // 2727  r48 = multiply_folded r47, r48
    56'h08d97584000000,  // 2728  r44 = move f2 ? r44 : r46
    56'h095c0100000002,  // 2729  r46 = move r[8 + index]  +2
    56'h90617de0000000,  // 2730  r48 = square_folded r47
    56'h90638600000000,  // 2731  r49 = square_folded r48
    56'h90638600000000,  // 2732  r49 = square_folded r48
    56'h18618600000000,  // 2733  r48 = add_modular r48, r48
    56'h945e05a0000000,  // 2734  r47 = negate_modular r45
    56'h8c6185e0000002,  // 2735  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  // 2736  r50 = add_modular r49, r49
    56'h18678e00000001,  // 2737  r51 = add_modular r49, r48  +1
    56'h1c638e00000000,  // 2738  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  // 2739  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  // 2740  r47 = multiply_folded r51, r49
    56'h8c619660000000,  // 2741  r48 = multiply_folded r50, r51
    56'h8c618620000000,  // 2742  r48 = multiply_folded r48, r49
    56'h08db7da4000000,  // 2743  r45 = move f2 ? r45 : r47
    56'h8c5b8640000000,  // 2744  r45 = multiply_folded r48, r50
    56'h400a0800124a80,  // 2745  f5 = test_bit c1, digits, 10
    56'h40060800124a40,  // 2746  f3 = test_bit c1, digits, 9
    56'h8c597dc0000000,  // 2747  r44 = multiply_folded r47, r46
    56'h8d5b8300000000,  // 2748  r45 = multiply_folded r48, r[24 + index]
    56'h8c5d85a0000000,  // 2749  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  // 2750  r47 = multiply_folded r47, r44
    56'h8c616d80000000   // 2751  r48 = multiply_folded r45, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h8c636dc0000000,  // 2752  r49 = multiply_folded r45, r46
    56'h40040800124ac0,  // 2753  f2 = test_bit c1, digits, 11
    56'h40080800124a00,  // 2754  f4 = test_bit c1, digits, 8
    56'h400a08001249c0,  // 2755  f5 = test_bit c1, digits, 7
    56'h400c0800124980,  // 2756  f6 = test_bit c1, digits, 6
    56'h48002840000240,  // 2757  index = start_index f5, f2, 9
    56'h185b6dc0000000,  // 2758  r45 = add_modular r45, r46
    56'h1c596dc0000000,  // 2759  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  // 2760  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  // 2761  r46 = add_modular r49, r47
    56'h8c5965c0000000,  // 2762  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  // 2763  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2764  r46 = multiply_folded r45, r44
    56'h4c001840000240,  // 2765  index = extend_index f3, f2, 9
    56'h4c002040000240,  // 2766  index = extend_index f4, f2, 9
    56'h4c002840000240,  // 2767  index = extend_index f5, f2, 9
    56'h4c003040000240,  // 2768  index = extend_index f6, f2, 9
    56'h905b6580000000,  // 2769  r45 = square_folded r44
    56'h905d6da0000000,  // 2770  r46 = square_folded r45
    56'h905f75c0000000,  // 2771  r47 = square_folded r46
    56'h185b6da0000000,  // 2772  r45 = add_modular r45, r45
    56'h0a580000001000,  // 2773  r44 = move constant[64 + index]
    56'h8c616d80000002,  // 2774  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000,  // 2775  r47 = add_modular r46, r45
    56'h18617de0000001,  // 2776  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000,  // 2777  r45 = subtract_modular r47, r48
    56'h1c5d75a0000000,  // 2778  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  // 2779  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  // 2780  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  // 2781  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  // 2782  r45 = move constant[0 + index]
    56'h945c0580000002,  // 2783  r46 = negate_modular r44  +2
    56'h90657de0000000,  // 2784  r50 = square_folded r47
    56'h90618600000000,  // 2785  r48 = square_folded r48
    56'h90638e20000000,  // 2786  r49 = square_folded r49
    56'h945e05a0000000,  // 2787  r47 = negate_modular r45
    56'h18637de0000000,  // 2788  r49 = add_modular r47, r47
    56'h400608001291c0,  // 2789  f3 = test_bit c1, other_digits, 7
    56'h40080800129180,  // 2790  f4 = test_bit c1, other_digits, 6
    56'h8c638e00000000,  // 2791  r49 = multiply_folded r49, r48
    56'h1c619600000000,  // 2792  r48 = subtract_modular r50, r48
    56'h18599600000000,  // 2793  r44 = add_modular r50, r48
    56'h08dd7584000000,  // 2794  r46 = move f2 ? r44 : r46
    56'h18638e20000000,  // 2795  r49 = add_modular r49, r49
    56'h8c5b6600000000,  // 2796  r45 = multiply_folded r44, r48
    56'h1c616620000000,  // 2797  r48 = subtract_modular r44, r49
    56'h8c5b8e00000000,  // 2798  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  // 2799  r45 = multiply_folded r49, r48
    56'h08d97da4000000,  // 2800  r44 = move f2 ? r45 : r47
    56'h8c598580000000,  // 2801  r44 = multiply_folded r48, r44
    56'h0a5e0000000800,  // 2802  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  // 2803  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  // 2804  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  // 2805  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  // 2806  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  // 2807  r49 = multiply_folded r45, r44
    56'h40040800129140,  // 2808  f2 = test_bit c1, other_digits, 5
    56'h40040800129100,  // 2809  f2 = test_bit c1, other_digits, 4
    56'h48002060000240,  // 2810  index = start_index f4, f3, 9
    56'h4c001060000240,  // 2811  index = extend_index f2, f3, 9
    56'h4c001060000240,  // 2812  index = extend_index f2, f3, 9
    56'h185965e0000000,  // 2813  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  // 2814  r46 = subtract_modular r44, r47
    56'h1c5b7620000000   // 2815  r45 = subtract_modular r46, r49
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h185f85a0000000,  // 2816  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  // 2817  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  // 2818  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  // 2819  r47 = multiply_folded r46, r45
    56'h09580000000000,  // 2820  r44 = move r[0 + index]
    56'h095a0200000002,  // 2821  r45 = move r[16 + index]  +2
    56'h905d75c0000000,  // 2822  r46 = square_folded r46
    56'h905d75c0000000,  // 2823  r46 = square_folded r46
    56'h185d75c0000000,  // 2824  r46 = add_modular r46, r46
    56'h90617de0000000,  // 2825  r48 = square_folded r47
    56'h8c6375e0000002,  // 2826  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  // 2827  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  // 2828  r46 = add_modular r46, r48
    56'h1c5f7600000000,  // 2829  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  // 2830  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  // 2831  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  // 2832  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  // 2833  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  // 2834  r46 = negate_modular r45
    56'h095e0100000002,  // 2835  r47 = move r[8 + index]  +2
    56'h90618600000000,  // 2836  r48 = square_folded r48
    56'h90658e20000000,  // 2837  r50 = square_folded r49
    56'h90679640000000,  // 2838  r51 = square_folded r50
    56'h94620580000000,  // 2839  r49 = negate_modular r44
    56'h18658e20000001,  // 2840  r50 = add_modular r49, r49  +1
    56'h8c679600000001,  // 2841  r51 = multiply_folded r50, r48  +1
    56'h1c619600000000,  // 2842  r48 = subtract_modular r50, r48
    56'h18659600000000,  // 2843  r50 = add_modular r50, r48
    56'h18679e60000000,  // 2844  r51 = add_modular r51, r51
    56'h8c5b9600000000,  // 2845  r45 = multiply_folded r50, r48
    56'h1c619660000000,  // 2846  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  // 2847  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  // 2848  r45 = multiply_folded r51, r48
    56'h08d98d86000000,  // 2849  r44 = move f3 ? r44 : r49
    56'h8c598640000000,  // 2850  r44 = multiply_folded r48, r50
    56'h08dd75a6000000,  // 2851  r46 = move f3 ? r45 : r46
    56'h8c596de0000000,  // 2852  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  // 2853  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  // 2854  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000,  // 2855  r47 = multiply_folded r45, r47
    56'h8c616d80000000,  // 2856  r48 = multiply_folded r45, r44
    56'h8d596300000002,  // 2857  r44 = multiply_folded r44, r[24 + index]  +2
    56'h40040800124940,  // 2858  f2 = test_bit c1, digits, 5
    56'h400608001248c0,  // 2859  f3 = test_bit c1, digits, 3
    56'h40080800124880,  // 2860  f4 = test_bit c1, digits, 2
    56'h1c616600000000,  // 2861  r48 = subtract_modular r44, r48
    56'h1c5965c0000000,  // 2862  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  // 2863  r45 = add_modular r44, r46
    56'h185d7da0000000,  // 2864  r46 = add_modular r47, r45
    56'h8c596600000000,  // 2865  r44 = multiply_folded r44, r48
    56'h8c5b75a0000000,  // 2866  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  // 2867  r46 = multiply_folded r45, r44
    56'h400a0800124900,  // 2868  f5 = test_bit c1, digits, 4
    56'h400a0800124840,  // 2869  f5 = test_bit c1, digits, 1
    56'h400c0800124800,  // 2870  f6 = test_bit c1, digits
    56'h48002840000240,  // 2871  index = start_index f5, f2, 9
    56'h90596580000000,  // 2872  r44 = square_folded r44
    56'h905b6da0000000,  // 2873  r45 = square_folded r45
    56'h905d75c0000000,  // 2874  r46 = square_folded r46
    56'h185b6da0000000,  // 2875  r45 = add_modular r45, r45
    56'h4c001840000240,  // 2876  index = extend_index f3, f2, 9
    56'h8c5f6d80000000,  // 2877  r47 = multiply_folded r45, r44
    56'h4c002040000240,  // 2878  index = extend_index f4, f2, 9
    56'h4c002840000240   // 2879  index = extend_index f5, f2, 9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h185d6d80000000,  // 2880  r46 = add_modular r45, r44
    56'h185f75c0000000,  // 2881  r47 = add_modular r46, r46
    56'h4c003040000240,  // 2882  index = extend_index f6, f2, 9
    56'h1c5975e0000000,  // 2883  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  // 2884  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000,  // 2885  r46 = multiply_folded r47, r44
    56'h8c5f65c0000000,  // 2886  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  // 2887  r47 = multiply_folded r46, r45
    56'h0a580000000000,  // 2888  r44 = move constant[0 + index]
    56'h0a5a0000001002,  // 2889  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  // 2890  r47 = square_folded r46
    56'h90617de0000000,  // 2891  r48 = square_folded r47
    56'h90617de0000000,  // 2892  r48 = square_folded r47
    56'h185d75c0000000,  // 2893  r46 = add_modular r46, r46
    56'h945c05a0000000,  // 2894  r46 = negate_modular r45
    56'h8c6375e0000001,  // 2895  r49 = multiply_folded r46, r47  +1
    56'h400608001290c0,  // 2896  f3 = test_bit c1, other_digits, 3
    56'h18638600000000,  // 2897  r49 = add_modular r48, r48
    56'h18657e00000000,  // 2898  r50 = add_modular r47, r48
    56'h40080800129080,  // 2899  f4 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  // 2900  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  // 2901  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  // 2902  r47 = multiply_folded r49, r47
    56'h8c619600000000,  // 2903  r48 = multiply_folded r50, r48
    56'h8c637e40000000,  // 2904  r49 = multiply_folded r47, r50
    56'h08db75a4000000,  // 2905  r45 = move f2 ? r45 : r46
    56'h945c0580000000,  // 2906  r46 = negate_modular r44
    56'h400a0800129040,  // 2907  f5 = test_bit c1, other_digits, 1
    56'h400c0800129000,  // 2908  f6 = test_bit c1, other_digits
    56'h90617de0000000,  // 2909  r48 = square_folded r47
    56'h90638600000000,  // 2910  r49 = square_folded r48
    56'h90598e20000000,  // 2911  r44 = square_folded r49
    56'h185f7de0000000,  // 2912  r47 = add_modular r47, r47
    56'h0a5e0000000800,  // 2913  r47 = move constant[32 + index]
    56'h8c597e00000000,  // 2914  r44 = multiply_folded r47, r48
    56'h48002060000240,  // 2915  index = start_index f4, f3, 9
    56'h4c002860000240,  // 2916  index = extend_index f5, f3, 9
    56'h08dd7584000000,  // 2917  r46 = move f2 ? r44 : r46
    56'h18658620000000,  // 2918  r50 = add_modular r48, r49
    56'h4c003060000240,  // 2919  index = extend_index f6, f3, 9
    56'h18616580000000,  // 2920  r48 = add_modular r44, r44
    56'h1c618620000000,  // 2921  r48 = subtract_modular r48, r49
    56'h1c619600000000,  // 2922  r48 = subtract_modular r50, r48
    56'h8c639600000000,  // 2923  r49 = multiply_folded r50, r48
    56'h8c658640000000,  // 2924  r50 = multiply_folded r48, r50
    56'h8c656600000000,  // 2925  r50 = multiply_folded r44, r48
    56'h09580000000000,  // 2926  r44 = move r[0 + index]
    56'h09600200000002,  // 2927  r48 = move r[16 + index]  +2
    56'h90638e20000000,  // 2928  r49 = square_folded r49
    56'h90679640000000,  // 2929  r51 = square_folded r50
    56'h90679640000000,  // 2930  r51 = square_folded r50
    56'h94640600000000,  // 2931  r50 = negate_modular r48
    56'h18679640000001,  // 2932  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  // 2933  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  // 2934  r52 = add_modular r51, r51
    56'h18639e20000000,  // 2935  r49 = add_modular r51, r49
    56'h1c679e20000001,  // 2936  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  // 2937  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  // 2938  r49 = multiply_folded r49, r51
    56'h946c0580000000,  // 2939  r54 = negate_modular r44
    56'h8c63a6a0000000,  // 2940  r49 = multiply_folded r52, r53
    56'h08e19606000000,  // 2941  r48 = move f3 ? r48 : r50
    56'h8c5da660000001,  // 2942  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000   // 2943  r45 = multiply_folded r53, r49
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h8c5d8dc0000000,  // 2944  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  // 2945  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  // 2946  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  // 2947  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  // 2948  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000,  // 2949  r49 = subtract_modular r47, r49
    56'h1c5b6de0000000,  // 2950  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  // 2951  r47 = add_modular r45, r47
    56'h8c596e20000000,  // 2952  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  // 2953  r45 = add_modular r50, r46
    56'h8c597da0000000,  // 2954  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  // 2955  r44 = multiply_folded r45, r47
    56'h095a0100000000,  // 2956  r45 = move r[8 + index]
    56'h8c596e20000000,  // 2957  r44 = multiply_folded r45, r49
    56'h08ddb586000000,  // 2958  r46 = move f3 ? r44 : r54
    56'h8c5965a0000000,  // 2959  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  // 2960  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  // 2961  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  // 2962  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  // 2963  r48 = multiply_folded r44, r45
    56'h8c596600000005,  // 2964  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  // 2965  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  // 2966  r47 = add_modular r48, r45
    56'h18597580000000,  // 2967  r44 = add_modular r46, r44
    56'h1c5d7580000000,  // 2968  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000,  // 2969  r37 = multiply_folded r47, r44
    56'h8c5575a0000000,  // 2970  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  // 2971  r43 = multiply_folded r44, r46  +2
    56'h60000980029e81,  // 2972  loop c1 to 2682  +1
    56'h00000000000001,  // 2973  nop  +1
    56'h09d00000002380,  // 2974  r40 = move #1
    56'h084e04c0000000,  // 2975  r39 = move r38
    56'h08520400000001,  // 2976  r41 = move r32  +1
    56'h6c0008000528c1,  // 2977  call doubled  +1
    56'h084e0420000000,  // 2978  r39 = move r33
    56'h08520440000000,  // 2979  r41 = move r34
    56'h08500460000001,  // 2980  r40 = move r35  +1
    56'h6c0008000528c1,  // 2981  call doubled  +1
    56'h084e0420000000,  // 2982  r39 = move r33
    56'h08520440000000,  // 2983  r41 = move r34
    56'h08500460000001,  // 2984  r40 = move r35  +1
    56'h6c0008000528c1,  // 2985  call doubled  +1
    56'h084e0420000000,  // 2986  r39 = move r33
    56'h08520440000000,  // 2987  r41 = move r34
    56'h08500460000001,  // 2988  r40 = move r35  +1
    56'h6c0008000528c1,  // 2989  call doubled  +1
    56'h08000420000000,  // 2990  r0 = move r33
    56'h08020440000000,  // 2991  r1 = move r34
    56'h08000460000000,  // 2992  r0 = move r35
    56'h8c000560000000,  // 2993  r0 = multiply_folded r0, r43
    56'h8c032800000000,  // 2994  r1 = multiply_folded r37, r0
    56'h8c015000000001,  // 2995  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000000,  // 2996  r1 = multiply_folded r1, r43
    56'h8c015800000002,  // 2997  r0 = multiply_folded r43, r0  +2
    56'h1c020800000001,  // 2998  r1 = subtract_modular r1, r0  +1
    56'h38040020000000,  // 2999  f2 = test_zero r1
    56'h1c000020000000,  // 3000  r0 = subtract_modular r0, r1
    56'h38060000000000,  // 3001  f3 = test_zero r0
    56'h38080000000001,  // 3002  f4 = test_zero r0  +1
    56'h440618600000c0,  // 3003  f3 = logic f3, f3, 3
    56'h44041080000200,  // 3004  f2 = logic f2, f4, 8
    56'h44041060000200,  // 3005  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3006  f2 = logic f2, f2, 12
    56'h70000000000001   // 3007  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    // _selected_reaches_n
    56'h50000000012007,  // 3008  loaded = load n  +7
    56'h00000000000000,  // 3009  nop
    56'h0a800000000001,  // 3010  r0 = move loaded  +1
    56'h540000000096c7,  // 3011  bound = store r0  +7
    56'h00000000000001,  // 3012  nop  +1
    56'h50000000012007,  // 3013  loaded = load n  +7
    56'h00000000000000,  // 3014  nop
    56'h0a800000000000,  // 3015  r0 = move loaded
    56'h500000000096c7,  // 3016  loaded = load bound  +7
    56'h00000000000000,  // 3017  nop
    56'h16800000000001,  // 3018  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3019  f2 = test_zero r0  +2
    56'h44041040000300,  // 3020  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3021  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3022  report f2, 15
    56'h58040000000900,  // 3023  c2 = count 36
    56'h78001380025b02,  // 3024  bound = compare_shares c2  +2
    56'h40040000131802,  // 3025  f2 = test_bit verdict  +2
    56'h44041040000300,  // 3026  f2 = logic f2, f2, 12
    56'h70001000000001,  // 3027  return  +1
    // _is_on_curve
    56'h6c001000035d01,  // 3028  call _modulo_p  +1
    56'h080000a0000000,  // 3029  r0 = move r5
    56'h50000000010007,  // 3030  loaded = load p  +7
    56'h00000000000000,  // 3031  nop
    56'h0a820000000000,  // 3032  r1 = move loaded
    56'h50000000001847,  // 3033  loaded = load operand0  +7
    56'h00000000000000,  // 3034  nop
    56'h0a840000000000,  // 3035  r2 = move loaded
    56'h50000000001a47,  // 3036  loaded = load operand1  +7
    56'h24061000000000,  // 3037  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 3038  r2 = move loaded
    56'h14061020000000,  // 3039  r3 = subtract r2, r1
    56'h24081000000000,  // 3040  r4 = multiply_short r2, r0
    56'h50000000014007,  // 3041  loaded = load a  +7
    56'h34080060000000,  // 3042  f4 = test_negative r3
    56'h0a880000000000,  // 3043  r4 = move loaded
    56'h28001860000000,  // 3044  r0 = square r3
    56'h24022000000000,  // 3045  r1 = multiply_short r4, r0
    56'h50000000014807,  // 3046  loaded = load b  +7
    56'h14021020000000,  // 3047  r1 = subtract r2, r1
    56'h0a840000000000,  // 3048  r2 = move loaded
    56'h28002080000000,  // 3049  r0 = square r4
    56'h24021000000000,  // 3050  r1 = multiply_short r2, r0
    56'h34040020000000,  // 3051  f2 = test_negative r1
    56'h18000020000002,  // 3052  r0 = add_modular r0, r1  +2
    56'h2404006000000d,  // 3053  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  // 3054  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 3055  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 3056  f3 = test_zero r0  +2
    56'h44061880000200,  // 3057  f3 = logic f3, f4, 8
    56'h44041840000200,  // 3058  f2 = logic f3, f2, 8
    56'h70000000000001,  // 3059  return  +1
    // _has_order_n
    56'h6c001000035d01,  // 3060  call _modulo_p  +1
    56'h080000a0000000,  // 3061  r0 = move r5
    56'h50000000010007,  // 3062  loaded = load p  +7
    56'h50000000001847,  // 3063  loaded = load operand0  +7
    56'h00000000000000,  // 3064  nop
    56'h0a820000000000,  // 3065  r1 = move loaded
    56'h50000000001a47,  // 3066  loaded = load operand1  +7
    56'h24020800000000,  // 3067  r1 = multiply_short r1, r0
    56'h0a820000000001,  // 3068  r1 = move loaded  +1
    56'h24040800000000,  // 3069  r2 = multiply_short r1, r0
    56'h50000000014007,  // 3070  loaded = load a  +7
    56'h00000000000000   // 3071  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h0a840000000001,  // 3072  r2 = move loaded  +1
    56'h24061000000000,  // 3073  r3 = multiply_short r2, r0
    56'h50000000014807,  // 3074  loaded = load b  +7
    56'h50000000012007,  // 3075  loaded = load n  +7
    56'h00000000000000,  // 3076  nop
    56'h0a800000000000,  // 3077  r0 = move loaded
    56'h50000000013800,  // 3078  loaded = load n_top_bit
    56'h54000000009908,  // 3079  bits0 = store r0  +8
    56'h0a800000000001,  // 3080  r0 = move loaded  +1
    56'h15880000004381,  // 3081  r4 = subtract r0, #2  +1
    56'h6c000800053041,  // 3082  call _ladder  +1
    56'h080000e0000000,  // 3083  r0 = move r7
    56'h38040100000000,  // 3084  f2 = test_zero r8
    56'h1c000120000001,  // 3085  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 3086  f2 = test_zero r0
    56'h440610400000c1,  // 3087  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 3088  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3089  f2 = logic f2, f2, 12
    56'h70000000000001,  // 3090  return  +1
    // multiple_of_n
    56'h50000000012002,  // 3091  loaded = load n  +2
    56'h098000000021c0,  // 3092  r0 = move #0
    56'h0a820000000000,  // 3093  r1 = move loaded
    56'h500000000120c2,  // 3094  loaded = load n, 3  +2
    56'h09840000002700,  // 3095  r2 = move constant[156]
    56'h0a860000000000,  // 3096  r3 = move loaded
    56'h50000000012181,  // 3097  loaded = load n, 6  +1
    56'h00000000000000,  // 3098  nop
    56'h0a880000000000,  // 3099  r4 = move loaded
    56'h50000000006882,  // 3100  loaded = load factor  +2
    56'h00000000000000,  // 3101  nop
    56'h0a8a0000000000,  // 3102  r5 = move loaded
    56'h50000000006941,  // 3103  loaded = load factor, 3  +1
    56'h00000000000000,  // 3104  nop
    56'h0a8c0000000001,  // 3105  r6 = move loaded  +1
    56'h2c001040000000,  // 3106  set_modulus r2, r2
    56'h240208a0000000,  // 3107  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3108  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3109  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3110  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 3111  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3112  r1 = add_modular r0, r1  +1
    56'h540000200069c6,  // 3113  blinded = store r1  +6
    56'h00000000000001,  // 3114  nop  +1
    56'h50000000006a83,  // 3115  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 3116  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 3117  r4 = move loaded  +1
    56'h18002000000001,  // 3118  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 3119  r0 = add_modular r0, r2  +1
    56'h54000000006a86,  // 3120  blinded = store r0, 3  +6
    56'h00000000000001,  // 3121  nop  +1
    56'h50000000006b43,  // 3122  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3123  nop
    56'h0a840000000001,  // 3124  r2 = move loaded  +1
    56'h18041060000001,  // 3125  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3126  r1 = add_modular r2, r1  +1
    56'h54000020006b45,  // 3127  blinded = store r1, 6  +5
    56'h00000000000001,  // 3128  nop  +1
    56'h50000000006c02,  // 3129  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3130  nop
    56'h0a820000000001,  // 3131  r1 = move loaded  +1
    56'h18000800000001,  // 3132  r0 = add_modular r1, r0  +1
    56'h54000000006c03,  // 3133  blinded = store r0, 9  +3
    56'h00000000000001,  // 3134  nop  +1
    56'h50000000006cc0   // 3135  loaded = load blinded, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h00000000000000,  // 3136  nop
    56'h70000000000001,  // 3137  return  +1
    // _one_if_p_folds
    56'h50000000010007,  // 3138  loaded = load p  +7
    56'h09800000002380,  // 3139  r0 = move #1
    56'h0a820000000000,  // 3140  r1 = move loaded
    56'h098400000021c0,  // 3141  r2 = move #0
    56'h15860800002300,  // 3142  r3 = subtract r1, constant[140]
    56'h158608000043c0,  // 3143  r3 = subtract r1, constant[271]
    56'h38040060000000,  // 3144  f2 = test_zero r3
    56'h38060060000000,  // 3145  f3 = test_zero r3
    56'h15820800004401,  // 3146  r1 = subtract r1, constant[272]  +1
    56'h44041060000380,  // 3147  f2 = logic f2, f3, 14
    56'h38060020000002,  // 3148  f3 = test_zero r1  +2
    56'h44041060000380,  // 3149  f2 = logic f2, f3, 14
    56'h08801004000001,  // 3150  r0 = move f2 ? r0 : r2  +1
    56'h70001000000001,  // 3151  return  +1
    // _modulo_p
    56'h50000000010007,  // 3152  loaded = load p  +7
    56'h00000000000000,  // 3153  nop
    56'h0a800000000001,  // 3154  r0 = move loaded  +1
    56'h2c000000000000,  // 3155  set_modulus r0, r0
    56'h09a20000002380,  // 3156  r17 = move #1
    56'h09a00000004141,  // 3157  r16 = move #255  +1
    56'h70001000000001,  // 3158  return  +1
    // _store
    56'h50000000014007,  // 3159  loaded = load a  +7
    56'h00000000000000,  // 3160  nop
    56'h0a800000000001,  // 3161  r0 = move loaded  +1
    56'h8c000040000000,  // 3162  r0 = multiply_folded r0, r2
    56'h50000000014807,  // 3163  loaded = load b  +7
    56'h00000000000000,  // 3164  nop
    56'h0a820000000001,  // 3165  r1 = move loaded  +1
    56'h8c020840000000,  // 3166  r1 = multiply_folded r1, r2
    56'h50000000006d47,  // 3167  loaded = load model_factor  +7
    56'h18020820000000,  // 3168  r1 = add_modular r1, r1
    56'h0a820000000000,  // 3169  r1 = move loaded
    56'h18060820000000,  // 3170  r3 = add_modular r1, r1
    56'h90040820000006,  // 3171  r2 = square_folded r1  +6
    56'h8c021020000000,  // 3172  r1 = multiply_folded r2, r1
    56'h8c042040000000,  // 3173  r2 = multiply_folded r4, r2
    56'h90021040000004,  // 3174  r1 = square_folded r2  +4
    56'h8c002820000000,  // 3175  r0 = multiply_folded r5, r1
    56'h90020820000000,  // 3176  r1 = square_folded r1
    56'h8c020020000005,  // 3177  r1 = multiply_folded r0, r1  +5
    56'h8c061820000000,  // 3178  r3 = multiply_folded r3, r1
    56'h54000040009b47,  // 3179  model_x = store r2  +7
    56'h54000000009d47,  // 3180  model_y = store r0  +7
    56'h54000020009f47,  // 3181  model_a = store r1  +7
    56'h5400006000a147,  // 3182  model_four_b = store r3  +7
    56'h00000000000001,  // 3183  nop  +1
    56'h70001000000001,  // 3184  return  +1
    // _check
    56'h50000000009b47,  // 3185  loaded = load model_x  +7
    56'h00000000000000,  // 3186  nop
    56'h0a860000000000,  // 3187  r3 = move loaded
    56'h50000000009d47,  // 3188  loaded = load model_y  +7
    56'h00000000000000,  // 3189  nop
    56'h0a880000000000,  // 3190  r4 = move loaded
    56'h50000000009f47,  // 3191  loaded = load model_a  +7
    56'h00000000000000,  // 3192  nop
    56'h0a8a0000000000,  // 3193  r5 = move loaded
    56'h5000000000a147,  // 3194  loaded = load model_four_b  +7
    56'h00000000000000,  // 3195  nop
    56'h0a8c0000000000,  // 3196  r6 = move loaded
    56'h50000000014007,  // 3197  loaded = load a  +7
    56'h00000000000000,  // 3198  nop
    56'h0a8e0000000001   // 3199  r7 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h8c0e3800000000,  // 3200  r7 = multiply_folded r7, r0
    56'h50000000014807,  // 3201  loaded = load b  +7
    56'h00000000000000,  // 3202  nop
    56'h0a900000000001,  // 3203  r8 = move loaded  +1
    56'h8c004000000000,  // 3204  r0 = multiply_folded r8, r0
    56'h50000000006d47,  // 3205  loaded = load model_factor  +7
    56'h18000000000000,  // 3206  r0 = add_modular r0, r0
    56'h0a800000000000,  // 3207  r0 = move loaded
    56'h18100000000000,  // 3208  r8 = add_modular r0, r0
    56'h90120000000006,  // 3209  r9 = square_folded r0  +6
    56'h8c004800000000,  // 3210  r0 = multiply_folded r9, r0
    56'h8c020920000000,  // 3211  r1 = multiply_folded r1, r9
    56'h90004920000004,  // 3212  r0 = square_folded r9  +4
    56'h8c001000000000,  // 3213  r0 = multiply_folded r2, r0
    56'h90020000000000,  // 3214  r1 = square_folded r0
    56'h8c023800000000,  // 3215  r1 = multiply_folded r7, r0
    56'h14001820000001,  // 3216  r0 = subtract r3, r1  +1
    56'h38040000000002,  // 3217  f2 = test_zero r0  +2
    56'h8c044020000000,  // 3218  r2 = multiply_folded r8, r1
    56'h44041040000300,  // 3219  f2 = logic f2, f2, 12
    56'h440410400000c4,  // 3220  f2 = logic f2, f2, 3  +4
    56'h740000040003c0,  // 3221  report f2, 15
    56'h14002000000001,  // 3222  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 3223  f2 = test_zero r0  +2
    56'h44041040000300,  // 3224  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3225  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3226  report f2, 15
    56'h14002820000001,  // 3227  r0 = subtract r5, r1  +1
    56'h38040000000002,  // 3228  f2 = test_zero r0  +2
    56'h44041040000300,  // 3229  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3230  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3231  report f2, 15
    56'h14003040000001,  // 3232  r0 = subtract r6, r2  +1
    56'h38040000000002,  // 3233  f2 = test_zero r0  +2
    56'h44041040000300,  // 3234  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3235  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3236  report f2, 15
    56'h70001000000001,  // 3237  return  +1
    // _ladder
    56'h6c001000031401,  // 3238  call _modulo_p  +1
    56'h08080220000000,  // 3239  r4 = move r17
    56'h080a0200000000,  // 3240  r5 = move r16
    56'h50000000009b47,  // 3241  loaded = load model_x  +7
    56'h0b000000000000,  // 3242  r0 = move random
    56'h0a8c0000000000,  // 3243  r6 = move loaded
    56'h50000000009d47,  // 3244  loaded = load model_y  +7
    56'h50000000009f47,  // 3245  loaded = load model_a  +7
    56'h8c000080000000,  // 3246  r0 = multiply_folded r0, r4
    56'h0a8e0000000000,  // 3247  r7 = move loaded
    56'h5000000000a147,  // 3248  loaded = load model_four_b  +7
    56'h38040000000000,  // 3249  f2 = test_zero r0
    56'h0a900000000000,  // 3250  r8 = move loaded
    56'h400400000d9fc0,  // 3251  f2 = test_bit blinded, 415
    56'h08920084000001,  // 3252  r9 = move f2 ? r4 : r0  +1
    56'h8c143120000000,  // 3253  r10 = multiply_folded r6, r9
    56'h90024920000000,  // 3254  r1 = square_folded r9
    56'h098000000021c4,  // 3255  r0 = move #0  +4
    56'h90045140000000,  // 3256  r2 = square_folded r10
    56'h8c065120000000,  // 3257  r3 = multiply_folded r10, r9
    56'h8c063820000000,  // 3258  r3 = multiply_folded r7, r1
    56'h58040000006780,  // 3259  c2 = count 414
    56'h8c184020000003,  // 3260  r12 = multiply_folded r8, r1  +3
    56'h18161860000001,  // 3261  r11 = add_modular r3, r3  +1
    56'h1c1a1060000000,  // 3262  r13 = subtract_modular r2, r3
    56'h8c026160000000   // 3263  r1 = multiply_folded r12, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h900469a0000000,  // 3264  r2 = square_folded r13
    56'h18045960000000,  // 3265  r2 = add_modular r11, r11
    56'h18021060000000,  // 3266  r1 = add_modular r2, r3
    56'h8c046020000000,  // 3267  r2 = multiply_folded r12, r1
    56'h8c021020000002,  // 3268  r1 = multiply_folded r2, r1  +2
    56'h1c021020000002,  // 3269  r1 = subtract_modular r2, r1  +2
    56'h08964824000000,  // 3270  r11 = move f2 ? r1 : r9
    56'h18020840000001,  // 3271  r1 = add_modular r1, r2  +1
    56'h08980024000001,  // 3272  r12 = move f2 ? r1 : r0  +1
    56'h0b000000000000,  // 3273  r0 = move random
    56'h800010000d3840,  // 3274  choice = start_shuffle c2, blinded, 1
    56'h8c000080000002,  // 3275  r0 = multiply_folded r0, r4  +2
    56'h880010000d3803,  // 3276  choice = flip_shuffle c2, blinded  +3
    56'h38040000000002,  // 3277  f2 = test_zero r0  +2
    56'h08800084000001,  // 3278  r0 = move f2 ? r4 : r0  +1
    56'h8c064800400000,  // 3279  ~r3 = multiply_folded r9, r0
    56'h8c046000400000,  // 3280  ~r2 = multiply_folded r12, r0
    56'h8c025000400000,  // 3281  ~r1 = multiply_folded r10, r0
    56'h8c005800400006,  // 3282  ~r0 = multiply_folded r11, r0  +6
    56'h901a1041800000,  // 3283  r13 = square_folded ~r2
    56'h8c1c1061800000,  // 3284  r14 = multiply_folded ~r2, ~r3
    56'h8c1e0061800000,  // 3285  r15 = multiply_folded ~r0, ~r3
    56'h8c201021800000,  // 3286  r16 = multiply_folded ~r2, ~r1
    56'h90220001800002,  // 3287  r17 = square_folded ~r0  +2
    56'h8c2441a0000000,  // 3288  r18 = multiply_folded r8, r13
    56'h8c0039a0000000,  // 3289  r0 = multiply_folded r7, r13
    56'h8c0239c0000000,  // 3290  r1 = multiply_folded r7, r14
    56'h181e7a00000000,  // 3291  r15 = add_modular r15, r16
    56'h1c207a00000000,  // 3292  r16 = subtract_modular r15, r16
    56'h8c0441c0000000,  // 3293  r2 = multiply_folded r8, r14
    56'h8c040021800000,  // 3294  r2 = multiply_folded ~r0, ~r1
    56'h8c020041800000,  // 3295  r1 = multiply_folded ~r0, ~r2
    56'h1c048800000000,  // 3296  r2 = subtract_modular r17, r0
    56'h180679e0000000,  // 3297  r3 = add_modular r15, r15
    56'h90128200000000,  // 3298  r9 = square_folded r16
    56'h90041040000000,  // 3299  r2 = square_folded r2
    56'h8c0011c0000000,  // 3300  r0 = multiply_folded r2, r14
    56'h18021020000000,  // 3301  r1 = add_modular r2, r1
    56'h18020820000000,  // 3302  r1 = add_modular r1, r1
    56'h8c021820000000,  // 3303  r1 = multiply_folded r3, r1
    56'h8c069020000000,  // 3304  r3 = multiply_folded r18, r1
    56'h8c003120000000,  // 3305  r0 = multiply_folded r6, r9
    56'h18028800000000,  // 3306  r1 = add_modular r17, r0
    56'h18060820000000,  // 3307  r3 = add_modular r1, r1
    56'h8c0491a0000000,  // 3308  r2 = multiply_folded r18, r13
    56'h8c001820000001,  // 3309  r0 = multiply_folded r3, r1  +1
    56'h18020800000000,  // 3310  r1 = add_modular r1, r0
    56'h1c161060000002,  // 3311  r11 = subtract_modular r2, r3  +2
    56'h1c140800000000,  // 3312  r10 = subtract_modular r1, r0
    56'h18180040000000,  // 3313  r12 = add_modular r0, r2
    56'h60001020033241,  // 3314  loop c2 to 3273  +1
    56'h800000000d3800,  // 3315  choice = start_shuffle blinded
    56'h0b000000000001,  // 3316  r0 = move random  +1
    56'h8c000080000003,  // 3317  r0 = multiply_folded r0, r4  +3
    56'h0b000000000001,  // 3318  r0 = move random  +1
    56'h8c0c0080000000,  // 3319  r6 = multiply_folded r0, r4
    56'h38040000000002,  // 3320  f2 = test_zero r0  +2
    56'h08800084000001,  // 3321  r0 = move f2 ? r4 : r0  +1
    56'h8c005800400000,  // 3322  ~r0 = multiply_folded r11, r0
    56'h8c025000400000,  // 3323  ~r1 = multiply_folded r10, r0
    56'h8c046000400000,  // 3324  ~r2 = multiply_folded r12, r0
    56'h8c064800400000,  // 3325  ~r3 = multiply_folded r9, r0
    56'h380400c0000004,  // 3326  f2 = test_zero r6  +4
    56'h088c3084000001   // 3327  r6 = move f2 ? r4 : r6  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h8c0000c0800000,  // 3328  r0 = multiply_folded ~r0, r6
    56'h8c0210c0800000,  // 3329  r1 = multiply_folded ~r2, r6
    56'h8c0408c0800000,  // 3330  r2 = multiply_folded ~r1, r6
    56'h8c0618c0800000,  // 3331  r3 = multiply_folded ~r3, r6
    56'h50000000009b47,  // 3332  loaded = load model_x  +7
    56'h8c0e0860000000,  // 3333  r7 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 3334  r6 = move loaded
    56'h50000000009d47,  // 3335  loaded = load model_y  +7
    56'h8c123020000000,  // 3336  r9 = multiply_folded r6, r1
    56'h0a900000000000,  // 3337  r8 = move loaded
    56'h50000000009f47,  // 3338  loaded = load model_a  +7
    56'h90160820000000,  // 3339  r11 = square_folded r1
    56'h0a940000000000,  // 3340  r10 = move loaded
    56'h5000000000a147,  // 3341  loaded = load model_four_b  +7
    56'h8c185020000000,  // 3342  r12 = multiply_folded r10, r1
    56'h0a940000000000,  // 3343  r10 = move loaded
    56'h50000000006d47,  // 3344  loaded = load model_factor  +7
    56'h8c125160000000,  // 3345  r9 = multiply_folded r10, r11
    56'h0a940000000000,  // 3346  r10 = move loaded
    56'h8c1c3000000000,  // 3347  r14 = multiply_folded r6, r0
    56'h18164800000000,  // 3348  r11 = add_modular r9, r0
    56'h181a1040000001,  // 3349  r13 = add_modular r2, r2  +1
    56'h1c1c4800000001,  // 3350  r14 = subtract_modular r9, r0  +1
    56'h901671c0000000,  // 3351  r11 = square_folded r14
    56'h181861c0000000,  // 3352  r12 = add_modular r12, r14
    56'h18184100000000,  // 3353  r12 = add_modular r8, r8
    56'h18186180000000,  // 3354  r12 = add_modular r12, r12
    56'h18166180000000,  // 3355  r11 = add_modular r12, r12
    56'h8c0e6160000000,  // 3356  r7 = multiply_folded r12, r11
    56'h8c0e58e0000000,  // 3357  r7 = multiply_folded r11, r7
    56'h380600e0000000,  // 3358  f3 = test_zero r7
    56'h8c126960000000,  // 3359  r9 = multiply_folded r13, r11
    56'h38040020000000,  // 3360  f2 = test_zero r1
    56'h38080060000001,  // 3361  f4 = test_zero r3  +1
    56'h181248e0000000,  // 3362  r9 = add_modular r9, r7
    56'h8c0e00e0000000,  // 3363  r7 = multiply_folded r0, r7
    56'h8c164860000000,  // 3364  r11 = multiply_folded r9, r3
    56'h8c1208e0000000,  // 3365  r9 = multiply_folded r1, r7
    56'h44081080000380,  // 3366  f4 = logic f2, f4, 14
    56'h44081880000180,  // 3367  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 3368  f4 = logic f4, f4, 3
    56'h44082080000300,  // 3369  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 3370  f4 = logic f4, f4, 3
    56'h1c165920000001,  // 3371  r11 = subtract_modular r11, r9  +1
    56'h740000080003c0,  // 3372  report f4, 15
    56'h088c38c6000000,  // 3373  r6 = move f3 ? r6 : r7
    56'h940e0100000000,  // 3374  r7 = negate_modular r8
    56'h8c0c4940000000,  // 3375  r6 = multiply_folded r9, r10
    56'h088a58e6000000,  // 3376  r5 = move f3 ? r7 : r11
    56'h5c0400a0003fc0,  // 3377  c2 = count_from r5, 255
    56'h8c0e3140000000,  // 3378  r7 = multiply_folded r6, r10
    56'h90105140000002,  // 3379  r8 = square_folded r10  +2
    56'h088c3146000003,  // 3380  r6 = move f3 ? r10 : r6  +3
    56'h8c0c3100000006,  // 3381  r6 = multiply_folded r6, r8  +6
    56'h300020c0000000,  // 3382  divider = divide r4, r6
    56'h00000000000004,  // 3383  nop  +4
    56'h60001060034dc1,  // 3384  loop c2 to 3383  +1
    56'h00000000000000,  // 3385  nop
    56'h04080000000000,  // 3386  r4 = quotient divider
    56'h50000000009b47,  // 3387  loaded = load model_x  +7
    56'h8c100860000000,  // 3388  r8 = multiply_folded r1, r3
    56'h0a8c0000000000,  // 3389  r6 = move loaded
    56'h50000000009d47,  // 3390  loaded = load model_y  +7
    56'h50000000009f47   // 3391  loaded = load model_a  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h8c140060000000,  // 3392  r10 = multiply_folded r0, r3
    56'h0a920000000000,  // 3393  r9 = move loaded
    56'h5000000000a147,  // 3394  loaded = load model_four_b  +7
    56'h8c120840000000,  // 3395  r9 = multiply_folded r1, r2
    56'h0a960000000000,  // 3396  r11 = move loaded
    56'h8c160040000000,  // 3397  r11 = multiply_folded r0, r2
    56'h8c184900000000,  // 3398  r12 = multiply_folded r9, r8
    56'h8c1a5900000005,  // 3399  r13 = multiply_folded r11, r8  +5
    56'h181c5120000000,  // 3400  r14 = add_modular r10, r9
    56'h181e5980000000,  // 3401  r15 = add_modular r11, r12
    56'h181071c0000000,  // 3402  r8 = add_modular r14, r14
    56'h8c106900000000,  // 3403  r8 = multiply_folded r13, r8
    56'h8c0041e0000000,  // 3404  r0 = multiply_folded r8, r15
    56'h1c105120000000,  // 3405  r8 = subtract_modular r10, r9
    56'h1c105980000000,  // 3406  r8 = subtract_modular r11, r12
    56'h90024100000000,  // 3407  r1 = square_folded r8
    56'h90024100000000,  // 3408  r1 = square_folded r8
    56'h8c0469c0000000,  // 3409  r2 = multiply_folded r13, r14
    56'h38060000000000,  // 3410  f3 = test_zero r0
    56'h18000100000000,  // 3411  r0 = add_modular r0, r8
    56'h38080020000000,  // 3412  f4 = test_zero r1
    56'h38080040000000,  // 3413  f4 = test_zero r2
    56'h8c0608c0000000,  // 3414  r3 = multiply_folded r1, r6
    56'h44061880000200,  // 3415  f3 = logic f3, f4, 8
    56'h440618600000c0,  // 3416  f3 = logic f3, f3, 3
    56'h380a0060000002,  // 3417  f5 = test_zero r3  +2
    56'h440820a0000200,  // 3418  f4 = logic f4, f5, 8
    56'h1c001800000000,  // 3419  r0 = subtract_modular r3, r0
    56'h440820800000c0,  // 3420  f4 = logic f4, f4, 3
    56'h8c0000c0000006,  // 3421  r0 = multiply_folded r0, r6  +6
    56'h18000020000001,  // 3422  r0 = add_modular r0, r1  +1
    56'h1c000040000001,  // 3423  r0 = subtract_modular r0, r2  +1
    56'h380a0000000002,  // 3424  f5 = test_zero r0  +2
    56'h44062860000200,  // 3425  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3426  f3 = logic f3, f4, 8
    56'h44061860000300,  // 3427  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 3428  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 3429  report f3, 15
    56'h080000e0000000,  // 3430  r0 = move r7
    56'h080200a0000000,  // 3431  r1 = move r5
    56'h08040080000000,  // 3432  r2 = move r4
    56'h44041000000300,  // 3433  f2 = logic f2, 12
    56'h70001800000001,  // 3434  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 3435  f1 = logic f1, f1, 12
    56'h08000000000000,  // 3436  r0 = move r0
    56'h08020020000000,  // 3437  r1 = move r1
    56'h08040040000001,  // 3438  r2 = move r2  +1
    56'h6c002000054181,  // 3439  call store_point  +1
    56'h440408200000c0,  // 3440  f2 = logic f1, f1, 3
    56'h74000064000040,  // 3441  report f2, 1
    56'h74000002000280,  // 3442  report f1, 10
    56'h70000000000001,  // 3443  return  +1
    // _modulo_p
    56'h50000000010007,  // 3444  loaded = load p  +7
    56'h00000000000000,  // 3445  nop
    56'h0a800000000000,  // 3446  r0 = move loaded
    56'h50000000010807,  // 3447  loaded = load p_inverse  +7
    56'h00000000000000,  // 3448  nop
    56'h0a820000000001,  // 3449  r1 = move loaded  +1
    56'h2c000020000000,  // 3450  set_modulus r0, r1
    56'h50000000011007,  // 3451  loaded = load p_r_squared  +7
    56'h00000000000000,  // 3452  nop
    56'h0a8a0000000000,  // 3453  r5 = move loaded
    56'h50000000011800,  // 3454  loaded = load p_top_bit
    56'h00000000000000   // 3455  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h0a800000000001,  // 3456  r0 = move loaded  +1
    56'h70001000000001,  // 3457  return  +1
    // _store
    56'h50000000014007,  // 3458  loaded = load a  +7
    56'h00000000000000,  // 3459  nop
    56'h0a820000000001,  // 3460  r1 = move loaded  +1
    56'h24020840000000,  // 3461  r1 = multiply_short r1, r2
    56'h50000000014807,  // 3462  loaded = load b  +7
    56'h00000000000000,  // 3463  nop
    56'h0a820000000001,  // 3464  r1 = move loaded  +1
    56'h24040840000000,  // 3465  r2 = multiply_short r1, r2
    56'h50000000006d47,  // 3466  loaded = load model_factor  +7
    56'h00000000000000,  // 3467  nop
    56'h0a860000000001,  // 3468  r3 = move loaded  +1
    56'h28041860000001,  // 3469  r2 = square r3  +1
    56'h18041040000001,  // 3470  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 3471  r4 = add_modular r2, r2  +9
    56'h24041060000000,  // 3472  r2 = multiply_short r2, r3
    56'h24063040000000,  // 3473  r3 = multiply_short r6, r2
    56'h2804104000000b,  // 3474  r2 = square r2  +11
    56'h24023840000000,  // 3475  r1 = multiply_short r7, r2
    56'h28041040000000,  // 3476  r2 = square r2
    56'h24040840000000,  // 3477  r2 = multiply_short r1, r2
    56'h54000060009b47,  // 3478  model_x = store r3  +7
    56'h00000000000003,  // 3479  nop  +3
    56'h24022040000000,  // 3480  r1 = multiply_short r4, r2
    56'h54000020009d47,  // 3481  model_y = store r1  +7
    56'h54000040009f47,  // 3482  model_a = store r2  +7
    56'h5400002000a147,  // 3483  model_four_b = store r1  +7
    56'h00000000000001,  // 3484  nop  +1
    56'h70001000000001,  // 3485  return  +1
    // _check
    56'h50000000009b47,  // 3486  loaded = load model_x  +7
    56'h00000000000000,  // 3487  nop
    56'h0a860000000000,  // 3488  r3 = move loaded
    56'h50000000009d47,  // 3489  loaded = load model_y  +7
    56'h00000000000000,  // 3490  nop
    56'h0a880000000000,  // 3491  r4 = move loaded
    56'h50000000009f47,  // 3492  loaded = load model_a  +7
    56'h00000000000000,  // 3493  nop
    56'h0a8a0000000000,  // 3494  r5 = move loaded
    56'h5000000000a147,  // 3495  loaded = load model_four_b  +7
    56'h00000000000000,  // 3496  nop
    56'h0a8c0000000000,  // 3497  r6 = move loaded
    56'h50000000014007,  // 3498  loaded = load a  +7
    56'h00000000000000,  // 3499  nop
    56'h0a8e0000000001,  // 3500  r7 = move loaded  +1
    56'h24003800000000,  // 3501  r0 = multiply_short r7, r0
    56'h50000000014807,  // 3502  loaded = load b  +7
    56'h00000000000000,  // 3503  nop
    56'h0a8e0000000001,  // 3504  r7 = move loaded  +1
    56'h24103800000000,  // 3505  r8 = multiply_short r7, r0
    56'h50000000006d47,  // 3506  loaded = load model_factor  +7
    56'h00000000000000,  // 3507  nop
    56'h0a8e0000000001,  // 3508  r7 = move loaded  +1
    56'h281238e0000001,  // 3509  r9 = square r7  +1
    56'h18104100000001,  // 3510  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 3511  r8 = add_modular r8, r8  +9
    56'h240248e0000000,  // 3512  r1 = multiply_short r9, r7
    56'h24040920000000,  // 3513  r2 = multiply_short r1, r9
    56'h2802492000000b,  // 3514  r1 = square r9  +11
    56'h24001020000000,  // 3515  r0 = multiply_short r2, r1
    56'h28020820000000,  // 3516  r1 = square r1
    56'h24020020000000,  // 3517  r1 = multiply_short r0, r1
    56'h14001840000001,  // 3518  r0 = subtract r3, r2  +1
    56'h38040000000002   // 3519  f2 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [3583:0] Instructions55 = {
    56'h44041040000300,  // 3520  f2 = logic f2, f2, 12
    56'h440410400000c5,  // 3521  f2 = logic f2, f2, 3  +5
    56'h2404402000000d,  // 3522  r2 = multiply_short r8, r1  +13
    56'h740000040003c0,  // 3523  report f2, 15
    56'h14002000000001,  // 3524  r0 = subtract r4, r0  +1
    56'h38040000000002,  // 3525  f2 = test_zero r0  +2
    56'h44041040000300,  // 3526  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3527  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3528  report f2, 15
    56'h14002820000001,  // 3529  r0 = subtract r5, r1  +1
    56'h38040000000002,  // 3530  f2 = test_zero r0  +2
    56'h44041040000300,  // 3531  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3532  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3533  report f2, 15
    56'h14003040000001,  // 3534  r0 = subtract r6, r2  +1
    56'h38040000000002,  // 3535  f2 = test_zero r0  +2
    56'h44041040000300,  // 3536  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3537  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3538  report f2, 15
    56'h70001000000001,  // 3539  return  +1
    // _ladder
    56'h6c001000035d01,  // 3540  call _modulo_p  +1
    56'h080800a0000000,  // 3541  r4 = move r5
    56'h080a0000000000,  // 3542  r5 = move r0
    56'h50000000009b47,  // 3543  loaded = load model_x  +7
    56'h0b000000000000,  // 3544  r0 = move random
    56'h0a8c0000000000,  // 3545  r6 = move loaded
    56'h50000000009d47,  // 3546  loaded = load model_y  +7
    56'h50000000009f47,  // 3547  loaded = load model_a  +7
    56'h24000080000000,  // 3548  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 3549  r7 = move loaded
    56'h5000000000a147,  // 3550  loaded = load model_four_b  +7
    56'h400400000d9fc0,  // 3551  f2 = test_bit blinded, 415
    56'h0a900000000002,  // 3552  r8 = move loaded  +2
    56'h38060000000002,  // 3553  f3 = test_zero r0  +2
    56'h08920086000001,  // 3554  r9 = move f3 ? r4 : r0  +1
    56'h24143120000000,  // 3555  r10 = multiply_short r6, r9
    56'h28024920000000,  // 3556  r1 = square r9
    56'h098000000021cb,  // 3557  r0 = move #0  +11
    56'h28045140000000,  // 3558  r2 = square r10
    56'h24065120000000,  // 3559  r3 = multiply_short r10, r9
    56'h24063820000000,  // 3560  r3 = multiply_short r7, r1
    56'h58040000006783,  // 3561  c2 = count 414  +3
    56'h24044020000007,  // 3562  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 3563  r11 = add_modular r3, r3
    56'h1c181060000000,  // 3564  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 3565  r12 = add_modular r11, r11
    56'h28026180000001,  // 3566  r1 = square r12  +1
    56'h18061060000000,  // 3567  r3 = add_modular r2, r3
    56'h24041160000002,  // 3568  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 3569  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 3570  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 3571  r1 = subtract_modular r1, r2  +1
    56'h08964824000003,  // 3572  r11 = move f2 ? r1 : r9  +3
    56'h18020840000001,  // 3573  r1 = add_modular r1, r2  +1
    56'h08980024000001,  // 3574  r12 = move f2 ? r1 : r0  +1
    56'h0b000000000000,  // 3575  r0 = move random
    56'h800010000d3840,  // 3576  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 3577  r0 = multiply_short r0, r4  +1
    56'h880010000d380b,  // 3578  choice = flip_shuffle c2, blinded  +11
    56'h38040000000002,  // 3579  f2 = test_zero r0  +2
    56'h08800084000001,  // 3580  r0 = move f2 ? r4 : r0  +1
    56'h24046000400000,  // 3581  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 3582  ~r3 = multiply_short r9, r0
    56'h24025000400000   // 3583  ~r1 = multiply_short r10, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );

  localparam logic [3583:0] Instructions56 = {
    56'h2400580040000d,  // 3584  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 3585  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 3586  r14 = square ~r2
    56'h241e0061800000,  // 3587  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 3588  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 3589  r0 = square ~r0
    56'h24020021800000,  // 3590  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 3591  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 3592  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 3593  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 3594  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 3595  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 3596  r1 = multiply_short r8, r14
    56'h24040041800000,  // 3597  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 3598  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 3599  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 3600  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 3601  r9 = square r15
    56'h240011a0000000,  // 3602  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 3603  r0 = multiply_short r1, r14
    56'h18061040000000,  // 3604  r3 = add_modular r2, r2
    56'h181a0040000000,  // 3605  r13 = add_modular r0, r2
    56'h18001860000000,  // 3606  r0 = add_modular r3, r3
    56'h1c000040000000,  // 3607  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 3608  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 3609  r0 = multiply_short r1, r3
    56'h28040000000000,  // 3610  r2 = square r0
    56'h24003120000000,  // 3611  r0 = multiply_short r6, r9
    56'h18021000000005,  // 3612  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 3613  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 3614  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 3615  r10 = subtract_modular r1, r0
    56'h60001020037dc1,  // 3616  loop c2 to 3575  +1
    56'h800000000d3800,  // 3617  choice = start_shuffle blinded
    56'h0b000000000001,  // 3618  r0 = move random  +1
    56'h24000080000003,  // 3619  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 3620  r0 = move random  +1
    56'h24020080000007,  // 3621  r1 = multiply_short r0, r4  +7
    56'h38040000000002,  // 3622  f2 = test_zero r0  +2
    56'h08800084000001,  // 3623  r0 = move f2 ? r4 : r0  +1
    56'h24005800400000,  // 3624  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 3625  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 3626  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 3627  ~r3 = multiply_short r9, r0
    56'h38040020000002,  // 3628  f2 = test_zero r1  +2
    56'h088c0884000000,  // 3629  r6 = move f2 ? r4 : r1
    56'h50000000009b47,  // 3630  loaded = load model_x  +7
    56'h00000000000000,  // 3631  nop
    56'h240200c0800000,  // 3632  r1 = multiply_short ~r0, r6
    56'h240408c0800000,  // 3633  r2 = multiply_short ~r1, r6
    56'h240610c0800000,  // 3634  r3 = multiply_short ~r2, r6
    56'h240c18c0800000,  // 3635  r6 = multiply_short ~r3, r6
    56'h0a800000000000,  // 3636  r0 = move loaded
    56'h50000000009d47,  // 3637  loaded = load model_y  +7
    56'h00000000000001,  // 3638  nop  +1
    56'h24120020000000,  // 3639  r9 = multiply_short r0, r1
    56'h0a8e0000000000,  // 3640  r7 = move loaded
    56'h50000000009f47,  // 3641  loaded = load model_a  +7
    56'h24160060000000,  // 3642  r11 = multiply_short r0, r3
    56'h0a900000000000,  // 3643  r8 = move loaded
    56'h5000000000a147,  // 3644  loaded = load model_four_b  +7
    56'h241818c0000000,  // 3645  r12 = multiply_short r3, r6
    56'h0a940000000000,  // 3646  r10 = move loaded
    56'h50000000006d47   // 3647  loaded = load model_factor  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions56)) u_instructions56 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[56])
  );

  localparam logic [3583:0] Instructions57 = {
    56'h281e1860000000,  // 3648  r15 = square r3
    56'h0a900000000000,  // 3649  r8 = move loaded
    56'h24144060000000,  // 3650  r10 = multiply_short r8, r3
    56'h181a5820000000,  // 3651  r13 = add_modular r11, r1
    56'h18161040000000,  // 3652  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 3653  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 3654  r14 = add_modular r7, r7
    56'h281271c0000000,  // 3655  r9 = square r14
    56'h181c71c0000005,  // 3656  r14 = add_modular r14, r14  +5
    56'h241251e0000001,  // 3657  r9 = multiply_short r10, r15  +1
    56'h18125120000000,  // 3658  r9 = add_modular r10, r9
    56'h38060180000000,  // 3659  f3 = test_zero r12
    56'h18124920000000,  // 3660  r9 = add_modular r9, r9
    56'h24147180000000,  // 3661  r10 = multiply_short r14, r12
    56'h241649a0000000,  // 3662  r11 = multiply_short r9, r13
    56'h24125920000000,  // 3663  r9 = multiply_short r11, r9
    56'h38040060000000,  // 3664  f2 = test_zero r3
    56'h380800c0000002,  // 3665  f4 = test_zero r6  +2
    56'h44081080000386,  // 3666  f4 = logic f2, f4, 14  +6
    56'h24140940000000,  // 3667  r10 = multiply_short r1, r10
    56'h18144960000000,  // 3668  r10 = add_modular r9, r11
    56'h24161940000000,  // 3669  r11 = multiply_short r3, r10
    56'h241850c0000000,  // 3670  r12 = multiply_short r10, r6
    56'h44081880000180,  // 3671  f4 = logic f3, f4, 6
    56'h440820800000c0,  // 3672  f4 = logic f4, f4, 3
    56'h44082080000300,  // 3673  f4 = logic f4, f4, 12
    56'h440820800000c9,  // 3674  f4 = logic f4, f4, 3  +9
    56'h1c126120000001,  // 3675  r9 = subtract_modular r12, r9  +1
    56'h740000080003c0,  // 3676  report f4, 15
    56'h08805006000000,  // 3677  r0 = move f3 ? r0 : r10
    56'h940e00e0000000,  // 3678  r7 = negate_modular r7
    56'h24005900000000,  // 3679  r0 = multiply_short r11, r8
    56'h088a48e6000000,  // 3680  r5 = move f3 ? r7 : r9
    56'h5c0400a0003fc0,  // 3681  c2 = count_from r5, 255
    56'h240e0100000001,  // 3682  r7 = multiply_short r0, r8  +1
    56'h28104100000008,  // 3683  r8 = square r8  +8
    56'h08800106000004,  // 3684  r0 = move f3 ? r8 : r0  +4
    56'h2400010000000d,  // 3685  r0 = multiply_short r0, r8  +13
    56'h30002000000000,  // 3686  divider = divide r4, r0
    56'h00000000000004,  // 3687  nop  +4
    56'h600010600399c1,  // 3688  loop c2 to 3687  +1
    56'h00000000000000,  // 3689  nop
    56'h04080000000000,  // 3690  r4 = quotient divider
    56'h50000000009b47,  // 3691  loaded = load model_x  +7
    56'h241018c0000000,  // 3692  r8 = multiply_short r3, r6
    56'h0a800000000000,  // 3693  r0 = move loaded
    56'h50000000009d47,  // 3694  loaded = load model_y  +7
    56'h50000000009f47,  // 3695  loaded = load model_a  +7
    56'h241208c0000000,  // 3696  r9 = multiply_short r1, r6
    56'h0a920000000000,  // 3697  r9 = move loaded
    56'h5000000000a147,  // 3698  loaded = load model_four_b  +7
    56'h24141840000000,  // 3699  r10 = multiply_short r3, r2
    56'h0a940000000000,  // 3700  r10 = move loaded
    56'h24160840000000,  // 3701  r11 = multiply_short r1, r2
    56'h24184900000001,  // 3702  r12 = multiply_short r9, r8  +1
    56'h241c510000000a,  // 3703  r14 = multiply_short r10, r8  +10
    56'h181a4940000001,  // 3704  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  // 3705  r15 = add_modular r13, r13
    56'h18105980000000,  // 3706  r8 = add_modular r11, r12
    56'h24027100000000,  // 3707  r1 = multiply_short r14, r8
    56'h24067900000000,  // 3708  r3 = multiply_short r15, r8
    56'h1c104940000000,  // 3709  r8 = subtract_modular r9, r10
    56'h1c025980000000,  // 3710  r1 = subtract_modular r11, r12
    56'h38060020000000   // 3711  f3 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions57)) u_instructions57 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[57])
  );

  localparam logic [3583:0] Instructions58 = {
    56'h38080060000000,  // 3712  f4 = test_zero r3
    56'h28044100000000,  // 3713  r2 = square r8
    56'h28040820000000,  // 3714  r2 = square r1
    56'h44061880000200,  // 3715  f3 = logic f3, f4, 8
    56'h440618600000c3,  // 3716  f3 = logic f3, f3, 3  +3
    56'h240671a0000001,  // 3717  r3 = multiply_short r14, r13  +1
    56'h18021820000000,  // 3718  r1 = add_modular r3, r1
    56'h38080040000000,  // 3719  f4 = test_zero r2
    56'h380a00c0000002,  // 3720  f5 = test_zero r6  +2
    56'h240c1000000000,  // 3721  r6 = multiply_short r2, r0
    56'h440820a000020c,  // 3722  f4 = logic f4, f5, 8  +12
    56'h1c023020000000,  // 3723  r1 = subtract_modular r6, r1
    56'h440820800000c0,  // 3724  f4 = logic f4, f4, 3
    56'h2400080000000d,  // 3725  r0 = multiply_short r1, r0  +13
    56'h18000040000001,  // 3726  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  // 3727  r0 = subtract_modular r0, r3  +1
    56'h380a0000000002,  // 3728  f5 = test_zero r0  +2
    56'h44062860000200,  // 3729  f3 = logic f5, f3, 8
    56'h44061880000200,  // 3730  f3 = logic f3, f4, 8
    56'h44061860000300,  // 3731  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 3732  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 3733  report f3, 15
    56'h080000e0000000,  // 3734  r0 = move r7
    56'h080200a0000000,  // 3735  r1 = move r5
    56'h08040080000000,  // 3736  r2 = move r4
    56'h44041000000300,  // 3737  f2 = logic f2, 12
    56'h70001800000001,  // 3738  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 3739  f1 = logic f1, f1, 12
    56'h08000000000000,  // 3740  r0 = move r0
    56'h08020020000000,  // 3741  r1 = move r1
    56'h08040040000001,  // 3742  r2 = move r2  +1
    56'h6c002000055181,  // 3743  call store_point  +1
    56'h440408200000c0,  // 3744  f2 = logic f1, f1, 3
    56'h74000064000040,  // 3745  report f2, 1
    56'h74000002000280,  // 3746  report f1, 10
    56'h70000000000001,  // 3747  return  +1
    // given_digest
    56'h50000000002840,  // 3748  loaded = load operand5
    56'h00000000000000,  // 3749  nop
    56'h0a800000000001,  // 3750  r0 = move loaded  +1
    56'h15800000004441,  // 3751  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 3752  f1 = test_zero r0  +2
    56'h50000000002840,  // 3753  loaded = load operand5
    56'h00000000000000,  // 3754  nop
    56'h0a800000000001,  // 3755  r0 = move loaded  +1
    56'h15800000004441,  // 3756  r0 = subtract r0, #32  +1
    56'h38040000000002,  // 3757  f2 = test_zero r0  +2
    56'h44040840000180,  // 3758  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3759  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3760  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3761  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3762  report f2, 15
    56'h440208200000c0,  // 3763  f1 = logic f1, f1, 3
    56'h6800000203b041,  // 3764  skip to 3777 unless f1  +1
    56'h6c000800056281,  // 3765  call _digest_misfits  +1
    56'h44021000000300,  // 3766  f1 = logic f2, 12
    56'h6c000800056281,  // 3767  call _digest_misfits  +1
    56'h44041000000300,  // 3768  f2 = logic f2, 12
    56'h44040840000180,  // 3769  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 3770  f2 = logic f2, f2, 3
    56'h44041040000300,  // 3771  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3772  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3773  report f2, 15
    56'h6800000203b041,  // 3774  skip to 3777 unless f1  +1
    56'h74000000000200   // 3775  report 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions58)) u_instructions58 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[58])
  );

  localparam logic [3583:0] Instructions59 = {
    56'h7c000000000000,  // 3776  halt
    56'h70000000000001,  // 3777  return  +1
    // sign
    56'h58020000000500,  // 3778  c1 = count 20
    56'h78000a2000002c,  // 3779  random = seed c1  +44
    56'h6c001000011ec1,  // 3780  call scrub  +1
    56'h58020000000d00,  // 3781  c1 = count 52
    56'h78000a0001a702,  // 3782  blinded = entropy c1  +2
    56'h6c00080003c4c1,  // 3783  call _sign  +1
    56'h44020800000300,  // 3784  f1 = logic f1, 12
    56'h440208200000c0,  // 3785  f1 = logic f1, f1, 3
    56'h74000002000380,  // 3786  report f1, 14
    56'h70000000000001,  // 3787  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  // 3788  c1 = count 32
    56'h78000b20000002,  // 3789  nonce = split c1  +2
    56'h6c001000011ec1,  // 3790  call scrub  +1
    56'h70000000000001,  // 3791  return  +1
    // selected_is_scalar
    56'h09800000002381,  // 3792  r0 = move #1  +1
    56'h540000000096c7,  // 3793  bound = store r0  +7
    56'h00000000000001,  // 3794  nop  +1
    56'h09800000002380,  // 3795  r0 = move #1
    56'h500000000096c7,  // 3796  loaded = load bound  +7
    56'h00000000000000,  // 3797  nop
    56'h16800000000001,  // 3798  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3799  f1 = test_zero r0  +2
    56'h44020820000300,  // 3800  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3801  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3802  report f1, 15
    56'h58040000000900,  // 3803  c2 = count 36
    56'h78001380025b02,  // 3804  bound = compare_shares c2  +2
    56'h40020000131802,  // 3805  f1 = test_bit verdict  +2
    56'h44020820000300,  // 3806  f1 = logic f1, f1, 12
    56'h6c00100002f001,  // 3807  call _selected_reaches_n  +1
    56'h44041000000300,  // 3808  f2 = logic f2, 12
    56'h440410400000c0,  // 3809  f2 = logic f2, f2, 3
    56'h44020840000200,  // 3810  f1 = logic f1, f2, 8
    56'h70001800000001,  // 3811  return  +1
    // multiple_of_n
    56'h50000000012002,  // 3812  loaded = load n  +2
    56'h098000000021c0,  // 3813  r0 = move #0
    56'h0a820000000000,  // 3814  r1 = move loaded
    56'h500000000120c2,  // 3815  loaded = load n, 3  +2
    56'h09840000002700,  // 3816  r2 = move constant[156]
    56'h0a860000000000,  // 3817  r3 = move loaded
    56'h50000000012181,  // 3818  loaded = load n, 6  +1
    56'h00000000000000,  // 3819  nop
    56'h0a880000000000,  // 3820  r4 = move loaded
    56'h50000000006882,  // 3821  loaded = load factor  +2
    56'h00000000000000,  // 3822  nop
    56'h0a8a0000000000,  // 3823  r5 = move loaded
    56'h50000000006941,  // 3824  loaded = load factor, 3  +1
    56'h00000000000000,  // 3825  nop
    56'h0a8c0000000001,  // 3826  r6 = move loaded  +1
    56'h2c001040000000,  // 3827  set_modulus r2, r2
    56'h240208a0000000,  // 3828  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 3829  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 3830  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 3831  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 3832  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 3833  r1 = add_modular r0, r1  +1
    56'h540000200069c6,  // 3834  blinded = store r1  +6
    56'h00000000000001,  // 3835  nop  +1
    56'h50000000006a83,  // 3836  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 3837  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 3838  r4 = move loaded  +1
    56'h18002000000001   // 3839  r0 = add_modular r4, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions59)) u_instructions59 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[59])
  );

  localparam logic [3583:0] Instructions60 = {
    56'h18000040000001,  // 3840  r0 = add_modular r0, r2  +1
    56'h54000000006a86,  // 3841  blinded = store r0, 3  +6
    56'h00000000000001,  // 3842  nop  +1
    56'h50000000006b43,  // 3843  loaded = load blinded, 6  +3
    56'h00000000000000,  // 3844  nop
    56'h0a840000000001,  // 3845  r2 = move loaded  +1
    56'h18041060000001,  // 3846  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 3847  r1 = add_modular r2, r1  +1
    56'h54000020006b45,  // 3848  blinded = store r1, 6  +5
    56'h00000000000001,  // 3849  nop  +1
    56'h50000000006c02,  // 3850  loaded = load blinded, 9  +2
    56'h00000000000000,  // 3851  nop
    56'h0a820000000001,  // 3852  r1 = move loaded  +1
    56'h18000800000001,  // 3853  r0 = add_modular r1, r0  +1
    56'h54000000006c03,  // 3854  blinded = store r0, 9  +3
    56'h00000000000001,  // 3855  nop  +1
    56'h50000000006cc0,  // 3856  loaded = load blinded, 12
    56'h00000000000000,  // 3857  nop
    56'h70000000000001,  // 3858  return  +1
    // _sign
    56'h58040000000800,  // 3859  c2 = count 32
    56'h78001300001102,  // 3860  key = refresh c2  +2
    56'h6c00180003b401,  // 3861  call selected_is_scalar  +1
    56'h44020800000300,  // 3862  f1 = logic f1, 12
    56'h440208200000c0,  // 3863  f1 = logic f1, f1, 3
    56'h6800000203c6c1,  // 3864  skip to 3867 unless f1  +1
    56'h740000000001c0,  // 3865  report 7
    56'h7c000000000000,  // 3866  halt
    56'h58040000000500,  // 3867  c2 = count 20
    56'h7800120001a202,  // 3868  factor = entropy c2  +2
    56'h6c001000056b41,  // 3869  call multiple_of_n  +1
    56'h5000000000a347,  // 3870  loaded = load blinded_key  +7
    56'h00000000000000,  // 3871  nop
    56'h0a800000000001,  // 3872  r0 = move loaded  +1
    56'h54000000003b47,  // 3873  witness = store r0  +7
    56'h5000000000a544,  // 3874  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 3875  nop
    56'h0a800000000001,  // 3876  r0 = move loaded  +1
    56'h54000000003d44,  // 3877  witness = store r0, 8  +4
    56'h00000000000001,  // 3878  nop  +1
    56'h6c001000056b41,  // 3879  call multiple_of_n  +1
    56'h5000000000a347,  // 3880  loaded = load blinded_key  +7
    56'h00000000000000,  // 3881  nop
    56'h0a800000000000,  // 3882  r0 = move loaded
    56'h50000000003b47,  // 3883  loaded = load witness  +7
    56'h00000000000000,  // 3884  nop
    56'h16800000000001,  // 3885  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3886  f1 = test_zero r0  +2
    56'h44020820000300,  // 3887  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3888  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3889  report f1, 15
    56'h5000000000a544,  // 3890  loaded = load blinded_key, 8  +4
    56'h00000000000000,  // 3891  nop
    56'h0a800000000000,  // 3892  r0 = move loaded
    56'h50000000003d44,  // 3893  loaded = load witness, 8  +4
    56'h00000000000000,  // 3894  nop
    56'h16800000000001,  // 3895  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 3896  f1 = test_zero r0  +2
    56'h44020820000300,  // 3897  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3898  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 3899  report f1, 15
    56'h6c001000011ec1,  // 3900  call scrub  +1
    56'h58040000000d00,  // 3901  c2 = count 52
    56'h78001340028d02,  // 3902  blinded_key = add_shares c2  +2
    56'h44020000000000   // 3903  f1 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions60)) u_instructions60 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[60])
  );

  localparam logic [3583:0] Instructions61 = {
    56'h6c001000031081,  // 3904  call _one_if_p_folds  +1
    56'h54000000006d00,  // 3905  folds = store r0
    56'h00000000000001,  // 3906  nop  +1
    56'h6c001000031081,  // 3907  call _one_if_p_folds  +1
    56'h08000000000000,  // 3908  r0 = move r0
    56'h50000000006d00,  // 3909  loaded = load folds
    56'h00000000000000,  // 3910  nop
    56'h16800000000001,  // 3911  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 3912  f2 = test_zero r0  +2
    56'h44041040000300,  // 3913  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3914  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3915  report f2, 15
    56'h400400000da000,  // 3916  f2 = test_bit folds
    56'h44020800000301,  // 3917  f1 = logic f1, 12  +1
    56'h6800000403dbc1,  // 3918  skip to 3951 unless f2  +1
    56'h6c001000031401,  // 3919  call _modulo_p  +1
    56'h08040220000000,  // 3920  r2 = move r17
    56'h0b000000000001,  // 3921  r0 = move random  +1
    56'h8c000040000006,  // 3922  r0 = multiply_folded r0, r2  +6
    56'h38040000000002,  // 3923  f2 = test_zero r0  +2
    56'h54800044006d47,  // 3924  model_factor = store f2 ? r2 : r0  +7
    56'h50000000015007,  // 3925  loaded = load gx  +7
    56'h00000000000000,  // 3926  nop
    56'h0a800000000001,  // 3927  r0 = move loaded  +1
    56'h8c080040000000,  // 3928  r4 = multiply_folded r0, r2
    56'h50000000015807,  // 3929  loaded = load gy  +7
    56'h00000000000000,  // 3930  nop
    56'h0a800000000001,  // 3931  r0 = move loaded  +1
    56'h8c0a0040000006,  // 3932  r5 = multiply_folded r0, r2  +6
    56'h6c0010000315c1,  // 3933  call _store  +1
    56'h6c001000031401,  // 3934  call _modulo_p  +1
    56'h08000220000000,  // 3935  r0 = move r17
    56'h50000000015007,  // 3936  loaded = load gx  +7
    56'h00000000000000,  // 3937  nop
    56'h0a820000000001,  // 3938  r1 = move loaded  +1
    56'h8c020800000000,  // 3939  r1 = multiply_folded r1, r0
    56'h50000000015807,  // 3940  loaded = load gy  +7
    56'h00000000000000,  // 3941  nop
    56'h0a840000000001,  // 3942  r2 = move loaded  +1
    56'h8c041000000006,  // 3943  r2 = multiply_folded r2, r0  +6
    56'h6c001000031c41,  // 3944  call _check  +1
    56'h6c001800032981,  // 3945  call _ladder  +1
    56'h08000000000000,  // 3946  r0 = move r0
    56'h08020020000000,  // 3947  r1 = move r1
    56'h08040040000001,  // 3948  r2 = move r2  +1
    56'h6c001800057701,  // 3949  call _finish  +1
    56'h44021000000300,  // 3950  f1 = logic f2, 12
    56'h400400000da000,  // 3951  f2 = test_bit folds
    56'h44020800000301,  // 3952  f1 = logic f1, 12  +1
    56'h440410400000c0,  // 3953  f2 = logic f2, f2, 3
    56'h6800000403e4c1,  // 3954  skip to 3987 unless f2  +1
    56'h6c001000035d01,  // 3955  call _modulo_p  +1
    56'h080400a0000000,  // 3956  r2 = move r5
    56'h0b020000000001,  // 3957  r1 = move random  +1
    56'h24020840000000,  // 3958  r1 = multiply_short r1, r2
    56'h50000000015007,  // 3959  loaded = load gx  +7
    56'h00000000000000,  // 3960  nop
    56'h0a820000000001,  // 3961  r1 = move loaded  +1
    56'h240c0840000001,  // 3962  r6 = multiply_short r1, r2  +1
    56'h38040020000002,  // 3963  f2 = test_zero r1  +2
    56'h54800844006d47,  // 3964  model_factor = store f2 ? r2 : r1  +7
    56'h50000000015807,  // 3965  loaded = load gy  +7
    56'h00000000000000,  // 3966  nop
    56'h0a820000000001   // 3967  r1 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions61)) u_instructions61 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[61])
  );

  localparam logic [3583:0] Instructions62 = {
    56'h240e084000000d,  // 3968  r7 = multiply_short r1, r2  +13
    56'h6c001000036081,  // 3969  call _store  +1
    56'h6c001000035d01,  // 3970  call _modulo_p  +1
    56'h080000a0000000,  // 3971  r0 = move r5
    56'h50000000015007,  // 3972  loaded = load gx  +7
    56'h00000000000000,  // 3973  nop
    56'h0a820000000001,  // 3974  r1 = move loaded  +1
    56'h24020800000000,  // 3975  r1 = multiply_short r1, r0
    56'h50000000015807,  // 3976  loaded = load gy  +7
    56'h00000000000000,  // 3977  nop
    56'h0a820000000001,  // 3978  r1 = move loaded  +1
    56'h2404080000000d,  // 3979  r2 = multiply_short r1, r0  +13
    56'h6c001000036781,  // 3980  call _check  +1
    56'h6c001800037501,  // 3981  call _ladder  +1
    56'h08000000000000,  // 3982  r0 = move r0
    56'h08020020000000,  // 3983  r1 = move r1
    56'h08040040000001,  // 3984  r2 = move r2  +1
    56'h6c001800058a81,  // 3985  call _finish  +1
    56'h44021000000300,  // 3986  f1 = logic f2, 12
    56'h44020800000300,  // 3987  f1 = logic f1, 12
    56'h70000800000001,  // 3988  return  +1
    // _decide
    56'h50000000001c47,  // 3989  loaded = load operand2  +7
    56'h00000000000000,  // 3990  nop
    56'h0a800000000000,  // 3991  r0 = move loaded
    56'h50000000001e47,  // 3992  loaded = load operand3  +7
    56'h08020000000000,  // 3993  r1 = move r0
    56'h0a920000000001,  // 3994  r9 = move loaded  +1
    56'h6c000800059e01,  // 3995  call _require_scalar  +1
    56'h08020120000001,  // 3996  r1 = move r9  +1
    56'h6c000800059e01,  // 3997  call _require_scalar  +1
    56'h6c00200005a101,  // 3998  call modulo_n  +1
    56'h08140240000000,  // 3999  r10 = move r18
    56'h08160260000000,  // 4000  r11 = move r19
    56'h08180140000000,  // 4001  r12 = move r10
    56'h08060160000001,  // 4002  r3 = move r11  +1
    56'h6c00200005a481,  // 4003  call cut_digest  +1
    56'h08020020000000,  // 4004  r1 = move r1
    56'h08040040000000,  // 4005  r2 = move r2
    56'h24064940000000,  // 4006  r3 = multiply_short r9, r10
    56'h5c020160003fcc,  // 4007  c1 = count_from r11, 255  +12
    56'h2406106000000d,  // 4008  r3 = multiply_short r2, r3  +13
    56'h30005060000000,  // 4009  divider = divide r10, r3
    56'h00000000000004,  // 4010  nop  +4
    56'h6000086003ea81,  // 4011  loop c1 to 4010  +1
    56'h00000000000000,  // 4012  nop
    56'h04060000000000,  // 4013  r3 = quotient divider
    56'h24020140000000,  // 4014  r1 = multiply_short r0, r10
    56'h2402086000000c,  // 4015  r1 = multiply_short r1, r3  +12
    56'h24021020000000,  // 4016  r1 = multiply_short r2, r1
    56'h25b2080000238c,  // 4017  r25 = multiply_short r1, #1  +12
    56'h2402086000000d,  // 4018  r1 = multiply_short r1, r3  +13
    56'h25b4080000238d,  // 4019  r26 = multiply_short r1, #1  +13
    56'h6c00080005ac81,  // 4020  call identify  +1
    56'h44081000000300,  // 4021  f4 = logic f2, 12
    56'h44041800000300,  // 4022  f2 = logic f3, 12
    56'h440600000003c0,  // 4023  f3 = logic 15
    56'h08360000000001,  // 4024  r27 = move r0  +1
    56'h68000008044641,  // 4025  skip to 4377 unless f4  +1
    56'h48001000000300,  // 4026  index = start_index f2, 12
    56'h0a000000002000,  // 4027  r0 = move constant[128 + index]
    56'h48001000000300,  // 4028  index = start_index f2, 12
    56'h2400c800000000,  // 4029  r0 = multiply_short r25, r0
    56'h2400d00000000c,  // 4030  r0 = multiply_short r26, r0  +12
    56'h1a020000002080   // 4031  r1 = add_modular r0, constant[130 + index]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions62)) u_instructions62 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[62])
  );

  localparam logic [3583:0] Instructions63 = {
    56'h48001000000300,  // 4032  index = start_index f2, 12
    56'h5400002000a687,  // 4033  joint_digits0 = store r1  +7
    56'h1a000000002101,  // 4034  r0 = add_modular r0, constant[132 + index]  +1
    56'h5400000000a887,  // 4035  joint_digits1 = store r0  +7
    56'h00000000000001,  // 4036  nop  +1
    56'h6c001000031401,  // 4037  call _modulo_p  +1
    56'h08380220000000,  // 4038  r28 = move r17
    56'h083a0200000000,  // 4039  r29 = move r16
    56'h082c0380000001,  // 4040  r22 = move r28  +1
    56'h6c00080005b8c1,  // 4041  call given_point  +1
    56'h08000280000000,  // 4042  r0 = move r20
    56'h080202a0000000,  // 4043  r1 = move r21
    56'h48001000000300,  // 4044  index = start_index f2, 12
    56'h0a300000002180,  // 4045  r24 = move constant[134 + index]
    56'h18020820000000,  // 4046  r1 = add_modular r1, r1
    56'h90080000000000,  // 4047  r4 = square_folded r0
    56'h900a0820000000,  // 4048  r5 = square_folded r1
    56'h18040000000001,  // 4049  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 4050  r3 = add_modular r2, r0  +1
    56'h8c0a0b80000000,  // 4051  r5 = multiply_folded r1, r28
    56'h18082080000000,  // 4052  r4 = add_modular r4, r4
    56'h18042300000000,  // 4053  r2 = add_modular r4, r24
    56'h8c0410a0000000,  // 4054  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 4055  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 4056  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 4057  r6 = square_folded r5
    56'h900e1040000000,  // 4058  r7 = square_folded r2
    56'h900428a0000000,  // 4059  r2 = square_folded r5
    56'h18061040000004,  // 4060  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 4061  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 4062  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 4063  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 4064  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 4065  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 4066  r8 = move r7
    56'h08120380000002,  // 4067  r9 = move r28  +2
    56'h8c1a0800000000,  // 4068  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 4069  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 4070  r11 = move r6
    56'h08180140000003,  // 4071  r12 = move r10  +3
    56'h081c01a0000001,  // 4072  r14 = move r13  +1
    56'h6c00080005c881,  // 4073  call _next_multiple  +1
    56'h081e0020000000,  // 4074  r15 = move r1
    56'h083c0000000000,  // 4075  r30 = move r0
    56'h083e0060000000,  // 4076  r31 = move r3
    56'h080c0040000000,  // 4077  r6 = move r2
    56'h8c0a33e0000000,  // 4078  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 4079  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 4080  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 4081  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 4082  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 4083  r11 = move r15
    56'h081c03c0000000,  // 4084  r14 = move r30
    56'h081000e0000000,  // 4085  r8 = move r7
    56'h08180140000000,  // 4086  r12 = move r10
    56'h08120380000001,  // 4087  r9 = move r28  +1
    56'h6c00080005c881,  // 4088  call _next_multiple  +1
    56'h083e0020000000,  // 4089  r31 = move r1
    56'h08400000000000,  // 4090  r32 = move r0
    56'h08420060000000,  // 4091  r33 = move r3
    56'h080a0040000000,  // 4092  r5 = move r2
    56'h8c0a2c20000000,  // 4093  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 4094  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000   // 4095  r7 = multiply_folded r15, r33
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions63)) u_instructions63 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[63])
  );

  localparam logic [3583:0] Instructions64 = {
    56'h8c14f0a0000000,  // 4096  r10 = multiply_folded r30, r5
    56'h8c1a3c20000000,  // 4097  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 4098  r15 = multiply_folded r10, r5
    56'h8c3c6880000005,  // 4099  r30 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 4100  r11 = move r31
    56'h081c0400000000,  // 4101  r14 = move r32
    56'h081001a0000000,  // 4102  r8 = move r13
    56'h081801e0000000,  // 4103  r12 = move r15
    56'h08120380000001,  // 4104  r9 = move r28  +1
    56'h6c00080005c881,  // 4105  call _next_multiple  +1
    56'h08420020000000,  // 4106  r33 = move r1
    56'h08440000000000,  // 4107  r34 = move r0
    56'h08460060000000,  // 4108  r35 = move r3
    56'h080a0040000000,  // 4109  r5 = move r2
    56'h8c0c2c60000000,  // 4110  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 4111  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 4112  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 4113  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 4114  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 4115  r15 = multiply_folded r32, r5
    56'h8c3c6c60000000,  // 4116  r30 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 4117  r31 = multiply_folded r15, r5
    56'h8c40f080000005,  // 4118  r32 = multiply_folded r30, r4  +5
    56'h08160420000000,  // 4119  r11 = move r33
    56'h081c0440000000,  // 4120  r14 = move r34
    56'h081003c0000000,  // 4121  r8 = move r30
    56'h081803e0000000,  // 4122  r12 = move r31
    56'h08120380000001,  // 4123  r9 = move r28  +1
    56'h6c00080005c881,  // 4124  call _next_multiple  +1
    56'h08460020000000,  // 4125  r35 = move r1
    56'h08480000000000,  // 4126  r36 = move r0
    56'h084a0060000000,  // 4127  r37 = move r3
    56'h080c0040000000,  // 4128  r6 = move r2
    56'h8c0a34a0000000,  // 4129  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 4130  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 4131  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 4132  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 4133  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 4134  r15 = multiply_folded r15, r6
    56'h8c3d0ca0000000,  // 4135  r30 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 4136  r31 = multiply_folded r34, r6
    56'h8c40f4a0000000,  // 4137  r32 = multiply_folded r30, r37
    56'h8c42f8c0000000,  // 4138  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 4139  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 4140  r11 = move r35
    56'h081c0480000000,  // 4141  r14 = move r36
    56'h08100400000000,  // 4142  r8 = move r32
    56'h08180420000000,  // 4143  r12 = move r33
    56'h08120380000001,  // 4144  r9 = move r28  +1
    56'h6c00080005c881,  // 4145  call _next_multiple  +1
    56'h084a0020000000,  // 4146  r37 = move r1
    56'h084c0000000000,  // 4147  r38 = move r0
    56'h084e0060000000,  // 4148  r39 = move r3
    56'h080a0040000000,  // 4149  r5 = move r2
    56'h8c0c2ce0000000,  // 4150  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 4151  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 4152  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 4153  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 4154  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 4155  r5 = multiply_folded r15, r5
    56'h8c3cf4e0000000,  // 4156  r30 = multiply_folded r30, r39
    56'h8c3ef8a0000000,  // 4157  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 4158  r32 = multiply_folded r35, r39
    56'h8c4320a0000000   // 4159  r33 = multiply_folded r36, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions64)) u_instructions64 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[64])
  );

  localparam logic [3583:0] Instructions65 = {
    56'h8c4504e0000000,  // 4160  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 4161  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 4162  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 4163  r11 = move r37
    56'h081c04c0000000,  // 4164  r14 = move r38
    56'h08100440000000,  // 4165  r8 = move r34
    56'h08180460000000,  // 4166  r12 = move r35
    56'h08120380000001,  // 4167  r9 = move r28  +1
    56'h6c00080005c881,  // 4168  call _next_multiple  +1
    56'h084e0020000000,  // 4169  r39 = move r1
    56'h08500000000000,  // 4170  r40 = move r0
    56'h08520060000000,  // 4171  r41 = move r3
    56'h080c0040000000,  // 4172  r6 = move r2
    56'h8c0a3520000000,  // 4173  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 4174  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 4175  r13 = multiply_folded r10, r41
    56'h8c3c68c0000000,  // 4176  r30 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 4177  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 4178  r32 = multiply_folded r5, r6
    56'h8c42f520000000,  // 4179  r33 = multiply_folded r30, r41
    56'h8c0cf8c0000000,  // 4180  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 4181  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 4182  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 4183  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 4184  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 4185  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 4186  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 4187  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 4188  r11 = move r39
    56'h081c0500000000,  // 4189  r14 = move r40
    56'h08120380000001,  // 4190  r9 = move r28  +1
    56'h6c00080005c881,  // 4191  call _next_multiple  +1
    56'h080e0020000000,  // 4192  r7 = move r1
    56'h081e0000000000,  // 4193  r15 = move r0
    56'h08060060000000,  // 4194  r3 = move r3
    56'h080a0040000000,  // 4195  r5 = move r2
    56'h8c002860000000,  // 4196  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 4197  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 4198  r1 = multiply_folded r13, r3
    56'h8c12f0a0000000,  // 4199  r9 = multiply_folded r30, r5
    56'h8c04f860000000,  // 4200  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 4201  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 4202  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 4203  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 4204  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 4205  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 4206  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 4207  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 4208  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 4209  r14 = multiply_folded r40, r5
    56'h8c3d3080000000,  // 4210  r30 = multiply_folded r38, r4
    56'h48001000000300,  // 4211  index = start_index f2, 12
    56'h58020000003f03,  // 4212  c1 = count 252  +3
    56'h0a3e0000002200,  // 4213  r31 = move constant[136 + index]
    56'h9044f3c0000000,  // 4214  r34 = square_folded r30
    56'h0a400000002280,  // 4215  r32 = move constant[138 + index]
    56'h08420380000004,  // 4216  r33 = move r28  +4
    56'h8c3f13c0000000,  // 4217  r31 = multiply_folded r34, r30
    56'h8c40fc40000000,  // 4218  r32 = multiply_folded r31, r34
    56'h90471440000004,  // 4219  r35 = square_folded r34  +4
    56'h8c3103e0000001,  // 4220  r24 = multiply_folded r32, r31  +1
    56'h8c46c460000006,  // 4221  r35 = multiply_folded r24, r35  +6
    56'h904b0400000000,  // 4222  r37 = square_folded r32
    56'h904cc300000002   // 4223  r38 = square_folded r24  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions65)) u_instructions65 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[65])
  );

  localparam logic [3583:0] Instructions66 = {
    56'h18490400000002,  // 4224  r36 = add_modular r32, r32  +2
    56'h184b2ca0000000,  // 4225  r37 = add_modular r37, r37
    56'h184f2c60000000,  // 4226  r39 = add_modular r37, r35
    56'h184b2400000000,  // 4227  r37 = add_modular r36, r32
    56'h184b2ce0000000,  // 4228  r37 = add_modular r37, r39
    56'h8c4b2cc0000000,  // 4229  r37 = multiply_folded r37, r38
    56'h904d2ca0000000,  // 4230  r38 = square_folded r37
    56'h8c4b24c0000001,  // 4231  r37 = multiply_folded r36, r38  +1
    56'h18492ca0000000,  // 4232  r36 = add_modular r37, r37
    56'h400c080014d040,  // 4233  f6 = test_bit c1, joint_digits0, 1
    56'h8c4ac420000000,  // 4234  r37 = multiply_folded r24, r33
    56'h904d34c0000000,  // 4235  r38 = square_folded r38
    56'h1c4b2cc0000000,  // 4236  r37 = subtract_modular r37, r38
    56'h1c4934a0000000,  // 4237  r36 = subtract_modular r38, r37
    56'h8c4f24a0000000,  // 4238  r39 = multiply_folded r36, r37
    56'h904d2480000000,  // 4239  r38 = square_folded r36
    56'h400a080014d080,  // 4240  f5 = test_bit c1, joint_digits0, 2
    56'h4008080014d0c0,  // 4241  f4 = test_bit c1, joint_digits0, 3
    56'h8c531cc0000000,  // 4242  r41 = multiply_folded r35, r38
    56'h48001000000300,  // 4243  index = start_index f2, 12
    56'h400e080014d000,  // 4244  f7 = test_bit c1, joint_digits0
    56'h1c4f3cc0000000,  // 4245  r39 = subtract_modular r39, r38
    56'h18512480000000,  // 4246  r40 = add_modular r36, r36
    56'h90553ce0000000,  // 4247  r42 = square_folded r39
    56'h184d34c0000000,  // 4248  r38 = add_modular r38, r38
    56'h18493520000000,  // 4249  r36 = add_modular r38, r41
    56'h18494480000000,  // 4250  r36 = add_modular r40, r36
    56'h184d3480000000,  // 4251  r38 = add_modular r38, r36
    56'h4c002880000240,  // 4252  index = extend_index f5, f4, 9
    56'h904d34c0000000,  // 4253  r38 = square_folded r38
    56'h8c512540000000,  // 4254  r40 = multiply_folded r36, r42
    56'h4c003080000240,  // 4255  index = extend_index f6, f4, 9
    56'h184934c0000000,  // 4256  r36 = add_modular r38, r38
    56'h4c003880000240,  // 4257  index = extend_index f7, f4, 9
    56'h400a08001510c0,  // 4258  f5 = test_bit c1, joint_digits1, 3
    56'h8c4b4540000000,  // 4259  r37 = multiply_folded r40, r42
    56'h904b5540000000,  // 4260  r37 = square_folded r42
    56'h1c5144c0000000,  // 4261  r40 = subtract_modular r40, r38
    56'h0a480000001800,  // 4262  r36 = move constant[96 + index]
    56'h8c4f2500000000,  // 4263  r39 = multiply_folded r36, r40
    56'h8c4b3ca0000000,  // 4264  r37 = multiply_folded r39, r37
    56'h400c0800151080,  // 4265  f6 = test_bit c1, joint_digits1, 2
    56'h1c4d34a0000000,  // 4266  r38 = subtract_modular r38, r37
    56'h8c534ca0000000,  // 4267  r41 = multiply_folded r41, r37
    56'h904d34c0000000,  // 4268  r38 = square_folded r38
    56'h400e0800151040,  // 4269  f7 = test_bit c1, joint_digits1, 1
    56'h1c4f3ca0000000,  // 4270  r39 = subtract_modular r39, r37
    56'h185134c0000000,  // 4271  r40 = add_modular r38, r38
    56'h904b3ce0000000,  // 4272  r37 = square_folded r39
    56'h40100800151000,  // 4273  f8 = test_bit c1, joint_digits1
    56'h185544c0000000,  // 4274  r42 = add_modular r40, r38
    56'h184d34c0000000,  // 4275  r38 = add_modular r38, r38
    56'h184b3520000000,  // 4276  r37 = add_modular r38, r41
    56'h8c553ca0000000,  // 4277  r42 = multiply_folded r39, r37
    56'h184d34a0000000,  // 4278  r38 = add_modular r38, r37
    56'h8c4b54a0000000,  // 4279  r37 = multiply_folded r42, r37
    56'h904d34c0000000,  // 4280  r38 = square_folded r38
    56'h0a4e0000001c00,  // 4281  r39 = move constant[112 + index]
    56'h904b2ca0000000,  // 4282  r37 = square_folded r37
    56'h480030a0000240,  // 4283  index = start_index f6, f5, 9
    56'h4c0038a0000240,  // 4284  index = extend_index f7, f5, 9
    56'h8c5744a0000000,  // 4285  r43 = multiply_folded r40, r37
    56'h185134c0000000,  // 4286  r40 = add_modular r38, r38
    56'h4c0040a0000240   // 4287  index = extend_index f8, f5, 9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions66)) u_instructions66 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[66])
  );

  localparam logic [3583:0] Instructions67 = {
    56'h1c572cc0000000,  // 4288  r43 = subtract_modular r37, r38
    56'h09500000000000,  // 4289  r40 = move r[0 + index]
    56'h8c594560000000,  // 4290  r44 = multiply_folded r40, r43
    56'h094c0100000000,  // 4291  r38 = move r[8 + index]
    56'h1c573560000000,  // 4292  r43 = subtract_modular r38, r43
    56'h945204c0000000,  // 4293  r41 = negate_modular r38
    56'h8c4d4ca0000000,  // 4294  r38 = multiply_folded r41, r37
    56'h90555d60000000,  // 4295  r42 = square_folded r43
    56'h184b5d60000000,  // 4296  r37 = add_modular r43, r43
    56'h1c4d64a0000000,  // 4297  r38 = subtract_modular r44, r37
    56'h08d34cca000000,  // 4298  r41 = move f5 ? r38 : r41
    56'h8c5b3540000000,  // 4299  r45 = multiply_folded r38, r42
    56'h905d34c0000000,  // 4300  r46 = square_folded r38
    56'h18572d60000000,  // 4301  r43 = add_modular r37, r43
    56'h185554c0000000,  // 4302  r42 = add_modular r42, r38
    56'h18595540000002,  // 4303  r44 = add_modular r42, r42  +2
    56'h945e04e0000000,  // 4304  r47 = negate_modular r39
    56'h90536da0000000,  // 4305  r41 = square_folded r45
    56'h8c514da0000000,  // 4306  r40 = multiply_folded r41, r45
    56'h184f6540000000,  // 4307  r39 = add_modular r44, r42
    56'h08cb7ce8000000,  // 4308  r37 = move f4 ? r39 : r47
    56'h8c512dc0000000,  // 4309  r40 = multiply_folded r37, r46
    56'h90533ce0000000,  // 4310  r41 = square_folded r39
    56'h8c555dc0000000,  // 4311  r42 = multiply_folded r43, r46
    56'h8c514520000000,  // 4312  r40 = multiply_folded r40, r41
    56'h184f3ce0000000,  // 4313  r39 = add_modular r39, r39
    56'h8c594520000003,  // 4314  r44 = multiply_folded r40, r41  +3
    56'h1c574d00000000,  // 4315  r43 = subtract_modular r41, r40
    56'h905175c0000000,  // 4316  r40 = square_folded r46
    56'h1c534560000000,  // 4317  r41 = subtract_modular r40, r43
    56'h1c535520000000,  // 4318  r41 = subtract_modular r42, r41
    56'h184f4d20000000,  // 4319  r39 = add_modular r41, r41
    56'h8c4b3d20000000,  // 4320  r37 = multiply_folded r39, r41
    56'h8c4b6ce0000000,  // 4321  r37 = multiply_folded r45, r39
    56'h18534560000000,  // 4322  r41 = add_modular r40, r43
    56'h90573ce0000000,  // 4323  r43 = square_folded r39
    56'h18494d60000000,  // 4324  r36 = add_modular r41, r43
    56'h8c4f2440000000,  // 4325  r39 = multiply_folded r36, r34
    56'h8c552be0000000,  // 4326  r42 = multiply_folded r37, r31
    56'h1c552d00000000,  // 4327  r42 = subtract_modular r37, r40
    56'h90492ca0000000,  // 4328  r36 = square_folded r37
    56'h1c536540000000,  // 4329  r41 = subtract_modular r44, r42
    56'h8c534d60000000,  // 4330  r41 = multiply_folded r41, r43
    56'h8c5554e0000000,  // 4331  r42 = multiply_folded r42, r39
    56'h90594d20000000,  // 4332  r44 = square_folded r41
    56'h8c532560000000,  // 4333  r41 = multiply_folded r36, r43
    56'h184f4d20000000,  // 4334  r39 = add_modular r41, r41
    56'h8c5b3c80000000,  // 4335  r45 = multiply_folded r39, r36
    56'h8c5354a0000002,  // 4336  r41 = multiply_folded r42, r37  +2
    56'h1c556520000000,  // 4337  r42 = subtract_modular r44, r41
    56'h8c495560000001,  // 4338  r36 = multiply_folded r42, r43  +1
    56'h1c494d80000000,  // 4339  r36 = subtract_modular r41, r44
    56'h8c534c80000000,  // 4340  r41 = multiply_folded r41, r36
    56'h1c496d40000000,  // 4341  r36 = subtract_modular r45, r42
    56'h8c513c80000000,  // 4342  r40 = multiply_folded r39, r36
    56'h184f2480000001,  // 4343  r39 = add_modular r36, r36  +1
    56'h90533ce0000000,  // 4344  r41 = square_folded r39
    56'h184d6d40000000,  // 4345  r38 = add_modular r45, r42
    56'h8c553500000000,  // 4346  r42 = multiply_folded r38, r40
    56'h18493540000000,  // 4347  r36 = add_modular r38, r42
    56'h1c514480000000,  // 4348  r40 = subtract_modular r40, r36
    56'h90495d60000000,  // 4349  r36 = square_folded r43
    56'h1c494d00000000,  // 4350  r36 = subtract_modular r41, r40
    56'h8c4d2520000000   // 4351  r38 = multiply_folded r36, r41
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions67)) u_instructions67 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[67])
  );

  localparam logic [3583:0] Instructions68 = {
    56'h90512480000000,  // 4352  r40 = square_folded r36
    56'h8c4d44e0000001,  // 4353  r38 = multiply_folded r40, r39  +1
    56'h18492480000000,  // 4354  r36 = add_modular r36, r36
    56'h8c495480000000,  // 4355  r36 = multiply_folded r42, r36
    56'h8c4d3520000000,  // 4356  r38 = multiply_folded r38, r41
    56'h904d4d20000000,  // 4357  r38 = square_folded r41
    56'h1c4d3500000000,  // 4358  r38 = subtract_modular r38, r40
    56'h8c4b3520000000,  // 4359  r37 = multiply_folded r38, r41
    56'h8c4924c0000002,  // 4360  r36 = multiply_folded r36, r38  +2
    56'h1c4144c0000001,  // 4361  r32 = subtract_modular r40, r38  +1
    56'h8c432ce0000000,  // 4362  r33 = multiply_folded r37, r39
    56'h8c4724c0000000,  // 4363  r35 = multiply_folded r36, r38
    56'h1c3124a0000000,  // 4364  r24 = subtract_modular r36, r37
    56'h60000880041f81,  // 4365  loop c1 to 4222  +1
    56'h00000000000002,  // 4366  nop  +2
    56'h8c010bc0000000,  // 4367  r0 = multiply_folded r33, r30
    56'h5c0203a0003fc5,  // 4368  c1 = count_from r29, 255  +5
    56'h90020000000006,  // 4369  r1 = square_folded r0  +6
    56'h3000e020000000,  // 4370  divider = divide r28, r1
    56'h00000000000004,  // 4371  nop  +4
    56'h600008600444c1,  // 4372  loop c1 to 4371  +1
    56'h00000000000000,  // 4373  nop
    56'h04000000000000,  // 4374  r0 = quotient divider
    56'h38060000000000,  // 4375  f3 = test_zero r0
    56'h8c370000000006,  // 4376  r27 = multiply_folded r32, r0  +6
    56'h08360360000001,  // 4377  r27 = move r27  +1
    56'h6800000604ad01,  // 4378  skip to 4788 unless f3  +1
    56'h6c001000031081,  // 4379  call _one_if_p_folds  +1
    56'h54000000006d00,  // 4380  folds = store r0
    56'h00000000000001,  // 4381  nop  +1
    56'h6c001000031081,  // 4382  call _one_if_p_folds  +1
    56'h08000000000000,  // 4383  r0 = move r0
    56'h50000000006d00,  // 4384  loaded = load folds
    56'h00000000000000,  // 4385  nop
    56'h16800000000001,  // 4386  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 4387  f2 = test_zero r0  +2
    56'h44041040000300,  // 4388  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4389  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4390  report f2, 15
    56'h400400000da000,  // 4391  f2 = test_bit folds
    56'h08380360000001,  // 4392  r28 = move r27  +1
    56'h68000004047a81,  // 4393  skip to 4586 unless f2  +1
    56'h6c001000031401,  // 4394  call _modulo_p  +1
    56'h082c0220000001,  // 4395  r22 = move r17  +1
    56'h6c00080005b8c1,  // 4396  call given_point  +1
    56'h380c0320000000,  // 4397  f6 = test_zero r25
    56'h082a0320000001,  // 4398  r21 = move r25  +1
    56'h6c00080005ce81,  // 4399  call _recode_first  +1
    56'h44142800000300,  // 4400  f10 = logic f5, 12
    56'h44122000000300,  // 4401  f9 = logic f4, 12
    56'h082c0340000001,  // 4402  r22 = move r26  +1
    56'h6c00080005d281,  // 4403  call _recode_second  +1
    56'h440e1800000300,  // 4404  f7 = logic f3, 12
    56'h44101000000300,  // 4405  f8 = logic f2, 12
    56'h6c001000031401,  // 4406  call _modulo_p  +1
    56'h08000220000000,  // 4407  r0 = move r17
    56'h50000000014007,  // 4408  loaded = load a  +7
    56'h00000000000000,  // 4409  nop
    56'h0a820000000001,  // 4410  r1 = move loaded  +1
    56'h8c0c0800000000,  // 4411  r6 = multiply_folded r1, r0
    56'h50000000015007,  // 4412  loaded = load gx  +7
    56'h080e00c0000000,  // 4413  r7 = move r6
    56'h0a820000000001,  // 4414  r1 = move loaded  +1
    56'h8c100800000000   // 4415  r8 = multiply_folded r1, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions68)) u_instructions68 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[68])
  );

  localparam logic [3583:0] Instructions69 = {
    56'h50000000015807,  // 4416  loaded = load gy  +7
    56'h00000000000000,  // 4417  nop
    56'h0a820000000001,  // 4418  r1 = move loaded  +1
    56'h8c120800000000,  // 4419  r9 = multiply_folded r1, r0
    56'h50000000001847,  // 4420  loaded = load operand0  +7
    56'h00000000000000,  // 4421  nop
    56'h0a820000000001,  // 4422  r1 = move loaded  +1
    56'h8c140800000000,  // 4423  r10 = multiply_folded r1, r0
    56'h50000000001a47,  // 4424  loaded = load operand1  +7
    56'h00000000000000,  // 4425  nop
    56'h0a820000000001,  // 4426  r1 = move loaded  +1
    56'h8c160800000006,  // 4427  r11 = multiply_folded r1, r0  +6
    56'h6c00080005d681,  // 4428  call ladder_start  +1
    56'h08180080000000,  // 4429  r12 = move r4
    56'h081a0020000000,  // 4430  r13 = move r1
    56'h081c0040000000,  // 4431  r14 = move r2
    56'h081e0060000000,  // 4432  r15 = move r3
    56'h082000a0000000,  // 4433  r16 = move r5
    56'h08140000000000,  // 4434  r10 = move r0
    56'h08100140000000,  // 4435  r8 = move r10
    56'h08120160000000,  // 4436  r9 = move r11
    56'h080e00c0000001,  // 4437  r7 = move r6  +1
    56'h6c00080005d681,  // 4438  call ladder_start  +1
    56'h08020080000000,  // 4439  r1 = move r4
    56'h08040020000000,  // 4440  r2 = move r1
    56'h08060040000000,  // 4441  r3 = move r2
    56'h08080060000000,  // 4442  r4 = move r3
    56'h080000a0000000,  // 4443  r0 = move r5
    56'h080a0000000000,  // 4444  r5 = move r0
    56'h50000000013800,  // 4445  loaded = load n_top_bit
    56'h441800000003c0,  // 4446  f12 = logic 15
    56'h0a8c0000000000,  // 4447  r6 = move loaded
    56'h441600000003c0,  // 4448  f11 = logic 15
    56'h5c0200c0003fc0,  // 4449  c1 = count_from r6, 255
    56'h080c0180000000,  // 4450  r6 = move r12
    56'h080e01a0000000,  // 4451  r7 = move r13
    56'h081001c0000000,  // 4452  r8 = move r14
    56'h081201e0000000,  // 4453  r9 = move r15
    56'h08140200000000,  // 4454  r10 = move r16
    56'h08160140000001,  // 4455  r11 = move r10  +1
    56'h401a0800132040,  // 4456  f13 = test_bit c1, bits0, 1
    56'h401c0800155041,  // 4457  f14 = test_bit c1, bits1, 1  +1
    56'h441e6980000180,  // 4458  f15 = logic f13, f12, 6
    56'h0898491e000000,  // 4459  r12 = move f15 ? r8 : r9
    56'h089a30fe000000,  // 4460  r13 = move f15 ? r7 : r6
    56'h901e6180000000,  // 4461  r15 = square_folded r12
    56'h8c206940000000,  // 4462  r16 = multiply_folded r13, r10
    56'h089c413e000000,  // 4463  r14 = move f15 ? r9 : r8
    56'h089c38de000000,  // 4464  r14 = move f15 ? r6 : r7
    56'h8c287180000000,  // 4465  r20 = multiply_folded r14, r12
    56'h8c207140000000,  // 4466  r16 = multiply_folded r14, r10
    56'h441e7160000180,  // 4467  f15 = logic f14, f11, 6
    56'h08a2189e000000,  // 4468  r17 = move f15 ? r4 : r3
    56'h0898085e000000,  // 4469  r12 = move f15 ? r2 : r1
    56'h8c305980000000,  // 4470  r24 = multiply_folded r11, r12
    56'h8c3a6000000000,  // 4471  r29 = multiply_folded r12, r0
    56'h1c2e8280000000,  // 4472  r23 = subtract_modular r16, r20
    56'h1c2e8280000000,  // 4473  r23 = subtract_modular r16, r20
    56'h8c3e7ae0000000,  // 4474  r31 = multiply_folded r15, r23
    56'h8c22ba80000000,  // 4475  r17 = multiply_folded r23, r20
    56'h8c2282e0000000,  // 4476  r17 = multiply_folded r16, r23
    56'h08bc207e000000,  // 4477  r30 = move f15 ? r3 : r4
    56'h08a8103e000000,  // 4478  r20 = move f15 ? r1 : r2
    56'h8c0c7a80000000   // 4479  r6 = multiply_folded r15, r20
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions69)) u_instructions69 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[69])
  );

  localparam logic [3583:0] Instructions70 = {
    56'h8c22a000000000,  // 4480  r17 = multiply_folded r20, r0
    56'h8c208bc0000000,  // 4481  r16 = multiply_folded r17, r30
    56'h18228be0000000,  // 4482  r17 = add_modular r17, r31
    56'h183e8be0000000,  // 4483  r31 = add_modular r17, r31
    56'h9042f3c0000000,  // 4484  r33 = square_folded r30
    56'h8c1089e0000000,  // 4485  r8 = multiply_folded r17, r15
    56'h44186800000300,  // 4486  f12 = logic f13, 12
    56'h182eba00000000,  // 4487  r23 = add_modular r23, r16
    56'h1c408a00000000,  // 4488  r32 = subtract_modular r17, r16
    56'h9014fbe0000000,  // 4489  r10 = square_folded r31
    56'h8c210200000000,  // 4490  r16 = multiply_folded r32, r16
    56'h183b0220000000,  // 4491  r29 = add_modular r32, r17
    56'h1c3aea00000000,  // 4492  r29 = subtract_modular r29, r16
    56'h1c22ec20000000,  // 4493  r17 = subtract_modular r29, r33
    56'h8c1e8c00000000,  // 4494  r15 = multiply_folded r17, r32
    56'h8c1d0ba0000000,  // 4495  r14 = multiply_folded r33, r29
    56'h8c030a00000000,  // 4496  r1 = multiply_folded r33, r16
    56'h1c1a69c0000000,  // 4497  r13 = subtract_modular r13, r14
    56'h1c1cb9e0000000,  // 4498  r14 = subtract_modular r23, r15
    56'h44167000000300,  // 4499  f11 = logic f14, 12
    56'h8c1e2bc0000000,  // 4500  r15 = multiply_folded r5, r30
    56'h8c1873e0000000,  // 4501  r12 = multiply_folded r14, r31
    56'h181c79c0000000,  // 4502  r14 = add_modular r15, r14
    56'h181e81c0000000,  // 4503  r15 = add_modular r16, r14
    56'h180409c0000000,  // 4504  r2 = add_modular r1, r14
    56'h8c067c20000000,  // 4505  r3 = multiply_folded r15, r33
    56'h8c1889c0000000,  // 4506  r12 = multiply_folded r17, r14
    56'h1c206280000000,  // 4507  r16 = subtract_modular r12, r20
    56'h180e33e0000000,  // 4508  r7 = add_modular r6, r31
    56'h18126100000000,  // 4509  r9 = add_modular r12, r8
    56'h8c0a7a00000000,  // 4510  r5 = multiply_folded r15, r16
    56'h900071c0000000,  // 4511  r0 = square_folded r14
    56'h8c16c1a0000000,  // 4512  r11 = multiply_folded r24, r13
    56'h18086060000000,  // 4513  r4 = add_modular r12, r3
    56'h60000820045a01,  // 4514  loop c1 to 4456  +1
    56'h00000000000002,  // 4515  nop  +2
    56'h441861800000c0,  // 4516  f12 = logic f12, f12, 3
    56'h088c30f8000000,  // 4517  r6 = move f12 ? r7 : r6
    56'h088e4138000000,  // 4518  r7 = move f12 ? r9 : r8
    56'h441659600000c0,  // 4519  f11 = logic f11, f11, 3
    56'h08860856000000,  // 4520  r3 = move f11 ? r2 : r1
    56'h08881896000000,  // 4521  r4 = move f11 ? r4 : r3
    56'h09900000002380,  // 4522  r8 = move #1
    56'h09920000004140,  // 4523  r9 = move #255
    56'h50000000015007,  // 4524  loaded = load gx  +7
    56'h08040100000000,  // 4525  r2 = move r8
    56'h0a800000000000,  // 4526  r0 = move loaded
    56'h08140120000000,  // 4527  r10 = move r9
    56'h8c180100000000,  // 4528  r12 = multiply_folded r0, r8
    56'h50000000015807,  // 4529  loaded = load gy  +7
    56'h08160160000000,  // 4530  r11 = move r11
    56'h0a800000000000,  // 4531  r0 = move loaded
    56'h44145000000300,  // 4532  f10 = logic f10, 12
    56'h8c1a0100000000,  // 4533  r13 = multiply_folded r0, r8
    56'h50000000001847,  // 4534  loaded = load operand0  +7
    56'h44124800000300,  // 4535  f9 = logic f9, 12
    56'h0a800000000001,  // 4536  r0 = move loaded  +1
    56'h8c1c0100000000,  // 4537  r14 = multiply_folded r0, r8
    56'h50000000001a47,  // 4538  loaded = load operand1  +7
    56'h00000000000000,  // 4539  nop
    56'h0a800000000001,  // 4540  r0 = move loaded  +1
    56'h8c1e0100000006,  // 4541  r15 = multiply_folded r0, r8  +6
    56'h6c00080005db01,  // 4542  call _affine  +1
    56'h082e0000000000   // 4543  r23 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions70)) u_instructions70 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[70])
  );

  localparam logic [3583:0] Instructions71 = {
    56'h08300020000000,  // 4544  r24 = move r1
    56'h08040100000000,  // 4545  r2 = move r8
    56'h08140120000000,  // 4546  r10 = move r9
    56'h080c0060000000,  // 4547  r6 = move r3
    56'h080e0080000000,  // 4548  r7 = move r4
    56'h081600a0000000,  // 4549  r11 = move r5
    56'h081801c0000000,  // 4550  r12 = move r14
    56'h081a01e0000000,  // 4551  r13 = move r15
    56'h44143800000300,  // 4552  f10 = logic f7, 12
    56'h44124000000300,  // 4553  f9 = logic f8, 12
    56'h6c00080005db01,  // 4554  call _affine  +1
    56'h08000000000000,  // 4555  r0 = move r0
    56'h08020020000000,  // 4556  r1 = move r1
    56'h1c0202e0000000,  // 4557  r1 = subtract_modular r0, r23
    56'h1c040b00000000,  // 4558  r2 = subtract_modular r1, r24
    56'h380e0020000000,  // 4559  f7 = test_zero r1
    56'h50000000014007,  // 4560  loaded = load a  +7
    56'h9002bae0000000,  // 4561  r1 = square_folded r23
    56'h0a860000000000,  // 4562  r3 = move loaded
    56'h1806c300000000,  // 4563  r3 = add_modular r24, r24
    56'h8c021900000000,  // 4564  r1 = multiply_folded r3, r8
    56'h0882086e000000,  // 4565  r1 = move f7 ? r3 : r1
    56'h5c020120003fc0,  // 4566  c1 = count_from r9, 255
    56'h30004020000000,  // 4567  divider = divide r8, r1
    56'h18060820000001,  // 4568  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 4569  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 4570  r1 = add_modular r3, r1  +1
    56'h0882102e000001,  // 4571  r1 = move f7 ? r1 : r2  +1
    56'h00000000000004,  // 4572  nop  +4
    56'h60000860047701,  // 4573  loop c1 to 4572  +1
    56'h00000000000000,  // 4574  nop
    56'h04040000000000,  // 4575  r2 = quotient divider
    56'h38100040000000,  // 4576  f8 = test_zero r2
    56'h8c040840000000,  // 4577  r2 = multiply_folded r1, r2
    56'h098200000021c0,  // 4578  r1 = move #0
    56'h441041000000c0,  // 4579  f8 = logic f8, f8, 3
    56'h440e3900000203,  // 4580  f7 = logic f7, f8, 8  +3
    56'h90041040000006,  // 4581  r2 = square_folded r2  +6
    56'h1c0412e0000001,  // 4582  r2 = subtract_modular r2, r23  +1
    56'h1c041000000001,  // 4583  r2 = subtract_modular r2, r0  +1
    56'h0882102e000001,  // 4584  r1 = move f7 ? r1 : r2  +1
    56'h08b8080c000001,  // 4585  r28 = move f6 ? r0 : r1  +1
    56'h400c00000da000,  // 4586  f6 = test_bit folds
    56'h082e0380000001,  // 4587  r23 = move r28  +1
    56'h440c30c00000c0,  // 4588  f6 = logic f6, f6, 3
    56'h6800000c04acc1,  // 4589  skip to 4787 unless f6  +1
    56'h6c001000035d01,  // 4590  call _modulo_p  +1
    56'h080c00a0000001,  // 4591  r6 = move r5  +1
    56'h6c00100005df81,  // 4592  call given_point  +1
    56'h380c0320000000,  // 4593  f6 = test_zero r25
    56'h082a0320000001,  // 4594  r21 = move r25  +1
    56'h6c00080005ce81,  // 4595  call _recode_first  +1
    56'h440a2800000300,  // 4596  f5 = logic f5, 12
    56'h44082000000300,  // 4597  f4 = logic f4, 12
    56'h082c0340000001,  // 4598  r22 = move r26  +1
    56'h6c00080005d281,  // 4599  call _recode_second  +1
    56'h44061800000300,  // 4600  f3 = logic f3, 12
    56'h44041000000300,  // 4601  f2 = logic f2, 12
    56'h6c001000035d01,  // 4602  call _modulo_p  +1
    56'h080000a0000000,  // 4603  r0 = move r5
    56'h50000000014007,  // 4604  loaded = load a  +7
    56'h00000000000000,  // 4605  nop
    56'h0a820000000001,  // 4606  r1 = move loaded  +1
    56'h240c0800000000   // 4607  r6 = multiply_short r1, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions71)) u_instructions71 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[71])
  );

  localparam logic [3583:0] Instructions72 = {
    56'h50000000015007,  // 4608  loaded = load gx  +7
    56'h00000000000000,  // 4609  nop
    56'h0a820000000001,  // 4610  r1 = move loaded  +1
    56'h24100800000000,  // 4611  r8 = multiply_short r1, r0
    56'h50000000015807,  // 4612  loaded = load gy  +7
    56'h080e00c0000000,  // 4613  r7 = move r6
    56'h0a820000000001,  // 4614  r1 = move loaded  +1
    56'h24120800000000,  // 4615  r9 = multiply_short r1, r0
    56'h50000000001847,  // 4616  loaded = load operand0  +7
    56'h00000000000000,  // 4617  nop
    56'h0a820000000001,  // 4618  r1 = move loaded  +1
    56'h24140800000000,  // 4619  r10 = multiply_short r1, r0
    56'h50000000001a47,  // 4620  loaded = load operand1  +7
    56'h00000000000000,  // 4621  nop
    56'h0a820000000001,  // 4622  r1 = move loaded  +1
    56'h2416080000000d,  // 4623  r11 = multiply_short r1, r0  +13
    56'h6c00080005eec1,  // 4624  call ladder_start  +1
    56'h08180080000000,  // 4625  r12 = move r4
    56'h081a0020000000,  // 4626  r13 = move r1
    56'h081c0040000000,  // 4627  r14 = move r2
    56'h081e0060000000,  // 4628  r15 = move r3
    56'h082000a0000000,  // 4629  r16 = move r5
    56'h08140000000000,  // 4630  r10 = move r0
    56'h08100140000000,  // 4631  r8 = move r10
    56'h08120160000000,  // 4632  r9 = move r11
    56'h080e00c0000001,  // 4633  r7 = move r6  +1
    56'h6c00080005eec1,  // 4634  call ladder_start  +1
    56'h08020080000000,  // 4635  r1 = move r4
    56'h08040020000000,  // 4636  r2 = move r1
    56'h08060040000000,  // 4637  r3 = move r2
    56'h08080060000000,  // 4638  r4 = move r3
    56'h080000a0000000,  // 4639  r0 = move r5
    56'h080a0000000000,  // 4640  r5 = move r0
    56'h50000000013800,  // 4641  loaded = load n_top_bit
    56'h441000000003c0,  // 4642  f8 = logic 15
    56'h0a8c0000000000,  // 4643  r6 = move loaded
    56'h440e00000003c0,  // 4644  f7 = logic 15
    56'h5c0200c0003fc0,  // 4645  c1 = count_from r6, 255
    56'h080c0180000000,  // 4646  r6 = move r12
    56'h080e01a0000000,  // 4647  r7 = move r13
    56'h081001c0000000,  // 4648  r8 = move r14
    56'h081201e0000000,  // 4649  r9 = move r15
    56'h08140200000000,  // 4650  r10 = move r16
    56'h08160140000001,  // 4651  r11 = move r10  +1
    56'h40120800132040,  // 4652  f9 = test_bit c1, bits0, 1
    56'h40160800155041,  // 4653  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 4654  f10 = logic f9, f8, 6
    56'h089838d4000000,  // 4655  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  // 4656  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  // 4657  r15 = multiply_short r12, r10
    56'h089c4134000000,  // 4658  r14 = move f10 ? r9 : r8
    56'h441858e0000180,  // 4659  f12 = logic f11, f7, 6
    56'h241871a0000000,  // 4660  r12 = multiply_short r14, r13
    56'h089c1898000000,  // 4661  r14 = move f12 ? r4 : r3
    56'h440e5800000300,  // 4662  f7 = logic f11, 12
    56'h282a69a0000000,  // 4663  r21 = square r13
    56'h089e1038000000,  // 4664  r15 = move f12 ? r1 : r2
    56'h08a02078000000,  // 4665  r16 = move f12 ? r3 : r4
    56'h242c7800000001,  // 4666  r22 = multiply_short r15, r0  +1
    56'h089c0858000000,  // 4667  r14 = move f12 ? r2 : r1
    56'h241c7200000000,  // 4668  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  // 4669  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  // 4670  r14 = move f10 ? r7 : r6
    56'h24327000000000   // 4671  r25 = multiply_short r14, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions72)) u_instructions72 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[72])
  );

  localparam logic [3583:0] Instructions73 = {
    56'h1c287180000000,  // 4672  r20 = subtract_modular r14, r12
    56'h1c1c7980000000,  // 4673  r14 = subtract_modular r15, r12
    56'h24387140000000,  // 4674  r28 = multiply_short r14, r10
    56'h182c71e0000001,  // 4675  r22 = add_modular r14, r15  +1
    56'h24387180000000,  // 4676  r28 = multiply_short r14, r12
    56'h1c30b2a0000000,  // 4677  r24 = subtract_modular r22, r21
    56'h44104800000300,  // 4678  f8 = logic f9, 12
    56'h242079c0000001,  // 4679  r16 = multiply_short r15, r14  +1
    56'h1c1eb1c0000000,  // 4680  r15 = subtract_modular r22, r14
    56'h28188200000000,  // 4681  r12 = square r16
    56'h18327ac0000000,  // 4682  r25 = add_modular r15, r22
    56'h1c34c9c0000000,  // 4683  r26 = subtract_modular r25, r14
    56'h243479c0000001,  // 4684  r26 = multiply_short r15, r14  +1
    56'h1c20e180000000,  // 4685  r16 = subtract_modular r28, r12
    56'h241e2a00000002,  // 4686  r15 = multiply_short r5, r16  +2
    56'h241caa00000002,  // 4687  r14 = multiply_short r21, r16  +2
    56'h240ca980000001,  // 4688  r6 = multiply_short r21, r12  +1
    56'h1c32c980000000,  // 4689  r25 = subtract_modular r25, r12
    56'h241c6340000002,  // 4690  r14 = multiply_short r12, r26  +2
    56'h242ab1e0000002,  // 4691  r21 = multiply_short r22, r15  +2
    56'h240261c0000001,  // 4692  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  // 4693  r13 = add_modular r16, r14
    56'h241c59a0000000,  // 4694  r14 = multiply_short r11, r13
    56'h181ce1c0000000,  // 4695  r14 = add_modular r28, r14
    56'h180e31a0000000,  // 4696  r7 = add_modular r6, r13
    56'h241072a0000001,  // 4697  r8 = multiply_short r14, r21  +1
    56'h1820d1c0000000,  // 4698  r16 = add_modular r26, r14
    56'h2418c1a0000001,  // 4699  r12 = multiply_short r24, r13  +1
    56'h1818a9c0000000,  // 4700  r12 = add_modular r21, r14
    56'h24068180000001,  // 4701  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  // 4702  r2 = add_modular r1, r12
    56'h2418c980000002,  // 4703  r12 = multiply_short r25, r12  +2
    56'h28006180000002,  // 4704  r0 = square r12  +2
    56'h240a7a20000001,  // 4705  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  // 4706  r9 = add_modular r12, r8
    56'h281469a0000004,  // 4707  r10 = square r13  +4
    56'h18086060000000,  // 4708  r4 = add_modular r12, r3
    56'h24167280000000,  // 4709  r11 = multiply_short r14, r20
    56'h60000820048b01,  // 4710  loop c1 to 4652  +1
    56'h0000000000000a,  // 4711  nop  +10
    56'h441041000000c0,  // 4712  f8 = logic f8, f8, 3
    56'h088c30f0000000,  // 4713  r6 = move f8 ? r7 : r6
    56'h088e4130000000,  // 4714  r7 = move f8 ? r9 : r8
    56'h440e38e00000c0,  // 4715  f7 = logic f7, f7, 3
    56'h0886084e000000,  // 4716  r3 = move f7 ? r2 : r1
    56'h0888188e000000,  // 4717  r4 = move f7 ? r4 : r3
    56'h50000000011007,  // 4718  loaded = load p_r_squared  +7
    56'h00000000000000,  // 4719  nop
    56'h0a900000000000,  // 4720  r8 = move loaded
    56'h50000000011800,  // 4721  loaded = load p_top_bit
    56'h08040100000000,  // 4722  r2 = move r8
    56'h0a920000000000,  // 4723  r9 = move loaded
    56'h50000000015007,  // 4724  loaded = load gx  +7
    56'h08140120000000,  // 4725  r10 = move r9
    56'h0a800000000000,  // 4726  r0 = move loaded
    56'h08160160000000,  // 4727  r11 = move r11
    56'h24180100000000,  // 4728  r12 = multiply_short r0, r8
    56'h50000000015807,  // 4729  loaded = load gy  +7
    56'h440a2800000300,  // 4730  f5 = logic f5, 12
    56'h0a800000000000,  // 4731  r0 = move loaded
    56'h44082000000300,  // 4732  f4 = logic f4, 12
    56'h241a0100000000,  // 4733  r13 = multiply_short r0, r8
    56'h50000000001847,  // 4734  loaded = load operand0  +7
    56'h00000000000000   // 4735  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions73)) u_instructions73 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[73])
  );

  localparam logic [3583:0] Instructions74 = {
    56'h0a800000000001,  // 4736  r0 = move loaded  +1
    56'h241c0100000000,  // 4737  r14 = multiply_short r0, r8
    56'h50000000001a47,  // 4738  loaded = load operand1  +7
    56'h00000000000000,  // 4739  nop
    56'h0a800000000001,  // 4740  r0 = move loaded  +1
    56'h241e010000000d,  // 4741  r15 = multiply_short r0, r8  +13
    56'h6c00080005f341,  // 4742  call _affine  +1
    56'h082a0000000000,  // 4743  r21 = move r0
    56'h082c0020000000,  // 4744  r22 = move r1
    56'h08040100000000,  // 4745  r2 = move r8
    56'h08140120000000,  // 4746  r10 = move r9
    56'h080c0060000000,  // 4747  r6 = move r3
    56'h080e0080000000,  // 4748  r7 = move r4
    56'h081600a0000000,  // 4749  r11 = move r5
    56'h081801c0000000,  // 4750  r12 = move r14
    56'h081a01e0000000,  // 4751  r13 = move r15
    56'h440a1800000300,  // 4752  f5 = logic f3, 12
    56'h44081000000300,  // 4753  f4 = logic f2, 12
    56'h6c00080005f341,  // 4754  call _affine  +1
    56'h08000000000000,  // 4755  r0 = move r0
    56'h08020020000000,  // 4756  r1 = move r1
    56'h1c0202a0000000,  // 4757  r1 = subtract_modular r0, r21
    56'h1c040ac0000000,  // 4758  r2 = subtract_modular r1, r22
    56'h38040020000000,  // 4759  f2 = test_zero r1
    56'h50000000014007,  // 4760  loaded = load a  +7
    56'h2802aaa0000000,  // 4761  r1 = square r21
    56'h0a860000000000,  // 4762  r3 = move loaded
    56'h1806b2c0000000,  // 4763  r3 = add_modular r22, r22
    56'h24021900000000,  // 4764  r1 = multiply_short r3, r8
    56'h08820864000000,  // 4765  r1 = move f2 ? r3 : r1
    56'h5c020120003fc0,  // 4766  c1 = count_from r9, 255
    56'h30004020000007,  // 4767  divider = divide r8, r1  +7
    56'h18060820000001,  // 4768  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 4769  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 4770  r1 = add_modular r3, r1  +1
    56'h08821024000001,  // 4771  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  // 4772  nop  +4
    56'h6000086004a901,  // 4773  loop c1 to 4772  +1
    56'h00000000000000,  // 4774  nop
    56'h04040000000000,  // 4775  r2 = quotient divider
    56'h38060040000000,  // 4776  f3 = test_zero r2
    56'h24040840000000,  // 4777  r2 = multiply_short r1, r2
    56'h098200000021c0,  // 4778  r1 = move #0
    56'h440618600000c0,  // 4779  f3 = logic f3, f3, 3
    56'h4404106000020a,  // 4780  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  // 4781  r2 = square r2  +13
    56'h1c0412a0000001,  // 4782  r2 = subtract_modular r2, r21  +1
    56'h1c041000000001,  // 4783  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  // 4784  r1 = move f2 ? r1 : r2  +1
    56'h0880080c000001,  // 4785  r0 = move f6 ? r0 : r1  +1
    56'h25ae000000238d,  // 4786  r23 = multiply_short r0, #1  +13
    56'h083602e0000001,  // 4787  r27 = move r23  +1
    56'h6c00200005a101,  // 4788  call modulo_n  +1
    56'h2400da4000000d,  // 4789  r0 = multiply_short r27, r18  +13
    56'h2580000000238d,  // 4790  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 4791  r0 = move r0  +1
    56'h54000000003087,  // 4792  result0 = store r0  +7
    56'h00000000000001,  // 4793  nop  +1
    56'h50000000003087,  // 4794  loaded = load result0  +7
    56'h00000000000000,  // 4795  nop
    56'h0a800000000000,  // 4796  r0 = move loaded
    56'h50000000001c47,  // 4797  loaded = load operand2  +7
    56'h00000000000000,  // 4798  nop
    56'h16800000000001   // 4799  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions74)) u_instructions74 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[74])
  );

  localparam logic [3583:0] Instructions75 = {
    56'h38040000000002,  // 4800  f2 = test_zero r0  +2
    56'h70000000000001,  // 4801  return  +1
    // absorb_message
    56'h6c00080005f7c1,  // 4802  call begin_chosen  +1
    56'h78000000000002,  // 4803  receive  +2
    56'h50000000000400,  // 4804  loaded = load chunk_length
    56'h098000000024c1,  // 4805  r0 = move #256  +1
    56'h16800000000001,  // 4806  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 4807  f1 = test_negative r0  +2
    56'h50000000000400,  // 4808  loaded = load chunk_length
    56'h098000000024c1,  // 4809  r0 = move #256  +1
    56'h16800000000001,  // 4810  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 4811  f2 = test_negative r0  +2
    56'h44040840000180,  // 4812  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 4813  f2 = logic f2, f2, 3
    56'h44041040000300,  // 4814  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 4815  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 4816  report f2, 15
    56'h6800000204b501,  // 4817  skip to 4820 unless f1  +1
    56'h74000000000200,  // 4818  report 8
    56'h7c000000000000,  // 4819  halt
    56'h40020000008200,  // 4820  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 4821  loaded = load chunk_length
    56'h00000000000000,  // 4822  nop
    56'h440208200000c0,  // 4823  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 4824  c1 = count_from loaded, 256  +2
    56'h78000c20002102,  // 4825  sha2_absorb c1, chunk0  +2
    56'h6800000204b0c1,  // 4826  skip to 4803 unless f1  +1
    56'h70000000000001,  // 4827  return  +1
    // sign_deterministically
    56'h6c00080005f7c1,  // 4828  call begin_chosen  +1
    56'h50000000013800,  // 4829  loaded = load n_top_bit
    56'h09800000004480,  // 4830  r0 = move #3
    56'h0a860000000001,  // 4831  r3 = move loaded  +1
    56'h6c0008000600c1,  // 4832  call shifted_right  +1
    56'h08020080000001,  // 4833  r1 = move r4  +1
    56'h11820800002381,  // 4834  r1 = add r1, #1  +1
    56'h5400002000acc7,  // 4835  candidate_bytes0 = store r1  +7
    56'h00000000000001,  // 4836  nop  +1
    56'h50000000013800,  // 4837  loaded = load n_top_bit
    56'h09800000004480,  // 4838  r0 = move #3
    56'h0a860000000001,  // 4839  r3 = move loaded  +1
    56'h6c0008000600c1,  // 4840  call shifted_right  +1
    56'h08020080000001,  // 4841  r1 = move r4  +1
    56'h11820800002380,  // 4842  r1 = add r1, #1
    56'h5000000000acc7,  // 4843  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 4844  nop
    56'h16820800000001,  // 4845  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 4846  f1 = test_zero r1  +2
    56'h44020820000300,  // 4847  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4848  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4849  report f1, 15
    56'h50000000002840,  // 4850  loaded = load operand5
    56'h00000000000000,  // 4851  nop
    56'h0a820000000000,  // 4852  r1 = move loaded
    56'h50000000013800,  // 4853  loaded = load n_top_bit
    56'h10020820000001,  // 4854  r1 = add r1, r1  +1
    56'h10020820000001,  // 4855  r1 = add r1, r1  +1
    56'h10020820000001,  // 4856  r1 = add r1, r1  +1
    56'h16820800000001,  // 4857  r1 = subtract r1, loaded  +1
    56'h15800800002380,  // 4858  r0 = subtract r1, #1
    56'h50000000002047,  // 4859  loaded = load operand4  +7
    56'h00000000000000,  // 4860  nop
    56'h0a860000000001,  // 4861  r3 = move loaded  +1
    56'h6c0008000600c1,  // 4862  call shifted_right  +1
    56'h080a0080000001   // 4863  r5 = move r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions75)) u_instructions75 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[75])
  );

  localparam logic [3583:0] Instructions76 = {
    56'h6c00200005a101,  // 4864  call modulo_n  +1
    56'h24022a4000000d,  // 4865  r1 = multiply_short r5, r18  +13
    56'h2582080000238d,  // 4866  r1 = multiply_short r1, #1  +13
    56'h5400002000aec7,  // 4867  reduced_digest = store r1  +7
    56'h00000000000001,  // 4868  nop  +1
    56'h50000000002840,  // 4869  loaded = load operand5
    56'h00000000000000,  // 4870  nop
    56'h0a820000000000,  // 4871  r1 = move loaded
    56'h50000000013800,  // 4872  loaded = load n_top_bit
    56'h10020820000001,  // 4873  r1 = add r1, r1  +1
    56'h10020820000001,  // 4874  r1 = add r1, r1  +1
    56'h10020820000001,  // 4875  r1 = add r1, r1  +1
    56'h16820800000001,  // 4876  r1 = subtract r1, loaded  +1
    56'h15800800002380,  // 4877  r0 = subtract r1, #1
    56'h50000000002047,  // 4878  loaded = load operand4  +7
    56'h00000000000000,  // 4879  nop
    56'h0a860000000001,  // 4880  r3 = move loaded  +1
    56'h6c0008000600c1,  // 4881  call shifted_right  +1
    56'h08000080000001,  // 4882  r0 = move r4  +1
    56'h6c00200005a101,  // 4883  call modulo_n  +1
    56'h24000240000000,  // 4884  r0 = multiply_short r0, r18
    56'h5000000000aec7,  // 4885  loaded = load reduced_digest  +7
    56'h00000000000004,  // 4886  nop  +4
    56'h2580000000238d,  // 4887  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 4888  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4889  f1 = test_zero r0  +2
    56'h44020820000300,  // 4890  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4891  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4892  report f1, 15
    56'h098000000024c1,  // 4893  r0 = move #256  +1
    56'h5400000000b0c0,  // 4894  separators = store r0
    56'h00000000000001,  // 4895  nop  +1
    56'h098000000024c0,  // 4896  r0 = move #256
    56'h5000000000b0c0,  // 4897  loaded = load separators
    56'h00000000000000,  // 4898  nop
    56'h16800000000001,  // 4899  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4900  f1 = test_zero r0  +2
    56'h44020820000300,  // 4901  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4902  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4903  report f1, 15
    56'h58020000000500,  // 4904  c1 = count 20
    56'h78000a2000002c,  // 4905  random = seed c1  +44
    56'h6c001000011ec1,  // 4906  call scrub  +1
    56'h58020000000800,  // 4907  c1 = count 32
    56'h78000b00001102,  // 4908  key = refresh c1  +2
    56'h6c001800060601,  // 4909  call _seed_nonces  +1
    56'h58020000003fc0,  // 4910  c1 = count 255
    56'h6c001800061b81,  // 4911  call _derive_nonce  +1
    56'h6c00180003b401,  // 4912  call selected_is_scalar  +1
    56'h44020800000300,  // 4913  f1 = logic f1, 12
    56'h6800000204d6c1,  // 4914  skip to 4955 unless f1  +1
    56'h58040000000500,  // 4915  c2 = count 20
    56'h7800120001a202,  // 4916  factor = entropy c2  +2
    56'h6c000800062a41,  // 4917  call multiple_of_n  +1
    56'h500000000069c7,  // 4918  loaded = load blinded  +7
    56'h00000000000000,  // 4919  nop
    56'h0a800000000001,  // 4920  r0 = move loaded  +1
    56'h54000000003b47,  // 4921  witness = store r0  +7
    56'h50000000006bc4,  // 4922  loaded = load blinded, 8  +4
    56'h00000000000000,  // 4923  nop
    56'h0a800000000001,  // 4924  r0 = move loaded  +1
    56'h54000000003d44,  // 4925  witness = store r0, 8  +4
    56'h00000000000001,  // 4926  nop  +1
    56'h6c000800062a41   // 4927  call multiple_of_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions76)) u_instructions76 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[76])
  );

  localparam logic [3583:0] Instructions77 = {
    56'h500000000069c7,  // 4928  loaded = load blinded  +7
    56'h00000000000000,  // 4929  nop
    56'h0a800000000000,  // 4930  r0 = move loaded
    56'h50000000003b47,  // 4931  loaded = load witness  +7
    56'h00000000000000,  // 4932  nop
    56'h16800000000001,  // 4933  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4934  f1 = test_zero r0  +2
    56'h44020820000300,  // 4935  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4936  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4937  report f1, 15
    56'h50000000006bc4,  // 4938  loaded = load blinded, 8  +4
    56'h00000000000000,  // 4939  nop
    56'h0a800000000000,  // 4940  r0 = move loaded
    56'h50000000003d44,  // 4941  loaded = load witness, 8  +4
    56'h00000000000000,  // 4942  nop
    56'h16800000000001,  // 4943  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4944  f1 = test_zero r0  +2
    56'h44020820000300,  // 4945  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4946  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4947  report f1, 15
    56'h6c001000011ec1,  // 4948  call scrub  +1
    56'h58040000000d00,  // 4949  c2 = count 52
    56'h7800134001a702,  // 4950  blinded = add_shares c2  +2
    56'h6c00080003c4c1,  // 4951  call _sign  +1
    56'h44020800000300,  // 4952  f1 = logic f1, 12
    56'h6800000204d6c1,  // 4953  skip to 4955 unless f1  +1
    56'h7c000000000000,  // 4954  halt
    56'h6c001800063601,  // 4955  call _reject_nonce  +1
    56'h6000082004cbc1,  // 4956  loop c1 to 4911  +1
    56'h74000000000380,  // 4957  report 14
    56'h70000000000001,  // 4958  return  +1
    // hashed_message
    56'h6c00000004b081,  // 4959  call absorb_message  +1
    56'h50000000003040,  // 4960  loaded = load operand6
    56'h09800000004440,  // 4961  r0 = move #32
    56'h0a820000000001,  // 4962  r1 = move loaded  +1
    56'h15840800004441,  // 4963  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 4964  f1 = test_negative r2  +2
    56'h54800022002840,  // 4965  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 4966  nop  +1
    56'h50000000003040,  // 4967  loaded = load operand6
    56'h09800000004440,  // 4968  r0 = move #32
    56'h0a820000000000,  // 4969  r1 = move loaded
    56'h50000000002840,  // 4970  loaded = load operand5
    56'h15840800004441,  // 4971  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 4972  f1 = test_negative r2  +2
    56'h08800022000001,  // 4973  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 4974  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 4975  f1 = test_zero r0  +2
    56'h44020820000300,  // 4976  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4977  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4978  report f1, 15
    56'h098000000021c1,  // 4979  r0 = move #0  +1
    56'h5400000000b107,  // 4980  digest_integer = store r0  +7
    56'h00000000000001,  // 4981  nop  +1
    56'h5000000000b107,  // 4982  loaded = load digest_integer  +7
    56'h00000000000000,  // 4983  nop
    56'h0a800000000001,  // 4984  r0 = move loaded  +1
    56'h158000000021c1,  // 4985  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 4986  f1 = test_zero r0  +2
    56'h44020820000300,  // 4987  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 4988  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 4989  report f1, 15
    56'h50000000002840,  // 4990  loaded = load operand5
    56'h00000000000000   // 4991  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions77)) u_instructions77 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[77])
  );

  localparam logic [3583:0] Instructions78 = {
    56'h5e820000000802,  // 4992  c1 = count_from loaded, 32  +2
    56'h78000cc002c402,  // 4993  digest_integer = sha2_finish_integer c1  +2
    56'h5000000000b107,  // 4994  loaded = load digest_integer  +7
    56'h00000000000000,  // 4995  nop
    56'h0a800000000001,  // 4996  r0 = move loaded  +1
    56'h54000000002047,  // 4997  operand4 = store r0  +7
    56'h00000000000001,  // 4998  nop  +1
    56'h5000000000b107,  // 4999  loaded = load digest_integer  +7
    56'h00000000000000,  // 5000  nop
    56'h0a800000000000,  // 5001  r0 = move loaded
    56'h50000000002047,  // 5002  loaded = load operand4  +7
    56'h00000000000000,  // 5003  nop
    56'h16800000000001,  // 5004  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 5005  f1 = test_zero r0  +2
    56'h44020820000300,  // 5006  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 5007  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 5008  report f1, 15
    56'h70001000000001,  // 5009  return  +1
    // multiple_of_n
    56'h50000000012002,  // 5010  loaded = load n  +2
    56'h098000000021c0,  // 5011  r0 = move #0
    56'h0a820000000000,  // 5012  r1 = move loaded
    56'h500000000120c2,  // 5013  loaded = load n, 3  +2
    56'h09840000002700,  // 5014  r2 = move constant[156]
    56'h0a860000000000,  // 5015  r3 = move loaded
    56'h50000000012181,  // 5016  loaded = load n, 6  +1
    56'h00000000000000,  // 5017  nop
    56'h0a880000000000,  // 5018  r4 = move loaded
    56'h50000000006882,  // 5019  loaded = load factor  +2
    56'h00000000000000,  // 5020  nop
    56'h0a8a0000000000,  // 5021  r5 = move loaded
    56'h50000000006941,  // 5022  loaded = load factor, 3  +1
    56'h00000000000000,  // 5023  nop
    56'h0a8c0000000001,  // 5024  r6 = move loaded  +1
    56'h2c001040000000,  // 5025  set_modulus r2, r2
    56'h240208a0000000,  // 5026  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 5027  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 5028  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 5029  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 5030  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 5031  r1 = add_modular r0, r1  +1
    56'h540000200069c6,  // 5032  blinded = store r1  +6
    56'h00000000000001,  // 5033  nop  +1
    56'h50000000006a83,  // 5034  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 5035  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 5036  r4 = move loaded  +1
    56'h18002000000001,  // 5037  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 5038  r0 = add_modular r0, r2  +1
    56'h54000000006a86,  // 5039  blinded = store r0, 3  +6
    56'h00000000000001,  // 5040  nop  +1
    56'h50000000006b43,  // 5041  loaded = load blinded, 6  +3
    56'h00000000000000,  // 5042  nop
    56'h0a840000000001,  // 5043  r2 = move loaded  +1
    56'h18041060000001,  // 5044  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 5045  r1 = add_modular r2, r1  +1
    56'h54000020006b45,  // 5046  blinded = store r1, 6  +5
    56'h00000000000001,  // 5047  nop  +1
    56'h50000000006c02,  // 5048  loaded = load blinded, 9  +2
    56'h00000000000000,  // 5049  nop
    56'h0a820000000001,  // 5050  r1 = move loaded  +1
    56'h18000800000001,  // 5051  r0 = add_modular r1, r0  +1
    56'h54000000006c03,  // 5052  blinded = store r0, 9  +3
    56'h00000000000001,  // 5053  nop  +1
    56'h50000000006cc0,  // 5054  loaded = load blinded, 12
    56'h00000000000000   // 5055  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions78)) u_instructions78 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[78])
  );

  localparam logic [3583:0] Instructions79 = {
    56'h70000000000001,  // 5056  return  +1
    // clear_working_values
    56'h0000000000000d,  // 5057  nop  +13
    56'h098000000021c0,  // 5058  r0 = move #0
    56'h098200000021c0,  // 5059  r1 = move #0
    56'h098400000021c0,  // 5060  r2 = move #0
    56'h098600000021c0,  // 5061  r3 = move #0
    56'h098800000021c0,  // 5062  r4 = move #0
    56'h098a00000021c0,  // 5063  r5 = move #0
    56'h098c00000021c0,  // 5064  r6 = move #0
    56'h098e00000021c0,  // 5065  r7 = move #0
    56'h099000000021c0,  // 5066  r8 = move #0
    56'h099200000021c0,  // 5067  r9 = move #0
    56'h099400000021c0,  // 5068  r10 = move #0
    56'h099600000021c0,  // 5069  r11 = move #0
    56'h099800000021c0,  // 5070  r12 = move #0
    56'h099a00000021c0,  // 5071  r13 = move #0
    56'h099c00000021c0,  // 5072  r14 = move #0
    56'h099e00000021c0,  // 5073  r15 = move #0
    56'h09a000000021c0,  // 5074  r16 = move #0
    56'h09a200000021c0,  // 5075  r17 = move #0
    56'h09a400000021c0,  // 5076  r18 = move #0
    56'h09a600000021c0,  // 5077  r19 = move #0
    56'h09a800000021c0,  // 5078  r20 = move #0
    56'h09aa00000021c0,  // 5079  r21 = move #0
    56'h09ac00000021c0,  // 5080  r22 = move #0
    56'h09ae00000021c0,  // 5081  r23 = move #0
    56'h09b000000021c0,  // 5082  r24 = move #0
    56'h09b200000021c0,  // 5083  r25 = move #0
    56'h09b400000021c0,  // 5084  r26 = move #0
    56'h09b600000021c0,  // 5085  r27 = move #0
    56'h09b800000021c0,  // 5086  r28 = move #0
    56'h09ba00000021c0,  // 5087  r29 = move #0
    56'h09bc00000021c0,  // 5088  r30 = move #0
    56'h09be00000021c0,  // 5089  r31 = move #0
    56'h09c000000021c0,  // 5090  r32 = move #0
    56'h09c200000021c0,  // 5091  r33 = move #0
    56'h09c400000021c0,  // 5092  r34 = move #0
    56'h09c600000021c0,  // 5093  r35 = move #0
    56'h09c800000021c0,  // 5094  r36 = move #0
    56'h09ca00000021c0,  // 5095  r37 = move #0
    56'h09cc00000021c0,  // 5096  r38 = move #0
    56'h09ce00000021c0,  // 5097  r39 = move #0
    56'h09d000000021c0,  // 5098  r40 = move #0
    56'h09d200000021c0,  // 5099  r41 = move #0
    56'h09d400000021c0,  // 5100  r42 = move #0
    56'h09d600000021c0,  // 5101  r43 = move #0
    56'h09d800000021c0,  // 5102  r44 = move #0
    56'h09da00000021c0,  // 5103  r45 = move #0
    56'h09dc00000021c0,  // 5104  r46 = move #0
    56'h09de00000021c0,  // 5105  r47 = move #0
    56'h09e000000021c0,  // 5106  r48 = move #0
    56'h09e200000021c0,  // 5107  r49 = move #0
    56'h09e400000021c0,  // 5108  r50 = move #0
    56'h09e600000021c0,  // 5109  r51 = move #0
    56'h09e800000021c0,  // 5110  r52 = move #0
    56'h09ea00000021c0,  // 5111  r53 = move #0
    56'h09ec00000021c0,  // 5112  r54 = move #0
    56'h09ee00000021c0,  // 5113  r55 = move #0
    56'h09f000000021c0,  // 5114  r56 = move #0
    56'h09f200000021c0,  // 5115  r57 = move #0
    56'h09f400000021c0,  // 5116  r58 = move #0
    56'h09f600000021c0,  // 5117  r59 = move #0
    56'h09f800000021c0,  // 5118  r60 = move #0
    56'h09fa00000021c0   // 5119  r61 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions79)) u_instructions79 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[79])
  );

  localparam logic [3583:0] Instructions80 = {
    56'h09fc00000021c0,  // 5120  r62 = move #0
    56'h09fe00000021c0,  // 5121  r63 = move #0
    56'h44020000000000,  // 5122  f1 = logic
    56'h44040000000000,  // 5123  f2 = logic
    56'h44060000000000,  // 5124  f3 = logic
    56'h44080000000000,  // 5125  f4 = logic
    56'h440a0000000000,  // 5126  f5 = logic
    56'h440c0000000000,  // 5127  f6 = logic
    56'h440e0000000000,  // 5128  f7 = logic
    56'h44100000000000,  // 5129  f8 = logic
    56'h44120000000000,  // 5130  f9 = logic
    56'h44140000000000,  // 5131  f10 = logic
    56'h44160000000000,  // 5132  f11 = logic
    56'h44180000000000,  // 5133  f12 = logic
    56'h441a0000000000,  // 5134  f13 = logic
    56'h441c0000000000,  // 5135  f14 = logic
    56'h441e0000000000,  // 5136  f15 = logic
    56'h48000000000000,  // 5137  index = start_index
    56'h54000000000007,  // 5138  nonce = store r0  +7
    56'h54000000000207,  // 5139  nonce_share = store r0  +7
    56'h54000000000400,  // 5140  chunk_length = store r0
    56'h54000000000848,  // 5141  chunk0 = store r0  +8
    56'h00000000000000,  // 5142  nop
    56'h54000000000a88,  // 5143  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 5144  nop
    56'h54000000000cc8,  // 5145  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 5146  nop
    56'h54000000000f08,  // 5147  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 5148  nop
    56'h54000000001148,  // 5149  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 5150  nop
    56'h54000000001388,  // 5151  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 5152  nop
    56'h540000000015c8,  // 5153  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 5154  nop
    56'h54000000001800,  // 5155  chunk0 = store r0, 63
    56'h54000000003087,  // 5156  result0 = store r0  +7
    56'h54000000003287,  // 5157  result1 = store r0  +7
    56'h54000000003487,  // 5158  ladder_u = store r0  +7
    56'h54000000003684,  // 5159  factor = store r0  +4
    56'h540000000037c8,  // 5160  blinded = store r0  +8
    56'h00000000000000,  // 5161  nop
    56'h54000000003a04,  // 5162  blinded = store r0, 9  +4
    56'h54000000003b48,  // 5163  witness = store r0  +8
    56'h00000000000000,  // 5164  nop
    56'h54000000003d88,  // 5165  witness = store r0, 9  +8
    56'h00000000000000,  // 5166  nop
    56'h54000000003fc8,  // 5167  witness = store r0, 18  +8
    56'h00000000000000,  // 5168  nop
    56'h54000000004206,  // 5169  witness = store r0, 27  +6
    56'h540000000043c7,  // 5170  key0 = store r0  +7
    56'h540000000045c7,  // 5171  key1 = store r0  +7
    56'h540000000047c7,  // 5172  addend = store r0  +7
    56'h540000000049c7,  // 5173  addend_share = store r0  +7
    56'h54000000004bc7,  // 5174  nonce0 = store r0  +7
    56'h54000000004dc8,  // 5175  masked = store r0  +8
    56'h00000000000000,  // 5176  nop
    56'h54000000005008,  // 5177  masked = store r0, 9  +8
    56'h54000000006d00,  // 5178  folds = store r0
    56'h54000000005240,  // 5179  masked = store r0, 18
    56'h54000000005287,  // 5180  nonce1 = store r0  +7
    56'h54000000005487,  // 5181  challenge0 = store r0  +7
    56'h54000000005687,  // 5182  challenge1 = store r0  +7
    56'h54000000005887   // 5183  sum0 = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions80)) u_instructions80 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[80])
  );

  localparam logic [3583:0] Instructions81 = {
    56'h54000000005a87,  // 5184  sum1 = store r0  +7
    56'h54000000005c88,  // 5185  prehash = store r0  +8
    56'h54000000008140,  // 5186  has_prefix = store r0
    56'h54000000005ec6,  // 5187  prehash = store r0, 9  +6
    56'h54000000006088,  // 5188  digest = store r0  +8
    56'h00000000000000,  // 5189  nop
    56'h540000000062c6,  // 5190  digest = store r0, 9  +6
    56'h54000000006488,  // 5191  digest_share = store r0  +8
    56'h00000000000000,  // 5192  nop
    56'h540000000066c6,  // 5193  digest_share = store r0, 9  +6
    56'h54000000006884,  // 5194  factor = store r0  +4
    56'h540000000069c8,  // 5195  blinded = store r0  +8
    56'h00000000000000,  // 5196  nop
    56'h54000000006c03,  // 5197  blinded = store r0, 9  +3
    56'h54000000006d47,  // 5198  model_factor = store r0  +7
    56'h54000000006f48,  // 5199  whole_digest = store r0  +8
    56'h00000000000000,  // 5200  nop
    56'h54000000007186,  // 5201  whole_digest = store r0, 9  +6
    56'h54000000007347,  // 5202  seed = store r0  +7
    56'h54000000007f47,  // 5203  label = store r0  +7
    56'h54000000008187,  // 5204  tag0 = store r0  +7
    56'h54000000008388,  // 5205  folded = store r0  +8
    56'h540000000098c0,  // 5206  verdict = store r0
    56'h540000000085c8,  // 5207  folded = store r0, 9  +8
    56'h00000000000000,  // 5208  nop
    56'h54000000008800,  // 5209  folded = store r0, 18
    56'h54000000008847,  // 5210  affine0 = store r0  +7
    56'h54000000008a47,  // 5211  affine1 = store r0  +7
    56'h54000000008c47,  // 5212  tag1 = store r0  +7
    56'h54000000008e48,  // 5213  wide = store r0  +8
    56'h00000000000000,  // 5214  nop
    56'h54000000009086,  // 5215  wide = store r0, 9  +6
    56'h54000000009248,  // 5216  digits = store r0  +8
    56'h54000000009488,  // 5217  other_digits = store r0  +8
    56'h540000000096c7,  // 5218  bound = store r0  +7
    56'h54000000009908,  // 5219  bits0 = store r0  +8
    56'h54000000009b47,  // 5220  model_x = store r0  +7
    56'h54000000009d47,  // 5221  model_y = store r0  +7
    56'h54000000009f47,  // 5222  model_a = store r0  +7
    56'h5400000000a147,  // 5223  model_four_b = store r0  +7
    56'h5400000000a348,  // 5224  blinded_key = store r0  +8
    56'h5400000000b0c0,  // 5225  separators = store r0
    56'h5400000000a583,  // 5226  blinded_key = store r0, 9  +3
    56'h5400000000a687,  // 5227  joint_digits0 = store r0  +7
    56'h5400000000a887,  // 5228  joint_digits1 = store r0  +7
    56'h5400000000aa88,  // 5229  bits1 = store r0  +8
    56'h5400000000acc7,  // 5230  candidate_bytes0 = store r0  +7
    56'h5400000000aec7,  // 5231  reduced_digest = store r0  +7
    56'h5400000000b107,  // 5232  digest_integer = store r0  +7
    56'h5400000000b307,  // 5233  nonce_x = store r0  +7
    56'h5400000000b507,  // 5234  whole_key = store r0  +7
    56'h5400000000b708,  // 5235  mac_key = store r0  +8
    56'h50000000000000,  // 5236  loaded = load nonce
    56'h5400000000b946,  // 5237  mac_key = store r0, 9  +6
    56'h5400000000bb08,  // 5238  mac_value = store r0  +8
    56'h2c000000000000,  // 5239  set_modulus r0, r0
    56'h5400000000bd46,  // 5240  mac_value = store r0, 9  +6
    56'h5400000000bf07,  // 5241  candidate = store r0  +7
    56'h5400000000c107,  // 5242  derived_nonce = store r0  +7
    56'h5400000000c307,  // 5243  derived_nonce_share = store r0  +7
    56'h5400000000c508,  // 5244  mac_inner = store r0  +8
    56'h00000000000000,  // 5245  nop
    56'h5400000000c746,  // 5246  mac_inner = store r0, 9  +6
    56'h00000000000001   // 5247  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions81)) u_instructions81 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[81])
  );

  localparam logic [3583:0] Instructions82 = {
    56'h30000000000000,  // 5248  divider = divide r0, r0
    56'h04020000000000,  // 5249  r1 = quotient divider
    56'h20020000000000,  // 5250  r1 = multiply r0, r0
    56'h24020000000000,  // 5251  r1 = multiply_short r0, r0
    56'h28020000000008,  // 5252  r1 = square r0  +8
    56'h8c020000000000,  // 5253  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 5254  r1 = square_folded r0  +5
    56'h098200000021cf,  // 5255  r1 = move #0  +15
    56'h58020000001000,  // 5256  c1 = count 64
    56'h78000c00000002,  // 5257  sha2_begin c1  +2
    56'h780004a0000002,  // 5258  sha2_finish  +2
    56'h780004e0000002,  // 5259  sha2_swap  +2
    56'h58020000001000,  // 5260  c1 = count 64
    56'h78000c00000002,  // 5261  sha2_begin c1  +2
    56'h780004a0000002,  // 5262  sha2_finish  +2
    56'h70000000000001,  // 5263  return  +1
    // _begin_challenge
    56'h6c000000024601,  // 5264  call begin_hash  +1
    56'h58020000000800,  // 5265  c1 = count 32
    56'h78000c2000c202,  // 5266  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 5267  c1 = count 32
    56'h78000c2001f502,  // 5268  sha2_absorb c1, own_public  +2
    56'h70001000000001,  // 5269  return  +1
    // reduce_wide
    56'h09800000002480,  // 5270  r0 = move constant[146]
    56'h098200000041c1,  // 5271  r1 = move constant[263]  +1
    56'h2c000020000000,  // 5272  set_modulus r0, r1
    56'h50000000008e47,  // 5273  loaded = load wide  +7
    56'h00000000000000,  // 5274  nop
    56'h0a800000000001,  // 5275  r0 = move loaded  +1
    56'h25800000004200,  // 5276  r0 = multiply_short r0, constant[264]
    56'h50000000009047,  // 5277  loaded = load wide, 8  +7
    56'h00000000000000,  // 5278  nop
    56'h0a800000000001,  // 5279  r0 = move loaded  +1
    56'h2582000000424d,  // 5280  r1 = multiply_short r0, constant[265]  +13
    56'h18000020000001,  // 5281  r0 = add_modular r0, r1  +1
    56'h70000800000001,  // 5282  return  +1
    // doubled
    56'h90033ce0000000,  // 5283  r1 = square_folded r39
    56'h90054d20000000,  // 5284  r2 = square_folded r41
    56'h90074500000000,  // 5285  r3 = square_folded r40
    56'h18033ce0000001,  // 5286  r1 = add_modular r39, r39  +1
    56'h8c060d20000002,  // 5287  r3 = multiply_folded r1, r41  +2
    56'h18020840000000,  // 5288  r1 = add_modular r1, r2
    56'h1c040840000001,  // 5289  r2 = subtract_modular r1, r2  +1
    56'h18081860000000,  // 5290  r4 = add_modular r3, r3
    56'h8c440840000000,  // 5291  r34 = multiply_folded r1, r2
    56'h1c040880000000,  // 5292  r2 = subtract_modular r1, r4
    56'h8c481840000000,  // 5293  r36 = multiply_folded r3, r2
    56'h8c421840000000,  // 5294  r33 = multiply_folded r3, r2
    56'h8c461020000006,  // 5295  r35 = multiply_folded r2, r1  +6
    56'h70000800000001,  // 5296  return  +1
    // _sum
    56'h8d8fa0000042c0,  // 5297  r7 = multiply_folded r52, constant[267]
    56'h8c0f2e20000000,  // 5298  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 5299  r15 = multiply_folded r46, r50
    56'h8c2f2e40000000,  // 5300  r23 = multiply_folded r37, r50
    56'h8c3f7620000000,  // 5301  r31 = multiply_folded r46, r49
    56'h8c3f7e60000001,  // 5302  r31 = multiply_folded r47, r51  +1
    56'h8c0f80e0000003,  // 5303  r7 = multiply_folded r48, r7  +3
    56'h182ebbe0000001,  // 5304  r23 = add_modular r23, r31  +1
    56'h1c4a78e0000000,  // 5305  r37 = subtract_modular r15, r7
    56'h180ef8e0000000,  // 5306  r7 = add_modular r31, r7
    56'h1c1ef8e0000000,  // 5307  r15 = subtract_modular r31, r7
    56'h8c0eb8e0000000,  // 5308  r7 = multiply_folded r23, r7
    56'h8c1e7ca0000000,  // 5309  r15 = multiply_folded r15, r37
    56'h8c2e39e0000000,  // 5310  r23 = multiply_folded r7, r15
    56'h8c3ebca0000006   // 5311  r31 = multiply_folded r23, r37  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions82)) u_instructions82 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[82])
  );

  localparam logic [3583:0] Instructions83 = {
    56'h70000800000001,  // 5312  return  +1
    // _ladder
    56'h340c0080000000,  // 5313  f6 = test_negative r4
    56'h18041040000000,  // 5314  r2 = add_modular r2, r2
    56'h280c0820000000,  // 5315  r6 = square r1
    56'h440c30c00000c0,  // 5316  f6 = logic f6, f6, 3
    56'h099000000021c0,  // 5317  r8 = move #0
    56'h280c104000000a,  // 5318  r6 = square r2  +10
    56'h180e30c0000001,  // 5319  r7 = add_modular r6, r6  +1
    56'h180238c0000000,  // 5320  r1 = add_modular r7, r6
    56'h240208c0000000,  // 5321  r1 = multiply_short r1, r6
    56'h18020860000000,  // 5322  r1 = add_modular r1, r3
    56'h280630c0000000,  // 5323  r3 = square r6
    56'h280c0820000000,  // 5324  r6 = square r1
    56'h180e082000000c,  // 5325  r7 = add_modular r1, r1  +12
    56'h1c0c3020000001,  // 5326  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 5327  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 5328  r1 = subtract_modular r6, r1  +1
    56'h240c3820000000,  // 5329  r6 = multiply_short r7, r1
    56'h280e082000000c,  // 5330  r7 = square r1  +12
    56'h180c3060000001,  // 5331  r6 = add_modular r6, r3  +1
    56'h6800000c054081,  // 5332  skip to 5378 unless f6  +1
    56'h440c00000003c0,  // 5333  f6 = logic 15
    56'h5c020080003fc0,  // 5334  c1 = count_from r4, 255
    56'h08080100000000,  // 5335  r4 = move r8
    56'h08120020000000,  // 5336  r9 = move r1
    56'h08140060000000,  // 5337  r10 = move r3
    56'h081600c0000000,  // 5338  r11 = move r6
    56'h081800e0000000,  // 5339  r12 = move r7
    56'h081a0040000001,  // 5340  r13 = move r2  +1
    56'h400e0800132042,  // 5341  f7 = test_bit c1, bits0, 1  +2
    56'h441038c0000180,  // 5342  f8 = logic f7, f6, 6
    56'h089c5170000000,  // 5343  r14 = move f8 ? r11 : r10
    56'h08a05950000000,  // 5344  r16 = move f8 ? r10 : r11
    56'h089c2130000000,  // 5345  r14 = move f8 ? r9 : r4
    56'h24227200000000,  // 5346  r17 = multiply_short r14, r16
    56'h089e4890000000,  // 5347  r15 = move f8 ? r4 : r9
    56'h241c7180000000,  // 5348  r14 = multiply_short r14, r12
    56'h241c7980000000,  // 5349  r14 = multiply_short r15, r12
    56'h1c1e71e0000000,  // 5350  r15 = subtract_modular r14, r15
    56'h28208200000000,  // 5351  r16 = square r16
    56'h440c3800000307,  // 5352  f6 = logic f7, 12  +7
    56'h241c6a00000001,  // 5353  r14 = multiply_short r13, r16  +1
    56'h1c287220000001,  // 5354  r20 = subtract_modular r14, r17  +1
    56'h1c287220000000,  // 5355  r20 = subtract_modular r14, r17
    56'h241c8280000000,  // 5356  r14 = multiply_short r16, r20
    56'h241e7280000000,  // 5357  r15 = multiply_short r14, r20
    56'h241ea220000000,  // 5358  r15 = multiply_short r20, r17
    56'h181ca1c0000001,  // 5359  r14 = add_modular r20, r14  +1
    56'h1c287200000001,  // 5360  r20 = subtract_modular r14, r16  +1
    56'h24088220000004,  // 5361  r4 = multiply_short r16, r17  +4
    56'h241a71e0000002,  // 5362  r13 = multiply_short r14, r15  +2
    56'h181c79c0000000,  // 5363  r14 = add_modular r15, r14
    56'h181e79c0000000,  // 5364  r15 = add_modular r15, r14
    56'h241ca1c0000000,  // 5365  r14 = multiply_short r20, r14
    56'h24147a00000000,  // 5366  r10 = multiply_short r15, r16
    56'h281871c0000001,  // 5367  r12 = square r14  +1
    56'h181221c000000a,  // 5368  r9 = add_modular r4, r14  +10
    56'h18167140000000,  // 5369  r11 = add_modular r14, r10
    56'h60000820053741,  // 5370  loop c1 to 5341  +1
    56'h440c30c00000c0,  // 5371  f6 = logic f6, f6, 3
    56'h0890212c000000,  // 5372  r8 = move f6 ? r9 : r4
    56'h0882488c000000,  // 5373  r1 = move f6 ? r4 : r9
    56'h0886516c000000,  // 5374  r3 = move f6 ? r11 : r10
    56'h088c594c000000   // 5375  r6 = move f6 ? r10 : r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions83)) u_instructions83 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[83])
  );

  localparam logic [3583:0] Instructions84 = {
    56'h080e0180000000,  // 5376  r7 = move r12
    56'h080401a0000001,  // 5377  r2 = move r13  +1
    56'h080e0100000000,  // 5378  r7 = move r8
    56'h08120020000000,  // 5379  r9 = move r1
    56'h08100040000001,  // 5380  r8 = move r2  +1
    56'h70000800000001,  // 5381  return  +1
    // store_point
    56'h8c060040000006,  // 5382  r3 = multiply_folded r0, r2  +6
    56'h08060060000001,  // 5383  r3 = move r3  +1
    56'h54000060003087,  // 5384  result0 = store r3  +7
    56'h00000000000001,  // 5385  nop  +1
    56'h8c000040000006,  // 5386  r0 = multiply_folded r0, r2  +6
    56'h08000000000000,  // 5387  r0 = move r0
    56'h50000000003087,  // 5388  loaded = load result0  +7
    56'h00000000000000,  // 5389  nop
    56'h16800000000001,  // 5390  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5391  f2 = test_zero r0  +2
    56'h44041040000300,  // 5392  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5393  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5394  report f2, 15
    56'h8c000840000006,  // 5395  r0 = multiply_folded r1, r2  +6
    56'h08000000000001,  // 5396  r0 = move r0  +1
    56'h54000000003287,  // 5397  result1 = store r0  +7
    56'h00000000000001,  // 5398  nop  +1
    56'h8c000840000006,  // 5399  r0 = multiply_folded r1, r2  +6
    56'h08000000000000,  // 5400  r0 = move r0
    56'h50000000003287,  // 5401  loaded = load result1  +7
    56'h00000000000000,  // 5402  nop
    56'h16800000000001,  // 5403  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5404  f2 = test_zero r0  +2
    56'h44041040000300,  // 5405  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5406  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5407  report f2, 15
    56'h6c001000031401,  // 5408  call _modulo_p  +1
    56'h08000220000000,  // 5409  r0 = move r17
    56'h50000000010007,  // 5410  loaded = load p  +7
    56'h00000000000000,  // 5411  nop
    56'h0a820000000000,  // 5412  r1 = move loaded
    56'h50000000003087,  // 5413  loaded = load result0  +7
    56'h00000000000000,  // 5414  nop
    56'h0a840000000000,  // 5415  r2 = move loaded
    56'h50000000003287,  // 5416  loaded = load result1  +7
    56'h8c081000000000,  // 5417  r4 = multiply_folded r2, r0
    56'h0a840000000000,  // 5418  r2 = move loaded
    56'h14061020000000,  // 5419  r3 = subtract r2, r1
    56'h8c0a1000000000,  // 5420  r5 = multiply_folded r2, r0
    56'h50000000014007,  // 5421  loaded = load a  +7
    56'h900c2080000000,  // 5422  r6 = square_folded r4
    56'h0a8c0000000000,  // 5423  r6 = move loaded
    56'h900e28a0000000,  // 5424  r7 = square_folded r5
    56'h8c103000000000,  // 5425  r8 = multiply_folded r6, r0
    56'h50000000014807,  // 5426  loaded = load b  +7
    56'h180c3100000000,  // 5427  r6 = add_modular r6, r8
    56'h0a880000000000,  // 5428  r4 = move loaded
    56'h8c003080000000,  // 5429  r0 = multiply_folded r6, r4
    56'h8c022000000000,  // 5430  r1 = multiply_folded r4, r0
    56'h34060060000000,  // 5431  f3 = test_negative r3
    56'h14001020000000,  // 5432  r0 = subtract r2, r1
    56'h380400a0000000,  // 5433  f2 = test_zero r5
    56'h34080000000001,  // 5434  f4 = test_negative r0  +1
    56'h440410400000c0,  // 5435  f2 = logic f2, f2, 3
    56'h18000020000001,  // 5436  r0 = add_modular r0, r1  +1
    56'h1c0000e0000001,  // 5437  r0 = subtract_modular r0, r7  +1
    56'h380a0000000002,  // 5438  f5 = test_zero r0  +2
    56'h44062860000200   // 5439  f3 = logic f5, f3, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions84)) u_instructions84 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[84])
  );

  localparam logic [3583:0] Instructions85 = {
    56'h44061880000200,  // 5440  f3 = logic f3, f4, 8
    56'h44041840000200,  // 5441  f2 = logic f3, f2, 8
    56'h44041040000300,  // 5442  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5443  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5444  report f2, 15
    56'h70002000000001,  // 5445  return  +1
    // store_point
    56'h2406004000000d,  // 5446  r3 = multiply_short r0, r2  +13
    56'h2586180000238d,  // 5447  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 5448  r3 = move r3  +1
    56'h54000060003087,  // 5449  result0 = store r3  +7
    56'h00000000000001,  // 5450  nop  +1
    56'h24000040000000,  // 5451  r0 = multiply_short r0, r2
    56'h50000000003087,  // 5452  loaded = load result0  +7
    56'h00000000000004,  // 5453  nop  +4
    56'h2580000000238d,  // 5454  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 5455  r0 = move r0  +1
    56'h16800000000001,  // 5456  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5457  f2 = test_zero r0  +2
    56'h44041040000300,  // 5458  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5459  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5460  report f2, 15
    56'h2400084000000d,  // 5461  r0 = multiply_short r1, r2  +13
    56'h2580000000238d,  // 5462  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 5463  r0 = move r0  +1
    56'h54000000003287,  // 5464  result1 = store r0  +7
    56'h00000000000001,  // 5465  nop  +1
    56'h24000840000000,  // 5466  r0 = multiply_short r1, r2
    56'h50000000003287,  // 5467  loaded = load result1  +7
    56'h00000000000004,  // 5468  nop  +4
    56'h2580000000238d,  // 5469  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 5470  r0 = move r0  +1
    56'h16800000000001,  // 5471  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5472  f2 = test_zero r0  +2
    56'h44041040000300,  // 5473  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5474  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5475  report f2, 15
    56'h6c001000035d01,  // 5476  call _modulo_p  +1
    56'h080000a0000000,  // 5477  r0 = move r5
    56'h50000000010007,  // 5478  loaded = load p  +7
    56'h00000000000000,  // 5479  nop
    56'h0a820000000000,  // 5480  r1 = move loaded
    56'h50000000003087,  // 5481  loaded = load result0  +7
    56'h00000000000000,  // 5482  nop
    56'h0a840000000000,  // 5483  r2 = move loaded
    56'h50000000003287,  // 5484  loaded = load result1  +7
    56'h24061000000000,  // 5485  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 5486  r2 = move loaded
    56'h14061020000000,  // 5487  r3 = subtract r2, r1
    56'h24081000000000,  // 5488  r4 = multiply_short r2, r0
    56'h50000000014007,  // 5489  loaded = load a  +7
    56'h34080060000000,  // 5490  f4 = test_negative r3
    56'h0a880000000000,  // 5491  r4 = move loaded
    56'h28001860000000,  // 5492  r0 = square r3
    56'h24022000000000,  // 5493  r1 = multiply_short r4, r0
    56'h50000000014807,  // 5494  loaded = load b  +7
    56'h14021020000000,  // 5495  r1 = subtract r2, r1
    56'h0a840000000000,  // 5496  r2 = move loaded
    56'h28002080000000,  // 5497  r0 = square r4
    56'h24021000000000,  // 5498  r1 = multiply_short r2, r0
    56'h34040020000000,  // 5499  f2 = test_negative r1
    56'h18000020000000,  // 5500  r0 = add_modular r0, r1
    56'h38060080000001,  // 5501  f3 = test_zero r4  +1
    56'h24040060000000,  // 5502  r2 = multiply_short r0, r3
    56'h440618600000cc   // 5503  f3 = logic f3, f3, 3  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions85)) u_instructions85 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[85])
  );

  localparam logic [3583:0] Instructions86 = {
    56'h18021020000001,  // 5504  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 5505  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 5506  f5 = test_zero r0  +2
    56'h44082880000200,  // 5507  f4 = logic f5, f4, 8
    56'h44042040000200,  // 5508  f2 = logic f4, f2, 8
    56'h44041060000200,  // 5509  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5510  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5511  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5512  report f2, 15
    56'h70002000000001,  // 5513  return  +1
    // _digest_misfits
    56'h09800000002701,  // 5514  r0 = move constant[156]  +1
    56'h2c000000000000,  // 5515  set_modulus r0, r0
    56'h09800000002380,  // 5516  r0 = move #1
    56'h40040000050800,  // 5517  f2 = test_bit operand5
    56'h098200000024c0,  // 5518  r1 = move #256
    56'h40040000050840,  // 5519  f2 = test_bit operand5, 1
    56'h08820024000000,  // 5520  r1 = move f2 ? r1 : r0
    56'h098200000044c0,  // 5521  r1 = move #65536
    56'h24080020000000,  // 5522  r4 = multiply_short r0, r1
    56'h08820024000000,  // 5523  r1 = move f2 ? r1 : r0
    56'h40040000050880,  // 5524  f2 = test_bit operand5, 2
    56'h09840000004500,  // 5525  r2 = move constant[276]
    56'h400400000508c0,  // 5526  f2 = test_bit operand5, 3
    56'h08840044000000,  // 5527  r2 = move f2 ? r2 : r0
    56'h09860000004540,  // 5528  r3 = move constant[277]
    56'h40040000050900,  // 5529  f2 = test_bit operand5, 4
    56'h08860064000000,  // 5530  r3 = move f2 ? r3 : r0
    56'h09880000004580,  // 5531  r4 = move constant[278]
    56'h50000000002840,  // 5532  loaded = load operand5
    56'h08800084000001,  // 5533  r0 = move f2 ? r4 : r0  +1
    56'h09820000004440,  // 5534  r1 = move #32
    56'h24022020000000,  // 5535  r1 = multiply_short r4, r1
    56'h16820800000001,  // 5536  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 5537  f2 = test_negative r1
    56'h50000000002047,  // 5538  loaded = load operand4  +7
    56'h00000000000000,  // 5539  nop
    56'h0a820000000000,  // 5540  r1 = move loaded
    56'h2404084000000d,  // 5541  r2 = multiply_short r1, r2  +13
    56'h2404106000000d,  // 5542  r2 = multiply_short r2, r3  +13
    56'h2400100000000d,  // 5543  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 5544  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 5545  f3 = test_negative r0  +2
    56'h440618600000c0,  // 5546  f3 = logic f3, f3, 3
    56'h44041060000380,  // 5547  f2 = logic f2, f3, 14
    56'h70000800000001,  // 5548  return  +1
    // multiple_of_n
    56'h50000000012002,  // 5549  loaded = load n  +2
    56'h098000000021c0,  // 5550  r0 = move #0
    56'h0a820000000000,  // 5551  r1 = move loaded
    56'h500000000120c2,  // 5552  loaded = load n, 3  +2
    56'h09840000002700,  // 5553  r2 = move constant[156]
    56'h0a860000000000,  // 5554  r3 = move loaded
    56'h50000000012181,  // 5555  loaded = load n, 6  +1
    56'h00000000000000,  // 5556  nop
    56'h0a880000000000,  // 5557  r4 = move loaded
    56'h50000000006882,  // 5558  loaded = load factor  +2
    56'h00000000000000,  // 5559  nop
    56'h0a8a0000000000,  // 5560  r5 = move loaded
    56'h50000000006941,  // 5561  loaded = load factor, 3  +1
    56'h00000000000000,  // 5562  nop
    56'h0a8c0000000001,  // 5563  r6 = move loaded  +1
    56'h2c001040000000,  // 5564  set_modulus r2, r2
    56'h240208a0000000,  // 5565  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 5566  r0 = multiply_short r1, r6  +1
    56'h240418a0000002   // 5567  r2 = multiply_short r3, r5  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions86)) u_instructions86 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[86])
  );

  localparam logic [3583:0] Instructions87 = {
    56'h240618c0000005,  // 5568  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 5569  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 5570  r1 = add_modular r0, r1  +1
    56'h5400002000a346,  // 5571  blinded_key = store r1  +6
    56'h00000000000001,  // 5572  nop  +1
    56'h5000000000a403,  // 5573  loaded = load blinded_key, 3  +3
    56'h240020c0000000,  // 5574  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 5575  r4 = move loaded  +1
    56'h18002000000001,  // 5576  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 5577  r0 = add_modular r0, r2  +1
    56'h5400000000a406,  // 5578  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 5579  nop  +1
    56'h5000000000a4c3,  // 5580  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 5581  nop
    56'h0a840000000001,  // 5582  r2 = move loaded  +1
    56'h18041060000001,  // 5583  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 5584  r1 = add_modular r2, r1  +1
    56'h5400002000a4c5,  // 5585  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 5586  nop  +1
    56'h5000000000a582,  // 5587  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 5588  nop
    56'h0a820000000001,  // 5589  r1 = move loaded  +1
    56'h18000800000001,  // 5590  r0 = add_modular r1, r0  +1
    56'h5400000000a583,  // 5591  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 5592  nop  +1
    56'h5000000000a640,  // 5593  loaded = load blinded_key, 12
    56'h00000000000000,  // 5594  nop
    56'h70001000000001,  // 5595  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 5596  r0 = move r0
    56'h08020020000000,  // 5597  r1 = move r1
    56'h08040040000001,  // 5598  r2 = move r2  +1
    56'h6c002000054181,  // 5599  call store_point  +1
    56'h50000000003087,  // 5600  loaded = load result0  +7
    56'h00000000000000,  // 5601  nop
    56'h0a800000000001,  // 5602  r0 = move loaded  +1
    56'h5400000000b307,  // 5603  nonce_x = store r0  +7
    56'h00000000000001,  // 5604  nop  +1
    56'h50000000003087,  // 5605  loaded = load result0  +7
    56'h00000000000000,  // 5606  nop
    56'h0a800000000000,  // 5607  r0 = move loaded
    56'h5000000000b307,  // 5608  loaded = load nonce_x  +7
    56'h00000000000000,  // 5609  nop
    56'h16800000000001,  // 5610  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5611  f2 = test_zero r0  +2
    56'h44041040000300,  // 5612  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5613  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5614  report f2, 15
    56'h6c001000063881,  // 5615  call _respond  +1
    56'h50000000003087,  // 5616  loaded = load result0  +7
    56'h00000000000000,  // 5617  nop
    56'h0a800000000001,  // 5618  r0 = move loaded  +1
    56'h54000000003b47,  // 5619  witness = store r0  +7
    56'h50000000003287,  // 5620  loaded = load result1  +7
    56'h00000000000000,  // 5621  nop
    56'h0a800000000001,  // 5622  r0 = move loaded  +1
    56'h54000000003d47,  // 5623  witness = store r0, 8  +7
    56'h00000000000001,  // 5624  nop  +1
    56'h6c001000063881,  // 5625  call _respond  +1
    56'h50000000003087,  // 5626  loaded = load result0  +7
    56'h00000000000000,  // 5627  nop
    56'h0a800000000000,  // 5628  r0 = move loaded
    56'h50000000003b47,  // 5629  loaded = load witness  +7
    56'h00000000000000,  // 5630  nop
    56'h16800000000001   // 5631  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions87)) u_instructions87 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[87])
  );

  localparam logic [3583:0] Instructions88 = {
    56'h38040000000002,  // 5632  f2 = test_zero r0  +2
    56'h44041040000300,  // 5633  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5634  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5635  report f2, 15
    56'h50000000003287,  // 5636  loaded = load result1  +7
    56'h00000000000000,  // 5637  nop
    56'h0a800000000000,  // 5638  r0 = move loaded
    56'h50000000003d47,  // 5639  loaded = load witness, 8  +7
    56'h00000000000000,  // 5640  nop
    56'h16800000000001,  // 5641  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5642  f2 = test_zero r0  +2
    56'h44041040000300,  // 5643  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5644  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5645  report f2, 15
    56'h50000000003087,  // 5646  loaded = load result0  +7
    56'h00000000000000,  // 5647  nop
    56'h0a800000000001,  // 5648  r0 = move loaded  +1
    56'h38040000000000,  // 5649  f2 = test_zero r0
    56'h50000000003287,  // 5650  loaded = load result1  +7
    56'h00000000000000,  // 5651  nop
    56'h0a800000000001,  // 5652  r0 = move loaded  +1
    56'h38060000000002,  // 5653  f3 = test_zero r0  +2
    56'h44041060000380,  // 5654  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 5655  f2 = logic f2, f2, 3
    56'h50000000003087,  // 5656  loaded = load result0  +7
    56'h00000000000000,  // 5657  nop
    56'h0a800000000001,  // 5658  r0 = move loaded  +1
    56'h38060000000000,  // 5659  f3 = test_zero r0
    56'h50000000003287,  // 5660  loaded = load result1  +7
    56'h00000000000000,  // 5661  nop
    56'h0a800000000001,  // 5662  r0 = move loaded  +1
    56'h38080000000002,  // 5663  f4 = test_zero r0  +2
    56'h44061880000380,  // 5664  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 5665  f3 = logic f3, f3, 3
    56'h44061060000180,  // 5666  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5667  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5668  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5669  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 5670  report f3, 15
    56'h74000064000040,  // 5671  report f2, 1
    56'h44041000000300,  // 5672  f2 = logic f2, 12
    56'h70001800000001,  // 5673  return  +1
    // _finish, exposed: nonce
    56'h08000000000000,  // 5674  r0 = move r0
    56'h08020020000000,  // 5675  r1 = move r1
    56'h08040040000001,  // 5676  r2 = move r2  +1
    56'h6c002000055181,  // 5677  call store_point  +1
    56'h50000000003087,  // 5678  loaded = load result0  +7
    56'h00000000000000,  // 5679  nop
    56'h0a800000000001,  // 5680  r0 = move loaded  +1
    56'h5400000000b307,  // 5681  nonce_x = store r0  +7
    56'h00000000000001,  // 5682  nop  +1
    56'h50000000003087,  // 5683  loaded = load result0  +7
    56'h00000000000000,  // 5684  nop
    56'h0a800000000000,  // 5685  r0 = move loaded
    56'h5000000000b307,  // 5686  loaded = load nonce_x  +7
    56'h00000000000000,  // 5687  nop
    56'h16800000000001,  // 5688  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5689  f2 = test_zero r0  +2
    56'h44041040000300,  // 5690  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5691  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5692  report f2, 15
    56'h6c001000063881,  // 5693  call _respond  +1
    56'h50000000003087,  // 5694  loaded = load result0  +7
    56'h00000000000000   // 5695  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions88)) u_instructions88 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[88])
  );

  localparam logic [3583:0] Instructions89 = {
    56'h0a800000000001,  // 5696  r0 = move loaded  +1
    56'h54000000003b47,  // 5697  witness = store r0  +7
    56'h50000000003287,  // 5698  loaded = load result1  +7
    56'h00000000000000,  // 5699  nop
    56'h0a800000000001,  // 5700  r0 = move loaded  +1
    56'h54000000003d47,  // 5701  witness = store r0, 8  +7
    56'h00000000000001,  // 5702  nop  +1
    56'h6c001000063881,  // 5703  call _respond  +1
    56'h50000000003087,  // 5704  loaded = load result0  +7
    56'h00000000000000,  // 5705  nop
    56'h0a800000000000,  // 5706  r0 = move loaded
    56'h50000000003b47,  // 5707  loaded = load witness  +7
    56'h00000000000000,  // 5708  nop
    56'h16800000000001,  // 5709  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5710  f2 = test_zero r0  +2
    56'h44041040000300,  // 5711  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5712  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5713  report f2, 15
    56'h50000000003287,  // 5714  loaded = load result1  +7
    56'h00000000000000,  // 5715  nop
    56'h0a800000000000,  // 5716  r0 = move loaded
    56'h50000000003d47,  // 5717  loaded = load witness, 8  +7
    56'h00000000000000,  // 5718  nop
    56'h16800000000001,  // 5719  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 5720  f2 = test_zero r0  +2
    56'h44041040000300,  // 5721  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 5722  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 5723  report f2, 15
    56'h50000000003087,  // 5724  loaded = load result0  +7
    56'h00000000000000,  // 5725  nop
    56'h0a800000000001,  // 5726  r0 = move loaded  +1
    56'h38040000000000,  // 5727  f2 = test_zero r0
    56'h50000000003287,  // 5728  loaded = load result1  +7
    56'h00000000000000,  // 5729  nop
    56'h0a800000000001,  // 5730  r0 = move loaded  +1
    56'h38060000000002,  // 5731  f3 = test_zero r0  +2
    56'h44041060000380,  // 5732  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 5733  f2 = logic f2, f2, 3
    56'h50000000003087,  // 5734  loaded = load result0  +7
    56'h00000000000000,  // 5735  nop
    56'h0a800000000001,  // 5736  r0 = move loaded  +1
    56'h38060000000000,  // 5737  f3 = test_zero r0
    56'h50000000003287,  // 5738  loaded = load result1  +7
    56'h00000000000000,  // 5739  nop
    56'h0a800000000001,  // 5740  r0 = move loaded  +1
    56'h38080000000002,  // 5741  f4 = test_zero r0  +2
    56'h44061880000380,  // 5742  f3 = logic f3, f4, 14
    56'h440618600000c0,  // 5743  f3 = logic f3, f3, 3
    56'h44061060000180,  // 5744  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 5745  f3 = logic f3, f3, 3
    56'h44061860000300,  // 5746  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 5747  f3 = logic f3, f3, 3
    56'h740000060003c0,  // 5748  report f3, 15
    56'h74000064000040,  // 5749  report f2, 1
    56'h44041000000300,  // 5750  f2 = logic f2, 12
    56'h70001800000001,  // 5751  return  +1
    // _require_scalar
    56'h50000000012007,  // 5752  loaded = load n  +7
    56'h38040020000000,  // 5753  f2 = test_zero r1
    56'h16820800000001,  // 5754  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 5755  f2 = test_negative r1
    56'h440610400000c1,  // 5756  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 5757  f2 = logic f2, f3, 8
    56'h44041040000300,  // 5758  f2 = logic f2, f2, 12
    56'h440410400000c0   // 5759  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions89)) u_instructions89 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[89])
  );

  localparam logic [3583:0] Instructions90 = {
    56'h6800000405a0c1,  // 5760  skip to 5763 unless f2  +1
    56'h740000000001c0,  // 5761  report 7
    56'h7c000000000000,  // 5762  halt
    56'h70000800000001,  // 5763  return  +1
    // modulo_n
    56'h50000000012007,  // 5764  loaded = load n  +7
    56'h00000000000000,  // 5765  nop
    56'h0a820000000000,  // 5766  r1 = move loaded
    56'h50000000012807,  // 5767  loaded = load n_inverse  +7
    56'h00000000000000,  // 5768  nop
    56'h0a840000000001,  // 5769  r2 = move loaded  +1
    56'h2c000840000000,  // 5770  set_modulus r1, r2
    56'h50000000013007,  // 5771  loaded = load n_r_squared  +7
    56'h00000000000000,  // 5772  nop
    56'h0aa40000000000,  // 5773  r18 = move loaded
    56'h50000000013800,  // 5774  loaded = load n_top_bit
    56'h00000000000000,  // 5775  nop
    56'h0aa60000000001,  // 5776  r19 = move loaded  +1
    56'h70002000000001,  // 5777  return  +1
    // cut_digest
    56'h50000000002840,  // 5778  loaded = load operand5
    56'h098400000021c0,  // 5779  r2 = move #0
    56'h0a820000000000,  // 5780  r1 = move loaded
    56'h09820000002380,  // 5781  r1 = move #1
    56'h10020820000000,  // 5782  r1 = add r1, r1
    56'h24060980000000,  // 5783  r3 = multiply_short r1, r12
    56'h10020820000000,  // 5784  r1 = add r1, r1
    56'h08080040000000,  // 5785  r4 = move r2
    56'h10020820000001,  // 5786  r1 = add r1, r1  +1
    56'h14020860000001,  // 5787  r1 = subtract r1, r3  +1
    56'h15820800004381,  // 5788  r1 = subtract r1, #2  +1
    56'h34040020000002,  // 5789  f2 = test_negative r1  +2
    56'h440410400000c1,  // 5790  f2 = logic f2, f2, 3  +1
    56'h080a0060000001,  // 5791  r5 = move r3  +1
    56'h6800000405ab01,  // 5792  skip to 5804 unless f2  +1
    56'h5c040020003fc0,  // 5793  c2 = count_from r1, 255
    56'h08020080000000,  // 5794  r1 = move r4
    56'h080c00a0000001,  // 5795  r6 = move r5  +1
    56'h40041000040800,  // 5796  f2 = test_bit c2, operand4
    56'h180e0820000001,  // 5797  r7 = add_modular r1, r1  +1
    56'h08901064000000,  // 5798  r8 = move f2 ? r3 : r2
    56'h180c30c0000000,  // 5799  r6 = add_modular r6, r6
    56'h18023900000000,  // 5800  r1 = add_modular r7, r8
    56'h6000102005a901,  // 5801  loop c2 to 5796  +1
    56'h08080020000000,  // 5802  r4 = move r1
    56'h080a00c0000001,  // 5803  r5 = move r6  +1
    56'h50000000002047,  // 5804  loaded = load operand4  +7
    56'h080400a0000000,  // 5805  r2 = move r5
    56'h0a820000000001,  // 5806  r1 = move loaded  +1
    56'h2402098000000d,  // 5807  r1 = multiply_short r1, r12  +13
    56'h1c020880000001,  // 5808  r1 = subtract_modular r1, r4  +1
    56'h70002000000001,  // 5809  return  +1
    // identify
    56'h50000000010007,  // 5810  loaded = load p  +7
    56'h00000000000000,  // 5811  nop
    56'h0a820000000000,  // 5812  r1 = move loaded
    56'h50000000014007,  // 5813  loaded = load a  +7
    56'h158608000043c0,  // 5814  r3 = subtract r1, constant[271]
    56'h0a840000000000,  // 5815  r2 = move loaded
    56'h50000000014807,  // 5816  loaded = load b  +7
    56'h38040060000000,  // 5817  f2 = test_zero r3
    56'h0a860000000000,  // 5818  r3 = move loaded
    56'h50000000012007,  // 5819  loaded = load n  +7
    56'h158a1000002180,  // 5820  r5 = subtract r2, constant[134]
    56'h0a880000000000,  // 5821  r4 = move loaded
    56'h50000000015007,  // 5822  loaded = load gx  +7
    56'h380600a0000000   // 5823  f3 = test_zero r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions90)) u_instructions90 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[90])
  );

  localparam logic [3583:0] Instructions91 = {
    56'h0a8a0000000000,  // 5824  r5 = move loaded
    56'h50000000015807,  // 5825  loaded = load gy  +7
    56'h44041060000200,  // 5826  f2 = logic f2, f3, 8
    56'h0a8c0000000000,  // 5827  r6 = move loaded
    56'h158e18000045c0,  // 5828  r7 = subtract r3, constant[279]
    56'h158e2000004600,  // 5829  r7 = subtract r4, constant[280]
    56'h380600e0000000,  // 5830  f3 = test_zero r7
    56'h380600e0000000,  // 5831  f3 = test_zero r7
    56'h158e2800001800,  // 5832  r7 = subtract r5, constant[96]
    56'h44041060000200,  // 5833  f2 = logic f2, f3, 8
    56'h44041060000200,  // 5834  f2 = logic f2, f3, 8
    56'h380600e0000000,  // 5835  f3 = test_zero r7
    56'h15823000004640,  // 5836  r1 = subtract r6, constant[281]
    56'h158e0800004400,  // 5837  r7 = subtract r1, constant[272]
    56'h44041060000200,  // 5838  f2 = logic f2, f3, 8
    56'h38060020000000,  // 5839  f3 = test_zero r1
    56'h380600e0000000,  // 5840  f3 = test_zero r7
    56'h158210000021c0,  // 5841  r1 = subtract r2, #0
    56'h44041060000200,  // 5842  f2 = logic f2, f3, 8
    56'h38080020000000,  // 5843  f4 = test_zero r1
    56'h15821800004680,  // 5844  r1 = subtract r3, #7
    56'h158420000046c0,  // 5845  r2 = subtract r4, constant[283]
    56'h44061880000200,  // 5846  f3 = logic f3, f4, 8
    56'h38080020000000,  // 5847  f4 = test_zero r1
    56'h38080040000000,  // 5848  f4 = test_zero r2
    56'h15822800001a00,  // 5849  r1 = subtract r5, constant[104]
    56'h44061880000200,  // 5850  f3 = logic f3, f4, 8
    56'h44061880000200,  // 5851  f3 = logic f3, f4, 8
    56'h38080020000000,  // 5852  f4 = test_zero r1
    56'h15823000004701,  // 5853  r1 = subtract r6, constant[284]  +1
    56'h44061880000200,  // 5854  f3 = logic f3, f4, 8
    56'h38080020000002,  // 5855  f4 = test_zero r1  +2
    56'h44061880000200,  // 5856  f3 = logic f3, f4, 8
    56'h44041060000380,  // 5857  f2 = logic f2, f3, 14
    56'h70000800000001,  // 5858  return  +1
    // given_point
    56'h50000000010007,  // 5859  loaded = load p  +7
    56'h00000000000000,  // 5860  nop
    56'h0a800000000000,  // 5861  r0 = move loaded
    56'h50000000001847,  // 5862  loaded = load operand0  +7
    56'h00000000000000,  // 5863  nop
    56'h0a820000000000,  // 5864  r1 = move loaded
    56'h50000000001a47,  // 5865  loaded = load operand1  +7
    56'h8c040ac0000000,  // 5866  r2 = multiply_folded r1, r22
    56'h0a820000000000,  // 5867  r1 = move loaded
    56'h140e0800000000,  // 5868  r7 = subtract r1, r0
    56'h8c060ac0000000,  // 5869  r3 = multiply_folded r1, r22
    56'h50000000014007,  // 5870  loaded = load a  +7
    56'h900a1040000000,  // 5871  r5 = square_folded r2
    56'h0a880000000000,  // 5872  r4 = move loaded
    56'h900c1860000000,  // 5873  r6 = square_folded r3
    56'h8c0822c0000000,  // 5874  r4 = multiply_folded r4, r22
    56'h50000000014807,  // 5875  loaded = load b  +7
    56'h180a2880000000,  // 5876  r5 = add_modular r5, r4
    56'h0a8a0000000000,  // 5877  r5 = move loaded
    56'h8c022840000000,  // 5878  r1 = multiply_folded r5, r2
    56'h8c002ac0000000,  // 5879  r0 = multiply_folded r5, r22
    56'h340c00e0000000,  // 5880  f6 = test_negative r7
    56'h14000800000001,  // 5881  r0 = subtract r1, r0  +1
    56'h34080000000002,  // 5882  f4 = test_negative r0  +2
    56'h18000800000001,  // 5883  r0 = add_modular r1, r0  +1
    56'h1c0000c0000001,  // 5884  r0 = subtract_modular r0, r6  +1
    56'h380a0000000002,  // 5885  f5 = test_zero r0  +2
    56'h440a28c0000200,  // 5886  f5 = logic f5, f6, 8
    56'h44082880000200   // 5887  f4 = logic f5, f4, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions91)) u_instructions91 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[91])
  );

  localparam logic [3583:0] Instructions92 = {
    56'h440820800000c0,  // 5888  f4 = logic f4, f4, 3
    56'h6800000805c101,  // 5889  skip to 5892 unless f4  +1
    56'h740000000001c0,  // 5890  report 7
    56'h7c000000000000,  // 5891  halt
    56'h50000000016800,  // 5892  loaded = load checks_subgroup
    56'h00000000000000,  // 5893  nop
    56'h0a800000000001,  // 5894  r0 = move loaded  +1
    56'h38080000000002,  // 5895  f4 = test_zero r0  +2
    56'h440820800000c0,  // 5896  f4 = logic f4, f4, 3
    56'h6800000805c7c1,  // 5897  skip to 5919 unless f4  +1
    56'h50000000012007,  // 5898  loaded = load n  +7
    56'h08020040000000,  // 5899  r1 = move r2
    56'h0a800000000000,  // 5900  r0 = move loaded
    56'h50000000013800,  // 5901  loaded = load n_top_bit
    56'h54000000009908,  // 5902  bits0 = store r0  +8
    56'h0a800000000000,  // 5903  r0 = move loaded
    56'h080a0060000000,  // 5904  r5 = move r3
    56'h15800000004380,  // 5905  r0 = subtract r0, #2
    56'h08080080000001,  // 5906  r4 = move r4  +1
    56'h6c0010000647c1,  // 5907  call _ladder  +1
    56'h080000c0000000,  // 5908  r0 = move r6
    56'h38080100000000,  // 5909  f4 = test_zero r8
    56'h1c0000e0000001,  // 5910  r0 = subtract_modular r0, r7  +1
    56'h38080000000000,  // 5911  f4 = test_zero r0
    56'h440a20800000c1,  // 5912  f5 = logic f4, f4, 3  +1
    56'h440820a0000200,  // 5913  f4 = logic f4, f5, 8
    56'h44082080000300,  // 5914  f4 = logic f4, f4, 12
    56'h440820800000c0,  // 5915  f4 = logic f4, f4, 3
    56'h6800000805c7c1,  // 5916  skip to 5919 unless f4  +1
    56'h740000000001c0,  // 5917  report 7
    56'h7c000000000000,  // 5918  halt
    56'h08280040000000,  // 5919  r20 = move r2
    56'h082a0060000001,  // 5920  r21 = move r3  +1
    56'h70000800000001,  // 5921  return  +1
    // _next_multiple
    56'h90004920000000,  // 5922  r0 = square_folded r9
    56'h8c026120000005,  // 5923  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 5924  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 5925  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 5926  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 5927  r2 = add_modular r0, r11
    56'h18000000000000,  // 5928  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 5929  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 5930  r0 = square_folded r0
    56'h8c084800000000,  // 5931  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 5932  r1 = square_folded r1
    56'h18021160000000,  // 5933  r1 = add_modular r2, r11
    56'h18060820000000,  // 5934  r3 = add_modular r1, r1
    56'h8c047000000001,  // 5935  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 5936  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 5937  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 5938  r3 = square_folded r4
    56'h8c041000000001,  // 5939  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 5940  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 5941  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 5942  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 5943  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 5944  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 5945  return  +1
    // _recode_first
    56'h50000000012007,  // 5946  loaded = load n  +7
    56'h00000000000000,  // 5947  nop
    56'h0a820000000001,  // 5948  r1 = move loaded  +1
    56'h2c000820000000,  // 5949  set_modulus r1, r1
    56'h940202a0000001,  // 5950  r1 = negate_modular r21  +1
    56'h14040aa0000001   // 5951  r2 = subtract r1, r21  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions92)) u_instructions92 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[92])
  );

  localparam logic [3583:0] Instructions93 = {
    56'h340a0040000002,  // 5952  f5 = test_negative r2  +2
    56'h0882a82a000000,  // 5953  r1 = move f5 ? r1 : r21
    56'h50000000016007,  // 5954  loaded = load n_shortfall  +7
    56'h15820800002380,  // 5955  r1 = subtract r1, #1
    56'h1e820800000000,  // 5956  r1 = subtract_modular r1, loaded
    56'h38080020000000,  // 5957  f4 = test_zero r1
    56'h10020820000001,  // 5958  r1 = add r1, r1  +1
    56'h54000020009908,  // 5959  bits0 = store r1  +8
    56'h00000000000001,  // 5960  nop  +1
    56'h70000800000001,  // 5961  return  +1
    // _recode_second
    56'h50000000012007,  // 5962  loaded = load n  +7
    56'h00000000000000,  // 5963  nop
    56'h0a820000000001,  // 5964  r1 = move loaded  +1
    56'h2c000820000000,  // 5965  set_modulus r1, r1
    56'h940202c0000001,  // 5966  r1 = negate_modular r22  +1
    56'h14040ac0000001,  // 5967  r2 = subtract r1, r22  +1
    56'h34060040000002,  // 5968  f3 = test_negative r2  +2
    56'h0882b026000000,  // 5969  r1 = move f3 ? r1 : r22
    56'h50000000016007,  // 5970  loaded = load n_shortfall  +7
    56'h15820800002380,  // 5971  r1 = subtract r1, #1
    56'h1e820800000000,  // 5972  r1 = subtract_modular r1, loaded
    56'h38040020000000,  // 5973  f2 = test_zero r1
    56'h10020820000001,  // 5974  r1 = add r1, r1  +1
    56'h5400002000aa88,  // 5975  bits1 = store r1  +8
    56'h00000000000001,  // 5976  nop  +1
    56'h70000800000001,  // 5977  return  +1
    // ladder_start
    56'h18004920000000,  // 5978  r0 = add_modular r9, r9
    56'h90024100000000,  // 5979  r1 = square_folded r8
    56'h90060000000000,  // 5980  r3 = square_folded r0
    56'h098800000021c4,  // 5981  r4 = move #0  +4
    56'h18040820000000,  // 5982  r2 = add_modular r1, r1
    56'h8c024060000000,  // 5983  r1 = multiply_folded r8, r3
    56'h18021020000000,  // 5984  r1 = add_modular r2, r1
    56'h90041860000000,  // 5985  r2 = square_folded r3
    56'h180208e0000001,  // 5986  r1 = add_modular r1, r7  +1
    56'h90060820000000,  // 5987  r3 = square_folded r1
    56'h180a0820000005,  // 5988  r5 = add_modular r1, r1  +5
    56'h1c061820000001,  // 5989  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 5990  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 5991  r1 = subtract_modular r3, r1  +1
    56'h8c062820000000,  // 5992  r3 = multiply_folded r5, r1
    56'h900a0820000005,  // 5993  r5 = square_folded r1  +5
    56'h18061840000001,  // 5994  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 5995  return  +1
    // _affine
    56'h18005960000000,  // 5996  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 5997  c1 = count_from r10, 255
    56'h30001000000001,  // 5998  divider = divide r2, r0  +1
    56'h00000000000004,  // 5999  nop  +4
    56'h6000086005dbc1,  // 6000  loop c1 to 5999  +1
    56'h00000000000000,  // 6001  nop
    56'h04000000000001,  // 6002  r0 = quotient divider  +1
    56'h18000000000000,  // 6003  r0 = add_modular r0, r0
    56'h8c023800000000,  // 6004  r1 = multiply_folded r7, r0
    56'h90000000000006,  // 6005  r0 = square_folded r0  +6
    56'h8c003000000000,  // 6006  r0 = multiply_folded r6, r0
    56'h8c000800000005,  // 6007  r0 = multiply_folded r1, r0  +5
    56'h18000180000000,  // 6008  r0 = add_modular r0, r12
    56'h088201b2000000,  // 6009  r1 = move f9 ? r13 : r0
    56'h08800192000000,  // 6010  r0 = move f9 ? r12 : r0
    56'h94040020000001,  // 6011  r2 = negate_modular r1  +1
    56'h08820854000001,  // 6012  r1 = move f10 ? r2 : r1  +1
    56'h70000800000001,  // 6013  return  +1
    // given_point
    56'h50000000010007,  // 6014  loaded = load p  +7
    56'h00000000000000   // 6015  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions93)) u_instructions93 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[93])
  );

  localparam logic [3583:0] Instructions94 = {
    56'h0a820000000000,  // 6016  r1 = move loaded
    56'h50000000001847,  // 6017  loaded = load operand0  +7
    56'h00000000000000,  // 6018  nop
    56'h0a840000000000,  // 6019  r2 = move loaded
    56'h50000000001a47,  // 6020  loaded = load operand1  +7
    56'h240610c0000000,  // 6021  r3 = multiply_short r2, r6
    56'h0a840000000000,  // 6022  r2 = move loaded
    56'h14061020000000,  // 6023  r3 = subtract r2, r1
    56'h240810c0000000,  // 6024  r4 = multiply_short r2, r6
    56'h50000000014007,  // 6025  loaded = load a  +7
    56'h34100060000000,  // 6026  f8 = test_negative r3
    56'h0a880000000000,  // 6027  r4 = move loaded
    56'h28021860000000,  // 6028  r1 = square r3
    56'h240c20c0000000,  // 6029  r6 = multiply_short r4, r6
    56'h50000000014807,  // 6030  loaded = load b  +7
    56'h14041020000000,  // 6031  r2 = subtract r2, r1
    56'h0a820000000000,  // 6032  r1 = move loaded
    56'h280e2080000000,  // 6033  r7 = square r4
    56'h240208c0000000,  // 6034  r1 = multiply_short r1, r6
    56'h340c0040000000,  // 6035  f6 = test_negative r2
    56'h180208c0000002,  // 6036  r1 = add_modular r1, r6  +2
    56'h2404086000000d,  // 6037  r2 = multiply_short r1, r3  +13
    56'h18021020000001,  // 6038  r1 = add_modular r2, r1  +1
    56'h1c0208e0000001,  // 6039  r1 = subtract_modular r1, r7  +1
    56'h380e0020000002,  // 6040  f7 = test_zero r1  +2
    56'h440e3900000200,  // 6041  f7 = logic f7, f8, 8
    56'h440c38c0000200,  // 6042  f6 = logic f7, f6, 8
    56'h440c30c00000c0,  // 6043  f6 = logic f6, f6, 3
    56'h6800000c05e7c1,  // 6044  skip to 6047 unless f6  +1
    56'h740000000001c0,  // 6045  report 7
    56'h7c000000000000,  // 6046  halt
    56'h50000000016800,  // 6047  loaded = load checks_subgroup
    56'h00000000000000,  // 6048  nop
    56'h0a820000000001,  // 6049  r1 = move loaded  +1
    56'h380c0020000002,  // 6050  f6 = test_zero r1  +2
    56'h440c30c00000c0,  // 6051  f6 = logic f6, f6, 3
    56'h6800000c05ee81,  // 6052  skip to 6074 unless f6  +1
    56'h50000000012007,  // 6053  loaded = load n  +7
    56'h08020060000000,  // 6054  r1 = move r3
    56'h0a840000000000,  // 6055  r2 = move loaded
    56'h50000000013800,  // 6056  loaded = load n_top_bit
    56'h54000040009908,  // 6057  bits0 = store r2  +8
    56'h0a840000000000,  // 6058  r2 = move loaded
    56'h08040080000000,  // 6059  r2 = move r4
    56'h15881000004380,  // 6060  r4 = subtract r2, #2
    56'h080600c0000001,  // 6061  r3 = move r6  +1
    56'h6c000800053041,  // 6062  call _ladder  +1
    56'h080200e0000000,  // 6063  r1 = move r7
    56'h380c0100000000,  // 6064  f6 = test_zero r8
    56'h1c020920000001,  // 6065  r1 = subtract_modular r1, r9  +1
    56'h380c0020000000,  // 6066  f6 = test_zero r1
    56'h440e30c00000c1,  // 6067  f7 = logic f6, f6, 3  +1
    56'h440c30e0000200,  // 6068  f6 = logic f6, f7, 8
    56'h440c30c0000300,  // 6069  f6 = logic f6, f6, 12
    56'h440c30c00000c0,  // 6070  f6 = logic f6, f6, 3
    56'h6800000c05ee81,  // 6071  skip to 6074 unless f6  +1
    56'h740000000001c0,  // 6072  report 7
    56'h7c000000000000,  // 6073  halt
    56'h70001000000001,  // 6074  return  +1
    // ladder_start
    56'h18004920000000,  // 6075  r0 = add_modular r9, r9
    56'h28024100000000,  // 6076  r1 = square r8
    56'h28060000000000,  // 6077  r3 = square r0
    56'h098800000021cb,  // 6078  r4 = move #0  +11
    56'h18040820000000   // 6079  r2 = add_modular r1, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions94)) u_instructions94 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[94])
  );

  localparam logic [3583:0] Instructions95 = {
    56'h24024060000000,  // 6080  r1 = multiply_short r8, r3
    56'h18021020000000,  // 6081  r1 = add_modular r2, r1
    56'h28041860000000,  // 6082  r2 = square r3
    56'h180208e0000001,  // 6083  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 6084  r3 = square r1
    56'h180a082000000c,  // 6085  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 6086  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 6087  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 6088  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 6089  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 6090  r5 = square r1  +12
    56'h18061840000001,  // 6091  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 6092  return  +1
    // _affine
    56'h18005960000000,  // 6093  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 6094  c1 = count_from r10, 255
    56'h30001000000001,  // 6095  divider = divide r2, r0  +1
    56'h00000000000004,  // 6096  nop  +4
    56'h6000086005f401,  // 6097  loop c1 to 6096  +1
    56'h00000000000000,  // 6098  nop
    56'h04000000000001,  // 6099  r0 = quotient divider  +1
    56'h18000000000000,  // 6100  r0 = add_modular r0, r0
    56'h24023800000000,  // 6101  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 6102  r0 = square r0  +13
    56'h24003000000000,  // 6103  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 6104  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 6105  r0 = add_modular r0, r12
    56'h088201a8000000,  // 6106  r1 = move f4 ? r13 : r0
    56'h08800188000000,  // 6107  r0 = move f4 ? r12 : r0
    56'h94040020000001,  // 6108  r2 = negate_modular r1  +1
    56'h0882084a000001,  // 6109  r1 = move f5 ? r2 : r1  +1
    56'h70000800000001,  // 6110  return  +1
    // begin_chosen
    56'h50000000003040,  // 6111  loaded = load operand6
    56'h00000000000000,  // 6112  nop
    56'h0a800000000001,  // 6113  r0 = move loaded  +1
    56'h15820000004440,  // 6114  r1 = subtract r0, #32
    56'h15820000004740,  // 6115  r1 = subtract r0, #48
    56'h38020020000000,  // 6116  f1 = test_zero r1
    56'h38040020000000,  // 6117  f2 = test_zero r1
    56'h15800000004781,  // 6118  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 6119  f1 = logic f1, f2, 14
    56'h38040000000002,  // 6120  f2 = test_zero r0  +2
    56'h44020840000380,  // 6121  f1 = logic f1, f2, 14
    56'h50000000003040,  // 6122  loaded = load operand6
    56'h00000000000000,  // 6123  nop
    56'h0a800000000001,  // 6124  r0 = move loaded  +1
    56'h15820000004440,  // 6125  r1 = subtract r0, #32
    56'h15820000004740,  // 6126  r1 = subtract r0, #48
    56'h38040020000000,  // 6127  f2 = test_zero r1
    56'h38060020000000,  // 6128  f3 = test_zero r1
    56'h15800000004781,  // 6129  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 6130  f2 = logic f2, f3, 14
    56'h38060000000002,  // 6131  f3 = test_zero r0  +2
    56'h44041060000380,  // 6132  f2 = logic f2, f3, 14
    56'h44040840000180,  // 6133  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 6134  f2 = logic f2, f2, 3
    56'h44041040000300,  // 6135  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 6136  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 6137  report f2, 15
    56'h440208200000c0,  // 6138  f1 = logic f1, f1, 3
    56'h6800000205ff81,  // 6139  skip to 6142 unless f1  +1
    56'h74000000000200,  // 6140  report 8
    56'h7c000000000000,  // 6141  halt
    56'h50000000003040,  // 6142  loaded = load operand6
    56'h00000000000000   // 6143  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions95)) u_instructions95 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[95])
  );

  localparam logic [3583:0] Instructions96 = {
    56'h5e820000001002,  // 6144  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 6145  sha2_begin c1  +2
    56'h70000800000001,  // 6146  return  +1
    // shifted_right
    56'h15800000002380,  // 6147  r0 = subtract r0, #1
    56'h08020060000000,  // 6148  r1 = move r3
    56'h34020000000002,  // 6149  f1 = test_negative r0  +2
    56'h440208200000c0,  // 6150  f1 = logic f1, f1, 3
    56'h68000002060581,  // 6151  skip to 6166 unless f1  +1
    56'h09840000002701,  // 6152  r2 = move constant[156]  +1
    56'h2c001040000000,  // 6153  set_modulus r2, r2
    56'h5c040000003fc0,  // 6154  c2 = count_from r0, 255
    56'h08000020000001,  // 6155  r0 = move r1  +1
    56'h00000000000000,  // 6156  nop
    56'h098600000021c0,  // 6157  r3 = move #0
    56'h3c020000000000,  // 6158  f1 = test_odd r0
    56'h09840000002381,  // 6159  r2 = move #1  +1
    56'h08841842000001,  // 6160  r2 = move f1 ? r2 : r3  +1
    56'h1c040040000001,  // 6161  r2 = subtract_modular r0, r2  +1
    56'h25801000002009,  // 6162  r0 = multiply_short r2, constant[128]  +9
    56'h60001020060301,  // 6163  loop c2 to 6156  +1
    56'h00000000000001,  // 6164  nop  +1
    56'h08020000000001,  // 6165  r1 = move r0  +1
    56'h08080020000001,  // 6166  r4 = move r1  +1
    56'h70000800000001,  // 6167  return  +1
    // _seed_nonces, exposed: hash
    56'h098000000021c1,  // 6168  r0 = move #0  +1
    56'h5400000000b507,  // 6169  whole_key = store r0  +7
    56'h00000000000001,  // 6170  nop  +1
    56'h5000000000b507,  // 6171  loaded = load whole_key  +7
    56'h00000000000000,  // 6172  nop
    56'h0a800000000001,  // 6173  r0 = move loaded  +1
    56'h158000000021c1,  // 6174  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6175  f1 = test_zero r0  +2
    56'h44020820000300,  // 6176  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6177  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6178  report f1, 15
    56'h58020000000800,  // 6179  c1 = count 32
    56'h78000b4002d402,  // 6180  whole_key = add_shares c1  +2
    56'h098000000021c0,  // 6181  r0 = move #0
    56'h098200000021c0,  // 6182  r1 = move #0
    56'h5400000000b707,  // 6183  mac_key = store r0  +7
    56'h00000000000000,  // 6184  nop
    56'h5400002000b907,  // 6185  mac_key = store r1, 8  +7
    56'h00000000000001,  // 6186  nop  +1
    56'h5000000000b707,  // 6187  loaded = load mac_key  +7
    56'h00000000000000,  // 6188  nop
    56'h0a800000000001,  // 6189  r0 = move loaded  +1
    56'h158000000021c1,  // 6190  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6191  f1 = test_zero r0  +2
    56'h44020820000300,  // 6192  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6193  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6194  report f1, 15
    56'h5000000000b907,  // 6195  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 6196  nop
    56'h0a800000000001,  // 6197  r0 = move loaded  +1
    56'h158000000021c1,  // 6198  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6199  f1 = test_zero r0  +2
    56'h44020820000300,  // 6200  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6201  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6202  report f1, 15
    56'h098000000047c0,  // 6203  r0 = move constant[287]
    56'h098200000047c0,  // 6204  r1 = move constant[287]
    56'h5400000000bb07,  // 6205  mac_value = store r0  +7
    56'h00000000000000,  // 6206  nop
    56'h5400002000bd07   // 6207  mac_value = store r1, 8  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions96)) u_instructions96 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[96])
  );

  localparam logic [3583:0] Instructions97 = {
    56'h00000000000001,  // 6208  nop  +1
    56'h5000000000bb07,  // 6209  loaded = load mac_value  +7
    56'h00000000000000,  // 6210  nop
    56'h0a800000000001,  // 6211  r0 = move loaded  +1
    56'h158000000047c1,  // 6212  r0 = subtract r0, constant[287]  +1
    56'h38020000000002,  // 6213  f1 = test_zero r0  +2
    56'h44020820000300,  // 6214  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6215  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6216  report f1, 15
    56'h5000000000bd07,  // 6217  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 6218  nop
    56'h0a800000000001,  // 6219  r0 = move loaded  +1
    56'h158000000047c1,  // 6220  r0 = subtract r0, constant[287]  +1
    56'h38020000000002,  // 6221  f1 = test_zero r0  +2
    56'h44020820000300,  // 6222  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6223  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6224  report f1, 15
    56'h6c000800065941,  // 6225  call _begin_mac  +1
    56'h58020000000040,  // 6226  c1 = count 1
    56'h78000c2002c302,  // 6227  sha2_absorb c1, separators  +2
    56'h5000000000acc0,  // 6228  loaded = load candidate_bytes0
    56'h00000000000000,  // 6229  nop
    56'h5e820000000802,  // 6230  c1 = count_from loaded, 32  +2
    56'h78000c4002d402,  // 6231  sha2_absorb_integer c1, whole_key  +2
    56'h5000000000acc0,  // 6232  loaded = load candidate_bytes0
    56'h00000000000000,  // 6233  nop
    56'h5e820000000802,  // 6234  c1 = count_from loaded, 32  +2
    56'h78000c4002bb02,  // 6235  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000065b01,  // 6236  call _update_key  +1
    56'h6c000800065941,  // 6237  call _begin_mac  +1
    56'h58020000000040,  // 6238  c1 = count 1
    56'h78000c2002c342,  // 6239  sha2_absorb c1, separators, 1  +2
    56'h5000000000acc0,  // 6240  loaded = load candidate_bytes0
    56'h00000000000000,  // 6241  nop
    56'h5e820000000802,  // 6242  c1 = count_from loaded, 32  +2
    56'h78000c4002d402,  // 6243  sha2_absorb_integer c1, whole_key  +2
    56'h5000000000acc0,  // 6244  loaded = load candidate_bytes0
    56'h00000000000000,  // 6245  nop
    56'h5e820000000802,  // 6246  c1 = count_from loaded, 32  +2
    56'h78000c4002bb02,  // 6247  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c002000065b01,  // 6248  call _update_key  +1
    56'h098000000021c1,  // 6249  r0 = move #0  +1
    56'h5400000000b507,  // 6250  whole_key = store r0  +7
    56'h00000000000001,  // 6251  nop  +1
    56'h6c001000011ec1,  // 6252  call scrub  +1
    56'h70001800000001,  // 6253  return  +1
    // _derive_nonce, exposed: hash
    56'h098000000021c1,  // 6254  r0 = move #0  +1
    56'h5400000000bf07,  // 6255  candidate = store r0  +7
    56'h00000000000001,  // 6256  nop  +1
    56'h5000000000bf07,  // 6257  loaded = load candidate  +7
    56'h00000000000000,  // 6258  nop
    56'h0a800000000001,  // 6259  r0 = move loaded  +1
    56'h158000000021c1,  // 6260  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 6261  f1 = test_zero r0  +2
    56'h44020820000300,  // 6262  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6263  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6264  report f1, 15
    56'h6c001000065e01,  // 6265  call _update_value  +1
    56'h5000000000acc0,  // 6266  loaded = load candidate_bytes0
    56'h00000000000000,  // 6267  nop
    56'h5e840000000802,  // 6268  c2 = count_from loaded, 32  +2
    56'h780014c002fc02,  // 6269  candidate = sha2_finish_integer c2  +2
    56'h5000000000acc0,  // 6270  loaded = load candidate_bytes0
    56'h00000000000000   // 6271  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions97)) u_instructions97 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[97])
  );

  localparam logic [3583:0] Instructions98 = {
    56'h0a800000000000,  // 6272  r0 = move loaded
    56'h50000000013800,  // 6273  loaded = load n_top_bit
    56'h10000000000001,  // 6274  r0 = add r0, r0  +1
    56'h10000000000001,  // 6275  r0 = add r0, r0  +1
    56'h10000000000001,  // 6276  r0 = add r0, r0  +1
    56'h16800000000001,  // 6277  r0 = subtract r0, loaded  +1
    56'h15800000002380,  // 6278  r0 = subtract r0, #1
    56'h5000000000bf07,  // 6279  loaded = load candidate  +7
    56'h00000000000000,  // 6280  nop
    56'h0a860000000001,  // 6281  r3 = move loaded  +1
    56'h6c0008000600c1,  // 6282  call shifted_right  +1
    56'h5400008000c107,  // 6283  derived_nonce = store r4  +7
    56'h00000000000001,  // 6284  nop  +1
    56'h5000000000acc0,  // 6285  loaded = load candidate_bytes0
    56'h00000000000000,  // 6286  nop
    56'h0a820000000000,  // 6287  r1 = move loaded
    56'h50000000013800,  // 6288  loaded = load n_top_bit
    56'h10020820000001,  // 6289  r1 = add r1, r1  +1
    56'h10020820000001,  // 6290  r1 = add r1, r1  +1
    56'h10020820000001,  // 6291  r1 = add r1, r1  +1
    56'h16820800000001,  // 6292  r1 = subtract r1, loaded  +1
    56'h15800800002380,  // 6293  r0 = subtract r1, #1
    56'h5000000000bf07,  // 6294  loaded = load candidate  +7
    56'h00000000000000,  // 6295  nop
    56'h0a860000000001,  // 6296  r3 = move loaded  +1
    56'h6c0008000600c1,  // 6297  call shifted_right  +1
    56'h08000080000000,  // 6298  r0 = move r4
    56'h5000000000c107,  // 6299  loaded = load derived_nonce  +7
    56'h00000000000000,  // 6300  nop
    56'h16800000000001,  // 6301  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 6302  f1 = test_zero r0  +2
    56'h44020820000300,  // 6303  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 6304  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 6305  report f1, 15
    56'h58040000000800,  // 6306  c2 = count 32
    56'h78001320030402,  // 6307  derived_nonce = split c2  +2
    56'h58040000001000,  // 6308  c2 = count 64
    56'h78001400000002,  // 6309  sha2_begin c2  +2
    56'h780004a0000002,  // 6310  sha2_finish  +2
    56'h6c001000011ec1,  // 6311  call scrub  +1
    56'h70001800000001,  // 6312  return  +1
    // multiple_of_n
    56'h50000000012002,  // 6313  loaded = load n  +2
    56'h098000000021c0,  // 6314  r0 = move #0
    56'h0a820000000000,  // 6315  r1 = move loaded
    56'h500000000120c2,  // 6316  loaded = load n, 3  +2
    56'h09840000002700,  // 6317  r2 = move constant[156]
    56'h0a860000000000,  // 6318  r3 = move loaded
    56'h50000000012181,  // 6319  loaded = load n, 6  +1
    56'h00000000000000,  // 6320  nop
    56'h0a880000000000,  // 6321  r4 = move loaded
    56'h50000000006882,  // 6322  loaded = load factor  +2
    56'h00000000000000,  // 6323  nop
    56'h0a8a0000000000,  // 6324  r5 = move loaded
    56'h50000000006941,  // 6325  loaded = load factor, 3  +1
    56'h00000000000000,  // 6326  nop
    56'h0a8c0000000001,  // 6327  r6 = move loaded  +1
    56'h2c001040000000,  // 6328  set_modulus r2, r2
    56'h240208a0000000,  // 6329  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 6330  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 6331  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 6332  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 6333  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 6334  r1 = add_modular r0, r1  +1
    56'h540000200069c6   // 6335  blinded = store r1  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions98)) u_instructions98 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[98])
  );

  localparam logic [3583:0] Instructions99 = {
    56'h00000000000001,  // 6336  nop  +1
    56'h50000000006a83,  // 6337  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 6338  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 6339  r4 = move loaded  +1
    56'h18002000000001,  // 6340  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 6341  r0 = add_modular r0, r2  +1
    56'h54000000006a86,  // 6342  blinded = store r0, 3  +6
    56'h00000000000001,  // 6343  nop  +1
    56'h50000000006b43,  // 6344  loaded = load blinded, 6  +3
    56'h00000000000000,  // 6345  nop
    56'h0a840000000001,  // 6346  r2 = move loaded  +1
    56'h18041060000001,  // 6347  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 6348  r1 = add_modular r2, r1  +1
    56'h54000020006b45,  // 6349  blinded = store r1, 6  +5
    56'h00000000000001,  // 6350  nop  +1
    56'h50000000006c02,  // 6351  loaded = load blinded, 9  +2
    56'h00000000000000,  // 6352  nop
    56'h0a820000000001,  // 6353  r1 = move loaded  +1
    56'h18000800000001,  // 6354  r0 = add_modular r1, r0  +1
    56'h54000000006c03,  // 6355  blinded = store r0, 9  +3
    56'h00000000000001,  // 6356  nop  +1
    56'h50000000006cc0,  // 6357  loaded = load blinded, 12
    56'h00000000000000,  // 6358  nop
    56'h70000800000001,  // 6359  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000003040,  // 6360  loaded = load operand6
    56'h00000000000000,  // 6361  nop
    56'h5e840000001002,  // 6362  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 6363  sha2_begin c2  +2
    56'h6c000800065941,  // 6364  call _begin_mac  +1
    56'h58040000000040,  // 6365  c2 = count 1
    56'h7800142002c302,  // 6366  sha2_absorb c2, separators  +2
    56'h6c002000065b01,  // 6367  call _update_key  +1
    56'h6c001000011ec1,  // 6368  call scrub  +1
    56'h70001800000001,  // 6369  return  +1
    // _respond
    56'h6c00200005a101,  // 6370  call modulo_n  +1
    56'h08000240000000,  // 6371  r0 = move r18
    56'h08120260000000,  // 6372  r9 = move r19
    56'h08180000000000,  // 6373  r12 = move r0
    56'h08060120000001,  // 6374  r3 = move r9  +1
    56'h6c00200005a481,  // 6375  call cut_digest  +1
    56'h08040040000000,  // 6376  r2 = move r2
    56'h0b060000000000,  // 6377  r3 = move random
    56'h09860000004800,  // 6378  r3 = move constant[288]
    56'h24061800000000,  // 6379  r3 = multiply_short r3, r0
    56'h5000000000b307,  // 6380  loaded = load nonce_x  +7
    56'h24081800000000,  // 6381  r4 = multiply_short r3, r0
    56'h0a860000000001,  // 6382  r3 = move loaded  +1
    56'h240a1800000001,  // 6383  r5 = multiply_short r3, r0  +1
    56'h38040060000002,  // 6384  f2 = test_zero r3  +2
    56'h08861804000000,  // 6385  r3 = move f2 ? r0 : r3
    56'h098200000021c0,  // 6386  r1 = move #0
    56'h24041820000001,  // 6387  r2 = multiply_short r3, r1  +1
    56'h24061840000000,  // 6388  r3 = multiply_short r3, r2
    56'h5000000000a346,  // 6389  loaded = load blinded_key  +6
    56'h098c0000004800,  // 6390  r6 = move constant[288]
    56'h0a8e0000000001,  // 6391  r7 = move loaded  +1
    56'h240c1840000002,  // 6392  r6 = multiply_short r3, r2  +2
    56'h240c18a0000000,  // 6393  r6 = multiply_short r3, r5
    56'h5000000000a505,  // 6394  loaded = load blinded_key, 7  +5
    56'h240c3000000000,  // 6395  r6 = multiply_short r6, r0
    56'h0a860000000003,  // 6396  r3 = move loaded  +3
    56'h24143000000001,  // 6397  r10 = multiply_short r6, r0  +1
    56'h24103000000000,  // 6398  r8 = multiply_short r6, r0
    56'h500000000069c6   // 6399  loaded = load blinded  +6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions99)) u_instructions99 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[99])
  );

  localparam logic [3583:0] Instructions100 = {
    56'h00000000000000,  // 6400  nop
    56'h0a900000000002,  // 6401  r8 = move loaded  +2
    56'h240c4140000001,  // 6402  r6 = multiply_short r8, r10  +1
    56'h240e3900000000,  // 6403  r7 = multiply_short r7, r8
    56'h24044080000000,  // 6404  r2 = multiply_short r8, r4
    56'h50000000006b85,  // 6405  loaded = load blinded, 7  +5
    56'h00000000000000,  // 6406  nop
    56'h0a880000000000,  // 6407  r4 = move loaded
    56'h240650c0000003,  // 6408  r3 = multiply_short r10, r6  +3
    56'h180410e0000000,  // 6409  r2 = add_modular r2, r7
    56'h24061840000000,  // 6410  r3 = multiply_short r3, r2
    56'h180208c0000007,  // 6411  r1 = add_modular r1, r6  +7
    56'h24062060000004,  // 6412  r3 = multiply_short r4, r3  +4
    56'h18041060000000,  // 6413  r2 = add_modular r2, r3
    56'h5c040120003fc7,  // 6414  c2 = count_from r9, 255  +7
    56'h18020860000001,  // 6415  r1 = add_modular r1, r3  +1
    56'h30000020000000,  // 6416  divider = divide r0, r1
    56'h00000000000004,  // 6417  nop  +4
    56'h60001060064441,  // 6418  loop c2 to 6417  +1
    56'h00000000000000,  // 6419  nop
    56'h04000000000000,  // 6420  r0 = quotient divider
    56'h25802800002380,  // 6421  r0 = multiply_short r5, #1
    56'h2400100000000c,  // 6422  r0 = multiply_short r2, r0  +12
    56'h08000000000000,  // 6423  r0 = move r0
    56'h25800000002380,  // 6424  r0 = multiply_short r0, #1
    56'h54000000003087,  // 6425  result0 = store r0  +7
    56'h00000000000004,  // 6426  nop  +4
    56'h08000000000001,  // 6427  r0 = move r0  +1
    56'h54000000003287,  // 6428  result1 = store r0  +7
    56'h00000000000001,  // 6429  nop  +1
    56'h70001000000001,  // 6430  return  +1
    // _ladder
    56'h34080000000000,  // 6431  f4 = test_negative r0
    56'h180a28a0000000,  // 6432  r5 = add_modular r5, r5
    56'h900c0820000000,  // 6433  r6 = square_folded r1
    56'h440820800000c0,  // 6434  f4 = logic f4, f4, 3
    56'h099000000021c0,  // 6435  r8 = move #0
    56'h900c28a0000003,  // 6436  r6 = square_folded r5  +3
    56'h180e30c0000001,  // 6437  r7 = add_modular r6, r6  +1
    56'h180238c0000000,  // 6438  r1 = add_modular r7, r6
    56'h8c0208c0000000,  // 6439  r1 = multiply_folded r1, r6
    56'h18020880000000,  // 6440  r1 = add_modular r1, r4
    56'h900830c0000000,  // 6441  r4 = square_folded r6
    56'h900c0820000000,  // 6442  r6 = square_folded r1
    56'h180e0820000005,  // 6443  r7 = add_modular r1, r1  +5
    56'h1c0c3020000001,  // 6444  r6 = subtract_modular r6, r1  +1
    56'h1c0c3020000001,  // 6445  r6 = subtract_modular r6, r1  +1
    56'h1c023020000001,  // 6446  r1 = subtract_modular r6, r1  +1
    56'h8c0c3820000000,  // 6447  r6 = multiply_folded r7, r1
    56'h900e0820000005,  // 6448  r7 = square_folded r1  +5
    56'h180c3080000001,  // 6449  r6 = add_modular r6, r4  +1
    56'h68000008065841,  // 6450  skip to 6497 unless f4  +1
    56'h440800000003c0,  // 6451  f4 = logic 15
    56'h5c020000003fc0,  // 6452  c1 = count_from r0, 255
    56'h08000100000000,  // 6453  r0 = move r8
    56'h08120020000000,  // 6454  r9 = move r1
    56'h08140080000000,  // 6455  r10 = move r4
    56'h081600c0000000,  // 6456  r11 = move r6
    56'h081800e0000000,  // 6457  r12 = move r7
    56'h081a00a0000001,  // 6458  r13 = move r5  +1
    56'h400a0800132042,  // 6459  f5 = test_bit c1, bits0, 1  +2
    56'h440c2880000180,  // 6460  f6 = logic f5, f4, 6
    56'h08a8594c000000,  // 6461  r20 = move f6 ? r10 : r11
    56'h089e480c000000,  // 6462  r15 = move f6 ? r0 : r9
    56'h089c516c000000   // 6463  r14 = move f6 ? r11 : r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions100)) u_instructions100 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[100])
  );

  localparam logic [3583:0] Instructions101 = {
    56'h8c2a7980000000,  // 6464  r21 = multiply_folded r15, r12
    56'h8c2c7280000000,  // 6465  r22 = multiply_folded r14, r20
    56'h089c012c000000,  // 6466  r14 = move f6 ? r9 : r0
    56'h44082800000300,  // 6467  f4 = logic f5, 12
    56'h8c1c7180000000,  // 6468  r14 = multiply_folded r14, r12
    56'h9028a280000001,  // 6469  r20 = square_folded r20  +1
    56'h1c1e71e0000000,  // 6470  r15 = subtract_modular r14, r15
    56'h1c2eaac0000000,  // 6471  r23 = subtract_modular r21, r22
    56'h8c1c6a80000000,  // 6472  r14 = multiply_folded r13, r20
    56'h8c2ebac0000000,  // 6473  r23 = multiply_folded r23, r22
    56'h1c1c72c0000000,  // 6474  r14 = subtract_modular r14, r22
    56'h1830baa0000000,  // 6475  r24 = add_modular r23, r21
    56'h8c2aa1c0000000,  // 6476  r21 = multiply_folded r20, r14
    56'h8c2caae0000001,  // 6477  r22 = multiply_folded r21, r23  +1
    56'h1c30c280000000,  // 6478  r24 = subtract_modular r24, r20
    56'h8c00a2c0000002,  // 6479  r0 = multiply_folded r20, r22  +2
    56'h182abaa0000000,  // 6480  r21 = add_modular r23, r21
    56'h1828b2a0000000,  // 6481  r20 = add_modular r22, r21
    56'h8c14aa80000000,  // 6482  r10 = multiply_folded r21, r20
    56'h8c1cc280000000,  // 6483  r14 = multiply_folded r24, r20
    56'h18120280000001,  // 6484  r9 = add_modular r0, r20  +1
    56'h9018a280000000,  // 6485  r12 = square_folded r20
    56'h8c1a71e0000002,  // 6486  r13 = multiply_folded r14, r15  +2
    56'h18167140000000,  // 6487  r11 = add_modular r14, r10
    56'h60000820064ec1,  // 6488  loop c1 to 6459  +1
    56'h00000000000000,  // 6489  nop
    56'h440820800000c0,  // 6490  f4 = logic f4, f4, 3
    56'h08900128000000,  // 6491  r8 = move f4 ? r9 : r0
    56'h08824808000000,  // 6492  r1 = move f4 ? r0 : r9
    56'h08885168000000,  // 6493  r4 = move f4 ? r11 : r10
    56'h088c5948000000,  // 6494  r6 = move f4 ? r10 : r11
    56'h080e0180000000,  // 6495  r7 = move r12
    56'h080a01a0000001,  // 6496  r5 = move r13  +1
    56'h080c0100000000,  // 6497  r6 = move r8
    56'h080e0020000000,  // 6498  r7 = move r1
    56'h081000a0000001,  // 6499  r8 = move r5  +1
    56'h70001000000001,  // 6500  return  +1
    // _begin_mac
    56'h58040000001000,  // 6501  c2 = count 64
    56'h7800146002dc02,  // 6502  sha2_inner_key c2, mac_key  +2
    56'h50000000003040,  // 6503  loaded = load operand6
    56'h00000000000000,  // 6504  nop
    56'h5e840000001002,  // 6505  c2 = count_from loaded, 64  +2
    56'h7800142002ec02,  // 6506  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 6507  return  +1
    // _update_key
    56'h58040000001000,  // 6508  c2 = count 64
    56'h780014a0031402,  // 6509  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 6510  c2 = count 64
    56'h7800148002dc02,  // 6511  sha2_outer_key c2, mac_key  +2
    56'h50000000003040,  // 6512  loaded = load operand6
    56'h00000000000000,  // 6513  nop
    56'h5e840000001002,  // 6514  c2 = count_from loaded, 64  +2
    56'h78001420031402,  // 6515  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 6516  c2 = count 64
    56'h780014a002dc02,  // 6517  mac_key = sha2_finish c2  +2
    56'h6c001000065e01,  // 6518  call _update_value  +1
    56'h70002000000001,  // 6519  return  +1
    // _update_value
    56'h6c000800065941,  // 6520  call _begin_mac  +1
    56'h58040000001000,  // 6521  c2 = count 64
    56'h780014a0031402,  // 6522  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 6523  c2 = count 64
    56'h7800148002dc02,  // 6524  sha2_outer_key c2, mac_key  +2
    56'h50000000003040,  // 6525  loaded = load operand6
    56'h00000000000000,  // 6526  nop
    56'h5e840000001002   // 6527  c2 = count_from loaded, 64  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions101)) u_instructions101 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[101])
  );

  localparam logic [223:0] Instructions102 = {
    56'h78001420031402,  // 6528  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 6529  c2 = count 64
    56'h780014a002ec02,  // 6530  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 6531  return  +1
  };
  karat_rom_page #(.Width(56), .Words(4), .AddressBits(6), .Contents(Instructions102)) u_instructions102 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[102])
  );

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
    258'h1db42,  // 157
    258'h80000000000000000000000000000000a6f7cef517bce6b2c09318d2e7ae9f68,  // 158
    258'h40000000000000000000000000000000537be77a8bde735960498c6973d74fb4,  // 159
    258'h2000000000000000000000000000000029bdf3bd45ef39acb024c634b9eba7da,  // 160
    258'ha2f79cd65812631a5cf5d3ed,  // 161
    258'h14def9de,  // 162
    258'h1000000000000000,  // 163
    258'h43194d3f6ce72d18516098d9cca08dbe6fd3d665fb0b5e450e0ee682e93af3,  // 164
    258'h3d37d7fde6e80e4f4c48b5b2990fb7e570f2f7dd7c9366cb539d3fc962a02445,  // 165
    258'h6d9997e635454dbcdbbb8d5f9d28d688b5187a8cae7bfafeddc13d01481ba515,  // 166
    258'h6f7cb652481bc34a2eec99fe591a6626d890b7ce7fd73934441a49f9166d80a2,  // 167
    258'h136a3996a509702353a6f879dd2cc5fd628e13f7e76e8ed0dcefe2488af98d88,  // 168
    258'h5526fbacf0811c57eb4941577941ea08b0fbef30b7b22a6ba03bb964ba3dcd85,  // 169
    258'h7e7f813ce1645d8c9a53bf9f81698a25eef8c38c61a2a781afda71b9c7c3f097,  // 170
    258'h7df5c9133617a154a9add1b9dd642d72ff1230a5b3ff670c4a6212959e202d6,  // 171
    258'h2def86a51da2bdc0f23148c1d9f7547c3f99b9378a51254499fab33714d58cf2,  // 172
    258'h472c881a09797e32ddd7c9687be864ddadd453440236ab8edffdd5f1e4cf73e5,  // 173
    258'h3eda1c132902657ac2267a072e130d3a01029fb38072066b992b436d0205ab2b,  // 174
    258'h255997e2e3c2704ad2258d0e4a43904695253703d42ea466a9983959ba3888f9,  // 175
    258'h1af51d2c5a9bd5597081bdaef9fbe134b33febc41501ae9e3df4e8ff829c4dce,  // 176
    258'h60ed495bdd5855df65fcdc14236804ac2c733b77f9dccddb0d41ae631e189548,  // 177
    258'h53e12b098682db40726257d37140335575d5e6cf031f4f83c4058035f6557341,  // 178
    258'h158118457f58d535742b5bbc3b8a7874f3f0646532be6dad13950a5178d63639,  // 179
    258'h4388c6543961a0796d0319afa8f1cf61768bf9e05fc40e7826e15271b81acb7a,  // 180
    258'hcc4a97179fcb81c1bd4485feb96cff9b6e0b372923012296185d60996700568,  // 181
    258'h267cb08da50e7c01e83c499c5a34444fff15a3a776fb40df266739f035c3f4a2,  // 182
    258'h262ea8641df13071a65cb26f16ec1da9f960bbd3103314468fa899a931b1684e,  // 183
    258'h1ed3e5d38c79877929e9139edfa841cda65bf0719a0b4a351b3271757037ce81,  // 184
    258'h3e668df1225c9b86e42f78778c8266777e140eca713ffaf5e54ae3fda282c846,  // 185
    258'h7a6ec0622c329d2538f0f5979fdc496152a6304d21c1971ce7e5252c77fb95d2,  // 186
    258'h6640dc98fdff826be3a59e001525d70373014d1afafef0da2204670459f2c2a3,  // 187
    258'h7de3aff5b6dbd28eefac0e3d4deef874b4a7b0075feebd8c2d13fd5a1f823523,  // 188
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
    258'h26eca50fa3e0a55192f646fcb98156c5cde47a36f47baaa0f75a2180d1b8ab09,  // 196
    258'h51ac9710f7e15afce38884d592dad392d2877ea28e860a59c752191fc195bd49,  // 197
    258'h6133d5064a4a581c4707a5b6c5f0c8e746577d22a1f7f7a2caca8bfba5cacd5c,  // 198
    258'h49bfee40f9da30fd932cfc1b0a99280565376e7ff49dd62342f41b3adeee16fa,  // 199
    258'h3af2000647759c3079a32df3feb373a80a31c6323cc5c2b20f213cd9658d3b4b,  // 200
    258'h4b40d7a14fd2fd0799e631572b8bc6c45d9c6eefcdfd97a7e570c4d66341da6d,  // 201
    258'ha2a312db8bb57aee8e1b0677433bfc120ecb5816f08a275562d989c4a88d8a0,  // 202
    258'h27a6f256638625f74be2872dae332d746c41bf3cd973b3951347f4aeddf5db10,  // 203
    258'h3d59e7cda351dfa8c2bd6c8f083ceeb8abf725a0f6c67af68b63d524ea982489,  // 204
    258'h26aa1621877d5b4fc7a50bd8da158a9027f69dd8ac85c23fe157ad69a9e671f1,  // 205
    258'h4fd28595ba79aa8229c27f0a474e496a57d68298aef86f9a9fb4c73a7f63ba36,  // 206
    258'h3bf724bddabe734545ffa4668ca576c655a7c484966cbb7d695e42dd6458851c,  // 207
    258'h4cd09e3a974b3aee705c00979771616c87396d21c6e07b2529e8a3837a39ca36,  // 208
    258'h68f07a70fafeb2b9d5c6abb497ce5c93521bb698b402cb6ec571fd6302353c3e,  // 209
    258'h5c8746b6e7f00013b40e9cdf4dd5af8108962bd6883cd07917d907faeca382bb,  // 210
    258'h7756f0e987087ebc8a3683f53d5da6bb4213f2ba0c502cca4197b3bf12134b38,  // 211
    258'h66bc704d4245378382ad2b0742284f2426f8878f1df2ccedc7833143f19ef225,  // 212
    258'h11da71a6858c6e0b6e3759724c6f6041e8ace725f7283a69861d123e4c7dd7ac,  // 213
    258'h4e36faf898686d72ffd73d4a8f081b15a64ef53f0468f0c3cc164c622bcb899d,  // 214
    258'h7213c0685f1102b1cc7fd4754fc2cf8beeefe9aa30cfe6ba1dd41d5174360031,  // 215
    258'hcfb0960384a746594e177afd6f49b85e06f3e8df000d467d00538c0f52e5229,  // 216
    258'h40fc9a6f4d9a4e35e46b8fe46d92c6cd3bdc5c8427da70fc78990afb8d05bc59,  // 217
    258'h5d8761b0afbabb0c409cab5e4fa669b5b552f2e37810566cf036864eaea103b6,  // 218
    258'h581c0f2168d668c1becaf9749057885e1e3b70105c384ac37c87eda051d944c8,  // 219
    258'h4dd83f0526205c4e754466b47cbf83fcb6703480bacff013692bd1ca4ee9c5af,  // 220
    258'h152d5f48516b6ecaad442da462abb4b91609b906d77840bbdc6987c6cb1fb3cf,  // 221
    258'h36f97927d3e0dce5680fbe0755e2d6bdbda40b3a043bbd2a000ad0eb9f9bdd7d,  // 222
    258'h498657896d9ad086f070ce4d88ac4e2592bd216ec3f81c266c263159c791b157,  // 223
    258'h1589c0dac81b3fdab5ed745d80af947e85a869d943450b4caefa827408b2fa51,  // 224
    258'h72e5ca87ce3199d79f1ca5c9861dcbcebf8a286b8d29151e224782100450a995,  // 225
    258'h7e16707f7049fd5aacfe94d7947bc22ad39489189cc65aa2ed39b9e7beb2a904,  // 226
    258'h3a46a0162b92ccc4076844dfac6054b0c94ab9ff53faa177925a5e4e15fd5c2d,  // 227
    258'h143b6a255de6acd8e7caa92ed13e9718ecc5eaf3de38160253603ebc09d1c9bf,  // 228
    258'h3bdd5dd2d513df21c6f63e63b3388972e9baa30f83d793286c7259922e02d8f7,  // 229
    258'h73ff92bc311a8b55164d5e244b30068eeba4251054d00b0f5be4c66e2390a6df,  // 230
    258'h793e117dec043b44e194789cf0ce8a55b054b113169dedf54218afde5e7ea8f6,  // 231
    258'h844d3fe1ef0f1babc727b98a136a2bc9ae5222ec8e9145588ac0e4a984c944a,  // 232
    258'h4c59c3e651e2c4cab098a8c42d01af04a1dc6506361e7f32ca070addca441216,  // 233
    258'h4ff66bac196ad47357e58d9c0a9c068d9c3ab44e6578c489878e55800e3d8d68,  // 234
    258'h4ca84083f6db99a92b8a11af5cf3cdb0c69ec804b17a0a3048360e2ad349607a,  // 235
    258'h25a85ee35b66684d6fa0999b0e454484e471d02d3f705fc35c9df7880462302f,  // 236
    258'h72475fb60da9553f276b46cddd7e6acad463c16224e6e35b225783982b84c6a4,  // 237
    258'h133504ae36e920571696ea537db7be43ff309fedd3bc03979ceed85f44a1b8fe,  // 238
    258'h7e7e85e78cfadcc56d97f8ea09ed0bba8b66c4c107be3b2f2c3d1517567192ba,  // 239
    258'h69e6ff1a5a7ef1644bdde82dd91779bd5dd1b6295281ceaab61991904b94f282,  // 240
    258'h4591abad7ac7988cf495a89b3af80036c840e79aa1887bf45d3b3a12e77557e6,  // 241
    258'h22d6bbabcf21738df011e3c2b58108552d993f167c4172a4a0e2e19a7904bfd9,  // 242
    258'h703e0c0ebb3e23bdcad67d12968e451c51f183f3007ee52d0a4b901354a71d41,  // 243
    258'h17b490392dd0dd73774df39a6447514980f5566275a79db3cd690e59816db78f,  // 244
    258'h16c6911e19a6cc2b7879ad8ccff9f1421b7e07c8de3720ec5c23b2697bb5b7d5,  // 245
    258'h469ec735ff440bd344eac96dfc4c667a58ef95a7318e2694e62d78b5ae84ba15,  // 246
    258'h6ff794fe4712615a44725be7419e542b10f759883e138a9616156f5db258eb82,  // 247
    258'h2a89688810aac55104ec4f43b8581f0abfbbaacf6202e70dcbf054d476ad4900,  // 248
    258'h27bab3f594e89c133081965c747096245fa995a50ed9734b34ba15bfb32910c2,  // 249
    258'h1409986ccaeb53349e8f4aae15227d62b076c08bb0d455b9634db5aba264f644,  // 250
    258'h35e2eb7cdf48ff6d708979f848949dbda78e28e0bf8e6464031025df0415c8b4,  // 251
    258'h225bac8dc227d40e5f5088d9605c4306b7c9867d5132022da6015951084c85b2,  // 252
    258'h5eb4b9017dc80e6ccc9980e0cdb2016aefc1194cf5608c9c471543e06c41c8a0,  // 253
    258'h3ac2fe8336066400cdf2539593bccfe95ed87cb51384021f3041abb234246d62,  // 254
    258'h4e920bbb2f050a1fca3d02bcfd315a81fc08d13d2579ed298123db5dc1ca5f37   // 255
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants3)) u_constants3 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[3])
  );

  localparam logic [8513:0] Constants4 = {
    258'h3793e3da93b7d4851ab2f34c11f79a80756670970b69cf702617d334fd9ffcd9,  // 256
    258'hc0e23652fdb3124a85331e2f431ed874e220a69f41be94cbe6d1567926de6c,  // 257
    258'h5d45248712e21777a457bf99ab4064a5d5d0fc227002961bef41eefd8ee4c930,  // 258
    258'h78fdbbf9dae14103bcefe389ae7368d9878d77e9e6d094bbe7a9d9ebb297751d,  // 259
    258'h7c5c6244317c158d79d8052f1c90ea2db859168c34cd650eb0d5087c702536de,  // 260
    258'hff,  // 261
    258'h736e6f6973696c6c6f632039313535326445206f6e2039313535326445676953,  // 262
    258'h6249390d9016e7c9eb18abc7005c94154e5df90d02457b002d4ae25cedab81e5,  // 263
    258'hffffffffffffffffffffffffffffffec6ef5bf4737dcf70d6ec31748d98951d,  // 264
    258'h399411b7c309a3dceec73d217f5be65d00e1ba768859347a40611e3449c0f01,  // 265
    258'he530b773599cec78065dc6c04ec5b65278324e6aef7f3ec2a9e49687b83a2db,  // 266
    258'h52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3,  // 267
    258'h2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0,  // 268
    258'h7fffffffffffffffffffffffffffffff5908310ae843194d3f6ce72d1851609,  // 269
    258'h2,  // 270
    258'hffffffff00000001000000000000000000000000ffffffffffffffffffffffff,  // 271
    258'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f,  // 272
    258'h20,  // 273
    258'h3,  // 274
    258'h10000,  // 275
    258'h100000000,  // 276
    258'h10000000000000000,  // 277
    258'h100000000000000000000000000000000,  // 278
    258'h5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b,  // 279
    258'hffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551,  // 280
    258'h4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5,  // 281
    258'h7,  // 282
    258'hfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141,  // 283
    258'h483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8,  // 284
    258'h30,  // 285
    258'h40,  // 286
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 287
    258'h100000000000000000000000000000000000000000000000000000000   // 288
  };
  karat_rom_page #(.Width(258), .Words(33), .AddressBits(6), .Contents(Constants4)) u_constants4 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[4])
  );
endmodule
