// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain fast256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_fast256_rom (
    input  logic clk_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [11:0] constant_address_i,  // only its low 9 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // a cycle later
    output logic [257:0] constant_o  // a cycle later
);
  (* rom_style = "block" *) logic [55:0] instructions[4096];
  always_ff @(posedge clk_i) instruction_o <= instructions[address_i[11:0]];
  initial for (int i = 3862; i < 4096; i++) instructions[i] = '0;

  (* rom_style = "block" *) logic [257:0] constants[512];
  always_ff @(posedge clk_i) constant_o <= constants[constant_address_i[8:0]];
  initial for (int i = 508; i < 512; i++) constants[i] = '0;

  localparam logic [3583:0] Instructions0 = {
    56'h6400000000f301,  //    0  jump zeroize  +1
    56'h6400000000f241,  //    1  jump abort  +1
    56'h6400000000fa01,  //    2  jump erase  +1
    56'h64000000000681,  //    3  jump x25519  +1
    56'h64000000000701,  //    4  jump ed25519_keygen  +1
    56'h64000000000781,  //    5  jump ed25519_sign  +1
    56'h640000000008c1,  //    6  jump ed25519_verify  +1
    56'h6400000000adc1,  //    7  jump ed25519_sign_hedged  +1
    56'h6400000000b181,  //    8  jump point_mul  +1
    56'h6400000000b201,  //    9  jump ecdsa_sign  +1
    56'h6400000000b2c1,  //   10  jump ecdsa_sign_with_nonce  +1
    56'h6400000000b601,  //   11  jump ecdsa_verify  +1
    56'h6400000000b701,  //   12  jump hash  +1
    56'h6400000000bbc1,  //   13  jump ecdsa_sign_deterministic  +1
    56'h6400000000bc81,  //   14  jump ecdsa_sign_message  +1
    56'h6400000000bd41,  //   15  jump ecdsa_sign_message_with_nonce  +1
    56'h6400000000c081,  //   16  jump ecdsa_sign_message_deterministic  +1
    56'h6400000000c141,  //   17  jump ecdsa_verify_message  +1
    56'h6400000000c241,  //   18  jump curve_identify  +1
    56'h6400000000e401,  //   19  jump entropy_test  +1
    56'h6400000000e501,  //   20  jump ecdh_public  +1
    56'h6400000000e581,  //   21  jump ecdsa_public  +1
    56'h6400000000e601,  //   22  jump ecdh_generate  +1
    56'h6400000000e681,  //   23  jump ecdsa_generate  +1
    56'h6400000000e701,  //   24  jump x25519_generate  +1
    56'h6400000000ed01,  //   25  jump ed25519_generate  +1
    // x25519
    56'h6c00000000fc01,  //   26  call exchange  +1
    56'h7c000000000000,  //   27  halt
    // ed25519_keygen
    56'h6c000000011341,  //   28  call keygen  +1
    56'h7c000000000000,  //   29  halt
    // ed25519_sign
    56'h09800000007001,  //   30  r0 = move #0  +1
    56'h54000000002e80,  //   31  is_hedged = store r0
    56'h00000000000001,  //   32  nop  +1
    56'h6c000000011901,  //   33  call _sign  +1
    56'h7c000000000000,  //   34  halt
    // ed25519_verify
    56'h740000000001c0,  //   35  report 7
    56'h6c001000011c41,  //   36  call prepare  +1
    56'h6c001000012701,  //   37  call begin_hash  +1
    56'h58020000000800,  //   38  c1 = count 32
    56'h78000c20005102,  //   39  sha2_absorb c1, operand1  +2
    56'h58020000000800,  //   40  c1 = count 32
    56'h78000c20004902,  //   41  sha2_absorb c1, operand0  +2
    56'h6c002000012ac1,  //   42  call _hash_message  +1
    56'h08000000000000,  //   43  r0 = move r0
    56'h50000000001647,  //   44  loaded = load operand2  +7
    56'h00000000000000,  //   45  nop
    56'h0a820000000001,  //   46  r1 = move loaded  +1
    56'h15840800007581,  //   47  r2 = subtract r1, constant[470]  +1
    56'h34020040000002,  //   48  f1 = test_negative r2  +2
    56'h440208200000c0,  //   49  f1 = logic f1, f1, 3
    56'h68000002000d41,  //   50  skip to 53 unless f1  +1
    56'h740000000001c0,  //   51  report 7
    56'h7c000000000000,  //   52  halt
    56'h098400000075c1,  //   53  r2 = move constant[471]  +1
    56'h2c001040000000,  //   54  set_modulus r2, r2
    56'h50000000001247,  //   55  loaded = load operand0  +7
    56'h400800000287c0,  //   56  f4 = test_bit operand0, 255
    56'h0a840000000000,  //   57  r2 = move loaded
    56'h4004000002c7c0,  //   58  f2 = test_bit operand1, 255
    56'h15861000007381,  //   59  r3 = subtract r2, constant[462]  +1
    56'h34020060000000,  //   60  f1 = test_negative r3
    56'h09880000007041,  //   61  r4 = move #1  +1
    56'h08841842000001,  //   62  r2 = move f1 ? r2 : r3  +1
    56'h8d841000007040   //   63  r2 = multiply_folded r2, #1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[0+i] = Instructions0[56*(63-i)+:56];

  localparam logic [3583:0] Instructions1 = {
    56'h158410000075c1,  //   64  r2 = subtract r2, constant[471]  +1
    56'h34060040000000,  //   65  f3 = test_negative r2
    56'h50000000001447,  //   66  loaded = load operand1  +7
    56'h900e1040000000,  //   67  r7 = square_folded r2
    56'h0a860000000000,  //   68  r3 = move loaded
    56'h098a0000007040,  //   69  r5 = move #1
    56'h158c1800007381,  //   70  r6 = subtract r3, constant[462]  +1
    56'h340200c0000001,  //   71  f1 = test_negative r6  +1
    56'h1c0620e0000000,  //   72  r3 = subtract_modular r4, r7
    56'h08883062000000,  //   73  r4 = move f1 ? r3 : r6
    56'h8d883800007600,  //   74  r4 = multiply_folded r7, constant[472]
    56'h8dc02000007040,  //   75  r32 = multiply_folded r4, #1
    56'h158820000075c1,  //   76  r4 = subtract r4, constant[471]  +1
    56'h34020080000002,  //   77  f1 = test_negative r4  +2
    56'h19882000007040,  //   78  r4 = add_modular r4, #1
    56'h900d0400000000,  //   79  r6 = square_folded r32
    56'h8c0a1880000000,  //   80  r5 = multiply_folded r3, r4
    56'h58020000000004,  //   81  c1 = count  +4
    56'h1c0c28c0000000,  //   82  r6 = subtract_modular r5, r6
    56'h8d8e3000007600,  //   83  r7 = multiply_folded r6, constant[472]
    56'h900e28a0000005,  //   84  r7 = square_folded r5  +5
    56'h198e3800007040,  //   85  r7 = add_modular r7, #1
    56'h8c1038a0000000,  //   86  r8 = multiply_folded r7, r5
    56'h8c1230e0000005,  //   87  r9 = multiply_folded r6, r7  +5
    56'h90144100000000,  //   88  r10 = square_folded r8
    56'h90164920000006,  //   89  r11 = square_folded r9  +6
    56'h8c165920000006,  //   90  r11 = multiply_folded r11, r9  +6
    56'h90185960000006,  //   91  r12 = square_folded r11  +6
    56'h90145140000000,  //   92  r10 = square_folded r10
    56'h90186180000003,  //   93  r12 = square_folded r12  +3
    56'h60000820001701,  //   94  loop c1 to 92  +1
    56'h00000000000000,  //   95  nop
    56'h8c105100000000,  //   96  r8 = multiply_folded r10, r8
    56'h8c106160000000,  //   97  r8 = multiply_folded r12, r11
    56'h580200000000c4,  //   98  c1 = count 3  +4
    56'h90104100000000,  //   99  r8 = square_folded r8
    56'h90104100000005,  //  100  r8 = square_folded r8  +5
    56'h8c1040a0000000,  //  101  r8 = multiply_folded r8, r5
    56'h8c144120000005,  //  102  r10 = multiply_folded r8, r9  +5
    56'h90164100000000,  //  103  r11 = square_folded r8
    56'h90185140000006,  //  104  r12 = square_folded r10  +6
    56'h90165960000000,  //  105  r11 = square_folded r11
    56'h90186180000003,  //  106  r12 = square_folded r12  +3
    56'h60000820001a41,  //  107  loop c1 to 105  +1
    56'h00000000000000,  //  108  nop
    56'h8c165900000000,  //  109  r11 = multiply_folded r11, r8
    56'h8c166140000000,  //  110  r11 = multiply_folded r12, r10
    56'h580200000000c4,  //  111  c1 = count 3  +4
    56'h90165960000000,  //  112  r11 = square_folded r11
    56'h90185960000006,  //  113  r12 = square_folded r11  +6
    56'h90165960000000,  //  114  r11 = square_folded r11
    56'h90186180000003,  //  115  r12 = square_folded r12  +3
    56'h60000820001c81,  //  116  loop c1 to 114  +1
    56'h00000000000000,  //  117  nop
    56'h8c165900000000,  //  118  r11 = multiply_folded r11, r8
    56'h8c186140000000,  //  119  r12 = multiply_folded r12, r10
    56'h58020000000344,  //  120  c1 = count 13  +4
    56'h901a5960000000,  //  121  r13 = square_folded r11
    56'h901c6180000006,  //  122  r14 = square_folded r12  +6
    56'h901a69a0000000,  //  123  r13 = square_folded r13
    56'h901c71c0000003,  //  124  r14 = square_folded r14  +3
    56'h60000820001ec1,  //  125  loop c1 to 123  +1
    56'h00000000000000,  //  126  nop
    56'h8c166960000000   //  127  r11 = multiply_folded r13, r11
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[64+i] = Instructions1[56*(63-i)+:56];

  localparam logic [3583:0] Instructions2 = {
    56'h8c187180000000,  //  128  r12 = multiply_folded r14, r12
    56'h58020000000704,  //  129  c1 = count 28  +4
    56'h901a5960000000,  //  130  r13 = square_folded r11
    56'h901c6180000006,  //  131  r14 = square_folded r12  +6
    56'h901a69a0000000,  //  132  r13 = square_folded r13
    56'h901c71c0000003,  //  133  r14 = square_folded r14  +3
    56'h60000820002101,  //  134  loop c1 to 132  +1
    56'h00000000000000,  //  135  nop
    56'h8c166960000000,  //  136  r11 = multiply_folded r13, r11
    56'h8c187180000000,  //  137  r12 = multiply_folded r14, r12
    56'h58020000000e84,  //  138  c1 = count 58  +4
    56'h901a5960000000,  //  139  r13 = square_folded r11
    56'h901c6180000006,  //  140  r14 = square_folded r12  +6
    56'h901a69a0000000,  //  141  r13 = square_folded r13
    56'h901c71c0000003,  //  142  r14 = square_folded r14  +3
    56'h60000820002341,  //  143  loop c1 to 141  +1
    56'h00000000000000,  //  144  nop
    56'h8c166960000000,  //  145  r11 = multiply_folded r13, r11
    56'h8c167180000000,  //  146  r11 = multiply_folded r14, r12
    56'h580200000000c4,  //  147  c1 = count 3  +4
    56'h90165960000000,  //  148  r11 = square_folded r11
    56'h90185960000006,  //  149  r12 = square_folded r11  +6
    56'h90165960000000,  //  150  r11 = square_folded r11
    56'h90186180000003,  //  151  r12 = square_folded r12  +3
    56'h60000820002581,  //  152  loop c1 to 150  +1
    56'h00000000000000,  //  153  nop
    56'h8c105900000000,  //  154  r8 = multiply_folded r11, r8
    56'h8c146140000000,  //  155  r10 = multiply_folded r12, r10
    56'h58020000001ec4,  //  156  c1 = count 123  +4
    56'h90164100000000,  //  157  r11 = square_folded r8
    56'h90185140000006,  //  158  r12 = square_folded r10  +6
    56'h90165960000000,  //  159  r11 = square_folded r11
    56'h90186180000003,  //  160  r12 = square_folded r12  +3
    56'h600008200027c1,  //  161  loop c1 to 159  +1
    56'h00000000000000,  //  162  nop
    56'h8c105900000000,  //  163  r8 = multiply_folded r11, r8
    56'h8c106140000000,  //  164  r8 = multiply_folded r12, r10
    56'h58020000000004,  //  165  c1 = count  +4
    56'h90104100000000,  //  166  r8 = square_folded r8
    56'h90144100000006,  //  167  r10 = square_folded r8  +6
    56'h90104100000000,  //  168  r8 = square_folded r8
    56'h90145140000003,  //  169  r10 = square_folded r10  +3
    56'h60000820002a01,  //  170  loop c1 to 168  +1
    56'h00000000000000,  //  171  nop
    56'h8c0a40a0000000,  //  172  r5 = multiply_folded r8, r5
    56'h8c0a5120000005,  //  173  r5 = multiply_folded r10, r9  +5
    56'h8c1018a0000006,  //  174  r8 = multiply_folded r3, r5  +6
    56'h90124100000000,  //  175  r9 = square_folded r8
    56'h8d924000007645,  //  176  r9 = multiply_folded r8, constant[473]  +5
    56'h8c144880000006,  //  177  r10 = multiply_folded r9, r4  +6
    56'h1c145060000001,  //  178  r10 = subtract_modular r10, r3  +1
    56'h380a0140000000,  //  179  f5 = test_zero r10
    56'h8c1030a0000001,  //  180  r8 = multiply_folded r6, r5  +1
    56'h088a490a000001,  //  181  r5 = move f5 ? r8 : r9  +1
    56'h8d942800007640,  //  182  r10 = multiply_folded r5, constant[473]
    56'h901628a0000000,  //  183  r11 = square_folded r5
    56'h941200a0000000,  //  184  r9 = negate_modular r5
    56'h90084100000003,  //  185  r4 = square_folded r8  +3
    56'h3c0a0140000000,  //  186  f5 = test_odd r10
    56'h8c085880000000,  //  187  r4 = multiply_folded r11, r4
    56'h380a0140000000,  //  188  f5 = test_zero r10
    56'h440a2880000180,  //  189  f5 = logic f5, f4, 6
    56'h088a292a000000,  //  190  r5 = move f5 ? r9 : r5
    56'h44082880000200   //  191  f4 = logic f5, f4, 8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[128+i] = Instructions2[56*(63-i)+:56];

  localparam logic [3583:0] Instructions3 = {
    56'h440820800000c0,  //  192  f4 = logic f4, f4, 3
    56'h8c0620e0000000,  //  193  r3 = multiply_folded r4, r7
    56'h1c062060000000,  //  194  r3 = subtract_modular r4, r3
    56'h8d864000007640,  //  195  r3 = multiply_folded r8, constant[473]
    56'h380a0060000002,  //  196  f5 = test_zero r3  +2
    56'h440618a0000200,  //  197  f3 = logic f3, f5, 8
    56'h44061880000200,  //  198  f3 = logic f3, f4, 8
    56'h1c0818c0000001,  //  199  r4 = subtract_modular r3, r6  +1
    56'h38080080000002,  //  200  f4 = test_zero r4  +2
    56'h08861908000001,  //  201  r3 = move f4 ? r8 : r3  +1
    56'h8d901800007640,  //  202  r8 = multiply_folded r3, constant[473]
    56'h90121860000000,  //  203  r9 = square_folded r3
    56'h94080060000004,  //  204  r4 = negate_modular r3  +4
    56'h3c080100000000,  //  205  f4 = test_odd r8
    56'h8c0648e0000000,  //  206  r3 = multiply_folded r9, r7
    56'h38080100000000,  //  207  f4 = test_zero r8
    56'h44082040000180,  //  208  f4 = logic f4, f2, 6
    56'h08cc1888000000,  //  209  r38 = move f4 ? r4 : r3
    56'h44042040000200,  //  210  f2 = logic f4, f2, 8
    56'h440410400000c1,  //  211  f2 = logic f2, f2, 3  +1
    56'h1c0618c0000001,  //  212  r3 = subtract_modular r3, r6  +1
    56'h38080060000002,  //  213  f4 = test_zero r3  +2
    56'h44020880000200,  //  214  f1 = logic f1, f4, 8
    56'h44020840000200,  //  215  f1 = logic f1, f2, 8
    56'h44021820000200,  //  216  f1 = logic f3, f1, 8
    56'h440208200000c0,  //  217  f1 = logic f1, f1, 3
    56'h68000002003741,  //  218  skip to 221 unless f1  +1
    56'h740000000001c0,  //  219  report 7
    56'h7c000000000000,  //  220  halt
    56'h11800800007680,  //  221  r0 = add r1, constant[474]
    56'h11820000007680,  //  222  r1 = add r0, constant[474]
    56'h15860000007580,  //  223  r3 = subtract r0, constant[470]
    56'h15880800007580,  //  224  r4 = subtract r1, constant[470]
    56'h34020060000000,  //  225  f1 = test_negative r3
    56'h34040080000000,  //  226  f2 = test_negative r4
    56'h944e00a0000000,  //  227  r39 = negate_modular r5
    56'h54801802002ec8,  //  228  digits = store f1 ? r0 : r3  +8
    56'h54802024003108,  //  229  other_digits = store f2 ? r1 : r4  +8
    56'h09d00000007040,  //  230  r40 = move #1
    56'h08520040000001,  //  231  r41 = move r2  +1
    56'h6c000000013101,  //  232  call doubled  +1
    56'h084e0420000000,  //  233  r39 = move r33
    56'h08520440000000,  //  234  r41 = move r34
    56'h08500460000001,  //  235  r40 = move r35  +1
    56'h6c000000013101,  //  236  call doubled  +1
    56'h084e0420000000,  //  237  r39 = move r33
    56'h08520440000000,  //  238  r41 = move r34
    56'h08500460000001,  //  239  r40 = move r35  +1
    56'h6c000000013101,  //  240  call doubled  +1
    56'h08000420000000,  //  241  r0 = move r33
    56'h08100440000000,  //  242  r8 = move r34
    56'h08300460000000,  //  243  r24 = move r35
    56'h08540480000000,  //  244  r42 = move r36
    56'h084e0000000000,  //  245  r39 = move r0
    56'h08520100000000,  //  246  r41 = move r8
    56'h08500300000001,  //  247  r40 = move r24  +1
    56'h6c000000013101,  //  248  call doubled  +1
    56'h082c0420000000,  //  249  r22 = move r33
    56'h08560440000000,  //  250  r43 = move r34
    56'h08580460000000,  //  251  r44 = move r35
    56'h085a0480000000,  //  252  r45 = move r36
    56'h8da15000007600,  //  253  r16 = multiply_folded r42, constant[472]
    56'h084a0000000000,  //  254  r37 = move r0
    56'h085c0100000000   //  255  r46 = move r8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[192+i] = Instructions3[56*(63-i)+:56];

  localparam logic [3583:0] Instructions4 = {
    56'h085e0300000000,  //  256  r47 = move r24
    56'h08600540000001,  //  257  r48 = move r42  +1
    56'h086202c0000000,  //  258  r49 = move r22
    56'h08640560000000,  //  259  r50 = move r43
    56'h08660580000000,  //  260  r51 = move r44
    56'h086805a0000001,  //  261  r52 = move r45  +1
    56'h6c000000013481,  //  262  call _sum  +1
    56'h080200e0000000,  //  263  r1 = move r7
    56'h081201e0000000,  //  264  r9 = move r15
    56'h083202e0000000,  //  265  r25 = move r23
    56'h086003e0000000,  //  266  r48 = move r31
    56'h084a0020000000,  //  267  r37 = move r1
    56'h8da38000007600,  //  268  r17 = multiply_folded r48, constant[472]
    56'h085c0120000000,  //  269  r46 = move r9
    56'h085e0320000000,  //  270  r47 = move r25
    56'h086202c0000000,  //  271  r49 = move r22
    56'h08640560000001,  //  272  r50 = move r43  +1
    56'h08660580000000,  //  273  r51 = move r44
    56'h086805a0000001,  //  274  r52 = move r45  +1
    56'h6c000000013481,  //  275  call _sum  +1
    56'h080400e0000000,  //  276  r2 = move r7
    56'h081401e0000000,  //  277  r10 = move r15
    56'h083402e0000000,  //  278  r26 = move r23
    56'h086003e0000000,  //  279  r48 = move r31
    56'h084a0040000000,  //  280  r37 = move r2
    56'h8da58000007600,  //  281  r18 = multiply_folded r48, constant[472]
    56'h085c0140000000,  //  282  r46 = move r10
    56'h085e0340000000,  //  283  r47 = move r26
    56'h086202c0000000,  //  284  r49 = move r22
    56'h08640560000001,  //  285  r50 = move r43  +1
    56'h08660580000000,  //  286  r51 = move r44
    56'h086805a0000001,  //  287  r52 = move r45  +1
    56'h6c000000013481,  //  288  call _sum  +1
    56'h080600e0000000,  //  289  r3 = move r7
    56'h081601e0000000,  //  290  r11 = move r15
    56'h083602e0000000,  //  291  r27 = move r23
    56'h086003e0000000,  //  292  r48 = move r31
    56'h084a0060000000,  //  293  r37 = move r3
    56'h8da78000007600,  //  294  r19 = multiply_folded r48, constant[472]
    56'h085c0160000000,  //  295  r46 = move r11
    56'h085e0360000000,  //  296  r47 = move r27
    56'h086202c0000000,  //  297  r49 = move r22
    56'h08640560000001,  //  298  r50 = move r43  +1
    56'h08660580000000,  //  299  r51 = move r44
    56'h086805a0000001,  //  300  r52 = move r45  +1
    56'h6c000000013481,  //  301  call _sum  +1
    56'h080800e0000000,  //  302  r4 = move r7
    56'h081801e0000000,  //  303  r12 = move r15
    56'h083802e0000000,  //  304  r28 = move r23
    56'h086003e0000000,  //  305  r48 = move r31
    56'h084a0080000000,  //  306  r37 = move r4
    56'h8da98000007600,  //  307  r20 = multiply_folded r48, constant[472]
    56'h085c0180000000,  //  308  r46 = move r12
    56'h085e0380000000,  //  309  r47 = move r28
    56'h086202c0000000,  //  310  r49 = move r22
    56'h08640560000001,  //  311  r50 = move r43  +1
    56'h08660580000000,  //  312  r51 = move r44
    56'h086805a0000001,  //  313  r52 = move r45  +1
    56'h6c000000013481,  //  314  call _sum  +1
    56'h080a00e0000000,  //  315  r5 = move r7
    56'h081a01e0000000,  //  316  r13 = move r15
    56'h083a02e0000000,  //  317  r29 = move r23
    56'h086003e0000000,  //  318  r48 = move r31
    56'h084a00a0000000   //  319  r37 = move r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[256+i] = Instructions4[56*(63-i)+:56];

  localparam logic [3583:0] Instructions5 = {
    56'h8dab8000007600,  //  320  r21 = multiply_folded r48, constant[472]
    56'h085c01a0000000,  //  321  r46 = move r13
    56'h085e03a0000000,  //  322  r47 = move r29
    56'h086202c0000000,  //  323  r49 = move r22
    56'h08640560000001,  //  324  r50 = move r43  +1
    56'h08660580000000,  //  325  r51 = move r44
    56'h086805a0000001,  //  326  r52 = move r45  +1
    56'h6c000000013481,  //  327  call _sum  +1
    56'h080c00e0000000,  //  328  r6 = move r7
    56'h081c01e0000000,  //  329  r14 = move r15
    56'h083c02e0000000,  //  330  r30 = move r23
    56'h086003e0000000,  //  331  r48 = move r31
    56'h084a00c0000000,  //  332  r37 = move r6
    56'h8dad8000007600,  //  333  r22 = multiply_folded r48, constant[472]
    56'h085c01c0000000,  //  334  r46 = move r14
    56'h085e03c0000000,  //  335  r47 = move r30
    56'h086202c0000000,  //  336  r49 = move r22
    56'h08640560000001,  //  337  r50 = move r43  +1
    56'h08660580000000,  //  338  r51 = move r44
    56'h086805a0000001,  //  339  r52 = move r45  +1
    56'h6c000000013481,  //  340  call _sum  +1
    56'h080e00e0000000,  //  341  r7 = move r7
    56'h081e01e0000000,  //  342  r15 = move r15
    56'h083e02e0000000,  //  343  r31 = move r23
    56'h082e03e0000000,  //  344  r23 = move r31
    56'h09ca0000000000,  //  345  r37 = move constant[0]
    56'h8daeb800007600,  //  346  r23 = multiply_folded r23, constant[472]
    56'h09d60000000800,  //  347  r43 = move constant[32]
    56'h09d80000001000,  //  348  r44 = move constant[64]
    56'h40020000065f00,  //  349  f1 = test_bit other_digits, 252
    56'h942e0000000000,  //  350  r23 = negate_modular r0
    56'h40040000061700,  //  351  f2 = test_bit digits, 252
    56'h08dab802000000,  //  352  r45 = move f1 ? r0 : r23
    56'h945c0540000000,  //  353  r46 = negate_modular r42
    56'h945404a0000000,  //  354  r42 = negate_modular r37
    56'h08cb7542000000,  //  355  r37 = move f1 ? r42 : r46
    56'h08d554a4000000,  //  356  r42 = move f2 ? r37 : r42
    56'h945c0580000000,  //  357  r46 = negate_modular r44
    56'h8c4b6d40000000,  //  358  r37 = multiply_folded r45, r42
    56'h08d97584000000,  //  359  r44 = move f2 ? r44 : r46
    56'h8c544560000000,  //  360  r42 = multiply_folded r8, r43
    56'h8c576d60000000,  //  361  r43 = multiply_folded r45, r43
    56'h8c584540000000,  //  362  r44 = multiply_folded r8, r42
    56'h8c572d80000000,  //  363  r43 = multiply_folded r37, r44
    56'h58020000003c04,  //  364  c1 = count 240  +4
    56'h18595d80000000,  //  365  r44 = add_modular r43, r44
    56'h1856c560000000,  //  366  r43 = add_modular r24, r43
    56'h1c4ac560000000,  //  367  r37 = subtract_modular r24, r43
    56'h1c5554a0000000,  //  368  r42 = subtract_modular r42, r37
    56'h8c4b6560000000,  //  369  r37 = multiply_folded r44, r43
    56'h8c552d40000000,  //  370  r42 = multiply_folded r37, r42
    56'h8c575ca0000006,  //  371  r43 = multiply_folded r43, r37  +6
    56'h90592ca0000000,  //  372  r44 = square_folded r37
    56'h905b5540000000,  //  373  r45 = square_folded r42
    56'h905d5d60000000,  //  374  r46 = square_folded r43
    56'h18592ca0000001,  //  375  r44 = add_modular r37, r37  +1
    56'h8c5f6540000002,  //  376  r47 = multiply_folded r44, r42  +2
    56'h185d65a0000000,  //  377  r46 = add_modular r44, r45
    56'h185f75c0000001,  //  378  r47 = add_modular r46, r46  +1
    56'h1c5975e0000000,  //  379  r44 = subtract_modular r46, r47
    56'h1c5b65a0000000,  //  380  r45 = subtract_modular r44, r45
    56'h8c5965c0000000,  //  381  r44 = multiply_folded r44, r46
    56'h8c597d80000000,  //  382  r44 = multiply_folded r47, r44
    56'h8c5b75a0000001   //  383  r45 = multiply_folded r46, r45  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[320+i] = Instructions5[56*(63-i)+:56];

  localparam logic [3583:0] Instructions6 = {
    56'h400208000622c0,  //  384  f1 = test_bit c1, other_digits, 11
    56'h40060800062280,  //  385  f3 = test_bit c1, other_digits, 10
    56'h40040800062240,  //  386  f2 = test_bit c1, other_digits, 9
    56'h90596580000000,  //  387  r44 = square_folded r44
    56'h905b6580000000,  //  388  r45 = square_folded r44
    56'h90596da0000000,  //  389  r44 = square_folded r45
    56'h18596580000000,  //  390  r44 = add_modular r44, r44
    56'h40060800062200,  //  391  f3 = test_bit c1, other_digits, 8
    56'h8c5965a0000000,  //  392  r44 = multiply_folded r44, r45
    56'h48001820000240,  //  393  index = start_index f3, f1, 9
    56'h4c001020000240,  //  394  index = extend_index f2, f1, 9
    56'h185d6580000000,  //  395  r46 = add_modular r44, r44
    56'h185f6d80000000,  //  396  r47 = add_modular r45, r44
    56'h4c001820000240,  //  397  index = extend_index f3, f1, 9
    56'h1c5b6d80000000,  //  398  r45 = subtract_modular r45, r44
    56'h1c5b7dc0000000,  //  399  r45 = subtract_modular r47, r46
    56'h8c5d7da0000000,  //  400  r46 = multiply_folded r47, r45
    56'h8c5f65a0000000,  //  401  r47 = multiply_folded r44, r45
    56'h8c616de0000000,  //  402  r48 = multiply_folded r45, r47
    56'h09580000000000,  //  403  r44 = move r[0 + index]
    56'h095a0200000002,  //  404  r45 = move r[16 + index]  +2
    56'h905f75c0000000,  //  405  r47 = square_folded r46
    56'h90617de0000000,  //  406  r48 = square_folded r47
    56'h90638600000000,  //  407  r49 = square_folded r48
    56'h185f7de0000000,  //  408  r47 = add_modular r47, r47
    56'h945c0580000000,  //  409  r46 = negate_modular r44
    56'h8c5f7dc0000002,  //  410  r47 = multiply_folded r47, r46  +2
    56'h186385e0000000,  //  411  r49 = add_modular r48, r47
    56'h18658e20000001,  //  412  r50 = add_modular r49, r49  +1
    56'h1c6185e0000000,  //  413  r48 = subtract_modular r48, r47
    56'h1c618e40000000,  //  414  r48 = subtract_modular r49, r50
    56'h8c5f8e00000000,  //  415  r47 = multiply_folded r49, r48
    56'h8c618620000000,  //  416  r48 = multiply_folded r48, r49
    56'h8c617e00000000,  //  417  r48 = multiply_folded r47, r48
    56'h08d97582000000,  //  418  r44 = move f1 ? r44 : r46
    56'h095c0100000002,  //  419  r46 = move r[8 + index]  +2
    56'h90617de0000000,  //  420  r48 = square_folded r47
    56'h90638600000000,  //  421  r49 = square_folded r48
    56'h90638600000000,  //  422  r49 = square_folded r48
    56'h18618600000000,  //  423  r48 = add_modular r48, r48
    56'h945e05a0000000,  //  424  r47 = negate_modular r45
    56'h8c6185e0000002,  //  425  r48 = multiply_folded r48, r47  +2
    56'h18658e20000000,  //  426  r50 = add_modular r49, r49
    56'h18678e00000001,  //  427  r51 = add_modular r49, r48  +1
    56'h1c638e00000000,  //  428  r49 = subtract_modular r49, r48
    56'h1c659e40000000,  //  429  r50 = subtract_modular r51, r50
    56'h8c5f9e20000000,  //  430  r47 = multiply_folded r51, r49
    56'h8c619660000000,  //  431  r48 = multiply_folded r50, r51
    56'h8c618620000000,  //  432  r48 = multiply_folded r48, r49
    56'h08db7da2000000,  //  433  r45 = move f1 ? r45 : r47
    56'h8c5b8640000000,  //  434  r45 = multiply_folded r48, r50
    56'h4008080005da80,  //  435  f4 = test_bit c1, digits, 10
    56'h4004080005da40,  //  436  f2 = test_bit c1, digits, 9
    56'h8c597dc0000000,  //  437  r44 = multiply_folded r47, r46
    56'h8d5b8300000000,  //  438  r45 = multiply_folded r48, r[24 + index]
    56'h8c5d85a0000000,  //  439  r46 = multiply_folded r48, r45
    56'h8c5f7d80000000,  //  440  r47 = multiply_folded r47, r44
    56'h8c616d80000000,  //  441  r48 = multiply_folded r45, r44
    56'h8c636dc0000000,  //  442  r49 = multiply_folded r45, r46
    56'h4002080005dac0,  //  443  f1 = test_bit c1, digits, 11
    56'h4006080005da00,  //  444  f3 = test_bit c1, digits, 8
    56'h4008080005d9c0,  //  445  f4 = test_bit c1, digits, 7
    56'h400a080005d980,  //  446  f5 = test_bit c1, digits, 6
    56'h48002020000240   //  447  index = start_index f4, f1, 9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[384+i] = Instructions6[56*(63-i)+:56];

  localparam logic [3583:0] Instructions7 = {
    56'h185b6dc0000000,  //  448  r45 = add_modular r45, r46
    56'h1c596dc0000000,  //  449  r44 = subtract_modular r45, r46
    56'h1c5d6600000000,  //  450  r46 = subtract_modular r44, r48
    56'h185d8de0000000,  //  451  r46 = add_modular r49, r47
    56'h8c5965c0000000,  //  452  r44 = multiply_folded r44, r46
    56'h8c5b75a0000000,  //  453  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  //  454  r46 = multiply_folded r45, r44
    56'h4c001020000240,  //  455  index = extend_index f2, f1, 9
    56'h4c001820000240,  //  456  index = extend_index f3, f1, 9
    56'h4c002020000240,  //  457  index = extend_index f4, f1, 9
    56'h4c002820000240,  //  458  index = extend_index f5, f1, 9
    56'h905b6580000000,  //  459  r45 = square_folded r44
    56'h905d6da0000000,  //  460  r46 = square_folded r45
    56'h905f75c0000000,  //  461  r47 = square_folded r46
    56'h185b6da0000000,  //  462  r45 = add_modular r45, r45
    56'h0a580000001000,  //  463  r44 = move constant[64 + index]
    56'h8c616d80000002,  //  464  r48 = multiply_folded r45, r44  +2
    56'h185f75a0000000,  //  465  r47 = add_modular r46, r45
    56'h18617de0000001,  //  466  r48 = add_modular r47, r47  +1
    56'h1c5b7e00000000,  //  467  r45 = subtract_modular r47, r48
    56'h1c5d75a0000000,  //  468  r46 = subtract_modular r46, r45
    56'h8c5f85a0000000,  //  469  r47 = multiply_folded r48, r45
    56'h8c617dc0000000,  //  470  r48 = multiply_folded r47, r46
    56'h8c636de0000000,  //  471  r49 = multiply_folded r45, r47
    56'h0a5a0000000000,  //  472  r45 = move constant[0 + index]
    56'h945c0580000002,  //  473  r46 = negate_modular r44  +2
    56'h90657de0000000,  //  474  r50 = square_folded r47
    56'h90618600000000,  //  475  r48 = square_folded r48
    56'h90638e20000000,  //  476  r49 = square_folded r49
    56'h945e05a0000000,  //  477  r47 = negate_modular r45
    56'h18637de0000000,  //  478  r49 = add_modular r47, r47
    56'h400408000621c0,  //  479  f2 = test_bit c1, other_digits, 7
    56'h40060800062180,  //  480  f3 = test_bit c1, other_digits, 6
    56'h8c638e00000000,  //  481  r49 = multiply_folded r49, r48
    56'h1c619600000000,  //  482  r48 = subtract_modular r50, r48
    56'h18599600000000,  //  483  r44 = add_modular r50, r48
    56'h08dd7582000000,  //  484  r46 = move f1 ? r44 : r46
    56'h18638e20000000,  //  485  r49 = add_modular r49, r49
    56'h8c5b6600000000,  //  486  r45 = multiply_folded r44, r48
    56'h1c616620000000,  //  487  r48 = subtract_modular r44, r49
    56'h8c5b8e00000000,  //  488  r45 = multiply_folded r49, r48
    56'h8c5b8e00000000,  //  489  r45 = multiply_folded r49, r48
    56'h08d97da2000000,  //  490  r44 = move f1 ? r45 : r47
    56'h8c598580000000,  //  491  r44 = multiply_folded r48, r44
    56'h0a5e0000000800,  //  492  r47 = move constant[32 + index]
    56'h8c5b6d80000000,  //  493  r45 = multiply_folded r45, r44
    56'h8c5d6de0000000,  //  494  r46 = multiply_folded r45, r47
    56'h8c5f6dc0000000,  //  495  r47 = multiply_folded r45, r46
    56'h8c616de0000000,  //  496  r48 = multiply_folded r45, r47
    56'h8c636d80000000,  //  497  r49 = multiply_folded r45, r44
    56'h40020800062140,  //  498  f1 = test_bit c1, other_digits, 5
    56'h40020800062100,  //  499  f1 = test_bit c1, other_digits, 4
    56'h48001840000240,  //  500  index = start_index f3, f2, 9
    56'h4c000840000240,  //  501  index = extend_index f1, f2, 9
    56'h4c000840000240,  //  502  index = extend_index f1, f2, 9
    56'h185965e0000000,  //  503  r44 = add_modular r44, r47
    56'h1c5d65e0000000,  //  504  r46 = subtract_modular r44, r47
    56'h1c5b7620000000,  //  505  r45 = subtract_modular r46, r49
    56'h185f85a0000000,  //  506  r47 = add_modular r48, r45
    56'h8c5d65c0000000,  //  507  r46 = multiply_folded r44, r46
    56'h8c5d7d80000000,  //  508  r46 = multiply_folded r47, r44
    56'h8c5f75a0000000,  //  509  r47 = multiply_folded r46, r45
    56'h09580000000000,  //  510  r44 = move r[0 + index]
    56'h095a0200000002   //  511  r45 = move r[16 + index]  +2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[448+i] = Instructions7[56*(63-i)+:56];

  localparam logic [3583:0] Instructions8 = {
    56'h905d75c0000000,  //  512  r46 = square_folded r46
    56'h905d75c0000000,  //  513  r46 = square_folded r46
    56'h185d75c0000000,  //  514  r46 = add_modular r46, r46
    56'h90617de0000000,  //  515  r48 = square_folded r47
    56'h8c6375e0000002,  //  516  r49 = multiply_folded r46, r47  +2
    56'h185f75c0000002,  //  517  r47 = add_modular r46, r46  +2
    56'h185d7600000000,  //  518  r46 = add_modular r46, r48
    56'h1c5f7600000000,  //  519  r47 = subtract_modular r46, r48
    56'h1c5f75e0000000,  //  520  r47 = subtract_modular r46, r47
    56'h8c6175e0000000,  //  521  r48 = multiply_folded r46, r47
    56'h8c638de0000000,  //  522  r49 = multiply_folded r49, r47
    56'h8c657dc0000000,  //  523  r50 = multiply_folded r47, r46
    56'h945c05a0000000,  //  524  r46 = negate_modular r45
    56'h095e0100000002,  //  525  r47 = move r[8 + index]  +2
    56'h90618600000000,  //  526  r48 = square_folded r48
    56'h90658e20000000,  //  527  r50 = square_folded r49
    56'h90679640000000,  //  528  r51 = square_folded r50
    56'h94620580000000,  //  529  r49 = negate_modular r44
    56'h18658e20000001,  //  530  r50 = add_modular r49, r49  +1
    56'h8c679600000001,  //  531  r51 = multiply_folded r50, r48  +1
    56'h1c619600000000,  //  532  r48 = subtract_modular r50, r48
    56'h18659600000000,  //  533  r50 = add_modular r50, r48
    56'h18679e60000000,  //  534  r51 = add_modular r51, r51
    56'h8c5b9600000000,  //  535  r45 = multiply_folded r50, r48
    56'h1c619660000000,  //  536  r48 = subtract_modular r50, r51
    56'h8c5b9e00000000,  //  537  r45 = multiply_folded r51, r48
    56'h8c5b9e00000000,  //  538  r45 = multiply_folded r51, r48
    56'h08d98d84000000,  //  539  r44 = move f2 ? r44 : r49
    56'h8c598640000000,  //  540  r44 = multiply_folded r48, r50
    56'h08dd75a4000000,  //  541  r46 = move f2 ? r45 : r46
    56'h8c596de0000000,  //  542  r44 = multiply_folded r45, r47
    56'h8c5b6d80000000,  //  543  r45 = multiply_folded r45, r44
    56'h8c5d6dc0000000,  //  544  r46 = multiply_folded r45, r46
    56'h8c5f6de0000000,  //  545  r47 = multiply_folded r45, r47
    56'h8c616d80000000,  //  546  r48 = multiply_folded r45, r44
    56'h8d596300000002,  //  547  r44 = multiply_folded r44, r[24 + index]  +2
    56'h4002080005d940,  //  548  f1 = test_bit c1, digits, 5
    56'h4004080005d8c0,  //  549  f2 = test_bit c1, digits, 3
    56'h4006080005d880,  //  550  f3 = test_bit c1, digits, 2
    56'h1c616600000000,  //  551  r48 = subtract_modular r44, r48
    56'h1c5965c0000000,  //  552  r44 = subtract_modular r44, r46
    56'h185b65c0000000,  //  553  r45 = add_modular r44, r46
    56'h185d7da0000000,  //  554  r46 = add_modular r47, r45
    56'h8c596600000000,  //  555  r44 = multiply_folded r44, r48
    56'h8c5b75a0000000,  //  556  r45 = multiply_folded r46, r45
    56'h8c5d6d80000000,  //  557  r46 = multiply_folded r45, r44
    56'h4008080005d900,  //  558  f4 = test_bit c1, digits, 4
    56'h4008080005d840,  //  559  f4 = test_bit c1, digits, 1
    56'h400a080005d800,  //  560  f5 = test_bit c1, digits
    56'h48002020000240,  //  561  index = start_index f4, f1, 9
    56'h90596580000000,  //  562  r44 = square_folded r44
    56'h905b6da0000000,  //  563  r45 = square_folded r45
    56'h905d75c0000000,  //  564  r46 = square_folded r46
    56'h185b6da0000000,  //  565  r45 = add_modular r45, r45
    56'h4c001020000240,  //  566  index = extend_index f2, f1, 9
    56'h8c5f6d80000000,  //  567  r47 = multiply_folded r45, r44
    56'h4c001820000240,  //  568  index = extend_index f3, f1, 9
    56'h4c002020000240,  //  569  index = extend_index f4, f1, 9
    56'h185d6d80000000,  //  570  r46 = add_modular r45, r44
    56'h185f75c0000000,  //  571  r47 = add_modular r46, r46
    56'h4c002820000240,  //  572  index = extend_index f5, f1, 9
    56'h1c5975e0000000,  //  573  r44 = subtract_modular r46, r47
    56'h1c5b6d80000000,  //  574  r45 = subtract_modular r45, r44
    56'h8c5d7d80000000   //  575  r46 = multiply_folded r47, r44
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[512+i] = Instructions8[56*(63-i)+:56];

  localparam logic [3583:0] Instructions9 = {
    56'h8c5f65c0000000,  //  576  r47 = multiply_folded r44, r46
    56'h8c5f75a0000000,  //  577  r47 = multiply_folded r46, r45
    56'h0a580000000000,  //  578  r44 = move constant[0 + index]
    56'h0a5a0000001002,  //  579  r45 = move constant[64 + index]  +2
    56'h905f75c0000000,  //  580  r47 = square_folded r46
    56'h90617de0000000,  //  581  r48 = square_folded r47
    56'h90617de0000000,  //  582  r48 = square_folded r47
    56'h185d75c0000000,  //  583  r46 = add_modular r46, r46
    56'h945c05a0000000,  //  584  r46 = negate_modular r45
    56'h8c6375e0000001,  //  585  r49 = multiply_folded r46, r47  +1
    56'h400408000620c0,  //  586  f2 = test_bit c1, other_digits, 3
    56'h18638600000000,  //  587  r49 = add_modular r48, r48
    56'h18657e00000000,  //  588  r50 = add_modular r47, r48
    56'h40060800062080,  //  589  f3 = test_bit c1, other_digits, 2
    56'h1c5f9620000000,  //  590  r47 = subtract_modular r50, r49
    56'h1c617e00000000,  //  591  r48 = subtract_modular r47, r48
    56'h8c5f8de0000000,  //  592  r47 = multiply_folded r49, r47
    56'h8c619600000000,  //  593  r48 = multiply_folded r50, r48
    56'h8c637e40000000,  //  594  r49 = multiply_folded r47, r50
    56'h08db75a2000000,  //  595  r45 = move f1 ? r45 : r46
    56'h945c0580000000,  //  596  r46 = negate_modular r44
    56'h40080800062040,  //  597  f4 = test_bit c1, other_digits, 1
    56'h400a0800062000,  //  598  f5 = test_bit c1, other_digits
    56'h90617de0000000,  //  599  r48 = square_folded r47
    56'h90638600000000,  //  600  r49 = square_folded r48
    56'h90598e20000000,  //  601  r44 = square_folded r49
    56'h185f7de0000000,  //  602  r47 = add_modular r47, r47
    56'h0a5e0000000800,  //  603  r47 = move constant[32 + index]
    56'h8c597e00000000,  //  604  r44 = multiply_folded r47, r48
    56'h48001840000240,  //  605  index = start_index f3, f2, 9
    56'h4c002040000240,  //  606  index = extend_index f4, f2, 9
    56'h08dd7582000000,  //  607  r46 = move f1 ? r44 : r46
    56'h18658620000000,  //  608  r50 = add_modular r48, r49
    56'h4c002840000240,  //  609  index = extend_index f5, f2, 9
    56'h18616580000000,  //  610  r48 = add_modular r44, r44
    56'h1c618620000000,  //  611  r48 = subtract_modular r48, r49
    56'h1c619600000000,  //  612  r48 = subtract_modular r50, r48
    56'h8c639600000000,  //  613  r49 = multiply_folded r50, r48
    56'h8c658640000000,  //  614  r50 = multiply_folded r48, r50
    56'h8c656600000000,  //  615  r50 = multiply_folded r44, r48
    56'h09580000000000,  //  616  r44 = move r[0 + index]
    56'h09600200000002,  //  617  r48 = move r[16 + index]  +2
    56'h90638e20000000,  //  618  r49 = square_folded r49
    56'h90679640000000,  //  619  r51 = square_folded r50
    56'h90679640000000,  //  620  r51 = square_folded r50
    56'h94640600000000,  //  621  r50 = negate_modular r48
    56'h18679640000001,  //  622  r51 = add_modular r50, r50  +1
    56'h8c699e20000001,  //  623  r52 = multiply_folded r51, r49  +1
    56'h18699e60000000,  //  624  r52 = add_modular r51, r51
    56'h18639e20000000,  //  625  r49 = add_modular r51, r49
    56'h1c679e20000001,  //  626  r51 = subtract_modular r51, r49  +1
    56'h1c6b8e80000000,  //  627  r53 = subtract_modular r49, r52
    56'h8c638e60000000,  //  628  r49 = multiply_folded r49, r51
    56'h946c0580000000,  //  629  r54 = negate_modular r44
    56'h8c63a6a0000000,  //  630  r49 = multiply_folded r52, r53
    56'h08e19604000000,  //  631  r48 = move f2 ? r48 : r50
    56'h8c5da660000001,  //  632  r46 = multiply_folded r52, r51  +1
    56'h8c5bae20000000,  //  633  r45 = multiply_folded r53, r49
    56'h8c5d8dc0000000,  //  634  r46 = multiply_folded r49, r46
    56'h8c5f8de0000000,  //  635  r47 = multiply_folded r49, r47
    56'h8c638dc0000000,  //  636  r49 = multiply_folded r49, r46
    56'h8c658de0000000,  //  637  r50 = multiply_folded r49, r47
    56'h8c5f75a0000005,  //  638  r47 = multiply_folded r46, r45  +5
    56'h1c637e20000000   //  639  r49 = subtract_modular r47, r49
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[576+i] = Instructions9[56*(63-i)+:56];

  localparam logic [3583:0] Instructions10 = {
    56'h1c5b6de0000000,  //  640  r45 = subtract_modular r45, r47
    56'h185f6de0000000,  //  641  r47 = add_modular r45, r47
    56'h8c596e20000000,  //  642  r44 = multiply_folded r45, r49
    56'h185b95c0000000,  //  643  r45 = add_modular r50, r46
    56'h8c597da0000000,  //  644  r44 = multiply_folded r47, r45
    56'h8c596de0000000,  //  645  r44 = multiply_folded r45, r47
    56'h095a0100000000,  //  646  r45 = move r[8 + index]
    56'h8c596e20000000,  //  647  r44 = multiply_folded r45, r49
    56'h08ddb584000000,  //  648  r46 = move f2 ? r44 : r54
    56'h8c5965a0000000,  //  649  r44 = multiply_folded r44, r45
    56'h8c5b65c0000000,  //  650  r45 = multiply_folded r44, r46
    56'h8d5d6300000000,  //  651  r46 = multiply_folded r44, r[24 + index]
    56'h8c5f65c0000000,  //  652  r47 = multiply_folded r44, r46
    56'h8c6165a0000000,  //  653  r48 = multiply_folded r44, r45
    56'h8c596600000005,  //  654  r44 = multiply_folded r44, r48  +5
    56'h1c5b65e0000000,  //  655  r45 = subtract_modular r44, r47
    56'h185f85a0000000,  //  656  r47 = add_modular r48, r45
    56'h18597580000000,  //  657  r44 = add_modular r46, r44
    56'h1c5d7580000000,  //  658  r46 = subtract_modular r46, r44
    56'h8c4b7d80000000,  //  659  r37 = multiply_folded r47, r44
    56'h8c5575a0000000,  //  660  r42 = multiply_folded r46, r45
    56'h8c5765c0000002,  //  661  r43 = multiply_folded r44, r46  +2
    56'h60000980005d01,  //  662  loop c1 to 372  +1
    56'h00000000000001,  //  663  nop  +1
    56'h09d00000007040,  //  664  r40 = move #1
    56'h084e04c0000000,  //  665  r39 = move r38
    56'h08520400000001,  //  666  r41 = move r32  +1
    56'h6c000000013101,  //  667  call doubled  +1
    56'h084e0420000000,  //  668  r39 = move r33
    56'h08520440000000,  //  669  r41 = move r34
    56'h08500460000001,  //  670  r40 = move r35  +1
    56'h6c000000013101,  //  671  call doubled  +1
    56'h084e0420000000,  //  672  r39 = move r33
    56'h08520440000000,  //  673  r41 = move r34
    56'h08500460000001,  //  674  r40 = move r35  +1
    56'h6c000000013101,  //  675  call doubled  +1
    56'h084e0420000000,  //  676  r39 = move r33
    56'h08520440000000,  //  677  r41 = move r34
    56'h08500460000001,  //  678  r40 = move r35  +1
    56'h6c000000013101,  //  679  call doubled  +1
    56'h08000420000000,  //  680  r0 = move r33
    56'h08020440000000,  //  681  r1 = move r34
    56'h08000460000000,  //  682  r0 = move r35
    56'h8c000560000000,  //  683  r0 = multiply_folded r0, r43
    56'h8c032800000000,  //  684  r1 = multiply_folded r37, r0
    56'h8c015000000001,  //  685  r0 = multiply_folded r42, r0  +1
    56'h8c020d60000003,  //  686  r1 = multiply_folded r1, r43  +3
    56'h1c020800000001,  //  687  r1 = subtract_modular r1, r0  +1
    56'h38020020000000,  //  688  f1 = test_zero r1
    56'h1c000020000001,  //  689  r0 = subtract_modular r0, r1  +1
    56'h38040000000002,  //  690  f2 = test_zero r0  +2
    56'h44020840000200,  //  691  f1 = logic f1, f2, 8
    56'h44020820000300,  //  692  f1 = logic f1, f1, 12
    56'h74000002000040,  //  693  report f1, 1
    56'h7c000000000000,  //  694  halt
    // ed25519_sign_hedged
    56'h09800000007040,  //  695  r0 = move #1
    56'h58020000000800,  //  696  c1 = count 32
    56'h54000000002e80,  //  697  is_hedged = store r0
    56'h00000000000001,  //  698  nop  +1
    56'h78000a0000cd02,  //  699  noise = entropy c1  +2
    56'h58020000001000,  //  700  c1 = count 64
    56'h78000c00000002,  //  701  sha2_begin c1  +2
    56'h58020000000800,  //  702  c1 = count 32
    56'h78000c2000cd02   //  703  sha2_absorb c1, noise  +2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[640+i] = Instructions10[56*(63-i)+:56];

  localparam logic [3583:0] Instructions11 = {
    56'h58020000000800,  //  704  c1 = count 32
    56'h78000c2001e002,  //  705  sha2_absorb c1, key  +2
    56'h58020000001000,  //  706  c1 = count 64
    56'h78000ca000d502,  //  707  hedge = sha2_finish c1  +2
    56'h6c000000011901,  //  708  call _sign  +1
    56'h7c000000000000,  //  709  halt
    // point_mul
    56'h6c000800013881,  //  710  call point_mul  +1
    56'h7c000000000000,  //  711  halt
    // ecdsa_sign
    56'h6c0000000147c1,  //  712  call given_digest  +1
    56'h6c000000014b01,  //  713  call sign  +1
    56'h7c000000000000,  //  714  halt
    // ecdsa_sign_with_nonce
    56'h50000000000007,  //  715  loaded = load nonce  +7
    56'h09800000007000,  //  716  r0 = move #0
    56'h0a820000000000,  //  717  r1 = move loaded
    56'h54000000000007,  //  718  nonce = store r0  +7
    56'h08000020000001,  //  719  r0 = move r1  +1
    56'h6c001000015881,  //  720  call _require_scalar  +1
    56'h6c0000000147c1,  //  721  call given_digest  +1
    56'h08020020000001,  //  722  r1 = move r1  +1
    56'h6c000800015b81,  //  723  call _sign  +1
    56'h44020800000300,  //  724  f1 = logic f1, 12
    56'h440208200000c0,  //  725  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  726  report f1, 7
    56'h7c000000000000,  //  727  halt
    // ecdsa_verify
    56'h740000000001c0,  //  728  report 7
    56'h6c0000000147c1,  //  729  call given_digest  +1
    56'h6c00000001a501,  //  730  call verify  +1
    56'h7c000000000000,  //  731  halt
    // hash
    56'h6c000000026ec1,  //  732  call absorb_message  +1
    56'h09800000007000,  //  733  r0 = move #0
    56'h09820000007000,  //  734  r1 = move #0
    56'h54000000003947,  //  735  whole_digest = store r0  +7
    56'h58020000001000,  //  736  c1 = count 64
    56'h54000020003b47,  //  737  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  738  nop  +1
    56'h78000ca000e502,  //  739  whole_digest = sha2_finish c1  +2
    56'h50000000003947,  //  740  loaded = load whole_digest  +7
    56'h00000000000000,  //  741  nop
    56'h0a800000000001,  //  742  r0 = move loaded  +1
    56'h54000000002a87,  //  743  result0 = store r0  +7
    56'h50000000003b47,  //  744  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  745  nop
    56'h0a800000000001,  //  746  r0 = move loaded  +1
    56'h54000000002c87,  //  747  result1 = store r0  +7
    56'h00000000000001,  //  748  nop  +1
    56'h74000060000040,  //  749  report 1
    56'h7c000000000000,  //  750  halt
    // ecdsa_sign_deterministic
    56'h6c0000000147c1,  //  751  call given_digest  +1
    56'h6c000000027301,  //  752  call sign_deterministically  +1
    56'h7c000000000000,  //  753  halt
    // ecdsa_sign_message
    56'h6c001000028c81,  //  754  call hashed_message  +1
    56'h6c000000014b01,  //  755  call sign  +1
    56'h7c000000000000,  //  756  halt
    // ecdsa_sign_message_with_nonce
    56'h50000000000007,  //  757  loaded = load nonce  +7
    56'h09800000007000,  //  758  r0 = move #0
    56'h0a820000000000,  //  759  r1 = move loaded
    56'h54000000000007,  //  760  nonce = store r0  +7
    56'h08000020000001,  //  761  r0 = move r1  +1
    56'h6c001000015881,  //  762  call _require_scalar  +1
    56'h6c001000028c81,  //  763  call hashed_message  +1
    56'h08020020000001,  //  764  r1 = move r1  +1
    56'h6c000800015b81,  //  765  call _sign  +1
    56'h44020800000300,  //  766  f1 = logic f1, 12
    56'h440208200000c0   //  767  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[704+i] = Instructions11[56*(63-i)+:56];

  localparam logic [3583:0] Instructions12 = {
    56'h740000020001c0,  //  768  report f1, 7
    56'h7c000000000000,  //  769  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000028c81,  //  770  call hashed_message  +1
    56'h6c000000027301,  //  771  call sign_deterministically  +1
    56'h7c000000000000,  //  772  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  773  report 7
    56'h6c001000028c81,  //  774  call hashed_message  +1
    56'h6c00000001a501,  //  775  call verify  +1
    56'h7c000000000000,  //  776  halt
    // curve_identify
    56'h58020000000800,  //  777  c1 = count 32
    56'h78000c00000002,  //  778  sha2_begin c1  +2
    56'h50000000020007,  //  779  loaded = load p  +7
    56'h58020000000800,  //  780  c1 = count 32
    56'h0a800000000001,  //  781  r0 = move loaded  +1
    56'h54000000003d47,  //  782  curve_value = store r0  +7
    56'h00000000000001,  //  783  nop  +1
    56'h78000c2000f502,  //  784  sha2_absorb c1, curve_value  +2
    56'h50000000020807,  //  785  loaded = load p_inverse  +7
    56'h58020000000800,  //  786  c1 = count 32
    56'h0a800000000001,  //  787  r0 = move loaded  +1
    56'h54000000003d47,  //  788  curve_value = store r0  +7
    56'h00000000000001,  //  789  nop  +1
    56'h78000c2000f502,  //  790  sha2_absorb c1, curve_value  +2
    56'h50000000021007,  //  791  loaded = load p_r_squared  +7
    56'h58020000000800,  //  792  c1 = count 32
    56'h0a800000000001,  //  793  r0 = move loaded  +1
    56'h54000000003d47,  //  794  curve_value = store r0  +7
    56'h00000000000001,  //  795  nop  +1
    56'h78000c2000f502,  //  796  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  797  loaded = load p_top_bit
    56'h58020000000800,  //  798  c1 = count 32
    56'h0a800000000001,  //  799  r0 = move loaded  +1
    56'h54000000003d47,  //  800  curve_value = store r0  +7
    56'h00000000000001,  //  801  nop  +1
    56'h78000c2000f502,  //  802  sha2_absorb c1, curve_value  +2
    56'h50000000022007,  //  803  loaded = load n  +7
    56'h58020000000800,  //  804  c1 = count 32
    56'h0a800000000001,  //  805  r0 = move loaded  +1
    56'h54000000003d47,  //  806  curve_value = store r0  +7
    56'h00000000000001,  //  807  nop  +1
    56'h78000c2000f502,  //  808  sha2_absorb c1, curve_value  +2
    56'h50000000022807,  //  809  loaded = load n_inverse  +7
    56'h58020000000800,  //  810  c1 = count 32
    56'h0a800000000001,  //  811  r0 = move loaded  +1
    56'h54000000003d47,  //  812  curve_value = store r0  +7
    56'h00000000000001,  //  813  nop  +1
    56'h78000c2000f502,  //  814  sha2_absorb c1, curve_value  +2
    56'h50000000023007,  //  815  loaded = load n_r_squared  +7
    56'h58020000000800,  //  816  c1 = count 32
    56'h0a800000000001,  //  817  r0 = move loaded  +1
    56'h54000000003d47,  //  818  curve_value = store r0  +7
    56'h00000000000001,  //  819  nop  +1
    56'h78000c2000f502,  //  820  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  821  loaded = load n_top_bit
    56'h58020000000800,  //  822  c1 = count 32
    56'h0a800000000001,  //  823  r0 = move loaded  +1
    56'h54000000003d47,  //  824  curve_value = store r0  +7
    56'h00000000000001,  //  825  nop  +1
    56'h78000c2000f502,  //  826  sha2_absorb c1, curve_value  +2
    56'h50000000024007,  //  827  loaded = load a  +7
    56'h58020000000800,  //  828  c1 = count 32
    56'h0a800000000001,  //  829  r0 = move loaded  +1
    56'h54000000003d47,  //  830  curve_value = store r0  +7
    56'h00000000000001   //  831  nop  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[768+i] = Instructions12[56*(63-i)+:56];

  localparam logic [3583:0] Instructions13 = {
    56'h78000c2000f502,  //  832  sha2_absorb c1, curve_value  +2
    56'h50000000024807,  //  833  loaded = load b  +7
    56'h58020000000800,  //  834  c1 = count 32
    56'h0a800000000001,  //  835  r0 = move loaded  +1
    56'h54000000003d47,  //  836  curve_value = store r0  +7
    56'h00000000000001,  //  837  nop  +1
    56'h78000c2000f502,  //  838  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  //  839  loaded = load gx  +7
    56'h58020000000800,  //  840  c1 = count 32
    56'h0a800000000001,  //  841  r0 = move loaded  +1
    56'h54000000003d47,  //  842  curve_value = store r0  +7
    56'h00000000000001,  //  843  nop  +1
    56'h78000c2000f502,  //  844  sha2_absorb c1, curve_value  +2
    56'h50000000025807,  //  845  loaded = load gy  +7
    56'h58020000000800,  //  846  c1 = count 32
    56'h0a800000000001,  //  847  r0 = move loaded  +1
    56'h54000000003d47,  //  848  curve_value = store r0  +7
    56'h00000000000001,  //  849  nop  +1
    56'h78000c2000f502,  //  850  sha2_absorb c1, curve_value  +2
    56'h50000000026007,  //  851  loaded = load n_shortfall  +7
    56'h58020000000800,  //  852  c1 = count 32
    56'h0a800000000001,  //  853  r0 = move loaded  +1
    56'h54000000003d47,  //  854  curve_value = store r0  +7
    56'h00000000000001,  //  855  nop  +1
    56'h78000c2000f502,  //  856  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  857  loaded = load checks_subgroup
    56'h58020000000800,  //  858  c1 = count 32
    56'h0a800000000001,  //  859  r0 = move loaded  +1
    56'h54000000003d47,  //  860  curve_value = store r0  +7
    56'h00000000000001,  //  861  nop  +1
    56'h78000c2000f502,  //  862  sha2_absorb c1, curve_value  +2
    56'h09800000007000,  //  863  r0 = move #0
    56'h58020000000800,  //  864  c1 = count 32
    56'h54000000003f47,  //  865  curve_digest = store r0  +7
    56'h00000000000001,  //  866  nop  +1
    56'h78000ca000fd02,  //  867  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  868  report 20
    56'h50000000003f47,  //  869  loaded = load curve_digest  +7
    56'h00000000000000,  //  870  nop
    56'h0a800000000001,  //  871  r0 = move loaded  +1
    56'h158000000076c1,  //  872  r0 = subtract r0, constant[475]  +1
    56'h38020000000002,  //  873  f1 = test_zero r0  +2
    56'h44020820000300,  //  874  f1 = logic f1, f1, 12
    56'h74000002004040,  //  875  report f1, 257
    56'h50000000003f47,  //  876  loaded = load curve_digest  +7
    56'h00000000000000,  //  877  nop
    56'h0a800000000001,  //  878  r0 = move loaded  +1
    56'h15800000007701,  //  879  r0 = subtract r0, constant[476]  +1
    56'h38020000000002,  //  880  f1 = test_zero r0  +2
    56'h44020820000300,  //  881  f1 = logic f1, f1, 12
    56'h74000002008040,  //  882  report f1, 513
    56'h50000000003f47,  //  883  loaded = load curve_digest  +7
    56'h00000000000000,  //  884  nop
    56'h0a800000000001,  //  885  r0 = move loaded  +1
    56'h15800000007741,  //  886  r0 = subtract r0, constant[477]  +1
    56'h38020000000002,  //  887  f1 = test_zero r0  +2
    56'h44020820000300,  //  888  f1 = logic f1, f1, 12
    56'h7400000200c040,  //  889  report f1, 769
    56'h50000000003f47,  //  890  loaded = load curve_digest  +7
    56'h00000000000000,  //  891  nop
    56'h0a800000000001,  //  892  r0 = move loaded  +1
    56'h15800000007781,  //  893  r0 = subtract r0, constant[478]  +1
    56'h38020000000002,  //  894  f1 = test_zero r0  +2
    56'h44020820000300   //  895  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[832+i] = Instructions13[56*(63-i)+:56];

  localparam logic [3583:0] Instructions14 = {
    56'h74000002018040,  //  896  report f1, 1537
    56'h50000000003f47,  //  897  loaded = load curve_digest  +7
    56'h00000000000000,  //  898  nop
    56'h0a800000000001,  //  899  r0 = move loaded  +1
    56'h158000000077c1,  //  900  r0 = subtract r0, constant[479]  +1
    56'h38020000000002,  //  901  f1 = test_zero r0  +2
    56'h44020820000300,  //  902  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  903  report f1, 1793
    56'h50000000003f47,  //  904  loaded = load curve_digest  +7
    56'h00000000000000,  //  905  nop
    56'h0a800000000001,  //  906  r0 = move loaded  +1
    56'h15800000007801,  //  907  r0 = subtract r0, constant[480]  +1
    56'h38020000000002,  //  908  f1 = test_zero r0  +2
    56'h44020820000300,  //  909  f1 = logic f1, f1, 12
    56'h74000002020040,  //  910  report f1, 2049
    56'h7c000000000000,  //  911  halt
    // entropy_test
    56'h58020000000100,  //  912  c1 = count 4
    56'h78000a40010502,  //  913  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  914  report 1
    56'h7c000000000000,  //  915  halt
    // ecdh_public
    56'h6c001000029141,  //  916  call _multiply_generator  +1
    56'h7c000000000000,  //  917  halt
    // ecdsa_public
    56'h6c001000029141,  //  918  call _multiply_generator  +1
    56'h7c000000000000,  //  919  halt
    // ecdh_generate
    56'h6c000000029401,  //  920  call _generate_on_curve  +1
    56'h7c000000000000,  //  921  halt
    // ecdsa_generate
    56'h6c000000029401,  //  922  call _generate_on_curve  +1
    56'h7c000000000000,  //  923  halt
    // x25519_generate
    56'h09800000007840,  //  924  r0 = move #9
    56'h58020000000100,  //  925  c1 = count 4
    56'h54000000001247,  //  926  operand0 = store r0  +7
    56'h00000000000001,  //  927  nop  +1
    56'h78000a40010502,  //  928  tested_entropy = tested_entropy c1  +2
    56'h58020000000800,  //  929  c1 = count 32
    56'h78000a0001e002,  //  930  key = entropy c1  +2
    56'h6c00000000fc01,  //  931  call exchange  +1
    56'h50000000002a87,  //  932  loaded = load result0  +7
    56'h00000000000000,  //  933  nop
    56'h0a800000000001,  //  934  r0 = move loaded  +1
    56'h54000000004187,  //  935  first_result0 = store r0  +7
    56'h00000000000001,  //  936  nop  +1
    56'h6c00000000fc01,  //  937  call exchange  +1
    56'h50000000002a87,  //  938  loaded = load result0  +7
    56'h00000000000000,  //  939  nop
    56'h0a800000000000,  //  940  r0 = move loaded
    56'h50000000004187,  //  941  loaded = load first_result0  +7
    56'h00000000000000,  //  942  nop
    56'h16800000000001,  //  943  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  944  f1 = test_zero r0  +2
    56'h440208200000c0,  //  945  f1 = logic f1, f1, 3
    56'h74000002000540,  //  946  report f1, 21
    56'h7c000000000000,  //  947  halt
    // ed25519_generate
    56'h58020000000100,  //  948  c1 = count 4
    56'h78000a40010502,  //  949  tested_entropy = tested_entropy c1  +2
    56'h58020000000800,  //  950  c1 = count 32
    56'h78000a0001e002,  //  951  key = entropy c1  +2
    56'h6c000000011341,  //  952  call keygen  +1
    56'h50000000002a87,  //  953  loaded = load result0  +7
    56'h00000000000000,  //  954  nop
    56'h0a800000000001,  //  955  r0 = move loaded  +1
    56'h54000000004187,  //  956  first_result0 = store r0  +7
    56'h00000000000001,  //  957  nop  +1
    56'h6c000000011341,  //  958  call keygen  +1
    56'h50000000002a87   //  959  loaded = load result0  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[896+i] = Instructions14[56*(63-i)+:56];

  localparam logic [3583:0] Instructions15 = {
    56'h00000000000000,  //  960  nop
    56'h0a800000000000,  //  961  r0 = move loaded
    56'h50000000004187,  //  962  loaded = load first_result0  +7
    56'h00000000000000,  //  963  nop
    56'h16800000000001,  //  964  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  965  f1 = test_zero r0  +2
    56'h440208200000c0,  //  966  f1 = logic f1, f1, 3
    56'h74000002000540,  //  967  report f1, 21
    56'h7c000000000000,  //  968  halt
    // abort
    56'h6c00000002a2c1,  //  969  call clear_working_values  +1
    56'h74000000000140,  //  970  report 5
    56'h7c000000000000,  //  971  halt
    // zeroize
    56'h6c00000002a2c1,  //  972  call clear_working_values  +1
    56'h54000000001247,  //  973  operand0 = store r0  +7
    56'h54000000001447,  //  974  operand1 = store r0  +7
    56'h54000000001647,  //  975  operand2 = store r0  +7
    56'h54000000001847,  //  976  operand3 = store r0  +7
    56'h54000000001a48,  //  977  operand4 = store r0  +8
    56'h54000000002a40,  //  978  operand6 = store r0
    56'h54000000001c88,  //  979  operand4 = store r0, 9  +8
    56'h00000000000000,  //  980  nop
    56'h54000000001ec8,  //  981  operand4 = store r0, 18  +8
    56'h00000000000000,  //  982  nop
    56'h54000000002108,  //  983  operand4 = store r0, 27  +8
    56'h00000000000000,  //  984  nop
    56'h54000000002348,  //  985  operand4 = store r0, 36  +8
    56'h00000000000000,  //  986  nop
    56'h54000000002588,  //  987  operand4 = store r0, 45  +8
    56'h00000000000000,  //  988  nop
    56'h540000000027c8,  //  989  operand4 = store r0, 54  +8
    56'h00000000000000,  //  990  nop
    56'h54000000002a00,  //  991  operand4 = store r0, 63
    56'h54000000007807,  //  992  key = store r0  +7
    56'h54000000007a08,  //  993  expanded = store r0  +8
    56'h00000000000000,  //  994  nop
    56'h54000000007c46,  //  995  expanded = store r0, 9  +6
    56'h54000000007e07,  //  996  own_public = store r0  +7
    56'h00000000000001,  //  997  nop  +1
    56'h74000000000180,  //  998  report 6
    56'h7c000000000000,  //  999  halt
    // erase
    56'h09800000007001,  // 1000  r0 = move #0  +1
    56'h54000000007807,  // 1001  key = store r0  +7
    56'h54000000007a08,  // 1002  expanded = store r0  +8
    56'h00000000000000,  // 1003  nop
    56'h54000000007c46,  // 1004  expanded = store r0, 9  +6
    56'h54000000007e07,  // 1005  own_public = store r0  +7
    56'h00000000000001,  // 1006  nop  +1
    56'h7c000000000000,  // 1007  halt
    // exchange
    56'h098000000075c1,  // 1008  r0 = move constant[471]  +1
    56'h2c000000000000,  // 1009  set_modulus r0, r0
    56'h50000000001247,  // 1010  loaded = load operand0  +7
    56'h09800000007040,  // 1011  r0 = move #1
    56'h0a820000000000,  // 1012  r1 = move loaded
    56'h440200000003c0,  // 1013  f1 = logic 15
    56'h15840800007380,  // 1014  r2 = subtract r1, constant[462]
    56'h58020000003e80,  // 1015  c1 = count 250
    56'h34040040000002,  // 1016  f2 = test_negative r2  +2
    56'h08821024000001,  // 1017  r1 = move f2 ? r1 : r2  +1
    56'h8d820800007046,  // 1018  r1 = multiply_folded r1, #1  +6
    56'h19840800007040,  // 1019  r2 = add_modular r1, #1
    56'h1d840800007040,  // 1020  r2 = subtract_modular r1, #1
    56'h90061040000000,  // 1021  r3 = square_folded r2
    56'h90081040000000,  // 1022  r4 = square_folded r2
    56'h08040020000004   // 1023  r2 = move r1  +4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[960+i] = Instructions15[56*(63-i)+:56];

  localparam logic [3583:0] Instructions16 = {
    56'h8d861800007880,  // 1024  r3 = multiply_folded r3, #121666
    56'h1c0a1880000000,  // 1025  r5 = subtract_modular r3, r4
    56'h8d8820000078c0,  // 1026  r4 = multiply_folded r4, #121665
    56'h8c061880000005,  // 1027  r3 = multiply_folded r3, r4  +5
    56'h1c081880000001,  // 1028  r4 = subtract_modular r3, r4  +1
    56'h8c082880000006,  // 1029  r4 = multiply_folded r5, r4  +6
    56'h180a1880000000,  // 1030  r5 = add_modular r3, r4
    56'h400408000f00c0,  // 1031  f2 = test_bit c1, key, 3
    56'h1c0c1880000000,  // 1032  r6 = subtract_modular r3, r4
    56'h180e1000000000,  // 1033  r7 = add_modular r2, r0
    56'h44061020000180,  // 1034  f3 = logic f2, f1, 6
    56'h1c101000000000,  // 1035  r8 = subtract_modular r2, r0
    56'h908a28e6000000,  // 1036  r5 = square_folded f3 ? r7 : r5
    56'h908c3106000001,  // 1037  r6 = square_folded f3 ? r8 : r6  +1
    56'h8c0e38c0000000,  // 1038  r7 = multiply_folded r7, r6
    56'h8c1040a0000002,  // 1039  r8 = multiply_folded r8, r5  +2
    56'h8d942800007880,  // 1040  r10 = multiply_folded r5, #121666
    56'h8d8a30000078c1,  // 1041  r5 = multiply_folded r6, #121665  +1
    56'h1c1228c0000000,  // 1042  r9 = subtract_modular r5, r6
    56'h1c1440e0000001,  // 1043  r10 = subtract_modular r8, r7  +1
    56'h900a5140000000,  // 1044  r5 = square_folded r10
    56'h8c0628c0000000,  // 1045  r3 = multiply_folded r5, r6
    56'h1c0a50a0000000,  // 1046  r5 = subtract_modular r10, r5
    56'h180a40e0000000,  // 1047  r5 = add_modular r8, r7
    56'h8c0848a0000000,  // 1048  r4 = multiply_folded r9, r5
    56'h900428a0000001,  // 1049  r2 = square_folded r5  +1
    56'h8c0008a0000000,  // 1050  r0 = multiply_folded r1, r5
    56'h44021000000300,  // 1051  f1 = logic f2, 12
    56'h60000820010181,  // 1052  loop c1 to 1030  +1
    56'h00000000000002,  // 1053  nop  +2
    56'h08801842000000,  // 1054  r0 = move f1 ? r2 : r3
    56'h08822002000001,  // 1055  r1 = move f1 ? r0 : r4  +1
    56'h18000020000000,  // 1056  r0 = add_modular r0, r1
    56'h1c000020000000,  // 1057  r0 = subtract_modular r0, r1
    56'h90000000000000,  // 1058  r0 = square_folded r0
    56'h90020000000005,  // 1059  r1 = square_folded r0  +5
    56'h8d800000007880,  // 1060  r0 = multiply_folded r0, #121666
    56'h1c040020000000,  // 1061  r2 = subtract_modular r0, r1
    56'h8d8208000078c0,  // 1062  r1 = multiply_folded r1, #121665
    56'h8c000020000005,  // 1063  r0 = multiply_folded r0, r1  +5
    56'h1c020020000001,  // 1064  r1 = subtract_modular r0, r1  +1
    56'h8c021020000006,  // 1065  r1 = multiply_folded r2, r1  +6
    56'h18000020000000,  // 1066  r0 = add_modular r0, r1
    56'h1c000020000000,  // 1067  r0 = subtract_modular r0, r1
    56'h90000000000000,  // 1068  r0 = square_folded r0
    56'h90020000000005,  // 1069  r1 = square_folded r0  +5
    56'h8d820000007880,  // 1070  r1 = multiply_folded r0, #121666
    56'h1c040020000000,  // 1071  r2 = subtract_modular r0, r1
    56'h8d8608000078c0,  // 1072  r3 = multiply_folded r1, #121665
    56'h8c020020000000,  // 1073  r1 = multiply_folded r0, r1
    56'h09800000007040,  // 1074  r0 = move #1
    56'h58020000003f03,  // 1075  c1 = count 252  +3
    56'h1c060860000001,  // 1076  r3 = subtract_modular r1, r3  +1
    56'h8c041060000006,  // 1077  r2 = multiply_folded r2, r3  +6
    56'h18020840000000,  // 1078  r1 = add_modular r1, r2
    56'h1c020840000000,  // 1079  r1 = subtract_modular r1, r2
    56'h90020820000000,  // 1080  r1 = square_folded r1
    56'h90040820000005,  // 1081  r2 = square_folded r1  +5
    56'h8d820800007880,  // 1082  r1 = multiply_folded r1, #121666
    56'h1c060840000000,  // 1083  r3 = subtract_modular r1, r2
    56'h8d8410000078c0,  // 1084  r2 = multiply_folded r2, #121665
    56'h8c020840000005,  // 1085  r1 = multiply_folded r1, r2  +5
    56'h1c040840000001,  // 1086  r2 = subtract_modular r1, r2  +1
    56'h8c041840000006   // 1087  r2 = multiply_folded r3, r2  +6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1024+i] = Instructions16[56*(63-i)+:56];

  localparam logic [3583:0] Instructions17 = {
    56'h30000040000000,  // 1088  divider = divide r0, r2
    56'h00000000000004,  // 1089  nop  +4
    56'h60000860011041,  // 1090  loop c1 to 1089  +1
    56'h00000000000000,  // 1091  nop
    56'h04000000000001,  // 1092  r0 = quotient divider  +1
    56'h8c000800000006,  // 1093  r0 = multiply_folded r1, r0  +6
    56'h08000000000001,  // 1094  r0 = move r0  +1
    56'h54000000002a87,  // 1095  result0 = store r0  +7
    56'h00000000000001,  // 1096  nop  +1
    56'h74000020000040,  // 1097  report 1
    56'h38020000000002,  // 1098  f1 = test_zero r0  +2
    56'h74000022000080,  // 1099  report f1, 2
    56'h70000000000001,  // 1100  return  +1
    // keygen
    56'h58020000001000,  // 1101  c1 = count 64
    56'h78000c00000002,  // 1102  sha2_begin c1  +2
    56'h58020000000800,  // 1103  c1 = count 32
    56'h78000c2001e002,  // 1104  sha2_absorb c1, key  +2
    56'h58020000001000,  // 1105  c1 = count 64
    56'h78000ca001e802,  // 1106  expanded = sha2_finish c1  +2
    56'h6c00100002ca81,  // 1107  call _secret_scalar  +1
    56'h08000000000000,  // 1108  r0 = move r0
    56'h098200000075c1,  // 1109  r1 = move constant[471]  +1
    56'h2c000820000000,  // 1110  set_modulus r1, r1
    56'h08000000000001,  // 1111  r0 = move r0  +1
    56'h6c00080002cf01,  // 1112  call base_multiple  +1
    56'h08000020000000,  // 1113  r0 = move r1
    56'h08020040000000,  // 1114  r1 = move r2
    56'h08040060000001,  // 1115  r2 = move r3  +1
    56'h6c00080002f201,  // 1116  call _publish  +1
    56'h50000000002a87,  // 1117  loaded = load result0  +7
    56'h00000000000000,  // 1118  nop
    56'h0a800000000001,  // 1119  r0 = move loaded  +1
    56'h54000000007e07,  // 1120  own_public = store r0  +7
    56'h00000000000001,  // 1121  nop  +1
    56'h74000220000040,  // 1122  report 1
    56'h70000000000001,  // 1123  return  +1
    // _sign
    56'h6c00080002f6c1,  // 1124  call _nonce  +1
    56'h08080000000000,  // 1125  r4 = move r0
    56'h098000000075c1,  // 1126  r0 = move constant[471]  +1
    56'h2c000000000000,  // 1127  set_modulus r0, r0
    56'h08000080000001,  // 1128  r0 = move r4  +1
    56'h6c00080002cf01,  // 1129  call base_multiple  +1
    56'h08000020000000,  // 1130  r0 = move r1
    56'h08020040000000,  // 1131  r1 = move r2
    56'h08040060000001,  // 1132  r2 = move r3  +1
    56'h6c00080002f201,  // 1133  call _publish  +1
    56'h08020080000001,  // 1134  r1 = move r4  +1
    56'h6c00080002fa01,  // 1135  call _respond  +1
    56'h70000000000001,  // 1136  return  +1
    // prepare
    56'h50000000001840,  // 1137  loaded = load operand3
    56'h09800000007900,  // 1138  r0 = move #255
    56'h09800000007040,  // 1139  r0 = move #1
    56'h16820000000000,  // 1140  r1 = subtract r0, loaded
    56'h50000000001880,  // 1141  loaded = load operand3, 1
    56'h34020020000000,  // 1142  f1 = test_negative r1
    56'h16800000000001,  // 1143  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1144  f2 = test_negative r0  +2
    56'h44020840000380,  // 1145  f1 = logic f1, f2, 14
    56'h68000002011f41,  // 1146  skip to 1149 unless f1  +1
    56'h74000000000200,  // 1147  report 8
    56'h7c000000000000,  // 1148  halt
    56'h09800000007940,  // 1149  r0 = move constant[485]
    56'h09820000007000,  // 1150  r1 = move #0
    56'h54000000004387   // 1151  label = store r0  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1088+i] = Instructions17[56*(63-i)+:56];

  localparam logic [3583:0] Instructions18 = {
    56'h50000000001841,  // 1152  loaded = load operand3  +1
    56'h09800000007040,  // 1153  r0 = move #1
    56'h0a840000000000,  // 1154  r2 = move loaded
    56'h40020000031000,  // 1155  f1 = test_bit operand3, 32
    56'h38040040000002,  // 1156  f2 = test_zero r2  +2
    56'h54800024004580,  // 1157  has_prefix = store f2 ? r1 : r0
    56'h00000000000001,  // 1158  nop  +1
    56'h680000020126c1,  // 1159  skip to 1179 unless f1  +1
    56'h58020000001000,  // 1160  c1 = count 64
    56'h78000c00000002,  // 1161  sha2_begin c1  +2
    56'h78000000000002,  // 1162  receive  +2
    56'h50000000000200,  // 1163  loaded = load chunk_length
    56'h09800000007981,  // 1164  r0 = move #256  +1
    56'h16800000000001,  // 1165  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1166  f1 = test_negative r0  +2
    56'h68000002012481,  // 1167  skip to 1170 unless f1  +1
    56'h74000000000200,  // 1168  report 8
    56'h7c000000000000,  // 1169  halt
    56'h40020000004200,  // 1170  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1171  loaded = load chunk_length
    56'h00000000000000,  // 1172  nop
    56'h440208200000c0,  // 1173  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1174  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 1175  sha2_absorb c1, chunk0  +2
    56'h68000002012281,  // 1176  skip to 1162 unless f1  +1
    56'h58020000001000,  // 1177  c1 = count 64
    56'h78000ca0011702,  // 1178  prehash = sha2_finish c1  +2
    56'h70001000000001,  // 1179  return  +1
    // begin_hash
    56'h58020000001000,  // 1180  c1 = count 64
    56'h78000c00000002,  // 1181  sha2_begin c1  +2
    56'h4002000008b002,  // 1182  f1 = test_bit has_prefix  +2
    56'h68000002012a81,  // 1183  skip to 1194 unless f1  +1
    56'h58020000000800,  // 1184  c1 = count 32
    56'h78000c20010e02,  // 1185  sha2_absorb c1, label  +2
    56'h58020000000040,  // 1186  c1 = count 1
    56'h78000c20006202,  // 1187  sha2_absorb c1, operand3, 4  +2
    56'h58020000000040,  // 1188  c1 = count 1
    56'h78000c20006102,  // 1189  sha2_absorb c1, operand3  +2
    56'h50000000001840,  // 1190  loaded = load operand3
    56'h00000000000000,  // 1191  nop
    56'h5e820000003fc2,  // 1192  c1 = count_from loaded, 255  +2
    56'h78000c20006902,  // 1193  sha2_absorb c1, operand4  +2
    56'h70001000000001,  // 1194  return  +1
    // _hash_message
    56'h40020000031002,  // 1195  f1 = test_bit operand3, 32  +2
    56'h68000002012bc1,  // 1196  skip to 1199 unless f1  +1
    56'h58020000001000,  // 1197  c1 = count 64
    56'h78000c20011702,  // 1198  sha2_absorb c1, prehash  +2
    56'h40020000031002,  // 1199  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 1200  f1 = logic f1, f1, 3
    56'h68000002013041,  // 1201  skip to 1217 unless f1  +1
    56'h78000000000002,  // 1202  receive  +2
    56'h50000000000200,  // 1203  loaded = load chunk_length
    56'h09800000007981,  // 1204  r0 = move #256  +1
    56'h16800000000001,  // 1205  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1206  f1 = test_negative r0  +2
    56'h68000002012e81,  // 1207  skip to 1210 unless f1  +1
    56'h74000000000200,  // 1208  report 8
    56'h7c000000000000,  // 1209  halt
    56'h40020000004200,  // 1210  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1211  loaded = load chunk_length
    56'h00000000000000,  // 1212  nop
    56'h440208200000c0,  // 1213  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1214  c1 = count_from loaded, 256  +2
    56'h78000c20000902   // 1215  sha2_absorb c1, chunk0  +2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1152+i] = Instructions18[56*(63-i)+:56];

  localparam logic [3583:0] Instructions19 = {
    56'h68000002012c81,  // 1216  skip to 1202 unless f1  +1
    56'h6c001000030c81,  // 1217  call _hash_to_scalar  +1
    56'h08000000000001,  // 1218  r0 = move r0  +1
    56'h70002000000001,  // 1219  return  +1
    // doubled
    56'h90033ce0000000,  // 1220  r1 = square_folded r39
    56'h90054d20000000,  // 1221  r2 = square_folded r41
    56'h90074500000000,  // 1222  r3 = square_folded r40
    56'h18033ce0000001,  // 1223  r1 = add_modular r39, r39  +1
    56'h8c060d20000002,  // 1224  r3 = multiply_folded r1, r41  +2
    56'h18020840000000,  // 1225  r1 = add_modular r1, r2
    56'h1c040840000001,  // 1226  r2 = subtract_modular r1, r2  +1
    56'h18081860000000,  // 1227  r4 = add_modular r3, r3
    56'h8c440840000000,  // 1228  r34 = multiply_folded r1, r2
    56'h1c040880000000,  // 1229  r2 = subtract_modular r1, r4
    56'h8c481840000000,  // 1230  r36 = multiply_folded r3, r2
    56'h8c421840000000,  // 1231  r33 = multiply_folded r3, r2
    56'h8c461020000006,  // 1232  r35 = multiply_folded r2, r1  +6
    56'h70000000000001,  // 1233  return  +1
    // _sum
    56'h8d8fa000007600,  // 1234  r7 = multiply_folded r52, constant[472]
    56'h8c0f2e20000000,  // 1235  r7 = multiply_folded r37, r49
    56'h8c1f7640000000,  // 1236  r15 = multiply_folded r46, r50
    56'h8c2f2e40000000,  // 1237  r23 = multiply_folded r37, r50
    56'h8c3f7620000000,  // 1238  r31 = multiply_folded r46, r49
    56'h8c3f7e60000001,  // 1239  r31 = multiply_folded r47, r51  +1
    56'h8c0f80e0000003,  // 1240  r7 = multiply_folded r48, r7  +3
    56'h182ebbe0000001,  // 1241  r23 = add_modular r23, r31  +1
    56'h1c4a78e0000000,  // 1242  r37 = subtract_modular r15, r7
    56'h180ef8e0000000,  // 1243  r7 = add_modular r31, r7
    56'h1c1ef8e0000000,  // 1244  r15 = subtract_modular r31, r7
    56'h8c0eb8e0000000,  // 1245  r7 = multiply_folded r23, r7
    56'h8c1e7ca0000000,  // 1246  r15 = multiply_folded r15, r37
    56'h8c2e39e0000000,  // 1247  r23 = multiply_folded r7, r15
    56'h8c3ebca0000006,  // 1248  r31 = multiply_folded r23, r37  +6
    56'h70000000000001,  // 1249  return  +1
    // point_mul
    56'h50000000007807,  // 1250  loaded = load key  +7
    56'h00000000000000,  // 1251  nop
    56'h0a800000000000,  // 1252  r0 = move loaded
    56'h50000000022007,  // 1253  loaded = load n  +7
    56'h00000000000000,  // 1254  nop
    56'h16820000000001,  // 1255  r1 = subtract r0, loaded  +1
    56'h34020020000002,  // 1256  f1 = test_negative r1  +2
    56'h44020820000300,  // 1257  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1258  f1 = logic f1, f1, 3
    56'h68000002013b81,  // 1259  skip to 1262 unless f1  +1
    56'h740000000001c0,  // 1260  report 7
    56'h7c000000000000,  // 1261  halt
    56'h6c001800030dc1,  // 1262  call _one_if_p_folds  +1
    56'h540000400049c0,  // 1263  folds = store r2
    56'h08320000000000,  // 1264  r25 = move r0
    56'h08340000000000,  // 1265  r26 = move r0
    56'h40020000093802,  // 1266  f1 = test_bit folds  +2
    56'h68000002014041,  // 1267  skip to 1281 unless f1  +1
    56'h6c001800031141,  // 1268  call _modulo_p  +1
    56'h08200200000000,  // 1269  r16 = move r16
    56'h08220220000000,  // 1270  r17 = move r17
    56'h08280200000001,  // 1271  r20 = move r16  +1
    56'h6c002000031301,  // 1272  call given_point  +1
    56'h08360240000000,  // 1273  r27 = move r18
    56'h08380260000000,  // 1274  r28 = move r19
    56'h083a0200000000,  // 1275  r29 = move r16
    56'h083c0220000000,  // 1276  r30 = move r17
    56'h08080000000001,  // 1277  r4 = move r0  +1
    56'h6c0020000322c1,  // 1278  call multiple  +1
    56'h08320040000000   // 1279  r25 = move r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1216+i] = Instructions19[56*(63-i)+:56];

  localparam logic [3583:0] Instructions20 = {
    56'h08340060000001,  // 1280  r26 = move r3  +1
    56'h40020000093800,  // 1281  f1 = test_bit folds
    56'h08300320000000,  // 1282  r24 = move r25
    56'h08320340000000,  // 1283  r25 = move r26
    56'h440208200000c0,  // 1284  f1 = logic f1, f1, 3
    56'h68000002014541,  // 1285  skip to 1301 unless f1  +1
    56'h6c001800032b41,  // 1286  call _modulo_p  +1
    56'h080600a0000000,  // 1287  r3 = move r5
    56'h080a00c0000000,  // 1288  r5 = move r6
    56'h08120060000001,  // 1289  r9 = move r3  +1
    56'h6c002000032ec1,  // 1290  call given_point  +1
    56'h080e0020000000,  // 1291  r7 = move r1
    56'h08340040000000,  // 1292  r26 = move r2
    56'h08360060000000,  // 1293  r27 = move r3
    56'h083800a0000000,  // 1294  r28 = move r5
    56'h08080000000001,  // 1295  r4 = move r0  +1
    56'h6c002000033e81,  // 1296  call multiple  +1
    56'h08020040000000,  // 1297  r1 = move r2
    56'h08020060000000,  // 1298  r1 = move r3
    56'h25b00800007040,  // 1299  r24 = multiply_short r1, #1
    56'h25b2080000704d,  // 1300  r25 = multiply_short r1, #1  +13
    56'h08020300000000,  // 1301  r1 = move r24
    56'h08040320000000,  // 1302  r2 = move r25
    56'h54000020002a87,  // 1303  result0 = store r1  +7
    56'h54000040002c87,  // 1304  result1 = store r2  +7
    56'h38020000000002,  // 1305  f1 = test_zero r0  +2
    56'h44020820000300,  // 1306  f1 = logic f1, f1, 12
    56'h440408200000c0,  // 1307  f2 = logic f1, f1, 3
    56'h74000064000040,  // 1308  report f2, 1
    56'h74000002000280,  // 1309  report f1, 10
    56'h70000800000001,  // 1310  return  +1
    // given_digest
    56'h50000000002240,  // 1311  loaded = load operand5
    56'h00000000000000,  // 1312  nop
    56'h0a800000000001,  // 1313  r0 = move loaded  +1
    56'h158000000079c1,  // 1314  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 1315  f1 = test_zero r0  +2
    56'h440208200000c0,  // 1316  f1 = logic f1, f1, 3
    56'h68000002014ac1,  // 1317  skip to 1323 unless f1  +1
    56'h6c000800034701,  // 1318  call _digest_misfits  +1
    56'h44020800000300,  // 1319  f1 = logic f1, 12
    56'h68000002014ac1,  // 1320  skip to 1323 unless f1  +1
    56'h74000000000200,  // 1321  report 8
    56'h7c000000000000,  // 1322  halt
    56'h70000000000001,  // 1323  return  +1
    // sign
    56'h58020000000800,  // 1324  c1 = count 32
    56'h78000a0000cd02,  // 1325  noise = entropy c1  +2
    56'h58020000001000,  // 1326  c1 = count 64
    56'h78000c00000002,  // 1327  sha2_begin c1  +2
    56'h58020000000800,  // 1328  c1 = count 32
    56'h78000c2000cd02,  // 1329  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 1330  c1 = count 32
    56'h78000c2001e002,  // 1331  sha2_absorb c1, key  +2
    56'h58020000000100,  // 1332  c1 = count 4
    56'h78000c20008902,  // 1333  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 1334  c1 = count 32
    56'h78000c20006902,  // 1335  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 1336  loaded = load n  +7
    56'h58020000000800,  // 1337  c1 = count 32
    56'h0a800000000001,  // 1338  r0 = move loaded  +1
    56'h54000000003d47,  // 1339  curve_value = store r0  +7
    56'h00000000000001,  // 1340  nop  +1
    56'h78000c2000f502,  // 1341  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 1342  loaded = load gx  +7
    56'h58020000000800   // 1343  c1 = count 32
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1280+i] = Instructions20[56*(63-i)+:56];

  localparam logic [3583:0] Instructions21 = {
    56'h0a800000000001,  // 1344  r0 = move loaded  +1
    56'h54000000003d47,  // 1345  curve_value = store r0  +7
    56'h00000000000001,  // 1346  nop  +1
    56'h78000c2000f502,  // 1347  sha2_absorb c1, curve_value  +2
    56'h58020000000a00,  // 1348  c1 = count 40
    56'h78000ca0012802,  // 1349  drawn_nonce = sha2_finish c1  +2
    56'h09800000007000,  // 1350  r0 = move #0
    56'h09820000007041,  // 1351  r1 = move #1  +1
    56'h6c001000034fc1,  // 1352  call modulo_n  +1
    56'h94040020000001,  // 1353  r2 = negate_modular r1  +1
    56'h2c001000000000,  // 1354  set_modulus r2, r0
    56'h50000000023800,  // 1355  loaded = load n_top_bit
    56'h09840000007a00,  // 1356  r2 = move #63
    56'h0a860000000001,  // 1357  r3 = move loaded  +1
    56'h11861800007a40,  // 1358  r3 = add r3, #64
    56'h15881800007901,  // 1359  r4 = subtract r3, #255  +1
    56'h38020080000000,  // 1360  f1 = test_zero r4
    56'h50000000004a87,  // 1361  loaded = load drawn_nonce, 2  +7
    56'h5c821842004fc0,  // 1362  c1 = count_from f1 ? r2 : r3, 319
    56'h0a840000000001,  // 1363  r2 = move loaded  +1
    56'h08840042000001,  // 1364  r2 = move f1 ? r2 : r0  +1
    56'h18081000000001,  // 1365  r4 = add_modular r2, r0  +1
    56'h40020800094000,  // 1366  f1 = test_bit c1, drawn_nonce
    56'h18042080000001,  // 1367  r2 = add_modular r4, r4  +1
    56'h08860022000001,  // 1368  r3 = move f1 ? r1 : r0  +1
    56'h18081060000000,  // 1369  r4 = add_modular r2, r3
    56'h60000820015581,  // 1370  loop c1 to 1366  +1
    56'h6c001000034fc1,  // 1371  call modulo_n  +1
    56'h18022020000001,  // 1372  r1 = add_modular r4, r1  +1
    56'h6c000800015b81,  // 1373  call _sign  +1
    56'h44020800000300,  // 1374  f1 = logic f1, 12
    56'h440208200000c0,  // 1375  f1 = logic f1, f1, 3
    56'h74000002000380,  // 1376  report f1, 14
    56'h70000000000001,  // 1377  return  +1
    // _require_scalar
    56'h50000000022007,  // 1378  loaded = load n  +7
    56'h38020000000000,  // 1379  f1 = test_zero r0
    56'h16800000000001,  // 1380  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1381  f2 = test_negative r0
    56'h440208200000c1,  // 1382  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1383  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1384  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1385  f1 = logic f1, f1, 3
    56'h68000002015b41,  // 1386  skip to 1389 unless f1  +1
    56'h740000000001c0,  // 1387  report 7
    56'h7c000000000000,  // 1388  halt
    56'h70001000000001,  // 1389  return  +1
    // _sign
    56'h50000000007807,  // 1390  loaded = load key  +7
    56'h00000000000000,  // 1391  nop
    56'h0abe0000000001,  // 1392  r31 = move loaded  +1
    56'h080003e0000001,  // 1393  r0 = move r31  +1
    56'h6c001000015881,  // 1394  call _require_scalar  +1
    56'h6c001000035341,  // 1395  call identify  +1
    56'h44020800000300,  // 1396  f1 = logic f1, 12
    56'h44041000000300,  // 1397  f2 = logic f2, 12
    56'h08000020000001,  // 1398  r0 = move r1  +1
    56'h680000020191c1,  // 1399  skip to 1607 unless f1  +1
    56'h48001000000300,  // 1400  index = start_index f2, 12
    56'h0a040000007200,  // 1401  r2 = move constant[456 + index]
    56'h48001000000300,  // 1402  index = start_index f2, 12
    56'h0a060000007281,  // 1403  r3 = move constant[458 + index]  +1
    56'h2c001860000000,  // 1404  set_modulus r3, r3
    56'h18040840000001,  // 1405  r2 = add_modular r1, r2  +1
    56'h54000040004c87,  // 1406  comb_digits = store r2  +7
    56'h00000000000001   // 1407  nop  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1344+i] = Instructions21[56*(63-i)+:56];

  localparam logic [3583:0] Instructions22 = {
    56'h6c001800031141,  // 1408  call _modulo_p  +1
    56'h08040200000000,  // 1409  r2 = move r16
    56'h08060220000000,  // 1410  r3 = move r17
    56'h48001000000300,  // 1411  index = start_index f2, 12
    56'h0a080000007300,  // 1412  r4 = move constant[460 + index]
    56'h440600000003c0,  // 1413  f3 = logic 15
    56'h580400000003c0,  // 1414  c2 = count 15
    56'h080a0040000000,  // 1415  r5 = move r2
    56'h080c0040000000,  // 1416  r6 = move r2
    56'h080e0040000000,  // 1417  r7 = move r2
    56'h08100040000000,  // 1418  r8 = move r2
    56'h08120040000000,  // 1419  r9 = move r2
    56'h08140040000001,  // 1420  r10 = move r2  +1
    56'h8c1630e0000000,  // 1421  r11 = multiply_folded r6, r7
    56'h901830c0000000,  // 1422  r12 = square_folded r6
    56'h901a28a0000000,  // 1423  r13 = square_folded r5
    56'h4008100009c800,  // 1424  f4 = test_bit c2, comb_digits, 224
    56'h400a100009cc00,  // 1425  f5 = test_bit c2, comb_digits, 240
    56'h48001000000300,  // 1426  index = start_index f2, 12
    56'h400c100009c400,  // 1427  f6 = test_bit c2, comb_digits, 208
    56'h90245960000000,  // 1428  r18 = square_folded r11
    56'h90266180000000,  // 1429  r19 = square_folded r12
    56'h181c28a0000000,  // 1430  r14 = add_modular r5, r5
    56'h181e6900000000,  // 1431  r15 = add_modular r13, r8
    56'h8c287180000000,  // 1432  r20 = multiply_folded r14, r12
    56'h4008100009c000,  // 1433  f4 = test_bit c2, comb_digits, 192
    56'h4c0020a0000240,  // 1434  index = extend_index f4, f5, 9
    56'h4c0030a0000240,  // 1435  index = extend_index f6, f5, 9
    56'h181a69a0000000,  // 1436  r13 = add_modular r13, r13
    56'h8c184260000000,  // 1437  r12 = multiply_folded r8, r19
    56'h4c0020a0000240,  // 1438  index = extend_index f4, f5, 9
    56'h0a1c0000001800,  // 1439  r14 = move constant[96 + index]
    56'h182a70a0000000,  // 1440  r21 = add_modular r14, r5
    56'h8c1e7240000000,  // 1441  r15 = multiply_folded r14, r18
    56'h8c1aa980000000,  // 1442  r13 = multiply_folded r21, r12
    56'h181a69e0000000,  // 1443  r13 = add_modular r13, r15
    56'h400c100009b400,  // 1444  f6 = test_bit c2, comb_digits, 144
    56'h902e69a0000000,  // 1445  r23 = square_folded r13
    56'h400e100009b800,  // 1446  f7 = test_bit c2, comb_digits, 160
    56'h4008100009bc00,  // 1447  f4 = test_bit c2, comb_digits, 176
    56'h182a69a0000000,  // 1448  r21 = add_modular r13, r13
    56'h0a2c0000001c00,  // 1449  r22 = move constant[112 + index]
    56'h48001000000300,  // 1450  index = start_index f2, 12
    56'h942802c0000000,  // 1451  r20 = negate_modular r22
    56'h1c28ba80000000,  // 1452  r20 = subtract_modular r23, r20
    56'h08aca2ca000000,  // 1453  r22 = move f5 ? r22 : r20
    56'h1c1a7a80000000,  // 1454  r13 = subtract_modular r15, r20
    56'h1c1a6ae0000000,  // 1455  r13 = subtract_modular r13, r23
    56'h182e69a0000000,  // 1456  r23 = add_modular r13, r13
    56'h8c16b160000000,  // 1457  r11 = multiply_folded r22, r11
    56'h8c165ae0000000,  // 1458  r11 = multiply_folded r11, r23
    56'h400a100009b000,  // 1459  f5 = test_bit c2, comb_digits, 128
    56'h901abae0000000,  // 1460  r13 = square_folded r23
    56'h8c1ea9a0000000,  // 1461  r15 = multiply_folded r21, r13
    56'h4c003880000240,  // 1462  index = extend_index f7, f4, 9
    56'h4c003080000240,  // 1463  index = extend_index f6, f4, 9
    56'h8c265a40000000,  // 1464  r19 = multiply_folded r11, r18
    56'h4c002880000240,  // 1465  index = extend_index f5, f4, 9
    56'h400c100009a400,  // 1466  f6 = test_bit c2, comb_digits, 80
    56'h181e7a80000000,  // 1467  r15 = add_modular r15, r20
    56'h1c247a60000000,  // 1468  r18 = subtract_modular r15, r19
    56'h8c1e79a0000000,  // 1469  r15 = multiply_folded r15, r13
    56'h902869a0000000,  // 1470  r20 = square_folded r13
    56'h8c2492e0000000   // 1471  r18 = multiply_folded r18, r23
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1408+i] = Instructions22[56*(63-i)+:56];

  localparam logic [3583:0] Instructions23 = {
    56'h08965846000000,  // 1472  r11 = move f3 ? r2 : r11
    56'h181e7a80000000,  // 1473  r15 = add_modular r15, r20
    56'h90245960000000,  // 1474  r18 = square_folded r11
    56'h8c2679a0000000,  // 1475  r19 = multiply_folded r15, r13
    56'h400e100009a000,  // 1476  f7 = test_bit c2, comb_digits, 64
    56'h1c1a9a40000000,  // 1477  r13 = subtract_modular r19, r18
    56'h8c2a91a0000000,  // 1478  r21 = multiply_folded r18, r13
    56'h902e69a0000000,  // 1479  r23 = square_folded r13
    56'h4010100009a800,  // 1480  f8 = test_bit c2, comb_digits, 96
    56'h0a1a0000002000,  // 1481  r13 = move constant[128 + index]
    56'h181a69a0000000,  // 1482  r13 = add_modular r13, r13
    56'h8c1c6a40000000,  // 1483  r14 = multiply_folded r13, r18
    56'h400a100009ac00,  // 1484  f5 = test_bit c2, comb_digits, 112
    56'h0a1e0000002400,  // 1485  r15 = move constant[144 + index]
    56'h1c30b9e0000000,  // 1486  r24 = subtract_modular r23, r15
    56'h943201e0000000,  // 1487  r25 = negate_modular r15
    56'h48001000000300,  // 1488  index = start_index f2, 12
    56'h089ec1c6000000,  // 1489  r15 = move f3 ? r14 : r24
    56'h08b0c9e8000000,  // 1490  r24 = move f4 ? r15 : r25
    56'h1c3071e0000000,  // 1491  r24 = subtract_modular r14, r15
    56'h8c1cc160000000,  // 1492  r14 = multiply_folded r24, r11
    56'h1826c300000000,  // 1493  r19 = add_modular r24, r24
    56'h1c169ae0000000,  // 1494  r11 = subtract_modular r19, r23
    56'h8c165a60000000,  // 1495  r11 = multiply_folded r11, r19
    56'h4c0040a0000240,  // 1496  index = extend_index f8, f5, 9
    56'h901a9a60000000,  // 1497  r13 = square_folded r19
    56'h181c71e0000000,  // 1498  r14 = add_modular r14, r15
    56'h8c247240000000,  // 1499  r18 = multiply_folded r14, r18
    56'h8c1c6960000000,  // 1500  r14 = multiply_folded r13, r11
    56'h4c0030a0000240,  // 1501  index = extend_index f6, f5, 9
    56'h901c5960000000,  // 1502  r14 = square_folded r11
    56'h4c0038a0000240,  // 1503  index = extend_index f7, f5, 9
    56'h8c1e71a0000000,  // 1504  r15 = multiply_folded r14, r13
    56'h40081000099800,  // 1505  f4 = test_bit c2, comb_digits, 32
    56'h181e71e0000000,  // 1506  r15 = add_modular r14, r15
    56'h400c1000099000,  // 1507  f6 = test_bit c2, comb_digits
    56'h1c1e72a0000000,  // 1508  r15 = subtract_modular r14, r21
    56'h8c2479a0000000,  // 1509  r18 = multiply_folded r15, r13
    56'h08aa7ac6000000,  // 1510  r21 = move f3 ? r22 : r15
    56'h0a240000002c00,  // 1511  r18 = move constant[176 + index]
    56'h1c2c92a0000000,  // 1512  r22 = subtract_modular r18, r21
    56'h942e0240000000,  // 1513  r23 = negate_modular r18
    56'h9026b2c0000000,  // 1514  r19 = square_folded r22
    56'h08a6ba4a000000,  // 1515  r19 = move f5 ? r18 : r23
    56'h8c24aa60000000,  // 1516  r18 = multiply_folded r21, r19
    56'h0a260000002800,  // 1517  r19 = move constant[160 + index]
    56'h8c249960000000,  // 1518  r18 = multiply_folded r19, r11
    56'h8c1e99c0000000,  // 1519  r15 = multiply_folded r19, r14
    56'h182ab2c0000000,  // 1520  r21 = add_modular r22, r22
    56'h400a1000099c00,  // 1521  f5 = test_bit c2, comb_digits, 48
    56'h1c249260000000,  // 1522  r18 = subtract_modular r18, r19
    56'h8c2691a0000000,  // 1523  r19 = multiply_folded r18, r13
    56'h8c24aa40000000,  // 1524  r18 = multiply_folded r21, r18
    56'h1c1c99e0000000,  // 1525  r14 = subtract_modular r19, r15
    56'h8c1691c0000000,  // 1526  r11 = multiply_folded r18, r14
    56'h1c2479c0000000,  // 1527  r18 = subtract_modular r15, r14
    56'h400e1000099400,  // 1528  f7 = test_bit c2, comb_digits, 16
    56'h48001000000300,  // 1529  index = start_index f2, 12
    56'h182a9240000000,  // 1530  r21 = add_modular r18, r18
    56'h4c0020a0000240,  // 1531  index = extend_index f4, f5, 9
    56'h8c165aa0000000,  // 1532  r11 = multiply_folded r11, r21
    56'h1c249260000000,  // 1533  r18 = subtract_modular r18, r19
    56'h901caaa0000000,  // 1534  r14 = square_folded r21
    56'h181e79c0000000   // 1535  r15 = add_modular r15, r14
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1472+i] = Instructions23[56*(63-i)+:56];

  localparam logic [3583:0] Instructions24 = {
    56'h8c2692a0000000,  // 1536  r19 = multiply_folded r18, r21
    56'h4c0038a0000240,  // 1537  index = extend_index f7, f5, 9
    56'h1c245a40000000,  // 1538  r18 = subtract_modular r11, r18
    56'h901e5960000000,  // 1539  r15 = square_folded r11
    56'h182679c0000000,  // 1540  r19 = add_modular r15, r14
    56'h90289240000000,  // 1541  r20 = square_folded r18
    56'h8c2a99c0000000,  // 1542  r21 = multiply_folded r19, r14
    56'h4c0030a0000240,  // 1543  index = extend_index f6, f5, 9
    56'h8c2679c0000000,  // 1544  r19 = multiply_folded r15, r14
    56'h0a180000003400,  // 1545  r12 = move constant[208 + index]
    56'h8c186280000001,  // 1546  r12 = multiply_folded r12, r20  +1
    56'h0a120000003000,  // 1547  r9 = move constant[192 + index]
    56'h8c2699c0000000,  // 1548  r19 = multiply_folded r19, r14
    56'h942c0180000000,  // 1549  r22 = negate_modular r12
    56'h8c2849e0000000,  // 1550  r20 = multiply_folded r9, r15
    56'h0894b18a000000,  // 1551  r10 = move f5 ? r12 : r22
    56'h18249240000000,  // 1552  r18 = add_modular r18, r18
    56'h8c245160000000,  // 1553  r18 = multiply_folded r10, r11
    56'h1c1aa260000000,  // 1554  r13 = subtract_modular r20, r19
    56'h902469a0000000,  // 1555  r18 = square_folded r13
    56'h1c2aaa80000000,  // 1556  r21 = subtract_modular r21, r20
    56'h1c24a1a0000000,  // 1557  r18 = subtract_modular r20, r13
    56'h8c1892a0000000,  // 1558  r12 = multiply_folded r18, r21
    56'h181e9240000000,  // 1559  r15 = add_modular r18, r18
    56'h8c1c91e0000000,  // 1560  r14 = multiply_folded r18, r15
    56'h901879e0000000,  // 1561  r12 = square_folded r15
    56'h1828a1a0000001,  // 1562  r20 = add_modular r20, r13  +1
    56'h089c6086000000,  // 1563  r14 = move f3 ? r4 : r12
    56'h902471c0000000,  // 1564  r18 = square_folded r14
    56'h8c1a7240000000,  // 1565  r13 = multiply_folded r14, r18
    56'h1c1a6260000000,  // 1566  r13 = subtract_modular r12, r19
    56'h181ca1a0000000,  // 1567  r14 = add_modular r20, r13
    56'h1c1c71a0000000,  // 1568  r14 = subtract_modular r14, r13
    56'h8c267180000000,  // 1569  r19 = multiply_folded r14, r12
    56'h901a71c0000000,  // 1570  r13 = square_folded r14
    56'h8c2469e0000001,  // 1571  r18 = multiply_folded r13, r15  +1
    56'h181c71c0000000,  // 1572  r14 = add_modular r14, r14
    56'h8c16a180000000,  // 1573  r11 = multiply_folded r20, r12
    56'h90186180000000,  // 1574  r12 = square_folded r12
    56'h8c166a40000000,  // 1575  r11 = multiply_folded r13, r18
    56'h1c1899a0000000,  // 1576  r12 = subtract_modular r19, r13
    56'h8c1a9180000000,  // 1577  r13 = multiply_folded r18, r12
    56'h8c167180000000,  // 1578  r11 = multiply_folded r14, r12
    56'h8c0e59e0000001,  // 1579  r7 = multiply_folded r11, r15  +1
    56'h1c0a6960000001,  // 1580  r5 = subtract_modular r13, r11  +1
    56'h44060000000000,  // 1581  f3 = logic
    56'h8c105980000000,  // 1582  r8 = multiply_folded r11, r12
    56'h1c0c59a0000000,  // 1583  r6 = subtract_modular r11, r13
    56'h60001020016341,  // 1584  loop c2 to 1421  +1
    56'h00000000000002,  // 1585  nop  +2
    56'h90064920000000,  // 1586  r3 = square_folded r9
    56'h90105140000000,  // 1587  r8 = square_folded r10
    56'h180c4920000000,  // 1588  r6 = add_modular r9, r9
    56'h380400e0000000,  // 1589  f2 = test_zero r7
    56'h8c065040000000,  // 1590  r3 = multiply_folded r10, r2
    56'h5c040060003fc1,  // 1591  c2 = count_from r3, 255  +1
    56'h18061860000000,  // 1592  r3 = add_modular r3, r3
    56'h18081880000000,  // 1593  r4 = add_modular r3, r4
    56'h8c043100000000,  // 1594  r2 = multiply_folded r6, r8
    56'h18061880000000,  // 1595  r3 = add_modular r3, r4
    56'h08863864000000,  // 1596  r3 = move f2 ? r3 : r7
    56'h90061860000000,  // 1597  r3 = square_folded r3
    56'h30001060000005,  // 1598  divider = divide r2, r3  +5
    56'h1c041840000001   // 1599  r2 = subtract_modular r3, r2  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1536+i] = Instructions24[56*(63-i)+:56];

  localparam logic [3583:0] Instructions25 = {
    56'h00000000000004,  // 1600  nop  +4
    56'h60001060019001,  // 1601  loop c2 to 1600  +1
    56'h00000000000000,  // 1602  nop
    56'h04040000000000,  // 1603  r2 = quotient divider
    56'h08842844000000,  // 1604  r2 = move f2 ? r2 : r5
    56'h90061040000006,  // 1605  r3 = square_folded r2  +6
    56'h8c001060000006,  // 1606  r0 = multiply_folded r2, r3  +6
    56'h440208200000c0,  // 1607  f1 = logic f1, f1, 3
    56'h08400000000001,  // 1608  r32 = move r0  +1
    56'h68000002019bc1,  // 1609  skip to 1647 unless f1  +1
    56'h6c001800030dc1,  // 1610  call _one_if_p_folds  +1
    56'h540000400049c0,  // 1611  folds = store r2
    56'h08000400000001,  // 1612  r0 = move r32  +1
    56'h40020000093802,  // 1613  f1 = test_bit folds  +2
    56'h68000002019701,  // 1614  skip to 1628 unless f1  +1
    56'h6c001800031141,  // 1615  call _modulo_p  +1
    56'h083a0200000000,  // 1616  r29 = move r16
    56'h083c0220000000,  // 1617  r30 = move r17
    56'h50000000025007,  // 1618  loaded = load gx  +7
    56'h08080020000000,  // 1619  r4 = move r1
    56'h0a840000000001,  // 1620  r2 = move loaded  +1
    56'h8c3613a0000000,  // 1621  r27 = multiply_folded r2, r29
    56'h50000000025807,  // 1622  loaded = load gy  +7
    56'h00000000000000,  // 1623  nop
    56'h0a840000000001,  // 1624  r2 = move loaded  +1
    56'h8c3813a0000006,  // 1625  r28 = multiply_folded r2, r29  +6
    56'h6c0020000322c1,  // 1626  call multiple  +1
    56'h08000040000001,  // 1627  r0 = move r2  +1
    56'h40020000093800,  // 1628  f1 = test_bit folds
    56'h08000000000001,  // 1629  r0 = move r0  +1
    56'h440208200000c0,  // 1630  f1 = logic f1, f1, 3
    56'h68000002019b81,  // 1631  skip to 1646 unless f1  +1
    56'h6c001800032b41,  // 1632  call _modulo_p  +1
    56'h083600a0000000,  // 1633  r27 = move r5
    56'h083800c0000000,  // 1634  r28 = move r6
    56'h50000000025007,  // 1635  loaded = load gx  +7
    56'h08080020000000,  // 1636  r4 = move r1
    56'h0a840000000001,  // 1637  r2 = move loaded  +1
    56'h240e1360000000,  // 1638  r7 = multiply_short r2, r27
    56'h50000000025807,  // 1639  loaded = load gy  +7
    56'h00000000000000,  // 1640  nop
    56'h0a840000000001,  // 1641  r2 = move loaded  +1
    56'h2434136000000d,  // 1642  r26 = multiply_short r2, r27  +13
    56'h6c002000033e81,  // 1643  call multiple  +1
    56'h08040040000001,  // 1644  r2 = move r2  +1
    56'h2580100000704d,  // 1645  r0 = multiply_short r2, #1  +13
    56'h08400000000001,  // 1646  r32 = move r0  +1
    56'h6c001000034fc1,  // 1647  call modulo_n  +1
    56'h08120320000000,  // 1648  r9 = move r25
    56'h08140340000000,  // 1649  r10 = move r26
    56'h08160120000000,  // 1650  r11 = move r9
    56'h08060140000001,  // 1651  r3 = move r10  +1
    56'h6c001000035f81,  // 1652  call cut_digest  +1
    56'h08000000000000,  // 1653  r0 = move r0
    56'h08040040000000,  // 1654  r2 = move r2
    56'h24030120000000,  // 1655  r1 = multiply_short r32, r9
    56'h2406f920000000,  // 1656  r3 = multiply_short r31, r9
    56'h24080920000000,  // 1657  r4 = multiply_short r1, r9
    56'h5c040140003fca,  // 1658  c2 = count_from r10, 255  +10
    56'h24041020000001,  // 1659  r2 = multiply_short r2, r1  +1
    56'h2404108000000b,  // 1660  r2 = multiply_short r2, r4  +11
    56'h24041060000001,  // 1661  r2 = multiply_short r2, r3  +1
    56'h3000484000000b,  // 1662  divider = divide r9, r2  +11
    56'h18000040000001   // 1663  r0 = add_modular r0, r2  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1600+i] = Instructions25[56*(63-i)+:56];

  localparam logic [3583:0] Instructions26 = {
    56'h00000000000004,  // 1664  nop  +4
    56'h6000106001a001,  // 1665  loop c2 to 1664  +1
    56'h00000000000000,  // 1666  nop
    56'h04040000000000,  // 1667  r2 = quotient divider
    56'h25800800007040,  // 1668  r0 = multiply_short r1, #1
    56'h24000040000000,  // 1669  r0 = multiply_short r0, r2
    56'h3802002000000b,  // 1670  f1 = test_zero r1  +11
    56'h08020000000000,  // 1671  r1 = move r0
    56'h25800000007040,  // 1672  r0 = multiply_short r0, #1
    56'h54000020002a87,  // 1673  result0 = store r1  +7
    56'h38040000000002,  // 1674  f2 = test_zero r0  +2
    56'h44020840000380,  // 1675  f1 = logic f1, f2, 14
    56'h44020820000300,  // 1676  f1 = logic f1, f1, 12
    56'h08000000000000,  // 1677  r0 = move r0
    56'h440208200000c0,  // 1678  f1 = logic f1, f1, 3
    56'h54000000002c87,  // 1679  result1 = store r0  +7
    56'h00000000000001,  // 1680  nop  +1
    56'h74000062000040,  // 1681  report f1, 1
    56'h44020800000300,  // 1682  f1 = logic f1, 12
    56'h70000800000001,  // 1683  return  +1
    // verify
    56'h50000000001647,  // 1684  loaded = load operand2  +7
    56'h00000000000000,  // 1685  nop
    56'h0ab60000000000,  // 1686  r27 = move loaded
    56'h50000000001847,  // 1687  loaded = load operand3  +7
    56'h08000360000000,  // 1688  r0 = move r27
    56'h0a820000000001,  // 1689  r1 = move loaded  +1
    56'h6c001000015881,  // 1690  call _require_scalar  +1
    56'h08000020000001,  // 1691  r0 = move r1  +1
    56'h6c001000015881,  // 1692  call _require_scalar  +1
    56'h6c001000034fc1,  // 1693  call modulo_n  +1
    56'h08120320000000,  // 1694  r9 = move r25
    56'h08140340000000,  // 1695  r10 = move r26
    56'h08160120000000,  // 1696  r11 = move r9
    56'h08060140000001,  // 1697  r3 = move r10  +1
    56'h6c001000035f81,  // 1698  call cut_digest  +1
    56'h08000000000000,  // 1699  r0 = move r0
    56'h08020040000000,  // 1700  r1 = move r2
    56'h24040920000000,  // 1701  r2 = multiply_short r1, r9
    56'h5c020140003fcc,  // 1702  c1 = count_from r10, 255  +12
    56'h2404084000000d,  // 1703  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  // 1704  divider = divide r9, r2
    56'h00000000000004,  // 1705  nop  +4
    56'h6000086001aa41,  // 1706  loop c1 to 1705  +1
    56'h00000000000000,  // 1707  nop
    56'h04040000000000,  // 1708  r2 = quotient divider
    56'h2400d920000000,  // 1709  r0 = multiply_short r27, r9
    56'h2400004000000c,  // 1710  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  // 1711  r0 = multiply_short r1, r0
    56'h25b8000000704c,  // 1712  r28 = multiply_short r0, #1  +12
    56'h2400004000000d,  // 1713  r0 = multiply_short r0, r2  +13
    56'h25ba000000704d,  // 1714  r29 = multiply_short r0, #1  +13
    56'h6c001000035341,  // 1715  call identify  +1
    56'h44060800000300,  // 1716  f3 = logic f1, 12
    56'h44041000000300,  // 1717  f2 = logic f2, 12
    56'h440200000003c0,  // 1718  f1 = logic 15
    56'h083c0360000001,  // 1719  r30 = move r27  +1
    56'h68000006020841,  // 1720  skip to 2081 unless f3  +1
    56'h48001000000300,  // 1721  index = start_index f2, 12
    56'h0a000000007380,  // 1722  r0 = move constant[462 + index]
    56'h48001000000300,  // 1723  index = start_index f2, 12
    56'h2400e000000000,  // 1724  r0 = multiply_short r28, r0
    56'h2400e80000000c,  // 1725  r0 = multiply_short r29, r0  +12
    56'h1a020000007400,  // 1726  r1 = add_modular r0, constant[464 + index]
    56'h48001000000300   // 1727  index = start_index f2, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1664+i] = Instructions26[56*(63-i)+:56];

  localparam logic [3583:0] Instructions27 = {
    56'h54000020004e87,  // 1728  joint_digits0 = store r1  +7
    56'h1a000000007201,  // 1729  r0 = add_modular r0, constant[456 + index]  +1
    56'h54000000005087,  // 1730  joint_digits1 = store r0  +7
    56'h00000000000001,  // 1731  nop  +1
    56'h6c001800031141,  // 1732  call _modulo_p  +1
    56'h083e0200000001,  // 1733  r31 = move r16  +1
    56'h082803e0000001,  // 1734  r20 = move r31  +1
    56'h6c002000031301,  // 1735  call given_point  +1
    56'h08000240000000,  // 1736  r0 = move r18
    56'h08020260000000,  // 1737  r1 = move r19
    56'h48001000000300,  // 1738  index = start_index f2, 12
    56'h0a2c0000007300,  // 1739  r22 = move constant[460 + index]
    56'h18020820000000,  // 1740  r1 = add_modular r1, r1
    56'h90080000000000,  // 1741  r4 = square_folded r0
    56'h900a0820000000,  // 1742  r5 = square_folded r1
    56'h18040000000001,  // 1743  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 1744  r3 = add_modular r2, r0  +1
    56'h8c0a0be0000000,  // 1745  r5 = multiply_folded r1, r31
    56'h18082080000000,  // 1746  r4 = add_modular r4, r4
    56'h180422c0000000,  // 1747  r2 = add_modular r4, r22
    56'h8c0410a0000000,  // 1748  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 1749  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 1750  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 1751  r6 = square_folded r5
    56'h900e1040000000,  // 1752  r7 = square_folded r2
    56'h900428a0000000,  // 1753  r2 = square_folded r5
    56'h18061040000004,  // 1754  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 1755  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 1756  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 1757  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 1758  r0 = multiply_folded r3, r4
    56'h8c0c0040000000,  // 1759  r6 = multiply_folded r0, r2
    56'h081000e0000000,  // 1760  r8 = move r7
    56'h081203e0000002,  // 1761  r9 = move r31  +2
    56'h8c1a0800000000,  // 1762  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 1763  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 1764  r11 = move r6
    56'h08180140000003,  // 1765  r12 = move r10  +3
    56'h081c01a0000001,  // 1766  r14 = move r13  +1
    56'h6c000800036781,  // 1767  call _next_multiple  +1
    56'h081e0020000000,  // 1768  r15 = move r1
    56'h082e0000000000,  // 1769  r23 = move r0
    56'h08300060000000,  // 1770  r24 = move r3
    56'h080c0040000000,  // 1771  r6 = move r2
    56'h8c0a3300000000,  // 1772  r5 = multiply_folded r6, r24
    56'h8c0c68c0000000,  // 1773  r6 = multiply_folded r13, r6
    56'h8c0e3b00000000,  // 1774  r7 = multiply_folded r7, r24
    56'h8c1450c0000000,  // 1775  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 1776  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 1777  r11 = move r15
    56'h081c02e0000000,  // 1778  r14 = move r23
    56'h081000e0000000,  // 1779  r8 = move r7
    56'h08180140000000,  // 1780  r12 = move r10
    56'h081203e0000001,  // 1781  r9 = move r31  +1
    56'h6c000800036781,  // 1782  call _next_multiple  +1
    56'h08300020000000,  // 1783  r24 = move r1
    56'h08400000000000,  // 1784  r32 = move r0
    56'h08420060000000,  // 1785  r33 = move r3
    56'h080a0040000000,  // 1786  r5 = move r2
    56'h8c0a2c20000000,  // 1787  r5 = multiply_folded r5, r33
    56'h8c0c30a0000000,  // 1788  r6 = multiply_folded r6, r5
    56'h8c0e7c20000000,  // 1789  r7 = multiply_folded r15, r33
    56'h8c14b8a0000000,  // 1790  r10 = multiply_folded r23, r5
    56'h8c1a3c20000000   // 1791  r13 = multiply_folded r7, r33
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1728+i] = Instructions27[56*(63-i)+:56];

  localparam logic [3583:0] Instructions28 = {
    56'h8c1e50a0000000,  // 1792  r15 = multiply_folded r10, r5
    56'h8c2e6880000005,  // 1793  r23 = multiply_folded r13, r4  +5
    56'h08160300000000,  // 1794  r11 = move r24
    56'h081c0400000000,  // 1795  r14 = move r32
    56'h081001a0000000,  // 1796  r8 = move r13
    56'h081801e0000000,  // 1797  r12 = move r15
    56'h081203e0000001,  // 1798  r9 = move r31  +1
    56'h6c000800036781,  // 1799  call _next_multiple  +1
    56'h08420020000000,  // 1800  r33 = move r1
    56'h08440000000000,  // 1801  r34 = move r0
    56'h08460060000000,  // 1802  r35 = move r3
    56'h080a0040000000,  // 1803  r5 = move r2
    56'h8c0c2c60000000,  // 1804  r6 = multiply_folded r5, r35
    56'h8c0a30a0000000,  // 1805  r5 = multiply_folded r6, r5
    56'h8c0e3c60000000,  // 1806  r7 = multiply_folded r7, r35
    56'h8c1450a0000000,  // 1807  r10 = multiply_folded r10, r5
    56'h8c1ac460000000,  // 1808  r13 = multiply_folded r24, r35
    56'h8c1f00a0000000,  // 1809  r15 = multiply_folded r32, r5
    56'h8c2e6c60000000,  // 1810  r23 = multiply_folded r13, r35
    56'h8c3078a0000000,  // 1811  r24 = multiply_folded r15, r5
    56'h8c40b880000005,  // 1812  r32 = multiply_folded r23, r4  +5
    56'h08160420000000,  // 1813  r11 = move r33
    56'h081c0440000000,  // 1814  r14 = move r34
    56'h081002e0000000,  // 1815  r8 = move r23
    56'h08180300000000,  // 1816  r12 = move r24
    56'h081203e0000001,  // 1817  r9 = move r31  +1
    56'h6c000800036781,  // 1818  call _next_multiple  +1
    56'h08460020000000,  // 1819  r35 = move r1
    56'h08480000000000,  // 1820  r36 = move r0
    56'h084a0060000000,  // 1821  r37 = move r3
    56'h080c0040000000,  // 1822  r6 = move r2
    56'h8c0a34a0000000,  // 1823  r5 = multiply_folded r6, r37
    56'h8c0e28c0000000,  // 1824  r7 = multiply_folded r5, r6
    56'h8c143ca0000000,  // 1825  r10 = multiply_folded r7, r37
    56'h8c0c50c0000000,  // 1826  r6 = multiply_folded r10, r6
    56'h8c1a6ca0000000,  // 1827  r13 = multiply_folded r13, r37
    56'h8c1e78c0000000,  // 1828  r15 = multiply_folded r15, r6
    56'h8c2f0ca0000000,  // 1829  r23 = multiply_folded r33, r37
    56'h8c3110c0000000,  // 1830  r24 = multiply_folded r34, r6
    56'h8c40bca0000000,  // 1831  r32 = multiply_folded r23, r37
    56'h8c42c0c0000000,  // 1832  r33 = multiply_folded r24, r6
    56'h8c450080000005,  // 1833  r34 = multiply_folded r32, r4  +5
    56'h08160460000000,  // 1834  r11 = move r35
    56'h081c0480000000,  // 1835  r14 = move r36
    56'h08100400000000,  // 1836  r8 = move r32
    56'h08180420000000,  // 1837  r12 = move r33
    56'h081203e0000001,  // 1838  r9 = move r31  +1
    56'h6c000800036781,  // 1839  call _next_multiple  +1
    56'h084a0020000000,  // 1840  r37 = move r1
    56'h084c0000000000,  // 1841  r38 = move r0
    56'h084e0060000000,  // 1842  r39 = move r3
    56'h080a0040000000,  // 1843  r5 = move r2
    56'h8c0c2ce0000000,  // 1844  r6 = multiply_folded r5, r39
    56'h8c0e38a0000000,  // 1845  r7 = multiply_folded r7, r5
    56'h8c1454e0000000,  // 1846  r10 = multiply_folded r10, r39
    56'h8c1a30a0000000,  // 1847  r13 = multiply_folded r6, r5
    56'h8c1e6ce0000000,  // 1848  r15 = multiply_folded r13, r39
    56'h8c0a78a0000000,  // 1849  r5 = multiply_folded r15, r5
    56'h8c2ebce0000000,  // 1850  r23 = multiply_folded r23, r39
    56'h8c30c0a0000000,  // 1851  r24 = multiply_folded r24, r5
    56'h8c411ce0000000,  // 1852  r32 = multiply_folded r35, r39
    56'h8c4320a0000000,  // 1853  r33 = multiply_folded r36, r5
    56'h8c4504e0000000,  // 1854  r34 = multiply_folded r32, r39
    56'h8c4708a0000000   // 1855  r35 = multiply_folded r33, r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1792+i] = Instructions28[56*(63-i)+:56];

  localparam logic [3583:0] Instructions29 = {
    56'h8c491080000005,  // 1856  r36 = multiply_folded r34, r4  +5
    56'h081604a0000000,  // 1857  r11 = move r37
    56'h081c04c0000000,  // 1858  r14 = move r38
    56'h08100440000000,  // 1859  r8 = move r34
    56'h08180460000000,  // 1860  r12 = move r35
    56'h081203e0000001,  // 1861  r9 = move r31  +1
    56'h6c000800036781,  // 1862  call _next_multiple  +1
    56'h084e0020000000,  // 1863  r39 = move r1
    56'h08500000000000,  // 1864  r40 = move r0
    56'h08520060000000,  // 1865  r41 = move r3
    56'h080c0040000000,  // 1866  r6 = move r2
    56'h8c0a3520000000,  // 1867  r5 = multiply_folded r6, r41
    56'h8c1438c0000000,  // 1868  r10 = multiply_folded r7, r6
    56'h8c1a5520000000,  // 1869  r13 = multiply_folded r10, r41
    56'h8c2e68c0000000,  // 1870  r23 = multiply_folded r13, r6
    56'h8c307d20000000,  // 1871  r24 = multiply_folded r15, r41
    56'h8c4028c0000000,  // 1872  r32 = multiply_folded r5, r6
    56'h8c42bd20000000,  // 1873  r33 = multiply_folded r23, r41
    56'h8c0cc0c0000000,  // 1874  r6 = multiply_folded r24, r6
    56'h8c450520000000,  // 1875  r34 = multiply_folded r32, r41
    56'h8c4708c0000000,  // 1876  r35 = multiply_folded r33, r6
    56'h8c492d20000000,  // 1877  r36 = multiply_folded r37, r41
    56'h8c4b30c0000000,  // 1878  r37 = multiply_folded r38, r6
    56'h8c111520000000,  // 1879  r8 = multiply_folded r34, r41
    56'h8c1918c0000000,  // 1880  r12 = multiply_folded r35, r6
    56'h8c4d2080000005,  // 1881  r38 = multiply_folded r36, r4  +5
    56'h081604e0000000,  // 1882  r11 = move r39
    56'h081c0500000000,  // 1883  r14 = move r40
    56'h081203e0000001,  // 1884  r9 = move r31  +1
    56'h6c000800036781,  // 1885  call _next_multiple  +1
    56'h080e0020000000,  // 1886  r7 = move r1
    56'h081e0000000000,  // 1887  r15 = move r0
    56'h08060060000000,  // 1888  r3 = move r3
    56'h080a0040000000,  // 1889  r5 = move r2
    56'h8c002860000000,  // 1890  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 1891  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 1892  r1 = multiply_folded r13, r3
    56'h8c12b8a0000000,  // 1893  r9 = multiply_folded r23, r5
    56'h8c04c060000000,  // 1894  r2 = multiply_folded r24, r3
    56'h8c1500a0000000,  // 1895  r10 = multiply_folded r32, r5
    56'h8c070860000000,  // 1896  r3 = multiply_folded r33, r3
    56'h8c1630a0000000,  // 1897  r11 = multiply_folded r6, r5
    56'h8c091060000000,  // 1898  r4 = multiply_folded r34, r3
    56'h8c1918a0000000,  // 1899  r12 = multiply_folded r35, r5
    56'h8c0b2060000000,  // 1900  r5 = multiply_folded r36, r3
    56'h8c1b28a0000000,  // 1901  r13 = multiply_folded r37, r5
    56'h8c0d3860000000,  // 1902  r6 = multiply_folded r39, r3
    56'h8c1d40a0000000,  // 1903  r14 = multiply_folded r40, r5
    56'h8c2f3080000000,  // 1904  r23 = multiply_folded r38, r4
    56'h48001000000300,  // 1905  index = start_index f2, 12
    56'h58020000003f03,  // 1906  c1 = count 252  +3
    56'h0a300000007480,  // 1907  r24 = move constant[466 + index]
    56'h9042bae0000000,  // 1908  r33 = square_folded r23
    56'h0a3e0000007500,  // 1909  r31 = move constant[468 + index]
    56'h084003e0000004,  // 1910  r32 = move r31  +4
    56'h8c310ae0000000,  // 1911  r24 = multiply_folded r33, r23
    56'h8c3ec420000000,  // 1912  r31 = multiply_folded r24, r33
    56'h90450c20000004,  // 1913  r34 = square_folded r33  +4
    56'h8c2cfb00000001,  // 1914  r22 = multiply_folded r31, r24  +1
    56'h8c44b440000006,  // 1915  r34 = multiply_folded r22, r34  +6
    56'h9048fbe0000000,  // 1916  r36 = square_folded r31
    56'h904ab2c0000002,  // 1917  r37 = square_folded r22  +2
    56'h1846fbe0000002,  // 1918  r35 = add_modular r31, r31  +2
    56'h18492480000000   // 1919  r36 = add_modular r36, r36
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1856+i] = Instructions29[56*(63-i)+:56];

  localparam logic [3583:0] Instructions30 = {
    56'h184d2440000000,  // 1920  r38 = add_modular r36, r34
    56'h18491be0000000,  // 1921  r36 = add_modular r35, r31
    56'h184924c0000000,  // 1922  r36 = add_modular r36, r38
    56'h8c4924a0000000,  // 1923  r36 = multiply_folded r36, r37
    56'h904b2480000000,  // 1924  r37 = square_folded r36
    56'h8c491ca0000001,  // 1925  r36 = multiply_folded r35, r37  +1
    56'h18472480000000,  // 1926  r35 = add_modular r36, r36
    56'h4008080009d040,  // 1927  f4 = test_bit c1, joint_digits0, 1
    56'h8c48b400000000,  // 1928  r36 = multiply_folded r22, r32
    56'h904b2ca0000000,  // 1929  r37 = square_folded r37
    56'h1c4924a0000000,  // 1930  r36 = subtract_modular r36, r37
    56'h1c472c80000000,  // 1931  r35 = subtract_modular r37, r36
    56'h8c4d1c80000000,  // 1932  r38 = multiply_folded r35, r36
    56'h904b1c60000000,  // 1933  r37 = square_folded r35
    56'h400a080009d080,  // 1934  f5 = test_bit c1, joint_digits0, 2
    56'h4006080009d0c0,  // 1935  f3 = test_bit c1, joint_digits0, 3
    56'h8c5114a0000000,  // 1936  r40 = multiply_folded r34, r37
    56'h48001000000300,  // 1937  index = start_index f2, 12
    56'h400c080009d000,  // 1938  f6 = test_bit c1, joint_digits0
    56'h1c4d34a0000000,  // 1939  r38 = subtract_modular r38, r37
    56'h184f1c60000000,  // 1940  r39 = add_modular r35, r35
    56'h905334c0000000,  // 1941  r41 = square_folded r38
    56'h184b2ca0000000,  // 1942  r37 = add_modular r37, r37
    56'h18472d00000000,  // 1943  r35 = add_modular r37, r40
    56'h18473c60000000,  // 1944  r35 = add_modular r39, r35
    56'h184b2c60000000,  // 1945  r37 = add_modular r37, r35
    56'h4c002860000240,  // 1946  index = extend_index f5, f3, 9
    56'h904b2ca0000000,  // 1947  r37 = square_folded r37
    56'h8c4f1d20000000,  // 1948  r39 = multiply_folded r35, r41
    56'h4c002060000240,  // 1949  index = extend_index f4, f3, 9
    56'h18472ca0000000,  // 1950  r35 = add_modular r37, r37
    56'h4c003060000240,  // 1951  index = extend_index f6, f3, 9
    56'h400808000a10c0,  // 1952  f4 = test_bit c1, joint_digits1, 3
    56'h8c493d20000000,  // 1953  r36 = multiply_folded r39, r41
    56'h90494d20000000,  // 1954  r36 = square_folded r41
    56'h1c4f3ca0000000,  // 1955  r39 = subtract_modular r39, r37
    56'h0a460000003800,  // 1956  r35 = move constant[224 + index]
    56'h8c4d1ce0000000,  // 1957  r38 = multiply_folded r35, r39
    56'h8c493480000000,  // 1958  r36 = multiply_folded r38, r36
    56'h400a08000a1080,  // 1959  f5 = test_bit c1, joint_digits1, 2
    56'h1c4b2c80000000,  // 1960  r37 = subtract_modular r37, r36
    56'h8c514480000000,  // 1961  r40 = multiply_folded r40, r36
    56'h904b2ca0000000,  // 1962  r37 = square_folded r37
    56'h400c08000a1040,  // 1963  f6 = test_bit c1, joint_digits1, 1
    56'h1c4d3480000000,  // 1964  r38 = subtract_modular r38, r36
    56'h184f2ca0000000,  // 1965  r39 = add_modular r37, r37
    56'h904934c0000000,  // 1966  r36 = square_folded r38
    56'h400e08000a1000,  // 1967  f7 = test_bit c1, joint_digits1
    56'h18533ca0000000,  // 1968  r41 = add_modular r39, r37
    56'h184b2ca0000000,  // 1969  r37 = add_modular r37, r37
    56'h18492d00000000,  // 1970  r36 = add_modular r37, r40
    56'h8c533480000000,  // 1971  r41 = multiply_folded r38, r36
    56'h184b2c80000000,  // 1972  r37 = add_modular r37, r36
    56'h8c494c80000000,  // 1973  r36 = multiply_folded r41, r36
    56'h904b2ca0000000,  // 1974  r37 = square_folded r37
    56'h0a4c0000003c00,  // 1975  r38 = move constant[240 + index]
    56'h90492480000000,  // 1976  r36 = square_folded r36
    56'h48002880000240,  // 1977  index = start_index f5, f4, 9
    56'h4c003080000240,  // 1978  index = extend_index f6, f4, 9
    56'h8c553c80000000,  // 1979  r42 = multiply_folded r39, r36
    56'h184f2ca0000000,  // 1980  r39 = add_modular r37, r37
    56'h4c003880000240,  // 1981  index = extend_index f7, f4, 9
    56'h1c5524a0000000,  // 1982  r42 = subtract_modular r36, r37
    56'h094e0000000000   // 1983  r39 = move r[0 + index]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1920+i] = Instructions30[56*(63-i)+:56];

  localparam logic [3583:0] Instructions31 = {
    56'h8c573d40000000,  // 1984  r43 = multiply_folded r39, r42
    56'h094a0100000000,  // 1985  r37 = move r[8 + index]
    56'h1c552d40000000,  // 1986  r42 = subtract_modular r37, r42
    56'h945004a0000000,  // 1987  r40 = negate_modular r37
    56'h8c4b4480000000,  // 1988  r37 = multiply_folded r40, r36
    56'h90535540000000,  // 1989  r41 = square_folded r42
    56'h18495540000000,  // 1990  r36 = add_modular r42, r42
    56'h1c4b5c80000000,  // 1991  r37 = subtract_modular r43, r36
    56'h08d144a8000000,  // 1992  r40 = move f4 ? r37 : r40
    56'h8c592d20000000,  // 1993  r44 = multiply_folded r37, r41
    56'h905b2ca0000000,  // 1994  r45 = square_folded r37
    56'h18552540000000,  // 1995  r42 = add_modular r36, r42
    56'h18534ca0000000,  // 1996  r41 = add_modular r41, r37
    56'h18574d20000002,  // 1997  r43 = add_modular r41, r41  +2
    56'h945c04c0000000,  // 1998  r46 = negate_modular r38
    56'h90516580000000,  // 1999  r40 = square_folded r44
    56'h8c4f4580000000,  // 2000  r39 = multiply_folded r40, r44
    56'h184d5d20000000,  // 2001  r38 = add_modular r43, r41
    56'h08c974c6000000,  // 2002  r36 = move f3 ? r38 : r46
    56'h8c4f25a0000000,  // 2003  r39 = multiply_folded r36, r45
    56'h905134c0000000,  // 2004  r40 = square_folded r38
    56'h8c5355a0000000,  // 2005  r41 = multiply_folded r42, r45
    56'h8c4f3d00000000,  // 2006  r39 = multiply_folded r39, r40
    56'h184d34c0000000,  // 2007  r38 = add_modular r38, r38
    56'h8c573d00000003,  // 2008  r43 = multiply_folded r39, r40  +3
    56'h1c5544e0000000,  // 2009  r42 = subtract_modular r40, r39
    56'h904f6da0000000,  // 2010  r39 = square_folded r45
    56'h1c513d40000000,  // 2011  r40 = subtract_modular r39, r42
    56'h1c514d00000000,  // 2012  r40 = subtract_modular r41, r40
    56'h184d4500000000,  // 2013  r38 = add_modular r40, r40
    56'h8c493500000000,  // 2014  r36 = multiply_folded r38, r40
    56'h8c4964c0000000,  // 2015  r36 = multiply_folded r44, r38
    56'h18513d40000000,  // 2016  r40 = add_modular r39, r42
    56'h905534c0000000,  // 2017  r42 = square_folded r38
    56'h18474540000000,  // 2018  r35 = add_modular r40, r42
    56'h8c4d1c20000000,  // 2019  r38 = multiply_folded r35, r33
    56'h8c532300000000,  // 2020  r41 = multiply_folded r36, r24
    56'h1c5324e0000000,  // 2021  r41 = subtract_modular r36, r39
    56'h90472480000000,  // 2022  r35 = square_folded r36
    56'h1c515d20000000,  // 2023  r40 = subtract_modular r43, r41
    56'h8c514540000000,  // 2024  r40 = multiply_folded r40, r42
    56'h8c534cc0000000,  // 2025  r41 = multiply_folded r41, r38
    56'h90574500000000,  // 2026  r43 = square_folded r40
    56'h8c511d40000000,  // 2027  r40 = multiply_folded r35, r42
    56'h184d4500000000,  // 2028  r38 = add_modular r40, r40
    56'h8c593460000000,  // 2029  r44 = multiply_folded r38, r35
    56'h8c514c80000002,  // 2030  r40 = multiply_folded r41, r36  +2
    56'h1c535d00000000,  // 2031  r41 = subtract_modular r43, r40
    56'h8c474d40000001,  // 2032  r35 = multiply_folded r41, r42  +1
    56'h1c474560000000,  // 2033  r35 = subtract_modular r40, r43
    56'h8c514460000000,  // 2034  r40 = multiply_folded r40, r35
    56'h1c476520000000,  // 2035  r35 = subtract_modular r44, r41
    56'h8c4f3460000000,  // 2036  r39 = multiply_folded r38, r35
    56'h184d1c60000001,  // 2037  r38 = add_modular r35, r35  +1
    56'h905134c0000000,  // 2038  r40 = square_folded r38
    56'h184b6520000000,  // 2039  r37 = add_modular r44, r41
    56'h8c532ce0000000,  // 2040  r41 = multiply_folded r37, r39
    56'h18472d20000000,  // 2041  r35 = add_modular r37, r41
    56'h1c4f3c60000000,  // 2042  r39 = subtract_modular r39, r35
    56'h90475540000000,  // 2043  r35 = square_folded r42
    56'h1c4744e0000000,  // 2044  r35 = subtract_modular r40, r39
    56'h8c4b1d00000000,  // 2045  r37 = multiply_folded r35, r40
    56'h904f1c60000000,  // 2046  r39 = square_folded r35
    56'h8c4b3cc0000001   // 2047  r37 = multiply_folded r39, r38  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1984+i] = Instructions31[56*(63-i)+:56];

  localparam logic [3583:0] Instructions32 = {
    56'h18471c60000000,  // 2048  r35 = add_modular r35, r35
    56'h8c474c60000000,  // 2049  r35 = multiply_folded r41, r35
    56'h8c4b2d00000000,  // 2050  r37 = multiply_folded r37, r40
    56'h904b4500000000,  // 2051  r37 = square_folded r40
    56'h1c4b2ce0000000,  // 2052  r37 = subtract_modular r37, r39
    56'h8c492d00000000,  // 2053  r36 = multiply_folded r37, r40
    56'h8c471ca0000002,  // 2054  r35 = multiply_folded r35, r37  +2
    56'h1c3f3ca0000001,  // 2055  r31 = subtract_modular r39, r37  +1
    56'h8c4124c0000000,  // 2056  r32 = multiply_folded r36, r38
    56'h8c451ca0000000,  // 2057  r34 = multiply_folded r35, r37
    56'h1c2d1c80000000,  // 2058  r22 = subtract_modular r35, r36
    56'h6000088001df01,  // 2059  loop c1 to 1916  +1
    56'h00000000000002,  // 2060  nop  +2
    56'h8c0102e0000006,  // 2061  r0 = multiply_folded r32, r23  +6
    56'h90020000000000,  // 2062  r1 = square_folded r0
    56'h50000000022007,  // 2063  loaded = load n  +7
    56'h8c06d820000000,  // 2064  r3 = multiply_folded r27, r1
    56'h0a840000000000,  // 2065  r2 = move loaded
    56'h50000000020007,  // 2066  loaded = load p  +7
    56'h1c061be0000000,  // 2067  r3 = subtract_modular r3, r31
    56'h1806d840000000,  // 2068  r3 = add_modular r27, r2
    56'h38040060000000,  // 2069  f2 = test_zero r3
    56'h8c001820000000,  // 2070  r0 = multiply_folded r3, r1
    56'h1682d800000000,  // 2071  r1 = subtract r27, loaded
    56'h09820000007000,  // 2072  r1 = move #0
    56'h10000840000000,  // 2073  r0 = add r1, r2
    56'h38020000000000,  // 2074  f1 = test_zero r0
    56'h34060000000001,  // 2075  f3 = test_negative r0  +1
    56'h1c0003e0000001,  // 2076  r0 = subtract_modular r0, r31  +1
    56'h38080000000002,  // 2077  f4 = test_zero r0  +2
    56'h44062060000200,  // 2078  f3 = logic f4, f3, 8
    56'h44041060000380,  // 2079  f2 = logic f2, f3, 14
    56'h08bc0b64000001,  // 2080  r30 = move f2 ? r27 : r1  +1
    56'h083c03c0000001,  // 2081  r30 = move r30  +1
    56'h68000002026c81,  // 2082  skip to 2482 unless f1  +1
    56'h6c001800030dc1,  // 2083  call _one_if_p_folds  +1
    56'h540000400049c0,  // 2084  folds = store r2
    56'h083e03c0000001,  // 2085  r31 = move r30  +1
    56'h40020000093802,  // 2086  f1 = test_bit folds  +2
    56'h68000002023a01,  // 2087  skip to 2280 unless f1  +1
    56'h6c001800031141,  // 2088  call _modulo_p  +1
    56'h08280200000001,  // 2089  r20 = move r16  +1
    56'h6c002000031301,  // 2090  call given_point  +1
    56'h380a0380000000,  // 2091  f5 = test_zero r28
    56'h08060380000001,  // 2092  r3 = move r28  +1
    56'h6c001800036d81,  // 2093  call _recode_first  +1
    56'h44122000000300,  // 2094  f9 = logic f4, 12
    56'h44100800000300,  // 2095  f8 = logic f1, 12
    56'h083003a0000001,  // 2096  r24 = move r29  +1
    56'h6c000800037181,  // 2097  call _recode_second  +1
    56'h440c1800000300,  // 2098  f6 = logic f3, 12
    56'h440e1000000300,  // 2099  f7 = logic f2, 12
    56'h6c001800031141,  // 2100  call _modulo_p  +1
    56'h08000200000000,  // 2101  r0 = move r16
    56'h50000000024007,  // 2102  loaded = load a  +7
    56'h00000000000000,  // 2103  nop
    56'h0a820000000001,  // 2104  r1 = move loaded  +1
    56'h8c0e0800000000,  // 2105  r7 = multiply_folded r1, r0
    56'h50000000025007,  // 2106  loaded = load gx  +7
    56'h081000e0000000,  // 2107  r8 = move r7
    56'h0a820000000001,  // 2108  r1 = move loaded  +1
    56'h8c120800000000,  // 2109  r9 = multiply_folded r1, r0
    56'h50000000025807,  // 2110  loaded = load gy  +7
    56'h00000000000000   // 2111  nop
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2048+i] = Instructions32[56*(63-i)+:56];

  localparam logic [3583:0] Instructions33 = {
    56'h0a820000000001,  // 2112  r1 = move loaded  +1
    56'h8c140800000000,  // 2113  r10 = multiply_folded r1, r0
    56'h50000000001247,  // 2114  loaded = load operand0  +7
    56'h00000000000000,  // 2115  nop
    56'h0a820000000001,  // 2116  r1 = move loaded  +1
    56'h8c160800000000,  // 2117  r11 = multiply_folded r1, r0
    56'h50000000001447,  // 2118  loaded = load operand1  +7
    56'h00000000000000,  // 2119  nop
    56'h0a820000000001,  // 2120  r1 = move loaded  +1
    56'h8c180800000006,  // 2121  r12 = multiply_folded r1, r0  +6
    56'h6c000800037581,  // 2122  call ladder_start  +1
    56'h081a00a0000000,  // 2123  r13 = move r5
    56'h081c0020000000,  // 2124  r14 = move r1
    56'h081e0040000000,  // 2125  r15 = move r2
    56'h08200080000000,  // 2126  r16 = move r4
    56'h082200c0000000,  // 2127  r17 = move r6
    56'h08160000000000,  // 2128  r11 = move r0
    56'h08120160000000,  // 2129  r9 = move r11
    56'h08140180000000,  // 2130  r10 = move r12
    56'h081000e0000001,  // 2131  r8 = move r7  +1
    56'h6c000800037581,  // 2132  call ladder_start  +1
    56'h080200a0000000,  // 2133  r1 = move r5
    56'h08040020000000,  // 2134  r2 = move r1
    56'h08080040000000,  // 2135  r4 = move r2
    56'h080a0080000000,  // 2136  r5 = move r4
    56'h080000c0000000,  // 2137  r0 = move r6
    56'h080c0000000000,  // 2138  r6 = move r0
    56'h50000000023800,  // 2139  loaded = load n_top_bit
    56'h441600000003c0,  // 2140  f11 = logic 15
    56'h0a8e0000000000,  // 2141  r7 = move loaded
    56'h441400000003c0,  // 2142  f10 = logic 15
    56'h5c0200e0003fc0,  // 2143  c1 = count_from r7, 255
    56'h080e01a0000000,  // 2144  r7 = move r13
    56'h081001c0000000,  // 2145  r8 = move r14
    56'h081201e0000000,  // 2146  r9 = move r15
    56'h08140200000000,  // 2147  r10 = move r16
    56'h08160220000000,  // 2148  r11 = move r17
    56'h08180160000001,  // 2149  r12 = move r11  +1
    56'h401808000a5040,  // 2150  f12 = test_bit c1, bits0, 1
    56'h401a08000a9841,  // 2151  f13 = test_bit c1, bits1, 1  +1
    56'h441c6160000180,  // 2152  f14 = logic f12, f11, 6
    56'h089a513c000000,  // 2153  r13 = move f14 ? r9 : r10
    56'h089c391c000000,  // 2154  r14 = move f14 ? r8 : r7
    56'h902069a0000000,  // 2155  r16 = square_folded r13
    56'h8c227160000000,  // 2156  r17 = multiply_folded r14, r11
    56'h089e495c000000,  // 2157  r15 = move f14 ? r10 : r9
    56'h089e40fc000000,  // 2158  r15 = move f14 ? r7 : r8
    56'h8c2679a0000000,  // 2159  r19 = multiply_folded r15, r13
    56'h8c227960000000,  // 2160  r17 = multiply_folded r15, r11
    56'h441c6940000180,  // 2161  f14 = logic f13, f10, 6
    56'h08a420bc000000,  // 2162  r18 = move f14 ? r5 : r4
    56'h089a085c000000,  // 2163  r13 = move f14 ? r2 : r1
    56'h8c2a61a0000000,  // 2164  r21 = multiply_folded r12, r13
    56'h8c2c6800000000,  // 2165  r22 = multiply_folded r13, r0
    56'h1c288a60000000,  // 2166  r20 = subtract_modular r17, r19
    56'h1c288a60000000,  // 2167  r20 = subtract_modular r17, r19
    56'h8c408280000000,  // 2168  r32 = multiply_folded r16, r20
    56'h8c24a260000000,  // 2169  r18 = multiply_folded r20, r19
    56'h8c248a80000000,  // 2170  r18 = multiply_folded r17, r20
    56'h08ae289c000000,  // 2171  r23 = move f14 ? r4 : r5
    56'h08a6103c000000,  // 2172  r19 = move f14 ? r1 : r2
    56'h8c0e8260000000,  // 2173  r7 = multiply_folded r16, r19
    56'h8c249800000000,  // 2174  r18 = multiply_folded r19, r0
    56'h8c2292e0000000   // 2175  r17 = multiply_folded r18, r23
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2112+i] = Instructions33[56*(63-i)+:56];

  localparam logic [3583:0] Instructions34 = {
    56'h18249400000000,  // 2176  r18 = add_modular r18, r32
    56'h18409400000000,  // 2177  r32 = add_modular r18, r32
    56'h9044bae0000000,  // 2178  r34 = square_folded r23
    56'h8c129200000000,  // 2179  r9 = multiply_folded r18, r16
    56'h44166000000300,  // 2180  f11 = logic f12, 12
    56'h1828a220000000,  // 2181  r20 = add_modular r20, r17
    56'h1c429220000000,  // 2182  r33 = subtract_modular r18, r17
    56'h90170400000000,  // 2183  r11 = square_folded r32
    56'h8c230a20000000,  // 2184  r17 = multiply_folded r33, r17
    56'h182d0a40000000,  // 2185  r22 = add_modular r33, r18
    56'h1c2cb220000000,  // 2186  r22 = subtract_modular r22, r17
    56'h1c24b440000000,  // 2187  r18 = subtract_modular r22, r34
    56'h8c209420000000,  // 2188  r16 = multiply_folded r18, r33
    56'h8c1f12c0000000,  // 2189  r15 = multiply_folded r34, r22
    56'h8c031220000000,  // 2190  r1 = multiply_folded r34, r17
    56'h1c1c71e0000000,  // 2191  r14 = subtract_modular r14, r15
    56'h1c1ea200000000,  // 2192  r15 = subtract_modular r20, r16
    56'h44146800000300,  // 2193  f10 = logic f13, 12
    56'h8c2032e0000000,  // 2194  r16 = multiply_folded r6, r23
    56'h8c1a7c00000000,  // 2195  r13 = multiply_folded r15, r32
    56'h181e81e0000000,  // 2196  r15 = add_modular r16, r15
    56'h182089e0000000,  // 2197  r16 = add_modular r17, r15
    56'h180409e0000000,  // 2198  r2 = add_modular r1, r15
    56'h8c088440000000,  // 2199  r4 = multiply_folded r16, r34
    56'h8c1a91e0000000,  // 2200  r13 = multiply_folded r18, r15
    56'h1c226a60000000,  // 2201  r17 = subtract_modular r13, r19
    56'h18103c00000000,  // 2202  r8 = add_modular r7, r32
    56'h18146920000000,  // 2203  r10 = add_modular r13, r9
    56'h8c0c8220000000,  // 2204  r6 = multiply_folded r16, r17
    56'h900079e0000000,  // 2205  r0 = square_folded r15
    56'h8c18a9c0000000,  // 2206  r12 = multiply_folded r21, r14
    56'h180a6880000000,  // 2207  r5 = add_modular r13, r4
    56'h60000820021981,  // 2208  loop c1 to 2150  +1
    56'h00000000000002,  // 2209  nop  +2
    56'h441659600000c0,  // 2210  f11 = logic f11, f11, 3
    56'h088e3916000000,  // 2211  r7 = move f11 ? r8 : r7
    56'h08904956000000,  // 2212  r8 = move f11 ? r10 : r9
    56'h441451400000c0,  // 2213  f10 = logic f10, f10, 3
    56'h08880854000000,  // 2214  r4 = move f10 ? r2 : r1
    56'h088a20b4000000,  // 2215  r5 = move f10 ? r5 : r4
    56'h09920000007040,  // 2216  r9 = move #1
    56'h09940000007900,  // 2217  r10 = move #255
    56'h50000000025007,  // 2218  loaded = load gx  +7
    56'h08040120000000,  // 2219  r2 = move r9
    56'h0a800000000000,  // 2220  r0 = move loaded
    56'h08160140000000,  // 2221  r11 = move r10
    56'h8c1a0120000000,  // 2222  r13 = multiply_folded r0, r9
    56'h50000000025807,  // 2223  loaded = load gy  +7
    56'h08180180000000,  // 2224  r12 = move r12
    56'h0a800000000000,  // 2225  r0 = move loaded
    56'h44124800000300,  // 2226  f9 = logic f9, 12
    56'h8c1c0120000000,  // 2227  r14 = multiply_folded r0, r9
    56'h50000000001247,  // 2228  loaded = load operand0  +7
    56'h44104000000300,  // 2229  f8 = logic f8, 12
    56'h0a800000000001,  // 2230  r0 = move loaded  +1
    56'h8c1e0120000000,  // 2231  r15 = multiply_folded r0, r9
    56'h50000000001447,  // 2232  loaded = load operand1  +7
    56'h00000000000000,  // 2233  nop
    56'h0a800000000001,  // 2234  r0 = move loaded  +1
    56'h8c200120000006,  // 2235  r16 = multiply_folded r0, r9  +6
    56'h6c000800037a01,  // 2236  call _affine  +1
    56'h08280000000000,  // 2237  r20 = move r0
    56'h082a0020000000,  // 2238  r21 = move r1
    56'h08040120000000   // 2239  r2 = move r9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2176+i] = Instructions34[56*(63-i)+:56];

  localparam logic [3583:0] Instructions35 = {
    56'h08160140000000,  // 2240  r11 = move r10
    56'h080e0080000000,  // 2241  r7 = move r4
    56'h081000a0000000,  // 2242  r8 = move r5
    56'h081800c0000000,  // 2243  r12 = move r6
    56'h081a01e0000000,  // 2244  r13 = move r15
    56'h081c0200000000,  // 2245  r14 = move r16
    56'h44123000000300,  // 2246  f9 = logic f6, 12
    56'h44103800000300,  // 2247  f8 = logic f7, 12
    56'h6c000800037a01,  // 2248  call _affine  +1
    56'h08000000000000,  // 2249  r0 = move r0
    56'h08020020000000,  // 2250  r1 = move r1
    56'h1c020280000000,  // 2251  r1 = subtract_modular r0, r20
    56'h1c040aa0000000,  // 2252  r2 = subtract_modular r1, r21
    56'h380c0020000000,  // 2253  f6 = test_zero r1
    56'h50000000024007,  // 2254  loaded = load a  +7
    56'h9002a280000000,  // 2255  r1 = square_folded r20
    56'h0a880000000000,  // 2256  r4 = move loaded
    56'h1808aaa0000000,  // 2257  r4 = add_modular r21, r21
    56'h8c022120000000,  // 2258  r1 = multiply_folded r4, r9
    56'h0882088c000000,  // 2259  r1 = move f6 ? r4 : r1
    56'h5c020140003fc0,  // 2260  c1 = count_from r10, 255
    56'h30004820000000,  // 2261  divider = divide r9, r1
    56'h18080820000001,  // 2262  r4 = add_modular r1, r1  +1
    56'h18082020000001,  // 2263  r4 = add_modular r4, r1  +1
    56'h18022020000001,  // 2264  r1 = add_modular r4, r1  +1
    56'h0882102c000001,  // 2265  r1 = move f6 ? r1 : r2  +1
    56'h00000000000004,  // 2266  nop  +4
    56'h60000860023681,  // 2267  loop c1 to 2266  +1
    56'h00000000000000,  // 2268  nop
    56'h04040000000000,  // 2269  r2 = quotient divider
    56'h380e0040000000,  // 2270  f7 = test_zero r2
    56'h8c040840000000,  // 2271  r2 = multiply_folded r1, r2
    56'h09820000007000,  // 2272  r1 = move #0
    56'h440e38e00000c0,  // 2273  f7 = logic f7, f7, 3
    56'h440c30e0000203,  // 2274  f6 = logic f6, f7, 8  +3
    56'h90041040000006,  // 2275  r2 = square_folded r2  +6
    56'h1c041280000001,  // 2276  r2 = subtract_modular r2, r20  +1
    56'h1c041000000001,  // 2277  r2 = subtract_modular r2, r0  +1
    56'h0882102c000001,  // 2278  r1 = move f6 ? r1 : r2  +1
    56'h08be080a000001,  // 2279  r31 = move f5 ? r0 : r1  +1
    56'h400a0000093800,  // 2280  f5 = test_bit folds
    56'h083e03e0000001,  // 2281  r31 = move r31  +1
    56'h440a28a00000c0,  // 2282  f5 = logic f5, f5, 3
    56'h6800000a026c41,  // 2283  skip to 2481 unless f5  +1
    56'h6c001800032b41,  // 2284  call _modulo_p  +1
    56'h081200a0000001,  // 2285  r9 = move r5  +1
    56'h6c002000032ec1,  // 2286  call given_point  +1
    56'h380a0380000000,  // 2287  f5 = test_zero r28
    56'h08060380000001,  // 2288  r3 = move r28  +1
    56'h6c001800036d81,  // 2289  call _recode_first  +1
    56'h44082000000300,  // 2290  f4 = logic f4, 12
    56'h44020800000300,  // 2291  f1 = logic f1, 12
    56'h083003a0000001,  // 2292  r24 = move r29  +1
    56'h6c000800037181,  // 2293  call _recode_second  +1
    56'h44061800000300,  // 2294  f3 = logic f3, 12
    56'h44041000000300,  // 2295  f2 = logic f2, 12
    56'h6c001800032b41,  // 2296  call _modulo_p  +1
    56'h080000a0000000,  // 2297  r0 = move r5
    56'h50000000024007,  // 2298  loaded = load a  +7
    56'h00000000000000,  // 2299  nop
    56'h0a820000000001,  // 2300  r1 = move loaded  +1
    56'h240c0800000000,  // 2301  r6 = multiply_short r1, r0
    56'h50000000025007,  // 2302  loaded = load gx  +7
    56'h00000000000000   // 2303  nop
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2240+i] = Instructions35[56*(63-i)+:56];

  localparam logic [3583:0] Instructions36 = {
    56'h0a820000000001,  // 2304  r1 = move loaded  +1
    56'h24100800000000,  // 2305  r8 = multiply_short r1, r0
    56'h50000000025807,  // 2306  loaded = load gy  +7
    56'h080e00c0000000,  // 2307  r7 = move r6
    56'h0a820000000001,  // 2308  r1 = move loaded  +1
    56'h24120800000000,  // 2309  r9 = multiply_short r1, r0
    56'h50000000001247,  // 2310  loaded = load operand0  +7
    56'h00000000000000,  // 2311  nop
    56'h0a820000000001,  // 2312  r1 = move loaded  +1
    56'h24140800000000,  // 2313  r10 = multiply_short r1, r0
    56'h50000000001447,  // 2314  loaded = load operand1  +7
    56'h00000000000000,  // 2315  nop
    56'h0a820000000001,  // 2316  r1 = move loaded  +1
    56'h2416080000000d,  // 2317  r11 = multiply_short r1, r0  +13
    56'h6c000800037e81,  // 2318  call ladder_start  +1
    56'h08180080000000,  // 2319  r12 = move r4
    56'h081a0020000000,  // 2320  r13 = move r1
    56'h081c0040000000,  // 2321  r14 = move r2
    56'h081e0060000000,  // 2322  r15 = move r3
    56'h082000a0000000,  // 2323  r16 = move r5
    56'h08140000000000,  // 2324  r10 = move r0
    56'h08100140000000,  // 2325  r8 = move r10
    56'h08120160000000,  // 2326  r9 = move r11
    56'h080e00c0000001,  // 2327  r7 = move r6  +1
    56'h6c000800037e81,  // 2328  call ladder_start  +1
    56'h08020080000000,  // 2329  r1 = move r4
    56'h08040020000000,  // 2330  r2 = move r1
    56'h08060040000000,  // 2331  r3 = move r2
    56'h08080060000000,  // 2332  r4 = move r3
    56'h080000a0000000,  // 2333  r0 = move r5
    56'h080a0000000000,  // 2334  r5 = move r0
    56'h50000000023800,  // 2335  loaded = load n_top_bit
    56'h440e00000003c0,  // 2336  f7 = logic 15
    56'h0a8c0000000000,  // 2337  r6 = move loaded
    56'h440c00000003c0,  // 2338  f6 = logic 15
    56'h5c0200c0003fc0,  // 2339  c1 = count_from r6, 255
    56'h080c0180000000,  // 2340  r6 = move r12
    56'h080e01a0000000,  // 2341  r7 = move r13
    56'h081001c0000000,  // 2342  r8 = move r14
    56'h081201e0000000,  // 2343  r9 = move r15
    56'h08140200000000,  // 2344  r10 = move r16
    56'h08160140000001,  // 2345  r11 = move r10  +1
    56'h401008000a5040,  // 2346  f8 = test_bit c1, bits0, 1
    56'h401208000a9841,  // 2347  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  // 2348  f10 = logic f8, f7, 6
    56'h089838d4000000,  // 2349  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  // 2350  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  // 2351  r15 = multiply_short r12, r10
    56'h089c4134000000,  // 2352  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  // 2353  f11 = logic f9, f6, 6
    56'h241871a0000000,  // 2354  r12 = multiply_short r14, r13
    56'h089c1896000000,  // 2355  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  // 2356  f6 = logic f9, 12
    56'h282669a0000000,  // 2357  r19 = square r13
    56'h089e1036000000,  // 2358  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  // 2359  r16 = move f11 ? r3 : r4
    56'h24287800000001,  // 2360  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  // 2361  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  // 2362  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  // 2363  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  // 2364  r14 = move f10 ? r7 : r6
    56'h242c7000000000,  // 2365  r22 = multiply_short r14, r0
    56'h1c247180000000,  // 2366  r18 = subtract_modular r14, r12
    56'h1c1c7980000000   // 2367  r14 = subtract_modular r15, r12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2304+i] = Instructions36[56*(63-i)+:56];

  localparam logic [3583:0] Instructions37 = {
    56'h24307140000000,  // 2368  r24 = multiply_short r14, r10
    56'h182871e0000001,  // 2369  r20 = add_modular r14, r15  +1
    56'h24307180000000,  // 2370  r24 = multiply_short r14, r12
    56'h1c2aa260000000,  // 2371  r21 = subtract_modular r20, r19
    56'h440e4000000300,  // 2372  f7 = logic f8, 12
    56'h242079c0000001,  // 2373  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  // 2374  r15 = subtract_modular r20, r14
    56'h28188200000000,  // 2375  r12 = square r16
    56'h182c7a80000000,  // 2376  r22 = add_modular r15, r20
    56'h1c2eb1c0000000,  // 2377  r23 = subtract_modular r22, r14
    56'h242e79c0000001,  // 2378  r23 = multiply_short r15, r14  +1
    56'h1c20c180000000,  // 2379  r16 = subtract_modular r24, r12
    56'h241e2a00000002,  // 2380  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  // 2381  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  // 2382  r6 = multiply_short r19, r12  +1
    56'h1c2cb180000000,  // 2383  r22 = subtract_modular r22, r12
    56'h241c62e0000002,  // 2384  r14 = multiply_short r12, r23  +2
    56'h2426a1e0000002,  // 2385  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  // 2386  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  // 2387  r13 = add_modular r16, r14
    56'h241c59a0000000,  // 2388  r14 = multiply_short r11, r13
    56'h181cc1c0000000,  // 2389  r14 = add_modular r24, r14
    56'h180e31a0000000,  // 2390  r7 = add_modular r6, r13
    56'h24107260000001,  // 2391  r8 = multiply_short r14, r19  +1
    56'h1820b9c0000000,  // 2392  r16 = add_modular r23, r14
    56'h2418a9a0000001,  // 2393  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  // 2394  r12 = add_modular r19, r14
    56'h24068180000001,  // 2395  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  // 2396  r2 = add_modular r1, r12
    56'h2418b180000002,  // 2397  r12 = multiply_short r22, r12  +2
    56'h28006180000002,  // 2398  r0 = square r12  +2
    56'h240a7a20000001,  // 2399  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  // 2400  r9 = add_modular r12, r8
    56'h281469a0000004,  // 2401  r10 = square r13  +4
    56'h18086060000000,  // 2402  r4 = add_modular r12, r3
    56'h24167240000000,  // 2403  r11 = multiply_short r14, r18
    56'h60000820024a81,  // 2404  loop c1 to 2346  +1
    56'h0000000000000a,  // 2405  nop  +10
    56'h440e38e00000c0,  // 2406  f7 = logic f7, f7, 3
    56'h088c30ee000000,  // 2407  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  // 2408  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  // 2409  f6 = logic f6, f6, 3
    56'h0886084c000000,  // 2410  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  // 2411  r4 = move f6 ? r4 : r3
    56'h50000000021007,  // 2412  loaded = load p_r_squared  +7
    56'h00000000000000,  // 2413  nop
    56'h0a900000000000,  // 2414  r8 = move loaded
    56'h50000000021800,  // 2415  loaded = load p_top_bit
    56'h08040100000000,  // 2416  r2 = move r8
    56'h0a920000000000,  // 2417  r9 = move loaded
    56'h50000000025007,  // 2418  loaded = load gx  +7
    56'h08140120000000,  // 2419  r10 = move r9
    56'h0a800000000000,  // 2420  r0 = move loaded
    56'h08160160000000,  // 2421  r11 = move r11
    56'h24180100000000,  // 2422  r12 = multiply_short r0, r8
    56'h50000000025807,  // 2423  loaded = load gy  +7
    56'h44082000000300,  // 2424  f4 = logic f4, 12
    56'h0a800000000000,  // 2425  r0 = move loaded
    56'h44020800000300,  // 2426  f1 = logic f1, 12
    56'h241a0100000000,  // 2427  r13 = multiply_short r0, r8
    56'h50000000001247,  // 2428  loaded = load operand0  +7
    56'h00000000000000,  // 2429  nop
    56'h0a800000000001,  // 2430  r0 = move loaded  +1
    56'h241c0100000000   // 2431  r14 = multiply_short r0, r8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2368+i] = Instructions37[56*(63-i)+:56];

  localparam logic [3583:0] Instructions38 = {
    56'h50000000001447,  // 2432  loaded = load operand1  +7
    56'h00000000000000,  // 2433  nop
    56'h0a800000000001,  // 2434  r0 = move loaded  +1
    56'h241e010000000d,  // 2435  r15 = multiply_short r0, r8  +13
    56'h6c000800038301,  // 2436  call _affine  +1
    56'h08260000000000,  // 2437  r19 = move r0
    56'h08280020000000,  // 2438  r20 = move r1
    56'h08040100000000,  // 2439  r2 = move r8
    56'h08140120000000,  // 2440  r10 = move r9
    56'h080c0060000000,  // 2441  r6 = move r3
    56'h080e0080000000,  // 2442  r7 = move r4
    56'h081600a0000000,  // 2443  r11 = move r5
    56'h081801c0000000,  // 2444  r12 = move r14
    56'h081a01e0000000,  // 2445  r13 = move r15
    56'h44081800000300,  // 2446  f4 = logic f3, 12
    56'h44021000000300,  // 2447  f1 = logic f2, 12
    56'h6c000800038301,  // 2448  call _affine  +1
    56'h08000000000000,  // 2449  r0 = move r0
    56'h08020020000000,  // 2450  r1 = move r1
    56'h1c020260000000,  // 2451  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  // 2452  r2 = subtract_modular r1, r20
    56'h38020020000000,  // 2453  f1 = test_zero r1
    56'h50000000024007,  // 2454  loaded = load a  +7
    56'h28029a60000000,  // 2455  r1 = square r19
    56'h0a860000000000,  // 2456  r3 = move loaded
    56'h1806a280000000,  // 2457  r3 = add_modular r20, r20
    56'h24021900000000,  // 2458  r1 = multiply_short r3, r8
    56'h08820862000000,  // 2459  r1 = move f1 ? r3 : r1
    56'h5c020120003fc0,  // 2460  c1 = count_from r9, 255
    56'h30004020000007,  // 2461  divider = divide r8, r1  +7
    56'h18060820000001,  // 2462  r3 = add_modular r1, r1  +1
    56'h18061820000001,  // 2463  r3 = add_modular r3, r1  +1
    56'h18021820000001,  // 2464  r1 = add_modular r3, r1  +1
    56'h08821022000001,  // 2465  r1 = move f1 ? r1 : r2  +1
    56'h00000000000004,  // 2466  nop  +4
    56'h60000860026881,  // 2467  loop c1 to 2466  +1
    56'h00000000000000,  // 2468  nop
    56'h04040000000000,  // 2469  r2 = quotient divider
    56'h38040040000000,  // 2470  f2 = test_zero r2
    56'h24040840000000,  // 2471  r2 = multiply_short r1, r2
    56'h09820000007000,  // 2472  r1 = move #0
    56'h440410400000c0,  // 2473  f2 = logic f2, f2, 3
    56'h4402084000020a,  // 2474  f1 = logic f1, f2, 8  +10
    56'h2804104000000d,  // 2475  r2 = square r2  +13
    56'h1c041260000001,  // 2476  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  // 2477  r2 = subtract_modular r2, r0  +1
    56'h08821022000001,  // 2478  r1 = move f1 ? r1 : r2  +1
    56'h0880080a000001,  // 2479  r0 = move f5 ? r0 : r1  +1
    56'h25be000000704d,  // 2480  r31 = multiply_short r0, #1  +13
    56'h083c03e0000001,  // 2481  r30 = move r31  +1
    56'h6c001000034fc1,  // 2482  call modulo_n  +1
    56'h08000320000001,  // 2483  r0 = move r25  +1
    56'h2400f000000000,  // 2484  r0 = multiply_short r30, r0
    56'h2402d80000000d,  // 2485  r1 = multiply_short r27, r0  +13
    56'h1c000020000001,  // 2486  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 2487  f1 = test_zero r0  +2
    56'h44020820000300,  // 2488  f1 = logic f1, f1, 12
    56'h74000002000040,  // 2489  report f1, 1
    56'h70000000000001,  // 2490  return  +1
    // absorb_message
    56'h6c000800038781,  // 2491  call begin_chosen  +1
    56'h78000000000002,  // 2492  receive  +2
    56'h50000000000200,  // 2493  loaded = load chunk_length
    56'h09800000007981,  // 2494  r0 = move #256  +1
    56'h16800000000001   // 2495  r0 = subtract r0, loaded  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2432+i] = Instructions38[56*(63-i)+:56];

  localparam logic [3583:0] Instructions39 = {
    56'h34020000000002,  // 2496  f1 = test_negative r0  +2
    56'h68000002027101,  // 2497  skip to 2500 unless f1  +1
    56'h74000000000200,  // 2498  report 8
    56'h7c000000000000,  // 2499  halt
    56'h40020000004200,  // 2500  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 2501  loaded = load chunk_length
    56'h00000000000000,  // 2502  nop
    56'h440208200000c0,  // 2503  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2504  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 2505  sha2_absorb c1, chunk0  +2
    56'h68000002026f01,  // 2506  skip to 2492 unless f1  +1
    56'h70000000000001,  // 2507  return  +1
    // sign_deterministically
    56'h6c000800038781,  // 2508  call begin_chosen  +1
    56'h50000000023800,  // 2509  loaded = load n_top_bit
    56'h09c200000070c0,  // 2510  r33 = move #3
    56'h0a800000000001,  // 2511  r0 = move loaded  +1
    56'h11c40000007a81,  // 2512  r34 = add r0, #8  +1
    56'h6c000800038c81,  // 2513  call shifted_right  +1
    56'h54000460005707,  // 2514  candidate_bytes0 = store r35  +7
    56'h50000000002240,  // 2515  loaded = load operand5
    56'h00000000000000,  // 2516  nop
    56'h0a800000000000,  // 2517  r0 = move loaded
    56'h50000000023800,  // 2518  loaded = load n_top_bit
    56'h10000000000001,  // 2519  r0 = add r0, r0  +1
    56'h10000000000001,  // 2520  r0 = add r0, r0  +1
    56'h10000000000001,  // 2521  r0 = add r0, r0  +1
    56'h16800000000001,  // 2522  r0 = subtract r0, loaded  +1
    56'h15c20000007040,  // 2523  r33 = subtract r0, #1
    56'h50000000001a47,  // 2524  loaded = load operand4  +7
    56'h00000000000000,  // 2525  nop
    56'h0ac40000000001,  // 2526  r34 = move loaded  +1
    56'h6c000800038c81,  // 2527  call shifted_right  +1
    56'h08000460000001,  // 2528  r0 = move r35  +1
    56'h6c001000034fc1,  // 2529  call modulo_n  +1
    56'h24000320000000,  // 2530  r0 = multiply_short r0, r25
    56'h09800000007980,  // 2531  r0 = move #256
    56'h09800000007000,  // 2532  r0 = move #0
    56'h54000000005b00,  // 2533  separators = store r0
    56'h54000000005b47,  // 2534  mac_key = store r0  +7
    56'h00000000000000,  // 2535  nop
    56'h09800000007000,  // 2536  r0 = move #0
    56'h25840000007040,  // 2537  r2 = multiply_short r0, #1
    56'h54000000005d47,  // 2538  mac_key = store r0, 8  +7
    56'h09800000007ac0,  // 2539  r0 = move constant[491]
    56'h09820000007ac3,  // 2540  r1 = move constant[491]  +3
    56'h54000040005907,  // 2541  reduced_digest = store r2  +7
    56'h54000000005f47,  // 2542  mac_value = store r0  +7
    56'h00000000000000,  // 2543  nop
    56'h54000020006147,  // 2544  mac_value = store r1, 8  +7
    56'h00000000000001,  // 2545  nop  +1
    56'h6c0008000391c1,  // 2546  call _begin_mac  +1
    56'h58020000000040,  // 2547  c1 = count 1
    56'h78000c20016c02,  // 2548  sha2_absorb c1, separators  +2
    56'h50000000005700,  // 2549  loaded = load candidate_bytes0
    56'h00000000000000,  // 2550  nop
    56'h5e820000000802,  // 2551  c1 = count_from loaded, 32  +2
    56'h78000c4001e002,  // 2552  sha2_absorb_integer c1, key  +2
    56'h50000000005700,  // 2553  loaded = load candidate_bytes0
    56'h00000000000000,  // 2554  nop
    56'h5e820000000802,  // 2555  c1 = count_from loaded, 32  +2
    56'h78000c40016402,  // 2556  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000039381,  // 2557  call _update_key  +1
    56'h6c0008000391c1,  // 2558  call _begin_mac  +1
    56'h58020000000040   // 2559  c1 = count 1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2496+i] = Instructions39[56*(63-i)+:56];

  localparam logic [3583:0] Instructions40 = {
    56'h78000c20016c42,  // 2560  sha2_absorb c1, separators, 1  +2
    56'h50000000005700,  // 2561  loaded = load candidate_bytes0
    56'h00000000000000,  // 2562  nop
    56'h5e820000000802,  // 2563  c1 = count_from loaded, 32  +2
    56'h78000c4001e002,  // 2564  sha2_absorb_integer c1, key  +2
    56'h50000000005700,  // 2565  loaded = load candidate_bytes0
    56'h00000000000000,  // 2566  nop
    56'h5e820000000802,  // 2567  c1 = count_from loaded, 32  +2
    56'h78000c40016402,  // 2568  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000039381,  // 2569  call _update_key  +1
    56'h58020000003fc0,  // 2570  c1 = count 255
    56'h09800000007001,  // 2571  r0 = move #0  +1
    56'h54000000006347,  // 2572  candidate = store r0  +7
    56'h00000000000001,  // 2573  nop  +1
    56'h6c001800039681,  // 2574  call _update_value  +1
    56'h50000000005700,  // 2575  loaded = load candidate_bytes0
    56'h00000000000000,  // 2576  nop
    56'h5e840000000802,  // 2577  c2 = count_from loaded, 32  +2
    56'h780014c0018d02,  // 2578  candidate = sha2_finish_integer c2  +2
    56'h50000000005700,  // 2579  loaded = load candidate_bytes0
    56'h00000000000000,  // 2580  nop
    56'h0a800000000000,  // 2581  r0 = move loaded
    56'h50000000023800,  // 2582  loaded = load n_top_bit
    56'h10000000000001,  // 2583  r0 = add r0, r0  +1
    56'h10000000000001,  // 2584  r0 = add r0, r0  +1
    56'h10000000000001,  // 2585  r0 = add r0, r0  +1
    56'h16800000000001,  // 2586  r0 = subtract r0, loaded  +1
    56'h15c20000007040,  // 2587  r33 = subtract r0, #1
    56'h50000000006347,  // 2588  loaded = load candidate  +7
    56'h00000000000000,  // 2589  nop
    56'h0ac40000000001,  // 2590  r34 = move loaded  +1
    56'h6c000800038c81,  // 2591  call shifted_right  +1
    56'h08000460000000,  // 2592  r0 = move r35
    56'h50000000022007,  // 2593  loaded = load n  +7
    56'h38020000000000,  // 2594  f1 = test_zero r0
    56'h16820000000001,  // 2595  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 2596  f2 = test_negative r1
    56'h440208200000c1,  // 2597  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 2598  f1 = logic f2, f1, 8
    56'h44020820000300,  // 2599  f1 = logic f1, f1, 12
    56'h68000002028b81,  // 2600  skip to 2606 unless f1  +1
    56'h08020000000001,  // 2601  r1 = move r0  +1
    56'h6c000800015b81,  // 2602  call _sign  +1
    56'h44020800000300,  // 2603  f1 = logic f1, 12
    56'h68000002028b81,  // 2604  skip to 2606 unless f1  +1
    56'h7c000000000000,  // 2605  halt
    56'h6c002000039981,  // 2606  call reject  +1
    56'h600008200282c1,  // 2607  loop c1 to 2571  +1
    56'h74000000000380,  // 2608  report 14
    56'h70000000000001,  // 2609  return  +1
    // hashed_message
    56'h6c000000026ec1,  // 2610  call absorb_message  +1
    56'h50000000002a40,  // 2611  loaded = load operand6
    56'h098600000079c0,  // 2612  r3 = move #32
    56'h0a800000000000,  // 2613  r0 = move loaded
    56'h09880000007000,  // 2614  r4 = move #0
    56'h158400000079c1,  // 2615  r2 = subtract r0, #32  +1
    56'h34020040000002,  // 2616  f1 = test_negative r2  +2
    56'h54801802002240,  // 2617  operand5 = store f1 ? r0 : r3
    56'h54000080006547,  // 2618  digest_integer = store r4  +7
    56'h50000000002240,  // 2619  loaded = load operand5
    56'h00000000000000,  // 2620  nop
    56'h5e820000000802,  // 2621  c1 = count_from loaded, 32  +2
    56'h78000cc0019502,  // 2622  digest_integer = sha2_finish_integer c1  +2
    56'h50000000006547   // 2623  loaded = load digest_integer  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2560+i] = Instructions40[56*(63-i)+:56];

  localparam logic [3583:0] Instructions41 = {
    56'h00000000000000,  // 2624  nop
    56'h0a800000000001,  // 2625  r0 = move loaded  +1
    56'h54000000001a47,  // 2626  operand4 = store r0  +7
    56'h00000000000001,  // 2627  nop  +1
    56'h70001000000001,  // 2628  return  +1
    // _multiply_generator
    56'h50000000025007,  // 2629  loaded = load gx  +7
    56'h00000000000000,  // 2630  nop
    56'h0a800000000001,  // 2631  r0 = move loaded  +1
    56'h54000000001247,  // 2632  operand0 = store r0  +7
    56'h50000000025807,  // 2633  loaded = load gy  +7
    56'h00000000000000,  // 2634  nop
    56'h0a800000000001,  // 2635  r0 = move loaded  +1
    56'h54000000001447,  // 2636  operand1 = store r0  +7
    56'h00000000000001,  // 2637  nop  +1
    56'h6c000800013881,  // 2638  call point_mul  +1
    56'h70001000000001,  // 2639  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 2640  c1 = count 4
    56'h78000a40010502,  // 2641  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 2642  c1 = count 127
    56'h58040000000800,  // 2643  c2 = count 32
    56'h78001200019d02,  // 2644  drawn_key = entropy c2  +2
    56'h50000000023800,  // 2645  loaded = load n_top_bit
    56'h09800000007901,  // 2646  r0 = move #255  +1
    56'h16c20000000000,  // 2647  r33 = subtract r0, loaded
    56'h50000000006747,  // 2648  loaded = load drawn_key  +7
    56'h00000000000000,  // 2649  nop
    56'h0ac40000000001,  // 2650  r34 = move loaded  +1
    56'h6c000800038c81,  // 2651  call shifted_right  +1
    56'h54000460007807,  // 2652  key = store r35  +7
    56'h00000000000001,  // 2653  nop  +1
    56'h50000000007807,  // 2654  loaded = load key  +7
    56'h00000000000000,  // 2655  nop
    56'h0a800000000000,  // 2656  r0 = move loaded
    56'h50000000022007,  // 2657  loaded = load n  +7
    56'h38020000000000,  // 2658  f1 = test_zero r0
    56'h16800000000001,  // 2659  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 2660  f2 = test_negative r0
    56'h440208200000c1,  // 2661  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 2662  f1 = logic f2, f1, 8
    56'h44020820000300,  // 2663  f1 = logic f1, f1, 12
    56'h6800000202a201,  // 2664  skip to 2696 unless f1  +1
    56'h6c001000029141,  // 2665  call _multiply_generator  +1
    56'h50000000002a87,  // 2666  loaded = load result0  +7
    56'h00000000000000,  // 2667  nop
    56'h0a800000000001,  // 2668  r0 = move loaded  +1
    56'h54000000004187,  // 2669  first_result0 = store r0  +7
    56'h50000000002c87,  // 2670  loaded = load result1  +7
    56'h00000000000000,  // 2671  nop
    56'h0a800000000001,  // 2672  r0 = move loaded  +1
    56'h54000000006947,  // 2673  first_result1 = store r0  +7
    56'h00000000000001,  // 2674  nop  +1
    56'h6c001000029141,  // 2675  call _multiply_generator  +1
    56'h50000000002a87,  // 2676  loaded = load result0  +7
    56'h00000000000000,  // 2677  nop
    56'h0a800000000000,  // 2678  r0 = move loaded
    56'h50000000004187,  // 2679  loaded = load first_result0  +7
    56'h00000000000000,  // 2680  nop
    56'h16800000000001,  // 2681  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 2682  f1 = test_zero r0
    56'h50000000002c87,  // 2683  loaded = load result1  +7
    56'h00000000000000,  // 2684  nop
    56'h0a800000000000,  // 2685  r0 = move loaded
    56'h50000000006947,  // 2686  loaded = load first_result1  +7
    56'h00000000000000   // 2687  nop
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2624+i] = Instructions41[56*(63-i)+:56];

  localparam logic [3583:0] Instructions42 = {
    56'h16800000000001,  // 2688  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2689  f2 = test_zero r0  +2
    56'h44020840000200,  // 2690  f1 = logic f1, f2, 8
    56'h440208200000c0,  // 2691  f1 = logic f1, f1, 3
    56'h74000002000540,  // 2692  report f1, 21
    56'h440200000003c0,  // 2693  f1 = logic 15
    56'h6800000202a201,  // 2694  skip to 2696 unless f1  +1
    56'h7c000000000000,  // 2695  halt
    56'h600008200294c1,  // 2696  loop c1 to 2643  +1
    56'h74000000000340,  // 2697  report 13
    56'h70000000000001,  // 2698  return  +1
    // clear_working_values
    56'h0000000000000d,  // 2699  nop  +13
    56'h09800000007000,  // 2700  r0 = move #0
    56'h09820000007000,  // 2701  r1 = move #0
    56'h09840000007000,  // 2702  r2 = move #0
    56'h09860000007000,  // 2703  r3 = move #0
    56'h09880000007000,  // 2704  r4 = move #0
    56'h098a0000007000,  // 2705  r5 = move #0
    56'h098c0000007000,  // 2706  r6 = move #0
    56'h098e0000007000,  // 2707  r7 = move #0
    56'h09900000007000,  // 2708  r8 = move #0
    56'h09920000007000,  // 2709  r9 = move #0
    56'h09940000007000,  // 2710  r10 = move #0
    56'h09960000007000,  // 2711  r11 = move #0
    56'h09980000007000,  // 2712  r12 = move #0
    56'h099a0000007000,  // 2713  r13 = move #0
    56'h099c0000007000,  // 2714  r14 = move #0
    56'h099e0000007000,  // 2715  r15 = move #0
    56'h09a00000007000,  // 2716  r16 = move #0
    56'h09a20000007000,  // 2717  r17 = move #0
    56'h09a40000007000,  // 2718  r18 = move #0
    56'h09a60000007000,  // 2719  r19 = move #0
    56'h09a80000007000,  // 2720  r20 = move #0
    56'h09aa0000007000,  // 2721  r21 = move #0
    56'h09ac0000007000,  // 2722  r22 = move #0
    56'h09ae0000007000,  // 2723  r23 = move #0
    56'h09b00000007000,  // 2724  r24 = move #0
    56'h09b20000007000,  // 2725  r25 = move #0
    56'h09b40000007000,  // 2726  r26 = move #0
    56'h09b60000007000,  // 2727  r27 = move #0
    56'h09b80000007000,  // 2728  r28 = move #0
    56'h09ba0000007000,  // 2729  r29 = move #0
    56'h09bc0000007000,  // 2730  r30 = move #0
    56'h09be0000007000,  // 2731  r31 = move #0
    56'h09c00000007000,  // 2732  r32 = move #0
    56'h09c20000007000,  // 2733  r33 = move #0
    56'h09c40000007000,  // 2734  r34 = move #0
    56'h09c60000007000,  // 2735  r35 = move #0
    56'h09c80000007000,  // 2736  r36 = move #0
    56'h09ca0000007000,  // 2737  r37 = move #0
    56'h09cc0000007000,  // 2738  r38 = move #0
    56'h09ce0000007000,  // 2739  r39 = move #0
    56'h09d00000007000,  // 2740  r40 = move #0
    56'h09d20000007000,  // 2741  r41 = move #0
    56'h09d40000007000,  // 2742  r42 = move #0
    56'h09d60000007000,  // 2743  r43 = move #0
    56'h09d80000007000,  // 2744  r44 = move #0
    56'h09da0000007000,  // 2745  r45 = move #0
    56'h09dc0000007000,  // 2746  r46 = move #0
    56'h09de0000007000,  // 2747  r47 = move #0
    56'h09e00000007000,  // 2748  r48 = move #0
    56'h09e20000007000,  // 2749  r49 = move #0
    56'h09e40000007000,  // 2750  r50 = move #0
    56'h09e60000007000   // 2751  r51 = move #0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2688+i] = Instructions42[56*(63-i)+:56];

  localparam logic [3583:0] Instructions43 = {
    56'h09e80000007000,  // 2752  r52 = move #0
    56'h09ea0000007000,  // 2753  r53 = move #0
    56'h09ec0000007000,  // 2754  r54 = move #0
    56'h09ee0000007000,  // 2755  r55 = move #0
    56'h09f00000007000,  // 2756  r56 = move #0
    56'h09f20000007000,  // 2757  r57 = move #0
    56'h09f40000007000,  // 2758  r58 = move #0
    56'h09f60000007000,  // 2759  r59 = move #0
    56'h09f80000007000,  // 2760  r60 = move #0
    56'h09fa0000007000,  // 2761  r61 = move #0
    56'h09fc0000007000,  // 2762  r62 = move #0
    56'h09fe0000007000,  // 2763  r63 = move #0
    56'h44020000000000,  // 2764  f1 = logic
    56'h44040000000000,  // 2765  f2 = logic
    56'h44060000000000,  // 2766  f3 = logic
    56'h44080000000000,  // 2767  f4 = logic
    56'h440a0000000000,  // 2768  f5 = logic
    56'h440c0000000000,  // 2769  f6 = logic
    56'h440e0000000000,  // 2770  f7 = logic
    56'h44100000000000,  // 2771  f8 = logic
    56'h44120000000000,  // 2772  f9 = logic
    56'h44140000000000,  // 2773  f10 = logic
    56'h44160000000000,  // 2774  f11 = logic
    56'h44180000000000,  // 2775  f12 = logic
    56'h441a0000000000,  // 2776  f13 = logic
    56'h441c0000000000,  // 2777  f14 = logic
    56'h441e0000000000,  // 2778  f15 = logic
    56'h48000000000000,  // 2779  index = start_index
    56'h54000000000007,  // 2780  nonce = store r0  +7
    56'h54000000000200,  // 2781  chunk_length = store r0
    56'h54000000000248,  // 2782  chunk0 = store r0  +8
    56'h54000000002e80,  // 2783  is_hedged = store r0
    56'h54000000000488,  // 2784  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 2785  nop
    56'h540000000006c8,  // 2786  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 2787  nop
    56'h54000000000908,  // 2788  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 2789  nop
    56'h54000000000b48,  // 2790  chunk0 = store r0, 36  +8
    56'h54000000004140,  // 2791  tested_entropy = store r0
    56'h54000000000d88,  // 2792  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 2793  nop
    56'h54000000000fc8,  // 2794  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 2795  nop
    56'h54000000001200,  // 2796  chunk0 = store r0, 63
    56'h54000000002a87,  // 2797  result0 = store r0  +7
    56'h54000000002c87,  // 2798  result1 = store r0  +7
    56'h54000000002ec8,  // 2799  digits = store r0  +8
    56'h54000000003108,  // 2800  other_digits = store r0  +8
    56'h54000000003347,  // 2801  noise = store r0  +7
    56'h54000000003548,  // 2802  hedge = store r0  +8
    56'h54000000004580,  // 2803  has_prefix = store r0
    56'h54000000003786,  // 2804  hedge = store r0, 9  +6
    56'h54000000003948,  // 2805  whole_digest = store r0  +8
    56'h540000000049c0,  // 2806  folds = store r0
    56'h54000000003b86,  // 2807  whole_digest = store r0, 9  +6
    56'h54000000003d47,  // 2808  curve_value = store r0  +7
    56'h54000000003f47,  // 2809  curve_digest = store r0  +7
    56'h54000000004187,  // 2810  first_result0 = store r0  +7
    56'h54000000004387,  // 2811  label = store r0  +7
    56'h540000000045c8,  // 2812  prehash = store r0  +8
    56'h54000000005b00,  // 2813  separators = store r0
    56'h54000000004806,  // 2814  prehash = store r0, 9  +6
    56'h54000000004a08   // 2815  drawn_nonce = store r0  +8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2752+i] = Instructions43[56*(63-i)+:56];

  localparam logic [3583:0] Instructions44 = {
    56'h00000000000000,  // 2816  nop
    56'h54000000004c40,  // 2817  drawn_nonce = store r0, 9
    56'h54000000004c87,  // 2818  comb_digits = store r0  +7
    56'h54000000004e87,  // 2819  joint_digits0 = store r0  +7
    56'h54000000005087,  // 2820  joint_digits1 = store r0  +7
    56'h54000000005288,  // 2821  bits0 = store r0  +8
    56'h540000000054c8,  // 2822  bits1 = store r0  +8
    56'h54000000005707,  // 2823  candidate_bytes0 = store r0  +7
    56'h54000000005907,  // 2824  reduced_digest = store r0  +7
    56'h54000000005b48,  // 2825  mac_key = store r0  +8
    56'h50000000000000,  // 2826  loaded = load nonce
    56'h54000000005d86,  // 2827  mac_key = store r0, 9  +6
    56'h54000000005f48,  // 2828  mac_value = store r0  +8
    56'h2c000000000000,  // 2829  set_modulus r0, r0
    56'h54000000006186,  // 2830  mac_value = store r0, 9  +6
    56'h54000000006347,  // 2831  candidate = store r0  +7
    56'h54000000006547,  // 2832  digest_integer = store r0  +7
    56'h54000000006747,  // 2833  drawn_key = store r0  +7
    56'h54000000006947,  // 2834  first_result1 = store r0  +7
    56'h54000000006b48,  // 2835  wide = store r0  +8
    56'h00000000000000,  // 2836  nop
    56'h54000000006d86,  // 2837  wide = store r0, 9  +6
    56'h54000000006f48,  // 2838  mac_inner = store r0  +8
    56'h00000000000000,  // 2839  nop
    56'h54000000007186,  // 2840  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 2841  nop  +1
    56'h30000000000000,  // 2842  divider = divide r0, r0
    56'h04020000000000,  // 2843  r1 = quotient divider
    56'h20020000000000,  // 2844  r1 = multiply r0, r0
    56'h24020000000000,  // 2845  r1 = multiply_short r0, r0
    56'h28020000000008,  // 2846  r1 = square r0  +8
    56'h8c020000000000,  // 2847  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 2848  r1 = square_folded r0  +5
    56'h0982000000700f,  // 2849  r1 = move #0  +15
    56'h58020000001000,  // 2850  c1 = count 64
    56'h78000c00000002,  // 2851  sha2_begin c1  +2
    56'h780004a0000002,  // 2852  sha2_finish  +2
    56'h780004e0000002,  // 2853  sha2_swap  +2
    56'h58020000001000,  // 2854  c1 = count 64
    56'h78000c00000002,  // 2855  sha2_begin c1  +2
    56'h780004a0000002,  // 2856  sha2_finish  +2
    56'h70000000000001,  // 2857  return  +1
    // _secret_scalar
    56'h400200000f4080,  // 2858  f1 = test_bit expanded, 2
    56'h400200000f4040,  // 2859  f1 = test_bit expanded, 1
    56'h400200000f4000,  // 2860  f1 = test_bit expanded
    56'h48000800000300,  // 2861  index = start_index f1, 12
    56'h4c000800000300,  // 2862  index = extend_index f1, 12
    56'h4c000800000300,  // 2863  index = extend_index f1, 12
    56'h50000000007a07,  // 2864  loaded = load expanded  +7
    56'h00000000000000,  // 2865  nop
    56'h0a800000000001,  // 2866  r0 = move loaded  +1
    56'h15840000007381,  // 2867  r2 = subtract r0, constant[462]  +1
    56'h34020040000002,  // 2868  f1 = test_negative r2  +2
    56'h08801002000001,  // 2869  r0 = move f1 ? r0 : r2  +1
    56'h15840000007b01,  // 2870  r2 = subtract r0, constant[492]  +1
    56'h34020040000002,  // 2871  f1 = test_negative r2  +2
    56'h08801002000001,  // 2872  r0 = move f1 ? r0 : r2  +1
    56'h11800000007b01,  // 2873  r0 = add r0, constant[492]  +1
    56'h16000000007001,  // 2874  r0 = subtract r0, constant[448 + index]  +1
    56'h70001000000001,  // 2875  return  +1
    // base_multiple
    56'h11800000007b40,  // 2876  r0 = add r0, constant[493]
    56'h09820000007000,  // 2877  r1 = move #0
    56'h54000000002ec8,  // 2878  digits = store r0  +8
    56'h09800000007040   // 2879  r0 = move #1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2816+i] = Instructions44[56*(63-i)+:56];

  localparam logic [3583:0] Instructions45 = {
    56'h09840000007040,  // 2880  r2 = move #1
    56'h58020000000300,  // 2881  c1 = count 12
    56'h90061040000000,  // 2882  r3 = square_folded r2
    56'h4006080005de80,  // 2883  f3 = test_bit c1, digits, 26
    56'h4004080005db40,  // 2884  f2 = test_bit c1, digits, 13
    56'h4002080005e500,  // 2885  f1 = test_bit c1, digits, 52
    56'h4008080005e1c0,  // 2886  f4 = test_bit c1, digits, 39
    56'h900a0000000000,  // 2887  r5 = square_folded r0
    56'h18060820000000,  // 2888  r3 = add_modular r1, r1
    56'h180e1860000000,  // 2889  r7 = add_modular r3, r3
    56'h8c0c1800000000,  // 2890  r6 = multiply_folded r3, r0
    56'h90060820000000,  // 2891  r3 = square_folded r1
    56'h4006080005d800,  // 2892  f3 = test_bit c1, digits
    56'h48002020000240,  // 2893  index = start_index f4, f1, 9
    56'h4c001820000240,  // 2894  index = extend_index f3, f1, 9
    56'h4c001020000240,  // 2895  index = extend_index f2, f1, 9
    56'h4c001820000240,  // 2896  index = extend_index f3, f1, 9
    56'h0a120000004400,  // 2897  r9 = move constant[272 + index]
    56'h1c0a18a0000000,  // 2898  r5 = subtract_modular r3, r5
    56'h180618a0000000,  // 2899  r3 = add_modular r3, r5
    56'h8c0e30a0000000,  // 2900  r7 = multiply_folded r6, r5
    56'h1c0a18e0000000,  // 2901  r5 = subtract_modular r3, r7
    56'h8c0a18a0000000,  // 2902  r5 = multiply_folded r3, r5
    56'h8c0c2860000000,  // 2903  r6 = multiply_folded r5, r3
    56'h8c0630a0000000,  // 2904  r3 = multiply_folded r6, r5
    56'h4008080005eec0,  // 2905  f4 = test_bit c1, digits, 91
    56'h0a100000004000,  // 2906  r8 = move constant[256 + index]
    56'h4004080005f540,  // 2907  f2 = test_bit c1, digits, 117
    56'h400a080005e840,  // 2908  f5 = test_bit c1, digits, 65
    56'h8c102920000000,  // 2909  r8 = multiply_folded r5, r9
    56'h94140100000000,  // 2910  r10 = negate_modular r8
    56'h0a100000004800,  // 2911  r8 = move constant[288 + index]
    56'h08945102000000,  // 2912  r10 = move f1 ? r8 : r10
    56'h940a0100000000,  // 2913  r5 = negate_modular r8
    56'h8c0e2940000000,  // 2914  r7 = multiply_folded r5, r10
    56'h088a2902000000,  // 2915  r5 = move f1 ? r8 : r5
    56'h8c061940000000,  // 2916  r3 = multiply_folded r3, r10
    56'h8c1238a0000000,  // 2917  r9 = multiply_folded r7, r5
    56'h8c0a1920000000,  // 2918  r5 = multiply_folded r3, r9
    56'h400c080005eb80,  // 2919  f6 = test_bit c1, digits, 78
    56'h4002080005f200,  // 2920  f1 = test_bit c1, digits, 104
    56'h40020800060580,  // 2921  f1 = test_bit c1, digits, 182
    56'h4006080005fbc0,  // 2922  f3 = test_bit c1, digits, 143
    56'h48000840000240,  // 2923  index = start_index f1, f2, 9
    56'h180c3120000000,  // 2924  r6 = add_modular r6, r9
    56'h1c103120000000,  // 2925  r8 = subtract_modular r6, r9
    56'h1c0a4060000000,  // 2926  r5 = subtract_modular r8, r3
    56'h180628e0000000,  // 2927  r3 = add_modular r5, r7
    56'h8c0c3100000000,  // 2928  r6 = multiply_folded r6, r8
    56'h8c0618c0000000,  // 2929  r3 = multiply_folded r3, r6
    56'h8c0e18a0000000,  // 2930  r7 = multiply_folded r3, r5
    56'h8c0a40a0000000,  // 2931  r5 = multiply_folded r8, r5
    56'h4c002040000240,  // 2932  index = extend_index f4, f2, 9
    56'h4c003040000240,  // 2933  index = extend_index f6, f2, 9
    56'h4c002840000240,  // 2934  index = extend_index f5, f2, 9
    56'h4008080005ff00,  // 2935  f4 = test_bit c1, digits, 156
    56'h400a0800060240,  // 2936  f5 = test_bit c1, digits, 169
    56'h0a100000004c00,  // 2937  r8 = move constant[304 + index]
    56'h0a120000005400,  // 2938  r9 = move constant[336 + index]
    56'h94140100000000,  // 2939  r10 = negate_modular r8
    56'h94100120000000,  // 2940  r8 = negate_modular r9
    56'h08925104000000,  // 2941  r9 = move f2 ? r8 : r10
    56'h08944124000000,  // 2942  r10 = move f2 ? r9 : r8
    56'h0a100000005000   // 2943  r8 = move constant[320 + index]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2880+i] = Instructions45[56*(63-i)+:56];

  localparam logic [3583:0] Instructions46 = {
    56'h8c061920000000,  // 2944  r3 = multiply_folded r3, r9
    56'h8c0e1900000000,  // 2945  r7 = multiply_folded r3, r8
    56'h8c0a2900000000,  // 2946  r5 = multiply_folded r5, r8
    56'h8c103940000000,  // 2947  r8 = multiply_folded r7, r10
    56'h8c062920000000,  // 2948  r3 = multiply_folded r5, r9
    56'h4004080005f880,  // 2949  f2 = test_bit c1, digits, 130
    56'h48002820000240,  // 2950  index = start_index f5, f1, 9
    56'h4c002020000240,  // 2951  index = extend_index f4, f1, 9
    56'h4c001820000240,  // 2952  index = extend_index f3, f1, 9
    56'h4c001020000240,  // 2953  index = extend_index f2, f1, 9
    56'h1c0a2860000000,  // 2954  r5 = subtract_modular r5, r3
    56'h18063860000000,  // 2955  r3 = add_modular r7, r3
    56'h1c0e3100000000,  // 2956  r7 = subtract_modular r6, r8
    56'h8c0e18a0000000,  // 2957  r7 = multiply_folded r3, r5
    56'h180a3100000000,  // 2958  r5 = add_modular r6, r8
    56'h8c0a38a0000000,  // 2959  r5 = multiply_folded r7, r5
    56'h8c0618a0000000,  // 2960  r3 = multiply_folded r3, r5
    56'h8c0c28e0000000,  // 2961  r6 = multiply_folded r5, r7
    56'h400408000615c0,  // 2962  f2 = test_bit c1, digits, 247
    56'h0a140000006000,  // 2963  r10 = move constant[384 + index]
    56'h40080800061280,  // 2964  f4 = test_bit c1, digits, 234
    56'h40060800060c00,  // 2965  f3 = test_bit c1, digits, 208
    56'h400a0800060f40,  // 2966  f5 = test_bit c1, digits, 221
    56'h0a120000005c00,  // 2967  r9 = move constant[368 + index]
    56'h0a100000005800,  // 2968  r8 = move constant[352 + index]
    56'h94180140000000,  // 2969  r12 = negate_modular r10
    56'h94160100000000,  // 2970  r11 = negate_modular r8
    56'h8c0a2920000000,  // 2971  r5 = multiply_folded r5, r9
    56'h08905902000000,  // 2972  r8 = move f1 ? r8 : r11
    56'h8c0e1920000000,  // 2973  r7 = multiply_folded r3, r9
    56'h8c061900000000,  // 2974  r3 = multiply_folded r3, r8
    56'h08866142000000,  // 2975  r3 = move f1 ? r10 : r12
    56'h8c102900000000,  // 2976  r8 = multiply_folded r5, r8
    56'h8c0a3860000000,  // 2977  r5 = multiply_folded r7, r3
    56'h400208000608c0,  // 2978  f1 = test_bit c1, digits, 195
    56'h48002040000240,  // 2979  index = start_index f4, f2, 9
    56'h4c002840000240,  // 2980  index = extend_index f5, f2, 9
    56'h4c001840000240,  // 2981  index = extend_index f3, f2, 9
    56'h4c000840000240,  // 2982  index = extend_index f1, f2, 9
    56'h1c102860000000,  // 2983  r8 = subtract_modular r5, r3
    56'h18063900000000,  // 2984  r3 = add_modular r7, r8
    56'h1c0e30a0000000,  // 2985  r7 = subtract_modular r6, r5
    56'h8c061900000000,  // 2986  r3 = multiply_folded r3, r8
    56'h8c0a3900000000,  // 2987  r5 = multiply_folded r7, r8
    56'h180a30a0000000,  // 2988  r5 = add_modular r6, r5
    56'h0a100000006400,  // 2989  r8 = move constant[400 + index]
    56'h0a0c0000006c00,  // 2990  r6 = move constant[432 + index]
    56'h8c0c28e0000000,  // 2991  r6 = multiply_folded r5, r7
    56'h8c0618a0000000,  // 2992  r3 = multiply_folded r3, r5
    56'h940e00c0000000,  // 2993  r7 = negate_modular r6
    56'h0a0e0000006800,  // 2994  r7 = move constant[416 + index]
    56'h088c38c4000000,  // 2995  r6 = move f2 ? r6 : r7
    56'h8c1028e0000000,  // 2996  r8 = multiply_folded r5, r7
    56'h8c0618c0000000,  // 2997  r3 = multiply_folded r3, r6
    56'h940e0100000000,  // 2998  r7 = negate_modular r8
    56'h8c0a18e0000000,  // 2999  r5 = multiply_folded r3, r7
    56'h088e3904000001,  // 3000  r7 = move f2 ? r8 : r7  +1
    56'h8c0618e0000000,  // 3001  r3 = multiply_folded r3, r7
    56'h8c0628e0000001,  // 3002  r3 = multiply_folded r5, r7  +1
    56'h180c3060000000,  // 3003  r6 = add_modular r6, r3
    56'h1c0e3060000001,  // 3004  r7 = subtract_modular r6, r3  +1
    56'h8c0430e0000000,  // 3005  r2 = multiply_folded r6, r7
    56'h1c064060000000,  // 3006  r3 = subtract_modular r8, r3
    56'h18062860000000   // 3007  r3 = add_modular r5, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2944+i] = Instructions46[56*(63-i)+:56];

  localparam logic [3583:0] Instructions47 = {
    56'h8c003860000000,  // 3008  r0 = multiply_folded r7, r3
    56'h8c0218c0000000,  // 3009  r1 = multiply_folded r3, r6
    56'h6000082002d081,  // 3010  loop c1 to 2882  +1
    56'h00000000000003,  // 3011  nop  +3
    56'h08020020000000,  // 3012  r1 = move r1
    56'h08040000000000,  // 3013  r2 = move r0
    56'h08060040000001,  // 3014  r3 = move r2  +1
    56'h70000800000001,  // 3015  return  +1
    // _publish
    56'h09860000007040,  // 3016  r3 = move #1
    56'h58020000003f00,  // 3017  c1 = count 252
    56'h30001840000000,  // 3018  divider = divide r3, r2
    56'h00000000000004,  // 3019  nop  +4
    56'h6000086002f2c1,  // 3020  loop c1 to 3019  +1
    56'h00000000000000,  // 3021  nop
    56'h04040000000000,  // 3022  r2 = quotient divider
    56'h09860000007380,  // 3023  r3 = move constant[462]
    56'h8c000040000000,  // 3024  r0 = multiply_folded r0, r2
    56'h8c000840000000,  // 3025  r0 = multiply_folded r1, r2
    56'h09840000007004,  // 3026  r2 = move #0  +4
    56'h8d820000007646,  // 3027  r1 = multiply_folded r0, constant[473]  +6
    56'h3c020020000002,  // 3028  f1 = test_odd r1  +2
    56'h08821062000001,  // 3029  r1 = move f1 ? r3 : r2  +1
    56'h10000020000001,  // 3030  r0 = add r0, r1  +1
    56'h08000000000001,  // 3031  r0 = move r0  +1
    56'h54000000002a87,  // 3032  result0 = store r0  +7
    56'h00000000000001,  // 3033  nop  +1
    56'h70000800000001,  // 3034  return  +1
    // _nonce
    56'h6c001000011c41,  // 3035  call prepare  +1
    56'h6c001000012701,  // 3036  call begin_hash  +1
    56'h4002000005d002,  // 3037  f1 = test_bit is_hedged  +2
    56'h6800000202f841,  // 3038  skip to 3041 unless f1  +1
    56'h58020000000800,  // 3039  c1 = count 32
    56'h78000c2000d502,  // 3040  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 3041  f1 = logic f1, f1, 3
    56'h6800000202f941,  // 3042  skip to 3045 unless f1  +1
    56'h58020000000800,  // 3043  c1 = count 32
    56'h78000c2001f002,  // 3044  sha2_absorb c1, expanded, 32  +2
    56'h6c002000012ac1,  // 3045  call _hash_message  +1
    56'h08000000000001,  // 3046  r0 = move r0  +1
    56'h70000800000001,  // 3047  return  +1
    // _respond
    56'h40020000031002,  // 3048  f1 = test_bit operand3, 32  +2
    56'h6800000202fb41,  // 3049  skip to 3053 unless f1  +1
    56'h6c001800039bc1,  // 3050  call _begin_challenge  +1
    56'h58020000001000,  // 3051  c1 = count 64
    56'h78000c20011702,  // 3052  sha2_absorb c1, prehash  +2
    56'h40020000031002,  // 3053  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 3054  f1 = logic f1, f1, 3
    56'h68000002030981,  // 3055  skip to 3110 unless f1  +1
    56'h6c001000012701,  // 3056  call begin_hash  +1
    56'h4002000005d002,  // 3057  f1 = test_bit is_hedged  +2
    56'h6800000202fd41,  // 3058  skip to 3061 unless f1  +1
    56'h58020000000800,  // 3059  c1 = count 32
    56'h78000c2000d502,  // 3060  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 3061  f1 = logic f1, f1, 3
    56'h6800000202fe41,  // 3062  skip to 3065 unless f1  +1
    56'h58020000000800,  // 3063  c1 = count 32
    56'h78000c2001f002,  // 3064  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 3065  sha2_swap  +2
    56'h6c001800039bc1,  // 3066  call _begin_challenge  +1
    56'h40020000031002,  // 3067  f1 = test_bit operand3, 32  +2
    56'h680000020300c1,  // 3068  skip to 3075 unless f1  +1
    56'h58020000001000,  // 3069  c1 = count 64
    56'h78000c20011702,  // 3070  sha2_absorb c1, prehash  +2
    56'h780004e0000002   // 3071  sha2_swap  +2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3008+i] = Instructions47[56*(63-i)+:56];

  localparam logic [3583:0] Instructions48 = {
    56'h58020000001000,  // 3072  c1 = count 64
    56'h78000c20011702,  // 3073  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 3074  sha2_swap  +2
    56'h40020000031002,  // 3075  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 3076  f1 = logic f1, f1, 3
    56'h680000020306c1,  // 3077  skip to 3099 unless f1  +1
    56'h78000000000002,  // 3078  receive  +2
    56'h50000000000200,  // 3079  loaded = load chunk_length
    56'h09800000007981,  // 3080  r0 = move #256  +1
    56'h16800000000001,  // 3081  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3082  f1 = test_negative r0  +2
    56'h68000002030381,  // 3083  skip to 3086 unless f1  +1
    56'h74000000000200,  // 3084  report 8
    56'h7c000000000000,  // 3085  halt
    56'h40020000004200,  // 3086  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 3087  loaded = load chunk_length
    56'h00000000000000,  // 3088  nop
    56'h440208200000c0,  // 3089  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 3090  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 3091  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 3092  sha2_swap  +2
    56'h50000000000200,  // 3093  loaded = load chunk_length
    56'h00000000000000,  // 3094  nop
    56'h5e820000004002,  // 3095  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 3096  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 3097  sha2_swap  +2
    56'h68000002030181,  // 3098  skip to 3078 unless f1  +1
    56'h780004e0000002,  // 3099  sha2_swap  +2
    56'h6c001000030c81,  // 3100  call _hash_to_scalar  +1
    56'h08040000000001,  // 3101  r2 = move r0  +1
    56'h14041020000001,  // 3102  r2 = subtract r2, r1  +1
    56'h38020040000002,  // 3103  f1 = test_zero r2  +2
    56'h44020820000300,  // 3104  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3105  f1 = logic f1, f1, 3
    56'h68000002030941,  // 3106  skip to 3109 unless f1  +1
    56'h74000000000240,  // 3107  report 9
    56'h7c000000000000,  // 3108  halt
    56'h780004e0000002,  // 3109  sha2_swap  +2
    56'h6c001000030c81,  // 3110  call _hash_to_scalar  +1
    56'h08060000000001,  // 3111  r3 = move r0  +1
    56'h6c00100002ca81,  // 3112  call _secret_scalar  +1
    56'h08000000000000,  // 3113  r0 = move r0
    56'h08020060000000,  // 3114  r1 = move r3
    56'h08040020000001,  // 3115  r2 = move r1  +1
    56'h6c001000039d41,  // 3116  call multiply_add  +1
    56'h08000060000001,  // 3117  r0 = move r3  +1
    56'h54000000002c87,  // 3118  result1 = store r0  +7
    56'h00000000000001,  // 3119  nop  +1
    56'h74000060000040,  // 3120  report 1
    56'h70000800000001,  // 3121  return  +1
    // _hash_to_scalar
    56'h58020000001000,  // 3122  c1 = count 64
    56'h78000ca001ad02,  // 3123  wide = sha2_finish c1  +2
    56'h6c001800039f01,  // 3124  call reduce_wide  +1
    56'h08000000000001,  // 3125  r0 = move r0  +1
    56'h70001000000001,  // 3126  return  +1
    // _one_if_p_folds
    56'h50000000020007,  // 3127  loaded = load p  +7
    56'h09880000007040,  // 3128  r4 = move #1
    56'h0a840000000000,  // 3129  r2 = move loaded
    56'h098a0000007000,  // 3130  r5 = move #0
    56'h158610000075c0,  // 3131  r3 = subtract r2, constant[471]
    56'h15861000007b80,  // 3132  r3 = subtract r2, constant[494]
    56'h38020060000000,  // 3133  f1 = test_zero r3
    56'h38040060000000,  // 3134  f2 = test_zero r3
    56'h15841000007bc1   // 3135  r2 = subtract r2, constant[495]  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3072+i] = Instructions48[56*(63-i)+:56];

  localparam logic [3583:0] Instructions49 = {
    56'h44020840000380,  // 3136  f1 = logic f1, f2, 14
    56'h38040040000002,  // 3137  f2 = test_zero r2  +2
    56'h44020840000380,  // 3138  f1 = logic f1, f2, 14
    56'h08842882000001,  // 3139  r2 = move f1 ? r4 : r5  +1
    56'h70001800000001,  // 3140  return  +1
    // _modulo_p
    56'h50000000020007,  // 3141  loaded = load p  +7
    56'h00000000000000,  // 3142  nop
    56'h0a840000000001,  // 3143  r2 = move loaded  +1
    56'h2c001040000000,  // 3144  set_modulus r2, r2
    56'h09a00000007040,  // 3145  r16 = move #1
    56'h09a20000007901,  // 3146  r17 = move #255  +1
    56'h70001800000001,  // 3147  return  +1
    // given_point
    56'h50000000020007,  // 3148  loaded = load p  +7
    56'h00000000000000,  // 3149  nop
    56'h0a820000000000,  // 3150  r1 = move loaded
    56'h50000000001247,  // 3151  loaded = load operand0  +7
    56'h00000000000000,  // 3152  nop
    56'h0a840000000000,  // 3153  r2 = move loaded
    56'h50000000001447,  // 3154  loaded = load operand1  +7
    56'h8c061280000000,  // 3155  r3 = multiply_folded r2, r20
    56'h0a840000000000,  // 3156  r2 = move loaded
    56'h14101020000000,  // 3157  r8 = subtract r2, r1
    56'h8c081280000000,  // 3158  r4 = multiply_folded r2, r20
    56'h50000000024007,  // 3159  loaded = load a  +7
    56'h900c1860000000,  // 3160  r6 = square_folded r3
    56'h0a8a0000000000,  // 3161  r5 = move loaded
    56'h900e2080000000,  // 3162  r7 = square_folded r4
    56'h8c0a2a80000000,  // 3163  r5 = multiply_folded r5, r20
    56'h50000000024807,  // 3164  loaded = load b  +7
    56'h180c30a0000000,  // 3165  r6 = add_modular r6, r5
    56'h0a8c0000000000,  // 3166  r6 = move loaded
    56'h8c043060000000,  // 3167  r2 = multiply_folded r6, r3
    56'h8c023280000000,  // 3168  r1 = multiply_folded r6, r20
    56'h340a0100000000,  // 3169  f5 = test_negative r8
    56'h14021020000001,  // 3170  r1 = subtract r2, r1  +1
    56'h34060020000002,  // 3171  f3 = test_negative r1  +2
    56'h18021020000001,  // 3172  r1 = add_modular r2, r1  +1
    56'h1c0208e0000001,  // 3173  r1 = subtract_modular r1, r7  +1
    56'h38080020000002,  // 3174  f4 = test_zero r1  +2
    56'h440820a0000200,  // 3175  f4 = logic f4, f5, 8
    56'h44062060000200,  // 3176  f3 = logic f4, f3, 8
    56'h440618600000c0,  // 3177  f3 = logic f3, f3, 3
    56'h68000006031b41,  // 3178  skip to 3181 unless f3  +1
    56'h740000000001c0,  // 3179  report 7
    56'h7c000000000000,  // 3180  halt
    56'h50000000026800,  // 3181  loaded = load checks_subgroup
    56'h00000000000000,  // 3182  nop
    56'h0a820000000001,  // 3183  r1 = move loaded  +1
    56'h38060020000002,  // 3184  f3 = test_zero r1  +2
    56'h440618600000c0,  // 3185  f3 = logic f3, f3, 3
    56'h68000006032201,  // 3186  skip to 3208 unless f3  +1
    56'h50000000022007,  // 3187  loaded = load n  +7
    56'h080c0060000000,  // 3188  r6 = move r3
    56'h0a820000000000,  // 3189  r1 = move loaded
    56'h50000000023800,  // 3190  loaded = load n_top_bit
    56'h54000020005288,  // 3191  bits0 = store r1  +8
    56'h0a820000000000,  // 3192  r1 = move loaded
    56'h080e0080000000,  // 3193  r7 = move r4
    56'h15840800007080,  // 3194  r2 = subtract r1, #2
    56'h080a00a0000001,  // 3195  r5 = move r5  +1
    56'h6c00180003a241,  // 3196  call _ladder  +1
    56'h08020100000000,  // 3197  r1 = move r8
    56'h38060160000000,  // 3198  f3 = test_zero r11
    56'h1c020920000001   // 3199  r1 = subtract_modular r1, r9  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3136+i] = Instructions49[56*(63-i)+:56];

  localparam logic [3583:0] Instructions50 = {
    56'h38060020000000,  // 3200  f3 = test_zero r1
    56'h440818600000c1,  // 3201  f4 = logic f3, f3, 3  +1
    56'h44061880000200,  // 3202  f3 = logic f3, f4, 8
    56'h44061860000300,  // 3203  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 3204  f3 = logic f3, f3, 3
    56'h68000006032201,  // 3205  skip to 3208 unless f3  +1
    56'h740000000001c0,  // 3206  report 7
    56'h7c000000000000,  // 3207  halt
    56'h08240060000000,  // 3208  r18 = move r3
    56'h08260080000001,  // 3209  r19 = move r4  +1
    56'h70002000000001,  // 3210  return  +1
    // multiple
    56'h08060080000001,  // 3211  r3 = move r4  +1
    56'h6c001800036d81,  // 3212  call _recode_first  +1
    56'h44042000000300,  // 3213  f2 = logic f4, 12
    56'h44020800000300,  // 3214  f1 = logic f1, 12
    56'h6c001800031141,  // 3215  call _modulo_p  +1
    56'h50000000024007,  // 3216  loaded = load a  +7
    56'h080c0360000000,  // 3217  r6 = move r27
    56'h0a840000000000,  // 3218  r2 = move loaded
    56'h50000000023800,  // 3219  loaded = load n_top_bit
    56'h8c0a13a0000000,  // 3220  r5 = multiply_folded r2, r29
    56'h0a840000000000,  // 3221  r2 = move loaded
    56'h080e0380000004,  // 3222  r7 = move r28  +4
    56'h6c00180003a241,  // 3223  call _ladder  +1
    56'h08040100000000,  // 3224  r2 = move r8
    56'h08060140000000,  // 3225  r3 = move r10
    56'h08080160000000,  // 3226  r4 = move r11
    56'h5c0403c0003fc0,  // 3227  c2 = count_from r30, 255
    56'h18082080000001,  // 3228  r4 = add_modular r4, r4  +1
    56'h3000e880000000,  // 3229  divider = divide r29, r4
    56'h00000000000004,  // 3230  nop  +4
    56'h60001060032781,  // 3231  loop c2 to 3230  +1
    56'h00000000000000,  // 3232  nop
    56'h04080000000001,  // 3233  r4 = quotient divider  +1
    56'h18062080000000,  // 3234  r3 = add_modular r4, r4
    56'h8c081880000000,  // 3235  r4 = multiply_folded r3, r4
    56'h90061860000006,  // 3236  r3 = square_folded r3  +6
    56'h8c041060000000,  // 3237  r2 = multiply_folded r2, r3
    56'h8c042060000005,  // 3238  r2 = multiply_folded r4, r3  +5
    56'h18041360000000,  // 3239  r2 = add_modular r2, r27
    56'h08861382000000,  // 3240  r3 = move f1 ? r28 : r2
    56'h08841362000000,  // 3241  r2 = move f1 ? r27 : r2
    56'h94080060000001,  // 3242  r4 = negate_modular r3  +1
    56'h08861884000001,  // 3243  r3 = move f2 ? r4 : r3  +1
    56'h70002000000001,  // 3244  return  +1
    // _modulo_p
    56'h50000000020007,  // 3245  loaded = load p  +7
    56'h00000000000000,  // 3246  nop
    56'h0a840000000000,  // 3247  r2 = move loaded
    56'h50000000020807,  // 3248  loaded = load p_inverse  +7
    56'h00000000000000,  // 3249  nop
    56'h0a880000000001,  // 3250  r4 = move loaded  +1
    56'h2c001080000000,  // 3251  set_modulus r2, r4
    56'h50000000021007,  // 3252  loaded = load p_r_squared  +7
    56'h00000000000000,  // 3253  nop
    56'h0a8a0000000000,  // 3254  r5 = move loaded
    56'h50000000021800,  // 3255  loaded = load p_top_bit
    56'h00000000000000,  // 3256  nop
    56'h0a8c0000000001,  // 3257  r6 = move loaded  +1
    56'h70001800000001,  // 3258  return  +1
    // given_point
    56'h50000000020007,  // 3259  loaded = load p  +7
    56'h00000000000000,  // 3260  nop
    56'h0a820000000000,  // 3261  r1 = move loaded
    56'h50000000001247,  // 3262  loaded = load operand0  +7
    56'h00000000000000   // 3263  nop
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3200+i] = Instructions50[56*(63-i)+:56];

  localparam logic [3583:0] Instructions51 = {
    56'h0a840000000000,  // 3264  r2 = move loaded
    56'h50000000001447,  // 3265  loaded = load operand1  +7
    56'h24081120000000,  // 3266  r4 = multiply_short r2, r9
    56'h0a840000000000,  // 3267  r2 = move loaded
    56'h14081020000000,  // 3268  r4 = subtract r2, r1
    56'h240e1120000000,  // 3269  r7 = multiply_short r2, r9
    56'h50000000024007,  // 3270  loaded = load a  +7
    56'h340e0080000000,  // 3271  f7 = test_negative r4
    56'h0a8e0000000000,  // 3272  r7 = move loaded
    56'h28042080000000,  // 3273  r2 = square r4
    56'h24023920000000,  // 3274  r1 = multiply_short r7, r9
    56'h50000000024807,  // 3275  loaded = load b  +7
    56'h14101020000000,  // 3276  r8 = subtract r2, r1
    56'h0a820000000000,  // 3277  r1 = move loaded
    56'h281238e0000000,  // 3278  r9 = square r7
    56'h24040920000000,  // 3279  r2 = multiply_short r1, r9
    56'h340a0100000000,  // 3280  f5 = test_negative r8
    56'h18041020000002,  // 3281  r2 = add_modular r2, r1  +2
    56'h2410108000000d,  // 3282  r8 = multiply_short r2, r4  +13
    56'h18044040000001,  // 3283  r2 = add_modular r8, r2  +1
    56'h1c041120000001,  // 3284  r2 = subtract_modular r2, r9  +1
    56'h380c0040000002,  // 3285  f6 = test_zero r2  +2
    56'h440c30e0000200,  // 3286  f6 = logic f6, f7, 8
    56'h440a30a0000200,  // 3287  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 3288  f5 = logic f5, f5, 3
    56'h6800000a033701,  // 3289  skip to 3292 unless f5  +1
    56'h740000000001c0,  // 3290  report 7
    56'h7c000000000000,  // 3291  halt
    56'h50000000026800,  // 3292  loaded = load checks_subgroup
    56'h00000000000000,  // 3293  nop
    56'h0a840000000001,  // 3294  r2 = move loaded  +1
    56'h380a0040000002,  // 3295  f5 = test_zero r2  +2
    56'h440a28a00000c0,  // 3296  f5 = logic f5, f5, 3
    56'h6800000a033dc1,  // 3297  skip to 3319 unless f5  +1
    56'h50000000022007,  // 3298  loaded = load n  +7
    56'h08100080000000,  // 3299  r8 = move r4
    56'h0a840000000000,  // 3300  r2 = move loaded
    56'h50000000023800,  // 3301  loaded = load n_top_bit
    56'h54000040005288,  // 3302  bits0 = store r2  +8
    56'h0a840000000000,  // 3303  r2 = move loaded
    56'h081200e0000000,  // 3304  r9 = move r7
    56'h15841000007080,  // 3305  r2 = subtract r2, #2
    56'h08140020000001,  // 3306  r10 = move r1  +1
    56'h6c00180003b401,  // 3307  call _ladder  +1
    56'h08020160000000,  // 3308  r1 = move r11
    56'h380a01c0000000,  // 3309  f5 = test_zero r14
    56'h1c020980000001,  // 3310  r1 = subtract_modular r1, r12  +1
    56'h380a0020000000,  // 3311  f5 = test_zero r1
    56'h440c28a00000c1,  // 3312  f6 = logic f5, f5, 3  +1
    56'h440a28c0000200,  // 3313  f5 = logic f5, f6, 8
    56'h440a28a0000300,  // 3314  f5 = logic f5, f5, 12
    56'h440a28a00000c0,  // 3315  f5 = logic f5, f5, 3
    56'h6800000a033dc1,  // 3316  skip to 3319 unless f5  +1
    56'h740000000001c0,  // 3317  report 7
    56'h7c000000000000,  // 3318  halt
    56'h08020080000000,  // 3319  r1 = move r4
    56'h080400e0000001,  // 3320  r2 = move r7  +1
    56'h70002000000001,  // 3321  return  +1
    // multiple
    56'h08060080000001,  // 3322  r3 = move r4  +1
    56'h6c001800036d81,  // 3323  call _recode_first  +1
    56'h44042000000300,  // 3324  f2 = logic f4, 12
    56'h44020800000300,  // 3325  f1 = logic f1, 12
    56'h6c001800032b41,  // 3326  call _modulo_p  +1
    56'h50000000024007   // 3327  loaded = load a  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3264+i] = Instructions51[56*(63-i)+:56];

  localparam logic [3583:0] Instructions52 = {
    56'h081000e0000000,  // 3328  r8 = move r7
    56'h0a840000000000,  // 3329  r2 = move loaded
    56'h50000000023800,  // 3330  loaded = load n_top_bit
    56'h24141360000000,  // 3331  r10 = multiply_short r2, r27
    56'h0a840000000000,  // 3332  r2 = move loaded
    56'h0812034000000b,  // 3333  r9 = move r26  +11
    56'h6c00180003b401,  // 3334  call _ladder  +1
    56'h08040160000000,  // 3335  r2 = move r11
    56'h080601a0000000,  // 3336  r3 = move r13
    56'h080801c0000000,  // 3337  r4 = move r14
    56'h5c040380003fc0,  // 3338  c2 = count_from r28, 255
    56'h18082080000001,  // 3339  r4 = add_modular r4, r4  +1
    56'h3000d880000000,  // 3340  divider = divide r27, r4
    56'h00000000000004,  // 3341  nop  +4
    56'h60001060034341,  // 3342  loop c2 to 3341  +1
    56'h00000000000000,  // 3343  nop
    56'h04080000000001,  // 3344  r4 = quotient divider  +1
    56'h18062080000000,  // 3345  r3 = add_modular r4, r4
    56'h24081880000000,  // 3346  r4 = multiply_short r3, r4
    56'h2806186000000d,  // 3347  r3 = square r3  +13
    56'h24041060000000,  // 3348  r2 = multiply_short r2, r3
    56'h2404206000000c,  // 3349  r2 = multiply_short r4, r3  +12
    56'h180410e0000000,  // 3350  r2 = add_modular r2, r7
    56'h08861342000000,  // 3351  r3 = move f1 ? r26 : r2
    56'h088410e2000000,  // 3352  r2 = move f1 ? r7 : r2
    56'h94080060000001,  // 3353  r4 = negate_modular r3  +1
    56'h08861884000001,  // 3354  r3 = move f2 ? r4 : r3  +1
    56'h70002000000001,  // 3355  return  +1
    // _digest_misfits
    56'h09800000007c01,  // 3356  r0 = move constant[496]  +1
    56'h2c000000000000,  // 3357  set_modulus r0, r0
    56'h09800000007040,  // 3358  r0 = move #1
    56'h40020000044800,  // 3359  f1 = test_bit operand5
    56'h09840000007980,  // 3360  r2 = move #256
    56'h40020000044840,  // 3361  f1 = test_bit operand5, 1
    56'h08840042000000,  // 3362  r2 = move f1 ? r2 : r0
    56'h09840000007c40,  // 3363  r2 = move #65536
    56'h24000040000000,  // 3364  r0 = multiply_short r0, r2
    56'h08840042000000,  // 3365  r2 = move f1 ? r2 : r0
    56'h40020000044880,  // 3366  f1 = test_bit operand5, 2
    56'h09860000007c80,  // 3367  r3 = move constant[498]
    56'h400200000448c0,  // 3368  f1 = test_bit operand5, 3
    56'h08860062000000,  // 3369  r3 = move f1 ? r3 : r0
    56'h09880000007cc0,  // 3370  r4 = move constant[499]
    56'h40020000044900,  // 3371  f1 = test_bit operand5, 4
    56'h08880082000000,  // 3372  r4 = move f1 ? r4 : r0
    56'h098a0000007d00,  // 3373  r5 = move constant[500]
    56'h50000000002240,  // 3374  loaded = load operand5
    56'h088a00a2000001,  // 3375  r5 = move f1 ? r5 : r0  +1
    56'h098000000079c0,  // 3376  r0 = move #32
    56'h24000040000000,  // 3377  r0 = multiply_short r0, r2
    56'h16800000000001,  // 3378  r0 = subtract r0, loaded  +1
    56'h34020000000000,  // 3379  f1 = test_negative r0
    56'h50000000001a47,  // 3380  loaded = load operand4  +7
    56'h00000000000000,  // 3381  nop
    56'h0a840000000000,  // 3382  r2 = move loaded
    56'h2400006000000d,  // 3383  r0 = multiply_short r0, r3  +13
    56'h2400008000000d,  // 3384  r0 = multiply_short r0, r4  +13
    56'h240000a000000d,  // 3385  r0 = multiply_short r0, r5  +13
    56'h14001000000001,  // 3386  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 3387  f2 = test_negative r0  +2
    56'h440410400000c0,  // 3388  f2 = logic f2, f2, 3
    56'h44020840000380,  // 3389  f1 = logic f1, f2, 14
    56'h70000800000001,  // 3390  return  +1
    // modulo_n
    56'h50000000022007   // 3391  loaded = load n  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3328+i] = Instructions52[56*(63-i)+:56];

  localparam logic [3583:0] Instructions53 = {
    56'h00000000000000,  // 3392  nop
    56'h0a840000000000,  // 3393  r2 = move loaded
    56'h50000000022807,  // 3394  loaded = load n_inverse  +7
    56'h00000000000000,  // 3395  nop
    56'h0a860000000001,  // 3396  r3 = move loaded  +1
    56'h2c001060000000,  // 3397  set_modulus r2, r3
    56'h50000000023007,  // 3398  loaded = load n_r_squared  +7
    56'h00000000000000,  // 3399  nop
    56'h0ab20000000000,  // 3400  r25 = move loaded
    56'h50000000023800,  // 3401  loaded = load n_top_bit
    56'h00000000000000,  // 3402  nop
    56'h0ab40000000001,  // 3403  r26 = move loaded  +1
    56'h70001000000001,  // 3404  return  +1
    // identify
    56'h50000000020007,  // 3405  loaded = load p  +7
    56'h00000000000000,  // 3406  nop
    56'h0a800000000000,  // 3407  r0 = move loaded
    56'h50000000024007,  // 3408  loaded = load a  +7
    56'h15860000007b80,  // 3409  r3 = subtract r0, constant[494]
    56'h0a840000000000,  // 3410  r2 = move loaded
    56'h50000000024807,  // 3411  loaded = load b  +7
    56'h38020060000000,  // 3412  f1 = test_zero r3
    56'h0a860000000000,  // 3413  r3 = move loaded
    56'h50000000022007,  // 3414  loaded = load n  +7
    56'h158a1000007300,  // 3415  r5 = subtract r2, constant[460]
    56'h0a880000000000,  // 3416  r4 = move loaded
    56'h50000000025007,  // 3417  loaded = load gx  +7
    56'h380400a0000000,  // 3418  f2 = test_zero r5
    56'h0a8a0000000000,  // 3419  r5 = move loaded
    56'h50000000025807,  // 3420  loaded = load gy  +7
    56'h44020840000200,  // 3421  f1 = logic f1, f2, 8
    56'h0a8c0000000000,  // 3422  r6 = move loaded
    56'h158e1800007d40,  // 3423  r7 = subtract r3, constant[501]
    56'h158e2000007280,  // 3424  r7 = subtract r4, constant[458]
    56'h380400e0000000,  // 3425  f2 = test_zero r7
    56'h380400e0000000,  // 3426  f2 = test_zero r7
    56'h158e2800003800,  // 3427  r7 = subtract r5, constant[224]
    56'h44020840000200,  // 3428  f1 = logic f1, f2, 8
    56'h44020840000200,  // 3429  f1 = logic f1, f2, 8
    56'h380400e0000000,  // 3430  f2 = test_zero r7
    56'h15803000007d80,  // 3431  r0 = subtract r6, constant[502]
    56'h158e0000007bc0,  // 3432  r7 = subtract r0, constant[495]
    56'h44020840000200,  // 3433  f1 = logic f1, f2, 8
    56'h38040000000000,  // 3434  f2 = test_zero r0
    56'h380400e0000000,  // 3435  f2 = test_zero r7
    56'h15801000007000,  // 3436  r0 = subtract r2, #0
    56'h44020840000200,  // 3437  f1 = logic f1, f2, 8
    56'h38060000000000,  // 3438  f3 = test_zero r0
    56'h158018000071c0,  // 3439  r0 = subtract r3, #7
    56'h158420000072c0,  // 3440  r2 = subtract r4, constant[459]
    56'h44041060000200,  // 3441  f2 = logic f2, f3, 8
    56'h38060000000000,  // 3442  f3 = test_zero r0
    56'h38060040000000,  // 3443  f3 = test_zero r2
    56'h15802800003a00,  // 3444  r0 = subtract r5, constant[232]
    56'h44041060000200,  // 3445  f2 = logic f2, f3, 8
    56'h44041060000200,  // 3446  f2 = logic f2, f3, 8
    56'h38060000000000,  // 3447  f3 = test_zero r0
    56'h15803000007dc1,  // 3448  r0 = subtract r6, constant[503]  +1
    56'h44041060000200,  // 3449  f2 = logic f2, f3, 8
    56'h38060000000002,  // 3450  f3 = test_zero r0  +2
    56'h44041060000200,  // 3451  f2 = logic f2, f3, 8
    56'h44020840000380,  // 3452  f1 = logic f1, f2, 14
    56'h70001000000001,  // 3453  return  +1
    // cut_digest
    56'h50000000002240,  // 3454  loaded = load operand5
    56'h09840000007000   // 3455  r2 = move #0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3392+i] = Instructions53[56*(63-i)+:56];

  localparam logic [3583:0] Instructions54 = {
    56'h0a800000000000,  // 3456  r0 = move loaded
    56'h09800000007040,  // 3457  r0 = move #1
    56'h10000000000000,  // 3458  r0 = add r0, r0
    56'h24060160000000,  // 3459  r3 = multiply_short r0, r11
    56'h10000000000000,  // 3460  r0 = add r0, r0
    56'h08080040000000,  // 3461  r4 = move r2
    56'h10000000000001,  // 3462  r0 = add r0, r0  +1
    56'h14000060000001,  // 3463  r0 = subtract r0, r3  +1
    56'h15800000007081,  // 3464  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 3465  f1 = test_negative r0  +2
    56'h440208200000c1,  // 3466  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 3467  r5 = move r3  +1
    56'h68000002036601,  // 3468  skip to 3480 unless f1  +1
    56'h5c040000003fc0,  // 3469  c2 = count_from r0, 255
    56'h08000080000000,  // 3470  r0 = move r4
    56'h080c00a0000001,  // 3471  r6 = move r5  +1
    56'h40021000034800,  // 3472  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 3473  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 3474  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 3475  r6 = add_modular r6, r6
    56'h18003900000000,  // 3476  r0 = add_modular r7, r8
    56'h60001020036401,  // 3477  loop c2 to 3472  +1
    56'h08080000000000,  // 3478  r4 = move r0
    56'h080a00c0000001,  // 3479  r5 = move r6  +1
    56'h50000000001a47,  // 3480  loaded = load operand4  +7
    56'h080400a0000000,  // 3481  r2 = move r5
    56'h0a800000000001,  // 3482  r0 = move loaded  +1
    56'h2400016000000d,  // 3483  r0 = multiply_short r0, r11  +13
    56'h1c000080000001,  // 3484  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 3485  return  +1
    // _next_multiple
    56'h90004920000000,  // 3486  r0 = square_folded r9
    56'h8c026120000005,  // 3487  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 3488  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 3489  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 3490  r0 = subtract_modular r0, r11
    56'h18040160000000,  // 3491  r2 = add_modular r0, r11
    56'h18000000000000,  // 3492  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 3493  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 3494  r0 = square_folded r0
    56'h8c084800000000,  // 3495  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 3496  r1 = square_folded r1
    56'h18021160000000,  // 3497  r1 = add_modular r2, r11
    56'h18060820000000,  // 3498  r3 = add_modular r1, r1
    56'h8c047000000001,  // 3499  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 3500  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 3501  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 3502  r3 = square_folded r4
    56'h8c041000000001,  // 3503  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 3504  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 3505  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 3506  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 3507  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 3508  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 3509  return  +1
    // _recode_first
    56'h50000000022007,  // 3510  loaded = load n  +7
    56'h00000000000000,  // 3511  nop
    56'h0a840000000001,  // 3512  r2 = move loaded  +1
    56'h2c001040000000,  // 3513  set_modulus r2, r2
    56'h94040060000001,  // 3514  r2 = negate_modular r3  +1
    56'h14081060000001,  // 3515  r4 = subtract r2, r3  +1
    56'h34080080000002,  // 3516  f4 = test_negative r4  +2
    56'h08841848000000,  // 3517  r2 = move f4 ? r2 : r3
    56'h50000000026007,  // 3518  loaded = load n_shortfall  +7
    56'h15841000007040   // 3519  r2 = subtract r2, #1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3456+i] = Instructions54[56*(63-i)+:56];

  localparam logic [3583:0] Instructions55 = {
    56'h1e841000000000,  // 3520  r2 = subtract_modular r2, loaded
    56'h38020040000000,  // 3521  f1 = test_zero r2
    56'h10041040000001,  // 3522  r2 = add r2, r2  +1
    56'h54000040005288,  // 3523  bits0 = store r2  +8
    56'h00000000000001,  // 3524  nop  +1
    56'h70001800000001,  // 3525  return  +1
    // _recode_second
    56'h50000000022007,  // 3526  loaded = load n  +7
    56'h00000000000000,  // 3527  nop
    56'h0a800000000001,  // 3528  r0 = move loaded  +1
    56'h2c000000000000,  // 3529  set_modulus r0, r0
    56'h94000300000001,  // 3530  r0 = negate_modular r24  +1
    56'h14020300000001,  // 3531  r1 = subtract r0, r24  +1
    56'h34060020000002,  // 3532  f3 = test_negative r1  +2
    56'h0880c006000000,  // 3533  r0 = move f3 ? r0 : r24
    56'h50000000026007,  // 3534  loaded = load n_shortfall  +7
    56'h15800000007040,  // 3535  r0 = subtract r0, #1
    56'h1e800000000000,  // 3536  r0 = subtract_modular r0, loaded
    56'h38040000000000,  // 3537  f2 = test_zero r0
    56'h10000000000001,  // 3538  r0 = add r0, r0  +1
    56'h540000000054c8,  // 3539  bits1 = store r0  +8
    56'h00000000000001,  // 3540  nop  +1
    56'h70000800000001,  // 3541  return  +1
    // ladder_start
    56'h18005140000000,  // 3542  r0 = add_modular r10, r10
    56'h90024920000000,  // 3543  r1 = square_folded r9
    56'h90080000000000,  // 3544  r4 = square_folded r0
    56'h098a0000007004,  // 3545  r5 = move #0  +4
    56'h18040820000000,  // 3546  r2 = add_modular r1, r1
    56'h8c024880000000,  // 3547  r1 = multiply_folded r9, r4
    56'h18021020000000,  // 3548  r1 = add_modular r2, r1
    56'h90042080000000,  // 3549  r2 = square_folded r4
    56'h18020900000001,  // 3550  r1 = add_modular r1, r8  +1
    56'h90080820000000,  // 3551  r4 = square_folded r1
    56'h180c0820000005,  // 3552  r6 = add_modular r1, r1  +5
    56'h1c082020000001,  // 3553  r4 = subtract_modular r4, r1  +1
    56'h1c082020000001,  // 3554  r4 = subtract_modular r4, r1  +1
    56'h1c022020000001,  // 3555  r1 = subtract_modular r4, r1  +1
    56'h8c083020000000,  // 3556  r4 = multiply_folded r6, r1
    56'h900c0820000005,  // 3557  r6 = square_folded r1  +5
    56'h18082040000001,  // 3558  r4 = add_modular r4, r2  +1
    56'h70000800000001,  // 3559  return  +1
    // _affine
    56'h18006180000000,  // 3560  r0 = add_modular r12, r12
    56'h5c020160003fc0,  // 3561  c1 = count_from r11, 255
    56'h30001000000001,  // 3562  divider = divide r2, r0  +1
    56'h00000000000004,  // 3563  nop  +4
    56'h60000860037ac1,  // 3564  loop c1 to 3563  +1
    56'h00000000000000,  // 3565  nop
    56'h04000000000001,  // 3566  r0 = quotient divider  +1
    56'h18000000000000,  // 3567  r0 = add_modular r0, r0
    56'h8c024000000000,  // 3568  r1 = multiply_folded r8, r0
    56'h90000000000006,  // 3569  r0 = square_folded r0  +6
    56'h8c003800000000,  // 3570  r0 = multiply_folded r7, r0
    56'h8c000800000005,  // 3571  r0 = multiply_folded r1, r0  +5
    56'h180001a0000000,  // 3572  r0 = add_modular r0, r13
    56'h088201d0000000,  // 3573  r1 = move f8 ? r14 : r0
    56'h088001b0000000,  // 3574  r0 = move f8 ? r13 : r0
    56'h94040020000001,  // 3575  r2 = negate_modular r1  +1
    56'h08820852000001,  // 3576  r1 = move f9 ? r2 : r1  +1
    56'h70000800000001,  // 3577  return  +1
    // ladder_start
    56'h18004920000000,  // 3578  r0 = add_modular r9, r9
    56'h28024100000000,  // 3579  r1 = square r8
    56'h28060000000000,  // 3580  r3 = square r0
    56'h0988000000700b,  // 3581  r4 = move #0  +11
    56'h18040820000000,  // 3582  r2 = add_modular r1, r1
    56'h24024060000000   // 3583  r1 = multiply_short r8, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3520+i] = Instructions55[56*(63-i)+:56];

  localparam logic [3583:0] Instructions56 = {
    56'h18021020000000,  // 3584  r1 = add_modular r2, r1
    56'h28041860000000,  // 3585  r2 = square r3
    56'h180208e0000001,  // 3586  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 3587  r3 = square r1
    56'h180a082000000c,  // 3588  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 3589  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 3590  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 3591  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 3592  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 3593  r5 = square r1  +12
    56'h18061840000001,  // 3594  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 3595  return  +1
    // _affine
    56'h18005960000000,  // 3596  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 3597  c1 = count_from r10, 255
    56'h30001000000001,  // 3598  divider = divide r2, r0  +1
    56'h00000000000004,  // 3599  nop  +4
    56'h600008600383c1,  // 3600  loop c1 to 3599  +1
    56'h00000000000000,  // 3601  nop
    56'h04000000000001,  // 3602  r0 = quotient divider  +1
    56'h18000000000000,  // 3603  r0 = add_modular r0, r0
    56'h24023800000000,  // 3604  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 3605  r0 = square r0  +13
    56'h24003000000000,  // 3606  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 3607  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 3608  r0 = add_modular r0, r12
    56'h088201a2000000,  // 3609  r1 = move f1 ? r13 : r0
    56'h08800182000000,  // 3610  r0 = move f1 ? r12 : r0
    56'h94040020000001,  // 3611  r2 = negate_modular r1  +1
    56'h08820848000001,  // 3612  r1 = move f4 ? r2 : r1  +1
    56'h70000800000001,  // 3613  return  +1
    // begin_chosen
    56'h50000000002a40,  // 3614  loaded = load operand6
    56'h00000000000000,  // 3615  nop
    56'h0a800000000001,  // 3616  r0 = move loaded  +1
    56'h158400000079c0,  // 3617  r2 = subtract r0, #32
    56'h15840000007e00,  // 3618  r2 = subtract r0, #48
    56'h38020040000000,  // 3619  f1 = test_zero r2
    56'h38040040000000,  // 3620  f2 = test_zero r2
    56'h15800000007a41,  // 3621  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 3622  f1 = logic f1, f2, 14
    56'h38040000000002,  // 3623  f2 = test_zero r0  +2
    56'h44020840000380,  // 3624  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 3625  f1 = logic f1, f1, 3
    56'h68000002038b41,  // 3626  skip to 3629 unless f1  +1
    56'h74000000000200,  // 3627  report 8
    56'h7c000000000000,  // 3628  halt
    56'h50000000002a40,  // 3629  loaded = load operand6
    56'h00000000000000,  // 3630  nop
    56'h5e820000001002,  // 3631  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3632  sha2_begin c1  +2
    56'h70000800000001,  // 3633  return  +1
    // shifted_right
    56'h15810800007040,  // 3634  r0 = subtract r33, #1
    56'h08020440000000,  // 3635  r1 = move r34
    56'h34020000000002,  // 3636  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3637  f1 = logic f1, f1, 3
    56'h68000002039141,  // 3638  skip to 3653 unless f1  +1
    56'h09840000007c01,  // 3639  r2 = move constant[496]  +1
    56'h2c001040000000,  // 3640  set_modulus r2, r2
    56'h5c040000003fc0,  // 3641  c2 = count_from r0, 255
    56'h08000020000001,  // 3642  r0 = move r1  +1
    56'h00000000000000,  // 3643  nop
    56'h09840000007000,  // 3644  r2 = move #0
    56'h3c020000000000,  // 3645  f1 = test_odd r0
    56'h09860000007041,  // 3646  r3 = move #1  +1
    56'h08841062000001   // 3647  r2 = move f1 ? r3 : r2  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3584+i] = Instructions56[56*(63-i)+:56];

  localparam logic [3583:0] Instructions57 = {
    56'h1c040040000001,  // 3648  r2 = subtract_modular r0, r2  +1
    56'h25801000007389,  // 3649  r0 = multiply_short r2, constant[462]  +9
    56'h60001020038ec1,  // 3650  loop c2 to 3643  +1
    56'h00000000000001,  // 3651  nop  +1
    56'h08020000000001,  // 3652  r1 = move r0  +1
    56'h08460020000001,  // 3653  r35 = move r1  +1
    56'h70000800000001,  // 3654  return  +1
    // _begin_mac
    56'h58040000001000,  // 3655  c2 = count 64
    56'h78001460016d02,  // 3656  sha2_inner_key c2, mac_key  +2
    56'h50000000002a40,  // 3657  loaded = load operand6
    56'h00000000000000,  // 3658  nop
    56'h5e840000001002,  // 3659  c2 = count_from loaded, 64  +2
    56'h78001420017d02,  // 3660  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3661  return  +1
    // _update_key
    56'h58040000001000,  // 3662  c2 = count 64
    56'h780014a001bd02,  // 3663  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3664  c2 = count 64
    56'h78001480016d02,  // 3665  sha2_outer_key c2, mac_key  +2
    56'h50000000002a40,  // 3666  loaded = load operand6
    56'h00000000000000,  // 3667  nop
    56'h5e840000001002,  // 3668  c2 = count_from loaded, 64  +2
    56'h7800142001bd02,  // 3669  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3670  c2 = count 64
    56'h780014a0016d02,  // 3671  mac_key = sha2_finish c2  +2
    56'h6c001800039681,  // 3672  call _update_value  +1
    56'h70001000000001,  // 3673  return  +1
    // _update_value
    56'h6c0008000391c1,  // 3674  call _begin_mac  +1
    56'h58040000001000,  // 3675  c2 = count 64
    56'h780014a001bd02,  // 3676  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3677  c2 = count 64
    56'h78001480016d02,  // 3678  sha2_outer_key c2, mac_key  +2
    56'h50000000002a40,  // 3679  loaded = load operand6
    56'h00000000000000,  // 3680  nop
    56'h5e840000001002,  // 3681  c2 = count_from loaded, 64  +2
    56'h7800142001bd02,  // 3682  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3683  c2 = count 64
    56'h780014a0017d02,  // 3684  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 3685  return  +1
    // reject
    56'h50000000002a40,  // 3686  loaded = load operand6
    56'h00000000000000,  // 3687  nop
    56'h5e840000001002,  // 3688  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3689  sha2_begin c2  +2
    56'h6c0008000391c1,  // 3690  call _begin_mac  +1
    56'h58040000000040,  // 3691  c2 = count 1
    56'h78001420016c02,  // 3692  sha2_absorb c2, separators  +2
    56'h6c001000039381,  // 3693  call _update_key  +1
    56'h70002000000001,  // 3694  return  +1
    // _begin_challenge
    56'h6c001000012701,  // 3695  call begin_hash  +1
    56'h58020000000800,  // 3696  c1 = count 32
    56'h78000c2000aa02,  // 3697  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 3698  c1 = count 32
    56'h78000c2001f802,  // 3699  sha2_absorb c1, own_public  +2
    56'h70001800000001,  // 3700  return  +1
    // multiply_add
    56'h09860000007580,  // 3701  r3 = move constant[470]
    56'h09880000007e41,  // 3702  r4 = move constant[505]  +1
    56'h2c001880000000,  // 3703  set_modulus r3, r4
    56'h25820800007e8d,  // 3704  r1 = multiply_short r1, constant[506]  +13
    56'h2400002000000d,  // 3705  r0 = multiply_short r0, r1  +13
    56'h18060040000001,  // 3706  r3 = add_modular r0, r2  +1
    56'h70001000000001,  // 3707  return  +1
    // reduce_wide
    56'h09800000007580,  // 3708  r0 = move constant[470]
    56'h09840000007e41,  // 3709  r2 = move constant[505]  +1
    56'h2c000040000000,  // 3710  set_modulus r0, r2
    56'h50000000006b47   // 3711  loaded = load wide  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3648+i] = Instructions57[56*(63-i)+:56];

  localparam logic [3583:0] Instructions58 = {
    56'h00000000000000,  // 3712  nop
    56'h0a800000000001,  // 3713  r0 = move loaded  +1
    56'h25800000007ec0,  // 3714  r0 = multiply_short r0, constant[507]
    56'h50000000006d47,  // 3715  loaded = load wide, 8  +7
    56'h00000000000000,  // 3716  nop
    56'h0a800000000001,  // 3717  r0 = move loaded  +1
    56'h25840000007e8d,  // 3718  r2 = multiply_short r0, constant[506]  +13
    56'h18000040000001,  // 3719  r0 = add_modular r0, r2  +1
    56'h70001800000001,  // 3720  return  +1
    // _ladder
    56'h34060040000000,  // 3721  f3 = test_negative r2
    56'h180e38e0000000,  // 3722  r7 = add_modular r7, r7
    56'h901030c0000000,  // 3723  r8 = square_folded r6
    56'h440618600000c0,  // 3724  f3 = logic f3, f3, 3
    56'h09940000007000,  // 3725  r10 = move #0
    56'h901038e0000003,  // 3726  r8 = square_folded r7  +3
    56'h18124100000001,  // 3727  r9 = add_modular r8, r8  +1
    56'h180c4900000000,  // 3728  r6 = add_modular r9, r8
    56'h8c0a3100000000,  // 3729  r5 = multiply_folded r6, r8
    56'h180a30a0000000,  // 3730  r5 = add_modular r6, r5
    56'h900c4100000000,  // 3731  r6 = square_folded r8
    56'h901028a0000000,  // 3732  r8 = square_folded r5
    56'h181228a0000005,  // 3733  r9 = add_modular r5, r5  +5
    56'h1c1040a0000001,  // 3734  r8 = subtract_modular r8, r5  +1
    56'h1c1040a0000001,  // 3735  r8 = subtract_modular r8, r5  +1
    56'h1c0a40a0000001,  // 3736  r5 = subtract_modular r8, r5  +1
    56'h8c1048a0000000,  // 3737  r8 = multiply_folded r9, r5
    56'h901228a0000005,  // 3738  r9 = square_folded r5  +5
    56'h181040c0000001,  // 3739  r8 = add_modular r8, r6  +1
    56'h6800000603b2c1,  // 3740  skip to 3787 unless f3  +1
    56'h440600000003c0,  // 3741  f3 = logic 15
    56'h5c040040003fc0,  // 3742  c2 = count_from r2, 255
    56'h08040140000000,  // 3743  r2 = move r10
    56'h081600a0000000,  // 3744  r11 = move r5
    56'h081800c0000000,  // 3745  r12 = move r6
    56'h081a0100000000,  // 3746  r13 = move r8
    56'h081c0120000000,  // 3747  r14 = move r9
    56'h081e00e0000001,  // 3748  r15 = move r7  +1
    56'h400810000a5042,  // 3749  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 3750  f5 = logic f4, f3, 6
    56'h08a8698a000000,  // 3751  r20 = move f5 ? r12 : r13
    56'h08a6584a000000,  // 3752  r19 = move f5 ? r2 : r11
    56'h08a461aa000000,  // 3753  r18 = move f5 ? r13 : r12
    56'h8c2a99c0000000,  // 3754  r21 = multiply_folded r19, r14
    56'h8c2c9280000000,  // 3755  r22 = multiply_folded r18, r20
    56'h08a4116a000000,  // 3756  r18 = move f5 ? r11 : r2
    56'h44062000000300,  // 3757  f3 = logic f4, 12
    56'h8c2491c0000000,  // 3758  r18 = multiply_folded r18, r14
    56'h9028a280000001,  // 3759  r20 = square_folded r20  +1
    56'h1c269260000000,  // 3760  r19 = subtract_modular r18, r19
    56'h1c2eaac0000000,  // 3761  r23 = subtract_modular r21, r22
    56'h8c247a80000000,  // 3762  r18 = multiply_folded r15, r20
    56'h8c2ebac0000000,  // 3763  r23 = multiply_folded r23, r22
    56'h1c2492c0000000,  // 3764  r18 = subtract_modular r18, r22
    56'h1830baa0000000,  // 3765  r24 = add_modular r23, r21
    56'h8c2aa240000000,  // 3766  r21 = multiply_folded r20, r18
    56'h8c2caae0000001,  // 3767  r22 = multiply_folded r21, r23  +1
    56'h1c30c280000000,  // 3768  r24 = subtract_modular r24, r20
    56'h8c04a2c0000002,  // 3769  r2 = multiply_folded r20, r22  +2
    56'h182abaa0000000,  // 3770  r21 = add_modular r23, r21
    56'h1828b2a0000000,  // 3771  r20 = add_modular r22, r21
    56'h8c18aa80000000,  // 3772  r12 = multiply_folded r21, r20
    56'h8c24c280000000,  // 3773  r18 = multiply_folded r24, r20
    56'h18161280000001,  // 3774  r11 = add_modular r2, r20  +1
    56'h901ca280000000   // 3775  r14 = square_folded r20
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3712+i] = Instructions58[56*(63-i)+:56];

  localparam logic [3583:0] Instructions59 = {
    56'h8c1e9260000002,  // 3776  r15 = multiply_folded r18, r19  +2
    56'h181a9180000000,  // 3777  r13 = add_modular r18, r12
    56'h6000102003a941,  // 3778  loop c2 to 3749  +1
    56'h00000000000000,  // 3779  nop
    56'h440618600000c0,  // 3780  f3 = logic f3, f3, 3
    56'h08941166000000,  // 3781  r10 = move f3 ? r11 : r2
    56'h088a5846000000,  // 3782  r5 = move f3 ? r2 : r11
    56'h088c61a6000000,  // 3783  r6 = move f3 ? r13 : r12
    56'h08906986000000,  // 3784  r8 = move f3 ? r12 : r13
    56'h081201c0000000,  // 3785  r9 = move r14
    56'h080e01e0000001,  // 3786  r7 = move r15  +1
    56'h08100140000000,  // 3787  r8 = move r10
    56'h081200a0000000,  // 3788  r9 = move r5
    56'h081400c0000000,  // 3789  r10 = move r6
    56'h081600e0000001,  // 3790  r11 = move r7  +1
    56'h70001800000001,  // 3791  return  +1
    // _ladder
    56'h340a0040000000,  // 3792  f5 = test_negative r2
    56'h18124920000000,  // 3793  r9 = add_modular r9, r9
    56'h28164100000000,  // 3794  r11 = square r8
    56'h440a28a00000c0,  // 3795  f5 = logic f5, f5, 3
    56'h099a0000007000,  // 3796  r13 = move #0
    56'h2816492000000a,  // 3797  r11 = square r9  +10
    56'h18185960000001,  // 3798  r12 = add_modular r11, r11  +1
    56'h18106160000000,  // 3799  r8 = add_modular r12, r11
    56'h24104160000000,  // 3800  r8 = multiply_short r8, r11
    56'h18104140000000,  // 3801  r8 = add_modular r8, r10
    56'h28145960000000,  // 3802  r10 = square r11
    56'h28164100000000,  // 3803  r11 = square r8
    56'h1818410000000c,  // 3804  r12 = add_modular r8, r8  +12
    56'h1c165900000001,  // 3805  r11 = subtract_modular r11, r8  +1
    56'h1c165900000001,  // 3806  r11 = subtract_modular r11, r8  +1
    56'h1c105900000001,  // 3807  r8 = subtract_modular r11, r8  +1
    56'h24166100000000,  // 3808  r11 = multiply_short r12, r8
    56'h2818410000000c,  // 3809  r12 = square r8  +12
    56'h18165940000001,  // 3810  r11 = add_modular r11, r10  +1
    56'h6800000a03c441,  // 3811  skip to 3857 unless f5  +1
    56'h440a00000003c0,  // 3812  f5 = logic 15
    56'h5c040040003fc0,  // 3813  c2 = count_from r2, 255
    56'h080401a0000000,  // 3814  r2 = move r13
    56'h081c0100000000,  // 3815  r14 = move r8
    56'h081e0140000000,  // 3816  r15 = move r10
    56'h08200160000000,  // 3817  r16 = move r11
    56'h08220180000000,  // 3818  r17 = move r12
    56'h08240120000001,  // 3819  r18 = move r9  +1
    56'h400c10000a5042,  // 3820  f6 = test_bit c2, bits0, 1  +2
    56'h440e30a0000180,  // 3821  f7 = logic f6, f5, 6
    56'h08a67a0e000000,  // 3822  r19 = move f7 ? r16 : r15
    56'h08aa81ee000000,  // 3823  r21 = move f7 ? r15 : r16
    56'h08a611ce000000,  // 3824  r19 = move f7 ? r14 : r2
    56'h242c9aa0000000,  // 3825  r22 = multiply_short r19, r21
    56'h08a8704e000000,  // 3826  r20 = move f7 ? r2 : r14
    56'h24269a20000000,  // 3827  r19 = multiply_short r19, r17
    56'h2426a220000000,  // 3828  r19 = multiply_short r20, r17
    56'h1c289a80000000,  // 3829  r20 = subtract_modular r19, r20
    56'h282aaaa0000000,  // 3830  r21 = square r21
    56'h440a3000000307,  // 3831  f5 = logic f6, 12  +7
    56'h242692a0000001,  // 3832  r19 = multiply_short r18, r21  +1
    56'h1c2e9ac0000001,  // 3833  r23 = subtract_modular r19, r22  +1
    56'h1c2e9ac0000000,  // 3834  r23 = subtract_modular r19, r22
    56'h2426aae0000000,  // 3835  r19 = multiply_short r21, r23
    56'h24289ae0000000,  // 3836  r20 = multiply_short r19, r23
    56'h2428bac0000000,  // 3837  r20 = multiply_short r23, r22
    56'h1826ba60000001,  // 3838  r19 = add_modular r23, r19  +1
    56'h1c2e9aa0000001   // 3839  r23 = subtract_modular r19, r21  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3776+i] = Instructions59[56*(63-i)+:56];

  localparam logic [1231:0] Instructions60 = {
    56'h2404aac0000004,  // 3840  r2 = multiply_short r21, r22  +4
    56'h24249a80000002,  // 3841  r18 = multiply_short r19, r20  +2
    56'h1826a260000000,  // 3842  r19 = add_modular r20, r19
    56'h1828a260000000,  // 3843  r20 = add_modular r20, r19
    56'h2426ba60000000,  // 3844  r19 = multiply_short r23, r19
    56'h241ea2a0000000,  // 3845  r15 = multiply_short r20, r21
    56'h28229a60000001,  // 3846  r17 = square r19  +1
    56'h181c126000000a,  // 3847  r14 = add_modular r2, r19  +10
    56'h182099e0000000,  // 3848  r16 = add_modular r19, r15
    56'h6000102003bb01,  // 3849  loop c2 to 3820  +1
    56'h440a28a00000c0,  // 3850  f5 = logic f5, f5, 3
    56'h089a11ca000000,  // 3851  r13 = move f5 ? r14 : r2
    56'h0890704a000000,  // 3852  r8 = move f5 ? r2 : r14
    56'h08947a0a000000,  // 3853  r10 = move f5 ? r16 : r15
    56'h089681ea000000,  // 3854  r11 = move f5 ? r15 : r16
    56'h08180220000000,  // 3855  r12 = move r17
    56'h08120240000001,  // 3856  r9 = move r18  +1
    56'h081601a0000000,  // 3857  r11 = move r13
    56'h08180100000000,  // 3858  r12 = move r8
    56'h081a0140000000,  // 3859  r13 = move r10
    56'h081c0120000001,  // 3860  r14 = move r9  +1
    56'h70001800000001   // 3861  return  +1
  };
  initial
    for (int i = 0; i < 22; i++)
      instructions[3840+i] = Instructions60[56*(21-i)+:56];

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
    258'h35ad019a05196b4aa6806d29e0ef3c871e376a3a4c7ed851815eaa69f26fb0fb,  // 96
    258'hfeba2a0146cd35f52ac81759e68a377aad50f835bfac58f6bcf6b0111d349b1c,  // 97
    258'hdbe7e0cb75661c76a04bde21ef8843763758b87d37659efe6d0434668db9a79d,  // 98
    258'h12fb397b440c78e4f77f6dc5d546aa86d276dcda30e6158bbcf7789d8f2ff479,  // 99
    258'h57572b844b290e419a7c42fce5d2b463b3927cef65983dd0d1177c67c023e626,  // 100
    258'h2aecc97f72c17ae0473503fc3bd5eaa320c2e4a885f4ea457b79a0b11d2d12ea,  // 101
    258'h3dea7c42fa3af52efbe2e5638644993864a50b489df687fe16f12ab281646234,  // 102
    258'ha6429ae2686b427f674bb9192d31fad9ba1283d1c86413f273b25c27eb4ddda3,  // 103
    258'hb9a252c819e27e8b9bb37105b2da0f9683eb9960e26235428f8515867f88ab7f,  // 104
    258'h8d70ca2e7921d9d3c173be5f06c689884c71f7720eac9ab03b587a7de597bd31,  // 105
    258'he2d47bff68967ca1d6104354bf5919296fa4bbfae556bf265741914fd1c1b410,  // 106
    258'hfbcfb97a2f388768c0777e3b3d439a8aab28261b34112feb9fcbda8d442d341d,  // 107
    258'h201aaf99d33f3babce04d7e098ee535c14fabcd9972edd1db903974040ad7115,  // 108
    258'hd8810baeeae13620d489d26e93dddbcdf6b69a1a01289d85de5ffa313050b656,  // 109
    258'h363cc8353baa4001f1aaf2fd3344b1399423223dffcc05caff0f0c125863ca18,  // 110
    258'he6bf5c11da69d91a93f83b483408e947f24e89ecb046891c463de3ef6036f70b,  // 111
    258'h6c982e57a0b62aa870e01f3df09427c22cdc965a02dd47532957d1d5d5bbaf9b,  // 112
    258'h11aa1856b28721005befd1b7080a90e5091cc00610762e5cfd413208fd32f40,  // 113
    258'hbc69e780796a68b1c79fad61ec2ad5b1877eea9356556e3c20c9003b115c6dad,  // 114
    258'h60f60eb0713ac1ff396499fca3a2fcc19f4e2d5d89dfaeef90009bff81f018bf,  // 115
    258'h38dafcf1096ad3132399e4db5fa7615cca989c6845fe5004d524d021a98b33b5,  // 116
    258'hcf64ecd7933c5ef092360d7415feadc8da5e14ec514090db885d1d43f08ad3d9,  // 117
    258'h4d8eb24d7208403ebca47df6ff4a3f69e436cefd9fe735a7d33998af3f934ba1,  // 118
    258'h97959b77b5a49f37dc71b0975c04c8e9b7a9c6175b32ed69a726caecbbd961e1,  // 119
    258'hadbfb8f98cf627e270f63ae7163f50b48d63e1c6b254f5228ef92708d7aad573,  // 120
    258'h67c297c5a3e34d288bc2ade3eb6ad98195c3d693478c35565a4193a8aabf4dfd,  // 121
    258'h48fa60ab1f555542fcd5e91bce4985a9e95642c0bf19b3ead2a09357316d2c57,  // 122
    258'ha62c5224421a676c0af1c71a1ea2cefcf2183b56a73a468428f1322ca2f2292e,  // 123
    258'hcd2ab50ffdcb6a13a3cec2825be6b2e3838ee628f654ec931b10a36f91b1725f,  // 124
    258'h27549e25e0be611905c3e588feb7fb876890baca9fbe623d352ad22d114be8bf,  // 125
    258'h45d7cd5ea2e683b7469a8e2b825572afe4e04eb09133f5ad0633eb588859c52e,  // 126
    258'h1727074e9a233e025338f623fbd50ae075dc0e422546a19b0e600ec383d45df5   // 127
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[64+i] = Constants1[258*(63-i)+:258];

  localparam logic [16511:0] Constants2 = {
    258'h78aef5db5465442931d38dd7e91010e13148d77365847edec1e39fb3e479c053,  // 128
    258'h77fa69edfe8801c5f3386dfc87900f13a7c1f3e17eeb070f8f0129e252c1ccd3,  // 129
    258'h78b52bce81df2b526af3f03da2480327f94ff7df42678510dd9a04c6809a4a5f,  // 130
    258'h5c032f19d06e3831c55231220c59f18a6e2d4fe94a1b0f27ab63368954e17801,  // 131
    258'hd279239ac0e2da51ca697fc16383f97ada78e2003447f8cf639823f0c30689c1,  // 132
    258'h67572593355ffe41fd2bcd70ec13975c97570d043007e77bf80738aeaabe2e9e,  // 133
    258'h39ed4bacb762f3c997409afdbbf385b022e2bb1343a8c577ed3b0b801fa53c73,  // 134
    258'h8890c7d814c291ad0ac1f388560beea4d12b769df9d6abe37daa4f0cf66ad2a6,  // 135
    258'h483bc71dbadb0e7e91f34b9add65295cf7838abe28a55714157ad0dd0d9cd18b,  // 136
    258'hac66f79e40cf2358262da429e0e1024f055f76a8bddf07468d506ebb38135d89,  // 137
    258'h95c46d81aac90be28a2379a8fcdd288d899546c4fffdda42c503006d6384cb09,  // 138
    258'hdf0dc0d682fdd231e8afc29297b33dd548c28be5685091e8b6a6f6bc688672c4,  // 139
    258'h904263e7d4f8eeaf5b7315d2f64b4ca209e6c01c401f3e67a94280edb8512e5d,  // 140
    258'hd046b71aaf4f7d88a1de21719d4d0900a4f6fdd381f00200ff6b2ef68a5fc45,  // 141
    258'he7e8b8cb3f1f096f40c4b42c845a745967bb7605275e42554700d4ac125ed824,  // 142
    258'h734b72ec1cbb9d3dbdc5b1b276f37ba48f8a780af5a36c9770a5f61ab7441b10,  // 143
    258'h349c3d31c7d4aad2e0b3a26e0e682be7a5d9956b24314a533f76c1e16635588d,  // 144
    258'hd24512cf3703661ba6c1e09c2f7eb3255bd133b290b641f930f6fef2b26c74c0,  // 145
    258'h369956e40479e7b2e4547f7caf979db1b718186fb0a4863c76579bb22ccf9308,  // 146
    258'h723cfa69c3a7af51567f4655607c2ab4892c43f276ab956c503ceae81fc4ebb2,  // 147
    258'h1615aaf0f3d04b023c01afa26d66446bfaabe3c500d62732b2c1b6f0276b01cd,  // 148
    258'h4baed1b69d4fbfba193f2fecfafd48e3d9d1d00d7041f345a18ffe70a6b11a02,  // 149
    258'hd123b49fa5a0800230c73b27032ccfc03111924e5315c11fa4dffaf80a70bc4d,  // 150
    258'h8a0de270c5d67629d7e4e11e639ad03e20382f496c31aa8726815c638b6a6efb,  // 151
    258'h95ccf8b3cb114ef69f79177ea6a05b81e6aa47a671cd5ace5c8dea72d588a0c5,  // 152
    258'h1e07cfed0736797205f66a976e04474d5547b890c0dbe525eb34cecc4fde1da9,  // 153
    258'h45eb16b2f8f3f894c7e8e6861d07df96ac63be043ee032ecc86a7b63f220757a,  // 154
    258'he4a4c0efd47d84486c1fab25b6cf374057cfb5de86d7271828e28282c2f10401,  // 155
    258'h994c54fe4b074f1612f21d201c881b1763fb107bced51a50e4ce42fdab13e2a7,  // 156
    258'h385625cb3df08844cf1f955c227094c2fda78cd237cb5f3d7ea1715e8bc22869,  // 157
    258'haecac5f615c19f7e03e7782c8afc49921ff37a4068ffd22b3d73b7a9df083b,  // 158
    258'hc846600c8a0c7893efa14d353251ee2e96823b43139b43728c839bfb30fcc47e,  // 159
    258'hdd1448e0b406eefb7ebb099539d93c548ea7b5adcfbe3dea4f80c29d007c4ee9,  // 160
    258'haf379fbd7e939211ca4ebe0450115893df5c619f20f4bc96d60680833992677f,  // 161
    258'h57aaa8a62a546394800342b6357b118a880113e5abf3ccba9c9d09a40aefd9aa,  // 162
    258'hb302b680a0b4b3715a81a232a0ca28bdcad71995980c14d94af0d6fc1f7406a,  // 163
    258'hb54165c0cb072d971a4e7b5efeebd1c785063622da01d1f7963520b717d27439,  // 164
    258'h4eb491fc07bf4e62174b7792a16b360f8528fedf6dced3e06788e2f27919de77,  // 165
    258'h5c2a4f342aa77c2e216f4ddd68f736ed40544022838b7739e6b4411a32de2,  // 166
    258'hd5b4e241f52a1d7f97bd9b25e808cb20e0500a1eae300641ca3501ee3f016fac,  // 167
    258'h999a73e2d0f0d7917137ee2629c985ea1193cf2fff2fa16c2f7d206cbd0969e9,  // 168
    258'h7ab46612241d03241ae569b7716271f30c87e559b975d352355aa4e02909bf15,  // 169
    258'hec12d78b8e6bc7e21f3b45dcec2e9865b393f3a1c5d4a4f760e3773563dd4fee,  // 170
    258'h591344dbb311bda1b0f6df94d6fb30e656972f30b1d65414f9b0619b0a2230b6,  // 171
    258'hd92b8960cb117a932320ab62609d6edf80184c2f789e6c4bb47c95ff5bae2ffe,  // 172
    258'hcbd42fadd1b2f104a60f416a95bf861221d705c9010a287223e851761be7394f,  // 173
    258'h6b94f82dfe9bef7914bdeb84da62667b8b3b8879db934938a1c66092b5902761,  // 174
    258'he0157dc89746826b32b1e37374af07337ad16e16cf4e1261fe810c198a7e1841,  // 175
    258'h4fff9ad848bed8ab1a685e3cc86575c10a9a6df3c7ea2ead8eb5df9161d9a844,  // 176
    258'h4c3ce8bfd2039216194ad00ae1f85fcbb94b0c7bb46615b1dc86307054aa1a74,  // 177
    258'hc47473a51df4d7ec5eaa6c6e12ec189f694149c47b22adc8ed668b23a2ee420b,  // 178
    258'h23c65a97db78f76dc020fac23c198db87656023a4fe06bfb82037e1784dafefb,  // 179
    258'he560cc6c34660a81e26a7999c87d4184c97861f330986cdc66ee4fa66fc271f4,  // 180
    258'h93e46c61c0c3016d746de02ad56bd5c065d5c9211872a9940165ae0c8e09996a,  // 181
    258'h227e14d53d07004e55986c67d6db1a8e15da1a80865fea718dec56e76b76ede4,  // 182
    258'hb962d3db988bd40453482a707711a19e1732608b9e557bc2beb73cfb7786f7c0,  // 183
    258'hcb1637de3395a2b48358159e826c2a224b7333c2fdc19fa84235fedd258a965d,  // 184
    258'hd686cfd3fc45e25f7a8615d43a963b7c3cc7ffc3968443043b3e90378b92a82,  // 185
    258'h57bd7fdd69c3e6b74775c1aad1968661043edc645a8bcd7bf798565b2bbaedc6,  // 186
    258'h2ac34dd9d310704dcba2640b6de7f3e5c1c6611ecaafe441397557006799033f,  // 187
    258'h488c43c51fc14e4fe4cce5ef34c557b34a6a139c2fd6d06ec4120e49ab001572,  // 188
    258'h3d9bc94264ba1684f50ec27413bee7703a0fcff325f825a20ff2148d01851e6e,  // 189
    258'h7c0db3d6298efb600019af0ada16d662b6a3f3c5e00b4f77a7512db67fdf93da,  // 190
    258'ha291d55516466b49ebac00bffd90b6633ade0719431fee150dd7d4106815ddde   // 191
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[128+i] = Constants2[258*(63-i)+:258];

  localparam logic [16511:0] Constants3 = {
    258'hb21d3d5cb5ba65cbdcfd68986f4fd24cf1570cdffa0ac16ae9dac5416efc0729,  // 192
    258'h77eb3a61e21ae09ba8f44cc463de5316748f6dca39c35271239a5737c34ed3f4,  // 193
    258'hd3035458f4f5a62c935864632d417d72ec24ae9a61b2cbc17a4699717ea8986b,  // 194
    258'heb17294c9e7230a13754fca6bba3c35d1e2de47dd2a9d98b9b1b64b2d4ab587c,  // 195
    258'h98e358e799dcd2866d93fe3dddab16ccb0dffed061b4fe1c0bc94eb08b7563f1,  // 196
    258'ha999e865b2c9a2f8bd0176e057e2685bf117ec94d388d5bf948065bc060dffa8,  // 197
    258'hc71fa43bd8899083aff3e116ec4ea07c012ff3491764ed0f88c39dbb2afc10ca,  // 198
    258'h183d9dfeaf94ee19c6a0ac9ac397f1a41833a93fe35e6c87f37e220cd2478e8c,  // 199
    258'hee0d9a6654409b5f22b0d18d22507db6be75e0c1ba789db9bdfa801b10c83907,  // 200
    258'hf6cc464a9c8e1761ec7254813511bf5987cca5641c6769fb0b687d49a13e4111,  // 201
    258'hf43518fb02e4691ba335c37f46c8b2f670e8c8c6db2aad9ef02c06c00a222c84,  // 202
    258'h314a8f917cecd9fde4b25b1fe0c9eaf490ccdb7bfd94cd96f8040b9c870f809f,  // 203
    258'hdb74c81c3068a617eac1674dccfdb0d18629e0b4d09dbefa218bb9ddaaa6b7a4,  // 204
    258'h8d702fc329c80747ba1e2fd29288e97141a9c26622501f124d31b507614fc47c,  // 205
    258'h4cd8580f86a83f17e48aef5ae7f6c8fb89f3c7250d28c91b4209cc814d2fb014,  // 206
    258'h2e55022e9240d6c4e227dd602632be5ddd9df30da7f27cf4a0d7685717332882,  // 207
    258'hc4450307c0b47567b4db131ade6daea61e5f84daaaa7f36de0b2d9f767836244,  // 208
    258'hd0c28a3667e718fe48e3ee75e73dd621de2e0d06a5d85cf9dafa28f5a0e227c7,  // 209
    258'hc2aa0a48a348f3872ab4f17606a470ba222be002cab28f488a2463ca79db979d,  // 210
    258'h3c659696427e003a79f0d9f0593062f67d830888bdf4bce62b6d6ac62c09f922,  // 211
    258'hc1bf4aa8f2a1f9b08fb86d501a7f68cd6ab3730a6ad6d331359b525e7ef2e5be,  // 212
    258'h58236c0465049911c21d24f7e64a51a0c91975bd203ede6108f2c811ec1a8d1c,  // 213
    258'h4867c26d31ad9db73b58754c9738a2a92c93d63b1d166bcad2362cbbf52ed302,  // 214
    258'h805573069b601db87ee3fdcd4909122fd3e0ff6395e13cbc7e38eedc208f5de1,  // 215
    258'h8e08d3b7bddd4ae0cdcdac06c249a83da595ec906ec557d3d7604186dfe93dbe,  // 216
    258'h1f0fa618b085739361d8eae790a844a8755dee70b564f9c8fc226177425f4297,  // 217
    258'ha317e5637ffbdc92bf7ed361cc4ce306c1a8e25d846fc479070387ec2377e599,  // 218
    258'hb2927d3e82fc735fc055666facfd315d2fc6a6657a43996973097838d5701a6,  // 219
    258'h489acd44ed0430538d9f0dbf84cc78448d74ed8c3441d30f6dd203dc1e75dfc4,  // 220
    258'h7a590d861446b04d05b3fb97f3e29959502f1c12d1ab07a738bb4bfbb07f9fb8,  // 221
    258'ha47bba38316ffc4b24fa38cb8a882c7617895e34a59385632bdfbf8de933fc58,  // 222
    258'h89e48e42cce6c179f2570afe978830f96ceca0d458bc812a84675963fbe01db3,  // 223
    258'h6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296,  // 224
    258'h5ecbe4d1a6330a44c8f7ef951d4bf165e6c6b721efada985fb41661bc6e7fd6c,  // 225
    258'h51590b7a515140d2d784c85608668fdfef8c82fd1f5be52421554a0dc3d033ed,  // 226
    258'h8e533b6fa0bf7b4625bb30667c01fb607ef9f8b8a80fef5b300628703187b2a3,  // 227
    258'hea68d7b6fedf0b71878938d51d71f8729e0acb8c2c6df8b3d79e8a4b90949ee0,  // 228
    258'h3ed113b7883b4c590638379db0c21cda16742ed0255048bf433391d374bc21d1,  // 229
    258'h177c837ae0ac495a61805df2d85ee2fc792e284b65ead58a98e15d9d46072c01,  // 230
    258'hf0454dc6971abae7adfb378999888265ae03af92de3a0ef163668c63e59b9d5f,  // 231
    258'h79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798,  // 232
    258'hf9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9,  // 233
    258'h2f8bde4d1a07209355b4a7250a5c5128e88b84bddc619ab7cba8d569b240efe4,  // 234
    258'h5cbdf0646e5db4eaa398f365f2ea7a0e3d419b7e0330e39ce92bddedcac4f9bc,  // 235
    258'hacd484e2f0c7f65309ad178a9f559abde09796974c57e714c35f110dfc27ccbe,  // 236
    258'h774ae7f858a9411e5ef4246b70c65aac5649980be5c17891bbec17895da008cb,  // 237
    258'hf28773c2d975288bc7d1d205c3748651b075fbc6610e58cddeeddf8f19405aa8,  // 238
    258'hd7924d4f7d43ea965a465ae3095ff41131e5946f3c85f79e44adbcf8e27e080e,  // 239
    258'h9fc685c5fc34ff371dcfd694f81f3c2c579c66aed662bd9d976c80d06f7ea3ea,  // 240
    258'he68c8199331fefb6e960d9c34c945d9b055606b709f707b34f3624f44faa065,  // 241
    258'hc182fb522094e4fa15c37e6d7f14f24c1a025e00a9b01111a3a17689fb42db49,  // 242
    258'he7d63b7bc066306cda0d3f074deb2000a78e6c67960836438abc350d83e80168,  // 243
    258'h544e8992e593f9cf0e02952c951d41909ae29fd549bd047fd0b444949ba091f4,  // 244
    258'h21324136998991434990875f49e98d14121a09b3bd3113b5c5f1ddf9d0546e81,  // 245
    258'hc776b19a9d7d4ab14481235b681e9ce44ddc298743f69be7388777c5df8f7fb0,  // 246
    258'h6b727dc7b25c5a3d9ccb29ca3f2c87cc5476439beb6bf47e8fcb39bc1a069e6d,  // 247
    258'h9075b4ee4d4788cabb49f7f81c221151fa2f68914d0aa833388fa11ff621a970,  // 248
    258'h711ef61ec65bd0281fc66fcc546fe6acca01533269844636d973faeb0971cce4,  // 249
    258'hb158444c6dcbc7ada9b753bb4d93884def104e37561ad081b950fa764d58c97d,  // 250
    258'hd5d79481744ab2c1462f1adb0c34a9b75027a17027fbcf6b4a104c5010e4c9b4,  // 251
    258'h98671243614fb3fac87012e2ec76c3d35bb111486ebf1c1e0b984c568c9f3c3f,  // 252
    258'hb3094065d6d6bc320487baadaf6f66ca6e5b63c5bff3ad50603ae99492a79007,  // 253
    258'h1561205d1b101512eb0425d6cb9b5e8e74340db4a43f523e536b96a5b607db02,  // 254
    258'hb03c50e550d8e54d07085d845198dbdfd4815e57b12da74b8a09b93fed44d6b0   // 255
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[192+i] = Constants3[258*(63-i)+:258];

  localparam logic [16511:0] Constants4 = {
    258'h2b29291dce1b928b1fe299635d6af4d3e5eebf030f6bb4a44e4e357c5a3136f2,  // 256
    258'h2cc2ef2c8c2ff29f096059a058c4df28cd20de1332d5c1fc8029cdf80a9729e9,  // 257
    258'h25a7a5af371f3dde8930d161fa49bbd82bc9f291064a1b12c97954adf8914c3a,  // 258
    258'h19a5fce0f2727dfb4fe4d331f9badc1e18e87ec562e270543dba07daaa02d1d3,  // 259
    258'h711b04188920090a5d97116ac1624fe839ea3f25111c1f41f67a3cba085fa76c,  // 260
    258'h1ba59ccdc98782f28e8ac4657d4d8c22b69a35f0a65bec76ff4e75e1bef1b85e,  // 261
    258'hc70d5f214da44a9100382c5f3ad1f1d37dc34ec713f2b1f4319ff3c5b50b861,  // 262
    258'h2acad6998c5401bc38861713a18a8d4a04617386cefdfd5799acfa2a794dce45,  // 263
    258'h61806f236d11be8a385c5839ea171087fc7ba68e54c3bf01d10ecc57c9fe3d98,  // 264
    258'h7d1cff189f8bb89d17dcd2d168341f654de449d1a17df59ede99d196c2e8e786,  // 265
    258'h59149f5b47f891adc654289c0e8d4c8d533d0517bd413f0af2a29dfe26995795,  // 266
    258'hc69f0ef3fe4cdd5f61e00ab2f8c4d1355a4630e4e089807b806f8031c9dc154,  // 267
    258'h1b4dea8173f5892e0b1aab9bc9c56f35babfb27c8192650ced39889dd0aff71b,  // 268
    258'h24dc46dc3b92b3d7439d9c38d1ff1494e7edc4a2211fffeddcc271521ac23670,  // 269
    258'h1e9fb0abbe70741993f63af2d26a3a6d9a5dffc074387610618ef21b36ed6433,  // 270
    258'h471f3641d02766e8ded8431149984995e8b633aff539e37082d83682b9ea436f,  // 271
    258'h1d7f91bd2a0281ece69f6ee6a16181b49ee35d4dd15a5a003e7abd68e8552abf,  // 272
    258'h70f828ff00bf9a71a3c3d7817f891723abfd008aa4e8aa5e2a5e9cb055c5b2b9,  // 273
    258'h13ce89a5973e573eb232693ab855432f6d367757e02ff097f04a35bb95ec438a,  // 274
    258'h16c48fa072d299b61e2c2878ec40e4a8b02952fd6f2e6f6ef81037cd78619f54,  // 275
    258'h5750a9516642e23f5b851da5eb20f759a0771f4718692ec991817672642e6604,  // 276
    258'h438745926cdf1e4a56a721de43e04fc7ff4d57fe618a8cc6a96af54188e64c74,  // 277
    258'h4a70569d0d07f5032f121303431f8962276e1814b9d51c5fd5e56ea6cfc0f243,  // 278
    258'he9096f5ee1114708cba53b316bdaf8ad1e9a43a797981ed60b8e359e79bd442,  // 279
    258'h3c481e7240ad1be28a4e02085bee90cc7a3fddcc9c6cd57ef4a49ea513c92459,  // 280
    258'h3ad7a08fe4e3654eb0e4957e907e514bacea43cd08ccc428aa40e72870fd912f,  // 281
    258'h7e242807ba49770b21df6c541eed48c5856a2e3f66b15f0a89b335e4e2ccffa6,  // 282
    258'h7efb7548f54b6189d07f22948c6bef4e3bbb5d6699a923d6014ce5ecf4f75f4f,  // 283
    258'h78e60960bb2ac6812f94bf5e178ef250e096eb79d593fcd66447fcb8d2748eba,  // 284
    258'h313dcbfee342c3d574baed8e323ba90e1bdedefc384bf47fd2adfea248177fc,  // 285
    258'h4ae8ca26f3b9f4906b855ffef88d65f2ec7e61740e4cb6df4d3d9120b5b27bc6,  // 286
    258'h4193f716a13cf3ef30a8d7f5ea0c437b7485205a519eef2fee9b58045a9f5e70,  // 287
    258'h723df8066651813b98eb329a451931c7b97f6481ceea02f1b7b51e1235e7bee,  // 288
    258'h326da533d40806a5c29fc9d5a17b2a12f33d8924448625dfa5f345e42fcd96c8,  // 289
    258'h2356fefc0fa0c4a32ebafa9ce89252b80cc986cf8b016828e7fe4a0de671ca89,  // 290
    258'h715000a937ac2461bc76c6dd4499785ec63966deac5e848f1d514e40f4a98cb3,  // 291
    258'hb4e044b4792ad8c07247a6ab69a083fe1201249961dc9bde823766d15836cbb,  // 292
    258'h43536bf8b4cf8bbbab14199fcab5a621ff823327b4d17ab965ede7a9c19a69e3,  // 293
    258'h3a7f41e3ddf26d6f467c751bc7c206a110f81c410de12de70a06edee17f59533,  // 294
    258'h584a3ddc70199c7921a6cd5b6312fb81eb4bc73a5a52d5c8572f2f5e78da1d7d,  // 295
    258'h72f9feaeb43b9d562ee5c3e8f8eb4f061e4ac8a2f5b4d982c9636248f46d6861,  // 296
    258'h6bc13686a4233d48fa66e51d2468465a60b22066568e7d265503cc7ef2561998,  // 297
    258'h13e6334ff45a93bcb5dd595300df33eba894f553178dd2b06674c9fb5bece094,  // 298
    258'h2d5d0b448f7580ff1fbc10a7975797cc08f63cdc7544f57bb988d5cb105c28b,  // 299
    258'h17989312f1389b18873061a31631731c559d209c69e7875b8c0ea7ffc6175b17,  // 300
    258'h264b29b672eae043d11170d0a034ce6f78650cc34e79b2e3636ea198f1215dfa,  // 301
    258'h5af36a925671a116bb56737574d9cb5f929515eb0b9bd42c9f0b6ac1887d9a99,  // 302
    258'h7cb6463f153e8e8eb03ed5ae2b46bb9bd05f33bcf6b701880f2d4d99adb8e75b,  // 303
    258'h5bc2076b3d995fbe6066835752002a4a4c42979d2ac9ff6a5ad0b2c8ff873d90,  // 304
    258'h206f63d6f04c0d049f143783586ec7b9d7cec8d1009df73dd6c5465ad946103a,  // 305
    258'h16a187532e8d1981bb0cbd2331265e03b8edf366a7b75b0ebad229905f43dcf4,  // 306
    258'h4de97d5bd5ca68870a97c6323528d4607068865c3ef05c76224114d31b161e1e,  // 307
    258'h2a63aeec27c08ec2bf78fc719f36d7f842643a851c8fe9ff8c728e10582d815c,  // 308
    258'h2d232922e0e818991abaf121de3b6b0fdc3871178a56d2d75f31cee3b6f3676,  // 309
    258'h50c5a89d9bfd85ddd4cbb53181ce1e0b6cdd6b374f098b29a0ac9d0f90e26901,  // 310
    258'h71ff14b0a23a297c37bbc2c4cacead302d78f7054d09f4636f4d052c4cb43c1d,  // 311
    258'h7a89b3519dcba599846068674cdd691d629415c8e6d25de07326606ecf7e7f66,  // 312
    258'h415135534ca96e19e3d174223c53a18d40059161ee7390de98d6d8859324fcad,  // 313
    258'ha8d3942c50cd7110d58ae1cef6c1eb039bb260a9417d03dd63e5a2aab448dd2,  // 314
    258'h41ed1e0c05344942fa7f7ff25089a569d76bc3dfffebad7cb46a89cad44a5a91,  // 315
    258'h3dcfc1f34cb3f00d2b9603479481680dc4f9091cbf84350f7a10d03ce74f525d,  // 316
    258'h23f4a5dee7855a2a54409f0639ff9a1d1a91fd30da47478781ca9854a3b4f60,  // 317
    258'h6349a2072a888b693ab3fded539d310ecb832174540e3abcfa264b1f64b5f2c0,  // 318
    258'h314164ca3b0c53c5b17d401e46d61fb61673ee4dafc513a7ff61a7659eda73fc   // 319
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[256+i] = Constants4[258*(63-i)+:258];

  localparam logic [16511:0] Constants5 = {
    258'h31cc79d13483103465bc9db7df17e5f8dd0c63bec79aebb082385c1c633e81e6,  // 320
    258'h1a72b96ff22a25ab27a3f518161960fea525d688b8f7161d10e249c8f779b990,  // 321
    258'h21d531a21c59a477ab63d5ec5c005a64be2fccd6df7ca844d0329270c9d799d5,  // 322
    258'hf8c38aade6f55f85f4d0e071246e341fb37f7eeead16ada74df53fcf4f85761,  // 323
    258'h1f9f22bdcea785bd3a8ccfccb526e6871d6302d20496c0a24d37d0dae09c6498,  // 324
    258'h2988e1fe08696a38b4fa70eddb169772458ba14ebf13c56d49ec1f02368623da,  // 325
    258'h670f76686940925d76623c8195d0fdcf2b2723ab6958080f1ac8d8b7ec7217d3,  // 326
    258'h1e8a43d48d0496088c444c4652ce55cfc397c69c6e290f92d67de24709a5ea1f,  // 327
    258'h193d7a13d4b9d38f8082e39c9713154c9e22bbb63ffff6846d71e90844e843e5,  // 328
    258'h46b02b8034a9bd279043b538177f7c6758abfcc4479db0c037e3ac0fd6917af4,  // 329
    258'h27db444e9d0daa28f9610fdcaa7adfdcd5937928957085866146c239af3f81df,  // 330
    258'h79cf533490fbe5b5f314491e4c3aee8288cb205a6cb77a882f26be1ca6a273b5,  // 331
    258'h22081c85ea40a33af586d5f0c4a61cc3c3ad75a4fd8493c67dfc8efecb67c56d,  // 332
    258'h50eca458834548e11d47e150d4071a34f71874e9fadf3ab809aa335feba48292,  // 333
    258'h31ad841a63675b0fdd42e2b60e2a80373e4dd5e5688b1edd5efcb6e43c00ae5a,  // 334
    258'h14f07e132bde513b1ac8c45104c694c5d7c0de298405be6c5cb5d31e3057490d,  // 335
    258'h636f7b0c74a55a60c7d8836562adc01970344d40793ddbf4bc77e10c289a2444,  // 336
    258'h1697714d063dcb7dc8761a223efbf16f9aee8fc7a81a6ed27423355600e8ba65,  // 337
    258'h1cd9e34138a1df49eab4a64f907721db2fe61b7af744e6cd4ddea0caffc1c952,  // 338
    258'h688704e70fe07088607229d369a2b3755c1b954034b15d4ad67d9c5660ab95e5,  // 339
    258'h73404cd42030fe5d3275573a1137c8366e9220db869d46157e072f6db7dacb59,  // 340
    258'h4ed1d62054481bda6700c5c50a97926a7dcb51c3fc611216356716bae2bcc70c,  // 341
    258'hab8d1c38b95e71e2dcc103f09447d4c10e1ef2afabcd9f580799ffea1ac93b1,  // 342
    258'h525ce8e1f1b4bd30fafa979fc879010291aa575b7338c71bef9ebaad4abd5edc,  // 343
    258'h62c82cff219d7596fbc8fe45124cea8acc4049ad1c5a14b943dc9736c8c465f2,  // 344
    258'h36d0698684707a1c2daa04e7d9d609d65dcfdfed670c147ad9aa4e98e87cbb33,  // 345
    258'h6462db0171857ed604a4c426f86358cf459688014268af66e7694a2abc4048e4,  // 346
    258'h50c366f58435edc3ba2bbc8e6243ec8f9a530609145efbb28a5e8b1301fafac,  // 347
    258'h40b618b3c25591a127409928e50d3fd358ea8014d14cbe22fedbced03fa1d5ca,  // 348
    258'hc335c5740cc4c1a7e23b4df9e8f9eff78f02045e235453fcb5f6236c5f3a18a,  // 349
    258'h178067c699da07fd30cedf094df9d6c5b1b996fda4a8252e323b2fe2f4f26844,  // 350
    258'h63e3423b154111c082c5b2d32635fbf1a3232b88d52ae7ba3024f5840ca6b67f,  // 351
    258'h415b390227d4f2ba614590b527b4af2b7aab387f863ac2b55a06942e53629898,  // 352
    258'hf470975ecdb5be29390b7a105aa8733db47370084b36caa61a8c22a7f1c6933,  // 353
    258'h2f79d48d6ede071a9f7e3ee95383f4f91c29eb4f5b2d79cece6c74968cc5ec1b,  // 354
    258'h4c58e4bd19f39d36628bb5d70baff40c17de8a5021a65e238cd0b36930293776,  // 355
    258'h372d04f1e9cd37dbc61e8868ae903cbd6ad5a5ed2ca7239d83d2eb5c00f6ded6,  // 356
    258'h1e0b4405b9305df8b02451ccf8c22c3fa2f650c21938abfd3c84578f7c56ba73,  // 357
    258'h489e19b2e6e59300f4c5b6c9edac53c3c29b60a70141bbfa568f86e3e4dd4bf2,  // 358
    258'h646fac00a232767b5975de44a5ee7a16a12d8bc4e1debf1520d89bad747c1857,  // 359
    258'h237c219d771af1c2f4dc165d2edf8b411607d64d7275862bc3b7b7b35da9f7db,  // 360
    258'h51c334e9381e174372c2b4c726d262772752aa3d5c79ed5c3c094bf7060fcafb,  // 361
    258'h326577a7b7057ab6f2e89e2a3852934b41e66fb3ee45bb75ccf3424893f1005b,  // 362
    258'h4342e57a70ba7ab45f5ac939bec636c686a3afc96dbdd836981a49321a3b8fcb,  // 363
    258'h6a22de865b00fcc0bbbc26354e1124e92cbd946d3a5f51b511720df3432e4ad2,  // 364
    258'h13f58dfcbb5af91f9e20f2fc1b7b0c216d518ceb125a635c4e81ff4cf88d78f9,  // 365
    258'h6de8f4ba982147735f29f7051b99ed9757cdba5c5fd624cfea193286336c0e2f,  // 366
    258'h6635c6b03659011625b5aca92b15578b9afeb366eaa45917af32471fad71a102,  // 367
    258'h3a835cf904fdfd0aec46c5024fbc7654079b46dfdbb79ef7f55c1ff4c733e5eb,  // 368
    258'h5401a47aa3cf0ec0d46cb15f76a3994a079487f280320683e29d799a26fab44f,  // 369
    258'h31af42a776861e3af544fa4ae77f7c3cced6c801a16cc1c41bcd70d8bbb4c36b,  // 370
    258'h362a4f17c59cef32539606c4332866e728523f5cbec2f0bcad97f02907b6374c,  // 371
    258'h5c81079796e4bc301d5e3154c98b3ffa6cadf113658655e15e6b32ab54b0fad7,  // 372
    258'h10dedf73a80a0eb3a99b3401b16691d23ff5887964152018d68f7373cc5e4711,  // 373
    258'h6ac28aeb69d193c0ab6e4acd72c37adf18d641f559c71f2e983f5a0b44e7cd6c,  // 374
    258'h22b2b7e06cba25c8688dadf341d49806df6d2533f1c62d585b7daa53a84ccaa1,  // 375
    258'h705800225ddb208357d82129bcf9a67fb8f79bb8c39c3525dd0bde048235e535,  // 376
    258'h60985476d6a5fca6bef6b25449f0d856166253d553097d5eea4667e26c7001e4,  // 377
    258'h237e7f1b0a22d70acbbb194a2722183f5dc8112350870658201a9311b206048d,  // 378
    258'h15c2e85a5ea1676bbd901a2d587d0ff2675d22da1f9d279609d6ced14e25e8c6,  // 379
    258'hdf648fcd06e9e269bd556bd8d34708385608d40ae1764872f56d62762e354c5,  // 380
    258'h70fcfcd4da553e0c9bb79ab10a7d6d228bc6c602cbc5cb14c267bd57b1554943,  // 381
    258'h690cec9bbbd720083c02273a0a1c3e0262e344e83f64b322a4b82e1b7b5eb82b,  // 382
    258'h2a0c4f1575b83e1df426048dec93d2220f52262265eed83bcbe06cb5235c1941   // 383
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[320+i] = Constants5[258*(63-i)+:258];

  localparam logic [16511:0] Constants6 = {
    258'h32866f8bb781a1a832270aa1e388b2dfabe64ad5ccf948f2cc5614cd89b1f2b0,  // 384
    258'h26a69265e91eb988faed742b168ebb41be755ea4ea1054d5c3cdc4a3f48bfa98,  // 385
    258'h6ce5449e025634de35c4f6d4b96ee3a3b5c34bd2aefeb25179c2c3b8767efab8,  // 386
    258'h375cd742491be413db59499f62131a2a9b1f0e3978e9b7ceb5c2a26b0b32254c,  // 387
    258'h10cd30d0f402ddb5d76f68931c6ccf8321b512968a8b115ebcc4978eb7dfdb75,  // 388
    258'h616e019377ac19b7bc70b62de56a949d3223e9488bf1fe0b26fcfde3b5cd8a4c,  // 389
    258'h4346d4bcb8fd43b6e5212179b51f58ff64460355a3bb2ed927b4f93f29270f61,  // 390
    258'h3db5c8dc2a9f152885ac8a2000e19306f1e45304959a637a2bae3511f92f466b,  // 391
    258'h5fa3cc9ae7c96ea5520dd79466b24b7a472eadfb4a6b3587daa94e516e046cb,  // 392
    258'h8da1aa226d3827f79c3cd8ed7615746b8b57e9659defee50b9e51e84a0b6ad8,  // 393
    258'h4fd41010f41e6a88031b8c7383c2162cd815e59fc157ececb8064ec47861b73d,  // 394
    258'h758f839eea1fbd7d79918640540ca4002a07235b3aec3ea20a61fb2f0ae0cebf,  // 395
    258'h444382a251ce4695489aa78a9c76136cfa809681c94b944317324c71a5517589,  // 396
    258'h64407a3592bd7e8a39a48af099815a6a3be129ec9802f8da3ae6afe8e04c82c9,  // 397
    258'h58fa15a23869f5221a63a336e30ceb4bd471e30a1fc32eef5fa9e0ab41c726da,  // 398
    258'h5ea9e08a19109d0645d32b573047338372a8d7541357ac82e918db87a111f4ba,  // 399
    258'h1f88ed59f39eee07291cac9829d85ca5c775172aa1cfa8f700fff8ead4b53387,  // 400
    258'h583d38a5516924d5a8085a0ff5bf411322f0b2452751e06893ef1b78ce716d6b,  // 401
    258'h1b12ad87f9d1537b69aebc7a69de6df6dc025791a4f17c92bf2aeda38fee250f,  // 402
    258'he465cb5b7063f2974e4faef2d1f13983a509e524e983d5a94bbccdbf35abfa5,  // 403
    258'h44327206b0b89d5661866136f74f7a094328bd189199fe7b44aca9464b92ce61,  // 404
    258'h27d9939ff86c47eb0ee2e76700bcc7a2145b8cb2a1b42d8691b0398efe362970,  // 405
    258'h5b525a7384389669acc1536c4bdd7e4760994fb58d2fc44c77895ef284e99dd5,  // 406
    258'h60968bacec241e870141d8208245c52c552df6d0c989b5eb1d6104ad69d61ae0,  // 407
    258'h1b61974c8f83fc41b069874aa9be4f8ad3781e60d15348e04a054344ab31a48f,  // 408
    258'h4434d12b56d6b34b382b6f3a12567d923058e4176fa46f301c52b2b89f1a7203,  // 409
    258'h20d16d8b6f2c88c13ac6df053ed766344bf926e5570334cb76b7ef302146813f,  // 410
    258'h4a7e7cf9bfc65e8b736572cb2cec20a0c1701c6c2bf6377492fe4227392f631a,  // 411
    258'h29843173bd0ccc400b7f6529a15c7c3a621c3c25163bd26c5f622ca33f5dd98,  // 412
    258'h73c6f762f83c22393df1812ff1fd56f1b62af7ae911cef9adf636116726c4590,  // 413
    258'h7d7988ff23aa7a1de8f360ed9a88baaf6d56f2191df7946e9bfb6044699ae097,  // 414
    258'h15f5698d4f1a76567800c63ddacf36a00fce98b593ff310f86f4e19775be8283,  // 415
    258'h43bfcb551b68fbb04bd6b230716e847fa9cdda9baa8312e2b8957e2bf83d1756,  // 416
    258'h70b98754daed06858f8c8105a7adf32e4ff0ce57049473de8f2e61ee534c057c,  // 417
    258'hd7f0e79ba3f9043f182718c3de9de3203514ab72448a2e3df16b825116c4d34,  // 418
    258'h4ad0119a9a9264ef4e02446b0f9473c4f8974167d0496fff9a592fbca3b08f13,  // 419
    258'h8e525ac2cb7a616ed9a7c2ab51400de3499c7348333f1a4622fe415d6db52b0,  // 420
    258'h553b99f51a9385d1c5ab290ee191f5a0e348cceaa0c9f1d0ee3cef75a5fa22c1,  // 421
    258'h73cd3952a81663052cc097642e834a233ee9b6c2cb5f3e7504580aa2e70bae01,  // 422
    258'h7ad01b9d23bf70dfdc2d2ec74c174e73ca60db2edc14a6e99113a5fdc5818960,  // 423
    258'haeae88e75e5866afb2df65183a5899b3decf7d1acdebf33cdbdcf5548421fe3,  // 424
    258'h1433eba5d5f31ddaf1b3ec3d31715227371d6e2ac2c030d86d7d2154f1c3739e,  // 425
    258'h55e3586ca57baa4f2aab78d458b947bf97c74163dcee79c146199549bc9ff4d9,  // 426
    258'h7e61b3e4a77690f485ba310231bfbda7a0a5d651a86c5547297f66c6e6008aaf,  // 427
    258'he8141666dabca2e27849b02b328e4e34dc47bc177819bb25febdd992eac2f5f,  // 428
    258'h7f19ba27a0a68c6870da2d0ea27f3ffc61239de31059f3710e39e62a698fd308,  // 429
    258'h78086bc1ca546f90af03b655057e671fa7f852b3d3f1c56f62b367f53be0b65d,  // 430
    258'h65b92b1575bcd8dd9f6f71a75d3f588f678edd036b120fa3dbdab7b7bffd44c8,  // 431
    258'h9091f8709dd339a5ae8c26eb140787d0b3de71319c0e9dcc17eae079bb26960,  // 432
    258'h1ad77edd5506547a33e77f71351c874f8a231a910dd75237125cedd6485a6b54,  // 433
    258'h19571da77dd043639f3300b77e0bd1ad22a76ccc2d00996c1bac0dcd4042e0ed,  // 434
    258'h4ba18bdd6dacf90fec9321a652e634f0c270dca3a0c1f090fb5c083c8926f96f,  // 435
    258'h3c81bbe920f0bd41357de61a7cd16810b81a8ba2238cb990815fb5b428206efb,  // 436
    258'h387689302d4088e9fbca2303365c0b34e89066173a246dc150db0e2602a6d0cb,  // 437
    258'h53a061e03c021786f3a1f84bf704ba0fc2bec3bd8749a56da3c6041a9d92e3c5,  // 438
    258'hcfd1c8ab2e98ef8ae88f76089f203b072546e96121fe4b4de4ff19e8dff0fac,  // 439
    258'h2d9eff0f7e975451f17a6c3a72e1e76697febb60b0736b72df676791a0939472,  // 440
    258'h73d21c9874af6f44b3bd359d315f0923e3944a0e212b1bdf6c45c54e8f8effb3,  // 441
    258'h33a220b67f6e63ba12fd247ed868080a7a9624e36f15c12a5c433b372fce18bf,  // 442
    258'h554b1ab883d7f124de20a21bfcf7d0aa66a1d01c2790f9f9d90ca28dc23a86ee,  // 443
    258'h13194b6746956f88901d4b086fcc8b814d443798752d6b192ab0a773dfcd105,  // 444
    258'h43e3bce7e266cb02e00afe9d5eae8af6389ce59aa10746babc234dae5d784fce,  // 445
    258'h6e408aade8088f4bf46c6b937011b5a944bf5b84b39350dc3107f145999136ae,  // 446
    258'h33b87d7cf597a09677d9e7b7096964879ebee30d146e4c6b2dea8562be177342   // 447
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[384+i] = Constants6[258*(63-i)+:258];

  localparam logic [15479:0] Constants7 = {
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
    258'h1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed,  // 470
    258'h7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed,  // 471
    258'h52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3,  // 472
    258'h2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0,  // 473
    258'h7fffffffffffffffffffffffffffffff5908310ae843194d3f6ce72d1851609,  // 474
    258'h7c37114c4eb10fd749de9cd22a93bf928f234ab0816d0e2700aad5bb6d4d366b,  // 475
    258'hdb5d4b0b2805cb0d2756c83c8cbe5295bb9f3366152d71669fea941e46ed4a49,  // 476
    258'h21577dab3b29a4c9f8215a6d7982ff8e5e92f59ca3ebe7bb63874f9e1a864380,  // 477
    258'h6bbad00007bb6be053004aa646e1c8e67203599c88d9d568ccfc859bb7c8c45b,  // 478
    258'hf6ec6b7aae7d6897a8167db48cd772a98b3e3e5a66e7a051186e4dd462f6b7c5,  // 479
    258'h2be7b977b4313677ab4c650902ce512938b6b05b32b0f1234a20ae03c1ac315d,  // 480
    258'h9,  // 481
    258'h1db42,  // 482
    258'h1db41,  // 483
    258'hff,  // 484
    258'h736e6f6973696c6c6f632039313535326445206f6e2039313535326445676953,  // 485
    258'h100,  // 486
    258'h20,  // 487
    258'h3f,  // 488
    258'h40,  // 489
    258'h8,  // 490
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 491
    258'h4000000000000000000000000000000000000000000000000000000000000000,  // 492
    258'h7fffffffffffffffffffffffffffff59af28d9dd5ad633f22d7a45eb390f376,  // 493
    258'hffffffff00000001000000000000000000000000ffffffffffffffffffffffff,  // 494
    258'hfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f,  // 495
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 496
    258'h10000,  // 497
    258'h100000000,  // 498
    258'h10000000000000000,  // 499
    258'h100000000000000000000000000000000,  // 500
    258'h5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b,  // 501
    258'h4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5,  // 502
    258'h483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8,  // 503
    258'h30,  // 504
    258'h6249390d9016e7c9eb18abc7005c94154e5df90d02457b002d4ae25cedab81e5,  // 505
    258'h399411b7c309a3dceec73d217f5be65d00e1ba768859347a40611e3449c0f01,  // 506
    258'hffffffffffffffffffffffffffffffec6ef5bf4737dcf70d6ec31748d98951d   // 507
  };
  initial
    for (int i = 0; i < 60; i++)
      constants[448+i] = Constants7[258*(59-i)+:258];
endmodule
