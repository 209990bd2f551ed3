// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain fast256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_fast256_rom (
    input  logic clk_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 9 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // a cycle later
    output logic [257:0] constant_o  // a cycle later
);
  (* rom_style = "block" *) logic [55:0] instructions[4096];
  always_ff @(posedge clk_i) instruction_o <= instructions[address_i[11:0]];
  initial for (int i = 3511; i < 4096; i++) instructions[i] = '0;

  (* rom_style = "block" *) logic [257:0] constants[512];
  always_ff @(posedge clk_i) constant_o <= constants[constant_address_i[8:0]];
  initial for (int i = 500; i < 512; i++) constants[i] = '0;

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000e981,  //    0  jump zeroize  +1
    56'h6400000000e8c1,  //    1  jump abort  +1
    56'h64000000000401,  //    2  jump x25519  +1
    56'h64000000001b41,  //    3  jump ed25519_keygen  +1
    56'h64000000002101,  //    4  jump ed25519_sign  +1
    56'h64000000002441,  //    5  jump ed25519_verify  +1
    56'h6400000000c941,  //    6  jump point_mul  +1
    56'h6400000000d881,  //    7  jump ecdsa_sign  +1
    56'h6400000000d941,  //    8  jump ecdsa_sign_with_nonce  +1
    56'h6400000000dc81,  //    9  jump ecdsa_verify  +1
    56'h6400000000dd81,  //   10  jump hash  +1
    56'h6400000000e241,  //   11  jump ecdsa_sign_deterministic  +1
    56'h6400000000e301,  //   12  jump ecdsa_sign_message  +1
    56'h6400000000e3c1,  //   13  jump ecdsa_sign_message_with_nonce  +1
    56'h6400000000e701,  //   14  jump ecdsa_sign_message_deterministic  +1
    56'h6400000000e7c1,  //   15  jump ecdsa_verify_message  +1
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
    56'h08040020000004,  //   31  r2 = move r1  +4
    56'h8d8618000075c0,  //   32  r3 = multiply_folded r3, #121666
    56'h1c0a1880000000,  //   33  r5 = subtract_modular r3, r4
    56'h8d882000007600,  //   34  r4 = multiply_folded r4, #121665
    56'h8c061880000005,  //   35  r3 = multiply_folded r3, r4  +5
    56'h1c081880000001,  //   36  r4 = subtract_modular r3, r4  +1
    56'h8c082880000006,  //   37  r4 = multiply_folded r5, r4  +6
    56'h180a1880000000,  //   38  r5 = add_modular r3, r4
    56'h400408000048c0,  //   39  f2 = test_bit c1, key, 3
    56'h1c0c1880000000,  //   40  r6 = subtract_modular r3, r4
    56'h180e1000000000,  //   41  r7 = add_modular r2, r0
    56'h44061020000180,  //   42  f3 = logic f2, f1, 6
    56'h1c101000000000,  //   43  r8 = subtract_modular r2, r0
    56'h908a28e6000000,  //   44  r5 = square_folded f3 ? r7 : r5
    56'h908c3106000001,  //   45  r6 = square_folded f3 ? r8 : r6  +1
    56'h8c0e38c0000000,  //   46  r7 = multiply_folded r7, r6
    56'h8c1040a0000002,  //   47  r8 = multiply_folded r8, r5  +2
    56'h8d9428000075c0,  //   48  r10 = multiply_folded r5, #121666
    56'h8d8a3000007601,  //   49  r5 = multiply_folded r6, #121665  +1
    56'h1c1228c0000000,  //   50  r9 = subtract_modular r5, r6
    56'h1c1440e0000001,  //   51  r10 = subtract_modular r8, r7  +1
    56'h900a5140000000,  //   52  r5 = square_folded r10
    56'h8c0628c0000000,  //   53  r3 = multiply_folded r5, r6
    56'h1c0a50a0000000,  //   54  r5 = subtract_modular r10, r5
    56'h180a40e0000000,  //   55  r5 = add_modular r8, r7
    56'h8c0848a0000000,  //   56  r4 = multiply_folded r9, r5
    56'h900428a0000001,  //   57  r2 = square_folded r5  +1
    56'h8c0008a0000000,  //   58  r0 = multiply_folded r1, r5
    56'h44021000000300,  //   59  f1 = logic f2, 12
    56'h60000820000981,  //   60  loop c1 to 38  +1
    56'h00000000000002,  //   61  nop  +2
    56'h08801842000000,  //   62  r0 = move f1 ? r2 : r3
    56'h08822002000001   //   63  r1 = move f1 ? r0 : r4  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[0+i] = Instructions0[56*(63-i)+:56];

  localparam logic [3583:0] Instructions1 = {
    56'h18000020000000,  //   64  r0 = add_modular r0, r1
    56'h1c000020000000,  //   65  r0 = subtract_modular r0, r1
    56'h90000000000000,  //   66  r0 = square_folded r0
    56'h90020000000005,  //   67  r1 = square_folded r0  +5
    56'h8d8000000075c0,  //   68  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  //   69  r2 = subtract_modular r0, r1
    56'h8d820800007600,  //   70  r1 = multiply_folded r1, #121665
    56'h8c000020000005,  //   71  r0 = multiply_folded r0, r1  +5
    56'h1c020020000001,  //   72  r1 = subtract_modular r0, r1  +1
    56'h8c021020000006,  //   73  r1 = multiply_folded r2, r1  +6
    56'h18000020000000,  //   74  r0 = add_modular r0, r1
    56'h1c000020000000,  //   75  r0 = subtract_modular r0, r1
    56'h90000000000000,  //   76  r0 = square_folded r0
    56'h90020000000005,  //   77  r1 = square_folded r0  +5
    56'h8d8200000075c0,  //   78  r1 = multiply_folded r0, #121666
    56'h1c040020000000,  //   79  r2 = subtract_modular r0, r1
    56'h8d860800007600,  //   80  r3 = multiply_folded r1, #121665
    56'h8c020020000000,  //   81  r1 = multiply_folded r0, r1
    56'h09800000007040,  //   82  r0 = move #1
    56'h58020000003f03,  //   83  c1 = count 252  +3
    56'h1c060860000001,  //   84  r3 = subtract_modular r1, r3  +1
    56'h8c041060000006,  //   85  r2 = multiply_folded r2, r3  +6
    56'h18020840000000,  //   86  r1 = add_modular r1, r2
    56'h1c020840000000,  //   87  r1 = subtract_modular r1, r2
    56'h90020820000000,  //   88  r1 = square_folded r1
    56'h90040820000005,  //   89  r2 = square_folded r1  +5
    56'h8d8208000075c0,  //   90  r1 = multiply_folded r1, #121666
    56'h1c060840000000,  //   91  r3 = subtract_modular r1, r2
    56'h8d841000007600,  //   92  r2 = multiply_folded r2, #121665
    56'h8c020840000005,  //   93  r1 = multiply_folded r1, r2  +5
    56'h1c040840000001,  //   94  r2 = subtract_modular r1, r2  +1
    56'h8c041840000006,  //   95  r2 = multiply_folded r3, r2  +6
    56'h30000040000000,  //   96  divider = divide r0, r2
    56'h00000000000004,  //   97  nop  +4
    56'h60000860001841,  //   98  loop c1 to 97  +1
    56'h00000000000000,  //   99  nop
    56'h04000000000001,  //  100  r0 = quotient divider  +1
    56'h8c000800000006,  //  101  r0 = multiply_folded r1, r0  +6
    56'h08000000000001,  //  102  r0 = move r0  +1
    56'h54000000002c87,  //  103  result0 = store r0  +7
    56'h00000000000001,  //  104  nop  +1
    56'h74000020000040,  //  105  report 1
    56'h38020000000002,  //  106  f1 = test_zero r0  +2
    56'h74000022000080,  //  107  report f1, 2
    56'h7c000000000000,  //  108  halt
    // ed25519_keygen
    56'h58020000001000,  //  109  c1 = count 64
    56'h78000c00000002,  //  110  sha2_begin c1  +2
    56'h58020000000800,  //  111  c1 = count 32
    56'h78000c20000902,  //  112  sha2_absorb c1, key  +2
    56'h58020000001000,  //  113  c1 = count 64
    56'h78000ca000c202,  //  114  expanded = sha2_finish c1  +2
    56'h6c00080000f081,  //  115  call _secret_scalar  +1
    56'h08000000000000,  //  116  r0 = move r0
    56'h09820000007581,  //  117  r1 = move constant[470]  +1
    56'h2c000820000000,  //  118  set_modulus r1, r1
    56'h08000000000001,  //  119  r0 = move r0  +1
    56'h6c00000000f501,  //  120  call base_multiple  +1
    56'h08000020000000,  //  121  r0 = move r1
    56'h08020040000000,  //  122  r1 = move r2
    56'h08040060000001,  //  123  r2 = move r3  +1
    56'h6c000000011801,  //  124  call _publish  +1
    56'h50000000002c87,  //  125  loaded = load result0  +7
    56'h00000000000000,  //  126  nop
    56'h0a800000000001   //  127  r0 = move loaded  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[64+i] = Instructions1[56*(63-i)+:56];

  localparam logic [3583:0] Instructions2 = {
    56'h54000000003487,  //  128  own_public = store r0  +7
    56'h00000000000001,  //  129  nop  +1
    56'h74000220000040,  //  130  report 1
    56'h7c000000000000,  //  131  halt
    // ed25519_sign
    56'h6c000000011cc1,  //  132  call _nonce  +1
    56'h08080000000000,  //  133  r4 = move r0
    56'h09800000007581,  //  134  r0 = move constant[470]  +1
    56'h2c000000000000,  //  135  set_modulus r0, r0
    56'h08000080000001,  //  136  r0 = move r4  +1
    56'h6c00000000f501,  //  137  call base_multiple  +1
    56'h08000020000000,  //  138  r0 = move r1
    56'h08020040000000,  //  139  r1 = move r2
    56'h08040060000001,  //  140  r2 = move r3  +1
    56'h6c000000011801,  //  141  call _publish  +1
    56'h08020080000001,  //  142  r1 = move r4  +1
    56'h6c000000011e81,  //  143  call _respond  +1
    56'h7c000000000000,  //  144  halt
    // ed25519_verify
    56'h740000000001c0,  //  145  report 7
    56'h6c000800012f81,  //  146  call prepare  +1
    56'h6c000800013a41,  //  147  call begin_hash  +1
    56'h58020000000800,  //  148  c1 = count 32
    56'h78000c20005902,  //  149  sha2_absorb c1, operand1  +2
    56'h58020000000800,  //  150  c1 = count 32
    56'h78000c20005102,  //  151  sha2_absorb c1, operand0  +2
    56'h6c001800013e01,  //  152  call _hash_message  +1
    56'h08000000000000,  //  153  r0 = move r0
    56'h50000000001847,  //  154  loaded = load operand2  +7
    56'h00000000000000,  //  155  nop
    56'h0a820000000001,  //  156  r1 = move loaded  +1
    56'h15840800007641,  //  157  r2 = subtract r1, constant[473]  +1
    56'h34020040000002,  //  158  f1 = test_negative r2  +2
    56'h440208200000c0,  //  159  f1 = logic f1, f1, 3
    56'h680000020028c1,  //  160  skip to 163 unless f1  +1
    56'h740000000001c0,  //  161  report 7
    56'h7c000000000000,  //  162  halt
    56'h09840000007581,  //  163  r2 = move constant[470]  +1
    56'h2c001040000000,  //  164  set_modulus r2, r2
    56'h50000000001447,  //  165  loaded = load operand0  +7
    56'h4008000002c7c0,  //  166  f4 = test_bit operand0, 255
    56'h0a840000000000,  //  167  r2 = move loaded
    56'h400400000307c0,  //  168  f2 = test_bit operand1, 255
    56'h15861000007381,  //  169  r3 = subtract r2, constant[462]  +1
    56'h34020060000000,  //  170  f1 = test_negative r3
    56'h09880000007041,  //  171  r4 = move #1  +1
    56'h08841842000001,  //  172  r2 = move f1 ? r2 : r3  +1
    56'h8d841000007040,  //  173  r2 = multiply_folded r2, #1
    56'h15841000007581,  //  174  r2 = subtract r2, constant[470]  +1
    56'h34060040000000,  //  175  f3 = test_negative r2
    56'h50000000001647,  //  176  loaded = load operand1  +7
    56'h900e1040000000,  //  177  r7 = square_folded r2
    56'h0a860000000000,  //  178  r3 = move loaded
    56'h098a0000007040,  //  179  r5 = move #1
    56'h158c1800007381,  //  180  r6 = subtract r3, constant[462]  +1
    56'h340200c0000001,  //  181  f1 = test_negative r6  +1
    56'h1c0620e0000000,  //  182  r3 = subtract_modular r4, r7
    56'h08883062000000,  //  183  r4 = move f1 ? r3 : r6
    56'h8d883800007680,  //  184  r4 = multiply_folded r7, constant[474]
    56'h8dc02000007040,  //  185  r32 = multiply_folded r4, #1
    56'h15882000007581,  //  186  r4 = subtract r4, constant[470]  +1
    56'h34020080000002,  //  187  f1 = test_negative r4  +2
    56'h19882000007040,  //  188  r4 = add_modular r4, #1
    56'h900d0400000000,  //  189  r6 = square_folded r32
    56'h8c0a1880000000,  //  190  r5 = multiply_folded r3, r4
    56'h58020000000004   //  191  c1 = count  +4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[128+i] = Instructions2[56*(63-i)+:56];

  localparam logic [3583:0] Instructions3 = {
    56'h1c0c28c0000000,  //  192  r6 = subtract_modular r5, r6
    56'h8d8e3000007680,  //  193  r7 = multiply_folded r6, constant[474]
    56'h900e28a0000005,  //  194  r7 = square_folded r5  +5
    56'h198e3800007040,  //  195  r7 = add_modular r7, #1
    56'h8c1038a0000000,  //  196  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  //  197  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  //  198  r10 = square_folded r8
    56'h90164920000006,  //  199  r11 = square_folded r9  +6
    56'h8c165920000006,  //  200  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  //  201  r12 = square_folded r11  +6
    56'h90145140000000,  //  202  r10 = square_folded r10
    56'h90186180000003,  //  203  r12 = square_folded r12  +3
    56'h60000820003281,  //  204  loop c1 to 202  +1
    56'h00000000000000,  //  205  nop
    56'h8c105100000000,  //  206  r8 = multiply_folded r10, r8
    56'h8c106160000000,  //  207  r8 = multiply_folded r12, r11
    56'h580200000000c4,  //  208  c1 = count 3  +4
    56'h90104100000000,  //  209  r8 = square_folded r8
    56'h90104100000005,  //  210  r8 = square_folded r8  +5
    56'h8c1040a0000000,  //  211  r8 = multiply_folded r8, r5
    56'h8c144120000005,  //  212  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  //  213  r11 = square_folded r8
    56'h90185140000006,  //  214  r12 = square_folded r10  +6
    56'h90165960000000,  //  215  r11 = square_folded r11
    56'h90186180000003,  //  216  r12 = square_folded r12  +3
    56'h600008200035c1,  //  217  loop c1 to 215  +1
    56'h00000000000000,  //  218  nop
    56'h8c165900000000,  //  219  r11 = multiply_folded r11, r8
    56'h8c166140000000,  //  220  r11 = multiply_folded r12, r10
    56'h580200000000c4,  //  221  c1 = count 3  +4
    56'h90165960000000,  //  222  r11 = square_folded r11
    56'h90185960000006,  //  223  r12 = square_folded r11  +6
    56'h90165960000000,  //  224  r11 = square_folded r11
    56'h90186180000003,  //  225  r12 = square_folded r12  +3
    56'h60000820003801,  //  226  loop c1 to 224  +1
    56'h00000000000000,  //  227  nop
    56'h8c165900000000,  //  228  r11 = multiply_folded r11, r8
    56'h8c186140000000,  //  229  r12 = multiply_folded r12, r10
    56'h58020000000344,  //  230  c1 = count 13  +4
    56'h901a5960000000,  //  231  r13 = square_folded r11
    56'h901c6180000006,  //  232  r14 = square_folded r12  +6
    56'h901a69a0000000,  //  233  r13 = square_folded r13
    56'h901c71c0000003,  //  234  r14 = square_folded r14  +3
    56'h60000820003a41,  //  235  loop c1 to 233  +1
    56'h00000000000000,  //  236  nop
    56'h8c166960000000,  //  237  r11 = multiply_folded r13, r11
    56'h8c187180000000,  //  238  r12 = multiply_folded r14, r12
    56'h58020000000704,  //  239  c1 = count 28  +4
    56'h901a5960000000,  //  240  r13 = square_folded r11
    56'h901c6180000006,  //  241  r14 = square_folded r12  +6
    56'h901a69a0000000,  //  242  r13 = square_folded r13
    56'h901c71c0000003,  //  243  r14 = square_folded r14  +3
    56'h60000820003c81,  //  244  loop c1 to 242  +1
    56'h00000000000000,  //  245  nop
    56'h8c166960000000,  //  246  r11 = multiply_folded r13, r11
    56'h8c187180000000,  //  247  r12 = multiply_folded r14, r12
    56'h58020000000e84,  //  248  c1 = count 58  +4
    56'h901a5960000000,  //  249  r13 = square_folded r11
    56'h901c6180000006,  //  250  r14 = square_folded r12  +6
    56'h901a69a0000000,  //  251  r13 = square_folded r13
    56'h901c71c0000003,  //  252  r14 = square_folded r14  +3
    56'h60000820003ec1,  //  253  loop c1 to 251  +1
    56'h00000000000000,  //  254  nop
    56'h8c166960000000   //  255  r11 = multiply_folded r13, r11
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[192+i] = Instructions3[56*(63-i)+:56];

  localparam logic [3583:0] Instructions4 = {
    56'h8c167180000000,  //  256  r11 = multiply_folded r14, r12
    56'h580200000000c4,  //  257  c1 = count 3  +4
    56'h90165960000000,  //  258  r11 = square_folded r11
    56'h90185960000006,  //  259  r12 = square_folded r11  +6
    56'h90165960000000,  //  260  r11 = square_folded r11
    56'h90186180000003,  //  261  r12 = square_folded r12  +3
    56'h60000820004101,  //  262  loop c1 to 260  +1
    56'h00000000000000,  //  263  nop
    56'h8c105900000000,  //  264  r8 = multiply_folded r11, r8
    56'h8c146140000000,  //  265  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  //  266  c1 = count 123  +4
    56'h90164100000000,  //  267  r11 = square_folded r8
    56'h90185140000006,  //  268  r12 = square_folded r10  +6
    56'h90165960000000,  //  269  r11 = square_folded r11
    56'h90186180000003,  //  270  r12 = square_folded r12  +3
    56'h60000820004341,  //  271  loop c1 to 269  +1
    56'h00000000000000,  //  272  nop
    56'h8c105900000000,  //  273  r8 = multiply_folded r11, r8
    56'h8c106140000000,  //  274  r8 = multiply_folded r12, r10
    56'h58020000000004,  //  275  c1 = count  +4
    56'h90104100000000,  //  276  r8 = square_folded r8
    56'h90144100000006,  //  277  r10 = square_folded r8  +6
    56'h90104100000000,  //  278  r8 = square_folded r8
    56'h90145140000003,  //  279  r10 = square_folded r10  +3
    56'h60000820004581,  //  280  loop c1 to 278  +1
    56'h00000000000000,  //  281  nop
    56'h8c0a40a0000000,  //  282  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  //  283  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  //  284  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  //  285  r9 = square_folded r8
    56'h8d9240000076c5,  //  286  r9 = multiply_folded r8, constant[475]  +5
    56'h8c144880000006,  //  287  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  //  288  r10 = subtract_modular r10, r3  +1
    56'h380a0140000000,  //  289  f5 = test_zero r10
    56'h8c1030a0000001,  //  290  r8 = multiply_folded r6, r5  +1
    56'h088a490a000001,  //  291  r5 = move f5 ? r8 : r9  +1
    56'h8d9428000076c0,  //  292  r10 = multiply_folded r5, constant[475]
    56'h901628a0000000,  //  293  r11 = square_folded r5
    56'h941200a0000000,  //  294  r9 = negate_modular r5
    56'h90084100000003,  //  295  r4 = square_folded r8  +3
    56'h3c0a0140000000,  //  296  f5 = test_odd r10
    56'h8c085880000000,  //  297  r4 = multiply_folded r11, r4
    56'h380a0140000000,  //  298  f5 = test_zero r10
    56'h440a2880000180,  //  299  f5 = logic f5, f4, 6
    56'h088a292a000000,  //  300  r5 = move f5 ? r9 : r5
    56'h44082880000200,  //  301  f4 = logic f5, f4, 8
    56'h440820800000c0,  //  302  f4 = logic f4, f4, 3
    56'h8c0620e0000000,  //  303  r3 = multiply_folded r4, r7
    56'h1c062060000000,  //  304  r3 = subtract_modular r4, r3
    56'h8d8640000076c0,  //  305  r3 = multiply_folded r8, constant[475]
    56'h380a0060000002,  //  306  f5 = test_zero r3  +2
    56'h440618a0000200,  //  307  f3 = logic f3, f5, 8
    56'h44061880000200,  //  308  f3 = logic f3, f4, 8
    56'h1c0818c0000001,  //  309  r4 = subtract_modular r3, r6  +1
    56'h38080080000002,  //  310  f4 = test_zero r4  +2
    56'h08861908000001,  //  311  r3 = move f4 ? r8 : r3  +1
    56'h8d9018000076c0,  //  312  r8 = multiply_folded r3, constant[475]
    56'h90121860000000,  //  313  r9 = square_folded r3
    56'h94080060000004,  //  314  r4 = negate_modular r3  +4
    56'h3c080100000000,  //  315  f4 = test_odd r8
    56'h8c0648e0000000,  //  316  r3 = multiply_folded r9, r7
    56'h38080100000000,  //  317  f4 = test_zero r8
    56'h44082040000180,  //  318  f4 = logic f4, f2, 6
    56'h08cc1888000000   //  319  r38 = move f4 ? r4 : r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[256+i] = Instructions4[56*(63-i)+:56];

  localparam logic [3583:0] Instructions5 = {
    56'h44042040000200,  //  320  f2 = logic f4, f2, 8
    56'h440410400000c1,  //  321  f2 = logic f2, f2, 3  +1
    56'h1c0618c0000001,  //  322  r3 = subtract_modular r3, r6  +1
    56'h38080060000002,  //  323  f4 = test_zero r3  +2
    56'h44020880000200,  //  324  f1 = logic f1, f4, 8
    56'h44020840000200,  //  325  f1 = logic f1, f2, 8
    56'h44021820000200,  //  326  f1 = logic f3, f1, 8
    56'h440208200000c0,  //  327  f1 = logic f1, f1, 3
    56'h680000020052c1,  //  328  skip to 331 unless f1  +1
    56'h740000000001c0,  //  329  report 7
    56'h7c000000000000,  //  330  halt
    56'h11800800007700,  //  331  r0 = add r1, constant[476]
    56'h11820000007700,  //  332  r1 = add r0, constant[476]
    56'h15860000007640,  //  333  r3 = subtract r0, constant[473]
    56'h15880800007640,  //  334  r4 = subtract r1, constant[473]
    56'h34020060000000,  //  335  f1 = test_negative r3
    56'h34040080000000,  //  336  f2 = test_negative r4
    56'h944e00a0000000,  //  337  r39 = negate_modular r5
    56'h54801802003688,  //  338  digits = store f1 ? r0 : r3  +8
    56'h548020240038c8,  //  339  other_digits = store f2 ? r1 : r4  +8
    56'h09d00000007040,  //  340  r40 = move #1
    56'h08520040000001,  //  341  r41 = move r2  +1
    56'h6c000000014441,  //  342  call doubled  +1
    56'h084e0420000000,  //  343  r39 = move r33
    56'h08520440000000,  //  344  r41 = move r34
    56'h08500460000001,  //  345  r40 = move r35  +1
    56'h6c000000014441,  //  346  call doubled  +1
    56'h084e0420000000,  //  347  r39 = move r33
    56'h08520440000000,  //  348  r41 = move r34
    56'h08500460000001,  //  349  r40 = move r35  +1
    56'h6c000000014441,  //  350  call doubled  +1
    56'h08000420000000,  //  351  r0 = move r33
    56'h08100440000000,  //  352  r8 = move r34
    56'h08300460000000,  //  353  r24 = move r35
    56'h08540480000000,  //  354  r42 = move r36
    56'h084e0000000000,  //  355  r39 = move r0
    56'h08520100000000,  //  356  r41 = move r8
    56'h08500300000001,  //  357  r40 = move r24  +1
    56'h6c000000014441,  //  358  call doubled  +1
    56'h082c0420000000,  //  359  r22 = move r33
    56'h08560440000000,  //  360  r43 = move r34
    56'h08580460000000,  //  361  r44 = move r35
    56'h085a0480000000,  //  362  r45 = move r36
    56'h8da15000007680,  //  363  r16 = multiply_folded r42, constant[474]
    56'h084a0000000000,  //  364  r37 = move r0
    56'h085c0100000000,  //  365  r46 = move r8
    56'h085e0300000000,  //  366  r47 = move r24
    56'h08600540000001,  //  367  r48 = move r42  +1
    56'h086202c0000000,  //  368  r49 = move r22
    56'h08640560000000,  //  369  r50 = move r43
    56'h08660580000000,  //  370  r51 = move r44
    56'h086805a0000001,  //  371  r52 = move r45  +1
    56'h6c0000000147c1,  //  372  call _sum  +1
    56'h080200e0000000,  //  373  r1 = move r7
    56'h081201e0000000,  //  374  r9 = move r15
    56'h083202e0000000,  //  375  r25 = move r23
    56'h086003e0000000,  //  376  r48 = move r31
    56'h084a0020000000,  //  377  r37 = move r1
    56'h8da38000007680,  //  378  r17 = multiply_folded r48, constant[474]
    56'h085c0120000000,  //  379  r46 = move r9
    56'h085e0320000000,  //  380  r47 = move r25
    56'h086202c0000000,  //  381  r49 = move r22
    56'h08640560000001,  //  382  r50 = move r43  +1
    56'h08660580000000   //  383  r51 = move r44
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[320+i] = Instructions5[56*(63-i)+:56];

  localparam logic [3583:0] Instructions6 = {
    56'h086805a0000001,  //  384  r52 = move r45  +1
    56'h6c0000000147c1,  //  385  call _sum  +1
    56'h080400e0000000,  //  386  r2 = move r7
    56'h081401e0000000,  //  387  r10 = move r15
    56'h083402e0000000,  //  388  r26 = move r23
    56'h086003e0000000,  //  389  r48 = move r31
    56'h084a0040000000,  //  390  r37 = move r2
    56'h8da58000007680,  //  391  r18 = multiply_folded r48, constant[474]
    56'h085c0140000000,  //  392  r46 = move r10
    56'h085e0340000000,  //  393  r47 = move r26
    56'h086202c0000000,  //  394  r49 = move r22
    56'h08640560000001,  //  395  r50 = move r43  +1
    56'h08660580000000,  //  396  r51 = move r44
    56'h086805a0000001,  //  397  r52 = move r45  +1
    56'h6c0000000147c1,  //  398  call _sum  +1
    56'h080600e0000000,  //  399  r3 = move r7
    56'h081601e0000000,  //  400  r11 = move r15
    56'h083602e0000000,  //  401  r27 = move r23
    56'h086003e0000000,  //  402  r48 = move r31
    56'h084a0060000000,  //  403  r37 = move r3
    56'h8da78000007680,  //  404  r19 = multiply_folded r48, constant[474]
    56'h085c0160000000,  //  405  r46 = move r11
    56'h085e0360000000,  //  406  r47 = move r27
    56'h086202c0000000,  //  407  r49 = move r22
    56'h08640560000001,  //  408  r50 = move r43  +1
    56'h08660580000000,  //  409  r51 = move r44
    56'h086805a0000001,  //  410  r52 = move r45  +1
    56'h6c0000000147c1,  //  411  call _sum  +1
    56'h080800e0000000,  //  412  r4 = move r7
    56'h081801e0000000,  //  413  r12 = move r15
    56'h083802e0000000,  //  414  r28 = move r23
    56'h086003e0000000,  //  415  r48 = move r31
    56'h084a0080000000,  //  416  r37 = move r4
    56'h8da98000007680,  //  417  r20 = multiply_folded r48, constant[474]
    56'h085c0180000000,  //  418  r46 = move r12
    56'h085e0380000000,  //  419  r47 = move r28
    56'h086202c0000000,  //  420  r49 = move r22
    56'h08640560000001,  //  421  r50 = move r43  +1
    56'h08660580000000,  //  422  r51 = move r44
    56'h086805a0000001,  //  423  r52 = move r45  +1
    56'h6c0000000147c1,  //  424  call _sum  +1
    56'h080a00e0000000,  //  425  r5 = move r7
    56'h081a01e0000000,  //  426  r13 = move r15
    56'h083a02e0000000,  //  427  r29 = move r23
    56'h086003e0000000,  //  428  r48 = move r31
    56'h084a00a0000000,  //  429  r37 = move r5
    56'h8dab8000007680,  //  430  r21 = multiply_folded r48, constant[474]
    56'h085c01a0000000,  //  431  r46 = move r13
    56'h085e03a0000000,  //  432  r47 = move r29
    56'h086202c0000000,  //  433  r49 = move r22
    56'h08640560000001,  //  434  r50 = move r43  +1
    56'h08660580000000,  //  435  r51 = move r44
    56'h086805a0000001,  //  436  r52 = move r45  +1
    56'h6c0000000147c1,  //  437  call _sum  +1
    56'h080c00e0000000,  //  438  r6 = move r7
    56'h081c01e0000000,  //  439  r14 = move r15
    56'h083c02e0000000,  //  440  r30 = move r23
    56'h086003e0000000,  //  441  r48 = move r31
    56'h084a00c0000000,  //  442  r37 = move r6
    56'h8dad8000007680,  //  443  r22 = multiply_folded r48, constant[474]
    56'h085c01c0000000,  //  444  r46 = move r14
    56'h085e03c0000000,  //  445  r47 = move r30
    56'h086202c0000000,  //  446  r49 = move r22
    56'h08640560000001   //  447  r50 = move r43  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[384+i] = Instructions6[56*(63-i)+:56];

  localparam logic [3583:0] Instructions7 = {
    56'h08660580000000,  //  448  r51 = move r44
    56'h086805a0000001,  //  449  r52 = move r45  +1
    56'h6c0000000147c1,  //  450  call _sum  +1
    56'h080e00e0000000,  //  451  r7 = move r7
    56'h081e01e0000000,  //  452  r15 = move r15
    56'h083e02e0000000,  //  453  r31 = move r23
    56'h082e03e0000000,  //  454  r23 = move r31
    56'h09ca0000000000,  //  455  r37 = move constant[0]
    56'h8daeb800007680,  //  456  r23 = multiply_folded r23, constant[474]
    56'h09d60000000800,  //  457  r43 = move constant[32]
    56'h09d80000001000,  //  458  r44 = move constant[64]
    56'h40020000075700,  //  459  f1 = test_bit other_digits, 252
    56'h942e0000000000,  //  460  r23 = negate_modular r0
    56'h40040000070f00,  //  461  f2 = test_bit digits, 252
    56'h08dab802000000,  //  462  r45 = move f1 ? r0 : r23
    56'h945c0540000000,  //  463  r46 = negate_modular r42
    56'h945404a0000000,  //  464  r42 = negate_modular r37
    56'h08cb7542000000,  //  465  r37 = move f1 ? r42 : r46
    56'h08d554a4000000,  //  466  r42 = move f2 ? r37 : r42
    56'h945c0580000000,  //  467  r46 = negate_modular r44
    56'h8c4b6d40000000,  //  468  r37 = multiply_folded r45, r42
    56'h08d97584000000,  //  469  r44 = move f2 ? r44 : r46
    56'h8c544560000000,  //  470  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  //  471  r43 = multiply_folded r45, r43
    56'h8c584540000000,  //  472  r44 = multiply_folded r8, r42
    56'h8c572d80000000,  //  473  r43 = multiply_folded r37, r44
    56'h58020000003c04,  //  474  c1 = count 240  +4
    56'h18595d80000000,  //  475  r44 = add_modular r43, r44
    56'h1856c560000000,  //  476  r43 = add_modular r24, r43
    56'h1c4ac560000000,  //  477  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  //  478  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  //  479  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  //  480  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  //  481  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  //  482  r44 = square_folded r37
    56'h905b5540000000,  //  483  r45 = square_folded r42
    56'h905d5d60000000,  //  484  r46 = square_folded r43
    56'h18592ca0000001,  //  485  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  //  486  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000,  //  487  r46 = add_modular r44, r45
    56'h185f75c0000001,  //  488  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  //  489  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  //  490  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  //  491  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  //  492  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001,  //  493  r45 = multiply_folded r46, r45  +1
    56'h40020800071ac0,  //  494  f1 = test_bit c1, other_digits, 11
    56'h40060800071a80,  //  495  f3 = test_bit c1, other_digits, 10
    56'h40040800071a40,  //  496  f2 = test_bit c1, other_digits, 9
    56'h90596580000000,  //  497  r44 = square_folded r44
    56'h905b6580000000,  //  498  r45 = square_folded r44
    56'h90596da0000000,  //  499  r44 = square_folded r45
    56'h18596580000000,  //  500  r44 = add_modular r44, r44
    56'h40060800071a00,  //  501  f3 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  //  502  r44 = multiply_folded r44, r45
    56'h48001820000240,  //  503  index = start_index f3, f1, 9
    56'h4c001020000240,  //  504  index = extend_index f2, f1, 9
    56'h185d6580000000,  //  505  r46 = add_modular r44, r44
    56'h185f6d80000000,  //  506  r47 = add_modular r45, r44
    56'h4c001820000240,  //  507  index = extend_index f3, f1, 9
    56'h1c5b6d80000000,  //  508  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  //  509  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  //  510  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000   //  511  r47 = multiply_folded r44, r45
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[448+i] = Instructions7[56*(63-i)+:56];

  localparam logic [3583:0] Instructions8 = {
    56'h8c616de0000000,  //  512  r48 = multiply_folded r45, r47
    56'h09580000000000,  //  513  r44 = move r[0 + index]
    56'h095a0200000002,  //  514  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  //  515  r47 = square_folded r46
    56'h90617de0000000,  //  516  r48 = square_folded r47
    56'h90638600000000,  //  517  r49 = square_folded r48
    56'h185f7de0000000,  //  518  r47 = add_modular r47, r47
    56'h945c0580000000,  //  519  r46 = negate_modular r44
    56'h8c5f7dc0000002,  //  520  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  //  521  r49 = add_modular r48, r47
    56'h18658e20000001,  //  522  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  //  523  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  //  524  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  //  525  r47 = multiply_folded r49, r48
    56'h8c618620000000,  //  526  r48 = multiply_folded r48, r49
    56'h8c617e00000000,  //  527  r48 = multiply_folded r47, r48
    56'h08d97582000000,  //  528  r44 = move f1 ? r44 : r46
    56'h095c0100000002,  //  529  r46 = move r[8 + index]  +2
    56'h90617de0000000,  //  530  r48 = square_folded r47
    56'h90638600000000,  //  531  r49 = square_folded r48
    56'h90638600000000,  //  532  r49 = square_folded r48
    56'h18618600000000,  //  533  r48 = add_modular r48, r48
    56'h945e05a0000000,  //  534  r47 = negate_modular r45
    56'h8c6185e0000002,  //  535  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  //  536  r50 = add_modular r49, r49
    56'h18678e00000001,  //  537  r51 = add_modular r49, r48  +1
    56'h1c638e00000000,  //  538  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  //  539  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  //  540  r47 = multiply_folded r51, r49
    56'h8c619660000000,  //  541  r48 = multiply_folded r50, r51
    56'h8c618620000000,  //  542  r48 = multiply_folded r48, r49
    56'h08db7da2000000,  //  543  r45 = move f1 ? r45 : r47
    56'h8c5b8640000000,  //  544  r45 = multiply_folded r48, r50
    56'h4008080006d280,  //  545  f4 = test_bit c1, digits, 10
    56'h4004080006d240,  //  546  f2 = test_bit c1, digits, 9
    56'h8c597dc0000000,  //  547  r44 = multiply_folded r47, r46
    56'h8d5b8300000000,  //  548  r45 = multiply_folded r48, r[24 + index]
    56'h8c5d85a0000000,  //  549  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  //  550  r47 = multiply_folded r47, r44
    56'h8c616d80000000,  //  551  r48 = multiply_folded r45, r44
    56'h8c636dc0000000,  //  552  r49 = multiply_folded r45, r46
    56'h4002080006d2c0,  //  553  f1 = test_bit c1, digits, 11
    56'h4006080006d200,  //  554  f3 = test_bit c1, digits, 8
    56'h4008080006d1c0,  //  555  f4 = test_bit c1, digits, 7
    56'h400a080006d180,  //  556  f5 = test_bit c1, digits, 6
    56'h48002020000240,  //  557  index = start_index f4, f1, 9
    56'h185b6dc0000000,  //  558  r45 = add_modular r45, r46
    56'h1c596dc0000000,  //  559  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  //  560  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  //  561  r46 = add_modular r49, r47
    56'h8c5965c0000000,  //  562  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  //  563  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  //  564  r46 = multiply_folded r45, r44
    56'h4c001020000240,  //  565  index = extend_index f2, f1, 9
    56'h4c001820000240,  //  566  index = extend_index f3, f1, 9
    56'h4c002020000240,  //  567  index = extend_index f4, f1, 9
    56'h4c002820000240,  //  568  index = extend_index f5, f1, 9
    56'h905b6580000000,  //  569  r45 = square_folded r44
    56'h905d6da0000000,  //  570  r46 = square_folded r45
    56'h905f75c0000000,  //  571  r47 = square_folded r46
    56'h185b6da0000000,  //  572  r45 = add_modular r45, r45
    56'h0a580000001000,  //  573  r44 = move constant[64 + index]
    56'h8c616d80000002,  //  574  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000   //  575  r47 = add_modular r46, r45
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[512+i] = Instructions8[56*(63-i)+:56];

  localparam logic [3583:0] Instructions9 = {
    56'h18617de0000001,  //  576  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000,  //  577  r45 = subtract_modular r47, r48
    56'h1c5d75a0000000,  //  578  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  //  579  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  //  580  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  //  581  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  //  582  r45 = move constant[0 + index]
    56'h945c0580000002,  //  583  r46 = negate_modular r44  +2
    56'h90657de0000000,  //  584  r50 = square_folded r47
    56'h90618600000000,  //  585  r48 = square_folded r48
    56'h90638e20000000,  //  586  r49 = square_folded r49
    56'h945e05a0000000,  //  587  r47 = negate_modular r45
    56'h18637de0000000,  //  588  r49 = add_modular r47, r47
    56'h400408000719c0,  //  589  f2 = test_bit c1, other_digits, 7
    56'h40060800071980,  //  590  f3 = test_bit c1, other_digits, 6
    56'h8c638e00000000,  //  591  r49 = multiply_folded r49, r48
    56'h1c619600000000,  //  592  r48 = subtract_modular r50, r48
    56'h18599600000000,  //  593  r44 = add_modular r50, r48
    56'h08dd7582000000,  //  594  r46 = move f1 ? r44 : r46
    56'h18638e20000000,  //  595  r49 = add_modular r49, r49
    56'h8c5b6600000000,  //  596  r45 = multiply_folded r44, r48
    56'h1c616620000000,  //  597  r48 = subtract_modular r44, r49
    56'h8c5b8e00000000,  //  598  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  //  599  r45 = multiply_folded r49, r48
    56'h08d97da2000000,  //  600  r44 = move f1 ? r45 : r47
    56'h8c598580000000,  //  601  r44 = multiply_folded r48, r44
    56'h0a5e0000000800,  //  602  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  //  603  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  //  604  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  //  605  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  //  606  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  //  607  r49 = multiply_folded r45, r44
    56'h40020800071940,  //  608  f1 = test_bit c1, other_digits, 5
    56'h40020800071900,  //  609  f1 = test_bit c1, other_digits, 4
    56'h48001840000240,  //  610  index = start_index f3, f2, 9
    56'h4c000840000240,  //  611  index = extend_index f1, f2, 9
    56'h4c000840000240,  //  612  index = extend_index f1, f2, 9
    56'h185965e0000000,  //  613  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  //  614  r46 = subtract_modular r44, r47
    56'h1c5b7620000000,  //  615  r45 = subtract_modular r46, r49
    56'h185f85a0000000,  //  616  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  //  617  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  //  618  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  //  619  r47 = multiply_folded r46, r45
    56'h09580000000000,  //  620  r44 = move r[0 + index]
    56'h095a0200000002,  //  621  r45 = move r[16 + index]  +2
    56'h905d75c0000000,  //  622  r46 = square_folded r46
    56'h905d75c0000000,  //  623  r46 = square_folded r46
    56'h185d75c0000000,  //  624  r46 = add_modular r46, r46
    56'h90617de0000000,  //  625  r48 = square_folded r47
    56'h8c6375e0000002,  //  626  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  //  627  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  //  628  r46 = add_modular r46, r48
    56'h1c5f7600000000,  //  629  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  //  630  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  //  631  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  //  632  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  //  633  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  //  634  r46 = negate_modular r45
    56'h095e0100000002,  //  635  r47 = move r[8 + index]  +2
    56'h90618600000000,  //  636  r48 = square_folded r48
    56'h90658e20000000,  //  637  r50 = square_folded r49
    56'h90679640000000,  //  638  r51 = square_folded r50
    56'h94620580000000   //  639  r49 = negate_modular r44
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[576+i] = Instructions9[56*(63-i)+:56];

  localparam logic [3583:0] Instructions10 = {
    56'h18658e20000001,  //  640  r50 = add_modular r49, r49  +1
    56'h8c679600000001,  //  641  r51 = multiply_folded r50, r48  +1
    56'h1c619600000000,  //  642  r48 = subtract_modular r50, r48
    56'h18659600000000,  //  643  r50 = add_modular r50, r48
    56'h18679e60000000,  //  644  r51 = add_modular r51, r51
    56'h8c5b9600000000,  //  645  r45 = multiply_folded r50, r48
    56'h1c619660000000,  //  646  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  //  647  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  //  648  r45 = multiply_folded r51, r48
    56'h08d98d84000000,  //  649  r44 = move f2 ? r44 : r49
    56'h8c598640000000,  //  650  r44 = multiply_folded r48, r50
    56'h08dd75a4000000,  //  651  r46 = move f2 ? r45 : r46
    56'h8c596de0000000,  //  652  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  //  653  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  //  654  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000,  //  655  r47 = multiply_folded r45, r47
    56'h8c616d80000000,  //  656  r48 = multiply_folded r45, r44
    56'h8d596300000002,  //  657  r44 = multiply_folded r44, r[24 + index]  +2
    56'h4002080006d140,  //  658  f1 = test_bit c1, digits, 5
    56'h4004080006d0c0,  //  659  f2 = test_bit c1, digits, 3
    56'h4006080006d080,  //  660  f3 = test_bit c1, digits, 2
    56'h1c616600000000,  //  661  r48 = subtract_modular r44, r48
    56'h1c5965c0000000,  //  662  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  //  663  r45 = add_modular r44, r46
    56'h185d7da0000000,  //  664  r46 = add_modular r47, r45
    56'h8c596600000000,  //  665  r44 = multiply_folded r44, r48
    56'h8c5b75a0000000,  //  666  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  //  667  r46 = multiply_folded r45, r44
    56'h4008080006d100,  //  668  f4 = test_bit c1, digits, 4
    56'h4008080006d040,  //  669  f4 = test_bit c1, digits, 1
    56'h400a080006d000,  //  670  f5 = test_bit c1, digits
    56'h48002020000240,  //  671  index = start_index f4, f1, 9
    56'h90596580000000,  //  672  r44 = square_folded r44
    56'h905b6da0000000,  //  673  r45 = square_folded r45
    56'h905d75c0000000,  //  674  r46 = square_folded r46
    56'h185b6da0000000,  //  675  r45 = add_modular r45, r45
    56'h4c001020000240,  //  676  index = extend_index f2, f1, 9
    56'h8c5f6d80000000,  //  677  r47 = multiply_folded r45, r44
    56'h4c001820000240,  //  678  index = extend_index f3, f1, 9
    56'h4c002020000240,  //  679  index = extend_index f4, f1, 9
    56'h185d6d80000000,  //  680  r46 = add_modular r45, r44
    56'h185f75c0000000,  //  681  r47 = add_modular r46, r46
    56'h4c002820000240,  //  682  index = extend_index f5, f1, 9
    56'h1c5975e0000000,  //  683  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  //  684  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000,  //  685  r46 = multiply_folded r47, r44
    56'h8c5f65c0000000,  //  686  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  //  687  r47 = multiply_folded r46, r45
    56'h0a580000000000,  //  688  r44 = move constant[0 + index]
    56'h0a5a0000001002,  //  689  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  //  690  r47 = square_folded r46
    56'h90617de0000000,  //  691  r48 = square_folded r47
    56'h90617de0000000,  //  692  r48 = square_folded r47
    56'h185d75c0000000,  //  693  r46 = add_modular r46, r46
    56'h945c05a0000000,  //  694  r46 = negate_modular r45
    56'h8c6375e0000001,  //  695  r49 = multiply_folded r46, r47  +1
    56'h400408000718c0,  //  696  f2 = test_bit c1, other_digits, 3
    56'h18638600000000,  //  697  r49 = add_modular r48, r48
    56'h18657e00000000,  //  698  r50 = add_modular r47, r48
    56'h40060800071880,  //  699  f3 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  //  700  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  //  701  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  //  702  r47 = multiply_folded r49, r47
    56'h8c619600000000   //  703  r48 = multiply_folded r50, r48
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[640+i] = Instructions10[56*(63-i)+:56];

  localparam logic [3583:0] Instructions11 = {
    56'h8c637e40000000,  //  704  r49 = multiply_folded r47, r50
    56'h08db75a2000000,  //  705  r45 = move f1 ? r45 : r46
    56'h945c0580000000,  //  706  r46 = negate_modular r44
    56'h40080800071840,  //  707  f4 = test_bit c1, other_digits, 1
    56'h400a0800071800,  //  708  f5 = test_bit c1, other_digits
    56'h90617de0000000,  //  709  r48 = square_folded r47
    56'h90638600000000,  //  710  r49 = square_folded r48
    56'h90598e20000000,  //  711  r44 = square_folded r49
    56'h185f7de0000000,  //  712  r47 = add_modular r47, r47
    56'h0a5e0000000800,  //  713  r47 = move constant[32 + index]
    56'h8c597e00000000,  //  714  r44 = multiply_folded r47, r48
    56'h48001840000240,  //  715  index = start_index f3, f2, 9
    56'h4c002040000240,  //  716  index = extend_index f4, f2, 9
    56'h08dd7582000000,  //  717  r46 = move f1 ? r44 : r46
    56'h18658620000000,  //  718  r50 = add_modular r48, r49
    56'h4c002840000240,  //  719  index = extend_index f5, f2, 9
    56'h18616580000000,  //  720  r48 = add_modular r44, r44
    56'h1c618620000000,  //  721  r48 = subtract_modular r48, r49
    56'h1c619600000000,  //  722  r48 = subtract_modular r50, r48
    56'h8c639600000000,  //  723  r49 = multiply_folded r50, r48
    56'h8c658640000000,  //  724  r50 = multiply_folded r48, r50
    56'h8c656600000000,  //  725  r50 = multiply_folded r44, r48
    56'h09580000000000,  //  726  r44 = move r[0 + index]
    56'h09600200000002,  //  727  r48 = move r[16 + index]  +2
    56'h90638e20000000,  //  728  r49 = square_folded r49
    56'h90679640000000,  //  729  r51 = square_folded r50
    56'h90679640000000,  //  730  r51 = square_folded r50
    56'h94640600000000,  //  731  r50 = negate_modular r48
    56'h18679640000001,  //  732  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  //  733  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  //  734  r52 = add_modular r51, r51
    56'h18639e20000000,  //  735  r49 = add_modular r51, r49
    56'h1c679e20000001,  //  736  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  //  737  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  //  738  r49 = multiply_folded r49, r51
    56'h946c0580000000,  //  739  r54 = negate_modular r44
    56'h8c63a6a0000000,  //  740  r49 = multiply_folded r52, r53
    56'h08e19604000000,  //  741  r48 = move f2 ? r48 : r50
    56'h8c5da660000001,  //  742  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000,  //  743  r45 = multiply_folded r53, r49
    56'h8c5d8dc0000000,  //  744  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  //  745  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  //  746  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  //  747  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  //  748  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000,  //  749  r49 = subtract_modular r47, r49
    56'h1c5b6de0000000,  //  750  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  //  751  r47 = add_modular r45, r47
    56'h8c596e20000000,  //  752  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  //  753  r45 = add_modular r50, r46
    56'h8c597da0000000,  //  754  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  //  755  r44 = multiply_folded r45, r47
    56'h095a0100000000,  //  756  r45 = move r[8 + index]
    56'h8c596e20000000,  //  757  r44 = multiply_folded r45, r49
    56'h08ddb584000000,  //  758  r46 = move f2 ? r44 : r54
    56'h8c5965a0000000,  //  759  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  //  760  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  //  761  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  //  762  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  //  763  r48 = multiply_folded r44, r45
    56'h8c596600000005,  //  764  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  //  765  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  //  766  r47 = add_modular r48, r45
    56'h18597580000000   //  767  r44 = add_modular r46, r44
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[704+i] = Instructions11[56*(63-i)+:56];

  localparam logic [3583:0] Instructions12 = {
    56'h1c5d7580000000,  //  768  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000,  //  769  r37 = multiply_folded r47, r44
    56'h8c5575a0000000,  //  770  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  //  771  r43 = multiply_folded r44, r46  +2
    56'h60000980007881,  //  772  loop c1 to 482  +1
    56'h00000000000001,  //  773  nop  +1
    56'h09d00000007040,  //  774  r40 = move #1
    56'h084e04c0000000,  //  775  r39 = move r38
    56'h08520400000001,  //  776  r41 = move r32  +1
    56'h6c000000014441,  //  777  call doubled  +1
    56'h084e0420000000,  //  778  r39 = move r33
    56'h08520440000000,  //  779  r41 = move r34
    56'h08500460000001,  //  780  r40 = move r35  +1
    56'h6c000000014441,  //  781  call doubled  +1
    56'h084e0420000000,  //  782  r39 = move r33
    56'h08520440000000,  //  783  r41 = move r34
    56'h08500460000001,  //  784  r40 = move r35  +1
    56'h6c000000014441,  //  785  call doubled  +1
    56'h084e0420000000,  //  786  r39 = move r33
    56'h08520440000000,  //  787  r41 = move r34
    56'h08500460000001,  //  788  r40 = move r35  +1
    56'h6c000000014441,  //  789  call doubled  +1
    56'h08000420000000,  //  790  r0 = move r33
    56'h08020440000000,  //  791  r1 = move r34
    56'h08000460000000,  //  792  r0 = move r35
    56'h8c000560000000,  //  793  r0 = multiply_folded r0, r43
    56'h8c032800000000,  //  794  r1 = multiply_folded r37, r0
    56'h8c015000000001,  //  795  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000003,  //  796  r1 = multiply_folded r1, r43  +3
    56'h1c020800000001,  //  797  r1 = subtract_modular r1, r0  +1
    56'h38020020000000,  //  798  f1 = test_zero r1
    56'h1c000020000001,  //  799  r0 = subtract_modular r0, r1  +1
    56'h38040000000002,  //  800  f2 = test_zero r0  +2
    56'h44020840000200,  //  801  f1 = logic f1, f2, 8
    56'h44020820000300,  //  802  f1 = logic f1, f1, 12
    56'h74000002000040,  //  803  report f1, 1
    56'h7c000000000000,  //  804  halt
    // point_mul
    56'h50000000000247,  //  805  loaded = load key  +7
    56'h00000000000000,  //  806  nop
    56'h0a800000000000,  //  807  r0 = move loaded
    56'h50000000012007,  //  808  loaded = load n  +7
    56'h00000000000000,  //  809  nop
    56'h16820000000001,  //  810  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //  811  f1 = test_negative r1  +2
    56'h44020820000300,  //  812  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  813  f1 = logic f1, f1, 3
    56'h6800000200cc41,  //  814  skip to 817 unless f1  +1
    56'h740000000001c0,  //  815  report 7
    56'h7c000000000000,  //  816  halt
    56'h6c001000014bc1,  //  817  call _one_if_p_folds  +1
    56'h54000020003b00,  //  818  folds = store r1
    56'h08300000000000,  //  819  r24 = move r0
    56'h08320000000000,  //  820  r25 = move r0
    56'h40020000076002,  //  821  f1 = test_bit folds  +2
    56'h6800000200d101,  //  822  skip to 836 unless f1  +1
    56'h6c001000014f41,  //  823  call _modulo_p  +1
    56'h08200200000000,  //  824  r16 = move r16
    56'h08220220000000,  //  825  r17 = move r17
    56'h08280200000001,  //  826  r20 = move r16  +1
    56'h6c000800015101,  //  827  call given_point  +1
    56'h08080240000000,  //  828  r4 = move r18
    56'h08340260000000,  //  829  r26 = move r19
    56'h08360200000000,  //  830  r27 = move r16
    56'h08380220000000   //  831  r28 = move r17
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[768+i] = Instructions12[56*(63-i)+:56];

  localparam logic [3583:0] Instructions13 = {
    56'h08060000000001,  //  832  r3 = move r0  +1
    56'h6c0018000160c1,  //  833  call multiple  +1
    56'h08300020000000,  //  834  r24 = move r1
    56'h08320040000001,  //  835  r25 = move r2  +1
    56'h40020000076000,  //  836  f1 = test_bit folds
    56'h082e0300000000,  //  837  r23 = move r24
    56'h08300320000000,  //  838  r24 = move r25
    56'h440208200000c0,  //  839  f1 = logic f1, f1, 3
    56'h6800000200d601,  //  840  skip to 856 unless f1  +1
    56'h6c001000016941,  //  841  call _modulo_p  +1
    56'h08040080000000,  //  842  r2 = move r4
    56'h080800a0000000,  //  843  r4 = move r5
    56'h08120040000001,  //  844  r9 = move r2  +1
    56'h6c000800016cc1,  //  845  call given_point  +1
    56'h080c0020000000,  //  846  r6 = move r1
    56'h080e0060000000,  //  847  r7 = move r3
    56'h08320040000000,  //  848  r25 = move r2
    56'h08340080000000,  //  849  r26 = move r4
    56'h08060000000001,  //  850  r3 = move r0  +1
    56'h6c001800017c81,  //  851  call multiple  +1
    56'h08020020000000,  //  852  r1 = move r1
    56'h08020040000000,  //  853  r1 = move r2
    56'h25ae0800007040,  //  854  r23 = multiply_short r1, #1
    56'h25b0080000704d,  //  855  r24 = multiply_short r1, #1  +13
    56'h080202e0000000,  //  856  r1 = move r23
    56'h08040300000000,  //  857  r2 = move r24
    56'h54000020002c87,  //  858  result0 = store r1  +7
    56'h54000040002e87,  //  859  result1 = store r2  +7
    56'h38020000000002,  //  860  f1 = test_zero r0  +2
    56'h44020820000300,  //  861  f1 = logic f1, f1, 12
    56'h440408200000c0,  //  862  f2 = logic f1, f1, 3
    56'h74000064000040,  //  863  report f2, 1
    56'h74000002000280,  //  864  report f1, 10
    56'h7c000000000000,  //  865  halt
    // ecdsa_sign
    56'h6c000000018501,  //  866  call given_digest  +1
    56'h6c000000018841,  //  867  call sign  +1
    56'h7c000000000000,  //  868  halt
    // ecdsa_sign_with_nonce
    56'h50000000000007,  //  869  loaded = load nonce  +7
    56'h09800000007000,  //  870  r0 = move #0
    56'h0a820000000000,  //  871  r1 = move loaded
    56'h54000000000007,  //  872  nonce = store r0  +7
    56'h08000020000001,  //  873  r0 = move r1  +1
    56'h6c001000018fc1,  //  874  call _require_scalar  +1
    56'h6c000000018501,  //  875  call given_digest  +1
    56'h08300020000001,  //  876  r24 = move r1  +1
    56'h6c0008000192c1,  //  877  call _sign  +1
    56'h44020800000300,  //  878  f1 = logic f1, 12
    56'h440208200000c0,  //  879  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  880  report f1, 7
    56'h7c000000000000,  //  881  halt
    // ecdsa_verify
    56'h740000000001c0,  //  882  report 7
    56'h6c000000018501,  //  883  call given_digest  +1
    56'h6c00000001dc41,  //  884  call verify  +1
    56'h7c000000000000,  //  885  halt
    // hash
    56'h6c00000002a601,  //  886  call absorb_message  +1
    56'h09800000007000,  //  887  r0 = move #0
    56'h09820000007000,  //  888  r1 = move #0
    56'h54000000003b47,  //  889  whole_digest = store r0  +7
    56'h58020000001000,  //  890  c1 = count 64
    56'h54000020003d47,  //  891  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  892  nop  +1
    56'h78000ca000ed02,  //  893  whole_digest = sha2_finish c1  +2
    56'h50000000003b47,  //  894  loaded = load whole_digest  +7
    56'h00000000000000   //  895  nop
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[832+i] = Instructions13[56*(63-i)+:56];

  localparam logic [3583:0] Instructions14 = {
    56'h0a800000000001,  //  896  r0 = move loaded  +1
    56'h54000000002c87,  //  897  result0 = store r0  +7
    56'h50000000003d47,  //  898  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  899  nop
    56'h0a800000000001,  //  900  r0 = move loaded  +1
    56'h54000000002e87,  //  901  result1 = store r0  +7
    56'h00000000000001,  //  902  nop  +1
    56'h74000060000040,  //  903  report 1
    56'h7c000000000000,  //  904  halt
    // ecdsa_sign_deterministic
    56'h6c000000018501,  //  905  call given_digest  +1
    56'h6c00000002aa41,  //  906  call sign_deterministically  +1
    56'h7c000000000000,  //  907  halt
    // ecdsa_sign_message
    56'h6c00100002c3c1,  //  908  call hashed_message  +1
    56'h6c000000018841,  //  909  call sign  +1
    56'h7c000000000000,  //  910  halt
    // ecdsa_sign_message_with_nonce
    56'h50000000000007,  //  911  loaded = load nonce  +7
    56'h09800000007000,  //  912  r0 = move #0
    56'h0a820000000000,  //  913  r1 = move loaded
    56'h54000000000007,  //  914  nonce = store r0  +7
    56'h08000020000001,  //  915  r0 = move r1  +1
    56'h6c001000018fc1,  //  916  call _require_scalar  +1
    56'h6c00100002c3c1,  //  917  call hashed_message  +1
    56'h08300020000001,  //  918  r24 = move r1  +1
    56'h6c0008000192c1,  //  919  call _sign  +1
    56'h44020800000300,  //  920  f1 = logic f1, 12
    56'h440208200000c0,  //  921  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  922  report f1, 7
    56'h7c000000000000,  //  923  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100002c3c1,  //  924  call hashed_message  +1
    56'h6c00000002aa41,  //  925  call sign_deterministically  +1
    56'h7c000000000000,  //  926  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  927  report 7
    56'h6c00100002c3c1,  //  928  call hashed_message  +1
    56'h6c00000001dc41,  //  929  call verify  +1
    56'h7c000000000000,  //  930  halt
    // abort
    56'h6c00000002c881,  //  931  call clear_working_values  +1
    56'h74000000000140,  //  932  report 5
    56'h7c000000000000,  //  933  halt
    // zeroize
    56'h6c00000002c881,  //  934  call clear_working_values  +1
    56'h54000000000247,  //  935  key = store r0  +7
    56'h54000000001447,  //  936  operand0 = store r0  +7
    56'h54000000001647,  //  937  operand1 = store r0  +7
    56'h54000000001847,  //  938  operand2 = store r0  +7
    56'h54000000001a47,  //  939  operand3 = store r0  +7
    56'h54000000001c48,  //  940  operand4 = store r0  +8
    56'h54000000002c40,  //  941  operand6 = store r0
    56'h54000000001e88,  //  942  operand4 = store r0, 9  +8
    56'h00000000000000,  //  943  nop
    56'h540000000020c8,  //  944  operand4 = store r0, 18  +8
    56'h00000000000000,  //  945  nop
    56'h54000000002308,  //  946  operand4 = store r0, 27  +8
    56'h00000000000000,  //  947  nop
    56'h54000000002548,  //  948  operand4 = store r0, 36  +8
    56'h00000000000000,  //  949  nop
    56'h54000000002788,  //  950  operand4 = store r0, 45  +8
    56'h00000000000000,  //  951  nop
    56'h540000000029c8,  //  952  operand4 = store r0, 54  +8
    56'h00000000000000,  //  953  nop
    56'h54000000002c00,  //  954  operand4 = store r0, 63
    56'h54000000003088,  //  955  expanded = store r0  +8
    56'h00000000000000,  //  956  nop
    56'h540000000032c6,  //  957  expanded = store r0, 9  +6
    56'h54000000003487,  //  958  own_public = store r0  +7
    56'h00000000000001   //  959  nop  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[896+i] = Instructions14[56*(63-i)+:56];

  localparam logic [3583:0] Instructions15 = {
    56'h74000000000180,  //  960  report 6
    56'h7c000000000000,  //  961  halt
    // _secret_scalar
    56'h40020000061080,  //  962  f1 = test_bit expanded, 2
    56'h40020000061040,  //  963  f1 = test_bit expanded, 1
    56'h40020000061000,  //  964  f1 = test_bit expanded
    56'h48000800000300,  //  965  index = start_index f1, 12
    56'h4c000800000300,  //  966  index = extend_index f1, 12
    56'h4c000800000300,  //  967  index = extend_index f1, 12
    56'h50000000003087,  //  968  loaded = load expanded  +7
    56'h00000000000000,  //  969  nop
    56'h0a800000000001,  //  970  r0 = move loaded  +1
    56'h15840000007381,  //  971  r2 = subtract r0, constant[462]  +1
    56'h34020040000002,  //  972  f1 = test_negative r2  +2
    56'h08801002000001,  //  973  r0 = move f1 ? r0 : r2  +1
    56'h15840000007741,  //  974  r2 = subtract r0, constant[477]  +1
    56'h34020040000002,  //  975  f1 = test_negative r2  +2
    56'h08801002000001,  //  976  r0 = move f1 ? r0 : r2  +1
    56'h11800000007741,  //  977  r0 = add r0, constant[477]  +1
    56'h16000000007001,  //  978  r0 = subtract r0, constant[448 + index]  +1
    56'h70000800000001,  //  979  return  +1
    // base_multiple
    56'h11800000007780,  //  980  r0 = add r0, constant[478]
    56'h09820000007000,  //  981  r1 = move #0
    56'h54000000003688,  //  982  digits = store r0  +8
    56'h09800000007040,  //  983  r0 = move #1
    56'h09840000007040,  //  984  r2 = move #1
    56'h58020000000300,  //  985  c1 = count 12
    56'h90061040000000,  //  986  r3 = square_folded r2
    56'h4006080006d680,  //  987  f3 = test_bit c1, digits, 26
    56'h4004080006d340,  //  988  f2 = test_bit c1, digits, 13
    56'h4002080006dd00,  //  989  f1 = test_bit c1, digits, 52
    56'h4008080006d9c0,  //  990  f4 = test_bit c1, digits, 39
    56'h900a0000000000,  //  991  r5 = square_folded r0
    56'h18060820000000,  //  992  r3 = add_modular r1, r1
    56'h180e1860000000,  //  993  r7 = add_modular r3, r3
    56'h8c0c1800000000,  //  994  r6 = multiply_folded r3, r0
    56'h90060820000000,  //  995  r3 = square_folded r1
    56'h4006080006d000,  //  996  f3 = test_bit c1, digits
    56'h48002020000240,  //  997  index = start_index f4, f1, 9
    56'h4c001820000240,  //  998  index = extend_index f3, f1, 9
    56'h4c001020000240,  //  999  index = extend_index f2, f1, 9
    56'h4c001820000240,  // 1000  index = extend_index f3, f1, 9
    56'h0a120000001c00,  // 1001  r9 = move constant[112 + index]
    56'h1c0a18a0000000,  // 1002  r5 = subtract_modular r3, r5
    56'h180618a0000000,  // 1003  r3 = add_modular r3, r5
    56'h8c0e30a0000000,  // 1004  r7 = multiply_folded r6, r5
    56'h1c0a18e0000000,  // 1005  r5 = subtract_modular r3, r7
    56'h8c0a18a0000000,  // 1006  r5 = multiply_folded r3, r5
    56'h8c0c2860000000,  // 1007  r6 = multiply_folded r5, r3
    56'h8c0630a0000000,  // 1008  r3 = multiply_folded r6, r5
    56'h4008080006e6c0,  // 1009  f4 = test_bit c1, digits, 91
    56'h0a100000001800,  // 1010  r8 = move constant[96 + index]
    56'h4004080006ed40,  // 1011  f2 = test_bit c1, digits, 117
    56'h400a080006e040,  // 1012  f5 = test_bit c1, digits, 65
    56'h8c102920000000,  // 1013  r8 = multiply_folded r5, r9
    56'h94140100000000,  // 1014  r10 = negate_modular r8
    56'h0a100000002000,  // 1015  r8 = move constant[128 + index]
    56'h08945102000000,  // 1016  r10 = move f1 ? r8 : r10
    56'h940a0100000000,  // 1017  r5 = negate_modular r8
    56'h8c0e2940000000,  // 1018  r7 = multiply_folded r5, r10
    56'h088a2902000000,  // 1019  r5 = move f1 ? r8 : r5
    56'h8c061940000000,  // 1020  r3 = multiply_folded r3, r10
    56'h8c1238a0000000,  // 1021  r9 = multiply_folded r7, r5
    56'h8c0a1920000000,  // 1022  r5 = multiply_folded r3, r9
    56'h400c080006e380   // 1023  f6 = test_bit c1, digits, 78
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[960+i] = Instructions15[56*(63-i)+:56];

  localparam logic [3583:0] Instructions16 = {
    56'h4002080006ea00,  // 1024  f1 = test_bit c1, digits, 104
    56'h4002080006fd80,  // 1025  f1 = test_bit c1, digits, 182
    56'h4006080006f3c0,  // 1026  f3 = test_bit c1, digits, 143
    56'h48000840000240,  // 1027  index = start_index f1, f2, 9
    56'h180c3120000000,  // 1028  r6 = add_modular r6, r9
    56'h1c103120000000,  // 1029  r8 = subtract_modular r6, r9
    56'h1c0a4060000000,  // 1030  r5 = subtract_modular r8, r3
    56'h180628e0000000,  // 1031  r3 = add_modular r5, r7
    56'h8c0c3100000000,  // 1032  r6 = multiply_folded r6, r8
    56'h8c0618c0000000,  // 1033  r3 = multiply_folded r3, r6
    56'h8c0e18a0000000,  // 1034  r7 = multiply_folded r3, r5
    56'h8c0a40a0000000,  // 1035  r5 = multiply_folded r8, r5
    56'h4c002040000240,  // 1036  index = extend_index f4, f2, 9
    56'h4c003040000240,  // 1037  index = extend_index f6, f2, 9
    56'h4c002840000240,  // 1038  index = extend_index f5, f2, 9
    56'h4008080006f700,  // 1039  f4 = test_bit c1, digits, 156
    56'h400a080006fa40,  // 1040  f5 = test_bit c1, digits, 169
    56'h0a100000002400,  // 1041  r8 = move constant[144 + index]
    56'h0a120000002c00,  // 1042  r9 = move constant[176 + index]
    56'h94140100000000,  // 1043  r10 = negate_modular r8
    56'h94100120000000,  // 1044  r8 = negate_modular r9
    56'h08925104000000,  // 1045  r9 = move f2 ? r8 : r10
    56'h08944124000000,  // 1046  r10 = move f2 ? r9 : r8
    56'h0a100000002800,  // 1047  r8 = move constant[160 + index]
    56'h8c061920000000,  // 1048  r3 = multiply_folded r3, r9
    56'h8c0e1900000000,  // 1049  r7 = multiply_folded r3, r8
    56'h8c0a2900000000,  // 1050  r5 = multiply_folded r5, r8
    56'h8c103940000000,  // 1051  r8 = multiply_folded r7, r10
    56'h8c062920000000,  // 1052  r3 = multiply_folded r5, r9
    56'h4004080006f080,  // 1053  f2 = test_bit c1, digits, 130
    56'h48002820000240,  // 1054  index = start_index f5, f1, 9
    56'h4c002020000240,  // 1055  index = extend_index f4, f1, 9
    56'h4c001820000240,  // 1056  index = extend_index f3, f1, 9
    56'h4c001020000240,  // 1057  index = extend_index f2, f1, 9
    56'h1c0a2860000000,  // 1058  r5 = subtract_modular r5, r3
    56'h18063860000000,  // 1059  r3 = add_modular r7, r3
    56'h1c0e3100000000,  // 1060  r7 = subtract_modular r6, r8
    56'h8c0e18a0000000,  // 1061  r7 = multiply_folded r3, r5
    56'h180a3100000000,  // 1062  r5 = add_modular r6, r8
    56'h8c0a38a0000000,  // 1063  r5 = multiply_folded r7, r5
    56'h8c0618a0000000,  // 1064  r3 = multiply_folded r3, r5
    56'h8c0c28e0000000,  // 1065  r6 = multiply_folded r5, r7
    56'h40040800070dc0,  // 1066  f2 = test_bit c1, digits, 247
    56'h0a140000003800,  // 1067  r10 = move constant[224 + index]
    56'h40080800070a80,  // 1068  f4 = test_bit c1, digits, 234
    56'h40060800070400,  // 1069  f3 = test_bit c1, digits, 208
    56'h400a0800070740,  // 1070  f5 = test_bit c1, digits, 221
    56'h0a120000003400,  // 1071  r9 = move constant[208 + index]
    56'h0a100000003000,  // 1072  r8 = move constant[192 + index]
    56'h94180140000000,  // 1073  r12 = negate_modular r10
    56'h94160100000000,  // 1074  r11 = negate_modular r8
    56'h8c0a2920000000,  // 1075  r5 = multiply_folded r5, r9
    56'h08905902000000,  // 1076  r8 = move f1 ? r8 : r11
    56'h8c0e1920000000,  // 1077  r7 = multiply_folded r3, r9
    56'h8c061900000000,  // 1078  r3 = multiply_folded r3, r8
    56'h08866142000000,  // 1079  r3 = move f1 ? r10 : r12
    56'h8c102900000000,  // 1080  r8 = multiply_folded r5, r8
    56'h8c0a3860000000,  // 1081  r5 = multiply_folded r7, r3
    56'h400208000700c0,  // 1082  f1 = test_bit c1, digits, 195
    56'h48002040000240,  // 1083  index = start_index f4, f2, 9
    56'h4c002840000240,  // 1084  index = extend_index f5, f2, 9
    56'h4c001840000240,  // 1085  index = extend_index f3, f2, 9
    56'h4c000840000240,  // 1086  index = extend_index f1, f2, 9
    56'h1c102860000000   // 1087  r8 = subtract_modular r5, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1024+i] = Instructions16[56*(63-i)+:56];

  localparam logic [3583:0] Instructions17 = {
    56'h18063900000000,  // 1088  r3 = add_modular r7, r8
    56'h1c0e30a0000000,  // 1089  r7 = subtract_modular r6, r5
    56'h8c061900000000,  // 1090  r3 = multiply_folded r3, r8
    56'h8c0a3900000000,  // 1091  r5 = multiply_folded r7, r8
    56'h180a30a0000000,  // 1092  r5 = add_modular r6, r5
    56'h0a100000003c00,  // 1093  r8 = move constant[240 + index]
    56'h0a0c0000004400,  // 1094  r6 = move constant[272 + index]
    56'h8c0c28e0000000,  // 1095  r6 = multiply_folded r5, r7
    56'h8c0618a0000000,  // 1096  r3 = multiply_folded r3, r5
    56'h940e00c0000000,  // 1097  r7 = negate_modular r6
    56'h0a0e0000004000,  // 1098  r7 = move constant[256 + index]
    56'h088c38c4000000,  // 1099  r6 = move f2 ? r6 : r7
    56'h8c1028e0000000,  // 1100  r8 = multiply_folded r5, r7
    56'h8c0618c0000000,  // 1101  r3 = multiply_folded r3, r6
    56'h940e0100000000,  // 1102  r7 = negate_modular r8
    56'h8c0a18e0000000,  // 1103  r5 = multiply_folded r3, r7
    56'h088e3904000001,  // 1104  r7 = move f2 ? r8 : r7  +1
    56'h8c0618e0000000,  // 1105  r3 = multiply_folded r3, r7
    56'h8c0628e0000001,  // 1106  r3 = multiply_folded r5, r7  +1
    56'h180c3060000000,  // 1107  r6 = add_modular r6, r3
    56'h1c0e3060000001,  // 1108  r7 = subtract_modular r6, r3  +1
    56'h8c0430e0000000,  // 1109  r2 = multiply_folded r6, r7
    56'h1c064060000000,  // 1110  r3 = subtract_modular r8, r3
    56'h18062860000000,  // 1111  r3 = add_modular r5, r3
    56'h8c003860000000,  // 1112  r0 = multiply_folded r7, r3
    56'h8c0218c0000000,  // 1113  r1 = multiply_folded r3, r6
    56'h6000082000f681,  // 1114  loop c1 to 986  +1
    56'h00000000000003,  // 1115  nop  +3
    56'h08020020000000,  // 1116  r1 = move r1
    56'h08040000000000,  // 1117  r2 = move r0
    56'h08060040000001,  // 1118  r3 = move r2  +1
    56'h70000000000001,  // 1119  return  +1
    // _publish
    56'h09860000007040,  // 1120  r3 = move #1
    56'h58020000003f00,  // 1121  c1 = count 252
    56'h30001840000000,  // 1122  divider = divide r3, r2
    56'h00000000000004,  // 1123  nop  +4
    56'h600008600118c1,  // 1124  loop c1 to 1123  +1
    56'h00000000000000,  // 1125  nop
    56'h04040000000000,  // 1126  r2 = quotient divider
    56'h09860000007380,  // 1127  r3 = move constant[462]
    56'h8c000040000000,  // 1128  r0 = multiply_folded r0, r2
    56'h8c000840000000,  // 1129  r0 = multiply_folded r1, r2
    56'h09840000007004,  // 1130  r2 = move #0  +4
    56'h8d8200000076c6,  // 1131  r1 = multiply_folded r0, constant[475]  +6
    56'h3c020020000002,  // 1132  f1 = test_odd r1  +2
    56'h08821062000001,  // 1133  r1 = move f1 ? r3 : r2  +1
    56'h10000020000001,  // 1134  r0 = add r0, r1  +1
    56'h08000000000001,  // 1135  r0 = move r0  +1
    56'h54000000002c87,  // 1136  result0 = store r0  +7
    56'h00000000000001,  // 1137  nop  +1
    56'h70000000000001,  // 1138  return  +1
    // _nonce
    56'h6c000800012f81,  // 1139  call prepare  +1
    56'h6c000800013a41,  // 1140  call begin_hash  +1
    56'h58020000000800,  // 1141  c1 = count 32
    56'h78000c2000ca02,  // 1142  sha2_absorb c1, expanded, 32  +2
    56'h6c001800013e01,  // 1143  call _hash_message  +1
    56'h08000000000001,  // 1144  r0 = move r0  +1
    56'h70000000000001,  // 1145  return  +1
    // _respond
    56'h40020000035002,  // 1146  f1 = test_bit operand3, 32  +2
    56'h68000002011fc1,  // 1147  skip to 1151 unless f1  +1
    56'h6c00100002ee01,  // 1148  call _begin_challenge  +1
    56'h58020000001000,  // 1149  c1 = count 64
    56'h78000c2000fd02,  // 1150  sha2_absorb c1, prehash  +2
    56'h40020000035002   // 1151  f1 = test_bit operand3, 32  +2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1088+i] = Instructions17[56*(63-i)+:56];

  localparam logic [3583:0] Instructions18 = {
    56'h440208200000c0,  // 1152  f1 = logic f1, f1, 3
    56'h68000002012c81,  // 1153  skip to 1202 unless f1  +1
    56'h6c000800013a41,  // 1154  call begin_hash  +1
    56'h58020000000800,  // 1155  c1 = count 32
    56'h78000c2000ca02,  // 1156  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 1157  sha2_swap  +2
    56'h6c00100002ee01,  // 1158  call _begin_challenge  +1
    56'h40020000035002,  // 1159  f1 = test_bit operand3, 32  +2
    56'h680000020123c1,  // 1160  skip to 1167 unless f1  +1
    56'h58020000001000,  // 1161  c1 = count 64
    56'h78000c2000fd02,  // 1162  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 1163  sha2_swap  +2
    56'h58020000001000,  // 1164  c1 = count 64
    56'h78000c2000fd02,  // 1165  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 1166  sha2_swap  +2
    56'h40020000035002,  // 1167  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1168  f1 = logic f1, f1, 3
    56'h680000020129c1,  // 1169  skip to 1191 unless f1  +1
    56'h78000000000002,  // 1170  receive  +2
    56'h50000000000200,  // 1171  loaded = load chunk_length
    56'h098000000077c1,  // 1172  r0 = move #256  +1
    56'h16800000000001,  // 1173  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1174  f1 = test_negative r0  +2
    56'h68000002012681,  // 1175  skip to 1178 unless f1  +1
    56'h74000000000200,  // 1176  report 8
    56'h7c000000000000,  // 1177  halt
    56'h40020000004200,  // 1178  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1179  loaded = load chunk_length
    56'h00000000000000,  // 1180  nop
    56'h440208200000c0,  // 1181  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1182  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1183  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 1184  sha2_swap  +2
    56'h50000000000200,  // 1185  loaded = load chunk_length
    56'h00000000000000,  // 1186  nop
    56'h5e820000004002,  // 1187  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1188  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 1189  sha2_swap  +2
    56'h68000002012481,  // 1190  skip to 1170 unless f1  +1
    56'h780004e0000002,  // 1191  sha2_swap  +2
    56'h6c00080002ef81,  // 1192  call _hash_to_scalar  +1
    56'h08040000000001,  // 1193  r2 = move r0  +1
    56'h14041020000001,  // 1194  r2 = subtract r2, r1  +1
    56'h38020040000002,  // 1195  f1 = test_zero r2  +2
    56'h44020820000300,  // 1196  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1197  f1 = logic f1, f1, 3
    56'h68000002012c41,  // 1198  skip to 1201 unless f1  +1
    56'h74000000000240,  // 1199  report 9
    56'h7c000000000000,  // 1200  halt
    56'h780004e0000002,  // 1201  sha2_swap  +2
    56'h6c00080002ef81,  // 1202  call _hash_to_scalar  +1
    56'h08060000000001,  // 1203  r3 = move r0  +1
    56'h6c00080000f081,  // 1204  call _secret_scalar  +1
    56'h08000000000000,  // 1205  r0 = move r0
    56'h08020060000000,  // 1206  r1 = move r3
    56'h08040020000001,  // 1207  r2 = move r1  +1
    56'h6c00080002f0c1,  // 1208  call multiply_add  +1
    56'h08000060000001,  // 1209  r0 = move r3  +1
    56'h54000000002e87,  // 1210  result1 = store r0  +7
    56'h00000000000001,  // 1211  nop  +1
    56'h74000060000040,  // 1212  report 1
    56'h70000000000001,  // 1213  return  +1
    // prepare
    56'h50000000001a40,  // 1214  loaded = load operand3
    56'h09800000007800   // 1215  r0 = move #255
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1152+i] = Instructions18[56*(63-i)+:56];

  localparam logic [3583:0] Instructions19 = {
    56'h09800000007040,  // 1216  r0 = move #1
    56'h16820000000000,  // 1217  r1 = subtract r0, loaded
    56'h50000000001a80,  // 1218  loaded = load operand3, 1
    56'h34020020000000,  // 1219  f1 = test_negative r1
    56'h16800000000001,  // 1220  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1221  f2 = test_negative r0  +2
    56'h44020840000380,  // 1222  f1 = logic f1, f2, 14
    56'h68000002013281,  // 1223  skip to 1226 unless f1  +1
    56'h74000000000200,  // 1224  report 8
    56'h7c000000000000,  // 1225  halt
    56'h09800000007840,  // 1226  r0 = move constant[481]
    56'h09820000007000,  // 1227  r1 = move #0
    56'h54000000004347,  // 1228  label = store r0  +7
    56'h50000000001a41,  // 1229  loaded = load operand3  +1
    56'h09800000007040,  // 1230  r0 = move #1
    56'h0a840000000000,  // 1231  r2 = move loaded
    56'h40020000035000,  // 1232  f1 = test_bit operand3, 32
    56'h38040040000002,  // 1233  f2 = test_zero r2  +2
    56'h54800024004540,  // 1234  has_prefix = store f2 ? r1 : r0
    56'h00000000000001,  // 1235  nop  +1
    56'h68000002013a01,  // 1236  skip to 1256 unless f1  +1
    56'h58020000001000,  // 1237  c1 = count 64
    56'h78000c00000002,  // 1238  sha2_begin c1  +2
    56'h78000000000002,  // 1239  receive  +2
    56'h50000000000200,  // 1240  loaded = load chunk_length
    56'h098000000077c1,  // 1241  r0 = move #256  +1
    56'h16800000000001,  // 1242  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1243  f1 = test_negative r0  +2
    56'h680000020137c1,  // 1244  skip to 1247 unless f1  +1
    56'h74000000000200,  // 1245  report 8
    56'h7c000000000000,  // 1246  halt
    56'h40020000004200,  // 1247  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1248  loaded = load chunk_length
    56'h00000000000000,  // 1249  nop
    56'h440208200000c0,  // 1250  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1251  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1252  sha2_absorb c1, chunk0  +2
    56'h680000020135c1,  // 1253  skip to 1239 unless f1  +1
    56'h58020000001000,  // 1254  c1 = count 64
    56'h78000ca000fd02,  // 1255  prehash = sha2_finish c1  +2
    56'h70000800000001,  // 1256  return  +1
    // begin_hash
    56'h58020000001000,  // 1257  c1 = count 64
    56'h78000c00000002,  // 1258  sha2_begin c1  +2
    56'h4002000008a802,  // 1259  f1 = test_bit has_prefix  +2
    56'h68000002013dc1,  // 1260  skip to 1271 unless f1  +1
    56'h58020000000800,  // 1261  c1 = count 32
    56'h78000c20010d02,  // 1262  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1263  c1 = count 1
    56'h78000c20006a02,  // 1264  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1265  c1 = count 1
    56'h78000c20006902,  // 1266  sha2_absorb c1, operand3  +2
    56'h50000000001a40,  // 1267  loaded = load operand3
    56'h00000000000000,  // 1268  nop
    56'h5e820000003fc2,  // 1269  c1 = count_from loaded, 255  +2
    56'h78000c20007102,  // 1270  sha2_absorb c1, operand4  +2
    56'h70000800000001,  // 1271  return  +1
    // _hash_message
    56'h40020000035002,  // 1272  f1 = test_bit operand3, 32  +2
    56'h68000002013f01,  // 1273  skip to 1276 unless f1  +1
    56'h58020000001000,  // 1274  c1 = count 64
    56'h78000c2000fd02,  // 1275  sha2_absorb c1, prehash  +2
    56'h40020000035002,  // 1276  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1277  f1 = logic f1, f1, 3
    56'h68000002014381,  // 1278  skip to 1294 unless f1  +1
    56'h78000000000002   // 1279  receive  +2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1216+i] = Instructions19[56*(63-i)+:56];

  localparam logic [3583:0] Instructions20 = {
    56'h50000000000200,  // 1280  loaded = load chunk_length
    56'h098000000077c1,  // 1281  r0 = move #256  +1
    56'h16800000000001,  // 1282  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1283  f1 = test_negative r0  +2
    56'h680000020141c1,  // 1284  skip to 1287 unless f1  +1
    56'h74000000000200,  // 1285  report 8
    56'h7c000000000000,  // 1286  halt
    56'h40020000004200,  // 1287  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1288  loaded = load chunk_length
    56'h00000000000000,  // 1289  nop
    56'h440208200000c0,  // 1290  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1291  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1292  sha2_absorb c1, chunk0  +2
    56'h68000002013fc1,  // 1293  skip to 1279 unless f1  +1
    56'h6c00080002ef81,  // 1294  call _hash_to_scalar  +1
    56'h08000000000001,  // 1295  r0 = move r0  +1
    56'h70001800000001,  // 1296  return  +1
    // doubled
    56'h90033ce0000000,  // 1297  r1 = square_folded r39
    56'h90054d20000000,  // 1298  r2 = square_folded r41
    56'h90074500000000,  // 1299  r3 = square_folded r40
    56'h18033ce0000001,  // 1300  r1 = add_modular r39, r39  +1
    56'h8c060d20000002,  // 1301  r3 = multiply_folded r1, r41  +2
    56'h18020840000000,  // 1302  r1 = add_modular r1, r2
    56'h1c040840000001,  // 1303  r2 = subtract_modular r1, r2  +1
    56'h18081860000000,  // 1304  r4 = add_modular r3, r3
    56'h8c440840000000,  // 1305  r34 = multiply_folded r1, r2
    56'h1c040880000000,  // 1306  r2 = subtract_modular r1, r4
    56'h8c481840000000,  // 1307  r36 = multiply_folded r3, r2
    56'h8c421840000000,  // 1308  r33 = multiply_folded r3, r2
    56'h8c461020000006,  // 1309  r35 = multiply_folded r2, r1  +6
    56'h70000000000001,  // 1310  return  +1
    // _sum
    56'h8d8fa000007680,  // 1311  r7 = multiply_folded r52, constant[474]
    56'h8c0f2e20000000,  // 1312  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 1313  r15 = multiply_folded r46, r50
    56'h8c2f2e40000000,  // 1314  r23 = multiply_folded r37, r50
    56'h8c3f7620000000,  // 1315  r31 = multiply_folded r46, r49
    56'h8c3f7e60000001,  // 1316  r31 = multiply_folded r47, r51  +1
    56'h8c0f80e0000003,  // 1317  r7 = multiply_folded r48, r7  +3
    56'h182ebbe0000001,  // 1318  r23 = add_modular r23, r31  +1
    56'h1c4a78e0000000,  // 1319  r37 = subtract_modular r15, r7
    56'h180ef8e0000000,  // 1320  r7 = add_modular r31, r7
    56'h1c1ef8e0000000,  // 1321  r15 = subtract_modular r31, r7
    56'h8c0eb8e0000000,  // 1322  r7 = multiply_folded r23, r7
    56'h8c1e7ca0000000,  // 1323  r15 = multiply_folded r15, r37
    56'h8c2e39e0000000,  // 1324  r23 = multiply_folded r7, r15
    56'h8c3ebca0000006,  // 1325  r31 = multiply_folded r23, r37  +6
    56'h70000000000001,  // 1326  return  +1
    // _one_if_p_folds
    56'h50000000010007,  // 1327  loaded = load p  +7
    56'h09860000007040,  // 1328  r3 = move #1
    56'h0a820000000000,  // 1329  r1 = move loaded
    56'h09880000007000,  // 1330  r4 = move #0
    56'h15840800007580,  // 1331  r2 = subtract r1, constant[470]
    56'h15840800007880,  // 1332  r2 = subtract r1, constant[482]
    56'h38020040000000,  // 1333  f1 = test_zero r2
    56'h38040040000000,  // 1334  f2 = test_zero r2
    56'h158208000078c1,  // 1335  r1 = subtract r1, constant[483]  +1
    56'h44020840000380,  // 1336  f1 = logic f1, f2, 14
    56'h38040020000002,  // 1337  f2 = test_zero r1  +2
    56'h44020840000380,  // 1338  f1 = logic f1, f2, 14
    56'h08822062000001,  // 1339  r1 = move f1 ? r3 : r4  +1
    56'h70001000000001,  // 1340  return  +1
    // _modulo_p
    56'h50000000010007,  // 1341  loaded = load p  +7
    56'h00000000000000,  // 1342  nop
    56'h0a820000000001   // 1343  r1 = move loaded  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1280+i] = Instructions20[56*(63-i)+:56];

  localparam logic [3583:0] Instructions21 = {
    56'h2c000820000000,  // 1344  set_modulus r1, r1
    56'h09a00000007040,  // 1345  r16 = move #1
    56'h09a20000007801,  // 1346  r17 = move #255  +1
    56'h70001000000001,  // 1347  return  +1
    // given_point
    56'h50000000010007,  // 1348  loaded = load p  +7
    56'h00000000000000,  // 1349  nop
    56'h0a820000000000,  // 1350  r1 = move loaded
    56'h50000000001447,  // 1351  loaded = load operand0  +7
    56'h00000000000000,  // 1352  nop
    56'h0a840000000000,  // 1353  r2 = move loaded
    56'h50000000001647,  // 1354  loaded = load operand1  +7
    56'h8c061280000000,  // 1355  r3 = multiply_folded r2, r20
    56'h0a840000000000,  // 1356  r2 = move loaded
    56'h14101020000000,  // 1357  r8 = subtract r2, r1
    56'h8c081280000000,  // 1358  r4 = multiply_folded r2, r20
    56'h50000000014007,  // 1359  loaded = load a  +7
    56'h900c1860000000,  // 1360  r6 = square_folded r3
    56'h0a8a0000000000,  // 1361  r5 = move loaded
    56'h900e2080000000,  // 1362  r7 = square_folded r4
    56'h8c0a2a80000000,  // 1363  r5 = multiply_folded r5, r20
    56'h50000000014807,  // 1364  loaded = load b  +7
    56'h180c30a0000000,  // 1365  r6 = add_modular r6, r5
    56'h0a8c0000000000,  // 1366  r6 = move loaded
    56'h8c043060000000,  // 1367  r2 = multiply_folded r6, r3
    56'h8c023280000000,  // 1368  r1 = multiply_folded r6, r20
    56'h34080100000000,  // 1369  f4 = test_negative r8
    56'h14021020000001,  // 1370  r1 = subtract r2, r1  +1
    56'h34060020000002,  // 1371  f3 = test_negative r1  +2
    56'h18021020000001,  // 1372  r1 = add_modular r2, r1  +1
    56'h1c0208e0000001,  // 1373  r1 = subtract_modular r1, r7  +1
    56'h380a0020000002,  // 1374  f5 = test_zero r1  +2
    56'h44082880000200,  // 1375  f4 = logic f5, f4, 8
    56'h44062060000200,  // 1376  f3 = logic f4, f3, 8
    56'h440618600000c0,  // 1377  f3 = logic f3, f3, 3
    56'h68000006015941,  // 1378  skip to 1381 unless f3  +1
    56'h740000000001c0,  // 1379  report 7
    56'h7c000000000000,  // 1380  halt
    56'h50000000016800,  // 1381  loaded = load checks_subgroup
    56'h00000000000000,  // 1382  nop
    56'h0a820000000001,  // 1383  r1 = move loaded  +1
    56'h38060020000002,  // 1384  f3 = test_zero r1  +2
    56'h440618600000c0,  // 1385  f3 = logic f3, f3, 3
    56'h68000006016001,  // 1386  skip to 1408 unless f3  +1
    56'h50000000012007,  // 1387  loaded = load n  +7
    56'h08040060000000,  // 1388  r2 = move r3
    56'h0a820000000000,  // 1389  r1 = move loaded
    56'h50000000013800,  // 1390  loaded = load n_top_bit
    56'h54000020004588,  // 1391  bits0 = store r1  +8
    56'h0a820000000000,  // 1392  r1 = move loaded
    56'h080c0080000000,  // 1393  r6 = move r4
    56'h15820800007080,  // 1394  r1 = subtract r1, #2
    56'h080a00a0000001,  // 1395  r5 = move r5  +1
    56'h6c00100002f281,  // 1396  call _ladder  +1
    56'h080200e0000000,  // 1397  r1 = move r7
    56'h38060140000000,  // 1398  f3 = test_zero r10
    56'h1c020900000001,  // 1399  r1 = subtract_modular r1, r8  +1
    56'h38080020000000,  // 1400  f4 = test_zero r1
    56'h440618600000c1,  // 1401  f3 = logic f3, f3, 3  +1
    56'h44062060000200,  // 1402  f3 = logic f4, f3, 8
    56'h44061860000300,  // 1403  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 1404  f3 = logic f3, f3, 3
    56'h68000006016001,  // 1405  skip to 1408 unless f3  +1
    56'h740000000001c0,  // 1406  report 7
    56'h7c000000000000   // 1407  halt
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1344+i] = Instructions21[56*(63-i)+:56];

  localparam logic [3583:0] Instructions22 = {
    56'h08240060000000,  // 1408  r18 = move r3
    56'h08260080000001,  // 1409  r19 = move r4  +1
    56'h70000800000001,  // 1410  return  +1
    // multiple
    56'h08040060000001,  // 1411  r2 = move r3  +1
    56'h6c001000030441,  // 1412  call _recode_first  +1
    56'h44042000000300,  // 1413  f2 = logic f4, 12
    56'h44020800000300,  // 1414  f1 = logic f1, 12
    56'h6c001000014f41,  // 1415  call _modulo_p  +1
    56'h50000000014007,  // 1416  loaded = load a  +7
    56'h08040080000000,  // 1417  r2 = move r4
    56'h0a820000000000,  // 1418  r1 = move loaded
    56'h50000000013800,  // 1419  loaded = load n_top_bit
    56'h8c0a0b60000000,  // 1420  r5 = multiply_folded r1, r27
    56'h0a820000000000,  // 1421  r1 = move loaded
    56'h080c0340000004,  // 1422  r6 = move r26  +4
    56'h6c00100002f281,  // 1423  call _ladder  +1
    56'h080200e0000000,  // 1424  r1 = move r7
    56'h08040120000000,  // 1425  r2 = move r9
    56'h08060140000000,  // 1426  r3 = move r10
    56'h5c040380003fc0,  // 1427  c2 = count_from r28, 255
    56'h18061860000001,  // 1428  r3 = add_modular r3, r3  +1
    56'h3000d860000000,  // 1429  divider = divide r27, r3
    56'h00000000000004,  // 1430  nop  +4
    56'h60001060016581,  // 1431  loop c2 to 1430  +1
    56'h00000000000000,  // 1432  nop
    56'h04060000000001,  // 1433  r3 = quotient divider  +1
    56'h18041860000000,  // 1434  r2 = add_modular r3, r3
    56'h8c061060000000,  // 1435  r3 = multiply_folded r2, r3
    56'h90041040000006,  // 1436  r2 = square_folded r2  +6
    56'h8c020840000000,  // 1437  r1 = multiply_folded r1, r2
    56'h8c021840000005,  // 1438  r1 = multiply_folded r3, r2  +5
    56'h18020880000000,  // 1439  r1 = add_modular r1, r4
    56'h08840b42000000,  // 1440  r2 = move f1 ? r26 : r1
    56'h08820882000000,  // 1441  r1 = move f1 ? r4 : r1
    56'h94060040000001,  // 1442  r3 = negate_modular r2  +1
    56'h08841064000001,  // 1443  r2 = move f2 ? r3 : r2  +1
    56'h70001800000001,  // 1444  return  +1
    // _modulo_p
    56'h50000000010007,  // 1445  loaded = load p  +7
    56'h00000000000000,  // 1446  nop
    56'h0a820000000000,  // 1447  r1 = move loaded
    56'h50000000010807,  // 1448  loaded = load p_inverse  +7
    56'h00000000000000,  // 1449  nop
    56'h0a860000000001,  // 1450  r3 = move loaded  +1
    56'h2c000860000000,  // 1451  set_modulus r1, r3
    56'h50000000011007,  // 1452  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1453  nop
    56'h0a880000000000,  // 1454  r4 = move loaded
    56'h50000000011800,  // 1455  loaded = load p_top_bit
    56'h00000000000000,  // 1456  nop
    56'h0a8a0000000001,  // 1457  r5 = move loaded  +1
    56'h70001000000001,  // 1458  return  +1
    // given_point
    56'h50000000010007,  // 1459  loaded = load p  +7
    56'h00000000000000,  // 1460  nop
    56'h0a820000000000,  // 1461  r1 = move loaded
    56'h50000000001447,  // 1462  loaded = load operand0  +7
    56'h00000000000000,  // 1463  nop
    56'h0a860000000000,  // 1464  r3 = move loaded
    56'h50000000001647,  // 1465  loaded = load operand1  +7
    56'h240c1920000000,  // 1466  r6 = multiply_short r3, r9
    56'h0a860000000000,  // 1467  r3 = move loaded
    56'h140c1820000000,  // 1468  r6 = subtract r3, r1
    56'h240e1920000000,  // 1469  r7 = multiply_short r3, r9
    56'h50000000014007,  // 1470  loaded = load a  +7
    56'h340c00c0000000   // 1471  f6 = test_negative r6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1408+i] = Instructions22[56*(63-i)+:56];

  localparam logic [3583:0] Instructions23 = {
    56'h0a8e0000000000,  // 1472  r7 = move loaded
    56'h280630c0000000,  // 1473  r3 = square r6
    56'h24023920000000,  // 1474  r1 = multiply_short r7, r9
    56'h50000000014807,  // 1475  loaded = load b  +7
    56'h14101820000000,  // 1476  r8 = subtract r3, r1
    56'h0a820000000000,  // 1477  r1 = move loaded
    56'h281238e0000000,  // 1478  r9 = square r7
    56'h24060920000000,  // 1479  r3 = multiply_short r1, r9
    56'h340a0100000000,  // 1480  f5 = test_negative r8
    56'h18061820000002,  // 1481  r3 = add_modular r3, r1  +2
    56'h241018c000000d,  // 1482  r8 = multiply_short r3, r6  +13
    56'h18064060000001,  // 1483  r3 = add_modular r8, r3  +1
    56'h1c061920000001,  // 1484  r3 = subtract_modular r3, r9  +1
    56'h380e0060000002,  // 1485  f7 = test_zero r3  +2
    56'h440c38c0000200,  // 1486  f6 = logic f7, f6, 8
    56'h440a30a0000200,  // 1487  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 1488  f5 = logic f5, f5, 3
    56'h6800000a017501,  // 1489  skip to 1492 unless f5  +1
    56'h740000000001c0,  // 1490  report 7
    56'h7c000000000000,  // 1491  halt
    56'h50000000016800,  // 1492  loaded = load checks_subgroup
    56'h00000000000000,  // 1493  nop
    56'h0a860000000001,  // 1494  r3 = move loaded  +1
    56'h380a0060000002,  // 1495  f5 = test_zero r3  +2
    56'h440a28a00000c0,  // 1496  f5 = logic f5, f5, 3
    56'h6800000a017bc1,  // 1497  skip to 1519 unless f5  +1
    56'h50000000012007,  // 1498  loaded = load n  +7
    56'h081000c0000000,  // 1499  r8 = move r6
    56'h0a860000000000,  // 1500  r3 = move loaded
    56'h50000000013800,  // 1501  loaded = load n_top_bit
    56'h54000060004588,  // 1502  bits0 = store r3  +8
    56'h0a860000000000,  // 1503  r3 = move loaded
    56'h080600e0000000,  // 1504  r3 = move r7
    56'h15821800007080,  // 1505  r1 = subtract r3, #2
    56'h08120020000001,  // 1506  r9 = move r1  +1
    56'h6c001000030841,  // 1507  call _ladder  +1
    56'h08020140000000,  // 1508  r1 = move r10
    56'h380a01a0000000,  // 1509  f5 = test_zero r13
    56'h1c020960000001,  // 1510  r1 = subtract_modular r1, r11  +1
    56'h380c0020000000,  // 1511  f6 = test_zero r1
    56'h440a28a00000c1,  // 1512  f5 = logic f5, f5, 3  +1
    56'h440a30a0000200,  // 1513  f5 = logic f6, f5, 8
    56'h440a28a0000300,  // 1514  f5 = logic f5, f5, 12
    56'h440a28a00000c0,  // 1515  f5 = logic f5, f5, 3
    56'h6800000a017bc1,  // 1516  skip to 1519 unless f5  +1
    56'h740000000001c0,  // 1517  report 7
    56'h7c000000000000,  // 1518  halt
    56'h080200c0000000,  // 1519  r1 = move r6
    56'h080600e0000001,  // 1520  r3 = move r7  +1
    56'h70000800000001,  // 1521  return  +1
    // multiple
    56'h08040060000001,  // 1522  r2 = move r3  +1
    56'h6c001000030441,  // 1523  call _recode_first  +1
    56'h44042000000300,  // 1524  f2 = logic f4, 12
    56'h44020800000300,  // 1525  f1 = logic f1, 12
    56'h6c001000016941,  // 1526  call _modulo_p  +1
    56'h50000000014007,  // 1527  loaded = load a  +7
    56'h081000c0000000,  // 1528  r8 = move r6
    56'h0a820000000000,  // 1529  r1 = move loaded
    56'h50000000013800,  // 1530  loaded = load n_top_bit
    56'h24120b20000000,  // 1531  r9 = multiply_short r1, r25
    56'h0a820000000000,  // 1532  r1 = move loaded
    56'h080600e000000b,  // 1533  r3 = move r7  +11
    56'h6c001000030841,  // 1534  call _ladder  +1
    56'h08020140000000   // 1535  r1 = move r10
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1472+i] = Instructions23[56*(63-i)+:56];

  localparam logic [3583:0] Instructions24 = {
    56'h08040180000000,  // 1536  r2 = move r12
    56'h080601a0000000,  // 1537  r3 = move r13
    56'h5c040340003fc0,  // 1538  c2 = count_from r26, 255
    56'h18061860000001,  // 1539  r3 = add_modular r3, r3  +1
    56'h3000c860000000,  // 1540  divider = divide r25, r3
    56'h00000000000004,  // 1541  nop  +4
    56'h60001060018141,  // 1542  loop c2 to 1541  +1
    56'h00000000000000,  // 1543  nop
    56'h04060000000001,  // 1544  r3 = quotient divider  +1
    56'h18041860000000,  // 1545  r2 = add_modular r3, r3
    56'h24061060000000,  // 1546  r3 = multiply_short r2, r3
    56'h2804104000000d,  // 1547  r2 = square r2  +13
    56'h24020840000000,  // 1548  r1 = multiply_short r1, r2
    56'h2402184000000c,  // 1549  r1 = multiply_short r3, r2  +12
    56'h180208c0000000,  // 1550  r1 = add_modular r1, r6
    56'h088408e2000000,  // 1551  r2 = move f1 ? r7 : r1
    56'h088208c2000000,  // 1552  r1 = move f1 ? r6 : r1
    56'h94060040000001,  // 1553  r3 = negate_modular r2  +1
    56'h08841064000001,  // 1554  r2 = move f2 ? r3 : r2  +1
    56'h70001800000001,  // 1555  return  +1
    // given_digest
    56'h50000000002440,  // 1556  loaded = load operand5
    56'h00000000000000,  // 1557  nop
    56'h0a800000000001,  // 1558  r0 = move loaded  +1
    56'h15800000007901,  // 1559  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 1560  f1 = test_zero r0  +2
    56'h440208200000c0,  // 1561  f1 = logic f1, f1, 3
    56'h68000002018801,  // 1562  skip to 1568 unless f1  +1
    56'h6c0008000319c1,  // 1563  call _digest_misfits  +1
    56'h44020800000300,  // 1564  f1 = logic f1, 12
    56'h68000002018801,  // 1565  skip to 1568 unless f1  +1
    56'h74000000000200,  // 1566  report 8
    56'h7c000000000000,  // 1567  halt
    56'h70000000000001,  // 1568  return  +1
    // sign
    56'h58020000000a00,  // 1569  c1 = count 40
    56'h78000a00011f02,  // 1570  entropy = entropy c1  +2
    56'h09800000007000,  // 1571  r0 = move #0
    56'h09860000007041,  // 1572  r3 = move #1  +1
    56'h6c001000032281,  // 1573  call modulo_n  +1
    56'h94020060000001,  // 1574  r1 = negate_modular r3  +1
    56'h2c000800000000,  // 1575  set_modulus r1, r0
    56'h50000000013800,  // 1576  loaded = load n_top_bit
    56'h09820000007940,  // 1577  r1 = move #63
    56'h0a840000000001,  // 1578  r2 = move loaded  +1
    56'h11841000007980,  // 1579  r2 = add r2, #64
    56'h15881000007801,  // 1580  r4 = subtract r2, #255  +1
    56'h38020080000000,  // 1581  f1 = test_zero r4
    56'h50000000004847,  // 1582  loaded = load entropy, 2  +7
    56'h5c821022004fc0,  // 1583  c1 = count_from f1 ? r1 : r2, 319
    56'h0a820000000001,  // 1584  r1 = move loaded  +1
    56'h08820022000001,  // 1585  r1 = move f1 ? r1 : r0  +1
    56'h18080800000001,  // 1586  r4 = add_modular r1, r0  +1
    56'h4002080008f800,  // 1587  f1 = test_bit c1, entropy
    56'h18022080000001,  // 1588  r1 = add_modular r4, r4  +1
    56'h08840062000001,  // 1589  r2 = move f1 ? r3 : r0  +1
    56'h18080840000000,  // 1590  r4 = add_modular r1, r2
    56'h60000820018cc1,  // 1591  loop c1 to 1587  +1
    56'h6c001000032281,  // 1592  call modulo_n  +1
    56'h18302060000001,  // 1593  r24 = add_modular r4, r3  +1
    56'h6c0008000192c1,  // 1594  call _sign  +1
    56'h44020800000300,  // 1595  f1 = logic f1, 12
    56'h440208200000c0,  // 1596  f1 = logic f1, f1, 3
    56'h74000002000380,  // 1597  report f1, 14
    56'h70000000000001,  // 1598  return  +1
    // _require_scalar
    56'h50000000012007   // 1599  loaded = load n  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1536+i] = Instructions24[56*(63-i)+:56];

  localparam logic [3583:0] Instructions25 = {
    56'h38020000000000,  // 1600  f1 = test_zero r0
    56'h16800000000001,  // 1601  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1602  f2 = test_negative r0
    56'h440208200000c1,  // 1603  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1604  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1605  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1606  f1 = logic f1, f1, 3
    56'h68000002019281,  // 1607  skip to 1610 unless f1  +1
    56'h740000000001c0,  // 1608  report 7
    56'h7c000000000000,  // 1609  halt
    56'h70001000000001,  // 1610  return  +1
    // _sign
    56'h50000000000247,  // 1611  loaded = load key  +7
    56'h00000000000000,  // 1612  nop
    56'h0aba0000000001,  // 1613  r29 = move loaded  +1
    56'h080003a0000001,  // 1614  r0 = move r29  +1
    56'h6c001000018fc1,  // 1615  call _require_scalar  +1
    56'h6c001000032601,  // 1616  call identify  +1
    56'h44020800000300,  // 1617  f1 = logic f1, 12
    56'h44041000000300,  // 1618  f2 = logic f2, 12
    56'h08000300000001,  // 1619  r0 = move r24  +1
    56'h6800000201c901,  // 1620  skip to 1828 unless f1  +1
    56'h48001000000300,  // 1621  index = start_index f2, 12
    56'h0a020000007200,  // 1622  r1 = move constant[456 + index]
    56'h48001000000300,  // 1623  index = start_index f2, 12
    56'h0a040000007281,  // 1624  r2 = move constant[458 + index]  +1
    56'h2c001040000000,  // 1625  set_modulus r2, r2
    56'h1802c020000001,  // 1626  r1 = add_modular r24, r1  +1
    56'h54000020004a47,  // 1627  comb_digits = store r1  +7
    56'h00000000000001,  // 1628  nop  +1
    56'h6c001000014f41,  // 1629  call _modulo_p  +1
    56'h08020200000000,  // 1630  r1 = move r16
    56'h08040220000000,  // 1631  r2 = move r17
    56'h48001000000300,  // 1632  index = start_index f2, 12
    56'h0a060000007300,  // 1633  r3 = move constant[460 + index]
    56'h440600000003c0,  // 1634  f3 = logic 15
    56'h580400000003c0,  // 1635  c2 = count 15
    56'h08080020000000,  // 1636  r4 = move r1
    56'h080a0020000000,  // 1637  r5 = move r1
    56'h080c0020000000,  // 1638  r6 = move r1
    56'h080e0020000000,  // 1639  r7 = move r1
    56'h08100020000000,  // 1640  r8 = move r1
    56'h08120020000001,  // 1641  r9 = move r1  +1
    56'h8c1428c0000000,  // 1642  r10 = multiply_folded r5, r6
    56'h901628a0000000,  // 1643  r11 = square_folded r5
    56'h90182080000000,  // 1644  r12 = square_folded r4
    56'h40081000098000,  // 1645  f4 = test_bit c2, comb_digits, 224
    56'h400a1000098400,  // 1646  f5 = test_bit c2, comb_digits, 240
    56'h48001000000300,  // 1647  index = start_index f2, 12
    56'h400c1000097c00,  // 1648  f6 = test_bit c2, comb_digits, 208
    56'h901e5140000000,  // 1649  r15 = square_folded r10
    56'h90245960000000,  // 1650  r18 = square_folded r11
    56'h181a2080000000,  // 1651  r13 = add_modular r4, r4
    56'h181c60e0000000,  // 1652  r14 = add_modular r12, r7
    56'h8c266960000000,  // 1653  r19 = multiply_folded r13, r11
    56'h40081000097800,  // 1654  f4 = test_bit c2, comb_digits, 192
    56'h4c0020a0000240,  // 1655  index = extend_index f4, f5, 9
    56'h4c0030a0000240,  // 1656  index = extend_index f6, f5, 9
    56'h18186180000000,  // 1657  r12 = add_modular r12, r12
    56'h8c163a40000000,  // 1658  r11 = multiply_folded r7, r18
    56'h4c0020a0000240,  // 1659  index = extend_index f4, f5, 9
    56'h0a1a0000004800,  // 1660  r13 = move constant[288 + index]
    56'h18286880000000,  // 1661  r20 = add_modular r13, r4
    56'h8c1c69e0000000,  // 1662  r14 = multiply_folded r13, r15
    56'h8c18a160000000   // 1663  r12 = multiply_folded r20, r11
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1600+i] = Instructions25[56*(63-i)+:56];

  localparam logic [3583:0] Instructions26 = {
    56'h181861c0000000,  // 1664  r12 = add_modular r12, r14
    56'h400c1000096c00,  // 1665  f6 = test_bit c2, comb_digits, 144
    56'h902c6180000000,  // 1666  r22 = square_folded r12
    56'h400e1000097000,  // 1667  f7 = test_bit c2, comb_digits, 160
    56'h40081000097400,  // 1668  f4 = test_bit c2, comb_digits, 176
    56'h18286180000000,  // 1669  r20 = add_modular r12, r12
    56'h0a2a0000004c00,  // 1670  r21 = move constant[304 + index]
    56'h48001000000300,  // 1671  index = start_index f2, 12
    56'h942602a0000000,  // 1672  r19 = negate_modular r21
    56'h1c26b260000000,  // 1673  r19 = subtract_modular r22, r19
    56'h08aa9aaa000000,  // 1674  r21 = move f5 ? r21 : r19
    56'h1c187260000000,  // 1675  r12 = subtract_modular r14, r19
    56'h1c1862c0000000,  // 1676  r12 = subtract_modular r12, r22
    56'h182c6180000000,  // 1677  r22 = add_modular r12, r12
    56'h8c14a940000000,  // 1678  r10 = multiply_folded r21, r10
    56'h8c1452c0000000,  // 1679  r10 = multiply_folded r10, r22
    56'h400a1000096800,  // 1680  f5 = test_bit c2, comb_digits, 128
    56'h9018b2c0000000,  // 1681  r12 = square_folded r22
    56'h8c1ca180000000,  // 1682  r14 = multiply_folded r20, r12
    56'h4c003880000240,  // 1683  index = extend_index f7, f4, 9
    56'h4c003080000240,  // 1684  index = extend_index f6, f4, 9
    56'h8c2451e0000000,  // 1685  r18 = multiply_folded r10, r15
    56'h4c002880000240,  // 1686  index = extend_index f5, f4, 9
    56'h400c1000095c00,  // 1687  f6 = test_bit c2, comb_digits, 80
    56'h181c7260000000,  // 1688  r14 = add_modular r14, r19
    56'h1c1e7240000000,  // 1689  r15 = subtract_modular r14, r18
    56'h8c1c7180000000,  // 1690  r14 = multiply_folded r14, r12
    56'h90266180000000,  // 1691  r19 = square_folded r12
    56'h8c1e7ac0000000,  // 1692  r15 = multiply_folded r15, r22
    56'h08945026000000,  // 1693  r10 = move f3 ? r1 : r10
    56'h181c7260000000,  // 1694  r14 = add_modular r14, r19
    56'h901e5140000000,  // 1695  r15 = square_folded r10
    56'h8c247180000000,  // 1696  r18 = multiply_folded r14, r12
    56'h400e1000095800,  // 1697  f7 = test_bit c2, comb_digits, 64
    56'h1c1891e0000000,  // 1698  r12 = subtract_modular r18, r15
    56'h8c287980000000,  // 1699  r20 = multiply_folded r15, r12
    56'h902c6180000000,  // 1700  r22 = square_folded r12
    56'h40101000096000,  // 1701  f8 = test_bit c2, comb_digits, 96
    56'h0a180000005000,  // 1702  r12 = move constant[320 + index]
    56'h18186180000000,  // 1703  r12 = add_modular r12, r12
    56'h8c1a61e0000000,  // 1704  r13 = multiply_folded r12, r15
    56'h400a1000096400,  // 1705  f5 = test_bit c2, comb_digits, 112
    56'h0a1c0000005400,  // 1706  r14 = move constant[336 + index]
    56'h1c2eb1c0000000,  // 1707  r23 = subtract_modular r22, r14
    56'h943201c0000000,  // 1708  r25 = negate_modular r14
    56'h48001000000300,  // 1709  index = start_index f2, 12
    56'h089cb9a6000000,  // 1710  r14 = move f3 ? r13 : r23
    56'h08aec9c8000000,  // 1711  r23 = move f4 ? r14 : r25
    56'h1c2e69c0000000,  // 1712  r23 = subtract_modular r13, r14
    56'h8c1ab940000000,  // 1713  r13 = multiply_folded r23, r10
    56'h1824bae0000000,  // 1714  r18 = add_modular r23, r23
    56'h1c1492c0000000,  // 1715  r10 = subtract_modular r18, r22
    56'h8c145240000000,  // 1716  r10 = multiply_folded r10, r18
    56'h4c0040a0000240,  // 1717  index = extend_index f8, f5, 9
    56'h90189240000000,  // 1718  r12 = square_folded r18
    56'h181a69c0000000,  // 1719  r13 = add_modular r13, r14
    56'h8c1e69e0000000,  // 1720  r15 = multiply_folded r13, r15
    56'h8c1a6140000000,  // 1721  r13 = multiply_folded r12, r10
    56'h4c0030a0000240,  // 1722  index = extend_index f6, f5, 9
    56'h901a5140000000,  // 1723  r13 = square_folded r10
    56'h4c0038a0000240,  // 1724  index = extend_index f7, f5, 9
    56'h8c1c6980000000,  // 1725  r14 = multiply_folded r13, r12
    56'h40081000095000,  // 1726  f4 = test_bit c2, comb_digits, 32
    56'h181c69c0000000   // 1727  r14 = add_modular r13, r14
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1664+i] = Instructions26[56*(63-i)+:56];

  localparam logic [3583:0] Instructions27 = {
    56'h400c1000094800,  // 1728  f6 = test_bit c2, comb_digits
    56'h1c1c6a80000000,  // 1729  r14 = subtract_modular r13, r20
    56'h8c1e7180000000,  // 1730  r15 = multiply_folded r14, r12
    56'h08a872a6000000,  // 1731  r20 = move f3 ? r21 : r14
    56'h0a1e0000005c00,  // 1732  r15 = move constant[368 + index]
    56'h1c2a7a80000000,  // 1733  r21 = subtract_modular r15, r20
    56'h942c01e0000000,  // 1734  r22 = negate_modular r15
    56'h9024aaa0000000,  // 1735  r18 = square_folded r21
    56'h08a4b1ea000000,  // 1736  r18 = move f5 ? r15 : r22
    56'h8c1ea240000000,  // 1737  r15 = multiply_folded r20, r18
    56'h0a240000005800,  // 1738  r18 = move constant[352 + index]
    56'h8c1e9140000000,  // 1739  r15 = multiply_folded r18, r10
    56'h8c1c91a0000000,  // 1740  r14 = multiply_folded r18, r13
    56'h1828aaa0000000,  // 1741  r20 = add_modular r21, r21
    56'h400a1000095400,  // 1742  f5 = test_bit c2, comb_digits, 48
    56'h1c1e7a40000000,  // 1743  r15 = subtract_modular r15, r18
    56'h8c247980000000,  // 1744  r18 = multiply_folded r15, r12
    56'h8c1ea1e0000000,  // 1745  r15 = multiply_folded r20, r15
    56'h1c1a91c0000000,  // 1746  r13 = subtract_modular r18, r14
    56'h8c1479a0000000,  // 1747  r10 = multiply_folded r15, r13
    56'h1c1e71a0000000,  // 1748  r15 = subtract_modular r14, r13
    56'h400e1000094c00,  // 1749  f7 = test_bit c2, comb_digits, 16
    56'h48001000000300,  // 1750  index = start_index f2, 12
    56'h182879e0000000,  // 1751  r20 = add_modular r15, r15
    56'h4c0020a0000240,  // 1752  index = extend_index f4, f5, 9
    56'h8c145280000000,  // 1753  r10 = multiply_folded r10, r20
    56'h1c1e7a40000000,  // 1754  r15 = subtract_modular r15, r18
    56'h901aa280000000,  // 1755  r13 = square_folded r20
    56'h181c71a0000000,  // 1756  r14 = add_modular r14, r13
    56'h8c247a80000000,  // 1757  r18 = multiply_folded r15, r20
    56'h4c0038a0000240,  // 1758  index = extend_index f7, f5, 9
    56'h1c1e51e0000000,  // 1759  r15 = subtract_modular r10, r15
    56'h901c5140000000,  // 1760  r14 = square_folded r10
    56'h182471a0000000,  // 1761  r18 = add_modular r14, r13
    56'h902679e0000000,  // 1762  r19 = square_folded r15
    56'h8c2891a0000000,  // 1763  r20 = multiply_folded r18, r13
    56'h4c0030a0000240,  // 1764  index = extend_index f6, f5, 9
    56'h8c2471a0000000,  // 1765  r18 = multiply_folded r14, r13
    56'h0a160000006400,  // 1766  r11 = move constant[400 + index]
    56'h8c165a60000001,  // 1767  r11 = multiply_folded r11, r19  +1
    56'h0a100000006000,  // 1768  r8 = move constant[384 + index]
    56'h8c2491a0000000,  // 1769  r18 = multiply_folded r18, r13
    56'h942a0160000000,  // 1770  r21 = negate_modular r11
    56'h8c2641c0000000,  // 1771  r19 = multiply_folded r8, r14
    56'h0892a96a000000,  // 1772  r9 = move f5 ? r11 : r21
    56'h181e79e0000000,  // 1773  r15 = add_modular r15, r15
    56'h8c1e4940000000,  // 1774  r15 = multiply_folded r9, r10
    56'h1c189a40000000,  // 1775  r12 = subtract_modular r19, r18
    56'h901e6180000000,  // 1776  r15 = square_folded r12
    56'h1c28a260000000,  // 1777  r20 = subtract_modular r20, r19
    56'h1c1e9980000000,  // 1778  r15 = subtract_modular r19, r12
    56'h8c167a80000000,  // 1779  r11 = multiply_folded r15, r20
    56'h181c79e0000000,  // 1780  r14 = add_modular r15, r15
    56'h8c1a79c0000000,  // 1781  r13 = multiply_folded r15, r14
    56'h901671c0000000,  // 1782  r11 = square_folded r14
    56'h18269980000001,  // 1783  r19 = add_modular r19, r12  +1
    56'h089a5866000000,  // 1784  r13 = move f3 ? r3 : r11
    56'h901e69a0000000,  // 1785  r15 = square_folded r13
    56'h8c1869e0000000,  // 1786  r12 = multiply_folded r13, r15
    56'h1c185a40000000,  // 1787  r12 = subtract_modular r11, r18
    56'h181a9980000000,  // 1788  r13 = add_modular r19, r12
    56'h1c1a6980000000,  // 1789  r13 = subtract_modular r13, r12
    56'h8c246960000000,  // 1790  r18 = multiply_folded r13, r11
    56'h901869a0000000   // 1791  r12 = square_folded r13
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1728+i] = Instructions27[56*(63-i)+:56];

  localparam logic [3583:0] Instructions28 = {
    56'h8c1e61c0000001,  // 1792  r15 = multiply_folded r12, r14  +1
    56'h181a69a0000000,  // 1793  r13 = add_modular r13, r13
    56'h8c149960000000,  // 1794  r10 = multiply_folded r19, r11
    56'h90165960000000,  // 1795  r11 = square_folded r11
    56'h8c1461e0000000,  // 1796  r10 = multiply_folded r12, r15
    56'h1c169180000000,  // 1797  r11 = subtract_modular r18, r12
    56'h8c187960000000,  // 1798  r12 = multiply_folded r15, r11
    56'h8c146960000000,  // 1799  r10 = multiply_folded r13, r11
    56'h8c0c51c0000001,  // 1800  r6 = multiply_folded r10, r14  +1
    56'h1c086140000001,  // 1801  r4 = subtract_modular r12, r10  +1
    56'h44060000000000,  // 1802  f3 = logic
    56'h8c0e5160000000,  // 1803  r7 = multiply_folded r10, r11
    56'h1c0a5180000000,  // 1804  r5 = subtract_modular r10, r12
    56'h60001020019a81,  // 1805  loop c2 to 1642  +1
    56'h00000000000002,  // 1806  nop  +2
    56'h90044100000000,  // 1807  r2 = square_folded r8
    56'h900e4920000000,  // 1808  r7 = square_folded r9
    56'h180a4100000000,  // 1809  r5 = add_modular r8, r8
    56'h380400c0000000,  // 1810  f2 = test_zero r6
    56'h8c044820000000,  // 1811  r2 = multiply_folded r9, r1
    56'h5c040040003fc1,  // 1812  c2 = count_from r2, 255  +1
    56'h18041040000000,  // 1813  r2 = add_modular r2, r2
    56'h18061060000000,  // 1814  r3 = add_modular r2, r3
    56'h8c0228e0000000,  // 1815  r1 = multiply_folded r5, r7
    56'h18041060000000,  // 1816  r2 = add_modular r2, r3
    56'h08843044000000,  // 1817  r2 = move f2 ? r2 : r6
    56'h90041040000000,  // 1818  r2 = square_folded r2
    56'h30000840000005,  // 1819  divider = divide r1, r2  +5
    56'h1c021020000001,  // 1820  r1 = subtract_modular r2, r1  +1
    56'h00000000000004,  // 1821  nop  +4
    56'h6000106001c741,  // 1822  loop c2 to 1821  +1
    56'h00000000000000,  // 1823  nop
    56'h04020000000000,  // 1824  r1 = quotient divider
    56'h08822024000000,  // 1825  r1 = move f2 ? r1 : r4
    56'h90040820000006,  // 1826  r2 = square_folded r1  +6
    56'h8c000840000006,  // 1827  r0 = multiply_folded r1, r2  +6
    56'h440208200000c0,  // 1828  f1 = logic f1, f1, 3
    56'h083c0000000001,  // 1829  r30 = move r0  +1
    56'h6800000201d301,  // 1830  skip to 1868 unless f1  +1
    56'h6c001000014bc1,  // 1831  call _one_if_p_folds  +1
    56'h54000020003b00,  // 1832  folds = store r1
    56'h080003c0000001,  // 1833  r0 = move r30  +1
    56'h40020000076002,  // 1834  f1 = test_bit folds  +2
    56'h6800000201ce41,  // 1835  skip to 1849 unless f1  +1
    56'h6c001000014f41,  // 1836  call _modulo_p  +1
    56'h08360200000000,  // 1837  r27 = move r16
    56'h08380220000000,  // 1838  r28 = move r17
    56'h50000000015007,  // 1839  loaded = load gx  +7
    56'h08060300000000,  // 1840  r3 = move r24
    56'h0a820000000001,  // 1841  r1 = move loaded  +1
    56'h8c080b60000000,  // 1842  r4 = multiply_folded r1, r27
    56'h50000000015807,  // 1843  loaded = load gy  +7
    56'h00000000000000,  // 1844  nop
    56'h0a820000000001,  // 1845  r1 = move loaded  +1
    56'h8c340b60000006,  // 1846  r26 = multiply_folded r1, r27  +6
    56'h6c0018000160c1,  // 1847  call multiple  +1
    56'h08000020000001,  // 1848  r0 = move r1  +1
    56'h40020000076000,  // 1849  f1 = test_bit folds
    56'h08000000000001,  // 1850  r0 = move r0  +1
    56'h440208200000c0,  // 1851  f1 = logic f1, f1, 3
    56'h6800000201d2c1,  // 1852  skip to 1867 unless f1  +1
    56'h6c001000016941,  // 1853  call _modulo_p  +1
    56'h08320080000000,  // 1854  r25 = move r4
    56'h083400a0000000   // 1855  r26 = move r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1792+i] = Instructions28[56*(63-i)+:56];

  localparam logic [3583:0] Instructions29 = {
    56'h50000000015007,  // 1856  loaded = load gx  +7
    56'h08060300000000,  // 1857  r3 = move r24
    56'h0a820000000001,  // 1858  r1 = move loaded  +1
    56'h240c0b20000000,  // 1859  r6 = multiply_short r1, r25
    56'h50000000015807,  // 1860  loaded = load gy  +7
    56'h00000000000000,  // 1861  nop
    56'h0a820000000001,  // 1862  r1 = move loaded  +1
    56'h240e0b2000000d,  // 1863  r7 = multiply_short r1, r25  +13
    56'h6c001800017c81,  // 1864  call multiple  +1
    56'h08020020000001,  // 1865  r1 = move r1  +1
    56'h2580080000704d,  // 1866  r0 = multiply_short r1, #1  +13
    56'h083c0000000001,  // 1867  r30 = move r0  +1
    56'h6c001000032281,  // 1868  call modulo_n  +1
    56'h08100320000000,  // 1869  r8 = move r25
    56'h08120340000000,  // 1870  r9 = move r26
    56'h08140100000000,  // 1871  r10 = move r8
    56'h08040120000001,  // 1872  r2 = move r9  +1
    56'h6c001000033241,  // 1873  call cut_digest  +1
    56'h08000000000000,  // 1874  r0 = move r0
    56'h08020020000000,  // 1875  r1 = move r1
    56'h2404f100000000,  // 1876  r2 = multiply_short r30, r8
    56'h2406e900000000,  // 1877  r3 = multiply_short r29, r8
    56'h2408c100000000,  // 1878  r4 = multiply_short r24, r8
    56'h5c040120003fca,  // 1879  c2 = count_from r9, 255  +10
    56'h24020840000001,  // 1880  r1 = multiply_short r1, r2  +1
    56'h2402088000000b,  // 1881  r1 = multiply_short r1, r4  +11
    56'h24020860000001,  // 1882  r1 = multiply_short r1, r3  +1
    56'h3000402000000b,  // 1883  divider = divide r8, r1  +11
    56'h18000020000001,  // 1884  r0 = add_modular r0, r1  +1
    56'h00000000000004,  // 1885  nop  +4
    56'h6000106001d741,  // 1886  loop c2 to 1885  +1
    56'h00000000000000,  // 1887  nop
    56'h04020000000000,  // 1888  r1 = quotient divider
    56'h25801000007040,  // 1889  r0 = multiply_short r2, #1
    56'h24000020000000,  // 1890  r0 = multiply_short r0, r1
    56'h3802004000000b,  // 1891  f1 = test_zero r2  +11
    56'h08020000000000,  // 1892  r1 = move r0
    56'h25800000007040,  // 1893  r0 = multiply_short r0, #1
    56'h54000020002c87,  // 1894  result0 = store r1  +7
    56'h38040000000002,  // 1895  f2 = test_zero r0  +2
    56'h44020840000380,  // 1896  f1 = logic f1, f2, 14
    56'h44020820000300,  // 1897  f1 = logic f1, f1, 12
    56'h08000000000000,  // 1898  r0 = move r0
    56'h440208200000c0,  // 1899  f1 = logic f1, f1, 3
    56'h54000000002e87,  // 1900  result1 = store r0  +7
    56'h00000000000001,  // 1901  nop  +1
    56'h74000062000040,  // 1902  report f1, 1
    56'h44020800000300,  // 1903  f1 = logic f1, 12
    56'h70000800000001,  // 1904  return  +1
    // verify
    56'h50000000001847,  // 1905  loaded = load operand2  +7
    56'h00000000000000,  // 1906  nop
    56'h0ab00000000000,  // 1907  r24 = move loaded
    56'h50000000001a47,  // 1908  loaded = load operand3  +7
    56'h08000300000000,  // 1909  r0 = move r24
    56'h0a900000000001,  // 1910  r8 = move loaded  +1
    56'h6c001000018fc1,  // 1911  call _require_scalar  +1
    56'h08000100000001,  // 1912  r0 = move r8  +1
    56'h6c001000018fc1,  // 1913  call _require_scalar  +1
    56'h6c001000032281,  // 1914  call modulo_n  +1
    56'h08120320000000,  // 1915  r9 = move r25
    56'h08160340000000,  // 1916  r11 = move r26
    56'h08140120000000,  // 1917  r10 = move r9
    56'h08040160000001,  // 1918  r2 = move r11  +1
    56'h6c001000033241   // 1919  call cut_digest  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1856+i] = Instructions29[56*(63-i)+:56];

  localparam logic [3583:0] Instructions30 = {
    56'h08000000000000,  // 1920  r0 = move r0
    56'h08020020000000,  // 1921  r1 = move r1
    56'h24044120000000,  // 1922  r2 = multiply_short r8, r9
    56'h5c020160003fcc,  // 1923  c1 = count_from r11, 255  +12
    56'h2404084000000d,  // 1924  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  // 1925  divider = divide r9, r2
    56'h00000000000004,  // 1926  nop  +4
    56'h6000086001e181,  // 1927  loop c1 to 1926  +1
    56'h00000000000000,  // 1928  nop
    56'h04040000000000,  // 1929  r2 = quotient divider
    56'h2400c120000000,  // 1930  r0 = multiply_short r24, r9
    56'h2400004000000c,  // 1931  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  // 1932  r0 = multiply_short r1, r0
    56'h25b6000000704c,  // 1933  r27 = multiply_short r0, #1  +12
    56'h2400004000000d,  // 1934  r0 = multiply_short r0, r2  +13
    56'h25b8000000704d,  // 1935  r28 = multiply_short r0, #1  +13
    56'h6c001000032601,  // 1936  call identify  +1
    56'h44060800000300,  // 1937  f3 = logic f1, 12
    56'h44041000000300,  // 1938  f2 = logic f2, 12
    56'h440200000003c0,  // 1939  f1 = logic 15
    56'h083a0300000001,  // 1940  r29 = move r24  +1
    56'h68000006023f81,  // 1941  skip to 2302 unless f3  +1
    56'h48001000000300,  // 1942  index = start_index f2, 12
    56'h0a000000007380,  // 1943  r0 = move constant[462 + index]
    56'h48001000000300,  // 1944  index = start_index f2, 12
    56'h2400d800000000,  // 1945  r0 = multiply_short r27, r0
    56'h2400e00000000c,  // 1946  r0 = multiply_short r28, r0  +12
    56'h1a020000007400,  // 1947  r1 = add_modular r0, constant[464 + index]
    56'h48001000000300,  // 1948  index = start_index f2, 12
    56'h54000020004c47,  // 1949  joint_digits0 = store r1  +7
    56'h1a000000007201,  // 1950  r0 = add_modular r0, constant[456 + index]  +1
    56'h54000000004e47,  // 1951  joint_digits1 = store r0  +7
    56'h00000000000001,  // 1952  nop  +1
    56'h6c001000014f41,  // 1953  call _modulo_p  +1
    56'h083c0200000001,  // 1954  r30 = move r16  +1
    56'h082803c0000001,  // 1955  r20 = move r30  +1
    56'h6c000800015101,  // 1956  call given_point  +1
    56'h08000240000000,  // 1957  r0 = move r18
    56'h08020260000000,  // 1958  r1 = move r19
    56'h48001000000300,  // 1959  index = start_index f2, 12
    56'h0a2c0000007300,  // 1960  r22 = move constant[460 + index]
    56'h18020820000000,  // 1961  r1 = add_modular r1, r1
    56'h90080000000000,  // 1962  r4 = square_folded r0
    56'h900a0820000000,  // 1963  r5 = square_folded r1
    56'h18040000000001,  // 1964  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 1965  r3 = add_modular r2, r0  +1
    56'h8c0a0bc0000000,  // 1966  r5 = multiply_folded r1, r30
    56'h18082080000000,  // 1967  r4 = add_modular r4, r4
    56'h180422c0000000,  // 1968  r2 = add_modular r4, r22
    56'h8c0410a0000000,  // 1969  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 1970  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 1971  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 1972  r6 = square_folded r5
    56'h900e1040000000,  // 1973  r7 = square_folded r2
    56'h900428a0000000,  // 1974  r2 = square_folded r5
    56'h18061040000004,  // 1975  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 1976  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 1977  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 1978  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 1979  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 1980  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 1981  r8 = move r7
    56'h081203c0000002,  // 1982  r9 = move r30  +2
    56'h8c1a0800000000   // 1983  r13 = multiply_folded r1, r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1920+i] = Instructions30[56*(63-i)+:56];

  localparam logic [3583:0] Instructions31 = {
    56'h1c1400c0000000,  // 1984  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 1985  r11 = move r6
    56'h08180140000003,  // 1986  r12 = move r10  +3
    56'h081c01a0000001,  // 1987  r14 = move r13  +1
    56'h6c000800033a41,  // 1988  call _next_multiple  +1
    56'h081e0020000000,  // 1989  r15 = move r1
    56'h082e0000000000,  // 1990  r23 = move r0
    56'h083e0060000000,  // 1991  r31 = move r3
    56'h080c0040000000,  // 1992  r6 = move r2
    56'h8c0a33e0000000,  // 1993  r5 = multiply_folded r6, r31
    56'h8c0c68c0000000,  // 1994  r6 = multiply_folded r13, r6
    56'h8c0e3be0000000,  // 1995  r7 = multiply_folded r7, r31
    56'h8c1450c0000000,  // 1996  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 1997  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 1998  r11 = move r15
    56'h081c02e0000000,  // 1999  r14 = move r23
    56'h081000e0000000,  // 2000  r8 = move r7
    56'h08180140000000,  // 2001  r12 = move r10
    56'h081203c0000001,  // 2002  r9 = move r30  +1
    56'h6c000800033a41,  // 2003  call _next_multiple  +1
    56'h083e0020000000,  // 2004  r31 = move r1
    56'h08400000000000,  // 2005  r32 = move r0
    56'h08420060000000,  // 2006  r33 = move r3
    56'h080a0040000000,  // 2007  r5 = move r2
    56'h8c0a2c20000000,  // 2008  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 2009  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 2010  r7 = multiply_folded r15, r33
    56'h8c14b8a0000000,  // 2011  r10 = multiply_folded r23, r5
    56'h8c1a3c20000000,  // 2012  r13 = multiply_folded r7, r33
    56'h8c1e50a0000000,  // 2013  r15 = multiply_folded r10, r5
    56'h8c2e6880000005,  // 2014  r23 = multiply_folded r13, r4  +5
    56'h081603e0000000,  // 2015  r11 = move r31
    56'h081c0400000000,  // 2016  r14 = move r32
    56'h081001a0000000,  // 2017  r8 = move r13
    56'h081801e0000000,  // 2018  r12 = move r15
    56'h081203c0000001,  // 2019  r9 = move r30  +1
    56'h6c000800033a41,  // 2020  call _next_multiple  +1
    56'h08420020000000,  // 2021  r33 = move r1
    56'h08440000000000,  // 2022  r34 = move r0
    56'h08460060000000,  // 2023  r35 = move r3
    56'h080a0040000000,  // 2024  r5 = move r2
    56'h8c0c2c60000000,  // 2025  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 2026  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 2027  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 2028  r10 = multiply_folded r10, r5
    56'h8c1afc60000000,  // 2029  r13 = multiply_folded r31, r35
    56'h8c1f00a0000000,  // 2030  r15 = multiply_folded r32, r5
    56'h8c2e6c60000000,  // 2031  r23 = multiply_folded r13, r35
    56'h8c3e78a0000000,  // 2032  r31 = multiply_folded r15, r5
    56'h8c40b880000005,  // 2033  r32 = multiply_folded r23, r4  +5
    56'h08160420000000,  // 2034  r11 = move r33
    56'h081c0440000000,  // 2035  r14 = move r34
    56'h081002e0000000,  // 2036  r8 = move r23
    56'h081803e0000000,  // 2037  r12 = move r31
    56'h081203c0000001,  // 2038  r9 = move r30  +1
    56'h6c000800033a41,  // 2039  call _next_multiple  +1
    56'h08460020000000,  // 2040  r35 = move r1
    56'h08480000000000,  // 2041  r36 = move r0
    56'h084a0060000000,  // 2042  r37 = move r3
    56'h080c0040000000,  // 2043  r6 = move r2
    56'h8c0a34a0000000,  // 2044  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 2045  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 2046  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000   // 2047  r6 = multiply_folded r10, r6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1984+i] = Instructions31[56*(63-i)+:56];

  localparam logic [3583:0] Instructions32 = {
    56'h8c1a6ca0000000,  // 2048  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 2049  r15 = multiply_folded r15, r6
    56'h8c2f0ca0000000,  // 2050  r23 = multiply_folded r33, r37
    56'h8c3f10c0000000,  // 2051  r31 = multiply_folded r34, r6
    56'h8c40bca0000000,  // 2052  r32 = multiply_folded r23, r37
    56'h8c42f8c0000000,  // 2053  r33 = multiply_folded r31, r6
    56'h8c450080000005,  // 2054  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 2055  r11 = move r35
    56'h081c0480000000,  // 2056  r14 = move r36
    56'h08100400000000,  // 2057  r8 = move r32
    56'h08180420000000,  // 2058  r12 = move r33
    56'h081203c0000001,  // 2059  r9 = move r30  +1
    56'h6c000800033a41,  // 2060  call _next_multiple  +1
    56'h084a0020000000,  // 2061  r37 = move r1
    56'h084c0000000000,  // 2062  r38 = move r0
    56'h084e0060000000,  // 2063  r39 = move r3
    56'h080a0040000000,  // 2064  r5 = move r2
    56'h8c0c2ce0000000,  // 2065  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 2066  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 2067  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 2068  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 2069  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 2070  r5 = multiply_folded r15, r5
    56'h8c2ebce0000000,  // 2071  r23 = multiply_folded r23, r39
    56'h8c3ef8a0000000,  // 2072  r31 = multiply_folded r31, r5
    56'h8c411ce0000000,  // 2073  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 2074  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 2075  r34 = multiply_folded r32, r39
    56'h8c4708a0000000,  // 2076  r35 = multiply_folded r33, r5
    56'h8c491080000005,  // 2077  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 2078  r11 = move r37
    56'h081c04c0000000,  // 2079  r14 = move r38
    56'h08100440000000,  // 2080  r8 = move r34
    56'h08180460000000,  // 2081  r12 = move r35
    56'h081203c0000001,  // 2082  r9 = move r30  +1
    56'h6c000800033a41,  // 2083  call _next_multiple  +1
    56'h084e0020000000,  // 2084  r39 = move r1
    56'h08500000000000,  // 2085  r40 = move r0
    56'h08520060000000,  // 2086  r41 = move r3
    56'h080c0040000000,  // 2087  r6 = move r2
    56'h8c0a3520000000,  // 2088  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 2089  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 2090  r13 = multiply_folded r10, r41
    56'h8c2e68c0000000,  // 2091  r23 = multiply_folded r13, r6
    56'h8c3e7d20000000,  // 2092  r31 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 2093  r32 = multiply_folded r5, r6
    56'h8c42bd20000000,  // 2094  r33 = multiply_folded r23, r41
    56'h8c0cf8c0000000,  // 2095  r6 = multiply_folded r31, r6
    56'h8c450520000000,  // 2096  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 2097  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 2098  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 2099  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 2100  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 2101  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 2102  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 2103  r11 = move r39
    56'h081c0500000000,  // 2104  r14 = move r40
    56'h081203c0000001,  // 2105  r9 = move r30  +1
    56'h6c000800033a41,  // 2106  call _next_multiple  +1
    56'h080e0020000000,  // 2107  r7 = move r1
    56'h081e0000000000,  // 2108  r15 = move r0
    56'h08060060000000,  // 2109  r3 = move r3
    56'h080a0040000000,  // 2110  r5 = move r2
    56'h8c002860000000   // 2111  r0 = multiply_folded r5, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2048+i] = Instructions32[56*(63-i)+:56];

  localparam logic [3583:0] Instructions33 = {
    56'h8c1050a0000000,  // 2112  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 2113  r1 = multiply_folded r13, r3
    56'h8c12b8a0000000,  // 2114  r9 = multiply_folded r23, r5
    56'h8c04f860000000,  // 2115  r2 = multiply_folded r31, r3
    56'h8c1500a0000000,  // 2116  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 2117  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 2118  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 2119  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 2120  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 2121  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 2122  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 2123  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 2124  r14 = multiply_folded r40, r5
    56'h8c2f3080000000,  // 2125  r23 = multiply_folded r38, r4
    56'h48001000000300,  // 2126  index = start_index f2, 12
    56'h58020000003f03,  // 2127  c1 = count 252  +3
    56'h0a3e0000007480,  // 2128  r31 = move constant[466 + index]
    56'h9042bae0000000,  // 2129  r33 = square_folded r23
    56'h0a3c0000007500,  // 2130  r30 = move constant[468 + index]
    56'h084003c0000004,  // 2131  r32 = move r30  +4
    56'h8c3f0ae0000000,  // 2132  r31 = multiply_folded r33, r23
    56'h8c3cfc20000000,  // 2133  r30 = multiply_folded r31, r33
    56'h90450c20000004,  // 2134  r34 = square_folded r33  +4
    56'h8c2cf3e0000001,  // 2135  r22 = multiply_folded r30, r31  +1
    56'h8c44b440000006,  // 2136  r34 = multiply_folded r22, r34  +6
    56'h9048f3c0000000,  // 2137  r36 = square_folded r30
    56'h904ab2c0000002,  // 2138  r37 = square_folded r22  +2
    56'h1846f3c0000002,  // 2139  r35 = add_modular r30, r30  +2
    56'h18492480000000,  // 2140  r36 = add_modular r36, r36
    56'h184d2440000000,  // 2141  r38 = add_modular r36, r34
    56'h18491bc0000000,  // 2142  r36 = add_modular r35, r30
    56'h184924c0000000,  // 2143  r36 = add_modular r36, r38
    56'h8c4924a0000000,  // 2144  r36 = multiply_folded r36, r37
    56'h904b2480000000,  // 2145  r37 = square_folded r36
    56'h8c491ca0000001,  // 2146  r36 = multiply_folded r35, r37  +1
    56'h18472480000000,  // 2147  r35 = add_modular r36, r36
    56'h40080800098840,  // 2148  f4 = test_bit c1, joint_digits0, 1
    56'h8c48b400000000,  // 2149  r36 = multiply_folded r22, r32
    56'h904b2ca0000000,  // 2150  r37 = square_folded r37
    56'h1c4924a0000000,  // 2151  r36 = subtract_modular r36, r37
    56'h1c472c80000000,  // 2152  r35 = subtract_modular r37, r36
    56'h8c4d1c80000000,  // 2153  r38 = multiply_folded r35, r36
    56'h904b1c60000000,  // 2154  r37 = square_folded r35
    56'h400a0800098880,  // 2155  f5 = test_bit c1, joint_digits0, 2
    56'h400608000988c0,  // 2156  f3 = test_bit c1, joint_digits0, 3
    56'h8c5114a0000000,  // 2157  r40 = multiply_folded r34, r37
    56'h48001000000300,  // 2158  index = start_index f2, 12
    56'h400c0800098800,  // 2159  f6 = test_bit c1, joint_digits0
    56'h1c4d34a0000000,  // 2160  r38 = subtract_modular r38, r37
    56'h184f1c60000000,  // 2161  r39 = add_modular r35, r35
    56'h905334c0000000,  // 2162  r41 = square_folded r38
    56'h184b2ca0000000,  // 2163  r37 = add_modular r37, r37
    56'h18472d00000000,  // 2164  r35 = add_modular r37, r40
    56'h18473c60000000,  // 2165  r35 = add_modular r39, r35
    56'h184b2c60000000,  // 2166  r37 = add_modular r37, r35
    56'h4c002860000240,  // 2167  index = extend_index f5, f3, 9
    56'h904b2ca0000000,  // 2168  r37 = square_folded r37
    56'h8c4f1d20000000,  // 2169  r39 = multiply_folded r35, r41
    56'h4c002060000240,  // 2170  index = extend_index f4, f3, 9
    56'h18472ca0000000,  // 2171  r35 = add_modular r37, r37
    56'h4c003060000240,  // 2172  index = extend_index f6, f3, 9
    56'h4008080009c8c0,  // 2173  f4 = test_bit c1, joint_digits1, 3
    56'h8c493d20000000,  // 2174  r36 = multiply_folded r39, r41
    56'h90494d20000000   // 2175  r36 = square_folded r41
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2112+i] = Instructions33[56*(63-i)+:56];

  localparam logic [3583:0] Instructions34 = {
    56'h1c4f3ca0000000,  // 2176  r39 = subtract_modular r39, r37
    56'h0a460000006800,  // 2177  r35 = move constant[416 + index]
    56'h8c4d1ce0000000,  // 2178  r38 = multiply_folded r35, r39
    56'h8c493480000000,  // 2179  r36 = multiply_folded r38, r36
    56'h400a080009c880,  // 2180  f5 = test_bit c1, joint_digits1, 2
    56'h1c4b2c80000000,  // 2181  r37 = subtract_modular r37, r36
    56'h8c514480000000,  // 2182  r40 = multiply_folded r40, r36
    56'h904b2ca0000000,  // 2183  r37 = square_folded r37
    56'h400c080009c840,  // 2184  f6 = test_bit c1, joint_digits1, 1
    56'h1c4d3480000000,  // 2185  r38 = subtract_modular r38, r36
    56'h184f2ca0000000,  // 2186  r39 = add_modular r37, r37
    56'h904934c0000000,  // 2187  r36 = square_folded r38
    56'h400e080009c800,  // 2188  f7 = test_bit c1, joint_digits1
    56'h18533ca0000000,  // 2189  r41 = add_modular r39, r37
    56'h184b2ca0000000,  // 2190  r37 = add_modular r37, r37
    56'h18492d00000000,  // 2191  r36 = add_modular r37, r40
    56'h8c533480000000,  // 2192  r41 = multiply_folded r38, r36
    56'h184b2c80000000,  // 2193  r37 = add_modular r37, r36
    56'h8c494c80000000,  // 2194  r36 = multiply_folded r41, r36
    56'h904b2ca0000000,  // 2195  r37 = square_folded r37
    56'h0a4c0000006c00,  // 2196  r38 = move constant[432 + index]
    56'h90492480000000,  // 2197  r36 = square_folded r36
    56'h48002880000240,  // 2198  index = start_index f5, f4, 9
    56'h4c003080000240,  // 2199  index = extend_index f6, f4, 9
    56'h8c553c80000000,  // 2200  r42 = multiply_folded r39, r36
    56'h184f2ca0000000,  // 2201  r39 = add_modular r37, r37
    56'h4c003880000240,  // 2202  index = extend_index f7, f4, 9
    56'h1c5524a0000000,  // 2203  r42 = subtract_modular r36, r37
    56'h094e0000000000,  // 2204  r39 = move r[0 + index]
    56'h8c573d40000000,  // 2205  r43 = multiply_folded r39, r42
    56'h094a0100000000,  // 2206  r37 = move r[8 + index]
    56'h1c552d40000000,  // 2207  r42 = subtract_modular r37, r42
    56'h945004a0000000,  // 2208  r40 = negate_modular r37
    56'h8c4b4480000000,  // 2209  r37 = multiply_folded r40, r36
    56'h90535540000000,  // 2210  r41 = square_folded r42
    56'h18495540000000,  // 2211  r36 = add_modular r42, r42
    56'h1c4b5c80000000,  // 2212  r37 = subtract_modular r43, r36
    56'h08d144a8000000,  // 2213  r40 = move f4 ? r37 : r40
    56'h8c592d20000000,  // 2214  r44 = multiply_folded r37, r41
    56'h905b2ca0000000,  // 2215  r45 = square_folded r37
    56'h18552540000000,  // 2216  r42 = add_modular r36, r42
    56'h18534ca0000000,  // 2217  r41 = add_modular r41, r37
    56'h18574d20000002,  // 2218  r43 = add_modular r41, r41  +2
    56'h945c04c0000000,  // 2219  r46 = negate_modular r38
    56'h90516580000000,  // 2220  r40 = square_folded r44
    56'h8c4f4580000000,  // 2221  r39 = multiply_folded r40, r44
    56'h184d5d20000000,  // 2222  r38 = add_modular r43, r41
    56'h08c974c6000000,  // 2223  r36 = move f3 ? r38 : r46
    56'h8c4f25a0000000,  // 2224  r39 = multiply_folded r36, r45
    56'h905134c0000000,  // 2225  r40 = square_folded r38
    56'h8c5355a0000000,  // 2226  r41 = multiply_folded r42, r45
    56'h8c4f3d00000000,  // 2227  r39 = multiply_folded r39, r40
    56'h184d34c0000000,  // 2228  r38 = add_modular r38, r38
    56'h8c573d00000003,  // 2229  r43 = multiply_folded r39, r40  +3
    56'h1c5544e0000000,  // 2230  r42 = subtract_modular r40, r39
    56'h904f6da0000000,  // 2231  r39 = square_folded r45
    56'h1c513d40000000,  // 2232  r40 = subtract_modular r39, r42
    56'h1c514d00000000,  // 2233  r40 = subtract_modular r41, r40
    56'h184d4500000000,  // 2234  r38 = add_modular r40, r40
    56'h8c493500000000,  // 2235  r36 = multiply_folded r38, r40
    56'h8c4964c0000000,  // 2236  r36 = multiply_folded r44, r38
    56'h18513d40000000,  // 2237  r40 = add_modular r39, r42
    56'h905534c0000000,  // 2238  r42 = square_folded r38
    56'h18474540000000   // 2239  r35 = add_modular r40, r42
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2176+i] = Instructions34[56*(63-i)+:56];

  localparam logic [3583:0] Instructions35 = {
    56'h8c4d1c20000000,  // 2240  r38 = multiply_folded r35, r33
    56'h8c5323e0000000,  // 2241  r41 = multiply_folded r36, r31
    56'h1c5324e0000000,  // 2242  r41 = subtract_modular r36, r39
    56'h90472480000000,  // 2243  r35 = square_folded r36
    56'h1c515d20000000,  // 2244  r40 = subtract_modular r43, r41
    56'h8c514540000000,  // 2245  r40 = multiply_folded r40, r42
    56'h8c534cc0000000,  // 2246  r41 = multiply_folded r41, r38
    56'h90574500000000,  // 2247  r43 = square_folded r40
    56'h8c511d40000000,  // 2248  r40 = multiply_folded r35, r42
    56'h184d4500000000,  // 2249  r38 = add_modular r40, r40
    56'h8c593460000000,  // 2250  r44 = multiply_folded r38, r35
    56'h8c514c80000002,  // 2251  r40 = multiply_folded r41, r36  +2
    56'h1c535d00000000,  // 2252  r41 = subtract_modular r43, r40
    56'h8c474d40000001,  // 2253  r35 = multiply_folded r41, r42  +1
    56'h1c474560000000,  // 2254  r35 = subtract_modular r40, r43
    56'h8c514460000000,  // 2255  r40 = multiply_folded r40, r35
    56'h1c476520000000,  // 2256  r35 = subtract_modular r44, r41
    56'h8c4f3460000000,  // 2257  r39 = multiply_folded r38, r35
    56'h184d1c60000001,  // 2258  r38 = add_modular r35, r35  +1
    56'h905134c0000000,  // 2259  r40 = square_folded r38
    56'h184b6520000000,  // 2260  r37 = add_modular r44, r41
    56'h8c532ce0000000,  // 2261  r41 = multiply_folded r37, r39
    56'h18472d20000000,  // 2262  r35 = add_modular r37, r41
    56'h1c4f3c60000000,  // 2263  r39 = subtract_modular r39, r35
    56'h90475540000000,  // 2264  r35 = square_folded r42
    56'h1c4744e0000000,  // 2265  r35 = subtract_modular r40, r39
    56'h8c4b1d00000000,  // 2266  r37 = multiply_folded r35, r40
    56'h904f1c60000000,  // 2267  r39 = square_folded r35
    56'h8c4b3cc0000001,  // 2268  r37 = multiply_folded r39, r38  +1
    56'h18471c60000000,  // 2269  r35 = add_modular r35, r35
    56'h8c474c60000000,  // 2270  r35 = multiply_folded r41, r35
    56'h8c4b2d00000000,  // 2271  r37 = multiply_folded r37, r40
    56'h904b4500000000,  // 2272  r37 = square_folded r40
    56'h1c4b2ce0000000,  // 2273  r37 = subtract_modular r37, r39
    56'h8c492d00000000,  // 2274  r36 = multiply_folded r37, r40
    56'h8c471ca0000002,  // 2275  r35 = multiply_folded r35, r37  +2
    56'h1c3d3ca0000001,  // 2276  r30 = subtract_modular r39, r37  +1
    56'h8c4124c0000000,  // 2277  r32 = multiply_folded r36, r38
    56'h8c451ca0000000,  // 2278  r34 = multiply_folded r35, r37
    56'h1c2d1c80000000,  // 2279  r22 = subtract_modular r35, r36
    56'h60000880021641,  // 2280  loop c1 to 2137  +1
    56'h00000000000002,  // 2281  nop  +2
    56'h8c0102e0000006,  // 2282  r0 = multiply_folded r32, r23  +6
    56'h90020000000000,  // 2283  r1 = square_folded r0
    56'h50000000012007,  // 2284  loaded = load n  +7
    56'h8c06c020000000,  // 2285  r3 = multiply_folded r24, r1
    56'h0a840000000000,  // 2286  r2 = move loaded
    56'h50000000010007,  // 2287  loaded = load p  +7
    56'h1c061bc0000000,  // 2288  r3 = subtract_modular r3, r30
    56'h1806c040000000,  // 2289  r3 = add_modular r24, r2
    56'h38040060000000,  // 2290  f2 = test_zero r3
    56'h8c001820000000,  // 2291  r0 = multiply_folded r3, r1
    56'h1682c000000000,  // 2292  r1 = subtract r24, loaded
    56'h09820000007000,  // 2293  r1 = move #0
    56'h10000840000000,  // 2294  r0 = add r1, r2
    56'h38020000000000,  // 2295  f1 = test_zero r0
    56'h34060000000001,  // 2296  f3 = test_negative r0  +1
    56'h1c0003c0000001,  // 2297  r0 = subtract_modular r0, r30  +1
    56'h38080000000002,  // 2298  f4 = test_zero r0  +2
    56'h44062060000200,  // 2299  f3 = logic f4, f3, 8
    56'h44041060000380,  // 2300  f2 = logic f2, f3, 14
    56'h08ba0b04000001,  // 2301  r29 = move f2 ? r24 : r1  +1
    56'h083a03a0000001,  // 2302  r29 = move r29  +1
    56'h6800000202a3c1   // 2303  skip to 2703 unless f1  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2240+i] = Instructions35[56*(63-i)+:56];

  localparam logic [3583:0] Instructions36 = {
    56'h6c001000014bc1,  // 2304  call _one_if_p_folds  +1
    56'h54000020003b00,  // 2305  folds = store r1
    56'h083c03a0000001,  // 2306  r30 = move r29  +1
    56'h40020000076002,  // 2307  f1 = test_bit folds  +2
    56'h68000002027141,  // 2308  skip to 2501 unless f1  +1
    56'h6c001000014f41,  // 2309  call _modulo_p  +1
    56'h08280200000001,  // 2310  r20 = move r16  +1
    56'h6c000800015101,  // 2311  call given_point  +1
    56'h380a0360000000,  // 2312  f5 = test_zero r27
    56'h08040360000001,  // 2313  r2 = move r27  +1
    56'h6c001000030441,  // 2314  call _recode_first  +1
    56'h44122000000300,  // 2315  f9 = logic f4, 12
    56'h44100800000300,  // 2316  f8 = logic f1, 12
    56'h082e0380000001,  // 2317  r23 = move r28  +1
    56'h6c000800034041,  // 2318  call _recode_second  +1
    56'h440c1800000300,  // 2319  f6 = logic f3, 12
    56'h440e1000000300,  // 2320  f7 = logic f2, 12
    56'h6c001000014f41,  // 2321  call _modulo_p  +1
    56'h08000200000000,  // 2322  r0 = move r16
    56'h50000000014007,  // 2323  loaded = load a  +7
    56'h00000000000000,  // 2324  nop
    56'h0a820000000001,  // 2325  r1 = move loaded  +1
    56'h8c0e0800000000,  // 2326  r7 = multiply_folded r1, r0
    56'h50000000015007,  // 2327  loaded = load gx  +7
    56'h081000e0000000,  // 2328  r8 = move r7
    56'h0a820000000001,  // 2329  r1 = move loaded  +1
    56'h8c120800000000,  // 2330  r9 = multiply_folded r1, r0
    56'h50000000015807,  // 2331  loaded = load gy  +7
    56'h00000000000000,  // 2332  nop
    56'h0a820000000001,  // 2333  r1 = move loaded  +1
    56'h8c140800000000,  // 2334  r10 = multiply_folded r1, r0
    56'h50000000001447,  // 2335  loaded = load operand0  +7
    56'h00000000000000,  // 2336  nop
    56'h0a820000000001,  // 2337  r1 = move loaded  +1
    56'h8c160800000000,  // 2338  r11 = multiply_folded r1, r0
    56'h50000000001647,  // 2339  loaded = load operand1  +7
    56'h00000000000000,  // 2340  nop
    56'h0a820000000001,  // 2341  r1 = move loaded  +1
    56'h8c180800000006,  // 2342  r12 = multiply_folded r1, r0  +6
    56'h6c000800034441,  // 2343  call ladder_start  +1
    56'h081a00a0000000,  // 2344  r13 = move r5
    56'h081c0020000000,  // 2345  r14 = move r1
    56'h081e0060000000,  // 2346  r15 = move r3
    56'h08200080000000,  // 2347  r16 = move r4
    56'h082200c0000000,  // 2348  r17 = move r6
    56'h08160000000000,  // 2349  r11 = move r0
    56'h08120160000000,  // 2350  r9 = move r11
    56'h08140180000000,  // 2351  r10 = move r12
    56'h081000e0000001,  // 2352  r8 = move r7  +1
    56'h6c000800034441,  // 2353  call ladder_start  +1
    56'h080200a0000000,  // 2354  r1 = move r5
    56'h08060020000000,  // 2355  r3 = move r1
    56'h08080060000000,  // 2356  r4 = move r3
    56'h080a0080000000,  // 2357  r5 = move r4
    56'h080000c0000000,  // 2358  r0 = move r6
    56'h080c0000000000,  // 2359  r6 = move r0
    56'h50000000013800,  // 2360  loaded = load n_top_bit
    56'h441600000003c0,  // 2361  f11 = logic 15
    56'h0a8e0000000000,  // 2362  r7 = move loaded
    56'h441400000003c0,  // 2363  f10 = logic 15
    56'h5c0200e0003fc0,  // 2364  c1 = count_from r7, 255
    56'h080e01a0000000,  // 2365  r7 = move r13
    56'h081001c0000000,  // 2366  r8 = move r14
    56'h081201e0000000   // 2367  r9 = move r15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2304+i] = Instructions36[56*(63-i)+:56];

  localparam logic [3583:0] Instructions37 = {
    56'h08140200000000,  // 2368  r10 = move r16
    56'h08160220000000,  // 2369  r11 = move r17
    56'h08180160000001,  // 2370  r12 = move r11  +1
    56'h4018080008b040,  // 2371  f12 = test_bit c1, bits0, 1
    56'h401a08000a0841,  // 2372  f13 = test_bit c1, bits1, 1  +1
    56'h441c6160000180,  // 2373  f14 = logic f12, f11, 6
    56'h089a513c000000,  // 2374  r13 = move f14 ? r9 : r10
    56'h089c391c000000,  // 2375  r14 = move f14 ? r8 : r7
    56'h902069a0000000,  // 2376  r16 = square_folded r13
    56'h8c227160000000,  // 2377  r17 = multiply_folded r14, r11
    56'h089e495c000000,  // 2378  r15 = move f14 ? r10 : r9
    56'h089e40fc000000,  // 2379  r15 = move f14 ? r7 : r8
    56'h8c2679a0000000,  // 2380  r19 = multiply_folded r15, r13
    56'h8c227960000000,  // 2381  r17 = multiply_folded r15, r11
    56'h441c6940000180,  // 2382  f14 = logic f13, f10, 6
    56'h08a420bc000000,  // 2383  r18 = move f14 ? r5 : r4
    56'h089a087c000000,  // 2384  r13 = move f14 ? r3 : r1
    56'h8c2a61a0000000,  // 2385  r21 = multiply_folded r12, r13
    56'h8c2c6800000000,  // 2386  r22 = multiply_folded r13, r0
    56'h1c288a60000000,  // 2387  r20 = subtract_modular r17, r19
    56'h1c288a60000000,  // 2388  r20 = subtract_modular r17, r19
    56'h8c408280000000,  // 2389  r32 = multiply_folded r16, r20
    56'h8c24a260000000,  // 2390  r18 = multiply_folded r20, r19
    56'h8c248a80000000,  // 2391  r18 = multiply_folded r17, r20
    56'h08be289c000000,  // 2392  r31 = move f14 ? r4 : r5
    56'h08a6183c000000,  // 2393  r19 = move f14 ? r1 : r3
    56'h8c0e8260000000,  // 2394  r7 = multiply_folded r16, r19
    56'h8c249800000000,  // 2395  r18 = multiply_folded r19, r0
    56'h8c2293e0000000,  // 2396  r17 = multiply_folded r18, r31
    56'h18249400000000,  // 2397  r18 = add_modular r18, r32
    56'h18409400000000,  // 2398  r32 = add_modular r18, r32
    56'h9044fbe0000000,  // 2399  r34 = square_folded r31
    56'h8c129200000000,  // 2400  r9 = multiply_folded r18, r16
    56'h44166000000300,  // 2401  f11 = logic f12, 12
    56'h1828a220000000,  // 2402  r20 = add_modular r20, r17
    56'h1c429220000000,  // 2403  r33 = subtract_modular r18, r17
    56'h90170400000000,  // 2404  r11 = square_folded r32
    56'h8c230a20000000,  // 2405  r17 = multiply_folded r33, r17
    56'h182d0a40000000,  // 2406  r22 = add_modular r33, r18
    56'h1c2cb220000000,  // 2407  r22 = subtract_modular r22, r17
    56'h1c24b440000000,  // 2408  r18 = subtract_modular r22, r34
    56'h8c209420000000,  // 2409  r16 = multiply_folded r18, r33
    56'h8c1f12c0000000,  // 2410  r15 = multiply_folded r34, r22
    56'h8c031220000000,  // 2411  r1 = multiply_folded r34, r17
    56'h1c1c71e0000000,  // 2412  r14 = subtract_modular r14, r15
    56'h1c1ea200000000,  // 2413  r15 = subtract_modular r20, r16
    56'h44146800000300,  // 2414  f10 = logic f13, 12
    56'h8c2033e0000000,  // 2415  r16 = multiply_folded r6, r31
    56'h8c1a7c00000000,  // 2416  r13 = multiply_folded r15, r32
    56'h181e81e0000000,  // 2417  r15 = add_modular r16, r15
    56'h182089e0000000,  // 2418  r16 = add_modular r17, r15
    56'h180609e0000000,  // 2419  r3 = add_modular r1, r15
    56'h8c088440000000,  // 2420  r4 = multiply_folded r16, r34
    56'h8c1a91e0000000,  // 2421  r13 = multiply_folded r18, r15
    56'h1c226a60000000,  // 2422  r17 = subtract_modular r13, r19
    56'h18103c00000000,  // 2423  r8 = add_modular r7, r32
    56'h18146920000000,  // 2424  r10 = add_modular r13, r9
    56'h8c0c8220000000,  // 2425  r6 = multiply_folded r16, r17
    56'h900079e0000000,  // 2426  r0 = square_folded r15
    56'h8c18a9c0000000,  // 2427  r12 = multiply_folded r21, r14
    56'h180a6880000000,  // 2428  r5 = add_modular r13, r4
    56'h600008200250c1,  // 2429  loop c1 to 2371  +1
    56'h00000000000002,  // 2430  nop  +2
    56'h441659600000c0   // 2431  f11 = logic f11, f11, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2368+i] = Instructions37[56*(63-i)+:56];

  localparam logic [3583:0] Instructions38 = {
    56'h088e3916000000,  // 2432  r7 = move f11 ? r8 : r7
    56'h08904956000000,  // 2433  r8 = move f11 ? r10 : r9
    56'h441451400000c0,  // 2434  f10 = logic f10, f10, 3
    56'h08880874000000,  // 2435  r4 = move f10 ? r3 : r1
    56'h088a20b4000000,  // 2436  r5 = move f10 ? r5 : r4
    56'h09920000007040,  // 2437  r9 = move #1
    56'h09940000007800,  // 2438  r10 = move #255
    56'h50000000015007,  // 2439  loaded = load gx  +7
    56'h08060120000000,  // 2440  r3 = move r9
    56'h0a800000000000,  // 2441  r0 = move loaded
    56'h08160140000000,  // 2442  r11 = move r10
    56'h8c1a0120000000,  // 2443  r13 = multiply_folded r0, r9
    56'h50000000015807,  // 2444  loaded = load gy  +7
    56'h08180180000000,  // 2445  r12 = move r12
    56'h0a800000000000,  // 2446  r0 = move loaded
    56'h44124800000300,  // 2447  f9 = logic f9, 12
    56'h8c1c0120000000,  // 2448  r14 = multiply_folded r0, r9
    56'h50000000001447,  // 2449  loaded = load operand0  +7
    56'h44104000000300,  // 2450  f8 = logic f8, 12
    56'h0a800000000001,  // 2451  r0 = move loaded  +1
    56'h8c1e0120000000,  // 2452  r15 = multiply_folded r0, r9
    56'h50000000001647,  // 2453  loaded = load operand1  +7
    56'h00000000000000,  // 2454  nop
    56'h0a800000000001,  // 2455  r0 = move loaded  +1
    56'h8c200120000006,  // 2456  r16 = multiply_folded r0, r9  +6
    56'h6c0008000348c1,  // 2457  call _affine  +1
    56'h08280000000000,  // 2458  r20 = move r0
    56'h082a0020000000,  // 2459  r21 = move r1
    56'h08060120000000,  // 2460  r3 = move r9
    56'h08160140000000,  // 2461  r11 = move r10
    56'h080e0080000000,  // 2462  r7 = move r4
    56'h081000a0000000,  // 2463  r8 = move r5
    56'h081800c0000000,  // 2464  r12 = move r6
    56'h081a01e0000000,  // 2465  r13 = move r15
    56'h081c0200000000,  // 2466  r14 = move r16
    56'h44123000000300,  // 2467  f9 = logic f6, 12
    56'h44103800000300,  // 2468  f8 = logic f7, 12
    56'h6c0008000348c1,  // 2469  call _affine  +1
    56'h08000000000000,  // 2470  r0 = move r0
    56'h08020020000000,  // 2471  r1 = move r1
    56'h1c020280000000,  // 2472  r1 = subtract_modular r0, r20
    56'h1c060aa0000000,  // 2473  r3 = subtract_modular r1, r21
    56'h380c0020000000,  // 2474  f6 = test_zero r1
    56'h50000000014007,  // 2475  loaded = load a  +7
    56'h9002a280000000,  // 2476  r1 = square_folded r20
    56'h0a880000000000,  // 2477  r4 = move loaded
    56'h1808aaa0000000,  // 2478  r4 = add_modular r21, r21
    56'h8c022120000000,  // 2479  r1 = multiply_folded r4, r9
    56'h0882088c000000,  // 2480  r1 = move f6 ? r4 : r1
    56'h5c020140003fc0,  // 2481  c1 = count_from r10, 255
    56'h30004820000000,  // 2482  divider = divide r9, r1
    56'h18080820000001,  // 2483  r4 = add_modular r1, r1  +1
    56'h18082020000001,  // 2484  r4 = add_modular r4, r1  +1
    56'h18022020000001,  // 2485  r1 = add_modular r4, r1  +1
    56'h0882182c000001,  // 2486  r1 = move f6 ? r1 : r3  +1
    56'h00000000000004,  // 2487  nop  +4
    56'h60000860026dc1,  // 2488  loop c1 to 2487  +1
    56'h00000000000000,  // 2489  nop
    56'h04060000000000,  // 2490  r3 = quotient divider
    56'h380e0060000000,  // 2491  f7 = test_zero r3
    56'h8c060860000000,  // 2492  r3 = multiply_folded r1, r3
    56'h09820000007000,  // 2493  r1 = move #0
    56'h440e38e00000c0,  // 2494  f7 = logic f7, f7, 3
    56'h440c30e0000203   // 2495  f6 = logic f6, f7, 8  +3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2432+i] = Instructions38[56*(63-i)+:56];

  localparam logic [3583:0] Instructions39 = {
    56'h90061860000006,  // 2496  r3 = square_folded r3  +6
    56'h1c061a80000001,  // 2497  r3 = subtract_modular r3, r20  +1
    56'h1c061800000001,  // 2498  r3 = subtract_modular r3, r0  +1
    56'h0882182c000001,  // 2499  r1 = move f6 ? r1 : r3  +1
    56'h08bc080a000001,  // 2500  r30 = move f5 ? r0 : r1  +1
    56'h400a0000076000,  // 2501  f5 = test_bit folds
    56'h083c03c0000001,  // 2502  r30 = move r30  +1
    56'h440a28a00000c0,  // 2503  f5 = logic f5, f5, 3
    56'h6800000a02a381,  // 2504  skip to 2702 unless f5  +1
    56'h6c001000016941,  // 2505  call _modulo_p  +1
    56'h08120080000001,  // 2506  r9 = move r4  +1
    56'h6c000800016cc1,  // 2507  call given_point  +1
    56'h380a0360000000,  // 2508  f5 = test_zero r27
    56'h08040360000001,  // 2509  r2 = move r27  +1
    56'h6c001000030441,  // 2510  call _recode_first  +1
    56'h44082000000300,  // 2511  f4 = logic f4, 12
    56'h44020800000300,  // 2512  f1 = logic f1, 12
    56'h082e0380000001,  // 2513  r23 = move r28  +1
    56'h6c000800034041,  // 2514  call _recode_second  +1
    56'h44061800000300,  // 2515  f3 = logic f3, 12
    56'h44041000000300,  // 2516  f2 = logic f2, 12
    56'h6c001000016941,  // 2517  call _modulo_p  +1
    56'h08000080000000,  // 2518  r0 = move r4
    56'h50000000014007,  // 2519  loaded = load a  +7
    56'h00000000000000,  // 2520  nop
    56'h0a820000000001,  // 2521  r1 = move loaded  +1
    56'h240c0800000000,  // 2522  r6 = multiply_short r1, r0
    56'h50000000015007,  // 2523  loaded = load gx  +7
    56'h00000000000000,  // 2524  nop
    56'h0a820000000001,  // 2525  r1 = move loaded  +1
    56'h24100800000000,  // 2526  r8 = multiply_short r1, r0
    56'h50000000015807,  // 2527  loaded = load gy  +7
    56'h080e00c0000000,  // 2528  r7 = move r6
    56'h0a820000000001,  // 2529  r1 = move loaded  +1
    56'h24120800000000,  // 2530  r9 = multiply_short r1, r0
    56'h50000000001447,  // 2531  loaded = load operand0  +7
    56'h00000000000000,  // 2532  nop
    56'h0a820000000001,  // 2533  r1 = move loaded  +1
    56'h24140800000000,  // 2534  r10 = multiply_short r1, r0
    56'h50000000001647,  // 2535  loaded = load operand1  +7
    56'h00000000000000,  // 2536  nop
    56'h0a820000000001,  // 2537  r1 = move loaded  +1
    56'h2416080000000d,  // 2538  r11 = multiply_short r1, r0  +13
    56'h6c000800034d41,  // 2539  call ladder_start  +1
    56'h08180080000000,  // 2540  r12 = move r4
    56'h081a0020000000,  // 2541  r13 = move r1
    56'h081c0040000000,  // 2542  r14 = move r2
    56'h081e0060000000,  // 2543  r15 = move r3
    56'h082000a0000000,  // 2544  r16 = move r5
    56'h08140000000000,  // 2545  r10 = move r0
    56'h08100140000000,  // 2546  r8 = move r10
    56'h08120160000000,  // 2547  r9 = move r11
    56'h080e00c0000001,  // 2548  r7 = move r6  +1
    56'h6c000800034d41,  // 2549  call ladder_start  +1
    56'h08020080000000,  // 2550  r1 = move r4
    56'h08040020000000,  // 2551  r2 = move r1
    56'h08060040000000,  // 2552  r3 = move r2
    56'h08080060000000,  // 2553  r4 = move r3
    56'h080000a0000000,  // 2554  r0 = move r5
    56'h080a0000000000,  // 2555  r5 = move r0
    56'h50000000013800,  // 2556  loaded = load n_top_bit
    56'h440e00000003c0,  // 2557  f7 = logic 15
    56'h0a8c0000000000,  // 2558  r6 = move loaded
    56'h440c00000003c0   // 2559  f6 = logic 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2496+i] = Instructions39[56*(63-i)+:56];

  localparam logic [3583:0] Instructions40 = {
    56'h5c0200c0003fc0,  // 2560  c1 = count_from r6, 255
    56'h080c0180000000,  // 2561  r6 = move r12
    56'h080e01a0000000,  // 2562  r7 = move r13
    56'h081001c0000000,  // 2563  r8 = move r14
    56'h081201e0000000,  // 2564  r9 = move r15
    56'h08140200000000,  // 2565  r10 = move r16
    56'h08160140000001,  // 2566  r11 = move r10  +1
    56'h4010080008b040,  // 2567  f8 = test_bit c1, bits0, 1
    56'h401208000a0841,  // 2568  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  // 2569  f10 = logic f8, f7, 6
    56'h089838d4000000,  // 2570  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  // 2571  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  // 2572  r15 = multiply_short r12, r10
    56'h089c4134000000,  // 2573  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  // 2574  f11 = logic f9, f6, 6
    56'h241871a0000000,  // 2575  r12 = multiply_short r14, r13
    56'h089c1896000000,  // 2576  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  // 2577  f6 = logic f9, 12
    56'h282669a0000000,  // 2578  r19 = square r13
    56'h089e1036000000,  // 2579  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  // 2580  r16 = move f11 ? r3 : r4
    56'h24287800000001,  // 2581  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  // 2582  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  // 2583  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  // 2584  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  // 2585  r14 = move f10 ? r7 : r6
    56'h242c7000000000,  // 2586  r22 = multiply_short r14, r0
    56'h1c247180000000,  // 2587  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  // 2588  r14 = subtract_modular r15, r12
    56'h24367140000000,  // 2589  r27 = multiply_short r14, r10
    56'h182871e0000001,  // 2590  r20 = add_modular r14, r15  +1
    56'h24367180000000,  // 2591  r27 = multiply_short r14, r12
    56'h1c2aa260000000,  // 2592  r21 = subtract_modular r20, r19
    56'h440e4000000300,  // 2593  f7 = logic f8, 12
    56'h242079c0000001,  // 2594  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  // 2595  r15 = subtract_modular r20, r14
    56'h28188200000000,  // 2596  r12 = square r16
    56'h182c7a80000000,  // 2597  r22 = add_modular r15, r20
    56'h1c2eb1c0000000,  // 2598  r23 = subtract_modular r22, r14
    56'h242e79c0000001,  // 2599  r23 = multiply_short r15, r14  +1
    56'h1c20d980000000,  // 2600  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  // 2601  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  // 2602  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  // 2603  r6 = multiply_short r19, r12  +1
    56'h1c2cb180000000,  // 2604  r22 = subtract_modular r22, r12
    56'h241c62e0000002,  // 2605  r14 = multiply_short r12, r23  +2
    56'h2426a1e0000002,  // 2606  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  // 2607  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  // 2608  r13 = add_modular r16, r14
    56'h241c59a0000000,  // 2609  r14 = multiply_short r11, r13
    56'h181cd9c0000000,  // 2610  r14 = add_modular r27, r14
    56'h180e31a0000000,  // 2611  r7 = add_modular r6, r13
    56'h24107260000001,  // 2612  r8 = multiply_short r14, r19  +1
    56'h1820b9c0000000,  // 2613  r16 = add_modular r23, r14
    56'h2418a9a0000001,  // 2614  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  // 2615  r12 = add_modular r19, r14
    56'h24068180000001,  // 2616  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  // 2617  r2 = add_modular r1, r12
    56'h2418b180000002,  // 2618  r12 = multiply_short r22, r12  +2
    56'h28006180000002,  // 2619  r0 = square r12  +2
    56'h240a7a20000001,  // 2620  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  // 2621  r9 = add_modular r12, r8
    56'h281469a0000004,  // 2622  r10 = square r13  +4
    56'h18086060000000   // 2623  r4 = add_modular r12, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2560+i] = Instructions40[56*(63-i)+:56];

  localparam logic [3583:0] Instructions41 = {
    56'h24167240000000,  // 2624  r11 = multiply_short r14, r18
    56'h600008200281c1,  // 2625  loop c1 to 2567  +1
    56'h0000000000000a,  // 2626  nop  +10
    56'h440e38e00000c0,  // 2627  f7 = logic f7, f7, 3
    56'h088c30ee000000,  // 2628  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  // 2629  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  // 2630  f6 = logic f6, f6, 3
    56'h0886084c000000,  // 2631  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  // 2632  r4 = move f6 ? r4 : r3
    56'h50000000011007,  // 2633  loaded = load p_r_squared  +7
    56'h00000000000000,  // 2634  nop
    56'h0a900000000000,  // 2635  r8 = move loaded
    56'h50000000011800,  // 2636  loaded = load p_top_bit
    56'h08040100000000,  // 2637  r2 = move r8
    56'h0a920000000000,  // 2638  r9 = move loaded
    56'h50000000015007,  // 2639  loaded = load gx  +7
    56'h08140120000000,  // 2640  r10 = move r9
    56'h0a800000000000,  // 2641  r0 = move loaded
    56'h08160160000000,  // 2642  r11 = move r11
    56'h24180100000000,  // 2643  r12 = multiply_short r0, r8
    56'h50000000015807,  // 2644  loaded = load gy  +7
    56'h44082000000300,  // 2645  f4 = logic f4, 12
    56'h0a800000000000,  // 2646  r0 = move loaded
    56'h44020800000300,  // 2647  f1 = logic f1, 12
    56'h241a0100000000,  // 2648  r13 = multiply_short r0, r8
    56'h50000000001447,  // 2649  loaded = load operand0  +7
    56'h00000000000000,  // 2650  nop
    56'h0a800000000001,  // 2651  r0 = move loaded  +1
    56'h241c0100000000,  // 2652  r14 = multiply_short r0, r8
    56'h50000000001647,  // 2653  loaded = load operand1  +7
    56'h00000000000000,  // 2654  nop
    56'h0a800000000001,  // 2655  r0 = move loaded  +1
    56'h241e010000000d,  // 2656  r15 = multiply_short r0, r8  +13
    56'h6c0008000351c1,  // 2657  call _affine  +1
    56'h08260000000000,  // 2658  r19 = move r0
    56'h08280020000000,  // 2659  r20 = move r1
    56'h08040100000000,  // 2660  r2 = move r8
    56'h08140120000000,  // 2661  r10 = move r9
    56'h080c0060000000,  // 2662  r6 = move r3
    56'h080e0080000000,  // 2663  r7 = move r4
    56'h081600a0000000,  // 2664  r11 = move r5
    56'h081801c0000000,  // 2665  r12 = move r14
    56'h081a01e0000000,  // 2666  r13 = move r15
    56'h44081800000300,  // 2667  f4 = logic f3, 12
    56'h44021000000300,  // 2668  f1 = logic f2, 12
    56'h6c0008000351c1,  // 2669  call _affine  +1
    56'h08000000000000,  // 2670  r0 = move r0
    56'h08020020000000,  // 2671  r1 = move r1
    56'h1c020260000000,  // 2672  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  // 2673  r2 = subtract_modular r1, r20
    56'h38020020000000,  // 2674  f1 = test_zero r1
    56'h50000000014007,  // 2675  loaded = load a  +7
    56'h28029a60000000,  // 2676  r1 = square r19
    56'h0a860000000000,  // 2677  r3 = move loaded
    56'h1806a280000000,  // 2678  r3 = add_modular r20, r20
    56'h24021900000000,  // 2679  r1 = multiply_short r3, r8
    56'h08820862000000,  // 2680  r1 = move f1 ? r3 : r1
    56'h5c020120003fc0,  // 2681  c1 = count_from r9, 255
    56'h30004020000007,  // 2682  divider = divide r8, r1  +7
    56'h18060820000001,  // 2683  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 2684  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 2685  r1 = add_modular r3, r1  +1
    56'h08821022000001,  // 2686  r1 = move f1 ? r1 : r2  +1
    56'h00000000000004   // 2687  nop  +4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2624+i] = Instructions41[56*(63-i)+:56];

  localparam logic [3583:0] Instructions42 = {
    56'h60000860029fc1,  // 2688  loop c1 to 2687  +1
    56'h00000000000000,  // 2689  nop
    56'h04040000000000,  // 2690  r2 = quotient divider
    56'h38040040000000,  // 2691  f2 = test_zero r2
    56'h24040840000000,  // 2692  r2 = multiply_short r1, r2
    56'h09820000007000,  // 2693  r1 = move #0
    56'h440410400000c0,  // 2694  f2 = logic f2, f2, 3
    56'h4402084000020a,  // 2695  f1 = logic f1, f2, 8  +10
    56'h2804104000000d,  // 2696  r2 = square r2  +13
    56'h1c041260000001,  // 2697  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  // 2698  r2 = subtract_modular r2, r0  +1
    56'h08821022000001,  // 2699  r1 = move f1 ? r1 : r2  +1
    56'h0880080a000001,  // 2700  r0 = move f5 ? r0 : r1  +1
    56'h25bc000000704d,  // 2701  r30 = multiply_short r0, #1  +13
    56'h083a03c0000001,  // 2702  r29 = move r30  +1
    56'h6c001000032281,  // 2703  call modulo_n  +1
    56'h08000320000001,  // 2704  r0 = move r25  +1
    56'h2400e800000000,  // 2705  r0 = multiply_short r29, r0
    56'h2402c00000000d,  // 2706  r1 = multiply_short r24, r0  +13
    56'h1c000020000001,  // 2707  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 2708  f1 = test_zero r0  +2
    56'h44020820000300,  // 2709  f1 = logic f1, f1, 12
    56'h74000002000040,  // 2710  report f1, 1
    56'h70000000000001,  // 2711  return  +1
    // absorb_message
    56'h6c000800035641,  // 2712  call begin_chosen  +1
    56'h78000000000002,  // 2713  receive  +2
    56'h50000000000200,  // 2714  loaded = load chunk_length
    56'h098000000077c1,  // 2715  r0 = move #256  +1
    56'h16800000000001,  // 2716  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2717  f1 = test_negative r0  +2
    56'h6800000202a841,  // 2718  skip to 2721 unless f1  +1
    56'h74000000000200,  // 2719  report 8
    56'h7c000000000000,  // 2720  halt
    56'h40020000004200,  // 2721  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 2722  loaded = load chunk_length
    56'h00000000000000,  // 2723  nop
    56'h440208200000c0,  // 2724  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2725  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 2726  sha2_absorb c1, chunk0  +2
    56'h6800000202a641,  // 2727  skip to 2713 unless f1  +1
    56'h70000000000001,  // 2728  return  +1
    // sign_deterministically
    56'h6c000800035641,  // 2729  call begin_chosen  +1
    56'h50000000013800,  // 2730  loaded = load n_top_bit
    56'h09be00000070c0,  // 2731  r31 = move #3
    56'h0ac00000000001,  // 2732  r32 = move loaded  +1
    56'h6c000800035b41,  // 2733  call shifted_right  +1
    56'h08000420000000,  // 2734  r0 = move r33
    56'h50000000002440,  // 2735  loaded = load operand5
    56'h11800000007040,  // 2736  r0 = add r0, #1
    56'h0a820000000000,  // 2737  r1 = move loaded
    56'h54000000005287,  // 2738  candidate_bytes0 = store r0  +7
    56'h10000820000000,  // 2739  r0 = add r1, r1
    56'h50000000013800,  // 2740  loaded = load n_top_bit
    56'h10000000000001,  // 2741  r0 = add r0, r0  +1
    56'h10000000000001,  // 2742  r0 = add r0, r0  +1
    56'h16800000000001,  // 2743  r0 = subtract r0, loaded  +1
    56'h15be0000007040,  // 2744  r31 = subtract r0, #1
    56'h50000000001c47,  // 2745  loaded = load operand4  +7
    56'h00000000000000,  // 2746  nop
    56'h0ac00000000001,  // 2747  r32 = move loaded  +1
    56'h6c000800035b41,  // 2748  call shifted_right  +1
    56'h08000420000001,  // 2749  r0 = move r33  +1
    56'h6c001000032281,  // 2750  call modulo_n  +1
    56'h24000320000000   // 2751  r0 = multiply_short r0, r25
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2688+i] = Instructions42[56*(63-i)+:56];

  localparam logic [3583:0] Instructions43 = {
    56'h098000000077c0,  // 2752  r0 = move #256
    56'h09800000007000,  // 2753  r0 = move #0
    56'h54000000005680,  // 2754  separators = store r0
    56'h540000000056c7,  // 2755  mac_key = store r0  +7
    56'h00000000000000,  // 2756  nop
    56'h09800000007000,  // 2757  r0 = move #0
    56'h25840000007040,  // 2758  r2 = multiply_short r0, #1
    56'h540000000058c7,  // 2759  mac_key = store r0, 8  +7
    56'h098000000079c0,  // 2760  r0 = move constant[487]
    56'h098200000079c3,  // 2761  r1 = move constant[487]  +3
    56'h54000040005487,  // 2762  reduced_digest = store r2  +7
    56'h54000000005ac7,  // 2763  mac_value = store r0  +7
    56'h00000000000000,  // 2764  nop
    56'h54000020005cc7,  // 2765  mac_value = store r1, 8  +7
    56'h00000000000001,  // 2766  nop  +1
    56'h6c000800036081,  // 2767  call _begin_mac  +1
    56'h58020000000040,  // 2768  c1 = count 1
    56'h78000c20015a02,  // 2769  sha2_absorb c1, separators  +2
    56'h50000000005280,  // 2770  loaded = load candidate_bytes0
    56'h00000000000000,  // 2771  nop
    56'h5e820000000802,  // 2772  c1 = count_from loaded, 32  +2
    56'h78000c40000902,  // 2773  sha2_absorb_integer c1, key  +2
    56'h50000000005280,  // 2774  loaded = load candidate_bytes0
    56'h00000000000000,  // 2775  nop
    56'h5e820000000802,  // 2776  c1 = count_from loaded, 32  +2
    56'h78000c40015202,  // 2777  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000036241,  // 2778  call _update_key  +1
    56'h6c000800036081,  // 2779  call _begin_mac  +1
    56'h58020000000040,  // 2780  c1 = count 1
    56'h78000c20015a42,  // 2781  sha2_absorb c1, separators, 1  +2
    56'h50000000005280,  // 2782  loaded = load candidate_bytes0
    56'h00000000000000,  // 2783  nop
    56'h5e820000000802,  // 2784  c1 = count_from loaded, 32  +2
    56'h78000c40000902,  // 2785  sha2_absorb_integer c1, key  +2
    56'h50000000005280,  // 2786  loaded = load candidate_bytes0
    56'h00000000000000,  // 2787  nop
    56'h5e820000000802,  // 2788  c1 = count_from loaded, 32  +2
    56'h78000c40015202,  // 2789  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000036241,  // 2790  call _update_key  +1
    56'h58020000003fc0,  // 2791  c1 = count 255
    56'h09800000007001,  // 2792  r0 = move #0  +1
    56'h54000000005ec7,  // 2793  candidate = store r0  +7
    56'h00000000000001,  // 2794  nop  +1
    56'h6c001800036541,  // 2795  call _update_value  +1
    56'h50000000005280,  // 2796  loaded = load candidate_bytes0
    56'h00000000000000,  // 2797  nop
    56'h5e840000000802,  // 2798  c2 = count_from loaded, 32  +2
    56'h780014c0017b02,  // 2799  candidate = sha2_finish_integer c2  +2
    56'h50000000005280,  // 2800  loaded = load candidate_bytes0
    56'h00000000000000,  // 2801  nop
    56'h0a800000000000,  // 2802  r0 = move loaded
    56'h50000000013800,  // 2803  loaded = load n_top_bit
    56'h10000000000001,  // 2804  r0 = add r0, r0  +1
    56'h10000000000001,  // 2805  r0 = add r0, r0  +1
    56'h10000000000001,  // 2806  r0 = add r0, r0  +1
    56'h16800000000001,  // 2807  r0 = subtract r0, loaded  +1
    56'h15be0000007040,  // 2808  r31 = subtract r0, #1
    56'h50000000005ec7,  // 2809  loaded = load candidate  +7
    56'h00000000000000,  // 2810  nop
    56'h0ac00000000001,  // 2811  r32 = move loaded  +1
    56'h6c000800035b41,  // 2812  call shifted_right  +1
    56'h08000420000000,  // 2813  r0 = move r33
    56'h50000000012007,  // 2814  loaded = load n  +7
    56'h38020000000000   // 2815  f1 = test_zero r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2752+i] = Instructions43[56*(63-i)+:56];

  localparam logic [3583:0] Instructions44 = {
    56'h16820000000001,  // 2816  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 2817  f2 = test_negative r1
    56'h440208200000c1,  // 2818  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 2819  f1 = logic f2, f1, 8
    56'h44020820000300,  // 2820  f1 = logic f1, f1, 12
    56'h6800000202c2c1,  // 2821  skip to 2827 unless f1  +1
    56'h08300000000001,  // 2822  r24 = move r0  +1
    56'h6c0008000192c1,  // 2823  call _sign  +1
    56'h44020800000300,  // 2824  f1 = logic f1, 12
    56'h6800000202c2c1,  // 2825  skip to 2827 unless f1  +1
    56'h7c000000000000,  // 2826  halt
    56'h6c002000036841,  // 2827  call reject  +1
    56'h6000082002ba01,  // 2828  loop c1 to 2792  +1
    56'h74000000000380,  // 2829  report 14
    56'h70000000000001,  // 2830  return  +1
    // hashed_message
    56'h6c00000002a601,  // 2831  call absorb_message  +1
    56'h50000000002c40,  // 2832  loaded = load operand6
    56'h09860000007900,  // 2833  r3 = move #32
    56'h0a800000000000,  // 2834  r0 = move loaded
    56'h09880000007000,  // 2835  r4 = move #0
    56'h15840000007901,  // 2836  r2 = subtract r0, #32  +1
    56'h34020040000002,  // 2837  f1 = test_negative r2  +2
    56'h54801802002440,  // 2838  operand5 = store f1 ? r0 : r3
    56'h540000800060c7,  // 2839  digest_integer = store r4  +7
    56'h50000000002440,  // 2840  loaded = load operand5
    56'h00000000000000,  // 2841  nop
    56'h5e820000000802,  // 2842  c1 = count_from loaded, 32  +2
    56'h78000cc0018302,  // 2843  digest_integer = sha2_finish_integer c1  +2
    56'h500000000060c7,  // 2844  loaded = load digest_integer  +7
    56'h00000000000000,  // 2845  nop
    56'h0a800000000001,  // 2846  r0 = move loaded  +1
    56'h54000000001c47,  // 2847  operand4 = store r0  +7
    56'h00000000000001,  // 2848  nop  +1
    56'h70001000000001,  // 2849  return  +1
    // clear_working_values
    56'h0000000000000d,  // 2850  nop  +13
    56'h09800000007000,  // 2851  r0 = move #0
    56'h09820000007000,  // 2852  r1 = move #0
    56'h09840000007000,  // 2853  r2 = move #0
    56'h09860000007000,  // 2854  r3 = move #0
    56'h09880000007000,  // 2855  r4 = move #0
    56'h098a0000007000,  // 2856  r5 = move #0
    56'h098c0000007000,  // 2857  r6 = move #0
    56'h098e0000007000,  // 2858  r7 = move #0
    56'h09900000007000,  // 2859  r8 = move #0
    56'h09920000007000,  // 2860  r9 = move #0
    56'h09940000007000,  // 2861  r10 = move #0
    56'h09960000007000,  // 2862  r11 = move #0
    56'h09980000007000,  // 2863  r12 = move #0
    56'h099a0000007000,  // 2864  r13 = move #0
    56'h099c0000007000,  // 2865  r14 = move #0
    56'h099e0000007000,  // 2866  r15 = move #0
    56'h09a00000007000,  // 2867  r16 = move #0
    56'h09a20000007000,  // 2868  r17 = move #0
    56'h09a40000007000,  // 2869  r18 = move #0
    56'h09a60000007000,  // 2870  r19 = move #0
    56'h09a80000007000,  // 2871  r20 = move #0
    56'h09aa0000007000,  // 2872  r21 = move #0
    56'h09ac0000007000,  // 2873  r22 = move #0
    56'h09ae0000007000,  // 2874  r23 = move #0
    56'h09b00000007000,  // 2875  r24 = move #0
    56'h09b20000007000,  // 2876  r25 = move #0
    56'h09b40000007000,  // 2877  r26 = move #0
    56'h09b60000007000,  // 2878  r27 = move #0
    56'h09b80000007000   // 2879  r28 = move #0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2816+i] = Instructions44[56*(63-i)+:56];

  localparam logic [3583:0] Instructions45 = {
    56'h09ba0000007000,  // 2880  r29 = move #0
    56'h09bc0000007000,  // 2881  r30 = move #0
    56'h09be0000007000,  // 2882  r31 = move #0
    56'h09c00000007000,  // 2883  r32 = move #0
    56'h09c20000007000,  // 2884  r33 = move #0
    56'h09c40000007000,  // 2885  r34 = move #0
    56'h09c60000007000,  // 2886  r35 = move #0
    56'h09c80000007000,  // 2887  r36 = move #0
    56'h09ca0000007000,  // 2888  r37 = move #0
    56'h09cc0000007000,  // 2889  r38 = move #0
    56'h09ce0000007000,  // 2890  r39 = move #0
    56'h09d00000007000,  // 2891  r40 = move #0
    56'h09d20000007000,  // 2892  r41 = move #0
    56'h09d40000007000,  // 2893  r42 = move #0
    56'h09d60000007000,  // 2894  r43 = move #0
    56'h09d80000007000,  // 2895  r44 = move #0
    56'h09da0000007000,  // 2896  r45 = move #0
    56'h09dc0000007000,  // 2897  r46 = move #0
    56'h09de0000007000,  // 2898  r47 = move #0
    56'h09e00000007000,  // 2899  r48 = move #0
    56'h09e20000007000,  // 2900  r49 = move #0
    56'h09e40000007000,  // 2901  r50 = move #0
    56'h09e60000007000,  // 2902  r51 = move #0
    56'h09e80000007000,  // 2903  r52 = move #0
    56'h09ea0000007000,  // 2904  r53 = move #0
    56'h09ec0000007000,  // 2905  r54 = move #0
    56'h09ee0000007000,  // 2906  r55 = move #0
    56'h09f00000007000,  // 2907  r56 = move #0
    56'h09f20000007000,  // 2908  r57 = move #0
    56'h09f40000007000,  // 2909  r58 = move #0
    56'h09f60000007000,  // 2910  r59 = move #0
    56'h09f80000007000,  // 2911  r60 = move #0
    56'h09fa0000007000,  // 2912  r61 = move #0
    56'h09fc0000007000,  // 2913  r62 = move #0
    56'h09fe0000007000,  // 2914  r63 = move #0
    56'h44020000000000,  // 2915  f1 = logic
    56'h44040000000000,  // 2916  f2 = logic
    56'h44060000000000,  // 2917  f3 = logic
    56'h44080000000000,  // 2918  f4 = logic
    56'h440a0000000000,  // 2919  f5 = logic
    56'h440c0000000000,  // 2920  f6 = logic
    56'h440e0000000000,  // 2921  f7 = logic
    56'h44100000000000,  // 2922  f8 = logic
    56'h44120000000000,  // 2923  f9 = logic
    56'h44140000000000,  // 2924  f10 = logic
    56'h44160000000000,  // 2925  f11 = logic
    56'h44180000000000,  // 2926  f12 = logic
    56'h441a0000000000,  // 2927  f13 = logic
    56'h441c0000000000,  // 2928  f14 = logic
    56'h441e0000000000,  // 2929  f15 = logic
    56'h48000000000000,  // 2930  index = start_index
    56'h54000000000007,  // 2931  nonce = store r0  +7
    56'h54000000000200,  // 2932  chunk_length = store r0
    56'h54000000000448,  // 2933  chunk0 = store r0  +8
    56'h54000000003b00,  // 2934  folds = store r0
    56'h54000000000688,  // 2935  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 2936  nop
    56'h540000000008c8,  // 2937  chunk0 = store r0, 18  +8
    56'h54000000004540,  // 2938  has_prefix = store r0
    56'h54000000000b08,  // 2939  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 2940  nop
    56'h54000000000d48,  // 2941  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 2942  nop
    56'h54000000000f88   // 2943  chunk0 = store r0, 45  +8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2880+i] = Instructions45[56*(63-i)+:56];

  localparam logic [3583:0] Instructions46 = {
    56'h00000000000000,  // 2944  nop
    56'h540000000011c8,  // 2945  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 2946  nop
    56'h54000000001400,  // 2947  chunk0 = store r0, 63
    56'h54000000002c87,  // 2948  result0 = store r0  +7
    56'h54000000002e87,  // 2949  result1 = store r0  +7
    56'h54000000003688,  // 2950  digits = store r0  +8
    56'h540000000038c8,  // 2951  other_digits = store r0  +8
    56'h54000000003b48,  // 2952  whole_digest = store r0  +8
    56'h54000000005680,  // 2953  separators = store r0
    56'h54000000003d86,  // 2954  whole_digest = store r0, 9  +6
    56'h54000000003f48,  // 2955  prehash = store r0  +8
    56'h00000000000000,  // 2956  nop
    56'h54000000004186,  // 2957  prehash = store r0, 9  +6
    56'h54000000004347,  // 2958  label = store r0  +7
    56'h54000000004588,  // 2959  bits0 = store r0  +8
    56'h540000000047c8,  // 2960  entropy = store r0  +8
    56'h00000000000000,  // 2961  nop
    56'h54000000004a00,  // 2962  entropy = store r0, 9
    56'h54000000004a47,  // 2963  comb_digits = store r0  +7
    56'h54000000004c47,  // 2964  joint_digits0 = store r0  +7
    56'h54000000004e47,  // 2965  joint_digits1 = store r0  +7
    56'h54000000005048,  // 2966  bits1 = store r0  +8
    56'h54000000005287,  // 2967  candidate_bytes0 = store r0  +7
    56'h54000000005487,  // 2968  reduced_digest = store r0  +7
    56'h540000000056c8,  // 2969  mac_key = store r0  +8
    56'h50000000000000,  // 2970  loaded = load nonce
    56'h54000000005906,  // 2971  mac_key = store r0, 9  +6
    56'h54000000005ac8,  // 2972  mac_value = store r0  +8
    56'h2c000000000000,  // 2973  set_modulus r0, r0
    56'h54000000005d06,  // 2974  mac_value = store r0, 9  +6
    56'h54000000005ec7,  // 2975  candidate = store r0  +7
    56'h540000000060c7,  // 2976  digest_integer = store r0  +7
    56'h540000000062c8,  // 2977  wide = store r0  +8
    56'h00000000000000,  // 2978  nop
    56'h54000000006506,  // 2979  wide = store r0, 9  +6
    56'h540000000066c8,  // 2980  mac_inner = store r0  +8
    56'h00000000000000,  // 2981  nop
    56'h54000000006906,  // 2982  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 2983  nop  +1
    56'h30000000000000,  // 2984  divider = divide r0, r0
    56'h04020000000000,  // 2985  r1 = quotient divider
    56'h20020000000000,  // 2986  r1 = multiply r0, r0
    56'h24020000000000,  // 2987  r1 = multiply_short r0, r0
    56'h28020000000008,  // 2988  r1 = square r0  +8
    56'h8c020000000000,  // 2989  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 2990  r1 = square_folded r0  +5
    56'h0982000000700f,  // 2991  r1 = move #0  +15
    56'h58020000001000,  // 2992  c1 = count 64
    56'h78000c00000002,  // 2993  sha2_begin c1  +2
    56'h780004a0000002,  // 2994  sha2_finish  +2
    56'h780004e0000002,  // 2995  sha2_swap  +2
    56'h58020000001000,  // 2996  c1 = count 64
    56'h78000c00000002,  // 2997  sha2_begin c1  +2
    56'h780004a0000002,  // 2998  sha2_finish  +2
    56'h70000000000001,  // 2999  return  +1
    // _begin_challenge
    56'h6c000800013a41,  // 3000  call begin_hash  +1
    56'h58020000000800,  // 3001  c1 = count 32
    56'h78000c2000b202,  // 3002  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 3003  c1 = count 32
    56'h78000c2000d202,  // 3004  sha2_absorb c1, own_public  +2
    56'h70001000000001,  // 3005  return  +1
    // _hash_to_scalar
    56'h58020000001000,  // 3006  c1 = count 64
    56'h78000ca0018b02   // 3007  wide = sha2_finish c1  +2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2944+i] = Instructions46[56*(63-i)+:56];

  localparam logic [3583:0] Instructions47 = {
    56'h6c001000036a81,  // 3008  call reduce_wide  +1
    56'h08000000000001,  // 3009  r0 = move r0  +1
    56'h70000800000001,  // 3010  return  +1
    // multiply_add
    56'h09860000007640,  // 3011  r3 = move constant[473]
    56'h09880000007a01,  // 3012  r4 = move constant[488]  +1
    56'h2c001880000000,  // 3013  set_modulus r3, r4
    56'h25820800007a4d,  // 3014  r1 = multiply_short r1, constant[489]  +13
    56'h2400002000000d,  // 3015  r0 = multiply_short r0, r1  +13
    56'h18060040000001,  // 3016  r3 = add_modular r0, r2  +1
    56'h70000800000001,  // 3017  return  +1
    // _ladder
    56'h34060020000000,  // 3018  f3 = test_negative r1
    56'h180c30c0000000,  // 3019  r6 = add_modular r6, r6
    56'h900e1040000000,  // 3020  r7 = square_folded r2
    56'h440618600000c0,  // 3021  f3 = logic f3, f3, 3
    56'h09920000007000,  // 3022  r9 = move #0
    56'h900e30c0000003,  // 3023  r7 = square_folded r6  +3
    56'h181038e0000001,  // 3024  r8 = add_modular r7, r7  +1
    56'h180440e0000000,  // 3025  r2 = add_modular r8, r7
    56'h8c0410e0000000,  // 3026  r2 = multiply_folded r2, r7
    56'h180410a0000000,  // 3027  r2 = add_modular r2, r5
    56'h900a38e0000000,  // 3028  r5 = square_folded r7
    56'h900e1040000000,  // 3029  r7 = square_folded r2
    56'h18101040000005,  // 3030  r8 = add_modular r2, r2  +5
    56'h1c0e3840000001,  // 3031  r7 = subtract_modular r7, r2  +1
    56'h1c0e3840000001,  // 3032  r7 = subtract_modular r7, r2  +1
    56'h1c043840000001,  // 3033  r2 = subtract_modular r7, r2  +1
    56'h8c0e4040000000,  // 3034  r7 = multiply_folded r8, r2
    56'h90101040000005,  // 3035  r8 = square_folded r2  +5
    56'h180e38a0000001,  // 3036  r7 = add_modular r7, r5  +1
    56'h68000006030301,  // 3037  skip to 3084 unless f3  +1
    56'h440600000003c0,  // 3038  f3 = logic 15
    56'h5c040020003fc0,  // 3039  c2 = count_from r1, 255
    56'h08020120000000,  // 3040  r1 = move r9
    56'h08140040000000,  // 3041  r10 = move r2
    56'h081600a0000000,  // 3042  r11 = move r5
    56'h081800e0000000,  // 3043  r12 = move r7
    56'h081a0100000000,  // 3044  r13 = move r8
    56'h081c00c0000001,  // 3045  r14 = move r6  +1
    56'h4008100008b042,  // 3046  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 3047  f5 = logic f4, f3, 6
    56'h08a6616a000000,  // 3048  r19 = move f5 ? r11 : r12
    56'h08a4502a000000,  // 3049  r18 = move f5 ? r1 : r10
    56'h089e598a000000,  // 3050  r15 = move f5 ? r12 : r11
    56'h8c2891a0000000,  // 3051  r20 = multiply_folded r18, r13
    56'h8c2a7a60000000,  // 3052  r21 = multiply_folded r15, r19
    56'h089e094a000000,  // 3053  r15 = move f5 ? r10 : r1
    56'h44062000000300,  // 3054  f3 = logic f4, 12
    56'h8c1e79a0000000,  // 3055  r15 = multiply_folded r15, r13
    56'h90269a60000001,  // 3056  r19 = square_folded r19  +1
    56'h1c247a40000000,  // 3057  r18 = subtract_modular r15, r18
    56'h1c2ca2a0000000,  // 3058  r22 = subtract_modular r20, r21
    56'h8c1e7260000000,  // 3059  r15 = multiply_folded r14, r19
    56'h8c2cb2a0000000,  // 3060  r22 = multiply_folded r22, r21
    56'h1c1e7aa0000000,  // 3061  r15 = subtract_modular r15, r21
    56'h182eb280000000,  // 3062  r23 = add_modular r22, r20
    56'h8c2899e0000000,  // 3063  r20 = multiply_folded r19, r15
    56'h8c2aa2c0000001,  // 3064  r21 = multiply_folded r20, r22  +1
    56'h1c2eba60000000,  // 3065  r23 = subtract_modular r23, r19
    56'h8c029aa0000002,  // 3066  r1 = multiply_folded r19, r21  +2
    56'h1828b280000000,  // 3067  r20 = add_modular r22, r20
    56'h1826aa80000000,  // 3068  r19 = add_modular r21, r20
    56'h8c16a260000000,  // 3069  r11 = multiply_folded r20, r19
    56'h8c1eba60000000,  // 3070  r15 = multiply_folded r23, r19
    56'h18140a60000001   // 3071  r10 = add_modular r1, r19  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3008+i] = Instructions47[56*(63-i)+:56];

  localparam logic [3583:0] Instructions48 = {
    56'h901a9a60000000,  // 3072  r13 = square_folded r19
    56'h8c1c7a40000002,  // 3073  r14 = multiply_folded r15, r18  +2
    56'h18187960000000,  // 3074  r12 = add_modular r15, r11
    56'h6000102002f981,  // 3075  loop c2 to 3046  +1
    56'h00000000000000,  // 3076  nop
    56'h440618600000c0,  // 3077  f3 = logic f3, f3, 3
    56'h08920946000000,  // 3078  r9 = move f3 ? r10 : r1
    56'h08845026000000,  // 3079  r2 = move f3 ? r1 : r10
    56'h088a5986000000,  // 3080  r5 = move f3 ? r12 : r11
    56'h088e6166000000,  // 3081  r7 = move f3 ? r11 : r12
    56'h081001a0000000,  // 3082  r8 = move r13
    56'h080c01c0000001,  // 3083  r6 = move r14  +1
    56'h080e0120000000,  // 3084  r7 = move r9
    56'h08100040000000,  // 3085  r8 = move r2
    56'h081200a0000000,  // 3086  r9 = move r5
    56'h081400c0000001,  // 3087  r10 = move r6  +1
    56'h70001000000001,  // 3088  return  +1
    // _recode_first
    56'h50000000012007,  // 3089  loaded = load n  +7
    56'h00000000000000,  // 3090  nop
    56'h0a820000000001,  // 3091  r1 = move loaded  +1
    56'h2c000820000000,  // 3092  set_modulus r1, r1
    56'h94020040000001,  // 3093  r1 = negate_modular r2  +1
    56'h14060840000001,  // 3094  r3 = subtract r1, r2  +1
    56'h34080060000002,  // 3095  f4 = test_negative r3  +2
    56'h08821028000000,  // 3096  r1 = move f4 ? r1 : r2
    56'h50000000016007,  // 3097  loaded = load n_shortfall  +7
    56'h15820800007040,  // 3098  r1 = subtract r1, #1
    56'h1e820800000000,  // 3099  r1 = subtract_modular r1, loaded
    56'h38020020000000,  // 3100  f1 = test_zero r1
    56'h10020820000001,  // 3101  r1 = add r1, r1  +1
    56'h54000020004588,  // 3102  bits0 = store r1  +8
    56'h00000000000001,  // 3103  nop  +1
    56'h70001000000001,  // 3104  return  +1
    // _ladder
    56'h340a0020000000,  // 3105  f5 = test_negative r1
    56'h18061860000000,  // 3106  r3 = add_modular r3, r3
    56'h28144100000000,  // 3107  r10 = square r8
    56'h440a28a00000c0,  // 3108  f5 = logic f5, f5, 3
    56'h09980000007000,  // 3109  r12 = move #0
    56'h2814186000000a,  // 3110  r10 = square r3  +10
    56'h18165140000001,  // 3111  r11 = add_modular r10, r10  +1
    56'h18105940000000,  // 3112  r8 = add_modular r11, r10
    56'h24104140000000,  // 3113  r8 = multiply_short r8, r10
    56'h18104120000000,  // 3114  r8 = add_modular r8, r9
    56'h28125140000000,  // 3115  r9 = square r10
    56'h28144100000000,  // 3116  r10 = square r8
    56'h1816410000000c,  // 3117  r11 = add_modular r8, r8  +12
    56'h1c145100000001,  // 3118  r10 = subtract_modular r10, r8  +1
    56'h1c145100000001,  // 3119  r10 = subtract_modular r10, r8  +1
    56'h1c105100000001,  // 3120  r8 = subtract_modular r10, r8  +1
    56'h24145900000000,  // 3121  r10 = multiply_short r11, r8
    56'h2816410000000c,  // 3122  r11 = square r8  +12
    56'h18145120000001,  // 3123  r10 = add_modular r10, r9  +1
    56'h6800000a031881,  // 3124  skip to 3170 unless f5  +1
    56'h440a00000003c0,  // 3125  f5 = logic 15
    56'h5c040020003fc0,  // 3126  c2 = count_from r1, 255
    56'h08020180000000,  // 3127  r1 = move r12
    56'h081a0100000000,  // 3128  r13 = move r8
    56'h081c0120000000,  // 3129  r14 = move r9
    56'h081e0140000000,  // 3130  r15 = move r10
    56'h08200160000000,  // 3131  r16 = move r11
    56'h08220060000001,  // 3132  r17 = move r3  +1
    56'h400c100008b042,  // 3133  f6 = test_bit c2, bits0, 1  +2
    56'h440e30a0000180,  // 3134  f7 = logic f6, f5, 6
    56'h08a471ee000000   // 3135  r18 = move f7 ? r15 : r14
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3072+i] = Instructions48[56*(63-i)+:56];

  localparam logic [3583:0] Instructions49 = {
    56'h08a879ce000000,  // 3136  r20 = move f7 ? r14 : r15
    56'h08a409ae000000,  // 3137  r18 = move f7 ? r13 : r1
    56'h242a9280000000,  // 3138  r21 = multiply_short r18, r20
    56'h08a6682e000000,  // 3139  r19 = move f7 ? r1 : r13
    56'h24249200000000,  // 3140  r18 = multiply_short r18, r16
    56'h24249a00000000,  // 3141  r18 = multiply_short r19, r16
    56'h1c269260000000,  // 3142  r19 = subtract_modular r18, r19
    56'h2828a280000000,  // 3143  r20 = square r20
    56'h440a3000000307,  // 3144  f5 = logic f6, 12  +7
    56'h24248a80000001,  // 3145  r18 = multiply_short r17, r20  +1
    56'h1c2c92a0000001,  // 3146  r22 = subtract_modular r18, r21  +1
    56'h1c2c92a0000000,  // 3147  r22 = subtract_modular r18, r21
    56'h2424a2c0000000,  // 3148  r18 = multiply_short r20, r22
    56'h242692c0000000,  // 3149  r19 = multiply_short r18, r22
    56'h2426b2a0000000,  // 3150  r19 = multiply_short r22, r21
    56'h1824b240000001,  // 3151  r18 = add_modular r22, r18  +1
    56'h1c2c9280000001,  // 3152  r22 = subtract_modular r18, r20  +1
    56'h2402a2a0000004,  // 3153  r1 = multiply_short r20, r21  +4
    56'h24229260000002,  // 3154  r17 = multiply_short r18, r19  +2
    56'h18249a40000000,  // 3155  r18 = add_modular r19, r18
    56'h18269a40000000,  // 3156  r19 = add_modular r19, r18
    56'h2424b240000000,  // 3157  r18 = multiply_short r22, r18
    56'h241c9a80000000,  // 3158  r14 = multiply_short r19, r20
    56'h28209240000001,  // 3159  r16 = square r18  +1
    56'h181a0a4000000a,  // 3160  r13 = add_modular r1, r18  +10
    56'h181e91c0000000,  // 3161  r15 = add_modular r18, r14
    56'h60001020030f41,  // 3162  loop c2 to 3133  +1
    56'h440a28a00000c0,  // 3163  f5 = logic f5, f5, 3
    56'h089809aa000000,  // 3164  r12 = move f5 ? r13 : r1
    56'h0890682a000000,  // 3165  r8 = move f5 ? r1 : r13
    56'h089271ea000000,  // 3166  r9 = move f5 ? r15 : r14
    56'h089479ca000000,  // 3167  r10 = move f5 ? r14 : r15
    56'h08160200000000,  // 3168  r11 = move r16
    56'h08060220000001,  // 3169  r3 = move r17  +1
    56'h08140180000000,  // 3170  r10 = move r12
    56'h08160100000000,  // 3171  r11 = move r8
    56'h08180120000000,  // 3172  r12 = move r9
    56'h081a0060000001,  // 3173  r13 = move r3  +1
    56'h70001000000001,  // 3174  return  +1
    // _digest_misfits
    56'h09800000007a81,  // 3175  r0 = move constant[490]  +1
    56'h2c000000000000,  // 3176  set_modulus r0, r0
    56'h09800000007040,  // 3177  r0 = move #1
    56'h40020000048800,  // 3178  f1 = test_bit operand5
    56'h098400000077c0,  // 3179  r2 = move #256
    56'h40020000048840,  // 3180  f1 = test_bit operand5, 1
    56'h08840042000000,  // 3181  r2 = move f1 ? r2 : r0
    56'h09840000007ac0,  // 3182  r2 = move #65536
    56'h24000040000000,  // 3183  r0 = multiply_short r0, r2
    56'h08840042000000,  // 3184  r2 = move f1 ? r2 : r0
    56'h40020000048880,  // 3185  f1 = test_bit operand5, 2
    56'h09860000007b00,  // 3186  r3 = move constant[492]
    56'h400200000488c0,  // 3187  f1 = test_bit operand5, 3
    56'h08860062000000,  // 3188  r3 = move f1 ? r3 : r0
    56'h09880000007b40,  // 3189  r4 = move constant[493]
    56'h40020000048900,  // 3190  f1 = test_bit operand5, 4
    56'h08880082000000,  // 3191  r4 = move f1 ? r4 : r0
    56'h098a0000007b80,  // 3192  r5 = move constant[494]
    56'h50000000002440,  // 3193  loaded = load operand5
    56'h088a00a2000001,  // 3194  r5 = move f1 ? r5 : r0  +1
    56'h09800000007900,  // 3195  r0 = move #32
    56'h24000040000000,  // 3196  r0 = multiply_short r0, r2
    56'h16800000000001,  // 3197  r0 = subtract r0, loaded  +1
    56'h34020000000000,  // 3198  f1 = test_negative r0
    56'h50000000001c47   // 3199  loaded = load operand4  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3136+i] = Instructions49[56*(63-i)+:56];

  localparam logic [3583:0] Instructions50 = {
    56'h00000000000000,  // 3200  nop
    56'h0a840000000000,  // 3201  r2 = move loaded
    56'h2400006000000d,  // 3202  r0 = multiply_short r0, r3  +13
    56'h2400008000000d,  // 3203  r0 = multiply_short r0, r4  +13
    56'h240000a000000d,  // 3204  r0 = multiply_short r0, r5  +13
    56'h14001000000001,  // 3205  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 3206  f2 = test_negative r0  +2
    56'h440410400000c0,  // 3207  f2 = logic f2, f2, 3
    56'h44020840000380,  // 3208  f1 = logic f1, f2, 14
    56'h70000800000001,  // 3209  return  +1
    // modulo_n
    56'h50000000012007,  // 3210  loaded = load n  +7
    56'h00000000000000,  // 3211  nop
    56'h0a820000000000,  // 3212  r1 = move loaded
    56'h50000000012807,  // 3213  loaded = load n_inverse  +7
    56'h00000000000000,  // 3214  nop
    56'h0a840000000001,  // 3215  r2 = move loaded  +1
    56'h2c000840000000,  // 3216  set_modulus r1, r2
    56'h50000000013007,  // 3217  loaded = load n_r_squared  +7
    56'h00000000000000,  // 3218  nop
    56'h0ab20000000000,  // 3219  r25 = move loaded
    56'h50000000013800,  // 3220  loaded = load n_top_bit
    56'h00000000000000,  // 3221  nop
    56'h0ab40000000001,  // 3222  r26 = move loaded  +1
    56'h70001000000001,  // 3223  return  +1
    // identify
    56'h50000000010007,  // 3224  loaded = load p  +7
    56'h00000000000000,  // 3225  nop
    56'h0a800000000000,  // 3226  r0 = move loaded
    56'h50000000014007,  // 3227  loaded = load a  +7
    56'h15840000007880,  // 3228  r2 = subtract r0, constant[482]
    56'h0a820000000000,  // 3229  r1 = move loaded
    56'h50000000014807,  // 3230  loaded = load b  +7
    56'h38020040000000,  // 3231  f1 = test_zero r2
    56'h0a840000000000,  // 3232  r2 = move loaded
    56'h50000000012007,  // 3233  loaded = load n  +7
    56'h15880800007300,  // 3234  r4 = subtract r1, constant[460]
    56'h0a860000000000,  // 3235  r3 = move loaded
    56'h50000000015007,  // 3236  loaded = load gx  +7
    56'h38040080000000,  // 3237  f2 = test_zero r4
    56'h0a880000000000,  // 3238  r4 = move loaded
    56'h50000000015807,  // 3239  loaded = load gy  +7
    56'h44020840000200,  // 3240  f1 = logic f1, f2, 8
    56'h0a8a0000000000,  // 3241  r5 = move loaded
    56'h158c1000007bc0,  // 3242  r6 = subtract r2, constant[495]
    56'h158c1800007280,  // 3243  r6 = subtract r3, constant[458]
    56'h380400c0000000,  // 3244  f2 = test_zero r6
    56'h380400c0000000,  // 3245  f2 = test_zero r6
    56'h158c2000006800,  // 3246  r6 = subtract r4, constant[416]
    56'h44020840000200,  // 3247  f1 = logic f1, f2, 8
    56'h44020840000200,  // 3248  f1 = logic f1, f2, 8
    56'h380400c0000000,  // 3249  f2 = test_zero r6
    56'h15802800007c00,  // 3250  r0 = subtract r5, constant[496]
    56'h158c00000078c0,  // 3251  r6 = subtract r0, constant[483]
    56'h44020840000200,  // 3252  f1 = logic f1, f2, 8
    56'h38040000000000,  // 3253  f2 = test_zero r0
    56'h380400c0000000,  // 3254  f2 = test_zero r6
    56'h15800800007000,  // 3255  r0 = subtract r1, #0
    56'h44020840000200,  // 3256  f1 = logic f1, f2, 8
    56'h38060000000000,  // 3257  f3 = test_zero r0
    56'h158010000071c0,  // 3258  r0 = subtract r2, #7
    56'h158218000072c0,  // 3259  r1 = subtract r3, constant[459]
    56'h44041060000200,  // 3260  f2 = logic f2, f3, 8
    56'h38060000000000,  // 3261  f3 = test_zero r0
    56'h38060020000000,  // 3262  f3 = test_zero r1
    56'h15802000006a00   // 3263  r0 = subtract r4, constant[424]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3200+i] = Instructions50[56*(63-i)+:56];

  localparam logic [3583:0] Instructions51 = {
    56'h44041060000200,  // 3264  f2 = logic f2, f3, 8
    56'h44041060000200,  // 3265  f2 = logic f2, f3, 8
    56'h38060000000000,  // 3266  f3 = test_zero r0
    56'h15802800007c41,  // 3267  r0 = subtract r5, constant[497]  +1
    56'h44041060000200,  // 3268  f2 = logic f2, f3, 8
    56'h38060000000002,  // 3269  f3 = test_zero r0  +2
    56'h44041060000200,  // 3270  f2 = logic f2, f3, 8
    56'h44020840000380,  // 3271  f1 = logic f1, f2, 14
    56'h70001000000001,  // 3272  return  +1
    // cut_digest
    56'h50000000002440,  // 3273  loaded = load operand5
    56'h09820000007000,  // 3274  r1 = move #0
    56'h0a800000000000,  // 3275  r0 = move loaded
    56'h09800000007040,  // 3276  r0 = move #1
    56'h10000000000000,  // 3277  r0 = add r0, r0
    56'h24040140000000,  // 3278  r2 = multiply_short r0, r10
    56'h10000000000000,  // 3279  r0 = add r0, r0
    56'h08060020000000,  // 3280  r3 = move r1
    56'h10000000000001,  // 3281  r0 = add r0, r0  +1
    56'h14000040000001,  // 3282  r0 = subtract r0, r2  +1
    56'h15800000007081,  // 3283  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 3284  f1 = test_negative r0  +2
    56'h440208200000c1,  // 3285  f1 = logic f1, f1, 3  +1
    56'h08080040000001,  // 3286  r4 = move r2  +1
    56'h680000020338c1,  // 3287  skip to 3299 unless f1  +1
    56'h5c040000003fc0,  // 3288  c2 = count_from r0, 255
    56'h08000060000000,  // 3289  r0 = move r3
    56'h080a0080000001,  // 3290  r5 = move r4  +1
    56'h40021000038800,  // 3291  f1 = test_bit c2, operand4
    56'h180c0000000001,  // 3292  r6 = add_modular r0, r0  +1
    56'h088e0842000000,  // 3293  r7 = move f1 ? r2 : r1
    56'h180a28a0000000,  // 3294  r5 = add_modular r5, r5
    56'h180030e0000000,  // 3295  r0 = add_modular r6, r7
    56'h600010200336c1,  // 3296  loop c2 to 3291  +1
    56'h08060000000000,  // 3297  r3 = move r0
    56'h080800a0000001,  // 3298  r4 = move r5  +1
    56'h50000000001c47,  // 3299  loaded = load operand4  +7
    56'h08020080000000,  // 3300  r1 = move r4
    56'h0a800000000001,  // 3301  r0 = move loaded  +1
    56'h2400014000000d,  // 3302  r0 = multiply_short r0, r10  +13
    56'h1c000060000001,  // 3303  r0 = subtract_modular r0, r3  +1
    56'h70001000000001,  // 3304  return  +1
    // _next_multiple
    56'h90004920000000,  // 3305  r0 = square_folded r9
    56'h8c026120000005,  // 3306  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 3307  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 3308  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 3309  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 3310  r2 = add_modular r0, r11
    56'h18000000000000,  // 3311  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 3312  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 3313  r0 = square_folded r0
    56'h8c084800000000,  // 3314  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 3315  r1 = square_folded r1
    56'h18021160000000,  // 3316  r1 = add_modular r2, r11
    56'h18060820000000,  // 3317  r3 = add_modular r1, r1
    56'h8c047000000001,  // 3318  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 3319  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 3320  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 3321  r3 = square_folded r4
    56'h8c041000000001,  // 3322  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 3323  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 3324  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 3325  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 3326  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001   // 3327  r0 = subtract_modular r0, r2  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3264+i] = Instructions51[56*(63-i)+:56];

  localparam logic [3583:0] Instructions52 = {
    56'h70000800000001,  // 3328  return  +1
    // _recode_second
    56'h50000000012007,  // 3329  loaded = load n  +7
    56'h00000000000000,  // 3330  nop
    56'h0a800000000001,  // 3331  r0 = move loaded  +1
    56'h2c000000000000,  // 3332  set_modulus r0, r0
    56'h940002e0000001,  // 3333  r0 = negate_modular r23  +1
    56'h140202e0000001,  // 3334  r1 = subtract r0, r23  +1
    56'h34060020000002,  // 3335  f3 = test_negative r1  +2
    56'h0880b806000000,  // 3336  r0 = move f3 ? r0 : r23
    56'h50000000016007,  // 3337  loaded = load n_shortfall  +7
    56'h15800000007040,  // 3338  r0 = subtract r0, #1
    56'h1e800000000000,  // 3339  r0 = subtract_modular r0, loaded
    56'h38040000000000,  // 3340  f2 = test_zero r0
    56'h10000000000001,  // 3341  r0 = add r0, r0  +1
    56'h54000000005048,  // 3342  bits1 = store r0  +8
    56'h00000000000001,  // 3343  nop  +1
    56'h70000800000001,  // 3344  return  +1
    // ladder_start
    56'h18005140000000,  // 3345  r0 = add_modular r10, r10
    56'h90024920000000,  // 3346  r1 = square_folded r9
    56'h90080000000000,  // 3347  r4 = square_folded r0
    56'h098a0000007004,  // 3348  r5 = move #0  +4
    56'h18060820000000,  // 3349  r3 = add_modular r1, r1
    56'h8c024880000000,  // 3350  r1 = multiply_folded r9, r4
    56'h18021820000000,  // 3351  r1 = add_modular r3, r1
    56'h90062080000000,  // 3352  r3 = square_folded r4
    56'h18020900000001,  // 3353  r1 = add_modular r1, r8  +1
    56'h90080820000000,  // 3354  r4 = square_folded r1
    56'h180c0820000005,  // 3355  r6 = add_modular r1, r1  +5
    56'h1c082020000001,  // 3356  r4 = subtract_modular r4, r1  +1
    56'h1c082020000001,  // 3357  r4 = subtract_modular r4, r1  +1
    56'h1c022020000001,  // 3358  r1 = subtract_modular r4, r1  +1
    56'h8c083020000000,  // 3359  r4 = multiply_folded r6, r1
    56'h900c0820000005,  // 3360  r6 = square_folded r1  +5
    56'h18082060000001,  // 3361  r4 = add_modular r4, r3  +1
    56'h70000800000001,  // 3362  return  +1
    // _affine
    56'h18006180000000,  // 3363  r0 = add_modular r12, r12
    56'h5c020160003fc0,  // 3364  c1 = count_from r11, 255
    56'h30001800000001,  // 3365  divider = divide r3, r0  +1
    56'h00000000000004,  // 3366  nop  +4
    56'h60000860034981,  // 3367  loop c1 to 3366  +1
    56'h00000000000000,  // 3368  nop
    56'h04000000000001,  // 3369  r0 = quotient divider  +1
    56'h18000000000000,  // 3370  r0 = add_modular r0, r0
    56'h8c024000000000,  // 3371  r1 = multiply_folded r8, r0
    56'h90000000000006,  // 3372  r0 = square_folded r0  +6
    56'h8c003800000000,  // 3373  r0 = multiply_folded r7, r0
    56'h8c000800000005,  // 3374  r0 = multiply_folded r1, r0  +5
    56'h180001a0000000,  // 3375  r0 = add_modular r0, r13
    56'h088201d0000000,  // 3376  r1 = move f8 ? r14 : r0
    56'h088001b0000000,  // 3377  r0 = move f8 ? r13 : r0
    56'h94060020000001,  // 3378  r3 = negate_modular r1  +1
    56'h08820872000001,  // 3379  r1 = move f9 ? r3 : r1  +1
    56'h70000800000001,  // 3380  return  +1
    // ladder_start
    56'h18004920000000,  // 3381  r0 = add_modular r9, r9
    56'h28024100000000,  // 3382  r1 = square r8
    56'h28060000000000,  // 3383  r3 = square r0
    56'h0988000000700b,  // 3384  r4 = move #0  +11
    56'h18040820000000,  // 3385  r2 = add_modular r1, r1
    56'h24024060000000,  // 3386  r1 = multiply_short r8, r3
    56'h18021020000000,  // 3387  r1 = add_modular r2, r1
    56'h28041860000000,  // 3388  r2 = square r3
    56'h180208e0000001,  // 3389  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 3390  r3 = square r1
    56'h180a082000000c   // 3391  r5 = add_modular r1, r1  +12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3328+i] = Instructions52[56*(63-i)+:56];

  localparam logic [3583:0] Instructions53 = {
    56'h1c061820000001,  // 3392  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 3393  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 3394  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 3395  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 3396  r5 = square r1  +12
    56'h18061840000001,  // 3397  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 3398  return  +1
    // _affine
    56'h18005960000000,  // 3399  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 3400  c1 = count_from r10, 255
    56'h30001000000001,  // 3401  divider = divide r2, r0  +1
    56'h00000000000004,  // 3402  nop  +4
    56'h60000860035281,  // 3403  loop c1 to 3402  +1
    56'h00000000000000,  // 3404  nop
    56'h04000000000001,  // 3405  r0 = quotient divider  +1
    56'h18000000000000,  // 3406  r0 = add_modular r0, r0
    56'h24023800000000,  // 3407  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 3408  r0 = square r0  +13
    56'h24003000000000,  // 3409  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 3410  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 3411  r0 = add_modular r0, r12
    56'h088201a2000000,  // 3412  r1 = move f1 ? r13 : r0
    56'h08800182000000,  // 3413  r0 = move f1 ? r12 : r0
    56'h94040020000001,  // 3414  r2 = negate_modular r1  +1
    56'h08820848000001,  // 3415  r1 = move f4 ? r2 : r1  +1
    56'h70000800000001,  // 3416  return  +1
    // begin_chosen
    56'h50000000002c40,  // 3417  loaded = load operand6
    56'h00000000000000,  // 3418  nop
    56'h0a800000000001,  // 3419  r0 = move loaded  +1
    56'h15840000007900,  // 3420  r2 = subtract r0, #32
    56'h15840000007c80,  // 3421  r2 = subtract r0, #48
    56'h38020040000000,  // 3422  f1 = test_zero r2
    56'h38040040000000,  // 3423  f2 = test_zero r2
    56'h15800000007981,  // 3424  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 3425  f1 = logic f1, f2, 14
    56'h38040000000002,  // 3426  f2 = test_zero r0  +2
    56'h44020840000380,  // 3427  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 3428  f1 = logic f1, f1, 3
    56'h68000002035a01,  // 3429  skip to 3432 unless f1  +1
    56'h74000000000200,  // 3430  report 8
    56'h7c000000000000,  // 3431  halt
    56'h50000000002c40,  // 3432  loaded = load operand6
    56'h00000000000000,  // 3433  nop
    56'h5e820000001002,  // 3434  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3435  sha2_begin c1  +2
    56'h70000800000001,  // 3436  return  +1
    // shifted_right
    56'h1580f800007040,  // 3437  r0 = subtract r31, #1
    56'h08020400000000,  // 3438  r1 = move r32
    56'h34020000000002,  // 3439  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3440  f1 = logic f1, f1, 3
    56'h68000002036001,  // 3441  skip to 3456 unless f1  +1
    56'h09840000007a81,  // 3442  r2 = move constant[490]  +1
    56'h2c001040000000,  // 3443  set_modulus r2, r2
    56'h5c040000003fc0,  // 3444  c2 = count_from r0, 255
    56'h08000020000001,  // 3445  r0 = move r1  +1
    56'h00000000000000,  // 3446  nop
    56'h09840000007000,  // 3447  r2 = move #0
    56'h3c020000000000,  // 3448  f1 = test_odd r0
    56'h09860000007041,  // 3449  r3 = move #1  +1
    56'h08841062000001,  // 3450  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 3451  r2 = subtract_modular r0, r2  +1
    56'h25801000007389,  // 3452  r0 = multiply_short r2, constant[462]  +9
    56'h60001020035d81,  // 3453  loop c2 to 3446  +1
    56'h00000000000001,  // 3454  nop  +1
    56'h08020000000001   // 3455  r1 = move r0  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3392+i] = Instructions53[56*(63-i)+:56];

  localparam logic [3079:0] Instructions54 = {
    56'h08420020000001,  // 3456  r33 = move r1  +1
    56'h70000800000001,  // 3457  return  +1
    // _begin_mac
    56'h58040000001000,  // 3458  c2 = count 64
    56'h78001460015b02,  // 3459  sha2_inner_key c2, mac_key  +2
    56'h50000000002c40,  // 3460  loaded = load operand6
    56'h00000000000000,  // 3461  nop
    56'h5e840000001002,  // 3462  c2 = count_from loaded, 64  +2
    56'h78001420016b02,  // 3463  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3464  return  +1
    // _update_key
    56'h58040000001000,  // 3465  c2 = count 64
    56'h780014a0019b02,  // 3466  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3467  c2 = count 64
    56'h78001480015b02,  // 3468  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 3469  loaded = load operand6
    56'h00000000000000,  // 3470  nop
    56'h5e840000001002,  // 3471  c2 = count_from loaded, 64  +2
    56'h78001420019b02,  // 3472  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3473  c2 = count 64
    56'h780014a0015b02,  // 3474  mac_key = sha2_finish c2  +2
    56'h6c001800036541,  // 3475  call _update_value  +1
    56'h70001000000001,  // 3476  return  +1
    // _update_value
    56'h6c000800036081,  // 3477  call _begin_mac  +1
    56'h58040000001000,  // 3478  c2 = count 64
    56'h780014a0019b02,  // 3479  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3480  c2 = count 64
    56'h78001480015b02,  // 3481  sha2_outer_key c2, mac_key  +2
    56'h50000000002c40,  // 3482  loaded = load operand6
    56'h00000000000000,  // 3483  nop
    56'h5e840000001002,  // 3484  c2 = count_from loaded, 64  +2
    56'h78001420019b02,  // 3485  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3486  c2 = count 64
    56'h780014a0016b02,  // 3487  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 3488  return  +1
    // reject
    56'h50000000002c40,  // 3489  loaded = load operand6
    56'h00000000000000,  // 3490  nop
    56'h5e840000001002,  // 3491  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3492  sha2_begin c2  +2
    56'h6c000800036081,  // 3493  call _begin_mac  +1
    56'h58040000000040,  // 3494  c2 = count 1
    56'h78001420015a02,  // 3495  sha2_absorb c2, separators  +2
    56'h6c001000036241,  // 3496  call _update_key  +1
    56'h70002000000001,  // 3497  return  +1
    // reduce_wide
    56'h09800000007640,  // 3498  r0 = move constant[473]
    56'h09840000007a01,  // 3499  r2 = move constant[488]  +1
    56'h2c000040000000,  // 3500  set_modulus r0, r2
    56'h500000000062c7,  // 3501  loaded = load wide  +7
    56'h00000000000000,  // 3502  nop
    56'h0a800000000001,  // 3503  r0 = move loaded  +1
    56'h25800000007cc0,  // 3504  r0 = multiply_short r0, constant[499]
    56'h500000000064c7,  // 3505  loaded = load wide, 8  +7
    56'h00000000000000,  // 3506  nop
    56'h0a800000000001,  // 3507  r0 = move loaded  +1
    56'h25840000007a4d,  // 3508  r2 = multiply_short r0, constant[489]  +13
    56'h18000040000001,  // 3509  r0 = add_modular r0, r2  +1
    56'h70001000000001   // 3510  return  +1
  };
  initial
    for (int i = 0; i < 55; i++)
      instructions[3456+i] = Instructions54[56*(54-i)+:56];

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
  initial
    for (int i = 0; i < 64; i++)
      constants[0+i] = Constants0[258*(63-i)+:258];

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
  initial
    for (int i = 0; i < 64; i++)
      constants[64+i] = Constants1[258*(63-i)+:258];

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
  initial
    for (int i = 0; i < 64; i++)
      constants[128+i] = Constants2[258*(63-i)+:258];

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
  initial
    for (int i = 0; i < 64; i++)
      constants[192+i] = Constants3[258*(63-i)+:258];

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
  initial
    for (int i = 0; i < 64; i++)
      constants[256+i] = Constants4[258*(63-i)+:258];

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
  initial
    for (int i = 0; i < 64; i++)
      constants[320+i] = Constants5[258*(63-i)+:258];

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
  initial
    for (int i = 0; i < 64; i++)
      constants[384+i] = Constants6[258*(63-i)+:258];

  localparam logic [13415:0] Constants7 = {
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
    258'h1db42,  // 471
    258'h1db41,  // 472
    258'h1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed,  // 473
    258'h52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3,  // 474
    258'h2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0,  // 475
    258'h7fffffffffffffffffffffffffffffff5908310ae843194d3f6ce72d1851609,  // 476
    258'h4000000000000000000000000000000000000000000000000000000000000000,  // 477
    258'h7fffffffffffffffffffffffffffff59af28d9dd5ad633f22d7a45eb390f376,  // 478
    258'h100,  // 479
    258'hff,  // 480
    258'h736e6f6973696c6c6f632039313535326445206f6e2039313535326445676953,  // 481
    258'hffffffff00000001000000000000000000000000ffffffffffffffffffffffff,  // 482
    258'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f,  // 483
    258'h20,  // 484
    258'h3f,  // 485
    258'h40,  // 486
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 487
    258'h6249390d9016e7c9eb18abc7005c94154e5df90d02457b002d4ae25cedab81e5,  // 488
    258'h399411b7c309a3dceec73d217f5be65d00e1ba768859347a40611e3449c0f01,  // 489
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 490
    258'h10000,  // 491
    258'h100000000,  // 492
    258'h10000000000000000,  // 493
    258'h100000000000000000000000000000000,  // 494
    258'h5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b,  // 495
    258'h4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5,  // 496
    258'h483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8,  // 497
    258'h30,  // 498
    258'hffffffffffffffffffffffffffffffec6ef5bf4737dcf70d6ec31748d98951d   // 499
  };
  initial
    for (int i = 0; i < 52; i++)
      constants[448+i] = Constants7[258*(51-i)+:258];
endmodule
