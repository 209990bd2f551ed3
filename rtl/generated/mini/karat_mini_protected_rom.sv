// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected mini core, in pages of 64 words.
module karat_mini_protected_rom (
    input  logic clk_i,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 13 bits count
    input  logic [11:0] constant_address_i,  // only its low 11 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic upset_o,  // an output has the wrong parity
    output logic [55:0] instruction_o,  // a cycle later
    output logic [31:0] constant_o  // a cycle later
);
  logic [39:0] instruction_q;
  logic [32:0] constant_q;

  assign instruction_o = 56'(instruction_q);
  assign constant_o = constant_q[31:0];
  assign upset_o = ^instruction_q || ^constant_q;

  (* rom_style = "block" *) logic [39:0] instructions[8192];
  always_ff @(posedge clk_i) instruction_q <= instructions[address_i[12:0]];
  initial for (int i = 7289; i < 8192; i++) instructions[i] = '0;

  (* rom_style = "block" *) logic [32:0] constants[2048];
  always_ff @(posedge clk_i) constant_q <= constants[constant_address_i[10:0]];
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
    40'h06c00284f8,  //   35  call keygen
    40'h87c0000000,  //   36  halt
    // ed448_sign
    40'h8580208014,  //   37  c1 = count 20
    40'h8782208000,  //   38  random = seed c1
    40'h0580208008,  //   39  c1 = count 8
    40'h0600208028,  //   40  loop c1 to 40
    40'h86c0020528,  //   41  call scrub
    40'h00981f8750,  //   42  r0 = move #0
    40'h054000010a,  //   43  is_hedged = store r0
    40'h80981fc750,  //   44  r0 = move #0 (whole)
    40'h850020410a,  //   45  r1 = load is_hedged (whole)
    40'h0140004001,  //   46  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //   47  f1 = test_zero r0 (whole)
    40'h844020804c,  //   48  f1 = logic f1, f1, 12
    40'h8440208043,  //   49  f1 = logic f1, f1, 3
    40'h874000800f,  //   50  report f1, 15
    40'h86c0028580,  //   51  call _sign
    40'h87c0000000,  //   52  halt
    // ed448_verify
    40'h8740000007,  //   53  report 7
    40'h06c002062a,  //   54  call prepare
    40'h86c002066a,  //   55  call begin_hash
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
    40'h86c0028675,  //   92  call decide
    40'h044021000c,  //   93  f1 = logic f2, 12
    40'h86c0028675,  //   94  call decide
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
    40'h86c0020528,  //  107  call scrub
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
    40'h86c0028580,  //  135  call _sign
    40'h87c0000000,  //  136  halt
    // x25519
    40'h86c00287cc,  //  137  call exchange
    40'h87c0000000,  //  138  halt
    // ed25519_keygen
    40'h06c00288d9,  //  139  call keygen
    40'h87c0000000,  //  140  halt
    // ed25519_sign
    40'h8580208014,  //  141  c1 = count 20
    40'h8782208000,  //  142  random = seed c1
    40'h0580208008,  //  143  c1 = count 8
    40'h0600208090,  //  144  loop c1 to 144
    40'h86c0020528,  //  145  call scrub
    40'h00981f8750,  //  146  r0 = move #0
    40'h054000010a,  //  147  is_hedged = store r0
    40'h80981fc750,  //  148  r0 = move #0 (whole)
    40'h850020410a,  //  149  r1 = load is_hedged (whole)
    40'h0140004001,  //  150  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  151  f1 = test_zero r0 (whole)
    40'h844020804c,  //  152  f1 = logic f1, f1, 12
    40'h8440208043,  //  153  f1 = logic f1, f1, 3
    40'h874000800f,  //  154  report f1, 15
    40'h06c0028900,  //  155  call _sign
    40'h87c0000000,  //  156  halt
    // ed25519_verify
    40'h8740000007,  //  157  report 7
    40'h06c00209a1,  //  158  call prepare
    40'h86c00209f3,  //  159  call begin_hash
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
    40'h86c0028a01,  //  196  call decide
    40'h044021000c,  //  197  f1 = logic f2, 12
    40'h86c0028a01,  //  198  call decide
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
    40'h86c0020528,  //  211  call scrub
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
    40'h06c0028900,  //  241  call _sign
    40'h87c0000000,  //  242  halt
    // point_mul
    40'h86c0030b7e,  //  243  call point_mul
    40'h87c0000000,  //  244  halt
    // ecdsa_sign
    40'h86c0020bdf,  //  245  call given_digest
    40'h86c0028bf9,  //  246  call sign
    40'h87c0000000,  //  247  halt
    // ecdsa_sign_with_nonce
    40'h8580208014,  //  248  c1 = count 20
    40'h8782208000,  //  249  random = seed c1
    40'h0580208008,  //  250  c1 = count 8
    40'h86002080fb,  //  251  loop c1 to 251
    40'h86c0020528,  //  252  call scrub
    40'h86c0028c04,  //  253  call _split_nonce
    40'h06c0038c08,  //  254  call selected_is_scalar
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
    40'h06c0020c1a,  //  267  call _trim_factor
    40'h86c0020c41,  //  268  call multiple_of_n
    40'h050007c196,  //  269  r0 = load blinded (whole)
    40'h850024c1a6,  //  270  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  //  271  witness = store r0 (whole)
    40'h054120c1c0,  //  272  witness = store r1, 16 (whole)
    40'h86c0020c41,  //  273  call multiple_of_n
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
    40'h86c0020528,  //  288  call scrub
    40'h0580208068,  //  289  c1 = count 104
    40'h8783408658,  //  290  blinded = add_shares c1
    40'h80981fc750,  //  291  r0 = move #0 (whole)
    40'h00983fc750,  //  292  r1 = move #0 (whole)
    40'h8542004000,  //  293  nonce = store r0 (whole)
    40'h054200c011,  //  294  nonce_share = store r1 (whole)
    40'h86c0020bdf,  //  295  call given_digest
    40'h06c0030c60,  //  296  call _sign
    40'h044020800c,  //  297  f1 = logic f1, 12
    40'h8440208043,  //  298  f1 = logic f1, f1, 3
    40'h0740008007,  //  299  report f1, 7
    40'h87c0000000,  //  300  halt
    // ecdsa_verify
    40'h8740000007,  //  301  report 7
    40'h86c0020bdf,  //  302  call given_digest
    40'h06c0028c99,  //  303  call _decide
    40'h044021000c,  //  304  f1 = logic f2, 12
    40'h06c0028c99,  //  305  call _decide
    40'h044041000c,  //  306  f2 = logic f2, 12
    40'h8440408086,  //  307  f2 = logic f1, f2, 6
    40'h8440410083,  //  308  f2 = logic f2, f2, 3
    40'h844041008c,  //  309  f2 = logic f2, f2, 12
    40'h8440410083,  //  310  f2 = logic f2, f2, 3
    40'h874001000f,  //  311  report f2, 15
    40'h8740208001,  //  312  report f1, 1
    40'h87c0000000,  //  313  halt
    // hash
    40'h06c0028da4,  //  314  call absorb_message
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
    40'h86c0020bdf,  //  435  call given_digest
    40'h86c0028dbd,  //  436  call sign_deterministically
    40'h87c0000000,  //  437  halt
    // ecdsa_sign_message
    40'h86c0030e24,  //  438  call hashed_message
    40'h86c0028bf9,  //  439  call sign
    40'h87c0000000,  //  440  halt
    // ecdsa_sign_message_with_nonce
    40'h8580208014,  //  441  c1 = count 20
    40'h8782208000,  //  442  random = seed c1
    40'h0580208008,  //  443  c1 = count 8
    40'h06002081bc,  //  444  loop c1 to 444
    40'h86c0020528,  //  445  call scrub
    40'h86c0028c04,  //  446  call _split_nonce
    40'h06c0038c08   //  447  call selected_is_scalar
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
    40'h06c0020c1a,  //  460  call _trim_factor
    40'h06c0020e53,  //  461  call multiple_of_n
    40'h050007c196,  //  462  r0 = load blinded (whole)
    40'h850024c1a6,  //  463  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  //  464  witness = store r0 (whole)
    40'h054120c1c0,  //  465  witness = store r1, 16 (whole)
    40'h06c0020e53,  //  466  call multiple_of_n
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
    40'h86c0020528,  //  481  call scrub
    40'h0580208068,  //  482  c1 = count 104
    40'h8783408658,  //  483  blinded = add_shares c1
    40'h80981fc750,  //  484  r0 = move #0 (whole)
    40'h00983fc750,  //  485  r1 = move #0 (whole)
    40'h8542004000,  //  486  nonce = store r0 (whole)
    40'h054200c011,  //  487  nonce_share = store r1 (whole)
    40'h86c0030e24,  //  488  call hashed_message
    40'h06c0030c60,  //  489  call _sign
    40'h044020800c,  //  490  f1 = logic f1, 12
    40'h8440208043,  //  491  f1 = logic f1, f1, 3
    40'h0740008007,  //  492  report f1, 7
    40'h87c0000000,  //  493  halt
    // ecdsa_sign_message_deterministic
    40'h86c0030e24,  //  494  call hashed_message
    40'h86c0028dbd,  //  495  call sign_deterministically
    40'h87c0000000,  //  496  halt
    // ecdsa_verify_message
    40'h8740000007,  //  497  report 7
    40'h86c0030e24,  //  498  call hashed_message
    40'h06c0028c99,  //  499  call _decide
    40'h044021000c,  //  500  f1 = logic f2, 12
    40'h06c0028c99,  //  501  call _decide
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
    40'h06c0038e72,  //  822  call _multiply_generator
    40'h87c0000000,  //  823  halt
    // ecdsa_public
    40'h06c0038e72,  //  824  call _multiply_generator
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
    40'h06c00284f8,  //  875  call keygen
    40'h05000740e8,  //  876  r0 = load result0 (whole)
    40'h0541c0420a,  //  877  first_result0 = store r0 (whole)
    40'h06c00284f8,  //  878  call keygen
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
    40'h06c0028e86   //  895  call _generate_on_curve
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[832+i] = Instructions13[40*(63-i)+:40];

  localparam logic [2559:0] Instructions14 = {
    40'h87c0000000,  //  896  halt
    // ecdsa_generate
    40'h06c0028e86,  //  897  call _generate_on_curve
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
    40'h86c00287cc,  //  918  call exchange
    40'h85000380e8,  //  919  r0 = load result0
    40'h0540e00219,  //  920  first_result0 = store r0
    40'h86c00287cc,  //  921  call exchange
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
    40'h06c00288d9,  //  948  call keygen
    40'h85000380e8,  //  949  r0 = load result0
    40'h0540e00219,  //  950  first_result0 = store r0
    40'h06c00288d9,  //  951  call keygen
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
    40'h86c0020f48,  //  968  call clear_working_values
    40'h0740000005,  //  969  report 5
    40'h87c0000000,  //  970  halt
    // zeroize
    40'h86c0020f48,  //  971  call clear_working_values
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
    40'h86c0020528,  // 1011  call scrub
    40'h86c003101e,  // 1012  call has_small_order
    40'h044021000c,  // 1013  f1 = logic f2, 12
    40'h86c003101e,  // 1014  call has_small_order
    40'h044041000c,  // 1015  f2 = logic f2, 12
    40'h8440408086,  // 1016  f2 = logic f1, f2, 6
    40'h8440410083,  // 1017  f2 = logic f2, f2, 3
    40'h844041008c,  // 1018  f2 = logic f2, f2, 12
    40'h8440410083,  // 1019  f2 = logic f2, f2, 3
    40'h874001000f,  // 1020  report f2, 15
    40'h80981fc753,  // 1021  r0 = move #5 (whole)
    40'h86c0021026,  // 1022  call _select_serially
    40'h0500268063   // 1023  r1 = load operand0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[960+i] = Instructions15[40*(63-i)+:40];

  localparam logic [2559:0] Instructions16 = {
    40'h8218209510,  // 1024  r1 = multiply r1, constant[5392]
    40'h021820c752,  // 1025  r1 = multiply r1, #1 (whole)
    40'h808800c040,  // 1026  r0 = move f1 ? r0 : r1 (whole)
    40'h0541a04221,  // 1027  ladder_u = store r0 (whole)
    40'h80981fc753,  // 1028  r0 = move #5 (whole)
    40'h86c0021026,  // 1029  call _select_serially
    40'h0500268063,  // 1030  r1 = load operand0
    40'h050046c221,  // 1031  r2 = load ladder_u (whole)
    40'h8218209510,  // 1032  r1 = multiply r1, constant[5392]
    40'h021820c752,  // 1033  r1 = multiply r1, #1 (whole)
    40'h808800c040,  // 1034  r0 = move f1 ? r0 : r1 (whole)
    40'h0140004002,  // 1035  r0 = subtract r0, r2 (whole)
    40'h83805fc000,  // 1036  f2 = test_zero r0 (whole)
    40'h844041008c,  // 1037  f2 = logic f2, f2, 12
    40'h8440410083,  // 1038  f2 = logic f2, f2, 3
    40'h874001000f,  // 1039  report f2, 15
    40'h86c0021026,  // 1040  call _select_serially
    40'h0500068221,  // 1041  r0 = load ladder_u
    40'h8218001510,  // 1042  r0 = multiply r0, constant[5392]
    40'h0198201518,  // 1043  r1 = add_modular r0, constant[5400]
    40'h8200208000,  // 1044  r1 = multiply r1, r0
    40'h0198209520,  // 1045  r1 = add_modular r1, constant[5408]
    40'h0200008000,  // 1046  r0 = multiply r1, r0
    40'h06c002102d,  // 1047  call root_power
    40'h86c0021026,  // 1048  call _select_serially
    40'h0500068221,  // 1049  r0 = load ladder_u
    40'h8280218003,  // 1050  r1 = square r3
    40'h8218001510,  // 1051  r0 = multiply r0, constant[5392]
    40'h0198401518,  // 1052  r2 = add_modular r0, constant[5400]
    40'h8200410000,  // 1053  r2 = multiply r2, r0
    40'h0198411520,  // 1054  r2 = add_modular r2, constant[5408]
    40'h0200010000,  // 1055  r0 = multiply r2, r0
    40'h0200008000,  // 1056  r0 = multiply r1, r0
    40'h8198201520,  // 1057  r1 = add_modular r0, constant[5408]
    40'h81d8001520,  // 1058  r0 = subtract_modular r0, constant[5408]
    40'h83805f8001,  // 1059  f2 = test_zero r1
    40'h83807f8000,  // 1060  f3 = test_zero r0
    40'h84406100c6,  // 1061  f3 = logic f2, f3, 6
    40'h04406180cc,  // 1062  f3 = logic f3, f3, 12
    40'h04406180c3,  // 1063  f3 = logic f3, f3, 3
    40'h074001800f,  // 1064  report f3, 15
    40'h86c0021026,  // 1065  call _select_serially
    40'h0500068221,  // 1066  r0 = load ladder_u
    40'h8280218003,  // 1067  r1 = square r3
    40'h8218001510,  // 1068  r0 = multiply r0, constant[5392]
    40'h0198401518,  // 1069  r2 = add_modular r0, constant[5400]
    40'h8200410000,  // 1070  r2 = multiply r2, r0
    40'h0198411520,  // 1071  r2 = add_modular r2, constant[5408]
    40'h0200010000,  // 1072  r0 = multiply r2, r0
    40'h0200008000,  // 1073  r0 = multiply r1, r0
    40'h8198201520,  // 1074  r1 = add_modular r0, constant[5408]
    40'h81d8001520,  // 1075  r0 = subtract_modular r0, constant[5408]
    40'h03807f8001,  // 1076  f3 = test_zero r1
    40'h03809f8000,  // 1077  f4 = test_zero r0
    40'h0440818106,  // 1078  f4 = logic f3, f4, 6
    40'h844082010c,  // 1079  f4 = logic f4, f4, 12
    40'h8440820103,  // 1080  f4 = logic f4, f4, 3
    40'h84406100c6,  // 1081  f3 = logic f2, f3, 6
    40'h04406180c3,  // 1082  f3 = logic f3, f3, 3
    40'h04406180cc,  // 1083  f3 = logic f3, f3, 12
    40'h874002000f,  // 1084  report f4, 15
    40'h04406180c3,  // 1085  f3 = logic f3, f3, 3
    40'h074001800f,  // 1086  report f3, 15
    40'h0580208020   // 1087  c1 = count 32
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1024+i] = Instructions16[40*(63-i)+:40];

  localparam logic [2559:0] Instructions17 = {
    40'h07820088bc,  // 1088  factor = entropy c1
    40'h844061000c,  // 1089  f3 = logic f2, 12
    40'h86c002105e,  // 1090  call _multiple_of_order
    40'h850007c237,  // 1091  r0 = load blinded (whole)
    40'h0500230247,  // 1092  r1 = load blinded, 16
    40'h0541e041b0,  // 1093  witness = store r0 (whole)
    40'h8540c081c0,  // 1094  witness = store r1, 16
    40'h844061000c,  // 1095  f3 = logic f2, 12
    40'h86c002105e,  // 1096  call _multiple_of_order
    40'h850007c237,  // 1097  r0 = load blinded (whole)
    40'h050027c1b0,  // 1098  r1 = load witness (whole)
    40'h0140004001,  // 1099  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 1100  f2 = test_zero r0 (whole)
    40'h844041008c,  // 1101  f2 = logic f2, f2, 12
    40'h8440410083,  // 1102  f2 = logic f2, f2, 3
    40'h874001000f,  // 1103  report f2, 15
    40'h0500034247,  // 1104  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1105  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1106  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 1107  f2 = test_zero r0 (whole)
    40'h844041008c,  // 1108  f2 = logic f2, f2, 12
    40'h8440410083,  // 1109  f2 = logic f2, f2, 3
    40'h874001000f,  // 1110  report f2, 15
    40'h8580208044,  // 1111  c1 = count 68
    40'h0783009c00,  // 1112  key = refresh c1
    40'h858020805c,  // 1113  c1 = count 92
    40'h87836088dc,  // 1114  blinded = add_clamped c1
    40'h86c0021026,  // 1115  call _select_serially
    40'h00b01fc000,  // 1116  r0 = move random (whole)
    40'h8118804752,  // 1117  r4 = add r0, #1 (whole)
    40'h0180020004,  // 1118  r0 = add_modular r4, r4
    40'h0180000000,  // 1119  r0 = add_modular r0, r0
    40'h0180000000,  // 1120  r0 = add_modular r0, r0
    40'h8180000004,  // 1121  r0 = add_modular r0, r4
    40'h0180000000,  // 1122  r0 = add_modular r0, r0
    40'h8180000004,  // 1123  r0 = add_modular r0, r4
    40'h0180000000,  // 1124  r0 = add_modular r0, r0
    40'h0180000000,  // 1125  r0 = add_modular r0, r0
    40'h0180000000,  // 1126  r0 = add_modular r0, r0
    40'h0180000000,  // 1127  r0 = add_modular r0, r0
    40'h8180000004,  // 1128  r0 = add_modular r0, r4
    40'h0180000000,  // 1129  r0 = add_modular r0, r0
    40'h0180000000,  // 1130  r0 = add_modular r0, r0
    40'h8180000004,  // 1131  r0 = add_modular r0, r4
    40'h0180000000,  // 1132  r0 = add_modular r0, r0
    40'h0180000000,  // 1133  r0 = add_modular r0, r0
    40'h8180000004,  // 1134  r0 = add_modular r0, r4
    40'h0180000000,  // 1135  r0 = add_modular r0, r0
    40'h0180000000,  // 1136  r0 = add_modular r0, r0
    40'h0180000000,  // 1137  r0 = add_modular r0, r0
    40'h0180a04004,  // 1138  r5 = add_modular r0, r4 (whole)
    40'h86c0021026,  // 1139  call _select_serially
    40'h0500068221,  // 1140  r0 = load ladder_u
    40'h00b03f8000,  // 1141  r1 = move random
    40'h00b05f8000,  // 1142  r2 = move random
    40'h8218001510,  // 1143  r0 = multiply r0, constant[5392]
    40'h80b07f8000,  // 1144  r3 = move random
    40'h80b0df8000,  // 1145  r6 = move random
    40'h8118208752,  // 1146  r1 = add r1, #1
    40'h8118410752,  // 1147  r2 = add r2, #1
    40'h00b0ff8000,  // 1148  r7 = move random
    40'h05802082be,  // 1149  c1 = count 702
    40'h0201004004,  // 1150  r8 = multiply r0, r4 (whole)
    40'h8118018752   // 1151  r0 = add r3, #1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1088+i] = Instructions17[40*(63-i)+:40];

  localparam logic [2559:0] Instructions18 = {
    40'h8118630752,  // 1152  r3 = add r6, #1
    40'h80b0df8000,  // 1153  r6 = move random
    40'h0200208002,  // 1154  r1 = multiply r1, r2
    40'h8118438752,  // 1155  r2 = add r7, #1
    40'h8200000003,  // 1156  r0 = multiply r0, r3
    40'h8118630752,  // 1157  r3 = add r6, #1
    40'h0200208002,  // 1158  r1 = multiply r1, r2
    40'h0098df8750,  // 1159  r6 = move #0
    40'h8280440008,  // 1160  r2 = square r8
    40'h8280e20004,  // 1161  r7 = square r4
    40'h8201200003,  // 1162  r9 = multiply r0, r3
    40'h8201410001,  // 1163  r10 = multiply r2, r1
    40'h0200e38001,  // 1164  r7 = multiply r7, r1
    40'h00817f8006,  // 1165  r11 = move r6
    40'h080000c6e3,  // 1166  choice = start_shuffle c1, blinded, 3
    40'h088000c6e2,  // 1167  choice = flip_shuffle c1, blinded, 2
    40'h820043000b,  // 1168  r2 = multiply r6, r11
    40'h0201850004,  // 1169  r12 = multiply r10, r4
    40'h0201a40007,  // 1170  r13 = multiply r8, r7
    40'h1180048002,  // 1171  ~r0 = add_modular r9, r2
    40'h918026000d,  // 1172  ~r1 = add_modular r12, r13
    40'h11c0448002,  // 1173  ~r2 = subtract_modular r9, r2
    40'h91c066000d,  // 1174  ~r3 = subtract_modular r12, r13
    40'h6281800000,  // 1175  r12 = square ~r0
    40'he281a10002,  // 1176  r13 = square ~r2
    40'h6201c18000,  // 1177  r14 = multiply ~r3, ~r0
    40'he200008002,  // 1178  r0 = multiply ~r1, ~r2
    40'h01c0c6000d,  // 1179  r6 = subtract_modular r12, r13
    40'h8200260004,  // 1180  r1 = multiply r12, r4
    40'h0200430005,  // 1181  r2 = multiply r6, r5
    40'h8180670000,  // 1182  r3 = add_modular r14, r0
    40'h01c0070000,  // 1183  r0 = subtract_modular r14, r0
    40'h820120800d,  // 1184  r9 = multiply r1, r13
    40'h8181608002,  // 1185  r11 = add_modular r1, r2
    40'h0281418003,  // 1186  r10 = square r3
    40'h8280e00000,  // 1187  r7 = square r0
    40'h860020848e,  // 1188  loop c1 to 1166
    40'h08000046e2,  // 1189  choice = start_shuffle blinded, 2
    40'h80b01f8000,  // 1190  r0 = move random
    40'h820043000b,  // 1191  r2 = multiply r6, r11
    40'h0200650004,  // 1192  r3 = multiply r10, r4
    40'h8200c40007,  // 1193  r6 = multiply r8, r7
    40'h0118e00752,  // 1194  r7 = add r0, #1
    40'h80b15f8000,  // 1195  r10 = move random
    40'h9200048007,  // 1196  ~r0 = multiply r9, r7
    40'h1200218007,  // 1197  ~r1 = multiply r3, r7
    40'h9200410007,  // 1198  ~r2 = multiply r2, r7
    40'h9200630007,  // 1199  ~r3 = multiply r6, r7
    40'h8118c50752,  // 1200  r6 = add r10, #1
    40'h2200e04006,  // 1201  r7 = multiply ~r0, r6 (whole)
    40'h2201214006,  // 1202  r9 = multiply ~r2, r6 (whole)
    40'h220140c006,  // 1203  r10 = multiply ~r1, r6 (whole)
    40'ha200c1c006,  // 1204  r6 = multiply ~r3, r6 (whole)
    40'h80807fc007,  // 1205  r3 = move r7 (whole)
    40'h00819fc009,  // 1206  r12 = move r9 (whole)
    40'h86c0021083,  // 1207  call times_cofactor
    40'h80817fc000,  // 1208  r11 = move r0 (whole)
    40'h80999fc750,  // 1209  r12 = move #0 (whole)
    40'h00801f8001,  // 1210  r0 = move r1
    40'h06c002102d,  // 1211  call root_power
    40'h8580208000,  // 1212  c1 = count
    40'h0280018003,  // 1213  r0 = square r3
    40'h0280000000,  // 1214  r0 = square r0
    40'h86002084be   // 1215  loop c1 to 1214
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1152+i] = Instructions18[40*(63-i)+:40];

  localparam logic [2559:0] Instructions19 = {
    40'h8200004001,  // 1216  r0 = multiply r0, r1 (whole)
    40'h821863d520,  // 1217  r3 = multiply r7, constant[5408] (whole)
    40'h8088e0404c,  // 1218  r7 = move f1 ? r12 : r0 (whole)
    40'h021984d520,  // 1219  r12 = multiply r9, constant[5408] (whole)
    40'h86c0021026,  // 1220  call _select_serially
    40'h820001800a,  // 1221  r0 = multiply r3, r10
    40'h0200260006,  // 1222  r1 = multiply r12, r6
    40'h0200418006,  // 1223  r2 = multiply r3, r6
    40'h820126000a,  // 1224  r9 = multiply r12, r10
    40'h8501a68221,  // 1225  r13 = load ladder_u
    40'h0181c00001,  // 1226  r14 = add_modular r0, r1
    40'h8181e10009,  // 1227  r15 = add_modular r2, r9
    40'h83805fc003,  // 1228  f2 = test_zero r3 (whole)
    40'h03807fc00c,  // 1229  f3 = test_zero r12 (whole)
    40'h84404100c8,  // 1230  f2 = logic f2, f3, 8
    40'h8440410083,  // 1231  f2 = logic f2, f2, 3
    40'h8202000001,  // 1232  r16 = multiply r0, r1
    40'h03807fc00a,  // 1233  f3 = test_zero r10 (whole)
    40'h83809fc006,  // 1234  f4 = test_zero r6 (whole)
    40'h0440618108,  // 1235  f3 = logic f3, f4, 8
    40'h04406180c3,  // 1236  f3 = logic f3, f3, 3
    40'h81c0410009,  // 1237  r2 = subtract_modular r2, r9
    40'h0218c69510,  // 1238  r6 = multiply r13, constant[5392]
    40'h020127000f,  // 1239  r9 = multiply r14, r15
    40'h8219481528,  // 1240  r10 = multiply r16, constant[5416]
    40'h8280410002,  // 1241  r2 = square r2
    40'h018124800a,  // 1242  r9 = add_modular r9, r10
    40'h8200410006,  // 1243  r2 = multiply r2, r6
    40'h01c0000001,  // 1244  r0 = subtract_modular r0, r1
    40'h81c0210009,  // 1245  r1 = subtract_modular r2, r9
    40'h0280000000,  // 1246  r0 = square r0
    40'h81c0208009,  // 1247  r1 = subtract_modular r1, r9
    40'h8200208006,  // 1248  r1 = multiply r1, r6
    40'h8180008000,  // 1249  r0 = add_modular r1, r0
    40'h03809f8000,  // 1250  f4 = test_zero r0
    40'h0440420088,  // 1251  f2 = logic f4, f2, 8
    40'h84404100c8,  // 1252  f2 = logic f2, f3, 8
    40'h86c0021026,  // 1253  call _select_serially
    40'h0500068221,  // 1254  r0 = load ladder_u
    40'h0218221530,  // 1255  r1 = multiply r4, constant[5424]
    40'h8218001510,  // 1256  r0 = multiply r0, constant[5392]
    40'h81c0208005,  // 1257  r1 = subtract_modular r1, r5
    40'h0200000004,  // 1258  r0 = multiply r0, r4
    40'h03807f8001,  // 1259  f3 = test_zero r1
    40'h01c0000008,  // 1260  r0 = subtract_modular r0, r8
    40'h03809f8000,  // 1261  f4 = test_zero r0
    40'h04406200c8,  // 1262  f3 = logic f4, f3, 8
    40'h84404100c8,  // 1263  f2 = logic f2, f3, 8
    40'h844041008c,  // 1264  f2 = logic f2, f2, 12
    40'h8440410083,  // 1265  f2 = logic f2, f2, 3
    40'h874001000f,  // 1266  report f2, 15
    40'h86c0021083,  // 1267  call times_cofactor
    40'h00985fc750,  // 1268  r2 = move #0 (whole)
    40'h808820c042,  // 1269  r1 = move f1 ? r2 : r1 (whole)
    40'h06c0031091,  // 1270  call _release
    40'h8700028000,  // 1271  return
    // keygen
    40'h8580208014,  // 1272  c1 = count 20
    40'h8782208000,  // 1273  random = seed c1
    40'h0580208008,  // 1274  c1 = count 8
    40'h06002084fb,  // 1275  loop c1 to 1275
    40'h86c0020528,  // 1276  call scrub
    40'h8580208044,  // 1277  c1 = count 68
    40'h0783009c00,  // 1278  key = refresh c1
    40'h86c00310b4   // 1279  call _expand
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1216+i] = Instructions19[40*(63-i)+:40];

  localparam logic [2559:0] Instructions20 = {
    40'h06c00310d5,  // 1280  call _share_key
    40'h0580208020,  // 1281  c1 = count 32
    40'h07820088bc,  // 1282  factor = entropy c1
    40'h850006c24e,  // 1283  r0 = load key0 (whole)
    40'h06c00210f3,  // 1284  call bounded
    40'h06c00210fa,  // 1285  call _multiple_of_order
    40'h850007c237,  // 1286  r0 = load blinded (whole)
    40'h0500230247,  // 1287  r1 = load blinded, 16
    40'h0541e041b0,  // 1288  witness = store r0 (whole)
    40'h8540c081c0,  // 1289  witness = store r1, 16
    40'h850006c24e,  // 1290  r0 = load key0 (whole)
    40'h06c00210f3,  // 1291  call bounded
    40'h06c00210fa,  // 1292  call _multiple_of_order
    40'h850007c237,  // 1293  r0 = load blinded (whole)
    40'h050027c1b0,  // 1294  r1 = load witness (whole)
    40'h0140004001,  // 1295  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1296  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1297  f1 = logic f1, f1, 12
    40'h8440208043,  // 1298  f1 = logic f1, f1, 3
    40'h874000800f,  // 1299  report f1, 15
    40'h0500034247,  // 1300  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1301  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1302  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1303  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1304  f1 = logic f1, f1, 12
    40'h8440208043,  // 1305  f1 = logic f1, f1, 3
    40'h874000800f,  // 1306  report f1, 15
    40'h86c0020528,  // 1307  call scrub
    40'h850006c25c,  // 1308  r0 = load key1 (whole)
    40'h0541a0426a,  // 1309  addend = store r0 (whole)
    40'h850006c25c,  // 1310  r0 = load key1 (whole)
    40'h050026c26a,  // 1311  r1 = load addend (whole)
    40'h0140004001,  // 1312  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1313  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1314  f1 = logic f1, f1, 12
    40'h8440208043,  // 1315  f1 = logic f1, f1, 3
    40'h874000800f,  // 1316  report f1, 15
    40'h86c0031119,  // 1317  call _finish_multiple
    40'h86c0039190,  // 1318  call _release_key
    40'h8700028000,  // 1319  return
    // scrub
    40'h80981fc750,  // 1320  r0 = move #0 (whole)
    40'h00983fc750,  // 1321  r1 = move #0 (whole)
    40'h00985fc750,  // 1322  r2 = move #0 (whole)
    40'h80987fc750,  // 1323  r3 = move #0 (whole)
    40'h00989fc750,  // 1324  r4 = move #0 (whole)
    40'h8098bfc750,  // 1325  r5 = move #0 (whole)
    40'h8098dfc750,  // 1326  r6 = move #0 (whole)
    40'h0098ffc750,  // 1327  r7 = move #0 (whole)
    40'h00991fc750,  // 1328  r8 = move #0 (whole)
    40'h80993fc750,  // 1329  r9 = move #0 (whole)
    40'h80995fc750,  // 1330  r10 = move #0 (whole)
    40'h00997fc750,  // 1331  r11 = move #0 (whole)
    40'h80999fc750,  // 1332  r12 = move #0 (whole)
    40'h0099bfc750,  // 1333  r13 = move #0 (whole)
    40'h0099dfc750,  // 1334  r14 = move #0 (whole)
    40'h8099ffc750,  // 1335  r15 = move #0 (whole)
    40'h009a1fc750,  // 1336  r16 = move #0 (whole)
    40'h809a3fc750,  // 1337  r17 = move #0 (whole)
    40'h809a5fc750,  // 1338  r18 = move #0 (whole)
    40'h009a7fc750,  // 1339  r19 = move #0 (whole)
    40'h809a9fc750,  // 1340  r20 = move #0 (whole)
    40'h009abfc750,  // 1341  r21 = move #0 (whole)
    40'h009adfc750,  // 1342  r22 = move #0 (whole)
    40'h809affc750   // 1343  r23 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1280+i] = Instructions20[40*(63-i)+:40];

  localparam logic [2559:0] Instructions21 = {
    40'h809b1fc750,  // 1344  r24 = move #0 (whole)
    40'h009b3fc750,  // 1345  r25 = move #0 (whole)
    40'h009b5fc750,  // 1346  r26 = move #0 (whole)
    40'h809b7fc750,  // 1347  r27 = move #0 (whole)
    40'h009b9fc750,  // 1348  r28 = move #0 (whole)
    40'h809bbfc750,  // 1349  r29 = move #0 (whole)
    40'h809bdfc750,  // 1350  r30 = move #0 (whole)
    40'h009bffc750,  // 1351  r31 = move #0 (whole)
    40'h009c1fc750,  // 1352  r32 = move #0 (whole)
    40'h809c3fc750,  // 1353  r33 = move #0 (whole)
    40'h809c5fc750,  // 1354  r34 = move #0 (whole)
    40'h009c7fc750,  // 1355  r35 = move #0 (whole)
    40'h809c9fc750,  // 1356  r36 = move #0 (whole)
    40'h009cbfc750,  // 1357  r37 = move #0 (whole)
    40'h009cdfc750,  // 1358  r38 = move #0 (whole)
    40'h8440200000,  // 1359  f1 = logic
    40'h8440400000,  // 1360  f2 = logic
    40'h0440600000,  // 1361  f3 = logic
    40'h8440800000,  // 1362  f4 = logic
    40'h0440a00000,  // 1363  f5 = logic
    40'h0440c00000,  // 1364  f6 = logic
    40'h8440e00000,  // 1365  f7 = logic
    40'h8441000000,  // 1366  f8 = logic
    40'h0441200000,  // 1367  f9 = logic
    40'h0441400000,  // 1368  f10 = logic
    40'h8441600000,  // 1369  f11 = logic
    40'h0441800000,  // 1370  f12 = logic
    40'h8441a00000,  // 1371  f13 = logic
    40'h8441c00000,  // 1372  f14 = logic
    40'h0441e00000,  // 1373  f15 = logic
    40'h0480000000,  // 1374  index = start_index
    40'h809cffc750,  // 1375  r39 = move #0 (whole)
    40'h809d1fc750,  // 1376  r40 = move #0 (whole)
    40'h009d3fc750,  // 1377  r41 = move #0 (whole)
    40'h009d5fc750,  // 1378  r42 = move #0 (whole)
    40'h809d7fc750,  // 1379  r43 = move #0 (whole)
    40'h009d9fc750,  // 1380  r44 = move #0 (whole)
    40'h809dbfc750,  // 1381  r45 = move #0 (whole)
    40'h809ddfc750,  // 1382  r46 = move #0 (whole)
    40'h009dffc750,  // 1383  r47 = move #0 (whole)
    40'h809e1fc750,  // 1384  r48 = move #0 (whole)
    40'h009e3fc750,  // 1385  r49 = move #0 (whole)
    40'h009e5fc750,  // 1386  r50 = move #0 (whole)
    40'h809e7fc750,  // 1387  r51 = move #0 (whole)
    40'h009e9fc750,  // 1388  r52 = move #0 (whole)
    40'h809ebfc750,  // 1389  r53 = move #0 (whole)
    40'h85420041b0,  // 1390  witness = store r0 (whole)
    40'h85420041c1,  // 1391  witness = store r0, 17 (whole)
    40'h85420042fb,  // 1392  wide = store r0 (whole)
    40'h85420044e3,  // 1393  folded = store r0 (whole)
    40'h8542004536,  // 1394  folded = store r0 (whole)
    40'h854160430c,  // 1395  wide = store r0, 17 (whole)
    40'h0541e043bd,  // 1396  wide = store r0 (whole)
    40'h8541a044f4,  // 1397  folded = store r0, 17 (whole)
    40'h0540200547,  // 1398  folded = store r0, 17
    40'h05280001b0,  // 1399  loaded = load witness
    40'h858041021f,  // 1400  c2 = count 543
    40'h0980010000,  // 1401  set_length c2
    40'h0086dfc000,  // 1402  modulus = move r0
    40'h8086ffc000,  // 1403  inverse = move r0
    40'h8200204000,  // 1404  r1 = multiply r0, r0 (whole)
    40'h0280204000,  // 1405  r1 = square r0 (whole)
    40'h00983fc750,  // 1406  r1 = move #0 (whole)
    40'h0700020000   // 1407  return
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1344+i] = Instructions21[40*(63-i)+:40];

  localparam logic [2559:0] Instructions22 = {
    // _sign
    40'h06c002062a,  // 1408  call prepare
    40'h86c00311a1,  // 1409  call _hash_nonce
    40'h86c00211d1,  // 1410  call _draw_mask
    40'h86c00211de,  // 1411  call _masked_residue
    40'h80983fe2a0,  // 1412  r1 = move constant[8864] (whole)
    40'h014000c000,  // 1413  r0 = subtract r1, r0 (whole)
    40'h8541a04286,  // 1414  nonce0 = store r0 (whole)
    40'h86c00211de,  // 1415  call _masked_residue
    40'h80983fe2a0,  // 1416  r1 = move constant[8864] (whole)
    40'h850046c286,  // 1417  r2 = load nonce0 (whole)
    40'h014000c000,  // 1418  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 1419  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 1420  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1421  f1 = logic f1, f1, 12
    40'h8440208043,  // 1422  f1 = logic f1, f1, 3
    40'h874000800f,  // 1423  report f1, 15
    40'h86c0020528,  // 1424  call scrub
    40'h058020807c,  // 1425  c1 = count 124
    40'h0783408a50,  // 1426  masked = add_shares c1
    40'h86c00211de,  // 1427  call _masked_residue
    40'h8541a042b3,  // 1428  nonce1 = store r0 (whole)
    40'h86c00211de,  // 1429  call _masked_residue
    40'h850026c2b3,  // 1430  r1 = load nonce1 (whole)
    40'h0140004001,  // 1431  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1432  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1433  f1 = logic f1, f1, 12
    40'h8440208043,  // 1434  f1 = logic f1, f1, 3
    40'h874000800f,  // 1435  report f1, 15
    40'h86c0020528,  // 1436  call scrub
    40'h0580208020,  // 1437  c1 = count 32
    40'h07820088bc,  // 1438  factor = entropy c1
    40'h050006c286,  // 1439  r0 = load nonce0 (whole)
    40'h06c00210f3,  // 1440  call bounded
    40'h06c00210fa,  // 1441  call _multiple_of_order
    40'h850007c237,  // 1442  r0 = load blinded (whole)
    40'h0500230247,  // 1443  r1 = load blinded, 16
    40'h0541e041b0,  // 1444  witness = store r0 (whole)
    40'h8540c081c0,  // 1445  witness = store r1, 16
    40'h050006c286,  // 1446  r0 = load nonce0 (whole)
    40'h06c00210f3,  // 1447  call bounded
    40'h06c00210fa,  // 1448  call _multiple_of_order
    40'h850007c237,  // 1449  r0 = load blinded (whole)
    40'h050027c1b0,  // 1450  r1 = load witness (whole)
    40'h0140004001,  // 1451  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1452  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1453  f1 = logic f1, f1, 12
    40'h8440208043,  // 1454  f1 = logic f1, f1, 3
    40'h874000800f,  // 1455  report f1, 15
    40'h0500034247,  // 1456  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1457  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1458  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1459  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1460  f1 = logic f1, f1, 12
    40'h8440208043,  // 1461  f1 = logic f1, f1, 3
    40'h874000800f,  // 1462  report f1, 15
    40'h86c0020528,  // 1463  call scrub
    40'h050006c2b3,  // 1464  r0 = load nonce1 (whole)
    40'h0541a0426a,  // 1465  addend = store r0 (whole)
    40'h050006c2b3,  // 1466  r0 = load nonce1 (whole)
    40'h050026c26a,  // 1467  r1 = load addend (whole)
    40'h0140004001,  // 1468  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1469  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1470  f1 = logic f1, f1, 12
    40'h8440208043   // 1471  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1408+i] = Instructions22[40*(63-i)+:40];

  localparam logic [2559:0] Instructions23 = {
    40'h874000800f,  // 1472  report f1, 15
    40'h86c0031119,  // 1473  call _finish_multiple
    40'h86c00311f1,  // 1474  call _publish
    40'h86c0031249,  // 1475  call _hash_challenge
    40'h86c00211d1,  // 1476  call _draw_mask
    40'h86c00211de,  // 1477  call _masked_residue
    40'h80983fe2a0,  // 1478  r1 = move constant[8864] (whole)
    40'h014000c000,  // 1479  r0 = subtract r1, r0 (whole)
    40'h8541a042c1,  // 1480  challenge0 = store r0 (whole)
    40'h86c00211de,  // 1481  call _masked_residue
    40'h80983fe2a0,  // 1482  r1 = move constant[8864] (whole)
    40'h850046c2c1,  // 1483  r2 = load challenge0 (whole)
    40'h014000c000,  // 1484  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 1485  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 1486  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1487  f1 = logic f1, f1, 12
    40'h8440208043,  // 1488  f1 = logic f1, f1, 3
    40'h874000800f,  // 1489  report f1, 15
    40'h86c0020528,  // 1490  call scrub
    40'h058020807c,  // 1491  c1 = count 124
    40'h0783408a50,  // 1492  masked = add_shares c1
    40'h86c00211de,  // 1493  call _masked_residue
    40'h0541a042cf,  // 1494  challenge1 = store r0 (whole)
    40'h86c00211de,  // 1495  call _masked_residue
    40'h050026c2cf,  // 1496  r1 = load challenge1 (whole)
    40'h0140004001,  // 1497  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1498  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1499  f1 = logic f1, f1, 12
    40'h8440208043,  // 1500  f1 = logic f1, f1, 3
    40'h874000800f,  // 1501  report f1, 15
    40'h86c0020528,  // 1502  call scrub
    40'h06c00310d5,  // 1503  call _share_key
    40'h850046c2c1,  // 1504  r2 = load challenge0 (whole)
    40'h850066c24e,  // 1505  r3 = load key0 (whole)
    40'h050006c286,  // 1506  r0 = load nonce0 (whole)
    40'h06c00210f3,  // 1507  call bounded
    40'h06c002129b,  // 1508  call multiply_add
    40'h0541a042dd,  // 1509  sum0 = store r0 (whole)
    40'h850046c2c1,  // 1510  r2 = load challenge0 (whole)
    40'h850066c24e,  // 1511  r3 = load key0 (whole)
    40'h050006c286,  // 1512  r0 = load nonce0 (whole)
    40'h06c00210f3,  // 1513  call bounded
    40'h06c002129b,  // 1514  call multiply_add
    40'h050026c2dd,  // 1515  r1 = load sum0 (whole)
    40'h0140004001,  // 1516  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1517  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1518  f1 = logic f1, f1, 12
    40'h8440208043,  // 1519  f1 = logic f1, f1, 3
    40'h874000800f,  // 1520  report f1, 15
    40'h86c0020528,  // 1521  call scrub
    40'h850046c2c1,  // 1522  r2 = load challenge0 (whole)
    40'h850066c25c,  // 1523  r3 = load key1 (whole)
    40'h850006c2dd,  // 1524  r0 = load sum0 (whole)
    40'h06c00210f3,  // 1525  call bounded
    40'h06c002129b,  // 1526  call multiply_add
    40'h0541a042eb,  // 1527  sum1 = store r0 (whole)
    40'h850046c2c1,  // 1528  r2 = load challenge0 (whole)
    40'h850066c25c,  // 1529  r3 = load key1 (whole)
    40'h850006c2dd,  // 1530  r0 = load sum0 (whole)
    40'h06c00210f3,  // 1531  call bounded
    40'h06c002129b,  // 1532  call multiply_add
    40'h050026c2eb,  // 1533  r1 = load sum1 (whole)
    40'h0140004001,  // 1534  r0 = subtract r0, r1 (whole)
    40'h83803fc000   // 1535  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1472+i] = Instructions23[40*(63-i)+:40];

  localparam logic [2559:0] Instructions24 = {
    40'h844020804c,  // 1536  f1 = logic f1, f1, 12
    40'h8440208043,  // 1537  f1 = logic f1, f1, 3
    40'h874000800f,  // 1538  report f1, 15
    40'h86c0020528,  // 1539  call scrub
    40'h050046c2cf,  // 1540  r2 = load challenge1 (whole)
    40'h850066c24e,  // 1541  r3 = load key0 (whole)
    40'h850006c2eb,  // 1542  r0 = load sum1 (whole)
    40'h06c00210f3,  // 1543  call bounded
    40'h06c002129b,  // 1544  call multiply_add
    40'h0541a042dd,  // 1545  sum0 = store r0 (whole)
    40'h050046c2cf,  // 1546  r2 = load challenge1 (whole)
    40'h850066c24e,  // 1547  r3 = load key0 (whole)
    40'h850006c2eb,  // 1548  r0 = load sum1 (whole)
    40'h06c00210f3,  // 1549  call bounded
    40'h06c002129b,  // 1550  call multiply_add
    40'h050026c2dd,  // 1551  r1 = load sum0 (whole)
    40'h0140004001,  // 1552  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1553  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1554  f1 = logic f1, f1, 12
    40'h8440208043,  // 1555  f1 = logic f1, f1, 3
    40'h874000800f,  // 1556  report f1, 15
    40'h86c0020528,  // 1557  call scrub
    40'h050046c2cf,  // 1558  r2 = load challenge1 (whole)
    40'h850066c25c,  // 1559  r3 = load key1 (whole)
    40'h850006c2dd,  // 1560  r0 = load sum0 (whole)
    40'h06c00210f3,  // 1561  call bounded
    40'h06c002129b,  // 1562  call multiply_add
    40'h0541a042eb,  // 1563  sum1 = store r0 (whole)
    40'h050046c2cf,  // 1564  r2 = load challenge1 (whole)
    40'h850066c25c,  // 1565  r3 = load key1 (whole)
    40'h850006c2dd,  // 1566  r0 = load sum0 (whole)
    40'h06c00210f3,  // 1567  call bounded
    40'h06c002129b,  // 1568  call multiply_add
    40'h050026c2eb,  // 1569  r1 = load sum1 (whole)
    40'h0140004001,  // 1570  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1571  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1572  f1 = logic f1, f1, 12
    40'h8440208043,  // 1573  f1 = logic f1, f1, 3
    40'h874000800f,  // 1574  report f1, 15
    40'h86c0020528,  // 1575  call scrub
    40'h06c00312a5,  // 1576  call _release_signature
    40'h8700028000,  // 1577  return
    // prepare
    40'h8500004096,  // 1578  r0 = load operand3 (whole)
    40'h00983fc755,  // 1579  r1 = move #255 (whole)
    40'h8500404097,  // 1580  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 1581  r3 = move #1 (whole)
    40'h014000c000,  // 1582  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 1583  r1 = subtract r3, r2 (whole)
    40'h83403fc000,  // 1584  f1 = test_negative r0 (whole)
    40'h03405fc001,  // 1585  f2 = test_negative r1 (whole)
    40'h044020808e,  // 1586  f1 = logic f1, f2, 14
    40'h8500004096,  // 1587  r0 = load operand3 (whole)
    40'h00983fc755,  // 1588  r1 = move #255 (whole)
    40'h8500404097,  // 1589  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 1590  r3 = move #1 (whole)
    40'h014000c000,  // 1591  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 1592  r1 = subtract r3, r2 (whole)
    40'h83405fc000,  // 1593  f2 = test_negative r0 (whole)
    40'h83407fc001,  // 1594  f3 = test_negative r1 (whole)
    40'h84404100ce,  // 1595  f2 = logic f2, f3, 14
    40'h8440408086,  // 1596  f2 = logic f1, f2, 6
    40'h8440410083,  // 1597  f2 = logic f2, f2, 3
    40'h844041008c,  // 1598  f2 = logic f2, f2, 12
    40'h8440410083   // 1599  f2 = logic f2, f2, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1536+i] = Instructions24[40*(63-i)+:40];

  localparam logic [2559:0] Instructions25 = {
    40'h874001000f,  // 1600  report f2, 15
    40'h0680008644,  // 1601  skip to 1604 unless f1
    40'h8740000008,  // 1602  report 8
    40'h87c0000000,  // 1603  halt
    40'h80981f9538,  // 1604  r0 = move constant[5432]
    40'h85402002f9,  // 1605  label = store r0
    40'h00981fd538,  // 1606  r0 = move constant[5432] (whole)
    40'h050020c2f9,  // 1607  r1 = load label (whole)
    40'h0140004001,  // 1608  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1609  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1610  f1 = logic f1, f1, 12
    40'h8440208043,  // 1611  f1 = logic f1, f1, 3
    40'h874000800f,  // 1612  report f1, 15
    40'h84002012e0,  // 1613  f1 = test_bit operand3, 32
    40'h0680008669,  // 1614  skip to 1641 unless f1
    40'h8781000000,  // 1615  clear_hash
    40'h0780000000,  // 1616  receive
    40'h8500004022,  // 1617  r0 = load chunk_length (whole)
    40'h80983fc751,  // 1618  r1 = move #256 (whole)
    40'h014000c000,  // 1619  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 1620  f1 = test_negative r0 (whole)
    40'h8500004022,  // 1621  r0 = load chunk_length (whole)
    40'h80983fc751,  // 1622  r1 = move #256 (whole)
    40'h014000c000,  // 1623  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 1624  f2 = test_negative r0 (whole)
    40'h8440408086,  // 1625  f2 = logic f1, f2, 6
    40'h8440410083,  // 1626  f2 = logic f2, f2, 3
    40'h844041008c,  // 1627  f2 = logic f2, f2, 12
    40'h8440410083,  // 1628  f2 = logic f2, f2, 3
    40'h874001000f,  // 1629  report f2, 15
    40'h8680008661,  // 1630  skip to 1633 unless f1
    40'h8740000008,  // 1631  report 8
    40'h87c0000000,  // 1632  halt
    40'h8400200448,  // 1633  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 1634  loaded = load chunk_length
    40'h8440208043,  // 1635  f1 = logic f1, f1, 3
    40'h05e8200100,  // 1636  c1 = count_from loaded, 256
    40'h078120808c,  // 1637  absorb c1, chunk0
    40'h0680008650,  // 1638  skip to 1616 unless f1
    40'h0580208040,  // 1639  c1 = count 64
    40'h878140842c,  // 1640  prehash = squeeze c1
    40'h0700020000,  // 1641  return
    // begin_hash
    40'h8781000000,  // 1642  clear_hash
    40'h0580208008,  // 1643  c1 = count 8
    40'h0781208be4,  // 1644  absorb c1, label
    40'h0580208001,  // 1645  c1 = count 1
    40'h078120825c,  // 1646  absorb c1, operand3, 4
    40'h0580208001,  // 1647  c1 = count 1
    40'h8781208258,  // 1648  absorb c1, operand3
    40'h0528000096,  // 1649  loaded = load operand3
    40'h85e82000ff,  // 1650  c1 = count_from loaded, 255
    40'h078120829c,  // 1651  absorb c1, operand4
    40'h0700020000,  // 1652  return
    // decide
    40'h050007c11b,  // 1653  r0 = load digest (whole)
    40'h850026412b,  // 1654  r1 = load digest, 16 (whole)
    40'h0541e042fb,  // 1655  wide = store r0 (whole)
    40'h054180c30b,  // 1656  wide = store r1, 16 (whole)
    40'h86c00212e2,  // 1657  call reduce_wide
    40'h8500a6c085,  // 1658  r5 = load operand2 (whole)
    40'h0500000093,  // 1659  r0 = load operand2, 14
    40'h015822e2a0,  // 1660  r1 = subtract r5, constant[8864] (whole)
    40'h03805f8000,  // 1661  f2 = test_zero r0
    40'h83407fc001,  // 1662  f3 = test_negative r1 (whole)
    40'h8440418088   // 1663  f2 = logic f3, f2, 8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1600+i] = Instructions25[40*(63-i)+:40];

  localparam logic [2559:0] Instructions26 = {
    40'h8440410083,  // 1664  f2 = logic f2, f2, 3
    40'h0680010684,  // 1665  skip to 1668 unless f2
    40'h8740000007,  // 1666  report 7
    40'h87c0000000,  // 1667  halt
    40'h86c0021026,  // 1668  call _select_serially
    40'h8400800e27,  // 1669  f4 = test_bit operand0, 455
    40'h8400401047,  // 1670  f2 = test_bit operand1, 455
    40'h050006c063,  // 1671  r0 = load operand0 (whole)
    40'h850026c074,  // 1672  r1 = load operand1 (whole)
    40'h0500404071,  // 1673  r2 = load operand0, 14 (whole)
    40'h8218c01510,  // 1674  r6 = multiply r0, constant[5392]
    40'h8500604082,  // 1675  r3 = load operand1, 14 (whole)
    40'h821c009510,  // 1676  r32 = multiply r1, constant[5392]
    40'h0158e14756,  // 1677  r7 = subtract r2, #128 (whole)
    40'h815901c756,  // 1678  r8 = subtract r3, #128 (whole)
    40'h83407fc007,  // 1679  f3 = test_negative r7 (whole)
    40'h8388a3c0c2,  // 1680  f5 = test_zero f3 ? r2 : r7 (whole)
    40'h8280430006,  // 1681  r2 = square r6
    40'h83407fc008,  // 1682  f3 = test_negative r8 (whole)
    40'h03886440c3,  // 1683  f3 = test_zero f3 ? r3 : r8 (whole)
    40'h0280700020,  // 1684  r3 = square r32
    40'h01580062b0,  // 1685  r0 = subtract r0, constant[8880] (whole)
    40'h015820e2b0,  // 1686  r1 = subtract r1, constant[8880] (whole)
    40'h0340dfc000,  // 1687  f6 = test_negative r0 (whole)
    40'h8440a30148,  // 1688  f5 = logic f6, f5, 8
    40'h80981f9520,  // 1689  r0 = move constant[5408]
    40'h8340dfc001,  // 1690  f6 = test_negative r1 (whole)
    40'h84406300c8,  // 1691  f3 = logic f6, f3, 8
    40'h0218211530,  // 1692  r1 = multiply r2, constant[5424]
    40'h0098ff9520,  // 1693  r7 = move constant[5408]
    40'h8219019530,  // 1694  r8 = multiply r3, constant[5424]
    40'h01c1200002,  // 1695  r9 = subtract_modular r0, r2
    40'h0198209520,  // 1696  r1 = add_modular r1, constant[5408]
    40'h81c0e38003,  // 1697  r7 = subtract_modular r7, r3
    40'h0199041520,  // 1698  r8 = add_modular r8, constant[5408]
    40'h0200048001,  // 1699  r0 = multiply r9, r1
    40'h8201438008,  // 1700  r10 = multiply r7, r8
    40'h06c002102d,  // 1701  call root_power
    40'h00817f8003,  // 1702  r11 = move r3
    40'h80801f800a,  // 1703  r0 = move r10
    40'h06c002102d,  // 1704  call root_power
    40'h020004800b,  // 1705  r0 = multiply r9, r11
    40'h8200438003,  // 1706  r2 = multiply r7, r3
    40'h0280600000,  // 1707  r3 = square r0
    40'h0281410002,  // 1708  r10 = square r2
    40'h0219600752,  // 1709  r11 = multiply r0, #1
    40'h8200218001,  // 1710  r1 = multiply r3, r1
    40'h0380df800b,  // 1711  f6 = test_zero r11
    40'h0440c30108,  // 1712  f6 = logic f6, f4, 8
    40'h0440c30183,  // 1713  f6 = logic f6, f6, 3
    40'h03c0ff800b,  // 1714  f7 = test_odd r11
    40'h8440838106,  // 1715  f4 = logic f7, f4, 6
    40'h0218610752,  // 1716  r3 = multiply r2, #1
    40'h8201050008,  // 1717  r8 = multiply r10, r8
    40'h0380ff8003,  // 1718  f7 = test_zero r3
    40'h0440e38088,  // 1719  f7 = logic f7, f2, 8
    40'h8440e381c3,  // 1720  f7 = logic f7, f7, 3
    40'h83c11f8003,  // 1721  f8 = test_odd r3
    40'h8440440086,  // 1722  f2 = logic f8, f2, 6
    40'h81c0208009,  // 1723  r1 = subtract_modular r1, r9
    40'h81c0640007,  // 1724  r3 = subtract_modular r8, r7
    40'h83811f8001,  // 1725  f8 = test_zero r1
    40'h0440a28208,  // 1726  f5 = logic f5, f8, 8
    40'h8440a28188   // 1727  f5 = logic f5, f6, 8
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1664+i] = Instructions26[40*(63-i)+:40];

  localparam logic [2559:0] Instructions27 = {
    40'h09403f8000,  // 1728  r1 = negate_modular r0
    40'h8380df8003,  // 1729  f6 = test_zero r3
    40'h8440618188,  // 1730  f3 = logic f3, f6, 8
    40'h04406181c8,  // 1731  f3 = logic f3, f7, 8
    40'h84406280c8,  // 1732  f3 = logic f5, f3, 8
    40'h04406180c3,  // 1733  f3 = logic f3, f3, 3
    40'h09407f8002,  // 1734  r3 = negate_modular r2
    40'h0088000101,  // 1735  r0 = move f4 ? r1 : r0
    40'h008d010083,  // 1736  r40 = move f2 ? r3 : r2
    40'h86800186cc,  // 1737  skip to 1740 unless f3
    40'h8740000007,  // 1738  report 7
    40'h87c0000000,  // 1739  halt
    40'h811822e2c0,  // 1740  r1 = add r5, constant[8896] (whole)
    40'h01184262c0,  // 1741  r2 = add r4, constant[8896] (whole)
    40'h015860e2a0,  // 1742  r3 = subtract r1, constant[8864] (whole)
    40'h81588162a0,  // 1743  r4 = subtract r2, constant[8864] (whole)
    40'h83405fc003,  // 1744  f2 = test_negative r3 (whole)
    40'h008821c081,  // 1745  r1 = move f2 ? r1 : r3 (whole)
    40'h03405fc004,  // 1746  f2 = test_negative r4 (whole)
    40'h8088424082,  // 1747  r2 = move f2 ? r2 : r4 (whole)
    40'h0541c0c318,  // 1748  digits = store r1 (whole)
    40'h09409f8000,  // 1749  r4 = negate_modular r0
    40'h0541c14327,  // 1750  other_digits = store r2 (whole)
    40'h80987f9520,  // 1751  r3 = move constant[5408]
    40'h06c00212f1,  // 1752  call doubled
    40'h00809f8022,  // 1753  r4 = move r34
    40'h8080df8021,  // 1754  r6 = move r33
    40'h00807f8023,  // 1755  r3 = move r35
    40'h06c00212f1,  // 1756  call doubled
    40'h80801f8022,  // 1757  r0 = move r34
    40'h00811f8021,  // 1758  r8 = move r33
    40'h00831f8023,  // 1759  r24 = move r35
    40'h0084df8024,  // 1760  r38 = move r36
    40'h00809f8000,  // 1761  r4 = move r0
    40'h0080df8008,  // 1762  r6 = move r8
    40'h80807f8018,  // 1763  r3 = move r24
    40'h06c00212f1,  // 1764  call doubled
    40'h021a131530,  // 1765  r16 = multiply r38, constant[5424]
    40'h0084bf8000,  // 1766  r37 = move r0
    40'h0084ff8008,  // 1767  r39 = move r8
    40'h00853f8018,  // 1768  r41 = move r24
    40'h00855f8022,  // 1769  r42 = move r34
    40'h80857f8021,  // 1770  r43 = move r33
    40'h80859f8023,  // 1771  r44 = move r35
    40'h8085bf8024,  // 1772  r45 = move r36
    40'h06c0021300,  // 1773  call _sum
    40'h80803f8007,  // 1774  r1 = move r7
    40'h80813f800f,  // 1775  r9 = move r15
    40'h80833f801f,  // 1776  r25 = move r31
    40'h0084df8017,  // 1777  r38 = move r23
    40'h8084bf8001,  // 1778  r37 = move r1
    40'h821a331530,  // 1779  r17 = multiply r38, constant[5424]
    40'h8084ff8009,  // 1780  r39 = move r9
    40'h80853f8019,  // 1781  r41 = move r25
    40'h00855f8022,  // 1782  r42 = move r34
    40'h80857f8021,  // 1783  r43 = move r33
    40'h80859f8023,  // 1784  r44 = move r35
    40'h8085bf8024,  // 1785  r45 = move r36
    40'h06c0021300,  // 1786  call _sum
    40'h80805f8007,  // 1787  r2 = move r7
    40'h80815f800f,  // 1788  r10 = move r15
    40'h80835f801f,  // 1789  r26 = move r31
    40'h0084df8017,  // 1790  r38 = move r23
    40'h8084bf8002   // 1791  r37 = move r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1728+i] = Instructions27[40*(63-i)+:40];

  localparam logic [2559:0] Instructions28 = {
    40'h821a531530,  // 1792  r18 = multiply r38, constant[5424]
    40'h8084ff800a,  // 1793  r39 = move r10
    40'h80853f801a,  // 1794  r41 = move r26
    40'h00855f8022,  // 1795  r42 = move r34
    40'h80857f8021,  // 1796  r43 = move r33
    40'h80859f8023,  // 1797  r44 = move r35
    40'h8085bf8024,  // 1798  r45 = move r36
    40'h06c0021300,  // 1799  call _sum
    40'h00807f8007,  // 1800  r3 = move r7
    40'h00817f800f,  // 1801  r11 = move r15
    40'h00837f801f,  // 1802  r27 = move r31
    40'h0084df8017,  // 1803  r38 = move r23
    40'h0084bf8003,  // 1804  r37 = move r3
    40'h021a731530,  // 1805  r19 = multiply r38, constant[5424]
    40'h0084ff800b,  // 1806  r39 = move r11
    40'h00853f801b,  // 1807  r41 = move r27
    40'h00855f8022,  // 1808  r42 = move r34
    40'h80857f8021,  // 1809  r43 = move r33
    40'h80859f8023,  // 1810  r44 = move r35
    40'h8085bf8024,  // 1811  r45 = move r36
    40'h06c0021300,  // 1812  call _sum
    40'h80809f8007,  // 1813  r4 = move r7
    40'h80819f800f,  // 1814  r12 = move r15
    40'h80839f801f,  // 1815  r28 = move r31
    40'h0084df8017,  // 1816  r38 = move r23
    40'h8084bf8004,  // 1817  r37 = move r4
    40'h821a931530,  // 1818  r20 = multiply r38, constant[5424]
    40'h8084ff800c,  // 1819  r39 = move r12
    40'h80853f801c,  // 1820  r41 = move r28
    40'h00855f8022,  // 1821  r42 = move r34
    40'h80857f8021,  // 1822  r43 = move r33
    40'h80859f8023,  // 1823  r44 = move r35
    40'h8085bf8024,  // 1824  r45 = move r36
    40'h06c0021300,  // 1825  call _sum
    40'h0080bf8007,  // 1826  r5 = move r7
    40'h0081bf800f,  // 1827  r13 = move r15
    40'h0083bf801f,  // 1828  r29 = move r31
    40'h0084df8017,  // 1829  r38 = move r23
    40'h0084bf8005,  // 1830  r37 = move r5
    40'h021ab31530,  // 1831  r21 = multiply r38, constant[5424]
    40'h0084ff800d,  // 1832  r39 = move r13
    40'h00853f801d,  // 1833  r41 = move r29
    40'h00855f8022,  // 1834  r42 = move r34
    40'h80857f8021,  // 1835  r43 = move r33
    40'h80859f8023,  // 1836  r44 = move r35
    40'h8085bf8024,  // 1837  r45 = move r36
    40'h06c0021300,  // 1838  call _sum
    40'h0080df8007,  // 1839  r6 = move r7
    40'h0081df800f,  // 1840  r14 = move r15
    40'h0083df801f,  // 1841  r30 = move r31
    40'h0084df8017,  // 1842  r38 = move r23
    40'h0084bf8006,  // 1843  r37 = move r6
    40'h021ad31530,  // 1844  r22 = multiply r38, constant[5424]
    40'h0084ff800e,  // 1845  r39 = move r14
    40'h00853f801e,  // 1846  r41 = move r30
    40'h00855f8022,  // 1847  r42 = move r34
    40'h80857f8021,  // 1848  r43 = move r33
    40'h80859f8023,  // 1849  r44 = move r35
    40'h8085bf8024,  // 1850  r45 = move r36
    40'h06c0021300,  // 1851  call _sum
    40'h85802081bc,  // 1852  c1 = count 444
    40'h021aeb9530,  // 1853  r23 = multiply r23, constant[5424]
    40'h809cbf8750,  // 1854  r37 = move #0
    40'h009cdf9520   // 1855  r38 = move constant[5408]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1792+i] = Instructions28[40*(63-i)+:40];

  localparam logic [2559:0] Instructions29 = {
    40'h809cff9520,  // 1856  r39 = move constant[5408]
    40'h0284328025,  // 1857  r33 = square r37
    40'h0284530026,  // 1858  r34 = square r38
    40'h8284738027,  // 1859  r35 = square r39
    40'h81c4928026,  // 1860  r36 = subtract_modular r37, r38
    40'h8185308022,  // 1861  r41 = add_modular r33, r34
    40'h0284920024,  // 1862  r36 = square r36
    40'h8184718023,  // 1863  r35 = add_modular r35, r35
    40'h81c4308022,  // 1864  r33 = subtract_modular r33, r34
    40'h01c4548024,  // 1865  r34 = subtract_modular r41, r36
    40'h01c4748023,  // 1866  r35 = subtract_modular r41, r35
    40'h0204348021,  // 1867  r33 = multiply r41, r33
    40'h0204510023,  // 1868  r34 = multiply r34, r35
    40'h0204718029,  // 1869  r35 = multiply r35, r41
    40'h0284910022,  // 1870  r36 = square r34
    40'h8285308021,  // 1871  r41 = square r33
    40'h8284718023,  // 1872  r35 = square r35
    40'h81c4310021,  // 1873  r33 = subtract_modular r34, r33
    40'h8184520029,  // 1874  r34 = add_modular r36, r41
    40'h0284308021,  // 1875  r33 = square r33
    40'h8184718023,  // 1876  r35 = add_modular r35, r35
    40'h01c4920029,  // 1877  r36 = subtract_modular r36, r41
    40'h81c4310021,  // 1878  r33 = subtract_modular r34, r33
    40'h81c4710023,  // 1879  r35 = subtract_modular r34, r35
    40'h8204910024,  // 1880  r36 = multiply r34, r36
    40'h0204308023,  // 1881  r33 = multiply r33, r35
    40'h0204518022,  // 1882  r34 = multiply r35, r34
    40'h8284708021,  // 1883  r35 = square r33
    40'h8285320024,  // 1884  r41 = square r36
    40'h0284510022,  // 1885  r34 = square r34
    40'h81c4308024,  // 1886  r33 = subtract_modular r33, r36
    40'h0184918029,  // 1887  r36 = add_modular r35, r41
    40'h0284308021,  // 1888  r33 = square r33
    40'h0184510022,  // 1889  r34 = add_modular r34, r34
    40'h01c4718029,  // 1890  r35 = subtract_modular r35, r41
    40'h81c4320021,  // 1891  r33 = subtract_modular r36, r33
    40'h81c4520022,  // 1892  r34 = subtract_modular r36, r34
    40'h8204720023,  // 1893  r35 = multiply r36, r35
    40'h8204308022,  // 1894  r33 = multiply r33, r34
    40'h840040e303,  // 1895  f2 = test_bit c1, digits, 3
    40'h840060e302,  // 1896  f3 = test_bit c1, digits, 2
    40'h040080e301,  // 1897  f4 = test_bit c1, digits, 1
    40'h0400a0e300,  // 1898  f5 = test_bit c1, digits
    40'h8480018089,  // 1899  index = start_index f3, f2, 9
    40'h84c0020089,  // 1900  index = extend_index f4, f2, 9
    40'h04c0028089,  // 1901  index = extend_index f5, f2, 9
    40'h8204510024,  // 1902  r34 = multiply r34, r36
    40'h0284908021,  // 1903  r36 = square r33
    40'h8285318023,  // 1904  r41 = square r35
    40'h0284510022,  // 1905  r34 = square r34
    40'h01c4308023,  // 1906  r33 = subtract_modular r33, r35
    40'h0184720029,  // 1907  r35 = add_modular r36, r41
    40'h0284308021,  // 1908  r33 = square r33
    40'h0184510022,  // 1909  r34 = add_modular r34, r34
    40'h00a55fa000,  // 1910  r42 = move constant[8192 + index]
    40'h01c4920029,  // 1911  r36 = subtract_modular r36, r41
    40'h01c4318021,  // 1912  r33 = subtract_modular r35, r33
    40'h01c4518022,  // 1913  r34 = subtract_modular r35, r34
    40'h80a53fa080,  // 1914  r41 = move constant[8320 + index]
    40'h00a57fa100,  // 1915  r43 = move constant[8448 + index]
    40'h89459f802a,  // 1916  r44 = negate_modular r42
    40'h8205b08022,  // 1917  r45 = multiply r33, r34
    40'h0205d18024,  // 1918  r46 = multiply r35, r36
    40'h008d5600aa   // 1919  r42 = move f2 ? r42 : r44
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1856+i] = Instructions29[40*(63-i)+:40];

  localparam logic [2559:0] Instructions30 = {
    40'h09459f802b,  // 1920  r44 = negate_modular r43
    40'h8185f6802e,  // 1921  r47 = add_modular r45, r46
    40'h0186150029,  // 1922  r48 = add_modular r42, r41
    40'h8204308024,  // 1923  r33 = multiply r33, r36
    40'h040060e4e3,  // 1924  f3 = test_bit c1, other_digits, 3
    40'h040080e4e2,  // 1925  f4 = test_bit c1, other_digits, 2
    40'h8400a0e4e1,  // 1926  f5 = test_bit c1, other_digits, 1
    40'h0400c0e4e0,  // 1927  f6 = test_bit c1, other_digits
    40'h84800200c9,  // 1928  index = start_index f4, f3, 9
    40'h84c00280c9,  // 1929  index = extend_index f5, f3, 9
    40'h84c00300c9,  // 1930  index = extend_index f6, f3, 9
    40'h008c9600ab,  // 1931  r36 = move f2 ? r43 : r44
    40'h820556802a,  // 1932  r42 = multiply r45, r42
    40'h0205778030,  // 1933  r43 = multiply r47, r48
    40'h0204510023,  // 1934  r34 = multiply r34, r35
    40'h8204770029,  // 1935  r35 = multiply r46, r41
    40'h81c535802a,  // 1936  r41 = subtract_modular r43, r42
    40'h8204308024,  // 1937  r33 = multiply r33, r36
    40'h00949f8000,  // 1938  r36 = move r[0 + index]
    40'h01c5348023,  // 1939  r41 = subtract_modular r41, r35
    40'h0185710021,  // 1940  r43 = add_modular r34, r33
    40'h81c4310021,  // 1941  r33 = subtract_modular r34, r33
    40'h81c451802a,  // 1942  r34 = subtract_modular r35, r42
    40'h09447f8024,  // 1943  r35 = negate_modular r36
    40'h820554802b,  // 1944  r42 = multiply r41, r43
    40'h0205908022,  // 1945  r44 = multiply r33, r34
    40'h8095bf8008,  // 1946  r45 = move r[8 + index]
    40'h8095df8010,  // 1947  r46 = move r[16 + index]
    40'h008c7180e4,  // 1948  r35 = move f3 ? r36 : r35
    40'h89449f802e,  // 1949  r36 = negate_modular r46
    40'h8185f5002c,  // 1950  r47 = add_modular r42, r44
    40'h818611802d,  // 1951  r48 = add_modular r35, r45
    40'h8204358021,  // 1952  r33 = multiply r43, r33
    40'h0204548022,  // 1953  r34 = multiply r41, r34
    40'h008c9200ee,  // 1954  r36 = move f3 ? r46 : r36
    40'h0204750023,  // 1955  r35 = multiply r42, r35
    40'h8205378030,  // 1956  r41 = multiply r47, r48
    40'h820556002d,  // 1957  r42 = multiply r44, r45
    40'h01c5348023,  // 1958  r41 = subtract_modular r41, r35
    40'h0214308018,  // 1959  r33 = multiply r33, r[24 + index]
    40'h8204510024,  // 1960  r34 = multiply r34, r36
    40'h81c494802a,  // 1961  r36 = subtract_modular r41, r42
    40'h8185308022,  // 1962  r41 = add_modular r33, r34
    40'h81c4308022,  // 1963  r33 = subtract_modular r33, r34
    40'h81c4550023,  // 1964  r34 = subtract_modular r42, r35
    40'h8204b20029,  // 1965  r37 = multiply r36, r41
    40'h0204d08022,  // 1966  r38 = multiply r33, r34
    40'h0204f48021,  // 1967  r39 = multiply r41, r33
    40'h8600808741,  // 1968  loop c1 to 1857
    40'h80987f9520,  // 1969  r3 = move constant[5408]
    40'h00809f8028,  // 1970  r4 = move r40
    40'h0080df8020,  // 1971  r6 = move r32
    40'h06c00212f1,  // 1972  call doubled
    40'h00809f8022,  // 1973  r4 = move r34
    40'h8080df8021,  // 1974  r6 = move r33
    40'h00807f8023,  // 1975  r3 = move r35
    40'h06c00212f1,  // 1976  call doubled
    40'h00809f8022,  // 1977  r4 = move r34
    40'h8080df8021,  // 1978  r6 = move r33
    40'h00807f8023,  // 1979  r3 = move r35
    40'h06c00212f1,  // 1980  call doubled
    40'h8200110027,  // 1981  r0 = multiply r34, r39
    40'h0200328023,  // 1982  r1 = multiply r37, r35
    40'h0200530023   // 1983  r2 = multiply r38, r35
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1920+i] = Instructions30[40*(63-i)+:40];

  localparam logic [2559:0] Instructions31 = {
    40'h8200708027,  // 1984  r3 = multiply r33, r39
    40'h01c0008000,  // 1985  r0 = subtract_modular r1, r0
    40'h81c0210003,  // 1986  r1 = subtract_modular r2, r3
    40'h03805f8000,  // 1987  f2 = test_zero r0
    40'h0200138023,  // 1988  r0 = multiply r39, r35
    40'h03807f8001,  // 1989  f3 = test_zero r1
    40'h84404100c8,  // 1990  f2 = logic f2, f3, 8
    40'h83807f8000,  // 1991  f3 = test_zero r0
    40'h04406180c3,  // 1992  f3 = logic f3, f3, 3
    40'h84404100c8,  // 1993  f2 = logic f2, f3, 8
    40'h844041008c,  // 1994  f2 = logic f2, f2, 12
    40'h8700028000,  // 1995  return
    // exchange
    40'h8580208014,  // 1996  c1 = count 20
    40'h8782208000,  // 1997  random = seed c1
    40'h0580208008,  // 1998  c1 = count 8
    40'h86002087cf,  // 1999  loop c1 to 1999
    40'h86c0020528,  // 2000  call scrub
    40'h86c0031312,  // 2001  call has_small_order
    40'h044021000c,  // 2002  f1 = logic f2, 12
    40'h86c0031312,  // 2003  call has_small_order
    40'h044041000c,  // 2004  f2 = logic f2, 12
    40'h8440408086,  // 2005  f2 = logic f1, f2, 6
    40'h8440410083,  // 2006  f2 = logic f2, f2, 3
    40'h844041008c,  // 2007  f2 = logic f2, f2, 12
    40'h8440410083,  // 2008  f2 = logic f2, f2, 3
    40'h874001000f,  // 2009  report f2, 15
    40'h00981fc754,  // 2010  r0 = move #9 (whole)
    40'h06c0021321,  // 2011  call _select_serially
    40'h850023c063,  // 2012  r1 = load operand0 (whole)
    40'h815840d540,  // 2013  r2 = subtract r1, constant[5440] (whole)
    40'h03405fc002,  // 2014  f2 = test_negative r2 (whole)
    40'h0088210081,  // 2015  r1 = move f2 ? r1 : r2
    40'h8218208757,  // 2016  r1 = multiply r1, #1444
    40'h8218208752,  // 2017  r1 = multiply r1, #1
    40'h0088008040,  // 2018  r0 = move f1 ? r0 : r1
    40'h0540e00336,  // 2019  ladder_u = store r0
    40'h00981fc754,  // 2020  r0 = move #9 (whole)
    40'h06c0021321,  // 2021  call _select_serially
    40'h850023c063,  // 2022  r1 = load operand0 (whole)
    40'h850043c336,  // 2023  r2 = load ladder_u (whole)
    40'h015860d540,  // 2024  r3 = subtract r1, constant[5440] (whole)
    40'h83405fc003,  // 2025  f2 = test_negative r3 (whole)
    40'h8088218081,  // 2026  r1 = move f2 ? r1 : r3
    40'h8218208757,  // 2027  r1 = multiply r1, #1444
    40'h021820c752,  // 2028  r1 = multiply r1, #1 (whole)
    40'h808800c040,  // 2029  r0 = move f1 ? r0 : r1 (whole)
    40'h0140004002,  // 2030  r0 = subtract r0, r2 (whole)
    40'h83805fc000,  // 2031  f2 = test_zero r0 (whole)
    40'h844041008c,  // 2032  f2 = logic f2, f2, 12
    40'h8440410083,  // 2033  f2 = logic f2, f2, 3
    40'h874001000f,  // 2034  report f2, 15
    40'h06c0021321,  // 2035  call _select_serially
    40'h8500038336,  // 2036  r0 = load ladder_u
    40'h8218000757,  // 2037  r0 = multiply r0, #1444
    40'h8198200758,  // 2038  r1 = add_modular r0, constant[1880]
    40'h8200208000,  // 2039  r1 = multiply r1, r0
    40'h8198208759,  // 2040  r1 = add_modular r1, #38
    40'h0200008000,  // 2041  r0 = multiply r1, r0
    40'h06c0021328,  // 2042  call root_power
    40'h06c0021321,  // 2043  call _select_serially
    40'h8500038336,  // 2044  r0 = load ladder_u
    40'h8280218003,  // 2045  r1 = square r3
    40'h8218000757,  // 2046  r0 = multiply r0, #1444
    40'h8198400758   // 2047  r2 = add_modular r0, constant[1880]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1984+i] = Instructions31[40*(63-i)+:40];

  localparam logic [2559:0] Instructions32 = {
    40'h8200410000,  // 2048  r2 = multiply r2, r0
    40'h8198410759,  // 2049  r2 = add_modular r2, #38
    40'h0200010000,  // 2050  r0 = multiply r2, r0
    40'h0200008000,  // 2051  r0 = multiply r1, r0
    40'h0280000000,  // 2052  r0 = square r0
    40'h0198200759,  // 2053  r1 = add_modular r0, #38
    40'h01d8000759,  // 2054  r0 = subtract_modular r0, #38
    40'h83805f8001,  // 2055  f2 = test_zero r1
    40'h83807f8000,  // 2056  f3 = test_zero r0
    40'h84406100c6,  // 2057  f3 = logic f2, f3, 6
    40'h04406180cc,  // 2058  f3 = logic f3, f3, 12
    40'h04406180c3,  // 2059  f3 = logic f3, f3, 3
    40'h074001800f,  // 2060  report f3, 15
    40'h06c0021321,  // 2061  call _select_serially
    40'h8500038336,  // 2062  r0 = load ladder_u
    40'h8280218003,  // 2063  r1 = square r3
    40'h8218000757,  // 2064  r0 = multiply r0, #1444
    40'h8198400758,  // 2065  r2 = add_modular r0, constant[1880]
    40'h8200410000,  // 2066  r2 = multiply r2, r0
    40'h8198410759,  // 2067  r2 = add_modular r2, #38
    40'h0200010000,  // 2068  r0 = multiply r2, r0
    40'h0200008000,  // 2069  r0 = multiply r1, r0
    40'h0280000000,  // 2070  r0 = square r0
    40'h0198200759,  // 2071  r1 = add_modular r0, #38
    40'h01d8000759,  // 2072  r0 = subtract_modular r0, #38
    40'h03807f8001,  // 2073  f3 = test_zero r1
    40'h03809f8000,  // 2074  f4 = test_zero r0
    40'h0440818106,  // 2075  f4 = logic f3, f4, 6
    40'h844082010c,  // 2076  f4 = logic f4, f4, 12
    40'h8440820103,  // 2077  f4 = logic f4, f4, 3
    40'h84406100c6,  // 2078  f3 = logic f2, f3, 6
    40'h04406180c3,  // 2079  f3 = logic f3, f3, 3
    40'h04406180cc,  // 2080  f3 = logic f3, f3, 12
    40'h874002000f,  // 2081  report f4, 15
    40'h04406180c3,  // 2082  f3 = logic f3, f3, 3
    40'h074001800f,  // 2083  report f3, 15
    40'h8580208014,  // 2084  c1 = count 20
    40'h8782008cf8,  // 2085  factor = entropy c1
    40'h844061000c,  // 2086  f3 = logic f2, 12
    40'h06c002135a,  // 2087  call _multiple_of_order
    40'h850006c343,  // 2088  r0 = load blinded (whole)
    40'h8541a041b0,  // 2089  witness = store r0 (whole)
    40'h844061000c,  // 2090  f3 = logic f2, 12
    40'h06c002135a,  // 2091  call _multiple_of_order
    40'h850006c343,  // 2092  r0 = load blinded (whole)
    40'h850026c1b0,  // 2093  r1 = load witness (whole)
    40'h0140004001,  // 2094  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 2095  f2 = test_zero r0 (whole)
    40'h844041008c,  // 2096  f2 = logic f2, f2, 12
    40'h8440410083,  // 2097  f2 = logic f2, f2, 3
    40'h874001000f,  // 2098  report f2, 15
    40'h8580208044,  // 2099  c1 = count 68
    40'h0783009c00,  // 2100  key = refresh c1
    40'h0580208038,  // 2101  c1 = count 56
    40'h0783a08d0c,  // 2102  blinded = add_clamped_255 c1
    40'h06c0021321,  // 2103  call _select_serially
    40'h00b01fc000,  // 2104  r0 = move random (whole)
    40'h8118804752,  // 2105  r4 = add r0, #1 (whole)
    40'h0180020004,  // 2106  r0 = add_modular r4, r4
    40'h8180000004,  // 2107  r0 = add_modular r0, r4
    40'h0180000000,  // 2108  r0 = add_modular r0, r0
    40'h8180000004,  // 2109  r0 = add_modular r0, r4
    40'h0180000000,  // 2110  r0 = add_modular r0, r0
    40'h0180000000   // 2111  r0 = add_modular r0, r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2048+i] = Instructions32[40*(63-i)+:40];

  localparam logic [2559:0] Instructions33 = {
    40'h8180000004,  // 2112  r0 = add_modular r0, r4
    40'h0180000000,  // 2113  r0 = add_modular r0, r0
    40'h8180000004,  // 2114  r0 = add_modular r0, r4
    40'h0180000000,  // 2115  r0 = add_modular r0, r0
    40'h0180000000,  // 2116  r0 = add_modular r0, r0
    40'h8180000004,  // 2117  r0 = add_modular r0, r4
    40'h0180000000,  // 2118  r0 = add_modular r0, r0
    40'h8180000004,  // 2119  r0 = add_modular r0, r4
    40'h0180000000,  // 2120  r0 = add_modular r0, r0
    40'h0180000000,  // 2121  r0 = add_modular r0, r0
    40'h8180000004,  // 2122  r0 = add_modular r0, r4
    40'h0180000000,  // 2123  r0 = add_modular r0, r0
    40'h0180000000,  // 2124  r0 = add_modular r0, r0
    40'h0180000000,  // 2125  r0 = add_modular r0, r0
    40'h0180000000,  // 2126  r0 = add_modular r0, r0
    40'h0180000000,  // 2127  r0 = add_modular r0, r0
    40'h0180000000,  // 2128  r0 = add_modular r0, r0
    40'h0180c04004,  // 2129  r6 = add_modular r0, r4 (whole)
    40'h06c0021321,  // 2130  call _select_serially
    40'h8500038336,  // 2131  r0 = load ladder_u
    40'h00b03f8000,  // 2132  r1 = move random
    40'h00b05f8000,  // 2133  r2 = move random
    40'h8218000757,  // 2134  r0 = multiply r0, #1444
    40'h80b07f8000,  // 2135  r3 = move random
    40'h80b0bf8000,  // 2136  r5 = move random
    40'h8118208752,  // 2137  r1 = add r1, #1
    40'h8118410752,  // 2138  r2 = add r2, #1
    40'h00b0ff8000,  // 2139  r7 = move random
    40'h058020819c,  // 2140  c1 = count 412
    40'h0201004004,  // 2141  r8 = multiply r0, r4 (whole)
    40'h8118018752,  // 2142  r0 = add r3, #1
    40'h8118628752,  // 2143  r3 = add r5, #1
    40'h80b0bf8000,  // 2144  r5 = move random
    40'h0200208002,  // 2145  r1 = multiply r1, r2
    40'h8118438752,  // 2146  r2 = add r7, #1
    40'h8200000003,  // 2147  r0 = multiply r0, r3
    40'h8118628752,  // 2148  r3 = add r5, #1
    40'h0200208002,  // 2149  r1 = multiply r1, r2
    40'h0098bf8750,  // 2150  r5 = move #0
    40'h8280440008,  // 2151  r2 = square r8
    40'h8280e20004,  // 2152  r7 = square r4
    40'h8201200003,  // 2153  r9 = multiply r0, r3
    40'h8201410001,  // 2154  r10 = multiply r2, r1
    40'h0200e38001,  // 2155  r7 = multiply r7, r1
    40'h00817f8005,  // 2156  r11 = move r5
    40'h080000e864,  // 2157  choice = start_shuffle c1, blinded, 4
    40'h088000e863,  // 2158  choice = flip_shuffle c1, blinded, 3
    40'h820042800b,  // 2159  r2 = multiply r5, r11
    40'h0201850004,  // 2160  r12 = multiply r10, r4
    40'h0201a40007,  // 2161  r13 = multiply r8, r7
    40'h1180048002,  // 2162  ~r0 = add_modular r9, r2
    40'h918026000d,  // 2163  ~r1 = add_modular r12, r13
    40'h11c0448002,  // 2164  ~r2 = subtract_modular r9, r2
    40'h91c066000d,  // 2165  ~r3 = subtract_modular r12, r13
    40'h6281800000,  // 2166  r12 = square ~r0
    40'he281a10002,  // 2167  r13 = square ~r2
    40'h6201c18000,  // 2168  r14 = multiply ~r3, ~r0
    40'he200008002,  // 2169  r0 = multiply ~r1, ~r2
    40'h01c0a6000d,  // 2170  r5 = subtract_modular r12, r13
    40'h8200260004,  // 2171  r1 = multiply r12, r4
    40'h0200428006,  // 2172  r2 = multiply r5, r6
    40'h8180670000,  // 2173  r3 = add_modular r14, r0
    40'h01c0070000,  // 2174  r0 = subtract_modular r14, r0
    40'h820120800d   // 2175  r9 = multiply r1, r13
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2112+i] = Instructions33[40*(63-i)+:40];

  localparam logic [2559:0] Instructions34 = {
    40'h8181608002,  // 2176  r11 = add_modular r1, r2
    40'h0281418003,  // 2177  r10 = square r3
    40'h8280e00000,  // 2178  r7 = square r0
    40'h060020886d,  // 2179  loop c1 to 2157
    40'h0800006863,  // 2180  choice = start_shuffle blinded, 3
    40'h80b01f8000,  // 2181  r0 = move random
    40'h820042800b,  // 2182  r2 = multiply r5, r11
    40'h0200650004,  // 2183  r3 = multiply r10, r4
    40'h8200a40007,  // 2184  r5 = multiply r8, r7
    40'h0118e00752,  // 2185  r7 = add r0, #1
    40'h80b15f8000,  // 2186  r10 = move random
    40'h9200048007,  // 2187  ~r0 = multiply r9, r7
    40'h1200218007,  // 2188  ~r1 = multiply r3, r7
    40'h9200410007,  // 2189  ~r2 = multiply r2, r7
    40'h9200628007,  // 2190  ~r3 = multiply r5, r7
    40'h8118a50752,  // 2191  r5 = add r10, #1
    40'h2200e04005,  // 2192  r7 = multiply ~r0, r5 (whole)
    40'h2201214005,  // 2193  r9 = multiply ~r2, r5 (whole)
    40'h220140c005,  // 2194  r10 = multiply ~r1, r5 (whole)
    40'h220161c005,  // 2195  r11 = multiply ~r3, r5 (whole)
    40'h80807fc007,  // 2196  r3 = move r7 (whole)
    40'h0080bfc009,  // 2197  r5 = move r9 (whole)
    40'h86c002137f,  // 2198  call times_cofactor
    40'h00819fc000,  // 2199  r12 = move r0 (whole)
    40'h0099bfc750,  // 2200  r13 = move #0 (whole)
    40'h00801f8001,  // 2201  r0 = move r1
    40'h06c0021328,  // 2202  call root_power
    40'h8580208000,  // 2203  c1 = count
    40'h0280018003,  // 2204  r0 = square r3
    40'h0280000000,  // 2205  r0 = square r0
    40'h060020889d,  // 2206  loop c1 to 2205
    40'h0200000001,  // 2207  r0 = multiply r0, r1
    40'h021863c759,  // 2208  r3 = multiply r7, #38 (whole)
    40'h0280000000,  // 2209  r0 = square r0
    40'h8218a4c759,  // 2210  r5 = multiply r9, #38 (whole)
    40'h8200004001,  // 2211  r0 = multiply r0, r1 (whole)
    40'h0088e0404d,  // 2212  r7 = move f1 ? r13 : r0 (whole)
    40'h06c0021321,  // 2213  call _select_serially
    40'h820001800a,  // 2214  r0 = multiply r3, r10
    40'h820022800b,  // 2215  r1 = multiply r5, r11
    40'h820041800b,  // 2216  r2 = multiply r3, r11
    40'h820122800a,  // 2217  r9 = multiply r5, r10
    40'h0501a38336,  // 2218  r13 = load ladder_u
    40'h0181c00001,  // 2219  r14 = add_modular r0, r1
    40'h8181e10009,  // 2220  r15 = add_modular r2, r9
    40'h83805fc003,  // 2221  f2 = test_zero r3 (whole)
    40'h03807fc005,  // 2222  f3 = test_zero r5 (whole)
    40'h84404100c8,  // 2223  f2 = logic f2, f3, 8
    40'h8440410083,  // 2224  f2 = logic f2, f2, 3
    40'h8202000001,  // 2225  r16 = multiply r0, r1
    40'h03807fc00a,  // 2226  f3 = test_zero r10 (whole)
    40'h03809fc00b,  // 2227  f4 = test_zero r11 (whole)
    40'h0440618108,  // 2228  f3 = logic f3, f4, 8
    40'h04406180c3,  // 2229  f3 = logic f3, f3, 3
    40'h81c0410009,  // 2230  r2 = subtract_modular r2, r9
    40'h0219268757,  // 2231  r9 = multiply r13, #1444
    40'h020147000f,  // 2232  r10 = multiply r14, r15
    40'h021968075a,  // 2233  r11 = multiply r16, constant[1882]
    40'h8280410002,  // 2234  r2 = square r2
    40'h818145000b,  // 2235  r10 = add_modular r10, r11
    40'h8200410009,  // 2236  r2 = multiply r2, r9
    40'h01c0000001,  // 2237  r0 = subtract_modular r0, r1
    40'h81c021000a,  // 2238  r1 = subtract_modular r2, r10
    40'h0280000000   // 2239  r0 = square r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2176+i] = Instructions34[40*(63-i)+:40];

  localparam logic [2559:0] Instructions35 = {
    40'h81c020800a,  // 2240  r1 = subtract_modular r1, r10
    40'h8200208009,  // 2241  r1 = multiply r1, r9
    40'h8180008000,  // 2242  r0 = add_modular r1, r0
    40'h03809f8000,  // 2243  f4 = test_zero r0
    40'h0440420088,  // 2244  f2 = logic f4, f2, 8
    40'h84404100c8,  // 2245  f2 = logic f2, f3, 8
    40'h06c0021321,  // 2246  call _select_serially
    40'h8500038336,  // 2247  r0 = load ladder_u
    40'h821822075b,  // 2248  r1 = multiply r4, constant[1883]
    40'h8218000757,  // 2249  r0 = multiply r0, #1444
    40'h81c0208006,  // 2250  r1 = subtract_modular r1, r6
    40'h0200000004,  // 2251  r0 = multiply r0, r4
    40'h03807f8001,  // 2252  f3 = test_zero r1
    40'h01c0000008,  // 2253  r0 = subtract_modular r0, r8
    40'h03809f8000,  // 2254  f4 = test_zero r0
    40'h04406200c8,  // 2255  f3 = logic f4, f3, 8
    40'h84404100c8,  // 2256  f2 = logic f2, f3, 8
    40'h844041008c,  // 2257  f2 = logic f2, f2, 12
    40'h8440410083,  // 2258  f2 = logic f2, f2, 3
    40'h874001000f,  // 2259  report f2, 15
    40'h86c002137f,  // 2260  call times_cofactor
    40'h00985fc750,  // 2261  r2 = move #0 (whole)
    40'h808820c042,  // 2262  r1 = move f1 ? r2 : r1 (whole)
    40'h86c003138d,  // 2263  call _release
    40'h8700028000,  // 2264  return
    // keygen
    40'h8580208014,  // 2265  c1 = count 20
    40'h8782208000,  // 2266  random = seed c1
    40'h0580208008,  // 2267  c1 = count 8
    40'h06002088dc,  // 2268  loop c1 to 2268
    40'h86c0020528,  // 2269  call scrub
    40'h8580208044,  // 2270  c1 = count 68
    40'h0783009c00,  // 2271  key = refresh c1
    40'h06c00313ce,  // 2272  call _expand
    40'h06c00313f2,  // 2273  call _share_key
    40'h8580208014,  // 2274  c1 = count 20
    40'h8782008cf8,  // 2275  factor = entropy c1
    40'h850003c351,  // 2276  r0 = load key0 (whole)
    40'h06c0021410,  // 2277  call bounded
    40'h86c002141d,  // 2278  call _multiple_of_order
    40'h850006c343,  // 2279  r0 = load blinded (whole)
    40'h8541a041b0,  // 2280  witness = store r0 (whole)
    40'h850003c351,  // 2281  r0 = load key0 (whole)
    40'h06c0021410,  // 2282  call bounded
    40'h86c002141d,  // 2283  call _multiple_of_order
    40'h850006c343,  // 2284  r0 = load blinded (whole)
    40'h850026c1b0,  // 2285  r1 = load witness (whole)
    40'h0140004001,  // 2286  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2287  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2288  f1 = logic f1, f1, 12
    40'h8440208043,  // 2289  f1 = logic f1, f1, 3
    40'h874000800f,  // 2290  report f1, 15
    40'h86c0020528,  // 2291  call scrub
    40'h8500038359,  // 2292  r0 = load key1
    40'h8540e00361,  // 2293  addend = store r0
    40'h050003c359,  // 2294  r0 = load key1 (whole)
    40'h050023c361,  // 2295  r1 = load addend (whole)
    40'h0140004001,  // 2296  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2297  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2298  f1 = logic f1, f1, 12
    40'h8440208043,  // 2299  f1 = logic f1, f1, 3
    40'h874000800f,  // 2300  report f1, 15
    40'h06c003143c,  // 2301  call _finish_multiple
    40'h06c00394b5,  // 2302  call _release_key
    40'h8700028000   // 2303  return
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2240+i] = Instructions35[40*(63-i)+:40];

  localparam logic [2559:0] Instructions36 = {
    // _sign
    40'h06c00209a1,  // 2304  call prepare
    40'h06c00314c6,  // 2305  call _hash_nonce
    40'h86c00214fc,  // 2306  call _draw_mask
    40'h06c0021505,  // 2307  call _masked_residue
    40'h80983f9548,  // 2308  r1 = move constant[5448]
    40'h8140008000,  // 2309  r0 = subtract r1, r0
    40'h0540e00371,  // 2310  nonce0 = store r0
    40'h06c0021505,  // 2311  call _masked_residue
    40'h00983fd548,  // 2312  r1 = move constant[5448] (whole)
    40'h850043c371,  // 2313  r2 = load nonce0 (whole)
    40'h014000c000,  // 2314  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 2315  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2316  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2317  f1 = logic f1, f1, 12
    40'h8440208043,  // 2318  f1 = logic f1, f1, 3
    40'h874000800f,  // 2319  report f1, 15
    40'h86c0020528,  // 2320  call scrub
    40'h058020804c,  // 2321  c1 = count 76
    40'h8783408de4,  // 2322  masked = add_shares c1
    40'h06c0021505,  // 2323  call _masked_residue
    40'h8540e0038c,  // 2324  nonce1 = store r0
    40'h06c0021505,  // 2325  call _masked_residue
    40'h050023c38c,  // 2326  r1 = load nonce1 (whole)
    40'h0140004001,  // 2327  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2328  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2329  f1 = logic f1, f1, 12
    40'h8440208043,  // 2330  f1 = logic f1, f1, 3
    40'h874000800f,  // 2331  report f1, 15
    40'h86c0020528,  // 2332  call scrub
    40'h8580208014,  // 2333  c1 = count 20
    40'h8782008cf8,  // 2334  factor = entropy c1
    40'h050003c371,  // 2335  r0 = load nonce0 (whole)
    40'h06c0021410,  // 2336  call bounded
    40'h86c002141d,  // 2337  call _multiple_of_order
    40'h850006c343,  // 2338  r0 = load blinded (whole)
    40'h8541a041b0,  // 2339  witness = store r0 (whole)
    40'h050003c371,  // 2340  r0 = load nonce0 (whole)
    40'h06c0021410,  // 2341  call bounded
    40'h86c002141d,  // 2342  call _multiple_of_order
    40'h850006c343,  // 2343  r0 = load blinded (whole)
    40'h850026c1b0,  // 2344  r1 = load witness (whole)
    40'h0140004001,  // 2345  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2346  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2347  f1 = logic f1, f1, 12
    40'h8440208043,  // 2348  f1 = logic f1, f1, 3
    40'h874000800f,  // 2349  report f1, 15
    40'h86c0020528,  // 2350  call scrub
    40'h050003838c,  // 2351  r0 = load nonce1
    40'h8540e00361,  // 2352  addend = store r0
    40'h850003c38c,  // 2353  r0 = load nonce1 (whole)
    40'h050023c361,  // 2354  r1 = load addend (whole)
    40'h0140004001,  // 2355  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2356  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2357  f1 = logic f1, f1, 12
    40'h8440208043,  // 2358  f1 = logic f1, f1, 3
    40'h874000800f,  // 2359  report f1, 15
    40'h06c003143c,  // 2360  call _finish_multiple
    40'h86c0031518,  // 2361  call _publish
    40'h86c00315b8,  // 2362  call _hash_challenge
    40'h86c00214fc,  // 2363  call _draw_mask
    40'h06c0021505,  // 2364  call _masked_residue
    40'h80983f9548,  // 2365  r1 = move constant[5448]
    40'h8140008000,  // 2366  r0 = subtract r1, r0
    40'h8540e00394   // 2367  challenge0 = store r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2304+i] = Instructions36[40*(63-i)+:40];

  localparam logic [2559:0] Instructions37 = {
    40'h06c0021505,  // 2368  call _masked_residue
    40'h00983fd548,  // 2369  r1 = move constant[5448] (whole)
    40'h050043c394,  // 2370  r2 = load challenge0 (whole)
    40'h014000c000,  // 2371  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 2372  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2373  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2374  f1 = logic f1, f1, 12
    40'h8440208043,  // 2375  f1 = logic f1, f1, 3
    40'h874000800f,  // 2376  report f1, 15
    40'h86c0020528,  // 2377  call scrub
    40'h058020804c,  // 2378  c1 = count 76
    40'h8783408de4,  // 2379  masked = add_shares c1
    40'h06c0021505,  // 2380  call _masked_residue
    40'h0540e0039c,  // 2381  challenge1 = store r0
    40'h06c0021505,  // 2382  call _masked_residue
    40'h850023c39c,  // 2383  r1 = load challenge1 (whole)
    40'h0140004001,  // 2384  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2385  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2386  f1 = logic f1, f1, 12
    40'h8440208043,  // 2387  f1 = logic f1, f1, 3
    40'h874000800f,  // 2388  report f1, 15
    40'h86c0020528,  // 2389  call scrub
    40'h06c00313f2,  // 2390  call _share_key
    40'h050043c394,  // 2391  r2 = load challenge0 (whole)
    40'h850063c351,  // 2392  r3 = load key0 (whole)
    40'h050003c371,  // 2393  r0 = load nonce0 (whole)
    40'h06c0021410,  // 2394  call bounded
    40'h06c0021612,  // 2395  call multiply_add
    40'h8540e003a4,  // 2396  sum0 = store r0
    40'h050043c394,  // 2397  r2 = load challenge0 (whole)
    40'h850063c351,  // 2398  r3 = load key0 (whole)
    40'h050003c371,  // 2399  r0 = load nonce0 (whole)
    40'h06c0021410,  // 2400  call bounded
    40'h06c0021612,  // 2401  call multiply_add
    40'h050023c3a4,  // 2402  r1 = load sum0 (whole)
    40'h0140004001,  // 2403  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2404  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2405  f1 = logic f1, f1, 12
    40'h8440208043,  // 2406  f1 = logic f1, f1, 3
    40'h874000800f,  // 2407  report f1, 15
    40'h86c0020528,  // 2408  call scrub
    40'h050043c394,  // 2409  r2 = load challenge0 (whole)
    40'h050063c359,  // 2410  r3 = load key1 (whole)
    40'h850003c3a4,  // 2411  r0 = load sum0 (whole)
    40'h06c0021410,  // 2412  call bounded
    40'h06c0021612,  // 2413  call multiply_add
    40'h0540e003ac,  // 2414  sum1 = store r0
    40'h050043c394,  // 2415  r2 = load challenge0 (whole)
    40'h050063c359,  // 2416  r3 = load key1 (whole)
    40'h850003c3a4,  // 2417  r0 = load sum0 (whole)
    40'h06c0021410,  // 2418  call bounded
    40'h06c0021612,  // 2419  call multiply_add
    40'h850023c3ac,  // 2420  r1 = load sum1 (whole)
    40'h0140004001,  // 2421  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2422  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2423  f1 = logic f1, f1, 12
    40'h8440208043,  // 2424  f1 = logic f1, f1, 3
    40'h874000800f,  // 2425  report f1, 15
    40'h86c0020528,  // 2426  call scrub
    40'h850043c39c,  // 2427  r2 = load challenge1 (whole)
    40'h850063c351,  // 2428  r3 = load key0 (whole)
    40'h050003c3ac,  // 2429  r0 = load sum1 (whole)
    40'h06c0021410,  // 2430  call bounded
    40'h06c0021612   // 2431  call multiply_add
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2368+i] = Instructions37[40*(63-i)+:40];

  localparam logic [2559:0] Instructions38 = {
    40'h8540e003a4,  // 2432  sum0 = store r0
    40'h850043c39c,  // 2433  r2 = load challenge1 (whole)
    40'h850063c351,  // 2434  r3 = load key0 (whole)
    40'h050003c3ac,  // 2435  r0 = load sum1 (whole)
    40'h06c0021410,  // 2436  call bounded
    40'h06c0021612,  // 2437  call multiply_add
    40'h050023c3a4,  // 2438  r1 = load sum0 (whole)
    40'h0140004001,  // 2439  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2440  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2441  f1 = logic f1, f1, 12
    40'h8440208043,  // 2442  f1 = logic f1, f1, 3
    40'h874000800f,  // 2443  report f1, 15
    40'h86c0020528,  // 2444  call scrub
    40'h850043c39c,  // 2445  r2 = load challenge1 (whole)
    40'h050063c359,  // 2446  r3 = load key1 (whole)
    40'h850003c3a4,  // 2447  r0 = load sum0 (whole)
    40'h06c0021410,  // 2448  call bounded
    40'h06c0021612,  // 2449  call multiply_add
    40'h0540e003ac,  // 2450  sum1 = store r0
    40'h850043c39c,  // 2451  r2 = load challenge1 (whole)
    40'h050063c359,  // 2452  r3 = load key1 (whole)
    40'h850003c3a4,  // 2453  r0 = load sum0 (whole)
    40'h06c0021410,  // 2454  call bounded
    40'h06c0021612,  // 2455  call multiply_add
    40'h850023c3ac,  // 2456  r1 = load sum1 (whole)
    40'h0140004001,  // 2457  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2458  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2459  f1 = logic f1, f1, 12
    40'h8440208043,  // 2460  f1 = logic f1, f1, 3
    40'h874000800f,  // 2461  report f1, 15
    40'h86c0020528,  // 2462  call scrub
    40'h06c003161c,  // 2463  call _release_signature
    40'h8700028000,  // 2464  return
    // prepare
    40'h8500004096,  // 2465  r0 = load operand3 (whole)
    40'h00983fc755,  // 2466  r1 = move #255 (whole)
    40'h8500404097,  // 2467  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 2468  r3 = move #1 (whole)
    40'h014000c000,  // 2469  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 2470  r1 = subtract r3, r2 (whole)
    40'h83403fc000,  // 2471  f1 = test_negative r0 (whole)
    40'h03405fc001,  // 2472  f2 = test_negative r1 (whole)
    40'h044020808e,  // 2473  f1 = logic f1, f2, 14
    40'h8500004096,  // 2474  r0 = load operand3 (whole)
    40'h00983fc755,  // 2475  r1 = move #255 (whole)
    40'h8500404097,  // 2476  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 2477  r3 = move #1 (whole)
    40'h014000c000,  // 2478  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 2479  r1 = subtract r3, r2 (whole)
    40'h83405fc000,  // 2480  f2 = test_negative r0 (whole)
    40'h83407fc001,  // 2481  f3 = test_negative r1 (whole)
    40'h84404100ce,  // 2482  f2 = logic f2, f3, 14
    40'h8440408086,  // 2483  f2 = logic f1, f2, 6
    40'h8440410083,  // 2484  f2 = logic f2, f2, 3
    40'h844041008c,  // 2485  f2 = logic f2, f2, 12
    40'h8440410083,  // 2486  f2 = logic f2, f2, 3
    40'h874001000f,  // 2487  report f2, 15
    40'h06800089bb,  // 2488  skip to 2491 unless f1
    40'h8740000008,  // 2489  report 8
    40'h87c0000000,  // 2490  halt
    40'h00981f9550,  // 2491  r0 = move constant[5456]
    40'h0540e003b4,  // 2492  label = store r0
    40'h80981fd550,  // 2493  r0 = move constant[5456] (whole)
    40'h850023c3b4,  // 2494  r1 = load label (whole)
    40'h0140004001   // 2495  r0 = subtract r0, r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2432+i] = Instructions38[40*(63-i)+:40];

  localparam logic [2559:0] Instructions39 = {
    40'h83803fc000,  // 2496  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2497  f1 = logic f1, f1, 12
    40'h8440208043,  // 2498  f1 = logic f1, f1, 3
    40'h874000800f,  // 2499  report f1, 15
    40'h8500008096,  // 2500  r0 = load operand3
    40'h80983f8750,  // 2501  r1 = move #0
    40'h03803f8000,  // 2502  f1 = test_zero r0
    40'h80981f8752,  // 2503  r0 = move #1
    40'h0088000041,  // 2504  r0 = move f1 ? r1 : r0
    40'h05400003bc,  // 2505  has_prefix = store r0
    40'h8500008096,  // 2506  r0 = load operand3
    40'h00983fc750,  // 2507  r1 = move #0 (whole)
    40'h03803f8000,  // 2508  f1 = test_zero r0
    40'h00981fc752,  // 2509  r0 = move #1 (whole)
    40'h85004043bc,  // 2510  r2 = load has_prefix (whole)
    40'h8088004041,  // 2511  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 2512  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2513  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2514  f1 = logic f1, f1, 12
    40'h8440208043,  // 2515  f1 = logic f1, f1, 3
    40'h874000800f,  // 2516  report f1, 15
    40'h84002012e0,  // 2517  f1 = test_bit operand3, 32
    40'h86800089f2,  // 2518  skip to 2546 unless f1
    40'h0580208040,  // 2519  c1 = count 64
    40'h0784008000,  // 2520  sha2_begin c1
    40'h0780000000,  // 2521  receive
    40'h8500004022,  // 2522  r0 = load chunk_length (whole)
    40'h80983fc751,  // 2523  r1 = move #256 (whole)
    40'h014000c000,  // 2524  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 2525  f1 = test_negative r0 (whole)
    40'h8500004022,  // 2526  r0 = load chunk_length (whole)
    40'h80983fc751,  // 2527  r1 = move #256 (whole)
    40'h014000c000,  // 2528  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 2529  f2 = test_negative r0 (whole)
    40'h8440408086,  // 2530  f2 = logic f1, f2, 6
    40'h8440410083,  // 2531  f2 = logic f2, f2, 3
    40'h844041008c,  // 2532  f2 = logic f2, f2, 12
    40'h8440410083,  // 2533  f2 = logic f2, f2, 3
    40'h874001000f,  // 2534  report f2, 15
    40'h86800089ea,  // 2535  skip to 2538 unless f1
    40'h8740000008,  // 2536  report 8
    40'h87c0000000,  // 2537  halt
    40'h8400200448,  // 2538  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 2539  loaded = load chunk_length
    40'h8440208043,  // 2540  f1 = logic f1, f1, 3
    40'h05e8200100,  // 2541  c1 = count_from loaded, 256
    40'h078420808c,  // 2542  sha2_absorb c1, chunk0
    40'h86800089d9,  // 2543  skip to 2521 unless f1
    40'h0580208040,  // 2544  c1 = count 64
    40'h0784a0842c,  // 2545  prehash = sha2_finish c1
    40'h0700020000,  // 2546  return
    // begin_hash
    40'h0580208040,  // 2547  c1 = count 64
    40'h0784008000,  // 2548  sha2_begin c1
    40'h8400207780,  // 2549  f1 = test_bit has_prefix
    40'h0680008a00,  // 2550  skip to 2560 unless f1
    40'h0580208020,  // 2551  c1 = count 32
    40'h8784208ed0,  // 2552  sha2_absorb c1, label
    40'h0580208001,  // 2553  c1 = count 1
    40'h078420825c,  // 2554  sha2_absorb c1, operand3, 4
    40'h0580208001,  // 2555  c1 = count 1
    40'h8784208258,  // 2556  sha2_absorb c1, operand3
    40'h0528000096,  // 2557  loaded = load operand3
    40'h85e82000ff,  // 2558  c1 = count_from loaded, 255
    40'h078420829c   // 2559  sha2_absorb c1, operand4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2496+i] = Instructions39[40*(63-i)+:40];

  localparam logic [2559:0] Instructions40 = {
    40'h0700020000,  // 2560  return
    // decide
    40'h850007c16d,  // 2561  r0 = load digest (whole)
    40'h0541e043bd,  // 2562  wide = store r0 (whole)
    40'h06c002169f,  // 2563  call reduce_wide
    40'h8500c3c085,  // 2564  r6 = load operand2 (whole)
    40'h0158035548,  // 2565  r0 = subtract r6, constant[5448] (whole)
    40'h83405fc000,  // 2566  f2 = test_negative r0 (whole)
    40'h8440410083,  // 2567  f2 = logic f2, f2, 3
    40'h8680010a0b,  // 2568  skip to 2571 unless f2
    40'h8740000007,  // 2569  report 7
    40'h87c0000000,  // 2570  halt
    40'h06c0021321,  // 2571  call _select_serially
    40'h0400600d5f,  // 2572  f3 = test_bit operand0, 255
    40'h8400800f7f,  // 2573  f4 = test_bit operand1, 255
    40'h050003c063,  // 2574  r0 = load operand0 (whole)
    40'h850023c074,  // 2575  r1 = load operand1 (whole)
    40'h0158405540,  // 2576  r2 = subtract r0, constant[5440] (whole)
    40'h015860d540,  // 2577  r3 = subtract r1, constant[5440] (whole)
    40'h03405fc002,  // 2578  f2 = test_negative r2 (whole)
    40'h8088014080,  // 2579  r0 = move f2 ? r0 : r2 (whole)
    40'h83405fc003,  // 2580  f2 = test_negative r3 (whole)
    40'h008821c081,  // 2581  r1 = move f2 ? r1 : r3 (whole)
    40'h0218e00757,  // 2582  r7 = multiply r0, #1444
    40'h821c008757,  // 2583  r32 = multiply r1, #1444
    40'h8280438007,  // 2584  r2 = square r7
    40'h0280700020,  // 2585  r3 = square r32
    40'h0098bf8759,  // 2586  r5 = move #38
    40'h8219011558,  // 2587  r8 = multiply r2, constant[5464]
    40'h00993f8759,  // 2588  r9 = move #38
    40'h8219419558,  // 2589  r10 = multiply r3, constant[5464]
    40'h0158005560,  // 2590  r0 = subtract r0, constant[5472] (whole)
    40'h015820d560,  // 2591  r1 = subtract r1, constant[5472] (whole)
    40'h0340bfc000,  // 2592  f5 = test_negative r0 (whole)
    40'h81c1628002,  // 2593  r11 = subtract_modular r5, r2
    40'h03405fc001,  // 2594  f2 = test_negative r1 (whole)
    40'h8198240759,  // 2595  r1 = add_modular r8, #38
    40'h01c1048003,  // 2596  r8 = subtract_modular r9, r3
    40'h8199250759,  // 2597  r9 = add_modular r10, #38
    40'h8200058001,  // 2598  r0 = multiply r11, r1
    40'h0201440009,  // 2599  r10 = multiply r8, r9
    40'h06c0021328,  // 2600  call root_power
    40'h80819f8003,  // 2601  r12 = move r3
    40'h80801f800a,  // 2602  r0 = move r10
    40'h06c0021328,  // 2603  call root_power
    40'h020005800c,  // 2604  r0 = multiply r11, r12
    40'h8280400000,  // 2605  r2 = square r0
    40'h8218a01568,  // 2606  r5 = multiply r0, constant[5480]
    40'h0200410001,  // 2607  r2 = multiply r2, r1
    40'h01c041000b,  // 2608  r2 = subtract_modular r2, r11
    40'h0380df8002,  // 2609  f6 = test_zero r2
    40'h0088028180,  // 2610  r0 = move f6 ? r0 : r5
    40'h8200440003,  // 2611  r2 = multiply r8, r3
    40'h8218601568,  // 2612  r3 = multiply r0, constant[5480]
    40'h0280a10002,  // 2613  r5 = square r2
    40'h0281400000,  // 2614  r10 = square r0
    40'h8200a28009,  // 2615  r5 = multiply r5, r9
    40'h0219811568,  // 2616  r12 = multiply r2, constant[5480]
    40'h01c0a28008,  // 2617  r5 = subtract_modular r5, r8
    40'h8218618752,  // 2618  r3 = multiply r3, #1
    40'h8380df8005,  // 2619  f6 = test_zero r5
    40'h0088460182,  // 2620  r2 = move f6 ? r2 : r12
    40'h8380df8003,  // 2621  f6 = test_zero r3
    40'h8440c300c8,  // 2622  f6 = logic f6, f3, 8
    40'h0440c30183   // 2623  f6 = logic f6, f6, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2560+i] = Instructions40[40*(63-i)+:40];

  localparam logic [2559:0] Instructions41 = {
    40'h83c0ff8003,  // 2624  f7 = test_odd r3
    40'h84406380c6,  // 2625  f3 = logic f7, f3, 6
    40'h8200250001,  // 2626  r1 = multiply r10, r1
    40'h0218611568,  // 2627  r3 = multiply r2, constant[5480]
    40'h0280a10002,  // 2628  r5 = square r2
    40'h8218618752,  // 2629  r3 = multiply r3, #1
    40'h8200a28009,  // 2630  r5 = multiply r5, r9
    40'h0380ff8003,  // 2631  f7 = test_zero r3
    40'h0440e38108,  // 2632  f7 = logic f7, f4, 8
    40'h8440e381c3,  // 2633  f7 = logic f7, f7, 3
    40'h83c11f8003,  // 2634  f8 = test_odd r3
    40'h8440840106,  // 2635  f4 = logic f8, f4, 6
    40'h01c020800b,  // 2636  r1 = subtract_modular r1, r11
    40'h01c0628008,  // 2637  r3 = subtract_modular r5, r8
    40'h83811f8001,  // 2638  f8 = test_zero r1
    40'h0440a28208,  // 2639  f5 = logic f5, f8, 8
    40'h8440a28188,  // 2640  f5 = logic f5, f6, 8
    40'h09403f8000,  // 2641  r1 = negate_modular r0
    40'h8380df8003,  // 2642  f6 = test_zero r3
    40'h8440410188,  // 2643  f2 = logic f2, f6, 8
    40'h04404101c8,  // 2644  f2 = logic f2, f7, 8
    40'h8440428088,  // 2645  f2 = logic f5, f2, 8
    40'h8440410083,  // 2646  f2 = logic f2, f2, 3
    40'h09407f8002,  // 2647  r3 = negate_modular r2
    40'h80880000c1,  // 2648  r0 = move f3 ? r1 : r0
    40'h008d010103,  // 2649  r40 = move f4 ? r3 : r2
    40'h8680010a5d,  // 2650  skip to 2653 unless f2
    40'h8740000007,  // 2651  report 7
    40'h87c0000000,  // 2652  halt
    40'h8118235570,  // 2653  r1 = add r6, constant[5488] (whole)
    40'h0118425570,  // 2654  r2 = add r4, constant[5488] (whole)
    40'h815860d548,  // 2655  r3 = subtract r1, constant[5448] (whole)
    40'h0158815548,  // 2656  r4 = subtract r2, constant[5448] (whole)
    40'h83405fc003,  // 2657  f2 = test_negative r3 (whole)
    40'h008821c081,  // 2658  r1 = move f2 ? r1 : r3 (whole)
    40'h03405fc004,  // 2659  f2 = test_negative r4 (whole)
    40'h8088424082,  // 2660  r2 = move f2 ? r2 : r4 (whole)
    40'h854100c3cd,  // 2661  digits = store r1 (whole)
    40'h09409f8000,  // 2662  r4 = negate_modular r0
    40'h85410143d6,  // 2663  other_digits = store r2 (whole)
    40'h00987f8759,  // 2664  r3 = move #38
    40'h86c00216ab,  // 2665  call doubled
    40'h00809f8022,  // 2666  r4 = move r34
    40'h0080ff8021,  // 2667  r7 = move r33
    40'h00807f8023,  // 2668  r3 = move r35
    40'h86c00216ab,  // 2669  call doubled
    40'h00809f8022,  // 2670  r4 = move r34
    40'h0080ff8021,  // 2671  r7 = move r33
    40'h00807f8023,  // 2672  r3 = move r35
    40'h86c00216ab,  // 2673  call doubled
    40'h80801f8022,  // 2674  r0 = move r34
    40'h00811f8021,  // 2675  r8 = move r33
    40'h00831f8023,  // 2676  r24 = move r35
    40'h00853f8024,  // 2677  r41 = move r36
    40'h00809f8000,  // 2678  r4 = move r0
    40'h8080ff8008,  // 2679  r7 = move r8
    40'h80807f8018,  // 2680  r3 = move r24
    40'h86c00216ab,  // 2681  call doubled
    40'h821a149558,  // 2682  r16 = multiply r41, constant[5464]
    40'h0084bf8000,  // 2683  r37 = move r0
    40'h8084df8008,  // 2684  r38 = move r8
    40'h8084ff8018,  // 2685  r39 = move r24
    40'h80855f8029,  // 2686  r42 = move r41
    40'h80857f8022   // 2687  r43 = move r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2624+i] = Instructions41[40*(63-i)+:40];

  localparam logic [2559:0] Instructions42 = {
    40'h00859f8021,  // 2688  r44 = move r33
    40'h0085bf8023,  // 2689  r45 = move r35
    40'h8085df8024,  // 2690  r46 = move r36
    40'h86c00216ba,  // 2691  call _sum
    40'h80803f8007,  // 2692  r1 = move r7
    40'h80813f800f,  // 2693  r9 = move r15
    40'h80833f801f,  // 2694  r25 = move r31
    40'h00855f8017,  // 2695  r42 = move r23
    40'h8084bf8001,  // 2696  r37 = move r1
    40'h021a351558,  // 2697  r17 = multiply r42, constant[5464]
    40'h0084df8009,  // 2698  r38 = move r9
    40'h0084ff8019,  // 2699  r39 = move r25
    40'h80857f8022,  // 2700  r43 = move r34
    40'h00859f8021,  // 2701  r44 = move r33
    40'h0085bf8023,  // 2702  r45 = move r35
    40'h8085df8024,  // 2703  r46 = move r36
    40'h86c00216ba,  // 2704  call _sum
    40'h80805f8007,  // 2705  r2 = move r7
    40'h80815f800f,  // 2706  r10 = move r15
    40'h80835f801f,  // 2707  r26 = move r31
    40'h00855f8017,  // 2708  r42 = move r23
    40'h8084bf8002,  // 2709  r37 = move r2
    40'h021a551558,  // 2710  r18 = multiply r42, constant[5464]
    40'h0084df800a,  // 2711  r38 = move r10
    40'h0084ff801a,  // 2712  r39 = move r26
    40'h80857f8022,  // 2713  r43 = move r34
    40'h00859f8021,  // 2714  r44 = move r33
    40'h0085bf8023,  // 2715  r45 = move r35
    40'h8085df8024,  // 2716  r46 = move r36
    40'h86c00216ba,  // 2717  call _sum
    40'h00807f8007,  // 2718  r3 = move r7
    40'h00817f800f,  // 2719  r11 = move r15
    40'h00837f801f,  // 2720  r27 = move r31
    40'h00855f8017,  // 2721  r42 = move r23
    40'h0084bf8003,  // 2722  r37 = move r3
    40'h821a751558,  // 2723  r19 = multiply r42, constant[5464]
    40'h8084df800b,  // 2724  r38 = move r11
    40'h8084ff801b,  // 2725  r39 = move r27
    40'h80857f8022,  // 2726  r43 = move r34
    40'h00859f8021,  // 2727  r44 = move r33
    40'h0085bf8023,  // 2728  r45 = move r35
    40'h8085df8024,  // 2729  r46 = move r36
    40'h86c00216ba,  // 2730  call _sum
    40'h80809f8007,  // 2731  r4 = move r7
    40'h80819f800f,  // 2732  r12 = move r15
    40'h80839f801f,  // 2733  r28 = move r31
    40'h00855f8017,  // 2734  r42 = move r23
    40'h8084bf8004,  // 2735  r37 = move r4
    40'h021a951558,  // 2736  r20 = multiply r42, constant[5464]
    40'h0084df800c,  // 2737  r38 = move r12
    40'h0084ff801c,  // 2738  r39 = move r28
    40'h80857f8022,  // 2739  r43 = move r34
    40'h00859f8021,  // 2740  r44 = move r33
    40'h0085bf8023,  // 2741  r45 = move r35
    40'h8085df8024,  // 2742  r46 = move r36
    40'h86c00216ba,  // 2743  call _sum
    40'h0080bf8007,  // 2744  r5 = move r7
    40'h0081bf800f,  // 2745  r13 = move r15
    40'h0083bf801f,  // 2746  r29 = move r31
    40'h00855f8017,  // 2747  r42 = move r23
    40'h0084bf8005,  // 2748  r37 = move r5
    40'h821ab51558,  // 2749  r21 = multiply r42, constant[5464]
    40'h8084df800d,  // 2750  r38 = move r13
    40'h8084ff801d   // 2751  r39 = move r29
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2688+i] = Instructions42[40*(63-i)+:40];

  localparam logic [2559:0] Instructions43 = {
    40'h80857f8022,  // 2752  r43 = move r34
    40'h00859f8021,  // 2753  r44 = move r33
    40'h0085bf8023,  // 2754  r45 = move r35
    40'h8085df8024,  // 2755  r46 = move r36
    40'h86c00216ba,  // 2756  call _sum
    40'h0080df8007,  // 2757  r6 = move r7
    40'h0081df800f,  // 2758  r14 = move r15
    40'h0083df801f,  // 2759  r30 = move r31
    40'h00855f8017,  // 2760  r42 = move r23
    40'h0084bf8006,  // 2761  r37 = move r6
    40'h821ad51558,  // 2762  r22 = multiply r42, constant[5464]
    40'h8084df800e,  // 2763  r38 = move r14
    40'h8084ff801e,  // 2764  r39 = move r30
    40'h80857f8022,  // 2765  r43 = move r34
    40'h00859f8021,  // 2766  r44 = move r33
    40'h0085bf8023,  // 2767  r45 = move r35
    40'h8085df8024,  // 2768  r46 = move r36
    40'h86c00216ba,  // 2769  call _sum
    40'h8400407bbc,  // 2770  f2 = test_bit other_digits, 252
    40'h0400607a9c,  // 2771  f3 = test_bit digits, 252
    40'h009c3f9578,  // 2772  r33 = move constant[5496]
    40'h89445f8000,  // 2773  r34 = negate_modular r0
    40'h09447f8021,  // 2774  r35 = negate_modular r33
    40'h809c9f9580,  // 2775  r36 = move constant[5504]
    40'h809cbf9588,  // 2776  r37 = move constant[5512]
    40'h808c510080,  // 2777  r34 = move f2 ? r0 : r34
    40'h808c3180e1,  // 2778  r33 = move f3 ? r33 : r35
    40'h89447f8029,  // 2779  r35 = negate_modular r41
    40'h8944df8025,  // 2780  r38 = negate_modular r37
    40'h8184f10008,  // 2781  r39 = add_modular r34, r8
    40'h8185508024,  // 2782  r42 = add_modular r33, r36
    40'h008c7180a9,  // 2783  r35 = move f2 ? r41 : r35
    40'h808cb300e5,  // 2784  r37 = move f3 ? r37 : r38
    40'h8204310021,  // 2785  r33 = multiply r34, r33
    40'h020453802a,  // 2786  r34 = multiply r39, r42
    40'h05802080f8,  // 2787  c1 = count 248
    40'h0204840024,  // 2788  r36 = multiply r8, r36
    40'h81c4510021,  // 2789  r34 = subtract_modular r34, r33
    40'h0204718025,  // 2790  r35 = multiply r35, r37
    40'h81c4510024,  // 2791  r34 = subtract_modular r34, r36
    40'h0184ac0023,  // 2792  r37 = add_modular r24, r35
    40'h81c46c0023,  // 2793  r35 = subtract_modular r24, r35
    40'h81c4320021,  // 2794  r33 = subtract_modular r36, r33
    40'h821aeb9558,  // 2795  r23 = multiply r23, constant[5464]
    40'h8204d10025,  // 2796  r38 = multiply r34, r37
    40'h0204f18021,  // 2797  r39 = multiply r35, r33
    40'h0204b28023,  // 2798  r37 = multiply r37, r35
    40'h0284330026,  // 2799  r33 = square r38
    40'h0284538027,  // 2800  r34 = square r39
    40'h8284728025,  // 2801  r35 = square r37
    40'h01c4930027,  // 2802  r36 = subtract_modular r38, r39
    40'h8185308022,  // 2803  r41 = add_modular r33, r34
    40'h0284920024,  // 2804  r36 = square r36
    40'h8184718023,  // 2805  r35 = add_modular r35, r35
    40'h81c4308022,  // 2806  r33 = subtract_modular r33, r34
    40'h01c4548024,  // 2807  r34 = subtract_modular r41, r36
    40'h01c4748023,  // 2808  r35 = subtract_modular r41, r35
    40'h0204348021,  // 2809  r33 = multiply r41, r33
    40'h0204510023,  // 2810  r34 = multiply r34, r35
    40'h0204718029,  // 2811  r35 = multiply r35, r41
    40'h0284910022,  // 2812  r36 = square r34
    40'h8285308021,  // 2813  r41 = square r33
    40'h8284718023,  // 2814  r35 = square r35
    40'h81c4310021   // 2815  r33 = subtract_modular r34, r33
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2752+i] = Instructions43[40*(63-i)+:40];

  localparam logic [2559:0] Instructions44 = {
    40'h8184520029,  // 2816  r34 = add_modular r36, r41
    40'h0284308021,  // 2817  r33 = square r33
    40'h8184718023,  // 2818  r35 = add_modular r35, r35
    40'h01c4920029,  // 2819  r36 = subtract_modular r36, r41
    40'h81c4310021,  // 2820  r33 = subtract_modular r34, r33
    40'h81c4710023,  // 2821  r35 = subtract_modular r34, r35
    40'h8204910024,  // 2822  r36 = multiply r34, r36
    40'h0204308023,  // 2823  r33 = multiply r33, r35
    40'h0204518022,  // 2824  r34 = multiply r35, r34
    40'h8284708021,  // 2825  r35 = square r33
    40'h8285320024,  // 2826  r41 = square r36
    40'h0284510022,  // 2827  r34 = square r34
    40'h81c4308024,  // 2828  r33 = subtract_modular r33, r36
    40'h0184918029,  // 2829  r36 = add_modular r35, r41
    40'h0284308021,  // 2830  r33 = square r33
    40'h0184510022,  // 2831  r34 = add_modular r34, r34
    40'h01c4718029,  // 2832  r35 = subtract_modular r35, r41
    40'h81c4320021,  // 2833  r33 = subtract_modular r36, r33
    40'h81c4520022,  // 2834  r34 = subtract_modular r36, r34
    40'h8204720023,  // 2835  r35 = multiply r36, r35
    40'h8204308022,  // 2836  r33 = multiply r33, r34
    40'h040040f9a3,  // 2837  f2 = test_bit c1, digits, 3
    40'h040060f9a2,  // 2838  f3 = test_bit c1, digits, 2
    40'h840080f9a1,  // 2839  f4 = test_bit c1, digits, 1
    40'h8400a0f9a0,  // 2840  f5 = test_bit c1, digits
    40'h8480018089,  // 2841  index = start_index f3, f2, 9
    40'h84c0020089,  // 2842  index = extend_index f4, f2, 9
    40'h04c0028089,  // 2843  index = extend_index f5, f2, 9
    40'h8204510024,  // 2844  r34 = multiply r34, r36
    40'h0284908021,  // 2845  r36 = square r33
    40'h8285318023,  // 2846  r41 = square r35
    40'h0284510022,  // 2847  r34 = square r34
    40'h01c4308023,  // 2848  r33 = subtract_modular r33, r35
    40'h0184720029,  // 2849  r35 = add_modular r36, r41
    40'h0284308021,  // 2850  r33 = square r33
    40'h0184510022,  // 2851  r34 = add_modular r34, r34
    40'h00a55f9180,  // 2852  r42 = move constant[4480 + index]
    40'h01c4920029,  // 2853  r36 = subtract_modular r36, r41
    40'h01c4318021,  // 2854  r33 = subtract_modular r35, r33
    40'h01c4518022,  // 2855  r34 = subtract_modular r35, r34
    40'h80a53f91c0,  // 2856  r41 = move constant[4544 + index]
    40'h00a57f9200,  // 2857  r43 = move constant[4608 + index]
    40'h89459f802a,  // 2858  r44 = negate_modular r42
    40'h8205b08022,  // 2859  r45 = multiply r33, r34
    40'h0205d18024,  // 2860  r46 = multiply r35, r36
    40'h008d5600aa,  // 2861  r42 = move f2 ? r42 : r44
    40'h09459f802b,  // 2862  r44 = negate_modular r43
    40'h8185f6802e,  // 2863  r47 = add_modular r45, r46
    40'h0186150029,  // 2864  r48 = add_modular r42, r41
    40'h8204308024,  // 2865  r33 = multiply r33, r36
    40'h840060fac3,  // 2866  f3 = test_bit c1, other_digits, 3
    40'h840080fac2,  // 2867  f4 = test_bit c1, other_digits, 2
    40'h0400a0fac1,  // 2868  f5 = test_bit c1, other_digits, 1
    40'h8400c0fac0,  // 2869  f6 = test_bit c1, other_digits
    40'h84800200c9,  // 2870  index = start_index f4, f3, 9
    40'h84c00280c9,  // 2871  index = extend_index f5, f3, 9
    40'h84c00300c9,  // 2872  index = extend_index f6, f3, 9
    40'h008c9600ab,  // 2873  r36 = move f2 ? r43 : r44
    40'h820556802a,  // 2874  r42 = multiply r45, r42
    40'h0205778030,  // 2875  r43 = multiply r47, r48
    40'h0204510023,  // 2876  r34 = multiply r34, r35
    40'h8204770029,  // 2877  r35 = multiply r46, r41
    40'h81c535802a,  // 2878  r41 = subtract_modular r43, r42
    40'h8204308024   // 2879  r33 = multiply r33, r36
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2816+i] = Instructions44[40*(63-i)+:40];

  localparam logic [2559:0] Instructions45 = {
    40'h00949f8000,  // 2880  r36 = move r[0 + index]
    40'h01c5348023,  // 2881  r41 = subtract_modular r41, r35
    40'h0185710021,  // 2882  r43 = add_modular r34, r33
    40'h81c4310021,  // 2883  r33 = subtract_modular r34, r33
    40'h81c451802a,  // 2884  r34 = subtract_modular r35, r42
    40'h09447f8024,  // 2885  r35 = negate_modular r36
    40'h820554802b,  // 2886  r42 = multiply r41, r43
    40'h0205908022,  // 2887  r44 = multiply r33, r34
    40'h8095bf8008,  // 2888  r45 = move r[8 + index]
    40'h8095df8010,  // 2889  r46 = move r[16 + index]
    40'h008c7180e4,  // 2890  r35 = move f3 ? r36 : r35
    40'h89449f802e,  // 2891  r36 = negate_modular r46
    40'h8185f5002c,  // 2892  r47 = add_modular r42, r44
    40'h818611802d,  // 2893  r48 = add_modular r35, r45
    40'h8204358021,  // 2894  r33 = multiply r43, r33
    40'h0204548022,  // 2895  r34 = multiply r41, r34
    40'h008c9200ee,  // 2896  r36 = move f3 ? r46 : r36
    40'h0204750023,  // 2897  r35 = multiply r42, r35
    40'h8205378030,  // 2898  r41 = multiply r47, r48
    40'h820556002d,  // 2899  r42 = multiply r44, r45
    40'h01c5348023,  // 2900  r41 = subtract_modular r41, r35
    40'h0214308018,  // 2901  r33 = multiply r33, r[24 + index]
    40'h8204510024,  // 2902  r34 = multiply r34, r36
    40'h81c494802a,  // 2903  r36 = subtract_modular r41, r42
    40'h8185308022,  // 2904  r41 = add_modular r33, r34
    40'h81c4308022,  // 2905  r33 = subtract_modular r33, r34
    40'h81c4550023,  // 2906  r34 = subtract_modular r42, r35
    40'h8204d20029,  // 2907  r38 = multiply r36, r41
    40'h8204f08022,  // 2908  r39 = multiply r33, r34
    40'h8204b48021,  // 2909  r37 = multiply r41, r33
    40'h8600808aef,  // 2910  loop c1 to 2799
    40'h00987f8759,  // 2911  r3 = move #38
    40'h00809f8028,  // 2912  r4 = move r40
    40'h8080ff8020,  // 2913  r7 = move r32
    40'h86c00216ab,  // 2914  call doubled
    40'h00809f8022,  // 2915  r4 = move r34
    40'h0080ff8021,  // 2916  r7 = move r33
    40'h00807f8023,  // 2917  r3 = move r35
    40'h86c00216ab,  // 2918  call doubled
    40'h00809f8022,  // 2919  r4 = move r34
    40'h0080ff8021,  // 2920  r7 = move r33
    40'h00807f8023,  // 2921  r3 = move r35
    40'h86c00216ab,  // 2922  call doubled
    40'h00809f8022,  // 2923  r4 = move r34
    40'h0080ff8021,  // 2924  r7 = move r33
    40'h00807f8023,  // 2925  r3 = move r35
    40'h86c00216ab,  // 2926  call doubled
    40'h0200110025,  // 2927  r0 = multiply r34, r37
    40'h0200330023,  // 2928  r1 = multiply r38, r35
    40'h8200538023,  // 2929  r2 = multiply r39, r35
    40'h0200708025,  // 2930  r3 = multiply r33, r37
    40'h01c0008000,  // 2931  r0 = subtract_modular r1, r0
    40'h81c0210003,  // 2932  r1 = subtract_modular r2, r3
    40'h03805f8000,  // 2933  f2 = test_zero r0
    40'h8200128023,  // 2934  r0 = multiply r37, r35
    40'h03807f8001,  // 2935  f3 = test_zero r1
    40'h84404100c8,  // 2936  f2 = logic f2, f3, 8
    40'h83807f8000,  // 2937  f3 = test_zero r0
    40'h04406180c3,  // 2938  f3 = logic f3, f3, 3
    40'h84404100c8,  // 2939  f2 = logic f2, f3, 8
    40'h844041008c,  // 2940  f2 = logic f2, f2, 12
    40'h8700028000,  // 2941  return
    // point_mul
    40'h8580410014,  // 2942  c2 = count 20
    40'h8782210000   // 2943  random = seed c2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2880+i] = Instructions45[40*(63-i)+:40];

  localparam logic [2559:0] Instructions46 = {
    40'h0580410008,  // 2944  c2 = count 8
    40'h8600210b81,  // 2945  loop c2 to 2945
    40'h86c0020528,  // 2946  call scrub
    40'h8580410044,  // 2947  c2 = count 68
    40'h0783011c00,  // 2948  key = refresh c2
    40'h06c00216cc,  // 2949  call _selected_reaches_n
    40'h044021000c,  // 2950  f1 = logic f2, 12
    40'h0680008b8a,  // 2951  skip to 2954 unless f1
    40'h8740000007,  // 2952  report 7
    40'h87c0000000,  // 2953  halt
    40'h06c00496da,  // 2954  call _is_on_curve
    40'h044021000c,  // 2955  f1 = logic f2, 12
    40'h06c00496da,  // 2956  call _is_on_curve
    40'h044041000c,  // 2957  f2 = logic f2, 12
    40'h8440408086,  // 2958  f2 = logic f1, f2, 6
    40'h8440410083,  // 2959  f2 = logic f2, f2, 3
    40'h844041008c,  // 2960  f2 = logic f2, f2, 12
    40'h8440410083,  // 2961  f2 = logic f2, f2, 3
    40'h874001000f,  // 2962  report f2, 15
    40'h8440208043,  // 2963  f1 = logic f1, f1, 3
    40'h0680008b97,  // 2964  skip to 2967 unless f1
    40'h8740000007,  // 2965  report 7
    40'h87c0000000,  // 2966  halt
    40'h05000009a0,  // 2967  r0 = load checks_subgroup
    40'h03803f8000,  // 2968  f1 = test_zero r0
    40'h8440208043,  // 2969  f1 = logic f1, f1, 3
    40'h05000009a0,  // 2970  r0 = load checks_subgroup
    40'h03805f8000,  // 2971  f2 = test_zero r0
    40'h8440410083,  // 2972  f2 = logic f2, f2, 3
    40'h8440408086,  // 2973  f2 = logic f1, f2, 6
    40'h8440410083,  // 2974  f2 = logic f2, f2, 3
    40'h844041008c,  // 2975  f2 = logic f2, f2, 12
    40'h8440410083,  // 2976  f2 = logic f2, f2, 3
    40'h874001000f,  // 2977  report f2, 15
    40'h0680008bb0,  // 2978  skip to 2992 unless f1
    40'h06c00496f2,  // 2979  call _has_order_n
    40'h044021000c,  // 2980  f1 = logic f2, 12
    40'h06c00496f2,  // 2981  call _has_order_n
    40'h044041000c,  // 2982  f2 = logic f2, 12
    40'h8440408086,  // 2983  f2 = logic f1, f2, 6
    40'h8440410083,  // 2984  f2 = logic f2, f2, 3
    40'h844041008c,  // 2985  f2 = logic f2, f2, 12
    40'h8440410083,  // 2986  f2 = logic f2, f2, 3
    40'h874001000f,  // 2987  report f2, 15
    40'h8440208043,  // 2988  f1 = logic f1, f1, 3
    40'h0680008bb0,  // 2989  skip to 2992 unless f1
    40'h8740000007,  // 2990  report 7
    40'h87c0000000,  // 2991  halt
    40'h8580410024,  // 2992  c2 = count 36
    40'h8782010634,  // 2993  factor = entropy c2
    40'h06c0020c1a,  // 2994  call _trim_factor
    40'h06c0021707,  // 2995  call multiple_of_n
    40'h050007c196,  // 2996  r0 = load blinded (whole)
    40'h850024c1a6,  // 2997  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  // 2998  witness = store r0 (whole)
    40'h054120c1c0,  // 2999  witness = store r1, 16 (whole)
    40'h06c0021707,  // 3000  call multiple_of_n
    40'h050007c196,  // 3001  r0 = load blinded (whole)
    40'h050027c1b0,  // 3002  r1 = load witness (whole)
    40'h0140004001,  // 3003  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3004  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3005  f1 = logic f1, f1, 12
    40'h8440208043,  // 3006  f1 = logic f1, f1, 3
    40'h874000800f   // 3007  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2944+i] = Instructions46[40*(63-i)+:40];

  localparam logic [2559:0] Instructions47 = {
    40'h050004c1a6,  // 3008  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  // 3009  r1 = load witness, 16 (whole)
    40'h0140004001,  // 3010  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3011  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3012  f1 = logic f1, f1, 12
    40'h8440208043,  // 3013  f1 = logic f1, f1, 3
    40'h874000800f,  // 3014  report f1, 15
    40'h86c0020528,  // 3015  call scrub
    40'h0580410068,  // 3016  c2 = count 104
    40'h8783410658,  // 3017  blinded = add_shares c2
    40'h06c0041726,  // 3018  call _modulo_p
    40'h80b01f8000,  // 3019  r0 = move random
    40'h0500280063,  // 3020  r1 = load operand0
    40'h0200004021,  // 3021  r0 = multiply r0, r33 (whole)
    40'h0500480074,  // 3022  r2 = load operand1
    40'h03803f8000,  // 3023  f1 = test_zero r0
    40'h0088004061,  // 3024  r0 = move f1 ? r33 : r0 (whole)
    40'h8200208021,  // 3025  r1 = multiply r1, r33
    40'h05420043df,  // 3026  model_factor = store r0 (whole)
    40'h0200010021,  // 3027  r0 = multiply r2, r33
    40'h06c002172c,  // 3028  call _store
    40'h06c0041726,  // 3029  call _modulo_p
    40'h8500080063,  // 3030  r0 = load operand0
    40'h0500280074,  // 3031  r1 = load operand1
    40'h8200000021,  // 3032  r0 = multiply r0, r33
    40'h8200208021,  // 3033  r1 = multiply r1, r33
    40'h06c0021740,  // 3034  call _check
    40'h86c0049768,  // 3035  call _ladder
    40'h044020800c,  // 3036  f1 = logic f1, 12
    40'h06c0051835,  // 3037  call _release
    40'h8700030000,  // 3038  return
    // given_digest
    40'h05000040c7,  // 3039  r0 = load operand5 (whole)
    40'h015800475c,  // 3040  r0 = subtract r0, #66 (whole)
    40'h83803fc000,  // 3041  f1 = test_zero r0 (whole)
    40'h05000040c7,  // 3042  r0 = load operand5 (whole)
    40'h015800475c,  // 3043  r0 = subtract r0, #66 (whole)
    40'h83805fc000,  // 3044  f2 = test_zero r0 (whole)
    40'h8440408086,  // 3045  f2 = logic f1, f2, 6
    40'h8440410083,  // 3046  f2 = logic f2, f2, 3
    40'h844041008c,  // 3047  f2 = logic f2, f2, 12
    40'h8440410083,  // 3048  f2 = logic f2, f2, 3
    40'h874001000f,  // 3049  report f2, 15
    40'h8440208043,  // 3050  f1 = logic f1, f1, 3
    40'h0680008bf8,  // 3051  skip to 3064 unless f1
    40'h06c002983c,  // 3052  call _digest_misfits
    40'h044021000c,  // 3053  f1 = logic f2, 12
    40'h06c002983c,  // 3054  call _digest_misfits
    40'h044041000c,  // 3055  f2 = logic f2, 12
    40'h8440408086,  // 3056  f2 = logic f1, f2, 6
    40'h8440410083,  // 3057  f2 = logic f2, f2, 3
    40'h844041008c,  // 3058  f2 = logic f2, f2, 12
    40'h8440410083,  // 3059  f2 = logic f2, f2, 3
    40'h874001000f,  // 3060  report f2, 15
    40'h0680008bf8,  // 3061  skip to 3064 unless f1
    40'h8740000008,  // 3062  report 8
    40'h87c0000000,  // 3063  halt
    40'h0700020000,  // 3064  return
    // sign
    40'h8580208014,  // 3065  c1 = count 20
    40'h8782208000,  // 3066  random = seed c1
    40'h0580208008,  // 3067  c1 = count 8
    40'h8600208bfc,  // 3068  loop c1 to 3068
    40'h86c0020528,  // 3069  call scrub
    40'h86c0031868,  // 3070  call _draw_nonce
    40'h06c0030c60   // 3071  call _sign
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3008+i] = Instructions47[40*(63-i)+:40];

  localparam logic [2559:0] Instructions48 = {
    40'h044020800c,  // 3072  f1 = logic f1, 12
    40'h8440208043,  // 3073  f1 = logic f1, f1, 3
    40'h074000800e,  // 3074  report f1, 14
    40'h8700028000,  // 3075  return
    // _split_nonce, exposed: nonce
    40'h8580208044,  // 3076  c1 = count 68
    40'h0783208000,  // 3077  nonce = split c1
    40'h86c0020528,  // 3078  call scrub
    40'h8700028000,  // 3079  return
    // selected_is_scalar
    40'h00981fc752,  // 3080  r0 = move #1 (whole)
    40'h85420043f0,  // 3081  bound = store r0 (whole)
    40'h00981fc752,  // 3082  r0 = move #1 (whole)
    40'h85002843f0,  // 3083  r1 = load bound (whole)
    40'h0140004001,  // 3084  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3085  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3086  f1 = logic f1, f1, 12
    40'h8440208043,  // 3087  f1 = logic f1, f1, 3
    40'h874000800f,  // 3088  report f1, 15
    40'h8580410048,  // 3089  c2 = count 72
    40'h0783810fc0,  // 3090  bound = compare_shares c2
    40'h0404200020,  // 3091  f1 = test_bit verdict
    40'h844020804c,  // 3092  f1 = logic f1, f1, 12
    40'h06c00216cc,  // 3093  call _selected_reaches_n
    40'h044041000c,  // 3094  f2 = logic f2, 12
    40'h8440410083,  // 3095  f2 = logic f2, f2, 3
    40'h0440208088,  // 3096  f1 = logic f1, f2, 8
    40'h0700038000,  // 3097  return
    // _trim_factor
    40'h85000048e0,  // 3098  r0 = load n_top_bit (whole)
    40'h8158004751,  // 3099  r0 = subtract r0, #256 (whole)
    40'h83403fc000,  // 3100  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 3101  r0 = load n_top_bit (whole)
    40'h8158004751,  // 3102  r0 = subtract r0, #256 (whole)
    40'h83405fc000,  // 3103  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3104  f2 = logic f1, f2, 6
    40'h8440410083,  // 3105  f2 = logic f2, f2, 3
    40'h844041008c,  // 3106  f2 = logic f2, f2, 12
    40'h8440410083,  // 3107  f2 = logic f2, f2, 3
    40'h874001000f,  // 3108  report f2, 15
    40'h0680008c2d,  // 3109  skip to 3117 unless f1
    40'h00981f8750,  // 3110  r0 = move #0
    40'h8540600192,  // 3111  factor = store r0, 5
    40'h0500018192,  // 3112  r0 = load factor, 5
    40'h03803f8000,  // 3113  f1 = test_zero r0
    40'h844020804c,  // 3114  f1 = logic f1, f1, 12
    40'h8440208043,  // 3115  f1 = logic f1, f1, 3
    40'h874000800f,  // 3116  report f1, 15
    40'h85000048e0,  // 3117  r0 = load n_top_bit (whole)
    40'h815800475d,  // 3118  r0 = subtract r0, #384 (whole)
    40'h83403fc000,  // 3119  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 3120  r0 = load n_top_bit (whole)
    40'h815800475d,  // 3121  r0 = subtract r0, #384 (whole)
    40'h83405fc000,  // 3122  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3123  f2 = logic f1, f2, 6
    40'h8440410083,  // 3124  f2 = logic f2, f2, 3
    40'h844041008c,  // 3125  f2 = logic f2, f2, 12
    40'h8440410083,  // 3126  f2 = logic f2, f2, 3
    40'h874001000f,  // 3127  report f2, 15
    40'h8680008c40,  // 3128  skip to 3136 unless f1
    40'h00981f8750,  // 3129  r0 = move #0
    40'h0540200194,  // 3130  factor = store r0, 7
    40'h8500008194,  // 3131  r0 = load factor, 7
    40'h03803f8000,  // 3132  f1 = test_zero r0
    40'h844020804c,  // 3133  f1 = logic f1, f1, 12
    40'h8440208043,  // 3134  f1 = logic f1, f1, 3
    40'h874000800f   // 3135  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3072+i] = Instructions48[40*(63-i)+:40];

  localparam logic [2559:0] Instructions49 = {
    40'h0700020000,  // 3136  return
    // multiple_of_n
    40'h858020821f,  // 3137  c1 = count 543
    40'h8500034880,  // 3138  r0 = load n (whole)
    40'h8500234887,  // 3139  r1 = load n, 7 (whole)
    40'h050041488e,  // 3140  r2 = load n, 14 (whole)
    40'h050063418d,  // 3141  r3 = load factor (whole)
    40'h850080c194,  // 3142  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 3143  r5 = move #0 (whole)
    40'h8980008001,  // 3144  set_length c1, True
    40'h8098dfc750,  // 3145  r6 = move #0 (whole)
    40'h0086dfc006,  // 3146  modulus = move r6
    40'h8086ffc006,  // 3147  inverse = move r6
    40'h8200c00003,  // 3148  r6 = multiply r0, r3
    40'h0200000004,  // 3149  r0 = multiply r0, r4
    40'h8180a2c006,  // 3150  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 3151  r6 = multiply r1, r3
    40'h0541c2c196,  // 3152  blinded = store r5 (whole)
    40'h8500a3819d,  // 3153  r5 = load blinded, 7
    40'h0200208004,  // 3154  r1 = multiply r1, r4
    40'h0180028000,  // 3155  r0 = add_modular r5, r0
    40'h0200610003,  // 3156  r3 = multiply r2, r3
    40'h8180004006,  // 3157  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 3158  r2 = multiply r2, r4
    40'h8541c0419d,  // 3159  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 3160  r0 = load blinded, 14
    40'h8180000001,  // 3161  r0 = add_modular r0, r1
    40'h8180004003,  // 3162  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 3163  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 3164  r0 = load blinded, 21
    40'h8180000002,  // 3165  r0 = add_modular r0, r2
    40'h05408001ab,  // 3166  blinded = store r0, 21
    40'h0700020000,  // 3167  return
    // _sign
    40'h8580410044,  // 3168  c2 = count 68
    40'h0783011c00,  // 3169  key = refresh c2
    40'h06c0038c08,  // 3170  call selected_is_scalar
    40'h044020800c,  // 3171  f1 = logic f1, 12
    40'h8440208043,  // 3172  f1 = logic f1, f1, 3
    40'h8680008c68,  // 3173  skip to 3176 unless f1
    40'h8740000007,  // 3174  report 7
    40'h87c0000000,  // 3175  halt
    40'h8580410024,  // 3176  c2 = count 36
    40'h8782010634,  // 3177  factor = entropy c2
    40'h06c0020c1a,  // 3178  call _trim_factor
    40'h86c00218cf,  // 3179  call multiple_of_n
    40'h850007c402,  // 3180  r0 = load blinded_key (whole)
    40'h850024c412,  // 3181  r1 = load blinded_key, 16 (whole)
    40'h0541e041b0,  // 3182  witness = store r0 (whole)
    40'h054120c1c0,  // 3183  witness = store r1, 16 (whole)
    40'h86c00218cf,  // 3184  call multiple_of_n
    40'h850007c402,  // 3185  r0 = load blinded_key (whole)
    40'h050027c1b0,  // 3186  r1 = load witness (whole)
    40'h0140004001,  // 3187  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3188  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3189  f1 = logic f1, f1, 12
    40'h8440208043,  // 3190  f1 = logic f1, f1, 3
    40'h874000800f,  // 3191  report f1, 15
    40'h050004c412,  // 3192  r0 = load blinded_key, 16 (whole)
    40'h850024c1c0,  // 3193  r1 = load witness, 16 (whole)
    40'h0140004001,  // 3194  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3195  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3196  f1 = logic f1, f1, 12
    40'h8440208043,  // 3197  f1 = logic f1, f1, 3
    40'h874000800f,  // 3198  report f1, 15
    40'h86c0020528   // 3199  call scrub
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3136+i] = Instructions49[40*(63-i)+:40];

  localparam logic [2559:0] Instructions50 = {
    40'h0580410068,  // 3200  c2 = count 104
    40'h0783411008,  // 3201  blinded_key = add_shares c2
    40'h06c0041726,  // 3202  call _modulo_p
    40'h80b01f8000,  // 3203  r0 = move random
    40'h8500280940,  // 3204  r1 = load gx
    40'h0200004021,  // 3205  r0 = multiply r0, r33 (whole)
    40'h0500480960,  // 3206  r2 = load gy
    40'h03803f8000,  // 3207  f1 = test_zero r0
    40'h0088004061,  // 3208  r0 = move f1 ? r33 : r0 (whole)
    40'h8200208021,  // 3209  r1 = multiply r1, r33
    40'h05420043df,  // 3210  model_factor = store r0 (whole)
    40'h0200010021,  // 3211  r0 = multiply r2, r33
    40'h06c002172c,  // 3212  call _store
    40'h06c0041726,  // 3213  call _modulo_p
    40'h0500080940,  // 3214  r0 = load gx
    40'h0500280960,  // 3215  r1 = load gy
    40'h8200000021,  // 3216  r0 = multiply r0, r33
    40'h8200208021,  // 3217  r1 = multiply r1, r33
    40'h06c0021740,  // 3218  call _check
    40'h86c0049768,  // 3219  call _ladder
    40'h86c00398ee,  // 3220  call _finish
    40'h0404200380,  // 3221  f1 = test_bit usable
    40'h0740608001,  // 3222  report f1, 1
    40'h044020800c,  // 3223  f1 = logic f1, 12
    40'h8700030000,  // 3224  return
    // _decide
    40'h0502084085,  // 3225  r16 = load operand2 (whole)
    40'h8501084096,  // 3226  r8 = load operand3 (whole)
    40'h00803fc010,  // 3227  r1 = move r16 (whole)
    40'h86c0021937,  // 3228  call _require_scalar
    40'h00803fc008,  // 3229  r1 = move r8 (whole)
    40'h86c0021937,  // 3230  call _require_scalar
    40'h06c0049943,  // 3231  call modulo_n
    40'h0080ff8021,  // 3232  r7 = move r33
    40'h86c0021949,  // 3233  call cut_digest
    40'h0200040021,  // 3234  r0 = multiply r8, r33
    40'h0200288000,  // 3235  r1 = multiply r17, r0
    40'h8218108752,  // 3236  r0 = multiply r33, #1
    40'h86c0021979,  // 3237  call inverse
    40'h0200080021,  // 3238  r0 = multiply r16, r33
    40'h8200088000,  // 3239  r0 = multiply r17, r0
    40'h8200290013,  // 3240  r1 = multiply r18, r19
    40'h0200000013,  // 3241  r0 = multiply r0, r19
    40'h0218508752,  // 3242  r2 = multiply r33, #1
    40'h8218208752,  // 3243  r1 = multiply r1, #1
    40'h8218000752,  // 3244  r0 = multiply r0, #1
    40'h01d8610752,  // 3245  r3 = subtract_modular r2, #1
    40'h81d8410752,  // 3246  r2 = subtract_modular r2, #1
    40'h8500884880,  // 3247  r4 = load n (whole)
    40'h018060c003,  // 3248  r3 = add_modular r1, r3 (whole)
    40'h0500a84880,  // 3249  r5 = load n (whole)
    40'h83c05f8003,  // 3250  f2 = test_odd r3
    40'h8180404002,  // 3251  r2 = add_modular r0, r2 (whole)
    40'h010081c004,  // 3252  r4 = add r3, r4 (whole)
    40'h83c07f8002,  // 3253  f3 = test_odd r2
    40'h8100a14005,  // 3254  r5 = add r2, r5 (whole)
    40'h808861c084,  // 3255  r3 = move f2 ? r4 : r3 (whole)
    40'h80884140c5,  // 3256  r2 = move f3 ? r5 : r2 (whole)
    40'h054201c41e,  // 3257  joint_digits0 = store r3 (whole)
    40'h0542014431,  // 3258  joint_digits1 = store r2 (whole)
    40'h80985f8750,  // 3259  r2 = move #0
    40'h854000841d,  // 3260  joint_scalar0 = store r1
    40'h054001042f,  // 3261  joint_digits0 = store r2, 17
    40'h80983f8750,  // 3262  r1 = move #0
    40'h0540000430   // 3263  joint_scalar1 = store r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3200+i] = Instructions50[40*(63-i)+:40];

  localparam logic [2559:0] Instructions51 = {
    40'h8540008442,  // 3264  joint_digits1 = store r1, 17
    40'h06c0041726,  // 3265  call _modulo_p
    40'h0080ff8021,  // 3266  r7 = move r33
    40'h86c0031999,  // 3267  call given_point
    40'h8500080900,  // 3268  r0 = load a
    40'h821830c752,  // 3269  r1 = multiply r33, #1 (whole)
    40'h0200400021,  // 3270  r2 = multiply r0, r33
    40'h054200c443,  // 3271  one = store r1 (whole)
    40'h0500080940,  // 3272  r0 = load gx
    40'h0500280960,  // 3273  r1 = load gy
    40'h0204600021,  // 3274  r35 = multiply r0, r33
    40'h0204808021,  // 3275  r36 = multiply r1, r33
    40'h8084bf8002,  // 3276  r37 = move r2
    40'h06c00219c9,  // 3277  call _odd_multiples
    40'h00811f8018,  // 3278  r8 = move r24
    40'h00855f8022,  // 3279  r42 = move r34
    40'h00801f8010,  // 3280  r0 = move r16
    40'h828215002a,  // 3281  r16 = square r42
    40'h00813f8019,  // 3282  r9 = move r25
    40'h8280280010,  // 3283  r1 = square r16
    40'h8500680063,  // 3284  r3 = load operand0
    40'h820308002a,  // 3285  r24 = multiply r16, r42
    40'h0500880074,  // 3286  r4 = load operand1
    40'h8205610001,  // 3287  r43 = multiply r2, r1
    40'h0203218021,  // 3288  r25 = multiply r3, r33
    40'h0204420021,  // 3289  r34 = multiply r4, r33
    40'h00803f8011,  // 3290  r1 = move r17
    40'h00815f801a,  // 3291  r10 = move r26
    40'h00805f8012,  // 3292  r2 = move r18
    40'h00817f801b,  // 3293  r11 = move r27
    40'h00807f8013,  // 3294  r3 = move r19
    40'h00819f801c,  // 3295  r12 = move r28
    40'h00809f8014,  // 3296  r4 = move r20
    40'h0081bf801d,  // 3297  r13 = move r29
    40'h0080bf8015,  // 3298  r5 = move r21
    40'h0081df801e,  // 3299  r14 = move r30
    40'h0080df8016,  // 3300  r6 = move r22
    40'h0081ff801f,  // 3301  r15 = move r31
    40'h0080ff8017,  // 3302  r7 = move r23
    40'h02046c8010,  // 3303  r35 = multiply r25, r16
    40'h8204910018,  // 3304  r36 = multiply r34, r24
    40'h0084bf802b,  // 3305  r37 = move r43
    40'h06c00219c9,  // 3306  call _odd_multiples
    40'h8284710022,  // 3307  r35 = square r34
    40'h0204918022,  // 3308  r36 = multiply r35, r34
    40'h0184920024,  // 3309  r36 = add_modular r36, r36
    40'h0201040023,  // 3310  r8 = multiply r8, r35
    40'h8200000024,  // 3311  r0 = multiply r0, r36
    40'h0201248023,  // 3312  r9 = multiply r9, r35
    40'h8200208024,  // 3313  r1 = multiply r1, r36
    40'h0201450023,  // 3314  r10 = multiply r10, r35
    40'h8200410024,  // 3315  r2 = multiply r2, r36
    40'h0201658023,  // 3316  r11 = multiply r11, r35
    40'h8200618024,  // 3317  r3 = multiply r3, r36
    40'h0201860023,  // 3318  r12 = multiply r12, r35
    40'h8200820024,  // 3319  r4 = multiply r4, r36
    40'h8284b18023,  // 3320  r37 = square r35
    40'h0201a68023,  // 3321  r13 = multiply r13, r35
    40'h009d1f8750,  // 3322  r40 = move #0
    40'h015cd0075e,  // 3323  r38 = subtract r32, #3
    40'h8200a28024,  // 3324  r5 = multiply r5, r36
    40'h05c033021c,  // 3325  c1 = count_from r38, 540
    40'h0201c70023,  // 3326  r14 = multiply r14, r35
    40'h8200c30024   // 3327  r6 = multiply r6, r36
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3264+i] = Instructions51[40*(63-i)+:40];

  localparam logic [2559:0] Instructions52 = {
    40'h0201e78023,  // 3328  r15 = multiply r15, r35
    40'h8200e38024,  // 3329  r7 = multiply r7, r36
    40'h8182080010,  // 3330  r16 = add_modular r16, r16
    40'h0182288011,  // 3331  r17 = add_modular r17, r17
    40'h0182490012,  // 3332  r18 = add_modular r18, r18
    40'h8182698013,  // 3333  r19 = add_modular r19, r19
    40'h01828a0014,  // 3334  r20 = add_modular r20, r20
    40'h8182aa8015,  // 3335  r21 = add_modular r21, r21
    40'h8182cb0016,  // 3336  r22 = add_modular r22, r22
    40'h0182eb8017,  // 3337  r23 = add_modular r23, r23
    40'h8205350022,  // 3338  r41 = multiply r42, r34
    40'h8205558025,  // 3339  r42 = multiply r43, r37
    40'h80857f8028,  // 3340  r43 = move r40
    40'h00859f8028,  // 3341  r44 = move r40
    40'h8580410003,  // 3342  c2 = count 3
    40'h028456002c,  // 3343  r34 = square r44
    40'h00847f8028,  // 3344  r35 = move r40
    40'h0284510022,  // 3345  r34 = square r34
    40'h80849f802b,  // 3346  r36 = move r43
    40'h8084df802c,  // 3347  r38 = move r44
    40'h8084bf802a,  // 3348  r37 = move r42
    40'h0284f18023,  // 3349  r39 = square r35
    40'h8204b28022,  // 3350  r37 = multiply r37, r34
    40'h0185b38027,  // 3351  r45 = add_modular r39, r39
    40'h0285d20024,  // 3352  r46 = square r36
    40'h0184f68027,  // 3353  r39 = add_modular r45, r39
    40'h0205b1802e,  // 3354  r45 = multiply r35, r46
    40'h8184f38025,  // 3355  r39 = add_modular r39, r37
    40'h028457002e,  // 3356  r34 = square r46
    40'h0285d38027,  // 3357  r46 = square r39
    40'h8204d20026,  // 3358  r38 = multiply r36, r38
    40'h81c5d7002d,  // 3359  r46 = subtract_modular r46, r45
    40'h01c477002d,  // 3360  r35 = subtract_modular r46, r45
    40'h01c5b68023,  // 3361  r45 = subtract_modular r45, r35
    40'h8204f3802d,  // 3362  r39 = multiply r39, r45
    40'h0184f38027,  // 3363  r39 = add_modular r39, r39
    40'h81c4938022,  // 3364  r36 = subtract_modular r39, r34
    40'h0600210d15,  // 3365  loop c2 to 3349
    40'h84044083c4,  // 3366  f2 = test_bit c1, joint_digits0, 4
    40'h04048083c3,  // 3367  f4 = test_bit c1, joint_digits0, 3
    40'h04046083c2,  // 3368  f3 = test_bit c1, joint_digits0, 2
    40'h0480020089,  // 3369  index = start_index f4, f2, 9
    40'h84048083c1,  // 3370  f4 = test_bit c1, joint_digits0, 1
    40'h04c0018089,  // 3371  index = extend_index f3, f2, 9
    40'h84c0020089,  // 3372  index = extend_index f4, f2, 9
    40'h00945f8000,  // 3373  r34 = move r[0 + index]
    40'h80961f8008,  // 3374  r48 = move r[8 + index]
    40'h0944bf8022,  // 3375  r37 = negate_modular r34
    40'h0284f30026,  // 3376  r39 = square r38
    40'h808e3280a2,  // 3377  r49 = move f2 ? r34 : r37
    40'h8204580027,  // 3378  r34 = multiply r48, r39
    40'h0204b88026,  // 3379  r37 = multiply r49, r38
    40'h01c5b10023,  // 3380  r45 = subtract_modular r34, r35
    40'h8204b28027,  // 3381  r37 = multiply r37, r39
    40'h0184f6802d,  // 3382  r39 = add_modular r45, r45
    40'h81c4b28024,  // 3383  r37 = subtract_modular r37, r36
    40'h0285b38027,  // 3384  r45 = square r39
    40'h8184510023,  // 3385  r34 = add_modular r34, r35
    40'h820471802d,  // 3386  r35 = multiply r35, r45
    40'h820451002d,  // 3387  r34 = multiply r34, r45
    40'h0285b28025,  // 3388  r45 = square r37
    40'h01c5d10023,  // 3389  r46 = subtract_modular r34, r35
    40'h81c5b68022,  // 3390  r45 = subtract_modular r45, r34
    40'h01c4570023   // 3391  r34 = subtract_modular r46, r35
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3328+i] = Instructions52[40*(63-i)+:40];

  localparam logic [2559:0] Instructions53 = {
    40'h81c471802d,  // 3392  r35 = subtract_modular r35, r45
    40'h8204520022,  // 3393  r34 = multiply r36, r34
    40'h0204728023,  // 3394  r35 = multiply r37, r35
    40'h0205d30027,  // 3395  r46 = multiply r38, r39
    40'h01c4518022,  // 3396  r34 = subtract_modular r35, r34
    40'h03805f802e,  // 3397  f2 = test_zero r46
    40'h8185f10022,  // 3398  r47 = add_modular r34, r34
    40'h8680010d4e,  // 3399  skip to 3406 unless f2
    40'h0084bf802d,  // 3400  r37 = move r45
    40'h0084ff802a,  // 3401  r39 = move r42
    40'h86c0021a04,  // 3402  call _mended
    40'h0085bf8023,  // 3403  r45 = move r35
    40'h0085ff8024,  // 3404  r47 = move r36
    40'h8085df8022,  // 3405  r46 = move r34
    40'h0404408624,  // 3406  f2 = test_bit c1, joint_digits1, 4
    40'h8404808623,  // 3407  f4 = test_bit c1, joint_digits1, 3
    40'h8404608622,  // 3408  f3 = test_bit c1, joint_digits1, 2
    40'h0480020089,  // 3409  index = start_index f4, f2, 9
    40'h0404808621,  // 3410  f4 = test_bit c1, joint_digits1, 1
    40'h04c0018089,  // 3411  index = extend_index f3, f2, 9
    40'h84c0020089,  // 3412  index = extend_index f4, f2, 9
    40'h80945f8010,  // 3413  r34 = move r[16 + index]
    40'h00961f8018,  // 3414  r48 = move r[24 + index]
    40'h09447f8022,  // 3415  r35 = negate_modular r34
    40'h028497002e,  // 3416  r36 = square r46
    40'h808e3180a2,  // 3417  r49 = move f2 ? r34 : r35
    40'h8204580024,  // 3418  r34 = multiply r48, r36
    40'h820478802e,  // 3419  r35 = multiply r49, r46
    40'h01c4b1002d,  // 3420  r37 = subtract_modular r34, r45
    40'h8204718024,  // 3421  r35 = multiply r35, r36
    40'h0184928025,  // 3422  r36 = add_modular r37, r37
    40'h01c471802f,  // 3423  r35 = subtract_modular r35, r47
    40'h8284b20024,  // 3424  r37 = square r36
    40'h018451002d,  // 3425  r34 = add_modular r34, r45
    40'h8204d68025,  // 3426  r38 = multiply r45, r37
    40'h0204510025,  // 3427  r34 = multiply r34, r37
    40'h8284b18023,  // 3428  r37 = square r35
    40'h01c4f10026,  // 3429  r39 = subtract_modular r34, r38
    40'h01c5b28022,  // 3430  r45 = subtract_modular r37, r34
    40'h01c4538026,  // 3431  r34 = subtract_modular r39, r38
    40'h81c4b3002d,  // 3432  r37 = subtract_modular r38, r45
    40'h0204578022,  // 3433  r34 = multiply r47, r34
    40'h0204718025,  // 3434  r35 = multiply r35, r37
    40'h0205f70024,  // 3435  r47 = multiply r46, r36
    40'h01c4518022,  // 3436  r34 = subtract_modular r35, r34
    40'h83805f802f,  // 3437  f2 = test_zero r47
    40'h8186510022,  // 3438  r50 = add_modular r34, r34
    40'h8680010d77,  // 3439  skip to 3447 unless f2
    40'h0084df802e,  // 3440  r38 = move r46
    40'h0084bf802d,  // 3441  r37 = move r45
    40'h0084ff802a,  // 3442  r39 = move r42
    40'h86c0021a04,  // 3443  call _mended
    40'h0085bf8023,  // 3444  r45 = move r35
    40'h00865f8024,  // 3445  r50 = move r36
    40'h0085ff8022,  // 3446  r47 = move r34
    40'h80851f802d,  // 3447  r40 = move r45
    40'h00857f8032,  // 3448  r43 = move r50
    40'h80859f802f,  // 3449  r44 = move r47
    40'h0600808d0e,  // 3450  loop c1 to 3342
    40'h83805f8029,  // 3451  f2 = test_zero r41
    40'h8201560029,  // 3452  r10 = multiply r44, r41
    40'h8680010d96,  // 3453  skip to 3478 unless f2
    40'h8500080900,  // 3454  r0 = load a
    40'h80997f8750   // 3455  r11 = move #0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3392+i] = Instructions53[40*(63-i)+:40];

  localparam logic [2559:0] Instructions54 = {
    40'h8201800021,  // 3456  r12 = multiply r0, r33
    40'h0500080940,  // 3457  r0 = load gx
    40'h0500280960,  // 3458  r1 = load gy
    40'h0201a00021,  // 3459  r13 = multiply r0, r33
    40'h0200608021,  // 3460  r3 = multiply r1, r33
    40'h850080441d,  // 3461  r4 = load joint_scalar0 (whole)
    40'h8081df800b,  // 3462  r14 = move r11
    40'h0081ff800b,  // 3463  r15 = move r11
    40'h00821f800c,  // 3464  r16 = move r12
    40'h06c0031a1f,  // 3465  call _added_times
    40'h8500680063,  // 3466  r3 = load operand0
    40'h0500880074,  // 3467  r4 = load operand1
    40'h00817f8000,  // 3468  r11 = move r0
    40'h8081df8001,  // 3469  r14 = move r1
    40'h0081ff8002,  // 3470  r15 = move r2
    40'h0201a18021,  // 3471  r13 = multiply r3, r33
    40'h0200620021,  // 3472  r3 = multiply r4, r33
    40'h8500804430,  // 3473  r4 = load joint_scalar1 (whole)
    40'h00821f800c,  // 3474  r16 = move r12
    40'h06c0031a1f,  // 3475  call _added_times
    40'h80851f8000,  // 3476  r40 = move r0
    40'h00815f8002,  // 3477  r10 = move r2
    40'h828025000a,  // 3478  r1 = square r10
    40'h8218108752,  // 3479  r0 = multiply r33, #1
    40'h86c0021979,  // 3480  call inverse
    40'h0200140013,  // 3481  r0 = multiply r40, r19
    40'h8219004752,  // 3482  r8 = multiply r0, #1 (whole)
    40'h06c0049943,  // 3483  call modulo_n
    40'h0200040021,  // 3484  r0 = multiply r8, r33
    40'h0500284085,  // 3485  r1 = load operand2 (whole)
    40'h0218004752,  // 3486  r0 = multiply r0, #1 (whole)
    40'h85420040e8,  // 3487  result0 = store r0 (whole)
    40'h05000840e8,  // 3488  r0 = load result0 (whole)
    40'h0140004001,  // 3489  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 3490  f2 = test_zero r0 (whole)
    40'h8700028000,  // 3491  return
    // absorb_message
    40'h06c0021a53,  // 3492  call begin_chosen
    40'h0780000000,  // 3493  receive
    40'h8500004022,  // 3494  r0 = load chunk_length (whole)
    40'h80983fc751,  // 3495  r1 = move #256 (whole)
    40'h014000c000,  // 3496  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 3497  f1 = test_negative r0 (whole)
    40'h8500004022,  // 3498  r0 = load chunk_length (whole)
    40'h80983fc751,  // 3499  r1 = move #256 (whole)
    40'h014000c000,  // 3500  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 3501  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3502  f2 = logic f1, f2, 6
    40'h8440410083,  // 3503  f2 = logic f2, f2, 3
    40'h844041008c,  // 3504  f2 = logic f2, f2, 12
    40'h8440410083,  // 3505  f2 = logic f2, f2, 3
    40'h874001000f,  // 3506  report f2, 15
    40'h0680008db6,  // 3507  skip to 3510 unless f1
    40'h8740000008,  // 3508  report 8
    40'h87c0000000,  // 3509  halt
    40'h8400200448,  // 3510  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 3511  loaded = load chunk_length
    40'h8440208043,  // 3512  f1 = logic f1, f1, 3
    40'h05e8200100,  // 3513  c1 = count_from loaded, 256
    40'h078420808c,  // 3514  sha2_absorb c1, chunk0
    40'h8680008da5,  // 3515  skip to 3493 unless f1
    40'h8700028000,  // 3516  return
    // sign_deterministically
    40'h06c0021a53,  // 3517  call begin_chosen
    40'h85000048e0,  // 3518  r0 = load n_top_bit (whole)
    40'h80983fc75e   // 3519  r1 = move #3 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3456+i] = Instructions54[40*(63-i)+:40];

  localparam logic [2559:0] Instructions55 = {
    40'h811800475f,  // 3520  r0 = add r0, #8 (whole)
    40'h06c0021a72,  // 3521  call shifted_right
    40'h0542044454,  // 3522  candidate_bytes0 = store r8 (whole)
    40'h85000048e0,  // 3523  r0 = load n_top_bit (whole)
    40'h80983fc75e,  // 3524  r1 = move #3 (whole)
    40'h811800475f,  // 3525  r0 = add r0, #8 (whole)
    40'h06c0021a72,  // 3526  call shifted_right
    40'h0500084454,  // 3527  r0 = load candidate_bytes0 (whole)
    40'h0140044000,  // 3528  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3529  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3530  f1 = logic f1, f1, 12
    40'h8440208043,  // 3531  f1 = logic f1, f1, 3
    40'h874000800f,  // 3532  report f1, 15
    40'h05000040c7,  // 3533  r0 = load operand5 (whole)
    40'h05002048e0,  // 3534  r1 = load n_top_bit (whole)
    40'h8100404000,  // 3535  r2 = add r0, r0 (whole)
    40'h85000840a7,  // 3536  r0 = load operand4 (whole)
    40'h8100414002,  // 3537  r2 = add r2, r2 (whole)
    40'h8100414002,  // 3538  r2 = add r2, r2 (whole)
    40'h0140214001,  // 3539  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 3540  r1 = subtract r1, #1 (whole)
    40'h06c0021a72,  // 3541  call shifted_right
    40'h06c0049943,  // 3542  call modulo_n
    40'h0200040021,  // 3543  r0 = multiply r8, r33
    40'h0218004752,  // 3544  r0 = multiply r0, #1 (whole)
    40'h0542004465,  // 3545  reduced_digest = store r0 (whole)
    40'h05000040c7,  // 3546  r0 = load operand5 (whole)
    40'h05002048e0,  // 3547  r1 = load n_top_bit (whole)
    40'h8100404000,  // 3548  r2 = add r0, r0 (whole)
    40'h85000840a7,  // 3549  r0 = load operand4 (whole)
    40'h8100414002,  // 3550  r2 = add r2, r2 (whole)
    40'h8100414002,  // 3551  r2 = add r2, r2 (whole)
    40'h0140214001,  // 3552  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 3553  r1 = subtract r1, #1 (whole)
    40'h06c0021a72,  // 3554  call shifted_right
    40'h06c0049943,  // 3555  call modulo_n
    40'h0200040021,  // 3556  r0 = multiply r8, r33
    40'h0500284465,  // 3557  r1 = load reduced_digest (whole)
    40'h0218004752,  // 3558  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 3559  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3560  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3561  f1 = logic f1, f1, 12
    40'h8440208043,  // 3562  f1 = logic f1, f1, 3
    40'h874000800f,  // 3563  report f1, 15
    40'h80981f8751,  // 3564  r0 = move #256
    40'h8540000476,  // 3565  separators = store r0
    40'h00981fc751,  // 3566  r0 = move #256 (whole)
    40'h0500204476,  // 3567  r1 = load separators (whole)
    40'h0140004001,  // 3568  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3569  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3570  f1 = logic f1, f1, 12
    40'h8440208043,  // 3571  f1 = logic f1, f1, 3
    40'h874000800f,  // 3572  report f1, 15
    40'h8580208014,  // 3573  c1 = count 20
    40'h8782208000,  // 3574  random = seed c1
    40'h0580208008,  // 3575  c1 = count 8
    40'h0600208df8,  // 3576  loop c1 to 3576
    40'h86c0020528,  // 3577  call scrub
    40'h8580208044,  // 3578  c1 = count 68
    40'h0783009c00,  // 3579  key = refresh c1
    40'h06c0039a9a,  // 3580  call _seed_nonces
    40'h85802080ff,  // 3581  c1 = count 255
    40'h06c0039ad4,  // 3582  call _derive_nonce
    40'h06c0038c08   // 3583  call selected_is_scalar
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3520+i] = Instructions55[40*(63-i)+:40];

  localparam logic [2559:0] Instructions56 = {
    40'h044020800c,  // 3584  f1 = logic f1, 12
    40'h0680008e20,  // 3585  skip to 3616 unless f1
    40'h8580410024,  // 3586  c2 = count 36
    40'h8782010634,  // 3587  factor = entropy c2
    40'h06c0020c1a,  // 3588  call _trim_factor
    40'h86c0021b50,  // 3589  call multiple_of_n
    40'h050007c196,  // 3590  r0 = load blinded (whole)
    40'h850024c1a6,  // 3591  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  // 3592  witness = store r0 (whole)
    40'h054120c1c0,  // 3593  witness = store r1, 16 (whole)
    40'h86c0021b50,  // 3594  call multiple_of_n
    40'h050007c196,  // 3595  r0 = load blinded (whole)
    40'h050027c1b0,  // 3596  r1 = load witness (whole)
    40'h0140004001,  // 3597  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3598  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3599  f1 = logic f1, f1, 12
    40'h8440208043,  // 3600  f1 = logic f1, f1, 3
    40'h874000800f,  // 3601  report f1, 15
    40'h050004c1a6,  // 3602  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  // 3603  r1 = load witness, 16 (whole)
    40'h0140004001,  // 3604  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3605  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3606  f1 = logic f1, f1, 12
    40'h8440208043,  // 3607  f1 = logic f1, f1, 3
    40'h874000800f,  // 3608  report f1, 15
    40'h86c0020528,  // 3609  call scrub
    40'h0580410068,  // 3610  c2 = count 104
    40'h8783410658,  // 3611  blinded = add_shares c2
    40'h06c0030c60,  // 3612  call _sign
    40'h044020800c,  // 3613  f1 = logic f1, 12
    40'h0680008e20,  // 3614  skip to 3616 unless f1
    40'h87c0000000,  // 3615  halt
    40'h86c0039b6f,  // 3616  call _reject_nonce
    40'h0600208dfe,  // 3617  loop c1 to 3582
    40'h874000000e,  // 3618  report 14
    40'h8700028000,  // 3619  return
    // hashed_message
    40'h06c0028da4,  // 3620  call absorb_message
    40'h85000040e7,  // 3621  r0 = load operand6 (whole)
    40'h80983f875c,  // 3622  r1 = move #66
    40'h815840475c,  // 3623  r2 = subtract r0, #66 (whole)
    40'h03403fc002,  // 3624  f1 = test_negative r2 (whole)
    40'h0088008040,  // 3625  r0 = move f1 ? r0 : r1
    40'h05400000c7,  // 3626  operand5 = store r0
    40'h85000040e7,  // 3627  r0 = load operand6 (whole)
    40'h00983fc75c,  // 3628  r1 = move #66 (whole)
    40'h815840475c,  // 3629  r2 = subtract r0, #66 (whole)
    40'h05006040c7,  // 3630  r3 = load operand5 (whole)
    40'h03403fc002,  // 3631  f1 = test_negative r2 (whole)
    40'h808800c040,  // 3632  r0 = move f1 ? r0 : r1 (whole)
    40'h8140004003,  // 3633  r0 = subtract r0, r3 (whole)
    40'h83803fc000,  // 3634  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3635  f1 = logic f1, f1, 12
    40'h8440208043,  // 3636  f1 = logic f1, f1, 3
    40'h874000800f,  // 3637  report f1, 15
    40'h80981fc750,  // 3638  r0 = move #0 (whole)
    40'h80983f8750,  // 3639  r1 = move #0
    40'h8541e04477,  // 3640  digest_integer = store r0 (whole)
    40'h8540008487,  // 3641  digest_integer = store r1, 16
    40'h050007c477,  // 3642  r0 = load digest_integer (whole)
    40'h0158004750,  // 3643  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3644  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3645  f1 = logic f1, f1, 12
    40'h8440208043,  // 3646  f1 = logic f1, f1, 3
    40'h874000800f   // 3647  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3584+i] = Instructions56[40*(63-i)+:40];

  localparam logic [2559:0] Instructions57 = {
    40'h0500004487,  // 3648  r0 = load digest_integer, 16 (whole)
    40'h0158004750,  // 3649  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3650  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3651  f1 = logic f1, f1, 12
    40'h8440208043,  // 3652  f1 = logic f1, f1, 3
    40'h85280000c7,  // 3653  loaded = load operand5
    40'h874000800f,  // 3654  report f1, 15
    40'h85e8200042,  // 3655  c1 = count_from loaded, 66
    40'h8784c091dc,  // 3656  digest_integer = sha2_finish_integer c1
    40'h8500084477,  // 3657  r0 = load digest_integer (whole)
    40'h05420040a7,  // 3658  operand4 = store r0 (whole)
    40'h8500084477,  // 3659  r0 = load digest_integer (whole)
    40'h05002840a7,  // 3660  r1 = load operand4 (whole)
    40'h0140004001,  // 3661  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3662  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3663  f1 = logic f1, f1, 12
    40'h8440208043,  // 3664  f1 = logic f1, f1, 3
    40'h874000800f,  // 3665  report f1, 15
    40'h8700030000,  // 3666  return
    // multiple_of_n
    40'h858020821f,  // 3667  c1 = count 543
    40'h8500034880,  // 3668  r0 = load n (whole)
    40'h8500234887,  // 3669  r1 = load n, 7 (whole)
    40'h050041488e,  // 3670  r2 = load n, 14 (whole)
    40'h050063418d,  // 3671  r3 = load factor (whole)
    40'h850080c194,  // 3672  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 3673  r5 = move #0 (whole)
    40'h8980008001,  // 3674  set_length c1, True
    40'h8098dfc750,  // 3675  r6 = move #0 (whole)
    40'h0086dfc006,  // 3676  modulus = move r6
    40'h8086ffc006,  // 3677  inverse = move r6
    40'h8200c00003,  // 3678  r6 = multiply r0, r3
    40'h0200000004,  // 3679  r0 = multiply r0, r4
    40'h8180a2c006,  // 3680  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 3681  r6 = multiply r1, r3
    40'h0541c2c196,  // 3682  blinded = store r5 (whole)
    40'h8500a3819d,  // 3683  r5 = load blinded, 7
    40'h0200208004,  // 3684  r1 = multiply r1, r4
    40'h0180028000,  // 3685  r0 = add_modular r5, r0
    40'h0200610003,  // 3686  r3 = multiply r2, r3
    40'h8180004006,  // 3687  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 3688  r2 = multiply r2, r4
    40'h8541c0419d,  // 3689  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 3690  r0 = load blinded, 14
    40'h8180000001,  // 3691  r0 = add_modular r0, r1
    40'h8180004003,  // 3692  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 3693  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 3694  r0 = load blinded, 21
    40'h8180000002,  // 3695  r0 = add_modular r0, r2
    40'h05408001ab,  // 3696  blinded = store r0, 21
    40'h0700020000,  // 3697  return
    // _multiply_generator
    40'h8500084940,  // 3698  r0 = load gx (whole)
    40'h8542004063,  // 3699  operand0 = store r0 (whole)
    40'h8500084940,  // 3700  r0 = load gx (whole)
    40'h8500284063,  // 3701  r1 = load operand0 (whole)
    40'h0140004001,  // 3702  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3703  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3704  f1 = logic f1, f1, 12
    40'h8440208043,  // 3705  f1 = logic f1, f1, 3
    40'h874000800f,  // 3706  report f1, 15
    40'h0500084960,  // 3707  r0 = load gy (whole)
    40'h8542004074,  // 3708  operand1 = store r0 (whole)
    40'h0500084960,  // 3709  r0 = load gy (whole)
    40'h8500284074,  // 3710  r1 = load operand1 (whole)
    40'h0140004001   // 3711  r0 = subtract r0, r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3648+i] = Instructions57[40*(63-i)+:40];

  localparam logic [2559:0] Instructions58 = {
    40'h83803fc000,  // 3712  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3713  f1 = logic f1, f1, 12
    40'h8440208043,  // 3714  f1 = logic f1, f1, 3
    40'h874000800f,  // 3715  report f1, 15
    40'h86c0030b7e,  // 3716  call point_mul
    40'h0700038000,  // 3717  return
    // _generate_on_curve
    40'h0580208004,  // 3718  c1 = count 4
    40'h87824087ec,  // 3719  tested_entropy = tested_entropy c1
    40'h8580208014,  // 3720  c1 = count 20
    40'h8782208000,  // 3721  random = seed c1
    40'h0580208008,  // 3722  c1 = count 8
    40'h8600208e8b,  // 3723  loop c1 to 3723
    40'h86c0020528,  // 3724  call scrub
    40'h058020807f,  // 3725  c1 = count 127
    40'h8580410044,  // 3726  c2 = count 68
    40'h8782011220,  // 3727  drawn_key = entropy c2
    40'h8500004498,  // 3728  r0 = load drawn_key, 16 (whole)
    40'h00983fc760,  // 3729  r1 = move #16 (whole)
    40'h06c0021a72,  // 3730  call shifted_right
    40'h05002048e0,  // 3731  r1 = load n_top_bit (whole)
    40'h0540040498,  // 3732  drawn_key = store r8, 16
    40'h050007c488,  // 3733  r0 = load drawn_key (whole)
    40'h8500400498,  // 3734  r2 = load drawn_key, 16
    40'h8541e04499,  // 3735  drawn_integer = store r0 (whole)
    40'h00987fc761,  // 3736  r3 = move #527 (whole)
    40'h85400104a9,  // 3737  drawn_integer = store r2, 16
    40'h8500084499,  // 3738  r0 = load drawn_integer (whole)
    40'h814021c001,  // 3739  r1 = subtract r3, r1 (whole)
    40'h06c0021a72,  // 3740  call shifted_right
    40'h8542044700,  // 3741  key = store r8 (whole)
    40'h05002048e0,  // 3742  r1 = load n_top_bit (whole)
    40'h80985fc761,  // 3743  r2 = move #527 (whole)
    40'h8500084499,  // 3744  r0 = load drawn_integer (whole)
    40'h0140214001,  // 3745  r1 = subtract r2, r1 (whole)
    40'h06c0021a72,  // 3746  call shifted_right
    40'h8500084700,  // 3747  r0 = load key (whole)
    40'h0140044000,  // 3748  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3749  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3750  f1 = logic f1, f1, 12
    40'h8440208043,  // 3751  f1 = logic f1, f1, 3
    40'h874000800f,  // 3752  report f1, 15
    40'h80981fc750,  // 3753  r0 = move #0 (whole)
    40'h80983f8750,  // 3754  r1 = move #0
    40'h8541e04488,  // 3755  drawn_key = store r0 (whole)
    40'h0540008498,  // 3756  drawn_key = store r1, 16
    40'h050007c488,  // 3757  r0 = load drawn_key (whole)
    40'h0158004750,  // 3758  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3759  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3760  f1 = logic f1, f1, 12
    40'h8440208043,  // 3761  f1 = logic f1, f1, 3
    40'h874000800f,  // 3762  report f1, 15
    40'h8500004498,  // 3763  r0 = load drawn_key, 16 (whole)
    40'h0158004750,  // 3764  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3765  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3766  f1 = logic f1, f1, 12
    40'h8440208043,  // 3767  f1 = logic f1, f1, 3
    40'h874000800f,  // 3768  report f1, 15
    40'h80981fc750,  // 3769  r0 = move #0 (whole)
    40'h80983f8750,  // 3770  r1 = move #0
    40'h8541e04499,  // 3771  drawn_integer = store r0 (whole)
    40'h85400084a9,  // 3772  drawn_integer = store r1, 16
    40'h050007c499,  // 3773  r0 = load drawn_integer (whole)
    40'h0158004750,  // 3774  r0 = subtract r0, #0 (whole)
    40'h83803fc000   // 3775  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3712+i] = Instructions58[40*(63-i)+:40];

  localparam logic [2559:0] Instructions59 = {
    40'h844020804c,  // 3776  f1 = logic f1, f1, 12
    40'h8440208043,  // 3777  f1 = logic f1, f1, 3
    40'h874000800f,  // 3778  report f1, 15
    40'h05000044a9,  // 3779  r0 = load drawn_integer, 16 (whole)
    40'h0158004750,  // 3780  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3781  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3782  f1 = logic f1, f1, 12
    40'h8440208043,  // 3783  f1 = logic f1, f1, 3
    40'h874000800f,  // 3784  report f1, 15
    40'h86c0020528,  // 3785  call scrub
    40'h8580410044,  // 3786  c2 = count 68
    40'h8782011220,  // 3787  drawn_key = entropy c2
    40'h8500004498,  // 3788  r0 = load drawn_key, 16 (whole)
    40'h00983fc760,  // 3789  r1 = move #16 (whole)
    40'h06c0021a72,  // 3790  call shifted_right
    40'h05002048e0,  // 3791  r1 = load n_top_bit (whole)
    40'h0540040498,  // 3792  drawn_key = store r8, 16
    40'h050007c488,  // 3793  r0 = load drawn_key (whole)
    40'h8500400498,  // 3794  r2 = load drawn_key, 16
    40'h8541e04499,  // 3795  drawn_integer = store r0 (whole)
    40'h00987fc761,  // 3796  r3 = move #527 (whole)
    40'h85400104a9,  // 3797  drawn_integer = store r2, 16
    40'h8500084499,  // 3798  r0 = load drawn_integer (whole)
    40'h814021c001,  // 3799  r1 = subtract r3, r1 (whole)
    40'h06c0021a72,  // 3800  call shifted_right
    40'h8542044711,  // 3801  key_share = store r8 (whole)
    40'h05002048e0,  // 3802  r1 = load n_top_bit (whole)
    40'h80985fc761,  // 3803  r2 = move #527 (whole)
    40'h8500084499,  // 3804  r0 = load drawn_integer (whole)
    40'h0140214001,  // 3805  r1 = subtract r2, r1 (whole)
    40'h06c0021a72,  // 3806  call shifted_right
    40'h8500084711,  // 3807  r0 = load key_share (whole)
    40'h0140044000,  // 3808  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3809  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3810  f1 = logic f1, f1, 12
    40'h8440208043,  // 3811  f1 = logic f1, f1, 3
    40'h874000800f,  // 3812  report f1, 15
    40'h80981fc750,  // 3813  r0 = move #0 (whole)
    40'h80983f8750,  // 3814  r1 = move #0
    40'h8541e04488,  // 3815  drawn_key = store r0 (whole)
    40'h0540008498,  // 3816  drawn_key = store r1, 16
    40'h050007c488,  // 3817  r0 = load drawn_key (whole)
    40'h0158004750,  // 3818  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3819  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3820  f1 = logic f1, f1, 12
    40'h8440208043,  // 3821  f1 = logic f1, f1, 3
    40'h874000800f,  // 3822  report f1, 15
    40'h8500004498,  // 3823  r0 = load drawn_key, 16 (whole)
    40'h0158004750,  // 3824  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3825  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3826  f1 = logic f1, f1, 12
    40'h8440208043,  // 3827  f1 = logic f1, f1, 3
    40'h874000800f,  // 3828  report f1, 15
    40'h80981fc750,  // 3829  r0 = move #0 (whole)
    40'h80983f8750,  // 3830  r1 = move #0
    40'h8541e04499,  // 3831  drawn_integer = store r0 (whole)
    40'h85400084a9,  // 3832  drawn_integer = store r1, 16
    40'h050007c499,  // 3833  r0 = load drawn_integer (whole)
    40'h0158004750,  // 3834  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3835  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3836  f1 = logic f1, f1, 12
    40'h8440208043,  // 3837  f1 = logic f1, f1, 3
    40'h874000800f,  // 3838  report f1, 15
    40'h05000044a9   // 3839  r0 = load drawn_integer, 16 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3776+i] = Instructions59[40*(63-i)+:40];

  localparam logic [2559:0] Instructions60 = {
    40'h0158004750,  // 3840  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3841  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3842  f1 = logic f1, f1, 12
    40'h8440208043,  // 3843  f1 = logic f1, f1, 3
    40'h874000800f,  // 3844  report f1, 15
    40'h86c0020528,  // 3845  call scrub
    40'h8580410044,  // 3846  c2 = count 68
    40'h0783011c00,  // 3847  key = refresh c2
    40'h06c0038c08,  // 3848  call selected_is_scalar
    40'h044020800c,  // 3849  f1 = logic f1, 12
    40'h8680008f45,  // 3850  skip to 3909 unless f1
    40'h06c0038e72,  // 3851  call _multiply_generator
    40'h850007c0e8,  // 3852  r0 = load result0 (whole)
    40'h050027c0f9,  // 3853  r1 = load result1 (whole)
    40'h8541e044aa,  // 3854  first_result0 = store r0 (whole)
    40'h85000000f8,  // 3855  r0 = load result0, 16
    40'h0541e0c4bb,  // 3856  first_result1 = store r1 (whole)
    40'h0500200109,  // 3857  r1 = load result1, 16
    40'h85400004ba,  // 3858  first_result0 = store r0, 16
    40'h05400084cb,  // 3859  first_result1 = store r1, 16
    40'h06c0038e72,  // 3860  call _multiply_generator
    40'h850007c0e8,  // 3861  r0 = load result0 (whole)
    40'h850027c4aa,  // 3862  r1 = load first_result0 (whole)
    40'h85004040f8,  // 3863  r2 = load result0, 16 (whole)
    40'h85006044ba,  // 3864  r3 = load first_result0, 16 (whole)
    40'h0140004001,  // 3865  r0 = subtract r0, r1 (whole)
    40'h8140214003,  // 3866  r1 = subtract r2, r3 (whole)
    40'h83803fc000,  // 3867  f1 = test_zero r0 (whole)
    40'h850007c0f9,  // 3868  r0 = load result1 (whole)
    40'h03805fc001,  // 3869  f2 = test_zero r1 (whole)
    40'h0440208088,  // 3870  f1 = logic f1, f2, 8
    40'h850027c4bb,  // 3871  r1 = load first_result1 (whole)
    40'h8500404109,  // 3872  r2 = load result1, 16 (whole)
    40'h0140004001,  // 3873  r0 = subtract r0, r1 (whole)
    40'h05002044cb,  // 3874  r1 = load first_result1, 16 (whole)
    40'h83805fc000,  // 3875  f2 = test_zero r0 (whole)
    40'h0440208088,  // 3876  f1 = logic f1, f2, 8
    40'h8140014001,  // 3877  r0 = subtract r2, r1 (whole)
    40'h83805fc000,  // 3878  f2 = test_zero r0 (whole)
    40'h0440208088,  // 3879  f1 = logic f1, f2, 8
    40'h850007c0e8,  // 3880  r0 = load result0 (whole)
    40'h850027c4aa,  // 3881  r1 = load first_result0 (whole)
    40'h85004040f8,  // 3882  r2 = load result0, 16 (whole)
    40'h85006044ba,  // 3883  r3 = load first_result0, 16 (whole)
    40'h0140004001,  // 3884  r0 = subtract r0, r1 (whole)
    40'h8140214003,  // 3885  r1 = subtract r2, r3 (whole)
    40'h83805fc000,  // 3886  f2 = test_zero r0 (whole)
    40'h850007c0f9,  // 3887  r0 = load result1 (whole)
    40'h83807fc001,  // 3888  f3 = test_zero r1 (whole)
    40'h84404100c8,  // 3889  f2 = logic f2, f3, 8
    40'h850027c4bb,  // 3890  r1 = load first_result1 (whole)
    40'h8500404109,  // 3891  r2 = load result1, 16 (whole)
    40'h0140004001,  // 3892  r0 = subtract r0, r1 (whole)
    40'h05002044cb,  // 3893  r1 = load first_result1, 16 (whole)
    40'h03807fc000,  // 3894  f3 = test_zero r0 (whole)
    40'h84404100c8,  // 3895  f2 = logic f2, f3, 8
    40'h8140014001,  // 3896  r0 = subtract r2, r1 (whole)
    40'h03807fc000,  // 3897  f3 = test_zero r0 (whole)
    40'h84404100c8,  // 3898  f2 = logic f2, f3, 8
    40'h8440408086,  // 3899  f2 = logic f1, f2, 6
    40'h8440410083,  // 3900  f2 = logic f2, f2, 3
    40'h844041008c,  // 3901  f2 = logic f2, f2, 12
    40'h8440410083,  // 3902  f2 = logic f2, f2, 3
    40'h874001000f   // 3903  report f2, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3840+i] = Instructions60[40*(63-i)+:40];

  localparam logic [2559:0] Instructions61 = {
    40'h8440208043,  // 3904  f1 = logic f1, f1, 3
    40'h0740008015,  // 3905  report f1, 21
    40'h844020000f,  // 3906  f1 = logic 15
    40'h8680008f45,  // 3907  skip to 3909 unless f1
    40'h87c0000000,  // 3908  halt
    40'h8600208e8e,  // 3909  loop c1 to 3726
    40'h874000000d,  // 3910  report 13
    40'h8700028000,  // 3911  return
    // clear_working_values
    40'h80981fc750,  // 3912  r0 = move #0 (whole)
    40'h00983fc750,  // 3913  r1 = move #0 (whole)
    40'h00985fc750,  // 3914  r2 = move #0 (whole)
    40'h80987fc750,  // 3915  r3 = move #0 (whole)
    40'h00989fc750,  // 3916  r4 = move #0 (whole)
    40'h8098bfc750,  // 3917  r5 = move #0 (whole)
    40'h8098dfc750,  // 3918  r6 = move #0 (whole)
    40'h0098ffc750,  // 3919  r7 = move #0 (whole)
    40'h00991fc750,  // 3920  r8 = move #0 (whole)
    40'h80993fc750,  // 3921  r9 = move #0 (whole)
    40'h80995fc750,  // 3922  r10 = move #0 (whole)
    40'h00997fc750,  // 3923  r11 = move #0 (whole)
    40'h80999fc750,  // 3924  r12 = move #0 (whole)
    40'h0099bfc750,  // 3925  r13 = move #0 (whole)
    40'h0099dfc750,  // 3926  r14 = move #0 (whole)
    40'h8099ffc750,  // 3927  r15 = move #0 (whole)
    40'h009a1fc750,  // 3928  r16 = move #0 (whole)
    40'h809a3fc750,  // 3929  r17 = move #0 (whole)
    40'h809a5fc750,  // 3930  r18 = move #0 (whole)
    40'h009a7fc750,  // 3931  r19 = move #0 (whole)
    40'h809a9fc750,  // 3932  r20 = move #0 (whole)
    40'h009abfc750,  // 3933  r21 = move #0 (whole)
    40'h009adfc750,  // 3934  r22 = move #0 (whole)
    40'h809affc750,  // 3935  r23 = move #0 (whole)
    40'h809b1fc750,  // 3936  r24 = move #0 (whole)
    40'h009b3fc750,  // 3937  r25 = move #0 (whole)
    40'h009b5fc750,  // 3938  r26 = move #0 (whole)
    40'h809b7fc750,  // 3939  r27 = move #0 (whole)
    40'h009b9fc750,  // 3940  r28 = move #0 (whole)
    40'h809bbfc750,  // 3941  r29 = move #0 (whole)
    40'h809bdfc750,  // 3942  r30 = move #0 (whole)
    40'h009bffc750,  // 3943  r31 = move #0 (whole)
    40'h009c1fc750,  // 3944  r32 = move #0 (whole)
    40'h809c3fc750,  // 3945  r33 = move #0 (whole)
    40'h809c5fc750,  // 3946  r34 = move #0 (whole)
    40'h009c7fc750,  // 3947  r35 = move #0 (whole)
    40'h809c9fc750,  // 3948  r36 = move #0 (whole)
    40'h009cbfc750,  // 3949  r37 = move #0 (whole)
    40'h009cdfc750,  // 3950  r38 = move #0 (whole)
    40'h8440200000,  // 3951  f1 = logic
    40'h8440400000,  // 3952  f2 = logic
    40'h0440600000,  // 3953  f3 = logic
    40'h8440800000,  // 3954  f4 = logic
    40'h0440a00000,  // 3955  f5 = logic
    40'h0440c00000,  // 3956  f6 = logic
    40'h8440e00000,  // 3957  f7 = logic
    40'h8441000000,  // 3958  f8 = logic
    40'h0441200000,  // 3959  f9 = logic
    40'h0441400000,  // 3960  f10 = logic
    40'h8441600000,  // 3961  f11 = logic
    40'h0441800000,  // 3962  f12 = logic
    40'h8441a00000,  // 3963  f13 = logic
    40'h8441c00000,  // 3964  f14 = logic
    40'h0441e00000,  // 3965  f15 = logic
    40'h0480000000,  // 3966  index = start_index
    40'h809cffc750   // 3967  r39 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3904+i] = Instructions61[40*(63-i)+:40];

  localparam logic [2559:0] Instructions62 = {
    40'h809d1fc750,  // 3968  r40 = move #0 (whole)
    40'h009d3fc750,  // 3969  r41 = move #0 (whole)
    40'h009d5fc750,  // 3970  r42 = move #0 (whole)
    40'h809d7fc750,  // 3971  r43 = move #0 (whole)
    40'h009d9fc750,  // 3972  r44 = move #0 (whole)
    40'h809dbfc750,  // 3973  r45 = move #0 (whole)
    40'h809ddfc750,  // 3974  r46 = move #0 (whole)
    40'h009dffc750,  // 3975  r47 = move #0 (whole)
    40'h809e1fc750,  // 3976  r48 = move #0 (whole)
    40'h009e3fc750,  // 3977  r49 = move #0 (whole)
    40'h009e5fc750,  // 3978  r50 = move #0 (whole)
    40'h809e7fc750,  // 3979  r51 = move #0 (whole)
    40'h009e9fc750,  // 3980  r52 = move #0 (whole)
    40'h809ebfc750,  // 3981  r53 = move #0 (whole)
    40'h0542004023,  // 3982  chunk0 = store r0 (whole)
    40'h0542004034,  // 3983  chunk0 = store r0, 17 (whole)
    40'h8542004000,  // 3984  nonce = store r0 (whole)
    40'h0542004045,  // 3985  chunk0 = store r0, 34 (whole)
    40'h054200411b,  // 3986  digest = store r0 (whole)
    40'h8542004138,  // 3987  digest_share = store r0 (whole)
    40'h0542004196,  // 3988  blinded = store r0 (whole)
    40'h85420041b0,  // 3989  witness = store r0 (whole)
    40'h8542004011,  // 3990  nonce_share = store r0 (whole)
    40'h8540000022,  // 3991  chunk_length = store r0
    40'h0541804056,  // 3992  chunk0 = store r0, 51 (whole)
    40'h85420040e8,  // 3993  result0 = store r0 (whole)
    40'h85420040f9,  // 3994  result1 = store r0 (whole)
    40'h054000010a,  // 3995  is_hedged = store r0
    40'h0541e0410b,  // 3996  prehash = store r0 (whole)
    40'h854160412c,  // 3997  digest = store r0, 17 (whole)
    40'h8541604149,  // 3998  digest_share = store r0, 17 (whole)
    40'h8540e00155,  // 3999  noise = store r0
    40'h8542004237,  // 4000  blinded = store r0 (whole)
    40'h0541e0415d,  // 4001  hedge = store r0 (whole)
    40'h0541e0416d,  // 4002  digest = store r0 (whole)
    40'h8541e0417d,  // 4003  digest_share = store r0 (whole)
    40'h054100418d,  // 4004  factor = store r0 (whole)
    40'h85410041a7,  // 4005  blinded = store r0, 17 (whole)
    40'h85420041c1,  // 4006  witness = store r0, 17 (whole)
    40'h8542004294,  // 4007  masked = store r0 (whole)
    40'h8541e041d2,  // 4008  whole_digest = store r0 (whole)
    40'h05420041e2,  // 4009  curve_value = store r0 (whole)
    40'h8540e001f3,  // 4010  curve_digest = store r0
    40'h85400001fb,  // 4011  tested_entropy = store r0
    40'h0541a041fc,  // 4012  first_result0 = store r0 (whole)
    40'h0541c0420a,  // 4013  first_result0 = store r0 (whole)
    40'h0540e00219,  // 4014  first_result0 = store r0
    40'h85420042fb,  // 4015  wide = store r0 (whole)
    40'h0541a04221,  // 4016  ladder_u = store r0 (whole)
    40'h0540e0022f,  // 4017  factor = store r0
    40'h0540a00248,  // 4018  blinded = store r0, 17
    40'h0541a0424e,  // 4019  key0 = store r0 (whole)
    40'h0541a0425c,  // 4020  key1 = store r0 (whole)
    40'h0541a0426a,  // 4021  addend = store r0 (whole)
    40'h0541a04278,  // 4022  addend_share = store r0 (whole)
    40'h8541a04286,  // 4023  nonce0 = store r0 (whole)
    40'h0541a042a5,  // 4024  masked = store r0, 17 (whole)
    40'h8541a042b3,  // 4025  nonce1 = store r0 (whole)
    40'h8541a042c1,  // 4026  challenge0 = store r0 (whole)
    40'h0542004379,  // 4027  masked = store r0 (whole)
    40'h0541a042cf,  // 4028  challenge1 = store r0 (whole)
    40'h0541a042dd,  // 4029  sum0 = store r0 (whole)
    40'h0541a042eb,  // 4030  sum1 = store r0 (whole)
    40'h85402002f9   // 4031  label = store r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3968+i] = Instructions62[40*(63-i)+:40];

  localparam logic [2559:0] Instructions63 = {
    40'h854160430c,  // 4032  wide = store r0, 17 (whole)
    40'h8541c04318,  // 4033  digits = store r0 (whole)
    40'h8541c04327,  // 4034  other_digits = store r0 (whole)
    40'h0540e00336,  // 4035  ladder_u = store r0
    40'h854080033e,  // 4036  factor = store r0
    40'h0541a04343,  // 4037  blinded = store r0 (whole)
    40'h8540e00351,  // 4038  key0 = store r0
    40'h0540e00359,  // 4039  key1 = store r0
    40'h8540e00361,  // 4040  addend = store r0
    40'h0540e00369,  // 4041  addend_share = store r0
    40'h8542004402,  // 4042  blinded_key = store r0 (whole)
    40'h0540e00371,  // 4043  nonce0 = store r0
    40'h854020038a,  // 4044  masked = store r0, 17
    40'h8540e0038c,  // 4045  nonce1 = store r0
    40'h054200441e,  // 4046  joint_digits0 = store r0 (whole)
    40'h8540e00394,  // 4047  challenge0 = store r0
    40'h0540e0039c,  // 4048  challenge1 = store r0
    40'h8542004431,  // 4049  joint_digits1 = store r0 (whole)
    40'h8540e003a4,  // 4050  sum0 = store r0
    40'h0540e003ac,  // 4051  sum1 = store r0
    40'h0540e003b4,  // 4052  label = store r0
    40'h05400003bc,  // 4053  has_prefix = store r0
    40'h0541e043bd,  // 4054  wide = store r0 (whole)
    40'h05410043cd,  // 4055  digits = store r0 (whole)
    40'h05410043d6,  // 4056  other_digits = store r0 (whole)
    40'h05420043df,  // 4057  model_factor = store r0 (whole)
    40'h85420043f0,  // 4058  bound = store r0 (whole)
    40'h8540000401,  // 4059  verdict = store r0
    40'h8541004413,  // 4060  blinded_key = store r0, 17 (whole)
    40'h854000041c,  // 4061  usable = store r0
    40'h85420044e3,  // 4062  folded = store r0 (whole)
    40'h054000041d,  // 4063  joint_scalar0 = store r0
    40'h854000042f,  // 4064  joint_digits0 = store r0, 17
    40'h0540000430,  // 4065  joint_scalar1 = store r0
    40'h0540000442,  // 4066  joint_digits1 = store r0, 17
    40'h8542004443,  // 4067  one = store r0 (whole)
    40'h8542004454,  // 4068  candidate_bytes0 = store r0 (whole)
    40'h8542004536,  // 4069  folded = store r0 (whole)
    40'h0542004465,  // 4070  reduced_digest = store r0 (whole)
    40'h8540000476,  // 4071  separators = store r0
    40'h0542004477,  // 4072  digest_integer = store r0 (whole)
    40'h0542004488,  // 4073  drawn_key = store r0 (whole)
    40'h0542004499,  // 4074  drawn_integer = store r0 (whole)
    40'h05420044aa,  // 4075  first_result0 = store r0 (whole)
    40'h05420044bb,  // 4076  first_result1 = store r0 (whole)
    40'h0541c044cc,  // 4077  seed = store r0 (whole)
    40'h8540e004db,  // 4078  tag0 = store r0
    40'h8541a044f4,  // 4079  folded = store r0, 17 (whole)
    40'h0541a04502,  // 4080  affine0 = store r0 (whole)
    40'h0541a04510,  // 4081  affine1 = store r0 (whole)
    40'h0540e0051e,  // 4082  tag1 = store r0
    40'h8540e00526,  // 4083  seed = store r0
    40'h0540e0052e,  // 4084  tag0 = store r0
    40'h0540200547,  // 4085  folded = store r0, 17
    40'h8540e00549,  // 4086  affine0 = store r0
    40'h8540e00551,  // 4087  affine1 = store r0
    40'h0540e00559,  // 4088  tag1 = store r0
    40'h0542004561,  // 4089  bits0 = store r0 (whole)
    40'h8542004572,  // 4090  model_x = store r0 (whole)
    40'h0542004583,  // 4091  model_y = store r0 (whole)
    40'h0542004594,  // 4092  model_a = store r0 (whole)
    40'h85420045a5,  // 4093  model_four_b = store r0 (whole)
    40'h05400005b6,  // 4094  first_round = store r0
    40'h85420045b7   // 4095  nonce_x = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4032+i] = Instructions63[40*(63-i)+:40];

  localparam logic [2559:0] Instructions64 = {
    40'h05420045c8,  // 4096  exponent = store r0 (whole)
    40'h05400005d9,  // 4097  shift_count = store r0
    40'h05420045da,  // 4098  whole_key = store r0 (whole)
    40'h0541e045eb,  // 4099  mac_key = store r0 (whole)
    40'h8541e045fb,  // 4100  mac_value = store r0 (whole)
    40'h054200460b,  // 4101  candidate = store r0 (whole)
    40'h054200461c,  // 4102  candidate_bytes1 = store r0 (whole)
    40'h854200462d,  // 4103  candidate_bytes2 = store r0 (whole)
    40'h054200463e,  // 4104  derived_nonce = store r0 (whole)
    40'h054200464f,  // 4105  derived_nonce_share = store r0 (whole)
    40'h0541e04660,  // 4106  mac_inner = store r0 (whole)
    40'h0528000000,  // 4107  loaded = load nonce
    40'h858020821f,  // 4108  c1 = count 543
    40'h0980008000,  // 4109  set_length c1
    40'h0086dfc000,  // 4110  modulus = move r0
    40'h8086ffc000,  // 4111  inverse = move r0
    40'h8200204000,  // 4112  r1 = multiply r0, r0 (whole)
    40'h0280204000,  // 4113  r1 = square r0 (whole)
    40'h00983fc750,  // 4114  r1 = move #0 (whole)
    40'h8781000000,  // 4115  clear_hash
    40'h8781600000,  // 4116  swap_hash
    40'h8781000000,  // 4117  clear_hash
    40'h0580208040,  // 4118  c1 = count 64
    40'h0784008000,  // 4119  sha2_begin c1
    40'h8784a00000,  // 4120  sha2_finish
    40'h0784e00000,  // 4121  sha2_swap
    40'h0580208040,  // 4122  c1 = count 64
    40'h0784008000,  // 4123  sha2_begin c1
    40'h8784a00000,  // 4124  sha2_finish
    40'h0700020000,  // 4125  return
    // has_small_order
    40'h86c0021026,  // 4126  call _select_serially
    40'h8500068063,  // 4127  r0 = load operand0
    40'h8218001510,  // 4128  r0 = multiply r0, constant[5392]
    40'h8280200000,  // 4129  r1 = square r0
    40'h81d8209520,  // 4130  r1 = subtract_modular r1, constant[5408]
    40'h0200008000,  // 4131  r0 = multiply r1, r0
    40'h03805f8000,  // 4132  f2 = test_zero r0
    40'h8700030000,  // 4133  return
    // _select_serially
    40'h85802081bf,  // 4134  c1 = count 447
    40'h0980008000,  // 4135  set_length c1
    40'h00983fe2b0,  // 4136  r1 = move constant[8880] (whole)
    40'h00985fd590,  // 4137  r2 = move constant[5520] (whole)
    40'h8086dfc001,  // 4138  modulus = move r1
    40'h0086ffc002,  // 4139  inverse = move r2
    40'h0700020000,  // 4140  return
    // root_power
    40'h0580208001,  // 4141  c1 = count 1
    40'h8280400000,  // 4142  r2 = square r0
    40'h8200410000,  // 4143  r2 = multiply r2, r0
    40'h8280410002,  // 4144  r2 = square r2
    40'h8200410000,  // 4145  r2 = multiply r2, r0
    40'h0280610002,  // 4146  r3 = square r2
    40'h0280618003,  // 4147  r3 = square r3
    40'h8600209033,  // 4148  loop c1 to 4147
    40'h0580208001,  // 4149  c1 = count 1
    40'h0200618002,  // 4150  r3 = multiply r3, r2
    40'h0280618003,  // 4151  r3 = square r3
    40'h0280618003,  // 4152  r3 = square r3
    40'h0600209038,  // 4153  loop c1 to 4152
    40'h0580208007,  // 4154  c1 = count 7
    40'h8200418002,  // 4155  r2 = multiply r3, r2
    40'h0280610002,  // 4156  r3 = square r2
    40'h0280618003,  // 4157  r3 = square r3
    40'h060020903d,  // 4158  loop c1 to 4157
    40'h0580208010   // 4159  c1 = count 16
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4096+i] = Instructions64[40*(63-i)+:40];

  localparam logic [2559:0] Instructions65 = {
    40'h8200418002,  // 4160  r2 = multiply r3, r2
    40'h0280610002,  // 4161  r3 = square r2
    40'h8200618000,  // 4162  r3 = multiply r3, r0
    40'h0280618003,  // 4163  r3 = square r3
    40'h0280618003,  // 4164  r3 = square r3
    40'h8600209044,  // 4165  loop c1 to 4164
    40'h0580208023,  // 4166  c1 = count 35
    40'h8200418002,  // 4167  r2 = multiply r3, r2
    40'h0280610002,  // 4168  r3 = square r2
    40'h0280618003,  // 4169  r3 = square r3
    40'h0600209049,  // 4170  loop c1 to 4169
    40'h0580208023,  // 4171  c1 = count 35
    40'h0200618002,  // 4172  r3 = multiply r3, r2
    40'h0280618003,  // 4173  r3 = square r3
    40'h0280618003,  // 4174  r3 = square r3
    40'h860020904e,  // 4175  loop c1 to 4174
    40'h058020806d,  // 4176  c1 = count 109
    40'h8200418002,  // 4177  r2 = multiply r3, r2
    40'h0280610002,  // 4178  r3 = square r2
    40'h0280618003,  // 4179  r3 = square r3
    40'h8600209053,  // 4180  loop c1 to 4179
    40'h85802080dd,  // 4181  c1 = count 221
    40'h8200418002,  // 4182  r2 = multiply r3, r2
    40'h0280610002,  // 4183  r3 = square r2
    40'h8200018000,  // 4184  r0 = multiply r3, r0
    40'h0280000000,  // 4185  r0 = square r0
    40'h0280000000,  // 4186  r0 = square r0
    40'h860020905a,  // 4187  loop c1 to 4186
    40'h8200604002,  // 4188  r3 = multiply r0, r2 (whole)
    40'h0700020000,  // 4189  return
    // _multiple_of_order
    40'h858020821f,  // 4190  c1 = count 543
    40'h00981fd598,  // 4191  r0 = move constant[5528] (whole)
    40'h00983fd5a0,  // 4192  r1 = move constant[5536] (whole)
    40'h80985fd5a8,  // 4193  r2 = move constant[5544] (whole)
    40'h00987fd5b0,  // 4194  r3 = move constant[5552] (whole)
    40'h00989fd5b8,  // 4195  r4 = move constant[5560] (whole)
    40'h8098bfd5c0,  // 4196  r5 = move constant[5568] (whole)
    40'h808801c0c0,  // 4197  r0 = move f3 ? r0 : r3 (whole)
    40'h00882240c1,  // 4198  r1 = move f3 ? r1 : r4 (whole)
    40'h808842c0c2,  // 4199  r2 = move f3 ? r2 : r5 (whole)
    40'h80987fc750,  // 4200  r3 = move #0 (whole)
    40'h850082422f,  // 4201  r4 = load factor (whole)
    40'h0500a14234,  // 4202  r5 = load factor, 5 (whole)
    40'h8980008001,  // 4203  set_length c1, True
    40'h8098dfc750,  // 4204  r6 = move #0 (whole)
    40'h0086dfc006,  // 4205  modulus = move r6
    40'h8086ffc006,  // 4206  inverse = move r6
    40'h0200c00004,  // 4207  r6 = multiply r0, r4
    40'h8200000005,  // 4208  r0 = multiply r0, r5
    40'h818061c006,  // 4209  r3 = add_modular r3, r6 (whole)
    40'h8200c08004,  // 4210  r6 = multiply r1, r4
    40'h8541a1c237,  // 4211  blinded = store r3 (whole)
    40'h050064023c,  // 4212  r3 = load blinded, 5
    40'h8200208005,  // 4213  r1 = multiply r1, r5
    40'h0180018000,  // 4214  r0 = add_modular r3, r0
    40'h8200610004,  // 4215  r3 = multiply r2, r4
    40'h8180004006,  // 4216  r0 = add_modular r0, r6 (whole)
    40'h8200410005,  // 4217  r2 = multiply r2, r5
    40'h854140423c,  // 4218  blinded = store r0, 5 (whole)
    40'h8500028241,  // 4219  r0 = load blinded, 10
    40'h8180000001,  // 4220  r0 = add_modular r0, r1
    40'h8180004003,  // 4221  r0 = add_modular r0, r3 (whole)
    40'h8541404241,  // 4222  blinded = store r0, 10 (whole)
    40'h0500028246   // 4223  r0 = load blinded, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4160+i] = Instructions65[40*(63-i)+:40];

  localparam logic [2559:0] Instructions66 = {
    40'h8180000002,  // 4224  r0 = add_modular r0, r2
    40'h0540e00246,  // 4225  blinded = store r0, 15
    40'h0700020000,  // 4226  return
    // times_cofactor
    40'h0580208001,  // 4227  c1 = count 1
    40'h018001800c,  // 4228  r0 = add_modular r3, r12
    40'h01c021800c,  // 4229  r1 = subtract_modular r3, r12
    40'h0280000000,  // 4230  r0 = square r0
    40'h8280208001,  // 4231  r1 = square r1
    40'h81c0400001,  // 4232  r2 = subtract_modular r0, r1
    40'h8200604001,  // 4233  r3 = multiply r0, r1 (whole)
    40'h0218211530,  // 4234  r1 = multiply r2, constant[5424]
    40'h8180000001,  // 4235  r0 = add_modular r0, r1
    40'h8201814000,  // 4236  r12 = multiply r2, r0 (whole)
    40'h8600209084,  // 4237  loop c1 to 4228
    40'h00801fc003,  // 4238  r0 = move r3 (whole)
    40'h80803fc00c,  // 4239  r1 = move r12 (whole)
    40'h0700020000,  // 4240  return
    // _release, exposed: unmasking
    40'h0200458007,  // 4241  r2 = multiply r11, r7
    40'h0218414752,  // 4242  r2 = multiply r2, #1 (whole)
    40'h05420140e8,  // 4243  result0 = store r2 (whole)
    40'h85004000f6,  // 4244  r2 = load result0, 14
    40'h83803f8002,  // 4245  f1 = test_zero r2
    40'h844020804c,  // 4246  f1 = logic f1, f1, 12
    40'h8440208043,  // 4247  f1 = logic f1, f1, 3
    40'h874000800f,  // 4248  report f1, 15
    40'h05004000f7,  // 4249  r2 = load result0, 15
    40'h83803f8002,  // 4250  f1 = test_zero r2
    40'h844020804c,  // 4251  f1 = logic f1, f1, 12
    40'h8440208043,  // 4252  f1 = logic f1, f1, 3
    40'h874000800f,  // 4253  report f1, 15
    40'h05004000f8,  // 4254  r2 = load result0, 16
    40'h83803f8002,  // 4255  f1 = test_zero r2
    40'h844020804c,  // 4256  f1 = logic f1, f1, 12
    40'h8440408043,  // 4257  f2 = logic f1, f1, 3
    40'h03803fc001,  // 4258  f1 = test_zero r1 (whole)
    40'h874001000f,  // 4259  report f2, 15
    40'h850046c0e8,  // 4260  r2 = load result0 (whole)
    40'h0218611510,  // 4261  r3 = multiply r2, constant[5392]
    40'h01584162b0,  // 4262  r2 = subtract r2, constant[8880] (whole)
    40'h8200218001,  // 4263  r1 = multiply r3, r1
    40'h03405fc002,  // 4264  f2 = test_negative r2 (whole)
    40'h01c0008000,  // 4265  r0 = subtract_modular r1, r0
    40'h8388600043,  // 4266  f3 = test_zero f1 ? r3 : r0
    40'h8440418088,  // 4267  f2 = logic f3, f2, 8
    40'h844041008c,  // 4268  f2 = logic f2, f2, 12
    40'h8440410083,  // 4269  f2 = logic f2, f2, 3
    40'h874001000f,  // 4270  report f2, 15
    40'h0740200001,  // 4271  report 1
    40'h844020804c,  // 4272  f1 = logic f1, f1, 12
    40'h8740208002,  // 4273  report f1, 2
    40'h86c0020528,  // 4274  call scrub
    40'h8700030000,  // 4275  return
    // _expand, exposed: hash
    40'h80981fc750,  // 4276  r0 = move #0 (whole)
    40'h0541c044cc,  // 4277  seed = store r0 (whole)
    40'h85000744cc,  // 4278  r0 = load seed (whole)
    40'h0158004750,  // 4279  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 4280  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4281  f1 = logic f1, f1, 12
    40'h8440208043,  // 4282  f1 = logic f1, f1, 3
    40'h874000800f,  // 4283  report f1, 15
    40'h858020803c,  // 4284  c1 = count 60
    40'h8783409330,  // 4285  seed = add_shares c1
    40'h8781000000,  // 4286  clear_hash
    40'h8580208039   // 4287  c1 = count 57
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4224+i] = Instructions66[40*(63-i)+:40];

  localparam logic [2559:0] Instructions67 = {
    40'h0781209330,  // 4288  absorb c1, seed
    40'h8580208072,  // 4289  c1 = count 114
    40'h0781409c88,  // 4290  expanded = squeeze c1
    40'h850006c722,  // 4291  r0 = load expanded (whole)
    40'h0541a0473f,  // 4292  scalar = store r0 (whole)
    40'h850006c722,  // 4293  r0 = load expanded (whole)
    40'h050026c73f,  // 4294  r1 = load scalar (whole)
    40'h0140004001,  // 4295  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4296  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4297  f1 = logic f1, f1, 12
    40'h8440208043,  // 4298  f1 = logic f1, f1, 3
    40'h874000800f,  // 4299  report f1, 15
    40'h0580208038,  // 4300  c1 = count 56
    40'h8783209cfc,  // 4301  scalar = split c1
    40'h80981fc750,  // 4302  r0 = move #0 (whole)
    40'h00983fc750,  // 4303  r1 = move #0 (whole)
    40'h0541a04722,  // 4304  expanded = store r0 (whole)
    40'h8541c0c4cc,  // 4305  seed = store r1 (whole)
    40'h8781000000,  // 4306  clear_hash
    40'h86c0020528,  // 4307  call scrub
    40'h8700030000,  // 4308  return
    // _share_key
    40'h0580208038,  // 4309  c1 = count 56
    40'h0783009cfc,  // 4310  scalar = refresh c1
    40'h86c00211d1,  // 4311  call _draw_mask
    40'h86c00211de,  // 4312  call _masked_residue
    40'h80983fe2a0,  // 4313  r1 = move constant[8864] (whole)
    40'h014000c000,  // 4314  r0 = subtract r1, r0 (whole)
    40'h0541a0424e,  // 4315  key0 = store r0 (whole)
    40'h86c00211de,  // 4316  call _masked_residue
    40'h80983fe2a0,  // 4317  r1 = move constant[8864] (whole)
    40'h050046c24e,  // 4318  r2 = load key0 (whole)
    40'h014000c000,  // 4319  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 4320  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 4321  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4322  f1 = logic f1, f1, 12
    40'h8440208043,  // 4323  f1 = logic f1, f1, 3
    40'h874000800f,  // 4324  report f1, 15
    40'h86c0020528,  // 4325  call scrub
    40'h058020807c,  // 4326  c1 = count 124
    40'h8783608a50,  // 4327  masked = add_clamped c1
    40'h86c00211de,  // 4328  call _masked_residue
    40'h0541a0425c,  // 4329  key1 = store r0 (whole)
    40'h86c00211de,  // 4330  call _masked_residue
    40'h050026c25c,  // 4331  r1 = load key1 (whole)
    40'h0140004001,  // 4332  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4333  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4334  f1 = logic f1, f1, 12
    40'h8440208043,  // 4335  f1 = logic f1, f1, 3
    40'h874000800f,  // 4336  report f1, 15
    40'h86c0020528,  // 4337  call scrub
    40'h8700030000,  // 4338  return
    // bounded
    40'h81582062d0,  // 4339  r1 = subtract r0, constant[8912] (whole)
    40'h03403fc001,  // 4340  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4341  r0 = move f1 ? r0 : r1 (whole)
    40'h01582062a0,  // 4342  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4343  f1 = test_negative r1 (whole)
    40'h008820c040,  // 4344  r1 = move f1 ? r0 : r1 (whole)
    40'h0700020000,  // 4345  return
    // _multiple_of_order
    40'h858020821f,  // 4346  c1 = count 543
    40'h00981fd5c8,  // 4347  r0 = move constant[5576] (whole)
    40'h80985fd5d0,  // 4348  r2 = move constant[5584] (whole)
    40'h80987fd5d8,  // 4349  r3 = move constant[5592] (whole)
    40'h811820e2e0,  // 4350  r1 = add r1, constant[8928] (whole)
    40'h850082422f   // 4351  r4 = load factor (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4288+i] = Instructions67[40*(63-i)+:40];

  localparam logic [2559:0] Instructions68 = {
    40'h0500a14234,  // 4352  r5 = load factor, 5 (whole)
    40'h8980008001,  // 4353  set_length c1, True
    40'h8098dfc750,  // 4354  r6 = move #0 (whole)
    40'h0086dfc006,  // 4355  modulus = move r6
    40'h8086ffc006,  // 4356  inverse = move r6
    40'h0200c00004,  // 4357  r6 = multiply r0, r4
    40'h8200000005,  // 4358  r0 = multiply r0, r5
    40'h818020c006,  // 4359  r1 = add_modular r1, r6 (whole)
    40'h8200c10004,  // 4360  r6 = multiply r2, r4
    40'h0541a0c237,  // 4361  blinded = store r1 (whole)
    40'h850024023c,  // 4362  r1 = load blinded, 5
    40'h8200410005,  // 4363  r2 = multiply r2, r5
    40'h8180008000,  // 4364  r0 = add_modular r1, r0
    40'h8200218004,  // 4365  r1 = multiply r3, r4
    40'h8180004006,  // 4366  r0 = add_modular r0, r6 (whole)
    40'h8200618005,  // 4367  r3 = multiply r3, r5
    40'h854140423c,  // 4368  blinded = store r0, 5 (whole)
    40'h8500028241,  // 4369  r0 = load blinded, 10
    40'h8180000002,  // 4370  r0 = add_modular r0, r2
    40'h0180004001,  // 4371  r0 = add_modular r0, r1 (whole)
    40'h8541404241,  // 4372  blinded = store r0, 10 (whole)
    40'h0500028246,  // 4373  r0 = load blinded, 15
    40'h0180000003,  // 4374  r0 = add_modular r0, r3
    40'h0540e00246,  // 4375  blinded = store r0, 15
    40'h0700020000,  // 4376  return
    // _finish_multiple
    40'h0580208038,  // 4377  c1 = count 56
    40'h87832089a8,  // 4378  addend = split c1
    40'h86c0020528,  // 4379  call scrub
    40'h858020805c,  // 4380  c1 = count 92
    40'h07834088dc,  // 4381  blinded = add_shares c1
    40'h86c0021026,  // 4382  call _select_serially
    40'h85802080af,  // 4383  c1 = count 175
    40'h80b01f8000,  // 4384  r0 = move random
    40'h00b03f8000,  // 4385  r1 = move random
    40'h8118000752,  // 4386  r0 = add r0, #1
    40'h8118208752,  // 4387  r1 = add r1, #1
    40'h00b05f8000,  // 4388  r2 = move random
    40'h0200000001,  // 4389  r0 = multiply r0, r1
    40'h8118210752,  // 4390  r1 = add r2, #1
    40'h809c1f8750,  // 4391  r32 = move #0
    40'h809c3f9520,  // 4392  r33 = move constant[5408]
    40'h809c5f9520,  // 4393  r34 = move constant[5408]
    40'h8204600001,  // 4394  r35 = multiply r0, r1
    40'h080000c8f0,  // 4395  choice = start_shuffle c1, blinded, 528
    40'h084000c840,  // 4396  choice = extend_shuffle c1, blinded, 352
    40'h884000c790,  // 4397  choice = extend_shuffle c1, blinded, 176
    40'h884000c6e0,  // 4398  choice = extend_shuffle c1, blinded
    40'h0284900020,  // 4399  r36 = square r32
    40'h8284b08021,  // 4400  r37 = square r33
    40'h0280110022,  // 4401  r0 = square r34
    40'h81c0300021,  // 4402  r1 = subtract_modular r32, r33
    40'h00b05f8000,  // 4403  r2 = move random
    40'h819cd18750,  // 4404  r38 = add_modular r35, #0
    40'h8184f20025,  // 4405  r39 = add_modular r36, r37
    40'h0285008001,  // 4406  r40 = square r1
    40'h8185200000,  // 4407  r41 = add_modular r0, r0
    40'h811d410752,  // 4408  r42 = add r2, #1
    40'h91d81322f0,  // 4409  ~r0 = subtract_modular r38, constant[8944]
    40'h91d8332300,  // 4410  ~r1 = subtract_modular r38, constant[8960]
    40'h11d8532310,  // 4411  ~r2 = subtract_modular r38, constant[8976]
    40'h91d8732320,  // 4412  ~r3 = subtract_modular r38, constant[8992]
    40'h91d8932330,  // 4413  ~r4 = subtract_modular r38, constant[9008]
    40'h91d8b32340,  // 4414  ~r5 = subtract_modular r38, constant[9024]
    40'h11d8d32350   // 4415  ~r6 = subtract_modular r38, constant[9040]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4352+i] = Instructions68[40*(63-i)+:40];

  localparam logic [2559:0] Instructions69 = {
    40'h91d8f32360,  // 4416  ~r7 = subtract_modular r38, constant[9056]
    40'h119911a360,  // 4417  ~r8 = add_modular r35, constant[9056]
    40'h919931a350,  // 4418  ~r9 = add_modular r35, constant[9040]
    40'h119951a340,  // 4419  ~r10 = add_modular r35, constant[9024]
    40'h119971a330,  // 4420  ~r11 = add_modular r35, constant[9008]
    40'h119991a320,  // 4421  ~r12 = add_modular r35, constant[8992]
    40'h9199b1a310,  // 4422  ~r13 = add_modular r35, constant[8976]
    40'h1199d1a300,  // 4423  ~r14 = add_modular r35, constant[8960]
    40'h1199f1a2f0,  // 4424  ~r15 = add_modular r35, constant[8944]
    40'h919a11a370,  // 4425  ~r16 = add_modular r35, constant[9072]
    40'h119a31a380,  // 4426  ~r17 = add_modular r35, constant[9088]
    40'h919a51a390,  // 4427  ~r18 = add_modular r35, constant[9104]
    40'h119a71a3a0,  // 4428  ~r19 = add_modular r35, constant[9120]
    40'h119a91a3b0,  // 4429  ~r20 = add_modular r35, constant[9136]
    40'h119ab1a3c0,  // 4430  ~r21 = add_modular r35, constant[9152]
    40'h919ad1a3d0,  // 4431  ~r22 = add_modular r35, constant[9168]
    40'h119af1a3e0,  // 4432  ~r23 = add_modular r35, constant[9184]
    40'h119b11a3e0,  // 4433  ~r24 = add_modular r35, constant[9184]
    40'h919b31a3d0,  // 4434  ~r25 = add_modular r35, constant[9168]
    40'h119b51a3c0,  // 4435  ~r26 = add_modular r35, constant[9152]
    40'h119b71a3b0,  // 4436  ~r27 = add_modular r35, constant[9136]
    40'h119b91a3a0,  // 4437  ~r28 = add_modular r35, constant[9120]
    40'h919bb1a390,  // 4438  ~r29 = add_modular r35, constant[9104]
    40'h119bd1a380,  // 4439  ~r30 = add_modular r35, constant[9088]
    40'h919bf1a370,  // 4440  ~r31 = add_modular r35, constant[9072]
    40'h01c4920025,  // 4441  r36 = subtract_modular r36, r37
    40'h01c4b38028,  // 4442  r37 = subtract_modular r39, r40
    40'h01c5138029,  // 4443  r40 = subtract_modular r39, r41
    40'h020531802a,  // 4444  r41 = multiply r35, r42
    40'hc200150000,  // 4445  r0 = multiply r42, ~r0
    40'hc200350010,  // 4446  r1 = multiply r42, ~r16
    40'h8202128028,  // 4447  r16 = multiply r37, r40
    40'h8202338024,  // 4448  r17 = multiply r39, r36
    40'h01c2400029,  // 4449  r18 = subtract_modular r0, r41
    40'h01c2608029,  // 4450  r19 = subtract_modular r1, r41
    40'h11d81323f0,  // 4451  ~r0 = subtract_modular r38, constant[9200]
    40'h11d8332400,  // 4452  ~r1 = subtract_modular r38, constant[9216]
    40'h91d8532410,  // 4453  ~r2 = subtract_modular r38, constant[9232]
    40'h11d8732420,  // 4454  ~r3 = subtract_modular r38, constant[9248]
    40'h11d8932430,  // 4455  ~r4 = subtract_modular r38, constant[9264]
    40'h11d8b32440,  // 4456  ~r5 = subtract_modular r38, constant[9280]
    40'h91d8d32450,  // 4457  ~r6 = subtract_modular r38, constant[9296]
    40'h11d8f32460,  // 4458  ~r7 = subtract_modular r38, constant[9312]
    40'h919911a460,  // 4459  ~r8 = add_modular r35, constant[9312]
    40'h119931a450,  // 4460  ~r9 = add_modular r35, constant[9296]
    40'h919951a440,  // 4461  ~r10 = add_modular r35, constant[9280]
    40'h919971a430,  // 4462  ~r11 = add_modular r35, constant[9264]
    40'h919991a420,  // 4463  ~r12 = add_modular r35, constant[9248]
    40'h1199b1a410,  // 4464  ~r13 = add_modular r35, constant[9232]
    40'h9199d1a400,  // 4465  ~r14 = add_modular r35, constant[9216]
    40'h9199f1a3f0,  // 4466  ~r15 = add_modular r35, constant[9200]
    40'h8182880011,  // 4467  r20 = add_modular r16, r17
    40'hc200150000,  // 4468  r0 = multiply r42, ~r0
    40'h0180290013,  // 4469  r1 = add_modular r18, r19
    40'h0200540027,  // 4470  r2 = multiply r40, r39
    40'h0200728024,  // 4471  r3 = multiply r37, r36
    40'h01c0000029,  // 4472  r0 = subtract_modular r0, r41
    40'h8200880012,  // 4473  r4 = multiply r16, r18
    40'h82002a0001,  // 4474  r1 = multiply r20, r1
    40'h0200a88013,  // 4475  r5 = multiply r17, r19
    40'h01c0208004,  // 4476  r1 = subtract_modular r1, r4
    40'h020041002a,  // 4477  r2 = multiply r2, r42
    40'h8200018000,  // 4478  r0 = multiply r3, r0
    40'h81c0208005   // 4479  r1 = subtract_modular r1, r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4416+i] = Instructions69[40*(63-i)+:40];

  localparam logic [2559:0] Instructions70 = {
    40'h8180610000,  // 4480  r3 = add_modular r2, r0
    40'h01c0010000,  // 4481  r0 = subtract_modular r2, r0
    40'h81c0428004,  // 4482  r2 = subtract_modular r5, r4
    40'h8204008003,  // 4483  r32 = multiply r1, r3
    40'h0204200002,  // 4484  r33 = multiply r0, r2
    40'h8204418000,  // 4485  r34 = multiply r3, r0
    40'h80847f8029,  // 4486  r35 = move r41
    40'h060020912b,  // 4487  loop c1 to 4395
    40'h80801f8022,  // 4488  r0 = move r34
    40'h06c002102d,  // 4489  call root_power
    40'h8580208000,  // 4490  c1 = count
    40'h0280018003,  // 4491  r0 = square r3
    40'h0280000000,  // 4492  r0 = square r0
    40'h860020918c,  // 4493  loop c1 to 4492
    40'h8200000022,  // 4494  r0 = multiply r0, r34
    40'h8700030000,  // 4495  return
    // _release_key, exposed: unmasking
    40'h86c00311f1,  // 4496  call _publish
    40'h05000740e8,  // 4497  r0 = load result0 (whole)
    40'h8541c0475b,  // 4498  own_public = store r0 (whole)
    40'h050007475b,  // 4499  r0 = load own_public (whole)
    40'h8541c041b0,  // 4500  witness = store r0 (whole)
    40'h05000740e8,  // 4501  r0 = load result0 (whole)
    40'h85002741b0,  // 4502  r1 = load witness (whole)
    40'h8541c0475b,  // 4503  own_public = store r0 (whole)
    40'h050007475b,  // 4504  r0 = load own_public (whole)
    40'h0140004001,  // 4505  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4506  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4507  f1 = logic f1, f1, 12
    40'h8440208043,  // 4508  f1 = logic f1, f1, 3
    40'h874000800f,  // 4509  report f1, 15
    40'h8742200001,  // 4510  report 1
    40'h86c0020528,  // 4511  call scrub
    40'h0700038000,  // 4512  return
    // _hash_nonce, exposed: hash
    40'h86c002066a,  // 4513  call begin_hash
    40'h8400202140,  // 4514  f1 = test_bit is_hedged
    40'h06800091a6,  // 4515  skip to 4518 unless f1
    40'h8580208039,  // 4516  c1 = count 57
    40'h8781208574,  // 4517  absorb c1, hedge
    40'h8440208043,  // 4518  f1 = logic f1, f1, 3
    40'h06800091aa,  // 4519  skip to 4522 unless f1
    40'h8580208039,  // 4520  c1 = count 57
    40'h8781209cc1,  // 4521  absorb c1, expanded, 57
    40'h84002012e0,  // 4522  f1 = test_bit operand3, 32
    40'h86800091ae,  // 4523  skip to 4526 unless f1
    40'h0580208040,  // 4524  c1 = count 64
    40'h878120842c,  // 4525  absorb c1, prehash
    40'h84002012e0,  // 4526  f1 = test_bit operand3, 32
    40'h8440208043,  // 4527  f1 = logic f1, f1, 3
    40'h86800091c8,  // 4528  skip to 4552 unless f1
    40'h0780000000,  // 4529  receive
    40'h8500004022,  // 4530  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4531  r1 = move #256 (whole)
    40'h014000c000,  // 4532  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 4533  f1 = test_negative r0 (whole)
    40'h8500004022,  // 4534  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4535  r1 = move #256 (whole)
    40'h014000c000,  // 4536  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 4537  f2 = test_negative r0 (whole)
    40'h8440408086,  // 4538  f2 = logic f1, f2, 6
    40'h8440410083,  // 4539  f2 = logic f2, f2, 3
    40'h844041008c,  // 4540  f2 = logic f2, f2, 12
    40'h8440410083,  // 4541  f2 = logic f2, f2, 3
    40'h874001000f,  // 4542  report f2, 15
    40'h86800091c2   // 4543  skip to 4546 unless f1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4480+i] = Instructions70[40*(63-i)+:40];

  localparam logic [2559:0] Instructions71 = {
    40'h8740000008,  // 4544  report 8
    40'h87c0000000,  // 4545  halt
    40'h8400200448,  // 4546  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 4547  loaded = load chunk_length
    40'h8440208043,  // 4548  f1 = logic f1, f1, 3
    40'h05e8200100,  // 4549  c1 = count_from loaded, 256
    40'h078120808c,  // 4550  absorb c1, chunk0
    40'h06800091b1,  // 4551  skip to 4529 unless f1
    40'h8580208072,  // 4552  c1 = count 114
    40'h078140846c,  // 4553  digest = squeeze c1
    40'h0580208020,  // 4554  c1 = count 32
    40'h078140936c,  // 4555  tag0 = squeeze c1
    40'h8781000000,  // 4556  clear_hash
    40'h8580208074,  // 4557  c1 = count 116
    40'h878320846c,  // 4558  digest = split c1
    40'h86c0020528,  // 4559  call scrub
    40'h8700030000,  // 4560  return
    // _draw_mask
    40'h80b01f8000,  // 4561  r0 = move random
    40'h8540a00294,  // 4562  masked = store r0
    40'h80b01f8000,  // 4563  r0 = move random
    40'h0540a0029a,  // 4564  masked = store r0, 6
    40'h80b01f8000,  // 4565  r0 = move random
    40'h0540a002a0,  // 4566  masked = store r0, 12
    40'h80b01f8000,  // 4567  r0 = move random
    40'h0540a002a6,  // 4568  masked = store r0, 18
    40'h80b01f8000,  // 4569  r0 = move random
    40'h0540a002ac,  // 4570  masked = store r0, 24
    40'h80b01f8000,  // 4571  r0 = move random
    40'h05400002b2,  // 4572  masked = store r0, 30
    40'h0700020000,  // 4573  return
    // _masked_residue
    40'h05802081bd,  // 4574  c1 = count 445
    40'h850007c294,  // 4575  r0 = load masked (whole)
    40'h85002742a4,  // 4576  r1 = load masked, 16 (whole)
    40'h0541e044e3,  // 4577  folded = store r0 (whole)
    40'h8541c0c4f3,  // 4578  folded = store r1, 16 (whole)
    40'h0980008000,  // 4579  set_length c1
    40'h00981fe2a0,  // 4580  r0 = move constant[8864] (whole)
    40'h00983fe470,  // 4581  r1 = move constant[9328] (whole)
    40'h0086dfc000,  // 4582  modulus = move r0
    40'h0086ffc001,  // 4583  inverse = move r1
    40'h85000684e3,  // 4584  r0 = load folded
    40'h05002684f1,  // 4585  r1 = load folded, 14
    40'h82180015e0,  // 4586  r0 = multiply r0, constant[5600]
    40'h021820a480,  // 4587  r1 = multiply r1, constant[9344]
    40'h85004104ff,  // 4588  r2 = load folded, 28
    40'h8180000001,  // 4589  r0 = add_modular r0, r1
    40'h8218212490,  // 4590  r1 = multiply r2, constant[9360]
    40'h0180004001,  // 4591  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4592  return
    // _publish, exposed: unmasking
    40'h8200300000,  // 4593  r1 = multiply r32, r0
    40'h8200108000,  // 4594  r0 = multiply r33, r0
    40'h021820c752,  // 4595  r1 = multiply r1, #1 (whole)
    40'h0218004752,  // 4596  r0 = multiply r0, #1 (whole)
    40'h8541a0c502,  // 4597  affine0 = store r1 (whole)
    40'h0541a04510,  // 4598  affine1 = store r0 (whole)
    40'h86c0021026,  // 4599  call _select_serially
    40'h0500068502,  // 4600  r0 = load affine0
    40'h8500268510,  // 4601  r1 = load affine1
    40'h8218001510,  // 4602  r0 = multiply r0, constant[5392]
    40'h8218209510,  // 4603  r1 = multiply r1, constant[5392]
    40'h0280000000,  // 4604  r0 = square r0
    40'h8280208001,  // 4605  r1 = square r1
    40'h8200400001,  // 4606  r2 = multiply r0, r1
    40'h8180000001   // 4607  r0 = add_modular r0, r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4544+i] = Instructions71[40*(63-i)+:40];

  localparam logic [2559:0] Instructions72 = {
    40'h0218211530,  // 4608  r1 = multiply r2, constant[5424]
    40'h8180000001,  // 4609  r0 = add_modular r0, r1
    40'h81d8001520,  // 4610  r0 = subtract_modular r0, constant[5408]
    40'h03803f8000,  // 4611  f1 = test_zero r0
    40'h844020804c,  // 4612  f1 = logic f1, f1, 12
    40'h8440208043,  // 4613  f1 = logic f1, f1, 3
    40'h874000800f,  // 4614  report f1, 15
    40'h86c0021026,  // 4615  call _select_serially
    40'h0500068502,  // 4616  r0 = load affine0
    40'h8500268510,  // 4617  r1 = load affine1
    40'h8218001510,  // 4618  r0 = multiply r0, constant[5392]
    40'h8218209510,  // 4619  r1 = multiply r1, constant[5392]
    40'h8218000752,  // 4620  r0 = multiply r0, #1
    40'h021820c752,  // 4621  r1 = multiply r1, #1 (whole)
    40'h83c03f8000,  // 4622  f1 = test_odd r0
    40'h00981f8756,  // 4623  r0 = move #128
    40'h80985f8750,  // 4624  r2 = move #0
    40'h0088010040,  // 4625  r0 = move f1 ? r0 : r2
    40'h0541a0c0e8,  // 4626  result0 = store r1 (whole)
    40'h05404000f6,  // 4627  result0 = store r0, 14
    40'h85000000f7,  // 4628  r0 = load result0, 15
    40'h03803f8000,  // 4629  f1 = test_zero r0
    40'h844020804c,  // 4630  f1 = logic f1, f1, 12
    40'h8440208043,  // 4631  f1 = logic f1, f1, 3
    40'h874000800f,  // 4632  report f1, 15
    40'h85000000f8,  // 4633  r0 = load result0, 16
    40'h03803f8000,  // 4634  f1 = test_zero r0
    40'h844020804c,  // 4635  f1 = logic f1, f1, 12
    40'h8440208043,  // 4636  f1 = logic f1, f1, 3
    40'h874000800f,  // 4637  report f1, 15
    40'h850007c0e8,  // 4638  r0 = load result0 (whole)
    40'h05002000f8,  // 4639  r1 = load result0, 16
    40'h0541e041b0,  // 4640  witness = store r0 (whole)
    40'h85400081c0,  // 4641  witness = store r1, 16
    40'h86c0021026,  // 4642  call _select_serially
    40'h0500068502,  // 4643  r0 = load affine0
    40'h8500268510,  // 4644  r1 = load affine1
    40'h8218001510,  // 4645  r0 = multiply r0, constant[5392]
    40'h8218209510,  // 4646  r1 = multiply r1, constant[5392]
    40'h8218000752,  // 4647  r0 = multiply r0, #1
    40'h021820c752,  // 4648  r1 = multiply r1, #1 (whole)
    40'h83c03f8000,  // 4649  f1 = test_odd r0
    40'h00981f8756,  // 4650  r0 = move #128
    40'h80985f8750,  // 4651  r2 = move #0
    40'h0088010040,  // 4652  r0 = move f1 ? r0 : r2
    40'h0541a0c0e8,  // 4653  result0 = store r1 (whole)
    40'h05404000f6,  // 4654  result0 = store r0, 14
    40'h85000000f7,  // 4655  r0 = load result0, 15
    40'h03803f8000,  // 4656  f1 = test_zero r0
    40'h844020804c,  // 4657  f1 = logic f1, f1, 12
    40'h8440208043,  // 4658  f1 = logic f1, f1, 3
    40'h874000800f,  // 4659  report f1, 15
    40'h85000000f8,  // 4660  r0 = load result0, 16
    40'h03803f8000,  // 4661  f1 = test_zero r0
    40'h844020804c,  // 4662  f1 = logic f1, f1, 12
    40'h8440208043,  // 4663  f1 = logic f1, f1, 3
    40'h874000800f,  // 4664  report f1, 15
    40'h850007c0e8,  // 4665  r0 = load result0 (whole)
    40'h050027c1b0,  // 4666  r1 = load witness (whole)
    40'h0140004001,  // 4667  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4668  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4669  f1 = logic f1, f1, 12
    40'h8440208043,  // 4670  f1 = logic f1, f1, 3
    40'h874000800f   // 4671  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4608+i] = Instructions72[40*(63-i)+:40];

  localparam logic [2559:0] Instructions73 = {
    40'h05000040f8,  // 4672  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 4673  r1 = load witness, 16 (whole)
    40'h0140004001,  // 4674  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4675  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4676  f1 = logic f1, f1, 12
    40'h8440208043,  // 4677  f1 = logic f1, f1, 3
    40'h874000800f,  // 4678  report f1, 15
    40'h86c0020528,  // 4679  call scrub
    40'h8700030000,  // 4680  return
    // _hash_challenge, exposed: hash
    40'h86c002066a,  // 4681  call begin_hash
    40'h8400202140,  // 4682  f1 = test_bit is_hedged
    40'h068000924e,  // 4683  skip to 4686 unless f1
    40'h8580208039,  // 4684  c1 = count 57
    40'h8781208574,  // 4685  absorb c1, hedge
    40'h8440208043,  // 4686  f1 = logic f1, f1, 3
    40'h8680009252,  // 4687  skip to 4690 unless f1
    40'h8580208039,  // 4688  c1 = count 57
    40'h8781209cc1,  // 4689  absorb c1, expanded, 57
    40'h8781600000,  // 4690  swap_hash
    40'h86c0039b78,  // 4691  call _begin_challenge
    40'h84002012e0,  // 4692  f1 = test_bit operand3, 32
    40'h068000925c,  // 4693  skip to 4700 unless f1
    40'h0580208040,  // 4694  c1 = count 64
    40'h878120842c,  // 4695  absorb c1, prehash
    40'h8781600000,  // 4696  swap_hash
    40'h0580208040,  // 4697  c1 = count 64
    40'h878120842c,  // 4698  absorb c1, prehash
    40'h8781600000,  // 4699  swap_hash
    40'h84002012e0,  // 4700  f1 = test_bit operand3, 32
    40'h8440208043,  // 4701  f1 = logic f1, f1, 3
    40'h068000927b,  // 4702  skip to 4731 unless f1
    40'h0780000000,  // 4703  receive
    40'h8500004022,  // 4704  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4705  r1 = move #256 (whole)
    40'h014000c000,  // 4706  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 4707  f1 = test_negative r0 (whole)
    40'h8500004022,  // 4708  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4709  r1 = move #256 (whole)
    40'h014000c000,  // 4710  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 4711  f2 = test_negative r0 (whole)
    40'h8440408086,  // 4712  f2 = logic f1, f2, 6
    40'h8440410083,  // 4713  f2 = logic f2, f2, 3
    40'h844041008c,  // 4714  f2 = logic f2, f2, 12
    40'h8440410083,  // 4715  f2 = logic f2, f2, 3
    40'h874001000f,  // 4716  report f2, 15
    40'h8680009270,  // 4717  skip to 4720 unless f1
    40'h8740000008,  // 4718  report 8
    40'h87c0000000,  // 4719  halt
    40'h8400200448,  // 4720  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 4721  loaded = load chunk_length
    40'h8440208043,  // 4722  f1 = logic f1, f1, 3
    40'h05e8200100,  // 4723  c1 = count_from loaded, 256
    40'h078120808c,  // 4724  absorb c1, chunk0
    40'h8781600000,  // 4725  swap_hash
    40'h0528000022,  // 4726  loaded = load chunk_length
    40'h05e8200100,  // 4727  c1 = count_from loaded, 256
    40'h078120808c,  // 4728  absorb c1, chunk0
    40'h8781600000,  // 4729  swap_hash
    40'h068000925f,  // 4730  skip to 4703 unless f1
    40'h8781600000,  // 4731  swap_hash
    40'h8580208072,  // 4732  c1 = count 114
    40'h078140846c,  // 4733  digest = squeeze c1
    40'h0580208020,  // 4734  c1 = count 32
    40'h8781409478   // 4735  tag1 = squeeze c1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4672+i] = Instructions73[40*(63-i)+:40];

  localparam logic [2559:0] Instructions74 = {
    40'h8781000000,  // 4736  clear_hash
    40'h8781600000,  // 4737  swap_hash
    40'h8580208072,  // 4738  c1 = count 114
    40'h078140846c,  // 4739  digest = squeeze c1
    40'h8781000000,  // 4740  clear_hash
    40'h850003c4db,  // 4741  r0 = load tag0 (whole)
    40'h850023c51e,  // 4742  r1 = load tag1 (whole)
    40'h0140004001,  // 4743  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4744  f1 = test_zero r0 (whole)
    40'h850003c4db,  // 4745  r0 = load tag0 (whole)
    40'h850023c51e,  // 4746  r1 = load tag1 (whole)
    40'h0140004001,  // 4747  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 4748  f2 = test_zero r0 (whole)
    40'h8440408086,  // 4749  f2 = logic f1, f2, 6
    40'h8440410083,  // 4750  f2 = logic f2, f2, 3
    40'h844041008c,  // 4751  f2 = logic f2, f2, 12
    40'h8440410083,  // 4752  f2 = logic f2, f2, 3
    40'h844020804c,  // 4753  f1 = logic f1, f1, 12
    40'h874001000f,  // 4754  report f2, 15
    40'h8440208043,  // 4755  f1 = logic f1, f1, 3
    40'h8680009297,  // 4756  skip to 4759 unless f1
    40'h0740000009,  // 4757  report 9
    40'h87c0000000,  // 4758  halt
    40'h8580208074,  // 4759  c1 = count 116
    40'h878320846c,  // 4760  digest = split c1
    40'h86c0020528,  // 4761  call scrub
    40'h8700030000,  // 4762  return
    // multiply_add
    40'h05802081bd,  // 4763  c1 = count 445
    40'h0980008000,  // 4764  set_length c1
    40'h00981fe2a0,  // 4765  r0 = move constant[8864] (whole)
    40'h00989fe470,  // 4766  r4 = move constant[9328] (whole)
    40'h0086dfc000,  // 4767  modulus = move r0
    40'h0086ffc004,  // 4768  inverse = move r4
    40'h8218012480,  // 4769  r0 = multiply r2, constant[9344]
    40'h8200018000,  // 4770  r0 = multiply r3, r0
    40'h0180004001,  // 4771  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4772  return
    // _release_signature, exposed: unmasking
    40'h850006c2eb,  // 4773  r0 = load sum1 (whole)
    40'h06c00210f3,  // 4774  call bounded
    40'h00805fc001,  // 4775  r2 = move r1 (whole)
    40'h050006c2b3,  // 4776  r0 = load nonce1 (whole)
    40'h06c00210f3,  // 4777  call bounded
    40'h0100014001,  // 4778  r0 = add r2, r1 (whole)
    40'h01582062a0,  // 4779  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4780  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4781  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 4782  result1 = store r0 (whole)
    40'h0500000108,  // 4783  r0 = load result1, 15
    40'h03803f8000,  // 4784  f1 = test_zero r0
    40'h844020804c,  // 4785  f1 = logic f1, f1, 12
    40'h8440208043,  // 4786  f1 = logic f1, f1, 3
    40'h874000800f,  // 4787  report f1, 15
    40'h8500000109,  // 4788  r0 = load result1, 16
    40'h03803f8000,  // 4789  f1 = test_zero r0
    40'h844020804c,  // 4790  f1 = logic f1, f1, 12
    40'h8440208043,  // 4791  f1 = logic f1, f1, 3
    40'h874000800f,  // 4792  report f1, 15
    40'h850007c0f9,  // 4793  r0 = load result1 (whole)
    40'h0500200109,  // 4794  r1 = load result1, 16
    40'h0541e041b0,  // 4795  witness = store r0 (whole)
    40'h85400081c0,  // 4796  witness = store r1, 16
    40'h850006c2eb,  // 4797  r0 = load sum1 (whole)
    40'h06c00210f3,  // 4798  call bounded
    40'h00805fc001   // 4799  r2 = move r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4736+i] = Instructions74[40*(63-i)+:40];

  localparam logic [2559:0] Instructions75 = {
    40'h050006c2b3,  // 4800  r0 = load nonce1 (whole)
    40'h06c00210f3,  // 4801  call bounded
    40'h0100014001,  // 4802  r0 = add r2, r1 (whole)
    40'h01582062a0,  // 4803  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4804  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4805  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 4806  result1 = store r0 (whole)
    40'h0500000108,  // 4807  r0 = load result1, 15
    40'h03803f8000,  // 4808  f1 = test_zero r0
    40'h844020804c,  // 4809  f1 = logic f1, f1, 12
    40'h8440208043,  // 4810  f1 = logic f1, f1, 3
    40'h874000800f,  // 4811  report f1, 15
    40'h8500000109,  // 4812  r0 = load result1, 16
    40'h03803f8000,  // 4813  f1 = test_zero r0
    40'h844020804c,  // 4814  f1 = logic f1, f1, 12
    40'h8440208043,  // 4815  f1 = logic f1, f1, 3
    40'h874000800f,  // 4816  report f1, 15
    40'h850007c0f9,  // 4817  r0 = load result1 (whole)
    40'h050027c1b0,  // 4818  r1 = load witness (whole)
    40'h0140004001,  // 4819  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4820  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4821  f1 = logic f1, f1, 12
    40'h8440208043,  // 4822  f1 = logic f1, f1, 3
    40'h874000800f,  // 4823  report f1, 15
    40'h0500004109,  // 4824  r0 = load result1, 16 (whole)
    40'h85002041c0,  // 4825  r1 = load witness, 16 (whole)
    40'h0140004001,  // 4826  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4827  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4828  f1 = logic f1, f1, 12
    40'h8440208043,  // 4829  f1 = logic f1, f1, 3
    40'h874000800f,  // 4830  report f1, 15
    40'h8740600001,  // 4831  report 1
    40'h86c0020528,  // 4832  call scrub
    40'h8700030000,  // 4833  return
    // reduce_wide
    40'h05802081bd,  // 4834  c1 = count 445
    40'h0980008000,  // 4835  set_length c1
    40'h00981fe2a0,  // 4836  r0 = move constant[8864] (whole)
    40'h00983fe470,  // 4837  r1 = move constant[9328] (whole)
    40'h0086dfc000,  // 4838  modulus = move r0
    40'h0086ffc001,  // 4839  inverse = move r1
    40'h85000682fb,  // 4840  r0 = load wide
    40'h0500268309,  // 4841  r1 = load wide, 14
    40'h82180015e0,  // 4842  r0 = multiply r0, constant[5600]
    40'h021820a480,  // 4843  r1 = multiply r1, constant[9344]
    40'h8500400317,  // 4844  r2 = load wide, 28
    40'h8180000001,  // 4845  r0 = add_modular r0, r1
    40'h8218212490,  // 4846  r1 = multiply r2, constant[9360]
    40'h8180804001,  // 4847  r4 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4848  return
    // doubled
    40'h8280220004,  // 4849  r1 = square r4
    40'h8280430006,  // 4850  r2 = square r6
    40'h0280618003,  // 4851  r3 = square r3
    40'h81c0820006,  // 4852  r4 = subtract_modular r4, r6
    40'h0180a08002,  // 4853  r5 = add_modular r1, r2
    40'h8280820004,  // 4854  r4 = square r4
    40'h0180618003,  // 4855  r3 = add_modular r3, r3
    40'h01c0208002,  // 4856  r1 = subtract_modular r1, r2
    40'h81c0428004,  // 4857  r2 = subtract_modular r5, r4
    40'h81c0628003,  // 4858  r3 = subtract_modular r5, r3
    40'h0204228001,  // 4859  r33 = multiply r5, r1
    40'h0204410003,  // 4860  r34 = multiply r2, r3
    40'h0204618005,  // 4861  r35 = multiply r3, r5
    40'h8204810001,  // 4862  r36 = multiply r2, r1
    40'h0700020000   // 4863  return
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4800+i] = Instructions75[40*(63-i)+:40];

  localparam logic [2559:0] Instructions76 = {
    // _sum
    40'h0180f28027,  // 4864  r7 = add_modular r37, r39
    40'h8181f5002b,  // 4865  r15 = add_modular r42, r43
    40'h021af69530,  // 4866  r23 = multiply r45, constant[5424]
    40'h0203f2802a,  // 4867  r31 = multiply r37, r42
    40'h8200e3800f,  // 4868  r7 = multiply r7, r15
    40'h8201f3802b,  // 4869  r15 = multiply r39, r43
    40'h01c0e3801f,  // 4870  r7 = subtract_modular r7, r31
    40'h0204b4802c,  // 4871  r37 = multiply r41, r44
    40'h0202f30017,  // 4872  r23 = multiply r38, r23
    40'h81c4c3800f,  // 4873  r38 = subtract_modular r7, r15
    40'h8184f28017,  // 4874  r39 = add_modular r37, r23
    40'h01c2f28017,  // 4875  r23 = subtract_modular r37, r23
    40'h81c4a7801f,  // 4876  r37 = subtract_modular r15, r31
    40'h8200f30027,  // 4877  r7 = multiply r38, r39
    40'h0201eb8025,  // 4878  r15 = multiply r23, r37
    40'h0203f38017,  // 4879  r31 = multiply r39, r23
    40'h8202f30025,  // 4880  r23 = multiply r38, r37
    40'h0700020000,  // 4881  return
    // has_small_order
    40'h06c0021321,  // 4882  call _select_serially
    40'h050003c063,  // 4883  r0 = load operand0 (whole)
    40'h0158205540,  // 4884  r1 = subtract r0, constant[5440] (whole)
    40'h03405fc001,  // 4885  f2 = test_negative r1 (whole)
    40'h0088008080,  // 4886  r0 = move f2 ? r0 : r1
    40'h8218000757,  // 4887  r0 = multiply r0, #1444
    40'h8280200000,  // 4888  r1 = square r0
    40'h81d84015e8,  // 4889  r2 = subtract_modular r0, constant[5608]
    40'h01d8208759,  // 4890  r1 = subtract_modular r1, #38
    40'h01d86015f0,  // 4891  r3 = subtract_modular r0, constant[5616]
    40'h0200008000,  // 4892  r0 = multiply r1, r0
    40'h0200000002,  // 4893  r0 = multiply r0, r2
    40'h8200000003,  // 4894  r0 = multiply r0, r3
    40'h03805f8000,  // 4895  f2 = test_zero r0
    40'h8700030000,  // 4896  return
    // _select_serially
    40'h05802080fe,  // 4897  c1 = count 254
    40'h0980008000,  // 4898  set_length c1
    40'h00983fd560,  // 4899  r1 = move constant[5472] (whole)
    40'h80985fd5f8,  // 4900  r2 = move constant[5624] (whole)
    40'h8086dfc001,  // 4901  modulus = move r1
    40'h0086ffc002,  // 4902  inverse = move r2
    40'h0700020000,  // 4903  return
    // root_power
    40'h8580208000,  // 4904  c1 = count
    40'h8280400000,  // 4905  r2 = square r0
    40'h8200410000,  // 4906  r2 = multiply r2, r0
    40'h0280610002,  // 4907  r3 = square r2
    40'h0280618003,  // 4908  r3 = square r3
    40'h060020932c,  // 4909  loop c1 to 4908
    40'h8580208003,  // 4910  c1 = count 3
    40'h8200418002,  // 4911  r2 = multiply r3, r2
    40'h8280410002,  // 4912  r2 = square r2
    40'h8200410000,  // 4913  r2 = multiply r2, r0
    40'h0280610002,  // 4914  r3 = square r2
    40'h0280618003,  // 4915  r3 = square r3
    40'h8600209333,  // 4916  loop c1 to 4915
    40'h8580208003,  // 4917  c1 = count 3
    40'h0200618002,  // 4918  r3 = multiply r3, r2
    40'h0280618003,  // 4919  r3 = square r3
    40'h0280618003,  // 4920  r3 = square r3
    40'h0600209338,  // 4921  loop c1 to 4920
    40'h058020800d,  // 4922  c1 = count 13
    40'h0200618002,  // 4923  r3 = multiply r3, r2
    40'h0280a18003,  // 4924  r5 = square r3
    40'h0280a28005,  // 4925  r5 = square r5
    40'h060020933d,  // 4926  loop c1 to 4925
    40'h058020801c   // 4927  c1 = count 28
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4864+i] = Instructions76[40*(63-i)+:40];

  localparam logic [2559:0] Instructions77 = {
    40'h8200628003,  // 4928  r3 = multiply r5, r3
    40'h0280a18003,  // 4929  r5 = square r3
    40'h0280a28005,  // 4930  r5 = square r5
    40'h8600209342,  // 4931  loop c1 to 4930
    40'h858020803a,  // 4932  c1 = count 58
    40'h8200628003,  // 4933  r3 = multiply r5, r3
    40'h0280a18003,  // 4934  r5 = square r3
    40'h0280a28005,  // 4935  r5 = square r5
    40'h8600209347,  // 4936  loop c1 to 4935
    40'h8580208003,  // 4937  c1 = count 3
    40'h8200628003,  // 4938  r3 = multiply r5, r3
    40'h0280618003,  // 4939  r3 = square r3
    40'h0280618003,  // 4940  r3 = square r3
    40'h060020934c,  // 4941  loop c1 to 4940
    40'h858020807b,  // 4942  c1 = count 123
    40'h8200418002,  // 4943  r2 = multiply r3, r2
    40'h0280610002,  // 4944  r3 = square r2
    40'h0280618003,  // 4945  r3 = square r3
    40'h0600209351,  // 4946  loop c1 to 4945
    40'h8580208000,  // 4947  c1 = count
    40'h8200418002,  // 4948  r2 = multiply r3, r2
    40'h8280410002,  // 4949  r2 = square r2
    40'h8280410002,  // 4950  r2 = square r2
    40'h8600209356,  // 4951  loop c1 to 4950
    40'h8200614000,  // 4952  r3 = multiply r2, r0 (whole)
    40'h0700020000,  // 4953  return
    // _multiple_of_order
    40'h858020821f,  // 4954  c1 = count 543
    40'h80981fd600,  // 4955  r0 = move constant[5632] (whole)
    40'h80983fd608,  // 4956  r1 = move constant[5640] (whole)
    40'h80985fd610,  // 4957  r2 = move constant[5648] (whole)
    40'h80987fd618,  // 4958  r3 = move constant[5656] (whole)
    40'h80989fc762,  // 4959  r4 = move constant[1890] (whole)
    40'h0098bfd620,  // 4960  r5 = move constant[5664] (whole)
    40'h808801c0c0,  // 4961  r0 = move f3 ? r0 : r3 (whole)
    40'h00882240c1,  // 4962  r1 = move f3 ? r1 : r4 (whole)
    40'h808842c0c2,  // 4963  r2 = move f3 ? r2 : r5 (whole)
    40'h80987fc750,  // 4964  r3 = move #0 (whole)
    40'h050081433e,  // 4965  r4 = load factor (whole)
    40'h0500a0c341,  // 4966  r5 = load factor, 3 (whole)
    40'h8980008001,  // 4967  set_length c1, True
    40'h8098dfc750,  // 4968  r6 = move #0 (whole)
    40'h0086dfc006,  // 4969  modulus = move r6
    40'h8086ffc006,  // 4970  inverse = move r6
    40'h0200c00004,  // 4971  r6 = multiply r0, r4
    40'h8200000005,  // 4972  r0 = multiply r0, r5
    40'h0180618006,  // 4973  r3 = add_modular r3, r6
    40'h8200c08004,  // 4974  r6 = multiply r1, r4
    40'h8540e18343,  // 4975  blinded = store r3
    40'h0500620346,  // 4976  r3 = load blinded, 3
    40'h8200208005,  // 4977  r1 = multiply r1, r5
    40'h0180018000,  // 4978  r0 = add_modular r3, r0
    40'h8200610004,  // 4979  r3 = multiply r2, r4
    40'h0180000006,  // 4980  r0 = add_modular r0, r6
    40'h8200410005,  // 4981  r2 = multiply r2, r5
    40'h0540c00346,  // 4982  blinded = store r0, 3
    40'h8500018349,  // 4983  r0 = load blinded, 6
    40'h8180000001,  // 4984  r0 = add_modular r0, r1
    40'h0180000003,  // 4985  r0 = add_modular r0, r3
    40'h0540c00349,  // 4986  blinded = store r0, 6
    40'h850001834c,  // 4987  r0 = load blinded, 9
    40'h8180000002,  // 4988  r0 = add_modular r0, r2
    40'h854080034c,  // 4989  blinded = store r0, 9
    40'h0700020000,  // 4990  return
    // times_cofactor
    40'h0580208002   // 4991  c1 = count 2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4928+i] = Instructions77[40*(63-i)+:40];

  localparam logic [2559:0] Instructions78 = {
    40'h0180018005,  // 4992  r0 = add_modular r3, r5
    40'h01c0218005,  // 4993  r1 = subtract_modular r3, r5
    40'h0280000000,  // 4994  r0 = square r0
    40'h8280208001,  // 4995  r1 = square r1
    40'h81c0400001,  // 4996  r2 = subtract_modular r0, r1
    40'h8200604001,  // 4997  r3 = multiply r0, r1 (whole)
    40'h821821075b,  // 4998  r1 = multiply r2, constant[1883]
    40'h8180000001,  // 4999  r0 = add_modular r0, r1
    40'h8200a14000,  // 5000  r5 = multiply r2, r0 (whole)
    40'h0600209380,  // 5001  loop c1 to 4992
    40'h00801fc003,  // 5002  r0 = move r3 (whole)
    40'h80803fc005,  // 5003  r1 = move r5 (whole)
    40'h0700020000,  // 5004  return
    // _release, exposed: unmasking
    40'h8200460007,  // 5005  r2 = multiply r12, r7
    40'h0218414752,  // 5006  r2 = multiply r2, #1 (whole)
    40'h05420140e8,  // 5007  result0 = store r2 (whole)
    40'h85004000f0,  // 5008  r2 = load result0, 8
    40'h83803f8002,  // 5009  f1 = test_zero r2
    40'h844020804c,  // 5010  f1 = logic f1, f1, 12
    40'h8440208043,  // 5011  f1 = logic f1, f1, 3
    40'h874000800f,  // 5012  report f1, 15
    40'h05004000f1,  // 5013  r2 = load result0, 9
    40'h83803f8002,  // 5014  f1 = test_zero r2
    40'h844020804c,  // 5015  f1 = logic f1, f1, 12
    40'h8440208043,  // 5016  f1 = logic f1, f1, 3
    40'h874000800f,  // 5017  report f1, 15
    40'h05004000f2,  // 5018  r2 = load result0, 10
    40'h83803f8002,  // 5019  f1 = test_zero r2
    40'h844020804c,  // 5020  f1 = logic f1, f1, 12
    40'h8440208043,  // 5021  f1 = logic f1, f1, 3
    40'h874000800f,  // 5022  report f1, 15
    40'h85004000f3,  // 5023  r2 = load result0, 11
    40'h83803f8002,  // 5024  f1 = test_zero r2
    40'h844020804c,  // 5025  f1 = logic f1, f1, 12
    40'h8440208043,  // 5026  f1 = logic f1, f1, 3
    40'h874000800f,  // 5027  report f1, 15
    40'h05004000f4,  // 5028  r2 = load result0, 12
    40'h83803f8002,  // 5029  f1 = test_zero r2
    40'h844020804c,  // 5030  f1 = logic f1, f1, 12
    40'h8440208043,  // 5031  f1 = logic f1, f1, 3
    40'h874000800f,  // 5032  report f1, 15
    40'h85004000f5,  // 5033  r2 = load result0, 13
    40'h83803f8002,  // 5034  f1 = test_zero r2
    40'h844020804c,  // 5035  f1 = logic f1, f1, 12
    40'h8440208043,  // 5036  f1 = logic f1, f1, 3
    40'h874000800f,  // 5037  report f1, 15
    40'h85004000f6,  // 5038  r2 = load result0, 14
    40'h83803f8002,  // 5039  f1 = test_zero r2
    40'h844020804c,  // 5040  f1 = logic f1, f1, 12
    40'h8440208043,  // 5041  f1 = logic f1, f1, 3
    40'h874000800f,  // 5042  report f1, 15
    40'h05004000f7,  // 5043  r2 = load result0, 15
    40'h83803f8002,  // 5044  f1 = test_zero r2
    40'h844020804c,  // 5045  f1 = logic f1, f1, 12
    40'h8440208043,  // 5046  f1 = logic f1, f1, 3
    40'h874000800f,  // 5047  report f1, 15
    40'h05004000f8,  // 5048  r2 = load result0, 16
    40'h83803f8002,  // 5049  f1 = test_zero r2
    40'h844020804c,  // 5050  f1 = logic f1, f1, 12
    40'h8440408043,  // 5051  f2 = logic f1, f1, 3
    40'h03803fc001,  // 5052  f1 = test_zero r1 (whole)
    40'h874001000f,  // 5053  report f2, 15
    40'h850043c0e8,  // 5054  r2 = load result0 (whole)
    40'h0218610757   // 5055  r3 = multiply r2, #1444
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4992+i] = Instructions78[40*(63-i)+:40];

  localparam logic [2559:0] Instructions79 = {
    40'h0158415560,  // 5056  r2 = subtract r2, constant[5472] (whole)
    40'h8200218001,  // 5057  r1 = multiply r3, r1
    40'h03405fc002,  // 5058  f2 = test_negative r2 (whole)
    40'h01c0008000,  // 5059  r0 = subtract_modular r1, r0
    40'h8388600043,  // 5060  f3 = test_zero f1 ? r3 : r0
    40'h8440418088,  // 5061  f2 = logic f3, f2, 8
    40'h844041008c,  // 5062  f2 = logic f2, f2, 12
    40'h8440410083,  // 5063  f2 = logic f2, f2, 3
    40'h874001000f,  // 5064  report f2, 15
    40'h0740200001,  // 5065  report 1
    40'h844020804c,  // 5066  f1 = logic f1, f1, 12
    40'h8740208002,  // 5067  report f1, 2
    40'h86c0020528,  // 5068  call scrub
    40'h8700030000,  // 5069  return
    // _expand, exposed: hash
    40'h00981f8750,  // 5070  r0 = move #0
    40'h8540e00526,  // 5071  seed = store r0
    40'h850003c526,  // 5072  r0 = load seed (whole)
    40'h0158004750,  // 5073  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 5074  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5075  f1 = logic f1, f1, 12
    40'h8440208043,  // 5076  f1 = logic f1, f1, 3
    40'h874000800f,  // 5077  report f1, 15
    40'h0580208020,  // 5078  c1 = count 32
    40'h8783409498,  // 5079  seed = add_shares c1
    40'h0580208040,  // 5080  c1 = count 64
    40'h0784008000,  // 5081  sha2_begin c1
    40'h0580208020,  // 5082  c1 = count 32
    40'h0784209498,  // 5083  sha2_absorb c1, seed
    40'h0580208040,  // 5084  c1 = count 64
    40'h8784a09da8,  // 5085  expanded = sha2_finish c1
    40'h050003876a,  // 5086  r0 = load expanded
    40'h0540e0077a,  // 5087  scalar = store r0
    40'h850003c76a,  // 5088  r0 = load expanded (whole)
    40'h850023c77a,  // 5089  r1 = load scalar (whole)
    40'h0140004001,  // 5090  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5091  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5092  f1 = logic f1, f1, 12
    40'h8440208043,  // 5093  f1 = logic f1, f1, 3
    40'h874000800f,  // 5094  report f1, 15
    40'h0580208020,  // 5095  c1 = count 32
    40'h0783209de8,  // 5096  scalar = split c1
    40'h0580208040,  // 5097  c1 = count 64
    40'h00981f8750,  // 5098  r0 = move #0
    40'h80983f8750,  // 5099  r1 = move #0
    40'h8540e0076a,  // 5100  expanded = store r0
    40'h0540e08526,  // 5101  seed = store r1
    40'h0784008000,  // 5102  sha2_begin c1
    40'h8784a00000,  // 5103  sha2_finish
    40'h86c0020528,  // 5104  call scrub
    40'h8700030000,  // 5105  return
    // _share_key
    40'h0580208020,  // 5106  c1 = count 32
    40'h8783009de8,  // 5107  scalar = refresh c1
    40'h86c00214fc,  // 5108  call _draw_mask
    40'h06c0021505,  // 5109  call _masked_residue
    40'h80983f9548,  // 5110  r1 = move constant[5448]
    40'h8140008000,  // 5111  r0 = subtract r1, r0
    40'h8540e00351,  // 5112  key0 = store r0
    40'h06c0021505,  // 5113  call _masked_residue
    40'h00983fd548,  // 5114  r1 = move constant[5448] (whole)
    40'h050043c351,  // 5115  r2 = load key0 (whole)
    40'h014000c000,  // 5116  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 5117  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 5118  f1 = test_zero r0 (whole)
    40'h844020804c   // 5119  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5056+i] = Instructions79[40*(63-i)+:40];

  localparam logic [2559:0] Instructions80 = {
    40'h8440208043,  // 5120  f1 = logic f1, f1, 3
    40'h874000800f,  // 5121  report f1, 15
    40'h86c0020528,  // 5122  call scrub
    40'h058020804c,  // 5123  c1 = count 76
    40'h0783a08de4,  // 5124  masked = add_clamped_255 c1
    40'h06c0021505,  // 5125  call _masked_residue
    40'h0540e00359,  // 5126  key1 = store r0
    40'h06c0021505,  // 5127  call _masked_residue
    40'h850023c359,  // 5128  r1 = load key1 (whole)
    40'h0140004001,  // 5129  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5130  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5131  f1 = logic f1, f1, 12
    40'h8440208043,  // 5132  f1 = logic f1, f1, 3
    40'h874000800f,  // 5133  report f1, 15
    40'h86c0020528,  // 5134  call scrub
    40'h8700030000,  // 5135  return
    // bounded
    40'h8158205628,  // 5136  r1 = subtract r0, constant[5672] (whole)
    40'h03403fc001,  // 5137  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5138  r0 = move f1 ? r0 : r1 (whole)
    40'h8158205630,  // 5139  r1 = subtract r0, constant[5680] (whole)
    40'h03403fc001,  // 5140  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5141  r0 = move f1 ? r0 : r1 (whole)
    40'h0158205638,  // 5142  r1 = subtract r0, constant[5688] (whole)
    40'h03403fc001,  // 5143  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5144  r0 = move f1 ? r0 : r1 (whole)
    40'h8158205548,  // 5145  r1 = subtract r0, constant[5448] (whole)
    40'h03403fc001,  // 5146  f1 = test_negative r1 (whole)
    40'h008820c040,  // 5147  r1 = move f1 ? r0 : r1 (whole)
    40'h0700020000,  // 5148  return
    // _multiple_of_order
    40'h858020821f,  // 5149  c1 = count 543
    40'h00981fd640,  // 5150  r0 = move constant[5696] (whole)
    40'h00985fc763,  // 5151  r2 = move constant[1891] (whole)
    40'h80987fd648,  // 5152  r3 = move constant[5704] (whole)
    40'h811820d650,  // 5153  r1 = add r1, constant[5712] (whole)
    40'h050081433e,  // 5154  r4 = load factor (whole)
    40'h0500a0c341,  // 5155  r5 = load factor, 3 (whole)
    40'h8980008001,  // 5156  set_length c1, True
    40'h8098dfc750,  // 5157  r6 = move #0 (whole)
    40'h0086dfc006,  // 5158  modulus = move r6
    40'h8086ffc006,  // 5159  inverse = move r6
    40'h0200c00004,  // 5160  r6 = multiply r0, r4
    40'h8200000005,  // 5161  r0 = multiply r0, r5
    40'h0180208006,  // 5162  r1 = add_modular r1, r6
    40'h8200c10004,  // 5163  r6 = multiply r2, r4
    40'h0540e08343,  // 5164  blinded = store r1
    40'h8500220346,  // 5165  r1 = load blinded, 3
    40'h8200410005,  // 5166  r2 = multiply r2, r5
    40'h8180008000,  // 5167  r0 = add_modular r1, r0
    40'h8200218004,  // 5168  r1 = multiply r3, r4
    40'h0180000006,  // 5169  r0 = add_modular r0, r6
    40'h8200618005,  // 5170  r3 = multiply r3, r5
    40'h0540c00346,  // 5171  blinded = store r0, 3
    40'h8500018349,  // 5172  r0 = load blinded, 6
    40'h8180000002,  // 5173  r0 = add_modular r0, r2
    40'h8180000001,  // 5174  r0 = add_modular r0, r1
    40'h0540c00349,  // 5175  blinded = store r0, 6
    40'h850001834c,  // 5176  r0 = load blinded, 9
    40'h0180000003,  // 5177  r0 = add_modular r0, r3
    40'h854080034c,  // 5178  blinded = store r0, 9
    40'h0700020000,  // 5179  return
    // _finish_multiple
    40'h0580208020,  // 5180  c1 = count 32
    40'h8783208d84,  // 5181  addend = split c1
    40'h86c0020528,  // 5182  call scrub
    40'h0580208038   // 5183  c1 = count 56
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5120+i] = Instructions80[40*(63-i)+:40];

  localparam logic [2559:0] Instructions81 = {
    40'h8783408d0c,  // 5184  blinded = add_shares c1
    40'h06c0021321,  // 5185  call _select_serially
    40'h0580208067,  // 5186  c1 = count 103
    40'h80b01f8000,  // 5187  r0 = move random
    40'h00b03f8000,  // 5188  r1 = move random
    40'h8118000752,  // 5189  r0 = add r0, #1
    40'h8118208752,  // 5190  r1 = add r1, #1
    40'h00b05f8000,  // 5191  r2 = move random
    40'h0200000001,  // 5192  r0 = multiply r0, r1
    40'h8118210752,  // 5193  r1 = add r2, #1
    40'h809c1f8750,  // 5194  r32 = move #0
    40'h009c3f8759,  // 5195  r33 = move #38
    40'h009c5f8759,  // 5196  r34 = move #38
    40'h8204600001,  // 5197  r35 = multiply r0, r1
    40'h880000e998,  // 5198  choice = start_shuffle c1, blinded, 312
    40'h884000e930,  // 5199  choice = extend_shuffle c1, blinded, 208
    40'h884000e8c8,  // 5200  choice = extend_shuffle c1, blinded, 104
    40'h084000e860,  // 5201  choice = extend_shuffle c1, blinded
    40'h0284900020,  // 5202  r36 = square r32
    40'h8284b08021,  // 5203  r37 = square r33
    40'h0280110022,  // 5204  r0 = square r34
    40'h81c0300021,  // 5205  r1 = subtract_modular r32, r33
    40'h00b05f8000,  // 5206  r2 = move random
    40'h819cd18750,  // 5207  r38 = add_modular r35, #0
    40'h8184f20025,  // 5208  r39 = add_modular r36, r37
    40'h0285008001,  // 5209  r40 = square r1
    40'h8185200000,  // 5210  r41 = add_modular r0, r0
    40'h811d410752,  // 5211  r42 = add r2, #1
    40'h91d8131658,  // 5212  ~r0 = subtract_modular r38, constant[5720]
    40'h91d8331660,  // 5213  ~r1 = subtract_modular r38, constant[5728]
    40'h11d8531668,  // 5214  ~r2 = subtract_modular r38, constant[5736]
    40'h91d8731670,  // 5215  ~r3 = subtract_modular r38, constant[5744]
    40'h91d8931678,  // 5216  ~r4 = subtract_modular r38, constant[5752]
    40'h91d8b31680,  // 5217  ~r5 = subtract_modular r38, constant[5760]
    40'h11d8d31688,  // 5218  ~r6 = subtract_modular r38, constant[5768]
    40'h91d8f31690,  // 5219  ~r7 = subtract_modular r38, constant[5776]
    40'h1199119690,  // 5220  ~r8 = add_modular r35, constant[5776]
    40'h9199319688,  // 5221  ~r9 = add_modular r35, constant[5768]
    40'h1199519680,  // 5222  ~r10 = add_modular r35, constant[5760]
    40'h1199719678,  // 5223  ~r11 = add_modular r35, constant[5752]
    40'h1199919670,  // 5224  ~r12 = add_modular r35, constant[5744]
    40'h9199b19668,  // 5225  ~r13 = add_modular r35, constant[5736]
    40'h1199d19660,  // 5226  ~r14 = add_modular r35, constant[5728]
    40'h1199f19658,  // 5227  ~r15 = add_modular r35, constant[5720]
    40'h919a119698,  // 5228  ~r16 = add_modular r35, constant[5784]
    40'h919a3196a0,  // 5229  ~r17 = add_modular r35, constant[5792]
    40'h119a5196a8,  // 5230  ~r18 = add_modular r35, constant[5800]
    40'h919a7196b0,  // 5231  ~r19 = add_modular r35, constant[5808]
    40'h919a9196b8,  // 5232  ~r20 = add_modular r35, constant[5816]
    40'h119ab196c0,  // 5233  ~r21 = add_modular r35, constant[5824]
    40'h919ad196c8,  // 5234  ~r22 = add_modular r35, constant[5832]
    40'h119af196d0,  // 5235  ~r23 = add_modular r35, constant[5840]
    40'h119b1196d0,  // 5236  ~r24 = add_modular r35, constant[5840]
    40'h919b3196c8,  // 5237  ~r25 = add_modular r35, constant[5832]
    40'h119b5196c0,  // 5238  ~r26 = add_modular r35, constant[5824]
    40'h919b7196b8,  // 5239  ~r27 = add_modular r35, constant[5816]
    40'h919b9196b0,  // 5240  ~r28 = add_modular r35, constant[5808]
    40'h119bb196a8,  // 5241  ~r29 = add_modular r35, constant[5800]
    40'h919bd196a0,  // 5242  ~r30 = add_modular r35, constant[5792]
    40'h919bf19698,  // 5243  ~r31 = add_modular r35, constant[5784]
    40'h01c4920025,  // 5244  r36 = subtract_modular r36, r37
    40'h01c4b38028,  // 5245  r37 = subtract_modular r39, r40
    40'h01c5138029,  // 5246  r40 = subtract_modular r39, r41
    40'h020531802a   // 5247  r41 = multiply r35, r42
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5184+i] = Instructions81[40*(63-i)+:40];

  localparam logic [2559:0] Instructions82 = {
    40'hc200150000,  // 5248  r0 = multiply r42, ~r0
    40'hc200350010,  // 5249  r1 = multiply r42, ~r16
    40'h8202128028,  // 5250  r16 = multiply r37, r40
    40'h8202338024,  // 5251  r17 = multiply r39, r36
    40'h01c2400029,  // 5252  r18 = subtract_modular r0, r41
    40'h01c2608029,  // 5253  r19 = subtract_modular r1, r41
    40'h11d81316d8,  // 5254  ~r0 = subtract_modular r38, constant[5848]
    40'h11d83316e0,  // 5255  ~r1 = subtract_modular r38, constant[5856]
    40'h91d85316e8,  // 5256  ~r2 = subtract_modular r38, constant[5864]
    40'h11d87316f0,  // 5257  ~r3 = subtract_modular r38, constant[5872]
    40'h11d89316f8,  // 5258  ~r4 = subtract_modular r38, constant[5880]
    40'h91d8b31700,  // 5259  ~r5 = subtract_modular r38, constant[5888]
    40'h11d8d31708,  // 5260  ~r6 = subtract_modular r38, constant[5896]
    40'h91d8f31710,  // 5261  ~r7 = subtract_modular r38, constant[5904]
    40'h1199119710,  // 5262  ~r8 = add_modular r35, constant[5904]
    40'h9199319708,  // 5263  ~r9 = add_modular r35, constant[5896]
    40'h1199519700,  // 5264  ~r10 = add_modular r35, constant[5888]
    40'h91997196f8,  // 5265  ~r11 = add_modular r35, constant[5880]
    40'h91999196f0,  // 5266  ~r12 = add_modular r35, constant[5872]
    40'h1199b196e8,  // 5267  ~r13 = add_modular r35, constant[5864]
    40'h9199d196e0,  // 5268  ~r14 = add_modular r35, constant[5856]
    40'h9199f196d8,  // 5269  ~r15 = add_modular r35, constant[5848]
    40'h8182880011,  // 5270  r20 = add_modular r16, r17
    40'hc200150000,  // 5271  r0 = multiply r42, ~r0
    40'h0180290013,  // 5272  r1 = add_modular r18, r19
    40'h0200540027,  // 5273  r2 = multiply r40, r39
    40'h0200728024,  // 5274  r3 = multiply r37, r36
    40'h01c0000029,  // 5275  r0 = subtract_modular r0, r41
    40'h8200880012,  // 5276  r4 = multiply r16, r18
    40'h82002a0001,  // 5277  r1 = multiply r20, r1
    40'h0200a88013,  // 5278  r5 = multiply r17, r19
    40'h01c0208004,  // 5279  r1 = subtract_modular r1, r4
    40'h020041002a,  // 5280  r2 = multiply r2, r42
    40'h8200018000,  // 5281  r0 = multiply r3, r0
    40'h81c0208005,  // 5282  r1 = subtract_modular r1, r5
    40'h8180610000,  // 5283  r3 = add_modular r2, r0
    40'h01c0010000,  // 5284  r0 = subtract_modular r2, r0
    40'h81c0428004,  // 5285  r2 = subtract_modular r5, r4
    40'h8204008003,  // 5286  r32 = multiply r1, r3
    40'h0204200002,  // 5287  r33 = multiply r0, r2
    40'h8204418000,  // 5288  r34 = multiply r3, r0
    40'h80847f8029,  // 5289  r35 = move r41
    40'h060020944e,  // 5290  loop c1 to 5198
    40'h80801f8022,  // 5291  r0 = move r34
    40'h06c0021328,  // 5292  call root_power
    40'h8580208000,  // 5293  c1 = count
    40'h0280018003,  // 5294  r0 = square r3
    40'h0280000000,  // 5295  r0 = square r0
    40'h06002094af,  // 5296  loop c1 to 5295
    40'h8200000022,  // 5297  r0 = multiply r0, r34
    40'h0280000000,  // 5298  r0 = square r0
    40'h8200000022,  // 5299  r0 = multiply r0, r34
    40'h8700030000,  // 5300  return
    // _release_key, exposed: unmasking
    40'h86c0031518,  // 5301  call _publish
    40'h85000380e8,  // 5302  r0 = load result0
    40'h0540e0078a,  // 5303  own_public = store r0
    40'h850003878a,  // 5304  r0 = load own_public
    40'h0540e001b0,  // 5305  witness = store r0
    40'h85000380e8,  // 5306  r0 = load result0
    40'h850023c1b0,  // 5307  r1 = load witness (whole)
    40'h0540e0078a,  // 5308  own_public = store r0
    40'h050003c78a,  // 5309  r0 = load own_public (whole)
    40'h0140004001,  // 5310  r0 = subtract r0, r1 (whole)
    40'h83803fc000   // 5311  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5248+i] = Instructions82[40*(63-i)+:40];

  localparam logic [2559:0] Instructions83 = {
    40'h844020804c,  // 5312  f1 = logic f1, f1, 12
    40'h8440208043,  // 5313  f1 = logic f1, f1, 3
    40'h874000800f,  // 5314  report f1, 15
    40'h8742200001,  // 5315  report 1
    40'h86c0020528,  // 5316  call scrub
    40'h0700038000,  // 5317  return
    // _hash_nonce, exposed: hash
    40'h86c00209f3,  // 5318  call begin_hash
    40'h8400202140,  // 5319  f1 = test_bit is_hedged
    40'h86800094cb,  // 5320  skip to 5323 unless f1
    40'h0580208020,  // 5321  c1 = count 32
    40'h8784208574,  // 5322  sha2_absorb c1, hedge
    40'h8440208043,  // 5323  f1 = logic f1, f1, 3
    40'h06800094cf,  // 5324  skip to 5327 unless f1
    40'h0580208020,  // 5325  c1 = count 32
    40'h0784209dc8,  // 5326  sha2_absorb c1, expanded, 32
    40'h84002012e0,  // 5327  f1 = test_bit operand3, 32
    40'h86800094d3,  // 5328  skip to 5331 unless f1
    40'h0580208040,  // 5329  c1 = count 64
    40'h878420842c,  // 5330  sha2_absorb c1, prehash
    40'h84002012e0,  // 5331  f1 = test_bit operand3, 32
    40'h8440208043,  // 5332  f1 = logic f1, f1, 3
    40'h06800094ed,  // 5333  skip to 5357 unless f1
    40'h0780000000,  // 5334  receive
    40'h8500004022,  // 5335  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5336  r1 = move #256 (whole)
    40'h014000c000,  // 5337  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 5338  f1 = test_negative r0 (whole)
    40'h8500004022,  // 5339  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5340  r1 = move #256 (whole)
    40'h014000c000,  // 5341  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 5342  f2 = test_negative r0 (whole)
    40'h8440408086,  // 5343  f2 = logic f1, f2, 6
    40'h8440410083,  // 5344  f2 = logic f2, f2, 3
    40'h844041008c,  // 5345  f2 = logic f2, f2, 12
    40'h8440410083,  // 5346  f2 = logic f2, f2, 3
    40'h874001000f,  // 5347  report f2, 15
    40'h06800094e7,  // 5348  skip to 5351 unless f1
    40'h8740000008,  // 5349  report 8
    40'h87c0000000,  // 5350  halt
    40'h8400200448,  // 5351  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 5352  loaded = load chunk_length
    40'h8440208043,  // 5353  f1 = logic f1, f1, 3
    40'h05e8200100,  // 5354  c1 = count_from loaded, 256
    40'h078420808c,  // 5355  sha2_absorb c1, chunk0
    40'h86800094d6,  // 5356  skip to 5334 unless f1
    40'h0580208040,  // 5357  c1 = count 64
    40'h0784a085b4,  // 5358  digest = sha2_finish c1
    40'h0580208040,  // 5359  c1 = count 64
    40'h0784008000,  // 5360  sha2_begin c1
    40'h0580208040,  // 5361  c1 = count 64
    40'h87842085b4,  // 5362  sha2_absorb c1, digest
    40'h0580208020,  // 5363  c1 = count 32
    40'h0784a094b8,  // 5364  tag0 = sha2_finish c1
    40'h0580208040,  // 5365  c1 = count 64
    40'h0784008000,  // 5366  sha2_begin c1
    40'h8784a00000,  // 5367  sha2_finish
    40'h0580208040,  // 5368  c1 = count 64
    40'h07832085b4,  // 5369  digest = split c1
    40'h86c0020528,  // 5370  call scrub
    40'h8700030000,  // 5371  return
    // _draw_mask
    40'h80b01f8000,  // 5372  r0 = move random
    40'h0540a00379,  // 5373  masked = store r0
    40'h80b01f8000,  // 5374  r0 = move random
    40'h0540a0037f   // 5375  masked = store r0, 6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5312+i] = Instructions83[40*(63-i)+:40];

  localparam logic [2559:0] Instructions84 = {
    40'h80b01f8000,  // 5376  r0 = move random
    40'h0540a00385,  // 5377  masked = store r0, 12
    40'h80b01f8000,  // 5378  r0 = move random
    40'h854000038b,  // 5379  masked = store r0, 18
    40'h0700020000,  // 5380  return
    // _masked_residue
    40'h85802080fc,  // 5381  c1 = count 252
    40'h050007c379,  // 5382  r0 = load masked (whole)
    40'h8500210389,  // 5383  r1 = load masked, 16
    40'h0541e04536,  // 5384  folded = store r0 (whole)
    40'h0540408546,  // 5385  folded = store r1, 16
    40'h0980008000,  // 5386  set_length c1
    40'h80981fd548,  // 5387  r0 = move constant[5448] (whole)
    40'h80983fd718,  // 5388  r1 = move constant[5912] (whole)
    40'h0086dfc000,  // 5389  modulus = move r0
    40'h0086ffc001,  // 5390  inverse = move r1
    40'h8500038536,  // 5391  r0 = load folded
    40'h850023853e,  // 5392  r1 = load folded, 8
    40'h0218001720,  // 5393  r0 = multiply r0, constant[5920]
    40'h8218209728,  // 5394  r1 = multiply r1, constant[5928]
    40'h8500410546,  // 5395  r2 = load folded, 16
    40'h8180000001,  // 5396  r0 = add_modular r0, r1
    40'h8218211730,  // 5397  r1 = multiply r2, constant[5936]
    40'h0180004001,  // 5398  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5399  return
    // _publish, exposed: unmasking
    40'h8200300000,  // 5400  r1 = multiply r32, r0
    40'h8200108000,  // 5401  r0 = multiply r33, r0
    40'h8218208752,  // 5402  r1 = multiply r1, #1
    40'h8218000752,  // 5403  r0 = multiply r0, #1
    40'h0540e08549,  // 5404  affine0 = store r1
    40'h8540e00551,  // 5405  affine1 = store r0
    40'h06c0021321,  // 5406  call _select_serially
    40'h0500038549,  // 5407  r0 = load affine0
    40'h8500238551,  // 5408  r1 = load affine1
    40'h8218000757,  // 5409  r0 = multiply r0, #1444
    40'h8218208757,  // 5410  r1 = multiply r1, #1444
    40'h0280000000,  // 5411  r0 = square r0
    40'h8280208001,  // 5412  r1 = square r1
    40'h8200400001,  // 5413  r2 = multiply r0, r1
    40'h8180000001,  // 5414  r0 = add_modular r0, r1
    40'h8218211558,  // 5415  r1 = multiply r2, constant[5464]
    40'h8180000001,  // 5416  r0 = add_modular r0, r1
    40'h01d8000759,  // 5417  r0 = subtract_modular r0, #38
    40'h03803f8000,  // 5418  f1 = test_zero r0
    40'h844020804c,  // 5419  f1 = logic f1, f1, 12
    40'h8440208043,  // 5420  f1 = logic f1, f1, 3
    40'h874000800f,  // 5421  report f1, 15
    40'h06c0021321,  // 5422  call _select_serially
    40'h0500038549,  // 5423  r0 = load affine0
    40'h8500238551,  // 5424  r1 = load affine1
    40'h8218000757,  // 5425  r0 = multiply r0, #1444
    40'h8218208757,  // 5426  r1 = multiply r1, #1444
    40'h8218001568,  // 5427  r0 = multiply r0, constant[5480]
    40'h80985fd540,  // 5428  r2 = move constant[5440] (whole)
    40'h8218000752,  // 5429  r0 = multiply r0, #1
    40'h80987fc750,  // 5430  r3 = move #0 (whole)
    40'h83c03f8000,  // 5431  f1 = test_odd r0
    40'h821800c752,  // 5432  r0 = multiply r1, #1 (whole)
    40'h008821c042,  // 5433  r1 = move f1 ? r2 : r3 (whole)
    40'h8100004001,  // 5434  r0 = add r0, r1 (whole)
    40'h85420040e8,  // 5435  result0 = store r0 (whole)
    40'h05000000f0,  // 5436  r0 = load result0, 8
    40'h03803f8000,  // 5437  f1 = test_zero r0
    40'h844020804c,  // 5438  f1 = logic f1, f1, 12
    40'h8440208043   // 5439  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5376+i] = Instructions84[40*(63-i)+:40];

  localparam logic [2559:0] Instructions85 = {
    40'h874000800f,  // 5440  report f1, 15
    40'h85000000f1,  // 5441  r0 = load result0, 9
    40'h03803f8000,  // 5442  f1 = test_zero r0
    40'h844020804c,  // 5443  f1 = logic f1, f1, 12
    40'h8440208043,  // 5444  f1 = logic f1, f1, 3
    40'h874000800f,  // 5445  report f1, 15
    40'h85000000f2,  // 5446  r0 = load result0, 10
    40'h03803f8000,  // 5447  f1 = test_zero r0
    40'h844020804c,  // 5448  f1 = logic f1, f1, 12
    40'h8440208043,  // 5449  f1 = logic f1, f1, 3
    40'h874000800f,  // 5450  report f1, 15
    40'h05000000f3,  // 5451  r0 = load result0, 11
    40'h03803f8000,  // 5452  f1 = test_zero r0
    40'h844020804c,  // 5453  f1 = logic f1, f1, 12
    40'h8440208043,  // 5454  f1 = logic f1, f1, 3
    40'h874000800f,  // 5455  report f1, 15
    40'h85000000f4,  // 5456  r0 = load result0, 12
    40'h03803f8000,  // 5457  f1 = test_zero r0
    40'h844020804c,  // 5458  f1 = logic f1, f1, 12
    40'h8440208043,  // 5459  f1 = logic f1, f1, 3
    40'h874000800f,  // 5460  report f1, 15
    40'h05000000f5,  // 5461  r0 = load result0, 13
    40'h03803f8000,  // 5462  f1 = test_zero r0
    40'h844020804c,  // 5463  f1 = logic f1, f1, 12
    40'h8440208043,  // 5464  f1 = logic f1, f1, 3
    40'h874000800f,  // 5465  report f1, 15
    40'h05000000f6,  // 5466  r0 = load result0, 14
    40'h03803f8000,  // 5467  f1 = test_zero r0
    40'h844020804c,  // 5468  f1 = logic f1, f1, 12
    40'h8440208043,  // 5469  f1 = logic f1, f1, 3
    40'h874000800f,  // 5470  report f1, 15
    40'h85000000f7,  // 5471  r0 = load result0, 15
    40'h03803f8000,  // 5472  f1 = test_zero r0
    40'h844020804c,  // 5473  f1 = logic f1, f1, 12
    40'h8440208043,  // 5474  f1 = logic f1, f1, 3
    40'h874000800f,  // 5475  report f1, 15
    40'h85000000f8,  // 5476  r0 = load result0, 16
    40'h03803f8000,  // 5477  f1 = test_zero r0
    40'h844020804c,  // 5478  f1 = logic f1, f1, 12
    40'h8440208043,  // 5479  f1 = logic f1, f1, 3
    40'h874000800f,  // 5480  report f1, 15
    40'h850007c0e8,  // 5481  r0 = load result0 (whole)
    40'h05002000f8,  // 5482  r1 = load result0, 16
    40'h0541e041b0,  // 5483  witness = store r0 (whole)
    40'h85400081c0,  // 5484  witness = store r1, 16
    40'h06c0021321,  // 5485  call _select_serially
    40'h0500038549,  // 5486  r0 = load affine0
    40'h8500238551,  // 5487  r1 = load affine1
    40'h8218000757,  // 5488  r0 = multiply r0, #1444
    40'h8218208757,  // 5489  r1 = multiply r1, #1444
    40'h8218001568,  // 5490  r0 = multiply r0, constant[5480]
    40'h80985fd540,  // 5491  r2 = move constant[5440] (whole)
    40'h8218000752,  // 5492  r0 = multiply r0, #1
    40'h80987fc750,  // 5493  r3 = move #0 (whole)
    40'h83c03f8000,  // 5494  f1 = test_odd r0
    40'h821800c752,  // 5495  r0 = multiply r1, #1 (whole)
    40'h008821c042,  // 5496  r1 = move f1 ? r2 : r3 (whole)
    40'h8100004001,  // 5497  r0 = add r0, r1 (whole)
    40'h85420040e8,  // 5498  result0 = store r0 (whole)
    40'h05000000f0,  // 5499  r0 = load result0, 8
    40'h03803f8000,  // 5500  f1 = test_zero r0
    40'h844020804c,  // 5501  f1 = logic f1, f1, 12
    40'h8440208043,  // 5502  f1 = logic f1, f1, 3
    40'h874000800f   // 5503  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5440+i] = Instructions85[40*(63-i)+:40];

  localparam logic [2559:0] Instructions86 = {
    40'h85000000f1,  // 5504  r0 = load result0, 9
    40'h03803f8000,  // 5505  f1 = test_zero r0
    40'h844020804c,  // 5506  f1 = logic f1, f1, 12
    40'h8440208043,  // 5507  f1 = logic f1, f1, 3
    40'h874000800f,  // 5508  report f1, 15
    40'h85000000f2,  // 5509  r0 = load result0, 10
    40'h03803f8000,  // 5510  f1 = test_zero r0
    40'h844020804c,  // 5511  f1 = logic f1, f1, 12
    40'h8440208043,  // 5512  f1 = logic f1, f1, 3
    40'h874000800f,  // 5513  report f1, 15
    40'h05000000f3,  // 5514  r0 = load result0, 11
    40'h03803f8000,  // 5515  f1 = test_zero r0
    40'h844020804c,  // 5516  f1 = logic f1, f1, 12
    40'h8440208043,  // 5517  f1 = logic f1, f1, 3
    40'h874000800f,  // 5518  report f1, 15
    40'h85000000f4,  // 5519  r0 = load result0, 12
    40'h03803f8000,  // 5520  f1 = test_zero r0
    40'h844020804c,  // 5521  f1 = logic f1, f1, 12
    40'h8440208043,  // 5522  f1 = logic f1, f1, 3
    40'h874000800f,  // 5523  report f1, 15
    40'h05000000f5,  // 5524  r0 = load result0, 13
    40'h03803f8000,  // 5525  f1 = test_zero r0
    40'h844020804c,  // 5526  f1 = logic f1, f1, 12
    40'h8440208043,  // 5527  f1 = logic f1, f1, 3
    40'h874000800f,  // 5528  report f1, 15
    40'h05000000f6,  // 5529  r0 = load result0, 14
    40'h03803f8000,  // 5530  f1 = test_zero r0
    40'h844020804c,  // 5531  f1 = logic f1, f1, 12
    40'h8440208043,  // 5532  f1 = logic f1, f1, 3
    40'h874000800f,  // 5533  report f1, 15
    40'h85000000f7,  // 5534  r0 = load result0, 15
    40'h03803f8000,  // 5535  f1 = test_zero r0
    40'h844020804c,  // 5536  f1 = logic f1, f1, 12
    40'h8440208043,  // 5537  f1 = logic f1, f1, 3
    40'h874000800f,  // 5538  report f1, 15
    40'h85000000f8,  // 5539  r0 = load result0, 16
    40'h03803f8000,  // 5540  f1 = test_zero r0
    40'h844020804c,  // 5541  f1 = logic f1, f1, 12
    40'h8440208043,  // 5542  f1 = logic f1, f1, 3
    40'h874000800f,  // 5543  report f1, 15
    40'h850007c0e8,  // 5544  r0 = load result0 (whole)
    40'h050027c1b0,  // 5545  r1 = load witness (whole)
    40'h0140004001,  // 5546  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5547  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5548  f1 = logic f1, f1, 12
    40'h8440208043,  // 5549  f1 = logic f1, f1, 3
    40'h874000800f,  // 5550  report f1, 15
    40'h05000040f8,  // 5551  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 5552  r1 = load witness, 16 (whole)
    40'h0140004001,  // 5553  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5554  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5555  f1 = logic f1, f1, 12
    40'h8440208043,  // 5556  f1 = logic f1, f1, 3
    40'h874000800f,  // 5557  report f1, 15
    40'h86c0020528,  // 5558  call scrub
    40'h8700030000,  // 5559  return
    // _hash_challenge, exposed: hash
    40'h86c00209f3,  // 5560  call begin_hash
    40'h8400202140,  // 5561  f1 = test_bit is_hedged
    40'h86800095bd,  // 5562  skip to 5565 unless f1
    40'h0580208020,  // 5563  c1 = count 32
    40'h8784208574,  // 5564  sha2_absorb c1, hedge
    40'h8440208043,  // 5565  f1 = logic f1, f1, 3
    40'h06800095c1,  // 5566  skip to 5569 unless f1
    40'h0580208020   // 5567  c1 = count 32
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5504+i] = Instructions86[40*(63-i)+:40];

  localparam logic [2559:0] Instructions87 = {
    40'h0784209dc8,  // 5568  sha2_absorb c1, expanded, 32
    40'h0784e00000,  // 5569  sha2_swap
    40'h86c0039b7e,  // 5570  call _begin_challenge
    40'h84002012e0,  // 5571  f1 = test_bit operand3, 32
    40'h06800095cb,  // 5572  skip to 5579 unless f1
    40'h0580208040,  // 5573  c1 = count 64
    40'h878420842c,  // 5574  sha2_absorb c1, prehash
    40'h0784e00000,  // 5575  sha2_swap
    40'h0580208040,  // 5576  c1 = count 64
    40'h878420842c,  // 5577  sha2_absorb c1, prehash
    40'h0784e00000,  // 5578  sha2_swap
    40'h84002012e0,  // 5579  f1 = test_bit operand3, 32
    40'h8440208043,  // 5580  f1 = logic f1, f1, 3
    40'h06800095ea,  // 5581  skip to 5610 unless f1
    40'h0780000000,  // 5582  receive
    40'h8500004022,  // 5583  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5584  r1 = move #256 (whole)
    40'h014000c000,  // 5585  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 5586  f1 = test_negative r0 (whole)
    40'h8500004022,  // 5587  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5588  r1 = move #256 (whole)
    40'h014000c000,  // 5589  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 5590  f2 = test_negative r0 (whole)
    40'h8440408086,  // 5591  f2 = logic f1, f2, 6
    40'h8440410083,  // 5592  f2 = logic f2, f2, 3
    40'h844041008c,  // 5593  f2 = logic f2, f2, 12
    40'h8440410083,  // 5594  f2 = logic f2, f2, 3
    40'h874001000f,  // 5595  report f2, 15
    40'h06800095df,  // 5596  skip to 5599 unless f1
    40'h8740000008,  // 5597  report 8
    40'h87c0000000,  // 5598  halt
    40'h8400200448,  // 5599  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 5600  loaded = load chunk_length
    40'h8440208043,  // 5601  f1 = logic f1, f1, 3
    40'h05e8200100,  // 5602  c1 = count_from loaded, 256
    40'h078420808c,  // 5603  sha2_absorb c1, chunk0
    40'h0784e00000,  // 5604  sha2_swap
    40'h0528000022,  // 5605  loaded = load chunk_length
    40'h05e8200100,  // 5606  c1 = count_from loaded, 256
    40'h078420808c,  // 5607  sha2_absorb c1, chunk0
    40'h0784e00000,  // 5608  sha2_swap
    40'h06800095ce,  // 5609  skip to 5582 unless f1
    40'h0784e00000,  // 5610  sha2_swap
    40'h0580208040,  // 5611  c1 = count 64
    40'h0784a085b4,  // 5612  digest = sha2_finish c1
    40'h0580208040,  // 5613  c1 = count 64
    40'h0784008000,  // 5614  sha2_begin c1
    40'h0580208040,  // 5615  c1 = count 64
    40'h87842085b4,  // 5616  sha2_absorb c1, digest
    40'h0580208020,  // 5617  c1 = count 32
    40'h0784a09564,  // 5618  tag1 = sha2_finish c1
    40'h0580208040,  // 5619  c1 = count 64
    40'h0784008000,  // 5620  sha2_begin c1
    40'h8784a00000,  // 5621  sha2_finish
    40'h0784e00000,  // 5622  sha2_swap
    40'h0580208040,  // 5623  c1 = count 64
    40'h0784a085b4,  // 5624  digest = sha2_finish c1
    40'h0580208040,  // 5625  c1 = count 64
    40'h0784008000,  // 5626  sha2_begin c1
    40'h8784a00000,  // 5627  sha2_finish
    40'h050003c52e,  // 5628  r0 = load tag0 (whole)
    40'h850023c559,  // 5629  r1 = load tag1 (whole)
    40'h0140004001,  // 5630  r0 = subtract r0, r1 (whole)
    40'h83803fc000   // 5631  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5568+i] = Instructions87[40*(63-i)+:40];

  localparam logic [2559:0] Instructions88 = {
    40'h050003c52e,  // 5632  r0 = load tag0 (whole)
    40'h850023c559,  // 5633  r1 = load tag1 (whole)
    40'h0140004001,  // 5634  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 5635  f2 = test_zero r0 (whole)
    40'h8440408086,  // 5636  f2 = logic f1, f2, 6
    40'h8440410083,  // 5637  f2 = logic f2, f2, 3
    40'h844041008c,  // 5638  f2 = logic f2, f2, 12
    40'h8440410083,  // 5639  f2 = logic f2, f2, 3
    40'h844020804c,  // 5640  f1 = logic f1, f1, 12
    40'h874001000f,  // 5641  report f2, 15
    40'h8440208043,  // 5642  f1 = logic f1, f1, 3
    40'h068000960e,  // 5643  skip to 5646 unless f1
    40'h0740000009,  // 5644  report 9
    40'h87c0000000,  // 5645  halt
    40'h0580208040,  // 5646  c1 = count 64
    40'h07832085b4,  // 5647  digest = split c1
    40'h86c0020528,  // 5648  call scrub
    40'h8700030000,  // 5649  return
    // multiply_add
    40'h85802080fc,  // 5650  c1 = count 252
    40'h0980008000,  // 5651  set_length c1
    40'h80981fd548,  // 5652  r0 = move constant[5448] (whole)
    40'h80989fd718,  // 5653  r4 = move constant[5912] (whole)
    40'h0086dfc000,  // 5654  modulus = move r0
    40'h0086ffc004,  // 5655  inverse = move r4
    40'h0218011728,  // 5656  r0 = multiply r2, constant[5928]
    40'h8200018000,  // 5657  r0 = multiply r3, r0
    40'h0180004001,  // 5658  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5659  return
    // _release_signature, exposed: unmasking
    40'h050003c3ac,  // 5660  r0 = load sum1 (whole)
    40'h06c0021410,  // 5661  call bounded
    40'h00805fc001,  // 5662  r2 = move r1 (whole)
    40'h850003c38c,  // 5663  r0 = load nonce1 (whole)
    40'h06c0021410,  // 5664  call bounded
    40'h0100014001,  // 5665  r0 = add r2, r1 (whole)
    40'h8158205548,  // 5666  r1 = subtract r0, constant[5448] (whole)
    40'h03403fc001,  // 5667  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5668  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 5669  result1 = store r0 (whole)
    40'h0500000101,  // 5670  r0 = load result1, 8
    40'h03803f8000,  // 5671  f1 = test_zero r0
    40'h844020804c,  // 5672  f1 = logic f1, f1, 12
    40'h8440208043,  // 5673  f1 = logic f1, f1, 3
    40'h874000800f,  // 5674  report f1, 15
    40'h0500000102,  // 5675  r0 = load result1, 9
    40'h03803f8000,  // 5676  f1 = test_zero r0
    40'h844020804c,  // 5677  f1 = logic f1, f1, 12
    40'h8440208043,  // 5678  f1 = logic f1, f1, 3
    40'h874000800f,  // 5679  report f1, 15
    40'h8500000103,  // 5680  r0 = load result1, 10
    40'h03803f8000,  // 5681  f1 = test_zero r0
    40'h844020804c,  // 5682  f1 = logic f1, f1, 12
    40'h8440208043,  // 5683  f1 = logic f1, f1, 3
    40'h874000800f,  // 5684  report f1, 15
    40'h0500000104,  // 5685  r0 = load result1, 11
    40'h03803f8000,  // 5686  f1 = test_zero r0
    40'h844020804c,  // 5687  f1 = logic f1, f1, 12
    40'h8440208043,  // 5688  f1 = logic f1, f1, 3
    40'h874000800f,  // 5689  report f1, 15
    40'h8500000105,  // 5690  r0 = load result1, 12
    40'h03803f8000,  // 5691  f1 = test_zero r0
    40'h844020804c,  // 5692  f1 = logic f1, f1, 12
    40'h8440208043,  // 5693  f1 = logic f1, f1, 3
    40'h874000800f,  // 5694  report f1, 15
    40'h8500000106   // 5695  r0 = load result1, 13
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5632+i] = Instructions88[40*(63-i)+:40];

  localparam logic [2559:0] Instructions89 = {
    40'h03803f8000,  // 5696  f1 = test_zero r0
    40'h844020804c,  // 5697  f1 = logic f1, f1, 12
    40'h8440208043,  // 5698  f1 = logic f1, f1, 3
    40'h874000800f,  // 5699  report f1, 15
    40'h0500000107,  // 5700  r0 = load result1, 14
    40'h03803f8000,  // 5701  f1 = test_zero r0
    40'h844020804c,  // 5702  f1 = logic f1, f1, 12
    40'h8440208043,  // 5703  f1 = logic f1, f1, 3
    40'h874000800f,  // 5704  report f1, 15
    40'h0500000108,  // 5705  r0 = load result1, 15
    40'h03803f8000,  // 5706  f1 = test_zero r0
    40'h844020804c,  // 5707  f1 = logic f1, f1, 12
    40'h8440208043,  // 5708  f1 = logic f1, f1, 3
    40'h874000800f,  // 5709  report f1, 15
    40'h8500000109,  // 5710  r0 = load result1, 16
    40'h03803f8000,  // 5711  f1 = test_zero r0
    40'h844020804c,  // 5712  f1 = logic f1, f1, 12
    40'h8440208043,  // 5713  f1 = logic f1, f1, 3
    40'h874000800f,  // 5714  report f1, 15
    40'h850007c0f9,  // 5715  r0 = load result1 (whole)
    40'h0500200109,  // 5716  r1 = load result1, 16
    40'h0541e041b0,  // 5717  witness = store r0 (whole)
    40'h85400081c0,  // 5718  witness = store r1, 16
    40'h050003c3ac,  // 5719  r0 = load sum1 (whole)
    40'h06c0021410,  // 5720  call bounded
    40'h00805fc001,  // 5721  r2 = move r1 (whole)
    40'h850003c38c,  // 5722  r0 = load nonce1 (whole)
    40'h06c0021410,  // 5723  call bounded
    40'h0100014001,  // 5724  r0 = add r2, r1 (whole)
    40'h8158205548,  // 5725  r1 = subtract r0, constant[5448] (whole)
    40'h03403fc001,  // 5726  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5727  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 5728  result1 = store r0 (whole)
    40'h0500000101,  // 5729  r0 = load result1, 8
    40'h03803f8000,  // 5730  f1 = test_zero r0
    40'h844020804c,  // 5731  f1 = logic f1, f1, 12
    40'h8440208043,  // 5732  f1 = logic f1, f1, 3
    40'h874000800f,  // 5733  report f1, 15
    40'h0500000102,  // 5734  r0 = load result1, 9
    40'h03803f8000,  // 5735  f1 = test_zero r0
    40'h844020804c,  // 5736  f1 = logic f1, f1, 12
    40'h8440208043,  // 5737  f1 = logic f1, f1, 3
    40'h874000800f,  // 5738  report f1, 15
    40'h8500000103,  // 5739  r0 = load result1, 10
    40'h03803f8000,  // 5740  f1 = test_zero r0
    40'h844020804c,  // 5741  f1 = logic f1, f1, 12
    40'h8440208043,  // 5742  f1 = logic f1, f1, 3
    40'h874000800f,  // 5743  report f1, 15
    40'h0500000104,  // 5744  r0 = load result1, 11
    40'h03803f8000,  // 5745  f1 = test_zero r0
    40'h844020804c,  // 5746  f1 = logic f1, f1, 12
    40'h8440208043,  // 5747  f1 = logic f1, f1, 3
    40'h874000800f,  // 5748  report f1, 15
    40'h8500000105,  // 5749  r0 = load result1, 12
    40'h03803f8000,  // 5750  f1 = test_zero r0
    40'h844020804c,  // 5751  f1 = logic f1, f1, 12
    40'h8440208043,  // 5752  f1 = logic f1, f1, 3
    40'h874000800f,  // 5753  report f1, 15
    40'h8500000106,  // 5754  r0 = load result1, 13
    40'h03803f8000,  // 5755  f1 = test_zero r0
    40'h844020804c,  // 5756  f1 = logic f1, f1, 12
    40'h8440208043,  // 5757  f1 = logic f1, f1, 3
    40'h874000800f,  // 5758  report f1, 15
    40'h0500000107   // 5759  r0 = load result1, 14
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5696+i] = Instructions89[40*(63-i)+:40];

  localparam logic [2559:0] Instructions90 = {
    40'h03803f8000,  // 5760  f1 = test_zero r0
    40'h844020804c,  // 5761  f1 = logic f1, f1, 12
    40'h8440208043,  // 5762  f1 = logic f1, f1, 3
    40'h874000800f,  // 5763  report f1, 15
    40'h0500000108,  // 5764  r0 = load result1, 15
    40'h03803f8000,  // 5765  f1 = test_zero r0
    40'h844020804c,  // 5766  f1 = logic f1, f1, 12
    40'h8440208043,  // 5767  f1 = logic f1, f1, 3
    40'h874000800f,  // 5768  report f1, 15
    40'h8500000109,  // 5769  r0 = load result1, 16
    40'h03803f8000,  // 5770  f1 = test_zero r0
    40'h844020804c,  // 5771  f1 = logic f1, f1, 12
    40'h8440208043,  // 5772  f1 = logic f1, f1, 3
    40'h874000800f,  // 5773  report f1, 15
    40'h850007c0f9,  // 5774  r0 = load result1 (whole)
    40'h050027c1b0,  // 5775  r1 = load witness (whole)
    40'h0140004001,  // 5776  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5777  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5778  f1 = logic f1, f1, 12
    40'h8440208043,  // 5779  f1 = logic f1, f1, 3
    40'h874000800f,  // 5780  report f1, 15
    40'h0500004109,  // 5781  r0 = load result1, 16 (whole)
    40'h85002041c0,  // 5782  r1 = load witness, 16 (whole)
    40'h0140004001,  // 5783  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5784  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5785  f1 = logic f1, f1, 12
    40'h8440208043,  // 5786  f1 = logic f1, f1, 3
    40'h874000800f,  // 5787  report f1, 15
    40'h8740600001,  // 5788  report 1
    40'h86c0020528,  // 5789  call scrub
    40'h8700030000,  // 5790  return
    // reduce_wide
    40'h85802080fc,  // 5791  c1 = count 252
    40'h0980008000,  // 5792  set_length c1
    40'h80981fd548,  // 5793  r0 = move constant[5448] (whole)
    40'h80983fd718,  // 5794  r1 = move constant[5912] (whole)
    40'h0086dfc000,  // 5795  modulus = move r0
    40'h0086ffc001,  // 5796  inverse = move r1
    40'h85000383bd,  // 5797  r0 = load wide
    40'h05002383c5,  // 5798  r1 = load wide, 8
    40'h0218001720,  // 5799  r0 = multiply r0, constant[5920]
    40'h8218209728,  // 5800  r1 = multiply r1, constant[5928]
    40'h8180804001,  // 5801  r4 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5802  return
    // doubled
    40'h8280220004,  // 5803  r1 = square r4
    40'h8280438007,  // 5804  r2 = square r7
    40'h0280618003,  // 5805  r3 = square r3
    40'h01c0820007,  // 5806  r4 = subtract_modular r4, r7
    40'h0180a08002,  // 5807  r5 = add_modular r1, r2
    40'h8280820004,  // 5808  r4 = square r4
    40'h0180618003,  // 5809  r3 = add_modular r3, r3
    40'h01c0208002,  // 5810  r1 = subtract_modular r1, r2
    40'h81c0428004,  // 5811  r2 = subtract_modular r5, r4
    40'h81c0628003,  // 5812  r3 = subtract_modular r5, r3
    40'h0204228001,  // 5813  r33 = multiply r5, r1
    40'h0204410003,  // 5814  r34 = multiply r2, r3
    40'h0204618005,  // 5815  r35 = multiply r3, r5
    40'h8204810001,  // 5816  r36 = multiply r2, r1
    40'h0700020000,  // 5817  return
    // _sum
    40'h8180f28026,  // 5818  r7 = add_modular r37, r38
    40'h8181f5802c,  // 5819  r15 = add_modular r43, r44
    40'h821af71558,  // 5820  r23 = multiply r46, constant[5464]
    40'h8203f2802b,  // 5821  r31 = multiply r37, r43
    40'h8200e3800f,  // 5822  r7 = multiply r7, r15
    40'h8201f3002c   // 5823  r15 = multiply r38, r44
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5760+i] = Instructions90[40*(63-i)+:40];

  localparam logic [2559:0] Instructions91 = {
    40'h01c0e3801f,  // 5824  r7 = subtract_modular r7, r31
    40'h0204b3802d,  // 5825  r37 = multiply r39, r45
    40'h0202f50017,  // 5826  r23 = multiply r42, r23
    40'h81c4c3800f,  // 5827  r38 = subtract_modular r7, r15
    40'h8184f28017,  // 5828  r39 = add_modular r37, r23
    40'h01c2f28017,  // 5829  r23 = subtract_modular r37, r23
    40'h81c4a7801f,  // 5830  r37 = subtract_modular r15, r31
    40'h8200f30027,  // 5831  r7 = multiply r38, r39
    40'h0201eb8025,  // 5832  r15 = multiply r23, r37
    40'h0203f38017,  // 5833  r31 = multiply r39, r23
    40'h8202f30025,  // 5834  r23 = multiply r38, r37
    40'h0700020000,  // 5835  return
    // _selected_reaches_n
    40'h0500084880,  // 5836  r0 = load n (whole)
    40'h85420043f0,  // 5837  bound = store r0 (whole)
    40'h0500084880,  // 5838  r0 = load n (whole)
    40'h85002843f0,  // 5839  r1 = load bound (whole)
    40'h0140004001,  // 5840  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 5841  f2 = test_zero r0 (whole)
    40'h844041008c,  // 5842  f2 = logic f2, f2, 12
    40'h8440410083,  // 5843  f2 = logic f2, f2, 3
    40'h874001000f,  // 5844  report f2, 15
    40'h8580410048,  // 5845  c2 = count 72
    40'h0783810fc0,  // 5846  bound = compare_shares c2
    40'h0404400020,  // 5847  f2 = test_bit verdict
    40'h844041008c,  // 5848  f2 = logic f2, f2, 12
    40'h0700020000,  // 5849  return
    // _is_on_curve
    40'h06c0041726,  // 5850  call _modulo_p
    40'h0500084063,  // 5851  r0 = load operand0 (whole)
    40'h0500280900,  // 5852  r1 = load a
    40'h0200400021,  // 5853  r2 = multiply r0, r33
    40'h8200208021,  // 5854  r1 = multiply r1, r33
    40'h0280610002,  // 5855  r3 = square r2
    40'h8500884074,  // 5856  r4 = load operand1 (whole)
    40'h0500a80920,  // 5857  r5 = load b
    40'h0180218001,  // 5858  r1 = add_modular r3, r1
    40'h0200620021,  // 5859  r3 = multiply r4, r33
    40'h8200a28021,  // 5860  r5 = multiply r5, r33
    40'h0200208002,  // 5861  r1 = multiply r1, r2
    40'h0500484800,  // 5862  r2 = load p (whole)
    40'h0180208005,  // 5863  r1 = add_modular r1, r5
    40'h0280618003,  // 5864  r3 = square r3
    40'h0140004002,  // 5865  r0 = subtract r0, r2 (whole)
    40'h81c0208003,  // 5866  r1 = subtract_modular r1, r3
    40'h83405fc000,  // 5867  f2 = test_negative r0 (whole)
    40'h8140024002,  // 5868  r0 = subtract r4, r2 (whole)
    40'h03807f8001,  // 5869  f3 = test_zero r1
    40'h8440418088,  // 5870  f2 = logic f3, f2, 8
    40'h03407fc000,  // 5871  f3 = test_negative r0 (whole)
    40'h84404100c8,  // 5872  f2 = logic f2, f3, 8
    40'h8700048000,  // 5873  return
    // _has_order_n
    40'h06c0041726,  // 5874  call _modulo_p
    40'h8500080063,  // 5875  r0 = load operand0
    40'h0500280074,  // 5876  r1 = load operand1
    40'h8500680900,  // 5877  r3 = load a
    40'h8500484880,  // 5878  r2 = load n (whole)
    40'h05008048e0,  // 5879  r4 = load n_top_bit (whole)
    40'h8542014561,  // 5880  bits0 = store r2 (whole)
    40'h0200400021,  // 5881  r2 = multiply r0, r33
    40'h0200c08021,  // 5882  r6 = multiply r1, r33
    40'h0200218021,  // 5883  r1 = multiply r3, r33
    40'h0158024764,  // 5884  r0 = subtract r4, #2 (whole)
    40'h86c0021b84,  // 5885  call _ladder
    40'h0200050007,  // 5886  r0 = multiply r10, r7
    40'h81c0238009   // 5887  r1 = subtract_modular r7, r9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5824+i] = Instructions91[40*(63-i)+:40];

  localparam logic [2559:0] Instructions92 = {
    40'h01c0020000,  // 5888  r0 = subtract_modular r4, r0
    40'h83805f8001,  // 5889  f2 = test_zero r1
    40'h83807f8000,  // 5890  f3 = test_zero r0
    40'h04406180c3,  // 5891  f3 = logic f3, f3, 3
    40'h84404100c8,  // 5892  f2 = logic f2, f3, 8
    40'h844041008c,  // 5893  f2 = logic f2, f2, 12
    40'h8700048000,  // 5894  return
    // multiple_of_n
    40'h858041021f,  // 5895  c2 = count 543
    40'h8500034880,  // 5896  r0 = load n (whole)
    40'h8500234887,  // 5897  r1 = load n, 7 (whole)
    40'h050041488e,  // 5898  r2 = load n, 14 (whole)
    40'h050063418d,  // 5899  r3 = load factor (whole)
    40'h850080c194,  // 5900  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 5901  r5 = move #0 (whole)
    40'h8980010001,  // 5902  set_length c2, True
    40'h8098dfc750,  // 5903  r6 = move #0 (whole)
    40'h0086dfc006,  // 5904  modulus = move r6
    40'h8086ffc006,  // 5905  inverse = move r6
    40'h8200c00003,  // 5906  r6 = multiply r0, r3
    40'h0200000004,  // 5907  r0 = multiply r0, r4
    40'h8180a2c006,  // 5908  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 5909  r6 = multiply r1, r3
    40'h0541c2c196,  // 5910  blinded = store r5 (whole)
    40'h8500a3819d,  // 5911  r5 = load blinded, 7
    40'h0200208004,  // 5912  r1 = multiply r1, r4
    40'h0180028000,  // 5913  r0 = add_modular r5, r0
    40'h0200610003,  // 5914  r3 = multiply r2, r3
    40'h8180004006,  // 5915  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 5916  r2 = multiply r2, r4
    40'h8541c0419d,  // 5917  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 5918  r0 = load blinded, 14
    40'h8180000001,  // 5919  r0 = add_modular r0, r1
    40'h8180004003,  // 5920  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 5921  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 5922  r0 = load blinded, 21
    40'h8180000002,  // 5923  r0 = add_modular r0, r2
    40'h05408001ab,  // 5924  blinded = store r0, 21
    40'h0700020000,  // 5925  return
    // _modulo_p
    40'h8500084800,  // 5926  r0 = load p (whole)
    40'h8500284820,  // 5927  r1 = load p_inverse (whole)
    40'h8500484840,  // 5928  r2 = load p_r_squared (whole)
    40'h0500604860,  // 5929  r3 = load p_top_bit (whole)
    40'h86c0021bbd,  // 5930  call _serial_field_of
    40'h0700040000,  // 5931  return
    // _store
    40'h8500480920,  // 5932  r2 = load b
    40'h05006803df,  // 5933  r3 = load model_factor
    40'h8200410021,  // 5934  r2 = multiply r2, r33
    40'h8280818003,  // 5935  r4 = square r3
    40'h8500a80900,  // 5936  r5 = load a
    40'h8180410002,  // 5937  r2 = add_modular r2, r2
    40'h0200620003,  // 5938  r3 = multiply r4, r3
    40'h8200a28021,  // 5939  r5 = multiply r5, r33
    40'h0280c20004,  // 5940  r6 = square r4
    40'h8180410002,  // 5941  r2 = add_modular r2, r2
    40'h8280e18003,  // 5942  r7 = square r3
    40'h820020c004,  // 5943  r1 = multiply r1, r4 (whole)
    40'h0200004003,  // 5944  r0 = multiply r0, r3 (whole)
    40'h054200c572,  // 5945  model_x = store r1 (whole)
    40'h820022c006,  // 5946  r1 = multiply r5, r6 (whole)
    40'h0542004583,  // 5947  model_y = store r0 (whole)
    40'h0200014007,  // 5948  r0 = multiply r2, r7 (whole)
    40'h854200c594,  // 5949  model_a = store r1 (whole)
    40'h85420045a5,  // 5950  model_four_b = store r0 (whole)
    40'h0700020000   // 5951  return
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5888+i] = Instructions92[40*(63-i)+:40];

  localparam logic [2559:0] Instructions93 = {
    // _check
    40'h85004803df,  // 5952  r2 = load model_factor
    40'h0500684572,  // 5953  r3 = load model_x (whole)
    40'h8280810002,  // 5954  r4 = square r2
    40'h0500a80920,  // 5955  r5 = load b
    40'h8200004004,  // 5956  r0 = multiply r0, r4 (whole)
    40'h8200a28021,  // 5957  r5 = multiply r5, r33
    40'h814001c000,  // 5958  r0 = subtract r3, r0 (whole)
    40'h8500680900,  // 5959  r3 = load a
    40'h83803fc000,  // 5960  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5961  f1 = logic f1, f1, 12
    40'h8440208043,  // 5962  f1 = logic f1, f1, 3
    40'h0180028005,  // 5963  r0 = add_modular r5, r5
    40'h0200420002,  // 5964  r2 = multiply r4, r2
    40'h8200618021,  // 5965  r3 = multiply r3, r33
    40'h8280820004,  // 5966  r4 = square r4
    40'h0180000000,  // 5967  r0 = add_modular r0, r0
    40'h0280a10002,  // 5968  r5 = square r2
    40'h8500c84583,  // 5969  r6 = load model_y (whole)
    40'h0500e84594,  // 5970  r7 = load model_a (whole)
    40'h85010845a5,  // 5971  r8 = load model_four_b (whole)
    40'h820020c002,  // 5972  r1 = multiply r1, r2 (whole)
    40'h020041c004,  // 5973  r2 = multiply r3, r4 (whole)
    40'h0200004005,  // 5974  r0 = multiply r0, r5 (whole)
    40'h874000800f,  // 5975  report f1, 15
    40'h8140234001,  // 5976  r1 = subtract r6, r1 (whole)
    40'h03803fc001,  // 5977  f1 = test_zero r1 (whole)
    40'h844020804c,  // 5978  f1 = logic f1, f1, 12
    40'h8440208043,  // 5979  f1 = logic f1, f1, 3
    40'h874000800f,  // 5980  report f1, 15
    40'h014023c002,  // 5981  r1 = subtract r7, r2 (whole)
    40'h03803fc001,  // 5982  f1 = test_zero r1 (whole)
    40'h844020804c,  // 5983  f1 = logic f1, f1, 12
    40'h8440208043,  // 5984  f1 = logic f1, f1, 3
    40'h874000800f,  // 5985  report f1, 15
    40'h0140044000,  // 5986  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 5987  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5988  f1 = logic f1, f1, 12
    40'h8440208043,  // 5989  f1 = logic f1, f1, 3
    40'h874000800f,  // 5990  report f1, 15
    40'h0700020000,  // 5991  return
    // _ladder
    40'h06c0041726,  // 5992  call _modulo_p
    40'h04002035ff,  // 5993  f1 = test_bit blinded, 831
    40'h80b01f8000,  // 5994  r0 = move random
    40'h0500880572,  // 5995  r4 = load model_x
    40'h8200000021,  // 5996  r0 = multiply r0, r33
    40'h0500a80594,  // 5997  r5 = load model_a
    40'h03805f8000,  // 5998  f2 = test_zero r0
    40'h8088c000a1,  // 5999  r6 = move f2 ? r33 : r0
    40'h0500e805a5,  // 6000  r7 = load model_four_b
    40'h8201020006,  // 6001  r8 = multiply r4, r6
    40'h0280030006,  // 6002  r0 = square r6
    40'h8200240006,  // 6003  r1 = multiply r8, r6
    40'h8280440008,  // 6004  r2 = square r8
    40'h8180208001,  // 6005  r1 = add_modular r1, r1
    40'h8200628000,  // 6006  r3 = multiply r5, r0
    40'h85012048e0,  // 6007  r9 = load n_top_bit (whole)
    40'h0201438000,  // 6008  r10 = multiply r7, r0
    40'h815924c75d,  // 6009  r9 = subtract r9, #384 (whole)
    40'h81c1610003,  // 6010  r11 = subtract_modular r2, r3
    40'h83405fc009,  // 6011  f2 = test_negative r9 (whole)
    40'h85012048e0,  // 6012  r9 = load n_top_bit (whole)
    40'h0181808001,  // 6013  r12 = add_modular r1, r1
    40'h0180410003,  // 6014  r2 = add_modular r2, r3
    40'h00987f8765   // 6015  r3 = move #830
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5952+i] = Instructions93[40*(63-i)+:40];

  localparam logic [2559:0] Instructions94 = {
    40'h8099bf8766,  // 6016  r13 = move #607
    40'h815924c751,  // 6017  r9 = subtract r9, #256 (whole)
    40'h828165800b,  // 6018  r11 = square r11
    40'h03407fc009,  // 6019  f3 = test_negative r9 (whole)
    40'h8200250001,  // 6020  r1 = multiply r10, r1
    40'h8200460002,  // 6021  r2 = multiply r12, r2
    40'h8200050000,  // 6022  r0 = multiply r10, r0
    40'h008861808d,  // 6023  r3 = move f2 ? r13 : r3
    40'h80993f8767,  // 6024  r9 = move #415
    40'h01c0258001,  // 6025  r1 = subtract_modular r11, r1
    40'h8180010000,  // 6026  r0 = add_modular r2, r0
    40'h80985f8750,  // 6027  r2 = move #0
    40'h00886180c9,  // 6028  r3 = move f3 ? r9 : r3
    40'h05400185b6,  // 6029  first_round = store r3
    40'h0089230041,  // 6030  r9 = move f1 ? r1 : r6
    40'h0089410040,  // 6031  r10 = move f1 ? r0 : r2
    40'h85000048e0,  // 6032  r0 = load n_top_bit (whole)
    40'h05002048e0,  // 6033  r1 = load n_top_bit (whole)
    40'h815800475d,  // 6034  r0 = subtract r0, #384 (whole)
    40'h00985fc765,  // 6035  r2 = move #830 (whole)
    40'h83403fc000,  // 6036  f1 = test_negative r0 (whole)
    40'h80981fc766,  // 6037  r0 = move #607 (whole)
    40'h815820c751,  // 6038  r1 = subtract r1, #256 (whole)
    40'h8088014040,  // 6039  r0 = move f1 ? r0 : r2 (whole)
    40'h03403fc001,  // 6040  f1 = test_negative r1 (whole)
    40'h80983fc767,  // 6041  r1 = move #415 (whole)
    40'h85004045b6,  // 6042  r2 = load first_round (whole)
    40'h8088004041,  // 6043  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 6044  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6045  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6046  f1 = logic f1, f1, 12
    40'h8440208043,  // 6047  f1 = logic f1, f1, 3
    40'h85280005b6,  // 6048  loaded = load first_round
    40'h874000800f,  // 6049  report f1, 15
    40'h05e840033e,  // 6050  c2 = count_from loaded, 830
    40'h08000132c1,  // 6051  choice = start_shuffle c2, blinded, 1
    40'h08800132c0,  // 6052  choice = flip_shuffle c2, blinded
    40'h80b01f8000,  // 6053  r0 = move random
    40'h8200000021,  // 6054  r0 = multiply r0, r33
    40'h03803f8000,  // 6055  f1 = test_zero r0
    40'h0089600061,  // 6056  r11 = move f1 ? r33 : r0
    40'h920004800b,  // 6057  ~r0 = multiply r9, r11
    40'h920024000b,  // 6058  ~r1 = multiply r8, r11
    40'h120045000b,  // 6059  ~r2 = multiply r10, r11
    40'h920063000b,  // 6060  ~r3 = multiply r6, r11
    40'he281600000,  // 6061  r11 = square ~r0
    40'h6201810003,  // 6062  r12 = multiply ~r2, ~r3
    40'h6201a00003,  // 6063  r13 = multiply ~r0, ~r3
    40'h6201c10001,  // 6064  r14 = multiply ~r2, ~r1
    40'h6281e10002,  // 6065  r15 = square ~r2
    40'he200400002,  // 6066  r2 = multiply ~r0, ~r2
    40'h6200000001,  // 6067  r0 = multiply ~r0, ~r1
    40'h818026800e,  // 6068  r1 = add_modular r13, r14
    40'h820062800c,  // 6069  r3 = multiply r5, r12
    40'h8180410002,  // 6070  r2 = add_modular r2, r2
    40'h020202800f,  // 6071  r16 = multiply r5, r15
    40'h01c1a6800e,  // 6072  r13 = subtract_modular r13, r14
    40'h8180208001,  // 6073  r1 = add_modular r1, r1
    40'h0180000003,  // 6074  r0 = add_modular r0, r3
    40'h020063800c,  // 6075  r3 = multiply r7, r12
    40'h8201c3800f,  // 6076  r14 = multiply r7, r15
    40'h81c2258010,  // 6077  r17 = subtract_modular r11, r16
    40'h0182410002,  // 6078  r18 = add_modular r2, r2
    40'h8181658010   // 6079  r11 = add_modular r11, r16
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6016+i] = Instructions94[40*(63-i)+:40];

  localparam logic [2559:0] Instructions95 = {
    40'h0280c6800d,  // 6080  r6 = square r13
    40'h0200008000,  // 6081  r0 = multiply r1, r0
    40'h020021800c,  // 6082  r1 = multiply r3, r12
    40'h0280688011,  // 6083  r3 = square r17
    40'h0200470002,  // 6084  r2 = multiply r14, r2
    40'h820169000b,  // 6085  r11 = multiply r18, r11
    40'h020187000f,  // 6086  r12 = multiply r14, r15
    40'h8180000001,  // 6087  r0 = add_modular r0, r1
    40'h8200220006,  // 6088  r1 = multiply r4, r6
    40'h01c1218002,  // 6089  r9 = subtract_modular r3, r2
    40'h818145800c,  // 6090  r10 = add_modular r11, r12
    40'h81c1000001,  // 6091  r8 = subtract_modular r0, r1
    40'h06002117a3,  // 6092  loop c2 to 6051
    40'h08000032c0,  // 6093  choice = start_shuffle blinded
    40'h80b01f8000,  // 6094  r0 = move random
    40'h00b03f8000,  // 6095  r1 = move random
    40'h8200000021,  // 6096  r0 = multiply r0, r33
    40'h8200208021,  // 6097  r1 = multiply r1, r33
    40'h03803f8000,  // 6098  f1 = test_zero r0
    40'h0088800061,  // 6099  r4 = move f1 ? r33 : r0
    40'h83803f8001,  // 6100  f1 = test_zero r1
    40'h0088a08061,  // 6101  r5 = move f1 ? r33 : r1
    40'h9200048004,  // 6102  ~r0 = multiply r9, r4
    40'h9200240004,  // 6103  ~r1 = multiply r8, r4
    40'h1200450004,  // 6104  ~r2 = multiply r10, r4
    40'h9200630004,  // 6105  ~r3 = multiply r6, r4
    40'ha202000005,  // 6106  r16 = multiply ~r0, r5
    40'ha202210005,  // 6107  r17 = multiply ~r2, r5
    40'h0500880572,  // 6108  r4 = load model_x
    40'h0500c80594,  // 6109  r6 = load model_a
    40'h2202418005,  // 6110  r18 = multiply ~r3, r5
    40'h0200430011,  // 6111  r2 = multiply r6, r17
    40'h8200620010,  // 6112  r3 = multiply r4, r16
    40'h0200c20011,  // 6113  r6 = multiply r4, r17
    40'h0200e88012,  // 6114  r7 = multiply r17, r18
    40'h0180410003,  // 6115  r2 = add_modular r2, r3
    40'h0500680583,  // 6116  r3 = load model_y
    40'h05010805a5,  // 6117  r8 = load model_four_b
    40'h0281288011,  // 6118  r9 = square r17
    40'h8180410002,  // 6119  r2 = add_modular r2, r2
    40'h8181430010,  // 6120  r10 = add_modular r6, r16
    40'h2202a08005,  // 6121  r21 = multiply ~r1, r5
    40'h83805f8007,  // 6122  f2 = test_zero r7
    40'h03803f8011,  // 6123  f1 = test_zero r17
    40'h83807f8012,  // 6124  f3 = test_zero r18
    40'h04406080ce,  // 6125  f3 = logic f1, f3, 14
    40'h84406100c6,  // 6126  f3 = logic f2, f3, 6
    40'h04406180c3,  // 6127  f3 = logic f3, f3, 3
    40'h04406180cc,  // 6128  f3 = logic f3, f3, 12
    40'h04406180c3,  // 6129  f3 = logic f3, f3, 3
    40'h0200040009,  // 6130  r0 = multiply r8, r9
    40'h820021000a,  // 6131  r1 = multiply r2, r10
    40'h81c0430010,  // 6132  r2 = subtract_modular r6, r16
    40'h0180a18003,  // 6133  r5 = add_modular r3, r3
    40'h8180000001,  // 6134  r0 = add_modular r0, r1
    40'h81802a8015,  // 6135  r1 = add_modular r21, r21
    40'h8280410002,  // 6136  r2 = square r2
    40'h0180a28005,  // 6137  r5 = add_modular r5, r5
    40'h8200000012,  // 6138  r0 = multiply r0, r18
    40'h0200208002,  // 6139  r1 = multiply r1, r2
    40'h8200428007,  // 6140  r2 = multiply r5, r7
    40'h0500a803df,  // 6141  r5 = load model_factor
    40'h01c0000001,  // 6142  r0 = subtract_modular r0, r1
    40'h0200280002   // 6143  r1 = multiply r16, r2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6080+i] = Instructions95[40*(63-i)+:40];

  localparam logic [2559:0] Instructions96 = {
    40'h8200488002,  // 6144  r2 = multiply r17, r2
    40'h074001800f,  // 6145  report f3, 15
    40'h8200410005,  // 6146  r2 = multiply r2, r5
    40'h0088808084,  // 6147  r4 = move f2 ? r4 : r1
    40'h89407f8003,  // 6148  r3 = negate_modular r3
    40'h8088210085,  // 6149  r1 = move f2 ? r5 : r2
    40'h8280428005,  // 6150  r2 = square r5
    40'h008ac00083,  // 6151  r22 = move f2 ? r3 : r0
    40'h0202e20005,  // 6152  r23 = multiply r4, r5
    40'h0200208002,  // 6153  r1 = multiply r1, r2
    40'h8218108752,  // 6154  r0 = multiply r33, #1
    40'h86c0021979,  // 6155  call inverse
    40'h0500080594,  // 6156  r0 = load model_a
    40'h0200288012,  // 6157  r1 = multiply r17, r18
    40'h8200480012,  // 6158  r2 = multiply r16, r18
    40'h0200688015,  // 6159  r3 = multiply r17, r21
    40'h05008805a5,  // 6160  r4 = load model_four_b
    40'h8200a80015,  // 6161  r5 = multiply r16, r21
    40'h0200000001,  // 6162  r0 = multiply r0, r1
    40'h8180c10003,  // 6163  r6 = add_modular r2, r3
    40'h0200820001,  // 6164  r4 = multiply r4, r1
    40'h8180e30006,  // 6165  r7 = add_modular r6, r6
    40'h8181028000,  // 6166  r8 = add_modular r5, r0
    40'h81c0410003,  // 6167  r2 = subtract_modular r2, r3
    40'h83805f8010,  // 6168  f2 = test_zero r16
    40'h83807f8011,  // 6169  f3 = test_zero r17
    40'h84404100c8,  // 6170  f2 = logic f2, f3, 8
    40'h8440410083,  // 6171  f2 = logic f2, f2, 3
    40'h8500680572,  // 6172  r3 = load model_x
    40'h03807f8015,  // 6173  f3 = test_zero r21
    40'h03809f8012,  // 6174  f4 = test_zero r18
    40'h0440618108,  // 6175  f3 = logic f3, f4, 8
    40'h04406180c3,  // 6176  f3 = logic f3, f3, 3
    40'h0200e38008,  // 6177  r7 = multiply r7, r8
    40'h0200220001,  // 6178  r1 = multiply r4, r1
    40'h8280410002,  // 6179  r2 = square r2
    40'h8180238001,  // 6180  r1 = add_modular r7, r1
    40'h8200410003,  // 6181  r2 = multiply r2, r3
    40'h81c0028000,  // 6182  r0 = subtract_modular r5, r0
    40'h01c0210001,  // 6183  r1 = subtract_modular r2, r1
    40'h0280000000,  // 6184  r0 = square r0
    40'h8200208003,  // 6185  r1 = multiply r1, r3
    40'h8200420006,  // 6186  r2 = multiply r4, r6
    40'h8180008000,  // 6187  r0 = add_modular r1, r0
    40'h01c0000002,  // 6188  r0 = subtract_modular r0, r2
    40'h03809f8000,  // 6189  f4 = test_zero r0
    40'h0440420088,  // 6190  f2 = logic f4, f2, 8
    40'h84404100c8,  // 6191  f2 = logic f2, f3, 8
    40'h844041008c,  // 6192  f2 = logic f2, f2, 12
    40'h8440410083,  // 6193  f2 = logic f2, f2, 3
    40'h874001000f,  // 6194  report f2, 15
    40'h044020800c,  // 6195  f1 = logic f1, 12
    40'h8700048000,  // 6196  return
    // _release, exposed: unmasking
    40'h844020804c,  // 6197  f1 = logic f1, f1, 12
    40'h86c0049bef,  // 6198  call store_point
    40'h8440408043,  // 6199  f2 = logic f1, f1, 3
    40'h0740610001,  // 6200  report f2, 1
    40'h874000800a,  // 6201  report f1, 10
    40'h86c0020528,  // 6202  call scrub
    40'h8700050000,  // 6203  return
    // _digest_misfits
    40'h858020821f,  // 6204  c1 = count 543
    40'h8980008001,  // 6205  set_length c1, True
    40'h80981fc750,  // 6206  r0 = move #0 (whole)
    40'h0086dfc000   // 6207  modulus = move r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6144+i] = Instructions96[40*(63-i)+:40];

  localparam logic [2559:0] Instructions97 = {
    40'h8086ffc000,  // 6208  inverse = move r0
    40'h8400e018e0,  // 6209  f7 = test_bit operand5
    40'h04004018e1,  // 6210  f2 = test_bit operand5, 1
    40'h84006018e2,  // 6211  f3 = test_bit operand5, 2
    40'h84008018e3,  // 6212  f4 = test_bit operand5, 3
    40'h8400a018e4,  // 6213  f5 = test_bit operand5, 4
    40'h80981f8752,  // 6214  r0 = move #1
    40'h0400c018e5,  // 6215  f6 = test_bit operand5, 5
    40'h00983f8751,  // 6216  r1 = move #256
    40'h00985f8768,  // 6217  r2 = move #65536
    40'h80882001c1,  // 6218  r1 = move f7 ? r1 : r0
    40'h8400e018e6,  // 6219  f7 = test_bit operand5, 6
    40'h8088400082,  // 6220  r2 = move f2 ? r2 : r0
    40'h8200200001,  // 6221  r1 = multiply r0, r1
    40'h00987f9738,  // 6222  r3 = move constant[5944]
    40'h0200208002,  // 6223  r1 = multiply r1, r2
    40'h80884000c3,  // 6224  r2 = move f3 ? r3 : r0
    40'h00987f9740,  // 6225  r3 = move constant[5952]
    40'h0200208002,  // 6226  r1 = multiply r1, r2
    40'h0088400103,  // 6227  r2 = move f4 ? r3 : r0
    40'h80987f95a8,  // 6228  r3 = move constant[5544]
    40'h0200208002,  // 6229  r1 = multiply r1, r2
    40'h8088400143,  // 6230  r2 = move f5 ? r3 : r0
    40'h80987fa4a0,  // 6231  r3 = move constant[9376]
    40'h0200208002,  // 6232  r1 = multiply r1, r2
    40'h8088400183,  // 6233  r2 = move f6 ? r3 : r0
    40'h80987fb240,  // 6234  r3 = move constant[12864]
    40'h0200208002,  // 6235  r1 = multiply r1, r2
    40'h80880001c3,  // 6236  r0 = move f7 ? r3 : r0
    40'h05004840a7,  // 6237  r2 = load operand4 (whole)
    40'h820000c000,  // 6238  r0 = multiply r1, r0 (whole)
    40'h85002040c7,  // 6239  r1 = load operand5 (whole)
    40'h80987fc75c,  // 6240  r3 = move #66 (whole)
    40'h0140014000,  // 6241  r0 = subtract r2, r0 (whole)
    40'h814021c001,  // 6242  r1 = subtract r3, r1 (whole)
    40'h83405fc000,  // 6243  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6244  f2 = logic f2, f2, 3
    40'h83407fc001,  // 6245  f3 = test_negative r1 (whole)
    40'h844041808e,  // 6246  f2 = logic f3, f2, 14
    40'h8700028000,  // 6247  return
    // _draw_nonce
    40'h0580208020,  // 6248  c1 = count 32
    40'h8782008554,  // 6249  noise = entropy c1
    40'h8580208044,  // 6250  c1 = count 68
    40'h0783009c00,  // 6251  key = refresh c1
    40'h0580208040,  // 6252  c1 = count 64
    40'h0784008000,  // 6253  sha2_begin c1
    40'h0580208020,  // 6254  c1 = count 32
    40'h0784208554,  // 6255  sha2_absorb c1, noise
    40'h8580208042,  // 6256  c1 = count 66
    40'h0784209c00,  // 6257  sha2_absorb c1, key
    40'h0580208040,  // 6258  c1 = count 64
    40'h0784a08574,  // 6259  hedge = sha2_finish c1
    40'h0580208040,  // 6260  c1 = count 64
    40'h0784008000,  // 6261  sha2_begin c1
    40'h0580208040,  // 6262  c1 = count 64
    40'h8784208574,  // 6263  sha2_absorb c1, hedge
    40'h8580208042,  // 6264  c1 = count 66
    40'h0784209c44,  // 6265  sha2_absorb c1, key_share
    40'h0580208004,  // 6266  c1 = count 4
    40'h078420831c,  // 6267  sha2_absorb c1, operand5
    40'h8580208042,  // 6268  c1 = count 66
    40'h078420829c,  // 6269  sha2_absorb c1, operand4
    40'h0500084880,  // 6270  r0 = load n (whole)
    40'h05420041e2   // 6271  curve_value = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6208+i] = Instructions97[40*(63-i)+:40];

  localparam logic [2559:0] Instructions98 = {
    40'h0500084880,  // 6272  r0 = load n (whole)
    40'h05002841e2,  // 6273  r1 = load curve_value (whole)
    40'h0140004001,  // 6274  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6275  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6276  f1 = logic f1, f1, 12
    40'h8440208043,  // 6277  f1 = logic f1, f1, 3
    40'h874000800f,  // 6278  report f1, 15
    40'h8580208042,  // 6279  c1 = count 66
    40'h0784208788,  // 6280  sha2_absorb c1, curve_value
    40'h8500084940,  // 6281  r0 = load gx (whole)
    40'h05420041e2,  // 6282  curve_value = store r0 (whole)
    40'h8500084940,  // 6283  r0 = load gx (whole)
    40'h05002841e2,  // 6284  r1 = load curve_value (whole)
    40'h0140004001,  // 6285  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6286  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6287  f1 = logic f1, f1, 12
    40'h8440208043,  // 6288  f1 = logic f1, f1, 3
    40'h874000800f,  // 6289  report f1, 15
    40'h8580208042,  // 6290  c1 = count 66
    40'h0784208788,  // 6291  sha2_absorb c1, curve_value
    40'h0580208040,  // 6292  c1 = count 64
    40'h0784a08574,  // 6293  hedge = sha2_finish c1
    40'h0580208040,  // 6294  c1 = count 64
    40'h0784008000,  // 6295  sha2_begin c1
    40'h0580208040,  // 6296  c1 = count 64
    40'h8784208574,  // 6297  sha2_absorb c1, hedge
    40'h0580208040,  // 6298  c1 = count 64
    40'h8784a08658,  // 6299  blinded = sha2_finish c1
    40'h0580208040,  // 6300  c1 = count 64
    40'h0784008000,  // 6301  sha2_begin c1
    40'h0580208040,  // 6302  c1 = count 64
    40'h8784208574,  // 6303  sha2_absorb c1, hedge
    40'h0580208040,  // 6304  c1 = count 64
    40'h8784208574,  // 6305  sha2_absorb c1, hedge
    40'h8580208028,  // 6306  c1 = count 40
    40'h8784a08698,  // 6307  blinded = sha2_finish c1, 64
    40'h0580208040,  // 6308  c1 = count 64
    40'h0784008000,  // 6309  sha2_begin c1
    40'h8784a00000,  // 6310  sha2_finish
    40'h85000048e0,  // 6311  r0 = load n_top_bit (whole)
    40'h8158004751,  // 6312  r0 = subtract r0, #256 (whole)
    40'h83403fc000,  // 6313  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 6314  r0 = load n_top_bit (whole)
    40'h8158004751,  // 6315  r0 = subtract r0, #256 (whole)
    40'h83405fc000,  // 6316  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6317  f2 = logic f1, f2, 6
    40'h8440410083,  // 6318  f2 = logic f2, f2, 3
    40'h844041008c,  // 6319  f2 = logic f2, f2, 12
    40'h8440410083,  // 6320  f2 = logic f2, f2, 3
    40'h874001000f,  // 6321  report f2, 15
    40'h86800098ba,  // 6322  skip to 6330 unless f1
    40'h80981fc750,  // 6323  r0 = move #0 (whole)
    40'h85418041a3,  // 6324  blinded = store r0, 13 (whole)
    40'h05000641a3,  // 6325  r0 = load blinded, 13 (whole)
    40'h83803fc000,  // 6326  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6327  f1 = logic f1, f1, 12
    40'h8440208043,  // 6328  f1 = logic f1, f1, 3
    40'h874000800f,  // 6329  report f1, 15
    40'h85000048e0,  // 6330  r0 = load n_top_bit (whole)
    40'h815800475d,  // 6331  r0 = subtract r0, #384 (whole)
    40'h83403fc000,  // 6332  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 6333  r0 = load n_top_bit (whole)
    40'h815800475d,  // 6334  r0 = subtract r0, #384 (whole)
    40'h83405fc000   // 6335  f2 = test_negative r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6272+i] = Instructions98[40*(63-i)+:40];

  localparam logic [2559:0] Instructions99 = {
    40'h8440408086,  // 6336  f2 = logic f1, f2, 6
    40'h8440410083,  // 6337  f2 = logic f2, f2, 3
    40'h844041008c,  // 6338  f2 = logic f2, f2, 12
    40'h8440410083,  // 6339  f2 = logic f2, f2, 3
    40'h874001000f,  // 6340  report f2, 15
    40'h86800098cd,  // 6341  skip to 6349 unless f1
    40'h00981f8750,  // 6342  r0 = move #0
    40'h0540c001a9,  // 6343  blinded = store r0, 19
    40'h85000301a9,  // 6344  r0 = load blinded, 19
    40'h03803f8000,  // 6345  f1 = test_zero r0
    40'h844020804c,  // 6346  f1 = logic f1, f1, 12
    40'h8440208043,  // 6347  f1 = logic f1, f1, 3
    40'h874000800f,  // 6348  report f1, 15
    40'h86c0020528,  // 6349  call scrub
    40'h8700030000,  // 6350  return
    // multiple_of_n
    40'h858041021f,  // 6351  c2 = count 543
    40'h8500034880,  // 6352  r0 = load n (whole)
    40'h8500234887,  // 6353  r1 = load n, 7 (whole)
    40'h050041488e,  // 6354  r2 = load n, 14 (whole)
    40'h050063418d,  // 6355  r3 = load factor (whole)
    40'h850080c194,  // 6356  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 6357  r5 = move #0 (whole)
    40'h8980010001,  // 6358  set_length c2, True
    40'h8098dfc750,  // 6359  r6 = move #0 (whole)
    40'h0086dfc006,  // 6360  modulus = move r6
    40'h8086ffc006,  // 6361  inverse = move r6
    40'h8200c00003,  // 6362  r6 = multiply r0, r3
    40'h0200000004,  // 6363  r0 = multiply r0, r4
    40'h8180a2c006,  // 6364  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 6365  r6 = multiply r1, r3
    40'h8541c2c402,  // 6366  blinded_key = store r5 (whole)
    40'h0500a38409,  // 6367  r5 = load blinded_key, 7
    40'h0200208004,  // 6368  r1 = multiply r1, r4
    40'h0180028000,  // 6369  r0 = add_modular r5, r0
    40'h0200610003,  // 6370  r3 = multiply r2, r3
    40'h8180004006,  // 6371  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 6372  r2 = multiply r2, r4
    40'h0541c04409,  // 6373  blinded_key = store r0, 7 (whole)
    40'h8500038410,  // 6374  r0 = load blinded_key, 14
    40'h8180000001,  // 6375  r0 = add_modular r0, r1
    40'h8180004003,  // 6376  r0 = add_modular r0, r3 (whole)
    40'h0541404410,  // 6377  blinded_key = store r0, 14 (whole)
    40'h8500018417,  // 6378  r0 = load blinded_key, 21
    40'h8180000002,  // 6379  r0 = add_modular r0, r2
    40'h8540800417,  // 6380  blinded_key = store r0, 21
    40'h0700020000,  // 6381  return
    // _finish, exposed: nonce
    40'h86c0049bef,  // 6382  call store_point
    40'h05000840e8,  // 6383  r0 = load result0 (whole)
    40'h85420045b7,  // 6384  nonce_x = store r0 (whole)
    40'h05000840e8,  // 6385  r0 = load result0 (whole)
    40'h85002845b7,  // 6386  r1 = load nonce_x (whole)
    40'h0140004001,  // 6387  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6388  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6389  f1 = logic f1, f1, 12
    40'h8440208043,  // 6390  f1 = logic f1, f1, 3
    40'h874000800f,  // 6391  report f1, 15
    40'h86c0041c23,  // 6392  call _respond
    40'h850007c0e8,  // 6393  r0 = load result0 (whole)
    40'h05002000f8,  // 6394  r1 = load result0, 16
    40'h0541e041b0,  // 6395  witness = store r0 (whole)
    40'h850007c0f9,  // 6396  r0 = load result1 (whole)
    40'h85400081c0,  // 6397  witness = store r1, 16
    40'h0500200109,  // 6398  r1 = load result1, 16
    40'h0541e041c1   // 6399  witness = store r0, 17 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6336+i] = Instructions99[40*(63-i)+:40];

  localparam logic [2559:0] Instructions100 = {
    40'h85400081d1,  // 6400  witness = store r1, 33
    40'h86c0041c23,  // 6401  call _respond
    40'h850007c0e8,  // 6402  r0 = load result0 (whole)
    40'h050027c1b0,  // 6403  r1 = load witness (whole)
    40'h0140004001,  // 6404  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6405  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6406  f1 = logic f1, f1, 12
    40'h8440208043,  // 6407  f1 = logic f1, f1, 3
    40'h874000800f,  // 6408  report f1, 15
    40'h05000040f8,  // 6409  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 6410  r1 = load witness, 16 (whole)
    40'h0140004001,  // 6411  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6412  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6413  f1 = logic f1, f1, 12
    40'h8440208043,  // 6414  f1 = logic f1, f1, 3
    40'h874000800f,  // 6415  report f1, 15
    40'h850007c0f9,  // 6416  r0 = load result1 (whole)
    40'h050027c1c1,  // 6417  r1 = load witness, 17 (whole)
    40'h0140004001,  // 6418  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6419  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6420  f1 = logic f1, f1, 12
    40'h8440208043,  // 6421  f1 = logic f1, f1, 3
    40'h874000800f,  // 6422  report f1, 15
    40'h0500004109,  // 6423  r0 = load result1, 16 (whole)
    40'h85002041d1,  // 6424  r1 = load witness, 33 (whole)
    40'h0140004001,  // 6425  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6426  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6427  f1 = logic f1, f1, 12
    40'h8440208043,  // 6428  f1 = logic f1, f1, 3
    40'h874000800f,  // 6429  report f1, 15
    40'h05000840e8,  // 6430  r0 = load result0 (whole)
    40'h85002840f9,  // 6431  r1 = load result1 (whole)
    40'h83803fc000,  // 6432  f1 = test_zero r0 (whole)
    40'h00981f8750,  // 6433  r0 = move #0
    40'h03805fc001,  // 6434  f2 = test_zero r1 (whole)
    40'h044020808e,  // 6435  f1 = logic f1, f2, 14
    40'h00983f8752,  // 6436  r1 = move #1
    40'h0088008040,  // 6437  r0 = move f1 ? r0 : r1
    40'h854000041c,  // 6438  usable = store r0
    40'h05000840e8,  // 6439  r0 = load result0 (whole)
    40'h85002840f9,  // 6440  r1 = load result1 (whole)
    40'h83803fc000,  // 6441  f1 = test_zero r0 (whole)
    40'h80981fc750,  // 6442  r0 = move #0 (whole)
    40'h03805fc001,  // 6443  f2 = test_zero r1 (whole)
    40'h044020808e,  // 6444  f1 = logic f1, f2, 14
    40'h80983fc752,  // 6445  r1 = move #1 (whole)
    40'h050040441c,  // 6446  r2 = load usable (whole)
    40'h808800c040,  // 6447  r0 = move f1 ? r0 : r1 (whole)
    40'h0140004002,  // 6448  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6449  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6450  f1 = logic f1, f1, 12
    40'h8440208043,  // 6451  f1 = logic f1, f1, 3
    40'h874000800f,  // 6452  report f1, 15
    40'h86c0020528,  // 6453  call scrub
    40'h0700038000,  // 6454  return
    // _require_scalar
    40'h03805fc001,  // 6455  f2 = test_zero r1 (whole)
    40'h8440410083,  // 6456  f2 = logic f2, f2, 3
    40'h0500084880,  // 6457  r0 = load n (whole)
    40'h014000c000,  // 6458  r0 = subtract r1, r0 (whole)
    40'h03407fc000,  // 6459  f3 = test_negative r0 (whole)
    40'h8440418088,  // 6460  f2 = logic f3, f2, 8
    40'h844041008c,  // 6461  f2 = logic f2, f2, 12
    40'h8440410083,  // 6462  f2 = logic f2, f2, 3
    40'h8680011942   // 6463  skip to 6466 unless f2
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6400+i] = Instructions100[40*(63-i)+:40];

  localparam logic [2559:0] Instructions101 = {
    40'h8740000007,  // 6464  report 7
    40'h87c0000000,  // 6465  halt
    40'h0700020000,  // 6466  return
    // modulo_n
    40'h0500084880,  // 6467  r0 = load n (whole)
    40'h05002848a0,  // 6468  r1 = load n_inverse (whole)
    40'h05004848c0,  // 6469  r2 = load n_r_squared (whole)
    40'h85006048e0,  // 6470  r3 = load n_top_bit (whole)
    40'h86c0021bbd,  // 6471  call _serial_field_of
    40'h8700048000,  // 6472  return
    // cut_digest
    40'h05000040c7,  // 6473  r0 = load operand5 (whole)
    40'h00983f8752,  // 6474  r1 = move #1
    40'h0100004000,  // 6475  r0 = add r0, r0 (whole)
    40'h80985f8750,  // 6476  r2 = move #0
    40'h0100004000,  // 6477  r0 = add r0, r0 (whole)
    40'h0200208007,  // 6478  r1 = multiply r1, r7
    40'h0100004000,  // 6479  r0 = add r0, r0 (whole)
    40'h00807f8002,  // 6480  r3 = move r2
    40'h0140004004,  // 6481  r0 = subtract r0, r4 (whole)
    40'h00823f8001,  // 6482  r17 = move r1
    40'h8158004764,  // 6483  r0 = subtract r0, #2 (whole)
    40'h83405fc000,  // 6484  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6485  f2 = logic f2, f2, 3
    40'h0680011962,  // 6486  skip to 6498 unless f2
    40'h05c040020f,  // 6487  c2 = count_from r0, 527
    40'h80801f8003,  // 6488  r0 = move r3
    40'h00809f8011,  // 6489  r4 = move r17
    40'h04004114e0,  // 6490  f2 = test_bit c2, operand4
    40'h0180a00000,  // 6491  r5 = add_modular r0, r0
    40'h8088c10081,  // 6492  r6 = move f2 ? r1 : r2
    40'h8180820004,  // 6493  r4 = add_modular r4, r4
    40'h0180028006,  // 6494  r0 = add_modular r5, r6
    40'h860021195a,  // 6495  loop c2 to 6490
    40'h80807f8000,  // 6496  r3 = move r0
    40'h00823f8004,  // 6497  r17 = move r4
    40'h85000840a7,  // 6498  r0 = load operand4 (whole)
    40'h05420040a7,  // 6499  operand4 = store r0 (whole)
    40'h85000840a7,  // 6500  r0 = load operand4 (whole)
    40'h05002840a7,  // 6501  r1 = load operand4 (whole)
    40'h0140004001,  // 6502  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 6503  f2 = test_zero r0 (whole)
    40'h844041008c,  // 6504  f2 = logic f2, f2, 12
    40'h8440410083,  // 6505  f2 = logic f2, f2, 3
    40'h874001000f,  // 6506  report f2, 15
    40'h80981f9748,  // 6507  r0 = move constant[5960]
    40'h85002100b5,  // 6508  r1 = load operand4, 14
    40'h0200000007,  // 6509  r0 = multiply r0, r7
    40'h05004300ae,  // 6510  r2 = load operand4, 7
    40'h0200208007,  // 6511  r1 = multiply r1, r7
    40'h0200410007,  // 6512  r2 = multiply r2, r7
    40'h8200208000,  // 6513  r1 = multiply r1, r0
    40'h05008300a7,  // 6514  r4 = load operand4
    40'h8180208002,  // 6515  r1 = add_modular r1, r2
    40'h0200420007,  // 6516  r2 = multiply r4, r7
    40'h0200008000,  // 6517  r0 = multiply r1, r0
    40'h8180000002,  // 6518  r0 = add_modular r0, r2
    40'h81c2400003,  // 6519  r18 = subtract_modular r0, r3
    40'h0700020000,  // 6520  return
    // inverse
    40'h8280408001,  // 6521  r2 = square r1
    40'h015890075e,  // 6522  r4 = subtract r32, #3
    40'h8200610001,  // 6523  r3 = multiply r2, r1
    40'h05c042021c,  // 6524  c2 = count_from r4, 540
    40'h8280810002,  // 6525  r4 = square r2
    40'h0280c18003,  // 6526  r6 = square r3
    40'h8200a20001   // 6527  r5 = multiply r4, r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6464+i] = Instructions101[40*(63-i)+:40];

  localparam logic [2559:0] Instructions102 = {
    40'h8200e30001,  // 6528  r7 = multiply r6, r1
    40'h8281020004,  // 6529  r8 = square r4
    40'h0281428005,  // 6530  r10 = square r5
    40'h0281830006,  // 6531  r12 = square r6
    40'h8281c38007,  // 6532  r14 = square r7
    40'h8201240001,  // 6533  r9 = multiply r8, r1
    40'h8201650001,  // 6534  r11 = multiply r10, r1
    40'h8201a60001,  // 6535  r13 = multiply r12, r1
    40'h8201e70001,  // 6536  r15 = multiply r14, r1
    40'h00827f8000,  // 6537  r19 = move r0
    40'h8404613903,  // 6538  f3 = test_bit c2, exponent, 3
    40'h8404413902,  // 6539  f2 = test_bit c2, exponent, 2
    40'h048001800c,  // 6540  index = start_index f3, 12
    40'h0404613901,  // 6541  f3 = test_bit c2, exponent, 1
    40'h04c001000c,  // 6542  index = extend_index f2, 12
    40'h0404413900,  // 6543  f2 = test_bit c2, exponent
    40'h84c001800c,  // 6544  index = extend_index f3, 12
    40'h04c001000c,  // 6545  index = extend_index f2, 12
    40'h0282898013,  // 6546  r20 = square r19
    40'h02828a0014,  // 6547  r20 = square r20
    40'h02828a0014,  // 6548  r20 = square r20
    40'h02828a0014,  // 6549  r20 = square r20
    40'h82126a0000,  // 6550  r19 = multiply r20, r[0 + index]
    40'h060081198a,  // 6551  loop c2 to 6538
    40'h0700020000,  // 6552  return
    // given_point
    40'h0500084063,  // 6553  r0 = load operand0 (whole)
    40'h0500280900,  // 6554  r1 = load a
    40'h8200400007,  // 6555  r2 = multiply r0, r7
    40'h0200208007,  // 6556  r1 = multiply r1, r7
    40'h0280610002,  // 6557  r3 = square r2
    40'h8500884074,  // 6558  r4 = load operand1 (whole)
    40'h0500a80920,  // 6559  r5 = load b
    40'h8180618001,  // 6560  r3 = add_modular r3, r1
    40'h8200c20007,  // 6561  r6 = multiply r4, r7
    40'h0200a28007,  // 6562  r5 = multiply r5, r7
    40'h0200618002,  // 6563  r3 = multiply r3, r2
    40'h0500e84800,  // 6564  r7 = load p (whole)
    40'h0180618005,  // 6565  r3 = add_modular r3, r5
    40'h0280a30006,  // 6566  r5 = square r6
    40'h0140004007,  // 6567  r0 = subtract r0, r7 (whole)
    40'h81c0618005,  // 6568  r3 = subtract_modular r3, r5
    40'h83405fc000,  // 6569  f2 = test_negative r0 (whole)
    40'h8140024007,  // 6570  r0 = subtract r4, r7 (whole)
    40'h83807f8003,  // 6571  f3 = test_zero r3
    40'h8440418088,  // 6572  f2 = logic f3, f2, 8
    40'h03407fc000,  // 6573  f3 = test_negative r0 (whole)
    40'h84404100c8,  // 6574  f2 = logic f2, f3, 8
    40'h8440410083,  // 6575  f2 = logic f2, f2, 3
    40'h06800119b3,  // 6576  skip to 6579 unless f2
    40'h8740000007,  // 6577  report 7
    40'h87c0000000,  // 6578  halt
    40'h05000009a0,  // 6579  r0 = load checks_subgroup
    40'h03805f8000,  // 6580  f2 = test_zero r0
    40'h8440410083,  // 6581  f2 = logic f2, f2, 3
    40'h06800119c8,  // 6582  skip to 6600 unless f2
    40'h0500084880,  // 6583  r0 = load n (whole)
    40'h85006048e0,  // 6584  r3 = load n_top_bit (whole)
    40'h0542004561,  // 6585  bits0 = store r0 (whole)
    40'h815801c764,  // 6586  r0 = subtract r3, #2 (whole)
    40'h86c0021b84,  // 6587  call _ladder
    40'h0200050007,  // 6588  r0 = multiply r10, r7
    40'h81c0238009,  // 6589  r1 = subtract_modular r7, r9
    40'h01c0020000,  // 6590  r0 = subtract_modular r4, r0
    40'h83805f8001   // 6591  f2 = test_zero r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6528+i] = Instructions102[40*(63-i)+:40];

  localparam logic [2559:0] Instructions103 = {
    40'h83807f8000,  // 6592  f3 = test_zero r0
    40'h04406180c3,  // 6593  f3 = logic f3, f3, 3
    40'h84404100c8,  // 6594  f2 = logic f2, f3, 8
    40'h844041008c,  // 6595  f2 = logic f2, f2, 12
    40'h8440410083,  // 6596  f2 = logic f2, f2, 3
    40'h06800119c8,  // 6597  skip to 6600 unless f2
    40'h8740000007,  // 6598  report 7
    40'h87c0000000,  // 6599  halt
    40'h8700030000,  // 6600  return
    // _odd_multiples
    40'h8580208006,  // 6601  c1 = count 6
    40'h8282118023,  // 6602  r16 = square r35
    40'h0184520024,  // 6603  r34 = add_modular r36, r36
    40'h0182280010,  // 6604  r17 = add_modular r16, r16
    40'h0282510022,  // 6605  r18 = square r34
    40'h0182088010,  // 6606  r16 = add_modular r17, r16
    40'h0203118012,  // 6607  r24 = multiply r35, r18
    40'h8182680025,  // 6608  r19 = add_modular r16, r37
    40'h0202090022,  // 6609  r16 = multiply r18, r34
    40'h0282298013,  // 6610  r17 = square r19
    40'h8202120010,  // 6611  r16 = multiply r36, r16
    40'h81c2288018,  // 6612  r17 = subtract_modular r17, r24
    40'h00833f8018,  // 6613  r25 = move r24
    40'h01c4688018,  // 6614  r35 = subtract_modular r17, r24
    40'h00823f8010,  // 6615  r17 = move r16
    40'h01c24c0023,  // 6616  r18 = subtract_modular r24, r35
    40'h00835f8018,  // 6617  r26 = move r24
    40'h8202698012,  // 6618  r19 = multiply r19, r18
    40'h00825f8010,  // 6619  r18 = move r16
    40'h81c4898010,  // 6620  r36 = subtract_modular r19, r16
    40'h80837f8018,  // 6621  r27 = move r24
    40'h80827f8010,  // 6622  r19 = move r16
    40'h00839f8018,  // 6623  r28 = move r24
    40'h00829f8010,  // 6624  r20 = move r16
    40'h8083bf8018,  // 6625  r29 = move r24
    40'h8082bf8010,  // 6626  r21 = move r16
    40'h8083df8018,  // 6627  r30 = move r24
    40'h8082df8010,  // 6628  r22 = move r16
    40'h0083ff8018,  // 6629  r31 = move r24
    40'h0082ff8010,  // 6630  r23 = move r16
    40'h01c4af8023,  // 6631  r37 = subtract_modular r31, r35
    40'h01c4cb8024,  // 6632  r38 = subtract_modular r23, r36
    40'h0284f28025,  // 6633  r39 = square r37
    40'h02030c8027,  // 6634  r24 = multiply r25, r39
    40'h82032d0027,  // 6635  r25 = multiply r26, r39
    40'h0205138025,  // 6636  r40 = multiply r39, r37
    40'h02034d8027,  // 6637  r26 = multiply r27, r39
    40'h0202088028,  // 6638  r16 = multiply r17, r40
    40'h02036e0027,  // 6639  r27 = multiply r28, r39
    40'h8202290028,  // 6640  r17 = multiply r18, r40
    40'h02038e8027,  // 6641  r28 = multiply r29, r39
    40'h8204718027,  // 6642  r35 = multiply r35, r39
    40'h0202498028,  // 6643  r18 = multiply r19, r40
    40'h8203af0027,  // 6644  r29 = multiply r30, r39
    40'h8285330026,  // 6645  r41 = square r38
    40'h02026a0028,  // 6646  r19 = multiply r20, r40
    40'h0203cf8027,  // 6647  r30 = multiply r31, r39
    40'h81c4f48023,  // 6648  r39 = subtract_modular r41, r35
    40'h02028a8028,  // 6649  r20 = multiply r21, r40
    40'h01c3f3801e,  // 6650  r31 = subtract_modular r39, r30
    40'h8202ab0028,  // 6651  r21 = multiply r22, r40
    40'h81c4f1801f,  // 6652  r39 = subtract_modular r35, r31
    40'h8204920028,  // 6653  r36 = multiply r36, r40
    40'h0202cb8028,  // 6654  r22 = multiply r23, r40
    40'h8204d30027   // 6655  r38 = multiply r38, r39
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6592+i] = Instructions103[40*(63-i)+:40];

  localparam logic [2559:0] Instructions104 = {
    40'h0204510025,  // 6656  r34 = multiply r34, r37
    40'h01c2f30024,  // 6657  r23 = subtract_modular r38, r36
    40'h86002099e7,  // 6658  loop c1 to 6631
    40'h0700020000,  // 6659  return
    // _mended
    40'h83805f8026,  // 6660  f2 = test_zero r38
    40'h03807f8025,  // 6661  f3 = test_zero r37
    40'h04406100ce,  // 6662  f3 = logic f2, f3, 14
    40'h8440410083,  // 6663  f2 = logic f2, f2, 3
    40'h009c5f8750,  // 6664  r34 = move #0
    40'h0504680443,  // 6665  r35 = load one
    40'h0184718022,  // 6666  r35 = add_modular r35, r34
    40'h808c5100e3,  // 6667  r34 = move f3 ? r35 : r34
    40'h0680011a1c,  // 6668  skip to 6684 unless f2
    40'h8284780030,  // 6669  r35 = square r48
    40'h0284988031,  // 6670  r36 = square r49
    40'h8184b18023,  // 6671  r37 = add_modular r35, r35
    40'h0204d80024,  // 6672  r38 = multiply r48, r36
    40'h8184728023,  // 6673  r35 = add_modular r37, r35
    40'h0284920024,  // 6674  r36 = square r36
    40'h0184718027,  // 6675  r35 = add_modular r35, r39
    40'h0204588022,  // 6676  r34 = multiply r49, r34
    40'h8284b18023,  // 6677  r37 = square r35
    40'h01c4b28026,  // 6678  r37 = subtract_modular r37, r38
    40'h81c6128026,  // 6679  r48 = subtract_modular r37, r38
    40'h81c4b30030,  // 6680  r37 = subtract_modular r38, r48
    40'h0204718025,  // 6681  r35 = multiply r35, r37
    40'h8184718023,  // 6682  r35 = add_modular r35, r35
    40'h81c6318024,  // 6683  r49 = subtract_modular r35, r36
    40'h00847f8030,  // 6684  r35 = move r48
    40'h00849f8031,  // 6685  r36 = move r49
    40'h0700020000,  // 6686  return
    // _added_times
    40'h0158024752,  // 6687  r0 = subtract r4, #1 (whole)
    40'h8180218003,  // 6688  r1 = add_modular r3, r3
    40'h83405fc000,  // 6689  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6690  f2 = logic f2, f2, 3
    40'h0680011a4f,  // 6691  skip to 6735 unless f2
    40'h85c020000f,  // 6692  c1 = count_from r0, 15
    40'h00801f800b,  // 6693  r0 = move r11
    40'h80805f800e,  // 6694  r2 = move r14
    40'h80807f800f,  // 6695  r3 = move r15
    40'h8280818003,  // 6696  r4 = square r3
    40'h0200a08003,  // 6697  r5 = multiply r1, r3
    40'h8200c68004,  // 6698  r6 = multiply r13, r4
    40'h8200828004,  // 6699  r4 = multiply r5, r4
    40'h81c0a30000,  // 6700  r5 = subtract_modular r6, r0
    40'h01c0820002,  // 6701  r4 = subtract_modular r4, r2
    40'h0180a28005,  // 6702  r5 = add_modular r5, r5
    40'h0180c30000,  // 6703  r6 = add_modular r6, r0
    40'h8280e28005,  // 6704  r7 = square r5
    40'h8281020004,  // 6705  r8 = square r4
    40'h0201200007,  // 6706  r9 = multiply r0, r7
    40'h0200c30007,  // 6707  r6 = multiply r6, r7
    40'h8200a18005,  // 6708  r5 = multiply r3, r5
    40'h81c0e40006,  // 6709  r7 = subtract_modular r8, r6
    40'h03805f8005,  // 6710  f2 = test_zero r5
    40'h81c0c30009,  // 6711  r6 = subtract_modular r6, r9
    40'h81c1048007,  // 6712  r8 = subtract_modular r9, r7
    40'h81c0c30009,  // 6713  r6 = subtract_modular r6, r9
    40'h0200820008,  // 6714  r4 = multiply r4, r8
    40'h0200c10006,  // 6715  r6 = multiply r2, r6
    40'h81c0820006,  // 6716  r4 = subtract_modular r4, r6
    40'h8180820004,  // 6717  r4 = add_modular r4, r4
    40'h8680011a48,  // 6718  skip to 6728 unless f2
    40'h0084df8003   // 6719  r38 = move r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6656+i] = Instructions104[40*(63-i)+:40];

  localparam logic [2559:0] Instructions105 = {
    40'h8084bf8007,  // 6720  r37 = move r7
    40'h00861f800d,  // 6721  r48 = move r13
    40'h80863f8001,  // 6722  r49 = move r1
    40'h0084ff8010,  // 6723  r39 = move r16
    40'h86c0021a04,  // 6724  call _mended
    40'h8080ff8023,  // 6725  r7 = move r35
    40'h00809f8024,  // 6726  r4 = move r36
    40'h8080bf8022,  // 6727  r5 = move r34
    40'h00801f8007,  // 6728  r0 = move r7
    40'h80805f8004,  // 6729  r2 = move r4
    40'h80807f8005,  // 6730  r3 = move r5
    40'h8600209a28,  // 6731  loop c1 to 6696
    40'h00817f8000,  // 6732  r11 = move r0
    40'h8081df8002,  // 6733  r14 = move r2
    40'h8081ff8003,  // 6734  r15 = move r3
    40'h00801f800b,  // 6735  r0 = move r11
    40'h80803f800e,  // 6736  r1 = move r14
    40'h00805f800f,  // 6737  r2 = move r15
    40'h8700030000,  // 6738  return
    // begin_chosen
    40'h85000040e7,  // 6739  r0 = load operand6 (whole)
    40'h8158204769,  // 6740  r1 = subtract r0, #32 (whole)
    40'h815840476a,  // 6741  r2 = subtract r0, #48 (whole)
    40'h03803fc001,  // 6742  f1 = test_zero r1 (whole)
    40'h815800476b,  // 6743  r0 = subtract r0, #64 (whole)
    40'h03805fc002,  // 6744  f2 = test_zero r2 (whole)
    40'h044020808e,  // 6745  f1 = logic f1, f2, 14
    40'h83805fc000,  // 6746  f2 = test_zero r0 (whole)
    40'h044020808e,  // 6747  f1 = logic f1, f2, 14
    40'h85000040e7,  // 6748  r0 = load operand6 (whole)
    40'h8158204769,  // 6749  r1 = subtract r0, #32 (whole)
    40'h815840476a,  // 6750  r2 = subtract r0, #48 (whole)
    40'h03805fc001,  // 6751  f2 = test_zero r1 (whole)
    40'h815800476b,  // 6752  r0 = subtract r0, #64 (whole)
    40'h83807fc002,  // 6753  f3 = test_zero r2 (whole)
    40'h84404100ce,  // 6754  f2 = logic f2, f3, 14
    40'h03807fc000,  // 6755  f3 = test_zero r0 (whole)
    40'h84404100ce,  // 6756  f2 = logic f2, f3, 14
    40'h8440408086,  // 6757  f2 = logic f1, f2, 6
    40'h8440410083,  // 6758  f2 = logic f2, f2, 3
    40'h844041008c,  // 6759  f2 = logic f2, f2, 12
    40'h8440410083,  // 6760  f2 = logic f2, f2, 3
    40'h874001000f,  // 6761  report f2, 15
    40'h8440208043,  // 6762  f1 = logic f1, f1, 3
    40'h0680009a6e,  // 6763  skip to 6766 unless f1
    40'h8740000008,  // 6764  report 8
    40'h87c0000000,  // 6765  halt
    40'h05280000e7,  // 6766  loaded = load operand6
    40'h05e8200040,  // 6767  c1 = count_from loaded, 64
    40'h0784008000,  // 6768  sha2_begin c1
    40'h0700020000,  // 6769  return
    // shifted_right
    40'h03403fc001,  // 6770  f1 = test_negative r1 (whole)
    40'h858041021f,  // 6771  c2 = count 543
    40'h80985f8750,  // 6772  r2 = move #0
    40'h0088408042,  // 6773  r2 = move f1 ? r2 : r1
    40'h85400105d9,  // 6774  shift_count = store r2
    40'h0404403b24,  // 6775  f2 = test_bit shift_count, 4
    40'h8404203b23,  // 6776  f1 = test_bit shift_count, 3
    40'h848001000c,  // 6777  index = start_index f2, 12
    40'h0404403b22,  // 6778  f2 = test_bit shift_count, 2
    40'h04c000800c,  // 6779  index = extend_index f1, 12
    40'h0404203b21,  // 6780  f1 = test_bit shift_count, 1
    40'h04c001000c,  // 6781  index = extend_index f2, 12
    40'h8404403b20,  // 6782  f2 = test_bit shift_count
    40'h04c000800c   // 6783  index = extend_index f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6720+i] = Instructions105[40*(63-i)+:40];

  localparam logic [2559:0] Instructions106 = {
    40'h04c001000c,  // 6784  index = extend_index f2, 12
    40'h00a05fc280,  // 6785  r2 = move constant[640 + index] (whole)
    40'h0980010000,  // 6786  set_length c2
    40'h80987fc750,  // 6787  r3 = move #0 (whole)
    40'h0086dfc003,  // 6788  modulus = move r3
    40'h8086ffc003,  // 6789  inverse = move r3
    40'h015820c769,  // 6790  r1 = subtract r1, #32 (whole)
    40'h03403fc001,  // 6791  f1 = test_negative r1 (whole)
    40'h8440208043,  // 6792  f1 = logic f1, f1, 3
    40'h0680009a8f,  // 6793  skip to 6799 unless f1
    40'h85c0408200,  // 6794  c2 = count_from r1, 512
    40'h80803fc000,  // 6795  r1 = move r0 (whole)
    40'h021820f240,  // 6796  r1 = multiply r1, constant[12864] (whole)
    40'h0604011a8c,  // 6797  loop c2 to 6796
    40'h80801fc001,  // 6798  r0 = move r1 (whole)
    40'h8158214752,  // 6799  r1 = subtract r2, #1 (whole)
    40'h03403fc001,  // 6800  f1 = test_negative r1 (whole)
    40'h8440208043,  // 6801  f1 = logic f1, f1, 3
    40'h0680009a98,  // 6802  skip to 6808 unless f1
    40'h05c040821f,  // 6803  c2 = count_from r1, 543
    40'h80803fc000,  // 6804  r1 = move r0 (whole)
    40'h821820f260,  // 6805  r1 = multiply r1, constant[12896] (whole)
    40'h8600211a95,  // 6806  loop c2 to 6805
    40'h80801fc001,  // 6807  r0 = move r1 (whole)
    40'h80811fc000,  // 6808  r8 = move r0 (whole)
    40'h0700020000,  // 6809  return
    // _seed_nonces, exposed: hash
    40'h80981fc750,  // 6810  r0 = move #0 (whole)
    40'h80983f8750,  // 6811  r1 = move #0
    40'h8541e045da,  // 6812  whole_key = store r0 (whole)
    40'h85400085ea,  // 6813  whole_key = store r1, 16
    40'h050007c5da,  // 6814  r0 = load whole_key (whole)
    40'h0158004750,  // 6815  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6816  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6817  f1 = logic f1, f1, 12
    40'h8440208043,  // 6818  f1 = logic f1, f1, 3
    40'h874000800f,  // 6819  report f1, 15
    40'h05000045ea,  // 6820  r0 = load whole_key, 16 (whole)
    40'h0158004750,  // 6821  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6822  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6823  f1 = logic f1, f1, 12
    40'h8440208043,  // 6824  f1 = logic f1, f1, 3
    40'h874000800f,  // 6825  report f1, 15
    40'h8580208044,  // 6826  c1 = count 68
    40'h8783409768,  // 6827  whole_key = add_shares c1
    40'h80981fc750,  // 6828  r0 = move #0 (whole)
    40'h0541e045eb,  // 6829  mac_key = store r0 (whole)
    40'h850007c5eb,  // 6830  r0 = load mac_key (whole)
    40'h0158004750,  // 6831  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6832  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6833  f1 = logic f1, f1, 12
    40'h8440208043,  // 6834  f1 = logic f1, f1, 3
    40'h874000800f,  // 6835  report f1, 15
    40'h80981fe4b0,  // 6836  r0 = move constant[9392] (whole)
    40'h8541e045fb,  // 6837  mac_value = store r0 (whole)
    40'h050007c5fb,  // 6838  r0 = load mac_value (whole)
    40'h01580064b0,  // 6839  r0 = subtract r0, constant[9392] (whole)
    40'h83803fc000,  // 6840  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6841  f1 = logic f1, f1, 12
    40'h8440208043,  // 6842  f1 = logic f1, f1, 3
    40'h874000800f,  // 6843  report f1, 15
    40'h86c0021c5d,  // 6844  call _begin_mac
    40'h0580208001,  // 6845  c1 = count 1
    40'h87842091d8,  // 6846  sha2_absorb c1, separators
    40'h0528000454   // 6847  loaded = load candidate_bytes0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6784+i] = Instructions106[40*(63-i)+:40];

  localparam logic [2559:0] Instructions107 = {
    40'h85e8200042,  // 6848  c1 = count_from loaded, 66
    40'h0784409768,  // 6849  sha2_absorb_integer c1, whole_key
    40'h0528000454,  // 6850  loaded = load candidate_bytes0
    40'h85e8200042,  // 6851  c1 = count_from loaded, 66
    40'h0784409194,  // 6852  sha2_absorb_integer c1, reduced_digest
    40'h06c0041c63,  // 6853  call _update_key
    40'h86c0021c5d,  // 6854  call _begin_mac
    40'h0580208001,  // 6855  c1 = count 1
    40'h07842091d9,  // 6856  sha2_absorb c1, separators, 1
    40'h0528000454,  // 6857  loaded = load candidate_bytes0
    40'h85e8200042,  // 6858  c1 = count_from loaded, 66
    40'h0784409768,  // 6859  sha2_absorb_integer c1, whole_key
    40'h0528000454,  // 6860  loaded = load candidate_bytes0
    40'h85e8200042,  // 6861  c1 = count_from loaded, 66
    40'h0784409194,  // 6862  sha2_absorb_integer c1, reduced_digest
    40'h06c0041c63,  // 6863  call _update_key
    40'h80981fc750,  // 6864  r0 = move #0 (whole)
    40'h05420045da,  // 6865  whole_key = store r0 (whole)
    40'h86c0020528,  // 6866  call scrub
    40'h0700038000,  // 6867  return
    // _derive_nonce, exposed: hash
    40'h80981fc750,  // 6868  r0 = move #0 (whole)
    40'h80983f8750,  // 6869  r1 = move #0
    40'h8541e0460b,  // 6870  candidate = store r0 (whole)
    40'h054000861b,  // 6871  candidate = store r1, 16
    40'h050007c60b,  // 6872  r0 = load candidate (whole)
    40'h0158004750,  // 6873  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6874  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6875  f1 = logic f1, f1, 12
    40'h8440208043,  // 6876  f1 = logic f1, f1, 3
    40'h874000800f,  // 6877  report f1, 15
    40'h850000461b,  // 6878  r0 = load candidate, 16 (whole)
    40'h0158004750,  // 6879  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6880  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6881  f1 = logic f1, f1, 12
    40'h8440208043,  // 6882  f1 = logic f1, f1, 3
    40'h874000800f,  // 6883  report f1, 15
    40'h06c0031c6e,  // 6884  call _update_value
    40'h0528000454,  // 6885  loaded = load candidate_bytes0
    40'h85e8400042,  // 6886  c2 = count_from loaded, 66
    40'h8784c1182c,  // 6887  candidate = sha2_finish_integer c2
    40'h85000040e7,  // 6888  r0 = load operand6 (whole)
    40'h8500284454,  // 6889  r1 = load candidate_bytes0 (whole)
    40'h0140004001,  // 6890  r0 = subtract r0, r1 (whole)
    40'h83403fc000,  // 6891  f1 = test_negative r0 (whole)
    40'h85000040e7,  // 6892  r0 = load operand6 (whole)
    40'h8500284454,  // 6893  r1 = load candidate_bytes0 (whole)
    40'h0140004001,  // 6894  r0 = subtract r0, r1 (whole)
    40'h83405fc000,  // 6895  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6896  f2 = logic f1, f2, 6
    40'h8440410083,  // 6897  f2 = logic f2, f2, 3
    40'h844041008c,  // 6898  f2 = logic f2, f2, 12
    40'h8440410083,  // 6899  f2 = logic f2, f2, 3
    40'h874001000f,  // 6900  report f2, 15
    40'h0680009b30,  // 6901  skip to 6960 unless f1
    40'h858041021f,  // 6902  c2 = count 543
    40'h8980010001,  // 6903  set_length c2, True
    40'h80981fc750,  // 6904  r0 = move #0 (whole)
    40'h0086dfc000,  // 6905  modulus = move r0
    40'h8086ffc000,  // 6906  inverse = move r0
    40'h8500080454,  // 6907  r0 = load candidate_bytes0
    40'h85002000e7,  // 6908  r1 = load operand6
    40'h81c0004001,  // 6909  r0 = subtract_modular r0, r1 (whole)
    40'h054200461c,  // 6910  candidate_bytes1 = store r0 (whole)
    40'h8500080454   // 6911  r0 = load candidate_bytes0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6848+i] = Instructions107[40*(63-i)+:40];

  localparam logic [2559:0] Instructions108 = {
    40'h85002000e7,  // 6912  r1 = load operand6
    40'h050048461c,  // 6913  r2 = load candidate_bytes1 (whole)
    40'h81c0004001,  // 6914  r0 = subtract_modular r0, r1 (whole)
    40'h0140004002,  // 6915  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6916  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6917  f1 = logic f1, f1, 12
    40'h8440208043,  // 6918  f1 = logic f1, f1, 3
    40'h874000800f,  // 6919  report f1, 15
    40'h06c0031c6e,  // 6920  call _update_value
    40'h852800061c,  // 6921  loaded = load candidate_bytes1
    40'h85e8400042,  // 6922  c2 = count_from loaded, 66
    40'h8784c1182c,  // 6923  candidate = sha2_finish_integer c2
    40'h85000040e7,  // 6924  r0 = load operand6 (whole)
    40'h050028461c,  // 6925  r1 = load candidate_bytes1 (whole)
    40'h0140004001,  // 6926  r0 = subtract r0, r1 (whole)
    40'h83403fc000,  // 6927  f1 = test_negative r0 (whole)
    40'h85000040e7,  // 6928  r0 = load operand6 (whole)
    40'h050028461c,  // 6929  r1 = load candidate_bytes1 (whole)
    40'h0140004001,  // 6930  r0 = subtract r0, r1 (whole)
    40'h83405fc000,  // 6931  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6932  f2 = logic f1, f2, 6
    40'h8440410083,  // 6933  f2 = logic f2, f2, 3
    40'h844041008c,  // 6934  f2 = logic f2, f2, 12
    40'h8440410083,  // 6935  f2 = logic f2, f2, 3
    40'h874001000f,  // 6936  report f2, 15
    40'h0680009b30,  // 6937  skip to 6960 unless f1
    40'h858041021f,  // 6938  c2 = count 543
    40'h8980010001,  // 6939  set_length c2, True
    40'h80981fc750,  // 6940  r0 = move #0 (whole)
    40'h0086dfc000,  // 6941  modulus = move r0
    40'h8086ffc000,  // 6942  inverse = move r0
    40'h050008061c,  // 6943  r0 = load candidate_bytes1
    40'h85002000e7,  // 6944  r1 = load operand6
    40'h81c0004001,  // 6945  r0 = subtract_modular r0, r1 (whole)
    40'h854200462d,  // 6946  candidate_bytes2 = store r0 (whole)
    40'h050008061c,  // 6947  r0 = load candidate_bytes1
    40'h85002000e7,  // 6948  r1 = load operand6
    40'h850048462d,  // 6949  r2 = load candidate_bytes2 (whole)
    40'h81c0004001,  // 6950  r0 = subtract_modular r0, r1 (whole)
    40'h0140004002,  // 6951  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6952  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6953  f1 = logic f1, f1, 12
    40'h8440208043,  // 6954  f1 = logic f1, f1, 3
    40'h874000800f,  // 6955  report f1, 15
    40'h06c0031c6e,  // 6956  call _update_value
    40'h052800062d,  // 6957  loaded = load candidate_bytes2
    40'h85e8400042,  // 6958  c2 = count_from loaded, 66
    40'h8784c1182c,  // 6959  candidate = sha2_finish_integer c2
    40'h8500004454,  // 6960  r0 = load candidate_bytes0 (whole)
    40'h05002048e0,  // 6961  r1 = load n_top_bit (whole)
    40'h8100404000,  // 6962  r2 = add r0, r0 (whole)
    40'h850008460b,  // 6963  r0 = load candidate (whole)
    40'h8100414002,  // 6964  r2 = add r2, r2 (whole)
    40'h8100414002,  // 6965  r2 = add r2, r2 (whole)
    40'h0140214001,  // 6966  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 6967  r1 = subtract r1, #1 (whole)
    40'h06c0021a72,  // 6968  call shifted_right
    40'h854204463e,  // 6969  derived_nonce = store r8 (whole)
    40'h8500004454,  // 6970  r0 = load candidate_bytes0 (whole)
    40'h05002048e0,  // 6971  r1 = load n_top_bit (whole)
    40'h8100404000,  // 6972  r2 = add r0, r0 (whole)
    40'h850008460b,  // 6973  r0 = load candidate (whole)
    40'h8100414002,  // 6974  r2 = add r2, r2 (whole)
    40'h8100414002   // 6975  r2 = add r2, r2 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6912+i] = Instructions108[40*(63-i)+:40];

  localparam logic [2559:0] Instructions109 = {
    40'h0140214001,  // 6976  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 6977  r1 = subtract r1, #1 (whole)
    40'h06c0021a72,  // 6978  call shifted_right
    40'h850008463e,  // 6979  r0 = load derived_nonce (whole)
    40'h0140044000,  // 6980  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 6981  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6982  f1 = logic f1, f1, 12
    40'h8440208043,  // 6983  f1 = logic f1, f1, 3
    40'h874000800f,  // 6984  report f1, 15
    40'h8580410044,  // 6985  c2 = count 68
    40'h87832118f8,  // 6986  derived_nonce = split c2
    40'h0580410040,  // 6987  c2 = count 64
    40'h0784010000,  // 6988  sha2_begin c2
    40'h8784a00000,  // 6989  sha2_finish
    40'h86c0020528,  // 6990  call scrub
    40'h0700038000,  // 6991  return
    // multiple_of_n
    40'h858041021f,  // 6992  c2 = count 543
    40'h8500034880,  // 6993  r0 = load n (whole)
    40'h8500234887,  // 6994  r1 = load n, 7 (whole)
    40'h050041488e,  // 6995  r2 = load n, 14 (whole)
    40'h050063418d,  // 6996  r3 = load factor (whole)
    40'h850080c194,  // 6997  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 6998  r5 = move #0 (whole)
    40'h8980010001,  // 6999  set_length c2, True
    40'h8098dfc750,  // 7000  r6 = move #0 (whole)
    40'h0086dfc006,  // 7001  modulus = move r6
    40'h8086ffc006,  // 7002  inverse = move r6
    40'h8200c00003,  // 7003  r6 = multiply r0, r3
    40'h0200000004,  // 7004  r0 = multiply r0, r4
    40'h8180a2c006,  // 7005  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 7006  r6 = multiply r1, r3
    40'h0541c2c196,  // 7007  blinded = store r5 (whole)
    40'h8500a3819d,  // 7008  r5 = load blinded, 7
    40'h0200208004,  // 7009  r1 = multiply r1, r4
    40'h0180028000,  // 7010  r0 = add_modular r5, r0
    40'h0200610003,  // 7011  r3 = multiply r2, r3
    40'h8180004006,  // 7012  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 7013  r2 = multiply r2, r4
    40'h8541c0419d,  // 7014  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 7015  r0 = load blinded, 14
    40'h8180000001,  // 7016  r0 = add_modular r0, r1
    40'h8180004003,  // 7017  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 7018  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 7019  r0 = load blinded, 21
    40'h8180000002,  // 7020  r0 = add_modular r0, r2
    40'h05408001ab,  // 7021  blinded = store r0, 21
    40'h0700020000,  // 7022  return
    // _reject_nonce, exposed: hash
    40'h05280000e7,  // 7023  loaded = load operand6
    40'h05e8400040,  // 7024  c2 = count_from loaded, 64
    40'h0784010000,  // 7025  sha2_begin c2
    40'h86c0021c5d,  // 7026  call _begin_mac
    40'h0580410001,  // 7027  c2 = count 1
    40'h87842111d8,  // 7028  sha2_absorb c2, separators
    40'h06c0041c63,  // 7029  call _update_key
    40'h86c0020528,  // 7030  call scrub
    40'h0700038000,  // 7031  return
    // _begin_challenge
    40'h86c002066a,  // 7032  call begin_hash
    40'h8580208039,  // 7033  c1 = count 57
    40'h87812083a0,  // 7034  absorb c1, result0
    40'h8580208039,  // 7035  c1 = count 57
    40'h8781209d6c,  // 7036  absorb c1, own_public
    40'h0700038000,  // 7037  return
    // _begin_challenge
    40'h86c00209f3,  // 7038  call begin_hash
    40'h0580208020   // 7039  c1 = count 32
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6976+i] = Instructions109[40*(63-i)+:40];

  localparam logic [2559:0] Instructions110 = {
    40'h87842083a0,  // 7040  sha2_absorb c1, result0
    40'h0580208020,  // 7041  c1 = count 32
    40'h8784209e28,  // 7042  sha2_absorb c1, own_public
    40'h0700038000,  // 7043  return
    // _ladder
    40'h0280610002,  // 7044  r3 = square r2
    40'h83405fc000,  // 7045  f2 = test_negative r0 (whole)
    40'h8440410083,  // 7046  f2 = logic f2, f2, 3
    40'h8180830006,  // 7047  r4 = add_modular r6, r6
    40'h0180a18003,  // 7048  r5 = add_modular r3, r3
    40'h8280820004,  // 7049  r4 = square r4
    40'h0180628003,  // 7050  r3 = add_modular r5, r3
    40'h0200410004,  // 7051  r2 = multiply r2, r4
    40'h0180218001,  // 7052  r1 = add_modular r3, r1
    40'h0280620004,  // 7053  r3 = square r4
    40'h8280808001,  // 7054  r4 = square r1
    40'h8180208001,  // 7055  r1 = add_modular r1, r1
    40'h01c0820002,  // 7056  r4 = subtract_modular r4, r2
    40'h0098bf8750,  // 7057  r5 = move #0
    40'h01c0820002,  // 7058  r4 = subtract_modular r4, r2
    40'h0080ff8005,  // 7059  r7 = move r5
    40'h01c0420002,  // 7060  r2 = subtract_modular r4, r2
    40'h00809f8003,  // 7061  r4 = move r3
    40'h0280c10002,  // 7062  r6 = square r2
    40'h0201008002,  // 7063  r8 = multiply r1, r2
    40'h00813f8002,  // 7064  r9 = move r2
    40'h00815f8001,  // 7065  r10 = move r1
    40'h8680011bbc,  // 7066  skip to 7100 unless f2
    40'h844040000f,  // 7067  f2 = logic 15
    40'h05c040020f,  // 7068  c2 = count_from r0, 527
    40'h0404612c21,  // 7069  f3 = test_bit c2, bits0, 1
    40'h0440818086,  // 7070  f4 = logic f3, f2, 6
    40'h0088010105,  // 7071  r0 = move f4 ? r5 : r2
    40'h8089628102,  // 7072  r11 = move f4 ? r2 : r5
    40'h8181818008,  // 7073  r12 = add_modular r3, r8
    40'h8200000006,  // 7074  r0 = multiply r0, r6
    40'h8201658006,  // 7075  r11 = multiply r11, r6
    40'h0201a1800c,  // 7076  r13 = multiply r3, r12
    40'h844041800c,  // 7077  f2 = logic f3, 12
    40'h0289860103,  // 7078  r12 = square f4 ? r3 : r12
    40'h81c1c0000d,  // 7079  r14 = subtract_modular r0, r13
    40'h01c165800d,  // 7080  r11 = subtract_modular r11, r13
    40'h0201e0000e,  // 7081  r15 = multiply r0, r14
    40'h820166000b,  // 7082  r11 = multiply r12, r11
    40'h020207000d,  // 7083  r16 = multiply r14, r13
    40'h8180070000,  // 7084  r0 = add_modular r14, r0
    40'h0200a6000d,  // 7085  r5 = multiply r12, r13
    40'h0181a7800b,  // 7086  r13 = add_modular r15, r11
    40'h818168000b,  // 7087  r11 = add_modular r16, r11
    40'h01c020000c,  // 7088  r1 = subtract_modular r0, r12
    40'h020065800c,  // 7089  r3 = multiply r11, r12
    40'h018042800d,  // 7090  r2 = add_modular r5, r13
    40'h0280c6800d,  // 7091  r6 = square r13
    40'h020100800d,  // 7092  r8 = multiply r1, r13
    40'h8600211b9d,  // 7093  loop c2 to 7069
    40'h8440410083,  // 7094  f2 = logic f2, f2, 3
    40'h8180018008,  // 7095  r0 = add_modular r3, r8
    40'h8088e28082,  // 7096  r7 = move f2 ? r2 : r5
    40'h0089210085,  // 7097  r9 = move f2 ? r5 : r2
    40'h0088818080,  // 7098  r4 = move f2 ? r0 : r3
    40'h00815f8001,  // 7099  r10 = move r1
    40'h0700020000,  // 7100  return
    // _serial_field_of
    40'h8500804860,  // 7101  r4 = load p_top_bit (whole)
    40'h8500a048e0,  // 7102  r5 = load n_top_bit (whole)
    40'h8158c04764   // 7103  r6 = subtract r0, #2 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7040+i] = Instructions110[40*(63-i)+:40];

  localparam logic [2559:0] Instructions111 = {
    40'h8140e24005,  // 7104  r7 = subtract r4, r5 (whole)
    40'h05420345c8,  // 7105  exponent = store r6 (whole)
    40'h03405fc007,  // 7106  f2 = test_negative r7 (whole)
    40'h0088824085,  // 7107  r4 = move f2 ? r5 : r4 (whole)
    40'h8158a2476c,  // 7108  r5 = subtract r4, #512 (whole)
    40'h83405fc005,  // 7109  f2 = test_negative r5 (whole)
    40'h8440410083,  // 7110  f2 = logic f2, f2, 3
    40'h0680011bd1,  // 7111  skip to 7121 unless f2
    40'h858041021f,  // 7112  c2 = count 543
    40'h8980010001,  // 7113  set_length c2, True
    40'h8098bfc750,  // 7114  r5 = move #0 (whole)
    40'h0086dfc005,  // 7115  modulus = move r5
    40'h8086ffc005,  // 7116  inverse = move r5
    40'h0280a08001,  // 7117  r5 = square r1
    40'h0180c08001,  // 7118  r6 = add_modular r1, r1
    40'h8200a00005,  // 7119  r5 = multiply r0, r5
    40'h81c0234005,  // 7120  r1 = subtract_modular r6, r5 (whole)
    40'h05c042021f,  // 7121  c2 = count_from r4, 543
    40'h0980010000,  // 7122  set_length c2
    40'h0086dfc000,  // 7123  modulus = move r0
    40'h0086ffc001,  // 7124  inverse = move r1
    40'h0218011748,  // 7125  r0 = multiply r2, constant[5960]
    40'h8158224751,  // 7126  r1 = subtract r4, #256 (whole)
    40'h8218000752,  // 7127  r0 = multiply r0, #1
    40'h03405fc001,  // 7128  f2 = test_negative r1 (whole)
    40'h8440410083,  // 7129  f2 = logic f2, f2, 3
    40'h009c1fc755,  // 7130  r32 = move #255 (whole)
    40'h021c204752,  // 7131  r33 = multiply r0, #1 (whole)
    40'h0680011bed,  // 7132  skip to 7149 unless f2
    40'h85c0408100,  // 7133  c2 = count_from r1, 256
    40'h00801fc021,  // 7134  r0 = move r33 (whole)
    40'h00803fc020,  // 7135  r1 = move r32 (whole)
    40'h858061809f,  // 7136  c3 = count 159
    40'h811840c769,  // 7137  r2 = add r1, #32 (whole)
    40'h80809fc000,  // 7138  r4 = move r0 (whole)
    40'h0158a1476d,  // 7139  r5 = subtract r2, #544 (whole)
    40'h83405fc005,  // 7140  f2 = test_negative r5 (whole)
    40'h008842c082,  // 7141  r2 = move f2 ? r2 : r5 (whole)
    40'h0180824004,  // 7142  r4 = add_modular r4, r4 (whole)
    40'h0600219be6,  // 7143  loop c3 to 7142
    40'h80801fc004,  // 7144  r0 = move r4 (whole)
    40'h00803fc002,  // 7145  r1 = move r2 (whole)
    40'h8604011be0,  // 7146  loop c2 to 7136
    40'h00843fc000,  // 7147  r33 = move r0 (whole)
    40'h00841fc001,  // 7148  r32 = move r1 (whole)
    40'h80809fc003,  // 7149  r4 = move r3 (whole)
    40'h0700020000,  // 7150  return
    // store_point
    40'h02000b8013,  // 7151  r0 = multiply r23, r19
    40'h0218004752,  // 7152  r0 = multiply r0, #1 (whole)
    40'h85420040e8,  // 7153  result0 = store r0 (whole)
    40'h02000b8013,  // 7154  r0 = multiply r23, r19
    40'h85002840e8,  // 7155  r1 = load result0 (whole)
    40'h0218004752,  // 7156  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 7157  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 7158  f2 = test_zero r0 (whole)
    40'h844041008c,  // 7159  f2 = logic f2, f2, 12
    40'h8440410083,  // 7160  f2 = logic f2, f2, 3
    40'h874001000f,  // 7161  report f2, 15
    40'h82000b0013,  // 7162  r0 = multiply r22, r19
    40'h0218004752,  // 7163  r0 = multiply r0, #1 (whole)
    40'h85420040f9,  // 7164  result1 = store r0 (whole)
    40'h82000b0013,  // 7165  r0 = multiply r22, r19
    40'h85002840f9,  // 7166  r1 = load result1 (whole)
    40'h0218004752   // 7167  r0 = multiply r0, #1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7104+i] = Instructions111[40*(63-i)+:40];

  localparam logic [2559:0] Instructions112 = {
    40'h0140004001,  // 7168  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 7169  f2 = test_zero r0 (whole)
    40'h844041008c,  // 7170  f2 = logic f2, f2, 12
    40'h8440410083,  // 7171  f2 = logic f2, f2, 3
    40'h874001000f,  // 7172  report f2, 15
    40'h06c0041726,  // 7173  call _modulo_p
    40'h05000840e8,  // 7174  r0 = load result0 (whole)
    40'h0500280900,  // 7175  r1 = load a
    40'h0200400021,  // 7176  r2 = multiply r0, r33
    40'h8200208021,  // 7177  r1 = multiply r1, r33
    40'h0280610002,  // 7178  r3 = square r2
    40'h85008840f9,  // 7179  r4 = load result1 (whole)
    40'h0500a80920,  // 7180  r5 = load b
    40'h0180218001,  // 7181  r1 = add_modular r3, r1
    40'h0200620021,  // 7182  r3 = multiply r4, r33
    40'h8200a28021,  // 7183  r5 = multiply r5, r33
    40'h03805f8003,  // 7184  f2 = test_zero r3
    40'h8440410083,  // 7185  f2 = logic f2, f2, 3
    40'h0200208002,  // 7186  r1 = multiply r1, r2
    40'h0500484800,  // 7187  r2 = load p (whole)
    40'h0180208005,  // 7188  r1 = add_modular r1, r5
    40'h0280618003,  // 7189  r3 = square r3
    40'h0140004002,  // 7190  r0 = subtract r0, r2 (whole)
    40'h81c0208003,  // 7191  r1 = subtract_modular r1, r3
    40'h03407fc000,  // 7192  f3 = test_negative r0 (whole)
    40'h8140024002,  // 7193  r0 = subtract r4, r2 (whole)
    40'h83809f8001,  // 7194  f4 = test_zero r1
    40'h04406200c8,  // 7195  f3 = logic f4, f3, 8
    40'h83409fc000,  // 7196  f4 = test_negative r0 (whole)
    40'h0440618108,  // 7197  f3 = logic f3, f4, 8
    40'h8440418088,  // 7198  f2 = logic f3, f2, 8
    40'h844041008c,  // 7199  f2 = logic f2, f2, 12
    40'h8440410083,  // 7200  f2 = logic f2, f2, 3
    40'h874001000f,  // 7201  report f2, 15
    40'h8700048000,  // 7202  return
    // _respond
    40'h06c0049943,  // 7203  call modulo_n
    40'h0080ff8021,  // 7204  r7 = move r33
    40'h86c0021949,  // 7205  call cut_digest
    40'h80b01f8000,  // 7206  r0 = move random
    40'h8200000021,  // 7207  r0 = multiply r0, r33
    40'h05002805b7,  // 7208  r1 = load nonce_x
    40'h03803f8000,  // 7209  f1 = test_zero r0
    40'h8088000061,  // 7210  r0 = move f1 ? r33 : r0
    40'h8202008021,  // 7211  r16 = multiply r1, r33
    40'h0200200011,  // 7212  r1 = multiply r0, r17
    40'h00985f9748,  // 7213  r2 = move constant[5960]
    40'h0200208010,  // 7214  r1 = multiply r1, r16
    40'h8200410021,  // 7215  r2 = multiply r2, r33
    40'h8200208021,  // 7216  r1 = multiply r1, r33
    40'h0500630402,  // 7217  r3 = load blinded_key
    40'h0200800012,  // 7218  r4 = multiply r0, r18
    40'h8200000011,  // 7219  r0 = multiply r0, r17
    40'h8098bf9748,  // 7220  r5 = move constant[5960]
    40'h8500c30409,  // 7221  r6 = load blinded_key, 7
    40'h8200a28021,  // 7222  r5 = multiply r5, r33
    40'h8200000021,  // 7223  r0 = multiply r0, r33
    40'h0500e30196,  // 7224  r7 = load blinded
    40'h0200618001,  // 7225  r3 = multiply r3, r1
    40'h0200208002,  // 7226  r1 = multiply r1, r2
    40'h80991f8750,  // 7227  r8 = move #0
    40'h050123019d,  // 7228  r9 = load blinded, 7
    40'h8200e38000,  // 7229  r7 = multiply r7, r0
    40'h8200000005,  // 7230  r0 = multiply r0, r5
    40'h0501430410   // 7231  r10 = load blinded_key, 14
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7168+i] = Instructions112[40*(63-i)+:40];

  localparam logic [2279:0] Instructions113 = {
    40'h8180620003,  // 7232  r3 = add_modular r4, r3
    40'h8200830001,  // 7233  r4 = multiply r6, r1
    40'h0200208002,  // 7234  r1 = multiply r1, r2
    40'h0500c301a4,  // 7235  r6 = load blinded, 14
    40'h8180e40007,  // 7236  r7 = add_modular r8, r7
    40'h0201048000,  // 7237  r8 = multiply r9, r0
    40'h8200000005,  // 7238  r0 = multiply r0, r5
    40'h0501220417,  // 7239  r9 = load blinded_key, 21
    40'h8180618004,  // 7240  r3 = add_modular r3, r4
    40'h8200850001,  // 7241  r4 = multiply r10, r1
    40'h0200208002,  // 7242  r1 = multiply r1, r2
    40'h05004201ab,  // 7243  r2 = load blinded, 21
    40'h8180e38008,  // 7244  r7 = add_modular r7, r8
    40'h8200c30000,  // 7245  r6 = multiply r6, r0
    40'h8200000005,  // 7246  r0 = multiply r0, r5
    40'h8180618004,  // 7247  r3 = add_modular r3, r4
    40'h8200848001,  // 7248  r4 = multiply r9, r1
    40'h0180238006,  // 7249  r1 = add_modular r7, r6
    40'h0200010000,  // 7250  r0 = multiply r2, r0
    40'h8182218004,  // 7251  r17 = add_modular r3, r4
    40'h0180208000,  // 7252  r1 = add_modular r1, r0
    40'h8218108752,  // 7253  r0 = multiply r33, #1
    40'h86c0021979,  // 7254  call inverse
    40'h0200088013,  // 7255  r0 = multiply r17, r19
    40'h0218284752,  // 7256  r1 = multiply r16, #1 (whole)
    40'h0218004752,  // 7257  r0 = multiply r0, #1 (whole)
    40'h054200c0e8,  // 7258  result0 = store r1 (whole)
    40'h85420040f9,  // 7259  result1 = store r0 (whole)
    40'h0700040000,  // 7260  return
    // _begin_mac
    40'h0580410040,  // 7261  c2 = count 64
    40'h07846117ac,  // 7262  sha2_inner_key c2, mac_key
    40'h05280000e7,  // 7263  loaded = load operand6
    40'h05e8400040,  // 7264  c2 = count_from loaded, 64
    40'h07842117ec,  // 7265  sha2_absorb c2, mac_value
    40'h0700020000,  // 7266  return
    // _update_key
    40'h0580410040,  // 7267  c2 = count 64
    40'h0784a11980,  // 7268  mac_inner = sha2_finish c2
    40'h0580410040,  // 7269  c2 = count 64
    40'h87848117ac,  // 7270  sha2_outer_key c2, mac_key
    40'h05280000e7,  // 7271  loaded = load operand6
    40'h05e8400040,  // 7272  c2 = count_from loaded, 64
    40'h8784211980,  // 7273  sha2_absorb c2, mac_inner
    40'h0580410040,  // 7274  c2 = count 64
    40'h0784a117ac,  // 7275  mac_key = sha2_finish c2
    40'h06c0031c6e,  // 7276  call _update_value
    40'h0700040000,  // 7277  return
    // _update_value
    40'h86c0021c5d,  // 7278  call _begin_mac
    40'h0580410040,  // 7279  c2 = count 64
    40'h0784a11980,  // 7280  mac_inner = sha2_finish c2
    40'h0580410040,  // 7281  c2 = count 64
    40'h87848117ac,  // 7282  sha2_outer_key c2, mac_key
    40'h05280000e7,  // 7283  loaded = load operand6
    40'h05e8400040,  // 7284  c2 = count_from loaded, 64
    40'h8784211980,  // 7285  sha2_absorb c2, mac_inner
    40'h0580410040,  // 7286  c2 = count 64
    40'h8784a117ec,  // 7287  mac_value = sha2_finish c2
    40'h8700030000   // 7288  return
  };
  initial
    for (int i = 0; i < 57; i++)
      instructions[7232+i] = Instructions113[40*(56-i)+:40];

  localparam logic [2111:0] Constants0 = {
    33'h1dcb823ef,  // 0
    33'h130d6d472,  // 1
    33'haea3eaf0,  // 2
    33'h48a80b63,  // 3
    33'h65777a2c,  // 4
    33'h16dc48c1d,  // 5
    33'h1baa4091f,  // 6
    33'h70b5c8ad,  // 7
    33'h17edf6639,  // 8
    33'hd3fdf4bf,  // 9
    33'h16fa1354d,  // 10
    33'h179911b9e,  // 11
    33'hd9d15a49,  // 12
    33'h480c57b,  // 13
    33'h0,  // 14
    33'h0,  // 15
    33'ha5226cbe,  // 16
    33'h1ef604448,  // 17
    33'hde4dd203,  // 18
    33'h93d52687,  // 19
    33'h1ede800e5,  // 20
    33'h17104abfe,  // 21
    33'h59c6a6cc,  // 22
    33'h146c72cb8,  // 23
    33'h158679817,  // 24
    33'h14ca20a91,  // 25
    33'hba5cc0f1,  // 26
    33'h937218b7,  // 27
    33'h18a584f22,  // 28
    33'h7aa0bc2e,  // 29
    33'h0,  // 30
    33'h0,  // 31
    33'h15df26418,  // 32
    33'h1e609672,  // 33
    33'h6cf0c4b,  // 34
    33'h11adc7360,  // 35
    33'h9465ef6f,  // 36
    33'h170e41eff,  // 37
    33'h14b4dbb20,  // 38
    33'h11fd7b61a,  // 39
    33'h1813174b1,  // 40
    33'h1ebbc962d,  // 41
    33'h1dc2caa97,  // 42
    33'h1fbc9ce6b,  // 43
    33'h1a62a1ffd,  // 44
    33'h187711f42,  // 45
    33'h0,  // 46
    33'h0,  // 47
    33'hf8271bba,  // 48
    33'h4ed4e8a0,  // 49
    33'hd5531a78,  // 50
    33'hf3cf6467,  // 51
    33'h162b5a496,  // 52
    33'h1daba7223,  // 53
    33'ha65437c,  // 54
    33'h1723c9cd9,  // 55
    33'h1ea87cdd0,  // 56
    33'h1c3af0d12,  // 57
    33'h847d9c9,  // 58
    33'h1b69cef62,  // 59
    33'h152ae07d7,  // 60
    33'hb86e5e28,  // 61
    33'h0,  // 62
    33'h0   // 63
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[0+i] = Constants0[33*(63-i)+:33];

  localparam logic [2111:0] Constants1 = {
    33'h144d6048f,  // 64
    33'h836839db,  // 65
    33'h78f59a4e,  // 66
    33'hf14e0cb9,  // 67
    33'h6508fa1,  // 68
    33'h1a46e44d5,  // 69
    33'h1cfad7073,  // 70
    33'h18e0855db,  // 71
    33'hf5f4986c,  // 72
    33'hfea2b822,  // 73
    33'h89633568,  // 74
    33'hde900c65,  // 75
    33'h1045daeeb,  // 76
    33'h189a2477c,  // 77
    33'h0,  // 78
    33'h0,  // 79
    33'h4f99049,  // 80
    33'h1c3c91a48,  // 81
    33'h138c7cbdd,  // 82
    33'h12082de93,  // 83
    33'hc81bc5ec,  // 84
    33'h1aa47527b,  // 85
    33'h1cb0ea36e,  // 86
    33'h2d3b27ce,  // 87
    33'h1de1bceb4,  // 88
    33'h1b78494eb,  // 89
    33'h1a0e1779e,  // 90
    33'h1e75a661c,  // 91
    33'h91fd2307,  // 92
    33'h47786c7d,  // 93
    33'h0,  // 94
    33'h0,  // 95
    33'hfe0755af,  // 96
    33'hf1ce471b,  // 97
    33'h1c7c47ff5,  // 98
    33'h3cb47717,  // 99
    33'hcd8494cc,  // 100
    33'h14d2247f1,  // 101
    33'h81075147,  // 102
    33'h1ab463540,  // 103
    33'h13dc1d120,  // 104
    33'h1f3357854,  // 105
    33'h5bdb0830,  // 106
    33'h1f6e7d480,  // 107
    33'h17603bb36,  // 108
    33'h1a88e0c3,  // 109
    33'h0,  // 110
    33'h0,  // 111
    33'h2405cfe1,  // 112
    33'h5482e702,  // 113
    33'h1a2fbaf8a,  // 114
    33'h1fa04b703,  // 115
    33'he6c43a6c,  // 116
    33'hc47f34ea,  // 117
    33'h1588518bc,  // 118
    33'h1ecbc3da6,  // 119
    33'h10e24ccca,  // 120
    33'h170c61da9,  // 121
    33'h183aacb32,  // 122
    33'h7582e426,  // 123
    33'hed5d9064,  // 124
    33'h321f2d63,  // 125
    33'h0,  // 126
    33'h0   // 127
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[64+i] = Constants1[33*(63-i)+:33];

  localparam logic [2111:0] Constants2 = {
    33'h36f2db5d,  // 128
    33'h373a0f3e,  // 129
    33'h1f9c50f8a,  // 130
    33'h93d65fbf,  // 131
    33'hb815c818,  // 132
    33'h16da6dea5,  // 133
    33'h501ad3a6,  // 134
    33'h9e80,  // 135
    33'h3b91e784,  // 136
    33'h967ccfb9,  // 137
    33'h171d87b57,  // 138
    33'hce60fbbe,  // 139
    33'h11a74c3cc,  // 140
    33'h124ab4b8b,  // 141
    33'h0,  // 142
    33'h0,  // 143
    33'h1e7781bf1,  // 144
    33'h29c3c8b8,  // 145
    33'hb44f0cb9,  // 146
    33'h1bfee0c33,  // 147
    33'hc1c8eb1d,  // 148
    33'h3fe7df4a,  // 149
    33'h25b41807,  // 150
    33'hb1c193b,  // 151
    33'h82094d55,  // 152
    33'h118b22dbf,  // 153
    33'h1cbac5f1b,  // 154
    33'h1c13c2f73,  // 155
    33'hd2b21b4e,  // 156
    33'h1738553c1,  // 157
    33'h0,  // 158
    33'h0,  // 159
    33'hdbc7e5e7,  // 160
    33'he18aecd1,  // 161
    33'h65e309ae,  // 162
    33'h1a00048d9,  // 163
    33'h195a06a70,  // 164
    33'h1665c2933,  // 165
    33'h18009594b,  // 166
    33'h1c4c34ec,  // 167
    33'hac13ce82,  // 168
    33'h18d64f04d,  // 169
    33'h84c79616,  // 170
    33'h9b9cb0de,  // 171
    33'h185bf35fe,  // 172
    33'h355f12bd,  // 173
    33'h0,  // 174
    33'h0,  // 175
    33'h13f3ad868,  // 176
    33'hdfcba4fb,  // 177
    33'h193476750,  // 178
    33'hf25dcb34,  // 179
    33'hfa7c1c4b,  // 180
    33'h9f0860e6,  // 181
    33'he30ad569,  // 182
    33'hefc61bd5,  // 183
    33'h3a8fd79e,  // 184
    33'hbf8defb4,  // 185
    33'h17ca03c24,  // 186
    33'h19f179f0e,  // 187
    33'hd4a7008c,  // 188
    33'h13e3725f5,  // 189
    33'h0,  // 190
    33'h0   // 191
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[128+i] = Constants2[33*(63-i)+:33];

  localparam logic [2111:0] Constants3 = {
    33'ha630ddeb,  // 192
    33'h69f601b9,  // 193
    33'h6104eb82,  // 194
    33'h9495db7a,  // 195
    33'h102454336,  // 196
    33'h18f124be8,  // 197
    33'h1e81e26ee,  // 198
    33'h3dbb15d7,  // 199
    33'h178355103,  // 200
    33'h17637e6ca,  // 201
    33'h34236231,  // 202
    33'hbd914807,  // 203
    33'h7f3be14e,  // 204
    33'h1873628f4,  // 205
    33'h0,  // 206
    33'h0,  // 207
    33'h13ca2ac95,  // 208
    33'h15c87052a,  // 209
    33'h1b2741cb8,  // 210
    33'h117267c97,  // 211
    33'h5ef27bf6,  // 212
    33'h56d66cc7,  // 213
    33'hc275fc95,  // 214
    33'h17e959a46,  // 215
    33'h758008c8,  // 216
    33'h1d9e35683,  // 217
    33'h13314579a,  // 218
    33'h8b5cd2c6,  // 219
    33'h16a8f5475,  // 220
    33'hfb2cc0c9,  // 221
    33'h0,  // 222
    33'h0,  // 223
    33'h140c2f5cb,  // 224
    33'h13b1f9b9,  // 225
    33'h153f8a5ff,  // 226
    33'hd448764c,  // 227
    33'h604ae7c8,  // 228
    33'h1ef4d96f5,  // 229
    33'h14d76d629,  // 230
    33'ha38a3fe3,  // 231
    33'he889ec78,  // 232
    33'h135d2e559,  // 233
    33'h1dc5fcad8,  // 234
    33'h5da09dd4,  // 235
    33'h1c6f6dc82,  // 236
    33'h3c10b8b5,  // 237
    33'h0,  // 238
    33'h0,  // 239
    33'h144ada0ac,  // 240
    33'h6a9aa486,  // 241
    33'h3f783590,  // 242
    33'hf1c7224d,  // 243
    33'h1bb8f8510,  // 244
    33'h2000ab17,  // 245
    33'hfe6e1ce,  // 246
    33'h5173d0f7,  // 247
    33'h8bd694e2,  // 248
    33'hd4346fe3,  // 249
    33'h32b24f66,  // 250
    33'h1dd24d7a4,  // 251
    33'h825c5729,  // 252
    33'h1f0f98542,  // 253
    33'h0,  // 254
    33'h0   // 255
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[192+i] = Constants3[33*(63-i)+:33];

  localparam logic [2111:0] Constants4 = {
    33'h196926807,  // 256
    33'h1dffea66d,  // 257
    33'h1bcc109fe,  // 258
    33'h1181c7e53,  // 259
    33'h164611ec7,  // 260
    33'h1feada735,  // 261
    33'hf35b882,  // 262
    33'h1d4509263,  // 263
    33'h139a78aa7,  // 264
    33'h16759de42,  // 265
    33'h195b16568,  // 266
    33'h13c304311,  // 267
    33'h16754efd1,  // 268
    33'h1f87c320a,  // 269
    33'h0,  // 270
    33'h0,  // 271
    33'h1de1de02d,  // 272
    33'h1909b62f1,  // 273
    33'h1568d2716,  // 274
    33'h18ea313dd,  // 275
    33'h2248479a,  // 276
    33'h1f4220900,  // 277
    33'h1e26bf5bb,  // 278
    33'h16495badf,  // 279
    33'h1664d580c,  // 280
    33'h1b1fa640f,  // 281
    33'hd23735c8,  // 282
    33'h17930f879,  // 283
    33'h12fce954,  // 284
    33'h188f0978b,  // 285
    33'h0,  // 286
    33'h0,  // 287
    33'h178895ea1,  // 288
    33'h1c8090179,  // 289
    33'h8b32fd6,  // 290
    33'h1ee4b86e1,  // 291
    33'h3f3a4d99,  // 292
    33'h1dcee76ad,  // 293
    33'h182cde29a,  // 294
    33'h14a58600b,  // 295
    33'h1a7f03ba4,  // 296
    33'h4700b15f,  // 297
    33'h163fea65,  // 298
    33'h55f8e223,  // 299
    33'h4cc19c36,  // 300
    33'h1328c2fd7,  // 301
    33'h0,  // 302
    33'h0,  // 303
    33'h1f7595de,  // 304
    33'h1ec5671d7,  // 305
    33'h19c58b38c,  // 306
    33'ha9343525,  // 307
    33'hfbdaf701,  // 308
    33'h1d5de3b3b,  // 309
    33'h15d1335ae,  // 310
    33'h6401518f,  // 311
    33'h1b82325e3,  // 312
    33'h5a6a2351,  // 313
    33'h1a7f4e8b0,  // 314
    33'h1f543e36e,  // 315
    33'h1d57e99dd,  // 316
    33'h10e1608ca,  // 317
    33'h0,  // 318
    33'h0   // 319
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[256+i] = Constants4[33*(63-i)+:33];

  localparam logic [2111:0] Constants5 = {
    33'h32308713,  // 320
    33'h9e60e02e,  // 321
    33'h1686ab05d,  // 322
    33'h1aeec43c5,  // 323
    33'h139a417a,  // 324
    33'ha8691add,  // 325
    33'h53a254a,  // 326
    33'h53363410,  // 327
    33'h1f2c0b7d4,  // 328
    33'ha1bd27b0,  // 329
    33'h1dd40b1ca,  // 330
    33'h10d005202,  // 331
    33'h10cf0413b,  // 332
    33'h1ac9f513a,  // 333
    33'h0,  // 334
    33'h0,  // 335
    33'h17b809a44,  // 336
    33'h8bfdc631,  // 337
    33'h1d98cef21,  // 338
    33'h12cd5cfe5,  // 339
    33'h5f55fb40,  // 340
    33'h128c8005f,  // 341
    33'h7b77d68a,  // 342
    33'h9a691067,  // 343
    33'h1136755c2,  // 344
    33'h19f72f0ad,  // 345
    33'h120b1655f,  // 346
    33'he6fb82eb,  // 347
    33'h176e560ea,  // 348
    33'h1d38cae33,  // 349
    33'h0,  // 350
    33'h0,  // 351
    33'h5caa127b,  // 352
    33'hc97736dd,  // 353
    33'h5e7835da,  // 354
    33'hca704600,  // 355
    33'h117a51569,  // 356
    33'h53e6f092,  // 357
    33'hf430d1f8,  // 358
    33'h1b29ce30f,  // 359
    33'h2031664b,  // 360
    33'h168d66abf,  // 361
    33'haa63412e,  // 362
    33'h156f1b508,  // 363
    33'h1af982147,  // 364
    33'h1b35aa2ef,  // 365
    33'h0,  // 366
    33'h0,  // 367
    33'h922ca7bf,  // 368
    33'hc3e351f3,  // 369
    33'hfe7a1679,  // 370
    33'h547e53b3,  // 371
    33'hb7a99b58,  // 372
    33'h11926dfa6,  // 373
    33'h12507725e,  // 374
    33'h152ea76ac,  // 375
    33'hd84566b,  // 376
    33'hee580d0,  // 377
    33'h6daa06a4,  // 378
    33'h1ed1acde6,  // 379
    33'h1b1d92e3f,  // 380
    33'h1cdb061d7,  // 381
    33'h0,  // 382
    33'h0   // 383
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[320+i] = Constants5[33*(63-i)+:33];

  localparam logic [2111:0] Constants6 = {
    33'h1a96e1f85,  // 384
    33'h1293d774,  // 385
    33'h1de4e445b,  // 386
    33'h623d47e8,  // 387
    33'h1abf9c8ce,  // 388
    33'h16f629681,  // 389
    33'h52df0a7d,  // 390
    33'h127472341,  // 391
    33'hf447b14c,  // 392
    33'h6927a365,  // 393
    33'h15b8bda26,  // 394
    33'h5e86a14a,  // 395
    33'h99a5a5b8,  // 396
    33'h37e926ad,  // 397
    33'h26be905b,  // 398
    33'h142c1e564,  // 399
    33'h1d053227d,  // 400
    33'h194b656fd,  // 401
    33'h1cf6058a6,  // 402
    33'h1852a358a,  // 403
    33'h1b911db9c,  // 404
    33'h10a0e7735,  // 405
    33'h1369244c3,  // 406
    33'h1688e8a1f,  // 407
    33'h81b7f35a,  // 408
    33'h11288a53d,  // 409
    33'h1f11c03f7,  // 410
    33'h18d34f44f,  // 411
    33'h818d8aef,  // 412
    33'h11f6ba673,  // 413
    33'h60717c54,  // 414
    33'h12018075b,  // 415
    33'hdab513bf,  // 416
    33'h4ebeba13,  // 417
    33'h791b55f4,  // 418
    33'h12ff29b50,  // 419
    33'hbd87b839,  // 420
    33'h9a054540,  // 421
    33'h12eaeb001,  // 422
    33'h158e35313,  // 423
    33'h1b07a4e7f,  // 424
    33'h1e85bc66f,  // 425
    33'h85eb0721,  // 426
    33'h1743c6147,  // 427
    33'h71fcedb8,  // 428
    33'h1c1dac24b,  // 429
    33'h1f75d0c1c,  // 430
    33'h732c0234,  // 431
    33'h1ab2fddd3,  // 432
    33'h36b41855,  // 433
    33'h16bde0c96,  // 434
    33'h42d04825,  // 435
    33'hb0bbf9fe,  // 436
    33'h4e4a4b58,  // 437
    33'h1f6556523,  // 438
    33'h73550cfe,  // 439
    33'h1cd5d9bb2,  // 440
    33'h535e6ffb,  // 441
    33'hc5a9e48d,  // 442
    33'h7206bbc6,  // 443
    33'h1d30e1d1c,  // 444
    33'h1731cea65,  // 445
    33'h1366ed2c3,  // 446
    33'h17870ba9e   // 447
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[384+i] = Constants6[33*(63-i)+:33];

  localparam logic [2111:0] Constants7 = {
    33'h70459176,  // 448
    33'h17b079b3b,  // 449
    33'h19095edd6,  // 450
    33'h37d90d76,  // 451
    33'h138a0274d,  // 452
    33'h16dbe7b65,  // 453
    33'h1f80f2406,  // 454
    33'h10552e41d,  // 455
    33'h140541bda,  // 456
    33'h1647623dd,  // 457
    33'h4ccdef52,  // 458
    33'h131b92ead,  // 459
    33'h180d5f08f,  // 460
    33'h14c03b0ce,  // 461
    33'hc1c58a66,  // 462
    33'h4b9817ef,  // 463
    33'h13164a961,  // 464
    33'h123b65700,  // 465
    33'h34a3001,  // 466
    33'h13eb4aa90,  // 467
    33'h12a9bb262,  // 468
    33'h11c359867,  // 469
    33'h18b74ffec,  // 470
    33'h14db0ccfc,  // 471
    33'h1e2c2e1f3,  // 472
    33'h17cd7826a,  // 473
    33'he4b2e6ab,  // 474
    33'h1ee1da272,  // 475
    33'h16e15dac9,  // 476
    33'h7e9d5bd1,  // 477
    33'h3240461a,  // 478
    33'h171f8f599,  // 479
    33'h3828eb54,  // 480
    33'h1a715e4d,  // 481
    33'h38282347,  // 482
    33'h1a7886a5,  // 483
    33'h4ab00377,  // 484
    33'h1d8fc62d1,  // 485
    33'h610d03e2,  // 486
    33'h43ab4907,  // 487
    33'hb600be1f,  // 488
    33'h13365a4c5,  // 489
    33'hecb86daf,  // 490
    33'h1184b5f3b,  // 491
    33'h60070f68,  // 492
    33'h14ef882f0,  // 493
    33'h8f7231aa,  // 494
    33'h177ed4941,  // 495
    33'hf007affd,  // 496
    33'h1f7fe1c09,  // 497
    33'h736d2f79,  // 498
    33'h114d7c0f8,  // 499
    33'h777af18b,  // 500
    33'h171a6f0bf,  // 501
    33'h120632a04,  // 502
    33'ha8c1ce7,  // 503
    33'hd0100e8,  // 504
    33'h442e5fe8,  // 505
    33'hf482181,  // 506
    33'heee346be,  // 507
    33'h1e65adb81,  // 508
    33'h98aa14ad,  // 509
    33'he6d0825a,  // 510
    33'h1311addcb   // 511
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[448+i] = Constants7[33*(63-i)+:33];

  localparam logic [2111:0] Constants8 = {
    33'h42b95d35,  // 512
    33'h183cafc63,  // 513
    33'h1c9b7ab82,  // 514
    33'hd89d0dee,  // 515
    33'h1bfd1229,  // 516
    33'h1a788fda1,  // 517
    33'h154eda8ab,  // 518
    33'h210e5968,  // 519
    33'h14c73d917,  // 520
    33'h139d7fedd,  // 521
    33'hc1d702ee,  // 522
    33'h1d2b3e032,  // 523
    33'h4c5f04b7,  // 524
    33'h1cbd4473,  // 525
    33'hbae8f501,  // 526
    33'h16311d517,  // 527
    33'h1d4eafc1d,  // 528
    33'h10cc56516,  // 529
    33'h13a2ae9a4,  // 530
    33'h1c65eb7a9,  // 531
    33'hc733dd5d,  // 532
    33'h1a9ef0aa9,  // 533
    33'h1f1e8a07e,  // 534
    33'h778b7919,  // 535
    33'h17d9cad4b,  // 536
    33'hacd2fdf7,  // 537
    33'h1cc6ac98,  // 538
    33'h7a415ef0,  // 539
    33'h1def868d9,  // 540
    33'h9243d6df,  // 541
    33'h191a76fda,  // 542
    33'h14d7feea9,  // 543
    33'h19ccc0340,  // 544
    33'h11e0f7a11,  // 545
    33'h1493e0c83,  // 546
    33'h14763a523,  // 547
    33'hc0e8f1c4,  // 548
    33'h52c3474c,  // 549
    33'h1e1633dd8,  // 550
    33'h129109cc1,  // 551
    33'h6c188bf5,  // 552
    33'h162b91547,  // 553
    33'hcb13ba2f,  // 554
    33'h10c788b10,  // 555
    33'h6bb8f887,  // 556
    33'h1eb2e747c,  // 557
    33'hf19cf62f,  // 558
    33'h7fc3f9bf,  // 559
    33'h8dd3effc,  // 560
    33'h119ed53c9,  // 561
    33'h2f8fc2e,  // 562
    33'h1ba24fd29,  // 563
    33'h1eac74590,  // 564
    33'hc4072516,  // 565
    33'h8b5ab8e2,  // 566
    33'he093d78,  // 567
    33'hb813d9ca,  // 568
    33'h15080c063,  // 569
    33'h1196add8e,  // 570
    33'h14ec22970,  // 571
    33'h1128129a3,  // 572
    33'h4a5e28b4,  // 573
    33'h3da7ec2c,  // 574
    33'h131f490ab   // 575
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[512+i] = Constants8[33*(63-i)+:33];

  localparam logic [2111:0] Constants9 = {
    33'h0,  // 576
    33'h0,  // 577
    33'h0,  // 578
    33'h0,  // 579
    33'h0,  // 580
    33'h0,  // 581
    33'h0,  // 582
    33'h0,  // 583
    33'h0,  // 584
    33'h0,  // 585
    33'h0,  // 586
    33'h0,  // 587
    33'h0,  // 588
    33'h0,  // 589
    33'h0,  // 590
    33'h0,  // 591
    33'h100000001,  // 592
    33'h0,  // 593
    33'h0,  // 594
    33'h0,  // 595
    33'h0,  // 596
    33'h0,  // 597
    33'h0,  // 598
    33'h0,  // 599
    33'h0,  // 600
    33'h0,  // 601
    33'h0,  // 602
    33'h0,  // 603
    33'h0,  // 604
    33'h0,  // 605
    33'h0,  // 606
    33'h0,  // 607
    33'h0,  // 608
    33'h0,  // 609
    33'h0,  // 610
    33'h0,  // 611
    33'h0,  // 612
    33'h0,  // 613
    33'h0,  // 614
    33'h0,  // 615
    33'h0,  // 616
    33'h0,  // 617
    33'h0,  // 618
    33'h0,  // 619
    33'h0,  // 620
    33'h0,  // 621
    33'h0,  // 622
    33'h0,  // 623
    33'h180000000,  // 624
    33'h0,  // 625
    33'h0,  // 626
    33'h0,  // 627
    33'h0,  // 628
    33'h0,  // 629
    33'h0,  // 630
    33'h0,  // 631
    33'h0,  // 632
    33'h0,  // 633
    33'h0,  // 634
    33'h0,  // 635
    33'h0,  // 636
    33'h0,  // 637
    33'h0,  // 638
    33'h0   // 639
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[576+i] = Constants9[33*(63-i)+:33];

  localparam logic [2111:0] Constants10 = {
    33'h0,  // 640
    33'h100000001,  // 641
    33'h100000002,  // 642
    33'h3,  // 643
    33'h100000004,  // 644
    33'h5,  // 645
    33'h6,  // 646
    33'h100000007,  // 647
    33'h100000008,  // 648
    33'h9,  // 649
    33'ha,  // 650
    33'h10000000b,  // 651
    33'hc,  // 652
    33'h10000000d,  // 653
    33'h10000000e,  // 654
    33'hf,  // 655
    33'h100000010,  // 656
    33'h11,  // 657
    33'h12,  // 658
    33'h100000013,  // 659
    33'h14,  // 660
    33'h100000015,  // 661
    33'h100000016,  // 662
    33'h17,  // 663
    33'h18,  // 664
    33'h100000019,  // 665
    33'h10000001a,  // 666
    33'h1b,  // 667
    33'h10000001c,  // 668
    33'h1d,  // 669
    33'h1e,  // 670
    33'h10000001f,  // 671
    33'hab5844f3,  // 672
    33'h12378c292,  // 673
    33'h18dc58f55,  // 674
    33'h1216cc272,  // 675
    33'haed63690,  // 676
    33'hc44edb49,  // 677
    33'h17cca23e9,  // 678
    33'hffffffff,  // 679
    33'hffffffff,  // 680
    33'hffffffff,  // 681
    33'hffffffff,  // 682
    33'hffffffff,  // 683
    33'hffffffff,  // 684
    33'h3fffffff,  // 685
    33'h0,  // 686
    33'h0,  // 687
    33'hffffffff,  // 688
    33'hffffffff,  // 689
    33'hffffffff,  // 690
    33'hffffffff,  // 691
    33'hffffffff,  // 692
    33'hffffffff,  // 693
    33'hffffffff,  // 694
    33'h1fffffffe,  // 695
    33'hffffffff,  // 696
    33'hffffffff,  // 697
    33'hffffffff,  // 698
    33'hffffffff,  // 699
    33'hffffffff,  // 700
    33'hffffffff,  // 701
    33'h0,  // 702
    33'h0   // 703
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[640+i] = Constants10[33*(63-i)+:33];

  localparam logic [2111:0] Constants11 = {
    33'h1fefb9893,  // 704
    33'h14acadc23,  // 705
    33'h12b57a900,  // 706
    33'hcddcdc54,  // 707
    33'h79beae27,  // 708
    33'h15989b711,  // 709
    33'hc4d0ca21,  // 710
    33'h0,  // 711
    33'h0,  // 712
    33'h0,  // 713
    33'h0,  // 714
    33'h0,  // 715
    33'h0,  // 716
    33'h120000000,  // 717
    33'h0,  // 718
    33'h0,  // 719
    33'h156b089e6,  // 720
    33'h46f18525,  // 721
    33'h1b8b1eaa,  // 722
    33'h42d984e5,  // 723
    33'h15dac6d20,  // 724
    33'h889db693,  // 725
    33'hf99447d3,  // 726
    33'h1fffffffe,  // 727
    33'hffffffff,  // 728
    33'hffffffff,  // 729
    33'hffffffff,  // 730
    33'hffffffff,  // 731
    33'hffffffff,  // 732
    33'h17fffffff,  // 733
    33'h0,  // 734
    33'h0,  // 735
    33'h5dcd9183,  // 736
    33'h1fdb798da,  // 737
    33'h8be2ae0e,  // 738
    33'h118280cea,  // 739
    33'h27cdad1e,  // 740
    33'h169f1e040,  // 741
    33'h1cc20ff7b,  // 742
    33'h11a01549c,  // 743
    33'h1a94f761c,  // 744
    33'hb90e7ada,  // 745
    33'he474e155,  // 746
    33'hbd267b1a,  // 747
    33'h1a25392df,  // 748
    33'h1762496c,  // 749
    33'h0,  // 750
    33'h0,  // 751
    33'h1f416a920,  // 752
    33'h11e62f7a7,  // 753
    33'h58e4bfa6,  // 754
    33'h16499a339,  // 755
    33'h1399b1d6a,  // 756
    33'h12dbec48b,  // 757
    33'h1ae94ec81,  // 758
    33'h73ccbb07,  // 759
    33'haf5d1c2e,  // 760
    33'h10b1c67c6,  // 761
    33'h1dafd5b78,  // 762
    33'h16b00925d,  // 763
    33'h189b2addf,  // 764
    33'h1e34965ea,  // 765
    33'h0,  // 766
    33'h0   // 767
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[704+i] = Constants11[33*(63-i)+:33];

  localparam logic [2111:0] Constants12 = {
    33'h78c99e1c,  // 768
    33'h1c42024ef,  // 769
    33'h1a3037aa6,  // 770
    33'h500fd80c,  // 771
    33'h1b1711a24,  // 772
    33'h18b2abc2f,  // 773
    33'h112b0c68b,  // 774
    33'h148ff0f1,  // 775
    33'h5dd0ca3a,  // 776
    33'hbe83e785,  // 777
    33'h1c5b1132b,  // 778
    33'h1f841f0c0,  // 779
    33'h1f848b800,  // 780
    33'h1dcbf92b1,  // 781
    33'h0,  // 782
    33'h0,  // 783
    33'h109b6b182,  // 784
    33'heca23ac0,  // 785
    33'h81102cb4,  // 786
    33'h140d7cc6,  // 787
    33'h154291,  // 788
    33'h1b2b2bef8,  // 789
    33'hc9eeaf65,  // 790
    33'h1062179dd,  // 791
    33'h7b4521cb,  // 792
    33'h13e1d3131,  // 793
    33'h1c25d35ba,  // 794
    33'h122691be9,  // 795
    33'h1b749f49d,  // 796
    33'h25568e8c,  // 797
    33'h0,  // 798
    33'h0,  // 799
    33'h1b8691cca,  // 800
    33'h1801f35ae,  // 801
    33'h1356b3f6c,  // 802
    33'h14661db83,  // 803
    33'h15f97e14b,  // 804
    33'h14640df48,  // 805
    33'hd389421e,  // 806
    33'h146aeface,  // 807
    33'h35f5011,  // 808
    33'h1d9df6e53,  // 809
    33'hd26a8839,  // 810
    33'hd74f6f07,  // 811
    33'haf83cc83,  // 812
    33'h552780bf,  // 813
    33'h0,  // 814
    33'h0,  // 815
    33'h1a4013d14,  // 816
    33'h10a2e6822,  // 817
    33'h80007b19,  // 818
    33'h11567dbe0,  // 819
    33'haf7b8ce6,  // 820
    33'h177731049,  // 821
    33'h19ed28976,  // 822
    33'h11a75e027,  // 823
    33'h1c515c15e,  // 824
    33'hc9ebab38,  // 825
    33'h1704259a3,  // 826
    33'h961bdd14,  // 827
    33'h88420a4b,  // 828
    33'hcad48724,  // 829
    33'h0,  // 830
    33'h0   // 831
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[768+i] = Constants12[33*(63-i)+:33];

  localparam logic [2111:0] Constants13 = {
    33'h1e2204844,  // 832
    33'hc5e330c1,  // 833
    33'h3ef91faa,  // 834
    33'hd3074e4b,  // 835
    33'h44b00787,  // 836
    33'h17b4315bf,  // 837
    33'hd1f9af35,  // 838
    33'h1c183290c,  // 839
    33'h980ebe2d,  // 840
    33'hebb316f3,  // 841
    33'h10fc510b8,  // 842
    33'h157f6af9f,  // 843
    33'hc82d5b06,  // 844
    33'hfd898b1d,  // 845
    33'h0,  // 846
    33'h0,  // 847
    33'ha760be3e,  // 848
    33'h14c2fa478,  // 849
    33'h1c41dac0f,  // 850
    33'ha323c92c,  // 851
    33'h801a9ed,  // 852
    33'h158da1cbd,  // 853
    33'h6c81a41,  // 854
    33'h1df0e7276,  // 855
    33'h1bad37840,  // 856
    33'h1b856b6ac,  // 857
    33'hcc4f1cc5,  // 858
    33'hdc2b2ec8,  // 859
    33'hd79fb2b1,  // 860
    33'hb56a52ac,  // 861
    33'h0,  // 862
    33'h0,  // 863
    33'h14c01e82,  // 864
    33'h388e4407,  // 865
    33'h1a9430ecd,  // 866
    33'h1acaa1b0e,  // 867
    33'hb2d97457,  // 868
    33'ha02050d9,  // 869
    33'h759ab1fd,  // 870
    33'h19f4f287e,  // 871
    33'h2aa6cc80,  // 872
    33'h141219c98,  // 873
    33'hcc8679e7,  // 874
    33'hdfed01a5,  // 875
    33'h1df484f37,  // 876
    33'hd145999b,  // 877
    33'h0,  // 878
    33'h0,  // 879
    33'h14f9cf8fb,  // 880
    33'h166aa0a1f,  // 881
    33'h9d3ec22a,  // 882
    33'h1003aefb8,  // 883
    33'h35960fa0,  // 884
    33'h4dfb9f1c,  // 885
    33'h1b21a283,  // 886
    33'h9930d430,  // 887
    33'h44728085,  // 888
    33'heab7c1a9,  // 889
    33'hc8084332,  // 890
    33'h19079ca5a,  // 891
    33'h67392621,  // 892
    33'hfb329752,  // 893
    33'h0,  // 894
    33'h0   // 895
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[832+i] = Constants13[33*(63-i)+:33];

  localparam logic [2111:0] Constants14 = {
    33'h2fbeac83,  // 896
    33'h1e0d0a552,  // 897
    33'he2d1015b,  // 898
    33'hbb14d1c3,  // 899
    33'h40ba9d40,  // 900
    33'he3c607a0,  // 901
    33'h4034fc78,  // 902
    33'h1dae780f8,  // 903
    33'hd967212e,  // 904
    33'h6e3fb024,  // 905
    33'h85cc8f1e,  // 906
    33'h905c27,  // 907
    33'h18ecf3d22,  // 908
    33'h6bf60495,  // 909
    33'h0,  // 910
    33'h0,  // 911
    33'h1e0b6da72,  // 912
    33'h1773112f6,  // 913
    33'h9c2a3472,  // 914
    33'h1d7bd8164,  // 915
    33'hca96aba2,  // 916
    33'he7cec361,  // 917
    33'h13f45cd94,  // 918
    33'h77784e84,  // 919
    33'h58401ec,  // 920
    33'h1153580bf,  // 921
    33'hf6efb963,  // 922
    33'h9642d811,  // 923
    33'h19019815,  // 924
    33'h5dc5e59c,  // 925
    33'h0,  // 926
    33'h0,  // 927
    33'h1d2b792d8,  // 928
    33'hf0d58854,  // 929
    33'h5e3102ce,  // 930
    33'h837d14bc,  // 931
    33'h167583b24,  // 932
    33'h13bd36b55,  // 933
    33'h12e6d63ee,  // 934
    33'he9deccd3,  // 935
    33'h1ca432357,  // 936
    33'h6b4b0d00,  // 937
    33'hed1c55fd,  // 938
    33'h6cff7380,  // 939
    33'hbf717d23,  // 940
    33'hfcd362d4,  // 941
    33'h0,  // 942
    33'h0,  // 943
    33'h1066dc120,  // 944
    33'h104275087,  // 945
    33'h62cdc775,  // 946
    33'h13d244a5d,  // 947
    33'h1ff2b32d1,  // 948
    33'hd5889692,  // 949
    33'h11f1bebb2,  // 950
    33'h13caee626,  // 951
    33'hb66594c6,  // 952
    33'hcff09522,  // 953
    33'h116ee87a9,  // 954
    33'h1e6fd171a,  // 955
    33'h16c01731f,  // 956
    33'h1dab7bf83,  // 957
    33'h0,  // 958
    33'h0   // 959
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[896+i] = Constants14[33*(63-i)+:33];

  localparam logic [2111:0] Constants15 = {
    33'h1a39213d,  // 960
    33'h13de8bc5d,  // 961
    33'h356c38ab,  // 962
    33'h113249c6,  // 963
    33'h19b7dec58,  // 964
    33'h1541c74f1,  // 965
    33'hd84fb29d,  // 966
    33'h16a0a1e8,  // 967
    33'h89ad6f74,  // 968
    33'h1faa5819b,  // 969
    33'h16413a878,  // 970
    33'h1403febfa,  // 971
    33'h959f2148,  // 972
    33'hca543dee,  // 973
    33'h0,  // 974
    33'h0,  // 975
    33'ha4a7f42,  // 976
    33'h422e69cc,  // 977
    33'h196a29a8b,  // 978
    33'h126556813,  // 979
    33'h1bfdaeae4,  // 980
    33'hbac941d5,  // 981
    33'h18c6e80aa,  // 982
    33'h1d6ee7721,  // 983
    33'h1f4014108,  // 984
    33'h133166ff9,  // 985
    33'hf58269f6,  // 986
    33'h7db2e769,  // 987
    33'he7dfc4a5,  // 988
    33'h1e7ec0ab1,  // 989
    33'h0,  // 990
    33'h0,  // 991
    33'hd31e0315,  // 992
    33'h9795a1c,  // 993
    33'h1177126f0,  // 994
    33'h153e113b7,  // 995
    33'h1c1321ba4,  // 996
    33'h73da56b4,  // 997
    33'hfac9c43b,  // 998
    33'h1325b84d0,  // 999
    33'h1a48ed20,  // 1000
    33'h11943845b,  // 1001
    33'hd8784f01,  // 1002
    33'h7b4b5aee,  // 1003
    33'h165e2ad5,  // 1004
    33'h142f0a943,  // 1005
    33'h0,  // 1006
    33'h0,  // 1007
    33'h31bcc485,  // 1008
    33'h1c06f23bb,  // 1009
    33'h4465d08a,  // 1010
    33'hb4df14f4,  // 1011
    33'h1f67b7c41,  // 1012
    33'h110fc643d,  // 1013
    33'he4711df0,  // 1014
    33'h1fadba9fb,  // 1015
    33'h124a4c297,  // 1016
    33'h6683723d,  // 1017
    33'h1081144f3,  // 1018
    33'h11391cb4d,  // 1019
    33'h12c78d884,  // 1020
    33'haddd3b00,  // 1021
    33'h0,  // 1022
    33'h0   // 1023
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[960+i] = Constants15[33*(63-i)+:33];

  localparam logic [2111:0] Constants16 = {
    33'h26da73bc,  // 1024
    33'h2f06fe56,  // 1025
    33'h8849636b,  // 1026
    33'h1c2bc4b98,  // 1027
    33'h1accb9fa,  // 1028
    33'h1fe64e644,  // 1029
    33'hbcb11056,  // 1030
    33'ha54719e6,  // 1031
    33'h33480fd7,  // 1032
    33'h18f31f456,  // 1033
    33'h18026090e,  // 1034
    33'h1aa177f69,  // 1035
    33'h171dfbc98,  // 1036
    33'h1c429f20c,  // 1037
    33'h0,  // 1038
    33'h0,  // 1039
    33'h37a1e4c0,  // 1040
    33'h642ae7ac,  // 1041
    33'h8089e8a0,  // 1042
    33'h19542e713,  // 1043
    33'h81ce08e1,  // 1044
    33'hcff05279,  // 1045
    33'h2f2d66c8,  // 1046
    33'h2b45ab,  // 1047
    33'h3516439a,  // 1048
    33'h1cbaf10ea,  // 1049
    33'h198ee4b1d,  // 1050
    33'h7bbad6eb,  // 1051
    33'h7d10c6c1,  // 1052
    33'ha151ef6b,  // 1053
    33'h0,  // 1054
    33'h0,  // 1055
    33'ha1dd4176,  // 1056
    33'h1f2dcc277,  // 1057
    33'h15c3f9e6f,  // 1058
    33'h3519985f,  // 1059
    33'hf82ba070,  // 1060
    33'h256345ee,  // 1061
    33'h7c23d496,  // 1062
    33'h19146d318,  // 1063
    33'he0de3bf6,  // 1064
    33'h167013a4,  // 1065
    33'he18c88ba,  // 1066
    33'hbc14c809,  // 1067
    33'h173ab86d4,  // 1068
    33'h18799530b,  // 1069
    33'h0,  // 1070
    33'h0,  // 1071
    33'ha6418fd,  // 1072
    33'h1e699d3d,  // 1073
    33'h85c10d8c,  // 1074
    33'h2427f35,  // 1075
    33'h5275a261,  // 1076
    33'hd7b1bbf6,  // 1077
    33'h5aa2fe47,  // 1078
    33'h142c9b522,  // 1079
    33'h14945499f,  // 1080
    33'h5057f839,  // 1081
    33'h8f9a0e96,  // 1082
    33'h16f519ef8,  // 1083
    33'h71412a23,  // 1084
    33'h16f4a4ad,  // 1085
    33'h0,  // 1086
    33'h0   // 1087
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1024+i] = Constants16[33*(63-i)+:33];

  localparam logic [2111:0] Constants17 = {
    33'h180bd4281,  // 1088
    33'h19b643a79,  // 1089
    33'h53f087e2,  // 1090
    33'h6e639228,  // 1091
    33'hda08491a,  // 1092
    33'h10c46f0dd,  // 1093
    33'h8e2016d4,  // 1094
    33'he7c55808,  // 1095
    33'h4164359b,  // 1096
    33'ha843a245,  // 1097
    33'h102639d79,  // 1098
    33'h1f02e15e7,  // 1099
    33'h1dc8ecb58,  // 1100
    33'h72fab0dc,  // 1101
    33'h0,  // 1102
    33'h0,  // 1103
    33'h5426bbe4,  // 1104
    33'h14f444b55,  // 1105
    33'h14b07de96,  // 1106
    33'h1a2d1f1cd,  // 1107
    33'h10e595b01,  // 1108
    33'hb70c30c6,  // 1109
    33'h1815338a0,  // 1110
    33'h1c477b06d,  // 1111
    33'h32d1481c,  // 1112
    33'h15fca83c3,  // 1113
    33'h9feafce6,  // 1114
    33'h1900352c3,  // 1115
    33'h19489f019,  // 1116
    33'h1ec7fab87,  // 1117
    33'h0,  // 1118
    33'h0,  // 1119
    33'hc61d7525,  // 1120
    33'hf716bb6f,  // 1121
    33'h1c566e0b1,  // 1122
    33'h1db441ab4,  // 1123
    33'haa6ceefa,  // 1124
    33'h164f4a3d0,  // 1125
    33'h83cc9c9e,  // 1126
    33'h1f7a70310,  // 1127
    33'h108b726b5,  // 1128
    33'h27147ff2,  // 1129
    33'he05e58fb,  // 1130
    33'h203afb09,  // 1131
    33'hf7f0f3a2,  // 1132
    33'he4a72a78,  // 1133
    33'h0,  // 1134
    33'h0,  // 1135
    33'h1516e743b,  // 1136
    33'hfc42bbf0,  // 1137
    33'h4979d2f5,  // 1138
    33'h15f13eba9,  // 1139
    33'h34a68e76,  // 1140
    33'hc3c2c45,  // 1141
    33'h16313c041,  // 1142
    33'h9b64ddb7,  // 1143
    33'hd86022d2,  // 1144
    33'hea4f8a4c,  // 1145
    33'h35eceb25,  // 1146
    33'h13090a619,  // 1147
    33'h12141377d,  // 1148
    33'h538208f8,  // 1149
    33'h0,  // 1150
    33'h0   // 1151
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1088+i] = Constants17[33*(63-i)+:33];

  localparam logic [2111:0] Constants18 = {
    33'h1049b9b60,  // 1152
    33'h1e3539257,  // 1153
    33'hc1b195d9,  // 1154
    33'h7af32c4b,  // 1155
    33'h188ea1859,  // 1156
    33'hd66de23,  // 1157
    33'h5ee4d838,  // 1158
    33'h1ae17cf72,  // 1159
    33'ha3c47c44,  // 1160
    33'h1a9cc14b,  // 1161
    33'he4d070af,  // 1162
    33'h12052bcb7,  // 1163
    33'h1f823b729,  // 1164
    33'h3402a939,  // 1165
    33'h0,  // 1166
    33'h0,  // 1167
    33'h15f9b74ed,  // 1168
    33'h62db79e2,  // 1169
    33'h14f61d636,  // 1170
    33'h132d53358,  // 1171
    33'h15fa74964,  // 1172
    33'h3e0d0c8b,  // 1173
    33'h1878dfcda,  // 1174
    33'h178769ed,  // 1175
    33'h6754b842,  // 1176
    33'h1e4c71af8,  // 1177
    33'h12bab736d,  // 1178
    33'h1ed66e7f4,  // 1179
    33'h9d3af5f1,  // 1180
    33'hd30a4f6,  // 1181
    33'h0,  // 1182
    33'h0,  // 1183
    33'h0,  // 1184
    33'h0,  // 1185
    33'h0,  // 1186
    33'h0,  // 1187
    33'h0,  // 1188
    33'h0,  // 1189
    33'h0,  // 1190
    33'h0,  // 1191
    33'h100000001,  // 1192
    33'h0,  // 1193
    33'h0,  // 1194
    33'h0,  // 1195
    33'h0,  // 1196
    33'h0,  // 1197
    33'h0,  // 1198
    33'h0,  // 1199
    33'h1010101,  // 1200
    33'h1010101,  // 1201
    33'h1010101,  // 1202
    33'h1010101,  // 1203
    33'h1010101,  // 1204
    33'h1010101,  // 1205
    33'h1010101,  // 1206
    33'h1010101,  // 1207
    33'h1010101,  // 1208
    33'h1010101,  // 1209
    33'h1010101,  // 1210
    33'h1010101,  // 1211
    33'h1010101,  // 1212
    33'h1010101,  // 1213
    33'h1010101,  // 1214
    33'h1010101   // 1215
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1152+i] = Constants18[33*(63-i)+:33];

  localparam logic [2111:0] Constants19 = {
    33'h1c9098395,  // 1216
    33'hb4fd9a76,  // 1217
    33'h1c78f6a70,  // 1218
    33'h778fc383,  // 1219
    33'h17b5bad49,  // 1220
    33'h973d881e,  // 1221
    33'h1c483c30d,  // 1222
    33'h1f1f803b0,  // 1223
    33'h4fd6e10,  // 1224
    33'haf9832aa,  // 1225
    33'hc51a7317,  // 1226
    33'h1467dd0ec,  // 1227
    33'h1937d8927,  // 1228
    33'h380e7b9,  // 1229
    33'h18028f2f2,  // 1230
    33'haf83c8fc,  // 1231
    33'h101d799f,  // 1232
    33'h1980562da,  // 1233
    33'h1c25a6a8b,  // 1234
    33'h5d3276c2,  // 1235
    33'h1b755e072,  // 1236
    33'h1fecd18ce,  // 1237
    33'h4ab71cc9,  // 1238
    33'h1ec0aa746,  // 1239
    33'h123ba4d86,  // 1240
    33'hef4287ae,  // 1241
    33'h1d6f8c9b0,  // 1242
    33'h151b5d581,  // 1243
    33'h1b185600a,  // 1244
    33'h2d664ae,  // 1245
    33'h1978662c9,  // 1246
    33'hcbb1ef42,  // 1247
    33'h2dd002f3,  // 1248
    33'h17ae31db,  // 1249
    33'hfb295c33,  // 1250
    33'h1ac26a514,  // 1251
    33'h5fbd9be0,  // 1252
    33'h17adba9e4,  // 1253
    33'h87ee6458,  // 1254
    33'h14c1269be,  // 1255
    33'h36782809,  // 1256
    33'h1ad2de735,  // 1257
    33'hdfeb8e79,  // 1258
    33'h15402c27e,  // 1259
    33'hb8d5cac7,  // 1260
    33'h1856a25e0,  // 1261
    33'h9e37b50e,  // 1262
    33'h4a981f98,  // 1263
    33'h41ac6d76,  // 1264
    33'h1baaf2c6b,  // 1265
    33'h38200726,  // 1266
    33'hb08f9e37,  // 1267
    33'h5a8725b3,  // 1268
    33'h22e0d897,  // 1269
    33'hdaa96989,  // 1270
    33'hb2853df5,  // 1271
    33'h18337bf11,  // 1272
    33'hbbfa356f,  // 1273
    33'hf60f454a,  // 1274
    33'h14086c239,  // 1275
    33'hb2c16a58,  // 1276
    33'h29161ccd,  // 1277
    33'hfe0d239b,  // 1278
    33'h519d5a41   // 1279
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1216+i] = Constants19[33*(63-i)+:33];

  localparam logic [2111:0] Constants20 = {
    33'h1f9469011,  // 1280
    33'h182357bb,  // 1281
    33'he6485efa,  // 1282
    33'h1b339f1f8,  // 1283
    33'h58020e0d,  // 1284
    33'h16dfcaa36,  // 1285
    33'hd798fc3e,  // 1286
    33'h1f0d353fc,  // 1287
    33'he030d489,  // 1288
    33'h1803d256c,  // 1289
    33'h86d96f1e,  // 1290
    33'h179a18548,  // 1291
    33'h1e9bfc8ac,  // 1292
    33'h1ffb1003b,  // 1293
    33'h1af7446d1,  // 1294
    33'h196ee3e9c,  // 1295
    33'h100000002,  // 1296
    33'h0,  // 1297
    33'h0,  // 1298
    33'h0,  // 1299
    33'h0,  // 1300
    33'h0,  // 1301
    33'h0,  // 1302
    33'h3,  // 1303
    33'h262a6,  // 1304
    33'h0,  // 1305
    33'h0,  // 1306
    33'h0,  // 1307
    33'h0,  // 1308
    33'h0,  // 1309
    33'h0,  // 1310
    33'h262a6,  // 1311
    33'h100000001,  // 1312
    33'h0,  // 1313
    33'h0,  // 1314
    33'h0,  // 1315
    33'h0,  // 1316
    33'h0,  // 1317
    33'h0,  // 1318
    33'h100000001,  // 1319
    33'h4c54c,  // 1320
    33'h0,  // 1321
    33'h0,  // 1322
    33'h0,  // 1323
    33'h0,  // 1324
    33'h0,  // 1325
    33'h0,  // 1326
    33'h4c54c,  // 1327
    33'h1000098a9,  // 1328
    33'h0,  // 1329
    33'h0,  // 1330
    33'h0,  // 1331
    33'h0,  // 1332
    33'h0,  // 1333
    33'h0,  // 1334
    33'h1000098a9,  // 1335
    33'h45676953,  // 1336
    33'h38343464,  // 1337
    33'h0,  // 1338
    33'h0,  // 1339
    33'h0,  // 1340
    33'h0,  // 1341
    33'h0,  // 1342
    33'h0   // 1343
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1280+i] = Constants20[33*(63-i)+:33];

  localparam logic [2111:0] Constants21 = {
    33'h0,  // 1344
    33'h0,  // 1345
    33'h0,  // 1346
    33'h0,  // 1347
    33'h0,  // 1348
    33'h0,  // 1349
    33'h0,  // 1350
    33'h180000000,  // 1351
    33'h15cf5d3ed,  // 1352
    33'h5812631a,  // 1353
    33'h1a2f79cd6,  // 1354
    33'h14def9de,  // 1355
    33'h0,  // 1356
    33'h0,  // 1357
    33'h0,  // 1358
    33'h110000000,  // 1359
    33'h45676953,  // 1360
    33'h35353264,  // 1361
    33'h16e203931,  // 1362
    33'h16445206f,  // 1363
    33'h31353532,  // 1364
    33'h16f632039,  // 1365
    33'h173696c6c,  // 1366
    33'h736e6f69,  // 1367
    33'hdf47e9fa,  // 1368
    33'h80ed8bfe,  // 1369
    33'hafc62973,  // 1370
    33'h10a18777,  // 1371
    33'hbc188690,  // 1372
    33'h1e5939207,  // 1373
    33'h1729fc526,  // 1374
    33'h12c822b5a,  // 1375
    33'hffffffed,  // 1376
    33'hffffffff,  // 1377
    33'hffffffff,  // 1378
    33'hffffffff,  // 1379
    33'hffffffff,  // 1380
    33'hffffffff,  // 1381
    33'hffffffff,  // 1382
    33'h17fffffff,  // 1383
    33'hfe2bdb04,  // 1384
    33'h13b5807d4,  // 1385
    33'hb51be9ed,  // 1386
    33'h103f590fd,  // 1387
    33'h336202d1,  // 1388
    33'h6d6e16bf,  // 1389
    33'h1d6c71ba8,  // 1390
    33'h175776b0b,  // 1391
    33'hd1851609,  // 1392
    33'hd3f6ce72,  // 1393
    33'h1ae843194,  // 1394
    33'hf5908310,  // 1395
    33'hffffffff,  // 1396
    33'hffffffff,  // 1397
    33'hffffffff,  // 1398
    33'h107ffffff,  // 1399
    33'h1a96e1f85,  // 1400
    33'h1293d774,  // 1401
    33'h1de4e445b,  // 1402
    33'h623d47e8,  // 1403
    33'h1abf9c8ce,  // 1404
    33'h16f629681,  // 1405
    33'h52df0a7d,  // 1406
    33'h127472341   // 1407
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1344+i] = Constants21[33*(63-i)+:33];

  localparam logic [2111:0] Constants22 = {
    33'h70459176,  // 1408
    33'h17b079b3b,  // 1409
    33'h19095edd6,  // 1410
    33'h37d90d76,  // 1411
    33'h138a0274d,  // 1412
    33'h16dbe7b65,  // 1413
    33'h1f80f2406,  // 1414
    33'h10552e41d,  // 1415
    33'h42b95d35,  // 1416
    33'h183cafc63,  // 1417
    33'h1c9b7ab82,  // 1418
    33'hd89d0dee,  // 1419
    33'h1bfd1229,  // 1420
    33'h1a788fda1,  // 1421
    33'h154eda8ab,  // 1422
    33'h210e5968,  // 1423
    33'hffffffff,  // 1424
    33'hffffffff,  // 1425
    33'hffffffff,  // 1426
    33'hffffffff,  // 1427
    33'hffffffff,  // 1428
    33'hffffffff,  // 1429
    33'hffffffff,  // 1430
    33'h0,  // 1431
    33'h529eec34,  // 1432
    33'h721cf5b5,  // 1433
    33'hc8e9c2ab,  // 1434
    33'h7a4cf635,  // 1435
    33'h144a725bf,  // 1436
    33'h0,  // 1437
    33'h0,  // 1438
    33'h0,  // 1439
    33'h1eec492d9,  // 1440
    33'hcd77058,  // 1441
    33'h0,  // 1442
    33'h0,  // 1443
    33'h0,  // 1444
    33'h0,  // 1445
    33'h0,  // 1446
    33'h0,  // 1447
    33'h0,  // 1448
    33'h0,  // 1449
    33'h0,  // 1450
    33'h0,  // 1451
    33'h100000001,  // 1452
    33'h0,  // 1453
    33'h0,  // 1454
    33'h0,  // 1455
    33'h1ad6113cc,  // 1456
    33'h8de30a4a,  // 1457
    33'h37163d54,  // 1458
    33'h85b309ca,  // 1459
    33'h1bb58da40,  // 1460
    33'h0,  // 1461
    33'h0,  // 1462
    33'h0,  // 1463
    33'h1113b6d26,  // 1464
    33'hf3288fa7,  // 1465
    33'h1fffffffd,  // 1466
    33'hffffffff,  // 1467
    33'hffffffff,  // 1468
    33'h0,  // 1469
    33'h0,  // 1470
    33'h0   // 1471
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1408+i] = Constants22[33*(63-i)+:33];

  localparam logic [2111:0] Constants23 = {
    33'hffffffff,  // 1472
    33'hffffffff,  // 1473
    33'hffffffff,  // 1474
    33'hffffffff,  // 1475
    33'h0,  // 1476
    33'h0,  // 1477
    33'h0,  // 1478
    33'h0,  // 1479
    33'hab5844f3,  // 1480
    33'h12378c292,  // 1481
    33'h18dc58f55,  // 1482
    33'h1216cc272,  // 1483
    33'haed63690,  // 1484
    33'h0,  // 1485
    33'h0,  // 1486
    33'h0,  // 1487
    33'hc44edb49,  // 1488
    33'h17cca23e9,  // 1489
    33'hffffffff,  // 1490
    33'hffffffff,  // 1491
    33'hffffffff,  // 1492
    33'h0,  // 1493
    33'h0,  // 1494
    33'h0,  // 1495
    33'hffffffff,  // 1496
    33'hffffffff,  // 1497
    33'hffffffff,  // 1498
    33'h3fffffff,  // 1499
    33'h0,  // 1500
    33'h0,  // 1501
    33'h0,  // 1502
    33'h0,  // 1503
    33'h529eec34,  // 1504
    33'h721cf5b5,  // 1505
    33'hc8e9c2ab,  // 1506
    33'h7a4cf635,  // 1507
    33'h144a725bf,  // 1508
    33'h1eec492d9,  // 1509
    33'hcd77058,  // 1510
    33'h100000002,  // 1511
    33'h7a3f0340,  // 1512
    33'hef59aed4,  // 1513
    33'h13dbec75d,  // 1514
    33'hd92fbdeb,  // 1515
    33'h1f6ef766b,  // 1516
    33'h1a84d834a,  // 1517
    33'h44cca009,  // 1518
    33'h1b5ae41d,  // 1519
    33'hfe3537f5,  // 1520
    33'h6cd3f84d,  // 1521
    33'h1b864fa4b,  // 1522
    33'ha58d8934,  // 1523
    33'h125b218a5,  // 1524
    33'hf918352d,  // 1525
    33'h1d9992c23,  // 1526
    33'h6c9db900,  // 1527
    33'hd79435e5,  // 1528
    33'h179435e50,  // 1529
    33'h19435e50d,  // 1530
    33'h435e50d7,  // 1531
    33'h135e50d79,  // 1532
    33'h5e50d794,  // 1533
    33'he50d7943,  // 1534
    33'hd0d79435   // 1535
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1472+i] = Constants23[33*(63-i)+:33];

  localparam logic [2111:0] Constants24 = {
    33'h130a2c0e8,  // 1536
    33'h7ed9ce5a,  // 1537
    33'h1d086329a,  // 1538
    33'h0,  // 1539
    33'h0,  // 1540
    33'h0,  // 1541
    33'h0,  // 1542
    33'h0,  // 1543
    33'h1b2106215,  // 1544
    33'h1fffffffe,  // 1545
    33'hffffffff,  // 1546
    33'h0,  // 1547
    33'h0,  // 1548
    33'h0,  // 1549
    33'h0,  // 1550
    33'h0,  // 1551
    33'hffffffff,  // 1552
    33'hffffffff,  // 1553
    33'h0,  // 1554
    33'h0,  // 1555
    33'h0,  // 1556
    33'h0,  // 1557
    33'h0,  // 1558
    33'h0,  // 1559
    33'he7ae9f68,  // 1560
    33'hc09318d2,  // 1561
    33'h17bce6b2,  // 1562
    33'h0,  // 1563
    33'h0,  // 1564
    33'h0,  // 1565
    33'h0,  // 1566
    33'h0,  // 1567
    33'h0,  // 1568
    33'h180000000,  // 1569
    33'h0,  // 1570
    33'h0,  // 1571
    33'h0,  // 1572
    33'h0,  // 1573
    33'h0,  // 1574
    33'h0,  // 1575
    33'he7ae9f68,  // 1576
    33'hc09318d2,  // 1577
    33'h17bce6b2,  // 1578
    33'ha6f7cef5,  // 1579
    33'h0,  // 1580
    33'h0,  // 1581
    33'h0,  // 1582
    33'h180000000,  // 1583
    33'h73d74fb4,  // 1584
    33'h60498c69,  // 1585
    33'h18bde7359,  // 1586
    33'h1537be77a,  // 1587
    33'h0,  // 1588
    33'h0,  // 1589
    33'h0,  // 1590
    33'h140000000,  // 1591
    33'h1b9eba7da,  // 1592
    33'hb024c634,  // 1593
    33'h45ef39ac,  // 1594
    33'h129bdf3bd,  // 1595
    33'h0,  // 1596
    33'h0,  // 1597
    33'h0,  // 1598
    33'h120000000   // 1599
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1536+i] = Constants24[33*(63-i)+:33];

  localparam logic [2111:0] Constants25 = {
    33'h15cf5d3ed,  // 1600
    33'h5812631a,  // 1601
    33'h1a2f79cd6,  // 1602
    33'h0,  // 1603
    33'h0,  // 1604
    33'h0,  // 1605
    33'h0,  // 1606
    33'h0,  // 1607
    33'h0,  // 1608
    33'h110000000,  // 1609
    33'h0,  // 1610
    33'h0,  // 1611
    33'h0,  // 1612
    33'h0,  // 1613
    33'h0,  // 1614
    33'h0,  // 1615
    33'h182e93af3,  // 1616
    33'h450e0ee6,  // 1617
    33'h165fb0b5e,  // 1618
    33'hbe6fd3d6,  // 1619
    33'h1d9cca08d,  // 1620
    33'h18516098,  // 1621
    33'h3f6ce72d,  // 1622
    33'h43194d,  // 1623
    33'haaf6b375,  // 1624
    33'h950be8c1,  // 1625
    33'hed928cac,  // 1626
    33'hc1ff9c9d,  // 1627
    33'h1916d8ab4,  // 1628
    33'h16d7a96b5,  // 1629
    33'h105187f44,  // 1630
    33'h5bf9c86c,  // 1631
    33'h43e5082,  // 1632
    33'h13c0c062,  // 1633
    33'hbf815ec,  // 1634
    33'h1908d349f,  // 1635
    33'h3b07057e,  // 1636
    33'h1f92109c4,  // 1637
    33'hbd203cf2,  // 1638
    33'h149fd018d,  // 1639
    33'h1f438c55b,  // 1640
    33'h12af106a4,  // 1641
    33'hd925b331,  // 1642
    33'h1dede62fc,  // 1643
    33'h1456db4ad,  // 1644
    33'h1259d532c,  // 1645
    33'hca6155fd,  // 1646
    33'h1cb95095,  // 1647
    33'h1c16d0f2f,  // 1648
    33'h18639552b,  // 1649
    33'h1141fbdf6,  // 1650
    33'h11a2545fa,  // 1651
    33'h189580c43,  // 1652
    33'h18b4457ee,  // 1653
    33'h1b5229e4,  // 1654
    33'h2462df90,  // 1655
    33'h17d986a12,  // 1656
    33'h1473ec2ba,  // 1657
    33'h25d09864,  // 1658
    33'h1ada1a2f6,  // 1659
    33'h1ecac5b8a,  // 1660
    33'h14d2fe2f3,  // 1661
    33'hb221737a,  // 1662
    33'h1234a2b16   // 1663
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1600+i] = Constants25[33*(63-i)+:33];

  localparam logic [2111:0] Constants26 = {
    33'heca36516,  // 1664
    33'he93282c0,  // 1665
    33'h1e8319110,  // 1666
    33'h19782fb7c,  // 1667
    33'h1fd1f8578,  // 1668
    33'hf396e474,  // 1669
    33'h87003a33,  // 1670
    33'h134d33552,  // 1671
    33'hd5449b9c,  // 1672
    33'h9981075d,  // 1673
    33'h8b5c5734,  // 1674
    33'h6ab05bc0,  // 1675
    33'h1ec61bd0e,  // 1676
    33'h1df420c41,  // 1677
    33'h1be7d0d06,  // 1678
    33'h52578d59,  // 1679
    33'h21ef112a,  // 1680
    33'h1332dc75f,  // 1681
    33'h143c2702b,  // 1682
    33'h1666d5164,  // 1683
    33'h1eeeb988d,  // 1684
    33'h142b68771,  // 1685
    33'h18c44c9b2,  // 1686
    33'h17a4a43e4,  // 1687
    33'h120e33bb1,  // 1688
    33'h183ee54f1,  // 1689
    33'h22a6e92,  // 1690
    33'h11369419f,  // 1691
    33'h1f6191394,  // 1692
    33'h175c64679,  // 1693
    33'h139c70bb0,  // 1694
    33'h1044e9348,  // 1695
    33'h1d27d2c00,  // 1696
    33'h125191efe,  // 1697
    33'h1ed7d3b22,  // 1698
    33'h61bba788,  // 1699
    33'h1c00bf770,  // 1700
    33'h19989eafd,  // 1701
    33'h13f1dabb4,  // 1702
    33'h167f766ea,  // 1703
    33'h10a79f129,  // 1704
    33'hf4bfd6da,  // 1705
    33'h9edf5e51,  // 1706
    33'hcc71d0c1,  // 1707
    33'h1a51bc5c4,  // 1708
    33'h16595bb51,  // 1709
    33'h8168d870,  // 1710
    33'h7c61528c,  // 1711
    33'h10ff299be,  // 1712
    33'h1a7f98e33,  // 1713
    33'h99da5ec3,  // 1714
    33'h15a00039d,  // 1715
    33'h1976b210d,  // 1716
    33'h3527d4f3,  // 1717
    33'h157d564cc,  // 1718
    33'h148768f89,  // 1719
    33'h15c8627e4,  // 1720
    33'h433915c6,  // 1721
    33'he6d9cde3,  // 1722
    33'h205cf4,  // 1723
    33'h4a5dc7a7,  // 1724
    33'h1fde4f9f9,  // 1725
    33'h1c88e4850,  // 1726
    33'h4e15458e   // 1727
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1664+i] = Constants26[33*(63-i)+:33];

  localparam logic [2111:0] Constants27 = {
    33'h10df1c212,  // 1728
    33'h1be24e113,  // 1729
    33'h1bae699ba,  // 1730
    33'h173bcae7d,  // 1731
    33'h1b80eee42,  // 1732
    33'h1df386fe0,  // 1733
    33'h6464f09a,  // 1734
    33'h7d3725b8,  // 1735
    33'h26d70af7,  // 1736
    33'h11758851f,  // 1737
    33'h1b1398d1f,  // 1738
    33'hcea7e8e8,  // 1739
    33'h1be879bf,  // 1740
    33'h1cbf67e0,  // 1741
    33'h1976de791,  // 1742
    33'h13939ced2,  // 1743
    33'h1767ef4f1,  // 1744
    33'hf6612f44,  // 1745
    33'h1ffc7423a,  // 1746
    33'h19e51a980,  // 1747
    33'h2df8ecb1,  // 1748
    33'h1bf3627dd,  // 1749
    33'h9934f383,  // 1750
    33'h133c65e77,  // 1751
    33'ha27a9bd,  // 1752
    33'h13178a7ad,  // 1753
    33'h1d39e2e4,  // 1754
    33'h1dbbc90f0,  // 1755
    33'hb38a2fb0,  // 1756
    33'h10bcd2f0f,  // 1757
    33'hc89cc13f,  // 1758
    33'h20a3abde,  // 1759
    33'hc130d72a,  // 1760
    33'hb7200331,  // 1761
    33'h120a95a5c,  // 1762
    33'h13a994cf5,  // 1763
    33'hea622968,  // 1764
    33'h1ecf56e80,  // 1765
    33'h10f5e50c,  // 1766
    33'he57a341,  // 1767
    33'h1cec61266,  // 1768
    33'hf52ac3d0,  // 1769
    33'h2755cf2d,  // 1770
    33'hc0373b24,  // 1771
    33'h19e432e37,  // 1772
    33'hb81ecf12,  // 1773
    33'h179ab8ecd,  // 1774
    33'h5be43866,  // 1775
    33'h15960b6a3,  // 1776
    33'h1636834f1,  // 1777
    33'h156d6f74f,  // 1778
    33'h91328f67,  // 1779
    33'h88914131,  // 1780
    33'h3f690df1,  // 1781
    33'h1a6ec7d27,  // 1782
    33'h64a0bc17,  // 1783
    33'h143722e8b,  // 1784
    33'h15729ac58,  // 1785
    33'hf3bf46a,  // 1786
    33'h1118140c3,  // 1787
    33'hf91d7f13,  // 1788
    33'h7cbde9c3,  // 1789
    33'h1c21a23b4,  // 1790
    33'h1336f2356   // 1791
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1728+i] = Constants27[33*(63-i)+:33];

  localparam logic [2111:0] Constants28 = {
    33'h147110ce,  // 1792
    33'h16ee6267e,  // 1793
    33'h1695281f9,  // 1794
    33'h1d310026f,  // 1795
    33'h114a7de0,  // 1796
    33'hbe0f282e,  // 1797
    33'h141f18dee,  // 1798
    33'h7d179d4a,  // 1799
    33'h182762683,  // 1800
    33'h1f79a46b,  // 1801
    33'h171375a3c,  // 1802
    33'h5d6d365,  // 1803
    33'h1baf64150,  // 1804
    33'h1797e9138,  // 1805
    33'h181485abc,  // 1806
    33'h5cd13764,  // 1807
    33'h10f8b79c0,  // 1808
    33'h2a0b4afb,  // 1809
    33'h2cc5ac61,  // 1810
    33'h1ef312862,  // 1811
    33'h19d6dc8ff,  // 1812
    33'h1c6c20a05,  // 1813
    33'h17d4f7d6a,  // 1814
    33'h130d1e7f4,  // 1815
    33'hedab81e5,  // 1816
    33'h12d4ae25c,  // 1817
    33'h2457b00,  // 1818
    33'h4e5df90d,  // 1819
    33'h5c9415,  // 1820
    33'heb18abc7,  // 1821
    33'h19016e7c9,  // 1822
    33'h16249390d,  // 1823
    33'h18d98951d,  // 1824
    33'h1d6ec3174,  // 1825
    33'h737dcf70,  // 1826
    33'h1c6ef5bf4,  // 1827
    33'h1fffffffe,  // 1828
    33'hffffffff,  // 1829
    33'hffffffff,  // 1830
    33'hfffffff,  // 1831
    33'h1449c0f01,  // 1832
    33'ha40611e3,  // 1833
    33'h68859347,  // 1834
    33'h1d00e1ba7,  // 1835
    33'h17f5be65,  // 1836
    33'h1ceec73d2,  // 1837
    33'h7c309a3d,  // 1838
    33'h399411b,  // 1839
    33'h7b83a2db,  // 1840
    33'h2a9e4968,  // 1841
    33'h1aef7f3ec,  // 1842
    33'h278324e6,  // 1843
    33'h104ec5b65,  // 1844
    33'h8065dc6c,  // 1845
    33'h3599cec7,  // 1846
    33'he530b77,  // 1847
    33'h0,  // 1848
    33'h100000001,  // 1849
    33'h0,  // 1850
    33'h0,  // 1851
    33'h0,  // 1852
    33'h0,  // 1853
    33'h0,  // 1854
    33'h0   // 1855
  };
  initial
    for (int i = 0; i < 64; i++)
      constants[1792+i] = Constants28[33*(63-i)+:33];

  localparam logic [1517:0] Constants29 = {
    33'h0,  // 1856
    33'h0,  // 1857
    33'h100000001,  // 1858
    33'h0,  // 1859
    33'h0,  // 1860
    33'h0,  // 1861
    33'h0,  // 1862
    33'h0,  // 1863
    33'h0,  // 1864
    33'h0,  // 1865
    33'h0,  // 1866
    33'h0,  // 1867
    33'h0,  // 1868
    33'h0,  // 1869
    33'h0,  // 1870
    33'h100000001,  // 1871
    33'h0,  // 1872
    33'h100000100,  // 1873
    33'h100000001,  // 1874
    33'h5,  // 1875
    33'h9,  // 1876
    33'hff,  // 1877
    33'h100000080,  // 1878
    33'h1000005a4,  // 1879
    33'h11a2ee4,  // 1880
    33'h100000026,  // 1881
    33'h2345dc8,  // 1882
    33'h100468ba6,  // 1883
    33'h42,  // 1884
    33'h180,  // 1885
    33'h3,  // 1886
    33'h100000008,  // 1887
    33'h100000010,  // 1888
    33'h10000020f,  // 1889
    33'ha6f7cef5,  // 1890
    33'h14def9de,  // 1891
    33'h100000002,  // 1892
    33'h10000033e,  // 1893
    33'h10000025f,  // 1894
    33'h10000019f,  // 1895
    33'h100010000,  // 1896
    33'h100000020,  // 1897
    33'h30,  // 1898
    33'h100000040,  // 1899
    33'h100000200,  // 1900
    33'h220   // 1901
  };
  initial
    for (int i = 0; i < 46; i++)
      constants[1856+i] = Constants29[33*(45-i)+:33];
endmodule
