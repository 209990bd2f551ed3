// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain fast256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_fast256_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 9 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[64];
  wire [257:0] constant_pages[8];

  assign instruction_o = instruction_pages[address_i[11:6]];
  assign constant_o = constant_pages[constant_address_i[8:6]];

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000ef81,  //    0  jump zeroize  +1
    56'h6400000000eec1,  //    1  jump abort  +1
    56'h64000000000401,  //    2  jump x25519  +1
    56'h64000000001a01,  //    3  jump ed25519_keygen  +1
    56'h64000000001fc1,  //    4  jump ed25519_sign  +1
    56'h64000000002301,  //    5  jump ed25519_verify  +1
    56'h6400000000cf41,  //    6  jump point_mul  +1
    56'h6400000000de81,  //    7  jump ecdsa_sign  +1
    56'h6400000000df41,  //    8  jump ecdsa_sign_with_nonce  +1
    56'h6400000000e281,  //    9  jump ecdsa_verify  +1
    56'h6400000000e381,  //   10  jump hash  +1
    56'h6400000000e841,  //   11  jump ecdsa_sign_deterministic  +1
    56'h6400000000e901,  //   12  jump ecdsa_sign_message  +1
    56'h6400000000e9c1,  //   13  jump ecdsa_sign_message_with_nonce  +1
    56'h6400000000ed01,  //   14  jump ecdsa_sign_message_deterministic  +1
    56'h6400000000edc1,  //   15  jump ecdsa_verify_message  +1
    // x25519
    56'h09800000007581,  //   16  r0 = move constant[470]  +1
    56'h2c000000000000,  //   17  set_modulus r0, r0
    56'h50000000001447,  //   18  loaded = load operand0  +7
    56'h09800000007040,  //   19  r0 = move #1
    56'h0a820000000000,  //   20  r1 = move loaded
    56'h440200000003c0,  //   21  f1 = logic 15
    56'h15840800007380,  //   22  r2 = subtract r1, constant[462]
    56'h58020000003e80,  //   23  c1 = count 250
    56'h34040040000002,  //   24  f2 = test_negative r2  +2
    56'h08821024000001,  //   25  r1 = move f2 ? r1 : r2  +1
    56'h8d820800007046,  //   26  r1 = multiply_folded r1, #1  +6
    56'h19840800007040,  //   27  r2 = add_modular r1, #1
    56'h1d840800007040,  //   28  r2 = subtract_modular r1, #1
    56'h90061040000000,  //   29  r3 = square_folded r2
    56'h90081040000000,  //   30  r4 = square_folded r2
    56'h08040020000005,  //   31  r2 = move r1  +5
    56'h1c081880000000,  //   32  r4 = subtract_modular r3, r4
    56'h8c0a1880000000,  //   33  r5 = multiply_folded r3, r4
    56'h8d8c20000075c6,  //   34  r6 = multiply_folded r4, #121665  +6
    56'h180618c0000001,  //   35  r3 = add_modular r3, r6  +1
    56'h8c062060000006,  //   36  r3 = multiply_folded r4, r3  +6
    56'h18081000000000,  //   37  r4 = add_modular r2, r0
    56'h400408000048c0,  //   38  f2 = test_bit c1, key, 3
    56'h1c0c1000000000,  //   39  r6 = subtract_modular r2, r0
    56'h1c0e2860000000,  //   40  r7 = subtract_modular r5, r3
    56'h44061020000180,  //   41  f3 = logic f2, f1, 6
    56'h908838c6000000,  //   42  r4 = square_folded f3 ? r6 : r7
    56'h180e2860000000,  //   43  r7 = add_modular r5, r3
    56'h8c0c20e0000000,  //   44  r6 = multiply_folded r4, r7
    56'h8c0e30e0000000,  //   45  r7 = multiply_folded r6, r7
    56'h90903886000000,  //   46  r8 = square_folded f3 ? r4 : r7
    56'h44021000000304,  //   47  f1 = logic f2, 12  +4
    56'h1c1238c0000000,  //   48  r9 = subtract_modular r7, r6
    56'h1c124080000000,  //   49  r9 = subtract_modular r8, r4
    56'h90084920000000,  //   50  r4 = square_folded r9
    56'h8d8848000075c0,  //   51  r4 = multiply_folded r9, #121665
    56'h180c38c0000001,  //   52  r6 = add_modular r7, r6  +1
    56'h900430c0000000,  //   53  r2 = square_folded r6
    56'h8c0a4080000001,  //   54  r5 = multiply_folded r8, r4  +1
    56'h8c000880000000,  //   55  r0 = multiply_folded r1, r4
    56'h18084080000001,  //   56  r4 = add_modular r8, r4  +1
    56'h8c064880000001,  //   57  r3 = multiply_folded r9, r4  +1
    56'h60000820000941,  //   58  loop c1 to 37  +1
    56'h00000000000002,  //   59  nop  +2
    56'h08802842000000,  //   60  r0 = move f1 ? r2 : r5
    56'h08821802000001,  //   61  r1 = move f1 ? r0 : r3  +1
    56'h18000020000000,  //   62  r0 = add_modular r0, r1
    56'h1c000020000000   //   63  r0 = subtract_modular r0, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h90000000000000,  //   64  r0 = square_folded r0
    56'h90020000000006,  //   65  r1 = square_folded r0  +6
    56'h1c020020000000,  //   66  r1 = subtract_modular r0, r1
    56'h8c040020000000,  //   67  r2 = multiply_folded r0, r1
    56'h8d8608000075c6,  //   68  r3 = multiply_folded r1, #121665  +6
    56'h18000060000001,  //   69  r0 = add_modular r0, r3  +1
    56'h8c000800000006,  //   70  r0 = multiply_folded r1, r0  +6
    56'h18001000000000,  //   71  r0 = add_modular r2, r0
    56'h1c001000000000,  //   72  r0 = subtract_modular r2, r0
    56'h90020000000000,  //   73  r1 = square_folded r0
    56'h90040000000000,  //   74  r2 = square_folded r0
    56'h09800000007045,  //   75  r0 = move #1  +5
    56'h1c040840000000,  //   76  r2 = subtract_modular r1, r2
    56'h8c060840000000,  //   77  r3 = multiply_folded r1, r2
    56'h8d8810000075c0,  //   78  r4 = multiply_folded r2, #121665
    56'h58020000003f05,  //   79  c1 = count 252  +5
    56'h18020880000001,  //   80  r1 = add_modular r1, r4  +1
    56'h8c021020000006,  //   81  r1 = multiply_folded r2, r1  +6
    56'h18021820000000,  //   82  r1 = add_modular r3, r1
    56'h1c021820000000,  //   83  r1 = subtract_modular r3, r1
    56'h90020820000000,  //   84  r1 = square_folded r1
    56'h90040820000006,  //   85  r2 = square_folded r1  +6
    56'h1c040840000000,  //   86  r2 = subtract_modular r1, r2
    56'h8c060840000000,  //   87  r3 = multiply_folded r1, r2
    56'h8d8810000075c6,  //   88  r4 = multiply_folded r2, #121665  +6
    56'h18020880000001,  //   89  r1 = add_modular r1, r4  +1
    56'h8c021020000006,  //   90  r1 = multiply_folded r2, r1  +6
    56'h30000020000000,  //   91  divider = divide r0, r1
    56'h00000000000004,  //   92  nop  +4
    56'h60000860001701,  //   93  loop c1 to 92  +1
    56'h00000000000000,  //   94  nop
    56'h04000000000001,  //   95  r0 = quotient divider  +1
    56'h8c001800000006,  //   96  r0 = multiply_folded r3, r0  +6
    56'h08000000000001,  //   97  r0 = move r0  +1
    56'h54000000002c87,  //   98  result0 = store r0  +7
    56'h00000000000001,  //   99  nop  +1
    56'h74000020000040,  //  100  report 1
    56'h38020000000002,  //  101  f1 = test_zero r0  +2
    56'h74000022000080,  //  102  report f1, 2
    56'h7c000000000000,  //  103  halt
    // ed25519_keygen
    56'h58020000001000,  //  104  c1 = count 64
    56'h78000c00000002,  //  105  sha2_begin c1  +2
    56'h58020000000800,  //  106  c1 = count 32
    56'h78000c20000902,  //  107  sha2_absorb c1, key  +2
    56'h58020000001000,  //  108  c1 = count 64
    56'h78000ca000c202,  //  109  expanded = sha2_finish c1  +2
    56'h6c00080000f681,  //  110  call _secret_scalar  +1
    56'h08000000000000,  //  111  r0 = move r0
    56'h09820000007581,  //  112  r1 = move constant[470]  +1
    56'h2c000820000000,  //  113  set_modulus r1, r1
    56'h08000000000001,  //  114  r0 = move r0  +1
    56'h6c00000000fb01,  //  115  call base_multiple  +1
    56'h08000020000000,  //  116  r0 = move r1
    56'h08020040000000,  //  117  r1 = move r2
    56'h08040060000001,  //  118  r2 = move r3  +1
    56'h6c000000012141,  //  119  call _publish  +1
    56'h50000000002c87,  //  120  loaded = load result0  +7
    56'h00000000000000,  //  121  nop
    56'h0a800000000001,  //  122  r0 = move loaded  +1
    56'h54000000003487,  //  123  own_public = store r0  +7
    56'h00000000000001,  //  124  nop  +1
    56'h74000220000040,  //  125  report 1
    56'h7c000000000000,  //  126  halt
    // ed25519_sign
    56'h6c000000012601   //  127  call _nonce  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h08080000000000,  //  128  r4 = move r0
    56'h09800000007581,  //  129  r0 = move constant[470]  +1
    56'h2c000000000000,  //  130  set_modulus r0, r0
    56'h08000080000001,  //  131  r0 = move r4  +1
    56'h6c00000000fb01,  //  132  call base_multiple  +1
    56'h08000020000000,  //  133  r0 = move r1
    56'h08020040000000,  //  134  r1 = move r2
    56'h08040060000001,  //  135  r2 = move r3  +1
    56'h6c000000012141,  //  136  call _publish  +1
    56'h08020080000001,  //  137  r1 = move r4  +1
    56'h6c0000000127c1,  //  138  call _respond  +1
    56'h7c000000000000,  //  139  halt
    // ed25519_verify
    56'h740000000001c0,  //  140  report 7
    56'h6c0008000138c1,  //  141  call prepare  +1
    56'h6c000800014381,  //  142  call begin_hash  +1
    56'h58020000000800,  //  143  c1 = count 32
    56'h78000c20005902,  //  144  sha2_absorb c1, operand1  +2
    56'h58020000000800,  //  145  c1 = count 32
    56'h78000c20005102,  //  146  sha2_absorb c1, operand0  +2
    56'h6c001800014741,  //  147  call _hash_message  +1
    56'h08000000000000,  //  148  r0 = move r0
    56'h50000000001847,  //  149  loaded = load operand2  +7
    56'h00000000000000,  //  150  nop
    56'h0a820000000001,  //  151  r1 = move loaded  +1
    56'h15840800007601,  //  152  r2 = subtract r1, constant[472]  +1
    56'h34020040000002,  //  153  f1 = test_negative r2  +2
    56'h440208200000c0,  //  154  f1 = logic f1, f1, 3
    56'h68000002002781,  //  155  skip to 158 unless f1  +1
    56'h740000000001c0,  //  156  report 7
    56'h7c000000000000,  //  157  halt
    56'h09840000007581,  //  158  r2 = move constant[470]  +1
    56'h2c001040000000,  //  159  set_modulus r2, r2
    56'h50000000001447,  //  160  loaded = load operand0  +7
    56'h4008000002c7c0,  //  161  f4 = test_bit operand0, 255
    56'h0a840000000000,  //  162  r2 = move loaded
    56'h400400000307c0,  //  163  f2 = test_bit operand1, 255
    56'h15861000007381,  //  164  r3 = subtract r2, constant[462]  +1
    56'h34020060000000,  //  165  f1 = test_negative r3
    56'h09880000007041,  //  166  r4 = move #1  +1
    56'h08841842000001,  //  167  r2 = move f1 ? r2 : r3  +1
    56'h8d841000007040,  //  168  r2 = multiply_folded r2, #1
    56'h15841000007581,  //  169  r2 = subtract r2, constant[470]  +1
    56'h34060040000000,  //  170  f3 = test_negative r2
    56'h50000000001647,  //  171  loaded = load operand1  +7
    56'h900e1040000000,  //  172  r7 = square_folded r2
    56'h0a860000000000,  //  173  r3 = move loaded
    56'h098a0000007040,  //  174  r5 = move #1
    56'h158c1800007381,  //  175  r6 = subtract r3, constant[462]  +1
    56'h340200c0000001,  //  176  f1 = test_negative r6  +1
    56'h1c0620e0000000,  //  177  r3 = subtract_modular r4, r7
    56'h08883062000000,  //  178  r4 = move f1 ? r3 : r6
    56'h8d883800007640,  //  179  r4 = multiply_folded r7, constant[473]
    56'h8dc02000007040,  //  180  r32 = multiply_folded r4, #1
    56'h15882000007581,  //  181  r4 = subtract r4, constant[470]  +1
    56'h34020080000002,  //  182  f1 = test_negative r4  +2
    56'h19882000007040,  //  183  r4 = add_modular r4, #1
    56'h900d0400000000,  //  184  r6 = square_folded r32
    56'h8c0a1880000000,  //  185  r5 = multiply_folded r3, r4
    56'h58020000000004,  //  186  c1 = count  +4
    56'h1c0c28c0000000,  //  187  r6 = subtract_modular r5, r6
    56'h8d8e3000007640,  //  188  r7 = multiply_folded r6, constant[473]
    56'h900e28a0000005,  //  189  r7 = square_folded r5  +5
    56'h198e3800007040,  //  190  r7 = add_modular r7, #1
    56'h8c1038a0000000   //  191  r8 = multiply_folded r7, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h8c1230e0000005,  //  192  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  //  193  r10 = square_folded r8
    56'h90164920000006,  //  194  r11 = square_folded r9  +6
    56'h8c165920000006,  //  195  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  //  196  r12 = square_folded r11  +6
    56'h90145140000000,  //  197  r10 = square_folded r10
    56'h90186180000003,  //  198  r12 = square_folded r12  +3
    56'h60000820003141,  //  199  loop c1 to 197  +1
    56'h00000000000000,  //  200  nop
    56'h8c105100000000,  //  201  r8 = multiply_folded r10, r8
    56'h8c106160000000,  //  202  r8 = multiply_folded r12, r11
    56'h580200000000c4,  //  203  c1 = count 3  +4
    56'h90104100000000,  //  204  r8 = square_folded r8
    56'h90104100000005,  //  205  r8 = square_folded r8  +5
    56'h8c1040a0000000,  //  206  r8 = multiply_folded r8, r5
    56'h8c144120000005,  //  207  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  //  208  r11 = square_folded r8
    56'h90185140000006,  //  209  r12 = square_folded r10  +6
    56'h90165960000000,  //  210  r11 = square_folded r11
    56'h90186180000003,  //  211  r12 = square_folded r12  +3
    56'h60000820003481,  //  212  loop c1 to 210  +1
    56'h00000000000000,  //  213  nop
    56'h8c165900000000,  //  214  r11 = multiply_folded r11, r8
    56'h8c166140000000,  //  215  r11 = multiply_folded r12, r10
    56'h580200000000c4,  //  216  c1 = count 3  +4
    56'h90165960000000,  //  217  r11 = square_folded r11
    56'h90185960000006,  //  218  r12 = square_folded r11  +6
    56'h90165960000000,  //  219  r11 = square_folded r11
    56'h90186180000003,  //  220  r12 = square_folded r12  +3
    56'h600008200036c1,  //  221  loop c1 to 219  +1
    56'h00000000000000,  //  222  nop
    56'h8c165900000000,  //  223  r11 = multiply_folded r11, r8
    56'h8c186140000000,  //  224  r12 = multiply_folded r12, r10
    56'h58020000000344,  //  225  c1 = count 13  +4
    56'h901a5960000000,  //  226  r13 = square_folded r11
    56'h901c6180000006,  //  227  r14 = square_folded r12  +6
    56'h901a69a0000000,  //  228  r13 = square_folded r13
    56'h901c71c0000003,  //  229  r14 = square_folded r14  +3
    56'h60000820003901,  //  230  loop c1 to 228  +1
    56'h00000000000000,  //  231  nop
    56'h8c166960000000,  //  232  r11 = multiply_folded r13, r11
    56'h8c187180000000,  //  233  r12 = multiply_folded r14, r12
    56'h58020000000704,  //  234  c1 = count 28  +4
    56'h901a5960000000,  //  235  r13 = square_folded r11
    56'h901c6180000006,  //  236  r14 = square_folded r12  +6
    56'h901a69a0000000,  //  237  r13 = square_folded r13
    56'h901c71c0000003,  //  238  r14 = square_folded r14  +3
    56'h60000820003b41,  //  239  loop c1 to 237  +1
    56'h00000000000000,  //  240  nop
    56'h8c166960000000,  //  241  r11 = multiply_folded r13, r11
    56'h8c187180000000,  //  242  r12 = multiply_folded r14, r12
    56'h58020000000e84,  //  243  c1 = count 58  +4
    56'h901a5960000000,  //  244  r13 = square_folded r11
    56'h901c6180000006,  //  245  r14 = square_folded r12  +6
    56'h901a69a0000000,  //  246  r13 = square_folded r13
    56'h901c71c0000003,  //  247  r14 = square_folded r14  +3
    56'h60000820003d81,  //  248  loop c1 to 246  +1
    56'h00000000000000,  //  249  nop
    56'h8c166960000000,  //  250  r11 = multiply_folded r13, r11
    56'h8c167180000000,  //  251  r11 = multiply_folded r14, r12
    56'h580200000000c4,  //  252  c1 = count 3  +4
    56'h90165960000000,  //  253  r11 = square_folded r11
    56'h90185960000006,  //  254  r12 = square_folded r11  +6
    56'h90165960000000   //  255  r11 = square_folded r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h90186180000003,  //  256  r12 = square_folded r12  +3
    56'h60000820003fc1,  //  257  loop c1 to 255  +1
    56'h00000000000000,  //  258  nop
    56'h8c105900000000,  //  259  r8 = multiply_folded r11, r8
    56'h8c146140000000,  //  260  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  //  261  c1 = count 123  +4
    56'h90164100000000,  //  262  r11 = square_folded r8
    56'h90185140000006,  //  263  r12 = square_folded r10  +6
    56'h90165960000000,  //  264  r11 = square_folded r11
    56'h90186180000003,  //  265  r12 = square_folded r12  +3
    56'h60000820004201,  //  266  loop c1 to 264  +1
    56'h00000000000000,  //  267  nop
    56'h8c105900000000,  //  268  r8 = multiply_folded r11, r8
    56'h8c106140000000,  //  269  r8 = multiply_folded r12, r10
    56'h58020000000004,  //  270  c1 = count  +4
    56'h90104100000000,  //  271  r8 = square_folded r8
    56'h90144100000006,  //  272  r10 = square_folded r8  +6
    56'h90104100000000,  //  273  r8 = square_folded r8
    56'h90145140000003,  //  274  r10 = square_folded r10  +3
    56'h60000820004441,  //  275  loop c1 to 273  +1
    56'h00000000000000,  //  276  nop
    56'h8c0a40a0000000,  //  277  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  //  278  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  //  279  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  //  280  r9 = square_folded r8
    56'h8d924000007685,  //  281  r9 = multiply_folded r8, constant[474]  +5
    56'h8c144880000006,  //  282  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  //  283  r10 = subtract_modular r10, r3  +1
    56'h380a0140000000,  //  284  f5 = test_zero r10
    56'h8c1030a0000001,  //  285  r8 = multiply_folded r6, r5  +1
    56'h088a490a000001,  //  286  r5 = move f5 ? r8 : r9  +1
    56'h8d942800007680,  //  287  r10 = multiply_folded r5, constant[474]
    56'h901628a0000000,  //  288  r11 = square_folded r5
    56'h941200a0000000,  //  289  r9 = negate_modular r5
    56'h90084100000003,  //  290  r4 = square_folded r8  +3
    56'h3c0a0140000000,  //  291  f5 = test_odd r10
    56'h8c085880000000,  //  292  r4 = multiply_folded r11, r4
    56'h380a0140000000,  //  293  f5 = test_zero r10
    56'h440a2880000180,  //  294  f5 = logic f5, f4, 6
    56'h088a292a000000,  //  295  r5 = move f5 ? r9 : r5
    56'h44082880000200,  //  296  f4 = logic f5, f4, 8
    56'h440820800000c0,  //  297  f4 = logic f4, f4, 3
    56'h8c0620e0000000,  //  298  r3 = multiply_folded r4, r7
    56'h1c062060000000,  //  299  r3 = subtract_modular r4, r3
    56'h8d864000007680,  //  300  r3 = multiply_folded r8, constant[474]
    56'h380a0060000002,  //  301  f5 = test_zero r3  +2
    56'h440618a0000200,  //  302  f3 = logic f3, f5, 8
    56'h44061880000200,  //  303  f3 = logic f3, f4, 8
    56'h1c0818c0000001,  //  304  r4 = subtract_modular r3, r6  +1
    56'h38080080000002,  //  305  f4 = test_zero r4  +2
    56'h08861908000001,  //  306  r3 = move f4 ? r8 : r3  +1
    56'h8d901800007680,  //  307  r8 = multiply_folded r3, constant[474]
    56'h90121860000000,  //  308  r9 = square_folded r3
    56'h94080060000004,  //  309  r4 = negate_modular r3  +4
    56'h3c080100000000,  //  310  f4 = test_odd r8
    56'h8c0648e0000000,  //  311  r3 = multiply_folded r9, r7
    56'h38080100000000,  //  312  f4 = test_zero r8
    56'h44082040000180,  //  313  f4 = logic f4, f2, 6
    56'h08cc1888000000,  //  314  r38 = move f4 ? r4 : r3
    56'h44042040000200,  //  315  f2 = logic f4, f2, 8
    56'h440410400000c1,  //  316  f2 = logic f2, f2, 3  +1
    56'h1c0618c0000001,  //  317  r3 = subtract_modular r3, r6  +1
    56'h38080060000002,  //  318  f4 = test_zero r3  +2
    56'h44020880000200   //  319  f1 = logic f1, f4, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h44020840000200,  //  320  f1 = logic f1, f2, 8
    56'h44021820000200,  //  321  f1 = logic f3, f1, 8
    56'h440208200000c0,  //  322  f1 = logic f1, f1, 3
    56'h68000002005181,  //  323  skip to 326 unless f1  +1
    56'h740000000001c0,  //  324  report 7
    56'h7c000000000000,  //  325  halt
    56'h118008000076c0,  //  326  r0 = add r1, constant[475]
    56'h118200000076c0,  //  327  r1 = add r0, constant[475]
    56'h15860000007600,  //  328  r3 = subtract r0, constant[472]
    56'h15880800007600,  //  329  r4 = subtract r1, constant[472]
    56'h34020060000000,  //  330  f1 = test_negative r3
    56'h34040080000000,  //  331  f2 = test_negative r4
    56'h944e00a0000000,  //  332  r39 = negate_modular r5
    56'h54801802003688,  //  333  digits = store f1 ? r0 : r3  +8
    56'h548020240038c8,  //  334  other_digits = store f2 ? r1 : r4  +8
    56'h09d00000007040,  //  335  r40 = move #1
    56'h08520040000001,  //  336  r41 = move r2  +1
    56'h6c000000014d81,  //  337  call doubled  +1
    56'h084e0420000000,  //  338  r39 = move r33
    56'h08520440000000,  //  339  r41 = move r34
    56'h08500460000001,  //  340  r40 = move r35  +1
    56'h6c000000014d81,  //  341  call doubled  +1
    56'h084e0420000000,  //  342  r39 = move r33
    56'h08520440000000,  //  343  r41 = move r34
    56'h08500460000001,  //  344  r40 = move r35  +1
    56'h6c000000014d81,  //  345  call doubled  +1
    56'h08000420000000,  //  346  r0 = move r33
    56'h08100440000000,  //  347  r8 = move r34
    56'h08300460000000,  //  348  r24 = move r35
    56'h08540480000000,  //  349  r42 = move r36
    56'h084e0000000000,  //  350  r39 = move r0
    56'h08520100000000,  //  351  r41 = move r8
    56'h08500300000001,  //  352  r40 = move r24  +1
    56'h6c000000014d81,  //  353  call doubled  +1
    56'h082c0420000000,  //  354  r22 = move r33
    56'h08560440000000,  //  355  r43 = move r34
    56'h08580460000000,  //  356  r44 = move r35
    56'h085a0480000000,  //  357  r45 = move r36
    56'h8da15000007640,  //  358  r16 = multiply_folded r42, constant[473]
    56'h084a0000000000,  //  359  r37 = move r0
    56'h085c0100000000,  //  360  r46 = move r8
    56'h085e0300000000,  //  361  r47 = move r24
    56'h08600540000001,  //  362  r48 = move r42  +1
    56'h086202c0000000,  //  363  r49 = move r22
    56'h08640560000000,  //  364  r50 = move r43
    56'h08660580000000,  //  365  r51 = move r44
    56'h086805a0000001,  //  366  r52 = move r45  +1
    56'h6c000000015141,  //  367  call _sum  +1
    56'h080200e0000000,  //  368  r1 = move r7
    56'h081201e0000000,  //  369  r9 = move r15
    56'h083202e0000000,  //  370  r25 = move r23
    56'h086003e0000000,  //  371  r48 = move r31
    56'h084a0020000000,  //  372  r37 = move r1
    56'h8da38000007640,  //  373  r17 = multiply_folded r48, constant[473]
    56'h085c0120000000,  //  374  r46 = move r9
    56'h085e0320000000,  //  375  r47 = move r25
    56'h086202c0000000,  //  376  r49 = move r22
    56'h08640560000001,  //  377  r50 = move r43  +1
    56'h08660580000000,  //  378  r51 = move r44
    56'h086805a0000001,  //  379  r52 = move r45  +1
    56'h6c000000015141,  //  380  call _sum  +1
    56'h080400e0000000,  //  381  r2 = move r7
    56'h081401e0000000,  //  382  r10 = move r15
    56'h083402e0000000   //  383  r26 = move r23
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h086003e0000000,  //  384  r48 = move r31
    56'h084a0040000000,  //  385  r37 = move r2
    56'h8da58000007640,  //  386  r18 = multiply_folded r48, constant[473]
    56'h085c0140000000,  //  387  r46 = move r10
    56'h085e0340000000,  //  388  r47 = move r26
    56'h086202c0000000,  //  389  r49 = move r22
    56'h08640560000001,  //  390  r50 = move r43  +1
    56'h08660580000000,  //  391  r51 = move r44
    56'h086805a0000001,  //  392  r52 = move r45  +1
    56'h6c000000015141,  //  393  call _sum  +1
    56'h080600e0000000,  //  394  r3 = move r7
    56'h081601e0000000,  //  395  r11 = move r15
    56'h083602e0000000,  //  396  r27 = move r23
    56'h086003e0000000,  //  397  r48 = move r31
    56'h084a0060000000,  //  398  r37 = move r3
    56'h8da78000007640,  //  399  r19 = multiply_folded r48, constant[473]
    56'h085c0160000000,  //  400  r46 = move r11
    56'h085e0360000000,  //  401  r47 = move r27
    56'h086202c0000000,  //  402  r49 = move r22
    56'h08640560000001,  //  403  r50 = move r43  +1
    56'h08660580000000,  //  404  r51 = move r44
    56'h086805a0000001,  //  405  r52 = move r45  +1
    56'h6c000000015141,  //  406  call _sum  +1
    56'h080800e0000000,  //  407  r4 = move r7
    56'h081801e0000000,  //  408  r12 = move r15
    56'h083802e0000000,  //  409  r28 = move r23
    56'h086003e0000000,  //  410  r48 = move r31
    56'h084a0080000000,  //  411  r37 = move r4
    56'h8da98000007640,  //  412  r20 = multiply_folded r48, constant[473]
    56'h085c0180000000,  //  413  r46 = move r12
    56'h085e0380000000,  //  414  r47 = move r28
    56'h086202c0000000,  //  415  r49 = move r22
    56'h08640560000001,  //  416  r50 = move r43  +1
    56'h08660580000000,  //  417  r51 = move r44
    56'h086805a0000001,  //  418  r52 = move r45  +1
    56'h6c000000015141,  //  419  call _sum  +1
    56'h080a00e0000000,  //  420  r5 = move r7
    56'h081a01e0000000,  //  421  r13 = move r15
    56'h083a02e0000000,  //  422  r29 = move r23
    56'h086003e0000000,  //  423  r48 = move r31
    56'h084a00a0000000,  //  424  r37 = move r5
    56'h8dab8000007640,  //  425  r21 = multiply_folded r48, constant[473]
    56'h085c01a0000000,  //  426  r46 = move r13
    56'h085e03a0000000,  //  427  r47 = move r29
    56'h086202c0000000,  //  428  r49 = move r22
    56'h08640560000001,  //  429  r50 = move r43  +1
    56'h08660580000000,  //  430  r51 = move r44
    56'h086805a0000001,  //  431  r52 = move r45  +1
    56'h6c000000015141,  //  432  call _sum  +1
    56'h080c00e0000000,  //  433  r6 = move r7
    56'h081c01e0000000,  //  434  r14 = move r15
    56'h083c02e0000000,  //  435  r30 = move r23
    56'h086003e0000000,  //  436  r48 = move r31
    56'h084a00c0000000,  //  437  r37 = move r6
    56'h8dad8000007640,  //  438  r22 = multiply_folded r48, constant[473]
    56'h085c01c0000000,  //  439  r46 = move r14
    56'h085e03c0000000,  //  440  r47 = move r30
    56'h086202c0000000,  //  441  r49 = move r22
    56'h08640560000001,  //  442  r50 = move r43  +1
    56'h08660580000000,  //  443  r51 = move r44
    56'h086805a0000001,  //  444  r52 = move r45  +1
    56'h6c000000015141,  //  445  call _sum  +1
    56'h080e00e0000000,  //  446  r7 = move r7
    56'h081e01e0000000   //  447  r15 = move r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h083e02e0000000,  //  448  r31 = move r23
    56'h082e03e0000000,  //  449  r23 = move r31
    56'h09ca0000000000,  //  450  r37 = move constant[0]
    56'h8daeb800007640,  //  451  r23 = multiply_folded r23, constant[473]
    56'h09d60000000800,  //  452  r43 = move constant[32]
    56'h09d80000001000,  //  453  r44 = move constant[64]
    56'h40020000075700,  //  454  f1 = test_bit other_digits, 252
    56'h942e0000000000,  //  455  r23 = negate_modular r0
    56'h40040000070f00,  //  456  f2 = test_bit digits, 252
    56'h08dab802000000,  //  457  r45 = move f1 ? r0 : r23
    56'h945c0540000000,  //  458  r46 = negate_modular r42
    56'h945404a0000000,  //  459  r42 = negate_modular r37
    56'h08cb7542000000,  //  460  r37 = move f1 ? r42 : r46
    56'h08d554a4000000,  //  461  r42 = move f2 ? r37 : r42
    56'h945c0580000000,  //  462  r46 = negate_modular r44
    56'h8c4b6d40000000,  //  463  r37 = multiply_folded r45, r42
    56'h08d97584000000,  //  464  r44 = move f2 ? r44 : r46
    56'h8c544560000000,  //  465  r42 = multiply_folded r8, r43
    56'h18556900000000,  //  466  r42 = add_modular r45, r8
    56'h184b5560000000,  //  467  r37 = add_modular r42, r43
    56'h8c592d80000000,  //  468  r44 = multiply_folded r37, r44
    56'h8c5b54a0000000,  //  469  r45 = multiply_folded r42, r37
    56'h58020000003c01,  //  470  c1 = count 240  +1
    56'h1c5754a0000002,  //  471  r43 = subtract_modular r42, r37  +2
    56'h184ac580000000,  //  472  r37 = add_modular r24, r44
    56'h1c596ca0000000,  //  473  r44 = subtract_modular r45, r37
    56'h1c54c580000000,  //  474  r42 = subtract_modular r24, r44
    56'h1c576540000000,  //  475  r43 = subtract_modular r44, r42
    56'h8c4b5560000000,  //  476  r37 = multiply_folded r42, r43
    56'h8c555ca0000000,  //  477  r42 = multiply_folded r43, r37
    56'h8c572d40000006,  //  478  r43 = multiply_folded r37, r42  +6
    56'h90595540000000,  //  479  r44 = square_folded r42
    56'h905b2ca0000000,  //  480  r45 = square_folded r37
    56'h905d5d60000000,  //  481  r46 = square_folded r43
    56'h1c5954a0000001,  //  482  r44 = subtract_modular r42, r37  +1
    56'h905d6580000002,  //  483  r46 = square_folded r44  +2
    56'h185965a0000000,  //  484  r44 = add_modular r44, r45
    56'h1c5b65a0000001,  //  485  r45 = subtract_modular r44, r45  +1
    56'h185d75c0000000,  //  486  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  487  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  //  488  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  489  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  //  490  r45 = multiply_folded r46, r45
    56'h8c5d6d80000004,  //  491  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  //  492  r44 = square_folded r44
    56'h905b6da0000000,  //  493  r45 = square_folded r45
    56'h905d75c0000000,  //  494  r46 = square_folded r46
    56'h1c596d80000001,  //  495  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  //  496  r46 = square_folded r44  +2
    56'h18596d80000000,  //  497  r44 = add_modular r45, r44
    56'h1c5b6d80000001,  //  498  r45 = subtract_modular r45, r44  +1
    56'h185d75c0000000,  //  499  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  500  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  //  501  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  502  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  //  503  r45 = multiply_folded r46, r45
    56'h8c5d6d80000004,  //  504  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  //  505  r44 = square_folded r44
    56'h905b6da0000000,  //  506  r45 = square_folded r45
    56'h905d75c0000000,  //  507  r46 = square_folded r46
    56'h1c596d80000001,  //  508  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  //  509  r46 = square_folded r44  +2
    56'h18596d80000000,  //  510  r44 = add_modular r45, r44
    56'h1c5b6d80000001   //  511  r45 = subtract_modular r45, r44  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h185d75c0000000,  //  512  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  513  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  //  514  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  515  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  //  516  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  //  517  r46 = multiply_folded r45, r44
    56'h40020800071ac0,  //  518  f1 = test_bit c1, other_digits, 11
    56'h40040800071a82,  //  519  f2 = test_bit c1, other_digits, 10  +2
    56'h90596580000000,  //  520  r44 = square_folded r44
    56'h905b6da0000000,  //  521  r45 = square_folded r45
    56'h905d75c0000000,  //  522  r46 = square_folded r46
    56'h1c596d80000000,  //  523  r44 = subtract_modular r45, r44
    56'h40060800071a40,  //  524  f3 = test_bit c1, other_digits, 9
    56'h905d6580000000,  //  525  r46 = square_folded r44
    56'h400a0800071a00,  //  526  f5 = test_bit c1, other_digits, 8
    56'h440808200000c0,  //  527  f4 = logic f1, f1, 3
    56'h18596d80000000,  //  528  r44 = add_modular r45, r44
    56'h1c5b6d80000000,  //  529  r45 = subtract_modular r45, r44
    56'h48001080000180,  //  530  index = start_index f2, f4, 6
    56'h185d75c0000000,  //  531  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  532  r46 = subtract_modular r44, r46
    56'h1c5f65c0000000,  //  533  r47 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  534  r44 = multiply_folded r44, r45
    56'h8c5b75e0000000,  //  535  r45 = multiply_folded r46, r47
    56'h8c5d7d80000000,  //  536  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  //  537  r47 = multiply_folded r46, r45
    56'h4c001880000180,  //  538  index = extend_index f3, f4, 6
    56'h4c002880000183,  //  539  index = extend_index f5, f4, 6  +3
    56'h09600000000000,  //  540  r48 = move r[0 + index]
    56'h09620100000000,  //  541  r49 = move r[8 + index]
    56'h09640200000000,  //  542  r50 = move r[16 + index]
    56'h94660600000000,  //  543  r51 = negate_modular r48
    56'h94600640000000,  //  544  r48 = negate_modular r50
    56'h08e19e02000000,  //  545  r48 = move f1 ? r48 : r51
    56'h08e58642000000,  //  546  r50 = move f1 ? r50 : r48
    56'h8c596e00000000,  //  547  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  //  548  r45 = multiply_folded r44, r49
    56'h18596d80000000,  //  549  r44 = add_modular r45, r44
    56'h185b8620000000,  //  550  r45 = add_modular r48, r49
    56'h8d5f7300000000,  //  551  r47 = multiply_folded r46, r[24 + index]
    56'h8c6165a0000000,  //  552  r48 = multiply_folded r44, r45
    56'h8c597e40000001,  //  553  r44 = multiply_folded r47, r50  +1
    56'h1c5d6d80000003,  //  554  r46 = subtract_modular r45, r44  +3
    56'h1c618580000000,  //  555  r48 = subtract_modular r48, r44
    56'h185b7d80000000,  //  556  r45 = add_modular r47, r44
    56'h1c5985a0000000,  //  557  r44 = subtract_modular r48, r45
    56'h1c597d80000000,  //  558  r44 = subtract_modular r47, r44
    56'h8c5965a0000000,  //  559  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  //  560  r45 = multiply_folded r44, r46
    56'h8c5d6d80000004,  //  561  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  //  562  r44 = square_folded r44
    56'h905b6da0000000,  //  563  r45 = square_folded r45
    56'h905d75c0000000,  //  564  r46 = square_folded r46
    56'h1c5965a0000001,  //  565  r44 = subtract_modular r44, r45  +1
    56'h905d6580000002,  //  566  r46 = square_folded r44  +2
    56'h185965a0000000,  //  567  r44 = add_modular r44, r45
    56'h1c5b65a0000001,  //  568  r45 = subtract_modular r44, r45  +1
    56'h185d75c0000000,  //  569  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  570  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  //  571  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  572  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  //  573  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  //  574  r46 = multiply_folded r45, r44
    56'h4002080006d2c0   //  575  f1 = test_bit c1, digits, 11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h4004080006d282,  //  576  f2 = test_bit c1, digits, 10  +2
    56'h90596580000000,  //  577  r44 = square_folded r44
    56'h905b6da0000000,  //  578  r45 = square_folded r45
    56'h905d75c0000000,  //  579  r46 = square_folded r46
    56'h1c596d80000000,  //  580  r44 = subtract_modular r45, r44
    56'h4006080006d240,  //  581  f3 = test_bit c1, digits, 9
    56'h905d6580000000,  //  582  r46 = square_folded r44
    56'h4008080006d200,  //  583  f4 = test_bit c1, digits, 8
    56'h400a080006d1c0,  //  584  f5 = test_bit c1, digits, 7
    56'h18596d80000000,  //  585  r44 = add_modular r45, r44
    56'h1c5b6d80000000,  //  586  r45 = subtract_modular r45, r44
    56'h400c080006d180,  //  587  f6 = test_bit c1, digits, 6
    56'h185d75c0000000,  //  588  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  589  r46 = subtract_modular r44, r46
    56'h1c5f65c0000000,  //  590  r47 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  591  r44 = multiply_folded r44, r45
    56'h8c5b75e0000000,  //  592  r45 = multiply_folded r46, r47
    56'h8c5d7d80000000,  //  593  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  //  594  r47 = multiply_folded r46, r45
    56'h440e08200000c0,  //  595  f7 = logic f1, f1, 3
    56'h480010e0000180,  //  596  index = start_index f2, f7, 6
    56'h4c0018e0000180,  //  597  index = extend_index f3, f7, 6
    56'h4c0020e0000180,  //  598  index = extend_index f4, f7, 6
    56'h4c0028e0000180,  //  599  index = extend_index f5, f7, 6
    56'h4c0030e0000180,  //  600  index = extend_index f6, f7, 6
    56'h0a600000000000,  //  601  r48 = move constant[0 + index]
    56'h0a620000000800,  //  602  r49 = move constant[32 + index]
    56'h0a640000001000,  //  603  r50 = move constant[64 + index]
    56'h94660600000000,  //  604  r51 = negate_modular r48
    56'h94600640000000,  //  605  r48 = negate_modular r50
    56'h08e19e02000000,  //  606  r48 = move f1 ? r48 : r51
    56'h08e58642000000,  //  607  r50 = move f1 ? r50 : r48
    56'h8c596e00000000,  //  608  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  //  609  r45 = multiply_folded r44, r49
    56'h18596d80000000,  //  610  r44 = add_modular r45, r44
    56'h185b8620000000,  //  611  r45 = add_modular r48, r49
    56'h8c617e40000000,  //  612  r48 = multiply_folded r47, r50
    56'h8c6365a0000002,  //  613  r49 = multiply_folded r44, r45  +2
    56'h1c5f6d80000002,  //  614  r47 = subtract_modular r45, r44  +2
    56'h18597600000000,  //  615  r44 = add_modular r46, r48
    56'h1c5d8d80000000,  //  616  r46 = subtract_modular r49, r44
    56'h1c5b7600000000,  //  617  r45 = subtract_modular r46, r48
    56'h1c5d75a0000000,  //  618  r46 = subtract_modular r46, r45
    56'h8c596de0000000,  //  619  r44 = multiply_folded r45, r47
    56'h8c5b7580000000,  //  620  r45 = multiply_folded r46, r44
    56'h8c5d65a0000004,  //  621  r46 = multiply_folded r44, r45  +4
    56'h90596580000000,  //  622  r44 = square_folded r44
    56'h905b6da0000000,  //  623  r45 = square_folded r45
    56'h905d75c0000000,  //  624  r46 = square_folded r46
    56'h1c596d80000001,  //  625  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  //  626  r46 = square_folded r44  +2
    56'h18596d80000000,  //  627  r44 = add_modular r45, r44
    56'h1c5b6d80000001,  //  628  r45 = subtract_modular r45, r44  +1
    56'h185d75c0000000,  //  629  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  630  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  //  631  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  632  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  //  633  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  //  634  r46 = multiply_folded r45, r44
    56'h400208000719c0,  //  635  f1 = test_bit c1, other_digits, 7
    56'h40040800071982,  //  636  f2 = test_bit c1, other_digits, 6  +2
    56'h90596580000000,  //  637  r44 = square_folded r44
    56'h905b6da0000000,  //  638  r45 = square_folded r45
    56'h905d75c0000000   //  639  r46 = square_folded r46
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h1c596d80000000,  //  640  r44 = subtract_modular r45, r44
    56'h40060800071940,  //  641  f3 = test_bit c1, other_digits, 5
    56'h905d6580000000,  //  642  r46 = square_folded r44
    56'h400a0800071900,  //  643  f5 = test_bit c1, other_digits, 4
    56'h440808200000c0,  //  644  f4 = logic f1, f1, 3
    56'h18596d80000000,  //  645  r44 = add_modular r45, r44
    56'h1c5b6d80000000,  //  646  r45 = subtract_modular r45, r44
    56'h48001080000180,  //  647  index = start_index f2, f4, 6
    56'h185d75c0000000,  //  648  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  649  r46 = subtract_modular r44, r46
    56'h1c5f65c0000000,  //  650  r47 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  651  r44 = multiply_folded r44, r45
    56'h8c5b75e0000000,  //  652  r45 = multiply_folded r46, r47
    56'h8c5d7d80000000,  //  653  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  //  654  r47 = multiply_folded r46, r45
    56'h4c001880000180,  //  655  index = extend_index f3, f4, 6
    56'h4c002880000183,  //  656  index = extend_index f5, f4, 6  +3
    56'h09600000000000,  //  657  r48 = move r[0 + index]
    56'h09620100000000,  //  658  r49 = move r[8 + index]
    56'h09640200000000,  //  659  r50 = move r[16 + index]
    56'h94660600000000,  //  660  r51 = negate_modular r48
    56'h94600640000000,  //  661  r48 = negate_modular r50
    56'h08e19e02000000,  //  662  r48 = move f1 ? r48 : r51
    56'h08e58642000000,  //  663  r50 = move f1 ? r50 : r48
    56'h8c596e00000000,  //  664  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  //  665  r45 = multiply_folded r44, r49
    56'h18596d80000000,  //  666  r44 = add_modular r45, r44
    56'h185b8620000000,  //  667  r45 = add_modular r48, r49
    56'h8d5f7300000000,  //  668  r47 = multiply_folded r46, r[24 + index]
    56'h8c6165a0000000,  //  669  r48 = multiply_folded r44, r45
    56'h8c597e40000001,  //  670  r44 = multiply_folded r47, r50  +1
    56'h1c5d6d80000003,  //  671  r46 = subtract_modular r45, r44  +3
    56'h1c618580000000,  //  672  r48 = subtract_modular r48, r44
    56'h185b7d80000000,  //  673  r45 = add_modular r47, r44
    56'h1c5985a0000000,  //  674  r44 = subtract_modular r48, r45
    56'h1c597d80000000,  //  675  r44 = subtract_modular r47, r44
    56'h8c5965a0000000,  //  676  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  //  677  r45 = multiply_folded r44, r46
    56'h8c5d6d80000004,  //  678  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  //  679  r44 = square_folded r44
    56'h905b6da0000000,  //  680  r45 = square_folded r45
    56'h905d75c0000000,  //  681  r46 = square_folded r46
    56'h1c5965a0000001,  //  682  r44 = subtract_modular r44, r45  +1
    56'h905d6580000002,  //  683  r46 = square_folded r44  +2
    56'h185965a0000000,  //  684  r44 = add_modular r44, r45
    56'h1c5b65a0000001,  //  685  r45 = subtract_modular r44, r45  +1
    56'h185d75c0000000,  //  686  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  687  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  //  688  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  689  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  //  690  r45 = multiply_folded r46, r45
    56'h8c5d6d80000004,  //  691  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  //  692  r44 = square_folded r44
    56'h905b6da0000000,  //  693  r45 = square_folded r45
    56'h905d75c0000000,  //  694  r46 = square_folded r46
    56'h1c596d80000001,  //  695  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  //  696  r46 = square_folded r44  +2
    56'h18596d80000000,  //  697  r44 = add_modular r45, r44
    56'h1c5b6d80000001,  //  698  r45 = subtract_modular r45, r44  +1
    56'h185d75c0000000,  //  699  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  700  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  //  701  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  702  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000   //  703  r45 = multiply_folded r46, r45
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h8c5d6d80000004,  //  704  r46 = multiply_folded r45, r44  +4
    56'h90596580000000,  //  705  r44 = square_folded r44
    56'h905b6da0000000,  //  706  r45 = square_folded r45
    56'h905d75c0000000,  //  707  r46 = square_folded r46
    56'h1c596d80000001,  //  708  r44 = subtract_modular r45, r44  +1
    56'h905d6580000002,  //  709  r46 = square_folded r44  +2
    56'h18596d80000000,  //  710  r44 = add_modular r45, r44
    56'h1c5b6d80000001,  //  711  r45 = subtract_modular r45, r44  +1
    56'h185d75c0000000,  //  712  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  713  r46 = subtract_modular r44, r46
    56'h1c5b65c0000000,  //  714  r45 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  715  r44 = multiply_folded r44, r45
    56'h8c5b75a0000000,  //  716  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  //  717  r46 = multiply_folded r45, r44
    56'h4002080006d140,  //  718  f1 = test_bit c1, digits, 5
    56'h4004080006d102,  //  719  f2 = test_bit c1, digits, 4  +2
    56'h90596580000000,  //  720  r44 = square_folded r44
    56'h905b6da0000000,  //  721  r45 = square_folded r45
    56'h905d75c0000000,  //  722  r46 = square_folded r46
    56'h1c596d80000000,  //  723  r44 = subtract_modular r45, r44
    56'h4006080006d0c0,  //  724  f3 = test_bit c1, digits, 3
    56'h905d6580000000,  //  725  r46 = square_folded r44
    56'h4008080006d080,  //  726  f4 = test_bit c1, digits, 2
    56'h400a080006d040,  //  727  f5 = test_bit c1, digits, 1
    56'h18596d80000000,  //  728  r44 = add_modular r45, r44
    56'h1c5b6d80000000,  //  729  r45 = subtract_modular r45, r44
    56'h400c080006d000,  //  730  f6 = test_bit c1, digits
    56'h185d75c0000000,  //  731  r46 = add_modular r46, r46
    56'h1c5d65c0000000,  //  732  r46 = subtract_modular r44, r46
    56'h1c5f65c0000000,  //  733  r47 = subtract_modular r44, r46
    56'h8c5965a0000000,  //  734  r44 = multiply_folded r44, r45
    56'h8c5b75e0000000,  //  735  r45 = multiply_folded r46, r47
    56'h8c5d7d80000000,  //  736  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  //  737  r47 = multiply_folded r46, r45
    56'h440e08200000c0,  //  738  f7 = logic f1, f1, 3
    56'h480010e0000180,  //  739  index = start_index f2, f7, 6
    56'h4c0018e0000180,  //  740  index = extend_index f3, f7, 6
    56'h4c0020e0000180,  //  741  index = extend_index f4, f7, 6
    56'h4c0028e0000180,  //  742  index = extend_index f5, f7, 6
    56'h4c0030e0000180,  //  743  index = extend_index f6, f7, 6
    56'h0a600000000000,  //  744  r48 = move constant[0 + index]
    56'h0a620000000800,  //  745  r49 = move constant[32 + index]
    56'h0a640000001000,  //  746  r50 = move constant[64 + index]
    56'h94660600000000,  //  747  r51 = negate_modular r48
    56'h94600640000000,  //  748  r48 = negate_modular r50
    56'h08e19e02000000,  //  749  r48 = move f1 ? r48 : r51
    56'h08e58642000000,  //  750  r50 = move f1 ? r50 : r48
    56'h8c596e00000000,  //  751  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  //  752  r45 = multiply_folded r44, r49
    56'h18596d80000000,  //  753  r44 = add_modular r45, r44
    56'h185b8620000000,  //  754  r45 = add_modular r48, r49
    56'h8c617e40000000,  //  755  r48 = multiply_folded r47, r50
    56'h8c6365a0000000,  //  756  r49 = multiply_folded r44, r45
    56'h400208000718c0,  //  757  f1 = test_bit c1, other_digits, 3
    56'h40040800071880,  //  758  f2 = test_bit c1, other_digits, 2
    56'h1c5f6d80000000,  //  759  r47 = subtract_modular r45, r44
    56'h40060800071840,  //  760  f3 = test_bit c1, other_digits, 1
    56'h40080800071800,  //  761  f4 = test_bit c1, other_digits
    56'h18597600000000,  //  762  r44 = add_modular r46, r48
    56'h1c5d8d80000000,  //  763  r46 = subtract_modular r49, r44
    56'h1c5b7600000000,  //  764  r45 = subtract_modular r46, r48
    56'h1c5d75a0000000,  //  765  r46 = subtract_modular r46, r45
    56'h8c596de0000000,  //  766  r44 = multiply_folded r45, r47
    56'h8c5b7580000000   //  767  r45 = multiply_folded r46, r44
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h8c5d65a0000000,  //  768  r46 = multiply_folded r44, r45
    56'h8c5f75e0000000,  //  769  r47 = multiply_folded r46, r47
    56'h440a08200000c0,  //  770  f5 = logic f1, f1, 3
    56'h480010a0000180,  //  771  index = start_index f2, f5, 6
    56'h4c0018a0000180,  //  772  index = extend_index f3, f5, 6
    56'h4c0020a0000181,  //  773  index = extend_index f4, f5, 6  +1
    56'h09600000000000,  //  774  r48 = move r[0 + index]
    56'h09620100000000,  //  775  r49 = move r[8 + index]
    56'h09640200000000,  //  776  r50 = move r[16 + index]
    56'h94660600000000,  //  777  r51 = negate_modular r48
    56'h94600640000000,  //  778  r48 = negate_modular r50
    56'h08e19e02000000,  //  779  r48 = move f1 ? r48 : r51
    56'h08e58642000000,  //  780  r50 = move f1 ? r50 : r48
    56'h8c596e00000000,  //  781  r44 = multiply_folded r45, r48
    56'h8c5b6620000000,  //  782  r45 = multiply_folded r44, r49
    56'h18596d80000000,  //  783  r44 = add_modular r45, r44
    56'h185b8620000000,  //  784  r45 = add_modular r48, r49
    56'h8d5f7300000000,  //  785  r47 = multiply_folded r46, r[24 + index]
    56'h8c6165a0000000,  //  786  r48 = multiply_folded r44, r45
    56'h8c597e40000001,  //  787  r44 = multiply_folded r47, r50  +1
    56'h1c5d6d80000003,  //  788  r46 = subtract_modular r45, r44  +3
    56'h1c618580000000,  //  789  r48 = subtract_modular r48, r44
    56'h185b7d80000000,  //  790  r45 = add_modular r47, r44
    56'h1c5985a0000000,  //  791  r44 = subtract_modular r48, r45
    56'h1c597d80000000,  //  792  r44 = subtract_modular r47, r44
    56'h8c5565a0000000,  //  793  r42 = multiply_folded r44, r45
    56'h8c4b65c0000000,  //  794  r37 = multiply_folded r44, r46
    56'h8c576d80000002,  //  795  r43 = multiply_folded r45, r44  +2
    56'h600009800077c1,  //  796  loop c1 to 479  +1
    56'h00000000000001,  //  797  nop  +1
    56'h09d00000007040,  //  798  r40 = move #1
    56'h084e04c0000000,  //  799  r39 = move r38
    56'h08520400000001,  //  800  r41 = move r32  +1
    56'h6c000000014d81,  //  801  call doubled  +1
    56'h084e0420000000,  //  802  r39 = move r33
    56'h08520440000000,  //  803  r41 = move r34
    56'h08500460000001,  //  804  r40 = move r35  +1
    56'h6c000000014d81,  //  805  call doubled  +1
    56'h084e0420000000,  //  806  r39 = move r33
    56'h08520440000000,  //  807  r41 = move r34
    56'h08500460000001,  //  808  r40 = move r35  +1
    56'h6c000000014d81,  //  809  call doubled  +1
    56'h084e0420000000,  //  810  r39 = move r33
    56'h08520440000000,  //  811  r41 = move r34
    56'h08500460000001,  //  812  r40 = move r35  +1
    56'h6c000000014d81,  //  813  call doubled  +1
    56'h08000420000000,  //  814  r0 = move r33
    56'h08020440000000,  //  815  r1 = move r34
    56'h08000460000000,  //  816  r0 = move r35
    56'h8c000560000000,  //  817  r0 = multiply_folded r0, r43
    56'h8c035000000000,  //  818  r1 = multiply_folded r42, r0
    56'h8c012800000001,  //  819  r0 = multiply_folded r37, r0  +1
    56'h8c020d60000003,  //  820  r1 = multiply_folded r1, r43  +3
    56'h1c020800000001,  //  821  r1 = subtract_modular r1, r0  +1
    56'h38020020000000,  //  822  f1 = test_zero r1
    56'h1c000020000001,  //  823  r0 = subtract_modular r0, r1  +1
    56'h38040000000002,  //  824  f2 = test_zero r0  +2
    56'h44020840000200,  //  825  f1 = logic f1, f2, 8
    56'h44020820000300,  //  826  f1 = logic f1, f1, 12
    56'h74000002000040,  //  827  report f1, 1
    56'h7c000000000000,  //  828  halt
    // point_mul
    56'h50000000000247,  //  829  loaded = load key  +7
    56'h00000000000000,  //  830  nop
    56'h0a800000000000   //  831  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h50000000012007,  //  832  loaded = load n  +7
    56'h00000000000000,  //  833  nop
    56'h16820000000001,  //  834  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //  835  f1 = test_negative r1  +2
    56'h44020820000300,  //  836  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  837  f1 = logic f1, f1, 3
    56'h6800000200d241,  //  838  skip to 841 unless f1  +1
    56'h740000000001c0,  //  839  report 7
    56'h7c000000000000,  //  840  halt
    56'h6c0010000155c1,  //  841  call _one_if_p_folds  +1
    56'h54000020003b00,  //  842  folds = store r1
    56'h08300000000000,  //  843  r24 = move r0
    56'h08320000000000,  //  844  r25 = move r0
    56'h40020000076002,  //  845  f1 = test_bit folds  +2
    56'h6800000200d701,  //  846  skip to 860 unless f1  +1
    56'h6c001000015941,  //  847  call _modulo_p  +1
    56'h08200200000000,  //  848  r16 = move r16
    56'h08220220000000,  //  849  r17 = move r17
    56'h08280200000001,  //  850  r20 = move r16  +1
    56'h6c000800015b01,  //  851  call given_point  +1
    56'h08080240000000,  //  852  r4 = move r18
    56'h08340260000000,  //  853  r26 = move r19
    56'h08360200000000,  //  854  r27 = move r16
    56'h08380220000000,  //  855  r28 = move r17
    56'h08060000000001,  //  856  r3 = move r0  +1
    56'h6c001800016ac1,  //  857  call multiple  +1
    56'h08300020000000,  //  858  r24 = move r1
    56'h08320040000001,  //  859  r25 = move r2  +1
    56'h40020000076000,  //  860  f1 = test_bit folds
    56'h082e0300000000,  //  861  r23 = move r24
    56'h08300320000000,  //  862  r24 = move r25
    56'h440208200000c0,  //  863  f1 = logic f1, f1, 3
    56'h6800000200dc01,  //  864  skip to 880 unless f1  +1
    56'h6c001000017341,  //  865  call _modulo_p  +1
    56'h08040080000000,  //  866  r2 = move r4
    56'h080800a0000000,  //  867  r4 = move r5
    56'h08120040000001,  //  868  r9 = move r2  +1
    56'h6c0008000176c1,  //  869  call given_point  +1
    56'h080c0020000000,  //  870  r6 = move r1
    56'h080e0060000000,  //  871  r7 = move r3
    56'h08320040000000,  //  872  r25 = move r2
    56'h08340080000000,  //  873  r26 = move r4
    56'h08060000000001,  //  874  r3 = move r0  +1
    56'h6c001800018681,  //  875  call multiple  +1
    56'h08020020000000,  //  876  r1 = move r1
    56'h08020040000000,  //  877  r1 = move r2
    56'h25ae0800007040,  //  878  r23 = multiply_short r1, #1
    56'h25b0080000704d,  //  879  r24 = multiply_short r1, #1  +13
    56'h080202e0000000,  //  880  r1 = move r23
    56'h08040300000000,  //  881  r2 = move r24
    56'h54000020002c87,  //  882  result0 = store r1  +7
    56'h54000040002e87,  //  883  result1 = store r2  +7
    56'h38020000000002,  //  884  f1 = test_zero r0  +2
    56'h44020820000300,  //  885  f1 = logic f1, f1, 12
    56'h440408200000c0,  //  886  f2 = logic f1, f1, 3
    56'h74000064000040,  //  887  report f2, 1
    56'h74000002000280,  //  888  report f1, 10
    56'h7c000000000000,  //  889  halt
    // ecdsa_sign
    56'h6c000000018f01,  //  890  call given_digest  +1
    56'h6c000000019241,  //  891  call sign  +1
    56'h7c000000000000,  //  892  halt
    // ecdsa_sign_with_nonce
    56'h50000000000007,  //  893  loaded = load nonce  +7
    56'h09800000007000,  //  894  r0 = move #0
    56'h0a820000000000   //  895  r1 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h54000000000007,  //  896  nonce = store r0  +7
    56'h08000020000001,  //  897  r0 = move r1  +1
    56'h6c0010000199c1,  //  898  call _require_scalar  +1
    56'h6c000000018f01,  //  899  call given_digest  +1
    56'h08300020000001,  //  900  r24 = move r1  +1
    56'h6c000800019cc1,  //  901  call _sign  +1
    56'h44020800000300,  //  902  f1 = logic f1, 12
    56'h440208200000c0,  //  903  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  904  report f1, 7
    56'h7c000000000000,  //  905  halt
    // ecdsa_verify
    56'h740000000001c0,  //  906  report 7
    56'h6c000000018f01,  //  907  call given_digest  +1
    56'h6c00000001e701,  //  908  call verify  +1
    56'h7c000000000000,  //  909  halt
    // hash
    56'h6c00000002b101,  //  910  call absorb_message  +1
    56'h09800000007000,  //  911  r0 = move #0
    56'h09820000007000,  //  912  r1 = move #0
    56'h54000000003b47,  //  913  whole_digest = store r0  +7
    56'h58020000001000,  //  914  c1 = count 64
    56'h54000020003d47,  //  915  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  916  nop  +1
    56'h78000ca000ed02,  //  917  whole_digest = sha2_finish c1  +2
    56'h50000000003b47,  //  918  loaded = load whole_digest  +7
    56'h00000000000000,  //  919  nop
    56'h0a800000000001,  //  920  r0 = move loaded  +1
    56'h54000000002c87,  //  921  result0 = store r0  +7
    56'h50000000003d47,  //  922  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  923  nop
    56'h0a800000000001,  //  924  r0 = move loaded  +1
    56'h54000000002e87,  //  925  result1 = store r0  +7
    56'h00000000000001,  //  926  nop  +1
    56'h74000060000040,  //  927  report 1
    56'h7c000000000000,  //  928  halt
    // ecdsa_sign_deterministic
    56'h6c000000018f01,  //  929  call given_digest  +1
    56'h6c00000002b541,  //  930  call sign_deterministically  +1
    56'h7c000000000000,  //  931  halt
    // ecdsa_sign_message
    56'h6c00100002cec1,  //  932  call hashed_message  +1
    56'h6c000000019241,  //  933  call sign  +1
    56'h7c000000000000,  //  934  halt
    // ecdsa_sign_message_with_nonce
    56'h50000000000007,  //  935  loaded = load nonce  +7
    56'h09800000007000,  //  936  r0 = move #0
    56'h0a820000000000,  //  937  r1 = move loaded
    56'h54000000000007,  //  938  nonce = store r0  +7
    56'h08000020000001,  //  939  r0 = move r1  +1
    56'h6c0010000199c1,  //  940  call _require_scalar  +1
    56'h6c00100002cec1,  //  941  call hashed_message  +1
    56'h08300020000001,  //  942  r24 = move r1  +1
    56'h6c000800019cc1,  //  943  call _sign  +1
    56'h44020800000300,  //  944  f1 = logic f1, 12
    56'h440208200000c0,  //  945  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  946  report f1, 7
    56'h7c000000000000,  //  947  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100002cec1,  //  948  call hashed_message  +1
    56'h6c00000002b541,  //  949  call sign_deterministically  +1
    56'h7c000000000000,  //  950  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  951  report 7
    56'h6c00100002cec1,  //  952  call hashed_message  +1
    56'h6c00000001e701,  //  953  call verify  +1
    56'h7c000000000000,  //  954  halt
    // abort
    56'h6c00000002d741,  //  955  call clear_working_values  +1
    56'h74000000000140,  //  956  report 5
    56'h7c000000000000,  //  957  halt
    // zeroize
    56'h6c00000002d741,  //  958  call clear_working_values  +1
    56'h54000000000247   //  959  key = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h54000000001447,  //  960  operand0 = store r0  +7
    56'h54000000001647,  //  961  operand1 = store r0  +7
    56'h54000000001847,  //  962  operand2 = store r0  +7
    56'h54000000001a47,  //  963  operand3 = store r0  +7
    56'h54000000001c48,  //  964  operand4 = store r0  +8
    56'h54000000002c40,  //  965  operand6 = store r0
    56'h54000000001e88,  //  966  operand4 = store r0, 9  +8
    56'h00000000000000,  //  967  nop
    56'h540000000020c8,  //  968  operand4 = store r0, 18  +8
    56'h00000000000000,  //  969  nop
    56'h54000000002308,  //  970  operand4 = store r0, 27  +8
    56'h00000000000000,  //  971  nop
    56'h54000000002548,  //  972  operand4 = store r0, 36  +8
    56'h00000000000000,  //  973  nop
    56'h54000000002788,  //  974  operand4 = store r0, 45  +8
    56'h00000000000000,  //  975  nop
    56'h540000000029c8,  //  976  operand4 = store r0, 54  +8
    56'h00000000000000,  //  977  nop
    56'h54000000002c00,  //  978  operand4 = store r0, 63
    56'h54000000003088,  //  979  expanded = store r0  +8
    56'h00000000000000,  //  980  nop
    56'h540000000032c6,  //  981  expanded = store r0, 9  +6
    56'h54000000003487,  //  982  own_public = store r0  +7
    56'h00000000000001,  //  983  nop  +1
    56'h74000000000180,  //  984  report 6
    56'h7c000000000000,  //  985  halt
    // _secret_scalar
    56'h40020000061080,  //  986  f1 = test_bit expanded, 2
    56'h40020000061040,  //  987  f1 = test_bit expanded, 1
    56'h40020000061000,  //  988  f1 = test_bit expanded
    56'h48000800000300,  //  989  index = start_index f1, 12
    56'h4c000800000300,  //  990  index = extend_index f1, 12
    56'h4c000800000300,  //  991  index = extend_index f1, 12
    56'h50000000003087,  //  992  loaded = load expanded  +7
    56'h00000000000000,  //  993  nop
    56'h0a800000000001,  //  994  r0 = move loaded  +1
    56'h15840000007381,  //  995  r2 = subtract r0, constant[462]  +1
    56'h34020040000002,  //  996  f1 = test_negative r2  +2
    56'h08801002000001,  //  997  r0 = move f1 ? r0 : r2  +1
    56'h15840000007701,  //  998  r2 = subtract r0, constant[476]  +1
    56'h34020040000002,  //  999  f1 = test_negative r2  +2
    56'h08801002000001,  // 1000  r0 = move f1 ? r0 : r2  +1
    56'h11800000007701,  // 1001  r0 = add r0, constant[476]  +1
    56'h16000000007001,  // 1002  r0 = subtract r0, constant[448 + index]  +1
    56'h70000800000001,  // 1003  return  +1
    // base_multiple
    56'h11800000007740,  // 1004  r0 = add r0, constant[477]
    56'h09820000007000,  // 1005  r1 = move #0
    56'h54000000003688,  // 1006  digits = store r0  +8
    56'h09800000007040,  // 1007  r0 = move #1
    56'h09840000007040,  // 1008  r2 = move #1
    56'h58020000000300,  // 1009  c1 = count 12
    56'h90060820000000,  // 1010  r3 = square_folded r1
    56'h900a0000000000,  // 1011  r5 = square_folded r0
    56'h900c1040000000,  // 1012  r6 = square_folded r2
    56'h1c060800000000,  // 1013  r3 = subtract_modular r1, r0
    56'h4002080006dd00,  // 1014  f1 = test_bit c1, digits, 52
    56'h900c1860000000,  // 1015  r6 = square_folded r3
    56'h400a080006d9c0,  // 1016  f5 = test_bit c1, digits, 39
    56'h4004080006d680,  // 1017  f2 = test_bit c1, digits, 26
    56'h180618a0000000,  // 1018  r3 = add_modular r3, r5
    56'h1c0a18a0000000,  // 1019  r5 = subtract_modular r3, r5
    56'h4006080006d340,  // 1020  f3 = test_bit c1, digits, 13
    56'h180c30c0000000,  // 1021  r6 = add_modular r6, r6
    56'h1c0c18c0000000,  // 1022  r6 = subtract_modular r3, r6
    56'h1c0e18c0000000   // 1023  r7 = subtract_modular r3, r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h8c0a18a0000000,  // 1024  r5 = multiply_folded r3, r5
    56'h8c0630e0000000,  // 1025  r3 = multiply_folded r6, r7
    56'h8c0c3860000000,  // 1026  r6 = multiply_folded r7, r3
    56'h8c0e30a0000000,  // 1027  r7 = multiply_folded r6, r5
    56'h400a080006d000,  // 1028  f5 = test_bit c1, digits
    56'h440808200000c0,  // 1029  f4 = logic f1, f1, 3
    56'h48002880000180,  // 1030  index = start_index f5, f4, 6
    56'h4c001080000180,  // 1031  index = extend_index f2, f4, 6
    56'h4c001880000180,  // 1032  index = extend_index f3, f4, 6
    56'h4c002880000180,  // 1033  index = extend_index f5, f4, 6
    56'h0a100000001800,  // 1034  r8 = move constant[96 + index]
    56'h0a120000001c00,  // 1035  r9 = move constant[112 + index]
    56'h0a140000002000,  // 1036  r10 = move constant[128 + index]
    56'h94160100000000,  // 1037  r11 = negate_modular r8
    56'h94100140000000,  // 1038  r8 = negate_modular r10
    56'h08905902000000,  // 1039  r8 = move f1 ? r8 : r11
    56'h08944142000000,  // 1040  r10 = move f1 ? r10 : r8
    56'h8c061900000000,  // 1041  r3 = multiply_folded r3, r8
    56'h8c0a2920000000,  // 1042  r5 = multiply_folded r5, r9
    56'h180618a0000000,  // 1043  r3 = add_modular r3, r5
    56'h180a4120000000,  // 1044  r5 = add_modular r8, r9
    56'h8c103940000000,  // 1045  r8 = multiply_folded r7, r10
    56'h8c0e18a0000000,  // 1046  r7 = multiply_folded r3, r5
    56'h4002080006ed40,  // 1047  f1 = test_bit c1, digits, 117
    56'h400a080006ea00,  // 1048  f5 = test_bit c1, digits, 104
    56'h1c122860000000,  // 1049  r9 = subtract_modular r5, r3
    56'h4004080006e6c0,  // 1050  f2 = test_bit c1, digits, 91
    56'h4006080006e380,  // 1051  f3 = test_bit c1, digits, 78
    56'h180e3100000000,  // 1052  r7 = add_modular r6, r8
    56'h1c063860000000,  // 1053  r3 = subtract_modular r7, r3
    56'h1c0a3100000000,  // 1054  r5 = subtract_modular r6, r8
    56'h1c0618a0000000,  // 1055  r3 = subtract_modular r3, r5
    56'h8c0a2920000000,  // 1056  r5 = multiply_folded r5, r9
    56'h8c0618e0000000,  // 1057  r3 = multiply_folded r3, r7
    56'h8c0c38a0000000,  // 1058  r6 = multiply_folded r7, r5
    56'h8c0e1920000000,  // 1059  r7 = multiply_folded r3, r9
    56'h400a080006e040,  // 1060  f5 = test_bit c1, digits, 65
    56'h440808200000c0,  // 1061  f4 = logic f1, f1, 3
    56'h48002880000180,  // 1062  index = start_index f5, f4, 6
    56'h4c001080000180,  // 1063  index = extend_index f2, f4, 6
    56'h4c001880000180,  // 1064  index = extend_index f3, f4, 6
    56'h4c002880000180,  // 1065  index = extend_index f5, f4, 6
    56'h0a100000002400,  // 1066  r8 = move constant[144 + index]
    56'h0a120000002800,  // 1067  r9 = move constant[160 + index]
    56'h0a140000002c00,  // 1068  r10 = move constant[176 + index]
    56'h94160100000000,  // 1069  r11 = negate_modular r8
    56'h94100140000000,  // 1070  r8 = negate_modular r10
    56'h08905902000000,  // 1071  r8 = move f1 ? r8 : r11
    56'h08944142000000,  // 1072  r10 = move f1 ? r10 : r8
    56'h8c061900000000,  // 1073  r3 = multiply_folded r3, r8
    56'h8c0a2920000000,  // 1074  r5 = multiply_folded r5, r9
    56'h180618a0000000,  // 1075  r3 = add_modular r3, r5
    56'h180a4120000000,  // 1076  r5 = add_modular r8, r9
    56'h8c103940000000,  // 1077  r8 = multiply_folded r7, r10
    56'h8c0e18a0000000,  // 1078  r7 = multiply_folded r3, r5
    56'h4002080006fd80,  // 1079  f1 = test_bit c1, digits, 182
    56'h400a080006fa40,  // 1080  f5 = test_bit c1, digits, 169
    56'h1c122860000000,  // 1081  r9 = subtract_modular r5, r3
    56'h4004080006f700,  // 1082  f2 = test_bit c1, digits, 156
    56'h4006080006f3c0,  // 1083  f3 = test_bit c1, digits, 143
    56'h180e3100000000,  // 1084  r7 = add_modular r6, r8
    56'h1c063860000000,  // 1085  r3 = subtract_modular r7, r3
    56'h1c0a3100000000,  // 1086  r5 = subtract_modular r6, r8
    56'h1c0618a0000000   // 1087  r3 = subtract_modular r3, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h8c0a2920000000,  // 1088  r5 = multiply_folded r5, r9
    56'h8c0618e0000000,  // 1089  r3 = multiply_folded r3, r7
    56'h8c0c38a0000000,  // 1090  r6 = multiply_folded r7, r5
    56'h8c0e1920000000,  // 1091  r7 = multiply_folded r3, r9
    56'h400a080006f080,  // 1092  f5 = test_bit c1, digits, 130
    56'h440808200000c0,  // 1093  f4 = logic f1, f1, 3
    56'h48002880000180,  // 1094  index = start_index f5, f4, 6
    56'h4c001080000180,  // 1095  index = extend_index f2, f4, 6
    56'h4c001880000180,  // 1096  index = extend_index f3, f4, 6
    56'h4c002880000180,  // 1097  index = extend_index f5, f4, 6
    56'h0a100000003000,  // 1098  r8 = move constant[192 + index]
    56'h0a120000003400,  // 1099  r9 = move constant[208 + index]
    56'h0a140000003800,  // 1100  r10 = move constant[224 + index]
    56'h94160100000000,  // 1101  r11 = negate_modular r8
    56'h94100140000000,  // 1102  r8 = negate_modular r10
    56'h08905902000000,  // 1103  r8 = move f1 ? r8 : r11
    56'h08944142000000,  // 1104  r10 = move f1 ? r10 : r8
    56'h8c061900000000,  // 1105  r3 = multiply_folded r3, r8
    56'h8c0a2920000000,  // 1106  r5 = multiply_folded r5, r9
    56'h180618a0000000,  // 1107  r3 = add_modular r3, r5
    56'h180a4120000000,  // 1108  r5 = add_modular r8, r9
    56'h8c103940000000,  // 1109  r8 = multiply_folded r7, r10
    56'h8c0e18a0000000,  // 1110  r7 = multiply_folded r3, r5
    56'h40020800070dc0,  // 1111  f1 = test_bit c1, digits, 247
    56'h400a0800070a80,  // 1112  f5 = test_bit c1, digits, 234
    56'h1c122860000000,  // 1113  r9 = subtract_modular r5, r3
    56'h40040800070740,  // 1114  f2 = test_bit c1, digits, 221
    56'h40060800070400,  // 1115  f3 = test_bit c1, digits, 208
    56'h180e3100000000,  // 1116  r7 = add_modular r6, r8
    56'h1c063860000000,  // 1117  r3 = subtract_modular r7, r3
    56'h1c0a3100000000,  // 1118  r5 = subtract_modular r6, r8
    56'h1c0618a0000000,  // 1119  r3 = subtract_modular r3, r5
    56'h8c0a2920000000,  // 1120  r5 = multiply_folded r5, r9
    56'h8c0618e0000000,  // 1121  r3 = multiply_folded r3, r7
    56'h8c0c38a0000000,  // 1122  r6 = multiply_folded r7, r5
    56'h8c0e1920000000,  // 1123  r7 = multiply_folded r3, r9
    56'h400a08000700c0,  // 1124  f5 = test_bit c1, digits, 195
    56'h440808200000c0,  // 1125  f4 = logic f1, f1, 3
    56'h48002880000180,  // 1126  index = start_index f5, f4, 6
    56'h4c001080000180,  // 1127  index = extend_index f2, f4, 6
    56'h4c001880000180,  // 1128  index = extend_index f3, f4, 6
    56'h4c002880000180,  // 1129  index = extend_index f5, f4, 6
    56'h0a100000003c00,  // 1130  r8 = move constant[240 + index]
    56'h0a120000004000,  // 1131  r9 = move constant[256 + index]
    56'h0a140000004400,  // 1132  r10 = move constant[272 + index]
    56'h94160100000000,  // 1133  r11 = negate_modular r8
    56'h94100140000000,  // 1134  r8 = negate_modular r10
    56'h08905902000000,  // 1135  r8 = move f1 ? r8 : r11
    56'h08944142000000,  // 1136  r10 = move f1 ? r10 : r8
    56'h8c061900000000,  // 1137  r3 = multiply_folded r3, r8
    56'h8c0a2920000000,  // 1138  r5 = multiply_folded r5, r9
    56'h180618a0000000,  // 1139  r3 = add_modular r3, r5
    56'h180a4120000000,  // 1140  r5 = add_modular r8, r9
    56'h8c103940000000,  // 1141  r8 = multiply_folded r7, r10
    56'h8c0e18a0000002,  // 1142  r7 = multiply_folded r3, r5  +2
    56'h1c122860000002,  // 1143  r9 = subtract_modular r5, r3  +2
    56'h180e3100000000,  // 1144  r7 = add_modular r6, r8
    56'h1c063860000000,  // 1145  r3 = subtract_modular r7, r3
    56'h1c0a3100000000,  // 1146  r5 = subtract_modular r6, r8
    56'h1c0618a0000000,  // 1147  r3 = subtract_modular r3, r5
    56'h8c002920000000,  // 1148  r0 = multiply_folded r5, r9
    56'h8c0218e0000000,  // 1149  r1 = multiply_folded r3, r7
    56'h8c0438a0000003,  // 1150  r2 = multiply_folded r7, r5  +3
    56'h6000082000fc81   // 1151  loop c1 to 1010  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h00000000000000,  // 1152  nop
    56'h08020020000000,  // 1153  r1 = move r1
    56'h08040000000000,  // 1154  r2 = move r0
    56'h08060040000001,  // 1155  r3 = move r2  +1
    56'h70000000000001,  // 1156  return  +1
    // _publish
    56'h09860000007040,  // 1157  r3 = move #1
    56'h58020000003f00,  // 1158  c1 = count 252
    56'h30001840000000,  // 1159  divider = divide r3, r2
    56'h00000000000004,  // 1160  nop  +4
    56'h60000860012201,  // 1161  loop c1 to 1160  +1
    56'h00000000000000,  // 1162  nop
    56'h04040000000000,  // 1163  r2 = quotient divider
    56'h09860000007380,  // 1164  r3 = move constant[462]
    56'h8c000040000000,  // 1165  r0 = multiply_folded r0, r2
    56'h8c000840000000,  // 1166  r0 = multiply_folded r1, r2
    56'h09840000007004,  // 1167  r2 = move #0  +4
    56'h8d820000007686,  // 1168  r1 = multiply_folded r0, constant[474]  +6
    56'h3c020020000002,  // 1169  f1 = test_odd r1  +2
    56'h08821062000001,  // 1170  r1 = move f1 ? r3 : r2  +1
    56'h10000020000001,  // 1171  r0 = add r0, r1  +1
    56'h08000000000001,  // 1172  r0 = move r0  +1
    56'h54000000002c87,  // 1173  result0 = store r0  +7
    56'h00000000000001,  // 1174  nop  +1
    56'h70000000000001,  // 1175  return  +1
    // _nonce
    56'h6c0008000138c1,  // 1176  call prepare  +1
    56'h6c000800014381,  // 1177  call begin_hash  +1
    56'h58020000000800,  // 1178  c1 = count 32
    56'h78000c2000ca02,  // 1179  sha2_absorb c1, expanded, 32  +2
    56'h6c001800014741,  // 1180  call _hash_message  +1
    56'h08000000000001,  // 1181  r0 = move r0  +1
    56'h70000000000001,  // 1182  return  +1
    // _respond
    56'h40020000035002,  // 1183  f1 = test_bit operand3, 32  +2
    56'h68000002012901,  // 1184  skip to 1188 unless f1  +1
    56'h6c00100002fcc1,  // 1185  call _begin_challenge  +1
    56'h58020000001000,  // 1186  c1 = count 64
    56'h78000c2000fd02,  // 1187  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 1188  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1189  f1 = logic f1, f1, 3
    56'h680000020135c1,  // 1190  skip to 1239 unless f1  +1
    56'h6c000800014381,  // 1191  call begin_hash  +1
    56'h58020000000800,  // 1192  c1 = count 32
    56'h78000c2000ca02,  // 1193  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 1194  sha2_swap  +2
    56'h6c00100002fcc1,  // 1195  call _begin_challenge  +1
    56'h40020000035002,  // 1196  f1 = test_bit operand3, 32  +2
    56'h68000002012d01,  // 1197  skip to 1204 unless f1  +1
    56'h58020000001000,  // 1198  c1 = count 64
    56'h78000c2000fd02,  // 1199  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 1200  sha2_swap  +2
    56'h58020000001000,  // 1201  c1 = count 64
    56'h78000c2000fd02,  // 1202  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 1203  sha2_swap  +2
    56'h40020000035002,  // 1204  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1205  f1 = logic f1, f1, 3
    56'h68000002013301,  // 1206  skip to 1228 unless f1  +1
    56'h78000000000002,  // 1207  receive  +2
    56'h50000000000200,  // 1208  loaded = load chunk_length
    56'h09800000007781,  // 1209  r0 = move #256  +1
    56'h16800000000001,  // 1210  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1211  f1 = test_negative r0  +2
    56'h68000002012fc1,  // 1212  skip to 1215 unless f1  +1
    56'h74000000000200,  // 1213  report 8
    56'h7c000000000000,  // 1214  halt
    56'h40020000004200   // 1215  f1 = test_bit chunk_length, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h50000000000200,  // 1216  loaded = load chunk_length
    56'h00000000000000,  // 1217  nop
    56'h440208200000c0,  // 1218  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1219  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1220  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 1221  sha2_swap  +2
    56'h50000000000200,  // 1222  loaded = load chunk_length
    56'h00000000000000,  // 1223  nop
    56'h5e820000004002,  // 1224  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1225  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 1226  sha2_swap  +2
    56'h68000002012dc1,  // 1227  skip to 1207 unless f1  +1
    56'h780004e0000002,  // 1228  sha2_swap  +2
    56'h6c00080002fe41,  // 1229  call _hash_to_scalar  +1
    56'h08040000000001,  // 1230  r2 = move r0  +1
    56'h14041020000001,  // 1231  r2 = subtract r2, r1  +1
    56'h38020040000002,  // 1232  f1 = test_zero r2  +2
    56'h44020820000300,  // 1233  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1234  f1 = logic f1, f1, 3
    56'h68000002013581,  // 1235  skip to 1238 unless f1  +1
    56'h74000000000240,  // 1236  report 9
    56'h7c000000000000,  // 1237  halt
    56'h780004e0000002,  // 1238  sha2_swap  +2
    56'h6c00080002fe41,  // 1239  call _hash_to_scalar  +1
    56'h08060000000001,  // 1240  r3 = move r0  +1
    56'h6c00080000f681,  // 1241  call _secret_scalar  +1
    56'h08000000000000,  // 1242  r0 = move r0
    56'h08020060000000,  // 1243  r1 = move r3
    56'h08040020000001,  // 1244  r2 = move r1  +1
    56'h6c00080002ff81,  // 1245  call multiply_add  +1
    56'h08000060000001,  // 1246  r0 = move r3  +1
    56'h54000000002e87,  // 1247  result1 = store r0  +7
    56'h00000000000001,  // 1248  nop  +1
    56'h74000060000040,  // 1249  report 1
    56'h70000000000001,  // 1250  return  +1
    // prepare
    56'h50000000001a40,  // 1251  loaded = load operand3
    56'h098000000077c0,  // 1252  r0 = move #255
    56'h09800000007040,  // 1253  r0 = move #1
    56'h16820000000000,  // 1254  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1255  loaded = load operand3, 1
    56'h34020020000000,  // 1256  f1 = test_negative r1
    56'h16800000000001,  // 1257  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1258  f2 = test_negative r0  +2
    56'h44020840000380,  // 1259  f1 = logic f1, f2, 14
    56'h68000002013bc1,  // 1260  skip to 1263 unless f1  +1
    56'h74000000000200,  // 1261  report 8
    56'h7c000000000000,  // 1262  halt
    56'h09800000007800,  // 1263  r0 = move constant[480]
    56'h09820000007000,  // 1264  r1 = move #0
    56'h54000000004347,  // 1265  label = store r0  +7
    56'h50000000001a41,  // 1266  loaded = load operand3  +1
    56'h09800000007040,  // 1267  r0 = move #1
    56'h0a840000000000,  // 1268  r2 = move loaded
    56'h40020000035000,  // 1269  f1 = test_bit operand3, 32
    56'h38040040000002,  // 1270  f2 = test_zero r2  +2
    56'h54800024004540,  // 1271  has_prefix = store f2 ? r1 : r0
    56'h00000000000001,  // 1272  nop  +1
    56'h68000002014341,  // 1273  skip to 1293 unless f1  +1
    56'h58020000001000,  // 1274  c1 = count 64
    56'h78000c00000002,  // 1275  sha2_begin c1  +2
    56'h78000000000002,  // 1276  receive  +2
    56'h50000000000200,  // 1277  loaded = load chunk_length
    56'h09800000007781,  // 1278  r0 = move #256  +1
    56'h16800000000001   // 1279  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h34020000000002,  // 1280  f1 = test_negative r0  +2
    56'h68000002014101,  // 1281  skip to 1284 unless f1  +1
    56'h74000000000200,  // 1282  report 8
    56'h7c000000000000,  // 1283  halt
    56'h40020000004200,  // 1284  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1285  loaded = load chunk_length
    56'h00000000000000,  // 1286  nop
    56'h440208200000c0,  // 1287  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1288  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1289  sha2_absorb c1, chunk0  +2
    56'h68000002013f01,  // 1290  skip to 1276 unless f1  +1
    56'h58020000001000,  // 1291  c1 = count 64
    56'h78000ca000fd02,  // 1292  prehash = sha2_finish c1  +2
    56'h70000800000001,  // 1293  return  +1
    // begin_hash
    56'h58020000001000,  // 1294  c1 = count 64
    56'h78000c00000002,  // 1295  sha2_begin c1  +2
    56'h4002000008a802,  // 1296  f1 = test_bit has_prefix  +2
    56'h68000002014701,  // 1297  skip to 1308 unless f1  +1
    56'h58020000000800,  // 1298  c1 = count 32
    56'h78000c20010d02,  // 1299  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1300  c1 = count 1
    56'h78000c20006a02,  // 1301  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1302  c1 = count 1
    56'h78000c20006902,  // 1303  sha2_absorb c1, operand3  +2
    56'h50000000001a40,  // 1304  loaded = load operand3
    56'h00000000000000,  // 1305  nop
    56'h5e820000003fc2,  // 1306  c1 = count_from loaded, 255  +2
    56'h78000c20007102,  // 1307  sha2_absorb c1, operand4  +2
    56'h70000800000001,  // 1308  return  +1
    // _hash_message
    56'h40020000035002,  // 1309  f1 = test_bit operand3, 32  +2
    56'h68000002014841,  // 1310  skip to 1313 unless f1  +1
    56'h58020000001000,  // 1311  c1 = count 64
    56'h78000c2000fd02,  // 1312  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 1313  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1314  f1 = logic f1, f1, 3
    56'h68000002014cc1,  // 1315  skip to 1331 unless f1  +1
    56'h78000000000002,  // 1316  receive  +2
    56'h50000000000200,  // 1317  loaded = load chunk_length
    56'h09800000007781,  // 1318  r0 = move #256  +1
    56'h16800000000001,  // 1319  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1320  f1 = test_negative r0  +2
    56'h68000002014b01,  // 1321  skip to 1324 unless f1  +1
    56'h74000000000200,  // 1322  report 8
    56'h7c000000000000,  // 1323  halt
    56'h40020000004200,  // 1324  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1325  loaded = load chunk_length
    56'h00000000000000,  // 1326  nop
    56'h440208200000c0,  // 1327  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1328  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1329  sha2_absorb c1, chunk0  +2
    56'h68000002014901,  // 1330  skip to 1316 unless f1  +1
    56'h6c00080002fe41,  // 1331  call _hash_to_scalar  +1
    56'h08000000000001,  // 1332  r0 = move r0  +1
    56'h70001800000001,  // 1333  return  +1
    // doubled
    56'h90033ce0000000,  // 1334  r1 = square_folded r39
    56'h90054d20000000,  // 1335  r2 = square_folded r41
    56'h90074500000000,  // 1336  r3 = square_folded r40
    56'h1c033d20000001,  // 1337  r1 = subtract_modular r39, r41  +1
    56'h90060820000002,  // 1338  r3 = square_folded r1  +2
    56'h18020840000000,  // 1339  r1 = add_modular r1, r2
    56'h1c040840000001,  // 1340  r2 = subtract_modular r1, r2  +1
    56'h18061860000000,  // 1341  r3 = add_modular r3, r3
    56'h1c060860000000,  // 1342  r3 = subtract_modular r1, r3
    56'h1c080860000000   // 1343  r4 = subtract_modular r1, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h8c440840000000,  // 1344  r34 = multiply_folded r1, r2
    56'h8c421880000000,  // 1345  r33 = multiply_folded r3, r4
    56'h8c462020000000,  // 1346  r35 = multiply_folded r4, r1
    56'h8c481840000006,  // 1347  r36 = multiply_folded r3, r2  +6
    56'h70000000000001,  // 1348  return  +1
    // _sum
    56'h8d8fa000007640,  // 1349  r7 = multiply_folded r52, constant[473]
    56'h8c0f2e20000000,  // 1350  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 1351  r15 = multiply_folded r46, r50
    56'h180f2dc0000000,  // 1352  r7 = add_modular r37, r46
    56'h181f8e40000000,  // 1353  r15 = add_modular r49, r50
    56'h8c3f7e60000000,  // 1354  r31 = multiply_folded r47, r51
    56'h8c2e39e0000000,  // 1355  r23 = multiply_folded r7, r15
    56'h8c2f80e0000001,  // 1356  r23 = multiply_folded r48, r7  +1
    56'h1c4a78e0000003,  // 1357  r37 = subtract_modular r15, r7  +3
    56'h1c0eb8e0000000,  // 1358  r7 = subtract_modular r23, r7
    56'h181efae0000000,  // 1359  r15 = add_modular r31, r23
    56'h1c0e39e0000000,  // 1360  r7 = subtract_modular r7, r15
    56'h1c2efae0000000,  // 1361  r23 = subtract_modular r31, r23
    56'h8c0e39e0000000,  // 1362  r7 = multiply_folded r7, r15
    56'h8c1ebca0000000,  // 1363  r15 = multiply_folded r23, r37
    56'h8c2e7ae0000000,  // 1364  r23 = multiply_folded r15, r23
    56'h8c3e3ca0000006,  // 1365  r31 = multiply_folded r7, r37  +6
    56'h70000000000001,  // 1366  return  +1
    // _one_if_p_folds
    56'h50000000010007,  // 1367  loaded = load p  +7
    56'h09860000007040,  // 1368  r3 = move #1
    56'h0a820000000000,  // 1369  r1 = move loaded
    56'h09880000007000,  // 1370  r4 = move #0
    56'h15840800007580,  // 1371  r2 = subtract r1, constant[470]
    56'h15840800007840,  // 1372  r2 = subtract r1, constant[481]
    56'h38020040000000,  // 1373  f1 = test_zero r2
    56'h38040040000000,  // 1374  f2 = test_zero r2
    56'h15820800007881,  // 1375  r1 = subtract r1, constant[482]  +1
    56'h44020840000380,  // 1376  f1 = logic f1, f2, 14
    56'h38040020000002,  // 1377  f2 = test_zero r1  +2
    56'h44020840000380,  // 1378  f1 = logic f1, f2, 14
    56'h08822062000001,  // 1379  r1 = move f1 ? r3 : r4  +1
    56'h70001000000001,  // 1380  return  +1
    // _modulo_p
    56'h50000000010007,  // 1381  loaded = load p  +7
    56'h00000000000000,  // 1382  nop
    56'h0a820000000001,  // 1383  r1 = move loaded  +1
    56'h2c000820000000,  // 1384  set_modulus r1, r1
    56'h09a00000007040,  // 1385  r16 = move #1
    56'h09a200000077c1,  // 1386  r17 = move #255  +1
    56'h70001000000001,  // 1387  return  +1
    // given_point
    56'h50000000010007,  // 1388  loaded = load p  +7
    56'h00000000000000,  // 1389  nop
    56'h0a820000000000,  // 1390  r1 = move loaded
    56'h50000000001447,  // 1391  loaded = load operand0  +7
    56'h00000000000000,  // 1392  nop
    56'h0a840000000000,  // 1393  r2 = move loaded
    56'h50000000001647,  // 1394  loaded = load operand1  +7
    56'h8c061280000000,  // 1395  r3 = multiply_folded r2, r20
    56'h0a840000000000,  // 1396  r2 = move loaded
    56'h14101020000000,  // 1397  r8 = subtract r2, r1
    56'h8c081280000000,  // 1398  r4 = multiply_folded r2, r20
    56'h50000000014007,  // 1399  loaded = load a  +7
    56'h900c1860000000,  // 1400  r6 = square_folded r3
    56'h0a8a0000000000,  // 1401  r5 = move loaded
    56'h900e2080000000,  // 1402  r7 = square_folded r4
    56'h8c0a2a80000000,  // 1403  r5 = multiply_folded r5, r20
    56'h50000000014807,  // 1404  loaded = load b  +7
    56'h180c30a0000000,  // 1405  r6 = add_modular r6, r5
    56'h0a8c0000000000,  // 1406  r6 = move loaded
    56'h8c043060000000   // 1407  r2 = multiply_folded r6, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h8c023280000000,  // 1408  r1 = multiply_folded r6, r20
    56'h34080100000000,  // 1409  f4 = test_negative r8
    56'h14021020000001,  // 1410  r1 = subtract r2, r1  +1
    56'h34060020000002,  // 1411  f3 = test_negative r1  +2
    56'h18021020000001,  // 1412  r1 = add_modular r2, r1  +1
    56'h1c0208e0000001,  // 1413  r1 = subtract_modular r1, r7  +1
    56'h380a0020000002,  // 1414  f5 = test_zero r1  +2
    56'h44082880000200,  // 1415  f4 = logic f5, f4, 8
    56'h44062060000200,  // 1416  f3 = logic f4, f3, 8
    56'h440618600000c0,  // 1417  f3 = logic f3, f3, 3
    56'h68000006016341,  // 1418  skip to 1421 unless f3  +1
    56'h740000000001c0,  // 1419  report 7
    56'h7c000000000000,  // 1420  halt
    56'h50000000016800,  // 1421  loaded = load checks_subgroup
    56'h00000000000000,  // 1422  nop
    56'h0a820000000001,  // 1423  r1 = move loaded  +1
    56'h38060020000002,  // 1424  f3 = test_zero r1  +2
    56'h440618600000c0,  // 1425  f3 = logic f3, f3, 3
    56'h68000006016a01,  // 1426  skip to 1448 unless f3  +1
    56'h50000000012007,  // 1427  loaded = load n  +7
    56'h08040060000000,  // 1428  r2 = move r3
    56'h0a820000000000,  // 1429  r1 = move loaded
    56'h50000000013800,  // 1430  loaded = load n_top_bit
    56'h54000020004588,  // 1431  bits0 = store r1  +8
    56'h0a820000000000,  // 1432  r1 = move loaded
    56'h080c0080000000,  // 1433  r6 = move r4
    56'h15820800007080,  // 1434  r1 = subtract r1, #2
    56'h080a00a0000001,  // 1435  r5 = move r5  +1
    56'h6c001000030141,  // 1436  call _ladder  +1
    56'h080200e0000000,  // 1437  r1 = move r7
    56'h38060140000000,  // 1438  f3 = test_zero r10
    56'h1c020900000001,  // 1439  r1 = subtract_modular r1, r8  +1
    56'h38080020000000,  // 1440  f4 = test_zero r1
    56'h440618600000c1,  // 1441  f3 = logic f3, f3, 3  +1
    56'h44062060000200,  // 1442  f3 = logic f4, f3, 8
    56'h44061860000300,  // 1443  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 1444  f3 = logic f3, f3, 3
    56'h68000006016a01,  // 1445  skip to 1448 unless f3  +1
    56'h740000000001c0,  // 1446  report 7
    56'h7c000000000000,  // 1447  halt
    56'h08240060000000,  // 1448  r18 = move r3
    56'h08260080000001,  // 1449  r19 = move r4  +1
    56'h70000800000001,  // 1450  return  +1
    // multiple
    56'h08040060000001,  // 1451  r2 = move r3  +1
    56'h6c001000031301,  // 1452  call _recode_first  +1
    56'h44042000000300,  // 1453  f2 = logic f4, 12
    56'h44020800000300,  // 1454  f1 = logic f1, 12
    56'h6c001000015941,  // 1455  call _modulo_p  +1
    56'h50000000014007,  // 1456  loaded = load a  +7
    56'h08040080000000,  // 1457  r2 = move r4
    56'h0a820000000000,  // 1458  r1 = move loaded
    56'h50000000013800,  // 1459  loaded = load n_top_bit
    56'h8c0a0b60000000,  // 1460  r5 = multiply_folded r1, r27
    56'h0a820000000000,  // 1461  r1 = move loaded
    56'h080c0340000004,  // 1462  r6 = move r26  +4
    56'h6c001000030141,  // 1463  call _ladder  +1
    56'h080200e0000000,  // 1464  r1 = move r7
    56'h08040120000000,  // 1465  r2 = move r9
    56'h08060140000000,  // 1466  r3 = move r10
    56'h5c040380003fc0,  // 1467  c2 = count_from r28, 255
    56'h18061860000001,  // 1468  r3 = add_modular r3, r3  +1
    56'h3000d860000000,  // 1469  divider = divide r27, r3
    56'h00000000000004,  // 1470  nop  +4
    56'h60001060016f81   // 1471  loop c2 to 1470  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h00000000000000,  // 1472  nop
    56'h04060000000001,  // 1473  r3 = quotient divider  +1
    56'h18041860000000,  // 1474  r2 = add_modular r3, r3
    56'h8c061060000000,  // 1475  r3 = multiply_folded r2, r3
    56'h90041040000006,  // 1476  r2 = square_folded r2  +6
    56'h8c020840000000,  // 1477  r1 = multiply_folded r1, r2
    56'h8c021840000005,  // 1478  r1 = multiply_folded r3, r2  +5
    56'h18020880000000,  // 1479  r1 = add_modular r1, r4
    56'h08840b42000000,  // 1480  r2 = move f1 ? r26 : r1
    56'h08820882000000,  // 1481  r1 = move f1 ? r4 : r1
    56'h94060040000001,  // 1482  r3 = negate_modular r2  +1
    56'h08841064000001,  // 1483  r2 = move f2 ? r3 : r2  +1
    56'h70001800000001,  // 1484  return  +1
    // _modulo_p
    56'h50000000010007,  // 1485  loaded = load p  +7
    56'h00000000000000,  // 1486  nop
    56'h0a820000000000,  // 1487  r1 = move loaded
    56'h50000000010807,  // 1488  loaded = load p_inverse  +7
    56'h00000000000000,  // 1489  nop
    56'h0a860000000001,  // 1490  r3 = move loaded  +1
    56'h2c000860000000,  // 1491  set_modulus r1, r3
    56'h50000000011007,  // 1492  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1493  nop
    56'h0a880000000000,  // 1494  r4 = move loaded
    56'h50000000011800,  // 1495  loaded = load p_top_bit
    56'h00000000000000,  // 1496  nop
    56'h0a8a0000000001,  // 1497  r5 = move loaded  +1
    56'h70001000000001,  // 1498  return  +1
    // given_point
    56'h50000000010007,  // 1499  loaded = load p  +7
    56'h00000000000000,  // 1500  nop
    56'h0a820000000000,  // 1501  r1 = move loaded
    56'h50000000001447,  // 1502  loaded = load operand0  +7
    56'h00000000000000,  // 1503  nop
    56'h0a860000000000,  // 1504  r3 = move loaded
    56'h50000000001647,  // 1505  loaded = load operand1  +7
    56'h240c1920000000,  // 1506  r6 = multiply_short r3, r9
    56'h0a860000000000,  // 1507  r3 = move loaded
    56'h140c1820000000,  // 1508  r6 = subtract r3, r1
    56'h240e1920000000,  // 1509  r7 = multiply_short r3, r9
    56'h50000000014007,  // 1510  loaded = load a  +7
    56'h340c00c0000000,  // 1511  f6 = test_negative r6
    56'h0a8e0000000000,  // 1512  r7 = move loaded
    56'h280630c0000000,  // 1513  r3 = square r6
    56'h24023920000000,  // 1514  r1 = multiply_short r7, r9
    56'h50000000014807,  // 1515  loaded = load b  +7
    56'h14101820000000,  // 1516  r8 = subtract r3, r1
    56'h0a820000000000,  // 1517  r1 = move loaded
    56'h281238e0000000,  // 1518  r9 = square r7
    56'h24060920000000,  // 1519  r3 = multiply_short r1, r9
    56'h340a0100000000,  // 1520  f5 = test_negative r8
    56'h18061820000002,  // 1521  r3 = add_modular r3, r1  +2
    56'h241018c000000d,  // 1522  r8 = multiply_short r3, r6  +13
    56'h18064060000001,  // 1523  r3 = add_modular r8, r3  +1
    56'h1c061920000001,  // 1524  r3 = subtract_modular r3, r9  +1
    56'h380e0060000002,  // 1525  f7 = test_zero r3  +2
    56'h440c38c0000200,  // 1526  f6 = logic f7, f6, 8
    56'h440a30a0000200,  // 1527  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1528  f5 = logic f5, f5, 3
    56'h6800000a017f01,  // 1529  skip to 1532 unless f5  +1
    56'h740000000001c0,  // 1530  report 7
    56'h7c000000000000,  // 1531  halt
    56'h50000000016800,  // 1532  loaded = load checks_subgroup
    56'h00000000000000,  // 1533  nop
    56'h0a860000000001,  // 1534  r3 = move loaded  +1
    56'h380a0060000002   // 1535  f5 = test_zero r3  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h440a28a00000c0,  // 1536  f5 = logic f5, f5, 3
    56'h6800000a0185c1,  // 1537  skip to 1559 unless f5  +1
    56'h50000000012007,  // 1538  loaded = load n  +7
    56'h081000c0000000,  // 1539  r8 = move r6
    56'h0a860000000000,  // 1540  r3 = move loaded
    56'h50000000013800,  // 1541  loaded = load n_top_bit
    56'h54000060004588,  // 1542  bits0 = store r3  +8
    56'h0a860000000000,  // 1543  r3 = move loaded
    56'h080600e0000000,  // 1544  r3 = move r7
    56'h15821800007080,  // 1545  r1 = subtract r3, #2
    56'h08120020000001,  // 1546  r9 = move r1  +1
    56'h6c001000031701,  // 1547  call _ladder  +1
    56'h08020140000000,  // 1548  r1 = move r10
    56'h380a01a0000000,  // 1549  f5 = test_zero r13
    56'h1c020960000001,  // 1550  r1 = subtract_modular r1, r11  +1
    56'h380c0020000000,  // 1551  f6 = test_zero r1
    56'h440a28a00000c1,  // 1552  f5 = logic f5, f5, 3  +1
    56'h440a30a0000200,  // 1553  f5 = logic f6, f5, 8
    56'h440a28a0000300,  // 1554  f5 = logic f5, f5, 12
    56'h440a28a00000c0,  // 1555  f5 = logic f5, f5, 3
    56'h6800000a0185c1,  // 1556  skip to 1559 unless f5  +1
    56'h740000000001c0,  // 1557  report 7
    56'h7c000000000000,  // 1558  halt
    56'h080200c0000000,  // 1559  r1 = move r6
    56'h080600e0000001,  // 1560  r3 = move r7  +1
    56'h70000800000001,  // 1561  return  +1
    // multiple
    56'h08040060000001,  // 1562  r2 = move r3  +1
    56'h6c001000031301,  // 1563  call _recode_first  +1
    56'h44042000000300,  // 1564  f2 = logic f4, 12
    56'h44020800000300,  // 1565  f1 = logic f1, 12
    56'h6c001000017341,  // 1566  call _modulo_p  +1
    56'h50000000014007,  // 1567  loaded = load a  +7
    56'h081000c0000000,  // 1568  r8 = move r6
    56'h0a820000000000,  // 1569  r1 = move loaded
    56'h50000000013800,  // 1570  loaded = load n_top_bit
    56'h24120b20000000,  // 1571  r9 = multiply_short r1, r25
    56'h0a820000000000,  // 1572  r1 = move loaded
    56'h080600e000000b,  // 1573  r3 = move r7  +11
    56'h6c001000031701,  // 1574  call _ladder  +1
    56'h08020140000000,  // 1575  r1 = move r10
    56'h08040180000000,  // 1576  r2 = move r12
    56'h080601a0000000,  // 1577  r3 = move r13
    56'h5c040340003fc0,  // 1578  c2 = count_from r26, 255
    56'h18061860000001,  // 1579  r3 = add_modular r3, r3  +1
    56'h3000c860000000,  // 1580  divider = divide r25, r3
    56'h00000000000004,  // 1581  nop  +4
    56'h60001060018b41,  // 1582  loop c2 to 1581  +1
    56'h00000000000000,  // 1583  nop
    56'h04060000000001,  // 1584  r3 = quotient divider  +1
    56'h18041860000000,  // 1585  r2 = add_modular r3, r3
    56'h24061060000000,  // 1586  r3 = multiply_short r2, r3
    56'h2804104000000d,  // 1587  r2 = square r2  +13
    56'h24020840000000,  // 1588  r1 = multiply_short r1, r2
    56'h2402184000000c,  // 1589  r1 = multiply_short r3, r2  +12
    56'h180208c0000000,  // 1590  r1 = add_modular r1, r6
    56'h088408e2000000,  // 1591  r2 = move f1 ? r7 : r1
    56'h088208c2000000,  // 1592  r1 = move f1 ? r6 : r1
    56'h94060040000001,  // 1593  r3 = negate_modular r2  +1
    56'h08841064000001,  // 1594  r2 = move f2 ? r3 : r2  +1
    56'h70001800000001,  // 1595  return  +1
    // given_digest
    56'h50000000002440,  // 1596  loaded = load operand5
    56'h00000000000000,  // 1597  nop
    56'h0a800000000001,  // 1598  r0 = move loaded  +1
    56'h158000000078c1   // 1599  r0 = subtract r0, #32  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h38020000000002,  // 1600  f1 = test_zero r0  +2
    56'h440208200000c0,  // 1601  f1 = logic f1, f1, 3
    56'h68000002019201,  // 1602  skip to 1608 unless f1  +1
    56'h6c000800032881,  // 1603  call _digest_misfits  +1
    56'h44020800000300,  // 1604  f1 = logic f1, 12
    56'h68000002019201,  // 1605  skip to 1608 unless f1  +1
    56'h74000000000200,  // 1606  report 8
    56'h7c000000000000,  // 1607  halt
    56'h70000000000001,  // 1608  return  +1
    // sign
    56'h58020000000a00,  // 1609  c1 = count 40
    56'h78000a00011f02,  // 1610  entropy = entropy c1  +2
    56'h09800000007000,  // 1611  r0 = move #0
    56'h09860000007041,  // 1612  r3 = move #1  +1
    56'h6c001000033141,  // 1613  call modulo_n  +1
    56'h94020060000001,  // 1614  r1 = negate_modular r3  +1
    56'h2c000800000000,  // 1615  set_modulus r1, r0
    56'h50000000013800,  // 1616  loaded = load n_top_bit
    56'h09820000007900,  // 1617  r1 = move #63
    56'h0a840000000001,  // 1618  r2 = move loaded  +1
    56'h11841000007940,  // 1619  r2 = add r2, #64
    56'h158810000077c1,  // 1620  r4 = subtract r2, #255  +1
    56'h38020080000000,  // 1621  f1 = test_zero r4
    56'h50000000004847,  // 1622  loaded = load entropy, 2  +7
    56'h5c821022004fc0,  // 1623  c1 = count_from f1 ? r1 : r2, 319
    56'h0a820000000001,  // 1624  r1 = move loaded  +1
    56'h08820022000001,  // 1625  r1 = move f1 ? r1 : r0  +1
    56'h18080800000001,  // 1626  r4 = add_modular r1, r0  +1
    56'h4002080008f800,  // 1627  f1 = test_bit c1, entropy
    56'h18022080000001,  // 1628  r1 = add_modular r4, r4  +1
    56'h08840062000001,  // 1629  r2 = move f1 ? r3 : r0  +1
    56'h18080840000000,  // 1630  r4 = add_modular r1, r2
    56'h600008200196c1,  // 1631  loop c1 to 1627  +1
    56'h6c001000033141,  // 1632  call modulo_n  +1
    56'h18302060000001,  // 1633  r24 = add_modular r4, r3  +1
    56'h6c000800019cc1,  // 1634  call _sign  +1
    56'h44020800000300,  // 1635  f1 = logic f1, 12
    56'h440208200000c0,  // 1636  f1 = logic f1, f1, 3
    56'h74000002000380,  // 1637  report f1, 14
    56'h70000000000001,  // 1638  return  +1
    // _require_scalar
    56'h50000000012007,  // 1639  loaded = load n  +7
    56'h38020000000000,  // 1640  f1 = test_zero r0
    56'h16800000000001,  // 1641  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1642  f2 = test_negative r0
    56'h440208200000c1,  // 1643  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1644  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1645  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1646  f1 = logic f1, f1, 3
    56'h68000002019c81,  // 1647  skip to 1650 unless f1  +1
    56'h740000000001c0,  // 1648  report 7
    56'h7c000000000000,  // 1649  halt
    56'h70001000000001,  // 1650  return  +1
    // _sign
    56'h50000000000247,  // 1651  loaded = load key  +7
    56'h00000000000000,  // 1652  nop
    56'h0aba0000000001,  // 1653  r29 = move loaded  +1
    56'h080003a0000001,  // 1654  r0 = move r29  +1
    56'h6c0010000199c1,  // 1655  call _require_scalar  +1
    56'h6c0010000334c1,  // 1656  call identify  +1
    56'h44020800000300,  // 1657  f1 = logic f1, 12
    56'h44041000000300,  // 1658  f2 = logic f2, 12
    56'h08000300000001,  // 1659  r0 = move r24  +1
    56'h6800000201d3c1,  // 1660  skip to 1871 unless f1  +1
    56'h48001000000300,  // 1661  index = start_index f2, 12
    56'h0a020000007200,  // 1662  r1 = move constant[456 + index]
    56'h48001000000300   // 1663  index = start_index f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h0a040000007281,  // 1664  r2 = move constant[458 + index]  +1
    56'h2c001040000000,  // 1665  set_modulus r2, r2
    56'h1802c020000001,  // 1666  r1 = add_modular r24, r1  +1
    56'h54000020004a47,  // 1667  comb_digits = store r1  +7
    56'h00000000000001,  // 1668  nop  +1
    56'h6c001000015941,  // 1669  call _modulo_p  +1
    56'h08020200000000,  // 1670  r1 = move r16
    56'h08040220000000,  // 1671  r2 = move r17
    56'h48001000000300,  // 1672  index = start_index f2, 12
    56'h0a060000007300,  // 1673  r3 = move constant[460 + index]
    56'h440600000003c0,  // 1674  f3 = logic 15
    56'h580400000003c0,  // 1675  c2 = count 15
    56'h08080020000000,  // 1676  r4 = move r1
    56'h080a0020000000,  // 1677  r5 = move r1
    56'h080c0020000000,  // 1678  r6 = move r1
    56'h080e0020000000,  // 1679  r7 = move r1
    56'h08100020000000,  // 1680  r8 = move r1
    56'h08120020000001,  // 1681  r9 = move r1  +1
    56'h90182080000000,  // 1682  r12 = square_folded r4
    56'h901a28a0000000,  // 1683  r13 = square_folded r5
    56'h18142080000000,  // 1684  r10 = add_modular r4, r4
    56'h40081000098400,  // 1685  f4 = test_bit c2, comb_digits, 240
    56'h18165080000001,  // 1686  r11 = add_modular r10, r4  +1
    56'h8c1628c0000000,  // 1687  r11 = multiply_folded r5, r6
    56'h18186180000000,  // 1688  r12 = add_modular r12, r12
    56'h181460e0000000,  // 1689  r10 = add_modular r12, r7
    56'h8c1451a0000000,  // 1690  r10 = multiply_folded r10, r13
    56'h18146140000000,  // 1691  r10 = add_modular r12, r10
    56'h8c1a59a0000000,  // 1692  r13 = multiply_folded r11, r13
    56'h901c69a0000000,  // 1693  r14 = square_folded r13
    56'h901e5140000000,  // 1694  r15 = square_folded r10
    56'h400a1000098000,  // 1695  f5 = test_bit c2, comb_digits, 224
    56'h18185140000000,  // 1696  r12 = add_modular r10, r10
    56'h400c1000097c00,  // 1697  f6 = test_bit c2, comb_digits, 208
    56'h40101000097800,  // 1698  f8 = test_bit c2, comb_digits, 192
    56'h440e20800000c0,  // 1699  f7 = logic f4, f4, 3
    56'h8c1839c0000000,  // 1700  r12 = multiply_folded r7, r14
    56'h1c147940000000,  // 1701  r10 = subtract_modular r15, r10
    56'h1c1a69e0000000,  // 1702  r13 = subtract_modular r13, r15
    56'h48001000000300,  // 1703  index = start_index f2, 12
    56'h8c1e61a0000000,  // 1704  r15 = multiply_folded r12, r13
    56'h4c0028e0000180,  // 1705  index = extend_index f5, f7, 6
    56'h4c0030e0000180,  // 1706  index = extend_index f6, f7, 6
    56'h4c0040e0000180,  // 1707  index = extend_index f8, f7, 6
    56'h0a1a0000004801,  // 1708  r13 = move constant[288 + index]  +1
    56'h0a1c0000004c00,  // 1709  r14 = move constant[304 + index]
    56'h1c1e79c0000000,  // 1710  r15 = subtract_modular r15, r14
    56'h942401c0000000,  // 1711  r18 = negate_modular r14
    56'h90245960000000,  // 1712  r18 = square_folded r11
    56'h089c91c8000001,  // 1713  r14 = move f4 ? r14 : r18  +1
    56'h8c267160000003,  // 1714  r19 = multiply_folded r14, r11  +3
    56'h8c246a40000002,  // 1715  r18 = multiply_folded r13, r18  +2
    56'h8c269a40000003,  // 1716  r19 = multiply_folded r19, r18  +3
    56'h1c269140000001,  // 1717  r19 = subtract_modular r18, r10  +1
    56'h18249a60000000,  // 1718  r18 = add_modular r19, r19
    56'h18289140000000,  // 1719  r20 = add_modular r18, r10
    56'h901e9240000000,  // 1720  r15 = square_folded r18
    56'h8c245a40000000,  // 1721  r18 = multiply_folded r11, r18
    56'h1c1499e0000000,  // 1722  r10 = subtract_modular r19, r15
    56'h1816a140000000,  // 1723  r11 = add_modular r20, r10
    56'h90145140000001,  // 1724  r10 = square_folded r10  +1
    56'h8c267a40000000,  // 1725  r19 = multiply_folded r15, r18
    56'h8c1ea1e0000000,  // 1726  r15 = multiply_folded r20, r15
    56'h8c1e59e0000000   // 1727  r15 = multiply_folded r11, r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h40081000097400,  // 1728  f4 = test_bit c2, comb_digits, 176
    56'h18165140000000,  // 1729  r11 = add_modular r10, r10
    56'h901679e0000000,  // 1730  r11 = square_folded r15
    56'h400a1000097000,  // 1731  f5 = test_bit c2, comb_digits, 160
    56'h8c1499e0000000,  // 1732  r10 = multiply_folded r19, r15
    56'h1c1451e0000000,  // 1733  r10 = subtract_modular r10, r15
    56'h1c1e7940000000,  // 1734  r15 = subtract_modular r15, r10
    56'h400c1000096c00,  // 1735  f6 = test_bit c2, comb_digits, 144
    56'h8c1a59e0000000,  // 1736  r13 = multiply_folded r11, r15
    56'h8c146160000000,  // 1737  r10 = multiply_folded r12, r11
    56'h089651a6000000,  // 1738  r11 = move f3 ? r13 : r10
    56'h08989026000000,  // 1739  r12 = move f3 ? r1 : r18
    56'h40101000096800,  // 1740  f8 = test_bit c2, comb_digits, 128
    56'h440e20800000c0,  // 1741  f7 = logic f4, f4, 3
    56'h48001000000300,  // 1742  index = start_index f2, 12
    56'h1c146940000000,  // 1743  r10 = subtract_modular r13, r10
    56'h08945066000000,  // 1744  r10 = move f3 ? r3 : r10
    56'h089a51c6000000,  // 1745  r13 = move f3 ? r14 : r10
    56'h4c0028e0000180,  // 1746  index = extend_index f5, f7, 6
    56'h4c0030e0000180,  // 1747  index = extend_index f6, f7, 6
    56'h4c0040e0000180,  // 1748  index = extend_index f8, f7, 6
    56'h0a1c0000005000,  // 1749  r14 = move constant[320 + index]
    56'h0a1e0000005400,  // 1750  r15 = move constant[336 + index]
    56'h901e6180000000,  // 1751  r15 = square_folded r12
    56'h942401e0000001,  // 1752  r18 = negate_modular r15  +1
    56'h089e91e8000001,  // 1753  r15 = move f4 ? r15 : r18  +1
    56'h8c1c7980000001,  // 1754  r14 = multiply_folded r15, r12  +1
    56'h8c1c71e0000004,  // 1755  r14 = multiply_folded r14, r15  +4
    56'h8c2471e0000001,  // 1756  r18 = multiply_folded r14, r15  +1
    56'h1c1c7160000000,  // 1757  r14 = subtract_modular r14, r11
    56'h181c7160000000,  // 1758  r14 = add_modular r14, r11
    56'h181e71c0000001,  // 1759  r15 = add_modular r14, r14  +1
    56'h901a79e0000000,  // 1760  r13 = square_folded r15
    56'h8c1c61e0000000,  // 1761  r14 = multiply_folded r12, r15
    56'h1c1691a0000000,  // 1762  r11 = subtract_modular r18, r13
    56'h18187160000000,  // 1763  r12 = add_modular r14, r11
    56'h90165960000000,  // 1764  r11 = square_folded r11
    56'h40081000096400,  // 1765  f4 = test_bit c2, comb_digits, 112
    56'h8c1e69e0000000,  // 1766  r15 = multiply_folded r13, r15
    56'h8c1a71a0000000,  // 1767  r13 = multiply_folded r14, r13
    56'h8c1a61a0000000,  // 1768  r13 = multiply_folded r12, r13
    56'h400a1000096000,  // 1769  f5 = test_bit c2, comb_digits, 96
    56'h18185960000000,  // 1770  r12 = add_modular r11, r11
    56'h901869a0000000,  // 1771  r12 = square_folded r13
    56'h400c1000095c00,  // 1772  f6 = test_bit c2, comb_digits, 80
    56'h8c1479a0000000,  // 1773  r10 = multiply_folded r15, r13
    56'h1c1659a0000000,  // 1774  r11 = subtract_modular r11, r13
    56'h1c1a6960000000,  // 1775  r13 = subtract_modular r13, r11
    56'h400e1000095800,  // 1776  f7 = test_bit c2, comb_digits, 64
    56'h8c1861a0000000,  // 1777  r12 = multiply_folded r12, r13
    56'h8c145180000000,  // 1778  r10 = multiply_folded r10, r12
    56'h441020800000c0,  // 1779  f8 = logic f4, f4, 3
    56'h48001000000300,  // 1780  index = start_index f2, 12
    56'h4c002900000180,  // 1781  index = extend_index f5, f8, 6
    56'h4c003100000180,  // 1782  index = extend_index f6, f8, 6
    56'h4c003900000180,  // 1783  index = extend_index f7, f8, 6
    56'h1c186140000000,  // 1784  r12 = subtract_modular r12, r10
    56'h0a1a0000005800,  // 1785  r13 = move constant[352 + index]
    56'h0a1e0000005c00,  // 1786  r15 = move constant[368 + index]
    56'h901e71c0000000,  // 1787  r15 = square_folded r14
    56'h942401e0000001,  // 1788  r18 = negate_modular r15  +1
    56'h089e91e8000001,  // 1789  r15 = move f4 ? r15 : r18  +1
    56'h8c1a79c0000001,  // 1790  r13 = multiply_folded r15, r14  +1
    56'h8c1a69e0000004   // 1791  r13 = multiply_folded r13, r15  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h8c2469e0000001,  // 1792  r18 = multiply_folded r13, r15  +1
    56'h1c1a6960000000,  // 1793  r13 = subtract_modular r13, r11
    56'h181a6960000000,  // 1794  r13 = add_modular r13, r11
    56'h181e69a0000001,  // 1795  r15 = add_modular r13, r13  +1
    56'h901879e0000000,  // 1796  r12 = square_folded r15
    56'h8c1a71e0000000,  // 1797  r13 = multiply_folded r14, r15
    56'h1c169180000000,  // 1798  r11 = subtract_modular r18, r12
    56'h181c6960000000,  // 1799  r14 = add_modular r13, r11
    56'h90165960000000,  // 1800  r11 = square_folded r11
    56'h40081000095400,  // 1801  f4 = test_bit c2, comb_digits, 48
    56'h8c1e61e0000000,  // 1802  r15 = multiply_folded r12, r15
    56'h8c186980000000,  // 1803  r12 = multiply_folded r13, r12
    56'h8c187180000000,  // 1804  r12 = multiply_folded r14, r12
    56'h400a1000095000,  // 1805  f5 = test_bit c2, comb_digits, 32
    56'h181c5960000000,  // 1806  r14 = add_modular r11, r11
    56'h90186180000000,  // 1807  r12 = square_folded r12
    56'h400c1000094c00,  // 1808  f6 = test_bit c2, comb_digits, 16
    56'h8c147980000000,  // 1809  r10 = multiply_folded r15, r12
    56'h1c165980000000,  // 1810  r11 = subtract_modular r11, r12
    56'h1c186160000000,  // 1811  r12 = subtract_modular r12, r11
    56'h400e1000094800,  // 1812  f7 = test_bit c2, comb_digits
    56'h8c187180000000,  // 1813  r12 = multiply_folded r14, r12
    56'h8c145180000000,  // 1814  r10 = multiply_folded r10, r12
    56'h441020800000c0,  // 1815  f8 = logic f4, f4, 3
    56'h48001000000300,  // 1816  index = start_index f2, 12
    56'h4c002900000180,  // 1817  index = extend_index f5, f8, 6
    56'h4c003100000180,  // 1818  index = extend_index f6, f8, 6
    56'h4c003900000180,  // 1819  index = extend_index f7, f8, 6
    56'h1c186140000000,  // 1820  r12 = subtract_modular r12, r10
    56'h0a100000006000,  // 1821  r8 = move constant[384 + index]
    56'h0a1c0000006400,  // 1822  r14 = move constant[400 + index]
    56'h901c69a0000000,  // 1823  r14 = square_folded r13
    56'h941e01c0000001,  // 1824  r15 = negate_modular r14  +1
    56'h089279c8000001,  // 1825  r9 = move f4 ? r14 : r15  +1
    56'h8c1e49a0000001,  // 1826  r15 = multiply_folded r9, r13  +1
    56'h8c1c41c0000004,  // 1827  r14 = multiply_folded r8, r14  +4
    56'h8c2479c0000001,  // 1828  r18 = multiply_folded r15, r14  +1
    56'h1c1c7160000000,  // 1829  r14 = subtract_modular r14, r11
    56'h181c7160000000,  // 1830  r14 = add_modular r14, r11
    56'h181e71c0000001,  // 1831  r15 = add_modular r14, r14  +1
    56'h901879e0000000,  // 1832  r12 = square_folded r15
    56'h8c0c69e0000000,  // 1833  r6 = multiply_folded r13, r15
    56'h1c169180000000,  // 1834  r11 = subtract_modular r18, r12
    56'h181a7160000000,  // 1835  r13 = add_modular r14, r11
    56'h90165960000000,  // 1836  r11 = square_folded r11
    56'h44060000000000,  // 1837  f3 = logic
    56'h8c1c61e0000000,  // 1838  r14 = multiply_folded r12, r15
    56'h8c187180000000,  // 1839  r12 = multiply_folded r14, r12
    56'h8c186980000001,  // 1840  r12 = multiply_folded r13, r12  +1
    56'h181a5960000000,  // 1841  r13 = add_modular r11, r11
    56'h90166180000001,  // 1842  r11 = square_folded r12  +1
    56'h8c147180000000,  // 1843  r10 = multiply_folded r14, r12
    56'h1c085980000000,  // 1844  r4 = subtract_modular r11, r12
    56'h1c166160000001,  // 1845  r11 = subtract_modular r12, r11  +1
    56'h8c166960000000,  // 1846  r11 = multiply_folded r13, r11
    56'h8c0e5160000005,  // 1847  r7 = multiply_folded r10, r11  +5
    56'h1c0a5940000000,  // 1848  r5 = subtract_modular r11, r10
    56'h6000102001a481,  // 1849  loop c2 to 1682  +1
    56'h90044100000000,  // 1850  r2 = square_folded r8
    56'h900e4920000000,  // 1851  r7 = square_folded r9
    56'h180a4100000000,  // 1852  r5 = add_modular r8, r8
    56'h380400c0000000,  // 1853  f2 = test_zero r6
    56'h8c044820000000,  // 1854  r2 = multiply_folded r9, r1
    56'h5c040040003fc1   // 1855  c2 = count_from r2, 255  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h18041040000000,  // 1856  r2 = add_modular r2, r2
    56'h18061060000000,  // 1857  r3 = add_modular r2, r3
    56'h8c0228e0000000,  // 1858  r1 = multiply_folded r5, r7
    56'h18041060000000,  // 1859  r2 = add_modular r2, r3
    56'h08843044000000,  // 1860  r2 = move f2 ? r2 : r6
    56'h90041040000000,  // 1861  r2 = square_folded r2
    56'h30000840000005,  // 1862  divider = divide r1, r2  +5
    56'h1c021020000001,  // 1863  r1 = subtract_modular r2, r1  +1
    56'h00000000000004,  // 1864  nop  +4
    56'h6000106001d201,  // 1865  loop c2 to 1864  +1
    56'h00000000000000,  // 1866  nop
    56'h04020000000000,  // 1867  r1 = quotient divider
    56'h08822024000000,  // 1868  r1 = move f2 ? r1 : r4
    56'h90040820000006,  // 1869  r2 = square_folded r1  +6
    56'h8c000840000006,  // 1870  r0 = multiply_folded r1, r2  +6
    56'h440208200000c0,  // 1871  f1 = logic f1, f1, 3
    56'h083c0000000001,  // 1872  r30 = move r0  +1
    56'h6800000201ddc1,  // 1873  skip to 1911 unless f1  +1
    56'h6c0010000155c1,  // 1874  call _one_if_p_folds  +1
    56'h54000020003b00,  // 1875  folds = store r1
    56'h080003c0000001,  // 1876  r0 = move r30  +1
    56'h40020000076002,  // 1877  f1 = test_bit folds  +2
    56'h6800000201d901,  // 1878  skip to 1892 unless f1  +1
    56'h6c001000015941,  // 1879  call _modulo_p  +1
    56'h08360200000000,  // 1880  r27 = move r16
    56'h08380220000000,  // 1881  r28 = move r17
    56'h50000000015007,  // 1882  loaded = load gx  +7
    56'h08060300000000,  // 1883  r3 = move r24
    56'h0a820000000001,  // 1884  r1 = move loaded  +1
    56'h8c080b60000000,  // 1885  r4 = multiply_folded r1, r27
    56'h50000000015807,  // 1886  loaded = load gy  +7
    56'h00000000000000,  // 1887  nop
    56'h0a820000000001,  // 1888  r1 = move loaded  +1
    56'h8c340b60000006,  // 1889  r26 = multiply_folded r1, r27  +6
    56'h6c001800016ac1,  // 1890  call multiple  +1
    56'h08000020000001,  // 1891  r0 = move r1  +1
    56'h40020000076000,  // 1892  f1 = test_bit folds
    56'h08000000000001,  // 1893  r0 = move r0  +1
    56'h440208200000c0,  // 1894  f1 = logic f1, f1, 3
    56'h6800000201dd81,  // 1895  skip to 1910 unless f1  +1
    56'h6c001000017341,  // 1896  call _modulo_p  +1
    56'h08320080000000,  // 1897  r25 = move r4
    56'h083400a0000000,  // 1898  r26 = move r5
    56'h50000000015007,  // 1899  loaded = load gx  +7
    56'h08060300000000,  // 1900  r3 = move r24
    56'h0a820000000001,  // 1901  r1 = move loaded  +1
    56'h240c0b20000000,  // 1902  r6 = multiply_short r1, r25
    56'h50000000015807,  // 1903  loaded = load gy  +7
    56'h00000000000000,  // 1904  nop
    56'h0a820000000001,  // 1905  r1 = move loaded  +1
    56'h240e0b2000000d,  // 1906  r7 = multiply_short r1, r25  +13
    56'h6c001800018681,  // 1907  call multiple  +1
    56'h08020020000001,  // 1908  r1 = move r1  +1
    56'h2580080000704d,  // 1909  r0 = multiply_short r1, #1  +13
    56'h083c0000000001,  // 1910  r30 = move r0  +1
    56'h6c001000033141,  // 1911  call modulo_n  +1
    56'h08100320000000,  // 1912  r8 = move r25
    56'h08120340000000,  // 1913  r9 = move r26
    56'h08140100000000,  // 1914  r10 = move r8
    56'h08040120000001,  // 1915  r2 = move r9  +1
    56'h6c001000034101,  // 1916  call cut_digest  +1
    56'h08000000000000,  // 1917  r0 = move r0
    56'h08020020000000,  // 1918  r1 = move r1
    56'h2404f100000000   // 1919  r2 = multiply_short r30, r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h2406e900000000,  // 1920  r3 = multiply_short r29, r8
    56'h2408c100000000,  // 1921  r4 = multiply_short r24, r8
    56'h5c040120003fca,  // 1922  c2 = count_from r9, 255  +10
    56'h24020840000001,  // 1923  r1 = multiply_short r1, r2  +1
    56'h2402088000000b,  // 1924  r1 = multiply_short r1, r4  +11
    56'h24020860000001,  // 1925  r1 = multiply_short r1, r3  +1
    56'h3000402000000b,  // 1926  divider = divide r8, r1  +11
    56'h18000020000001,  // 1927  r0 = add_modular r0, r1  +1
    56'h00000000000004,  // 1928  nop  +4
    56'h6000106001e201,  // 1929  loop c2 to 1928  +1
    56'h00000000000000,  // 1930  nop
    56'h04020000000000,  // 1931  r1 = quotient divider
    56'h25801000007040,  // 1932  r0 = multiply_short r2, #1
    56'h24000020000000,  // 1933  r0 = multiply_short r0, r1
    56'h3802004000000b,  // 1934  f1 = test_zero r2  +11
    56'h08020000000000,  // 1935  r1 = move r0
    56'h25800000007040,  // 1936  r0 = multiply_short r0, #1
    56'h54000020002c87,  // 1937  result0 = store r1  +7
    56'h38040000000002,  // 1938  f2 = test_zero r0  +2
    56'h44020840000380,  // 1939  f1 = logic f1, f2, 14
    56'h44020820000300,  // 1940  f1 = logic f1, f1, 12
    56'h08000000000000,  // 1941  r0 = move r0
    56'h440208200000c0,  // 1942  f1 = logic f1, f1, 3
    56'h54000000002e87,  // 1943  result1 = store r0  +7
    56'h00000000000001,  // 1944  nop  +1
    56'h74000062000040,  // 1945  report f1, 1
    56'h44020800000300,  // 1946  f1 = logic f1, 12
    56'h70000800000001,  // 1947  return  +1
    // verify
    56'h50000000001847,  // 1948  loaded = load operand2  +7
    56'h00000000000000,  // 1949  nop
    56'h0ab00000000000,  // 1950  r24 = move loaded
    56'h50000000001a47,  // 1951  loaded = load operand3  +7
    56'h08000300000000,  // 1952  r0 = move r24
    56'h0a900000000001,  // 1953  r8 = move loaded  +1
    56'h6c0010000199c1,  // 1954  call _require_scalar  +1
    56'h08000100000001,  // 1955  r0 = move r8  +1
    56'h6c0010000199c1,  // 1956  call _require_scalar  +1
    56'h6c001000033141,  // 1957  call modulo_n  +1
    56'h08120320000000,  // 1958  r9 = move r25
    56'h08160340000000,  // 1959  r11 = move r26
    56'h08140120000000,  // 1960  r10 = move r9
    56'h08040160000001,  // 1961  r2 = move r11  +1
    56'h6c001000034101,  // 1962  call cut_digest  +1
    56'h08000000000000,  // 1963  r0 = move r0
    56'h08020020000000,  // 1964  r1 = move r1
    56'h24044120000000,  // 1965  r2 = multiply_short r8, r9
    56'h5c020160003fcc,  // 1966  c1 = count_from r11, 255  +12
    56'h2404084000000d,  // 1967  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  // 1968  divider = divide r9, r2
    56'h00000000000004,  // 1969  nop  +4
    56'h6000086001ec41,  // 1970  loop c1 to 1969  +1
    56'h00000000000000,  // 1971  nop
    56'h04040000000000,  // 1972  r2 = quotient divider
    56'h2400c120000000,  // 1973  r0 = multiply_short r24, r9
    56'h2400004000000c,  // 1974  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  // 1975  r0 = multiply_short r1, r0
    56'h25b6000000704c,  // 1976  r27 = multiply_short r0, #1  +12
    56'h2400004000000d,  // 1977  r0 = multiply_short r0, r2  +13
    56'h25b8000000704d,  // 1978  r28 = multiply_short r0, #1  +13
    56'h6c0010000334c1,  // 1979  call identify  +1
    56'h44060800000300,  // 1980  f3 = logic f1, 12
    56'h44041000000300,  // 1981  f2 = logic f2, 12
    56'h440200000003c0,  // 1982  f1 = logic 15
    56'h083a0300000001   // 1983  r29 = move r24  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h68000006024a81,  // 1984  skip to 2346 unless f3  +1
    56'h48001000000300,  // 1985  index = start_index f2, 12
    56'h0a000000007380,  // 1986  r0 = move constant[462 + index]
    56'h48001000000300,  // 1987  index = start_index f2, 12
    56'h2400d800000000,  // 1988  r0 = multiply_short r27, r0
    56'h2400e00000000c,  // 1989  r0 = multiply_short r28, r0  +12
    56'h1a020000007400,  // 1990  r1 = add_modular r0, constant[464 + index]
    56'h48001000000300,  // 1991  index = start_index f2, 12
    56'h54000020004c47,  // 1992  joint_digits0 = store r1  +7
    56'h1a000000007201,  // 1993  r0 = add_modular r0, constant[456 + index]  +1
    56'h54000000004e47,  // 1994  joint_digits1 = store r0  +7
    56'h00000000000001,  // 1995  nop  +1
    56'h6c001000015941,  // 1996  call _modulo_p  +1
    56'h083c0200000001,  // 1997  r30 = move r16  +1
    56'h082803c0000001,  // 1998  r20 = move r30  +1
    56'h6c000800015b01,  // 1999  call given_point  +1
    56'h08000240000000,  // 2000  r0 = move r18
    56'h08020260000000,  // 2001  r1 = move r19
    56'h48001000000300,  // 2002  index = start_index f2, 12
    56'h0a2c0000007300,  // 2003  r22 = move constant[460 + index]
    56'h18020820000000,  // 2004  r1 = add_modular r1, r1
    56'h90080000000000,  // 2005  r4 = square_folded r0
    56'h900a0820000000,  // 2006  r5 = square_folded r1
    56'h18040000000001,  // 2007  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 2008  r3 = add_modular r2, r0  +1
    56'h8c0a0bc0000000,  // 2009  r5 = multiply_folded r1, r30
    56'h18082080000000,  // 2010  r4 = add_modular r4, r4
    56'h180422c0000000,  // 2011  r2 = add_modular r4, r22
    56'h8c0410a0000000,  // 2012  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 2013  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 2014  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 2015  r6 = square_folded r5
    56'h900e1040000000,  // 2016  r7 = square_folded r2
    56'h900428a0000000,  // 2017  r2 = square_folded r5
    56'h18061040000004,  // 2018  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 2019  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 2020  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 2021  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 2022  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 2023  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 2024  r8 = move r7
    56'h081203c0000002,  // 2025  r9 = move r30  +2
    56'h8c1a0800000000,  // 2026  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 2027  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 2028  r11 = move r6
    56'h08180140000003,  // 2029  r12 = move r10  +3
    56'h081c01a0000001,  // 2030  r14 = move r13  +1
    56'h6c000800034901,  // 2031  call _next_multiple  +1
    56'h081e0020000000,  // 2032  r15 = move r1
    56'h082e0000000000,  // 2033  r23 = move r0
    56'h083e0060000000,  // 2034  r31 = move r3
    56'h080c0040000000,  // 2035  r6 = move r2
    56'h8c0a33e0000000,  // 2036  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 2037  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 2038  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 2039  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 2040  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 2041  r11 = move r15
    56'h081c02e0000000,  // 2042  r14 = move r23
    56'h081000e0000000,  // 2043  r8 = move r7
    56'h08180140000000,  // 2044  r12 = move r10
    56'h081203c0000001,  // 2045  r9 = move r30  +1
    56'h6c000800034901,  // 2046  call _next_multiple  +1
    56'h083e0020000000   // 2047  r31 = move r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h08400000000000,  // 2048  r32 = move r0
    56'h08420060000000,  // 2049  r33 = move r3
    56'h080a0040000000,  // 2050  r5 = move r2
    56'h8c0a2c20000000,  // 2051  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 2052  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 2053  r7 = multiply_folded r15, r33
    56'h8c14b8a0000000,  // 2054  r10 = multiply_folded r23, r5
    56'h8c1a3c20000000,  // 2055  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 2056  r15 = multiply_folded r10, r5
    56'h8c2e6880000005,  // 2057  r23 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 2058  r11 = move r31
    56'h081c0400000000,  // 2059  r14 = move r32
    56'h081001a0000000,  // 2060  r8 = move r13
    56'h081801e0000000,  // 2061  r12 = move r15
    56'h081203c0000001,  // 2062  r9 = move r30  +1
    56'h6c000800034901,  // 2063  call _next_multiple  +1
    56'h08420020000000,  // 2064  r33 = move r1
    56'h08440000000000,  // 2065  r34 = move r0
    56'h08460060000000,  // 2066  r35 = move r3
    56'h080a0040000000,  // 2067  r5 = move r2
    56'h8c0c2c60000000,  // 2068  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 2069  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 2070  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 2071  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 2072  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 2073  r15 = multiply_folded r32, r5
    56'h8c2e6c60000000,  // 2074  r23 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 2075  r31 = multiply_folded r15, r5
    56'h8c40b880000005,  // 2076  r32 = multiply_folded r23, r4  +5
    56'h08160420000000,  // 2077  r11 = move r33
    56'h081c0440000000,  // 2078  r14 = move r34
    56'h081002e0000000,  // 2079  r8 = move r23
    56'h081803e0000000,  // 2080  r12 = move r31
    56'h081203c0000001,  // 2081  r9 = move r30  +1
    56'h6c000800034901,  // 2082  call _next_multiple  +1
    56'h08460020000000,  // 2083  r35 = move r1
    56'h08480000000000,  // 2084  r36 = move r0
    56'h084a0060000000,  // 2085  r37 = move r3
    56'h080c0040000000,  // 2086  r6 = move r2
    56'h8c0a34a0000000,  // 2087  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 2088  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 2089  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 2090  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 2091  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 2092  r15 = multiply_folded r15, r6
    56'h8c2f0ca0000000,  // 2093  r23 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 2094  r31 = multiply_folded r34, r6
    56'h8c40bca0000000,  // 2095  r32 = multiply_folded r23, r37
    56'h8c42f8c0000000,  // 2096  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 2097  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 2098  r11 = move r35
    56'h081c0480000000,  // 2099  r14 = move r36
    56'h08100400000000,  // 2100  r8 = move r32
    56'h08180420000000,  // 2101  r12 = move r33
    56'h081203c0000001,  // 2102  r9 = move r30  +1
    56'h6c000800034901,  // 2103  call _next_multiple  +1
    56'h084a0020000000,  // 2104  r37 = move r1
    56'h084c0000000000,  // 2105  r38 = move r0
    56'h084e0060000000,  // 2106  r39 = move r3
    56'h080a0040000000,  // 2107  r5 = move r2
    56'h8c0c2ce0000000,  // 2108  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 2109  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 2110  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000   // 2111  r13 = multiply_folded r6, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h8c1e6ce0000000,  // 2112  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 2113  r5 = multiply_folded r15, r5
    56'h8c2ebce0000000,  // 2114  r23 = multiply_folded r23, r39
    56'h8c3ef8a0000000,  // 2115  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 2116  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 2117  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 2118  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 2119  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 2120  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 2121  r11 = move r37
    56'h081c04c0000000,  // 2122  r14 = move r38
    56'h08100440000000,  // 2123  r8 = move r34
    56'h08180460000000,  // 2124  r12 = move r35
    56'h081203c0000001,  // 2125  r9 = move r30  +1
    56'h6c000800034901,  // 2126  call _next_multiple  +1
    56'h084e0020000000,  // 2127  r39 = move r1
    56'h08500000000000,  // 2128  r40 = move r0
    56'h08520060000000,  // 2129  r41 = move r3
    56'h080c0040000000,  // 2130  r6 = move r2
    56'h8c0a3520000000,  // 2131  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 2132  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 2133  r13 = multiply_folded r10, r41
    56'h8c2e68c0000000,  // 2134  r23 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 2135  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 2136  r32 = multiply_folded r5, r6
    56'h8c42bd20000000,  // 2137  r33 = multiply_folded r23, r41
    56'h8c0cf8c0000000,  // 2138  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 2139  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 2140  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 2141  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 2142  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 2143  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 2144  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 2145  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 2146  r11 = move r39
    56'h081c0500000000,  // 2147  r14 = move r40
    56'h081203c0000001,  // 2148  r9 = move r30  +1
    56'h6c000800034901,  // 2149  call _next_multiple  +1
    56'h080e0020000000,  // 2150  r7 = move r1
    56'h081e0000000000,  // 2151  r15 = move r0
    56'h08060060000000,  // 2152  r3 = move r3
    56'h080a0040000000,  // 2153  r5 = move r2
    56'h8c002860000000,  // 2154  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 2155  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 2156  r1 = multiply_folded r13, r3
    56'h8c12b8a0000000,  // 2157  r9 = multiply_folded r23, r5
    56'h8c04f860000000,  // 2158  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 2159  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 2160  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 2161  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 2162  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 2163  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 2164  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 2165  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 2166  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 2167  r14 = multiply_folded r40, r5
    56'h8c2f3080000000,  // 2168  r23 = multiply_folded r38, r4
    56'h48001000000300,  // 2169  index = start_index f2, 12
    56'h58020000003f03,  // 2170  c1 = count 252  +3
    56'h0a3e0000007480,  // 2171  r31 = move constant[466 + index]
    56'h9042bae0000000,  // 2172  r33 = square_folded r23
    56'h0a3c0000007500,  // 2173  r30 = move constant[468 + index]
    56'h084003c0000004,  // 2174  r32 = move r30  +4
    56'h8c3f0ae0000000   // 2175  r31 = multiply_folded r33, r23
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h8c3cfc20000000,  // 2176  r30 = multiply_folded r31, r33
    56'h90450c20000004,  // 2177  r34 = square_folded r33  +4
    56'h8c2cf3e0000001,  // 2178  r22 = multiply_folded r30, r31  +1
    56'h8c44b440000006,  // 2179  r34 = multiply_folded r22, r34  +6
    56'h904af3c0000000,  // 2180  r37 = square_folded r30
    56'h904cb2c0000000,  // 2181  r38 = square_folded r22
    56'h1846f3c0000001,  // 2182  r35 = add_modular r30, r30  +1
    56'h18491bc0000001,  // 2183  r36 = add_modular r35, r30  +1
    56'h8c48b400000000,  // 2184  r36 = multiply_folded r22, r32
    56'h184b2ca0000000,  // 2185  r37 = add_modular r37, r37
    56'h18472c40000000,  // 2186  r35 = add_modular r37, r34
    56'h8c471cc0000000,  // 2187  r35 = multiply_folded r35, r38
    56'h18472c60000000,  // 2188  r35 = add_modular r37, r35
    56'h8c4d24c0000000,  // 2189  r38 = multiply_folded r36, r38
    56'h904f34c0000000,  // 2190  r39 = square_folded r38
    56'h90511c60000001,  // 2191  r40 = square_folded r35  +1
    56'h184b1c60000003,  // 2192  r37 = add_modular r35, r35  +3
    56'h8c4b14e0000000,  // 2193  r37 = multiply_folded r34, r39
    56'h1c474460000000,  // 2194  r35 = subtract_modular r40, r35
    56'h1c4d3500000000,  // 2195  r38 = subtract_modular r38, r40
    56'h90511c60000000,  // 2196  r40 = square_folded r35
    56'h8c532cc0000001,  // 2197  r41 = multiply_folded r37, r38  +1
    56'h184d1c60000003,  // 2198  r38 = add_modular r35, r35  +3
    56'h184f4500000000,  // 2199  r39 = add_modular r40, r40
    56'h1c514ce0000000,  // 2200  r40 = subtract_modular r41, r39
    56'h185344a0000000,  // 2201  r41 = add_modular r40, r37
    56'h90474500000000,  // 2202  r35 = square_folded r40
    56'h18473d20000000,  // 2203  r35 = add_modular r39, r41
    56'h184f3460000000,  // 2204  r39 = add_modular r38, r35
    56'h90471c60000000,  // 2205  r35 = square_folded r35
    56'h8c4d4480000001,  // 2206  r38 = multiply_folded r40, r36  +1
    56'h18491c60000000,  // 2207  r36 = add_modular r35, r35
    56'h8c4f3460000000,  // 2208  r39 = multiply_folded r38, r35
    56'h8c513c60000000,  // 2209  r40 = multiply_folded r39, r35
    56'h904f1c60000005,  // 2210  r39 = square_folded r35  +5
    56'h1c471ce0000000,  // 2211  r35 = subtract_modular r35, r39
    56'h1c4b4460000000,  // 2212  r37 = subtract_modular r40, r35
    56'h8c4b2ce0000000,  // 2213  r37 = multiply_folded r37, r39
    56'h8c5124a0000000,  // 2214  r40 = multiply_folded r36, r37
    56'h904f1c60000000,  // 2215  r39 = square_folded r35
    56'h18491c60000004,  // 2216  r36 = add_modular r35, r35  +4
    56'h1c5144e0000000,  // 2217  r40 = subtract_modular r40, r39
    56'h18533ce0000000,  // 2218  r41 = add_modular r39, r39
    56'h904d4500000000,  // 2219  r38 = square_folded r40
    56'h18473ca0000000,  // 2220  r35 = add_modular r39, r37
    56'h18472460000000,  // 2221  r35 = add_modular r36, r35
    56'h184d4c60000000,  // 2222  r38 = add_modular r41, r35
    56'h8c4744c0000000,  // 2223  r35 = multiply_folded r40, r38
    56'h904d34c0000000,  // 2224  r38 = square_folded r38
    56'h184934c0000000,  // 2225  r36 = add_modular r38, r38
    56'h8c4f24c0000000,  // 2226  r39 = multiply_folded r36, r38
    56'h8c511cc0000000,  // 2227  r40 = multiply_folded r35, r38
    56'h904f34c0000005,  // 2228  r39 = square_folded r38  +5
    56'h1c4d34e0000000,  // 2229  r38 = subtract_modular r38, r39
    56'h1c4b44c0000000,  // 2230  r37 = subtract_modular r40, r38
    56'h8c4b2ce0000000,  // 2231  r37 = multiply_folded r37, r39
    56'h8c5124a0000000,  // 2232  r40 = multiply_folded r36, r37
    56'h904f34c0000000,  // 2233  r39 = square_folded r38
    56'h184934c0000004,  // 2234  r36 = add_modular r38, r38  +4
    56'h1c5144e0000000,  // 2235  r40 = subtract_modular r40, r39
    56'h18533ce0000000,  // 2236  r41 = add_modular r39, r39
    56'h90474500000000,  // 2237  r35 = square_folded r40
    56'h184d3ca0000000,  // 2238  r38 = add_modular r39, r37
    56'h184d24c0000000   // 2239  r38 = add_modular r36, r38
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h18474cc0000000,  // 2240  r35 = add_modular r41, r38
    56'h8c474460000000,  // 2241  r35 = multiply_folded r40, r35
    56'h904d1c60000000,  // 2242  r38 = square_folded r35
    56'h18491c60000000,  // 2243  r36 = add_modular r35, r35
    56'h8c4f2460000000,  // 2244  r39 = multiply_folded r36, r35
    56'h8c513460000000,  // 2245  r40 = multiply_folded r38, r35
    56'h904f1c60000000,  // 2246  r39 = square_folded r35
    56'h400608000988c0,  // 2247  f3 = test_bit c1, joint_digits0, 3
    56'h40080800098880,  // 2248  f4 = test_bit c1, joint_digits0, 2
    56'h400a0800098840,  // 2249  f5 = test_bit c1, joint_digits0, 1
    56'h400e0800098800,  // 2250  f7 = test_bit c1, joint_digits0
    56'h440c18600000c0,  // 2251  f6 = logic f3, f3, 3
    56'h1c4d34e0000000,  // 2252  r38 = subtract_modular r38, r39
    56'h1c4b44c0000000,  // 2253  r37 = subtract_modular r40, r38
    56'h8c492ce0000000,  // 2254  r36 = multiply_folded r37, r39
    56'h8c4b24a0000000,  // 2255  r37 = multiply_folded r36, r37
    56'h48001000000300,  // 2256  index = start_index f2, 12
    56'h4c0020c0000180,  // 2257  index = extend_index f4, f6, 6
    56'h4c0028c0000180,  // 2258  index = extend_index f5, f6, 6
    56'h4c0038c0000180,  // 2259  index = extend_index f7, f6, 6
    56'h4008080009c8c0,  // 2260  f4 = test_bit c1, joint_digits1, 3
    56'h0a4a0000006800,  // 2261  r37 = move constant[416 + index]
    56'h1c4f2ce0000000,  // 2262  r39 = subtract_modular r37, r39
    56'h0a500000006c00,  // 2263  r40 = move constant[432 + index]
    56'h400a080009c880,  // 2264  f5 = test_bit c1, joint_digits1, 2
    56'h94520500000000,  // 2265  r41 = negate_modular r40
    56'h4006080009c840,  // 2266  f3 = test_bit c1, joint_digits1, 1
    56'h08d14d06000000,  // 2267  r40 = move f3 ? r40 : r41
    56'h400a080009c800,  // 2268  f5 = test_bit c1, joint_digits1
    56'h440c20800000c0,  // 2269  f6 = logic f4, f4, 3
    56'h480028c0000180,  // 2270  index = start_index f5, f6, 6
    56'h4c0018c0000180,  // 2271  index = extend_index f3, f6, 6
    56'h4c0028c0000180,  // 2272  index = extend_index f5, f6, 6
    56'h09520000000000,  // 2273  r41 = move r[0 + index]
    56'h09540100000000,  // 2274  r42 = move r[8 + index]
    56'h90551c60000000,  // 2275  r42 = square_folded r35
    56'h94560540000001,  // 2276  r43 = negate_modular r42  +1
    56'h08d55d48000001,  // 2277  r42 = move f4 ? r42 : r43  +1
    56'h8c535460000001,  // 2278  r41 = multiply_folded r42, r35  +1
    56'h8c534d40000004,  // 2279  r41 = multiply_folded r41, r42  +4
    56'h8c574d40000001,  // 2280  r43 = multiply_folded r41, r42  +1
    56'h1c534cc0000000,  // 2281  r41 = subtract_modular r41, r38
    56'h18534cc0000000,  // 2282  r41 = add_modular r41, r38
    56'h18554d20000001,  // 2283  r42 = add_modular r41, r41  +1
    56'h904f5540000000,  // 2284  r39 = square_folded r42
    56'h8c531d40000000,  // 2285  r41 = multiply_folded r35, r42
    56'h1c475ce0000000,  // 2286  r35 = subtract_modular r43, r39
    56'h184d4cc0000000,  // 2287  r38 = add_modular r41, r38
    56'h90471c60000001,  // 2288  r35 = square_folded r35  +1
    56'h8c4b3d40000000,  // 2289  r37 = multiply_folded r39, r42
    56'h8c4b4ce0000000,  // 2290  r37 = multiply_folded r41, r39
    56'h8c4b34e0000001,  // 2291  r37 = multiply_folded r38, r39  +1
    56'h184d1c60000000,  // 2292  r38 = add_modular r35, r35
    56'h904b3ce0000000,  // 2293  r37 = square_folded r39
    56'h8c492c20000000,  // 2294  r36 = multiply_folded r37, r33
    56'h8c4b2ce0000000,  // 2295  r37 = multiply_folded r37, r39
    56'h1c471ca0000000,  // 2296  r35 = subtract_modular r35, r37
    56'h1c4b2c60000000,  // 2297  r37 = subtract_modular r37, r35
    56'h8c4d43e0000000,  // 2298  r38 = multiply_folded r40, r31
    56'h8c4d34a0000000,  // 2299  r38 = multiply_folded r38, r37
    56'h8c4b24a0000001,  // 2300  r37 = multiply_folded r36, r37  +1
    56'h904f4d20000002,  // 2301  r39 = square_folded r41  +2
    56'h8c493520000000,  // 2302  r36 = multiply_folded r38, r41
    56'h1c4d34a0000002   // 2303  r38 = subtract_modular r38, r37  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h8c4924e0000002,  // 2304  r36 = multiply_folded r36, r39  +2
    56'h8c4f24e0000003,  // 2305  r39 = multiply_folded r36, r39  +3
    56'h1c4f2460000001,  // 2306  r39 = subtract_modular r36, r35  +1
    56'h18493ce0000000,  // 2307  r36 = add_modular r39, r39
    56'h18512460000000,  // 2308  r40 = add_modular r36, r35
    56'h90492480000000,  // 2309  r36 = square_folded r36
    56'h8c414c80000000,  // 2310  r32 = multiply_folded r41, r36
    56'h1c473cc0000000,  // 2311  r35 = subtract_modular r39, r38
    56'h184f4460000000,  // 2312  r39 = add_modular r40, r35
    56'h90471c60000001,  // 2313  r35 = square_folded r35  +1
    56'h8c4f3480000000,  // 2314  r39 = multiply_folded r38, r36
    56'h8c494480000000,  // 2315  r36 = multiply_folded r40, r36
    56'h8c493c80000001,  // 2316  r36 = multiply_folded r39, r36  +1
    56'h184d1c60000000,  // 2317  r38 = add_modular r35, r35
    56'h90472480000001,  // 2318  r35 = square_folded r36  +1
    56'h8c473c80000000,  // 2319  r35 = multiply_folded r39, r36
    56'h1c3d1c80000000,  // 2320  r30 = subtract_modular r35, r36
    56'h1c472460000001,  // 2321  r35 = subtract_modular r36, r35  +1
    56'h8c493460000000,  // 2322  r36 = multiply_folded r38, r35
    56'h8c452c60000005,  // 2323  r34 = multiply_folded r37, r35  +5
    56'h1c2d2460000000,  // 2324  r22 = subtract_modular r36, r35
    56'h60000880022101,  // 2325  loop c1 to 2180  +1
    56'h8c0102e0000006,  // 2326  r0 = multiply_folded r32, r23  +6
    56'h90020000000000,  // 2327  r1 = square_folded r0
    56'h50000000012007,  // 2328  loaded = load n  +7
    56'h8c06c020000000,  // 2329  r3 = multiply_folded r24, r1
    56'h0a840000000000,  // 2330  r2 = move loaded
    56'h50000000010007,  // 2331  loaded = load p  +7
    56'h1c061bc0000000,  // 2332  r3 = subtract_modular r3, r30
    56'h1806c040000000,  // 2333  r3 = add_modular r24, r2
    56'h38040060000000,  // 2334  f2 = test_zero r3
    56'h8c001820000000,  // 2335  r0 = multiply_folded r3, r1
    56'h1682c000000000,  // 2336  r1 = subtract r24, loaded
    56'h09820000007000,  // 2337  r1 = move #0
    56'h10000840000000,  // 2338  r0 = add r1, r2
    56'h38020000000000,  // 2339  f1 = test_zero r0
    56'h34060000000001,  // 2340  f3 = test_negative r0  +1
    56'h1c0003c0000001,  // 2341  r0 = subtract_modular r0, r30  +1
    56'h38080000000002,  // 2342  f4 = test_zero r0  +2
    56'h44062060000200,  // 2343  f3 = logic f4, f3, 8
    56'h44041060000380,  // 2344  f2 = logic f2, f3, 14
    56'h08ba0b04000001,  // 2345  r29 = move f2 ? r24 : r1  +1
    56'h083a03a0000001,  // 2346  r29 = move r29  +1
    56'h6800000202aec1,  // 2347  skip to 2747 unless f1  +1
    56'h6c0010000155c1,  // 2348  call _one_if_p_folds  +1
    56'h54000020003b00,  // 2349  folds = store r1
    56'h083c03a0000001,  // 2350  r30 = move r29  +1
    56'h40020000076002,  // 2351  f1 = test_bit folds  +2
    56'h68000002027c41,  // 2352  skip to 2545 unless f1  +1
    56'h6c001000015941,  // 2353  call _modulo_p  +1
    56'h08280200000001,  // 2354  r20 = move r16  +1
    56'h6c000800015b01,  // 2355  call given_point  +1
    56'h380a0360000000,  // 2356  f5 = test_zero r27
    56'h08040360000001,  // 2357  r2 = move r27  +1
    56'h6c001000031301,  // 2358  call _recode_first  +1
    56'h44122000000300,  // 2359  f9 = logic f4, 12
    56'h44100800000300,  // 2360  f8 = logic f1, 12
    56'h082e0380000001,  // 2361  r23 = move r28  +1
    56'h6c000800034f01,  // 2362  call _recode_second  +1
    56'h440c1800000300,  // 2363  f6 = logic f3, 12
    56'h440e1000000300,  // 2364  f7 = logic f2, 12
    56'h6c001000015941,  // 2365  call _modulo_p  +1
    56'h08000200000000,  // 2366  r0 = move r16
    56'h50000000014007   // 2367  loaded = load a  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h00000000000000,  // 2368  nop
    56'h0a820000000001,  // 2369  r1 = move loaded  +1
    56'h8c0e0800000000,  // 2370  r7 = multiply_folded r1, r0
    56'h50000000015007,  // 2371  loaded = load gx  +7
    56'h081000e0000000,  // 2372  r8 = move r7
    56'h0a820000000001,  // 2373  r1 = move loaded  +1
    56'h8c120800000000,  // 2374  r9 = multiply_folded r1, r0
    56'h50000000015807,  // 2375  loaded = load gy  +7
    56'h00000000000000,  // 2376  nop
    56'h0a820000000001,  // 2377  r1 = move loaded  +1
    56'h8c140800000000,  // 2378  r10 = multiply_folded r1, r0
    56'h50000000001447,  // 2379  loaded = load operand0  +7
    56'h00000000000000,  // 2380  nop
    56'h0a820000000001,  // 2381  r1 = move loaded  +1
    56'h8c160800000000,  // 2382  r11 = multiply_folded r1, r0
    56'h50000000001647,  // 2383  loaded = load operand1  +7
    56'h00000000000000,  // 2384  nop
    56'h0a820000000001,  // 2385  r1 = move loaded  +1
    56'h8c180800000006,  // 2386  r12 = multiply_folded r1, r0  +6
    56'h6c000800035301,  // 2387  call ladder_start  +1
    56'h081a00a0000000,  // 2388  r13 = move r5
    56'h081c0020000000,  // 2389  r14 = move r1
    56'h081e0060000000,  // 2390  r15 = move r3
    56'h08200080000000,  // 2391  r16 = move r4
    56'h082200c0000000,  // 2392  r17 = move r6
    56'h08160000000000,  // 2393  r11 = move r0
    56'h08120160000000,  // 2394  r9 = move r11
    56'h08140180000000,  // 2395  r10 = move r12
    56'h081000e0000001,  // 2396  r8 = move r7  +1
    56'h6c000800035301,  // 2397  call ladder_start  +1
    56'h080200a0000000,  // 2398  r1 = move r5
    56'h08060020000000,  // 2399  r3 = move r1
    56'h08080060000000,  // 2400  r4 = move r3
    56'h080a0080000000,  // 2401  r5 = move r4
    56'h080000c0000000,  // 2402  r0 = move r6
    56'h080c0000000000,  // 2403  r6 = move r0
    56'h50000000013800,  // 2404  loaded = load n_top_bit
    56'h441600000003c0,  // 2405  f11 = logic 15
    56'h0a8e0000000000,  // 2406  r7 = move loaded
    56'h441400000003c0,  // 2407  f10 = logic 15
    56'h5c0200e0003fc0,  // 2408  c1 = count_from r7, 255
    56'h080e01a0000000,  // 2409  r7 = move r13
    56'h081001c0000000,  // 2410  r8 = move r14
    56'h081201e0000000,  // 2411  r9 = move r15
    56'h08140200000000,  // 2412  r10 = move r16
    56'h08160220000000,  // 2413  r11 = move r17
    56'h08180160000001,  // 2414  r12 = move r11  +1
    56'h4018080008b040,  // 2415  f12 = test_bit c1, bits0, 1
    56'h401a08000a0841,  // 2416  f13 = test_bit c1, bits1, 1  +1
    56'h441c6160000180,  // 2417  f14 = logic f12, f11, 6
    56'h089a513c000000,  // 2418  r13 = move f14 ? r9 : r10
    56'h089c391c000000,  // 2419  r14 = move f14 ? r8 : r7
    56'h902069a0000000,  // 2420  r16 = square_folded r13
    56'h8c227160000000,  // 2421  r17 = multiply_folded r14, r11
    56'h089e495c000000,  // 2422  r15 = move f14 ? r10 : r9
    56'h089e40fc000000,  // 2423  r15 = move f14 ? r7 : r8
    56'h8c2679a0000000,  // 2424  r19 = multiply_folded r15, r13
    56'h8c227960000000,  // 2425  r17 = multiply_folded r15, r11
    56'h441c6940000180,  // 2426  f14 = logic f13, f10, 6
    56'h08a420bc000000,  // 2427  r18 = move f14 ? r5 : r4
    56'h089a087c000000,  // 2428  r13 = move f14 ? r3 : r1
    56'h8c2a61a0000000,  // 2429  r21 = multiply_folded r12, r13
    56'h8c2c6800000000,  // 2430  r22 = multiply_folded r13, r0
    56'h1c288a60000000   // 2431  r20 = subtract_modular r17, r19
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h1c288a60000000,  // 2432  r20 = subtract_modular r17, r19
    56'h8c408280000000,  // 2433  r32 = multiply_folded r16, r20
    56'h8c24a260000000,  // 2434  r18 = multiply_folded r20, r19
    56'h8c248a80000000,  // 2435  r18 = multiply_folded r17, r20
    56'h08be289c000000,  // 2436  r31 = move f14 ? r4 : r5
    56'h08a6183c000000,  // 2437  r19 = move f14 ? r1 : r3
    56'h8c0e8260000000,  // 2438  r7 = multiply_folded r16, r19
    56'h8c249800000000,  // 2439  r18 = multiply_folded r19, r0
    56'h8c2293e0000000,  // 2440  r17 = multiply_folded r18, r31
    56'h18249400000000,  // 2441  r18 = add_modular r18, r32
    56'h18409400000000,  // 2442  r32 = add_modular r18, r32
    56'h9044fbe0000000,  // 2443  r34 = square_folded r31
    56'h8c129200000000,  // 2444  r9 = multiply_folded r18, r16
    56'h44166000000300,  // 2445  f11 = logic f12, 12
    56'h1828a220000000,  // 2446  r20 = add_modular r20, r17
    56'h1c429220000000,  // 2447  r33 = subtract_modular r18, r17
    56'h90170400000000,  // 2448  r11 = square_folded r32
    56'h8c230a20000000,  // 2449  r17 = multiply_folded r33, r17
    56'h182d0a40000000,  // 2450  r22 = add_modular r33, r18
    56'h1c2cb220000000,  // 2451  r22 = subtract_modular r22, r17
    56'h1c24b440000000,  // 2452  r18 = subtract_modular r22, r34
    56'h8c209420000000,  // 2453  r16 = multiply_folded r18, r33
    56'h8c1f12c0000000,  // 2454  r15 = multiply_folded r34, r22
    56'h8c031220000000,  // 2455  r1 = multiply_folded r34, r17
    56'h1c1c71e0000000,  // 2456  r14 = subtract_modular r14, r15
    56'h1c1ea200000000,  // 2457  r15 = subtract_modular r20, r16
    56'h44146800000300,  // 2458  f10 = logic f13, 12
    56'h8c2033e0000000,  // 2459  r16 = multiply_folded r6, r31
    56'h8c1a7c00000000,  // 2460  r13 = multiply_folded r15, r32
    56'h181e81e0000000,  // 2461  r15 = add_modular r16, r15
    56'h182089e0000000,  // 2462  r16 = add_modular r17, r15
    56'h180609e0000000,  // 2463  r3 = add_modular r1, r15
    56'h8c088440000000,  // 2464  r4 = multiply_folded r16, r34
    56'h8c1a91e0000000,  // 2465  r13 = multiply_folded r18, r15
    56'h1c226a60000000,  // 2466  r17 = subtract_modular r13, r19
    56'h18103c00000000,  // 2467  r8 = add_modular r7, r32
    56'h18146920000000,  // 2468  r10 = add_modular r13, r9
    56'h8c0c8220000000,  // 2469  r6 = multiply_folded r16, r17
    56'h900079e0000000,  // 2470  r0 = square_folded r15
    56'h8c18a9c0000000,  // 2471  r12 = multiply_folded r21, r14
    56'h180a6880000000,  // 2472  r5 = add_modular r13, r4
    56'h60000820025bc1,  // 2473  loop c1 to 2415  +1
    56'h00000000000002,  // 2474  nop  +2
    56'h441659600000c0,  // 2475  f11 = logic f11, f11, 3
    56'h088e3916000000,  // 2476  r7 = move f11 ? r8 : r7
    56'h08904956000000,  // 2477  r8 = move f11 ? r10 : r9
    56'h441451400000c0,  // 2478  f10 = logic f10, f10, 3
    56'h08880874000000,  // 2479  r4 = move f10 ? r3 : r1
    56'h088a20b4000000,  // 2480  r5 = move f10 ? r5 : r4
    56'h09920000007040,  // 2481  r9 = move #1
    56'h099400000077c0,  // 2482  r10 = move #255
    56'h50000000015007,  // 2483  loaded = load gx  +7
    56'h08060120000000,  // 2484  r3 = move r9
    56'h0a800000000000,  // 2485  r0 = move loaded
    56'h08160140000000,  // 2486  r11 = move r10
    56'h8c1a0120000000,  // 2487  r13 = multiply_folded r0, r9
    56'h50000000015807,  // 2488  loaded = load gy  +7
    56'h08180180000000,  // 2489  r12 = move r12
    56'h0a800000000000,  // 2490  r0 = move loaded
    56'h44124800000300,  // 2491  f9 = logic f9, 12
    56'h8c1c0120000000,  // 2492  r14 = multiply_folded r0, r9
    56'h50000000001447,  // 2493  loaded = load operand0  +7
    56'h44104000000300,  // 2494  f8 = logic f8, 12
    56'h0a800000000001   // 2495  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h8c1e0120000000,  // 2496  r15 = multiply_folded r0, r9
    56'h50000000001647,  // 2497  loaded = load operand1  +7
    56'h00000000000000,  // 2498  nop
    56'h0a800000000001,  // 2499  r0 = move loaded  +1
    56'h8c200120000006,  // 2500  r16 = multiply_folded r0, r9  +6
    56'h6c000800035781,  // 2501  call _affine  +1
    56'h08280000000000,  // 2502  r20 = move r0
    56'h082a0020000000,  // 2503  r21 = move r1
    56'h08060120000000,  // 2504  r3 = move r9
    56'h08160140000000,  // 2505  r11 = move r10
    56'h080e0080000000,  // 2506  r7 = move r4
    56'h081000a0000000,  // 2507  r8 = move r5
    56'h081800c0000000,  // 2508  r12 = move r6
    56'h081a01e0000000,  // 2509  r13 = move r15
    56'h081c0200000000,  // 2510  r14 = move r16
    56'h44123000000300,  // 2511  f9 = logic f6, 12
    56'h44103800000300,  // 2512  f8 = logic f7, 12
    56'h6c000800035781,  // 2513  call _affine  +1
    56'h08000000000000,  // 2514  r0 = move r0
    56'h08020020000000,  // 2515  r1 = move r1
    56'h1c020280000000,  // 2516  r1 = subtract_modular r0, r20
    56'h1c060aa0000000,  // 2517  r3 = subtract_modular r1, r21
    56'h380c0020000000,  // 2518  f6 = test_zero r1
    56'h50000000014007,  // 2519  loaded = load a  +7
    56'h9002a280000000,  // 2520  r1 = square_folded r20
    56'h0a880000000000,  // 2521  r4 = move loaded
    56'h1808aaa0000000,  // 2522  r4 = add_modular r21, r21
    56'h8c022120000000,  // 2523  r1 = multiply_folded r4, r9
    56'h0882088c000000,  // 2524  r1 = move f6 ? r4 : r1
    56'h5c020140003fc0,  // 2525  c1 = count_from r10, 255
    56'h30004820000000,  // 2526  divider = divide r9, r1
    56'h18080820000001,  // 2527  r4 = add_modular r1, r1  +1
    56'h18082020000001,  // 2528  r4 = add_modular r4, r1  +1
    56'h18022020000001,  // 2529  r1 = add_modular r4, r1  +1
    56'h0882182c000001,  // 2530  r1 = move f6 ? r1 : r3  +1
    56'h00000000000004,  // 2531  nop  +4
    56'h600008600278c1,  // 2532  loop c1 to 2531  +1
    56'h00000000000000,  // 2533  nop
    56'h04060000000000,  // 2534  r3 = quotient divider
    56'h380e0060000000,  // 2535  f7 = test_zero r3
    56'h8c060860000000,  // 2536  r3 = multiply_folded r1, r3
    56'h09820000007000,  // 2537  r1 = move #0
    56'h440e38e00000c0,  // 2538  f7 = logic f7, f7, 3
    56'h440c30e0000203,  // 2539  f6 = logic f6, f7, 8  +3
    56'h90061860000006,  // 2540  r3 = square_folded r3  +6
    56'h1c061a80000001,  // 2541  r3 = subtract_modular r3, r20  +1
    56'h1c061800000001,  // 2542  r3 = subtract_modular r3, r0  +1
    56'h0882182c000001,  // 2543  r1 = move f6 ? r1 : r3  +1
    56'h08bc080a000001,  // 2544  r30 = move f5 ? r0 : r1  +1
    56'h400a0000076000,  // 2545  f5 = test_bit folds
    56'h083c03c0000001,  // 2546  r30 = move r30  +1
    56'h440a28a00000c0,  // 2547  f5 = logic f5, f5, 3
    56'h6800000a02ae81,  // 2548  skip to 2746 unless f5  +1
    56'h6c001000017341,  // 2549  call _modulo_p  +1
    56'h08120080000001,  // 2550  r9 = move r4  +1
    56'h6c0008000176c1,  // 2551  call given_point  +1
    56'h380a0360000000,  // 2552  f5 = test_zero r27
    56'h08040360000001,  // 2553  r2 = move r27  +1
    56'h6c001000031301,  // 2554  call _recode_first  +1
    56'h44082000000300,  // 2555  f4 = logic f4, 12
    56'h44020800000300,  // 2556  f1 = logic f1, 12
    56'h082e0380000001,  // 2557  r23 = move r28  +1
    56'h6c000800034f01,  // 2558  call _recode_second  +1
    56'h44061800000300   // 2559  f3 = logic f3, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h44041000000300,  // 2560  f2 = logic f2, 12
    56'h6c001000017341,  // 2561  call _modulo_p  +1
    56'h08000080000000,  // 2562  r0 = move r4
    56'h50000000014007,  // 2563  loaded = load a  +7
    56'h00000000000000,  // 2564  nop
    56'h0a820000000001,  // 2565  r1 = move loaded  +1
    56'h240c0800000000,  // 2566  r6 = multiply_short r1, r0
    56'h50000000015007,  // 2567  loaded = load gx  +7
    56'h00000000000000,  // 2568  nop
    56'h0a820000000001,  // 2569  r1 = move loaded  +1
    56'h24100800000000,  // 2570  r8 = multiply_short r1, r0
    56'h50000000015807,  // 2571  loaded = load gy  +7
    56'h080e00c0000000,  // 2572  r7 = move r6
    56'h0a820000000001,  // 2573  r1 = move loaded  +1
    56'h24120800000000,  // 2574  r9 = multiply_short r1, r0
    56'h50000000001447,  // 2575  loaded = load operand0  +7
    56'h00000000000000,  // 2576  nop
    56'h0a820000000001,  // 2577  r1 = move loaded  +1
    56'h24140800000000,  // 2578  r10 = multiply_short r1, r0
    56'h50000000001647,  // 2579  loaded = load operand1  +7
    56'h00000000000000,  // 2580  nop
    56'h0a820000000001,  // 2581  r1 = move loaded  +1
    56'h2416080000000d,  // 2582  r11 = multiply_short r1, r0  +13
    56'h6c000800035c01,  // 2583  call ladder_start  +1
    56'h08180080000000,  // 2584  r12 = move r4
    56'h081a0020000000,  // 2585  r13 = move r1
    56'h081c0040000000,  // 2586  r14 = move r2
    56'h081e0060000000,  // 2587  r15 = move r3
    56'h082000a0000000,  // 2588  r16 = move r5
    56'h08140000000000,  // 2589  r10 = move r0
    56'h08100140000000,  // 2590  r8 = move r10
    56'h08120160000000,  // 2591  r9 = move r11
    56'h080e00c0000001,  // 2592  r7 = move r6  +1
    56'h6c000800035c01,  // 2593  call ladder_start  +1
    56'h08020080000000,  // 2594  r1 = move r4
    56'h08040020000000,  // 2595  r2 = move r1
    56'h08060040000000,  // 2596  r3 = move r2
    56'h08080060000000,  // 2597  r4 = move r3
    56'h080000a0000000,  // 2598  r0 = move r5
    56'h080a0000000000,  // 2599  r5 = move r0
    56'h50000000013800,  // 2600  loaded = load n_top_bit
    56'h440e00000003c0,  // 2601  f7 = logic 15
    56'h0a8c0000000000,  // 2602  r6 = move loaded
    56'h440c00000003c0,  // 2603  f6 = logic 15
    56'h5c0200c0003fc0,  // 2604  c1 = count_from r6, 255
    56'h080c0180000000,  // 2605  r6 = move r12
    56'h080e01a0000000,  // 2606  r7 = move r13
    56'h081001c0000000,  // 2607  r8 = move r14
    56'h081201e0000000,  // 2608  r9 = move r15
    56'h08140200000000,  // 2609  r10 = move r16
    56'h08160140000001,  // 2610  r11 = move r10  +1
    56'h4010080008b040,  // 2611  f8 = test_bit c1, bits0, 1
    56'h401208000a0841,  // 2612  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  // 2613  f10 = logic f8, f7, 6
    56'h089838d4000000,  // 2614  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  // 2615  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  // 2616  r15 = multiply_short r12, r10
    56'h089c4134000000,  // 2617  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  // 2618  f11 = logic f9, f6, 6
    56'h241871a0000000,  // 2619  r12 = multiply_short r14, r13
    56'h089c1896000000,  // 2620  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  // 2621  f6 = logic f9, 12
    56'h282669a0000000,  // 2622  r19 = square r13
    56'h089e1036000000   // 2623  r15 = move f11 ? r1 : r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h08a02076000000,  // 2624  r16 = move f11 ? r3 : r4
    56'h24287800000001,  // 2625  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  // 2626  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  // 2627  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  // 2628  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  // 2629  r14 = move f10 ? r7 : r6
    56'h242c7000000000,  // 2630  r22 = multiply_short r14, r0
    56'h1c247180000000,  // 2631  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  // 2632  r14 = subtract_modular r15, r12
    56'h24367140000000,  // 2633  r27 = multiply_short r14, r10
    56'h182871e0000001,  // 2634  r20 = add_modular r14, r15  +1
    56'h24367180000000,  // 2635  r27 = multiply_short r14, r12
    56'h1c2aa260000000,  // 2636  r21 = subtract_modular r20, r19
    56'h440e4000000300,  // 2637  f7 = logic f8, 12
    56'h242079c0000001,  // 2638  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  // 2639  r15 = subtract_modular r20, r14
    56'h28188200000000,  // 2640  r12 = square r16
    56'h182c7a80000000,  // 2641  r22 = add_modular r15, r20
    56'h1c2eb1c0000000,  // 2642  r23 = subtract_modular r22, r14
    56'h242e79c0000001,  // 2643  r23 = multiply_short r15, r14  +1
    56'h1c20d980000000,  // 2644  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  // 2645  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  // 2646  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  // 2647  r6 = multiply_short r19, r12  +1
    56'h1c2cb180000000,  // 2648  r22 = subtract_modular r22, r12
    56'h241c62e0000002,  // 2649  r14 = multiply_short r12, r23  +2
    56'h2426a1e0000002,  // 2650  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  // 2651  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  // 2652  r13 = add_modular r16, r14
    56'h241c59a0000000,  // 2653  r14 = multiply_short r11, r13
    56'h181cd9c0000000,  // 2654  r14 = add_modular r27, r14
    56'h180e31a0000000,  // 2655  r7 = add_modular r6, r13
    56'h24107260000001,  // 2656  r8 = multiply_short r14, r19  +1
    56'h1820b9c0000000,  // 2657  r16 = add_modular r23, r14
    56'h2418a9a0000001,  // 2658  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  // 2659  r12 = add_modular r19, r14
    56'h24068180000001,  // 2660  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  // 2661  r2 = add_modular r1, r12
    56'h2418b180000002,  // 2662  r12 = multiply_short r22, r12  +2
    56'h28006180000002,  // 2663  r0 = square r12  +2
    56'h240a7a20000001,  // 2664  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  // 2665  r9 = add_modular r12, r8
    56'h281469a0000004,  // 2666  r10 = square r13  +4
    56'h18086060000000,  // 2667  r4 = add_modular r12, r3
    56'h24167240000000,  // 2668  r11 = multiply_short r14, r18
    56'h60000820028cc1,  // 2669  loop c1 to 2611  +1
    56'h0000000000000a,  // 2670  nop  +10
    56'h440e38e00000c0,  // 2671  f7 = logic f7, f7, 3
    56'h088c30ee000000,  // 2672  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  // 2673  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  // 2674  f6 = logic f6, f6, 3
    56'h0886084c000000,  // 2675  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  // 2676  r4 = move f6 ? r4 : r3
    56'h50000000011007,  // 2677  loaded = load p_r_squared  +7
    56'h00000000000000,  // 2678  nop
    56'h0a900000000000,  // 2679  r8 = move loaded
    56'h50000000011800,  // 2680  loaded = load p_top_bit
    56'h08040100000000,  // 2681  r2 = move r8
    56'h0a920000000000,  // 2682  r9 = move loaded
    56'h50000000015007,  // 2683  loaded = load gx  +7
    56'h08140120000000,  // 2684  r10 = move r9
    56'h0a800000000000,  // 2685  r0 = move loaded
    56'h08160160000000,  // 2686  r11 = move r11
    56'h24180100000000   // 2687  r12 = multiply_short r0, r8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h50000000015807,  // 2688  loaded = load gy  +7
    56'h44082000000300,  // 2689  f4 = logic f4, 12
    56'h0a800000000000,  // 2690  r0 = move loaded
    56'h44020800000300,  // 2691  f1 = logic f1, 12
    56'h241a0100000000,  // 2692  r13 = multiply_short r0, r8
    56'h50000000001447,  // 2693  loaded = load operand0  +7
    56'h00000000000000,  // 2694  nop
    56'h0a800000000001,  // 2695  r0 = move loaded  +1
    56'h241c0100000000,  // 2696  r14 = multiply_short r0, r8
    56'h50000000001647,  // 2697  loaded = load operand1  +7
    56'h00000000000000,  // 2698  nop
    56'h0a800000000001,  // 2699  r0 = move loaded  +1
    56'h241e010000000d,  // 2700  r15 = multiply_short r0, r8  +13
    56'h6c000800036081,  // 2701  call _affine  +1
    56'h08260000000000,  // 2702  r19 = move r0
    56'h08280020000000,  // 2703  r20 = move r1
    56'h08040100000000,  // 2704  r2 = move r8
    56'h08140120000000,  // 2705  r10 = move r9
    56'h080c0060000000,  // 2706  r6 = move r3
    56'h080e0080000000,  // 2707  r7 = move r4
    56'h081600a0000000,  // 2708  r11 = move r5
    56'h081801c0000000,  // 2709  r12 = move r14
    56'h081a01e0000000,  // 2710  r13 = move r15
    56'h44081800000300,  // 2711  f4 = logic f3, 12
    56'h44021000000300,  // 2712  f1 = logic f2, 12
    56'h6c000800036081,  // 2713  call _affine  +1
    56'h08000000000000,  // 2714  r0 = move r0
    56'h08020020000000,  // 2715  r1 = move r1
    56'h1c020260000000,  // 2716  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  // 2717  r2 = subtract_modular r1, r20
    56'h38020020000000,  // 2718  f1 = test_zero r1
    56'h50000000014007,  // 2719  loaded = load a  +7
    56'h28029a60000000,  // 2720  r1 = square r19
    56'h0a860000000000,  // 2721  r3 = move loaded
    56'h1806a280000000,  // 2722  r3 = add_modular r20, r20
    56'h24021900000000,  // 2723  r1 = multiply_short r3, r8
    56'h08820862000000,  // 2724  r1 = move f1 ? r3 : r1
    56'h5c020120003fc0,  // 2725  c1 = count_from r9, 255
    56'h30004020000007,  // 2726  divider = divide r8, r1  +7
    56'h18060820000001,  // 2727  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 2728  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 2729  r1 = add_modular r3, r1  +1
    56'h08821022000001,  // 2730  r1 = move f1 ? r1 : r2  +1
    56'h00000000000004,  // 2731  nop  +4
    56'h6000086002aac1,  // 2732  loop c1 to 2731  +1
    56'h00000000000000,  // 2733  nop
    56'h04040000000000,  // 2734  r2 = quotient divider
    56'h38040040000000,  // 2735  f2 = test_zero r2
    56'h24040840000000,  // 2736  r2 = multiply_short r1, r2
    56'h09820000007000,  // 2737  r1 = move #0
    56'h440410400000c0,  // 2738  f2 = logic f2, f2, 3
    56'h4402084000020a,  // 2739  f1 = logic f1, f2, 8  +10
    56'h2804104000000d,  // 2740  r2 = square r2  +13
    56'h1c041260000001,  // 2741  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  // 2742  r2 = subtract_modular r2, r0  +1
    56'h08821022000001,  // 2743  r1 = move f1 ? r1 : r2  +1
    56'h0880080a000001,  // 2744  r0 = move f5 ? r0 : r1  +1
    56'h25bc000000704d,  // 2745  r30 = multiply_short r0, #1  +13
    56'h083a03c0000001,  // 2746  r29 = move r30  +1
    56'h6c001000033141,  // 2747  call modulo_n  +1
    56'h08000320000001,  // 2748  r0 = move r25  +1
    56'h2400e800000000,  // 2749  r0 = multiply_short r29, r0
    56'h2402c00000000d,  // 2750  r1 = multiply_short r24, r0  +13
    56'h1c000020000001   // 2751  r0 = subtract_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h38020000000002,  // 2752  f1 = test_zero r0  +2
    56'h44020820000300,  // 2753  f1 = logic f1, f1, 12
    56'h74000002000040,  // 2754  report f1, 1
    56'h70000000000001,  // 2755  return  +1
    // absorb_message
    56'h6c000800036501,  // 2756  call begin_chosen  +1
    56'h78000000000002,  // 2757  receive  +2
    56'h50000000000200,  // 2758  loaded = load chunk_length
    56'h09800000007781,  // 2759  r0 = move #256  +1
    56'h16800000000001,  // 2760  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2761  f1 = test_negative r0  +2
    56'h6800000202b341,  // 2762  skip to 2765 unless f1  +1
    56'h74000000000200,  // 2763  report 8
    56'h7c000000000000,  // 2764  halt
    56'h40020000004200,  // 2765  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 2766  loaded = load chunk_length
    56'h00000000000000,  // 2767  nop
    56'h440208200000c0,  // 2768  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2769  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 2770  sha2_absorb c1, chunk0  +2
    56'h6800000202b141,  // 2771  skip to 2757 unless f1  +1
    56'h70000000000001,  // 2772  return  +1
    // sign_deterministically
    56'h6c000800036501,  // 2773  call begin_chosen  +1
    56'h50000000013800,  // 2774  loaded = load n_top_bit
    56'h09be00000070c0,  // 2775  r31 = move #3
    56'h0ac00000000001,  // 2776  r32 = move loaded  +1
    56'h6c000800036a01,  // 2777  call shifted_right  +1
    56'h08000420000000,  // 2778  r0 = move r33
    56'h50000000002440,  // 2779  loaded = load operand5
    56'h11800000007040,  // 2780  r0 = add r0, #1
    56'h0a820000000000,  // 2781  r1 = move loaded
    56'h54000000005287,  // 2782  candidate_bytes0 = store r0  +7
    56'h10000820000000,  // 2783  r0 = add r1, r1
    56'h50000000013800,  // 2784  loaded = load n_top_bit
    56'h10000000000001,  // 2785  r0 = add r0, r0  +1
    56'h10000000000001,  // 2786  r0 = add r0, r0  +1
    56'h16800000000001,  // 2787  r0 = subtract r0, loaded  +1
    56'h15be0000007040,  // 2788  r31 = subtract r0, #1
    56'h50000000001c47,  // 2789  loaded = load operand4  +7
    56'h00000000000000,  // 2790  nop
    56'h0ac00000000001,  // 2791  r32 = move loaded  +1
    56'h6c000800036a01,  // 2792  call shifted_right  +1
    56'h08000420000001,  // 2793  r0 = move r33  +1
    56'h6c001000033141,  // 2794  call modulo_n  +1
    56'h24000320000000,  // 2795  r0 = multiply_short r0, r25
    56'h09800000007780,  // 2796  r0 = move #256
    56'h09800000007000,  // 2797  r0 = move #0
    56'h54000000005680,  // 2798  separators = store r0
    56'h540000000056c7,  // 2799  mac_key = store r0  +7
    56'h00000000000000,  // 2800  nop
    56'h09800000007000,  // 2801  r0 = move #0
    56'h25840000007040,  // 2802  r2 = multiply_short r0, #1
    56'h540000000058c7,  // 2803  mac_key = store r0, 8  +7
    56'h09800000007980,  // 2804  r0 = move constant[486]
    56'h09820000007983,  // 2805  r1 = move constant[486]  +3
    56'h54000040005487,  // 2806  reduced_digest = store r2  +7
    56'h54000000005ac7,  // 2807  mac_value = store r0  +7
    56'h00000000000000,  // 2808  nop
    56'h54000020005cc7,  // 2809  mac_value = store r1, 8  +7
    56'h00000000000001,  // 2810  nop  +1
    56'h6c000800036f41,  // 2811  call _begin_mac  +1
    56'h58020000000040,  // 2812  c1 = count 1
    56'h78000c20015a02,  // 2813  sha2_absorb c1, separators  +2
    56'h50000000005280,  // 2814  loaded = load candidate_bytes0
    56'h00000000000000   // 2815  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h5e820000000802,  // 2816  c1 = count_from loaded, 32  +2
    56'h78000c40000902,  // 2817  sha2_absorb_integer c1, key  +2
    56'h50000000005280,  // 2818  loaded = load candidate_bytes0
    56'h00000000000000,  // 2819  nop
    56'h5e820000000802,  // 2820  c1 = count_from loaded, 32  +2
    56'h78000c40015202,  // 2821  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000037101,  // 2822  call _update_key  +1
    56'h6c000800036f41,  // 2823  call _begin_mac  +1
    56'h58020000000040,  // 2824  c1 = count 1
    56'h78000c20015a42,  // 2825  sha2_absorb c1, separators, 1  +2
    56'h50000000005280,  // 2826  loaded = load candidate_bytes0
    56'h00000000000000,  // 2827  nop
    56'h5e820000000802,  // 2828  c1 = count_from loaded, 32  +2
    56'h78000c40000902,  // 2829  sha2_absorb_integer c1, key  +2
    56'h50000000005280,  // 2830  loaded = load candidate_bytes0
    56'h00000000000000,  // 2831  nop
    56'h5e820000000802,  // 2832  c1 = count_from loaded, 32  +2
    56'h78000c40015202,  // 2833  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000037101,  // 2834  call _update_key  +1
    56'h58020000003fc0,  // 2835  c1 = count 255
    56'h09800000007001,  // 2836  r0 = move #0  +1
    56'h54000000005ec7,  // 2837  candidate = store r0  +7
    56'h00000000000001,  // 2838  nop  +1
    56'h6c001800037401,  // 2839  call _update_value  +1
    56'h50000000005280,  // 2840  loaded = load candidate_bytes0
    56'h00000000000000,  // 2841  nop
    56'h5e840000000802,  // 2842  c2 = count_from loaded, 32  +2
    56'h780014c0017b02,  // 2843  candidate = sha2_finish_integer c2  +2
    56'h50000000005280,  // 2844  loaded = load candidate_bytes0
    56'h00000000000000,  // 2845  nop
    56'h0a800000000000,  // 2846  r0 = move loaded
    56'h50000000013800,  // 2847  loaded = load n_top_bit
    56'h10000000000001,  // 2848  r0 = add r0, r0  +1
    56'h10000000000001,  // 2849  r0 = add r0, r0  +1
    56'h10000000000001,  // 2850  r0 = add r0, r0  +1
    56'h16800000000001,  // 2851  r0 = subtract r0, loaded  +1
    56'h15be0000007040,  // 2852  r31 = subtract r0, #1
    56'h50000000005ec7,  // 2853  loaded = load candidate  +7
    56'h00000000000000,  // 2854  nop
    56'h0ac00000000001,  // 2855  r32 = move loaded  +1
    56'h6c000800036a01,  // 2856  call shifted_right  +1
    56'h08000420000000,  // 2857  r0 = move r33
    56'h50000000012007,  // 2858  loaded = load n  +7
    56'h38020000000000,  // 2859  f1 = test_zero r0
    56'h16820000000001,  // 2860  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 2861  f2 = test_negative r1
    56'h440208200000c1,  // 2862  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 2863  f1 = logic f2, f1, 8
    56'h44020820000300,  // 2864  f1 = logic f1, f1, 12
    56'h6800000202cdc1,  // 2865  skip to 2871 unless f1  +1
    56'h08300000000001,  // 2866  r24 = move r0  +1
    56'h6c000800019cc1,  // 2867  call _sign  +1
    56'h44020800000300,  // 2868  f1 = logic f1, 12
    56'h6800000202cdc1,  // 2869  skip to 2871 unless f1  +1
    56'h7c000000000000,  // 2870  halt
    56'h6c002000037701,  // 2871  call reject  +1
    56'h6000082002c501,  // 2872  loop c1 to 2836  +1
    56'h74000000000380,  // 2873  report 14
    56'h70000000000001,  // 2874  return  +1
    // hashed_message
    56'h6c00000002b101,  // 2875  call absorb_message  +1
    56'h50000000002c40,  // 2876  loaded = load operand6
    56'h098600000078c0,  // 2877  r3 = move #32
    56'h0a800000000000,  // 2878  r0 = move loaded
    56'h09880000007000   // 2879  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h158400000078c1,  // 2880  r2 = subtract r0, #32  +1
    56'h34020040000002,  // 2881  f1 = test_negative r2  +2
    56'h54801802002440,  // 2882  operand5 = store f1 ? r0 : r3
    56'h540000800060c7,  // 2883  digest_integer = store r4  +7
    56'h50000000002440,  // 2884  loaded = load operand5
    56'h00000000000000,  // 2885  nop
    56'h5e820000000802,  // 2886  c1 = count_from loaded, 32  +2
    56'h78000cc0018302,  // 2887  digest_integer = sha2_finish_integer c1  +2
    56'h500000000060c7,  // 2888  loaded = load digest_integer  +7
    56'h09840000007000,  // 2889  r2 = move #0
    56'h0a800000000000,  // 2890  r0 = move loaded
    56'h09860000007000,  // 2891  r3 = move #0
    56'h54000000001c48,  // 2892  operand4 = store r0  +8
    56'h09800000007000,  // 2893  r0 = move #0
    56'h54000040001e88,  // 2894  operand4 = store r2, 9  +8
    56'h09840000007000,  // 2895  r2 = move #0
    56'h540000600020c8,  // 2896  operand4 = store r3, 18  +8
    56'h09860000007000,  // 2897  r3 = move #0
    56'h54000000002308,  // 2898  operand4 = store r0, 27  +8
    56'h09800000007000,  // 2899  r0 = move #0
    56'h54000040002548,  // 2900  operand4 = store r2, 36  +8
    56'h09840000007000,  // 2901  r2 = move #0
    56'h54000060002788,  // 2902  operand4 = store r3, 45  +8
    56'h00000000000000,  // 2903  nop
    56'h540000000029c8,  // 2904  operand4 = store r0, 54  +8
    56'h00000000000000,  // 2905  nop
    56'h54000040002c00,  // 2906  operand4 = store r2, 63
    56'h00000000000001,  // 2907  nop  +1
    56'h70001000000001,  // 2908  return  +1
    // clear_working_values
    56'h0000000000000d,  // 2909  nop  +13
    56'h09800000007000,  // 2910  r0 = move #0
    56'h09820000007000,  // 2911  r1 = move #0
    56'h09840000007000,  // 2912  r2 = move #0
    56'h09860000007000,  // 2913  r3 = move #0
    56'h09880000007000,  // 2914  r4 = move #0
    56'h098a0000007000,  // 2915  r5 = move #0
    56'h098c0000007000,  // 2916  r6 = move #0
    56'h098e0000007000,  // 2917  r7 = move #0
    56'h09900000007000,  // 2918  r8 = move #0
    56'h09920000007000,  // 2919  r9 = move #0
    56'h09940000007000,  // 2920  r10 = move #0
    56'h09960000007000,  // 2921  r11 = move #0
    56'h09980000007000,  // 2922  r12 = move #0
    56'h099a0000007000,  // 2923  r13 = move #0
    56'h099c0000007000,  // 2924  r14 = move #0
    56'h099e0000007000,  // 2925  r15 = move #0
    56'h09a00000007000,  // 2926  r16 = move #0
    56'h09a20000007000,  // 2927  r17 = move #0
    56'h09a40000007000,  // 2928  r18 = move #0
    56'h09a60000007000,  // 2929  r19 = move #0
    56'h09a80000007000,  // 2930  r20 = move #0
    56'h09aa0000007000,  // 2931  r21 = move #0
    56'h09ac0000007000,  // 2932  r22 = move #0
    56'h09ae0000007000,  // 2933  r23 = move #0
    56'h09b00000007000,  // 2934  r24 = move #0
    56'h09b20000007000,  // 2935  r25 = move #0
    56'h09b40000007000,  // 2936  r26 = move #0
    56'h09b60000007000,  // 2937  r27 = move #0
    56'h09b80000007000,  // 2938  r28 = move #0
    56'h09ba0000007000,  // 2939  r29 = move #0
    56'h09bc0000007000,  // 2940  r30 = move #0
    56'h09be0000007000,  // 2941  r31 = move #0
    56'h09c00000007000,  // 2942  r32 = move #0
    56'h09c20000007000   // 2943  r33 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h09c40000007000,  // 2944  r34 = move #0
    56'h09c60000007000,  // 2945  r35 = move #0
    56'h09c80000007000,  // 2946  r36 = move #0
    56'h09ca0000007000,  // 2947  r37 = move #0
    56'h09cc0000007000,  // 2948  r38 = move #0
    56'h09ce0000007000,  // 2949  r39 = move #0
    56'h09d00000007000,  // 2950  r40 = move #0
    56'h09d20000007000,  // 2951  r41 = move #0
    56'h09d40000007000,  // 2952  r42 = move #0
    56'h09d60000007000,  // 2953  r43 = move #0
    56'h09d80000007000,  // 2954  r44 = move #0
    56'h09da0000007000,  // 2955  r45 = move #0
    56'h09dc0000007000,  // 2956  r46 = move #0
    56'h09de0000007000,  // 2957  r47 = move #0
    56'h09e00000007000,  // 2958  r48 = move #0
    56'h09e20000007000,  // 2959  r49 = move #0
    56'h09e40000007000,  // 2960  r50 = move #0
    56'h09e60000007000,  // 2961  r51 = move #0
    56'h09e80000007000,  // 2962  r52 = move #0
    56'h09ea0000007000,  // 2963  r53 = move #0
    56'h09ec0000007000,  // 2964  r54 = move #0
    56'h09ee0000007000,  // 2965  r55 = move #0
    56'h09f00000007000,  // 2966  r56 = move #0
    56'h09f20000007000,  // 2967  r57 = move #0
    56'h09f40000007000,  // 2968  r58 = move #0
    56'h09f60000007000,  // 2969  r59 = move #0
    56'h09f80000007000,  // 2970  r60 = move #0
    56'h09fa0000007000,  // 2971  r61 = move #0
    56'h09fc0000007000,  // 2972  r62 = move #0
    56'h09fe0000007000,  // 2973  r63 = move #0
    56'h44020000000000,  // 2974  f1 = logic
    56'h44040000000000,  // 2975  f2 = logic
    56'h44060000000000,  // 2976  f3 = logic
    56'h44080000000000,  // 2977  f4 = logic
    56'h440a0000000000,  // 2978  f5 = logic
    56'h440c0000000000,  // 2979  f6 = logic
    56'h440e0000000000,  // 2980  f7 = logic
    56'h44100000000000,  // 2981  f8 = logic
    56'h44120000000000,  // 2982  f9 = logic
    56'h44140000000000,  // 2983  f10 = logic
    56'h44160000000000,  // 2984  f11 = logic
    56'h44180000000000,  // 2985  f12 = logic
    56'h441a0000000000,  // 2986  f13 = logic
    56'h441c0000000000,  // 2987  f14 = logic
    56'h441e0000000000,  // 2988  f15 = logic
    56'h48000000000000,  // 2989  index = start_index
    56'h54000000000007,  // 2990  nonce = store r0  +7
    56'h54000000000200,  // 2991  chunk_length = store r0
    56'h54000000000448,  // 2992  chunk0 = store r0  +8
    56'h54000000003b00,  // 2993  folds = store r0
    56'h54000000000688,  // 2994  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 2995  nop
    56'h540000000008c8,  // 2996  chunk0 = store r0, 18  +8
    56'h54000000004540,  // 2997  has_prefix = store r0
    56'h54000000000b08,  // 2998  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 2999  nop
    56'h54000000000d48,  // 3000  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 3001  nop
    56'h54000000000f88,  // 3002  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 3003  nop
    56'h540000000011c8,  // 3004  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 3005  nop
    56'h54000000001400,  // 3006  chunk0 = store r0, 63
    56'h54000000002c87   // 3007  result0 = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h54000000002e87,  // 3008  result1 = store r0  +7
    56'h54000000003688,  // 3009  digits = store r0  +8
    56'h540000000038c8,  // 3010  other_digits = store r0  +8
    56'h54000000003b48,  // 3011  whole_digest = store r0  +8
    56'h54000000005680,  // 3012  separators = store r0
    56'h54000000003d86,  // 3013  whole_digest = store r0, 9  +6
    56'h54000000003f48,  // 3014  prehash = store r0  +8
    56'h00000000000000,  // 3015  nop
    56'h54000000004186,  // 3016  prehash = store r0, 9  +6
    56'h54000000004347,  // 3017  label = store r0  +7
    56'h54000000004588,  // 3018  bits0 = store r0  +8
    56'h540000000047c8,  // 3019  entropy = store r0  +8
    56'h00000000000000,  // 3020  nop
    56'h54000000004a00,  // 3021  entropy = store r0, 9
    56'h54000000004a47,  // 3022  comb_digits = store r0  +7
    56'h54000000004c47,  // 3023  joint_digits0 = store r0  +7
    56'h54000000004e47,  // 3024  joint_digits1 = store r0  +7
    56'h54000000005048,  // 3025  bits1 = store r0  +8
    56'h54000000005287,  // 3026  candidate_bytes0 = store r0  +7
    56'h54000000005487,  // 3027  reduced_digest = store r0  +7
    56'h540000000056c8,  // 3028  mac_key = store r0  +8
    56'h50000000000000,  // 3029  loaded = load nonce
    56'h54000000005906,  // 3030  mac_key = store r0, 9  +6
    56'h54000000005ac8,  // 3031  mac_value = store r0  +8
    56'h2c000000000000,  // 3032  set_modulus r0, r0
    56'h54000000005d06,  // 3033  mac_value = store r0, 9  +6
    56'h54000000005ec7,  // 3034  candidate = store r0  +7
    56'h540000000060c7,  // 3035  digest_integer = store r0  +7
    56'h540000000062c8,  // 3036  wide = store r0  +8
    56'h00000000000000,  // 3037  nop
    56'h54000000006506,  // 3038  wide = store r0, 9  +6
    56'h540000000066c8,  // 3039  mac_inner = store r0  +8
    56'h00000000000000,  // 3040  nop
    56'h54000000006906,  // 3041  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 3042  nop  +1
    56'h30000000000000,  // 3043  divider = divide r0, r0
    56'h04020000000000,  // 3044  r1 = quotient divider
    56'h20020000000000,  // 3045  r1 = multiply r0, r0
    56'h24020000000000,  // 3046  r1 = multiply_short r0, r0
    56'h28020000000008,  // 3047  r1 = square r0  +8
    56'h8c020000000000,  // 3048  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 3049  r1 = square_folded r0  +5
    56'h0982000000700f,  // 3050  r1 = move #0  +15
    56'h58020000001000,  // 3051  c1 = count 64
    56'h78000c00000002,  // 3052  sha2_begin c1  +2
    56'h780004a0000002,  // 3053  sha2_finish  +2
    56'h780004e0000002,  // 3054  sha2_swap  +2
    56'h58020000001000,  // 3055  c1 = count 64
    56'h78000c00000002,  // 3056  sha2_begin c1  +2
    56'h780004a0000002,  // 3057  sha2_finish  +2
    56'h70000000000001,  // 3058  return  +1
    // _begin_challenge
    56'h6c000800014381,  // 3059  call begin_hash  +1
    56'h58020000000800,  // 3060  c1 = count 32
    56'h78000c2000b202,  // 3061  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 3062  c1 = count 32
    56'h78000c2000d202,  // 3063  sha2_absorb c1, own_public  +2
    56'h70001000000001,  // 3064  return  +1
    // _hash_to_scalar
    56'h58020000001000,  // 3065  c1 = count 64
    56'h78000ca0018b02,  // 3066  wide = sha2_finish c1  +2
    56'h6c001000037941,  // 3067  call reduce_wide  +1
    56'h08000000000001,  // 3068  r0 = move r0  +1
    56'h70000800000001,  // 3069  return  +1
    // multiply_add
    56'h09860000007600,  // 3070  r3 = move constant[472]
    56'h098800000079c1   // 3071  r4 = move constant[487]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [3583:0] Instructions48 = {
    56'h2c001880000000,  // 3072  set_modulus r3, r4
    56'h25820800007a0d,  // 3073  r1 = multiply_short r1, constant[488]  +13
    56'h2400002000000d,  // 3074  r0 = multiply_short r0, r1  +13
    56'h18060040000001,  // 3075  r3 = add_modular r0, r2  +1
    56'h70000800000001,  // 3076  return  +1
    // _ladder
    56'h34060020000000,  // 3077  f3 = test_negative r1
    56'h180c30c0000000,  // 3078  r6 = add_modular r6, r6
    56'h900e1040000000,  // 3079  r7 = square_folded r2
    56'h440618600000c0,  // 3080  f3 = logic f3, f3, 3
    56'h09920000007000,  // 3081  r9 = move #0
    56'h900e30c0000003,  // 3082  r7 = square_folded r6  +3
    56'h181038e0000001,  // 3083  r8 = add_modular r7, r7  +1
    56'h180440e0000000,  // 3084  r2 = add_modular r8, r7
    56'h8c0410e0000000,  // 3085  r2 = multiply_folded r2, r7
    56'h180410a0000000,  // 3086  r2 = add_modular r2, r5
    56'h900a38e0000000,  // 3087  r5 = square_folded r7
    56'h900e1040000000,  // 3088  r7 = square_folded r2
    56'h18101040000005,  // 3089  r8 = add_modular r2, r2  +5
    56'h1c0e3840000001,  // 3090  r7 = subtract_modular r7, r2  +1
    56'h1c0e3840000001,  // 3091  r7 = subtract_modular r7, r2  +1
    56'h1c043840000001,  // 3092  r2 = subtract_modular r7, r2  +1
    56'h8c0e4040000000,  // 3093  r7 = multiply_folded r8, r2
    56'h90101040000005,  // 3094  r8 = square_folded r2  +5
    56'h180e38a0000001,  // 3095  r7 = add_modular r7, r5  +1
    56'h680000060311c1,  // 3096  skip to 3143 unless f3  +1
    56'h440600000003c0,  // 3097  f3 = logic 15
    56'h5c040020003fc0,  // 3098  c2 = count_from r1, 255
    56'h08020120000000,  // 3099  r1 = move r9
    56'h08140040000000,  // 3100  r10 = move r2
    56'h081600a0000000,  // 3101  r11 = move r5
    56'h081800e0000000,  // 3102  r12 = move r7
    56'h081a0100000000,  // 3103  r13 = move r8
    56'h081c00c0000001,  // 3104  r14 = move r6  +1
    56'h4008100008b042,  // 3105  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 3106  f5 = logic f4, f3, 6
    56'h08a6616a000000,  // 3107  r19 = move f5 ? r11 : r12
    56'h08a4502a000000,  // 3108  r18 = move f5 ? r1 : r10
    56'h089e598a000000,  // 3109  r15 = move f5 ? r12 : r11
    56'h8c2891a0000000,  // 3110  r20 = multiply_folded r18, r13
    56'h8c2a7a60000000,  // 3111  r21 = multiply_folded r15, r19
    56'h089e094a000000,  // 3112  r15 = move f5 ? r10 : r1
    56'h44062000000300,  // 3113  f3 = logic f4, 12
    56'h8c1e79a0000000,  // 3114  r15 = multiply_folded r15, r13
    56'h90269a60000001,  // 3115  r19 = square_folded r19  +1
    56'h1c247a40000000,  // 3116  r18 = subtract_modular r15, r18
    56'h1c2ca2a0000000,  // 3117  r22 = subtract_modular r20, r21
    56'h8c1e7260000000,  // 3118  r15 = multiply_folded r14, r19
    56'h8c2cb2a0000000,  // 3119  r22 = multiply_folded r22, r21
    56'h1c1e7aa0000000,  // 3120  r15 = subtract_modular r15, r21
    56'h182eb280000000,  // 3121  r23 = add_modular r22, r20
    56'h8c2899e0000000,  // 3122  r20 = multiply_folded r19, r15
    56'h8c2aa2c0000001,  // 3123  r21 = multiply_folded r20, r22  +1
    56'h1c2eba60000000,  // 3124  r23 = subtract_modular r23, r19
    56'h8c029aa0000002,  // 3125  r1 = multiply_folded r19, r21  +2
    56'h1828b280000000,  // 3126  r20 = add_modular r22, r20
    56'h1826aa80000000,  // 3127  r19 = add_modular r21, r20
    56'h8c16a260000000,  // 3128  r11 = multiply_folded r20, r19
    56'h8c1eba60000000,  // 3129  r15 = multiply_folded r23, r19
    56'h18140a60000001,  // 3130  r10 = add_modular r1, r19  +1
    56'h901a9a60000000,  // 3131  r13 = square_folded r19
    56'h8c1c7a40000002,  // 3132  r14 = multiply_folded r15, r18  +2
    56'h18187960000000,  // 3133  r12 = add_modular r15, r11
    56'h60001020030841,  // 3134  loop c2 to 3105  +1
    56'h00000000000000   // 3135  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [3583:0] Instructions49 = {
    56'h440618600000c0,  // 3136  f3 = logic f3, f3, 3
    56'h08920946000000,  // 3137  r9 = move f3 ? r10 : r1
    56'h08845026000000,  // 3138  r2 = move f3 ? r1 : r10
    56'h088a5986000000,  // 3139  r5 = move f3 ? r12 : r11
    56'h088e6166000000,  // 3140  r7 = move f3 ? r11 : r12
    56'h081001a0000000,  // 3141  r8 = move r13
    56'h080c01c0000001,  // 3142  r6 = move r14  +1
    56'h080e0120000000,  // 3143  r7 = move r9
    56'h08100040000000,  // 3144  r8 = move r2
    56'h081200a0000000,  // 3145  r9 = move r5
    56'h081400c0000001,  // 3146  r10 = move r6  +1
    56'h70001000000001,  // 3147  return  +1
    // _recode_first
    56'h50000000012007,  // 3148  loaded = load n  +7
    56'h00000000000000,  // 3149  nop
    56'h0a820000000001,  // 3150  r1 = move loaded  +1
    56'h2c000820000000,  // 3151  set_modulus r1, r1
    56'h94020040000001,  // 3152  r1 = negate_modular r2  +1
    56'h14060840000001,  // 3153  r3 = subtract r1, r2  +1
    56'h34080060000002,  // 3154  f4 = test_negative r3  +2
    56'h08821028000000,  // 3155  r1 = move f4 ? r1 : r2
    56'h50000000016007,  // 3156  loaded = load n_shortfall  +7
    56'h15820800007040,  // 3157  r1 = subtract r1, #1
    56'h1e820800000000,  // 3158  r1 = subtract_modular r1, loaded
    56'h38020020000000,  // 3159  f1 = test_zero r1
    56'h10020820000001,  // 3160  r1 = add r1, r1  +1
    56'h54000020004588,  // 3161  bits0 = store r1  +8
    56'h00000000000001,  // 3162  nop  +1
    56'h70001000000001,  // 3163  return  +1
    // _ladder
    56'h340a0020000000,  // 3164  f5 = test_negative r1
    56'h18061860000000,  // 3165  r3 = add_modular r3, r3
    56'h28144100000000,  // 3166  r10 = square r8
    56'h440a28a00000c0,  // 3167  f5 = logic f5, f5, 3
    56'h09980000007000,  // 3168  r12 = move #0
    56'h2814186000000a,  // 3169  r10 = square r3  +10
    56'h18165140000001,  // 3170  r11 = add_modular r10, r10  +1
    56'h18105940000000,  // 3171  r8 = add_modular r11, r10
    56'h24104140000000,  // 3172  r8 = multiply_short r8, r10
    56'h18104120000000,  // 3173  r8 = add_modular r8, r9
    56'h28125140000000,  // 3174  r9 = square r10
    56'h28144100000000,  // 3175  r10 = square r8
    56'h1816410000000c,  // 3176  r11 = add_modular r8, r8  +12
    56'h1c145100000001,  // 3177  r10 = subtract_modular r10, r8  +1
    56'h1c145100000001,  // 3178  r10 = subtract_modular r10, r8  +1
    56'h1c105100000001,  // 3179  r8 = subtract_modular r10, r8  +1
    56'h24145900000000,  // 3180  r10 = multiply_short r11, r8
    56'h2816410000000c,  // 3181  r11 = square r8  +12
    56'h18145120000001,  // 3182  r10 = add_modular r10, r9  +1
    56'h6800000a032741,  // 3183  skip to 3229 unless f5  +1
    56'h440a00000003c0,  // 3184  f5 = logic 15
    56'h5c040020003fc0,  // 3185  c2 = count_from r1, 255
    56'h08020180000000,  // 3186  r1 = move r12
    56'h081a0100000000,  // 3187  r13 = move r8
    56'h081c0120000000,  // 3188  r14 = move r9
    56'h081e0140000000,  // 3189  r15 = move r10
    56'h08200160000000,  // 3190  r16 = move r11
    56'h08220060000001,  // 3191  r17 = move r3  +1
    56'h400c100008b042,  // 3192  f6 = test_bit c2, bits0, 1  +2
    56'h440e30a0000180,  // 3193  f7 = logic f6, f5, 6
    56'h08a471ee000000,  // 3194  r18 = move f7 ? r15 : r14
    56'h08a879ce000000,  // 3195  r20 = move f7 ? r14 : r15
    56'h08a409ae000000,  // 3196  r18 = move f7 ? r13 : r1
    56'h242a9280000000,  // 3197  r21 = multiply_short r18, r20
    56'h08a6682e000000,  // 3198  r19 = move f7 ? r1 : r13
    56'h24249200000000   // 3199  r18 = multiply_short r18, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions49)) u_instructions49 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[49])
  );

  localparam logic [3583:0] Instructions50 = {
    56'h24249a00000000,  // 3200  r18 = multiply_short r19, r16
    56'h1c269260000000,  // 3201  r19 = subtract_modular r18, r19
    56'h2828a280000000,  // 3202  r20 = square r20
    56'h440a3000000307,  // 3203  f5 = logic f6, 12  +7
    56'h24248a80000001,  // 3204  r18 = multiply_short r17, r20  +1
    56'h1c2c92a0000001,  // 3205  r22 = subtract_modular r18, r21  +1
    56'h1c2c92a0000000,  // 3206  r22 = subtract_modular r18, r21
    56'h2424a2c0000000,  // 3207  r18 = multiply_short r20, r22
    56'h242692c0000000,  // 3208  r19 = multiply_short r18, r22
    56'h2426b2a0000000,  // 3209  r19 = multiply_short r22, r21
    56'h1824b240000001,  // 3210  r18 = add_modular r22, r18  +1
    56'h1c2c9280000001,  // 3211  r22 = subtract_modular r18, r20  +1
    56'h2402a2a0000004,  // 3212  r1 = multiply_short r20, r21  +4
    56'h24229260000002,  // 3213  r17 = multiply_short r18, r19  +2
    56'h18249a40000000,  // 3214  r18 = add_modular r19, r18
    56'h18269a40000000,  // 3215  r19 = add_modular r19, r18
    56'h2424b240000000,  // 3216  r18 = multiply_short r22, r18
    56'h241c9a80000000,  // 3217  r14 = multiply_short r19, r20
    56'h28209240000001,  // 3218  r16 = square r18  +1
    56'h181a0a4000000a,  // 3219  r13 = add_modular r1, r18  +10
    56'h181e91c0000000,  // 3220  r15 = add_modular r18, r14
    56'h60001020031e01,  // 3221  loop c2 to 3192  +1
    56'h440a28a00000c0,  // 3222  f5 = logic f5, f5, 3
    56'h089809aa000000,  // 3223  r12 = move f5 ? r13 : r1
    56'h0890682a000000,  // 3224  r8 = move f5 ? r1 : r13
    56'h089271ea000000,  // 3225  r9 = move f5 ? r15 : r14
    56'h089479ca000000,  // 3226  r10 = move f5 ? r14 : r15
    56'h08160200000000,  // 3227  r11 = move r16
    56'h08060220000001,  // 3228  r3 = move r17  +1
    56'h08140180000000,  // 3229  r10 = move r12
    56'h08160100000000,  // 3230  r11 = move r8
    56'h08180120000000,  // 3231  r12 = move r9
    56'h081a0060000001,  // 3232  r13 = move r3  +1
    56'h70001000000001,  // 3233  return  +1
    // _digest_misfits
    56'h09800000007a41,  // 3234  r0 = move constant[489]  +1
    56'h2c000000000000,  // 3235  set_modulus r0, r0
    56'h09800000007040,  // 3236  r0 = move #1
    56'h40020000048800,  // 3237  f1 = test_bit operand5
    56'h09840000007780,  // 3238  r2 = move #256
    56'h40020000048840,  // 3239  f1 = test_bit operand5, 1
    56'h08840042000000,  // 3240  r2 = move f1 ? r2 : r0
    56'h09840000007a80,  // 3241  r2 = move #65536
    56'h24000040000000,  // 3242  r0 = multiply_short r0, r2
    56'h08840042000000,  // 3243  r2 = move f1 ? r2 : r0
    56'h40020000048880,  // 3244  f1 = test_bit operand5, 2
    56'h09860000007ac0,  // 3245  r3 = move constant[491]
    56'h400200000488c0,  // 3246  f1 = test_bit operand5, 3
    56'h08860062000000,  // 3247  r3 = move f1 ? r3 : r0
    56'h09880000007b00,  // 3248  r4 = move constant[492]
    56'h40020000048900,  // 3249  f1 = test_bit operand5, 4
    56'h08880082000000,  // 3250  r4 = move f1 ? r4 : r0
    56'h098a0000007b40,  // 3251  r5 = move constant[493]
    56'h50000000002440,  // 3252  loaded = load operand5
    56'h088a00a2000001,  // 3253  r5 = move f1 ? r5 : r0  +1
    56'h098000000078c0,  // 3254  r0 = move #32
    56'h24000040000000,  // 3255  r0 = multiply_short r0, r2
    56'h16800000000001,  // 3256  r0 = subtract r0, loaded  +1
    56'h34020000000000,  // 3257  f1 = test_negative r0
    56'h50000000001c47,  // 3258  loaded = load operand4  +7
    56'h00000000000000,  // 3259  nop
    56'h0a840000000000,  // 3260  r2 = move loaded
    56'h2400006000000d,  // 3261  r0 = multiply_short r0, r3  +13
    56'h2400008000000d,  // 3262  r0 = multiply_short r0, r4  +13
    56'h240000a000000d   // 3263  r0 = multiply_short r0, r5  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions50)) u_instructions50 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[50])
  );

  localparam logic [3583:0] Instructions51 = {
    56'h14001000000001,  // 3264  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 3265  f2 = test_negative r0  +2
    56'h440410400000c0,  // 3266  f2 = logic f2, f2, 3
    56'h44020840000380,  // 3267  f1 = logic f1, f2, 14
    56'h70000800000001,  // 3268  return  +1
    // modulo_n
    56'h50000000012007,  // 3269  loaded = load n  +7
    56'h00000000000000,  // 3270  nop
    56'h0a820000000000,  // 3271  r1 = move loaded
    56'h50000000012807,  // 3272  loaded = load n_inverse  +7
    56'h00000000000000,  // 3273  nop
    56'h0a840000000001,  // 3274  r2 = move loaded  +1
    56'h2c000840000000,  // 3275  set_modulus r1, r2
    56'h50000000013007,  // 3276  loaded = load n_r_squared  +7
    56'h00000000000000,  // 3277  nop
    56'h0ab20000000000,  // 3278  r25 = move loaded
    56'h50000000013800,  // 3279  loaded = load n_top_bit
    56'h00000000000000,  // 3280  nop
    56'h0ab40000000001,  // 3281  r26 = move loaded  +1
    56'h70001000000001,  // 3282  return  +1
    // identify
    56'h50000000010007,  // 3283  loaded = load p  +7
    56'h00000000000000,  // 3284  nop
    56'h0a800000000000,  // 3285  r0 = move loaded
    56'h50000000014007,  // 3286  loaded = load a  +7
    56'h15840000007840,  // 3287  r2 = subtract r0, constant[481]
    56'h0a820000000000,  // 3288  r1 = move loaded
    56'h50000000014807,  // 3289  loaded = load b  +7
    56'h38020040000000,  // 3290  f1 = test_zero r2
    56'h0a840000000000,  // 3291  r2 = move loaded
    56'h50000000012007,  // 3292  loaded = load n  +7
    56'h15880800007300,  // 3293  r4 = subtract r1, constant[460]
    56'h0a860000000000,  // 3294  r3 = move loaded
    56'h50000000015007,  // 3295  loaded = load gx  +7
    56'h38040080000000,  // 3296  f2 = test_zero r4
    56'h0a880000000000,  // 3297  r4 = move loaded
    56'h50000000015807,  // 3298  loaded = load gy  +7
    56'h44020840000200,  // 3299  f1 = logic f1, f2, 8
    56'h0a8a0000000000,  // 3300  r5 = move loaded
    56'h158c1000007b80,  // 3301  r6 = subtract r2, constant[494]
    56'h158c1800007280,  // 3302  r6 = subtract r3, constant[458]
    56'h380400c0000000,  // 3303  f2 = test_zero r6
    56'h380400c0000000,  // 3304  f2 = test_zero r6
    56'h158c2000006800,  // 3305  r6 = subtract r4, constant[416]
    56'h44020840000200,  // 3306  f1 = logic f1, f2, 8
    56'h44020840000200,  // 3307  f1 = logic f1, f2, 8
    56'h380400c0000000,  // 3308  f2 = test_zero r6
    56'h15802800007bc0,  // 3309  r0 = subtract r5, constant[495]
    56'h158c0000007880,  // 3310  r6 = subtract r0, constant[482]
    56'h44020840000200,  // 3311  f1 = logic f1, f2, 8
    56'h38040000000000,  // 3312  f2 = test_zero r0
    56'h380400c0000000,  // 3313  f2 = test_zero r6
    56'h15800800007000,  // 3314  r0 = subtract r1, #0
    56'h44020840000200,  // 3315  f1 = logic f1, f2, 8
    56'h38060000000000,  // 3316  f3 = test_zero r0
    56'h158010000071c0,  // 3317  r0 = subtract r2, #7
    56'h158218000072c0,  // 3318  r1 = subtract r3, constant[459]
    56'h44041060000200,  // 3319  f2 = logic f2, f3, 8
    56'h38060000000000,  // 3320  f3 = test_zero r0
    56'h38060020000000,  // 3321  f3 = test_zero r1
    56'h15802000006a00,  // 3322  r0 = subtract r4, constant[424]
    56'h44041060000200,  // 3323  f2 = logic f2, f3, 8
    56'h44041060000200,  // 3324  f2 = logic f2, f3, 8
    56'h38060000000000,  // 3325  f3 = test_zero r0
    56'h15802800007c01,  // 3326  r0 = subtract r5, constant[496]  +1
    56'h44041060000200   // 3327  f2 = logic f2, f3, 8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions51)) u_instructions51 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[51])
  );

  localparam logic [3583:0] Instructions52 = {
    56'h38060000000002,  // 3328  f3 = test_zero r0  +2
    56'h44041060000200,  // 3329  f2 = logic f2, f3, 8
    56'h44020840000380,  // 3330  f1 = logic f1, f2, 14
    56'h70001000000001,  // 3331  return  +1
    // cut_digest
    56'h50000000002440,  // 3332  loaded = load operand5
    56'h09820000007000,  // 3333  r1 = move #0
    56'h0a800000000000,  // 3334  r0 = move loaded
    56'h09800000007040,  // 3335  r0 = move #1
    56'h10000000000000,  // 3336  r0 = add r0, r0
    56'h24040140000000,  // 3337  r2 = multiply_short r0, r10
    56'h10000000000000,  // 3338  r0 = add r0, r0
    56'h08060020000000,  // 3339  r3 = move r1
    56'h10000000000001,  // 3340  r0 = add r0, r0  +1
    56'h14000040000001,  // 3341  r0 = subtract r0, r2  +1
    56'h15800000007081,  // 3342  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 3343  f1 = test_negative r0  +2
    56'h440208200000c1,  // 3344  f1 = logic f1, f1, 3  +1
    56'h08080040000001,  // 3345  r4 = move r2  +1
    56'h68000002034781,  // 3346  skip to 3358 unless f1  +1
    56'h5c040000003fc0,  // 3347  c2 = count_from r0, 255
    56'h08000060000000,  // 3348  r0 = move r3
    56'h080a0080000001,  // 3349  r5 = move r4  +1
    56'h40021000038800,  // 3350  f1 = test_bit c2, operand4
    56'h180c0000000001,  // 3351  r6 = add_modular r0, r0  +1
    56'h088e0842000000,  // 3352  r7 = move f1 ? r2 : r1
    56'h180a28a0000000,  // 3353  r5 = add_modular r5, r5
    56'h180030e0000000,  // 3354  r0 = add_modular r6, r7
    56'h60001020034581,  // 3355  loop c2 to 3350  +1
    56'h08060000000000,  // 3356  r3 = move r0
    56'h080800a0000001,  // 3357  r4 = move r5  +1
    56'h50000000001c47,  // 3358  loaded = load operand4  +7
    56'h08020080000000,  // 3359  r1 = move r4
    56'h0a800000000001,  // 3360  r0 = move loaded  +1
    56'h2400014000000d,  // 3361  r0 = multiply_short r0, r10  +13
    56'h1c000060000001,  // 3362  r0 = subtract_modular r0, r3  +1
    56'h70001000000001,  // 3363  return  +1
    // _next_multiple
    56'h90004920000000,  // 3364  r0 = square_folded r9
    56'h8c026120000005,  // 3365  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 3366  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 3367  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 3368  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 3369  r2 = add_modular r0, r11
    56'h18000000000000,  // 3370  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 3371  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 3372  r0 = square_folded r0
    56'h8c084800000000,  // 3373  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 3374  r1 = square_folded r1
    56'h18021160000000,  // 3375  r1 = add_modular r2, r11
    56'h18060820000000,  // 3376  r3 = add_modular r1, r1
    56'h8c047000000001,  // 3377  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 3378  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 3379  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 3380  r3 = square_folded r4
    56'h8c041000000001,  // 3381  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 3382  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 3383  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 3384  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 3385  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 3386  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 3387  return  +1
    // _recode_second
    56'h50000000012007,  // 3388  loaded = load n  +7
    56'h00000000000000,  // 3389  nop
    56'h0a800000000001,  // 3390  r0 = move loaded  +1
    56'h2c000000000000   // 3391  set_modulus r0, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions52)) u_instructions52 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[52])
  );

  localparam logic [3583:0] Instructions53 = {
    56'h940002e0000001,  // 3392  r0 = negate_modular r23  +1
    56'h140202e0000001,  // 3393  r1 = subtract r0, r23  +1
    56'h34060020000002,  // 3394  f3 = test_negative r1  +2
    56'h0880b806000000,  // 3395  r0 = move f3 ? r0 : r23
    56'h50000000016007,  // 3396  loaded = load n_shortfall  +7
    56'h15800000007040,  // 3397  r0 = subtract r0, #1
    56'h1e800000000000,  // 3398  r0 = subtract_modular r0, loaded
    56'h38040000000000,  // 3399  f2 = test_zero r0
    56'h10000000000001,  // 3400  r0 = add r0, r0  +1
    56'h54000000005048,  // 3401  bits1 = store r0  +8
    56'h00000000000001,  // 3402  nop  +1
    56'h70000800000001,  // 3403  return  +1
    // ladder_start
    56'h18005140000000,  // 3404  r0 = add_modular r10, r10
    56'h90024920000000,  // 3405  r1 = square_folded r9
    56'h90080000000000,  // 3406  r4 = square_folded r0
    56'h098a0000007004,  // 3407  r5 = move #0  +4
    56'h18060820000000,  // 3408  r3 = add_modular r1, r1
    56'h8c024880000000,  // 3409  r1 = multiply_folded r9, r4
    56'h18021820000000,  // 3410  r1 = add_modular r3, r1
    56'h90062080000000,  // 3411  r3 = square_folded r4
    56'h18020900000001,  // 3412  r1 = add_modular r1, r8  +1
    56'h90080820000000,  // 3413  r4 = square_folded r1
    56'h180c0820000005,  // 3414  r6 = add_modular r1, r1  +5
    56'h1c082020000001,  // 3415  r4 = subtract_modular r4, r1  +1
    56'h1c082020000001,  // 3416  r4 = subtract_modular r4, r1  +1
    56'h1c022020000001,  // 3417  r1 = subtract_modular r4, r1  +1
    56'h8c083020000000,  // 3418  r4 = multiply_folded r6, r1
    56'h900c0820000005,  // 3419  r6 = square_folded r1  +5
    56'h18082060000001,  // 3420  r4 = add_modular r4, r3  +1
    56'h70000800000001,  // 3421  return  +1
    // _affine
    56'h18006180000000,  // 3422  r0 = add_modular r12, r12
    56'h5c020160003fc0,  // 3423  c1 = count_from r11, 255
    56'h30001800000001,  // 3424  divider = divide r3, r0  +1
    56'h00000000000004,  // 3425  nop  +4
    56'h60000860035841,  // 3426  loop c1 to 3425  +1
    56'h00000000000000,  // 3427  nop
    56'h04000000000001,  // 3428  r0 = quotient divider  +1
    56'h18000000000000,  // 3429  r0 = add_modular r0, r0
    56'h8c024000000000,  // 3430  r1 = multiply_folded r8, r0
    56'h90000000000006,  // 3431  r0 = square_folded r0  +6
    56'h8c003800000000,  // 3432  r0 = multiply_folded r7, r0
    56'h8c000800000005,  // 3433  r0 = multiply_folded r1, r0  +5
    56'h180001a0000000,  // 3434  r0 = add_modular r0, r13
    56'h088201d0000000,  // 3435  r1 = move f8 ? r14 : r0
    56'h088001b0000000,  // 3436  r0 = move f8 ? r13 : r0
    56'h94060020000001,  // 3437  r3 = negate_modular r1  +1
    56'h08820872000001,  // 3438  r1 = move f9 ? r3 : r1  +1
    56'h70000800000001,  // 3439  return  +1
    // ladder_start
    56'h18004920000000,  // 3440  r0 = add_modular r9, r9
    56'h28024100000000,  // 3441  r1 = square r8
    56'h28060000000000,  // 3442  r3 = square r0
    56'h0988000000700b,  // 3443  r4 = move #0  +11
    56'h18040820000000,  // 3444  r2 = add_modular r1, r1
    56'h24024060000000,  // 3445  r1 = multiply_short r8, r3
    56'h18021020000000,  // 3446  r1 = add_modular r2, r1
    56'h28041860000000,  // 3447  r2 = square r3
    56'h180208e0000001,  // 3448  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 3449  r3 = square r1
    56'h180a082000000c,  // 3450  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 3451  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 3452  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 3453  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 3454  r3 = multiply_short r5, r1
    56'h280a082000000c   // 3455  r5 = square r1  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions53)) u_instructions53 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[53])
  );

  localparam logic [3583:0] Instructions54 = {
    56'h18061840000001,  // 3456  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 3457  return  +1
    // _affine
    56'h18005960000000,  // 3458  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 3459  c1 = count_from r10, 255
    56'h30001000000001,  // 3460  divider = divide r2, r0  +1
    56'h00000000000004,  // 3461  nop  +4
    56'h60000860036141,  // 3462  loop c1 to 3461  +1
    56'h00000000000000,  // 3463  nop
    56'h04000000000001,  // 3464  r0 = quotient divider  +1
    56'h18000000000000,  // 3465  r0 = add_modular r0, r0
    56'h24023800000000,  // 3466  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 3467  r0 = square r0  +13
    56'h24003000000000,  // 3468  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 3469  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 3470  r0 = add_modular r0, r12
    56'h088201a2000000,  // 3471  r1 = move f1 ? r13 : r0
    56'h08800182000000,  // 3472  r0 = move f1 ? r12 : r0
    56'h94040020000001,  // 3473  r2 = negate_modular r1  +1
    56'h08820848000001,  // 3474  r1 = move f4 ? r2 : r1  +1
    56'h70000800000001,  // 3475  return  +1
    // begin_chosen
    56'h50000000002c40,  // 3476  loaded = load operand6
    56'h00000000000000,  // 3477  nop
    56'h0a800000000001,  // 3478  r0 = move loaded  +1
    56'h158400000078c0,  // 3479  r2 = subtract r0, #32
    56'h15840000007c40,  // 3480  r2 = subtract r0, #48
    56'h38020040000000,  // 3481  f1 = test_zero r2
    56'h38040040000000,  // 3482  f2 = test_zero r2
    56'h15800000007941,  // 3483  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 3484  f1 = logic f1, f2, 14
    56'h38040000000002,  // 3485  f2 = test_zero r0  +2
    56'h44020840000380,  // 3486  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 3487  f1 = logic f1, f1, 3
    56'h680000020368c1,  // 3488  skip to 3491 unless f1  +1
    56'h74000000000200,  // 3489  report 8
    56'h7c000000000000,  // 3490  halt
    56'h50000000002c40,  // 3491  loaded = load operand6
    56'h00000000000000,  // 3492  nop
    56'h5e820000001002,  // 3493  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3494  sha2_begin c1  +2
    56'h70000800000001,  // 3495  return  +1
    // shifted_right
    56'h1580f800007040,  // 3496  r0 = subtract r31, #1
    56'h08020400000000,  // 3497  r1 = move r32
    56'h34020000000002,  // 3498  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3499  f1 = logic f1, f1, 3
    56'h68000002036ec1,  // 3500  skip to 3515 unless f1  +1
    56'h09840000007a41,  // 3501  r2 = move constant[489]  +1
    56'h2c001040000000,  // 3502  set_modulus r2, r2
    56'h5c040000003fc0,  // 3503  c2 = count_from r0, 255
    56'h08000020000001,  // 3504  r0 = move r1  +1
    56'h00000000000000,  // 3505  nop
    56'h09840000007000,  // 3506  r2 = move #0
    56'h3c020000000000,  // 3507  f1 = test_odd r0
    56'h09860000007041,  // 3508  r3 = move #1  +1
    56'h08841062000001,  // 3509  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 3510  r2 = subtract_modular r0, r2  +1
    56'h25801000007389,  // 3511  r0 = multiply_short r2, constant[462]  +9
    56'h60001020036c41,  // 3512  loop c2 to 3505  +1
    56'h00000000000001,  // 3513  nop  +1
    56'h08020000000001,  // 3514  r1 = move r0  +1
    56'h08420020000001,  // 3515  r33 = move r1  +1
    56'h70000800000001,  // 3516  return  +1
    // _begin_mac
    56'h58040000001000,  // 3517  c2 = count 64
    56'h78001460015b02,  // 3518  sha2_inner_key c2, mac_key  +2
    56'h50000000002c40   // 3519  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions54)) u_instructions54 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[54])
  );

  localparam logic [2799:0] Instructions55 = {
    56'h00000000000000,  // 3520  nop
    56'h5e840000001002,  // 3521  c2 = count_from loaded, 64  +2
    56'h78001420016b02,  // 3522  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3523  return  +1
    // _update_key
    56'h58040000001000,  // 3524  c2 = count 64
    56'h780014a0019b02,  // 3525  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3526  c2 = count 64
    56'h78001480015b02,  // 3527  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 3528  loaded = load operand6
    56'h00000000000000,  // 3529  nop
    56'h5e840000001002,  // 3530  c2 = count_from loaded, 64  +2
    56'h78001420019b02,  // 3531  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3532  c2 = count 64
    56'h780014a0015b02,  // 3533  mac_key = sha2_finish c2  +2
    56'h6c001800037401,  // 3534  call _update_value  +1
    56'h70001000000001,  // 3535  return  +1
    // _update_value
    56'h6c000800036f41,  // 3536  call _begin_mac  +1
    56'h58040000001000,  // 3537  c2 = count 64
    56'h780014a0019b02,  // 3538  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3539  c2 = count 64
    56'h78001480015b02,  // 3540  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 3541  loaded = load operand6
    56'h00000000000000,  // 3542  nop
    56'h5e840000001002,  // 3543  c2 = count_from loaded, 64  +2
    56'h78001420019b02,  // 3544  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3545  c2 = count 64
    56'h780014a0016b02,  // 3546  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 3547  return  +1
    // reject
    56'h50000000002c40,  // 3548  loaded = load operand6
    56'h00000000000000,  // 3549  nop
    56'h5e840000001002,  // 3550  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3551  sha2_begin c2  +2
    56'h6c000800036f41,  // 3552  call _begin_mac  +1
    56'h58040000000040,  // 3553  c2 = count 1
    56'h78001420015a02,  // 3554  sha2_absorb c2, separators  +2
    56'h6c001000037101,  // 3555  call _update_key  +1
    56'h70002000000001,  // 3556  return  +1
    // reduce_wide
    56'h09800000007600,  // 3557  r0 = move constant[472]
    56'h098400000079c1,  // 3558  r2 = move constant[487]  +1
    56'h2c000040000000,  // 3559  set_modulus r0, r2
    56'h500000000062c7,  // 3560  loaded = load wide  +7
    56'h00000000000000,  // 3561  nop
    56'h0a800000000001,  // 3562  r0 = move loaded  +1
    56'h25800000007c80,  // 3563  r0 = multiply_short r0, constant[498]
    56'h500000000064c7,  // 3564  loaded = load wide, 8  +7
    56'h00000000000000,  // 3565  nop
    56'h0a800000000001,  // 3566  r0 = move loaded  +1
    56'h25840000007a0d,  // 3567  r2 = multiply_short r0, constant[488]  +13
    56'h18000040000001,  // 3568  r0 = add_modular r0, r2  +1
    56'h70001000000001   // 3569  return  +1
  };
  karat_rom_page #(.Width(56), .Words(50), .AddressBits(6), .Contents(Instructions55)) u_instructions55 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[55])
  );
  assign instruction_pages[56] = '0;
  assign instruction_pages[57] = '0;
  assign instruction_pages[58] = '0;
  assign instruction_pages[59] = '0;
  assign instruction_pages[60] = '0;
  assign instruction_pages[61] = '0;
  assign instruction_pages[62] = '0;
  assign instruction_pages[63] = '0;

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
    258'h2b29291dce1b928b1fe299635d6af4d3e5eebf030f6bb4a44e4e357c5a3136f2,  // 96
    258'h2cc2ef2c8c2ff29f096059a058c4df28cd20de1332d5c1fc8029cdf80a9729e9,  // 97
    258'h25a7a5af371f3dde8930d161fa49bbd82bc9f291064a1b12c97954adf8914c3a,  // 98
    258'h19a5fce0f2727dfb4fe4d331f9badc1e18e87ec562e270543dba07daaa02d1d3,  // 99
    258'h711b04188920090a5d97116ac1624fe839ea3f25111c1f41f67a3cba085fa76c,  // 100
    258'h1ba59ccdc98782f28e8ac4657d4d8c22b69a35f0a65bec76ff4e75e1bef1b85e,  // 101
    258'hc70d5f214da44a9100382c5f3ad1f1d37dc34ec713f2b1f4319ff3c5b50b861,  // 102
    258'h2acad6998c5401bc38861713a18a8d4a04617386cefdfd5799acfa2a794dce45,  // 103
    258'h61806f236d11be8a385c5839ea171087fc7ba68e54c3bf01d10ecc57c9fe3d98,  // 104
    258'h7d1cff189f8bb89d17dcd2d168341f654de449d1a17df59ede99d196c2e8e786,  // 105
    258'h59149f5b47f891adc654289c0e8d4c8d533d0517bd413f0af2a29dfe26995795,  // 106
    258'hc69f0ef3fe4cdd5f61e00ab2f8c4d1355a4630e4e089807b806f8031c9dc154,  // 107
    258'h1b4dea8173f5892e0b1aab9bc9c56f35babfb27c8192650ced39889dd0aff71b,  // 108
    258'h24dc46dc3b92b3d7439d9c38d1ff1494e7edc4a2211fffeddcc271521ac23670,  // 109
    258'h1e9fb0abbe70741993f63af2d26a3a6d9a5dffc074387610618ef21b36ed6433,  // 110
    258'h471f3641d02766e8ded8431149984995e8b633aff539e37082d83682b9ea436f,  // 111
    258'h1d7f91bd2a0281ece69f6ee6a16181b49ee35d4dd15a5a003e7abd68e8552abf,  // 112
    258'h70f828ff00bf9a71a3c3d7817f891723abfd008aa4e8aa5e2a5e9cb055c5b2b9,  // 113
    258'h13ce89a5973e573eb232693ab855432f6d367757e02ff097f04a35bb95ec438a,  // 114
    258'h16c48fa072d299b61e2c2878ec40e4a8b02952fd6f2e6f6ef81037cd78619f54,  // 115
    258'h5750a9516642e23f5b851da5eb20f759a0771f4718692ec991817672642e6604,  // 116
    258'h438745926cdf1e4a56a721de43e04fc7ff4d57fe618a8cc6a96af54188e64c74,  // 117
    258'h4a70569d0d07f5032f121303431f8962276e1814b9d51c5fd5e56ea6cfc0f243,  // 118
    258'he9096f5ee1114708cba53b316bdaf8ad1e9a43a797981ed60b8e359e79bd442,  // 119
    258'h3c481e7240ad1be28a4e02085bee90cc7a3fddcc9c6cd57ef4a49ea513c92459,  // 120
    258'h3ad7a08fe4e3654eb0e4957e907e514bacea43cd08ccc428aa40e72870fd912f,  // 121
    258'h7e242807ba49770b21df6c541eed48c5856a2e3f66b15f0a89b335e4e2ccffa6,  // 122
    258'h7efb7548f54b6189d07f22948c6bef4e3bbb5d6699a923d6014ce5ecf4f75f4f,  // 123
    258'h78e60960bb2ac6812f94bf5e178ef250e096eb79d593fcd66447fcb8d2748eba,  // 124
    258'h313dcbfee342c3d574baed8e323ba90e1bdedefc384bf47fd2adfea248177fc,  // 125
    258'h4ae8ca26f3b9f4906b855ffef88d65f2ec7e61740e4cb6df4d3d9120b5b27bc6,  // 126
    258'h4193f716a13cf3ef30a8d7f5ea0c437b7485205a519eef2fee9b58045a9f5e70   // 127
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants1)) u_constants1 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[1])
  );

  localparam logic [16511:0] Constants2 = {
    258'h723df8066651813b98eb329a451931c7b97f6481ceea02f1b7b51e1235e7bee,  // 128
    258'h326da533d40806a5c29fc9d5a17b2a12f33d8924448625dfa5f345e42fcd96c8,  // 129
    258'h2356fefc0fa0c4a32ebafa9ce89252b80cc986cf8b016828e7fe4a0de671ca89,  // 130
    258'h715000a937ac2461bc76c6dd4499785ec63966deac5e848f1d514e40f4a98cb3,  // 131
    258'hb4e044b4792ad8c07247a6ab69a083fe1201249961dc9bde823766d15836cbb,  // 132
    258'h43536bf8b4cf8bbbab14199fcab5a621ff823327b4d17ab965ede7a9c19a69e3,  // 133
    258'h3a7f41e3ddf26d6f467c751bc7c206a110f81c410de12de70a06edee17f59533,  // 134
    258'h584a3ddc70199c7921a6cd5b6312fb81eb4bc73a5a52d5c8572f2f5e78da1d7d,  // 135
    258'h72f9feaeb43b9d562ee5c3e8f8eb4f061e4ac8a2f5b4d982c9636248f46d6861,  // 136
    258'h6bc13686a4233d48fa66e51d2468465a60b22066568e7d265503cc7ef2561998,  // 137
    258'h13e6334ff45a93bcb5dd595300df33eba894f553178dd2b06674c9fb5bece094,  // 138
    258'h2d5d0b448f7580ff1fbc10a7975797cc08f63cdc7544f57bb988d5cb105c28b,  // 139
    258'h17989312f1389b18873061a31631731c559d209c69e7875b8c0ea7ffc6175b17,  // 140
    258'h264b29b672eae043d11170d0a034ce6f78650cc34e79b2e3636ea198f1215dfa,  // 141
    258'h5af36a925671a116bb56737574d9cb5f929515eb0b9bd42c9f0b6ac1887d9a99,  // 142
    258'h7cb6463f153e8e8eb03ed5ae2b46bb9bd05f33bcf6b701880f2d4d99adb8e75b,  // 143
    258'h5bc2076b3d995fbe6066835752002a4a4c42979d2ac9ff6a5ad0b2c8ff873d90,  // 144
    258'h206f63d6f04c0d049f143783586ec7b9d7cec8d1009df73dd6c5465ad946103a,  // 145
    258'h16a187532e8d1981bb0cbd2331265e03b8edf366a7b75b0ebad229905f43dcf4,  // 146
    258'h4de97d5bd5ca68870a97c6323528d4607068865c3ef05c76224114d31b161e1e,  // 147
    258'h2a63aeec27c08ec2bf78fc719f36d7f842643a851c8fe9ff8c728e10582d815c,  // 148
    258'h2d232922e0e818991abaf121de3b6b0fdc3871178a56d2d75f31cee3b6f3676,  // 149
    258'h50c5a89d9bfd85ddd4cbb53181ce1e0b6cdd6b374f098b29a0ac9d0f90e26901,  // 150
    258'h71ff14b0a23a297c37bbc2c4cacead302d78f7054d09f4636f4d052c4cb43c1d,  // 151
    258'h7a89b3519dcba599846068674cdd691d629415c8e6d25de07326606ecf7e7f66,  // 152
    258'h415135534ca96e19e3d174223c53a18d40059161ee7390de98d6d8859324fcad,  // 153
    258'ha8d3942c50cd7110d58ae1cef6c1eb039bb260a9417d03dd63e5a2aab448dd2,  // 154
    258'h41ed1e0c05344942fa7f7ff25089a569d76bc3dfffebad7cb46a89cad44a5a91,  // 155
    258'h3dcfc1f34cb3f00d2b9603479481680dc4f9091cbf84350f7a10d03ce74f525d,  // 156
    258'h23f4a5dee7855a2a54409f0639ff9a1d1a91fd30da47478781ca9854a3b4f60,  // 157
    258'h6349a2072a888b693ab3fded539d310ecb832174540e3abcfa264b1f64b5f2c0,  // 158
    258'h314164ca3b0c53c5b17d401e46d61fb61673ee4dafc513a7ff61a7659eda73fc,  // 159
    258'h31cc79d13483103465bc9db7df17e5f8dd0c63bec79aebb082385c1c633e81e6,  // 160
    258'h1a72b96ff22a25ab27a3f518161960fea525d688b8f7161d10e249c8f779b990,  // 161
    258'h21d531a21c59a477ab63d5ec5c005a64be2fccd6df7ca844d0329270c9d799d5,  // 162
    258'hf8c38aade6f55f85f4d0e071246e341fb37f7eeead16ada74df53fcf4f85761,  // 163
    258'h1f9f22bdcea785bd3a8ccfccb526e6871d6302d20496c0a24d37d0dae09c6498,  // 164
    258'h2988e1fe08696a38b4fa70eddb169772458ba14ebf13c56d49ec1f02368623da,  // 165
    258'h670f76686940925d76623c8195d0fdcf2b2723ab6958080f1ac8d8b7ec7217d3,  // 166
    258'h1e8a43d48d0496088c444c4652ce55cfc397c69c6e290f92d67de24709a5ea1f,  // 167
    258'h193d7a13d4b9d38f8082e39c9713154c9e22bbb63ffff6846d71e90844e843e5,  // 168
    258'h46b02b8034a9bd279043b538177f7c6758abfcc4479db0c037e3ac0fd6917af4,  // 169
    258'h27db444e9d0daa28f9610fdcaa7adfdcd5937928957085866146c239af3f81df,  // 170
    258'h79cf533490fbe5b5f314491e4c3aee8288cb205a6cb77a882f26be1ca6a273b5,  // 171
    258'h22081c85ea40a33af586d5f0c4a61cc3c3ad75a4fd8493c67dfc8efecb67c56d,  // 172
    258'h50eca458834548e11d47e150d4071a34f71874e9fadf3ab809aa335feba48292,  // 173
    258'h31ad841a63675b0fdd42e2b60e2a80373e4dd5e5688b1edd5efcb6e43c00ae5a,  // 174
    258'h14f07e132bde513b1ac8c45104c694c5d7c0de298405be6c5cb5d31e3057490d,  // 175
    258'h636f7b0c74a55a60c7d8836562adc01970344d40793ddbf4bc77e10c289a2444,  // 176
    258'h1697714d063dcb7dc8761a223efbf16f9aee8fc7a81a6ed27423355600e8ba65,  // 177
    258'h1cd9e34138a1df49eab4a64f907721db2fe61b7af744e6cd4ddea0caffc1c952,  // 178
    258'h688704e70fe07088607229d369a2b3755c1b954034b15d4ad67d9c5660ab95e5,  // 179
    258'h73404cd42030fe5d3275573a1137c8366e9220db869d46157e072f6db7dacb59,  // 180
    258'h4ed1d62054481bda6700c5c50a97926a7dcb51c3fc611216356716bae2bcc70c,  // 181
    258'hab8d1c38b95e71e2dcc103f09447d4c10e1ef2afabcd9f580799ffea1ac93b1,  // 182
    258'h525ce8e1f1b4bd30fafa979fc879010291aa575b7338c71bef9ebaad4abd5edc,  // 183
    258'h62c82cff219d7596fbc8fe45124cea8acc4049ad1c5a14b943dc9736c8c465f2,  // 184
    258'h36d0698684707a1c2daa04e7d9d609d65dcfdfed670c147ad9aa4e98e87cbb33,  // 185
    258'h6462db0171857ed604a4c426f86358cf459688014268af66e7694a2abc4048e4,  // 186
    258'h50c366f58435edc3ba2bbc8e6243ec8f9a530609145efbb28a5e8b1301fafac,  // 187
    258'h40b618b3c25591a127409928e50d3fd358ea8014d14cbe22fedbced03fa1d5ca,  // 188
    258'hc335c5740cc4c1a7e23b4df9e8f9eff78f02045e235453fcb5f6236c5f3a18a,  // 189
    258'h178067c699da07fd30cedf094df9d6c5b1b996fda4a8252e323b2fe2f4f26844,  // 190
    258'h63e3423b154111c082c5b2d32635fbf1a3232b88d52ae7ba3024f5840ca6b67f   // 191
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants2)) u_constants2 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[2])
  );

  localparam logic [16511:0] Constants3 = {
    258'h415b390227d4f2ba614590b527b4af2b7aab387f863ac2b55a06942e53629898,  // 192
    258'hf470975ecdb5be29390b7a105aa8733db47370084b36caa61a8c22a7f1c6933,  // 193
    258'h2f79d48d6ede071a9f7e3ee95383f4f91c29eb4f5b2d79cece6c74968cc5ec1b,  // 194
    258'h4c58e4bd19f39d36628bb5d70baff40c17de8a5021a65e238cd0b36930293776,  // 195
    258'h372d04f1e9cd37dbc61e8868ae903cbd6ad5a5ed2ca7239d83d2eb5c00f6ded6,  // 196
    258'h1e0b4405b9305df8b02451ccf8c22c3fa2f650c21938abfd3c84578f7c56ba73,  // 197
    258'h489e19b2e6e59300f4c5b6c9edac53c3c29b60a70141bbfa568f86e3e4dd4bf2,  // 198
    258'h646fac00a232767b5975de44a5ee7a16a12d8bc4e1debf1520d89bad747c1857,  // 199
    258'h237c219d771af1c2f4dc165d2edf8b411607d64d7275862bc3b7b7b35da9f7db,  // 200
    258'h51c334e9381e174372c2b4c726d262772752aa3d5c79ed5c3c094bf7060fcafb,  // 201
    258'h326577a7b7057ab6f2e89e2a3852934b41e66fb3ee45bb75ccf3424893f1005b,  // 202
    258'h4342e57a70ba7ab45f5ac939bec636c686a3afc96dbdd836981a49321a3b8fcb,  // 203
    258'h6a22de865b00fcc0bbbc26354e1124e92cbd946d3a5f51b511720df3432e4ad2,  // 204
    258'h13f58dfcbb5af91f9e20f2fc1b7b0c216d518ceb125a635c4e81ff4cf88d78f9,  // 205
    258'h6de8f4ba982147735f29f7051b99ed9757cdba5c5fd624cfea193286336c0e2f,  // 206
    258'h6635c6b03659011625b5aca92b15578b9afeb366eaa45917af32471fad71a102,  // 207
    258'h3a835cf904fdfd0aec46c5024fbc7654079b46dfdbb79ef7f55c1ff4c733e5eb,  // 208
    258'h5401a47aa3cf0ec0d46cb15f76a3994a079487f280320683e29d799a26fab44f,  // 209
    258'h31af42a776861e3af544fa4ae77f7c3cced6c801a16cc1c41bcd70d8bbb4c36b,  // 210
    258'h362a4f17c59cef32539606c4332866e728523f5cbec2f0bcad97f02907b6374c,  // 211
    258'h5c81079796e4bc301d5e3154c98b3ffa6cadf113658655e15e6b32ab54b0fad7,  // 212
    258'h10dedf73a80a0eb3a99b3401b16691d23ff5887964152018d68f7373cc5e4711,  // 213
    258'h6ac28aeb69d193c0ab6e4acd72c37adf18d641f559c71f2e983f5a0b44e7cd6c,  // 214
    258'h22b2b7e06cba25c8688dadf341d49806df6d2533f1c62d585b7daa53a84ccaa1,  // 215
    258'h705800225ddb208357d82129bcf9a67fb8f79bb8c39c3525dd0bde048235e535,  // 216
    258'h60985476d6a5fca6bef6b25449f0d856166253d553097d5eea4667e26c7001e4,  // 217
    258'h237e7f1b0a22d70acbbb194a2722183f5dc8112350870658201a9311b206048d,  // 218
    258'h15c2e85a5ea1676bbd901a2d587d0ff2675d22da1f9d279609d6ced14e25e8c6,  // 219
    258'hdf648fcd06e9e269bd556bd8d34708385608d40ae1764872f56d62762e354c5,  // 220
    258'h70fcfcd4da553e0c9bb79ab10a7d6d228bc6c602cbc5cb14c267bd57b1554943,  // 221
    258'h690cec9bbbd720083c02273a0a1c3e0262e344e83f64b322a4b82e1b7b5eb82b,  // 222
    258'h2a0c4f1575b83e1df426048dec93d2220f52262265eed83bcbe06cb5235c1941,  // 223
    258'h32866f8bb781a1a832270aa1e388b2dfabe64ad5ccf948f2cc5614cd89b1f2b0,  // 224
    258'h26a69265e91eb988faed742b168ebb41be755ea4ea1054d5c3cdc4a3f48bfa98,  // 225
    258'h6ce5449e025634de35c4f6d4b96ee3a3b5c34bd2aefeb25179c2c3b8767efab8,  // 226
    258'h375cd742491be413db59499f62131a2a9b1f0e3978e9b7ceb5c2a26b0b32254c,  // 227
    258'h10cd30d0f402ddb5d76f68931c6ccf8321b512968a8b115ebcc4978eb7dfdb75,  // 228
    258'h616e019377ac19b7bc70b62de56a949d3223e9488bf1fe0b26fcfde3b5cd8a4c,  // 229
    258'h4346d4bcb8fd43b6e5212179b51f58ff64460355a3bb2ed927b4f93f29270f61,  // 230
    258'h3db5c8dc2a9f152885ac8a2000e19306f1e45304959a637a2bae3511f92f466b,  // 231
    258'h5fa3cc9ae7c96ea5520dd79466b24b7a472eadfb4a6b3587daa94e516e046cb,  // 232
    258'h8da1aa226d3827f79c3cd8ed7615746b8b57e9659defee50b9e51e84a0b6ad8,  // 233
    258'h4fd41010f41e6a88031b8c7383c2162cd815e59fc157ececb8064ec47861b73d,  // 234
    258'h758f839eea1fbd7d79918640540ca4002a07235b3aec3ea20a61fb2f0ae0cebf,  // 235
    258'h444382a251ce4695489aa78a9c76136cfa809681c94b944317324c71a5517589,  // 236
    258'h64407a3592bd7e8a39a48af099815a6a3be129ec9802f8da3ae6afe8e04c82c9,  // 237
    258'h58fa15a23869f5221a63a336e30ceb4bd471e30a1fc32eef5fa9e0ab41c726da,  // 238
    258'h5ea9e08a19109d0645d32b573047338372a8d7541357ac82e918db87a111f4ba,  // 239
    258'h1f88ed59f39eee07291cac9829d85ca5c775172aa1cfa8f700fff8ead4b53387,  // 240
    258'h583d38a5516924d5a8085a0ff5bf411322f0b2452751e06893ef1b78ce716d6b,  // 241
    258'h1b12ad87f9d1537b69aebc7a69de6df6dc025791a4f17c92bf2aeda38fee250f,  // 242
    258'he465cb5b7063f2974e4faef2d1f13983a509e524e983d5a94bbccdbf35abfa5,  // 243
    258'h44327206b0b89d5661866136f74f7a094328bd189199fe7b44aca9464b92ce61,  // 244
    258'h27d9939ff86c47eb0ee2e76700bcc7a2145b8cb2a1b42d8691b0398efe362970,  // 245
    258'h5b525a7384389669acc1536c4bdd7e4760994fb58d2fc44c77895ef284e99dd5,  // 246
    258'h60968bacec241e870141d8208245c52c552df6d0c989b5eb1d6104ad69d61ae0,  // 247
    258'h1b61974c8f83fc41b069874aa9be4f8ad3781e60d15348e04a054344ab31a48f,  // 248
    258'h4434d12b56d6b34b382b6f3a12567d923058e4176fa46f301c52b2b89f1a7203,  // 249
    258'h20d16d8b6f2c88c13ac6df053ed766344bf926e5570334cb76b7ef302146813f,  // 250
    258'h4a7e7cf9bfc65e8b736572cb2cec20a0c1701c6c2bf6377492fe4227392f631a,  // 251
    258'h29843173bd0ccc400b7f6529a15c7c3a621c3c25163bd26c5f622ca33f5dd98,  // 252
    258'h73c6f762f83c22393df1812ff1fd56f1b62af7ae911cef9adf636116726c4590,  // 253
    258'h7d7988ff23aa7a1de8f360ed9a88baaf6d56f2191df7946e9bfb6044699ae097,  // 254
    258'h15f5698d4f1a76567800c63ddacf36a00fce98b593ff310f86f4e19775be8283   // 255
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants3)) u_constants3 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[3])
  );

  localparam logic [16511:0] Constants4 = {
    258'h43bfcb551b68fbb04bd6b230716e847fa9cdda9baa8312e2b8957e2bf83d1756,  // 256
    258'h70b98754daed06858f8c8105a7adf32e4ff0ce57049473de8f2e61ee534c057c,  // 257
    258'hd7f0e79ba3f9043f182718c3de9de3203514ab72448a2e3df16b825116c4d34,  // 258
    258'h4ad0119a9a9264ef4e02446b0f9473c4f8974167d0496fff9a592fbca3b08f13,  // 259
    258'h8e525ac2cb7a616ed9a7c2ab51400de3499c7348333f1a4622fe415d6db52b0,  // 260
    258'h553b99f51a9385d1c5ab290ee191f5a0e348cceaa0c9f1d0ee3cef75a5fa22c1,  // 261
    258'h73cd3952a81663052cc097642e834a233ee9b6c2cb5f3e7504580aa2e70bae01,  // 262
    258'h7ad01b9d23bf70dfdc2d2ec74c174e73ca60db2edc14a6e99113a5fdc5818960,  // 263
    258'haeae88e75e5866afb2df65183a5899b3decf7d1acdebf33cdbdcf5548421fe3,  // 264
    258'h1433eba5d5f31ddaf1b3ec3d31715227371d6e2ac2c030d86d7d2154f1c3739e,  // 265
    258'h55e3586ca57baa4f2aab78d458b947bf97c74163dcee79c146199549bc9ff4d9,  // 266
    258'h7e61b3e4a77690f485ba310231bfbda7a0a5d651a86c5547297f66c6e6008aaf,  // 267
    258'he8141666dabca2e27849b02b328e4e34dc47bc177819bb25febdd992eac2f5f,  // 268
    258'h7f19ba27a0a68c6870da2d0ea27f3ffc61239de31059f3710e39e62a698fd308,  // 269
    258'h78086bc1ca546f90af03b655057e671fa7f852b3d3f1c56f62b367f53be0b65d,  // 270
    258'h65b92b1575bcd8dd9f6f71a75d3f588f678edd036b120fa3dbdab7b7bffd44c8,  // 271
    258'h9091f8709dd339a5ae8c26eb140787d0b3de71319c0e9dcc17eae079bb26960,  // 272
    258'h1ad77edd5506547a33e77f71351c874f8a231a910dd75237125cedd6485a6b54,  // 273
    258'h19571da77dd043639f3300b77e0bd1ad22a76ccc2d00996c1bac0dcd4042e0ed,  // 274
    258'h4ba18bdd6dacf90fec9321a652e634f0c270dca3a0c1f090fb5c083c8926f96f,  // 275
    258'h3c81bbe920f0bd41357de61a7cd16810b81a8ba2238cb990815fb5b428206efb,  // 276
    258'h387689302d4088e9fbca2303365c0b34e89066173a246dc150db0e2602a6d0cb,  // 277
    258'h53a061e03c021786f3a1f84bf704ba0fc2bec3bd8749a56da3c6041a9d92e3c5,  // 278
    258'hcfd1c8ab2e98ef8ae88f76089f203b072546e96121fe4b4de4ff19e8dff0fac,  // 279
    258'h2d9eff0f7e975451f17a6c3a72e1e76697febb60b0736b72df676791a0939472,  // 280
    258'h73d21c9874af6f44b3bd359d315f0923e3944a0e212b1bdf6c45c54e8f8effb3,  // 281
    258'h33a220b67f6e63ba12fd247ed868080a7a9624e36f15c12a5c433b372fce18bf,  // 282
    258'h554b1ab883d7f124de20a21bfcf7d0aa66a1d01c2790f9f9d90ca28dc23a86ee,  // 283
    258'h13194b6746956f88901d4b086fcc8b814d443798752d6b192ab0a773dfcd105,  // 284
    258'h43e3bce7e266cb02e00afe9d5eae8af6389ce59aa10746babc234dae5d784fce,  // 285
    258'h6e408aade8088f4bf46c6b937011b5a944bf5b84b39350dc3107f145999136ae,  // 286
    258'h33b87d7cf597a09677d9e7b7096964879ebee30d146e4c6b2dea8562be177342,  // 287
    258'h35ad019a05196b4aa6806d29e0ef3c871e376a3a4c7ed851815eaa69f26fb0fb,  // 288
    258'hfeba2a0146cd35f52ac81759e68a377aad50f835bfac58f6bcf6b0111d349b1c,  // 289
    258'hdbe7e0cb75661c76a04bde21ef8843763758b87d37659efe6d0434668db9a79d,  // 290
    258'h12fb397b440c78e4f77f6dc5d546aa86d276dcda30e6158bbcf7789d8f2ff479,  // 291
    258'h57572b844b290e419a7c42fce5d2b463b3927cef65983dd0d1177c67c023e626,  // 292
    258'h2aecc97f72c17ae0473503fc3bd5eaa320c2e4a885f4ea457b79a0b11d2d12ea,  // 293
    258'h3dea7c42fa3af52efbe2e5638644993864a50b489df687fe16f12ab281646234,  // 294
    258'ha6429ae2686b427f674bb9192d31fad9ba1283d1c86413f273b25c27eb4ddda3,  // 295
    258'hb9a252c819e27e8b9bb37105b2da0f9683eb9960e26235428f8515867f88ab7f,  // 296
    258'h8d70ca2e7921d9d3c173be5f06c689884c71f7720eac9ab03b587a7de597bd31,  // 297
    258'he2d47bff68967ca1d6104354bf5919296fa4bbfae556bf265741914fd1c1b410,  // 298
    258'hfbcfb97a2f388768c0777e3b3d439a8aab28261b34112feb9fcbda8d442d341d,  // 299
    258'h201aaf99d33f3babce04d7e098ee535c14fabcd9972edd1db903974040ad7115,  // 300
    258'hd8810baeeae13620d489d26e93dddbcdf6b69a1a01289d85de5ffa313050b656,  // 301
    258'h363cc8353baa4001f1aaf2fd3344b1399423223dffcc05caff0f0c125863ca18,  // 302
    258'he6bf5c11da69d91a93f83b483408e947f24e89ecb046891c463de3ef6036f70b,  // 303
    258'h6c982e57a0b62aa870e01f3df09427c22cdc965a02dd47532957d1d5d5bbaf9b,  // 304
    258'h11aa1856b28721005befd1b7080a90e5091cc00610762e5cfd413208fd32f40,  // 305
    258'hbc69e780796a68b1c79fad61ec2ad5b1877eea9356556e3c20c9003b115c6dad,  // 306
    258'h60f60eb0713ac1ff396499fca3a2fcc19f4e2d5d89dfaeef90009bff81f018bf,  // 307
    258'h38dafcf1096ad3132399e4db5fa7615cca989c6845fe5004d524d021a98b33b5,  // 308
    258'hcf64ecd7933c5ef092360d7415feadc8da5e14ec514090db885d1d43f08ad3d9,  // 309
    258'h4d8eb24d7208403ebca47df6ff4a3f69e436cefd9fe735a7d33998af3f934ba1,  // 310
    258'h97959b77b5a49f37dc71b0975c04c8e9b7a9c6175b32ed69a726caecbbd961e1,  // 311
    258'hadbfb8f98cf627e270f63ae7163f50b48d63e1c6b254f5228ef92708d7aad573,  // 312
    258'h67c297c5a3e34d288bc2ade3eb6ad98195c3d693478c35565a4193a8aabf4dfd,  // 313
    258'h48fa60ab1f555542fcd5e91bce4985a9e95642c0bf19b3ead2a09357316d2c57,  // 314
    258'ha62c5224421a676c0af1c71a1ea2cefcf2183b56a73a468428f1322ca2f2292e,  // 315
    258'hcd2ab50ffdcb6a13a3cec2825be6b2e3838ee628f654ec931b10a36f91b1725f,  // 316
    258'h27549e25e0be611905c3e588feb7fb876890baca9fbe623d352ad22d114be8bf,  // 317
    258'h45d7cd5ea2e683b7469a8e2b825572afe4e04eb09133f5ad0633eb588859c52e,  // 318
    258'h1727074e9a233e025338f623fbd50ae075dc0e422546a19b0e600ec383d45df5   // 319
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants4)) u_constants4 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[4])
  );

  localparam logic [16511:0] Constants5 = {
    258'h78aef5db5465442931d38dd7e91010e13148d77365847edec1e39fb3e479c053,  // 320
    258'h77fa69edfe8801c5f3386dfc87900f13a7c1f3e17eeb070f8f0129e252c1ccd3,  // 321
    258'h78b52bce81df2b526af3f03da2480327f94ff7df42678510dd9a04c6809a4a5f,  // 322
    258'h5c032f19d06e3831c55231220c59f18a6e2d4fe94a1b0f27ab63368954e17801,  // 323
    258'hd279239ac0e2da51ca697fc16383f97ada78e2003447f8cf639823f0c30689c1,  // 324
    258'h67572593355ffe41fd2bcd70ec13975c97570d043007e77bf80738aeaabe2e9e,  // 325
    258'h39ed4bacb762f3c997409afdbbf385b022e2bb1343a8c577ed3b0b801fa53c73,  // 326
    258'h8890c7d814c291ad0ac1f388560beea4d12b769df9d6abe37daa4f0cf66ad2a6,  // 327
    258'h483bc71dbadb0e7e91f34b9add65295cf7838abe28a55714157ad0dd0d9cd18b,  // 328
    258'hac66f79e40cf2358262da429e0e1024f055f76a8bddf07468d506ebb38135d89,  // 329
    258'h95c46d81aac90be28a2379a8fcdd288d899546c4fffdda42c503006d6384cb09,  // 330
    258'hdf0dc0d682fdd231e8afc29297b33dd548c28be5685091e8b6a6f6bc688672c4,  // 331
    258'h904263e7d4f8eeaf5b7315d2f64b4ca209e6c01c401f3e67a94280edb8512e5d,  // 332
    258'hd046b71aaf4f7d88a1de21719d4d0900a4f6fdd381f00200ff6b2ef68a5fc45,  // 333
    258'he7e8b8cb3f1f096f40c4b42c845a745967bb7605275e42554700d4ac125ed824,  // 334
    258'h734b72ec1cbb9d3dbdc5b1b276f37ba48f8a780af5a36c9770a5f61ab7441b10,  // 335
    258'h349c3d31c7d4aad2e0b3a26e0e682be7a5d9956b24314a533f76c1e16635588d,  // 336
    258'hd24512cf3703661ba6c1e09c2f7eb3255bd133b290b641f930f6fef2b26c74c0,  // 337
    258'h369956e40479e7b2e4547f7caf979db1b718186fb0a4863c76579bb22ccf9308,  // 338
    258'h723cfa69c3a7af51567f4655607c2ab4892c43f276ab956c503ceae81fc4ebb2,  // 339
    258'h1615aaf0f3d04b023c01afa26d66446bfaabe3c500d62732b2c1b6f0276b01cd,  // 340
    258'h4baed1b69d4fbfba193f2fecfafd48e3d9d1d00d7041f345a18ffe70a6b11a02,  // 341
    258'hd123b49fa5a0800230c73b27032ccfc03111924e5315c11fa4dffaf80a70bc4d,  // 342
    258'h8a0de270c5d67629d7e4e11e639ad03e20382f496c31aa8726815c638b6a6efb,  // 343
    258'h95ccf8b3cb114ef69f79177ea6a05b81e6aa47a671cd5ace5c8dea72d588a0c5,  // 344
    258'h1e07cfed0736797205f66a976e04474d5547b890c0dbe525eb34cecc4fde1da9,  // 345
    258'h45eb16b2f8f3f894c7e8e6861d07df96ac63be043ee032ecc86a7b63f220757a,  // 346
    258'he4a4c0efd47d84486c1fab25b6cf374057cfb5de86d7271828e28282c2f10401,  // 347
    258'h994c54fe4b074f1612f21d201c881b1763fb107bced51a50e4ce42fdab13e2a7,  // 348
    258'h385625cb3df08844cf1f955c227094c2fda78cd237cb5f3d7ea1715e8bc22869,  // 349
    258'haecac5f615c19f7e03e7782c8afc49921ff37a4068ffd22b3d73b7a9df083b,  // 350
    258'hc846600c8a0c7893efa14d353251ee2e96823b43139b43728c839bfb30fcc47e,  // 351
    258'hdd1448e0b406eefb7ebb099539d93c548ea7b5adcfbe3dea4f80c29d007c4ee9,  // 352
    258'haf379fbd7e939211ca4ebe0450115893df5c619f20f4bc96d60680833992677f,  // 353
    258'h57aaa8a62a546394800342b6357b118a880113e5abf3ccba9c9d09a40aefd9aa,  // 354
    258'hb302b680a0b4b3715a81a232a0ca28bdcad71995980c14d94af0d6fc1f7406a,  // 355
    258'hb54165c0cb072d971a4e7b5efeebd1c785063622da01d1f7963520b717d27439,  // 356
    258'h4eb491fc07bf4e62174b7792a16b360f8528fedf6dced3e06788e2f27919de77,  // 357
    258'h5c2a4f342aa77c2e216f4ddd68f736ed40544022838b7739e6b4411a32de2,  // 358
    258'hd5b4e241f52a1d7f97bd9b25e808cb20e0500a1eae300641ca3501ee3f016fac,  // 359
    258'h999a73e2d0f0d7917137ee2629c985ea1193cf2fff2fa16c2f7d206cbd0969e9,  // 360
    258'h7ab46612241d03241ae569b7716271f30c87e559b975d352355aa4e02909bf15,  // 361
    258'hec12d78b8e6bc7e21f3b45dcec2e9865b393f3a1c5d4a4f760e3773563dd4fee,  // 362
    258'h591344dbb311bda1b0f6df94d6fb30e656972f30b1d65414f9b0619b0a2230b6,  // 363
    258'hd92b8960cb117a932320ab62609d6edf80184c2f789e6c4bb47c95ff5bae2ffe,  // 364
    258'hcbd42fadd1b2f104a60f416a95bf861221d705c9010a287223e851761be7394f,  // 365
    258'h6b94f82dfe9bef7914bdeb84da62667b8b3b8879db934938a1c66092b5902761,  // 366
    258'he0157dc89746826b32b1e37374af07337ad16e16cf4e1261fe810c198a7e1841,  // 367
    258'h4fff9ad848bed8ab1a685e3cc86575c10a9a6df3c7ea2ead8eb5df9161d9a844,  // 368
    258'h4c3ce8bfd2039216194ad00ae1f85fcbb94b0c7bb46615b1dc86307054aa1a74,  // 369
    258'hc47473a51df4d7ec5eaa6c6e12ec189f694149c47b22adc8ed668b23a2ee420b,  // 370
    258'h23c65a97db78f76dc020fac23c198db87656023a4fe06bfb82037e1784dafefb,  // 371
    258'he560cc6c34660a81e26a7999c87d4184c97861f330986cdc66ee4fa66fc271f4,  // 372
    258'h93e46c61c0c3016d746de02ad56bd5c065d5c9211872a9940165ae0c8e09996a,  // 373
    258'h227e14d53d07004e55986c67d6db1a8e15da1a80865fea718dec56e76b76ede4,  // 374
    258'hb962d3db988bd40453482a707711a19e1732608b9e557bc2beb73cfb7786f7c0,  // 375
    258'hcb1637de3395a2b48358159e826c2a224b7333c2fdc19fa84235fedd258a965d,  // 376
    258'hd686cfd3fc45e25f7a8615d43a963b7c3cc7ffc3968443043b3e90378b92a82,  // 377
    258'h57bd7fdd69c3e6b74775c1aad1968661043edc645a8bcd7bf798565b2bbaedc6,  // 378
    258'h2ac34dd9d310704dcba2640b6de7f3e5c1c6611ecaafe441397557006799033f,  // 379
    258'h488c43c51fc14e4fe4cce5ef34c557b34a6a139c2fd6d06ec4120e49ab001572,  // 380
    258'h3d9bc94264ba1684f50ec27413bee7703a0fcff325f825a20ff2148d01851e6e,  // 381
    258'h7c0db3d6298efb600019af0ada16d662b6a3f3c5e00b4f77a7512db67fdf93da,  // 382
    258'ha291d55516466b49ebac00bffd90b6633ade0719431fee150dd7d4106815ddde   // 383
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants5)) u_constants5 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[5])
  );

  localparam logic [16511:0] Constants6 = {
    258'hb21d3d5cb5ba65cbdcfd68986f4fd24cf1570cdffa0ac16ae9dac5416efc0729,  // 384
    258'h77eb3a61e21ae09ba8f44cc463de5316748f6dca39c35271239a5737c34ed3f4,  // 385
    258'hd3035458f4f5a62c935864632d417d72ec24ae9a61b2cbc17a4699717ea8986b,  // 386
    258'heb17294c9e7230a13754fca6bba3c35d1e2de47dd2a9d98b9b1b64b2d4ab587c,  // 387
    258'h98e358e799dcd2866d93fe3dddab16ccb0dffed061b4fe1c0bc94eb08b7563f1,  // 388
    258'ha999e865b2c9a2f8bd0176e057e2685bf117ec94d388d5bf948065bc060dffa8,  // 389
    258'hc71fa43bd8899083aff3e116ec4ea07c012ff3491764ed0f88c39dbb2afc10ca,  // 390
    258'h183d9dfeaf94ee19c6a0ac9ac397f1a41833a93fe35e6c87f37e220cd2478e8c,  // 391
    258'hee0d9a6654409b5f22b0d18d22507db6be75e0c1ba789db9bdfa801b10c83907,  // 392
    258'hf6cc464a9c8e1761ec7254813511bf5987cca5641c6769fb0b687d49a13e4111,  // 393
    258'hf43518fb02e4691ba335c37f46c8b2f670e8c8c6db2aad9ef02c06c00a222c84,  // 394
    258'h314a8f917cecd9fde4b25b1fe0c9eaf490ccdb7bfd94cd96f8040b9c870f809f,  // 395
    258'hdb74c81c3068a617eac1674dccfdb0d18629e0b4d09dbefa218bb9ddaaa6b7a4,  // 396
    258'h8d702fc329c80747ba1e2fd29288e97141a9c26622501f124d31b507614fc47c,  // 397
    258'h4cd8580f86a83f17e48aef5ae7f6c8fb89f3c7250d28c91b4209cc814d2fb014,  // 398
    258'h2e55022e9240d6c4e227dd602632be5ddd9df30da7f27cf4a0d7685717332882,  // 399
    258'hc4450307c0b47567b4db131ade6daea61e5f84daaaa7f36de0b2d9f767836244,  // 400
    258'hd0c28a3667e718fe48e3ee75e73dd621de2e0d06a5d85cf9dafa28f5a0e227c7,  // 401
    258'hc2aa0a48a348f3872ab4f17606a470ba222be002cab28f488a2463ca79db979d,  // 402
    258'h3c659696427e003a79f0d9f0593062f67d830888bdf4bce62b6d6ac62c09f922,  // 403
    258'hc1bf4aa8f2a1f9b08fb86d501a7f68cd6ab3730a6ad6d331359b525e7ef2e5be,  // 404
    258'h58236c0465049911c21d24f7e64a51a0c91975bd203ede6108f2c811ec1a8d1c,  // 405
    258'h4867c26d31ad9db73b58754c9738a2a92c93d63b1d166bcad2362cbbf52ed302,  // 406
    258'h805573069b601db87ee3fdcd4909122fd3e0ff6395e13cbc7e38eedc208f5de1,  // 407
    258'h8e08d3b7bddd4ae0cdcdac06c249a83da595ec906ec557d3d7604186dfe93dbe,  // 408
    258'h1f0fa618b085739361d8eae790a844a8755dee70b564f9c8fc226177425f4297,  // 409
    258'ha317e5637ffbdc92bf7ed361cc4ce306c1a8e25d846fc479070387ec2377e599,  // 410
    258'hb2927d3e82fc735fc055666facfd315d2fc6a6657a43996973097838d5701a6,  // 411
    258'h489acd44ed0430538d9f0dbf84cc78448d74ed8c3441d30f6dd203dc1e75dfc4,  // 412
    258'h7a590d861446b04d05b3fb97f3e29959502f1c12d1ab07a738bb4bfbb07f9fb8,  // 413
    258'ha47bba38316ffc4b24fa38cb8a882c7617895e34a59385632bdfbf8de933fc58,  // 414
    258'h89e48e42cce6c179f2570afe978830f96ceca0d458bc812a84675963fbe01db3,  // 415
    258'h6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296,  // 416
    258'h5ecbe4d1a6330a44c8f7ef951d4bf165e6c6b721efada985fb41661bc6e7fd6c,  // 417
    258'h51590b7a515140d2d784c85608668fdfef8c82fd1f5be52421554a0dc3d033ed,  // 418
    258'h8e533b6fa0bf7b4625bb30667c01fb607ef9f8b8a80fef5b300628703187b2a3,  // 419
    258'hea68d7b6fedf0b71878938d51d71f8729e0acb8c2c6df8b3d79e8a4b90949ee0,  // 420
    258'h3ed113b7883b4c590638379db0c21cda16742ed0255048bf433391d374bc21d1,  // 421
    258'h177c837ae0ac495a61805df2d85ee2fc792e284b65ead58a98e15d9d46072c01,  // 422
    258'hf0454dc6971abae7adfb378999888265ae03af92de3a0ef163668c63e59b9d5f,  // 423
    258'h79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798,  // 424
    258'hf9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9,  // 425
    258'h2f8bde4d1a07209355b4a7250a5c5128e88b84bddc619ab7cba8d569b240efe4,  // 426
    258'h5cbdf0646e5db4eaa398f365f2ea7a0e3d419b7e0330e39ce92bddedcac4f9bc,  // 427
    258'hacd484e2f0c7f65309ad178a9f559abde09796974c57e714c35f110dfc27ccbe,  // 428
    258'h774ae7f858a9411e5ef4246b70c65aac5649980be5c17891bbec17895da008cb,  // 429
    258'hf28773c2d975288bc7d1d205c3748651b075fbc6610e58cddeeddf8f19405aa8,  // 430
    258'hd7924d4f7d43ea965a465ae3095ff41131e5946f3c85f79e44adbcf8e27e080e,  // 431
    258'h9fc685c5fc34ff371dcfd694f81f3c2c579c66aed662bd9d976c80d06f7ea3ea,  // 432
    258'he68c8199331fefb6e960d9c34c945d9b055606b709f707b34f3624f44faa065,  // 433
    258'hc182fb522094e4fa15c37e6d7f14f24c1a025e00a9b01111a3a17689fb42db49,  // 434
    258'he7d63b7bc066306cda0d3f074deb2000a78e6c67960836438abc350d83e80168,  // 435
    258'h544e8992e593f9cf0e02952c951d41909ae29fd549bd047fd0b444949ba091f4,  // 436
    258'h21324136998991434990875f49e98d14121a09b3bd3113b5c5f1ddf9d0546e81,  // 437
    258'hc776b19a9d7d4ab14481235b681e9ce44ddc298743f69be7388777c5df8f7fb0,  // 438
    258'h6b727dc7b25c5a3d9ccb29ca3f2c87cc5476439beb6bf47e8fcb39bc1a069e6d,  // 439
    258'h9075b4ee4d4788cabb49f7f81c221151fa2f68914d0aa833388fa11ff621a970,  // 440
    258'h711ef61ec65bd0281fc66fcc546fe6acca01533269844636d973faeb0971cce4,  // 441
    258'hb158444c6dcbc7ada9b753bb4d93884def104e37561ad081b950fa764d58c97d,  // 442
    258'hd5d79481744ab2c1462f1adb0c34a9b75027a17027fbcf6b4a104c5010e4c9b4,  // 443
    258'h98671243614fb3fac87012e2ec76c3d35bb111486ebf1c1e0b984c568c9f3c3f,  // 444
    258'hb3094065d6d6bc320487baadaf6f66ca6e5b63c5bff3ad50603ae99492a79007,  // 445
    258'h1561205d1b101512eb0425d6cb9b5e8e74340db4a43f523e536b96a5b607db02,  // 446
    258'hb03c50e550d8e54d07085d845198dbdfd4815e57b12da74b8a09b93fed44d6b0   // 447
  };
  karat_rom_page #(.Width(258), .Words(64), .AddressBits(6), .Contents(Constants6)) u_constants6 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[6])
  );

  localparam logic [13157:0] Constants7 = {
    258'h0,  // 448
    258'h1,  // 449
    258'h2,  // 450
    258'h3,  // 451
    258'h4,  // 452
    258'h5,  // 453
    258'h6,  // 454
    258'h7,  // 455
    258'h7fffffff8000000000000000218c82a92c7430bd86231a9e81ce6d57,  // 456
    258'ha2a8918ca85bafe22016d0b997e4df5f,  // 457
    258'hffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551,  // 458
    258'hfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141,  // 459
    258'hffffffff00000001000000000000000000000000fffffffffffffffffffffffc,  // 460
    258'h0,  // 461
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 462
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 463
    258'h793dd6547500e83cf2e8401e3fcf375c9ad2bfe878a12dc6877cafd3bf79f43f,  // 464
    258'hf9a20d31b50a8d43f225f6eb2d5533844bd926da3407789f19a33fedb051abea,  // 465
    258'h299db07a577013cf148c4541fed7fff7aa5da29ace778cc70a3b6d30317f8a74,  // 466
    258'h78c18ff786965b67c5a1a37d36ca0ba4ef03fc0a255b500d7b1c1810fa2b0bf5,  // 467
    258'h5f9f962ca1e0cad92eeedc6411d9d0e87de9ae5b6ee6946613f635940c1898f6,  // 468
    258'h4b2eb1fc348507aff95d28622e831ac9a6bec3ce2b950a72a62b8f4823bb51f8,  // 469
    258'h7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed,  // 470
    258'h1db41,  // 471
    258'h1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed,  // 472
    258'h52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3,  // 473
    258'h2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0,  // 474
    258'h7fffffffffffffffffffffffffffffff5908310ae843194d3f6ce72d1851609,  // 475
    258'h4000000000000000000000000000000000000000000000000000000000000000,  // 476
    258'h7fffffffffffffffffffffffffffff59af28d9dd5ad633f22d7a45eb390f376,  // 477
    258'h100,  // 478
    258'hff,  // 479
    258'h736e6f6973696c6c6f632039313535326445206f6e2039313535326445676953,  // 480
    258'hffffffff00000001000000000000000000000000ffffffffffffffffffffffff,  // 481
    258'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f,  // 482
    258'h20,  // 483
    258'h3f,  // 484
    258'h40,  // 485
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 486
    258'h6249390d9016e7c9eb18abc7005c94154e5df90d02457b002d4ae25cedab81e5,  // 487
    258'h399411b7c309a3dceec73d217f5be65d00e1ba768859347a40611e3449c0f01,  // 488
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 489
    258'h10000,  // 490
    258'h100000000,  // 491
    258'h10000000000000000,  // 492
    258'h100000000000000000000000000000000,  // 493
    258'h5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b,  // 494
    258'h4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5,  // 495
    258'h483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8,  // 496
    258'h30,  // 497
    258'hffffffffffffffffffffffffffffffec6ef5bf4737dcf70d6ec31748d98951d   // 498
  };
  karat_rom_page #(.Width(258), .Words(51), .AddressBits(6), .Contents(Constants7)) u_constants7 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[7])
  );
endmodule
