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
  initial for (int i = 4087; i < 4096; i++) instructions[i] = '0;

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
    56'h7c000000000001,  //   27  halt  +1
    // ed25519_keygen
    56'h6c000000011341,  //   28  call keygen  +1
    56'h7c000000000001,  //   29  halt  +1
    // ed25519_sign
    56'h09800000007001,  //   30  r0 = move #0  +1
    56'h54000000002e80,  //   31  is_hedged = store r0
    56'h00000000000001,  //   32  nop  +1
    56'h6c000000011901,  //   33  call _sign  +1
    56'h7c000000000001,  //   34  halt  +1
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
    56'h7c000000000001,  //   52  halt  +1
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
    56'h7c000000000001,  //  220  halt  +1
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
    56'h7c000000000001,  //  694  halt  +1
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
    56'h7c000000000001,  //  709  halt  +1
    // point_mul
    56'h6c000800013881,  //  710  call point_mul  +1
    56'h7c000000000001,  //  711  halt  +1
    // ecdsa_sign
    56'h6c000000014b01,  //  712  call given_digest  +1
    56'h6c000000014e41,  //  713  call sign  +1
    56'h7c000000000001,  //  714  halt  +1
    // ecdsa_sign_with_nonce
    56'h50000000000007,  //  715  loaded = load nonce  +7
    56'h09800000007000,  //  716  r0 = move #0
    56'h0a820000000000,  //  717  r1 = move loaded
    56'h54000000000007,  //  718  nonce = store r0  +7
    56'h08000020000001,  //  719  r0 = move r1  +1
    56'h6c001000015c41,  //  720  call _require_scalar  +1
    56'h6c000000014b01,  //  721  call given_digest  +1
    56'h08020020000001,  //  722  r1 = move r1  +1
    56'h6c000800015f41,  //  723  call _sign  +1
    56'h44020800000300,  //  724  f1 = logic f1, 12
    56'h440208200000c0,  //  725  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  726  report f1, 7
    56'h7c000000000001,  //  727  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //  728  report 7
    56'h6c000000014b01,  //  729  call given_digest  +1
    56'h6c00000001acc1,  //  730  call verify  +1
    56'h7c000000000001,  //  731  halt  +1
    // hash
    56'h6c000000028681,  //  732  call absorb_message  +1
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
    56'h7c000000000001,  //  750  halt  +1
    // ecdsa_sign_deterministic
    56'h6c000000014b01,  //  751  call given_digest  +1
    56'h6c000000028ac1,  //  752  call sign_deterministically  +1
    56'h7c000000000001,  //  753  halt  +1
    // ecdsa_sign_message
    56'h6c00100002a441,  //  754  call hashed_message  +1
    56'h6c000000014e41,  //  755  call sign  +1
    56'h7c000000000001,  //  756  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h50000000000007,  //  757  loaded = load nonce  +7
    56'h09800000007000,  //  758  r0 = move #0
    56'h0a820000000000,  //  759  r1 = move loaded
    56'h54000000000007,  //  760  nonce = store r0  +7
    56'h08000020000001,  //  761  r0 = move r1  +1
    56'h6c001000015c41,  //  762  call _require_scalar  +1
    56'h6c00100002a441,  //  763  call hashed_message  +1
    56'h08020020000001,  //  764  r1 = move r1  +1
    56'h6c000800015f41,  //  765  call _sign  +1
    56'h44020800000300,  //  766  f1 = logic f1, 12
    56'h440208200000c0   //  767  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[704+i] = Instructions11[56*(63-i)+:56];

  localparam logic [3583:0] Instructions12 = {
    56'h740000020001c0,  //  768  report f1, 7
    56'h7c000000000001,  //  769  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c00100002a441,  //  770  call hashed_message  +1
    56'h6c000000028ac1,  //  771  call sign_deterministically  +1
    56'h7c000000000001,  //  772  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //  773  report 7
    56'h6c00100002a441,  //  774  call hashed_message  +1
    56'h6c00000001acc1,  //  775  call verify  +1
    56'h7c000000000001,  //  776  halt  +1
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
    56'h7c000000000001,  //  911  halt  +1
    // entropy_test
    56'h58020000000100,  //  912  c1 = count 4
    56'h78000a40010502,  //  913  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  914  report 1
    56'h7c000000000001,  //  915  halt  +1
    // ecdh_public
    56'h6c00100002a901,  //  916  call _multiply_generator  +1
    56'h7c000000000001,  //  917  halt  +1
    // ecdsa_public
    56'h6c00100002a901,  //  918  call _multiply_generator  +1
    56'h7c000000000001,  //  919  halt  +1
    // ecdh_generate
    56'h6c00000002abc1,  //  920  call _generate_on_curve  +1
    56'h7c000000000001,  //  921  halt  +1
    // ecdsa_generate
    56'h6c00000002abc1,  //  922  call _generate_on_curve  +1
    56'h7c000000000001,  //  923  halt  +1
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
    56'h7c000000000001,  //  947  halt  +1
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
    56'h7c000000000001,  //  968  halt  +1
    // abort
    56'h6c00000002ba81,  //  969  call clear_working_values  +1
    56'h74000000000140,  //  970  report 5
    56'h7c000000000001,  //  971  halt  +1
    // zeroize
    56'h6c00000002ba81,  //  972  call clear_working_values  +1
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
    56'h7c000000000001,  //  999  halt  +1
    // erase
    56'h09800000007001,  // 1000  r0 = move #0  +1
    56'h54000000007807,  // 1001  key = store r0  +7
    56'h54000000007a08,  // 1002  expanded = store r0  +8
    56'h00000000000000,  // 1003  nop
    56'h54000000007c46,  // 1004  expanded = store r0, 9  +6
    56'h54000000007e07,  // 1005  own_public = store r0  +7
    56'h00000000000001,  // 1006  nop  +1
    56'h7c000000000001,  // 1007  halt  +1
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
    56'h00000000000001,  // 1091  nop  +1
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
    56'h6c00100002e201,  // 1107  call _secret_scalar  +1
    56'h08000000000000,  // 1108  r0 = move r0
    56'h098200000075c1,  // 1109  r1 = move constant[471]  +1
    56'h2c000820000000,  // 1110  set_modulus r1, r1
    56'h08000000000001,  // 1111  r0 = move r0  +1
    56'h6c00080002e681,  // 1112  call base_multiple  +1
    56'h08000020000000,  // 1113  r0 = move r1
    56'h08020040000000,  // 1114  r1 = move r2
    56'h08040060000001,  // 1115  r2 = move r3  +1
    56'h6c000800030981,  // 1116  call _publish  +1
    56'h50000000002a87,  // 1117  loaded = load result0  +7
    56'h00000000000000,  // 1118  nop
    56'h0a800000000001,  // 1119  r0 = move loaded  +1
    56'h54000000007e07,  // 1120  own_public = store r0  +7
    56'h00000000000001,  // 1121  nop  +1
    56'h74000220000040,  // 1122  report 1
    56'h70000000000001,  // 1123  return  +1
    // _sign
    56'h6c000800030e41,  // 1124  call _nonce  +1
    56'h08080000000000,  // 1125  r4 = move r0
    56'h098000000075c1,  // 1126  r0 = move constant[471]  +1
    56'h2c000000000000,  // 1127  set_modulus r0, r0
    56'h08000080000001,  // 1128  r0 = move r4  +1
    56'h6c00080002e681,  // 1129  call base_multiple  +1
    56'h08000020000000,  // 1130  r0 = move r1
    56'h08020040000000,  // 1131  r1 = move r2
    56'h08040060000001,  // 1132  r2 = move r3  +1
    56'h6c000800030981,  // 1133  call _publish  +1
    56'h08020080000001,  // 1134  r1 = move r4  +1
    56'h6c000800031181,  // 1135  call _respond  +1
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
    56'h7c000000000001,  // 1148  halt  +1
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
    56'h7c000000000001,  // 1169  halt  +1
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
    56'h7c000000000001,  // 1209  halt  +1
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
    56'h6c001000032481,  // 1217  call _hash_to_scalar  +1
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
    56'h7c000000000001,  // 1261  halt  +1
    56'h6c0018000325c1,  // 1262  call _one_if_p_folds  +1
    56'h540000400049c0,  // 1263  folds = store r2
    56'h082a0000000000,  // 1264  r21 = move r0
    56'h082c0000000000,  // 1265  r22 = move r0
    56'h40020000093802,  // 1266  f1 = test_bit folds  +2
    56'h68000002014201,  // 1267  skip to 1288 unless f1  +1
    56'h6c002000032941,  // 1268  call _modulo_p  +1
    56'h082e0200000000,  // 1269  r23 = move r16
    56'h08300220000000,  // 1270  r24 = move r17
    56'h082802e0000001,  // 1271  r20 = move r23  +1
    56'h6c001800032b01,  // 1272  call given_point  +1
    56'h08320240000000,  // 1273  r25 = move r18
    56'h08340260000000,  // 1274  r26 = move r19
    56'h080a02e0000000,  // 1275  r5 = move r23
    56'h080c0000000001,  // 1276  r6 = move r0  +1
    56'h6c001800033bc1,  // 1277  call multiple  +1
    56'h08020040000000,  // 1278  r1 = move r2
    56'h08040060000000   // 1279  r2 = move r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1216+i] = Instructions19[56*(63-i)+:56];

  localparam logic [3583:0] Instructions20 = {
    56'h3000b880000000,  // 1280  divider = divide r23, r4
    56'h5c040300003fc2,  // 1281  c2 = count_from r24, 255  +2
    56'h00000000000004,  // 1282  nop  +4
    56'h60001060014081,  // 1283  loop c2 to 1282  +1
    56'h00000000000001,  // 1284  nop  +1
    56'h04060000000001,  // 1285  r3 = quotient divider  +1
    56'h8c2a0860000000,  // 1286  r21 = multiply_folded r1, r3
    56'h8c2c1060000006,  // 1287  r22 = multiply_folded r2, r3  +6
    56'h40020000093800,  // 1288  f1 = test_bit folds
    56'h082a02a0000000,  // 1289  r21 = move r21
    56'h082c02c0000000,  // 1290  r22 = move r22
    56'h440208200000c0,  // 1291  f1 = logic f1, f1, 3
    56'h68000002014881,  // 1292  skip to 1314 unless f1  +1
    56'h6c0020000342c1,  // 1293  call _modulo_p  +1
    56'h082e00a0000000,  // 1294  r23 = move r5
    56'h083000c0000000,  // 1295  r24 = move r6
    56'h081202e0000001,  // 1296  r9 = move r23  +1
    56'h6c001800034641,  // 1297  call given_point  +1
    56'h080e0020000000,  // 1298  r7 = move r1
    56'h08320040000000,  // 1299  r25 = move r2
    56'h081202e0000000,  // 1300  r9 = move r23
    56'h080a0000000001,  // 1301  r5 = move r0  +1
    56'h6c001800035701,  // 1302  call multiple  +1
    56'h08020040000000,  // 1303  r1 = move r2
    56'h08040060000000,  // 1304  r2 = move r3
    56'h3000b880000000,  // 1305  divider = divide r23, r4
    56'h5c040300003fc2,  // 1306  c2 = count_from r24, 255  +2
    56'h00000000000004,  // 1307  nop  +4
    56'h600010600146c1,  // 1308  loop c2 to 1307  +1
    56'h00000000000001,  // 1309  nop  +1
    56'h04060000000001,  // 1310  r3 = quotient divider  +1
    56'h2186180000704d,  // 1311  r3 = multiply r3, #1  +13
    56'h202a0860000000,  // 1312  r21 = multiply r1, r3
    56'h202c106000000d,  // 1313  r22 = multiply r2, r3  +13
    56'h080202a0000000,  // 1314  r1 = move r21
    56'h080402c0000000,  // 1315  r2 = move r22
    56'h54000020002a87,  // 1316  result0 = store r1  +7
    56'h54000040002c87,  // 1317  result1 = store r2  +7
    56'h38020000000002,  // 1318  f1 = test_zero r0  +2
    56'h44020820000300,  // 1319  f1 = logic f1, f1, 12
    56'h440408200000c0,  // 1320  f2 = logic f1, f1, 3
    56'h74000064000040,  // 1321  report f2, 1
    56'h74000002000280,  // 1322  report f1, 10
    56'h70000800000001,  // 1323  return  +1
    // given_digest
    56'h50000000002240,  // 1324  loaded = load operand5
    56'h00000000000000,  // 1325  nop
    56'h0a800000000001,  // 1326  r0 = move loaded  +1
    56'h158000000079c1,  // 1327  r0 = subtract r0, #32  +1
    56'h38020000000002,  // 1328  f1 = test_zero r0  +2
    56'h440208200000c0,  // 1329  f1 = logic f1, f1, 3
    56'h68000002014e01,  // 1330  skip to 1336 unless f1  +1
    56'h6c000800035e01,  // 1331  call _digest_misfits  +1
    56'h44020800000300,  // 1332  f1 = logic f1, 12
    56'h68000002014e01,  // 1333  skip to 1336 unless f1  +1
    56'h74000000000200,  // 1334  report 8
    56'h7c000000000001,  // 1335  halt  +1
    56'h70000000000001,  // 1336  return  +1
    // sign
    56'h58020000000800,  // 1337  c1 = count 32
    56'h78000a0000cd02,  // 1338  noise = entropy c1  +2
    56'h58020000001000,  // 1339  c1 = count 64
    56'h78000c00000002,  // 1340  sha2_begin c1  +2
    56'h58020000000800,  // 1341  c1 = count 32
    56'h78000c2000cd02,  // 1342  sha2_absorb c1, noise  +2
    56'h58020000000800   // 1343  c1 = count 32
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1280+i] = Instructions20[56*(63-i)+:56];

  localparam logic [3583:0] Instructions21 = {
    56'h78000c2001e002,  // 1344  sha2_absorb c1, key  +2
    56'h58020000000100,  // 1345  c1 = count 4
    56'h78000c20008902,  // 1346  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 1347  c1 = count 32
    56'h78000c20006902,  // 1348  sha2_absorb c1, operand4  +2
    56'h50000000022007,  // 1349  loaded = load n  +7
    56'h58020000000800,  // 1350  c1 = count 32
    56'h0a800000000001,  // 1351  r0 = move loaded  +1
    56'h54000000003d47,  // 1352  curve_value = store r0  +7
    56'h00000000000001,  // 1353  nop  +1
    56'h78000c2000f502,  // 1354  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  // 1355  loaded = load gx  +7
    56'h58020000000800,  // 1356  c1 = count 32
    56'h0a800000000001,  // 1357  r0 = move loaded  +1
    56'h54000000003d47,  // 1358  curve_value = store r0  +7
    56'h00000000000001,  // 1359  nop  +1
    56'h78000c2000f502,  // 1360  sha2_absorb c1, curve_value  +2
    56'h58020000000a00,  // 1361  c1 = count 40
    56'h78000ca0012802,  // 1362  drawn_nonce = sha2_finish c1  +2
    56'h09800000007000,  // 1363  r0 = move #0
    56'h09820000007041,  // 1364  r1 = move #1  +1
    56'h6c0010000366c1,  // 1365  call modulo_n  +1
    56'h94040020000001,  // 1366  r2 = negate_modular r1  +1
    56'h2c001000000000,  // 1367  set_modulus r2, r0
    56'h50000000023800,  // 1368  loaded = load n_top_bit
    56'h08040000000000,  // 1369  r2 = move r0
    56'h0a860000000001,  // 1370  r3 = move loaded  +1
    56'h11881800007a00,  // 1371  r4 = add r3, #64
    56'h15861800007900,  // 1372  r3 = subtract r3, #255
    56'h15861800007a40,  // 1373  r3 = subtract r3, #192
    56'h34020060000000,  // 1374  f1 = test_negative r3
    56'h50000000004a87,  // 1375  loaded = load drawn_nonce, 2  +7
    56'h5c821882004fc0,  // 1376  c1 = count_from f1 ? r4 : r3, 319
    56'h0a860000000001,  // 1377  r3 = move loaded  +1
    56'h08861802000001,  // 1378  r3 = move f1 ? r0 : r3  +1
    56'h18061800000001,  // 1379  r3 = add_modular r3, r0  +1
    56'h18081840000000,  // 1380  r4 = add_modular r3, r2
    56'h40020800094001,  // 1381  f1 = test_bit c1, drawn_nonce  +1
    56'h18062080000000,  // 1382  r3 = add_modular r4, r4
    56'h08840022000000,  // 1383  r2 = move f1 ? r1 : r0
    56'h60000820015901,  // 1384  loop c1 to 1380  +1
    56'h18001840000001,  // 1385  r0 = add_modular r3, r2  +1
    56'h6c0010000366c1,  // 1386  call modulo_n  +1
    56'h18020020000001,  // 1387  r1 = add_modular r0, r1  +1
    56'h6c000800015f41,  // 1388  call _sign  +1
    56'h44020800000300,  // 1389  f1 = logic f1, 12
    56'h440208200000c0,  // 1390  f1 = logic f1, f1, 3
    56'h74000002000380,  // 1391  report f1, 14
    56'h70000000000001,  // 1392  return  +1
    // _require_scalar
    56'h50000000022007,  // 1393  loaded = load n  +7
    56'h38020000000000,  // 1394  f1 = test_zero r0
    56'h16800000000001,  // 1395  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1396  f2 = test_negative r0
    56'h440208200000c1,  // 1397  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1398  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1399  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1400  f1 = logic f1, f1, 3
    56'h68000002015f01,  // 1401  skip to 1404 unless f1  +1
    56'h740000000001c0,  // 1402  report 7
    56'h7c000000000001,  // 1403  halt  +1
    56'h70001000000001,  // 1404  return  +1
    // _sign
    56'h50000000007807,  // 1405  loaded = load key  +7
    56'h00000000000000,  // 1406  nop
    56'h0aae0000000001   // 1407  r23 = move loaded  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1344+i] = Instructions21[56*(63-i)+:56];

  localparam logic [3583:0] Instructions22 = {
    56'h080002e0000001,  // 1408  r0 = move r23  +1
    56'h6c001000015c41,  // 1409  call _require_scalar  +1
    56'h6c001000036a41,  // 1410  call identify  +1
    56'h44020800000300,  // 1411  f1 = logic f1, 12
    56'h44041000000300,  // 1412  f2 = logic f2, 12
    56'h08000020000001,  // 1413  r0 = move r1  +1
    56'h68000002019581,  // 1414  skip to 1622 unless f1  +1
    56'h48001000000300,  // 1415  index = start_index f2, 12
    56'h0a040000007200,  // 1416  r2 = move constant[456 + index]
    56'h48001000000300,  // 1417  index = start_index f2, 12
    56'h0a060000007281,  // 1418  r3 = move constant[458 + index]  +1
    56'h2c001860000000,  // 1419  set_modulus r3, r3
    56'h18040840000001,  // 1420  r2 = add_modular r1, r2  +1
    56'h54000040004c87,  // 1421  comb_digits = store r2  +7
    56'h00000000000001,  // 1422  nop  +1
    56'h6c002000032941,  // 1423  call _modulo_p  +1
    56'h08040200000000,  // 1424  r2 = move r16
    56'h08060220000000,  // 1425  r3 = move r17
    56'h48001000000300,  // 1426  index = start_index f2, 12
    56'h0a080000007300,  // 1427  r4 = move constant[460 + index]
    56'h440600000003c0,  // 1428  f3 = logic 15
    56'h580400000003c0,  // 1429  c2 = count 15
    56'h080a0040000000,  // 1430  r5 = move r2
    56'h080c0040000000,  // 1431  r6 = move r2
    56'h080e0040000000,  // 1432  r7 = move r2
    56'h08100040000000,  // 1433  r8 = move r2
    56'h08120040000000,  // 1434  r9 = move r2
    56'h08140040000001,  // 1435  r10 = move r2  +1
    56'h8c1630e0000000,  // 1436  r11 = multiply_folded r6, r7
    56'h901830c0000000,  // 1437  r12 = square_folded r6
    56'h901a28a0000000,  // 1438  r13 = square_folded r5
    56'h4008100009c800,  // 1439  f4 = test_bit c2, comb_digits, 224
    56'h400a100009cc00,  // 1440  f5 = test_bit c2, comb_digits, 240
    56'h48001000000300,  // 1441  index = start_index f2, 12
    56'h400c100009c400,  // 1442  f6 = test_bit c2, comb_digits, 208
    56'h90245960000000,  // 1443  r18 = square_folded r11
    56'h90266180000000,  // 1444  r19 = square_folded r12
    56'h181c28a0000000,  // 1445  r14 = add_modular r5, r5
    56'h181e6900000000,  // 1446  r15 = add_modular r13, r8
    56'h8c287180000000,  // 1447  r20 = multiply_folded r14, r12
    56'h4008100009c000,  // 1448  f4 = test_bit c2, comb_digits, 192
    56'h4c0020a0000240,  // 1449  index = extend_index f4, f5, 9
    56'h4c0030a0000240,  // 1450  index = extend_index f6, f5, 9
    56'h181a69a0000000,  // 1451  r13 = add_modular r13, r13
    56'h8c184260000000,  // 1452  r12 = multiply_folded r8, r19
    56'h4c0020a0000240,  // 1453  index = extend_index f4, f5, 9
    56'h0a1c0000001800,  // 1454  r14 = move constant[96 + index]
    56'h182a70a0000000,  // 1455  r21 = add_modular r14, r5
    56'h8c1e7240000000,  // 1456  r15 = multiply_folded r14, r18
    56'h8c1aa980000000,  // 1457  r13 = multiply_folded r21, r12
    56'h181a69e0000000,  // 1458  r13 = add_modular r13, r15
    56'h400c100009b400,  // 1459  f6 = test_bit c2, comb_digits, 144
    56'h903069a0000000,  // 1460  r24 = square_folded r13
    56'h400e100009b800,  // 1461  f7 = test_bit c2, comb_digits, 160
    56'h4008100009bc00,  // 1462  f4 = test_bit c2, comb_digits, 176
    56'h182a69a0000000,  // 1463  r21 = add_modular r13, r13
    56'h0a2c0000001c00,  // 1464  r22 = move constant[112 + index]
    56'h48001000000300,  // 1465  index = start_index f2, 12
    56'h942802c0000000,  // 1466  r20 = negate_modular r22
    56'h1c28c280000000,  // 1467  r20 = subtract_modular r24, r20
    56'h08aca2ca000000,  // 1468  r22 = move f5 ? r22 : r20
    56'h1c1a7a80000000,  // 1469  r13 = subtract_modular r15, r20
    56'h1c1a6b00000000,  // 1470  r13 = subtract_modular r13, r24
    56'h183069a0000000   // 1471  r24 = add_modular r13, r13
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1408+i] = Instructions22[56*(63-i)+:56];

  localparam logic [3583:0] Instructions23 = {
    56'h8c16b160000000,  // 1472  r11 = multiply_folded r22, r11
    56'h8c165b00000000,  // 1473  r11 = multiply_folded r11, r24
    56'h400a100009b000,  // 1474  f5 = test_bit c2, comb_digits, 128
    56'h901ac300000000,  // 1475  r13 = square_folded r24
    56'h8c1ea9a0000000,  // 1476  r15 = multiply_folded r21, r13
    56'h4c003880000240,  // 1477  index = extend_index f7, f4, 9
    56'h4c003080000240,  // 1478  index = extend_index f6, f4, 9
    56'h8c265a40000000,  // 1479  r19 = multiply_folded r11, r18
    56'h4c002880000240,  // 1480  index = extend_index f5, f4, 9
    56'h400c100009a400,  // 1481  f6 = test_bit c2, comb_digits, 80
    56'h181e7a80000000,  // 1482  r15 = add_modular r15, r20
    56'h1c247a60000000,  // 1483  r18 = subtract_modular r15, r19
    56'h8c1e79a0000000,  // 1484  r15 = multiply_folded r15, r13
    56'h902869a0000000,  // 1485  r20 = square_folded r13
    56'h8c249300000000,  // 1486  r18 = multiply_folded r18, r24
    56'h08965846000000,  // 1487  r11 = move f3 ? r2 : r11
    56'h181e7a80000000,  // 1488  r15 = add_modular r15, r20
    56'h90245960000000,  // 1489  r18 = square_folded r11
    56'h8c2679a0000000,  // 1490  r19 = multiply_folded r15, r13
    56'h400e100009a000,  // 1491  f7 = test_bit c2, comb_digits, 64
    56'h1c1a9a40000000,  // 1492  r13 = subtract_modular r19, r18
    56'h8c2a91a0000000,  // 1493  r21 = multiply_folded r18, r13
    56'h903069a0000000,  // 1494  r24 = square_folded r13
    56'h4010100009a800,  // 1495  f8 = test_bit c2, comb_digits, 96
    56'h0a1a0000002000,  // 1496  r13 = move constant[128 + index]
    56'h181a69a0000000,  // 1497  r13 = add_modular r13, r13
    56'h8c1c6a40000000,  // 1498  r14 = multiply_folded r13, r18
    56'h400a100009ac00,  // 1499  f5 = test_bit c2, comb_digits, 112
    56'h0a1e0000002400,  // 1500  r15 = move constant[144 + index]
    56'h1c32c1e0000000,  // 1501  r25 = subtract_modular r24, r15
    56'h943401e0000000,  // 1502  r26 = negate_modular r15
    56'h48001000000300,  // 1503  index = start_index f2, 12
    56'h089ec9c6000000,  // 1504  r15 = move f3 ? r14 : r25
    56'h08b2d1e8000000,  // 1505  r25 = move f4 ? r15 : r26
    56'h1c3271e0000000,  // 1506  r25 = subtract_modular r14, r15
    56'h8c1cc960000000,  // 1507  r14 = multiply_folded r25, r11
    56'h1826cb20000000,  // 1508  r19 = add_modular r25, r25
    56'h1c169b00000000,  // 1509  r11 = subtract_modular r19, r24
    56'h8c165a60000000,  // 1510  r11 = multiply_folded r11, r19
    56'h4c0040a0000240,  // 1511  index = extend_index f8, f5, 9
    56'h901a9a60000000,  // 1512  r13 = square_folded r19
    56'h181c71e0000000,  // 1513  r14 = add_modular r14, r15
    56'h8c247240000000,  // 1514  r18 = multiply_folded r14, r18
    56'h8c1c6960000000,  // 1515  r14 = multiply_folded r13, r11
    56'h4c0030a0000240,  // 1516  index = extend_index f6, f5, 9
    56'h901c5960000000,  // 1517  r14 = square_folded r11
    56'h4c0038a0000240,  // 1518  index = extend_index f7, f5, 9
    56'h8c1e71a0000000,  // 1519  r15 = multiply_folded r14, r13
    56'h40081000099800,  // 1520  f4 = test_bit c2, comb_digits, 32
    56'h181e71e0000000,  // 1521  r15 = add_modular r14, r15
    56'h400c1000099000,  // 1522  f6 = test_bit c2, comb_digits
    56'h1c1e72a0000000,  // 1523  r15 = subtract_modular r14, r21
    56'h8c2479a0000000,  // 1524  r18 = multiply_folded r15, r13
    56'h08aa7ac6000000,  // 1525  r21 = move f3 ? r22 : r15
    56'h0a240000002c00,  // 1526  r18 = move constant[176 + index]
    56'h1c2c92a0000000,  // 1527  r22 = subtract_modular r18, r21
    56'h94300240000000,  // 1528  r24 = negate_modular r18
    56'h9026b2c0000000,  // 1529  r19 = square_folded r22
    56'h08a6c24a000000,  // 1530  r19 = move f5 ? r18 : r24
    56'h8c24aa60000000,  // 1531  r18 = multiply_folded r21, r19
    56'h0a260000002800,  // 1532  r19 = move constant[160 + index]
    56'h8c249960000000,  // 1533  r18 = multiply_folded r19, r11
    56'h8c1e99c0000000,  // 1534  r15 = multiply_folded r19, r14
    56'h182ab2c0000000   // 1535  r21 = add_modular r22, r22
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1472+i] = Instructions23[56*(63-i)+:56];

  localparam logic [3583:0] Instructions24 = {
    56'h400a1000099c00,  // 1536  f5 = test_bit c2, comb_digits, 48
    56'h1c249260000000,  // 1537  r18 = subtract_modular r18, r19
    56'h8c2691a0000000,  // 1538  r19 = multiply_folded r18, r13
    56'h8c24aa40000000,  // 1539  r18 = multiply_folded r21, r18
    56'h1c1c99e0000000,  // 1540  r14 = subtract_modular r19, r15
    56'h8c1691c0000000,  // 1541  r11 = multiply_folded r18, r14
    56'h1c2479c0000000,  // 1542  r18 = subtract_modular r15, r14
    56'h400e1000099400,  // 1543  f7 = test_bit c2, comb_digits, 16
    56'h48001000000300,  // 1544  index = start_index f2, 12
    56'h182a9240000000,  // 1545  r21 = add_modular r18, r18
    56'h4c0020a0000240,  // 1546  index = extend_index f4, f5, 9
    56'h8c165aa0000000,  // 1547  r11 = multiply_folded r11, r21
    56'h1c249260000000,  // 1548  r18 = subtract_modular r18, r19
    56'h901caaa0000000,  // 1549  r14 = square_folded r21
    56'h181e79c0000000,  // 1550  r15 = add_modular r15, r14
    56'h8c2692a0000000,  // 1551  r19 = multiply_folded r18, r21
    56'h4c0038a0000240,  // 1552  index = extend_index f7, f5, 9
    56'h1c245a40000000,  // 1553  r18 = subtract_modular r11, r18
    56'h901e5960000000,  // 1554  r15 = square_folded r11
    56'h182679c0000000,  // 1555  r19 = add_modular r15, r14
    56'h90289240000000,  // 1556  r20 = square_folded r18
    56'h8c2a99c0000000,  // 1557  r21 = multiply_folded r19, r14
    56'h4c0030a0000240,  // 1558  index = extend_index f6, f5, 9
    56'h8c2679c0000000,  // 1559  r19 = multiply_folded r15, r14
    56'h0a180000003400,  // 1560  r12 = move constant[208 + index]
    56'h8c186280000001,  // 1561  r12 = multiply_folded r12, r20  +1
    56'h0a120000003000,  // 1562  r9 = move constant[192 + index]
    56'h8c2699c0000000,  // 1563  r19 = multiply_folded r19, r14
    56'h942c0180000000,  // 1564  r22 = negate_modular r12
    56'h8c2849e0000000,  // 1565  r20 = multiply_folded r9, r15
    56'h0894b18a000000,  // 1566  r10 = move f5 ? r12 : r22
    56'h18249240000000,  // 1567  r18 = add_modular r18, r18
    56'h8c245160000000,  // 1568  r18 = multiply_folded r10, r11
    56'h1c1aa260000000,  // 1569  r13 = subtract_modular r20, r19
    56'h902469a0000000,  // 1570  r18 = square_folded r13
    56'h1c2aaa80000000,  // 1571  r21 = subtract_modular r21, r20
    56'h1c24a1a0000000,  // 1572  r18 = subtract_modular r20, r13
    56'h8c1892a0000000,  // 1573  r12 = multiply_folded r18, r21
    56'h181e9240000000,  // 1574  r15 = add_modular r18, r18
    56'h8c1c91e0000000,  // 1575  r14 = multiply_folded r18, r15
    56'h901879e0000000,  // 1576  r12 = square_folded r15
    56'h1828a1a0000001,  // 1577  r20 = add_modular r20, r13  +1
    56'h089c6086000000,  // 1578  r14 = move f3 ? r4 : r12
    56'h902471c0000000,  // 1579  r18 = square_folded r14
    56'h8c1a7240000000,  // 1580  r13 = multiply_folded r14, r18
    56'h1c1a6260000000,  // 1581  r13 = subtract_modular r12, r19
    56'h181ca1a0000000,  // 1582  r14 = add_modular r20, r13
    56'h1c1c71a0000000,  // 1583  r14 = subtract_modular r14, r13
    56'h8c267180000000,  // 1584  r19 = multiply_folded r14, r12
    56'h901a71c0000000,  // 1585  r13 = square_folded r14
    56'h8c2469e0000001,  // 1586  r18 = multiply_folded r13, r15  +1
    56'h181c71c0000000,  // 1587  r14 = add_modular r14, r14
    56'h8c16a180000000,  // 1588  r11 = multiply_folded r20, r12
    56'h90186180000000,  // 1589  r12 = square_folded r12
    56'h8c166a40000000,  // 1590  r11 = multiply_folded r13, r18
    56'h1c1899a0000000,  // 1591  r12 = subtract_modular r19, r13
    56'h8c1a9180000000,  // 1592  r13 = multiply_folded r18, r12
    56'h8c167180000000,  // 1593  r11 = multiply_folded r14, r12
    56'h8c0e59e0000001,  // 1594  r7 = multiply_folded r11, r15  +1
    56'h1c0a6960000001,  // 1595  r5 = subtract_modular r13, r11  +1
    56'h44060000000000,  // 1596  f3 = logic
    56'h8c105980000000,  // 1597  r8 = multiply_folded r11, r12
    56'h1c0c59a0000000,  // 1598  r6 = subtract_modular r11, r13
    56'h60001020016701   // 1599  loop c2 to 1436  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1536+i] = Instructions24[56*(63-i)+:56];

  localparam logic [3583:0] Instructions25 = {
    56'h00000000000002,  // 1600  nop  +2
    56'h90064920000000,  // 1601  r3 = square_folded r9
    56'h90105140000000,  // 1602  r8 = square_folded r10
    56'h180c4920000000,  // 1603  r6 = add_modular r9, r9
    56'h380400e0000000,  // 1604  f2 = test_zero r7
    56'h8c065040000000,  // 1605  r3 = multiply_folded r10, r2
    56'h5c040060003fc1,  // 1606  c2 = count_from r3, 255  +1
    56'h18061860000000,  // 1607  r3 = add_modular r3, r3
    56'h18081880000000,  // 1608  r4 = add_modular r3, r4
    56'h8c043100000000,  // 1609  r2 = multiply_folded r6, r8
    56'h18061880000000,  // 1610  r3 = add_modular r3, r4
    56'h08863864000000,  // 1611  r3 = move f2 ? r3 : r7
    56'h90061860000000,  // 1612  r3 = square_folded r3
    56'h30001060000005,  // 1613  divider = divide r2, r3  +5
    56'h1c041840000001,  // 1614  r2 = subtract_modular r3, r2  +1
    56'h00000000000004,  // 1615  nop  +4
    56'h600010600193c1,  // 1616  loop c2 to 1615  +1
    56'h00000000000001,  // 1617  nop  +1
    56'h04040000000000,  // 1618  r2 = quotient divider
    56'h08842844000000,  // 1619  r2 = move f2 ? r2 : r5
    56'h90061040000006,  // 1620  r3 = square_folded r2  +6
    56'h8c001060000006,  // 1621  r0 = multiply_folded r2, r3  +6
    56'h440208200000c0,  // 1622  f1 = logic f1, f1, 3
    56'h08300000000001,  // 1623  r24 = move r0  +1
    56'h6800000201a381,  // 1624  skip to 1678 unless f1  +1
    56'h6c0018000325c1,  // 1625  call _one_if_p_folds  +1
    56'h540000400049c0,  // 1626  folds = store r2
    56'h08000300000001,  // 1627  r0 = move r24  +1
    56'h40020000093802,  // 1628  f1 = test_bit folds  +2
    56'h68000002019cc1,  // 1629  skip to 1651 unless f1  +1
    56'h6c002000032941,  // 1630  call _modulo_p  +1
    56'h082a0200000000,  // 1631  r21 = move r16
    56'h082c0220000000,  // 1632  r22 = move r17
    56'h50000000025007,  // 1633  loaded = load gx  +7
    56'h080a02a0000000,  // 1634  r5 = move r21
    56'h0a840000000000,  // 1635  r2 = move loaded
    56'h080c0020000000,  // 1636  r6 = move r1
    56'h8c3212a0000000,  // 1637  r25 = multiply_folded r2, r21
    56'h50000000025807,  // 1638  loaded = load gy  +7
    56'h00000000000000,  // 1639  nop
    56'h0a840000000001,  // 1640  r2 = move loaded  +1
    56'h8c3412a0000006,  // 1641  r26 = multiply_folded r2, r21  +6
    56'h6c001800033bc1,  // 1642  call multiple  +1
    56'h08040040000000,  // 1643  r2 = move r2
    56'h3000a880000000,  // 1644  divider = divide r21, r4
    56'h5c0402c0003fc2,  // 1645  c2 = count_from r22, 255  +2
    56'h00000000000004,  // 1646  nop  +4
    56'h60001060019b81,  // 1647  loop c2 to 1646  +1
    56'h00000000000001,  // 1648  nop  +1
    56'h04060000000001,  // 1649  r3 = quotient divider  +1
    56'h8c001060000006,  // 1650  r0 = multiply_folded r2, r3  +6
    56'h40020000093800,  // 1651  f1 = test_bit folds
    56'h08000000000001,  // 1652  r0 = move r0  +1
    56'h440208200000c0,  // 1653  f1 = logic f1, f1, 3
    56'h6800000201a341,  // 1654  skip to 1677 unless f1  +1
    56'h6c0020000342c1,  // 1655  call _modulo_p  +1
    56'h082a00a0000000,  // 1656  r21 = move r5
    56'h082c00c0000000,  // 1657  r22 = move r6
    56'h50000000025007,  // 1658  loaded = load gx  +7
    56'h081202a0000000,  // 1659  r9 = move r21
    56'h0a840000000000,  // 1660  r2 = move loaded
    56'h080a0020000000,  // 1661  r5 = move r1
    56'h200e12a0000000,  // 1662  r7 = multiply r2, r21
    56'h50000000025807   // 1663  loaded = load gy  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1600+i] = Instructions25[56*(63-i)+:56];

  localparam logic [3583:0] Instructions26 = {
    56'h00000000000000,  // 1664  nop
    56'h0a840000000001,  // 1665  r2 = move loaded  +1
    56'h203212a000000d,  // 1666  r25 = multiply r2, r21  +13
    56'h6c001800035701,  // 1667  call multiple  +1
    56'h08040040000000,  // 1668  r2 = move r2
    56'h3000a880000000,  // 1669  divider = divide r21, r4
    56'h5c0402c0003fc2,  // 1670  c2 = count_from r22, 255  +2
    56'h00000000000004,  // 1671  nop  +4
    56'h6000106001a1c1,  // 1672  loop c2 to 1671  +1
    56'h00000000000001,  // 1673  nop  +1
    56'h04060000000001,  // 1674  r3 = quotient divider  +1
    56'h2004106000000d,  // 1675  r2 = multiply r2, r3  +13
    56'h2180100000704d,  // 1676  r0 = multiply r2, #1  +13
    56'h08300000000001,  // 1677  r24 = move r0  +1
    56'h6c0010000366c1,  // 1678  call modulo_n  +1
    56'h081202a0000000,  // 1679  r9 = move r21
    56'h081402c0000000,  // 1680  r10 = move r22
    56'h08160120000000,  // 1681  r11 = move r9
    56'h08060140000001,  // 1682  r3 = move r10  +1
    56'h6c001000037681,  // 1683  call cut_digest  +1
    56'h08000000000000,  // 1684  r0 = move r0
    56'h08040040000000,  // 1685  r2 = move r2
    56'h2002c120000000,  // 1686  r1 = multiply r24, r9
    56'h2006b920000000,  // 1687  r3 = multiply r23, r9
    56'h20080920000000,  // 1688  r4 = multiply r1, r9
    56'h5c040140003fca,  // 1689  c2 = count_from r10, 255  +10
    56'h20041020000001,  // 1690  r2 = multiply r2, r1  +1
    56'h2004108000000b,  // 1691  r2 = multiply r2, r4  +11
    56'h20041060000001,  // 1692  r2 = multiply r2, r3  +1
    56'h3000484000000b,  // 1693  divider = divide r9, r2  +11
    56'h18000040000001,  // 1694  r0 = add_modular r0, r2  +1
    56'h00000000000004,  // 1695  nop  +4
    56'h6000106001a7c1,  // 1696  loop c2 to 1695  +1
    56'h00000000000001,  // 1697  nop  +1
    56'h04040000000000,  // 1698  r2 = quotient divider
    56'h21800800007040,  // 1699  r0 = multiply r1, #1
    56'h20000040000000,  // 1700  r0 = multiply r0, r2
    56'h3802002000000b,  // 1701  f1 = test_zero r1  +11
    56'h08020000000000,  // 1702  r1 = move r0
    56'h21800000007040,  // 1703  r0 = multiply r0, #1
    56'h54000020002a87,  // 1704  result0 = store r1  +7
    56'h38040000000002,  // 1705  f2 = test_zero r0  +2
    56'h44020840000380,  // 1706  f1 = logic f1, f2, 14
    56'h44020820000300,  // 1707  f1 = logic f1, f1, 12
    56'h08000000000000,  // 1708  r0 = move r0
    56'h440208200000c0,  // 1709  f1 = logic f1, f1, 3
    56'h54000000002c87,  // 1710  result1 = store r0  +7
    56'h00000000000001,  // 1711  nop  +1
    56'h74000062000040,  // 1712  report f1, 1
    56'h44020800000300,  // 1713  f1 = logic f1, 12
    56'h70000800000001,  // 1714  return  +1
    // verify
    56'h50000000001647,  // 1715  loaded = load operand2  +7
    56'h00000000000000,  // 1716  nop
    56'h0aae0000000000,  // 1717  r23 = move loaded
    56'h50000000001847,  // 1718  loaded = load operand3  +7
    56'h080002e0000000,  // 1719  r0 = move r23
    56'h0a820000000001,  // 1720  r1 = move loaded  +1
    56'h6c001000015c41,  // 1721  call _require_scalar  +1
    56'h08000020000001,  // 1722  r0 = move r1  +1
    56'h6c001000015c41,  // 1723  call _require_scalar  +1
    56'h6c0010000366c1,  // 1724  call modulo_n  +1
    56'h081202a0000000,  // 1725  r9 = move r21
    56'h081402c0000000,  // 1726  r10 = move r22
    56'h08160120000000   // 1727  r11 = move r9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1664+i] = Instructions26[56*(63-i)+:56];

  localparam logic [3583:0] Instructions27 = {
    56'h08060140000001,  // 1728  r3 = move r10  +1
    56'h6c001000037681,  // 1729  call cut_digest  +1
    56'h08000000000000,  // 1730  r0 = move r0
    56'h08020040000000,  // 1731  r1 = move r2
    56'h20040920000000,  // 1732  r2 = multiply r1, r9
    56'h5c020140003fcc,  // 1733  c1 = count_from r10, 255  +12
    56'h2004084000000d,  // 1734  r2 = multiply r1, r2  +13
    56'h30004840000000,  // 1735  divider = divide r9, r2
    56'h00000000000004,  // 1736  nop  +4
    56'h6000086001b201,  // 1737  loop c1 to 1736  +1
    56'h00000000000001,  // 1738  nop  +1
    56'h04040000000000,  // 1739  r2 = quotient divider
    56'h2000b920000000,  // 1740  r0 = multiply r23, r9
    56'h2000004000000c,  // 1741  r0 = multiply r0, r2  +12
    56'h20000800000000,  // 1742  r0 = multiply r1, r0
    56'h21b0000000704c,  // 1743  r24 = multiply r0, #1  +12
    56'h2000004000000d,  // 1744  r0 = multiply r0, r2  +13
    56'h21b4000000704d,  // 1745  r26 = multiply r0, #1  +13
    56'h6c001000036a41,  // 1746  call identify  +1
    56'h44060800000300,  // 1747  f3 = logic f1, 12
    56'h44041000000300,  // 1748  f2 = logic f2, 12
    56'h440200000003c0,  // 1749  f1 = logic 15
    56'h083602e0000001,  // 1750  r27 = move r23  +1
    56'h68000006021541,  // 1751  skip to 2133 unless f3  +1
    56'h48001000000300,  // 1752  index = start_index f2, 12
    56'h0a000000007380,  // 1753  r0 = move constant[462 + index]
    56'h48001000000300,  // 1754  index = start_index f2, 12
    56'h2000c000000000,  // 1755  r0 = multiply r24, r0
    56'h2000d00000000c,  // 1756  r0 = multiply r26, r0  +12
    56'h1a020000007400,  // 1757  r1 = add_modular r0, constant[464 + index]
    56'h48001000000300,  // 1758  index = start_index f2, 12
    56'h54000020004e87,  // 1759  joint_digits0 = store r1  +7
    56'h1a000000007201,  // 1760  r0 = add_modular r0, constant[456 + index]  +1
    56'h54000000005087,  // 1761  joint_digits1 = store r0  +7
    56'h00000000000001,  // 1762  nop  +1
    56'h6c002000032941,  // 1763  call _modulo_p  +1
    56'h08380200000000,  // 1764  r28 = move r16
    56'h083a0220000000,  // 1765  r29 = move r17
    56'h08280380000001,  // 1766  r20 = move r28  +1
    56'h6c001800032b01,  // 1767  call given_point  +1
    56'h08000240000000,  // 1768  r0 = move r18
    56'h08020260000000,  // 1769  r1 = move r19
    56'h48001000000300,  // 1770  index = start_index f2, 12
    56'h0a3c0000007300,  // 1771  r30 = move constant[460 + index]
    56'h18020820000000,  // 1772  r1 = add_modular r1, r1
    56'h90080000000000,  // 1773  r4 = square_folded r0
    56'h900a0820000000,  // 1774  r5 = square_folded r1
    56'h18040000000001,  // 1775  r2 = add_modular r0, r0  +1
    56'h18061000000001,  // 1776  r3 = add_modular r2, r0  +1
    56'h8c0a0b80000000,  // 1777  r5 = multiply_folded r1, r28
    56'h18082080000000,  // 1778  r4 = add_modular r4, r4
    56'h180423c0000000,  // 1779  r2 = add_modular r4, r30
    56'h8c0410a0000000,  // 1780  r2 = multiply_folded r2, r5
    56'h18042040000000,  // 1781  r2 = add_modular r4, r2
    56'h8c0818a0000000,  // 1782  r4 = multiply_folded r3, r5
    56'h900c28a0000000,  // 1783  r6 = square_folded r5
    56'h900e1040000000,  // 1784  r7 = square_folded r2
    56'h900428a0000000,  // 1785  r2 = square_folded r5
    56'h18061040000004,  // 1786  r3 = add_modular r2, r2  +4
    56'h1c0e3840000000,  // 1787  r7 = subtract_modular r7, r2
    56'h1c0820e0000000,  // 1788  r4 = subtract_modular r4, r7
    56'h8c0010a0000000,  // 1789  r0 = multiply_folded r2, r5
    56'h8c001880000000,  // 1790  r0 = multiply_folded r3, r4
    56'h8c0c0040000000   // 1791  r6 = multiply_folded r0, r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1728+i] = Instructions27[56*(63-i)+:56];

  localparam logic [3583:0] Instructions28 = {
    56'h081000e0000000,  // 1792  r8 = move r7
    56'h08120380000002,  // 1793  r9 = move r28  +2
    56'h8c1a0800000000,  // 1794  r13 = multiply_folded r1, r0
    56'h1c1400c0000000,  // 1795  r10 = subtract_modular r0, r6
    56'h081600c0000000,  // 1796  r11 = move r6
    56'h08180140000003,  // 1797  r12 = move r10  +3
    56'h081c01a0000001,  // 1798  r14 = move r13  +1
    56'h6c000800037e81,  // 1799  call _next_multiple  +1
    56'h081e0020000000,  // 1800  r15 = move r1
    56'h083e0000000000,  // 1801  r31 = move r0
    56'h08400060000000,  // 1802  r32 = move r3
    56'h080c0040000000,  // 1803  r6 = move r2
    56'h8c0a3400000000,  // 1804  r5 = multiply_folded r6, r32
    56'h8c0c68c0000000,  // 1805  r6 = multiply_folded r13, r6
    56'h8c0e3c00000000,  // 1806  r7 = multiply_folded r7, r32
    56'h8c1450c0000000,  // 1807  r10 = multiply_folded r10, r6
    56'h8c1a2880000005,  // 1808  r13 = multiply_folded r5, r4  +5
    56'h081601e0000000,  // 1809  r11 = move r15
    56'h081c03e0000000,  // 1810  r14 = move r31
    56'h081000e0000000,  // 1811  r8 = move r7
    56'h08180140000000,  // 1812  r12 = move r10
    56'h08120380000001,  // 1813  r9 = move r28  +1
    56'h6c000800037e81,  // 1814  call _next_multiple  +1
    56'h08400020000000,  // 1815  r32 = move r1
    56'h08420000000000,  // 1816  r33 = move r0
    56'h08440060000000,  // 1817  r34 = move r3
    56'h080a0040000000,  // 1818  r5 = move r2
    56'h8c0a2c40000000,  // 1819  r5 = multiply_folded r5, r34
    56'h8c0c30a0000000,  // 1820  r6 = multiply_folded r6, r5
    56'h8c0e7c40000000,  // 1821  r7 = multiply_folded r15, r34
    56'h8c14f8a0000000,  // 1822  r10 = multiply_folded r31, r5
    56'h8c1a3c40000000,  // 1823  r13 = multiply_folded r7, r34
    56'h8c1e50a0000000,  // 1824  r15 = multiply_folded r10, r5
    56'h8c3e6880000005,  // 1825  r31 = multiply_folded r13, r4  +5
    56'h08160400000000,  // 1826  r11 = move r32
    56'h081c0420000000,  // 1827  r14 = move r33
    56'h081001a0000000,  // 1828  r8 = move r13
    56'h081801e0000000,  // 1829  r12 = move r15
    56'h08120380000001,  // 1830  r9 = move r28  +1
    56'h6c000800037e81,  // 1831  call _next_multiple  +1
    56'h08440020000000,  // 1832  r34 = move r1
    56'h08460000000000,  // 1833  r35 = move r0
    56'h08480060000000,  // 1834  r36 = move r3
    56'h080a0040000000,  // 1835  r5 = move r2
    56'h8c0c2c80000000,  // 1836  r6 = multiply_folded r5, r36
    56'h8c0a30a0000000,  // 1837  r5 = multiply_folded r6, r5
    56'h8c0e3c80000000,  // 1838  r7 = multiply_folded r7, r36
    56'h8c1450a0000000,  // 1839  r10 = multiply_folded r10, r5
    56'h8c1b0480000000,  // 1840  r13 = multiply_folded r32, r36
    56'h8c1f08a0000000,  // 1841  r15 = multiply_folded r33, r5
    56'h8c3e6c80000000,  // 1842  r31 = multiply_folded r13, r36
    56'h8c4078a0000000,  // 1843  r32 = multiply_folded r15, r5
    56'h8c42f880000005,  // 1844  r33 = multiply_folded r31, r4  +5
    56'h08160440000000,  // 1845  r11 = move r34
    56'h081c0460000000,  // 1846  r14 = move r35
    56'h081003e0000000,  // 1847  r8 = move r31
    56'h08180400000000,  // 1848  r12 = move r32
    56'h08120380000001,  // 1849  r9 = move r28  +1
    56'h6c000800037e81,  // 1850  call _next_multiple  +1
    56'h08480020000000,  // 1851  r36 = move r1
    56'h084a0000000000,  // 1852  r37 = move r0
    56'h084c0060000000,  // 1853  r38 = move r3
    56'h080c0040000000,  // 1854  r6 = move r2
    56'h8c0a34c0000000   // 1855  r5 = multiply_folded r6, r38
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1792+i] = Instructions28[56*(63-i)+:56];

  localparam logic [3583:0] Instructions29 = {
    56'h8c0e28c0000000,  // 1856  r7 = multiply_folded r5, r6
    56'h8c143cc0000000,  // 1857  r10 = multiply_folded r7, r38
    56'h8c0c50c0000000,  // 1858  r6 = multiply_folded r10, r6
    56'h8c1a6cc0000000,  // 1859  r13 = multiply_folded r13, r38
    56'h8c1e78c0000000,  // 1860  r15 = multiply_folded r15, r6
    56'h8c3f14c0000000,  // 1861  r31 = multiply_folded r34, r38
    56'h8c4118c0000000,  // 1862  r32 = multiply_folded r35, r6
    56'h8c42fcc0000000,  // 1863  r33 = multiply_folded r31, r38
    56'h8c4500c0000000,  // 1864  r34 = multiply_folded r32, r6
    56'h8c470880000005,  // 1865  r35 = multiply_folded r33, r4  +5
    56'h08160480000000,  // 1866  r11 = move r36
    56'h081c04a0000000,  // 1867  r14 = move r37
    56'h08100420000000,  // 1868  r8 = move r33
    56'h08180440000000,  // 1869  r12 = move r34
    56'h08120380000001,  // 1870  r9 = move r28  +1
    56'h6c000800037e81,  // 1871  call _next_multiple  +1
    56'h084c0020000000,  // 1872  r38 = move r1
    56'h084e0000000000,  // 1873  r39 = move r0
    56'h08500060000000,  // 1874  r40 = move r3
    56'h080a0040000000,  // 1875  r5 = move r2
    56'h8c0c2d00000000,  // 1876  r6 = multiply_folded r5, r40
    56'h8c0e38a0000000,  // 1877  r7 = multiply_folded r7, r5
    56'h8c145500000000,  // 1878  r10 = multiply_folded r10, r40
    56'h8c1a30a0000000,  // 1879  r13 = multiply_folded r6, r5
    56'h8c1e6d00000000,  // 1880  r15 = multiply_folded r13, r40
    56'h8c0a78a0000000,  // 1881  r5 = multiply_folded r15, r5
    56'h8c3efd00000000,  // 1882  r31 = multiply_folded r31, r40
    56'h8c4100a0000000,  // 1883  r32 = multiply_folded r32, r5
    56'h8c432500000000,  // 1884  r33 = multiply_folded r36, r40
    56'h8c4528a0000000,  // 1885  r34 = multiply_folded r37, r5
    56'h8c470d00000000,  // 1886  r35 = multiply_folded r33, r40
    56'h8c4910a0000000,  // 1887  r36 = multiply_folded r34, r5
    56'h8c4b1880000005,  // 1888  r37 = multiply_folded r35, r4  +5
    56'h081604c0000000,  // 1889  r11 = move r38
    56'h081c04e0000000,  // 1890  r14 = move r39
    56'h08100460000000,  // 1891  r8 = move r35
    56'h08180480000000,  // 1892  r12 = move r36
    56'h08120380000001,  // 1893  r9 = move r28  +1
    56'h6c000800037e81,  // 1894  call _next_multiple  +1
    56'h08500020000000,  // 1895  r40 = move r1
    56'h08520000000000,  // 1896  r41 = move r0
    56'h08540060000000,  // 1897  r42 = move r3
    56'h080c0040000000,  // 1898  r6 = move r2
    56'h8c0a3540000000,  // 1899  r5 = multiply_folded r6, r42
    56'h8c1438c0000000,  // 1900  r10 = multiply_folded r7, r6
    56'h8c1a5540000000,  // 1901  r13 = multiply_folded r10, r42
    56'h8c3e68c0000000,  // 1902  r31 = multiply_folded r13, r6
    56'h8c407d40000000,  // 1903  r32 = multiply_folded r15, r42
    56'h8c4228c0000000,  // 1904  r33 = multiply_folded r5, r6
    56'h8c44fd40000000,  // 1905  r34 = multiply_folded r31, r42
    56'h8c0d00c0000000,  // 1906  r6 = multiply_folded r32, r6
    56'h8c470d40000000,  // 1907  r35 = multiply_folded r33, r42
    56'h8c4910c0000000,  // 1908  r36 = multiply_folded r34, r6
    56'h8c4b3540000000,  // 1909  r37 = multiply_folded r38, r42
    56'h8c4d38c0000000,  // 1910  r38 = multiply_folded r39, r6
    56'h8c111d40000000,  // 1911  r8 = multiply_folded r35, r42
    56'h8c1920c0000000,  // 1912  r12 = multiply_folded r36, r6
    56'h8c4f2880000005,  // 1913  r39 = multiply_folded r37, r4  +5
    56'h08160500000000,  // 1914  r11 = move r40
    56'h081c0520000000,  // 1915  r14 = move r41
    56'h08120380000001,  // 1916  r9 = move r28  +1
    56'h6c000800037e81,  // 1917  call _next_multiple  +1
    56'h080e0020000000,  // 1918  r7 = move r1
    56'h081e0000000000   // 1919  r15 = move r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1856+i] = Instructions29[56*(63-i)+:56];

  localparam logic [3583:0] Instructions30 = {
    56'h08060060000000,  // 1920  r3 = move r3
    56'h080a0040000000,  // 1921  r5 = move r2
    56'h8c002860000000,  // 1922  r0 = multiply_folded r5, r3
    56'h8c1050a0000000,  // 1923  r8 = multiply_folded r10, r5
    56'h8c026860000000,  // 1924  r1 = multiply_folded r13, r3
    56'h8c12f8a0000000,  // 1925  r9 = multiply_folded r31, r5
    56'h8c050060000000,  // 1926  r2 = multiply_folded r32, r3
    56'h8c1508a0000000,  // 1927  r10 = multiply_folded r33, r5
    56'h8c071060000000,  // 1928  r3 = multiply_folded r34, r3
    56'h8c1630a0000000,  // 1929  r11 = multiply_folded r6, r5
    56'h8c091860000000,  // 1930  r4 = multiply_folded r35, r3
    56'h8c1920a0000000,  // 1931  r12 = multiply_folded r36, r5
    56'h8c0b2860000000,  // 1932  r5 = multiply_folded r37, r3
    56'h8c1b30a0000000,  // 1933  r13 = multiply_folded r38, r5
    56'h8c0d4060000000,  // 1934  r6 = multiply_folded r40, r3
    56'h8c1d48a0000000,  // 1935  r14 = multiply_folded r41, r5
    56'h8c3f3880000000,  // 1936  r31 = multiply_folded r39, r4
    56'h48001000000300,  // 1937  index = start_index f2, 12
    56'h58020000003f03,  // 1938  c1 = count 252  +3
    56'h0a400000007480,  // 1939  r32 = move constant[466 + index]
    56'h9046fbe0000000,  // 1940  r35 = square_folded r31
    56'h0a420000007500,  // 1941  r33 = move constant[468 + index]
    56'h08440380000004,  // 1942  r34 = move r28  +4
    56'h8c411be0000000,  // 1943  r32 = multiply_folded r35, r31
    56'h8c430460000000,  // 1944  r33 = multiply_folded r32, r35
    56'h90491c60000004,  // 1945  r36 = square_folded r35  +4
    56'h8c3d0c00000001,  // 1946  r30 = multiply_folded r33, r32  +1
    56'h8c48f480000006,  // 1947  r36 = multiply_folded r30, r36  +6
    56'h904d0c20000000,  // 1948  r38 = square_folded r33
    56'h904ef3c0000002,  // 1949  r39 = square_folded r30  +2
    56'h184b0c20000002,  // 1950  r37 = add_modular r33, r33  +2
    56'h184d34c0000000,  // 1951  r38 = add_modular r38, r38
    56'h18513480000000,  // 1952  r40 = add_modular r38, r36
    56'h184d2c20000000,  // 1953  r38 = add_modular r37, r33
    56'h184d3500000000,  // 1954  r38 = add_modular r38, r40
    56'h8c4d34e0000000,  // 1955  r38 = multiply_folded r38, r39
    56'h904f34c0000000,  // 1956  r39 = square_folded r38
    56'h8c4d2ce0000001,  // 1957  r38 = multiply_folded r37, r39  +1
    56'h184b34c0000000,  // 1958  r37 = add_modular r38, r38
    56'h4008080009d040,  // 1959  f4 = test_bit c1, joint_digits0, 1
    56'h8c4cf440000000,  // 1960  r38 = multiply_folded r30, r34
    56'h904f3ce0000000,  // 1961  r39 = square_folded r39
    56'h1c4d34e0000000,  // 1962  r38 = subtract_modular r38, r39
    56'h1c4b3cc0000000,  // 1963  r37 = subtract_modular r39, r38
    56'h8c512cc0000000,  // 1964  r40 = multiply_folded r37, r38
    56'h904f2ca0000000,  // 1965  r39 = square_folded r37
    56'h400a080009d080,  // 1966  f5 = test_bit c1, joint_digits0, 2
    56'h4006080009d0c0,  // 1967  f3 = test_bit c1, joint_digits0, 3
    56'h8c5524e0000000,  // 1968  r42 = multiply_folded r36, r39
    56'h48001000000300,  // 1969  index = start_index f2, 12
    56'h400c080009d000,  // 1970  f6 = test_bit c1, joint_digits0
    56'h1c5144e0000000,  // 1971  r40 = subtract_modular r40, r39
    56'h18532ca0000000,  // 1972  r41 = add_modular r37, r37
    56'h90574500000000,  // 1973  r43 = square_folded r40
    56'h184f3ce0000000,  // 1974  r39 = add_modular r39, r39
    56'h184b3d40000000,  // 1975  r37 = add_modular r39, r42
    56'h184b4ca0000000,  // 1976  r37 = add_modular r41, r37
    56'h184f3ca0000000,  // 1977  r39 = add_modular r39, r37
    56'h4c002860000240,  // 1978  index = extend_index f5, f3, 9
    56'h904f3ce0000000,  // 1979  r39 = square_folded r39
    56'h8c532d60000000,  // 1980  r41 = multiply_folded r37, r43
    56'h4c002060000240,  // 1981  index = extend_index f4, f3, 9
    56'h184b3ce0000000,  // 1982  r37 = add_modular r39, r39
    56'h4c003060000240   // 1983  index = extend_index f6, f3, 9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1920+i] = Instructions30[56*(63-i)+:56];

  localparam logic [3583:0] Instructions31 = {
    56'h400808000a10c0,  // 1984  f4 = test_bit c1, joint_digits1, 3
    56'h8c4d4d60000000,  // 1985  r38 = multiply_folded r41, r43
    56'h904d5d60000000,  // 1986  r38 = square_folded r43
    56'h1c534ce0000000,  // 1987  r41 = subtract_modular r41, r39
    56'h0a4a0000003800,  // 1988  r37 = move constant[224 + index]
    56'h8c512d20000000,  // 1989  r40 = multiply_folded r37, r41
    56'h8c4d44c0000000,  // 1990  r38 = multiply_folded r40, r38
    56'h400a08000a1080,  // 1991  f5 = test_bit c1, joint_digits1, 2
    56'h1c4f3cc0000000,  // 1992  r39 = subtract_modular r39, r38
    56'h8c5554c0000000,  // 1993  r42 = multiply_folded r42, r38
    56'h904f3ce0000000,  // 1994  r39 = square_folded r39
    56'h400c08000a1040,  // 1995  f6 = test_bit c1, joint_digits1, 1
    56'h1c5144c0000000,  // 1996  r40 = subtract_modular r40, r38
    56'h18533ce0000000,  // 1997  r41 = add_modular r39, r39
    56'h904d4500000000,  // 1998  r38 = square_folded r40
    56'h400e08000a1000,  // 1999  f7 = test_bit c1, joint_digits1
    56'h18574ce0000000,  // 2000  r43 = add_modular r41, r39
    56'h184f3ce0000000,  // 2001  r39 = add_modular r39, r39
    56'h184d3d40000000,  // 2002  r38 = add_modular r39, r42
    56'h8c5744c0000000,  // 2003  r43 = multiply_folded r40, r38
    56'h184f3cc0000000,  // 2004  r39 = add_modular r39, r38
    56'h8c4d5cc0000000,  // 2005  r38 = multiply_folded r43, r38
    56'h904f3ce0000000,  // 2006  r39 = square_folded r39
    56'h0a500000003c00,  // 2007  r40 = move constant[240 + index]
    56'h904d34c0000000,  // 2008  r38 = square_folded r38
    56'h48002880000240,  // 2009  index = start_index f5, f4, 9
    56'h4c003080000240,  // 2010  index = extend_index f6, f4, 9
    56'h8c594cc0000000,  // 2011  r44 = multiply_folded r41, r38
    56'h18533ce0000000,  // 2012  r41 = add_modular r39, r39
    56'h4c003880000240,  // 2013  index = extend_index f7, f4, 9
    56'h1c5934e0000000,  // 2014  r44 = subtract_modular r38, r39
    56'h09520000000000,  // 2015  r41 = move r[0 + index]
    56'h8c5b4d80000000,  // 2016  r45 = multiply_folded r41, r44
    56'h094e0100000000,  // 2017  r39 = move r[8 + index]
    56'h1c593d80000000,  // 2018  r44 = subtract_modular r39, r44
    56'h945404e0000000,  // 2019  r42 = negate_modular r39
    56'h8c4f54c0000000,  // 2020  r39 = multiply_folded r42, r38
    56'h90576580000000,  // 2021  r43 = square_folded r44
    56'h184d6580000000,  // 2022  r38 = add_modular r44, r44
    56'h1c4f6cc0000000,  // 2023  r39 = subtract_modular r45, r38
    56'h08d554e8000000,  // 2024  r42 = move f4 ? r39 : r42
    56'h8c5d3d60000000,  // 2025  r46 = multiply_folded r39, r43
    56'h905f3ce0000000,  // 2026  r47 = square_folded r39
    56'h18593580000000,  // 2027  r44 = add_modular r38, r44
    56'h18575ce0000000,  // 2028  r43 = add_modular r43, r39
    56'h185b5d60000002,  // 2029  r45 = add_modular r43, r43  +2
    56'h94600500000000,  // 2030  r48 = negate_modular r40
    56'h905575c0000000,  // 2031  r42 = square_folded r46
    56'h8c5355c0000000,  // 2032  r41 = multiply_folded r42, r46
    56'h18516d60000000,  // 2033  r40 = add_modular r45, r43
    56'h08cd8506000000,  // 2034  r38 = move f3 ? r40 : r48
    56'h8c5335e0000000,  // 2035  r41 = multiply_folded r38, r47
    56'h90554500000000,  // 2036  r42 = square_folded r40
    56'h8c5765e0000000,  // 2037  r43 = multiply_folded r44, r47
    56'h8c534d40000000,  // 2038  r41 = multiply_folded r41, r42
    56'h18514500000000,  // 2039  r40 = add_modular r40, r40
    56'h8c5b4d40000003,  // 2040  r45 = multiply_folded r41, r42  +3
    56'h1c595520000000,  // 2041  r44 = subtract_modular r42, r41
    56'h90537de0000000,  // 2042  r41 = square_folded r47
    56'h1c554d80000000,  // 2043  r42 = subtract_modular r41, r44
    56'h1c555d40000000,  // 2044  r42 = subtract_modular r43, r42
    56'h18515540000000,  // 2045  r40 = add_modular r42, r42
    56'h8c4d4540000000,  // 2046  r38 = multiply_folded r40, r42
    56'h8c4d7500000000   // 2047  r38 = multiply_folded r46, r40
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1984+i] = Instructions31[56*(63-i)+:56];

  localparam logic [3583:0] Instructions32 = {
    56'h18554d80000000,  // 2048  r42 = add_modular r41, r44
    56'h90594500000000,  // 2049  r44 = square_folded r40
    56'h184b5580000000,  // 2050  r37 = add_modular r42, r44
    56'h8c512c60000000,  // 2051  r40 = multiply_folded r37, r35
    56'h8c573400000000,  // 2052  r43 = multiply_folded r38, r32
    56'h1c573520000000,  // 2053  r43 = subtract_modular r38, r41
    56'h904b34c0000000,  // 2054  r37 = square_folded r38
    56'h1c556d60000000,  // 2055  r42 = subtract_modular r45, r43
    56'h8c555580000000,  // 2056  r42 = multiply_folded r42, r44
    56'h8c575d00000000,  // 2057  r43 = multiply_folded r43, r40
    56'h905b5540000000,  // 2058  r45 = square_folded r42
    56'h8c552d80000000,  // 2059  r42 = multiply_folded r37, r44
    56'h18515540000000,  // 2060  r40 = add_modular r42, r42
    56'h8c5d44a0000000,  // 2061  r46 = multiply_folded r40, r37
    56'h8c555cc0000002,  // 2062  r42 = multiply_folded r43, r38  +2
    56'h1c576d40000000,  // 2063  r43 = subtract_modular r45, r42
    56'h8c4b5d80000001,  // 2064  r37 = multiply_folded r43, r44  +1
    56'h1c4b55a0000000,  // 2065  r37 = subtract_modular r42, r45
    56'h8c5554a0000000,  // 2066  r42 = multiply_folded r42, r37
    56'h1c4b7560000000,  // 2067  r37 = subtract_modular r46, r43
    56'h8c5344a0000000,  // 2068  r41 = multiply_folded r40, r37
    56'h18512ca0000001,  // 2069  r40 = add_modular r37, r37  +1
    56'h90554500000000,  // 2070  r42 = square_folded r40
    56'h184f7560000000,  // 2071  r39 = add_modular r46, r43
    56'h8c573d20000000,  // 2072  r43 = multiply_folded r39, r41
    56'h184b3d60000000,  // 2073  r37 = add_modular r39, r43
    56'h1c534ca0000000,  // 2074  r41 = subtract_modular r41, r37
    56'h904b6580000000,  // 2075  r37 = square_folded r44
    56'h1c4b5520000000,  // 2076  r37 = subtract_modular r42, r41
    56'h8c4f2d40000000,  // 2077  r39 = multiply_folded r37, r42
    56'h90532ca0000000,  // 2078  r41 = square_folded r37
    56'h8c4f4d00000001,  // 2079  r39 = multiply_folded r41, r40  +1
    56'h184b2ca0000000,  // 2080  r37 = add_modular r37, r37
    56'h8c4b5ca0000000,  // 2081  r37 = multiply_folded r43, r37
    56'h8c4f3d40000000,  // 2082  r39 = multiply_folded r39, r42
    56'h904f5540000000,  // 2083  r39 = square_folded r42
    56'h1c4f3d20000000,  // 2084  r39 = subtract_modular r39, r41
    56'h8c4d3d40000000,  // 2085  r38 = multiply_folded r39, r42
    56'h8c4b2ce0000002,  // 2086  r37 = multiply_folded r37, r39  +2
    56'h1c434ce0000001,  // 2087  r33 = subtract_modular r41, r39  +1
    56'h8c453500000000,  // 2088  r34 = multiply_folded r38, r40
    56'h8c492ce0000000,  // 2089  r36 = multiply_folded r37, r39
    56'h1c3d2cc0000000,  // 2090  r30 = subtract_modular r37, r38
    56'h6000088001e701,  // 2091  loop c1 to 1948  +1
    56'h00000000000002,  // 2092  nop  +2
    56'h8c0113e0000000,  // 2093  r0 = multiply_folded r34, r31
    56'h8c02bb80000005,  // 2094  r1 = multiply_folded r23, r28  +5
    56'h90040000000000,  // 2095  r2 = square_folded r0
    56'h50000000020007,  // 2096  loaded = load p  +7
    56'h8c060840000000,  // 2097  r3 = multiply_folded r1, r2
    56'h0a820000000000,  // 2098  r1 = move loaded
    56'h50000000022007,  // 2099  loaded = load n  +7
    56'h1c061c20000000,  // 2100  r3 = subtract_modular r3, r33
    56'h0a880000000000,  // 2101  r4 = move loaded
    56'h38040060000000,  // 2102  f2 = test_zero r3
    56'h8c0c2380000000,  // 2103  r6 = multiply_folded r4, r28
    56'h140ab820000000,  // 2104  r5 = subtract r23, r1
    56'h140ab820000000,  // 2105  r5 = subtract r23, r1
    56'h340600a0000000,  // 2106  f3 = test_negative r5
    56'h100a2880000000,  // 2107  r5 = add r5, r4
    56'h38040040000000,  // 2108  f2 = test_zero r2
    56'h44061060000200,  // 2109  f3 = logic f2, f3, 8
    56'h8c023040000000,  // 2110  r1 = multiply_folded r6, r2
    56'h340a00a0000000   // 2111  f5 = test_negative r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2048+i] = Instructions32[56*(63-i)+:56];

  localparam logic [3583:0] Instructions33 = {
    56'h440810400000c0,  // 2112  f4 = logic f2, f2, 3
    56'h14022020000002,  // 2113  r1 = subtract r4, r1  +2
    56'h10020880000000,  // 2114  r1 = add r1, r4
    56'h18020860000000,  // 2115  r1 = add_modular r1, r3
    56'h34040020000000,  // 2116  f2 = test_negative r1
    56'h380c0020000000,  // 2117  f6 = test_zero r1
    56'h09820000007001,  // 2118  r1 = move #0  +1
    56'h440a30a0000200,  // 2119  f5 = logic f6, f5, 8
    56'h440618a0000380,  // 2120  f3 = logic f3, f5, 14
    56'h44061880000200,  // 2121  f3 = logic f3, f4, 8
    56'h08820ae6000001,  // 2122  r1 = move f3 ? r23 : r1  +1
    56'h680000040214c1,  // 2123  skip to 2131 unless f2  +1
    56'h3000e040000000,  // 2124  divider = divide r28, r2
    56'h5c0203a0003fc2,  // 2125  c1 = count_from r29, 255  +2
    56'h00000000000004,  // 2126  nop  +4
    56'h60000860021381,  // 2127  loop c1 to 2126  +1
    56'h00000000000001,  // 2128  nop  +1
    56'h04040000000001,  // 2129  r2 = quotient divider  +1
    56'h8c030840000006,  // 2130  r1 = multiply_folded r33, r2  +6
    56'h38020000000000,  // 2131  f1 = test_zero r0
    56'h08360020000001,  // 2132  r27 = move r1  +1
    56'h08360360000001,  // 2133  r27 = move r27  +1
    56'h68000002028441,  // 2134  skip to 2577 unless f1  +1
    56'h6c0018000325c1,  // 2135  call _one_if_p_folds  +1
    56'h540000400049c0,  // 2136  folds = store r2
    56'h08380360000001,  // 2137  r28 = move r27  +1
    56'h40020000093802,  // 2138  f1 = test_bit folds  +2
    56'h68000002024c81,  // 2139  skip to 2354 unless f1  +1
    56'h6c002000032941,  // 2140  call _modulo_p  +1
    56'h08280200000001,  // 2141  r20 = move r16  +1
    56'h6c001800032b01,  // 2142  call given_point  +1
    56'h380a0300000000,  // 2143  f5 = test_zero r24
    56'h08060300000001,  // 2144  r3 = move r24  +1
    56'h6c002000038481,  // 2145  call _recode_first  +1
    56'h44122000000300,  // 2146  f9 = logic f4, 12
    56'h44100800000300,  // 2147  f8 = logic f1, 12
    56'h08320340000001,  // 2148  r25 = move r26  +1
    56'h6c000800038881,  // 2149  call _recode_second  +1
    56'h440c1800000300,  // 2150  f6 = logic f3, 12
    56'h440e1000000300,  // 2151  f7 = logic f2, 12
    56'h6c002000032941,  // 2152  call _modulo_p  +1
    56'h08000200000000,  // 2153  r0 = move r16
    56'h50000000024007,  // 2154  loaded = load a  +7
    56'h00000000000000,  // 2155  nop
    56'h0a820000000001,  // 2156  r1 = move loaded  +1
    56'h8c0e0800000000,  // 2157  r7 = multiply_folded r1, r0
    56'h50000000025007,  // 2158  loaded = load gx  +7
    56'h081000e0000000,  // 2159  r8 = move r7
    56'h0a820000000001,  // 2160  r1 = move loaded  +1
    56'h8c120800000000,  // 2161  r9 = multiply_folded r1, r0
    56'h50000000025807,  // 2162  loaded = load gy  +7
    56'h00000000000000,  // 2163  nop
    56'h0a820000000001,  // 2164  r1 = move loaded  +1
    56'h8c140800000000,  // 2165  r10 = multiply_folded r1, r0
    56'h50000000001247,  // 2166  loaded = load operand0  +7
    56'h00000000000000,  // 2167  nop
    56'h0a820000000001,  // 2168  r1 = move loaded  +1
    56'h8c160800000000,  // 2169  r11 = multiply_folded r1, r0
    56'h50000000001447,  // 2170  loaded = load operand1  +7
    56'h00000000000000,  // 2171  nop
    56'h0a820000000001,  // 2172  r1 = move loaded  +1
    56'h8c180800000006,  // 2173  r12 = multiply_folded r1, r0  +6
    56'h6c000800038c81,  // 2174  call ladder_start  +1
    56'h081a00a0000000   // 2175  r13 = move r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2112+i] = Instructions33[56*(63-i)+:56];

  localparam logic [3583:0] Instructions34 = {
    56'h081c0000000000,  // 2176  r14 = move r0
    56'h081e0020000000,  // 2177  r15 = move r1
    56'h08200040000000,  // 2178  r16 = move r2
    56'h08220080000000,  // 2179  r17 = move r4
    56'h081600c0000000,  // 2180  r11 = move r6
    56'h08120160000000,  // 2181  r9 = move r11
    56'h08140180000000,  // 2182  r10 = move r12
    56'h081000e0000001,  // 2183  r8 = move r7  +1
    56'h6c000800038c81,  // 2184  call ladder_start  +1
    56'h080000a0000000,  // 2185  r0 = move r5
    56'h08020000000000,  // 2186  r1 = move r0
    56'h080e0020000000,  // 2187  r7 = move r1
    56'h08240040000000,  // 2188  r18 = move r2
    56'h08040080000000,  // 2189  r2 = move r4
    56'h080c00c0000000,  // 2190  r6 = move r6
    56'h50000000023800,  // 2191  loaded = load n_top_bit
    56'h441600000003c0,  // 2192  f11 = logic 15
    56'h0a880000000000,  // 2193  r4 = move loaded
    56'h441400000003c0,  // 2194  f10 = logic 15
    56'h5c020080003fc0,  // 2195  c1 = count_from r4, 255
    56'h080801a0000000,  // 2196  r4 = move r13
    56'h080a01c0000000,  // 2197  r5 = move r14
    56'h081001e0000000,  // 2198  r8 = move r15
    56'h08120200000000,  // 2199  r9 = move r16
    56'h08140220000000,  // 2200  r10 = move r17
    56'h08160160000001,  // 2201  r11 = move r11  +1
    56'h401808000a5040,  // 2202  f12 = test_bit c1, bits0, 1
    56'h18184160000000,  // 2203  r12 = add_modular r8, r11
    56'h401a08000a9840,  // 2204  f13 = test_bit c1, bits1, 1
    56'h441c6160000180,  // 2205  f14 = logic f12, f11, 6
    56'h8c1a4180000000,  // 2206  r13 = multiply_folded r8, r12
    56'h181838c0000000,  // 2207  r12 = add_modular r7, r6
    56'h909c611c000000,  // 2208  r14 = square_folded f14 ? r8 : r12
    56'h089a289c000000,  // 2209  r13 = move f14 ? r4 : r5
    56'h8c183980000000,  // 2210  r12 = multiply_folded r7, r12
    56'h8c1e6940000000,  // 2211  r15 = multiply_folded r13, r10
    56'h089c20bc000000,  // 2212  r14 = move f14 ? r5 : r4
    56'h441c6940000180,  // 2213  f14 = logic f13, f10, 6
    56'h8c227140000000,  // 2214  r17 = multiply_folded r14, r10
    56'h8c0871a0000000,  // 2215  r4 = multiply_folded r14, r13
    56'h90a660fc000000,  // 2216  r19 = square_folded f14 ? r7 : r12
    56'h08a0081c000000,  // 2217  r16 = move f14 ? r0 : r1
    56'h1c2079a0000000,  // 2218  r16 = subtract_modular r15, r13
    56'h8c228040000000,  // 2219  r17 = multiply_folded r16, r2
    56'h8c1a7a00000000,  // 2220  r13 = multiply_folded r15, r16
    56'h8c2881a0000000,  // 2221  r20 = multiply_folded r16, r13
    56'h089a003c000000,  // 2222  r13 = move f14 ? r1 : r0
    56'h1c1a89a0000000,  // 2223  r13 = subtract_modular r17, r13
    56'h8c3c6840000000,  // 2224  r30 = multiply_folded r13, r2
    56'h8c009980000000,  // 2225  r0 = multiply_folded r19, r12
    56'h8c1e71a0000000,  // 2226  r15 = multiply_folded r14, r13
    56'h44146800000300,  // 2227  f10 = logic f13, 12
    56'h1c3a8980000000,  // 2228  r29 = subtract_modular r17, r12
    56'h44166000000300,  // 2229  f11 = logic f12, 12
    56'h8c20e980000000,  // 2230  r16 = multiply_folded r29, r12
    56'h8c1e8ba0000000,  // 2231  r15 = multiply_folded r17, r29
    56'h181881e0000000,  // 2232  r12 = add_modular r16, r15
    56'h1c1af180000000,  // 2233  r13 = subtract_modular r30, r12
    56'h181a69e0000000,  // 2234  r13 = add_modular r13, r15
    56'h8c1c99a0000000,  // 2235  r14 = multiply_folded r19, r13
    56'h901469a0000000,  // 2236  r10 = square_folded r13
    56'h1822a1e0000000,  // 2237  r17 = add_modular r20, r15
    56'h1818ea20000000,  // 2238  r12 = add_modular r29, r17
    56'h1c1261c0000000   // 2239  r9 = subtract_modular r12, r14
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2176+i] = Instructions34[56*(63-i)+:56];

  localparam logic [3583:0] Instructions35 = {
    56'h8c1089c0000000,  // 2240  r8 = multiply_folded r17, r14
    56'h8c1649a0000000,  // 2241  r11 = multiply_folded r9, r13
    56'h181c81c0000000,  // 2242  r14 = add_modular r16, r14
    56'h181879c0000000,  // 2243  r12 = add_modular r15, r14
    56'h1c246260000000,  // 2244  r18 = subtract_modular r12, r19
    56'h8c0e7260000000,  // 2245  r7 = multiply_folded r14, r19
    56'h8c0c9180000000,  // 2246  r6 = multiply_folded r18, r12
    56'h180a21a0000000,  // 2247  r5 = add_modular r4, r13
    56'h18020180000000,  // 2248  r1 = add_modular r0, r12
    56'h90046180000000,  // 2249  r2 = square_folded r12
    56'h60000820022681,  // 2250  loop c1 to 2202  +1
    56'h00000000000003,  // 2251  nop  +3
    56'h441659600000c0,  // 2252  f11 = logic f11, f11, 3
    56'h088420b6000000,  // 2253  r2 = move f11 ? r5 : r4
    56'h08882896000000,  // 2254  r4 = move f11 ? r4 : r5
    56'h180a4160000000,  // 2255  r5 = add_modular r8, r11
    56'h441451400000c0,  // 2256  f10 = logic f10, f10, 3
    56'h088a40b6000000,  // 2257  r5 = move f11 ? r5 : r8
    56'h08800034000000,  // 2258  r0 = move f10 ? r1 : r0
    56'h08820814000000,  // 2259  r1 = move f10 ? r0 : r1
    56'h180c38c0000000,  // 2260  r6 = add_modular r7, r6
    56'h099a0000007040,  // 2261  r13 = move #1
    56'h089c38d4000000,  // 2262  r14 = move f10 ? r6 : r7
    56'h099e0000007900,  // 2263  r15 = move #255
    56'h50000000024007,  // 2264  loaded = load a  +7
    56'h080c0120000000,  // 2265  r6 = move r9
    56'h0a8e0000000000,  // 2266  r7 = move loaded
    56'h44124800000300,  // 2267  f9 = logic f9, 12
    56'h8c2039a0000000,  // 2268  r16 = multiply_folded r7, r13
    56'h50000000025007,  // 2269  loaded = load gx  +7
    56'h08120200000000,  // 2270  r9 = move r16
    56'h0a8e0000000000,  // 2271  r7 = move loaded
    56'h44144000000300,  // 2272  f10 = logic f8, 12
    56'h8c0e39a0000000,  // 2273  r7 = multiply_folded r7, r13
    56'h50000000025807,  // 2274  loaded = load gy  +7
    56'h00000000000000,  // 2275  nop
    56'h0a900000000001,  // 2276  r8 = move loaded  +1
    56'h8c1041a0000006,  // 2277  r8 = multiply_folded r8, r13  +6
    56'h6c0020000390c1,  // 2278  call _ladder_end  +1
    56'h08220160000000,  // 2279  r17 = move r11
    56'h08260180000000,  // 2280  r19 = move r12
    56'h08280140000000,  // 2281  r20 = move r10
    56'h50000000001247,  // 2282  loaded = load operand0  +7
    56'h08040000000000,  // 2283  r2 = move r0
    56'h0a800000000000,  // 2284  r0 = move loaded
    56'h08080020000000,  // 2285  r4 = move r1
    56'h8c0e01a0000000,  // 2286  r7 = multiply_folded r0, r13
    56'h50000000001447,  // 2287  loaded = load operand1  +7
    56'h080a01c0000000,  // 2288  r5 = move r14
    56'h0a800000000000,  // 2289  r0 = move loaded
    56'h080c0240000000,  // 2290  r6 = move r18
    56'h8c1001a0000000,  // 2291  r8 = multiply_folded r0, r13
    56'h08120200000000,  // 2292  r9 = move r16
    56'h44123000000300,  // 2293  f9 = logic f6, 12
    56'h44143800000303,  // 2294  f10 = logic f7, 12  +3
    56'h6c0020000390c1,  // 2295  call _ladder_end  +1
    56'h08120160000000,  // 2296  r9 = move r11
    56'h08080180000000,  // 2297  r4 = move r12
    56'h08140140000000,  // 2298  r10 = move r10
    56'h080401a0000001,  // 2299  r2 = move r13  +1
    56'h6c000800039a81,  // 2300  call law  +1
    56'h08100000000000,  // 2301  r8 = move r0
    56'h08160020000000,  // 2302  r11 = move r1
    56'h08040220000000   // 2303  r2 = move r17
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2240+i] = Instructions35[56*(63-i)+:56];

  localparam logic [3583:0] Instructions36 = {
    56'h080e0260000000,  // 2304  r7 = move r19
    56'h08180280000000,  // 2305  r12 = move r20
    56'h080a0120000000,  // 2306  r5 = move r9
    56'h081c0080000000,  // 2307  r14 = move r4
    56'h08200140000001,  // 2308  r16 = move r10  +1
    56'h6c000800039d41,  // 2309  call added  +1
    56'h08000020000000,  // 2310  r0 = move r1
    56'h08000000000000,  // 2311  r0 = move r0
    56'h0880012a000000,  // 2312  r0 = move f5 ? r9 : r0
    56'h0882014a000000,  // 2313  r1 = move f5 ? r10 : r0
    56'h50000000001647,  // 2314  loaded = load operand2  +7
    56'h00000000000000,  // 2315  nop
    56'h0a840000000000,  // 2316  r2 = move loaded
    56'h50000000020007,  // 2317  loaded = load p  +7
    56'h8c0a11a0000000,  // 2318  r5 = multiply_folded r2, r13
    56'h0a880000000000,  // 2319  r4 = move loaded
    56'h50000000022007,  // 2320  loaded = load n  +7
    56'h8c0c2820000000,  // 2321  r6 = multiply_folded r5, r1
    56'h0a8a0000000000,  // 2322  r5 = move loaded
    56'h140c1080000000,  // 2323  r6 = subtract r2, r4
    56'h8c1029a0000000,  // 2324  r8 = multiply_folded r5, r13
    56'h340c00c0000000,  // 2325  f6 = test_negative r6
    56'h380a0020000000,  // 2326  f5 = test_zero r1
    56'h140c1080000000,  // 2327  r6 = subtract r2, r4
    56'h1c0e3000000000,  // 2328  r7 = subtract_modular r6, r0
    56'h440a28a00000c0,  // 2329  f5 = logic f5, f5, 3
    56'h380e00e0000000,  // 2330  f7 = test_zero r7
    56'h8c084020000000,  // 2331  r4 = multiply_folded r8, r1
    56'h100c30a0000000,  // 2332  r6 = add r6, r5
    56'h440e38c0000200,  // 2333  f7 = logic f7, f6, 8
    56'h341000c0000000,  // 2334  f8 = test_negative r6
    56'h14082880000001,  // 2335  r4 = subtract r5, r4  +1
    56'h100820a0000000,  // 2336  r4 = add r4, r5
    56'h180820e0000000,  // 2337  r4 = add_modular r4, r7
    56'h340c0080000000,  // 2338  f6 = test_negative r4
    56'h38120080000000,  // 2339  f9 = test_zero r4
    56'h09880000007001,  // 2340  r4 = move #0  +1
    56'h44104900000200,  // 2341  f8 = logic f9, f8, 8
    56'h440e3900000380,  // 2342  f7 = logic f7, f8, 14
    56'h440a38a0000200,  // 2343  f5 = logic f7, f5, 8
    56'h0884204a000001,  // 2344  r2 = move f5 ? r2 : r4  +1
    56'h6800000c024c41,  // 2345  skip to 2353 unless f6  +1
    56'h30006820000000,  // 2346  divider = divide r13, r1
    56'h5c0201e0003fc2,  // 2347  c1 = count_from r15, 255  +2
    56'h00000000000004,  // 2348  nop  +4
    56'h60000860024b01,  // 2349  loop c1 to 2348  +1
    56'h00000000000001,  // 2350  nop  +1
    56'h04020000000001,  // 2351  r1 = quotient divider  +1
    56'h8c040020000006,  // 2352  r2 = multiply_folded r0, r1  +6
    56'h08380040000001,  // 2353  r28 = move r2  +1
    56'h400a0000093800,  // 2354  f5 = test_bit folds
    56'h08380380000001,  // 2355  r28 = move r28  +1
    56'h440a28a00000c0,  // 2356  f5 = logic f5, f5, 3
    56'h6800000a028401,  // 2357  skip to 2576 unless f5  +1
    56'h6c0020000342c1,  // 2358  call _modulo_p  +1
    56'h081200a0000001,  // 2359  r9 = move r5  +1
    56'h6c001800034641,  // 2360  call given_point  +1
    56'h380a0300000000,  // 2361  f5 = test_zero r24
    56'h08060300000001,  // 2362  r3 = move r24  +1
    56'h6c002000038481,  // 2363  call _recode_first  +1
    56'h44082000000300,  // 2364  f4 = logic f4, 12
    56'h440c0800000300,  // 2365  f6 = logic f1, 12
    56'h08320340000001,  // 2366  r25 = move r26  +1
    56'h6c000800038881   // 2367  call _recode_second  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2304+i] = Instructions36[56*(63-i)+:56];

  localparam logic [3583:0] Instructions37 = {
    56'h44021800000300,  // 2368  f1 = logic f3, 12
    56'h44041000000300,  // 2369  f2 = logic f2, 12
    56'h6c0020000342c1,  // 2370  call _modulo_p  +1
    56'h080000a0000000,  // 2371  r0 = move r5
    56'h50000000024007,  // 2372  loaded = load a  +7
    56'h00000000000000,  // 2373  nop
    56'h0a820000000001,  // 2374  r1 = move loaded  +1
    56'h200c0800000000,  // 2375  r6 = multiply r1, r0
    56'h50000000025007,  // 2376  loaded = load gx  +7
    56'h00000000000000,  // 2377  nop
    56'h0a820000000001,  // 2378  r1 = move loaded  +1
    56'h20100800000000,  // 2379  r8 = multiply r1, r0
    56'h50000000025807,  // 2380  loaded = load gy  +7
    56'h080e00c0000000,  // 2381  r7 = move r6
    56'h0a820000000001,  // 2382  r1 = move loaded  +1
    56'h20120800000000,  // 2383  r9 = multiply r1, r0
    56'h50000000001247,  // 2384  loaded = load operand0  +7
    56'h00000000000000,  // 2385  nop
    56'h0a820000000001,  // 2386  r1 = move loaded  +1
    56'h20140800000000,  // 2387  r10 = multiply r1, r0
    56'h50000000001447,  // 2388  loaded = load operand1  +7
    56'h00000000000000,  // 2389  nop
    56'h0a820000000001,  // 2390  r1 = move loaded  +1
    56'h2016080000000d,  // 2391  r11 = multiply r1, r0  +13
    56'h6c00080003a6c1,  // 2392  call ladder_start  +1
    56'h08180080000000,  // 2393  r12 = move r4
    56'h081a0000000000,  // 2394  r13 = move r0
    56'h081c0020000000,  // 2395  r14 = move r1
    56'h081e0040000000,  // 2396  r15 = move r2
    56'h08200060000000,  // 2397  r16 = move r3
    56'h081400a0000000,  // 2398  r10 = move r5
    56'h08100140000000,  // 2399  r8 = move r10
    56'h08120160000000,  // 2400  r9 = move r11
    56'h080e00c0000001,  // 2401  r7 = move r6  +1
    56'h6c00080003a6c1,  // 2402  call ladder_start  +1
    56'h08000080000000,  // 2403  r0 = move r4
    56'h08020000000000,  // 2404  r1 = move r0
    56'h080c0020000000,  // 2405  r6 = move r1
    56'h08220040000000,  // 2406  r17 = move r2
    56'h08040060000000,  // 2407  r2 = move r3
    56'h080600a0000000,  // 2408  r3 = move r5
    56'h50000000023800,  // 2409  loaded = load n_top_bit
    56'h440e00000003c0,  // 2410  f7 = logic 15
    56'h0a880000000000,  // 2411  r4 = move loaded
    56'h440600000003c0,  // 2412  f3 = logic 15
    56'h5c020080003fc0,  // 2413  c1 = count_from r4, 255
    56'h08080180000000,  // 2414  r4 = move r12
    56'h080a01a0000000,  // 2415  r5 = move r13
    56'h080e01c0000000,  // 2416  r7 = move r14
    56'h081001e0000000,  // 2417  r8 = move r15
    56'h08120200000000,  // 2418  r9 = move r16
    56'h08140140000001,  // 2419  r10 = move r10  +1
    56'h401008000a5040,  // 2420  f8 = test_bit c1, bits0, 1
    56'h18163940000000,  // 2421  r11 = add_modular r7, r10
    56'h401208000a9840,  // 2422  f9 = test_bit c1, bits1, 1
    56'h20163960000000,  // 2423  r11 = multiply r7, r11
    56'h441440e0000180,  // 2424  f10 = logic f8, f7, 6
    56'h08962894000000,  // 2425  r11 = move f10 ? r4 : r5
    56'h289c58f4000000,  // 2426  r14 = square f10 ? r7 : r11
    56'h089620b4000000,  // 2427  r11 = move f10 ? r5 : r4
    56'h20185920000000,  // 2428  r12 = multiply r11, r9
    56'h201a5920000002,  // 2429  r13 = multiply r11, r9  +2
    56'h44144860000180,  // 2430  f10 = logic f9, f3, 6
    56'h08960034000001   // 2431  r11 = move f10 ? r1 : r0  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2368+i] = Instructions37[56*(63-i)+:56];

  localparam logic [3583:0] Instructions38 = {
    56'h201a5840000000,  // 2432  r13 = multiply r11, r2
    56'h18183060000000,  // 2433  r12 = add_modular r6, r3
    56'h089a0814000000,  // 2434  r13 = move f10 ? r0 : r1
    56'h20203180000001,  // 2435  r16 = multiply r6, r12  +1
    56'h20166840000000,  // 2436  r11 = multiply r13, r2
    56'h28a460d4000003,  // 2437  r18 = square f10 ? r6 : r12  +3
    56'h1c1a6960000001,  // 2438  r13 = subtract_modular r13, r11  +1
    56'h202671a0000001,  // 2439  r19 = multiply r14, r13  +1
    56'h1c1e6160000000,  // 2440  r15 = subtract_modular r12, r11
    56'h20087160000001,  // 2441  r4 = multiply r14, r11  +1
    56'h202061e0000000,  // 2442  r16 = multiply r12, r15
    56'h20287960000005,  // 2443  r20 = multiply r15, r11  +5
    56'h20009200000000,  // 2444  r0 = multiply r18, r16
    56'h1c1a5a00000000,  // 2445  r13 = subtract_modular r11, r16
    56'h1c206a00000000,  // 2446  r16 = subtract_modular r13, r16
    56'h20166a00000001,  // 2447  r11 = multiply r13, r16  +1
    56'h201c9200000000,  // 2448  r14 = multiply r18, r16
    56'h201a59a0000002,  // 2449  r13 = multiply r11, r13  +2
    56'h18187980000000,  // 2450  r12 = add_modular r15, r12
    56'h1818a260000000,  // 2451  r12 = add_modular r20, r19
    56'h1c1061c0000000,  // 2452  r8 = subtract_modular r12, r14
    56'h200e61c0000000,  // 2453  r7 = multiply r12, r14
    56'h18188260000001,  // 2454  r12 = add_modular r16, r19  +1
    56'h20144180000000,  // 2455  r10 = multiply r8, r12
    56'h181a6960000000,  // 2456  r13 = add_modular r13, r11
    56'h28126180000000,  // 2457  r9 = square r12
    56'h44064800000300,  // 2458  f3 = logic f9, 12
    56'h1c226a40000000,  // 2459  r17 = subtract_modular r13, r18
    56'h181659c0000000,  // 2460  r11 = add_modular r11, r14
    56'h181669c0000000,  // 2461  r11 = add_modular r13, r14
    56'h200c5a40000000,  // 2462  r6 = multiply r11, r18
    56'h440e4000000300,  // 2463  f7 = logic f8, 12
    56'h20068960000000,  // 2464  r3 = multiply r17, r11
    56'h180a2180000000,  // 2465  r5 = add_modular r4, r12
    56'h18020160000000,  // 2466  r1 = add_modular r0, r11
    56'h28045960000000,  // 2467  r2 = square r11
    56'h60000820025d01,  // 2468  loop c1 to 2420  +1
    56'h0000000000000a,  // 2469  nop  +10
    56'h440e38e00000c0,  // 2470  f7 = logic f7, f7, 3
    56'h088420ae000000,  // 2471  r2 = move f7 ? r5 : r4
    56'h0888288e000000,  // 2472  r4 = move f7 ? r4 : r5
    56'h180a3940000000,  // 2473  r5 = add_modular r7, r10
    56'h440618600000c0,  // 2474  f3 = logic f3, f3, 3
    56'h088a38ae000000,  // 2475  r5 = move f7 ? r5 : r7
    56'h08800026000000,  // 2476  r0 = move f3 ? r1 : r0
    56'h08820806000000,  // 2477  r1 = move f3 ? r0 : r1
    56'h18063060000000,  // 2478  r3 = add_modular r6, r3
    56'h080c0100000000,  // 2479  r6 = move r8
    56'h08983066000000,  // 2480  r12 = move f3 ? r3 : r6
    56'h50000000021007,  // 2481  loaded = load p_r_squared  +7
    56'h44062000000300,  // 2482  f3 = logic f4, 12
    56'h0a9a0000000000,  // 2483  r13 = move loaded
    56'h50000000021800,  // 2484  loaded = load p_top_bit
    56'h440c3000000300,  // 2485  f6 = logic f6, 12
    56'h0a9c0000000000,  // 2486  r14 = move loaded
    56'h50000000024007,  // 2487  loaded = load a  +7
    56'h00000000000000,  // 2488  nop
    56'h0a860000000001,  // 2489  r3 = move loaded  +1
    56'h201e19a0000000,  // 2490  r15 = multiply r3, r13
    56'h50000000025007,  // 2491  loaded = load gx  +7
    56'h00000000000000,  // 2492  nop
    56'h0a860000000001,  // 2493  r3 = move loaded  +1
    56'h200e19a0000000,  // 2494  r7 = multiply r3, r13
    56'h50000000025807   // 2495  loaded = load gy  +7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2432+i] = Instructions38[56*(63-i)+:56];

  localparam logic [3583:0] Instructions39 = {
    56'h081001e0000000,  // 2496  r8 = move r15
    56'h0a860000000001,  // 2497  r3 = move loaded  +1
    56'h200619a000000d,  // 2498  r3 = multiply r3, r13  +13
    56'h6c00200003ab01,  // 2499  call _ladder_end  +1
    56'h08200140000000,  // 2500  r16 = move r10
    56'h08240160000000,  // 2501  r18 = move r11
    56'h08260120000000,  // 2502  r19 = move r9
    56'h50000000001247,  // 2503  loaded = load operand0  +7
    56'h08040000000000,  // 2504  r2 = move r0
    56'h0a800000000000,  // 2505  r0 = move loaded
    56'h08080020000000,  // 2506  r4 = move r1
    56'h200e01a0000000,  // 2507  r7 = multiply r0, r13
    56'h50000000001447,  // 2508  loaded = load operand1  +7
    56'h080a0180000000,  // 2509  r5 = move r12
    56'h0a800000000000,  // 2510  r0 = move loaded
    56'h080c0220000000,  // 2511  r6 = move r17
    56'h200601a0000000,  // 2512  r3 = multiply r0, r13
    56'h081001e0000000,  // 2513  r8 = move r15
    56'h44060800000300,  // 2514  f3 = logic f1, 12
    56'h440c100000030a,  // 2515  f6 = logic f2, 12  +10
    56'h6c00200003ab01,  // 2516  call _ladder_end  +1
    56'h080c0140000000,  // 2517  r6 = move r10
    56'h08060160000000,  // 2518  r3 = move r11
    56'h080e0120000000,  // 2519  r7 = move r9
    56'h080401a0000001,  // 2520  r2 = move r13  +1
    56'h6c00080003b4c1,  // 2521  call law  +1
    56'h08100000000000,  // 2522  r8 = move r0
    56'h08120020000000,  // 2523  r9 = move r1
    56'h08040200000000,  // 2524  r2 = move r16
    56'h08080240000000,  // 2525  r4 = move r18
    56'h080a0260000000,  // 2526  r5 = move r19
    56'h080600c0000000,  // 2527  r3 = move r6
    56'h08140060000000,  // 2528  r10 = move r3
    56'h081600e0000001,  // 2529  r11 = move r7  +1
    56'h6c00080003b781,  // 2530  call added  +1
    56'h08000020000000,  // 2531  r0 = move r1
    56'h08000000000000,  // 2532  r0 = move r0
    56'h088000ca000000,  // 2533  r0 = move f5 ? r6 : r0
    56'h088200ea000000,  // 2534  r1 = move f5 ? r7 : r0
    56'h50000000001647,  // 2535  loaded = load operand2  +7
    56'h00000000000000,  // 2536  nop
    56'h0a840000000000,  // 2537  r2 = move loaded
    56'h50000000020007,  // 2538  loaded = load p  +7
    56'h200a11a0000000,  // 2539  r5 = multiply r2, r13
    56'h0a860000000000,  // 2540  r3 = move loaded
    56'h50000000022007,  // 2541  loaded = load n  +7
    56'h14081060000000,  // 2542  r4 = subtract r2, r3
    56'h0a880000000000,  // 2543  r4 = move loaded
    56'h34040080000000,  // 2544  f2 = test_negative r4
    56'h200a21a0000000,  // 2545  r5 = multiply r4, r13
    56'h200a2820000000,  // 2546  r5 = multiply r5, r1
    56'h140a1060000000,  // 2547  r5 = subtract r2, r3
    56'h38020020000000,  // 2548  f1 = test_zero r1
    56'h100a2880000001,  // 2549  r5 = add r5, r4  +1
    56'h340600a0000000,  // 2550  f3 = test_negative r5
    56'h440208200000c6,  // 2551  f1 = logic f1, f1, 3  +6
    56'h20062820000000,  // 2552  r3 = multiply r5, r1
    56'h1c0a2800000001,  // 2553  r5 = subtract_modular r5, r0  +1
    56'h380800a0000000,  // 2554  f4 = test_zero r5
    56'h14062060000001,  // 2555  r3 = subtract r4, r3  +1
    56'h44082040000200,  // 2556  f4 = logic f4, f2, 8
    56'h10061880000001,  // 2557  r3 = add r3, r4  +1
    56'h34040060000004,  // 2558  f2 = test_negative r3  +4
    56'h180618a0000000   // 2559  r3 = add_modular r3, r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2496+i] = Instructions39[56*(63-i)+:56];

  localparam logic [3583:0] Instructions40 = {
    56'h09860000007000,  // 2560  r3 = move #0
    56'h380a0060000002,  // 2561  f5 = test_zero r3  +2
    56'h44062860000200,  // 2562  f3 = logic f5, f3, 8
    56'h44062060000380,  // 2563  f3 = logic f4, f3, 14
    56'h44021820000200,  // 2564  f1 = logic f3, f1, 8
    56'h08841842000001,  // 2565  r2 = move f1 ? r2 : r3  +1
    56'h680000040283c1,  // 2566  skip to 2575 unless f2  +1
    56'h30006820000000,  // 2567  divider = divide r13, r1
    56'h5c0201c0003fc2,  // 2568  c1 = count_from r14, 255  +2
    56'h00000000000004,  // 2569  nop  +4
    56'h60000860028241,  // 2570  loop c1 to 2569  +1
    56'h00000000000001,  // 2571  nop  +1
    56'h04020000000001,  // 2572  r1 = quotient divider  +1
    56'h2000002000000d,  // 2573  r0 = multiply r0, r1  +13
    56'h2184000000704d,  // 2574  r2 = multiply r0, #1  +13
    56'h08380040000001,  // 2575  r28 = move r2  +1
    56'h08360380000001,  // 2576  r27 = move r28  +1
    56'h6c0010000366c1,  // 2577  call modulo_n  +1
    56'h080002a0000001,  // 2578  r0 = move r21  +1
    56'h2000d800000000,  // 2579  r0 = multiply r27, r0
    56'h2002b80000000d,  // 2580  r1 = multiply r23, r0  +13
    56'h1c000020000001,  // 2581  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 2582  f1 = test_zero r0  +2
    56'h44020820000300,  // 2583  f1 = logic f1, f1, 12
    56'h74000002000040,  // 2584  report f1, 1
    56'h70000000000001,  // 2585  return  +1
    // absorb_message
    56'h6c00080003c101,  // 2586  call begin_chosen  +1
    56'h78000000000002,  // 2587  receive  +2
    56'h50000000000200,  // 2588  loaded = load chunk_length
    56'h09800000007981,  // 2589  r0 = move #256  +1
    56'h16800000000001,  // 2590  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 2591  f1 = test_negative r0  +2
    56'h680000020288c1,  // 2592  skip to 2595 unless f1  +1
    56'h74000000000200,  // 2593  report 8
    56'h7c000000000001,  // 2594  halt  +1
    56'h40020000004200,  // 2595  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 2596  loaded = load chunk_length
    56'h00000000000000,  // 2597  nop
    56'h440208200000c0,  // 2598  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 2599  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 2600  sha2_absorb c1, chunk0  +2
    56'h680000020286c1,  // 2601  skip to 2587 unless f1  +1
    56'h70000000000001,  // 2602  return  +1
    // sign_deterministically
    56'h6c00080003c101,  // 2603  call begin_chosen  +1
    56'h50000000023800,  // 2604  loaded = load n_top_bit
    56'h09b600000070c0,  // 2605  r27 = move #3
    56'h0a800000000001,  // 2606  r0 = move loaded  +1
    56'h11b80000007a81,  // 2607  r28 = add r0, #8  +1
    56'h6c00080003c601,  // 2608  call shifted_right  +1
    56'h540003a0005707,  // 2609  candidate_bytes0 = store r29  +7
    56'h50000000002240,  // 2610  loaded = load operand5
    56'h00000000000000,  // 2611  nop
    56'h0a800000000000,  // 2612  r0 = move loaded
    56'h50000000023800,  // 2613  loaded = load n_top_bit
    56'h10000000000001,  // 2614  r0 = add r0, r0  +1
    56'h10000000000001,  // 2615  r0 = add r0, r0  +1
    56'h10000000000001,  // 2616  r0 = add r0, r0  +1
    56'h16800000000001,  // 2617  r0 = subtract r0, loaded  +1
    56'h15b60000007040,  // 2618  r27 = subtract r0, #1
    56'h50000000001a47,  // 2619  loaded = load operand4  +7
    56'h00000000000000,  // 2620  nop
    56'h0ab80000000001,  // 2621  r28 = move loaded  +1
    56'h6c00080003c601,  // 2622  call shifted_right  +1
    56'h080003a0000001   // 2623  r0 = move r29  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2560+i] = Instructions40[56*(63-i)+:56];

  localparam logic [3583:0] Instructions41 = {
    56'h6c0010000366c1,  // 2624  call modulo_n  +1
    56'h200002a0000000,  // 2625  r0 = multiply r0, r21
    56'h09800000007980,  // 2626  r0 = move #256
    56'h09800000007000,  // 2627  r0 = move #0
    56'h54000000005b00,  // 2628  separators = store r0
    56'h54000000005b47,  // 2629  mac_key = store r0  +7
    56'h00000000000000,  // 2630  nop
    56'h09800000007000,  // 2631  r0 = move #0
    56'h21840000007040,  // 2632  r2 = multiply r0, #1
    56'h54000000005d47,  // 2633  mac_key = store r0, 8  +7
    56'h09800000007ac0,  // 2634  r0 = move constant[491]
    56'h09820000007ac3,  // 2635  r1 = move constant[491]  +3
    56'h54000040005907,  // 2636  reduced_digest = store r2  +7
    56'h54000000005f47,  // 2637  mac_value = store r0  +7
    56'h00000000000000,  // 2638  nop
    56'h54000020006147,  // 2639  mac_value = store r1, 8  +7
    56'h00000000000001,  // 2640  nop  +1
    56'h6c00080003cb41,  // 2641  call _begin_mac  +1
    56'h58020000000040,  // 2642  c1 = count 1
    56'h78000c20016c02,  // 2643  sha2_absorb c1, separators  +2
    56'h50000000005700,  // 2644  loaded = load candidate_bytes0
    56'h00000000000000,  // 2645  nop
    56'h5e820000000802,  // 2646  c1 = count_from loaded, 32  +2
    56'h78000c4001e002,  // 2647  sha2_absorb_integer c1, key  +2
    56'h50000000005700,  // 2648  loaded = load candidate_bytes0
    56'h00000000000000,  // 2649  nop
    56'h5e820000000802,  // 2650  c1 = count_from loaded, 32  +2
    56'h78000c40016402,  // 2651  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100003cd01,  // 2652  call _update_key  +1
    56'h6c00080003cb41,  // 2653  call _begin_mac  +1
    56'h58020000000040,  // 2654  c1 = count 1
    56'h78000c20016c42,  // 2655  sha2_absorb c1, separators, 1  +2
    56'h50000000005700,  // 2656  loaded = load candidate_bytes0
    56'h00000000000000,  // 2657  nop
    56'h5e820000000802,  // 2658  c1 = count_from loaded, 32  +2
    56'h78000c4001e002,  // 2659  sha2_absorb_integer c1, key  +2
    56'h50000000005700,  // 2660  loaded = load candidate_bytes0
    56'h00000000000000,  // 2661  nop
    56'h5e820000000802,  // 2662  c1 = count_from loaded, 32  +2
    56'h78000c40016402,  // 2663  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100003cd01,  // 2664  call _update_key  +1
    56'h58020000003fc0,  // 2665  c1 = count 255
    56'h09800000007001,  // 2666  r0 = move #0  +1
    56'h54000000006347,  // 2667  candidate = store r0  +7
    56'h00000000000001,  // 2668  nop  +1
    56'h6c00180003d001,  // 2669  call _update_value  +1
    56'h50000000005700,  // 2670  loaded = load candidate_bytes0
    56'h00000000000000,  // 2671  nop
    56'h5e840000000802,  // 2672  c2 = count_from loaded, 32  +2
    56'h780014c0018d02,  // 2673  candidate = sha2_finish_integer c2  +2
    56'h50000000005700,  // 2674  loaded = load candidate_bytes0
    56'h00000000000000,  // 2675  nop
    56'h0a800000000000,  // 2676  r0 = move loaded
    56'h50000000023800,  // 2677  loaded = load n_top_bit
    56'h10000000000001,  // 2678  r0 = add r0, r0  +1
    56'h10000000000001,  // 2679  r0 = add r0, r0  +1
    56'h10000000000001,  // 2680  r0 = add r0, r0  +1
    56'h16800000000001,  // 2681  r0 = subtract r0, loaded  +1
    56'h15b60000007040,  // 2682  r27 = subtract r0, #1
    56'h50000000006347,  // 2683  loaded = load candidate  +7
    56'h00000000000000,  // 2684  nop
    56'h0ab80000000001,  // 2685  r28 = move loaded  +1
    56'h6c00080003c601,  // 2686  call shifted_right  +1
    56'h080003a0000000   // 2687  r0 = move r29
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2624+i] = Instructions41[56*(63-i)+:56];

  localparam logic [3583:0] Instructions42 = {
    56'h50000000022007,  // 2688  loaded = load n  +7
    56'h38020000000000,  // 2689  f1 = test_zero r0
    56'h16820000000001,  // 2690  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 2691  f2 = test_negative r1
    56'h440208200000c1,  // 2692  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 2693  f1 = logic f2, f1, 8
    56'h44020820000300,  // 2694  f1 = logic f1, f1, 12
    56'h6800000202a341,  // 2695  skip to 2701 unless f1  +1
    56'h08020000000001,  // 2696  r1 = move r0  +1
    56'h6c000800015f41,  // 2697  call _sign  +1
    56'h44020800000300,  // 2698  f1 = logic f1, 12
    56'h6800000202a341,  // 2699  skip to 2701 unless f1  +1
    56'h7c000000000001,  // 2700  halt  +1
    56'h6c00200003d301,  // 2701  call reject  +1
    56'h60000820029a81,  // 2702  loop c1 to 2666  +1
    56'h74000000000380,  // 2703  report 14
    56'h70000000000001,  // 2704  return  +1
    // hashed_message
    56'h6c000000028681,  // 2705  call absorb_message  +1
    56'h50000000002a40,  // 2706  loaded = load operand6
    56'h098600000079c0,  // 2707  r3 = move #32
    56'h0a800000000000,  // 2708  r0 = move loaded
    56'h09880000007000,  // 2709  r4 = move #0
    56'h158400000079c1,  // 2710  r2 = subtract r0, #32  +1
    56'h34020040000002,  // 2711  f1 = test_negative r2  +2
    56'h54801802002240,  // 2712  operand5 = store f1 ? r0 : r3
    56'h54000080006547,  // 2713  digest_integer = store r4  +7
    56'h50000000002240,  // 2714  loaded = load operand5
    56'h00000000000000,  // 2715  nop
    56'h5e820000000802,  // 2716  c1 = count_from loaded, 32  +2
    56'h78000cc0019502,  // 2717  digest_integer = sha2_finish_integer c1  +2
    56'h50000000006547,  // 2718  loaded = load digest_integer  +7
    56'h00000000000000,  // 2719  nop
    56'h0a800000000001,  // 2720  r0 = move loaded  +1
    56'h54000000001a47,  // 2721  operand4 = store r0  +7
    56'h00000000000001,  // 2722  nop  +1
    56'h70001000000001,  // 2723  return  +1
    // _multiply_generator
    56'h50000000025007,  // 2724  loaded = load gx  +7
    56'h00000000000000,  // 2725  nop
    56'h0a800000000001,  // 2726  r0 = move loaded  +1
    56'h54000000001247,  // 2727  operand0 = store r0  +7
    56'h50000000025807,  // 2728  loaded = load gy  +7
    56'h00000000000000,  // 2729  nop
    56'h0a800000000001,  // 2730  r0 = move loaded  +1
    56'h54000000001447,  // 2731  operand1 = store r0  +7
    56'h00000000000001,  // 2732  nop  +1
    56'h6c000800013881,  // 2733  call point_mul  +1
    56'h70001000000001,  // 2734  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 2735  c1 = count 4
    56'h78000a40010502,  // 2736  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 2737  c1 = count 127
    56'h58040000000800,  // 2738  c2 = count 32
    56'h78001200019d02,  // 2739  drawn_key = entropy c2  +2
    56'h50000000023800,  // 2740  loaded = load n_top_bit
    56'h09800000007901,  // 2741  r0 = move #255  +1
    56'h16b60000000000,  // 2742  r27 = subtract r0, loaded
    56'h50000000006747,  // 2743  loaded = load drawn_key  +7
    56'h00000000000000,  // 2744  nop
    56'h0ab80000000001,  // 2745  r28 = move loaded  +1
    56'h6c00080003c601,  // 2746  call shifted_right  +1
    56'h540003a0007807,  // 2747  key = store r29  +7
    56'h00000000000001,  // 2748  nop  +1
    56'h50000000007807,  // 2749  loaded = load key  +7
    56'h00000000000000,  // 2750  nop
    56'h0a800000000000   // 2751  r0 = move loaded
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2688+i] = Instructions42[56*(63-i)+:56];

  localparam logic [3583:0] Instructions43 = {
    56'h50000000022007,  // 2752  loaded = load n  +7
    56'h38020000000000,  // 2753  f1 = test_zero r0
    56'h16800000000001,  // 2754  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 2755  f2 = test_negative r0
    56'h440208200000c1,  // 2756  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 2757  f1 = logic f2, f1, 8
    56'h44020820000300,  // 2758  f1 = logic f1, f1, 12
    56'h6800000202b9c1,  // 2759  skip to 2791 unless f1  +1
    56'h6c00100002a901,  // 2760  call _multiply_generator  +1
    56'h50000000002a87,  // 2761  loaded = load result0  +7
    56'h00000000000000,  // 2762  nop
    56'h0a800000000001,  // 2763  r0 = move loaded  +1
    56'h54000000004187,  // 2764  first_result0 = store r0  +7
    56'h50000000002c87,  // 2765  loaded = load result1  +7
    56'h00000000000000,  // 2766  nop
    56'h0a800000000001,  // 2767  r0 = move loaded  +1
    56'h54000000006947,  // 2768  first_result1 = store r0  +7
    56'h00000000000001,  // 2769  nop  +1
    56'h6c00100002a901,  // 2770  call _multiply_generator  +1
    56'h50000000002a87,  // 2771  loaded = load result0  +7
    56'h00000000000000,  // 2772  nop
    56'h0a800000000000,  // 2773  r0 = move loaded
    56'h50000000004187,  // 2774  loaded = load first_result0  +7
    56'h00000000000000,  // 2775  nop
    56'h16800000000001,  // 2776  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 2777  f1 = test_zero r0
    56'h50000000002c87,  // 2778  loaded = load result1  +7
    56'h00000000000000,  // 2779  nop
    56'h0a800000000000,  // 2780  r0 = move loaded
    56'h50000000006947,  // 2781  loaded = load first_result1  +7
    56'h00000000000000,  // 2782  nop
    56'h16800000000001,  // 2783  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2784  f2 = test_zero r0  +2
    56'h44020840000200,  // 2785  f1 = logic f1, f2, 8
    56'h440208200000c0,  // 2786  f1 = logic f1, f1, 3
    56'h74000002000540,  // 2787  report f1, 21
    56'h440200000003c0,  // 2788  f1 = logic 15
    56'h6800000202b9c1,  // 2789  skip to 2791 unless f1  +1
    56'h7c000000000001,  // 2790  halt  +1
    56'h6000082002ac81,  // 2791  loop c1 to 2738  +1
    56'h74000000000340,  // 2792  report 13
    56'h70000000000001,  // 2793  return  +1
    // clear_working_values
    56'h0000000000000d,  // 2794  nop  +13
    56'h09800000007000,  // 2795  r0 = move #0
    56'h09820000007000,  // 2796  r1 = move #0
    56'h09840000007000,  // 2797  r2 = move #0
    56'h09860000007000,  // 2798  r3 = move #0
    56'h09880000007000,  // 2799  r4 = move #0
    56'h098a0000007000,  // 2800  r5 = move #0
    56'h098c0000007000,  // 2801  r6 = move #0
    56'h098e0000007000,  // 2802  r7 = move #0
    56'h09900000007000,  // 2803  r8 = move #0
    56'h09920000007000,  // 2804  r9 = move #0
    56'h09940000007000,  // 2805  r10 = move #0
    56'h09960000007000,  // 2806  r11 = move #0
    56'h09980000007000,  // 2807  r12 = move #0
    56'h099a0000007000,  // 2808  r13 = move #0
    56'h099c0000007000,  // 2809  r14 = move #0
    56'h099e0000007000,  // 2810  r15 = move #0
    56'h09a00000007000,  // 2811  r16 = move #0
    56'h09a20000007000,  // 2812  r17 = move #0
    56'h09a40000007000,  // 2813  r18 = move #0
    56'h09a60000007000,  // 2814  r19 = move #0
    56'h09a80000007000   // 2815  r20 = move #0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2752+i] = Instructions43[56*(63-i)+:56];

  localparam logic [3583:0] Instructions44 = {
    56'h09aa0000007000,  // 2816  r21 = move #0
    56'h09ac0000007000,  // 2817  r22 = move #0
    56'h09ae0000007000,  // 2818  r23 = move #0
    56'h09b00000007000,  // 2819  r24 = move #0
    56'h09b20000007000,  // 2820  r25 = move #0
    56'h09b40000007000,  // 2821  r26 = move #0
    56'h09b60000007000,  // 2822  r27 = move #0
    56'h09b80000007000,  // 2823  r28 = move #0
    56'h09ba0000007000,  // 2824  r29 = move #0
    56'h09bc0000007000,  // 2825  r30 = move #0
    56'h09be0000007000,  // 2826  r31 = move #0
    56'h09c00000007000,  // 2827  r32 = move #0
    56'h09c20000007000,  // 2828  r33 = move #0
    56'h09c40000007000,  // 2829  r34 = move #0
    56'h09c60000007000,  // 2830  r35 = move #0
    56'h09c80000007000,  // 2831  r36 = move #0
    56'h09ca0000007000,  // 2832  r37 = move #0
    56'h09cc0000007000,  // 2833  r38 = move #0
    56'h09ce0000007000,  // 2834  r39 = move #0
    56'h09d00000007000,  // 2835  r40 = move #0
    56'h09d20000007000,  // 2836  r41 = move #0
    56'h09d40000007000,  // 2837  r42 = move #0
    56'h09d60000007000,  // 2838  r43 = move #0
    56'h09d80000007000,  // 2839  r44 = move #0
    56'h09da0000007000,  // 2840  r45 = move #0
    56'h09dc0000007000,  // 2841  r46 = move #0
    56'h09de0000007000,  // 2842  r47 = move #0
    56'h09e00000007000,  // 2843  r48 = move #0
    56'h09e20000007000,  // 2844  r49 = move #0
    56'h09e40000007000,  // 2845  r50 = move #0
    56'h09e60000007000,  // 2846  r51 = move #0
    56'h09e80000007000,  // 2847  r52 = move #0
    56'h09ea0000007000,  // 2848  r53 = move #0
    56'h09ec0000007000,  // 2849  r54 = move #0
    56'h09ee0000007000,  // 2850  r55 = move #0
    56'h09f00000007000,  // 2851  r56 = move #0
    56'h09f20000007000,  // 2852  r57 = move #0
    56'h09f40000007000,  // 2853  r58 = move #0
    56'h09f60000007000,  // 2854  r59 = move #0
    56'h09f80000007000,  // 2855  r60 = move #0
    56'h09fa0000007000,  // 2856  r61 = move #0
    56'h09fc0000007000,  // 2857  r62 = move #0
    56'h09fe0000007000,  // 2858  r63 = move #0
    56'h44020000000000,  // 2859  f1 = logic
    56'h44040000000000,  // 2860  f2 = logic
    56'h44060000000000,  // 2861  f3 = logic
    56'h44080000000000,  // 2862  f4 = logic
    56'h440a0000000000,  // 2863  f5 = logic
    56'h440c0000000000,  // 2864  f6 = logic
    56'h440e0000000000,  // 2865  f7 = logic
    56'h44100000000000,  // 2866  f8 = logic
    56'h44120000000000,  // 2867  f9 = logic
    56'h44140000000000,  // 2868  f10 = logic
    56'h44160000000000,  // 2869  f11 = logic
    56'h44180000000000,  // 2870  f12 = logic
    56'h441a0000000000,  // 2871  f13 = logic
    56'h441c0000000000,  // 2872  f14 = logic
    56'h441e0000000000,  // 2873  f15 = logic
    56'h48000000000000,  // 2874  index = start_index
    56'h54000000000007,  // 2875  nonce = store r0  +7
    56'h54000000000200,  // 2876  chunk_length = store r0
    56'h54000000000248,  // 2877  chunk0 = store r0  +8
    56'h54000000002e80,  // 2878  is_hedged = store r0
    56'h54000000000488   // 2879  chunk0 = store r0, 9  +8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2816+i] = Instructions44[56*(63-i)+:56];

  localparam logic [3583:0] Instructions45 = {
    56'h00000000000000,  // 2880  nop
    56'h540000000006c8,  // 2881  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 2882  nop
    56'h54000000000908,  // 2883  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 2884  nop
    56'h54000000000b48,  // 2885  chunk0 = store r0, 36  +8
    56'h54000000004140,  // 2886  tested_entropy = store r0
    56'h54000000000d88,  // 2887  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 2888  nop
    56'h54000000000fc8,  // 2889  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 2890  nop
    56'h54000000001200,  // 2891  chunk0 = store r0, 63
    56'h54000000002a87,  // 2892  result0 = store r0  +7
    56'h54000000002c87,  // 2893  result1 = store r0  +7
    56'h54000000002ec8,  // 2894  digits = store r0  +8
    56'h54000000003108,  // 2895  other_digits = store r0  +8
    56'h54000000003347,  // 2896  noise = store r0  +7
    56'h54000000003548,  // 2897  hedge = store r0  +8
    56'h54000000004580,  // 2898  has_prefix = store r0
    56'h54000000003786,  // 2899  hedge = store r0, 9  +6
    56'h54000000003948,  // 2900  whole_digest = store r0  +8
    56'h540000000049c0,  // 2901  folds = store r0
    56'h54000000003b86,  // 2902  whole_digest = store r0, 9  +6
    56'h54000000003d47,  // 2903  curve_value = store r0  +7
    56'h54000000003f47,  // 2904  curve_digest = store r0  +7
    56'h54000000004187,  // 2905  first_result0 = store r0  +7
    56'h54000000004387,  // 2906  label = store r0  +7
    56'h540000000045c8,  // 2907  prehash = store r0  +8
    56'h54000000005b00,  // 2908  separators = store r0
    56'h54000000004806,  // 2909  prehash = store r0, 9  +6
    56'h54000000004a08,  // 2910  drawn_nonce = store r0  +8
    56'h00000000000000,  // 2911  nop
    56'h54000000004c40,  // 2912  drawn_nonce = store r0, 9
    56'h54000000004c87,  // 2913  comb_digits = store r0  +7
    56'h54000000004e87,  // 2914  joint_digits0 = store r0  +7
    56'h54000000005087,  // 2915  joint_digits1 = store r0  +7
    56'h54000000005288,  // 2916  bits0 = store r0  +8
    56'h540000000054c8,  // 2917  bits1 = store r0  +8
    56'h54000000005707,  // 2918  candidate_bytes0 = store r0  +7
    56'h54000000005907,  // 2919  reduced_digest = store r0  +7
    56'h54000000005b48,  // 2920  mac_key = store r0  +8
    56'h50000000000000,  // 2921  loaded = load nonce
    56'h54000000005d86,  // 2922  mac_key = store r0, 9  +6
    56'h54000000005f48,  // 2923  mac_value = store r0  +8
    56'h2c000000000000,  // 2924  set_modulus r0, r0
    56'h54000000006186,  // 2925  mac_value = store r0, 9  +6
    56'h54000000006347,  // 2926  candidate = store r0  +7
    56'h54000000006547,  // 2927  digest_integer = store r0  +7
    56'h54000000006747,  // 2928  drawn_key = store r0  +7
    56'h54000000006947,  // 2929  first_result1 = store r0  +7
    56'h54000000006b48,  // 2930  wide = store r0  +8
    56'h00000000000000,  // 2931  nop
    56'h54000000006d86,  // 2932  wide = store r0, 9  +6
    56'h54000000006f48,  // 2933  mac_inner = store r0  +8
    56'h00000000000000,  // 2934  nop
    56'h54000000007186,  // 2935  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 2936  nop  +1
    56'h30000000000000,  // 2937  divider = divide r0, r0
    56'h04020000000000,  // 2938  r1 = quotient divider
    56'h20020000000000,  // 2939  r1 = multiply r0, r0
    56'h28020000000008,  // 2940  r1 = square r0  +8
    56'h8c020000000000,  // 2941  r1 = multiply_folded r0, r0
    56'h90020000000005,  // 2942  r1 = square_folded r0  +5
    56'h0982000000700f   // 2943  r1 = move #0  +15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2880+i] = Instructions45[56*(63-i)+:56];

  localparam logic [3583:0] Instructions46 = {
    56'h58020000001000,  // 2944  c1 = count 64
    56'h78000c00000002,  // 2945  sha2_begin c1  +2
    56'h780004a0000002,  // 2946  sha2_finish  +2
    56'h780004e0000002,  // 2947  sha2_swap  +2
    56'h58020000001000,  // 2948  c1 = count 64
    56'h78000c00000002,  // 2949  sha2_begin c1  +2
    56'h780004a0000002,  // 2950  sha2_finish  +2
    56'h70000000000001,  // 2951  return  +1
    // _secret_scalar
    56'h400200000f4080,  // 2952  f1 = test_bit expanded, 2
    56'h400200000f4040,  // 2953  f1 = test_bit expanded, 1
    56'h400200000f4000,  // 2954  f1 = test_bit expanded
    56'h48000800000300,  // 2955  index = start_index f1, 12
    56'h4c000800000300,  // 2956  index = extend_index f1, 12
    56'h4c000800000300,  // 2957  index = extend_index f1, 12
    56'h50000000007a07,  // 2958  loaded = load expanded  +7
    56'h00000000000000,  // 2959  nop
    56'h0a800000000001,  // 2960  r0 = move loaded  +1
    56'h15840000007381,  // 2961  r2 = subtract r0, constant[462]  +1
    56'h34020040000002,  // 2962  f1 = test_negative r2  +2
    56'h08801002000001,  // 2963  r0 = move f1 ? r0 : r2  +1
    56'h15840000007b01,  // 2964  r2 = subtract r0, constant[492]  +1
    56'h34020040000002,  // 2965  f1 = test_negative r2  +2
    56'h08801002000001,  // 2966  r0 = move f1 ? r0 : r2  +1
    56'h11800000007b01,  // 2967  r0 = add r0, constant[492]  +1
    56'h16000000007001,  // 2968  r0 = subtract r0, constant[448 + index]  +1
    56'h70001000000001,  // 2969  return  +1
    // base_multiple
    56'h11800000007b40,  // 2970  r0 = add r0, constant[493]
    56'h09820000007000,  // 2971  r1 = move #0
    56'h54000000002ec8,  // 2972  digits = store r0  +8
    56'h09800000007040,  // 2973  r0 = move #1
    56'h09840000007040,  // 2974  r2 = move #1
    56'h58020000000300,  // 2975  c1 = count 12
    56'h90061040000000,  // 2976  r3 = square_folded r2
    56'h4006080005de80,  // 2977  f3 = test_bit c1, digits, 26
    56'h4004080005db40,  // 2978  f2 = test_bit c1, digits, 13
    56'h4002080005e500,  // 2979  f1 = test_bit c1, digits, 52
    56'h4008080005e1c0,  // 2980  f4 = test_bit c1, digits, 39
    56'h900a0000000000,  // 2981  r5 = square_folded r0
    56'h18060820000000,  // 2982  r3 = add_modular r1, r1
    56'h180e1860000000,  // 2983  r7 = add_modular r3, r3
    56'h8c0c1800000000,  // 2984  r6 = multiply_folded r3, r0
    56'h90060820000000,  // 2985  r3 = square_folded r1
    56'h4006080005d800,  // 2986  f3 = test_bit c1, digits
    56'h48002020000240,  // 2987  index = start_index f4, f1, 9
    56'h4c001820000240,  // 2988  index = extend_index f3, f1, 9
    56'h4c001020000240,  // 2989  index = extend_index f2, f1, 9
    56'h4c001820000240,  // 2990  index = extend_index f3, f1, 9
    56'h0a120000004400,  // 2991  r9 = move constant[272 + index]
    56'h1c0a18a0000000,  // 2992  r5 = subtract_modular r3, r5
    56'h180618a0000000,  // 2993  r3 = add_modular r3, r5
    56'h8c0e30a0000000,  // 2994  r7 = multiply_folded r6, r5
    56'h1c0a18e0000000,  // 2995  r5 = subtract_modular r3, r7
    56'h8c0a18a0000000,  // 2996  r5 = multiply_folded r3, r5
    56'h8c0c2860000000,  // 2997  r6 = multiply_folded r5, r3
    56'h8c0630a0000000,  // 2998  r3 = multiply_folded r6, r5
    56'h4008080005eec0,  // 2999  f4 = test_bit c1, digits, 91
    56'h0a100000004000,  // 3000  r8 = move constant[256 + index]
    56'h4004080005f540,  // 3001  f2 = test_bit c1, digits, 117
    56'h400a080005e840,  // 3002  f5 = test_bit c1, digits, 65
    56'h8c102920000000,  // 3003  r8 = multiply_folded r5, r9
    56'h94140100000000,  // 3004  r10 = negate_modular r8
    56'h0a100000004800,  // 3005  r8 = move constant[288 + index]
    56'h08945102000000,  // 3006  r10 = move f1 ? r8 : r10
    56'h940a0100000000   // 3007  r5 = negate_modular r8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2944+i] = Instructions46[56*(63-i)+:56];

  localparam logic [3583:0] Instructions47 = {
    56'h8c0e2940000000,  // 3008  r7 = multiply_folded r5, r10
    56'h088a2902000000,  // 3009  r5 = move f1 ? r8 : r5
    56'h8c061940000000,  // 3010  r3 = multiply_folded r3, r10
    56'h8c1238a0000000,  // 3011  r9 = multiply_folded r7, r5
    56'h8c0a1920000000,  // 3012  r5 = multiply_folded r3, r9
    56'h400c080005eb80,  // 3013  f6 = test_bit c1, digits, 78
    56'h4002080005f200,  // 3014  f1 = test_bit c1, digits, 104
    56'h40020800060580,  // 3015  f1 = test_bit c1, digits, 182
    56'h4006080005fbc0,  // 3016  f3 = test_bit c1, digits, 143
    56'h48000840000240,  // 3017  index = start_index f1, f2, 9
    56'h180c3120000000,  // 3018  r6 = add_modular r6, r9
    56'h1c103120000000,  // 3019  r8 = subtract_modular r6, r9
    56'h1c0a4060000000,  // 3020  r5 = subtract_modular r8, r3
    56'h180628e0000000,  // 3021  r3 = add_modular r5, r7
    56'h8c0c3100000000,  // 3022  r6 = multiply_folded r6, r8
    56'h8c0618c0000000,  // 3023  r3 = multiply_folded r3, r6
    56'h8c0e18a0000000,  // 3024  r7 = multiply_folded r3, r5
    56'h8c0a40a0000000,  // 3025  r5 = multiply_folded r8, r5
    56'h4c002040000240,  // 3026  index = extend_index f4, f2, 9
    56'h4c003040000240,  // 3027  index = extend_index f6, f2, 9
    56'h4c002840000240,  // 3028  index = extend_index f5, f2, 9
    56'h4008080005ff00,  // 3029  f4 = test_bit c1, digits, 156
    56'h400a0800060240,  // 3030  f5 = test_bit c1, digits, 169
    56'h0a100000004c00,  // 3031  r8 = move constant[304 + index]
    56'h0a120000005400,  // 3032  r9 = move constant[336 + index]
    56'h94140100000000,  // 3033  r10 = negate_modular r8
    56'h94100120000000,  // 3034  r8 = negate_modular r9
    56'h08925104000000,  // 3035  r9 = move f2 ? r8 : r10
    56'h08944124000000,  // 3036  r10 = move f2 ? r9 : r8
    56'h0a100000005000,  // 3037  r8 = move constant[320 + index]
    56'h8c061920000000,  // 3038  r3 = multiply_folded r3, r9
    56'h8c0e1900000000,  // 3039  r7 = multiply_folded r3, r8
    56'h8c0a2900000000,  // 3040  r5 = multiply_folded r5, r8
    56'h8c103940000000,  // 3041  r8 = multiply_folded r7, r10
    56'h8c062920000000,  // 3042  r3 = multiply_folded r5, r9
    56'h4004080005f880,  // 3043  f2 = test_bit c1, digits, 130
    56'h48002820000240,  // 3044  index = start_index f5, f1, 9
    56'h4c002020000240,  // 3045  index = extend_index f4, f1, 9
    56'h4c001820000240,  // 3046  index = extend_index f3, f1, 9
    56'h4c001020000240,  // 3047  index = extend_index f2, f1, 9
    56'h1c0a2860000000,  // 3048  r5 = subtract_modular r5, r3
    56'h18063860000000,  // 3049  r3 = add_modular r7, r3
    56'h1c0e3100000000,  // 3050  r7 = subtract_modular r6, r8
    56'h8c0e18a0000000,  // 3051  r7 = multiply_folded r3, r5
    56'h180a3100000000,  // 3052  r5 = add_modular r6, r8
    56'h8c0a38a0000000,  // 3053  r5 = multiply_folded r7, r5
    56'h8c0618a0000000,  // 3054  r3 = multiply_folded r3, r5
    56'h8c0c28e0000000,  // 3055  r6 = multiply_folded r5, r7
    56'h400408000615c0,  // 3056  f2 = test_bit c1, digits, 247
    56'h0a140000006000,  // 3057  r10 = move constant[384 + index]
    56'h40080800061280,  // 3058  f4 = test_bit c1, digits, 234
    56'h40060800060c00,  // 3059  f3 = test_bit c1, digits, 208
    56'h400a0800060f40,  // 3060  f5 = test_bit c1, digits, 221
    56'h0a120000005c00,  // 3061  r9 = move constant[368 + index]
    56'h0a100000005800,  // 3062  r8 = move constant[352 + index]
    56'h94180140000000,  // 3063  r12 = negate_modular r10
    56'h94160100000000,  // 3064  r11 = negate_modular r8
    56'h8c0a2920000000,  // 3065  r5 = multiply_folded r5, r9
    56'h08905902000000,  // 3066  r8 = move f1 ? r8 : r11
    56'h8c0e1920000000,  // 3067  r7 = multiply_folded r3, r9
    56'h8c061900000000,  // 3068  r3 = multiply_folded r3, r8
    56'h08866142000000,  // 3069  r3 = move f1 ? r10 : r12
    56'h8c102900000000,  // 3070  r8 = multiply_folded r5, r8
    56'h8c0a3860000000   // 3071  r5 = multiply_folded r7, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3008+i] = Instructions47[56*(63-i)+:56];

  localparam logic [3583:0] Instructions48 = {
    56'h400208000608c0,  // 3072  f1 = test_bit c1, digits, 195
    56'h48002040000240,  // 3073  index = start_index f4, f2, 9
    56'h4c002840000240,  // 3074  index = extend_index f5, f2, 9
    56'h4c001840000240,  // 3075  index = extend_index f3, f2, 9
    56'h4c000840000240,  // 3076  index = extend_index f1, f2, 9
    56'h1c102860000000,  // 3077  r8 = subtract_modular r5, r3
    56'h18063900000000,  // 3078  r3 = add_modular r7, r8
    56'h1c0e30a0000000,  // 3079  r7 = subtract_modular r6, r5
    56'h8c061900000000,  // 3080  r3 = multiply_folded r3, r8
    56'h8c0a3900000000,  // 3081  r5 = multiply_folded r7, r8
    56'h180a30a0000000,  // 3082  r5 = add_modular r6, r5
    56'h0a100000006400,  // 3083  r8 = move constant[400 + index]
    56'h0a0c0000006c00,  // 3084  r6 = move constant[432 + index]
    56'h8c0c28e0000000,  // 3085  r6 = multiply_folded r5, r7
    56'h8c0618a0000000,  // 3086  r3 = multiply_folded r3, r5
    56'h940e00c0000000,  // 3087  r7 = negate_modular r6
    56'h0a0e0000006800,  // 3088  r7 = move constant[416 + index]
    56'h088c38c4000000,  // 3089  r6 = move f2 ? r6 : r7
    56'h8c1028e0000000,  // 3090  r8 = multiply_folded r5, r7
    56'h8c0618c0000000,  // 3091  r3 = multiply_folded r3, r6
    56'h940e0100000000,  // 3092  r7 = negate_modular r8
    56'h8c0a18e0000000,  // 3093  r5 = multiply_folded r3, r7
    56'h088e3904000001,  // 3094  r7 = move f2 ? r8 : r7  +1
    56'h8c0618e0000000,  // 3095  r3 = multiply_folded r3, r7
    56'h8c0628e0000001,  // 3096  r3 = multiply_folded r5, r7  +1
    56'h180c3060000000,  // 3097  r6 = add_modular r6, r3
    56'h1c0e3060000001,  // 3098  r7 = subtract_modular r6, r3  +1
    56'h8c0430e0000000,  // 3099  r2 = multiply_folded r6, r7
    56'h1c064060000000,  // 3100  r3 = subtract_modular r8, r3
    56'h18062860000000,  // 3101  r3 = add_modular r5, r3
    56'h8c003860000000,  // 3102  r0 = multiply_folded r7, r3
    56'h8c0218c0000000,  // 3103  r1 = multiply_folded r3, r6
    56'h6000082002e801,  // 3104  loop c1 to 2976  +1
    56'h00000000000003,  // 3105  nop  +3
    56'h08020020000000,  // 3106  r1 = move r1
    56'h08040000000000,  // 3107  r2 = move r0
    56'h08060040000001,  // 3108  r3 = move r2  +1
    56'h70000800000001,  // 3109  return  +1
    // _publish
    56'h09860000007040,  // 3110  r3 = move #1
    56'h58020000003f00,  // 3111  c1 = count 252
    56'h30001840000000,  // 3112  divider = divide r3, r2
    56'h00000000000004,  // 3113  nop  +4
    56'h60000860030a41,  // 3114  loop c1 to 3113  +1
    56'h00000000000001,  // 3115  nop  +1
    56'h04040000000000,  // 3116  r2 = quotient divider
    56'h09860000007380,  // 3117  r3 = move constant[462]
    56'h8c000040000000,  // 3118  r0 = multiply_folded r0, r2
    56'h8c000840000000,  // 3119  r0 = multiply_folded r1, r2
    56'h09840000007004,  // 3120  r2 = move #0  +4
    56'h8d820000007646,  // 3121  r1 = multiply_folded r0, constant[473]  +6
    56'h3c020020000002,  // 3122  f1 = test_odd r1  +2
    56'h08821062000001,  // 3123  r1 = move f1 ? r3 : r2  +1
    56'h10000020000001,  // 3124  r0 = add r0, r1  +1
    56'h08000000000001,  // 3125  r0 = move r0  +1
    56'h54000000002a87,  // 3126  result0 = store r0  +7
    56'h00000000000001,  // 3127  nop  +1
    56'h70000800000001,  // 3128  return  +1
    // _nonce
    56'h6c001000011c41,  // 3129  call prepare  +1
    56'h6c001000012701,  // 3130  call begin_hash  +1
    56'h4002000005d002,  // 3131  f1 = test_bit is_hedged  +2
    56'h68000002030fc1,  // 3132  skip to 3135 unless f1  +1
    56'h58020000000800,  // 3133  c1 = count 32
    56'h78000c2000d502,  // 3134  sha2_absorb c1, hedge  +2
    56'h440208200000c0   // 3135  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3072+i] = Instructions48[56*(63-i)+:56];

  localparam logic [3583:0] Instructions49 = {
    56'h680000020310c1,  // 3136  skip to 3139 unless f1  +1
    56'h58020000000800,  // 3137  c1 = count 32
    56'h78000c2001f002,  // 3138  sha2_absorb c1, expanded, 32  +2
    56'h6c002000012ac1,  // 3139  call _hash_message  +1
    56'h08000000000001,  // 3140  r0 = move r0  +1
    56'h70000800000001,  // 3141  return  +1
    // _respond
    56'h40020000031002,  // 3142  f1 = test_bit operand3, 32  +2
    56'h680000020312c1,  // 3143  skip to 3147 unless f1  +1
    56'h6c00180003d541,  // 3144  call _begin_challenge  +1
    56'h58020000001000,  // 3145  c1 = count 64
    56'h78000c20011702,  // 3146  sha2_absorb c1, prehash  +2
    56'h40020000031002,  // 3147  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 3148  f1 = logic f1, f1, 3
    56'h68000002031e41,  // 3149  skip to 3193 unless f1  +1
    56'h6c001000012701,  // 3150  call begin_hash  +1
    56'h4002000005d002,  // 3151  f1 = test_bit is_hedged  +2
    56'h680000020314c1,  // 3152  skip to 3155 unless f1  +1
    56'h58020000000800,  // 3153  c1 = count 32
    56'h78000c2000d502,  // 3154  sha2_absorb c1, hedge  +2
    56'h440208200000c0,  // 3155  f1 = logic f1, f1, 3
    56'h680000020315c1,  // 3156  skip to 3159 unless f1  +1
    56'h58020000000800,  // 3157  c1 = count 32
    56'h78000c2001f002,  // 3158  sha2_absorb c1, expanded, 32  +2
    56'h780004e0000002,  // 3159  sha2_swap  +2
    56'h6c00180003d541,  // 3160  call _begin_challenge  +1
    56'h40020000031002,  // 3161  f1 = test_bit operand3, 32  +2
    56'h68000002031841,  // 3162  skip to 3169 unless f1  +1
    56'h58020000001000,  // 3163  c1 = count 64
    56'h78000c20011702,  // 3164  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 3165  sha2_swap  +2
    56'h58020000001000,  // 3166  c1 = count 64
    56'h78000c20011702,  // 3167  sha2_absorb c1, prehash  +2
    56'h780004e0000002,  // 3168  sha2_swap  +2
    56'h40020000031002,  // 3169  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 3170  f1 = logic f1, f1, 3
    56'h68000002031e41,  // 3171  skip to 3193 unless f1  +1
    56'h78000000000002,  // 3172  receive  +2
    56'h50000000000200,  // 3173  loaded = load chunk_length
    56'h09800000007981,  // 3174  r0 = move #256  +1
    56'h16800000000001,  // 3175  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 3176  f1 = test_negative r0  +2
    56'h68000002031b01,  // 3177  skip to 3180 unless f1  +1
    56'h74000000000200,  // 3178  report 8
    56'h7c000000000001,  // 3179  halt  +1
    56'h40020000004200,  // 3180  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 3181  loaded = load chunk_length
    56'h00000000000000,  // 3182  nop
    56'h440208200000c0,  // 3183  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 3184  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 3185  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 3186  sha2_swap  +2
    56'h50000000000200,  // 3187  loaded = load chunk_length
    56'h00000000000000,  // 3188  nop
    56'h5e820000004002,  // 3189  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 3190  sha2_absorb c1, chunk0  +2
    56'h780004e0000002,  // 3191  sha2_swap  +2
    56'h68000002031901,  // 3192  skip to 3172 unless f1  +1
    56'h6c001000032481,  // 3193  call _hash_to_scalar  +1
    56'h08060000000000,  // 3194  r3 = move r0
    56'h40020000031002,  // 3195  f1 = test_bit operand3, 32  +2
    56'h440208200000c0,  // 3196  f1 = logic f1, f1, 3
    56'h68000002032201,  // 3197  skip to 3208 unless f1  +1
    56'h780004e0000002,  // 3198  sha2_swap  +2
    56'h6c001000032481   // 3199  call _hash_to_scalar  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3136+i] = Instructions49[56*(63-i)+:56];

  localparam logic [3583:0] Instructions50 = {
    56'h08000000000001,  // 3200  r0 = move r0  +1
    56'h14000020000001,  // 3201  r0 = subtract r0, r1  +1
    56'h38020000000002,  // 3202  f1 = test_zero r0  +2
    56'h44020820000300,  // 3203  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 3204  f1 = logic f1, f1, 3
    56'h68000002032201,  // 3205  skip to 3208 unless f1  +1
    56'h74000000000240,  // 3206  report 9
    56'h7c000000000001,  // 3207  halt  +1
    56'h6c00100002e201,  // 3208  call _secret_scalar  +1
    56'h08000000000000,  // 3209  r0 = move r0
    56'h08020060000000,  // 3210  r1 = move r3
    56'h08040020000001,  // 3211  r2 = move r1  +1
    56'h6c00100003d6c1,  // 3212  call multiply_add  +1
    56'h08000060000001,  // 3213  r0 = move r3  +1
    56'h54000000002c87,  // 3214  result1 = store r0  +7
    56'h00000000000001,  // 3215  nop  +1
    56'h74000060000040,  // 3216  report 1
    56'h70000800000001,  // 3217  return  +1
    // _hash_to_scalar
    56'h58020000001000,  // 3218  c1 = count 64
    56'h78000ca001ad02,  // 3219  wide = sha2_finish c1  +2
    56'h6c00180003d881,  // 3220  call reduce_wide  +1
    56'h08000000000001,  // 3221  r0 = move r0  +1
    56'h70001000000001,  // 3222  return  +1
    // _one_if_p_folds
    56'h50000000020007,  // 3223  loaded = load p  +7
    56'h09880000007040,  // 3224  r4 = move #1
    56'h0a840000000000,  // 3225  r2 = move loaded
    56'h098a0000007000,  // 3226  r5 = move #0
    56'h158610000075c0,  // 3227  r3 = subtract r2, constant[471]
    56'h15861000007b80,  // 3228  r3 = subtract r2, constant[494]
    56'h38020060000000,  // 3229  f1 = test_zero r3
    56'h38040060000000,  // 3230  f2 = test_zero r3
    56'h15841000007bc1,  // 3231  r2 = subtract r2, constant[495]  +1
    56'h44020840000380,  // 3232  f1 = logic f1, f2, 14
    56'h38040040000002,  // 3233  f2 = test_zero r2  +2
    56'h44020840000380,  // 3234  f1 = logic f1, f2, 14
    56'h08842882000001,  // 3235  r2 = move f1 ? r4 : r5  +1
    56'h70001800000001,  // 3236  return  +1
    // _modulo_p
    56'h50000000020007,  // 3237  loaded = load p  +7
    56'h00000000000000,  // 3238  nop
    56'h0a840000000001,  // 3239  r2 = move loaded  +1
    56'h2c001040000000,  // 3240  set_modulus r2, r2
    56'h09a00000007040,  // 3241  r16 = move #1
    56'h09a20000007901,  // 3242  r17 = move #255  +1
    56'h70002000000001,  // 3243  return  +1
    // given_point
    56'h50000000020007,  // 3244  loaded = load p  +7
    56'h00000000000000,  // 3245  nop
    56'h0a820000000000,  // 3246  r1 = move loaded
    56'h50000000001247,  // 3247  loaded = load operand0  +7
    56'h00000000000000,  // 3248  nop
    56'h0a840000000000,  // 3249  r2 = move loaded
    56'h50000000001447,  // 3250  loaded = load operand1  +7
    56'h8c061280000000,  // 3251  r3 = multiply_folded r2, r20
    56'h0a840000000000,  // 3252  r2 = move loaded
    56'h14101020000000,  // 3253  r8 = subtract r2, r1
    56'h8c081280000000,  // 3254  r4 = multiply_folded r2, r20
    56'h50000000024007,  // 3255  loaded = load a  +7
    56'h900c1860000000,  // 3256  r6 = square_folded r3
    56'h0a8a0000000000,  // 3257  r5 = move loaded
    56'h900e2080000000,  // 3258  r7 = square_folded r4
    56'h8c0a2a80000000,  // 3259  r5 = multiply_folded r5, r20
    56'h50000000024807,  // 3260  loaded = load b  +7
    56'h180c30a0000000,  // 3261  r6 = add_modular r6, r5
    56'h0a8c0000000000,  // 3262  r6 = move loaded
    56'h8c043060000000   // 3263  r2 = multiply_folded r6, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3200+i] = Instructions50[56*(63-i)+:56];

  localparam logic [3583:0] Instructions51 = {
    56'h8c023280000000,  // 3264  r1 = multiply_folded r6, r20
    56'h340a0100000000,  // 3265  f5 = test_negative r8
    56'h14021020000001,  // 3266  r1 = subtract r2, r1  +1
    56'h34060020000002,  // 3267  f3 = test_negative r1  +2
    56'h18021020000001,  // 3268  r1 = add_modular r2, r1  +1
    56'h1c0208e0000001,  // 3269  r1 = subtract_modular r1, r7  +1
    56'h38080020000002,  // 3270  f4 = test_zero r1  +2
    56'h440820a0000200,  // 3271  f4 = logic f4, f5, 8
    56'h44062060000200,  // 3272  f3 = logic f4, f3, 8
    56'h440618600000c0,  // 3273  f3 = logic f3, f3, 3
    56'h68000006033341,  // 3274  skip to 3277 unless f3  +1
    56'h740000000001c0,  // 3275  report 7
    56'h7c000000000001,  // 3276  halt  +1
    56'h50000000026800,  // 3277  loaded = load checks_subgroup
    56'h00000000000000,  // 3278  nop
    56'h0a820000000001,  // 3279  r1 = move loaded  +1
    56'h38060020000002,  // 3280  f3 = test_zero r1  +2
    56'h440618600000c0,  // 3281  f3 = logic f3, f3, 3
    56'h68000006033b01,  // 3282  skip to 3308 unless f3  +1
    56'h50000000022007,  // 3283  loaded = load n  +7
    56'h080c0060000000,  // 3284  r6 = move r3
    56'h0a820000000000,  // 3285  r1 = move loaded
    56'h50000000023800,  // 3286  loaded = load n_top_bit
    56'h54000020005288,  // 3287  bits0 = store r1  +8
    56'h0a820000000000,  // 3288  r1 = move loaded
    56'h080e0080000000,  // 3289  r7 = move r4
    56'h15840800007080,  // 3290  r2 = subtract r1, #2
    56'h080a00a0000001,  // 3291  r5 = move r5  +1
    56'h6c00200003dbc1,  // 3292  call _ladder  +1
    56'h08020100000000,  // 3293  r1 = move r8
    56'h08040140000000,  // 3294  r2 = move r10
    56'h080a0160000000,  // 3295  r5 = move r11
    56'h1c020920000000,  // 3296  r1 = subtract_modular r1, r9
    56'h8c022820000000,  // 3297  r1 = multiply_folded r5, r1
    56'h38060020000005,  // 3298  f3 = test_zero r1  +5
    56'h1c021020000001,  // 3299  r1 = subtract_modular r2, r1  +1
    56'h38080020000002,  // 3300  f4 = test_zero r1  +2
    56'h440820800000c0,  // 3301  f4 = logic f4, f4, 3
    56'h44061880000200,  // 3302  f3 = logic f3, f4, 8
    56'h44061860000300,  // 3303  f3 = logic f3, f3, 12
    56'h440618600000c0,  // 3304  f3 = logic f3, f3, 3
    56'h68000006033b01,  // 3305  skip to 3308 unless f3  +1
    56'h740000000001c0,  // 3306  report 7
    56'h7c000000000001,  // 3307  halt  +1
    56'h08240060000000,  // 3308  r18 = move r3
    56'h08260080000001,  // 3309  r19 = move r4  +1
    56'h70001800000001,  // 3310  return  +1
    // multiple
    56'h080600c0000001,  // 3311  r3 = move r6  +1
    56'h6c002000038481,  // 3312  call _recode_first  +1
    56'h44042000000300,  // 3313  f2 = logic f4, 12
    56'h44020800000300,  // 3314  f1 = logic f1, 12
    56'h6c002000032941,  // 3315  call _modulo_p  +1
    56'h50000000024007,  // 3316  loaded = load a  +7
    56'h080c0320000000,  // 3317  r6 = move r25
    56'h0a840000000000,  // 3318  r2 = move loaded
    56'h50000000023800,  // 3319  loaded = load n_top_bit
    56'h8c0610a0000000,  // 3320  r3 = multiply_folded r2, r5
    56'h0a840000000000,  // 3321  r2 = move loaded
    56'h080e0340000004,  // 3322  r7 = move r26  +4
    56'h080a0060000001,  // 3323  r5 = move r3  +1
    56'h6c00200003dbc1,  // 3324  call _ladder  +1
    56'h08040100000000,  // 3325  r2 = move r8
    56'h08080120000000,  // 3326  r4 = move r9
    56'h080a0140000000   // 3327  r5 = move r10
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3264+i] = Instructions51[56*(63-i)+:56];

  localparam logic [3583:0] Instructions52 = {
    56'h080c0160000000,  // 3328  r6 = move r11
    56'h080e0320000000,  // 3329  r7 = move r25
    56'h08100340000000,  // 3330  r8 = move r26
    56'h08120060000000,  // 3331  r9 = move r3
    56'h44121000000300,  // 3332  f9 = logic f2, 12
    56'h44140800000300,  // 3333  f10 = logic f1, 12
    56'h6c0020000390c1,  // 3334  call _ladder_end  +1
    56'h08040160000000,  // 3335  r2 = move r11
    56'h08060180000000,  // 3336  r3 = move r12
    56'h08080140000001,  // 3337  r4 = move r10  +1
    56'h70001800000001,  // 3338  return  +1
    // _modulo_p
    56'h50000000020007,  // 3339  loaded = load p  +7
    56'h00000000000000,  // 3340  nop
    56'h0a840000000000,  // 3341  r2 = move loaded
    56'h50000000020807,  // 3342  loaded = load p_inverse  +7
    56'h00000000000000,  // 3343  nop
    56'h0a880000000001,  // 3344  r4 = move loaded  +1
    56'h2c001080000000,  // 3345  set_modulus r2, r4
    56'h50000000021007,  // 3346  loaded = load p_r_squared  +7
    56'h00000000000000,  // 3347  nop
    56'h0a8a0000000000,  // 3348  r5 = move loaded
    56'h50000000021800,  // 3349  loaded = load p_top_bit
    56'h00000000000000,  // 3350  nop
    56'h0a8c0000000001,  // 3351  r6 = move loaded  +1
    56'h70002000000001,  // 3352  return  +1
    // given_point
    56'h50000000020007,  // 3353  loaded = load p  +7
    56'h00000000000000,  // 3354  nop
    56'h0a820000000000,  // 3355  r1 = move loaded
    56'h50000000001247,  // 3356  loaded = load operand0  +7
    56'h00000000000000,  // 3357  nop
    56'h0a840000000000,  // 3358  r2 = move loaded
    56'h50000000001447,  // 3359  loaded = load operand1  +7
    56'h20081120000000,  // 3360  r4 = multiply r2, r9
    56'h0a840000000000,  // 3361  r2 = move loaded
    56'h14081020000000,  // 3362  r4 = subtract r2, r1
    56'h200e1120000000,  // 3363  r7 = multiply r2, r9
    56'h50000000024007,  // 3364  loaded = load a  +7
    56'h340e0080000000,  // 3365  f7 = test_negative r4
    56'h0a8e0000000000,  // 3366  r7 = move loaded
    56'h28042080000000,  // 3367  r2 = square r4
    56'h20023920000000,  // 3368  r1 = multiply r7, r9
    56'h50000000024807,  // 3369  loaded = load b  +7
    56'h14101020000000,  // 3370  r8 = subtract r2, r1
    56'h0a820000000000,  // 3371  r1 = move loaded
    56'h281238e0000000,  // 3372  r9 = square r7
    56'h20040920000000,  // 3373  r2 = multiply r1, r9
    56'h340a0100000000,  // 3374  f5 = test_negative r8
    56'h18041020000002,  // 3375  r2 = add_modular r2, r1  +2
    56'h2010108000000d,  // 3376  r8 = multiply r2, r4  +13
    56'h18044040000001,  // 3377  r2 = add_modular r8, r2  +1
    56'h1c041120000001,  // 3378  r2 = subtract_modular r2, r9  +1
    56'h380c0040000002,  // 3379  f6 = test_zero r2  +2
    56'h440c30e0000200,  // 3380  f6 = logic f6, f7, 8
    56'h440a30a0000200,  // 3381  f5 = logic f6, f5, 8
    56'h440a28a00000c0,  // 3382  f5 = logic f5, f5, 3
    56'h6800000a034e81,  // 3383  skip to 3386 unless f5  +1
    56'h740000000001c0,  // 3384  report 7
    56'h7c000000000001,  // 3385  halt  +1
    56'h50000000026800,  // 3386  loaded = load checks_subgroup
    56'h00000000000000,  // 3387  nop
    56'h0a840000000001,  // 3388  r2 = move loaded  +1
    56'h380a0040000002,  // 3389  f5 = test_zero r2  +2
    56'h440a28a00000c0,  // 3390  f5 = logic f5, f5, 3
    56'h6800000a035641   // 3391  skip to 3417 unless f5  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3328+i] = Instructions52[56*(63-i)+:56];

  localparam logic [3583:0] Instructions53 = {
    56'h50000000022007,  // 3392  loaded = load n  +7
    56'h08100080000000,  // 3393  r8 = move r4
    56'h0a840000000000,  // 3394  r2 = move loaded
    56'h50000000023800,  // 3395  loaded = load n_top_bit
    56'h54000040005288,  // 3396  bits0 = store r2  +8
    56'h0a840000000000,  // 3397  r2 = move loaded
    56'h081200e0000000,  // 3398  r9 = move r7
    56'h15841000007080,  // 3399  r2 = subtract r2, #2
    56'h08140020000001,  // 3400  r10 = move r1  +1
    56'h6c00200003ecc1,  // 3401  call _ladder  +1
    56'h08020160000000,  // 3402  r1 = move r11
    56'h080401a0000000,  // 3403  r2 = move r13
    56'h081001c0000000,  // 3404  r8 = move r14
    56'h1c020980000000,  // 3405  r1 = subtract_modular r1, r12
    56'h20024020000000,  // 3406  r1 = multiply r8, r1
    56'h380a002000000c,  // 3407  f5 = test_zero r1  +12
    56'h1c021020000001,  // 3408  r1 = subtract_modular r2, r1  +1
    56'h380c0020000002,  // 3409  f6 = test_zero r1  +2
    56'h440c30c00000c0,  // 3410  f6 = logic f6, f6, 3
    56'h440a28c0000200,  // 3411  f5 = logic f5, f6, 8
    56'h440a28a0000300,  // 3412  f5 = logic f5, f5, 12
    56'h440a28a00000c0,  // 3413  f5 = logic f5, f5, 3
    56'h6800000a035641,  // 3414  skip to 3417 unless f5  +1
    56'h740000000001c0,  // 3415  report 7
    56'h7c000000000001,  // 3416  halt  +1
    56'h08020080000000,  // 3417  r1 = move r4
    56'h080400e0000001,  // 3418  r2 = move r7  +1
    56'h70001800000001,  // 3419  return  +1
    // multiple
    56'h080600a0000001,  // 3420  r3 = move r5  +1
    56'h6c002000038481,  // 3421  call _recode_first  +1
    56'h44042000000300,  // 3422  f2 = logic f4, 12
    56'h44020800000300,  // 3423  f1 = logic f1, 12
    56'h6c0020000342c1,  // 3424  call _modulo_p  +1
    56'h50000000024007,  // 3425  loaded = load a  +7
    56'h081000e0000000,  // 3426  r8 = move r7
    56'h0a840000000000,  // 3427  r2 = move loaded
    56'h50000000023800,  // 3428  loaded = load n_top_bit
    56'h20061120000000,  // 3429  r3 = multiply r2, r9
    56'h0a840000000000,  // 3430  r2 = move loaded
    56'h0812032000000b,  // 3431  r9 = move r25  +11
    56'h08140060000001,  // 3432  r10 = move r3  +1
    56'h6c00200003ecc1,  // 3433  call _ladder  +1
    56'h08040160000000,  // 3434  r2 = move r11
    56'h08080180000000,  // 3435  r4 = move r12
    56'h080a01a0000000,  // 3436  r5 = move r13
    56'h080c01c0000000,  // 3437  r6 = move r14
    56'h080e00e0000000,  // 3438  r7 = move r7
    56'h08060320000000,  // 3439  r3 = move r25
    56'h08100060000000,  // 3440  r8 = move r3
    56'h44061000000300,  // 3441  f3 = logic f2, 12
    56'h440c0800000300,  // 3442  f6 = logic f1, 12
    56'h6c00200003ab01,  // 3443  call _ladder_end  +1
    56'h08040140000000,  // 3444  r2 = move r10
    56'h08060160000000,  // 3445  r3 = move r11
    56'h08080120000001,  // 3446  r4 = move r9  +1
    56'h70001800000001,  // 3447  return  +1
    // _digest_misfits
    56'h09800000007c01,  // 3448  r0 = move constant[496]  +1
    56'h2c000000000000,  // 3449  set_modulus r0, r0
    56'h09800000007040,  // 3450  r0 = move #1
    56'h40020000044800,  // 3451  f1 = test_bit operand5
    56'h09840000007980,  // 3452  r2 = move #256
    56'h40020000044840,  // 3453  f1 = test_bit operand5, 1
    56'h08840042000000,  // 3454  r2 = move f1 ? r2 : r0
    56'h09840000007c40   // 3455  r2 = move #65536
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3392+i] = Instructions53[56*(63-i)+:56];

  localparam logic [3583:0] Instructions54 = {
    56'h20000040000000,  // 3456  r0 = multiply r0, r2
    56'h08840042000000,  // 3457  r2 = move f1 ? r2 : r0
    56'h40020000044880,  // 3458  f1 = test_bit operand5, 2
    56'h09860000007c80,  // 3459  r3 = move constant[498]
    56'h400200000448c0,  // 3460  f1 = test_bit operand5, 3
    56'h08860062000000,  // 3461  r3 = move f1 ? r3 : r0
    56'h09880000007cc0,  // 3462  r4 = move constant[499]
    56'h40020000044900,  // 3463  f1 = test_bit operand5, 4
    56'h08880082000000,  // 3464  r4 = move f1 ? r4 : r0
    56'h098a0000007d00,  // 3465  r5 = move constant[500]
    56'h50000000002240,  // 3466  loaded = load operand5
    56'h088a00a2000001,  // 3467  r5 = move f1 ? r5 : r0  +1
    56'h098000000079c0,  // 3468  r0 = move #32
    56'h20000040000000,  // 3469  r0 = multiply r0, r2
    56'h16800000000001,  // 3470  r0 = subtract r0, loaded  +1
    56'h34020000000000,  // 3471  f1 = test_negative r0
    56'h50000000001a47,  // 3472  loaded = load operand4  +7
    56'h00000000000000,  // 3473  nop
    56'h0a840000000000,  // 3474  r2 = move loaded
    56'h2000006000000d,  // 3475  r0 = multiply r0, r3  +13
    56'h2000008000000d,  // 3476  r0 = multiply r0, r4  +13
    56'h200000a000000d,  // 3477  r0 = multiply r0, r5  +13
    56'h14001000000001,  // 3478  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 3479  f2 = test_negative r0  +2
    56'h440410400000c0,  // 3480  f2 = logic f2, f2, 3
    56'h44020840000380,  // 3481  f1 = logic f1, f2, 14
    56'h70000800000001,  // 3482  return  +1
    // modulo_n
    56'h50000000022007,  // 3483  loaded = load n  +7
    56'h00000000000000,  // 3484  nop
    56'h0a840000000000,  // 3485  r2 = move loaded
    56'h50000000022807,  // 3486  loaded = load n_inverse  +7
    56'h00000000000000,  // 3487  nop
    56'h0a860000000001,  // 3488  r3 = move loaded  +1
    56'h2c001060000000,  // 3489  set_modulus r2, r3
    56'h50000000023007,  // 3490  loaded = load n_r_squared  +7
    56'h00000000000000,  // 3491  nop
    56'h0aaa0000000000,  // 3492  r21 = move loaded
    56'h50000000023800,  // 3493  loaded = load n_top_bit
    56'h00000000000000,  // 3494  nop
    56'h0aac0000000001,  // 3495  r22 = move loaded  +1
    56'h70001000000001,  // 3496  return  +1
    // identify
    56'h50000000020007,  // 3497  loaded = load p  +7
    56'h00000000000000,  // 3498  nop
    56'h0a800000000000,  // 3499  r0 = move loaded
    56'h50000000024007,  // 3500  loaded = load a  +7
    56'h15860000007b80,  // 3501  r3 = subtract r0, constant[494]
    56'h0a840000000000,  // 3502  r2 = move loaded
    56'h50000000024807,  // 3503  loaded = load b  +7
    56'h38020060000000,  // 3504  f1 = test_zero r3
    56'h0a860000000000,  // 3505  r3 = move loaded
    56'h50000000022007,  // 3506  loaded = load n  +7
    56'h158a1000007300,  // 3507  r5 = subtract r2, constant[460]
    56'h0a880000000000,  // 3508  r4 = move loaded
    56'h50000000025007,  // 3509  loaded = load gx  +7
    56'h380400a0000000,  // 3510  f2 = test_zero r5
    56'h0a8a0000000000,  // 3511  r5 = move loaded
    56'h50000000025807,  // 3512  loaded = load gy  +7
    56'h44020840000200,  // 3513  f1 = logic f1, f2, 8
    56'h0a8c0000000000,  // 3514  r6 = move loaded
    56'h158e1800007d40,  // 3515  r7 = subtract r3, constant[501]
    56'h158e2000007280,  // 3516  r7 = subtract r4, constant[458]
    56'h380400e0000000,  // 3517  f2 = test_zero r7
    56'h380400e0000000,  // 3518  f2 = test_zero r7
    56'h158e2800003800   // 3519  r7 = subtract r5, constant[224]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3456+i] = Instructions54[56*(63-i)+:56];

  localparam logic [3583:0] Instructions55 = {
    56'h44020840000200,  // 3520  f1 = logic f1, f2, 8
    56'h44020840000200,  // 3521  f1 = logic f1, f2, 8
    56'h380400e0000000,  // 3522  f2 = test_zero r7
    56'h15803000007d80,  // 3523  r0 = subtract r6, constant[502]
    56'h158e0000007bc0,  // 3524  r7 = subtract r0, constant[495]
    56'h44020840000200,  // 3525  f1 = logic f1, f2, 8
    56'h38040000000000,  // 3526  f2 = test_zero r0
    56'h380400e0000000,  // 3527  f2 = test_zero r7
    56'h15801000007000,  // 3528  r0 = subtract r2, #0
    56'h44020840000200,  // 3529  f1 = logic f1, f2, 8
    56'h38060000000000,  // 3530  f3 = test_zero r0
    56'h158018000071c0,  // 3531  r0 = subtract r3, #7
    56'h158420000072c0,  // 3532  r2 = subtract r4, constant[459]
    56'h44041060000200,  // 3533  f2 = logic f2, f3, 8
    56'h38060000000000,  // 3534  f3 = test_zero r0
    56'h38060040000000,  // 3535  f3 = test_zero r2
    56'h15802800003a00,  // 3536  r0 = subtract r5, constant[232]
    56'h44041060000200,  // 3537  f2 = logic f2, f3, 8
    56'h44041060000200,  // 3538  f2 = logic f2, f3, 8
    56'h38060000000000,  // 3539  f3 = test_zero r0
    56'h15803000007dc1,  // 3540  r0 = subtract r6, constant[503]  +1
    56'h44041060000200,  // 3541  f2 = logic f2, f3, 8
    56'h38060000000002,  // 3542  f3 = test_zero r0  +2
    56'h44041060000200,  // 3543  f2 = logic f2, f3, 8
    56'h44020840000380,  // 3544  f1 = logic f1, f2, 14
    56'h70001000000001,  // 3545  return  +1
    // cut_digest
    56'h50000000002240,  // 3546  loaded = load operand5
    56'h09840000007000,  // 3547  r2 = move #0
    56'h0a800000000000,  // 3548  r0 = move loaded
    56'h09800000007040,  // 3549  r0 = move #1
    56'h10000000000000,  // 3550  r0 = add r0, r0
    56'h20060160000000,  // 3551  r3 = multiply r0, r11
    56'h10000000000000,  // 3552  r0 = add r0, r0
    56'h08080040000000,  // 3553  r4 = move r2
    56'h10000000000001,  // 3554  r0 = add r0, r0  +1
    56'h14000060000001,  // 3555  r0 = subtract r0, r3  +1
    56'h15800000007081,  // 3556  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 3557  f1 = test_negative r0  +2
    56'h440208200000c1,  // 3558  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 3559  r5 = move r3  +1
    56'h68000002037d01,  // 3560  skip to 3572 unless f1  +1
    56'h5c040000003fc0,  // 3561  c2 = count_from r0, 255
    56'h08000080000000,  // 3562  r0 = move r4
    56'h080c00a0000001,  // 3563  r6 = move r5  +1
    56'h40021000034800,  // 3564  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 3565  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 3566  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 3567  r6 = add_modular r6, r6
    56'h18003900000000,  // 3568  r0 = add_modular r7, r8
    56'h60001020037b01,  // 3569  loop c2 to 3564  +1
    56'h08080000000000,  // 3570  r4 = move r0
    56'h080a00c0000001,  // 3571  r5 = move r6  +1
    56'h50000000001a47,  // 3572  loaded = load operand4  +7
    56'h080400a0000000,  // 3573  r2 = move r5
    56'h0a800000000001,  // 3574  r0 = move loaded  +1
    56'h2000016000000d,  // 3575  r0 = multiply r0, r11  +13
    56'h1c000080000001,  // 3576  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 3577  return  +1
    // _next_multiple
    56'h90004920000000,  // 3578  r0 = square_folded r9
    56'h8c026120000005,  // 3579  r1 = multiply_folded r12, r9  +5
    56'h8c004000000000,  // 3580  r0 = multiply_folded r8, r0
    56'h8c020800000005,  // 3581  r1 = multiply_folded r1, r0  +5
    56'h1c000160000000,  // 3582  r0 = subtract_modular r0, r11
    56'h18040160000000   // 3583  r2 = add_modular r0, r11
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3520+i] = Instructions55[56*(63-i)+:56];

  localparam logic [3583:0] Instructions56 = {
    56'h18000000000000,  // 3584  r0 = add_modular r0, r0
    56'h1c0209c0000000,  // 3585  r1 = subtract_modular r1, r14
    56'h90000000000000,  // 3586  r0 = square_folded r0
    56'h8c084800000000,  // 3587  r4 = multiply_folded r9, r0
    56'h90020820000000,  // 3588  r1 = square_folded r1
    56'h18021160000000,  // 3589  r1 = add_modular r2, r11
    56'h18060820000000,  // 3590  r3 = add_modular r1, r1
    56'h8c047000000001,  // 3591  r2 = multiply_folded r14, r0  +1
    56'h8c001000000000,  // 3592  r0 = multiply_folded r2, r0
    56'h8c000800000002,  // 3593  r0 = multiply_folded r1, r0  +2
    56'h90062080000000,  // 3594  r3 = square_folded r4
    56'h8c041000000001,  // 3595  r2 = multiply_folded r2, r0  +1
    56'h1c020800000000,  // 3596  r1 = subtract_modular r1, r0
    56'h1c000020000001,  // 3597  r0 = subtract_modular r0, r1  +1
    56'h8c001800000000,  // 3598  r0 = multiply_folded r3, r0
    56'h8c041880000005,  // 3599  r2 = multiply_folded r3, r4  +5
    56'h1c000040000001,  // 3600  r0 = subtract_modular r0, r2  +1
    56'h70000800000001,  // 3601  return  +1
    // _recode_first
    56'h50000000022007,  // 3602  loaded = load n  +7
    56'h00000000000000,  // 3603  nop
    56'h0a840000000001,  // 3604  r2 = move loaded  +1
    56'h2c001040000000,  // 3605  set_modulus r2, r2
    56'h94040060000001,  // 3606  r2 = negate_modular r3  +1
    56'h14081060000001,  // 3607  r4 = subtract r2, r3  +1
    56'h34080080000002,  // 3608  f4 = test_negative r4  +2
    56'h08841848000000,  // 3609  r2 = move f4 ? r2 : r3
    56'h50000000026007,  // 3610  loaded = load n_shortfall  +7
    56'h15841000007040,  // 3611  r2 = subtract r2, #1
    56'h1e841000000000,  // 3612  r2 = subtract_modular r2, loaded
    56'h38020040000000,  // 3613  f1 = test_zero r2
    56'h10041040000001,  // 3614  r2 = add r2, r2  +1
    56'h54000040005288,  // 3615  bits0 = store r2  +8
    56'h00000000000001,  // 3616  nop  +1
    56'h70002000000001,  // 3617  return  +1
    // _recode_second
    56'h50000000022007,  // 3618  loaded = load n  +7
    56'h00000000000000,  // 3619  nop
    56'h0a800000000001,  // 3620  r0 = move loaded  +1
    56'h2c000000000000,  // 3621  set_modulus r0, r0
    56'h94000320000001,  // 3622  r0 = negate_modular r25  +1
    56'h14020320000001,  // 3623  r1 = subtract r0, r25  +1
    56'h34060020000002,  // 3624  f3 = test_negative r1  +2
    56'h0880c806000000,  // 3625  r0 = move f3 ? r0 : r25
    56'h50000000026007,  // 3626  loaded = load n_shortfall  +7
    56'h15800000007040,  // 3627  r0 = subtract r0, #1
    56'h1e800000000000,  // 3628  r0 = subtract_modular r0, loaded
    56'h38040000000000,  // 3629  f2 = test_zero r0
    56'h10000000000001,  // 3630  r0 = add r0, r0  +1
    56'h540000000054c8,  // 3631  bits1 = store r0  +8
    56'h00000000000001,  // 3632  nop  +1
    56'h70000800000001,  // 3633  return  +1
    // ladder_start
    56'h18005140000000,  // 3634  r0 = add_modular r10, r10
    56'h90024920000000,  // 3635  r1 = square_folded r9
    56'h90000000000000,  // 3636  r0 = square_folded r0
    56'h098a0000007004,  // 3637  r5 = move #0  +4
    56'h18040820000000,  // 3638  r2 = add_modular r1, r1
    56'h8c004800000000,  // 3639  r0 = multiply_folded r9, r0
    56'h18001020000000,  // 3640  r0 = add_modular r2, r1
    56'h90020000000000,  // 3641  r1 = square_folded r0
    56'h18000100000001,  // 3642  r0 = add_modular r0, r8  +1
    56'h90080000000000,  // 3643  r4 = square_folded r0
    56'h18040000000005,  // 3644  r2 = add_modular r0, r0  +5
    56'h1c082000000001,  // 3645  r4 = subtract_modular r4, r0  +1
    56'h1c082000000001,  // 3646  r4 = subtract_modular r4, r0  +1
    56'h1c002000000001   // 3647  r0 = subtract_modular r4, r0  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3584+i] = Instructions56[56*(63-i)+:56];

  localparam logic [3583:0] Instructions57 = {
    56'h90080000000000,  // 3648  r4 = square_folded r0
    56'h8c0c1000000006,  // 3649  r6 = multiply_folded r2, r0  +6
    56'h70000800000001,  // 3650  return  +1
    // _ladder_end
    56'h8c143040000000,  // 3651  r10 = multiply_folded r6, r2
    56'h381000e0000000,  // 3652  f8 = test_zero r7
    56'h18141080000000,  // 3653  r10 = add_modular r2, r4
    56'h900c30c0000000,  // 3654  r6 = square_folded r6
    56'h18145140000001,  // 3655  r10 = add_modular r10, r10  +1
    56'h18145140000000,  // 3656  r10 = add_modular r10, r10
    56'h1c082940000000,  // 3657  r4 = subtract_modular r5, r10
    56'h8c0c1080000000,  // 3658  r6 = multiply_folded r2, r4
    56'h8c143080000000,  // 3659  r10 = multiply_folded r6, r4
    56'h1c0c3140000000,  // 3660  r6 = subtract_modular r6, r10
    56'h181638e0000000,  // 3661  r11 = add_modular r7, r7
    56'h08983090000002,  // 3662  r12 = move f8 ? r4 : r6  +2
    56'h180c30c0000000,  // 3663  r6 = add_modular r6, r6
    56'h180c5960000000,  // 3664  r6 = add_modular r11, r11
    56'h180c3140000000,  // 3665  r6 = add_modular r6, r10
    56'h18083160000000,  // 3666  r4 = add_modular r6, r11
    56'h088820d0000000,  // 3667  r4 = move f8 ? r6 : r4
    56'h088c2110000000,  // 3668  r6 = move f8 ? r8 : r4
    56'h08884130000000,  // 3669  r4 = move f8 ? r9 : r8
    56'h8c0820c0000000,  // 3670  r4 = multiply_folded r4, r6
    56'h8c086080000000,  // 3671  r4 = multiply_folded r12, r4
    56'h098c0000007004,  // 3672  r6 = move #0  +4
    56'h08882114000000,  // 3673  r4 = move f10 ? r8 : r4
    56'h088c20d4000000,  // 3674  r6 = move f10 ? r6 : r4
    56'h18122080000000,  // 3675  r9 = add_modular r4, r4
    56'h900430c0000000,  // 3676  r2 = square_folded r6
    56'h90082080000000,  // 3677  r4 = square_folded r4
    56'h8c0828c0000000,  // 3678  r4 = multiply_folded r5, r6
    56'h8c084840000004,  // 3679  r4 = multiply_folded r9, r2  +4
    56'h8c144880000000,  // 3680  r10 = multiply_folded r9, r4
    56'h8c082040000000,  // 3681  r4 = multiply_folded r4, r2
    56'h8c0a2040000004,  // 3682  r5 = multiply_folded r4, r2  +4
    56'h8c044140000000,  // 3683  r2 = multiply_folded r8, r10
    56'h8c043940000005,  // 3684  r2 = multiply_folded r7, r10  +5
    56'h08842054000000,  // 3685  r2 = move f10 ? r2 : r4
    56'h181610a0000000,  // 3686  r11 = add_modular r2, r5
    56'h94080040000001,  // 3687  r4 = negate_modular r2  +1
    56'h08981092000001,  // 3688  r12 = move f9 ? r4 : r2  +1
    56'h70002000000001,  // 3689  return  +1
    // law
    56'h50000000024007,  // 3690  loaded = load a  +7
    56'h00000000000000,  // 3691  nop
    56'h0a800000000001,  // 3692  r0 = move loaded  +1
    56'h8c000040000000,  // 3693  r0 = multiply_folded r0, r2
    56'h50000000024807,  // 3694  loaded = load b  +7
    56'h00000000000000,  // 3695  nop
    56'h0a820000000001,  // 3696  r1 = move loaded  +1
    56'h8c020840000006,  // 3697  r1 = multiply_folded r1, r2  +6
    56'h18040820000001,  // 3698  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 3699  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 3700  return  +1
    // added
    56'h8c0010a0000000,  // 3701  r0 = multiply_folded r2, r5
    56'h8c0239c0000000,  // 3702  r1 = multiply_folded r7, r14
    56'h8c046200000000,  // 3703  r2 = multiply_folded r12, r16
    56'h18001180000000,  // 3704  r0 = add_modular r2, r12
    56'h18022a00000001,  // 3705  r1 = add_modular r5, r16  +1
    56'h8c080020000001,  // 3706  r4 = multiply_folded r0, r1  +1
    56'h180810e0000000,  // 3707  r4 = add_modular r2, r7
    56'h180a0040000000,  // 3708  r5 = add_modular r0, r2
    56'h180c29c0000001,  // 3709  r6 = add_modular r5, r14  +1
    56'h8c0a20c0000000,  // 3710  r5 = multiply_folded r4, r6
    56'h1c0820a0000000   // 3711  r4 = subtract_modular r4, r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3648+i] = Instructions57[56*(63-i)+:56];

  localparam logic [3583:0] Instructions58 = {
    56'h180c0020000000,  // 3712  r6 = add_modular r0, r1
    56'h180a3980000000,  // 3713  r5 = add_modular r7, r12
    56'h180e7200000000,  // 3714  r7 = add_modular r14, r16
    56'h8c084040000000,  // 3715  r4 = multiply_folded r8, r2
    56'h8c0428e0000000,  // 3716  r2 = multiply_folded r5, r7
    56'h1c0a28c0000000,  // 3717  r5 = subtract_modular r5, r6
    56'h180c0840000000,  // 3718  r6 = add_modular r1, r2
    56'h8c0c5840000000,  // 3719  r6 = multiply_folded r11, r2
    56'h8c0e4080000000,  // 3720  r7 = multiply_folded r8, r4
    56'h8c0e5880000000,  // 3721  r7 = multiply_folded r11, r4
    56'h1c040080000000,  // 3722  r2 = subtract_modular r0, r4
    56'h1c0410c0000000,  // 3723  r2 = subtract_modular r2, r6
    56'h8c004040000002,  // 3724  r0 = multiply_folded r8, r2  +2
    56'h180c30e0000000,  // 3725  r6 = add_modular r6, r7
    56'h18100000000001,  // 3726  r8 = add_modular r0, r0  +1
    56'h18004000000000,  // 3727  r0 = add_modular r8, r0
    56'h18003800000000,  // 3728  r0 = add_modular r7, r0
    56'h18080080000000,  // 3729  r4 = add_modular r0, r4
    56'h1c0208c0000000,  // 3730  r1 = subtract_modular r1, r6
    56'h180808c0000000,  // 3731  r4 = add_modular r1, r6
    56'h8c022880000000,  // 3732  r1 = multiply_folded r5, r4
    56'h8c001080000000,  // 3733  r0 = multiply_folded r2, r4
    56'h8c022820000001,  // 3734  r1 = multiply_folded r5, r1  +1
    56'h8c041000000003,  // 3735  r2 = multiply_folded r2, r0  +3
    56'h18000020000002,  // 3736  r0 = add_modular r0, r1  +2
    56'h1c020840000001,  // 3737  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 3738  return  +1
    // ladder_start
    56'h18004920000000,  // 3739  r0 = add_modular r9, r9
    56'h28024100000000,  // 3740  r1 = square r8
    56'h28000000000000,  // 3741  r0 = square r0
    56'h0988000000700b,  // 3742  r4 = move #0  +11
    56'h18040820000000,  // 3743  r2 = add_modular r1, r1
    56'h20004000000000,  // 3744  r0 = multiply r8, r0
    56'h18001020000000,  // 3745  r0 = add_modular r2, r1
    56'h28020000000000,  // 3746  r1 = square r0
    56'h180000e0000001,  // 3747  r0 = add_modular r0, r7  +1
    56'h18040000000001,  // 3748  r2 = add_modular r0, r0  +1
    56'h2806000000000d,  // 3749  r3 = square r0  +13
    56'h1c061800000001,  // 3750  r3 = subtract_modular r3, r0  +1
    56'h1c061800000001,  // 3751  r3 = subtract_modular r3, r0  +1
    56'h1c001800000001,  // 3752  r0 = subtract_modular r3, r0  +1
    56'h28060000000000,  // 3753  r3 = square r0
    56'h200a100000000d,  // 3754  r5 = multiply r2, r0  +13
    56'h70000800000001,  // 3755  return  +1
    // _ladder_end
    56'h20083040000000,  // 3756  r4 = multiply r6, r2
    56'h380800e0000000,  // 3757  f4 = test_zero r7
    56'h18121080000000,  // 3758  r9 = add_modular r2, r4
    56'h280c30c0000000,  // 3759  r6 = square r6
    56'h18124920000000,  // 3760  r9 = add_modular r9, r9
    56'h181438e0000000,  // 3761  r10 = add_modular r7, r7
    56'h18124920000000,  // 3762  r9 = add_modular r9, r9
    56'h18165140000001,  // 3763  r11 = add_modular r10, r10  +1
    56'h200c1080000000,  // 3764  r6 = multiply r2, r4
    56'h18085940000002,  // 3765  r4 = add_modular r11, r10  +2
    56'h08942068000000,  // 3766  r10 = move f4 ? r3 : r4
    56'h1c082880000001,  // 3767  r4 = subtract_modular r5, r4  +1
    56'h20103080000000,  // 3768  r8 = multiply r6, r4
    56'h1c0c3120000000,  // 3769  r6 = subtract_modular r6, r9
    56'h08901908000000,  // 3770  r8 = move f4 ? r8 : r3
    56'h088c3088000000,  // 3771  r6 = move f4 ? r4 : r6
    56'h09920000007000,  // 3772  r9 = move #0
    56'h20083100000001,  // 3773  r4 = multiply r6, r8  +1
    56'h180c30c0000006,  // 3774  r6 = add_modular r6, r6  +6
    56'h180c3100000001   // 3775  r6 = add_modular r6, r8  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3712+i] = Instructions58[56*(63-i)+:56];

  localparam logic [3583:0] Instructions59 = {
    56'h088820c8000001,  // 3776  r4 = move f4 ? r6 : r4  +1
    56'h20082140000000,  // 3777  r4 = multiply r4, r10
    56'h0888212c000001,  // 3778  r4 = move f6 ? r9 : r4  +1
    56'h280a2080000001,  // 3779  r5 = square r4  +1
    56'h20042880000008,  // 3780  r2 = multiply r5, r4  +8
    56'h0888206c000001,  // 3781  r4 = move f6 ? r3 : r4  +1
    56'h18082080000000,  // 3782  r4 = add_modular r4, r4
    56'h28042080000000,  // 3783  r2 = square r4
    56'h20042040000000,  // 3784  r2 = multiply r4, r2
    56'h200810a000000b,  // 3785  r4 = multiply r2, r5  +11
    56'h20122040000000,  // 3786  r9 = multiply r4, r2
    56'h200610a000000c,  // 3787  r3 = multiply r2, r5  +12
    56'h20041920000000,  // 3788  r2 = multiply r3, r9
    56'h2004392000000c,  // 3789  r2 = multiply r7, r9  +12
    56'h0884204c000000,  // 3790  r2 = move f6 ? r2 : r4
    56'h18141060000000,  // 3791  r10 = add_modular r2, r3
    56'h94060040000001,  // 3792  r3 = negate_modular r2  +1
    56'h08961066000001,  // 3793  r11 = move f3 ? r3 : r2  +1
    56'h70002000000001,  // 3794  return  +1
    // law
    56'h50000000024007,  // 3795  loaded = load a  +7
    56'h00000000000000,  // 3796  nop
    56'h0a800000000001,  // 3797  r0 = move loaded  +1
    56'h20000040000000,  // 3798  r0 = multiply r0, r2
    56'h50000000024807,  // 3799  loaded = load b  +7
    56'h00000000000000,  // 3800  nop
    56'h0a800000000001,  // 3801  r0 = move loaded  +1
    56'h2002004000000d,  // 3802  r1 = multiply r0, r2  +13
    56'h18040820000001,  // 3803  r2 = add_modular r1, r1  +1
    56'h18021020000001,  // 3804  r1 = add_modular r2, r1  +1
    56'h70000800000001,  // 3805  return  +1
    // added
    56'h20001060000000,  // 3806  r0 = multiply r2, r3
    56'h20022140000000,  // 3807  r1 = multiply r4, r10
    56'h20042960000000,  // 3808  r2 = multiply r5, r11
    56'h180010a0000000,  // 3809  r0 = add_modular r2, r5
    56'h18021960000000,  // 3810  r1 = add_modular r3, r11
    56'h18041080000000,  // 3811  r2 = add_modular r2, r4
    56'h18001940000000,  // 3812  r0 = add_modular r3, r10
    56'h20040020000000,  // 3813  r2 = multiply r0, r1
    56'h180220a0000000,  // 3814  r1 = add_modular r4, r5
    56'h18065160000002,  // 3815  r3 = add_modular r10, r11  +2
    56'h20041000000000,  // 3816  r2 = multiply r2, r0
    56'h20040860000001,  // 3817  r2 = multiply r1, r3  +1
    56'h18080020000000,  // 3818  r4 = add_modular r0, r1
    56'h18060040000000,  // 3819  r3 = add_modular r0, r2
    56'h180a0840000000,  // 3820  r5 = add_modular r1, r2
    56'h20084040000000,  // 3821  r4 = multiply r8, r2
    56'h20004840000001,  // 3822  r0 = multiply r9, r2  +1
    56'h1c041060000000,  // 3823  r2 = subtract_modular r2, r3
    56'h18060000000001,  // 3824  r3 = add_modular r0, r0  +1
    56'h20084040000000,  // 3825  r4 = multiply r8, r2
    56'h20084840000000,  // 3826  r4 = multiply r9, r2
    56'h1c041080000000,  // 3827  r2 = subtract_modular r2, r4
    56'h1c0610a0000000,  // 3828  r3 = subtract_modular r2, r5
    56'h180a1800000003,  // 3829  r5 = add_modular r3, r0  +3
    56'h1c080080000000,  // 3830  r4 = subtract_modular r0, r4
    56'h18082880000000,  // 3831  r4 = add_modular r5, r4
    56'h20004080000002,  // 3832  r0 = multiply r8, r4  +2
    56'h20021080000000,  // 3833  r1 = multiply r2, r4
    56'h18000080000001,  // 3834  r0 = add_modular r0, r4  +1
    56'h1c000800000000,  // 3835  r0 = subtract_modular r1, r0
    56'h18020800000001,  // 3836  r1 = add_modular r1, r0  +1
    56'h20001820000000,  // 3837  r0 = multiply r3, r1
    56'h20021000000003,  // 3838  r1 = multiply r2, r0  +3
    56'h18002000000001   // 3839  r0 = add_modular r4, r0  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3776+i] = Instructions59[56*(63-i)+:56];

  localparam logic [3583:0] Instructions60 = {
    56'h20041800000006,  // 3840  r2 = multiply r3, r0  +6
    56'h18000020000006,  // 3841  r0 = add_modular r0, r1  +6
    56'h1c020840000001,  // 3842  r1 = subtract_modular r1, r2  +1
    56'h70000800000001,  // 3843  return  +1
    // begin_chosen
    56'h50000000002a40,  // 3844  loaded = load operand6
    56'h00000000000000,  // 3845  nop
    56'h0a800000000001,  // 3846  r0 = move loaded  +1
    56'h158400000079c0,  // 3847  r2 = subtract r0, #32
    56'h15840000007e00,  // 3848  r2 = subtract r0, #48
    56'h38020040000000,  // 3849  f1 = test_zero r2
    56'h38040040000000,  // 3850  f2 = test_zero r2
    56'h15800000007a01,  // 3851  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 3852  f1 = logic f1, f2, 14
    56'h38040000000002,  // 3853  f2 = test_zero r0  +2
    56'h44020840000380,  // 3854  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 3855  f1 = logic f1, f1, 3
    56'h6800000203c4c1,  // 3856  skip to 3859 unless f1  +1
    56'h74000000000200,  // 3857  report 8
    56'h7c000000000001,  // 3858  halt  +1
    56'h50000000002a40,  // 3859  loaded = load operand6
    56'h00000000000000,  // 3860  nop
    56'h5e820000001002,  // 3861  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 3862  sha2_begin c1  +2
    56'h70000800000001,  // 3863  return  +1
    // shifted_right
    56'h1580d800007040,  // 3864  r0 = subtract r27, #1
    56'h08020380000000,  // 3865  r1 = move r28
    56'h34020000000002,  // 3866  f1 = test_negative r0  +2
    56'h440208200000c0,  // 3867  f1 = logic f1, f1, 3
    56'h6800000203cac1,  // 3868  skip to 3883 unless f1  +1
    56'h09840000007c01,  // 3869  r2 = move constant[496]  +1
    56'h2c001040000000,  // 3870  set_modulus r2, r2
    56'h5c040000003fc0,  // 3871  c2 = count_from r0, 255
    56'h08000020000001,  // 3872  r0 = move r1  +1
    56'h00000000000000,  // 3873  nop
    56'h09840000007000,  // 3874  r2 = move #0
    56'h3c020000000000,  // 3875  f1 = test_odd r0
    56'h09860000007041,  // 3876  r3 = move #1  +1
    56'h08841062000001,  // 3877  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 3878  r2 = subtract_modular r0, r2  +1
    56'h21801000007389,  // 3879  r0 = multiply r2, constant[462]  +9
    56'h6000102003c841,  // 3880  loop c2 to 3873  +1
    56'h00000000000001,  // 3881  nop  +1
    56'h08020000000001,  // 3882  r1 = move r0  +1
    56'h083a0020000001,  // 3883  r29 = move r1  +1
    56'h70000800000001,  // 3884  return  +1
    // _begin_mac
    56'h58040000001000,  // 3885  c2 = count 64
    56'h78001460016d02,  // 3886  sha2_inner_key c2, mac_key  +2
    56'h50000000002a40,  // 3887  loaded = load operand6
    56'h00000000000000,  // 3888  nop
    56'h5e840000001002,  // 3889  c2 = count_from loaded, 64  +2
    56'h78001420017d02,  // 3890  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3891  return  +1
    // _update_key
    56'h58040000001000,  // 3892  c2 = count 64
    56'h780014a001bd02,  // 3893  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3894  c2 = count 64
    56'h78001480016d02,  // 3895  sha2_outer_key c2, mac_key  +2
    56'h50000000002a40,  // 3896  loaded = load operand6
    56'h00000000000000,  // 3897  nop
    56'h5e840000001002,  // 3898  c2 = count_from loaded, 64  +2
    56'h7800142001bd02,  // 3899  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3900  c2 = count 64
    56'h780014a0016d02,  // 3901  mac_key = sha2_finish c2  +2
    56'h6c00180003d001,  // 3902  call _update_value  +1
    56'h70001000000001   // 3903  return  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3840+i] = Instructions60[56*(63-i)+:56];

  localparam logic [3583:0] Instructions61 = {
    // _update_value
    56'h6c00080003cb41,  // 3904  call _begin_mac  +1
    56'h58040000001000,  // 3905  c2 = count 64
    56'h780014a001bd02,  // 3906  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3907  c2 = count 64
    56'h78001480016d02,  // 3908  sha2_outer_key c2, mac_key  +2
    56'h50000000002a40,  // 3909  loaded = load operand6
    56'h00000000000000,  // 3910  nop
    56'h5e840000001002,  // 3911  c2 = count_from loaded, 64  +2
    56'h7800142001bd02,  // 3912  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3913  c2 = count 64
    56'h780014a0017d02,  // 3914  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 3915  return  +1
    // reject
    56'h50000000002a40,  // 3916  loaded = load operand6
    56'h00000000000000,  // 3917  nop
    56'h5e840000001002,  // 3918  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 3919  sha2_begin c2  +2
    56'h6c00080003cb41,  // 3920  call _begin_mac  +1
    56'h58040000000040,  // 3921  c2 = count 1
    56'h78001420016c02,  // 3922  sha2_absorb c2, separators  +2
    56'h6c00100003cd01,  // 3923  call _update_key  +1
    56'h70002000000001,  // 3924  return  +1
    // _begin_challenge
    56'h6c001000012701,  // 3925  call begin_hash  +1
    56'h58020000000800,  // 3926  c1 = count 32
    56'h78000c2000aa02,  // 3927  sha2_absorb c1, result0  +2
    56'h58020000000800,  // 3928  c1 = count 32
    56'h78000c2001f802,  // 3929  sha2_absorb c1, own_public  +2
    56'h70001800000001,  // 3930  return  +1
    // multiply_add
    56'h09860000007580,  // 3931  r3 = move constant[470]
    56'h09880000007e41,  // 3932  r4 = move constant[505]  +1
    56'h2c001880000000,  // 3933  set_modulus r3, r4
    56'h21820800007e8d,  // 3934  r1 = multiply r1, constant[506]  +13
    56'h2000002000000d,  // 3935  r0 = multiply r0, r1  +13
    56'h18060040000001,  // 3936  r3 = add_modular r0, r2  +1
    56'h70001000000001,  // 3937  return  +1
    // reduce_wide
    56'h09800000007580,  // 3938  r0 = move constant[470]
    56'h09840000007e41,  // 3939  r2 = move constant[505]  +1
    56'h2c000040000000,  // 3940  set_modulus r0, r2
    56'h50000000006b47,  // 3941  loaded = load wide  +7
    56'h00000000000000,  // 3942  nop
    56'h0a800000000001,  // 3943  r0 = move loaded  +1
    56'h21800000007ec0,  // 3944  r0 = multiply r0, constant[507]
    56'h50000000006d47,  // 3945  loaded = load wide, 8  +7
    56'h00000000000000,  // 3946  nop
    56'h0a800000000001,  // 3947  r0 = move loaded  +1
    56'h21840000007e8d,  // 3948  r2 = multiply r0, constant[506]  +13
    56'h18000040000001,  // 3949  r0 = add_modular r0, r2  +1
    56'h70001800000001,  // 3950  return  +1
    // _ladder
    56'h180e38e0000000,  // 3951  r7 = add_modular r7, r7
    56'h901030c0000000,  // 3952  r8 = square_folded r6
    56'h900e38e0000000,  // 3953  r7 = square_folded r7
    56'h09920000007000,  // 3954  r9 = move #0
    56'h34060040000000,  // 3955  f3 = test_negative r2
    56'h08160120000001,  // 3956  r11 = move r9  +1
    56'h440618600000c0,  // 3957  f3 = logic f3, f3, 3
    56'h180c4100000000,  // 3958  r6 = add_modular r8, r8
    56'h8c0a30e0000000,  // 3959  r5 = multiply_folded r6, r7
    56'h180c3100000000,  // 3960  r6 = add_modular r6, r8
    56'h900c38e0000000,  // 3961  r6 = square_folded r7
    56'h180a30a0000001,  // 3962  r5 = add_modular r6, r5  +1
    56'h901028a0000000,  // 3963  r8 = square_folded r5
    56'h180e28a0000001,  // 3964  r7 = add_modular r5, r5  +1
    56'h081c00e0000000,  // 3965  r14 = move r7
    56'h081a00c0000002,  // 3966  r13 = move r6  +2
    56'h1c1040a0000001   // 3967  r8 = subtract_modular r8, r5  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3904+i] = Instructions61[56*(63-i)+:56];

  localparam logic [3583:0] Instructions62 = {
    56'h1c1040a0000001,  // 3968  r8 = subtract_modular r8, r5  +1
    56'h1c0a40a0000001,  // 3969  r5 = subtract_modular r8, r5  +1
    56'h901028a0000000,  // 3970  r8 = square_folded r5
    56'h8c1438a0000000,  // 3971  r10 = multiply_folded r7, r5
    56'h081800a0000005,  // 3972  r12 = move r5  +5
    56'h6800000603eb81,  // 3973  skip to 4014 unless f3  +1
    56'h440600000003c0,  // 3974  f3 = logic 15
    56'h5c040040003fc0,  // 3975  c2 = count_from r2, 255
    56'h08040120000000,  // 3976  r2 = move r9
    56'h080a00a0000000,  // 3977  r5 = move r5
    56'h080c00c0000000,  // 3978  r6 = move r6
    56'h080e00e0000000,  // 3979  r7 = move r7
    56'h08100100000000,  // 3980  r8 = move r8
    56'h08120140000001,  // 3981  r9 = move r10  +1
    56'h400810000a5041,  // 3982  f4 = test_bit c2, bits0, 1  +1
    56'h181e3120000000,  // 3983  r15 = add_modular r6, r9
    56'h440a2060000180,  // 3984  f5 = logic f4, f3, 6
    56'h0894284a000000,  // 3985  r10 = move f5 ? r2 : r5
    56'h8c2431e0000000,  // 3986  r18 = multiply_folded r6, r15
    56'h8c145100000000,  // 3987  r10 = multiply_folded r10, r8
    56'h089410aa000001,  // 3988  r10 = move f5 ? r5 : r2  +1
    56'h8c1e5100000000,  // 3989  r15 = multiply_folded r10, r8
    56'h909e78ca000002,  // 3990  r15 = square_folded f5 ? r6 : r15  +2
    56'h1c265240000001,  // 3991  r19 = subtract_modular r10, r18  +1
    56'h8c269a40000000,  // 3992  r19 = multiply_folded r19, r18
    56'h1c287a40000000,  // 3993  r20 = subtract_modular r15, r18
    56'h8c245260000000,  // 3994  r18 = multiply_folded r10, r19
    56'h8c147a80000002,  // 3995  r10 = multiply_folded r15, r20  +2
    56'h18149940000000,  // 3996  r10 = add_modular r19, r10
    56'h44062000000300,  // 3997  f3 = logic f4, 12
    56'h8c047a40000000,  // 3998  r2 = multiply_folded r15, r18
    56'h1c0e51e0000000,  // 3999  r7 = subtract_modular r10, r15
    56'h18149140000000,  // 4000  r10 = add_modular r18, r10
    56'h18249940000000,  // 4001  r18 = add_modular r19, r10
    56'h8c123940000000,  // 4002  r9 = multiply_folded r7, r10
    56'h8c0c91e0000000,  // 4003  r6 = multiply_folded r18, r15
    56'h90105140000000,  // 4004  r8 = square_folded r10
    56'h180a1140000000,  // 4005  r5 = add_modular r2, r10
    56'h6000102003e381,  // 4006  loop c2 to 3982  +1
    56'h00000000000002,  // 4007  nop  +2
    56'h440618600000c0,  // 4008  f3 = logic f3, f3, 3
    56'h089610a6000000,  // 4009  r11 = move f3 ? r5 : r2
    56'h08982846000000,  // 4010  r12 = move f3 ? r2 : r5
    56'h18043120000000,  // 4011  r2 = add_modular r6, r9
    56'h081c00e0000000,  // 4012  r14 = move r7
    56'h089a3046000001,  // 4013  r13 = move f3 ? r2 : r6  +1
    56'h08100160000000,  // 4014  r8 = move r11
    56'h08120180000000,  // 4015  r9 = move r12
    56'h081401a0000000,  // 4016  r10 = move r13
    56'h081601c0000001,  // 4017  r11 = move r14  +1
    56'h70002000000001,  // 4018  return  +1
    // _ladder
    56'h18124920000000,  // 4019  r9 = add_modular r9, r9
    56'h28164100000000,  // 4020  r11 = square r8
    56'h28124920000000,  // 4021  r9 = square r9
    56'h09980000007000,  // 4022  r12 = move #0
    56'h340a0040000000,  // 4023  f5 = test_negative r2
    56'h081c0180000001,  // 4024  r14 = move r12  +1
    56'h440a28a00000c7,  // 4025  f5 = logic f5, f5, 3  +7
    56'h18105960000000,  // 4026  r8 = add_modular r11, r11
    56'h20104120000000,  // 4027  r8 = multiply r8, r9
    56'h18104160000000,  // 4028  r8 = add_modular r8, r11
    56'h28124920000000,  // 4029  r9 = square r9
    56'h18104140000001,  // 4030  r8 = add_modular r8, r10  +1
    56'h18144100000001   // 4031  r10 = add_modular r8, r8  +1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3968+i] = Instructions62[56*(63-i)+:56];

  localparam logic [3079:0] Instructions63 = {
    56'h28164100000000,  // 4032  r11 = square r8
    56'h08220140000007,  // 4033  r17 = move r10  +7
    56'h08200120000004,  // 4034  r16 = move r9  +4
    56'h1c165900000001,  // 4035  r11 = subtract_modular r11, r8  +1
    56'h1c165900000001,  // 4036  r11 = subtract_modular r11, r8  +1
    56'h1c105900000001,  // 4037  r8 = subtract_modular r11, r8  +1
    56'h28164100000000,  // 4038  r11 = square r8
    56'h201a5100000000,  // 4039  r13 = multiply r10, r8
    56'h081e010000000c,  // 4040  r15 = move r8  +12
    56'h6800000a03fc81,  // 4041  skip to 4082 unless f5  +1
    56'h440a00000003c0,  // 4042  f5 = logic 15
    56'h5c040040003fc0,  // 4043  c2 = count_from r2, 255
    56'h08040180000000,  // 4044  r2 = move r12
    56'h08100100000000,  // 4045  r8 = move r8
    56'h08120120000000,  // 4046  r9 = move r9
    56'h08140140000000,  // 4047  r10 = move r10
    56'h08160160000000,  // 4048  r11 = move r11
    56'h081801a0000001,  // 4049  r12 = move r13  +1
    56'h400c10000a5042,  // 4050  f6 = test_bit c2, bits0, 1  +2
    56'h440e30a0000180,  // 4051  f7 = logic f6, f5, 6
    56'h089a404e000003,  // 4052  r13 = move f7 ? r2 : r8  +3
    56'h08a4110e000000,  // 4053  r18 = move f7 ? r8 : r2
    56'h18244980000000,  // 4054  r18 = add_modular r9, r12
    56'h20249160000000,  // 4055  r18 = multiply r18, r11
    56'h201a6960000000,  // 4056  r13 = multiply r13, r11
    56'h20264a40000000,  // 4057  r19 = multiply r9, r18
    56'h28a4912e00000c,  // 4058  r18 = square f7 ? r9 : r18  +12
    56'h1c289260000000,  // 4059  r20 = subtract_modular r18, r19
    56'h1c286a60000000,  // 4060  r20 = subtract_modular r13, r19
    56'h201a9280000000,  // 4061  r13 = multiply r18, r20
    56'h20266a80000000,  // 4062  r19 = multiply r13, r20
    56'h2026a260000004,  // 4063  r19 = multiply r20, r19  +4
    56'h20049260000001,  // 4064  r2 = multiply r18, r19  +1
    56'h181aa1a0000001,  // 4065  r13 = add_modular r20, r13  +1
    56'h1c146a40000003,  // 4066  r10 = subtract_modular r13, r18  +3
    56'h181a99a0000000,  // 4067  r13 = add_modular r19, r13
    56'h182699a0000000,  // 4068  r19 = add_modular r19, r13
    56'h281669a0000000,  // 4069  r11 = square r13
    56'h201851a0000000,  // 4070  r12 = multiply r10, r13
    56'h20129a40000000,  // 4071  r9 = multiply r19, r18
    56'h440a3000000300,  // 4072  f5 = logic f6, 12
    56'h181011a0000000,  // 4073  r8 = add_modular r2, r13
    56'h6000102003f481,  // 4074  loop c2 to 4050  +1
    56'h00000000000008,  // 4075  nop  +8
    56'h440a28a00000c0,  // 4076  f5 = logic f5, f5, 3
    56'h089c110a000000,  // 4077  r14 = move f5 ? r8 : r2
    56'h089e404a000000,  // 4078  r15 = move f5 ? r2 : r8
    56'h18044980000000,  // 4079  r2 = add_modular r9, r12
    56'h08220140000000,  // 4080  r17 = move r10
    56'h08a0484a000001,  // 4081  r16 = move f5 ? r2 : r9  +1
    56'h081601c0000000,  // 4082  r11 = move r14
    56'h081801e0000000,  // 4083  r12 = move r15
    56'h081a0200000000,  // 4084  r13 = move r16
    56'h081c0220000001,  // 4085  r14 = move r17  +1
    56'h70002000000001   // 4086  return  +1
  };
  initial
    for (int i = 0; i < 55; i++)
      instructions[4032+i] = Instructions63[56*(54-i)+:56];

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
    258'h40,  // 488
    258'hc0,  // 489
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
