// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain mini core, in pages of 64 words.
module karat_mini_rom (
    input  logic clk_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [11:0] constant_address_i,  // only its low 11 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic upset_o,  // never set in a plain core
    output logic [55:0] instruction_o,  // a cycle later
    output logic [31:0] constant_o  // a cycle later
);
  logic [35:0] instruction_q;

  assign instruction_o = 56'(instruction_q);
  assign upset_o = 1'b0;

  (* rom_style = "block" *) logic [35:0] instructions[4096];
  always_ff @(posedge clk_i) instruction_q <= instructions[address_i[11:0]];
  initial for (int i = 3378; i < 4096; i++) instructions[i] = '0;

  (* rom_style = "block" *) logic [31:0] constants[2048];
  always_ff @(posedge clk_i) constant_o <= constants[constant_address_i[10:0]];
  initial for (int i = 1730; i < 2048; i++) constants[i] = '0;

  localparam logic [2303:0] Instructions0 = {
    36'h640000422,  //    0  jump zeroize
    36'h64000041f,  //    1  jump abort
    36'h640000434,  //    2  jump erase
    36'h640000021,  //    3  jump x448
    36'h640000023,  //    4  jump ed448_keygen
    36'h640000025,  //    5  jump ed448_sign
    36'h640000029,  //    6  jump ed448_verify
    36'h640000180,  //    7  jump ed448_sign_hedged
    36'h64000018d,  //    8  jump x25519
    36'h64000018f,  //    9  jump ed25519_keygen
    36'h640000191,  //   10  jump ed25519_sign
    36'h640000195,  //   11  jump ed25519_verify
    36'h640000314,  //   12  jump ed25519_sign_hedged
    36'h640000322,  //   13  jump point_mul
    36'h640000324,  //   14  jump ecdsa_sign
    36'h640000327,  //   15  jump ecdsa_sign_with_nonce
    36'h640000332,  //   16  jump ecdsa_verify
    36'h640000336,  //   17  jump hash
    36'h640000341,  //   18  jump ecdsa_sign_deterministic
    36'h640000344,  //   19  jump ecdsa_sign_message
    36'h640000347,  //   20  jump ecdsa_sign_message_with_nonce
    36'h640000352,  //   21  jump ecdsa_sign_message_deterministic
    36'h640000355,  //   22  jump ecdsa_verify_message
    36'h640000359,  //   23  jump curve_identify
    36'h6400003cb,  //   24  jump entropy_test
    36'h6400003cf,  //   25  jump ecdh_public
    36'h6400003d1,  //   26  jump ecdsa_public
    36'h6400003d3,  //   27  jump x448_generate
    36'h6400003e6,  //   28  jump ed448_generate
    36'h6400003f7,  //   29  jump ecdh_generate
    36'h6400003f9,  //   30  jump ecdsa_generate
    36'h6400003fb,  //   31  jump x25519_generate
    36'h64000040e,  //   32  jump ed25519_generate
    // x448
    36'h6c002043c,  //   33  call exchange
    36'h7c0000000,  //   34  halt
    // ed448_keygen
    36'h6c002047d,  //   35  call keygen
    36'h7c0000000,  //   36  halt
    // ed448_sign
    36'h0981f86ac,  //   37  r0 = move #0
    36'h5400000f9,  //   38  is_hedged = store r0
    36'h6c002048a,  //   39  call _sign
    36'h7c0000000,  //   40  halt
    // ed448_verify
    36'h740000007,  //   41  report 7
    36'h6c0030491,  //   42  call prepare
    36'h6c00304b3,  //   43  call begin_hash
    36'h580208039,  //   44  c1 = count 57
    36'h78120818c,  //   45  absorb c1, operand1
    36'h580208039,  //   46  c1 = count 57
    36'h781208148,  //   47  absorb c1, operand0
    36'h6c00404be,  //   48  call _hash_message
    36'h50006c074,  //   49  r0 = load operand2 (whole)
    36'h500200082,  //   50  r1 = load operand2, 14
    36'h1584064e0,  //   51  r2 = subtract r0, constant[9440] (whole)
    36'h3803f8001,  //   52  f1 = test_zero r1
    36'h3405fc002,  //   53  f2 = test_negative r2 (whole)
    36'h440210048,  //   54  f1 = logic f2, f1, 8
    36'h440208043,  //   55  f1 = logic f1, f1, 3
    36'h68000803b,  //   56  skip to 59 unless f1
    36'h740000007,  //   57  report 7
    36'h7c0000000,  //   58  halt
    36'h6c00284d5,  //   59  call _select_serially
    36'h400600c07,  //   60  f3 = test_bit operand0, 455
    36'h400200e27,  //   61  f1 = test_bit operand1, 455
    36'h50026c052,  //   62  r1 = load operand0 (whole)
    36'h50046c063   //   63  r2 = load operand1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[0+i] = Instructions0[36*(63-i)+:36];

  localparam logic [2303:0] Instructions1 = {
    36'h500604060,  //   64  r3 = load operand0, 14 (whole)
    36'h218809580,  //   65  r4 = multiply r1, constant[5504]
    36'h500a04071,  //   66  r5 = load operand1, 14 (whole)
    36'h21c011580,  //   67  r32 = multiply r2, constant[5504]
    36'h158c1c6ad,  //   68  r6 = subtract r3, #128 (whole)
    36'h158e2c6ad,  //   69  r7 = subtract r5, #128 (whole)
    36'h3405fc006,  //   70  f2 = test_negative r6 (whole)
    36'h388834083,  //   71  f4 = test_zero f2 ? r3 : r6 (whole)
    36'h280620004,  //   72  r3 = square r4
    36'h3405fc007,  //   73  f2 = test_negative r7 (whole)
    36'h38843c085,  //   74  f2 = test_zero f2 ? r5 : r7 (whole)
    36'h280b00020,  //   75  r5 = square r32
    36'h15820e4f0,  //   76  r1 = subtract r1, constant[9456] (whole)
    36'h1584164f0,  //   77  r2 = subtract r2, constant[9456] (whole)
    36'h340bfc001,  //   78  f5 = test_negative r1 (whole)
    36'h440828108,  //   79  f4 = logic f5, f4, 8
    36'h0983f9588,  //   80  r1 = move constant[5512]
    36'h340bfc002,  //   81  f5 = test_negative r2 (whole)
    36'h440428088,  //   82  f2 = logic f5, f2, 8
    36'h218419590,  //   83  r2 = multiply r3, constant[5520]
    36'h098df9588,  //   84  r6 = move constant[5512]
    36'h218e29590,  //   85  r7 = multiply r5, constant[5520]
    36'h1c0608003,  //   86  r3 = subtract_modular r1, r3
    36'h199011588,  //   87  r8 = add_modular r2, constant[5512]
    36'h1c0a30005,  //   88  r5 = subtract_modular r6, r5
    36'h198c39588,  //   89  r6 = add_modular r7, constant[5512]
    36'h200e18008,  //   90  r7 = multiply r3, r8
    36'h201228006,  //   91  r9 = multiply r5, r6
    36'h6c00284dc,  //   92  call root_power
    36'h0815f8001,  //   93  r10 = move r1
    36'h080ff8009,  //   94  r7 = move r9
    36'h6c00284dc,  //   95  call root_power
    36'h20041800a,  //   96  r2 = multiply r3, r10
    36'h200228001,  //   97  r1 = multiply r5, r1
    36'h280e10002,  //   98  r7 = square r2
    36'h281208001,  //   99  r9 = square r1
    36'h2194106ae,  //  100  r10 = multiply r2, #1
    36'h200e38008,  //  101  r7 = multiply r7, r8
    36'h380bf800a,  //  102  f5 = test_zero r10
    36'h440a280c8,  //  103  f5 = logic f5, f3, 8
    36'h440a28143,  //  104  f5 = logic f5, f5, 3
    36'h3c0df800a,  //  105  f6 = test_odd r10
    36'h4406300c6,  //  106  f3 = logic f6, f3, 6
    36'h2190086ae,  //  107  r8 = multiply r1, #1
    36'h200c48006,  //  108  r6 = multiply r9, r6
    36'h380df8008,  //  109  f6 = test_zero r8
    36'h440c30048,  //  110  f6 = logic f6, f1, 8
    36'h440c30183,  //  111  f6 = logic f6, f6, 3
    36'h3c0ff8008,  //  112  f7 = test_odd r8
    36'h440238046,  //  113  f1 = logic f7, f1, 6
    36'h1c0638003,  //  114  r3 = subtract_modular r7, r3
    36'h1c0a30005,  //  115  r5 = subtract_modular r6, r5
    36'h380ff8003,  //  116  f7 = test_zero r3
    36'h4408201c8,  //  117  f4 = logic f4, f7, 8
    36'h440820148,  //  118  f4 = logic f4, f5, 8
    36'h9407f8002,  //  119  r3 = negate_modular r2
    36'h380bf8005,  //  120  f5 = test_zero r5
    36'h440410148,  //  121  f2 = logic f2, f5, 8
    36'h440410188,  //  122  f2 = logic f2, f6, 8
    36'h440420088,  //  123  f2 = logic f4, f2, 8
    36'h440410083,  //  124  f2 = logic f2, f2, 3
    36'h940bf8001,  //  125  r5 = negate_modular r1
    36'h0884100c3,  //  126  r2 = move f3 ? r3 : r2
    36'h08d008045   //  127  r40 = move f1 ? r5 : r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[64+i] = Instructions1[36*(63-i)+:36];

  localparam logic [2303:0] Instructions2 = {
    36'h680010083,  //  128  skip to 131 unless f2
    36'h740000007,  //  129  report 7
    36'h7c0000000,  //  130  halt
    36'h118006500,  //  131  r0 = add r0, constant[9472] (whole)
    36'h11825e500,  //  132  r1 = add r11, constant[9472] (whole)
    36'h1586064e0,  //  133  r3 = subtract r0, constant[9440] (whole)
    36'h158a0e4e0,  //  134  r5 = subtract r1, constant[9440] (whole)
    36'h3403fc003,  //  135  f1 = test_negative r3 (whole)
    36'h08801c040,  //  136  r0 = move f1 ? r0 : r3 (whole)
    36'h3403fc005,  //  137  f1 = test_negative r5 (whole)
    36'h08822c041,  //  138  r1 = move f1 ? r1 : r5 (whole)
    36'h541c040fa,  //  139  digits = store r0 (whole)
    36'h940bf8002,  //  140  r5 = negate_modular r2
    36'h541c0c109,  //  141  other_digits = store r1 (whole)
    36'h0987f9588,  //  142  r3 = move constant[5512]
    36'h6c002050d,  //  143  call doubled
    36'h080bf8022,  //  144  r5 = move r34
    36'h0809f8021,  //  145  r4 = move r33
    36'h0807f8023,  //  146  r3 = move r35
    36'h6c002050d,  //  147  call doubled
    36'h0801f8022,  //  148  r0 = move r34
    36'h0811f8021,  //  149  r8 = move r33
    36'h0831f8023,  //  150  r24 = move r35
    36'h084df8024,  //  151  r38 = move r36
    36'h080bf8000,  //  152  r5 = move r0
    36'h0809f8008,  //  153  r4 = move r8
    36'h0807f8018,  //  154  r3 = move r24
    36'h6c002050d,  //  155  call doubled
    36'h21a131590,  //  156  r16 = multiply r38, constant[5520]
    36'h084bf8000,  //  157  r37 = move r0
    36'h084ff8008,  //  158  r39 = move r8
    36'h0853f8018,  //  159  r41 = move r24
    36'h0855f8022,  //  160  r42 = move r34
    36'h0857f8021,  //  161  r43 = move r33
    36'h0859f8023,  //  162  r44 = move r35
    36'h085bf8024,  //  163  r45 = move r36
    36'h6c002051c,  //  164  call _sum
    36'h0803f8007,  //  165  r1 = move r7
    36'h0813f800f,  //  166  r9 = move r15
    36'h0833f801f,  //  167  r25 = move r31
    36'h084df8017,  //  168  r38 = move r23
    36'h084bf8001,  //  169  r37 = move r1
    36'h21a331590,  //  170  r17 = multiply r38, constant[5520]
    36'h084ff8009,  //  171  r39 = move r9
    36'h0853f8019,  //  172  r41 = move r25
    36'h0855f8022,  //  173  r42 = move r34
    36'h0857f8021,  //  174  r43 = move r33
    36'h0859f8023,  //  175  r44 = move r35
    36'h085bf8024,  //  176  r45 = move r36
    36'h6c002051c,  //  177  call _sum
    36'h0805f8007,  //  178  r2 = move r7
    36'h0815f800f,  //  179  r10 = move r15
    36'h0835f801f,  //  180  r26 = move r31
    36'h084df8017,  //  181  r38 = move r23
    36'h084bf8002,  //  182  r37 = move r2
    36'h21a531590,  //  183  r18 = multiply r38, constant[5520]
    36'h084ff800a,  //  184  r39 = move r10
    36'h0853f801a,  //  185  r41 = move r26
    36'h0855f8022,  //  186  r42 = move r34
    36'h0857f8021,  //  187  r43 = move r33
    36'h0859f8023,  //  188  r44 = move r35
    36'h085bf8024,  //  189  r45 = move r36
    36'h6c002051c,  //  190  call _sum
    36'h0807f8007   //  191  r3 = move r7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[128+i] = Instructions2[36*(63-i)+:36];

  localparam logic [2303:0] Instructions3 = {
    36'h0817f800f,  //  192  r11 = move r15
    36'h0837f801f,  //  193  r27 = move r31
    36'h084df8017,  //  194  r38 = move r23
    36'h084bf8003,  //  195  r37 = move r3
    36'h21a731590,  //  196  r19 = multiply r38, constant[5520]
    36'h084ff800b,  //  197  r39 = move r11
    36'h0853f801b,  //  198  r41 = move r27
    36'h0855f8022,  //  199  r42 = move r34
    36'h0857f8021,  //  200  r43 = move r33
    36'h0859f8023,  //  201  r44 = move r35
    36'h085bf8024,  //  202  r45 = move r36
    36'h6c002051c,  //  203  call _sum
    36'h0809f8007,  //  204  r4 = move r7
    36'h0819f800f,  //  205  r12 = move r15
    36'h0839f801f,  //  206  r28 = move r31
    36'h084df8017,  //  207  r38 = move r23
    36'h084bf8004,  //  208  r37 = move r4
    36'h21a931590,  //  209  r20 = multiply r38, constant[5520]
    36'h084ff800c,  //  210  r39 = move r12
    36'h0853f801c,  //  211  r41 = move r28
    36'h0855f8022,  //  212  r42 = move r34
    36'h0857f8021,  //  213  r43 = move r33
    36'h0859f8023,  //  214  r44 = move r35
    36'h085bf8024,  //  215  r45 = move r36
    36'h6c002051c,  //  216  call _sum
    36'h080bf8007,  //  217  r5 = move r7
    36'h081bf800f,  //  218  r13 = move r15
    36'h083bf801f,  //  219  r29 = move r31
    36'h084df8017,  //  220  r38 = move r23
    36'h084bf8005,  //  221  r37 = move r5
    36'h21ab31590,  //  222  r21 = multiply r38, constant[5520]
    36'h084ff800d,  //  223  r39 = move r13
    36'h0853f801d,  //  224  r41 = move r29
    36'h0855f8022,  //  225  r42 = move r34
    36'h0857f8021,  //  226  r43 = move r33
    36'h0859f8023,  //  227  r44 = move r35
    36'h085bf8024,  //  228  r45 = move r36
    36'h6c002051c,  //  229  call _sum
    36'h080df8007,  //  230  r6 = move r7
    36'h081df800f,  //  231  r14 = move r15
    36'h083df801f,  //  232  r30 = move r31
    36'h084df8017,  //  233  r38 = move r23
    36'h084bf8006,  //  234  r37 = move r6
    36'h21ad31590,  //  235  r22 = multiply r38, constant[5520]
    36'h084ff800e,  //  236  r39 = move r14
    36'h0853f801e,  //  237  r41 = move r30
    36'h0855f8022,  //  238  r42 = move r34
    36'h0857f8021,  //  239  r43 = move r33
    36'h0859f8023,  //  240  r44 = move r35
    36'h085bf8024,  //  241  r45 = move r36
    36'h6c002051c,  //  242  call _sum
    36'h5802081bc,  //  243  c1 = count 444
    36'h21aeb9590,  //  244  r23 = multiply r23, constant[5520]
    36'h09cbf86ac,  //  245  r37 = move #0
    36'h09cdf9588,  //  246  r38 = move constant[5512]
    36'h09cff9588,  //  247  r39 = move constant[5512]
    36'h284328025,  //  248  r33 = square r37
    36'h284530026,  //  249  r34 = square r38
    36'h284738027,  //  250  r35 = square r39
    36'h1c4928026,  //  251  r36 = subtract_modular r37, r38
    36'h185308022,  //  252  r41 = add_modular r33, r34
    36'h284920024,  //  253  r36 = square r36
    36'h184718023,  //  254  r35 = add_modular r35, r35
    36'h1c4308022   //  255  r33 = subtract_modular r33, r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[192+i] = Instructions3[36*(63-i)+:36];

  localparam logic [2303:0] Instructions4 = {
    36'h1c4548024,  //  256  r34 = subtract_modular r41, r36
    36'h1c4748023,  //  257  r35 = subtract_modular r41, r35
    36'h204348021,  //  258  r33 = multiply r41, r33
    36'h204510023,  //  259  r34 = multiply r34, r35
    36'h204718029,  //  260  r35 = multiply r35, r41
    36'h284910022,  //  261  r36 = square r34
    36'h285308021,  //  262  r41 = square r33
    36'h284718023,  //  263  r35 = square r35
    36'h1c4310021,  //  264  r33 = subtract_modular r34, r33
    36'h184520029,  //  265  r34 = add_modular r36, r41
    36'h284308021,  //  266  r33 = square r33
    36'h184718023,  //  267  r35 = add_modular r35, r35
    36'h1c4920029,  //  268  r36 = subtract_modular r36, r41
    36'h1c4310021,  //  269  r33 = subtract_modular r34, r33
    36'h1c4710023,  //  270  r35 = subtract_modular r34, r35
    36'h204910024,  //  271  r36 = multiply r34, r36
    36'h204308023,  //  272  r33 = multiply r33, r35
    36'h204518022,  //  273  r34 = multiply r35, r34
    36'h284708021,  //  274  r35 = square r33
    36'h285320024,  //  275  r41 = square r36
    36'h284510022,  //  276  r34 = square r34
    36'h1c4308024,  //  277  r33 = subtract_modular r33, r36
    36'h184918029,  //  278  r36 = add_modular r35, r41
    36'h284308021,  //  279  r33 = square r33
    36'h184510022,  //  280  r34 = add_modular r34, r34
    36'h1c4718029,  //  281  r35 = subtract_modular r35, r41
    36'h1c4320021,  //  282  r33 = subtract_modular r36, r33
    36'h1c4520022,  //  283  r34 = subtract_modular r36, r34
    36'h204720023,  //  284  r35 = multiply r36, r35
    36'h204308022,  //  285  r33 = multiply r33, r34
    36'h400209f43,  //  286  f1 = test_bit c1, digits, 3
    36'h400409f42,  //  287  f2 = test_bit c1, digits, 2
    36'h400609f41,  //  288  f3 = test_bit c1, digits, 1
    36'h400809f40,  //  289  f4 = test_bit c1, digits
    36'h480010049,  //  290  index = start_index f2, f1, 9
    36'h4c0018049,  //  291  index = extend_index f3, f1, 9
    36'h4c0020049,  //  292  index = extend_index f4, f1, 9
    36'h204510024,  //  293  r34 = multiply r34, r36
    36'h284908021,  //  294  r36 = square r33
    36'h285318023,  //  295  r41 = square r35
    36'h284510022,  //  296  r34 = square r34
    36'h1c4308023,  //  297  r33 = subtract_modular r33, r35
    36'h184720029,  //  298  r35 = add_modular r36, r41
    36'h284308021,  //  299  r33 = square r33
    36'h184510022,  //  300  r34 = add_modular r34, r34
    36'h0a55fa000,  //  301  r42 = move constant[8192 + index]
    36'h1c4920029,  //  302  r36 = subtract_modular r36, r41
    36'h1c4318021,  //  303  r33 = subtract_modular r35, r33
    36'h1c4518022,  //  304  r34 = subtract_modular r35, r34
    36'h0a53fa080,  //  305  r41 = move constant[8320 + index]
    36'h0a57fa100,  //  306  r43 = move constant[8448 + index]
    36'h9459f802a,  //  307  r44 = negate_modular r42
    36'h205b08022,  //  308  r45 = multiply r33, r34
    36'h205d18024,  //  309  r46 = multiply r35, r36
    36'h08d56006a,  //  310  r42 = move f1 ? r42 : r44
    36'h9459f802b,  //  311  r44 = negate_modular r43
    36'h185f6802e,  //  312  r47 = add_modular r45, r46
    36'h186150029,  //  313  r48 = add_modular r42, r41
    36'h204308024,  //  314  r33 = multiply r33, r36
    36'h40040a123,  //  315  f2 = test_bit c1, other_digits, 3
    36'h40060a122,  //  316  f3 = test_bit c1, other_digits, 2
    36'h40080a121,  //  317  f4 = test_bit c1, other_digits, 1
    36'h400a0a120,  //  318  f5 = test_bit c1, other_digits
    36'h480018089   //  319  index = start_index f3, f2, 9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[256+i] = Instructions4[36*(63-i)+:36];

  localparam logic [2303:0] Instructions5 = {
    36'h4c0020089,  //  320  index = extend_index f4, f2, 9
    36'h4c0028089,  //  321  index = extend_index f5, f2, 9
    36'h08c96006b,  //  322  r36 = move f1 ? r43 : r44
    36'h20556802a,  //  323  r42 = multiply r45, r42
    36'h205778030,  //  324  r43 = multiply r47, r48
    36'h204510023,  //  325  r34 = multiply r34, r35
    36'h204770029,  //  326  r35 = multiply r46, r41
    36'h1c535802a,  //  327  r41 = subtract_modular r43, r42
    36'h204308024,  //  328  r33 = multiply r33, r36
    36'h0949f8000,  //  329  r36 = move r[0 + index]
    36'h1c5348023,  //  330  r41 = subtract_modular r41, r35
    36'h185710021,  //  331  r43 = add_modular r34, r33
    36'h1c4310021,  //  332  r33 = subtract_modular r34, r33
    36'h1c451802a,  //  333  r34 = subtract_modular r35, r42
    36'h9447f8024,  //  334  r35 = negate_modular r36
    36'h20554802b,  //  335  r42 = multiply r41, r43
    36'h205908022,  //  336  r44 = multiply r33, r34
    36'h095bf8008,  //  337  r45 = move r[8 + index]
    36'h095df8010,  //  338  r46 = move r[16 + index]
    36'h08c7180a4,  //  339  r35 = move f2 ? r36 : r35
    36'h9449f802e,  //  340  r36 = negate_modular r46
    36'h185f5002c,  //  341  r47 = add_modular r42, r44
    36'h18611802d,  //  342  r48 = add_modular r35, r45
    36'h204358021,  //  343  r33 = multiply r43, r33
    36'h204548022,  //  344  r34 = multiply r41, r34
    36'h08c9200ae,  //  345  r36 = move f2 ? r46 : r36
    36'h204750023,  //  346  r35 = multiply r42, r35
    36'h205378030,  //  347  r41 = multiply r47, r48
    36'h20556002d,  //  348  r42 = multiply r44, r45
    36'h1c5348023,  //  349  r41 = subtract_modular r41, r35
    36'h214308018,  //  350  r33 = multiply r33, r[24 + index]
    36'h204510024,  //  351  r34 = multiply r34, r36
    36'h1c494802a,  //  352  r36 = subtract_modular r41, r42
    36'h185308022,  //  353  r41 = add_modular r33, r34
    36'h1c4308022,  //  354  r33 = subtract_modular r33, r34
    36'h1c4550023,  //  355  r34 = subtract_modular r42, r35
    36'h204b20029,  //  356  r37 = multiply r36, r41
    36'h204d08022,  //  357  r38 = multiply r33, r34
    36'h204f48021,  //  358  r39 = multiply r41, r33
    36'h6008080f8,  //  359  loop c1 to 248
    36'h0987f9588,  //  360  r3 = move constant[5512]
    36'h080bf8028,  //  361  r5 = move r40
    36'h0809f8020,  //  362  r4 = move r32
    36'h6c002050d,  //  363  call doubled
    36'h080bf8022,  //  364  r5 = move r34
    36'h0809f8021,  //  365  r4 = move r33
    36'h0807f8023,  //  366  r3 = move r35
    36'h6c002050d,  //  367  call doubled
    36'h080bf8022,  //  368  r5 = move r34
    36'h0809f8021,  //  369  r4 = move r33
    36'h0807f8023,  //  370  r3 = move r35
    36'h6c002050d,  //  371  call doubled
    36'h200110027,  //  372  r0 = multiply r34, r39
    36'h200328023,  //  373  r1 = multiply r37, r35
    36'h200530023,  //  374  r2 = multiply r38, r35
    36'h200708027,  //  375  r3 = multiply r33, r39
    36'h1c0008000,  //  376  r0 = subtract_modular r1, r0
    36'h1c0210003,  //  377  r1 = subtract_modular r2, r3
    36'h3803f8000,  //  378  f1 = test_zero r0
    36'h3805f8001,  //  379  f2 = test_zero r1
    36'h440208088,  //  380  f1 = logic f1, f2, 8
    36'h44020804c,  //  381  f1 = logic f1, f1, 12
    36'h740008001,  //  382  report f1, 1
    36'h7c0000000   //  383  halt
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[320+i] = Instructions5[36*(63-i)+:36];

  localparam logic [2303:0] Instructions6 = {
    // ed448_sign_hedged
    36'h580208020,  //  384  c1 = count 32
    36'h0981f86ae,  //  385  r0 = move #1
    36'h5400000f9,  //  386  is_hedged = store r0
    36'h782008460,  //  387  noise = entropy c1
    36'h781000000,  //  388  clear_hash
    36'h580208020,  //  389  c1 = count 32
    36'h781208460,  //  390  absorb c1, noise
    36'h580208039,  //  391  c1 = count 57
    36'h781208e00,  //  392  absorb c1, key
    36'h580208040,  //  393  c1 = count 64
    36'h781408480,  //  394  hedge = squeeze c1
    36'h6c002048a,  //  395  call _sign
    36'h7c0000000,  //  396  halt
    // x25519
    36'h6c002052e,  //  397  call exchange
    36'h7c0000000,  //  398  halt
    // ed25519_keygen
    36'h6c0020574,  //  399  call keygen
    36'h7c0000000,  //  400  halt
    // ed25519_sign
    36'h0981f86ac,  //  401  r0 = move #0
    36'h5400000f9,  //  402  is_hedged = store r0
    36'h6c0020582,  //  403  call _sign
    36'h7c0000000,  //  404  halt
    // ed25519_verify
    36'h740000007,  //  405  report 7
    36'h6c0030589,  //  406  call prepare
    36'h6c00305b2,  //  407  call begin_hash
    36'h580208020,  //  408  c1 = count 32
    36'h78420818c,  //  409  sha2_absorb c1, operand1
    36'h580208020,  //  410  c1 = count 32
    36'h784208148,  //  411  sha2_absorb c1, operand0
    36'h6c00405c0,  //  412  call _hash_message
    36'h50003c074,  //  413  r0 = load operand2 (whole)
    36'h158205598,  //  414  r1 = subtract r0, constant[5528] (whole)
    36'h3403fc001,  //  415  f1 = test_negative r1 (whole)
    36'h440208043,  //  416  f1 = logic f1, f1, 3
    36'h6800081a4,  //  417  skip to 420 unless f1
    36'h740000007,  //  418  report 7
    36'h7c0000000,  //  419  halt
    36'h6c00285d7,  //  420  call _select_serially
    36'h400400b3f,  //  421  f2 = test_bit operand0, 255
    36'h400600d5f,  //  422  f3 = test_bit operand1, 255
    36'h50023c052,  //  423  r1 = load operand0 (whole)
    36'h50043c063,  //  424  r2 = load operand1 (whole)
    36'h15860d5a0,  //  425  r3 = subtract r1, constant[5536] (whole)
    36'h1588155a0,  //  426  r4 = subtract r2, constant[5536] (whole)
    36'h3403fc003,  //  427  f1 = test_negative r3 (whole)
    36'h08821c041,  //  428  r1 = move f1 ? r1 : r3 (whole)
    36'h3403fc004,  //  429  f1 = test_negative r4 (whole)
    36'h088424042,  //  430  r2 = move f1 ? r2 : r4 (whole)
    36'h2188086af,  //  431  r4 = multiply r1, #1444
    36'h21c0106af,  //  432  r32 = multiply r2, #1444
    36'h280620004,  //  433  r3 = square r4
    36'h280b00020,  //  434  r5 = square r32
    36'h098df86b0,  //  435  r6 = move #38
    36'h218e195a8,  //  436  r7 = multiply r3, constant[5544]
    36'h0991f86b0,  //  437  r8 = move #38
    36'h2192295a8,  //  438  r9 = multiply r5, constant[5544]
    36'h15820d5b0,  //  439  r1 = subtract r1, constant[5552] (whole)
    36'h1584155b0,  //  440  r2 = subtract r2, constant[5552] (whole)
    36'h3409fc001,  //  441  f4 = test_negative r1 (whole)
    36'h1c0c30003,  //  442  r6 = subtract_modular r6, r3
    36'h3403fc002,  //  443  f1 = test_negative r2 (whole)
    36'h198e386b0,  //  444  r7 = add_modular r7, #38
    36'h1c0a40005,  //  445  r5 = subtract_modular r8, r5
    36'h1990486b0,  //  446  r8 = add_modular r9, #38
    36'h201230007   //  447  r9 = multiply r6, r7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[384+i] = Instructions6[36*(63-i)+:36];

  localparam logic [2303:0] Instructions7 = {
    36'h201428008,  //  448  r10 = multiply r5, r8
    36'h6c00285de,  //  449  call root_power
    36'h0817f8001,  //  450  r11 = move r1
    36'h0813f800a,  //  451  r9 = move r10
    36'h6c00285de,  //  452  call root_power
    36'h20043000b,  //  453  r2 = multiply r6, r11
    36'h280610002,  //  454  r3 = square r2
    36'h2192115b8,  //  455  r9 = multiply r2, constant[5560]
    36'h200618007,  //  456  r3 = multiply r3, r7
    36'h1c0618006,  //  457  r3 = subtract_modular r3, r6
    36'h380bf8003,  //  458  f5 = test_zero r3
    36'h088448142,  //  459  r2 = move f5 ? r2 : r9
    36'h200228001,  //  460  r1 = multiply r5, r1
    36'h2186115b8,  //  461  r3 = multiply r2, constant[5560]
    36'h281208001,  //  462  r9 = square r1
    36'h281410002,  //  463  r10 = square r2
    36'h201248008,  //  464  r9 = multiply r9, r8
    36'h2196095b8,  //  465  r11 = multiply r1, constant[5560]
    36'h1c1248005,  //  466  r9 = subtract_modular r9, r5
    36'h2186186ae,  //  467  r3 = multiply r3, #1
    36'h380bf8009,  //  468  f5 = test_zero r9
    36'h088258141,  //  469  r1 = move f5 ? r1 : r11
    36'h380bf8003,  //  470  f5 = test_zero r3
    36'h440a28088,  //  471  f5 = logic f5, f2, 8
    36'h440a28143,  //  472  f5 = logic f5, f5, 3
    36'h3c0df8003,  //  473  f6 = test_odd r3
    36'h440430086,  //  474  f2 = logic f6, f2, 6
    36'h200650007,  //  475  r3 = multiply r10, r7
    36'h218e095b8,  //  476  r7 = multiply r1, constant[5560]
    36'h281208001,  //  477  r9 = square r1
    36'h218e386ae,  //  478  r7 = multiply r7, #1
    36'h201048008,  //  479  r8 = multiply r9, r8
    36'h380df8007,  //  480  f6 = test_zero r7
    36'h440c300c8,  //  481  f6 = logic f6, f3, 8
    36'h440c30183,  //  482  f6 = logic f6, f6, 3
    36'h3c0ff8007,  //  483  f7 = test_odd r7
    36'h4406380c6,  //  484  f3 = logic f7, f3, 6
    36'h1c0618006,  //  485  r3 = subtract_modular r3, r6
    36'h1c0a40005,  //  486  r5 = subtract_modular r8, r5
    36'h380ff8003,  //  487  f7 = test_zero r3
    36'h4408201c8,  //  488  f4 = logic f4, f7, 8
    36'h440820148,  //  489  f4 = logic f4, f5, 8
    36'h9407f8002,  //  490  r3 = negate_modular r2
    36'h380bf8005,  //  491  f5 = test_zero r5
    36'h440208148,  //  492  f1 = logic f1, f5, 8
    36'h440208188,  //  493  f1 = logic f1, f6, 8
    36'h440220048,  //  494  f1 = logic f4, f1, 8
    36'h440208043,  //  495  f1 = logic f1, f1, 3
    36'h940bf8001,  //  496  r5 = negate_modular r1
    36'h088410083,  //  497  r2 = move f2 ? r3 : r2
    36'h08d0080c5,  //  498  r40 = move f3 ? r5 : r1
    36'h6800081f6,  //  499  skip to 502 unless f1
    36'h740000007,  //  500  report 7
    36'h7c0000000,  //  501  halt
    36'h1180055c0,  //  502  r0 = add r0, constant[5568] (whole)
    36'h1182655c0,  //  503  r1 = add r12, constant[5568] (whole)
    36'h158605598,  //  504  r3 = subtract r0, constant[5528] (whole)
    36'h158a0d598,  //  505  r5 = subtract r1, constant[5528] (whole)
    36'h3403fc003,  //  506  f1 = test_negative r3 (whole)
    36'h08801c040,  //  507  r0 = move f1 ? r0 : r3 (whole)
    36'h3403fc005,  //  508  f1 = test_negative r5 (whole)
    36'h08822c041,  //  509  r1 = move f1 ? r1 : r5 (whole)
    36'h541004130,  //  510  digits = store r0 (whole)
    36'h940bf8002   //  511  r5 = negate_modular r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[448+i] = Instructions7[36*(63-i)+:36];

  localparam logic [2303:0] Instructions8 = {
    36'h54100c139,  //  512  other_digits = store r1 (whole)
    36'h0987f86b0,  //  513  r3 = move #38
    36'h6c0020610,  //  514  call doubled
    36'h080bf8022,  //  515  r5 = move r34
    36'h0809f8021,  //  516  r4 = move r33
    36'h0807f8023,  //  517  r3 = move r35
    36'h6c0020610,  //  518  call doubled
    36'h080bf8022,  //  519  r5 = move r34
    36'h0809f8021,  //  520  r4 = move r33
    36'h0807f8023,  //  521  r3 = move r35
    36'h6c0020610,  //  522  call doubled
    36'h0801f8022,  //  523  r0 = move r34
    36'h0811f8021,  //  524  r8 = move r33
    36'h0831f8023,  //  525  r24 = move r35
    36'h0853f8024,  //  526  r41 = move r36
    36'h080bf8000,  //  527  r5 = move r0
    36'h0809f8008,  //  528  r4 = move r8
    36'h0807f8018,  //  529  r3 = move r24
    36'h6c0020610,  //  530  call doubled
    36'h21a1495a8,  //  531  r16 = multiply r41, constant[5544]
    36'h084bf8000,  //  532  r37 = move r0
    36'h084df8008,  //  533  r38 = move r8
    36'h084ff8018,  //  534  r39 = move r24
    36'h0855f8029,  //  535  r42 = move r41
    36'h0857f8022,  //  536  r43 = move r34
    36'h0859f8021,  //  537  r44 = move r33
    36'h085bf8023,  //  538  r45 = move r35
    36'h085df8024,  //  539  r46 = move r36
    36'h6c002061f,  //  540  call _sum
    36'h0803f8007,  //  541  r1 = move r7
    36'h0813f800f,  //  542  r9 = move r15
    36'h0833f801f,  //  543  r25 = move r31
    36'h0855f8017,  //  544  r42 = move r23
    36'h084bf8001,  //  545  r37 = move r1
    36'h21a3515a8,  //  546  r17 = multiply r42, constant[5544]
    36'h084df8009,  //  547  r38 = move r9
    36'h084ff8019,  //  548  r39 = move r25
    36'h0857f8022,  //  549  r43 = move r34
    36'h0859f8021,  //  550  r44 = move r33
    36'h085bf8023,  //  551  r45 = move r35
    36'h085df8024,  //  552  r46 = move r36
    36'h6c002061f,  //  553  call _sum
    36'h0805f8007,  //  554  r2 = move r7
    36'h0815f800f,  //  555  r10 = move r15
    36'h0835f801f,  //  556  r26 = move r31
    36'h0855f8017,  //  557  r42 = move r23
    36'h084bf8002,  //  558  r37 = move r2
    36'h21a5515a8,  //  559  r18 = multiply r42, constant[5544]
    36'h084df800a,  //  560  r38 = move r10
    36'h084ff801a,  //  561  r39 = move r26
    36'h0857f8022,  //  562  r43 = move r34
    36'h0859f8021,  //  563  r44 = move r33
    36'h085bf8023,  //  564  r45 = move r35
    36'h085df8024,  //  565  r46 = move r36
    36'h6c002061f,  //  566  call _sum
    36'h0807f8007,  //  567  r3 = move r7
    36'h0817f800f,  //  568  r11 = move r15
    36'h0837f801f,  //  569  r27 = move r31
    36'h0855f8017,  //  570  r42 = move r23
    36'h084bf8003,  //  571  r37 = move r3
    36'h21a7515a8,  //  572  r19 = multiply r42, constant[5544]
    36'h084df800b,  //  573  r38 = move r11
    36'h084ff801b,  //  574  r39 = move r27
    36'h0857f8022   //  575  r43 = move r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[512+i] = Instructions8[36*(63-i)+:36];

  localparam logic [2303:0] Instructions9 = {
    36'h0859f8021,  //  576  r44 = move r33
    36'h085bf8023,  //  577  r45 = move r35
    36'h085df8024,  //  578  r46 = move r36
    36'h6c002061f,  //  579  call _sum
    36'h0809f8007,  //  580  r4 = move r7
    36'h0819f800f,  //  581  r12 = move r15
    36'h0839f801f,  //  582  r28 = move r31
    36'h0855f8017,  //  583  r42 = move r23
    36'h084bf8004,  //  584  r37 = move r4
    36'h21a9515a8,  //  585  r20 = multiply r42, constant[5544]
    36'h084df800c,  //  586  r38 = move r12
    36'h084ff801c,  //  587  r39 = move r28
    36'h0857f8022,  //  588  r43 = move r34
    36'h0859f8021,  //  589  r44 = move r33
    36'h085bf8023,  //  590  r45 = move r35
    36'h085df8024,  //  591  r46 = move r36
    36'h6c002061f,  //  592  call _sum
    36'h080bf8007,  //  593  r5 = move r7
    36'h081bf800f,  //  594  r13 = move r15
    36'h083bf801f,  //  595  r29 = move r31
    36'h0855f8017,  //  596  r42 = move r23
    36'h084bf8005,  //  597  r37 = move r5
    36'h21ab515a8,  //  598  r21 = multiply r42, constant[5544]
    36'h084df800d,  //  599  r38 = move r13
    36'h084ff801d,  //  600  r39 = move r29
    36'h0857f8022,  //  601  r43 = move r34
    36'h0859f8021,  //  602  r44 = move r33
    36'h085bf8023,  //  603  r45 = move r35
    36'h085df8024,  //  604  r46 = move r36
    36'h6c002061f,  //  605  call _sum
    36'h080df8007,  //  606  r6 = move r7
    36'h081df800f,  //  607  r14 = move r15
    36'h083df801f,  //  608  r30 = move r31
    36'h0855f8017,  //  609  r42 = move r23
    36'h084bf8006,  //  610  r37 = move r6
    36'h21ad515a8,  //  611  r22 = multiply r42, constant[5544]
    36'h084df800e,  //  612  r38 = move r14
    36'h084ff801e,  //  613  r39 = move r30
    36'h0857f8022,  //  614  r43 = move r34
    36'h0859f8021,  //  615  r44 = move r33
    36'h085bf8023,  //  616  r45 = move r35
    36'h085df8024,  //  617  r46 = move r36
    36'h6c002061f,  //  618  call _sum
    36'h40020281c,  //  619  f1 = test_bit other_digits, 252
    36'h4004026fc,  //  620  f2 = test_bit digits, 252
    36'h09c3f95c8,  //  621  r33 = move constant[5576]
    36'h9445f8000,  //  622  r34 = negate_modular r0
    36'h9447f8021,  //  623  r35 = negate_modular r33
    36'h09c9f95d0,  //  624  r36 = move constant[5584]
    36'h09cbf95d8,  //  625  r37 = move constant[5592]
    36'h08c510040,  //  626  r34 = move f1 ? r0 : r34
    36'h08c3180a1,  //  627  r33 = move f2 ? r33 : r35
    36'h9447f8029,  //  628  r35 = negate_modular r41
    36'h944df8025,  //  629  r38 = negate_modular r37
    36'h184f10008,  //  630  r39 = add_modular r34, r8
    36'h185508024,  //  631  r42 = add_modular r33, r36
    36'h08c718069,  //  632  r35 = move f1 ? r41 : r35
    36'h08cb300a5,  //  633  r37 = move f2 ? r37 : r38
    36'h204310021,  //  634  r33 = multiply r34, r33
    36'h20453802a,  //  635  r34 = multiply r39, r42
    36'h5802080f8,  //  636  c1 = count 248
    36'h204840024,  //  637  r36 = multiply r8, r36
    36'h1c4510021,  //  638  r34 = subtract_modular r34, r33
    36'h204718025   //  639  r35 = multiply r35, r37
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[576+i] = Instructions9[36*(63-i)+:36];

  localparam logic [2303:0] Instructions10 = {
    36'h1c4510024,  //  640  r34 = subtract_modular r34, r36
    36'h184ac0023,  //  641  r37 = add_modular r24, r35
    36'h1c46c0023,  //  642  r35 = subtract_modular r24, r35
    36'h1c4320021,  //  643  r33 = subtract_modular r36, r33
    36'h21aeb95a8,  //  644  r23 = multiply r23, constant[5544]
    36'h204d10025,  //  645  r38 = multiply r34, r37
    36'h204f18021,  //  646  r39 = multiply r35, r33
    36'h204b28023,  //  647  r37 = multiply r37, r35
    36'h284330026,  //  648  r33 = square r38
    36'h284538027,  //  649  r34 = square r39
    36'h284728025,  //  650  r35 = square r37
    36'h1c4930027,  //  651  r36 = subtract_modular r38, r39
    36'h185308022,  //  652  r41 = add_modular r33, r34
    36'h284920024,  //  653  r36 = square r36
    36'h184718023,  //  654  r35 = add_modular r35, r35
    36'h1c4308022,  //  655  r33 = subtract_modular r33, r34
    36'h1c4548024,  //  656  r34 = subtract_modular r41, r36
    36'h1c4748023,  //  657  r35 = subtract_modular r41, r35
    36'h204348021,  //  658  r33 = multiply r41, r33
    36'h204510023,  //  659  r34 = multiply r34, r35
    36'h204718029,  //  660  r35 = multiply r35, r41
    36'h284910022,  //  661  r36 = square r34
    36'h285308021,  //  662  r41 = square r33
    36'h284718023,  //  663  r35 = square r35
    36'h1c4310021,  //  664  r33 = subtract_modular r34, r33
    36'h184520029,  //  665  r34 = add_modular r36, r41
    36'h284308021,  //  666  r33 = square r33
    36'h184718023,  //  667  r35 = add_modular r35, r35
    36'h1c4920029,  //  668  r36 = subtract_modular r36, r41
    36'h1c4310021,  //  669  r33 = subtract_modular r34, r33
    36'h1c4710023,  //  670  r35 = subtract_modular r34, r35
    36'h204910024,  //  671  r36 = multiply r34, r36
    36'h204308023,  //  672  r33 = multiply r33, r35
    36'h204518022,  //  673  r34 = multiply r35, r34
    36'h284708021,  //  674  r35 = square r33
    36'h285320024,  //  675  r41 = square r36
    36'h284510022,  //  676  r34 = square r34
    36'h1c4308024,  //  677  r33 = subtract_modular r33, r36
    36'h184918029,  //  678  r36 = add_modular r35, r41
    36'h284308021,  //  679  r33 = square r33
    36'h184510022,  //  680  r34 = add_modular r34, r34
    36'h1c4718029,  //  681  r35 = subtract_modular r35, r41
    36'h1c4320021,  //  682  r33 = subtract_modular r36, r33
    36'h1c4520022,  //  683  r34 = subtract_modular r36, r34
    36'h204720023,  //  684  r35 = multiply r36, r35
    36'h204308022,  //  685  r33 = multiply r33, r34
    36'h40020a603,  //  686  f1 = test_bit c1, digits, 3
    36'h40040a602,  //  687  f2 = test_bit c1, digits, 2
    36'h40060a601,  //  688  f3 = test_bit c1, digits, 1
    36'h40080a600,  //  689  f4 = test_bit c1, digits
    36'h480010049,  //  690  index = start_index f2, f1, 9
    36'h4c0018049,  //  691  index = extend_index f3, f1, 9
    36'h4c0020049,  //  692  index = extend_index f4, f1, 9
    36'h204510024,  //  693  r34 = multiply r34, r36
    36'h284908021,  //  694  r36 = square r33
    36'h285318023,  //  695  r41 = square r35
    36'h284510022,  //  696  r34 = square r34
    36'h1c4308023,  //  697  r33 = subtract_modular r33, r35
    36'h184720029,  //  698  r35 = add_modular r36, r41
    36'h284308021,  //  699  r33 = square r33
    36'h184510022,  //  700  r34 = add_modular r34, r34
    36'h0a55f9300,  //  701  r42 = move constant[4864 + index]
    36'h1c4920029,  //  702  r36 = subtract_modular r36, r41
    36'h1c4318021   //  703  r33 = subtract_modular r35, r33
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[640+i] = Instructions10[36*(63-i)+:36];

  localparam logic [2303:0] Instructions11 = {
    36'h1c4518022,  //  704  r34 = subtract_modular r35, r34
    36'h0a53f9340,  //  705  r41 = move constant[4928 + index]
    36'h0a57f9380,  //  706  r43 = move constant[4992 + index]
    36'h9459f802a,  //  707  r44 = negate_modular r42
    36'h205b08022,  //  708  r45 = multiply r33, r34
    36'h205d18024,  //  709  r46 = multiply r35, r36
    36'h08d56006a,  //  710  r42 = move f1 ? r42 : r44
    36'h9459f802b,  //  711  r44 = negate_modular r43
    36'h185f6802e,  //  712  r47 = add_modular r45, r46
    36'h186150029,  //  713  r48 = add_modular r42, r41
    36'h204308024,  //  714  r33 = multiply r33, r36
    36'h40040a723,  //  715  f2 = test_bit c1, other_digits, 3
    36'h40060a722,  //  716  f3 = test_bit c1, other_digits, 2
    36'h40080a721,  //  717  f4 = test_bit c1, other_digits, 1
    36'h400a0a720,  //  718  f5 = test_bit c1, other_digits
    36'h480018089,  //  719  index = start_index f3, f2, 9
    36'h4c0020089,  //  720  index = extend_index f4, f2, 9
    36'h4c0028089,  //  721  index = extend_index f5, f2, 9
    36'h08c96006b,  //  722  r36 = move f1 ? r43 : r44
    36'h20556802a,  //  723  r42 = multiply r45, r42
    36'h205778030,  //  724  r43 = multiply r47, r48
    36'h204510023,  //  725  r34 = multiply r34, r35
    36'h204770029,  //  726  r35 = multiply r46, r41
    36'h1c535802a,  //  727  r41 = subtract_modular r43, r42
    36'h204308024,  //  728  r33 = multiply r33, r36
    36'h0949f8000,  //  729  r36 = move r[0 + index]
    36'h1c5348023,  //  730  r41 = subtract_modular r41, r35
    36'h185710021,  //  731  r43 = add_modular r34, r33
    36'h1c4310021,  //  732  r33 = subtract_modular r34, r33
    36'h1c451802a,  //  733  r34 = subtract_modular r35, r42
    36'h9447f8024,  //  734  r35 = negate_modular r36
    36'h20554802b,  //  735  r42 = multiply r41, r43
    36'h205908022,  //  736  r44 = multiply r33, r34
    36'h095bf8008,  //  737  r45 = move r[8 + index]
    36'h095df8010,  //  738  r46 = move r[16 + index]
    36'h08c7180a4,  //  739  r35 = move f2 ? r36 : r35
    36'h9449f802e,  //  740  r36 = negate_modular r46
    36'h185f5002c,  //  741  r47 = add_modular r42, r44
    36'h18611802d,  //  742  r48 = add_modular r35, r45
    36'h204358021,  //  743  r33 = multiply r43, r33
    36'h204548022,  //  744  r34 = multiply r41, r34
    36'h08c9200ae,  //  745  r36 = move f2 ? r46 : r36
    36'h204750023,  //  746  r35 = multiply r42, r35
    36'h205378030,  //  747  r41 = multiply r47, r48
    36'h20556002d,  //  748  r42 = multiply r44, r45
    36'h1c5348023,  //  749  r41 = subtract_modular r41, r35
    36'h214308018,  //  750  r33 = multiply r33, r[24 + index]
    36'h204510024,  //  751  r34 = multiply r34, r36
    36'h1c494802a,  //  752  r36 = subtract_modular r41, r42
    36'h185308022,  //  753  r41 = add_modular r33, r34
    36'h1c4308022,  //  754  r33 = subtract_modular r33, r34
    36'h1c4550023,  //  755  r34 = subtract_modular r42, r35
    36'h204d20029,  //  756  r38 = multiply r36, r41
    36'h204f08022,  //  757  r39 = multiply r33, r34
    36'h204b48021,  //  758  r37 = multiply r41, r33
    36'h600808288,  //  759  loop c1 to 648
    36'h0987f86b0,  //  760  r3 = move #38
    36'h080bf8028,  //  761  r5 = move r40
    36'h0809f8020,  //  762  r4 = move r32
    36'h6c0020610,  //  763  call doubled
    36'h080bf8022,  //  764  r5 = move r34
    36'h0809f8021,  //  765  r4 = move r33
    36'h0807f8023,  //  766  r3 = move r35
    36'h6c0020610   //  767  call doubled
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[704+i] = Instructions11[36*(63-i)+:36];

  localparam logic [2303:0] Instructions12 = {
    36'h080bf8022,  //  768  r5 = move r34
    36'h0809f8021,  //  769  r4 = move r33
    36'h0807f8023,  //  770  r3 = move r35
    36'h6c0020610,  //  771  call doubled
    36'h080bf8022,  //  772  r5 = move r34
    36'h0809f8021,  //  773  r4 = move r33
    36'h0807f8023,  //  774  r3 = move r35
    36'h6c0020610,  //  775  call doubled
    36'h200110025,  //  776  r0 = multiply r34, r37
    36'h200330023,  //  777  r1 = multiply r38, r35
    36'h200538023,  //  778  r2 = multiply r39, r35
    36'h200708025,  //  779  r3 = multiply r33, r37
    36'h1c0008000,  //  780  r0 = subtract_modular r1, r0
    36'h1c0210003,  //  781  r1 = subtract_modular r2, r3
    36'h3803f8000,  //  782  f1 = test_zero r0
    36'h3805f8001,  //  783  f2 = test_zero r1
    36'h440208088,  //  784  f1 = logic f1, f2, 8
    36'h44020804c,  //  785  f1 = logic f1, f1, 12
    36'h740008001,  //  786  report f1, 1
    36'h7c0000000,  //  787  halt
    // ed25519_sign_hedged
    36'h580208020,  //  788  c1 = count 32
    36'h0981f86ae,  //  789  r0 = move #1
    36'h5400000f9,  //  790  is_hedged = store r0
    36'h782008460,  //  791  noise = entropy c1
    36'h580208040,  //  792  c1 = count 64
    36'h784008000,  //  793  sha2_begin c1
    36'h580208020,  //  794  c1 = count 32
    36'h784208460,  //  795  sha2_absorb c1, noise
    36'h580208020,  //  796  c1 = count 32
    36'h784208e00,  //  797  sha2_absorb c1, key
    36'h580208040,  //  798  c1 = count 64
    36'h784a08480,  //  799  hedge = sha2_finish c1
    36'h6c0020582,  //  800  call _sign
    36'h7c0000000,  //  801  halt
    // point_mul
    36'h6c0028631,  //  802  call point_mul
    36'h7c0000000,  //  803  halt
    // ecdsa_sign
    36'h6c002064f,  //  804  call given_digest
    36'h6c002065a,  //  805  call sign
    36'h7c0000000,  //  806  halt
    // ecdsa_sign_with_nonce
    36'h503084000,  //  807  r24 = load nonce (whole)
    36'h0981fc6ac,  //  808  r0 = move #0 (whole)
    36'h0803fc018,  //  809  r1 = move r24 (whole)
    36'h542004000,  //  810  nonce = store r0 (whole)
    36'h6c0030696,  //  811  call _require_scalar
    36'h6c002064f,  //  812  call given_digest
    36'h6c00286a2,  //  813  call _sign
    36'h44020800c,  //  814  f1 = logic f1, 12
    36'h440208043,  //  815  f1 = logic f1, f1, 3
    36'h740008007,  //  816  report f1, 7
    36'h7c0000000,  //  817  halt
    // ecdsa_verify
    36'h740000007,  //  818  report 7
    36'h6c002064f,  //  819  call given_digest
    36'h6c00206cc,  //  820  call verify
    36'h7c0000000,  //  821  halt
    // hash
    36'h6c00207f2,  //  822  call absorb_message
    36'h580208040,  //  823  c1 = count 64
    36'h0981fc6ac,  //  824  r0 = move #0 (whole)
    36'h541e04142,  //  825  whole_digest = store r0 (whole)
    36'h784a08508,  //  826  whole_digest = sha2_finish c1
    36'h50003c142,  //  827  r0 = load whole_digest (whole)
    36'h50023c14a,  //  828  r1 = load whole_digest, 8 (whole)
    36'h5420040d7,  //  829  result0 = store r0 (whole)
    36'h54200c0e8,  //  830  result1 = store r1 (whole)
    36'h740600001   //  831  report 1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[768+i] = Instructions12[36*(63-i)+:36];

  localparam logic [2303:0] Instructions13 = {
    36'h7c0000000,  //  832  halt
    // ecdsa_sign_deterministic
    36'h6c002064f,  //  833  call given_digest
    36'h6c0020802,  //  834  call sign_deterministically
    36'h7c0000000,  //  835  halt
    // ecdsa_sign_message
    36'h6c0030875,  //  836  call hashed_message
    36'h6c002065a,  //  837  call sign
    36'h7c0000000,  //  838  halt
    // ecdsa_sign_message_with_nonce
    36'h503084000,  //  839  r24 = load nonce (whole)
    36'h0981fc6ac,  //  840  r0 = move #0 (whole)
    36'h0803fc018,  //  841  r1 = move r24 (whole)
    36'h542004000,  //  842  nonce = store r0 (whole)
    36'h6c0030696,  //  843  call _require_scalar
    36'h6c0030875,  //  844  call hashed_message
    36'h6c00286a2,  //  845  call _sign
    36'h44020800c,  //  846  f1 = logic f1, 12
    36'h440208043,  //  847  f1 = logic f1, f1, 3
    36'h740008007,  //  848  report f1, 7
    36'h7c0000000,  //  849  halt
    // ecdsa_sign_message_deterministic
    36'h6c0030875,  //  850  call hashed_message
    36'h6c0020802,  //  851  call sign_deterministically
    36'h7c0000000,  //  852  halt
    // ecdsa_verify_message
    36'h740000007,  //  853  report 7
    36'h6c0030875,  //  854  call hashed_message
    36'h6c00206cc,  //  855  call verify
    36'h7c0000000,  //  856  halt
    // curve_identify
    36'h580208020,  //  857  c1 = count 32
    36'h784008000,  //  858  sha2_begin c1
    36'h580208042,  //  859  c1 = count 66
    36'h500084800,  //  860  r0 = load p (whole)
    36'h542004152,  //  861  curve_value = store r0 (whole)
    36'h784208548,  //  862  sha2_absorb c1, curve_value
    36'h580208042,  //  863  c1 = count 66
    36'h500084820,  //  864  r0 = load p_inverse (whole)
    36'h542004152,  //  865  curve_value = store r0 (whole)
    36'h784208548,  //  866  sha2_absorb c1, curve_value
    36'h580208042,  //  867  c1 = count 66
    36'h500084840,  //  868  r0 = load p_r_squared (whole)
    36'h542004152,  //  869  curve_value = store r0 (whole)
    36'h784208548,  //  870  sha2_absorb c1, curve_value
    36'h580208042,  //  871  c1 = count 66
    36'h500004860,  //  872  r0 = load p_top_bit (whole)
    36'h542004152,  //  873  curve_value = store r0 (whole)
    36'h784208548,  //  874  sha2_absorb c1, curve_value
    36'h580208042,  //  875  c1 = count 66
    36'h500084880,  //  876  r0 = load n (whole)
    36'h542004152,  //  877  curve_value = store r0 (whole)
    36'h784208548,  //  878  sha2_absorb c1, curve_value
    36'h580208042,  //  879  c1 = count 66
    36'h5000848a0,  //  880  r0 = load n_inverse (whole)
    36'h542004152,  //  881  curve_value = store r0 (whole)
    36'h784208548,  //  882  sha2_absorb c1, curve_value
    36'h580208042,  //  883  c1 = count 66
    36'h5000848c0,  //  884  r0 = load n_r_squared (whole)
    36'h542004152,  //  885  curve_value = store r0 (whole)
    36'h784208548,  //  886  sha2_absorb c1, curve_value
    36'h580208042,  //  887  c1 = count 66
    36'h5000048e0,  //  888  r0 = load n_top_bit (whole)
    36'h542004152,  //  889  curve_value = store r0 (whole)
    36'h784208548,  //  890  sha2_absorb c1, curve_value
    36'h580208042,  //  891  c1 = count 66
    36'h500084900,  //  892  r0 = load a (whole)
    36'h542004152,  //  893  curve_value = store r0 (whole)
    36'h784208548,  //  894  sha2_absorb c1, curve_value
    36'h580208042   //  895  c1 = count 66
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[832+i] = Instructions13[36*(63-i)+:36];

  localparam logic [2303:0] Instructions14 = {
    36'h500084920,  //  896  r0 = load b (whole)
    36'h542004152,  //  897  curve_value = store r0 (whole)
    36'h784208548,  //  898  sha2_absorb c1, curve_value
    36'h580208042,  //  899  c1 = count 66
    36'h500084940,  //  900  r0 = load gx (whole)
    36'h542004152,  //  901  curve_value = store r0 (whole)
    36'h784208548,  //  902  sha2_absorb c1, curve_value
    36'h580208042,  //  903  c1 = count 66
    36'h500084960,  //  904  r0 = load gy (whole)
    36'h542004152,  //  905  curve_value = store r0 (whole)
    36'h784208548,  //  906  sha2_absorb c1, curve_value
    36'h580208042,  //  907  c1 = count 66
    36'h500084980,  //  908  r0 = load n_shortfall (whole)
    36'h542004152,  //  909  curve_value = store r0 (whole)
    36'h784208548,  //  910  sha2_absorb c1, curve_value
    36'h580208042,  //  911  c1 = count 66
    36'h5000049a0,  //  912  r0 = load checks_subgroup (whole)
    36'h542004152,  //  913  curve_value = store r0 (whole)
    36'h784208548,  //  914  sha2_absorb c1, curve_value
    36'h580208020,  //  915  c1 = count 32
    36'h0981f86ac,  //  916  r0 = move #0
    36'h540e00163,  //  917  curve_digest = store r0
    36'h784a0858c,  //  918  curve_digest = sha2_finish c1
    36'h740000014,  //  919  report 20
    36'h50003c163,  //  920  r0 = load curve_digest (whole)
    36'h1580055e0,  //  921  r0 = subtract r0, constant[5600] (whole)
    36'h3803fc000,  //  922  f1 = test_zero r0 (whole)
    36'h44020804c,  //  923  f1 = logic f1, f1, 12
    36'h740008101,  //  924  report f1, 257
    36'h50003c163,  //  925  r0 = load curve_digest (whole)
    36'h1580055e8,  //  926  r0 = subtract r0, constant[5608] (whole)
    36'h3803fc000,  //  927  f1 = test_zero r0 (whole)
    36'h44020804c,  //  928  f1 = logic f1, f1, 12
    36'h740008201,  //  929  report f1, 513
    36'h50003c163,  //  930  r0 = load curve_digest (whole)
    36'h1580055f0,  //  931  r0 = subtract r0, constant[5616] (whole)
    36'h3803fc000,  //  932  f1 = test_zero r0 (whole)
    36'h44020804c,  //  933  f1 = logic f1, f1, 12
    36'h740008301,  //  934  report f1, 769
    36'h50003c163,  //  935  r0 = load curve_digest (whole)
    36'h1580055f8,  //  936  r0 = subtract r0, constant[5624] (whole)
    36'h3803fc000,  //  937  f1 = test_zero r0 (whole)
    36'h44020804c,  //  938  f1 = logic f1, f1, 12
    36'h740008401,  //  939  report f1, 1025
    36'h50003c163,  //  940  r0 = load curve_digest (whole)
    36'h158005600,  //  941  r0 = subtract r0, constant[5632] (whole)
    36'h3803fc000,  //  942  f1 = test_zero r0 (whole)
    36'h44020804c,  //  943  f1 = logic f1, f1, 12
    36'h740008501,  //  944  report f1, 1281
    36'h50003c163,  //  945  r0 = load curve_digest (whole)
    36'h158005608,  //  946  r0 = subtract r0, constant[5640] (whole)
    36'h3803fc000,  //  947  f1 = test_zero r0 (whole)
    36'h44020804c,  //  948  f1 = logic f1, f1, 12
    36'h740008601,  //  949  report f1, 1537
    36'h50003c163,  //  950  r0 = load curve_digest (whole)
    36'h158005610,  //  951  r0 = subtract r0, constant[5648] (whole)
    36'h3803fc000,  //  952  f1 = test_zero r0 (whole)
    36'h44020804c,  //  953  f1 = logic f1, f1, 12
    36'h740008701,  //  954  report f1, 1793
    36'h50003c163,  //  955  r0 = load curve_digest (whole)
    36'h158005618,  //  956  r0 = subtract r0, constant[5656] (whole)
    36'h3803fc000,  //  957  f1 = test_zero r0 (whole)
    36'h44020804c,  //  958  f1 = logic f1, f1, 12
    36'h740008801   //  959  report f1, 2049
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[896+i] = Instructions14[36*(63-i)+:36];

  localparam logic [2303:0] Instructions15 = {
    36'h50003c163,  //  960  r0 = load curve_digest (whole)
    36'h158005620,  //  961  r0 = subtract r0, constant[5664] (whole)
    36'h3803fc000,  //  962  f1 = test_zero r0 (whole)
    36'h44020804c,  //  963  f1 = logic f1, f1, 12
    36'h740008901,  //  964  report f1, 2305
    36'h50003c163,  //  965  r0 = load curve_digest (whole)
    36'h158005628,  //  966  r0 = subtract r0, constant[5672] (whole)
    36'h3803fc000,  //  967  f1 = test_zero r0 (whole)
    36'h44020804c,  //  968  f1 = logic f1, f1, 12
    36'h740008a01,  //  969  report f1, 2561
    36'h7c0000000,  //  970  halt
    // entropy_test
    36'h580208004,  //  971  c1 = count 4
    36'h7824085ac,  //  972  tested_entropy = tested_entropy c1
    36'h740000001,  //  973  report 1
    36'h7c0000000,  //  974  halt
    // ecdh_public
    36'h6c0040886,  //  975  call _multiply_generator
    36'h7c0000000,  //  976  halt
    // ecdsa_public
    36'h6c0040886,  //  977  call _multiply_generator
    36'h7c0000000,  //  978  halt
    // x448_generate
    36'h580208004,  //  979  c1 = count 4
    36'h0981fc6b1,  //  980  r0 = move #5 (whole)
    36'h541a04052,  //  981  operand0 = store r0 (whole)
    36'h7824085ac,  //  982  tested_entropy = tested_entropy c1
    36'h580208044,  //  983  c1 = count 68
    36'h782008e00,  //  984  key = entropy c1
    36'h0981f86ac,  //  985  r0 = move #0
    36'h540000390,  //  986  key = store r0, 16
    36'h6c002043c,  //  987  call exchange
    36'h50006c0d7,  //  988  r0 = load result0 (whole)
    36'h541a0416c,  //  989  first_result0 = store r0 (whole)
    36'h6c002043c,  //  990  call exchange
    36'h50006c0d7,  //  991  r0 = load result0 (whole)
    36'h50026c16c,  //  992  r1 = load first_result0 (whole)
    36'h140004001,  //  993  r0 = subtract r0, r1 (whole)
    36'h3803fc000,  //  994  f1 = test_zero r0 (whole)
    36'h440208043,  //  995  f1 = logic f1, f1, 3
    36'h740008015,  //  996  report f1, 21
    36'h7c0000000,  //  997  halt
    // ed448_generate
    36'h580208004,  //  998  c1 = count 4
    36'h7824085ac,  //  999  tested_entropy = tested_entropy c1
    36'h580208044,  // 1000  c1 = count 68
    36'h782008e00,  // 1001  key = entropy c1
    36'h0981f86ac,  // 1002  r0 = move #0
    36'h540000390,  // 1003  key = store r0, 16
    36'h6c002047d,  // 1004  call keygen
    36'h5000740d7,  // 1005  r0 = load result0 (whole)
    36'h541c0417a,  // 1006  first_result0 = store r0 (whole)
    36'h6c002047d,  // 1007  call keygen
    36'h5000740d7,  // 1008  r0 = load result0 (whole)
    36'h50027417a,  // 1009  r1 = load first_result0 (whole)
    36'h140004001,  // 1010  r0 = subtract r0, r1 (whole)
    36'h3803fc000,  // 1011  f1 = test_zero r0 (whole)
    36'h440208043,  // 1012  f1 = logic f1, f1, 3
    36'h740008015,  // 1013  report f1, 21
    36'h7c0000000,  // 1014  halt
    // ecdh_generate
    36'h6c002088c,  // 1015  call _generate_on_curve
    36'h7c0000000,  // 1016  halt
    // ecdsa_generate
    36'h6c002088c,  // 1017  call _generate_on_curve
    36'h7c0000000,  // 1018  halt
    // x25519_generate
    36'h580208004,  // 1019  c1 = count 4
    36'h0981f86b2,  // 1020  r0 = move #9
    36'h540e00052,  // 1021  operand0 = store r0
    36'h7824085ac,  // 1022  tested_entropy = tested_entropy c1
    36'h580208044   // 1023  c1 = count 68
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[960+i] = Instructions15[36*(63-i)+:36];

  localparam logic [2303:0] Instructions16 = {
    36'h782008e00,  // 1024  key = entropy c1
    36'h0981f86ac,  // 1025  r0 = move #0
    36'h540000390,  // 1026  key = store r0, 16
    36'h6c002052e,  // 1027  call exchange
    36'h5000380d7,  // 1028  r0 = load result0
    36'h540e00189,  // 1029  first_result0 = store r0
    36'h6c002052e,  // 1030  call exchange
    36'h50003c0d7,  // 1031  r0 = load result0 (whole)
    36'h50023c189,  // 1032  r1 = load first_result0 (whole)
    36'h140004001,  // 1033  r0 = subtract r0, r1 (whole)
    36'h3803fc000,  // 1034  f1 = test_zero r0 (whole)
    36'h440208043,  // 1035  f1 = logic f1, f1, 3
    36'h740008015,  // 1036  report f1, 21
    36'h7c0000000,  // 1037  halt
    // ed25519_generate
    36'h580208004,  // 1038  c1 = count 4
    36'h7824085ac,  // 1039  tested_entropy = tested_entropy c1
    36'h580208044,  // 1040  c1 = count 68
    36'h782008e00,  // 1041  key = entropy c1
    36'h0981f86ac,  // 1042  r0 = move #0
    36'h540000390,  // 1043  key = store r0, 16
    36'h6c0020574,  // 1044  call keygen
    36'h5000380d7,  // 1045  r0 = load result0
    36'h540e00189,  // 1046  first_result0 = store r0
    36'h6c0020574,  // 1047  call keygen
    36'h50003c0d7,  // 1048  r0 = load result0 (whole)
    36'h50023c189,  // 1049  r1 = load first_result0 (whole)
    36'h140004001,  // 1050  r0 = subtract r0, r1 (whole)
    36'h3803fc000,  // 1051  f1 = test_zero r0 (whole)
    36'h440208043,  // 1052  f1 = logic f1, f1, 3
    36'h740008015,  // 1053  report f1, 21
    36'h7c0000000,  // 1054  halt
    // abort
    36'h6c00208cd,  // 1055  call clear_working_values
    36'h740000005,  // 1056  report 5
    36'h7c0000000,  // 1057  halt
    // zeroize
    36'h6c00208cd,  // 1058  call clear_working_values
    36'h542004096,  // 1059  operand4 = store r0 (whole)
    36'h5420040a7,  // 1060  operand4 = store r0, 17 (whole)
    36'h5420040b8,  // 1061  operand4 = store r0, 34 (whole)
    36'h542004391,  // 1062  expanded = store r0 (whole)
    36'h542004052,  // 1063  operand0 = store r0 (whole)
    36'h542004063,  // 1064  operand1 = store r0 (whole)
    36'h542004074,  // 1065  operand2 = store r0 (whole)
    36'h542004085,  // 1066  operand3 = store r0 (whole)
    36'h5418040c9,  // 1067  operand4 = store r0, 51 (whole)
    36'h5400000d6,  // 1068  operand6 = store r0
    36'h542004380,  // 1069  key = store r0 (whole)
    36'h5416043a2,  // 1070  expanded = store r0, 17 (whole)
    36'h541c043ae,  // 1071  own_public = store r0 (whole)
    36'h541e043bd,  // 1072  expanded = store r0 (whole)
    36'h540e003cd,  // 1073  own_public = store r0
    36'h740000006,  // 1074  report 6
    36'h7c0000000,  // 1075  halt
    // erase
    36'h0981fc6ac,  // 1076  r0 = move #0 (whole)
    36'h542004391,  // 1077  expanded = store r0 (whole)
    36'h542004380,  // 1078  key = store r0 (whole)
    36'h5416043a2,  // 1079  expanded = store r0, 17 (whole)
    36'h541c043ae,  // 1080  own_public = store r0 (whole)
    36'h541e043bd,  // 1081  expanded = store r0 (whole)
    36'h540e003cd,  // 1082  own_public = store r0
    36'h7c0000000,  // 1083  halt
    // exchange
    36'h6c00284d5,  // 1084  call _select_serially
    36'h44020000f,  // 1085  f1 = logic 15
    36'h5802081bc,  // 1086  c1 = count 444
    36'h500068052   // 1087  r0 = load operand0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1024+i] = Instructions16[36*(63-i)+:36];

  localparam logic [2303:0] Instructions17 = {
    36'h0983f9588,  // 1088  r1 = move constant[5512]
    36'h218001580,  // 1089  r0 = multiply r0, constant[5504]
    36'h198401588,  // 1090  r2 = add_modular r0, constant[5512]
    36'h1d8601588,  // 1091  r3 = subtract_modular r0, constant[5512]
    36'h280410002,  // 1092  r2 = square r2
    36'h280618003,  // 1093  r3 = square r3
    36'h0809f8000,  // 1094  r4 = move r0
    36'h1c0a10003,  // 1095  r5 = subtract_modular r2, r3
    36'h200610003,  // 1096  r3 = multiply r2, r3
    36'h218c29590,  // 1097  r6 = multiply r5, constant[5520]
    36'h180410006,  // 1098  r2 = add_modular r2, r6
    36'h200428002,  // 1099  r2 = multiply r5, r2
    36'h40040f002,  // 1100  f2 = test_bit c1, key, 2
    36'h440610046,  // 1101  f3 = logic f2, f1, 6
    36'h180a18002,  // 1102  r5 = add_modular r3, r2
    36'h1c0c18002,  // 1103  r6 = subtract_modular r3, r2
    36'h180e20001,  // 1104  r7 = add_modular r4, r1
    36'h44021000c,  // 1105  f1 = logic f2, 12
    36'h1c1020001,  // 1106  r8 = subtract_modular r4, r1
    36'h2892280c7,  // 1107  r9 = square f3 ? r7 : r5
    36'h2894300c8,  // 1108  r10 = square f3 ? r8 : r6
    36'h200a40005,  // 1109  r5 = multiply r8, r5
    36'h200c38006,  // 1110  r6 = multiply r7, r6
    36'h1c0e4800a,  // 1111  r7 = subtract_modular r9, r10
    36'h1c1028006,  // 1112  r8 = subtract_modular r5, r6
    36'h219639590,  // 1113  r11 = multiply r7, constant[5520]
    36'h180a28006,  // 1114  r5 = add_modular r5, r6
    36'h180c4800b,  // 1115  r6 = add_modular r9, r11
    36'h281040008,  // 1116  r8 = square r8
    36'h20064800a,  // 1117  r3 = multiply r9, r10
    36'h200438006,  // 1118  r2 = multiply r7, r6
    36'h280828005,  // 1119  r4 = square r5
    36'h200200008,  // 1120  r1 = multiply r0, r8
    36'h60020844c,  // 1121  loop c1 to 1100
    36'h580208001,  // 1122  c1 = count 1
    36'h088018044,  // 1123  r0 = move f1 ? r4 : r3
    36'h088610041,  // 1124  r3 = move f1 ? r1 : r2
    36'h180200003,  // 1125  r1 = add_modular r0, r3
    36'h1c0400003,  // 1126  r2 = subtract_modular r0, r3
    36'h280208001,  // 1127  r1 = square r1
    36'h280410002,  // 1128  r2 = square r2
    36'h1c0808002,  // 1129  r4 = subtract_modular r1, r2
    36'h200008002,  // 1130  r0 = multiply r1, r2
    36'h218421590,  // 1131  r2 = multiply r4, constant[5520]
    36'h180208002,  // 1132  r1 = add_modular r1, r2
    36'h200620001,  // 1133  r3 = multiply r4, r1
    36'h600208465,  // 1134  loop c1 to 1125
    36'h080ff8003,  // 1135  r7 = move r3
    36'h6c00284dc,  // 1136  call root_power
    36'h580208000,  // 1137  c1 = count
    36'h280208001,  // 1138  r1 = square r1
    36'h280208001,  // 1139  r1 = square r1
    36'h600208473,  // 1140  loop c1 to 1139
    36'h200208003,  // 1141  r1 = multiply r1, r3
    36'h200000001,  // 1142  r0 = multiply r0, r1
    36'h2180046ae,  // 1143  r0 = multiply r0, #1 (whole)
    36'h5420040d7,  // 1144  result0 = store r0 (whole)
    36'h740200001,  // 1145  report 1
    36'h3803f8000,  // 1146  f1 = test_zero r0
    36'h740208002,  // 1147  report f1, 2
    36'h700020000,  // 1148  return
    // keygen
    36'h781000000,  // 1149  clear_hash
    36'h580208039,  // 1150  c1 = count 57
    36'h781208e00   // 1151  absorb c1, key
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1088+i] = Instructions17[36*(63-i)+:36];

  localparam logic [2303:0] Instructions18 = {
    36'h580208072,  // 1152  c1 = count 114
    36'h781408e44,  // 1153  expanded = squeeze c1
    36'h6c003095d,  // 1154  call _secret_scalar
    36'h6c00284d5,  // 1155  call _select_serially
    36'h6c0028968,  // 1156  call base_multiple
    36'h6c003099a,  // 1157  call _publish
    36'h5000740d7,  // 1158  r0 = load result0 (whole)
    36'h541c043ae,  // 1159  own_public = store r0 (whole)
    36'h742200001,  // 1160  report 1
    36'h700020000,  // 1161  return
    // _sign
    36'h6c00289ac,  // 1162  call _nonce
    36'h6c00284d5,  // 1163  call _select_serially
    36'h0801fc003,  // 1164  r0 = move r3 (whole)
    36'h6c0028968,  // 1165  call base_multiple
    36'h6c003099a,  // 1166  call _publish
    36'h6c00289b9,  // 1167  call _respond
    36'h700020000,  // 1168  return
    // prepare
    36'h500004085,  // 1169  r0 = load operand3 (whole)
    36'h0983fc6b3,  // 1170  r1 = move #255 (whole)
    36'h500404086,  // 1171  r2 = load operand3, 1 (whole)
    36'h0987fc6ae,  // 1172  r3 = move #1 (whole)
    36'h14000c000,  // 1173  r0 = subtract r1, r0 (whole)
    36'h14021c002,  // 1174  r1 = subtract r3, r2 (whole)
    36'h3403fc000,  // 1175  f1 = test_negative r0 (whole)
    36'h3405fc001,  // 1176  f2 = test_negative r1 (whole)
    36'h44020808e,  // 1177  f1 = logic f1, f2, 14
    36'h68000849d,  // 1178  skip to 1181 unless f1
    36'h740000008,  // 1179  report 8
    36'h7c0000000,  // 1180  halt
    36'h4002010c0,  // 1181  f1 = test_bit operand3, 32
    36'h0981f9630,  // 1182  r0 = move constant[5680]
    36'h540200191,  // 1183  label = store r0
    36'h6800084b2,  // 1184  skip to 1202 unless f1
    36'h781000000,  // 1185  clear_hash
    36'h780000000,  // 1186  receive
    36'h500004011,  // 1187  r0 = load chunk_length (whole)
    36'h0983fc6b4,  // 1188  r1 = move #256 (whole)
    36'h14000c000,  // 1189  r0 = subtract r1, r0 (whole)
    36'h3403fc000,  // 1190  f1 = test_negative r0 (whole)
    36'h6800084aa,  // 1191  skip to 1194 unless f1
    36'h740000008,  // 1192  report 8
    36'h7c0000000,  // 1193  halt
    36'h400200228,  // 1194  f1 = test_bit chunk_length, 8
    36'h440208043,  // 1195  f1 = logic f1, f1, 3
    36'h500000011,  // 1196  r0 = load chunk_length
    36'h5c0200100,  // 1197  c1 = count_from r0, 256
    36'h781208048,  // 1198  absorb c1, chunk0
    36'h6800084a2,  // 1199  skip to 1186 unless f1
    36'h580208040,  // 1200  c1 = count 64
    36'h78140864c,  // 1201  prehash = squeeze c1
    36'h700030000,  // 1202  return
    // begin_hash
    36'h781000000,  // 1203  clear_hash
    36'h580208008,  // 1204  c1 = count 8
    36'h781208644,  // 1205  absorb c1, label
    36'h580208001,  // 1206  c1 = count 1
    36'h781208218,  // 1207  absorb c1, operand3, 4
    36'h580208001,  // 1208  c1 = count 1
    36'h781208214,  // 1209  absorb c1, operand3
    36'h500000085,  // 1210  r0 = load operand3
    36'h5c02000ff,  // 1211  c1 = count_from r0, 255
    36'h781208258,  // 1212  absorb c1, operand4
    36'h700030000,  // 1213  return
    // _hash_message
    36'h4002010c0,  // 1214  f1 = test_bit operand3, 32
    36'h6800084c2   // 1215  skip to 1218 unless f1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1152+i] = Instructions18[36*(63-i)+:36];

  localparam logic [2303:0] Instructions19 = {
    36'h580208040,  // 1216  c1 = count 64
    36'h78120864c,  // 1217  absorb c1, prehash
    36'h4002010c0,  // 1218  f1 = test_bit operand3, 32
    36'h440208043,  // 1219  f1 = logic f1, f1, 3
    36'h6800084d3,  // 1220  skip to 1235 unless f1
    36'h780000000,  // 1221  receive
    36'h500004011,  // 1222  r0 = load chunk_length (whole)
    36'h0983fc6b4,  // 1223  r1 = move #256 (whole)
    36'h14000c000,  // 1224  r0 = subtract r1, r0 (whole)
    36'h3403fc000,  // 1225  f1 = test_negative r0 (whole)
    36'h6800084cd,  // 1226  skip to 1229 unless f1
    36'h740000008,  // 1227  report 8
    36'h7c0000000,  // 1228  halt
    36'h400200228,  // 1229  f1 = test_bit chunk_length, 8
    36'h440208043,  // 1230  f1 = logic f1, f1, 3
    36'h500000011,  // 1231  r0 = load chunk_length
    36'h5c0200100,  // 1232  c1 = count_from r0, 256
    36'h781208048,  // 1233  absorb c1, chunk0
    36'h6800084c5,  // 1234  skip to 1221 unless f1
    36'h6c00309fd,  // 1235  call _hash_to_scalar
    36'h700040000,  // 1236  return
    // _select_serially
    36'h5802081bf,  // 1237  c1 = count 447
    36'h980008000,  // 1238  set_length c1
    36'h0983fe4f0,  // 1239  r1 = move constant[9456] (whole)
    36'h0985fd638,  // 1240  r2 = move constant[5688] (whole)
    36'h086dfc001,  // 1241  modulus = move r1
    36'h086ffc002,  // 1242  inverse = move r2
    36'h700028000,  // 1243  return
    // root_power
    36'h580208001,  // 1244  c1 = count 1
    36'h280238007,  // 1245  r1 = square r7
    36'h200208007,  // 1246  r1 = multiply r1, r7
    36'h280208001,  // 1247  r1 = square r1
    36'h200208007,  // 1248  r1 = multiply r1, r7
    36'h280408001,  // 1249  r2 = square r1
    36'h280410002,  // 1250  r2 = square r2
    36'h6002084e2,  // 1251  loop c1 to 1250
    36'h580208001,  // 1252  c1 = count 1
    36'h200410001,  // 1253  r2 = multiply r2, r1
    36'h280410002,  // 1254  r2 = square r2
    36'h280410002,  // 1255  r2 = square r2
    36'h6002084e7,  // 1256  loop c1 to 1255
    36'h580208007,  // 1257  c1 = count 7
    36'h200210001,  // 1258  r1 = multiply r2, r1
    36'h280408001,  // 1259  r2 = square r1
    36'h280410002,  // 1260  r2 = square r2
    36'h6002084ec,  // 1261  loop c1 to 1260
    36'h580208010,  // 1262  c1 = count 16
    36'h200210001,  // 1263  r1 = multiply r2, r1
    36'h280408001,  // 1264  r2 = square r1
    36'h200410007,  // 1265  r2 = multiply r2, r7
    36'h280410002,  // 1266  r2 = square r2
    36'h280410002,  // 1267  r2 = square r2
    36'h6002084f3,  // 1268  loop c1 to 1267
    36'h580208023,  // 1269  c1 = count 35
    36'h200210001,  // 1270  r1 = multiply r2, r1
    36'h280408001,  // 1271  r2 = square r1
    36'h280410002,  // 1272  r2 = square r2
    36'h6002084f8,  // 1273  loop c1 to 1272
    36'h580208023,  // 1274  c1 = count 35
    36'h200410001,  // 1275  r2 = multiply r2, r1
    36'h280410002,  // 1276  r2 = square r2
    36'h280410002,  // 1277  r2 = square r2
    36'h6002084fd,  // 1278  loop c1 to 1277
    36'h58020806d   // 1279  c1 = count 109
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1216+i] = Instructions19[36*(63-i)+:36];

  localparam logic [2303:0] Instructions20 = {
    36'h200210001,  // 1280  r1 = multiply r2, r1
    36'h280408001,  // 1281  r2 = square r1
    36'h280410002,  // 1282  r2 = square r2
    36'h600208502,  // 1283  loop c1 to 1282
    36'h5802080dd,  // 1284  c1 = count 221
    36'h200210001,  // 1285  r1 = multiply r2, r1
    36'h280408001,  // 1286  r2 = square r1
    36'h200410007,  // 1287  r2 = multiply r2, r7
    36'h280410002,  // 1288  r2 = square r2
    36'h280410002,  // 1289  r2 = square r2
    36'h600208509,  // 1290  loop c1 to 1289
    36'h200210001,  // 1291  r1 = multiply r2, r1
    36'h700028000,  // 1292  return
    // doubled
    36'h280228005,  // 1293  r1 = square r5
    36'h280420004,  // 1294  r2 = square r4
    36'h280618003,  // 1295  r3 = square r3
    36'h1c0828004,  // 1296  r4 = subtract_modular r5, r4
    36'h180a08002,  // 1297  r5 = add_modular r1, r2
    36'h280820004,  // 1298  r4 = square r4
    36'h180618003,  // 1299  r3 = add_modular r3, r3
    36'h1c0208002,  // 1300  r1 = subtract_modular r1, r2
    36'h1c0428004,  // 1301  r2 = subtract_modular r5, r4
    36'h1c0628003,  // 1302  r3 = subtract_modular r5, r3
    36'h204228001,  // 1303  r33 = multiply r5, r1
    36'h204410003,  // 1304  r34 = multiply r2, r3
    36'h204618005,  // 1305  r35 = multiply r3, r5
    36'h204810001,  // 1306  r36 = multiply r2, r1
    36'h700020000,  // 1307  return
    // _sum
    36'h180f28027,  // 1308  r7 = add_modular r37, r39
    36'h181f5002b,  // 1309  r15 = add_modular r42, r43
    36'h21af69590,  // 1310  r23 = multiply r45, constant[5520]
    36'h203f2802a,  // 1311  r31 = multiply r37, r42
    36'h200e3800f,  // 1312  r7 = multiply r7, r15
    36'h201f3802b,  // 1313  r15 = multiply r39, r43
    36'h1c0e3801f,  // 1314  r7 = subtract_modular r7, r31
    36'h204b4802c,  // 1315  r37 = multiply r41, r44
    36'h202f30017,  // 1316  r23 = multiply r38, r23
    36'h1c4c3800f,  // 1317  r38 = subtract_modular r7, r15
    36'h184f28017,  // 1318  r39 = add_modular r37, r23
    36'h1c2f28017,  // 1319  r23 = subtract_modular r37, r23
    36'h1c4a7801f,  // 1320  r37 = subtract_modular r15, r31
    36'h200f30027,  // 1321  r7 = multiply r38, r39
    36'h201eb8025,  // 1322  r15 = multiply r23, r37
    36'h203f38017,  // 1323  r31 = multiply r39, r23
    36'h202f30025,  // 1324  r23 = multiply r38, r37
    36'h700020000,  // 1325  return
    // exchange
    36'h6c00285d7,  // 1326  call _select_serially
    36'h44020000f,  // 1327  f1 = logic 15
    36'h5802080fa,  // 1328  c1 = count 250
    36'h50003c052,  // 1329  r0 = load operand0 (whole)
    36'h0983f86b0,  // 1330  r1 = move #38
    36'h1584055a0,  // 1331  r2 = subtract r0, constant[5536] (whole)
    36'h3405fc002,  // 1332  f2 = test_negative r2 (whole)
    36'h088010080,  // 1333  r0 = move f2 ? r0 : r2
    36'h2180006af,  // 1334  r0 = multiply r0, #1444
    36'h1984006b0,  // 1335  r2 = add_modular r0, #38
    36'h1d86006b0,  // 1336  r3 = subtract_modular r0, #38
    36'h280410002,  // 1337  r2 = square r2
    36'h280618003,  // 1338  r3 = square r3
    36'h0809f8000,  // 1339  r4 = move r0
    36'h1c0a10003,  // 1340  r5 = subtract_modular r2, r3
    36'h200610003,  // 1341  r3 = multiply r2, r3
    36'h218c286b5,  // 1342  r6 = multiply r5, constant[1717]
    36'h180410006   // 1343  r2 = add_modular r2, r6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1280+i] = Instructions20[36*(63-i)+:36];

  localparam logic [2303:0] Instructions21 = {
    36'h200428002,  // 1344  r2 = multiply r5, r2
    36'h40040f003,  // 1345  f2 = test_bit c1, key, 3
    36'h440610046,  // 1346  f3 = logic f2, f1, 6
    36'h180a18002,  // 1347  r5 = add_modular r3, r2
    36'h1c0c18002,  // 1348  r6 = subtract_modular r3, r2
    36'h180e20001,  // 1349  r7 = add_modular r4, r1
    36'h44021000c,  // 1350  f1 = logic f2, 12
    36'h1c1020001,  // 1351  r8 = subtract_modular r4, r1
    36'h2892280c7,  // 1352  r9 = square f3 ? r7 : r5
    36'h2894300c8,  // 1353  r10 = square f3 ? r8 : r6
    36'h200a40005,  // 1354  r5 = multiply r8, r5
    36'h200c38006,  // 1355  r6 = multiply r7, r6
    36'h1c0e4800a,  // 1356  r7 = subtract_modular r9, r10
    36'h1c1028006,  // 1357  r8 = subtract_modular r5, r6
    36'h2196386b5,  // 1358  r11 = multiply r7, constant[1717]
    36'h180a28006,  // 1359  r5 = add_modular r5, r6
    36'h180c4800b,  // 1360  r6 = add_modular r9, r11
    36'h281040008,  // 1361  r8 = square r8
    36'h20064800a,  // 1362  r3 = multiply r9, r10
    36'h200438006,  // 1363  r2 = multiply r7, r6
    36'h280828005,  // 1364  r4 = square r5
    36'h200200008,  // 1365  r1 = multiply r0, r8
    36'h600208541,  // 1366  loop c1 to 1345
    36'h580208002,  // 1367  c1 = count 2
    36'h088018044,  // 1368  r0 = move f1 ? r4 : r3
    36'h088810041,  // 1369  r4 = move f1 ? r1 : r2
    36'h180200004,  // 1370  r1 = add_modular r0, r4
    36'h1c0400004,  // 1371  r2 = subtract_modular r0, r4
    36'h280208001,  // 1372  r1 = square r1
    36'h280410002,  // 1373  r2 = square r2
    36'h1c0608002,  // 1374  r3 = subtract_modular r1, r2
    36'h200008002,  // 1375  r0 = multiply r1, r2
    36'h2184186b5,  // 1376  r2 = multiply r3, constant[1717]
    36'h180208002,  // 1377  r1 = add_modular r1, r2
    36'h200818001,  // 1378  r4 = multiply r3, r1
    36'h60020855a,  // 1379  loop c1 to 1370
    36'h0813f8004,  // 1380  r9 = move r4
    36'h6c00285de,  // 1381  call root_power
    36'h580208000,  // 1382  c1 = count
    36'h280208001,  // 1383  r1 = square r1
    36'h280208001,  // 1384  r1 = square r1
    36'h600208568,  // 1385  loop c1 to 1384
    36'h200208004,  // 1386  r1 = multiply r1, r4
    36'h280208001,  // 1387  r1 = square r1
    36'h200208004,  // 1388  r1 = multiply r1, r4
    36'h200000001,  // 1389  r0 = multiply r0, r1
    36'h2180046ae,  // 1390  r0 = multiply r0, #1 (whole)
    36'h5420040d7,  // 1391  result0 = store r0 (whole)
    36'h740200001,  // 1392  report 1
    36'h3803f8000,  // 1393  f1 = test_zero r0
    36'h740208002,  // 1394  report f1, 2
    36'h700020000,  // 1395  return
    // keygen
    36'h580208040,  // 1396  c1 = count 64
    36'h784008000,  // 1397  sha2_begin c1
    36'h580208020,  // 1398  c1 = count 32
    36'h784208e00,  // 1399  sha2_absorb c1, key
    36'h580208040,  // 1400  c1 = count 64
    36'h784a08ef4,  // 1401  expanded = sha2_finish c1
    36'h6c0030a01,  // 1402  call _secret_scalar
    36'h6c00285d7,  // 1403  call _select_serially
    36'h6c0028a11,  // 1404  call base_multiple
    36'h6c0030a43,  // 1405  call _publish
    36'h5000380d7,  // 1406  r0 = load result0
    36'h540e003cd   // 1407  own_public = store r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1344+i] = Instructions21[36*(63-i)+:36];

  localparam logic [2303:0] Instructions22 = {
    36'h742200001,  // 1408  report 1
    36'h700020000,  // 1409  return
    // _sign
    36'h6c0028a58,  // 1410  call _nonce
    36'h6c00285d7,  // 1411  call _select_serially
    36'h0801fc004,  // 1412  r0 = move r4 (whole)
    36'h6c0028a11,  // 1413  call base_multiple
    36'h6c0030a43,  // 1414  call _publish
    36'h6c0028a65,  // 1415  call _respond
    36'h700020000,  // 1416  return
    // prepare
    36'h500004085,  // 1417  r0 = load operand3 (whole)
    36'h0983fc6b3,  // 1418  r1 = move #255 (whole)
    36'h500404086,  // 1419  r2 = load operand3, 1 (whole)
    36'h0987fc6ae,  // 1420  r3 = move #1 (whole)
    36'h14000c000,  // 1421  r0 = subtract r1, r0 (whole)
    36'h14021c002,  // 1422  r1 = subtract r3, r2 (whole)
    36'h3403fc000,  // 1423  f1 = test_negative r0 (whole)
    36'h3405fc001,  // 1424  f2 = test_negative r1 (whole)
    36'h44020808e,  // 1425  f1 = logic f1, f2, 14
    36'h680008595,  // 1426  skip to 1429 unless f1
    36'h740000008,  // 1427  report 8
    36'h7c0000000,  // 1428  halt
    36'h4002010c0,  // 1429  f1 = test_bit operand3, 32
    36'h500008085,  // 1430  r0 = load operand3
    36'h0983f86ac,  // 1431  r1 = move #0
    36'h3805f8000,  // 1432  f2 = test_zero r0
    36'h0981f86ae,  // 1433  r0 = move #1
    36'h0985f9640,  // 1434  r2 = move constant[5696]
    36'h088000081,  // 1435  r0 = move f2 ? r1 : r0
    36'h540e101a3,  // 1436  label = store r2
    36'h5400001ab,  // 1437  has_prefix = store r0
    36'h6800085b1,  // 1438  skip to 1457 unless f1
    36'h580208040,  // 1439  c1 = count 64
    36'h784008000,  // 1440  sha2_begin c1
    36'h780000000,  // 1441  receive
    36'h500004011,  // 1442  r0 = load chunk_length (whole)
    36'h0983fc6b4,  // 1443  r1 = move #256 (whole)
    36'h14000c000,  // 1444  r0 = subtract r1, r0 (whole)
    36'h3403fc000,  // 1445  f1 = test_negative r0 (whole)
    36'h6800085a9,  // 1446  skip to 1449 unless f1
    36'h740000008,  // 1447  report 8
    36'h7c0000000,  // 1448  halt
    36'h400200228,  // 1449  f1 = test_bit chunk_length, 8
    36'h440208043,  // 1450  f1 = logic f1, f1, 3
    36'h500000011,  // 1451  r0 = load chunk_length
    36'h5c0200100,  // 1452  c1 = count_from r0, 256
    36'h784208048,  // 1453  sha2_absorb c1, chunk0
    36'h6800085a1,  // 1454  skip to 1441 unless f1
    36'h580208040,  // 1455  c1 = count 64
    36'h784a0864c,  // 1456  prehash = sha2_finish c1
    36'h700030000,  // 1457  return
    // begin_hash
    36'h580208040,  // 1458  c1 = count 64
    36'h784008000,  // 1459  sha2_begin c1
    36'h400203560,  // 1460  f1 = test_bit has_prefix
    36'h6800085bf,  // 1461  skip to 1471 unless f1
    36'h580208020,  // 1462  c1 = count 32
    36'h78420868c,  // 1463  sha2_absorb c1, label
    36'h580208001,  // 1464  c1 = count 1
    36'h784208218,  // 1465  sha2_absorb c1, operand3, 4
    36'h580208001,  // 1466  c1 = count 1
    36'h784208214,  // 1467  sha2_absorb c1, operand3
    36'h500000085,  // 1468  r0 = load operand3
    36'h5c02000ff,  // 1469  c1 = count_from r0, 255
    36'h784208258,  // 1470  sha2_absorb c1, operand4
    36'h700030000   // 1471  return
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1408+i] = Instructions22[36*(63-i)+:36];

  localparam logic [2303:0] Instructions23 = {
    // _hash_message
    36'h4002010c0,  // 1472  f1 = test_bit operand3, 32
    36'h6800085c4,  // 1473  skip to 1476 unless f1
    36'h580208040,  // 1474  c1 = count 64
    36'h78420864c,  // 1475  sha2_absorb c1, prehash
    36'h4002010c0,  // 1476  f1 = test_bit operand3, 32
    36'h440208043,  // 1477  f1 = logic f1, f1, 3
    36'h6800085d5,  // 1478  skip to 1493 unless f1
    36'h780000000,  // 1479  receive
    36'h500004011,  // 1480  r0 = load chunk_length (whole)
    36'h0983fc6b4,  // 1481  r1 = move #256 (whole)
    36'h14000c000,  // 1482  r0 = subtract r1, r0 (whole)
    36'h3403fc000,  // 1483  f1 = test_negative r0 (whole)
    36'h6800085cf,  // 1484  skip to 1487 unless f1
    36'h740000008,  // 1485  report 8
    36'h7c0000000,  // 1486  halt
    36'h400200228,  // 1487  f1 = test_bit chunk_length, 8
    36'h440208043,  // 1488  f1 = logic f1, f1, 3
    36'h500000011,  // 1489  r0 = load chunk_length
    36'h5c0200100,  // 1490  c1 = count_from r0, 256
    36'h784208048,  // 1491  sha2_absorb c1, chunk0
    36'h6800085c7,  // 1492  skip to 1479 unless f1
    36'h6c0030aa9,  // 1493  call _hash_to_scalar
    36'h700040000,  // 1494  return
    // _select_serially
    36'h5802080fe,  // 1495  c1 = count 254
    36'h980008000,  // 1496  set_length c1
    36'h0983fd5b0,  // 1497  r1 = move constant[5552] (whole)
    36'h0985fd648,  // 1498  r2 = move constant[5704] (whole)
    36'h086dfc001,  // 1499  modulus = move r1
    36'h086ffc002,  // 1500  inverse = move r2
    36'h700028000,  // 1501  return
    // root_power
    36'h580208000,  // 1502  c1 = count
    36'h280248009,  // 1503  r1 = square r9
    36'h200208009,  // 1504  r1 = multiply r1, r9
    36'h280408001,  // 1505  r2 = square r1
    36'h280410002,  // 1506  r2 = square r2
    36'h6002085e2,  // 1507  loop c1 to 1506
    36'h580208003,  // 1508  c1 = count 3
    36'h200210001,  // 1509  r1 = multiply r2, r1
    36'h280208001,  // 1510  r1 = square r1
    36'h200208009,  // 1511  r1 = multiply r1, r9
    36'h280408001,  // 1512  r2 = square r1
    36'h280410002,  // 1513  r2 = square r2
    36'h6002085e9,  // 1514  loop c1 to 1513
    36'h580208003,  // 1515  c1 = count 3
    36'h200410001,  // 1516  r2 = multiply r2, r1
    36'h280410002,  // 1517  r2 = square r2
    36'h280410002,  // 1518  r2 = square r2
    36'h6002085ee,  // 1519  loop c1 to 1518
    36'h58020800d,  // 1520  c1 = count 13
    36'h200410001,  // 1521  r2 = multiply r2, r1
    36'h280610002,  // 1522  r3 = square r2
    36'h280618003,  // 1523  r3 = square r3
    36'h6002085f3,  // 1524  loop c1 to 1523
    36'h58020801c,  // 1525  c1 = count 28
    36'h200418002,  // 1526  r2 = multiply r3, r2
    36'h280610002,  // 1527  r3 = square r2
    36'h280618003,  // 1528  r3 = square r3
    36'h6002085f8,  // 1529  loop c1 to 1528
    36'h58020803a,  // 1530  c1 = count 58
    36'h200418002,  // 1531  r2 = multiply r3, r2
    36'h280610002,  // 1532  r3 = square r2
    36'h280618003,  // 1533  r3 = square r3
    36'h6002085fd,  // 1534  loop c1 to 1533
    36'h580208003   // 1535  c1 = count 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1472+i] = Instructions23[36*(63-i)+:36];

  localparam logic [2303:0] Instructions24 = {
    36'h200418002,  // 1536  r2 = multiply r3, r2
    36'h280410002,  // 1537  r2 = square r2
    36'h280410002,  // 1538  r2 = square r2
    36'h600208602,  // 1539  loop c1 to 1538
    36'h58020807b,  // 1540  c1 = count 123
    36'h200210001,  // 1541  r1 = multiply r2, r1
    36'h280408001,  // 1542  r2 = square r1
    36'h280410002,  // 1543  r2 = square r2
    36'h600208607,  // 1544  loop c1 to 1543
    36'h580208000,  // 1545  c1 = count
    36'h200210001,  // 1546  r1 = multiply r2, r1
    36'h280208001,  // 1547  r1 = square r1
    36'h280208001,  // 1548  r1 = square r1
    36'h60020860c,  // 1549  loop c1 to 1548
    36'h200208009,  // 1550  r1 = multiply r1, r9
    36'h700028000,  // 1551  return
    // doubled
    36'h280228005,  // 1552  r1 = square r5
    36'h280420004,  // 1553  r2 = square r4
    36'h280618003,  // 1554  r3 = square r3
    36'h1c0828004,  // 1555  r4 = subtract_modular r5, r4
    36'h180a08002,  // 1556  r5 = add_modular r1, r2
    36'h280820004,  // 1557  r4 = square r4
    36'h180618003,  // 1558  r3 = add_modular r3, r3
    36'h1c0208002,  // 1559  r1 = subtract_modular r1, r2
    36'h1c0428004,  // 1560  r2 = subtract_modular r5, r4
    36'h1c0628003,  // 1561  r3 = subtract_modular r5, r3
    36'h204228001,  // 1562  r33 = multiply r5, r1
    36'h204410003,  // 1563  r34 = multiply r2, r3
    36'h204618005,  // 1564  r35 = multiply r3, r5
    36'h204810001,  // 1565  r36 = multiply r2, r1
    36'h700020000,  // 1566  return
    // _sum
    36'h180f28026,  // 1567  r7 = add_modular r37, r38
    36'h181f5802c,  // 1568  r15 = add_modular r43, r44
    36'h21af715a8,  // 1569  r23 = multiply r46, constant[5544]
    36'h203f2802b,  // 1570  r31 = multiply r37, r43
    36'h200e3800f,  // 1571  r7 = multiply r7, r15
    36'h201f3002c,  // 1572  r15 = multiply r38, r44
    36'h1c0e3801f,  // 1573  r7 = subtract_modular r7, r31
    36'h204b3802d,  // 1574  r37 = multiply r39, r45
    36'h202f50017,  // 1575  r23 = multiply r42, r23
    36'h1c4c3800f,  // 1576  r38 = subtract_modular r7, r15
    36'h184f28017,  // 1577  r39 = add_modular r37, r23
    36'h1c2f28017,  // 1578  r23 = subtract_modular r37, r23
    36'h1c4a7801f,  // 1579  r37 = subtract_modular r15, r31
    36'h200f30027,  // 1580  r7 = multiply r38, r39
    36'h201eb8025,  // 1581  r15 = multiply r23, r37
    36'h203f38017,  // 1582  r31 = multiply r39, r23
    36'h202f30025,  // 1583  r23 = multiply r38, r37
    36'h700020000,  // 1584  return
    // point_mul
    36'h502084380,  // 1585  r16 = load key (whole)
    36'h500084880,  // 1586  r0 = load n (whole)
    36'h140084000,  // 1587  r0 = subtract r16, r0 (whole)
    36'h3403fc000,  // 1588  f1 = test_negative r0 (whole)
    36'h44020804c,  // 1589  f1 = logic f1, f1, 12
    36'h440208043,  // 1590  f1 = logic f1, f1, 3
    36'h68000863a,  // 1591  skip to 1594 unless f1
    36'h740000007,  // 1592  report 7
    36'h7c0000000,  // 1593  halt
    36'h6c0048aad,  // 1594  call _modulo_p
    36'h0801fc021,  // 1595  r0 = move r33 (whole)
    36'h082dfc020,  // 1596  r22 = move r32 (whole)
    36'h080df8000,  // 1597  r6 = move r0
    36'h6c0030ab3,  // 1598  call given_point
    36'h0817fc000   // 1599  r11 = move r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1536+i] = Instructions24[36*(63-i)+:36];

  localparam logic [2303:0] Instructions25 = {
    36'h0809fc010,  // 1600  r4 = move r16 (whole)
    36'h6c0030ae5,  // 1601  call multiple
    36'h2180006ae,  // 1602  r0 = multiply r0, #1
    36'h6c0030af4,  // 1603  call inverse
    36'h3803fc010,  // 1604  f1 = test_zero r16 (whole)
    36'h44020804c,  // 1605  f1 = logic f1, f1, 12
    36'h440408043,  // 1606  f2 = logic f1, f1, 3
    36'h2180986ae,  // 1607  r0 = multiply r19, #1
    36'h20028c000,  // 1608  r1 = multiply r17, r0 (whole)
    36'h200094000,  // 1609  r0 = multiply r18, r0 (whole)
    36'h54200c0d7,  // 1610  result0 = store r1 (whole)
    36'h5420040e8,  // 1611  result1 = store r0 (whole)
    36'h740610001,  // 1612  report f2, 1
    36'h74000800a,  // 1613  report f1, 10
    36'h700028000,  // 1614  return
    // given_digest
    36'h5000040b6,  // 1615  r0 = load operand5 (whole)
    36'h1580046b6,  // 1616  r0 = subtract r0, #66 (whole)
    36'h3803fc000,  // 1617  f1 = test_zero r0 (whole)
    36'h440208043,  // 1618  f1 = logic f1, f1, 3
    36'h680008659,  // 1619  skip to 1625 unless f1
    36'h6c0028b14,  // 1620  call _digest_misfits
    36'h44020800c,  // 1621  f1 = logic f1, 12
    36'h680008659,  // 1622  skip to 1625 unless f1
    36'h740000008,  // 1623  report 8
    36'h7c0000000,  // 1624  halt
    36'h700020000,  // 1625  return
    // sign
    36'h580208020,  // 1626  c1 = count 32
    36'h782008460,  // 1627  noise = entropy c1
    36'h580208040,  // 1628  c1 = count 64
    36'h784008000,  // 1629  sha2_begin c1
    36'h580208020,  // 1630  c1 = count 32
    36'h784208460,  // 1631  sha2_absorb c1, noise
    36'h580208042,  // 1632  c1 = count 66
    36'h784208e00,  // 1633  sha2_absorb c1, key
    36'h580208004,  // 1634  c1 = count 4
    36'h7842082d8,  // 1635  sha2_absorb c1, operand5
    36'h580208042,  // 1636  c1 = count 66
    36'h784208258,  // 1637  sha2_absorb c1, operand4
    36'h580208042,  // 1638  c1 = count 66
    36'h500084880,  // 1639  r0 = load n (whole)
    36'h542004152,  // 1640  curve_value = store r0 (whole)
    36'h784208548,  // 1641  sha2_absorb c1, curve_value
    36'h580208042,  // 1642  c1 = count 66
    36'h500084940,  // 1643  r0 = load gx (whole)
    36'h542004152,  // 1644  curve_value = store r0 (whole)
    36'h784208548,  // 1645  sha2_absorb c1, curve_value
    36'h580208040,  // 1646  c1 = count 64
    36'h784a08480,  // 1647  hedge = sha2_finish c1
    36'h580208040,  // 1648  c1 = count 64
    36'h784008000,  // 1649  sha2_begin c1
    36'h580208040,  // 1650  c1 = count 64
    36'h784208480,  // 1651  sha2_absorb c1, hedge
    36'h580208040,  // 1652  c1 = count 64
    36'h784a086b0,  // 1653  drawn_nonce = sha2_finish c1
    36'h580208040,  // 1654  c1 = count 64
    36'h784008000,  // 1655  sha2_begin c1
    36'h580208040,  // 1656  c1 = count 64
    36'h784208480,  // 1657  sha2_absorb c1, hedge
    36'h580208040,  // 1658  c1 = count 64
    36'h784208480,  // 1659  sha2_absorb c1, hedge
    36'h58020800c,  // 1660  c1 = count 12
    36'h784a086f0,  // 1661  drawn_nonce = sha2_finish c1, 64
    36'h0981fc6ac,  // 1662  r0 = move #0 (whole)
    36'h0993fc6ae   // 1663  r9 = move #1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1600+i] = Instructions25[36*(63-i)+:36];

  localparam logic [2303:0] Instructions26 = {
    36'h6c0030b40,  // 1664  call modulo_n
    36'h9403fc009,  // 1665  r1 = negate_modular r9 (whole)
    36'h086dfc001,  // 1666  modulus = move r1
    36'h086ffc000,  // 1667  inverse = move r0
    36'h5002008e0,  // 1668  r1 = load n_top_bit
    36'h180400000,  // 1669  r2 = add_modular r0, r0
    36'h1182086b7,  // 1670  r1 = add r1, #64
    36'h0807f8000,  // 1671  r3 = move r0
    36'h5c020824f,  // 1672  c1 = count_from r1, 591
    36'h40020b580,  // 1673  f1 = test_bit c1, drawn_nonce
    36'h180210003,  // 1674  r1 = add_modular r2, r3
    36'h088600049,  // 1675  r3 = move f1 ? r9 : r0
    36'h180408001,  // 1676  r2 = add_modular r1, r1
    36'h600208689,  // 1677  loop c1 to 1673
    36'h180014003,  // 1678  r0 = add_modular r2, r3 (whole)
    36'h6c0030b40,  // 1679  call modulo_n
    36'h183004009,  // 1680  r24 = add_modular r0, r9 (whole)
    36'h6c00286a2,  // 1681  call _sign
    36'h44020800c,  // 1682  f1 = logic f1, 12
    36'h440208043,  // 1683  f1 = logic f1, f1, 3
    36'h74000800e,  // 1684  report f1, 14
    36'h700020000,  // 1685  return
    // _require_scalar
    36'h3803fc001,  // 1686  f1 = test_zero r1 (whole)
    36'h440208043,  // 1687  f1 = logic f1, f1, 3
    36'h500084880,  // 1688  r0 = load n (whole)
    36'h14000c000,  // 1689  r0 = subtract r1, r0 (whole)
    36'h3405fc000,  // 1690  f2 = test_negative r0 (whole)
    36'h440210048,  // 1691  f1 = logic f2, f1, 8
    36'h44020804c,  // 1692  f1 = logic f1, f1, 12
    36'h440208043,  // 1693  f1 = logic f1, f1, 3
    36'h6800086a1,  // 1694  skip to 1697 unless f1
    36'h740000007,  // 1695  report 7
    36'h7c0000000,  // 1696  halt
    36'h700030000,  // 1697  return
    // _sign
    36'h502e84380,  // 1698  r23 = load key (whole)
    36'h0803fc017,  // 1699  r1 = move r23 (whole)
    36'h6c0030696,  // 1700  call _require_scalar
    36'h6c0048aad,  // 1701  call _modulo_p
    36'h0801fc021,  // 1702  r0 = move r33 (whole)
    36'h500280940,  // 1703  r1 = load gx
    36'h500480960,  // 1704  r2 = load gy
    36'h082dfc020,  // 1705  r22 = move r32 (whole)
    36'h20120c000,  // 1706  r9 = multiply r1, r0 (whole)
    36'h201414000,  // 1707  r10 = multiply r2, r0 (whole)
    36'h0817fc000,  // 1708  r11 = move r0 (whole)
    36'h0809fc018,  // 1709  r4 = move r24 (whole)
    36'h6c0030ae5,  // 1710  call multiple
    36'h2180006ae,  // 1711  r0 = multiply r0, #1
    36'h6c0030af4,  // 1712  call inverse
    36'h200088013,  // 1713  r0 = multiply r17, r19
    36'h2192046ae,  // 1714  r9 = multiply r0, #1 (whole)
    36'h6c0030b40,  // 1715  call modulo_n
    36'h080ff8021,  // 1716  r7 = move r33
    36'h6c0030b47,  // 1717  call cut_digest
    36'h202448021,  // 1718  r18 = multiply r9, r33
    36'h2000b8021,  // 1719  r0 = multiply r23, r33
    36'h200280012,  // 1720  r1 = multiply r16, r18
    36'h200008000,  // 1721  r0 = multiply r1, r0
    36'h2002c0021,  // 1722  r1 = multiply r24, r33
    36'h182288000,  // 1723  r17 = add_modular r17, r0
    36'h200280001,  // 1724  r1 = multiply r16, r1
    36'h2181086ae,  // 1725  r0 = multiply r33, #1
    36'h6c0030af4,  // 1726  call inverse
    36'h3803f8012   // 1727  f1 = test_zero r18
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1664+i] = Instructions26[36*(63-i)+:36];

  localparam logic [2303:0] Instructions27 = {
    36'h200088013,  // 1728  r0 = multiply r17, r19
    36'h2182946ae,  // 1729  r1 = multiply r18, #1 (whole)
    36'h3805f8000,  // 1730  f2 = test_zero r0
    36'h44020808e,  // 1731  f1 = logic f1, f2, 14
    36'h44020804c,  // 1732  f1 = logic f1, f1, 12
    36'h440208043,  // 1733  f1 = logic f1, f1, 3
    36'h2180046ae,  // 1734  r0 = multiply r0, #1 (whole)
    36'h54200c0d7,  // 1735  result0 = store r1 (whole)
    36'h5420040e8,  // 1736  result1 = store r0 (whole)
    36'h740608001,  // 1737  report f1, 1
    36'h44020800c,  // 1738  f1 = logic f1, 12
    36'h700028000,  // 1739  return
    // verify
    36'h504484074,  // 1740  r34 = load operand2 (whole)
    36'h501284085,  // 1741  r9 = load operand3 (whole)
    36'h0803fc022,  // 1742  r1 = move r34 (whole)
    36'h6c0030696,  // 1743  call _require_scalar
    36'h0803fc009,  // 1744  r1 = move r9 (whole)
    36'h6c0030696,  // 1745  call _require_scalar
    36'h6c0030b40,  // 1746  call modulo_n
    36'h080ff8021,  // 1747  r7 = move r33
    36'h6c0030b47,  // 1748  call cut_digest
    36'h200048021,  // 1749  r0 = multiply r9, r33
    36'h200280000,  // 1750  r1 = multiply r16, r0
    36'h2181086ae,  // 1751  r0 = multiply r33, #1
    36'h6c0030af4,  // 1752  call inverse
    36'h200110021,  // 1753  r0 = multiply r34, r33
    36'h200080000,  // 1754  r0 = multiply r16, r0
    36'h200288013,  // 1755  r1 = multiply r17, r19
    36'h200000013,  // 1756  r0 = multiply r0, r19
    36'h2185086ae,  // 1757  r2 = multiply r33, #1
    36'h2182086ae,  // 1758  r1 = multiply r1, #1
    36'h2180006ae,  // 1759  r0 = multiply r0, #1
    36'h1d86106ae,  // 1760  r3 = subtract_modular r2, #1
    36'h1d84106ae,  // 1761  r2 = subtract_modular r2, #1
    36'h500884880,  // 1762  r4 = load n (whole)
    36'h18060c003,  // 1763  r3 = add_modular r1, r3 (whole)
    36'h500a84880,  // 1764  r5 = load n (whole)
    36'h3c03f8003,  // 1765  f1 = test_odd r3
    36'h180404002,  // 1766  r2 = add_modular r0, r2 (whole)
    36'h10081c004,  // 1767  r4 = add r3, r4 (whole)
    36'h3c05f8002,  // 1768  f2 = test_odd r2
    36'h100a14005,  // 1769  r5 = add r2, r5 (whole)
    36'h08861c044,  // 1770  r3 = move f1 ? r4 : r3 (whole)
    36'h088414085,  // 1771  r2 = move f2 ? r5 : r2 (whole)
    36'h54201c1c0,  // 1772  joint_digits0 = store r3 (whole)
    36'h5420141d3,  // 1773  joint_digits1 = store r2 (whole)
    36'h0985f86ac,  // 1774  r2 = move #0
    36'h5400081bf,  // 1775  joint_scalar0 = store r1
    36'h5400101d1,  // 1776  joint_digits0 = store r2, 17
    36'h0983f86ac,  // 1777  r1 = move #0
    36'h5400001d2,  // 1778  joint_scalar1 = store r0
    36'h5400081e4,  // 1779  joint_digits1 = store r1, 17
    36'h6c0048aad,  // 1780  call _modulo_p
    36'h080df8021,  // 1781  r6 = move r33
    36'h6c0030ab3,  // 1782  call given_point
    36'h500080900,  // 1783  r0 = load a
    36'h21830c6ae,  // 1784  r1 = multiply r33, #1 (whole)
    36'h200400021,  // 1785  r2 = multiply r0, r33
    36'h54200c1e5,  // 1786  one = store r1 (whole)
    36'h500080940,  // 1787  r0 = load gx
    36'h500280960,  // 1788  r1 = load gy
    36'h204800021,  // 1789  r36 = multiply r0, r33
    36'h204a08021,  // 1790  r37 = multiply r1, r33
    36'h084df8002   // 1791  r38 = move r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1728+i] = Instructions27[36*(63-i)+:36];

  localparam logic [2303:0] Instructions28 = {
    36'h6c0028b70,  // 1792  call _odd_multiples
    36'h0811f8018,  // 1793  r8 = move r24
    36'h0857f8023,  // 1794  r43 = move r35
    36'h0801f8010,  // 1795  r0 = move r16
    36'h28215802b,  // 1796  r16 = square r43
    36'h0813f8019,  // 1797  r9 = move r25
    36'h280280010,  // 1798  r1 = square r16
    36'h500680052,  // 1799  r3 = load operand0
    36'h20308002b,  // 1800  r24 = multiply r16, r43
    36'h500880063,  // 1801  r4 = load operand1
    36'h205810001,  // 1802  r44 = multiply r2, r1
    36'h203218021,  // 1803  r25 = multiply r3, r33
    36'h204620021,  // 1804  r35 = multiply r4, r33
    36'h0803f8011,  // 1805  r1 = move r17
    36'h0815f801a,  // 1806  r10 = move r26
    36'h0805f8012,  // 1807  r2 = move r18
    36'h0817f801b,  // 1808  r11 = move r27
    36'h0807f8013,  // 1809  r3 = move r19
    36'h0819f801c,  // 1810  r12 = move r28
    36'h0809f8014,  // 1811  r4 = move r20
    36'h081bf801d,  // 1812  r13 = move r29
    36'h080bf8015,  // 1813  r5 = move r21
    36'h081df801e,  // 1814  r14 = move r30
    36'h080df8016,  // 1815  r6 = move r22
    36'h081ff801f,  // 1816  r15 = move r31
    36'h080ff8017,  // 1817  r7 = move r23
    36'h2048c8010,  // 1818  r36 = multiply r25, r16
    36'h204b18018,  // 1819  r37 = multiply r35, r24
    36'h084df802c,  // 1820  r38 = move r44
    36'h6c0028b70,  // 1821  call _odd_multiples
    36'h284918023,  // 1822  r36 = square r35
    36'h204b20023,  // 1823  r37 = multiply r36, r35
    36'h184b28025,  // 1824  r37 = add_modular r37, r37
    36'h201040024,  // 1825  r8 = multiply r8, r36
    36'h200000025,  // 1826  r0 = multiply r0, r37
    36'h201248024,  // 1827  r9 = multiply r9, r36
    36'h200208025,  // 1828  r1 = multiply r1, r37
    36'h201450024,  // 1829  r10 = multiply r10, r36
    36'h200410025,  // 1830  r2 = multiply r2, r37
    36'h201658024,  // 1831  r11 = multiply r11, r36
    36'h200618025,  // 1832  r3 = multiply r3, r37
    36'h201860024,  // 1833  r12 = multiply r12, r36
    36'h200820025,  // 1834  r4 = multiply r4, r37
    36'h284d20024,  // 1835  r38 = square r36
    36'h201a68024,  // 1836  r13 = multiply r13, r36
    36'h09d3f86ac,  // 1837  r41 = move #0
    36'h15cf006b8,  // 1838  r39 = subtract r32, #3
    36'h200a28025,  // 1839  r5 = multiply r5, r37
    36'h5c033821c,  // 1840  c1 = count_from r39, 540
    36'h201c70024,  // 1841  r14 = multiply r14, r36
    36'h200c30025,  // 1842  r6 = multiply r6, r37
    36'h201e78024,  // 1843  r15 = multiply r15, r36
    36'h200e38025,  // 1844  r7 = multiply r7, r37
    36'h182080010,  // 1845  r16 = add_modular r16, r16
    36'h182288011,  // 1846  r17 = add_modular r17, r17
    36'h182490012,  // 1847  r18 = add_modular r18, r18
    36'h182698013,  // 1848  r19 = add_modular r19, r19
    36'h1828a0014,  // 1849  r20 = add_modular r20, r20
    36'h182aa8015,  // 1850  r21 = add_modular r21, r21
    36'h182cb0016,  // 1851  r22 = add_modular r22, r22
    36'h182eb8017,  // 1852  r23 = add_modular r23, r23
    36'h205558023,  // 1853  r42 = multiply r43, r35
    36'h205760026,  // 1854  r43 = multiply r44, r38
    36'h0859f8029   // 1855  r44 = move r41
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1792+i] = Instructions28[36*(63-i)+:36];

  localparam logic [2303:0] Instructions29 = {
    36'h085bf8029,  // 1856  r45 = move r41
    36'h580410003,  // 1857  c2 = count 3
    36'h28476802d,  // 1858  r35 = square r45
    36'h0849f8029,  // 1859  r36 = move r41
    36'h284718023,  // 1860  r35 = square r35
    36'h084bf802c,  // 1861  r37 = move r44
    36'h084ff802d,  // 1862  r39 = move r45
    36'h084df802b,  // 1863  r38 = move r43
    36'h285120024,  // 1864  r40 = square r36
    36'h204d30023,  // 1865  r38 = multiply r38, r35
    36'h185d40028,  // 1866  r46 = add_modular r40, r40
    36'h285f28025,  // 1867  r47 = square r37
    36'h185170028,  // 1868  r40 = add_modular r46, r40
    36'h205d2002f,  // 1869  r46 = multiply r36, r47
    36'h185140026,  // 1870  r40 = add_modular r40, r38
    36'h28477802f,  // 1871  r35 = square r47
    36'h285f40028,  // 1872  r47 = square r40
    36'h204f28027,  // 1873  r39 = multiply r37, r39
    36'h1c5f7802e,  // 1874  r47 = subtract_modular r47, r46
    36'h1c497802e,  // 1875  r36 = subtract_modular r47, r46
    36'h1c5d70024,  // 1876  r46 = subtract_modular r46, r36
    36'h20514002e,  // 1877  r40 = multiply r40, r46
    36'h185140028,  // 1878  r40 = add_modular r40, r40
    36'h1c4b40023,  // 1879  r37 = subtract_modular r40, r35
    36'h600210748,  // 1880  loop c2 to 1864
    36'h40020b804,  // 1881  f1 = test_bit c1, joint_digits0, 4
    36'h40060b803,  // 1882  f3 = test_bit c1, joint_digits0, 3
    36'h40040b802,  // 1883  f2 = test_bit c1, joint_digits0, 2
    36'h480018049,  // 1884  index = start_index f3, f1, 9
    36'h40060b801,  // 1885  f3 = test_bit c1, joint_digits0, 1
    36'h4c0010049,  // 1886  index = extend_index f2, f1, 9
    36'h4c0018049,  // 1887  index = extend_index f3, f1, 9
    36'h0947f8000,  // 1888  r35 = move r[0 + index]
    36'h0963f8008,  // 1889  r49 = move r[8 + index]
    36'h944df8023,  // 1890  r38 = negate_modular r35
    36'h285138027,  // 1891  r40 = square r39
    36'h08e530063,  // 1892  r50 = move f1 ? r35 : r38
    36'h204788028,  // 1893  r35 = multiply r49, r40
    36'h204d90027,  // 1894  r38 = multiply r50, r39
    36'h1c5d18024,  // 1895  r46 = subtract_modular r35, r36
    36'h204d30028,  // 1896  r38 = multiply r38, r40
    36'h18517002e,  // 1897  r40 = add_modular r46, r46
    36'h1c4d30025,  // 1898  r38 = subtract_modular r38, r37
    36'h285d40028,  // 1899  r46 = square r40
    36'h184718024,  // 1900  r35 = add_modular r35, r36
    36'h20492002e,  // 1901  r36 = multiply r36, r46
    36'h20471802e,  // 1902  r35 = multiply r35, r46
    36'h285d30026,  // 1903  r46 = square r38
    36'h1c5f18024,  // 1904  r47 = subtract_modular r35, r36
    36'h1c5d70023,  // 1905  r46 = subtract_modular r46, r35
    36'h1c4778024,  // 1906  r35 = subtract_modular r47, r36
    36'h1c492002e,  // 1907  r36 = subtract_modular r36, r46
    36'h204728023,  // 1908  r35 = multiply r37, r35
    36'h204930024,  // 1909  r36 = multiply r38, r36
    36'h205f38028,  // 1910  r47 = multiply r39, r40
    36'h1c4720023,  // 1911  r35 = subtract_modular r36, r35
    36'h3803f802f,  // 1912  f1 = test_zero r47
    36'h186118023,  // 1913  r48 = add_modular r35, r35
    36'h680008781,  // 1914  skip to 1921 unless f1
    36'h084df802e,  // 1915  r38 = move r46
    36'h0851f802b,  // 1916  r40 = move r43
    36'h6c0028bab,  // 1917  call _mended
    36'h085df8024,  // 1918  r46 = move r36
    36'h0861f8025   // 1919  r48 = move r37
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1856+i] = Instructions29[36*(63-i)+:36];

  localparam logic [2303:0] Instructions30 = {
    36'h085ff8023,  // 1920  r47 = move r35
    36'h40020ba64,  // 1921  f1 = test_bit c1, joint_digits1, 4
    36'h40060ba63,  // 1922  f3 = test_bit c1, joint_digits1, 3
    36'h40040ba62,  // 1923  f2 = test_bit c1, joint_digits1, 2
    36'h480018049,  // 1924  index = start_index f3, f1, 9
    36'h40060ba61,  // 1925  f3 = test_bit c1, joint_digits1, 1
    36'h4c0010049,  // 1926  index = extend_index f2, f1, 9
    36'h4c0018049,  // 1927  index = extend_index f3, f1, 9
    36'h0947f8010,  // 1928  r35 = move r[16 + index]
    36'h0963f8018,  // 1929  r49 = move r[24 + index]
    36'h9449f8023,  // 1930  r36 = negate_modular r35
    36'h284b7802f,  // 1931  r37 = square r47
    36'h08e520063,  // 1932  r50 = move f1 ? r35 : r36
    36'h204788025,  // 1933  r35 = multiply r49, r37
    36'h20499002f,  // 1934  r36 = multiply r50, r47
    36'h1c4d1802e,  // 1935  r38 = subtract_modular r35, r46
    36'h204920025,  // 1936  r36 = multiply r36, r37
    36'h184b30026,  // 1937  r37 = add_modular r38, r38
    36'h1c4920030,  // 1938  r36 = subtract_modular r36, r48
    36'h284d28025,  // 1939  r38 = square r37
    36'h18471802e,  // 1940  r35 = add_modular r35, r46
    36'h204f70026,  // 1941  r39 = multiply r46, r38
    36'h204718026,  // 1942  r35 = multiply r35, r38
    36'h284d20024,  // 1943  r38 = square r36
    36'h1c5118027,  // 1944  r40 = subtract_modular r35, r39
    36'h1c5d30023,  // 1945  r46 = subtract_modular r38, r35
    36'h1c4740027,  // 1946  r35 = subtract_modular r40, r39
    36'h1c4d3802e,  // 1947  r38 = subtract_modular r39, r46
    36'h204780023,  // 1948  r35 = multiply r48, r35
    36'h204920026,  // 1949  r36 = multiply r36, r38
    36'h206178025,  // 1950  r48 = multiply r47, r37
    36'h1c4720023,  // 1951  r35 = subtract_modular r36, r35
    36'h3803f8030,  // 1952  f1 = test_zero r48
    36'h186718023,  // 1953  r51 = add_modular r35, r35
    36'h6800087aa,  // 1954  skip to 1962 unless f1
    36'h084ff802f,  // 1955  r39 = move r47
    36'h084df802e,  // 1956  r38 = move r46
    36'h0851f802b,  // 1957  r40 = move r43
    36'h6c0028bab,  // 1958  call _mended
    36'h085df8024,  // 1959  r46 = move r36
    36'h0867f8025,  // 1960  r51 = move r37
    36'h0861f8023,  // 1961  r48 = move r35
    36'h0853f802e,  // 1962  r41 = move r46
    36'h0859f8033,  // 1963  r44 = move r51
    36'h085bf8030,  // 1964  r45 = move r48
    36'h600808741,  // 1965  loop c1 to 1857
    36'h3803f802a,  // 1966  f1 = test_zero r42
    36'h20156802a,  // 1967  r10 = multiply r45, r42
    36'h6800087c9,  // 1968  skip to 1993 unless f1
    36'h500080900,  // 1969  r0 = load a
    36'h0997f86ac,  // 1970  r11 = move #0
    36'h201800021,  // 1971  r12 = multiply r0, r33
    36'h500080940,  // 1972  r0 = load gx
    36'h500280960,  // 1973  r1 = load gy
    36'h201a00021,  // 1974  r13 = multiply r0, r33
    36'h200608021,  // 1975  r3 = multiply r1, r33
    36'h5008041bf,  // 1976  r4 = load joint_scalar0 (whole)
    36'h081df800b,  // 1977  r14 = move r11
    36'h081ff800b,  // 1978  r15 = move r11
    36'h0821f800c,  // 1979  r16 = move r12
    36'h6c0030bc6,  // 1980  call _added_times
    36'h500680052,  // 1981  r3 = load operand0
    36'h500880063,  // 1982  r4 = load operand1
    36'h0817f8000   // 1983  r11 = move r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1920+i] = Instructions30[36*(63-i)+:36];

  localparam logic [2303:0] Instructions31 = {
    36'h081df8001,  // 1984  r14 = move r1
    36'h081ff8002,  // 1985  r15 = move r2
    36'h201a18021,  // 1986  r13 = multiply r3, r33
    36'h200620021,  // 1987  r3 = multiply r4, r33
    36'h5008041d2,  // 1988  r4 = load joint_scalar1 (whole)
    36'h0821f800c,  // 1989  r16 = move r12
    36'h6c0030bc6,  // 1990  call _added_times
    36'h0853f8000,  // 1991  r41 = move r0
    36'h0815f8002,  // 1992  r10 = move r2
    36'h28025000a,  // 1993  r1 = square r10
    36'h500084880,  // 1994  r0 = load n (whole)
    36'h200510021,  // 1995  r2 = multiply r34, r33
    36'h500684800,  // 1996  r3 = load p (whole)
    36'h3803f8001,  // 1997  f1 = test_zero r1
    36'h440208043,  // 1998  f1 = logic f1, f1, 3
    36'h200410001,  // 1999  r2 = multiply r2, r1
    36'h200800021,  // 2000  r4 = multiply r0, r33
    36'h1c0410029,  // 2001  r2 = subtract_modular r2, r41
    36'h200820001,  // 2002  r4 = multiply r4, r1
    36'h3807f8002,  // 2003  f3 = test_zero r2
    36'h140b14003,  // 2004  r5 = subtract r34, r3 (whole)
    36'h180420002,  // 2005  r2 = add_modular r4, r2
    36'h140914003,  // 2006  r4 = subtract r34, r3 (whole)
    36'h3805f8002,  // 2007  f2 = test_zero r2
    36'h10042c000,  // 2008  r2 = add r5, r0 (whole)
    36'h3409fc004,  // 2009  f4 = test_negative r4 (whole)
    36'h440618108,  // 2010  f3 = logic f3, f4, 8
    36'h140604003,  // 2011  r3 = subtract r0, r3 (whole)
    36'h3409fc002,  // 2012  f4 = test_negative r2 (whole)
    36'h440410108,  // 2013  f2 = logic f2, f4, 8
    36'h44041808e,  // 2014  f2 = logic f3, f2, 14
    36'h440210048,  // 2015  f1 = logic f2, f1, 8
    36'h0985fc6ac,  // 2016  r2 = move #0 (whole)
    36'h10001c000,  // 2017  r0 = add r3, r0 (whole)
    36'h08a014062,  // 2018  r16 = move f1 ? r34 : r2 (whole)
    36'h3403fc000,  // 2019  f1 = test_negative r0 (whole)
    36'h6800087ea,  // 2020  skip to 2026 unless f1
    36'h2181086ae,  // 2021  r0 = multiply r33, #1
    36'h082df8020,  // 2022  r22 = move r32
    36'h6c0030af4,  // 2023  call inverse
    36'h200148013,  // 2024  r0 = multiply r41, r19
    36'h21a0046ae,  // 2025  r16 = multiply r0, #1 (whole)
    36'h6c0030b40,  // 2026  call modulo_n
    36'h200080021,  // 2027  r0 = multiply r16, r33
    36'h200310021,  // 2028  r1 = multiply r34, r33
    36'h1c0000001,  // 2029  r0 = subtract_modular r0, r1
    36'h3803f8000,  // 2030  f1 = test_zero r0
    36'h44020804c,  // 2031  f1 = logic f1, f1, 12
    36'h740008001,  // 2032  report f1, 1
    36'h700020000,  // 2033  return
    // absorb_message
    36'h6c0028bfa,  // 2034  call begin_chosen
    36'h780000000,  // 2035  receive
    36'h500004011,  // 2036  r0 = load chunk_length (whole)
    36'h0983fc6b4,  // 2037  r1 = move #256 (whole)
    36'h14000c000,  // 2038  r0 = subtract r1, r0 (whole)
    36'h3403fc000,  // 2039  f1 = test_negative r0 (whole)
    36'h6800087fb,  // 2040  skip to 2043 unless f1
    36'h740000008,  // 2041  report 8
    36'h7c0000000,  // 2042  halt
    36'h400200228,  // 2043  f1 = test_bit chunk_length, 8
    36'h440208043,  // 2044  f1 = logic f1, f1, 3
    36'h500000011,  // 2045  r0 = load chunk_length
    36'h5c0200100,  // 2046  c1 = count_from r0, 256
    36'h784208048   // 2047  sha2_absorb c1, chunk0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1984+i] = Instructions31[36*(63-i)+:36];

  localparam logic [2303:0] Instructions32 = {
    36'h6800087f3,  // 2048  skip to 2035 unless f1
    36'h700020000,  // 2049  return
    // sign_deterministically
    36'h6c0028bfa,  // 2050  call begin_chosen
    36'h5000048e0,  // 2051  r0 = load n_top_bit (whole)
    36'h0983fc6b8,  // 2052  r1 = move #3 (whole)
    36'h1180046b9,  // 2053  r0 = add r0, #8 (whole)
    36'h6c0028c0b,  // 2054  call shifted_right
    36'h5000040b6,  // 2055  r0 = load operand5 (whole)
    36'h5002048e0,  // 2056  r1 = load n_top_bit (whole)
    36'h100004000,  // 2057  r0 = add r0, r0 (whole)
    36'h100404000,  // 2058  r2 = add r0, r0 (whole)
    36'h5420c41f6,  // 2059  candidate_bytes0 = store r24 (whole)
    36'h500084096,  // 2060  r0 = load operand4 (whole)
    36'h100414002,  // 2061  r2 = add r2, r2 (whole)
    36'h140214001,  // 2062  r1 = subtract r2, r1 (whole)
    36'h15820c6ae,  // 2063  r1 = subtract r1, #1 (whole)
    36'h6c0028c0b,  // 2064  call shifted_right
    36'h6c0030b40,  // 2065  call modulo_n
    36'h2000c0021,  // 2066  r0 = multiply r24, r33
    36'h0983f86b4,  // 2067  r1 = move #256
    36'h2180046ae,  // 2068  r0 = multiply r0, #1 (whole)
    36'h540008218,  // 2069  separators = store r1
    36'h0983fc6ac,  // 2070  r1 = move #0 (whole)
    36'h542004207,  // 2071  reduced_digest = store r0 (whole)
    36'h0981fe510,  // 2072  r0 = move constant[9488] (whole)
    36'h541e0c219,  // 2073  mac_key = store r1 (whole)
    36'h541e04229,  // 2074  mac_value = store r0 (whole)
    36'h6c0028c33,  // 2075  call _begin_mac
    36'h580208001,  // 2076  c1 = count 1
    36'h784208860,  // 2077  sha2_absorb c1, separators
    36'h5000001f6,  // 2078  r0 = load candidate_bytes0
    36'h5c0200042,  // 2079  c1 = count_from r0, 66
    36'h784408e00,  // 2080  sha2_absorb_integer c1, key
    36'h5000001f6,  // 2081  r0 = load candidate_bytes0
    36'h5c0200042,  // 2082  c1 = count_from r0, 66
    36'h78440881c,  // 2083  sha2_absorb_integer c1, reduced_digest
    36'h6c0030c39,  // 2084  call _update_key
    36'h6c0028c33,  // 2085  call _begin_mac
    36'h580208001,  // 2086  c1 = count 1
    36'h784208861,  // 2087  sha2_absorb c1, separators, 1
    36'h5000001f6,  // 2088  r0 = load candidate_bytes0
    36'h5c0200042,  // 2089  c1 = count_from r0, 66
    36'h784408e00,  // 2090  sha2_absorb_integer c1, key
    36'h5000001f6,  // 2091  r0 = load candidate_bytes0
    36'h5c0200042,  // 2092  c1 = count_from r0, 66
    36'h78440881c,  // 2093  sha2_absorb_integer c1, reduced_digest
    36'h6c0030c39,  // 2094  call _update_key
    36'h5802080ff,  // 2095  c1 = count 255
    36'h0981fc6ac,  // 2096  r0 = move #0 (whole)
    36'h0983f86ac,  // 2097  r1 = move #0
    36'h541e04239,  // 2098  candidate = store r0 (whole)
    36'h540008249,  // 2099  candidate = store r1, 16
    36'h6c0038c44,  // 2100  call _update_value
    36'h5000001f6,  // 2101  r0 = load candidate_bytes0
    36'h5c0400042,  // 2102  c2 = count_from r0, 66
    36'h784c108e4,  // 2103  candidate = sha2_finish_integer c2
    36'h5000040d6,  // 2104  r0 = load operand6 (whole)
    36'h5002841f6,  // 2105  r1 = load candidate_bytes0 (whole)
    36'h140004001,  // 2106  r0 = subtract r0, r1 (whole)
    36'h3403fc000,  // 2107  f1 = test_negative r0 (whole)
    36'h68000885c,  // 2108  skip to 2140 unless f1
    36'h58041021f,  // 2109  c2 = count 543
    36'h980010001,  // 2110  set_length c2, True
    36'h0981fc6ac   // 2111  r0 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2048+i] = Instructions32[36*(63-i)+:36];

  localparam logic [2303:0] Instructions33 = {
    36'h086dfc000,  // 2112  modulus = move r0
    36'h086ffc000,  // 2113  inverse = move r0
    36'h5000801f6,  // 2114  r0 = load candidate_bytes0
    36'h5002000d6,  // 2115  r1 = load operand6
    36'h1c0004001,  // 2116  r0 = subtract_modular r0, r1 (whole)
    36'h54200424a,  // 2117  candidate_bytes1 = store r0 (whole)
    36'h6c0038c44,  // 2118  call _update_value
    36'h50000024a,  // 2119  r0 = load candidate_bytes1
    36'h5c0400042,  // 2120  c2 = count_from r0, 66
    36'h784c108e4,  // 2121  candidate = sha2_finish_integer c2
    36'h5000040d6,  // 2122  r0 = load operand6 (whole)
    36'h50028424a,  // 2123  r1 = load candidate_bytes1 (whole)
    36'h140004001,  // 2124  r0 = subtract r0, r1 (whole)
    36'h3403fc000,  // 2125  f1 = test_negative r0 (whole)
    36'h68000885c,  // 2126  skip to 2140 unless f1
    36'h58041021f,  // 2127  c2 = count 543
    36'h980010001,  // 2128  set_length c2, True
    36'h0981fc6ac,  // 2129  r0 = move #0 (whole)
    36'h086dfc000,  // 2130  modulus = move r0
    36'h086ffc000,  // 2131  inverse = move r0
    36'h50008024a,  // 2132  r0 = load candidate_bytes1
    36'h5002000d6,  // 2133  r1 = load operand6
    36'h1c0004001,  // 2134  r0 = subtract_modular r0, r1 (whole)
    36'h54200425b,  // 2135  candidate_bytes2 = store r0 (whole)
    36'h6c0038c44,  // 2136  call _update_value
    36'h50000025b,  // 2137  r0 = load candidate_bytes2
    36'h5c0400042,  // 2138  c2 = count_from r0, 66
    36'h784c108e4,  // 2139  candidate = sha2_finish_integer c2
    36'h5000041f6,  // 2140  r0 = load candidate_bytes0 (whole)
    36'h5002048e0,  // 2141  r1 = load n_top_bit (whole)
    36'h100404000,  // 2142  r2 = add r0, r0 (whole)
    36'h500084239,  // 2143  r0 = load candidate (whole)
    36'h100414002,  // 2144  r2 = add r2, r2 (whole)
    36'h100414002,  // 2145  r2 = add r2, r2 (whole)
    36'h140214001,  // 2146  r1 = subtract r2, r1 (whole)
    36'h15820c6ae,  // 2147  r1 = subtract r1, #1 (whole)
    36'h6c0028c0b,  // 2148  call shifted_right
    36'h500084880,  // 2149  r0 = load n (whole)
    36'h3803fc018,  // 2150  f1 = test_zero r24 (whole)
    36'h440208043,  // 2151  f1 = logic f1, f1, 3
    36'h1400c4000,  // 2152  r0 = subtract r24, r0 (whole)
    36'h3405fc000,  // 2153  f2 = test_negative r0 (whole)
    36'h440210048,  // 2154  f1 = logic f2, f1, 8
    36'h44020804c,  // 2155  f1 = logic f1, f1, 12
    36'h680008871,  // 2156  skip to 2161 unless f1
    36'h6c00286a2,  // 2157  call _sign
    36'h44020800c,  // 2158  f1 = logic f1, 12
    36'h680008871,  // 2159  skip to 2161 unless f1
    36'h7c0000000,  // 2160  halt
    36'h6c0040c4f,  // 2161  call reject
    36'h600208830,  // 2162  loop c1 to 2096
    36'h74000000e,  // 2163  report 14
    36'h700020000,  // 2164  return
    // hashed_message
    36'h6c00207f2,  // 2165  call absorb_message
    36'h5000040d6,  // 2166  r0 = load operand6 (whole)
    36'h0983f86b6,  // 2167  r1 = move #66
    36'h1584046b6,  // 2168  r2 = subtract r0, #66 (whole)
    36'h0987fc6ac,  // 2169  r3 = move #0 (whole)
    36'h3403fc002,  // 2170  f1 = test_negative r2 (whole)
    36'h088008040,  // 2171  r0 = move f1 ? r0 : r1
    36'h541e1c26c,  // 2172  digest_integer = store r3 (whole)
    36'h0983f86ac,  // 2173  r1 = move #0
    36'h5400000b6,  // 2174  operand5 = store r0
    36'h5000000b6   // 2175  r0 = load operand5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2112+i] = Instructions33[36*(63-i)+:36];

  localparam logic [2303:0] Instructions34 = {
    36'h54000827c,  // 2176  digest_integer = store r1, 16
    36'h5c0200042,  // 2177  c1 = count_from r0, 66
    36'h784c089b0,  // 2178  digest_integer = sha2_finish_integer c1
    36'h50008426c,  // 2179  r0 = load digest_integer (whole)
    36'h542004096,  // 2180  operand4 = store r0 (whole)
    36'h700030000,  // 2181  return
    // _multiply_generator
    36'h500084940,  // 2182  r0 = load gx (whole)
    36'h500284960,  // 2183  r1 = load gy (whole)
    36'h542004052,  // 2184  operand0 = store r0 (whole)
    36'h54200c063,  // 2185  operand1 = store r1 (whole)
    36'h6c0028631,  // 2186  call point_mul
    36'h700040000,  // 2187  return
    // _generate_on_curve
    36'h580208004,  // 2188  c1 = count 4
    36'h7824085ac,  // 2189  tested_entropy = tested_entropy c1
    36'h58020807f,  // 2190  c1 = count 127
    36'h580410044,  // 2191  c2 = count 68
    36'h7820109f4,  // 2192  drawn_key = entropy c2
    36'h50000428d,  // 2193  r0 = load drawn_key, 16 (whole)
    36'h0983fc6ba,  // 2194  r1 = move #16 (whole)
    36'h6c0028c0b,  // 2195  call shifted_right
    36'h5002048e0,  // 2196  r1 = load n_top_bit (whole)
    36'h5400c028d,  // 2197  drawn_key = store r24, 16
    36'h50007c27d,  // 2198  r0 = load drawn_key (whole)
    36'h50040028d,  // 2199  r2 = load drawn_key, 16
    36'h541e0428e,  // 2200  drawn_integer = store r0 (whole)
    36'h0987fc6bb,  // 2201  r3 = move #527 (whole)
    36'h54001029e,  // 2202  drawn_integer = store r2, 16
    36'h50008428e,  // 2203  r0 = load drawn_integer (whole)
    36'h14021c001,  // 2204  r1 = subtract r3, r1 (whole)
    36'h6c0028c0b,  // 2205  call shifted_right
    36'h500084880,  // 2206  r0 = load n (whole)
    36'h5420c4380,  // 2207  key = store r24 (whole)
    36'h500284380,  // 2208  r1 = load key (whole)
    36'h3803fc001,  // 2209  f1 = test_zero r1 (whole)
    36'h440208043,  // 2210  f1 = logic f1, f1, 3
    36'h14000c000,  // 2211  r0 = subtract r1, r0 (whole)
    36'h3405fc000,  // 2212  f2 = test_negative r0 (whole)
    36'h440210048,  // 2213  f1 = logic f2, f1, 8
    36'h44020804c,  // 2214  f1 = logic f1, f1, 12
    36'h6800088ca,  // 2215  skip to 2250 unless f1
    36'h6c0040886,  // 2216  call _multiply_generator
    36'h50007c0d7,  // 2217  r0 = load result0 (whole)
    36'h50027c0e8,  // 2218  r1 = load result1 (whole)
    36'h541e0429f,  // 2219  first_result0 = store r0 (whole)
    36'h5000000e7,  // 2220  r0 = load result0, 16
    36'h541e0c2b0,  // 2221  first_result1 = store r1 (whole)
    36'h5002000f8,  // 2222  r1 = load result1, 16
    36'h5400002af,  // 2223  first_result0 = store r0, 16
    36'h5400082c0,  // 2224  first_result1 = store r1, 16
    36'h6c0040886,  // 2225  call _multiply_generator
    36'h50007c0d7,  // 2226  r0 = load result0 (whole)
    36'h50027c29f,  // 2227  r1 = load first_result0 (whole)
    36'h5004040e7,  // 2228  r2 = load result0, 16 (whole)
    36'h5006042af,  // 2229  r3 = load first_result0, 16 (whole)
    36'h140004001,  // 2230  r0 = subtract r0, r1 (whole)
    36'h140214003,  // 2231  r1 = subtract r2, r3 (whole)
    36'h3803fc000,  // 2232  f1 = test_zero r0 (whole)
    36'h50007c0e8,  // 2233  r0 = load result1 (whole)
    36'h3805fc001,  // 2234  f2 = test_zero r1 (whole)
    36'h440208088,  // 2235  f1 = logic f1, f2, 8
    36'h50027c2b0,  // 2236  r1 = load first_result1 (whole)
    36'h5004040f8,  // 2237  r2 = load result1, 16 (whole)
    36'h140004001,  // 2238  r0 = subtract r0, r1 (whole)
    36'h5002042c0   // 2239  r1 = load first_result1, 16 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2176+i] = Instructions34[36*(63-i)+:36];

  localparam logic [2303:0] Instructions35 = {
    36'h3805fc000,  // 2240  f2 = test_zero r0 (whole)
    36'h440208088,  // 2241  f1 = logic f1, f2, 8
    36'h140014001,  // 2242  r0 = subtract r2, r1 (whole)
    36'h3805fc000,  // 2243  f2 = test_zero r0 (whole)
    36'h440208088,  // 2244  f1 = logic f1, f2, 8
    36'h440208043,  // 2245  f1 = logic f1, f1, 3
    36'h740008015,  // 2246  report f1, 21
    36'h44020000f,  // 2247  f1 = logic 15
    36'h6800088ca,  // 2248  skip to 2250 unless f1
    36'h7c0000000,  // 2249  halt
    36'h60020888f,  // 2250  loop c1 to 2191
    36'h74000000d,  // 2251  report 13
    36'h700020000,  // 2252  return
    // clear_working_values
    36'h0981fc6ac,  // 2253  r0 = move #0 (whole)
    36'h0983fc6ac,  // 2254  r1 = move #0 (whole)
    36'h0985fc6ac,  // 2255  r2 = move #0 (whole)
    36'h0987fc6ac,  // 2256  r3 = move #0 (whole)
    36'h0989fc6ac,  // 2257  r4 = move #0 (whole)
    36'h098bfc6ac,  // 2258  r5 = move #0 (whole)
    36'h098dfc6ac,  // 2259  r6 = move #0 (whole)
    36'h098ffc6ac,  // 2260  r7 = move #0 (whole)
    36'h0991fc6ac,  // 2261  r8 = move #0 (whole)
    36'h0993fc6ac,  // 2262  r9 = move #0 (whole)
    36'h0995fc6ac,  // 2263  r10 = move #0 (whole)
    36'h0997fc6ac,  // 2264  r11 = move #0 (whole)
    36'h0999fc6ac,  // 2265  r12 = move #0 (whole)
    36'h099bfc6ac,  // 2266  r13 = move #0 (whole)
    36'h099dfc6ac,  // 2267  r14 = move #0 (whole)
    36'h099ffc6ac,  // 2268  r15 = move #0 (whole)
    36'h09a1fc6ac,  // 2269  r16 = move #0 (whole)
    36'h09a3fc6ac,  // 2270  r17 = move #0 (whole)
    36'h09a5fc6ac,  // 2271  r18 = move #0 (whole)
    36'h09a7fc6ac,  // 2272  r19 = move #0 (whole)
    36'h09a9fc6ac,  // 2273  r20 = move #0 (whole)
    36'h09abfc6ac,  // 2274  r21 = move #0 (whole)
    36'h09adfc6ac,  // 2275  r22 = move #0 (whole)
    36'h09affc6ac,  // 2276  r23 = move #0 (whole)
    36'h09b1fc6ac,  // 2277  r24 = move #0 (whole)
    36'h09b3fc6ac,  // 2278  r25 = move #0 (whole)
    36'h09b5fc6ac,  // 2279  r26 = move #0 (whole)
    36'h09b7fc6ac,  // 2280  r27 = move #0 (whole)
    36'h09b9fc6ac,  // 2281  r28 = move #0 (whole)
    36'h09bbfc6ac,  // 2282  r29 = move #0 (whole)
    36'h09bdfc6ac,  // 2283  r30 = move #0 (whole)
    36'h09bffc6ac,  // 2284  r31 = move #0 (whole)
    36'h09c1fc6ac,  // 2285  r32 = move #0 (whole)
    36'h09c3fc6ac,  // 2286  r33 = move #0 (whole)
    36'h09c5fc6ac,  // 2287  r34 = move #0 (whole)
    36'h09c7fc6ac,  // 2288  r35 = move #0 (whole)
    36'h09c9fc6ac,  // 2289  r36 = move #0 (whole)
    36'h09cbfc6ac,  // 2290  r37 = move #0 (whole)
    36'h09cdfc6ac,  // 2291  r38 = move #0 (whole)
    36'h440200000,  // 2292  f1 = logic
    36'h440400000,  // 2293  f2 = logic
    36'h440600000,  // 2294  f3 = logic
    36'h440800000,  // 2295  f4 = logic
    36'h440a00000,  // 2296  f5 = logic
    36'h440c00000,  // 2297  f6 = logic
    36'h440e00000,  // 2298  f7 = logic
    36'h441000000,  // 2299  f8 = logic
    36'h441200000,  // 2300  f9 = logic
    36'h441400000,  // 2301  f10 = logic
    36'h441600000,  // 2302  f11 = logic
    36'h441800000   // 2303  f12 = logic
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2240+i] = Instructions35[36*(63-i)+:36];

  localparam logic [2303:0] Instructions36 = {
    36'h441a00000,  // 2304  f13 = logic
    36'h441c00000,  // 2305  f14 = logic
    36'h441e00000,  // 2306  f15 = logic
    36'h480000000,  // 2307  index = start_index
    36'h09cffc6ac,  // 2308  r39 = move #0 (whole)
    36'h09d1fc6ac,  // 2309  r40 = move #0 (whole)
    36'h09d3fc6ac,  // 2310  r41 = move #0 (whole)
    36'h09d5fc6ac,  // 2311  r42 = move #0 (whole)
    36'h09d7fc6ac,  // 2312  r43 = move #0 (whole)
    36'h09d9fc6ac,  // 2313  r44 = move #0 (whole)
    36'h09dbfc6ac,  // 2314  r45 = move #0 (whole)
    36'h09ddfc6ac,  // 2315  r46 = move #0 (whole)
    36'h09dffc6ac,  // 2316  r47 = move #0 (whole)
    36'h09e1fc6ac,  // 2317  r48 = move #0 (whole)
    36'h09e3fc6ac,  // 2318  r49 = move #0 (whole)
    36'h09e5fc6ac,  // 2319  r50 = move #0 (whole)
    36'h09e7fc6ac,  // 2320  r51 = move #0 (whole)
    36'h09e9fc6ac,  // 2321  r52 = move #0 (whole)
    36'h09ebfc6ac,  // 2322  r53 = move #0 (whole)
    36'h542004012,  // 2323  chunk0 = store r0 (whole)
    36'h542004023,  // 2324  chunk0 = store r0, 17 (whole)
    36'h542004000,  // 2325  nonce = store r0 (whole)
    36'h542004034,  // 2326  chunk0 = store r0, 34 (whole)
    36'h540000011,  // 2327  chunk_length = store r0
    36'h541804045,  // 2328  chunk0 = store r0, 51 (whole)
    36'h5420040d7,  // 2329  result0 = store r0 (whole)
    36'h5420040e8,  // 2330  result1 = store r0 (whole)
    36'h5400000f9,  // 2331  is_hedged = store r0
    36'h541c040fa,  // 2332  digits = store r0 (whole)
    36'h541c04109,  // 2333  other_digits = store r0 (whole)
    36'h5420041ac,  // 2334  drawn_nonce = store r0 (whole)
    36'h540e00118,  // 2335  noise = store r0
    36'h541e04120,  // 2336  hedge = store r0 (whole)
    36'h5420041c0,  // 2337  joint_digits0 = store r0 (whole)
    36'h541004130,  // 2338  digits = store r0 (whole)
    36'h541004139,  // 2339  other_digits = store r0 (whole)
    36'h5420041d3,  // 2340  joint_digits1 = store r0 (whole)
    36'h541e04142,  // 2341  whole_digest = store r0 (whole)
    36'h542004152,  // 2342  curve_value = store r0 (whole)
    36'h540e00163,  // 2343  curve_digest = store r0
    36'h54000016b,  // 2344  tested_entropy = store r0
    36'h541a0416c,  // 2345  first_result0 = store r0 (whole)
    36'h541c0417a,  // 2346  first_result0 = store r0 (whole)
    36'h540e00189,  // 2347  first_result0 = store r0
    36'h540200191,  // 2348  label = store r0
    36'h541e04193,  // 2349  prehash = store r0 (whole)
    36'h540e001a3,  // 2350  label = store r0
    36'h5400001ab,  // 2351  has_prefix = store r0
    36'h5402001bd,  // 2352  drawn_nonce = store r0, 17
    36'h5400001bf,  // 2353  joint_scalar0 = store r0
    36'h5400001d1,  // 2354  joint_digits0 = store r0, 17
    36'h5400001d2,  // 2355  joint_scalar1 = store r0
    36'h5420042c1,  // 2356  wide = store r0 (whole)
    36'h5400001e4,  // 2357  joint_digits1 = store r0, 17
    36'h5420041e5,  // 2358  one = store r0 (whole)
    36'h5420041f6,  // 2359  candidate_bytes0 = store r0 (whole)
    36'h542004207,  // 2360  reduced_digest = store r0 (whole)
    36'h540000218,  // 2361  separators = store r0
    36'h541e04219,  // 2362  mac_key = store r0 (whole)
    36'h541e04229,  // 2363  mac_value = store r0 (whole)
    36'h542004239,  // 2364  candidate = store r0 (whole)
    36'h54200424a,  // 2365  candidate_bytes1 = store r0 (whole)
    36'h54200425b,  // 2366  candidate_bytes2 = store r0 (whole)
    36'h54200426c   // 2367  digest_integer = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2304+i] = Instructions36[36*(63-i)+:36];

  localparam logic [2303:0] Instructions37 = {
    36'h54200427d,  // 2368  drawn_key = store r0 (whole)
    36'h54200428e,  // 2369  drawn_integer = store r0 (whole)
    36'h54200429f,  // 2370  first_result0 = store r0 (whole)
    36'h5420042b0,  // 2371  first_result1 = store r0 (whole)
    36'h5416042d2,  // 2372  wide = store r0, 17 (whole)
    36'h541e042de,  // 2373  wide = store r0 (whole)
    36'h5420042ee,  // 2374  bits0 = store r0 (whole)
    36'h5420042ff,  // 2375  exponent = store r0 (whole)
    36'h540000310,  // 2376  shift_count = store r0
    36'h541e04311,  // 2377  mac_inner = store r0 (whole)
    36'h528000000,  // 2378  loaded = load nonce
    36'h58020821f,  // 2379  c1 = count 543
    36'h980008000,  // 2380  set_length c1
    36'h086dfc000,  // 2381  modulus = move r0
    36'h086ffc000,  // 2382  inverse = move r0
    36'h200204000,  // 2383  r1 = multiply r0, r0 (whole)
    36'h280204000,  // 2384  r1 = square r0 (whole)
    36'h0983fc6ac,  // 2385  r1 = move #0 (whole)
    36'h781000000,  // 2386  clear_hash
    36'h781600000,  // 2387  swap_hash
    36'h781000000,  // 2388  clear_hash
    36'h580208040,  // 2389  c1 = count 64
    36'h784008000,  // 2390  sha2_begin c1
    36'h784a00000,  // 2391  sha2_finish
    36'h784e00000,  // 2392  sha2_swap
    36'h580208040,  // 2393  c1 = count 64
    36'h784008000,  // 2394  sha2_begin c1
    36'h784a00000,  // 2395  sha2_finish
    36'h700020000,  // 2396  return
    // _secret_scalar
    36'h400207221,  // 2397  f1 = test_bit expanded, 1
    36'h400407220,  // 2398  f2 = test_bit expanded
    36'h48000800c,  // 2399  index = start_index f1, 12
    36'h4c001000c,  // 2400  index = extend_index f2, 12
    36'h50006c391,  // 2401  r0 = load expanded (whole)
    36'h158206520,  // 2402  r1 = subtract r0, constant[9504] (whole)
    36'h3403fc001,  // 2403  f1 = test_negative r1 (whole)
    36'h08800c040,  // 2404  r0 = move f1 ? r0 : r1 (whole)
    36'h118006520,  // 2405  r0 = add r0, constant[9504] (whole)
    36'h1600046a8,  // 2406  r0 = subtract r0, constant[1704 + index] (whole)
    36'h700030000,  // 2407  return
    // base_multiple
    36'h580208070,  // 2408  c1 = count 112
    36'h118006530,  // 2409  r0 = add r0, constant[9520] (whole)
    36'h0989f86ac,  // 2410  r4 = move #0
    36'h541c040fa,  // 2411  digits = store r0 (whole)
    36'h098bf9588,  // 2412  r5 = move constant[5512]
    36'h098df9588,  // 2413  r6 = move constant[5512]
    36'h40020a093,  // 2414  f1 = test_bit c1, digits, 339
    36'h40060a022,  // 2415  f3 = test_bit c1, digits, 226
    36'h400409fb1,  // 2416  f2 = test_bit c1, digits, 113
    36'h480018049,  // 2417  index = start_index f3, f1, 9
    36'h400609f40,  // 2418  f3 = test_bit c1, digits
    36'h4c0010049,  // 2419  index = extend_index f2, f1, 9
    36'h4c0018049,  // 2420  index = extend_index f3, f1, 9
    36'h280020004,  // 2421  r0 = square r4
    36'h280228005,  // 2422  r1 = square r5
    36'h280430006,  // 2423  r2 = square r6
    36'h1c0e20005,  // 2424  r7 = subtract_modular r4, r5
    36'h181000001,  // 2425  r8 = add_modular r0, r1
    36'h280e38007,  // 2426  r7 = square r7
    36'h180410002,  // 2427  r2 = add_modular r2, r2
    36'h0a13fa180,  // 2428  r9 = move constant[8576 + index]
    36'h1c0000001,  // 2429  r0 = subtract_modular r0, r1
    36'h1c0240007,  // 2430  r1 = subtract_modular r8, r7
    36'h1c0440002   // 2431  r2 = subtract_modular r8, r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2368+i] = Instructions37[36*(63-i)+:36];

  localparam logic [2303:0] Instructions38 = {
    36'h940ff8009,  // 2432  r7 = negate_modular r9
    36'h201408002,  // 2433  r10 = multiply r1, r2
    36'h201640000,  // 2434  r11 = multiply r8, r0
    36'h0a19fa200,  // 2435  r12 = move constant[8704 + index]
    36'h0a1bfa280,  // 2436  r13 = move constant[8832 + index]
    36'h088e38049,  // 2437  r7 = move f1 ? r9 : r7
    36'h9413f800d,  // 2438  r9 = negate_modular r13
    36'h181c5000b,  // 2439  r14 = add_modular r10, r11
    36'h181e3800c,  // 2440  r15 = add_modular r7, r12
    36'h200008000,  // 2441  r0 = multiply r1, r0
    36'h08824804d,  // 2442  r1 = move f1 ? r13 : r9
    36'h200e50007,  // 2443  r7 = multiply r10, r7
    36'h20127000f,  // 2444  r9 = multiply r14, r15
    36'h200410008,  // 2445  r2 = multiply r2, r8
    36'h20105800c,  // 2446  r8 = multiply r11, r12
    36'h1c1248007,  // 2447  r9 = subtract_modular r9, r7
    36'h200000001,  // 2448  r0 = multiply r0, r1
    36'h1c0248008,  // 2449  r1 = subtract_modular r9, r8
    36'h181210000,  // 2450  r9 = add_modular r2, r0
    36'h1c0010000,  // 2451  r0 = subtract_modular r2, r0
    36'h1c0440007,  // 2452  r2 = subtract_modular r8, r7
    36'h200808009,  // 2453  r4 = multiply r1, r9
    36'h200a00002,  // 2454  r5 = multiply r0, r2
    36'h200c48000,  // 2455  r6 = multiply r9, r0
    36'h60020896e,  // 2456  loop c1 to 2414
    36'h700028000,  // 2457  return
    // _publish
    36'h080ff8006,  // 2458  r7 = move r6
    36'h6c00284dc,  // 2459  call root_power
    36'h580208000,  // 2460  c1 = count
    36'h280008001,  // 2461  r0 = square r1
    36'h280000000,  // 2462  r0 = square r0
    36'h60020899e,  // 2463  loop c1 to 2462
    36'h200000006,  // 2464  r0 = multiply r0, r6
    36'h0983f86ad,  // 2465  r1 = move #128
    36'h200420000,  // 2466  r2 = multiply r4, r0
    36'h200028000,  // 2467  r0 = multiply r5, r0
    36'h2184106ae,  // 2468  r2 = multiply r2, #1
    36'h2180046ae,  // 2469  r0 = multiply r0, #1 (whole)
    36'h3c03f8002,  // 2470  f1 = test_odd r2
    36'h0985f86ac,  // 2471  r2 = move #0
    36'h088210041,  // 2472  r1 = move f1 ? r1 : r2
    36'h541a040d7,  // 2473  result0 = store r0 (whole)
    36'h5404080e5,  // 2474  result0 = store r1, 14
    36'h700030000,  // 2475  return
    // _nonce
    36'h6c0030491,  // 2476  call prepare
    36'h6c00304b3,  // 2477  call begin_hash
    36'h400201f20,  // 2478  f1 = test_bit is_hedged
    36'h6800089b2,  // 2479  skip to 2482 unless f1
    36'h580208039,  // 2480  c1 = count 57
    36'h781208480,  // 2481  absorb c1, hedge
    36'h440208043,  // 2482  f1 = logic f1, f1, 3
    36'h6800089b6,  // 2483  skip to 2486 unless f1
    36'h580208039,  // 2484  c1 = count 57
    36'h781208e7d,  // 2485  absorb c1, expanded, 57
    36'h6c00404be,  // 2486  call _hash_message
    36'h0807fc00b,  // 2487  r3 = move r11 (whole)
    36'h700028000,  // 2488  return
    // _respond
    36'h4002010c0,  // 2489  f1 = test_bit operand3, 32
    36'h6800089be,  // 2490  skip to 2494 unless f1
    36'h6c0038c57,  // 2491  call _begin_challenge
    36'h580208040,  // 2492  c1 = count 64
    36'h78120864c,  // 2493  absorb c1, prehash
    36'h4002010c0,  // 2494  f1 = test_bit operand3, 32
    36'h440208043   // 2495  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2432+i] = Instructions38[36*(63-i)+:36];

  localparam logic [2303:0] Instructions39 = {
    36'h6800089ea,  // 2496  skip to 2538 unless f1
    36'h6c00304b3,  // 2497  call begin_hash
    36'h400201f20,  // 2498  f1 = test_bit is_hedged
    36'h6800089c6,  // 2499  skip to 2502 unless f1
    36'h580208039,  // 2500  c1 = count 57
    36'h781208480,  // 2501  absorb c1, hedge
    36'h440208043,  // 2502  f1 = logic f1, f1, 3
    36'h6800089ca,  // 2503  skip to 2506 unless f1
    36'h580208039,  // 2504  c1 = count 57
    36'h781208e7d,  // 2505  absorb c1, expanded, 57
    36'h781600000,  // 2506  swap_hash
    36'h6c0038c57,  // 2507  call _begin_challenge
    36'h4002010c0,  // 2508  f1 = test_bit operand3, 32
    36'h6800089d4,  // 2509  skip to 2516 unless f1
    36'h580208040,  // 2510  c1 = count 64
    36'h78120864c,  // 2511  absorb c1, prehash
    36'h781600000,  // 2512  swap_hash
    36'h580208040,  // 2513  c1 = count 64
    36'h78120864c,  // 2514  absorb c1, prehash
    36'h781600000,  // 2515  swap_hash
    36'h4002010c0,  // 2516  f1 = test_bit operand3, 32
    36'h440208043,  // 2517  f1 = logic f1, f1, 3
    36'h6800089ea,  // 2518  skip to 2538 unless f1
    36'h780000000,  // 2519  receive
    36'h500004011,  // 2520  r0 = load chunk_length (whole)
    36'h0983fc6b4,  // 2521  r1 = move #256 (whole)
    36'h14000c000,  // 2522  r0 = subtract r1, r0 (whole)
    36'h3403fc000,  // 2523  f1 = test_negative r0 (whole)
    36'h6800089df,  // 2524  skip to 2527 unless f1
    36'h740000008,  // 2525  report 8
    36'h7c0000000,  // 2526  halt
    36'h400200228,  // 2527  f1 = test_bit chunk_length, 8
    36'h440208043,  // 2528  f1 = logic f1, f1, 3
    36'h500000011,  // 2529  r0 = load chunk_length
    36'h5c0200100,  // 2530  c1 = count_from r0, 256
    36'h781208048,  // 2531  absorb c1, chunk0
    36'h781600000,  // 2532  swap_hash
    36'h500000011,  // 2533  r0 = load chunk_length
    36'h5c0200100,  // 2534  c1 = count_from r0, 256
    36'h781208048,  // 2535  absorb c1, chunk0
    36'h781600000,  // 2536  swap_hash
    36'h6800089d7,  // 2537  skip to 2519 unless f1
    36'h6c00309fd,  // 2538  call _hash_to_scalar
    36'h4002010c0,  // 2539  f1 = test_bit operand3, 32
    36'h440208043,  // 2540  f1 = logic f1, f1, 3
    36'h0809fc00b,  // 2541  r4 = move r11 (whole)
    36'h6800089f8,  // 2542  skip to 2552 unless f1
    36'h781600000,  // 2543  swap_hash
    36'h6c00309fd,  // 2544  call _hash_to_scalar
    36'h14005c003,  // 2545  r0 = subtract r11, r3 (whole)
    36'h3803fc000,  // 2546  f1 = test_zero r0 (whole)
    36'h44020804c,  // 2547  f1 = logic f1, f1, 12
    36'h440208043,  // 2548  f1 = logic f1, f1, 3
    36'h6800089f8,  // 2549  skip to 2552 unless f1
    36'h740000009,  // 2550  report 9
    36'h7c0000000,  // 2551  halt
    36'h6c003095d,  // 2552  call _secret_scalar
    36'h6c0030c5d,  // 2553  call multiply_add
    36'h54200c0e8,  // 2554  result1 = store r1 (whole)
    36'h740600001,  // 2555  report 1
    36'h700028000,  // 2556  return
    // _hash_to_scalar
    36'h580208072,  // 2557  c1 = count 114
    36'h781408b04,  // 2558  wide = squeeze c1
    36'h6c0038c67   // 2559  call reduce_wide
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2496+i] = Instructions39[36*(63-i)+:36];

  localparam logic [2303:0] Instructions40 = {
    36'h700030000,  // 2560  return
    // _secret_scalar
    36'h4004077a2,  // 2561  f2 = test_bit expanded, 2
    36'h4002077a1,  // 2562  f1 = test_bit expanded, 1
    36'h48001000c,  // 2563  index = start_index f2, 12
    36'h4004077a0,  // 2564  f2 = test_bit expanded
    36'h4c000800c,  // 2565  index = extend_index f1, 12
    36'h4c001000c,  // 2566  index = extend_index f2, 12
    36'h50003c3bd,  // 2567  r0 = load expanded (whole)
    36'h1582055a0,  // 2568  r1 = subtract r0, constant[5536] (whole)
    36'h3403fc001,  // 2569  f1 = test_negative r1 (whole)
    36'h08800c040,  // 2570  r0 = move f1 ? r0 : r1 (whole)
    36'h158205650,  // 2571  r1 = subtract r0, constant[5712] (whole)
    36'h3403fc001,  // 2572  f1 = test_negative r1 (whole)
    36'h08800c040,  // 2573  r0 = move f1 ? r0 : r1 (whole)
    36'h118005650,  // 2574  r0 = add r0, constant[5712] (whole)
    36'h1600046a0,  // 2575  r0 = subtract r0, constant[1696 + index] (whole)
    36'h700030000,  // 2576  return
    // base_multiple
    36'h58020803f,  // 2577  c1 = count 63
    36'h118005658,  // 2578  r0 = add r0, constant[5720] (whole)
    36'h098bf86ac,  // 2579  r5 = move #0
    36'h541004130,  // 2580  digits = store r0 (whole)
    36'h098df86b0,  // 2581  r6 = move #38
    36'h098ff86b0,  // 2582  r7 = move #38
    36'h40020a6c0,  // 2583  f1 = test_bit c1, digits, 192
    36'h40060a680,  // 2584  f3 = test_bit c1, digits, 128
    36'h40040a640,  // 2585  f2 = test_bit c1, digits, 64
    36'h480018049,  // 2586  index = start_index f3, f1, 9
    36'h40060a600,  // 2587  f3 = test_bit c1, digits
    36'h4c0010049,  // 2588  index = extend_index f2, f1, 9
    36'h4c0018049,  // 2589  index = extend_index f3, f1, 9
    36'h280028005,  // 2590  r0 = square r5
    36'h280230006,  // 2591  r1 = square r6
    36'h280438007,  // 2592  r2 = square r7
    36'h1c0628006,  // 2593  r3 = subtract_modular r5, r6
    36'h181000001,  // 2594  r8 = add_modular r0, r1
    36'h280618003,  // 2595  r3 = square r3
    36'h180410002,  // 2596  r2 = add_modular r2, r2
    36'h0a13f93c0,  // 2597  r9 = move constant[5056 + index]
    36'h1c0000001,  // 2598  r0 = subtract_modular r0, r1
    36'h1c0240003,  // 2599  r1 = subtract_modular r8, r3
    36'h1c0440002,  // 2600  r2 = subtract_modular r8, r2
    36'h9407f8009,  // 2601  r3 = negate_modular r9
    36'h201408002,  // 2602  r10 = multiply r1, r2
    36'h201640000,  // 2603  r11 = multiply r8, r0
    36'h0a19f9400,  // 2604  r12 = move constant[5120 + index]
    36'h0a1bf9440,  // 2605  r13 = move constant[5184 + index]
    36'h088618049,  // 2606  r3 = move f1 ? r9 : r3
    36'h9413f800d,  // 2607  r9 = negate_modular r13
    36'h181c5000b,  // 2608  r14 = add_modular r10, r11
    36'h181e1800c,  // 2609  r15 = add_modular r3, r12
    36'h200008000,  // 2610  r0 = multiply r1, r0
    36'h08824804d,  // 2611  r1 = move f1 ? r13 : r9
    36'h200650003,  // 2612  r3 = multiply r10, r3
    36'h20127000f,  // 2613  r9 = multiply r14, r15
    36'h200410008,  // 2614  r2 = multiply r2, r8
    36'h20105800c,  // 2615  r8 = multiply r11, r12
    36'h1c1248003,  // 2616  r9 = subtract_modular r9, r3
    36'h200000001,  // 2617  r0 = multiply r0, r1
    36'h1c0248008,  // 2618  r1 = subtract_modular r9, r8
    36'h181210000,  // 2619  r9 = add_modular r2, r0
    36'h1c0010000,  // 2620  r0 = subtract_modular r2, r0
    36'h1c0440003,  // 2621  r2 = subtract_modular r8, r3
    36'h200a08009,  // 2622  r5 = multiply r1, r9
    36'h200c00002   // 2623  r6 = multiply r0, r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2560+i] = Instructions40[36*(63-i)+:36];

  localparam logic [2303:0] Instructions41 = {
    36'h200e48000,  // 2624  r7 = multiply r9, r0
    36'h600208a17,  // 2625  loop c1 to 2583
    36'h700028000,  // 2626  return
    // _publish
    36'h0813f8007,  // 2627  r9 = move r7
    36'h6c00285de,  // 2628  call root_power
    36'h580208000,  // 2629  c1 = count
    36'h280008001,  // 2630  r0 = square r1
    36'h280000000,  // 2631  r0 = square r0
    36'h600208a47,  // 2632  loop c1 to 2631
    36'h200000007,  // 2633  r0 = multiply r0, r7
    36'h0983fd5a0,  // 2634  r1 = move constant[5536] (whole)
    36'h280000000,  // 2635  r0 = square r0
    36'h0985fc6ac,  // 2636  r2 = move #0 (whole)
    36'h200000007,  // 2637  r0 = multiply r0, r7
    36'h200628000,  // 2638  r3 = multiply r5, r0
    36'h200030000,  // 2639  r0 = multiply r6, r0
    36'h2186195b8,  // 2640  r3 = multiply r3, constant[5560]
    36'h2180046ae,  // 2641  r0 = multiply r0, #1 (whole)
    36'h2186186ae,  // 2642  r3 = multiply r3, #1
    36'h3c03f8003,  // 2643  f1 = test_odd r3
    36'h088214041,  // 2644  r1 = move f1 ? r1 : r2 (whole)
    36'h100004001,  // 2645  r0 = add r0, r1 (whole)
    36'h5420040d7,  // 2646  result0 = store r0 (whole)
    36'h700030000,  // 2647  return
    // _nonce
    36'h6c0030589,  // 2648  call prepare
    36'h6c00305b2,  // 2649  call begin_hash
    36'h400201f20,  // 2650  f1 = test_bit is_hedged
    36'h680008a5e,  // 2651  skip to 2654 unless f1
    36'h580208020,  // 2652  c1 = count 32
    36'h784208480,  // 2653  sha2_absorb c1, hedge
    36'h440208043,  // 2654  f1 = logic f1, f1, 3
    36'h680008a62,  // 2655  skip to 2658 unless f1
    36'h580208020,  // 2656  c1 = count 32
    36'h784208f14,  // 2657  sha2_absorb c1, expanded, 32
    36'h6c00405c0,  // 2658  call _hash_message
    36'h0809fc00c,  // 2659  r4 = move r12 (whole)
    36'h700028000,  // 2660  return
    // _respond
    36'h4002010c0,  // 2661  f1 = test_bit operand3, 32
    36'h680008a6a,  // 2662  skip to 2666 unless f1
    36'h6c0038c76,  // 2663  call _begin_challenge
    36'h580208040,  // 2664  c1 = count 64
    36'h78420864c,  // 2665  sha2_absorb c1, prehash
    36'h4002010c0,  // 2666  f1 = test_bit operand3, 32
    36'h440208043,  // 2667  f1 = logic f1, f1, 3
    36'h680008a96,  // 2668  skip to 2710 unless f1
    36'h6c00305b2,  // 2669  call begin_hash
    36'h400201f20,  // 2670  f1 = test_bit is_hedged
    36'h680008a72,  // 2671  skip to 2674 unless f1
    36'h580208020,  // 2672  c1 = count 32
    36'h784208480,  // 2673  sha2_absorb c1, hedge
    36'h440208043,  // 2674  f1 = logic f1, f1, 3
    36'h680008a76,  // 2675  skip to 2678 unless f1
    36'h580208020,  // 2676  c1 = count 32
    36'h784208f14,  // 2677  sha2_absorb c1, expanded, 32
    36'h784e00000,  // 2678  sha2_swap
    36'h6c0038c76,  // 2679  call _begin_challenge
    36'h4002010c0,  // 2680  f1 = test_bit operand3, 32
    36'h680008a80,  // 2681  skip to 2688 unless f1
    36'h580208040,  // 2682  c1 = count 64
    36'h78420864c,  // 2683  sha2_absorb c1, prehash
    36'h784e00000,  // 2684  sha2_swap
    36'h580208040,  // 2685  c1 = count 64
    36'h78420864c,  // 2686  sha2_absorb c1, prehash
    36'h784e00000   // 2687  sha2_swap
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2624+i] = Instructions41[36*(63-i)+:36];

  localparam logic [2303:0] Instructions42 = {
    36'h4002010c0,  // 2688  f1 = test_bit operand3, 32
    36'h440208043,  // 2689  f1 = logic f1, f1, 3
    36'h680008a96,  // 2690  skip to 2710 unless f1
    36'h780000000,  // 2691  receive
    36'h500004011,  // 2692  r0 = load chunk_length (whole)
    36'h0983fc6b4,  // 2693  r1 = move #256 (whole)
    36'h14000c000,  // 2694  r0 = subtract r1, r0 (whole)
    36'h3403fc000,  // 2695  f1 = test_negative r0 (whole)
    36'h680008a8b,  // 2696  skip to 2699 unless f1
    36'h740000008,  // 2697  report 8
    36'h7c0000000,  // 2698  halt
    36'h400200228,  // 2699  f1 = test_bit chunk_length, 8
    36'h440208043,  // 2700  f1 = logic f1, f1, 3
    36'h500000011,  // 2701  r0 = load chunk_length
    36'h5c0200100,  // 2702  c1 = count_from r0, 256
    36'h784208048,  // 2703  sha2_absorb c1, chunk0
    36'h784e00000,  // 2704  sha2_swap
    36'h500000011,  // 2705  r0 = load chunk_length
    36'h5c0200100,  // 2706  c1 = count_from r0, 256
    36'h784208048,  // 2707  sha2_absorb c1, chunk0
    36'h784e00000,  // 2708  sha2_swap
    36'h680008a83,  // 2709  skip to 2691 unless f1
    36'h6c0030aa9,  // 2710  call _hash_to_scalar
    36'h4002010c0,  // 2711  f1 = test_bit operand3, 32
    36'h440208043,  // 2712  f1 = logic f1, f1, 3
    36'h0805fc00c,  // 2713  r2 = move r12 (whole)
    36'h680008aa4,  // 2714  skip to 2724 unless f1
    36'h784e00000,  // 2715  sha2_swap
    36'h6c0030aa9,  // 2716  call _hash_to_scalar
    36'h140064004,  // 2717  r0 = subtract r12, r4 (whole)
    36'h3803fc000,  // 2718  f1 = test_zero r0 (whole)
    36'h44020804c,  // 2719  f1 = logic f1, f1, 12
    36'h440208043,  // 2720  f1 = logic f1, f1, 3
    36'h680008aa4,  // 2721  skip to 2724 unless f1
    36'h740000009,  // 2722  report 9
    36'h7c0000000,  // 2723  halt
    36'h6c0030a01,  // 2724  call _secret_scalar
    36'h6c0030c7c,  // 2725  call multiply_add
    36'h54200c0e8,  // 2726  result1 = store r1 (whole)
    36'h740600001,  // 2727  report 1
    36'h700028000,  // 2728  return
    // _hash_to_scalar
    36'h580208040,  // 2729  c1 = count 64
    36'h784a08b78,  // 2730  wide = sha2_finish c1
    36'h6c0038c86,  // 2731  call reduce_wide
    36'h700030000,  // 2732  return
    // _modulo_p
    36'h500284800,  // 2733  r1 = load p (whole)
    36'h500484820,  // 2734  r2 = load p_inverse (whole)
    36'h500684840,  // 2735  r3 = load p_r_squared (whole)
    36'h500804860,  // 2736  r4 = load p_top_bit (whole)
    36'h6c0038c92,  // 2737  call _serial_field_of
    36'h700048000,  // 2738  return
    // given_point
    36'h500284052,  // 2739  r1 = load operand0 (whole)
    36'h500480900,  // 2740  r2 = load a
    36'h20120c006,  // 2741  r9 = multiply r1, r6 (whole)
    36'h200410006,  // 2742  r2 = multiply r2, r6
    36'h280648009,  // 2743  r3 = square r9
    36'h500884063,  // 2744  r4 = load operand1 (whole)
    36'h500a80920,  // 2745  r5 = load b
    36'h180618002,  // 2746  r3 = add_modular r3, r2
    36'h201424006,  // 2747  r10 = multiply r4, r6 (whole)
    36'h200a28006,  // 2748  r5 = multiply r5, r6
    36'h200618009,  // 2749  r3 = multiply r3, r9
    36'h500c84800,  // 2750  r6 = load p (whole)
    36'h180618005   // 2751  r3 = add_modular r3, r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2688+i] = Instructions42[36*(63-i)+:36];

  localparam logic [2303:0] Instructions43 = {
    36'h280a5000a,  // 2752  r5 = square r10
    36'h14020c006,  // 2753  r1 = subtract r1, r6 (whole)
    36'h1c0618005,  // 2754  r3 = subtract_modular r3, r5
    36'h3403fc001,  // 2755  f1 = test_negative r1 (whole)
    36'h140224006,  // 2756  r1 = subtract r4, r6 (whole)
    36'h3805f8003,  // 2757  f2 = test_zero r3
    36'h440210048,  // 2758  f1 = logic f2, f1, 8
    36'h3405fc001,  // 2759  f2 = test_negative r1 (whole)
    36'h440208088,  // 2760  f1 = logic f1, f2, 8
    36'h440208043,  // 2761  f1 = logic f1, f1, 3
    36'h680008acd,  // 2762  skip to 2765 unless f1
    36'h740000007,  // 2763  report 7
    36'h7c0000000,  // 2764  halt
    36'h5002009a0,  // 2765  r1 = load checks_subgroup
    36'h3803f8001,  // 2766  f1 = test_zero r1
    36'h440208043,  // 2767  f1 = logic f1, f1, 3
    36'h680008ae4,  // 2768  skip to 2788 unless f1
    36'h500284880,  // 2769  r1 = load n (whole)
    36'h5006048e0,  // 2770  r3 = load n_top_bit (whole)
    36'h54200c2ee,  // 2771  bits0 = store r1 (whole)
    36'h0803f8009,  // 2772  r1 = move r9
    36'h15861c6bc,  // 2773  r3 = subtract r3, #2 (whole)
    36'h0809f800a,  // 2774  r4 = move r10
    36'h6c0038cc4,  // 2775  call _ladder
    36'h200268007,  // 2776  r1 = multiply r13, r7
    36'h1c043800c,  // 2777  r2 = subtract_modular r7, r12
    36'h1c0228001,  // 2778  r1 = subtract_modular r5, r1
    36'h3803f8002,  // 2779  f1 = test_zero r2
    36'h3805f8001,  // 2780  f2 = test_zero r1
    36'h440410083,  // 2781  f2 = logic f2, f2, 3
    36'h440208088,  // 2782  f1 = logic f1, f2, 8
    36'h44020804c,  // 2783  f1 = logic f1, f1, 12
    36'h440208043,  // 2784  f1 = logic f1, f1, 3
    36'h680008ae4,  // 2785  skip to 2788 unless f1
    36'h740000007,  // 2786  report 7
    36'h7c0000000,  // 2787  halt
    36'h700030000,  // 2788  return
    // multiple
    36'h6c0038cfd,  // 2789  call _recode_first
    36'h44020800c,  // 2790  f1 = logic f1, 12
    36'h44041000c,  // 2791  f2 = logic f2, 12
    36'h6c0048aad,  // 2792  call _modulo_p
    36'h500280900,  // 2793  r1 = load a
    36'h5006048e0,  // 2794  r3 = load n_top_bit (whole)
    36'h202a0800b,  // 2795  r21 = multiply r1, r11
    36'h0803f8009,  // 2796  r1 = move r9
    36'h0809f800a,  // 2797  r4 = move r10
    36'h0805f8015,  // 2798  r2 = move r21
    36'h6c0038cc4,  // 2799  call _ladder
    36'h44020800c,  // 2800  f1 = logic f1, 12
    36'h44041000c,  // 2801  f2 = logic f2, 12
    36'h6c0038d0b,  // 2802  call _ladder_end
    36'h700030000,  // 2803  return
    // inverse
    36'h280408001,  // 2804  r2 = square r1
    36'h1588b06b8,  // 2805  r4 = subtract r22, #3
    36'h200610001,  // 2806  r3 = multiply r2, r1
    36'h5c042021c,  // 2807  c2 = count_from r4, 540
    36'h280810002,  // 2808  r4 = square r2
    36'h280c18003,  // 2809  r6 = square r3
    36'h200a20001,  // 2810  r5 = multiply r4, r1
    36'h200e30001,  // 2811  r7 = multiply r6, r1
    36'h281020004,  // 2812  r8 = square r4
    36'h281428005,  // 2813  r10 = square r5
    36'h281830006,  // 2814  r12 = square r6
    36'h281c38007   // 2815  r14 = square r7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2752+i] = Instructions43[36*(63-i)+:36];

  localparam logic [2303:0] Instructions44 = {
    36'h201240001,  // 2816  r9 = multiply r8, r1
    36'h201650001,  // 2817  r11 = multiply r10, r1
    36'h201a60001,  // 2818  r13 = multiply r12, r1
    36'h201e70001,  // 2819  r15 = multiply r14, r1
    36'h0827f8000,  // 2820  r19 = move r0
    36'h400415fe3,  // 2821  f2 = test_bit c2, exponent, 3
    36'h400215fe2,  // 2822  f1 = test_bit c2, exponent, 2
    36'h48001000c,  // 2823  index = start_index f2, 12
    36'h400415fe1,  // 2824  f2 = test_bit c2, exponent, 1
    36'h4c000800c,  // 2825  index = extend_index f1, 12
    36'h400215fe0,  // 2826  f1 = test_bit c2, exponent
    36'h4c001000c,  // 2827  index = extend_index f2, 12
    36'h4c000800c,  // 2828  index = extend_index f1, 12
    36'h282898013,  // 2829  r20 = square r19
    36'h2828a0014,  // 2830  r20 = square r20
    36'h2828a0014,  // 2831  r20 = square r20
    36'h2828a0014,  // 2832  r20 = square r20
    36'h2126a0000,  // 2833  r19 = multiply r20, r[0 + index]
    36'h600810b05,  // 2834  loop c2 to 2821
    36'h700030000,  // 2835  return
    // _digest_misfits
    36'h58020821f,  // 2836  c1 = count 543
    36'h980008001,  // 2837  set_length c1, True
    36'h0981fc6ac,  // 2838  r0 = move #0 (whole)
    36'h086dfc000,  // 2839  modulus = move r0
    36'h086ffc000,  // 2840  inverse = move r0
    36'h400c016c0,  // 2841  f6 = test_bit operand5
    36'h4002016c1,  // 2842  f1 = test_bit operand5, 1
    36'h4004016c2,  // 2843  f2 = test_bit operand5, 2
    36'h4006016c3,  // 2844  f3 = test_bit operand5, 3
    36'h4008016c4,  // 2845  f4 = test_bit operand5, 4
    36'h0981f86ae,  // 2846  r0 = move #1
    36'h400a016c5,  // 2847  f5 = test_bit operand5, 5
    36'h0983f86b4,  // 2848  r1 = move #256
    36'h0985f86bd,  // 2849  r2 = move #65536
    36'h088200181,  // 2850  r1 = move f6 ? r1 : r0
    36'h400c016c6,  // 2851  f6 = test_bit operand5, 6
    36'h088400042,  // 2852  r2 = move f1 ? r2 : r0
    36'h200200001,  // 2853  r1 = multiply r0, r1
    36'h0987f9660,  // 2854  r3 = move constant[5728]
    36'h200208002,  // 2855  r1 = multiply r1, r2
    36'h088400083,  // 2856  r2 = move f2 ? r3 : r0
    36'h0987f9668,  // 2857  r3 = move constant[5736]
    36'h200208002,  // 2858  r1 = multiply r1, r2
    36'h0884000c3,  // 2859  r2 = move f3 ? r3 : r0
    36'h0987f9670,  // 2860  r3 = move constant[5744]
    36'h200208002,  // 2861  r1 = multiply r1, r2
    36'h088400103,  // 2862  r2 = move f4 ? r3 : r0
    36'h0987fa540,  // 2863  r3 = move constant[9536]
    36'h200208002,  // 2864  r1 = multiply r1, r2
    36'h088400143,  // 2865  r2 = move f5 ? r3 : r0
    36'h0987fb480,  // 2866  r3 = move constant[13440]
    36'h200208002,  // 2867  r1 = multiply r1, r2
    36'h088000183,  // 2868  r0 = move f6 ? r3 : r0
    36'h500484096,  // 2869  r2 = load operand4 (whole)
    36'h20000c000,  // 2870  r0 = multiply r1, r0 (whole)
    36'h5002040b6,  // 2871  r1 = load operand5 (whole)
    36'h0987fc6b6,  // 2872  r3 = move #66 (whole)
    36'h140014000,  // 2873  r0 = subtract r2, r0 (whole)
    36'h14021c001,  // 2874  r1 = subtract r3, r1 (whole)
    36'h3403fc000,  // 2875  f1 = test_negative r0 (whole)
    36'h440208043,  // 2876  f1 = logic f1, f1, 3
    36'h3405fc001,  // 2877  f2 = test_negative r1 (whole)
    36'h44021004e,  // 2878  f1 = logic f2, f1, 14
    36'h700028000   // 2879  return
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2816+i] = Instructions44[36*(63-i)+:36];

  localparam logic [2303:0] Instructions45 = {
    // modulo_n
    36'h500284880,  // 2880  r1 = load n (whole)
    36'h5004848a0,  // 2881  r2 = load n_inverse (whole)
    36'h5006848c0,  // 2882  r3 = load n_r_squared (whole)
    36'h5008048e0,  // 2883  r4 = load n_top_bit (whole)
    36'h6c0038c92,  // 2884  call _serial_field_of
    36'h082df8020,  // 2885  r22 = move r32
    36'h700030000,  // 2886  return
    // cut_digest
    36'h5000040b6,  // 2887  r0 = load operand5 (whole)
    36'h0983f86ae,  // 2888  r1 = move #1
    36'h100004000,  // 2889  r0 = add r0, r0 (whole)
    36'h0985f86ac,  // 2890  r2 = move #0
    36'h100004000,  // 2891  r0 = add r0, r0 (whole)
    36'h200208007,  // 2892  r1 = multiply r1, r7
    36'h100004000,  // 2893  r0 = add r0, r0 (whole)
    36'h0807f8002,  // 2894  r3 = move r2
    36'h140004005,  // 2895  r0 = subtract r0, r5 (whole)
    36'h0821f8001,  // 2896  r16 = move r1
    36'h1580046bc,  // 2897  r0 = subtract r0, #2 (whole)
    36'h3403fc000,  // 2898  f1 = test_negative r0 (whole)
    36'h440208043,  // 2899  f1 = logic f1, f1, 3
    36'h680008b60,  // 2900  skip to 2912 unless f1
    36'h5c040020f,  // 2901  c2 = count_from r0, 527
    36'h0801f8003,  // 2902  r0 = move r3
    36'h0809f8010,  // 2903  r4 = move r16
    36'h4002112c0,  // 2904  f1 = test_bit c2, operand4
    36'h180a00000,  // 2905  r5 = add_modular r0, r0
    36'h088c10041,  // 2906  r6 = move f1 ? r1 : r2
    36'h180820004,  // 2907  r4 = add_modular r4, r4
    36'h180028006,  // 2908  r0 = add_modular r5, r6
    36'h600210b58,  // 2909  loop c2 to 2904
    36'h0807f8000,  // 2910  r3 = move r0
    36'h0821f8004,  // 2911  r16 = move r4
    36'h500084096,  // 2912  r0 = load operand4 (whole)
    36'h0983f9678,  // 2913  r1 = move constant[5752]
    36'h542004096,  // 2914  operand4 = store r0 (whole)
    36'h5000100a4,  // 2915  r0 = load operand4, 14
    36'h200208007,  // 2916  r1 = multiply r1, r7
    36'h50043009d,  // 2917  r2 = load operand4, 7
    36'h200000007,  // 2918  r0 = multiply r0, r7
    36'h200410007,  // 2919  r2 = multiply r2, r7
    36'h200000001,  // 2920  r0 = multiply r0, r1
    36'h500830096,  // 2921  r4 = load operand4
    36'h180000002,  // 2922  r0 = add_modular r0, r2
    36'h200420007,  // 2923  r2 = multiply r4, r7
    36'h200000001,  // 2924  r0 = multiply r0, r1
    36'h180000002,  // 2925  r0 = add_modular r0, r2
    36'h1c2200003,  // 2926  r17 = subtract_modular r0, r3
    36'h700030000,  // 2927  return
    // _odd_multiples
    36'h580208006,  // 2928  c1 = count 6
    36'h282120024,  // 2929  r16 = square r36
    36'h184728025,  // 2930  r35 = add_modular r37, r37
    36'h182280010,  // 2931  r17 = add_modular r16, r16
    36'h282518023,  // 2932  r18 = square r35
    36'h182088010,  // 2933  r16 = add_modular r17, r16
    36'h203120012,  // 2934  r24 = multiply r36, r18
    36'h182680026,  // 2935  r19 = add_modular r16, r38
    36'h202090023,  // 2936  r16 = multiply r18, r35
    36'h282298013,  // 2937  r17 = square r19
    36'h202128010,  // 2938  r16 = multiply r37, r16
    36'h1c2288018,  // 2939  r17 = subtract_modular r17, r24
    36'h0833f8018,  // 2940  r25 = move r24
    36'h1c4888018,  // 2941  r36 = subtract_modular r17, r24
    36'h0823f8010,  // 2942  r17 = move r16
    36'h1c24c0024   // 2943  r18 = subtract_modular r24, r36
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2880+i] = Instructions45[36*(63-i)+:36];

  localparam logic [2303:0] Instructions46 = {
    36'h0835f8018,  // 2944  r26 = move r24
    36'h202698012,  // 2945  r19 = multiply r19, r18
    36'h0825f8010,  // 2946  r18 = move r16
    36'h1c4a98010,  // 2947  r37 = subtract_modular r19, r16
    36'h0837f8018,  // 2948  r27 = move r24
    36'h0827f8010,  // 2949  r19 = move r16
    36'h0839f8018,  // 2950  r28 = move r24
    36'h0829f8010,  // 2951  r20 = move r16
    36'h083bf8018,  // 2952  r29 = move r24
    36'h082bf8010,  // 2953  r21 = move r16
    36'h083df8018,  // 2954  r30 = move r24
    36'h082df8010,  // 2955  r22 = move r16
    36'h083ff8018,  // 2956  r31 = move r24
    36'h082ff8010,  // 2957  r23 = move r16
    36'h1c4cf8024,  // 2958  r38 = subtract_modular r31, r36
    36'h1c4eb8025,  // 2959  r39 = subtract_modular r23, r37
    36'h285130026,  // 2960  r40 = square r38
    36'h2030c8028,  // 2961  r24 = multiply r25, r40
    36'h2032d0028,  // 2962  r25 = multiply r26, r40
    36'h205340026,  // 2963  r41 = multiply r40, r38
    36'h2034d8028,  // 2964  r26 = multiply r27, r40
    36'h202088029,  // 2965  r16 = multiply r17, r41
    36'h2036e0028,  // 2966  r27 = multiply r28, r40
    36'h202290029,  // 2967  r17 = multiply r18, r41
    36'h2038e8028,  // 2968  r28 = multiply r29, r40
    36'h204920028,  // 2969  r36 = multiply r36, r40
    36'h202498029,  // 2970  r18 = multiply r19, r41
    36'h203af0028,  // 2971  r29 = multiply r30, r40
    36'h285538027,  // 2972  r42 = square r39
    36'h2026a0029,  // 2973  r19 = multiply r20, r41
    36'h203cf8028,  // 2974  r30 = multiply r31, r40
    36'h1c5150024,  // 2975  r40 = subtract_modular r42, r36
    36'h2028a8029,  // 2976  r20 = multiply r21, r41
    36'h1c3f4001e,  // 2977  r31 = subtract_modular r40, r30
    36'h202ab0029,  // 2978  r21 = multiply r22, r41
    36'h1c512001f,  // 2979  r40 = subtract_modular r36, r31
    36'h204b28029,  // 2980  r37 = multiply r37, r41
    36'h202cb8029,  // 2981  r22 = multiply r23, r41
    36'h204f38028,  // 2982  r39 = multiply r39, r40
    36'h204718026,  // 2983  r35 = multiply r35, r38
    36'h1c2f38025,  // 2984  r23 = subtract_modular r39, r37
    36'h600208b8e,  // 2985  loop c1 to 2958
    36'h700028000,  // 2986  return
    // _mended
    36'h3803f8027,  // 2987  f1 = test_zero r39
    36'h3805f8026,  // 2988  f2 = test_zero r38
    36'h44040808e,  // 2989  f2 = logic f1, f2, 14
    36'h440208043,  // 2990  f1 = logic f1, f1, 3
    36'h09c7f86ac,  // 2991  r35 = move #0
    36'h5048801e5,  // 2992  r36 = load one
    36'h184920023,  // 2993  r36 = add_modular r36, r35
    36'h08c7180a4,  // 2994  r35 = move f2 ? r36 : r35
    36'h680008bc3,  // 2995  skip to 3011 unless f1
    36'h284988031,  // 2996  r36 = square r49
    36'h284b90032,  // 2997  r37 = square r50
    36'h184d20024,  // 2998  r38 = add_modular r36, r36
    36'h204f88025,  // 2999  r39 = multiply r49, r37
    36'h184930024,  // 3000  r36 = add_modular r38, r36
    36'h284b28025,  // 3001  r37 = square r37
    36'h184920028,  // 3002  r36 = add_modular r36, r40
    36'h204790023,  // 3003  r35 = multiply r50, r35
    36'h284d20024,  // 3004  r38 = square r36
    36'h1c4d30027,  // 3005  r38 = subtract_modular r38, r39
    36'h1c6330027,  // 3006  r49 = subtract_modular r38, r39
    36'h1c4d38031   // 3007  r38 = subtract_modular r39, r49
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2944+i] = Instructions46[36*(63-i)+:36];

  localparam logic [2303:0] Instructions47 = {
    36'h204920026,  // 3008  r36 = multiply r36, r38
    36'h184920024,  // 3009  r36 = add_modular r36, r36
    36'h1c6520025,  // 3010  r50 = subtract_modular r36, r37
    36'h0849f8031,  // 3011  r36 = move r49
    36'h084bf8032,  // 3012  r37 = move r50
    36'h700028000,  // 3013  return
    // _added_times
    36'h1580246ae,  // 3014  r0 = subtract r4, #1 (whole)
    36'h180218003,  // 3015  r1 = add_modular r3, r3
    36'h3403fc000,  // 3016  f1 = test_negative r0 (whole)
    36'h440208043,  // 3017  f1 = logic f1, f1, 3
    36'h680008bf6,  // 3018  skip to 3062 unless f1
    36'h5c020000f,  // 3019  c1 = count_from r0, 15
    36'h0801f800b,  // 3020  r0 = move r11
    36'h0805f800e,  // 3021  r2 = move r14
    36'h0807f800f,  // 3022  r3 = move r15
    36'h280818003,  // 3023  r4 = square r3
    36'h200a08003,  // 3024  r5 = multiply r1, r3
    36'h200c68004,  // 3025  r6 = multiply r13, r4
    36'h200828004,  // 3026  r4 = multiply r5, r4
    36'h1c0a30000,  // 3027  r5 = subtract_modular r6, r0
    36'h1c0820002,  // 3028  r4 = subtract_modular r4, r2
    36'h180a28005,  // 3029  r5 = add_modular r5, r5
    36'h180c30000,  // 3030  r6 = add_modular r6, r0
    36'h280e28005,  // 3031  r7 = square r5
    36'h281020004,  // 3032  r8 = square r4
    36'h201200007,  // 3033  r9 = multiply r0, r7
    36'h200c30007,  // 3034  r6 = multiply r6, r7
    36'h200a18005,  // 3035  r5 = multiply r3, r5
    36'h1c0e40006,  // 3036  r7 = subtract_modular r8, r6
    36'h3803f8005,  // 3037  f1 = test_zero r5
    36'h1c0c30009,  // 3038  r6 = subtract_modular r6, r9
    36'h1c1048007,  // 3039  r8 = subtract_modular r9, r7
    36'h1c0c30009,  // 3040  r6 = subtract_modular r6, r9
    36'h200820008,  // 3041  r4 = multiply r4, r8
    36'h200c10006,  // 3042  r6 = multiply r2, r6
    36'h1c0820006,  // 3043  r4 = subtract_modular r4, r6
    36'h180820004,  // 3044  r4 = add_modular r4, r4
    36'h680008bef,  // 3045  skip to 3055 unless f1
    36'h084ff8003,  // 3046  r39 = move r3
    36'h084df8007,  // 3047  r38 = move r7
    36'h0863f800d,  // 3048  r49 = move r13
    36'h0865f8001,  // 3049  r50 = move r1
    36'h0851f8010,  // 3050  r40 = move r16
    36'h6c0028bab,  // 3051  call _mended
    36'h080ff8024,  // 3052  r7 = move r36
    36'h0809f8025,  // 3053  r4 = move r37
    36'h080bf8023,  // 3054  r5 = move r35
    36'h0801f8007,  // 3055  r0 = move r7
    36'h0805f8004,  // 3056  r2 = move r4
    36'h0807f8005,  // 3057  r3 = move r5
    36'h600208bcf,  // 3058  loop c1 to 3023
    36'h0817f8000,  // 3059  r11 = move r0
    36'h081df8002,  // 3060  r14 = move r2
    36'h081ff8003,  // 3061  r15 = move r3
    36'h0801f800b,  // 3062  r0 = move r11
    36'h0803f800e,  // 3063  r1 = move r14
    36'h0805f800f,  // 3064  r2 = move r15
    36'h700030000,  // 3065  return
    // begin_chosen
    36'h5000040d6,  // 3066  r0 = load operand6 (whole)
    36'h1582046be,  // 3067  r1 = subtract r0, #32 (whole)
    36'h1584046bf,  // 3068  r2 = subtract r0, #48 (whole)
    36'h3803fc001,  // 3069  f1 = test_zero r1 (whole)
    36'h1580046b7,  // 3070  r0 = subtract r0, #64 (whole)
    36'h3805fc002   // 3071  f2 = test_zero r2 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3008+i] = Instructions47[36*(63-i)+:36];

  localparam logic [2303:0] Instructions48 = {
    36'h44020808e,  // 3072  f1 = logic f1, f2, 14
    36'h3805fc000,  // 3073  f2 = test_zero r0 (whole)
    36'h44020808e,  // 3074  f1 = logic f1, f2, 14
    36'h440208043,  // 3075  f1 = logic f1, f1, 3
    36'h680008c07,  // 3076  skip to 3079 unless f1
    36'h740000008,  // 3077  report 8
    36'h7c0000000,  // 3078  halt
    36'h5000000d6,  // 3079  r0 = load operand6
    36'h5c0200040,  // 3080  c1 = count_from r0, 64
    36'h784008000,  // 3081  sha2_begin c1
    36'h700028000,  // 3082  return
    // shifted_right
    36'h3403fc001,  // 3083  f1 = test_negative r1 (whole)
    36'h58041021f,  // 3084  c2 = count 543
    36'h0985f86ac,  // 3085  r2 = move #0
    36'h088408042,  // 3086  r2 = move f1 ? r2 : r1
    36'h540010310,  // 3087  shift_count = store r2
    36'h400406204,  // 3088  f2 = test_bit shift_count, 4
    36'h400206203,  // 3089  f1 = test_bit shift_count, 3
    36'h48001000c,  // 3090  index = start_index f2, 12
    36'h400406202,  // 3091  f2 = test_bit shift_count, 2
    36'h4c000800c,  // 3092  index = extend_index f1, 12
    36'h400206201,  // 3093  f1 = test_bit shift_count, 1
    36'h4c001000c,  // 3094  index = extend_index f2, 12
    36'h400406200,  // 3095  f2 = test_bit shift_count
    36'h4c000800c,  // 3096  index = extend_index f1, 12
    36'h4c001000c,  // 3097  index = extend_index f2, 12
    36'h0a05fc4c0,  // 3098  r2 = move constant[1216 + index] (whole)
    36'h980010000,  // 3099  set_length c2
    36'h0987fc6ac,  // 3100  r3 = move #0 (whole)
    36'h086dfc003,  // 3101  modulus = move r3
    36'h086ffc003,  // 3102  inverse = move r3
    36'h15820c6be,  // 3103  r1 = subtract r1, #32 (whole)
    36'h3403fc001,  // 3104  f1 = test_negative r1 (whole)
    36'h440208043,  // 3105  f1 = logic f1, f1, 3
    36'h680008c28,  // 3106  skip to 3112 unless f1
    36'h5c0408200,  // 3107  c2 = count_from r1, 512
    36'h0803fc000,  // 3108  r1 = move r0 (whole)
    36'h21820f480,  // 3109  r1 = multiply r1, constant[13440] (whole)
    36'h604010c25,  // 3110  loop c2 to 3109
    36'h0801fc001,  // 3111  r0 = move r1 (whole)
    36'h1582146ae,  // 3112  r1 = subtract r2, #1 (whole)
    36'h3403fc001,  // 3113  f1 = test_negative r1 (whole)
    36'h440208043,  // 3114  f1 = logic f1, f1, 3
    36'h680008c31,  // 3115  skip to 3121 unless f1
    36'h5c040821f,  // 3116  c2 = count_from r1, 543
    36'h0803fc000,  // 3117  r1 = move r0 (whole)
    36'h21820f4a0,  // 3118  r1 = multiply r1, constant[13472] (whole)
    36'h600210c2e,  // 3119  loop c2 to 3118
    36'h0801fc001,  // 3120  r0 = move r1 (whole)
    36'h0831fc000,  // 3121  r24 = move r0 (whole)
    36'h700028000,  // 3122  return
    // _begin_mac
    36'h580410040,  // 3123  c2 = count 64
    36'h784610864,  // 3124  sha2_inner_key c2, mac_key
    36'h5000000d6,  // 3125  r0 = load operand6
    36'h5c0400040,  // 3126  c2 = count_from r0, 64
    36'h7842108a4,  // 3127  sha2_absorb c2, mac_value
    36'h700028000,  // 3128  return
    // _update_key
    36'h580410040,  // 3129  c2 = count 64
    36'h784a10c44,  // 3130  mac_inner = sha2_finish c2
    36'h580410040,  // 3131  c2 = count 64
    36'h784810864,  // 3132  sha2_outer_key c2, mac_key
    36'h5000000d6,  // 3133  r0 = load operand6
    36'h5c0400040,  // 3134  c2 = count_from r0, 64
    36'h784210c44   // 3135  sha2_absorb c2, mac_inner
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3072+i] = Instructions48[36*(63-i)+:36];

  localparam logic [2303:0] Instructions49 = {
    36'h580410040,  // 3136  c2 = count 64
    36'h784a10864,  // 3137  mac_key = sha2_finish c2
    36'h6c0038c44,  // 3138  call _update_value
    36'h700030000,  // 3139  return
    // _update_value
    36'h6c0028c33,  // 3140  call _begin_mac
    36'h580410040,  // 3141  c2 = count 64
    36'h784a10c44,  // 3142  mac_inner = sha2_finish c2
    36'h580410040,  // 3143  c2 = count 64
    36'h784810864,  // 3144  sha2_outer_key c2, mac_key
    36'h5000000d6,  // 3145  r0 = load operand6
    36'h5c0400040,  // 3146  c2 = count_from r0, 64
    36'h784210c44,  // 3147  sha2_absorb c2, mac_inner
    36'h580410040,  // 3148  c2 = count 64
    36'h784a108a4,  // 3149  mac_value = sha2_finish c2
    36'h700038000,  // 3150  return
    // reject
    36'h5000000d6,  // 3151  r0 = load operand6
    36'h5c0400040,  // 3152  c2 = count_from r0, 64
    36'h784010000,  // 3153  sha2_begin c2
    36'h6c0028c33,  // 3154  call _begin_mac
    36'h580410001,  // 3155  c2 = count 1
    36'h784210860,  // 3156  sha2_absorb c2, separators
    36'h6c0030c39,  // 3157  call _update_key
    36'h700040000,  // 3158  return
    // _begin_challenge
    36'h6c00304b3,  // 3159  call begin_hash
    36'h580208039,  // 3160  c1 = count 57
    36'h78120835c,  // 3161  absorb c1, result0
    36'h580208039,  // 3162  c1 = count 57
    36'h781208eb8,  // 3163  absorb c1, own_public
    36'h700038000,  // 3164  return
    // multiply_add
    36'h5802081bd,  // 3165  c1 = count 445
    36'h980008000,  // 3166  set_length c1
    36'h0983fe4e0,  // 3167  r1 = move constant[9440] (whole)
    36'h0985fe550,  // 3168  r2 = move constant[9552] (whole)
    36'h086dfc001,  // 3169  modulus = move r1
    36'h086ffc002,  // 3170  inverse = move r2
    36'h218222560,  // 3171  r1 = multiply r4, constant[9568]
    36'h200000001,  // 3172  r0 = multiply r0, r1
    36'h180204003,  // 3173  r1 = add_modular r0, r3 (whole)
    36'h700030000,  // 3174  return
    // reduce_wide
    36'h5802081bd,  // 3175  c1 = count 445
    36'h980008000,  // 3176  set_length c1
    36'h0981fe4e0,  // 3177  r0 = move constant[9440] (whole)
    36'h0983fe550,  // 3178  r1 = move constant[9552] (whole)
    36'h086dfc000,  // 3179  modulus = move r0
    36'h086ffc001,  // 3180  inverse = move r1
    36'h5000682c1,  // 3181  r0 = load wide
    36'h5002682cf,  // 3182  r1 = load wide, 14
    36'h218001680,  // 3183  r0 = multiply r0, constant[5760]
    36'h21820a560,  // 3184  r1 = multiply r1, constant[9568]
    36'h5004002dd,  // 3185  r2 = load wide, 28
    36'h180000001,  // 3186  r0 = add_modular r0, r1
    36'h218212570,  // 3187  r1 = multiply r2, constant[9584]
    36'h181604001,  // 3188  r11 = add_modular r0, r1 (whole)
    36'h700038000,  // 3189  return
    // _begin_challenge
    36'h6c00305b2,  // 3190  call begin_hash
    36'h580208020,  // 3191  c1 = count 32
    36'h78420835c,  // 3192  sha2_absorb c1, result0
    36'h580208020,  // 3193  c1 = count 32
    36'h784208f34,  // 3194  sha2_absorb c1, own_public
    36'h700038000,  // 3195  return
    // multiply_add
    36'h5802080fc,  // 3196  c1 = count 252
    36'h980008000,  // 3197  set_length c1
    36'h0983fd598,  // 3198  r1 = move constant[5528] (whole)
    36'h0987fd688   // 3199  r3 = move constant[5768] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3136+i] = Instructions49[36*(63-i)+:36];

  localparam logic [2303:0] Instructions50 = {
    36'h086dfc001,  // 3200  modulus = move r1
    36'h086ffc003,  // 3201  inverse = move r3
    36'h218211690,  // 3202  r1 = multiply r2, constant[5776]
    36'h200000001,  // 3203  r0 = multiply r0, r1
    36'h180204004,  // 3204  r1 = add_modular r0, r4 (whole)
    36'h700030000,  // 3205  return
    // reduce_wide
    36'h5802080fc,  // 3206  c1 = count 252
    36'h980008000,  // 3207  set_length c1
    36'h0981fd598,  // 3208  r0 = move constant[5528] (whole)
    36'h0983fd688,  // 3209  r1 = move constant[5768] (whole)
    36'h086dfc000,  // 3210  modulus = move r0
    36'h086ffc001,  // 3211  inverse = move r1
    36'h5000382de,  // 3212  r0 = load wide
    36'h5002382e6,  // 3213  r1 = load wide, 8
    36'h218001698,  // 3214  r0 = multiply r0, constant[5784]
    36'h218209690,  // 3215  r1 = multiply r1, constant[5776]
    36'h181804001,  // 3216  r12 = add_modular r0, r1 (whole)
    36'h700038000,  // 3217  return
    // _serial_field_of
    36'h500a04860,  // 3218  r5 = load p_top_bit (whole)
    36'h500c048e0,  // 3219  r6 = load n_top_bit (whole)
    36'h158e0c6bc,  // 3220  r7 = subtract r1, #2 (whole)
    36'h14102c006,  // 3221  r8 = subtract r5, r6 (whole)
    36'h54203c2ff,  // 3222  exponent = store r7 (whole)
    36'h3407fc008,  // 3223  f3 = test_negative r8 (whole)
    36'h088a2c0c6,  // 3224  r5 = move f3 ? r6 : r5 (whole)
    36'h158c2c6c0,  // 3225  r6 = subtract r5, #512 (whole)
    36'h3407fc006,  // 3226  f3 = test_negative r6 (whole)
    36'h4406180c3,  // 3227  f3 = logic f3, f3, 3
    36'h680018ca6,  // 3228  skip to 3238 unless f3
    36'h58041021f,  // 3229  c2 = count 543
    36'h980010001,  // 3230  set_length c2, True
    36'h098dfc6ac,  // 3231  r6 = move #0 (whole)
    36'h086dfc006,  // 3232  modulus = move r6
    36'h086ffc006,  // 3233  inverse = move r6
    36'h280c10002,  // 3234  r6 = square r2
    36'h180e10002,  // 3235  r7 = add_modular r2, r2
    36'h200c08006,  // 3236  r6 = multiply r1, r6
    36'h1c043c006,  // 3237  r2 = subtract_modular r7, r6 (whole)
    36'h5c042821f,  // 3238  c2 = count_from r5, 543
    36'h980010000,  // 3239  set_length c2
    36'h086dfc001,  // 3240  modulus = move r1
    36'h086ffc002,  // 3241  inverse = move r2
    36'h218219678,  // 3242  r1 = multiply r3, constant[5752]
    36'h15842c6b4,  // 3243  r2 = subtract r5, #256 (whole)
    36'h2182086ae,  // 3244  r1 = multiply r1, #1
    36'h3407fc002,  // 3245  f3 = test_negative r2 (whole)
    36'h4406180c3,  // 3246  f3 = logic f3, f3, 3
    36'h09c1fc6b3,  // 3247  r32 = move #255 (whole)
    36'h21c20c6ae,  // 3248  r33 = multiply r1, #1 (whole)
    36'h680018cc2,  // 3249  skip to 3266 unless f3
    36'h5c0410100,  // 3250  c2 = count_from r2, 256
    36'h0803fc021,  // 3251  r1 = move r33 (whole)
    36'h0805fc020,  // 3252  r2 = move r32 (whole)
    36'h58061809f,  // 3253  c3 = count 159
    36'h1186146be,  // 3254  r3 = add r2, #32 (whole)
    36'h080bfc001,  // 3255  r5 = move r1 (whole)
    36'h158c1c6c1,  // 3256  r6 = subtract r3, #544 (whole)
    36'h3407fc006,  // 3257  f3 = test_negative r6 (whole)
    36'h0886340c3,  // 3258  r3 = move f3 ? r3 : r6 (whole)
    36'h180a2c005,  // 3259  r5 = add_modular r5, r5 (whole)
    36'h600218cbb,  // 3260  loop c3 to 3259
    36'h0803fc005,  // 3261  r1 = move r5 (whole)
    36'h0805fc003,  // 3262  r2 = move r3 (whole)
    36'h604010cb5   // 3263  loop c2 to 3253
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3200+i] = Instructions50[36*(63-i)+:36];

  localparam logic [2303:0] Instructions51 = {
    36'h0843fc001,  // 3264  r33 = move r1 (whole)
    36'h0841fc002,  // 3265  r32 = move r2 (whole)
    36'h080bfc004,  // 3266  r5 = move r4 (whole)
    36'h700038000,  // 3267  return
    // _ladder
    36'h280a08001,  // 3268  r5 = square r1
    36'h3407fc003,  // 3269  f3 = test_negative r3 (whole)
    36'h4406180c3,  // 3270  f3 = logic f3, f3, 3
    36'h180820004,  // 3271  r4 = add_modular r4, r4
    36'h180c28005,  // 3272  r6 = add_modular r5, r5
    36'h280820004,  // 3273  r4 = square r4
    36'h180a30005,  // 3274  r5 = add_modular r6, r5
    36'h200208004,  // 3275  r1 = multiply r1, r4
    36'h180428002,  // 3276  r2 = add_modular r5, r2
    36'h280820004,  // 3277  r4 = square r4
    36'h280a10002,  // 3278  r5 = square r2
    36'h180410002,  // 3279  r2 = add_modular r2, r2
    36'h1c0a28001,  // 3280  r5 = subtract_modular r5, r1
    36'h098df86ac,  // 3281  r6 = move #0
    36'h1c0a28001,  // 3282  r5 = subtract_modular r5, r1
    36'h080ff8006,  // 3283  r7 = move r6
    36'h1c0228001,  // 3284  r1 = subtract_modular r5, r1
    36'h080bf8004,  // 3285  r5 = move r4
    36'h281008001,  // 3286  r8 = square r1
    36'h201610001,  // 3287  r11 = multiply r2, r1
    36'h0819f8001,  // 3288  r12 = move r1
    36'h081bf8002,  // 3289  r13 = move r2
    36'h680018cfc,  // 3290  skip to 3324 unless f3
    36'h44060000f,  // 3291  f3 = logic 15
    36'h5c041820f,  // 3292  c2 = count_from r3, 527
    36'h400815dc1,  // 3293  f4 = test_bit c2, bits0, 1
    36'h440a200c6,  // 3294  f5 = logic f4, f3, 6
    36'h088608146,  // 3295  r3 = move f5 ? r6 : r1
    36'h089c30141,  // 3296  r14 = move f5 ? r1 : r6
    36'h181e2000b,  // 3297  r15 = add_modular r4, r11
    36'h200618008,  // 3298  r3 = multiply r3, r8
    36'h201c70008,  // 3299  r14 = multiply r14, r8
    36'h20222000f,  // 3300  r17 = multiply r4, r15
    36'h44062000c,  // 3301  f3 = logic f4, 12
    36'h289e78144,  // 3302  r15 = square f5 ? r4 : r15
    36'h1c2418011,  // 3303  r18 = subtract_modular r3, r17
    36'h1c1c70011,  // 3304  r14 = subtract_modular r14, r17
    36'h202618012,  // 3305  r19 = multiply r3, r18
    36'h201c7800e,  // 3306  r14 = multiply r15, r14
    36'h202890011,  // 3307  r20 = multiply r18, r17
    36'h180690003,  // 3308  r3 = add_modular r18, r3
    36'h200c78011,  // 3309  r6 = multiply r15, r17
    36'h18229800e,  // 3310  r17 = add_modular r19, r14
    36'h181ca000e,  // 3311  r14 = add_modular r20, r14
    36'h1c041800f,  // 3312  r2 = subtract_modular r3, r15
    36'h20087000f,  // 3313  r4 = multiply r14, r15
    36'h180230011,  // 3314  r1 = add_modular r6, r17
    36'h281088011,  // 3315  r8 = square r17
    36'h201610011,  // 3316  r11 = multiply r2, r17
    36'h600210cdd,  // 3317  loop c2 to 3293
    36'h4406180c3,  // 3318  f3 = logic f3, f3, 3
    36'h18062000b,  // 3319  r3 = add_modular r4, r11
    36'h088e300c1,  // 3320  r7 = move f3 ? r1 : r6
    36'h0898080c6,  // 3321  r12 = move f3 ? r6 : r1
    36'h088a200c3,  // 3322  r5 = move f3 ? r3 : r4
    36'h081bf8002,  // 3323  r13 = move r2
    36'h700038000,  // 3324  return
    // _recode_first
    36'h500284880,  // 3325  r1 = load n (whole)
    36'h086dfc001,  // 3326  modulus = move r1
    36'h086ffc001   // 3327  inverse = move r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3264+i] = Instructions51[36*(63-i)+:36];

  localparam logic [1799:0] Instructions52 = {
    36'h9403fc004,  // 3328  r1 = negate_modular r4 (whole)
    36'h500480980,  // 3329  r2 = load n_shortfall
    36'h14060c004,  // 3330  r3 = subtract r1, r4 (whole)
    36'h3403fc003,  // 3331  f1 = test_negative r3 (whole)
    36'h088224041,  // 3332  r1 = move f1 ? r1 : r4 (whole)
    36'h1c040c002,  // 3333  r2 = subtract_modular r1, r2 (whole)
    36'h15820c6ae,  // 3334  r1 = subtract r1, #1 (whole)
    36'h100414002,  // 3335  r2 = add r2, r2 (whole)
    36'h3805fc001,  // 3336  f2 = test_zero r1 (whole)
    36'h5420142ee,  // 3337  bits0 = store r2 (whole)
    36'h700038000,  // 3338  return
    // _ladder_end
    36'h3807fc009,  // 3339  f3 = test_zero r9 (whole)
    36'h200268007,  // 3340  r1 = multiply r13, r7
    36'h18043800c,  // 3341  r2 = add_modular r7, r12
    36'h1c0228001,  // 3342  r1 = subtract_modular r5, r1
    36'h20063800c,  // 3343  r3 = multiply r7, r12
    36'h180848009,  // 3344  r4 = add_modular r9, r9
    36'h180410002,  // 3345  r2 = add_modular r2, r2
    36'h180618003,  // 3346  r3 = add_modular r3, r3
    36'h200c68001,  // 3347  r6 = multiply r13, r1
    36'h181020004,  // 3348  r8 = add_modular r4, r4
    36'h28166800d,  // 3349  r11 = square r13
    36'h180410002,  // 3350  r2 = add_modular r2, r2
    36'h180618006,  // 3351  r3 = add_modular r3, r6
    36'h180840004,  // 3352  r4 = add_modular r8, r4
    36'h1c0458002,  // 3353  r2 = subtract_modular r11, r2
    36'h0886080c3,  // 3354  r3 = move f3 ? r3 : r1
    36'h0888200ca,  // 3355  r4 = move f3 ? r10 : r4
    36'h0882100c1,  // 3356  r1 = move f3 ? r1 : r2
    36'h200418004,  // 3357  r2 = multiply r3, r4
    36'h0886500d5,  // 3358  r3 = move f3 ? r21 : r10
    36'h08841008a,  // 3359  r2 = move f2 ? r10 : r2
    36'h200208003,  // 3360  r1 = multiply r1, r3
    36'h0987f86ac,  // 3361  r3 = move #0
    36'h180810002,  // 3362  r4 = add_modular r2, r2
    36'h088608083,  // 3363  r3 = move f2 ? r3 : r1
    36'h280210002,  // 3364  r1 = square r2
    36'h280418003,  // 3365  r2 = square r3
    36'h200220001,  // 3366  r1 = multiply r4, r1
    36'h200628003,  // 3367  r3 = multiply r5, r3
    36'h200a50001,  // 3368  r5 = multiply r10, r1
    36'h200618002,  // 3369  r3 = multiply r3, r2
    36'h200820007,  // 3370  r4 = multiply r4, r7
    36'h088618085,  // 3371  r3 = move f2 ? r5 : r3
    36'h200a48001,  // 3372  r5 = multiply r9, r1
    36'h200420002,  // 3373  r2 = multiply r4, r2
    36'h9409f8003,  // 3374  r4 = negate_modular r3
    36'h182228002,  // 3375  r17 = add_modular r5, r2
    36'h08a418044,  // 3376  r18 = move f1 ? r4 : r3
    36'h700038000   // 3377  return
  };
  initial
    for (int i = 0; i < 50; i++)
      instructions[3328+i] = Instructions52[36*(49-i)+:36];

  localparam logic [2047:0] Constants0 = {
    32'hdcb823ef,  // 0
    32'h30d6d472,  // 1
    32'haea3eaf0,  // 2
    32'h48a80b63,  // 3
    32'h65777a2c,  // 4
    32'h6dc48c1d,  // 5
    32'hbaa4091f,  // 6
    32'h70b5c8ad,  // 7
    32'h7edf6639,  // 8
    32'hd3fdf4bf,  // 9
    32'h6fa1354d,  // 10
    32'h79911b9e,  // 11
    32'hd9d15a49,  // 12
    32'h480c57b,  // 13
    32'h0,  // 14
    32'h0,  // 15
    32'ha5226cbe,  // 16
    32'hef604448,  // 17
    32'hde4dd203,  // 18
    32'h93d52687,  // 19
    32'hede800e5,  // 20
    32'h7104abfe,  // 21
    32'h59c6a6cc,  // 22
    32'h46c72cb8,  // 23
    32'h58679817,  // 24
    32'h4ca20a91,  // 25
    32'hba5cc0f1,  // 26
    32'h937218b7,  // 27
    32'h8a584f22,  // 28
    32'h7aa0bc2e,  // 29
    32'h0,  // 30
    32'h0,  // 31
    32'h5df26418,  // 32
    32'h1e609672,  // 33
    32'h6cf0c4b,  // 34
    32'h1adc7360,  // 35
    32'h9465ef6f,  // 36
    32'h70e41eff,  // 37
    32'h4b4dbb20,  // 38
    32'h1fd7b61a,  // 39
    32'h813174b1,  // 40
    32'hebbc962d,  // 41
    32'hdc2caa97,  // 42
    32'hfbc9ce6b,  // 43
    32'ha62a1ffd,  // 44
    32'h87711f42,  // 45
    32'h0,  // 46
    32'h0,  // 47
    32'hf8271bba,  // 48
    32'h4ed4e8a0,  // 49
    32'hd5531a78,  // 50
    32'hf3cf6467,  // 51
    32'h62b5a496,  // 52
    32'hdaba7223,  // 53
    32'ha65437c,  // 54
    32'h723c9cd9,  // 55
    32'hea87cdd0,  // 56
    32'hc3af0d12,  // 57
    32'h847d9c9,  // 58
    32'hb69cef62,  // 59
    32'h52ae07d7,  // 60
    32'hb86e5e28,  // 61
    32'h0,  // 62
    32'h0   // 63
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[0+i] = Constants0[32*(63-i)+:32];

  localparam logic [2047:0] Constants1 = {
    32'h44d6048f,  // 64
    32'h836839db,  // 65
    32'h78f59a4e,  // 66
    32'hf14e0cb9,  // 67
    32'h6508fa1,  // 68
    32'ha46e44d5,  // 69
    32'hcfad7073,  // 70
    32'h8e0855db,  // 71
    32'hf5f4986c,  // 72
    32'hfea2b822,  // 73
    32'h89633568,  // 74
    32'hde900c65,  // 75
    32'h45daeeb,  // 76
    32'h89a2477c,  // 77
    32'h0,  // 78
    32'h0,  // 79
    32'h4f99049,  // 80
    32'hc3c91a48,  // 81
    32'h38c7cbdd,  // 82
    32'h2082de93,  // 83
    32'hc81bc5ec,  // 84
    32'haa47527b,  // 85
    32'hcb0ea36e,  // 86
    32'h2d3b27ce,  // 87
    32'hde1bceb4,  // 88
    32'hb78494eb,  // 89
    32'ha0e1779e,  // 90
    32'he75a661c,  // 91
    32'h91fd2307,  // 92
    32'h47786c7d,  // 93
    32'h0,  // 94
    32'h0,  // 95
    32'hfe0755af,  // 96
    32'hf1ce471b,  // 97
    32'hc7c47ff5,  // 98
    32'h3cb47717,  // 99
    32'hcd8494cc,  // 100
    32'h4d2247f1,  // 101
    32'h81075147,  // 102
    32'hab463540,  // 103
    32'h3dc1d120,  // 104
    32'hf3357854,  // 105
    32'h5bdb0830,  // 106
    32'hf6e7d480,  // 107
    32'h7603bb36,  // 108
    32'h1a88e0c3,  // 109
    32'h0,  // 110
    32'h0,  // 111
    32'h2405cfe1,  // 112
    32'h5482e702,  // 113
    32'ha2fbaf8a,  // 114
    32'hfa04b703,  // 115
    32'he6c43a6c,  // 116
    32'hc47f34ea,  // 117
    32'h588518bc,  // 118
    32'hecbc3da6,  // 119
    32'he24ccca,  // 120
    32'h70c61da9,  // 121
    32'h83aacb32,  // 122
    32'h7582e426,  // 123
    32'hed5d9064,  // 124
    32'h321f2d63,  // 125
    32'h0,  // 126
    32'h0   // 127
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[64+i] = Constants1[32*(63-i)+:32];

  localparam logic [2047:0] Constants2 = {
    32'h36f2db5d,  // 128
    32'h373a0f3e,  // 129
    32'hf9c50f8a,  // 130
    32'h93d65fbf,  // 131
    32'hb815c818,  // 132
    32'h6da6dea5,  // 133
    32'h501ad3a6,  // 134
    32'h9e80,  // 135
    32'h3b91e784,  // 136
    32'h967ccfb9,  // 137
    32'h71d87b57,  // 138
    32'hce60fbbe,  // 139
    32'h1a74c3cc,  // 140
    32'h24ab4b8b,  // 141
    32'h0,  // 142
    32'h0,  // 143
    32'he7781bf1,  // 144
    32'h29c3c8b8,  // 145
    32'hb44f0cb9,  // 146
    32'hbfee0c33,  // 147
    32'hc1c8eb1d,  // 148
    32'h3fe7df4a,  // 149
    32'h25b41807,  // 150
    32'hb1c193b,  // 151
    32'h82094d55,  // 152
    32'h18b22dbf,  // 153
    32'hcbac5f1b,  // 154
    32'hc13c2f73,  // 155
    32'hd2b21b4e,  // 156
    32'h738553c1,  // 157
    32'h0,  // 158
    32'h0,  // 159
    32'hdbc7e5e7,  // 160
    32'he18aecd1,  // 161
    32'h65e309ae,  // 162
    32'ha00048d9,  // 163
    32'h95a06a70,  // 164
    32'h665c2933,  // 165
    32'h8009594b,  // 166
    32'h1c4c34ec,  // 167
    32'hac13ce82,  // 168
    32'h8d64f04d,  // 169
    32'h84c79616,  // 170
    32'h9b9cb0de,  // 171
    32'h85bf35fe,  // 172
    32'h355f12bd,  // 173
    32'h0,  // 174
    32'h0,  // 175
    32'h3f3ad868,  // 176
    32'hdfcba4fb,  // 177
    32'h93476750,  // 178
    32'hf25dcb34,  // 179
    32'hfa7c1c4b,  // 180
    32'h9f0860e6,  // 181
    32'he30ad569,  // 182
    32'hefc61bd5,  // 183
    32'h3a8fd79e,  // 184
    32'hbf8defb4,  // 185
    32'h7ca03c24,  // 186
    32'h9f179f0e,  // 187
    32'hd4a7008c,  // 188
    32'h3e3725f5,  // 189
    32'h0,  // 190
    32'h0   // 191
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[128+i] = Constants2[32*(63-i)+:32];

  localparam logic [2047:0] Constants3 = {
    32'ha630ddeb,  // 192
    32'h69f601b9,  // 193
    32'h6104eb82,  // 194
    32'h9495db7a,  // 195
    32'h2454336,  // 196
    32'h8f124be8,  // 197
    32'he81e26ee,  // 198
    32'h3dbb15d7,  // 199
    32'h78355103,  // 200
    32'h7637e6ca,  // 201
    32'h34236231,  // 202
    32'hbd914807,  // 203
    32'h7f3be14e,  // 204
    32'h873628f4,  // 205
    32'h0,  // 206
    32'h0,  // 207
    32'h3ca2ac95,  // 208
    32'h5c87052a,  // 209
    32'hb2741cb8,  // 210
    32'h17267c97,  // 211
    32'h5ef27bf6,  // 212
    32'h56d66cc7,  // 213
    32'hc275fc95,  // 214
    32'h7e959a46,  // 215
    32'h758008c8,  // 216
    32'hd9e35683,  // 217
    32'h3314579a,  // 218
    32'h8b5cd2c6,  // 219
    32'h6a8f5475,  // 220
    32'hfb2cc0c9,  // 221
    32'h0,  // 222
    32'h0,  // 223
    32'h40c2f5cb,  // 224
    32'h13b1f9b9,  // 225
    32'h53f8a5ff,  // 226
    32'hd448764c,  // 227
    32'h604ae7c8,  // 228
    32'hef4d96f5,  // 229
    32'h4d76d629,  // 230
    32'ha38a3fe3,  // 231
    32'he889ec78,  // 232
    32'h35d2e559,  // 233
    32'hdc5fcad8,  // 234
    32'h5da09dd4,  // 235
    32'hc6f6dc82,  // 236
    32'h3c10b8b5,  // 237
    32'h0,  // 238
    32'h0,  // 239
    32'h44ada0ac,  // 240
    32'h6a9aa486,  // 241
    32'h3f783590,  // 242
    32'hf1c7224d,  // 243
    32'hbb8f8510,  // 244
    32'h2000ab17,  // 245
    32'hfe6e1ce,  // 246
    32'h5173d0f7,  // 247
    32'h8bd694e2,  // 248
    32'hd4346fe3,  // 249
    32'h32b24f66,  // 250
    32'hdd24d7a4,  // 251
    32'h825c5729,  // 252
    32'hf0f98542,  // 253
    32'h0,  // 254
    32'h0   // 255
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[192+i] = Constants3[32*(63-i)+:32];

  localparam logic [2047:0] Constants4 = {
    32'h96926807,  // 256
    32'hdffea66d,  // 257
    32'hbcc109fe,  // 258
    32'h181c7e53,  // 259
    32'h64611ec7,  // 260
    32'hfeada735,  // 261
    32'hf35b882,  // 262
    32'hd4509263,  // 263
    32'h39a78aa7,  // 264
    32'h6759de42,  // 265
    32'h95b16568,  // 266
    32'h3c304311,  // 267
    32'h6754efd1,  // 268
    32'hf87c320a,  // 269
    32'h0,  // 270
    32'h0,  // 271
    32'hde1de02d,  // 272
    32'h909b62f1,  // 273
    32'h568d2716,  // 274
    32'h8ea313dd,  // 275
    32'h2248479a,  // 276
    32'hf4220900,  // 277
    32'he26bf5bb,  // 278
    32'h6495badf,  // 279
    32'h664d580c,  // 280
    32'hb1fa640f,  // 281
    32'hd23735c8,  // 282
    32'h7930f879,  // 283
    32'h12fce954,  // 284
    32'h88f0978b,  // 285
    32'h0,  // 286
    32'h0,  // 287
    32'h78895ea1,  // 288
    32'hc8090179,  // 289
    32'h8b32fd6,  // 290
    32'hee4b86e1,  // 291
    32'h3f3a4d99,  // 292
    32'hdcee76ad,  // 293
    32'h82cde29a,  // 294
    32'h4a58600b,  // 295
    32'ha7f03ba4,  // 296
    32'h4700b15f,  // 297
    32'h163fea65,  // 298
    32'h55f8e223,  // 299
    32'h4cc19c36,  // 300
    32'h328c2fd7,  // 301
    32'h0,  // 302
    32'h0,  // 303
    32'h1f7595de,  // 304
    32'hec5671d7,  // 305
    32'h9c58b38c,  // 306
    32'ha9343525,  // 307
    32'hfbdaf701,  // 308
    32'hd5de3b3b,  // 309
    32'h5d1335ae,  // 310
    32'h6401518f,  // 311
    32'hb82325e3,  // 312
    32'h5a6a2351,  // 313
    32'ha7f4e8b0,  // 314
    32'hf543e36e,  // 315
    32'hd57e99dd,  // 316
    32'he1608ca,  // 317
    32'h0,  // 318
    32'h0   // 319
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[256+i] = Constants4[32*(63-i)+:32];

  localparam logic [2047:0] Constants5 = {
    32'h32308713,  // 320
    32'h9e60e02e,  // 321
    32'h686ab05d,  // 322
    32'haeec43c5,  // 323
    32'h139a417a,  // 324
    32'ha8691add,  // 325
    32'h53a254a,  // 326
    32'h53363410,  // 327
    32'hf2c0b7d4,  // 328
    32'ha1bd27b0,  // 329
    32'hdd40b1ca,  // 330
    32'hd005202,  // 331
    32'hcf0413b,  // 332
    32'hac9f513a,  // 333
    32'h0,  // 334
    32'h0,  // 335
    32'h7b809a44,  // 336
    32'h8bfdc631,  // 337
    32'hd98cef21,  // 338
    32'h2cd5cfe5,  // 339
    32'h5f55fb40,  // 340
    32'h28c8005f,  // 341
    32'h7b77d68a,  // 342
    32'h9a691067,  // 343
    32'h136755c2,  // 344
    32'h9f72f0ad,  // 345
    32'h20b1655f,  // 346
    32'he6fb82eb,  // 347
    32'h76e560ea,  // 348
    32'hd38cae33,  // 349
    32'h0,  // 350
    32'h0,  // 351
    32'h5caa127b,  // 352
    32'hc97736dd,  // 353
    32'h5e7835da,  // 354
    32'hca704600,  // 355
    32'h17a51569,  // 356
    32'h53e6f092,  // 357
    32'hf430d1f8,  // 358
    32'hb29ce30f,  // 359
    32'h2031664b,  // 360
    32'h68d66abf,  // 361
    32'haa63412e,  // 362
    32'h56f1b508,  // 363
    32'haf982147,  // 364
    32'hb35aa2ef,  // 365
    32'h0,  // 366
    32'h0,  // 367
    32'h922ca7bf,  // 368
    32'hc3e351f3,  // 369
    32'hfe7a1679,  // 370
    32'h547e53b3,  // 371
    32'hb7a99b58,  // 372
    32'h1926dfa6,  // 373
    32'h2507725e,  // 374
    32'h52ea76ac,  // 375
    32'hd84566b,  // 376
    32'hee580d0,  // 377
    32'h6daa06a4,  // 378
    32'hed1acde6,  // 379
    32'hb1d92e3f,  // 380
    32'hcdb061d7,  // 381
    32'h0,  // 382
    32'h0   // 383
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[320+i] = Constants5[32*(63-i)+:32];

  localparam logic [2047:0] Constants6 = {
    32'h8752b35e,  // 384
    32'h36282fa2,  // 385
    32'hc5c0bd40,  // 386
    32'hd44b6207,  // 387
    32'ha16ee2ad,  // 388
    32'hc8bd9ea7,  // 389
    32'hef56c9f0,  // 390
    32'h1bacb864,  // 391
    32'hf5928364,  // 392
    32'h8a411282,  // 393
    32'hbf936cad,  // 394
    32'h185649f6,  // 395
    32'h17fba32a,  // 396
    32'hefe9e25,  // 397
    32'h0,  // 398
    32'h0,  // 399
    32'h2a2a3f63,  // 400
    32'hc1ed6e6e,  // 401
    32'hcad786df,  // 402
    32'h94d29e03,  // 403
    32'ha8652f7a,  // 404
    32'h86d445a4,  // 405
    32'h2927ac6a,  // 406
    32'h7b928df1,  // 407
    32'h241e83f5,  // 408
    32'h55dc7e38,  // 409
    32'hef6ab306,  // 410
    32'h785d0159,  // 411
    32'hd156e502,  // 412
    32'h84bca93c,  // 413
    32'h0,  // 414
    32'h0,  // 415
    32'h83c8adab,  // 416
    32'h23138f4e,  // 417
    32'hb64c706,  // 418
    32'h983dc1e4,  // 419
    32'h855c4641,  // 420
    32'h7aac1b11,  // 421
    32'ha6f0d278,  // 422
    32'h3ba874a3,  // 423
    32'he8efb37c,  // 424
    32'h629de591,  // 425
    32'haea3976,  // 426
    32'h5d3c8c4a,  // 427
    32'hd6cb11bf,  // 428
    32'hb4a86795,  // 429
    32'h0,  // 430
    32'h0,  // 431
    32'h4ea76e24,  // 432
    32'h77b49d99,  // 433
    32'h4ca00ccd,  // 434
    32'hd2555bc0,  // 435
    32'hb51c66eb,  // 436
    32'h395860ce,  // 437
    32'h7ff92ecf,  // 438
    32'ha13ae18c,  // 439
    32'h6adcc497,  // 440
    32'h1feb18a2,  // 441
    32'hfd50d60d,  // 442
    32'hdc5a0da3,  // 443
    32'h8e7e2cad,  // 444
    32'hfe17060f,  // 445
    32'h0,  // 446
    32'h0   // 447
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[384+i] = Constants6[32*(63-i)+:32];

  localparam logic [2047:0] Constants7 = {
    32'hc2e17540,  // 448
    32'h5a2b1fed,  // 449
    32'ha962be39,  // 450
    32'hb67e90fb,  // 451
    32'h75d3dd3b,  // 452
    32'hac342522,  // 453
    32'hd7121f99,  // 454
    32'h87d83036,  // 455
    32'h2b7af63d,  // 456
    32'hd84e4905,  // 457
    32'h8ec0c81d,  // 458
    32'h72ca6ef2,  // 459
    32'h9d13f667,  // 460
    32'h3aa8dd18,  // 461
    32'h0,  // 462
    32'h0,  // 463
    32'he0224712,  // 464
    32'hed6b0ad8,  // 465
    32'hb66900bc,  // 466
    32'h82ea5a00,  // 467
    32'h1768014a,  // 468
    32'h47ea2ba1,  // 469
    32'haaff01ff,  // 470
    32'hca3ec71d,  // 471
    32'hb5dc32b2,  // 472
    32'hb41daa04,  // 473
    32'h79a35242,  // 474
    32'hbe5f1463,  // 475
    32'hd8ec4cf,  // 476
    32'h8ac27864,  // 477
    32'h0,  // 478
    32'h0,  // 479
    32'h773a5ac0,  // 480
    32'h859a64ac,  // 481
    32'h91bcbca0,  // 482
    32'h337ab099,  // 483
    32'h3b778ac3,  // 484
    32'h65559bb5,  // 485
    32'h49fe93,  // 486
    32'h37972124,  // 487
    32'h6e7a0fd6,  // 488
    32'hbf364adf,  // 489
    32'hd3523005,  // 490
    32'hc0f1367a,  // 491
    32'h157929d9,  // 492
    32'h9b737cfe,  // 493
    32'h0,  // 494
    32'h0,  // 495
    32'h3f2fa63f,  // 496
    32'h140d8656,  // 497
    32'hdee05b1,  // 498
    32'h2c33eafc,  // 499
    32'ha34d05f6,  // 500
    32'h7f8db946,  // 501
    32'hc304df5d,  // 502
    32'hb84ca4f3,  // 503
    32'h171669d7,  // 504
    32'h4faf0abc,  // 505
    32'hf8705cb2,  // 506
    32'h8101b8ce,  // 507
    32'hf4c4702d,  // 508
    32'h7acac80e,  // 509
    32'h0,  // 510
    32'h0   // 511
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[448+i] = Constants7[32*(63-i)+:32];

  localparam logic [2047:0] Constants8 = {
    32'ha7ca90cf,  // 512
    32'hb5b020e6,  // 513
    32'hbbf7d849,  // 514
    32'hc1fd4a70,  // 515
    32'hfc4ea866,  // 516
    32'h95afc64,  // 517
    32'h4c00a316,  // 518
    32'h3f6f6cb8,  // 519
    32'hd36dff51,  // 520
    32'h50c5945f,  // 521
    32'hc61278b5,  // 522
    32'h6b04e2d6,  // 523
    32'h8364a7a1,  // 524
    32'h8ed285eb,  // 525
    32'h0,  // 526
    32'h0,  // 527
    32'h14cb0c93,  // 528
    32'hf4e4ec06,  // 529
    32'h3a28b5bb,  // 530
    32'h99bbd437,  // 531
    32'hdedec07c,  // 532
    32'hdaa74a78,  // 533
    32'he48377cf,  // 534
    32'hbffebd95,  // 535
    32'h221fcc6d,  // 536
    32'h15691c66,  // 537
    32'h1c38d79,  // 538
    32'h208ae8a3,  // 539
    32'h632aa771,  // 540
    32'hff06d8f9,  // 541
    32'h0,  // 542
    32'h0,  // 543
    32'h904e7e96,  // 544
    32'hb7d6cd0e,  // 545
    32'h5ca1ca29,  // 546
    32'h1ebb1013,  // 547
    32'hd2e11f2b,  // 548
    32'h96acf47d,  // 549
    32'h2a216d77,  // 550
    32'h591b53dc,  // 551
    32'h327f03e,  // 552
    32'hd381a155,  // 553
    32'h90651181,  // 554
    32'hf571fdcd,  // 555
    32'h5b2d52c4,  // 556
    32'h455a7332,  // 557
    32'h0,  // 558
    32'h0,  // 559
    32'h6ef91b21,  // 560
    32'he7a9220e,  // 561
    32'h35ccc732,  // 562
    32'h43eec2a6,  // 563
    32'hc265b626,  // 564
    32'ha91b7a6a,  // 565
    32'h6cfea723,  // 566
    32'hcc2a498e,  // 567
    32'h8dc63431,  // 568
    32'hf9b94c1,  // 569
    32'h3e3aaef6,  // 570
    32'h262f4dc5,  // 571
    32'h7c89cf8c,  // 572
    32'h8ef65c30,  // 573
    32'h0,  // 574
    32'h0   // 575
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[512+i] = Constants8[32*(63-i)+:32];

  localparam logic [2047:0] Constants9 = {
    32'h51249d9,  // 576
    32'ha497d63f,  // 577
    32'h3b4904e0,  // 578
    32'h924001f6,  // 579
    32'h5070f651,  // 580
    32'h56d3fc42,  // 581
    32'hb65fd79d,  // 582
    32'h1468eb17,  // 583
    32'h1afd9fe,  // 584
    32'hba6f8350,  // 585
    32'hd35b8d87,  // 586
    32'h59ed6138,  // 587
    32'hfc6be8fb,  // 588
    32'hb1bc86ad,  // 589
    32'h0,  // 590
    32'h0,  // 591
    32'h7dd9073f,  // 592
    32'h1786605c,  // 593
    32'hf5e1e1d4,  // 594
    32'h3f81fd8b,  // 595
    32'h5317c411,  // 596
    32'h344aea08,  // 597
    32'heb41ff10,  // 598
    32'hc33fa58a,  // 599
    32'hebf0b569,  // 600
    32'ha7f3cdcb,  // 601
    32'h89c9dcc5,  // 602
    32'hf13c6691,  // 603
    32'h1bde92a5,  // 604
    32'h395a5145,  // 605
    32'h0,  // 606
    32'h0,  // 607
    32'he6834079,  // 608
    32'ha4a73ebe,  // 609
    32'hedb66f4b,  // 610
    32'hc514c4f,  // 611
    32'h8e63955a,  // 612
    32'h3304c805,  // 613
    32'h640a136d,  // 614
    32'h2516101e,  // 615
    32'h469edb88,  // 616
    32'hd57ba036,  // 617
    32'h3d2d176e,  // 618
    32'heeaca935,  // 619
    32'hb0e544c0,  // 620
    32'hc5fedc92,  // 621
    32'h0,  // 622
    32'h0,  // 623
    32'h132436dc,  // 624
    32'h4503dc4,  // 625
    32'hd524d82b,  // 626
    32'h48f91e58,  // 627
    32'hca890260,  // 628
    32'h7d30217,  // 629
    32'hf952d641,  // 630
    32'h10d6a36b,  // 631
    32'hbd08662f,  // 632
    32'h9a3edfcb,  // 633
    32'h3ea90739,  // 634
    32'h4efbd942,  // 635
    32'hacefaf24,  // 636
    32'h23110174,  // 637
    32'h0,  // 638
    32'h0   // 639
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[576+i] = Constants9[32*(63-i)+:32];

  localparam logic [2047:0] Constants10 = {
    32'h55b9b5cc,  // 640
    32'he21cbed1,  // 641
    32'h621410d,  // 642
    32'h58da11f9,  // 643
    32'h82929a06,  // 644
    32'h2409615e,  // 645
    32'hef658bc7,  // 646
    32'h3bb0d054,  // 647
    32'hd822f574,  // 648
    32'he84a6704,  // 649
    32'hb1c12385,  // 650
    32'he7263fca,  // 651
    32'hdb7dd384,  // 652
    32'h2890380b,  // 653
    32'h0,  // 654
    32'h0,  // 655
    32'hd8af865,  // 656
    32'h195e9845,  // 657
    32'hc1aa2841,  // 658
    32'h3c7f5036,  // 659
    32'he2aed6c8,  // 660
    32'hf200e65d,  // 661
    32'h95ad4267,  // 662
    32'h9a5a9227,  // 663
    32'hc837e770,  // 664
    32'h27de7b4b,  // 665
    32'h378300e2,  // 666
    32'h3a132924,  // 667
    32'he0ae177f,  // 668
    32'h99ed564b,  // 669
    32'h0,  // 670
    32'h0,  // 671
    32'h85b07730,  // 672
    32'ha443eec0,  // 673
    32'h5a33002f,  // 674
    32'hfe763d25,  // 675
    32'h8359edd1,  // 676
    32'hfa734d55,  // 677
    32'h9458aa4d,  // 678
    32'h1391948d,  // 679
    32'he49dd0cc,  // 680
    32'he3680c3,  // 681
    32'h29900ec1,  // 682
    32'hc25e1eb7,  // 683
    32'hb5255ae,  // 684
    32'hea4c1b3e,  // 685
    32'h0,  // 686
    32'h0,  // 687
    32'h22ea7da2,  // 688
    32'hcfd14584,  // 689
    32'h62a5eddb,  // 690
    32'hb2c625b3,  // 691
    32'h9c5ad0b8,  // 692
    32'h863828ef,  // 693
    32'he3e32b5,  // 694
    32'h9b773ca3,  // 695
    32'ha0558c1a,  // 696
    32'ha51167d,  // 697
    32'hd48f8492,  // 698
    32'hbc6c34ff,  // 699
    32'hfcf1fa83,  // 700
    32'h3573121f,  // 701
    32'h0,  // 702
    32'h0   // 703
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[640+i] = Constants10[32*(63-i)+:32];

  localparam logic [2047:0] Constants11 = {
    32'h8ba8f899,  // 704
    32'h1a29e072,  // 705
    32'h972e6906,  // 706
    32'hd15e581f,  // 707
    32'hc6f9bea0,  // 708
    32'h51daa521,  // 709
    32'hcf298be1,  // 710
    32'hdd3e4730,  // 711
    32'h2fbfc52a,  // 712
    32'h8f7be55b,  // 713
    32'hb272a32c,  // 714
    32'hcabdce1e,  // 715
    32'hac3da869,  // 716
    32'h7e18e193,  // 717
    32'h0,  // 718
    32'h0,  // 719
    32'h86d85f0b,  // 720
    32'hf7902677,  // 721
    32'h12451e7b,  // 722
    32'hf6e0c3a,  // 723
    32'h9f58cbc8,  // 724
    32'hf4832c07,  // 725
    32'h6523d82a,  // 726
    32'h5d175ed0,  // 727
    32'h8bc4bdb0,  // 728
    32'h597ada16,  // 729
    32'h1605fadb,  // 730
    32'hc5ef6d59,  // 731
    32'h48dcb300,  // 732
    32'hcc4fc211,  // 733
    32'h0,  // 734
    32'h0,  // 735
    32'h4f19e1f6,  // 736
    32'hacd89117,  // 737
    32'h858354b2,  // 738
    32'hdff6d6bc,  // 739
    32'h146b7e0e,  // 740
    32'ha9444684,  // 741
    32'h51df4ac6,  // 742
    32'h31217544,  // 743
    32'h16af0d6,  // 744
    32'h4ed18896,  // 745
    32'hd61af81c,  // 746
    32'hff35de7,  // 747
    32'hae2a001d,  // 748
    32'h4f3b657d,  // 749
    32'h0,  // 750
    32'h0,  // 751
    32'hdba41a86,  // 752
    32'h6b213cc7,  // 753
    32'h1736202d,  // 754
    32'h94b9cb8b,  // 755
    32'hd623e3af,  // 756
    32'h83308f00,  // 757
    32'hc3881125,  // 758
    32'h340afb0f,  // 759
    32'hb516ccb4,  // 760
    32'h19fd7c47,  // 761
    32'hd2c83ff4,  // 762
    32'h9396e485,  // 763
    32'h3ea0ab59,  // 764
    32'h6ce6eeef,  // 765
    32'h0,  // 766
    32'h0   // 767
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[704+i] = Constants11[32*(63-i)+:32];

  localparam logic [2047:0] Constants12 = {
    32'ha96e1f85,  // 768
    32'h1293d774,  // 769
    32'hde4e445b,  // 770
    32'h623d47e8,  // 771
    32'habf9c8ce,  // 772
    32'h6f629681,  // 773
    32'h52df0a7d,  // 774
    32'h27472341,  // 775
    32'hf447b14c,  // 776
    32'h6927a365,  // 777
    32'h5b8bda26,  // 778
    32'h5e86a14a,  // 779
    32'h99a5a5b8,  // 780
    32'h37e926ad,  // 781
    32'h26be905b,  // 782
    32'h42c1e564,  // 783
    32'hd053227d,  // 784
    32'h94b656fd,  // 785
    32'hcf6058a6,  // 786
    32'h852a358a,  // 787
    32'hb911db9c,  // 788
    32'ha0e7735,  // 789
    32'h369244c3,  // 790
    32'h688e8a1f,  // 791
    32'h81b7f35a,  // 792
    32'h1288a53d,  // 793
    32'hf11c03f7,  // 794
    32'h8d34f44f,  // 795
    32'h818d8aef,  // 796
    32'h1f6ba673,  // 797
    32'h60717c54,  // 798
    32'h2018075b,  // 799
    32'hdab513bf,  // 800
    32'h4ebeba13,  // 801
    32'h791b55f4,  // 802
    32'h2ff29b50,  // 803
    32'hbd87b839,  // 804
    32'h9a054540,  // 805
    32'h2eaeb001,  // 806
    32'h58e35313,  // 807
    32'hb07a4e7f,  // 808
    32'he85bc66f,  // 809
    32'h85eb0721,  // 810
    32'h743c6147,  // 811
    32'h71fcedb8,  // 812
    32'hc1dac24b,  // 813
    32'hf75d0c1c,  // 814
    32'h732c0234,  // 815
    32'hab2fddd3,  // 816
    32'h36b41855,  // 817
    32'h6bde0c96,  // 818
    32'h42d04825,  // 819
    32'hb0bbf9fe,  // 820
    32'h4e4a4b58,  // 821
    32'hf6556523,  // 822
    32'h73550cfe,  // 823
    32'hcd5d9bb2,  // 824
    32'h535e6ffb,  // 825
    32'hc5a9e48d,  // 826
    32'h7206bbc6,  // 827
    32'hd30e1d1c,  // 828
    32'h731cea65,  // 829
    32'h366ed2c3,  // 830
    32'h7870ba9e   // 831
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[768+i] = Constants12[32*(63-i)+:32];

  localparam logic [2047:0] Constants13 = {
    32'h70459176,  // 832
    32'h7b079b3b,  // 833
    32'h9095edd6,  // 834
    32'h37d90d76,  // 835
    32'h38a0274d,  // 836
    32'h6dbe7b65,  // 837
    32'hf80f2406,  // 838
    32'h552e41d,  // 839
    32'h40541bda,  // 840
    32'h647623dd,  // 841
    32'h4ccdef52,  // 842
    32'h31b92ead,  // 843
    32'h80d5f08f,  // 844
    32'h4c03b0ce,  // 845
    32'hc1c58a66,  // 846
    32'h4b9817ef,  // 847
    32'h3164a961,  // 848
    32'h23b65700,  // 849
    32'h34a3001,  // 850
    32'h3eb4aa90,  // 851
    32'h2a9bb262,  // 852
    32'h1c359867,  // 853
    32'h8b74ffec,  // 854
    32'h4db0ccfc,  // 855
    32'he2c2e1f3,  // 856
    32'h7cd7826a,  // 857
    32'he4b2e6ab,  // 858
    32'hee1da272,  // 859
    32'h6e15dac9,  // 860
    32'h7e9d5bd1,  // 861
    32'h3240461a,  // 862
    32'h71f8f599,  // 863
    32'h3828eb54,  // 864
    32'h1a715e4d,  // 865
    32'h38282347,  // 866
    32'h1a7886a5,  // 867
    32'h4ab00377,  // 868
    32'hd8fc62d1,  // 869
    32'h610d03e2,  // 870
    32'h43ab4907,  // 871
    32'hb600be1f,  // 872
    32'h3365a4c5,  // 873
    32'hecb86daf,  // 874
    32'h184b5f3b,  // 875
    32'h60070f68,  // 876
    32'h4ef882f0,  // 877
    32'h8f7231aa,  // 878
    32'h77ed4941,  // 879
    32'hf007affd,  // 880
    32'hf7fe1c09,  // 881
    32'h736d2f79,  // 882
    32'h14d7c0f8,  // 883
    32'h777af18b,  // 884
    32'h71a6f0bf,  // 885
    32'h20632a04,  // 886
    32'ha8c1ce7,  // 887
    32'hd0100e8,  // 888
    32'h442e5fe8,  // 889
    32'hf482181,  // 890
    32'heee346be,  // 891
    32'he65adb81,  // 892
    32'h98aa14ad,  // 893
    32'he6d0825a,  // 894
    32'h311addcb   // 895
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[832+i] = Constants13[32*(63-i)+:32];

  localparam logic [2047:0] Constants14 = {
    32'h42b95d35,  // 896
    32'h83cafc63,  // 897
    32'hc9b7ab82,  // 898
    32'hd89d0dee,  // 899
    32'h1bfd1229,  // 900
    32'ha788fda1,  // 901
    32'h54eda8ab,  // 902
    32'h210e5968,  // 903
    32'h4c73d917,  // 904
    32'h39d7fedd,  // 905
    32'hc1d702ee,  // 906
    32'hd2b3e032,  // 907
    32'h4c5f04b7,  // 908
    32'h1cbd4473,  // 909
    32'hbae8f501,  // 910
    32'h6311d517,  // 911
    32'hd4eafc1d,  // 912
    32'hcc56516,  // 913
    32'h3a2ae9a4,  // 914
    32'hc65eb7a9,  // 915
    32'hc733dd5d,  // 916
    32'ha9ef0aa9,  // 917
    32'hf1e8a07e,  // 918
    32'h778b7919,  // 919
    32'h7d9cad4b,  // 920
    32'hacd2fdf7,  // 921
    32'h1cc6ac98,  // 922
    32'h7a415ef0,  // 923
    32'hdef868d9,  // 924
    32'h9243d6df,  // 925
    32'h91a76fda,  // 926
    32'h4d7feea9,  // 927
    32'h9ccc0340,  // 928
    32'h1e0f7a11,  // 929
    32'h493e0c83,  // 930
    32'h4763a523,  // 931
    32'hc0e8f1c4,  // 932
    32'h52c3474c,  // 933
    32'he1633dd8,  // 934
    32'h29109cc1,  // 935
    32'h6c188bf5,  // 936
    32'h62b91547,  // 937
    32'hcb13ba2f,  // 938
    32'hc788b10,  // 939
    32'h6bb8f887,  // 940
    32'heb2e747c,  // 941
    32'hf19cf62f,  // 942
    32'h7fc3f9bf,  // 943
    32'h8dd3effc,  // 944
    32'h19ed53c9,  // 945
    32'h2f8fc2e,  // 946
    32'hba24fd29,  // 947
    32'heac74590,  // 948
    32'hc4072516,  // 949
    32'h8b5ab8e2,  // 950
    32'he093d78,  // 951
    32'hb813d9ca,  // 952
    32'h5080c063,  // 953
    32'h196add8e,  // 954
    32'h4ec22970,  // 955
    32'h128129a3,  // 956
    32'h4a5e28b4,  // 957
    32'h3da7ec2c,  // 958
    32'h31f490ab   // 959
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[896+i] = Constants14[32*(63-i)+:32];

  localparam logic [2047:0] Constants15 = {
    32'h758a447b,  // 960
    32'h973880,  // 961
    32'h87772fc5,  // 962
    32'hf5497cd9,  // 963
    32'h69bda78e,  // 964
    32'h165489a6,  // 965
    32'h9ba3bbf1,  // 966
    32'h5827dca0,  // 967
    32'heaf53db9,  // 968
    32'h1c11011a,  // 969
    32'hedca81ba,  // 970
    32'h2db3e61a,  // 971
    32'h4ac930b7,  // 972
    32'h8e11119e,  // 973
    32'h76f13bf1,  // 974
    32'h4c6ee881,  // 975
    32'h4adc1b4a,  // 976
    32'hd2c4a429,  // 977
    32'hdea22838,  // 978
    32'h531a2a25,  // 979
    32'hfb14ad8e,  // 980
    32'h3235f477,  // 981
    32'ha0bd34db,  // 982
    32'h68ba7bf9,  // 983
    32'hb4c7caf7,  // 984
    32'h45c887dc,  // 985
    32'h444ab582,  // 986
    32'ha8acd706,  // 987
    32'he525a816,  // 988
    32'h4193da93,  // 989
    32'hda97dc81,  // 990
    32'h5d1a7211,  // 991
    32'h89a32460,  // 992
    32'h4e3103af,  // 993
    32'h6f96d174,  // 994
    32'hace0e86b,  // 995
    32'h43de80e2,  // 996
    32'h9990716,  // 997
    32'h87fd968a,  // 998
    32'hb3b55d1,  // 999
    32'h715f1fa8,  // 1000
    32'h61121eb5,  // 1001
    32'h3a674ce,  // 1002
    32'h4a9b3beb,  // 1003
    32'hf5100791,  // 1004
    32'hb3865087,  // 1005
    32'hcf546da8,  // 1006
    32'h3de6392e,  // 1007
    32'hef358925,  // 1008
    32'hb99f4a8b,  // 1009
    32'hee8d5ff6,  // 1010
    32'h772590fc,  // 1011
    32'he2f5c308,  // 1012
    32'h1d80b6ae,  // 1013
    32'h852988dc,  // 1014
    32'he969572,  // 1015
    32'hda716e1,  // 1016
    32'h14f7543d,  // 1017
    32'hf7a41e59,  // 1018
    32'hd65ebeeb,  // 1019
    32'h58259140,  // 1020
    32'h592b911,  // 1021
    32'hfe9d8844,  // 1022
    32'h582f5cce   // 1023
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[960+i] = Constants15[32*(63-i)+:32];

  localparam logic [2047:0] Constants16 = {
    32'h3e7a5b43,  // 1024
    32'hf2d5ced3,  // 1025
    32'hc10c6e60,  // 1026
    32'h244c6fc1,  // 1027
    32'h4d102321,  // 1028
    32'h39c46e53,  // 1029
    32'hbb067ea8,  // 1030
    32'h742ec52f,  // 1031
    32'h1e1819a9,  // 1032
    32'h5852173b,  // 1033
    32'h2ff77941,  // 1034
    32'hefea08ce,  // 1035
    32'h50accf65,  // 1036
    32'hfd5abf27,  // 1037
    32'he4557ecd,  // 1038
    32'h55e34e9f,  // 1039
    32'h6f836cc2,  // 1040
    32'h97eb09af,  // 1041
    32'hea7f431,  // 1042
    32'he72146db,  // 1043
    32'h2a99bf90,  // 1044
    32'h8a0d3005,  // 1045
    32'h550982fa,  // 1046
    32'h8d648ed,  // 1047
    32'h969b732e,  // 1048
    32'h2d32147e,  // 1049
    32'h843961fa,  // 1050
    32'h860358cc,  // 1051
    32'h3287fa1,  // 1052
    32'h4671777c,  // 1053
    32'h1d730f6c,  // 1054
    32'h7dd9d2a5,  // 1055
    32'hf36488be,  // 1056
    32'h221ef710,  // 1057
    32'he7c19461,  // 1058
    32'h377446ed,  // 1059
    32'h7ea889fd,  // 1060
    32'hdd2a3220,  // 1061
    32'he5989b64,  // 1062
    32'h207a5c1e,  // 1063
    32'hc9c92dc1,  // 1064
    32'h380c53d8,  // 1065
    32'h3225974d,  // 1066
    32'h4baebcd2,  // 1067
    32'hced791aa,  // 1068
    32'hf62980e6,  // 1069
    32'h8315ef93,  // 1070
    32'h1e76d85c,  // 1071
    32'h9e02896e,  // 1072
    32'h66a84b20,  // 1073
    32'he7933610,  // 1074
    32'h333046c2,  // 1075
    32'hed9cb101,  // 1076
    32'h55ba7698,  // 1077
    32'h4a2a7df1,  // 1078
    32'h6c3c7b53,  // 1079
    32'hd0ad3e75,  // 1080
    32'hb57e24e9,  // 1081
    32'h7588c90,  // 1082
    32'h7d1c360d,  // 1083
    32'hcc64c763,  // 1084
    32'hb849145a,  // 1085
    32'hc096769a,  // 1086
    32'h611e222e   // 1087
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1024+i] = Constants16[32*(63-i)+:32];

  localparam logic [2047:0] Constants17 = {
    32'h4472df5f,  // 1088
    32'he68f203c,  // 1089
    32'he8ce6c23,  // 1090
    32'h2f6abbad,  // 1091
    32'h21246a8c,  // 1092
    32'hcceb16c4,  // 1093
    32'h67bdbd92,  // 1094
    32'h4f51f8e4,  // 1095
    32'h691f0dcd,  // 1096
    32'hdf0dc2fb,  // 1097
    32'h546c277,  // 1098
    32'hc7eaa47d,  // 1099
    32'h4700af00,  // 1100
    32'h96fa65c2,  // 1101
    32'hdcc9303,  // 1102
    32'h4490ea61,  // 1103
    32'he8f880c,  // 1104
    32'h9721c874,  // 1105
    32'h664b7078,  // 1106
    32'hde80f1d6,  // 1107
    32'h2c3741a1,  // 1108
    32'hac9a8717,  // 1109
    32'h74d583be,  // 1110
    32'h1ab611ff,  // 1111
    32'h9a5d930d,  // 1112
    32'h1f737fb0,  // 1113
    32'h127eb6a0,  // 1114
    32'had4c275,  // 1115
    32'hc52150f9,  // 1116
    32'hcd3b4064,  // 1117
    32'had32fa01,  // 1118
    32'h5d57423b,  // 1119
    32'ha19a59bf,  // 1120
    32'he5ffd34e,  // 1121
    32'haa679330,  // 1122
    32'hfc37dc06,  // 1123
    32'hab1eed02,  // 1124
    32'h2c78c310,  // 1125
    32'hc2832258,  // 1126
    32'h7c11b18e,  // 1127
    32'h13673cff,  // 1128
    32'h3db1d6bf,  // 1129
    32'hfdda68af,  // 1130
    32'hf816e02b,  // 1131
    32'h1fb61669,  // 1132
    32'h3a842c40,  // 1133
    32'h89afd9ab,  // 1134
    32'h696e65a9,  // 1135
    32'hfd8c01f9,  // 1136
    32'h1321643d,  // 1137
    32'h3105abbf,  // 1138
    32'ha462afa4,  // 1139
    32'h755d3d42,  // 1140
    32'h27e9a1b,  // 1141
    32'h8115d06d,  // 1142
    32'h1879fd4c,  // 1143
    32'hcf184d06,  // 1144
    32'h127c77d6,  // 1145
    32'h4240b993,  // 1146
    32'h10ba6b9a,  // 1147
    32'h310d1b26,  // 1148
    32'hf729f591,  // 1149
    32'h2e1dc175,  // 1150
    32'h71afca2c   // 1151
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1088+i] = Constants17[32*(63-i)+:32];

  localparam logic [2047:0] Constants18 = {
    32'h0,  // 1152
    32'h0,  // 1153
    32'h0,  // 1154
    32'h0,  // 1155
    32'h0,  // 1156
    32'h0,  // 1157
    32'h0,  // 1158
    32'h0,  // 1159
    32'h0,  // 1160
    32'h0,  // 1161
    32'h0,  // 1162
    32'h0,  // 1163
    32'h0,  // 1164
    32'h0,  // 1165
    32'h0,  // 1166
    32'h0,  // 1167
    32'h1,  // 1168
    32'h0,  // 1169
    32'h0,  // 1170
    32'h0,  // 1171
    32'h0,  // 1172
    32'h0,  // 1173
    32'h0,  // 1174
    32'h0,  // 1175
    32'h0,  // 1176
    32'h0,  // 1177
    32'h0,  // 1178
    32'h0,  // 1179
    32'h0,  // 1180
    32'h0,  // 1181
    32'h0,  // 1182
    32'h0,  // 1183
    32'h0,  // 1184
    32'h0,  // 1185
    32'h0,  // 1186
    32'h0,  // 1187
    32'h0,  // 1188
    32'h0,  // 1189
    32'h0,  // 1190
    32'h0,  // 1191
    32'h0,  // 1192
    32'h0,  // 1193
    32'h0,  // 1194
    32'h0,  // 1195
    32'h0,  // 1196
    32'h0,  // 1197
    32'h0,  // 1198
    32'h0,  // 1199
    32'h80000000,  // 1200
    32'h0,  // 1201
    32'h0,  // 1202
    32'h0,  // 1203
    32'h0,  // 1204
    32'h0,  // 1205
    32'h0,  // 1206
    32'h0,  // 1207
    32'h0,  // 1208
    32'h0,  // 1209
    32'h0,  // 1210
    32'h0,  // 1211
    32'h0,  // 1212
    32'h0,  // 1213
    32'h0,  // 1214
    32'h0   // 1215
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1152+i] = Constants18[32*(63-i)+:32];

  localparam logic [2047:0] Constants19 = {
    32'h0,  // 1216
    32'h1,  // 1217
    32'h2,  // 1218
    32'h3,  // 1219
    32'h4,  // 1220
    32'h5,  // 1221
    32'h6,  // 1222
    32'h7,  // 1223
    32'h8,  // 1224
    32'h9,  // 1225
    32'ha,  // 1226
    32'hb,  // 1227
    32'hc,  // 1228
    32'hd,  // 1229
    32'he,  // 1230
    32'hf,  // 1231
    32'h10,  // 1232
    32'h11,  // 1233
    32'h12,  // 1234
    32'h13,  // 1235
    32'h14,  // 1236
    32'h15,  // 1237
    32'h16,  // 1238
    32'h17,  // 1239
    32'h18,  // 1240
    32'h19,  // 1241
    32'h1a,  // 1242
    32'h1b,  // 1243
    32'h1c,  // 1244
    32'h1d,  // 1245
    32'h1e,  // 1246
    32'h1f,  // 1247
    32'hab5844f3,  // 1248
    32'h2378c292,  // 1249
    32'h8dc58f55,  // 1250
    32'h216cc272,  // 1251
    32'haed63690,  // 1252
    32'hc44edb49,  // 1253
    32'h7cca23e9,  // 1254
    32'hffffffff,  // 1255
    32'hffffffff,  // 1256
    32'hffffffff,  // 1257
    32'hffffffff,  // 1258
    32'hffffffff,  // 1259
    32'hffffffff,  // 1260
    32'h3fffffff,  // 1261
    32'h0,  // 1262
    32'h0,  // 1263
    32'hffffffff,  // 1264
    32'hffffffff,  // 1265
    32'hffffffff,  // 1266
    32'hffffffff,  // 1267
    32'hffffffff,  // 1268
    32'hffffffff,  // 1269
    32'hffffffff,  // 1270
    32'hfffffffe,  // 1271
    32'hffffffff,  // 1272
    32'hffffffff,  // 1273
    32'hffffffff,  // 1274
    32'hffffffff,  // 1275
    32'hffffffff,  // 1276
    32'hffffffff,  // 1277
    32'h0,  // 1278
    32'h0   // 1279
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1216+i] = Constants19[32*(63-i)+:32];

  localparam logic [2047:0] Constants20 = {
    32'hfefb9893,  // 1280
    32'h4acadc23,  // 1281
    32'h2b57a900,  // 1282
    32'hcddcdc54,  // 1283
    32'h79beae27,  // 1284
    32'h5989b711,  // 1285
    32'hc4d0ca21,  // 1286
    32'h0,  // 1287
    32'h0,  // 1288
    32'h0,  // 1289
    32'h0,  // 1290
    32'h0,  // 1291
    32'h0,  // 1292
    32'h20000000,  // 1293
    32'h0,  // 1294
    32'h0,  // 1295
    32'h1010101,  // 1296
    32'h1010101,  // 1297
    32'h1010101,  // 1298
    32'h1010101,  // 1299
    32'h1010101,  // 1300
    32'h1010101,  // 1301
    32'h1010101,  // 1302
    32'h1010101,  // 1303
    32'h1010101,  // 1304
    32'h1010101,  // 1305
    32'h1010101,  // 1306
    32'h1010101,  // 1307
    32'h1010101,  // 1308
    32'h1010101,  // 1309
    32'h1010101,  // 1310
    32'h1010101,  // 1311
    32'h0,  // 1312
    32'h0,  // 1313
    32'h0,  // 1314
    32'h0,  // 1315
    32'h0,  // 1316
    32'h0,  // 1317
    32'h0,  // 1318
    32'h0,  // 1319
    32'h0,  // 1320
    32'h0,  // 1321
    32'h0,  // 1322
    32'h0,  // 1323
    32'h0,  // 1324
    32'h80000000,  // 1325
    32'h0,  // 1326
    32'h0,  // 1327
    32'heaa38419,  // 1328
    32'h22a40ef3,  // 1329
    32'h8e30dd06,  // 1330
    32'he31e12e7,  // 1331
    32'hfca44943,  // 1332
    32'h584c046e,  // 1333
    32'h252094bc,  // 1334
    32'h10,  // 1335
    32'h0,  // 1336
    32'h0,  // 1337
    32'h0,  // 1338
    32'h0,  // 1339
    32'h0,  // 1340
    32'h20000000,  // 1341
    32'h0,  // 1342
    32'h0   // 1343
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1280+i] = Constants20[32*(63-i)+:32];

  localparam logic [2047:0] Constants21 = {
    32'h0,  // 1344
    32'h0,  // 1345
    32'h0,  // 1346
    32'h0,  // 1347
    32'h0,  // 1348
    32'h0,  // 1349
    32'h0,  // 1350
    32'h0,  // 1351
    32'h1,  // 1352
    32'h0,  // 1353
    32'h0,  // 1354
    32'h0,  // 1355
    32'h0,  // 1356
    32'h0,  // 1357
    32'h0,  // 1358
    32'h0,  // 1359
    32'h516e743b,  // 1360
    32'hfc42bbf0,  // 1361
    32'h4979d2f5,  // 1362
    32'h5f13eba9,  // 1363
    32'h34a68e76,  // 1364
    32'hc3c2c45,  // 1365
    32'h6313c041,  // 1366
    32'h9b64ddb7,  // 1367
    32'hd86022d2,  // 1368
    32'hea4f8a4c,  // 1369
    32'h35eceb25,  // 1370
    32'h3090a619,  // 1371
    32'h2141377d,  // 1372
    32'h538208f8,  // 1373
    32'h0,  // 1374
    32'h0,  // 1375
    32'h49b9b60,  // 1376
    32'he3539257,  // 1377
    32'hc1b195d9,  // 1378
    32'h7af32c4b,  // 1379
    32'h88ea1859,  // 1380
    32'hd66de23,  // 1381
    32'h5ee4d838,  // 1382
    32'hae17cf72,  // 1383
    32'ha3c47c44,  // 1384
    32'h1a9cc14b,  // 1385
    32'he4d070af,  // 1386
    32'h2052bcb7,  // 1387
    32'hf823b729,  // 1388
    32'h3402a939,  // 1389
    32'h0,  // 1390
    32'h0,  // 1391
    32'h5f9b74ed,  // 1392
    32'h62db79e2,  // 1393
    32'h4f61d636,  // 1394
    32'h32d53358,  // 1395
    32'h5fa74964,  // 1396
    32'h3e0d0c8b,  // 1397
    32'h878dfcda,  // 1398
    32'h178769ed,  // 1399
    32'h6754b842,  // 1400
    32'he4c71af8,  // 1401
    32'h2bab736d,  // 1402
    32'hed66e7f4,  // 1403
    32'h9d3af5f1,  // 1404
    32'hd30a4f6,  // 1405
    32'h0,  // 1406
    32'h0   // 1407
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1344+i] = Constants21[32*(63-i)+:32];

  localparam logic [2047:0] Constants22 = {
    32'h2,  // 1408
    32'h0,  // 1409
    32'h0,  // 1410
    32'h0,  // 1411
    32'h0,  // 1412
    32'h0,  // 1413
    32'h0,  // 1414
    32'h3,  // 1415
    32'h1,  // 1416
    32'h0,  // 1417
    32'h0,  // 1418
    32'h0,  // 1419
    32'h0,  // 1420
    32'h0,  // 1421
    32'h0,  // 1422
    32'h1,  // 1423
    32'h98a9,  // 1424
    32'h0,  // 1425
    32'h0,  // 1426
    32'h0,  // 1427
    32'h0,  // 1428
    32'h0,  // 1429
    32'h0,  // 1430
    32'h98a9,  // 1431
    32'h5cf5d3ed,  // 1432
    32'h5812631a,  // 1433
    32'ha2f79cd6,  // 1434
    32'h14def9de,  // 1435
    32'h0,  // 1436
    32'h0,  // 1437
    32'h0,  // 1438
    32'h10000000,  // 1439
    32'h0,  // 1440
    32'h0,  // 1441
    32'h0,  // 1442
    32'h0,  // 1443
    32'h0,  // 1444
    32'h0,  // 1445
    32'h0,  // 1446
    32'h80000000,  // 1447
    32'hdf47e9fa,  // 1448
    32'h80ed8bfe,  // 1449
    32'hafc62973,  // 1450
    32'h10a18777,  // 1451
    32'hbc188690,  // 1452
    32'he5939207,  // 1453
    32'h729fc526,  // 1454
    32'h2c822b5a,  // 1455
    32'hffffffed,  // 1456
    32'hffffffff,  // 1457
    32'hffffffff,  // 1458
    32'hffffffff,  // 1459
    32'hffffffff,  // 1460
    32'hffffffff,  // 1461
    32'hffffffff,  // 1462
    32'h7fffffff,  // 1463
    32'hfe2bdb04,  // 1464
    32'h3b5807d4,  // 1465
    32'hb51be9ed,  // 1466
    32'h3f590fd,  // 1467
    32'h336202d1,  // 1468
    32'h6d6e16bf,  // 1469
    32'hd6c71ba8,  // 1470
    32'h75776b0b   // 1471
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1408+i] = Constants22[32*(63-i)+:32];

  localparam logic [2047:0] Constants23 = {
    32'hd1851609,  // 1472
    32'hd3f6ce72,  // 1473
    32'hae843194,  // 1474
    32'hf5908310,  // 1475
    32'hffffffff,  // 1476
    32'hffffffff,  // 1477
    32'hffffffff,  // 1478
    32'h7ffffff,  // 1479
    32'ha96e1f85,  // 1480
    32'h1293d774,  // 1481
    32'hde4e445b,  // 1482
    32'h623d47e8,  // 1483
    32'habf9c8ce,  // 1484
    32'h6f629681,  // 1485
    32'h52df0a7d,  // 1486
    32'h27472341,  // 1487
    32'h70459176,  // 1488
    32'h7b079b3b,  // 1489
    32'h9095edd6,  // 1490
    32'h37d90d76,  // 1491
    32'h38a0274d,  // 1492
    32'h6dbe7b65,  // 1493
    32'hf80f2406,  // 1494
    32'h552e41d,  // 1495
    32'h42b95d35,  // 1496
    32'h83cafc63,  // 1497
    32'hc9b7ab82,  // 1498
    32'hd89d0dee,  // 1499
    32'h1bfd1229,  // 1500
    32'ha788fda1,  // 1501
    32'h54eda8ab,  // 1502
    32'h210e5968,  // 1503
    32'hc9098395,  // 1504
    32'hb4fd9a76,  // 1505
    32'hc78f6a70,  // 1506
    32'h778fc383,  // 1507
    32'h7b5bad49,  // 1508
    32'h973d881e,  // 1509
    32'hc483c30d,  // 1510
    32'hf1f803b0,  // 1511
    32'h4fd6e10,  // 1512
    32'haf9832aa,  // 1513
    32'hc51a7317,  // 1514
    32'h467dd0ec,  // 1515
    32'h937d8927,  // 1516
    32'h380e7b9,  // 1517
    32'h8028f2f2,  // 1518
    32'haf83c8fc,  // 1519
    32'h101d799f,  // 1520
    32'h980562da,  // 1521
    32'hc25a6a8b,  // 1522
    32'h5d3276c2,  // 1523
    32'hb755e072,  // 1524
    32'hfecd18ce,  // 1525
    32'h4ab71cc9,  // 1526
    32'hec0aa746,  // 1527
    32'h23ba4d86,  // 1528
    32'hef4287ae,  // 1529
    32'hd6f8c9b0,  // 1530
    32'h51b5d581,  // 1531
    32'hb185600a,  // 1532
    32'h2d664ae,  // 1533
    32'h978662c9,  // 1534
    32'hcbb1ef42   // 1535
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1472+i] = Constants23[32*(63-i)+:32];

  localparam logic [2047:0] Constants24 = {
    32'h2dd002f3,  // 1536
    32'h17ae31db,  // 1537
    32'hfb295c33,  // 1538
    32'hac26a514,  // 1539
    32'h5fbd9be0,  // 1540
    32'h7adba9e4,  // 1541
    32'h87ee6458,  // 1542
    32'h4c1269be,  // 1543
    32'h36782809,  // 1544
    32'had2de735,  // 1545
    32'hdfeb8e79,  // 1546
    32'h5402c27e,  // 1547
    32'hb8d5cac7,  // 1548
    32'h856a25e0,  // 1549
    32'h9e37b50e,  // 1550
    32'h4a981f98,  // 1551
    32'h41ac6d76,  // 1552
    32'hbaaf2c6b,  // 1553
    32'h38200726,  // 1554
    32'hb08f9e37,  // 1555
    32'h5a8725b3,  // 1556
    32'h22e0d897,  // 1557
    32'hdaa96989,  // 1558
    32'hb2853df5,  // 1559
    32'h8337bf11,  // 1560
    32'hbbfa356f,  // 1561
    32'hf60f454a,  // 1562
    32'h4086c239,  // 1563
    32'hb2c16a58,  // 1564
    32'h29161ccd,  // 1565
    32'hfe0d239b,  // 1566
    32'h519d5a41,  // 1567
    32'hf9469011,  // 1568
    32'h182357bb,  // 1569
    32'he6485efa,  // 1570
    32'hb339f1f8,  // 1571
    32'h58020e0d,  // 1572
    32'h6dfcaa36,  // 1573
    32'hd798fc3e,  // 1574
    32'hf0d353fc,  // 1575
    32'he030d489,  // 1576
    32'h803d256c,  // 1577
    32'h86d96f1e,  // 1578
    32'h79a18548,  // 1579
    32'he9bfc8ac,  // 1580
    32'hffb1003b,  // 1581
    32'haf7446d1,  // 1582
    32'h96ee3e9c,  // 1583
    32'h45676953,  // 1584
    32'h38343464,  // 1585
    32'h0,  // 1586
    32'h0,  // 1587
    32'h0,  // 1588
    32'h0,  // 1589
    32'h0,  // 1590
    32'h0,  // 1591
    32'hffffffff,  // 1592
    32'hffffffff,  // 1593
    32'hffffffff,  // 1594
    32'hffffffff,  // 1595
    32'hffffffff,  // 1596
    32'hffffffff,  // 1597
    32'hffffffff,  // 1598
    32'h0   // 1599
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1536+i] = Constants24[32*(63-i)+:32];

  localparam logic [2047:0] Constants25 = {
    32'h45676953,  // 1600
    32'h35353264,  // 1601
    32'h6e203931,  // 1602
    32'h6445206f,  // 1603
    32'h31353532,  // 1604
    32'h6f632039,  // 1605
    32'h73696c6c,  // 1606
    32'h736e6f69,  // 1607
    32'hd79435e5,  // 1608
    32'h79435e50,  // 1609
    32'h9435e50d,  // 1610
    32'h435e50d7,  // 1611
    32'h35e50d79,  // 1612
    32'h5e50d794,  // 1613
    32'he50d7943,  // 1614
    32'hd0d79435,  // 1615
    32'h0,  // 1616
    32'h0,  // 1617
    32'h0,  // 1618
    32'h0,  // 1619
    32'h0,  // 1620
    32'h0,  // 1621
    32'h0,  // 1622
    32'h40000000,  // 1623
    32'h46cc4a8e,  // 1624
    32'h6b7618ba,  // 1625
    32'h39bee7b8,  // 1626
    32'h6377adfa,  // 1627
    32'hffffffff,  // 1628
    32'hffffffff,  // 1629
    32'hffffffff,  // 1630
    32'h7ffffff,  // 1631
    32'h0,  // 1632
    32'h1,  // 1633
    32'h0,  // 1634
    32'h0,  // 1635
    32'h0,  // 1636
    32'h0,  // 1637
    32'h0,  // 1638
    32'h0,  // 1639
    32'h0,  // 1640
    32'h0,  // 1641
    32'h1,  // 1642
    32'h0,  // 1643
    32'h0,  // 1644
    32'h0,  // 1645
    32'h0,  // 1646
    32'h0,  // 1647
    32'h0,  // 1648
    32'h0,  // 1649
    32'h0,  // 1650
    32'h0,  // 1651
    32'h1,  // 1652
    32'h0,  // 1653
    32'h0,  // 1654
    32'h0,  // 1655
    32'h0,  // 1656
    32'h0,  // 1657
    32'h0,  // 1658
    32'h0,  // 1659
    32'h0,  // 1660
    32'h0,  // 1661
    32'h0,  // 1662
    32'h1   // 1663
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1600+i] = Constants25[32*(63-i)+:32];

  localparam logic [2047:0] Constants26 = {
    32'h529eec34,  // 1664
    32'h721cf5b5,  // 1665
    32'hc8e9c2ab,  // 1666
    32'h7a4cf635,  // 1667
    32'h44a725bf,  // 1668
    32'heec492d9,  // 1669
    32'hcd77058,  // 1670
    32'h2,  // 1671
    32'hedab81e5,  // 1672
    32'h2d4ae25c,  // 1673
    32'h2457b00,  // 1674
    32'h4e5df90d,  // 1675
    32'h5c9415,  // 1676
    32'heb18abc7,  // 1677
    32'h9016e7c9,  // 1678
    32'h6249390d,  // 1679
    32'h449c0f01,  // 1680
    32'ha40611e3,  // 1681
    32'h68859347,  // 1682
    32'hd00e1ba7,  // 1683
    32'h17f5be65,  // 1684
    32'hceec73d2,  // 1685
    32'h7c309a3d,  // 1686
    32'h399411b,  // 1687
    32'h8d98951d,  // 1688
    32'hd6ec3174,  // 1689
    32'h737dcf70,  // 1690
    32'hc6ef5bf4,  // 1691
    32'hfffffffe,  // 1692
    32'hffffffff,  // 1693
    32'hffffffff,  // 1694
    32'hfffffff,  // 1695
    32'h0,  // 1696
    32'h1,  // 1697
    32'h2,  // 1698
    32'h3,  // 1699
    32'h4,  // 1700
    32'h5,  // 1701
    32'h6,  // 1702
    32'h7,  // 1703
    32'h0,  // 1704
    32'h1,  // 1705
    32'h2,  // 1706
    32'h3,  // 1707
    32'h0,  // 1708
    32'h80,  // 1709
    32'h1,  // 1710
    32'h5a4,  // 1711
    32'h26,  // 1712
    32'h5,  // 1713
    32'h9,  // 1714
    32'hff,  // 1715
    32'h100,  // 1716
    32'h468ba6,  // 1717
    32'h42,  // 1718
    32'h40,  // 1719
    32'h3,  // 1720
    32'h8,  // 1721
    32'h10,  // 1722
    32'h20f,  // 1723
    32'h2,  // 1724
    32'h10000,  // 1725
    32'h20,  // 1726
    32'h30   // 1727
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1664+i] = Constants26[32*(63-i)+:32];

  localparam logic [63:0] Constants27 = {
    32'h200,  // 1728
    32'h220   // 1729
  };
  initial
    for (int i = 0; i < 2; i++)
      constants[1728+i] = Constants27[32*(1-i)+:32];
endmodule
