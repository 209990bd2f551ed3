// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected mini core, in pages of 64 words.
module karat_mini_protected_rom (
    input  logic clk_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 13 bits count
    input  logic [11:0] constant_address_i,  // only its low 11 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic upset_o,  // instruction_o has the wrong parity
    output logic [55:0] instruction_o,  // a cycle later
    output logic [31:0] constant_o  // a cycle later
);
  logic [39:0] instruction_q;

  assign instruction_o = 56'(instruction_q);
  assign upset_o = ^instruction_q;

  (* rom_style = "block" *) logic [39:0] instructions[8192];
  always_ff @(posedge clk_i) instruction_q <= instructions[address_i[12:0]];
  initial for (int i = 7267; i < 8192; i++) instructions[i] = '0;

  (* rom_style = "block" *) logic [31:0] constants[2048];
  always_ff @(posedge clk_i) constant_o <= constants[constant_address_i[10:0]];
  initial for (int i = 1902; i < 2048; i++) constants[i] = '0;

  localparam logic [2559:0] Instructions0 = {
    40'h06400003cb,  //    0  jump zeroize
    40'h06400003c8,  //    1  jump abort
    40'h86400003e2,  //    2  jump erase
    40'h8640000021,  //    3  jump x448
    40'h0640000023,  //    4  jump ed448_keygen
    40'h0640000025,  //    5  jump ed448_sign
    40'h8640000035,  //    6  jump ed448_verify
    40'h0640000067,  //    7  jump ed448_sign_hedged
    40'h0640000089,  //    8  jump x25519
    40'h864000008b,  //    9  jump ed25519_keygen
    40'h864000008d,  //   10  jump ed25519_sign
    40'h064000009d,  //   11  jump ed25519_verify
    40'h86400000cf,  //   12  jump ed25519_sign_hedged
    40'h86400000f3,  //   13  jump point_mul
    40'h86400000f5,  //   14  jump ecdsa_sign
    40'h06400000f8,  //   15  jump ecdsa_sign_with_nonce
    40'h064000012d,  //   16  jump ecdsa_verify
    40'h064000013a,  //   17  jump hash
    40'h86400001b3,  //   18  jump ecdsa_sign_deterministic
    40'h86400001b6,  //   19  jump ecdsa_sign_message
    40'h86400001b9,  //   20  jump ecdsa_sign_message_with_nonce
    40'h06400001ee,  //   21  jump ecdsa_sign_message_deterministic
    40'h86400001f1,  //   22  jump ecdsa_verify_message
    40'h86400001fe,  //   23  jump curve_identify
    40'h0640000332,  //   24  jump entropy_test
    40'h8640000336,  //   25  jump ecdh_public
    40'h0640000338,  //   26  jump ecdsa_public
    40'h864000033a,  //   27  jump x448_generate
    40'h0640000361,  //   28  jump ed448_generate
    40'h064000037f,  //   29  jump ecdh_generate
    40'h8640000381,  //   30  jump ecdsa_generate
    40'h0640000383,  //   31  jump x25519_generate
    40'h86400003aa,  //   32  jump ed25519_generate
    // x448
    40'h86c00283ef,  //   33  call exchange
    40'h87c0000000,  //   34  halt
    // ed448_keygen
    40'h06c00284f1,  //   35  call keygen
    40'h87c0000000,  //   36  halt
    // ed448_sign
    40'h8580208014,  //   37  c1 = count 20
    40'h8782208000,  //   38  random = seed c1
    40'h0580208008,  //   39  c1 = count 8
    40'h0600208028,  //   40  loop c1 to 40
    40'h86c0020521,  //   41  call scrub
    40'h00981f8750,  //   42  r0 = move #0
    40'h054000010a,  //   43  is_hedged = store r0
    40'h80981fc750,  //   44  r0 = move #0 (whole)
    40'h850020410a,  //   45  r1 = load is_hedged (whole)
    40'h0140004001,  //   46  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //   47  f1 = test_zero r0 (whole)
    40'h844020804c,  //   48  f1 = logic f1, f1, 12
    40'h8440208043,  //   49  f1 = logic f1, f1, 3
    40'h874000800f,  //   50  report f1, 15
    40'h86c0028579,  //   51  call _sign
    40'h87c0000000,  //   52  halt
    // ed448_verify
    40'h8740000007,  //   53  report 7
    40'h06c0020623,  //   54  call prepare
    40'h86c0020663,  //   55  call begin_hash
    40'h8580208039,  //   56  c1 = count 57
    40'h87812081d0,  //   57  absorb c1, operand1
    40'h8580208039,  //   58  c1 = count 57
    40'h878120818c,  //   59  absorb c1, operand0
    40'h84002012e0,  //   60  f1 = test_bit operand3, 32
    40'h8680008040,  //   61  skip to 64 unless f1
    40'h0580208040,  //   62  c1 = count 64
    40'h878120842c   //   63  absorb c1, prehash
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[0+i] = Instructions0[40*(63-i)+:40];

  localparam logic [2559:0] Instructions1 = {
    40'h84002012e0,  //   64  f1 = test_bit operand3, 32
    40'h8440208043,  //   65  f1 = logic f1, f1, 3
    40'h068000805a,  //   66  skip to 90 unless f1
    40'h0780000000,  //   67  receive
    40'h8500004022,  //   68  r0 = load chunk_length (whole)
    40'h80983fc751,  //   69  r1 = move #256 (whole)
    40'h014000c000,  //   70  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  //   71  f1 = test_negative r0 (whole)
    40'h8500004022,  //   72  r0 = load chunk_length (whole)
    40'h80983fc751,  //   73  r1 = move #256 (whole)
    40'h014000c000,  //   74  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  //   75  f2 = test_negative r0 (whole)
    40'h8440408086,  //   76  f2 = logic f1, f2, 6
    40'h8440410083,  //   77  f2 = logic f2, f2, 3
    40'h844041008c,  //   78  f2 = logic f2, f2, 12
    40'h8440410083,  //   79  f2 = logic f2, f2, 3
    40'h874001000f,  //   80  report f2, 15
    40'h8680008054,  //   81  skip to 84 unless f1
    40'h8740000008,  //   82  report 8
    40'h87c0000000,  //   83  halt
    40'h8400200448,  //   84  f1 = test_bit chunk_length, 8
    40'h0528000022,  //   85  loaded = load chunk_length
    40'h8440208043,  //   86  f1 = logic f1, f1, 3
    40'h05e8200100,  //   87  c1 = count_from loaded, 256
    40'h078120808c,  //   88  absorb c1, chunk0
    40'h8680008043,  //   89  skip to 67 unless f1
    40'h8580208072,  //   90  c1 = count 114
    40'h078140846c,  //   91  digest = squeeze c1
    40'h86c002866e,  //   92  call decide
    40'h044021000c,  //   93  f1 = logic f2, 12
    40'h86c002866e,  //   94  call decide
    40'h044041000c,  //   95  f2 = logic f2, 12
    40'h8440408086,  //   96  f2 = logic f1, f2, 6
    40'h8440410083,  //   97  f2 = logic f2, f2, 3
    40'h844041008c,  //   98  f2 = logic f2, f2, 12
    40'h8440410083,  //   99  f2 = logic f2, f2, 3
    40'h874001000f,  //  100  report f2, 15
    40'h0740008001,  //  101  report f1, 1
    40'h87c0000000,  //  102  halt
    // ed448_sign_hedged
    40'h8580208014,  //  103  c1 = count 20
    40'h8782208000,  //  104  random = seed c1
    40'h0580208008,  //  105  c1 = count 8
    40'h060020806a,  //  106  loop c1 to 106
    40'h86c0020521,  //  107  call scrub
    40'h80981f8752,  //  108  r0 = move #1
    40'h054000010a,  //  109  is_hedged = store r0
    40'h00981fc752,  //  110  r0 = move #1 (whole)
    40'h850020410a,  //  111  r1 = load is_hedged (whole)
    40'h0140004001,  //  112  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  113  f1 = test_zero r0 (whole)
    40'h844020804c,  //  114  f1 = logic f1, f1, 12
    40'h8440208043,  //  115  f1 = logic f1, f1, 3
    40'h874000800f,  //  116  report f1, 15
    40'h0580208020,  //  117  c1 = count 32
    40'h8782008554,  //  118  noise = entropy c1
    40'h8580208044,  //  119  c1 = count 68
    40'h0783009c00,  //  120  key = refresh c1
    40'h8781000000,  //  121  clear_hash
    40'h0580208020,  //  122  c1 = count 32
    40'h0781208554,  //  123  absorb c1, noise
    40'h8580208039,  //  124  c1 = count 57
    40'h0781209c00,  //  125  absorb c1, key
    40'h0580208040,  //  126  c1 = count 64
    40'h8781408574   //  127  hedge = squeeze c1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[64+i] = Instructions1[40*(63-i)+:40];

  localparam logic [2559:0] Instructions2 = {
    40'h8781000000,  //  128  clear_hash
    40'h0580208040,  //  129  c1 = count 64
    40'h8781208574,  //  130  absorb c1, hedge
    40'h8580208039,  //  131  c1 = count 57
    40'h0781209c44,  //  132  absorb c1, key_share
    40'h0580208040,  //  133  c1 = count 64
    40'h8781408574,  //  134  hedge = squeeze c1
    40'h86c0028579,  //  135  call _sign
    40'h87c0000000,  //  136  halt
    // x25519
    40'h86c00287c5,  //  137  call exchange
    40'h87c0000000,  //  138  halt
    // ed25519_keygen
    40'h06c00288cb,  //  139  call keygen
    40'h87c0000000,  //  140  halt
    // ed25519_sign
    40'h8580208014,  //  141  c1 = count 20
    40'h8782208000,  //  142  random = seed c1
    40'h0580208008,  //  143  c1 = count 8
    40'h0600208090,  //  144  loop c1 to 144
    40'h86c0020521,  //  145  call scrub
    40'h00981f8750,  //  146  r0 = move #0
    40'h054000010a,  //  147  is_hedged = store r0
    40'h80981fc750,  //  148  r0 = move #0 (whole)
    40'h850020410a,  //  149  r1 = load is_hedged (whole)
    40'h0140004001,  //  150  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  151  f1 = test_zero r0 (whole)
    40'h844020804c,  //  152  f1 = logic f1, f1, 12
    40'h8440208043,  //  153  f1 = logic f1, f1, 3
    40'h874000800f,  //  154  report f1, 15
    40'h06c00288f2,  //  155  call _sign
    40'h87c0000000,  //  156  halt
    // ed25519_verify
    40'h8740000007,  //  157  report 7
    40'h86c0020993,  //  158  call prepare
    40'h06c00209e5,  //  159  call begin_hash
    40'h0580208020,  //  160  c1 = count 32
    40'h87842081d0,  //  161  sha2_absorb c1, operand1
    40'h0580208020,  //  162  c1 = count 32
    40'h878420818c,  //  163  sha2_absorb c1, operand0
    40'h84002012e0,  //  164  f1 = test_bit operand3, 32
    40'h86800080a8,  //  165  skip to 168 unless f1
    40'h0580208040,  //  166  c1 = count 64
    40'h878420842c,  //  167  sha2_absorb c1, prehash
    40'h84002012e0,  //  168  f1 = test_bit operand3, 32
    40'h8440208043,  //  169  f1 = logic f1, f1, 3
    40'h86800080c2,  //  170  skip to 194 unless f1
    40'h0780000000,  //  171  receive
    40'h8500004022,  //  172  r0 = load chunk_length (whole)
    40'h80983fc751,  //  173  r1 = move #256 (whole)
    40'h014000c000,  //  174  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  //  175  f1 = test_negative r0 (whole)
    40'h8500004022,  //  176  r0 = load chunk_length (whole)
    40'h80983fc751,  //  177  r1 = move #256 (whole)
    40'h014000c000,  //  178  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  //  179  f2 = test_negative r0 (whole)
    40'h8440408086,  //  180  f2 = logic f1, f2, 6
    40'h8440410083,  //  181  f2 = logic f2, f2, 3
    40'h844041008c,  //  182  f2 = logic f2, f2, 12
    40'h8440410083,  //  183  f2 = logic f2, f2, 3
    40'h874001000f,  //  184  report f2, 15
    40'h86800080bc,  //  185  skip to 188 unless f1
    40'h8740000008,  //  186  report 8
    40'h87c0000000,  //  187  halt
    40'h8400200448,  //  188  f1 = test_bit chunk_length, 8
    40'h0528000022,  //  189  loaded = load chunk_length
    40'h8440208043,  //  190  f1 = logic f1, f1, 3
    40'h05e8200100   //  191  c1 = count_from loaded, 256
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[128+i] = Instructions2[40*(63-i)+:40];

  localparam logic [2559:0] Instructions3 = {
    40'h078420808c,  //  192  sha2_absorb c1, chunk0
    40'h86800080ab,  //  193  skip to 171 unless f1
    40'h0580208040,  //  194  c1 = count 64
    40'h0784a085b4,  //  195  digest = sha2_finish c1
    40'h06c00289f3,  //  196  call decide
    40'h044021000c,  //  197  f1 = logic f2, 12
    40'h06c00289f3,  //  198  call decide
    40'h044041000c,  //  199  f2 = logic f2, 12
    40'h8440408086,  //  200  f2 = logic f1, f2, 6
    40'h8440410083,  //  201  f2 = logic f2, f2, 3
    40'h844041008c,  //  202  f2 = logic f2, f2, 12
    40'h8440410083,  //  203  f2 = logic f2, f2, 3
    40'h874001000f,  //  204  report f2, 15
    40'h0740008001,  //  205  report f1, 1
    40'h87c0000000,  //  206  halt
    // ed25519_sign_hedged
    40'h8580208014,  //  207  c1 = count 20
    40'h8782208000,  //  208  random = seed c1
    40'h0580208008,  //  209  c1 = count 8
    40'h06002080d2,  //  210  loop c1 to 210
    40'h86c0020521,  //  211  call scrub
    40'h80981f8752,  //  212  r0 = move #1
    40'h054000010a,  //  213  is_hedged = store r0
    40'h00981fc752,  //  214  r0 = move #1 (whole)
    40'h850020410a,  //  215  r1 = load is_hedged (whole)
    40'h0140004001,  //  216  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  217  f1 = test_zero r0 (whole)
    40'h844020804c,  //  218  f1 = logic f1, f1, 12
    40'h8440208043,  //  219  f1 = logic f1, f1, 3
    40'h874000800f,  //  220  report f1, 15
    40'h0580208020,  //  221  c1 = count 32
    40'h8782008554,  //  222  noise = entropy c1
    40'h8580208044,  //  223  c1 = count 68
    40'h0783009c00,  //  224  key = refresh c1
    40'h0580208040,  //  225  c1 = count 64
    40'h0784008000,  //  226  sha2_begin c1
    40'h0580208020,  //  227  c1 = count 32
    40'h0784208554,  //  228  sha2_absorb c1, noise
    40'h0580208020,  //  229  c1 = count 32
    40'h0784209c00,  //  230  sha2_absorb c1, key
    40'h0580208040,  //  231  c1 = count 64
    40'h0784a08574,  //  232  hedge = sha2_finish c1
    40'h0580208040,  //  233  c1 = count 64
    40'h0784008000,  //  234  sha2_begin c1
    40'h0580208040,  //  235  c1 = count 64
    40'h8784208574,  //  236  sha2_absorb c1, hedge
    40'h0580208020,  //  237  c1 = count 32
    40'h0784209c44,  //  238  sha2_absorb c1, key_share
    40'h0580208040,  //  239  c1 = count 64
    40'h0784a08574,  //  240  hedge = sha2_finish c1
    40'h06c00288f2,  //  241  call _sign
    40'h87c0000000,  //  242  halt
    // point_mul
    40'h06c0030b70,  //  243  call point_mul
    40'h87c0000000,  //  244  halt
    // ecdsa_sign
    40'h06c0020bd1,  //  245  call given_digest
    40'h86c0028beb,  //  246  call sign
    40'h87c0000000,  //  247  halt
    // ecdsa_sign_with_nonce
    40'h8580208014,  //  248  c1 = count 20
    40'h8782208000,  //  249  random = seed c1
    40'h0580208008,  //  250  c1 = count 8
    40'h86002080fb,  //  251  loop c1 to 251
    40'h86c0020521,  //  252  call scrub
    40'h86c0028bf6,  //  253  call _split_nonce
    40'h06c0038bfa,  //  254  call selected_is_scalar
    40'h044020800c   //  255  f1 = logic f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[192+i] = Instructions3[40*(63-i)+:40];

  localparam logic [2559:0] Instructions4 = {
    40'h8440208043,  //  256  f1 = logic f1, f1, 3
    40'h8680008106,  //  257  skip to 262 unless f1
    40'h80981fc750,  //  258  r0 = move #0 (whole)
    40'h00983fc750,  //  259  r1 = move #0 (whole)
    40'h8542004000,  //  260  nonce = store r0 (whole)
    40'h054200c011,  //  261  nonce_share = store r1 (whole)
    40'h8680008109,  //  262  skip to 265 unless f1
    40'h8740000007,  //  263  report 7
    40'h87c0000000,  //  264  halt
    40'h8580208024,  //  265  c1 = count 36
    40'h8782008634,  //  266  factor = entropy c1
    40'h86c0020c0c,  //  267  call _trim_factor
    40'h86c0020c33,  //  268  call multiple_of_n
    40'h050007c196,  //  269  r0 = load blinded (whole)
    40'h850024c1a6,  //  270  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  //  271  witness = store r0 (whole)
    40'h054120c1c0,  //  272  witness = store r1, 16 (whole)
    40'h86c0020c33,  //  273  call multiple_of_n
    40'h050007c196,  //  274  r0 = load blinded (whole)
    40'h050027c1b0,  //  275  r1 = load witness (whole)
    40'h0140004001,  //  276  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  277  f1 = test_zero r0 (whole)
    40'h844020804c,  //  278  f1 = logic f1, f1, 12
    40'h8440208043,  //  279  f1 = logic f1, f1, 3
    40'h874000800f,  //  280  report f1, 15
    40'h050004c1a6,  //  281  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  //  282  r1 = load witness, 16 (whole)
    40'h0140004001,  //  283  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  284  f1 = test_zero r0 (whole)
    40'h844020804c,  //  285  f1 = logic f1, f1, 12
    40'h8440208043,  //  286  f1 = logic f1, f1, 3
    40'h874000800f,  //  287  report f1, 15
    40'h86c0020521,  //  288  call scrub
    40'h0580208068,  //  289  c1 = count 104
    40'h8783408658,  //  290  blinded = add_shares c1
    40'h80981fc750,  //  291  r0 = move #0 (whole)
    40'h00983fc750,  //  292  r1 = move #0 (whole)
    40'h8542004000,  //  293  nonce = store r0 (whole)
    40'h054200c011,  //  294  nonce_share = store r1 (whole)
    40'h06c0020bd1,  //  295  call given_digest
    40'h86c0030c52,  //  296  call _sign
    40'h044020800c,  //  297  f1 = logic f1, 12
    40'h8440208043,  //  298  f1 = logic f1, f1, 3
    40'h0740008007,  //  299  report f1, 7
    40'h87c0000000,  //  300  halt
    // ecdsa_verify
    40'h8740000007,  //  301  report 7
    40'h06c0020bd1,  //  302  call given_digest
    40'h06c0028c8b,  //  303  call _decide
    40'h044021000c,  //  304  f1 = logic f2, 12
    40'h06c0028c8b,  //  305  call _decide
    40'h044041000c,  //  306  f2 = logic f2, 12
    40'h8440408086,  //  307  f2 = logic f1, f2, 6
    40'h8440410083,  //  308  f2 = logic f2, f2, 3
    40'h844041008c,  //  309  f2 = logic f2, f2, 12
    40'h8440410083,  //  310  f2 = logic f2, f2, 3
    40'h874001000f,  //  311  report f2, 15
    40'h8740208001,  //  312  report f1, 1
    40'h87c0000000,  //  313  halt
    // hash
    40'h86c0028d96,  //  314  call absorb_message
    40'h80981fc750,  //  315  r0 = move #0 (whole)
    40'h8541e041d2,  //  316  whole_digest = store r0 (whole)
    40'h050007c1d2,  //  317  r0 = load whole_digest (whole)
    40'h0158004750,  //  318  r0 = subtract r0, #0 (whole)
    40'h83803fc000   //  319  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[256+i] = Instructions4[40*(63-i)+:40];

  localparam logic [2559:0] Instructions5 = {
    40'h844020804c,  //  320  f1 = logic f1, f1, 12
    40'h8440208043,  //  321  f1 = logic f1, f1, 3
    40'h874000800f,  //  322  report f1, 15
    40'h0580208040,  //  323  c1 = count 64
    40'h8784a08748,  //  324  whole_digest = sha2_finish c1
    40'h850003c1d2,  //  325  r0 = load whole_digest (whole)
    40'h85420040e8,  //  326  result0 = store r0 (whole)
    40'h05000000f0,  //  327  r0 = load result0, 8
    40'h03803f8000,  //  328  f1 = test_zero r0
    40'h844020804c,  //  329  f1 = logic f1, f1, 12
    40'h8440208043,  //  330  f1 = logic f1, f1, 3
    40'h874000800f,  //  331  report f1, 15
    40'h85000000f1,  //  332  r0 = load result0, 9
    40'h03803f8000,  //  333  f1 = test_zero r0
    40'h844020804c,  //  334  f1 = logic f1, f1, 12
    40'h8440208043,  //  335  f1 = logic f1, f1, 3
    40'h874000800f,  //  336  report f1, 15
    40'h85000000f2,  //  337  r0 = load result0, 10
    40'h03803f8000,  //  338  f1 = test_zero r0
    40'h844020804c,  //  339  f1 = logic f1, f1, 12
    40'h8440208043,  //  340  f1 = logic f1, f1, 3
    40'h874000800f,  //  341  report f1, 15
    40'h05000000f3,  //  342  r0 = load result0, 11
    40'h03803f8000,  //  343  f1 = test_zero r0
    40'h844020804c,  //  344  f1 = logic f1, f1, 12
    40'h8440208043,  //  345  f1 = logic f1, f1, 3
    40'h874000800f,  //  346  report f1, 15
    40'h85000000f4,  //  347  r0 = load result0, 12
    40'h03803f8000,  //  348  f1 = test_zero r0
    40'h844020804c,  //  349  f1 = logic f1, f1, 12
    40'h8440208043,  //  350  f1 = logic f1, f1, 3
    40'h874000800f,  //  351  report f1, 15
    40'h05000000f5,  //  352  r0 = load result0, 13
    40'h03803f8000,  //  353  f1 = test_zero r0
    40'h844020804c,  //  354  f1 = logic f1, f1, 12
    40'h8440208043,  //  355  f1 = logic f1, f1, 3
    40'h874000800f,  //  356  report f1, 15
    40'h05000000f6,  //  357  r0 = load result0, 14
    40'h03803f8000,  //  358  f1 = test_zero r0
    40'h844020804c,  //  359  f1 = logic f1, f1, 12
    40'h8440208043,  //  360  f1 = logic f1, f1, 3
    40'h874000800f,  //  361  report f1, 15
    40'h85000000f7,  //  362  r0 = load result0, 15
    40'h03803f8000,  //  363  f1 = test_zero r0
    40'h844020804c,  //  364  f1 = logic f1, f1, 12
    40'h8440208043,  //  365  f1 = logic f1, f1, 3
    40'h874000800f,  //  366  report f1, 15
    40'h85000000f8,  //  367  r0 = load result0, 16
    40'h03803f8000,  //  368  f1 = test_zero r0
    40'h844020804c,  //  369  f1 = logic f1, f1, 12
    40'h8440208043,  //  370  f1 = logic f1, f1, 3
    40'h874000800f,  //  371  report f1, 15
    40'h850003c1d2,  //  372  r0 = load whole_digest (whole)
    40'h850023c0e8,  //  373  r1 = load result0 (whole)
    40'h0140004001,  //  374  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  375  f1 = test_zero r0 (whole)
    40'h844020804c,  //  376  f1 = logic f1, f1, 12
    40'h8440208043,  //  377  f1 = logic f1, f1, 3
    40'h874000800f,  //  378  report f1, 15
    40'h050003c1da,  //  379  r0 = load whole_digest, 8 (whole)
    40'h85420040f9,  //  380  result1 = store r0 (whole)
    40'h0500000101,  //  381  r0 = load result1, 8
    40'h03803f8000,  //  382  f1 = test_zero r0
    40'h844020804c   //  383  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[320+i] = Instructions5[40*(63-i)+:40];

  localparam logic [2559:0] Instructions6 = {
    40'h8440208043,  //  384  f1 = logic f1, f1, 3
    40'h874000800f,  //  385  report f1, 15
    40'h0500000102,  //  386  r0 = load result1, 9
    40'h03803f8000,  //  387  f1 = test_zero r0
    40'h844020804c,  //  388  f1 = logic f1, f1, 12
    40'h8440208043,  //  389  f1 = logic f1, f1, 3
    40'h874000800f,  //  390  report f1, 15
    40'h8500000103,  //  391  r0 = load result1, 10
    40'h03803f8000,  //  392  f1 = test_zero r0
    40'h844020804c,  //  393  f1 = logic f1, f1, 12
    40'h8440208043,  //  394  f1 = logic f1, f1, 3
    40'h874000800f,  //  395  report f1, 15
    40'h0500000104,  //  396  r0 = load result1, 11
    40'h03803f8000,  //  397  f1 = test_zero r0
    40'h844020804c,  //  398  f1 = logic f1, f1, 12
    40'h8440208043,  //  399  f1 = logic f1, f1, 3
    40'h874000800f,  //  400  report f1, 15
    40'h8500000105,  //  401  r0 = load result1, 12
    40'h03803f8000,  //  402  f1 = test_zero r0
    40'h844020804c,  //  403  f1 = logic f1, f1, 12
    40'h8440208043,  //  404  f1 = logic f1, f1, 3
    40'h874000800f,  //  405  report f1, 15
    40'h8500000106,  //  406  r0 = load result1, 13
    40'h03803f8000,  //  407  f1 = test_zero r0
    40'h844020804c,  //  408  f1 = logic f1, f1, 12
    40'h8440208043,  //  409  f1 = logic f1, f1, 3
    40'h874000800f,  //  410  report f1, 15
    40'h0500000107,  //  411  r0 = load result1, 14
    40'h03803f8000,  //  412  f1 = test_zero r0
    40'h844020804c,  //  413  f1 = logic f1, f1, 12
    40'h8440208043,  //  414  f1 = logic f1, f1, 3
    40'h874000800f,  //  415  report f1, 15
    40'h0500000108,  //  416  r0 = load result1, 15
    40'h03803f8000,  //  417  f1 = test_zero r0
    40'h844020804c,  //  418  f1 = logic f1, f1, 12
    40'h8440208043,  //  419  f1 = logic f1, f1, 3
    40'h874000800f,  //  420  report f1, 15
    40'h8500000109,  //  421  r0 = load result1, 16
    40'h03803f8000,  //  422  f1 = test_zero r0
    40'h844020804c,  //  423  f1 = logic f1, f1, 12
    40'h8440208043,  //  424  f1 = logic f1, f1, 3
    40'h874000800f,  //  425  report f1, 15
    40'h050003c1da,  //  426  r0 = load whole_digest, 8 (whole)
    40'h850023c0f9,  //  427  r1 = load result1 (whole)
    40'h0140004001,  //  428  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  429  f1 = test_zero r0 (whole)
    40'h844020804c,  //  430  f1 = logic f1, f1, 12
    40'h8440208043,  //  431  f1 = logic f1, f1, 3
    40'h874000800f,  //  432  report f1, 15
    40'h8740600001,  //  433  report 1
    40'h87c0000000,  //  434  halt
    // ecdsa_sign_deterministic
    40'h06c0020bd1,  //  435  call given_digest
    40'h86c0028daf,  //  436  call sign_deterministically
    40'h87c0000000,  //  437  halt
    // ecdsa_sign_message
    40'h06c0030e16,  //  438  call hashed_message
    40'h86c0028beb,  //  439  call sign
    40'h87c0000000,  //  440  halt
    // ecdsa_sign_message_with_nonce
    40'h8580208014,  //  441  c1 = count 20
    40'h8782208000,  //  442  random = seed c1
    40'h0580208008,  //  443  c1 = count 8
    40'h06002081bc,  //  444  loop c1 to 444
    40'h86c0020521,  //  445  call scrub
    40'h86c0028bf6,  //  446  call _split_nonce
    40'h06c0038bfa   //  447  call selected_is_scalar
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[384+i] = Instructions6[40*(63-i)+:40];

  localparam logic [2559:0] Instructions7 = {
    40'h044020800c,  //  448  f1 = logic f1, 12
    40'h8440208043,  //  449  f1 = logic f1, f1, 3
    40'h06800081c7,  //  450  skip to 455 unless f1
    40'h80981fc750,  //  451  r0 = move #0 (whole)
    40'h00983fc750,  //  452  r1 = move #0 (whole)
    40'h8542004000,  //  453  nonce = store r0 (whole)
    40'h054200c011,  //  454  nonce_share = store r1 (whole)
    40'h86800081ca,  //  455  skip to 458 unless f1
    40'h8740000007,  //  456  report 7
    40'h87c0000000,  //  457  halt
    40'h8580208024,  //  458  c1 = count 36
    40'h8782008634,  //  459  factor = entropy c1
    40'h86c0020c0c,  //  460  call _trim_factor
    40'h86c0020e45,  //  461  call multiple_of_n
    40'h050007c196,  //  462  r0 = load blinded (whole)
    40'h850024c1a6,  //  463  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  //  464  witness = store r0 (whole)
    40'h054120c1c0,  //  465  witness = store r1, 16 (whole)
    40'h86c0020e45,  //  466  call multiple_of_n
    40'h050007c196,  //  467  r0 = load blinded (whole)
    40'h050027c1b0,  //  468  r1 = load witness (whole)
    40'h0140004001,  //  469  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  470  f1 = test_zero r0 (whole)
    40'h844020804c,  //  471  f1 = logic f1, f1, 12
    40'h8440208043,  //  472  f1 = logic f1, f1, 3
    40'h874000800f,  //  473  report f1, 15
    40'h050004c1a6,  //  474  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  //  475  r1 = load witness, 16 (whole)
    40'h0140004001,  //  476  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  477  f1 = test_zero r0 (whole)
    40'h844020804c,  //  478  f1 = logic f1, f1, 12
    40'h8440208043,  //  479  f1 = logic f1, f1, 3
    40'h874000800f,  //  480  report f1, 15
    40'h86c0020521,  //  481  call scrub
    40'h0580208068,  //  482  c1 = count 104
    40'h8783408658,  //  483  blinded = add_shares c1
    40'h80981fc750,  //  484  r0 = move #0 (whole)
    40'h00983fc750,  //  485  r1 = move #0 (whole)
    40'h8542004000,  //  486  nonce = store r0 (whole)
    40'h054200c011,  //  487  nonce_share = store r1 (whole)
    40'h06c0030e16,  //  488  call hashed_message
    40'h86c0030c52,  //  489  call _sign
    40'h044020800c,  //  490  f1 = logic f1, 12
    40'h8440208043,  //  491  f1 = logic f1, f1, 3
    40'h0740008007,  //  492  report f1, 7
    40'h87c0000000,  //  493  halt
    // ecdsa_sign_message_deterministic
    40'h06c0030e16,  //  494  call hashed_message
    40'h86c0028daf,  //  495  call sign_deterministically
    40'h87c0000000,  //  496  halt
    // ecdsa_verify_message
    40'h8740000007,  //  497  report 7
    40'h06c0030e16,  //  498  call hashed_message
    40'h06c0028c8b,  //  499  call _decide
    40'h044021000c,  //  500  f1 = logic f2, 12
    40'h06c0028c8b,  //  501  call _decide
    40'h044041000c,  //  502  f2 = logic f2, 12
    40'h8440408086,  //  503  f2 = logic f1, f2, 6
    40'h8440410083,  //  504  f2 = logic f2, f2, 3
    40'h844041008c,  //  505  f2 = logic f2, f2, 12
    40'h8440410083,  //  506  f2 = logic f2, f2, 3
    40'h874001000f,  //  507  report f2, 15
    40'h8740208001,  //  508  report f1, 1
    40'h87c0000000,  //  509  halt
    // curve_identify
    40'h0580208020,  //  510  c1 = count 32
    40'h0784008000   //  511  sha2_begin c1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[448+i] = Instructions7[40*(63-i)+:40];

  localparam logic [2559:0] Instructions8 = {
    40'h8500084800,  //  512  r0 = load p (whole)
    40'h05420041e2,  //  513  curve_value = store r0 (whole)
    40'h8500084800,  //  514  r0 = load p (whole)
    40'h05002841e2,  //  515  r1 = load curve_value (whole)
    40'h0140004001,  //  516  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  517  f1 = test_zero r0 (whole)
    40'h844020804c,  //  518  f1 = logic f1, f1, 12
    40'h8440208043,  //  519  f1 = logic f1, f1, 3
    40'h874000800f,  //  520  report f1, 15
    40'h8580208042,  //  521  c1 = count 66
    40'h0784208788,  //  522  sha2_absorb c1, curve_value
    40'h0500084820,  //  523  r0 = load p_inverse (whole)
    40'h05420041e2,  //  524  curve_value = store r0 (whole)
    40'h0500084820,  //  525  r0 = load p_inverse (whole)
    40'h05002841e2,  //  526  r1 = load curve_value (whole)
    40'h0140004001,  //  527  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  528  f1 = test_zero r0 (whole)
    40'h844020804c,  //  529  f1 = logic f1, f1, 12
    40'h8440208043,  //  530  f1 = logic f1, f1, 3
    40'h874000800f,  //  531  report f1, 15
    40'h8580208042,  //  532  c1 = count 66
    40'h0784208788,  //  533  sha2_absorb c1, curve_value
    40'h0500084840,  //  534  r0 = load p_r_squared (whole)
    40'h05420041e2,  //  535  curve_value = store r0 (whole)
    40'h0500084840,  //  536  r0 = load p_r_squared (whole)
    40'h05002841e2,  //  537  r1 = load curve_value (whole)
    40'h0140004001,  //  538  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  539  f1 = test_zero r0 (whole)
    40'h844020804c,  //  540  f1 = logic f1, f1, 12
    40'h8440208043,  //  541  f1 = logic f1, f1, 3
    40'h874000800f,  //  542  report f1, 15
    40'h8580208042,  //  543  c1 = count 66
    40'h0784208788,  //  544  sha2_absorb c1, curve_value
    40'h0500004860,  //  545  r0 = load p_top_bit (whole)
    40'h05420041e2,  //  546  curve_value = store r0 (whole)
    40'h0500004860,  //  547  r0 = load p_top_bit (whole)
    40'h05002841e2,  //  548  r1 = load curve_value (whole)
    40'h0140004001,  //  549  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  550  f1 = test_zero r0 (whole)
    40'h844020804c,  //  551  f1 = logic f1, f1, 12
    40'h8440208043,  //  552  f1 = logic f1, f1, 3
    40'h874000800f,  //  553  report f1, 15
    40'h8580208042,  //  554  c1 = count 66
    40'h0784208788,  //  555  sha2_absorb c1, curve_value
    40'h0500084880,  //  556  r0 = load n (whole)
    40'h05420041e2,  //  557  curve_value = store r0 (whole)
    40'h0500084880,  //  558  r0 = load n (whole)
    40'h05002841e2,  //  559  r1 = load curve_value (whole)
    40'h0140004001,  //  560  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  561  f1 = test_zero r0 (whole)
    40'h844020804c,  //  562  f1 = logic f1, f1, 12
    40'h8440208043,  //  563  f1 = logic f1, f1, 3
    40'h874000800f,  //  564  report f1, 15
    40'h8580208042,  //  565  c1 = count 66
    40'h0784208788,  //  566  sha2_absorb c1, curve_value
    40'h85000848a0,  //  567  r0 = load n_inverse (whole)
    40'h05420041e2,  //  568  curve_value = store r0 (whole)
    40'h85000848a0,  //  569  r0 = load n_inverse (whole)
    40'h05002841e2,  //  570  r1 = load curve_value (whole)
    40'h0140004001,  //  571  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  572  f1 = test_zero r0 (whole)
    40'h844020804c,  //  573  f1 = logic f1, f1, 12
    40'h8440208043,  //  574  f1 = logic f1, f1, 3
    40'h874000800f   //  575  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[512+i] = Instructions8[40*(63-i)+:40];

  localparam logic [2559:0] Instructions9 = {
    40'h8580208042,  //  576  c1 = count 66
    40'h0784208788,  //  577  sha2_absorb c1, curve_value
    40'h85000848c0,  //  578  r0 = load n_r_squared (whole)
    40'h05420041e2,  //  579  curve_value = store r0 (whole)
    40'h85000848c0,  //  580  r0 = load n_r_squared (whole)
    40'h05002841e2,  //  581  r1 = load curve_value (whole)
    40'h0140004001,  //  582  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  583  f1 = test_zero r0 (whole)
    40'h844020804c,  //  584  f1 = logic f1, f1, 12
    40'h8440208043,  //  585  f1 = logic f1, f1, 3
    40'h874000800f,  //  586  report f1, 15
    40'h8580208042,  //  587  c1 = count 66
    40'h0784208788,  //  588  sha2_absorb c1, curve_value
    40'h85000048e0,  //  589  r0 = load n_top_bit (whole)
    40'h05420041e2,  //  590  curve_value = store r0 (whole)
    40'h85000048e0,  //  591  r0 = load n_top_bit (whole)
    40'h05002841e2,  //  592  r1 = load curve_value (whole)
    40'h0140004001,  //  593  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  594  f1 = test_zero r0 (whole)
    40'h844020804c,  //  595  f1 = logic f1, f1, 12
    40'h8440208043,  //  596  f1 = logic f1, f1, 3
    40'h874000800f,  //  597  report f1, 15
    40'h8580208042,  //  598  c1 = count 66
    40'h0784208788,  //  599  sha2_absorb c1, curve_value
    40'h0500084900,  //  600  r0 = load a (whole)
    40'h05420041e2,  //  601  curve_value = store r0 (whole)
    40'h0500084900,  //  602  r0 = load a (whole)
    40'h05002841e2,  //  603  r1 = load curve_value (whole)
    40'h0140004001,  //  604  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  605  f1 = test_zero r0 (whole)
    40'h844020804c,  //  606  f1 = logic f1, f1, 12
    40'h8440208043,  //  607  f1 = logic f1, f1, 3
    40'h874000800f,  //  608  report f1, 15
    40'h8580208042,  //  609  c1 = count 66
    40'h0784208788,  //  610  sha2_absorb c1, curve_value
    40'h8500084920,  //  611  r0 = load b (whole)
    40'h05420041e2,  //  612  curve_value = store r0 (whole)
    40'h8500084920,  //  613  r0 = load b (whole)
    40'h05002841e2,  //  614  r1 = load curve_value (whole)
    40'h0140004001,  //  615  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  616  f1 = test_zero r0 (whole)
    40'h844020804c,  //  617  f1 = logic f1, f1, 12
    40'h8440208043,  //  618  f1 = logic f1, f1, 3
    40'h874000800f,  //  619  report f1, 15
    40'h8580208042,  //  620  c1 = count 66
    40'h0784208788,  //  621  sha2_absorb c1, curve_value
    40'h8500084940,  //  622  r0 = load gx (whole)
    40'h05420041e2,  //  623  curve_value = store r0 (whole)
    40'h8500084940,  //  624  r0 = load gx (whole)
    40'h05002841e2,  //  625  r1 = load curve_value (whole)
    40'h0140004001,  //  626  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  627  f1 = test_zero r0 (whole)
    40'h844020804c,  //  628  f1 = logic f1, f1, 12
    40'h8440208043,  //  629  f1 = logic f1, f1, 3
    40'h874000800f,  //  630  report f1, 15
    40'h8580208042,  //  631  c1 = count 66
    40'h0784208788,  //  632  sha2_absorb c1, curve_value
    40'h0500084960,  //  633  r0 = load gy (whole)
    40'h05420041e2,  //  634  curve_value = store r0 (whole)
    40'h0500084960,  //  635  r0 = load gy (whole)
    40'h05002841e2,  //  636  r1 = load curve_value (whole)
    40'h0140004001,  //  637  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  638  f1 = test_zero r0 (whole)
    40'h844020804c   //  639  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[576+i] = Instructions9[40*(63-i)+:40];

  localparam logic [2559:0] Instructions10 = {
    40'h8440208043,  //  640  f1 = logic f1, f1, 3
    40'h874000800f,  //  641  report f1, 15
    40'h8580208042,  //  642  c1 = count 66
    40'h0784208788,  //  643  sha2_absorb c1, curve_value
    40'h8500084980,  //  644  r0 = load n_shortfall (whole)
    40'h05420041e2,  //  645  curve_value = store r0 (whole)
    40'h8500084980,  //  646  r0 = load n_shortfall (whole)
    40'h05002841e2,  //  647  r1 = load curve_value (whole)
    40'h0140004001,  //  648  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  649  f1 = test_zero r0 (whole)
    40'h844020804c,  //  650  f1 = logic f1, f1, 12
    40'h8440208043,  //  651  f1 = logic f1, f1, 3
    40'h874000800f,  //  652  report f1, 15
    40'h8580208042,  //  653  c1 = count 66
    40'h0784208788,  //  654  sha2_absorb c1, curve_value
    40'h85000049a0,  //  655  r0 = load checks_subgroup (whole)
    40'h05420041e2,  //  656  curve_value = store r0 (whole)
    40'h85000049a0,  //  657  r0 = load checks_subgroup (whole)
    40'h05002841e2,  //  658  r1 = load curve_value (whole)
    40'h0140004001,  //  659  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  660  f1 = test_zero r0 (whole)
    40'h844020804c,  //  661  f1 = logic f1, f1, 12
    40'h8440208043,  //  662  f1 = logic f1, f1, 3
    40'h874000800f,  //  663  report f1, 15
    40'h8580208042,  //  664  c1 = count 66
    40'h0784208788,  //  665  sha2_absorb c1, curve_value
    40'h00981f8750,  //  666  r0 = move #0
    40'h8540e001f3,  //  667  curve_digest = store r0
    40'h850003c1f3,  //  668  r0 = load curve_digest (whole)
    40'h0158004750,  //  669  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  //  670  f1 = test_zero r0 (whole)
    40'h844020804c,  //  671  f1 = logic f1, f1, 12
    40'h8440208043,  //  672  f1 = logic f1, f1, 3
    40'h874000800f,  //  673  report f1, 15
    40'h0580208020,  //  674  c1 = count 32
    40'h8784a087cc,  //  675  curve_digest = sha2_finish c1
    40'h0740000014,  //  676  report 20
    40'h850003c1f3,  //  677  r0 = load curve_digest (whole)
    40'h81580054c0,  //  678  r0 = subtract r0, constant[5312] (whole)
    40'h83803fc000,  //  679  f1 = test_zero r0 (whole)
    40'h844020804c,  //  680  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  681  r0 = load curve_digest (whole)
    40'h81580054c0,  //  682  r0 = subtract r0, constant[5312] (whole)
    40'h83805fc000,  //  683  f2 = test_zero r0 (whole)
    40'h844041008c,  //  684  f2 = logic f2, f2, 12
    40'h8440408086,  //  685  f2 = logic f1, f2, 6
    40'h8440410083,  //  686  f2 = logic f2, f2, 3
    40'h844041008c,  //  687  f2 = logic f2, f2, 12
    40'h8440410083,  //  688  f2 = logic f2, f2, 3
    40'h874001000f,  //  689  report f2, 15
    40'h8740008101,  //  690  report f1, 257
    40'h850003c1f3,  //  691  r0 = load curve_digest (whole)
    40'h01580054c8,  //  692  r0 = subtract r0, constant[5320] (whole)
    40'h83803fc000,  //  693  f1 = test_zero r0 (whole)
    40'h844020804c,  //  694  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  695  r0 = load curve_digest (whole)
    40'h01580054c8,  //  696  r0 = subtract r0, constant[5320] (whole)
    40'h83805fc000,  //  697  f2 = test_zero r0 (whole)
    40'h844041008c,  //  698  f2 = logic f2, f2, 12
    40'h8440408086,  //  699  f2 = logic f1, f2, 6
    40'h8440410083,  //  700  f2 = logic f2, f2, 3
    40'h844041008c,  //  701  f2 = logic f2, f2, 12
    40'h8440410083,  //  702  f2 = logic f2, f2, 3
    40'h874001000f   //  703  report f2, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[640+i] = Instructions10[40*(63-i)+:40];

  localparam logic [2559:0] Instructions11 = {
    40'h8740008201,  //  704  report f1, 513
    40'h850003c1f3,  //  705  r0 = load curve_digest (whole)
    40'h01580054d0,  //  706  r0 = subtract r0, constant[5328] (whole)
    40'h83803fc000,  //  707  f1 = test_zero r0 (whole)
    40'h844020804c,  //  708  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  709  r0 = load curve_digest (whole)
    40'h01580054d0,  //  710  r0 = subtract r0, constant[5328] (whole)
    40'h83805fc000,  //  711  f2 = test_zero r0 (whole)
    40'h844041008c,  //  712  f2 = logic f2, f2, 12
    40'h8440408086,  //  713  f2 = logic f1, f2, 6
    40'h8440410083,  //  714  f2 = logic f2, f2, 3
    40'h844041008c,  //  715  f2 = logic f2, f2, 12
    40'h8440410083,  //  716  f2 = logic f2, f2, 3
    40'h874001000f,  //  717  report f2, 15
    40'h0740008301,  //  718  report f1, 769
    40'h850003c1f3,  //  719  r0 = load curve_digest (whole)
    40'h81580054d8,  //  720  r0 = subtract r0, constant[5336] (whole)
    40'h83803fc000,  //  721  f1 = test_zero r0 (whole)
    40'h844020804c,  //  722  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  723  r0 = load curve_digest (whole)
    40'h81580054d8,  //  724  r0 = subtract r0, constant[5336] (whole)
    40'h83805fc000,  //  725  f2 = test_zero r0 (whole)
    40'h844041008c,  //  726  f2 = logic f2, f2, 12
    40'h8440408086,  //  727  f2 = logic f1, f2, 6
    40'h8440410083,  //  728  f2 = logic f2, f2, 3
    40'h844041008c,  //  729  f2 = logic f2, f2, 12
    40'h8440410083,  //  730  f2 = logic f2, f2, 3
    40'h874001000f,  //  731  report f2, 15
    40'h8740008401,  //  732  report f1, 1025
    40'h850003c1f3,  //  733  r0 = load curve_digest (whole)
    40'h01580054e0,  //  734  r0 = subtract r0, constant[5344] (whole)
    40'h83803fc000,  //  735  f1 = test_zero r0 (whole)
    40'h844020804c,  //  736  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  737  r0 = load curve_digest (whole)
    40'h01580054e0,  //  738  r0 = subtract r0, constant[5344] (whole)
    40'h83805fc000,  //  739  f2 = test_zero r0 (whole)
    40'h844041008c,  //  740  f2 = logic f2, f2, 12
    40'h8440408086,  //  741  f2 = logic f1, f2, 6
    40'h8440410083,  //  742  f2 = logic f2, f2, 3
    40'h844041008c,  //  743  f2 = logic f2, f2, 12
    40'h8440410083,  //  744  f2 = logic f2, f2, 3
    40'h874001000f,  //  745  report f2, 15
    40'h0740008501,  //  746  report f1, 1281
    40'h850003c1f3,  //  747  r0 = load curve_digest (whole)
    40'h81580054e8,  //  748  r0 = subtract r0, constant[5352] (whole)
    40'h83803fc000,  //  749  f1 = test_zero r0 (whole)
    40'h844020804c,  //  750  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  751  r0 = load curve_digest (whole)
    40'h81580054e8,  //  752  r0 = subtract r0, constant[5352] (whole)
    40'h83805fc000,  //  753  f2 = test_zero r0 (whole)
    40'h844041008c,  //  754  f2 = logic f2, f2, 12
    40'h8440408086,  //  755  f2 = logic f1, f2, 6
    40'h8440410083,  //  756  f2 = logic f2, f2, 3
    40'h844041008c,  //  757  f2 = logic f2, f2, 12
    40'h8440410083,  //  758  f2 = logic f2, f2, 3
    40'h874001000f,  //  759  report f2, 15
    40'h0740008601,  //  760  report f1, 1537
    40'h850003c1f3,  //  761  r0 = load curve_digest (whole)
    40'h81580054f0,  //  762  r0 = subtract r0, constant[5360] (whole)
    40'h83803fc000,  //  763  f1 = test_zero r0 (whole)
    40'h844020804c,  //  764  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  765  r0 = load curve_digest (whole)
    40'h81580054f0,  //  766  r0 = subtract r0, constant[5360] (whole)
    40'h83805fc000   //  767  f2 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[704+i] = Instructions11[40*(63-i)+:40];

  localparam logic [2559:0] Instructions12 = {
    40'h844041008c,  //  768  f2 = logic f2, f2, 12
    40'h8440408086,  //  769  f2 = logic f1, f2, 6
    40'h8440410083,  //  770  f2 = logic f2, f2, 3
    40'h844041008c,  //  771  f2 = logic f2, f2, 12
    40'h8440410083,  //  772  f2 = logic f2, f2, 3
    40'h874001000f,  //  773  report f2, 15
    40'h8740008701,  //  774  report f1, 1793
    40'h850003c1f3,  //  775  r0 = load curve_digest (whole)
    40'h01580054f8,  //  776  r0 = subtract r0, constant[5368] (whole)
    40'h83803fc000,  //  777  f1 = test_zero r0 (whole)
    40'h844020804c,  //  778  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  779  r0 = load curve_digest (whole)
    40'h01580054f8,  //  780  r0 = subtract r0, constant[5368] (whole)
    40'h83805fc000,  //  781  f2 = test_zero r0 (whole)
    40'h844041008c,  //  782  f2 = logic f2, f2, 12
    40'h8440408086,  //  783  f2 = logic f1, f2, 6
    40'h8440410083,  //  784  f2 = logic f2, f2, 3
    40'h844041008c,  //  785  f2 = logic f2, f2, 12
    40'h8440410083,  //  786  f2 = logic f2, f2, 3
    40'h874001000f,  //  787  report f2, 15
    40'h8740008801,  //  788  report f1, 2049
    40'h850003c1f3,  //  789  r0 = load curve_digest (whole)
    40'h0158005500,  //  790  r0 = subtract r0, constant[5376] (whole)
    40'h83803fc000,  //  791  f1 = test_zero r0 (whole)
    40'h844020804c,  //  792  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  793  r0 = load curve_digest (whole)
    40'h0158005500,  //  794  r0 = subtract r0, constant[5376] (whole)
    40'h83805fc000,  //  795  f2 = test_zero r0 (whole)
    40'h844041008c,  //  796  f2 = logic f2, f2, 12
    40'h8440408086,  //  797  f2 = logic f1, f2, 6
    40'h8440410083,  //  798  f2 = logic f2, f2, 3
    40'h844041008c,  //  799  f2 = logic f2, f2, 12
    40'h8440410083,  //  800  f2 = logic f2, f2, 3
    40'h874001000f,  //  801  report f2, 15
    40'h0740008901,  //  802  report f1, 2305
    40'h850003c1f3,  //  803  r0 = load curve_digest (whole)
    40'h8158005508,  //  804  r0 = subtract r0, constant[5384] (whole)
    40'h83803fc000,  //  805  f1 = test_zero r0 (whole)
    40'h844020804c,  //  806  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  807  r0 = load curve_digest (whole)
    40'h8158005508,  //  808  r0 = subtract r0, constant[5384] (whole)
    40'h83805fc000,  //  809  f2 = test_zero r0 (whole)
    40'h844041008c,  //  810  f2 = logic f2, f2, 12
    40'h8440408086,  //  811  f2 = logic f1, f2, 6
    40'h8440410083,  //  812  f2 = logic f2, f2, 3
    40'h844041008c,  //  813  f2 = logic f2, f2, 12
    40'h8440410083,  //  814  f2 = logic f2, f2, 3
    40'h874001000f,  //  815  report f2, 15
    40'h0740008a01,  //  816  report f1, 2561
    40'h87c0000000,  //  817  halt
    // entropy_test
    40'h0580208004,  //  818  c1 = count 4
    40'h87824087ec,  //  819  tested_entropy = tested_entropy c1
    40'h8740000001,  //  820  report 1
    40'h87c0000000,  //  821  halt
    // ecdh_public
    40'h86c0038e64,  //  822  call _multiply_generator
    40'h87c0000000,  //  823  halt
    // ecdsa_public
    40'h86c0038e64,  //  824  call _multiply_generator
    40'h87c0000000,  //  825  halt
    // x448_generate
    40'h80981fc753,  //  826  r0 = move #5 (whole)
    40'h8541a04063,  //  827  operand0 = store r0 (whole)
    40'h80981fc753,  //  828  r0 = move #5 (whole)
    40'h850026c063,  //  829  r1 = load operand0 (whole)
    40'h0140004001,  //  830  r0 = subtract r0, r1 (whole)
    40'h83803fc000   //  831  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[768+i] = Instructions12[40*(63-i)+:40];

  localparam logic [2559:0] Instructions13 = {
    40'h844020804c,  //  832  f1 = logic f1, f1, 12
    40'h8440208043,  //  833  f1 = logic f1, f1, 3
    40'h874000800f,  //  834  report f1, 15
    40'h0580208004,  //  835  c1 = count 4
    40'h87824087ec,  //  836  tested_entropy = tested_entropy c1
    40'h8580208044,  //  837  c1 = count 68
    40'h8782009c00,  //  838  key = entropy c1
    40'h8580208044,  //  839  c1 = count 68
    40'h00981f8750,  //  840  r0 = move #0
    40'h8540000710,  //  841  key = store r0, 16
    40'h8782009c44,  //  842  key_share = entropy c1
    40'h00981f8750,  //  843  r0 = move #0
    40'h0540000721,  //  844  key_share = store r0, 16
    40'h86c00283ef,  //  845  call exchange
    40'h050006c0e8,  //  846  r0 = load result0 (whole)
    40'h0541a041fc,  //  847  first_result0 = store r0 (whole)
    40'h86c00283ef,  //  848  call exchange
    40'h050006c0e8,  //  849  r0 = load result0 (whole)
    40'h050026c1fc,  //  850  r1 = load first_result0 (whole)
    40'h0140004001,  //  851  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  852  f1 = test_zero r0 (whole)
    40'h050006c0e8,  //  853  r0 = load result0 (whole)
    40'h050026c1fc,  //  854  r1 = load first_result0 (whole)
    40'h0140004001,  //  855  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  //  856  f2 = test_zero r0 (whole)
    40'h8440408086,  //  857  f2 = logic f1, f2, 6
    40'h8440410083,  //  858  f2 = logic f2, f2, 3
    40'h844041008c,  //  859  f2 = logic f2, f2, 12
    40'h8440410083,  //  860  f2 = logic f2, f2, 3
    40'h874001000f,  //  861  report f2, 15
    40'h8440208043,  //  862  f1 = logic f1, f1, 3
    40'h0740008015,  //  863  report f1, 21
    40'h87c0000000,  //  864  halt
    // ed448_generate
    40'h0580208004,  //  865  c1 = count 4
    40'h87824087ec,  //  866  tested_entropy = tested_entropy c1
    40'h8580208044,  //  867  c1 = count 68
    40'h8782009c00,  //  868  key = entropy c1
    40'h8580208044,  //  869  c1 = count 68
    40'h00981f8750,  //  870  r0 = move #0
    40'h8540000710,  //  871  key = store r0, 16
    40'h8782009c44,  //  872  key_share = entropy c1
    40'h00981f8750,  //  873  r0 = move #0
    40'h0540000721,  //  874  key_share = store r0, 16
    40'h06c00284f1,  //  875  call keygen
    40'h05000740e8,  //  876  r0 = load result0 (whole)
    40'h0541c0420a,  //  877  first_result0 = store r0 (whole)
    40'h06c00284f1,  //  878  call keygen
    40'h05000740e8,  //  879  r0 = load result0 (whole)
    40'h050027420a,  //  880  r1 = load first_result0 (whole)
    40'h0140004001,  //  881  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  882  f1 = test_zero r0 (whole)
    40'h05000740e8,  //  883  r0 = load result0 (whole)
    40'h050027420a,  //  884  r1 = load first_result0 (whole)
    40'h0140004001,  //  885  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  //  886  f2 = test_zero r0 (whole)
    40'h8440408086,  //  887  f2 = logic f1, f2, 6
    40'h8440410083,  //  888  f2 = logic f2, f2, 3
    40'h844041008c,  //  889  f2 = logic f2, f2, 12
    40'h8440410083,  //  890  f2 = logic f2, f2, 3
    40'h874001000f,  //  891  report f2, 15
    40'h8440208043,  //  892  f1 = logic f1, f1, 3
    40'h0740008015,  //  893  report f1, 21
    40'h87c0000000,  //  894  halt
    // ecdh_generate
    40'h86c0028e78   //  895  call _generate_on_curve
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[832+i] = Instructions13[40*(63-i)+:40];

  localparam logic [2559:0] Instructions14 = {
    40'h87c0000000,  //  896  halt
    // ecdsa_generate
    40'h86c0028e78,  //  897  call _generate_on_curve
    40'h87c0000000,  //  898  halt
    // x25519_generate
    40'h80981f8754,  //  899  r0 = move #9
    40'h0540e00063,  //  900  operand0 = store r0
    40'h00981fc754,  //  901  r0 = move #9 (whole)
    40'h850023c063,  //  902  r1 = load operand0 (whole)
    40'h0140004001,  //  903  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  904  f1 = test_zero r0 (whole)
    40'h844020804c,  //  905  f1 = logic f1, f1, 12
    40'h8440208043,  //  906  f1 = logic f1, f1, 3
    40'h874000800f,  //  907  report f1, 15
    40'h0580208004,  //  908  c1 = count 4
    40'h87824087ec,  //  909  tested_entropy = tested_entropy c1
    40'h8580208044,  //  910  c1 = count 68
    40'h8782009c00,  //  911  key = entropy c1
    40'h8580208044,  //  912  c1 = count 68
    40'h00981f8750,  //  913  r0 = move #0
    40'h8540000710,  //  914  key = store r0, 16
    40'h8782009c44,  //  915  key_share = entropy c1
    40'h00981f8750,  //  916  r0 = move #0
    40'h0540000721,  //  917  key_share = store r0, 16
    40'h86c00287c5,  //  918  call exchange
    40'h85000380e8,  //  919  r0 = load result0
    40'h0540e00219,  //  920  first_result0 = store r0
    40'h86c00287c5,  //  921  call exchange
    40'h050003c0e8,  //  922  r0 = load result0 (whole)
    40'h850023c219,  //  923  r1 = load first_result0 (whole)
    40'h0140004001,  //  924  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  925  f1 = test_zero r0 (whole)
    40'h050003c0e8,  //  926  r0 = load result0 (whole)
    40'h850023c219,  //  927  r1 = load first_result0 (whole)
    40'h0140004001,  //  928  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  //  929  f2 = test_zero r0 (whole)
    40'h8440408086,  //  930  f2 = logic f1, f2, 6
    40'h8440410083,  //  931  f2 = logic f2, f2, 3
    40'h844041008c,  //  932  f2 = logic f2, f2, 12
    40'h8440410083,  //  933  f2 = logic f2, f2, 3
    40'h874001000f,  //  934  report f2, 15
    40'h8440208043,  //  935  f1 = logic f1, f1, 3
    40'h0740008015,  //  936  report f1, 21
    40'h87c0000000,  //  937  halt
    // ed25519_generate
    40'h0580208004,  //  938  c1 = count 4
    40'h87824087ec,  //  939  tested_entropy = tested_entropy c1
    40'h8580208044,  //  940  c1 = count 68
    40'h8782009c00,  //  941  key = entropy c1
    40'h8580208044,  //  942  c1 = count 68
    40'h00981f8750,  //  943  r0 = move #0
    40'h8540000710,  //  944  key = store r0, 16
    40'h8782009c44,  //  945  key_share = entropy c1
    40'h00981f8750,  //  946  r0 = move #0
    40'h0540000721,  //  947  key_share = store r0, 16
    40'h06c00288cb,  //  948  call keygen
    40'h85000380e8,  //  949  r0 = load result0
    40'h0540e00219,  //  950  first_result0 = store r0
    40'h06c00288cb,  //  951  call keygen
    40'h050003c0e8,  //  952  r0 = load result0 (whole)
    40'h850023c219,  //  953  r1 = load first_result0 (whole)
    40'h0140004001,  //  954  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  955  f1 = test_zero r0 (whole)
    40'h050003c0e8,  //  956  r0 = load result0 (whole)
    40'h850023c219,  //  957  r1 = load first_result0 (whole)
    40'h0140004001,  //  958  r0 = subtract r0, r1 (whole)
    40'h83805fc000   //  959  f2 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[896+i] = Instructions14[40*(63-i)+:40];

  localparam logic [2559:0] Instructions15 = {
    40'h8440408086,  //  960  f2 = logic f1, f2, 6
    40'h8440410083,  //  961  f2 = logic f2, f2, 3
    40'h844041008c,  //  962  f2 = logic f2, f2, 12
    40'h8440410083,  //  963  f2 = logic f2, f2, 3
    40'h874001000f,  //  964  report f2, 15
    40'h8440208043,  //  965  f1 = logic f1, f1, 3
    40'h0740008015,  //  966  report f1, 21
    40'h87c0000000,  //  967  halt
    // abort
    40'h86c0020f3a,  //  968  call clear_working_values
    40'h0740000005,  //  969  report 5
    40'h87c0000000,  //  970  halt
    // zeroize
    40'h86c0020f3a,  //  971  call clear_working_values
    40'h05420040a7,  //  972  operand4 = store r0 (whole)
    40'h85420040b8,  //  973  operand4 = store r0, 17 (whole)
    40'h85420040c9,  //  974  operand4 = store r0, 34 (whole)
    40'h0542004722,  //  975  expanded = store r0 (whole)
    40'h8542004063,  //  976  operand0 = store r0 (whole)
    40'h8542004074,  //  977  operand1 = store r0 (whole)
    40'h0542004085,  //  978  operand2 = store r0 (whole)
    40'h8542004096,  //  979  operand3 = store r0 (whole)
    40'h85418040da,  //  980  operand4 = store r0, 51 (whole)
    40'h85400000e7,  //  981  operand6 = store r0
    40'h0542004700,  //  982  key = store r0 (whole)
    40'h0542004711,  //  983  key_share = store r0 (whole)
    40'h0541604733,  //  984  expanded = store r0, 17 (whole)
    40'h0541a0473f,  //  985  scalar = store r0 (whole)
    40'h0541a0474d,  //  986  scalar_share = store r0 (whole)
    40'h8541c0475b,  //  987  own_public = store r0 (whole)
    40'h8541e0476a,  //  988  expanded = store r0 (whole)
    40'h0540e0077a,  //  989  scalar = store r0
    40'h8540e00782,  //  990  scalar_share = store r0
    40'h0540e0078a,  //  991  own_public = store r0
    40'h0740000006,  //  992  report 6
    40'h87c0000000,  //  993  halt
    // erase
    40'h80981fc750,  //  994  r0 = move #0 (whole)
    40'h0542004722,  //  995  expanded = store r0 (whole)
    40'h0542004700,  //  996  key = store r0 (whole)
    40'h0542004711,  //  997  key_share = store r0 (whole)
    40'h0541604733,  //  998  expanded = store r0, 17 (whole)
    40'h0541a0473f,  //  999  scalar = store r0 (whole)
    40'h0541a0474d,  // 1000  scalar_share = store r0 (whole)
    40'h8541c0475b,  // 1001  own_public = store r0 (whole)
    40'h8541e0476a,  // 1002  expanded = store r0 (whole)
    40'h0540e0077a,  // 1003  scalar = store r0
    40'h8540e00782,  // 1004  scalar_share = store r0
    40'h0540e0078a,  // 1005  own_public = store r0
    40'h87c0000000,  // 1006  halt
    // exchange
    40'h8580208014,  // 1007  c1 = count 20
    40'h8782208000,  // 1008  random = seed c1
    40'h0580208008,  // 1009  c1 = count 8
    40'h86002083f2,  // 1010  loop c1 to 1010
    40'h86c0020521,  // 1011  call scrub
    40'h86c0021010,  // 1012  call _select_serially
    40'h06c0021017,  // 1013  call has_small_order
    40'h044021000c,  // 1014  f1 = logic f2, 12
    40'h06c0021017,  // 1015  call has_small_order
    40'h044041000c,  // 1016  f2 = logic f2, 12
    40'h8440408086,  // 1017  f2 = logic f1, f2, 6
    40'h8440410083,  // 1018  f2 = logic f2, f2, 3
    40'h844041008c,  // 1019  f2 = logic f2, f2, 12
    40'h8440410083,  // 1020  f2 = logic f2, f2, 3
    40'h874001000f,  // 1021  report f2, 15
    40'h8500068063,  // 1022  r0 = load operand0
    40'h00983fc753   // 1023  r1 = move #5 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[960+i] = Instructions15[40*(63-i)+:40];

  localparam logic [2559:0] Instructions16 = {
    40'h8218001510,  // 1024  r0 = multiply r0, constant[5392]
    40'h0218004752,  // 1025  r0 = multiply r0, #1 (whole)
    40'h8088004041,  // 1026  r0 = move f1 ? r1 : r0 (whole)
    40'h0541a04221,  // 1027  ladder_u = store r0 (whole)
    40'h8500068063,  // 1028  r0 = load operand0
    40'h00983fc753,  // 1029  r1 = move #5 (whole)
    40'h8218001510,  // 1030  r0 = multiply r0, constant[5392]
    40'h050046c221,  // 1031  r2 = load ladder_u (whole)
    40'h0218004752,  // 1032  r0 = multiply r0, #1 (whole)
    40'h8088004041,  // 1033  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 1034  r0 = subtract r0, r2 (whole)
    40'h83805fc000,  // 1035  f2 = test_zero r0 (whole)
    40'h844041008c,  // 1036  f2 = logic f2, f2, 12
    40'h8440410083,  // 1037  f2 = logic f2, f2, 3
    40'h874001000f,  // 1038  report f2, 15
    40'h0500068221,  // 1039  r0 = load ladder_u
    40'h8218001510,  // 1040  r0 = multiply r0, constant[5392]
    40'h0198201518,  // 1041  r1 = add_modular r0, constant[5400]
    40'h8200208000,  // 1042  r1 = multiply r1, r0
    40'h0198209520,  // 1043  r1 = add_modular r1, constant[5408]
    40'h0200008000,  // 1044  r0 = multiply r1, r0
    40'h06c002101e,  // 1045  call root_power
    40'h0500068221,  // 1046  r0 = load ladder_u
    40'h8218001510,  // 1047  r0 = multiply r0, constant[5392]
    40'h8280408001,  // 1048  r2 = square r1
    40'h8198601518,  // 1049  r3 = add_modular r0, constant[5400]
    40'h8200618000,  // 1050  r3 = multiply r3, r0
    40'h0198619520,  // 1051  r3 = add_modular r3, constant[5408]
    40'h8200018000,  // 1052  r0 = multiply r3, r0
    40'h0200010000,  // 1053  r0 = multiply r2, r0
    40'h8198401520,  // 1054  r2 = add_modular r0, constant[5408]
    40'h81d8001520,  // 1055  r0 = subtract_modular r0, constant[5408]
    40'h83805f8002,  // 1056  f2 = test_zero r2
    40'h83807f8000,  // 1057  f3 = test_zero r0
    40'h84406100c6,  // 1058  f3 = logic f2, f3, 6
    40'h04406180cc,  // 1059  f3 = logic f3, f3, 12
    40'h04406180c3,  // 1060  f3 = logic f3, f3, 3
    40'h074001800f,  // 1061  report f3, 15
    40'h0500068221,  // 1062  r0 = load ladder_u
    40'h8280208001,  // 1063  r1 = square r1
    40'h8218001510,  // 1064  r0 = multiply r0, constant[5392]
    40'h0198401518,  // 1065  r2 = add_modular r0, constant[5400]
    40'h8200410000,  // 1066  r2 = multiply r2, r0
    40'h0198411520,  // 1067  r2 = add_modular r2, constant[5408]
    40'h0200010000,  // 1068  r0 = multiply r2, r0
    40'h0200008000,  // 1069  r0 = multiply r1, r0
    40'h8198201520,  // 1070  r1 = add_modular r0, constant[5408]
    40'h81d8001520,  // 1071  r0 = subtract_modular r0, constant[5408]
    40'h03807f8001,  // 1072  f3 = test_zero r1
    40'h03809f8000,  // 1073  f4 = test_zero r0
    40'h0440818106,  // 1074  f4 = logic f3, f4, 6
    40'h844082010c,  // 1075  f4 = logic f4, f4, 12
    40'h8440820103,  // 1076  f4 = logic f4, f4, 3
    40'h84406100c6,  // 1077  f3 = logic f2, f3, 6
    40'h04406180c3,  // 1078  f3 = logic f3, f3, 3
    40'h04406180cc,  // 1079  f3 = logic f3, f3, 12
    40'h874002000f,  // 1080  report f4, 15
    40'h04406180c3,  // 1081  f3 = logic f3, f3, 3
    40'h074001800f,  // 1082  report f3, 15
    40'h0580208020,  // 1083  c1 = count 32
    40'h07820088bc,  // 1084  factor = entropy c1
    40'h844061000c,  // 1085  f3 = logic f2, 12
    40'h86c002104f,  // 1086  call _multiple_of_order
    40'h850007c237   // 1087  r0 = load blinded (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1024+i] = Instructions16[40*(63-i)+:40];

  localparam logic [2559:0] Instructions17 = {
    40'h0500230247,  // 1088  r1 = load blinded, 16
    40'h0541e041b0,  // 1089  witness = store r0 (whole)
    40'h8540c081c0,  // 1090  witness = store r1, 16
    40'h844061000c,  // 1091  f3 = logic f2, 12
    40'h86c002104f,  // 1092  call _multiple_of_order
    40'h850007c237,  // 1093  r0 = load blinded (whole)
    40'h050027c1b0,  // 1094  r1 = load witness (whole)
    40'h0140004001,  // 1095  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 1096  f2 = test_zero r0 (whole)
    40'h844041008c,  // 1097  f2 = logic f2, f2, 12
    40'h8440410083,  // 1098  f2 = logic f2, f2, 3
    40'h874001000f,  // 1099  report f2, 15
    40'h0500034247,  // 1100  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1101  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1102  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 1103  f2 = test_zero r0 (whole)
    40'h844041008c,  // 1104  f2 = logic f2, f2, 12
    40'h8440410083,  // 1105  f2 = logic f2, f2, 3
    40'h874001000f,  // 1106  report f2, 15
    40'h8580208044,  // 1107  c1 = count 68
    40'h0783009c00,  // 1108  key = refresh c1
    40'h858020805c,  // 1109  c1 = count 92
    40'h87836088dc,  // 1110  blinded = add_clamped c1
    40'h86c0021010,  // 1111  call _select_serially
    40'h80b01f8000,  // 1112  r0 = move random
    40'h0118800752,  // 1113  r4 = add r0, #1
    40'h0180020004,  // 1114  r0 = add_modular r4, r4
    40'h0180000000,  // 1115  r0 = add_modular r0, r0
    40'h0180000000,  // 1116  r0 = add_modular r0, r0
    40'h8180000004,  // 1117  r0 = add_modular r0, r4
    40'h0180000000,  // 1118  r0 = add_modular r0, r0
    40'h8180000004,  // 1119  r0 = add_modular r0, r4
    40'h8500268221,  // 1120  r1 = load ladder_u
    40'h0180000000,  // 1121  r0 = add_modular r0, r0
    40'h8218209510,  // 1122  r1 = multiply r1, constant[5392]
    40'h0180000000,  // 1123  r0 = add_modular r0, r0
    40'h00b05f8000,  // 1124  r2 = move random
    40'h0180000000,  // 1125  r0 = add_modular r0, r0
    40'h80b07f8000,  // 1126  r3 = move random
    40'h0180000000,  // 1127  r0 = add_modular r0, r0
    40'h8200a08004,  // 1128  r5 = multiply r1, r4
    40'h8180000004,  // 1129  r0 = add_modular r0, r4
    40'h8118210752,  // 1130  r1 = add r2, #1
    40'h0180000000,  // 1131  r0 = add_modular r0, r0
    40'h00b05f8000,  // 1132  r2 = move random
    40'h0180000000,  // 1133  r0 = add_modular r0, r0
    40'h80b0df8000,  // 1134  r6 = move random
    40'h8180000004,  // 1135  r0 = add_modular r0, r4
    40'h8118410752,  // 1136  r2 = add r2, #1
    40'h0180000000,  // 1137  r0 = add_modular r0, r0
    40'h8118c30752,  // 1138  r6 = add r6, #1
    40'h0180000000,  // 1139  r0 = add_modular r0, r0
    40'h00b0ff8000,  // 1140  r7 = move random
    40'h8180000004,  // 1141  r0 = add_modular r0, r4
    40'h8118618752,  // 1142  r3 = add r3, #1
    40'h0180000000,  // 1143  r0 = add_modular r0, r0
    40'h05802082be,  // 1144  c1 = count 702
    40'h00b11f8000,  // 1145  r8 = move random
    40'h0180000000,  // 1146  r0 = add_modular r0, r0
    40'h8200410006,  // 1147  r2 = multiply r2, r6
    40'h0118c38752,  // 1148  r6 = add r7, #1
    40'h0180000000,  // 1149  r0 = add_modular r0, r0
    40'h8200208003,  // 1150  r1 = multiply r1, r3
    40'h0118640752   // 1151  r3 = add r8, #1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1088+i] = Instructions17[40*(63-i)+:40];

  localparam logic [2559:0] Instructions18 = {
    40'h8200410006,  // 1152  r2 = multiply r2, r6
    40'h0098df8750,  // 1153  r6 = move #0
    40'h8280e28005,  // 1154  r7 = square r5
    40'h8281020004,  // 1155  r8 = square r4
    40'h8181200004,  // 1156  r9 = add_modular r0, r4
    40'h0201408003,  // 1157  r10 = multiply r1, r3
    40'h0200e38002,  // 1158  r7 = multiply r7, r2
    40'h0201040002,  // 1159  r8 = multiply r8, r2
    40'h00817f8006,  // 1160  r11 = move r6
    40'h080000c6e3,  // 1161  choice = start_shuffle c1, blinded, 3
    40'h088000c6e2,  // 1162  choice = flip_shuffle c1, blinded, 2
    40'h820043000b,  // 1163  r2 = multiply r6, r11
    40'h8201838004,  // 1164  r12 = multiply r7, r4
    40'h8201a28008,  // 1165  r13 = multiply r5, r8
    40'h1180050002,  // 1166  ~r0 = add_modular r10, r2
    40'h918026000d,  // 1167  ~r1 = add_modular r12, r13
    40'h11c0450002,  // 1168  ~r2 = subtract_modular r10, r2
    40'h91c066000d,  // 1169  ~r3 = subtract_modular r12, r13
    40'h6281800000,  // 1170  r12 = square ~r0
    40'he281a10002,  // 1171  r13 = square ~r2
    40'h6201c18000,  // 1172  r14 = multiply ~r3, ~r0
    40'he200008002,  // 1173  r0 = multiply ~r1, ~r2
    40'h01c0c6000d,  // 1174  r6 = subtract_modular r12, r13
    40'h8200260004,  // 1175  r1 = multiply r12, r4
    40'h0200430009,  // 1176  r2 = multiply r6, r9
    40'h8180670000,  // 1177  r3 = add_modular r14, r0
    40'h01c0070000,  // 1178  r0 = subtract_modular r14, r0
    40'h820140800d,  // 1179  r10 = multiply r1, r13
    40'h8181608002,  // 1180  r11 = add_modular r1, r2
    40'h8280e18003,  // 1181  r7 = square r3
    40'h8281000000,  // 1182  r8 = square r0
    40'h0600208489,  // 1183  loop c1 to 1161
    40'h08000046e2,  // 1184  choice = start_shuffle blinded, 2
    40'h80b01f8000,  // 1185  r0 = move random
    40'h820043000b,  // 1186  r2 = multiply r6, r11
    40'h8200638004,  // 1187  r3 = multiply r7, r4
    40'h0200c28008,  // 1188  r6 = multiply r5, r8
    40'h0118e00752,  // 1189  r7 = add r0, #1
    40'h00b11f8000,  // 1190  r8 = move random
    40'h9200050007,  // 1191  ~r0 = multiply r10, r7
    40'h1200218007,  // 1192  ~r1 = multiply r3, r7
    40'h9200410007,  // 1193  ~r2 = multiply r2, r7
    40'h9200630007,  // 1194  ~r3 = multiply r6, r7
    40'h0118c40752,  // 1195  r6 = add r8, #1
    40'ha200e00006,  // 1196  r7 = multiply ~r0, r6
    40'h2201010006,  // 1197  r8 = multiply ~r2, r6
    40'ha201408006,  // 1198  r10 = multiply ~r1, r6
    40'h2200c18006,  // 1199  r6 = multiply ~r3, r6
    40'h00807f8007,  // 1200  r3 = move r7
    40'h8081bf8008,  // 1201  r13 = move r8
    40'h06c0021074,  // 1202  call times_cofactor
    40'h00817f8000,  // 1203  r11 = move r0
    40'h00999f8750,  // 1204  r12 = move #0
    40'h00801f8002,  // 1205  r0 = move r2
    40'h06c002101e,  // 1206  call root_power
    40'h8580208000,  // 1207  c1 = count
    40'h0280008001,  // 1208  r0 = square r1
    40'h0280000000,  // 1209  r0 = square r0
    40'h06002084b9,  // 1210  loop c1 to 1209
    40'h0218639520,  // 1211  r3 = multiply r7, constant[5408]
    40'h8219a41520,  // 1212  r13 = multiply r8, constant[5408]
    40'h020021800a,  // 1213  r1 = multiply r3, r10
    40'h8200e68006,  // 1214  r7 = multiply r13, r6
    40'h0201018006   // 1215  r8 = multiply r3, r6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1152+i] = Instructions18[40*(63-i)+:40];

  localparam logic [2559:0] Instructions19 = {
    40'h8201c6800a,  // 1216  r14 = multiply r13, r10
    40'h0501e68221,  // 1217  r15 = load ladder_u
    40'h8182008007,  // 1218  r16 = add_modular r1, r7
    40'h018224000e,  // 1219  r17 = add_modular r8, r14
    40'h8202408007,  // 1220  r18 = multiply r1, r7
    40'h01c104000e,  // 1221  r8 = subtract_modular r8, r14
    40'h03805f8003,  // 1222  f2 = test_zero r3
    40'h03807f800d,  // 1223  f3 = test_zero r13
    40'h84404100c8,  // 1224  f2 = logic f2, f3, 8
    40'h8440410083,  // 1225  f2 = logic f2, f2, 3
    40'h0219c79510,  // 1226  r14 = multiply r15, constant[5392]
    40'h83807f800a,  // 1227  f3 = test_zero r10
    40'h03809f8006,  // 1228  f4 = test_zero r6
    40'h0440618108,  // 1229  f3 = logic f3, f4, 8
    40'h04406180c3,  // 1230  f3 = logic f3, f3, 3
    40'h0200c80011,  // 1231  r6 = multiply r16, r17
    40'h0219491528,  // 1232  r10 = multiply r18, constant[5416]
    40'h8281040008,  // 1233  r8 = square r8
    40'h0180c3000a,  // 1234  r6 = add_modular r6, r10
    40'h020104000e,  // 1235  r8 = multiply r8, r14
    40'h01c0208007,  // 1236  r1 = subtract_modular r1, r7
    40'h81c0e40006,  // 1237  r7 = subtract_modular r8, r6
    40'h8501068221,  // 1238  r8 = load ladder_u
    40'h01c0c38006,  // 1239  r6 = subtract_modular r7, r6
    40'h8280208001,  // 1240  r1 = square r1
    40'h0200c3000e,  // 1241  r6 = multiply r6, r14
    40'h8218e41510,  // 1242  r7 = multiply r8, constant[5392]
    40'h0180230001,  // 1243  r1 = add_modular r6, r1
    40'h8200c38004,  // 1244  r6 = multiply r7, r4
    40'h83809f8001,  // 1245  f4 = test_zero r1
    40'h0440420088,  // 1246  f2 = logic f4, f2, 8
    40'h84404100c8,  // 1247  f2 = logic f2, f3, 8
    40'h0218221530,  // 1248  r1 = multiply r4, constant[5424]
    40'h01c0830005,  // 1249  r4 = subtract_modular r6, r5
    40'h81c0208009,  // 1250  r1 = subtract_modular r1, r9
    40'h03807f8004,  // 1251  f3 = test_zero r4
    40'h0200000002,  // 1252  r0 = multiply r0, r2
    40'h83809f8001,  // 1253  f4 = test_zero r1
    40'h0440618108,  // 1254  f3 = logic f3, f4, 8
    40'h84404100c8,  // 1255  f2 = logic f2, f3, 8
    40'h844041008c,  // 1256  f2 = logic f2, f2, 12
    40'h8440410083,  // 1257  f2 = logic f2, f2, 3
    40'h008880004c,  // 1258  r4 = move f1 ? r12 : r0
    40'h874001000f,  // 1259  report f2, 15
    40'h06c0021074,  // 1260  call times_cofactor
    40'h80983f8750,  // 1261  r1 = move #0
    40'h0088210041,  // 1262  r1 = move f1 ? r1 : r2
    40'h86c0031082,  // 1263  call _release
    40'h8700028000,  // 1264  return
    // keygen
    40'h8580208014,  // 1265  c1 = count 20
    40'h8782208000,  // 1266  random = seed c1
    40'h0580208008,  // 1267  c1 = count 8
    40'h06002084f4,  // 1268  loop c1 to 1268
    40'h86c0020521,  // 1269  call scrub
    40'h8580208044,  // 1270  c1 = count 68
    40'h0783009c00,  // 1271  key = refresh c1
    40'h86c00310a5,  // 1272  call _expand
    40'h86c00310c6,  // 1273  call _share_key
    40'h0580208020,  // 1274  c1 = count 32
    40'h07820088bc,  // 1275  factor = entropy c1
    40'h850006c24e,  // 1276  r0 = load key0 (whole)
    40'h06c00210e4,  // 1277  call bounded
    40'h06c00210eb,  // 1278  call _multiple_of_order
    40'h850007c237   // 1279  r0 = load blinded (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1216+i] = Instructions19[40*(63-i)+:40];

  localparam logic [2559:0] Instructions20 = {
    40'h0500230247,  // 1280  r1 = load blinded, 16
    40'h0541e041b0,  // 1281  witness = store r0 (whole)
    40'h8540c081c0,  // 1282  witness = store r1, 16
    40'h850006c24e,  // 1283  r0 = load key0 (whole)
    40'h06c00210e4,  // 1284  call bounded
    40'h06c00210eb,  // 1285  call _multiple_of_order
    40'h850007c237,  // 1286  r0 = load blinded (whole)
    40'h050027c1b0,  // 1287  r1 = load witness (whole)
    40'h0140004001,  // 1288  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1289  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1290  f1 = logic f1, f1, 12
    40'h8440208043,  // 1291  f1 = logic f1, f1, 3
    40'h874000800f,  // 1292  report f1, 15
    40'h0500034247,  // 1293  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1294  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1295  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1296  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1297  f1 = logic f1, f1, 12
    40'h8440208043,  // 1298  f1 = logic f1, f1, 3
    40'h874000800f,  // 1299  report f1, 15
    40'h86c0020521,  // 1300  call scrub
    40'h850006c25c,  // 1301  r0 = load key1 (whole)
    40'h0541a0426a,  // 1302  addend = store r0 (whole)
    40'h850006c25c,  // 1303  r0 = load key1 (whole)
    40'h050026c26a,  // 1304  r1 = load addend (whole)
    40'h0140004001,  // 1305  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1306  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1307  f1 = logic f1, f1, 12
    40'h8440208043,  // 1308  f1 = logic f1, f1, 3
    40'h874000800f,  // 1309  report f1, 15
    40'h06c003110a,  // 1310  call _finish_multiple
    40'h86c0039181,  // 1311  call _release_key
    40'h8700028000,  // 1312  return
    // scrub
    40'h80981fc750,  // 1313  r0 = move #0 (whole)
    40'h00983fc750,  // 1314  r1 = move #0 (whole)
    40'h00985fc750,  // 1315  r2 = move #0 (whole)
    40'h80987fc750,  // 1316  r3 = move #0 (whole)
    40'h00989fc750,  // 1317  r4 = move #0 (whole)
    40'h8098bfc750,  // 1318  r5 = move #0 (whole)
    40'h8098dfc750,  // 1319  r6 = move #0 (whole)
    40'h0098ffc750,  // 1320  r7 = move #0 (whole)
    40'h00991fc750,  // 1321  r8 = move #0 (whole)
    40'h80993fc750,  // 1322  r9 = move #0 (whole)
    40'h80995fc750,  // 1323  r10 = move #0 (whole)
    40'h00997fc750,  // 1324  r11 = move #0 (whole)
    40'h80999fc750,  // 1325  r12 = move #0 (whole)
    40'h0099bfc750,  // 1326  r13 = move #0 (whole)
    40'h0099dfc750,  // 1327  r14 = move #0 (whole)
    40'h8099ffc750,  // 1328  r15 = move #0 (whole)
    40'h009a1fc750,  // 1329  r16 = move #0 (whole)
    40'h809a3fc750,  // 1330  r17 = move #0 (whole)
    40'h809a5fc750,  // 1331  r18 = move #0 (whole)
    40'h009a7fc750,  // 1332  r19 = move #0 (whole)
    40'h809a9fc750,  // 1333  r20 = move #0 (whole)
    40'h009abfc750,  // 1334  r21 = move #0 (whole)
    40'h009adfc750,  // 1335  r22 = move #0 (whole)
    40'h809affc750,  // 1336  r23 = move #0 (whole)
    40'h809b1fc750,  // 1337  r24 = move #0 (whole)
    40'h009b3fc750,  // 1338  r25 = move #0 (whole)
    40'h009b5fc750,  // 1339  r26 = move #0 (whole)
    40'h809b7fc750,  // 1340  r27 = move #0 (whole)
    40'h009b9fc750,  // 1341  r28 = move #0 (whole)
    40'h809bbfc750,  // 1342  r29 = move #0 (whole)
    40'h809bdfc750   // 1343  r30 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1280+i] = Instructions20[40*(63-i)+:40];

  localparam logic [2559:0] Instructions21 = {
    40'h009bffc750,  // 1344  r31 = move #0 (whole)
    40'h009c1fc750,  // 1345  r32 = move #0 (whole)
    40'h809c3fc750,  // 1346  r33 = move #0 (whole)
    40'h809c5fc750,  // 1347  r34 = move #0 (whole)
    40'h009c7fc750,  // 1348  r35 = move #0 (whole)
    40'h809c9fc750,  // 1349  r36 = move #0 (whole)
    40'h009cbfc750,  // 1350  r37 = move #0 (whole)
    40'h009cdfc750,  // 1351  r38 = move #0 (whole)
    40'h8440200000,  // 1352  f1 = logic
    40'h8440400000,  // 1353  f2 = logic
    40'h0440600000,  // 1354  f3 = logic
    40'h8440800000,  // 1355  f4 = logic
    40'h0440a00000,  // 1356  f5 = logic
    40'h0440c00000,  // 1357  f6 = logic
    40'h8440e00000,  // 1358  f7 = logic
    40'h8441000000,  // 1359  f8 = logic
    40'h0441200000,  // 1360  f9 = logic
    40'h0441400000,  // 1361  f10 = logic
    40'h8441600000,  // 1362  f11 = logic
    40'h0441800000,  // 1363  f12 = logic
    40'h8441a00000,  // 1364  f13 = logic
    40'h8441c00000,  // 1365  f14 = logic
    40'h0441e00000,  // 1366  f15 = logic
    40'h0480000000,  // 1367  index = start_index
    40'h809cffc750,  // 1368  r39 = move #0 (whole)
    40'h809d1fc750,  // 1369  r40 = move #0 (whole)
    40'h009d3fc750,  // 1370  r41 = move #0 (whole)
    40'h009d5fc750,  // 1371  r42 = move #0 (whole)
    40'h809d7fc750,  // 1372  r43 = move #0 (whole)
    40'h009d9fc750,  // 1373  r44 = move #0 (whole)
    40'h809dbfc750,  // 1374  r45 = move #0 (whole)
    40'h809ddfc750,  // 1375  r46 = move #0 (whole)
    40'h009dffc750,  // 1376  r47 = move #0 (whole)
    40'h809e1fc750,  // 1377  r48 = move #0 (whole)
    40'h009e3fc750,  // 1378  r49 = move #0 (whole)
    40'h009e5fc750,  // 1379  r50 = move #0 (whole)
    40'h809e7fc750,  // 1380  r51 = move #0 (whole)
    40'h009e9fc750,  // 1381  r52 = move #0 (whole)
    40'h809ebfc750,  // 1382  r53 = move #0 (whole)
    40'h85420041b0,  // 1383  witness = store r0 (whole)
    40'h85420041c1,  // 1384  witness = store r0, 17 (whole)
    40'h85420042fb,  // 1385  wide = store r0 (whole)
    40'h85420044e3,  // 1386  folded = store r0 (whole)
    40'h8542004536,  // 1387  folded = store r0 (whole)
    40'h854160430c,  // 1388  wide = store r0, 17 (whole)
    40'h0541e043bd,  // 1389  wide = store r0 (whole)
    40'h8541a044f4,  // 1390  folded = store r0, 17 (whole)
    40'h0540200547,  // 1391  folded = store r0, 17
    40'h05280001b0,  // 1392  loaded = load witness
    40'h858041021f,  // 1393  c2 = count 543
    40'h0980010000,  // 1394  set_length c2
    40'h0086dfc000,  // 1395  modulus = move r0
    40'h8086ffc000,  // 1396  inverse = move r0
    40'h8200204000,  // 1397  r1 = multiply r0, r0 (whole)
    40'h0280204000,  // 1398  r1 = square r0 (whole)
    40'h00983fc750,  // 1399  r1 = move #0 (whole)
    40'h0700020000,  // 1400  return
    // _sign
    40'h06c0020623,  // 1401  call prepare
    40'h86c0031192,  // 1402  call _hash_nonce
    40'h06c00211c2,  // 1403  call _draw_mask
    40'h86c00211cf,  // 1404  call _masked_residue
    40'h80983fe2a0,  // 1405  r1 = move constant[8864] (whole)
    40'h014000c000,  // 1406  r0 = subtract r1, r0 (whole)
    40'h8541a04286   // 1407  nonce0 = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1344+i] = Instructions21[40*(63-i)+:40];

  localparam logic [2559:0] Instructions22 = {
    40'h86c00211cf,  // 1408  call _masked_residue
    40'h80983fe2a0,  // 1409  r1 = move constant[8864] (whole)
    40'h850046c286,  // 1410  r2 = load nonce0 (whole)
    40'h014000c000,  // 1411  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 1412  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 1413  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1414  f1 = logic f1, f1, 12
    40'h8440208043,  // 1415  f1 = logic f1, f1, 3
    40'h874000800f,  // 1416  report f1, 15
    40'h86c0020521,  // 1417  call scrub
    40'h058020807c,  // 1418  c1 = count 124
    40'h0783408a50,  // 1419  masked = add_shares c1
    40'h86c00211cf,  // 1420  call _masked_residue
    40'h8541a042b3,  // 1421  nonce1 = store r0 (whole)
    40'h86c00211cf,  // 1422  call _masked_residue
    40'h850026c2b3,  // 1423  r1 = load nonce1 (whole)
    40'h0140004001,  // 1424  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1425  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1426  f1 = logic f1, f1, 12
    40'h8440208043,  // 1427  f1 = logic f1, f1, 3
    40'h874000800f,  // 1428  report f1, 15
    40'h86c0020521,  // 1429  call scrub
    40'h0580208020,  // 1430  c1 = count 32
    40'h07820088bc,  // 1431  factor = entropy c1
    40'h050006c286,  // 1432  r0 = load nonce0 (whole)
    40'h06c00210e4,  // 1433  call bounded
    40'h06c00210eb,  // 1434  call _multiple_of_order
    40'h850007c237,  // 1435  r0 = load blinded (whole)
    40'h0500230247,  // 1436  r1 = load blinded, 16
    40'h0541e041b0,  // 1437  witness = store r0 (whole)
    40'h8540c081c0,  // 1438  witness = store r1, 16
    40'h050006c286,  // 1439  r0 = load nonce0 (whole)
    40'h06c00210e4,  // 1440  call bounded
    40'h06c00210eb,  // 1441  call _multiple_of_order
    40'h850007c237,  // 1442  r0 = load blinded (whole)
    40'h050027c1b0,  // 1443  r1 = load witness (whole)
    40'h0140004001,  // 1444  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1445  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1446  f1 = logic f1, f1, 12
    40'h8440208043,  // 1447  f1 = logic f1, f1, 3
    40'h874000800f,  // 1448  report f1, 15
    40'h0500034247,  // 1449  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1450  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1451  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1452  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1453  f1 = logic f1, f1, 12
    40'h8440208043,  // 1454  f1 = logic f1, f1, 3
    40'h874000800f,  // 1455  report f1, 15
    40'h86c0020521,  // 1456  call scrub
    40'h050006c2b3,  // 1457  r0 = load nonce1 (whole)
    40'h0541a0426a,  // 1458  addend = store r0 (whole)
    40'h050006c2b3,  // 1459  r0 = load nonce1 (whole)
    40'h050026c26a,  // 1460  r1 = load addend (whole)
    40'h0140004001,  // 1461  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1462  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1463  f1 = logic f1, f1, 12
    40'h8440208043,  // 1464  f1 = logic f1, f1, 3
    40'h874000800f,  // 1465  report f1, 15
    40'h06c003110a,  // 1466  call _finish_multiple
    40'h06c00311e2,  // 1467  call _publish
    40'h86c0031237,  // 1468  call _hash_challenge
    40'h06c00211c2,  // 1469  call _draw_mask
    40'h86c00211cf,  // 1470  call _masked_residue
    40'h80983fe2a0   // 1471  r1 = move constant[8864] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1408+i] = Instructions22[40*(63-i)+:40];

  localparam logic [2559:0] Instructions23 = {
    40'h014000c000,  // 1472  r0 = subtract r1, r0 (whole)
    40'h8541a042c1,  // 1473  challenge0 = store r0 (whole)
    40'h86c00211cf,  // 1474  call _masked_residue
    40'h80983fe2a0,  // 1475  r1 = move constant[8864] (whole)
    40'h850046c2c1,  // 1476  r2 = load challenge0 (whole)
    40'h014000c000,  // 1477  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 1478  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 1479  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1480  f1 = logic f1, f1, 12
    40'h8440208043,  // 1481  f1 = logic f1, f1, 3
    40'h874000800f,  // 1482  report f1, 15
    40'h86c0020521,  // 1483  call scrub
    40'h058020807c,  // 1484  c1 = count 124
    40'h0783408a50,  // 1485  masked = add_shares c1
    40'h86c00211cf,  // 1486  call _masked_residue
    40'h0541a042cf,  // 1487  challenge1 = store r0 (whole)
    40'h86c00211cf,  // 1488  call _masked_residue
    40'h050026c2cf,  // 1489  r1 = load challenge1 (whole)
    40'h0140004001,  // 1490  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1491  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1492  f1 = logic f1, f1, 12
    40'h8440208043,  // 1493  f1 = logic f1, f1, 3
    40'h874000800f,  // 1494  report f1, 15
    40'h86c0020521,  // 1495  call scrub
    40'h86c00310c6,  // 1496  call _share_key
    40'h850046c2c1,  // 1497  r2 = load challenge0 (whole)
    40'h850066c24e,  // 1498  r3 = load key0 (whole)
    40'h050006c286,  // 1499  r0 = load nonce0 (whole)
    40'h06c00210e4,  // 1500  call bounded
    40'h06c0021289,  // 1501  call multiply_add
    40'h0541a042dd,  // 1502  sum0 = store r0 (whole)
    40'h850046c2c1,  // 1503  r2 = load challenge0 (whole)
    40'h850066c24e,  // 1504  r3 = load key0 (whole)
    40'h050006c286,  // 1505  r0 = load nonce0 (whole)
    40'h06c00210e4,  // 1506  call bounded
    40'h06c0021289,  // 1507  call multiply_add
    40'h050026c2dd,  // 1508  r1 = load sum0 (whole)
    40'h0140004001,  // 1509  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1510  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1511  f1 = logic f1, f1, 12
    40'h8440208043,  // 1512  f1 = logic f1, f1, 3
    40'h874000800f,  // 1513  report f1, 15
    40'h86c0020521,  // 1514  call scrub
    40'h850046c2c1,  // 1515  r2 = load challenge0 (whole)
    40'h850066c25c,  // 1516  r3 = load key1 (whole)
    40'h850006c2dd,  // 1517  r0 = load sum0 (whole)
    40'h06c00210e4,  // 1518  call bounded
    40'h06c0021289,  // 1519  call multiply_add
    40'h0541a042eb,  // 1520  sum1 = store r0 (whole)
    40'h850046c2c1,  // 1521  r2 = load challenge0 (whole)
    40'h850066c25c,  // 1522  r3 = load key1 (whole)
    40'h850006c2dd,  // 1523  r0 = load sum0 (whole)
    40'h06c00210e4,  // 1524  call bounded
    40'h06c0021289,  // 1525  call multiply_add
    40'h050026c2eb,  // 1526  r1 = load sum1 (whole)
    40'h0140004001,  // 1527  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1528  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1529  f1 = logic f1, f1, 12
    40'h8440208043,  // 1530  f1 = logic f1, f1, 3
    40'h874000800f,  // 1531  report f1, 15
    40'h86c0020521,  // 1532  call scrub
    40'h050046c2cf,  // 1533  r2 = load challenge1 (whole)
    40'h850066c24e,  // 1534  r3 = load key0 (whole)
    40'h850006c2eb   // 1535  r0 = load sum1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1472+i] = Instructions23[40*(63-i)+:40];

  localparam logic [2559:0] Instructions24 = {
    40'h06c00210e4,  // 1536  call bounded
    40'h06c0021289,  // 1537  call multiply_add
    40'h0541a042dd,  // 1538  sum0 = store r0 (whole)
    40'h050046c2cf,  // 1539  r2 = load challenge1 (whole)
    40'h850066c24e,  // 1540  r3 = load key0 (whole)
    40'h850006c2eb,  // 1541  r0 = load sum1 (whole)
    40'h06c00210e4,  // 1542  call bounded
    40'h06c0021289,  // 1543  call multiply_add
    40'h050026c2dd,  // 1544  r1 = load sum0 (whole)
    40'h0140004001,  // 1545  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1546  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1547  f1 = logic f1, f1, 12
    40'h8440208043,  // 1548  f1 = logic f1, f1, 3
    40'h874000800f,  // 1549  report f1, 15
    40'h86c0020521,  // 1550  call scrub
    40'h050046c2cf,  // 1551  r2 = load challenge1 (whole)
    40'h850066c25c,  // 1552  r3 = load key1 (whole)
    40'h850006c2dd,  // 1553  r0 = load sum0 (whole)
    40'h06c00210e4,  // 1554  call bounded
    40'h06c0021289,  // 1555  call multiply_add
    40'h0541a042eb,  // 1556  sum1 = store r0 (whole)
    40'h050046c2cf,  // 1557  r2 = load challenge1 (whole)
    40'h850066c25c,  // 1558  r3 = load key1 (whole)
    40'h850006c2dd,  // 1559  r0 = load sum0 (whole)
    40'h06c00210e4,  // 1560  call bounded
    40'h06c0021289,  // 1561  call multiply_add
    40'h050026c2eb,  // 1562  r1 = load sum1 (whole)
    40'h0140004001,  // 1563  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1564  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1565  f1 = logic f1, f1, 12
    40'h8440208043,  // 1566  f1 = logic f1, f1, 3
    40'h874000800f,  // 1567  report f1, 15
    40'h86c0020521,  // 1568  call scrub
    40'h06c0031293,  // 1569  call _release_signature
    40'h8700028000,  // 1570  return
    // prepare
    40'h8500004096,  // 1571  r0 = load operand3 (whole)
    40'h00983fc755,  // 1572  r1 = move #255 (whole)
    40'h8500404097,  // 1573  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 1574  r3 = move #1 (whole)
    40'h014000c000,  // 1575  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 1576  r1 = subtract r3, r2 (whole)
    40'h83403fc000,  // 1577  f1 = test_negative r0 (whole)
    40'h03405fc001,  // 1578  f2 = test_negative r1 (whole)
    40'h044020808e,  // 1579  f1 = logic f1, f2, 14
    40'h8500004096,  // 1580  r0 = load operand3 (whole)
    40'h00983fc755,  // 1581  r1 = move #255 (whole)
    40'h8500404097,  // 1582  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 1583  r3 = move #1 (whole)
    40'h014000c000,  // 1584  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 1585  r1 = subtract r3, r2 (whole)
    40'h83405fc000,  // 1586  f2 = test_negative r0 (whole)
    40'h83407fc001,  // 1587  f3 = test_negative r1 (whole)
    40'h84404100ce,  // 1588  f2 = logic f2, f3, 14
    40'h8440408086,  // 1589  f2 = logic f1, f2, 6
    40'h8440410083,  // 1590  f2 = logic f2, f2, 3
    40'h844041008c,  // 1591  f2 = logic f2, f2, 12
    40'h8440410083,  // 1592  f2 = logic f2, f2, 3
    40'h874001000f,  // 1593  report f2, 15
    40'h868000863d,  // 1594  skip to 1597 unless f1
    40'h8740000008,  // 1595  report 8
    40'h87c0000000,  // 1596  halt
    40'h80981f9538,  // 1597  r0 = move constant[5432]
    40'h85402002f9,  // 1598  label = store r0
    40'h00981fd538   // 1599  r0 = move constant[5432] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1536+i] = Instructions24[40*(63-i)+:40];

  localparam logic [2559:0] Instructions25 = {
    40'h050020c2f9,  // 1600  r1 = load label (whole)
    40'h0140004001,  // 1601  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1602  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1603  f1 = logic f1, f1, 12
    40'h8440208043,  // 1604  f1 = logic f1, f1, 3
    40'h874000800f,  // 1605  report f1, 15
    40'h84002012e0,  // 1606  f1 = test_bit operand3, 32
    40'h8680008662,  // 1607  skip to 1634 unless f1
    40'h8781000000,  // 1608  clear_hash
    40'h0780000000,  // 1609  receive
    40'h8500004022,  // 1610  r0 = load chunk_length (whole)
    40'h80983fc751,  // 1611  r1 = move #256 (whole)
    40'h014000c000,  // 1612  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 1613  f1 = test_negative r0 (whole)
    40'h8500004022,  // 1614  r0 = load chunk_length (whole)
    40'h80983fc751,  // 1615  r1 = move #256 (whole)
    40'h014000c000,  // 1616  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 1617  f2 = test_negative r0 (whole)
    40'h8440408086,  // 1618  f2 = logic f1, f2, 6
    40'h8440410083,  // 1619  f2 = logic f2, f2, 3
    40'h844041008c,  // 1620  f2 = logic f2, f2, 12
    40'h8440410083,  // 1621  f2 = logic f2, f2, 3
    40'h874001000f,  // 1622  report f2, 15
    40'h068000865a,  // 1623  skip to 1626 unless f1
    40'h8740000008,  // 1624  report 8
    40'h87c0000000,  // 1625  halt
    40'h8400200448,  // 1626  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 1627  loaded = load chunk_length
    40'h8440208043,  // 1628  f1 = logic f1, f1, 3
    40'h05e8200100,  // 1629  c1 = count_from loaded, 256
    40'h078120808c,  // 1630  absorb c1, chunk0
    40'h8680008649,  // 1631  skip to 1609 unless f1
    40'h0580208040,  // 1632  c1 = count 64
    40'h878140842c,  // 1633  prehash = squeeze c1
    40'h0700020000,  // 1634  return
    // begin_hash
    40'h8781000000,  // 1635  clear_hash
    40'h0580208008,  // 1636  c1 = count 8
    40'h0781208be4,  // 1637  absorb c1, label
    40'h0580208001,  // 1638  c1 = count 1
    40'h078120825c,  // 1639  absorb c1, operand3, 4
    40'h0580208001,  // 1640  c1 = count 1
    40'h8781208258,  // 1641  absorb c1, operand3
    40'h0528000096,  // 1642  loaded = load operand3
    40'h85e82000ff,  // 1643  c1 = count_from loaded, 255
    40'h078120829c,  // 1644  absorb c1, operand4
    40'h0700020000,  // 1645  return
    // decide
    40'h050007c11b,  // 1646  r0 = load digest (whole)
    40'h850026412b,  // 1647  r1 = load digest, 16 (whole)
    40'h0541e042fb,  // 1648  wide = store r0 (whole)
    40'h054180c30b,  // 1649  wide = store r1, 16 (whole)
    40'h06c00212d0,  // 1650  call reduce_wide
    40'h050086c085,  // 1651  r4 = load operand2 (whole)
    40'h0500000093,  // 1652  r0 = load operand2, 14
    40'h81582262a0,  // 1653  r1 = subtract r4, constant[8864] (whole)
    40'h03805f8000,  // 1654  f2 = test_zero r0
    40'h83407fc001,  // 1655  f3 = test_negative r1 (whole)
    40'h8440418088,  // 1656  f2 = logic f3, f2, 8
    40'h8440410083,  // 1657  f2 = logic f2, f2, 3
    40'h068001067d,  // 1658  skip to 1661 unless f2
    40'h8740000007,  // 1659  report 7
    40'h87c0000000,  // 1660  halt
    40'h86c0021010,  // 1661  call _select_serially
    40'h8400800e27,  // 1662  f4 = test_bit operand0, 455
    40'h8400401047   // 1663  f2 = test_bit operand1, 455
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1600+i] = Instructions25[40*(63-i)+:40];

  localparam logic [2559:0] Instructions26 = {
    40'h050006c063,  // 1664  r0 = load operand0 (whole)
    40'h850026c074,  // 1665  r1 = load operand1 (whole)
    40'h8500604071,  // 1666  r3 = load operand0, 14 (whole)
    40'h8218a01510,  // 1667  r5 = multiply r0, constant[5392]
    40'h8500c04082,  // 1668  r6 = load operand1, 14 (whole)
    40'h821c009510,  // 1669  r32 = multiply r1, constant[5392]
    40'h8158e1c756,  // 1670  r7 = subtract r3, #128 (whole)
    40'h8159034756,  // 1671  r8 = subtract r6, #128 (whole)
    40'h83407fc007,  // 1672  f3 = test_negative r7 (whole)
    40'h0388a3c0c3,  // 1673  f5 = test_zero f3 ? r3 : r7 (whole)
    40'h0280628005,  // 1674  r3 = square r5
    40'h83407fc008,  // 1675  f3 = test_negative r8 (whole)
    40'h03886440c6,  // 1676  f3 = test_zero f3 ? r6 : r8 (whole)
    40'h0280d00020,  // 1677  r6 = square r32
    40'h01580062b0,  // 1678  r0 = subtract r0, constant[8880] (whole)
    40'h015820e2b0,  // 1679  r1 = subtract r1, constant[8880] (whole)
    40'h0340dfc000,  // 1680  f6 = test_negative r0 (whole)
    40'h8440a30148,  // 1681  f5 = logic f6, f5, 8
    40'h80981f9520,  // 1682  r0 = move constant[5408]
    40'h8340dfc001,  // 1683  f6 = test_negative r1 (whole)
    40'h84406300c8,  // 1684  f3 = logic f6, f3, 8
    40'h8218219530,  // 1685  r1 = multiply r3, constant[5424]
    40'h0098ff9520,  // 1686  r7 = move constant[5408]
    40'h8219031530,  // 1687  r8 = multiply r6, constant[5424]
    40'h81c1200003,  // 1688  r9 = subtract_modular r0, r3
    40'h8199409520,  // 1689  r10 = add_modular r1, constant[5408]
    40'h01c0c38006,  // 1690  r6 = subtract_modular r7, r6
    40'h0198e41520,  // 1691  r7 = add_modular r8, constant[5408]
    40'h820004800a,  // 1692  r0 = multiply r9, r10
    40'h8201030007,  // 1693  r8 = multiply r6, r7
    40'h06c002101e,  // 1694  call root_power
    40'h80817f8001,  // 1695  r11 = move r1
    40'h00801f8008,  // 1696  r0 = move r8
    40'h06c002101e,  // 1697  call root_power
    40'h020004800b,  // 1698  r0 = multiply r9, r11
    40'h8200230001,  // 1699  r1 = multiply r6, r1
    40'h0280600000,  // 1700  r3 = square r0
    40'h8281008001,  // 1701  r8 = square r1
    40'h0219600752,  // 1702  r11 = multiply r0, #1
    40'h820061800a,  // 1703  r3 = multiply r3, r10
    40'h0380df800b,  // 1704  f6 = test_zero r11
    40'h0440c30108,  // 1705  f6 = logic f6, f4, 8
    40'h0440c30183,  // 1706  f6 = logic f6, f6, 3
    40'h03c0ff800b,  // 1707  f7 = test_odd r11
    40'h8440838106,  // 1708  f4 = logic f7, f4, 6
    40'h0219408752,  // 1709  r10 = multiply r1, #1
    40'h0200e40007,  // 1710  r7 = multiply r8, r7
    40'h0380ff800a,  // 1711  f7 = test_zero r10
    40'h0440e38088,  // 1712  f7 = logic f7, f2, 8
    40'h8440e381c3,  // 1713  f7 = logic f7, f7, 3
    40'h83c11f800a,  // 1714  f8 = test_odd r10
    40'h8440440086,  // 1715  f2 = logic f8, f2, 6
    40'h81c0618009,  // 1716  r3 = subtract_modular r3, r9
    40'h01c0c38006,  // 1717  r6 = subtract_modular r7, r6
    40'h03811f8003,  // 1718  f8 = test_zero r3
    40'h0440a28208,  // 1719  f5 = logic f5, f8, 8
    40'h8440a28188,  // 1720  f5 = logic f5, f6, 8
    40'h89407f8000,  // 1721  r3 = negate_modular r0
    40'h8380df8006,  // 1722  f6 = test_zero r6
    40'h8440618188,  // 1723  f3 = logic f3, f6, 8
    40'h04406181c8,  // 1724  f3 = logic f3, f7, 8
    40'h84406280c8,  // 1725  f3 = logic f5, f3, 8
    40'h04406180c3,  // 1726  f3 = logic f3, f3, 3
    40'h0940df8001   // 1727  r6 = negate_modular r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1664+i] = Instructions26[40*(63-i)+:40];

  localparam logic [2559:0] Instructions27 = {
    40'h8088000103,  // 1728  r0 = move f4 ? r3 : r0
    40'h008d008086,  // 1729  r40 = move f2 ? r6 : r1
    40'h86800186c5,  // 1730  skip to 1733 unless f3
    40'h8740000007,  // 1731  report 7
    40'h87c0000000,  // 1732  halt
    40'h01182262c0,  // 1733  r1 = add r4, constant[8896] (whole)
    40'h01184162c0,  // 1734  r2 = add r2, constant[8896] (whole)
    40'h015860e2a0,  // 1735  r3 = subtract r1, constant[8864] (whole)
    40'h81588162a0,  // 1736  r4 = subtract r2, constant[8864] (whole)
    40'h83405fc003,  // 1737  f2 = test_negative r3 (whole)
    40'h008821c081,  // 1738  r1 = move f2 ? r1 : r3 (whole)
    40'h03405fc004,  // 1739  f2 = test_negative r4 (whole)
    40'h8088424082,  // 1740  r2 = move f2 ? r2 : r4 (whole)
    40'h0541c0c318,  // 1741  digits = store r1 (whole)
    40'h09409f8000,  // 1742  r4 = negate_modular r0
    40'h0541c14327,  // 1743  other_digits = store r2 (whole)
    40'h80987f9520,  // 1744  r3 = move constant[5408]
    40'h06c00212df,  // 1745  call doubled
    40'h00809f8022,  // 1746  r4 = move r34
    40'h8080bf8021,  // 1747  r5 = move r33
    40'h00807f8023,  // 1748  r3 = move r35
    40'h06c00212df,  // 1749  call doubled
    40'h80801f8022,  // 1750  r0 = move r34
    40'h00811f8021,  // 1751  r8 = move r33
    40'h00831f8023,  // 1752  r24 = move r35
    40'h0084df8024,  // 1753  r38 = move r36
    40'h00809f8000,  // 1754  r4 = move r0
    40'h0080bf8008,  // 1755  r5 = move r8
    40'h80807f8018,  // 1756  r3 = move r24
    40'h06c00212df,  // 1757  call doubled
    40'h021a131530,  // 1758  r16 = multiply r38, constant[5424]
    40'h0084bf8000,  // 1759  r37 = move r0
    40'h0084ff8008,  // 1760  r39 = move r8
    40'h00853f8018,  // 1761  r41 = move r24
    40'h00855f8022,  // 1762  r42 = move r34
    40'h80857f8021,  // 1763  r43 = move r33
    40'h80859f8023,  // 1764  r44 = move r35
    40'h8085bf8024,  // 1765  r45 = move r36
    40'h86c00212ee,  // 1766  call _sum
    40'h80803f8007,  // 1767  r1 = move r7
    40'h80813f800f,  // 1768  r9 = move r15
    40'h80833f801f,  // 1769  r25 = move r31
    40'h0084df8017,  // 1770  r38 = move r23
    40'h8084bf8001,  // 1771  r37 = move r1
    40'h821a331530,  // 1772  r17 = multiply r38, constant[5424]
    40'h8084ff8009,  // 1773  r39 = move r9
    40'h80853f8019,  // 1774  r41 = move r25
    40'h00855f8022,  // 1775  r42 = move r34
    40'h80857f8021,  // 1776  r43 = move r33
    40'h80859f8023,  // 1777  r44 = move r35
    40'h8085bf8024,  // 1778  r45 = move r36
    40'h86c00212ee,  // 1779  call _sum
    40'h80805f8007,  // 1780  r2 = move r7
    40'h80815f800f,  // 1781  r10 = move r15
    40'h80835f801f,  // 1782  r26 = move r31
    40'h0084df8017,  // 1783  r38 = move r23
    40'h8084bf8002,  // 1784  r37 = move r2
    40'h821a531530,  // 1785  r18 = multiply r38, constant[5424]
    40'h8084ff800a,  // 1786  r39 = move r10
    40'h80853f801a,  // 1787  r41 = move r26
    40'h00855f8022,  // 1788  r42 = move r34
    40'h80857f8021,  // 1789  r43 = move r33
    40'h80859f8023,  // 1790  r44 = move r35
    40'h8085bf8024   // 1791  r45 = move r36
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1728+i] = Instructions27[40*(63-i)+:40];

  localparam logic [2559:0] Instructions28 = {
    40'h86c00212ee,  // 1792  call _sum
    40'h00807f8007,  // 1793  r3 = move r7
    40'h00817f800f,  // 1794  r11 = move r15
    40'h00837f801f,  // 1795  r27 = move r31
    40'h0084df8017,  // 1796  r38 = move r23
    40'h0084bf8003,  // 1797  r37 = move r3
    40'h021a731530,  // 1798  r19 = multiply r38, constant[5424]
    40'h0084ff800b,  // 1799  r39 = move r11
    40'h00853f801b,  // 1800  r41 = move r27
    40'h00855f8022,  // 1801  r42 = move r34
    40'h80857f8021,  // 1802  r43 = move r33
    40'h80859f8023,  // 1803  r44 = move r35
    40'h8085bf8024,  // 1804  r45 = move r36
    40'h86c00212ee,  // 1805  call _sum
    40'h80809f8007,  // 1806  r4 = move r7
    40'h80819f800f,  // 1807  r12 = move r15
    40'h80839f801f,  // 1808  r28 = move r31
    40'h0084df8017,  // 1809  r38 = move r23
    40'h8084bf8004,  // 1810  r37 = move r4
    40'h821a931530,  // 1811  r20 = multiply r38, constant[5424]
    40'h8084ff800c,  // 1812  r39 = move r12
    40'h80853f801c,  // 1813  r41 = move r28
    40'h00855f8022,  // 1814  r42 = move r34
    40'h80857f8021,  // 1815  r43 = move r33
    40'h80859f8023,  // 1816  r44 = move r35
    40'h8085bf8024,  // 1817  r45 = move r36
    40'h86c00212ee,  // 1818  call _sum
    40'h0080bf8007,  // 1819  r5 = move r7
    40'h0081bf800f,  // 1820  r13 = move r15
    40'h0083bf801f,  // 1821  r29 = move r31
    40'h0084df8017,  // 1822  r38 = move r23
    40'h0084bf8005,  // 1823  r37 = move r5
    40'h021ab31530,  // 1824  r21 = multiply r38, constant[5424]
    40'h0084ff800d,  // 1825  r39 = move r13
    40'h00853f801d,  // 1826  r41 = move r29
    40'h00855f8022,  // 1827  r42 = move r34
    40'h80857f8021,  // 1828  r43 = move r33
    40'h80859f8023,  // 1829  r44 = move r35
    40'h8085bf8024,  // 1830  r45 = move r36
    40'h86c00212ee,  // 1831  call _sum
    40'h0080df8007,  // 1832  r6 = move r7
    40'h0081df800f,  // 1833  r14 = move r15
    40'h0083df801f,  // 1834  r30 = move r31
    40'h0084df8017,  // 1835  r38 = move r23
    40'h0084bf8006,  // 1836  r37 = move r6
    40'h021ad31530,  // 1837  r22 = multiply r38, constant[5424]
    40'h0084ff800e,  // 1838  r39 = move r14
    40'h00853f801e,  // 1839  r41 = move r30
    40'h00855f8022,  // 1840  r42 = move r34
    40'h80857f8021,  // 1841  r43 = move r33
    40'h80859f8023,  // 1842  r44 = move r35
    40'h8085bf8024,  // 1843  r45 = move r36
    40'h86c00212ee,  // 1844  call _sum
    40'h85802081bc,  // 1845  c1 = count 444
    40'h021aeb9530,  // 1846  r23 = multiply r23, constant[5424]
    40'h809cbf8750,  // 1847  r37 = move #0
    40'h009cdf9520,  // 1848  r38 = move constant[5408]
    40'h809cff9520,  // 1849  r39 = move constant[5408]
    40'h0284328025,  // 1850  r33 = square r37
    40'h0284530026,  // 1851  r34 = square r38
    40'h8284738027,  // 1852  r35 = square r39
    40'h81c4928026,  // 1853  r36 = subtract_modular r37, r38
    40'h8185308022,  // 1854  r41 = add_modular r33, r34
    40'h0284920024   // 1855  r36 = square r36
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1792+i] = Instructions28[40*(63-i)+:40];

  localparam logic [2559:0] Instructions29 = {
    40'h8184718023,  // 1856  r35 = add_modular r35, r35
    40'h81c4308022,  // 1857  r33 = subtract_modular r33, r34
    40'h01c4548024,  // 1858  r34 = subtract_modular r41, r36
    40'h01c4748023,  // 1859  r35 = subtract_modular r41, r35
    40'h0204348021,  // 1860  r33 = multiply r41, r33
    40'h0204510023,  // 1861  r34 = multiply r34, r35
    40'h0204718029,  // 1862  r35 = multiply r35, r41
    40'h0284910022,  // 1863  r36 = square r34
    40'h8285308021,  // 1864  r41 = square r33
    40'h8284718023,  // 1865  r35 = square r35
    40'h81c4310021,  // 1866  r33 = subtract_modular r34, r33
    40'h8184520029,  // 1867  r34 = add_modular r36, r41
    40'h0284308021,  // 1868  r33 = square r33
    40'h8184718023,  // 1869  r35 = add_modular r35, r35
    40'h01c4920029,  // 1870  r36 = subtract_modular r36, r41
    40'h81c4310021,  // 1871  r33 = subtract_modular r34, r33
    40'h81c4710023,  // 1872  r35 = subtract_modular r34, r35
    40'h8204910024,  // 1873  r36 = multiply r34, r36
    40'h0204308023,  // 1874  r33 = multiply r33, r35
    40'h0204518022,  // 1875  r34 = multiply r35, r34
    40'h8284708021,  // 1876  r35 = square r33
    40'h8285320024,  // 1877  r41 = square r36
    40'h0284510022,  // 1878  r34 = square r34
    40'h81c4308024,  // 1879  r33 = subtract_modular r33, r36
    40'h0184918029,  // 1880  r36 = add_modular r35, r41
    40'h0284308021,  // 1881  r33 = square r33
    40'h0184510022,  // 1882  r34 = add_modular r34, r34
    40'h01c4718029,  // 1883  r35 = subtract_modular r35, r41
    40'h81c4320021,  // 1884  r33 = subtract_modular r36, r33
    40'h81c4520022,  // 1885  r34 = subtract_modular r36, r34
    40'h8204720023,  // 1886  r35 = multiply r36, r35
    40'h8204308022,  // 1887  r33 = multiply r33, r34
    40'h840040e303,  // 1888  f2 = test_bit c1, digits, 3
    40'h840060e302,  // 1889  f3 = test_bit c1, digits, 2
    40'h040080e301,  // 1890  f4 = test_bit c1, digits, 1
    40'h0400a0e300,  // 1891  f5 = test_bit c1, digits
    40'h8480018089,  // 1892  index = start_index f3, f2, 9
    40'h84c0020089,  // 1893  index = extend_index f4, f2, 9
    40'h04c0028089,  // 1894  index = extend_index f5, f2, 9
    40'h8204510024,  // 1895  r34 = multiply r34, r36
    40'h0284908021,  // 1896  r36 = square r33
    40'h8285318023,  // 1897  r41 = square r35
    40'h0284510022,  // 1898  r34 = square r34
    40'h01c4308023,  // 1899  r33 = subtract_modular r33, r35
    40'h0184720029,  // 1900  r35 = add_modular r36, r41
    40'h0284308021,  // 1901  r33 = square r33
    40'h0184510022,  // 1902  r34 = add_modular r34, r34
    40'h00a55fa000,  // 1903  r42 = move constant[8192 + index]
    40'h01c4920029,  // 1904  r36 = subtract_modular r36, r41
    40'h01c4318021,  // 1905  r33 = subtract_modular r35, r33
    40'h01c4518022,  // 1906  r34 = subtract_modular r35, r34
    40'h80a53fa080,  // 1907  r41 = move constant[8320 + index]
    40'h00a57fa100,  // 1908  r43 = move constant[8448 + index]
    40'h89459f802a,  // 1909  r44 = negate_modular r42
    40'h8205b08022,  // 1910  r45 = multiply r33, r34
    40'h0205d18024,  // 1911  r46 = multiply r35, r36
    40'h008d5600aa,  // 1912  r42 = move f2 ? r42 : r44
    40'h09459f802b,  // 1913  r44 = negate_modular r43
    40'h8185f6802e,  // 1914  r47 = add_modular r45, r46
    40'h0186150029,  // 1915  r48 = add_modular r42, r41
    40'h8204308024,  // 1916  r33 = multiply r33, r36
    40'h040060e4e3,  // 1917  f3 = test_bit c1, other_digits, 3
    40'h040080e4e2,  // 1918  f4 = test_bit c1, other_digits, 2
    40'h8400a0e4e1   // 1919  f5 = test_bit c1, other_digits, 1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1856+i] = Instructions29[40*(63-i)+:40];

  localparam logic [2559:0] Instructions30 = {
    40'h0400c0e4e0,  // 1920  f6 = test_bit c1, other_digits
    40'h84800200c9,  // 1921  index = start_index f4, f3, 9
    40'h84c00280c9,  // 1922  index = extend_index f5, f3, 9
    40'h84c00300c9,  // 1923  index = extend_index f6, f3, 9
    40'h008c9600ab,  // 1924  r36 = move f2 ? r43 : r44
    40'h820556802a,  // 1925  r42 = multiply r45, r42
    40'h0205778030,  // 1926  r43 = multiply r47, r48
    40'h0204510023,  // 1927  r34 = multiply r34, r35
    40'h8204770029,  // 1928  r35 = multiply r46, r41
    40'h81c535802a,  // 1929  r41 = subtract_modular r43, r42
    40'h8204308024,  // 1930  r33 = multiply r33, r36
    40'h00949f8000,  // 1931  r36 = move r[0 + index]
    40'h01c5348023,  // 1932  r41 = subtract_modular r41, r35
    40'h0185710021,  // 1933  r43 = add_modular r34, r33
    40'h81c4310021,  // 1934  r33 = subtract_modular r34, r33
    40'h81c451802a,  // 1935  r34 = subtract_modular r35, r42
    40'h09447f8024,  // 1936  r35 = negate_modular r36
    40'h820554802b,  // 1937  r42 = multiply r41, r43
    40'h0205908022,  // 1938  r44 = multiply r33, r34
    40'h8095bf8008,  // 1939  r45 = move r[8 + index]
    40'h8095df8010,  // 1940  r46 = move r[16 + index]
    40'h008c7180e4,  // 1941  r35 = move f3 ? r36 : r35
    40'h89449f802e,  // 1942  r36 = negate_modular r46
    40'h8185f5002c,  // 1943  r47 = add_modular r42, r44
    40'h818611802d,  // 1944  r48 = add_modular r35, r45
    40'h8204358021,  // 1945  r33 = multiply r43, r33
    40'h0204548022,  // 1946  r34 = multiply r41, r34
    40'h008c9200ee,  // 1947  r36 = move f3 ? r46 : r36
    40'h0204750023,  // 1948  r35 = multiply r42, r35
    40'h8205378030,  // 1949  r41 = multiply r47, r48
    40'h820556002d,  // 1950  r42 = multiply r44, r45
    40'h01c5348023,  // 1951  r41 = subtract_modular r41, r35
    40'h0214308018,  // 1952  r33 = multiply r33, r[24 + index]
    40'h8204510024,  // 1953  r34 = multiply r34, r36
    40'h81c494802a,  // 1954  r36 = subtract_modular r41, r42
    40'h8185308022,  // 1955  r41 = add_modular r33, r34
    40'h81c4308022,  // 1956  r33 = subtract_modular r33, r34
    40'h81c4550023,  // 1957  r34 = subtract_modular r42, r35
    40'h8204b20029,  // 1958  r37 = multiply r36, r41
    40'h0204d08022,  // 1959  r38 = multiply r33, r34
    40'h0204f48021,  // 1960  r39 = multiply r41, r33
    40'h860080873a,  // 1961  loop c1 to 1850
    40'h80987f9520,  // 1962  r3 = move constant[5408]
    40'h00809f8028,  // 1963  r4 = move r40
    40'h0080bf8020,  // 1964  r5 = move r32
    40'h06c00212df,  // 1965  call doubled
    40'h00809f8022,  // 1966  r4 = move r34
    40'h8080bf8021,  // 1967  r5 = move r33
    40'h00807f8023,  // 1968  r3 = move r35
    40'h06c00212df,  // 1969  call doubled
    40'h00809f8022,  // 1970  r4 = move r34
    40'h8080bf8021,  // 1971  r5 = move r33
    40'h00807f8023,  // 1972  r3 = move r35
    40'h06c00212df,  // 1973  call doubled
    40'h8200110027,  // 1974  r0 = multiply r34, r39
    40'h0200328023,  // 1975  r1 = multiply r37, r35
    40'h0200530023,  // 1976  r2 = multiply r38, r35
    40'h8200708027,  // 1977  r3 = multiply r33, r39
    40'h01c0008000,  // 1978  r0 = subtract_modular r1, r0
    40'h81c0210003,  // 1979  r1 = subtract_modular r2, r3
    40'h03805f8000,  // 1980  f2 = test_zero r0
    40'h0200138023,  // 1981  r0 = multiply r39, r35
    40'h03807f8001,  // 1982  f3 = test_zero r1
    40'h84404100c8   // 1983  f2 = logic f2, f3, 8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1920+i] = Instructions30[40*(63-i)+:40];

  localparam logic [2559:0] Instructions31 = {
    40'h83807f8000,  // 1984  f3 = test_zero r0
    40'h04406180c3,  // 1985  f3 = logic f3, f3, 3
    40'h84404100c8,  // 1986  f2 = logic f2, f3, 8
    40'h844041008c,  // 1987  f2 = logic f2, f2, 12
    40'h8700028000,  // 1988  return
    // exchange
    40'h8580208014,  // 1989  c1 = count 20
    40'h8782208000,  // 1990  random = seed c1
    40'h0580208008,  // 1991  c1 = count 8
    40'h06002087c8,  // 1992  loop c1 to 1992
    40'h86c0020521,  // 1993  call scrub
    40'h06c0021300,  // 1994  call _select_serially
    40'h86c0021307,  // 1995  call has_small_order
    40'h044021000c,  // 1996  f1 = logic f2, 12
    40'h86c0021307,  // 1997  call has_small_order
    40'h044041000c,  // 1998  f2 = logic f2, 12
    40'h8440408086,  // 1999  f2 = logic f1, f2, 6
    40'h8440410083,  // 2000  f2 = logic f2, f2, 3
    40'h844041008c,  // 2001  f2 = logic f2, f2, 12
    40'h8440410083,  // 2002  f2 = logic f2, f2, 3
    40'h874001000f,  // 2003  report f2, 15
    40'h050003c063,  // 2004  r0 = load operand0 (whole)
    40'h00983f8754,  // 2005  r1 = move #9
    40'h0158405540,  // 2006  r2 = subtract r0, constant[5440] (whole)
    40'h03405fc002,  // 2007  f2 = test_negative r2 (whole)
    40'h0088010080,  // 2008  r0 = move f2 ? r0 : r2
    40'h8218000757,  // 2009  r0 = multiply r0, #1444
    40'h8218000752,  // 2010  r0 = multiply r0, #1
    40'h0088000041,  // 2011  r0 = move f1 ? r1 : r0
    40'h0540e00336,  // 2012  ladder_u = store r0
    40'h050003c063,  // 2013  r0 = load operand0 (whole)
    40'h80983fc754,  // 2014  r1 = move #9 (whole)
    40'h0158405540,  // 2015  r2 = subtract r0, constant[5440] (whole)
    40'h050063c336,  // 2016  r3 = load ladder_u (whole)
    40'h03405fc002,  // 2017  f2 = test_negative r2 (whole)
    40'h0088010080,  // 2018  r0 = move f2 ? r0 : r2
    40'h8218000757,  // 2019  r0 = multiply r0, #1444
    40'h0218004752,  // 2020  r0 = multiply r0, #1 (whole)
    40'h8088004041,  // 2021  r0 = move f1 ? r1 : r0 (whole)
    40'h8140004003,  // 2022  r0 = subtract r0, r3 (whole)
    40'h83805fc000,  // 2023  f2 = test_zero r0 (whole)
    40'h844041008c,  // 2024  f2 = logic f2, f2, 12
    40'h8440410083,  // 2025  f2 = logic f2, f2, 3
    40'h874001000f,  // 2026  report f2, 15
    40'h8500038336,  // 2027  r0 = load ladder_u
    40'h8218000757,  // 2028  r0 = multiply r0, #1444
    40'h8198200758,  // 2029  r1 = add_modular r0, constant[1880]
    40'h8200208000,  // 2030  r1 = multiply r1, r0
    40'h8198208759,  // 2031  r1 = add_modular r1, #38
    40'h0200008000,  // 2032  r0 = multiply r1, r0
    40'h86c0021315,  // 2033  call root_power
    40'h8500038336,  // 2034  r0 = load ladder_u
    40'h8218000757,  // 2035  r0 = multiply r0, #1444
    40'h8280408001,  // 2036  r2 = square r1
    40'h0198600758,  // 2037  r3 = add_modular r0, constant[1880]
    40'h8200618000,  // 2038  r3 = multiply r3, r0
    40'h8198618759,  // 2039  r3 = add_modular r3, #38
    40'h8200018000,  // 2040  r0 = multiply r3, r0
    40'h0200010000,  // 2041  r0 = multiply r2, r0
    40'h0280000000,  // 2042  r0 = square r0
    40'h0198400759,  // 2043  r2 = add_modular r0, #38
    40'h01d8000759,  // 2044  r0 = subtract_modular r0, #38
    40'h83805f8002,  // 2045  f2 = test_zero r2
    40'h83807f8000,  // 2046  f3 = test_zero r0
    40'h84406100c6   // 2047  f3 = logic f2, f3, 6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1984+i] = Instructions31[40*(63-i)+:40];

  localparam logic [2559:0] Instructions32 = {
    40'h04406180cc,  // 2048  f3 = logic f3, f3, 12
    40'h04406180c3,  // 2049  f3 = logic f3, f3, 3
    40'h074001800f,  // 2050  report f3, 15
    40'h8500038336,  // 2051  r0 = load ladder_u
    40'h8280208001,  // 2052  r1 = square r1
    40'h8218000757,  // 2053  r0 = multiply r0, #1444
    40'h8198400758,  // 2054  r2 = add_modular r0, constant[1880]
    40'h8200410000,  // 2055  r2 = multiply r2, r0
    40'h8198410759,  // 2056  r2 = add_modular r2, #38
    40'h0200010000,  // 2057  r0 = multiply r2, r0
    40'h0200008000,  // 2058  r0 = multiply r1, r0
    40'h0280000000,  // 2059  r0 = square r0
    40'h0198200759,  // 2060  r1 = add_modular r0, #38
    40'h01d8000759,  // 2061  r0 = subtract_modular r0, #38
    40'h03807f8001,  // 2062  f3 = test_zero r1
    40'h03809f8000,  // 2063  f4 = test_zero r0
    40'h0440818106,  // 2064  f4 = logic f3, f4, 6
    40'h844082010c,  // 2065  f4 = logic f4, f4, 12
    40'h8440820103,  // 2066  f4 = logic f4, f4, 3
    40'h84406100c6,  // 2067  f3 = logic f2, f3, 6
    40'h04406180c3,  // 2068  f3 = logic f3, f3, 3
    40'h04406180cc,  // 2069  f3 = logic f3, f3, 12
    40'h874002000f,  // 2070  report f4, 15
    40'h04406180c3,  // 2071  f3 = logic f3, f3, 3
    40'h074001800f,  // 2072  report f3, 15
    40'h8580208014,  // 2073  c1 = count 20
    40'h8782008cf8,  // 2074  factor = entropy c1
    40'h844061000c,  // 2075  f3 = logic f2, 12
    40'h06c0021347,  // 2076  call _multiple_of_order
    40'h850006c343,  // 2077  r0 = load blinded (whole)
    40'h8541a041b0,  // 2078  witness = store r0 (whole)
    40'h844061000c,  // 2079  f3 = logic f2, 12
    40'h06c0021347,  // 2080  call _multiple_of_order
    40'h850006c343,  // 2081  r0 = load blinded (whole)
    40'h850026c1b0,  // 2082  r1 = load witness (whole)
    40'h0140004001,  // 2083  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 2084  f2 = test_zero r0 (whole)
    40'h844041008c,  // 2085  f2 = logic f2, f2, 12
    40'h8440410083,  // 2086  f2 = logic f2, f2, 3
    40'h874001000f,  // 2087  report f2, 15
    40'h8580208044,  // 2088  c1 = count 68
    40'h0783009c00,  // 2089  key = refresh c1
    40'h0580208038,  // 2090  c1 = count 56
    40'h0783a08d0c,  // 2091  blinded = add_clamped_255 c1
    40'h06c0021300,  // 2092  call _select_serially
    40'h80b01f8000,  // 2093  r0 = move random
    40'h0118800752,  // 2094  r4 = add r0, #1
    40'h0180020004,  // 2095  r0 = add_modular r4, r4
    40'h8180000004,  // 2096  r0 = add_modular r0, r4
    40'h0180000000,  // 2097  r0 = add_modular r0, r0
    40'h8180000004,  // 2098  r0 = add_modular r0, r4
    40'h0180000000,  // 2099  r0 = add_modular r0, r0
    40'h0180000000,  // 2100  r0 = add_modular r0, r0
    40'h8180000004,  // 2101  r0 = add_modular r0, r4
    40'h0180000000,  // 2102  r0 = add_modular r0, r0
    40'h8180000004,  // 2103  r0 = add_modular r0, r4
    40'h0500238336,  // 2104  r1 = load ladder_u
    40'h0180000000,  // 2105  r0 = add_modular r0, r0
    40'h8218208757,  // 2106  r1 = multiply r1, #1444
    40'h0180000000,  // 2107  r0 = add_modular r0, r0
    40'h00b05f8000,  // 2108  r2 = move random
    40'h8180000004,  // 2109  r0 = add_modular r0, r4
    40'h80b07f8000,  // 2110  r3 = move random
    40'h0180000000   // 2111  r0 = add_modular r0, r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2048+i] = Instructions32[40*(63-i)+:40];

  localparam logic [2559:0] Instructions33 = {
    40'h8200c08004,  // 2112  r6 = multiply r1, r4
    40'h8180000004,  // 2113  r0 = add_modular r0, r4
    40'h8118210752,  // 2114  r1 = add r2, #1
    40'h0180000000,  // 2115  r0 = add_modular r0, r0
    40'h00b05f8000,  // 2116  r2 = move random
    40'h0180000000,  // 2117  r0 = add_modular r0, r0
    40'h80b0bf8000,  // 2118  r5 = move random
    40'h8180000004,  // 2119  r0 = add_modular r0, r4
    40'h8118410752,  // 2120  r2 = add r2, #1
    40'h0180000000,  // 2121  r0 = add_modular r0, r0
    40'h8118a28752,  // 2122  r5 = add r5, #1
    40'h0180000000,  // 2123  r0 = add_modular r0, r0
    40'h00b0ff8000,  // 2124  r7 = move random
    40'h0180000000,  // 2125  r0 = add_modular r0, r0
    40'h8118618752,  // 2126  r3 = add r3, #1
    40'h0180000000,  // 2127  r0 = add_modular r0, r0
    40'h058020819c,  // 2128  c1 = count 412
    40'h00b11f8000,  // 2129  r8 = move random
    40'h0180000000,  // 2130  r0 = add_modular r0, r0
    40'h8200410005,  // 2131  r2 = multiply r2, r5
    40'h0118a38752,  // 2132  r5 = add r7, #1
    40'h0180000000,  // 2133  r0 = add_modular r0, r0
    40'h8200208003,  // 2134  r1 = multiply r1, r3
    40'h0118640752,  // 2135  r3 = add r8, #1
    40'h8200410005,  // 2136  r2 = multiply r2, r5
    40'h0098bf8750,  // 2137  r5 = move #0
    40'h8280e30006,  // 2138  r7 = square r6
    40'h8281020004,  // 2139  r8 = square r4
    40'h8181200004,  // 2140  r9 = add_modular r0, r4
    40'h0201408003,  // 2141  r10 = multiply r1, r3
    40'h0200e38002,  // 2142  r7 = multiply r7, r2
    40'h0201040002,  // 2143  r8 = multiply r8, r2
    40'h00817f8005,  // 2144  r11 = move r5
    40'h080000e864,  // 2145  choice = start_shuffle c1, blinded, 4
    40'h088000e863,  // 2146  choice = flip_shuffle c1, blinded, 3
    40'h820042800b,  // 2147  r2 = multiply r5, r11
    40'h8201838004,  // 2148  r12 = multiply r7, r4
    40'h8201a30008,  // 2149  r13 = multiply r6, r8
    40'h1180050002,  // 2150  ~r0 = add_modular r10, r2
    40'h918026000d,  // 2151  ~r1 = add_modular r12, r13
    40'h11c0450002,  // 2152  ~r2 = subtract_modular r10, r2
    40'h91c066000d,  // 2153  ~r3 = subtract_modular r12, r13
    40'h6281800000,  // 2154  r12 = square ~r0
    40'he281a10002,  // 2155  r13 = square ~r2
    40'h6201c18000,  // 2156  r14 = multiply ~r3, ~r0
    40'he200008002,  // 2157  r0 = multiply ~r1, ~r2
    40'h01c0a6000d,  // 2158  r5 = subtract_modular r12, r13
    40'h8200260004,  // 2159  r1 = multiply r12, r4
    40'h0200428009,  // 2160  r2 = multiply r5, r9
    40'h8180670000,  // 2161  r3 = add_modular r14, r0
    40'h01c0070000,  // 2162  r0 = subtract_modular r14, r0
    40'h820140800d,  // 2163  r10 = multiply r1, r13
    40'h8181608002,  // 2164  r11 = add_modular r1, r2
    40'h8280e18003,  // 2165  r7 = square r3
    40'h8281000000,  // 2166  r8 = square r0
    40'h0600208861,  // 2167  loop c1 to 2145
    40'h0800006863,  // 2168  choice = start_shuffle blinded, 3
    40'h80b01f8000,  // 2169  r0 = move random
    40'h820042800b,  // 2170  r2 = multiply r5, r11
    40'h8200638004,  // 2171  r3 = multiply r7, r4
    40'h0200a30008,  // 2172  r5 = multiply r6, r8
    40'h0118e00752,  // 2173  r7 = add r0, #1
    40'h00b11f8000,  // 2174  r8 = move random
    40'h9200050007   // 2175  ~r0 = multiply r10, r7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2112+i] = Instructions33[40*(63-i)+:40];

  localparam logic [2559:0] Instructions34 = {
    40'h1200218007,  // 2176  ~r1 = multiply r3, r7
    40'h9200410007,  // 2177  ~r2 = multiply r2, r7
    40'h9200628007,  // 2178  ~r3 = multiply r5, r7
    40'h0118a40752,  // 2179  r5 = add r8, #1
    40'ha200e00005,  // 2180  r7 = multiply ~r0, r5
    40'h2201010005,  // 2181  r8 = multiply ~r2, r5
    40'ha201408005,  // 2182  r10 = multiply ~r1, r5
    40'ha201618005,  // 2183  r11 = multiply ~r3, r5
    40'h00807f8007,  // 2184  r3 = move r7
    40'h0080bf8008,  // 2185  r5 = move r8
    40'h06c002136c,  // 2186  call times_cofactor
    40'h80819f8000,  // 2187  r12 = move r0
    40'h8099bf8750,  // 2188  r13 = move #0
    40'h00801f8002,  // 2189  r0 = move r2
    40'h86c0021315,  // 2190  call root_power
    40'h8580208000,  // 2191  c1 = count
    40'h0280008001,  // 2192  r0 = square r1
    40'h0280000000,  // 2193  r0 = square r0
    40'h0600208891,  // 2194  loop c1 to 2193
    40'h8218638759,  // 2195  r3 = multiply r7, #38
    40'h8218a40759,  // 2196  r5 = multiply r8, #38
    40'h020021800a,  // 2197  r1 = multiply r3, r10
    40'h8200e2800b,  // 2198  r7 = multiply r5, r11
    40'h820101800b,  // 2199  r8 = multiply r3, r11
    40'h0201c2800a,  // 2200  r14 = multiply r5, r10
    40'h8501e38336,  // 2201  r15 = load ladder_u
    40'h8182008007,  // 2202  r16 = add_modular r1, r7
    40'h018224000e,  // 2203  r17 = add_modular r8, r14
    40'h8202408007,  // 2204  r18 = multiply r1, r7
    40'h01c104000e,  // 2205  r8 = subtract_modular r8, r14
    40'h0219c78757,  // 2206  r14 = multiply r15, #1444
    40'h0201e80011,  // 2207  r15 = multiply r16, r17
    40'h03805f8003,  // 2208  f2 = test_zero r3
    40'h83807f8005,  // 2209  f3 = test_zero r5
    40'h84404100c8,  // 2210  f2 = logic f2, f3, 8
    40'h8440410083,  // 2211  f2 = logic f2, f2, 3
    40'h821a09075a,  // 2212  r16 = multiply r18, constant[1882]
    40'h83807f800a,  // 2213  f3 = test_zero r10
    40'h83809f800b,  // 2214  f4 = test_zero r11
    40'h0440618108,  // 2215  f3 = logic f3, f4, 8
    40'h04406180c3,  // 2216  f3 = logic f3, f3, 3
    40'h8281040008,  // 2217  r8 = square r8
    40'h8181478010,  // 2218  r10 = add_modular r15, r16
    40'h020104000e,  // 2219  r8 = multiply r8, r14
    40'h01c0208007,  // 2220  r1 = subtract_modular r1, r7
    40'h81c0e4000a,  // 2221  r7 = subtract_modular r8, r10
    40'h0501038336,  // 2222  r8 = load ladder_u
    40'h81c0e3800a,  // 2223  r7 = subtract_modular r7, r10
    40'h8280208001,  // 2224  r1 = square r1
    40'h0200e3800e,  // 2225  r7 = multiply r7, r14
    40'h8219040757,  // 2226  r8 = multiply r8, #1444
    40'h8180238001,  // 2227  r1 = add_modular r7, r1
    40'h0200e40004,  // 2228  r7 = multiply r8, r4
    40'h83809f8001,  // 2229  f4 = test_zero r1
    40'h0440420088,  // 2230  f2 = logic f4, f2, 8
    40'h84404100c8,  // 2231  f2 = logic f2, f3, 8
    40'h821822075b,  // 2232  r1 = multiply r4, constant[1883]
    40'h81c0838006,  // 2233  r4 = subtract_modular r7, r6
    40'h81c0208009,  // 2234  r1 = subtract_modular r1, r9
    40'h03807f8004,  // 2235  f3 = test_zero r4
    40'h0200000002,  // 2236  r0 = multiply r0, r2
    40'h83809f8001,  // 2237  f4 = test_zero r1
    40'h0440618108,  // 2238  f3 = logic f3, f4, 8
    40'h84404100c8   // 2239  f2 = logic f2, f3, 8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2176+i] = Instructions34[40*(63-i)+:40];

  localparam logic [2559:0] Instructions35 = {
    40'h844041008c,  // 2240  f2 = logic f2, f2, 12
    40'h8440410083,  // 2241  f2 = logic f2, f2, 3
    40'h0280000000,  // 2242  r0 = square r0
    40'h0200000002,  // 2243  r0 = multiply r0, r2
    40'h808880004d,  // 2244  r4 = move f1 ? r13 : r0
    40'h874001000f,  // 2245  report f2, 15
    40'h06c002136c,  // 2246  call times_cofactor
    40'h80983f8750,  // 2247  r1 = move #0
    40'h0088210041,  // 2248  r1 = move f1 ? r1 : r2
    40'h06c003137a,  // 2249  call _release
    40'h8700028000,  // 2250  return
    // keygen
    40'h8580208014,  // 2251  c1 = count 20
    40'h8782208000,  // 2252  random = seed c1
    40'h0580208008,  // 2253  c1 = count 8
    40'h06002088ce,  // 2254  loop c1 to 2254
    40'h86c0020521,  // 2255  call scrub
    40'h8580208044,  // 2256  c1 = count 68
    40'h0783009c00,  // 2257  key = refresh c1
    40'h86c00313bb,  // 2258  call _expand
    40'h06c00313df,  // 2259  call _share_key
    40'h8580208014,  // 2260  c1 = count 20
    40'h8782008cf8,  // 2261  factor = entropy c1
    40'h850003c351,  // 2262  r0 = load key0 (whole)
    40'h86c00213fd,  // 2263  call bounded
    40'h86c002140a,  // 2264  call _multiple_of_order
    40'h850006c343,  // 2265  r0 = load blinded (whole)
    40'h8541a041b0,  // 2266  witness = store r0 (whole)
    40'h850003c351,  // 2267  r0 = load key0 (whole)
    40'h86c00213fd,  // 2268  call bounded
    40'h86c002140a,  // 2269  call _multiple_of_order
    40'h850006c343,  // 2270  r0 = load blinded (whole)
    40'h850026c1b0,  // 2271  r1 = load witness (whole)
    40'h0140004001,  // 2272  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2273  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2274  f1 = logic f1, f1, 12
    40'h8440208043,  // 2275  f1 = logic f1, f1, 3
    40'h874000800f,  // 2276  report f1, 15
    40'h86c0020521,  // 2277  call scrub
    40'h8500038359,  // 2278  r0 = load key1
    40'h8540e00361,  // 2279  addend = store r0
    40'h050003c359,  // 2280  r0 = load key1 (whole)
    40'h050023c361,  // 2281  r1 = load addend (whole)
    40'h0140004001,  // 2282  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2283  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2284  f1 = logic f1, f1, 12
    40'h8440208043,  // 2285  f1 = logic f1, f1, 3
    40'h874000800f,  // 2286  report f1, 15
    40'h86c0031429,  // 2287  call _finish_multiple
    40'h06c00394a2,  // 2288  call _release_key
    40'h8700028000,  // 2289  return
    // _sign
    40'h86c0020993,  // 2290  call prepare
    40'h86c00314b3,  // 2291  call _hash_nonce
    40'h06c00214e9,  // 2292  call _draw_mask
    40'h06c00214f2,  // 2293  call _masked_residue
    40'h80983f9548,  // 2294  r1 = move constant[5448]
    40'h8140008000,  // 2295  r0 = subtract r1, r0
    40'h0540e00371,  // 2296  nonce0 = store r0
    40'h06c00214f2,  // 2297  call _masked_residue
    40'h00983fd548,  // 2298  r1 = move constant[5448] (whole)
    40'h850043c371,  // 2299  r2 = load nonce0 (whole)
    40'h014000c000,  // 2300  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 2301  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2302  f1 = test_zero r0 (whole)
    40'h844020804c   // 2303  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2240+i] = Instructions35[40*(63-i)+:40];

  localparam logic [2559:0] Instructions36 = {
    40'h8440208043,  // 2304  f1 = logic f1, f1, 3
    40'h874000800f,  // 2305  report f1, 15
    40'h86c0020521,  // 2306  call scrub
    40'h058020804c,  // 2307  c1 = count 76
    40'h8783408de4,  // 2308  masked = add_shares c1
    40'h06c00214f2,  // 2309  call _masked_residue
    40'h8540e0038c,  // 2310  nonce1 = store r0
    40'h06c00214f2,  // 2311  call _masked_residue
    40'h050023c38c,  // 2312  r1 = load nonce1 (whole)
    40'h0140004001,  // 2313  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2314  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2315  f1 = logic f1, f1, 12
    40'h8440208043,  // 2316  f1 = logic f1, f1, 3
    40'h874000800f,  // 2317  report f1, 15
    40'h86c0020521,  // 2318  call scrub
    40'h8580208014,  // 2319  c1 = count 20
    40'h8782008cf8,  // 2320  factor = entropy c1
    40'h050003c371,  // 2321  r0 = load nonce0 (whole)
    40'h86c00213fd,  // 2322  call bounded
    40'h86c002140a,  // 2323  call _multiple_of_order
    40'h850006c343,  // 2324  r0 = load blinded (whole)
    40'h8541a041b0,  // 2325  witness = store r0 (whole)
    40'h050003c371,  // 2326  r0 = load nonce0 (whole)
    40'h86c00213fd,  // 2327  call bounded
    40'h86c002140a,  // 2328  call _multiple_of_order
    40'h850006c343,  // 2329  r0 = load blinded (whole)
    40'h850026c1b0,  // 2330  r1 = load witness (whole)
    40'h0140004001,  // 2331  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2332  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2333  f1 = logic f1, f1, 12
    40'h8440208043,  // 2334  f1 = logic f1, f1, 3
    40'h874000800f,  // 2335  report f1, 15
    40'h86c0020521,  // 2336  call scrub
    40'h050003838c,  // 2337  r0 = load nonce1
    40'h8540e00361,  // 2338  addend = store r0
    40'h850003c38c,  // 2339  r0 = load nonce1 (whole)
    40'h050023c361,  // 2340  r1 = load addend (whole)
    40'h0140004001,  // 2341  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2342  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2343  f1 = logic f1, f1, 12
    40'h8440208043,  // 2344  f1 = logic f1, f1, 3
    40'h874000800f,  // 2345  report f1, 15
    40'h86c0031429,  // 2346  call _finish_multiple
    40'h86c0031505,  // 2347  call _publish
    40'h06c00315a2,  // 2348  call _hash_challenge
    40'h06c00214e9,  // 2349  call _draw_mask
    40'h06c00214f2,  // 2350  call _masked_residue
    40'h80983f9548,  // 2351  r1 = move constant[5448]
    40'h8140008000,  // 2352  r0 = subtract r1, r0
    40'h8540e00394,  // 2353  challenge0 = store r0
    40'h06c00214f2,  // 2354  call _masked_residue
    40'h00983fd548,  // 2355  r1 = move constant[5448] (whole)
    40'h050043c394,  // 2356  r2 = load challenge0 (whole)
    40'h014000c000,  // 2357  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 2358  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2359  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2360  f1 = logic f1, f1, 12
    40'h8440208043,  // 2361  f1 = logic f1, f1, 3
    40'h874000800f,  // 2362  report f1, 15
    40'h86c0020521,  // 2363  call scrub
    40'h058020804c,  // 2364  c1 = count 76
    40'h8783408de4,  // 2365  masked = add_shares c1
    40'h06c00214f2,  // 2366  call _masked_residue
    40'h0540e0039c   // 2367  challenge1 = store r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2304+i] = Instructions36[40*(63-i)+:40];

  localparam logic [2559:0] Instructions37 = {
    40'h06c00214f2,  // 2368  call _masked_residue
    40'h850023c39c,  // 2369  r1 = load challenge1 (whole)
    40'h0140004001,  // 2370  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2371  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2372  f1 = logic f1, f1, 12
    40'h8440208043,  // 2373  f1 = logic f1, f1, 3
    40'h874000800f,  // 2374  report f1, 15
    40'h86c0020521,  // 2375  call scrub
    40'h06c00313df,  // 2376  call _share_key
    40'h050043c394,  // 2377  r2 = load challenge0 (whole)
    40'h850063c351,  // 2378  r3 = load key0 (whole)
    40'h050003c371,  // 2379  r0 = load nonce0 (whole)
    40'h86c00213fd,  // 2380  call bounded
    40'h06c00215fc,  // 2381  call multiply_add
    40'h8540e003a4,  // 2382  sum0 = store r0
    40'h050043c394,  // 2383  r2 = load challenge0 (whole)
    40'h850063c351,  // 2384  r3 = load key0 (whole)
    40'h050003c371,  // 2385  r0 = load nonce0 (whole)
    40'h86c00213fd,  // 2386  call bounded
    40'h06c00215fc,  // 2387  call multiply_add
    40'h050023c3a4,  // 2388  r1 = load sum0 (whole)
    40'h0140004001,  // 2389  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2390  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2391  f1 = logic f1, f1, 12
    40'h8440208043,  // 2392  f1 = logic f1, f1, 3
    40'h874000800f,  // 2393  report f1, 15
    40'h86c0020521,  // 2394  call scrub
    40'h050043c394,  // 2395  r2 = load challenge0 (whole)
    40'h050063c359,  // 2396  r3 = load key1 (whole)
    40'h850003c3a4,  // 2397  r0 = load sum0 (whole)
    40'h86c00213fd,  // 2398  call bounded
    40'h06c00215fc,  // 2399  call multiply_add
    40'h0540e003ac,  // 2400  sum1 = store r0
    40'h050043c394,  // 2401  r2 = load challenge0 (whole)
    40'h050063c359,  // 2402  r3 = load key1 (whole)
    40'h850003c3a4,  // 2403  r0 = load sum0 (whole)
    40'h86c00213fd,  // 2404  call bounded
    40'h06c00215fc,  // 2405  call multiply_add
    40'h850023c3ac,  // 2406  r1 = load sum1 (whole)
    40'h0140004001,  // 2407  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2408  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2409  f1 = logic f1, f1, 12
    40'h8440208043,  // 2410  f1 = logic f1, f1, 3
    40'h874000800f,  // 2411  report f1, 15
    40'h86c0020521,  // 2412  call scrub
    40'h850043c39c,  // 2413  r2 = load challenge1 (whole)
    40'h850063c351,  // 2414  r3 = load key0 (whole)
    40'h050003c3ac,  // 2415  r0 = load sum1 (whole)
    40'h86c00213fd,  // 2416  call bounded
    40'h06c00215fc,  // 2417  call multiply_add
    40'h8540e003a4,  // 2418  sum0 = store r0
    40'h850043c39c,  // 2419  r2 = load challenge1 (whole)
    40'h850063c351,  // 2420  r3 = load key0 (whole)
    40'h050003c3ac,  // 2421  r0 = load sum1 (whole)
    40'h86c00213fd,  // 2422  call bounded
    40'h06c00215fc,  // 2423  call multiply_add
    40'h050023c3a4,  // 2424  r1 = load sum0 (whole)
    40'h0140004001,  // 2425  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2426  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2427  f1 = logic f1, f1, 12
    40'h8440208043,  // 2428  f1 = logic f1, f1, 3
    40'h874000800f,  // 2429  report f1, 15
    40'h86c0020521,  // 2430  call scrub
    40'h850043c39c   // 2431  r2 = load challenge1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2368+i] = Instructions37[40*(63-i)+:40];

  localparam logic [2559:0] Instructions38 = {
    40'h050063c359,  // 2432  r3 = load key1 (whole)
    40'h850003c3a4,  // 2433  r0 = load sum0 (whole)
    40'h86c00213fd,  // 2434  call bounded
    40'h06c00215fc,  // 2435  call multiply_add
    40'h0540e003ac,  // 2436  sum1 = store r0
    40'h850043c39c,  // 2437  r2 = load challenge1 (whole)
    40'h050063c359,  // 2438  r3 = load key1 (whole)
    40'h850003c3a4,  // 2439  r0 = load sum0 (whole)
    40'h86c00213fd,  // 2440  call bounded
    40'h06c00215fc,  // 2441  call multiply_add
    40'h850023c3ac,  // 2442  r1 = load sum1 (whole)
    40'h0140004001,  // 2443  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2444  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2445  f1 = logic f1, f1, 12
    40'h8440208043,  // 2446  f1 = logic f1, f1, 3
    40'h874000800f,  // 2447  report f1, 15
    40'h86c0020521,  // 2448  call scrub
    40'h86c0031606,  // 2449  call _release_signature
    40'h8700028000,  // 2450  return
    // prepare
    40'h8500004096,  // 2451  r0 = load operand3 (whole)
    40'h00983fc755,  // 2452  r1 = move #255 (whole)
    40'h8500404097,  // 2453  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 2454  r3 = move #1 (whole)
    40'h014000c000,  // 2455  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 2456  r1 = subtract r3, r2 (whole)
    40'h83403fc000,  // 2457  f1 = test_negative r0 (whole)
    40'h03405fc001,  // 2458  f2 = test_negative r1 (whole)
    40'h044020808e,  // 2459  f1 = logic f1, f2, 14
    40'h8500004096,  // 2460  r0 = load operand3 (whole)
    40'h00983fc755,  // 2461  r1 = move #255 (whole)
    40'h8500404097,  // 2462  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 2463  r3 = move #1 (whole)
    40'h014000c000,  // 2464  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 2465  r1 = subtract r3, r2 (whole)
    40'h83405fc000,  // 2466  f2 = test_negative r0 (whole)
    40'h83407fc001,  // 2467  f3 = test_negative r1 (whole)
    40'h84404100ce,  // 2468  f2 = logic f2, f3, 14
    40'h8440408086,  // 2469  f2 = logic f1, f2, 6
    40'h8440410083,  // 2470  f2 = logic f2, f2, 3
    40'h844041008c,  // 2471  f2 = logic f2, f2, 12
    40'h8440410083,  // 2472  f2 = logic f2, f2, 3
    40'h874001000f,  // 2473  report f2, 15
    40'h86800089ad,  // 2474  skip to 2477 unless f1
    40'h8740000008,  // 2475  report 8
    40'h87c0000000,  // 2476  halt
    40'h00981f9550,  // 2477  r0 = move constant[5456]
    40'h0540e003b4,  // 2478  label = store r0
    40'h80981fd550,  // 2479  r0 = move constant[5456] (whole)
    40'h850023c3b4,  // 2480  r1 = load label (whole)
    40'h0140004001,  // 2481  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2482  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2483  f1 = logic f1, f1, 12
    40'h8440208043,  // 2484  f1 = logic f1, f1, 3
    40'h874000800f,  // 2485  report f1, 15
    40'h8500008096,  // 2486  r0 = load operand3
    40'h80983f8750,  // 2487  r1 = move #0
    40'h03803f8000,  // 2488  f1 = test_zero r0
    40'h80981f8752,  // 2489  r0 = move #1
    40'h0088000041,  // 2490  r0 = move f1 ? r1 : r0
    40'h05400003bc,  // 2491  has_prefix = store r0
    40'h8500008096,  // 2492  r0 = load operand3
    40'h00983fc750,  // 2493  r1 = move #0 (whole)
    40'h03803f8000,  // 2494  f1 = test_zero r0
    40'h00981fc752   // 2495  r0 = move #1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2432+i] = Instructions38[40*(63-i)+:40];

  localparam logic [2559:0] Instructions39 = {
    40'h85004043bc,  // 2496  r2 = load has_prefix (whole)
    40'h8088004041,  // 2497  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 2498  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2499  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2500  f1 = logic f1, f1, 12
    40'h8440208043,  // 2501  f1 = logic f1, f1, 3
    40'h874000800f,  // 2502  report f1, 15
    40'h84002012e0,  // 2503  f1 = test_bit operand3, 32
    40'h06800089e4,  // 2504  skip to 2532 unless f1
    40'h0580208040,  // 2505  c1 = count 64
    40'h0784008000,  // 2506  sha2_begin c1
    40'h0780000000,  // 2507  receive
    40'h8500004022,  // 2508  r0 = load chunk_length (whole)
    40'h80983fc751,  // 2509  r1 = move #256 (whole)
    40'h014000c000,  // 2510  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 2511  f1 = test_negative r0 (whole)
    40'h8500004022,  // 2512  r0 = load chunk_length (whole)
    40'h80983fc751,  // 2513  r1 = move #256 (whole)
    40'h014000c000,  // 2514  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 2515  f2 = test_negative r0 (whole)
    40'h8440408086,  // 2516  f2 = logic f1, f2, 6
    40'h8440410083,  // 2517  f2 = logic f2, f2, 3
    40'h844041008c,  // 2518  f2 = logic f2, f2, 12
    40'h8440410083,  // 2519  f2 = logic f2, f2, 3
    40'h874001000f,  // 2520  report f2, 15
    40'h86800089dc,  // 2521  skip to 2524 unless f1
    40'h8740000008,  // 2522  report 8
    40'h87c0000000,  // 2523  halt
    40'h8400200448,  // 2524  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 2525  loaded = load chunk_length
    40'h8440208043,  // 2526  f1 = logic f1, f1, 3
    40'h05e8200100,  // 2527  c1 = count_from loaded, 256
    40'h078420808c,  // 2528  sha2_absorb c1, chunk0
    40'h86800089cb,  // 2529  skip to 2507 unless f1
    40'h0580208040,  // 2530  c1 = count 64
    40'h0784a0842c,  // 2531  prehash = sha2_finish c1
    40'h0700020000,  // 2532  return
    // begin_hash
    40'h0580208040,  // 2533  c1 = count 64
    40'h0784008000,  // 2534  sha2_begin c1
    40'h8400207780,  // 2535  f1 = test_bit has_prefix
    40'h86800089f2,  // 2536  skip to 2546 unless f1
    40'h0580208020,  // 2537  c1 = count 32
    40'h8784208ed0,  // 2538  sha2_absorb c1, label
    40'h0580208001,  // 2539  c1 = count 1
    40'h078420825c,  // 2540  sha2_absorb c1, operand3, 4
    40'h0580208001,  // 2541  c1 = count 1
    40'h8784208258,  // 2542  sha2_absorb c1, operand3
    40'h0528000096,  // 2543  loaded = load operand3
    40'h85e82000ff,  // 2544  c1 = count_from loaded, 255
    40'h078420829c,  // 2545  sha2_absorb c1, operand4
    40'h0700020000,  // 2546  return
    // decide
    40'h850007c16d,  // 2547  r0 = load digest (whole)
    40'h0541e043bd,  // 2548  wide = store r0 (whole)
    40'h86c0021689,  // 2549  call reduce_wide
    40'h050083c085,  // 2550  r4 = load operand2 (whole)
    40'h8158025548,  // 2551  r0 = subtract r4, constant[5448] (whole)
    40'h83405fc000,  // 2552  f2 = test_negative r0 (whole)
    40'h8440410083,  // 2553  f2 = logic f2, f2, 3
    40'h86800109fd,  // 2554  skip to 2557 unless f2
    40'h8740000007,  // 2555  report 7
    40'h87c0000000,  // 2556  halt
    40'h06c0021300,  // 2557  call _select_serially
    40'h0400600d5f,  // 2558  f3 = test_bit operand0, 255
    40'h8400800f7f   // 2559  f4 = test_bit operand1, 255
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2496+i] = Instructions39[40*(63-i)+:40];

  localparam logic [2559:0] Instructions40 = {
    40'h050003c063,  // 2560  r0 = load operand0 (whole)
    40'h850023c074,  // 2561  r1 = load operand1 (whole)
    40'h8158605540,  // 2562  r3 = subtract r0, constant[5440] (whole)
    40'h0158a0d540,  // 2563  r5 = subtract r1, constant[5440] (whole)
    40'h83405fc003,  // 2564  f2 = test_negative r3 (whole)
    40'h008801c080,  // 2565  r0 = move f2 ? r0 : r3 (whole)
    40'h83405fc005,  // 2566  f2 = test_negative r5 (whole)
    40'h008822c081,  // 2567  r1 = move f2 ? r1 : r5 (whole)
    40'h8218c00757,  // 2568  r6 = multiply r0, #1444
    40'h821c008757,  // 2569  r32 = multiply r1, #1444
    40'h0280630006,  // 2570  r3 = square r6
    40'h0280b00020,  // 2571  r5 = square r32
    40'h8098ff8759,  // 2572  r7 = move #38
    40'h0219019558,  // 2573  r8 = multiply r3, constant[5464]
    40'h00993f8759,  // 2574  r9 = move #38
    40'h8219429558,  // 2575  r10 = multiply r5, constant[5464]
    40'h0158005560,  // 2576  r0 = subtract r0, constant[5472] (whole)
    40'h015820d560,  // 2577  r1 = subtract r1, constant[5472] (whole)
    40'h0340bfc000,  // 2578  f5 = test_negative r0 (whole)
    40'h81c0e38003,  // 2579  r7 = subtract_modular r7, r3
    40'h03405fc001,  // 2580  f2 = test_negative r1 (whole)
    40'h8199040759,  // 2581  r8 = add_modular r8, #38
    40'h81c1248005,  // 2582  r9 = subtract_modular r9, r5
    40'h8199450759,  // 2583  r10 = add_modular r10, #38
    40'h8200038008,  // 2584  r0 = multiply r7, r8
    40'h020164800a,  // 2585  r11 = multiply r9, r10
    40'h86c0021315,  // 2586  call root_power
    40'h00819f8001,  // 2587  r12 = move r1
    40'h00801f800b,  // 2588  r0 = move r11
    40'h86c0021315,  // 2589  call root_power
    40'h020003800c,  // 2590  r0 = multiply r7, r12
    40'h0280600000,  // 2591  r3 = square r0
    40'h8218a01568,  // 2592  r5 = multiply r0, constant[5480]
    40'h0200618008,  // 2593  r3 = multiply r3, r8
    40'h01c0618007,  // 2594  r3 = subtract_modular r3, r7
    40'h8380df8003,  // 2595  f6 = test_zero r3
    40'h0088028180,  // 2596  r0 = move f6 ? r0 : r5
    40'h8200248001,  // 2597  r1 = multiply r9, r1
    40'h8218601568,  // 2598  r3 = multiply r0, constant[5480]
    40'h0280a08001,  // 2599  r5 = square r1
    40'h8281600000,  // 2600  r11 = square r0
    40'h8200a2800a,  // 2601  r5 = multiply r5, r10
    40'h0219809568,  // 2602  r12 = multiply r1, constant[5480]
    40'h81c0a28009,  // 2603  r5 = subtract_modular r5, r9
    40'h8218618752,  // 2604  r3 = multiply r3, #1
    40'h8380df8005,  // 2605  f6 = test_zero r5
    40'h0088260181,  // 2606  r1 = move f6 ? r1 : r12
    40'h8380df8003,  // 2607  f6 = test_zero r3
    40'h8440c300c8,  // 2608  f6 = logic f6, f3, 8
    40'h0440c30183,  // 2609  f6 = logic f6, f6, 3
    40'h83c0ff8003,  // 2610  f7 = test_odd r3
    40'h84406380c6,  // 2611  f3 = logic f7, f3, 6
    40'h8200658008,  // 2612  r3 = multiply r11, r8
    40'h0218a09568,  // 2613  r5 = multiply r1, constant[5480]
    40'h8281008001,  // 2614  r8 = square r1
    40'h8218a28752,  // 2615  r5 = multiply r5, #1
    40'h820104000a,  // 2616  r8 = multiply r8, r10
    40'h0380ff8005,  // 2617  f7 = test_zero r5
    40'h0440e38108,  // 2618  f7 = logic f7, f4, 8
    40'h8440e381c3,  // 2619  f7 = logic f7, f7, 3
    40'h83c11f8005,  // 2620  f8 = test_odd r5
    40'h8440840106,  // 2621  f4 = logic f8, f4, 6
    40'h01c0618007,  // 2622  r3 = subtract_modular r3, r7
    40'h01c0a40009   // 2623  r5 = subtract_modular r8, r9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2560+i] = Instructions40[40*(63-i)+:40];

  localparam logic [2559:0] Instructions41 = {
    40'h03811f8003,  // 2624  f8 = test_zero r3
    40'h0440a28208,  // 2625  f5 = logic f5, f8, 8
    40'h8440a28188,  // 2626  f5 = logic f5, f6, 8
    40'h89407f8000,  // 2627  r3 = negate_modular r0
    40'h8380df8005,  // 2628  f6 = test_zero r5
    40'h8440410188,  // 2629  f2 = logic f2, f6, 8
    40'h04404101c8,  // 2630  f2 = logic f2, f7, 8
    40'h8440428088,  // 2631  f2 = logic f5, f2, 8
    40'h8440410083,  // 2632  f2 = logic f2, f2, 3
    40'h0940bf8001,  // 2633  r5 = negate_modular r1
    40'h00880000c3,  // 2634  r0 = move f3 ? r3 : r0
    40'h008d008105,  // 2635  r40 = move f4 ? r5 : r1
    40'h8680010a4f,  // 2636  skip to 2639 unless f2
    40'h8740000007,  // 2637  report 7
    40'h87c0000000,  // 2638  halt
    40'h0118225570,  // 2639  r1 = add r4, constant[5488] (whole)
    40'h0118415570,  // 2640  r2 = add r2, constant[5488] (whole)
    40'h815860d548,  // 2641  r3 = subtract r1, constant[5448] (whole)
    40'h0158815548,  // 2642  r4 = subtract r2, constant[5448] (whole)
    40'h83405fc003,  // 2643  f2 = test_negative r3 (whole)
    40'h008821c081,  // 2644  r1 = move f2 ? r1 : r3 (whole)
    40'h03405fc004,  // 2645  f2 = test_negative r4 (whole)
    40'h8088424082,  // 2646  r2 = move f2 ? r2 : r4 (whole)
    40'h854100c3cd,  // 2647  digits = store r1 (whole)
    40'h09409f8000,  // 2648  r4 = negate_modular r0
    40'h85410143d6,  // 2649  other_digits = store r2 (whole)
    40'h00987f8759,  // 2650  r3 = move #38
    40'h06c0021695,  // 2651  call doubled
    40'h00809f8022,  // 2652  r4 = move r34
    40'h8080df8021,  // 2653  r6 = move r33
    40'h00807f8023,  // 2654  r3 = move r35
    40'h06c0021695,  // 2655  call doubled
    40'h00809f8022,  // 2656  r4 = move r34
    40'h8080df8021,  // 2657  r6 = move r33
    40'h00807f8023,  // 2658  r3 = move r35
    40'h06c0021695,  // 2659  call doubled
    40'h80801f8022,  // 2660  r0 = move r34
    40'h00811f8021,  // 2661  r8 = move r33
    40'h00831f8023,  // 2662  r24 = move r35
    40'h00853f8024,  // 2663  r41 = move r36
    40'h00809f8000,  // 2664  r4 = move r0
    40'h0080df8008,  // 2665  r6 = move r8
    40'h80807f8018,  // 2666  r3 = move r24
    40'h06c0021695,  // 2667  call doubled
    40'h821a149558,  // 2668  r16 = multiply r41, constant[5464]
    40'h0084bf8000,  // 2669  r37 = move r0
    40'h8084df8008,  // 2670  r38 = move r8
    40'h8084ff8018,  // 2671  r39 = move r24
    40'h80855f8029,  // 2672  r42 = move r41
    40'h80857f8022,  // 2673  r43 = move r34
    40'h00859f8021,  // 2674  r44 = move r33
    40'h0085bf8023,  // 2675  r45 = move r35
    40'h8085df8024,  // 2676  r46 = move r36
    40'h86c00216a4,  // 2677  call _sum
    40'h80803f8007,  // 2678  r1 = move r7
    40'h80813f800f,  // 2679  r9 = move r15
    40'h80833f801f,  // 2680  r25 = move r31
    40'h00855f8017,  // 2681  r42 = move r23
    40'h8084bf8001,  // 2682  r37 = move r1
    40'h021a351558,  // 2683  r17 = multiply r42, constant[5464]
    40'h0084df8009,  // 2684  r38 = move r9
    40'h0084ff8019,  // 2685  r39 = move r25
    40'h80857f8022,  // 2686  r43 = move r34
    40'h00859f8021   // 2687  r44 = move r33
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2624+i] = Instructions41[40*(63-i)+:40];

  localparam logic [2559:0] Instructions42 = {
    40'h0085bf8023,  // 2688  r45 = move r35
    40'h8085df8024,  // 2689  r46 = move r36
    40'h86c00216a4,  // 2690  call _sum
    40'h80805f8007,  // 2691  r2 = move r7
    40'h80815f800f,  // 2692  r10 = move r15
    40'h80835f801f,  // 2693  r26 = move r31
    40'h00855f8017,  // 2694  r42 = move r23
    40'h8084bf8002,  // 2695  r37 = move r2
    40'h021a551558,  // 2696  r18 = multiply r42, constant[5464]
    40'h0084df800a,  // 2697  r38 = move r10
    40'h0084ff801a,  // 2698  r39 = move r26
    40'h80857f8022,  // 2699  r43 = move r34
    40'h00859f8021,  // 2700  r44 = move r33
    40'h0085bf8023,  // 2701  r45 = move r35
    40'h8085df8024,  // 2702  r46 = move r36
    40'h86c00216a4,  // 2703  call _sum
    40'h00807f8007,  // 2704  r3 = move r7
    40'h00817f800f,  // 2705  r11 = move r15
    40'h00837f801f,  // 2706  r27 = move r31
    40'h00855f8017,  // 2707  r42 = move r23
    40'h0084bf8003,  // 2708  r37 = move r3
    40'h821a751558,  // 2709  r19 = multiply r42, constant[5464]
    40'h8084df800b,  // 2710  r38 = move r11
    40'h8084ff801b,  // 2711  r39 = move r27
    40'h80857f8022,  // 2712  r43 = move r34
    40'h00859f8021,  // 2713  r44 = move r33
    40'h0085bf8023,  // 2714  r45 = move r35
    40'h8085df8024,  // 2715  r46 = move r36
    40'h86c00216a4,  // 2716  call _sum
    40'h80809f8007,  // 2717  r4 = move r7
    40'h80819f800f,  // 2718  r12 = move r15
    40'h80839f801f,  // 2719  r28 = move r31
    40'h00855f8017,  // 2720  r42 = move r23
    40'h8084bf8004,  // 2721  r37 = move r4
    40'h021a951558,  // 2722  r20 = multiply r42, constant[5464]
    40'h0084df800c,  // 2723  r38 = move r12
    40'h0084ff801c,  // 2724  r39 = move r28
    40'h80857f8022,  // 2725  r43 = move r34
    40'h00859f8021,  // 2726  r44 = move r33
    40'h0085bf8023,  // 2727  r45 = move r35
    40'h8085df8024,  // 2728  r46 = move r36
    40'h86c00216a4,  // 2729  call _sum
    40'h0080bf8007,  // 2730  r5 = move r7
    40'h0081bf800f,  // 2731  r13 = move r15
    40'h0083bf801f,  // 2732  r29 = move r31
    40'h00855f8017,  // 2733  r42 = move r23
    40'h0084bf8005,  // 2734  r37 = move r5
    40'h821ab51558,  // 2735  r21 = multiply r42, constant[5464]
    40'h8084df800d,  // 2736  r38 = move r13
    40'h8084ff801d,  // 2737  r39 = move r29
    40'h80857f8022,  // 2738  r43 = move r34
    40'h00859f8021,  // 2739  r44 = move r33
    40'h0085bf8023,  // 2740  r45 = move r35
    40'h8085df8024,  // 2741  r46 = move r36
    40'h86c00216a4,  // 2742  call _sum
    40'h0080df8007,  // 2743  r6 = move r7
    40'h0081df800f,  // 2744  r14 = move r15
    40'h0083df801f,  // 2745  r30 = move r31
    40'h00855f8017,  // 2746  r42 = move r23
    40'h0084bf8006,  // 2747  r37 = move r6
    40'h821ad51558,  // 2748  r22 = multiply r42, constant[5464]
    40'h8084df800e,  // 2749  r38 = move r14
    40'h8084ff801e,  // 2750  r39 = move r30
    40'h80857f8022   // 2751  r43 = move r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2688+i] = Instructions42[40*(63-i)+:40];

  localparam logic [2559:0] Instructions43 = {
    40'h00859f8021,  // 2752  r44 = move r33
    40'h0085bf8023,  // 2753  r45 = move r35
    40'h8085df8024,  // 2754  r46 = move r36
    40'h86c00216a4,  // 2755  call _sum
    40'h8400407bbc,  // 2756  f2 = test_bit other_digits, 252
    40'h0400607a9c,  // 2757  f3 = test_bit digits, 252
    40'h009c3f9578,  // 2758  r33 = move constant[5496]
    40'h89445f8000,  // 2759  r34 = negate_modular r0
    40'h09447f8021,  // 2760  r35 = negate_modular r33
    40'h809c9f9580,  // 2761  r36 = move constant[5504]
    40'h809cbf9588,  // 2762  r37 = move constant[5512]
    40'h808c510080,  // 2763  r34 = move f2 ? r0 : r34
    40'h808c3180e1,  // 2764  r33 = move f3 ? r33 : r35
    40'h89447f8029,  // 2765  r35 = negate_modular r41
    40'h8944df8025,  // 2766  r38 = negate_modular r37
    40'h8184f10008,  // 2767  r39 = add_modular r34, r8
    40'h8185508024,  // 2768  r42 = add_modular r33, r36
    40'h008c7180a9,  // 2769  r35 = move f2 ? r41 : r35
    40'h808cb300e5,  // 2770  r37 = move f3 ? r37 : r38
    40'h8204310021,  // 2771  r33 = multiply r34, r33
    40'h020453802a,  // 2772  r34 = multiply r39, r42
    40'h05802080f8,  // 2773  c1 = count 248
    40'h0204840024,  // 2774  r36 = multiply r8, r36
    40'h81c4510021,  // 2775  r34 = subtract_modular r34, r33
    40'h0204718025,  // 2776  r35 = multiply r35, r37
    40'h81c4510024,  // 2777  r34 = subtract_modular r34, r36
    40'h0184ac0023,  // 2778  r37 = add_modular r24, r35
    40'h81c46c0023,  // 2779  r35 = subtract_modular r24, r35
    40'h81c4320021,  // 2780  r33 = subtract_modular r36, r33
    40'h821aeb9558,  // 2781  r23 = multiply r23, constant[5464]
    40'h8204d10025,  // 2782  r38 = multiply r34, r37
    40'h0204f18021,  // 2783  r39 = multiply r35, r33
    40'h0204b28023,  // 2784  r37 = multiply r37, r35
    40'h0284330026,  // 2785  r33 = square r38
    40'h0284538027,  // 2786  r34 = square r39
    40'h8284728025,  // 2787  r35 = square r37
    40'h01c4930027,  // 2788  r36 = subtract_modular r38, r39
    40'h8185308022,  // 2789  r41 = add_modular r33, r34
    40'h0284920024,  // 2790  r36 = square r36
    40'h8184718023,  // 2791  r35 = add_modular r35, r35
    40'h81c4308022,  // 2792  r33 = subtract_modular r33, r34
    40'h01c4548024,  // 2793  r34 = subtract_modular r41, r36
    40'h01c4748023,  // 2794  r35 = subtract_modular r41, r35
    40'h0204348021,  // 2795  r33 = multiply r41, r33
    40'h0204510023,  // 2796  r34 = multiply r34, r35
    40'h0204718029,  // 2797  r35 = multiply r35, r41
    40'h0284910022,  // 2798  r36 = square r34
    40'h8285308021,  // 2799  r41 = square r33
    40'h8284718023,  // 2800  r35 = square r35
    40'h81c4310021,  // 2801  r33 = subtract_modular r34, r33
    40'h8184520029,  // 2802  r34 = add_modular r36, r41
    40'h0284308021,  // 2803  r33 = square r33
    40'h8184718023,  // 2804  r35 = add_modular r35, r35
    40'h01c4920029,  // 2805  r36 = subtract_modular r36, r41
    40'h81c4310021,  // 2806  r33 = subtract_modular r34, r33
    40'h81c4710023,  // 2807  r35 = subtract_modular r34, r35
    40'h8204910024,  // 2808  r36 = multiply r34, r36
    40'h0204308023,  // 2809  r33 = multiply r33, r35
    40'h0204518022,  // 2810  r34 = multiply r35, r34
    40'h8284708021,  // 2811  r35 = square r33
    40'h8285320024,  // 2812  r41 = square r36
    40'h0284510022,  // 2813  r34 = square r34
    40'h81c4308024,  // 2814  r33 = subtract_modular r33, r36
    40'h0184918029   // 2815  r36 = add_modular r35, r41
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2752+i] = Instructions43[40*(63-i)+:40];

  localparam logic [2559:0] Instructions44 = {
    40'h0284308021,  // 2816  r33 = square r33
    40'h0184510022,  // 2817  r34 = add_modular r34, r34
    40'h01c4718029,  // 2818  r35 = subtract_modular r35, r41
    40'h81c4320021,  // 2819  r33 = subtract_modular r36, r33
    40'h81c4520022,  // 2820  r34 = subtract_modular r36, r34
    40'h8204720023,  // 2821  r35 = multiply r36, r35
    40'h8204308022,  // 2822  r33 = multiply r33, r34
    40'h040040f9a3,  // 2823  f2 = test_bit c1, digits, 3
    40'h040060f9a2,  // 2824  f3 = test_bit c1, digits, 2
    40'h840080f9a1,  // 2825  f4 = test_bit c1, digits, 1
    40'h8400a0f9a0,  // 2826  f5 = test_bit c1, digits
    40'h8480018089,  // 2827  index = start_index f3, f2, 9
    40'h84c0020089,  // 2828  index = extend_index f4, f2, 9
    40'h04c0028089,  // 2829  index = extend_index f5, f2, 9
    40'h8204510024,  // 2830  r34 = multiply r34, r36
    40'h0284908021,  // 2831  r36 = square r33
    40'h8285318023,  // 2832  r41 = square r35
    40'h0284510022,  // 2833  r34 = square r34
    40'h01c4308023,  // 2834  r33 = subtract_modular r33, r35
    40'h0184720029,  // 2835  r35 = add_modular r36, r41
    40'h0284308021,  // 2836  r33 = square r33
    40'h0184510022,  // 2837  r34 = add_modular r34, r34
    40'h00a55f9180,  // 2838  r42 = move constant[4480 + index]
    40'h01c4920029,  // 2839  r36 = subtract_modular r36, r41
    40'h01c4318021,  // 2840  r33 = subtract_modular r35, r33
    40'h01c4518022,  // 2841  r34 = subtract_modular r35, r34
    40'h80a53f91c0,  // 2842  r41 = move constant[4544 + index]
    40'h00a57f9200,  // 2843  r43 = move constant[4608 + index]
    40'h89459f802a,  // 2844  r44 = negate_modular r42
    40'h8205b08022,  // 2845  r45 = multiply r33, r34
    40'h0205d18024,  // 2846  r46 = multiply r35, r36
    40'h008d5600aa,  // 2847  r42 = move f2 ? r42 : r44
    40'h09459f802b,  // 2848  r44 = negate_modular r43
    40'h8185f6802e,  // 2849  r47 = add_modular r45, r46
    40'h0186150029,  // 2850  r48 = add_modular r42, r41
    40'h8204308024,  // 2851  r33 = multiply r33, r36
    40'h840060fac3,  // 2852  f3 = test_bit c1, other_digits, 3
    40'h840080fac2,  // 2853  f4 = test_bit c1, other_digits, 2
    40'h0400a0fac1,  // 2854  f5 = test_bit c1, other_digits, 1
    40'h8400c0fac0,  // 2855  f6 = test_bit c1, other_digits
    40'h84800200c9,  // 2856  index = start_index f4, f3, 9
    40'h84c00280c9,  // 2857  index = extend_index f5, f3, 9
    40'h84c00300c9,  // 2858  index = extend_index f6, f3, 9
    40'h008c9600ab,  // 2859  r36 = move f2 ? r43 : r44
    40'h820556802a,  // 2860  r42 = multiply r45, r42
    40'h0205778030,  // 2861  r43 = multiply r47, r48
    40'h0204510023,  // 2862  r34 = multiply r34, r35
    40'h8204770029,  // 2863  r35 = multiply r46, r41
    40'h81c535802a,  // 2864  r41 = subtract_modular r43, r42
    40'h8204308024,  // 2865  r33 = multiply r33, r36
    40'h00949f8000,  // 2866  r36 = move r[0 + index]
    40'h01c5348023,  // 2867  r41 = subtract_modular r41, r35
    40'h0185710021,  // 2868  r43 = add_modular r34, r33
    40'h81c4310021,  // 2869  r33 = subtract_modular r34, r33
    40'h81c451802a,  // 2870  r34 = subtract_modular r35, r42
    40'h09447f8024,  // 2871  r35 = negate_modular r36
    40'h820554802b,  // 2872  r42 = multiply r41, r43
    40'h0205908022,  // 2873  r44 = multiply r33, r34
    40'h8095bf8008,  // 2874  r45 = move r[8 + index]
    40'h8095df8010,  // 2875  r46 = move r[16 + index]
    40'h008c7180e4,  // 2876  r35 = move f3 ? r36 : r35
    40'h89449f802e,  // 2877  r36 = negate_modular r46
    40'h8185f5002c,  // 2878  r47 = add_modular r42, r44
    40'h818611802d   // 2879  r48 = add_modular r35, r45
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2816+i] = Instructions44[40*(63-i)+:40];

  localparam logic [2559:0] Instructions45 = {
    40'h8204358021,  // 2880  r33 = multiply r43, r33
    40'h0204548022,  // 2881  r34 = multiply r41, r34
    40'h008c9200ee,  // 2882  r36 = move f3 ? r46 : r36
    40'h0204750023,  // 2883  r35 = multiply r42, r35
    40'h8205378030,  // 2884  r41 = multiply r47, r48
    40'h820556002d,  // 2885  r42 = multiply r44, r45
    40'h01c5348023,  // 2886  r41 = subtract_modular r41, r35
    40'h0214308018,  // 2887  r33 = multiply r33, r[24 + index]
    40'h8204510024,  // 2888  r34 = multiply r34, r36
    40'h81c494802a,  // 2889  r36 = subtract_modular r41, r42
    40'h8185308022,  // 2890  r41 = add_modular r33, r34
    40'h81c4308022,  // 2891  r33 = subtract_modular r33, r34
    40'h81c4550023,  // 2892  r34 = subtract_modular r42, r35
    40'h8204d20029,  // 2893  r38 = multiply r36, r41
    40'h8204f08022,  // 2894  r39 = multiply r33, r34
    40'h8204b48021,  // 2895  r37 = multiply r41, r33
    40'h0600808ae1,  // 2896  loop c1 to 2785
    40'h00987f8759,  // 2897  r3 = move #38
    40'h00809f8028,  // 2898  r4 = move r40
    40'h0080df8020,  // 2899  r6 = move r32
    40'h06c0021695,  // 2900  call doubled
    40'h00809f8022,  // 2901  r4 = move r34
    40'h8080df8021,  // 2902  r6 = move r33
    40'h00807f8023,  // 2903  r3 = move r35
    40'h06c0021695,  // 2904  call doubled
    40'h00809f8022,  // 2905  r4 = move r34
    40'h8080df8021,  // 2906  r6 = move r33
    40'h00807f8023,  // 2907  r3 = move r35
    40'h06c0021695,  // 2908  call doubled
    40'h00809f8022,  // 2909  r4 = move r34
    40'h8080df8021,  // 2910  r6 = move r33
    40'h00807f8023,  // 2911  r3 = move r35
    40'h06c0021695,  // 2912  call doubled
    40'h0200110025,  // 2913  r0 = multiply r34, r37
    40'h0200330023,  // 2914  r1 = multiply r38, r35
    40'h8200538023,  // 2915  r2 = multiply r39, r35
    40'h0200708025,  // 2916  r3 = multiply r33, r37
    40'h01c0008000,  // 2917  r0 = subtract_modular r1, r0
    40'h81c0210003,  // 2918  r1 = subtract_modular r2, r3
    40'h03805f8000,  // 2919  f2 = test_zero r0
    40'h8200128023,  // 2920  r0 = multiply r37, r35
    40'h03807f8001,  // 2921  f3 = test_zero r1
    40'h84404100c8,  // 2922  f2 = logic f2, f3, 8
    40'h83807f8000,  // 2923  f3 = test_zero r0
    40'h04406180c3,  // 2924  f3 = logic f3, f3, 3
    40'h84404100c8,  // 2925  f2 = logic f2, f3, 8
    40'h844041008c,  // 2926  f2 = logic f2, f2, 12
    40'h8700028000,  // 2927  return
    // point_mul
    40'h8580410014,  // 2928  c2 = count 20
    40'h8782210000,  // 2929  random = seed c2
    40'h0580410008,  // 2930  c2 = count 8
    40'h0600210b73,  // 2931  loop c2 to 2931
    40'h86c0020521,  // 2932  call scrub
    40'h8580410044,  // 2933  c2 = count 68
    40'h0783011c00,  // 2934  key = refresh c2
    40'h86c00216b6,  // 2935  call _selected_reaches_n
    40'h044021000c,  // 2936  f1 = logic f2, 12
    40'h0680008b7c,  // 2937  skip to 2940 unless f1
    40'h8740000007,  // 2938  report 7
    40'h87c0000000,  // 2939  halt
    40'h06c00496c4,  // 2940  call _is_on_curve
    40'h044021000c,  // 2941  f1 = logic f2, 12
    40'h06c00496c4,  // 2942  call _is_on_curve
    40'h044041000c   // 2943  f2 = logic f2, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2880+i] = Instructions45[40*(63-i)+:40];

  localparam logic [2559:0] Instructions46 = {
    40'h8440408086,  // 2944  f2 = logic f1, f2, 6
    40'h8440410083,  // 2945  f2 = logic f2, f2, 3
    40'h844041008c,  // 2946  f2 = logic f2, f2, 12
    40'h8440410083,  // 2947  f2 = logic f2, f2, 3
    40'h874001000f,  // 2948  report f2, 15
    40'h8440208043,  // 2949  f1 = logic f1, f1, 3
    40'h0680008b89,  // 2950  skip to 2953 unless f1
    40'h8740000007,  // 2951  report 7
    40'h87c0000000,  // 2952  halt
    40'h05000009a0,  // 2953  r0 = load checks_subgroup
    40'h03803f8000,  // 2954  f1 = test_zero r0
    40'h8440208043,  // 2955  f1 = logic f1, f1, 3
    40'h05000009a0,  // 2956  r0 = load checks_subgroup
    40'h03805f8000,  // 2957  f2 = test_zero r0
    40'h8440410083,  // 2958  f2 = logic f2, f2, 3
    40'h8440408086,  // 2959  f2 = logic f1, f2, 6
    40'h8440410083,  // 2960  f2 = logic f2, f2, 3
    40'h844041008c,  // 2961  f2 = logic f2, f2, 12
    40'h8440410083,  // 2962  f2 = logic f2, f2, 3
    40'h874001000f,  // 2963  report f2, 15
    40'h0680008ba2,  // 2964  skip to 2978 unless f1
    40'h06c00496dc,  // 2965  call _has_order_n
    40'h044021000c,  // 2966  f1 = logic f2, 12
    40'h06c00496dc,  // 2967  call _has_order_n
    40'h044041000c,  // 2968  f2 = logic f2, 12
    40'h8440408086,  // 2969  f2 = logic f1, f2, 6
    40'h8440410083,  // 2970  f2 = logic f2, f2, 3
    40'h844041008c,  // 2971  f2 = logic f2, f2, 12
    40'h8440410083,  // 2972  f2 = logic f2, f2, 3
    40'h874001000f,  // 2973  report f2, 15
    40'h8440208043,  // 2974  f1 = logic f1, f1, 3
    40'h0680008ba2,  // 2975  skip to 2978 unless f1
    40'h8740000007,  // 2976  report 7
    40'h87c0000000,  // 2977  halt
    40'h8580410024,  // 2978  c2 = count 36
    40'h8782010634,  // 2979  factor = entropy c2
    40'h86c0020c0c,  // 2980  call _trim_factor
    40'h86c00216f1,  // 2981  call multiple_of_n
    40'h050007c196,  // 2982  r0 = load blinded (whole)
    40'h850024c1a6,  // 2983  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  // 2984  witness = store r0 (whole)
    40'h054120c1c0,  // 2985  witness = store r1, 16 (whole)
    40'h86c00216f1,  // 2986  call multiple_of_n
    40'h050007c196,  // 2987  r0 = load blinded (whole)
    40'h050027c1b0,  // 2988  r1 = load witness (whole)
    40'h0140004001,  // 2989  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2990  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2991  f1 = logic f1, f1, 12
    40'h8440208043,  // 2992  f1 = logic f1, f1, 3
    40'h874000800f,  // 2993  report f1, 15
    40'h050004c1a6,  // 2994  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  // 2995  r1 = load witness, 16 (whole)
    40'h0140004001,  // 2996  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2997  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2998  f1 = logic f1, f1, 12
    40'h8440208043,  // 2999  f1 = logic f1, f1, 3
    40'h874000800f,  // 3000  report f1, 15
    40'h86c0020521,  // 3001  call scrub
    40'h0580410068,  // 3002  c2 = count 104
    40'h8783410658,  // 3003  blinded = add_shares c2
    40'h06c0041710,  // 3004  call _modulo_p
    40'h80b01f8000,  // 3005  r0 = move random
    40'h0500280063,  // 3006  r1 = load operand0
    40'h0200004021   // 3007  r0 = multiply r0, r33 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2944+i] = Instructions46[40*(63-i)+:40];

  localparam logic [2559:0] Instructions47 = {
    40'h0500480074,  // 3008  r2 = load operand1
    40'h03803f8000,  // 3009  f1 = test_zero r0
    40'h0088004061,  // 3010  r0 = move f1 ? r33 : r0 (whole)
    40'h8200208021,  // 3011  r1 = multiply r1, r33
    40'h05420043df,  // 3012  model_factor = store r0 (whole)
    40'h0200010021,  // 3013  r0 = multiply r2, r33
    40'h06c0021716,  // 3014  call _store
    40'h06c0041710,  // 3015  call _modulo_p
    40'h8500080063,  // 3016  r0 = load operand0
    40'h0500280074,  // 3017  r1 = load operand1
    40'h8200000021,  // 3018  r0 = multiply r0, r33
    40'h8200208021,  // 3019  r1 = multiply r1, r33
    40'h06c002172a,  // 3020  call _check
    40'h86c0049752,  // 3021  call _ladder
    40'h044020800c,  // 3022  f1 = logic f1, 12
    40'h86c005181f,  // 3023  call _release
    40'h8700030000,  // 3024  return
    // given_digest
    40'h05000040c7,  // 3025  r0 = load operand5 (whole)
    40'h015800475c,  // 3026  r0 = subtract r0, #66 (whole)
    40'h83803fc000,  // 3027  f1 = test_zero r0 (whole)
    40'h05000040c7,  // 3028  r0 = load operand5 (whole)
    40'h015800475c,  // 3029  r0 = subtract r0, #66 (whole)
    40'h83805fc000,  // 3030  f2 = test_zero r0 (whole)
    40'h8440408086,  // 3031  f2 = logic f1, f2, 6
    40'h8440410083,  // 3032  f2 = logic f2, f2, 3
    40'h844041008c,  // 3033  f2 = logic f2, f2, 12
    40'h8440410083,  // 3034  f2 = logic f2, f2, 3
    40'h874001000f,  // 3035  report f2, 15
    40'h8440208043,  // 3036  f1 = logic f1, f1, 3
    40'h0680008bea,  // 3037  skip to 3050 unless f1
    40'h86c0029826,  // 3038  call _digest_misfits
    40'h044021000c,  // 3039  f1 = logic f2, 12
    40'h86c0029826,  // 3040  call _digest_misfits
    40'h044041000c,  // 3041  f2 = logic f2, 12
    40'h8440408086,  // 3042  f2 = logic f1, f2, 6
    40'h8440410083,  // 3043  f2 = logic f2, f2, 3
    40'h844041008c,  // 3044  f2 = logic f2, f2, 12
    40'h8440410083,  // 3045  f2 = logic f2, f2, 3
    40'h874001000f,  // 3046  report f2, 15
    40'h0680008bea,  // 3047  skip to 3050 unless f1
    40'h8740000008,  // 3048  report 8
    40'h87c0000000,  // 3049  halt
    40'h0700020000,  // 3050  return
    // sign
    40'h8580208014,  // 3051  c1 = count 20
    40'h8782208000,  // 3052  random = seed c1
    40'h0580208008,  // 3053  c1 = count 8
    40'h8600208bee,  // 3054  loop c1 to 3054
    40'h86c0020521,  // 3055  call scrub
    40'h86c0031852,  // 3056  call _draw_nonce
    40'h86c0030c52,  // 3057  call _sign
    40'h044020800c,  // 3058  f1 = logic f1, 12
    40'h8440208043,  // 3059  f1 = logic f1, f1, 3
    40'h074000800e,  // 3060  report f1, 14
    40'h8700028000,  // 3061  return
    // _split_nonce, exposed: nonce
    40'h8580208044,  // 3062  c1 = count 68
    40'h0783208000,  // 3063  nonce = split c1
    40'h86c0020521,  // 3064  call scrub
    40'h8700028000,  // 3065  return
    // selected_is_scalar
    40'h00981fc752,  // 3066  r0 = move #1 (whole)
    40'h85420043f0,  // 3067  bound = store r0 (whole)
    40'h00981fc752,  // 3068  r0 = move #1 (whole)
    40'h85002843f0,  // 3069  r1 = load bound (whole)
    40'h0140004001,  // 3070  r0 = subtract r0, r1 (whole)
    40'h83803fc000   // 3071  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3008+i] = Instructions47[40*(63-i)+:40];

  localparam logic [2559:0] Instructions48 = {
    40'h844020804c,  // 3072  f1 = logic f1, f1, 12
    40'h8440208043,  // 3073  f1 = logic f1, f1, 3
    40'h874000800f,  // 3074  report f1, 15
    40'h8580410048,  // 3075  c2 = count 72
    40'h0783810fc0,  // 3076  bound = compare_shares c2
    40'h0404200020,  // 3077  f1 = test_bit verdict
    40'h844020804c,  // 3078  f1 = logic f1, f1, 12
    40'h86c00216b6,  // 3079  call _selected_reaches_n
    40'h044041000c,  // 3080  f2 = logic f2, 12
    40'h8440410083,  // 3081  f2 = logic f2, f2, 3
    40'h0440208088,  // 3082  f1 = logic f1, f2, 8
    40'h0700038000,  // 3083  return
    // _trim_factor
    40'h85000048e0,  // 3084  r0 = load n_top_bit (whole)
    40'h8158004751,  // 3085  r0 = subtract r0, #256 (whole)
    40'h83403fc000,  // 3086  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 3087  r0 = load n_top_bit (whole)
    40'h8158004751,  // 3088  r0 = subtract r0, #256 (whole)
    40'h83405fc000,  // 3089  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3090  f2 = logic f1, f2, 6
    40'h8440410083,  // 3091  f2 = logic f2, f2, 3
    40'h844041008c,  // 3092  f2 = logic f2, f2, 12
    40'h8440410083,  // 3093  f2 = logic f2, f2, 3
    40'h874001000f,  // 3094  report f2, 15
    40'h8680008c1f,  // 3095  skip to 3103 unless f1
    40'h00981f8750,  // 3096  r0 = move #0
    40'h8540600192,  // 3097  factor = store r0, 5
    40'h0500018192,  // 3098  r0 = load factor, 5
    40'h03803f8000,  // 3099  f1 = test_zero r0
    40'h844020804c,  // 3100  f1 = logic f1, f1, 12
    40'h8440208043,  // 3101  f1 = logic f1, f1, 3
    40'h874000800f,  // 3102  report f1, 15
    40'h85000048e0,  // 3103  r0 = load n_top_bit (whole)
    40'h815800475d,  // 3104  r0 = subtract r0, #384 (whole)
    40'h83403fc000,  // 3105  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 3106  r0 = load n_top_bit (whole)
    40'h815800475d,  // 3107  r0 = subtract r0, #384 (whole)
    40'h83405fc000,  // 3108  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3109  f2 = logic f1, f2, 6
    40'h8440410083,  // 3110  f2 = logic f2, f2, 3
    40'h844041008c,  // 3111  f2 = logic f2, f2, 12
    40'h8440410083,  // 3112  f2 = logic f2, f2, 3
    40'h874001000f,  // 3113  report f2, 15
    40'h8680008c32,  // 3114  skip to 3122 unless f1
    40'h00981f8750,  // 3115  r0 = move #0
    40'h0540200194,  // 3116  factor = store r0, 7
    40'h8500008194,  // 3117  r0 = load factor, 7
    40'h03803f8000,  // 3118  f1 = test_zero r0
    40'h844020804c,  // 3119  f1 = logic f1, f1, 12
    40'h8440208043,  // 3120  f1 = logic f1, f1, 3
    40'h874000800f,  // 3121  report f1, 15
    40'h0700020000,  // 3122  return
    // multiple_of_n
    40'h858020821f,  // 3123  c1 = count 543
    40'h8500034880,  // 3124  r0 = load n (whole)
    40'h8500234887,  // 3125  r1 = load n, 7 (whole)
    40'h050041488e,  // 3126  r2 = load n, 14 (whole)
    40'h050063418d,  // 3127  r3 = load factor (whole)
    40'h850080c194,  // 3128  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 3129  r5 = move #0 (whole)
    40'h8980008001,  // 3130  set_length c1, True
    40'h8098dfc750,  // 3131  r6 = move #0 (whole)
    40'h0086dfc006,  // 3132  modulus = move r6
    40'h8086ffc006,  // 3133  inverse = move r6
    40'h8200c00003,  // 3134  r6 = multiply r0, r3
    40'h0200000004   // 3135  r0 = multiply r0, r4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3072+i] = Instructions48[40*(63-i)+:40];

  localparam logic [2559:0] Instructions49 = {
    40'h8180a2c006,  // 3136  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 3137  r6 = multiply r1, r3
    40'h0541c2c196,  // 3138  blinded = store r5 (whole)
    40'h8500a3819d,  // 3139  r5 = load blinded, 7
    40'h0200208004,  // 3140  r1 = multiply r1, r4
    40'h0180028000,  // 3141  r0 = add_modular r5, r0
    40'h0200610003,  // 3142  r3 = multiply r2, r3
    40'h8180004006,  // 3143  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 3144  r2 = multiply r2, r4
    40'h8541c0419d,  // 3145  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 3146  r0 = load blinded, 14
    40'h8180000001,  // 3147  r0 = add_modular r0, r1
    40'h8180004003,  // 3148  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 3149  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 3150  r0 = load blinded, 21
    40'h8180000002,  // 3151  r0 = add_modular r0, r2
    40'h05408001ab,  // 3152  blinded = store r0, 21
    40'h0700020000,  // 3153  return
    // _sign
    40'h8580410044,  // 3154  c2 = count 68
    40'h0783011c00,  // 3155  key = refresh c2
    40'h06c0038bfa,  // 3156  call selected_is_scalar
    40'h044020800c,  // 3157  f1 = logic f1, 12
    40'h8440208043,  // 3158  f1 = logic f1, f1, 3
    40'h0680008c5a,  // 3159  skip to 3162 unless f1
    40'h8740000007,  // 3160  report 7
    40'h87c0000000,  // 3161  halt
    40'h8580410024,  // 3162  c2 = count 36
    40'h8782010634,  // 3163  factor = entropy c2
    40'h86c0020c0c,  // 3164  call _trim_factor
    40'h06c00218b9,  // 3165  call multiple_of_n
    40'h850007c402,  // 3166  r0 = load blinded_key (whole)
    40'h850024c412,  // 3167  r1 = load blinded_key, 16 (whole)
    40'h0541e041b0,  // 3168  witness = store r0 (whole)
    40'h054120c1c0,  // 3169  witness = store r1, 16 (whole)
    40'h06c00218b9,  // 3170  call multiple_of_n
    40'h850007c402,  // 3171  r0 = load blinded_key (whole)
    40'h050027c1b0,  // 3172  r1 = load witness (whole)
    40'h0140004001,  // 3173  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3174  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3175  f1 = logic f1, f1, 12
    40'h8440208043,  // 3176  f1 = logic f1, f1, 3
    40'h874000800f,  // 3177  report f1, 15
    40'h050004c412,  // 3178  r0 = load blinded_key, 16 (whole)
    40'h850024c1c0,  // 3179  r1 = load witness, 16 (whole)
    40'h0140004001,  // 3180  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3181  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3182  f1 = logic f1, f1, 12
    40'h8440208043,  // 3183  f1 = logic f1, f1, 3
    40'h874000800f,  // 3184  report f1, 15
    40'h86c0020521,  // 3185  call scrub
    40'h0580410068,  // 3186  c2 = count 104
    40'h0783411008,  // 3187  blinded_key = add_shares c2
    40'h06c0041710,  // 3188  call _modulo_p
    40'h80b01f8000,  // 3189  r0 = move random
    40'h8500280940,  // 3190  r1 = load gx
    40'h0200004021,  // 3191  r0 = multiply r0, r33 (whole)
    40'h0500480960,  // 3192  r2 = load gy
    40'h03803f8000,  // 3193  f1 = test_zero r0
    40'h0088004061,  // 3194  r0 = move f1 ? r33 : r0 (whole)
    40'h8200208021,  // 3195  r1 = multiply r1, r33
    40'h05420043df,  // 3196  model_factor = store r0 (whole)
    40'h0200010021,  // 3197  r0 = multiply r2, r33
    40'h06c0021716,  // 3198  call _store
    40'h06c0041710   // 3199  call _modulo_p
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3136+i] = Instructions49[40*(63-i)+:40];

  localparam logic [2559:0] Instructions50 = {
    40'h0500080940,  // 3200  r0 = load gx
    40'h0500280960,  // 3201  r1 = load gy
    40'h8200000021,  // 3202  r0 = multiply r0, r33
    40'h8200208021,  // 3203  r1 = multiply r1, r33
    40'h06c002172a,  // 3204  call _check
    40'h86c0049752,  // 3205  call _ladder
    40'h86c00398d8,  // 3206  call _finish
    40'h0404200380,  // 3207  f1 = test_bit usable
    40'h0740608001,  // 3208  report f1, 1
    40'h044020800c,  // 3209  f1 = logic f1, 12
    40'h8700030000,  // 3210  return
    // _decide
    40'h0502084085,  // 3211  r16 = load operand2 (whole)
    40'h8501084096,  // 3212  r8 = load operand3 (whole)
    40'h00803fc010,  // 3213  r1 = move r16 (whole)
    40'h06c0021921,  // 3214  call _require_scalar
    40'h00803fc008,  // 3215  r1 = move r8 (whole)
    40'h06c0021921,  // 3216  call _require_scalar
    40'h86c004992d,  // 3217  call modulo_n
    40'h0080ff8021,  // 3218  r7 = move r33
    40'h06c0021933,  // 3219  call cut_digest
    40'h0200040021,  // 3220  r0 = multiply r8, r33
    40'h0200288000,  // 3221  r1 = multiply r17, r0
    40'h8218108752,  // 3222  r0 = multiply r33, #1
    40'h06c0021963,  // 3223  call inverse
    40'h0200080021,  // 3224  r0 = multiply r16, r33
    40'h8200088000,  // 3225  r0 = multiply r17, r0
    40'h8200290013,  // 3226  r1 = multiply r18, r19
    40'h0200000013,  // 3227  r0 = multiply r0, r19
    40'h0218508752,  // 3228  r2 = multiply r33, #1
    40'h8218208752,  // 3229  r1 = multiply r1, #1
    40'h8218000752,  // 3230  r0 = multiply r0, #1
    40'h01d8610752,  // 3231  r3 = subtract_modular r2, #1
    40'h81d8410752,  // 3232  r2 = subtract_modular r2, #1
    40'h8500884880,  // 3233  r4 = load n (whole)
    40'h018060c003,  // 3234  r3 = add_modular r1, r3 (whole)
    40'h0500a84880,  // 3235  r5 = load n (whole)
    40'h83c05f8003,  // 3236  f2 = test_odd r3
    40'h8180404002,  // 3237  r2 = add_modular r0, r2 (whole)
    40'h010081c004,  // 3238  r4 = add r3, r4 (whole)
    40'h83c07f8002,  // 3239  f3 = test_odd r2
    40'h8100a14005,  // 3240  r5 = add r2, r5 (whole)
    40'h808861c084,  // 3241  r3 = move f2 ? r4 : r3 (whole)
    40'h80884140c5,  // 3242  r2 = move f3 ? r5 : r2 (whole)
    40'h054201c41e,  // 3243  joint_digits0 = store r3 (whole)
    40'h0542014431,  // 3244  joint_digits1 = store r2 (whole)
    40'h80985f8750,  // 3245  r2 = move #0
    40'h854000841d,  // 3246  joint_scalar0 = store r1
    40'h054001042f,  // 3247  joint_digits0 = store r2, 17
    40'h80983f8750,  // 3248  r1 = move #0
    40'h0540000430,  // 3249  joint_scalar1 = store r0
    40'h8540008442,  // 3250  joint_digits1 = store r1, 17
    40'h06c0041710,  // 3251  call _modulo_p
    40'h0080ff8021,  // 3252  r7 = move r33
    40'h06c0031983,  // 3253  call given_point
    40'h8500080900,  // 3254  r0 = load a
    40'h821830c752,  // 3255  r1 = multiply r33, #1 (whole)
    40'h0200400021,  // 3256  r2 = multiply r0, r33
    40'h054200c443,  // 3257  one = store r1 (whole)
    40'h0500080940,  // 3258  r0 = load gx
    40'h0500280960,  // 3259  r1 = load gy
    40'h0204600021,  // 3260  r35 = multiply r0, r33
    40'h0204808021,  // 3261  r36 = multiply r1, r33
    40'h8084bf8002,  // 3262  r37 = move r2
    40'h86c00219b3   // 3263  call _odd_multiples
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3200+i] = Instructions50[40*(63-i)+:40];

  localparam logic [2559:0] Instructions51 = {
    40'h00811f8018,  // 3264  r8 = move r24
    40'h00855f8022,  // 3265  r42 = move r34
    40'h00801f8010,  // 3266  r0 = move r16
    40'h828215002a,  // 3267  r16 = square r42
    40'h00813f8019,  // 3268  r9 = move r25
    40'h8280280010,  // 3269  r1 = square r16
    40'h8500680063,  // 3270  r3 = load operand0
    40'h820308002a,  // 3271  r24 = multiply r16, r42
    40'h0500880074,  // 3272  r4 = load operand1
    40'h8205610001,  // 3273  r43 = multiply r2, r1
    40'h0203218021,  // 3274  r25 = multiply r3, r33
    40'h0204420021,  // 3275  r34 = multiply r4, r33
    40'h00803f8011,  // 3276  r1 = move r17
    40'h00815f801a,  // 3277  r10 = move r26
    40'h00805f8012,  // 3278  r2 = move r18
    40'h00817f801b,  // 3279  r11 = move r27
    40'h00807f8013,  // 3280  r3 = move r19
    40'h00819f801c,  // 3281  r12 = move r28
    40'h00809f8014,  // 3282  r4 = move r20
    40'h0081bf801d,  // 3283  r13 = move r29
    40'h0080bf8015,  // 3284  r5 = move r21
    40'h0081df801e,  // 3285  r14 = move r30
    40'h0080df8016,  // 3286  r6 = move r22
    40'h0081ff801f,  // 3287  r15 = move r31
    40'h0080ff8017,  // 3288  r7 = move r23
    40'h02046c8010,  // 3289  r35 = multiply r25, r16
    40'h8204910018,  // 3290  r36 = multiply r34, r24
    40'h0084bf802b,  // 3291  r37 = move r43
    40'h86c00219b3,  // 3292  call _odd_multiples
    40'h8284710022,  // 3293  r35 = square r34
    40'h0204918022,  // 3294  r36 = multiply r35, r34
    40'h0184920024,  // 3295  r36 = add_modular r36, r36
    40'h0201040023,  // 3296  r8 = multiply r8, r35
    40'h8200000024,  // 3297  r0 = multiply r0, r36
    40'h0201248023,  // 3298  r9 = multiply r9, r35
    40'h8200208024,  // 3299  r1 = multiply r1, r36
    40'h0201450023,  // 3300  r10 = multiply r10, r35
    40'h8200410024,  // 3301  r2 = multiply r2, r36
    40'h0201658023,  // 3302  r11 = multiply r11, r35
    40'h8200618024,  // 3303  r3 = multiply r3, r36
    40'h0201860023,  // 3304  r12 = multiply r12, r35
    40'h8200820024,  // 3305  r4 = multiply r4, r36
    40'h8284b18023,  // 3306  r37 = square r35
    40'h0201a68023,  // 3307  r13 = multiply r13, r35
    40'h009d1f8750,  // 3308  r40 = move #0
    40'h015cd0075e,  // 3309  r38 = subtract r32, #3
    40'h8200a28024,  // 3310  r5 = multiply r5, r36
    40'h05c033021c,  // 3311  c1 = count_from r38, 540
    40'h0201c70023,  // 3312  r14 = multiply r14, r35
    40'h8200c30024,  // 3313  r6 = multiply r6, r36
    40'h0201e78023,  // 3314  r15 = multiply r15, r35
    40'h8200e38024,  // 3315  r7 = multiply r7, r36
    40'h8182080010,  // 3316  r16 = add_modular r16, r16
    40'h0182288011,  // 3317  r17 = add_modular r17, r17
    40'h0182490012,  // 3318  r18 = add_modular r18, r18
    40'h8182698013,  // 3319  r19 = add_modular r19, r19
    40'h01828a0014,  // 3320  r20 = add_modular r20, r20
    40'h8182aa8015,  // 3321  r21 = add_modular r21, r21
    40'h8182cb0016,  // 3322  r22 = add_modular r22, r22
    40'h0182eb8017,  // 3323  r23 = add_modular r23, r23
    40'h8205350022,  // 3324  r41 = multiply r42, r34
    40'h8205558025,  // 3325  r42 = multiply r43, r37
    40'h80857f8028,  // 3326  r43 = move r40
    40'h00859f8028   // 3327  r44 = move r40
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3264+i] = Instructions51[40*(63-i)+:40];

  localparam logic [2559:0] Instructions52 = {
    40'h8580410003,  // 3328  c2 = count 3
    40'h028456002c,  // 3329  r34 = square r44
    40'h00847f8028,  // 3330  r35 = move r40
    40'h0284510022,  // 3331  r34 = square r34
    40'h80849f802b,  // 3332  r36 = move r43
    40'h8084df802c,  // 3333  r38 = move r44
    40'h8084bf802a,  // 3334  r37 = move r42
    40'h0284f18023,  // 3335  r39 = square r35
    40'h8204b28022,  // 3336  r37 = multiply r37, r34
    40'h0185b38027,  // 3337  r45 = add_modular r39, r39
    40'h0285d20024,  // 3338  r46 = square r36
    40'h0184f68027,  // 3339  r39 = add_modular r45, r39
    40'h0205b1802e,  // 3340  r45 = multiply r35, r46
    40'h8184f38025,  // 3341  r39 = add_modular r39, r37
    40'h028457002e,  // 3342  r34 = square r46
    40'h0285d38027,  // 3343  r46 = square r39
    40'h8204d20026,  // 3344  r38 = multiply r36, r38
    40'h81c5d7002d,  // 3345  r46 = subtract_modular r46, r45
    40'h01c477002d,  // 3346  r35 = subtract_modular r46, r45
    40'h01c5b68023,  // 3347  r45 = subtract_modular r45, r35
    40'h8204f3802d,  // 3348  r39 = multiply r39, r45
    40'h0184f38027,  // 3349  r39 = add_modular r39, r39
    40'h81c4938022,  // 3350  r36 = subtract_modular r39, r34
    40'h0600210d07,  // 3351  loop c2 to 3335
    40'h84044083c4,  // 3352  f2 = test_bit c1, joint_digits0, 4
    40'h04048083c3,  // 3353  f4 = test_bit c1, joint_digits0, 3
    40'h04046083c2,  // 3354  f3 = test_bit c1, joint_digits0, 2
    40'h0480020089,  // 3355  index = start_index f4, f2, 9
    40'h84048083c1,  // 3356  f4 = test_bit c1, joint_digits0, 1
    40'h04c0018089,  // 3357  index = extend_index f3, f2, 9
    40'h84c0020089,  // 3358  index = extend_index f4, f2, 9
    40'h00945f8000,  // 3359  r34 = move r[0 + index]
    40'h80961f8008,  // 3360  r48 = move r[8 + index]
    40'h0944bf8022,  // 3361  r37 = negate_modular r34
    40'h0284f30026,  // 3362  r39 = square r38
    40'h808e3280a2,  // 3363  r49 = move f2 ? r34 : r37
    40'h8204580027,  // 3364  r34 = multiply r48, r39
    40'h0204b88026,  // 3365  r37 = multiply r49, r38
    40'h01c5b10023,  // 3366  r45 = subtract_modular r34, r35
    40'h8204b28027,  // 3367  r37 = multiply r37, r39
    40'h0184f6802d,  // 3368  r39 = add_modular r45, r45
    40'h81c4b28024,  // 3369  r37 = subtract_modular r37, r36
    40'h0285b38027,  // 3370  r45 = square r39
    40'h8184510023,  // 3371  r34 = add_modular r34, r35
    40'h820471802d,  // 3372  r35 = multiply r35, r45
    40'h820451002d,  // 3373  r34 = multiply r34, r45
    40'h0285b28025,  // 3374  r45 = square r37
    40'h01c5d10023,  // 3375  r46 = subtract_modular r34, r35
    40'h81c5b68022,  // 3376  r45 = subtract_modular r45, r34
    40'h01c4570023,  // 3377  r34 = subtract_modular r46, r35
    40'h81c471802d,  // 3378  r35 = subtract_modular r35, r45
    40'h8204520022,  // 3379  r34 = multiply r36, r34
    40'h0204728023,  // 3380  r35 = multiply r37, r35
    40'h0205d30027,  // 3381  r46 = multiply r38, r39
    40'h01c4518022,  // 3382  r34 = subtract_modular r35, r34
    40'h03805f802e,  // 3383  f2 = test_zero r46
    40'h8185f10022,  // 3384  r47 = add_modular r34, r34
    40'h0680010d40,  // 3385  skip to 3392 unless f2
    40'h0084bf802d,  // 3386  r37 = move r45
    40'h0084ff802a,  // 3387  r39 = move r42
    40'h06c00219ee,  // 3388  call _mended
    40'h0085bf8023,  // 3389  r45 = move r35
    40'h0085ff8024,  // 3390  r47 = move r36
    40'h8085df8022   // 3391  r46 = move r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3328+i] = Instructions52[40*(63-i)+:40];

  localparam logic [2559:0] Instructions53 = {
    40'h0404408624,  // 3392  f2 = test_bit c1, joint_digits1, 4
    40'h8404808623,  // 3393  f4 = test_bit c1, joint_digits1, 3
    40'h8404608622,  // 3394  f3 = test_bit c1, joint_digits1, 2
    40'h0480020089,  // 3395  index = start_index f4, f2, 9
    40'h0404808621,  // 3396  f4 = test_bit c1, joint_digits1, 1
    40'h04c0018089,  // 3397  index = extend_index f3, f2, 9
    40'h84c0020089,  // 3398  index = extend_index f4, f2, 9
    40'h80945f8010,  // 3399  r34 = move r[16 + index]
    40'h00961f8018,  // 3400  r48 = move r[24 + index]
    40'h09447f8022,  // 3401  r35 = negate_modular r34
    40'h028497002e,  // 3402  r36 = square r46
    40'h808e3180a2,  // 3403  r49 = move f2 ? r34 : r35
    40'h8204580024,  // 3404  r34 = multiply r48, r36
    40'h820478802e,  // 3405  r35 = multiply r49, r46
    40'h01c4b1002d,  // 3406  r37 = subtract_modular r34, r45
    40'h8204718024,  // 3407  r35 = multiply r35, r36
    40'h0184928025,  // 3408  r36 = add_modular r37, r37
    40'h01c471802f,  // 3409  r35 = subtract_modular r35, r47
    40'h8284b20024,  // 3410  r37 = square r36
    40'h018451002d,  // 3411  r34 = add_modular r34, r45
    40'h8204d68025,  // 3412  r38 = multiply r45, r37
    40'h0204510025,  // 3413  r34 = multiply r34, r37
    40'h8284b18023,  // 3414  r37 = square r35
    40'h01c4f10026,  // 3415  r39 = subtract_modular r34, r38
    40'h01c5b28022,  // 3416  r45 = subtract_modular r37, r34
    40'h01c4538026,  // 3417  r34 = subtract_modular r39, r38
    40'h81c4b3002d,  // 3418  r37 = subtract_modular r38, r45
    40'h0204578022,  // 3419  r34 = multiply r47, r34
    40'h0204718025,  // 3420  r35 = multiply r35, r37
    40'h0205f70024,  // 3421  r47 = multiply r46, r36
    40'h01c4518022,  // 3422  r34 = subtract_modular r35, r34
    40'h83805f802f,  // 3423  f2 = test_zero r47
    40'h8186510022,  // 3424  r50 = add_modular r34, r34
    40'h8680010d69,  // 3425  skip to 3433 unless f2
    40'h0084df802e,  // 3426  r38 = move r46
    40'h0084bf802d,  // 3427  r37 = move r45
    40'h0084ff802a,  // 3428  r39 = move r42
    40'h06c00219ee,  // 3429  call _mended
    40'h0085bf8023,  // 3430  r45 = move r35
    40'h00865f8024,  // 3431  r50 = move r36
    40'h0085ff8022,  // 3432  r47 = move r34
    40'h80851f802d,  // 3433  r40 = move r45
    40'h00857f8032,  // 3434  r43 = move r50
    40'h80859f802f,  // 3435  r44 = move r47
    40'h8600808d00,  // 3436  loop c1 to 3328
    40'h83805f8029,  // 3437  f2 = test_zero r41
    40'h8201560029,  // 3438  r10 = multiply r44, r41
    40'h8680010d88,  // 3439  skip to 3464 unless f2
    40'h8500080900,  // 3440  r0 = load a
    40'h80997f8750,  // 3441  r11 = move #0
    40'h8201800021,  // 3442  r12 = multiply r0, r33
    40'h0500080940,  // 3443  r0 = load gx
    40'h0500280960,  // 3444  r1 = load gy
    40'h0201a00021,  // 3445  r13 = multiply r0, r33
    40'h0200608021,  // 3446  r3 = multiply r1, r33
    40'h850080441d,  // 3447  r4 = load joint_scalar0 (whole)
    40'h8081df800b,  // 3448  r14 = move r11
    40'h0081ff800b,  // 3449  r15 = move r11
    40'h00821f800c,  // 3450  r16 = move r12
    40'h86c0031a09,  // 3451  call _added_times
    40'h8500680063,  // 3452  r3 = load operand0
    40'h0500880074,  // 3453  r4 = load operand1
    40'h00817f8000,  // 3454  r11 = move r0
    40'h8081df8001   // 3455  r14 = move r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3392+i] = Instructions53[40*(63-i)+:40];

  localparam logic [2559:0] Instructions54 = {
    40'h0081ff8002,  // 3456  r15 = move r2
    40'h0201a18021,  // 3457  r13 = multiply r3, r33
    40'h0200620021,  // 3458  r3 = multiply r4, r33
    40'h8500804430,  // 3459  r4 = load joint_scalar1 (whole)
    40'h00821f800c,  // 3460  r16 = move r12
    40'h86c0031a09,  // 3461  call _added_times
    40'h80851f8000,  // 3462  r40 = move r0
    40'h00815f8002,  // 3463  r10 = move r2
    40'h828025000a,  // 3464  r1 = square r10
    40'h8218108752,  // 3465  r0 = multiply r33, #1
    40'h06c0021963,  // 3466  call inverse
    40'h0200140013,  // 3467  r0 = multiply r40, r19
    40'h8219004752,  // 3468  r8 = multiply r0, #1 (whole)
    40'h86c004992d,  // 3469  call modulo_n
    40'h0200040021,  // 3470  r0 = multiply r8, r33
    40'h0500284085,  // 3471  r1 = load operand2 (whole)
    40'h0218004752,  // 3472  r0 = multiply r0, #1 (whole)
    40'h85420040e8,  // 3473  result0 = store r0 (whole)
    40'h05000840e8,  // 3474  r0 = load result0 (whole)
    40'h0140004001,  // 3475  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 3476  f2 = test_zero r0 (whole)
    40'h8700028000,  // 3477  return
    // absorb_message
    40'h86c0021a3d,  // 3478  call begin_chosen
    40'h0780000000,  // 3479  receive
    40'h8500004022,  // 3480  r0 = load chunk_length (whole)
    40'h80983fc751,  // 3481  r1 = move #256 (whole)
    40'h014000c000,  // 3482  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 3483  f1 = test_negative r0 (whole)
    40'h8500004022,  // 3484  r0 = load chunk_length (whole)
    40'h80983fc751,  // 3485  r1 = move #256 (whole)
    40'h014000c000,  // 3486  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 3487  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3488  f2 = logic f1, f2, 6
    40'h8440410083,  // 3489  f2 = logic f2, f2, 3
    40'h844041008c,  // 3490  f2 = logic f2, f2, 12
    40'h8440410083,  // 3491  f2 = logic f2, f2, 3
    40'h874001000f,  // 3492  report f2, 15
    40'h0680008da8,  // 3493  skip to 3496 unless f1
    40'h8740000008,  // 3494  report 8
    40'h87c0000000,  // 3495  halt
    40'h8400200448,  // 3496  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 3497  loaded = load chunk_length
    40'h8440208043,  // 3498  f1 = logic f1, f1, 3
    40'h05e8200100,  // 3499  c1 = count_from loaded, 256
    40'h078420808c,  // 3500  sha2_absorb c1, chunk0
    40'h0680008d97,  // 3501  skip to 3479 unless f1
    40'h8700028000,  // 3502  return
    // sign_deterministically
    40'h86c0021a3d,  // 3503  call begin_chosen
    40'h85000048e0,  // 3504  r0 = load n_top_bit (whole)
    40'h80983fc75e,  // 3505  r1 = move #3 (whole)
    40'h811800475f,  // 3506  r0 = add r0, #8 (whole)
    40'h06c0021a5c,  // 3507  call shifted_right
    40'h0542044454,  // 3508  candidate_bytes0 = store r8 (whole)
    40'h85000048e0,  // 3509  r0 = load n_top_bit (whole)
    40'h80983fc75e,  // 3510  r1 = move #3 (whole)
    40'h811800475f,  // 3511  r0 = add r0, #8 (whole)
    40'h06c0021a5c,  // 3512  call shifted_right
    40'h0500084454,  // 3513  r0 = load candidate_bytes0 (whole)
    40'h0140044000,  // 3514  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3515  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3516  f1 = logic f1, f1, 12
    40'h8440208043,  // 3517  f1 = logic f1, f1, 3
    40'h874000800f,  // 3518  report f1, 15
    40'h05000040c7   // 3519  r0 = load operand5 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3456+i] = Instructions54[40*(63-i)+:40];

  localparam logic [2559:0] Instructions55 = {
    40'h05002048e0,  // 3520  r1 = load n_top_bit (whole)
    40'h8100404000,  // 3521  r2 = add r0, r0 (whole)
    40'h85000840a7,  // 3522  r0 = load operand4 (whole)
    40'h8100414002,  // 3523  r2 = add r2, r2 (whole)
    40'h8100414002,  // 3524  r2 = add r2, r2 (whole)
    40'h0140214001,  // 3525  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 3526  r1 = subtract r1, #1 (whole)
    40'h06c0021a5c,  // 3527  call shifted_right
    40'h86c004992d,  // 3528  call modulo_n
    40'h0200040021,  // 3529  r0 = multiply r8, r33
    40'h0218004752,  // 3530  r0 = multiply r0, #1 (whole)
    40'h0542004465,  // 3531  reduced_digest = store r0 (whole)
    40'h05000040c7,  // 3532  r0 = load operand5 (whole)
    40'h05002048e0,  // 3533  r1 = load n_top_bit (whole)
    40'h8100404000,  // 3534  r2 = add r0, r0 (whole)
    40'h85000840a7,  // 3535  r0 = load operand4 (whole)
    40'h8100414002,  // 3536  r2 = add r2, r2 (whole)
    40'h8100414002,  // 3537  r2 = add r2, r2 (whole)
    40'h0140214001,  // 3538  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 3539  r1 = subtract r1, #1 (whole)
    40'h06c0021a5c,  // 3540  call shifted_right
    40'h86c004992d,  // 3541  call modulo_n
    40'h0200040021,  // 3542  r0 = multiply r8, r33
    40'h0500284465,  // 3543  r1 = load reduced_digest (whole)
    40'h0218004752,  // 3544  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 3545  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3546  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3547  f1 = logic f1, f1, 12
    40'h8440208043,  // 3548  f1 = logic f1, f1, 3
    40'h874000800f,  // 3549  report f1, 15
    40'h80981f8751,  // 3550  r0 = move #256
    40'h8540000476,  // 3551  separators = store r0
    40'h00981fc751,  // 3552  r0 = move #256 (whole)
    40'h0500204476,  // 3553  r1 = load separators (whole)
    40'h0140004001,  // 3554  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3555  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3556  f1 = logic f1, f1, 12
    40'h8440208043,  // 3557  f1 = logic f1, f1, 3
    40'h874000800f,  // 3558  report f1, 15
    40'h8580208014,  // 3559  c1 = count 20
    40'h8782208000,  // 3560  random = seed c1
    40'h0580208008,  // 3561  c1 = count 8
    40'h0600208dea,  // 3562  loop c1 to 3562
    40'h86c0020521,  // 3563  call scrub
    40'h8580208044,  // 3564  c1 = count 68
    40'h0783009c00,  // 3565  key = refresh c1
    40'h06c0039a84,  // 3566  call _seed_nonces
    40'h85802080ff,  // 3567  c1 = count 255
    40'h06c0039abe,  // 3568  call _derive_nonce
    40'h06c0038bfa,  // 3569  call selected_is_scalar
    40'h044020800c,  // 3570  f1 = logic f1, 12
    40'h8680008e12,  // 3571  skip to 3602 unless f1
    40'h8580410024,  // 3572  c2 = count 36
    40'h8782010634,  // 3573  factor = entropy c2
    40'h86c0020c0c,  // 3574  call _trim_factor
    40'h86c0021b3a,  // 3575  call multiple_of_n
    40'h050007c196,  // 3576  r0 = load blinded (whole)
    40'h850024c1a6,  // 3577  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  // 3578  witness = store r0 (whole)
    40'h054120c1c0,  // 3579  witness = store r1, 16 (whole)
    40'h86c0021b3a,  // 3580  call multiple_of_n
    40'h050007c196,  // 3581  r0 = load blinded (whole)
    40'h050027c1b0,  // 3582  r1 = load witness (whole)
    40'h0140004001   // 3583  r0 = subtract r0, r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3520+i] = Instructions55[40*(63-i)+:40];

  localparam logic [2559:0] Instructions56 = {
    40'h83803fc000,  // 3584  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3585  f1 = logic f1, f1, 12
    40'h8440208043,  // 3586  f1 = logic f1, f1, 3
    40'h874000800f,  // 3587  report f1, 15
    40'h050004c1a6,  // 3588  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  // 3589  r1 = load witness, 16 (whole)
    40'h0140004001,  // 3590  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3591  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3592  f1 = logic f1, f1, 12
    40'h8440208043,  // 3593  f1 = logic f1, f1, 3
    40'h874000800f,  // 3594  report f1, 15
    40'h86c0020521,  // 3595  call scrub
    40'h0580410068,  // 3596  c2 = count 104
    40'h8783410658,  // 3597  blinded = add_shares c2
    40'h86c0030c52,  // 3598  call _sign
    40'h044020800c,  // 3599  f1 = logic f1, 12
    40'h8680008e12,  // 3600  skip to 3602 unless f1
    40'h87c0000000,  // 3601  halt
    40'h86c0039b59,  // 3602  call _reject_nonce
    40'h8600208df0,  // 3603  loop c1 to 3568
    40'h874000000e,  // 3604  report 14
    40'h8700028000,  // 3605  return
    // hashed_message
    40'h86c0028d96,  // 3606  call absorb_message
    40'h85000040e7,  // 3607  r0 = load operand6 (whole)
    40'h80983f875c,  // 3608  r1 = move #66
    40'h815840475c,  // 3609  r2 = subtract r0, #66 (whole)
    40'h03403fc002,  // 3610  f1 = test_negative r2 (whole)
    40'h0088008040,  // 3611  r0 = move f1 ? r0 : r1
    40'h05400000c7,  // 3612  operand5 = store r0
    40'h85000040e7,  // 3613  r0 = load operand6 (whole)
    40'h00983fc75c,  // 3614  r1 = move #66 (whole)
    40'h815840475c,  // 3615  r2 = subtract r0, #66 (whole)
    40'h05006040c7,  // 3616  r3 = load operand5 (whole)
    40'h03403fc002,  // 3617  f1 = test_negative r2 (whole)
    40'h808800c040,  // 3618  r0 = move f1 ? r0 : r1 (whole)
    40'h8140004003,  // 3619  r0 = subtract r0, r3 (whole)
    40'h83803fc000,  // 3620  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3621  f1 = logic f1, f1, 12
    40'h8440208043,  // 3622  f1 = logic f1, f1, 3
    40'h874000800f,  // 3623  report f1, 15
    40'h80981fc750,  // 3624  r0 = move #0 (whole)
    40'h80983f8750,  // 3625  r1 = move #0
    40'h8541e04477,  // 3626  digest_integer = store r0 (whole)
    40'h8540008487,  // 3627  digest_integer = store r1, 16
    40'h050007c477,  // 3628  r0 = load digest_integer (whole)
    40'h0158004750,  // 3629  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3630  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3631  f1 = logic f1, f1, 12
    40'h8440208043,  // 3632  f1 = logic f1, f1, 3
    40'h874000800f,  // 3633  report f1, 15
    40'h0500004487,  // 3634  r0 = load digest_integer, 16 (whole)
    40'h0158004750,  // 3635  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3636  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3637  f1 = logic f1, f1, 12
    40'h8440208043,  // 3638  f1 = logic f1, f1, 3
    40'h85280000c7,  // 3639  loaded = load operand5
    40'h874000800f,  // 3640  report f1, 15
    40'h85e8200042,  // 3641  c1 = count_from loaded, 66
    40'h8784c091dc,  // 3642  digest_integer = sha2_finish_integer c1
    40'h8500084477,  // 3643  r0 = load digest_integer (whole)
    40'h05420040a7,  // 3644  operand4 = store r0 (whole)
    40'h8500084477,  // 3645  r0 = load digest_integer (whole)
    40'h05002840a7,  // 3646  r1 = load operand4 (whole)
    40'h0140004001   // 3647  r0 = subtract r0, r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3584+i] = Instructions56[40*(63-i)+:40];

  localparam logic [2559:0] Instructions57 = {
    40'h83803fc000,  // 3648  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3649  f1 = logic f1, f1, 12
    40'h8440208043,  // 3650  f1 = logic f1, f1, 3
    40'h874000800f,  // 3651  report f1, 15
    40'h8700030000,  // 3652  return
    // multiple_of_n
    40'h858020821f,  // 3653  c1 = count 543
    40'h8500034880,  // 3654  r0 = load n (whole)
    40'h8500234887,  // 3655  r1 = load n, 7 (whole)
    40'h050041488e,  // 3656  r2 = load n, 14 (whole)
    40'h050063418d,  // 3657  r3 = load factor (whole)
    40'h850080c194,  // 3658  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 3659  r5 = move #0 (whole)
    40'h8980008001,  // 3660  set_length c1, True
    40'h8098dfc750,  // 3661  r6 = move #0 (whole)
    40'h0086dfc006,  // 3662  modulus = move r6
    40'h8086ffc006,  // 3663  inverse = move r6
    40'h8200c00003,  // 3664  r6 = multiply r0, r3
    40'h0200000004,  // 3665  r0 = multiply r0, r4
    40'h8180a2c006,  // 3666  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 3667  r6 = multiply r1, r3
    40'h0541c2c196,  // 3668  blinded = store r5 (whole)
    40'h8500a3819d,  // 3669  r5 = load blinded, 7
    40'h0200208004,  // 3670  r1 = multiply r1, r4
    40'h0180028000,  // 3671  r0 = add_modular r5, r0
    40'h0200610003,  // 3672  r3 = multiply r2, r3
    40'h8180004006,  // 3673  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 3674  r2 = multiply r2, r4
    40'h8541c0419d,  // 3675  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 3676  r0 = load blinded, 14
    40'h8180000001,  // 3677  r0 = add_modular r0, r1
    40'h8180004003,  // 3678  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 3679  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 3680  r0 = load blinded, 21
    40'h8180000002,  // 3681  r0 = add_modular r0, r2
    40'h05408001ab,  // 3682  blinded = store r0, 21
    40'h0700020000,  // 3683  return
    // _multiply_generator
    40'h8500084940,  // 3684  r0 = load gx (whole)
    40'h8542004063,  // 3685  operand0 = store r0 (whole)
    40'h8500084940,  // 3686  r0 = load gx (whole)
    40'h8500284063,  // 3687  r1 = load operand0 (whole)
    40'h0140004001,  // 3688  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3689  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3690  f1 = logic f1, f1, 12
    40'h8440208043,  // 3691  f1 = logic f1, f1, 3
    40'h874000800f,  // 3692  report f1, 15
    40'h0500084960,  // 3693  r0 = load gy (whole)
    40'h8542004074,  // 3694  operand1 = store r0 (whole)
    40'h0500084960,  // 3695  r0 = load gy (whole)
    40'h8500284074,  // 3696  r1 = load operand1 (whole)
    40'h0140004001,  // 3697  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3698  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3699  f1 = logic f1, f1, 12
    40'h8440208043,  // 3700  f1 = logic f1, f1, 3
    40'h874000800f,  // 3701  report f1, 15
    40'h06c0030b70,  // 3702  call point_mul
    40'h0700038000,  // 3703  return
    // _generate_on_curve
    40'h0580208004,  // 3704  c1 = count 4
    40'h87824087ec,  // 3705  tested_entropy = tested_entropy c1
    40'h8580208014,  // 3706  c1 = count 20
    40'h8782208000,  // 3707  random = seed c1
    40'h0580208008,  // 3708  c1 = count 8
    40'h8600208e7d,  // 3709  loop c1 to 3709
    40'h86c0020521,  // 3710  call scrub
    40'h058020807f   // 3711  c1 = count 127
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3648+i] = Instructions57[40*(63-i)+:40];

  localparam logic [2559:0] Instructions58 = {
    40'h8580410044,  // 3712  c2 = count 68
    40'h8782011220,  // 3713  drawn_key = entropy c2
    40'h8500004498,  // 3714  r0 = load drawn_key, 16 (whole)
    40'h00983fc760,  // 3715  r1 = move #16 (whole)
    40'h06c0021a5c,  // 3716  call shifted_right
    40'h05002048e0,  // 3717  r1 = load n_top_bit (whole)
    40'h0540040498,  // 3718  drawn_key = store r8, 16
    40'h050007c488,  // 3719  r0 = load drawn_key (whole)
    40'h8500400498,  // 3720  r2 = load drawn_key, 16
    40'h8541e04499,  // 3721  drawn_integer = store r0 (whole)
    40'h00987fc761,  // 3722  r3 = move #527 (whole)
    40'h85400104a9,  // 3723  drawn_integer = store r2, 16
    40'h8500084499,  // 3724  r0 = load drawn_integer (whole)
    40'h814021c001,  // 3725  r1 = subtract r3, r1 (whole)
    40'h06c0021a5c,  // 3726  call shifted_right
    40'h8542044700,  // 3727  key = store r8 (whole)
    40'h05002048e0,  // 3728  r1 = load n_top_bit (whole)
    40'h80985fc761,  // 3729  r2 = move #527 (whole)
    40'h8500084499,  // 3730  r0 = load drawn_integer (whole)
    40'h0140214001,  // 3731  r1 = subtract r2, r1 (whole)
    40'h06c0021a5c,  // 3732  call shifted_right
    40'h8500084700,  // 3733  r0 = load key (whole)
    40'h0140044000,  // 3734  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3735  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3736  f1 = logic f1, f1, 12
    40'h8440208043,  // 3737  f1 = logic f1, f1, 3
    40'h874000800f,  // 3738  report f1, 15
    40'h80981fc750,  // 3739  r0 = move #0 (whole)
    40'h80983f8750,  // 3740  r1 = move #0
    40'h8541e04488,  // 3741  drawn_key = store r0 (whole)
    40'h0540008498,  // 3742  drawn_key = store r1, 16
    40'h050007c488,  // 3743  r0 = load drawn_key (whole)
    40'h0158004750,  // 3744  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3745  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3746  f1 = logic f1, f1, 12
    40'h8440208043,  // 3747  f1 = logic f1, f1, 3
    40'h874000800f,  // 3748  report f1, 15
    40'h8500004498,  // 3749  r0 = load drawn_key, 16 (whole)
    40'h0158004750,  // 3750  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3751  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3752  f1 = logic f1, f1, 12
    40'h8440208043,  // 3753  f1 = logic f1, f1, 3
    40'h874000800f,  // 3754  report f1, 15
    40'h80981fc750,  // 3755  r0 = move #0 (whole)
    40'h80983f8750,  // 3756  r1 = move #0
    40'h8541e04499,  // 3757  drawn_integer = store r0 (whole)
    40'h85400084a9,  // 3758  drawn_integer = store r1, 16
    40'h050007c499,  // 3759  r0 = load drawn_integer (whole)
    40'h0158004750,  // 3760  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3761  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3762  f1 = logic f1, f1, 12
    40'h8440208043,  // 3763  f1 = logic f1, f1, 3
    40'h874000800f,  // 3764  report f1, 15
    40'h05000044a9,  // 3765  r0 = load drawn_integer, 16 (whole)
    40'h0158004750,  // 3766  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3767  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3768  f1 = logic f1, f1, 12
    40'h8440208043,  // 3769  f1 = logic f1, f1, 3
    40'h874000800f,  // 3770  report f1, 15
    40'h86c0020521,  // 3771  call scrub
    40'h8580410044,  // 3772  c2 = count 68
    40'h8782011220,  // 3773  drawn_key = entropy c2
    40'h8500004498,  // 3774  r0 = load drawn_key, 16 (whole)
    40'h00983fc760   // 3775  r1 = move #16 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3712+i] = Instructions58[40*(63-i)+:40];

  localparam logic [2559:0] Instructions59 = {
    40'h06c0021a5c,  // 3776  call shifted_right
    40'h05002048e0,  // 3777  r1 = load n_top_bit (whole)
    40'h0540040498,  // 3778  drawn_key = store r8, 16
    40'h050007c488,  // 3779  r0 = load drawn_key (whole)
    40'h8500400498,  // 3780  r2 = load drawn_key, 16
    40'h8541e04499,  // 3781  drawn_integer = store r0 (whole)
    40'h00987fc761,  // 3782  r3 = move #527 (whole)
    40'h85400104a9,  // 3783  drawn_integer = store r2, 16
    40'h8500084499,  // 3784  r0 = load drawn_integer (whole)
    40'h814021c001,  // 3785  r1 = subtract r3, r1 (whole)
    40'h06c0021a5c,  // 3786  call shifted_right
    40'h8542044711,  // 3787  key_share = store r8 (whole)
    40'h05002048e0,  // 3788  r1 = load n_top_bit (whole)
    40'h80985fc761,  // 3789  r2 = move #527 (whole)
    40'h8500084499,  // 3790  r0 = load drawn_integer (whole)
    40'h0140214001,  // 3791  r1 = subtract r2, r1 (whole)
    40'h06c0021a5c,  // 3792  call shifted_right
    40'h8500084711,  // 3793  r0 = load key_share (whole)
    40'h0140044000,  // 3794  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3795  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3796  f1 = logic f1, f1, 12
    40'h8440208043,  // 3797  f1 = logic f1, f1, 3
    40'h874000800f,  // 3798  report f1, 15
    40'h80981fc750,  // 3799  r0 = move #0 (whole)
    40'h80983f8750,  // 3800  r1 = move #0
    40'h8541e04488,  // 3801  drawn_key = store r0 (whole)
    40'h0540008498,  // 3802  drawn_key = store r1, 16
    40'h050007c488,  // 3803  r0 = load drawn_key (whole)
    40'h0158004750,  // 3804  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3805  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3806  f1 = logic f1, f1, 12
    40'h8440208043,  // 3807  f1 = logic f1, f1, 3
    40'h874000800f,  // 3808  report f1, 15
    40'h8500004498,  // 3809  r0 = load drawn_key, 16 (whole)
    40'h0158004750,  // 3810  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3811  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3812  f1 = logic f1, f1, 12
    40'h8440208043,  // 3813  f1 = logic f1, f1, 3
    40'h874000800f,  // 3814  report f1, 15
    40'h80981fc750,  // 3815  r0 = move #0 (whole)
    40'h80983f8750,  // 3816  r1 = move #0
    40'h8541e04499,  // 3817  drawn_integer = store r0 (whole)
    40'h85400084a9,  // 3818  drawn_integer = store r1, 16
    40'h050007c499,  // 3819  r0 = load drawn_integer (whole)
    40'h0158004750,  // 3820  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3821  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3822  f1 = logic f1, f1, 12
    40'h8440208043,  // 3823  f1 = logic f1, f1, 3
    40'h874000800f,  // 3824  report f1, 15
    40'h05000044a9,  // 3825  r0 = load drawn_integer, 16 (whole)
    40'h0158004750,  // 3826  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3827  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3828  f1 = logic f1, f1, 12
    40'h8440208043,  // 3829  f1 = logic f1, f1, 3
    40'h874000800f,  // 3830  report f1, 15
    40'h86c0020521,  // 3831  call scrub
    40'h8580410044,  // 3832  c2 = count 68
    40'h0783011c00,  // 3833  key = refresh c2
    40'h06c0038bfa,  // 3834  call selected_is_scalar
    40'h044020800c,  // 3835  f1 = logic f1, 12
    40'h8680008f37,  // 3836  skip to 3895 unless f1
    40'h86c0038e64,  // 3837  call _multiply_generator
    40'h850007c0e8,  // 3838  r0 = load result0 (whole)
    40'h050027c0f9   // 3839  r1 = load result1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3776+i] = Instructions59[40*(63-i)+:40];

  localparam logic [2559:0] Instructions60 = {
    40'h8541e044aa,  // 3840  first_result0 = store r0 (whole)
    40'h85000000f8,  // 3841  r0 = load result0, 16
    40'h0541e0c4bb,  // 3842  first_result1 = store r1 (whole)
    40'h0500200109,  // 3843  r1 = load result1, 16
    40'h85400004ba,  // 3844  first_result0 = store r0, 16
    40'h05400084cb,  // 3845  first_result1 = store r1, 16
    40'h86c0038e64,  // 3846  call _multiply_generator
    40'h850007c0e8,  // 3847  r0 = load result0 (whole)
    40'h850027c4aa,  // 3848  r1 = load first_result0 (whole)
    40'h85004040f8,  // 3849  r2 = load result0, 16 (whole)
    40'h85006044ba,  // 3850  r3 = load first_result0, 16 (whole)
    40'h0140004001,  // 3851  r0 = subtract r0, r1 (whole)
    40'h8140214003,  // 3852  r1 = subtract r2, r3 (whole)
    40'h83803fc000,  // 3853  f1 = test_zero r0 (whole)
    40'h850007c0f9,  // 3854  r0 = load result1 (whole)
    40'h03805fc001,  // 3855  f2 = test_zero r1 (whole)
    40'h0440208088,  // 3856  f1 = logic f1, f2, 8
    40'h850027c4bb,  // 3857  r1 = load first_result1 (whole)
    40'h8500404109,  // 3858  r2 = load result1, 16 (whole)
    40'h0140004001,  // 3859  r0 = subtract r0, r1 (whole)
    40'h05002044cb,  // 3860  r1 = load first_result1, 16 (whole)
    40'h83805fc000,  // 3861  f2 = test_zero r0 (whole)
    40'h0440208088,  // 3862  f1 = logic f1, f2, 8
    40'h8140014001,  // 3863  r0 = subtract r2, r1 (whole)
    40'h83805fc000,  // 3864  f2 = test_zero r0 (whole)
    40'h0440208088,  // 3865  f1 = logic f1, f2, 8
    40'h850007c0e8,  // 3866  r0 = load result0 (whole)
    40'h850027c4aa,  // 3867  r1 = load first_result0 (whole)
    40'h85004040f8,  // 3868  r2 = load result0, 16 (whole)
    40'h85006044ba,  // 3869  r3 = load first_result0, 16 (whole)
    40'h0140004001,  // 3870  r0 = subtract r0, r1 (whole)
    40'h8140214003,  // 3871  r1 = subtract r2, r3 (whole)
    40'h83805fc000,  // 3872  f2 = test_zero r0 (whole)
    40'h850007c0f9,  // 3873  r0 = load result1 (whole)
    40'h83807fc001,  // 3874  f3 = test_zero r1 (whole)
    40'h84404100c8,  // 3875  f2 = logic f2, f3, 8
    40'h850027c4bb,  // 3876  r1 = load first_result1 (whole)
    40'h8500404109,  // 3877  r2 = load result1, 16 (whole)
    40'h0140004001,  // 3878  r0 = subtract r0, r1 (whole)
    40'h05002044cb,  // 3879  r1 = load first_result1, 16 (whole)
    40'h03807fc000,  // 3880  f3 = test_zero r0 (whole)
    40'h84404100c8,  // 3881  f2 = logic f2, f3, 8
    40'h8140014001,  // 3882  r0 = subtract r2, r1 (whole)
    40'h03807fc000,  // 3883  f3 = test_zero r0 (whole)
    40'h84404100c8,  // 3884  f2 = logic f2, f3, 8
    40'h8440408086,  // 3885  f2 = logic f1, f2, 6
    40'h8440410083,  // 3886  f2 = logic f2, f2, 3
    40'h844041008c,  // 3887  f2 = logic f2, f2, 12
    40'h8440410083,  // 3888  f2 = logic f2, f2, 3
    40'h874001000f,  // 3889  report f2, 15
    40'h8440208043,  // 3890  f1 = logic f1, f1, 3
    40'h0740008015,  // 3891  report f1, 21
    40'h844020000f,  // 3892  f1 = logic 15
    40'h8680008f37,  // 3893  skip to 3895 unless f1
    40'h87c0000000,  // 3894  halt
    40'h0600208e80,  // 3895  loop c1 to 3712
    40'h874000000d,  // 3896  report 13
    40'h8700028000,  // 3897  return
    // clear_working_values
    40'h80981fc750,  // 3898  r0 = move #0 (whole)
    40'h00983fc750,  // 3899  r1 = move #0 (whole)
    40'h00985fc750,  // 3900  r2 = move #0 (whole)
    40'h80987fc750,  // 3901  r3 = move #0 (whole)
    40'h00989fc750,  // 3902  r4 = move #0 (whole)
    40'h8098bfc750   // 3903  r5 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3840+i] = Instructions60[40*(63-i)+:40];

  localparam logic [2559:0] Instructions61 = {
    40'h8098dfc750,  // 3904  r6 = move #0 (whole)
    40'h0098ffc750,  // 3905  r7 = move #0 (whole)
    40'h00991fc750,  // 3906  r8 = move #0 (whole)
    40'h80993fc750,  // 3907  r9 = move #0 (whole)
    40'h80995fc750,  // 3908  r10 = move #0 (whole)
    40'h00997fc750,  // 3909  r11 = move #0 (whole)
    40'h80999fc750,  // 3910  r12 = move #0 (whole)
    40'h0099bfc750,  // 3911  r13 = move #0 (whole)
    40'h0099dfc750,  // 3912  r14 = move #0 (whole)
    40'h8099ffc750,  // 3913  r15 = move #0 (whole)
    40'h009a1fc750,  // 3914  r16 = move #0 (whole)
    40'h809a3fc750,  // 3915  r17 = move #0 (whole)
    40'h809a5fc750,  // 3916  r18 = move #0 (whole)
    40'h009a7fc750,  // 3917  r19 = move #0 (whole)
    40'h809a9fc750,  // 3918  r20 = move #0 (whole)
    40'h009abfc750,  // 3919  r21 = move #0 (whole)
    40'h009adfc750,  // 3920  r22 = move #0 (whole)
    40'h809affc750,  // 3921  r23 = move #0 (whole)
    40'h809b1fc750,  // 3922  r24 = move #0 (whole)
    40'h009b3fc750,  // 3923  r25 = move #0 (whole)
    40'h009b5fc750,  // 3924  r26 = move #0 (whole)
    40'h809b7fc750,  // 3925  r27 = move #0 (whole)
    40'h009b9fc750,  // 3926  r28 = move #0 (whole)
    40'h809bbfc750,  // 3927  r29 = move #0 (whole)
    40'h809bdfc750,  // 3928  r30 = move #0 (whole)
    40'h009bffc750,  // 3929  r31 = move #0 (whole)
    40'h009c1fc750,  // 3930  r32 = move #0 (whole)
    40'h809c3fc750,  // 3931  r33 = move #0 (whole)
    40'h809c5fc750,  // 3932  r34 = move #0 (whole)
    40'h009c7fc750,  // 3933  r35 = move #0 (whole)
    40'h809c9fc750,  // 3934  r36 = move #0 (whole)
    40'h009cbfc750,  // 3935  r37 = move #0 (whole)
    40'h009cdfc750,  // 3936  r38 = move #0 (whole)
    40'h8440200000,  // 3937  f1 = logic
    40'h8440400000,  // 3938  f2 = logic
    40'h0440600000,  // 3939  f3 = logic
    40'h8440800000,  // 3940  f4 = logic
    40'h0440a00000,  // 3941  f5 = logic
    40'h0440c00000,  // 3942  f6 = logic
    40'h8440e00000,  // 3943  f7 = logic
    40'h8441000000,  // 3944  f8 = logic
    40'h0441200000,  // 3945  f9 = logic
    40'h0441400000,  // 3946  f10 = logic
    40'h8441600000,  // 3947  f11 = logic
    40'h0441800000,  // 3948  f12 = logic
    40'h8441a00000,  // 3949  f13 = logic
    40'h8441c00000,  // 3950  f14 = logic
    40'h0441e00000,  // 3951  f15 = logic
    40'h0480000000,  // 3952  index = start_index
    40'h809cffc750,  // 3953  r39 = move #0 (whole)
    40'h809d1fc750,  // 3954  r40 = move #0 (whole)
    40'h009d3fc750,  // 3955  r41 = move #0 (whole)
    40'h009d5fc750,  // 3956  r42 = move #0 (whole)
    40'h809d7fc750,  // 3957  r43 = move #0 (whole)
    40'h009d9fc750,  // 3958  r44 = move #0 (whole)
    40'h809dbfc750,  // 3959  r45 = move #0 (whole)
    40'h809ddfc750,  // 3960  r46 = move #0 (whole)
    40'h009dffc750,  // 3961  r47 = move #0 (whole)
    40'h809e1fc750,  // 3962  r48 = move #0 (whole)
    40'h009e3fc750,  // 3963  r49 = move #0 (whole)
    40'h009e5fc750,  // 3964  r50 = move #0 (whole)
    40'h809e7fc750,  // 3965  r51 = move #0 (whole)
    40'h009e9fc750,  // 3966  r52 = move #0 (whole)
    40'h809ebfc750   // 3967  r53 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3904+i] = Instructions61[40*(63-i)+:40];

  localparam logic [2559:0] Instructions62 = {
    40'h0542004023,  // 3968  chunk0 = store r0 (whole)
    40'h0542004034,  // 3969  chunk0 = store r0, 17 (whole)
    40'h8542004000,  // 3970  nonce = store r0 (whole)
    40'h0542004045,  // 3971  chunk0 = store r0, 34 (whole)
    40'h054200411b,  // 3972  digest = store r0 (whole)
    40'h8542004138,  // 3973  digest_share = store r0 (whole)
    40'h0542004196,  // 3974  blinded = store r0 (whole)
    40'h85420041b0,  // 3975  witness = store r0 (whole)
    40'h8542004011,  // 3976  nonce_share = store r0 (whole)
    40'h8540000022,  // 3977  chunk_length = store r0
    40'h0541804056,  // 3978  chunk0 = store r0, 51 (whole)
    40'h85420040e8,  // 3979  result0 = store r0 (whole)
    40'h85420040f9,  // 3980  result1 = store r0 (whole)
    40'h054000010a,  // 3981  is_hedged = store r0
    40'h0541e0410b,  // 3982  prehash = store r0 (whole)
    40'h854160412c,  // 3983  digest = store r0, 17 (whole)
    40'h8541604149,  // 3984  digest_share = store r0, 17 (whole)
    40'h8540e00155,  // 3985  noise = store r0
    40'h8542004237,  // 3986  blinded = store r0 (whole)
    40'h0541e0415d,  // 3987  hedge = store r0 (whole)
    40'h0541e0416d,  // 3988  digest = store r0 (whole)
    40'h8541e0417d,  // 3989  digest_share = store r0 (whole)
    40'h054100418d,  // 3990  factor = store r0 (whole)
    40'h85410041a7,  // 3991  blinded = store r0, 17 (whole)
    40'h85420041c1,  // 3992  witness = store r0, 17 (whole)
    40'h8542004294,  // 3993  masked = store r0 (whole)
    40'h8541e041d2,  // 3994  whole_digest = store r0 (whole)
    40'h05420041e2,  // 3995  curve_value = store r0 (whole)
    40'h8540e001f3,  // 3996  curve_digest = store r0
    40'h85400001fb,  // 3997  tested_entropy = store r0
    40'h0541a041fc,  // 3998  first_result0 = store r0 (whole)
    40'h0541c0420a,  // 3999  first_result0 = store r0 (whole)
    40'h0540e00219,  // 4000  first_result0 = store r0
    40'h85420042fb,  // 4001  wide = store r0 (whole)
    40'h0541a04221,  // 4002  ladder_u = store r0 (whole)
    40'h0540e0022f,  // 4003  factor = store r0
    40'h0540a00248,  // 4004  blinded = store r0, 17
    40'h0541a0424e,  // 4005  key0 = store r0 (whole)
    40'h0541a0425c,  // 4006  key1 = store r0 (whole)
    40'h0541a0426a,  // 4007  addend = store r0 (whole)
    40'h0541a04278,  // 4008  addend_share = store r0 (whole)
    40'h8541a04286,  // 4009  nonce0 = store r0 (whole)
    40'h0541a042a5,  // 4010  masked = store r0, 17 (whole)
    40'h8541a042b3,  // 4011  nonce1 = store r0 (whole)
    40'h8541a042c1,  // 4012  challenge0 = store r0 (whole)
    40'h0542004379,  // 4013  masked = store r0 (whole)
    40'h0541a042cf,  // 4014  challenge1 = store r0 (whole)
    40'h0541a042dd,  // 4015  sum0 = store r0 (whole)
    40'h0541a042eb,  // 4016  sum1 = store r0 (whole)
    40'h85402002f9,  // 4017  label = store r0
    40'h854160430c,  // 4018  wide = store r0, 17 (whole)
    40'h8541c04318,  // 4019  digits = store r0 (whole)
    40'h8541c04327,  // 4020  other_digits = store r0 (whole)
    40'h0540e00336,  // 4021  ladder_u = store r0
    40'h854080033e,  // 4022  factor = store r0
    40'h0541a04343,  // 4023  blinded = store r0 (whole)
    40'h8540e00351,  // 4024  key0 = store r0
    40'h0540e00359,  // 4025  key1 = store r0
    40'h8540e00361,  // 4026  addend = store r0
    40'h0540e00369,  // 4027  addend_share = store r0
    40'h8542004402,  // 4028  blinded_key = store r0 (whole)
    40'h0540e00371,  // 4029  nonce0 = store r0
    40'h854020038a,  // 4030  masked = store r0, 17
    40'h8540e0038c   // 4031  nonce1 = store r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3968+i] = Instructions62[40*(63-i)+:40];

  localparam logic [2559:0] Instructions63 = {
    40'h054200441e,  // 4032  joint_digits0 = store r0 (whole)
    40'h8540e00394,  // 4033  challenge0 = store r0
    40'h0540e0039c,  // 4034  challenge1 = store r0
    40'h8542004431,  // 4035  joint_digits1 = store r0 (whole)
    40'h8540e003a4,  // 4036  sum0 = store r0
    40'h0540e003ac,  // 4037  sum1 = store r0
    40'h0540e003b4,  // 4038  label = store r0
    40'h05400003bc,  // 4039  has_prefix = store r0
    40'h0541e043bd,  // 4040  wide = store r0 (whole)
    40'h05410043cd,  // 4041  digits = store r0 (whole)
    40'h05410043d6,  // 4042  other_digits = store r0 (whole)
    40'h05420043df,  // 4043  model_factor = store r0 (whole)
    40'h85420043f0,  // 4044  bound = store r0 (whole)
    40'h8540000401,  // 4045  verdict = store r0
    40'h8541004413,  // 4046  blinded_key = store r0, 17 (whole)
    40'h854000041c,  // 4047  usable = store r0
    40'h85420044e3,  // 4048  folded = store r0 (whole)
    40'h054000041d,  // 4049  joint_scalar0 = store r0
    40'h854000042f,  // 4050  joint_digits0 = store r0, 17
    40'h0540000430,  // 4051  joint_scalar1 = store r0
    40'h0540000442,  // 4052  joint_digits1 = store r0, 17
    40'h8542004443,  // 4053  one = store r0 (whole)
    40'h8542004454,  // 4054  candidate_bytes0 = store r0 (whole)
    40'h8542004536,  // 4055  folded = store r0 (whole)
    40'h0542004465,  // 4056  reduced_digest = store r0 (whole)
    40'h8540000476,  // 4057  separators = store r0
    40'h0542004477,  // 4058  digest_integer = store r0 (whole)
    40'h0542004488,  // 4059  drawn_key = store r0 (whole)
    40'h0542004499,  // 4060  drawn_integer = store r0 (whole)
    40'h05420044aa,  // 4061  first_result0 = store r0 (whole)
    40'h05420044bb,  // 4062  first_result1 = store r0 (whole)
    40'h0541c044cc,  // 4063  seed = store r0 (whole)
    40'h8540e004db,  // 4064  tag0 = store r0
    40'h8541a044f4,  // 4065  folded = store r0, 17 (whole)
    40'h0541a04502,  // 4066  affine0 = store r0 (whole)
    40'h0541a04510,  // 4067  affine1 = store r0 (whole)
    40'h0540e0051e,  // 4068  tag1 = store r0
    40'h8540e00526,  // 4069  seed = store r0
    40'h0540e0052e,  // 4070  tag0 = store r0
    40'h0540200547,  // 4071  folded = store r0, 17
    40'h8540e00549,  // 4072  affine0 = store r0
    40'h8540e00551,  // 4073  affine1 = store r0
    40'h0540e00559,  // 4074  tag1 = store r0
    40'h0542004561,  // 4075  bits0 = store r0 (whole)
    40'h8542004572,  // 4076  model_x = store r0 (whole)
    40'h0542004583,  // 4077  model_y = store r0 (whole)
    40'h0542004594,  // 4078  model_a = store r0 (whole)
    40'h85420045a5,  // 4079  model_four_b = store r0 (whole)
    40'h05400005b6,  // 4080  first_round = store r0
    40'h85420045b7,  // 4081  nonce_x = store r0 (whole)
    40'h05420045c8,  // 4082  exponent = store r0 (whole)
    40'h05400005d9,  // 4083  shift_count = store r0
    40'h05420045da,  // 4084  whole_key = store r0 (whole)
    40'h0541e045eb,  // 4085  mac_key = store r0 (whole)
    40'h8541e045fb,  // 4086  mac_value = store r0 (whole)
    40'h054200460b,  // 4087  candidate = store r0 (whole)
    40'h054200461c,  // 4088  candidate_bytes1 = store r0 (whole)
    40'h854200462d,  // 4089  candidate_bytes2 = store r0 (whole)
    40'h054200463e,  // 4090  derived_nonce = store r0 (whole)
    40'h054200464f,  // 4091  derived_nonce_share = store r0 (whole)
    40'h0541e04660,  // 4092  mac_inner = store r0 (whole)
    40'h0528000000,  // 4093  loaded = load nonce
    40'h858020821f,  // 4094  c1 = count 543
    40'h0980008000   // 4095  set_length c1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4032+i] = Instructions63[40*(63-i)+:40];

  localparam logic [2559:0] Instructions64 = {
    40'h0086dfc000,  // 4096  modulus = move r0
    40'h8086ffc000,  // 4097  inverse = move r0
    40'h8200204000,  // 4098  r1 = multiply r0, r0 (whole)
    40'h0280204000,  // 4099  r1 = square r0 (whole)
    40'h00983fc750,  // 4100  r1 = move #0 (whole)
    40'h8781000000,  // 4101  clear_hash
    40'h8781600000,  // 4102  swap_hash
    40'h8781000000,  // 4103  clear_hash
    40'h0580208040,  // 4104  c1 = count 64
    40'h0784008000,  // 4105  sha2_begin c1
    40'h8784a00000,  // 4106  sha2_finish
    40'h0784e00000,  // 4107  sha2_swap
    40'h0580208040,  // 4108  c1 = count 64
    40'h0784008000,  // 4109  sha2_begin c1
    40'h8784a00000,  // 4110  sha2_finish
    40'h0700020000,  // 4111  return
    // _select_serially
    40'h85802081bf,  // 4112  c1 = count 447
    40'h0980008000,  // 4113  set_length c1
    40'h80981fe2b0,  // 4114  r0 = move constant[8880] (whole)
    40'h00983fd590,  // 4115  r1 = move constant[5520] (whole)
    40'h0086dfc000,  // 4116  modulus = move r0
    40'h0086ffc001,  // 4117  inverse = move r1
    40'h0700020000,  // 4118  return
    // has_small_order
    40'h8500068063,  // 4119  r0 = load operand0
    40'h8218001510,  // 4120  r0 = multiply r0, constant[5392]
    40'h8280200000,  // 4121  r1 = square r0
    40'h81d8209520,  // 4122  r1 = subtract_modular r1, constant[5408]
    40'h0200008000,  // 4123  r0 = multiply r1, r0
    40'h03805f8000,  // 4124  f2 = test_zero r0
    40'h0700020000,  // 4125  return
    // root_power
    40'h0580208001,  // 4126  c1 = count 1
    40'h8280200000,  // 4127  r1 = square r0
    40'h8200208000,  // 4128  r1 = multiply r1, r0
    40'h8280208001,  // 4129  r1 = square r1
    40'h8200208000,  // 4130  r1 = multiply r1, r0
    40'h0280608001,  // 4131  r3 = square r1
    40'h0280618003,  // 4132  r3 = square r3
    40'h8600209024,  // 4133  loop c1 to 4132
    40'h0580208001,  // 4134  c1 = count 1
    40'h0200618001,  // 4135  r3 = multiply r3, r1
    40'h0280618003,  // 4136  r3 = square r3
    40'h0280618003,  // 4137  r3 = square r3
    40'h0600209029,  // 4138  loop c1 to 4137
    40'h0580208007,  // 4139  c1 = count 7
    40'h8200218001,  // 4140  r1 = multiply r3, r1
    40'h0280608001,  // 4141  r3 = square r1
    40'h0280618003,  // 4142  r3 = square r3
    40'h860020902e,  // 4143  loop c1 to 4142
    40'h0580208010,  // 4144  c1 = count 16
    40'h8200218001,  // 4145  r1 = multiply r3, r1
    40'h0280608001,  // 4146  r3 = square r1
    40'h8200618000,  // 4147  r3 = multiply r3, r0
    40'h0280618003,  // 4148  r3 = square r3
    40'h0280618003,  // 4149  r3 = square r3
    40'h8600209035,  // 4150  loop c1 to 4149
    40'h0580208023,  // 4151  c1 = count 35
    40'h8200218001,  // 4152  r1 = multiply r3, r1
    40'h0280608001,  // 4153  r3 = square r1
    40'h0280618003,  // 4154  r3 = square r3
    40'h860020903a,  // 4155  loop c1 to 4154
    40'h0580208023,  // 4156  c1 = count 35
    40'h0200618001,  // 4157  r3 = multiply r3, r1
    40'h0280618003,  // 4158  r3 = square r3
    40'h0280618003   // 4159  r3 = square r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4096+i] = Instructions64[40*(63-i)+:40];

  localparam logic [2559:0] Instructions65 = {
    40'h860020903f,  // 4160  loop c1 to 4159
    40'h058020806d,  // 4161  c1 = count 109
    40'h8200218001,  // 4162  r1 = multiply r3, r1
    40'h0280608001,  // 4163  r3 = square r1
    40'h0280618003,  // 4164  r3 = square r3
    40'h8600209044,  // 4165  loop c1 to 4164
    40'h85802080dd,  // 4166  c1 = count 221
    40'h8200218001,  // 4167  r1 = multiply r3, r1
    40'h0280608001,  // 4168  r3 = square r1
    40'h8200018000,  // 4169  r0 = multiply r3, r0
    40'h0280000000,  // 4170  r0 = square r0
    40'h0280000000,  // 4171  r0 = square r0
    40'h860020904b,  // 4172  loop c1 to 4171
    40'h8200200001,  // 4173  r1 = multiply r0, r1
    40'h0700020000,  // 4174  return
    // _multiple_of_order
    40'h858020821f,  // 4175  c1 = count 543
    40'h00981fd598,  // 4176  r0 = move constant[5528] (whole)
    40'h00983fd5a0,  // 4177  r1 = move constant[5536] (whole)
    40'h80985fd5a8,  // 4178  r2 = move constant[5544] (whole)
    40'h00987fd5b0,  // 4179  r3 = move constant[5552] (whole)
    40'h00989fd5b8,  // 4180  r4 = move constant[5560] (whole)
    40'h8098bfd5c0,  // 4181  r5 = move constant[5568] (whole)
    40'h808801c0c0,  // 4182  r0 = move f3 ? r0 : r3 (whole)
    40'h00882240c1,  // 4183  r1 = move f3 ? r1 : r4 (whole)
    40'h808842c0c2,  // 4184  r2 = move f3 ? r2 : r5 (whole)
    40'h80987fc750,  // 4185  r3 = move #0 (whole)
    40'h850082422f,  // 4186  r4 = load factor (whole)
    40'h0500a14234,  // 4187  r5 = load factor, 5 (whole)
    40'h8980008001,  // 4188  set_length c1, True
    40'h8098dfc750,  // 4189  r6 = move #0 (whole)
    40'h0086dfc006,  // 4190  modulus = move r6
    40'h8086ffc006,  // 4191  inverse = move r6
    40'h0200c00004,  // 4192  r6 = multiply r0, r4
    40'h8200000005,  // 4193  r0 = multiply r0, r5
    40'h818061c006,  // 4194  r3 = add_modular r3, r6 (whole)
    40'h8200c08004,  // 4195  r6 = multiply r1, r4
    40'h8541a1c237,  // 4196  blinded = store r3 (whole)
    40'h050064023c,  // 4197  r3 = load blinded, 5
    40'h8200208005,  // 4198  r1 = multiply r1, r5
    40'h0180018000,  // 4199  r0 = add_modular r3, r0
    40'h8200610004,  // 4200  r3 = multiply r2, r4
    40'h8180004006,  // 4201  r0 = add_modular r0, r6 (whole)
    40'h8200410005,  // 4202  r2 = multiply r2, r5
    40'h854140423c,  // 4203  blinded = store r0, 5 (whole)
    40'h8500028241,  // 4204  r0 = load blinded, 10
    40'h8180000001,  // 4205  r0 = add_modular r0, r1
    40'h8180004003,  // 4206  r0 = add_modular r0, r3 (whole)
    40'h8541404241,  // 4207  blinded = store r0, 10 (whole)
    40'h0500028246,  // 4208  r0 = load blinded, 15
    40'h8180000002,  // 4209  r0 = add_modular r0, r2
    40'h0540e00246,  // 4210  blinded = store r0, 15
    40'h0700020000,  // 4211  return
    // times_cofactor
    40'h0580208001,  // 4212  c1 = count 1
    40'h818001800d,  // 4213  r0 = add_modular r3, r13
    40'h81c021800d,  // 4214  r1 = subtract_modular r3, r13
    40'h0280000000,  // 4215  r0 = square r0
    40'h8280208001,  // 4216  r1 = square r1
    40'h81c0400001,  // 4217  r2 = subtract_modular r0, r1
    40'h0200600001,  // 4218  r3 = multiply r0, r1
    40'h0218211530,  // 4219  r1 = multiply r2, constant[5424]
    40'h8180000001,  // 4220  r0 = add_modular r0, r1
    40'h8201a10000,  // 4221  r13 = multiply r2, r0
    40'h0600209075,  // 4222  loop c1 to 4213
    40'h80801f8003   // 4223  r0 = move r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4160+i] = Instructions65[40*(63-i)+:40];

  localparam logic [2559:0] Instructions66 = {
    40'h80805f800d,  // 4224  r2 = move r13
    40'h0700020000,  // 4225  return
    // _release, exposed: unmasking
    40'h0200458004,  // 4226  r2 = multiply r11, r4
    40'h0218414752,  // 4227  r2 = multiply r2, #1 (whole)
    40'h05420140e8,  // 4228  result0 = store r2 (whole)
    40'h85004000f6,  // 4229  r2 = load result0, 14
    40'h83803f8002,  // 4230  f1 = test_zero r2
    40'h844020804c,  // 4231  f1 = logic f1, f1, 12
    40'h8440208043,  // 4232  f1 = logic f1, f1, 3
    40'h874000800f,  // 4233  report f1, 15
    40'h05004000f7,  // 4234  r2 = load result0, 15
    40'h83803f8002,  // 4235  f1 = test_zero r2
    40'h844020804c,  // 4236  f1 = logic f1, f1, 12
    40'h8440208043,  // 4237  f1 = logic f1, f1, 3
    40'h874000800f,  // 4238  report f1, 15
    40'h05004000f8,  // 4239  r2 = load result0, 16
    40'h83803f8002,  // 4240  f1 = test_zero r2
    40'h844020804c,  // 4241  f1 = logic f1, f1, 12
    40'h8440408043,  // 4242  f2 = logic f1, f1, 3
    40'h83803f8001,  // 4243  f1 = test_zero r1
    40'h874001000f,  // 4244  report f2, 15
    40'h850046c0e8,  // 4245  r2 = load result0 (whole)
    40'h0218611510,  // 4246  r3 = multiply r2, constant[5392]
    40'h01584162b0,  // 4247  r2 = subtract r2, constant[8880] (whole)
    40'h8200218001,  // 4248  r1 = multiply r3, r1
    40'h03405fc002,  // 4249  f2 = test_negative r2 (whole)
    40'h01c0008000,  // 4250  r0 = subtract_modular r1, r0
    40'h8388600043,  // 4251  f3 = test_zero f1 ? r3 : r0
    40'h8440418088,  // 4252  f2 = logic f3, f2, 8
    40'h844041008c,  // 4253  f2 = logic f2, f2, 12
    40'h8440410083,  // 4254  f2 = logic f2, f2, 3
    40'h874001000f,  // 4255  report f2, 15
    40'h0740200001,  // 4256  report 1
    40'h844020804c,  // 4257  f1 = logic f1, f1, 12
    40'h8740208002,  // 4258  report f1, 2
    40'h86c0020521,  // 4259  call scrub
    40'h8700030000,  // 4260  return
    // _expand, exposed: hash
    40'h80981fc750,  // 4261  r0 = move #0 (whole)
    40'h0541c044cc,  // 4262  seed = store r0 (whole)
    40'h85000744cc,  // 4263  r0 = load seed (whole)
    40'h0158004750,  // 4264  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 4265  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4266  f1 = logic f1, f1, 12
    40'h8440208043,  // 4267  f1 = logic f1, f1, 3
    40'h874000800f,  // 4268  report f1, 15
    40'h858020803c,  // 4269  c1 = count 60
    40'h8783409330,  // 4270  seed = add_shares c1
    40'h8781000000,  // 4271  clear_hash
    40'h8580208039,  // 4272  c1 = count 57
    40'h0781209330,  // 4273  absorb c1, seed
    40'h8580208072,  // 4274  c1 = count 114
    40'h0781409c88,  // 4275  expanded = squeeze c1
    40'h850006c722,  // 4276  r0 = load expanded (whole)
    40'h0541a0473f,  // 4277  scalar = store r0 (whole)
    40'h850006c722,  // 4278  r0 = load expanded (whole)
    40'h050026c73f,  // 4279  r1 = load scalar (whole)
    40'h0140004001,  // 4280  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4281  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4282  f1 = logic f1, f1, 12
    40'h8440208043,  // 4283  f1 = logic f1, f1, 3
    40'h874000800f,  // 4284  report f1, 15
    40'h0580208038,  // 4285  c1 = count 56
    40'h8783209cfc,  // 4286  scalar = split c1
    40'h80981fc750   // 4287  r0 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4224+i] = Instructions66[40*(63-i)+:40];

  localparam logic [2559:0] Instructions67 = {
    40'h00983fc750,  // 4288  r1 = move #0 (whole)
    40'h0541a04722,  // 4289  expanded = store r0 (whole)
    40'h8541c0c4cc,  // 4290  seed = store r1 (whole)
    40'h8781000000,  // 4291  clear_hash
    40'h86c0020521,  // 4292  call scrub
    40'h8700030000,  // 4293  return
    // _share_key
    40'h0580208038,  // 4294  c1 = count 56
    40'h0783009cfc,  // 4295  scalar = refresh c1
    40'h06c00211c2,  // 4296  call _draw_mask
    40'h86c00211cf,  // 4297  call _masked_residue
    40'h80983fe2a0,  // 4298  r1 = move constant[8864] (whole)
    40'h014000c000,  // 4299  r0 = subtract r1, r0 (whole)
    40'h0541a0424e,  // 4300  key0 = store r0 (whole)
    40'h86c00211cf,  // 4301  call _masked_residue
    40'h80983fe2a0,  // 4302  r1 = move constant[8864] (whole)
    40'h050046c24e,  // 4303  r2 = load key0 (whole)
    40'h014000c000,  // 4304  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 4305  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 4306  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4307  f1 = logic f1, f1, 12
    40'h8440208043,  // 4308  f1 = logic f1, f1, 3
    40'h874000800f,  // 4309  report f1, 15
    40'h86c0020521,  // 4310  call scrub
    40'h058020807c,  // 4311  c1 = count 124
    40'h8783608a50,  // 4312  masked = add_clamped c1
    40'h86c00211cf,  // 4313  call _masked_residue
    40'h0541a0425c,  // 4314  key1 = store r0 (whole)
    40'h86c00211cf,  // 4315  call _masked_residue
    40'h050026c25c,  // 4316  r1 = load key1 (whole)
    40'h0140004001,  // 4317  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4318  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4319  f1 = logic f1, f1, 12
    40'h8440208043,  // 4320  f1 = logic f1, f1, 3
    40'h874000800f,  // 4321  report f1, 15
    40'h86c0020521,  // 4322  call scrub
    40'h8700030000,  // 4323  return
    // bounded
    40'h81582062d0,  // 4324  r1 = subtract r0, constant[8912] (whole)
    40'h03403fc001,  // 4325  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4326  r0 = move f1 ? r0 : r1 (whole)
    40'h01582062a0,  // 4327  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4328  f1 = test_negative r1 (whole)
    40'h008820c040,  // 4329  r1 = move f1 ? r0 : r1 (whole)
    40'h0700020000,  // 4330  return
    // _multiple_of_order
    40'h858020821f,  // 4331  c1 = count 543
    40'h00981fd5c8,  // 4332  r0 = move constant[5576] (whole)
    40'h80985fd5d0,  // 4333  r2 = move constant[5584] (whole)
    40'h80987fd5d8,  // 4334  r3 = move constant[5592] (whole)
    40'h811820e2e0,  // 4335  r1 = add r1, constant[8928] (whole)
    40'h850082422f,  // 4336  r4 = load factor (whole)
    40'h0500a14234,  // 4337  r5 = load factor, 5 (whole)
    40'h8980008001,  // 4338  set_length c1, True
    40'h8098dfc750,  // 4339  r6 = move #0 (whole)
    40'h0086dfc006,  // 4340  modulus = move r6
    40'h8086ffc006,  // 4341  inverse = move r6
    40'h0200c00004,  // 4342  r6 = multiply r0, r4
    40'h8200000005,  // 4343  r0 = multiply r0, r5
    40'h818020c006,  // 4344  r1 = add_modular r1, r6 (whole)
    40'h8200c10004,  // 4345  r6 = multiply r2, r4
    40'h0541a0c237,  // 4346  blinded = store r1 (whole)
    40'h850024023c,  // 4347  r1 = load blinded, 5
    40'h8200410005,  // 4348  r2 = multiply r2, r5
    40'h8180008000,  // 4349  r0 = add_modular r1, r0
    40'h8200218004,  // 4350  r1 = multiply r3, r4
    40'h8180004006   // 4351  r0 = add_modular r0, r6 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4288+i] = Instructions67[40*(63-i)+:40];

  localparam logic [2559:0] Instructions68 = {
    40'h8200618005,  // 4352  r3 = multiply r3, r5
    40'h854140423c,  // 4353  blinded = store r0, 5 (whole)
    40'h8500028241,  // 4354  r0 = load blinded, 10
    40'h8180000002,  // 4355  r0 = add_modular r0, r2
    40'h0180004001,  // 4356  r0 = add_modular r0, r1 (whole)
    40'h8541404241,  // 4357  blinded = store r0, 10 (whole)
    40'h0500028246,  // 4358  r0 = load blinded, 15
    40'h0180000003,  // 4359  r0 = add_modular r0, r3
    40'h0540e00246,  // 4360  blinded = store r0, 15
    40'h0700020000,  // 4361  return
    // _finish_multiple
    40'h0580208038,  // 4362  c1 = count 56
    40'h87832089a8,  // 4363  addend = split c1
    40'h86c0020521,  // 4364  call scrub
    40'h858020805c,  // 4365  c1 = count 92
    40'h07834088dc,  // 4366  blinded = add_shares c1
    40'h86c0021010,  // 4367  call _select_serially
    40'h85802080af,  // 4368  c1 = count 175
    40'h80b01f8000,  // 4369  r0 = move random
    40'h00b03f8000,  // 4370  r1 = move random
    40'h8118000752,  // 4371  r0 = add r0, #1
    40'h8118208752,  // 4372  r1 = add r1, #1
    40'h00b05f8000,  // 4373  r2 = move random
    40'h0200000001,  // 4374  r0 = multiply r0, r1
    40'h8118210752,  // 4375  r1 = add r2, #1
    40'h809c1f8750,  // 4376  r32 = move #0
    40'h809c3f9520,  // 4377  r33 = move constant[5408]
    40'h809c5f9520,  // 4378  r34 = move constant[5408]
    40'h8204600001,  // 4379  r35 = multiply r0, r1
    40'h080000c8f0,  // 4380  choice = start_shuffle c1, blinded, 528
    40'h084000c840,  // 4381  choice = extend_shuffle c1, blinded, 352
    40'h884000c790,  // 4382  choice = extend_shuffle c1, blinded, 176
    40'h884000c6e0,  // 4383  choice = extend_shuffle c1, blinded
    40'h0284900020,  // 4384  r36 = square r32
    40'h8284b08021,  // 4385  r37 = square r33
    40'h0280110022,  // 4386  r0 = square r34
    40'h81c0300021,  // 4387  r1 = subtract_modular r32, r33
    40'h00b05f8000,  // 4388  r2 = move random
    40'h819cd18750,  // 4389  r38 = add_modular r35, #0
    40'h8184f20025,  // 4390  r39 = add_modular r36, r37
    40'h0285008001,  // 4391  r40 = square r1
    40'h8185200000,  // 4392  r41 = add_modular r0, r0
    40'h811d410752,  // 4393  r42 = add r2, #1
    40'h91d81322f0,  // 4394  ~r0 = subtract_modular r38, constant[8944]
    40'h91d8332300,  // 4395  ~r1 = subtract_modular r38, constant[8960]
    40'h11d8532310,  // 4396  ~r2 = subtract_modular r38, constant[8976]
    40'h91d8732320,  // 4397  ~r3 = subtract_modular r38, constant[8992]
    40'h91d8932330,  // 4398  ~r4 = subtract_modular r38, constant[9008]
    40'h91d8b32340,  // 4399  ~r5 = subtract_modular r38, constant[9024]
    40'h11d8d32350,  // 4400  ~r6 = subtract_modular r38, constant[9040]
    40'h91d8f32360,  // 4401  ~r7 = subtract_modular r38, constant[9056]
    40'h119911a360,  // 4402  ~r8 = add_modular r35, constant[9056]
    40'h919931a350,  // 4403  ~r9 = add_modular r35, constant[9040]
    40'h119951a340,  // 4404  ~r10 = add_modular r35, constant[9024]
    40'h119971a330,  // 4405  ~r11 = add_modular r35, constant[9008]
    40'h119991a320,  // 4406  ~r12 = add_modular r35, constant[8992]
    40'h9199b1a310,  // 4407  ~r13 = add_modular r35, constant[8976]
    40'h1199d1a300,  // 4408  ~r14 = add_modular r35, constant[8960]
    40'h1199f1a2f0,  // 4409  ~r15 = add_modular r35, constant[8944]
    40'h919a11a370,  // 4410  ~r16 = add_modular r35, constant[9072]
    40'h119a31a380,  // 4411  ~r17 = add_modular r35, constant[9088]
    40'h919a51a390,  // 4412  ~r18 = add_modular r35, constant[9104]
    40'h119a71a3a0,  // 4413  ~r19 = add_modular r35, constant[9120]
    40'h119a91a3b0,  // 4414  ~r20 = add_modular r35, constant[9136]
    40'h119ab1a3c0   // 4415  ~r21 = add_modular r35, constant[9152]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4352+i] = Instructions68[40*(63-i)+:40];

  localparam logic [2559:0] Instructions69 = {
    40'h919ad1a3d0,  // 4416  ~r22 = add_modular r35, constant[9168]
    40'h119af1a3e0,  // 4417  ~r23 = add_modular r35, constant[9184]
    40'h119b11a3e0,  // 4418  ~r24 = add_modular r35, constant[9184]
    40'h919b31a3d0,  // 4419  ~r25 = add_modular r35, constant[9168]
    40'h119b51a3c0,  // 4420  ~r26 = add_modular r35, constant[9152]
    40'h119b71a3b0,  // 4421  ~r27 = add_modular r35, constant[9136]
    40'h119b91a3a0,  // 4422  ~r28 = add_modular r35, constant[9120]
    40'h919bb1a390,  // 4423  ~r29 = add_modular r35, constant[9104]
    40'h119bd1a380,  // 4424  ~r30 = add_modular r35, constant[9088]
    40'h919bf1a370,  // 4425  ~r31 = add_modular r35, constant[9072]
    40'h01c4920025,  // 4426  r36 = subtract_modular r36, r37
    40'h01c4b38028,  // 4427  r37 = subtract_modular r39, r40
    40'h01c5138029,  // 4428  r40 = subtract_modular r39, r41
    40'h020531802a,  // 4429  r41 = multiply r35, r42
    40'hc200150000,  // 4430  r0 = multiply r42, ~r0
    40'hc200350010,  // 4431  r1 = multiply r42, ~r16
    40'h8202128028,  // 4432  r16 = multiply r37, r40
    40'h8202338024,  // 4433  r17 = multiply r39, r36
    40'h01c2400029,  // 4434  r18 = subtract_modular r0, r41
    40'h01c2608029,  // 4435  r19 = subtract_modular r1, r41
    40'h11d81323f0,  // 4436  ~r0 = subtract_modular r38, constant[9200]
    40'h11d8332400,  // 4437  ~r1 = subtract_modular r38, constant[9216]
    40'h91d8532410,  // 4438  ~r2 = subtract_modular r38, constant[9232]
    40'h11d8732420,  // 4439  ~r3 = subtract_modular r38, constant[9248]
    40'h11d8932430,  // 4440  ~r4 = subtract_modular r38, constant[9264]
    40'h11d8b32440,  // 4441  ~r5 = subtract_modular r38, constant[9280]
    40'h91d8d32450,  // 4442  ~r6 = subtract_modular r38, constant[9296]
    40'h11d8f32460,  // 4443  ~r7 = subtract_modular r38, constant[9312]
    40'h919911a460,  // 4444  ~r8 = add_modular r35, constant[9312]
    40'h119931a450,  // 4445  ~r9 = add_modular r35, constant[9296]
    40'h919951a440,  // 4446  ~r10 = add_modular r35, constant[9280]
    40'h919971a430,  // 4447  ~r11 = add_modular r35, constant[9264]
    40'h919991a420,  // 4448  ~r12 = add_modular r35, constant[9248]
    40'h1199b1a410,  // 4449  ~r13 = add_modular r35, constant[9232]
    40'h9199d1a400,  // 4450  ~r14 = add_modular r35, constant[9216]
    40'h9199f1a3f0,  // 4451  ~r15 = add_modular r35, constant[9200]
    40'h8182880011,  // 4452  r20 = add_modular r16, r17
    40'hc200150000,  // 4453  r0 = multiply r42, ~r0
    40'h0180290013,  // 4454  r1 = add_modular r18, r19
    40'h0200540027,  // 4455  r2 = multiply r40, r39
    40'h0200728024,  // 4456  r3 = multiply r37, r36
    40'h01c0000029,  // 4457  r0 = subtract_modular r0, r41
    40'h8200880012,  // 4458  r4 = multiply r16, r18
    40'h82002a0001,  // 4459  r1 = multiply r20, r1
    40'h0200a88013,  // 4460  r5 = multiply r17, r19
    40'h01c0208004,  // 4461  r1 = subtract_modular r1, r4
    40'h020041002a,  // 4462  r2 = multiply r2, r42
    40'h8200018000,  // 4463  r0 = multiply r3, r0
    40'h81c0208005,  // 4464  r1 = subtract_modular r1, r5
    40'h8180610000,  // 4465  r3 = add_modular r2, r0
    40'h01c0010000,  // 4466  r0 = subtract_modular r2, r0
    40'h81c0428004,  // 4467  r2 = subtract_modular r5, r4
    40'h8204008003,  // 4468  r32 = multiply r1, r3
    40'h0204200002,  // 4469  r33 = multiply r0, r2
    40'h8204418000,  // 4470  r34 = multiply r3, r0
    40'h80847f8029,  // 4471  r35 = move r41
    40'h860020911c,  // 4472  loop c1 to 4380
    40'h80801f8022,  // 4473  r0 = move r34
    40'h06c002101e,  // 4474  call root_power
    40'h8580208000,  // 4475  c1 = count
    40'h0280008001,  // 4476  r0 = square r1
    40'h0280000000,  // 4477  r0 = square r0
    40'h060020917d,  // 4478  loop c1 to 4477
    40'h8200000022   // 4479  r0 = multiply r0, r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4416+i] = Instructions69[40*(63-i)+:40];

  localparam logic [2559:0] Instructions70 = {
    40'h8700030000,  // 4480  return
    // _release_key, exposed: unmasking
    40'h06c00311e2,  // 4481  call _publish
    40'h05000740e8,  // 4482  r0 = load result0 (whole)
    40'h8541c0475b,  // 4483  own_public = store r0 (whole)
    40'h050007475b,  // 4484  r0 = load own_public (whole)
    40'h8541c041b0,  // 4485  witness = store r0 (whole)
    40'h05000740e8,  // 4486  r0 = load result0 (whole)
    40'h85002741b0,  // 4487  r1 = load witness (whole)
    40'h8541c0475b,  // 4488  own_public = store r0 (whole)
    40'h050007475b,  // 4489  r0 = load own_public (whole)
    40'h0140004001,  // 4490  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4491  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4492  f1 = logic f1, f1, 12
    40'h8440208043,  // 4493  f1 = logic f1, f1, 3
    40'h874000800f,  // 4494  report f1, 15
    40'h8742200001,  // 4495  report 1
    40'h86c0020521,  // 4496  call scrub
    40'h0700038000,  // 4497  return
    // _hash_nonce, exposed: hash
    40'h86c0020663,  // 4498  call begin_hash
    40'h8400202140,  // 4499  f1 = test_bit is_hedged
    40'h8680009197,  // 4500  skip to 4503 unless f1
    40'h8580208039,  // 4501  c1 = count 57
    40'h8781208574,  // 4502  absorb c1, hedge
    40'h8440208043,  // 4503  f1 = logic f1, f1, 3
    40'h868000919b,  // 4504  skip to 4507 unless f1
    40'h8580208039,  // 4505  c1 = count 57
    40'h8781209cc1,  // 4506  absorb c1, expanded, 57
    40'h84002012e0,  // 4507  f1 = test_bit operand3, 32
    40'h068000919f,  // 4508  skip to 4511 unless f1
    40'h0580208040,  // 4509  c1 = count 64
    40'h878120842c,  // 4510  absorb c1, prehash
    40'h84002012e0,  // 4511  f1 = test_bit operand3, 32
    40'h8440208043,  // 4512  f1 = logic f1, f1, 3
    40'h86800091b9,  // 4513  skip to 4537 unless f1
    40'h0780000000,  // 4514  receive
    40'h8500004022,  // 4515  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4516  r1 = move #256 (whole)
    40'h014000c000,  // 4517  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 4518  f1 = test_negative r0 (whole)
    40'h8500004022,  // 4519  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4520  r1 = move #256 (whole)
    40'h014000c000,  // 4521  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 4522  f2 = test_negative r0 (whole)
    40'h8440408086,  // 4523  f2 = logic f1, f2, 6
    40'h8440410083,  // 4524  f2 = logic f2, f2, 3
    40'h844041008c,  // 4525  f2 = logic f2, f2, 12
    40'h8440410083,  // 4526  f2 = logic f2, f2, 3
    40'h874001000f,  // 4527  report f2, 15
    40'h86800091b3,  // 4528  skip to 4531 unless f1
    40'h8740000008,  // 4529  report 8
    40'h87c0000000,  // 4530  halt
    40'h8400200448,  // 4531  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 4532  loaded = load chunk_length
    40'h8440208043,  // 4533  f1 = logic f1, f1, 3
    40'h05e8200100,  // 4534  c1 = count_from loaded, 256
    40'h078120808c,  // 4535  absorb c1, chunk0
    40'h86800091a2,  // 4536  skip to 4514 unless f1
    40'h8580208072,  // 4537  c1 = count 114
    40'h078140846c,  // 4538  digest = squeeze c1
    40'h0580208020,  // 4539  c1 = count 32
    40'h078140936c,  // 4540  tag0 = squeeze c1
    40'h8781000000,  // 4541  clear_hash
    40'h8580208074,  // 4542  c1 = count 116
    40'h878320846c   // 4543  digest = split c1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4480+i] = Instructions70[40*(63-i)+:40];

  localparam logic [2559:0] Instructions71 = {
    40'h86c0020521,  // 4544  call scrub
    40'h8700030000,  // 4545  return
    // _draw_mask
    40'h80b01f8000,  // 4546  r0 = move random
    40'h8540a00294,  // 4547  masked = store r0
    40'h80b01f8000,  // 4548  r0 = move random
    40'h0540a0029a,  // 4549  masked = store r0, 6
    40'h80b01f8000,  // 4550  r0 = move random
    40'h0540a002a0,  // 4551  masked = store r0, 12
    40'h80b01f8000,  // 4552  r0 = move random
    40'h0540a002a6,  // 4553  masked = store r0, 18
    40'h80b01f8000,  // 4554  r0 = move random
    40'h0540a002ac,  // 4555  masked = store r0, 24
    40'h80b01f8000,  // 4556  r0 = move random
    40'h05400002b2,  // 4557  masked = store r0, 30
    40'h0700020000,  // 4558  return
    // _masked_residue
    40'h05802081bd,  // 4559  c1 = count 445
    40'h850007c294,  // 4560  r0 = load masked (whole)
    40'h85002742a4,  // 4561  r1 = load masked, 16 (whole)
    40'h0541e044e3,  // 4562  folded = store r0 (whole)
    40'h8541c0c4f3,  // 4563  folded = store r1, 16 (whole)
    40'h0980008000,  // 4564  set_length c1
    40'h00981fe2a0,  // 4565  r0 = move constant[8864] (whole)
    40'h00983fe470,  // 4566  r1 = move constant[9328] (whole)
    40'h0086dfc000,  // 4567  modulus = move r0
    40'h0086ffc001,  // 4568  inverse = move r1
    40'h85000684e3,  // 4569  r0 = load folded
    40'h05002684f1,  // 4570  r1 = load folded, 14
    40'h82180015e0,  // 4571  r0 = multiply r0, constant[5600]
    40'h021820a480,  // 4572  r1 = multiply r1, constant[9344]
    40'h85004104ff,  // 4573  r2 = load folded, 28
    40'h8180000001,  // 4574  r0 = add_modular r0, r1
    40'h8218212490,  // 4575  r1 = multiply r2, constant[9360]
    40'h0180004001,  // 4576  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4577  return
    // _publish, exposed: unmasking
    40'h8200300000,  // 4578  r1 = multiply r32, r0
    40'h8200108000,  // 4579  r0 = multiply r33, r0
    40'h021820c752,  // 4580  r1 = multiply r1, #1 (whole)
    40'h0218004752,  // 4581  r0 = multiply r0, #1 (whole)
    40'h8541a0c502,  // 4582  affine0 = store r1 (whole)
    40'h8500268502,  // 4583  r1 = load affine0
    40'h0541a04510,  // 4584  affine1 = store r0 (whole)
    40'h0500068510,  // 4585  r0 = load affine1
    40'h8218209510,  // 4586  r1 = multiply r1, constant[5392]
    40'h8218001510,  // 4587  r0 = multiply r0, constant[5392]
    40'h8280208001,  // 4588  r1 = square r1
    40'h0280000000,  // 4589  r0 = square r0
    40'h8200408000,  // 4590  r2 = multiply r1, r0
    40'h8180008000,  // 4591  r0 = add_modular r1, r0
    40'h0218211530,  // 4592  r1 = multiply r2, constant[5424]
    40'h8180000001,  // 4593  r0 = add_modular r0, r1
    40'h81d8001520,  // 4594  r0 = subtract_modular r0, constant[5408]
    40'h03803f8000,  // 4595  f1 = test_zero r0
    40'h844020804c,  // 4596  f1 = logic f1, f1, 12
    40'h8440208043,  // 4597  f1 = logic f1, f1, 3
    40'h874000800f,  // 4598  report f1, 15
    40'h0500068502,  // 4599  r0 = load affine0
    40'h8500268510,  // 4600  r1 = load affine1
    40'h8218001510,  // 4601  r0 = multiply r0, constant[5392]
    40'h8218209510,  // 4602  r1 = multiply r1, constant[5392]
    40'h8218000752,  // 4603  r0 = multiply r0, #1
    40'h021820c752,  // 4604  r1 = multiply r1, #1 (whole)
    40'h83c03f8000,  // 4605  f1 = test_odd r0
    40'h00981f8756,  // 4606  r0 = move #128
    40'h80985f8750   // 4607  r2 = move #0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4544+i] = Instructions71[40*(63-i)+:40];

  localparam logic [2559:0] Instructions72 = {
    40'h0088010040,  // 4608  r0 = move f1 ? r0 : r2
    40'h0541a0c0e8,  // 4609  result0 = store r1 (whole)
    40'h05404000f6,  // 4610  result0 = store r0, 14
    40'h85000000f7,  // 4611  r0 = load result0, 15
    40'h03803f8000,  // 4612  f1 = test_zero r0
    40'h844020804c,  // 4613  f1 = logic f1, f1, 12
    40'h8440208043,  // 4614  f1 = logic f1, f1, 3
    40'h874000800f,  // 4615  report f1, 15
    40'h85000000f8,  // 4616  r0 = load result0, 16
    40'h03803f8000,  // 4617  f1 = test_zero r0
    40'h844020804c,  // 4618  f1 = logic f1, f1, 12
    40'h8440208043,  // 4619  f1 = logic f1, f1, 3
    40'h874000800f,  // 4620  report f1, 15
    40'h850007c0e8,  // 4621  r0 = load result0 (whole)
    40'h05002000f8,  // 4622  r1 = load result0, 16
    40'h0541e041b0,  // 4623  witness = store r0 (whole)
    40'h85400081c0,  // 4624  witness = store r1, 16
    40'h0500068502,  // 4625  r0 = load affine0
    40'h8500268510,  // 4626  r1 = load affine1
    40'h8218001510,  // 4627  r0 = multiply r0, constant[5392]
    40'h8218209510,  // 4628  r1 = multiply r1, constant[5392]
    40'h8218000752,  // 4629  r0 = multiply r0, #1
    40'h021820c752,  // 4630  r1 = multiply r1, #1 (whole)
    40'h83c03f8000,  // 4631  f1 = test_odd r0
    40'h00981f8756,  // 4632  r0 = move #128
    40'h80985f8750,  // 4633  r2 = move #0
    40'h0088010040,  // 4634  r0 = move f1 ? r0 : r2
    40'h0541a0c0e8,  // 4635  result0 = store r1 (whole)
    40'h05404000f6,  // 4636  result0 = store r0, 14
    40'h85000000f7,  // 4637  r0 = load result0, 15
    40'h03803f8000,  // 4638  f1 = test_zero r0
    40'h844020804c,  // 4639  f1 = logic f1, f1, 12
    40'h8440208043,  // 4640  f1 = logic f1, f1, 3
    40'h874000800f,  // 4641  report f1, 15
    40'h85000000f8,  // 4642  r0 = load result0, 16
    40'h03803f8000,  // 4643  f1 = test_zero r0
    40'h844020804c,  // 4644  f1 = logic f1, f1, 12
    40'h8440208043,  // 4645  f1 = logic f1, f1, 3
    40'h874000800f,  // 4646  report f1, 15
    40'h850007c0e8,  // 4647  r0 = load result0 (whole)
    40'h050027c1b0,  // 4648  r1 = load witness (whole)
    40'h0140004001,  // 4649  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4650  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4651  f1 = logic f1, f1, 12
    40'h8440208043,  // 4652  f1 = logic f1, f1, 3
    40'h874000800f,  // 4653  report f1, 15
    40'h05000040f8,  // 4654  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 4655  r1 = load witness, 16 (whole)
    40'h0140004001,  // 4656  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4657  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4658  f1 = logic f1, f1, 12
    40'h8440208043,  // 4659  f1 = logic f1, f1, 3
    40'h874000800f,  // 4660  report f1, 15
    40'h86c0020521,  // 4661  call scrub
    40'h8700030000,  // 4662  return
    // _hash_challenge, exposed: hash
    40'h86c0020663,  // 4663  call begin_hash
    40'h8400202140,  // 4664  f1 = test_bit is_hedged
    40'h068000923c,  // 4665  skip to 4668 unless f1
    40'h8580208039,  // 4666  c1 = count 57
    40'h8781208574,  // 4667  absorb c1, hedge
    40'h8440208043,  // 4668  f1 = logic f1, f1, 3
    40'h8680009240,  // 4669  skip to 4672 unless f1
    40'h8580208039,  // 4670  c1 = count 57
    40'h8781209cc1   // 4671  absorb c1, expanded, 57
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4608+i] = Instructions72[40*(63-i)+:40];

  localparam logic [2559:0] Instructions73 = {
    40'h8781600000,  // 4672  swap_hash
    40'h06c0039b62,  // 4673  call _begin_challenge
    40'h84002012e0,  // 4674  f1 = test_bit operand3, 32
    40'h868000924a,  // 4675  skip to 4682 unless f1
    40'h0580208040,  // 4676  c1 = count 64
    40'h878120842c,  // 4677  absorb c1, prehash
    40'h8781600000,  // 4678  swap_hash
    40'h0580208040,  // 4679  c1 = count 64
    40'h878120842c,  // 4680  absorb c1, prehash
    40'h8781600000,  // 4681  swap_hash
    40'h84002012e0,  // 4682  f1 = test_bit operand3, 32
    40'h8440208043,  // 4683  f1 = logic f1, f1, 3
    40'h0680009269,  // 4684  skip to 4713 unless f1
    40'h0780000000,  // 4685  receive
    40'h8500004022,  // 4686  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4687  r1 = move #256 (whole)
    40'h014000c000,  // 4688  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 4689  f1 = test_negative r0 (whole)
    40'h8500004022,  // 4690  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4691  r1 = move #256 (whole)
    40'h014000c000,  // 4692  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 4693  f2 = test_negative r0 (whole)
    40'h8440408086,  // 4694  f2 = logic f1, f2, 6
    40'h8440410083,  // 4695  f2 = logic f2, f2, 3
    40'h844041008c,  // 4696  f2 = logic f2, f2, 12
    40'h8440410083,  // 4697  f2 = logic f2, f2, 3
    40'h874001000f,  // 4698  report f2, 15
    40'h868000925e,  // 4699  skip to 4702 unless f1
    40'h8740000008,  // 4700  report 8
    40'h87c0000000,  // 4701  halt
    40'h8400200448,  // 4702  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 4703  loaded = load chunk_length
    40'h8440208043,  // 4704  f1 = logic f1, f1, 3
    40'h05e8200100,  // 4705  c1 = count_from loaded, 256
    40'h078120808c,  // 4706  absorb c1, chunk0
    40'h8781600000,  // 4707  swap_hash
    40'h0528000022,  // 4708  loaded = load chunk_length
    40'h05e8200100,  // 4709  c1 = count_from loaded, 256
    40'h078120808c,  // 4710  absorb c1, chunk0
    40'h8781600000,  // 4711  swap_hash
    40'h068000924d,  // 4712  skip to 4685 unless f1
    40'h8781600000,  // 4713  swap_hash
    40'h8580208072,  // 4714  c1 = count 114
    40'h078140846c,  // 4715  digest = squeeze c1
    40'h0580208020,  // 4716  c1 = count 32
    40'h8781409478,  // 4717  tag1 = squeeze c1
    40'h8781000000,  // 4718  clear_hash
    40'h8781600000,  // 4719  swap_hash
    40'h8580208072,  // 4720  c1 = count 114
    40'h078140846c,  // 4721  digest = squeeze c1
    40'h8781000000,  // 4722  clear_hash
    40'h850003c4db,  // 4723  r0 = load tag0 (whole)
    40'h850023c51e,  // 4724  r1 = load tag1 (whole)
    40'h0140004001,  // 4725  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4726  f1 = test_zero r0 (whole)
    40'h850003c4db,  // 4727  r0 = load tag0 (whole)
    40'h850023c51e,  // 4728  r1 = load tag1 (whole)
    40'h0140004001,  // 4729  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 4730  f2 = test_zero r0 (whole)
    40'h8440408086,  // 4731  f2 = logic f1, f2, 6
    40'h8440410083,  // 4732  f2 = logic f2, f2, 3
    40'h844041008c,  // 4733  f2 = logic f2, f2, 12
    40'h8440410083,  // 4734  f2 = logic f2, f2, 3
    40'h844020804c   // 4735  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4672+i] = Instructions73[40*(63-i)+:40];

  localparam logic [2559:0] Instructions74 = {
    40'h874001000f,  // 4736  report f2, 15
    40'h8440208043,  // 4737  f1 = logic f1, f1, 3
    40'h8680009285,  // 4738  skip to 4741 unless f1
    40'h0740000009,  // 4739  report 9
    40'h87c0000000,  // 4740  halt
    40'h8580208074,  // 4741  c1 = count 116
    40'h878320846c,  // 4742  digest = split c1
    40'h86c0020521,  // 4743  call scrub
    40'h8700030000,  // 4744  return
    // multiply_add
    40'h05802081bd,  // 4745  c1 = count 445
    40'h0980008000,  // 4746  set_length c1
    40'h00981fe2a0,  // 4747  r0 = move constant[8864] (whole)
    40'h00989fe470,  // 4748  r4 = move constant[9328] (whole)
    40'h0086dfc000,  // 4749  modulus = move r0
    40'h0086ffc004,  // 4750  inverse = move r4
    40'h8218012480,  // 4751  r0 = multiply r2, constant[9344]
    40'h8200018000,  // 4752  r0 = multiply r3, r0
    40'h0180004001,  // 4753  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4754  return
    // _release_signature, exposed: unmasking
    40'h850006c2eb,  // 4755  r0 = load sum1 (whole)
    40'h06c00210e4,  // 4756  call bounded
    40'h00805fc001,  // 4757  r2 = move r1 (whole)
    40'h050006c2b3,  // 4758  r0 = load nonce1 (whole)
    40'h06c00210e4,  // 4759  call bounded
    40'h0100014001,  // 4760  r0 = add r2, r1 (whole)
    40'h01582062a0,  // 4761  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4762  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4763  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 4764  result1 = store r0 (whole)
    40'h0500000108,  // 4765  r0 = load result1, 15
    40'h03803f8000,  // 4766  f1 = test_zero r0
    40'h844020804c,  // 4767  f1 = logic f1, f1, 12
    40'h8440208043,  // 4768  f1 = logic f1, f1, 3
    40'h874000800f,  // 4769  report f1, 15
    40'h8500000109,  // 4770  r0 = load result1, 16
    40'h03803f8000,  // 4771  f1 = test_zero r0
    40'h844020804c,  // 4772  f1 = logic f1, f1, 12
    40'h8440208043,  // 4773  f1 = logic f1, f1, 3
    40'h874000800f,  // 4774  report f1, 15
    40'h850007c0f9,  // 4775  r0 = load result1 (whole)
    40'h0500200109,  // 4776  r1 = load result1, 16
    40'h0541e041b0,  // 4777  witness = store r0 (whole)
    40'h85400081c0,  // 4778  witness = store r1, 16
    40'h850006c2eb,  // 4779  r0 = load sum1 (whole)
    40'h06c00210e4,  // 4780  call bounded
    40'h00805fc001,  // 4781  r2 = move r1 (whole)
    40'h050006c2b3,  // 4782  r0 = load nonce1 (whole)
    40'h06c00210e4,  // 4783  call bounded
    40'h0100014001,  // 4784  r0 = add r2, r1 (whole)
    40'h01582062a0,  // 4785  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4786  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4787  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 4788  result1 = store r0 (whole)
    40'h0500000108,  // 4789  r0 = load result1, 15
    40'h03803f8000,  // 4790  f1 = test_zero r0
    40'h844020804c,  // 4791  f1 = logic f1, f1, 12
    40'h8440208043,  // 4792  f1 = logic f1, f1, 3
    40'h874000800f,  // 4793  report f1, 15
    40'h8500000109,  // 4794  r0 = load result1, 16
    40'h03803f8000,  // 4795  f1 = test_zero r0
    40'h844020804c,  // 4796  f1 = logic f1, f1, 12
    40'h8440208043,  // 4797  f1 = logic f1, f1, 3
    40'h874000800f,  // 4798  report f1, 15
    40'h850007c0f9   // 4799  r0 = load result1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4736+i] = Instructions74[40*(63-i)+:40];

  localparam logic [2559:0] Instructions75 = {
    40'h050027c1b0,  // 4800  r1 = load witness (whole)
    40'h0140004001,  // 4801  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4802  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4803  f1 = logic f1, f1, 12
    40'h8440208043,  // 4804  f1 = logic f1, f1, 3
    40'h874000800f,  // 4805  report f1, 15
    40'h0500004109,  // 4806  r0 = load result1, 16 (whole)
    40'h85002041c0,  // 4807  r1 = load witness, 16 (whole)
    40'h0140004001,  // 4808  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4809  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4810  f1 = logic f1, f1, 12
    40'h8440208043,  // 4811  f1 = logic f1, f1, 3
    40'h874000800f,  // 4812  report f1, 15
    40'h8740600001,  // 4813  report 1
    40'h86c0020521,  // 4814  call scrub
    40'h8700030000,  // 4815  return
    // reduce_wide
    40'h05802081bd,  // 4816  c1 = count 445
    40'h0980008000,  // 4817  set_length c1
    40'h00981fe2a0,  // 4818  r0 = move constant[8864] (whole)
    40'h00983fe470,  // 4819  r1 = move constant[9328] (whole)
    40'h0086dfc000,  // 4820  modulus = move r0
    40'h0086ffc001,  // 4821  inverse = move r1
    40'h85000682fb,  // 4822  r0 = load wide
    40'h0500268309,  // 4823  r1 = load wide, 14
    40'h82180015e0,  // 4824  r0 = multiply r0, constant[5600]
    40'h021820a480,  // 4825  r1 = multiply r1, constant[9344]
    40'h8500400317,  // 4826  r2 = load wide, 28
    40'h8180000001,  // 4827  r0 = add_modular r0, r1
    40'h8218212490,  // 4828  r1 = multiply r2, constant[9360]
    40'h8180404001,  // 4829  r2 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4830  return
    // doubled
    40'h8280220004,  // 4831  r1 = square r4
    40'h8280428005,  // 4832  r2 = square r5
    40'h0280618003,  // 4833  r3 = square r3
    40'h81c0820005,  // 4834  r4 = subtract_modular r4, r5
    40'h0180a08002,  // 4835  r5 = add_modular r1, r2
    40'h8280820004,  // 4836  r4 = square r4
    40'h0180618003,  // 4837  r3 = add_modular r3, r3
    40'h01c0208002,  // 4838  r1 = subtract_modular r1, r2
    40'h81c0428004,  // 4839  r2 = subtract_modular r5, r4
    40'h81c0628003,  // 4840  r3 = subtract_modular r5, r3
    40'h0204228001,  // 4841  r33 = multiply r5, r1
    40'h0204410003,  // 4842  r34 = multiply r2, r3
    40'h0204618005,  // 4843  r35 = multiply r3, r5
    40'h8204810001,  // 4844  r36 = multiply r2, r1
    40'h0700020000,  // 4845  return
    // _sum
    40'h0180f28027,  // 4846  r7 = add_modular r37, r39
    40'h8181f5002b,  // 4847  r15 = add_modular r42, r43
    40'h021af69530,  // 4848  r23 = multiply r45, constant[5424]
    40'h0203f2802a,  // 4849  r31 = multiply r37, r42
    40'h8200e3800f,  // 4850  r7 = multiply r7, r15
    40'h8201f3802b,  // 4851  r15 = multiply r39, r43
    40'h01c0e3801f,  // 4852  r7 = subtract_modular r7, r31
    40'h0204b4802c,  // 4853  r37 = multiply r41, r44
    40'h0202f30017,  // 4854  r23 = multiply r38, r23
    40'h81c4c3800f,  // 4855  r38 = subtract_modular r7, r15
    40'h8184f28017,  // 4856  r39 = add_modular r37, r23
    40'h01c2f28017,  // 4857  r23 = subtract_modular r37, r23
    40'h81c4a7801f,  // 4858  r37 = subtract_modular r15, r31
    40'h8200f30027,  // 4859  r7 = multiply r38, r39
    40'h0201eb8025,  // 4860  r15 = multiply r23, r37
    40'h0203f38017,  // 4861  r31 = multiply r39, r23
    40'h8202f30025,  // 4862  r23 = multiply r38, r37
    40'h0700020000   // 4863  return
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4800+i] = Instructions75[40*(63-i)+:40];

  localparam logic [2559:0] Instructions76 = {
    // _select_serially
    40'h05802080fe,  // 4864  c1 = count 254
    40'h0980008000,  // 4865  set_length c1
    40'h80981fd560,  // 4866  r0 = move constant[5472] (whole)
    40'h00983fd5e8,  // 4867  r1 = move constant[5608] (whole)
    40'h0086dfc000,  // 4868  modulus = move r0
    40'h0086ffc001,  // 4869  inverse = move r1
    40'h0700020000,  // 4870  return
    // has_small_order
    40'h050003c063,  // 4871  r0 = load operand0 (whole)
    40'h0158205540,  // 4872  r1 = subtract r0, constant[5440] (whole)
    40'h03405fc001,  // 4873  f2 = test_negative r1 (whole)
    40'h0088008080,  // 4874  r0 = move f2 ? r0 : r1
    40'h8218000757,  // 4875  r0 = multiply r0, #1444
    40'h8280200000,  // 4876  r1 = square r0
    40'h81d84015f0,  // 4877  r2 = subtract_modular r0, constant[5616]
    40'h01d8208759,  // 4878  r1 = subtract_modular r1, #38
    40'h81d86015f8,  // 4879  r3 = subtract_modular r0, constant[5624]
    40'h0200008000,  // 4880  r0 = multiply r1, r0
    40'h0200000002,  // 4881  r0 = multiply r0, r2
    40'h8200000003,  // 4882  r0 = multiply r0, r3
    40'h03805f8000,  // 4883  f2 = test_zero r0
    40'h0700020000,  // 4884  return
    // root_power
    40'h8580208000,  // 4885  c1 = count
    40'h8280200000,  // 4886  r1 = square r0
    40'h8200208000,  // 4887  r1 = multiply r1, r0
    40'h0280608001,  // 4888  r3 = square r1
    40'h0280618003,  // 4889  r3 = square r3
    40'h0600209319,  // 4890  loop c1 to 4889
    40'h8580208003,  // 4891  c1 = count 3
    40'h8200218001,  // 4892  r1 = multiply r3, r1
    40'h8280208001,  // 4893  r1 = square r1
    40'h8200208000,  // 4894  r1 = multiply r1, r0
    40'h0280608001,  // 4895  r3 = square r1
    40'h0280618003,  // 4896  r3 = square r3
    40'h0600209320,  // 4897  loop c1 to 4896
    40'h8580208003,  // 4898  c1 = count 3
    40'h0200618001,  // 4899  r3 = multiply r3, r1
    40'h0280618003,  // 4900  r3 = square r3
    40'h0280618003,  // 4901  r3 = square r3
    40'h0600209325,  // 4902  loop c1 to 4901
    40'h058020800d,  // 4903  c1 = count 13
    40'h0200618001,  // 4904  r3 = multiply r3, r1
    40'h0280a18003,  // 4905  r5 = square r3
    40'h0280a28005,  // 4906  r5 = square r5
    40'h060020932a,  // 4907  loop c1 to 4906
    40'h058020801c,  // 4908  c1 = count 28
    40'h8200628003,  // 4909  r3 = multiply r5, r3
    40'h0280a18003,  // 4910  r5 = square r3
    40'h0280a28005,  // 4911  r5 = square r5
    40'h060020932f,  // 4912  loop c1 to 4911
    40'h858020803a,  // 4913  c1 = count 58
    40'h8200628003,  // 4914  r3 = multiply r5, r3
    40'h0280a18003,  // 4915  r5 = square r3
    40'h0280a28005,  // 4916  r5 = square r5
    40'h0600209334,  // 4917  loop c1 to 4916
    40'h8580208003,  // 4918  c1 = count 3
    40'h8200628003,  // 4919  r3 = multiply r5, r3
    40'h0280618003,  // 4920  r3 = square r3
    40'h0280618003,  // 4921  r3 = square r3
    40'h8600209339,  // 4922  loop c1 to 4921
    40'h858020807b,  // 4923  c1 = count 123
    40'h8200218001,  // 4924  r1 = multiply r3, r1
    40'h0280608001,  // 4925  r3 = square r1
    40'h0280618003,  // 4926  r3 = square r3
    40'h060020933e   // 4927  loop c1 to 4926
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4864+i] = Instructions76[40*(63-i)+:40];

  localparam logic [2559:0] Instructions77 = {
    40'h8580208000,  // 4928  c1 = count
    40'h8200218001,  // 4929  r1 = multiply r3, r1
    40'h8280208001,  // 4930  r1 = square r1
    40'h8280208001,  // 4931  r1 = square r1
    40'h0600209343,  // 4932  loop c1 to 4931
    40'h8200208000,  // 4933  r1 = multiply r1, r0
    40'h0700020000,  // 4934  return
    // _multiple_of_order
    40'h858020821f,  // 4935  c1 = count 543
    40'h80981fd600,  // 4936  r0 = move constant[5632] (whole)
    40'h80983fd608,  // 4937  r1 = move constant[5640] (whole)
    40'h80985fd610,  // 4938  r2 = move constant[5648] (whole)
    40'h80987fd618,  // 4939  r3 = move constant[5656] (whole)
    40'h80989fc762,  // 4940  r4 = move constant[1890] (whole)
    40'h0098bfd620,  // 4941  r5 = move constant[5664] (whole)
    40'h808801c0c0,  // 4942  r0 = move f3 ? r0 : r3 (whole)
    40'h00882240c1,  // 4943  r1 = move f3 ? r1 : r4 (whole)
    40'h808842c0c2,  // 4944  r2 = move f3 ? r2 : r5 (whole)
    40'h80987fc750,  // 4945  r3 = move #0 (whole)
    40'h050081433e,  // 4946  r4 = load factor (whole)
    40'h0500a0c341,  // 4947  r5 = load factor, 3 (whole)
    40'h8980008001,  // 4948  set_length c1, True
    40'h8098dfc750,  // 4949  r6 = move #0 (whole)
    40'h0086dfc006,  // 4950  modulus = move r6
    40'h8086ffc006,  // 4951  inverse = move r6
    40'h0200c00004,  // 4952  r6 = multiply r0, r4
    40'h8200000005,  // 4953  r0 = multiply r0, r5
    40'h0180618006,  // 4954  r3 = add_modular r3, r6
    40'h8200c08004,  // 4955  r6 = multiply r1, r4
    40'h8540e18343,  // 4956  blinded = store r3
    40'h0500620346,  // 4957  r3 = load blinded, 3
    40'h8200208005,  // 4958  r1 = multiply r1, r5
    40'h0180018000,  // 4959  r0 = add_modular r3, r0
    40'h8200610004,  // 4960  r3 = multiply r2, r4
    40'h0180000006,  // 4961  r0 = add_modular r0, r6
    40'h8200410005,  // 4962  r2 = multiply r2, r5
    40'h0540c00346,  // 4963  blinded = store r0, 3
    40'h8500018349,  // 4964  r0 = load blinded, 6
    40'h8180000001,  // 4965  r0 = add_modular r0, r1
    40'h0180000003,  // 4966  r0 = add_modular r0, r3
    40'h0540c00349,  // 4967  blinded = store r0, 6
    40'h850001834c,  // 4968  r0 = load blinded, 9
    40'h8180000002,  // 4969  r0 = add_modular r0, r2
    40'h854080034c,  // 4970  blinded = store r0, 9
    40'h0700020000,  // 4971  return
    // times_cofactor
    40'h0580208002,  // 4972  c1 = count 2
    40'h0180018005,  // 4973  r0 = add_modular r3, r5
    40'h01c0218005,  // 4974  r1 = subtract_modular r3, r5
    40'h0280000000,  // 4975  r0 = square r0
    40'h8280208001,  // 4976  r1 = square r1
    40'h81c0400001,  // 4977  r2 = subtract_modular r0, r1
    40'h0200600001,  // 4978  r3 = multiply r0, r1
    40'h821821075b,  // 4979  r1 = multiply r2, constant[1883]
    40'h8180000001,  // 4980  r0 = add_modular r0, r1
    40'h0200a10000,  // 4981  r5 = multiply r2, r0
    40'h060020936d,  // 4982  loop c1 to 4973
    40'h80801f8003,  // 4983  r0 = move r3
    40'h00805f8005,  // 4984  r2 = move r5
    40'h0700020000,  // 4985  return
    // _release, exposed: unmasking
    40'h8200460004,  // 4986  r2 = multiply r12, r4
    40'h0218414752,  // 4987  r2 = multiply r2, #1 (whole)
    40'h05420140e8,  // 4988  result0 = store r2 (whole)
    40'h85004000f0,  // 4989  r2 = load result0, 8
    40'h83803f8002,  // 4990  f1 = test_zero r2
    40'h844020804c   // 4991  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4928+i] = Instructions77[40*(63-i)+:40];

  localparam logic [2559:0] Instructions78 = {
    40'h8440208043,  // 4992  f1 = logic f1, f1, 3
    40'h874000800f,  // 4993  report f1, 15
    40'h05004000f1,  // 4994  r2 = load result0, 9
    40'h83803f8002,  // 4995  f1 = test_zero r2
    40'h844020804c,  // 4996  f1 = logic f1, f1, 12
    40'h8440208043,  // 4997  f1 = logic f1, f1, 3
    40'h874000800f,  // 4998  report f1, 15
    40'h05004000f2,  // 4999  r2 = load result0, 10
    40'h83803f8002,  // 5000  f1 = test_zero r2
    40'h844020804c,  // 5001  f1 = logic f1, f1, 12
    40'h8440208043,  // 5002  f1 = logic f1, f1, 3
    40'h874000800f,  // 5003  report f1, 15
    40'h85004000f3,  // 5004  r2 = load result0, 11
    40'h83803f8002,  // 5005  f1 = test_zero r2
    40'h844020804c,  // 5006  f1 = logic f1, f1, 12
    40'h8440208043,  // 5007  f1 = logic f1, f1, 3
    40'h874000800f,  // 5008  report f1, 15
    40'h05004000f4,  // 5009  r2 = load result0, 12
    40'h83803f8002,  // 5010  f1 = test_zero r2
    40'h844020804c,  // 5011  f1 = logic f1, f1, 12
    40'h8440208043,  // 5012  f1 = logic f1, f1, 3
    40'h874000800f,  // 5013  report f1, 15
    40'h85004000f5,  // 5014  r2 = load result0, 13
    40'h83803f8002,  // 5015  f1 = test_zero r2
    40'h844020804c,  // 5016  f1 = logic f1, f1, 12
    40'h8440208043,  // 5017  f1 = logic f1, f1, 3
    40'h874000800f,  // 5018  report f1, 15
    40'h85004000f6,  // 5019  r2 = load result0, 14
    40'h83803f8002,  // 5020  f1 = test_zero r2
    40'h844020804c,  // 5021  f1 = logic f1, f1, 12
    40'h8440208043,  // 5022  f1 = logic f1, f1, 3
    40'h874000800f,  // 5023  report f1, 15
    40'h05004000f7,  // 5024  r2 = load result0, 15
    40'h83803f8002,  // 5025  f1 = test_zero r2
    40'h844020804c,  // 5026  f1 = logic f1, f1, 12
    40'h8440208043,  // 5027  f1 = logic f1, f1, 3
    40'h874000800f,  // 5028  report f1, 15
    40'h05004000f8,  // 5029  r2 = load result0, 16
    40'h83803f8002,  // 5030  f1 = test_zero r2
    40'h844020804c,  // 5031  f1 = logic f1, f1, 12
    40'h8440408043,  // 5032  f2 = logic f1, f1, 3
    40'h83803f8001,  // 5033  f1 = test_zero r1
    40'h874001000f,  // 5034  report f2, 15
    40'h850043c0e8,  // 5035  r2 = load result0 (whole)
    40'h0218610757,  // 5036  r3 = multiply r2, #1444
    40'h0158415560,  // 5037  r2 = subtract r2, constant[5472] (whole)
    40'h8200218001,  // 5038  r1 = multiply r3, r1
    40'h03405fc002,  // 5039  f2 = test_negative r2 (whole)
    40'h01c0008000,  // 5040  r0 = subtract_modular r1, r0
    40'h8388600043,  // 5041  f3 = test_zero f1 ? r3 : r0
    40'h8440418088,  // 5042  f2 = logic f3, f2, 8
    40'h844041008c,  // 5043  f2 = logic f2, f2, 12
    40'h8440410083,  // 5044  f2 = logic f2, f2, 3
    40'h874001000f,  // 5045  report f2, 15
    40'h0740200001,  // 5046  report 1
    40'h844020804c,  // 5047  f1 = logic f1, f1, 12
    40'h8740208002,  // 5048  report f1, 2
    40'h86c0020521,  // 5049  call scrub
    40'h8700030000,  // 5050  return
    // _expand, exposed: hash
    40'h00981f8750,  // 5051  r0 = move #0
    40'h8540e00526,  // 5052  seed = store r0
    40'h850003c526,  // 5053  r0 = load seed (whole)
    40'h0158004750,  // 5054  r0 = subtract r0, #0 (whole)
    40'h83803fc000   // 5055  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4992+i] = Instructions78[40*(63-i)+:40];

  localparam logic [2559:0] Instructions79 = {
    40'h844020804c,  // 5056  f1 = logic f1, f1, 12
    40'h8440208043,  // 5057  f1 = logic f1, f1, 3
    40'h874000800f,  // 5058  report f1, 15
    40'h0580208020,  // 5059  c1 = count 32
    40'h8783409498,  // 5060  seed = add_shares c1
    40'h0580208040,  // 5061  c1 = count 64
    40'h0784008000,  // 5062  sha2_begin c1
    40'h0580208020,  // 5063  c1 = count 32
    40'h0784209498,  // 5064  sha2_absorb c1, seed
    40'h0580208040,  // 5065  c1 = count 64
    40'h8784a09da8,  // 5066  expanded = sha2_finish c1
    40'h050003876a,  // 5067  r0 = load expanded
    40'h0540e0077a,  // 5068  scalar = store r0
    40'h850003c76a,  // 5069  r0 = load expanded (whole)
    40'h850023c77a,  // 5070  r1 = load scalar (whole)
    40'h0140004001,  // 5071  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5072  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5073  f1 = logic f1, f1, 12
    40'h8440208043,  // 5074  f1 = logic f1, f1, 3
    40'h874000800f,  // 5075  report f1, 15
    40'h0580208020,  // 5076  c1 = count 32
    40'h0783209de8,  // 5077  scalar = split c1
    40'h0580208040,  // 5078  c1 = count 64
    40'h00981f8750,  // 5079  r0 = move #0
    40'h80983f8750,  // 5080  r1 = move #0
    40'h8540e0076a,  // 5081  expanded = store r0
    40'h0540e08526,  // 5082  seed = store r1
    40'h0784008000,  // 5083  sha2_begin c1
    40'h8784a00000,  // 5084  sha2_finish
    40'h86c0020521,  // 5085  call scrub
    40'h8700030000,  // 5086  return
    // _share_key
    40'h0580208020,  // 5087  c1 = count 32
    40'h8783009de8,  // 5088  scalar = refresh c1
    40'h06c00214e9,  // 5089  call _draw_mask
    40'h06c00214f2,  // 5090  call _masked_residue
    40'h80983f9548,  // 5091  r1 = move constant[5448]
    40'h8140008000,  // 5092  r0 = subtract r1, r0
    40'h8540e00351,  // 5093  key0 = store r0
    40'h06c00214f2,  // 5094  call _masked_residue
    40'h00983fd548,  // 5095  r1 = move constant[5448] (whole)
    40'h050043c351,  // 5096  r2 = load key0 (whole)
    40'h014000c000,  // 5097  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 5098  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 5099  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5100  f1 = logic f1, f1, 12
    40'h8440208043,  // 5101  f1 = logic f1, f1, 3
    40'h874000800f,  // 5102  report f1, 15
    40'h86c0020521,  // 5103  call scrub
    40'h058020804c,  // 5104  c1 = count 76
    40'h0783a08de4,  // 5105  masked = add_clamped_255 c1
    40'h06c00214f2,  // 5106  call _masked_residue
    40'h0540e00359,  // 5107  key1 = store r0
    40'h06c00214f2,  // 5108  call _masked_residue
    40'h850023c359,  // 5109  r1 = load key1 (whole)
    40'h0140004001,  // 5110  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5111  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5112  f1 = logic f1, f1, 12
    40'h8440208043,  // 5113  f1 = logic f1, f1, 3
    40'h874000800f,  // 5114  report f1, 15
    40'h86c0020521,  // 5115  call scrub
    40'h8700030000,  // 5116  return
    // bounded
    40'h8158205628,  // 5117  r1 = subtract r0, constant[5672] (whole)
    40'h03403fc001,  // 5118  f1 = test_negative r1 (whole)
    40'h808800c040   // 5119  r0 = move f1 ? r0 : r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5056+i] = Instructions79[40*(63-i)+:40];

  localparam logic [2559:0] Instructions80 = {
    40'h8158205630,  // 5120  r1 = subtract r0, constant[5680] (whole)
    40'h03403fc001,  // 5121  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5122  r0 = move f1 ? r0 : r1 (whole)
    40'h0158205638,  // 5123  r1 = subtract r0, constant[5688] (whole)
    40'h03403fc001,  // 5124  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5125  r0 = move f1 ? r0 : r1 (whole)
    40'h8158205548,  // 5126  r1 = subtract r0, constant[5448] (whole)
    40'h03403fc001,  // 5127  f1 = test_negative r1 (whole)
    40'h008820c040,  // 5128  r1 = move f1 ? r0 : r1 (whole)
    40'h0700020000,  // 5129  return
    // _multiple_of_order
    40'h858020821f,  // 5130  c1 = count 543
    40'h00981fd640,  // 5131  r0 = move constant[5696] (whole)
    40'h00985fc763,  // 5132  r2 = move constant[1891] (whole)
    40'h80987fd648,  // 5133  r3 = move constant[5704] (whole)
    40'h811820d650,  // 5134  r1 = add r1, constant[5712] (whole)
    40'h050081433e,  // 5135  r4 = load factor (whole)
    40'h0500a0c341,  // 5136  r5 = load factor, 3 (whole)
    40'h8980008001,  // 5137  set_length c1, True
    40'h8098dfc750,  // 5138  r6 = move #0 (whole)
    40'h0086dfc006,  // 5139  modulus = move r6
    40'h8086ffc006,  // 5140  inverse = move r6
    40'h0200c00004,  // 5141  r6 = multiply r0, r4
    40'h8200000005,  // 5142  r0 = multiply r0, r5
    40'h0180208006,  // 5143  r1 = add_modular r1, r6
    40'h8200c10004,  // 5144  r6 = multiply r2, r4
    40'h0540e08343,  // 5145  blinded = store r1
    40'h8500220346,  // 5146  r1 = load blinded, 3
    40'h8200410005,  // 5147  r2 = multiply r2, r5
    40'h8180008000,  // 5148  r0 = add_modular r1, r0
    40'h8200218004,  // 5149  r1 = multiply r3, r4
    40'h0180000006,  // 5150  r0 = add_modular r0, r6
    40'h8200618005,  // 5151  r3 = multiply r3, r5
    40'h0540c00346,  // 5152  blinded = store r0, 3
    40'h8500018349,  // 5153  r0 = load blinded, 6
    40'h8180000002,  // 5154  r0 = add_modular r0, r2
    40'h8180000001,  // 5155  r0 = add_modular r0, r1
    40'h0540c00349,  // 5156  blinded = store r0, 6
    40'h850001834c,  // 5157  r0 = load blinded, 9
    40'h0180000003,  // 5158  r0 = add_modular r0, r3
    40'h854080034c,  // 5159  blinded = store r0, 9
    40'h0700020000,  // 5160  return
    // _finish_multiple
    40'h0580208020,  // 5161  c1 = count 32
    40'h8783208d84,  // 5162  addend = split c1
    40'h86c0020521,  // 5163  call scrub
    40'h0580208038,  // 5164  c1 = count 56
    40'h8783408d0c,  // 5165  blinded = add_shares c1
    40'h06c0021300,  // 5166  call _select_serially
    40'h0580208067,  // 5167  c1 = count 103
    40'h80b01f8000,  // 5168  r0 = move random
    40'h00b03f8000,  // 5169  r1 = move random
    40'h8118000752,  // 5170  r0 = add r0, #1
    40'h8118208752,  // 5171  r1 = add r1, #1
    40'h00b05f8000,  // 5172  r2 = move random
    40'h0200000001,  // 5173  r0 = multiply r0, r1
    40'h8118210752,  // 5174  r1 = add r2, #1
    40'h809c1f8750,  // 5175  r32 = move #0
    40'h009c3f8759,  // 5176  r33 = move #38
    40'h009c5f8759,  // 5177  r34 = move #38
    40'h8204600001,  // 5178  r35 = multiply r0, r1
    40'h880000e998,  // 5179  choice = start_shuffle c1, blinded, 312
    40'h884000e930,  // 5180  choice = extend_shuffle c1, blinded, 208
    40'h884000e8c8,  // 5181  choice = extend_shuffle c1, blinded, 104
    40'h084000e860,  // 5182  choice = extend_shuffle c1, blinded
    40'h0284900020   // 5183  r36 = square r32
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5120+i] = Instructions80[40*(63-i)+:40];

  localparam logic [2559:0] Instructions81 = {
    40'h8284b08021,  // 5184  r37 = square r33
    40'h0280110022,  // 5185  r0 = square r34
    40'h81c0300021,  // 5186  r1 = subtract_modular r32, r33
    40'h00b05f8000,  // 5187  r2 = move random
    40'h819cd18750,  // 5188  r38 = add_modular r35, #0
    40'h8184f20025,  // 5189  r39 = add_modular r36, r37
    40'h0285008001,  // 5190  r40 = square r1
    40'h8185200000,  // 5191  r41 = add_modular r0, r0
    40'h811d410752,  // 5192  r42 = add r2, #1
    40'h91d8131658,  // 5193  ~r0 = subtract_modular r38, constant[5720]
    40'h91d8331660,  // 5194  ~r1 = subtract_modular r38, constant[5728]
    40'h11d8531668,  // 5195  ~r2 = subtract_modular r38, constant[5736]
    40'h91d8731670,  // 5196  ~r3 = subtract_modular r38, constant[5744]
    40'h91d8931678,  // 5197  ~r4 = subtract_modular r38, constant[5752]
    40'h91d8b31680,  // 5198  ~r5 = subtract_modular r38, constant[5760]
    40'h11d8d31688,  // 5199  ~r6 = subtract_modular r38, constant[5768]
    40'h91d8f31690,  // 5200  ~r7 = subtract_modular r38, constant[5776]
    40'h1199119690,  // 5201  ~r8 = add_modular r35, constant[5776]
    40'h9199319688,  // 5202  ~r9 = add_modular r35, constant[5768]
    40'h1199519680,  // 5203  ~r10 = add_modular r35, constant[5760]
    40'h1199719678,  // 5204  ~r11 = add_modular r35, constant[5752]
    40'h1199919670,  // 5205  ~r12 = add_modular r35, constant[5744]
    40'h9199b19668,  // 5206  ~r13 = add_modular r35, constant[5736]
    40'h1199d19660,  // 5207  ~r14 = add_modular r35, constant[5728]
    40'h1199f19658,  // 5208  ~r15 = add_modular r35, constant[5720]
    40'h919a119698,  // 5209  ~r16 = add_modular r35, constant[5784]
    40'h919a3196a0,  // 5210  ~r17 = add_modular r35, constant[5792]
    40'h119a5196a8,  // 5211  ~r18 = add_modular r35, constant[5800]
    40'h919a7196b0,  // 5212  ~r19 = add_modular r35, constant[5808]
    40'h919a9196b8,  // 5213  ~r20 = add_modular r35, constant[5816]
    40'h119ab196c0,  // 5214  ~r21 = add_modular r35, constant[5824]
    40'h919ad196c8,  // 5215  ~r22 = add_modular r35, constant[5832]
    40'h119af196d0,  // 5216  ~r23 = add_modular r35, constant[5840]
    40'h119b1196d0,  // 5217  ~r24 = add_modular r35, constant[5840]
    40'h919b3196c8,  // 5218  ~r25 = add_modular r35, constant[5832]
    40'h119b5196c0,  // 5219  ~r26 = add_modular r35, constant[5824]
    40'h919b7196b8,  // 5220  ~r27 = add_modular r35, constant[5816]
    40'h919b9196b0,  // 5221  ~r28 = add_modular r35, constant[5808]
    40'h119bb196a8,  // 5222  ~r29 = add_modular r35, constant[5800]
    40'h919bd196a0,  // 5223  ~r30 = add_modular r35, constant[5792]
    40'h919bf19698,  // 5224  ~r31 = add_modular r35, constant[5784]
    40'h01c4920025,  // 5225  r36 = subtract_modular r36, r37
    40'h01c4b38028,  // 5226  r37 = subtract_modular r39, r40
    40'h01c5138029,  // 5227  r40 = subtract_modular r39, r41
    40'h020531802a,  // 5228  r41 = multiply r35, r42
    40'hc200150000,  // 5229  r0 = multiply r42, ~r0
    40'hc200350010,  // 5230  r1 = multiply r42, ~r16
    40'h8202128028,  // 5231  r16 = multiply r37, r40
    40'h8202338024,  // 5232  r17 = multiply r39, r36
    40'h01c2400029,  // 5233  r18 = subtract_modular r0, r41
    40'h01c2608029,  // 5234  r19 = subtract_modular r1, r41
    40'h11d81316d8,  // 5235  ~r0 = subtract_modular r38, constant[5848]
    40'h11d83316e0,  // 5236  ~r1 = subtract_modular r38, constant[5856]
    40'h91d85316e8,  // 5237  ~r2 = subtract_modular r38, constant[5864]
    40'h11d87316f0,  // 5238  ~r3 = subtract_modular r38, constant[5872]
    40'h11d89316f8,  // 5239  ~r4 = subtract_modular r38, constant[5880]
    40'h91d8b31700,  // 5240  ~r5 = subtract_modular r38, constant[5888]
    40'h11d8d31708,  // 5241  ~r6 = subtract_modular r38, constant[5896]
    40'h91d8f31710,  // 5242  ~r7 = subtract_modular r38, constant[5904]
    40'h1199119710,  // 5243  ~r8 = add_modular r35, constant[5904]
    40'h9199319708,  // 5244  ~r9 = add_modular r35, constant[5896]
    40'h1199519700,  // 5245  ~r10 = add_modular r35, constant[5888]
    40'h91997196f8,  // 5246  ~r11 = add_modular r35, constant[5880]
    40'h91999196f0   // 5247  ~r12 = add_modular r35, constant[5872]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5184+i] = Instructions81[40*(63-i)+:40];

  localparam logic [2559:0] Instructions82 = {
    40'h1199b196e8,  // 5248  ~r13 = add_modular r35, constant[5864]
    40'h9199d196e0,  // 5249  ~r14 = add_modular r35, constant[5856]
    40'h9199f196d8,  // 5250  ~r15 = add_modular r35, constant[5848]
    40'h8182880011,  // 5251  r20 = add_modular r16, r17
    40'hc200150000,  // 5252  r0 = multiply r42, ~r0
    40'h0180290013,  // 5253  r1 = add_modular r18, r19
    40'h0200540027,  // 5254  r2 = multiply r40, r39
    40'h0200728024,  // 5255  r3 = multiply r37, r36
    40'h01c0000029,  // 5256  r0 = subtract_modular r0, r41
    40'h8200880012,  // 5257  r4 = multiply r16, r18
    40'h82002a0001,  // 5258  r1 = multiply r20, r1
    40'h0200a88013,  // 5259  r5 = multiply r17, r19
    40'h01c0208004,  // 5260  r1 = subtract_modular r1, r4
    40'h020041002a,  // 5261  r2 = multiply r2, r42
    40'h8200018000,  // 5262  r0 = multiply r3, r0
    40'h81c0208005,  // 5263  r1 = subtract_modular r1, r5
    40'h8180610000,  // 5264  r3 = add_modular r2, r0
    40'h01c0010000,  // 5265  r0 = subtract_modular r2, r0
    40'h81c0428004,  // 5266  r2 = subtract_modular r5, r4
    40'h8204008003,  // 5267  r32 = multiply r1, r3
    40'h0204200002,  // 5268  r33 = multiply r0, r2
    40'h8204418000,  // 5269  r34 = multiply r3, r0
    40'h80847f8029,  // 5270  r35 = move r41
    40'h860020943b,  // 5271  loop c1 to 5179
    40'h80801f8022,  // 5272  r0 = move r34
    40'h86c0021315,  // 5273  call root_power
    40'h8580208000,  // 5274  c1 = count
    40'h0280008001,  // 5275  r0 = square r1
    40'h0280000000,  // 5276  r0 = square r0
    40'h060020949c,  // 5277  loop c1 to 5276
    40'h8200000022,  // 5278  r0 = multiply r0, r34
    40'h0280000000,  // 5279  r0 = square r0
    40'h8200000022,  // 5280  r0 = multiply r0, r34
    40'h8700030000,  // 5281  return
    // _release_key, exposed: unmasking
    40'h86c0031505,  // 5282  call _publish
    40'h85000380e8,  // 5283  r0 = load result0
    40'h0540e0078a,  // 5284  own_public = store r0
    40'h850003878a,  // 5285  r0 = load own_public
    40'h0540e001b0,  // 5286  witness = store r0
    40'h85000380e8,  // 5287  r0 = load result0
    40'h850023c1b0,  // 5288  r1 = load witness (whole)
    40'h0540e0078a,  // 5289  own_public = store r0
    40'h050003c78a,  // 5290  r0 = load own_public (whole)
    40'h0140004001,  // 5291  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5292  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5293  f1 = logic f1, f1, 12
    40'h8440208043,  // 5294  f1 = logic f1, f1, 3
    40'h874000800f,  // 5295  report f1, 15
    40'h8742200001,  // 5296  report 1
    40'h86c0020521,  // 5297  call scrub
    40'h0700038000,  // 5298  return
    // _hash_nonce, exposed: hash
    40'h06c00209e5,  // 5299  call begin_hash
    40'h8400202140,  // 5300  f1 = test_bit is_hedged
    40'h06800094b8,  // 5301  skip to 5304 unless f1
    40'h0580208020,  // 5302  c1 = count 32
    40'h8784208574,  // 5303  sha2_absorb c1, hedge
    40'h8440208043,  // 5304  f1 = logic f1, f1, 3
    40'h86800094bc,  // 5305  skip to 5308 unless f1
    40'h0580208020,  // 5306  c1 = count 32
    40'h0784209dc8,  // 5307  sha2_absorb c1, expanded, 32
    40'h84002012e0,  // 5308  f1 = test_bit operand3, 32
    40'h06800094c0,  // 5309  skip to 5312 unless f1
    40'h0580208040,  // 5310  c1 = count 64
    40'h878420842c   // 5311  sha2_absorb c1, prehash
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5248+i] = Instructions82[40*(63-i)+:40];

  localparam logic [2559:0] Instructions83 = {
    40'h84002012e0,  // 5312  f1 = test_bit operand3, 32
    40'h8440208043,  // 5313  f1 = logic f1, f1, 3
    40'h86800094da,  // 5314  skip to 5338 unless f1
    40'h0780000000,  // 5315  receive
    40'h8500004022,  // 5316  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5317  r1 = move #256 (whole)
    40'h014000c000,  // 5318  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 5319  f1 = test_negative r0 (whole)
    40'h8500004022,  // 5320  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5321  r1 = move #256 (whole)
    40'h014000c000,  // 5322  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 5323  f2 = test_negative r0 (whole)
    40'h8440408086,  // 5324  f2 = logic f1, f2, 6
    40'h8440410083,  // 5325  f2 = logic f2, f2, 3
    40'h844041008c,  // 5326  f2 = logic f2, f2, 12
    40'h8440410083,  // 5327  f2 = logic f2, f2, 3
    40'h874001000f,  // 5328  report f2, 15
    40'h06800094d4,  // 5329  skip to 5332 unless f1
    40'h8740000008,  // 5330  report 8
    40'h87c0000000,  // 5331  halt
    40'h8400200448,  // 5332  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 5333  loaded = load chunk_length
    40'h8440208043,  // 5334  f1 = logic f1, f1, 3
    40'h05e8200100,  // 5335  c1 = count_from loaded, 256
    40'h078420808c,  // 5336  sha2_absorb c1, chunk0
    40'h06800094c3,  // 5337  skip to 5315 unless f1
    40'h0580208040,  // 5338  c1 = count 64
    40'h0784a085b4,  // 5339  digest = sha2_finish c1
    40'h0580208040,  // 5340  c1 = count 64
    40'h0784008000,  // 5341  sha2_begin c1
    40'h0580208040,  // 5342  c1 = count 64
    40'h87842085b4,  // 5343  sha2_absorb c1, digest
    40'h0580208020,  // 5344  c1 = count 32
    40'h0784a094b8,  // 5345  tag0 = sha2_finish c1
    40'h0580208040,  // 5346  c1 = count 64
    40'h0784008000,  // 5347  sha2_begin c1
    40'h8784a00000,  // 5348  sha2_finish
    40'h0580208040,  // 5349  c1 = count 64
    40'h07832085b4,  // 5350  digest = split c1
    40'h86c0020521,  // 5351  call scrub
    40'h8700030000,  // 5352  return
    // _draw_mask
    40'h80b01f8000,  // 5353  r0 = move random
    40'h0540a00379,  // 5354  masked = store r0
    40'h80b01f8000,  // 5355  r0 = move random
    40'h0540a0037f,  // 5356  masked = store r0, 6
    40'h80b01f8000,  // 5357  r0 = move random
    40'h0540a00385,  // 5358  masked = store r0, 12
    40'h80b01f8000,  // 5359  r0 = move random
    40'h854000038b,  // 5360  masked = store r0, 18
    40'h0700020000,  // 5361  return
    // _masked_residue
    40'h85802080fc,  // 5362  c1 = count 252
    40'h050007c379,  // 5363  r0 = load masked (whole)
    40'h8500210389,  // 5364  r1 = load masked, 16
    40'h0541e04536,  // 5365  folded = store r0 (whole)
    40'h0540408546,  // 5366  folded = store r1, 16
    40'h0980008000,  // 5367  set_length c1
    40'h80981fd548,  // 5368  r0 = move constant[5448] (whole)
    40'h80983fd718,  // 5369  r1 = move constant[5912] (whole)
    40'h0086dfc000,  // 5370  modulus = move r0
    40'h0086ffc001,  // 5371  inverse = move r1
    40'h8500038536,  // 5372  r0 = load folded
    40'h850023853e,  // 5373  r1 = load folded, 8
    40'h0218001720,  // 5374  r0 = multiply r0, constant[5920]
    40'h8218209728   // 5375  r1 = multiply r1, constant[5928]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5312+i] = Instructions83[40*(63-i)+:40];

  localparam logic [2559:0] Instructions84 = {
    40'h8500410546,  // 5376  r2 = load folded, 16
    40'h8180000001,  // 5377  r0 = add_modular r0, r1
    40'h8218211730,  // 5378  r1 = multiply r2, constant[5936]
    40'h0180004001,  // 5379  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5380  return
    // _publish, exposed: unmasking
    40'h8200300000,  // 5381  r1 = multiply r32, r0
    40'h8200108000,  // 5382  r0 = multiply r33, r0
    40'h8218208752,  // 5383  r1 = multiply r1, #1
    40'h8218000752,  // 5384  r0 = multiply r0, #1
    40'h0540e08549,  // 5385  affine0 = store r1
    40'h8500238549,  // 5386  r1 = load affine0
    40'h8540e00551,  // 5387  affine1 = store r0
    40'h0500038551,  // 5388  r0 = load affine1
    40'h8218208757,  // 5389  r1 = multiply r1, #1444
    40'h8218000757,  // 5390  r0 = multiply r0, #1444
    40'h8280208001,  // 5391  r1 = square r1
    40'h0280000000,  // 5392  r0 = square r0
    40'h8200408000,  // 5393  r2 = multiply r1, r0
    40'h8180008000,  // 5394  r0 = add_modular r1, r0
    40'h8218211558,  // 5395  r1 = multiply r2, constant[5464]
    40'h8180000001,  // 5396  r0 = add_modular r0, r1
    40'h01d8000759,  // 5397  r0 = subtract_modular r0, #38
    40'h03803f8000,  // 5398  f1 = test_zero r0
    40'h844020804c,  // 5399  f1 = logic f1, f1, 12
    40'h8440208043,  // 5400  f1 = logic f1, f1, 3
    40'h874000800f,  // 5401  report f1, 15
    40'h0500038549,  // 5402  r0 = load affine0
    40'h8500238551,  // 5403  r1 = load affine1
    40'h8218000757,  // 5404  r0 = multiply r0, #1444
    40'h8218208757,  // 5405  r1 = multiply r1, #1444
    40'h8218001568,  // 5406  r0 = multiply r0, constant[5480]
    40'h80985fd540,  // 5407  r2 = move constant[5440] (whole)
    40'h8218000752,  // 5408  r0 = multiply r0, #1
    40'h80987fc750,  // 5409  r3 = move #0 (whole)
    40'h83c03f8000,  // 5410  f1 = test_odd r0
    40'h821800c752,  // 5411  r0 = multiply r1, #1 (whole)
    40'h008821c042,  // 5412  r1 = move f1 ? r2 : r3 (whole)
    40'h8100004001,  // 5413  r0 = add r0, r1 (whole)
    40'h85420040e8,  // 5414  result0 = store r0 (whole)
    40'h05000000f0,  // 5415  r0 = load result0, 8
    40'h03803f8000,  // 5416  f1 = test_zero r0
    40'h844020804c,  // 5417  f1 = logic f1, f1, 12
    40'h8440208043,  // 5418  f1 = logic f1, f1, 3
    40'h874000800f,  // 5419  report f1, 15
    40'h85000000f1,  // 5420  r0 = load result0, 9
    40'h03803f8000,  // 5421  f1 = test_zero r0
    40'h844020804c,  // 5422  f1 = logic f1, f1, 12
    40'h8440208043,  // 5423  f1 = logic f1, f1, 3
    40'h874000800f,  // 5424  report f1, 15
    40'h85000000f2,  // 5425  r0 = load result0, 10
    40'h03803f8000,  // 5426  f1 = test_zero r0
    40'h844020804c,  // 5427  f1 = logic f1, f1, 12
    40'h8440208043,  // 5428  f1 = logic f1, f1, 3
    40'h874000800f,  // 5429  report f1, 15
    40'h05000000f3,  // 5430  r0 = load result0, 11
    40'h03803f8000,  // 5431  f1 = test_zero r0
    40'h844020804c,  // 5432  f1 = logic f1, f1, 12
    40'h8440208043,  // 5433  f1 = logic f1, f1, 3
    40'h874000800f,  // 5434  report f1, 15
    40'h85000000f4,  // 5435  r0 = load result0, 12
    40'h03803f8000,  // 5436  f1 = test_zero r0
    40'h844020804c,  // 5437  f1 = logic f1, f1, 12
    40'h8440208043,  // 5438  f1 = logic f1, f1, 3
    40'h874000800f   // 5439  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5376+i] = Instructions84[40*(63-i)+:40];

  localparam logic [2559:0] Instructions85 = {
    40'h05000000f5,  // 5440  r0 = load result0, 13
    40'h03803f8000,  // 5441  f1 = test_zero r0
    40'h844020804c,  // 5442  f1 = logic f1, f1, 12
    40'h8440208043,  // 5443  f1 = logic f1, f1, 3
    40'h874000800f,  // 5444  report f1, 15
    40'h05000000f6,  // 5445  r0 = load result0, 14
    40'h03803f8000,  // 5446  f1 = test_zero r0
    40'h844020804c,  // 5447  f1 = logic f1, f1, 12
    40'h8440208043,  // 5448  f1 = logic f1, f1, 3
    40'h874000800f,  // 5449  report f1, 15
    40'h85000000f7,  // 5450  r0 = load result0, 15
    40'h03803f8000,  // 5451  f1 = test_zero r0
    40'h844020804c,  // 5452  f1 = logic f1, f1, 12
    40'h8440208043,  // 5453  f1 = logic f1, f1, 3
    40'h874000800f,  // 5454  report f1, 15
    40'h85000000f8,  // 5455  r0 = load result0, 16
    40'h03803f8000,  // 5456  f1 = test_zero r0
    40'h844020804c,  // 5457  f1 = logic f1, f1, 12
    40'h8440208043,  // 5458  f1 = logic f1, f1, 3
    40'h874000800f,  // 5459  report f1, 15
    40'h850007c0e8,  // 5460  r0 = load result0 (whole)
    40'h05002000f8,  // 5461  r1 = load result0, 16
    40'h0541e041b0,  // 5462  witness = store r0 (whole)
    40'h85400081c0,  // 5463  witness = store r1, 16
    40'h0500038549,  // 5464  r0 = load affine0
    40'h8500238551,  // 5465  r1 = load affine1
    40'h8218000757,  // 5466  r0 = multiply r0, #1444
    40'h8218208757,  // 5467  r1 = multiply r1, #1444
    40'h8218001568,  // 5468  r0 = multiply r0, constant[5480]
    40'h80985fd540,  // 5469  r2 = move constant[5440] (whole)
    40'h8218000752,  // 5470  r0 = multiply r0, #1
    40'h80987fc750,  // 5471  r3 = move #0 (whole)
    40'h83c03f8000,  // 5472  f1 = test_odd r0
    40'h821800c752,  // 5473  r0 = multiply r1, #1 (whole)
    40'h008821c042,  // 5474  r1 = move f1 ? r2 : r3 (whole)
    40'h8100004001,  // 5475  r0 = add r0, r1 (whole)
    40'h85420040e8,  // 5476  result0 = store r0 (whole)
    40'h05000000f0,  // 5477  r0 = load result0, 8
    40'h03803f8000,  // 5478  f1 = test_zero r0
    40'h844020804c,  // 5479  f1 = logic f1, f1, 12
    40'h8440208043,  // 5480  f1 = logic f1, f1, 3
    40'h874000800f,  // 5481  report f1, 15
    40'h85000000f1,  // 5482  r0 = load result0, 9
    40'h03803f8000,  // 5483  f1 = test_zero r0
    40'h844020804c,  // 5484  f1 = logic f1, f1, 12
    40'h8440208043,  // 5485  f1 = logic f1, f1, 3
    40'h874000800f,  // 5486  report f1, 15
    40'h85000000f2,  // 5487  r0 = load result0, 10
    40'h03803f8000,  // 5488  f1 = test_zero r0
    40'h844020804c,  // 5489  f1 = logic f1, f1, 12
    40'h8440208043,  // 5490  f1 = logic f1, f1, 3
    40'h874000800f,  // 5491  report f1, 15
    40'h05000000f3,  // 5492  r0 = load result0, 11
    40'h03803f8000,  // 5493  f1 = test_zero r0
    40'h844020804c,  // 5494  f1 = logic f1, f1, 12
    40'h8440208043,  // 5495  f1 = logic f1, f1, 3
    40'h874000800f,  // 5496  report f1, 15
    40'h85000000f4,  // 5497  r0 = load result0, 12
    40'h03803f8000,  // 5498  f1 = test_zero r0
    40'h844020804c,  // 5499  f1 = logic f1, f1, 12
    40'h8440208043,  // 5500  f1 = logic f1, f1, 3
    40'h874000800f,  // 5501  report f1, 15
    40'h05000000f5,  // 5502  r0 = load result0, 13
    40'h03803f8000   // 5503  f1 = test_zero r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5440+i] = Instructions85[40*(63-i)+:40];

  localparam logic [2559:0] Instructions86 = {
    40'h844020804c,  // 5504  f1 = logic f1, f1, 12
    40'h8440208043,  // 5505  f1 = logic f1, f1, 3
    40'h874000800f,  // 5506  report f1, 15
    40'h05000000f6,  // 5507  r0 = load result0, 14
    40'h03803f8000,  // 5508  f1 = test_zero r0
    40'h844020804c,  // 5509  f1 = logic f1, f1, 12
    40'h8440208043,  // 5510  f1 = logic f1, f1, 3
    40'h874000800f,  // 5511  report f1, 15
    40'h85000000f7,  // 5512  r0 = load result0, 15
    40'h03803f8000,  // 5513  f1 = test_zero r0
    40'h844020804c,  // 5514  f1 = logic f1, f1, 12
    40'h8440208043,  // 5515  f1 = logic f1, f1, 3
    40'h874000800f,  // 5516  report f1, 15
    40'h85000000f8,  // 5517  r0 = load result0, 16
    40'h03803f8000,  // 5518  f1 = test_zero r0
    40'h844020804c,  // 5519  f1 = logic f1, f1, 12
    40'h8440208043,  // 5520  f1 = logic f1, f1, 3
    40'h874000800f,  // 5521  report f1, 15
    40'h850007c0e8,  // 5522  r0 = load result0 (whole)
    40'h050027c1b0,  // 5523  r1 = load witness (whole)
    40'h0140004001,  // 5524  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5525  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5526  f1 = logic f1, f1, 12
    40'h8440208043,  // 5527  f1 = logic f1, f1, 3
    40'h874000800f,  // 5528  report f1, 15
    40'h05000040f8,  // 5529  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 5530  r1 = load witness, 16 (whole)
    40'h0140004001,  // 5531  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5532  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5533  f1 = logic f1, f1, 12
    40'h8440208043,  // 5534  f1 = logic f1, f1, 3
    40'h874000800f,  // 5535  report f1, 15
    40'h86c0020521,  // 5536  call scrub
    40'h8700030000,  // 5537  return
    // _hash_challenge, exposed: hash
    40'h06c00209e5,  // 5538  call begin_hash
    40'h8400202140,  // 5539  f1 = test_bit is_hedged
    40'h06800095a7,  // 5540  skip to 5543 unless f1
    40'h0580208020,  // 5541  c1 = count 32
    40'h8784208574,  // 5542  sha2_absorb c1, hedge
    40'h8440208043,  // 5543  f1 = logic f1, f1, 3
    40'h06800095ab,  // 5544  skip to 5547 unless f1
    40'h0580208020,  // 5545  c1 = count 32
    40'h0784209dc8,  // 5546  sha2_absorb c1, expanded, 32
    40'h0784e00000,  // 5547  sha2_swap
    40'h06c0039b68,  // 5548  call _begin_challenge
    40'h84002012e0,  // 5549  f1 = test_bit operand3, 32
    40'h06800095b5,  // 5550  skip to 5557 unless f1
    40'h0580208040,  // 5551  c1 = count 64
    40'h878420842c,  // 5552  sha2_absorb c1, prehash
    40'h0784e00000,  // 5553  sha2_swap
    40'h0580208040,  // 5554  c1 = count 64
    40'h878420842c,  // 5555  sha2_absorb c1, prehash
    40'h0784e00000,  // 5556  sha2_swap
    40'h84002012e0,  // 5557  f1 = test_bit operand3, 32
    40'h8440208043,  // 5558  f1 = logic f1, f1, 3
    40'h86800095d4,  // 5559  skip to 5588 unless f1
    40'h0780000000,  // 5560  receive
    40'h8500004022,  // 5561  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5562  r1 = move #256 (whole)
    40'h014000c000,  // 5563  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 5564  f1 = test_negative r0 (whole)
    40'h8500004022,  // 5565  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5566  r1 = move #256 (whole)
    40'h014000c000   // 5567  r0 = subtract r1, r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5504+i] = Instructions86[40*(63-i)+:40];

  localparam logic [2559:0] Instructions87 = {
    40'h83405fc000,  // 5568  f2 = test_negative r0 (whole)
    40'h8440408086,  // 5569  f2 = logic f1, f2, 6
    40'h8440410083,  // 5570  f2 = logic f2, f2, 3
    40'h844041008c,  // 5571  f2 = logic f2, f2, 12
    40'h8440410083,  // 5572  f2 = logic f2, f2, 3
    40'h874001000f,  // 5573  report f2, 15
    40'h86800095c9,  // 5574  skip to 5577 unless f1
    40'h8740000008,  // 5575  report 8
    40'h87c0000000,  // 5576  halt
    40'h8400200448,  // 5577  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 5578  loaded = load chunk_length
    40'h8440208043,  // 5579  f1 = logic f1, f1, 3
    40'h05e8200100,  // 5580  c1 = count_from loaded, 256
    40'h078420808c,  // 5581  sha2_absorb c1, chunk0
    40'h0784e00000,  // 5582  sha2_swap
    40'h0528000022,  // 5583  loaded = load chunk_length
    40'h05e8200100,  // 5584  c1 = count_from loaded, 256
    40'h078420808c,  // 5585  sha2_absorb c1, chunk0
    40'h0784e00000,  // 5586  sha2_swap
    40'h86800095b8,  // 5587  skip to 5560 unless f1
    40'h0784e00000,  // 5588  sha2_swap
    40'h0580208040,  // 5589  c1 = count 64
    40'h0784a085b4,  // 5590  digest = sha2_finish c1
    40'h0580208040,  // 5591  c1 = count 64
    40'h0784008000,  // 5592  sha2_begin c1
    40'h0580208040,  // 5593  c1 = count 64
    40'h87842085b4,  // 5594  sha2_absorb c1, digest
    40'h0580208020,  // 5595  c1 = count 32
    40'h0784a09564,  // 5596  tag1 = sha2_finish c1
    40'h0580208040,  // 5597  c1 = count 64
    40'h0784008000,  // 5598  sha2_begin c1
    40'h8784a00000,  // 5599  sha2_finish
    40'h0784e00000,  // 5600  sha2_swap
    40'h0580208040,  // 5601  c1 = count 64
    40'h0784a085b4,  // 5602  digest = sha2_finish c1
    40'h0580208040,  // 5603  c1 = count 64
    40'h0784008000,  // 5604  sha2_begin c1
    40'h8784a00000,  // 5605  sha2_finish
    40'h050003c52e,  // 5606  r0 = load tag0 (whole)
    40'h850023c559,  // 5607  r1 = load tag1 (whole)
    40'h0140004001,  // 5608  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5609  f1 = test_zero r0 (whole)
    40'h050003c52e,  // 5610  r0 = load tag0 (whole)
    40'h850023c559,  // 5611  r1 = load tag1 (whole)
    40'h0140004001,  // 5612  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 5613  f2 = test_zero r0 (whole)
    40'h8440408086,  // 5614  f2 = logic f1, f2, 6
    40'h8440410083,  // 5615  f2 = logic f2, f2, 3
    40'h844041008c,  // 5616  f2 = logic f2, f2, 12
    40'h8440410083,  // 5617  f2 = logic f2, f2, 3
    40'h844020804c,  // 5618  f1 = logic f1, f1, 12
    40'h874001000f,  // 5619  report f2, 15
    40'h8440208043,  // 5620  f1 = logic f1, f1, 3
    40'h06800095f8,  // 5621  skip to 5624 unless f1
    40'h0740000009,  // 5622  report 9
    40'h87c0000000,  // 5623  halt
    40'h0580208040,  // 5624  c1 = count 64
    40'h07832085b4,  // 5625  digest = split c1
    40'h86c0020521,  // 5626  call scrub
    40'h8700030000,  // 5627  return
    // multiply_add
    40'h85802080fc,  // 5628  c1 = count 252
    40'h0980008000,  // 5629  set_length c1
    40'h80981fd548,  // 5630  r0 = move constant[5448] (whole)
    40'h80989fd718   // 5631  r4 = move constant[5912] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5568+i] = Instructions87[40*(63-i)+:40];

  localparam logic [2559:0] Instructions88 = {
    40'h0086dfc000,  // 5632  modulus = move r0
    40'h0086ffc004,  // 5633  inverse = move r4
    40'h0218011728,  // 5634  r0 = multiply r2, constant[5928]
    40'h8200018000,  // 5635  r0 = multiply r3, r0
    40'h0180004001,  // 5636  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5637  return
    // _release_signature, exposed: unmasking
    40'h050003c3ac,  // 5638  r0 = load sum1 (whole)
    40'h86c00213fd,  // 5639  call bounded
    40'h00805fc001,  // 5640  r2 = move r1 (whole)
    40'h850003c38c,  // 5641  r0 = load nonce1 (whole)
    40'h86c00213fd,  // 5642  call bounded
    40'h0100014001,  // 5643  r0 = add r2, r1 (whole)
    40'h8158205548,  // 5644  r1 = subtract r0, constant[5448] (whole)
    40'h03403fc001,  // 5645  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5646  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 5647  result1 = store r0 (whole)
    40'h0500000101,  // 5648  r0 = load result1, 8
    40'h03803f8000,  // 5649  f1 = test_zero r0
    40'h844020804c,  // 5650  f1 = logic f1, f1, 12
    40'h8440208043,  // 5651  f1 = logic f1, f1, 3
    40'h874000800f,  // 5652  report f1, 15
    40'h0500000102,  // 5653  r0 = load result1, 9
    40'h03803f8000,  // 5654  f1 = test_zero r0
    40'h844020804c,  // 5655  f1 = logic f1, f1, 12
    40'h8440208043,  // 5656  f1 = logic f1, f1, 3
    40'h874000800f,  // 5657  report f1, 15
    40'h8500000103,  // 5658  r0 = load result1, 10
    40'h03803f8000,  // 5659  f1 = test_zero r0
    40'h844020804c,  // 5660  f1 = logic f1, f1, 12
    40'h8440208043,  // 5661  f1 = logic f1, f1, 3
    40'h874000800f,  // 5662  report f1, 15
    40'h0500000104,  // 5663  r0 = load result1, 11
    40'h03803f8000,  // 5664  f1 = test_zero r0
    40'h844020804c,  // 5665  f1 = logic f1, f1, 12
    40'h8440208043,  // 5666  f1 = logic f1, f1, 3
    40'h874000800f,  // 5667  report f1, 15
    40'h8500000105,  // 5668  r0 = load result1, 12
    40'h03803f8000,  // 5669  f1 = test_zero r0
    40'h844020804c,  // 5670  f1 = logic f1, f1, 12
    40'h8440208043,  // 5671  f1 = logic f1, f1, 3
    40'h874000800f,  // 5672  report f1, 15
    40'h8500000106,  // 5673  r0 = load result1, 13
    40'h03803f8000,  // 5674  f1 = test_zero r0
    40'h844020804c,  // 5675  f1 = logic f1, f1, 12
    40'h8440208043,  // 5676  f1 = logic f1, f1, 3
    40'h874000800f,  // 5677  report f1, 15
    40'h0500000107,  // 5678  r0 = load result1, 14
    40'h03803f8000,  // 5679  f1 = test_zero r0
    40'h844020804c,  // 5680  f1 = logic f1, f1, 12
    40'h8440208043,  // 5681  f1 = logic f1, f1, 3
    40'h874000800f,  // 5682  report f1, 15
    40'h0500000108,  // 5683  r0 = load result1, 15
    40'h03803f8000,  // 5684  f1 = test_zero r0
    40'h844020804c,  // 5685  f1 = logic f1, f1, 12
    40'h8440208043,  // 5686  f1 = logic f1, f1, 3
    40'h874000800f,  // 5687  report f1, 15
    40'h8500000109,  // 5688  r0 = load result1, 16
    40'h03803f8000,  // 5689  f1 = test_zero r0
    40'h844020804c,  // 5690  f1 = logic f1, f1, 12
    40'h8440208043,  // 5691  f1 = logic f1, f1, 3
    40'h874000800f,  // 5692  report f1, 15
    40'h850007c0f9,  // 5693  r0 = load result1 (whole)
    40'h0500200109,  // 5694  r1 = load result1, 16
    40'h0541e041b0   // 5695  witness = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5632+i] = Instructions88[40*(63-i)+:40];

  localparam logic [2559:0] Instructions89 = {
    40'h85400081c0,  // 5696  witness = store r1, 16
    40'h050003c3ac,  // 5697  r0 = load sum1 (whole)
    40'h86c00213fd,  // 5698  call bounded
    40'h00805fc001,  // 5699  r2 = move r1 (whole)
    40'h850003c38c,  // 5700  r0 = load nonce1 (whole)
    40'h86c00213fd,  // 5701  call bounded
    40'h0100014001,  // 5702  r0 = add r2, r1 (whole)
    40'h8158205548,  // 5703  r1 = subtract r0, constant[5448] (whole)
    40'h03403fc001,  // 5704  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5705  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 5706  result1 = store r0 (whole)
    40'h0500000101,  // 5707  r0 = load result1, 8
    40'h03803f8000,  // 5708  f1 = test_zero r0
    40'h844020804c,  // 5709  f1 = logic f1, f1, 12
    40'h8440208043,  // 5710  f1 = logic f1, f1, 3
    40'h874000800f,  // 5711  report f1, 15
    40'h0500000102,  // 5712  r0 = load result1, 9
    40'h03803f8000,  // 5713  f1 = test_zero r0
    40'h844020804c,  // 5714  f1 = logic f1, f1, 12
    40'h8440208043,  // 5715  f1 = logic f1, f1, 3
    40'h874000800f,  // 5716  report f1, 15
    40'h8500000103,  // 5717  r0 = load result1, 10
    40'h03803f8000,  // 5718  f1 = test_zero r0
    40'h844020804c,  // 5719  f1 = logic f1, f1, 12
    40'h8440208043,  // 5720  f1 = logic f1, f1, 3
    40'h874000800f,  // 5721  report f1, 15
    40'h0500000104,  // 5722  r0 = load result1, 11
    40'h03803f8000,  // 5723  f1 = test_zero r0
    40'h844020804c,  // 5724  f1 = logic f1, f1, 12
    40'h8440208043,  // 5725  f1 = logic f1, f1, 3
    40'h874000800f,  // 5726  report f1, 15
    40'h8500000105,  // 5727  r0 = load result1, 12
    40'h03803f8000,  // 5728  f1 = test_zero r0
    40'h844020804c,  // 5729  f1 = logic f1, f1, 12
    40'h8440208043,  // 5730  f1 = logic f1, f1, 3
    40'h874000800f,  // 5731  report f1, 15
    40'h8500000106,  // 5732  r0 = load result1, 13
    40'h03803f8000,  // 5733  f1 = test_zero r0
    40'h844020804c,  // 5734  f1 = logic f1, f1, 12
    40'h8440208043,  // 5735  f1 = logic f1, f1, 3
    40'h874000800f,  // 5736  report f1, 15
    40'h0500000107,  // 5737  r0 = load result1, 14
    40'h03803f8000,  // 5738  f1 = test_zero r0
    40'h844020804c,  // 5739  f1 = logic f1, f1, 12
    40'h8440208043,  // 5740  f1 = logic f1, f1, 3
    40'h874000800f,  // 5741  report f1, 15
    40'h0500000108,  // 5742  r0 = load result1, 15
    40'h03803f8000,  // 5743  f1 = test_zero r0
    40'h844020804c,  // 5744  f1 = logic f1, f1, 12
    40'h8440208043,  // 5745  f1 = logic f1, f1, 3
    40'h874000800f,  // 5746  report f1, 15
    40'h8500000109,  // 5747  r0 = load result1, 16
    40'h03803f8000,  // 5748  f1 = test_zero r0
    40'h844020804c,  // 5749  f1 = logic f1, f1, 12
    40'h8440208043,  // 5750  f1 = logic f1, f1, 3
    40'h874000800f,  // 5751  report f1, 15
    40'h850007c0f9,  // 5752  r0 = load result1 (whole)
    40'h050027c1b0,  // 5753  r1 = load witness (whole)
    40'h0140004001,  // 5754  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5755  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5756  f1 = logic f1, f1, 12
    40'h8440208043,  // 5757  f1 = logic f1, f1, 3
    40'h874000800f,  // 5758  report f1, 15
    40'h0500004109   // 5759  r0 = load result1, 16 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5696+i] = Instructions89[40*(63-i)+:40];

  localparam logic [2559:0] Instructions90 = {
    40'h85002041c0,  // 5760  r1 = load witness, 16 (whole)
    40'h0140004001,  // 5761  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5762  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5763  f1 = logic f1, f1, 12
    40'h8440208043,  // 5764  f1 = logic f1, f1, 3
    40'h874000800f,  // 5765  report f1, 15
    40'h8740600001,  // 5766  report 1
    40'h86c0020521,  // 5767  call scrub
    40'h8700030000,  // 5768  return
    // reduce_wide
    40'h85802080fc,  // 5769  c1 = count 252
    40'h0980008000,  // 5770  set_length c1
    40'h80981fd548,  // 5771  r0 = move constant[5448] (whole)
    40'h80983fd718,  // 5772  r1 = move constant[5912] (whole)
    40'h0086dfc000,  // 5773  modulus = move r0
    40'h0086ffc001,  // 5774  inverse = move r1
    40'h85000383bd,  // 5775  r0 = load wide
    40'h05002383c5,  // 5776  r1 = load wide, 8
    40'h0218001720,  // 5777  r0 = multiply r0, constant[5920]
    40'h8218209728,  // 5778  r1 = multiply r1, constant[5928]
    40'h8180404001,  // 5779  r2 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5780  return
    // doubled
    40'h8280220004,  // 5781  r1 = square r4
    40'h8280430006,  // 5782  r2 = square r6
    40'h0280618003,  // 5783  r3 = square r3
    40'h81c0820006,  // 5784  r4 = subtract_modular r4, r6
    40'h0180a08002,  // 5785  r5 = add_modular r1, r2
    40'h8280820004,  // 5786  r4 = square r4
    40'h0180618003,  // 5787  r3 = add_modular r3, r3
    40'h01c0208002,  // 5788  r1 = subtract_modular r1, r2
    40'h81c0428004,  // 5789  r2 = subtract_modular r5, r4
    40'h81c0628003,  // 5790  r3 = subtract_modular r5, r3
    40'h0204228001,  // 5791  r33 = multiply r5, r1
    40'h0204410003,  // 5792  r34 = multiply r2, r3
    40'h0204618005,  // 5793  r35 = multiply r3, r5
    40'h8204810001,  // 5794  r36 = multiply r2, r1
    40'h0700020000,  // 5795  return
    // _sum
    40'h8180f28026,  // 5796  r7 = add_modular r37, r38
    40'h8181f5802c,  // 5797  r15 = add_modular r43, r44
    40'h821af71558,  // 5798  r23 = multiply r46, constant[5464]
    40'h8203f2802b,  // 5799  r31 = multiply r37, r43
    40'h8200e3800f,  // 5800  r7 = multiply r7, r15
    40'h8201f3002c,  // 5801  r15 = multiply r38, r44
    40'h01c0e3801f,  // 5802  r7 = subtract_modular r7, r31
    40'h0204b3802d,  // 5803  r37 = multiply r39, r45
    40'h0202f50017,  // 5804  r23 = multiply r42, r23
    40'h81c4c3800f,  // 5805  r38 = subtract_modular r7, r15
    40'h8184f28017,  // 5806  r39 = add_modular r37, r23
    40'h01c2f28017,  // 5807  r23 = subtract_modular r37, r23
    40'h81c4a7801f,  // 5808  r37 = subtract_modular r15, r31
    40'h8200f30027,  // 5809  r7 = multiply r38, r39
    40'h0201eb8025,  // 5810  r15 = multiply r23, r37
    40'h0203f38017,  // 5811  r31 = multiply r39, r23
    40'h8202f30025,  // 5812  r23 = multiply r38, r37
    40'h0700020000,  // 5813  return
    // _selected_reaches_n
    40'h0500084880,  // 5814  r0 = load n (whole)
    40'h85420043f0,  // 5815  bound = store r0 (whole)
    40'h0500084880,  // 5816  r0 = load n (whole)
    40'h85002843f0,  // 5817  r1 = load bound (whole)
    40'h0140004001,  // 5818  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 5819  f2 = test_zero r0 (whole)
    40'h844041008c,  // 5820  f2 = logic f2, f2, 12
    40'h8440410083,  // 5821  f2 = logic f2, f2, 3
    40'h874001000f,  // 5822  report f2, 15
    40'h8580410048   // 5823  c2 = count 72
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5760+i] = Instructions90[40*(63-i)+:40];

  localparam logic [2559:0] Instructions91 = {
    40'h0783810fc0,  // 5824  bound = compare_shares c2
    40'h0404400020,  // 5825  f2 = test_bit verdict
    40'h844041008c,  // 5826  f2 = logic f2, f2, 12
    40'h0700020000,  // 5827  return
    // _is_on_curve
    40'h06c0041710,  // 5828  call _modulo_p
    40'h0500084063,  // 5829  r0 = load operand0 (whole)
    40'h0500280900,  // 5830  r1 = load a
    40'h0200400021,  // 5831  r2 = multiply r0, r33
    40'h8200208021,  // 5832  r1 = multiply r1, r33
    40'h0280610002,  // 5833  r3 = square r2
    40'h8500884074,  // 5834  r4 = load operand1 (whole)
    40'h0500a80920,  // 5835  r5 = load b
    40'h0180218001,  // 5836  r1 = add_modular r3, r1
    40'h0200620021,  // 5837  r3 = multiply r4, r33
    40'h8200a28021,  // 5838  r5 = multiply r5, r33
    40'h0200208002,  // 5839  r1 = multiply r1, r2
    40'h0500484800,  // 5840  r2 = load p (whole)
    40'h0180208005,  // 5841  r1 = add_modular r1, r5
    40'h0280618003,  // 5842  r3 = square r3
    40'h0140004002,  // 5843  r0 = subtract r0, r2 (whole)
    40'h81c0208003,  // 5844  r1 = subtract_modular r1, r3
    40'h83405fc000,  // 5845  f2 = test_negative r0 (whole)
    40'h8140024002,  // 5846  r0 = subtract r4, r2 (whole)
    40'h03807f8001,  // 5847  f3 = test_zero r1
    40'h8440418088,  // 5848  f2 = logic f3, f2, 8
    40'h03407fc000,  // 5849  f3 = test_negative r0 (whole)
    40'h84404100c8,  // 5850  f2 = logic f2, f3, 8
    40'h8700048000,  // 5851  return
    // _has_order_n
    40'h06c0041710,  // 5852  call _modulo_p
    40'h8500080063,  // 5853  r0 = load operand0
    40'h0500280074,  // 5854  r1 = load operand1
    40'h8500680900,  // 5855  r3 = load a
    40'h8500484880,  // 5856  r2 = load n (whole)
    40'h05008048e0,  // 5857  r4 = load n_top_bit (whole)
    40'h8542014561,  // 5858  bits0 = store r2 (whole)
    40'h0200400021,  // 5859  r2 = multiply r0, r33
    40'h0200c08021,  // 5860  r6 = multiply r1, r33
    40'h0200218021,  // 5861  r1 = multiply r3, r33
    40'h0158024764,  // 5862  r0 = subtract r4, #2 (whole)
    40'h06c0021b6e,  // 5863  call _ladder
    40'h0200050007,  // 5864  r0 = multiply r10, r7
    40'h81c0238009,  // 5865  r1 = subtract_modular r7, r9
    40'h01c0020000,  // 5866  r0 = subtract_modular r4, r0
    40'h83805f8001,  // 5867  f2 = test_zero r1
    40'h83807f8000,  // 5868  f3 = test_zero r0
    40'h04406180c3,  // 5869  f3 = logic f3, f3, 3
    40'h84404100c8,  // 5870  f2 = logic f2, f3, 8
    40'h844041008c,  // 5871  f2 = logic f2, f2, 12
    40'h8700048000,  // 5872  return
    // multiple_of_n
    40'h858041021f,  // 5873  c2 = count 543
    40'h8500034880,  // 5874  r0 = load n (whole)
    40'h8500234887,  // 5875  r1 = load n, 7 (whole)
    40'h050041488e,  // 5876  r2 = load n, 14 (whole)
    40'h050063418d,  // 5877  r3 = load factor (whole)
    40'h850080c194,  // 5878  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 5879  r5 = move #0 (whole)
    40'h8980010001,  // 5880  set_length c2, True
    40'h8098dfc750,  // 5881  r6 = move #0 (whole)
    40'h0086dfc006,  // 5882  modulus = move r6
    40'h8086ffc006,  // 5883  inverse = move r6
    40'h8200c00003,  // 5884  r6 = multiply r0, r3
    40'h0200000004,  // 5885  r0 = multiply r0, r4
    40'h8180a2c006,  // 5886  r5 = add_modular r5, r6 (whole)
    40'h0200c08003   // 5887  r6 = multiply r1, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5824+i] = Instructions91[40*(63-i)+:40];

  localparam logic [2559:0] Instructions92 = {
    40'h0541c2c196,  // 5888  blinded = store r5 (whole)
    40'h8500a3819d,  // 5889  r5 = load blinded, 7
    40'h0200208004,  // 5890  r1 = multiply r1, r4
    40'h0180028000,  // 5891  r0 = add_modular r5, r0
    40'h0200610003,  // 5892  r3 = multiply r2, r3
    40'h8180004006,  // 5893  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 5894  r2 = multiply r2, r4
    40'h8541c0419d,  // 5895  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 5896  r0 = load blinded, 14
    40'h8180000001,  // 5897  r0 = add_modular r0, r1
    40'h8180004003,  // 5898  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 5899  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 5900  r0 = load blinded, 21
    40'h8180000002,  // 5901  r0 = add_modular r0, r2
    40'h05408001ab,  // 5902  blinded = store r0, 21
    40'h0700020000,  // 5903  return
    // _modulo_p
    40'h8500084800,  // 5904  r0 = load p (whole)
    40'h8500284820,  // 5905  r1 = load p_inverse (whole)
    40'h8500484840,  // 5906  r2 = load p_r_squared (whole)
    40'h0500604860,  // 5907  r3 = load p_top_bit (whole)
    40'h06c0021ba7,  // 5908  call _serial_field_of
    40'h0700040000,  // 5909  return
    // _store
    40'h8500480920,  // 5910  r2 = load b
    40'h05006803df,  // 5911  r3 = load model_factor
    40'h8200410021,  // 5912  r2 = multiply r2, r33
    40'h8280818003,  // 5913  r4 = square r3
    40'h8500a80900,  // 5914  r5 = load a
    40'h8180410002,  // 5915  r2 = add_modular r2, r2
    40'h0200620003,  // 5916  r3 = multiply r4, r3
    40'h8200a28021,  // 5917  r5 = multiply r5, r33
    40'h0280c20004,  // 5918  r6 = square r4
    40'h8180410002,  // 5919  r2 = add_modular r2, r2
    40'h8280e18003,  // 5920  r7 = square r3
    40'h820020c004,  // 5921  r1 = multiply r1, r4 (whole)
    40'h0200004003,  // 5922  r0 = multiply r0, r3 (whole)
    40'h054200c572,  // 5923  model_x = store r1 (whole)
    40'h820022c006,  // 5924  r1 = multiply r5, r6 (whole)
    40'h0542004583,  // 5925  model_y = store r0 (whole)
    40'h0200014007,  // 5926  r0 = multiply r2, r7 (whole)
    40'h854200c594,  // 5927  model_a = store r1 (whole)
    40'h85420045a5,  // 5928  model_four_b = store r0 (whole)
    40'h0700020000,  // 5929  return
    // _check
    40'h85004803df,  // 5930  r2 = load model_factor
    40'h0500684572,  // 5931  r3 = load model_x (whole)
    40'h8280810002,  // 5932  r4 = square r2
    40'h0500a80920,  // 5933  r5 = load b
    40'h8200004004,  // 5934  r0 = multiply r0, r4 (whole)
    40'h8200a28021,  // 5935  r5 = multiply r5, r33
    40'h814001c000,  // 5936  r0 = subtract r3, r0 (whole)
    40'h8500680900,  // 5937  r3 = load a
    40'h83803fc000,  // 5938  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5939  f1 = logic f1, f1, 12
    40'h8440208043,  // 5940  f1 = logic f1, f1, 3
    40'h0180028005,  // 5941  r0 = add_modular r5, r5
    40'h0200420002,  // 5942  r2 = multiply r4, r2
    40'h8200618021,  // 5943  r3 = multiply r3, r33
    40'h8280820004,  // 5944  r4 = square r4
    40'h0180000000,  // 5945  r0 = add_modular r0, r0
    40'h0280a10002,  // 5946  r5 = square r2
    40'h8500c84583,  // 5947  r6 = load model_y (whole)
    40'h0500e84594,  // 5948  r7 = load model_a (whole)
    40'h85010845a5,  // 5949  r8 = load model_four_b (whole)
    40'h820020c002,  // 5950  r1 = multiply r1, r2 (whole)
    40'h020041c004   // 5951  r2 = multiply r3, r4 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5888+i] = Instructions92[40*(63-i)+:40];

  localparam logic [2559:0] Instructions93 = {
    40'h0200004005,  // 5952  r0 = multiply r0, r5 (whole)
    40'h874000800f,  // 5953  report f1, 15
    40'h8140234001,  // 5954  r1 = subtract r6, r1 (whole)
    40'h03803fc001,  // 5955  f1 = test_zero r1 (whole)
    40'h844020804c,  // 5956  f1 = logic f1, f1, 12
    40'h8440208043,  // 5957  f1 = logic f1, f1, 3
    40'h874000800f,  // 5958  report f1, 15
    40'h014023c002,  // 5959  r1 = subtract r7, r2 (whole)
    40'h03803fc001,  // 5960  f1 = test_zero r1 (whole)
    40'h844020804c,  // 5961  f1 = logic f1, f1, 12
    40'h8440208043,  // 5962  f1 = logic f1, f1, 3
    40'h874000800f,  // 5963  report f1, 15
    40'h0140044000,  // 5964  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 5965  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5966  f1 = logic f1, f1, 12
    40'h8440208043,  // 5967  f1 = logic f1, f1, 3
    40'h874000800f,  // 5968  report f1, 15
    40'h0700020000,  // 5969  return
    // _ladder
    40'h06c0041710,  // 5970  call _modulo_p
    40'h04002035ff,  // 5971  f1 = test_bit blinded, 831
    40'h80b01f8000,  // 5972  r0 = move random
    40'h0500880572,  // 5973  r4 = load model_x
    40'h8200000021,  // 5974  r0 = multiply r0, r33
    40'h0500a80594,  // 5975  r5 = load model_a
    40'h03805f8000,  // 5976  f2 = test_zero r0
    40'h8088c000a1,  // 5977  r6 = move f2 ? r33 : r0
    40'h0500e805a5,  // 5978  r7 = load model_four_b
    40'h8201020006,  // 5979  r8 = multiply r4, r6
    40'h0280030006,  // 5980  r0 = square r6
    40'h8200240006,  // 5981  r1 = multiply r8, r6
    40'h8280440008,  // 5982  r2 = square r8
    40'h8180208001,  // 5983  r1 = add_modular r1, r1
    40'h8200628000,  // 5984  r3 = multiply r5, r0
    40'h85012048e0,  // 5985  r9 = load n_top_bit (whole)
    40'h0201438000,  // 5986  r10 = multiply r7, r0
    40'h815924c75d,  // 5987  r9 = subtract r9, #384 (whole)
    40'h81c1610003,  // 5988  r11 = subtract_modular r2, r3
    40'h83405fc009,  // 5989  f2 = test_negative r9 (whole)
    40'h85012048e0,  // 5990  r9 = load n_top_bit (whole)
    40'h0181808001,  // 5991  r12 = add_modular r1, r1
    40'h0180410003,  // 5992  r2 = add_modular r2, r3
    40'h00987f8765,  // 5993  r3 = move #830
    40'h8099bf8766,  // 5994  r13 = move #607
    40'h815924c751,  // 5995  r9 = subtract r9, #256 (whole)
    40'h828165800b,  // 5996  r11 = square r11
    40'h03407fc009,  // 5997  f3 = test_negative r9 (whole)
    40'h8200250001,  // 5998  r1 = multiply r10, r1
    40'h8200460002,  // 5999  r2 = multiply r12, r2
    40'h8200050000,  // 6000  r0 = multiply r10, r0
    40'h008861808d,  // 6001  r3 = move f2 ? r13 : r3
    40'h80993f8767,  // 6002  r9 = move #415
    40'h01c0258001,  // 6003  r1 = subtract_modular r11, r1
    40'h8180010000,  // 6004  r0 = add_modular r2, r0
    40'h80985f8750,  // 6005  r2 = move #0
    40'h00886180c9,  // 6006  r3 = move f3 ? r9 : r3
    40'h05400185b6,  // 6007  first_round = store r3
    40'h0089230041,  // 6008  r9 = move f1 ? r1 : r6
    40'h0089410040,  // 6009  r10 = move f1 ? r0 : r2
    40'h85000048e0,  // 6010  r0 = load n_top_bit (whole)
    40'h05002048e0,  // 6011  r1 = load n_top_bit (whole)
    40'h815800475d,  // 6012  r0 = subtract r0, #384 (whole)
    40'h00985fc765,  // 6013  r2 = move #830 (whole)
    40'h83403fc000,  // 6014  f1 = test_negative r0 (whole)
    40'h80981fc766   // 6015  r0 = move #607 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5952+i] = Instructions93[40*(63-i)+:40];

  localparam logic [2559:0] Instructions94 = {
    40'h815820c751,  // 6016  r1 = subtract r1, #256 (whole)
    40'h8088014040,  // 6017  r0 = move f1 ? r0 : r2 (whole)
    40'h03403fc001,  // 6018  f1 = test_negative r1 (whole)
    40'h80983fc767,  // 6019  r1 = move #415 (whole)
    40'h85004045b6,  // 6020  r2 = load first_round (whole)
    40'h8088004041,  // 6021  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 6022  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6023  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6024  f1 = logic f1, f1, 12
    40'h8440208043,  // 6025  f1 = logic f1, f1, 3
    40'h85280005b6,  // 6026  loaded = load first_round
    40'h874000800f,  // 6027  report f1, 15
    40'h05e840033e,  // 6028  c2 = count_from loaded, 830
    40'h08000132c1,  // 6029  choice = start_shuffle c2, blinded, 1
    40'h08800132c0,  // 6030  choice = flip_shuffle c2, blinded
    40'h80b01f8000,  // 6031  r0 = move random
    40'h8200000021,  // 6032  r0 = multiply r0, r33
    40'h03803f8000,  // 6033  f1 = test_zero r0
    40'h0089600061,  // 6034  r11 = move f1 ? r33 : r0
    40'h920004800b,  // 6035  ~r0 = multiply r9, r11
    40'h920024000b,  // 6036  ~r1 = multiply r8, r11
    40'h120045000b,  // 6037  ~r2 = multiply r10, r11
    40'h920063000b,  // 6038  ~r3 = multiply r6, r11
    40'he281600000,  // 6039  r11 = square ~r0
    40'h6201810003,  // 6040  r12 = multiply ~r2, ~r3
    40'h6201a00003,  // 6041  r13 = multiply ~r0, ~r3
    40'h6201c10001,  // 6042  r14 = multiply ~r2, ~r1
    40'h6281e10002,  // 6043  r15 = square ~r2
    40'he200400002,  // 6044  r2 = multiply ~r0, ~r2
    40'h6200000001,  // 6045  r0 = multiply ~r0, ~r1
    40'h818026800e,  // 6046  r1 = add_modular r13, r14
    40'h820062800c,  // 6047  r3 = multiply r5, r12
    40'h8180410002,  // 6048  r2 = add_modular r2, r2
    40'h020202800f,  // 6049  r16 = multiply r5, r15
    40'h01c1a6800e,  // 6050  r13 = subtract_modular r13, r14
    40'h8180208001,  // 6051  r1 = add_modular r1, r1
    40'h0180000003,  // 6052  r0 = add_modular r0, r3
    40'h020063800c,  // 6053  r3 = multiply r7, r12
    40'h8201c3800f,  // 6054  r14 = multiply r7, r15
    40'h81c2258010,  // 6055  r17 = subtract_modular r11, r16
    40'h0182410002,  // 6056  r18 = add_modular r2, r2
    40'h8181658010,  // 6057  r11 = add_modular r11, r16
    40'h0280c6800d,  // 6058  r6 = square r13
    40'h0200008000,  // 6059  r0 = multiply r1, r0
    40'h020021800c,  // 6060  r1 = multiply r3, r12
    40'h0280688011,  // 6061  r3 = square r17
    40'h0200470002,  // 6062  r2 = multiply r14, r2
    40'h820169000b,  // 6063  r11 = multiply r18, r11
    40'h020187000f,  // 6064  r12 = multiply r14, r15
    40'h8180000001,  // 6065  r0 = add_modular r0, r1
    40'h8200220006,  // 6066  r1 = multiply r4, r6
    40'h01c1218002,  // 6067  r9 = subtract_modular r3, r2
    40'h818145800c,  // 6068  r10 = add_modular r11, r12
    40'h81c1000001,  // 6069  r8 = subtract_modular r0, r1
    40'h060021178d,  // 6070  loop c2 to 6029
    40'h08000032c0,  // 6071  choice = start_shuffle blinded
    40'h80b01f8000,  // 6072  r0 = move random
    40'h00b03f8000,  // 6073  r1 = move random
    40'h8200000021,  // 6074  r0 = multiply r0, r33
    40'h8200208021,  // 6075  r1 = multiply r1, r33
    40'h03803f8000,  // 6076  f1 = test_zero r0
    40'h0088800061,  // 6077  r4 = move f1 ? r33 : r0
    40'h83803f8001,  // 6078  f1 = test_zero r1
    40'h0088a08061   // 6079  r5 = move f1 ? r33 : r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6016+i] = Instructions94[40*(63-i)+:40];

  localparam logic [2559:0] Instructions95 = {
    40'h9200048004,  // 6080  ~r0 = multiply r9, r4
    40'h9200240004,  // 6081  ~r1 = multiply r8, r4
    40'h1200450004,  // 6082  ~r2 = multiply r10, r4
    40'h9200630004,  // 6083  ~r3 = multiply r6, r4
    40'ha202000005,  // 6084  r16 = multiply ~r0, r5
    40'ha202210005,  // 6085  r17 = multiply ~r2, r5
    40'h0500880572,  // 6086  r4 = load model_x
    40'h0500c80594,  // 6087  r6 = load model_a
    40'h2202418005,  // 6088  r18 = multiply ~r3, r5
    40'h0200430011,  // 6089  r2 = multiply r6, r17
    40'h8200620010,  // 6090  r3 = multiply r4, r16
    40'h0200c20011,  // 6091  r6 = multiply r4, r17
    40'h0200e88012,  // 6092  r7 = multiply r17, r18
    40'h0180410003,  // 6093  r2 = add_modular r2, r3
    40'h0500680583,  // 6094  r3 = load model_y
    40'h05010805a5,  // 6095  r8 = load model_four_b
    40'h0281288011,  // 6096  r9 = square r17
    40'h8180410002,  // 6097  r2 = add_modular r2, r2
    40'h8181430010,  // 6098  r10 = add_modular r6, r16
    40'h2202a08005,  // 6099  r21 = multiply ~r1, r5
    40'h83805f8007,  // 6100  f2 = test_zero r7
    40'h03803f8011,  // 6101  f1 = test_zero r17
    40'h83807f8012,  // 6102  f3 = test_zero r18
    40'h04406080ce,  // 6103  f3 = logic f1, f3, 14
    40'h84406100c6,  // 6104  f3 = logic f2, f3, 6
    40'h04406180c3,  // 6105  f3 = logic f3, f3, 3
    40'h04406180cc,  // 6106  f3 = logic f3, f3, 12
    40'h04406180c3,  // 6107  f3 = logic f3, f3, 3
    40'h0200040009,  // 6108  r0 = multiply r8, r9
    40'h820021000a,  // 6109  r1 = multiply r2, r10
    40'h81c0430010,  // 6110  r2 = subtract_modular r6, r16
    40'h0180a18003,  // 6111  r5 = add_modular r3, r3
    40'h8180000001,  // 6112  r0 = add_modular r0, r1
    40'h81802a8015,  // 6113  r1 = add_modular r21, r21
    40'h8280410002,  // 6114  r2 = square r2
    40'h0180a28005,  // 6115  r5 = add_modular r5, r5
    40'h8200000012,  // 6116  r0 = multiply r0, r18
    40'h0200208002,  // 6117  r1 = multiply r1, r2
    40'h8200428007,  // 6118  r2 = multiply r5, r7
    40'h0500a803df,  // 6119  r5 = load model_factor
    40'h01c0000001,  // 6120  r0 = subtract_modular r0, r1
    40'h0200280002,  // 6121  r1 = multiply r16, r2
    40'h8200488002,  // 6122  r2 = multiply r17, r2
    40'h074001800f,  // 6123  report f3, 15
    40'h8200410005,  // 6124  r2 = multiply r2, r5
    40'h0088808084,  // 6125  r4 = move f2 ? r4 : r1
    40'h89407f8003,  // 6126  r3 = negate_modular r3
    40'h8088210085,  // 6127  r1 = move f2 ? r5 : r2
    40'h8280428005,  // 6128  r2 = square r5
    40'h008ac00083,  // 6129  r22 = move f2 ? r3 : r0
    40'h0202e20005,  // 6130  r23 = multiply r4, r5
    40'h0200208002,  // 6131  r1 = multiply r1, r2
    40'h8218108752,  // 6132  r0 = multiply r33, #1
    40'h06c0021963,  // 6133  call inverse
    40'h0500080594,  // 6134  r0 = load model_a
    40'h0200288012,  // 6135  r1 = multiply r17, r18
    40'h8200480012,  // 6136  r2 = multiply r16, r18
    40'h0200688015,  // 6137  r3 = multiply r17, r21
    40'h05008805a5,  // 6138  r4 = load model_four_b
    40'h8200a80015,  // 6139  r5 = multiply r16, r21
    40'h0200000001,  // 6140  r0 = multiply r0, r1
    40'h8180c10003,  // 6141  r6 = add_modular r2, r3
    40'h0200820001,  // 6142  r4 = multiply r4, r1
    40'h8180e30006   // 6143  r7 = add_modular r6, r6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6080+i] = Instructions95[40*(63-i)+:40];

  localparam logic [2559:0] Instructions96 = {
    40'h8181028000,  // 6144  r8 = add_modular r5, r0
    40'h81c0410003,  // 6145  r2 = subtract_modular r2, r3
    40'h83805f8010,  // 6146  f2 = test_zero r16
    40'h83807f8011,  // 6147  f3 = test_zero r17
    40'h84404100c8,  // 6148  f2 = logic f2, f3, 8
    40'h8440410083,  // 6149  f2 = logic f2, f2, 3
    40'h8500680572,  // 6150  r3 = load model_x
    40'h03807f8015,  // 6151  f3 = test_zero r21
    40'h03809f8012,  // 6152  f4 = test_zero r18
    40'h0440618108,  // 6153  f3 = logic f3, f4, 8
    40'h04406180c3,  // 6154  f3 = logic f3, f3, 3
    40'h0200e38008,  // 6155  r7 = multiply r7, r8
    40'h0200220001,  // 6156  r1 = multiply r4, r1
    40'h8280410002,  // 6157  r2 = square r2
    40'h8180238001,  // 6158  r1 = add_modular r7, r1
    40'h8200410003,  // 6159  r2 = multiply r2, r3
    40'h81c0028000,  // 6160  r0 = subtract_modular r5, r0
    40'h01c0210001,  // 6161  r1 = subtract_modular r2, r1
    40'h0280000000,  // 6162  r0 = square r0
    40'h8200208003,  // 6163  r1 = multiply r1, r3
    40'h8200420006,  // 6164  r2 = multiply r4, r6
    40'h8180008000,  // 6165  r0 = add_modular r1, r0
    40'h01c0000002,  // 6166  r0 = subtract_modular r0, r2
    40'h03809f8000,  // 6167  f4 = test_zero r0
    40'h0440420088,  // 6168  f2 = logic f4, f2, 8
    40'h84404100c8,  // 6169  f2 = logic f2, f3, 8
    40'h844041008c,  // 6170  f2 = logic f2, f2, 12
    40'h8440410083,  // 6171  f2 = logic f2, f2, 3
    40'h874001000f,  // 6172  report f2, 15
    40'h044020800c,  // 6173  f1 = logic f1, 12
    40'h8700048000,  // 6174  return
    // _release, exposed: unmasking
    40'h844020804c,  // 6175  f1 = logic f1, f1, 12
    40'h86c0049bd9,  // 6176  call store_point
    40'h8440408043,  // 6177  f2 = logic f1, f1, 3
    40'h0740610001,  // 6178  report f2, 1
    40'h874000800a,  // 6179  report f1, 10
    40'h86c0020521,  // 6180  call scrub
    40'h8700050000,  // 6181  return
    // _digest_misfits
    40'h858020821f,  // 6182  c1 = count 543
    40'h8980008001,  // 6183  set_length c1, True
    40'h80981fc750,  // 6184  r0 = move #0 (whole)
    40'h0086dfc000,  // 6185  modulus = move r0
    40'h8086ffc000,  // 6186  inverse = move r0
    40'h8400e018e0,  // 6187  f7 = test_bit operand5
    40'h04004018e1,  // 6188  f2 = test_bit operand5, 1
    40'h84006018e2,  // 6189  f3 = test_bit operand5, 2
    40'h84008018e3,  // 6190  f4 = test_bit operand5, 3
    40'h8400a018e4,  // 6191  f5 = test_bit operand5, 4
    40'h80981f8752,  // 6192  r0 = move #1
    40'h0400c018e5,  // 6193  f6 = test_bit operand5, 5
    40'h00983f8751,  // 6194  r1 = move #256
    40'h00985f8768,  // 6195  r2 = move #65536
    40'h80882001c1,  // 6196  r1 = move f7 ? r1 : r0
    40'h8400e018e6,  // 6197  f7 = test_bit operand5, 6
    40'h8088400082,  // 6198  r2 = move f2 ? r2 : r0
    40'h8200200001,  // 6199  r1 = multiply r0, r1
    40'h00987f9738,  // 6200  r3 = move constant[5944]
    40'h0200208002,  // 6201  r1 = multiply r1, r2
    40'h80884000c3,  // 6202  r2 = move f3 ? r3 : r0
    40'h00987f9740,  // 6203  r3 = move constant[5952]
    40'h0200208002,  // 6204  r1 = multiply r1, r2
    40'h0088400103,  // 6205  r2 = move f4 ? r3 : r0
    40'h80987f95a8,  // 6206  r3 = move constant[5544]
    40'h0200208002   // 6207  r1 = multiply r1, r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6144+i] = Instructions96[40*(63-i)+:40];

  localparam logic [2559:0] Instructions97 = {
    40'h8088400143,  // 6208  r2 = move f5 ? r3 : r0
    40'h80987fa4a0,  // 6209  r3 = move constant[9376]
    40'h0200208002,  // 6210  r1 = multiply r1, r2
    40'h8088400183,  // 6211  r2 = move f6 ? r3 : r0
    40'h80987fb240,  // 6212  r3 = move constant[12864]
    40'h0200208002,  // 6213  r1 = multiply r1, r2
    40'h80880001c3,  // 6214  r0 = move f7 ? r3 : r0
    40'h05004840a7,  // 6215  r2 = load operand4 (whole)
    40'h820000c000,  // 6216  r0 = multiply r1, r0 (whole)
    40'h85002040c7,  // 6217  r1 = load operand5 (whole)
    40'h80987fc75c,  // 6218  r3 = move #66 (whole)
    40'h0140014000,  // 6219  r0 = subtract r2, r0 (whole)
    40'h814021c001,  // 6220  r1 = subtract r3, r1 (whole)
    40'h83405fc000,  // 6221  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6222  f2 = logic f2, f2, 3
    40'h83407fc001,  // 6223  f3 = test_negative r1 (whole)
    40'h844041808e,  // 6224  f2 = logic f3, f2, 14
    40'h8700028000,  // 6225  return
    // _draw_nonce
    40'h0580208020,  // 6226  c1 = count 32
    40'h8782008554,  // 6227  noise = entropy c1
    40'h8580208044,  // 6228  c1 = count 68
    40'h0783009c00,  // 6229  key = refresh c1
    40'h0580208040,  // 6230  c1 = count 64
    40'h0784008000,  // 6231  sha2_begin c1
    40'h0580208020,  // 6232  c1 = count 32
    40'h0784208554,  // 6233  sha2_absorb c1, noise
    40'h8580208042,  // 6234  c1 = count 66
    40'h0784209c00,  // 6235  sha2_absorb c1, key
    40'h0580208040,  // 6236  c1 = count 64
    40'h0784a08574,  // 6237  hedge = sha2_finish c1
    40'h0580208040,  // 6238  c1 = count 64
    40'h0784008000,  // 6239  sha2_begin c1
    40'h0580208040,  // 6240  c1 = count 64
    40'h8784208574,  // 6241  sha2_absorb c1, hedge
    40'h8580208042,  // 6242  c1 = count 66
    40'h0784209c44,  // 6243  sha2_absorb c1, key_share
    40'h0580208004,  // 6244  c1 = count 4
    40'h078420831c,  // 6245  sha2_absorb c1, operand5
    40'h8580208042,  // 6246  c1 = count 66
    40'h078420829c,  // 6247  sha2_absorb c1, operand4
    40'h0500084880,  // 6248  r0 = load n (whole)
    40'h05420041e2,  // 6249  curve_value = store r0 (whole)
    40'h0500084880,  // 6250  r0 = load n (whole)
    40'h05002841e2,  // 6251  r1 = load curve_value (whole)
    40'h0140004001,  // 6252  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6253  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6254  f1 = logic f1, f1, 12
    40'h8440208043,  // 6255  f1 = logic f1, f1, 3
    40'h874000800f,  // 6256  report f1, 15
    40'h8580208042,  // 6257  c1 = count 66
    40'h0784208788,  // 6258  sha2_absorb c1, curve_value
    40'h8500084940,  // 6259  r0 = load gx (whole)
    40'h05420041e2,  // 6260  curve_value = store r0 (whole)
    40'h8500084940,  // 6261  r0 = load gx (whole)
    40'h05002841e2,  // 6262  r1 = load curve_value (whole)
    40'h0140004001,  // 6263  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6264  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6265  f1 = logic f1, f1, 12
    40'h8440208043,  // 6266  f1 = logic f1, f1, 3
    40'h874000800f,  // 6267  report f1, 15
    40'h8580208042,  // 6268  c1 = count 66
    40'h0784208788,  // 6269  sha2_absorb c1, curve_value
    40'h0580208040,  // 6270  c1 = count 64
    40'h0784a08574   // 6271  hedge = sha2_finish c1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6208+i] = Instructions97[40*(63-i)+:40];

  localparam logic [2559:0] Instructions98 = {
    40'h0580208040,  // 6272  c1 = count 64
    40'h0784008000,  // 6273  sha2_begin c1
    40'h0580208040,  // 6274  c1 = count 64
    40'h8784208574,  // 6275  sha2_absorb c1, hedge
    40'h0580208040,  // 6276  c1 = count 64
    40'h8784a08658,  // 6277  blinded = sha2_finish c1
    40'h0580208040,  // 6278  c1 = count 64
    40'h0784008000,  // 6279  sha2_begin c1
    40'h0580208040,  // 6280  c1 = count 64
    40'h8784208574,  // 6281  sha2_absorb c1, hedge
    40'h0580208040,  // 6282  c1 = count 64
    40'h8784208574,  // 6283  sha2_absorb c1, hedge
    40'h8580208028,  // 6284  c1 = count 40
    40'h8784a08698,  // 6285  blinded = sha2_finish c1, 64
    40'h0580208040,  // 6286  c1 = count 64
    40'h0784008000,  // 6287  sha2_begin c1
    40'h8784a00000,  // 6288  sha2_finish
    40'h85000048e0,  // 6289  r0 = load n_top_bit (whole)
    40'h8158004751,  // 6290  r0 = subtract r0, #256 (whole)
    40'h83403fc000,  // 6291  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 6292  r0 = load n_top_bit (whole)
    40'h8158004751,  // 6293  r0 = subtract r0, #256 (whole)
    40'h83405fc000,  // 6294  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6295  f2 = logic f1, f2, 6
    40'h8440410083,  // 6296  f2 = logic f2, f2, 3
    40'h844041008c,  // 6297  f2 = logic f2, f2, 12
    40'h8440410083,  // 6298  f2 = logic f2, f2, 3
    40'h874001000f,  // 6299  report f2, 15
    40'h86800098a4,  // 6300  skip to 6308 unless f1
    40'h80981fc750,  // 6301  r0 = move #0 (whole)
    40'h85418041a3,  // 6302  blinded = store r0, 13 (whole)
    40'h05000641a3,  // 6303  r0 = load blinded, 13 (whole)
    40'h83803fc000,  // 6304  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6305  f1 = logic f1, f1, 12
    40'h8440208043,  // 6306  f1 = logic f1, f1, 3
    40'h874000800f,  // 6307  report f1, 15
    40'h85000048e0,  // 6308  r0 = load n_top_bit (whole)
    40'h815800475d,  // 6309  r0 = subtract r0, #384 (whole)
    40'h83403fc000,  // 6310  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 6311  r0 = load n_top_bit (whole)
    40'h815800475d,  // 6312  r0 = subtract r0, #384 (whole)
    40'h83405fc000,  // 6313  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6314  f2 = logic f1, f2, 6
    40'h8440410083,  // 6315  f2 = logic f2, f2, 3
    40'h844041008c,  // 6316  f2 = logic f2, f2, 12
    40'h8440410083,  // 6317  f2 = logic f2, f2, 3
    40'h874001000f,  // 6318  report f2, 15
    40'h06800098b7,  // 6319  skip to 6327 unless f1
    40'h00981f8750,  // 6320  r0 = move #0
    40'h0540c001a9,  // 6321  blinded = store r0, 19
    40'h85000301a9,  // 6322  r0 = load blinded, 19
    40'h03803f8000,  // 6323  f1 = test_zero r0
    40'h844020804c,  // 6324  f1 = logic f1, f1, 12
    40'h8440208043,  // 6325  f1 = logic f1, f1, 3
    40'h874000800f,  // 6326  report f1, 15
    40'h86c0020521,  // 6327  call scrub
    40'h8700030000,  // 6328  return
    // multiple_of_n
    40'h858041021f,  // 6329  c2 = count 543
    40'h8500034880,  // 6330  r0 = load n (whole)
    40'h8500234887,  // 6331  r1 = load n, 7 (whole)
    40'h050041488e,  // 6332  r2 = load n, 14 (whole)
    40'h050063418d,  // 6333  r3 = load factor (whole)
    40'h850080c194,  // 6334  r4 = load factor, 7 (whole)
    40'h8098bfc750   // 6335  r5 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6272+i] = Instructions98[40*(63-i)+:40];

  localparam logic [2559:0] Instructions99 = {
    40'h8980010001,  // 6336  set_length c2, True
    40'h8098dfc750,  // 6337  r6 = move #0 (whole)
    40'h0086dfc006,  // 6338  modulus = move r6
    40'h8086ffc006,  // 6339  inverse = move r6
    40'h8200c00003,  // 6340  r6 = multiply r0, r3
    40'h0200000004,  // 6341  r0 = multiply r0, r4
    40'h8180a2c006,  // 6342  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 6343  r6 = multiply r1, r3
    40'h8541c2c402,  // 6344  blinded_key = store r5 (whole)
    40'h0500a38409,  // 6345  r5 = load blinded_key, 7
    40'h0200208004,  // 6346  r1 = multiply r1, r4
    40'h0180028000,  // 6347  r0 = add_modular r5, r0
    40'h0200610003,  // 6348  r3 = multiply r2, r3
    40'h8180004006,  // 6349  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 6350  r2 = multiply r2, r4
    40'h0541c04409,  // 6351  blinded_key = store r0, 7 (whole)
    40'h8500038410,  // 6352  r0 = load blinded_key, 14
    40'h8180000001,  // 6353  r0 = add_modular r0, r1
    40'h8180004003,  // 6354  r0 = add_modular r0, r3 (whole)
    40'h0541404410,  // 6355  blinded_key = store r0, 14 (whole)
    40'h8500018417,  // 6356  r0 = load blinded_key, 21
    40'h8180000002,  // 6357  r0 = add_modular r0, r2
    40'h8540800417,  // 6358  blinded_key = store r0, 21
    40'h0700020000,  // 6359  return
    // _finish, exposed: nonce
    40'h86c0049bd9,  // 6360  call store_point
    40'h05000840e8,  // 6361  r0 = load result0 (whole)
    40'h85420045b7,  // 6362  nonce_x = store r0 (whole)
    40'h05000840e8,  // 6363  r0 = load result0 (whole)
    40'h85002845b7,  // 6364  r1 = load nonce_x (whole)
    40'h0140004001,  // 6365  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6366  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6367  f1 = logic f1, f1, 12
    40'h8440208043,  // 6368  f1 = logic f1, f1, 3
    40'h874000800f,  // 6369  report f1, 15
    40'h86c0041c0d,  // 6370  call _respond
    40'h850007c0e8,  // 6371  r0 = load result0 (whole)
    40'h05002000f8,  // 6372  r1 = load result0, 16
    40'h0541e041b0,  // 6373  witness = store r0 (whole)
    40'h850007c0f9,  // 6374  r0 = load result1 (whole)
    40'h85400081c0,  // 6375  witness = store r1, 16
    40'h0500200109,  // 6376  r1 = load result1, 16
    40'h0541e041c1,  // 6377  witness = store r0, 17 (whole)
    40'h85400081d1,  // 6378  witness = store r1, 33
    40'h86c0041c0d,  // 6379  call _respond
    40'h850007c0e8,  // 6380  r0 = load result0 (whole)
    40'h050027c1b0,  // 6381  r1 = load witness (whole)
    40'h0140004001,  // 6382  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6383  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6384  f1 = logic f1, f1, 12
    40'h8440208043,  // 6385  f1 = logic f1, f1, 3
    40'h874000800f,  // 6386  report f1, 15
    40'h05000040f8,  // 6387  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 6388  r1 = load witness, 16 (whole)
    40'h0140004001,  // 6389  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6390  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6391  f1 = logic f1, f1, 12
    40'h8440208043,  // 6392  f1 = logic f1, f1, 3
    40'h874000800f,  // 6393  report f1, 15
    40'h850007c0f9,  // 6394  r0 = load result1 (whole)
    40'h050027c1c1,  // 6395  r1 = load witness, 17 (whole)
    40'h0140004001,  // 6396  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6397  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6398  f1 = logic f1, f1, 12
    40'h8440208043   // 6399  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6336+i] = Instructions99[40*(63-i)+:40];

  localparam logic [2559:0] Instructions100 = {
    40'h874000800f,  // 6400  report f1, 15
    40'h0500004109,  // 6401  r0 = load result1, 16 (whole)
    40'h85002041d1,  // 6402  r1 = load witness, 33 (whole)
    40'h0140004001,  // 6403  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6404  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6405  f1 = logic f1, f1, 12
    40'h8440208043,  // 6406  f1 = logic f1, f1, 3
    40'h874000800f,  // 6407  report f1, 15
    40'h05000840e8,  // 6408  r0 = load result0 (whole)
    40'h85002840f9,  // 6409  r1 = load result1 (whole)
    40'h83803fc000,  // 6410  f1 = test_zero r0 (whole)
    40'h00981f8750,  // 6411  r0 = move #0
    40'h03805fc001,  // 6412  f2 = test_zero r1 (whole)
    40'h044020808e,  // 6413  f1 = logic f1, f2, 14
    40'h00983f8752,  // 6414  r1 = move #1
    40'h0088008040,  // 6415  r0 = move f1 ? r0 : r1
    40'h854000041c,  // 6416  usable = store r0
    40'h05000840e8,  // 6417  r0 = load result0 (whole)
    40'h85002840f9,  // 6418  r1 = load result1 (whole)
    40'h83803fc000,  // 6419  f1 = test_zero r0 (whole)
    40'h80981fc750,  // 6420  r0 = move #0 (whole)
    40'h03805fc001,  // 6421  f2 = test_zero r1 (whole)
    40'h044020808e,  // 6422  f1 = logic f1, f2, 14
    40'h80983fc752,  // 6423  r1 = move #1 (whole)
    40'h050040441c,  // 6424  r2 = load usable (whole)
    40'h808800c040,  // 6425  r0 = move f1 ? r0 : r1 (whole)
    40'h0140004002,  // 6426  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6427  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6428  f1 = logic f1, f1, 12
    40'h8440208043,  // 6429  f1 = logic f1, f1, 3
    40'h874000800f,  // 6430  report f1, 15
    40'h86c0020521,  // 6431  call scrub
    40'h0700038000,  // 6432  return
    // _require_scalar
    40'h03805fc001,  // 6433  f2 = test_zero r1 (whole)
    40'h8440410083,  // 6434  f2 = logic f2, f2, 3
    40'h0500084880,  // 6435  r0 = load n (whole)
    40'h014000c000,  // 6436  r0 = subtract r1, r0 (whole)
    40'h03407fc000,  // 6437  f3 = test_negative r0 (whole)
    40'h8440418088,  // 6438  f2 = logic f3, f2, 8
    40'h844041008c,  // 6439  f2 = logic f2, f2, 12
    40'h8440410083,  // 6440  f2 = logic f2, f2, 3
    40'h068001192c,  // 6441  skip to 6444 unless f2
    40'h8740000007,  // 6442  report 7
    40'h87c0000000,  // 6443  halt
    40'h0700020000,  // 6444  return
    // modulo_n
    40'h0500084880,  // 6445  r0 = load n (whole)
    40'h05002848a0,  // 6446  r1 = load n_inverse (whole)
    40'h05004848c0,  // 6447  r2 = load n_r_squared (whole)
    40'h85006048e0,  // 6448  r3 = load n_top_bit (whole)
    40'h06c0021ba7,  // 6449  call _serial_field_of
    40'h8700048000,  // 6450  return
    // cut_digest
    40'h05000040c7,  // 6451  r0 = load operand5 (whole)
    40'h00983f8752,  // 6452  r1 = move #1
    40'h0100004000,  // 6453  r0 = add r0, r0 (whole)
    40'h80985f8750,  // 6454  r2 = move #0
    40'h0100004000,  // 6455  r0 = add r0, r0 (whole)
    40'h0200208007,  // 6456  r1 = multiply r1, r7
    40'h0100004000,  // 6457  r0 = add r0, r0 (whole)
    40'h00807f8002,  // 6458  r3 = move r2
    40'h0140004004,  // 6459  r0 = subtract r0, r4 (whole)
    40'h00823f8001,  // 6460  r17 = move r1
    40'h8158004764,  // 6461  r0 = subtract r0, #2 (whole)
    40'h83405fc000,  // 6462  f2 = test_negative r0 (whole)
    40'h8440410083   // 6463  f2 = logic f2, f2, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6400+i] = Instructions100[40*(63-i)+:40];

  localparam logic [2559:0] Instructions101 = {
    40'h068001194c,  // 6464  skip to 6476 unless f2
    40'h05c040020f,  // 6465  c2 = count_from r0, 527
    40'h80801f8003,  // 6466  r0 = move r3
    40'h00809f8011,  // 6467  r4 = move r17
    40'h04004114e0,  // 6468  f2 = test_bit c2, operand4
    40'h0180a00000,  // 6469  r5 = add_modular r0, r0
    40'h8088c10081,  // 6470  r6 = move f2 ? r1 : r2
    40'h8180820004,  // 6471  r4 = add_modular r4, r4
    40'h0180028006,  // 6472  r0 = add_modular r5, r6
    40'h8600211944,  // 6473  loop c2 to 6468
    40'h80807f8000,  // 6474  r3 = move r0
    40'h00823f8004,  // 6475  r17 = move r4
    40'h85000840a7,  // 6476  r0 = load operand4 (whole)
    40'h05420040a7,  // 6477  operand4 = store r0 (whole)
    40'h85000840a7,  // 6478  r0 = load operand4 (whole)
    40'h05002840a7,  // 6479  r1 = load operand4 (whole)
    40'h0140004001,  // 6480  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 6481  f2 = test_zero r0 (whole)
    40'h844041008c,  // 6482  f2 = logic f2, f2, 12
    40'h8440410083,  // 6483  f2 = logic f2, f2, 3
    40'h874001000f,  // 6484  report f2, 15
    40'h80981f9748,  // 6485  r0 = move constant[5960]
    40'h85002100b5,  // 6486  r1 = load operand4, 14
    40'h0200000007,  // 6487  r0 = multiply r0, r7
    40'h05004300ae,  // 6488  r2 = load operand4, 7
    40'h0200208007,  // 6489  r1 = multiply r1, r7
    40'h0200410007,  // 6490  r2 = multiply r2, r7
    40'h8200208000,  // 6491  r1 = multiply r1, r0
    40'h05008300a7,  // 6492  r4 = load operand4
    40'h8180208002,  // 6493  r1 = add_modular r1, r2
    40'h0200420007,  // 6494  r2 = multiply r4, r7
    40'h0200008000,  // 6495  r0 = multiply r1, r0
    40'h8180000002,  // 6496  r0 = add_modular r0, r2
    40'h81c2400003,  // 6497  r18 = subtract_modular r0, r3
    40'h0700020000,  // 6498  return
    // inverse
    40'h8280408001,  // 6499  r2 = square r1
    40'h015890075e,  // 6500  r4 = subtract r32, #3
    40'h8200610001,  // 6501  r3 = multiply r2, r1
    40'h05c042021c,  // 6502  c2 = count_from r4, 540
    40'h8280810002,  // 6503  r4 = square r2
    40'h0280c18003,  // 6504  r6 = square r3
    40'h8200a20001,  // 6505  r5 = multiply r4, r1
    40'h8200e30001,  // 6506  r7 = multiply r6, r1
    40'h8281020004,  // 6507  r8 = square r4
    40'h0281428005,  // 6508  r10 = square r5
    40'h0281830006,  // 6509  r12 = square r6
    40'h8281c38007,  // 6510  r14 = square r7
    40'h8201240001,  // 6511  r9 = multiply r8, r1
    40'h8201650001,  // 6512  r11 = multiply r10, r1
    40'h8201a60001,  // 6513  r13 = multiply r12, r1
    40'h8201e70001,  // 6514  r15 = multiply r14, r1
    40'h00827f8000,  // 6515  r19 = move r0
    40'h8404613903,  // 6516  f3 = test_bit c2, exponent, 3
    40'h8404413902,  // 6517  f2 = test_bit c2, exponent, 2
    40'h048001800c,  // 6518  index = start_index f3, 12
    40'h0404613901,  // 6519  f3 = test_bit c2, exponent, 1
    40'h04c001000c,  // 6520  index = extend_index f2, 12
    40'h0404413900,  // 6521  f2 = test_bit c2, exponent
    40'h84c001800c,  // 6522  index = extend_index f3, 12
    40'h04c001000c,  // 6523  index = extend_index f2, 12
    40'h0282898013,  // 6524  r20 = square r19
    40'h02828a0014,  // 6525  r20 = square r20
    40'h02828a0014,  // 6526  r20 = square r20
    40'h02828a0014   // 6527  r20 = square r20
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6464+i] = Instructions101[40*(63-i)+:40];

  localparam logic [2559:0] Instructions102 = {
    40'h82126a0000,  // 6528  r19 = multiply r20, r[0 + index]
    40'h8600811974,  // 6529  loop c2 to 6516
    40'h0700020000,  // 6530  return
    // given_point
    40'h0500084063,  // 6531  r0 = load operand0 (whole)
    40'h0500280900,  // 6532  r1 = load a
    40'h8200400007,  // 6533  r2 = multiply r0, r7
    40'h0200208007,  // 6534  r1 = multiply r1, r7
    40'h0280610002,  // 6535  r3 = square r2
    40'h8500884074,  // 6536  r4 = load operand1 (whole)
    40'h0500a80920,  // 6537  r5 = load b
    40'h8180618001,  // 6538  r3 = add_modular r3, r1
    40'h8200c20007,  // 6539  r6 = multiply r4, r7
    40'h0200a28007,  // 6540  r5 = multiply r5, r7
    40'h0200618002,  // 6541  r3 = multiply r3, r2
    40'h0500e84800,  // 6542  r7 = load p (whole)
    40'h0180618005,  // 6543  r3 = add_modular r3, r5
    40'h0280a30006,  // 6544  r5 = square r6
    40'h0140004007,  // 6545  r0 = subtract r0, r7 (whole)
    40'h81c0618005,  // 6546  r3 = subtract_modular r3, r5
    40'h83405fc000,  // 6547  f2 = test_negative r0 (whole)
    40'h8140024007,  // 6548  r0 = subtract r4, r7 (whole)
    40'h83807f8003,  // 6549  f3 = test_zero r3
    40'h8440418088,  // 6550  f2 = logic f3, f2, 8
    40'h03407fc000,  // 6551  f3 = test_negative r0 (whole)
    40'h84404100c8,  // 6552  f2 = logic f2, f3, 8
    40'h8440410083,  // 6553  f2 = logic f2, f2, 3
    40'h068001199d,  // 6554  skip to 6557 unless f2
    40'h8740000007,  // 6555  report 7
    40'h87c0000000,  // 6556  halt
    40'h05000009a0,  // 6557  r0 = load checks_subgroup
    40'h03805f8000,  // 6558  f2 = test_zero r0
    40'h8440410083,  // 6559  f2 = logic f2, f2, 3
    40'h86800119b2,  // 6560  skip to 6578 unless f2
    40'h0500084880,  // 6561  r0 = load n (whole)
    40'h85006048e0,  // 6562  r3 = load n_top_bit (whole)
    40'h0542004561,  // 6563  bits0 = store r0 (whole)
    40'h815801c764,  // 6564  r0 = subtract r3, #2 (whole)
    40'h06c0021b6e,  // 6565  call _ladder
    40'h0200050007,  // 6566  r0 = multiply r10, r7
    40'h81c0238009,  // 6567  r1 = subtract_modular r7, r9
    40'h01c0020000,  // 6568  r0 = subtract_modular r4, r0
    40'h83805f8001,  // 6569  f2 = test_zero r1
    40'h83807f8000,  // 6570  f3 = test_zero r0
    40'h04406180c3,  // 6571  f3 = logic f3, f3, 3
    40'h84404100c8,  // 6572  f2 = logic f2, f3, 8
    40'h844041008c,  // 6573  f2 = logic f2, f2, 12
    40'h8440410083,  // 6574  f2 = logic f2, f2, 3
    40'h86800119b2,  // 6575  skip to 6578 unless f2
    40'h8740000007,  // 6576  report 7
    40'h87c0000000,  // 6577  halt
    40'h8700030000,  // 6578  return
    // _odd_multiples
    40'h8580208006,  // 6579  c1 = count 6
    40'h8282118023,  // 6580  r16 = square r35
    40'h0184520024,  // 6581  r34 = add_modular r36, r36
    40'h0182280010,  // 6582  r17 = add_modular r16, r16
    40'h0282510022,  // 6583  r18 = square r34
    40'h0182088010,  // 6584  r16 = add_modular r17, r16
    40'h0203118012,  // 6585  r24 = multiply r35, r18
    40'h8182680025,  // 6586  r19 = add_modular r16, r37
    40'h0202090022,  // 6587  r16 = multiply r18, r34
    40'h0282298013,  // 6588  r17 = square r19
    40'h8202120010,  // 6589  r16 = multiply r36, r16
    40'h81c2288018,  // 6590  r17 = subtract_modular r17, r24
    40'h00833f8018   // 6591  r25 = move r24
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6528+i] = Instructions102[40*(63-i)+:40];

  localparam logic [2559:0] Instructions103 = {
    40'h01c4688018,  // 6592  r35 = subtract_modular r17, r24
    40'h00823f8010,  // 6593  r17 = move r16
    40'h01c24c0023,  // 6594  r18 = subtract_modular r24, r35
    40'h00835f8018,  // 6595  r26 = move r24
    40'h8202698012,  // 6596  r19 = multiply r19, r18
    40'h00825f8010,  // 6597  r18 = move r16
    40'h81c4898010,  // 6598  r36 = subtract_modular r19, r16
    40'h80837f8018,  // 6599  r27 = move r24
    40'h80827f8010,  // 6600  r19 = move r16
    40'h00839f8018,  // 6601  r28 = move r24
    40'h00829f8010,  // 6602  r20 = move r16
    40'h8083bf8018,  // 6603  r29 = move r24
    40'h8082bf8010,  // 6604  r21 = move r16
    40'h8083df8018,  // 6605  r30 = move r24
    40'h8082df8010,  // 6606  r22 = move r16
    40'h0083ff8018,  // 6607  r31 = move r24
    40'h0082ff8010,  // 6608  r23 = move r16
    40'h01c4af8023,  // 6609  r37 = subtract_modular r31, r35
    40'h01c4cb8024,  // 6610  r38 = subtract_modular r23, r36
    40'h0284f28025,  // 6611  r39 = square r37
    40'h02030c8027,  // 6612  r24 = multiply r25, r39
    40'h82032d0027,  // 6613  r25 = multiply r26, r39
    40'h0205138025,  // 6614  r40 = multiply r39, r37
    40'h02034d8027,  // 6615  r26 = multiply r27, r39
    40'h0202088028,  // 6616  r16 = multiply r17, r40
    40'h02036e0027,  // 6617  r27 = multiply r28, r39
    40'h8202290028,  // 6618  r17 = multiply r18, r40
    40'h02038e8027,  // 6619  r28 = multiply r29, r39
    40'h8204718027,  // 6620  r35 = multiply r35, r39
    40'h0202498028,  // 6621  r18 = multiply r19, r40
    40'h8203af0027,  // 6622  r29 = multiply r30, r39
    40'h8285330026,  // 6623  r41 = square r38
    40'h02026a0028,  // 6624  r19 = multiply r20, r40
    40'h0203cf8027,  // 6625  r30 = multiply r31, r39
    40'h81c4f48023,  // 6626  r39 = subtract_modular r41, r35
    40'h02028a8028,  // 6627  r20 = multiply r21, r40
    40'h01c3f3801e,  // 6628  r31 = subtract_modular r39, r30
    40'h8202ab0028,  // 6629  r21 = multiply r22, r40
    40'h81c4f1801f,  // 6630  r39 = subtract_modular r35, r31
    40'h8204920028,  // 6631  r36 = multiply r36, r40
    40'h0202cb8028,  // 6632  r22 = multiply r23, r40
    40'h8204d30027,  // 6633  r38 = multiply r38, r39
    40'h0204510025,  // 6634  r34 = multiply r34, r37
    40'h01c2f30024,  // 6635  r23 = subtract_modular r38, r36
    40'h86002099d1,  // 6636  loop c1 to 6609
    40'h0700020000,  // 6637  return
    // _mended
    40'h83805f8026,  // 6638  f2 = test_zero r38
    40'h03807f8025,  // 6639  f3 = test_zero r37
    40'h04406100ce,  // 6640  f3 = logic f2, f3, 14
    40'h8440410083,  // 6641  f2 = logic f2, f2, 3
    40'h009c5f8750,  // 6642  r34 = move #0
    40'h0504680443,  // 6643  r35 = load one
    40'h0184718022,  // 6644  r35 = add_modular r35, r34
    40'h808c5100e3,  // 6645  r34 = move f3 ? r35 : r34
    40'h8680011a06,  // 6646  skip to 6662 unless f2
    40'h8284780030,  // 6647  r35 = square r48
    40'h0284988031,  // 6648  r36 = square r49
    40'h8184b18023,  // 6649  r37 = add_modular r35, r35
    40'h0204d80024,  // 6650  r38 = multiply r48, r36
    40'h8184728023,  // 6651  r35 = add_modular r37, r35
    40'h0284920024,  // 6652  r36 = square r36
    40'h0184718027,  // 6653  r35 = add_modular r35, r39
    40'h0204588022,  // 6654  r34 = multiply r49, r34
    40'h8284b18023   // 6655  r37 = square r35
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6592+i] = Instructions103[40*(63-i)+:40];

  localparam logic [2559:0] Instructions104 = {
    40'h01c4b28026,  // 6656  r37 = subtract_modular r37, r38
    40'h81c6128026,  // 6657  r48 = subtract_modular r37, r38
    40'h81c4b30030,  // 6658  r37 = subtract_modular r38, r48
    40'h0204718025,  // 6659  r35 = multiply r35, r37
    40'h8184718023,  // 6660  r35 = add_modular r35, r35
    40'h81c6318024,  // 6661  r49 = subtract_modular r35, r36
    40'h00847f8030,  // 6662  r35 = move r48
    40'h00849f8031,  // 6663  r36 = move r49
    40'h0700020000,  // 6664  return
    // _added_times
    40'h0158024752,  // 6665  r0 = subtract r4, #1 (whole)
    40'h8180218003,  // 6666  r1 = add_modular r3, r3
    40'h83405fc000,  // 6667  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6668  f2 = logic f2, f2, 3
    40'h8680011a39,  // 6669  skip to 6713 unless f2
    40'h85c020000f,  // 6670  c1 = count_from r0, 15
    40'h00801f800b,  // 6671  r0 = move r11
    40'h80805f800e,  // 6672  r2 = move r14
    40'h80807f800f,  // 6673  r3 = move r15
    40'h8280818003,  // 6674  r4 = square r3
    40'h0200a08003,  // 6675  r5 = multiply r1, r3
    40'h8200c68004,  // 6676  r6 = multiply r13, r4
    40'h8200828004,  // 6677  r4 = multiply r5, r4
    40'h81c0a30000,  // 6678  r5 = subtract_modular r6, r0
    40'h01c0820002,  // 6679  r4 = subtract_modular r4, r2
    40'h0180a28005,  // 6680  r5 = add_modular r5, r5
    40'h0180c30000,  // 6681  r6 = add_modular r6, r0
    40'h8280e28005,  // 6682  r7 = square r5
    40'h8281020004,  // 6683  r8 = square r4
    40'h0201200007,  // 6684  r9 = multiply r0, r7
    40'h0200c30007,  // 6685  r6 = multiply r6, r7
    40'h8200a18005,  // 6686  r5 = multiply r3, r5
    40'h81c0e40006,  // 6687  r7 = subtract_modular r8, r6
    40'h03805f8005,  // 6688  f2 = test_zero r5
    40'h81c0c30009,  // 6689  r6 = subtract_modular r6, r9
    40'h81c1048007,  // 6690  r8 = subtract_modular r9, r7
    40'h81c0c30009,  // 6691  r6 = subtract_modular r6, r9
    40'h0200820008,  // 6692  r4 = multiply r4, r8
    40'h0200c10006,  // 6693  r6 = multiply r2, r6
    40'h81c0820006,  // 6694  r4 = subtract_modular r4, r6
    40'h8180820004,  // 6695  r4 = add_modular r4, r4
    40'h0680011a32,  // 6696  skip to 6706 unless f2
    40'h0084df8003,  // 6697  r38 = move r3
    40'h8084bf8007,  // 6698  r37 = move r7
    40'h00861f800d,  // 6699  r48 = move r13
    40'h80863f8001,  // 6700  r49 = move r1
    40'h0084ff8010,  // 6701  r39 = move r16
    40'h06c00219ee,  // 6702  call _mended
    40'h8080ff8023,  // 6703  r7 = move r35
    40'h00809f8024,  // 6704  r4 = move r36
    40'h8080bf8022,  // 6705  r5 = move r34
    40'h00801f8007,  // 6706  r0 = move r7
    40'h80805f8004,  // 6707  r2 = move r4
    40'h80807f8005,  // 6708  r3 = move r5
    40'h8600209a12,  // 6709  loop c1 to 6674
    40'h00817f8000,  // 6710  r11 = move r0
    40'h8081df8002,  // 6711  r14 = move r2
    40'h8081ff8003,  // 6712  r15 = move r3
    40'h00801f800b,  // 6713  r0 = move r11
    40'h80803f800e,  // 6714  r1 = move r14
    40'h00805f800f,  // 6715  r2 = move r15
    40'h8700030000,  // 6716  return
    // begin_chosen
    40'h85000040e7,  // 6717  r0 = load operand6 (whole)
    40'h8158204769,  // 6718  r1 = subtract r0, #32 (whole)
    40'h815840476a   // 6719  r2 = subtract r0, #48 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6656+i] = Instructions104[40*(63-i)+:40];

  localparam logic [2559:0] Instructions105 = {
    40'h03803fc001,  // 6720  f1 = test_zero r1 (whole)
    40'h815800476b,  // 6721  r0 = subtract r0, #64 (whole)
    40'h03805fc002,  // 6722  f2 = test_zero r2 (whole)
    40'h044020808e,  // 6723  f1 = logic f1, f2, 14
    40'h83805fc000,  // 6724  f2 = test_zero r0 (whole)
    40'h044020808e,  // 6725  f1 = logic f1, f2, 14
    40'h85000040e7,  // 6726  r0 = load operand6 (whole)
    40'h8158204769,  // 6727  r1 = subtract r0, #32 (whole)
    40'h815840476a,  // 6728  r2 = subtract r0, #48 (whole)
    40'h03805fc001,  // 6729  f2 = test_zero r1 (whole)
    40'h815800476b,  // 6730  r0 = subtract r0, #64 (whole)
    40'h83807fc002,  // 6731  f3 = test_zero r2 (whole)
    40'h84404100ce,  // 6732  f2 = logic f2, f3, 14
    40'h03807fc000,  // 6733  f3 = test_zero r0 (whole)
    40'h84404100ce,  // 6734  f2 = logic f2, f3, 14
    40'h8440408086,  // 6735  f2 = logic f1, f2, 6
    40'h8440410083,  // 6736  f2 = logic f2, f2, 3
    40'h844041008c,  // 6737  f2 = logic f2, f2, 12
    40'h8440410083,  // 6738  f2 = logic f2, f2, 3
    40'h874001000f,  // 6739  report f2, 15
    40'h8440208043,  // 6740  f1 = logic f1, f1, 3
    40'h0680009a58,  // 6741  skip to 6744 unless f1
    40'h8740000008,  // 6742  report 8
    40'h87c0000000,  // 6743  halt
    40'h05280000e7,  // 6744  loaded = load operand6
    40'h05e8200040,  // 6745  c1 = count_from loaded, 64
    40'h0784008000,  // 6746  sha2_begin c1
    40'h0700020000,  // 6747  return
    // shifted_right
    40'h03403fc001,  // 6748  f1 = test_negative r1 (whole)
    40'h858041021f,  // 6749  c2 = count 543
    40'h80985f8750,  // 6750  r2 = move #0
    40'h0088408042,  // 6751  r2 = move f1 ? r2 : r1
    40'h85400105d9,  // 6752  shift_count = store r2
    40'h0404403b24,  // 6753  f2 = test_bit shift_count, 4
    40'h8404203b23,  // 6754  f1 = test_bit shift_count, 3
    40'h848001000c,  // 6755  index = start_index f2, 12
    40'h0404403b22,  // 6756  f2 = test_bit shift_count, 2
    40'h04c000800c,  // 6757  index = extend_index f1, 12
    40'h0404203b21,  // 6758  f1 = test_bit shift_count, 1
    40'h04c001000c,  // 6759  index = extend_index f2, 12
    40'h8404403b20,  // 6760  f2 = test_bit shift_count
    40'h04c000800c,  // 6761  index = extend_index f1, 12
    40'h04c001000c,  // 6762  index = extend_index f2, 12
    40'h00a05fc280,  // 6763  r2 = move constant[640 + index] (whole)
    40'h0980010000,  // 6764  set_length c2
    40'h80987fc750,  // 6765  r3 = move #0 (whole)
    40'h0086dfc003,  // 6766  modulus = move r3
    40'h8086ffc003,  // 6767  inverse = move r3
    40'h015820c769,  // 6768  r1 = subtract r1, #32 (whole)
    40'h03403fc001,  // 6769  f1 = test_negative r1 (whole)
    40'h8440208043,  // 6770  f1 = logic f1, f1, 3
    40'h0680009a79,  // 6771  skip to 6777 unless f1
    40'h85c0408200,  // 6772  c2 = count_from r1, 512
    40'h80803fc000,  // 6773  r1 = move r0 (whole)
    40'h021820f240,  // 6774  r1 = multiply r1, constant[12864] (whole)
    40'h0604011a76,  // 6775  loop c2 to 6774
    40'h80801fc001,  // 6776  r0 = move r1 (whole)
    40'h8158214752,  // 6777  r1 = subtract r2, #1 (whole)
    40'h03403fc001,  // 6778  f1 = test_negative r1 (whole)
    40'h8440208043,  // 6779  f1 = logic f1, f1, 3
    40'h8680009a82,  // 6780  skip to 6786 unless f1
    40'h05c040821f,  // 6781  c2 = count_from r1, 543
    40'h80803fc000,  // 6782  r1 = move r0 (whole)
    40'h821820f260   // 6783  r1 = multiply r1, constant[12896] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6720+i] = Instructions105[40*(63-i)+:40];

  localparam logic [2559:0] Instructions106 = {
    40'h0600211a7f,  // 6784  loop c2 to 6783
    40'h80801fc001,  // 6785  r0 = move r1 (whole)
    40'h80811fc000,  // 6786  r8 = move r0 (whole)
    40'h0700020000,  // 6787  return
    // _seed_nonces, exposed: hash
    40'h80981fc750,  // 6788  r0 = move #0 (whole)
    40'h80983f8750,  // 6789  r1 = move #0
    40'h8541e045da,  // 6790  whole_key = store r0 (whole)
    40'h85400085ea,  // 6791  whole_key = store r1, 16
    40'h050007c5da,  // 6792  r0 = load whole_key (whole)
    40'h0158004750,  // 6793  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6794  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6795  f1 = logic f1, f1, 12
    40'h8440208043,  // 6796  f1 = logic f1, f1, 3
    40'h874000800f,  // 6797  report f1, 15
    40'h05000045ea,  // 6798  r0 = load whole_key, 16 (whole)
    40'h0158004750,  // 6799  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6800  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6801  f1 = logic f1, f1, 12
    40'h8440208043,  // 6802  f1 = logic f1, f1, 3
    40'h874000800f,  // 6803  report f1, 15
    40'h8580208044,  // 6804  c1 = count 68
    40'h8783409768,  // 6805  whole_key = add_shares c1
    40'h80981fc750,  // 6806  r0 = move #0 (whole)
    40'h0541e045eb,  // 6807  mac_key = store r0 (whole)
    40'h850007c5eb,  // 6808  r0 = load mac_key (whole)
    40'h0158004750,  // 6809  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6810  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6811  f1 = logic f1, f1, 12
    40'h8440208043,  // 6812  f1 = logic f1, f1, 3
    40'h874000800f,  // 6813  report f1, 15
    40'h80981fe4b0,  // 6814  r0 = move constant[9392] (whole)
    40'h8541e045fb,  // 6815  mac_value = store r0 (whole)
    40'h050007c5fb,  // 6816  r0 = load mac_value (whole)
    40'h01580064b0,  // 6817  r0 = subtract r0, constant[9392] (whole)
    40'h83803fc000,  // 6818  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6819  f1 = logic f1, f1, 12
    40'h8440208043,  // 6820  f1 = logic f1, f1, 3
    40'h874000800f,  // 6821  report f1, 15
    40'h06c0021c47,  // 6822  call _begin_mac
    40'h0580208001,  // 6823  c1 = count 1
    40'h87842091d8,  // 6824  sha2_absorb c1, separators
    40'h0528000454,  // 6825  loaded = load candidate_bytes0
    40'h85e8200042,  // 6826  c1 = count_from loaded, 66
    40'h0784409768,  // 6827  sha2_absorb_integer c1, whole_key
    40'h0528000454,  // 6828  loaded = load candidate_bytes0
    40'h85e8200042,  // 6829  c1 = count_from loaded, 66
    40'h0784409194,  // 6830  sha2_absorb_integer c1, reduced_digest
    40'h06c0041c4d,  // 6831  call _update_key
    40'h06c0021c47,  // 6832  call _begin_mac
    40'h0580208001,  // 6833  c1 = count 1
    40'h07842091d9,  // 6834  sha2_absorb c1, separators, 1
    40'h0528000454,  // 6835  loaded = load candidate_bytes0
    40'h85e8200042,  // 6836  c1 = count_from loaded, 66
    40'h0784409768,  // 6837  sha2_absorb_integer c1, whole_key
    40'h0528000454,  // 6838  loaded = load candidate_bytes0
    40'h85e8200042,  // 6839  c1 = count_from loaded, 66
    40'h0784409194,  // 6840  sha2_absorb_integer c1, reduced_digest
    40'h06c0041c4d,  // 6841  call _update_key
    40'h80981fc750,  // 6842  r0 = move #0 (whole)
    40'h05420045da,  // 6843  whole_key = store r0 (whole)
    40'h86c0020521,  // 6844  call scrub
    40'h0700038000,  // 6845  return
    // _derive_nonce, exposed: hash
    40'h80981fc750,  // 6846  r0 = move #0 (whole)
    40'h80983f8750   // 6847  r1 = move #0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6784+i] = Instructions106[40*(63-i)+:40];

  localparam logic [2559:0] Instructions107 = {
    40'h8541e0460b,  // 6848  candidate = store r0 (whole)
    40'h054000861b,  // 6849  candidate = store r1, 16
    40'h050007c60b,  // 6850  r0 = load candidate (whole)
    40'h0158004750,  // 6851  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6852  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6853  f1 = logic f1, f1, 12
    40'h8440208043,  // 6854  f1 = logic f1, f1, 3
    40'h874000800f,  // 6855  report f1, 15
    40'h850000461b,  // 6856  r0 = load candidate, 16 (whole)
    40'h0158004750,  // 6857  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6858  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6859  f1 = logic f1, f1, 12
    40'h8440208043,  // 6860  f1 = logic f1, f1, 3
    40'h874000800f,  // 6861  report f1, 15
    40'h06c0031c58,  // 6862  call _update_value
    40'h0528000454,  // 6863  loaded = load candidate_bytes0
    40'h85e8400042,  // 6864  c2 = count_from loaded, 66
    40'h8784c1182c,  // 6865  candidate = sha2_finish_integer c2
    40'h85000040e7,  // 6866  r0 = load operand6 (whole)
    40'h8500284454,  // 6867  r1 = load candidate_bytes0 (whole)
    40'h0140004001,  // 6868  r0 = subtract r0, r1 (whole)
    40'h83403fc000,  // 6869  f1 = test_negative r0 (whole)
    40'h85000040e7,  // 6870  r0 = load operand6 (whole)
    40'h8500284454,  // 6871  r1 = load candidate_bytes0 (whole)
    40'h0140004001,  // 6872  r0 = subtract r0, r1 (whole)
    40'h83405fc000,  // 6873  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6874  f2 = logic f1, f2, 6
    40'h8440410083,  // 6875  f2 = logic f2, f2, 3
    40'h844041008c,  // 6876  f2 = logic f2, f2, 12
    40'h8440410083,  // 6877  f2 = logic f2, f2, 3
    40'h874001000f,  // 6878  report f2, 15
    40'h8680009b1a,  // 6879  skip to 6938 unless f1
    40'h858041021f,  // 6880  c2 = count 543
    40'h8980010001,  // 6881  set_length c2, True
    40'h80981fc750,  // 6882  r0 = move #0 (whole)
    40'h0086dfc000,  // 6883  modulus = move r0
    40'h8086ffc000,  // 6884  inverse = move r0
    40'h8500080454,  // 6885  r0 = load candidate_bytes0
    40'h85002000e7,  // 6886  r1 = load operand6
    40'h81c0004001,  // 6887  r0 = subtract_modular r0, r1 (whole)
    40'h054200461c,  // 6888  candidate_bytes1 = store r0 (whole)
    40'h8500080454,  // 6889  r0 = load candidate_bytes0
    40'h85002000e7,  // 6890  r1 = load operand6
    40'h050048461c,  // 6891  r2 = load candidate_bytes1 (whole)
    40'h81c0004001,  // 6892  r0 = subtract_modular r0, r1 (whole)
    40'h0140004002,  // 6893  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6894  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6895  f1 = logic f1, f1, 12
    40'h8440208043,  // 6896  f1 = logic f1, f1, 3
    40'h874000800f,  // 6897  report f1, 15
    40'h06c0031c58,  // 6898  call _update_value
    40'h852800061c,  // 6899  loaded = load candidate_bytes1
    40'h85e8400042,  // 6900  c2 = count_from loaded, 66
    40'h8784c1182c,  // 6901  candidate = sha2_finish_integer c2
    40'h85000040e7,  // 6902  r0 = load operand6 (whole)
    40'h050028461c,  // 6903  r1 = load candidate_bytes1 (whole)
    40'h0140004001,  // 6904  r0 = subtract r0, r1 (whole)
    40'h83403fc000,  // 6905  f1 = test_negative r0 (whole)
    40'h85000040e7,  // 6906  r0 = load operand6 (whole)
    40'h050028461c,  // 6907  r1 = load candidate_bytes1 (whole)
    40'h0140004001,  // 6908  r0 = subtract r0, r1 (whole)
    40'h83405fc000,  // 6909  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6910  f2 = logic f1, f2, 6
    40'h8440410083   // 6911  f2 = logic f2, f2, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6848+i] = Instructions107[40*(63-i)+:40];

  localparam logic [2559:0] Instructions108 = {
    40'h844041008c,  // 6912  f2 = logic f2, f2, 12
    40'h8440410083,  // 6913  f2 = logic f2, f2, 3
    40'h874001000f,  // 6914  report f2, 15
    40'h8680009b1a,  // 6915  skip to 6938 unless f1
    40'h858041021f,  // 6916  c2 = count 543
    40'h8980010001,  // 6917  set_length c2, True
    40'h80981fc750,  // 6918  r0 = move #0 (whole)
    40'h0086dfc000,  // 6919  modulus = move r0
    40'h8086ffc000,  // 6920  inverse = move r0
    40'h050008061c,  // 6921  r0 = load candidate_bytes1
    40'h85002000e7,  // 6922  r1 = load operand6
    40'h81c0004001,  // 6923  r0 = subtract_modular r0, r1 (whole)
    40'h854200462d,  // 6924  candidate_bytes2 = store r0 (whole)
    40'h050008061c,  // 6925  r0 = load candidate_bytes1
    40'h85002000e7,  // 6926  r1 = load operand6
    40'h850048462d,  // 6927  r2 = load candidate_bytes2 (whole)
    40'h81c0004001,  // 6928  r0 = subtract_modular r0, r1 (whole)
    40'h0140004002,  // 6929  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6930  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6931  f1 = logic f1, f1, 12
    40'h8440208043,  // 6932  f1 = logic f1, f1, 3
    40'h874000800f,  // 6933  report f1, 15
    40'h06c0031c58,  // 6934  call _update_value
    40'h052800062d,  // 6935  loaded = load candidate_bytes2
    40'h85e8400042,  // 6936  c2 = count_from loaded, 66
    40'h8784c1182c,  // 6937  candidate = sha2_finish_integer c2
    40'h8500004454,  // 6938  r0 = load candidate_bytes0 (whole)
    40'h05002048e0,  // 6939  r1 = load n_top_bit (whole)
    40'h8100404000,  // 6940  r2 = add r0, r0 (whole)
    40'h850008460b,  // 6941  r0 = load candidate (whole)
    40'h8100414002,  // 6942  r2 = add r2, r2 (whole)
    40'h8100414002,  // 6943  r2 = add r2, r2 (whole)
    40'h0140214001,  // 6944  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 6945  r1 = subtract r1, #1 (whole)
    40'h06c0021a5c,  // 6946  call shifted_right
    40'h854204463e,  // 6947  derived_nonce = store r8 (whole)
    40'h8500004454,  // 6948  r0 = load candidate_bytes0 (whole)
    40'h05002048e0,  // 6949  r1 = load n_top_bit (whole)
    40'h8100404000,  // 6950  r2 = add r0, r0 (whole)
    40'h850008460b,  // 6951  r0 = load candidate (whole)
    40'h8100414002,  // 6952  r2 = add r2, r2 (whole)
    40'h8100414002,  // 6953  r2 = add r2, r2 (whole)
    40'h0140214001,  // 6954  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 6955  r1 = subtract r1, #1 (whole)
    40'h06c0021a5c,  // 6956  call shifted_right
    40'h850008463e,  // 6957  r0 = load derived_nonce (whole)
    40'h0140044000,  // 6958  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 6959  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6960  f1 = logic f1, f1, 12
    40'h8440208043,  // 6961  f1 = logic f1, f1, 3
    40'h874000800f,  // 6962  report f1, 15
    40'h8580410044,  // 6963  c2 = count 68
    40'h87832118f8,  // 6964  derived_nonce = split c2
    40'h0580410040,  // 6965  c2 = count 64
    40'h0784010000,  // 6966  sha2_begin c2
    40'h8784a00000,  // 6967  sha2_finish
    40'h86c0020521,  // 6968  call scrub
    40'h0700038000,  // 6969  return
    // multiple_of_n
    40'h858041021f,  // 6970  c2 = count 543
    40'h8500034880,  // 6971  r0 = load n (whole)
    40'h8500234887,  // 6972  r1 = load n, 7 (whole)
    40'h050041488e,  // 6973  r2 = load n, 14 (whole)
    40'h050063418d,  // 6974  r3 = load factor (whole)
    40'h850080c194   // 6975  r4 = load factor, 7 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6912+i] = Instructions108[40*(63-i)+:40];

  localparam logic [2559:0] Instructions109 = {
    40'h8098bfc750,  // 6976  r5 = move #0 (whole)
    40'h8980010001,  // 6977  set_length c2, True
    40'h8098dfc750,  // 6978  r6 = move #0 (whole)
    40'h0086dfc006,  // 6979  modulus = move r6
    40'h8086ffc006,  // 6980  inverse = move r6
    40'h8200c00003,  // 6981  r6 = multiply r0, r3
    40'h0200000004,  // 6982  r0 = multiply r0, r4
    40'h8180a2c006,  // 6983  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 6984  r6 = multiply r1, r3
    40'h0541c2c196,  // 6985  blinded = store r5 (whole)
    40'h8500a3819d,  // 6986  r5 = load blinded, 7
    40'h0200208004,  // 6987  r1 = multiply r1, r4
    40'h0180028000,  // 6988  r0 = add_modular r5, r0
    40'h0200610003,  // 6989  r3 = multiply r2, r3
    40'h8180004006,  // 6990  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 6991  r2 = multiply r2, r4
    40'h8541c0419d,  // 6992  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 6993  r0 = load blinded, 14
    40'h8180000001,  // 6994  r0 = add_modular r0, r1
    40'h8180004003,  // 6995  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 6996  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 6997  r0 = load blinded, 21
    40'h8180000002,  // 6998  r0 = add_modular r0, r2
    40'h05408001ab,  // 6999  blinded = store r0, 21
    40'h0700020000,  // 7000  return
    // _reject_nonce, exposed: hash
    40'h05280000e7,  // 7001  loaded = load operand6
    40'h05e8400040,  // 7002  c2 = count_from loaded, 64
    40'h0784010000,  // 7003  sha2_begin c2
    40'h06c0021c47,  // 7004  call _begin_mac
    40'h0580410001,  // 7005  c2 = count 1
    40'h87842111d8,  // 7006  sha2_absorb c2, separators
    40'h06c0041c4d,  // 7007  call _update_key
    40'h86c0020521,  // 7008  call scrub
    40'h0700038000,  // 7009  return
    // _begin_challenge
    40'h86c0020663,  // 7010  call begin_hash
    40'h8580208039,  // 7011  c1 = count 57
    40'h87812083a0,  // 7012  absorb c1, result0
    40'h8580208039,  // 7013  c1 = count 57
    40'h8781209d6c,  // 7014  absorb c1, own_public
    40'h0700038000,  // 7015  return
    // _begin_challenge
    40'h06c00209e5,  // 7016  call begin_hash
    40'h0580208020,  // 7017  c1 = count 32
    40'h87842083a0,  // 7018  sha2_absorb c1, result0
    40'h0580208020,  // 7019  c1 = count 32
    40'h8784209e28,  // 7020  sha2_absorb c1, own_public
    40'h0700038000,  // 7021  return
    // _ladder
    40'h0280610002,  // 7022  r3 = square r2
    40'h83405fc000,  // 7023  f2 = test_negative r0 (whole)
    40'h8440410083,  // 7024  f2 = logic f2, f2, 3
    40'h8180830006,  // 7025  r4 = add_modular r6, r6
    40'h0180a18003,  // 7026  r5 = add_modular r3, r3
    40'h8280820004,  // 7027  r4 = square r4
    40'h0180628003,  // 7028  r3 = add_modular r5, r3
    40'h0200410004,  // 7029  r2 = multiply r2, r4
    40'h0180218001,  // 7030  r1 = add_modular r3, r1
    40'h0280620004,  // 7031  r3 = square r4
    40'h8280808001,  // 7032  r4 = square r1
    40'h8180208001,  // 7033  r1 = add_modular r1, r1
    40'h01c0820002,  // 7034  r4 = subtract_modular r4, r2
    40'h0098bf8750,  // 7035  r5 = move #0
    40'h01c0820002,  // 7036  r4 = subtract_modular r4, r2
    40'h0080ff8005,  // 7037  r7 = move r5
    40'h01c0420002,  // 7038  r2 = subtract_modular r4, r2
    40'h00809f8003   // 7039  r4 = move r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6976+i] = Instructions109[40*(63-i)+:40];

  localparam logic [2559:0] Instructions110 = {
    40'h0280c10002,  // 7040  r6 = square r2
    40'h0201008002,  // 7041  r8 = multiply r1, r2
    40'h00813f8002,  // 7042  r9 = move r2
    40'h00815f8001,  // 7043  r10 = move r1
    40'h0680011ba6,  // 7044  skip to 7078 unless f2
    40'h844040000f,  // 7045  f2 = logic 15
    40'h05c040020f,  // 7046  c2 = count_from r0, 527
    40'h0404612c21,  // 7047  f3 = test_bit c2, bits0, 1
    40'h0440818086,  // 7048  f4 = logic f3, f2, 6
    40'h0088010105,  // 7049  r0 = move f4 ? r5 : r2
    40'h8089628102,  // 7050  r11 = move f4 ? r2 : r5
    40'h8181818008,  // 7051  r12 = add_modular r3, r8
    40'h8200000006,  // 7052  r0 = multiply r0, r6
    40'h8201658006,  // 7053  r11 = multiply r11, r6
    40'h0201a1800c,  // 7054  r13 = multiply r3, r12
    40'h844041800c,  // 7055  f2 = logic f3, 12
    40'h0289860103,  // 7056  r12 = square f4 ? r3 : r12
    40'h81c1c0000d,  // 7057  r14 = subtract_modular r0, r13
    40'h01c165800d,  // 7058  r11 = subtract_modular r11, r13
    40'h0201e0000e,  // 7059  r15 = multiply r0, r14
    40'h820166000b,  // 7060  r11 = multiply r12, r11
    40'h020207000d,  // 7061  r16 = multiply r14, r13
    40'h8180070000,  // 7062  r0 = add_modular r14, r0
    40'h0200a6000d,  // 7063  r5 = multiply r12, r13
    40'h0181a7800b,  // 7064  r13 = add_modular r15, r11
    40'h818168000b,  // 7065  r11 = add_modular r16, r11
    40'h01c020000c,  // 7066  r1 = subtract_modular r0, r12
    40'h020065800c,  // 7067  r3 = multiply r11, r12
    40'h018042800d,  // 7068  r2 = add_modular r5, r13
    40'h0280c6800d,  // 7069  r6 = square r13
    40'h020100800d,  // 7070  r8 = multiply r1, r13
    40'h0600211b87,  // 7071  loop c2 to 7047
    40'h8440410083,  // 7072  f2 = logic f2, f2, 3
    40'h8180018008,  // 7073  r0 = add_modular r3, r8
    40'h8088e28082,  // 7074  r7 = move f2 ? r2 : r5
    40'h0089210085,  // 7075  r9 = move f2 ? r5 : r2
    40'h0088818080,  // 7076  r4 = move f2 ? r0 : r3
    40'h00815f8001,  // 7077  r10 = move r1
    40'h0700020000,  // 7078  return
    // _serial_field_of
    40'h8500804860,  // 7079  r4 = load p_top_bit (whole)
    40'h8500a048e0,  // 7080  r5 = load n_top_bit (whole)
    40'h8158c04764,  // 7081  r6 = subtract r0, #2 (whole)
    40'h8140e24005,  // 7082  r7 = subtract r4, r5 (whole)
    40'h05420345c8,  // 7083  exponent = store r6 (whole)
    40'h03405fc007,  // 7084  f2 = test_negative r7 (whole)
    40'h0088824085,  // 7085  r4 = move f2 ? r5 : r4 (whole)
    40'h8158a2476c,  // 7086  r5 = subtract r4, #512 (whole)
    40'h83405fc005,  // 7087  f2 = test_negative r5 (whole)
    40'h8440410083,  // 7088  f2 = logic f2, f2, 3
    40'h0680011bbb,  // 7089  skip to 7099 unless f2
    40'h858041021f,  // 7090  c2 = count 543
    40'h8980010001,  // 7091  set_length c2, True
    40'h8098bfc750,  // 7092  r5 = move #0 (whole)
    40'h0086dfc005,  // 7093  modulus = move r5
    40'h8086ffc005,  // 7094  inverse = move r5
    40'h0280a08001,  // 7095  r5 = square r1
    40'h0180c08001,  // 7096  r6 = add_modular r1, r1
    40'h8200a00005,  // 7097  r5 = multiply r0, r5
    40'h81c0234005,  // 7098  r1 = subtract_modular r6, r5 (whole)
    40'h05c042021f,  // 7099  c2 = count_from r4, 543
    40'h0980010000,  // 7100  set_length c2
    40'h0086dfc000,  // 7101  modulus = move r0
    40'h0086ffc001,  // 7102  inverse = move r1
    40'h0218011748   // 7103  r0 = multiply r2, constant[5960]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7040+i] = Instructions110[40*(63-i)+:40];

  localparam logic [2559:0] Instructions111 = {
    40'h8158224751,  // 7104  r1 = subtract r4, #256 (whole)
    40'h8218000752,  // 7105  r0 = multiply r0, #1
    40'h03405fc001,  // 7106  f2 = test_negative r1 (whole)
    40'h8440410083,  // 7107  f2 = logic f2, f2, 3
    40'h009c1fc755,  // 7108  r32 = move #255 (whole)
    40'h021c204752,  // 7109  r33 = multiply r0, #1 (whole)
    40'h0680011bd7,  // 7110  skip to 7127 unless f2
    40'h85c0408100,  // 7111  c2 = count_from r1, 256
    40'h00801fc021,  // 7112  r0 = move r33 (whole)
    40'h00803fc020,  // 7113  r1 = move r32 (whole)
    40'h858061809f,  // 7114  c3 = count 159
    40'h811840c769,  // 7115  r2 = add r1, #32 (whole)
    40'h80809fc000,  // 7116  r4 = move r0 (whole)
    40'h0158a1476d,  // 7117  r5 = subtract r2, #544 (whole)
    40'h83405fc005,  // 7118  f2 = test_negative r5 (whole)
    40'h008842c082,  // 7119  r2 = move f2 ? r2 : r5 (whole)
    40'h0180824004,  // 7120  r4 = add_modular r4, r4 (whole)
    40'h0600219bd0,  // 7121  loop c3 to 7120
    40'h80801fc004,  // 7122  r0 = move r4 (whole)
    40'h00803fc002,  // 7123  r1 = move r2 (whole)
    40'h0604011bca,  // 7124  loop c2 to 7114
    40'h00843fc000,  // 7125  r33 = move r0 (whole)
    40'h00841fc001,  // 7126  r32 = move r1 (whole)
    40'h80809fc003,  // 7127  r4 = move r3 (whole)
    40'h0700020000,  // 7128  return
    // store_point
    40'h02000b8013,  // 7129  r0 = multiply r23, r19
    40'h0218004752,  // 7130  r0 = multiply r0, #1 (whole)
    40'h85420040e8,  // 7131  result0 = store r0 (whole)
    40'h02000b8013,  // 7132  r0 = multiply r23, r19
    40'h85002840e8,  // 7133  r1 = load result0 (whole)
    40'h0218004752,  // 7134  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 7135  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 7136  f2 = test_zero r0 (whole)
    40'h844041008c,  // 7137  f2 = logic f2, f2, 12
    40'h8440410083,  // 7138  f2 = logic f2, f2, 3
    40'h874001000f,  // 7139  report f2, 15
    40'h82000b0013,  // 7140  r0 = multiply r22, r19
    40'h0218004752,  // 7141  r0 = multiply r0, #1 (whole)
    40'h85420040f9,  // 7142  result1 = store r0 (whole)
    40'h82000b0013,  // 7143  r0 = multiply r22, r19
    40'h85002840f9,  // 7144  r1 = load result1 (whole)
    40'h0218004752,  // 7145  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 7146  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 7147  f2 = test_zero r0 (whole)
    40'h844041008c,  // 7148  f2 = logic f2, f2, 12
    40'h8440410083,  // 7149  f2 = logic f2, f2, 3
    40'h874001000f,  // 7150  report f2, 15
    40'h06c0041710,  // 7151  call _modulo_p
    40'h05000840e8,  // 7152  r0 = load result0 (whole)
    40'h0500280900,  // 7153  r1 = load a
    40'h0200400021,  // 7154  r2 = multiply r0, r33
    40'h8200208021,  // 7155  r1 = multiply r1, r33
    40'h0280610002,  // 7156  r3 = square r2
    40'h85008840f9,  // 7157  r4 = load result1 (whole)
    40'h0500a80920,  // 7158  r5 = load b
    40'h0180218001,  // 7159  r1 = add_modular r3, r1
    40'h0200620021,  // 7160  r3 = multiply r4, r33
    40'h8200a28021,  // 7161  r5 = multiply r5, r33
    40'h03805f8003,  // 7162  f2 = test_zero r3
    40'h8440410083,  // 7163  f2 = logic f2, f2, 3
    40'h0200208002,  // 7164  r1 = multiply r1, r2
    40'h0500484800,  // 7165  r2 = load p (whole)
    40'h0180208005,  // 7166  r1 = add_modular r1, r5
    40'h0280618003   // 7167  r3 = square r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7104+i] = Instructions111[40*(63-i)+:40];

  localparam logic [2559:0] Instructions112 = {
    40'h0140004002,  // 7168  r0 = subtract r0, r2 (whole)
    40'h81c0208003,  // 7169  r1 = subtract_modular r1, r3
    40'h03407fc000,  // 7170  f3 = test_negative r0 (whole)
    40'h8140024002,  // 7171  r0 = subtract r4, r2 (whole)
    40'h83809f8001,  // 7172  f4 = test_zero r1
    40'h04406200c8,  // 7173  f3 = logic f4, f3, 8
    40'h83409fc000,  // 7174  f4 = test_negative r0 (whole)
    40'h0440618108,  // 7175  f3 = logic f3, f4, 8
    40'h8440418088,  // 7176  f2 = logic f3, f2, 8
    40'h844041008c,  // 7177  f2 = logic f2, f2, 12
    40'h8440410083,  // 7178  f2 = logic f2, f2, 3
    40'h874001000f,  // 7179  report f2, 15
    40'h8700048000,  // 7180  return
    // _respond
    40'h86c004992d,  // 7181  call modulo_n
    40'h0080ff8021,  // 7182  r7 = move r33
    40'h06c0021933,  // 7183  call cut_digest
    40'h80b01f8000,  // 7184  r0 = move random
    40'h8200000021,  // 7185  r0 = multiply r0, r33
    40'h05002805b7,  // 7186  r1 = load nonce_x
    40'h03803f8000,  // 7187  f1 = test_zero r0
    40'h8088000061,  // 7188  r0 = move f1 ? r33 : r0
    40'h8202008021,  // 7189  r16 = multiply r1, r33
    40'h0200200011,  // 7190  r1 = multiply r0, r17
    40'h00985f9748,  // 7191  r2 = move constant[5960]
    40'h0200208010,  // 7192  r1 = multiply r1, r16
    40'h8200410021,  // 7193  r2 = multiply r2, r33
    40'h8200208021,  // 7194  r1 = multiply r1, r33
    40'h0500630402,  // 7195  r3 = load blinded_key
    40'h0200800012,  // 7196  r4 = multiply r0, r18
    40'h8200000011,  // 7197  r0 = multiply r0, r17
    40'h8098bf9748,  // 7198  r5 = move constant[5960]
    40'h8500c30409,  // 7199  r6 = load blinded_key, 7
    40'h8200a28021,  // 7200  r5 = multiply r5, r33
    40'h8200000021,  // 7201  r0 = multiply r0, r33
    40'h0500e30196,  // 7202  r7 = load blinded
    40'h0200618001,  // 7203  r3 = multiply r3, r1
    40'h0200208002,  // 7204  r1 = multiply r1, r2
    40'h80991f8750,  // 7205  r8 = move #0
    40'h050123019d,  // 7206  r9 = load blinded, 7
    40'h8200e38000,  // 7207  r7 = multiply r7, r0
    40'h8200000005,  // 7208  r0 = multiply r0, r5
    40'h0501430410,  // 7209  r10 = load blinded_key, 14
    40'h8180620003,  // 7210  r3 = add_modular r4, r3
    40'h8200830001,  // 7211  r4 = multiply r6, r1
    40'h0200208002,  // 7212  r1 = multiply r1, r2
    40'h0500c301a4,  // 7213  r6 = load blinded, 14
    40'h8180e40007,  // 7214  r7 = add_modular r8, r7
    40'h0201048000,  // 7215  r8 = multiply r9, r0
    40'h8200000005,  // 7216  r0 = multiply r0, r5
    40'h0501220417,  // 7217  r9 = load blinded_key, 21
    40'h8180618004,  // 7218  r3 = add_modular r3, r4
    40'h8200850001,  // 7219  r4 = multiply r10, r1
    40'h0200208002,  // 7220  r1 = multiply r1, r2
    40'h05004201ab,  // 7221  r2 = load blinded, 21
    40'h8180e38008,  // 7222  r7 = add_modular r7, r8
    40'h8200c30000,  // 7223  r6 = multiply r6, r0
    40'h8200000005,  // 7224  r0 = multiply r0, r5
    40'h8180618004,  // 7225  r3 = add_modular r3, r4
    40'h8200848001,  // 7226  r4 = multiply r9, r1
    40'h0180238006,  // 7227  r1 = add_modular r7, r6
    40'h0200010000,  // 7228  r0 = multiply r2, r0
    40'h8182218004,  // 7229  r17 = add_modular r3, r4
    40'h0180208000,  // 7230  r1 = add_modular r1, r0
    40'h8218108752   // 7231  r0 = multiply r33, #1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7168+i] = Instructions112[40*(63-i)+:40];

  localparam logic [1399:0] Instructions113 = {
    40'h06c0021963,  // 7232  call inverse
    40'h0200088013,  // 7233  r0 = multiply r17, r19
    40'h0218284752,  // 7234  r1 = multiply r16, #1 (whole)
    40'h0218004752,  // 7235  r0 = multiply r0, #1 (whole)
    40'h054200c0e8,  // 7236  result0 = store r1 (whole)
    40'h85420040f9,  // 7237  result1 = store r0 (whole)
    40'h0700040000,  // 7238  return
    // _begin_mac
    40'h0580410040,  // 7239  c2 = count 64
    40'h07846117ac,  // 7240  sha2_inner_key c2, mac_key
    40'h05280000e7,  // 7241  loaded = load operand6
    40'h05e8400040,  // 7242  c2 = count_from loaded, 64
    40'h07842117ec,  // 7243  sha2_absorb c2, mac_value
    40'h0700020000,  // 7244  return
    // _update_key
    40'h0580410040,  // 7245  c2 = count 64
    40'h0784a11980,  // 7246  mac_inner = sha2_finish c2
    40'h0580410040,  // 7247  c2 = count 64
    40'h87848117ac,  // 7248  sha2_outer_key c2, mac_key
    40'h05280000e7,  // 7249  loaded = load operand6
    40'h05e8400040,  // 7250  c2 = count_from loaded, 64
    40'h8784211980,  // 7251  sha2_absorb c2, mac_inner
    40'h0580410040,  // 7252  c2 = count 64
    40'h0784a117ac,  // 7253  mac_key = sha2_finish c2
    40'h06c0031c58,  // 7254  call _update_value
    40'h0700040000,  // 7255  return
    // _update_value
    40'h06c0021c47,  // 7256  call _begin_mac
    40'h0580410040,  // 7257  c2 = count 64
    40'h0784a11980,  // 7258  mac_inner = sha2_finish c2
    40'h0580410040,  // 7259  c2 = count 64
    40'h87848117ac,  // 7260  sha2_outer_key c2, mac_key
    40'h05280000e7,  // 7261  loaded = load operand6
    40'h05e8400040,  // 7262  c2 = count_from loaded, 64
    40'h8784211980,  // 7263  sha2_absorb c2, mac_inner
    40'h0580410040,  // 7264  c2 = count 64
    40'h8784a117ec,  // 7265  mac_value = sha2_finish c2
    40'h8700030000   // 7266  return
  };
  initial
    for (int i = 0; i < 35; i++)
      instructions[7232+i] = Instructions113[40*(34-i)+:40];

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
    32'ha96e1f85,  // 384
    32'h1293d774,  // 385
    32'hde4e445b,  // 386
    32'h623d47e8,  // 387
    32'habf9c8ce,  // 388
    32'h6f629681,  // 389
    32'h52df0a7d,  // 390
    32'h27472341,  // 391
    32'hf447b14c,  // 392
    32'h6927a365,  // 393
    32'h5b8bda26,  // 394
    32'h5e86a14a,  // 395
    32'h99a5a5b8,  // 396
    32'h37e926ad,  // 397
    32'h26be905b,  // 398
    32'h42c1e564,  // 399
    32'hd053227d,  // 400
    32'h94b656fd,  // 401
    32'hcf6058a6,  // 402
    32'h852a358a,  // 403
    32'hb911db9c,  // 404
    32'ha0e7735,  // 405
    32'h369244c3,  // 406
    32'h688e8a1f,  // 407
    32'h81b7f35a,  // 408
    32'h1288a53d,  // 409
    32'hf11c03f7,  // 410
    32'h8d34f44f,  // 411
    32'h818d8aef,  // 412
    32'h1f6ba673,  // 413
    32'h60717c54,  // 414
    32'h2018075b,  // 415
    32'hdab513bf,  // 416
    32'h4ebeba13,  // 417
    32'h791b55f4,  // 418
    32'h2ff29b50,  // 419
    32'hbd87b839,  // 420
    32'h9a054540,  // 421
    32'h2eaeb001,  // 422
    32'h58e35313,  // 423
    32'hb07a4e7f,  // 424
    32'he85bc66f,  // 425
    32'h85eb0721,  // 426
    32'h743c6147,  // 427
    32'h71fcedb8,  // 428
    32'hc1dac24b,  // 429
    32'hf75d0c1c,  // 430
    32'h732c0234,  // 431
    32'hab2fddd3,  // 432
    32'h36b41855,  // 433
    32'h6bde0c96,  // 434
    32'h42d04825,  // 435
    32'hb0bbf9fe,  // 436
    32'h4e4a4b58,  // 437
    32'hf6556523,  // 438
    32'h73550cfe,  // 439
    32'hcd5d9bb2,  // 440
    32'h535e6ffb,  // 441
    32'hc5a9e48d,  // 442
    32'h7206bbc6,  // 443
    32'hd30e1d1c,  // 444
    32'h731cea65,  // 445
    32'h366ed2c3,  // 446
    32'h7870ba9e   // 447
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[384+i] = Constants6[32*(63-i)+:32];

  localparam logic [2047:0] Constants7 = {
    32'h70459176,  // 448
    32'h7b079b3b,  // 449
    32'h9095edd6,  // 450
    32'h37d90d76,  // 451
    32'h38a0274d,  // 452
    32'h6dbe7b65,  // 453
    32'hf80f2406,  // 454
    32'h552e41d,  // 455
    32'h40541bda,  // 456
    32'h647623dd,  // 457
    32'h4ccdef52,  // 458
    32'h31b92ead,  // 459
    32'h80d5f08f,  // 460
    32'h4c03b0ce,  // 461
    32'hc1c58a66,  // 462
    32'h4b9817ef,  // 463
    32'h3164a961,  // 464
    32'h23b65700,  // 465
    32'h34a3001,  // 466
    32'h3eb4aa90,  // 467
    32'h2a9bb262,  // 468
    32'h1c359867,  // 469
    32'h8b74ffec,  // 470
    32'h4db0ccfc,  // 471
    32'he2c2e1f3,  // 472
    32'h7cd7826a,  // 473
    32'he4b2e6ab,  // 474
    32'hee1da272,  // 475
    32'h6e15dac9,  // 476
    32'h7e9d5bd1,  // 477
    32'h3240461a,  // 478
    32'h71f8f599,  // 479
    32'h3828eb54,  // 480
    32'h1a715e4d,  // 481
    32'h38282347,  // 482
    32'h1a7886a5,  // 483
    32'h4ab00377,  // 484
    32'hd8fc62d1,  // 485
    32'h610d03e2,  // 486
    32'h43ab4907,  // 487
    32'hb600be1f,  // 488
    32'h3365a4c5,  // 489
    32'hecb86daf,  // 490
    32'h184b5f3b,  // 491
    32'h60070f68,  // 492
    32'h4ef882f0,  // 493
    32'h8f7231aa,  // 494
    32'h77ed4941,  // 495
    32'hf007affd,  // 496
    32'hf7fe1c09,  // 497
    32'h736d2f79,  // 498
    32'h14d7c0f8,  // 499
    32'h777af18b,  // 500
    32'h71a6f0bf,  // 501
    32'h20632a04,  // 502
    32'ha8c1ce7,  // 503
    32'hd0100e8,  // 504
    32'h442e5fe8,  // 505
    32'hf482181,  // 506
    32'heee346be,  // 507
    32'he65adb81,  // 508
    32'h98aa14ad,  // 509
    32'he6d0825a,  // 510
    32'h311addcb   // 511
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[448+i] = Constants7[32*(63-i)+:32];

  localparam logic [2047:0] Constants8 = {
    32'h42b95d35,  // 512
    32'h83cafc63,  // 513
    32'hc9b7ab82,  // 514
    32'hd89d0dee,  // 515
    32'h1bfd1229,  // 516
    32'ha788fda1,  // 517
    32'h54eda8ab,  // 518
    32'h210e5968,  // 519
    32'h4c73d917,  // 520
    32'h39d7fedd,  // 521
    32'hc1d702ee,  // 522
    32'hd2b3e032,  // 523
    32'h4c5f04b7,  // 524
    32'h1cbd4473,  // 525
    32'hbae8f501,  // 526
    32'h6311d517,  // 527
    32'hd4eafc1d,  // 528
    32'hcc56516,  // 529
    32'h3a2ae9a4,  // 530
    32'hc65eb7a9,  // 531
    32'hc733dd5d,  // 532
    32'ha9ef0aa9,  // 533
    32'hf1e8a07e,  // 534
    32'h778b7919,  // 535
    32'h7d9cad4b,  // 536
    32'hacd2fdf7,  // 537
    32'h1cc6ac98,  // 538
    32'h7a415ef0,  // 539
    32'hdef868d9,  // 540
    32'h9243d6df,  // 541
    32'h91a76fda,  // 542
    32'h4d7feea9,  // 543
    32'h9ccc0340,  // 544
    32'h1e0f7a11,  // 545
    32'h493e0c83,  // 546
    32'h4763a523,  // 547
    32'hc0e8f1c4,  // 548
    32'h52c3474c,  // 549
    32'he1633dd8,  // 550
    32'h29109cc1,  // 551
    32'h6c188bf5,  // 552
    32'h62b91547,  // 553
    32'hcb13ba2f,  // 554
    32'hc788b10,  // 555
    32'h6bb8f887,  // 556
    32'heb2e747c,  // 557
    32'hf19cf62f,  // 558
    32'h7fc3f9bf,  // 559
    32'h8dd3effc,  // 560
    32'h19ed53c9,  // 561
    32'h2f8fc2e,  // 562
    32'hba24fd29,  // 563
    32'heac74590,  // 564
    32'hc4072516,  // 565
    32'h8b5ab8e2,  // 566
    32'he093d78,  // 567
    32'hb813d9ca,  // 568
    32'h5080c063,  // 569
    32'h196add8e,  // 570
    32'h4ec22970,  // 571
    32'h128129a3,  // 572
    32'h4a5e28b4,  // 573
    32'h3da7ec2c,  // 574
    32'h31f490ab   // 575
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[512+i] = Constants8[32*(63-i)+:32];

  localparam logic [2047:0] Constants9 = {
    32'h0,  // 576
    32'h0,  // 577
    32'h0,  // 578
    32'h0,  // 579
    32'h0,  // 580
    32'h0,  // 581
    32'h0,  // 582
    32'h0,  // 583
    32'h0,  // 584
    32'h0,  // 585
    32'h0,  // 586
    32'h0,  // 587
    32'h0,  // 588
    32'h0,  // 589
    32'h0,  // 590
    32'h0,  // 591
    32'h1,  // 592
    32'h0,  // 593
    32'h0,  // 594
    32'h0,  // 595
    32'h0,  // 596
    32'h0,  // 597
    32'h0,  // 598
    32'h0,  // 599
    32'h0,  // 600
    32'h0,  // 601
    32'h0,  // 602
    32'h0,  // 603
    32'h0,  // 604
    32'h0,  // 605
    32'h0,  // 606
    32'h0,  // 607
    32'h0,  // 608
    32'h0,  // 609
    32'h0,  // 610
    32'h0,  // 611
    32'h0,  // 612
    32'h0,  // 613
    32'h0,  // 614
    32'h0,  // 615
    32'h0,  // 616
    32'h0,  // 617
    32'h0,  // 618
    32'h0,  // 619
    32'h0,  // 620
    32'h0,  // 621
    32'h0,  // 622
    32'h0,  // 623
    32'h80000000,  // 624
    32'h0,  // 625
    32'h0,  // 626
    32'h0,  // 627
    32'h0,  // 628
    32'h0,  // 629
    32'h0,  // 630
    32'h0,  // 631
    32'h0,  // 632
    32'h0,  // 633
    32'h0,  // 634
    32'h0,  // 635
    32'h0,  // 636
    32'h0,  // 637
    32'h0,  // 638
    32'h0   // 639
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[576+i] = Constants9[32*(63-i)+:32];

  localparam logic [2047:0] Constants10 = {
    32'h0,  // 640
    32'h1,  // 641
    32'h2,  // 642
    32'h3,  // 643
    32'h4,  // 644
    32'h5,  // 645
    32'h6,  // 646
    32'h7,  // 647
    32'h8,  // 648
    32'h9,  // 649
    32'ha,  // 650
    32'hb,  // 651
    32'hc,  // 652
    32'hd,  // 653
    32'he,  // 654
    32'hf,  // 655
    32'h10,  // 656
    32'h11,  // 657
    32'h12,  // 658
    32'h13,  // 659
    32'h14,  // 660
    32'h15,  // 661
    32'h16,  // 662
    32'h17,  // 663
    32'h18,  // 664
    32'h19,  // 665
    32'h1a,  // 666
    32'h1b,  // 667
    32'h1c,  // 668
    32'h1d,  // 669
    32'h1e,  // 670
    32'h1f,  // 671
    32'hab5844f3,  // 672
    32'h2378c292,  // 673
    32'h8dc58f55,  // 674
    32'h216cc272,  // 675
    32'haed63690,  // 676
    32'hc44edb49,  // 677
    32'h7cca23e9,  // 678
    32'hffffffff,  // 679
    32'hffffffff,  // 680
    32'hffffffff,  // 681
    32'hffffffff,  // 682
    32'hffffffff,  // 683
    32'hffffffff,  // 684
    32'h3fffffff,  // 685
    32'h0,  // 686
    32'h0,  // 687
    32'hffffffff,  // 688
    32'hffffffff,  // 689
    32'hffffffff,  // 690
    32'hffffffff,  // 691
    32'hffffffff,  // 692
    32'hffffffff,  // 693
    32'hffffffff,  // 694
    32'hfffffffe,  // 695
    32'hffffffff,  // 696
    32'hffffffff,  // 697
    32'hffffffff,  // 698
    32'hffffffff,  // 699
    32'hffffffff,  // 700
    32'hffffffff,  // 701
    32'h0,  // 702
    32'h0   // 703
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[640+i] = Constants10[32*(63-i)+:32];

  localparam logic [2047:0] Constants11 = {
    32'hfefb9893,  // 704
    32'h4acadc23,  // 705
    32'h2b57a900,  // 706
    32'hcddcdc54,  // 707
    32'h79beae27,  // 708
    32'h5989b711,  // 709
    32'hc4d0ca21,  // 710
    32'h0,  // 711
    32'h0,  // 712
    32'h0,  // 713
    32'h0,  // 714
    32'h0,  // 715
    32'h0,  // 716
    32'h20000000,  // 717
    32'h0,  // 718
    32'h0,  // 719
    32'h56b089e6,  // 720
    32'h46f18525,  // 721
    32'h1b8b1eaa,  // 722
    32'h42d984e5,  // 723
    32'h5dac6d20,  // 724
    32'h889db693,  // 725
    32'hf99447d3,  // 726
    32'hfffffffe,  // 727
    32'hffffffff,  // 728
    32'hffffffff,  // 729
    32'hffffffff,  // 730
    32'hffffffff,  // 731
    32'hffffffff,  // 732
    32'h7fffffff,  // 733
    32'h0,  // 734
    32'h0,  // 735
    32'h5dcd9183,  // 736
    32'hfdb798da,  // 737
    32'h8be2ae0e,  // 738
    32'h18280cea,  // 739
    32'h27cdad1e,  // 740
    32'h69f1e040,  // 741
    32'hcc20ff7b,  // 742
    32'h1a01549c,  // 743
    32'ha94f761c,  // 744
    32'hb90e7ada,  // 745
    32'he474e155,  // 746
    32'hbd267b1a,  // 747
    32'ha25392df,  // 748
    32'h1762496c,  // 749
    32'h0,  // 750
    32'h0,  // 751
    32'hf416a920,  // 752
    32'h1e62f7a7,  // 753
    32'h58e4bfa6,  // 754
    32'h6499a339,  // 755
    32'h399b1d6a,  // 756
    32'h2dbec48b,  // 757
    32'hae94ec81,  // 758
    32'h73ccbb07,  // 759
    32'haf5d1c2e,  // 760
    32'hb1c67c6,  // 761
    32'hdafd5b78,  // 762
    32'h6b00925d,  // 763
    32'h89b2addf,  // 764
    32'he34965ea,  // 765
    32'h0,  // 766
    32'h0   // 767
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[704+i] = Constants11[32*(63-i)+:32];

  localparam logic [2047:0] Constants12 = {
    32'h78c99e1c,  // 768
    32'hc42024ef,  // 769
    32'ha3037aa6,  // 770
    32'h500fd80c,  // 771
    32'hb1711a24,  // 772
    32'h8b2abc2f,  // 773
    32'h12b0c68b,  // 774
    32'h148ff0f1,  // 775
    32'h5dd0ca3a,  // 776
    32'hbe83e785,  // 777
    32'hc5b1132b,  // 778
    32'hf841f0c0,  // 779
    32'hf848b800,  // 780
    32'hdcbf92b1,  // 781
    32'h0,  // 782
    32'h0,  // 783
    32'h9b6b182,  // 784
    32'heca23ac0,  // 785
    32'h81102cb4,  // 786
    32'h140d7cc6,  // 787
    32'h154291,  // 788
    32'hb2b2bef8,  // 789
    32'hc9eeaf65,  // 790
    32'h62179dd,  // 791
    32'h7b4521cb,  // 792
    32'h3e1d3131,  // 793
    32'hc25d35ba,  // 794
    32'h22691be9,  // 795
    32'hb749f49d,  // 796
    32'h25568e8c,  // 797
    32'h0,  // 798
    32'h0,  // 799
    32'hb8691cca,  // 800
    32'h801f35ae,  // 801
    32'h356b3f6c,  // 802
    32'h4661db83,  // 803
    32'h5f97e14b,  // 804
    32'h4640df48,  // 805
    32'hd389421e,  // 806
    32'h46aeface,  // 807
    32'h35f5011,  // 808
    32'hd9df6e53,  // 809
    32'hd26a8839,  // 810
    32'hd74f6f07,  // 811
    32'haf83cc83,  // 812
    32'h552780bf,  // 813
    32'h0,  // 814
    32'h0,  // 815
    32'ha4013d14,  // 816
    32'ha2e6822,  // 817
    32'h80007b19,  // 818
    32'h1567dbe0,  // 819
    32'haf7b8ce6,  // 820
    32'h77731049,  // 821
    32'h9ed28976,  // 822
    32'h1a75e027,  // 823
    32'hc515c15e,  // 824
    32'hc9ebab38,  // 825
    32'h704259a3,  // 826
    32'h961bdd14,  // 827
    32'h88420a4b,  // 828
    32'hcad48724,  // 829
    32'h0,  // 830
    32'h0   // 831
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[768+i] = Constants12[32*(63-i)+:32];

  localparam logic [2047:0] Constants13 = {
    32'he2204844,  // 832
    32'hc5e330c1,  // 833
    32'h3ef91faa,  // 834
    32'hd3074e4b,  // 835
    32'h44b00787,  // 836
    32'h7b4315bf,  // 837
    32'hd1f9af35,  // 838
    32'hc183290c,  // 839
    32'h980ebe2d,  // 840
    32'hebb316f3,  // 841
    32'hfc510b8,  // 842
    32'h57f6af9f,  // 843
    32'hc82d5b06,  // 844
    32'hfd898b1d,  // 845
    32'h0,  // 846
    32'h0,  // 847
    32'ha760be3e,  // 848
    32'h4c2fa478,  // 849
    32'hc41dac0f,  // 850
    32'ha323c92c,  // 851
    32'h801a9ed,  // 852
    32'h58da1cbd,  // 853
    32'h6c81a41,  // 854
    32'hdf0e7276,  // 855
    32'hbad37840,  // 856
    32'hb856b6ac,  // 857
    32'hcc4f1cc5,  // 858
    32'hdc2b2ec8,  // 859
    32'hd79fb2b1,  // 860
    32'hb56a52ac,  // 861
    32'h0,  // 862
    32'h0,  // 863
    32'h14c01e82,  // 864
    32'h388e4407,  // 865
    32'ha9430ecd,  // 866
    32'hacaa1b0e,  // 867
    32'hb2d97457,  // 868
    32'ha02050d9,  // 869
    32'h759ab1fd,  // 870
    32'h9f4f287e,  // 871
    32'h2aa6cc80,  // 872
    32'h41219c98,  // 873
    32'hcc8679e7,  // 874
    32'hdfed01a5,  // 875
    32'hdf484f37,  // 876
    32'hd145999b,  // 877
    32'h0,  // 878
    32'h0,  // 879
    32'h4f9cf8fb,  // 880
    32'h66aa0a1f,  // 881
    32'h9d3ec22a,  // 882
    32'h3aefb8,  // 883
    32'h35960fa0,  // 884
    32'h4dfb9f1c,  // 885
    32'h1b21a283,  // 886
    32'h9930d430,  // 887
    32'h44728085,  // 888
    32'heab7c1a9,  // 889
    32'hc8084332,  // 890
    32'h9079ca5a,  // 891
    32'h67392621,  // 892
    32'hfb329752,  // 893
    32'h0,  // 894
    32'h0   // 895
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[832+i] = Constants13[32*(63-i)+:32];

  localparam logic [2047:0] Constants14 = {
    32'h2fbeac83,  // 896
    32'he0d0a552,  // 897
    32'he2d1015b,  // 898
    32'hbb14d1c3,  // 899
    32'h40ba9d40,  // 900
    32'he3c607a0,  // 901
    32'h4034fc78,  // 902
    32'hdae780f8,  // 903
    32'hd967212e,  // 904
    32'h6e3fb024,  // 905
    32'h85cc8f1e,  // 906
    32'h905c27,  // 907
    32'h8ecf3d22,  // 908
    32'h6bf60495,  // 909
    32'h0,  // 910
    32'h0,  // 911
    32'he0b6da72,  // 912
    32'h773112f6,  // 913
    32'h9c2a3472,  // 914
    32'hd7bd8164,  // 915
    32'hca96aba2,  // 916
    32'he7cec361,  // 917
    32'h3f45cd94,  // 918
    32'h77784e84,  // 919
    32'h58401ec,  // 920
    32'h153580bf,  // 921
    32'hf6efb963,  // 922
    32'h9642d811,  // 923
    32'h19019815,  // 924
    32'h5dc5e59c,  // 925
    32'h0,  // 926
    32'h0,  // 927
    32'hd2b792d8,  // 928
    32'hf0d58854,  // 929
    32'h5e3102ce,  // 930
    32'h837d14bc,  // 931
    32'h67583b24,  // 932
    32'h3bd36b55,  // 933
    32'h2e6d63ee,  // 934
    32'he9deccd3,  // 935
    32'hca432357,  // 936
    32'h6b4b0d00,  // 937
    32'hed1c55fd,  // 938
    32'h6cff7380,  // 939
    32'hbf717d23,  // 940
    32'hfcd362d4,  // 941
    32'h0,  // 942
    32'h0,  // 943
    32'h66dc120,  // 944
    32'h4275087,  // 945
    32'h62cdc775,  // 946
    32'h3d244a5d,  // 947
    32'hff2b32d1,  // 948
    32'hd5889692,  // 949
    32'h1f1bebb2,  // 950
    32'h3caee626,  // 951
    32'hb66594c6,  // 952
    32'hcff09522,  // 953
    32'h16ee87a9,  // 954
    32'he6fd171a,  // 955
    32'h6c01731f,  // 956
    32'hdab7bf83,  // 957
    32'h0,  // 958
    32'h0   // 959
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[896+i] = Constants14[32*(63-i)+:32];

  localparam logic [2047:0] Constants15 = {
    32'h1a39213d,  // 960
    32'h3de8bc5d,  // 961
    32'h356c38ab,  // 962
    32'h113249c6,  // 963
    32'h9b7dec58,  // 964
    32'h541c74f1,  // 965
    32'hd84fb29d,  // 966
    32'h16a0a1e8,  // 967
    32'h89ad6f74,  // 968
    32'hfaa5819b,  // 969
    32'h6413a878,  // 970
    32'h403febfa,  // 971
    32'h959f2148,  // 972
    32'hca543dee,  // 973
    32'h0,  // 974
    32'h0,  // 975
    32'ha4a7f42,  // 976
    32'h422e69cc,  // 977
    32'h96a29a8b,  // 978
    32'h26556813,  // 979
    32'hbfdaeae4,  // 980
    32'hbac941d5,  // 981
    32'h8c6e80aa,  // 982
    32'hd6ee7721,  // 983
    32'hf4014108,  // 984
    32'h33166ff9,  // 985
    32'hf58269f6,  // 986
    32'h7db2e769,  // 987
    32'he7dfc4a5,  // 988
    32'he7ec0ab1,  // 989
    32'h0,  // 990
    32'h0,  // 991
    32'hd31e0315,  // 992
    32'h9795a1c,  // 993
    32'h177126f0,  // 994
    32'h53e113b7,  // 995
    32'hc1321ba4,  // 996
    32'h73da56b4,  // 997
    32'hfac9c43b,  // 998
    32'h325b84d0,  // 999
    32'h1a48ed20,  // 1000
    32'h1943845b,  // 1001
    32'hd8784f01,  // 1002
    32'h7b4b5aee,  // 1003
    32'h165e2ad5,  // 1004
    32'h42f0a943,  // 1005
    32'h0,  // 1006
    32'h0,  // 1007
    32'h31bcc485,  // 1008
    32'hc06f23bb,  // 1009
    32'h4465d08a,  // 1010
    32'hb4df14f4,  // 1011
    32'hf67b7c41,  // 1012
    32'h10fc643d,  // 1013
    32'he4711df0,  // 1014
    32'hfadba9fb,  // 1015
    32'h24a4c297,  // 1016
    32'h6683723d,  // 1017
    32'h81144f3,  // 1018
    32'h1391cb4d,  // 1019
    32'h2c78d884,  // 1020
    32'haddd3b00,  // 1021
    32'h0,  // 1022
    32'h0   // 1023
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[960+i] = Constants15[32*(63-i)+:32];

  localparam logic [2047:0] Constants16 = {
    32'h26da73bc,  // 1024
    32'h2f06fe56,  // 1025
    32'h8849636b,  // 1026
    32'hc2bc4b98,  // 1027
    32'h1accb9fa,  // 1028
    32'hfe64e644,  // 1029
    32'hbcb11056,  // 1030
    32'ha54719e6,  // 1031
    32'h33480fd7,  // 1032
    32'h8f31f456,  // 1033
    32'h8026090e,  // 1034
    32'haa177f69,  // 1035
    32'h71dfbc98,  // 1036
    32'hc429f20c,  // 1037
    32'h0,  // 1038
    32'h0,  // 1039
    32'h37a1e4c0,  // 1040
    32'h642ae7ac,  // 1041
    32'h8089e8a0,  // 1042
    32'h9542e713,  // 1043
    32'h81ce08e1,  // 1044
    32'hcff05279,  // 1045
    32'h2f2d66c8,  // 1046
    32'h2b45ab,  // 1047
    32'h3516439a,  // 1048
    32'hcbaf10ea,  // 1049
    32'h98ee4b1d,  // 1050
    32'h7bbad6eb,  // 1051
    32'h7d10c6c1,  // 1052
    32'ha151ef6b,  // 1053
    32'h0,  // 1054
    32'h0,  // 1055
    32'ha1dd4176,  // 1056
    32'hf2dcc277,  // 1057
    32'h5c3f9e6f,  // 1058
    32'h3519985f,  // 1059
    32'hf82ba070,  // 1060
    32'h256345ee,  // 1061
    32'h7c23d496,  // 1062
    32'h9146d318,  // 1063
    32'he0de3bf6,  // 1064
    32'h167013a4,  // 1065
    32'he18c88ba,  // 1066
    32'hbc14c809,  // 1067
    32'h73ab86d4,  // 1068
    32'h8799530b,  // 1069
    32'h0,  // 1070
    32'h0,  // 1071
    32'ha6418fd,  // 1072
    32'h1e699d3d,  // 1073
    32'h85c10d8c,  // 1074
    32'h2427f35,  // 1075
    32'h5275a261,  // 1076
    32'hd7b1bbf6,  // 1077
    32'h5aa2fe47,  // 1078
    32'h42c9b522,  // 1079
    32'h4945499f,  // 1080
    32'h5057f839,  // 1081
    32'h8f9a0e96,  // 1082
    32'h6f519ef8,  // 1083
    32'h71412a23,  // 1084
    32'h16f4a4ad,  // 1085
    32'h0,  // 1086
    32'h0   // 1087
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1024+i] = Constants16[32*(63-i)+:32];

  localparam logic [2047:0] Constants17 = {
    32'h80bd4281,  // 1088
    32'h9b643a79,  // 1089
    32'h53f087e2,  // 1090
    32'h6e639228,  // 1091
    32'hda08491a,  // 1092
    32'hc46f0dd,  // 1093
    32'h8e2016d4,  // 1094
    32'he7c55808,  // 1095
    32'h4164359b,  // 1096
    32'ha843a245,  // 1097
    32'h2639d79,  // 1098
    32'hf02e15e7,  // 1099
    32'hdc8ecb58,  // 1100
    32'h72fab0dc,  // 1101
    32'h0,  // 1102
    32'h0,  // 1103
    32'h5426bbe4,  // 1104
    32'h4f444b55,  // 1105
    32'h4b07de96,  // 1106
    32'ha2d1f1cd,  // 1107
    32'he595b01,  // 1108
    32'hb70c30c6,  // 1109
    32'h815338a0,  // 1110
    32'hc477b06d,  // 1111
    32'h32d1481c,  // 1112
    32'h5fca83c3,  // 1113
    32'h9feafce6,  // 1114
    32'h900352c3,  // 1115
    32'h9489f019,  // 1116
    32'hec7fab87,  // 1117
    32'h0,  // 1118
    32'h0,  // 1119
    32'hc61d7525,  // 1120
    32'hf716bb6f,  // 1121
    32'hc566e0b1,  // 1122
    32'hdb441ab4,  // 1123
    32'haa6ceefa,  // 1124
    32'h64f4a3d0,  // 1125
    32'h83cc9c9e,  // 1126
    32'hf7a70310,  // 1127
    32'h8b726b5,  // 1128
    32'h27147ff2,  // 1129
    32'he05e58fb,  // 1130
    32'h203afb09,  // 1131
    32'hf7f0f3a2,  // 1132
    32'he4a72a78,  // 1133
    32'h0,  // 1134
    32'h0,  // 1135
    32'h516e743b,  // 1136
    32'hfc42bbf0,  // 1137
    32'h4979d2f5,  // 1138
    32'h5f13eba9,  // 1139
    32'h34a68e76,  // 1140
    32'hc3c2c45,  // 1141
    32'h6313c041,  // 1142
    32'h9b64ddb7,  // 1143
    32'hd86022d2,  // 1144
    32'hea4f8a4c,  // 1145
    32'h35eceb25,  // 1146
    32'h3090a619,  // 1147
    32'h2141377d,  // 1148
    32'h538208f8,  // 1149
    32'h0,  // 1150
    32'h0   // 1151
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1088+i] = Constants17[32*(63-i)+:32];

  localparam logic [2047:0] Constants18 = {
    32'h49b9b60,  // 1152
    32'he3539257,  // 1153
    32'hc1b195d9,  // 1154
    32'h7af32c4b,  // 1155
    32'h88ea1859,  // 1156
    32'hd66de23,  // 1157
    32'h5ee4d838,  // 1158
    32'hae17cf72,  // 1159
    32'ha3c47c44,  // 1160
    32'h1a9cc14b,  // 1161
    32'he4d070af,  // 1162
    32'h2052bcb7,  // 1163
    32'hf823b729,  // 1164
    32'h3402a939,  // 1165
    32'h0,  // 1166
    32'h0,  // 1167
    32'h5f9b74ed,  // 1168
    32'h62db79e2,  // 1169
    32'h4f61d636,  // 1170
    32'h32d53358,  // 1171
    32'h5fa74964,  // 1172
    32'h3e0d0c8b,  // 1173
    32'h878dfcda,  // 1174
    32'h178769ed,  // 1175
    32'h6754b842,  // 1176
    32'he4c71af8,  // 1177
    32'h2bab736d,  // 1178
    32'hed66e7f4,  // 1179
    32'h9d3af5f1,  // 1180
    32'hd30a4f6,  // 1181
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
    32'h1,  // 1192
    32'h0,  // 1193
    32'h0,  // 1194
    32'h0,  // 1195
    32'h0,  // 1196
    32'h0,  // 1197
    32'h0,  // 1198
    32'h0,  // 1199
    32'h1010101,  // 1200
    32'h1010101,  // 1201
    32'h1010101,  // 1202
    32'h1010101,  // 1203
    32'h1010101,  // 1204
    32'h1010101,  // 1205
    32'h1010101,  // 1206
    32'h1010101,  // 1207
    32'h1010101,  // 1208
    32'h1010101,  // 1209
    32'h1010101,  // 1210
    32'h1010101,  // 1211
    32'h1010101,  // 1212
    32'h1010101,  // 1213
    32'h1010101,  // 1214
    32'h1010101   // 1215
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1152+i] = Constants18[32*(63-i)+:32];

  localparam logic [2047:0] Constants19 = {
    32'hc9098395,  // 1216
    32'hb4fd9a76,  // 1217
    32'hc78f6a70,  // 1218
    32'h778fc383,  // 1219
    32'h7b5bad49,  // 1220
    32'h973d881e,  // 1221
    32'hc483c30d,  // 1222
    32'hf1f803b0,  // 1223
    32'h4fd6e10,  // 1224
    32'haf9832aa,  // 1225
    32'hc51a7317,  // 1226
    32'h467dd0ec,  // 1227
    32'h937d8927,  // 1228
    32'h380e7b9,  // 1229
    32'h8028f2f2,  // 1230
    32'haf83c8fc,  // 1231
    32'h101d799f,  // 1232
    32'h980562da,  // 1233
    32'hc25a6a8b,  // 1234
    32'h5d3276c2,  // 1235
    32'hb755e072,  // 1236
    32'hfecd18ce,  // 1237
    32'h4ab71cc9,  // 1238
    32'hec0aa746,  // 1239
    32'h23ba4d86,  // 1240
    32'hef4287ae,  // 1241
    32'hd6f8c9b0,  // 1242
    32'h51b5d581,  // 1243
    32'hb185600a,  // 1244
    32'h2d664ae,  // 1245
    32'h978662c9,  // 1246
    32'hcbb1ef42,  // 1247
    32'h2dd002f3,  // 1248
    32'h17ae31db,  // 1249
    32'hfb295c33,  // 1250
    32'hac26a514,  // 1251
    32'h5fbd9be0,  // 1252
    32'h7adba9e4,  // 1253
    32'h87ee6458,  // 1254
    32'h4c1269be,  // 1255
    32'h36782809,  // 1256
    32'had2de735,  // 1257
    32'hdfeb8e79,  // 1258
    32'h5402c27e,  // 1259
    32'hb8d5cac7,  // 1260
    32'h856a25e0,  // 1261
    32'h9e37b50e,  // 1262
    32'h4a981f98,  // 1263
    32'h41ac6d76,  // 1264
    32'hbaaf2c6b,  // 1265
    32'h38200726,  // 1266
    32'hb08f9e37,  // 1267
    32'h5a8725b3,  // 1268
    32'h22e0d897,  // 1269
    32'hdaa96989,  // 1270
    32'hb2853df5,  // 1271
    32'h8337bf11,  // 1272
    32'hbbfa356f,  // 1273
    32'hf60f454a,  // 1274
    32'h4086c239,  // 1275
    32'hb2c16a58,  // 1276
    32'h29161ccd,  // 1277
    32'hfe0d239b,  // 1278
    32'h519d5a41   // 1279
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1216+i] = Constants19[32*(63-i)+:32];

  localparam logic [2047:0] Constants20 = {
    32'hf9469011,  // 1280
    32'h182357bb,  // 1281
    32'he6485efa,  // 1282
    32'hb339f1f8,  // 1283
    32'h58020e0d,  // 1284
    32'h6dfcaa36,  // 1285
    32'hd798fc3e,  // 1286
    32'hf0d353fc,  // 1287
    32'he030d489,  // 1288
    32'h803d256c,  // 1289
    32'h86d96f1e,  // 1290
    32'h79a18548,  // 1291
    32'he9bfc8ac,  // 1292
    32'hffb1003b,  // 1293
    32'haf7446d1,  // 1294
    32'h96ee3e9c,  // 1295
    32'h2,  // 1296
    32'h0,  // 1297
    32'h0,  // 1298
    32'h0,  // 1299
    32'h0,  // 1300
    32'h0,  // 1301
    32'h0,  // 1302
    32'h3,  // 1303
    32'h262a6,  // 1304
    32'h0,  // 1305
    32'h0,  // 1306
    32'h0,  // 1307
    32'h0,  // 1308
    32'h0,  // 1309
    32'h0,  // 1310
    32'h262a6,  // 1311
    32'h1,  // 1312
    32'h0,  // 1313
    32'h0,  // 1314
    32'h0,  // 1315
    32'h0,  // 1316
    32'h0,  // 1317
    32'h0,  // 1318
    32'h1,  // 1319
    32'h4c54c,  // 1320
    32'h0,  // 1321
    32'h0,  // 1322
    32'h0,  // 1323
    32'h0,  // 1324
    32'h0,  // 1325
    32'h0,  // 1326
    32'h4c54c,  // 1327
    32'h98a9,  // 1328
    32'h0,  // 1329
    32'h0,  // 1330
    32'h0,  // 1331
    32'h0,  // 1332
    32'h0,  // 1333
    32'h0,  // 1334
    32'h98a9,  // 1335
    32'h45676953,  // 1336
    32'h38343464,  // 1337
    32'h0,  // 1338
    32'h0,  // 1339
    32'h0,  // 1340
    32'h0,  // 1341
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
    32'h80000000,  // 1351
    32'h5cf5d3ed,  // 1352
    32'h5812631a,  // 1353
    32'ha2f79cd6,  // 1354
    32'h14def9de,  // 1355
    32'h0,  // 1356
    32'h0,  // 1357
    32'h0,  // 1358
    32'h10000000,  // 1359
    32'h45676953,  // 1360
    32'h35353264,  // 1361
    32'h6e203931,  // 1362
    32'h6445206f,  // 1363
    32'h31353532,  // 1364
    32'h6f632039,  // 1365
    32'h73696c6c,  // 1366
    32'h736e6f69,  // 1367
    32'hdf47e9fa,  // 1368
    32'h80ed8bfe,  // 1369
    32'hafc62973,  // 1370
    32'h10a18777,  // 1371
    32'hbc188690,  // 1372
    32'he5939207,  // 1373
    32'h729fc526,  // 1374
    32'h2c822b5a,  // 1375
    32'hffffffed,  // 1376
    32'hffffffff,  // 1377
    32'hffffffff,  // 1378
    32'hffffffff,  // 1379
    32'hffffffff,  // 1380
    32'hffffffff,  // 1381
    32'hffffffff,  // 1382
    32'h7fffffff,  // 1383
    32'hfe2bdb04,  // 1384
    32'h3b5807d4,  // 1385
    32'hb51be9ed,  // 1386
    32'h3f590fd,  // 1387
    32'h336202d1,  // 1388
    32'h6d6e16bf,  // 1389
    32'hd6c71ba8,  // 1390
    32'h75776b0b,  // 1391
    32'hd1851609,  // 1392
    32'hd3f6ce72,  // 1393
    32'hae843194,  // 1394
    32'hf5908310,  // 1395
    32'hffffffff,  // 1396
    32'hffffffff,  // 1397
    32'hffffffff,  // 1398
    32'h7ffffff,  // 1399
    32'ha96e1f85,  // 1400
    32'h1293d774,  // 1401
    32'hde4e445b,  // 1402
    32'h623d47e8,  // 1403
    32'habf9c8ce,  // 1404
    32'h6f629681,  // 1405
    32'h52df0a7d,  // 1406
    32'h27472341   // 1407
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1344+i] = Constants21[32*(63-i)+:32];

  localparam logic [2047:0] Constants22 = {
    32'h70459176,  // 1408
    32'h7b079b3b,  // 1409
    32'h9095edd6,  // 1410
    32'h37d90d76,  // 1411
    32'h38a0274d,  // 1412
    32'h6dbe7b65,  // 1413
    32'hf80f2406,  // 1414
    32'h552e41d,  // 1415
    32'h42b95d35,  // 1416
    32'h83cafc63,  // 1417
    32'hc9b7ab82,  // 1418
    32'hd89d0dee,  // 1419
    32'h1bfd1229,  // 1420
    32'ha788fda1,  // 1421
    32'h54eda8ab,  // 1422
    32'h210e5968,  // 1423
    32'hffffffff,  // 1424
    32'hffffffff,  // 1425
    32'hffffffff,  // 1426
    32'hffffffff,  // 1427
    32'hffffffff,  // 1428
    32'hffffffff,  // 1429
    32'hffffffff,  // 1430
    32'h0,  // 1431
    32'h529eec34,  // 1432
    32'h721cf5b5,  // 1433
    32'hc8e9c2ab,  // 1434
    32'h7a4cf635,  // 1435
    32'h44a725bf,  // 1436
    32'h0,  // 1437
    32'h0,  // 1438
    32'h0,  // 1439
    32'heec492d9,  // 1440
    32'hcd77058,  // 1441
    32'h0,  // 1442
    32'h0,  // 1443
    32'h0,  // 1444
    32'h0,  // 1445
    32'h0,  // 1446
    32'h0,  // 1447
    32'h0,  // 1448
    32'h0,  // 1449
    32'h0,  // 1450
    32'h0,  // 1451
    32'h1,  // 1452
    32'h0,  // 1453
    32'h0,  // 1454
    32'h0,  // 1455
    32'had6113cc,  // 1456
    32'h8de30a4a,  // 1457
    32'h37163d54,  // 1458
    32'h85b309ca,  // 1459
    32'hbb58da40,  // 1460
    32'h0,  // 1461
    32'h0,  // 1462
    32'h0,  // 1463
    32'h113b6d26,  // 1464
    32'hf3288fa7,  // 1465
    32'hfffffffd,  // 1466
    32'hffffffff,  // 1467
    32'hffffffff,  // 1468
    32'h0,  // 1469
    32'h0,  // 1470
    32'h0   // 1471
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1408+i] = Constants22[32*(63-i)+:32];

  localparam logic [2047:0] Constants23 = {
    32'hffffffff,  // 1472
    32'hffffffff,  // 1473
    32'hffffffff,  // 1474
    32'hffffffff,  // 1475
    32'h0,  // 1476
    32'h0,  // 1477
    32'h0,  // 1478
    32'h0,  // 1479
    32'hab5844f3,  // 1480
    32'h2378c292,  // 1481
    32'h8dc58f55,  // 1482
    32'h216cc272,  // 1483
    32'haed63690,  // 1484
    32'h0,  // 1485
    32'h0,  // 1486
    32'h0,  // 1487
    32'hc44edb49,  // 1488
    32'h7cca23e9,  // 1489
    32'hffffffff,  // 1490
    32'hffffffff,  // 1491
    32'hffffffff,  // 1492
    32'h0,  // 1493
    32'h0,  // 1494
    32'h0,  // 1495
    32'hffffffff,  // 1496
    32'hffffffff,  // 1497
    32'hffffffff,  // 1498
    32'h3fffffff,  // 1499
    32'h0,  // 1500
    32'h0,  // 1501
    32'h0,  // 1502
    32'h0,  // 1503
    32'h529eec34,  // 1504
    32'h721cf5b5,  // 1505
    32'hc8e9c2ab,  // 1506
    32'h7a4cf635,  // 1507
    32'h44a725bf,  // 1508
    32'heec492d9,  // 1509
    32'hcd77058,  // 1510
    32'h2,  // 1511
    32'hd79435e5,  // 1512
    32'h79435e50,  // 1513
    32'h9435e50d,  // 1514
    32'h435e50d7,  // 1515
    32'h35e50d79,  // 1516
    32'h5e50d794,  // 1517
    32'he50d7943,  // 1518
    32'hd0d79435,  // 1519
    32'h7a3f0340,  // 1520
    32'hef59aed4,  // 1521
    32'h3dbec75d,  // 1522
    32'hd92fbdeb,  // 1523
    32'hf6ef766b,  // 1524
    32'ha84d834a,  // 1525
    32'h44cca009,  // 1526
    32'h1b5ae41d,  // 1527
    32'hfe3537f5,  // 1528
    32'h6cd3f84d,  // 1529
    32'hb864fa4b,  // 1530
    32'ha58d8934,  // 1531
    32'h25b218a5,  // 1532
    32'hf918352d,  // 1533
    32'hd9992c23,  // 1534
    32'h6c9db900   // 1535
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1472+i] = Constants23[32*(63-i)+:32];

  localparam logic [2047:0] Constants24 = {
    32'h30a2c0e8,  // 1536
    32'h7ed9ce5a,  // 1537
    32'hd086329a,  // 1538
    32'h0,  // 1539
    32'h0,  // 1540
    32'h0,  // 1541
    32'h0,  // 1542
    32'h0,  // 1543
    32'hb2106215,  // 1544
    32'hfffffffe,  // 1545
    32'hffffffff,  // 1546
    32'h0,  // 1547
    32'h0,  // 1548
    32'h0,  // 1549
    32'h0,  // 1550
    32'h0,  // 1551
    32'hffffffff,  // 1552
    32'hffffffff,  // 1553
    32'h0,  // 1554
    32'h0,  // 1555
    32'h0,  // 1556
    32'h0,  // 1557
    32'h0,  // 1558
    32'h0,  // 1559
    32'he7ae9f68,  // 1560
    32'hc09318d2,  // 1561
    32'h17bce6b2,  // 1562
    32'h0,  // 1563
    32'h0,  // 1564
    32'h0,  // 1565
    32'h0,  // 1566
    32'h0,  // 1567
    32'h0,  // 1568
    32'h80000000,  // 1569
    32'h0,  // 1570
    32'h0,  // 1571
    32'h0,  // 1572
    32'h0,  // 1573
    32'h0,  // 1574
    32'h0,  // 1575
    32'he7ae9f68,  // 1576
    32'hc09318d2,  // 1577
    32'h17bce6b2,  // 1578
    32'ha6f7cef5,  // 1579
    32'h0,  // 1580
    32'h0,  // 1581
    32'h0,  // 1582
    32'h80000000,  // 1583
    32'h73d74fb4,  // 1584
    32'h60498c69,  // 1585
    32'h8bde7359,  // 1586
    32'h537be77a,  // 1587
    32'h0,  // 1588
    32'h0,  // 1589
    32'h0,  // 1590
    32'h40000000,  // 1591
    32'hb9eba7da,  // 1592
    32'hb024c634,  // 1593
    32'h45ef39ac,  // 1594
    32'h29bdf3bd,  // 1595
    32'h0,  // 1596
    32'h0,  // 1597
    32'h0,  // 1598
    32'h20000000   // 1599
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1536+i] = Constants24[32*(63-i)+:32];

  localparam logic [2047:0] Constants25 = {
    32'h5cf5d3ed,  // 1600
    32'h5812631a,  // 1601
    32'ha2f79cd6,  // 1602
    32'h0,  // 1603
    32'h0,  // 1604
    32'h0,  // 1605
    32'h0,  // 1606
    32'h0,  // 1607
    32'h0,  // 1608
    32'h10000000,  // 1609
    32'h0,  // 1610
    32'h0,  // 1611
    32'h0,  // 1612
    32'h0,  // 1613
    32'h0,  // 1614
    32'h0,  // 1615
    32'h82e93af3,  // 1616
    32'h450e0ee6,  // 1617
    32'h65fb0b5e,  // 1618
    32'hbe6fd3d6,  // 1619
    32'hd9cca08d,  // 1620
    32'h18516098,  // 1621
    32'h3f6ce72d,  // 1622
    32'h43194d,  // 1623
    32'haaf6b375,  // 1624
    32'h950be8c1,  // 1625
    32'hed928cac,  // 1626
    32'hc1ff9c9d,  // 1627
    32'h916d8ab4,  // 1628
    32'h6d7a96b5,  // 1629
    32'h5187f44,  // 1630
    32'h5bf9c86c,  // 1631
    32'h43e5082,  // 1632
    32'h13c0c062,  // 1633
    32'hbf815ec,  // 1634
    32'h908d349f,  // 1635
    32'h3b07057e,  // 1636
    32'hf92109c4,  // 1637
    32'hbd203cf2,  // 1638
    32'h49fd018d,  // 1639
    32'hf438c55b,  // 1640
    32'h2af106a4,  // 1641
    32'hd925b331,  // 1642
    32'hdede62fc,  // 1643
    32'h456db4ad,  // 1644
    32'h259d532c,  // 1645
    32'hca6155fd,  // 1646
    32'h1cb95095,  // 1647
    32'hc16d0f2f,  // 1648
    32'h8639552b,  // 1649
    32'h141fbdf6,  // 1650
    32'h1a2545fa,  // 1651
    32'h89580c43,  // 1652
    32'h8b4457ee,  // 1653
    32'h1b5229e4,  // 1654
    32'h2462df90,  // 1655
    32'h7d986a12,  // 1656
    32'h473ec2ba,  // 1657
    32'h25d09864,  // 1658
    32'hada1a2f6,  // 1659
    32'hecac5b8a,  // 1660
    32'h4d2fe2f3,  // 1661
    32'hb221737a,  // 1662
    32'h234a2b16   // 1663
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1600+i] = Constants25[32*(63-i)+:32];

  localparam logic [2047:0] Constants26 = {
    32'heca36516,  // 1664
    32'he93282c0,  // 1665
    32'he8319110,  // 1666
    32'h9782fb7c,  // 1667
    32'hfd1f8578,  // 1668
    32'hf396e474,  // 1669
    32'h87003a33,  // 1670
    32'h34d33552,  // 1671
    32'hd5449b9c,  // 1672
    32'h9981075d,  // 1673
    32'h8b5c5734,  // 1674
    32'h6ab05bc0,  // 1675
    32'hec61bd0e,  // 1676
    32'hdf420c41,  // 1677
    32'hbe7d0d06,  // 1678
    32'h52578d59,  // 1679
    32'h21ef112a,  // 1680
    32'h332dc75f,  // 1681
    32'h43c2702b,  // 1682
    32'h666d5164,  // 1683
    32'heeeb988d,  // 1684
    32'h42b68771,  // 1685
    32'h8c44c9b2,  // 1686
    32'h7a4a43e4,  // 1687
    32'h20e33bb1,  // 1688
    32'h83ee54f1,  // 1689
    32'h22a6e92,  // 1690
    32'h1369419f,  // 1691
    32'hf6191394,  // 1692
    32'h75c64679,  // 1693
    32'h39c70bb0,  // 1694
    32'h44e9348,  // 1695
    32'hd27d2c00,  // 1696
    32'h25191efe,  // 1697
    32'hed7d3b22,  // 1698
    32'h61bba788,  // 1699
    32'hc00bf770,  // 1700
    32'h9989eafd,  // 1701
    32'h3f1dabb4,  // 1702
    32'h67f766ea,  // 1703
    32'ha79f129,  // 1704
    32'hf4bfd6da,  // 1705
    32'h9edf5e51,  // 1706
    32'hcc71d0c1,  // 1707
    32'ha51bc5c4,  // 1708
    32'h6595bb51,  // 1709
    32'h8168d870,  // 1710
    32'h7c61528c,  // 1711
    32'hff299be,  // 1712
    32'ha7f98e33,  // 1713
    32'h99da5ec3,  // 1714
    32'h5a00039d,  // 1715
    32'h976b210d,  // 1716
    32'h3527d4f3,  // 1717
    32'h57d564cc,  // 1718
    32'h48768f89,  // 1719
    32'h5c8627e4,  // 1720
    32'h433915c6,  // 1721
    32'he6d9cde3,  // 1722
    32'h205cf4,  // 1723
    32'h4a5dc7a7,  // 1724
    32'hfde4f9f9,  // 1725
    32'hc88e4850,  // 1726
    32'h4e15458e   // 1727
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1664+i] = Constants26[32*(63-i)+:32];

  localparam logic [2047:0] Constants27 = {
    32'hdf1c212,  // 1728
    32'hbe24e113,  // 1729
    32'hbae699ba,  // 1730
    32'h73bcae7d,  // 1731
    32'hb80eee42,  // 1732
    32'hdf386fe0,  // 1733
    32'h6464f09a,  // 1734
    32'h7d3725b8,  // 1735
    32'h26d70af7,  // 1736
    32'h1758851f,  // 1737
    32'hb1398d1f,  // 1738
    32'hcea7e8e8,  // 1739
    32'h1be879bf,  // 1740
    32'h1cbf67e0,  // 1741
    32'h976de791,  // 1742
    32'h3939ced2,  // 1743
    32'h767ef4f1,  // 1744
    32'hf6612f44,  // 1745
    32'hffc7423a,  // 1746
    32'h9e51a980,  // 1747
    32'h2df8ecb1,  // 1748
    32'hbf3627dd,  // 1749
    32'h9934f383,  // 1750
    32'h33c65e77,  // 1751
    32'ha27a9bd,  // 1752
    32'h3178a7ad,  // 1753
    32'h1d39e2e4,  // 1754
    32'hdbbc90f0,  // 1755
    32'hb38a2fb0,  // 1756
    32'hbcd2f0f,  // 1757
    32'hc89cc13f,  // 1758
    32'h20a3abde,  // 1759
    32'hc130d72a,  // 1760
    32'hb7200331,  // 1761
    32'h20a95a5c,  // 1762
    32'h3a994cf5,  // 1763
    32'hea622968,  // 1764
    32'hecf56e80,  // 1765
    32'h10f5e50c,  // 1766
    32'he57a341,  // 1767
    32'hcec61266,  // 1768
    32'hf52ac3d0,  // 1769
    32'h2755cf2d,  // 1770
    32'hc0373b24,  // 1771
    32'h9e432e37,  // 1772
    32'hb81ecf12,  // 1773
    32'h79ab8ecd,  // 1774
    32'h5be43866,  // 1775
    32'h5960b6a3,  // 1776
    32'h636834f1,  // 1777
    32'h56d6f74f,  // 1778
    32'h91328f67,  // 1779
    32'h88914131,  // 1780
    32'h3f690df1,  // 1781
    32'ha6ec7d27,  // 1782
    32'h64a0bc17,  // 1783
    32'h43722e8b,  // 1784
    32'h5729ac58,  // 1785
    32'hf3bf46a,  // 1786
    32'h118140c3,  // 1787
    32'hf91d7f13,  // 1788
    32'h7cbde9c3,  // 1789
    32'hc21a23b4,  // 1790
    32'h336f2356   // 1791
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1728+i] = Constants27[32*(63-i)+:32];

  localparam logic [2047:0] Constants28 = {
    32'h147110ce,  // 1792
    32'h6ee6267e,  // 1793
    32'h695281f9,  // 1794
    32'hd310026f,  // 1795
    32'h114a7de0,  // 1796
    32'hbe0f282e,  // 1797
    32'h41f18dee,  // 1798
    32'h7d179d4a,  // 1799
    32'h82762683,  // 1800
    32'h1f79a46b,  // 1801
    32'h71375a3c,  // 1802
    32'h5d6d365,  // 1803
    32'hbaf64150,  // 1804
    32'h797e9138,  // 1805
    32'h81485abc,  // 1806
    32'h5cd13764,  // 1807
    32'hf8b79c0,  // 1808
    32'h2a0b4afb,  // 1809
    32'h2cc5ac61,  // 1810
    32'hef312862,  // 1811
    32'h9d6dc8ff,  // 1812
    32'hc6c20a05,  // 1813
    32'h7d4f7d6a,  // 1814
    32'h30d1e7f4,  // 1815
    32'hedab81e5,  // 1816
    32'h2d4ae25c,  // 1817
    32'h2457b00,  // 1818
    32'h4e5df90d,  // 1819
    32'h5c9415,  // 1820
    32'heb18abc7,  // 1821
    32'h9016e7c9,  // 1822
    32'h6249390d,  // 1823
    32'h8d98951d,  // 1824
    32'hd6ec3174,  // 1825
    32'h737dcf70,  // 1826
    32'hc6ef5bf4,  // 1827
    32'hfffffffe,  // 1828
    32'hffffffff,  // 1829
    32'hffffffff,  // 1830
    32'hfffffff,  // 1831
    32'h449c0f01,  // 1832
    32'ha40611e3,  // 1833
    32'h68859347,  // 1834
    32'hd00e1ba7,  // 1835
    32'h17f5be65,  // 1836
    32'hceec73d2,  // 1837
    32'h7c309a3d,  // 1838
    32'h399411b,  // 1839
    32'h7b83a2db,  // 1840
    32'h2a9e4968,  // 1841
    32'haef7f3ec,  // 1842
    32'h278324e6,  // 1843
    32'h4ec5b65,  // 1844
    32'h8065dc6c,  // 1845
    32'h3599cec7,  // 1846
    32'he530b77,  // 1847
    32'h0,  // 1848
    32'h1,  // 1849
    32'h0,  // 1850
    32'h0,  // 1851
    32'h0,  // 1852
    32'h0,  // 1853
    32'h0,  // 1854
    32'h0   // 1855
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1792+i] = Constants28[32*(63-i)+:32];

  localparam logic [1471:0] Constants29 = {
    32'h0,  // 1856
    32'h0,  // 1857
    32'h1,  // 1858
    32'h0,  // 1859
    32'h0,  // 1860
    32'h0,  // 1861
    32'h0,  // 1862
    32'h0,  // 1863
    32'h0,  // 1864
    32'h0,  // 1865
    32'h0,  // 1866
    32'h0,  // 1867
    32'h0,  // 1868
    32'h0,  // 1869
    32'h0,  // 1870
    32'h1,  // 1871
    32'h0,  // 1872
    32'h100,  // 1873
    32'h1,  // 1874
    32'h5,  // 1875
    32'h9,  // 1876
    32'hff,  // 1877
    32'h80,  // 1878
    32'h5a4,  // 1879
    32'h11a2ee4,  // 1880
    32'h26,  // 1881
    32'h2345dc8,  // 1882
    32'h468ba6,  // 1883
    32'h42,  // 1884
    32'h180,  // 1885
    32'h3,  // 1886
    32'h8,  // 1887
    32'h10,  // 1888
    32'h20f,  // 1889
    32'ha6f7cef5,  // 1890
    32'h14def9de,  // 1891
    32'h2,  // 1892
    32'h33e,  // 1893
    32'h25f,  // 1894
    32'h19f,  // 1895
    32'h10000,  // 1896
    32'h20,  // 1897
    32'h30,  // 1898
    32'h40,  // 1899
    32'h200,  // 1900
    32'h220   // 1901
  };
  initial
    for (int i = 0; i < 46; i++)
      constants[1856+i] = Constants29[32*(45-i)+:32];
endmodule
