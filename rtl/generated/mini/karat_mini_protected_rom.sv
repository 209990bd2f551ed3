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
  initial for (int i = 7265; i < 8192; i++) instructions[i] = '0;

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
    40'h86c00284eb,  //   35  call keygen
    40'h87c0000000,  //   36  halt
    // ed448_sign
    40'h8580208014,  //   37  c1 = count 20
    40'h8782208000,  //   38  random = seed c1
    40'h0580208008,  //   39  c1 = count 8
    40'h0600208028,  //   40  loop c1 to 40
    40'h86c002051b,  //   41  call scrub
    40'h00981f8750,  //   42  r0 = move #0
    40'h054000010a,  //   43  is_hedged = store r0
    40'h80981fc750,  //   44  r0 = move #0 (whole)
    40'h850020410a,  //   45  r1 = load is_hedged (whole)
    40'h0140004001,  //   46  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //   47  f1 = test_zero r0 (whole)
    40'h844020804c,  //   48  f1 = logic f1, f1, 12
    40'h8440208043,  //   49  f1 = logic f1, f1, 3
    40'h874000800f,  //   50  report f1, 15
    40'h86c0028573,  //   51  call _sign
    40'h87c0000000,  //   52  halt
    // ed448_verify
    40'h8740000007,  //   53  report 7
    40'h86c002061d,  //   54  call prepare
    40'h06c002065d,  //   55  call begin_hash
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
    40'h86c0028668,  //   92  call decide
    40'h044021000c,  //   93  f1 = logic f2, 12
    40'h86c0028668,  //   94  call decide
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
    40'h86c002051b,  //  107  call scrub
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
    40'h86c0028573,  //  135  call _sign
    40'h87c0000000,  //  136  halt
    // x25519
    40'h06c00287bf,  //  137  call exchange
    40'h87c0000000,  //  138  halt
    // ed25519_keygen
    40'h06c00288bf,  //  139  call keygen
    40'h87c0000000,  //  140  halt
    // ed25519_sign
    40'h8580208014,  //  141  c1 = count 20
    40'h8782208000,  //  142  random = seed c1
    40'h0580208008,  //  143  c1 = count 8
    40'h0600208090,  //  144  loop c1 to 144
    40'h86c002051b,  //  145  call scrub
    40'h00981f8750,  //  146  r0 = move #0
    40'h054000010a,  //  147  is_hedged = store r0
    40'h80981fc750,  //  148  r0 = move #0 (whole)
    40'h850020410a,  //  149  r1 = load is_hedged (whole)
    40'h0140004001,  //  150  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  151  f1 = test_zero r0 (whole)
    40'h844020804c,  //  152  f1 = logic f1, f1, 12
    40'h8440208043,  //  153  f1 = logic f1, f1, 3
    40'h874000800f,  //  154  report f1, 15
    40'h06c00288e6,  //  155  call _sign
    40'h87c0000000,  //  156  halt
    // ed25519_verify
    40'h8740000007,  //  157  report 7
    40'h86c0020987,  //  158  call prepare
    40'h06c00209d9,  //  159  call begin_hash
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
    40'h06c00289e7,  //  196  call decide
    40'h044021000c,  //  197  f1 = logic f2, 12
    40'h06c00289e7,  //  198  call decide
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
    40'h86c002051b,  //  211  call scrub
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
    40'h06c00288e6,  //  241  call _sign
    40'h87c0000000,  //  242  halt
    // point_mul
    40'h06c0030b64,  //  243  call point_mul
    40'h87c0000000,  //  244  halt
    // ecdsa_sign
    40'h06c0020bc5,  //  245  call given_digest
    40'h06c0028bdf,  //  246  call sign
    40'h87c0000000,  //  247  halt
    // ecdsa_sign_with_nonce
    40'h8580208014,  //  248  c1 = count 20
    40'h8782208000,  //  249  random = seed c1
    40'h0580208008,  //  250  c1 = count 8
    40'h86002080fb,  //  251  loop c1 to 251
    40'h86c002051b,  //  252  call scrub
    40'h06c0028bea,  //  253  call _split_nonce
    40'h06c0038bee,  //  254  call selected_is_scalar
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
    40'h86c0020c00,  //  267  call _trim_factor
    40'h86c0020c27,  //  268  call multiple_of_n
    40'h050007c196,  //  269  r0 = load blinded (whole)
    40'h850024c1a6,  //  270  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  //  271  witness = store r0 (whole)
    40'h054120c1c0,  //  272  witness = store r1, 16 (whole)
    40'h86c0020c27,  //  273  call multiple_of_n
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
    40'h86c002051b,  //  288  call scrub
    40'h0580208068,  //  289  c1 = count 104
    40'h8783408658,  //  290  blinded = add_shares c1
    40'h80981fc750,  //  291  r0 = move #0 (whole)
    40'h00983fc750,  //  292  r1 = move #0 (whole)
    40'h8542004000,  //  293  nonce = store r0 (whole)
    40'h054200c011,  //  294  nonce_share = store r1 (whole)
    40'h06c0020bc5,  //  295  call given_digest
    40'h86c0030c46,  //  296  call _sign
    40'h044020800c,  //  297  f1 = logic f1, 12
    40'h8440208043,  //  298  f1 = logic f1, f1, 3
    40'h0740008007,  //  299  report f1, 7
    40'h87c0000000,  //  300  halt
    // ecdsa_verify
    40'h8740000007,  //  301  report 7
    40'h06c0020bc5,  //  302  call given_digest
    40'h06c0028c7d,  //  303  call _decide
    40'h044021000c,  //  304  f1 = logic f2, 12
    40'h06c0028c7d,  //  305  call _decide
    40'h044041000c,  //  306  f2 = logic f2, 12
    40'h8440408086,  //  307  f2 = logic f1, f2, 6
    40'h8440410083,  //  308  f2 = logic f2, f2, 3
    40'h844041008c,  //  309  f2 = logic f2, f2, 12
    40'h8440410083,  //  310  f2 = logic f2, f2, 3
    40'h874001000f,  //  311  report f2, 15
    40'h8740208001,  //  312  report f1, 1
    40'h87c0000000,  //  313  halt
    // hash
    40'h86c0028d87,  //  314  call absorb_message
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
    40'h06c0020bc5,  //  435  call given_digest
    40'h86c0028da0,  //  436  call sign_deterministically
    40'h87c0000000,  //  437  halt
    // ecdsa_sign_message
    40'h06c0030e07,  //  438  call hashed_message
    40'h06c0028bdf,  //  439  call sign
    40'h87c0000000,  //  440  halt
    // ecdsa_sign_message_with_nonce
    40'h8580208014,  //  441  c1 = count 20
    40'h8782208000,  //  442  random = seed c1
    40'h0580208008,  //  443  c1 = count 8
    40'h06002081bc,  //  444  loop c1 to 444
    40'h86c002051b,  //  445  call scrub
    40'h06c0028bea,  //  446  call _split_nonce
    40'h06c0038bee   //  447  call selected_is_scalar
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
    40'h86c0020c00,  //  460  call _trim_factor
    40'h06c0020e36,  //  461  call multiple_of_n
    40'h050007c196,  //  462  r0 = load blinded (whole)
    40'h850024c1a6,  //  463  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  //  464  witness = store r0 (whole)
    40'h054120c1c0,  //  465  witness = store r1, 16 (whole)
    40'h06c0020e36,  //  466  call multiple_of_n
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
    40'h86c002051b,  //  481  call scrub
    40'h0580208068,  //  482  c1 = count 104
    40'h8783408658,  //  483  blinded = add_shares c1
    40'h80981fc750,  //  484  r0 = move #0 (whole)
    40'h00983fc750,  //  485  r1 = move #0 (whole)
    40'h8542004000,  //  486  nonce = store r0 (whole)
    40'h054200c011,  //  487  nonce_share = store r1 (whole)
    40'h06c0030e07,  //  488  call hashed_message
    40'h86c0030c46,  //  489  call _sign
    40'h044020800c,  //  490  f1 = logic f1, 12
    40'h8440208043,  //  491  f1 = logic f1, f1, 3
    40'h0740008007,  //  492  report f1, 7
    40'h87c0000000,  //  493  halt
    // ecdsa_sign_message_deterministic
    40'h06c0030e07,  //  494  call hashed_message
    40'h86c0028da0,  //  495  call sign_deterministically
    40'h87c0000000,  //  496  halt
    // ecdsa_verify_message
    40'h8740000007,  //  497  report 7
    40'h06c0030e07,  //  498  call hashed_message
    40'h06c0028c7d,  //  499  call _decide
    40'h044021000c,  //  500  f1 = logic f2, 12
    40'h06c0028c7d,  //  501  call _decide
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
    40'h06c0038e55,  //  822  call _multiply_generator
    40'h87c0000000,  //  823  halt
    // ecdsa_public
    40'h06c0038e55,  //  824  call _multiply_generator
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
    40'h86c00284eb,  //  875  call keygen
    40'h05000740e8,  //  876  r0 = load result0 (whole)
    40'h0541c0420a,  //  877  first_result0 = store r0 (whole)
    40'h86c00284eb,  //  878  call keygen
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
    40'h86c0028e69   //  895  call _generate_on_curve
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[832+i] = Instructions13[40*(63-i)+:40];

  localparam logic [2559:0] Instructions14 = {
    40'h87c0000000,  //  896  halt
    // ecdsa_generate
    40'h86c0028e69,  //  897  call _generate_on_curve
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
    40'h06c00287bf,  //  918  call exchange
    40'h85000380e8,  //  919  r0 = load result0
    40'h0540e00219,  //  920  first_result0 = store r0
    40'h06c00287bf,  //  921  call exchange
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
    40'h06c00288bf,  //  948  call keygen
    40'h85000380e8,  //  949  r0 = load result0
    40'h0540e00219,  //  950  first_result0 = store r0
    40'h06c00288bf,  //  951  call keygen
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
    40'h86c0020f2b,  //  968  call clear_working_values
    40'h0740000005,  //  969  report 5
    40'h87c0000000,  //  970  halt
    // zeroize
    40'h86c0020f2b,  //  971  call clear_working_values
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
    40'h86c002051b,  // 1011  call scrub
    40'h06c0021000,  // 1012  call _select_serially
    40'h86c0021007,  // 1013  call has_small_order
    40'h044021000c,  // 1014  f1 = logic f2, 12
    40'h86c0021007,  // 1015  call has_small_order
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
    40'h86c002100e,  // 1045  call root_power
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
    40'h06c002103f,  // 1086  call _multiple_of_order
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
    40'h06c002103f,  // 1092  call _multiple_of_order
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
    40'h06c0021000,  // 1111  call _select_serially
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
    40'h8118410752,  // 1128  r2 = add r2, #1
    40'h8180000004,  // 1129  r0 = add_modular r0, r4
    40'h8118618752,  // 1130  r3 = add r3, #1
    40'h0180000000,  // 1131  r0 = add_modular r0, r0
    40'h80b0bf8000,  // 1132  r5 = move random
    40'h0180000000,  // 1133  r0 = add_modular r0, r0
    40'h80b0df8000,  // 1134  r6 = move random
    40'h8180000004,  // 1135  r0 = add_modular r0, r4
    40'h8118a28752,  // 1136  r5 = add r5, #1
    40'h0180000000,  // 1137  r0 = add_modular r0, r0
    40'h8118c30752,  // 1138  r6 = add r6, #1
    40'h0180000000,  // 1139  r0 = add_modular r0, r0
    40'h00b0ff8000,  // 1140  r7 = move random
    40'h8180000004,  // 1141  r0 = add_modular r0, r4
    40'h05802082be,  // 1142  c1 = count 702
    40'h00b11f8000,  // 1143  r8 = move random
    40'h0180000000,  // 1144  r0 = add_modular r0, r0
    40'h8200a28006,  // 1145  r5 = multiply r5, r6
    40'h0180000000,  // 1146  r0 = add_modular r0, r0
    40'h0118c38752,  // 1147  r6 = add r7, #1
    40'h0180000000,  // 1148  r0 = add_modular r0, r0
    40'h0200e08004,  // 1149  r7 = multiply r1, r4
    40'h8200210003,  // 1150  r1 = multiply r2, r3
    40'h8118440752   // 1151  r2 = add r8, #1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1088+i] = Instructions17[40*(63-i)+:40];

  localparam logic [2559:0] Instructions18 = {
    40'h8200628006,  // 1152  r3 = multiply r5, r6
    40'h8180a00004,  // 1153  r5 = add_modular r0, r4
    40'h8200c08002,  // 1154  r6 = multiply r1, r2
    40'h80991f8750,  // 1155  r8 = move #0
    40'h0201238003,  // 1156  r9 = multiply r7, r3
    40'h0201418004,  // 1157  r10 = multiply r3, r4
    40'h080000c6e3,  // 1158  choice = start_shuffle c1, blinded, 3
    40'h088000c6e2,  // 1159  choice = flip_shuffle c1, blinded, 2
    40'h1180030008,  // 1160  ~r0 = add_modular r6, r8
    40'h118024800a,  // 1161  ~r1 = add_modular r9, r10
    40'h11c0430008,  // 1162  ~r2 = subtract_modular r6, r8
    40'h11c064800a,  // 1163  ~r3 = subtract_modular r9, r10
    40'he281600000,  // 1164  r11 = square ~r0
    40'h6281810002,  // 1165  r12 = square ~r2
    40'h6201a18000,  // 1166  r13 = multiply ~r3, ~r0
    40'he200008002,  // 1167  r0 = multiply ~r1, ~r2
    40'h81c025800c,  // 1168  r1 = subtract_modular r11, r12
    40'h0200458004,  // 1169  r2 = multiply r11, r4
    40'h0200608005,  // 1170  r3 = multiply r1, r5
    40'h0181668000,  // 1171  r11 = add_modular r13, r0
    40'h01c0068000,  // 1172  r0 = subtract_modular r13, r0
    40'h8180610003,  // 1173  r3 = add_modular r2, r3
    40'h828165800b,  // 1174  r11 = square r11
    40'h0280000000,  // 1175  r0 = square r0
    40'h0200c1000c,  // 1176  r6 = multiply r2, r12
    40'h8201008003,  // 1177  r8 = multiply r1, r3
    40'h8201258004,  // 1178  r9 = multiply r11, r4
    40'h0201438000,  // 1179  r10 = multiply r7, r0
    40'h0600208486,  // 1180  loop c1 to 1158
    40'h08000046e2,  // 1181  choice = start_shuffle blinded, 2
    40'h80b01f8000,  // 1182  r0 = move random
    40'h00b03f8000,  // 1183  r1 = move random
    40'h0119600752,  // 1184  r11 = add r0, #1
    40'h0119808752,  // 1185  r12 = add r1, #1
    40'h920003000b,  // 1186  ~r0 = multiply r6, r11
    40'h120024800b,  // 1187  ~r1 = multiply r9, r11
    40'h920044000b,  // 1188  ~r2 = multiply r8, r11
    40'h920065000b,  // 1189  ~r3 = multiply r10, r11
    40'h2200c0000c,  // 1190  r6 = multiply ~r0, r12
    40'h220101000c,  // 1191  r8 = multiply ~r2, r12
    40'ha20120800c,  // 1192  r9 = multiply ~r1, r12
    40'h220141800c,  // 1193  r10 = multiply ~r3, r12
    40'h00803f8006,  // 1194  r1 = move r6
    40'h00807f8008,  // 1195  r3 = move r8
    40'h86c0021064,  // 1196  call times_cofactor
    40'h00817f8000,  // 1197  r11 = move r0
    40'h00999f8750,  // 1198  r12 = move #0
    40'h00801f8002,  // 1199  r0 = move r2
    40'h86c002100e,  // 1200  call root_power
    40'h8580208000,  // 1201  c1 = count
    40'h0280008001,  // 1202  r0 = square r1
    40'h0280000000,  // 1203  r0 = square r0
    40'h06002084b3,  // 1204  loop c1 to 1203
    40'h0200230009,  // 1205  r1 = multiply r6, r9
    40'h020064000a,  // 1206  r3 = multiply r8, r10
    40'h0201a3000a,  // 1207  r13 = multiply r6, r10
    40'h8201c40009,  // 1208  r14 = multiply r8, r9
    40'h0501e68221,  // 1209  r15 = load ladder_u
    40'h0182008003,  // 1210  r16 = add_modular r1, r3
    40'h018226800e,  // 1211  r17 = add_modular r13, r14
    40'h0202408003,  // 1212  r18 = multiply r1, r3
    40'h01c1a6800e,  // 1213  r13 = subtract_modular r13, r14
    40'h03805f8006,  // 1214  f2 = test_zero r6
    40'h03807f8008   // 1215  f3 = test_zero r8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1152+i] = Instructions18[40*(63-i)+:40];

  localparam logic [2559:0] Instructions19 = {
    40'h84404100c8,  // 1216  f2 = logic f2, f3, 8
    40'h8440410083,  // 1217  f2 = logic f2, f2, 3
    40'h0219c79510,  // 1218  r14 = multiply r15, constant[5392]
    40'h83807f8009,  // 1219  f3 = test_zero r9
    40'h03809f800a,  // 1220  f4 = test_zero r10
    40'h0440618108,  // 1221  f3 = logic f3, f4, 8
    40'h04406180c3,  // 1222  f3 = logic f3, f3, 3
    40'h0201280011,  // 1223  r9 = multiply r16, r17
    40'h0219491528,  // 1224  r10 = multiply r18, constant[5416]
    40'h8281a6800d,  // 1225  r13 = square r13
    40'h018124800a,  // 1226  r9 = add_modular r9, r10
    40'h820146800e,  // 1227  r10 = multiply r13, r14
    40'h81c0208003,  // 1228  r1 = subtract_modular r1, r3
    40'h81c0650009,  // 1229  r3 = subtract_modular r10, r9
    40'h0501468221,  // 1230  r10 = load ladder_u
    40'h81c0618009,  // 1231  r3 = subtract_modular r3, r9
    40'h8280208001,  // 1232  r1 = square r1
    40'h020061800e,  // 1233  r3 = multiply r3, r14
    40'h8219251510,  // 1234  r9 = multiply r10, constant[5392]
    40'h0180218001,  // 1235  r1 = add_modular r3, r1
    40'h0200648004,  // 1236  r3 = multiply r9, r4
    40'h83809f8001,  // 1237  f4 = test_zero r1
    40'h0440420088,  // 1238  f2 = logic f4, f2, 8
    40'h84404100c8,  // 1239  f2 = logic f2, f3, 8
    40'h0218221530,  // 1240  r1 = multiply r4, constant[5424]
    40'h01c0618007,  // 1241  r3 = subtract_modular r3, r7
    40'h81c0208005,  // 1242  r1 = subtract_modular r1, r5
    40'h83807f8003,  // 1243  f3 = test_zero r3
    40'h0200000002,  // 1244  r0 = multiply r0, r2
    40'h83809f8001,  // 1245  f4 = test_zero r1
    40'h0440618108,  // 1246  f3 = logic f3, f4, 8
    40'h84404100c8,  // 1247  f2 = logic f2, f3, 8
    40'h844041008c,  // 1248  f2 = logic f2, f2, 12
    40'h8440410083,  // 1249  f2 = logic f2, f2, 3
    40'h008880004c,  // 1250  r4 = move f1 ? r12 : r0
    40'h874001000f,  // 1251  report f2, 15
    40'h00803f8006,  // 1252  r1 = move r6
    40'h00807f8008,  // 1253  r3 = move r8
    40'h86c0021064,  // 1254  call times_cofactor
    40'h80983f8750,  // 1255  r1 = move #0
    40'h0088210041,  // 1256  r1 = move f1 ? r1 : r2
    40'h06c0021077,  // 1257  call _release
    40'h8700028000,  // 1258  return
    // keygen
    40'h8580208014,  // 1259  c1 = count 20
    40'h8782208000,  // 1260  random = seed c1
    40'h0580208008,  // 1261  c1 = count 8
    40'h86002084ee,  // 1262  loop c1 to 1262
    40'h86c002051b,  // 1263  call scrub
    40'h8580208044,  // 1264  c1 = count 68
    40'h0783009c00,  // 1265  key = refresh c1
    40'h86c0031099,  // 1266  call _expand
    40'h06c00310ba,  // 1267  call _share_key
    40'h0580208020,  // 1268  c1 = count 32
    40'h07820088bc,  // 1269  factor = entropy c1
    40'h850006c24e,  // 1270  r0 = load key0 (whole)
    40'h06c00210d8,  // 1271  call bounded
    40'h86c00210df,  // 1272  call _multiple_of_order
    40'h850007c237,  // 1273  r0 = load blinded (whole)
    40'h0500230247,  // 1274  r1 = load blinded, 16
    40'h0541e041b0,  // 1275  witness = store r0 (whole)
    40'h8540c081c0,  // 1276  witness = store r1, 16
    40'h850006c24e,  // 1277  r0 = load key0 (whole)
    40'h06c00210d8,  // 1278  call bounded
    40'h86c00210df   // 1279  call _multiple_of_order
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1216+i] = Instructions19[40*(63-i)+:40];

  localparam logic [2559:0] Instructions20 = {
    40'h850007c237,  // 1280  r0 = load blinded (whole)
    40'h050027c1b0,  // 1281  r1 = load witness (whole)
    40'h0140004001,  // 1282  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1283  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1284  f1 = logic f1, f1, 12
    40'h8440208043,  // 1285  f1 = logic f1, f1, 3
    40'h874000800f,  // 1286  report f1, 15
    40'h0500034247,  // 1287  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1288  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1289  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1290  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1291  f1 = logic f1, f1, 12
    40'h8440208043,  // 1292  f1 = logic f1, f1, 3
    40'h874000800f,  // 1293  report f1, 15
    40'h86c002051b,  // 1294  call scrub
    40'h850006c25c,  // 1295  r0 = load key1 (whole)
    40'h0541a0426a,  // 1296  addend = store r0 (whole)
    40'h850006c25c,  // 1297  r0 = load key1 (whole)
    40'h050026c26a,  // 1298  r1 = load addend (whole)
    40'h0140004001,  // 1299  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1300  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1301  f1 = logic f1, f1, 12
    40'h8440208043,  // 1302  f1 = logic f1, f1, 3
    40'h874000800f,  // 1303  report f1, 15
    40'h06c00310fe,  // 1304  call _finish_multiple
    40'h06c0039175,  // 1305  call _release_key
    40'h8700028000,  // 1306  return
    // scrub
    40'h80981fc750,  // 1307  r0 = move #0 (whole)
    40'h00983fc750,  // 1308  r1 = move #0 (whole)
    40'h00985fc750,  // 1309  r2 = move #0 (whole)
    40'h80987fc750,  // 1310  r3 = move #0 (whole)
    40'h00989fc750,  // 1311  r4 = move #0 (whole)
    40'h8098bfc750,  // 1312  r5 = move #0 (whole)
    40'h8098dfc750,  // 1313  r6 = move #0 (whole)
    40'h0098ffc750,  // 1314  r7 = move #0 (whole)
    40'h00991fc750,  // 1315  r8 = move #0 (whole)
    40'h80993fc750,  // 1316  r9 = move #0 (whole)
    40'h80995fc750,  // 1317  r10 = move #0 (whole)
    40'h00997fc750,  // 1318  r11 = move #0 (whole)
    40'h80999fc750,  // 1319  r12 = move #0 (whole)
    40'h0099bfc750,  // 1320  r13 = move #0 (whole)
    40'h0099dfc750,  // 1321  r14 = move #0 (whole)
    40'h8099ffc750,  // 1322  r15 = move #0 (whole)
    40'h009a1fc750,  // 1323  r16 = move #0 (whole)
    40'h809a3fc750,  // 1324  r17 = move #0 (whole)
    40'h809a5fc750,  // 1325  r18 = move #0 (whole)
    40'h009a7fc750,  // 1326  r19 = move #0 (whole)
    40'h809a9fc750,  // 1327  r20 = move #0 (whole)
    40'h009abfc750,  // 1328  r21 = move #0 (whole)
    40'h009adfc750,  // 1329  r22 = move #0 (whole)
    40'h809affc750,  // 1330  r23 = move #0 (whole)
    40'h809b1fc750,  // 1331  r24 = move #0 (whole)
    40'h009b3fc750,  // 1332  r25 = move #0 (whole)
    40'h009b5fc750,  // 1333  r26 = move #0 (whole)
    40'h809b7fc750,  // 1334  r27 = move #0 (whole)
    40'h009b9fc750,  // 1335  r28 = move #0 (whole)
    40'h809bbfc750,  // 1336  r29 = move #0 (whole)
    40'h809bdfc750,  // 1337  r30 = move #0 (whole)
    40'h009bffc750,  // 1338  r31 = move #0 (whole)
    40'h009c1fc750,  // 1339  r32 = move #0 (whole)
    40'h809c3fc750,  // 1340  r33 = move #0 (whole)
    40'h809c5fc750,  // 1341  r34 = move #0 (whole)
    40'h009c7fc750,  // 1342  r35 = move #0 (whole)
    40'h809c9fc750   // 1343  r36 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1280+i] = Instructions20[40*(63-i)+:40];

  localparam logic [2559:0] Instructions21 = {
    40'h009cbfc750,  // 1344  r37 = move #0 (whole)
    40'h009cdfc750,  // 1345  r38 = move #0 (whole)
    40'h8440200000,  // 1346  f1 = logic
    40'h8440400000,  // 1347  f2 = logic
    40'h0440600000,  // 1348  f3 = logic
    40'h8440800000,  // 1349  f4 = logic
    40'h0440a00000,  // 1350  f5 = logic
    40'h0440c00000,  // 1351  f6 = logic
    40'h8440e00000,  // 1352  f7 = logic
    40'h8441000000,  // 1353  f8 = logic
    40'h0441200000,  // 1354  f9 = logic
    40'h0441400000,  // 1355  f10 = logic
    40'h8441600000,  // 1356  f11 = logic
    40'h0441800000,  // 1357  f12 = logic
    40'h8441a00000,  // 1358  f13 = logic
    40'h8441c00000,  // 1359  f14 = logic
    40'h0441e00000,  // 1360  f15 = logic
    40'h0480000000,  // 1361  index = start_index
    40'h809cffc750,  // 1362  r39 = move #0 (whole)
    40'h809d1fc750,  // 1363  r40 = move #0 (whole)
    40'h009d3fc750,  // 1364  r41 = move #0 (whole)
    40'h009d5fc750,  // 1365  r42 = move #0 (whole)
    40'h809d7fc750,  // 1366  r43 = move #0 (whole)
    40'h009d9fc750,  // 1367  r44 = move #0 (whole)
    40'h809dbfc750,  // 1368  r45 = move #0 (whole)
    40'h809ddfc750,  // 1369  r46 = move #0 (whole)
    40'h009dffc750,  // 1370  r47 = move #0 (whole)
    40'h809e1fc750,  // 1371  r48 = move #0 (whole)
    40'h009e3fc750,  // 1372  r49 = move #0 (whole)
    40'h009e5fc750,  // 1373  r50 = move #0 (whole)
    40'h809e7fc750,  // 1374  r51 = move #0 (whole)
    40'h009e9fc750,  // 1375  r52 = move #0 (whole)
    40'h809ebfc750,  // 1376  r53 = move #0 (whole)
    40'h85420041b0,  // 1377  witness = store r0 (whole)
    40'h85420041c1,  // 1378  witness = store r0, 17 (whole)
    40'h85420042fb,  // 1379  wide = store r0 (whole)
    40'h05420044e2,  // 1380  folded = store r0 (whole)
    40'h8542004535,  // 1381  folded = store r0 (whole)
    40'h854160430c,  // 1382  wide = store r0, 17 (whole)
    40'h0541e043bd,  // 1383  wide = store r0 (whole)
    40'h0541a044f3,  // 1384  folded = store r0, 17 (whole)
    40'h8540200546,  // 1385  folded = store r0, 17
    40'h05280001b0,  // 1386  loaded = load witness
    40'h858041021f,  // 1387  c2 = count 543
    40'h0980010000,  // 1388  set_length c2
    40'h0086dfc000,  // 1389  modulus = move r0
    40'h8086ffc000,  // 1390  inverse = move r0
    40'h8200204000,  // 1391  r1 = multiply r0, r0 (whole)
    40'h0280204000,  // 1392  r1 = square r0 (whole)
    40'h00983fc750,  // 1393  r1 = move #0 (whole)
    40'h0700020000,  // 1394  return
    // _sign
    40'h86c002061d,  // 1395  call prepare
    40'h86c0031186,  // 1396  call _hash_nonce
    40'h06c00211b6,  // 1397  call _draw_mask
    40'h86c00211c3,  // 1398  call _masked_residue
    40'h80983fe2a0,  // 1399  r1 = move constant[8864] (whole)
    40'h014000c000,  // 1400  r0 = subtract r1, r0 (whole)
    40'h8541a04286,  // 1401  nonce0 = store r0 (whole)
    40'h86c00211c3,  // 1402  call _masked_residue
    40'h80983fe2a0,  // 1403  r1 = move constant[8864] (whole)
    40'h850046c286,  // 1404  r2 = load nonce0 (whole)
    40'h014000c000,  // 1405  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 1406  r0 = subtract r0, r2 (whole)
    40'h83803fc000   // 1407  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1344+i] = Instructions21[40*(63-i)+:40];

  localparam logic [2559:0] Instructions22 = {
    40'h844020804c,  // 1408  f1 = logic f1, f1, 12
    40'h8440208043,  // 1409  f1 = logic f1, f1, 3
    40'h874000800f,  // 1410  report f1, 15
    40'h86c002051b,  // 1411  call scrub
    40'h058020807c,  // 1412  c1 = count 124
    40'h0783408a50,  // 1413  masked = add_shares c1
    40'h86c00211c3,  // 1414  call _masked_residue
    40'h8541a042b3,  // 1415  nonce1 = store r0 (whole)
    40'h86c00211c3,  // 1416  call _masked_residue
    40'h850026c2b3,  // 1417  r1 = load nonce1 (whole)
    40'h0140004001,  // 1418  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1419  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1420  f1 = logic f1, f1, 12
    40'h8440208043,  // 1421  f1 = logic f1, f1, 3
    40'h874000800f,  // 1422  report f1, 15
    40'h86c002051b,  // 1423  call scrub
    40'h0580208020,  // 1424  c1 = count 32
    40'h07820088bc,  // 1425  factor = entropy c1
    40'h050006c286,  // 1426  r0 = load nonce0 (whole)
    40'h06c00210d8,  // 1427  call bounded
    40'h86c00210df,  // 1428  call _multiple_of_order
    40'h850007c237,  // 1429  r0 = load blinded (whole)
    40'h0500230247,  // 1430  r1 = load blinded, 16
    40'h0541e041b0,  // 1431  witness = store r0 (whole)
    40'h8540c081c0,  // 1432  witness = store r1, 16
    40'h050006c286,  // 1433  r0 = load nonce0 (whole)
    40'h06c00210d8,  // 1434  call bounded
    40'h86c00210df,  // 1435  call _multiple_of_order
    40'h850007c237,  // 1436  r0 = load blinded (whole)
    40'h050027c1b0,  // 1437  r1 = load witness (whole)
    40'h0140004001,  // 1438  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1439  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1440  f1 = logic f1, f1, 12
    40'h8440208043,  // 1441  f1 = logic f1, f1, 3
    40'h874000800f,  // 1442  report f1, 15
    40'h0500034247,  // 1443  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1444  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1445  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1446  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1447  f1 = logic f1, f1, 12
    40'h8440208043,  // 1448  f1 = logic f1, f1, 3
    40'h874000800f,  // 1449  report f1, 15
    40'h86c002051b,  // 1450  call scrub
    40'h050006c2b3,  // 1451  r0 = load nonce1 (whole)
    40'h0541a0426a,  // 1452  addend = store r0 (whole)
    40'h050006c2b3,  // 1453  r0 = load nonce1 (whole)
    40'h050026c26a,  // 1454  r1 = load addend (whole)
    40'h0140004001,  // 1455  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1456  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1457  f1 = logic f1, f1, 12
    40'h8440208043,  // 1458  f1 = logic f1, f1, 3
    40'h874000800f,  // 1459  report f1, 15
    40'h06c00310fe,  // 1460  call _finish_multiple
    40'h86c00311d6,  // 1461  call _publish
    40'h06c003122b,  // 1462  call _hash_challenge
    40'h06c00211b6,  // 1463  call _draw_mask
    40'h86c00211c3,  // 1464  call _masked_residue
    40'h80983fe2a0,  // 1465  r1 = move constant[8864] (whole)
    40'h014000c000,  // 1466  r0 = subtract r1, r0 (whole)
    40'h8541a042c1,  // 1467  challenge0 = store r0 (whole)
    40'h86c00211c3,  // 1468  call _masked_residue
    40'h80983fe2a0,  // 1469  r1 = move constant[8864] (whole)
    40'h850046c2c1,  // 1470  r2 = load challenge0 (whole)
    40'h014000c000   // 1471  r0 = subtract r1, r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1408+i] = Instructions22[40*(63-i)+:40];

  localparam logic [2559:0] Instructions23 = {
    40'h0140004002,  // 1472  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 1473  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1474  f1 = logic f1, f1, 12
    40'h8440208043,  // 1475  f1 = logic f1, f1, 3
    40'h874000800f,  // 1476  report f1, 15
    40'h86c002051b,  // 1477  call scrub
    40'h058020807c,  // 1478  c1 = count 124
    40'h0783408a50,  // 1479  masked = add_shares c1
    40'h86c00211c3,  // 1480  call _masked_residue
    40'h0541a042cf,  // 1481  challenge1 = store r0 (whole)
    40'h86c00211c3,  // 1482  call _masked_residue
    40'h050026c2cf,  // 1483  r1 = load challenge1 (whole)
    40'h0140004001,  // 1484  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1485  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1486  f1 = logic f1, f1, 12
    40'h8440208043,  // 1487  f1 = logic f1, f1, 3
    40'h874000800f,  // 1488  report f1, 15
    40'h86c002051b,  // 1489  call scrub
    40'h06c00310ba,  // 1490  call _share_key
    40'h850046c2c1,  // 1491  r2 = load challenge0 (whole)
    40'h850066c24e,  // 1492  r3 = load key0 (whole)
    40'h050006c286,  // 1493  r0 = load nonce0 (whole)
    40'h06c00210d8,  // 1494  call bounded
    40'h86c002127d,  // 1495  call multiply_add
    40'h0541a042dd,  // 1496  sum0 = store r0 (whole)
    40'h850046c2c1,  // 1497  r2 = load challenge0 (whole)
    40'h850066c24e,  // 1498  r3 = load key0 (whole)
    40'h050006c286,  // 1499  r0 = load nonce0 (whole)
    40'h06c00210d8,  // 1500  call bounded
    40'h86c002127d,  // 1501  call multiply_add
    40'h050026c2dd,  // 1502  r1 = load sum0 (whole)
    40'h0140004001,  // 1503  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1504  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1505  f1 = logic f1, f1, 12
    40'h8440208043,  // 1506  f1 = logic f1, f1, 3
    40'h874000800f,  // 1507  report f1, 15
    40'h86c002051b,  // 1508  call scrub
    40'h850046c2c1,  // 1509  r2 = load challenge0 (whole)
    40'h850066c25c,  // 1510  r3 = load key1 (whole)
    40'h850006c2dd,  // 1511  r0 = load sum0 (whole)
    40'h06c00210d8,  // 1512  call bounded
    40'h86c002127d,  // 1513  call multiply_add
    40'h0541a042eb,  // 1514  sum1 = store r0 (whole)
    40'h850046c2c1,  // 1515  r2 = load challenge0 (whole)
    40'h850066c25c,  // 1516  r3 = load key1 (whole)
    40'h850006c2dd,  // 1517  r0 = load sum0 (whole)
    40'h06c00210d8,  // 1518  call bounded
    40'h86c002127d,  // 1519  call multiply_add
    40'h050026c2eb,  // 1520  r1 = load sum1 (whole)
    40'h0140004001,  // 1521  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1522  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1523  f1 = logic f1, f1, 12
    40'h8440208043,  // 1524  f1 = logic f1, f1, 3
    40'h874000800f,  // 1525  report f1, 15
    40'h86c002051b,  // 1526  call scrub
    40'h050046c2cf,  // 1527  r2 = load challenge1 (whole)
    40'h850066c24e,  // 1528  r3 = load key0 (whole)
    40'h850006c2eb,  // 1529  r0 = load sum1 (whole)
    40'h06c00210d8,  // 1530  call bounded
    40'h86c002127d,  // 1531  call multiply_add
    40'h0541a042dd,  // 1532  sum0 = store r0 (whole)
    40'h050046c2cf,  // 1533  r2 = load challenge1 (whole)
    40'h850066c24e,  // 1534  r3 = load key0 (whole)
    40'h850006c2eb   // 1535  r0 = load sum1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1472+i] = Instructions23[40*(63-i)+:40];

  localparam logic [2559:0] Instructions24 = {
    40'h06c00210d8,  // 1536  call bounded
    40'h86c002127d,  // 1537  call multiply_add
    40'h050026c2dd,  // 1538  r1 = load sum0 (whole)
    40'h0140004001,  // 1539  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1540  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1541  f1 = logic f1, f1, 12
    40'h8440208043,  // 1542  f1 = logic f1, f1, 3
    40'h874000800f,  // 1543  report f1, 15
    40'h86c002051b,  // 1544  call scrub
    40'h050046c2cf,  // 1545  r2 = load challenge1 (whole)
    40'h850066c25c,  // 1546  r3 = load key1 (whole)
    40'h850006c2dd,  // 1547  r0 = load sum0 (whole)
    40'h06c00210d8,  // 1548  call bounded
    40'h86c002127d,  // 1549  call multiply_add
    40'h0541a042eb,  // 1550  sum1 = store r0 (whole)
    40'h050046c2cf,  // 1551  r2 = load challenge1 (whole)
    40'h850066c25c,  // 1552  r3 = load key1 (whole)
    40'h850006c2dd,  // 1553  r0 = load sum0 (whole)
    40'h06c00210d8,  // 1554  call bounded
    40'h86c002127d,  // 1555  call multiply_add
    40'h050026c2eb,  // 1556  r1 = load sum1 (whole)
    40'h0140004001,  // 1557  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1558  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1559  f1 = logic f1, f1, 12
    40'h8440208043,  // 1560  f1 = logic f1, f1, 3
    40'h874000800f,  // 1561  report f1, 15
    40'h86c002051b,  // 1562  call scrub
    40'h06c0031287,  // 1563  call _release_signature
    40'h8700028000,  // 1564  return
    // prepare
    40'h8500004096,  // 1565  r0 = load operand3 (whole)
    40'h00983fc755,  // 1566  r1 = move #255 (whole)
    40'h8500404097,  // 1567  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 1568  r3 = move #1 (whole)
    40'h014000c000,  // 1569  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 1570  r1 = subtract r3, r2 (whole)
    40'h83403fc000,  // 1571  f1 = test_negative r0 (whole)
    40'h03405fc001,  // 1572  f2 = test_negative r1 (whole)
    40'h044020808e,  // 1573  f1 = logic f1, f2, 14
    40'h8500004096,  // 1574  r0 = load operand3 (whole)
    40'h00983fc755,  // 1575  r1 = move #255 (whole)
    40'h8500404097,  // 1576  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 1577  r3 = move #1 (whole)
    40'h014000c000,  // 1578  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 1579  r1 = subtract r3, r2 (whole)
    40'h83405fc000,  // 1580  f2 = test_negative r0 (whole)
    40'h83407fc001,  // 1581  f3 = test_negative r1 (whole)
    40'h84404100ce,  // 1582  f2 = logic f2, f3, 14
    40'h8440408086,  // 1583  f2 = logic f1, f2, 6
    40'h8440410083,  // 1584  f2 = logic f2, f2, 3
    40'h844041008c,  // 1585  f2 = logic f2, f2, 12
    40'h8440410083,  // 1586  f2 = logic f2, f2, 3
    40'h874001000f,  // 1587  report f2, 15
    40'h8680008637,  // 1588  skip to 1591 unless f1
    40'h8740000008,  // 1589  report 8
    40'h87c0000000,  // 1590  halt
    40'h80981f9538,  // 1591  r0 = move constant[5432]
    40'h85402002f9,  // 1592  label = store r0
    40'h00981fd538,  // 1593  r0 = move constant[5432] (whole)
    40'h050020c2f9,  // 1594  r1 = load label (whole)
    40'h0140004001,  // 1595  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1596  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1597  f1 = logic f1, f1, 12
    40'h8440208043,  // 1598  f1 = logic f1, f1, 3
    40'h874000800f   // 1599  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1536+i] = Instructions24[40*(63-i)+:40];

  localparam logic [2559:0] Instructions25 = {
    40'h84002012e0,  // 1600  f1 = test_bit operand3, 32
    40'h068000865c,  // 1601  skip to 1628 unless f1
    40'h8781000000,  // 1602  clear_hash
    40'h0780000000,  // 1603  receive
    40'h8500004022,  // 1604  r0 = load chunk_length (whole)
    40'h80983fc751,  // 1605  r1 = move #256 (whole)
    40'h014000c000,  // 1606  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 1607  f1 = test_negative r0 (whole)
    40'h8500004022,  // 1608  r0 = load chunk_length (whole)
    40'h80983fc751,  // 1609  r1 = move #256 (whole)
    40'h014000c000,  // 1610  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 1611  f2 = test_negative r0 (whole)
    40'h8440408086,  // 1612  f2 = logic f1, f2, 6
    40'h8440410083,  // 1613  f2 = logic f2, f2, 3
    40'h844041008c,  // 1614  f2 = logic f2, f2, 12
    40'h8440410083,  // 1615  f2 = logic f2, f2, 3
    40'h874001000f,  // 1616  report f2, 15
    40'h8680008654,  // 1617  skip to 1620 unless f1
    40'h8740000008,  // 1618  report 8
    40'h87c0000000,  // 1619  halt
    40'h8400200448,  // 1620  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 1621  loaded = load chunk_length
    40'h8440208043,  // 1622  f1 = logic f1, f1, 3
    40'h05e8200100,  // 1623  c1 = count_from loaded, 256
    40'h078120808c,  // 1624  absorb c1, chunk0
    40'h8680008643,  // 1625  skip to 1603 unless f1
    40'h0580208040,  // 1626  c1 = count 64
    40'h878140842c,  // 1627  prehash = squeeze c1
    40'h0700020000,  // 1628  return
    // begin_hash
    40'h8781000000,  // 1629  clear_hash
    40'h0580208008,  // 1630  c1 = count 8
    40'h0781208be4,  // 1631  absorb c1, label
    40'h0580208001,  // 1632  c1 = count 1
    40'h078120825c,  // 1633  absorb c1, operand3, 4
    40'h0580208001,  // 1634  c1 = count 1
    40'h8781208258,  // 1635  absorb c1, operand3
    40'h0528000096,  // 1636  loaded = load operand3
    40'h85e82000ff,  // 1637  c1 = count_from loaded, 255
    40'h078120829c,  // 1638  absorb c1, operand4
    40'h0700020000,  // 1639  return
    // decide
    40'h050007c11b,  // 1640  r0 = load digest (whole)
    40'h850026412b,  // 1641  r1 = load digest, 16 (whole)
    40'h0541e042fb,  // 1642  wide = store r0 (whole)
    40'h054180c30b,  // 1643  wide = store r1, 16 (whole)
    40'h86c00212c3,  // 1644  call reduce_wide
    40'h050086c085,  // 1645  r4 = load operand2 (whole)
    40'h0500000093,  // 1646  r0 = load operand2, 14
    40'h81582262a0,  // 1647  r1 = subtract r4, constant[8864] (whole)
    40'h03805f8000,  // 1648  f2 = test_zero r0
    40'h83407fc001,  // 1649  f3 = test_negative r1 (whole)
    40'h8440418088,  // 1650  f2 = logic f3, f2, 8
    40'h8440410083,  // 1651  f2 = logic f2, f2, 3
    40'h0680010677,  // 1652  skip to 1655 unless f2
    40'h8740000007,  // 1653  report 7
    40'h87c0000000,  // 1654  halt
    40'h06c0021000,  // 1655  call _select_serially
    40'h8400800e27,  // 1656  f4 = test_bit operand0, 455
    40'h8400401047,  // 1657  f2 = test_bit operand1, 455
    40'h050006c063,  // 1658  r0 = load operand0 (whole)
    40'h850026c074,  // 1659  r1 = load operand1 (whole)
    40'h8500604071,  // 1660  r3 = load operand0, 14 (whole)
    40'h8218a01510,  // 1661  r5 = multiply r0, constant[5392]
    40'h8500c04082,  // 1662  r6 = load operand1, 14 (whole)
    40'h821c009510   // 1663  r32 = multiply r1, constant[5392]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1600+i] = Instructions25[40*(63-i)+:40];

  localparam logic [2559:0] Instructions26 = {
    40'h8158e1c756,  // 1664  r7 = subtract r3, #128 (whole)
    40'h8159034756,  // 1665  r8 = subtract r6, #128 (whole)
    40'h83407fc007,  // 1666  f3 = test_negative r7 (whole)
    40'h0388a3c0c3,  // 1667  f5 = test_zero f3 ? r3 : r7 (whole)
    40'h0280628005,  // 1668  r3 = square r5
    40'h83407fc008,  // 1669  f3 = test_negative r8 (whole)
    40'h03886440c6,  // 1670  f3 = test_zero f3 ? r6 : r8 (whole)
    40'h0280d00020,  // 1671  r6 = square r32
    40'h01580062b0,  // 1672  r0 = subtract r0, constant[8880] (whole)
    40'h015820e2b0,  // 1673  r1 = subtract r1, constant[8880] (whole)
    40'h0340dfc000,  // 1674  f6 = test_negative r0 (whole)
    40'h8440a30148,  // 1675  f5 = logic f6, f5, 8
    40'h80981f9520,  // 1676  r0 = move constant[5408]
    40'h8340dfc001,  // 1677  f6 = test_negative r1 (whole)
    40'h84406300c8,  // 1678  f3 = logic f6, f3, 8
    40'h8218219530,  // 1679  r1 = multiply r3, constant[5424]
    40'h0098ff9520,  // 1680  r7 = move constant[5408]
    40'h8219031530,  // 1681  r8 = multiply r6, constant[5424]
    40'h81c1200003,  // 1682  r9 = subtract_modular r0, r3
    40'h8199409520,  // 1683  r10 = add_modular r1, constant[5408]
    40'h01c0c38006,  // 1684  r6 = subtract_modular r7, r6
    40'h0198e41520,  // 1685  r7 = add_modular r8, constant[5408]
    40'h820004800a,  // 1686  r0 = multiply r9, r10
    40'h8201030007,  // 1687  r8 = multiply r6, r7
    40'h86c002100e,  // 1688  call root_power
    40'h80817f8001,  // 1689  r11 = move r1
    40'h00801f8008,  // 1690  r0 = move r8
    40'h86c002100e,  // 1691  call root_power
    40'h020004800b,  // 1692  r0 = multiply r9, r11
    40'h8200230001,  // 1693  r1 = multiply r6, r1
    40'h0280600000,  // 1694  r3 = square r0
    40'h8281008001,  // 1695  r8 = square r1
    40'h0219600752,  // 1696  r11 = multiply r0, #1
    40'h820061800a,  // 1697  r3 = multiply r3, r10
    40'h0380df800b,  // 1698  f6 = test_zero r11
    40'h0440c30108,  // 1699  f6 = logic f6, f4, 8
    40'h0440c30183,  // 1700  f6 = logic f6, f6, 3
    40'h03c0ff800b,  // 1701  f7 = test_odd r11
    40'h8440838106,  // 1702  f4 = logic f7, f4, 6
    40'h0219408752,  // 1703  r10 = multiply r1, #1
    40'h0200e40007,  // 1704  r7 = multiply r8, r7
    40'h0380ff800a,  // 1705  f7 = test_zero r10
    40'h0440e38088,  // 1706  f7 = logic f7, f2, 8
    40'h8440e381c3,  // 1707  f7 = logic f7, f7, 3
    40'h83c11f800a,  // 1708  f8 = test_odd r10
    40'h8440440086,  // 1709  f2 = logic f8, f2, 6
    40'h81c0618009,  // 1710  r3 = subtract_modular r3, r9
    40'h01c0c38006,  // 1711  r6 = subtract_modular r7, r6
    40'h03811f8003,  // 1712  f8 = test_zero r3
    40'h0440a28208,  // 1713  f5 = logic f5, f8, 8
    40'h8440a28188,  // 1714  f5 = logic f5, f6, 8
    40'h89407f8000,  // 1715  r3 = negate_modular r0
    40'h8380df8006,  // 1716  f6 = test_zero r6
    40'h8440618188,  // 1717  f3 = logic f3, f6, 8
    40'h04406181c8,  // 1718  f3 = logic f3, f7, 8
    40'h84406280c8,  // 1719  f3 = logic f5, f3, 8
    40'h04406180c3,  // 1720  f3 = logic f3, f3, 3
    40'h0940df8001,  // 1721  r6 = negate_modular r1
    40'h8088000103,  // 1722  r0 = move f4 ? r3 : r0
    40'h008d008086,  // 1723  r40 = move f2 ? r6 : r1
    40'h06800186bf,  // 1724  skip to 1727 unless f3
    40'h8740000007,  // 1725  report 7
    40'h87c0000000,  // 1726  halt
    40'h01182262c0   // 1727  r1 = add r4, constant[8896] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1664+i] = Instructions26[40*(63-i)+:40];

  localparam logic [2559:0] Instructions27 = {
    40'h01184162c0,  // 1728  r2 = add r2, constant[8896] (whole)
    40'h015860e2a0,  // 1729  r3 = subtract r1, constant[8864] (whole)
    40'h81588162a0,  // 1730  r4 = subtract r2, constant[8864] (whole)
    40'h83405fc003,  // 1731  f2 = test_negative r3 (whole)
    40'h008821c081,  // 1732  r1 = move f2 ? r1 : r3 (whole)
    40'h03405fc004,  // 1733  f2 = test_negative r4 (whole)
    40'h8088424082,  // 1734  r2 = move f2 ? r2 : r4 (whole)
    40'h0541c0c318,  // 1735  digits = store r1 (whole)
    40'h09409f8000,  // 1736  r4 = negate_modular r0
    40'h0541c14327,  // 1737  other_digits = store r2 (whole)
    40'h80987f9520,  // 1738  r3 = move constant[5408]
    40'h86c00212d2,  // 1739  call doubled
    40'h00809f8022,  // 1740  r4 = move r34
    40'h8080bf8021,  // 1741  r5 = move r33
    40'h00807f8023,  // 1742  r3 = move r35
    40'h86c00212d2,  // 1743  call doubled
    40'h80801f8022,  // 1744  r0 = move r34
    40'h00811f8021,  // 1745  r8 = move r33
    40'h00831f8023,  // 1746  r24 = move r35
    40'h0084df8024,  // 1747  r38 = move r36
    40'h00809f8000,  // 1748  r4 = move r0
    40'h0080bf8008,  // 1749  r5 = move r8
    40'h80807f8018,  // 1750  r3 = move r24
    40'h86c00212d2,  // 1751  call doubled
    40'h021a131530,  // 1752  r16 = multiply r38, constant[5424]
    40'h0084bf8000,  // 1753  r37 = move r0
    40'h0084ff8008,  // 1754  r39 = move r8
    40'h00853f8018,  // 1755  r41 = move r24
    40'h00855f8022,  // 1756  r42 = move r34
    40'h80857f8021,  // 1757  r43 = move r33
    40'h80859f8023,  // 1758  r44 = move r35
    40'h8085bf8024,  // 1759  r45 = move r36
    40'h86c00212e1,  // 1760  call _sum
    40'h80803f8007,  // 1761  r1 = move r7
    40'h80813f800f,  // 1762  r9 = move r15
    40'h80833f801f,  // 1763  r25 = move r31
    40'h0084df8017,  // 1764  r38 = move r23
    40'h8084bf8001,  // 1765  r37 = move r1
    40'h821a331530,  // 1766  r17 = multiply r38, constant[5424]
    40'h8084ff8009,  // 1767  r39 = move r9
    40'h80853f8019,  // 1768  r41 = move r25
    40'h00855f8022,  // 1769  r42 = move r34
    40'h80857f8021,  // 1770  r43 = move r33
    40'h80859f8023,  // 1771  r44 = move r35
    40'h8085bf8024,  // 1772  r45 = move r36
    40'h86c00212e1,  // 1773  call _sum
    40'h80805f8007,  // 1774  r2 = move r7
    40'h80815f800f,  // 1775  r10 = move r15
    40'h80835f801f,  // 1776  r26 = move r31
    40'h0084df8017,  // 1777  r38 = move r23
    40'h8084bf8002,  // 1778  r37 = move r2
    40'h821a531530,  // 1779  r18 = multiply r38, constant[5424]
    40'h8084ff800a,  // 1780  r39 = move r10
    40'h80853f801a,  // 1781  r41 = move r26
    40'h00855f8022,  // 1782  r42 = move r34
    40'h80857f8021,  // 1783  r43 = move r33
    40'h80859f8023,  // 1784  r44 = move r35
    40'h8085bf8024,  // 1785  r45 = move r36
    40'h86c00212e1,  // 1786  call _sum
    40'h00807f8007,  // 1787  r3 = move r7
    40'h00817f800f,  // 1788  r11 = move r15
    40'h00837f801f,  // 1789  r27 = move r31
    40'h0084df8017,  // 1790  r38 = move r23
    40'h0084bf8003   // 1791  r37 = move r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1728+i] = Instructions27[40*(63-i)+:40];

  localparam logic [2559:0] Instructions28 = {
    40'h021a731530,  // 1792  r19 = multiply r38, constant[5424]
    40'h0084ff800b,  // 1793  r39 = move r11
    40'h00853f801b,  // 1794  r41 = move r27
    40'h00855f8022,  // 1795  r42 = move r34
    40'h80857f8021,  // 1796  r43 = move r33
    40'h80859f8023,  // 1797  r44 = move r35
    40'h8085bf8024,  // 1798  r45 = move r36
    40'h86c00212e1,  // 1799  call _sum
    40'h80809f8007,  // 1800  r4 = move r7
    40'h80819f800f,  // 1801  r12 = move r15
    40'h80839f801f,  // 1802  r28 = move r31
    40'h0084df8017,  // 1803  r38 = move r23
    40'h8084bf8004,  // 1804  r37 = move r4
    40'h821a931530,  // 1805  r20 = multiply r38, constant[5424]
    40'h8084ff800c,  // 1806  r39 = move r12
    40'h80853f801c,  // 1807  r41 = move r28
    40'h00855f8022,  // 1808  r42 = move r34
    40'h80857f8021,  // 1809  r43 = move r33
    40'h80859f8023,  // 1810  r44 = move r35
    40'h8085bf8024,  // 1811  r45 = move r36
    40'h86c00212e1,  // 1812  call _sum
    40'h0080bf8007,  // 1813  r5 = move r7
    40'h0081bf800f,  // 1814  r13 = move r15
    40'h0083bf801f,  // 1815  r29 = move r31
    40'h0084df8017,  // 1816  r38 = move r23
    40'h0084bf8005,  // 1817  r37 = move r5
    40'h021ab31530,  // 1818  r21 = multiply r38, constant[5424]
    40'h0084ff800d,  // 1819  r39 = move r13
    40'h00853f801d,  // 1820  r41 = move r29
    40'h00855f8022,  // 1821  r42 = move r34
    40'h80857f8021,  // 1822  r43 = move r33
    40'h80859f8023,  // 1823  r44 = move r35
    40'h8085bf8024,  // 1824  r45 = move r36
    40'h86c00212e1,  // 1825  call _sum
    40'h0080df8007,  // 1826  r6 = move r7
    40'h0081df800f,  // 1827  r14 = move r15
    40'h0083df801f,  // 1828  r30 = move r31
    40'h0084df8017,  // 1829  r38 = move r23
    40'h0084bf8006,  // 1830  r37 = move r6
    40'h021ad31530,  // 1831  r22 = multiply r38, constant[5424]
    40'h0084ff800e,  // 1832  r39 = move r14
    40'h00853f801e,  // 1833  r41 = move r30
    40'h00855f8022,  // 1834  r42 = move r34
    40'h80857f8021,  // 1835  r43 = move r33
    40'h80859f8023,  // 1836  r44 = move r35
    40'h8085bf8024,  // 1837  r45 = move r36
    40'h86c00212e1,  // 1838  call _sum
    40'h85802081bc,  // 1839  c1 = count 444
    40'h021aeb9530,  // 1840  r23 = multiply r23, constant[5424]
    40'h809cbf8750,  // 1841  r37 = move #0
    40'h009cdf9520,  // 1842  r38 = move constant[5408]
    40'h809cff9520,  // 1843  r39 = move constant[5408]
    40'h0284328025,  // 1844  r33 = square r37
    40'h0284530026,  // 1845  r34 = square r38
    40'h8284738027,  // 1846  r35 = square r39
    40'h81c4928026,  // 1847  r36 = subtract_modular r37, r38
    40'h8185308022,  // 1848  r41 = add_modular r33, r34
    40'h0284920024,  // 1849  r36 = square r36
    40'h8184718023,  // 1850  r35 = add_modular r35, r35
    40'h81c4308022,  // 1851  r33 = subtract_modular r33, r34
    40'h01c4548024,  // 1852  r34 = subtract_modular r41, r36
    40'h01c4748023,  // 1853  r35 = subtract_modular r41, r35
    40'h0204348021,  // 1854  r33 = multiply r41, r33
    40'h0204510023   // 1855  r34 = multiply r34, r35
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1792+i] = Instructions28[40*(63-i)+:40];

  localparam logic [2559:0] Instructions29 = {
    40'h0204718029,  // 1856  r35 = multiply r35, r41
    40'h0284910022,  // 1857  r36 = square r34
    40'h8285308021,  // 1858  r41 = square r33
    40'h8284718023,  // 1859  r35 = square r35
    40'h81c4310021,  // 1860  r33 = subtract_modular r34, r33
    40'h8184520029,  // 1861  r34 = add_modular r36, r41
    40'h0284308021,  // 1862  r33 = square r33
    40'h8184718023,  // 1863  r35 = add_modular r35, r35
    40'h01c4920029,  // 1864  r36 = subtract_modular r36, r41
    40'h81c4310021,  // 1865  r33 = subtract_modular r34, r33
    40'h81c4710023,  // 1866  r35 = subtract_modular r34, r35
    40'h8204910024,  // 1867  r36 = multiply r34, r36
    40'h0204308023,  // 1868  r33 = multiply r33, r35
    40'h0204518022,  // 1869  r34 = multiply r35, r34
    40'h8284708021,  // 1870  r35 = square r33
    40'h8285320024,  // 1871  r41 = square r36
    40'h0284510022,  // 1872  r34 = square r34
    40'h81c4308024,  // 1873  r33 = subtract_modular r33, r36
    40'h0184918029,  // 1874  r36 = add_modular r35, r41
    40'h0284308021,  // 1875  r33 = square r33
    40'h0184510022,  // 1876  r34 = add_modular r34, r34
    40'h01c4718029,  // 1877  r35 = subtract_modular r35, r41
    40'h81c4320021,  // 1878  r33 = subtract_modular r36, r33
    40'h81c4520022,  // 1879  r34 = subtract_modular r36, r34
    40'h8204720023,  // 1880  r35 = multiply r36, r35
    40'h8204308022,  // 1881  r33 = multiply r33, r34
    40'h840040e303,  // 1882  f2 = test_bit c1, digits, 3
    40'h840060e302,  // 1883  f3 = test_bit c1, digits, 2
    40'h040080e301,  // 1884  f4 = test_bit c1, digits, 1
    40'h0400a0e300,  // 1885  f5 = test_bit c1, digits
    40'h8480018089,  // 1886  index = start_index f3, f2, 9
    40'h84c0020089,  // 1887  index = extend_index f4, f2, 9
    40'h04c0028089,  // 1888  index = extend_index f5, f2, 9
    40'h8204510024,  // 1889  r34 = multiply r34, r36
    40'h0284908021,  // 1890  r36 = square r33
    40'h8285318023,  // 1891  r41 = square r35
    40'h0284510022,  // 1892  r34 = square r34
    40'h01c4308023,  // 1893  r33 = subtract_modular r33, r35
    40'h0184720029,  // 1894  r35 = add_modular r36, r41
    40'h0284308021,  // 1895  r33 = square r33
    40'h0184510022,  // 1896  r34 = add_modular r34, r34
    40'h00a55fa000,  // 1897  r42 = move constant[8192 + index]
    40'h01c4920029,  // 1898  r36 = subtract_modular r36, r41
    40'h01c4318021,  // 1899  r33 = subtract_modular r35, r33
    40'h01c4518022,  // 1900  r34 = subtract_modular r35, r34
    40'h80a53fa080,  // 1901  r41 = move constant[8320 + index]
    40'h00a57fa100,  // 1902  r43 = move constant[8448 + index]
    40'h89459f802a,  // 1903  r44 = negate_modular r42
    40'h8205b08022,  // 1904  r45 = multiply r33, r34
    40'h0205d18024,  // 1905  r46 = multiply r35, r36
    40'h008d5600aa,  // 1906  r42 = move f2 ? r42 : r44
    40'h09459f802b,  // 1907  r44 = negate_modular r43
    40'h8185f6802e,  // 1908  r47 = add_modular r45, r46
    40'h0186150029,  // 1909  r48 = add_modular r42, r41
    40'h8204308024,  // 1910  r33 = multiply r33, r36
    40'h040060e4e3,  // 1911  f3 = test_bit c1, other_digits, 3
    40'h040080e4e2,  // 1912  f4 = test_bit c1, other_digits, 2
    40'h8400a0e4e1,  // 1913  f5 = test_bit c1, other_digits, 1
    40'h0400c0e4e0,  // 1914  f6 = test_bit c1, other_digits
    40'h84800200c9,  // 1915  index = start_index f4, f3, 9
    40'h84c00280c9,  // 1916  index = extend_index f5, f3, 9
    40'h84c00300c9,  // 1917  index = extend_index f6, f3, 9
    40'h008c9600ab,  // 1918  r36 = move f2 ? r43 : r44
    40'h820556802a   // 1919  r42 = multiply r45, r42
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1856+i] = Instructions29[40*(63-i)+:40];

  localparam logic [2559:0] Instructions30 = {
    40'h0205778030,  // 1920  r43 = multiply r47, r48
    40'h0204510023,  // 1921  r34 = multiply r34, r35
    40'h8204770029,  // 1922  r35 = multiply r46, r41
    40'h81c535802a,  // 1923  r41 = subtract_modular r43, r42
    40'h8204308024,  // 1924  r33 = multiply r33, r36
    40'h00949f8000,  // 1925  r36 = move r[0 + index]
    40'h01c5348023,  // 1926  r41 = subtract_modular r41, r35
    40'h0185710021,  // 1927  r43 = add_modular r34, r33
    40'h81c4310021,  // 1928  r33 = subtract_modular r34, r33
    40'h81c451802a,  // 1929  r34 = subtract_modular r35, r42
    40'h09447f8024,  // 1930  r35 = negate_modular r36
    40'h820554802b,  // 1931  r42 = multiply r41, r43
    40'h0205908022,  // 1932  r44 = multiply r33, r34
    40'h8095bf8008,  // 1933  r45 = move r[8 + index]
    40'h8095df8010,  // 1934  r46 = move r[16 + index]
    40'h008c7180e4,  // 1935  r35 = move f3 ? r36 : r35
    40'h89449f802e,  // 1936  r36 = negate_modular r46
    40'h8185f5002c,  // 1937  r47 = add_modular r42, r44
    40'h818611802d,  // 1938  r48 = add_modular r35, r45
    40'h8204358021,  // 1939  r33 = multiply r43, r33
    40'h0204548022,  // 1940  r34 = multiply r41, r34
    40'h008c9200ee,  // 1941  r36 = move f3 ? r46 : r36
    40'h0204750023,  // 1942  r35 = multiply r42, r35
    40'h8205378030,  // 1943  r41 = multiply r47, r48
    40'h820556002d,  // 1944  r42 = multiply r44, r45
    40'h01c5348023,  // 1945  r41 = subtract_modular r41, r35
    40'h0214308018,  // 1946  r33 = multiply r33, r[24 + index]
    40'h8204510024,  // 1947  r34 = multiply r34, r36
    40'h81c494802a,  // 1948  r36 = subtract_modular r41, r42
    40'h8185308022,  // 1949  r41 = add_modular r33, r34
    40'h81c4308022,  // 1950  r33 = subtract_modular r33, r34
    40'h81c4550023,  // 1951  r34 = subtract_modular r42, r35
    40'h8204b20029,  // 1952  r37 = multiply r36, r41
    40'h0204d08022,  // 1953  r38 = multiply r33, r34
    40'h0204f48021,  // 1954  r39 = multiply r41, r33
    40'h0600808734,  // 1955  loop c1 to 1844
    40'h80987f9520,  // 1956  r3 = move constant[5408]
    40'h00809f8028,  // 1957  r4 = move r40
    40'h0080bf8020,  // 1958  r5 = move r32
    40'h86c00212d2,  // 1959  call doubled
    40'h00809f8022,  // 1960  r4 = move r34
    40'h8080bf8021,  // 1961  r5 = move r33
    40'h00807f8023,  // 1962  r3 = move r35
    40'h86c00212d2,  // 1963  call doubled
    40'h00809f8022,  // 1964  r4 = move r34
    40'h8080bf8021,  // 1965  r5 = move r33
    40'h00807f8023,  // 1966  r3 = move r35
    40'h86c00212d2,  // 1967  call doubled
    40'h8200110027,  // 1968  r0 = multiply r34, r39
    40'h0200328023,  // 1969  r1 = multiply r37, r35
    40'h0200530023,  // 1970  r2 = multiply r38, r35
    40'h8200708027,  // 1971  r3 = multiply r33, r39
    40'h01c0008000,  // 1972  r0 = subtract_modular r1, r0
    40'h81c0210003,  // 1973  r1 = subtract_modular r2, r3
    40'h03805f8000,  // 1974  f2 = test_zero r0
    40'h0200138023,  // 1975  r0 = multiply r39, r35
    40'h03807f8001,  // 1976  f3 = test_zero r1
    40'h84404100c8,  // 1977  f2 = logic f2, f3, 8
    40'h83807f8000,  // 1978  f3 = test_zero r0
    40'h04406180c3,  // 1979  f3 = logic f3, f3, 3
    40'h84404100c8,  // 1980  f2 = logic f2, f3, 8
    40'h844041008c,  // 1981  f2 = logic f2, f2, 12
    40'h8700028000,  // 1982  return
    // exchange
    40'h8580208014   // 1983  c1 = count 20
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1920+i] = Instructions30[40*(63-i)+:40];

  localparam logic [2559:0] Instructions31 = {
    40'h8782208000,  // 1984  random = seed c1
    40'h0580208008,  // 1985  c1 = count 8
    40'h06002087c2,  // 1986  loop c1 to 1986
    40'h86c002051b,  // 1987  call scrub
    40'h86c00212f3,  // 1988  call _select_serially
    40'h86c00212fa,  // 1989  call has_small_order
    40'h044021000c,  // 1990  f1 = logic f2, 12
    40'h86c00212fa,  // 1991  call has_small_order
    40'h044041000c,  // 1992  f2 = logic f2, 12
    40'h8440408086,  // 1993  f2 = logic f1, f2, 6
    40'h8440410083,  // 1994  f2 = logic f2, f2, 3
    40'h844041008c,  // 1995  f2 = logic f2, f2, 12
    40'h8440410083,  // 1996  f2 = logic f2, f2, 3
    40'h874001000f,  // 1997  report f2, 15
    40'h050003c063,  // 1998  r0 = load operand0 (whole)
    40'h00983f8754,  // 1999  r1 = move #9
    40'h0158405540,  // 2000  r2 = subtract r0, constant[5440] (whole)
    40'h03405fc002,  // 2001  f2 = test_negative r2 (whole)
    40'h0088010080,  // 2002  r0 = move f2 ? r0 : r2
    40'h8218000757,  // 2003  r0 = multiply r0, #1444
    40'h8218000752,  // 2004  r0 = multiply r0, #1
    40'h0088000041,  // 2005  r0 = move f1 ? r1 : r0
    40'h0540e00336,  // 2006  ladder_u = store r0
    40'h050003c063,  // 2007  r0 = load operand0 (whole)
    40'h80983fc754,  // 2008  r1 = move #9 (whole)
    40'h0158405540,  // 2009  r2 = subtract r0, constant[5440] (whole)
    40'h050063c336,  // 2010  r3 = load ladder_u (whole)
    40'h03405fc002,  // 2011  f2 = test_negative r2 (whole)
    40'h0088010080,  // 2012  r0 = move f2 ? r0 : r2
    40'h8218000757,  // 2013  r0 = multiply r0, #1444
    40'h0218004752,  // 2014  r0 = multiply r0, #1 (whole)
    40'h8088004041,  // 2015  r0 = move f1 ? r1 : r0 (whole)
    40'h8140004003,  // 2016  r0 = subtract r0, r3 (whole)
    40'h83805fc000,  // 2017  f2 = test_zero r0 (whole)
    40'h844041008c,  // 2018  f2 = logic f2, f2, 12
    40'h8440410083,  // 2019  f2 = logic f2, f2, 3
    40'h874001000f,  // 2020  report f2, 15
    40'h8500038336,  // 2021  r0 = load ladder_u
    40'h8218000757,  // 2022  r0 = multiply r0, #1444
    40'h8198200758,  // 2023  r1 = add_modular r0, constant[1880]
    40'h8200208000,  // 2024  r1 = multiply r1, r0
    40'h8198208759,  // 2025  r1 = add_modular r1, #38
    40'h0200008000,  // 2026  r0 = multiply r1, r0
    40'h86c0021308,  // 2027  call root_power
    40'h8500038336,  // 2028  r0 = load ladder_u
    40'h8218000757,  // 2029  r0 = multiply r0, #1444
    40'h8280408001,  // 2030  r2 = square r1
    40'h0198600758,  // 2031  r3 = add_modular r0, constant[1880]
    40'h8200618000,  // 2032  r3 = multiply r3, r0
    40'h8198618759,  // 2033  r3 = add_modular r3, #38
    40'h8200018000,  // 2034  r0 = multiply r3, r0
    40'h0200010000,  // 2035  r0 = multiply r2, r0
    40'h0280000000,  // 2036  r0 = square r0
    40'h0198400759,  // 2037  r2 = add_modular r0, #38
    40'h01d8000759,  // 2038  r0 = subtract_modular r0, #38
    40'h83805f8002,  // 2039  f2 = test_zero r2
    40'h83807f8000,  // 2040  f3 = test_zero r0
    40'h84406100c6,  // 2041  f3 = logic f2, f3, 6
    40'h04406180cc,  // 2042  f3 = logic f3, f3, 12
    40'h04406180c3,  // 2043  f3 = logic f3, f3, 3
    40'h074001800f,  // 2044  report f3, 15
    40'h8500038336,  // 2045  r0 = load ladder_u
    40'h8280208001,  // 2046  r1 = square r1
    40'h8218000757   // 2047  r0 = multiply r0, #1444
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1984+i] = Instructions31[40*(63-i)+:40];

  localparam logic [2559:0] Instructions32 = {
    40'h8198400758,  // 2048  r2 = add_modular r0, constant[1880]
    40'h8200410000,  // 2049  r2 = multiply r2, r0
    40'h8198410759,  // 2050  r2 = add_modular r2, #38
    40'h0200010000,  // 2051  r0 = multiply r2, r0
    40'h0200008000,  // 2052  r0 = multiply r1, r0
    40'h0280000000,  // 2053  r0 = square r0
    40'h0198200759,  // 2054  r1 = add_modular r0, #38
    40'h01d8000759,  // 2055  r0 = subtract_modular r0, #38
    40'h03807f8001,  // 2056  f3 = test_zero r1
    40'h03809f8000,  // 2057  f4 = test_zero r0
    40'h0440818106,  // 2058  f4 = logic f3, f4, 6
    40'h844082010c,  // 2059  f4 = logic f4, f4, 12
    40'h8440820103,  // 2060  f4 = logic f4, f4, 3
    40'h84406100c6,  // 2061  f3 = logic f2, f3, 6
    40'h04406180c3,  // 2062  f3 = logic f3, f3, 3
    40'h04406180cc,  // 2063  f3 = logic f3, f3, 12
    40'h874002000f,  // 2064  report f4, 15
    40'h04406180c3,  // 2065  f3 = logic f3, f3, 3
    40'h074001800f,  // 2066  report f3, 15
    40'h8580208014,  // 2067  c1 = count 20
    40'h8782008cf8,  // 2068  factor = entropy c1
    40'h844061000c,  // 2069  f3 = logic f2, 12
    40'h06c002133a,  // 2070  call _multiple_of_order
    40'h850006c343,  // 2071  r0 = load blinded (whole)
    40'h8541a041b0,  // 2072  witness = store r0 (whole)
    40'h844061000c,  // 2073  f3 = logic f2, 12
    40'h06c002133a,  // 2074  call _multiple_of_order
    40'h850006c343,  // 2075  r0 = load blinded (whole)
    40'h850026c1b0,  // 2076  r1 = load witness (whole)
    40'h0140004001,  // 2077  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 2078  f2 = test_zero r0 (whole)
    40'h844041008c,  // 2079  f2 = logic f2, f2, 12
    40'h8440410083,  // 2080  f2 = logic f2, f2, 3
    40'h874001000f,  // 2081  report f2, 15
    40'h8580208044,  // 2082  c1 = count 68
    40'h0783009c00,  // 2083  key = refresh c1
    40'h0580208038,  // 2084  c1 = count 56
    40'h0783a08d0c,  // 2085  blinded = add_clamped_255 c1
    40'h86c00212f3,  // 2086  call _select_serially
    40'h80b01f8000,  // 2087  r0 = move random
    40'h0118800752,  // 2088  r4 = add r0, #1
    40'h0180020004,  // 2089  r0 = add_modular r4, r4
    40'h8180000004,  // 2090  r0 = add_modular r0, r4
    40'h0180000000,  // 2091  r0 = add_modular r0, r0
    40'h8180000004,  // 2092  r0 = add_modular r0, r4
    40'h0180000000,  // 2093  r0 = add_modular r0, r0
    40'h0180000000,  // 2094  r0 = add_modular r0, r0
    40'h8180000004,  // 2095  r0 = add_modular r0, r4
    40'h0180000000,  // 2096  r0 = add_modular r0, r0
    40'h8180000004,  // 2097  r0 = add_modular r0, r4
    40'h0500238336,  // 2098  r1 = load ladder_u
    40'h0180000000,  // 2099  r0 = add_modular r0, r0
    40'h8218208757,  // 2100  r1 = multiply r1, #1444
    40'h0180000000,  // 2101  r0 = add_modular r0, r0
    40'h00b05f8000,  // 2102  r2 = move random
    40'h8180000004,  // 2103  r0 = add_modular r0, r4
    40'h80b07f8000,  // 2104  r3 = move random
    40'h0180000000,  // 2105  r0 = add_modular r0, r0
    40'h8118410752,  // 2106  r2 = add r2, #1
    40'h8180000004,  // 2107  r0 = add_modular r0, r4
    40'h8118618752,  // 2108  r3 = add r3, #1
    40'h0180000000,  // 2109  r0 = add_modular r0, r0
    40'h80b0bf8000,  // 2110  r5 = move random
    40'h0180000000   // 2111  r0 = add_modular r0, r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2048+i] = Instructions32[40*(63-i)+:40];

  localparam logic [2559:0] Instructions33 = {
    40'h80b0df8000,  // 2112  r6 = move random
    40'h8180000004,  // 2113  r0 = add_modular r0, r4
    40'h8118a28752,  // 2114  r5 = add r5, #1
    40'h0180000000,  // 2115  r0 = add_modular r0, r0
    40'h8118c30752,  // 2116  r6 = add r6, #1
    40'h0180000000,  // 2117  r0 = add_modular r0, r0
    40'h00b0ff8000,  // 2118  r7 = move random
    40'h0180000000,  // 2119  r0 = add_modular r0, r0
    40'h058020819c,  // 2120  c1 = count 412
    40'h00b11f8000,  // 2121  r8 = move random
    40'h0180000000,  // 2122  r0 = add_modular r0, r0
    40'h8200a28006,  // 2123  r5 = multiply r5, r6
    40'h0180000000,  // 2124  r0 = add_modular r0, r0
    40'h0118c38752,  // 2125  r6 = add r7, #1
    40'h0180000000,  // 2126  r0 = add_modular r0, r0
    40'h0200e08004,  // 2127  r7 = multiply r1, r4
    40'h8200210003,  // 2128  r1 = multiply r2, r3
    40'h8118440752,  // 2129  r2 = add r8, #1
    40'h8200628006,  // 2130  r3 = multiply r5, r6
    40'h8180c00004,  // 2131  r6 = add_modular r0, r4
    40'h8200a08002,  // 2132  r5 = multiply r1, r2
    40'h80991f8750,  // 2133  r8 = move #0
    40'h0201238003,  // 2134  r9 = multiply r7, r3
    40'h0201418004,  // 2135  r10 = multiply r3, r4
    40'h080000e864,  // 2136  choice = start_shuffle c1, blinded, 4
    40'h088000e863,  // 2137  choice = flip_shuffle c1, blinded, 3
    40'h1180028008,  // 2138  ~r0 = add_modular r5, r8
    40'h118024800a,  // 2139  ~r1 = add_modular r9, r10
    40'h11c0428008,  // 2140  ~r2 = subtract_modular r5, r8
    40'h11c064800a,  // 2141  ~r3 = subtract_modular r9, r10
    40'he281600000,  // 2142  r11 = square ~r0
    40'h6281810002,  // 2143  r12 = square ~r2
    40'h6201a18000,  // 2144  r13 = multiply ~r3, ~r0
    40'he200008002,  // 2145  r0 = multiply ~r1, ~r2
    40'h81c025800c,  // 2146  r1 = subtract_modular r11, r12
    40'h0200458004,  // 2147  r2 = multiply r11, r4
    40'h0200608006,  // 2148  r3 = multiply r1, r6
    40'h0181668000,  // 2149  r11 = add_modular r13, r0
    40'h01c0068000,  // 2150  r0 = subtract_modular r13, r0
    40'h8180610003,  // 2151  r3 = add_modular r2, r3
    40'h828165800b,  // 2152  r11 = square r11
    40'h0280000000,  // 2153  r0 = square r0
    40'h0200a1000c,  // 2154  r5 = multiply r2, r12
    40'h8201008003,  // 2155  r8 = multiply r1, r3
    40'h8201258004,  // 2156  r9 = multiply r11, r4
    40'h0201438000,  // 2157  r10 = multiply r7, r0
    40'h0600208858,  // 2158  loop c1 to 2136
    40'h0800006863,  // 2159  choice = start_shuffle blinded, 3
    40'h80b01f8000,  // 2160  r0 = move random
    40'h00b03f8000,  // 2161  r1 = move random
    40'h0119600752,  // 2162  r11 = add r0, #1
    40'h0119808752,  // 2163  r12 = add r1, #1
    40'h920002800b,  // 2164  ~r0 = multiply r5, r11
    40'h120024800b,  // 2165  ~r1 = multiply r9, r11
    40'h920044000b,  // 2166  ~r2 = multiply r8, r11
    40'h920065000b,  // 2167  ~r3 = multiply r10, r11
    40'ha20100000c,  // 2168  r8 = multiply ~r0, r12
    40'ha20121000c,  // 2169  r9 = multiply ~r2, r12
    40'ha20140800c,  // 2170  r10 = multiply ~r1, r12
    40'ha20161800c,  // 2171  r11 = multiply ~r3, r12
    40'h80803f8008,  // 2172  r1 = move r8
    40'h80807f8009,  // 2173  r3 = move r9
    40'h06c002135f,  // 2174  call times_cofactor
    40'h80819f8000   // 2175  r12 = move r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2112+i] = Instructions33[40*(63-i)+:40];

  localparam logic [2559:0] Instructions34 = {
    40'h8099bf8750,  // 2176  r13 = move #0
    40'h00801f8002,  // 2177  r0 = move r2
    40'h86c0021308,  // 2178  call root_power
    40'h8580208000,  // 2179  c1 = count
    40'h0280008001,  // 2180  r0 = square r1
    40'h0280000000,  // 2181  r0 = square r0
    40'h0600208885,  // 2182  loop c1 to 2181
    40'h820024000a,  // 2183  r1 = multiply r8, r10
    40'h020064800b,  // 2184  r3 = multiply r9, r11
    40'h8200a4000b,  // 2185  r5 = multiply r8, r11
    40'h0201c4800a,  // 2186  r14 = multiply r9, r10
    40'h8501e38336,  // 2187  r15 = load ladder_u
    40'h0182008003,  // 2188  r16 = add_modular r1, r3
    40'h818222800e,  // 2189  r17 = add_modular r5, r14
    40'h0202408003,  // 2190  r18 = multiply r1, r3
    40'h01c0a2800e,  // 2191  r5 = subtract_modular r5, r14
    40'h0219c78757,  // 2192  r14 = multiply r15, #1444
    40'h0201e80011,  // 2193  r15 = multiply r16, r17
    40'h83805f8008,  // 2194  f2 = test_zero r8
    40'h83807f8009,  // 2195  f3 = test_zero r9
    40'h84404100c8,  // 2196  f2 = logic f2, f3, 8
    40'h8440410083,  // 2197  f2 = logic f2, f2, 3
    40'h821a09075a,  // 2198  r16 = multiply r18, constant[1882]
    40'h83807f800a,  // 2199  f3 = test_zero r10
    40'h83809f800b,  // 2200  f4 = test_zero r11
    40'h0440618108,  // 2201  f3 = logic f3, f4, 8
    40'h04406180c3,  // 2202  f3 = logic f3, f3, 3
    40'h0280a28005,  // 2203  r5 = square r5
    40'h8181478010,  // 2204  r10 = add_modular r15, r16
    40'h0200a2800e,  // 2205  r5 = multiply r5, r14
    40'h81c0208003,  // 2206  r1 = subtract_modular r1, r3
    40'h81c062800a,  // 2207  r3 = subtract_modular r5, r10
    40'h8500a38336,  // 2208  r5 = load ladder_u
    40'h81c061800a,  // 2209  r3 = subtract_modular r3, r10
    40'h8280208001,  // 2210  r1 = square r1
    40'h020061800e,  // 2211  r3 = multiply r3, r14
    40'h8218a28757,  // 2212  r5 = multiply r5, #1444
    40'h0180218001,  // 2213  r1 = add_modular r3, r1
    40'h0200628004,  // 2214  r3 = multiply r5, r4
    40'h83809f8001,  // 2215  f4 = test_zero r1
    40'h0440420088,  // 2216  f2 = logic f4, f2, 8
    40'h84404100c8,  // 2217  f2 = logic f2, f3, 8
    40'h821822075b,  // 2218  r1 = multiply r4, constant[1883]
    40'h01c0618007,  // 2219  r3 = subtract_modular r3, r7
    40'h81c0208006,  // 2220  r1 = subtract_modular r1, r6
    40'h83807f8003,  // 2221  f3 = test_zero r3
    40'h0200000002,  // 2222  r0 = multiply r0, r2
    40'h83809f8001,  // 2223  f4 = test_zero r1
    40'h0440618108,  // 2224  f3 = logic f3, f4, 8
    40'h84404100c8,  // 2225  f2 = logic f2, f3, 8
    40'h844041008c,  // 2226  f2 = logic f2, f2, 12
    40'h8440410083,  // 2227  f2 = logic f2, f2, 3
    40'h0280000000,  // 2228  r0 = square r0
    40'h0200000002,  // 2229  r0 = multiply r0, r2
    40'h808880004d,  // 2230  r4 = move f1 ? r13 : r0
    40'h874001000f,  // 2231  report f2, 15
    40'h80803f8008,  // 2232  r1 = move r8
    40'h80807f8009,  // 2233  r3 = move r9
    40'h06c002135f,  // 2234  call times_cofactor
    40'h80983f8750,  // 2235  r1 = move #0
    40'h0088210041,  // 2236  r1 = move f1 ? r1 : r2
    40'h06c002137b,  // 2237  call _release
    40'h8700028000,  // 2238  return
    // keygen
    40'h8580208014   // 2239  c1 = count 20
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2176+i] = Instructions34[40*(63-i)+:40];

  localparam logic [2559:0] Instructions35 = {
    40'h8782208000,  // 2240  random = seed c1
    40'h0580208008,  // 2241  c1 = count 8
    40'h06002088c2,  // 2242  loop c1 to 2242
    40'h86c002051b,  // 2243  call scrub
    40'h8580208044,  // 2244  c1 = count 68
    40'h0783009c00,  // 2245  key = refresh c1
    40'h86c00313bb,  // 2246  call _expand
    40'h06c00313df,  // 2247  call _share_key
    40'h8580208014,  // 2248  c1 = count 20
    40'h8782008cf8,  // 2249  factor = entropy c1
    40'h850003c351,  // 2250  r0 = load key0 (whole)
    40'h86c00213fd,  // 2251  call bounded
    40'h86c002140a,  // 2252  call _multiple_of_order
    40'h850006c343,  // 2253  r0 = load blinded (whole)
    40'h8541a041b0,  // 2254  witness = store r0 (whole)
    40'h850003c351,  // 2255  r0 = load key0 (whole)
    40'h86c00213fd,  // 2256  call bounded
    40'h86c002140a,  // 2257  call _multiple_of_order
    40'h850006c343,  // 2258  r0 = load blinded (whole)
    40'h850026c1b0,  // 2259  r1 = load witness (whole)
    40'h0140004001,  // 2260  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2261  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2262  f1 = logic f1, f1, 12
    40'h8440208043,  // 2263  f1 = logic f1, f1, 3
    40'h874000800f,  // 2264  report f1, 15
    40'h86c002051b,  // 2265  call scrub
    40'h8500038359,  // 2266  r0 = load key1
    40'h8540e00361,  // 2267  addend = store r0
    40'h050003c359,  // 2268  r0 = load key1 (whole)
    40'h050023c361,  // 2269  r1 = load addend (whole)
    40'h0140004001,  // 2270  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2271  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2272  f1 = logic f1, f1, 12
    40'h8440208043,  // 2273  f1 = logic f1, f1, 3
    40'h874000800f,  // 2274  report f1, 15
    40'h86c0031429,  // 2275  call _finish_multiple
    40'h06c00394a2,  // 2276  call _release_key
    40'h8700028000,  // 2277  return
    // _sign
    40'h86c0020987,  // 2278  call prepare
    40'h86c00314b3,  // 2279  call _hash_nonce
    40'h06c00214e9,  // 2280  call _draw_mask
    40'h06c00214f2,  // 2281  call _masked_residue
    40'h80983f9548,  // 2282  r1 = move constant[5448]
    40'h8140008000,  // 2283  r0 = subtract r1, r0
    40'h0540e00371,  // 2284  nonce0 = store r0
    40'h06c00214f2,  // 2285  call _masked_residue
    40'h00983fd548,  // 2286  r1 = move constant[5448] (whole)
    40'h850043c371,  // 2287  r2 = load nonce0 (whole)
    40'h014000c000,  // 2288  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 2289  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2290  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2291  f1 = logic f1, f1, 12
    40'h8440208043,  // 2292  f1 = logic f1, f1, 3
    40'h874000800f,  // 2293  report f1, 15
    40'h86c002051b,  // 2294  call scrub
    40'h058020804c,  // 2295  c1 = count 76
    40'h8783408de4,  // 2296  masked = add_shares c1
    40'h06c00214f2,  // 2297  call _masked_residue
    40'h8540e0038c,  // 2298  nonce1 = store r0
    40'h06c00214f2,  // 2299  call _masked_residue
    40'h050023c38c,  // 2300  r1 = load nonce1 (whole)
    40'h0140004001,  // 2301  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2302  f1 = test_zero r0 (whole)
    40'h844020804c   // 2303  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2240+i] = Instructions35[40*(63-i)+:40];

  localparam logic [2559:0] Instructions36 = {
    40'h8440208043,  // 2304  f1 = logic f1, f1, 3
    40'h874000800f,  // 2305  report f1, 15
    40'h86c002051b,  // 2306  call scrub
    40'h8580208014,  // 2307  c1 = count 20
    40'h8782008cf8,  // 2308  factor = entropy c1
    40'h050003c371,  // 2309  r0 = load nonce0 (whole)
    40'h86c00213fd,  // 2310  call bounded
    40'h86c002140a,  // 2311  call _multiple_of_order
    40'h850006c343,  // 2312  r0 = load blinded (whole)
    40'h8541a041b0,  // 2313  witness = store r0 (whole)
    40'h050003c371,  // 2314  r0 = load nonce0 (whole)
    40'h86c00213fd,  // 2315  call bounded
    40'h86c002140a,  // 2316  call _multiple_of_order
    40'h850006c343,  // 2317  r0 = load blinded (whole)
    40'h850026c1b0,  // 2318  r1 = load witness (whole)
    40'h0140004001,  // 2319  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2320  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2321  f1 = logic f1, f1, 12
    40'h8440208043,  // 2322  f1 = logic f1, f1, 3
    40'h874000800f,  // 2323  report f1, 15
    40'h86c002051b,  // 2324  call scrub
    40'h050003838c,  // 2325  r0 = load nonce1
    40'h8540e00361,  // 2326  addend = store r0
    40'h850003c38c,  // 2327  r0 = load nonce1 (whole)
    40'h050023c361,  // 2328  r1 = load addend (whole)
    40'h0140004001,  // 2329  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2330  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2331  f1 = logic f1, f1, 12
    40'h8440208043,  // 2332  f1 = logic f1, f1, 3
    40'h874000800f,  // 2333  report f1, 15
    40'h86c0031429,  // 2334  call _finish_multiple
    40'h86c0031505,  // 2335  call _publish
    40'h06c00315a2,  // 2336  call _hash_challenge
    40'h06c00214e9,  // 2337  call _draw_mask
    40'h06c00214f2,  // 2338  call _masked_residue
    40'h80983f9548,  // 2339  r1 = move constant[5448]
    40'h8140008000,  // 2340  r0 = subtract r1, r0
    40'h8540e00394,  // 2341  challenge0 = store r0
    40'h06c00214f2,  // 2342  call _masked_residue
    40'h00983fd548,  // 2343  r1 = move constant[5448] (whole)
    40'h050043c394,  // 2344  r2 = load challenge0 (whole)
    40'h014000c000,  // 2345  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 2346  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2347  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2348  f1 = logic f1, f1, 12
    40'h8440208043,  // 2349  f1 = logic f1, f1, 3
    40'h874000800f,  // 2350  report f1, 15
    40'h86c002051b,  // 2351  call scrub
    40'h058020804c,  // 2352  c1 = count 76
    40'h8783408de4,  // 2353  masked = add_shares c1
    40'h06c00214f2,  // 2354  call _masked_residue
    40'h0540e0039c,  // 2355  challenge1 = store r0
    40'h06c00214f2,  // 2356  call _masked_residue
    40'h850023c39c,  // 2357  r1 = load challenge1 (whole)
    40'h0140004001,  // 2358  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2359  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2360  f1 = logic f1, f1, 12
    40'h8440208043,  // 2361  f1 = logic f1, f1, 3
    40'h874000800f,  // 2362  report f1, 15
    40'h86c002051b,  // 2363  call scrub
    40'h06c00313df,  // 2364  call _share_key
    40'h050043c394,  // 2365  r2 = load challenge0 (whole)
    40'h850063c351,  // 2366  r3 = load key0 (whole)
    40'h050003c371   // 2367  r0 = load nonce0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2304+i] = Instructions36[40*(63-i)+:40];

  localparam logic [2559:0] Instructions37 = {
    40'h86c00213fd,  // 2368  call bounded
    40'h06c00215fc,  // 2369  call multiply_add
    40'h8540e003a4,  // 2370  sum0 = store r0
    40'h050043c394,  // 2371  r2 = load challenge0 (whole)
    40'h850063c351,  // 2372  r3 = load key0 (whole)
    40'h050003c371,  // 2373  r0 = load nonce0 (whole)
    40'h86c00213fd,  // 2374  call bounded
    40'h06c00215fc,  // 2375  call multiply_add
    40'h050023c3a4,  // 2376  r1 = load sum0 (whole)
    40'h0140004001,  // 2377  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2378  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2379  f1 = logic f1, f1, 12
    40'h8440208043,  // 2380  f1 = logic f1, f1, 3
    40'h874000800f,  // 2381  report f1, 15
    40'h86c002051b,  // 2382  call scrub
    40'h050043c394,  // 2383  r2 = load challenge0 (whole)
    40'h050063c359,  // 2384  r3 = load key1 (whole)
    40'h850003c3a4,  // 2385  r0 = load sum0 (whole)
    40'h86c00213fd,  // 2386  call bounded
    40'h06c00215fc,  // 2387  call multiply_add
    40'h0540e003ac,  // 2388  sum1 = store r0
    40'h050043c394,  // 2389  r2 = load challenge0 (whole)
    40'h050063c359,  // 2390  r3 = load key1 (whole)
    40'h850003c3a4,  // 2391  r0 = load sum0 (whole)
    40'h86c00213fd,  // 2392  call bounded
    40'h06c00215fc,  // 2393  call multiply_add
    40'h850023c3ac,  // 2394  r1 = load sum1 (whole)
    40'h0140004001,  // 2395  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2396  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2397  f1 = logic f1, f1, 12
    40'h8440208043,  // 2398  f1 = logic f1, f1, 3
    40'h874000800f,  // 2399  report f1, 15
    40'h86c002051b,  // 2400  call scrub
    40'h850043c39c,  // 2401  r2 = load challenge1 (whole)
    40'h850063c351,  // 2402  r3 = load key0 (whole)
    40'h050003c3ac,  // 2403  r0 = load sum1 (whole)
    40'h86c00213fd,  // 2404  call bounded
    40'h06c00215fc,  // 2405  call multiply_add
    40'h8540e003a4,  // 2406  sum0 = store r0
    40'h850043c39c,  // 2407  r2 = load challenge1 (whole)
    40'h850063c351,  // 2408  r3 = load key0 (whole)
    40'h050003c3ac,  // 2409  r0 = load sum1 (whole)
    40'h86c00213fd,  // 2410  call bounded
    40'h06c00215fc,  // 2411  call multiply_add
    40'h050023c3a4,  // 2412  r1 = load sum0 (whole)
    40'h0140004001,  // 2413  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2414  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2415  f1 = logic f1, f1, 12
    40'h8440208043,  // 2416  f1 = logic f1, f1, 3
    40'h874000800f,  // 2417  report f1, 15
    40'h86c002051b,  // 2418  call scrub
    40'h850043c39c,  // 2419  r2 = load challenge1 (whole)
    40'h050063c359,  // 2420  r3 = load key1 (whole)
    40'h850003c3a4,  // 2421  r0 = load sum0 (whole)
    40'h86c00213fd,  // 2422  call bounded
    40'h06c00215fc,  // 2423  call multiply_add
    40'h0540e003ac,  // 2424  sum1 = store r0
    40'h850043c39c,  // 2425  r2 = load challenge1 (whole)
    40'h050063c359,  // 2426  r3 = load key1 (whole)
    40'h850003c3a4,  // 2427  r0 = load sum0 (whole)
    40'h86c00213fd,  // 2428  call bounded
    40'h06c00215fc,  // 2429  call multiply_add
    40'h850023c3ac,  // 2430  r1 = load sum1 (whole)
    40'h0140004001   // 2431  r0 = subtract r0, r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2368+i] = Instructions37[40*(63-i)+:40];

  localparam logic [2559:0] Instructions38 = {
    40'h83803fc000,  // 2432  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2433  f1 = logic f1, f1, 12
    40'h8440208043,  // 2434  f1 = logic f1, f1, 3
    40'h874000800f,  // 2435  report f1, 15
    40'h86c002051b,  // 2436  call scrub
    40'h86c0031606,  // 2437  call _release_signature
    40'h8700028000,  // 2438  return
    // prepare
    40'h8500004096,  // 2439  r0 = load operand3 (whole)
    40'h00983fc755,  // 2440  r1 = move #255 (whole)
    40'h8500404097,  // 2441  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 2442  r3 = move #1 (whole)
    40'h014000c000,  // 2443  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 2444  r1 = subtract r3, r2 (whole)
    40'h83403fc000,  // 2445  f1 = test_negative r0 (whole)
    40'h03405fc001,  // 2446  f2 = test_negative r1 (whole)
    40'h044020808e,  // 2447  f1 = logic f1, f2, 14
    40'h8500004096,  // 2448  r0 = load operand3 (whole)
    40'h00983fc755,  // 2449  r1 = move #255 (whole)
    40'h8500404097,  // 2450  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 2451  r3 = move #1 (whole)
    40'h014000c000,  // 2452  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 2453  r1 = subtract r3, r2 (whole)
    40'h83405fc000,  // 2454  f2 = test_negative r0 (whole)
    40'h83407fc001,  // 2455  f3 = test_negative r1 (whole)
    40'h84404100ce,  // 2456  f2 = logic f2, f3, 14
    40'h8440408086,  // 2457  f2 = logic f1, f2, 6
    40'h8440410083,  // 2458  f2 = logic f2, f2, 3
    40'h844041008c,  // 2459  f2 = logic f2, f2, 12
    40'h8440410083,  // 2460  f2 = logic f2, f2, 3
    40'h874001000f,  // 2461  report f2, 15
    40'h86800089a1,  // 2462  skip to 2465 unless f1
    40'h8740000008,  // 2463  report 8
    40'h87c0000000,  // 2464  halt
    40'h00981f9550,  // 2465  r0 = move constant[5456]
    40'h0540e003b4,  // 2466  label = store r0
    40'h80981fd550,  // 2467  r0 = move constant[5456] (whole)
    40'h850023c3b4,  // 2468  r1 = load label (whole)
    40'h0140004001,  // 2469  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2470  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2471  f1 = logic f1, f1, 12
    40'h8440208043,  // 2472  f1 = logic f1, f1, 3
    40'h874000800f,  // 2473  report f1, 15
    40'h8500008096,  // 2474  r0 = load operand3
    40'h80983f8750,  // 2475  r1 = move #0
    40'h03803f8000,  // 2476  f1 = test_zero r0
    40'h80981f8752,  // 2477  r0 = move #1
    40'h0088000041,  // 2478  r0 = move f1 ? r1 : r0
    40'h05400003bc,  // 2479  has_prefix = store r0
    40'h8500008096,  // 2480  r0 = load operand3
    40'h00983fc750,  // 2481  r1 = move #0 (whole)
    40'h03803f8000,  // 2482  f1 = test_zero r0
    40'h00981fc752,  // 2483  r0 = move #1 (whole)
    40'h85004043bc,  // 2484  r2 = load has_prefix (whole)
    40'h8088004041,  // 2485  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 2486  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2487  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2488  f1 = logic f1, f1, 12
    40'h8440208043,  // 2489  f1 = logic f1, f1, 3
    40'h874000800f,  // 2490  report f1, 15
    40'h84002012e0,  // 2491  f1 = test_bit operand3, 32
    40'h06800089d8,  // 2492  skip to 2520 unless f1
    40'h0580208040,  // 2493  c1 = count 64
    40'h0784008000,  // 2494  sha2_begin c1
    40'h0780000000   // 2495  receive
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2432+i] = Instructions38[40*(63-i)+:40];

  localparam logic [2559:0] Instructions39 = {
    40'h8500004022,  // 2496  r0 = load chunk_length (whole)
    40'h80983fc751,  // 2497  r1 = move #256 (whole)
    40'h014000c000,  // 2498  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 2499  f1 = test_negative r0 (whole)
    40'h8500004022,  // 2500  r0 = load chunk_length (whole)
    40'h80983fc751,  // 2501  r1 = move #256 (whole)
    40'h014000c000,  // 2502  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 2503  f2 = test_negative r0 (whole)
    40'h8440408086,  // 2504  f2 = logic f1, f2, 6
    40'h8440410083,  // 2505  f2 = logic f2, f2, 3
    40'h844041008c,  // 2506  f2 = logic f2, f2, 12
    40'h8440410083,  // 2507  f2 = logic f2, f2, 3
    40'h874001000f,  // 2508  report f2, 15
    40'h86800089d0,  // 2509  skip to 2512 unless f1
    40'h8740000008,  // 2510  report 8
    40'h87c0000000,  // 2511  halt
    40'h8400200448,  // 2512  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 2513  loaded = load chunk_length
    40'h8440208043,  // 2514  f1 = logic f1, f1, 3
    40'h05e8200100,  // 2515  c1 = count_from loaded, 256
    40'h078420808c,  // 2516  sha2_absorb c1, chunk0
    40'h86800089bf,  // 2517  skip to 2495 unless f1
    40'h0580208040,  // 2518  c1 = count 64
    40'h0784a0842c,  // 2519  prehash = sha2_finish c1
    40'h0700020000,  // 2520  return
    // begin_hash
    40'h0580208040,  // 2521  c1 = count 64
    40'h0784008000,  // 2522  sha2_begin c1
    40'h8400207780,  // 2523  f1 = test_bit has_prefix
    40'h86800089e6,  // 2524  skip to 2534 unless f1
    40'h0580208020,  // 2525  c1 = count 32
    40'h8784208ed0,  // 2526  sha2_absorb c1, label
    40'h0580208001,  // 2527  c1 = count 1
    40'h078420825c,  // 2528  sha2_absorb c1, operand3, 4
    40'h0580208001,  // 2529  c1 = count 1
    40'h8784208258,  // 2530  sha2_absorb c1, operand3
    40'h0528000096,  // 2531  loaded = load operand3
    40'h85e82000ff,  // 2532  c1 = count_from loaded, 255
    40'h078420829c,  // 2533  sha2_absorb c1, operand4
    40'h0700020000,  // 2534  return
    // decide
    40'h850007c16d,  // 2535  r0 = load digest (whole)
    40'h0541e043bd,  // 2536  wide = store r0 (whole)
    40'h06c0021688,  // 2537  call reduce_wide
    40'h050083c085,  // 2538  r4 = load operand2 (whole)
    40'h8158025548,  // 2539  r0 = subtract r4, constant[5448] (whole)
    40'h83405fc000,  // 2540  f2 = test_negative r0 (whole)
    40'h8440410083,  // 2541  f2 = logic f2, f2, 3
    40'h86800109f1,  // 2542  skip to 2545 unless f2
    40'h8740000007,  // 2543  report 7
    40'h87c0000000,  // 2544  halt
    40'h86c00212f3,  // 2545  call _select_serially
    40'h0400600d5f,  // 2546  f3 = test_bit operand0, 255
    40'h8400800f7f,  // 2547  f4 = test_bit operand1, 255
    40'h050003c063,  // 2548  r0 = load operand0 (whole)
    40'h850023c074,  // 2549  r1 = load operand1 (whole)
    40'h8158605540,  // 2550  r3 = subtract r0, constant[5440] (whole)
    40'h0158a0d540,  // 2551  r5 = subtract r1, constant[5440] (whole)
    40'h83405fc003,  // 2552  f2 = test_negative r3 (whole)
    40'h008801c080,  // 2553  r0 = move f2 ? r0 : r3 (whole)
    40'h83405fc005,  // 2554  f2 = test_negative r5 (whole)
    40'h008822c081,  // 2555  r1 = move f2 ? r1 : r5 (whole)
    40'h8218c00757,  // 2556  r6 = multiply r0, #1444
    40'h821c008757,  // 2557  r32 = multiply r1, #1444
    40'h0280630006,  // 2558  r3 = square r6
    40'h0280b00020   // 2559  r5 = square r32
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2496+i] = Instructions39[40*(63-i)+:40];

  localparam logic [2559:0] Instructions40 = {
    40'h8098ff8759,  // 2560  r7 = move #38
    40'h0219019558,  // 2561  r8 = multiply r3, constant[5464]
    40'h00993f8759,  // 2562  r9 = move #38
    40'h8219429558,  // 2563  r10 = multiply r5, constant[5464]
    40'h0158005560,  // 2564  r0 = subtract r0, constant[5472] (whole)
    40'h015820d560,  // 2565  r1 = subtract r1, constant[5472] (whole)
    40'h0340bfc000,  // 2566  f5 = test_negative r0 (whole)
    40'h81c0e38003,  // 2567  r7 = subtract_modular r7, r3
    40'h03405fc001,  // 2568  f2 = test_negative r1 (whole)
    40'h8199040759,  // 2569  r8 = add_modular r8, #38
    40'h81c1248005,  // 2570  r9 = subtract_modular r9, r5
    40'h8199450759,  // 2571  r10 = add_modular r10, #38
    40'h8200038008,  // 2572  r0 = multiply r7, r8
    40'h020164800a,  // 2573  r11 = multiply r9, r10
    40'h86c0021308,  // 2574  call root_power
    40'h00819f8001,  // 2575  r12 = move r1
    40'h00801f800b,  // 2576  r0 = move r11
    40'h86c0021308,  // 2577  call root_power
    40'h020003800c,  // 2578  r0 = multiply r7, r12
    40'h0280600000,  // 2579  r3 = square r0
    40'h8218a01568,  // 2580  r5 = multiply r0, constant[5480]
    40'h0200618008,  // 2581  r3 = multiply r3, r8
    40'h01c0618007,  // 2582  r3 = subtract_modular r3, r7
    40'h8380df8003,  // 2583  f6 = test_zero r3
    40'h0088028180,  // 2584  r0 = move f6 ? r0 : r5
    40'h8200248001,  // 2585  r1 = multiply r9, r1
    40'h8218601568,  // 2586  r3 = multiply r0, constant[5480]
    40'h0280a08001,  // 2587  r5 = square r1
    40'h8281600000,  // 2588  r11 = square r0
    40'h8200a2800a,  // 2589  r5 = multiply r5, r10
    40'h0219809568,  // 2590  r12 = multiply r1, constant[5480]
    40'h81c0a28009,  // 2591  r5 = subtract_modular r5, r9
    40'h8218618752,  // 2592  r3 = multiply r3, #1
    40'h8380df8005,  // 2593  f6 = test_zero r5
    40'h0088260181,  // 2594  r1 = move f6 ? r1 : r12
    40'h8380df8003,  // 2595  f6 = test_zero r3
    40'h8440c300c8,  // 2596  f6 = logic f6, f3, 8
    40'h0440c30183,  // 2597  f6 = logic f6, f6, 3
    40'h83c0ff8003,  // 2598  f7 = test_odd r3
    40'h84406380c6,  // 2599  f3 = logic f7, f3, 6
    40'h8200658008,  // 2600  r3 = multiply r11, r8
    40'h0218a09568,  // 2601  r5 = multiply r1, constant[5480]
    40'h8281008001,  // 2602  r8 = square r1
    40'h8218a28752,  // 2603  r5 = multiply r5, #1
    40'h820104000a,  // 2604  r8 = multiply r8, r10
    40'h0380ff8005,  // 2605  f7 = test_zero r5
    40'h0440e38108,  // 2606  f7 = logic f7, f4, 8
    40'h8440e381c3,  // 2607  f7 = logic f7, f7, 3
    40'h83c11f8005,  // 2608  f8 = test_odd r5
    40'h8440840106,  // 2609  f4 = logic f8, f4, 6
    40'h01c0618007,  // 2610  r3 = subtract_modular r3, r7
    40'h01c0a40009,  // 2611  r5 = subtract_modular r8, r9
    40'h03811f8003,  // 2612  f8 = test_zero r3
    40'h0440a28208,  // 2613  f5 = logic f5, f8, 8
    40'h8440a28188,  // 2614  f5 = logic f5, f6, 8
    40'h89407f8000,  // 2615  r3 = negate_modular r0
    40'h8380df8005,  // 2616  f6 = test_zero r5
    40'h8440410188,  // 2617  f2 = logic f2, f6, 8
    40'h04404101c8,  // 2618  f2 = logic f2, f7, 8
    40'h8440428088,  // 2619  f2 = logic f5, f2, 8
    40'h8440410083,  // 2620  f2 = logic f2, f2, 3
    40'h0940bf8001,  // 2621  r5 = negate_modular r1
    40'h00880000c3,  // 2622  r0 = move f3 ? r3 : r0
    40'h008d008105   // 2623  r40 = move f4 ? r5 : r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2560+i] = Instructions40[40*(63-i)+:40];

  localparam logic [2559:0] Instructions41 = {
    40'h8680010a43,  // 2624  skip to 2627 unless f2
    40'h8740000007,  // 2625  report 7
    40'h87c0000000,  // 2626  halt
    40'h0118225570,  // 2627  r1 = add r4, constant[5488] (whole)
    40'h0118415570,  // 2628  r2 = add r2, constant[5488] (whole)
    40'h815860d548,  // 2629  r3 = subtract r1, constant[5448] (whole)
    40'h0158815548,  // 2630  r4 = subtract r2, constant[5448] (whole)
    40'h83405fc003,  // 2631  f2 = test_negative r3 (whole)
    40'h008821c081,  // 2632  r1 = move f2 ? r1 : r3 (whole)
    40'h03405fc004,  // 2633  f2 = test_negative r4 (whole)
    40'h8088424082,  // 2634  r2 = move f2 ? r2 : r4 (whole)
    40'h854100c3cd,  // 2635  digits = store r1 (whole)
    40'h09409f8000,  // 2636  r4 = negate_modular r0
    40'h85410143d6,  // 2637  other_digits = store r2 (whole)
    40'h00987f8759,  // 2638  r3 = move #38
    40'h86c0021694,  // 2639  call doubled
    40'h00809f8022,  // 2640  r4 = move r34
    40'h8080df8021,  // 2641  r6 = move r33
    40'h00807f8023,  // 2642  r3 = move r35
    40'h86c0021694,  // 2643  call doubled
    40'h00809f8022,  // 2644  r4 = move r34
    40'h8080df8021,  // 2645  r6 = move r33
    40'h00807f8023,  // 2646  r3 = move r35
    40'h86c0021694,  // 2647  call doubled
    40'h80801f8022,  // 2648  r0 = move r34
    40'h00811f8021,  // 2649  r8 = move r33
    40'h00831f8023,  // 2650  r24 = move r35
    40'h00853f8024,  // 2651  r41 = move r36
    40'h00809f8000,  // 2652  r4 = move r0
    40'h0080df8008,  // 2653  r6 = move r8
    40'h80807f8018,  // 2654  r3 = move r24
    40'h86c0021694,  // 2655  call doubled
    40'h821a149558,  // 2656  r16 = multiply r41, constant[5464]
    40'h0084bf8000,  // 2657  r37 = move r0
    40'h8084df8008,  // 2658  r38 = move r8
    40'h8084ff8018,  // 2659  r39 = move r24
    40'h80855f8029,  // 2660  r42 = move r41
    40'h80857f8022,  // 2661  r43 = move r34
    40'h00859f8021,  // 2662  r44 = move r33
    40'h0085bf8023,  // 2663  r45 = move r35
    40'h8085df8024,  // 2664  r46 = move r36
    40'h06c00216a3,  // 2665  call _sum
    40'h80803f8007,  // 2666  r1 = move r7
    40'h80813f800f,  // 2667  r9 = move r15
    40'h80833f801f,  // 2668  r25 = move r31
    40'h00855f8017,  // 2669  r42 = move r23
    40'h8084bf8001,  // 2670  r37 = move r1
    40'h021a351558,  // 2671  r17 = multiply r42, constant[5464]
    40'h0084df8009,  // 2672  r38 = move r9
    40'h0084ff8019,  // 2673  r39 = move r25
    40'h80857f8022,  // 2674  r43 = move r34
    40'h00859f8021,  // 2675  r44 = move r33
    40'h0085bf8023,  // 2676  r45 = move r35
    40'h8085df8024,  // 2677  r46 = move r36
    40'h06c00216a3,  // 2678  call _sum
    40'h80805f8007,  // 2679  r2 = move r7
    40'h80815f800f,  // 2680  r10 = move r15
    40'h80835f801f,  // 2681  r26 = move r31
    40'h00855f8017,  // 2682  r42 = move r23
    40'h8084bf8002,  // 2683  r37 = move r2
    40'h021a551558,  // 2684  r18 = multiply r42, constant[5464]
    40'h0084df800a,  // 2685  r38 = move r10
    40'h0084ff801a,  // 2686  r39 = move r26
    40'h80857f8022   // 2687  r43 = move r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2624+i] = Instructions41[40*(63-i)+:40];

  localparam logic [2559:0] Instructions42 = {
    40'h00859f8021,  // 2688  r44 = move r33
    40'h0085bf8023,  // 2689  r45 = move r35
    40'h8085df8024,  // 2690  r46 = move r36
    40'h06c00216a3,  // 2691  call _sum
    40'h00807f8007,  // 2692  r3 = move r7
    40'h00817f800f,  // 2693  r11 = move r15
    40'h00837f801f,  // 2694  r27 = move r31
    40'h00855f8017,  // 2695  r42 = move r23
    40'h0084bf8003,  // 2696  r37 = move r3
    40'h821a751558,  // 2697  r19 = multiply r42, constant[5464]
    40'h8084df800b,  // 2698  r38 = move r11
    40'h8084ff801b,  // 2699  r39 = move r27
    40'h80857f8022,  // 2700  r43 = move r34
    40'h00859f8021,  // 2701  r44 = move r33
    40'h0085bf8023,  // 2702  r45 = move r35
    40'h8085df8024,  // 2703  r46 = move r36
    40'h06c00216a3,  // 2704  call _sum
    40'h80809f8007,  // 2705  r4 = move r7
    40'h80819f800f,  // 2706  r12 = move r15
    40'h80839f801f,  // 2707  r28 = move r31
    40'h00855f8017,  // 2708  r42 = move r23
    40'h8084bf8004,  // 2709  r37 = move r4
    40'h021a951558,  // 2710  r20 = multiply r42, constant[5464]
    40'h0084df800c,  // 2711  r38 = move r12
    40'h0084ff801c,  // 2712  r39 = move r28
    40'h80857f8022,  // 2713  r43 = move r34
    40'h00859f8021,  // 2714  r44 = move r33
    40'h0085bf8023,  // 2715  r45 = move r35
    40'h8085df8024,  // 2716  r46 = move r36
    40'h06c00216a3,  // 2717  call _sum
    40'h0080bf8007,  // 2718  r5 = move r7
    40'h0081bf800f,  // 2719  r13 = move r15
    40'h0083bf801f,  // 2720  r29 = move r31
    40'h00855f8017,  // 2721  r42 = move r23
    40'h0084bf8005,  // 2722  r37 = move r5
    40'h821ab51558,  // 2723  r21 = multiply r42, constant[5464]
    40'h8084df800d,  // 2724  r38 = move r13
    40'h8084ff801d,  // 2725  r39 = move r29
    40'h80857f8022,  // 2726  r43 = move r34
    40'h00859f8021,  // 2727  r44 = move r33
    40'h0085bf8023,  // 2728  r45 = move r35
    40'h8085df8024,  // 2729  r46 = move r36
    40'h06c00216a3,  // 2730  call _sum
    40'h0080df8007,  // 2731  r6 = move r7
    40'h0081df800f,  // 2732  r14 = move r15
    40'h0083df801f,  // 2733  r30 = move r31
    40'h00855f8017,  // 2734  r42 = move r23
    40'h0084bf8006,  // 2735  r37 = move r6
    40'h821ad51558,  // 2736  r22 = multiply r42, constant[5464]
    40'h8084df800e,  // 2737  r38 = move r14
    40'h8084ff801e,  // 2738  r39 = move r30
    40'h80857f8022,  // 2739  r43 = move r34
    40'h00859f8021,  // 2740  r44 = move r33
    40'h0085bf8023,  // 2741  r45 = move r35
    40'h8085df8024,  // 2742  r46 = move r36
    40'h06c00216a3,  // 2743  call _sum
    40'h8400407bbc,  // 2744  f2 = test_bit other_digits, 252
    40'h0400607a9c,  // 2745  f3 = test_bit digits, 252
    40'h009c3f9578,  // 2746  r33 = move constant[5496]
    40'h89445f8000,  // 2747  r34 = negate_modular r0
    40'h09447f8021,  // 2748  r35 = negate_modular r33
    40'h809c9f9580,  // 2749  r36 = move constant[5504]
    40'h809cbf9588,  // 2750  r37 = move constant[5512]
    40'h808c510080   // 2751  r34 = move f2 ? r0 : r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2688+i] = Instructions42[40*(63-i)+:40];

  localparam logic [2559:0] Instructions43 = {
    40'h808c3180e1,  // 2752  r33 = move f3 ? r33 : r35
    40'h89447f8029,  // 2753  r35 = negate_modular r41
    40'h8944df8025,  // 2754  r38 = negate_modular r37
    40'h8184f10008,  // 2755  r39 = add_modular r34, r8
    40'h8185508024,  // 2756  r42 = add_modular r33, r36
    40'h008c7180a9,  // 2757  r35 = move f2 ? r41 : r35
    40'h808cb300e5,  // 2758  r37 = move f3 ? r37 : r38
    40'h8204310021,  // 2759  r33 = multiply r34, r33
    40'h020453802a,  // 2760  r34 = multiply r39, r42
    40'h05802080f8,  // 2761  c1 = count 248
    40'h0204840024,  // 2762  r36 = multiply r8, r36
    40'h81c4510021,  // 2763  r34 = subtract_modular r34, r33
    40'h0204718025,  // 2764  r35 = multiply r35, r37
    40'h81c4510024,  // 2765  r34 = subtract_modular r34, r36
    40'h0184ac0023,  // 2766  r37 = add_modular r24, r35
    40'h81c46c0023,  // 2767  r35 = subtract_modular r24, r35
    40'h81c4320021,  // 2768  r33 = subtract_modular r36, r33
    40'h821aeb9558,  // 2769  r23 = multiply r23, constant[5464]
    40'h8204d10025,  // 2770  r38 = multiply r34, r37
    40'h0204f18021,  // 2771  r39 = multiply r35, r33
    40'h0204b28023,  // 2772  r37 = multiply r37, r35
    40'h0284330026,  // 2773  r33 = square r38
    40'h0284538027,  // 2774  r34 = square r39
    40'h8284728025,  // 2775  r35 = square r37
    40'h01c4930027,  // 2776  r36 = subtract_modular r38, r39
    40'h8185308022,  // 2777  r41 = add_modular r33, r34
    40'h0284920024,  // 2778  r36 = square r36
    40'h8184718023,  // 2779  r35 = add_modular r35, r35
    40'h81c4308022,  // 2780  r33 = subtract_modular r33, r34
    40'h01c4548024,  // 2781  r34 = subtract_modular r41, r36
    40'h01c4748023,  // 2782  r35 = subtract_modular r41, r35
    40'h0204348021,  // 2783  r33 = multiply r41, r33
    40'h0204510023,  // 2784  r34 = multiply r34, r35
    40'h0204718029,  // 2785  r35 = multiply r35, r41
    40'h0284910022,  // 2786  r36 = square r34
    40'h8285308021,  // 2787  r41 = square r33
    40'h8284718023,  // 2788  r35 = square r35
    40'h81c4310021,  // 2789  r33 = subtract_modular r34, r33
    40'h8184520029,  // 2790  r34 = add_modular r36, r41
    40'h0284308021,  // 2791  r33 = square r33
    40'h8184718023,  // 2792  r35 = add_modular r35, r35
    40'h01c4920029,  // 2793  r36 = subtract_modular r36, r41
    40'h81c4310021,  // 2794  r33 = subtract_modular r34, r33
    40'h81c4710023,  // 2795  r35 = subtract_modular r34, r35
    40'h8204910024,  // 2796  r36 = multiply r34, r36
    40'h0204308023,  // 2797  r33 = multiply r33, r35
    40'h0204518022,  // 2798  r34 = multiply r35, r34
    40'h8284708021,  // 2799  r35 = square r33
    40'h8285320024,  // 2800  r41 = square r36
    40'h0284510022,  // 2801  r34 = square r34
    40'h81c4308024,  // 2802  r33 = subtract_modular r33, r36
    40'h0184918029,  // 2803  r36 = add_modular r35, r41
    40'h0284308021,  // 2804  r33 = square r33
    40'h0184510022,  // 2805  r34 = add_modular r34, r34
    40'h01c4718029,  // 2806  r35 = subtract_modular r35, r41
    40'h81c4320021,  // 2807  r33 = subtract_modular r36, r33
    40'h81c4520022,  // 2808  r34 = subtract_modular r36, r34
    40'h8204720023,  // 2809  r35 = multiply r36, r35
    40'h8204308022,  // 2810  r33 = multiply r33, r34
    40'h040040f9a3,  // 2811  f2 = test_bit c1, digits, 3
    40'h040060f9a2,  // 2812  f3 = test_bit c1, digits, 2
    40'h840080f9a1,  // 2813  f4 = test_bit c1, digits, 1
    40'h8400a0f9a0,  // 2814  f5 = test_bit c1, digits
    40'h8480018089   // 2815  index = start_index f3, f2, 9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2752+i] = Instructions43[40*(63-i)+:40];

  localparam logic [2559:0] Instructions44 = {
    40'h84c0020089,  // 2816  index = extend_index f4, f2, 9
    40'h04c0028089,  // 2817  index = extend_index f5, f2, 9
    40'h8204510024,  // 2818  r34 = multiply r34, r36
    40'h0284908021,  // 2819  r36 = square r33
    40'h8285318023,  // 2820  r41 = square r35
    40'h0284510022,  // 2821  r34 = square r34
    40'h01c4308023,  // 2822  r33 = subtract_modular r33, r35
    40'h0184720029,  // 2823  r35 = add_modular r36, r41
    40'h0284308021,  // 2824  r33 = square r33
    40'h0184510022,  // 2825  r34 = add_modular r34, r34
    40'h00a55f9180,  // 2826  r42 = move constant[4480 + index]
    40'h01c4920029,  // 2827  r36 = subtract_modular r36, r41
    40'h01c4318021,  // 2828  r33 = subtract_modular r35, r33
    40'h01c4518022,  // 2829  r34 = subtract_modular r35, r34
    40'h80a53f91c0,  // 2830  r41 = move constant[4544 + index]
    40'h00a57f9200,  // 2831  r43 = move constant[4608 + index]
    40'h89459f802a,  // 2832  r44 = negate_modular r42
    40'h8205b08022,  // 2833  r45 = multiply r33, r34
    40'h0205d18024,  // 2834  r46 = multiply r35, r36
    40'h008d5600aa,  // 2835  r42 = move f2 ? r42 : r44
    40'h09459f802b,  // 2836  r44 = negate_modular r43
    40'h8185f6802e,  // 2837  r47 = add_modular r45, r46
    40'h0186150029,  // 2838  r48 = add_modular r42, r41
    40'h8204308024,  // 2839  r33 = multiply r33, r36
    40'h840060fac3,  // 2840  f3 = test_bit c1, other_digits, 3
    40'h840080fac2,  // 2841  f4 = test_bit c1, other_digits, 2
    40'h0400a0fac1,  // 2842  f5 = test_bit c1, other_digits, 1
    40'h8400c0fac0,  // 2843  f6 = test_bit c1, other_digits
    40'h84800200c9,  // 2844  index = start_index f4, f3, 9
    40'h84c00280c9,  // 2845  index = extend_index f5, f3, 9
    40'h84c00300c9,  // 2846  index = extend_index f6, f3, 9
    40'h008c9600ab,  // 2847  r36 = move f2 ? r43 : r44
    40'h820556802a,  // 2848  r42 = multiply r45, r42
    40'h0205778030,  // 2849  r43 = multiply r47, r48
    40'h0204510023,  // 2850  r34 = multiply r34, r35
    40'h8204770029,  // 2851  r35 = multiply r46, r41
    40'h81c535802a,  // 2852  r41 = subtract_modular r43, r42
    40'h8204308024,  // 2853  r33 = multiply r33, r36
    40'h00949f8000,  // 2854  r36 = move r[0 + index]
    40'h01c5348023,  // 2855  r41 = subtract_modular r41, r35
    40'h0185710021,  // 2856  r43 = add_modular r34, r33
    40'h81c4310021,  // 2857  r33 = subtract_modular r34, r33
    40'h81c451802a,  // 2858  r34 = subtract_modular r35, r42
    40'h09447f8024,  // 2859  r35 = negate_modular r36
    40'h820554802b,  // 2860  r42 = multiply r41, r43
    40'h0205908022,  // 2861  r44 = multiply r33, r34
    40'h8095bf8008,  // 2862  r45 = move r[8 + index]
    40'h8095df8010,  // 2863  r46 = move r[16 + index]
    40'h008c7180e4,  // 2864  r35 = move f3 ? r36 : r35
    40'h89449f802e,  // 2865  r36 = negate_modular r46
    40'h8185f5002c,  // 2866  r47 = add_modular r42, r44
    40'h818611802d,  // 2867  r48 = add_modular r35, r45
    40'h8204358021,  // 2868  r33 = multiply r43, r33
    40'h0204548022,  // 2869  r34 = multiply r41, r34
    40'h008c9200ee,  // 2870  r36 = move f3 ? r46 : r36
    40'h0204750023,  // 2871  r35 = multiply r42, r35
    40'h8205378030,  // 2872  r41 = multiply r47, r48
    40'h820556002d,  // 2873  r42 = multiply r44, r45
    40'h01c5348023,  // 2874  r41 = subtract_modular r41, r35
    40'h0214308018,  // 2875  r33 = multiply r33, r[24 + index]
    40'h8204510024,  // 2876  r34 = multiply r34, r36
    40'h81c494802a,  // 2877  r36 = subtract_modular r41, r42
    40'h8185308022,  // 2878  r41 = add_modular r33, r34
    40'h81c4308022   // 2879  r33 = subtract_modular r33, r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2816+i] = Instructions44[40*(63-i)+:40];

  localparam logic [2559:0] Instructions45 = {
    40'h81c4550023,  // 2880  r34 = subtract_modular r42, r35
    40'h8204d20029,  // 2881  r38 = multiply r36, r41
    40'h8204f08022,  // 2882  r39 = multiply r33, r34
    40'h8204b48021,  // 2883  r37 = multiply r41, r33
    40'h8600808ad5,  // 2884  loop c1 to 2773
    40'h00987f8759,  // 2885  r3 = move #38
    40'h00809f8028,  // 2886  r4 = move r40
    40'h0080df8020,  // 2887  r6 = move r32
    40'h86c0021694,  // 2888  call doubled
    40'h00809f8022,  // 2889  r4 = move r34
    40'h8080df8021,  // 2890  r6 = move r33
    40'h00807f8023,  // 2891  r3 = move r35
    40'h86c0021694,  // 2892  call doubled
    40'h00809f8022,  // 2893  r4 = move r34
    40'h8080df8021,  // 2894  r6 = move r33
    40'h00807f8023,  // 2895  r3 = move r35
    40'h86c0021694,  // 2896  call doubled
    40'h00809f8022,  // 2897  r4 = move r34
    40'h8080df8021,  // 2898  r6 = move r33
    40'h00807f8023,  // 2899  r3 = move r35
    40'h86c0021694,  // 2900  call doubled
    40'h0200110025,  // 2901  r0 = multiply r34, r37
    40'h0200330023,  // 2902  r1 = multiply r38, r35
    40'h8200538023,  // 2903  r2 = multiply r39, r35
    40'h0200708025,  // 2904  r3 = multiply r33, r37
    40'h01c0008000,  // 2905  r0 = subtract_modular r1, r0
    40'h81c0210003,  // 2906  r1 = subtract_modular r2, r3
    40'h03805f8000,  // 2907  f2 = test_zero r0
    40'h8200128023,  // 2908  r0 = multiply r37, r35
    40'h03807f8001,  // 2909  f3 = test_zero r1
    40'h84404100c8,  // 2910  f2 = logic f2, f3, 8
    40'h83807f8000,  // 2911  f3 = test_zero r0
    40'h04406180c3,  // 2912  f3 = logic f3, f3, 3
    40'h84404100c8,  // 2913  f2 = logic f2, f3, 8
    40'h844041008c,  // 2914  f2 = logic f2, f2, 12
    40'h8700028000,  // 2915  return
    // point_mul
    40'h8580410014,  // 2916  c2 = count 20
    40'h8782210000,  // 2917  random = seed c2
    40'h0580410008,  // 2918  c2 = count 8
    40'h0600210b67,  // 2919  loop c2 to 2919
    40'h86c002051b,  // 2920  call scrub
    40'h8580410044,  // 2921  c2 = count 68
    40'h0783011c00,  // 2922  key = refresh c2
    40'h86c00216b5,  // 2923  call _selected_reaches_n
    40'h044021000c,  // 2924  f1 = logic f2, 12
    40'h0680008b70,  // 2925  skip to 2928 unless f1
    40'h8740000007,  // 2926  report 7
    40'h87c0000000,  // 2927  halt
    40'h86c00496c3,  // 2928  call _is_on_curve
    40'h044021000c,  // 2929  f1 = logic f2, 12
    40'h86c00496c3,  // 2930  call _is_on_curve
    40'h044041000c,  // 2931  f2 = logic f2, 12
    40'h8440408086,  // 2932  f2 = logic f1, f2, 6
    40'h8440410083,  // 2933  f2 = logic f2, f2, 3
    40'h844041008c,  // 2934  f2 = logic f2, f2, 12
    40'h8440410083,  // 2935  f2 = logic f2, f2, 3
    40'h874001000f,  // 2936  report f2, 15
    40'h8440208043,  // 2937  f1 = logic f1, f1, 3
    40'h8680008b7d,  // 2938  skip to 2941 unless f1
    40'h8740000007,  // 2939  report 7
    40'h87c0000000,  // 2940  halt
    40'h05000009a0,  // 2941  r0 = load checks_subgroup
    40'h03803f8000,  // 2942  f1 = test_zero r0
    40'h8440208043   // 2943  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2880+i] = Instructions45[40*(63-i)+:40];

  localparam logic [2559:0] Instructions46 = {
    40'h05000009a0,  // 2944  r0 = load checks_subgroup
    40'h03805f8000,  // 2945  f2 = test_zero r0
    40'h8440410083,  // 2946  f2 = logic f2, f2, 3
    40'h8440408086,  // 2947  f2 = logic f1, f2, 6
    40'h8440410083,  // 2948  f2 = logic f2, f2, 3
    40'h844041008c,  // 2949  f2 = logic f2, f2, 12
    40'h8440410083,  // 2950  f2 = logic f2, f2, 3
    40'h874001000f,  // 2951  report f2, 15
    40'h8680008b96,  // 2952  skip to 2966 unless f1
    40'h86c00496db,  // 2953  call _has_order_n
    40'h044021000c,  // 2954  f1 = logic f2, 12
    40'h86c00496db,  // 2955  call _has_order_n
    40'h044041000c,  // 2956  f2 = logic f2, 12
    40'h8440408086,  // 2957  f2 = logic f1, f2, 6
    40'h8440410083,  // 2958  f2 = logic f2, f2, 3
    40'h844041008c,  // 2959  f2 = logic f2, f2, 12
    40'h8440410083,  // 2960  f2 = logic f2, f2, 3
    40'h874001000f,  // 2961  report f2, 15
    40'h8440208043,  // 2962  f1 = logic f1, f1, 3
    40'h8680008b96,  // 2963  skip to 2966 unless f1
    40'h8740000007,  // 2964  report 7
    40'h87c0000000,  // 2965  halt
    40'h8580410024,  // 2966  c2 = count 36
    40'h8782010634,  // 2967  factor = entropy c2
    40'h86c0020c00,  // 2968  call _trim_factor
    40'h06c00216ee,  // 2969  call multiple_of_n
    40'h050007c196,  // 2970  r0 = load blinded (whole)
    40'h850024c1a6,  // 2971  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  // 2972  witness = store r0 (whole)
    40'h054120c1c0,  // 2973  witness = store r1, 16 (whole)
    40'h06c00216ee,  // 2974  call multiple_of_n
    40'h050007c196,  // 2975  r0 = load blinded (whole)
    40'h050027c1b0,  // 2976  r1 = load witness (whole)
    40'h0140004001,  // 2977  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2978  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2979  f1 = logic f1, f1, 12
    40'h8440208043,  // 2980  f1 = logic f1, f1, 3
    40'h874000800f,  // 2981  report f1, 15
    40'h050004c1a6,  // 2982  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  // 2983  r1 = load witness, 16 (whole)
    40'h0140004001,  // 2984  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2985  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2986  f1 = logic f1, f1, 12
    40'h8440208043,  // 2987  f1 = logic f1, f1, 3
    40'h874000800f,  // 2988  report f1, 15
    40'h86c002051b,  // 2989  call scrub
    40'h0580410068,  // 2990  c2 = count 104
    40'h8783410658,  // 2991  blinded = add_shares c2
    40'h06c004170d,  // 2992  call _modulo_p
    40'h80b01f8000,  // 2993  r0 = move random
    40'h0500280063,  // 2994  r1 = load operand0
    40'h0200004021,  // 2995  r0 = multiply r0, r33 (whole)
    40'h0500480074,  // 2996  r2 = load operand1
    40'h03803f8000,  // 2997  f1 = test_zero r0
    40'h0088004061,  // 2998  r0 = move f1 ? r33 : r0 (whole)
    40'h8200208021,  // 2999  r1 = multiply r1, r33
    40'h05420043df,  // 3000  model_factor = store r0 (whole)
    40'h0200010021,  // 3001  r0 = multiply r2, r33
    40'h06c0021713,  // 3002  call _store
    40'h06c004170d,  // 3003  call _modulo_p
    40'h8500080063,  // 3004  r0 = load operand0
    40'h0500280074,  // 3005  r1 = load operand1
    40'h8200000021,  // 3006  r0 = multiply r0, r33
    40'h8200208021   // 3007  r1 = multiply r1, r33
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2944+i] = Instructions46[40*(63-i)+:40];

  localparam logic [2559:0] Instructions47 = {
    40'h86c0021727,  // 3008  call _check
    40'h86c004974f,  // 3009  call _ladder
    40'h044020800c,  // 3010  f1 = logic f1, 12
    40'h86c005181c,  // 3011  call _release
    40'h8700030000,  // 3012  return
    // given_digest
    40'h05000040c7,  // 3013  r0 = load operand5 (whole)
    40'h015800475c,  // 3014  r0 = subtract r0, #66 (whole)
    40'h83803fc000,  // 3015  f1 = test_zero r0 (whole)
    40'h05000040c7,  // 3016  r0 = load operand5 (whole)
    40'h015800475c,  // 3017  r0 = subtract r0, #66 (whole)
    40'h83805fc000,  // 3018  f2 = test_zero r0 (whole)
    40'h8440408086,  // 3019  f2 = logic f1, f2, 6
    40'h8440410083,  // 3020  f2 = logic f2, f2, 3
    40'h844041008c,  // 3021  f2 = logic f2, f2, 12
    40'h8440410083,  // 3022  f2 = logic f2, f2, 3
    40'h874001000f,  // 3023  report f2, 15
    40'h8440208043,  // 3024  f1 = logic f1, f1, 3
    40'h8680008bde,  // 3025  skip to 3038 unless f1
    40'h06c0029822,  // 3026  call _digest_misfits
    40'h044021000c,  // 3027  f1 = logic f2, 12
    40'h06c0029822,  // 3028  call _digest_misfits
    40'h044041000c,  // 3029  f2 = logic f2, 12
    40'h8440408086,  // 3030  f2 = logic f1, f2, 6
    40'h8440410083,  // 3031  f2 = logic f2, f2, 3
    40'h844041008c,  // 3032  f2 = logic f2, f2, 12
    40'h8440410083,  // 3033  f2 = logic f2, f2, 3
    40'h874001000f,  // 3034  report f2, 15
    40'h8680008bde,  // 3035  skip to 3038 unless f1
    40'h8740000008,  // 3036  report 8
    40'h87c0000000,  // 3037  halt
    40'h0700020000,  // 3038  return
    // sign
    40'h8580208014,  // 3039  c1 = count 20
    40'h8782208000,  // 3040  random = seed c1
    40'h0580208008,  // 3041  c1 = count 8
    40'h8600208be2,  // 3042  loop c1 to 3042
    40'h86c002051b,  // 3043  call scrub
    40'h06c003184e,  // 3044  call _draw_nonce
    40'h86c0030c46,  // 3045  call _sign
    40'h044020800c,  // 3046  f1 = logic f1, 12
    40'h8440208043,  // 3047  f1 = logic f1, f1, 3
    40'h074000800e,  // 3048  report f1, 14
    40'h8700028000,  // 3049  return
    // _split_nonce, exposed: nonce
    40'h8580208044,  // 3050  c1 = count 68
    40'h0783208000,  // 3051  nonce = split c1
    40'h86c002051b,  // 3052  call scrub
    40'h8700028000,  // 3053  return
    // selected_is_scalar
    40'h00981fc752,  // 3054  r0 = move #1 (whole)
    40'h85420043f0,  // 3055  bound = store r0 (whole)
    40'h00981fc752,  // 3056  r0 = move #1 (whole)
    40'h85002843f0,  // 3057  r1 = load bound (whole)
    40'h0140004001,  // 3058  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3059  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3060  f1 = logic f1, f1, 12
    40'h8440208043,  // 3061  f1 = logic f1, f1, 3
    40'h874000800f,  // 3062  report f1, 15
    40'h8580410048,  // 3063  c2 = count 72
    40'h0783810fc0,  // 3064  bound = compare_shares c2
    40'h0404200020,  // 3065  f1 = test_bit verdict
    40'h844020804c,  // 3066  f1 = logic f1, f1, 12
    40'h86c00216b5,  // 3067  call _selected_reaches_n
    40'h044041000c,  // 3068  f2 = logic f2, 12
    40'h8440410083,  // 3069  f2 = logic f2, f2, 3
    40'h0440208088,  // 3070  f1 = logic f1, f2, 8
    40'h0700038000   // 3071  return
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3008+i] = Instructions47[40*(63-i)+:40];

  localparam logic [2559:0] Instructions48 = {
    // _trim_factor
    40'h85000048e0,  // 3072  r0 = load n_top_bit (whole)
    40'h8158004751,  // 3073  r0 = subtract r0, #256 (whole)
    40'h83403fc000,  // 3074  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 3075  r0 = load n_top_bit (whole)
    40'h8158004751,  // 3076  r0 = subtract r0, #256 (whole)
    40'h83405fc000,  // 3077  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3078  f2 = logic f1, f2, 6
    40'h8440410083,  // 3079  f2 = logic f2, f2, 3
    40'h844041008c,  // 3080  f2 = logic f2, f2, 12
    40'h8440410083,  // 3081  f2 = logic f2, f2, 3
    40'h874001000f,  // 3082  report f2, 15
    40'h8680008c13,  // 3083  skip to 3091 unless f1
    40'h00981f8750,  // 3084  r0 = move #0
    40'h8540600192,  // 3085  factor = store r0, 5
    40'h0500018192,  // 3086  r0 = load factor, 5
    40'h03803f8000,  // 3087  f1 = test_zero r0
    40'h844020804c,  // 3088  f1 = logic f1, f1, 12
    40'h8440208043,  // 3089  f1 = logic f1, f1, 3
    40'h874000800f,  // 3090  report f1, 15
    40'h85000048e0,  // 3091  r0 = load n_top_bit (whole)
    40'h815800475d,  // 3092  r0 = subtract r0, #384 (whole)
    40'h83403fc000,  // 3093  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 3094  r0 = load n_top_bit (whole)
    40'h815800475d,  // 3095  r0 = subtract r0, #384 (whole)
    40'h83405fc000,  // 3096  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3097  f2 = logic f1, f2, 6
    40'h8440410083,  // 3098  f2 = logic f2, f2, 3
    40'h844041008c,  // 3099  f2 = logic f2, f2, 12
    40'h8440410083,  // 3100  f2 = logic f2, f2, 3
    40'h874001000f,  // 3101  report f2, 15
    40'h8680008c26,  // 3102  skip to 3110 unless f1
    40'h00981f8750,  // 3103  r0 = move #0
    40'h0540200194,  // 3104  factor = store r0, 7
    40'h8500008194,  // 3105  r0 = load factor, 7
    40'h03803f8000,  // 3106  f1 = test_zero r0
    40'h844020804c,  // 3107  f1 = logic f1, f1, 12
    40'h8440208043,  // 3108  f1 = logic f1, f1, 3
    40'h874000800f,  // 3109  report f1, 15
    40'h0700020000,  // 3110  return
    // multiple_of_n
    40'h858020821f,  // 3111  c1 = count 543
    40'h8500034880,  // 3112  r0 = load n (whole)
    40'h8500234887,  // 3113  r1 = load n, 7 (whole)
    40'h050041488e,  // 3114  r2 = load n, 14 (whole)
    40'h050063418d,  // 3115  r3 = load factor (whole)
    40'h850080c194,  // 3116  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 3117  r5 = move #0 (whole)
    40'h8980008001,  // 3118  set_length c1, True
    40'h8098dfc750,  // 3119  r6 = move #0 (whole)
    40'h0086dfc006,  // 3120  modulus = move r6
    40'h8086ffc006,  // 3121  inverse = move r6
    40'h8200c00003,  // 3122  r6 = multiply r0, r3
    40'h0200000004,  // 3123  r0 = multiply r0, r4
    40'h8180a2c006,  // 3124  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 3125  r6 = multiply r1, r3
    40'h0541c2c196,  // 3126  blinded = store r5 (whole)
    40'h8500a3819d,  // 3127  r5 = load blinded, 7
    40'h0200208004,  // 3128  r1 = multiply r1, r4
    40'h0180028000,  // 3129  r0 = add_modular r5, r0
    40'h0200610003,  // 3130  r3 = multiply r2, r3
    40'h8180004006,  // 3131  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 3132  r2 = multiply r2, r4
    40'h8541c0419d,  // 3133  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 3134  r0 = load blinded, 14
    40'h8180000001   // 3135  r0 = add_modular r0, r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3072+i] = Instructions48[40*(63-i)+:40];

  localparam logic [2559:0] Instructions49 = {
    40'h8180004003,  // 3136  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 3137  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 3138  r0 = load blinded, 21
    40'h8180000002,  // 3139  r0 = add_modular r0, r2
    40'h05408001ab,  // 3140  blinded = store r0, 21
    40'h0700020000,  // 3141  return
    // _sign
    40'h8580410044,  // 3142  c2 = count 68
    40'h0783011c00,  // 3143  key = refresh c2
    40'h06c0038bee,  // 3144  call selected_is_scalar
    40'h044020800c,  // 3145  f1 = logic f1, 12
    40'h8440208043,  // 3146  f1 = logic f1, f1, 3
    40'h0680008c4e,  // 3147  skip to 3150 unless f1
    40'h8740000007,  // 3148  report 7
    40'h87c0000000,  // 3149  halt
    40'h8580410024,  // 3150  c2 = count 36
    40'h8782010634,  // 3151  factor = entropy c2
    40'h86c0020c00,  // 3152  call _trim_factor
    40'h06c00218b5,  // 3153  call multiple_of_n
    40'h850007c402,  // 3154  r0 = load blinded_key (whole)
    40'h850024c412,  // 3155  r1 = load blinded_key, 16 (whole)
    40'h0541e041b0,  // 3156  witness = store r0 (whole)
    40'h054120c1c0,  // 3157  witness = store r1, 16 (whole)
    40'h06c00218b5,  // 3158  call multiple_of_n
    40'h850007c402,  // 3159  r0 = load blinded_key (whole)
    40'h050027c1b0,  // 3160  r1 = load witness (whole)
    40'h0140004001,  // 3161  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3162  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3163  f1 = logic f1, f1, 12
    40'h8440208043,  // 3164  f1 = logic f1, f1, 3
    40'h874000800f,  // 3165  report f1, 15
    40'h050004c412,  // 3166  r0 = load blinded_key, 16 (whole)
    40'h850024c1c0,  // 3167  r1 = load witness, 16 (whole)
    40'h0140004001,  // 3168  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3169  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3170  f1 = logic f1, f1, 12
    40'h8440208043,  // 3171  f1 = logic f1, f1, 3
    40'h874000800f,  // 3172  report f1, 15
    40'h86c002051b,  // 3173  call scrub
    40'h0580410068,  // 3174  c2 = count 104
    40'h0783411008,  // 3175  blinded_key = add_shares c2
    40'h06c004170d,  // 3176  call _modulo_p
    40'h80b01f8000,  // 3177  r0 = move random
    40'h8500280940,  // 3178  r1 = load gx
    40'h0200004021,  // 3179  r0 = multiply r0, r33 (whole)
    40'h0500480960,  // 3180  r2 = load gy
    40'h03803f8000,  // 3181  f1 = test_zero r0
    40'h0088004061,  // 3182  r0 = move f1 ? r33 : r0 (whole)
    40'h8200208021,  // 3183  r1 = multiply r1, r33
    40'h05420043df,  // 3184  model_factor = store r0 (whole)
    40'h0200010021,  // 3185  r0 = multiply r2, r33
    40'h06c0021713,  // 3186  call _store
    40'h06c004170d,  // 3187  call _modulo_p
    40'h0500080940,  // 3188  r0 = load gx
    40'h0500280960,  // 3189  r1 = load gy
    40'h8200000021,  // 3190  r0 = multiply r0, r33
    40'h8200208021,  // 3191  r1 = multiply r1, r33
    40'h86c0021727,  // 3192  call _check
    40'h86c004974f,  // 3193  call _ladder
    40'h86c00398d4,  // 3194  call _finish
    40'h044021000c,  // 3195  f1 = logic f2, 12
    40'h8700030000,  // 3196  return
    // _decide
    40'h0502084085,  // 3197  r16 = load operand2 (whole)
    40'h8501084096,  // 3198  r8 = load operand3 (whole)
    40'h00803fc010   // 3199  r1 = move r16 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3136+i] = Instructions49[40*(63-i)+:40];

  localparam logic [2559:0] Instructions50 = {
    40'h06c0021918,  // 3200  call _require_scalar
    40'h00803fc008,  // 3201  r1 = move r8 (whole)
    40'h06c0021918,  // 3202  call _require_scalar
    40'h86c0049924,  // 3203  call modulo_n
    40'h0080ff8021,  // 3204  r7 = move r33
    40'h86c002192a,  // 3205  call cut_digest
    40'h0200040021,  // 3206  r0 = multiply r8, r33
    40'h0200288000,  // 3207  r1 = multiply r17, r0
    40'h8218108752,  // 3208  r0 = multiply r33, #1
    40'h06c002195a,  // 3209  call inverse
    40'h0200080021,  // 3210  r0 = multiply r16, r33
    40'h8200088000,  // 3211  r0 = multiply r17, r0
    40'h8200290013,  // 3212  r1 = multiply r18, r19
    40'h0200000013,  // 3213  r0 = multiply r0, r19
    40'h0218508752,  // 3214  r2 = multiply r33, #1
    40'h8218208752,  // 3215  r1 = multiply r1, #1
    40'h8218000752,  // 3216  r0 = multiply r0, #1
    40'h81d8410752,  // 3217  r2 = subtract_modular r2, #1
    40'h0500684880,  // 3218  r3 = load n (whole)
    40'h018080c002,  // 3219  r4 = add_modular r1, r2 (whole)
    40'h8180404002,  // 3220  r2 = add_modular r0, r2 (whole)
    40'h03c05f8004,  // 3221  f2 = test_odd r4
    40'h0500a84880,  // 3222  r5 = load n (whole)
    40'h83c07f8002,  // 3223  f3 = test_odd r2
    40'h8100624003,  // 3224  r3 = add r4, r3 (whole)
    40'h8100a14005,  // 3225  r5 = add r2, r5 (whole)
    40'h8088624083,  // 3226  r3 = move f2 ? r3 : r4 (whole)
    40'h80884140c5,  // 3227  r2 = move f3 ? r5 : r2 (whole)
    40'h054201c41d,  // 3228  joint_digits0 = store r3 (whole)
    40'h8542014430,  // 3229  joint_digits1 = store r2 (whole)
    40'h80985f8750,  // 3230  r2 = move #0
    40'h054000841c,  // 3231  joint_scalar0 = store r1
    40'h854001042e,  // 3232  joint_digits0 = store r2, 17
    40'h80983f8750,  // 3233  r1 = move #0
    40'h854000042f,  // 3234  joint_scalar1 = store r0
    40'h8540008441,  // 3235  joint_digits1 = store r1, 17
    40'h06c004170d,  // 3236  call _modulo_p
    40'h0080ff8021,  // 3237  r7 = move r33
    40'h06c003197a,  // 3238  call given_point
    40'h8500080900,  // 3239  r0 = load a
    40'h821830c752,  // 3240  r1 = multiply r33, #1 (whole)
    40'h0200400021,  // 3241  r2 = multiply r0, r33
    40'h854200c442,  // 3242  one = store r1 (whole)
    40'h0500080940,  // 3243  r0 = load gx
    40'h0500280960,  // 3244  r1 = load gy
    40'h0204600021,  // 3245  r35 = multiply r0, r33
    40'h0204808021,  // 3246  r36 = multiply r1, r33
    40'h8084bf8002,  // 3247  r37 = move r2
    40'h86c00219a8,  // 3248  call _odd_multiples
    40'h00811f8018,  // 3249  r8 = move r24
    40'h00855f8022,  // 3250  r42 = move r34
    40'h00801f8010,  // 3251  r0 = move r16
    40'h828215002a,  // 3252  r16 = square r42
    40'h00813f8019,  // 3253  r9 = move r25
    40'h8280280010,  // 3254  r1 = square r16
    40'h8500680063,  // 3255  r3 = load operand0
    40'h820308002a,  // 3256  r24 = multiply r16, r42
    40'h0500880074,  // 3257  r4 = load operand1
    40'h8205610001,  // 3258  r43 = multiply r2, r1
    40'h0203218021,  // 3259  r25 = multiply r3, r33
    40'h0204420021,  // 3260  r34 = multiply r4, r33
    40'h00803f8011,  // 3261  r1 = move r17
    40'h00815f801a,  // 3262  r10 = move r26
    40'h00805f8012   // 3263  r2 = move r18
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3200+i] = Instructions50[40*(63-i)+:40];

  localparam logic [2559:0] Instructions51 = {
    40'h00817f801b,  // 3264  r11 = move r27
    40'h00807f8013,  // 3265  r3 = move r19
    40'h00819f801c,  // 3266  r12 = move r28
    40'h00809f8014,  // 3267  r4 = move r20
    40'h0081bf801d,  // 3268  r13 = move r29
    40'h0080bf8015,  // 3269  r5 = move r21
    40'h0081df801e,  // 3270  r14 = move r30
    40'h0080df8016,  // 3271  r6 = move r22
    40'h0081ff801f,  // 3272  r15 = move r31
    40'h0080ff8017,  // 3273  r7 = move r23
    40'h02046c8010,  // 3274  r35 = multiply r25, r16
    40'h8204910018,  // 3275  r36 = multiply r34, r24
    40'h0084bf802b,  // 3276  r37 = move r43
    40'h86c00219a8,  // 3277  call _odd_multiples
    40'h8284710022,  // 3278  r35 = square r34
    40'h0204918022,  // 3279  r36 = multiply r35, r34
    40'h0184920024,  // 3280  r36 = add_modular r36, r36
    40'h0201040023,  // 3281  r8 = multiply r8, r35
    40'h8200000024,  // 3282  r0 = multiply r0, r36
    40'h0201248023,  // 3283  r9 = multiply r9, r35
    40'h8200208024,  // 3284  r1 = multiply r1, r36
    40'h0201450023,  // 3285  r10 = multiply r10, r35
    40'h8200410024,  // 3286  r2 = multiply r2, r36
    40'h0201658023,  // 3287  r11 = multiply r11, r35
    40'h8200618024,  // 3288  r3 = multiply r3, r36
    40'h0201860023,  // 3289  r12 = multiply r12, r35
    40'h8200820024,  // 3290  r4 = multiply r4, r36
    40'h8284b18023,  // 3291  r37 = square r35
    40'h0201a68023,  // 3292  r13 = multiply r13, r35
    40'h009d1f8750,  // 3293  r40 = move #0
    40'h015cd0075e,  // 3294  r38 = subtract r32, #3
    40'h8200a28024,  // 3295  r5 = multiply r5, r36
    40'h05c033021c,  // 3296  c1 = count_from r38, 540
    40'h0201c70023,  // 3297  r14 = multiply r14, r35
    40'h8200c30024,  // 3298  r6 = multiply r6, r36
    40'h0201e78023,  // 3299  r15 = multiply r15, r35
    40'h8200e38024,  // 3300  r7 = multiply r7, r36
    40'h8182080010,  // 3301  r16 = add_modular r16, r16
    40'h0182288011,  // 3302  r17 = add_modular r17, r17
    40'h0182490012,  // 3303  r18 = add_modular r18, r18
    40'h8182698013,  // 3304  r19 = add_modular r19, r19
    40'h01828a0014,  // 3305  r20 = add_modular r20, r20
    40'h8182aa8015,  // 3306  r21 = add_modular r21, r21
    40'h8182cb0016,  // 3307  r22 = add_modular r22, r22
    40'h0182eb8017,  // 3308  r23 = add_modular r23, r23
    40'h8205350022,  // 3309  r41 = multiply r42, r34
    40'h8205558025,  // 3310  r42 = multiply r43, r37
    40'h80857f8028,  // 3311  r43 = move r40
    40'h00859f8028,  // 3312  r44 = move r40
    40'h8580410003,  // 3313  c2 = count 3
    40'h028456002c,  // 3314  r34 = square r44
    40'h00847f8028,  // 3315  r35 = move r40
    40'h0284510022,  // 3316  r34 = square r34
    40'h80849f802b,  // 3317  r36 = move r43
    40'h8084df802c,  // 3318  r38 = move r44
    40'h8084bf802a,  // 3319  r37 = move r42
    40'h0284f18023,  // 3320  r39 = square r35
    40'h8204b28022,  // 3321  r37 = multiply r37, r34
    40'h0185b38027,  // 3322  r45 = add_modular r39, r39
    40'h0285d20024,  // 3323  r46 = square r36
    40'h0184f68027,  // 3324  r39 = add_modular r45, r39
    40'h0205b1802e,  // 3325  r45 = multiply r35, r46
    40'h8184f38025,  // 3326  r39 = add_modular r39, r37
    40'h028457002e   // 3327  r34 = square r46
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3264+i] = Instructions51[40*(63-i)+:40];

  localparam logic [2559:0] Instructions52 = {
    40'h0285d38027,  // 3328  r46 = square r39
    40'h8204d20026,  // 3329  r38 = multiply r36, r38
    40'h81c5d7002d,  // 3330  r46 = subtract_modular r46, r45
    40'h01c477002d,  // 3331  r35 = subtract_modular r46, r45
    40'h01c5b68023,  // 3332  r45 = subtract_modular r45, r35
    40'h8204f3802d,  // 3333  r39 = multiply r39, r45
    40'h0184f38027,  // 3334  r39 = add_modular r39, r39
    40'h81c4938022,  // 3335  r36 = subtract_modular r39, r34
    40'h8600210cf8,  // 3336  loop c2 to 3320
    40'h84044083a4,  // 3337  f2 = test_bit c1, joint_digits0, 4
    40'h04048083a3,  // 3338  f4 = test_bit c1, joint_digits0, 3
    40'h04046083a2,  // 3339  f3 = test_bit c1, joint_digits0, 2
    40'h0480020089,  // 3340  index = start_index f4, f2, 9
    40'h84048083a1,  // 3341  f4 = test_bit c1, joint_digits0, 1
    40'h04c0018089,  // 3342  index = extend_index f3, f2, 9
    40'h84c0020089,  // 3343  index = extend_index f4, f2, 9
    40'h00945f8000,  // 3344  r34 = move r[0 + index]
    40'h80961f8008,  // 3345  r48 = move r[8 + index]
    40'h0944bf8022,  // 3346  r37 = negate_modular r34
    40'h0284f30026,  // 3347  r39 = square r38
    40'h808e3280a2,  // 3348  r49 = move f2 ? r34 : r37
    40'h8204580027,  // 3349  r34 = multiply r48, r39
    40'h0204b88026,  // 3350  r37 = multiply r49, r38
    40'h01c5b10023,  // 3351  r45 = subtract_modular r34, r35
    40'h8204b28027,  // 3352  r37 = multiply r37, r39
    40'h0184f6802d,  // 3353  r39 = add_modular r45, r45
    40'h81c4b28024,  // 3354  r37 = subtract_modular r37, r36
    40'h0285b38027,  // 3355  r45 = square r39
    40'h8184510023,  // 3356  r34 = add_modular r34, r35
    40'h820471802d,  // 3357  r35 = multiply r35, r45
    40'h820451002d,  // 3358  r34 = multiply r34, r45
    40'h0285b28025,  // 3359  r45 = square r37
    40'h01c5d10023,  // 3360  r46 = subtract_modular r34, r35
    40'h81c5b68022,  // 3361  r45 = subtract_modular r45, r34
    40'h01c4570023,  // 3362  r34 = subtract_modular r46, r35
    40'h81c471802d,  // 3363  r35 = subtract_modular r35, r45
    40'h8204520022,  // 3364  r34 = multiply r36, r34
    40'h0204728023,  // 3365  r35 = multiply r37, r35
    40'h0205d30027,  // 3366  r46 = multiply r38, r39
    40'h01c4518022,  // 3367  r34 = subtract_modular r35, r34
    40'h03805f802e,  // 3368  f2 = test_zero r46
    40'h8185f10022,  // 3369  r47 = add_modular r34, r34
    40'h0680010d31,  // 3370  skip to 3377 unless f2
    40'h0084bf802d,  // 3371  r37 = move r45
    40'h0084ff802a,  // 3372  r39 = move r42
    40'h86c00219e3,  // 3373  call _mended
    40'h0085bf8023,  // 3374  r45 = move r35
    40'h0085ff8024,  // 3375  r47 = move r36
    40'h8085df8022,  // 3376  r46 = move r34
    40'h8404408604,  // 3377  f2 = test_bit c1, joint_digits1, 4
    40'h0404808603,  // 3378  f4 = test_bit c1, joint_digits1, 3
    40'h0404608602,  // 3379  f3 = test_bit c1, joint_digits1, 2
    40'h0480020089,  // 3380  index = start_index f4, f2, 9
    40'h8404808601,  // 3381  f4 = test_bit c1, joint_digits1, 1
    40'h04c0018089,  // 3382  index = extend_index f3, f2, 9
    40'h84c0020089,  // 3383  index = extend_index f4, f2, 9
    40'h80945f8010,  // 3384  r34 = move r[16 + index]
    40'h00961f8018,  // 3385  r48 = move r[24 + index]
    40'h09447f8022,  // 3386  r35 = negate_modular r34
    40'h028497002e,  // 3387  r36 = square r46
    40'h808e3180a2,  // 3388  r49 = move f2 ? r34 : r35
    40'h8204580024,  // 3389  r34 = multiply r48, r36
    40'h820478802e,  // 3390  r35 = multiply r49, r46
    40'h01c4b1002d   // 3391  r37 = subtract_modular r34, r45
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3328+i] = Instructions52[40*(63-i)+:40];

  localparam logic [2559:0] Instructions53 = {
    40'h8204718024,  // 3392  r35 = multiply r35, r36
    40'h0184928025,  // 3393  r36 = add_modular r37, r37
    40'h01c471802f,  // 3394  r35 = subtract_modular r35, r47
    40'h8284b20024,  // 3395  r37 = square r36
    40'h018451002d,  // 3396  r34 = add_modular r34, r45
    40'h8204d68025,  // 3397  r38 = multiply r45, r37
    40'h0204510025,  // 3398  r34 = multiply r34, r37
    40'h8284b18023,  // 3399  r37 = square r35
    40'h01c4f10026,  // 3400  r39 = subtract_modular r34, r38
    40'h01c5b28022,  // 3401  r45 = subtract_modular r37, r34
    40'h01c4538026,  // 3402  r34 = subtract_modular r39, r38
    40'h81c4b3002d,  // 3403  r37 = subtract_modular r38, r45
    40'h0204578022,  // 3404  r34 = multiply r47, r34
    40'h0204718025,  // 3405  r35 = multiply r35, r37
    40'h0205f70024,  // 3406  r47 = multiply r46, r36
    40'h01c4518022,  // 3407  r34 = subtract_modular r35, r34
    40'h83805f802f,  // 3408  f2 = test_zero r47
    40'h8186510022,  // 3409  r50 = add_modular r34, r34
    40'h8680010d5a,  // 3410  skip to 3418 unless f2
    40'h0084df802e,  // 3411  r38 = move r46
    40'h0084bf802d,  // 3412  r37 = move r45
    40'h0084ff802a,  // 3413  r39 = move r42
    40'h86c00219e3,  // 3414  call _mended
    40'h0085bf8023,  // 3415  r45 = move r35
    40'h00865f8024,  // 3416  r50 = move r36
    40'h0085ff8022,  // 3417  r47 = move r34
    40'h80851f802d,  // 3418  r40 = move r45
    40'h00857f8032,  // 3419  r43 = move r50
    40'h80859f802f,  // 3420  r44 = move r47
    40'h8600808cf1,  // 3421  loop c1 to 3313
    40'h83805f8029,  // 3422  f2 = test_zero r41
    40'h8201560029,  // 3423  r10 = multiply r44, r41
    40'h0680010d79,  // 3424  skip to 3449 unless f2
    40'h8500080900,  // 3425  r0 = load a
    40'h80997f8750,  // 3426  r11 = move #0
    40'h8201800021,  // 3427  r12 = multiply r0, r33
    40'h0500080940,  // 3428  r0 = load gx
    40'h0500280960,  // 3429  r1 = load gy
    40'h0201a00021,  // 3430  r13 = multiply r0, r33
    40'h0200608021,  // 3431  r3 = multiply r1, r33
    40'h050080441c,  // 3432  r4 = load joint_scalar0 (whole)
    40'h8081df800b,  // 3433  r14 = move r11
    40'h0081ff800b,  // 3434  r15 = move r11
    40'h00821f800c,  // 3435  r16 = move r12
    40'h06c00319fe,  // 3436  call _added_times
    40'h8500680063,  // 3437  r3 = load operand0
    40'h0500880074,  // 3438  r4 = load operand1
    40'h00817f8000,  // 3439  r11 = move r0
    40'h8081df8001,  // 3440  r14 = move r1
    40'h0081ff8002,  // 3441  r15 = move r2
    40'h0201a18021,  // 3442  r13 = multiply r3, r33
    40'h0200620021,  // 3443  r3 = multiply r4, r33
    40'h050080442f,  // 3444  r4 = load joint_scalar1 (whole)
    40'h00821f800c,  // 3445  r16 = move r12
    40'h06c00319fe,  // 3446  call _added_times
    40'h80851f8000,  // 3447  r40 = move r0
    40'h00815f8002,  // 3448  r10 = move r2
    40'h828025000a,  // 3449  r1 = square r10
    40'h8218108752,  // 3450  r0 = multiply r33, #1
    40'h06c002195a,  // 3451  call inverse
    40'h0200140013,  // 3452  r0 = multiply r40, r19
    40'h8219004752,  // 3453  r8 = multiply r0, #1 (whole)
    40'h86c0049924,  // 3454  call modulo_n
    40'h0200040021   // 3455  r0 = multiply r8, r33
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3392+i] = Instructions53[40*(63-i)+:40];

  localparam logic [2559:0] Instructions54 = {
    40'h0500284085,  // 3456  r1 = load operand2 (whole)
    40'h0218004752,  // 3457  r0 = multiply r0, #1 (whole)
    40'h85420040e8,  // 3458  result0 = store r0 (whole)
    40'h05000840e8,  // 3459  r0 = load result0 (whole)
    40'h0140004001,  // 3460  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 3461  f2 = test_zero r0 (whole)
    40'h8700028000,  // 3462  return
    // absorb_message
    40'h86c0021a32,  // 3463  call begin_chosen
    40'h0780000000,  // 3464  receive
    40'h8500004022,  // 3465  r0 = load chunk_length (whole)
    40'h80983fc751,  // 3466  r1 = move #256 (whole)
    40'h014000c000,  // 3467  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 3468  f1 = test_negative r0 (whole)
    40'h8500004022,  // 3469  r0 = load chunk_length (whole)
    40'h80983fc751,  // 3470  r1 = move #256 (whole)
    40'h014000c000,  // 3471  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 3472  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3473  f2 = logic f1, f2, 6
    40'h8440410083,  // 3474  f2 = logic f2, f2, 3
    40'h844041008c,  // 3475  f2 = logic f2, f2, 12
    40'h8440410083,  // 3476  f2 = logic f2, f2, 3
    40'h874001000f,  // 3477  report f2, 15
    40'h8680008d99,  // 3478  skip to 3481 unless f1
    40'h8740000008,  // 3479  report 8
    40'h87c0000000,  // 3480  halt
    40'h8400200448,  // 3481  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 3482  loaded = load chunk_length
    40'h8440208043,  // 3483  f1 = logic f1, f1, 3
    40'h05e8200100,  // 3484  c1 = count_from loaded, 256
    40'h078420808c,  // 3485  sha2_absorb c1, chunk0
    40'h8680008d88,  // 3486  skip to 3464 unless f1
    40'h8700028000,  // 3487  return
    // sign_deterministically
    40'h86c0021a32,  // 3488  call begin_chosen
    40'h85000048e0,  // 3489  r0 = load n_top_bit (whole)
    40'h80983fc75e,  // 3490  r1 = move #3 (whole)
    40'h811800475f,  // 3491  r0 = add r0, #8 (whole)
    40'h86c0021a51,  // 3492  call shifted_right
    40'h8542044453,  // 3493  candidate_bytes0 = store r8 (whole)
    40'h85000048e0,  // 3494  r0 = load n_top_bit (whole)
    40'h80983fc75e,  // 3495  r1 = move #3 (whole)
    40'h811800475f,  // 3496  r0 = add r0, #8 (whole)
    40'h86c0021a51,  // 3497  call shifted_right
    40'h8500084453,  // 3498  r0 = load candidate_bytes0 (whole)
    40'h0140044000,  // 3499  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3500  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3501  f1 = logic f1, f1, 12
    40'h8440208043,  // 3502  f1 = logic f1, f1, 3
    40'h874000800f,  // 3503  report f1, 15
    40'h05000040c7,  // 3504  r0 = load operand5 (whole)
    40'h05002048e0,  // 3505  r1 = load n_top_bit (whole)
    40'h8100404000,  // 3506  r2 = add r0, r0 (whole)
    40'h85000840a7,  // 3507  r0 = load operand4 (whole)
    40'h8100414002,  // 3508  r2 = add r2, r2 (whole)
    40'h8100414002,  // 3509  r2 = add r2, r2 (whole)
    40'h0140214001,  // 3510  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 3511  r1 = subtract r1, #1 (whole)
    40'h86c0021a51,  // 3512  call shifted_right
    40'h86c0049924,  // 3513  call modulo_n
    40'h0200040021,  // 3514  r0 = multiply r8, r33
    40'h0218004752,  // 3515  r0 = multiply r0, #1 (whole)
    40'h8542004464,  // 3516  reduced_digest = store r0 (whole)
    40'h05000040c7,  // 3517  r0 = load operand5 (whole)
    40'h05002048e0,  // 3518  r1 = load n_top_bit (whole)
    40'h8100404000   // 3519  r2 = add r0, r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3456+i] = Instructions54[40*(63-i)+:40];

  localparam logic [2559:0] Instructions55 = {
    40'h85000840a7,  // 3520  r0 = load operand4 (whole)
    40'h8100414002,  // 3521  r2 = add r2, r2 (whole)
    40'h8100414002,  // 3522  r2 = add r2, r2 (whole)
    40'h0140214001,  // 3523  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 3524  r1 = subtract r1, #1 (whole)
    40'h86c0021a51,  // 3525  call shifted_right
    40'h86c0049924,  // 3526  call modulo_n
    40'h0200040021,  // 3527  r0 = multiply r8, r33
    40'h8500284464,  // 3528  r1 = load reduced_digest (whole)
    40'h0218004752,  // 3529  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 3530  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3531  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3532  f1 = logic f1, f1, 12
    40'h8440208043,  // 3533  f1 = logic f1, f1, 3
    40'h874000800f,  // 3534  report f1, 15
    40'h80981f8751,  // 3535  r0 = move #256
    40'h8540000475,  // 3536  separators = store r0
    40'h00981fc751,  // 3537  r0 = move #256 (whole)
    40'h0500204475,  // 3538  r1 = load separators (whole)
    40'h0140004001,  // 3539  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3540  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3541  f1 = logic f1, f1, 12
    40'h8440208043,  // 3542  f1 = logic f1, f1, 3
    40'h874000800f,  // 3543  report f1, 15
    40'h8580208014,  // 3544  c1 = count 20
    40'h8782208000,  // 3545  random = seed c1
    40'h0580208008,  // 3546  c1 = count 8
    40'h8600208ddb,  // 3547  loop c1 to 3547
    40'h86c002051b,  // 3548  call scrub
    40'h8580208044,  // 3549  c1 = count 68
    40'h0783009c00,  // 3550  key = refresh c1
    40'h86c0039a79,  // 3551  call _seed_nonces
    40'h85802080ff,  // 3552  c1 = count 255
    40'h86c0039ab3,  // 3553  call _derive_nonce
    40'h06c0038bee,  // 3554  call selected_is_scalar
    40'h044020800c,  // 3555  f1 = logic f1, 12
    40'h8680008e03,  // 3556  skip to 3587 unless f1
    40'h8580410024,  // 3557  c2 = count 36
    40'h8782010634,  // 3558  factor = entropy c2
    40'h86c0020c00,  // 3559  call _trim_factor
    40'h06c0021b2f,  // 3560  call multiple_of_n
    40'h050007c196,  // 3561  r0 = load blinded (whole)
    40'h850024c1a6,  // 3562  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  // 3563  witness = store r0 (whole)
    40'h054120c1c0,  // 3564  witness = store r1, 16 (whole)
    40'h06c0021b2f,  // 3565  call multiple_of_n
    40'h050007c196,  // 3566  r0 = load blinded (whole)
    40'h050027c1b0,  // 3567  r1 = load witness (whole)
    40'h0140004001,  // 3568  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3569  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3570  f1 = logic f1, f1, 12
    40'h8440208043,  // 3571  f1 = logic f1, f1, 3
    40'h874000800f,  // 3572  report f1, 15
    40'h050004c1a6,  // 3573  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  // 3574  r1 = load witness, 16 (whole)
    40'h0140004001,  // 3575  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3576  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3577  f1 = logic f1, f1, 12
    40'h8440208043,  // 3578  f1 = logic f1, f1, 3
    40'h874000800f,  // 3579  report f1, 15
    40'h86c002051b,  // 3580  call scrub
    40'h0580410068,  // 3581  c2 = count 104
    40'h8783410658,  // 3582  blinded = add_shares c2
    40'h86c0030c46   // 3583  call _sign
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3520+i] = Instructions55[40*(63-i)+:40];

  localparam logic [2559:0] Instructions56 = {
    40'h044020800c,  // 3584  f1 = logic f1, 12
    40'h8680008e03,  // 3585  skip to 3587 unless f1
    40'h87c0000000,  // 3586  halt
    40'h86c0039b4e,  // 3587  call _reject_nonce
    40'h8600208de1,  // 3588  loop c1 to 3553
    40'h874000000e,  // 3589  report 14
    40'h8700028000,  // 3590  return
    // hashed_message
    40'h86c0028d87,  // 3591  call absorb_message
    40'h85000040e7,  // 3592  r0 = load operand6 (whole)
    40'h80983f875c,  // 3593  r1 = move #66
    40'h815840475c,  // 3594  r2 = subtract r0, #66 (whole)
    40'h03403fc002,  // 3595  f1 = test_negative r2 (whole)
    40'h0088008040,  // 3596  r0 = move f1 ? r0 : r1
    40'h05400000c7,  // 3597  operand5 = store r0
    40'h85000040e7,  // 3598  r0 = load operand6 (whole)
    40'h00983fc75c,  // 3599  r1 = move #66 (whole)
    40'h815840475c,  // 3600  r2 = subtract r0, #66 (whole)
    40'h05006040c7,  // 3601  r3 = load operand5 (whole)
    40'h03403fc002,  // 3602  f1 = test_negative r2 (whole)
    40'h808800c040,  // 3603  r0 = move f1 ? r0 : r1 (whole)
    40'h8140004003,  // 3604  r0 = subtract r0, r3 (whole)
    40'h83803fc000,  // 3605  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3606  f1 = logic f1, f1, 12
    40'h8440208043,  // 3607  f1 = logic f1, f1, 3
    40'h874000800f,  // 3608  report f1, 15
    40'h80981fc750,  // 3609  r0 = move #0 (whole)
    40'h80983f8750,  // 3610  r1 = move #0
    40'h0541e04476,  // 3611  digest_integer = store r0 (whole)
    40'h0540008486,  // 3612  digest_integer = store r1, 16
    40'h850007c476,  // 3613  r0 = load digest_integer (whole)
    40'h0158004750,  // 3614  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3615  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3616  f1 = logic f1, f1, 12
    40'h8440208043,  // 3617  f1 = logic f1, f1, 3
    40'h874000800f,  // 3618  report f1, 15
    40'h8500004486,  // 3619  r0 = load digest_integer, 16 (whole)
    40'h0158004750,  // 3620  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3621  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3622  f1 = logic f1, f1, 12
    40'h8440208043,  // 3623  f1 = logic f1, f1, 3
    40'h85280000c7,  // 3624  loaded = load operand5
    40'h874000800f,  // 3625  report f1, 15
    40'h85e8200042,  // 3626  c1 = count_from loaded, 66
    40'h0784c091d8,  // 3627  digest_integer = sha2_finish_integer c1
    40'h0500084476,  // 3628  r0 = load digest_integer (whole)
    40'h05420040a7,  // 3629  operand4 = store r0 (whole)
    40'h0500084476,  // 3630  r0 = load digest_integer (whole)
    40'h05002840a7,  // 3631  r1 = load operand4 (whole)
    40'h0140004001,  // 3632  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3633  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3634  f1 = logic f1, f1, 12
    40'h8440208043,  // 3635  f1 = logic f1, f1, 3
    40'h874000800f,  // 3636  report f1, 15
    40'h8700030000,  // 3637  return
    // multiple_of_n
    40'h858020821f,  // 3638  c1 = count 543
    40'h8500034880,  // 3639  r0 = load n (whole)
    40'h8500234887,  // 3640  r1 = load n, 7 (whole)
    40'h050041488e,  // 3641  r2 = load n, 14 (whole)
    40'h050063418d,  // 3642  r3 = load factor (whole)
    40'h850080c194,  // 3643  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 3644  r5 = move #0 (whole)
    40'h8980008001,  // 3645  set_length c1, True
    40'h8098dfc750,  // 3646  r6 = move #0 (whole)
    40'h0086dfc006   // 3647  modulus = move r6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3584+i] = Instructions56[40*(63-i)+:40];

  localparam logic [2559:0] Instructions57 = {
    40'h8086ffc006,  // 3648  inverse = move r6
    40'h8200c00003,  // 3649  r6 = multiply r0, r3
    40'h0200000004,  // 3650  r0 = multiply r0, r4
    40'h8180a2c006,  // 3651  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 3652  r6 = multiply r1, r3
    40'h0541c2c196,  // 3653  blinded = store r5 (whole)
    40'h8500a3819d,  // 3654  r5 = load blinded, 7
    40'h0200208004,  // 3655  r1 = multiply r1, r4
    40'h0180028000,  // 3656  r0 = add_modular r5, r0
    40'h0200610003,  // 3657  r3 = multiply r2, r3
    40'h8180004006,  // 3658  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 3659  r2 = multiply r2, r4
    40'h8541c0419d,  // 3660  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 3661  r0 = load blinded, 14
    40'h8180000001,  // 3662  r0 = add_modular r0, r1
    40'h8180004003,  // 3663  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 3664  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 3665  r0 = load blinded, 21
    40'h8180000002,  // 3666  r0 = add_modular r0, r2
    40'h05408001ab,  // 3667  blinded = store r0, 21
    40'h0700020000,  // 3668  return
    // _multiply_generator
    40'h8500084940,  // 3669  r0 = load gx (whole)
    40'h8542004063,  // 3670  operand0 = store r0 (whole)
    40'h8500084940,  // 3671  r0 = load gx (whole)
    40'h8500284063,  // 3672  r1 = load operand0 (whole)
    40'h0140004001,  // 3673  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3674  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3675  f1 = logic f1, f1, 12
    40'h8440208043,  // 3676  f1 = logic f1, f1, 3
    40'h874000800f,  // 3677  report f1, 15
    40'h0500084960,  // 3678  r0 = load gy (whole)
    40'h8542004074,  // 3679  operand1 = store r0 (whole)
    40'h0500084960,  // 3680  r0 = load gy (whole)
    40'h8500284074,  // 3681  r1 = load operand1 (whole)
    40'h0140004001,  // 3682  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3683  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3684  f1 = logic f1, f1, 12
    40'h8440208043,  // 3685  f1 = logic f1, f1, 3
    40'h874000800f,  // 3686  report f1, 15
    40'h06c0030b64,  // 3687  call point_mul
    40'h0700038000,  // 3688  return
    // _generate_on_curve
    40'h0580208004,  // 3689  c1 = count 4
    40'h87824087ec,  // 3690  tested_entropy = tested_entropy c1
    40'h8580208014,  // 3691  c1 = count 20
    40'h8782208000,  // 3692  random = seed c1
    40'h0580208008,  // 3693  c1 = count 8
    40'h0600208e6e,  // 3694  loop c1 to 3694
    40'h86c002051b,  // 3695  call scrub
    40'h058020807f,  // 3696  c1 = count 127
    40'h8580410044,  // 3697  c2 = count 68
    40'h878201121c,  // 3698  drawn_key = entropy c2
    40'h8500004497,  // 3699  r0 = load drawn_key, 16 (whole)
    40'h00983fc760,  // 3700  r1 = move #16 (whole)
    40'h86c0021a51,  // 3701  call shifted_right
    40'h05002048e0,  // 3702  r1 = load n_top_bit (whole)
    40'h0540040497,  // 3703  drawn_key = store r8, 16
    40'h050007c487,  // 3704  r0 = load drawn_key (whole)
    40'h8500400497,  // 3705  r2 = load drawn_key, 16
    40'h0541e04498,  // 3706  drawn_integer = store r0 (whole)
    40'h00987fc761,  // 3707  r3 = move #527 (whole)
    40'h05400104a8,  // 3708  drawn_integer = store r2, 16
    40'h0500084498,  // 3709  r0 = load drawn_integer (whole)
    40'h814021c001,  // 3710  r1 = subtract r3, r1 (whole)
    40'h86c0021a51   // 3711  call shifted_right
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3648+i] = Instructions57[40*(63-i)+:40];

  localparam logic [2559:0] Instructions58 = {
    40'h8542044700,  // 3712  key = store r8 (whole)
    40'h05002048e0,  // 3713  r1 = load n_top_bit (whole)
    40'h80985fc761,  // 3714  r2 = move #527 (whole)
    40'h0500084498,  // 3715  r0 = load drawn_integer (whole)
    40'h0140214001,  // 3716  r1 = subtract r2, r1 (whole)
    40'h86c0021a51,  // 3717  call shifted_right
    40'h8500084700,  // 3718  r0 = load key (whole)
    40'h0140044000,  // 3719  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3720  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3721  f1 = logic f1, f1, 12
    40'h8440208043,  // 3722  f1 = logic f1, f1, 3
    40'h874000800f,  // 3723  report f1, 15
    40'h80981fc750,  // 3724  r0 = move #0 (whole)
    40'h80983f8750,  // 3725  r1 = move #0
    40'h8541e04487,  // 3726  drawn_key = store r0 (whole)
    40'h0540008497,  // 3727  drawn_key = store r1, 16
    40'h050007c487,  // 3728  r0 = load drawn_key (whole)
    40'h0158004750,  // 3729  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3730  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3731  f1 = logic f1, f1, 12
    40'h8440208043,  // 3732  f1 = logic f1, f1, 3
    40'h874000800f,  // 3733  report f1, 15
    40'h8500004497,  // 3734  r0 = load drawn_key, 16 (whole)
    40'h0158004750,  // 3735  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3736  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3737  f1 = logic f1, f1, 12
    40'h8440208043,  // 3738  f1 = logic f1, f1, 3
    40'h874000800f,  // 3739  report f1, 15
    40'h80981fc750,  // 3740  r0 = move #0 (whole)
    40'h80983f8750,  // 3741  r1 = move #0
    40'h0541e04498,  // 3742  drawn_integer = store r0 (whole)
    40'h05400084a8,  // 3743  drawn_integer = store r1, 16
    40'h850007c498,  // 3744  r0 = load drawn_integer (whole)
    40'h0158004750,  // 3745  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3746  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3747  f1 = logic f1, f1, 12
    40'h8440208043,  // 3748  f1 = logic f1, f1, 3
    40'h874000800f,  // 3749  report f1, 15
    40'h85000044a8,  // 3750  r0 = load drawn_integer, 16 (whole)
    40'h0158004750,  // 3751  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3752  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3753  f1 = logic f1, f1, 12
    40'h8440208043,  // 3754  f1 = logic f1, f1, 3
    40'h874000800f,  // 3755  report f1, 15
    40'h86c002051b,  // 3756  call scrub
    40'h8580410044,  // 3757  c2 = count 68
    40'h878201121c,  // 3758  drawn_key = entropy c2
    40'h8500004497,  // 3759  r0 = load drawn_key, 16 (whole)
    40'h00983fc760,  // 3760  r1 = move #16 (whole)
    40'h86c0021a51,  // 3761  call shifted_right
    40'h05002048e0,  // 3762  r1 = load n_top_bit (whole)
    40'h0540040497,  // 3763  drawn_key = store r8, 16
    40'h050007c487,  // 3764  r0 = load drawn_key (whole)
    40'h8500400497,  // 3765  r2 = load drawn_key, 16
    40'h0541e04498,  // 3766  drawn_integer = store r0 (whole)
    40'h00987fc761,  // 3767  r3 = move #527 (whole)
    40'h05400104a8,  // 3768  drawn_integer = store r2, 16
    40'h0500084498,  // 3769  r0 = load drawn_integer (whole)
    40'h814021c001,  // 3770  r1 = subtract r3, r1 (whole)
    40'h86c0021a51,  // 3771  call shifted_right
    40'h8542044711,  // 3772  key_share = store r8 (whole)
    40'h05002048e0,  // 3773  r1 = load n_top_bit (whole)
    40'h80985fc761,  // 3774  r2 = move #527 (whole)
    40'h0500084498   // 3775  r0 = load drawn_integer (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3712+i] = Instructions58[40*(63-i)+:40];

  localparam logic [2559:0] Instructions59 = {
    40'h0140214001,  // 3776  r1 = subtract r2, r1 (whole)
    40'h86c0021a51,  // 3777  call shifted_right
    40'h8500084711,  // 3778  r0 = load key_share (whole)
    40'h0140044000,  // 3779  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3780  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3781  f1 = logic f1, f1, 12
    40'h8440208043,  // 3782  f1 = logic f1, f1, 3
    40'h874000800f,  // 3783  report f1, 15
    40'h80981fc750,  // 3784  r0 = move #0 (whole)
    40'h80983f8750,  // 3785  r1 = move #0
    40'h8541e04487,  // 3786  drawn_key = store r0 (whole)
    40'h0540008497,  // 3787  drawn_key = store r1, 16
    40'h050007c487,  // 3788  r0 = load drawn_key (whole)
    40'h0158004750,  // 3789  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3790  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3791  f1 = logic f1, f1, 12
    40'h8440208043,  // 3792  f1 = logic f1, f1, 3
    40'h874000800f,  // 3793  report f1, 15
    40'h8500004497,  // 3794  r0 = load drawn_key, 16 (whole)
    40'h0158004750,  // 3795  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3796  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3797  f1 = logic f1, f1, 12
    40'h8440208043,  // 3798  f1 = logic f1, f1, 3
    40'h874000800f,  // 3799  report f1, 15
    40'h80981fc750,  // 3800  r0 = move #0 (whole)
    40'h80983f8750,  // 3801  r1 = move #0
    40'h0541e04498,  // 3802  drawn_integer = store r0 (whole)
    40'h05400084a8,  // 3803  drawn_integer = store r1, 16
    40'h850007c498,  // 3804  r0 = load drawn_integer (whole)
    40'h0158004750,  // 3805  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3806  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3807  f1 = logic f1, f1, 12
    40'h8440208043,  // 3808  f1 = logic f1, f1, 3
    40'h874000800f,  // 3809  report f1, 15
    40'h85000044a8,  // 3810  r0 = load drawn_integer, 16 (whole)
    40'h0158004750,  // 3811  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3812  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3813  f1 = logic f1, f1, 12
    40'h8440208043,  // 3814  f1 = logic f1, f1, 3
    40'h874000800f,  // 3815  report f1, 15
    40'h86c002051b,  // 3816  call scrub
    40'h8580410044,  // 3817  c2 = count 68
    40'h0783011c00,  // 3818  key = refresh c2
    40'h06c0038bee,  // 3819  call selected_is_scalar
    40'h044020800c,  // 3820  f1 = logic f1, 12
    40'h0680008f28,  // 3821  skip to 3880 unless f1
    40'h06c0038e55,  // 3822  call _multiply_generator
    40'h850007c0e8,  // 3823  r0 = load result0 (whole)
    40'h050027c0f9,  // 3824  r1 = load result1 (whole)
    40'h8541e044a9,  // 3825  first_result0 = store r0 (whole)
    40'h85000000f8,  // 3826  r0 = load result0, 16
    40'h8541e0c4ba,  // 3827  first_result1 = store r1 (whole)
    40'h0500200109,  // 3828  r1 = load result1, 16
    40'h85400004b9,  // 3829  first_result0 = store r0, 16
    40'h85400084ca,  // 3830  first_result1 = store r1, 16
    40'h06c0038e55,  // 3831  call _multiply_generator
    40'h850007c0e8,  // 3832  r0 = load result0 (whole)
    40'h850027c4a9,  // 3833  r1 = load first_result0 (whole)
    40'h85004040f8,  // 3834  r2 = load result0, 16 (whole)
    40'h85006044b9,  // 3835  r3 = load first_result0, 16 (whole)
    40'h0140004001,  // 3836  r0 = subtract r0, r1 (whole)
    40'h8140214003,  // 3837  r1 = subtract r2, r3 (whole)
    40'h83803fc000,  // 3838  f1 = test_zero r0 (whole)
    40'h850007c0f9   // 3839  r0 = load result1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3776+i] = Instructions59[40*(63-i)+:40];

  localparam logic [2559:0] Instructions60 = {
    40'h03805fc001,  // 3840  f2 = test_zero r1 (whole)
    40'h0440208088,  // 3841  f1 = logic f1, f2, 8
    40'h050027c4ba,  // 3842  r1 = load first_result1 (whole)
    40'h8500404109,  // 3843  r2 = load result1, 16 (whole)
    40'h0140004001,  // 3844  r0 = subtract r0, r1 (whole)
    40'h85002044ca,  // 3845  r1 = load first_result1, 16 (whole)
    40'h83805fc000,  // 3846  f2 = test_zero r0 (whole)
    40'h0440208088,  // 3847  f1 = logic f1, f2, 8
    40'h8140014001,  // 3848  r0 = subtract r2, r1 (whole)
    40'h83805fc000,  // 3849  f2 = test_zero r0 (whole)
    40'h0440208088,  // 3850  f1 = logic f1, f2, 8
    40'h850007c0e8,  // 3851  r0 = load result0 (whole)
    40'h850027c4a9,  // 3852  r1 = load first_result0 (whole)
    40'h85004040f8,  // 3853  r2 = load result0, 16 (whole)
    40'h85006044b9,  // 3854  r3 = load first_result0, 16 (whole)
    40'h0140004001,  // 3855  r0 = subtract r0, r1 (whole)
    40'h8140214003,  // 3856  r1 = subtract r2, r3 (whole)
    40'h83805fc000,  // 3857  f2 = test_zero r0 (whole)
    40'h850007c0f9,  // 3858  r0 = load result1 (whole)
    40'h83807fc001,  // 3859  f3 = test_zero r1 (whole)
    40'h84404100c8,  // 3860  f2 = logic f2, f3, 8
    40'h050027c4ba,  // 3861  r1 = load first_result1 (whole)
    40'h8500404109,  // 3862  r2 = load result1, 16 (whole)
    40'h0140004001,  // 3863  r0 = subtract r0, r1 (whole)
    40'h85002044ca,  // 3864  r1 = load first_result1, 16 (whole)
    40'h03807fc000,  // 3865  f3 = test_zero r0 (whole)
    40'h84404100c8,  // 3866  f2 = logic f2, f3, 8
    40'h8140014001,  // 3867  r0 = subtract r2, r1 (whole)
    40'h03807fc000,  // 3868  f3 = test_zero r0 (whole)
    40'h84404100c8,  // 3869  f2 = logic f2, f3, 8
    40'h8440408086,  // 3870  f2 = logic f1, f2, 6
    40'h8440410083,  // 3871  f2 = logic f2, f2, 3
    40'h844041008c,  // 3872  f2 = logic f2, f2, 12
    40'h8440410083,  // 3873  f2 = logic f2, f2, 3
    40'h874001000f,  // 3874  report f2, 15
    40'h8440208043,  // 3875  f1 = logic f1, f1, 3
    40'h0740008015,  // 3876  report f1, 21
    40'h844020000f,  // 3877  f1 = logic 15
    40'h0680008f28,  // 3878  skip to 3880 unless f1
    40'h87c0000000,  // 3879  halt
    40'h8600208e71,  // 3880  loop c1 to 3697
    40'h874000000d,  // 3881  report 13
    40'h8700028000,  // 3882  return
    // clear_working_values
    40'h80981fc750,  // 3883  r0 = move #0 (whole)
    40'h00983fc750,  // 3884  r1 = move #0 (whole)
    40'h00985fc750,  // 3885  r2 = move #0 (whole)
    40'h80987fc750,  // 3886  r3 = move #0 (whole)
    40'h00989fc750,  // 3887  r4 = move #0 (whole)
    40'h8098bfc750,  // 3888  r5 = move #0 (whole)
    40'h8098dfc750,  // 3889  r6 = move #0 (whole)
    40'h0098ffc750,  // 3890  r7 = move #0 (whole)
    40'h00991fc750,  // 3891  r8 = move #0 (whole)
    40'h80993fc750,  // 3892  r9 = move #0 (whole)
    40'h80995fc750,  // 3893  r10 = move #0 (whole)
    40'h00997fc750,  // 3894  r11 = move #0 (whole)
    40'h80999fc750,  // 3895  r12 = move #0 (whole)
    40'h0099bfc750,  // 3896  r13 = move #0 (whole)
    40'h0099dfc750,  // 3897  r14 = move #0 (whole)
    40'h8099ffc750,  // 3898  r15 = move #0 (whole)
    40'h009a1fc750,  // 3899  r16 = move #0 (whole)
    40'h809a3fc750,  // 3900  r17 = move #0 (whole)
    40'h809a5fc750,  // 3901  r18 = move #0 (whole)
    40'h009a7fc750,  // 3902  r19 = move #0 (whole)
    40'h809a9fc750   // 3903  r20 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3840+i] = Instructions60[40*(63-i)+:40];

  localparam logic [2559:0] Instructions61 = {
    40'h009abfc750,  // 3904  r21 = move #0 (whole)
    40'h009adfc750,  // 3905  r22 = move #0 (whole)
    40'h809affc750,  // 3906  r23 = move #0 (whole)
    40'h809b1fc750,  // 3907  r24 = move #0 (whole)
    40'h009b3fc750,  // 3908  r25 = move #0 (whole)
    40'h009b5fc750,  // 3909  r26 = move #0 (whole)
    40'h809b7fc750,  // 3910  r27 = move #0 (whole)
    40'h009b9fc750,  // 3911  r28 = move #0 (whole)
    40'h809bbfc750,  // 3912  r29 = move #0 (whole)
    40'h809bdfc750,  // 3913  r30 = move #0 (whole)
    40'h009bffc750,  // 3914  r31 = move #0 (whole)
    40'h009c1fc750,  // 3915  r32 = move #0 (whole)
    40'h809c3fc750,  // 3916  r33 = move #0 (whole)
    40'h809c5fc750,  // 3917  r34 = move #0 (whole)
    40'h009c7fc750,  // 3918  r35 = move #0 (whole)
    40'h809c9fc750,  // 3919  r36 = move #0 (whole)
    40'h009cbfc750,  // 3920  r37 = move #0 (whole)
    40'h009cdfc750,  // 3921  r38 = move #0 (whole)
    40'h8440200000,  // 3922  f1 = logic
    40'h8440400000,  // 3923  f2 = logic
    40'h0440600000,  // 3924  f3 = logic
    40'h8440800000,  // 3925  f4 = logic
    40'h0440a00000,  // 3926  f5 = logic
    40'h0440c00000,  // 3927  f6 = logic
    40'h8440e00000,  // 3928  f7 = logic
    40'h8441000000,  // 3929  f8 = logic
    40'h0441200000,  // 3930  f9 = logic
    40'h0441400000,  // 3931  f10 = logic
    40'h8441600000,  // 3932  f11 = logic
    40'h0441800000,  // 3933  f12 = logic
    40'h8441a00000,  // 3934  f13 = logic
    40'h8441c00000,  // 3935  f14 = logic
    40'h0441e00000,  // 3936  f15 = logic
    40'h0480000000,  // 3937  index = start_index
    40'h809cffc750,  // 3938  r39 = move #0 (whole)
    40'h809d1fc750,  // 3939  r40 = move #0 (whole)
    40'h009d3fc750,  // 3940  r41 = move #0 (whole)
    40'h009d5fc750,  // 3941  r42 = move #0 (whole)
    40'h809d7fc750,  // 3942  r43 = move #0 (whole)
    40'h009d9fc750,  // 3943  r44 = move #0 (whole)
    40'h809dbfc750,  // 3944  r45 = move #0 (whole)
    40'h809ddfc750,  // 3945  r46 = move #0 (whole)
    40'h009dffc750,  // 3946  r47 = move #0 (whole)
    40'h809e1fc750,  // 3947  r48 = move #0 (whole)
    40'h009e3fc750,  // 3948  r49 = move #0 (whole)
    40'h009e5fc750,  // 3949  r50 = move #0 (whole)
    40'h809e7fc750,  // 3950  r51 = move #0 (whole)
    40'h009e9fc750,  // 3951  r52 = move #0 (whole)
    40'h809ebfc750,  // 3952  r53 = move #0 (whole)
    40'h0542004023,  // 3953  chunk0 = store r0 (whole)
    40'h0542004034,  // 3954  chunk0 = store r0, 17 (whole)
    40'h8542004000,  // 3955  nonce = store r0 (whole)
    40'h0542004045,  // 3956  chunk0 = store r0, 34 (whole)
    40'h054200411b,  // 3957  digest = store r0 (whole)
    40'h8542004138,  // 3958  digest_share = store r0 (whole)
    40'h0542004196,  // 3959  blinded = store r0 (whole)
    40'h85420041b0,  // 3960  witness = store r0 (whole)
    40'h8542004011,  // 3961  nonce_share = store r0 (whole)
    40'h8540000022,  // 3962  chunk_length = store r0
    40'h0541804056,  // 3963  chunk0 = store r0, 51 (whole)
    40'h85420040e8,  // 3964  result0 = store r0 (whole)
    40'h85420040f9,  // 3965  result1 = store r0 (whole)
    40'h054000010a,  // 3966  is_hedged = store r0
    40'h0541e0410b   // 3967  prehash = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3904+i] = Instructions61[40*(63-i)+:40];

  localparam logic [2559:0] Instructions62 = {
    40'h854160412c,  // 3968  digest = store r0, 17 (whole)
    40'h8541604149,  // 3969  digest_share = store r0, 17 (whole)
    40'h8540e00155,  // 3970  noise = store r0
    40'h8542004237,  // 3971  blinded = store r0 (whole)
    40'h0541e0415d,  // 3972  hedge = store r0 (whole)
    40'h0541e0416d,  // 3973  digest = store r0 (whole)
    40'h8541e0417d,  // 3974  digest_share = store r0 (whole)
    40'h054100418d,  // 3975  factor = store r0 (whole)
    40'h85410041a7,  // 3976  blinded = store r0, 17 (whole)
    40'h85420041c1,  // 3977  witness = store r0, 17 (whole)
    40'h8542004294,  // 3978  masked = store r0 (whole)
    40'h8541e041d2,  // 3979  whole_digest = store r0 (whole)
    40'h05420041e2,  // 3980  curve_value = store r0 (whole)
    40'h8540e001f3,  // 3981  curve_digest = store r0
    40'h85400001fb,  // 3982  tested_entropy = store r0
    40'h0541a041fc,  // 3983  first_result0 = store r0 (whole)
    40'h0541c0420a,  // 3984  first_result0 = store r0 (whole)
    40'h0540e00219,  // 3985  first_result0 = store r0
    40'h85420042fb,  // 3986  wide = store r0 (whole)
    40'h0541a04221,  // 3987  ladder_u = store r0 (whole)
    40'h0540e0022f,  // 3988  factor = store r0
    40'h0540a00248,  // 3989  blinded = store r0, 17
    40'h0541a0424e,  // 3990  key0 = store r0 (whole)
    40'h0541a0425c,  // 3991  key1 = store r0 (whole)
    40'h0541a0426a,  // 3992  addend = store r0 (whole)
    40'h0541a04278,  // 3993  addend_share = store r0 (whole)
    40'h8541a04286,  // 3994  nonce0 = store r0 (whole)
    40'h0541a042a5,  // 3995  masked = store r0, 17 (whole)
    40'h8541a042b3,  // 3996  nonce1 = store r0 (whole)
    40'h8541a042c1,  // 3997  challenge0 = store r0 (whole)
    40'h0542004379,  // 3998  masked = store r0 (whole)
    40'h0541a042cf,  // 3999  challenge1 = store r0 (whole)
    40'h0541a042dd,  // 4000  sum0 = store r0 (whole)
    40'h0541a042eb,  // 4001  sum1 = store r0 (whole)
    40'h85402002f9,  // 4002  label = store r0
    40'h854160430c,  // 4003  wide = store r0, 17 (whole)
    40'h8541c04318,  // 4004  digits = store r0 (whole)
    40'h8541c04327,  // 4005  other_digits = store r0 (whole)
    40'h0540e00336,  // 4006  ladder_u = store r0
    40'h854080033e,  // 4007  factor = store r0
    40'h0541a04343,  // 4008  blinded = store r0 (whole)
    40'h8540e00351,  // 4009  key0 = store r0
    40'h0540e00359,  // 4010  key1 = store r0
    40'h8540e00361,  // 4011  addend = store r0
    40'h0540e00369,  // 4012  addend_share = store r0
    40'h8542004402,  // 4013  blinded_key = store r0 (whole)
    40'h0540e00371,  // 4014  nonce0 = store r0
    40'h854020038a,  // 4015  masked = store r0, 17
    40'h054200441d,  // 4016  joint_digits0 = store r0 (whole)
    40'h8540e0038c,  // 4017  nonce1 = store r0
    40'h8540e00394,  // 4018  challenge0 = store r0
    40'h0542004430,  // 4019  joint_digits1 = store r0 (whole)
    40'h0540e0039c,  // 4020  challenge1 = store r0
    40'h8540e003a4,  // 4021  sum0 = store r0
    40'h0540e003ac,  // 4022  sum1 = store r0
    40'h0540e003b4,  // 4023  label = store r0
    40'h05400003bc,  // 4024  has_prefix = store r0
    40'h0541e043bd,  // 4025  wide = store r0 (whole)
    40'h05410043cd,  // 4026  digits = store r0 (whole)
    40'h05410043d6,  // 4027  other_digits = store r0 (whole)
    40'h05420043df,  // 4028  model_factor = store r0 (whole)
    40'h85420043f0,  // 4029  bound = store r0 (whole)
    40'h8540000401,  // 4030  verdict = store r0
    40'h8541004413   // 4031  blinded_key = store r0, 17 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3968+i] = Instructions62[40*(63-i)+:40];

  localparam logic [2559:0] Instructions63 = {
    40'h05420044e2,  // 4032  folded = store r0 (whole)
    40'h854000041c,  // 4033  joint_scalar0 = store r0
    40'h054000042e,  // 4034  joint_digits0 = store r0, 17
    40'h854000042f,  // 4035  joint_scalar1 = store r0
    40'h0540000441,  // 4036  joint_digits1 = store r0, 17
    40'h0542004442,  // 4037  one = store r0 (whole)
    40'h0542004453,  // 4038  candidate_bytes0 = store r0 (whole)
    40'h8542004535,  // 4039  folded = store r0 (whole)
    40'h8542004464,  // 4040  reduced_digest = store r0 (whole)
    40'h8540000475,  // 4041  separators = store r0
    40'h8542004476,  // 4042  digest_integer = store r0 (whole)
    40'h0542004487,  // 4043  drawn_key = store r0 (whole)
    40'h8542004498,  // 4044  drawn_integer = store r0 (whole)
    40'h05420044a9,  // 4045  first_result0 = store r0 (whole)
    40'h85420044ba,  // 4046  first_result1 = store r0 (whole)
    40'h8541c044cb,  // 4047  seed = store r0 (whole)
    40'h0540e004da,  // 4048  tag0 = store r0
    40'h0541a044f3,  // 4049  folded = store r0, 17 (whole)
    40'h0541a04501,  // 4050  affine0 = store r0 (whole)
    40'h8541a0450f,  // 4051  affine1 = store r0 (whole)
    40'h0540e0051d,  // 4052  tag1 = store r0
    40'h8540e00525,  // 4053  seed = store r0
    40'h0540e0052d,  // 4054  tag0 = store r0
    40'h8540200546,  // 4055  folded = store r0, 17
    40'h0540e00548,  // 4056  affine0 = store r0
    40'h0540e00550,  // 4057  affine1 = store r0
    40'h8540e00558,  // 4058  tag1 = store r0
    40'h8542004560,  // 4059  bits0 = store r0 (whole)
    40'h8542004571,  // 4060  model_x = store r0 (whole)
    40'h8542004582,  // 4061  model_y = store r0 (whole)
    40'h8542004593,  // 4062  model_a = store r0 (whole)
    40'h05420045a4,  // 4063  model_four_b = store r0 (whole)
    40'h05400005b5,  // 4064  first_round = store r0
    40'h05420045b6,  // 4065  nonce_x = store r0 (whole)
    40'h05420045c7,  // 4066  exponent = store r0 (whole)
    40'h85400005d8,  // 4067  shift_count = store r0
    40'h05420045d9,  // 4068  whole_key = store r0 (whole)
    40'h8541e045ea,  // 4069  mac_key = store r0 (whole)
    40'h0541e045fa,  // 4070  mac_value = store r0 (whole)
    40'h854200460a,  // 4071  candidate = store r0 (whole)
    40'h854200461b,  // 4072  candidate_bytes1 = store r0 (whole)
    40'h054200462c,  // 4073  candidate_bytes2 = store r0 (whole)
    40'h054200463d,  // 4074  derived_nonce = store r0 (whole)
    40'h854200464e,  // 4075  derived_nonce_share = store r0 (whole)
    40'h0541e0465f,  // 4076  mac_inner = store r0 (whole)
    40'h0528000000,  // 4077  loaded = load nonce
    40'h858020821f,  // 4078  c1 = count 543
    40'h0980008000,  // 4079  set_length c1
    40'h0086dfc000,  // 4080  modulus = move r0
    40'h8086ffc000,  // 4081  inverse = move r0
    40'h8200204000,  // 4082  r1 = multiply r0, r0 (whole)
    40'h0280204000,  // 4083  r1 = square r0 (whole)
    40'h00983fc750,  // 4084  r1 = move #0 (whole)
    40'h8781000000,  // 4085  clear_hash
    40'h8781600000,  // 4086  swap_hash
    40'h8781000000,  // 4087  clear_hash
    40'h0580208040,  // 4088  c1 = count 64
    40'h0784008000,  // 4089  sha2_begin c1
    40'h8784a00000,  // 4090  sha2_finish
    40'h0784e00000,  // 4091  sha2_swap
    40'h0580208040,  // 4092  c1 = count 64
    40'h0784008000,  // 4093  sha2_begin c1
    40'h8784a00000,  // 4094  sha2_finish
    40'h0700020000   // 4095  return
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4032+i] = Instructions63[40*(63-i)+:40];

  localparam logic [2559:0] Instructions64 = {
    // _select_serially
    40'h85802081bf,  // 4096  c1 = count 447
    40'h0980008000,  // 4097  set_length c1
    40'h80981fe2b0,  // 4098  r0 = move constant[8880] (whole)
    40'h00983fd590,  // 4099  r1 = move constant[5520] (whole)
    40'h0086dfc000,  // 4100  modulus = move r0
    40'h0086ffc001,  // 4101  inverse = move r1
    40'h0700020000,  // 4102  return
    // has_small_order
    40'h8500068063,  // 4103  r0 = load operand0
    40'h8218001510,  // 4104  r0 = multiply r0, constant[5392]
    40'h8280200000,  // 4105  r1 = square r0
    40'h81d8209520,  // 4106  r1 = subtract_modular r1, constant[5408]
    40'h0200008000,  // 4107  r0 = multiply r1, r0
    40'h03805f8000,  // 4108  f2 = test_zero r0
    40'h0700020000,  // 4109  return
    // root_power
    40'h0580208001,  // 4110  c1 = count 1
    40'h8280200000,  // 4111  r1 = square r0
    40'h8200208000,  // 4112  r1 = multiply r1, r0
    40'h8280208001,  // 4113  r1 = square r1
    40'h8200208000,  // 4114  r1 = multiply r1, r0
    40'h0280608001,  // 4115  r3 = square r1
    40'h0280618003,  // 4116  r3 = square r3
    40'h8600209014,  // 4117  loop c1 to 4116
    40'h0580208001,  // 4118  c1 = count 1
    40'h0200618001,  // 4119  r3 = multiply r3, r1
    40'h0280618003,  // 4120  r3 = square r3
    40'h0280618003,  // 4121  r3 = square r3
    40'h0600209019,  // 4122  loop c1 to 4121
    40'h0580208007,  // 4123  c1 = count 7
    40'h8200218001,  // 4124  r1 = multiply r3, r1
    40'h0280608001,  // 4125  r3 = square r1
    40'h0280618003,  // 4126  r3 = square r3
    40'h860020901e,  // 4127  loop c1 to 4126
    40'h0580208010,  // 4128  c1 = count 16
    40'h8200218001,  // 4129  r1 = multiply r3, r1
    40'h0280608001,  // 4130  r3 = square r1
    40'h8200618000,  // 4131  r3 = multiply r3, r0
    40'h0280618003,  // 4132  r3 = square r3
    40'h0280618003,  // 4133  r3 = square r3
    40'h0600209025,  // 4134  loop c1 to 4133
    40'h0580208023,  // 4135  c1 = count 35
    40'h8200218001,  // 4136  r1 = multiply r3, r1
    40'h0280608001,  // 4137  r3 = square r1
    40'h0280618003,  // 4138  r3 = square r3
    40'h060020902a,  // 4139  loop c1 to 4138
    40'h0580208023,  // 4140  c1 = count 35
    40'h0200618001,  // 4141  r3 = multiply r3, r1
    40'h0280618003,  // 4142  r3 = square r3
    40'h0280618003,  // 4143  r3 = square r3
    40'h060020902f,  // 4144  loop c1 to 4143
    40'h058020806d,  // 4145  c1 = count 109
    40'h8200218001,  // 4146  r1 = multiply r3, r1
    40'h0280608001,  // 4147  r3 = square r1
    40'h0280618003,  // 4148  r3 = square r3
    40'h0600209034,  // 4149  loop c1 to 4148
    40'h85802080dd,  // 4150  c1 = count 221
    40'h8200218001,  // 4151  r1 = multiply r3, r1
    40'h0280608001,  // 4152  r3 = square r1
    40'h8200018000,  // 4153  r0 = multiply r3, r0
    40'h0280000000,  // 4154  r0 = square r0
    40'h0280000000,  // 4155  r0 = square r0
    40'h060020903b,  // 4156  loop c1 to 4155
    40'h8200200001,  // 4157  r1 = multiply r0, r1
    40'h0700020000,  // 4158  return
    // _multiple_of_order
    40'h858020821f   // 4159  c1 = count 543
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4096+i] = Instructions64[40*(63-i)+:40];

  localparam logic [2559:0] Instructions65 = {
    40'h00981fd598,  // 4160  r0 = move constant[5528] (whole)
    40'h00983fd5a0,  // 4161  r1 = move constant[5536] (whole)
    40'h80985fd5a8,  // 4162  r2 = move constant[5544] (whole)
    40'h00987fd5b0,  // 4163  r3 = move constant[5552] (whole)
    40'h00989fd5b8,  // 4164  r4 = move constant[5560] (whole)
    40'h8098bfd5c0,  // 4165  r5 = move constant[5568] (whole)
    40'h808801c0c0,  // 4166  r0 = move f3 ? r0 : r3 (whole)
    40'h00882240c1,  // 4167  r1 = move f3 ? r1 : r4 (whole)
    40'h808842c0c2,  // 4168  r2 = move f3 ? r2 : r5 (whole)
    40'h80987fc750,  // 4169  r3 = move #0 (whole)
    40'h850082422f,  // 4170  r4 = load factor (whole)
    40'h0500a14234,  // 4171  r5 = load factor, 5 (whole)
    40'h8980008001,  // 4172  set_length c1, True
    40'h8098dfc750,  // 4173  r6 = move #0 (whole)
    40'h0086dfc006,  // 4174  modulus = move r6
    40'h8086ffc006,  // 4175  inverse = move r6
    40'h0200c00004,  // 4176  r6 = multiply r0, r4
    40'h8200000005,  // 4177  r0 = multiply r0, r5
    40'h818061c006,  // 4178  r3 = add_modular r3, r6 (whole)
    40'h8200c08004,  // 4179  r6 = multiply r1, r4
    40'h8541a1c237,  // 4180  blinded = store r3 (whole)
    40'h050064023c,  // 4181  r3 = load blinded, 5
    40'h8200208005,  // 4182  r1 = multiply r1, r5
    40'h0180018000,  // 4183  r0 = add_modular r3, r0
    40'h8200610004,  // 4184  r3 = multiply r2, r4
    40'h8180004006,  // 4185  r0 = add_modular r0, r6 (whole)
    40'h8200410005,  // 4186  r2 = multiply r2, r5
    40'h854140423c,  // 4187  blinded = store r0, 5 (whole)
    40'h8500028241,  // 4188  r0 = load blinded, 10
    40'h8180000001,  // 4189  r0 = add_modular r0, r1
    40'h8180004003,  // 4190  r0 = add_modular r0, r3 (whole)
    40'h8541404241,  // 4191  blinded = store r0, 10 (whole)
    40'h0500028246,  // 4192  r0 = load blinded, 15
    40'h8180000002,  // 4193  r0 = add_modular r0, r2
    40'h0540e00246,  // 4194  blinded = store r0, 15
    40'h0700020000,  // 4195  return
    // times_cofactor
    40'h8180008003,  // 4196  r0 = add_modular r1, r3
    40'h81c0208003,  // 4197  r1 = subtract_modular r1, r3
    40'h0280000000,  // 4198  r0 = square r0
    40'h8280208001,  // 4199  r1 = square r1
    40'h81c0400001,  // 4200  r2 = subtract_modular r0, r1
    40'h8200200001,  // 4201  r1 = multiply r0, r1
    40'h8218611530,  // 4202  r3 = multiply r2, constant[5424]
    40'h0180000003,  // 4203  r0 = add_modular r0, r3
    40'h0200010000,  // 4204  r0 = multiply r2, r0
    40'h0180408000,  // 4205  r2 = add_modular r1, r0
    40'h01c0008000,  // 4206  r0 = subtract_modular r1, r0
    40'h8280210002,  // 4207  r1 = square r2
    40'h0280000000,  // 4208  r0 = square r0
    40'h81c0408000,  // 4209  r2 = subtract_modular r1, r0
    40'h0200008000,  // 4210  r0 = multiply r1, r0
    40'h8218611530,  // 4211  r3 = multiply r2, constant[5424]
    40'h0180208003,  // 4212  r1 = add_modular r1, r3
    40'h0200410001,  // 4213  r2 = multiply r2, r1
    40'h0700020000,  // 4214  return
    // _release, exposed: unmasking
    40'h0200458004,  // 4215  r2 = multiply r11, r4
    40'h0218414752,  // 4216  r2 = multiply r2, #1 (whole)
    40'h05420140e8,  // 4217  result0 = store r2 (whole)
    40'h85004000f6,  // 4218  r2 = load result0, 14
    40'h83803f8002,  // 4219  f1 = test_zero r2
    40'h844020804c,  // 4220  f1 = logic f1, f1, 12
    40'h8440208043,  // 4221  f1 = logic f1, f1, 3
    40'h874000800f,  // 4222  report f1, 15
    40'h05004000f7   // 4223  r2 = load result0, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4160+i] = Instructions65[40*(63-i)+:40];

  localparam logic [2559:0] Instructions66 = {
    40'h83803f8002,  // 4224  f1 = test_zero r2
    40'h844020804c,  // 4225  f1 = logic f1, f1, 12
    40'h8440208043,  // 4226  f1 = logic f1, f1, 3
    40'h874000800f,  // 4227  report f1, 15
    40'h05004000f8,  // 4228  r2 = load result0, 16
    40'h83803f8002,  // 4229  f1 = test_zero r2
    40'h844020804c,  // 4230  f1 = logic f1, f1, 12
    40'h8440408043,  // 4231  f2 = logic f1, f1, 3
    40'h83803f8001,  // 4232  f1 = test_zero r1
    40'h874001000f,  // 4233  report f2, 15
    40'h850046c0e8,  // 4234  r2 = load result0 (whole)
    40'h0218611510,  // 4235  r3 = multiply r2, constant[5392]
    40'h01584162b0,  // 4236  r2 = subtract r2, constant[8880] (whole)
    40'h8200218001,  // 4237  r1 = multiply r3, r1
    40'h03405fc002,  // 4238  f2 = test_negative r2 (whole)
    40'h01c0008000,  // 4239  r0 = subtract_modular r1, r0
    40'h8388600043,  // 4240  f3 = test_zero f1 ? r3 : r0
    40'h8440418088,  // 4241  f2 = logic f3, f2, 8
    40'h844041008c,  // 4242  f2 = logic f2, f2, 12
    40'h8440410083,  // 4243  f2 = logic f2, f2, 3
    40'h874001000f,  // 4244  report f2, 15
    40'h0740200001,  // 4245  report 1
    40'h844020804c,  // 4246  f1 = logic f1, f1, 12
    40'h8740208002,  // 4247  report f1, 2
    40'h0700020000,  // 4248  return
    // _expand, exposed: hash
    40'h80981fc750,  // 4249  r0 = move #0 (whole)
    40'h8541c044cb,  // 4250  seed = store r0 (whole)
    40'h05000744cb,  // 4251  r0 = load seed (whole)
    40'h0158004750,  // 4252  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 4253  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4254  f1 = logic f1, f1, 12
    40'h8440208043,  // 4255  f1 = logic f1, f1, 3
    40'h874000800f,  // 4256  report f1, 15
    40'h858020803c,  // 4257  c1 = count 60
    40'h078340932c,  // 4258  seed = add_shares c1
    40'h8781000000,  // 4259  clear_hash
    40'h8580208039,  // 4260  c1 = count 57
    40'h878120932c,  // 4261  absorb c1, seed
    40'h8580208072,  // 4262  c1 = count 114
    40'h0781409c88,  // 4263  expanded = squeeze c1
    40'h850006c722,  // 4264  r0 = load expanded (whole)
    40'h0541a0473f,  // 4265  scalar = store r0 (whole)
    40'h850006c722,  // 4266  r0 = load expanded (whole)
    40'h050026c73f,  // 4267  r1 = load scalar (whole)
    40'h0140004001,  // 4268  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4269  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4270  f1 = logic f1, f1, 12
    40'h8440208043,  // 4271  f1 = logic f1, f1, 3
    40'h874000800f,  // 4272  report f1, 15
    40'h0580208038,  // 4273  c1 = count 56
    40'h8783209cfc,  // 4274  scalar = split c1
    40'h80981fc750,  // 4275  r0 = move #0 (whole)
    40'h00983fc750,  // 4276  r1 = move #0 (whole)
    40'h0541a04722,  // 4277  expanded = store r0 (whole)
    40'h0541c0c4cb,  // 4278  seed = store r1 (whole)
    40'h8781000000,  // 4279  clear_hash
    40'h86c002051b,  // 4280  call scrub
    40'h8700030000,  // 4281  return
    // _share_key
    40'h0580208038,  // 4282  c1 = count 56
    40'h0783009cfc,  // 4283  scalar = refresh c1
    40'h06c00211b6,  // 4284  call _draw_mask
    40'h86c00211c3,  // 4285  call _masked_residue
    40'h80983fe2a0,  // 4286  r1 = move constant[8864] (whole)
    40'h014000c000   // 4287  r0 = subtract r1, r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4224+i] = Instructions66[40*(63-i)+:40];

  localparam logic [2559:0] Instructions67 = {
    40'h0541a0424e,  // 4288  key0 = store r0 (whole)
    40'h86c00211c3,  // 4289  call _masked_residue
    40'h80983fe2a0,  // 4290  r1 = move constant[8864] (whole)
    40'h050046c24e,  // 4291  r2 = load key0 (whole)
    40'h014000c000,  // 4292  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 4293  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 4294  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4295  f1 = logic f1, f1, 12
    40'h8440208043,  // 4296  f1 = logic f1, f1, 3
    40'h874000800f,  // 4297  report f1, 15
    40'h86c002051b,  // 4298  call scrub
    40'h058020807c,  // 4299  c1 = count 124
    40'h8783608a50,  // 4300  masked = add_clamped c1
    40'h86c00211c3,  // 4301  call _masked_residue
    40'h0541a0425c,  // 4302  key1 = store r0 (whole)
    40'h86c00211c3,  // 4303  call _masked_residue
    40'h050026c25c,  // 4304  r1 = load key1 (whole)
    40'h0140004001,  // 4305  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4306  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4307  f1 = logic f1, f1, 12
    40'h8440208043,  // 4308  f1 = logic f1, f1, 3
    40'h874000800f,  // 4309  report f1, 15
    40'h86c002051b,  // 4310  call scrub
    40'h8700030000,  // 4311  return
    // bounded
    40'h81582062d0,  // 4312  r1 = subtract r0, constant[8912] (whole)
    40'h03403fc001,  // 4313  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4314  r0 = move f1 ? r0 : r1 (whole)
    40'h01582062a0,  // 4315  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4316  f1 = test_negative r1 (whole)
    40'h008820c040,  // 4317  r1 = move f1 ? r0 : r1 (whole)
    40'h0700020000,  // 4318  return
    // _multiple_of_order
    40'h858020821f,  // 4319  c1 = count 543
    40'h00981fd5c8,  // 4320  r0 = move constant[5576] (whole)
    40'h80985fd5d0,  // 4321  r2 = move constant[5584] (whole)
    40'h80987fd5d8,  // 4322  r3 = move constant[5592] (whole)
    40'h811820e2e0,  // 4323  r1 = add r1, constant[8928] (whole)
    40'h850082422f,  // 4324  r4 = load factor (whole)
    40'h0500a14234,  // 4325  r5 = load factor, 5 (whole)
    40'h8980008001,  // 4326  set_length c1, True
    40'h8098dfc750,  // 4327  r6 = move #0 (whole)
    40'h0086dfc006,  // 4328  modulus = move r6
    40'h8086ffc006,  // 4329  inverse = move r6
    40'h0200c00004,  // 4330  r6 = multiply r0, r4
    40'h8200000005,  // 4331  r0 = multiply r0, r5
    40'h818020c006,  // 4332  r1 = add_modular r1, r6 (whole)
    40'h8200c10004,  // 4333  r6 = multiply r2, r4
    40'h0541a0c237,  // 4334  blinded = store r1 (whole)
    40'h850024023c,  // 4335  r1 = load blinded, 5
    40'h8200410005,  // 4336  r2 = multiply r2, r5
    40'h8180008000,  // 4337  r0 = add_modular r1, r0
    40'h8200218004,  // 4338  r1 = multiply r3, r4
    40'h8180004006,  // 4339  r0 = add_modular r0, r6 (whole)
    40'h8200618005,  // 4340  r3 = multiply r3, r5
    40'h854140423c,  // 4341  blinded = store r0, 5 (whole)
    40'h8500028241,  // 4342  r0 = load blinded, 10
    40'h8180000002,  // 4343  r0 = add_modular r0, r2
    40'h0180004001,  // 4344  r0 = add_modular r0, r1 (whole)
    40'h8541404241,  // 4345  blinded = store r0, 10 (whole)
    40'h0500028246,  // 4346  r0 = load blinded, 15
    40'h0180000003,  // 4347  r0 = add_modular r0, r3
    40'h0540e00246,  // 4348  blinded = store r0, 15
    40'h0700020000,  // 4349  return
    // _finish_multiple
    40'h0580208038,  // 4350  c1 = count 56
    40'h87832089a8   // 4351  addend = split c1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4288+i] = Instructions67[40*(63-i)+:40];

  localparam logic [2559:0] Instructions68 = {
    40'h86c002051b,  // 4352  call scrub
    40'h858020805c,  // 4353  c1 = count 92
    40'h07834088dc,  // 4354  blinded = add_shares c1
    40'h06c0021000,  // 4355  call _select_serially
    40'h85802080af,  // 4356  c1 = count 175
    40'h80b01f8000,  // 4357  r0 = move random
    40'h00b03f8000,  // 4358  r1 = move random
    40'h8118000752,  // 4359  r0 = add r0, #1
    40'h8118208752,  // 4360  r1 = add r1, #1
    40'h00b05f8000,  // 4361  r2 = move random
    40'h0200000001,  // 4362  r0 = multiply r0, r1
    40'h8118210752,  // 4363  r1 = add r2, #1
    40'h809c1f8750,  // 4364  r32 = move #0
    40'h809c3f9520,  // 4365  r33 = move constant[5408]
    40'h809c5f9520,  // 4366  r34 = move constant[5408]
    40'h8204600001,  // 4367  r35 = multiply r0, r1
    40'h080000c8f0,  // 4368  choice = start_shuffle c1, blinded, 528
    40'h084000c840,  // 4369  choice = extend_shuffle c1, blinded, 352
    40'h884000c790,  // 4370  choice = extend_shuffle c1, blinded, 176
    40'h884000c6e0,  // 4371  choice = extend_shuffle c1, blinded
    40'h0284900020,  // 4372  r36 = square r32
    40'h8284b08021,  // 4373  r37 = square r33
    40'h0280110022,  // 4374  r0 = square r34
    40'h81c0300021,  // 4375  r1 = subtract_modular r32, r33
    40'h00b05f8000,  // 4376  r2 = move random
    40'h819cd18750,  // 4377  r38 = add_modular r35, #0
    40'h8184f20025,  // 4378  r39 = add_modular r36, r37
    40'h0285008001,  // 4379  r40 = square r1
    40'h8185200000,  // 4380  r41 = add_modular r0, r0
    40'h811d410752,  // 4381  r42 = add r2, #1
    40'h91d81322f0,  // 4382  ~r0 = subtract_modular r38, constant[8944]
    40'h91d8332300,  // 4383  ~r1 = subtract_modular r38, constant[8960]
    40'h11d8532310,  // 4384  ~r2 = subtract_modular r38, constant[8976]
    40'h91d8732320,  // 4385  ~r3 = subtract_modular r38, constant[8992]
    40'h91d8932330,  // 4386  ~r4 = subtract_modular r38, constant[9008]
    40'h91d8b32340,  // 4387  ~r5 = subtract_modular r38, constant[9024]
    40'h11d8d32350,  // 4388  ~r6 = subtract_modular r38, constant[9040]
    40'h91d8f32360,  // 4389  ~r7 = subtract_modular r38, constant[9056]
    40'h119911a360,  // 4390  ~r8 = add_modular r35, constant[9056]
    40'h919931a350,  // 4391  ~r9 = add_modular r35, constant[9040]
    40'h119951a340,  // 4392  ~r10 = add_modular r35, constant[9024]
    40'h119971a330,  // 4393  ~r11 = add_modular r35, constant[9008]
    40'h119991a320,  // 4394  ~r12 = add_modular r35, constant[8992]
    40'h9199b1a310,  // 4395  ~r13 = add_modular r35, constant[8976]
    40'h1199d1a300,  // 4396  ~r14 = add_modular r35, constant[8960]
    40'h1199f1a2f0,  // 4397  ~r15 = add_modular r35, constant[8944]
    40'h919a11a370,  // 4398  ~r16 = add_modular r35, constant[9072]
    40'h119a31a380,  // 4399  ~r17 = add_modular r35, constant[9088]
    40'h919a51a390,  // 4400  ~r18 = add_modular r35, constant[9104]
    40'h119a71a3a0,  // 4401  ~r19 = add_modular r35, constant[9120]
    40'h119a91a3b0,  // 4402  ~r20 = add_modular r35, constant[9136]
    40'h119ab1a3c0,  // 4403  ~r21 = add_modular r35, constant[9152]
    40'h919ad1a3d0,  // 4404  ~r22 = add_modular r35, constant[9168]
    40'h119af1a3e0,  // 4405  ~r23 = add_modular r35, constant[9184]
    40'h119b11a3e0,  // 4406  ~r24 = add_modular r35, constant[9184]
    40'h919b31a3d0,  // 4407  ~r25 = add_modular r35, constant[9168]
    40'h119b51a3c0,  // 4408  ~r26 = add_modular r35, constant[9152]
    40'h119b71a3b0,  // 4409  ~r27 = add_modular r35, constant[9136]
    40'h119b91a3a0,  // 4410  ~r28 = add_modular r35, constant[9120]
    40'h919bb1a390,  // 4411  ~r29 = add_modular r35, constant[9104]
    40'h119bd1a380,  // 4412  ~r30 = add_modular r35, constant[9088]
    40'h919bf1a370,  // 4413  ~r31 = add_modular r35, constant[9072]
    40'h01c4920025,  // 4414  r36 = subtract_modular r36, r37
    40'h01c4b38028   // 4415  r37 = subtract_modular r39, r40
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4352+i] = Instructions68[40*(63-i)+:40];

  localparam logic [2559:0] Instructions69 = {
    40'h01c5138029,  // 4416  r40 = subtract_modular r39, r41
    40'h020531802a,  // 4417  r41 = multiply r35, r42
    40'hc200150000,  // 4418  r0 = multiply r42, ~r0
    40'hc200350010,  // 4419  r1 = multiply r42, ~r16
    40'h8202128028,  // 4420  r16 = multiply r37, r40
    40'h8202338024,  // 4421  r17 = multiply r39, r36
    40'h01c2400029,  // 4422  r18 = subtract_modular r0, r41
    40'h01c2608029,  // 4423  r19 = subtract_modular r1, r41
    40'h11d81323f0,  // 4424  ~r0 = subtract_modular r38, constant[9200]
    40'h11d8332400,  // 4425  ~r1 = subtract_modular r38, constant[9216]
    40'h91d8532410,  // 4426  ~r2 = subtract_modular r38, constant[9232]
    40'h11d8732420,  // 4427  ~r3 = subtract_modular r38, constant[9248]
    40'h11d8932430,  // 4428  ~r4 = subtract_modular r38, constant[9264]
    40'h11d8b32440,  // 4429  ~r5 = subtract_modular r38, constant[9280]
    40'h91d8d32450,  // 4430  ~r6 = subtract_modular r38, constant[9296]
    40'h11d8f32460,  // 4431  ~r7 = subtract_modular r38, constant[9312]
    40'h919911a460,  // 4432  ~r8 = add_modular r35, constant[9312]
    40'h119931a450,  // 4433  ~r9 = add_modular r35, constant[9296]
    40'h919951a440,  // 4434  ~r10 = add_modular r35, constant[9280]
    40'h919971a430,  // 4435  ~r11 = add_modular r35, constant[9264]
    40'h919991a420,  // 4436  ~r12 = add_modular r35, constant[9248]
    40'h1199b1a410,  // 4437  ~r13 = add_modular r35, constant[9232]
    40'h9199d1a400,  // 4438  ~r14 = add_modular r35, constant[9216]
    40'h9199f1a3f0,  // 4439  ~r15 = add_modular r35, constant[9200]
    40'h8182880011,  // 4440  r20 = add_modular r16, r17
    40'hc200150000,  // 4441  r0 = multiply r42, ~r0
    40'h0180290013,  // 4442  r1 = add_modular r18, r19
    40'h0200540027,  // 4443  r2 = multiply r40, r39
    40'h0200728024,  // 4444  r3 = multiply r37, r36
    40'h01c0000029,  // 4445  r0 = subtract_modular r0, r41
    40'h8200880012,  // 4446  r4 = multiply r16, r18
    40'h82002a0001,  // 4447  r1 = multiply r20, r1
    40'h0200a88013,  // 4448  r5 = multiply r17, r19
    40'h01c0208004,  // 4449  r1 = subtract_modular r1, r4
    40'h020041002a,  // 4450  r2 = multiply r2, r42
    40'h8200018000,  // 4451  r0 = multiply r3, r0
    40'h81c0208005,  // 4452  r1 = subtract_modular r1, r5
    40'h8180610000,  // 4453  r3 = add_modular r2, r0
    40'h01c0010000,  // 4454  r0 = subtract_modular r2, r0
    40'h81c0428004,  // 4455  r2 = subtract_modular r5, r4
    40'h8204008003,  // 4456  r32 = multiply r1, r3
    40'h0204200002,  // 4457  r33 = multiply r0, r2
    40'h8204418000,  // 4458  r34 = multiply r3, r0
    40'h80847f8029,  // 4459  r35 = move r41
    40'h8600209110,  // 4460  loop c1 to 4368
    40'h80801f8022,  // 4461  r0 = move r34
    40'h86c002100e,  // 4462  call root_power
    40'h8580208000,  // 4463  c1 = count
    40'h0280008001,  // 4464  r0 = square r1
    40'h0280000000,  // 4465  r0 = square r0
    40'h0600209171,  // 4466  loop c1 to 4465
    40'h8200000022,  // 4467  r0 = multiply r0, r34
    40'h8700030000,  // 4468  return
    // _release_key, exposed: unmasking
    40'h86c00311d6,  // 4469  call _publish
    40'h05000740e8,  // 4470  r0 = load result0 (whole)
    40'h8541c0475b,  // 4471  own_public = store r0 (whole)
    40'h050007475b,  // 4472  r0 = load own_public (whole)
    40'h8541c041b0,  // 4473  witness = store r0 (whole)
    40'h05000740e8,  // 4474  r0 = load result0 (whole)
    40'h85002741b0,  // 4475  r1 = load witness (whole)
    40'h8541c0475b,  // 4476  own_public = store r0 (whole)
    40'h050007475b,  // 4477  r0 = load own_public (whole)
    40'h0140004001,  // 4478  r0 = subtract r0, r1 (whole)
    40'h83803fc000   // 4479  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4416+i] = Instructions69[40*(63-i)+:40];

  localparam logic [2559:0] Instructions70 = {
    40'h844020804c,  // 4480  f1 = logic f1, f1, 12
    40'h8440208043,  // 4481  f1 = logic f1, f1, 3
    40'h874000800f,  // 4482  report f1, 15
    40'h86c002051b,  // 4483  call scrub
    40'h8742200001,  // 4484  report 1
    40'h0700038000,  // 4485  return
    // _hash_nonce, exposed: hash
    40'h06c002065d,  // 4486  call begin_hash
    40'h8400202140,  // 4487  f1 = test_bit is_hedged
    40'h068000918b,  // 4488  skip to 4491 unless f1
    40'h8580208039,  // 4489  c1 = count 57
    40'h8781208574,  // 4490  absorb c1, hedge
    40'h8440208043,  // 4491  f1 = logic f1, f1, 3
    40'h868000918f,  // 4492  skip to 4495 unless f1
    40'h8580208039,  // 4493  c1 = count 57
    40'h8781209cc1,  // 4494  absorb c1, expanded, 57
    40'h84002012e0,  // 4495  f1 = test_bit operand3, 32
    40'h0680009193,  // 4496  skip to 4499 unless f1
    40'h0580208040,  // 4497  c1 = count 64
    40'h878120842c,  // 4498  absorb c1, prehash
    40'h84002012e0,  // 4499  f1 = test_bit operand3, 32
    40'h8440208043,  // 4500  f1 = logic f1, f1, 3
    40'h86800091ad,  // 4501  skip to 4525 unless f1
    40'h0780000000,  // 4502  receive
    40'h8500004022,  // 4503  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4504  r1 = move #256 (whole)
    40'h014000c000,  // 4505  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 4506  f1 = test_negative r0 (whole)
    40'h8500004022,  // 4507  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4508  r1 = move #256 (whole)
    40'h014000c000,  // 4509  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 4510  f2 = test_negative r0 (whole)
    40'h8440408086,  // 4511  f2 = logic f1, f2, 6
    40'h8440410083,  // 4512  f2 = logic f2, f2, 3
    40'h844041008c,  // 4513  f2 = logic f2, f2, 12
    40'h8440410083,  // 4514  f2 = logic f2, f2, 3
    40'h874001000f,  // 4515  report f2, 15
    40'h86800091a7,  // 4516  skip to 4519 unless f1
    40'h8740000008,  // 4517  report 8
    40'h87c0000000,  // 4518  halt
    40'h8400200448,  // 4519  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 4520  loaded = load chunk_length
    40'h8440208043,  // 4521  f1 = logic f1, f1, 3
    40'h05e8200100,  // 4522  c1 = count_from loaded, 256
    40'h078120808c,  // 4523  absorb c1, chunk0
    40'h0680009196,  // 4524  skip to 4502 unless f1
    40'h8580208072,  // 4525  c1 = count 114
    40'h078140846c,  // 4526  digest = squeeze c1
    40'h0580208020,  // 4527  c1 = count 32
    40'h8781409368,  // 4528  tag0 = squeeze c1
    40'h8781000000,  // 4529  clear_hash
    40'h8580208074,  // 4530  c1 = count 116
    40'h878320846c,  // 4531  digest = split c1
    40'h86c002051b,  // 4532  call scrub
    40'h8700030000,  // 4533  return
    // _draw_mask
    40'h80b01f8000,  // 4534  r0 = move random
    40'h8540a00294,  // 4535  masked = store r0
    40'h80b01f8000,  // 4536  r0 = move random
    40'h0540a0029a,  // 4537  masked = store r0, 6
    40'h80b01f8000,  // 4538  r0 = move random
    40'h0540a002a0,  // 4539  masked = store r0, 12
    40'h80b01f8000,  // 4540  r0 = move random
    40'h0540a002a6,  // 4541  masked = store r0, 18
    40'h80b01f8000,  // 4542  r0 = move random
    40'h0540a002ac   // 4543  masked = store r0, 24
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4480+i] = Instructions70[40*(63-i)+:40];

  localparam logic [2559:0] Instructions71 = {
    40'h80b01f8000,  // 4544  r0 = move random
    40'h05400002b2,  // 4545  masked = store r0, 30
    40'h0700020000,  // 4546  return
    // _masked_residue
    40'h05802081bd,  // 4547  c1 = count 445
    40'h850007c294,  // 4548  r0 = load masked (whole)
    40'h85002742a4,  // 4549  r1 = load masked, 16 (whole)
    40'h8541e044e2,  // 4550  folded = store r0 (whole)
    40'h0541c0c4f2,  // 4551  folded = store r1, 16 (whole)
    40'h0980008000,  // 4552  set_length c1
    40'h00981fe2a0,  // 4553  r0 = move constant[8864] (whole)
    40'h00983fe470,  // 4554  r1 = move constant[9328] (whole)
    40'h0086dfc000,  // 4555  modulus = move r0
    40'h0086ffc001,  // 4556  inverse = move r1
    40'h05000684e2,  // 4557  r0 = load folded
    40'h85002684f0,  // 4558  r1 = load folded, 14
    40'h82180015e0,  // 4559  r0 = multiply r0, constant[5600]
    40'h021820a480,  // 4560  r1 = multiply r1, constant[9344]
    40'h05004104fe,  // 4561  r2 = load folded, 28
    40'h8180000001,  // 4562  r0 = add_modular r0, r1
    40'h8218212490,  // 4563  r1 = multiply r2, constant[9360]
    40'h0180004001,  // 4564  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4565  return
    // _publish, exposed: unmasking
    40'h8200300000,  // 4566  r1 = multiply r32, r0
    40'h8200108000,  // 4567  r0 = multiply r33, r0
    40'h021820c752,  // 4568  r1 = multiply r1, #1 (whole)
    40'h0218004752,  // 4569  r0 = multiply r0, #1 (whole)
    40'h8541a0c501,  // 4570  affine0 = store r1 (whole)
    40'h8500268501,  // 4571  r1 = load affine0
    40'h8541a0450f,  // 4572  affine1 = store r0 (whole)
    40'h850006850f,  // 4573  r0 = load affine1
    40'h8218209510,  // 4574  r1 = multiply r1, constant[5392]
    40'h8218001510,  // 4575  r0 = multiply r0, constant[5392]
    40'h8280208001,  // 4576  r1 = square r1
    40'h0280000000,  // 4577  r0 = square r0
    40'h8200408000,  // 4578  r2 = multiply r1, r0
    40'h8180008000,  // 4579  r0 = add_modular r1, r0
    40'h0218211530,  // 4580  r1 = multiply r2, constant[5424]
    40'h8180000001,  // 4581  r0 = add_modular r0, r1
    40'h81d8001520,  // 4582  r0 = subtract_modular r0, constant[5408]
    40'h03803f8000,  // 4583  f1 = test_zero r0
    40'h844020804c,  // 4584  f1 = logic f1, f1, 12
    40'h8440208043,  // 4585  f1 = logic f1, f1, 3
    40'h874000800f,  // 4586  report f1, 15
    40'h0500068501,  // 4587  r0 = load affine0
    40'h050026850f,  // 4588  r1 = load affine1
    40'h8218001510,  // 4589  r0 = multiply r0, constant[5392]
    40'h8218209510,  // 4590  r1 = multiply r1, constant[5392]
    40'h8218000752,  // 4591  r0 = multiply r0, #1
    40'h021820c752,  // 4592  r1 = multiply r1, #1 (whole)
    40'h83c03f8000,  // 4593  f1 = test_odd r0
    40'h00981f8756,  // 4594  r0 = move #128
    40'h80985f8750,  // 4595  r2 = move #0
    40'h0088010040,  // 4596  r0 = move f1 ? r0 : r2
    40'h0541a0c0e8,  // 4597  result0 = store r1 (whole)
    40'h05404000f6,  // 4598  result0 = store r0, 14
    40'h85000000f7,  // 4599  r0 = load result0, 15
    40'h03803f8000,  // 4600  f1 = test_zero r0
    40'h844020804c,  // 4601  f1 = logic f1, f1, 12
    40'h8440208043,  // 4602  f1 = logic f1, f1, 3
    40'h874000800f,  // 4603  report f1, 15
    40'h85000000f8,  // 4604  r0 = load result0, 16
    40'h03803f8000,  // 4605  f1 = test_zero r0
    40'h844020804c,  // 4606  f1 = logic f1, f1, 12
    40'h8440208043   // 4607  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4544+i] = Instructions71[40*(63-i)+:40];

  localparam logic [2559:0] Instructions72 = {
    40'h874000800f,  // 4608  report f1, 15
    40'h850007c0e8,  // 4609  r0 = load result0 (whole)
    40'h05002000f8,  // 4610  r1 = load result0, 16
    40'h0541e041b0,  // 4611  witness = store r0 (whole)
    40'h85400081c0,  // 4612  witness = store r1, 16
    40'h0500068501,  // 4613  r0 = load affine0
    40'h050026850f,  // 4614  r1 = load affine1
    40'h8218001510,  // 4615  r0 = multiply r0, constant[5392]
    40'h8218209510,  // 4616  r1 = multiply r1, constant[5392]
    40'h8218000752,  // 4617  r0 = multiply r0, #1
    40'h021820c752,  // 4618  r1 = multiply r1, #1 (whole)
    40'h83c03f8000,  // 4619  f1 = test_odd r0
    40'h00981f8756,  // 4620  r0 = move #128
    40'h80985f8750,  // 4621  r2 = move #0
    40'h0088010040,  // 4622  r0 = move f1 ? r0 : r2
    40'h0541a0c0e8,  // 4623  result0 = store r1 (whole)
    40'h05404000f6,  // 4624  result0 = store r0, 14
    40'h85000000f7,  // 4625  r0 = load result0, 15
    40'h03803f8000,  // 4626  f1 = test_zero r0
    40'h844020804c,  // 4627  f1 = logic f1, f1, 12
    40'h8440208043,  // 4628  f1 = logic f1, f1, 3
    40'h874000800f,  // 4629  report f1, 15
    40'h85000000f8,  // 4630  r0 = load result0, 16
    40'h03803f8000,  // 4631  f1 = test_zero r0
    40'h844020804c,  // 4632  f1 = logic f1, f1, 12
    40'h8440208043,  // 4633  f1 = logic f1, f1, 3
    40'h874000800f,  // 4634  report f1, 15
    40'h850007c0e8,  // 4635  r0 = load result0 (whole)
    40'h050027c1b0,  // 4636  r1 = load witness (whole)
    40'h0140004001,  // 4637  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4638  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4639  f1 = logic f1, f1, 12
    40'h8440208043,  // 4640  f1 = logic f1, f1, 3
    40'h874000800f,  // 4641  report f1, 15
    40'h05000040f8,  // 4642  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 4643  r1 = load witness, 16 (whole)
    40'h0140004001,  // 4644  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4645  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4646  f1 = logic f1, f1, 12
    40'h8440208043,  // 4647  f1 = logic f1, f1, 3
    40'h874000800f,  // 4648  report f1, 15
    40'h86c002051b,  // 4649  call scrub
    40'h8700030000,  // 4650  return
    // _hash_challenge, exposed: hash
    40'h06c002065d,  // 4651  call begin_hash
    40'h8400202140,  // 4652  f1 = test_bit is_hedged
    40'h0680009230,  // 4653  skip to 4656 unless f1
    40'h8580208039,  // 4654  c1 = count 57
    40'h8781208574,  // 4655  absorb c1, hedge
    40'h8440208043,  // 4656  f1 = logic f1, f1, 3
    40'h8680009234,  // 4657  skip to 4660 unless f1
    40'h8580208039,  // 4658  c1 = count 57
    40'h8781209cc1,  // 4659  absorb c1, expanded, 57
    40'h8781600000,  // 4660  swap_hash
    40'h06c0039b57,  // 4661  call _begin_challenge
    40'h84002012e0,  // 4662  f1 = test_bit operand3, 32
    40'h868000923e,  // 4663  skip to 4670 unless f1
    40'h0580208040,  // 4664  c1 = count 64
    40'h878120842c,  // 4665  absorb c1, prehash
    40'h8781600000,  // 4666  swap_hash
    40'h0580208040,  // 4667  c1 = count 64
    40'h878120842c,  // 4668  absorb c1, prehash
    40'h8781600000,  // 4669  swap_hash
    40'h84002012e0,  // 4670  f1 = test_bit operand3, 32
    40'h8440208043   // 4671  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4608+i] = Instructions72[40*(63-i)+:40];

  localparam logic [2559:0] Instructions73 = {
    40'h868000925d,  // 4672  skip to 4701 unless f1
    40'h0780000000,  // 4673  receive
    40'h8500004022,  // 4674  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4675  r1 = move #256 (whole)
    40'h014000c000,  // 4676  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 4677  f1 = test_negative r0 (whole)
    40'h8500004022,  // 4678  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4679  r1 = move #256 (whole)
    40'h014000c000,  // 4680  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 4681  f2 = test_negative r0 (whole)
    40'h8440408086,  // 4682  f2 = logic f1, f2, 6
    40'h8440410083,  // 4683  f2 = logic f2, f2, 3
    40'h844041008c,  // 4684  f2 = logic f2, f2, 12
    40'h8440410083,  // 4685  f2 = logic f2, f2, 3
    40'h874001000f,  // 4686  report f2, 15
    40'h8680009252,  // 4687  skip to 4690 unless f1
    40'h8740000008,  // 4688  report 8
    40'h87c0000000,  // 4689  halt
    40'h8400200448,  // 4690  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 4691  loaded = load chunk_length
    40'h8440208043,  // 4692  f1 = logic f1, f1, 3
    40'h05e8200100,  // 4693  c1 = count_from loaded, 256
    40'h078120808c,  // 4694  absorb c1, chunk0
    40'h8781600000,  // 4695  swap_hash
    40'h0528000022,  // 4696  loaded = load chunk_length
    40'h05e8200100,  // 4697  c1 = count_from loaded, 256
    40'h078120808c,  // 4698  absorb c1, chunk0
    40'h8781600000,  // 4699  swap_hash
    40'h0680009241,  // 4700  skip to 4673 unless f1
    40'h8781600000,  // 4701  swap_hash
    40'h8580208072,  // 4702  c1 = count 114
    40'h078140846c,  // 4703  digest = squeeze c1
    40'h0580208020,  // 4704  c1 = count 32
    40'h8781409474,  // 4705  tag1 = squeeze c1
    40'h8781000000,  // 4706  clear_hash
    40'h8781600000,  // 4707  swap_hash
    40'h8580208072,  // 4708  c1 = count 114
    40'h078140846c,  // 4709  digest = squeeze c1
    40'h8781000000,  // 4710  clear_hash
    40'h050003c4da,  // 4711  r0 = load tag0 (whole)
    40'h850023c51d,  // 4712  r1 = load tag1 (whole)
    40'h0140004001,  // 4713  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4714  f1 = test_zero r0 (whole)
    40'h050003c4da,  // 4715  r0 = load tag0 (whole)
    40'h850023c51d,  // 4716  r1 = load tag1 (whole)
    40'h0140004001,  // 4717  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 4718  f2 = test_zero r0 (whole)
    40'h8440408086,  // 4719  f2 = logic f1, f2, 6
    40'h8440410083,  // 4720  f2 = logic f2, f2, 3
    40'h844041008c,  // 4721  f2 = logic f2, f2, 12
    40'h8440410083,  // 4722  f2 = logic f2, f2, 3
    40'h844020804c,  // 4723  f1 = logic f1, f1, 12
    40'h874001000f,  // 4724  report f2, 15
    40'h8440208043,  // 4725  f1 = logic f1, f1, 3
    40'h8680009279,  // 4726  skip to 4729 unless f1
    40'h0740000009,  // 4727  report 9
    40'h87c0000000,  // 4728  halt
    40'h8580208074,  // 4729  c1 = count 116
    40'h878320846c,  // 4730  digest = split c1
    40'h86c002051b,  // 4731  call scrub
    40'h8700030000,  // 4732  return
    // multiply_add
    40'h05802081bd,  // 4733  c1 = count 445
    40'h0980008000,  // 4734  set_length c1
    40'h00981fe2a0   // 4735  r0 = move constant[8864] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4672+i] = Instructions73[40*(63-i)+:40];

  localparam logic [2559:0] Instructions74 = {
    40'h00989fe470,  // 4736  r4 = move constant[9328] (whole)
    40'h0086dfc000,  // 4737  modulus = move r0
    40'h0086ffc004,  // 4738  inverse = move r4
    40'h8218012480,  // 4739  r0 = multiply r2, constant[9344]
    40'h8200018000,  // 4740  r0 = multiply r3, r0
    40'h0180004001,  // 4741  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4742  return
    // _release_signature, exposed: unmasking
    40'h850006c2eb,  // 4743  r0 = load sum1 (whole)
    40'h06c00210d8,  // 4744  call bounded
    40'h00805fc001,  // 4745  r2 = move r1 (whole)
    40'h050006c2b3,  // 4746  r0 = load nonce1 (whole)
    40'h06c00210d8,  // 4747  call bounded
    40'h0100014001,  // 4748  r0 = add r2, r1 (whole)
    40'h01582062a0,  // 4749  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4750  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4751  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 4752  result1 = store r0 (whole)
    40'h0500000108,  // 4753  r0 = load result1, 15
    40'h03803f8000,  // 4754  f1 = test_zero r0
    40'h844020804c,  // 4755  f1 = logic f1, f1, 12
    40'h8440208043,  // 4756  f1 = logic f1, f1, 3
    40'h874000800f,  // 4757  report f1, 15
    40'h8500000109,  // 4758  r0 = load result1, 16
    40'h03803f8000,  // 4759  f1 = test_zero r0
    40'h844020804c,  // 4760  f1 = logic f1, f1, 12
    40'h8440208043,  // 4761  f1 = logic f1, f1, 3
    40'h874000800f,  // 4762  report f1, 15
    40'h850007c0f9,  // 4763  r0 = load result1 (whole)
    40'h0500200109,  // 4764  r1 = load result1, 16
    40'h0541e041b0,  // 4765  witness = store r0 (whole)
    40'h85400081c0,  // 4766  witness = store r1, 16
    40'h850006c2eb,  // 4767  r0 = load sum1 (whole)
    40'h06c00210d8,  // 4768  call bounded
    40'h00805fc001,  // 4769  r2 = move r1 (whole)
    40'h050006c2b3,  // 4770  r0 = load nonce1 (whole)
    40'h06c00210d8,  // 4771  call bounded
    40'h0100014001,  // 4772  r0 = add r2, r1 (whole)
    40'h01582062a0,  // 4773  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4774  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4775  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 4776  result1 = store r0 (whole)
    40'h0500000108,  // 4777  r0 = load result1, 15
    40'h03803f8000,  // 4778  f1 = test_zero r0
    40'h844020804c,  // 4779  f1 = logic f1, f1, 12
    40'h8440208043,  // 4780  f1 = logic f1, f1, 3
    40'h874000800f,  // 4781  report f1, 15
    40'h8500000109,  // 4782  r0 = load result1, 16
    40'h03803f8000,  // 4783  f1 = test_zero r0
    40'h844020804c,  // 4784  f1 = logic f1, f1, 12
    40'h8440208043,  // 4785  f1 = logic f1, f1, 3
    40'h874000800f,  // 4786  report f1, 15
    40'h850007c0f9,  // 4787  r0 = load result1 (whole)
    40'h050027c1b0,  // 4788  r1 = load witness (whole)
    40'h0140004001,  // 4789  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4790  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4791  f1 = logic f1, f1, 12
    40'h8440208043,  // 4792  f1 = logic f1, f1, 3
    40'h874000800f,  // 4793  report f1, 15
    40'h0500004109,  // 4794  r0 = load result1, 16 (whole)
    40'h85002041c0,  // 4795  r1 = load witness, 16 (whole)
    40'h0140004001,  // 4796  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4797  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4798  f1 = logic f1, f1, 12
    40'h8440208043   // 4799  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4736+i] = Instructions74[40*(63-i)+:40];

  localparam logic [2559:0] Instructions75 = {
    40'h874000800f,  // 4800  report f1, 15
    40'h8740600001,  // 4801  report 1
    40'h8700030000,  // 4802  return
    // reduce_wide
    40'h05802081bd,  // 4803  c1 = count 445
    40'h0980008000,  // 4804  set_length c1
    40'h00981fe2a0,  // 4805  r0 = move constant[8864] (whole)
    40'h00983fe470,  // 4806  r1 = move constant[9328] (whole)
    40'h0086dfc000,  // 4807  modulus = move r0
    40'h0086ffc001,  // 4808  inverse = move r1
    40'h85000682fb,  // 4809  r0 = load wide
    40'h0500268309,  // 4810  r1 = load wide, 14
    40'h82180015e0,  // 4811  r0 = multiply r0, constant[5600]
    40'h021820a480,  // 4812  r1 = multiply r1, constant[9344]
    40'h8500400317,  // 4813  r2 = load wide, 28
    40'h8180000001,  // 4814  r0 = add_modular r0, r1
    40'h8218212490,  // 4815  r1 = multiply r2, constant[9360]
    40'h8180404001,  // 4816  r2 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4817  return
    // doubled
    40'h8280220004,  // 4818  r1 = square r4
    40'h8280428005,  // 4819  r2 = square r5
    40'h0280618003,  // 4820  r3 = square r3
    40'h81c0820005,  // 4821  r4 = subtract_modular r4, r5
    40'h0180a08002,  // 4822  r5 = add_modular r1, r2
    40'h8280820004,  // 4823  r4 = square r4
    40'h0180618003,  // 4824  r3 = add_modular r3, r3
    40'h01c0208002,  // 4825  r1 = subtract_modular r1, r2
    40'h81c0428004,  // 4826  r2 = subtract_modular r5, r4
    40'h81c0628003,  // 4827  r3 = subtract_modular r5, r3
    40'h0204228001,  // 4828  r33 = multiply r5, r1
    40'h0204410003,  // 4829  r34 = multiply r2, r3
    40'h0204618005,  // 4830  r35 = multiply r3, r5
    40'h8204810001,  // 4831  r36 = multiply r2, r1
    40'h0700020000,  // 4832  return
    // _sum
    40'h0180f28027,  // 4833  r7 = add_modular r37, r39
    40'h8181f5002b,  // 4834  r15 = add_modular r42, r43
    40'h021af69530,  // 4835  r23 = multiply r45, constant[5424]
    40'h0203f2802a,  // 4836  r31 = multiply r37, r42
    40'h8200e3800f,  // 4837  r7 = multiply r7, r15
    40'h8201f3802b,  // 4838  r15 = multiply r39, r43
    40'h01c0e3801f,  // 4839  r7 = subtract_modular r7, r31
    40'h0204b4802c,  // 4840  r37 = multiply r41, r44
    40'h0202f30017,  // 4841  r23 = multiply r38, r23
    40'h81c4c3800f,  // 4842  r38 = subtract_modular r7, r15
    40'h8184f28017,  // 4843  r39 = add_modular r37, r23
    40'h01c2f28017,  // 4844  r23 = subtract_modular r37, r23
    40'h81c4a7801f,  // 4845  r37 = subtract_modular r15, r31
    40'h8200f30027,  // 4846  r7 = multiply r38, r39
    40'h0201eb8025,  // 4847  r15 = multiply r23, r37
    40'h0203f38017,  // 4848  r31 = multiply r39, r23
    40'h8202f30025,  // 4849  r23 = multiply r38, r37
    40'h0700020000,  // 4850  return
    // _select_serially
    40'h05802080fe,  // 4851  c1 = count 254
    40'h0980008000,  // 4852  set_length c1
    40'h80981fd560,  // 4853  r0 = move constant[5472] (whole)
    40'h00983fd5e8,  // 4854  r1 = move constant[5608] (whole)
    40'h0086dfc000,  // 4855  modulus = move r0
    40'h0086ffc001,  // 4856  inverse = move r1
    40'h0700020000,  // 4857  return
    // has_small_order
    40'h050003c063,  // 4858  r0 = load operand0 (whole)
    40'h0158205540,  // 4859  r1 = subtract r0, constant[5440] (whole)
    40'h03405fc001,  // 4860  f2 = test_negative r1 (whole)
    40'h0088008080,  // 4861  r0 = move f2 ? r0 : r1
    40'h8218000757,  // 4862  r0 = multiply r0, #1444
    40'h8280200000   // 4863  r1 = square r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4800+i] = Instructions75[40*(63-i)+:40];

  localparam logic [2559:0] Instructions76 = {
    40'h81d84015f0,  // 4864  r2 = subtract_modular r0, constant[5616]
    40'h01d8208759,  // 4865  r1 = subtract_modular r1, #38
    40'h81d86015f8,  // 4866  r3 = subtract_modular r0, constant[5624]
    40'h0200008000,  // 4867  r0 = multiply r1, r0
    40'h0200000002,  // 4868  r0 = multiply r0, r2
    40'h8200000003,  // 4869  r0 = multiply r0, r3
    40'h03805f8000,  // 4870  f2 = test_zero r0
    40'h0700020000,  // 4871  return
    // root_power
    40'h8580208000,  // 4872  c1 = count
    40'h8280200000,  // 4873  r1 = square r0
    40'h8200208000,  // 4874  r1 = multiply r1, r0
    40'h0280608001,  // 4875  r3 = square r1
    40'h0280618003,  // 4876  r3 = square r3
    40'h860020930c,  // 4877  loop c1 to 4876
    40'h8580208003,  // 4878  c1 = count 3
    40'h8200218001,  // 4879  r1 = multiply r3, r1
    40'h8280208001,  // 4880  r1 = square r1
    40'h8200208000,  // 4881  r1 = multiply r1, r0
    40'h0280608001,  // 4882  r3 = square r1
    40'h0280618003,  // 4883  r3 = square r3
    40'h0600209313,  // 4884  loop c1 to 4883
    40'h8580208003,  // 4885  c1 = count 3
    40'h0200618001,  // 4886  r3 = multiply r3, r1
    40'h0280618003,  // 4887  r3 = square r3
    40'h0280618003,  // 4888  r3 = square r3
    40'h8600209318,  // 4889  loop c1 to 4888
    40'h058020800d,  // 4890  c1 = count 13
    40'h0200618001,  // 4891  r3 = multiply r3, r1
    40'h0280a18003,  // 4892  r5 = square r3
    40'h0280a28005,  // 4893  r5 = square r5
    40'h860020931d,  // 4894  loop c1 to 4893
    40'h058020801c,  // 4895  c1 = count 28
    40'h8200628003,  // 4896  r3 = multiply r5, r3
    40'h0280a18003,  // 4897  r5 = square r3
    40'h0280a28005,  // 4898  r5 = square r5
    40'h8600209322,  // 4899  loop c1 to 4898
    40'h858020803a,  // 4900  c1 = count 58
    40'h8200628003,  // 4901  r3 = multiply r5, r3
    40'h0280a18003,  // 4902  r5 = square r3
    40'h0280a28005,  // 4903  r5 = square r5
    40'h8600209327,  // 4904  loop c1 to 4903
    40'h8580208003,  // 4905  c1 = count 3
    40'h8200628003,  // 4906  r3 = multiply r5, r3
    40'h0280618003,  // 4907  r3 = square r3
    40'h0280618003,  // 4908  r3 = square r3
    40'h060020932c,  // 4909  loop c1 to 4908
    40'h858020807b,  // 4910  c1 = count 123
    40'h8200218001,  // 4911  r1 = multiply r3, r1
    40'h0280608001,  // 4912  r3 = square r1
    40'h0280618003,  // 4913  r3 = square r3
    40'h0600209331,  // 4914  loop c1 to 4913
    40'h8580208000,  // 4915  c1 = count
    40'h8200218001,  // 4916  r1 = multiply r3, r1
    40'h8280208001,  // 4917  r1 = square r1
    40'h8280208001,  // 4918  r1 = square r1
    40'h8600209336,  // 4919  loop c1 to 4918
    40'h8200208000,  // 4920  r1 = multiply r1, r0
    40'h0700020000,  // 4921  return
    // _multiple_of_order
    40'h858020821f,  // 4922  c1 = count 543
    40'h80981fd600,  // 4923  r0 = move constant[5632] (whole)
    40'h80983fd608,  // 4924  r1 = move constant[5640] (whole)
    40'h80985fd610,  // 4925  r2 = move constant[5648] (whole)
    40'h80987fd618,  // 4926  r3 = move constant[5656] (whole)
    40'h80989fc762   // 4927  r4 = move constant[1890] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4864+i] = Instructions76[40*(63-i)+:40];

  localparam logic [2559:0] Instructions77 = {
    40'h0098bfd620,  // 4928  r5 = move constant[5664] (whole)
    40'h808801c0c0,  // 4929  r0 = move f3 ? r0 : r3 (whole)
    40'h00882240c1,  // 4930  r1 = move f3 ? r1 : r4 (whole)
    40'h808842c0c2,  // 4931  r2 = move f3 ? r2 : r5 (whole)
    40'h80987fc750,  // 4932  r3 = move #0 (whole)
    40'h050081433e,  // 4933  r4 = load factor (whole)
    40'h0500a0c341,  // 4934  r5 = load factor, 3 (whole)
    40'h8980008001,  // 4935  set_length c1, True
    40'h8098dfc750,  // 4936  r6 = move #0 (whole)
    40'h0086dfc006,  // 4937  modulus = move r6
    40'h8086ffc006,  // 4938  inverse = move r6
    40'h0200c00004,  // 4939  r6 = multiply r0, r4
    40'h8200000005,  // 4940  r0 = multiply r0, r5
    40'h0180618006,  // 4941  r3 = add_modular r3, r6
    40'h8200c08004,  // 4942  r6 = multiply r1, r4
    40'h8540e18343,  // 4943  blinded = store r3
    40'h0500620346,  // 4944  r3 = load blinded, 3
    40'h8200208005,  // 4945  r1 = multiply r1, r5
    40'h0180018000,  // 4946  r0 = add_modular r3, r0
    40'h8200610004,  // 4947  r3 = multiply r2, r4
    40'h0180000006,  // 4948  r0 = add_modular r0, r6
    40'h8200410005,  // 4949  r2 = multiply r2, r5
    40'h0540c00346,  // 4950  blinded = store r0, 3
    40'h8500018349,  // 4951  r0 = load blinded, 6
    40'h8180000001,  // 4952  r0 = add_modular r0, r1
    40'h0180000003,  // 4953  r0 = add_modular r0, r3
    40'h0540c00349,  // 4954  blinded = store r0, 6
    40'h850001834c,  // 4955  r0 = load blinded, 9
    40'h8180000002,  // 4956  r0 = add_modular r0, r2
    40'h854080034c,  // 4957  blinded = store r0, 9
    40'h0700020000,  // 4958  return
    // times_cofactor
    40'h8180008003,  // 4959  r0 = add_modular r1, r3
    40'h81c0208003,  // 4960  r1 = subtract_modular r1, r3
    40'h0280000000,  // 4961  r0 = square r0
    40'h8280208001,  // 4962  r1 = square r1
    40'h81c0400001,  // 4963  r2 = subtract_modular r0, r1
    40'h8200200001,  // 4964  r1 = multiply r0, r1
    40'h021861075b,  // 4965  r3 = multiply r2, constant[1883]
    40'h0180000003,  // 4966  r0 = add_modular r0, r3
    40'h0200010000,  // 4967  r0 = multiply r2, r0
    40'h0180408000,  // 4968  r2 = add_modular r1, r0
    40'h01c0008000,  // 4969  r0 = subtract_modular r1, r0
    40'h8280210002,  // 4970  r1 = square r2
    40'h0280000000,  // 4971  r0 = square r0
    40'h81c0408000,  // 4972  r2 = subtract_modular r1, r0
    40'h0200008000,  // 4973  r0 = multiply r1, r0
    40'h021861075b,  // 4974  r3 = multiply r2, constant[1883]
    40'h0180208003,  // 4975  r1 = add_modular r1, r3
    40'h0200210001,  // 4976  r1 = multiply r2, r1
    40'h0180400001,  // 4977  r2 = add_modular r0, r1
    40'h01c0000001,  // 4978  r0 = subtract_modular r0, r1
    40'h8280210002,  // 4979  r1 = square r2
    40'h0280000000,  // 4980  r0 = square r0
    40'h81c0408000,  // 4981  r2 = subtract_modular r1, r0
    40'h0200008000,  // 4982  r0 = multiply r1, r0
    40'h021861075b,  // 4983  r3 = multiply r2, constant[1883]
    40'h0180208003,  // 4984  r1 = add_modular r1, r3
    40'h0200410001,  // 4985  r2 = multiply r2, r1
    40'h0700020000,  // 4986  return
    // _release, exposed: unmasking
    40'h8200460004,  // 4987  r2 = multiply r12, r4
    40'h0218414752,  // 4988  r2 = multiply r2, #1 (whole)
    40'h05420140e8,  // 4989  result0 = store r2 (whole)
    40'h85004000f0,  // 4990  r2 = load result0, 8
    40'h83803f8002   // 4991  f1 = test_zero r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4928+i] = Instructions77[40*(63-i)+:40];

  localparam logic [2559:0] Instructions78 = {
    40'h844020804c,  // 4992  f1 = logic f1, f1, 12
    40'h8440208043,  // 4993  f1 = logic f1, f1, 3
    40'h874000800f,  // 4994  report f1, 15
    40'h05004000f1,  // 4995  r2 = load result0, 9
    40'h83803f8002,  // 4996  f1 = test_zero r2
    40'h844020804c,  // 4997  f1 = logic f1, f1, 12
    40'h8440208043,  // 4998  f1 = logic f1, f1, 3
    40'h874000800f,  // 4999  report f1, 15
    40'h05004000f2,  // 5000  r2 = load result0, 10
    40'h83803f8002,  // 5001  f1 = test_zero r2
    40'h844020804c,  // 5002  f1 = logic f1, f1, 12
    40'h8440208043,  // 5003  f1 = logic f1, f1, 3
    40'h874000800f,  // 5004  report f1, 15
    40'h85004000f3,  // 5005  r2 = load result0, 11
    40'h83803f8002,  // 5006  f1 = test_zero r2
    40'h844020804c,  // 5007  f1 = logic f1, f1, 12
    40'h8440208043,  // 5008  f1 = logic f1, f1, 3
    40'h874000800f,  // 5009  report f1, 15
    40'h05004000f4,  // 5010  r2 = load result0, 12
    40'h83803f8002,  // 5011  f1 = test_zero r2
    40'h844020804c,  // 5012  f1 = logic f1, f1, 12
    40'h8440208043,  // 5013  f1 = logic f1, f1, 3
    40'h874000800f,  // 5014  report f1, 15
    40'h85004000f5,  // 5015  r2 = load result0, 13
    40'h83803f8002,  // 5016  f1 = test_zero r2
    40'h844020804c,  // 5017  f1 = logic f1, f1, 12
    40'h8440208043,  // 5018  f1 = logic f1, f1, 3
    40'h874000800f,  // 5019  report f1, 15
    40'h85004000f6,  // 5020  r2 = load result0, 14
    40'h83803f8002,  // 5021  f1 = test_zero r2
    40'h844020804c,  // 5022  f1 = logic f1, f1, 12
    40'h8440208043,  // 5023  f1 = logic f1, f1, 3
    40'h874000800f,  // 5024  report f1, 15
    40'h05004000f7,  // 5025  r2 = load result0, 15
    40'h83803f8002,  // 5026  f1 = test_zero r2
    40'h844020804c,  // 5027  f1 = logic f1, f1, 12
    40'h8440208043,  // 5028  f1 = logic f1, f1, 3
    40'h874000800f,  // 5029  report f1, 15
    40'h05004000f8,  // 5030  r2 = load result0, 16
    40'h83803f8002,  // 5031  f1 = test_zero r2
    40'h844020804c,  // 5032  f1 = logic f1, f1, 12
    40'h8440408043,  // 5033  f2 = logic f1, f1, 3
    40'h83803f8001,  // 5034  f1 = test_zero r1
    40'h874001000f,  // 5035  report f2, 15
    40'h850043c0e8,  // 5036  r2 = load result0 (whole)
    40'h0218610757,  // 5037  r3 = multiply r2, #1444
    40'h0158415560,  // 5038  r2 = subtract r2, constant[5472] (whole)
    40'h8200218001,  // 5039  r1 = multiply r3, r1
    40'h03405fc002,  // 5040  f2 = test_negative r2 (whole)
    40'h01c0008000,  // 5041  r0 = subtract_modular r1, r0
    40'h8388600043,  // 5042  f3 = test_zero f1 ? r3 : r0
    40'h8440418088,  // 5043  f2 = logic f3, f2, 8
    40'h844041008c,  // 5044  f2 = logic f2, f2, 12
    40'h8440410083,  // 5045  f2 = logic f2, f2, 3
    40'h874001000f,  // 5046  report f2, 15
    40'h0740200001,  // 5047  report 1
    40'h844020804c,  // 5048  f1 = logic f1, f1, 12
    40'h8740208002,  // 5049  report f1, 2
    40'h0700020000,  // 5050  return
    // _expand, exposed: hash
    40'h00981f8750,  // 5051  r0 = move #0
    40'h8540e00525,  // 5052  seed = store r0
    40'h850003c525,  // 5053  r0 = load seed (whole)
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
    40'h8783409494,  // 5060  seed = add_shares c1
    40'h0580208040,  // 5061  c1 = count 64
    40'h0784008000,  // 5062  sha2_begin c1
    40'h0580208020,  // 5063  c1 = count 32
    40'h0784209494,  // 5064  sha2_absorb c1, seed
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
    40'h0540e08525,  // 5082  seed = store r1
    40'h0784008000,  // 5083  sha2_begin c1
    40'h8784a00000,  // 5084  sha2_finish
    40'h86c002051b,  // 5085  call scrub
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
    40'h86c002051b,  // 5103  call scrub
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
    40'h86c002051b,  // 5115  call scrub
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
    40'h86c002051b,  // 5163  call scrub
    40'h0580208038,  // 5164  c1 = count 56
    40'h8783408d0c,  // 5165  blinded = add_shares c1
    40'h86c00212f3,  // 5166  call _select_serially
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
    40'h86c0021308,  // 5273  call root_power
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
    40'h86c002051b,  // 5296  call scrub
    40'h8742200001,  // 5297  report 1
    40'h0700038000,  // 5298  return
    // _hash_nonce, exposed: hash
    40'h06c00209d9,  // 5299  call begin_hash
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
    40'h0784a094b4,  // 5345  tag0 = sha2_finish c1
    40'h0580208040,  // 5346  c1 = count 64
    40'h0784008000,  // 5347  sha2_begin c1
    40'h8784a00000,  // 5348  sha2_finish
    40'h0580208040,  // 5349  c1 = count 64
    40'h07832085b4,  // 5350  digest = split c1
    40'h86c002051b,  // 5351  call scrub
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
    40'h0541e04535,  // 5365  folded = store r0 (whole)
    40'h0540408545,  // 5366  folded = store r1, 16
    40'h0980008000,  // 5367  set_length c1
    40'h80981fd548,  // 5368  r0 = move constant[5448] (whole)
    40'h80983fd718,  // 5369  r1 = move constant[5912] (whole)
    40'h0086dfc000,  // 5370  modulus = move r0
    40'h0086ffc001,  // 5371  inverse = move r1
    40'h8500038535,  // 5372  r0 = load folded
    40'h850023853d,  // 5373  r1 = load folded, 8
    40'h0218001720,  // 5374  r0 = multiply r0, constant[5920]
    40'h8218209728   // 5375  r1 = multiply r1, constant[5928]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5312+i] = Instructions83[40*(63-i)+:40];

  localparam logic [2559:0] Instructions84 = {
    40'h8500410545,  // 5376  r2 = load folded, 16
    40'h8180000001,  // 5377  r0 = add_modular r0, r1
    40'h8218211730,  // 5378  r1 = multiply r2, constant[5936]
    40'h0180004001,  // 5379  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5380  return
    // _publish, exposed: unmasking
    40'h8200300000,  // 5381  r1 = multiply r32, r0
    40'h8200108000,  // 5382  r0 = multiply r33, r0
    40'h8218208752,  // 5383  r1 = multiply r1, #1
    40'h8218000752,  // 5384  r0 = multiply r0, #1
    40'h8540e08548,  // 5385  affine0 = store r1
    40'h0500238548,  // 5386  r1 = load affine0
    40'h0540e00550,  // 5387  affine1 = store r0
    40'h8500038550,  // 5388  r0 = load affine1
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
    40'h8500038548,  // 5402  r0 = load affine0
    40'h0500238550,  // 5403  r1 = load affine1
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
    40'h8500038548,  // 5464  r0 = load affine0
    40'h0500238550,  // 5465  r1 = load affine1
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
    40'h86c002051b,  // 5536  call scrub
    40'h8700030000,  // 5537  return
    // _hash_challenge, exposed: hash
    40'h06c00209d9,  // 5538  call begin_hash
    40'h8400202140,  // 5539  f1 = test_bit is_hedged
    40'h06800095a7,  // 5540  skip to 5543 unless f1
    40'h0580208020,  // 5541  c1 = count 32
    40'h8784208574,  // 5542  sha2_absorb c1, hedge
    40'h8440208043,  // 5543  f1 = logic f1, f1, 3
    40'h06800095ab,  // 5544  skip to 5547 unless f1
    40'h0580208020,  // 5545  c1 = count 32
    40'h0784209dc8,  // 5546  sha2_absorb c1, expanded, 32
    40'h0784e00000,  // 5547  sha2_swap
    40'h06c0039b5d,  // 5548  call _begin_challenge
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
    40'h8784a09560,  // 5596  tag1 = sha2_finish c1
    40'h0580208040,  // 5597  c1 = count 64
    40'h0784008000,  // 5598  sha2_begin c1
    40'h8784a00000,  // 5599  sha2_finish
    40'h0784e00000,  // 5600  sha2_swap
    40'h0580208040,  // 5601  c1 = count 64
    40'h0784a085b4,  // 5602  digest = sha2_finish c1
    40'h0580208040,  // 5603  c1 = count 64
    40'h0784008000,  // 5604  sha2_begin c1
    40'h8784a00000,  // 5605  sha2_finish
    40'h050003c52d,  // 5606  r0 = load tag0 (whole)
    40'h050023c558,  // 5607  r1 = load tag1 (whole)
    40'h0140004001,  // 5608  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5609  f1 = test_zero r0 (whole)
    40'h050003c52d,  // 5610  r0 = load tag0 (whole)
    40'h050023c558,  // 5611  r1 = load tag1 (whole)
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
    40'h86c002051b,  // 5626  call scrub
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
    40'h8700030000,  // 5767  return
    // reduce_wide
    40'h85802080fc,  // 5768  c1 = count 252
    40'h0980008000,  // 5769  set_length c1
    40'h80981fd548,  // 5770  r0 = move constant[5448] (whole)
    40'h80983fd718,  // 5771  r1 = move constant[5912] (whole)
    40'h0086dfc000,  // 5772  modulus = move r0
    40'h0086ffc001,  // 5773  inverse = move r1
    40'h85000383bd,  // 5774  r0 = load wide
    40'h05002383c5,  // 5775  r1 = load wide, 8
    40'h0218001720,  // 5776  r0 = multiply r0, constant[5920]
    40'h8218209728,  // 5777  r1 = multiply r1, constant[5928]
    40'h8180404001,  // 5778  r2 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5779  return
    // doubled
    40'h8280220004,  // 5780  r1 = square r4
    40'h8280430006,  // 5781  r2 = square r6
    40'h0280618003,  // 5782  r3 = square r3
    40'h81c0820006,  // 5783  r4 = subtract_modular r4, r6
    40'h0180a08002,  // 5784  r5 = add_modular r1, r2
    40'h8280820004,  // 5785  r4 = square r4
    40'h0180618003,  // 5786  r3 = add_modular r3, r3
    40'h01c0208002,  // 5787  r1 = subtract_modular r1, r2
    40'h81c0428004,  // 5788  r2 = subtract_modular r5, r4
    40'h81c0628003,  // 5789  r3 = subtract_modular r5, r3
    40'h0204228001,  // 5790  r33 = multiply r5, r1
    40'h0204410003,  // 5791  r34 = multiply r2, r3
    40'h0204618005,  // 5792  r35 = multiply r3, r5
    40'h8204810001,  // 5793  r36 = multiply r2, r1
    40'h0700020000,  // 5794  return
    // _sum
    40'h8180f28026,  // 5795  r7 = add_modular r37, r38
    40'h8181f5802c,  // 5796  r15 = add_modular r43, r44
    40'h821af71558,  // 5797  r23 = multiply r46, constant[5464]
    40'h8203f2802b,  // 5798  r31 = multiply r37, r43
    40'h8200e3800f,  // 5799  r7 = multiply r7, r15
    40'h8201f3002c,  // 5800  r15 = multiply r38, r44
    40'h01c0e3801f,  // 5801  r7 = subtract_modular r7, r31
    40'h0204b3802d,  // 5802  r37 = multiply r39, r45
    40'h0202f50017,  // 5803  r23 = multiply r42, r23
    40'h81c4c3800f,  // 5804  r38 = subtract_modular r7, r15
    40'h8184f28017,  // 5805  r39 = add_modular r37, r23
    40'h01c2f28017,  // 5806  r23 = subtract_modular r37, r23
    40'h81c4a7801f,  // 5807  r37 = subtract_modular r15, r31
    40'h8200f30027,  // 5808  r7 = multiply r38, r39
    40'h0201eb8025,  // 5809  r15 = multiply r23, r37
    40'h0203f38017,  // 5810  r31 = multiply r39, r23
    40'h8202f30025,  // 5811  r23 = multiply r38, r37
    40'h0700020000,  // 5812  return
    // _selected_reaches_n
    40'h0500084880,  // 5813  r0 = load n (whole)
    40'h85420043f0,  // 5814  bound = store r0 (whole)
    40'h0500084880,  // 5815  r0 = load n (whole)
    40'h85002843f0,  // 5816  r1 = load bound (whole)
    40'h0140004001,  // 5817  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 5818  f2 = test_zero r0 (whole)
    40'h844041008c,  // 5819  f2 = logic f2, f2, 12
    40'h8440410083,  // 5820  f2 = logic f2, f2, 3
    40'h874001000f,  // 5821  report f2, 15
    40'h8580410048,  // 5822  c2 = count 72
    40'h0783810fc0   // 5823  bound = compare_shares c2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5760+i] = Instructions90[40*(63-i)+:40];

  localparam logic [2559:0] Instructions91 = {
    40'h0404400020,  // 5824  f2 = test_bit verdict
    40'h844041008c,  // 5825  f2 = logic f2, f2, 12
    40'h0700020000,  // 5826  return
    // _is_on_curve
    40'h06c004170d,  // 5827  call _modulo_p
    40'h0500084063,  // 5828  r0 = load operand0 (whole)
    40'h0500280900,  // 5829  r1 = load a
    40'h0200400021,  // 5830  r2 = multiply r0, r33
    40'h8200208021,  // 5831  r1 = multiply r1, r33
    40'h0280610002,  // 5832  r3 = square r2
    40'h8500884074,  // 5833  r4 = load operand1 (whole)
    40'h0500a80920,  // 5834  r5 = load b
    40'h0180218001,  // 5835  r1 = add_modular r3, r1
    40'h0200620021,  // 5836  r3 = multiply r4, r33
    40'h8200a28021,  // 5837  r5 = multiply r5, r33
    40'h0200208002,  // 5838  r1 = multiply r1, r2
    40'h0500484800,  // 5839  r2 = load p (whole)
    40'h0180208005,  // 5840  r1 = add_modular r1, r5
    40'h0280618003,  // 5841  r3 = square r3
    40'h0140004002,  // 5842  r0 = subtract r0, r2 (whole)
    40'h81c0208003,  // 5843  r1 = subtract_modular r1, r3
    40'h83405fc000,  // 5844  f2 = test_negative r0 (whole)
    40'h8140024002,  // 5845  r0 = subtract r4, r2 (whole)
    40'h03807f8001,  // 5846  f3 = test_zero r1
    40'h8440418088,  // 5847  f2 = logic f3, f2, 8
    40'h03407fc000,  // 5848  f3 = test_negative r0 (whole)
    40'h84404100c8,  // 5849  f2 = logic f2, f3, 8
    40'h8700048000,  // 5850  return
    // _has_order_n
    40'h06c004170d,  // 5851  call _modulo_p
    40'h8500080063,  // 5852  r0 = load operand0
    40'h0500280074,  // 5853  r1 = load operand1
    40'h8500680900,  // 5854  r3 = load a
    40'h8500484880,  // 5855  r2 = load n (whole)
    40'h05008048e0,  // 5856  r4 = load n_top_bit (whole)
    40'h0542014560,  // 5857  bits0 = store r2 (whole)
    40'h0200400021,  // 5858  r2 = multiply r0, r33
    40'h0200c08021,  // 5859  r6 = multiply r1, r33
    40'h0200218021,  // 5860  r1 = multiply r3, r33
    40'h0158024764,  // 5861  r0 = subtract r4, #2 (whole)
    40'h86c0021b63,  // 5862  call _ladder
    40'h83805f8004,  // 5863  f2 = test_zero r4
    40'h8440410083,  // 5864  f2 = logic f2, f2, 3
    40'h01c0038005,  // 5865  r0 = subtract_modular r7, r5
    40'h83807f8000,  // 5866  f3 = test_zero r0
    40'h8440418088,  // 5867  f2 = logic f3, f2, 8
    40'h844041008c,  // 5868  f2 = logic f2, f2, 12
    40'h8700048000,  // 5869  return
    // multiple_of_n
    40'h858041021f,  // 5870  c2 = count 543
    40'h8500034880,  // 5871  r0 = load n (whole)
    40'h8500234887,  // 5872  r1 = load n, 7 (whole)
    40'h050041488e,  // 5873  r2 = load n, 14 (whole)
    40'h050063418d,  // 5874  r3 = load factor (whole)
    40'h850080c194,  // 5875  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 5876  r5 = move #0 (whole)
    40'h8980010001,  // 5877  set_length c2, True
    40'h8098dfc750,  // 5878  r6 = move #0 (whole)
    40'h0086dfc006,  // 5879  modulus = move r6
    40'h8086ffc006,  // 5880  inverse = move r6
    40'h8200c00003,  // 5881  r6 = multiply r0, r3
    40'h0200000004,  // 5882  r0 = multiply r0, r4
    40'h8180a2c006,  // 5883  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 5884  r6 = multiply r1, r3
    40'h0541c2c196,  // 5885  blinded = store r5 (whole)
    40'h8500a3819d,  // 5886  r5 = load blinded, 7
    40'h0200208004   // 5887  r1 = multiply r1, r4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5824+i] = Instructions91[40*(63-i)+:40];

  localparam logic [2559:0] Instructions92 = {
    40'h0180028000,  // 5888  r0 = add_modular r5, r0
    40'h0200610003,  // 5889  r3 = multiply r2, r3
    40'h8180004006,  // 5890  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 5891  r2 = multiply r2, r4
    40'h8541c0419d,  // 5892  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 5893  r0 = load blinded, 14
    40'h8180000001,  // 5894  r0 = add_modular r0, r1
    40'h8180004003,  // 5895  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 5896  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 5897  r0 = load blinded, 21
    40'h8180000002,  // 5898  r0 = add_modular r0, r2
    40'h05408001ab,  // 5899  blinded = store r0, 21
    40'h0700020000,  // 5900  return
    // _modulo_p
    40'h8500084800,  // 5901  r0 = load p (whole)
    40'h8500284820,  // 5902  r1 = load p_inverse (whole)
    40'h8500484840,  // 5903  r2 = load p_r_squared (whole)
    40'h0500604860,  // 5904  r3 = load p_top_bit (whole)
    40'h86c0021ba5,  // 5905  call _serial_field_of
    40'h0700040000,  // 5906  return
    // _store
    40'h8500480920,  // 5907  r2 = load b
    40'h05006803df,  // 5908  r3 = load model_factor
    40'h8200410021,  // 5909  r2 = multiply r2, r33
    40'h8280818003,  // 5910  r4 = square r3
    40'h8500a80900,  // 5911  r5 = load a
    40'h8180410002,  // 5912  r2 = add_modular r2, r2
    40'h0200620003,  // 5913  r3 = multiply r4, r3
    40'h8200a28021,  // 5914  r5 = multiply r5, r33
    40'h0280c20004,  // 5915  r6 = square r4
    40'h8180410002,  // 5916  r2 = add_modular r2, r2
    40'h8280e18003,  // 5917  r7 = square r3
    40'h820020c004,  // 5918  r1 = multiply r1, r4 (whole)
    40'h0200004003,  // 5919  r0 = multiply r0, r3 (whole)
    40'h054200c571,  // 5920  model_x = store r1 (whole)
    40'h820022c006,  // 5921  r1 = multiply r5, r6 (whole)
    40'h8542004582,  // 5922  model_y = store r0 (whole)
    40'h0200014007,  // 5923  r0 = multiply r2, r7 (whole)
    40'h054200c593,  // 5924  model_a = store r1 (whole)
    40'h05420045a4,  // 5925  model_four_b = store r0 (whole)
    40'h0700020000,  // 5926  return
    // _check
    40'h85004803df,  // 5927  r2 = load model_factor
    40'h0500684571,  // 5928  r3 = load model_x (whole)
    40'h8280810002,  // 5929  r4 = square r2
    40'h0500a80920,  // 5930  r5 = load b
    40'h8200004004,  // 5931  r0 = multiply r0, r4 (whole)
    40'h8200a28021,  // 5932  r5 = multiply r5, r33
    40'h814001c000,  // 5933  r0 = subtract r3, r0 (whole)
    40'h8500680900,  // 5934  r3 = load a
    40'h83803fc000,  // 5935  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5936  f1 = logic f1, f1, 12
    40'h8440208043,  // 5937  f1 = logic f1, f1, 3
    40'h0180028005,  // 5938  r0 = add_modular r5, r5
    40'h0200420002,  // 5939  r2 = multiply r4, r2
    40'h8200618021,  // 5940  r3 = multiply r3, r33
    40'h8280820004,  // 5941  r4 = square r4
    40'h0180000000,  // 5942  r0 = add_modular r0, r0
    40'h0280a10002,  // 5943  r5 = square r2
    40'h0500c84582,  // 5944  r6 = load model_y (whole)
    40'h8500e84593,  // 5945  r7 = load model_a (whole)
    40'h05010845a4,  // 5946  r8 = load model_four_b (whole)
    40'h820020c002,  // 5947  r1 = multiply r1, r2 (whole)
    40'h020041c004,  // 5948  r2 = multiply r3, r4 (whole)
    40'h0200004005,  // 5949  r0 = multiply r0, r5 (whole)
    40'h874000800f,  // 5950  report f1, 15
    40'h8140234001   // 5951  r1 = subtract r6, r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5888+i] = Instructions92[40*(63-i)+:40];

  localparam logic [2559:0] Instructions93 = {
    40'h03803fc001,  // 5952  f1 = test_zero r1 (whole)
    40'h844020804c,  // 5953  f1 = logic f1, f1, 12
    40'h8440208043,  // 5954  f1 = logic f1, f1, 3
    40'h874000800f,  // 5955  report f1, 15
    40'h014023c002,  // 5956  r1 = subtract r7, r2 (whole)
    40'h03803fc001,  // 5957  f1 = test_zero r1 (whole)
    40'h844020804c,  // 5958  f1 = logic f1, f1, 12
    40'h8440208043,  // 5959  f1 = logic f1, f1, 3
    40'h874000800f,  // 5960  report f1, 15
    40'h0140044000,  // 5961  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 5962  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5963  f1 = logic f1, f1, 12
    40'h8440208043,  // 5964  f1 = logic f1, f1, 3
    40'h874000800f,  // 5965  report f1, 15
    40'h0700020000,  // 5966  return
    // _ladder
    40'h06c004170d,  // 5967  call _modulo_p
    40'h04002035ff,  // 5968  f1 = test_bit blinded, 831
    40'h80b01f8000,  // 5969  r0 = move random
    40'h0500880571,  // 5970  r4 = load model_x
    40'h8200000021,  // 5971  r0 = multiply r0, r33
    40'h8500a80593,  // 5972  r5 = load model_a
    40'h03805f8000,  // 5973  f2 = test_zero r0
    40'h8088c000a1,  // 5974  r6 = move f2 ? r33 : r0
    40'h8500e805a4,  // 5975  r7 = load model_four_b
    40'h8201020006,  // 5976  r8 = multiply r4, r6
    40'h0280030006,  // 5977  r0 = square r6
    40'h8200240006,  // 5978  r1 = multiply r8, r6
    40'h8280440008,  // 5979  r2 = square r8
    40'h8180208001,  // 5980  r1 = add_modular r1, r1
    40'h8200628000,  // 5981  r3 = multiply r5, r0
    40'h85012048e0,  // 5982  r9 = load n_top_bit (whole)
    40'h0201438000,  // 5983  r10 = multiply r7, r0
    40'h815924c75d,  // 5984  r9 = subtract r9, #384 (whole)
    40'h81c1610003,  // 5985  r11 = subtract_modular r2, r3
    40'h83405fc009,  // 5986  f2 = test_negative r9 (whole)
    40'h85012048e0,  // 5987  r9 = load n_top_bit (whole)
    40'h0181808001,  // 5988  r12 = add_modular r1, r1
    40'h0180410003,  // 5989  r2 = add_modular r2, r3
    40'h00987f8765,  // 5990  r3 = move #830
    40'h8099bf8766,  // 5991  r13 = move #607
    40'h815924c751,  // 5992  r9 = subtract r9, #256 (whole)
    40'h828165800b,  // 5993  r11 = square r11
    40'h03407fc009,  // 5994  f3 = test_negative r9 (whole)
    40'h8200250001,  // 5995  r1 = multiply r10, r1
    40'h8200460002,  // 5996  r2 = multiply r12, r2
    40'h8200050000,  // 5997  r0 = multiply r10, r0
    40'h008861808d,  // 5998  r3 = move f2 ? r13 : r3
    40'h80993f8767,  // 5999  r9 = move #415
    40'h01c0258001,  // 6000  r1 = subtract_modular r11, r1
    40'h8180010000,  // 6001  r0 = add_modular r2, r0
    40'h80985f8750,  // 6002  r2 = move #0
    40'h00886180c9,  // 6003  r3 = move f3 ? r9 : r3
    40'h05400185b5,  // 6004  first_round = store r3
    40'h0089230041,  // 6005  r9 = move f1 ? r1 : r6
    40'h0089410040,  // 6006  r10 = move f1 ? r0 : r2
    40'h85000048e0,  // 6007  r0 = load n_top_bit (whole)
    40'h05002048e0,  // 6008  r1 = load n_top_bit (whole)
    40'h815800475d,  // 6009  r0 = subtract r0, #384 (whole)
    40'h00985fc765,  // 6010  r2 = move #830 (whole)
    40'h83403fc000,  // 6011  f1 = test_negative r0 (whole)
    40'h80981fc766,  // 6012  r0 = move #607 (whole)
    40'h815820c751,  // 6013  r1 = subtract r1, #256 (whole)
    40'h8088014040,  // 6014  r0 = move f1 ? r0 : r2 (whole)
    40'h03403fc001   // 6015  f1 = test_negative r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5952+i] = Instructions93[40*(63-i)+:40];

  localparam logic [2559:0] Instructions94 = {
    40'h80983fc767,  // 6016  r1 = move #415 (whole)
    40'h85004045b5,  // 6017  r2 = load first_round (whole)
    40'h8088004041,  // 6018  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 6019  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6020  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6021  f1 = logic f1, f1, 12
    40'h8440208043,  // 6022  f1 = logic f1, f1, 3
    40'h85280005b5,  // 6023  loaded = load first_round
    40'h874000800f,  // 6024  report f1, 15
    40'h05e840033e,  // 6025  c2 = count_from loaded, 830
    40'h08000132c1,  // 6026  choice = start_shuffle c2, blinded, 1
    40'h08800132c0,  // 6027  choice = flip_shuffle c2, blinded
    40'h80b01f8000,  // 6028  r0 = move random
    40'h8200000021,  // 6029  r0 = multiply r0, r33
    40'h03803f8000,  // 6030  f1 = test_zero r0
    40'h0089600061,  // 6031  r11 = move f1 ? r33 : r0
    40'h920004800b,  // 6032  ~r0 = multiply r9, r11
    40'h920024000b,  // 6033  ~r1 = multiply r8, r11
    40'h120045000b,  // 6034  ~r2 = multiply r10, r11
    40'h920063000b,  // 6035  ~r3 = multiply r6, r11
    40'he281600000,  // 6036  r11 = square ~r0
    40'h6201810003,  // 6037  r12 = multiply ~r2, ~r3
    40'h6201a00003,  // 6038  r13 = multiply ~r0, ~r3
    40'h6201c10001,  // 6039  r14 = multiply ~r2, ~r1
    40'h6281e10002,  // 6040  r15 = square ~r2
    40'he200400002,  // 6041  r2 = multiply ~r0, ~r2
    40'h6200000001,  // 6042  r0 = multiply ~r0, ~r1
    40'h818026800e,  // 6043  r1 = add_modular r13, r14
    40'h820062800c,  // 6044  r3 = multiply r5, r12
    40'h8180410002,  // 6045  r2 = add_modular r2, r2
    40'h020202800f,  // 6046  r16 = multiply r5, r15
    40'h01c1a6800e,  // 6047  r13 = subtract_modular r13, r14
    40'h8180208001,  // 6048  r1 = add_modular r1, r1
    40'h0180000003,  // 6049  r0 = add_modular r0, r3
    40'h020063800c,  // 6050  r3 = multiply r7, r12
    40'h8201c3800f,  // 6051  r14 = multiply r7, r15
    40'h81c2258010,  // 6052  r17 = subtract_modular r11, r16
    40'h0182410002,  // 6053  r18 = add_modular r2, r2
    40'h8181658010,  // 6054  r11 = add_modular r11, r16
    40'h0280c6800d,  // 6055  r6 = square r13
    40'h0200008000,  // 6056  r0 = multiply r1, r0
    40'h020021800c,  // 6057  r1 = multiply r3, r12
    40'h0280688011,  // 6058  r3 = square r17
    40'h0200470002,  // 6059  r2 = multiply r14, r2
    40'h820169000b,  // 6060  r11 = multiply r18, r11
    40'h020187000f,  // 6061  r12 = multiply r14, r15
    40'h8180000001,  // 6062  r0 = add_modular r0, r1
    40'h8200220006,  // 6063  r1 = multiply r4, r6
    40'h01c1218002,  // 6064  r9 = subtract_modular r3, r2
    40'h818145800c,  // 6065  r10 = add_modular r11, r12
    40'h81c1000001,  // 6066  r8 = subtract_modular r0, r1
    40'h860021178a,  // 6067  loop c2 to 6026
    40'h08000032c0,  // 6068  choice = start_shuffle blinded
    40'h80b01f8000,  // 6069  r0 = move random
    40'h00b03f8000,  // 6070  r1 = move random
    40'h8200000021,  // 6071  r0 = multiply r0, r33
    40'h8200208021,  // 6072  r1 = multiply r1, r33
    40'h03803f8000,  // 6073  f1 = test_zero r0
    40'h0088800061,  // 6074  r4 = move f1 ? r33 : r0
    40'h83803f8001,  // 6075  f1 = test_zero r1
    40'h0088a08061,  // 6076  r5 = move f1 ? r33 : r1
    40'h9200048004,  // 6077  ~r0 = multiply r9, r4
    40'h9200240004,  // 6078  ~r1 = multiply r8, r4
    40'h1200450004   // 6079  ~r2 = multiply r10, r4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6016+i] = Instructions94[40*(63-i)+:40];

  localparam logic [2559:0] Instructions95 = {
    40'h9200630004,  // 6080  ~r3 = multiply r6, r4
    40'ha202000005,  // 6081  r16 = multiply ~r0, r5
    40'ha202210005,  // 6082  r17 = multiply ~r2, r5
    40'h0500880571,  // 6083  r4 = load model_x
    40'h8500c80593,  // 6084  r6 = load model_a
    40'h2202418005,  // 6085  r18 = multiply ~r3, r5
    40'h0200430011,  // 6086  r2 = multiply r6, r17
    40'h8200620010,  // 6087  r3 = multiply r4, r16
    40'h0200c20011,  // 6088  r6 = multiply r4, r17
    40'h0200e88012,  // 6089  r7 = multiply r17, r18
    40'h0180410003,  // 6090  r2 = add_modular r2, r3
    40'h8500680582,  // 6091  r3 = load model_y
    40'h85010805a4,  // 6092  r8 = load model_four_b
    40'h0281288011,  // 6093  r9 = square r17
    40'h8180410002,  // 6094  r2 = add_modular r2, r2
    40'h8181430010,  // 6095  r10 = add_modular r6, r16
    40'h2202a08005,  // 6096  r21 = multiply ~r1, r5
    40'h83805f8007,  // 6097  f2 = test_zero r7
    40'h03803f8011,  // 6098  f1 = test_zero r17
    40'h83807f8012,  // 6099  f3 = test_zero r18
    40'h04406080ce,  // 6100  f3 = logic f1, f3, 14
    40'h84406100c6,  // 6101  f3 = logic f2, f3, 6
    40'h04406180c3,  // 6102  f3 = logic f3, f3, 3
    40'h04406180cc,  // 6103  f3 = logic f3, f3, 12
    40'h04406180c3,  // 6104  f3 = logic f3, f3, 3
    40'h0200040009,  // 6105  r0 = multiply r8, r9
    40'h820021000a,  // 6106  r1 = multiply r2, r10
    40'h81c0430010,  // 6107  r2 = subtract_modular r6, r16
    40'h0180a18003,  // 6108  r5 = add_modular r3, r3
    40'h8180000001,  // 6109  r0 = add_modular r0, r1
    40'h81802a8015,  // 6110  r1 = add_modular r21, r21
    40'h8280410002,  // 6111  r2 = square r2
    40'h0180a28005,  // 6112  r5 = add_modular r5, r5
    40'h8200000012,  // 6113  r0 = multiply r0, r18
    40'h0200208002,  // 6114  r1 = multiply r1, r2
    40'h8200428007,  // 6115  r2 = multiply r5, r7
    40'h0500a803df,  // 6116  r5 = load model_factor
    40'h01c0000001,  // 6117  r0 = subtract_modular r0, r1
    40'h0200280002,  // 6118  r1 = multiply r16, r2
    40'h8200488002,  // 6119  r2 = multiply r17, r2
    40'h074001800f,  // 6120  report f3, 15
    40'h8200410005,  // 6121  r2 = multiply r2, r5
    40'h0088808084,  // 6122  r4 = move f2 ? r4 : r1
    40'h89407f8003,  // 6123  r3 = negate_modular r3
    40'h8088210085,  // 6124  r1 = move f2 ? r5 : r2
    40'h8280428005,  // 6125  r2 = square r5
    40'h008ac00083,  // 6126  r22 = move f2 ? r3 : r0
    40'h0202e20005,  // 6127  r23 = multiply r4, r5
    40'h0200208002,  // 6128  r1 = multiply r1, r2
    40'h8218108752,  // 6129  r0 = multiply r33, #1
    40'h06c002195a,  // 6130  call inverse
    40'h8500080593,  // 6131  r0 = load model_a
    40'h0200288012,  // 6132  r1 = multiply r17, r18
    40'h8200480012,  // 6133  r2 = multiply r16, r18
    40'h0200688015,  // 6134  r3 = multiply r17, r21
    40'h85008805a4,  // 6135  r4 = load model_four_b
    40'h8200a80015,  // 6136  r5 = multiply r16, r21
    40'h0200000001,  // 6137  r0 = multiply r0, r1
    40'h8180c10003,  // 6138  r6 = add_modular r2, r3
    40'h0200820001,  // 6139  r4 = multiply r4, r1
    40'h8180e30006,  // 6140  r7 = add_modular r6, r6
    40'h8181028000,  // 6141  r8 = add_modular r5, r0
    40'h81c0410003,  // 6142  r2 = subtract_modular r2, r3
    40'h83805f8010   // 6143  f2 = test_zero r16
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6080+i] = Instructions95[40*(63-i)+:40];

  localparam logic [2559:0] Instructions96 = {
    40'h83807f8011,  // 6144  f3 = test_zero r17
    40'h84404100c8,  // 6145  f2 = logic f2, f3, 8
    40'h8440410083,  // 6146  f2 = logic f2, f2, 3
    40'h8500680571,  // 6147  r3 = load model_x
    40'h03807f8015,  // 6148  f3 = test_zero r21
    40'h03809f8012,  // 6149  f4 = test_zero r18
    40'h0440618108,  // 6150  f3 = logic f3, f4, 8
    40'h04406180c3,  // 6151  f3 = logic f3, f3, 3
    40'h0200e38008,  // 6152  r7 = multiply r7, r8
    40'h0200220001,  // 6153  r1 = multiply r4, r1
    40'h8280410002,  // 6154  r2 = square r2
    40'h8180238001,  // 6155  r1 = add_modular r7, r1
    40'h8200410003,  // 6156  r2 = multiply r2, r3
    40'h81c0028000,  // 6157  r0 = subtract_modular r5, r0
    40'h01c0210001,  // 6158  r1 = subtract_modular r2, r1
    40'h0280000000,  // 6159  r0 = square r0
    40'h8200208003,  // 6160  r1 = multiply r1, r3
    40'h8200420006,  // 6161  r2 = multiply r4, r6
    40'h8180008000,  // 6162  r0 = add_modular r1, r0
    40'h01c0000002,  // 6163  r0 = subtract_modular r0, r2
    40'h03809f8000,  // 6164  f4 = test_zero r0
    40'h0440420088,  // 6165  f2 = logic f4, f2, 8
    40'h84404100c8,  // 6166  f2 = logic f2, f3, 8
    40'h844041008c,  // 6167  f2 = logic f2, f2, 12
    40'h8440410083,  // 6168  f2 = logic f2, f2, 3
    40'h874001000f,  // 6169  report f2, 15
    40'h044020800c,  // 6170  f1 = logic f1, 12
    40'h8700048000,  // 6171  return
    // _release, exposed: unmasking
    40'h844020804c,  // 6172  f1 = logic f1, f1, 12
    40'h06c0049bd7,  // 6173  call store_point
    40'h8440408043,  // 6174  f2 = logic f1, f1, 3
    40'h0740610001,  // 6175  report f2, 1
    40'h874000800a,  // 6176  report f1, 10
    40'h8700050000,  // 6177  return
    // _digest_misfits
    40'h858020821f,  // 6178  c1 = count 543
    40'h8980008001,  // 6179  set_length c1, True
    40'h80981fc750,  // 6180  r0 = move #0 (whole)
    40'h0086dfc000,  // 6181  modulus = move r0
    40'h8086ffc000,  // 6182  inverse = move r0
    40'h8400e018e0,  // 6183  f7 = test_bit operand5
    40'h04004018e1,  // 6184  f2 = test_bit operand5, 1
    40'h84006018e2,  // 6185  f3 = test_bit operand5, 2
    40'h84008018e3,  // 6186  f4 = test_bit operand5, 3
    40'h8400a018e4,  // 6187  f5 = test_bit operand5, 4
    40'h80981f8752,  // 6188  r0 = move #1
    40'h0400c018e5,  // 6189  f6 = test_bit operand5, 5
    40'h00983f8751,  // 6190  r1 = move #256
    40'h00985f8768,  // 6191  r2 = move #65536
    40'h80882001c1,  // 6192  r1 = move f7 ? r1 : r0
    40'h8400e018e6,  // 6193  f7 = test_bit operand5, 6
    40'h8088400082,  // 6194  r2 = move f2 ? r2 : r0
    40'h8200200001,  // 6195  r1 = multiply r0, r1
    40'h00987f9738,  // 6196  r3 = move constant[5944]
    40'h0200208002,  // 6197  r1 = multiply r1, r2
    40'h80884000c3,  // 6198  r2 = move f3 ? r3 : r0
    40'h00987f9740,  // 6199  r3 = move constant[5952]
    40'h0200208002,  // 6200  r1 = multiply r1, r2
    40'h0088400103,  // 6201  r2 = move f4 ? r3 : r0
    40'h80987f95a8,  // 6202  r3 = move constant[5544]
    40'h0200208002,  // 6203  r1 = multiply r1, r2
    40'h8088400143,  // 6204  r2 = move f5 ? r3 : r0
    40'h80987fa4a0,  // 6205  r3 = move constant[9376]
    40'h0200208002,  // 6206  r1 = multiply r1, r2
    40'h8088400183   // 6207  r2 = move f6 ? r3 : r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6144+i] = Instructions96[40*(63-i)+:40];

  localparam logic [2559:0] Instructions97 = {
    40'h80987fb240,  // 6208  r3 = move constant[12864]
    40'h0200208002,  // 6209  r1 = multiply r1, r2
    40'h80880001c3,  // 6210  r0 = move f7 ? r3 : r0
    40'h05004840a7,  // 6211  r2 = load operand4 (whole)
    40'h820000c000,  // 6212  r0 = multiply r1, r0 (whole)
    40'h85002040c7,  // 6213  r1 = load operand5 (whole)
    40'h80987fc75c,  // 6214  r3 = move #66 (whole)
    40'h0140014000,  // 6215  r0 = subtract r2, r0 (whole)
    40'h814021c001,  // 6216  r1 = subtract r3, r1 (whole)
    40'h83405fc000,  // 6217  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6218  f2 = logic f2, f2, 3
    40'h83407fc001,  // 6219  f3 = test_negative r1 (whole)
    40'h844041808e,  // 6220  f2 = logic f3, f2, 14
    40'h8700028000,  // 6221  return
    // _draw_nonce
    40'h0580208020,  // 6222  c1 = count 32
    40'h8782008554,  // 6223  noise = entropy c1
    40'h8580208044,  // 6224  c1 = count 68
    40'h0783009c00,  // 6225  key = refresh c1
    40'h0580208040,  // 6226  c1 = count 64
    40'h0784008000,  // 6227  sha2_begin c1
    40'h0580208020,  // 6228  c1 = count 32
    40'h0784208554,  // 6229  sha2_absorb c1, noise
    40'h8580208042,  // 6230  c1 = count 66
    40'h0784209c00,  // 6231  sha2_absorb c1, key
    40'h0580208040,  // 6232  c1 = count 64
    40'h0784a08574,  // 6233  hedge = sha2_finish c1
    40'h0580208040,  // 6234  c1 = count 64
    40'h0784008000,  // 6235  sha2_begin c1
    40'h0580208040,  // 6236  c1 = count 64
    40'h8784208574,  // 6237  sha2_absorb c1, hedge
    40'h8580208042,  // 6238  c1 = count 66
    40'h0784209c44,  // 6239  sha2_absorb c1, key_share
    40'h0580208004,  // 6240  c1 = count 4
    40'h078420831c,  // 6241  sha2_absorb c1, operand5
    40'h8580208042,  // 6242  c1 = count 66
    40'h078420829c,  // 6243  sha2_absorb c1, operand4
    40'h0500084880,  // 6244  r0 = load n (whole)
    40'h05420041e2,  // 6245  curve_value = store r0 (whole)
    40'h0500084880,  // 6246  r0 = load n (whole)
    40'h05002841e2,  // 6247  r1 = load curve_value (whole)
    40'h0140004001,  // 6248  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6249  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6250  f1 = logic f1, f1, 12
    40'h8440208043,  // 6251  f1 = logic f1, f1, 3
    40'h874000800f,  // 6252  report f1, 15
    40'h8580208042,  // 6253  c1 = count 66
    40'h0784208788,  // 6254  sha2_absorb c1, curve_value
    40'h8500084940,  // 6255  r0 = load gx (whole)
    40'h05420041e2,  // 6256  curve_value = store r0 (whole)
    40'h8500084940,  // 6257  r0 = load gx (whole)
    40'h05002841e2,  // 6258  r1 = load curve_value (whole)
    40'h0140004001,  // 6259  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6260  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6261  f1 = logic f1, f1, 12
    40'h8440208043,  // 6262  f1 = logic f1, f1, 3
    40'h874000800f,  // 6263  report f1, 15
    40'h8580208042,  // 6264  c1 = count 66
    40'h0784208788,  // 6265  sha2_absorb c1, curve_value
    40'h0580208040,  // 6266  c1 = count 64
    40'h0784a08574,  // 6267  hedge = sha2_finish c1
    40'h0580208040,  // 6268  c1 = count 64
    40'h0784008000,  // 6269  sha2_begin c1
    40'h0580208040,  // 6270  c1 = count 64
    40'h8784208574   // 6271  sha2_absorb c1, hedge
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6208+i] = Instructions97[40*(63-i)+:40];

  localparam logic [2559:0] Instructions98 = {
    40'h0580208040,  // 6272  c1 = count 64
    40'h8784a08658,  // 6273  blinded = sha2_finish c1
    40'h0580208040,  // 6274  c1 = count 64
    40'h0784008000,  // 6275  sha2_begin c1
    40'h0580208040,  // 6276  c1 = count 64
    40'h8784208574,  // 6277  sha2_absorb c1, hedge
    40'h0580208040,  // 6278  c1 = count 64
    40'h8784208574,  // 6279  sha2_absorb c1, hedge
    40'h8580208028,  // 6280  c1 = count 40
    40'h8784a08698,  // 6281  blinded = sha2_finish c1, 64
    40'h0580208040,  // 6282  c1 = count 64
    40'h0784008000,  // 6283  sha2_begin c1
    40'h8784a00000,  // 6284  sha2_finish
    40'h85000048e0,  // 6285  r0 = load n_top_bit (whole)
    40'h8158004751,  // 6286  r0 = subtract r0, #256 (whole)
    40'h83403fc000,  // 6287  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 6288  r0 = load n_top_bit (whole)
    40'h8158004751,  // 6289  r0 = subtract r0, #256 (whole)
    40'h83405fc000,  // 6290  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6291  f2 = logic f1, f2, 6
    40'h8440410083,  // 6292  f2 = logic f2, f2, 3
    40'h844041008c,  // 6293  f2 = logic f2, f2, 12
    40'h8440410083,  // 6294  f2 = logic f2, f2, 3
    40'h874001000f,  // 6295  report f2, 15
    40'h06800098a0,  // 6296  skip to 6304 unless f1
    40'h80981fc750,  // 6297  r0 = move #0 (whole)
    40'h85418041a3,  // 6298  blinded = store r0, 13 (whole)
    40'h05000641a3,  // 6299  r0 = load blinded, 13 (whole)
    40'h83803fc000,  // 6300  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6301  f1 = logic f1, f1, 12
    40'h8440208043,  // 6302  f1 = logic f1, f1, 3
    40'h874000800f,  // 6303  report f1, 15
    40'h85000048e0,  // 6304  r0 = load n_top_bit (whole)
    40'h815800475d,  // 6305  r0 = subtract r0, #384 (whole)
    40'h83403fc000,  // 6306  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 6307  r0 = load n_top_bit (whole)
    40'h815800475d,  // 6308  r0 = subtract r0, #384 (whole)
    40'h83405fc000,  // 6309  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6310  f2 = logic f1, f2, 6
    40'h8440410083,  // 6311  f2 = logic f2, f2, 3
    40'h844041008c,  // 6312  f2 = logic f2, f2, 12
    40'h8440410083,  // 6313  f2 = logic f2, f2, 3
    40'h874001000f,  // 6314  report f2, 15
    40'h86800098b3,  // 6315  skip to 6323 unless f1
    40'h00981f8750,  // 6316  r0 = move #0
    40'h0540c001a9,  // 6317  blinded = store r0, 19
    40'h85000301a9,  // 6318  r0 = load blinded, 19
    40'h03803f8000,  // 6319  f1 = test_zero r0
    40'h844020804c,  // 6320  f1 = logic f1, f1, 12
    40'h8440208043,  // 6321  f1 = logic f1, f1, 3
    40'h874000800f,  // 6322  report f1, 15
    40'h86c002051b,  // 6323  call scrub
    40'h8700030000,  // 6324  return
    // multiple_of_n
    40'h858041021f,  // 6325  c2 = count 543
    40'h8500034880,  // 6326  r0 = load n (whole)
    40'h8500234887,  // 6327  r1 = load n, 7 (whole)
    40'h050041488e,  // 6328  r2 = load n, 14 (whole)
    40'h050063418d,  // 6329  r3 = load factor (whole)
    40'h850080c194,  // 6330  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 6331  r5 = move #0 (whole)
    40'h8980010001,  // 6332  set_length c2, True
    40'h8098dfc750,  // 6333  r6 = move #0 (whole)
    40'h0086dfc006,  // 6334  modulus = move r6
    40'h8086ffc006   // 6335  inverse = move r6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6272+i] = Instructions98[40*(63-i)+:40];

  localparam logic [2559:0] Instructions99 = {
    40'h8200c00003,  // 6336  r6 = multiply r0, r3
    40'h0200000004,  // 6337  r0 = multiply r0, r4
    40'h8180a2c006,  // 6338  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 6339  r6 = multiply r1, r3
    40'h8541c2c402,  // 6340  blinded_key = store r5 (whole)
    40'h0500a38409,  // 6341  r5 = load blinded_key, 7
    40'h0200208004,  // 6342  r1 = multiply r1, r4
    40'h0180028000,  // 6343  r0 = add_modular r5, r0
    40'h0200610003,  // 6344  r3 = multiply r2, r3
    40'h8180004006,  // 6345  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 6346  r2 = multiply r2, r4
    40'h0541c04409,  // 6347  blinded_key = store r0, 7 (whole)
    40'h8500038410,  // 6348  r0 = load blinded_key, 14
    40'h8180000001,  // 6349  r0 = add_modular r0, r1
    40'h8180004003,  // 6350  r0 = add_modular r0, r3 (whole)
    40'h0541404410,  // 6351  blinded_key = store r0, 14 (whole)
    40'h8500018417,  // 6352  r0 = load blinded_key, 21
    40'h8180000002,  // 6353  r0 = add_modular r0, r2
    40'h8540800417,  // 6354  blinded_key = store r0, 21
    40'h0700020000,  // 6355  return
    // _finish, exposed: nonce
    40'h06c0049bd7,  // 6356  call store_point
    40'h05000840e8,  // 6357  r0 = load result0 (whole)
    40'h05420045b6,  // 6358  nonce_x = store r0 (whole)
    40'h05000840e8,  // 6359  r0 = load result0 (whole)
    40'h05002845b6,  // 6360  r1 = load nonce_x (whole)
    40'h0140004001,  // 6361  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6362  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6363  f1 = logic f1, f1, 12
    40'h8440208043,  // 6364  f1 = logic f1, f1, 3
    40'h874000800f,  // 6365  report f1, 15
    40'h86c0041c0b,  // 6366  call _respond
    40'h850007c0e8,  // 6367  r0 = load result0 (whole)
    40'h05002000f8,  // 6368  r1 = load result0, 16
    40'h0541e041b0,  // 6369  witness = store r0 (whole)
    40'h850007c0f9,  // 6370  r0 = load result1 (whole)
    40'h85400081c0,  // 6371  witness = store r1, 16
    40'h0500200109,  // 6372  r1 = load result1, 16
    40'h0541e041c1,  // 6373  witness = store r0, 17 (whole)
    40'h85400081d1,  // 6374  witness = store r1, 33
    40'h86c0041c0b,  // 6375  call _respond
    40'h850007c0e8,  // 6376  r0 = load result0 (whole)
    40'h050027c1b0,  // 6377  r1 = load witness (whole)
    40'h0140004001,  // 6378  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6379  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6380  f1 = logic f1, f1, 12
    40'h8440208043,  // 6381  f1 = logic f1, f1, 3
    40'h874000800f,  // 6382  report f1, 15
    40'h05000040f8,  // 6383  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 6384  r1 = load witness, 16 (whole)
    40'h0140004001,  // 6385  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6386  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6387  f1 = logic f1, f1, 12
    40'h8440208043,  // 6388  f1 = logic f1, f1, 3
    40'h874000800f,  // 6389  report f1, 15
    40'h850007c0f9,  // 6390  r0 = load result1 (whole)
    40'h050027c1c1,  // 6391  r1 = load witness, 17 (whole)
    40'h0140004001,  // 6392  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6393  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6394  f1 = logic f1, f1, 12
    40'h8440208043,  // 6395  f1 = logic f1, f1, 3
    40'h874000800f,  // 6396  report f1, 15
    40'h0500004109,  // 6397  r0 = load result1, 16 (whole)
    40'h85002041d1,  // 6398  r1 = load witness, 33 (whole)
    40'h0140004001   // 6399  r0 = subtract r0, r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6336+i] = Instructions99[40*(63-i)+:40];

  localparam logic [2559:0] Instructions100 = {
    40'h83803fc000,  // 6400  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6401  f1 = logic f1, f1, 12
    40'h8440208043,  // 6402  f1 = logic f1, f1, 3
    40'h874000800f,  // 6403  report f1, 15
    40'h05000840e8,  // 6404  r0 = load result0 (whole)
    40'h85002840f9,  // 6405  r1 = load result1 (whole)
    40'h83803fc000,  // 6406  f1 = test_zero r0 (whole)
    40'h03805fc001,  // 6407  f2 = test_zero r1 (whole)
    40'h044020808e,  // 6408  f1 = logic f1, f2, 14
    40'h8440208043,  // 6409  f1 = logic f1, f1, 3
    40'h05000840e8,  // 6410  r0 = load result0 (whole)
    40'h85002840f9,  // 6411  r1 = load result1 (whole)
    40'h83805fc000,  // 6412  f2 = test_zero r0 (whole)
    40'h83807fc001,  // 6413  f3 = test_zero r1 (whole)
    40'h84404100ce,  // 6414  f2 = logic f2, f3, 14
    40'h8440410083,  // 6415  f2 = logic f2, f2, 3
    40'h8440408086,  // 6416  f2 = logic f1, f2, 6
    40'h8440410083,  // 6417  f2 = logic f2, f2, 3
    40'h844041008c,  // 6418  f2 = logic f2, f2, 12
    40'h8440410083,  // 6419  f2 = logic f2, f2, 3
    40'h874001000f,  // 6420  report f2, 15
    40'h0740608001,  // 6421  report f1, 1
    40'h044040800c,  // 6422  f2 = logic f1, 12
    40'h0700038000,  // 6423  return
    // _require_scalar
    40'h03805fc001,  // 6424  f2 = test_zero r1 (whole)
    40'h8440410083,  // 6425  f2 = logic f2, f2, 3
    40'h0500084880,  // 6426  r0 = load n (whole)
    40'h014000c000,  // 6427  r0 = subtract r1, r0 (whole)
    40'h03407fc000,  // 6428  f3 = test_negative r0 (whole)
    40'h8440418088,  // 6429  f2 = logic f3, f2, 8
    40'h844041008c,  // 6430  f2 = logic f2, f2, 12
    40'h8440410083,  // 6431  f2 = logic f2, f2, 3
    40'h0680011923,  // 6432  skip to 6435 unless f2
    40'h8740000007,  // 6433  report 7
    40'h87c0000000,  // 6434  halt
    40'h0700020000,  // 6435  return
    // modulo_n
    40'h0500084880,  // 6436  r0 = load n (whole)
    40'h05002848a0,  // 6437  r1 = load n_inverse (whole)
    40'h05004848c0,  // 6438  r2 = load n_r_squared (whole)
    40'h85006048e0,  // 6439  r3 = load n_top_bit (whole)
    40'h86c0021ba5,  // 6440  call _serial_field_of
    40'h8700048000,  // 6441  return
    // cut_digest
    40'h05000040c7,  // 6442  r0 = load operand5 (whole)
    40'h00983f8752,  // 6443  r1 = move #1
    40'h0100004000,  // 6444  r0 = add r0, r0 (whole)
    40'h80985f8750,  // 6445  r2 = move #0
    40'h0100004000,  // 6446  r0 = add r0, r0 (whole)
    40'h0200208007,  // 6447  r1 = multiply r1, r7
    40'h0100004000,  // 6448  r0 = add r0, r0 (whole)
    40'h00807f8002,  // 6449  r3 = move r2
    40'h0140004004,  // 6450  r0 = subtract r0, r4 (whole)
    40'h00823f8001,  // 6451  r17 = move r1
    40'h8158004764,  // 6452  r0 = subtract r0, #2 (whole)
    40'h83405fc000,  // 6453  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6454  f2 = logic f2, f2, 3
    40'h0680011943,  // 6455  skip to 6467 unless f2
    40'h05c040020f,  // 6456  c2 = count_from r0, 527
    40'h80801f8003,  // 6457  r0 = move r3
    40'h00809f8011,  // 6458  r4 = move r17
    40'h04004114e0,  // 6459  f2 = test_bit c2, operand4
    40'h0180a00000,  // 6460  r5 = add_modular r0, r0
    40'h8088c10081,  // 6461  r6 = move f2 ? r1 : r2
    40'h8180820004,  // 6462  r4 = add_modular r4, r4
    40'h0180028006   // 6463  r0 = add_modular r5, r6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6400+i] = Instructions100[40*(63-i)+:40];

  localparam logic [2559:0] Instructions101 = {
    40'h060021193b,  // 6464  loop c2 to 6459
    40'h80807f8000,  // 6465  r3 = move r0
    40'h00823f8004,  // 6466  r17 = move r4
    40'h85000840a7,  // 6467  r0 = load operand4 (whole)
    40'h05420040a7,  // 6468  operand4 = store r0 (whole)
    40'h85000840a7,  // 6469  r0 = load operand4 (whole)
    40'h05002840a7,  // 6470  r1 = load operand4 (whole)
    40'h0140004001,  // 6471  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 6472  f2 = test_zero r0 (whole)
    40'h844041008c,  // 6473  f2 = logic f2, f2, 12
    40'h8440410083,  // 6474  f2 = logic f2, f2, 3
    40'h874001000f,  // 6475  report f2, 15
    40'h80981f9748,  // 6476  r0 = move constant[5960]
    40'h85002100b5,  // 6477  r1 = load operand4, 14
    40'h0200000007,  // 6478  r0 = multiply r0, r7
    40'h05004300ae,  // 6479  r2 = load operand4, 7
    40'h0200208007,  // 6480  r1 = multiply r1, r7
    40'h0200410007,  // 6481  r2 = multiply r2, r7
    40'h8200208000,  // 6482  r1 = multiply r1, r0
    40'h05008300a7,  // 6483  r4 = load operand4
    40'h8180208002,  // 6484  r1 = add_modular r1, r2
    40'h0200420007,  // 6485  r2 = multiply r4, r7
    40'h0200008000,  // 6486  r0 = multiply r1, r0
    40'h8180000002,  // 6487  r0 = add_modular r0, r2
    40'h81c2400003,  // 6488  r18 = subtract_modular r0, r3
    40'h0700020000,  // 6489  return
    // inverse
    40'h8280408001,  // 6490  r2 = square r1
    40'h015890075e,  // 6491  r4 = subtract r32, #3
    40'h8200610001,  // 6492  r3 = multiply r2, r1
    40'h05c042021c,  // 6493  c2 = count_from r4, 540
    40'h8280810002,  // 6494  r4 = square r2
    40'h0280c18003,  // 6495  r6 = square r3
    40'h8200a20001,  // 6496  r5 = multiply r4, r1
    40'h8200e30001,  // 6497  r7 = multiply r6, r1
    40'h8281020004,  // 6498  r8 = square r4
    40'h0281428005,  // 6499  r10 = square r5
    40'h0281830006,  // 6500  r12 = square r6
    40'h8281c38007,  // 6501  r14 = square r7
    40'h8201240001,  // 6502  r9 = multiply r8, r1
    40'h8201650001,  // 6503  r11 = multiply r10, r1
    40'h8201a60001,  // 6504  r13 = multiply r12, r1
    40'h8201e70001,  // 6505  r15 = multiply r14, r1
    40'h00827f8000,  // 6506  r19 = move r0
    40'h84046138e3,  // 6507  f3 = test_bit c2, exponent, 3
    40'h84044138e2,  // 6508  f2 = test_bit c2, exponent, 2
    40'h048001800c,  // 6509  index = start_index f3, 12
    40'h04046138e1,  // 6510  f3 = test_bit c2, exponent, 1
    40'h04c001000c,  // 6511  index = extend_index f2, 12
    40'h04044138e0,  // 6512  f2 = test_bit c2, exponent
    40'h84c001800c,  // 6513  index = extend_index f3, 12
    40'h04c001000c,  // 6514  index = extend_index f2, 12
    40'h0282898013,  // 6515  r20 = square r19
    40'h02828a0014,  // 6516  r20 = square r20
    40'h02828a0014,  // 6517  r20 = square r20
    40'h02828a0014,  // 6518  r20 = square r20
    40'h82126a0000,  // 6519  r19 = multiply r20, r[0 + index]
    40'h060081196b,  // 6520  loop c2 to 6507
    40'h0700020000,  // 6521  return
    // given_point
    40'h0500084063,  // 6522  r0 = load operand0 (whole)
    40'h0500280900,  // 6523  r1 = load a
    40'h8200400007,  // 6524  r2 = multiply r0, r7
    40'h0200208007,  // 6525  r1 = multiply r1, r7
    40'h0280610002,  // 6526  r3 = square r2
    40'h8500884074   // 6527  r4 = load operand1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6464+i] = Instructions101[40*(63-i)+:40];

  localparam logic [2559:0] Instructions102 = {
    40'h0500a80920,  // 6528  r5 = load b
    40'h8180618001,  // 6529  r3 = add_modular r3, r1
    40'h8200c20007,  // 6530  r6 = multiply r4, r7
    40'h0200a28007,  // 6531  r5 = multiply r5, r7
    40'h0200618002,  // 6532  r3 = multiply r3, r2
    40'h0500e84800,  // 6533  r7 = load p (whole)
    40'h0180618005,  // 6534  r3 = add_modular r3, r5
    40'h0280a30006,  // 6535  r5 = square r6
    40'h0140004007,  // 6536  r0 = subtract r0, r7 (whole)
    40'h81c0618005,  // 6537  r3 = subtract_modular r3, r5
    40'h83405fc000,  // 6538  f2 = test_negative r0 (whole)
    40'h8140024007,  // 6539  r0 = subtract r4, r7 (whole)
    40'h83807f8003,  // 6540  f3 = test_zero r3
    40'h8440418088,  // 6541  f2 = logic f3, f2, 8
    40'h03407fc000,  // 6542  f3 = test_negative r0 (whole)
    40'h84404100c8,  // 6543  f2 = logic f2, f3, 8
    40'h8440410083,  // 6544  f2 = logic f2, f2, 3
    40'h0680011994,  // 6545  skip to 6548 unless f2
    40'h8740000007,  // 6546  report 7
    40'h87c0000000,  // 6547  halt
    40'h05000009a0,  // 6548  r0 = load checks_subgroup
    40'h03805f8000,  // 6549  f2 = test_zero r0
    40'h8440410083,  // 6550  f2 = logic f2, f2, 3
    40'h06800119a7,  // 6551  skip to 6567 unless f2
    40'h0500084880,  // 6552  r0 = load n (whole)
    40'h85006048e0,  // 6553  r3 = load n_top_bit (whole)
    40'h8542004560,  // 6554  bits0 = store r0 (whole)
    40'h815801c764,  // 6555  r0 = subtract r3, #2 (whole)
    40'h86c0021b63,  // 6556  call _ladder
    40'h83805f8004,  // 6557  f2 = test_zero r4
    40'h8440410083,  // 6558  f2 = logic f2, f2, 3
    40'h01c0038005,  // 6559  r0 = subtract_modular r7, r5
    40'h83807f8000,  // 6560  f3 = test_zero r0
    40'h8440418088,  // 6561  f2 = logic f3, f2, 8
    40'h844041008c,  // 6562  f2 = logic f2, f2, 12
    40'h8440410083,  // 6563  f2 = logic f2, f2, 3
    40'h06800119a7,  // 6564  skip to 6567 unless f2
    40'h8740000007,  // 6565  report 7
    40'h87c0000000,  // 6566  halt
    40'h8700030000,  // 6567  return
    // _odd_multiples
    40'h8580208006,  // 6568  c1 = count 6
    40'h8282118023,  // 6569  r16 = square r35
    40'h0184520024,  // 6570  r34 = add_modular r36, r36
    40'h0182280010,  // 6571  r17 = add_modular r16, r16
    40'h0282510022,  // 6572  r18 = square r34
    40'h0182088010,  // 6573  r16 = add_modular r17, r16
    40'h0203118012,  // 6574  r24 = multiply r35, r18
    40'h8182680025,  // 6575  r19 = add_modular r16, r37
    40'h0202090022,  // 6576  r16 = multiply r18, r34
    40'h0282298013,  // 6577  r17 = square r19
    40'h8202120010,  // 6578  r16 = multiply r36, r16
    40'h81c2288018,  // 6579  r17 = subtract_modular r17, r24
    40'h00833f8018,  // 6580  r25 = move r24
    40'h01c4688018,  // 6581  r35 = subtract_modular r17, r24
    40'h00823f8010,  // 6582  r17 = move r16
    40'h01c24c0023,  // 6583  r18 = subtract_modular r24, r35
    40'h00835f8018,  // 6584  r26 = move r24
    40'h8202698012,  // 6585  r19 = multiply r19, r18
    40'h00825f8010,  // 6586  r18 = move r16
    40'h81c4898010,  // 6587  r36 = subtract_modular r19, r16
    40'h80837f8018,  // 6588  r27 = move r24
    40'h80827f8010,  // 6589  r19 = move r16
    40'h00839f8018,  // 6590  r28 = move r24
    40'h00829f8010   // 6591  r20 = move r16
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6528+i] = Instructions102[40*(63-i)+:40];

  localparam logic [2559:0] Instructions103 = {
    40'h8083bf8018,  // 6592  r29 = move r24
    40'h8082bf8010,  // 6593  r21 = move r16
    40'h8083df8018,  // 6594  r30 = move r24
    40'h8082df8010,  // 6595  r22 = move r16
    40'h0083ff8018,  // 6596  r31 = move r24
    40'h0082ff8010,  // 6597  r23 = move r16
    40'h01c4af8023,  // 6598  r37 = subtract_modular r31, r35
    40'h01c4cb8024,  // 6599  r38 = subtract_modular r23, r36
    40'h0284f28025,  // 6600  r39 = square r37
    40'h02030c8027,  // 6601  r24 = multiply r25, r39
    40'h82032d0027,  // 6602  r25 = multiply r26, r39
    40'h0205138025,  // 6603  r40 = multiply r39, r37
    40'h02034d8027,  // 6604  r26 = multiply r27, r39
    40'h0202088028,  // 6605  r16 = multiply r17, r40
    40'h02036e0027,  // 6606  r27 = multiply r28, r39
    40'h8202290028,  // 6607  r17 = multiply r18, r40
    40'h02038e8027,  // 6608  r28 = multiply r29, r39
    40'h8204718027,  // 6609  r35 = multiply r35, r39
    40'h0202498028,  // 6610  r18 = multiply r19, r40
    40'h8203af0027,  // 6611  r29 = multiply r30, r39
    40'h8285330026,  // 6612  r41 = square r38
    40'h02026a0028,  // 6613  r19 = multiply r20, r40
    40'h0203cf8027,  // 6614  r30 = multiply r31, r39
    40'h81c4f48023,  // 6615  r39 = subtract_modular r41, r35
    40'h02028a8028,  // 6616  r20 = multiply r21, r40
    40'h01c3f3801e,  // 6617  r31 = subtract_modular r39, r30
    40'h8202ab0028,  // 6618  r21 = multiply r22, r40
    40'h81c4f1801f,  // 6619  r39 = subtract_modular r35, r31
    40'h8204920028,  // 6620  r36 = multiply r36, r40
    40'h0202cb8028,  // 6621  r22 = multiply r23, r40
    40'h8204d30027,  // 6622  r38 = multiply r38, r39
    40'h0204510025,  // 6623  r34 = multiply r34, r37
    40'h01c2f30024,  // 6624  r23 = subtract_modular r38, r36
    40'h86002099c6,  // 6625  loop c1 to 6598
    40'h0700020000,  // 6626  return
    // _mended
    40'h83805f8026,  // 6627  f2 = test_zero r38
    40'h03807f8025,  // 6628  f3 = test_zero r37
    40'h04406100ce,  // 6629  f3 = logic f2, f3, 14
    40'h8440410083,  // 6630  f2 = logic f2, f2, 3
    40'h009c5f8750,  // 6631  r34 = move #0
    40'h8504680442,  // 6632  r35 = load one
    40'h0184718022,  // 6633  r35 = add_modular r35, r34
    40'h808c5100e3,  // 6634  r34 = move f3 ? r35 : r34
    40'h06800119fb,  // 6635  skip to 6651 unless f2
    40'h8284780030,  // 6636  r35 = square r48
    40'h0284988031,  // 6637  r36 = square r49
    40'h8184b18023,  // 6638  r37 = add_modular r35, r35
    40'h0204d80024,  // 6639  r38 = multiply r48, r36
    40'h8184728023,  // 6640  r35 = add_modular r37, r35
    40'h0284920024,  // 6641  r36 = square r36
    40'h0184718027,  // 6642  r35 = add_modular r35, r39
    40'h0204588022,  // 6643  r34 = multiply r49, r34
    40'h8284b18023,  // 6644  r37 = square r35
    40'h01c4b28026,  // 6645  r37 = subtract_modular r37, r38
    40'h81c6128026,  // 6646  r48 = subtract_modular r37, r38
    40'h81c4b30030,  // 6647  r37 = subtract_modular r38, r48
    40'h0204718025,  // 6648  r35 = multiply r35, r37
    40'h8184718023,  // 6649  r35 = add_modular r35, r35
    40'h81c6318024,  // 6650  r49 = subtract_modular r35, r36
    40'h00847f8030,  // 6651  r35 = move r48
    40'h00849f8031,  // 6652  r36 = move r49
    40'h0700020000,  // 6653  return
    // _added_times
    40'h0158024752,  // 6654  r0 = subtract r4, #1 (whole)
    40'h8180218003   // 6655  r1 = add_modular r3, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6592+i] = Instructions103[40*(63-i)+:40];

  localparam logic [2559:0] Instructions104 = {
    40'h83405fc000,  // 6656  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6657  f2 = logic f2, f2, 3
    40'h8680011a2e,  // 6658  skip to 6702 unless f2
    40'h85c020000f,  // 6659  c1 = count_from r0, 15
    40'h00801f800b,  // 6660  r0 = move r11
    40'h80805f800e,  // 6661  r2 = move r14
    40'h80807f800f,  // 6662  r3 = move r15
    40'h8280818003,  // 6663  r4 = square r3
    40'h0200a08003,  // 6664  r5 = multiply r1, r3
    40'h8200c68004,  // 6665  r6 = multiply r13, r4
    40'h8200828004,  // 6666  r4 = multiply r5, r4
    40'h81c0a30000,  // 6667  r5 = subtract_modular r6, r0
    40'h01c0820002,  // 6668  r4 = subtract_modular r4, r2
    40'h0180a28005,  // 6669  r5 = add_modular r5, r5
    40'h0180c30000,  // 6670  r6 = add_modular r6, r0
    40'h8280e28005,  // 6671  r7 = square r5
    40'h8281020004,  // 6672  r8 = square r4
    40'h0201200007,  // 6673  r9 = multiply r0, r7
    40'h0200c30007,  // 6674  r6 = multiply r6, r7
    40'h8200a18005,  // 6675  r5 = multiply r3, r5
    40'h81c0e40006,  // 6676  r7 = subtract_modular r8, r6
    40'h03805f8005,  // 6677  f2 = test_zero r5
    40'h81c0c30009,  // 6678  r6 = subtract_modular r6, r9
    40'h81c1048007,  // 6679  r8 = subtract_modular r9, r7
    40'h81c0c30009,  // 6680  r6 = subtract_modular r6, r9
    40'h0200820008,  // 6681  r4 = multiply r4, r8
    40'h0200c10006,  // 6682  r6 = multiply r2, r6
    40'h81c0820006,  // 6683  r4 = subtract_modular r4, r6
    40'h8180820004,  // 6684  r4 = add_modular r4, r4
    40'h8680011a27,  // 6685  skip to 6695 unless f2
    40'h0084df8003,  // 6686  r38 = move r3
    40'h8084bf8007,  // 6687  r37 = move r7
    40'h00861f800d,  // 6688  r48 = move r13
    40'h80863f8001,  // 6689  r49 = move r1
    40'h0084ff8010,  // 6690  r39 = move r16
    40'h86c00219e3,  // 6691  call _mended
    40'h8080ff8023,  // 6692  r7 = move r35
    40'h00809f8024,  // 6693  r4 = move r36
    40'h8080bf8022,  // 6694  r5 = move r34
    40'h00801f8007,  // 6695  r0 = move r7
    40'h80805f8004,  // 6696  r2 = move r4
    40'h80807f8005,  // 6697  r3 = move r5
    40'h0600209a07,  // 6698  loop c1 to 6663
    40'h00817f8000,  // 6699  r11 = move r0
    40'h8081df8002,  // 6700  r14 = move r2
    40'h8081ff8003,  // 6701  r15 = move r3
    40'h00801f800b,  // 6702  r0 = move r11
    40'h80803f800e,  // 6703  r1 = move r14
    40'h00805f800f,  // 6704  r2 = move r15
    40'h8700030000,  // 6705  return
    // begin_chosen
    40'h85000040e7,  // 6706  r0 = load operand6 (whole)
    40'h8158204769,  // 6707  r1 = subtract r0, #32 (whole)
    40'h815840476a,  // 6708  r2 = subtract r0, #48 (whole)
    40'h03803fc001,  // 6709  f1 = test_zero r1 (whole)
    40'h815800476b,  // 6710  r0 = subtract r0, #64 (whole)
    40'h03805fc002,  // 6711  f2 = test_zero r2 (whole)
    40'h044020808e,  // 6712  f1 = logic f1, f2, 14
    40'h83805fc000,  // 6713  f2 = test_zero r0 (whole)
    40'h044020808e,  // 6714  f1 = logic f1, f2, 14
    40'h85000040e7,  // 6715  r0 = load operand6 (whole)
    40'h8158204769,  // 6716  r1 = subtract r0, #32 (whole)
    40'h815840476a,  // 6717  r2 = subtract r0, #48 (whole)
    40'h03805fc001,  // 6718  f2 = test_zero r1 (whole)
    40'h815800476b   // 6719  r0 = subtract r0, #64 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6656+i] = Instructions104[40*(63-i)+:40];

  localparam logic [2559:0] Instructions105 = {
    40'h83807fc002,  // 6720  f3 = test_zero r2 (whole)
    40'h84404100ce,  // 6721  f2 = logic f2, f3, 14
    40'h03807fc000,  // 6722  f3 = test_zero r0 (whole)
    40'h84404100ce,  // 6723  f2 = logic f2, f3, 14
    40'h8440408086,  // 6724  f2 = logic f1, f2, 6
    40'h8440410083,  // 6725  f2 = logic f2, f2, 3
    40'h844041008c,  // 6726  f2 = logic f2, f2, 12
    40'h8440410083,  // 6727  f2 = logic f2, f2, 3
    40'h874001000f,  // 6728  report f2, 15
    40'h8440208043,  // 6729  f1 = logic f1, f1, 3
    40'h8680009a4d,  // 6730  skip to 6733 unless f1
    40'h8740000008,  // 6731  report 8
    40'h87c0000000,  // 6732  halt
    40'h05280000e7,  // 6733  loaded = load operand6
    40'h05e8200040,  // 6734  c1 = count_from loaded, 64
    40'h0784008000,  // 6735  sha2_begin c1
    40'h0700020000,  // 6736  return
    // shifted_right
    40'h03403fc001,  // 6737  f1 = test_negative r1 (whole)
    40'h858041021f,  // 6738  c2 = count 543
    40'h80985f8750,  // 6739  r2 = move #0
    40'h0088408042,  // 6740  r2 = move f1 ? r2 : r1
    40'h05400105d8,  // 6741  shift_count = store r2
    40'h8404403b04,  // 6742  f2 = test_bit shift_count, 4
    40'h0404203b03,  // 6743  f1 = test_bit shift_count, 3
    40'h848001000c,  // 6744  index = start_index f2, 12
    40'h8404403b02,  // 6745  f2 = test_bit shift_count, 2
    40'h04c000800c,  // 6746  index = extend_index f1, 12
    40'h8404203b01,  // 6747  f1 = test_bit shift_count, 1
    40'h04c001000c,  // 6748  index = extend_index f2, 12
    40'h0404403b00,  // 6749  f2 = test_bit shift_count
    40'h04c000800c,  // 6750  index = extend_index f1, 12
    40'h04c001000c,  // 6751  index = extend_index f2, 12
    40'h00a05fc280,  // 6752  r2 = move constant[640 + index] (whole)
    40'h0980010000,  // 6753  set_length c2
    40'h80987fc750,  // 6754  r3 = move #0 (whole)
    40'h0086dfc003,  // 6755  modulus = move r3
    40'h8086ffc003,  // 6756  inverse = move r3
    40'h015820c769,  // 6757  r1 = subtract r1, #32 (whole)
    40'h03403fc001,  // 6758  f1 = test_negative r1 (whole)
    40'h8440208043,  // 6759  f1 = logic f1, f1, 3
    40'h0680009a6e,  // 6760  skip to 6766 unless f1
    40'h85c0408200,  // 6761  c2 = count_from r1, 512
    40'h80803fc000,  // 6762  r1 = move r0 (whole)
    40'h021820f240,  // 6763  r1 = multiply r1, constant[12864] (whole)
    40'h0604011a6b,  // 6764  loop c2 to 6763
    40'h80801fc001,  // 6765  r0 = move r1 (whole)
    40'h8158214752,  // 6766  r1 = subtract r2, #1 (whole)
    40'h03403fc001,  // 6767  f1 = test_negative r1 (whole)
    40'h8440208043,  // 6768  f1 = logic f1, f1, 3
    40'h8680009a77,  // 6769  skip to 6775 unless f1
    40'h05c040821f,  // 6770  c2 = count_from r1, 543
    40'h80803fc000,  // 6771  r1 = move r0 (whole)
    40'h821820f260,  // 6772  r1 = multiply r1, constant[12896] (whole)
    40'h8600211a74,  // 6773  loop c2 to 6772
    40'h80801fc001,  // 6774  r0 = move r1 (whole)
    40'h80811fc000,  // 6775  r8 = move r0 (whole)
    40'h0700020000,  // 6776  return
    // _seed_nonces, exposed: hash
    40'h80981fc750,  // 6777  r0 = move #0 (whole)
    40'h80983f8750,  // 6778  r1 = move #0
    40'h8541e045d9,  // 6779  whole_key = store r0 (whole)
    40'h85400085e9,  // 6780  whole_key = store r1, 16
    40'h050007c5d9,  // 6781  r0 = load whole_key (whole)
    40'h0158004750,  // 6782  r0 = subtract r0, #0 (whole)
    40'h83803fc000   // 6783  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6720+i] = Instructions105[40*(63-i)+:40];

  localparam logic [2559:0] Instructions106 = {
    40'h844020804c,  // 6784  f1 = logic f1, f1, 12
    40'h8440208043,  // 6785  f1 = logic f1, f1, 3
    40'h874000800f,  // 6786  report f1, 15
    40'h05000045e9,  // 6787  r0 = load whole_key, 16 (whole)
    40'h0158004750,  // 6788  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6789  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6790  f1 = logic f1, f1, 12
    40'h8440208043,  // 6791  f1 = logic f1, f1, 3
    40'h874000800f,  // 6792  report f1, 15
    40'h8580208044,  // 6793  c1 = count 68
    40'h8783409764,  // 6794  whole_key = add_shares c1
    40'h80981fc750,  // 6795  r0 = move #0 (whole)
    40'h8541e045ea,  // 6796  mac_key = store r0 (whole)
    40'h050007c5ea,  // 6797  r0 = load mac_key (whole)
    40'h0158004750,  // 6798  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6799  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6800  f1 = logic f1, f1, 12
    40'h8440208043,  // 6801  f1 = logic f1, f1, 3
    40'h874000800f,  // 6802  report f1, 15
    40'h80981fe4b0,  // 6803  r0 = move constant[9392] (whole)
    40'h0541e045fa,  // 6804  mac_value = store r0 (whole)
    40'h850007c5fa,  // 6805  r0 = load mac_value (whole)
    40'h01580064b0,  // 6806  r0 = subtract r0, constant[9392] (whole)
    40'h83803fc000,  // 6807  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6808  f1 = logic f1, f1, 12
    40'h8440208043,  // 6809  f1 = logic f1, f1, 3
    40'h874000800f,  // 6810  report f1, 15
    40'h86c0021c45,  // 6811  call _begin_mac
    40'h0580208001,  // 6812  c1 = count 1
    40'h87842091d4,  // 6813  sha2_absorb c1, separators
    40'h8528000453,  // 6814  loaded = load candidate_bytes0
    40'h85e8200042,  // 6815  c1 = count_from loaded, 66
    40'h0784409764,  // 6816  sha2_absorb_integer c1, whole_key
    40'h8528000453,  // 6817  loaded = load candidate_bytes0
    40'h85e8200042,  // 6818  c1 = count_from loaded, 66
    40'h8784409190,  // 6819  sha2_absorb_integer c1, reduced_digest
    40'h06c0041c4b,  // 6820  call _update_key
    40'h86c0021c45,  // 6821  call _begin_mac
    40'h0580208001,  // 6822  c1 = count 1
    40'h07842091d5,  // 6823  sha2_absorb c1, separators, 1
    40'h8528000453,  // 6824  loaded = load candidate_bytes0
    40'h85e8200042,  // 6825  c1 = count_from loaded, 66
    40'h0784409764,  // 6826  sha2_absorb_integer c1, whole_key
    40'h8528000453,  // 6827  loaded = load candidate_bytes0
    40'h85e8200042,  // 6828  c1 = count_from loaded, 66
    40'h8784409190,  // 6829  sha2_absorb_integer c1, reduced_digest
    40'h06c0041c4b,  // 6830  call _update_key
    40'h80981fc750,  // 6831  r0 = move #0 (whole)
    40'h05420045d9,  // 6832  whole_key = store r0 (whole)
    40'h86c002051b,  // 6833  call scrub
    40'h0700038000,  // 6834  return
    // _derive_nonce, exposed: hash
    40'h80981fc750,  // 6835  r0 = move #0 (whole)
    40'h80983f8750,  // 6836  r1 = move #0
    40'h0541e0460a,  // 6837  candidate = store r0 (whole)
    40'h854000861a,  // 6838  candidate = store r1, 16
    40'h850007c60a,  // 6839  r0 = load candidate (whole)
    40'h0158004750,  // 6840  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6841  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6842  f1 = logic f1, f1, 12
    40'h8440208043,  // 6843  f1 = logic f1, f1, 3
    40'h874000800f,  // 6844  report f1, 15
    40'h050000461a,  // 6845  r0 = load candidate, 16 (whole)
    40'h0158004750,  // 6846  r0 = subtract r0, #0 (whole)
    40'h83803fc000   // 6847  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6784+i] = Instructions106[40*(63-i)+:40];

  localparam logic [2559:0] Instructions107 = {
    40'h844020804c,  // 6848  f1 = logic f1, f1, 12
    40'h8440208043,  // 6849  f1 = logic f1, f1, 3
    40'h874000800f,  // 6850  report f1, 15
    40'h86c0031c56,  // 6851  call _update_value
    40'h8528000453,  // 6852  loaded = load candidate_bytes0
    40'h85e8400042,  // 6853  c2 = count_from loaded, 66
    40'h0784c11828,  // 6854  candidate = sha2_finish_integer c2
    40'h85000040e7,  // 6855  r0 = load operand6 (whole)
    40'h0500284453,  // 6856  r1 = load candidate_bytes0 (whole)
    40'h0140004001,  // 6857  r0 = subtract r0, r1 (whole)
    40'h83403fc000,  // 6858  f1 = test_negative r0 (whole)
    40'h85000040e7,  // 6859  r0 = load operand6 (whole)
    40'h0500284453,  // 6860  r1 = load candidate_bytes0 (whole)
    40'h0140004001,  // 6861  r0 = subtract r0, r1 (whole)
    40'h83405fc000,  // 6862  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6863  f2 = logic f1, f2, 6
    40'h8440410083,  // 6864  f2 = logic f2, f2, 3
    40'h844041008c,  // 6865  f2 = logic f2, f2, 12
    40'h8440410083,  // 6866  f2 = logic f2, f2, 3
    40'h874001000f,  // 6867  report f2, 15
    40'h0680009b0f,  // 6868  skip to 6927 unless f1
    40'h858041021f,  // 6869  c2 = count 543
    40'h8980010001,  // 6870  set_length c2, True
    40'h80981fc750,  // 6871  r0 = move #0 (whole)
    40'h0086dfc000,  // 6872  modulus = move r0
    40'h8086ffc000,  // 6873  inverse = move r0
    40'h0500080453,  // 6874  r0 = load candidate_bytes0
    40'h85002000e7,  // 6875  r1 = load operand6
    40'h81c0004001,  // 6876  r0 = subtract_modular r0, r1 (whole)
    40'h854200461b,  // 6877  candidate_bytes1 = store r0 (whole)
    40'h0500080453,  // 6878  r0 = load candidate_bytes0
    40'h85002000e7,  // 6879  r1 = load operand6
    40'h850048461b,  // 6880  r2 = load candidate_bytes1 (whole)
    40'h81c0004001,  // 6881  r0 = subtract_modular r0, r1 (whole)
    40'h0140004002,  // 6882  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6883  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6884  f1 = logic f1, f1, 12
    40'h8440208043,  // 6885  f1 = logic f1, f1, 3
    40'h874000800f,  // 6886  report f1, 15
    40'h86c0031c56,  // 6887  call _update_value
    40'h052800061b,  // 6888  loaded = load candidate_bytes1
    40'h85e8400042,  // 6889  c2 = count_from loaded, 66
    40'h0784c11828,  // 6890  candidate = sha2_finish_integer c2
    40'h85000040e7,  // 6891  r0 = load operand6 (whole)
    40'h850028461b,  // 6892  r1 = load candidate_bytes1 (whole)
    40'h0140004001,  // 6893  r0 = subtract r0, r1 (whole)
    40'h83403fc000,  // 6894  f1 = test_negative r0 (whole)
    40'h85000040e7,  // 6895  r0 = load operand6 (whole)
    40'h850028461b,  // 6896  r1 = load candidate_bytes1 (whole)
    40'h0140004001,  // 6897  r0 = subtract r0, r1 (whole)
    40'h83405fc000,  // 6898  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6899  f2 = logic f1, f2, 6
    40'h8440410083,  // 6900  f2 = logic f2, f2, 3
    40'h844041008c,  // 6901  f2 = logic f2, f2, 12
    40'h8440410083,  // 6902  f2 = logic f2, f2, 3
    40'h874001000f,  // 6903  report f2, 15
    40'h0680009b0f,  // 6904  skip to 6927 unless f1
    40'h858041021f,  // 6905  c2 = count 543
    40'h8980010001,  // 6906  set_length c2, True
    40'h80981fc750,  // 6907  r0 = move #0 (whole)
    40'h0086dfc000,  // 6908  modulus = move r0
    40'h8086ffc000,  // 6909  inverse = move r0
    40'h850008061b,  // 6910  r0 = load candidate_bytes1
    40'h85002000e7   // 6911  r1 = load operand6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6848+i] = Instructions107[40*(63-i)+:40];

  localparam logic [2559:0] Instructions108 = {
    40'h81c0004001,  // 6912  r0 = subtract_modular r0, r1 (whole)
    40'h054200462c,  // 6913  candidate_bytes2 = store r0 (whole)
    40'h850008061b,  // 6914  r0 = load candidate_bytes1
    40'h85002000e7,  // 6915  r1 = load operand6
    40'h050048462c,  // 6916  r2 = load candidate_bytes2 (whole)
    40'h81c0004001,  // 6917  r0 = subtract_modular r0, r1 (whole)
    40'h0140004002,  // 6918  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6919  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6920  f1 = logic f1, f1, 12
    40'h8440208043,  // 6921  f1 = logic f1, f1, 3
    40'h874000800f,  // 6922  report f1, 15
    40'h86c0031c56,  // 6923  call _update_value
    40'h852800062c,  // 6924  loaded = load candidate_bytes2
    40'h85e8400042,  // 6925  c2 = count_from loaded, 66
    40'h0784c11828,  // 6926  candidate = sha2_finish_integer c2
    40'h0500004453,  // 6927  r0 = load candidate_bytes0 (whole)
    40'h05002048e0,  // 6928  r1 = load n_top_bit (whole)
    40'h8100404000,  // 6929  r2 = add r0, r0 (whole)
    40'h050008460a,  // 6930  r0 = load candidate (whole)
    40'h8100414002,  // 6931  r2 = add r2, r2 (whole)
    40'h8100414002,  // 6932  r2 = add r2, r2 (whole)
    40'h0140214001,  // 6933  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 6934  r1 = subtract r1, #1 (whole)
    40'h86c0021a51,  // 6935  call shifted_right
    40'h854204463d,  // 6936  derived_nonce = store r8 (whole)
    40'h0500004453,  // 6937  r0 = load candidate_bytes0 (whole)
    40'h05002048e0,  // 6938  r1 = load n_top_bit (whole)
    40'h8100404000,  // 6939  r2 = add r0, r0 (whole)
    40'h050008460a,  // 6940  r0 = load candidate (whole)
    40'h8100414002,  // 6941  r2 = add r2, r2 (whole)
    40'h8100414002,  // 6942  r2 = add r2, r2 (whole)
    40'h0140214001,  // 6943  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 6944  r1 = subtract r1, #1 (whole)
    40'h86c0021a51,  // 6945  call shifted_right
    40'h850008463d,  // 6946  r0 = load derived_nonce (whole)
    40'h0140044000,  // 6947  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 6948  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6949  f1 = logic f1, f1, 12
    40'h8440208043,  // 6950  f1 = logic f1, f1, 3
    40'h874000800f,  // 6951  report f1, 15
    40'h8580410044,  // 6952  c2 = count 68
    40'h87832118f4,  // 6953  derived_nonce = split c2
    40'h0580410040,  // 6954  c2 = count 64
    40'h0784010000,  // 6955  sha2_begin c2
    40'h8784a00000,  // 6956  sha2_finish
    40'h86c002051b,  // 6957  call scrub
    40'h0700038000,  // 6958  return
    // multiple_of_n
    40'h858041021f,  // 6959  c2 = count 543
    40'h8500034880,  // 6960  r0 = load n (whole)
    40'h8500234887,  // 6961  r1 = load n, 7 (whole)
    40'h050041488e,  // 6962  r2 = load n, 14 (whole)
    40'h050063418d,  // 6963  r3 = load factor (whole)
    40'h850080c194,  // 6964  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 6965  r5 = move #0 (whole)
    40'h8980010001,  // 6966  set_length c2, True
    40'h8098dfc750,  // 6967  r6 = move #0 (whole)
    40'h0086dfc006,  // 6968  modulus = move r6
    40'h8086ffc006,  // 6969  inverse = move r6
    40'h8200c00003,  // 6970  r6 = multiply r0, r3
    40'h0200000004,  // 6971  r0 = multiply r0, r4
    40'h8180a2c006,  // 6972  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 6973  r6 = multiply r1, r3
    40'h0541c2c196,  // 6974  blinded = store r5 (whole)
    40'h8500a3819d   // 6975  r5 = load blinded, 7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6912+i] = Instructions108[40*(63-i)+:40];

  localparam logic [2559:0] Instructions109 = {
    40'h0200208004,  // 6976  r1 = multiply r1, r4
    40'h0180028000,  // 6977  r0 = add_modular r5, r0
    40'h0200610003,  // 6978  r3 = multiply r2, r3
    40'h8180004006,  // 6979  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 6980  r2 = multiply r2, r4
    40'h8541c0419d,  // 6981  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 6982  r0 = load blinded, 14
    40'h8180000001,  // 6983  r0 = add_modular r0, r1
    40'h8180004003,  // 6984  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 6985  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 6986  r0 = load blinded, 21
    40'h8180000002,  // 6987  r0 = add_modular r0, r2
    40'h05408001ab,  // 6988  blinded = store r0, 21
    40'h0700020000,  // 6989  return
    // _reject_nonce, exposed: hash
    40'h05280000e7,  // 6990  loaded = load operand6
    40'h05e8400040,  // 6991  c2 = count_from loaded, 64
    40'h0784010000,  // 6992  sha2_begin c2
    40'h86c0021c45,  // 6993  call _begin_mac
    40'h0580410001,  // 6994  c2 = count 1
    40'h87842111d4,  // 6995  sha2_absorb c2, separators
    40'h06c0041c4b,  // 6996  call _update_key
    40'h86c002051b,  // 6997  call scrub
    40'h0700038000,  // 6998  return
    // _begin_challenge
    40'h06c002065d,  // 6999  call begin_hash
    40'h8580208039,  // 7000  c1 = count 57
    40'h87812083a0,  // 7001  absorb c1, result0
    40'h8580208039,  // 7002  c1 = count 57
    40'h8781209d6c,  // 7003  absorb c1, own_public
    40'h0700038000,  // 7004  return
    // _begin_challenge
    40'h06c00209d9,  // 7005  call begin_hash
    40'h0580208020,  // 7006  c1 = count 32
    40'h87842083a0,  // 7007  sha2_absorb c1, result0
    40'h0580208020,  // 7008  c1 = count 32
    40'h8784209e28,  // 7009  sha2_absorb c1, own_public
    40'h0700038000,  // 7010  return
    // _ladder
    40'h83405fc000,  // 7011  f2 = test_negative r0 (whole)
    40'h8440410083,  // 7012  f2 = logic f2, f2, 3
    40'h0280610002,  // 7013  r3 = square r2
    40'h8180830006,  // 7014  r4 = add_modular r6, r6
    40'h0180a18003,  // 7015  r5 = add_modular r3, r3
    40'h0280c20004,  // 7016  r6 = square r4
    40'h0180628003,  // 7017  r3 = add_modular r5, r3
    40'h8200410006,  // 7018  r2 = multiply r2, r6
    40'h0180218001,  // 7019  r1 = add_modular r3, r1
    40'h0280630006,  // 7020  r3 = square r6
    40'h0280a08001,  // 7021  r5 = square r1
    40'h8180208001,  // 7022  r1 = add_modular r1, r1
    40'h01c0a28002,  // 7023  r5 = subtract_modular r5, r2
    40'h8098ff8750,  // 7024  r7 = move #0
    40'h01c0a28002,  // 7025  r5 = subtract_modular r5, r2
    40'h01c0a28002,  // 7026  r5 = subtract_modular r5, r2
    40'h8200208005,  // 7027  r1 = multiply r1, r5
    40'h8280428005,  // 7028  r2 = square r5
    40'h0180208003,  // 7029  r1 = add_modular r1, r3
    40'h8680011ba4,  // 7030  skip to 7076 unless f2
    40'h844040000f,  // 7031  f2 = logic 15
    40'h05c040020f,  // 7032  c2 = count_from r0, 527
    40'h00801f8007,  // 7033  r0 = move r7
    40'h8080df8005,  // 7034  r6 = move r5
    40'h00811f8003,  // 7035  r8 = move r3
    40'h00813f8001,  // 7036  r9 = move r1
    40'h00815f8002,  // 7037  r10 = move r2
    40'h80817f8004,  // 7038  r11 = move r4
    40'h8404612c01   // 7039  f3 = test_bit c2, bits0, 1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6976+i] = Instructions109[40*(63-i)+:40];

  localparam logic [2559:0] Instructions110 = {
    40'h0440818086,  // 7040  f4 = logic f3, f2, 6
    40'h8089800106,  // 7041  r12 = move f4 ? r6 : r0
    40'h0089a30100,  // 7042  r13 = move f4 ? r0 : r6
    40'h8089c40109,  // 7043  r14 = move f4 ? r9 : r8
    40'h0089e48108,  // 7044  r15 = move f4 ? r8 : r9
    40'h020206000a,  // 7045  r16 = multiply r12, r10
    40'h020226800a,  // 7046  r17 = multiply r13, r10
    40'h8201c7000f,  // 7047  r14 = multiply r14, r15
    40'h028247800f,  // 7048  r18 = square r15
    40'h81c268800e,  // 7049  r19 = subtract_modular r17, r14
    40'h01c208000e,  // 7050  r16 = subtract_modular r16, r14
    40'h0202888013,  // 7051  r20 = multiply r17, r19
    40'h844041800c,  // 7052  f2 = logic f3, 12
    40'h8202090010,  // 7053  r16 = multiply r18, r16
    40'h0202a9800e,  // 7054  r21 = multiply r19, r14
    40'h8182298011,  // 7055  r17 = add_modular r19, r17
    40'h01826a0010,  // 7056  r19 = add_modular r20, r16
    40'h81820a8010,  // 7057  r16 = add_modular r21, r16
    40'h81c2288012,  // 7058  r17 = subtract_modular r17, r18
    40'h0201e5800f,  // 7059  r15 = multiply r11, r15
    40'h01c186000d,  // 7060  r12 = subtract_modular r12, r13
    40'h020009000e,  // 7061  r0 = multiply r18, r14
    40'h8201080012,  // 7062  r8 = multiply r16, r18
    40'h8201a88013,  // 7063  r13 = multiply r17, r19
    40'h020167800c,  // 7064  r11 = multiply r15, r12
    40'h8180c00013,  // 7065  r6 = add_modular r0, r19
    40'h0181268008,  // 7066  r9 = add_modular r13, r8
    40'h0281498013,  // 7067  r10 = square r19
    40'h8600211b7f,  // 7068  loop c2 to 7039
    40'h8440410083,  // 7069  f2 = logic f2, f2, 3
    40'h0088e00086,  // 7070  r7 = move f2 ? r6 : r0
    40'h8088a30080,  // 7071  r5 = move f2 ? r0 : r6
    40'h0088640089,  // 7072  r3 = move f2 ? r9 : r8
    40'h8088248088,  // 7073  r1 = move f2 ? r8 : r9
    40'h00805f800a,  // 7074  r2 = move r10
    40'h80809f800b,  // 7075  r4 = move r11
    40'h0700020000,  // 7076  return
    // _serial_field_of
    40'h8500804860,  // 7077  r4 = load p_top_bit (whole)
    40'h8500a048e0,  // 7078  r5 = load n_top_bit (whole)
    40'h8158c04764,  // 7079  r6 = subtract r0, #2 (whole)
    40'h8140e24005,  // 7080  r7 = subtract r4, r5 (whole)
    40'h05420345c7,  // 7081  exponent = store r6 (whole)
    40'h03405fc007,  // 7082  f2 = test_negative r7 (whole)
    40'h0088824085,  // 7083  r4 = move f2 ? r5 : r4 (whole)
    40'h8158a2476c,  // 7084  r5 = subtract r4, #512 (whole)
    40'h83405fc005,  // 7085  f2 = test_negative r5 (whole)
    40'h8440410083,  // 7086  f2 = logic f2, f2, 3
    40'h8680011bb9,  // 7087  skip to 7097 unless f2
    40'h858041021f,  // 7088  c2 = count 543
    40'h8980010001,  // 7089  set_length c2, True
    40'h8098bfc750,  // 7090  r5 = move #0 (whole)
    40'h0086dfc005,  // 7091  modulus = move r5
    40'h8086ffc005,  // 7092  inverse = move r5
    40'h0280a08001,  // 7093  r5 = square r1
    40'h0180c08001,  // 7094  r6 = add_modular r1, r1
    40'h8200a00005,  // 7095  r5 = multiply r0, r5
    40'h81c0234005,  // 7096  r1 = subtract_modular r6, r5 (whole)
    40'h05c042021f,  // 7097  c2 = count_from r4, 543
    40'h0980010000,  // 7098  set_length c2
    40'h0086dfc000,  // 7099  modulus = move r0
    40'h0086ffc001,  // 7100  inverse = move r1
    40'h0218011748,  // 7101  r0 = multiply r2, constant[5960]
    40'h8158224751,  // 7102  r1 = subtract r4, #256 (whole)
    40'h8218000752   // 7103  r0 = multiply r0, #1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7040+i] = Instructions110[40*(63-i)+:40];

  localparam logic [2559:0] Instructions111 = {
    40'h03405fc001,  // 7104  f2 = test_negative r1 (whole)
    40'h8440410083,  // 7105  f2 = logic f2, f2, 3
    40'h009c1fc755,  // 7106  r32 = move #255 (whole)
    40'h021c204752,  // 7107  r33 = multiply r0, #1 (whole)
    40'h8680011bd5,  // 7108  skip to 7125 unless f2
    40'h85c0408100,  // 7109  c2 = count_from r1, 256
    40'h00801fc021,  // 7110  r0 = move r33 (whole)
    40'h00803fc020,  // 7111  r1 = move r32 (whole)
    40'h858061809f,  // 7112  c3 = count 159
    40'h811840c769,  // 7113  r2 = add r1, #32 (whole)
    40'h80809fc000,  // 7114  r4 = move r0 (whole)
    40'h0158a1476d,  // 7115  r5 = subtract r2, #544 (whole)
    40'h83405fc005,  // 7116  f2 = test_negative r5 (whole)
    40'h008842c082,  // 7117  r2 = move f2 ? r2 : r5 (whole)
    40'h0180824004,  // 7118  r4 = add_modular r4, r4 (whole)
    40'h0600219bce,  // 7119  loop c3 to 7118
    40'h80801fc004,  // 7120  r0 = move r4 (whole)
    40'h00803fc002,  // 7121  r1 = move r2 (whole)
    40'h8604011bc8,  // 7122  loop c2 to 7112
    40'h00843fc000,  // 7123  r33 = move r0 (whole)
    40'h00841fc001,  // 7124  r32 = move r1 (whole)
    40'h80809fc003,  // 7125  r4 = move r3 (whole)
    40'h0700020000,  // 7126  return
    // store_point
    40'h02000b8013,  // 7127  r0 = multiply r23, r19
    40'h0218004752,  // 7128  r0 = multiply r0, #1 (whole)
    40'h85420040e8,  // 7129  result0 = store r0 (whole)
    40'h02000b8013,  // 7130  r0 = multiply r23, r19
    40'h85002840e8,  // 7131  r1 = load result0 (whole)
    40'h0218004752,  // 7132  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 7133  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 7134  f2 = test_zero r0 (whole)
    40'h844041008c,  // 7135  f2 = logic f2, f2, 12
    40'h8440410083,  // 7136  f2 = logic f2, f2, 3
    40'h874001000f,  // 7137  report f2, 15
    40'h82000b0013,  // 7138  r0 = multiply r22, r19
    40'h0218004752,  // 7139  r0 = multiply r0, #1 (whole)
    40'h85420040f9,  // 7140  result1 = store r0 (whole)
    40'h82000b0013,  // 7141  r0 = multiply r22, r19
    40'h85002840f9,  // 7142  r1 = load result1 (whole)
    40'h0218004752,  // 7143  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 7144  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 7145  f2 = test_zero r0 (whole)
    40'h844041008c,  // 7146  f2 = logic f2, f2, 12
    40'h8440410083,  // 7147  f2 = logic f2, f2, 3
    40'h874001000f,  // 7148  report f2, 15
    40'h06c004170d,  // 7149  call _modulo_p
    40'h05000840e8,  // 7150  r0 = load result0 (whole)
    40'h0500280900,  // 7151  r1 = load a
    40'h0200400021,  // 7152  r2 = multiply r0, r33
    40'h8200208021,  // 7153  r1 = multiply r1, r33
    40'h0280610002,  // 7154  r3 = square r2
    40'h85008840f9,  // 7155  r4 = load result1 (whole)
    40'h0500a80920,  // 7156  r5 = load b
    40'h0180218001,  // 7157  r1 = add_modular r3, r1
    40'h0200620021,  // 7158  r3 = multiply r4, r33
    40'h8200a28021,  // 7159  r5 = multiply r5, r33
    40'h03805f8003,  // 7160  f2 = test_zero r3
    40'h8440410083,  // 7161  f2 = logic f2, f2, 3
    40'h0200208002,  // 7162  r1 = multiply r1, r2
    40'h0500484800,  // 7163  r2 = load p (whole)
    40'h0180208005,  // 7164  r1 = add_modular r1, r5
    40'h0280618003,  // 7165  r3 = square r3
    40'h0140004002,  // 7166  r0 = subtract r0, r2 (whole)
    40'h81c0208003   // 7167  r1 = subtract_modular r1, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7104+i] = Instructions111[40*(63-i)+:40];

  localparam logic [2559:0] Instructions112 = {
    40'h03407fc000,  // 7168  f3 = test_negative r0 (whole)
    40'h8140024002,  // 7169  r0 = subtract r4, r2 (whole)
    40'h83809f8001,  // 7170  f4 = test_zero r1
    40'h04406200c8,  // 7171  f3 = logic f4, f3, 8
    40'h83409fc000,  // 7172  f4 = test_negative r0 (whole)
    40'h0440618108,  // 7173  f3 = logic f3, f4, 8
    40'h8440418088,  // 7174  f2 = logic f3, f2, 8
    40'h844041008c,  // 7175  f2 = logic f2, f2, 12
    40'h8440410083,  // 7176  f2 = logic f2, f2, 3
    40'h874001000f,  // 7177  report f2, 15
    40'h8700048000,  // 7178  return
    // _respond
    40'h86c0049924,  // 7179  call modulo_n
    40'h0080ff8021,  // 7180  r7 = move r33
    40'h86c002192a,  // 7181  call cut_digest
    40'h80b01f8000,  // 7182  r0 = move random
    40'h8200000021,  // 7183  r0 = multiply r0, r33
    40'h85002805b6,  // 7184  r1 = load nonce_x
    40'h03803f8000,  // 7185  f1 = test_zero r0
    40'h8088000061,  // 7186  r0 = move f1 ? r33 : r0
    40'h8202008021,  // 7187  r16 = multiply r1, r33
    40'h0200200011,  // 7188  r1 = multiply r0, r17
    40'h00985f9748,  // 7189  r2 = move constant[5960]
    40'h0200208010,  // 7190  r1 = multiply r1, r16
    40'h8200410021,  // 7191  r2 = multiply r2, r33
    40'h8200208021,  // 7192  r1 = multiply r1, r33
    40'h0500630402,  // 7193  r3 = load blinded_key
    40'h0200800012,  // 7194  r4 = multiply r0, r18
    40'h8200000011,  // 7195  r0 = multiply r0, r17
    40'h8098bf9748,  // 7196  r5 = move constant[5960]
    40'h8500c30409,  // 7197  r6 = load blinded_key, 7
    40'h8200a28021,  // 7198  r5 = multiply r5, r33
    40'h8200000021,  // 7199  r0 = multiply r0, r33
    40'h0500e30196,  // 7200  r7 = load blinded
    40'h0200618001,  // 7201  r3 = multiply r3, r1
    40'h0200208002,  // 7202  r1 = multiply r1, r2
    40'h80991f8750,  // 7203  r8 = move #0
    40'h050123019d,  // 7204  r9 = load blinded, 7
    40'h8200e38000,  // 7205  r7 = multiply r7, r0
    40'h8200000005,  // 7206  r0 = multiply r0, r5
    40'h0501430410,  // 7207  r10 = load blinded_key, 14
    40'h8180620003,  // 7208  r3 = add_modular r4, r3
    40'h8200830001,  // 7209  r4 = multiply r6, r1
    40'h0200208002,  // 7210  r1 = multiply r1, r2
    40'h0500c301a4,  // 7211  r6 = load blinded, 14
    40'h8180e40007,  // 7212  r7 = add_modular r8, r7
    40'h0201048000,  // 7213  r8 = multiply r9, r0
    40'h8200000005,  // 7214  r0 = multiply r0, r5
    40'h0501220417,  // 7215  r9 = load blinded_key, 21
    40'h8180618004,  // 7216  r3 = add_modular r3, r4
    40'h8200850001,  // 7217  r4 = multiply r10, r1
    40'h0200208002,  // 7218  r1 = multiply r1, r2
    40'h05004201ab,  // 7219  r2 = load blinded, 21
    40'h8180e38008,  // 7220  r7 = add_modular r7, r8
    40'h8200c30000,  // 7221  r6 = multiply r6, r0
    40'h8200000005,  // 7222  r0 = multiply r0, r5
    40'h8180618004,  // 7223  r3 = add_modular r3, r4
    40'h8200848001,  // 7224  r4 = multiply r9, r1
    40'h0180238006,  // 7225  r1 = add_modular r7, r6
    40'h0200010000,  // 7226  r0 = multiply r2, r0
    40'h8182218004,  // 7227  r17 = add_modular r3, r4
    40'h0180208000,  // 7228  r1 = add_modular r1, r0
    40'h8218108752,  // 7229  r0 = multiply r33, #1
    40'h06c002195a,  // 7230  call inverse
    40'h0200088013   // 7231  r0 = multiply r17, r19
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7168+i] = Instructions112[40*(63-i)+:40];

  localparam logic [1319:0] Instructions113 = {
    40'h0218284752,  // 7232  r1 = multiply r16, #1 (whole)
    40'h0218004752,  // 7233  r0 = multiply r0, #1 (whole)
    40'h054200c0e8,  // 7234  result0 = store r1 (whole)
    40'h85420040f9,  // 7235  result1 = store r0 (whole)
    40'h0700040000,  // 7236  return
    // _begin_mac
    40'h0580410040,  // 7237  c2 = count 64
    40'h87846117a8,  // 7238  sha2_inner_key c2, mac_key
    40'h05280000e7,  // 7239  loaded = load operand6
    40'h05e8400040,  // 7240  c2 = count_from loaded, 64
    40'h87842117e8,  // 7241  sha2_absorb c2, mac_value
    40'h0700020000,  // 7242  return
    // _update_key
    40'h0580410040,  // 7243  c2 = count 64
    40'h0784a1197c,  // 7244  mac_inner = sha2_finish c2
    40'h0580410040,  // 7245  c2 = count 64
    40'h07848117a8,  // 7246  sha2_outer_key c2, mac_key
    40'h05280000e7,  // 7247  loaded = load operand6
    40'h05e8400040,  // 7248  c2 = count_from loaded, 64
    40'h878421197c,  // 7249  sha2_absorb c2, mac_inner
    40'h0580410040,  // 7250  c2 = count 64
    40'h8784a117a8,  // 7251  mac_key = sha2_finish c2
    40'h86c0031c56,  // 7252  call _update_value
    40'h0700040000,  // 7253  return
    // _update_value
    40'h86c0021c45,  // 7254  call _begin_mac
    40'h0580410040,  // 7255  c2 = count 64
    40'h0784a1197c,  // 7256  mac_inner = sha2_finish c2
    40'h0580410040,  // 7257  c2 = count 64
    40'h07848117a8,  // 7258  sha2_outer_key c2, mac_key
    40'h05280000e7,  // 7259  loaded = load operand6
    40'h05e8400040,  // 7260  c2 = count_from loaded, 64
    40'h878421197c,  // 7261  sha2_absorb c2, mac_inner
    40'h0580410040,  // 7262  c2 = count 64
    40'h0784a117e8,  // 7263  mac_value = sha2_finish c2
    40'h8700030000   // 7264  return
  };
  initial
    for (int i = 0; i < 33; i++)
      instructions[7232+i] = Instructions113[40*(32-i)+:40];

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
