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
  initial for (int i = 7251; i < 8192; i++) instructions[i] = '0;

  (* rom_style = "block" *) logic [31:0] constants[2048];
  always_ff @(posedge clk_i) constant_o <= constants[constant_address_i[10:0]];
  initial for (int i = 1902; i < 2048; i++) constants[i] = '0;

  localparam logic [2559:0] Instructions0 = {
    40'h06400003c7,  //    0  jump zeroize
    40'h06400003c4,  //    1  jump abort
    40'h86400003de,  //    2  jump erase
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
    40'h064000012b,  //   16  jump ecdsa_verify
    40'h8640000138,  //   17  jump hash
    40'h06400001b1,  //   18  jump ecdsa_sign_deterministic
    40'h06400001b4,  //   19  jump ecdsa_sign_message
    40'h06400001b7,  //   20  jump ecdsa_sign_message_with_nonce
    40'h86400001ea,  //   21  jump ecdsa_sign_message_deterministic
    40'h06400001ed,  //   22  jump ecdsa_verify_message
    40'h06400001fa,  //   23  jump curve_identify
    40'h864000032e,  //   24  jump entropy_test
    40'h0640000332,  //   25  jump ecdh_public
    40'h0640000334,  //   26  jump ecdsa_public
    40'h8640000336,  //   27  jump x448_generate
    40'h064000035d,  //   28  jump ed448_generate
    40'h864000037b,  //   29  jump ecdh_generate
    40'h864000037d,  //   30  jump ecdsa_generate
    40'h064000037f,  //   31  jump x25519_generate
    40'h86400003a6,  //   32  jump ed25519_generate
    // x448
    40'h06c00283eb,  //   33  call exchange
    40'h87c0000000,  //   34  halt
    // ed448_keygen
    40'h86c00284ed,  //   35  call keygen
    40'h87c0000000,  //   36  halt
    // ed448_sign
    40'h8580208014,  //   37  c1 = count 20
    40'h8782208000,  //   38  random = seed c1
    40'h0580208008,  //   39  c1 = count 8
    40'h0600208028,  //   40  loop c1 to 40
    40'h86c002051d,  //   41  call scrub
    40'h00981f8750,  //   42  r0 = move #0
    40'h054000010a,  //   43  is_hedged = store r0
    40'h80981fc750,  //   44  r0 = move #0 (whole)
    40'h850020410a,  //   45  r1 = load is_hedged (whole)
    40'h0140004001,  //   46  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //   47  f1 = test_zero r0 (whole)
    40'h844020804c,  //   48  f1 = logic f1, f1, 12
    40'h8440208043,  //   49  f1 = logic f1, f1, 3
    40'h874000800f,  //   50  report f1, 15
    40'h86c0028575,  //   51  call _sign
    40'h87c0000000,  //   52  halt
    // ed448_verify
    40'h8740000007,  //   53  report 7
    40'h06c002061f,  //   54  call prepare
    40'h86c002065f,  //   55  call begin_hash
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
    40'h06c002866a,  //   92  call decide
    40'h044021000c,  //   93  f1 = logic f2, 12
    40'h06c002866a,  //   94  call decide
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
    40'h86c002051d,  //  107  call scrub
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
    40'h86c0028575,  //  135  call _sign
    40'h87c0000000,  //  136  halt
    // x25519
    40'h06c00287c1,  //  137  call exchange
    40'h87c0000000,  //  138  halt
    // ed25519_keygen
    40'h06c00288c7,  //  139  call keygen
    40'h87c0000000,  //  140  halt
    // ed25519_sign
    40'h8580208014,  //  141  c1 = count 20
    40'h8782208000,  //  142  random = seed c1
    40'h0580208008,  //  143  c1 = count 8
    40'h0600208090,  //  144  loop c1 to 144
    40'h86c002051d,  //  145  call scrub
    40'h00981f8750,  //  146  r0 = move #0
    40'h054000010a,  //  147  is_hedged = store r0
    40'h80981fc750,  //  148  r0 = move #0 (whole)
    40'h850020410a,  //  149  r1 = load is_hedged (whole)
    40'h0140004001,  //  150  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  151  f1 = test_zero r0 (whole)
    40'h844020804c,  //  152  f1 = logic f1, f1, 12
    40'h8440208043,  //  153  f1 = logic f1, f1, 3
    40'h874000800f,  //  154  report f1, 15
    40'h86c00288ee,  //  155  call _sign
    40'h87c0000000,  //  156  halt
    // ed25519_verify
    40'h8740000007,  //  157  report 7
    40'h06c002098f,  //  158  call prepare
    40'h86c00209e1,  //  159  call begin_hash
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
    40'h86c00289ef,  //  196  call decide
    40'h044021000c,  //  197  f1 = logic f2, 12
    40'h86c00289ef,  //  198  call decide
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
    40'h86c002051d,  //  211  call scrub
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
    40'h86c00288ee,  //  241  call _sign
    40'h87c0000000,  //  242  halt
    // point_mul
    40'h86c0030b6c,  //  243  call point_mul
    40'h87c0000000,  //  244  halt
    // ecdsa_sign
    40'h86c0020bcd,  //  245  call given_digest
    40'h86c0028be7,  //  246  call sign
    40'h87c0000000,  //  247  halt
    // ecdsa_sign_with_nonce
    40'h8580208014,  //  248  c1 = count 20
    40'h8782208000,  //  249  random = seed c1
    40'h0580208008,  //  250  c1 = count 8
    40'h86002080fb,  //  251  loop c1 to 251
    40'h86c002051d,  //  252  call scrub
    40'h86c0028bf0,  //  253  call _split_nonce
    40'h86c0038bf4,  //  254  call selected_is_scalar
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
    40'h86c0020c06,  //  267  call _trim_factor
    40'h86c0020c2d,  //  268  call multiple_of_n
    40'h050007c196,  //  269  r0 = load blinded (whole)
    40'h850024c1a6,  //  270  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  //  271  witness = store r0 (whole)
    40'h054120c1c0,  //  272  witness = store r1, 16 (whole)
    40'h86c0020c2d,  //  273  call multiple_of_n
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
    40'h86c002051d,  //  288  call scrub
    40'h0580208068,  //  289  c1 = count 104
    40'h8783408658,  //  290  blinded = add_shares c1
    40'h80981fc750,  //  291  r0 = move #0 (whole)
    40'h00983fc750,  //  292  r1 = move #0 (whole)
    40'h8542004000,  //  293  nonce = store r0 (whole)
    40'h054200c011,  //  294  nonce_share = store r1 (whole)
    40'h86c0020bcd,  //  295  call given_digest
    40'h86c0030c4c,  //  296  call _sign
    40'h8740000007,  //  297  report 7
    40'h87c0000000,  //  298  halt
    // ecdsa_verify
    40'h8740000007,  //  299  report 7
    40'h86c0020bcd,  //  300  call given_digest
    40'h06c0028c82,  //  301  call _decide
    40'h044021000c,  //  302  f1 = logic f2, 12
    40'h06c0028c82,  //  303  call _decide
    40'h044041000c,  //  304  f2 = logic f2, 12
    40'h8440408086,  //  305  f2 = logic f1, f2, 6
    40'h8440410083,  //  306  f2 = logic f2, f2, 3
    40'h844041008c,  //  307  f2 = logic f2, f2, 12
    40'h8440410083,  //  308  f2 = logic f2, f2, 3
    40'h874001000f,  //  309  report f2, 15
    40'h8740208001,  //  310  report f1, 1
    40'h87c0000000,  //  311  halt
    // hash
    40'h86c0028d8d,  //  312  call absorb_message
    40'h80981fc750,  //  313  r0 = move #0 (whole)
    40'h8541e041d2,  //  314  whole_digest = store r0 (whole)
    40'h050007c1d2,  //  315  r0 = load whole_digest (whole)
    40'h0158004750,  //  316  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  //  317  f1 = test_zero r0 (whole)
    40'h844020804c,  //  318  f1 = logic f1, f1, 12
    40'h8440208043   //  319  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[256+i] = Instructions4[40*(63-i)+:40];

  localparam logic [2559:0] Instructions5 = {
    40'h874000800f,  //  320  report f1, 15
    40'h0580208040,  //  321  c1 = count 64
    40'h8784a08748,  //  322  whole_digest = sha2_finish c1
    40'h850003c1d2,  //  323  r0 = load whole_digest (whole)
    40'h85420040e8,  //  324  result0 = store r0 (whole)
    40'h05000000f0,  //  325  r0 = load result0, 8
    40'h03803f8000,  //  326  f1 = test_zero r0
    40'h844020804c,  //  327  f1 = logic f1, f1, 12
    40'h8440208043,  //  328  f1 = logic f1, f1, 3
    40'h874000800f,  //  329  report f1, 15
    40'h85000000f1,  //  330  r0 = load result0, 9
    40'h03803f8000,  //  331  f1 = test_zero r0
    40'h844020804c,  //  332  f1 = logic f1, f1, 12
    40'h8440208043,  //  333  f1 = logic f1, f1, 3
    40'h874000800f,  //  334  report f1, 15
    40'h85000000f2,  //  335  r0 = load result0, 10
    40'h03803f8000,  //  336  f1 = test_zero r0
    40'h844020804c,  //  337  f1 = logic f1, f1, 12
    40'h8440208043,  //  338  f1 = logic f1, f1, 3
    40'h874000800f,  //  339  report f1, 15
    40'h05000000f3,  //  340  r0 = load result0, 11
    40'h03803f8000,  //  341  f1 = test_zero r0
    40'h844020804c,  //  342  f1 = logic f1, f1, 12
    40'h8440208043,  //  343  f1 = logic f1, f1, 3
    40'h874000800f,  //  344  report f1, 15
    40'h85000000f4,  //  345  r0 = load result0, 12
    40'h03803f8000,  //  346  f1 = test_zero r0
    40'h844020804c,  //  347  f1 = logic f1, f1, 12
    40'h8440208043,  //  348  f1 = logic f1, f1, 3
    40'h874000800f,  //  349  report f1, 15
    40'h05000000f5,  //  350  r0 = load result0, 13
    40'h03803f8000,  //  351  f1 = test_zero r0
    40'h844020804c,  //  352  f1 = logic f1, f1, 12
    40'h8440208043,  //  353  f1 = logic f1, f1, 3
    40'h874000800f,  //  354  report f1, 15
    40'h05000000f6,  //  355  r0 = load result0, 14
    40'h03803f8000,  //  356  f1 = test_zero r0
    40'h844020804c,  //  357  f1 = logic f1, f1, 12
    40'h8440208043,  //  358  f1 = logic f1, f1, 3
    40'h874000800f,  //  359  report f1, 15
    40'h85000000f7,  //  360  r0 = load result0, 15
    40'h03803f8000,  //  361  f1 = test_zero r0
    40'h844020804c,  //  362  f1 = logic f1, f1, 12
    40'h8440208043,  //  363  f1 = logic f1, f1, 3
    40'h874000800f,  //  364  report f1, 15
    40'h85000000f8,  //  365  r0 = load result0, 16
    40'h03803f8000,  //  366  f1 = test_zero r0
    40'h844020804c,  //  367  f1 = logic f1, f1, 12
    40'h8440208043,  //  368  f1 = logic f1, f1, 3
    40'h874000800f,  //  369  report f1, 15
    40'h850003c1d2,  //  370  r0 = load whole_digest (whole)
    40'h850023c0e8,  //  371  r1 = load result0 (whole)
    40'h0140004001,  //  372  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  373  f1 = test_zero r0 (whole)
    40'h844020804c,  //  374  f1 = logic f1, f1, 12
    40'h8440208043,  //  375  f1 = logic f1, f1, 3
    40'h874000800f,  //  376  report f1, 15
    40'h050003c1da,  //  377  r0 = load whole_digest, 8 (whole)
    40'h85420040f9,  //  378  result1 = store r0 (whole)
    40'h0500000101,  //  379  r0 = load result1, 8
    40'h03803f8000,  //  380  f1 = test_zero r0
    40'h844020804c,  //  381  f1 = logic f1, f1, 12
    40'h8440208043,  //  382  f1 = logic f1, f1, 3
    40'h874000800f   //  383  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[320+i] = Instructions5[40*(63-i)+:40];

  localparam logic [2559:0] Instructions6 = {
    40'h0500000102,  //  384  r0 = load result1, 9
    40'h03803f8000,  //  385  f1 = test_zero r0
    40'h844020804c,  //  386  f1 = logic f1, f1, 12
    40'h8440208043,  //  387  f1 = logic f1, f1, 3
    40'h874000800f,  //  388  report f1, 15
    40'h8500000103,  //  389  r0 = load result1, 10
    40'h03803f8000,  //  390  f1 = test_zero r0
    40'h844020804c,  //  391  f1 = logic f1, f1, 12
    40'h8440208043,  //  392  f1 = logic f1, f1, 3
    40'h874000800f,  //  393  report f1, 15
    40'h0500000104,  //  394  r0 = load result1, 11
    40'h03803f8000,  //  395  f1 = test_zero r0
    40'h844020804c,  //  396  f1 = logic f1, f1, 12
    40'h8440208043,  //  397  f1 = logic f1, f1, 3
    40'h874000800f,  //  398  report f1, 15
    40'h8500000105,  //  399  r0 = load result1, 12
    40'h03803f8000,  //  400  f1 = test_zero r0
    40'h844020804c,  //  401  f1 = logic f1, f1, 12
    40'h8440208043,  //  402  f1 = logic f1, f1, 3
    40'h874000800f,  //  403  report f1, 15
    40'h8500000106,  //  404  r0 = load result1, 13
    40'h03803f8000,  //  405  f1 = test_zero r0
    40'h844020804c,  //  406  f1 = logic f1, f1, 12
    40'h8440208043,  //  407  f1 = logic f1, f1, 3
    40'h874000800f,  //  408  report f1, 15
    40'h0500000107,  //  409  r0 = load result1, 14
    40'h03803f8000,  //  410  f1 = test_zero r0
    40'h844020804c,  //  411  f1 = logic f1, f1, 12
    40'h8440208043,  //  412  f1 = logic f1, f1, 3
    40'h874000800f,  //  413  report f1, 15
    40'h0500000108,  //  414  r0 = load result1, 15
    40'h03803f8000,  //  415  f1 = test_zero r0
    40'h844020804c,  //  416  f1 = logic f1, f1, 12
    40'h8440208043,  //  417  f1 = logic f1, f1, 3
    40'h874000800f,  //  418  report f1, 15
    40'h8500000109,  //  419  r0 = load result1, 16
    40'h03803f8000,  //  420  f1 = test_zero r0
    40'h844020804c,  //  421  f1 = logic f1, f1, 12
    40'h8440208043,  //  422  f1 = logic f1, f1, 3
    40'h874000800f,  //  423  report f1, 15
    40'h050003c1da,  //  424  r0 = load whole_digest, 8 (whole)
    40'h850023c0f9,  //  425  r1 = load result1 (whole)
    40'h0140004001,  //  426  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  427  f1 = test_zero r0 (whole)
    40'h844020804c,  //  428  f1 = logic f1, f1, 12
    40'h8440208043,  //  429  f1 = logic f1, f1, 3
    40'h874000800f,  //  430  report f1, 15
    40'h8740600001,  //  431  report 1
    40'h87c0000000,  //  432  halt
    // ecdsa_sign_deterministic
    40'h86c0020bcd,  //  433  call given_digest
    40'h86c0028da6,  //  434  call sign_deterministically
    40'h87c0000000,  //  435  halt
    // ecdsa_sign_message
    40'h86c0030e0a,  //  436  call hashed_message
    40'h86c0028be7,  //  437  call sign
    40'h87c0000000,  //  438  halt
    // ecdsa_sign_message_with_nonce
    40'h8580208014,  //  439  c1 = count 20
    40'h8782208000,  //  440  random = seed c1
    40'h0580208008,  //  441  c1 = count 8
    40'h06002081ba,  //  442  loop c1 to 442
    40'h86c002051d,  //  443  call scrub
    40'h86c0028bf0,  //  444  call _split_nonce
    40'h86c0038bf4,  //  445  call selected_is_scalar
    40'h044020800c,  //  446  f1 = logic f1, 12
    40'h8440208043   //  447  f1 = logic f1, f1, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[384+i] = Instructions6[40*(63-i)+:40];

  localparam logic [2559:0] Instructions7 = {
    40'h86800081c5,  //  448  skip to 453 unless f1
    40'h80981fc750,  //  449  r0 = move #0 (whole)
    40'h00983fc750,  //  450  r1 = move #0 (whole)
    40'h8542004000,  //  451  nonce = store r0 (whole)
    40'h054200c011,  //  452  nonce_share = store r1 (whole)
    40'h06800081c8,  //  453  skip to 456 unless f1
    40'h8740000007,  //  454  report 7
    40'h87c0000000,  //  455  halt
    40'h8580208024,  //  456  c1 = count 36
    40'h8782008634,  //  457  factor = entropy c1
    40'h86c0020c06,  //  458  call _trim_factor
    40'h06c0020e39,  //  459  call multiple_of_n
    40'h050007c196,  //  460  r0 = load blinded (whole)
    40'h850024c1a6,  //  461  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  //  462  witness = store r0 (whole)
    40'h054120c1c0,  //  463  witness = store r1, 16 (whole)
    40'h06c0020e39,  //  464  call multiple_of_n
    40'h050007c196,  //  465  r0 = load blinded (whole)
    40'h050027c1b0,  //  466  r1 = load witness (whole)
    40'h0140004001,  //  467  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  468  f1 = test_zero r0 (whole)
    40'h844020804c,  //  469  f1 = logic f1, f1, 12
    40'h8440208043,  //  470  f1 = logic f1, f1, 3
    40'h874000800f,  //  471  report f1, 15
    40'h050004c1a6,  //  472  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  //  473  r1 = load witness, 16 (whole)
    40'h0140004001,  //  474  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  475  f1 = test_zero r0 (whole)
    40'h844020804c,  //  476  f1 = logic f1, f1, 12
    40'h8440208043,  //  477  f1 = logic f1, f1, 3
    40'h874000800f,  //  478  report f1, 15
    40'h86c002051d,  //  479  call scrub
    40'h0580208068,  //  480  c1 = count 104
    40'h8783408658,  //  481  blinded = add_shares c1
    40'h80981fc750,  //  482  r0 = move #0 (whole)
    40'h00983fc750,  //  483  r1 = move #0 (whole)
    40'h8542004000,  //  484  nonce = store r0 (whole)
    40'h054200c011,  //  485  nonce_share = store r1 (whole)
    40'h86c0030e0a,  //  486  call hashed_message
    40'h86c0030c4c,  //  487  call _sign
    40'h8740000007,  //  488  report 7
    40'h87c0000000,  //  489  halt
    // ecdsa_sign_message_deterministic
    40'h86c0030e0a,  //  490  call hashed_message
    40'h86c0028da6,  //  491  call sign_deterministically
    40'h87c0000000,  //  492  halt
    // ecdsa_verify_message
    40'h8740000007,  //  493  report 7
    40'h86c0030e0a,  //  494  call hashed_message
    40'h06c0028c82,  //  495  call _decide
    40'h044021000c,  //  496  f1 = logic f2, 12
    40'h06c0028c82,  //  497  call _decide
    40'h044041000c,  //  498  f2 = logic f2, 12
    40'h8440408086,  //  499  f2 = logic f1, f2, 6
    40'h8440410083,  //  500  f2 = logic f2, f2, 3
    40'h844041008c,  //  501  f2 = logic f2, f2, 12
    40'h8440410083,  //  502  f2 = logic f2, f2, 3
    40'h874001000f,  //  503  report f2, 15
    40'h8740208001,  //  504  report f1, 1
    40'h87c0000000,  //  505  halt
    // curve_identify
    40'h0580208020,  //  506  c1 = count 32
    40'h0784008000,  //  507  sha2_begin c1
    40'h8500084800,  //  508  r0 = load p (whole)
    40'h05420041e2,  //  509  curve_value = store r0 (whole)
    40'h8500084800,  //  510  r0 = load p (whole)
    40'h05002841e2   //  511  r1 = load curve_value (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[448+i] = Instructions7[40*(63-i)+:40];

  localparam logic [2559:0] Instructions8 = {
    40'h0140004001,  //  512  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  513  f1 = test_zero r0 (whole)
    40'h844020804c,  //  514  f1 = logic f1, f1, 12
    40'h8440208043,  //  515  f1 = logic f1, f1, 3
    40'h874000800f,  //  516  report f1, 15
    40'h8580208042,  //  517  c1 = count 66
    40'h0784208788,  //  518  sha2_absorb c1, curve_value
    40'h0500084820,  //  519  r0 = load p_inverse (whole)
    40'h05420041e2,  //  520  curve_value = store r0 (whole)
    40'h0500084820,  //  521  r0 = load p_inverse (whole)
    40'h05002841e2,  //  522  r1 = load curve_value (whole)
    40'h0140004001,  //  523  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  524  f1 = test_zero r0 (whole)
    40'h844020804c,  //  525  f1 = logic f1, f1, 12
    40'h8440208043,  //  526  f1 = logic f1, f1, 3
    40'h874000800f,  //  527  report f1, 15
    40'h8580208042,  //  528  c1 = count 66
    40'h0784208788,  //  529  sha2_absorb c1, curve_value
    40'h0500084840,  //  530  r0 = load p_r_squared (whole)
    40'h05420041e2,  //  531  curve_value = store r0 (whole)
    40'h0500084840,  //  532  r0 = load p_r_squared (whole)
    40'h05002841e2,  //  533  r1 = load curve_value (whole)
    40'h0140004001,  //  534  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  535  f1 = test_zero r0 (whole)
    40'h844020804c,  //  536  f1 = logic f1, f1, 12
    40'h8440208043,  //  537  f1 = logic f1, f1, 3
    40'h874000800f,  //  538  report f1, 15
    40'h8580208042,  //  539  c1 = count 66
    40'h0784208788,  //  540  sha2_absorb c1, curve_value
    40'h0500004860,  //  541  r0 = load p_top_bit (whole)
    40'h05420041e2,  //  542  curve_value = store r0 (whole)
    40'h0500004860,  //  543  r0 = load p_top_bit (whole)
    40'h05002841e2,  //  544  r1 = load curve_value (whole)
    40'h0140004001,  //  545  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  546  f1 = test_zero r0 (whole)
    40'h844020804c,  //  547  f1 = logic f1, f1, 12
    40'h8440208043,  //  548  f1 = logic f1, f1, 3
    40'h874000800f,  //  549  report f1, 15
    40'h8580208042,  //  550  c1 = count 66
    40'h0784208788,  //  551  sha2_absorb c1, curve_value
    40'h0500084880,  //  552  r0 = load n (whole)
    40'h05420041e2,  //  553  curve_value = store r0 (whole)
    40'h0500084880,  //  554  r0 = load n (whole)
    40'h05002841e2,  //  555  r1 = load curve_value (whole)
    40'h0140004001,  //  556  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  557  f1 = test_zero r0 (whole)
    40'h844020804c,  //  558  f1 = logic f1, f1, 12
    40'h8440208043,  //  559  f1 = logic f1, f1, 3
    40'h874000800f,  //  560  report f1, 15
    40'h8580208042,  //  561  c1 = count 66
    40'h0784208788,  //  562  sha2_absorb c1, curve_value
    40'h85000848a0,  //  563  r0 = load n_inverse (whole)
    40'h05420041e2,  //  564  curve_value = store r0 (whole)
    40'h85000848a0,  //  565  r0 = load n_inverse (whole)
    40'h05002841e2,  //  566  r1 = load curve_value (whole)
    40'h0140004001,  //  567  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  568  f1 = test_zero r0 (whole)
    40'h844020804c,  //  569  f1 = logic f1, f1, 12
    40'h8440208043,  //  570  f1 = logic f1, f1, 3
    40'h874000800f,  //  571  report f1, 15
    40'h8580208042,  //  572  c1 = count 66
    40'h0784208788,  //  573  sha2_absorb c1, curve_value
    40'h85000848c0,  //  574  r0 = load n_r_squared (whole)
    40'h05420041e2   //  575  curve_value = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[512+i] = Instructions8[40*(63-i)+:40];

  localparam logic [2559:0] Instructions9 = {
    40'h85000848c0,  //  576  r0 = load n_r_squared (whole)
    40'h05002841e2,  //  577  r1 = load curve_value (whole)
    40'h0140004001,  //  578  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  579  f1 = test_zero r0 (whole)
    40'h844020804c,  //  580  f1 = logic f1, f1, 12
    40'h8440208043,  //  581  f1 = logic f1, f1, 3
    40'h874000800f,  //  582  report f1, 15
    40'h8580208042,  //  583  c1 = count 66
    40'h0784208788,  //  584  sha2_absorb c1, curve_value
    40'h85000048e0,  //  585  r0 = load n_top_bit (whole)
    40'h05420041e2,  //  586  curve_value = store r0 (whole)
    40'h85000048e0,  //  587  r0 = load n_top_bit (whole)
    40'h05002841e2,  //  588  r1 = load curve_value (whole)
    40'h0140004001,  //  589  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  590  f1 = test_zero r0 (whole)
    40'h844020804c,  //  591  f1 = logic f1, f1, 12
    40'h8440208043,  //  592  f1 = logic f1, f1, 3
    40'h874000800f,  //  593  report f1, 15
    40'h8580208042,  //  594  c1 = count 66
    40'h0784208788,  //  595  sha2_absorb c1, curve_value
    40'h0500084900,  //  596  r0 = load a (whole)
    40'h05420041e2,  //  597  curve_value = store r0 (whole)
    40'h0500084900,  //  598  r0 = load a (whole)
    40'h05002841e2,  //  599  r1 = load curve_value (whole)
    40'h0140004001,  //  600  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  601  f1 = test_zero r0 (whole)
    40'h844020804c,  //  602  f1 = logic f1, f1, 12
    40'h8440208043,  //  603  f1 = logic f1, f1, 3
    40'h874000800f,  //  604  report f1, 15
    40'h8580208042,  //  605  c1 = count 66
    40'h0784208788,  //  606  sha2_absorb c1, curve_value
    40'h8500084920,  //  607  r0 = load b (whole)
    40'h05420041e2,  //  608  curve_value = store r0 (whole)
    40'h8500084920,  //  609  r0 = load b (whole)
    40'h05002841e2,  //  610  r1 = load curve_value (whole)
    40'h0140004001,  //  611  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  612  f1 = test_zero r0 (whole)
    40'h844020804c,  //  613  f1 = logic f1, f1, 12
    40'h8440208043,  //  614  f1 = logic f1, f1, 3
    40'h874000800f,  //  615  report f1, 15
    40'h8580208042,  //  616  c1 = count 66
    40'h0784208788,  //  617  sha2_absorb c1, curve_value
    40'h8500084940,  //  618  r0 = load gx (whole)
    40'h05420041e2,  //  619  curve_value = store r0 (whole)
    40'h8500084940,  //  620  r0 = load gx (whole)
    40'h05002841e2,  //  621  r1 = load curve_value (whole)
    40'h0140004001,  //  622  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  623  f1 = test_zero r0 (whole)
    40'h844020804c,  //  624  f1 = logic f1, f1, 12
    40'h8440208043,  //  625  f1 = logic f1, f1, 3
    40'h874000800f,  //  626  report f1, 15
    40'h8580208042,  //  627  c1 = count 66
    40'h0784208788,  //  628  sha2_absorb c1, curve_value
    40'h0500084960,  //  629  r0 = load gy (whole)
    40'h05420041e2,  //  630  curve_value = store r0 (whole)
    40'h0500084960,  //  631  r0 = load gy (whole)
    40'h05002841e2,  //  632  r1 = load curve_value (whole)
    40'h0140004001,  //  633  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  634  f1 = test_zero r0 (whole)
    40'h844020804c,  //  635  f1 = logic f1, f1, 12
    40'h8440208043,  //  636  f1 = logic f1, f1, 3
    40'h874000800f,  //  637  report f1, 15
    40'h8580208042,  //  638  c1 = count 66
    40'h0784208788   //  639  sha2_absorb c1, curve_value
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[576+i] = Instructions9[40*(63-i)+:40];

  localparam logic [2559:0] Instructions10 = {
    40'h8500084980,  //  640  r0 = load n_shortfall (whole)
    40'h05420041e2,  //  641  curve_value = store r0 (whole)
    40'h8500084980,  //  642  r0 = load n_shortfall (whole)
    40'h05002841e2,  //  643  r1 = load curve_value (whole)
    40'h0140004001,  //  644  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  645  f1 = test_zero r0 (whole)
    40'h844020804c,  //  646  f1 = logic f1, f1, 12
    40'h8440208043,  //  647  f1 = logic f1, f1, 3
    40'h874000800f,  //  648  report f1, 15
    40'h8580208042,  //  649  c1 = count 66
    40'h0784208788,  //  650  sha2_absorb c1, curve_value
    40'h85000049a0,  //  651  r0 = load checks_subgroup (whole)
    40'h05420041e2,  //  652  curve_value = store r0 (whole)
    40'h85000049a0,  //  653  r0 = load checks_subgroup (whole)
    40'h05002841e2,  //  654  r1 = load curve_value (whole)
    40'h0140004001,  //  655  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  656  f1 = test_zero r0 (whole)
    40'h844020804c,  //  657  f1 = logic f1, f1, 12
    40'h8440208043,  //  658  f1 = logic f1, f1, 3
    40'h874000800f,  //  659  report f1, 15
    40'h8580208042,  //  660  c1 = count 66
    40'h0784208788,  //  661  sha2_absorb c1, curve_value
    40'h00981f8750,  //  662  r0 = move #0
    40'h8540e001f3,  //  663  curve_digest = store r0
    40'h850003c1f3,  //  664  r0 = load curve_digest (whole)
    40'h0158004750,  //  665  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  //  666  f1 = test_zero r0 (whole)
    40'h844020804c,  //  667  f1 = logic f1, f1, 12
    40'h8440208043,  //  668  f1 = logic f1, f1, 3
    40'h874000800f,  //  669  report f1, 15
    40'h0580208020,  //  670  c1 = count 32
    40'h8784a087cc,  //  671  curve_digest = sha2_finish c1
    40'h0740000014,  //  672  report 20
    40'h850003c1f3,  //  673  r0 = load curve_digest (whole)
    40'h81580054c0,  //  674  r0 = subtract r0, constant[5312] (whole)
    40'h83803fc000,  //  675  f1 = test_zero r0 (whole)
    40'h844020804c,  //  676  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  677  r0 = load curve_digest (whole)
    40'h81580054c0,  //  678  r0 = subtract r0, constant[5312] (whole)
    40'h83805fc000,  //  679  f2 = test_zero r0 (whole)
    40'h844041008c,  //  680  f2 = logic f2, f2, 12
    40'h8440408086,  //  681  f2 = logic f1, f2, 6
    40'h8440410083,  //  682  f2 = logic f2, f2, 3
    40'h844041008c,  //  683  f2 = logic f2, f2, 12
    40'h8440410083,  //  684  f2 = logic f2, f2, 3
    40'h874001000f,  //  685  report f2, 15
    40'h8740008101,  //  686  report f1, 257
    40'h850003c1f3,  //  687  r0 = load curve_digest (whole)
    40'h01580054c8,  //  688  r0 = subtract r0, constant[5320] (whole)
    40'h83803fc000,  //  689  f1 = test_zero r0 (whole)
    40'h844020804c,  //  690  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  691  r0 = load curve_digest (whole)
    40'h01580054c8,  //  692  r0 = subtract r0, constant[5320] (whole)
    40'h83805fc000,  //  693  f2 = test_zero r0 (whole)
    40'h844041008c,  //  694  f2 = logic f2, f2, 12
    40'h8440408086,  //  695  f2 = logic f1, f2, 6
    40'h8440410083,  //  696  f2 = logic f2, f2, 3
    40'h844041008c,  //  697  f2 = logic f2, f2, 12
    40'h8440410083,  //  698  f2 = logic f2, f2, 3
    40'h874001000f,  //  699  report f2, 15
    40'h8740008201,  //  700  report f1, 513
    40'h850003c1f3,  //  701  r0 = load curve_digest (whole)
    40'h01580054d0,  //  702  r0 = subtract r0, constant[5328] (whole)
    40'h83803fc000   //  703  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[640+i] = Instructions10[40*(63-i)+:40];

  localparam logic [2559:0] Instructions11 = {
    40'h844020804c,  //  704  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  705  r0 = load curve_digest (whole)
    40'h01580054d0,  //  706  r0 = subtract r0, constant[5328] (whole)
    40'h83805fc000,  //  707  f2 = test_zero r0 (whole)
    40'h844041008c,  //  708  f2 = logic f2, f2, 12
    40'h8440408086,  //  709  f2 = logic f1, f2, 6
    40'h8440410083,  //  710  f2 = logic f2, f2, 3
    40'h844041008c,  //  711  f2 = logic f2, f2, 12
    40'h8440410083,  //  712  f2 = logic f2, f2, 3
    40'h874001000f,  //  713  report f2, 15
    40'h0740008301,  //  714  report f1, 769
    40'h850003c1f3,  //  715  r0 = load curve_digest (whole)
    40'h81580054d8,  //  716  r0 = subtract r0, constant[5336] (whole)
    40'h83803fc000,  //  717  f1 = test_zero r0 (whole)
    40'h844020804c,  //  718  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  719  r0 = load curve_digest (whole)
    40'h81580054d8,  //  720  r0 = subtract r0, constant[5336] (whole)
    40'h83805fc000,  //  721  f2 = test_zero r0 (whole)
    40'h844041008c,  //  722  f2 = logic f2, f2, 12
    40'h8440408086,  //  723  f2 = logic f1, f2, 6
    40'h8440410083,  //  724  f2 = logic f2, f2, 3
    40'h844041008c,  //  725  f2 = logic f2, f2, 12
    40'h8440410083,  //  726  f2 = logic f2, f2, 3
    40'h874001000f,  //  727  report f2, 15
    40'h8740008401,  //  728  report f1, 1025
    40'h850003c1f3,  //  729  r0 = load curve_digest (whole)
    40'h01580054e0,  //  730  r0 = subtract r0, constant[5344] (whole)
    40'h83803fc000,  //  731  f1 = test_zero r0 (whole)
    40'h844020804c,  //  732  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  733  r0 = load curve_digest (whole)
    40'h01580054e0,  //  734  r0 = subtract r0, constant[5344] (whole)
    40'h83805fc000,  //  735  f2 = test_zero r0 (whole)
    40'h844041008c,  //  736  f2 = logic f2, f2, 12
    40'h8440408086,  //  737  f2 = logic f1, f2, 6
    40'h8440410083,  //  738  f2 = logic f2, f2, 3
    40'h844041008c,  //  739  f2 = logic f2, f2, 12
    40'h8440410083,  //  740  f2 = logic f2, f2, 3
    40'h874001000f,  //  741  report f2, 15
    40'h0740008501,  //  742  report f1, 1281
    40'h850003c1f3,  //  743  r0 = load curve_digest (whole)
    40'h81580054e8,  //  744  r0 = subtract r0, constant[5352] (whole)
    40'h83803fc000,  //  745  f1 = test_zero r0 (whole)
    40'h844020804c,  //  746  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  747  r0 = load curve_digest (whole)
    40'h81580054e8,  //  748  r0 = subtract r0, constant[5352] (whole)
    40'h83805fc000,  //  749  f2 = test_zero r0 (whole)
    40'h844041008c,  //  750  f2 = logic f2, f2, 12
    40'h8440408086,  //  751  f2 = logic f1, f2, 6
    40'h8440410083,  //  752  f2 = logic f2, f2, 3
    40'h844041008c,  //  753  f2 = logic f2, f2, 12
    40'h8440410083,  //  754  f2 = logic f2, f2, 3
    40'h874001000f,  //  755  report f2, 15
    40'h0740008601,  //  756  report f1, 1537
    40'h850003c1f3,  //  757  r0 = load curve_digest (whole)
    40'h81580054f0,  //  758  r0 = subtract r0, constant[5360] (whole)
    40'h83803fc000,  //  759  f1 = test_zero r0 (whole)
    40'h844020804c,  //  760  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  761  r0 = load curve_digest (whole)
    40'h81580054f0,  //  762  r0 = subtract r0, constant[5360] (whole)
    40'h83805fc000,  //  763  f2 = test_zero r0 (whole)
    40'h844041008c,  //  764  f2 = logic f2, f2, 12
    40'h8440408086,  //  765  f2 = logic f1, f2, 6
    40'h8440410083,  //  766  f2 = logic f2, f2, 3
    40'h844041008c   //  767  f2 = logic f2, f2, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[704+i] = Instructions11[40*(63-i)+:40];

  localparam logic [2559:0] Instructions12 = {
    40'h8440410083,  //  768  f2 = logic f2, f2, 3
    40'h874001000f,  //  769  report f2, 15
    40'h8740008701,  //  770  report f1, 1793
    40'h850003c1f3,  //  771  r0 = load curve_digest (whole)
    40'h01580054f8,  //  772  r0 = subtract r0, constant[5368] (whole)
    40'h83803fc000,  //  773  f1 = test_zero r0 (whole)
    40'h844020804c,  //  774  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  775  r0 = load curve_digest (whole)
    40'h01580054f8,  //  776  r0 = subtract r0, constant[5368] (whole)
    40'h83805fc000,  //  777  f2 = test_zero r0 (whole)
    40'h844041008c,  //  778  f2 = logic f2, f2, 12
    40'h8440408086,  //  779  f2 = logic f1, f2, 6
    40'h8440410083,  //  780  f2 = logic f2, f2, 3
    40'h844041008c,  //  781  f2 = logic f2, f2, 12
    40'h8440410083,  //  782  f2 = logic f2, f2, 3
    40'h874001000f,  //  783  report f2, 15
    40'h8740008801,  //  784  report f1, 2049
    40'h850003c1f3,  //  785  r0 = load curve_digest (whole)
    40'h0158005500,  //  786  r0 = subtract r0, constant[5376] (whole)
    40'h83803fc000,  //  787  f1 = test_zero r0 (whole)
    40'h844020804c,  //  788  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  789  r0 = load curve_digest (whole)
    40'h0158005500,  //  790  r0 = subtract r0, constant[5376] (whole)
    40'h83805fc000,  //  791  f2 = test_zero r0 (whole)
    40'h844041008c,  //  792  f2 = logic f2, f2, 12
    40'h8440408086,  //  793  f2 = logic f1, f2, 6
    40'h8440410083,  //  794  f2 = logic f2, f2, 3
    40'h844041008c,  //  795  f2 = logic f2, f2, 12
    40'h8440410083,  //  796  f2 = logic f2, f2, 3
    40'h874001000f,  //  797  report f2, 15
    40'h0740008901,  //  798  report f1, 2305
    40'h850003c1f3,  //  799  r0 = load curve_digest (whole)
    40'h8158005508,  //  800  r0 = subtract r0, constant[5384] (whole)
    40'h83803fc000,  //  801  f1 = test_zero r0 (whole)
    40'h844020804c,  //  802  f1 = logic f1, f1, 12
    40'h850003c1f3,  //  803  r0 = load curve_digest (whole)
    40'h8158005508,  //  804  r0 = subtract r0, constant[5384] (whole)
    40'h83805fc000,  //  805  f2 = test_zero r0 (whole)
    40'h844041008c,  //  806  f2 = logic f2, f2, 12
    40'h8440408086,  //  807  f2 = logic f1, f2, 6
    40'h8440410083,  //  808  f2 = logic f2, f2, 3
    40'h844041008c,  //  809  f2 = logic f2, f2, 12
    40'h8440410083,  //  810  f2 = logic f2, f2, 3
    40'h874001000f,  //  811  report f2, 15
    40'h0740008a01,  //  812  report f1, 2561
    40'h87c0000000,  //  813  halt
    // entropy_test
    40'h0580208004,  //  814  c1 = count 4
    40'h87824087ec,  //  815  tested_entropy = tested_entropy c1
    40'h8740000001,  //  816  report 1
    40'h87c0000000,  //  817  halt
    // ecdh_public
    40'h86c0038e58,  //  818  call _multiply_generator
    40'h87c0000000,  //  819  halt
    // ecdsa_public
    40'h86c0038e58,  //  820  call _multiply_generator
    40'h87c0000000,  //  821  halt
    // x448_generate
    40'h80981fc753,  //  822  r0 = move #5 (whole)
    40'h8541a04063,  //  823  operand0 = store r0 (whole)
    40'h80981fc753,  //  824  r0 = move #5 (whole)
    40'h850026c063,  //  825  r1 = load operand0 (whole)
    40'h0140004001,  //  826  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  827  f1 = test_zero r0 (whole)
    40'h844020804c,  //  828  f1 = logic f1, f1, 12
    40'h8440208043,  //  829  f1 = logic f1, f1, 3
    40'h874000800f,  //  830  report f1, 15
    40'h0580208004   //  831  c1 = count 4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[768+i] = Instructions12[40*(63-i)+:40];

  localparam logic [2559:0] Instructions13 = {
    40'h87824087ec,  //  832  tested_entropy = tested_entropy c1
    40'h8580208044,  //  833  c1 = count 68
    40'h8782009c00,  //  834  key = entropy c1
    40'h8580208044,  //  835  c1 = count 68
    40'h00981f8750,  //  836  r0 = move #0
    40'h8540000710,  //  837  key = store r0, 16
    40'h8782009c44,  //  838  key_share = entropy c1
    40'h00981f8750,  //  839  r0 = move #0
    40'h0540000721,  //  840  key_share = store r0, 16
    40'h06c00283eb,  //  841  call exchange
    40'h050006c0e8,  //  842  r0 = load result0 (whole)
    40'h0541a041fc,  //  843  first_result0 = store r0 (whole)
    40'h06c00283eb,  //  844  call exchange
    40'h050006c0e8,  //  845  r0 = load result0 (whole)
    40'h050026c1fc,  //  846  r1 = load first_result0 (whole)
    40'h0140004001,  //  847  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  848  f1 = test_zero r0 (whole)
    40'h050006c0e8,  //  849  r0 = load result0 (whole)
    40'h050026c1fc,  //  850  r1 = load first_result0 (whole)
    40'h0140004001,  //  851  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  //  852  f2 = test_zero r0 (whole)
    40'h8440408086,  //  853  f2 = logic f1, f2, 6
    40'h8440410083,  //  854  f2 = logic f2, f2, 3
    40'h844041008c,  //  855  f2 = logic f2, f2, 12
    40'h8440410083,  //  856  f2 = logic f2, f2, 3
    40'h874001000f,  //  857  report f2, 15
    40'h8440208043,  //  858  f1 = logic f1, f1, 3
    40'h0740008015,  //  859  report f1, 21
    40'h87c0000000,  //  860  halt
    // ed448_generate
    40'h0580208004,  //  861  c1 = count 4
    40'h87824087ec,  //  862  tested_entropy = tested_entropy c1
    40'h8580208044,  //  863  c1 = count 68
    40'h8782009c00,  //  864  key = entropy c1
    40'h8580208044,  //  865  c1 = count 68
    40'h00981f8750,  //  866  r0 = move #0
    40'h8540000710,  //  867  key = store r0, 16
    40'h8782009c44,  //  868  key_share = entropy c1
    40'h00981f8750,  //  869  r0 = move #0
    40'h0540000721,  //  870  key_share = store r0, 16
    40'h86c00284ed,  //  871  call keygen
    40'h05000740e8,  //  872  r0 = load result0 (whole)
    40'h0541c0420a,  //  873  first_result0 = store r0 (whole)
    40'h86c00284ed,  //  874  call keygen
    40'h05000740e8,  //  875  r0 = load result0 (whole)
    40'h050027420a,  //  876  r1 = load first_result0 (whole)
    40'h0140004001,  //  877  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  878  f1 = test_zero r0 (whole)
    40'h05000740e8,  //  879  r0 = load result0 (whole)
    40'h050027420a,  //  880  r1 = load first_result0 (whole)
    40'h0140004001,  //  881  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  //  882  f2 = test_zero r0 (whole)
    40'h8440408086,  //  883  f2 = logic f1, f2, 6
    40'h8440410083,  //  884  f2 = logic f2, f2, 3
    40'h844041008c,  //  885  f2 = logic f2, f2, 12
    40'h8440410083,  //  886  f2 = logic f2, f2, 3
    40'h874001000f,  //  887  report f2, 15
    40'h8440208043,  //  888  f1 = logic f1, f1, 3
    40'h0740008015,  //  889  report f1, 21
    40'h87c0000000,  //  890  halt
    // ecdh_generate
    40'h86c0028e6c,  //  891  call _generate_on_curve
    40'h87c0000000,  //  892  halt
    // ecdsa_generate
    40'h86c0028e6c,  //  893  call _generate_on_curve
    40'h87c0000000,  //  894  halt
    // x25519_generate
    40'h80981f8754   //  895  r0 = move #9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[832+i] = Instructions13[40*(63-i)+:40];

  localparam logic [2559:0] Instructions14 = {
    40'h0540e00063,  //  896  operand0 = store r0
    40'h00981fc754,  //  897  r0 = move #9 (whole)
    40'h850023c063,  //  898  r1 = load operand0 (whole)
    40'h0140004001,  //  899  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  900  f1 = test_zero r0 (whole)
    40'h844020804c,  //  901  f1 = logic f1, f1, 12
    40'h8440208043,  //  902  f1 = logic f1, f1, 3
    40'h874000800f,  //  903  report f1, 15
    40'h0580208004,  //  904  c1 = count 4
    40'h87824087ec,  //  905  tested_entropy = tested_entropy c1
    40'h8580208044,  //  906  c1 = count 68
    40'h8782009c00,  //  907  key = entropy c1
    40'h8580208044,  //  908  c1 = count 68
    40'h00981f8750,  //  909  r0 = move #0
    40'h8540000710,  //  910  key = store r0, 16
    40'h8782009c44,  //  911  key_share = entropy c1
    40'h00981f8750,  //  912  r0 = move #0
    40'h0540000721,  //  913  key_share = store r0, 16
    40'h06c00287c1,  //  914  call exchange
    40'h85000380e8,  //  915  r0 = load result0
    40'h0540e00219,  //  916  first_result0 = store r0
    40'h06c00287c1,  //  917  call exchange
    40'h050003c0e8,  //  918  r0 = load result0 (whole)
    40'h850023c219,  //  919  r1 = load first_result0 (whole)
    40'h0140004001,  //  920  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  921  f1 = test_zero r0 (whole)
    40'h050003c0e8,  //  922  r0 = load result0 (whole)
    40'h850023c219,  //  923  r1 = load first_result0 (whole)
    40'h0140004001,  //  924  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  //  925  f2 = test_zero r0 (whole)
    40'h8440408086,  //  926  f2 = logic f1, f2, 6
    40'h8440410083,  //  927  f2 = logic f2, f2, 3
    40'h844041008c,  //  928  f2 = logic f2, f2, 12
    40'h8440410083,  //  929  f2 = logic f2, f2, 3
    40'h874001000f,  //  930  report f2, 15
    40'h8440208043,  //  931  f1 = logic f1, f1, 3
    40'h0740008015,  //  932  report f1, 21
    40'h87c0000000,  //  933  halt
    // ed25519_generate
    40'h0580208004,  //  934  c1 = count 4
    40'h87824087ec,  //  935  tested_entropy = tested_entropy c1
    40'h8580208044,  //  936  c1 = count 68
    40'h8782009c00,  //  937  key = entropy c1
    40'h8580208044,  //  938  c1 = count 68
    40'h00981f8750,  //  939  r0 = move #0
    40'h8540000710,  //  940  key = store r0, 16
    40'h8782009c44,  //  941  key_share = entropy c1
    40'h00981f8750,  //  942  r0 = move #0
    40'h0540000721,  //  943  key_share = store r0, 16
    40'h06c00288c7,  //  944  call keygen
    40'h85000380e8,  //  945  r0 = load result0
    40'h0540e00219,  //  946  first_result0 = store r0
    40'h06c00288c7,  //  947  call keygen
    40'h050003c0e8,  //  948  r0 = load result0 (whole)
    40'h850023c219,  //  949  r1 = load first_result0 (whole)
    40'h0140004001,  //  950  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  //  951  f1 = test_zero r0 (whole)
    40'h050003c0e8,  //  952  r0 = load result0 (whole)
    40'h850023c219,  //  953  r1 = load first_result0 (whole)
    40'h0140004001,  //  954  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  //  955  f2 = test_zero r0 (whole)
    40'h8440408086,  //  956  f2 = logic f1, f2, 6
    40'h8440410083,  //  957  f2 = logic f2, f2, 3
    40'h844041008c,  //  958  f2 = logic f2, f2, 12
    40'h8440410083   //  959  f2 = logic f2, f2, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[896+i] = Instructions14[40*(63-i)+:40];

  localparam logic [2559:0] Instructions15 = {
    40'h874001000f,  //  960  report f2, 15
    40'h8440208043,  //  961  f1 = logic f1, f1, 3
    40'h0740008015,  //  962  report f1, 21
    40'h87c0000000,  //  963  halt
    // abort
    40'h86c0020f2e,  //  964  call clear_working_values
    40'h0740000005,  //  965  report 5
    40'h87c0000000,  //  966  halt
    // zeroize
    40'h86c0020f2e,  //  967  call clear_working_values
    40'h05420040a7,  //  968  operand4 = store r0 (whole)
    40'h85420040b8,  //  969  operand4 = store r0, 17 (whole)
    40'h85420040c9,  //  970  operand4 = store r0, 34 (whole)
    40'h0542004722,  //  971  expanded = store r0 (whole)
    40'h8542004063,  //  972  operand0 = store r0 (whole)
    40'h8542004074,  //  973  operand1 = store r0 (whole)
    40'h0542004085,  //  974  operand2 = store r0 (whole)
    40'h8542004096,  //  975  operand3 = store r0 (whole)
    40'h85418040da,  //  976  operand4 = store r0, 51 (whole)
    40'h85400000e7,  //  977  operand6 = store r0
    40'h0542004700,  //  978  key = store r0 (whole)
    40'h0542004711,  //  979  key_share = store r0 (whole)
    40'h0541604733,  //  980  expanded = store r0, 17 (whole)
    40'h0541a0473f,  //  981  scalar = store r0 (whole)
    40'h0541a0474d,  //  982  scalar_share = store r0 (whole)
    40'h8541c0475b,  //  983  own_public = store r0 (whole)
    40'h8541e0476a,  //  984  expanded = store r0 (whole)
    40'h0540e0077a,  //  985  scalar = store r0
    40'h8540e00782,  //  986  scalar_share = store r0
    40'h0540e0078a,  //  987  own_public = store r0
    40'h0740000006,  //  988  report 6
    40'h87c0000000,  //  989  halt
    // erase
    40'h80981fc750,  //  990  r0 = move #0 (whole)
    40'h0542004722,  //  991  expanded = store r0 (whole)
    40'h0542004700,  //  992  key = store r0 (whole)
    40'h0542004711,  //  993  key_share = store r0 (whole)
    40'h0541604733,  //  994  expanded = store r0, 17 (whole)
    40'h0541a0473f,  //  995  scalar = store r0 (whole)
    40'h0541a0474d,  //  996  scalar_share = store r0 (whole)
    40'h8541c0475b,  //  997  own_public = store r0 (whole)
    40'h8541e0476a,  //  998  expanded = store r0 (whole)
    40'h0540e0077a,  //  999  scalar = store r0
    40'h8540e00782,  // 1000  scalar_share = store r0
    40'h0540e0078a,  // 1001  own_public = store r0
    40'h87c0000000,  // 1002  halt
    // exchange
    40'h8580208014,  // 1003  c1 = count 20
    40'h8782208000,  // 1004  random = seed c1
    40'h0580208008,  // 1005  c1 = count 8
    40'h06002083ee,  // 1006  loop c1 to 1006
    40'h86c002051d,  // 1007  call scrub
    40'h06c0021003,  // 1008  call _select_serially
    40'h06c002100a,  // 1009  call has_small_order
    40'h044021000c,  // 1010  f1 = logic f2, 12
    40'h06c002100a,  // 1011  call has_small_order
    40'h044041000c,  // 1012  f2 = logic f2, 12
    40'h8440408086,  // 1013  f2 = logic f1, f2, 6
    40'h8440410083,  // 1014  f2 = logic f2, f2, 3
    40'h844041008c,  // 1015  f2 = logic f2, f2, 12
    40'h8440410083,  // 1016  f2 = logic f2, f2, 3
    40'h874001000f,  // 1017  report f2, 15
    40'h8500068063,  // 1018  r0 = load operand0
    40'h00983fc753,  // 1019  r1 = move #5 (whole)
    40'h8218001510,  // 1020  r0 = multiply r0, constant[5392]
    40'h0218004752,  // 1021  r0 = multiply r0, #1 (whole)
    40'h8088004041,  // 1022  r0 = move f1 ? r1 : r0 (whole)
    40'h0541a04221   // 1023  ladder_u = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[960+i] = Instructions15[40*(63-i)+:40];

  localparam logic [2559:0] Instructions16 = {
    40'h8500068063,  // 1024  r0 = load operand0
    40'h00983fc753,  // 1025  r1 = move #5 (whole)
    40'h8218001510,  // 1026  r0 = multiply r0, constant[5392]
    40'h050046c221,  // 1027  r2 = load ladder_u (whole)
    40'h0218004752,  // 1028  r0 = multiply r0, #1 (whole)
    40'h8088004041,  // 1029  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 1030  r0 = subtract r0, r2 (whole)
    40'h83805fc000,  // 1031  f2 = test_zero r0 (whole)
    40'h844041008c,  // 1032  f2 = logic f2, f2, 12
    40'h8440410083,  // 1033  f2 = logic f2, f2, 3
    40'h874001000f,  // 1034  report f2, 15
    40'h0500068221,  // 1035  r0 = load ladder_u
    40'h8218001510,  // 1036  r0 = multiply r0, constant[5392]
    40'h0198201518,  // 1037  r1 = add_modular r0, constant[5400]
    40'h8200208000,  // 1038  r1 = multiply r1, r0
    40'h0198209520,  // 1039  r1 = add_modular r1, constant[5408]
    40'h0200008000,  // 1040  r0 = multiply r1, r0
    40'h06c0021011,  // 1041  call root_power
    40'h0500068221,  // 1042  r0 = load ladder_u
    40'h8218001510,  // 1043  r0 = multiply r0, constant[5392]
    40'h8280408001,  // 1044  r2 = square r1
    40'h8198601518,  // 1045  r3 = add_modular r0, constant[5400]
    40'h8200618000,  // 1046  r3 = multiply r3, r0
    40'h0198619520,  // 1047  r3 = add_modular r3, constant[5408]
    40'h8200018000,  // 1048  r0 = multiply r3, r0
    40'h0200010000,  // 1049  r0 = multiply r2, r0
    40'h8198401520,  // 1050  r2 = add_modular r0, constant[5408]
    40'h81d8001520,  // 1051  r0 = subtract_modular r0, constant[5408]
    40'h83805f8002,  // 1052  f2 = test_zero r2
    40'h83807f8000,  // 1053  f3 = test_zero r0
    40'h84406100c6,  // 1054  f3 = logic f2, f3, 6
    40'h04406180cc,  // 1055  f3 = logic f3, f3, 12
    40'h04406180c3,  // 1056  f3 = logic f3, f3, 3
    40'h074001800f,  // 1057  report f3, 15
    40'h0500068221,  // 1058  r0 = load ladder_u
    40'h8280208001,  // 1059  r1 = square r1
    40'h8218001510,  // 1060  r0 = multiply r0, constant[5392]
    40'h0198401518,  // 1061  r2 = add_modular r0, constant[5400]
    40'h8200410000,  // 1062  r2 = multiply r2, r0
    40'h0198411520,  // 1063  r2 = add_modular r2, constant[5408]
    40'h0200010000,  // 1064  r0 = multiply r2, r0
    40'h0200008000,  // 1065  r0 = multiply r1, r0
    40'h8198201520,  // 1066  r1 = add_modular r0, constant[5408]
    40'h81d8001520,  // 1067  r0 = subtract_modular r0, constant[5408]
    40'h03807f8001,  // 1068  f3 = test_zero r1
    40'h03809f8000,  // 1069  f4 = test_zero r0
    40'h0440818106,  // 1070  f4 = logic f3, f4, 6
    40'h844082010c,  // 1071  f4 = logic f4, f4, 12
    40'h8440820103,  // 1072  f4 = logic f4, f4, 3
    40'h84406100c6,  // 1073  f3 = logic f2, f3, 6
    40'h04406180c3,  // 1074  f3 = logic f3, f3, 3
    40'h04406180cc,  // 1075  f3 = logic f3, f3, 12
    40'h874002000f,  // 1076  report f4, 15
    40'h04406180c3,  // 1077  f3 = logic f3, f3, 3
    40'h074001800f,  // 1078  report f3, 15
    40'h0580208020,  // 1079  c1 = count 32
    40'h07820088bc,  // 1080  factor = entropy c1
    40'h844061000c,  // 1081  f3 = logic f2, 12
    40'h06c0021042,  // 1082  call _multiple_of_order
    40'h850007c237,  // 1083  r0 = load blinded (whole)
    40'h0500230247,  // 1084  r1 = load blinded, 16
    40'h0541e041b0,  // 1085  witness = store r0 (whole)
    40'h8540c081c0,  // 1086  witness = store r1, 16
    40'h844061000c   // 1087  f3 = logic f2, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1024+i] = Instructions16[40*(63-i)+:40];

  localparam logic [2559:0] Instructions17 = {
    40'h06c0021042,  // 1088  call _multiple_of_order
    40'h850007c237,  // 1089  r0 = load blinded (whole)
    40'h050027c1b0,  // 1090  r1 = load witness (whole)
    40'h0140004001,  // 1091  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 1092  f2 = test_zero r0 (whole)
    40'h844041008c,  // 1093  f2 = logic f2, f2, 12
    40'h8440410083,  // 1094  f2 = logic f2, f2, 3
    40'h874001000f,  // 1095  report f2, 15
    40'h0500034247,  // 1096  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1097  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1098  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 1099  f2 = test_zero r0 (whole)
    40'h844041008c,  // 1100  f2 = logic f2, f2, 12
    40'h8440410083,  // 1101  f2 = logic f2, f2, 3
    40'h874001000f,  // 1102  report f2, 15
    40'h8580208044,  // 1103  c1 = count 68
    40'h0783009c00,  // 1104  key = refresh c1
    40'h858020805c,  // 1105  c1 = count 92
    40'h87836088dc,  // 1106  blinded = add_clamped c1
    40'h06c0021003,  // 1107  call _select_serially
    40'h80b01f8000,  // 1108  r0 = move random
    40'h0118800752,  // 1109  r4 = add r0, #1
    40'h0180020004,  // 1110  r0 = add_modular r4, r4
    40'h0180000000,  // 1111  r0 = add_modular r0, r0
    40'h0180000000,  // 1112  r0 = add_modular r0, r0
    40'h8180000004,  // 1113  r0 = add_modular r0, r4
    40'h0180000000,  // 1114  r0 = add_modular r0, r0
    40'h8180000004,  // 1115  r0 = add_modular r0, r4
    40'h8500268221,  // 1116  r1 = load ladder_u
    40'h0180000000,  // 1117  r0 = add_modular r0, r0
    40'h8218209510,  // 1118  r1 = multiply r1, constant[5392]
    40'h0180000000,  // 1119  r0 = add_modular r0, r0
    40'h00b05f8000,  // 1120  r2 = move random
    40'h0180000000,  // 1121  r0 = add_modular r0, r0
    40'h80b07f8000,  // 1122  r3 = move random
    40'h0180000000,  // 1123  r0 = add_modular r0, r0
    40'h8200a08004,  // 1124  r5 = multiply r1, r4
    40'h8180000004,  // 1125  r0 = add_modular r0, r4
    40'h8118210752,  // 1126  r1 = add r2, #1
    40'h0180000000,  // 1127  r0 = add_modular r0, r0
    40'h00b05f8000,  // 1128  r2 = move random
    40'h0180000000,  // 1129  r0 = add_modular r0, r0
    40'h80b0df8000,  // 1130  r6 = move random
    40'h8180000004,  // 1131  r0 = add_modular r0, r4
    40'h8118410752,  // 1132  r2 = add r2, #1
    40'h0180000000,  // 1133  r0 = add_modular r0, r0
    40'h8118c30752,  // 1134  r6 = add r6, #1
    40'h0180000000,  // 1135  r0 = add_modular r0, r0
    40'h00b0ff8000,  // 1136  r7 = move random
    40'h8180000004,  // 1137  r0 = add_modular r0, r4
    40'h8118618752,  // 1138  r3 = add r3, #1
    40'h0180000000,  // 1139  r0 = add_modular r0, r0
    40'h05802082be,  // 1140  c1 = count 702
    40'h00b11f8000,  // 1141  r8 = move random
    40'h0180000000,  // 1142  r0 = add_modular r0, r0
    40'h8200410006,  // 1143  r2 = multiply r2, r6
    40'h0118c38752,  // 1144  r6 = add r7, #1
    40'h0180000000,  // 1145  r0 = add_modular r0, r0
    40'h8200208003,  // 1146  r1 = multiply r1, r3
    40'h0118640752,  // 1147  r3 = add r8, #1
    40'h8200410006,  // 1148  r2 = multiply r2, r6
    40'h0098df8750,  // 1149  r6 = move #0
    40'h8280e28005,  // 1150  r7 = square r5
    40'h8281020004   // 1151  r8 = square r4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1088+i] = Instructions17[40*(63-i)+:40];

  localparam logic [2559:0] Instructions18 = {
    40'h8181200004,  // 1152  r9 = add_modular r0, r4
    40'h0201408003,  // 1153  r10 = multiply r1, r3
    40'h0200e38002,  // 1154  r7 = multiply r7, r2
    40'h0201040002,  // 1155  r8 = multiply r8, r2
    40'h00817f8006,  // 1156  r11 = move r6
    40'h080000c6e3,  // 1157  choice = start_shuffle c1, blinded, 3
    40'h088000c6e2,  // 1158  choice = flip_shuffle c1, blinded, 2
    40'h820043000b,  // 1159  r2 = multiply r6, r11
    40'h8201838004,  // 1160  r12 = multiply r7, r4
    40'h8201a28008,  // 1161  r13 = multiply r5, r8
    40'h1180050002,  // 1162  ~r0 = add_modular r10, r2
    40'h918026000d,  // 1163  ~r1 = add_modular r12, r13
    40'h11c0450002,  // 1164  ~r2 = subtract_modular r10, r2
    40'h91c066000d,  // 1165  ~r3 = subtract_modular r12, r13
    40'h6281800000,  // 1166  r12 = square ~r0
    40'he281a10002,  // 1167  r13 = square ~r2
    40'h6201c18000,  // 1168  r14 = multiply ~r3, ~r0
    40'he200008002,  // 1169  r0 = multiply ~r1, ~r2
    40'h01c0c6000d,  // 1170  r6 = subtract_modular r12, r13
    40'h8200260004,  // 1171  r1 = multiply r12, r4
    40'h0200430009,  // 1172  r2 = multiply r6, r9
    40'h8180670000,  // 1173  r3 = add_modular r14, r0
    40'h01c0070000,  // 1174  r0 = subtract_modular r14, r0
    40'h820140800d,  // 1175  r10 = multiply r1, r13
    40'h8181608002,  // 1176  r11 = add_modular r1, r2
    40'h8280e18003,  // 1177  r7 = square r3
    40'h8281000000,  // 1178  r8 = square r0
    40'h0600208485,  // 1179  loop c1 to 1157
    40'h08000046e2,  // 1180  choice = start_shuffle blinded, 2
    40'h80b01f8000,  // 1181  r0 = move random
    40'h820043000b,  // 1182  r2 = multiply r6, r11
    40'h8200638004,  // 1183  r3 = multiply r7, r4
    40'h0200c28008,  // 1184  r6 = multiply r5, r8
    40'h0118e00752,  // 1185  r7 = add r0, #1
    40'h00b11f8000,  // 1186  r8 = move random
    40'h9200050007,  // 1187  ~r0 = multiply r10, r7
    40'h1200218007,  // 1188  ~r1 = multiply r3, r7
    40'h9200410007,  // 1189  ~r2 = multiply r2, r7
    40'h9200630007,  // 1190  ~r3 = multiply r6, r7
    40'h0118c40752,  // 1191  r6 = add r8, #1
    40'ha200e00006,  // 1192  r7 = multiply ~r0, r6
    40'h2201010006,  // 1193  r8 = multiply ~r2, r6
    40'ha201408006,  // 1194  r10 = multiply ~r1, r6
    40'h2200c18006,  // 1195  r6 = multiply ~r3, r6
    40'h00807f8007,  // 1196  r3 = move r7
    40'h80817f8008,  // 1197  r11 = move r8
    40'h86c0021067,  // 1198  call times_cofactor
    40'h80819f8000,  // 1199  r12 = move r0
    40'h80997f8750,  // 1200  r11 = move #0
    40'h00801f8002,  // 1201  r0 = move r2
    40'h06c0021011,  // 1202  call root_power
    40'h8580208000,  // 1203  c1 = count
    40'h0280008001,  // 1204  r0 = square r1
    40'h0280000000,  // 1205  r0 = square r0
    40'h06002084b5,  // 1206  loop c1 to 1205
    40'h820023800a,  // 1207  r1 = multiply r7, r10
    40'h0200640006,  // 1208  r3 = multiply r8, r6
    40'h8201a38006,  // 1209  r13 = multiply r7, r6
    40'h8201c4000a,  // 1210  r14 = multiply r8, r10
    40'h0501e68221,  // 1211  r15 = load ladder_u
    40'h0182008003,  // 1212  r16 = add_modular r1, r3
    40'h018226800e,  // 1213  r17 = add_modular r13, r14
    40'h0202408003,  // 1214  r18 = multiply r1, r3
    40'h01c1a6800e   // 1215  r13 = subtract_modular r13, r14
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1152+i] = Instructions18[40*(63-i)+:40];

  localparam logic [2559:0] Instructions19 = {
    40'h83805f8007,  // 1216  f2 = test_zero r7
    40'h03807f8008,  // 1217  f3 = test_zero r8
    40'h84404100c8,  // 1218  f2 = logic f2, f3, 8
    40'h8440410083,  // 1219  f2 = logic f2, f2, 3
    40'h0219c79510,  // 1220  r14 = multiply r15, constant[5392]
    40'h83807f800a,  // 1221  f3 = test_zero r10
    40'h03809f8006,  // 1222  f4 = test_zero r6
    40'h0440618108,  // 1223  f3 = logic f3, f4, 8
    40'h04406180c3,  // 1224  f3 = logic f3, f3, 3
    40'h0200c80011,  // 1225  r6 = multiply r16, r17
    40'h0219491528,  // 1226  r10 = multiply r18, constant[5416]
    40'h8281a6800d,  // 1227  r13 = square r13
    40'h0180c3000a,  // 1228  r6 = add_modular r6, r10
    40'h820146800e,  // 1229  r10 = multiply r13, r14
    40'h81c0208003,  // 1230  r1 = subtract_modular r1, r3
    40'h81c0650006,  // 1231  r3 = subtract_modular r10, r6
    40'h0501468221,  // 1232  r10 = load ladder_u
    40'h81c0618006,  // 1233  r3 = subtract_modular r3, r6
    40'h8280208001,  // 1234  r1 = square r1
    40'h020061800e,  // 1235  r3 = multiply r3, r14
    40'h8218c51510,  // 1236  r6 = multiply r10, constant[5392]
    40'h0180218001,  // 1237  r1 = add_modular r3, r1
    40'h0200630004,  // 1238  r3 = multiply r6, r4
    40'h83809f8001,  // 1239  f4 = test_zero r1
    40'h0440420088,  // 1240  f2 = logic f4, f2, 8
    40'h84404100c8,  // 1241  f2 = logic f2, f3, 8
    40'h0218221530,  // 1242  r1 = multiply r4, constant[5424]
    40'h81c0618005,  // 1243  r3 = subtract_modular r3, r5
    40'h81c0208009,  // 1244  r1 = subtract_modular r1, r9
    40'h83807f8003,  // 1245  f3 = test_zero r3
    40'h0200000002,  // 1246  r0 = multiply r0, r2
    40'h83809f8001,  // 1247  f4 = test_zero r1
    40'h0440618108,  // 1248  f3 = logic f3, f4, 8
    40'h84404100c8,  // 1249  f2 = logic f2, f3, 8
    40'h844041008c,  // 1250  f2 = logic f2, f2, 12
    40'h8440410083,  // 1251  f2 = logic f2, f2, 3
    40'h808880004b,  // 1252  r4 = move f1 ? r11 : r0
    40'h874001000f,  // 1253  report f2, 15
    40'h00807f8007,  // 1254  r3 = move r7
    40'h80817f8008,  // 1255  r11 = move r8
    40'h86c0021067,  // 1256  call times_cofactor
    40'h80983f8750,  // 1257  r1 = move #0
    40'h0088210041,  // 1258  r1 = move f1 ? r1 : r2
    40'h06c0031075,  // 1259  call _release
    40'h8700028000,  // 1260  return
    // keygen
    40'h8580208014,  // 1261  c1 = count 20
    40'h8782208000,  // 1262  random = seed c1
    40'h0580208008,  // 1263  c1 = count 8
    40'h86002084f0,  // 1264  loop c1 to 1264
    40'h86c002051d,  // 1265  call scrub
    40'h8580208044,  // 1266  c1 = count 68
    40'h0783009c00,  // 1267  key = refresh c1
    40'h06c0031098,  // 1268  call _expand
    40'h06c00310b9,  // 1269  call _share_key
    40'h0580208020,  // 1270  c1 = count 32
    40'h07820088bc,  // 1271  factor = entropy c1
    40'h850006c24e,  // 1272  r0 = load key0 (whole)
    40'h06c00210d7,  // 1273  call bounded
    40'h06c00210de,  // 1274  call _multiple_of_order
    40'h850007c237,  // 1275  r0 = load blinded (whole)
    40'h0500230247,  // 1276  r1 = load blinded, 16
    40'h0541e041b0,  // 1277  witness = store r0 (whole)
    40'h8540c081c0,  // 1278  witness = store r1, 16
    40'h850006c24e   // 1279  r0 = load key0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1216+i] = Instructions19[40*(63-i)+:40];

  localparam logic [2559:0] Instructions20 = {
    40'h06c00210d7,  // 1280  call bounded
    40'h06c00210de,  // 1281  call _multiple_of_order
    40'h850007c237,  // 1282  r0 = load blinded (whole)
    40'h050027c1b0,  // 1283  r1 = load witness (whole)
    40'h0140004001,  // 1284  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1285  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1286  f1 = logic f1, f1, 12
    40'h8440208043,  // 1287  f1 = logic f1, f1, 3
    40'h874000800f,  // 1288  report f1, 15
    40'h0500034247,  // 1289  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1290  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1291  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1292  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1293  f1 = logic f1, f1, 12
    40'h8440208043,  // 1294  f1 = logic f1, f1, 3
    40'h874000800f,  // 1295  report f1, 15
    40'h86c002051d,  // 1296  call scrub
    40'h850006c25c,  // 1297  r0 = load key1 (whole)
    40'h0541a0426a,  // 1298  addend = store r0 (whole)
    40'h850006c25c,  // 1299  r0 = load key1 (whole)
    40'h050026c26a,  // 1300  r1 = load addend (whole)
    40'h0140004001,  // 1301  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1302  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1303  f1 = logic f1, f1, 12
    40'h8440208043,  // 1304  f1 = logic f1, f1, 3
    40'h874000800f,  // 1305  report f1, 15
    40'h06c00310fd,  // 1306  call _finish_multiple
    40'h86c0039174,  // 1307  call _release_key
    40'h8700028000,  // 1308  return
    // scrub
    40'h80981fc750,  // 1309  r0 = move #0 (whole)
    40'h00983fc750,  // 1310  r1 = move #0 (whole)
    40'h00985fc750,  // 1311  r2 = move #0 (whole)
    40'h80987fc750,  // 1312  r3 = move #0 (whole)
    40'h00989fc750,  // 1313  r4 = move #0 (whole)
    40'h8098bfc750,  // 1314  r5 = move #0 (whole)
    40'h8098dfc750,  // 1315  r6 = move #0 (whole)
    40'h0098ffc750,  // 1316  r7 = move #0 (whole)
    40'h00991fc750,  // 1317  r8 = move #0 (whole)
    40'h80993fc750,  // 1318  r9 = move #0 (whole)
    40'h80995fc750,  // 1319  r10 = move #0 (whole)
    40'h00997fc750,  // 1320  r11 = move #0 (whole)
    40'h80999fc750,  // 1321  r12 = move #0 (whole)
    40'h0099bfc750,  // 1322  r13 = move #0 (whole)
    40'h0099dfc750,  // 1323  r14 = move #0 (whole)
    40'h8099ffc750,  // 1324  r15 = move #0 (whole)
    40'h009a1fc750,  // 1325  r16 = move #0 (whole)
    40'h809a3fc750,  // 1326  r17 = move #0 (whole)
    40'h809a5fc750,  // 1327  r18 = move #0 (whole)
    40'h009a7fc750,  // 1328  r19 = move #0 (whole)
    40'h809a9fc750,  // 1329  r20 = move #0 (whole)
    40'h009abfc750,  // 1330  r21 = move #0 (whole)
    40'h009adfc750,  // 1331  r22 = move #0 (whole)
    40'h809affc750,  // 1332  r23 = move #0 (whole)
    40'h809b1fc750,  // 1333  r24 = move #0 (whole)
    40'h009b3fc750,  // 1334  r25 = move #0 (whole)
    40'h009b5fc750,  // 1335  r26 = move #0 (whole)
    40'h809b7fc750,  // 1336  r27 = move #0 (whole)
    40'h009b9fc750,  // 1337  r28 = move #0 (whole)
    40'h809bbfc750,  // 1338  r29 = move #0 (whole)
    40'h809bdfc750,  // 1339  r30 = move #0 (whole)
    40'h009bffc750,  // 1340  r31 = move #0 (whole)
    40'h009c1fc750,  // 1341  r32 = move #0 (whole)
    40'h809c3fc750,  // 1342  r33 = move #0 (whole)
    40'h809c5fc750   // 1343  r34 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1280+i] = Instructions20[40*(63-i)+:40];

  localparam logic [2559:0] Instructions21 = {
    40'h009c7fc750,  // 1344  r35 = move #0 (whole)
    40'h809c9fc750,  // 1345  r36 = move #0 (whole)
    40'h009cbfc750,  // 1346  r37 = move #0 (whole)
    40'h009cdfc750,  // 1347  r38 = move #0 (whole)
    40'h8440200000,  // 1348  f1 = logic
    40'h8440400000,  // 1349  f2 = logic
    40'h0440600000,  // 1350  f3 = logic
    40'h8440800000,  // 1351  f4 = logic
    40'h0440a00000,  // 1352  f5 = logic
    40'h0440c00000,  // 1353  f6 = logic
    40'h8440e00000,  // 1354  f7 = logic
    40'h8441000000,  // 1355  f8 = logic
    40'h0441200000,  // 1356  f9 = logic
    40'h0441400000,  // 1357  f10 = logic
    40'h8441600000,  // 1358  f11 = logic
    40'h0441800000,  // 1359  f12 = logic
    40'h8441a00000,  // 1360  f13 = logic
    40'h8441c00000,  // 1361  f14 = logic
    40'h0441e00000,  // 1362  f15 = logic
    40'h0480000000,  // 1363  index = start_index
    40'h809cffc750,  // 1364  r39 = move #0 (whole)
    40'h809d1fc750,  // 1365  r40 = move #0 (whole)
    40'h009d3fc750,  // 1366  r41 = move #0 (whole)
    40'h009d5fc750,  // 1367  r42 = move #0 (whole)
    40'h809d7fc750,  // 1368  r43 = move #0 (whole)
    40'h009d9fc750,  // 1369  r44 = move #0 (whole)
    40'h809dbfc750,  // 1370  r45 = move #0 (whole)
    40'h809ddfc750,  // 1371  r46 = move #0 (whole)
    40'h009dffc750,  // 1372  r47 = move #0 (whole)
    40'h809e1fc750,  // 1373  r48 = move #0 (whole)
    40'h009e3fc750,  // 1374  r49 = move #0 (whole)
    40'h009e5fc750,  // 1375  r50 = move #0 (whole)
    40'h809e7fc750,  // 1376  r51 = move #0 (whole)
    40'h009e9fc750,  // 1377  r52 = move #0 (whole)
    40'h809ebfc750,  // 1378  r53 = move #0 (whole)
    40'h85420041b0,  // 1379  witness = store r0 (whole)
    40'h85420041c1,  // 1380  witness = store r0, 17 (whole)
    40'h85420042fb,  // 1381  wide = store r0 (whole)
    40'h05420044e2,  // 1382  folded = store r0 (whole)
    40'h8542004535,  // 1383  folded = store r0 (whole)
    40'h854160430c,  // 1384  wide = store r0, 17 (whole)
    40'h0541e043bd,  // 1385  wide = store r0 (whole)
    40'h0541a044f3,  // 1386  folded = store r0, 17 (whole)
    40'h8540200546,  // 1387  folded = store r0, 17
    40'h05280001b0,  // 1388  loaded = load witness
    40'h858041021f,  // 1389  c2 = count 543
    40'h0980010000,  // 1390  set_length c2
    40'h0086dfc000,  // 1391  modulus = move r0
    40'h8086ffc000,  // 1392  inverse = move r0
    40'h8200204000,  // 1393  r1 = multiply r0, r0 (whole)
    40'h0280204000,  // 1394  r1 = square r0 (whole)
    40'h00983fc750,  // 1395  r1 = move #0 (whole)
    40'h0700020000,  // 1396  return
    // _sign
    40'h06c002061f,  // 1397  call prepare
    40'h86c0031185,  // 1398  call _hash_nonce
    40'h06c00211b5,  // 1399  call _draw_mask
    40'h06c00211c2,  // 1400  call _masked_residue
    40'h80983fe2a0,  // 1401  r1 = move constant[8864] (whole)
    40'h014000c000,  // 1402  r0 = subtract r1, r0 (whole)
    40'h8541a04286,  // 1403  nonce0 = store r0 (whole)
    40'h06c00211c2,  // 1404  call _masked_residue
    40'h80983fe2a0,  // 1405  r1 = move constant[8864] (whole)
    40'h850046c286,  // 1406  r2 = load nonce0 (whole)
    40'h014000c000   // 1407  r0 = subtract r1, r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1344+i] = Instructions21[40*(63-i)+:40];

  localparam logic [2559:0] Instructions22 = {
    40'h0140004002,  // 1408  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 1409  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1410  f1 = logic f1, f1, 12
    40'h8440208043,  // 1411  f1 = logic f1, f1, 3
    40'h874000800f,  // 1412  report f1, 15
    40'h86c002051d,  // 1413  call scrub
    40'h058020807c,  // 1414  c1 = count 124
    40'h0783408a50,  // 1415  masked = add_shares c1
    40'h06c00211c2,  // 1416  call _masked_residue
    40'h8541a042b3,  // 1417  nonce1 = store r0 (whole)
    40'h06c00211c2,  // 1418  call _masked_residue
    40'h850026c2b3,  // 1419  r1 = load nonce1 (whole)
    40'h0140004001,  // 1420  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1421  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1422  f1 = logic f1, f1, 12
    40'h8440208043,  // 1423  f1 = logic f1, f1, 3
    40'h874000800f,  // 1424  report f1, 15
    40'h86c002051d,  // 1425  call scrub
    40'h0580208020,  // 1426  c1 = count 32
    40'h07820088bc,  // 1427  factor = entropy c1
    40'h050006c286,  // 1428  r0 = load nonce0 (whole)
    40'h06c00210d7,  // 1429  call bounded
    40'h06c00210de,  // 1430  call _multiple_of_order
    40'h850007c237,  // 1431  r0 = load blinded (whole)
    40'h0500230247,  // 1432  r1 = load blinded, 16
    40'h0541e041b0,  // 1433  witness = store r0 (whole)
    40'h8540c081c0,  // 1434  witness = store r1, 16
    40'h050006c286,  // 1435  r0 = load nonce0 (whole)
    40'h06c00210d7,  // 1436  call bounded
    40'h06c00210de,  // 1437  call _multiple_of_order
    40'h850007c237,  // 1438  r0 = load blinded (whole)
    40'h050027c1b0,  // 1439  r1 = load witness (whole)
    40'h0140004001,  // 1440  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1441  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1442  f1 = logic f1, f1, 12
    40'h8440208043,  // 1443  f1 = logic f1, f1, 3
    40'h874000800f,  // 1444  report f1, 15
    40'h0500034247,  // 1445  r0 = load blinded, 16 (whole)
    40'h85002341c0,  // 1446  r1 = load witness, 16 (whole)
    40'h0140004001,  // 1447  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1448  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1449  f1 = logic f1, f1, 12
    40'h8440208043,  // 1450  f1 = logic f1, f1, 3
    40'h874000800f,  // 1451  report f1, 15
    40'h86c002051d,  // 1452  call scrub
    40'h050006c2b3,  // 1453  r0 = load nonce1 (whole)
    40'h0541a0426a,  // 1454  addend = store r0 (whole)
    40'h050006c2b3,  // 1455  r0 = load nonce1 (whole)
    40'h050026c26a,  // 1456  r1 = load addend (whole)
    40'h0140004001,  // 1457  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1458  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1459  f1 = logic f1, f1, 12
    40'h8440208043,  // 1460  f1 = logic f1, f1, 3
    40'h874000800f,  // 1461  report f1, 15
    40'h06c00310fd,  // 1462  call _finish_multiple
    40'h86c00311d5,  // 1463  call _publish
    40'h86c003122a,  // 1464  call _hash_challenge
    40'h06c00211b5,  // 1465  call _draw_mask
    40'h06c00211c2,  // 1466  call _masked_residue
    40'h80983fe2a0,  // 1467  r1 = move constant[8864] (whole)
    40'h014000c000,  // 1468  r0 = subtract r1, r0 (whole)
    40'h8541a042c1,  // 1469  challenge0 = store r0 (whole)
    40'h06c00211c2,  // 1470  call _masked_residue
    40'h80983fe2a0   // 1471  r1 = move constant[8864] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1408+i] = Instructions22[40*(63-i)+:40];

  localparam logic [2559:0] Instructions23 = {
    40'h850046c2c1,  // 1472  r2 = load challenge0 (whole)
    40'h014000c000,  // 1473  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 1474  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 1475  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1476  f1 = logic f1, f1, 12
    40'h8440208043,  // 1477  f1 = logic f1, f1, 3
    40'h874000800f,  // 1478  report f1, 15
    40'h86c002051d,  // 1479  call scrub
    40'h058020807c,  // 1480  c1 = count 124
    40'h0783408a50,  // 1481  masked = add_shares c1
    40'h06c00211c2,  // 1482  call _masked_residue
    40'h0541a042cf,  // 1483  challenge1 = store r0 (whole)
    40'h06c00211c2,  // 1484  call _masked_residue
    40'h050026c2cf,  // 1485  r1 = load challenge1 (whole)
    40'h0140004001,  // 1486  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1487  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1488  f1 = logic f1, f1, 12
    40'h8440208043,  // 1489  f1 = logic f1, f1, 3
    40'h874000800f,  // 1490  report f1, 15
    40'h86c002051d,  // 1491  call scrub
    40'h06c00310b9,  // 1492  call _share_key
    40'h850046c2c1,  // 1493  r2 = load challenge0 (whole)
    40'h850066c24e,  // 1494  r3 = load key0 (whole)
    40'h050006c286,  // 1495  r0 = load nonce0 (whole)
    40'h06c00210d7,  // 1496  call bounded
    40'h06c002127c,  // 1497  call multiply_add
    40'h0541a042dd,  // 1498  sum0 = store r0 (whole)
    40'h850046c2c1,  // 1499  r2 = load challenge0 (whole)
    40'h850066c24e,  // 1500  r3 = load key0 (whole)
    40'h050006c286,  // 1501  r0 = load nonce0 (whole)
    40'h06c00210d7,  // 1502  call bounded
    40'h06c002127c,  // 1503  call multiply_add
    40'h050026c2dd,  // 1504  r1 = load sum0 (whole)
    40'h0140004001,  // 1505  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1506  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1507  f1 = logic f1, f1, 12
    40'h8440208043,  // 1508  f1 = logic f1, f1, 3
    40'h874000800f,  // 1509  report f1, 15
    40'h86c002051d,  // 1510  call scrub
    40'h850046c2c1,  // 1511  r2 = load challenge0 (whole)
    40'h850066c25c,  // 1512  r3 = load key1 (whole)
    40'h850006c2dd,  // 1513  r0 = load sum0 (whole)
    40'h06c00210d7,  // 1514  call bounded
    40'h06c002127c,  // 1515  call multiply_add
    40'h0541a042eb,  // 1516  sum1 = store r0 (whole)
    40'h850046c2c1,  // 1517  r2 = load challenge0 (whole)
    40'h850066c25c,  // 1518  r3 = load key1 (whole)
    40'h850006c2dd,  // 1519  r0 = load sum0 (whole)
    40'h06c00210d7,  // 1520  call bounded
    40'h06c002127c,  // 1521  call multiply_add
    40'h050026c2eb,  // 1522  r1 = load sum1 (whole)
    40'h0140004001,  // 1523  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1524  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1525  f1 = logic f1, f1, 12
    40'h8440208043,  // 1526  f1 = logic f1, f1, 3
    40'h874000800f,  // 1527  report f1, 15
    40'h86c002051d,  // 1528  call scrub
    40'h050046c2cf,  // 1529  r2 = load challenge1 (whole)
    40'h850066c24e,  // 1530  r3 = load key0 (whole)
    40'h850006c2eb,  // 1531  r0 = load sum1 (whole)
    40'h06c00210d7,  // 1532  call bounded
    40'h06c002127c,  // 1533  call multiply_add
    40'h0541a042dd,  // 1534  sum0 = store r0 (whole)
    40'h050046c2cf   // 1535  r2 = load challenge1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1472+i] = Instructions23[40*(63-i)+:40];

  localparam logic [2559:0] Instructions24 = {
    40'h850066c24e,  // 1536  r3 = load key0 (whole)
    40'h850006c2eb,  // 1537  r0 = load sum1 (whole)
    40'h06c00210d7,  // 1538  call bounded
    40'h06c002127c,  // 1539  call multiply_add
    40'h050026c2dd,  // 1540  r1 = load sum0 (whole)
    40'h0140004001,  // 1541  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1542  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1543  f1 = logic f1, f1, 12
    40'h8440208043,  // 1544  f1 = logic f1, f1, 3
    40'h874000800f,  // 1545  report f1, 15
    40'h86c002051d,  // 1546  call scrub
    40'h050046c2cf,  // 1547  r2 = load challenge1 (whole)
    40'h850066c25c,  // 1548  r3 = load key1 (whole)
    40'h850006c2dd,  // 1549  r0 = load sum0 (whole)
    40'h06c00210d7,  // 1550  call bounded
    40'h06c002127c,  // 1551  call multiply_add
    40'h0541a042eb,  // 1552  sum1 = store r0 (whole)
    40'h050046c2cf,  // 1553  r2 = load challenge1 (whole)
    40'h850066c25c,  // 1554  r3 = load key1 (whole)
    40'h850006c2dd,  // 1555  r0 = load sum0 (whole)
    40'h06c00210d7,  // 1556  call bounded
    40'h06c002127c,  // 1557  call multiply_add
    40'h050026c2eb,  // 1558  r1 = load sum1 (whole)
    40'h0140004001,  // 1559  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1560  f1 = test_zero r0 (whole)
    40'h844020804c,  // 1561  f1 = logic f1, f1, 12
    40'h8440208043,  // 1562  f1 = logic f1, f1, 3
    40'h874000800f,  // 1563  report f1, 15
    40'h86c002051d,  // 1564  call scrub
    40'h86c0031286,  // 1565  call _release_signature
    40'h8700028000,  // 1566  return
    // prepare
    40'h8500004096,  // 1567  r0 = load operand3 (whole)
    40'h00983fc755,  // 1568  r1 = move #255 (whole)
    40'h8500404097,  // 1569  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 1570  r3 = move #1 (whole)
    40'h014000c000,  // 1571  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 1572  r1 = subtract r3, r2 (whole)
    40'h83403fc000,  // 1573  f1 = test_negative r0 (whole)
    40'h03405fc001,  // 1574  f2 = test_negative r1 (whole)
    40'h044020808e,  // 1575  f1 = logic f1, f2, 14
    40'h8500004096,  // 1576  r0 = load operand3 (whole)
    40'h00983fc755,  // 1577  r1 = move #255 (whole)
    40'h8500404097,  // 1578  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 1579  r3 = move #1 (whole)
    40'h014000c000,  // 1580  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 1581  r1 = subtract r3, r2 (whole)
    40'h83405fc000,  // 1582  f2 = test_negative r0 (whole)
    40'h83407fc001,  // 1583  f3 = test_negative r1 (whole)
    40'h84404100ce,  // 1584  f2 = logic f2, f3, 14
    40'h8440408086,  // 1585  f2 = logic f1, f2, 6
    40'h8440410083,  // 1586  f2 = logic f2, f2, 3
    40'h844041008c,  // 1587  f2 = logic f2, f2, 12
    40'h8440410083,  // 1588  f2 = logic f2, f2, 3
    40'h874001000f,  // 1589  report f2, 15
    40'h0680008639,  // 1590  skip to 1593 unless f1
    40'h8740000008,  // 1591  report 8
    40'h87c0000000,  // 1592  halt
    40'h80981f9538,  // 1593  r0 = move constant[5432]
    40'h85402002f9,  // 1594  label = store r0
    40'h00981fd538,  // 1595  r0 = move constant[5432] (whole)
    40'h050020c2f9,  // 1596  r1 = load label (whole)
    40'h0140004001,  // 1597  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 1598  f1 = test_zero r0 (whole)
    40'h844020804c   // 1599  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1536+i] = Instructions24[40*(63-i)+:40];

  localparam logic [2559:0] Instructions25 = {
    40'h8440208043,  // 1600  f1 = logic f1, f1, 3
    40'h874000800f,  // 1601  report f1, 15
    40'h84002012e0,  // 1602  f1 = test_bit operand3, 32
    40'h868000865e,  // 1603  skip to 1630 unless f1
    40'h8781000000,  // 1604  clear_hash
    40'h0780000000,  // 1605  receive
    40'h8500004022,  // 1606  r0 = load chunk_length (whole)
    40'h80983fc751,  // 1607  r1 = move #256 (whole)
    40'h014000c000,  // 1608  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 1609  f1 = test_negative r0 (whole)
    40'h8500004022,  // 1610  r0 = load chunk_length (whole)
    40'h80983fc751,  // 1611  r1 = move #256 (whole)
    40'h014000c000,  // 1612  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 1613  f2 = test_negative r0 (whole)
    40'h8440408086,  // 1614  f2 = logic f1, f2, 6
    40'h8440410083,  // 1615  f2 = logic f2, f2, 3
    40'h844041008c,  // 1616  f2 = logic f2, f2, 12
    40'h8440410083,  // 1617  f2 = logic f2, f2, 3
    40'h874001000f,  // 1618  report f2, 15
    40'h0680008656,  // 1619  skip to 1622 unless f1
    40'h8740000008,  // 1620  report 8
    40'h87c0000000,  // 1621  halt
    40'h8400200448,  // 1622  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 1623  loaded = load chunk_length
    40'h8440208043,  // 1624  f1 = logic f1, f1, 3
    40'h05e8200100,  // 1625  c1 = count_from loaded, 256
    40'h078120808c,  // 1626  absorb c1, chunk0
    40'h8680008645,  // 1627  skip to 1605 unless f1
    40'h0580208040,  // 1628  c1 = count 64
    40'h878140842c,  // 1629  prehash = squeeze c1
    40'h0700020000,  // 1630  return
    // begin_hash
    40'h8781000000,  // 1631  clear_hash
    40'h0580208008,  // 1632  c1 = count 8
    40'h0781208be4,  // 1633  absorb c1, label
    40'h0580208001,  // 1634  c1 = count 1
    40'h078120825c,  // 1635  absorb c1, operand3, 4
    40'h0580208001,  // 1636  c1 = count 1
    40'h8781208258,  // 1637  absorb c1, operand3
    40'h0528000096,  // 1638  loaded = load operand3
    40'h85e82000ff,  // 1639  c1 = count_from loaded, 255
    40'h078120829c,  // 1640  absorb c1, operand4
    40'h0700020000,  // 1641  return
    // decide
    40'h050007c11b,  // 1642  r0 = load digest (whole)
    40'h850026412b,  // 1643  r1 = load digest, 16 (whole)
    40'h0541e042fb,  // 1644  wide = store r0 (whole)
    40'h054180c30b,  // 1645  wide = store r1, 16 (whole)
    40'h86c00212c3,  // 1646  call reduce_wide
    40'h050086c085,  // 1647  r4 = load operand2 (whole)
    40'h0500000093,  // 1648  r0 = load operand2, 14
    40'h81582262a0,  // 1649  r1 = subtract r4, constant[8864] (whole)
    40'h03805f8000,  // 1650  f2 = test_zero r0
    40'h83407fc001,  // 1651  f3 = test_negative r1 (whole)
    40'h8440418088,  // 1652  f2 = logic f3, f2, 8
    40'h8440410083,  // 1653  f2 = logic f2, f2, 3
    40'h8680010679,  // 1654  skip to 1657 unless f2
    40'h8740000007,  // 1655  report 7
    40'h87c0000000,  // 1656  halt
    40'h06c0021003,  // 1657  call _select_serially
    40'h8400800e27,  // 1658  f4 = test_bit operand0, 455
    40'h8400401047,  // 1659  f2 = test_bit operand1, 455
    40'h050006c063,  // 1660  r0 = load operand0 (whole)
    40'h850026c074,  // 1661  r1 = load operand1 (whole)
    40'h8500604071,  // 1662  r3 = load operand0, 14 (whole)
    40'h8218a01510   // 1663  r5 = multiply r0, constant[5392]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1600+i] = Instructions25[40*(63-i)+:40];

  localparam logic [2559:0] Instructions26 = {
    40'h8500c04082,  // 1664  r6 = load operand1, 14 (whole)
    40'h821c009510,  // 1665  r32 = multiply r1, constant[5392]
    40'h8158e1c756,  // 1666  r7 = subtract r3, #128 (whole)
    40'h8159034756,  // 1667  r8 = subtract r6, #128 (whole)
    40'h83407fc007,  // 1668  f3 = test_negative r7 (whole)
    40'h0388a3c0c3,  // 1669  f5 = test_zero f3 ? r3 : r7 (whole)
    40'h0280628005,  // 1670  r3 = square r5
    40'h83407fc008,  // 1671  f3 = test_negative r8 (whole)
    40'h03886440c6,  // 1672  f3 = test_zero f3 ? r6 : r8 (whole)
    40'h0280d00020,  // 1673  r6 = square r32
    40'h01580062b0,  // 1674  r0 = subtract r0, constant[8880] (whole)
    40'h015820e2b0,  // 1675  r1 = subtract r1, constant[8880] (whole)
    40'h0340dfc000,  // 1676  f6 = test_negative r0 (whole)
    40'h8440a30148,  // 1677  f5 = logic f6, f5, 8
    40'h80981f9520,  // 1678  r0 = move constant[5408]
    40'h8340dfc001,  // 1679  f6 = test_negative r1 (whole)
    40'h84406300c8,  // 1680  f3 = logic f6, f3, 8
    40'h8218219530,  // 1681  r1 = multiply r3, constant[5424]
    40'h0098ff9520,  // 1682  r7 = move constant[5408]
    40'h8219031530,  // 1683  r8 = multiply r6, constant[5424]
    40'h81c1200003,  // 1684  r9 = subtract_modular r0, r3
    40'h8199409520,  // 1685  r10 = add_modular r1, constant[5408]
    40'h01c0c38006,  // 1686  r6 = subtract_modular r7, r6
    40'h0198e41520,  // 1687  r7 = add_modular r8, constant[5408]
    40'h820004800a,  // 1688  r0 = multiply r9, r10
    40'h8201030007,  // 1689  r8 = multiply r6, r7
    40'h06c0021011,  // 1690  call root_power
    40'h80817f8001,  // 1691  r11 = move r1
    40'h00801f8008,  // 1692  r0 = move r8
    40'h06c0021011,  // 1693  call root_power
    40'h020004800b,  // 1694  r0 = multiply r9, r11
    40'h8200230001,  // 1695  r1 = multiply r6, r1
    40'h0280600000,  // 1696  r3 = square r0
    40'h8281008001,  // 1697  r8 = square r1
    40'h0219600752,  // 1698  r11 = multiply r0, #1
    40'h820061800a,  // 1699  r3 = multiply r3, r10
    40'h0380df800b,  // 1700  f6 = test_zero r11
    40'h0440c30108,  // 1701  f6 = logic f6, f4, 8
    40'h0440c30183,  // 1702  f6 = logic f6, f6, 3
    40'h03c0ff800b,  // 1703  f7 = test_odd r11
    40'h8440838106,  // 1704  f4 = logic f7, f4, 6
    40'h0219408752,  // 1705  r10 = multiply r1, #1
    40'h0200e40007,  // 1706  r7 = multiply r8, r7
    40'h0380ff800a,  // 1707  f7 = test_zero r10
    40'h0440e38088,  // 1708  f7 = logic f7, f2, 8
    40'h8440e381c3,  // 1709  f7 = logic f7, f7, 3
    40'h83c11f800a,  // 1710  f8 = test_odd r10
    40'h8440440086,  // 1711  f2 = logic f8, f2, 6
    40'h81c0618009,  // 1712  r3 = subtract_modular r3, r9
    40'h01c0c38006,  // 1713  r6 = subtract_modular r7, r6
    40'h03811f8003,  // 1714  f8 = test_zero r3
    40'h0440a28208,  // 1715  f5 = logic f5, f8, 8
    40'h8440a28188,  // 1716  f5 = logic f5, f6, 8
    40'h89407f8000,  // 1717  r3 = negate_modular r0
    40'h8380df8006,  // 1718  f6 = test_zero r6
    40'h8440618188,  // 1719  f3 = logic f3, f6, 8
    40'h04406181c8,  // 1720  f3 = logic f3, f7, 8
    40'h84406280c8,  // 1721  f3 = logic f5, f3, 8
    40'h04406180c3,  // 1722  f3 = logic f3, f3, 3
    40'h0940df8001,  // 1723  r6 = negate_modular r1
    40'h8088000103,  // 1724  r0 = move f4 ? r3 : r0
    40'h008d008086,  // 1725  r40 = move f2 ? r6 : r1
    40'h06800186c1,  // 1726  skip to 1729 unless f3
    40'h8740000007   // 1727  report 7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1664+i] = Instructions26[40*(63-i)+:40];

  localparam logic [2559:0] Instructions27 = {
    40'h87c0000000,  // 1728  halt
    40'h01182262c0,  // 1729  r1 = add r4, constant[8896] (whole)
    40'h01184162c0,  // 1730  r2 = add r2, constant[8896] (whole)
    40'h015860e2a0,  // 1731  r3 = subtract r1, constant[8864] (whole)
    40'h81588162a0,  // 1732  r4 = subtract r2, constant[8864] (whole)
    40'h83405fc003,  // 1733  f2 = test_negative r3 (whole)
    40'h008821c081,  // 1734  r1 = move f2 ? r1 : r3 (whole)
    40'h03405fc004,  // 1735  f2 = test_negative r4 (whole)
    40'h8088424082,  // 1736  r2 = move f2 ? r2 : r4 (whole)
    40'h0541c0c318,  // 1737  digits = store r1 (whole)
    40'h09409f8000,  // 1738  r4 = negate_modular r0
    40'h0541c14327,  // 1739  other_digits = store r2 (whole)
    40'h80987f9520,  // 1740  r3 = move constant[5408]
    40'h86c00212d2,  // 1741  call doubled
    40'h00809f8022,  // 1742  r4 = move r34
    40'h8080bf8021,  // 1743  r5 = move r33
    40'h00807f8023,  // 1744  r3 = move r35
    40'h86c00212d2,  // 1745  call doubled
    40'h80801f8022,  // 1746  r0 = move r34
    40'h00811f8021,  // 1747  r8 = move r33
    40'h00831f8023,  // 1748  r24 = move r35
    40'h0084df8024,  // 1749  r38 = move r36
    40'h00809f8000,  // 1750  r4 = move r0
    40'h0080bf8008,  // 1751  r5 = move r8
    40'h80807f8018,  // 1752  r3 = move r24
    40'h86c00212d2,  // 1753  call doubled
    40'h021a131530,  // 1754  r16 = multiply r38, constant[5424]
    40'h0084bf8000,  // 1755  r37 = move r0
    40'h0084ff8008,  // 1756  r39 = move r8
    40'h00853f8018,  // 1757  r41 = move r24
    40'h00855f8022,  // 1758  r42 = move r34
    40'h80857f8021,  // 1759  r43 = move r33
    40'h80859f8023,  // 1760  r44 = move r35
    40'h8085bf8024,  // 1761  r45 = move r36
    40'h86c00212e1,  // 1762  call _sum
    40'h80803f8007,  // 1763  r1 = move r7
    40'h80813f800f,  // 1764  r9 = move r15
    40'h80833f801f,  // 1765  r25 = move r31
    40'h0084df8017,  // 1766  r38 = move r23
    40'h8084bf8001,  // 1767  r37 = move r1
    40'h821a331530,  // 1768  r17 = multiply r38, constant[5424]
    40'h8084ff8009,  // 1769  r39 = move r9
    40'h80853f8019,  // 1770  r41 = move r25
    40'h00855f8022,  // 1771  r42 = move r34
    40'h80857f8021,  // 1772  r43 = move r33
    40'h80859f8023,  // 1773  r44 = move r35
    40'h8085bf8024,  // 1774  r45 = move r36
    40'h86c00212e1,  // 1775  call _sum
    40'h80805f8007,  // 1776  r2 = move r7
    40'h80815f800f,  // 1777  r10 = move r15
    40'h80835f801f,  // 1778  r26 = move r31
    40'h0084df8017,  // 1779  r38 = move r23
    40'h8084bf8002,  // 1780  r37 = move r2
    40'h821a531530,  // 1781  r18 = multiply r38, constant[5424]
    40'h8084ff800a,  // 1782  r39 = move r10
    40'h80853f801a,  // 1783  r41 = move r26
    40'h00855f8022,  // 1784  r42 = move r34
    40'h80857f8021,  // 1785  r43 = move r33
    40'h80859f8023,  // 1786  r44 = move r35
    40'h8085bf8024,  // 1787  r45 = move r36
    40'h86c00212e1,  // 1788  call _sum
    40'h00807f8007,  // 1789  r3 = move r7
    40'h00817f800f,  // 1790  r11 = move r15
    40'h00837f801f   // 1791  r27 = move r31
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1728+i] = Instructions27[40*(63-i)+:40];

  localparam logic [2559:0] Instructions28 = {
    40'h0084df8017,  // 1792  r38 = move r23
    40'h0084bf8003,  // 1793  r37 = move r3
    40'h021a731530,  // 1794  r19 = multiply r38, constant[5424]
    40'h0084ff800b,  // 1795  r39 = move r11
    40'h00853f801b,  // 1796  r41 = move r27
    40'h00855f8022,  // 1797  r42 = move r34
    40'h80857f8021,  // 1798  r43 = move r33
    40'h80859f8023,  // 1799  r44 = move r35
    40'h8085bf8024,  // 1800  r45 = move r36
    40'h86c00212e1,  // 1801  call _sum
    40'h80809f8007,  // 1802  r4 = move r7
    40'h80819f800f,  // 1803  r12 = move r15
    40'h80839f801f,  // 1804  r28 = move r31
    40'h0084df8017,  // 1805  r38 = move r23
    40'h8084bf8004,  // 1806  r37 = move r4
    40'h821a931530,  // 1807  r20 = multiply r38, constant[5424]
    40'h8084ff800c,  // 1808  r39 = move r12
    40'h80853f801c,  // 1809  r41 = move r28
    40'h00855f8022,  // 1810  r42 = move r34
    40'h80857f8021,  // 1811  r43 = move r33
    40'h80859f8023,  // 1812  r44 = move r35
    40'h8085bf8024,  // 1813  r45 = move r36
    40'h86c00212e1,  // 1814  call _sum
    40'h0080bf8007,  // 1815  r5 = move r7
    40'h0081bf800f,  // 1816  r13 = move r15
    40'h0083bf801f,  // 1817  r29 = move r31
    40'h0084df8017,  // 1818  r38 = move r23
    40'h0084bf8005,  // 1819  r37 = move r5
    40'h021ab31530,  // 1820  r21 = multiply r38, constant[5424]
    40'h0084ff800d,  // 1821  r39 = move r13
    40'h00853f801d,  // 1822  r41 = move r29
    40'h00855f8022,  // 1823  r42 = move r34
    40'h80857f8021,  // 1824  r43 = move r33
    40'h80859f8023,  // 1825  r44 = move r35
    40'h8085bf8024,  // 1826  r45 = move r36
    40'h86c00212e1,  // 1827  call _sum
    40'h0080df8007,  // 1828  r6 = move r7
    40'h0081df800f,  // 1829  r14 = move r15
    40'h0083df801f,  // 1830  r30 = move r31
    40'h0084df8017,  // 1831  r38 = move r23
    40'h0084bf8006,  // 1832  r37 = move r6
    40'h021ad31530,  // 1833  r22 = multiply r38, constant[5424]
    40'h0084ff800e,  // 1834  r39 = move r14
    40'h00853f801e,  // 1835  r41 = move r30
    40'h00855f8022,  // 1836  r42 = move r34
    40'h80857f8021,  // 1837  r43 = move r33
    40'h80859f8023,  // 1838  r44 = move r35
    40'h8085bf8024,  // 1839  r45 = move r36
    40'h86c00212e1,  // 1840  call _sum
    40'h85802081bc,  // 1841  c1 = count 444
    40'h021aeb9530,  // 1842  r23 = multiply r23, constant[5424]
    40'h809cbf8750,  // 1843  r37 = move #0
    40'h009cdf9520,  // 1844  r38 = move constant[5408]
    40'h809cff9520,  // 1845  r39 = move constant[5408]
    40'h0284328025,  // 1846  r33 = square r37
    40'h0284530026,  // 1847  r34 = square r38
    40'h8284738027,  // 1848  r35 = square r39
    40'h81c4928026,  // 1849  r36 = subtract_modular r37, r38
    40'h8185308022,  // 1850  r41 = add_modular r33, r34
    40'h0284920024,  // 1851  r36 = square r36
    40'h8184718023,  // 1852  r35 = add_modular r35, r35
    40'h81c4308022,  // 1853  r33 = subtract_modular r33, r34
    40'h01c4548024,  // 1854  r34 = subtract_modular r41, r36
    40'h01c4748023   // 1855  r35 = subtract_modular r41, r35
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1792+i] = Instructions28[40*(63-i)+:40];

  localparam logic [2559:0] Instructions29 = {
    40'h0204348021,  // 1856  r33 = multiply r41, r33
    40'h0204510023,  // 1857  r34 = multiply r34, r35
    40'h0204718029,  // 1858  r35 = multiply r35, r41
    40'h0284910022,  // 1859  r36 = square r34
    40'h8285308021,  // 1860  r41 = square r33
    40'h8284718023,  // 1861  r35 = square r35
    40'h81c4310021,  // 1862  r33 = subtract_modular r34, r33
    40'h8184520029,  // 1863  r34 = add_modular r36, r41
    40'h0284308021,  // 1864  r33 = square r33
    40'h8184718023,  // 1865  r35 = add_modular r35, r35
    40'h01c4920029,  // 1866  r36 = subtract_modular r36, r41
    40'h81c4310021,  // 1867  r33 = subtract_modular r34, r33
    40'h81c4710023,  // 1868  r35 = subtract_modular r34, r35
    40'h8204910024,  // 1869  r36 = multiply r34, r36
    40'h0204308023,  // 1870  r33 = multiply r33, r35
    40'h0204518022,  // 1871  r34 = multiply r35, r34
    40'h8284708021,  // 1872  r35 = square r33
    40'h8285320024,  // 1873  r41 = square r36
    40'h0284510022,  // 1874  r34 = square r34
    40'h81c4308024,  // 1875  r33 = subtract_modular r33, r36
    40'h0184918029,  // 1876  r36 = add_modular r35, r41
    40'h0284308021,  // 1877  r33 = square r33
    40'h0184510022,  // 1878  r34 = add_modular r34, r34
    40'h01c4718029,  // 1879  r35 = subtract_modular r35, r41
    40'h81c4320021,  // 1880  r33 = subtract_modular r36, r33
    40'h81c4520022,  // 1881  r34 = subtract_modular r36, r34
    40'h8204720023,  // 1882  r35 = multiply r36, r35
    40'h8204308022,  // 1883  r33 = multiply r33, r34
    40'h840040e303,  // 1884  f2 = test_bit c1, digits, 3
    40'h840060e302,  // 1885  f3 = test_bit c1, digits, 2
    40'h040080e301,  // 1886  f4 = test_bit c1, digits, 1
    40'h0400a0e300,  // 1887  f5 = test_bit c1, digits
    40'h8480018089,  // 1888  index = start_index f3, f2, 9
    40'h84c0020089,  // 1889  index = extend_index f4, f2, 9
    40'h04c0028089,  // 1890  index = extend_index f5, f2, 9
    40'h8204510024,  // 1891  r34 = multiply r34, r36
    40'h0284908021,  // 1892  r36 = square r33
    40'h8285318023,  // 1893  r41 = square r35
    40'h0284510022,  // 1894  r34 = square r34
    40'h01c4308023,  // 1895  r33 = subtract_modular r33, r35
    40'h0184720029,  // 1896  r35 = add_modular r36, r41
    40'h0284308021,  // 1897  r33 = square r33
    40'h0184510022,  // 1898  r34 = add_modular r34, r34
    40'h00a55fa000,  // 1899  r42 = move constant[8192 + index]
    40'h01c4920029,  // 1900  r36 = subtract_modular r36, r41
    40'h01c4318021,  // 1901  r33 = subtract_modular r35, r33
    40'h01c4518022,  // 1902  r34 = subtract_modular r35, r34
    40'h80a53fa080,  // 1903  r41 = move constant[8320 + index]
    40'h00a57fa100,  // 1904  r43 = move constant[8448 + index]
    40'h89459f802a,  // 1905  r44 = negate_modular r42
    40'h8205b08022,  // 1906  r45 = multiply r33, r34
    40'h0205d18024,  // 1907  r46 = multiply r35, r36
    40'h008d5600aa,  // 1908  r42 = move f2 ? r42 : r44
    40'h09459f802b,  // 1909  r44 = negate_modular r43
    40'h8185f6802e,  // 1910  r47 = add_modular r45, r46
    40'h0186150029,  // 1911  r48 = add_modular r42, r41
    40'h8204308024,  // 1912  r33 = multiply r33, r36
    40'h040060e4e3,  // 1913  f3 = test_bit c1, other_digits, 3
    40'h040080e4e2,  // 1914  f4 = test_bit c1, other_digits, 2
    40'h8400a0e4e1,  // 1915  f5 = test_bit c1, other_digits, 1
    40'h0400c0e4e0,  // 1916  f6 = test_bit c1, other_digits
    40'h84800200c9,  // 1917  index = start_index f4, f3, 9
    40'h84c00280c9,  // 1918  index = extend_index f5, f3, 9
    40'h84c00300c9   // 1919  index = extend_index f6, f3, 9
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1856+i] = Instructions29[40*(63-i)+:40];

  localparam logic [2559:0] Instructions30 = {
    40'h008c9600ab,  // 1920  r36 = move f2 ? r43 : r44
    40'h820556802a,  // 1921  r42 = multiply r45, r42
    40'h0205778030,  // 1922  r43 = multiply r47, r48
    40'h0204510023,  // 1923  r34 = multiply r34, r35
    40'h8204770029,  // 1924  r35 = multiply r46, r41
    40'h81c535802a,  // 1925  r41 = subtract_modular r43, r42
    40'h8204308024,  // 1926  r33 = multiply r33, r36
    40'h00949f8000,  // 1927  r36 = move r[0 + index]
    40'h01c5348023,  // 1928  r41 = subtract_modular r41, r35
    40'h0185710021,  // 1929  r43 = add_modular r34, r33
    40'h81c4310021,  // 1930  r33 = subtract_modular r34, r33
    40'h81c451802a,  // 1931  r34 = subtract_modular r35, r42
    40'h09447f8024,  // 1932  r35 = negate_modular r36
    40'h820554802b,  // 1933  r42 = multiply r41, r43
    40'h0205908022,  // 1934  r44 = multiply r33, r34
    40'h8095bf8008,  // 1935  r45 = move r[8 + index]
    40'h8095df8010,  // 1936  r46 = move r[16 + index]
    40'h008c7180e4,  // 1937  r35 = move f3 ? r36 : r35
    40'h89449f802e,  // 1938  r36 = negate_modular r46
    40'h8185f5002c,  // 1939  r47 = add_modular r42, r44
    40'h818611802d,  // 1940  r48 = add_modular r35, r45
    40'h8204358021,  // 1941  r33 = multiply r43, r33
    40'h0204548022,  // 1942  r34 = multiply r41, r34
    40'h008c9200ee,  // 1943  r36 = move f3 ? r46 : r36
    40'h0204750023,  // 1944  r35 = multiply r42, r35
    40'h8205378030,  // 1945  r41 = multiply r47, r48
    40'h820556002d,  // 1946  r42 = multiply r44, r45
    40'h01c5348023,  // 1947  r41 = subtract_modular r41, r35
    40'h0214308018,  // 1948  r33 = multiply r33, r[24 + index]
    40'h8204510024,  // 1949  r34 = multiply r34, r36
    40'h81c494802a,  // 1950  r36 = subtract_modular r41, r42
    40'h8185308022,  // 1951  r41 = add_modular r33, r34
    40'h81c4308022,  // 1952  r33 = subtract_modular r33, r34
    40'h81c4550023,  // 1953  r34 = subtract_modular r42, r35
    40'h8204b20029,  // 1954  r37 = multiply r36, r41
    40'h0204d08022,  // 1955  r38 = multiply r33, r34
    40'h0204f48021,  // 1956  r39 = multiply r41, r33
    40'h8600808736,  // 1957  loop c1 to 1846
    40'h80987f9520,  // 1958  r3 = move constant[5408]
    40'h00809f8028,  // 1959  r4 = move r40
    40'h0080bf8020,  // 1960  r5 = move r32
    40'h86c00212d2,  // 1961  call doubled
    40'h00809f8022,  // 1962  r4 = move r34
    40'h8080bf8021,  // 1963  r5 = move r33
    40'h00807f8023,  // 1964  r3 = move r35
    40'h86c00212d2,  // 1965  call doubled
    40'h00809f8022,  // 1966  r4 = move r34
    40'h8080bf8021,  // 1967  r5 = move r33
    40'h00807f8023,  // 1968  r3 = move r35
    40'h86c00212d2,  // 1969  call doubled
    40'h8200110027,  // 1970  r0 = multiply r34, r39
    40'h0200328023,  // 1971  r1 = multiply r37, r35
    40'h0200530023,  // 1972  r2 = multiply r38, r35
    40'h8200708027,  // 1973  r3 = multiply r33, r39
    40'h01c0008000,  // 1974  r0 = subtract_modular r1, r0
    40'h81c0210003,  // 1975  r1 = subtract_modular r2, r3
    40'h03805f8000,  // 1976  f2 = test_zero r0
    40'h0200138023,  // 1977  r0 = multiply r39, r35
    40'h03807f8001,  // 1978  f3 = test_zero r1
    40'h84404100c8,  // 1979  f2 = logic f2, f3, 8
    40'h83807f8000,  // 1980  f3 = test_zero r0
    40'h04406180c3,  // 1981  f3 = logic f3, f3, 3
    40'h84404100c8,  // 1982  f2 = logic f2, f3, 8
    40'h844041008c   // 1983  f2 = logic f2, f2, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1920+i] = Instructions30[40*(63-i)+:40];

  localparam logic [2559:0] Instructions31 = {
    40'h8700028000,  // 1984  return
    // exchange
    40'h8580208014,  // 1985  c1 = count 20
    40'h8782208000,  // 1986  random = seed c1
    40'h0580208008,  // 1987  c1 = count 8
    40'h06002087c4,  // 1988  loop c1 to 1988
    40'h86c002051d,  // 1989  call scrub
    40'h86c00212f3,  // 1990  call _select_serially
    40'h86c00212fa,  // 1991  call has_small_order
    40'h044021000c,  // 1992  f1 = logic f2, 12
    40'h86c00212fa,  // 1993  call has_small_order
    40'h044041000c,  // 1994  f2 = logic f2, 12
    40'h8440408086,  // 1995  f2 = logic f1, f2, 6
    40'h8440410083,  // 1996  f2 = logic f2, f2, 3
    40'h844041008c,  // 1997  f2 = logic f2, f2, 12
    40'h8440410083,  // 1998  f2 = logic f2, f2, 3
    40'h874001000f,  // 1999  report f2, 15
    40'h050003c063,  // 2000  r0 = load operand0 (whole)
    40'h00983f8754,  // 2001  r1 = move #9
    40'h0158405540,  // 2002  r2 = subtract r0, constant[5440] (whole)
    40'h03405fc002,  // 2003  f2 = test_negative r2 (whole)
    40'h0088010080,  // 2004  r0 = move f2 ? r0 : r2
    40'h8218000757,  // 2005  r0 = multiply r0, #1444
    40'h8218000752,  // 2006  r0 = multiply r0, #1
    40'h0088000041,  // 2007  r0 = move f1 ? r1 : r0
    40'h0540e00336,  // 2008  ladder_u = store r0
    40'h050003c063,  // 2009  r0 = load operand0 (whole)
    40'h80983fc754,  // 2010  r1 = move #9 (whole)
    40'h0158405540,  // 2011  r2 = subtract r0, constant[5440] (whole)
    40'h050063c336,  // 2012  r3 = load ladder_u (whole)
    40'h03405fc002,  // 2013  f2 = test_negative r2 (whole)
    40'h0088010080,  // 2014  r0 = move f2 ? r0 : r2
    40'h8218000757,  // 2015  r0 = multiply r0, #1444
    40'h0218004752,  // 2016  r0 = multiply r0, #1 (whole)
    40'h8088004041,  // 2017  r0 = move f1 ? r1 : r0 (whole)
    40'h8140004003,  // 2018  r0 = subtract r0, r3 (whole)
    40'h83805fc000,  // 2019  f2 = test_zero r0 (whole)
    40'h844041008c,  // 2020  f2 = logic f2, f2, 12
    40'h8440410083,  // 2021  f2 = logic f2, f2, 3
    40'h874001000f,  // 2022  report f2, 15
    40'h8500038336,  // 2023  r0 = load ladder_u
    40'h8218000757,  // 2024  r0 = multiply r0, #1444
    40'h8198200758,  // 2025  r1 = add_modular r0, constant[1880]
    40'h8200208000,  // 2026  r1 = multiply r1, r0
    40'h8198208759,  // 2027  r1 = add_modular r1, #38
    40'h0200008000,  // 2028  r0 = multiply r1, r0
    40'h86c0021308,  // 2029  call root_power
    40'h8500038336,  // 2030  r0 = load ladder_u
    40'h8218000757,  // 2031  r0 = multiply r0, #1444
    40'h8280408001,  // 2032  r2 = square r1
    40'h0198600758,  // 2033  r3 = add_modular r0, constant[1880]
    40'h8200618000,  // 2034  r3 = multiply r3, r0
    40'h8198618759,  // 2035  r3 = add_modular r3, #38
    40'h8200018000,  // 2036  r0 = multiply r3, r0
    40'h0200010000,  // 2037  r0 = multiply r2, r0
    40'h0280000000,  // 2038  r0 = square r0
    40'h0198400759,  // 2039  r2 = add_modular r0, #38
    40'h01d8000759,  // 2040  r0 = subtract_modular r0, #38
    40'h83805f8002,  // 2041  f2 = test_zero r2
    40'h83807f8000,  // 2042  f3 = test_zero r0
    40'h84406100c6,  // 2043  f3 = logic f2, f3, 6
    40'h04406180cc,  // 2044  f3 = logic f3, f3, 12
    40'h04406180c3,  // 2045  f3 = logic f3, f3, 3
    40'h074001800f,  // 2046  report f3, 15
    40'h8500038336   // 2047  r0 = load ladder_u
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[1984+i] = Instructions31[40*(63-i)+:40];

  localparam logic [2559:0] Instructions32 = {
    40'h8280208001,  // 2048  r1 = square r1
    40'h8218000757,  // 2049  r0 = multiply r0, #1444
    40'h8198400758,  // 2050  r2 = add_modular r0, constant[1880]
    40'h8200410000,  // 2051  r2 = multiply r2, r0
    40'h8198410759,  // 2052  r2 = add_modular r2, #38
    40'h0200010000,  // 2053  r0 = multiply r2, r0
    40'h0200008000,  // 2054  r0 = multiply r1, r0
    40'h0280000000,  // 2055  r0 = square r0
    40'h0198200759,  // 2056  r1 = add_modular r0, #38
    40'h01d8000759,  // 2057  r0 = subtract_modular r0, #38
    40'h03807f8001,  // 2058  f3 = test_zero r1
    40'h03809f8000,  // 2059  f4 = test_zero r0
    40'h0440818106,  // 2060  f4 = logic f3, f4, 6
    40'h844082010c,  // 2061  f4 = logic f4, f4, 12
    40'h8440820103,  // 2062  f4 = logic f4, f4, 3
    40'h84406100c6,  // 2063  f3 = logic f2, f3, 6
    40'h04406180c3,  // 2064  f3 = logic f3, f3, 3
    40'h04406180cc,  // 2065  f3 = logic f3, f3, 12
    40'h874002000f,  // 2066  report f4, 15
    40'h04406180c3,  // 2067  f3 = logic f3, f3, 3
    40'h074001800f,  // 2068  report f3, 15
    40'h8580208014,  // 2069  c1 = count 20
    40'h8782008cf8,  // 2070  factor = entropy c1
    40'h844061000c,  // 2071  f3 = logic f2, 12
    40'h06c002133a,  // 2072  call _multiple_of_order
    40'h850006c343,  // 2073  r0 = load blinded (whole)
    40'h8541a041b0,  // 2074  witness = store r0 (whole)
    40'h844061000c,  // 2075  f3 = logic f2, 12
    40'h06c002133a,  // 2076  call _multiple_of_order
    40'h850006c343,  // 2077  r0 = load blinded (whole)
    40'h850026c1b0,  // 2078  r1 = load witness (whole)
    40'h0140004001,  // 2079  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 2080  f2 = test_zero r0 (whole)
    40'h844041008c,  // 2081  f2 = logic f2, f2, 12
    40'h8440410083,  // 2082  f2 = logic f2, f2, 3
    40'h874001000f,  // 2083  report f2, 15
    40'h8580208044,  // 2084  c1 = count 68
    40'h0783009c00,  // 2085  key = refresh c1
    40'h0580208038,  // 2086  c1 = count 56
    40'h0783a08d0c,  // 2087  blinded = add_clamped_255 c1
    40'h86c00212f3,  // 2088  call _select_serially
    40'h80b01f8000,  // 2089  r0 = move random
    40'h0118800752,  // 2090  r4 = add r0, #1
    40'h0180020004,  // 2091  r0 = add_modular r4, r4
    40'h8180000004,  // 2092  r0 = add_modular r0, r4
    40'h0180000000,  // 2093  r0 = add_modular r0, r0
    40'h8180000004,  // 2094  r0 = add_modular r0, r4
    40'h0180000000,  // 2095  r0 = add_modular r0, r0
    40'h0180000000,  // 2096  r0 = add_modular r0, r0
    40'h8180000004,  // 2097  r0 = add_modular r0, r4
    40'h0180000000,  // 2098  r0 = add_modular r0, r0
    40'h8180000004,  // 2099  r0 = add_modular r0, r4
    40'h0500238336,  // 2100  r1 = load ladder_u
    40'h0180000000,  // 2101  r0 = add_modular r0, r0
    40'h8218208757,  // 2102  r1 = multiply r1, #1444
    40'h0180000000,  // 2103  r0 = add_modular r0, r0
    40'h00b05f8000,  // 2104  r2 = move random
    40'h8180000004,  // 2105  r0 = add_modular r0, r4
    40'h80b07f8000,  // 2106  r3 = move random
    40'h0180000000,  // 2107  r0 = add_modular r0, r0
    40'h8200c08004,  // 2108  r6 = multiply r1, r4
    40'h8180000004,  // 2109  r0 = add_modular r0, r4
    40'h8118210752,  // 2110  r1 = add r2, #1
    40'h0180000000   // 2111  r0 = add_modular r0, r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2048+i] = Instructions32[40*(63-i)+:40];

  localparam logic [2559:0] Instructions33 = {
    40'h00b05f8000,  // 2112  r2 = move random
    40'h0180000000,  // 2113  r0 = add_modular r0, r0
    40'h80b0bf8000,  // 2114  r5 = move random
    40'h8180000004,  // 2115  r0 = add_modular r0, r4
    40'h8118410752,  // 2116  r2 = add r2, #1
    40'h0180000000,  // 2117  r0 = add_modular r0, r0
    40'h8118a28752,  // 2118  r5 = add r5, #1
    40'h0180000000,  // 2119  r0 = add_modular r0, r0
    40'h00b0ff8000,  // 2120  r7 = move random
    40'h0180000000,  // 2121  r0 = add_modular r0, r0
    40'h8118618752,  // 2122  r3 = add r3, #1
    40'h0180000000,  // 2123  r0 = add_modular r0, r0
    40'h058020819c,  // 2124  c1 = count 412
    40'h00b11f8000,  // 2125  r8 = move random
    40'h0180000000,  // 2126  r0 = add_modular r0, r0
    40'h8200410005,  // 2127  r2 = multiply r2, r5
    40'h0118a38752,  // 2128  r5 = add r7, #1
    40'h0180000000,  // 2129  r0 = add_modular r0, r0
    40'h8200208003,  // 2130  r1 = multiply r1, r3
    40'h0118640752,  // 2131  r3 = add r8, #1
    40'h8200410005,  // 2132  r2 = multiply r2, r5
    40'h0098bf8750,  // 2133  r5 = move #0
    40'h8280e30006,  // 2134  r7 = square r6
    40'h8281020004,  // 2135  r8 = square r4
    40'h8181200004,  // 2136  r9 = add_modular r0, r4
    40'h0201408003,  // 2137  r10 = multiply r1, r3
    40'h0200e38002,  // 2138  r7 = multiply r7, r2
    40'h0201040002,  // 2139  r8 = multiply r8, r2
    40'h00817f8005,  // 2140  r11 = move r5
    40'h080000e864,  // 2141  choice = start_shuffle c1, blinded, 4
    40'h088000e863,  // 2142  choice = flip_shuffle c1, blinded, 3
    40'h820042800b,  // 2143  r2 = multiply r5, r11
    40'h8201838004,  // 2144  r12 = multiply r7, r4
    40'h8201a30008,  // 2145  r13 = multiply r6, r8
    40'h1180050002,  // 2146  ~r0 = add_modular r10, r2
    40'h918026000d,  // 2147  ~r1 = add_modular r12, r13
    40'h11c0450002,  // 2148  ~r2 = subtract_modular r10, r2
    40'h91c066000d,  // 2149  ~r3 = subtract_modular r12, r13
    40'h6281800000,  // 2150  r12 = square ~r0
    40'he281a10002,  // 2151  r13 = square ~r2
    40'h6201c18000,  // 2152  r14 = multiply ~r3, ~r0
    40'he200008002,  // 2153  r0 = multiply ~r1, ~r2
    40'h01c0a6000d,  // 2154  r5 = subtract_modular r12, r13
    40'h8200260004,  // 2155  r1 = multiply r12, r4
    40'h0200428009,  // 2156  r2 = multiply r5, r9
    40'h8180670000,  // 2157  r3 = add_modular r14, r0
    40'h01c0070000,  // 2158  r0 = subtract_modular r14, r0
    40'h820140800d,  // 2159  r10 = multiply r1, r13
    40'h8181608002,  // 2160  r11 = add_modular r1, r2
    40'h8280e18003,  // 2161  r7 = square r3
    40'h8281000000,  // 2162  r8 = square r0
    40'h060020885d,  // 2163  loop c1 to 2141
    40'h0800006863,  // 2164  choice = start_shuffle blinded, 3
    40'h80b01f8000,  // 2165  r0 = move random
    40'h820042800b,  // 2166  r2 = multiply r5, r11
    40'h8200638004,  // 2167  r3 = multiply r7, r4
    40'h0200a30008,  // 2168  r5 = multiply r6, r8
    40'h0118e00752,  // 2169  r7 = add r0, #1
    40'h00b11f8000,  // 2170  r8 = move random
    40'h9200050007,  // 2171  ~r0 = multiply r10, r7
    40'h1200218007,  // 2172  ~r1 = multiply r3, r7
    40'h9200410007,  // 2173  ~r2 = multiply r2, r7
    40'h9200628007,  // 2174  ~r3 = multiply r5, r7
    40'h0118a40752   // 2175  r5 = add r8, #1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2112+i] = Instructions33[40*(63-i)+:40];

  localparam logic [2559:0] Instructions34 = {
    40'ha200e00005,  // 2176  r7 = multiply ~r0, r5
    40'h2201010005,  // 2177  r8 = multiply ~r2, r5
    40'ha201408005,  // 2178  r10 = multiply ~r1, r5
    40'ha201618005,  // 2179  r11 = multiply ~r3, r5
    40'h00807f8007,  // 2180  r3 = move r7
    40'h0080bf8008,  // 2181  r5 = move r8
    40'h06c002135f,  // 2182  call times_cofactor
    40'h80819f8000,  // 2183  r12 = move r0
    40'h8099bf8750,  // 2184  r13 = move #0
    40'h00801f8002,  // 2185  r0 = move r2
    40'h86c0021308,  // 2186  call root_power
    40'h8580208000,  // 2187  c1 = count
    40'h0280008001,  // 2188  r0 = square r1
    40'h0280000000,  // 2189  r0 = square r0
    40'h860020888d,  // 2190  loop c1 to 2189
    40'h820023800a,  // 2191  r1 = multiply r7, r10
    40'h820064000b,  // 2192  r3 = multiply r8, r11
    40'h8200a3800b,  // 2193  r5 = multiply r7, r11
    40'h8201c4000a,  // 2194  r14 = multiply r8, r10
    40'h8501e38336,  // 2195  r15 = load ladder_u
    40'h0182008003,  // 2196  r16 = add_modular r1, r3
    40'h818222800e,  // 2197  r17 = add_modular r5, r14
    40'h0202408003,  // 2198  r18 = multiply r1, r3
    40'h01c0a2800e,  // 2199  r5 = subtract_modular r5, r14
    40'h0219c78757,  // 2200  r14 = multiply r15, #1444
    40'h0201e80011,  // 2201  r15 = multiply r16, r17
    40'h83805f8007,  // 2202  f2 = test_zero r7
    40'h03807f8008,  // 2203  f3 = test_zero r8
    40'h84404100c8,  // 2204  f2 = logic f2, f3, 8
    40'h8440410083,  // 2205  f2 = logic f2, f2, 3
    40'h821a09075a,  // 2206  r16 = multiply r18, constant[1882]
    40'h83807f800a,  // 2207  f3 = test_zero r10
    40'h83809f800b,  // 2208  f4 = test_zero r11
    40'h0440618108,  // 2209  f3 = logic f3, f4, 8
    40'h04406180c3,  // 2210  f3 = logic f3, f3, 3
    40'h0280a28005,  // 2211  r5 = square r5
    40'h8181478010,  // 2212  r10 = add_modular r15, r16
    40'h0200a2800e,  // 2213  r5 = multiply r5, r14
    40'h81c0208003,  // 2214  r1 = subtract_modular r1, r3
    40'h81c062800a,  // 2215  r3 = subtract_modular r5, r10
    40'h8500a38336,  // 2216  r5 = load ladder_u
    40'h81c061800a,  // 2217  r3 = subtract_modular r3, r10
    40'h8280208001,  // 2218  r1 = square r1
    40'h020061800e,  // 2219  r3 = multiply r3, r14
    40'h8218a28757,  // 2220  r5 = multiply r5, #1444
    40'h0180218001,  // 2221  r1 = add_modular r3, r1
    40'h0200628004,  // 2222  r3 = multiply r5, r4
    40'h83809f8001,  // 2223  f4 = test_zero r1
    40'h0440420088,  // 2224  f2 = logic f4, f2, 8
    40'h84404100c8,  // 2225  f2 = logic f2, f3, 8
    40'h821822075b,  // 2226  r1 = multiply r4, constant[1883]
    40'h81c0618006,  // 2227  r3 = subtract_modular r3, r6
    40'h81c0208009,  // 2228  r1 = subtract_modular r1, r9
    40'h83807f8003,  // 2229  f3 = test_zero r3
    40'h0200000002,  // 2230  r0 = multiply r0, r2
    40'h83809f8001,  // 2231  f4 = test_zero r1
    40'h0440618108,  // 2232  f3 = logic f3, f4, 8
    40'h84404100c8,  // 2233  f2 = logic f2, f3, 8
    40'h844041008c,  // 2234  f2 = logic f2, f2, 12
    40'h8440410083,  // 2235  f2 = logic f2, f2, 3
    40'h0280000000,  // 2236  r0 = square r0
    40'h0200000002,  // 2237  r0 = multiply r0, r2
    40'h808880004d,  // 2238  r4 = move f1 ? r13 : r0
    40'h874001000f   // 2239  report f2, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2176+i] = Instructions34[40*(63-i)+:40];

  localparam logic [2559:0] Instructions35 = {
    40'h00807f8007,  // 2240  r3 = move r7
    40'h0080bf8008,  // 2241  r5 = move r8
    40'h06c002135f,  // 2242  call times_cofactor
    40'h80983f8750,  // 2243  r1 = move #0
    40'h0088210041,  // 2244  r1 = move f1 ? r1 : r2
    40'h06c003136d,  // 2245  call _release
    40'h8700028000,  // 2246  return
    // keygen
    40'h8580208014,  // 2247  c1 = count 20
    40'h8782208000,  // 2248  random = seed c1
    40'h0580208008,  // 2249  c1 = count 8
    40'h86002088ca,  // 2250  loop c1 to 2250
    40'h86c002051d,  // 2251  call scrub
    40'h8580208044,  // 2252  c1 = count 68
    40'h0783009c00,  // 2253  key = refresh c1
    40'h06c00313ae,  // 2254  call _expand
    40'h86c00313d2,  // 2255  call _share_key
    40'h8580208014,  // 2256  c1 = count 20
    40'h8782008cf8,  // 2257  factor = entropy c1
    40'h850003c351,  // 2258  r0 = load key0 (whole)
    40'h06c00213f0,  // 2259  call bounded
    40'h86c00213fd,  // 2260  call _multiple_of_order
    40'h850006c343,  // 2261  r0 = load blinded (whole)
    40'h8541a041b0,  // 2262  witness = store r0 (whole)
    40'h850003c351,  // 2263  r0 = load key0 (whole)
    40'h06c00213f0,  // 2264  call bounded
    40'h86c00213fd,  // 2265  call _multiple_of_order
    40'h850006c343,  // 2266  r0 = load blinded (whole)
    40'h850026c1b0,  // 2267  r1 = load witness (whole)
    40'h0140004001,  // 2268  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2269  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2270  f1 = logic f1, f1, 12
    40'h8440208043,  // 2271  f1 = logic f1, f1, 3
    40'h874000800f,  // 2272  report f1, 15
    40'h86c002051d,  // 2273  call scrub
    40'h8500038359,  // 2274  r0 = load key1
    40'h8540e00361,  // 2275  addend = store r0
    40'h050003c359,  // 2276  r0 = load key1 (whole)
    40'h050023c361,  // 2277  r1 = load addend (whole)
    40'h0140004001,  // 2278  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2279  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2280  f1 = logic f1, f1, 12
    40'h8440208043,  // 2281  f1 = logic f1, f1, 3
    40'h874000800f,  // 2282  report f1, 15
    40'h86c003141c,  // 2283  call _finish_multiple
    40'h86c0039495,  // 2284  call _release_key
    40'h8700028000,  // 2285  return
    // _sign
    40'h06c002098f,  // 2286  call prepare
    40'h06c00314a6,  // 2287  call _hash_nonce
    40'h06c00214dc,  // 2288  call _draw_mask
    40'h06c00214e5,  // 2289  call _masked_residue
    40'h80983f9548,  // 2290  r1 = move constant[5448]
    40'h8140008000,  // 2291  r0 = subtract r1, r0
    40'h0540e00371,  // 2292  nonce0 = store r0
    40'h06c00214e5,  // 2293  call _masked_residue
    40'h00983fd548,  // 2294  r1 = move constant[5448] (whole)
    40'h850043c371,  // 2295  r2 = load nonce0 (whole)
    40'h014000c000,  // 2296  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 2297  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2298  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2299  f1 = logic f1, f1, 12
    40'h8440208043,  // 2300  f1 = logic f1, f1, 3
    40'h874000800f,  // 2301  report f1, 15
    40'h86c002051d,  // 2302  call scrub
    40'h058020804c   // 2303  c1 = count 76
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2240+i] = Instructions35[40*(63-i)+:40];

  localparam logic [2559:0] Instructions36 = {
    40'h8783408de4,  // 2304  masked = add_shares c1
    40'h06c00214e5,  // 2305  call _masked_residue
    40'h8540e0038c,  // 2306  nonce1 = store r0
    40'h06c00214e5,  // 2307  call _masked_residue
    40'h050023c38c,  // 2308  r1 = load nonce1 (whole)
    40'h0140004001,  // 2309  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2310  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2311  f1 = logic f1, f1, 12
    40'h8440208043,  // 2312  f1 = logic f1, f1, 3
    40'h874000800f,  // 2313  report f1, 15
    40'h86c002051d,  // 2314  call scrub
    40'h8580208014,  // 2315  c1 = count 20
    40'h8782008cf8,  // 2316  factor = entropy c1
    40'h050003c371,  // 2317  r0 = load nonce0 (whole)
    40'h06c00213f0,  // 2318  call bounded
    40'h86c00213fd,  // 2319  call _multiple_of_order
    40'h850006c343,  // 2320  r0 = load blinded (whole)
    40'h8541a041b0,  // 2321  witness = store r0 (whole)
    40'h050003c371,  // 2322  r0 = load nonce0 (whole)
    40'h06c00213f0,  // 2323  call bounded
    40'h86c00213fd,  // 2324  call _multiple_of_order
    40'h850006c343,  // 2325  r0 = load blinded (whole)
    40'h850026c1b0,  // 2326  r1 = load witness (whole)
    40'h0140004001,  // 2327  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2328  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2329  f1 = logic f1, f1, 12
    40'h8440208043,  // 2330  f1 = logic f1, f1, 3
    40'h874000800f,  // 2331  report f1, 15
    40'h86c002051d,  // 2332  call scrub
    40'h050003838c,  // 2333  r0 = load nonce1
    40'h8540e00361,  // 2334  addend = store r0
    40'h850003c38c,  // 2335  r0 = load nonce1 (whole)
    40'h050023c361,  // 2336  r1 = load addend (whole)
    40'h0140004001,  // 2337  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2338  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2339  f1 = logic f1, f1, 12
    40'h8440208043,  // 2340  f1 = logic f1, f1, 3
    40'h874000800f,  // 2341  report f1, 15
    40'h86c003141c,  // 2342  call _finish_multiple
    40'h86c00314f8,  // 2343  call _publish
    40'h86c0031595,  // 2344  call _hash_challenge
    40'h06c00214dc,  // 2345  call _draw_mask
    40'h06c00214e5,  // 2346  call _masked_residue
    40'h80983f9548,  // 2347  r1 = move constant[5448]
    40'h8140008000,  // 2348  r0 = subtract r1, r0
    40'h8540e00394,  // 2349  challenge0 = store r0
    40'h06c00214e5,  // 2350  call _masked_residue
    40'h00983fd548,  // 2351  r1 = move constant[5448] (whole)
    40'h050043c394,  // 2352  r2 = load challenge0 (whole)
    40'h014000c000,  // 2353  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 2354  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 2355  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2356  f1 = logic f1, f1, 12
    40'h8440208043,  // 2357  f1 = logic f1, f1, 3
    40'h874000800f,  // 2358  report f1, 15
    40'h86c002051d,  // 2359  call scrub
    40'h058020804c,  // 2360  c1 = count 76
    40'h8783408de4,  // 2361  masked = add_shares c1
    40'h06c00214e5,  // 2362  call _masked_residue
    40'h0540e0039c,  // 2363  challenge1 = store r0
    40'h06c00214e5,  // 2364  call _masked_residue
    40'h850023c39c,  // 2365  r1 = load challenge1 (whole)
    40'h0140004001,  // 2366  r0 = subtract r0, r1 (whole)
    40'h83803fc000   // 2367  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2304+i] = Instructions36[40*(63-i)+:40];

  localparam logic [2559:0] Instructions37 = {
    40'h844020804c,  // 2368  f1 = logic f1, f1, 12
    40'h8440208043,  // 2369  f1 = logic f1, f1, 3
    40'h874000800f,  // 2370  report f1, 15
    40'h86c002051d,  // 2371  call scrub
    40'h86c00313d2,  // 2372  call _share_key
    40'h050043c394,  // 2373  r2 = load challenge0 (whole)
    40'h850063c351,  // 2374  r3 = load key0 (whole)
    40'h050003c371,  // 2375  r0 = load nonce0 (whole)
    40'h06c00213f0,  // 2376  call bounded
    40'h86c00215ef,  // 2377  call multiply_add
    40'h8540e003a4,  // 2378  sum0 = store r0
    40'h050043c394,  // 2379  r2 = load challenge0 (whole)
    40'h850063c351,  // 2380  r3 = load key0 (whole)
    40'h050003c371,  // 2381  r0 = load nonce0 (whole)
    40'h06c00213f0,  // 2382  call bounded
    40'h86c00215ef,  // 2383  call multiply_add
    40'h050023c3a4,  // 2384  r1 = load sum0 (whole)
    40'h0140004001,  // 2385  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2386  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2387  f1 = logic f1, f1, 12
    40'h8440208043,  // 2388  f1 = logic f1, f1, 3
    40'h874000800f,  // 2389  report f1, 15
    40'h86c002051d,  // 2390  call scrub
    40'h050043c394,  // 2391  r2 = load challenge0 (whole)
    40'h050063c359,  // 2392  r3 = load key1 (whole)
    40'h850003c3a4,  // 2393  r0 = load sum0 (whole)
    40'h06c00213f0,  // 2394  call bounded
    40'h86c00215ef,  // 2395  call multiply_add
    40'h0540e003ac,  // 2396  sum1 = store r0
    40'h050043c394,  // 2397  r2 = load challenge0 (whole)
    40'h050063c359,  // 2398  r3 = load key1 (whole)
    40'h850003c3a4,  // 2399  r0 = load sum0 (whole)
    40'h06c00213f0,  // 2400  call bounded
    40'h86c00215ef,  // 2401  call multiply_add
    40'h850023c3ac,  // 2402  r1 = load sum1 (whole)
    40'h0140004001,  // 2403  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2404  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2405  f1 = logic f1, f1, 12
    40'h8440208043,  // 2406  f1 = logic f1, f1, 3
    40'h874000800f,  // 2407  report f1, 15
    40'h86c002051d,  // 2408  call scrub
    40'h850043c39c,  // 2409  r2 = load challenge1 (whole)
    40'h850063c351,  // 2410  r3 = load key0 (whole)
    40'h050003c3ac,  // 2411  r0 = load sum1 (whole)
    40'h06c00213f0,  // 2412  call bounded
    40'h86c00215ef,  // 2413  call multiply_add
    40'h8540e003a4,  // 2414  sum0 = store r0
    40'h850043c39c,  // 2415  r2 = load challenge1 (whole)
    40'h850063c351,  // 2416  r3 = load key0 (whole)
    40'h050003c3ac,  // 2417  r0 = load sum1 (whole)
    40'h06c00213f0,  // 2418  call bounded
    40'h86c00215ef,  // 2419  call multiply_add
    40'h050023c3a4,  // 2420  r1 = load sum0 (whole)
    40'h0140004001,  // 2421  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2422  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2423  f1 = logic f1, f1, 12
    40'h8440208043,  // 2424  f1 = logic f1, f1, 3
    40'h874000800f,  // 2425  report f1, 15
    40'h86c002051d,  // 2426  call scrub
    40'h850043c39c,  // 2427  r2 = load challenge1 (whole)
    40'h050063c359,  // 2428  r3 = load key1 (whole)
    40'h850003c3a4,  // 2429  r0 = load sum0 (whole)
    40'h06c00213f0,  // 2430  call bounded
    40'h86c00215ef   // 2431  call multiply_add
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2368+i] = Instructions37[40*(63-i)+:40];

  localparam logic [2559:0] Instructions38 = {
    40'h0540e003ac,  // 2432  sum1 = store r0
    40'h850043c39c,  // 2433  r2 = load challenge1 (whole)
    40'h050063c359,  // 2434  r3 = load key1 (whole)
    40'h850003c3a4,  // 2435  r0 = load sum0 (whole)
    40'h06c00213f0,  // 2436  call bounded
    40'h86c00215ef,  // 2437  call multiply_add
    40'h850023c3ac,  // 2438  r1 = load sum1 (whole)
    40'h0140004001,  // 2439  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2440  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2441  f1 = logic f1, f1, 12
    40'h8440208043,  // 2442  f1 = logic f1, f1, 3
    40'h874000800f,  // 2443  report f1, 15
    40'h86c002051d,  // 2444  call scrub
    40'h86c00315f9,  // 2445  call _release_signature
    40'h8700028000,  // 2446  return
    // prepare
    40'h8500004096,  // 2447  r0 = load operand3 (whole)
    40'h00983fc755,  // 2448  r1 = move #255 (whole)
    40'h8500404097,  // 2449  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 2450  r3 = move #1 (whole)
    40'h014000c000,  // 2451  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 2452  r1 = subtract r3, r2 (whole)
    40'h83403fc000,  // 2453  f1 = test_negative r0 (whole)
    40'h03405fc001,  // 2454  f2 = test_negative r1 (whole)
    40'h044020808e,  // 2455  f1 = logic f1, f2, 14
    40'h8500004096,  // 2456  r0 = load operand3 (whole)
    40'h00983fc755,  // 2457  r1 = move #255 (whole)
    40'h8500404097,  // 2458  r2 = load operand3, 1 (whole)
    40'h00987fc752,  // 2459  r3 = move #1 (whole)
    40'h014000c000,  // 2460  r0 = subtract r1, r0 (whole)
    40'h814021c002,  // 2461  r1 = subtract r3, r2 (whole)
    40'h83405fc000,  // 2462  f2 = test_negative r0 (whole)
    40'h83407fc001,  // 2463  f3 = test_negative r1 (whole)
    40'h84404100ce,  // 2464  f2 = logic f2, f3, 14
    40'h8440408086,  // 2465  f2 = logic f1, f2, 6
    40'h8440410083,  // 2466  f2 = logic f2, f2, 3
    40'h844041008c,  // 2467  f2 = logic f2, f2, 12
    40'h8440410083,  // 2468  f2 = logic f2, f2, 3
    40'h874001000f,  // 2469  report f2, 15
    40'h06800089a9,  // 2470  skip to 2473 unless f1
    40'h8740000008,  // 2471  report 8
    40'h87c0000000,  // 2472  halt
    40'h00981f9550,  // 2473  r0 = move constant[5456]
    40'h0540e003b4,  // 2474  label = store r0
    40'h80981fd550,  // 2475  r0 = move constant[5456] (whole)
    40'h850023c3b4,  // 2476  r1 = load label (whole)
    40'h0140004001,  // 2477  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2478  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2479  f1 = logic f1, f1, 12
    40'h8440208043,  // 2480  f1 = logic f1, f1, 3
    40'h874000800f,  // 2481  report f1, 15
    40'h8500008096,  // 2482  r0 = load operand3
    40'h80983f8750,  // 2483  r1 = move #0
    40'h03803f8000,  // 2484  f1 = test_zero r0
    40'h80981f8752,  // 2485  r0 = move #1
    40'h0088000041,  // 2486  r0 = move f1 ? r1 : r0
    40'h05400003bc,  // 2487  has_prefix = store r0
    40'h8500008096,  // 2488  r0 = load operand3
    40'h00983fc750,  // 2489  r1 = move #0 (whole)
    40'h03803f8000,  // 2490  f1 = test_zero r0
    40'h00981fc752,  // 2491  r0 = move #1 (whole)
    40'h85004043bc,  // 2492  r2 = load has_prefix (whole)
    40'h8088004041,  // 2493  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 2494  r0 = subtract r0, r2 (whole)
    40'h83803fc000   // 2495  f1 = test_zero r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2432+i] = Instructions38[40*(63-i)+:40];

  localparam logic [2559:0] Instructions39 = {
    40'h844020804c,  // 2496  f1 = logic f1, f1, 12
    40'h8440208043,  // 2497  f1 = logic f1, f1, 3
    40'h874000800f,  // 2498  report f1, 15
    40'h84002012e0,  // 2499  f1 = test_bit operand3, 32
    40'h86800089e0,  // 2500  skip to 2528 unless f1
    40'h0580208040,  // 2501  c1 = count 64
    40'h0784008000,  // 2502  sha2_begin c1
    40'h0780000000,  // 2503  receive
    40'h8500004022,  // 2504  r0 = load chunk_length (whole)
    40'h80983fc751,  // 2505  r1 = move #256 (whole)
    40'h014000c000,  // 2506  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 2507  f1 = test_negative r0 (whole)
    40'h8500004022,  // 2508  r0 = load chunk_length (whole)
    40'h80983fc751,  // 2509  r1 = move #256 (whole)
    40'h014000c000,  // 2510  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 2511  f2 = test_negative r0 (whole)
    40'h8440408086,  // 2512  f2 = logic f1, f2, 6
    40'h8440410083,  // 2513  f2 = logic f2, f2, 3
    40'h844041008c,  // 2514  f2 = logic f2, f2, 12
    40'h8440410083,  // 2515  f2 = logic f2, f2, 3
    40'h874001000f,  // 2516  report f2, 15
    40'h06800089d8,  // 2517  skip to 2520 unless f1
    40'h8740000008,  // 2518  report 8
    40'h87c0000000,  // 2519  halt
    40'h8400200448,  // 2520  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 2521  loaded = load chunk_length
    40'h8440208043,  // 2522  f1 = logic f1, f1, 3
    40'h05e8200100,  // 2523  c1 = count_from loaded, 256
    40'h078420808c,  // 2524  sha2_absorb c1, chunk0
    40'h86800089c7,  // 2525  skip to 2503 unless f1
    40'h0580208040,  // 2526  c1 = count 64
    40'h0784a0842c,  // 2527  prehash = sha2_finish c1
    40'h0700020000,  // 2528  return
    // begin_hash
    40'h0580208040,  // 2529  c1 = count 64
    40'h0784008000,  // 2530  sha2_begin c1
    40'h8400207780,  // 2531  f1 = test_bit has_prefix
    40'h06800089ee,  // 2532  skip to 2542 unless f1
    40'h0580208020,  // 2533  c1 = count 32
    40'h8784208ed0,  // 2534  sha2_absorb c1, label
    40'h0580208001,  // 2535  c1 = count 1
    40'h078420825c,  // 2536  sha2_absorb c1, operand3, 4
    40'h0580208001,  // 2537  c1 = count 1
    40'h8784208258,  // 2538  sha2_absorb c1, operand3
    40'h0528000096,  // 2539  loaded = load operand3
    40'h85e82000ff,  // 2540  c1 = count_from loaded, 255
    40'h078420829c,  // 2541  sha2_absorb c1, operand4
    40'h0700020000,  // 2542  return
    // decide
    40'h850007c16d,  // 2543  r0 = load digest (whole)
    40'h0541e043bd,  // 2544  wide = store r0 (whole)
    40'h86c002167c,  // 2545  call reduce_wide
    40'h050083c085,  // 2546  r4 = load operand2 (whole)
    40'h8158025548,  // 2547  r0 = subtract r4, constant[5448] (whole)
    40'h83405fc000,  // 2548  f2 = test_negative r0 (whole)
    40'h8440410083,  // 2549  f2 = logic f2, f2, 3
    40'h06800109f9,  // 2550  skip to 2553 unless f2
    40'h8740000007,  // 2551  report 7
    40'h87c0000000,  // 2552  halt
    40'h86c00212f3,  // 2553  call _select_serially
    40'h0400600d5f,  // 2554  f3 = test_bit operand0, 255
    40'h8400800f7f,  // 2555  f4 = test_bit operand1, 255
    40'h050003c063,  // 2556  r0 = load operand0 (whole)
    40'h850023c074,  // 2557  r1 = load operand1 (whole)
    40'h8158605540,  // 2558  r3 = subtract r0, constant[5440] (whole)
    40'h0158a0d540   // 2559  r5 = subtract r1, constant[5440] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2496+i] = Instructions39[40*(63-i)+:40];

  localparam logic [2559:0] Instructions40 = {
    40'h83405fc003,  // 2560  f2 = test_negative r3 (whole)
    40'h008801c080,  // 2561  r0 = move f2 ? r0 : r3 (whole)
    40'h83405fc005,  // 2562  f2 = test_negative r5 (whole)
    40'h008822c081,  // 2563  r1 = move f2 ? r1 : r5 (whole)
    40'h8218c00757,  // 2564  r6 = multiply r0, #1444
    40'h821c008757,  // 2565  r32 = multiply r1, #1444
    40'h0280630006,  // 2566  r3 = square r6
    40'h0280b00020,  // 2567  r5 = square r32
    40'h8098ff8759,  // 2568  r7 = move #38
    40'h0219019558,  // 2569  r8 = multiply r3, constant[5464]
    40'h00993f8759,  // 2570  r9 = move #38
    40'h8219429558,  // 2571  r10 = multiply r5, constant[5464]
    40'h0158005560,  // 2572  r0 = subtract r0, constant[5472] (whole)
    40'h015820d560,  // 2573  r1 = subtract r1, constant[5472] (whole)
    40'h0340bfc000,  // 2574  f5 = test_negative r0 (whole)
    40'h81c0e38003,  // 2575  r7 = subtract_modular r7, r3
    40'h03405fc001,  // 2576  f2 = test_negative r1 (whole)
    40'h8199040759,  // 2577  r8 = add_modular r8, #38
    40'h81c1248005,  // 2578  r9 = subtract_modular r9, r5
    40'h8199450759,  // 2579  r10 = add_modular r10, #38
    40'h8200038008,  // 2580  r0 = multiply r7, r8
    40'h020164800a,  // 2581  r11 = multiply r9, r10
    40'h86c0021308,  // 2582  call root_power
    40'h00819f8001,  // 2583  r12 = move r1
    40'h00801f800b,  // 2584  r0 = move r11
    40'h86c0021308,  // 2585  call root_power
    40'h020003800c,  // 2586  r0 = multiply r7, r12
    40'h0280600000,  // 2587  r3 = square r0
    40'h8218a01568,  // 2588  r5 = multiply r0, constant[5480]
    40'h0200618008,  // 2589  r3 = multiply r3, r8
    40'h01c0618007,  // 2590  r3 = subtract_modular r3, r7
    40'h8380df8003,  // 2591  f6 = test_zero r3
    40'h0088028180,  // 2592  r0 = move f6 ? r0 : r5
    40'h8200248001,  // 2593  r1 = multiply r9, r1
    40'h8218601568,  // 2594  r3 = multiply r0, constant[5480]
    40'h0280a08001,  // 2595  r5 = square r1
    40'h8281600000,  // 2596  r11 = square r0
    40'h8200a2800a,  // 2597  r5 = multiply r5, r10
    40'h0219809568,  // 2598  r12 = multiply r1, constant[5480]
    40'h81c0a28009,  // 2599  r5 = subtract_modular r5, r9
    40'h8218618752,  // 2600  r3 = multiply r3, #1
    40'h8380df8005,  // 2601  f6 = test_zero r5
    40'h0088260181,  // 2602  r1 = move f6 ? r1 : r12
    40'h8380df8003,  // 2603  f6 = test_zero r3
    40'h8440c300c8,  // 2604  f6 = logic f6, f3, 8
    40'h0440c30183,  // 2605  f6 = logic f6, f6, 3
    40'h83c0ff8003,  // 2606  f7 = test_odd r3
    40'h84406380c6,  // 2607  f3 = logic f7, f3, 6
    40'h8200658008,  // 2608  r3 = multiply r11, r8
    40'h0218a09568,  // 2609  r5 = multiply r1, constant[5480]
    40'h8281008001,  // 2610  r8 = square r1
    40'h8218a28752,  // 2611  r5 = multiply r5, #1
    40'h820104000a,  // 2612  r8 = multiply r8, r10
    40'h0380ff8005,  // 2613  f7 = test_zero r5
    40'h0440e38108,  // 2614  f7 = logic f7, f4, 8
    40'h8440e381c3,  // 2615  f7 = logic f7, f7, 3
    40'h83c11f8005,  // 2616  f8 = test_odd r5
    40'h8440840106,  // 2617  f4 = logic f8, f4, 6
    40'h01c0618007,  // 2618  r3 = subtract_modular r3, r7
    40'h01c0a40009,  // 2619  r5 = subtract_modular r8, r9
    40'h03811f8003,  // 2620  f8 = test_zero r3
    40'h0440a28208,  // 2621  f5 = logic f5, f8, 8
    40'h8440a28188,  // 2622  f5 = logic f5, f6, 8
    40'h89407f8000   // 2623  r3 = negate_modular r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2560+i] = Instructions40[40*(63-i)+:40];

  localparam logic [2559:0] Instructions41 = {
    40'h8380df8005,  // 2624  f6 = test_zero r5
    40'h8440410188,  // 2625  f2 = logic f2, f6, 8
    40'h04404101c8,  // 2626  f2 = logic f2, f7, 8
    40'h8440428088,  // 2627  f2 = logic f5, f2, 8
    40'h8440410083,  // 2628  f2 = logic f2, f2, 3
    40'h0940bf8001,  // 2629  r5 = negate_modular r1
    40'h00880000c3,  // 2630  r0 = move f3 ? r3 : r0
    40'h008d008105,  // 2631  r40 = move f4 ? r5 : r1
    40'h0680010a4b,  // 2632  skip to 2635 unless f2
    40'h8740000007,  // 2633  report 7
    40'h87c0000000,  // 2634  halt
    40'h0118225570,  // 2635  r1 = add r4, constant[5488] (whole)
    40'h0118415570,  // 2636  r2 = add r2, constant[5488] (whole)
    40'h815860d548,  // 2637  r3 = subtract r1, constant[5448] (whole)
    40'h0158815548,  // 2638  r4 = subtract r2, constant[5448] (whole)
    40'h83405fc003,  // 2639  f2 = test_negative r3 (whole)
    40'h008821c081,  // 2640  r1 = move f2 ? r1 : r3 (whole)
    40'h03405fc004,  // 2641  f2 = test_negative r4 (whole)
    40'h8088424082,  // 2642  r2 = move f2 ? r2 : r4 (whole)
    40'h854100c3cd,  // 2643  digits = store r1 (whole)
    40'h09409f8000,  // 2644  r4 = negate_modular r0
    40'h85410143d6,  // 2645  other_digits = store r2 (whole)
    40'h00987f8759,  // 2646  r3 = move #38
    40'h06c0021688,  // 2647  call doubled
    40'h00809f8022,  // 2648  r4 = move r34
    40'h8080df8021,  // 2649  r6 = move r33
    40'h00807f8023,  // 2650  r3 = move r35
    40'h06c0021688,  // 2651  call doubled
    40'h00809f8022,  // 2652  r4 = move r34
    40'h8080df8021,  // 2653  r6 = move r33
    40'h00807f8023,  // 2654  r3 = move r35
    40'h06c0021688,  // 2655  call doubled
    40'h80801f8022,  // 2656  r0 = move r34
    40'h00811f8021,  // 2657  r8 = move r33
    40'h00831f8023,  // 2658  r24 = move r35
    40'h00853f8024,  // 2659  r41 = move r36
    40'h00809f8000,  // 2660  r4 = move r0
    40'h0080df8008,  // 2661  r6 = move r8
    40'h80807f8018,  // 2662  r3 = move r24
    40'h06c0021688,  // 2663  call doubled
    40'h821a149558,  // 2664  r16 = multiply r41, constant[5464]
    40'h0084bf8000,  // 2665  r37 = move r0
    40'h8084df8008,  // 2666  r38 = move r8
    40'h8084ff8018,  // 2667  r39 = move r24
    40'h80855f8029,  // 2668  r42 = move r41
    40'h80857f8022,  // 2669  r43 = move r34
    40'h00859f8021,  // 2670  r44 = move r33
    40'h0085bf8023,  // 2671  r45 = move r35
    40'h8085df8024,  // 2672  r46 = move r36
    40'h86c0021697,  // 2673  call _sum
    40'h80803f8007,  // 2674  r1 = move r7
    40'h80813f800f,  // 2675  r9 = move r15
    40'h80833f801f,  // 2676  r25 = move r31
    40'h00855f8017,  // 2677  r42 = move r23
    40'h8084bf8001,  // 2678  r37 = move r1
    40'h021a351558,  // 2679  r17 = multiply r42, constant[5464]
    40'h0084df8009,  // 2680  r38 = move r9
    40'h0084ff8019,  // 2681  r39 = move r25
    40'h80857f8022,  // 2682  r43 = move r34
    40'h00859f8021,  // 2683  r44 = move r33
    40'h0085bf8023,  // 2684  r45 = move r35
    40'h8085df8024,  // 2685  r46 = move r36
    40'h86c0021697,  // 2686  call _sum
    40'h80805f8007   // 2687  r2 = move r7
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2624+i] = Instructions41[40*(63-i)+:40];

  localparam logic [2559:0] Instructions42 = {
    40'h80815f800f,  // 2688  r10 = move r15
    40'h80835f801f,  // 2689  r26 = move r31
    40'h00855f8017,  // 2690  r42 = move r23
    40'h8084bf8002,  // 2691  r37 = move r2
    40'h021a551558,  // 2692  r18 = multiply r42, constant[5464]
    40'h0084df800a,  // 2693  r38 = move r10
    40'h0084ff801a,  // 2694  r39 = move r26
    40'h80857f8022,  // 2695  r43 = move r34
    40'h00859f8021,  // 2696  r44 = move r33
    40'h0085bf8023,  // 2697  r45 = move r35
    40'h8085df8024,  // 2698  r46 = move r36
    40'h86c0021697,  // 2699  call _sum
    40'h00807f8007,  // 2700  r3 = move r7
    40'h00817f800f,  // 2701  r11 = move r15
    40'h00837f801f,  // 2702  r27 = move r31
    40'h00855f8017,  // 2703  r42 = move r23
    40'h0084bf8003,  // 2704  r37 = move r3
    40'h821a751558,  // 2705  r19 = multiply r42, constant[5464]
    40'h8084df800b,  // 2706  r38 = move r11
    40'h8084ff801b,  // 2707  r39 = move r27
    40'h80857f8022,  // 2708  r43 = move r34
    40'h00859f8021,  // 2709  r44 = move r33
    40'h0085bf8023,  // 2710  r45 = move r35
    40'h8085df8024,  // 2711  r46 = move r36
    40'h86c0021697,  // 2712  call _sum
    40'h80809f8007,  // 2713  r4 = move r7
    40'h80819f800f,  // 2714  r12 = move r15
    40'h80839f801f,  // 2715  r28 = move r31
    40'h00855f8017,  // 2716  r42 = move r23
    40'h8084bf8004,  // 2717  r37 = move r4
    40'h021a951558,  // 2718  r20 = multiply r42, constant[5464]
    40'h0084df800c,  // 2719  r38 = move r12
    40'h0084ff801c,  // 2720  r39 = move r28
    40'h80857f8022,  // 2721  r43 = move r34
    40'h00859f8021,  // 2722  r44 = move r33
    40'h0085bf8023,  // 2723  r45 = move r35
    40'h8085df8024,  // 2724  r46 = move r36
    40'h86c0021697,  // 2725  call _sum
    40'h0080bf8007,  // 2726  r5 = move r7
    40'h0081bf800f,  // 2727  r13 = move r15
    40'h0083bf801f,  // 2728  r29 = move r31
    40'h00855f8017,  // 2729  r42 = move r23
    40'h0084bf8005,  // 2730  r37 = move r5
    40'h821ab51558,  // 2731  r21 = multiply r42, constant[5464]
    40'h8084df800d,  // 2732  r38 = move r13
    40'h8084ff801d,  // 2733  r39 = move r29
    40'h80857f8022,  // 2734  r43 = move r34
    40'h00859f8021,  // 2735  r44 = move r33
    40'h0085bf8023,  // 2736  r45 = move r35
    40'h8085df8024,  // 2737  r46 = move r36
    40'h86c0021697,  // 2738  call _sum
    40'h0080df8007,  // 2739  r6 = move r7
    40'h0081df800f,  // 2740  r14 = move r15
    40'h0083df801f,  // 2741  r30 = move r31
    40'h00855f8017,  // 2742  r42 = move r23
    40'h0084bf8006,  // 2743  r37 = move r6
    40'h821ad51558,  // 2744  r22 = multiply r42, constant[5464]
    40'h8084df800e,  // 2745  r38 = move r14
    40'h8084ff801e,  // 2746  r39 = move r30
    40'h80857f8022,  // 2747  r43 = move r34
    40'h00859f8021,  // 2748  r44 = move r33
    40'h0085bf8023,  // 2749  r45 = move r35
    40'h8085df8024,  // 2750  r46 = move r36
    40'h86c0021697   // 2751  call _sum
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2688+i] = Instructions42[40*(63-i)+:40];

  localparam logic [2559:0] Instructions43 = {
    40'h8400407bbc,  // 2752  f2 = test_bit other_digits, 252
    40'h0400607a9c,  // 2753  f3 = test_bit digits, 252
    40'h009c3f9578,  // 2754  r33 = move constant[5496]
    40'h89445f8000,  // 2755  r34 = negate_modular r0
    40'h09447f8021,  // 2756  r35 = negate_modular r33
    40'h809c9f9580,  // 2757  r36 = move constant[5504]
    40'h809cbf9588,  // 2758  r37 = move constant[5512]
    40'h808c510080,  // 2759  r34 = move f2 ? r0 : r34
    40'h808c3180e1,  // 2760  r33 = move f3 ? r33 : r35
    40'h89447f8029,  // 2761  r35 = negate_modular r41
    40'h8944df8025,  // 2762  r38 = negate_modular r37
    40'h8184f10008,  // 2763  r39 = add_modular r34, r8
    40'h8185508024,  // 2764  r42 = add_modular r33, r36
    40'h008c7180a9,  // 2765  r35 = move f2 ? r41 : r35
    40'h808cb300e5,  // 2766  r37 = move f3 ? r37 : r38
    40'h8204310021,  // 2767  r33 = multiply r34, r33
    40'h020453802a,  // 2768  r34 = multiply r39, r42
    40'h05802080f8,  // 2769  c1 = count 248
    40'h0204840024,  // 2770  r36 = multiply r8, r36
    40'h81c4510021,  // 2771  r34 = subtract_modular r34, r33
    40'h0204718025,  // 2772  r35 = multiply r35, r37
    40'h81c4510024,  // 2773  r34 = subtract_modular r34, r36
    40'h0184ac0023,  // 2774  r37 = add_modular r24, r35
    40'h81c46c0023,  // 2775  r35 = subtract_modular r24, r35
    40'h81c4320021,  // 2776  r33 = subtract_modular r36, r33
    40'h821aeb9558,  // 2777  r23 = multiply r23, constant[5464]
    40'h8204d10025,  // 2778  r38 = multiply r34, r37
    40'h0204f18021,  // 2779  r39 = multiply r35, r33
    40'h0204b28023,  // 2780  r37 = multiply r37, r35
    40'h0284330026,  // 2781  r33 = square r38
    40'h0284538027,  // 2782  r34 = square r39
    40'h8284728025,  // 2783  r35 = square r37
    40'h01c4930027,  // 2784  r36 = subtract_modular r38, r39
    40'h8185308022,  // 2785  r41 = add_modular r33, r34
    40'h0284920024,  // 2786  r36 = square r36
    40'h8184718023,  // 2787  r35 = add_modular r35, r35
    40'h81c4308022,  // 2788  r33 = subtract_modular r33, r34
    40'h01c4548024,  // 2789  r34 = subtract_modular r41, r36
    40'h01c4748023,  // 2790  r35 = subtract_modular r41, r35
    40'h0204348021,  // 2791  r33 = multiply r41, r33
    40'h0204510023,  // 2792  r34 = multiply r34, r35
    40'h0204718029,  // 2793  r35 = multiply r35, r41
    40'h0284910022,  // 2794  r36 = square r34
    40'h8285308021,  // 2795  r41 = square r33
    40'h8284718023,  // 2796  r35 = square r35
    40'h81c4310021,  // 2797  r33 = subtract_modular r34, r33
    40'h8184520029,  // 2798  r34 = add_modular r36, r41
    40'h0284308021,  // 2799  r33 = square r33
    40'h8184718023,  // 2800  r35 = add_modular r35, r35
    40'h01c4920029,  // 2801  r36 = subtract_modular r36, r41
    40'h81c4310021,  // 2802  r33 = subtract_modular r34, r33
    40'h81c4710023,  // 2803  r35 = subtract_modular r34, r35
    40'h8204910024,  // 2804  r36 = multiply r34, r36
    40'h0204308023,  // 2805  r33 = multiply r33, r35
    40'h0204518022,  // 2806  r34 = multiply r35, r34
    40'h8284708021,  // 2807  r35 = square r33
    40'h8285320024,  // 2808  r41 = square r36
    40'h0284510022,  // 2809  r34 = square r34
    40'h81c4308024,  // 2810  r33 = subtract_modular r33, r36
    40'h0184918029,  // 2811  r36 = add_modular r35, r41
    40'h0284308021,  // 2812  r33 = square r33
    40'h0184510022,  // 2813  r34 = add_modular r34, r34
    40'h01c4718029,  // 2814  r35 = subtract_modular r35, r41
    40'h81c4320021   // 2815  r33 = subtract_modular r36, r33
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2752+i] = Instructions43[40*(63-i)+:40];

  localparam logic [2559:0] Instructions44 = {
    40'h81c4520022,  // 2816  r34 = subtract_modular r36, r34
    40'h8204720023,  // 2817  r35 = multiply r36, r35
    40'h8204308022,  // 2818  r33 = multiply r33, r34
    40'h040040f9a3,  // 2819  f2 = test_bit c1, digits, 3
    40'h040060f9a2,  // 2820  f3 = test_bit c1, digits, 2
    40'h840080f9a1,  // 2821  f4 = test_bit c1, digits, 1
    40'h8400a0f9a0,  // 2822  f5 = test_bit c1, digits
    40'h8480018089,  // 2823  index = start_index f3, f2, 9
    40'h84c0020089,  // 2824  index = extend_index f4, f2, 9
    40'h04c0028089,  // 2825  index = extend_index f5, f2, 9
    40'h8204510024,  // 2826  r34 = multiply r34, r36
    40'h0284908021,  // 2827  r36 = square r33
    40'h8285318023,  // 2828  r41 = square r35
    40'h0284510022,  // 2829  r34 = square r34
    40'h01c4308023,  // 2830  r33 = subtract_modular r33, r35
    40'h0184720029,  // 2831  r35 = add_modular r36, r41
    40'h0284308021,  // 2832  r33 = square r33
    40'h0184510022,  // 2833  r34 = add_modular r34, r34
    40'h00a55f9180,  // 2834  r42 = move constant[4480 + index]
    40'h01c4920029,  // 2835  r36 = subtract_modular r36, r41
    40'h01c4318021,  // 2836  r33 = subtract_modular r35, r33
    40'h01c4518022,  // 2837  r34 = subtract_modular r35, r34
    40'h80a53f91c0,  // 2838  r41 = move constant[4544 + index]
    40'h00a57f9200,  // 2839  r43 = move constant[4608 + index]
    40'h89459f802a,  // 2840  r44 = negate_modular r42
    40'h8205b08022,  // 2841  r45 = multiply r33, r34
    40'h0205d18024,  // 2842  r46 = multiply r35, r36
    40'h008d5600aa,  // 2843  r42 = move f2 ? r42 : r44
    40'h09459f802b,  // 2844  r44 = negate_modular r43
    40'h8185f6802e,  // 2845  r47 = add_modular r45, r46
    40'h0186150029,  // 2846  r48 = add_modular r42, r41
    40'h8204308024,  // 2847  r33 = multiply r33, r36
    40'h840060fac3,  // 2848  f3 = test_bit c1, other_digits, 3
    40'h840080fac2,  // 2849  f4 = test_bit c1, other_digits, 2
    40'h0400a0fac1,  // 2850  f5 = test_bit c1, other_digits, 1
    40'h8400c0fac0,  // 2851  f6 = test_bit c1, other_digits
    40'h84800200c9,  // 2852  index = start_index f4, f3, 9
    40'h84c00280c9,  // 2853  index = extend_index f5, f3, 9
    40'h84c00300c9,  // 2854  index = extend_index f6, f3, 9
    40'h008c9600ab,  // 2855  r36 = move f2 ? r43 : r44
    40'h820556802a,  // 2856  r42 = multiply r45, r42
    40'h0205778030,  // 2857  r43 = multiply r47, r48
    40'h0204510023,  // 2858  r34 = multiply r34, r35
    40'h8204770029,  // 2859  r35 = multiply r46, r41
    40'h81c535802a,  // 2860  r41 = subtract_modular r43, r42
    40'h8204308024,  // 2861  r33 = multiply r33, r36
    40'h00949f8000,  // 2862  r36 = move r[0 + index]
    40'h01c5348023,  // 2863  r41 = subtract_modular r41, r35
    40'h0185710021,  // 2864  r43 = add_modular r34, r33
    40'h81c4310021,  // 2865  r33 = subtract_modular r34, r33
    40'h81c451802a,  // 2866  r34 = subtract_modular r35, r42
    40'h09447f8024,  // 2867  r35 = negate_modular r36
    40'h820554802b,  // 2868  r42 = multiply r41, r43
    40'h0205908022,  // 2869  r44 = multiply r33, r34
    40'h8095bf8008,  // 2870  r45 = move r[8 + index]
    40'h8095df8010,  // 2871  r46 = move r[16 + index]
    40'h008c7180e4,  // 2872  r35 = move f3 ? r36 : r35
    40'h89449f802e,  // 2873  r36 = negate_modular r46
    40'h8185f5002c,  // 2874  r47 = add_modular r42, r44
    40'h818611802d,  // 2875  r48 = add_modular r35, r45
    40'h8204358021,  // 2876  r33 = multiply r43, r33
    40'h0204548022,  // 2877  r34 = multiply r41, r34
    40'h008c9200ee,  // 2878  r36 = move f3 ? r46 : r36
    40'h0204750023   // 2879  r35 = multiply r42, r35
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2816+i] = Instructions44[40*(63-i)+:40];

  localparam logic [2559:0] Instructions45 = {
    40'h8205378030,  // 2880  r41 = multiply r47, r48
    40'h820556002d,  // 2881  r42 = multiply r44, r45
    40'h01c5348023,  // 2882  r41 = subtract_modular r41, r35
    40'h0214308018,  // 2883  r33 = multiply r33, r[24 + index]
    40'h8204510024,  // 2884  r34 = multiply r34, r36
    40'h81c494802a,  // 2885  r36 = subtract_modular r41, r42
    40'h8185308022,  // 2886  r41 = add_modular r33, r34
    40'h81c4308022,  // 2887  r33 = subtract_modular r33, r34
    40'h81c4550023,  // 2888  r34 = subtract_modular r42, r35
    40'h8204d20029,  // 2889  r38 = multiply r36, r41
    40'h8204f08022,  // 2890  r39 = multiply r33, r34
    40'h8204b48021,  // 2891  r37 = multiply r41, r33
    40'h0600808add,  // 2892  loop c1 to 2781
    40'h00987f8759,  // 2893  r3 = move #38
    40'h00809f8028,  // 2894  r4 = move r40
    40'h0080df8020,  // 2895  r6 = move r32
    40'h06c0021688,  // 2896  call doubled
    40'h00809f8022,  // 2897  r4 = move r34
    40'h8080df8021,  // 2898  r6 = move r33
    40'h00807f8023,  // 2899  r3 = move r35
    40'h06c0021688,  // 2900  call doubled
    40'h00809f8022,  // 2901  r4 = move r34
    40'h8080df8021,  // 2902  r6 = move r33
    40'h00807f8023,  // 2903  r3 = move r35
    40'h06c0021688,  // 2904  call doubled
    40'h00809f8022,  // 2905  r4 = move r34
    40'h8080df8021,  // 2906  r6 = move r33
    40'h00807f8023,  // 2907  r3 = move r35
    40'h06c0021688,  // 2908  call doubled
    40'h0200110025,  // 2909  r0 = multiply r34, r37
    40'h0200330023,  // 2910  r1 = multiply r38, r35
    40'h8200538023,  // 2911  r2 = multiply r39, r35
    40'h0200708025,  // 2912  r3 = multiply r33, r37
    40'h01c0008000,  // 2913  r0 = subtract_modular r1, r0
    40'h81c0210003,  // 2914  r1 = subtract_modular r2, r3
    40'h03805f8000,  // 2915  f2 = test_zero r0
    40'h8200128023,  // 2916  r0 = multiply r37, r35
    40'h03807f8001,  // 2917  f3 = test_zero r1
    40'h84404100c8,  // 2918  f2 = logic f2, f3, 8
    40'h83807f8000,  // 2919  f3 = test_zero r0
    40'h04406180c3,  // 2920  f3 = logic f3, f3, 3
    40'h84404100c8,  // 2921  f2 = logic f2, f3, 8
    40'h844041008c,  // 2922  f2 = logic f2, f2, 12
    40'h8700028000,  // 2923  return
    // point_mul
    40'h8580410014,  // 2924  c2 = count 20
    40'h8782210000,  // 2925  random = seed c2
    40'h0580410008,  // 2926  c2 = count 8
    40'h8600210b6f,  // 2927  loop c2 to 2927
    40'h86c002051d,  // 2928  call scrub
    40'h8580410044,  // 2929  c2 = count 68
    40'h0783011c00,  // 2930  key = refresh c2
    40'h06c00216a9,  // 2931  call _selected_reaches_n
    40'h044021000c,  // 2932  f1 = logic f2, 12
    40'h8680008b78,  // 2933  skip to 2936 unless f1
    40'h8740000007,  // 2934  report 7
    40'h87c0000000,  // 2935  halt
    40'h86c00496b7,  // 2936  call _is_on_curve
    40'h044021000c,  // 2937  f1 = logic f2, 12
    40'h86c00496b7,  // 2938  call _is_on_curve
    40'h044041000c,  // 2939  f2 = logic f2, 12
    40'h8440408086,  // 2940  f2 = logic f1, f2, 6
    40'h8440410083,  // 2941  f2 = logic f2, f2, 3
    40'h844041008c,  // 2942  f2 = logic f2, f2, 12
    40'h8440410083   // 2943  f2 = logic f2, f2, 3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2880+i] = Instructions45[40*(63-i)+:40];

  localparam logic [2559:0] Instructions46 = {
    40'h874001000f,  // 2944  report f2, 15
    40'h8440208043,  // 2945  f1 = logic f1, f1, 3
    40'h0680008b85,  // 2946  skip to 2949 unless f1
    40'h8740000007,  // 2947  report 7
    40'h87c0000000,  // 2948  halt
    40'h05000009a0,  // 2949  r0 = load checks_subgroup
    40'h03803f8000,  // 2950  f1 = test_zero r0
    40'h8440208043,  // 2951  f1 = logic f1, f1, 3
    40'h05000009a0,  // 2952  r0 = load checks_subgroup
    40'h03805f8000,  // 2953  f2 = test_zero r0
    40'h8440410083,  // 2954  f2 = logic f2, f2, 3
    40'h8440408086,  // 2955  f2 = logic f1, f2, 6
    40'h8440410083,  // 2956  f2 = logic f2, f2, 3
    40'h844041008c,  // 2957  f2 = logic f2, f2, 12
    40'h8440410083,  // 2958  f2 = logic f2, f2, 3
    40'h874001000f,  // 2959  report f2, 15
    40'h0680008b9e,  // 2960  skip to 2974 unless f1
    40'h86c00496cf,  // 2961  call _has_order_n
    40'h044021000c,  // 2962  f1 = logic f2, 12
    40'h86c00496cf,  // 2963  call _has_order_n
    40'h044041000c,  // 2964  f2 = logic f2, 12
    40'h8440408086,  // 2965  f2 = logic f1, f2, 6
    40'h8440410083,  // 2966  f2 = logic f2, f2, 3
    40'h844041008c,  // 2967  f2 = logic f2, f2, 12
    40'h8440410083,  // 2968  f2 = logic f2, f2, 3
    40'h874001000f,  // 2969  report f2, 15
    40'h8440208043,  // 2970  f1 = logic f1, f1, 3
    40'h0680008b9e,  // 2971  skip to 2974 unless f1
    40'h8740000007,  // 2972  report 7
    40'h87c0000000,  // 2973  halt
    40'h8580410024,  // 2974  c2 = count 36
    40'h8782010634,  // 2975  factor = entropy c2
    40'h86c0020c06,  // 2976  call _trim_factor
    40'h06c00216e4,  // 2977  call multiple_of_n
    40'h050007c196,  // 2978  r0 = load blinded (whole)
    40'h850024c1a6,  // 2979  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  // 2980  witness = store r0 (whole)
    40'h054120c1c0,  // 2981  witness = store r1, 16 (whole)
    40'h06c00216e4,  // 2982  call multiple_of_n
    40'h050007c196,  // 2983  r0 = load blinded (whole)
    40'h050027c1b0,  // 2984  r1 = load witness (whole)
    40'h0140004001,  // 2985  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2986  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2987  f1 = logic f1, f1, 12
    40'h8440208043,  // 2988  f1 = logic f1, f1, 3
    40'h874000800f,  // 2989  report f1, 15
    40'h050004c1a6,  // 2990  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  // 2991  r1 = load witness, 16 (whole)
    40'h0140004001,  // 2992  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 2993  f1 = test_zero r0 (whole)
    40'h844020804c,  // 2994  f1 = logic f1, f1, 12
    40'h8440208043,  // 2995  f1 = logic f1, f1, 3
    40'h874000800f,  // 2996  report f1, 15
    40'h86c002051d,  // 2997  call scrub
    40'h0580410068,  // 2998  c2 = count 104
    40'h8783410658,  // 2999  blinded = add_shares c2
    40'h86c0041703,  // 3000  call _modulo_p
    40'h80b01f8000,  // 3001  r0 = move random
    40'h0500280063,  // 3002  r1 = load operand0
    40'h0200004021,  // 3003  r0 = multiply r0, r33 (whole)
    40'h0500480074,  // 3004  r2 = load operand1
    40'h03803f8000,  // 3005  f1 = test_zero r0
    40'h0088004061,  // 3006  r0 = move f1 ? r33 : r0 (whole)
    40'h8200208021   // 3007  r1 = multiply r1, r33
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[2944+i] = Instructions46[40*(63-i)+:40];

  localparam logic [2559:0] Instructions47 = {
    40'h05420043df,  // 3008  model_factor = store r0 (whole)
    40'h0200010021,  // 3009  r0 = multiply r2, r33
    40'h86c0021709,  // 3010  call _store
    40'h86c0041703,  // 3011  call _modulo_p
    40'h8500080063,  // 3012  r0 = load operand0
    40'h0500280074,  // 3013  r1 = load operand1
    40'h8200000021,  // 3014  r0 = multiply r0, r33
    40'h8200208021,  // 3015  r1 = multiply r1, r33
    40'h86c002171d,  // 3016  call _check
    40'h86c0049745,  // 3017  call _ladder
    40'h044020800c,  // 3018  f1 = logic f1, 12
    40'h06c0051812,  // 3019  call _release
    40'h8700030000,  // 3020  return
    // given_digest
    40'h05000040c7,  // 3021  r0 = load operand5 (whole)
    40'h015800475c,  // 3022  r0 = subtract r0, #66 (whole)
    40'h83803fc000,  // 3023  f1 = test_zero r0 (whole)
    40'h05000040c7,  // 3024  r0 = load operand5 (whole)
    40'h015800475c,  // 3025  r0 = subtract r0, #66 (whole)
    40'h83805fc000,  // 3026  f2 = test_zero r0 (whole)
    40'h8440408086,  // 3027  f2 = logic f1, f2, 6
    40'h8440410083,  // 3028  f2 = logic f2, f2, 3
    40'h844041008c,  // 3029  f2 = logic f2, f2, 12
    40'h8440410083,  // 3030  f2 = logic f2, f2, 3
    40'h874001000f,  // 3031  report f2, 15
    40'h8440208043,  // 3032  f1 = logic f1, f1, 3
    40'h0680008be6,  // 3033  skip to 3046 unless f1
    40'h86c0029819,  // 3034  call _digest_misfits
    40'h044021000c,  // 3035  f1 = logic f2, 12
    40'h86c0029819,  // 3036  call _digest_misfits
    40'h044041000c,  // 3037  f2 = logic f2, 12
    40'h8440408086,  // 3038  f2 = logic f1, f2, 6
    40'h8440410083,  // 3039  f2 = logic f2, f2, 3
    40'h844041008c,  // 3040  f2 = logic f2, f2, 12
    40'h8440410083,  // 3041  f2 = logic f2, f2, 3
    40'h874001000f,  // 3042  report f2, 15
    40'h0680008be6,  // 3043  skip to 3046 unless f1
    40'h8740000008,  // 3044  report 8
    40'h87c0000000,  // 3045  halt
    40'h0700020000,  // 3046  return
    // sign
    40'h8580208014,  // 3047  c1 = count 20
    40'h8782208000,  // 3048  random = seed c1
    40'h0580208008,  // 3049  c1 = count 8
    40'h0600208bea,  // 3050  loop c1 to 3050
    40'h86c002051d,  // 3051  call scrub
    40'h86c0031845,  // 3052  call _draw_nonce
    40'h86c0030c4c,  // 3053  call _sign
    40'h874000000e,  // 3054  report 14
    40'h8700028000,  // 3055  return
    // _split_nonce, exposed: nonce
    40'h8580208044,  // 3056  c1 = count 68
    40'h0783208000,  // 3057  nonce = split c1
    40'h86c002051d,  // 3058  call scrub
    40'h8700028000,  // 3059  return
    // selected_is_scalar
    40'h00981fc752,  // 3060  r0 = move #1 (whole)
    40'h85420043f0,  // 3061  bound = store r0 (whole)
    40'h00981fc752,  // 3062  r0 = move #1 (whole)
    40'h85002843f0,  // 3063  r1 = load bound (whole)
    40'h0140004001,  // 3064  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3065  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3066  f1 = logic f1, f1, 12
    40'h8440208043,  // 3067  f1 = logic f1, f1, 3
    40'h874000800f,  // 3068  report f1, 15
    40'h8580410048,  // 3069  c2 = count 72
    40'h0783810fc0,  // 3070  bound = compare_shares c2
    40'h0404200020   // 3071  f1 = test_bit verdict
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3008+i] = Instructions47[40*(63-i)+:40];

  localparam logic [2559:0] Instructions48 = {
    40'h844020804c,  // 3072  f1 = logic f1, f1, 12
    40'h06c00216a9,  // 3073  call _selected_reaches_n
    40'h044041000c,  // 3074  f2 = logic f2, 12
    40'h8440410083,  // 3075  f2 = logic f2, f2, 3
    40'h0440208088,  // 3076  f1 = logic f1, f2, 8
    40'h0700038000,  // 3077  return
    // _trim_factor
    40'h85000048e0,  // 3078  r0 = load n_top_bit (whole)
    40'h8158004751,  // 3079  r0 = subtract r0, #256 (whole)
    40'h83403fc000,  // 3080  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 3081  r0 = load n_top_bit (whole)
    40'h8158004751,  // 3082  r0 = subtract r0, #256 (whole)
    40'h83405fc000,  // 3083  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3084  f2 = logic f1, f2, 6
    40'h8440410083,  // 3085  f2 = logic f2, f2, 3
    40'h844041008c,  // 3086  f2 = logic f2, f2, 12
    40'h8440410083,  // 3087  f2 = logic f2, f2, 3
    40'h874001000f,  // 3088  report f2, 15
    40'h8680008c19,  // 3089  skip to 3097 unless f1
    40'h00981f8750,  // 3090  r0 = move #0
    40'h8540600192,  // 3091  factor = store r0, 5
    40'h0500018192,  // 3092  r0 = load factor, 5
    40'h03803f8000,  // 3093  f1 = test_zero r0
    40'h844020804c,  // 3094  f1 = logic f1, f1, 12
    40'h8440208043,  // 3095  f1 = logic f1, f1, 3
    40'h874000800f,  // 3096  report f1, 15
    40'h85000048e0,  // 3097  r0 = load n_top_bit (whole)
    40'h815800475d,  // 3098  r0 = subtract r0, #384 (whole)
    40'h83403fc000,  // 3099  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 3100  r0 = load n_top_bit (whole)
    40'h815800475d,  // 3101  r0 = subtract r0, #384 (whole)
    40'h83405fc000,  // 3102  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3103  f2 = logic f1, f2, 6
    40'h8440410083,  // 3104  f2 = logic f2, f2, 3
    40'h844041008c,  // 3105  f2 = logic f2, f2, 12
    40'h8440410083,  // 3106  f2 = logic f2, f2, 3
    40'h874001000f,  // 3107  report f2, 15
    40'h8680008c2c,  // 3108  skip to 3116 unless f1
    40'h00981f8750,  // 3109  r0 = move #0
    40'h0540200194,  // 3110  factor = store r0, 7
    40'h8500008194,  // 3111  r0 = load factor, 7
    40'h03803f8000,  // 3112  f1 = test_zero r0
    40'h844020804c,  // 3113  f1 = logic f1, f1, 12
    40'h8440208043,  // 3114  f1 = logic f1, f1, 3
    40'h874000800f,  // 3115  report f1, 15
    40'h0700020000,  // 3116  return
    // multiple_of_n
    40'h858020821f,  // 3117  c1 = count 543
    40'h8500034880,  // 3118  r0 = load n (whole)
    40'h8500234887,  // 3119  r1 = load n, 7 (whole)
    40'h050041488e,  // 3120  r2 = load n, 14 (whole)
    40'h050063418d,  // 3121  r3 = load factor (whole)
    40'h850080c194,  // 3122  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 3123  r5 = move #0 (whole)
    40'h8980008001,  // 3124  set_length c1, True
    40'h8098dfc750,  // 3125  r6 = move #0 (whole)
    40'h0086dfc006,  // 3126  modulus = move r6
    40'h8086ffc006,  // 3127  inverse = move r6
    40'h8200c00003,  // 3128  r6 = multiply r0, r3
    40'h0200000004,  // 3129  r0 = multiply r0, r4
    40'h8180a2c006,  // 3130  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 3131  r6 = multiply r1, r3
    40'h0541c2c196,  // 3132  blinded = store r5 (whole)
    40'h8500a3819d,  // 3133  r5 = load blinded, 7
    40'h0200208004,  // 3134  r1 = multiply r1, r4
    40'h0180028000   // 3135  r0 = add_modular r5, r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3072+i] = Instructions48[40*(63-i)+:40];

  localparam logic [2559:0] Instructions49 = {
    40'h0200610003,  // 3136  r3 = multiply r2, r3
    40'h8180004006,  // 3137  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 3138  r2 = multiply r2, r4
    40'h8541c0419d,  // 3139  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 3140  r0 = load blinded, 14
    40'h8180000001,  // 3141  r0 = add_modular r0, r1
    40'h8180004003,  // 3142  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 3143  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 3144  r0 = load blinded, 21
    40'h8180000002,  // 3145  r0 = add_modular r0, r2
    40'h05408001ab,  // 3146  blinded = store r0, 21
    40'h0700020000,  // 3147  return
    // _sign
    40'h8580410044,  // 3148  c2 = count 68
    40'h0783011c00,  // 3149  key = refresh c2
    40'h86c0038bf4,  // 3150  call selected_is_scalar
    40'h044020800c,  // 3151  f1 = logic f1, 12
    40'h8440208043,  // 3152  f1 = logic f1, f1, 3
    40'h8680008c54,  // 3153  skip to 3156 unless f1
    40'h8740000007,  // 3154  report 7
    40'h87c0000000,  // 3155  halt
    40'h8580410024,  // 3156  c2 = count 36
    40'h8782010634,  // 3157  factor = entropy c2
    40'h86c0020c06,  // 3158  call _trim_factor
    40'h86c00218ac,  // 3159  call multiple_of_n
    40'h850007c402,  // 3160  r0 = load blinded_key (whole)
    40'h850024c412,  // 3161  r1 = load blinded_key, 16 (whole)
    40'h0541e041b0,  // 3162  witness = store r0 (whole)
    40'h054120c1c0,  // 3163  witness = store r1, 16 (whole)
    40'h86c00218ac,  // 3164  call multiple_of_n
    40'h850007c402,  // 3165  r0 = load blinded_key (whole)
    40'h050027c1b0,  // 3166  r1 = load witness (whole)
    40'h0140004001,  // 3167  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3168  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3169  f1 = logic f1, f1, 12
    40'h8440208043,  // 3170  f1 = logic f1, f1, 3
    40'h874000800f,  // 3171  report f1, 15
    40'h050004c412,  // 3172  r0 = load blinded_key, 16 (whole)
    40'h850024c1c0,  // 3173  r1 = load witness, 16 (whole)
    40'h0140004001,  // 3174  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3175  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3176  f1 = logic f1, f1, 12
    40'h8440208043,  // 3177  f1 = logic f1, f1, 3
    40'h874000800f,  // 3178  report f1, 15
    40'h86c002051d,  // 3179  call scrub
    40'h0580410068,  // 3180  c2 = count 104
    40'h0783411008,  // 3181  blinded_key = add_shares c2
    40'h86c0041703,  // 3182  call _modulo_p
    40'h80b01f8000,  // 3183  r0 = move random
    40'h8500280940,  // 3184  r1 = load gx
    40'h0200004021,  // 3185  r0 = multiply r0, r33 (whole)
    40'h0500480960,  // 3186  r2 = load gy
    40'h03803f8000,  // 3187  f1 = test_zero r0
    40'h0088004061,  // 3188  r0 = move f1 ? r33 : r0 (whole)
    40'h8200208021,  // 3189  r1 = multiply r1, r33
    40'h05420043df,  // 3190  model_factor = store r0 (whole)
    40'h0200010021,  // 3191  r0 = multiply r2, r33
    40'h86c0021709,  // 3192  call _store
    40'h86c0041703,  // 3193  call _modulo_p
    40'h0500080940,  // 3194  r0 = load gx
    40'h0500280960,  // 3195  r1 = load gy
    40'h8200000021,  // 3196  r0 = multiply r0, r33
    40'h8200208021,  // 3197  r1 = multiply r1, r33
    40'h86c002171d,  // 3198  call _check
    40'h86c0049745   // 3199  call _ladder
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3136+i] = Instructions49[40*(63-i)+:40];

  localparam logic [2559:0] Instructions50 = {
    40'h06c00398cb,  // 3200  call _finish
    40'h8700030000,  // 3201  return
    // _decide
    40'h0502084085,  // 3202  r16 = load operand2 (whole)
    40'h8501084096,  // 3203  r8 = load operand3 (whole)
    40'h00803fc010,  // 3204  r1 = move r16 (whole)
    40'h06c0021911,  // 3205  call _require_scalar
    40'h00803fc008,  // 3206  r1 = move r8 (whole)
    40'h06c0021911,  // 3207  call _require_scalar
    40'h86c004991d,  // 3208  call modulo_n
    40'h0080ff8021,  // 3209  r7 = move r33
    40'h86c0021923,  // 3210  call cut_digest
    40'h0200040021,  // 3211  r0 = multiply r8, r33
    40'h0200288000,  // 3212  r1 = multiply r17, r0
    40'h8218108752,  // 3213  r0 = multiply r33, #1
    40'h06c0021953,  // 3214  call inverse
    40'h0200080021,  // 3215  r0 = multiply r16, r33
    40'h8200088000,  // 3216  r0 = multiply r17, r0
    40'h8200290013,  // 3217  r1 = multiply r18, r19
    40'h0200000013,  // 3218  r0 = multiply r0, r19
    40'h0218508752,  // 3219  r2 = multiply r33, #1
    40'h8218208752,  // 3220  r1 = multiply r1, #1
    40'h8218000752,  // 3221  r0 = multiply r0, #1
    40'h01d8610752,  // 3222  r3 = subtract_modular r2, #1
    40'h81d8410752,  // 3223  r2 = subtract_modular r2, #1
    40'h8500884880,  // 3224  r4 = load n (whole)
    40'h018060c003,  // 3225  r3 = add_modular r1, r3 (whole)
    40'h0500a84880,  // 3226  r5 = load n (whole)
    40'h83c05f8003,  // 3227  f2 = test_odd r3
    40'h8180404002,  // 3228  r2 = add_modular r0, r2 (whole)
    40'h010081c004,  // 3229  r4 = add r3, r4 (whole)
    40'h83c07f8002,  // 3230  f3 = test_odd r2
    40'h8100a14005,  // 3231  r5 = add r2, r5 (whole)
    40'h808861c084,  // 3232  r3 = move f2 ? r4 : r3 (whole)
    40'h80884140c5,  // 3233  r2 = move f3 ? r5 : r2 (whole)
    40'h054201c41d,  // 3234  joint_digits0 = store r3 (whole)
    40'h8542014430,  // 3235  joint_digits1 = store r2 (whole)
    40'h80985f8750,  // 3236  r2 = move #0
    40'h054000841c,  // 3237  joint_scalar0 = store r1
    40'h854001042e,  // 3238  joint_digits0 = store r2, 17
    40'h80983f8750,  // 3239  r1 = move #0
    40'h854000042f,  // 3240  joint_scalar1 = store r0
    40'h8540008441,  // 3241  joint_digits1 = store r1, 17
    40'h86c0041703,  // 3242  call _modulo_p
    40'h0080ff8021,  // 3243  r7 = move r33
    40'h06c0031973,  // 3244  call given_point
    40'h8500080900,  // 3245  r0 = load a
    40'h821830c752,  // 3246  r1 = multiply r33, #1 (whole)
    40'h0200400021,  // 3247  r2 = multiply r0, r33
    40'h854200c442,  // 3248  one = store r1 (whole)
    40'h0500080940,  // 3249  r0 = load gx
    40'h0500280960,  // 3250  r1 = load gy
    40'h0204600021,  // 3251  r35 = multiply r0, r33
    40'h0204808021,  // 3252  r36 = multiply r1, r33
    40'h8084bf8002,  // 3253  r37 = move r2
    40'h06c00219a3,  // 3254  call _odd_multiples
    40'h00811f8018,  // 3255  r8 = move r24
    40'h00855f8022,  // 3256  r42 = move r34
    40'h00801f8010,  // 3257  r0 = move r16
    40'h828215002a,  // 3258  r16 = square r42
    40'h00813f8019,  // 3259  r9 = move r25
    40'h8280280010,  // 3260  r1 = square r16
    40'h8500680063,  // 3261  r3 = load operand0
    40'h820308002a,  // 3262  r24 = multiply r16, r42
    40'h0500880074   // 3263  r4 = load operand1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3200+i] = Instructions50[40*(63-i)+:40];

  localparam logic [2559:0] Instructions51 = {
    40'h8205610001,  // 3264  r43 = multiply r2, r1
    40'h0203218021,  // 3265  r25 = multiply r3, r33
    40'h0204420021,  // 3266  r34 = multiply r4, r33
    40'h00803f8011,  // 3267  r1 = move r17
    40'h00815f801a,  // 3268  r10 = move r26
    40'h00805f8012,  // 3269  r2 = move r18
    40'h00817f801b,  // 3270  r11 = move r27
    40'h00807f8013,  // 3271  r3 = move r19
    40'h00819f801c,  // 3272  r12 = move r28
    40'h00809f8014,  // 3273  r4 = move r20
    40'h0081bf801d,  // 3274  r13 = move r29
    40'h0080bf8015,  // 3275  r5 = move r21
    40'h0081df801e,  // 3276  r14 = move r30
    40'h0080df8016,  // 3277  r6 = move r22
    40'h0081ff801f,  // 3278  r15 = move r31
    40'h0080ff8017,  // 3279  r7 = move r23
    40'h02046c8010,  // 3280  r35 = multiply r25, r16
    40'h8204910018,  // 3281  r36 = multiply r34, r24
    40'h0084bf802b,  // 3282  r37 = move r43
    40'h06c00219a3,  // 3283  call _odd_multiples
    40'h8284710022,  // 3284  r35 = square r34
    40'h0204918022,  // 3285  r36 = multiply r35, r34
    40'h0184920024,  // 3286  r36 = add_modular r36, r36
    40'h0201040023,  // 3287  r8 = multiply r8, r35
    40'h8200000024,  // 3288  r0 = multiply r0, r36
    40'h0201248023,  // 3289  r9 = multiply r9, r35
    40'h8200208024,  // 3290  r1 = multiply r1, r36
    40'h0201450023,  // 3291  r10 = multiply r10, r35
    40'h8200410024,  // 3292  r2 = multiply r2, r36
    40'h0201658023,  // 3293  r11 = multiply r11, r35
    40'h8200618024,  // 3294  r3 = multiply r3, r36
    40'h0201860023,  // 3295  r12 = multiply r12, r35
    40'h8200820024,  // 3296  r4 = multiply r4, r36
    40'h8284b18023,  // 3297  r37 = square r35
    40'h0201a68023,  // 3298  r13 = multiply r13, r35
    40'h009d1f8750,  // 3299  r40 = move #0
    40'h015cd0075e,  // 3300  r38 = subtract r32, #3
    40'h8200a28024,  // 3301  r5 = multiply r5, r36
    40'h05c033021c,  // 3302  c1 = count_from r38, 540
    40'h0201c70023,  // 3303  r14 = multiply r14, r35
    40'h8200c30024,  // 3304  r6 = multiply r6, r36
    40'h0201e78023,  // 3305  r15 = multiply r15, r35
    40'h8200e38024,  // 3306  r7 = multiply r7, r36
    40'h8182080010,  // 3307  r16 = add_modular r16, r16
    40'h0182288011,  // 3308  r17 = add_modular r17, r17
    40'h0182490012,  // 3309  r18 = add_modular r18, r18
    40'h8182698013,  // 3310  r19 = add_modular r19, r19
    40'h01828a0014,  // 3311  r20 = add_modular r20, r20
    40'h8182aa8015,  // 3312  r21 = add_modular r21, r21
    40'h8182cb0016,  // 3313  r22 = add_modular r22, r22
    40'h0182eb8017,  // 3314  r23 = add_modular r23, r23
    40'h8205350022,  // 3315  r41 = multiply r42, r34
    40'h8205558025,  // 3316  r42 = multiply r43, r37
    40'h80857f8028,  // 3317  r43 = move r40
    40'h00859f8028,  // 3318  r44 = move r40
    40'h8580410003,  // 3319  c2 = count 3
    40'h028456002c,  // 3320  r34 = square r44
    40'h00847f8028,  // 3321  r35 = move r40
    40'h0284510022,  // 3322  r34 = square r34
    40'h80849f802b,  // 3323  r36 = move r43
    40'h8084df802c,  // 3324  r38 = move r44
    40'h8084bf802a,  // 3325  r37 = move r42
    40'h0284f18023,  // 3326  r39 = square r35
    40'h8204b28022   // 3327  r37 = multiply r37, r34
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3264+i] = Instructions51[40*(63-i)+:40];

  localparam logic [2559:0] Instructions52 = {
    40'h0185b38027,  // 3328  r45 = add_modular r39, r39
    40'h0285d20024,  // 3329  r46 = square r36
    40'h0184f68027,  // 3330  r39 = add_modular r45, r39
    40'h0205b1802e,  // 3331  r45 = multiply r35, r46
    40'h8184f38025,  // 3332  r39 = add_modular r39, r37
    40'h028457002e,  // 3333  r34 = square r46
    40'h0285d38027,  // 3334  r46 = square r39
    40'h8204d20026,  // 3335  r38 = multiply r36, r38
    40'h81c5d7002d,  // 3336  r46 = subtract_modular r46, r45
    40'h01c477002d,  // 3337  r35 = subtract_modular r46, r45
    40'h01c5b68023,  // 3338  r45 = subtract_modular r45, r35
    40'h8204f3802d,  // 3339  r39 = multiply r39, r45
    40'h0184f38027,  // 3340  r39 = add_modular r39, r39
    40'h81c4938022,  // 3341  r36 = subtract_modular r39, r34
    40'h8600210cfe,  // 3342  loop c2 to 3326
    40'h84044083a4,  // 3343  f2 = test_bit c1, joint_digits0, 4
    40'h04048083a3,  // 3344  f4 = test_bit c1, joint_digits0, 3
    40'h04046083a2,  // 3345  f3 = test_bit c1, joint_digits0, 2
    40'h0480020089,  // 3346  index = start_index f4, f2, 9
    40'h84048083a1,  // 3347  f4 = test_bit c1, joint_digits0, 1
    40'h04c0018089,  // 3348  index = extend_index f3, f2, 9
    40'h84c0020089,  // 3349  index = extend_index f4, f2, 9
    40'h00945f8000,  // 3350  r34 = move r[0 + index]
    40'h80961f8008,  // 3351  r48 = move r[8 + index]
    40'h0944bf8022,  // 3352  r37 = negate_modular r34
    40'h0284f30026,  // 3353  r39 = square r38
    40'h808e3280a2,  // 3354  r49 = move f2 ? r34 : r37
    40'h8204580027,  // 3355  r34 = multiply r48, r39
    40'h0204b88026,  // 3356  r37 = multiply r49, r38
    40'h01c5b10023,  // 3357  r45 = subtract_modular r34, r35
    40'h8204b28027,  // 3358  r37 = multiply r37, r39
    40'h0184f6802d,  // 3359  r39 = add_modular r45, r45
    40'h81c4b28024,  // 3360  r37 = subtract_modular r37, r36
    40'h0285b38027,  // 3361  r45 = square r39
    40'h8184510023,  // 3362  r34 = add_modular r34, r35
    40'h820471802d,  // 3363  r35 = multiply r35, r45
    40'h820451002d,  // 3364  r34 = multiply r34, r45
    40'h0285b28025,  // 3365  r45 = square r37
    40'h01c5d10023,  // 3366  r46 = subtract_modular r34, r35
    40'h81c5b68022,  // 3367  r45 = subtract_modular r45, r34
    40'h01c4570023,  // 3368  r34 = subtract_modular r46, r35
    40'h81c471802d,  // 3369  r35 = subtract_modular r35, r45
    40'h8204520022,  // 3370  r34 = multiply r36, r34
    40'h0204728023,  // 3371  r35 = multiply r37, r35
    40'h0205d30027,  // 3372  r46 = multiply r38, r39
    40'h01c4518022,  // 3373  r34 = subtract_modular r35, r34
    40'h03805f802e,  // 3374  f2 = test_zero r46
    40'h8185f10022,  // 3375  r47 = add_modular r34, r34
    40'h0680010d37,  // 3376  skip to 3383 unless f2
    40'h0084bf802d,  // 3377  r37 = move r45
    40'h0084ff802a,  // 3378  r39 = move r42
    40'h06c00219de,  // 3379  call _mended
    40'h0085bf8023,  // 3380  r45 = move r35
    40'h0085ff8024,  // 3381  r47 = move r36
    40'h8085df8022,  // 3382  r46 = move r34
    40'h8404408604,  // 3383  f2 = test_bit c1, joint_digits1, 4
    40'h0404808603,  // 3384  f4 = test_bit c1, joint_digits1, 3
    40'h0404608602,  // 3385  f3 = test_bit c1, joint_digits1, 2
    40'h0480020089,  // 3386  index = start_index f4, f2, 9
    40'h8404808601,  // 3387  f4 = test_bit c1, joint_digits1, 1
    40'h04c0018089,  // 3388  index = extend_index f3, f2, 9
    40'h84c0020089,  // 3389  index = extend_index f4, f2, 9
    40'h80945f8010,  // 3390  r34 = move r[16 + index]
    40'h00961f8018   // 3391  r48 = move r[24 + index]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3328+i] = Instructions52[40*(63-i)+:40];

  localparam logic [2559:0] Instructions53 = {
    40'h09447f8022,  // 3392  r35 = negate_modular r34
    40'h028497002e,  // 3393  r36 = square r46
    40'h808e3180a2,  // 3394  r49 = move f2 ? r34 : r35
    40'h8204580024,  // 3395  r34 = multiply r48, r36
    40'h820478802e,  // 3396  r35 = multiply r49, r46
    40'h01c4b1002d,  // 3397  r37 = subtract_modular r34, r45
    40'h8204718024,  // 3398  r35 = multiply r35, r36
    40'h0184928025,  // 3399  r36 = add_modular r37, r37
    40'h01c471802f,  // 3400  r35 = subtract_modular r35, r47
    40'h8284b20024,  // 3401  r37 = square r36
    40'h018451002d,  // 3402  r34 = add_modular r34, r45
    40'h8204d68025,  // 3403  r38 = multiply r45, r37
    40'h0204510025,  // 3404  r34 = multiply r34, r37
    40'h8284b18023,  // 3405  r37 = square r35
    40'h01c4f10026,  // 3406  r39 = subtract_modular r34, r38
    40'h01c5b28022,  // 3407  r45 = subtract_modular r37, r34
    40'h01c4538026,  // 3408  r34 = subtract_modular r39, r38
    40'h81c4b3002d,  // 3409  r37 = subtract_modular r38, r45
    40'h0204578022,  // 3410  r34 = multiply r47, r34
    40'h0204718025,  // 3411  r35 = multiply r35, r37
    40'h0205f70024,  // 3412  r47 = multiply r46, r36
    40'h01c4518022,  // 3413  r34 = subtract_modular r35, r34
    40'h83805f802f,  // 3414  f2 = test_zero r47
    40'h8186510022,  // 3415  r50 = add_modular r34, r34
    40'h8680010d60,  // 3416  skip to 3424 unless f2
    40'h0084df802e,  // 3417  r38 = move r46
    40'h0084bf802d,  // 3418  r37 = move r45
    40'h0084ff802a,  // 3419  r39 = move r42
    40'h06c00219de,  // 3420  call _mended
    40'h0085bf8023,  // 3421  r45 = move r35
    40'h00865f8024,  // 3422  r50 = move r36
    40'h0085ff8022,  // 3423  r47 = move r34
    40'h80851f802d,  // 3424  r40 = move r45
    40'h00857f8032,  // 3425  r43 = move r50
    40'h80859f802f,  // 3426  r44 = move r47
    40'h8600808cf7,  // 3427  loop c1 to 3319
    40'h83805f8029,  // 3428  f2 = test_zero r41
    40'h8201560029,  // 3429  r10 = multiply r44, r41
    40'h0680010d7f,  // 3430  skip to 3455 unless f2
    40'h8500080900,  // 3431  r0 = load a
    40'h80997f8750,  // 3432  r11 = move #0
    40'h8201800021,  // 3433  r12 = multiply r0, r33
    40'h0500080940,  // 3434  r0 = load gx
    40'h0500280960,  // 3435  r1 = load gy
    40'h0201a00021,  // 3436  r13 = multiply r0, r33
    40'h0200608021,  // 3437  r3 = multiply r1, r33
    40'h050080441c,  // 3438  r4 = load joint_scalar0 (whole)
    40'h8081df800b,  // 3439  r14 = move r11
    40'h0081ff800b,  // 3440  r15 = move r11
    40'h00821f800c,  // 3441  r16 = move r12
    40'h86c00319f9,  // 3442  call _added_times
    40'h8500680063,  // 3443  r3 = load operand0
    40'h0500880074,  // 3444  r4 = load operand1
    40'h00817f8000,  // 3445  r11 = move r0
    40'h8081df8001,  // 3446  r14 = move r1
    40'h0081ff8002,  // 3447  r15 = move r2
    40'h0201a18021,  // 3448  r13 = multiply r3, r33
    40'h0200620021,  // 3449  r3 = multiply r4, r33
    40'h050080442f,  // 3450  r4 = load joint_scalar1 (whole)
    40'h00821f800c,  // 3451  r16 = move r12
    40'h86c00319f9,  // 3452  call _added_times
    40'h80851f8000,  // 3453  r40 = move r0
    40'h00815f8002,  // 3454  r10 = move r2
    40'h828025000a   // 3455  r1 = square r10
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3392+i] = Instructions53[40*(63-i)+:40];

  localparam logic [2559:0] Instructions54 = {
    40'h8218108752,  // 3456  r0 = multiply r33, #1
    40'h06c0021953,  // 3457  call inverse
    40'h0200140013,  // 3458  r0 = multiply r40, r19
    40'h8219004752,  // 3459  r8 = multiply r0, #1 (whole)
    40'h86c004991d,  // 3460  call modulo_n
    40'h0200040021,  // 3461  r0 = multiply r8, r33
    40'h0500284085,  // 3462  r1 = load operand2 (whole)
    40'h0218004752,  // 3463  r0 = multiply r0, #1 (whole)
    40'h85420040e8,  // 3464  result0 = store r0 (whole)
    40'h05000840e8,  // 3465  r0 = load result0 (whole)
    40'h0140004001,  // 3466  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 3467  f2 = test_zero r0 (whole)
    40'h8700028000,  // 3468  return
    // absorb_message
    40'h06c0021a2d,  // 3469  call begin_chosen
    40'h0780000000,  // 3470  receive
    40'h8500004022,  // 3471  r0 = load chunk_length (whole)
    40'h80983fc751,  // 3472  r1 = move #256 (whole)
    40'h014000c000,  // 3473  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 3474  f1 = test_negative r0 (whole)
    40'h8500004022,  // 3475  r0 = load chunk_length (whole)
    40'h80983fc751,  // 3476  r1 = move #256 (whole)
    40'h014000c000,  // 3477  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 3478  f2 = test_negative r0 (whole)
    40'h8440408086,  // 3479  f2 = logic f1, f2, 6
    40'h8440410083,  // 3480  f2 = logic f2, f2, 3
    40'h844041008c,  // 3481  f2 = logic f2, f2, 12
    40'h8440410083,  // 3482  f2 = logic f2, f2, 3
    40'h874001000f,  // 3483  report f2, 15
    40'h8680008d9f,  // 3484  skip to 3487 unless f1
    40'h8740000008,  // 3485  report 8
    40'h87c0000000,  // 3486  halt
    40'h8400200448,  // 3487  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 3488  loaded = load chunk_length
    40'h8440208043,  // 3489  f1 = logic f1, f1, 3
    40'h05e8200100,  // 3490  c1 = count_from loaded, 256
    40'h078420808c,  // 3491  sha2_absorb c1, chunk0
    40'h8680008d8e,  // 3492  skip to 3470 unless f1
    40'h8700028000,  // 3493  return
    // sign_deterministically
    40'h06c0021a2d,  // 3494  call begin_chosen
    40'h85000048e0,  // 3495  r0 = load n_top_bit (whole)
    40'h80983fc75e,  // 3496  r1 = move #3 (whole)
    40'h811800475f,  // 3497  r0 = add r0, #8 (whole)
    40'h86c0021a4c,  // 3498  call shifted_right
    40'h8542044453,  // 3499  candidate_bytes0 = store r8 (whole)
    40'h85000048e0,  // 3500  r0 = load n_top_bit (whole)
    40'h80983fc75e,  // 3501  r1 = move #3 (whole)
    40'h811800475f,  // 3502  r0 = add r0, #8 (whole)
    40'h86c0021a4c,  // 3503  call shifted_right
    40'h8500084453,  // 3504  r0 = load candidate_bytes0 (whole)
    40'h0140044000,  // 3505  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3506  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3507  f1 = logic f1, f1, 12
    40'h8440208043,  // 3508  f1 = logic f1, f1, 3
    40'h874000800f,  // 3509  report f1, 15
    40'h05000040c7,  // 3510  r0 = load operand5 (whole)
    40'h05002048e0,  // 3511  r1 = load n_top_bit (whole)
    40'h8100404000,  // 3512  r2 = add r0, r0 (whole)
    40'h85000840a7,  // 3513  r0 = load operand4 (whole)
    40'h8100414002,  // 3514  r2 = add r2, r2 (whole)
    40'h8100414002,  // 3515  r2 = add r2, r2 (whole)
    40'h0140214001,  // 3516  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 3517  r1 = subtract r1, #1 (whole)
    40'h86c0021a4c,  // 3518  call shifted_right
    40'h86c004991d   // 3519  call modulo_n
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3456+i] = Instructions54[40*(63-i)+:40];

  localparam logic [2559:0] Instructions55 = {
    40'h0200040021,  // 3520  r0 = multiply r8, r33
    40'h0218004752,  // 3521  r0 = multiply r0, #1 (whole)
    40'h8542004464,  // 3522  reduced_digest = store r0 (whole)
    40'h05000040c7,  // 3523  r0 = load operand5 (whole)
    40'h05002048e0,  // 3524  r1 = load n_top_bit (whole)
    40'h8100404000,  // 3525  r2 = add r0, r0 (whole)
    40'h85000840a7,  // 3526  r0 = load operand4 (whole)
    40'h8100414002,  // 3527  r2 = add r2, r2 (whole)
    40'h8100414002,  // 3528  r2 = add r2, r2 (whole)
    40'h0140214001,  // 3529  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 3530  r1 = subtract r1, #1 (whole)
    40'h86c0021a4c,  // 3531  call shifted_right
    40'h86c004991d,  // 3532  call modulo_n
    40'h0200040021,  // 3533  r0 = multiply r8, r33
    40'h8500284464,  // 3534  r1 = load reduced_digest (whole)
    40'h0218004752,  // 3535  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 3536  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3537  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3538  f1 = logic f1, f1, 12
    40'h8440208043,  // 3539  f1 = logic f1, f1, 3
    40'h874000800f,  // 3540  report f1, 15
    40'h80981f8751,  // 3541  r0 = move #256
    40'h8540000475,  // 3542  separators = store r0
    40'h00981fc751,  // 3543  r0 = move #256 (whole)
    40'h0500204475,  // 3544  r1 = load separators (whole)
    40'h0140004001,  // 3545  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3546  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3547  f1 = logic f1, f1, 12
    40'h8440208043,  // 3548  f1 = logic f1, f1, 3
    40'h874000800f,  // 3549  report f1, 15
    40'h8580208014,  // 3550  c1 = count 20
    40'h8782208000,  // 3551  random = seed c1
    40'h0580208008,  // 3552  c1 = count 8
    40'h8600208de1,  // 3553  loop c1 to 3553
    40'h86c002051d,  // 3554  call scrub
    40'h8580208044,  // 3555  c1 = count 68
    40'h0783009c00,  // 3556  key = refresh c1
    40'h06c0039a74,  // 3557  call _seed_nonces
    40'h85802080ff,  // 3558  c1 = count 255
    40'h86c0039aae,  // 3559  call _derive_nonce
    40'h86c0038bf4,  // 3560  call selected_is_scalar
    40'h044020800c,  // 3561  f1 = logic f1, 12
    40'h8680008e06,  // 3562  skip to 3590 unless f1
    40'h8580410024,  // 3563  c2 = count 36
    40'h8782010634,  // 3564  factor = entropy c2
    40'h86c0020c06,  // 3565  call _trim_factor
    40'h06c0021b2a,  // 3566  call multiple_of_n
    40'h050007c196,  // 3567  r0 = load blinded (whole)
    40'h850024c1a6,  // 3568  r1 = load blinded, 16 (whole)
    40'h0541e041b0,  // 3569  witness = store r0 (whole)
    40'h054120c1c0,  // 3570  witness = store r1, 16 (whole)
    40'h06c0021b2a,  // 3571  call multiple_of_n
    40'h050007c196,  // 3572  r0 = load blinded (whole)
    40'h050027c1b0,  // 3573  r1 = load witness (whole)
    40'h0140004001,  // 3574  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3575  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3576  f1 = logic f1, f1, 12
    40'h8440208043,  // 3577  f1 = logic f1, f1, 3
    40'h874000800f,  // 3578  report f1, 15
    40'h050004c1a6,  // 3579  r0 = load blinded, 16 (whole)
    40'h850024c1c0,  // 3580  r1 = load witness, 16 (whole)
    40'h0140004001,  // 3581  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3582  f1 = test_zero r0 (whole)
    40'h844020804c   // 3583  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3520+i] = Instructions55[40*(63-i)+:40];

  localparam logic [2559:0] Instructions56 = {
    40'h8440208043,  // 3584  f1 = logic f1, f1, 3
    40'h874000800f,  // 3585  report f1, 15
    40'h86c002051d,  // 3586  call scrub
    40'h0580410068,  // 3587  c2 = count 104
    40'h8783410658,  // 3588  blinded = add_shares c2
    40'h86c0030c4c,  // 3589  call _sign
    40'h06c0039b49,  // 3590  call _reject_nonce
    40'h8600208de7,  // 3591  loop c1 to 3559
    40'h874000000e,  // 3592  report 14
    40'h8700028000,  // 3593  return
    // hashed_message
    40'h86c0028d8d,  // 3594  call absorb_message
    40'h85000040e7,  // 3595  r0 = load operand6 (whole)
    40'h80983f875c,  // 3596  r1 = move #66
    40'h815840475c,  // 3597  r2 = subtract r0, #66 (whole)
    40'h03403fc002,  // 3598  f1 = test_negative r2 (whole)
    40'h0088008040,  // 3599  r0 = move f1 ? r0 : r1
    40'h05400000c7,  // 3600  operand5 = store r0
    40'h85000040e7,  // 3601  r0 = load operand6 (whole)
    40'h00983fc75c,  // 3602  r1 = move #66 (whole)
    40'h815840475c,  // 3603  r2 = subtract r0, #66 (whole)
    40'h05006040c7,  // 3604  r3 = load operand5 (whole)
    40'h03403fc002,  // 3605  f1 = test_negative r2 (whole)
    40'h808800c040,  // 3606  r0 = move f1 ? r0 : r1 (whole)
    40'h8140004003,  // 3607  r0 = subtract r0, r3 (whole)
    40'h83803fc000,  // 3608  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3609  f1 = logic f1, f1, 12
    40'h8440208043,  // 3610  f1 = logic f1, f1, 3
    40'h874000800f,  // 3611  report f1, 15
    40'h80981fc750,  // 3612  r0 = move #0 (whole)
    40'h80983f8750,  // 3613  r1 = move #0
    40'h0541e04476,  // 3614  digest_integer = store r0 (whole)
    40'h0540008486,  // 3615  digest_integer = store r1, 16
    40'h850007c476,  // 3616  r0 = load digest_integer (whole)
    40'h0158004750,  // 3617  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3618  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3619  f1 = logic f1, f1, 12
    40'h8440208043,  // 3620  f1 = logic f1, f1, 3
    40'h874000800f,  // 3621  report f1, 15
    40'h8500004486,  // 3622  r0 = load digest_integer, 16 (whole)
    40'h0158004750,  // 3623  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3624  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3625  f1 = logic f1, f1, 12
    40'h8440208043,  // 3626  f1 = logic f1, f1, 3
    40'h85280000c7,  // 3627  loaded = load operand5
    40'h874000800f,  // 3628  report f1, 15
    40'h85e8200042,  // 3629  c1 = count_from loaded, 66
    40'h0784c091d8,  // 3630  digest_integer = sha2_finish_integer c1
    40'h0500084476,  // 3631  r0 = load digest_integer (whole)
    40'h05420040a7,  // 3632  operand4 = store r0 (whole)
    40'h0500084476,  // 3633  r0 = load digest_integer (whole)
    40'h05002840a7,  // 3634  r1 = load operand4 (whole)
    40'h0140004001,  // 3635  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3636  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3637  f1 = logic f1, f1, 12
    40'h8440208043,  // 3638  f1 = logic f1, f1, 3
    40'h874000800f,  // 3639  report f1, 15
    40'h8700030000,  // 3640  return
    // multiple_of_n
    40'h858020821f,  // 3641  c1 = count 543
    40'h8500034880,  // 3642  r0 = load n (whole)
    40'h8500234887,  // 3643  r1 = load n, 7 (whole)
    40'h050041488e,  // 3644  r2 = load n, 14 (whole)
    40'h050063418d,  // 3645  r3 = load factor (whole)
    40'h850080c194,  // 3646  r4 = load factor, 7 (whole)
    40'h8098bfc750   // 3647  r5 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3584+i] = Instructions56[40*(63-i)+:40];

  localparam logic [2559:0] Instructions57 = {
    40'h8980008001,  // 3648  set_length c1, True
    40'h8098dfc750,  // 3649  r6 = move #0 (whole)
    40'h0086dfc006,  // 3650  modulus = move r6
    40'h8086ffc006,  // 3651  inverse = move r6
    40'h8200c00003,  // 3652  r6 = multiply r0, r3
    40'h0200000004,  // 3653  r0 = multiply r0, r4
    40'h8180a2c006,  // 3654  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 3655  r6 = multiply r1, r3
    40'h0541c2c196,  // 3656  blinded = store r5 (whole)
    40'h8500a3819d,  // 3657  r5 = load blinded, 7
    40'h0200208004,  // 3658  r1 = multiply r1, r4
    40'h0180028000,  // 3659  r0 = add_modular r5, r0
    40'h0200610003,  // 3660  r3 = multiply r2, r3
    40'h8180004006,  // 3661  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 3662  r2 = multiply r2, r4
    40'h8541c0419d,  // 3663  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 3664  r0 = load blinded, 14
    40'h8180000001,  // 3665  r0 = add_modular r0, r1
    40'h8180004003,  // 3666  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 3667  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 3668  r0 = load blinded, 21
    40'h8180000002,  // 3669  r0 = add_modular r0, r2
    40'h05408001ab,  // 3670  blinded = store r0, 21
    40'h0700020000,  // 3671  return
    // _multiply_generator
    40'h8500084940,  // 3672  r0 = load gx (whole)
    40'h8542004063,  // 3673  operand0 = store r0 (whole)
    40'h8500084940,  // 3674  r0 = load gx (whole)
    40'h8500284063,  // 3675  r1 = load operand0 (whole)
    40'h0140004001,  // 3676  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3677  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3678  f1 = logic f1, f1, 12
    40'h8440208043,  // 3679  f1 = logic f1, f1, 3
    40'h874000800f,  // 3680  report f1, 15
    40'h0500084960,  // 3681  r0 = load gy (whole)
    40'h8542004074,  // 3682  operand1 = store r0 (whole)
    40'h0500084960,  // 3683  r0 = load gy (whole)
    40'h8500284074,  // 3684  r1 = load operand1 (whole)
    40'h0140004001,  // 3685  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 3686  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3687  f1 = logic f1, f1, 12
    40'h8440208043,  // 3688  f1 = logic f1, f1, 3
    40'h874000800f,  // 3689  report f1, 15
    40'h86c0030b6c,  // 3690  call point_mul
    40'h0700038000,  // 3691  return
    // _generate_on_curve
    40'h0580208004,  // 3692  c1 = count 4
    40'h87824087ec,  // 3693  tested_entropy = tested_entropy c1
    40'h8580208014,  // 3694  c1 = count 20
    40'h8782208000,  // 3695  random = seed c1
    40'h0580208008,  // 3696  c1 = count 8
    40'h8600208e71,  // 3697  loop c1 to 3697
    40'h86c002051d,  // 3698  call scrub
    40'h058020807f,  // 3699  c1 = count 127
    40'h8580410044,  // 3700  c2 = count 68
    40'h878201121c,  // 3701  drawn_key = entropy c2
    40'h8500004497,  // 3702  r0 = load drawn_key, 16 (whole)
    40'h00983fc760,  // 3703  r1 = move #16 (whole)
    40'h86c0021a4c,  // 3704  call shifted_right
    40'h05002048e0,  // 3705  r1 = load n_top_bit (whole)
    40'h0540040497,  // 3706  drawn_key = store r8, 16
    40'h050007c487,  // 3707  r0 = load drawn_key (whole)
    40'h8500400497,  // 3708  r2 = load drawn_key, 16
    40'h0541e04498,  // 3709  drawn_integer = store r0 (whole)
    40'h00987fc761,  // 3710  r3 = move #527 (whole)
    40'h05400104a8   // 3711  drawn_integer = store r2, 16
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3648+i] = Instructions57[40*(63-i)+:40];

  localparam logic [2559:0] Instructions58 = {
    40'h0500084498,  // 3712  r0 = load drawn_integer (whole)
    40'h814021c001,  // 3713  r1 = subtract r3, r1 (whole)
    40'h86c0021a4c,  // 3714  call shifted_right
    40'h8542044700,  // 3715  key = store r8 (whole)
    40'h05002048e0,  // 3716  r1 = load n_top_bit (whole)
    40'h80985fc761,  // 3717  r2 = move #527 (whole)
    40'h0500084498,  // 3718  r0 = load drawn_integer (whole)
    40'h0140214001,  // 3719  r1 = subtract r2, r1 (whole)
    40'h86c0021a4c,  // 3720  call shifted_right
    40'h8500084700,  // 3721  r0 = load key (whole)
    40'h0140044000,  // 3722  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3723  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3724  f1 = logic f1, f1, 12
    40'h8440208043,  // 3725  f1 = logic f1, f1, 3
    40'h874000800f,  // 3726  report f1, 15
    40'h80981fc750,  // 3727  r0 = move #0 (whole)
    40'h80983f8750,  // 3728  r1 = move #0
    40'h8541e04487,  // 3729  drawn_key = store r0 (whole)
    40'h0540008497,  // 3730  drawn_key = store r1, 16
    40'h050007c487,  // 3731  r0 = load drawn_key (whole)
    40'h0158004750,  // 3732  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3733  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3734  f1 = logic f1, f1, 12
    40'h8440208043,  // 3735  f1 = logic f1, f1, 3
    40'h874000800f,  // 3736  report f1, 15
    40'h8500004497,  // 3737  r0 = load drawn_key, 16 (whole)
    40'h0158004750,  // 3738  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3739  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3740  f1 = logic f1, f1, 12
    40'h8440208043,  // 3741  f1 = logic f1, f1, 3
    40'h874000800f,  // 3742  report f1, 15
    40'h80981fc750,  // 3743  r0 = move #0 (whole)
    40'h80983f8750,  // 3744  r1 = move #0
    40'h0541e04498,  // 3745  drawn_integer = store r0 (whole)
    40'h05400084a8,  // 3746  drawn_integer = store r1, 16
    40'h850007c498,  // 3747  r0 = load drawn_integer (whole)
    40'h0158004750,  // 3748  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3749  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3750  f1 = logic f1, f1, 12
    40'h8440208043,  // 3751  f1 = logic f1, f1, 3
    40'h874000800f,  // 3752  report f1, 15
    40'h85000044a8,  // 3753  r0 = load drawn_integer, 16 (whole)
    40'h0158004750,  // 3754  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3755  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3756  f1 = logic f1, f1, 12
    40'h8440208043,  // 3757  f1 = logic f1, f1, 3
    40'h874000800f,  // 3758  report f1, 15
    40'h86c002051d,  // 3759  call scrub
    40'h8580410044,  // 3760  c2 = count 68
    40'h878201121c,  // 3761  drawn_key = entropy c2
    40'h8500004497,  // 3762  r0 = load drawn_key, 16 (whole)
    40'h00983fc760,  // 3763  r1 = move #16 (whole)
    40'h86c0021a4c,  // 3764  call shifted_right
    40'h05002048e0,  // 3765  r1 = load n_top_bit (whole)
    40'h0540040497,  // 3766  drawn_key = store r8, 16
    40'h050007c487,  // 3767  r0 = load drawn_key (whole)
    40'h8500400497,  // 3768  r2 = load drawn_key, 16
    40'h0541e04498,  // 3769  drawn_integer = store r0 (whole)
    40'h00987fc761,  // 3770  r3 = move #527 (whole)
    40'h05400104a8,  // 3771  drawn_integer = store r2, 16
    40'h0500084498,  // 3772  r0 = load drawn_integer (whole)
    40'h814021c001,  // 3773  r1 = subtract r3, r1 (whole)
    40'h86c0021a4c,  // 3774  call shifted_right
    40'h8542044711   // 3775  key_share = store r8 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3712+i] = Instructions58[40*(63-i)+:40];

  localparam logic [2559:0] Instructions59 = {
    40'h05002048e0,  // 3776  r1 = load n_top_bit (whole)
    40'h80985fc761,  // 3777  r2 = move #527 (whole)
    40'h0500084498,  // 3778  r0 = load drawn_integer (whole)
    40'h0140214001,  // 3779  r1 = subtract r2, r1 (whole)
    40'h86c0021a4c,  // 3780  call shifted_right
    40'h8500084711,  // 3781  r0 = load key_share (whole)
    40'h0140044000,  // 3782  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 3783  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3784  f1 = logic f1, f1, 12
    40'h8440208043,  // 3785  f1 = logic f1, f1, 3
    40'h874000800f,  // 3786  report f1, 15
    40'h80981fc750,  // 3787  r0 = move #0 (whole)
    40'h80983f8750,  // 3788  r1 = move #0
    40'h8541e04487,  // 3789  drawn_key = store r0 (whole)
    40'h0540008497,  // 3790  drawn_key = store r1, 16
    40'h050007c487,  // 3791  r0 = load drawn_key (whole)
    40'h0158004750,  // 3792  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3793  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3794  f1 = logic f1, f1, 12
    40'h8440208043,  // 3795  f1 = logic f1, f1, 3
    40'h874000800f,  // 3796  report f1, 15
    40'h8500004497,  // 3797  r0 = load drawn_key, 16 (whole)
    40'h0158004750,  // 3798  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3799  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3800  f1 = logic f1, f1, 12
    40'h8440208043,  // 3801  f1 = logic f1, f1, 3
    40'h874000800f,  // 3802  report f1, 15
    40'h80981fc750,  // 3803  r0 = move #0 (whole)
    40'h80983f8750,  // 3804  r1 = move #0
    40'h0541e04498,  // 3805  drawn_integer = store r0 (whole)
    40'h05400084a8,  // 3806  drawn_integer = store r1, 16
    40'h850007c498,  // 3807  r0 = load drawn_integer (whole)
    40'h0158004750,  // 3808  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3809  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3810  f1 = logic f1, f1, 12
    40'h8440208043,  // 3811  f1 = logic f1, f1, 3
    40'h874000800f,  // 3812  report f1, 15
    40'h85000044a8,  // 3813  r0 = load drawn_integer, 16 (whole)
    40'h0158004750,  // 3814  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 3815  f1 = test_zero r0 (whole)
    40'h844020804c,  // 3816  f1 = logic f1, f1, 12
    40'h8440208043,  // 3817  f1 = logic f1, f1, 3
    40'h874000800f,  // 3818  report f1, 15
    40'h86c002051d,  // 3819  call scrub
    40'h8580410044,  // 3820  c2 = count 68
    40'h0783011c00,  // 3821  key = refresh c2
    40'h86c0038bf4,  // 3822  call selected_is_scalar
    40'h044020800c,  // 3823  f1 = logic f1, 12
    40'h0680008f2b,  // 3824  skip to 3883 unless f1
    40'h86c0038e58,  // 3825  call _multiply_generator
    40'h850007c0e8,  // 3826  r0 = load result0 (whole)
    40'h050027c0f9,  // 3827  r1 = load result1 (whole)
    40'h8541e044a9,  // 3828  first_result0 = store r0 (whole)
    40'h85000000f8,  // 3829  r0 = load result0, 16
    40'h8541e0c4ba,  // 3830  first_result1 = store r1 (whole)
    40'h0500200109,  // 3831  r1 = load result1, 16
    40'h85400004b9,  // 3832  first_result0 = store r0, 16
    40'h85400084ca,  // 3833  first_result1 = store r1, 16
    40'h86c0038e58,  // 3834  call _multiply_generator
    40'h850007c0e8,  // 3835  r0 = load result0 (whole)
    40'h850027c4a9,  // 3836  r1 = load first_result0 (whole)
    40'h85004040f8,  // 3837  r2 = load result0, 16 (whole)
    40'h85006044b9,  // 3838  r3 = load first_result0, 16 (whole)
    40'h0140004001   // 3839  r0 = subtract r0, r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3776+i] = Instructions59[40*(63-i)+:40];

  localparam logic [2559:0] Instructions60 = {
    40'h8140214003,  // 3840  r1 = subtract r2, r3 (whole)
    40'h83803fc000,  // 3841  f1 = test_zero r0 (whole)
    40'h850007c0f9,  // 3842  r0 = load result1 (whole)
    40'h03805fc001,  // 3843  f2 = test_zero r1 (whole)
    40'h0440208088,  // 3844  f1 = logic f1, f2, 8
    40'h050027c4ba,  // 3845  r1 = load first_result1 (whole)
    40'h8500404109,  // 3846  r2 = load result1, 16 (whole)
    40'h0140004001,  // 3847  r0 = subtract r0, r1 (whole)
    40'h85002044ca,  // 3848  r1 = load first_result1, 16 (whole)
    40'h83805fc000,  // 3849  f2 = test_zero r0 (whole)
    40'h0440208088,  // 3850  f1 = logic f1, f2, 8
    40'h8140014001,  // 3851  r0 = subtract r2, r1 (whole)
    40'h83805fc000,  // 3852  f2 = test_zero r0 (whole)
    40'h0440208088,  // 3853  f1 = logic f1, f2, 8
    40'h850007c0e8,  // 3854  r0 = load result0 (whole)
    40'h850027c4a9,  // 3855  r1 = load first_result0 (whole)
    40'h85004040f8,  // 3856  r2 = load result0, 16 (whole)
    40'h85006044b9,  // 3857  r3 = load first_result0, 16 (whole)
    40'h0140004001,  // 3858  r0 = subtract r0, r1 (whole)
    40'h8140214003,  // 3859  r1 = subtract r2, r3 (whole)
    40'h83805fc000,  // 3860  f2 = test_zero r0 (whole)
    40'h850007c0f9,  // 3861  r0 = load result1 (whole)
    40'h83807fc001,  // 3862  f3 = test_zero r1 (whole)
    40'h84404100c8,  // 3863  f2 = logic f2, f3, 8
    40'h050027c4ba,  // 3864  r1 = load first_result1 (whole)
    40'h8500404109,  // 3865  r2 = load result1, 16 (whole)
    40'h0140004001,  // 3866  r0 = subtract r0, r1 (whole)
    40'h85002044ca,  // 3867  r1 = load first_result1, 16 (whole)
    40'h03807fc000,  // 3868  f3 = test_zero r0 (whole)
    40'h84404100c8,  // 3869  f2 = logic f2, f3, 8
    40'h8140014001,  // 3870  r0 = subtract r2, r1 (whole)
    40'h03807fc000,  // 3871  f3 = test_zero r0 (whole)
    40'h84404100c8,  // 3872  f2 = logic f2, f3, 8
    40'h8440408086,  // 3873  f2 = logic f1, f2, 6
    40'h8440410083,  // 3874  f2 = logic f2, f2, 3
    40'h844041008c,  // 3875  f2 = logic f2, f2, 12
    40'h8440410083,  // 3876  f2 = logic f2, f2, 3
    40'h874001000f,  // 3877  report f2, 15
    40'h8440208043,  // 3878  f1 = logic f1, f1, 3
    40'h0740008015,  // 3879  report f1, 21
    40'h844020000f,  // 3880  f1 = logic 15
    40'h0680008f2b,  // 3881  skip to 3883 unless f1
    40'h87c0000000,  // 3882  halt
    40'h8600208e74,  // 3883  loop c1 to 3700
    40'h874000000d,  // 3884  report 13
    40'h8700028000,  // 3885  return
    // clear_working_values
    40'h80981fc750,  // 3886  r0 = move #0 (whole)
    40'h00983fc750,  // 3887  r1 = move #0 (whole)
    40'h00985fc750,  // 3888  r2 = move #0 (whole)
    40'h80987fc750,  // 3889  r3 = move #0 (whole)
    40'h00989fc750,  // 3890  r4 = move #0 (whole)
    40'h8098bfc750,  // 3891  r5 = move #0 (whole)
    40'h8098dfc750,  // 3892  r6 = move #0 (whole)
    40'h0098ffc750,  // 3893  r7 = move #0 (whole)
    40'h00991fc750,  // 3894  r8 = move #0 (whole)
    40'h80993fc750,  // 3895  r9 = move #0 (whole)
    40'h80995fc750,  // 3896  r10 = move #0 (whole)
    40'h00997fc750,  // 3897  r11 = move #0 (whole)
    40'h80999fc750,  // 3898  r12 = move #0 (whole)
    40'h0099bfc750,  // 3899  r13 = move #0 (whole)
    40'h0099dfc750,  // 3900  r14 = move #0 (whole)
    40'h8099ffc750,  // 3901  r15 = move #0 (whole)
    40'h009a1fc750,  // 3902  r16 = move #0 (whole)
    40'h809a3fc750   // 3903  r17 = move #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3840+i] = Instructions60[40*(63-i)+:40];

  localparam logic [2559:0] Instructions61 = {
    40'h809a5fc750,  // 3904  r18 = move #0 (whole)
    40'h009a7fc750,  // 3905  r19 = move #0 (whole)
    40'h809a9fc750,  // 3906  r20 = move #0 (whole)
    40'h009abfc750,  // 3907  r21 = move #0 (whole)
    40'h009adfc750,  // 3908  r22 = move #0 (whole)
    40'h809affc750,  // 3909  r23 = move #0 (whole)
    40'h809b1fc750,  // 3910  r24 = move #0 (whole)
    40'h009b3fc750,  // 3911  r25 = move #0 (whole)
    40'h009b5fc750,  // 3912  r26 = move #0 (whole)
    40'h809b7fc750,  // 3913  r27 = move #0 (whole)
    40'h009b9fc750,  // 3914  r28 = move #0 (whole)
    40'h809bbfc750,  // 3915  r29 = move #0 (whole)
    40'h809bdfc750,  // 3916  r30 = move #0 (whole)
    40'h009bffc750,  // 3917  r31 = move #0 (whole)
    40'h009c1fc750,  // 3918  r32 = move #0 (whole)
    40'h809c3fc750,  // 3919  r33 = move #0 (whole)
    40'h809c5fc750,  // 3920  r34 = move #0 (whole)
    40'h009c7fc750,  // 3921  r35 = move #0 (whole)
    40'h809c9fc750,  // 3922  r36 = move #0 (whole)
    40'h009cbfc750,  // 3923  r37 = move #0 (whole)
    40'h009cdfc750,  // 3924  r38 = move #0 (whole)
    40'h8440200000,  // 3925  f1 = logic
    40'h8440400000,  // 3926  f2 = logic
    40'h0440600000,  // 3927  f3 = logic
    40'h8440800000,  // 3928  f4 = logic
    40'h0440a00000,  // 3929  f5 = logic
    40'h0440c00000,  // 3930  f6 = logic
    40'h8440e00000,  // 3931  f7 = logic
    40'h8441000000,  // 3932  f8 = logic
    40'h0441200000,  // 3933  f9 = logic
    40'h0441400000,  // 3934  f10 = logic
    40'h8441600000,  // 3935  f11 = logic
    40'h0441800000,  // 3936  f12 = logic
    40'h8441a00000,  // 3937  f13 = logic
    40'h8441c00000,  // 3938  f14 = logic
    40'h0441e00000,  // 3939  f15 = logic
    40'h0480000000,  // 3940  index = start_index
    40'h809cffc750,  // 3941  r39 = move #0 (whole)
    40'h809d1fc750,  // 3942  r40 = move #0 (whole)
    40'h009d3fc750,  // 3943  r41 = move #0 (whole)
    40'h009d5fc750,  // 3944  r42 = move #0 (whole)
    40'h809d7fc750,  // 3945  r43 = move #0 (whole)
    40'h009d9fc750,  // 3946  r44 = move #0 (whole)
    40'h809dbfc750,  // 3947  r45 = move #0 (whole)
    40'h809ddfc750,  // 3948  r46 = move #0 (whole)
    40'h009dffc750,  // 3949  r47 = move #0 (whole)
    40'h809e1fc750,  // 3950  r48 = move #0 (whole)
    40'h009e3fc750,  // 3951  r49 = move #0 (whole)
    40'h009e5fc750,  // 3952  r50 = move #0 (whole)
    40'h809e7fc750,  // 3953  r51 = move #0 (whole)
    40'h009e9fc750,  // 3954  r52 = move #0 (whole)
    40'h809ebfc750,  // 3955  r53 = move #0 (whole)
    40'h0542004023,  // 3956  chunk0 = store r0 (whole)
    40'h0542004034,  // 3957  chunk0 = store r0, 17 (whole)
    40'h8542004000,  // 3958  nonce = store r0 (whole)
    40'h0542004045,  // 3959  chunk0 = store r0, 34 (whole)
    40'h054200411b,  // 3960  digest = store r0 (whole)
    40'h8542004138,  // 3961  digest_share = store r0 (whole)
    40'h0542004196,  // 3962  blinded = store r0 (whole)
    40'h85420041b0,  // 3963  witness = store r0 (whole)
    40'h8542004011,  // 3964  nonce_share = store r0 (whole)
    40'h8540000022,  // 3965  chunk_length = store r0
    40'h0541804056,  // 3966  chunk0 = store r0, 51 (whole)
    40'h85420040e8   // 3967  result0 = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3904+i] = Instructions61[40*(63-i)+:40];

  localparam logic [2559:0] Instructions62 = {
    40'h85420040f9,  // 3968  result1 = store r0 (whole)
    40'h054000010a,  // 3969  is_hedged = store r0
    40'h0541e0410b,  // 3970  prehash = store r0 (whole)
    40'h854160412c,  // 3971  digest = store r0, 17 (whole)
    40'h8541604149,  // 3972  digest_share = store r0, 17 (whole)
    40'h8540e00155,  // 3973  noise = store r0
    40'h8542004237,  // 3974  blinded = store r0 (whole)
    40'h0541e0415d,  // 3975  hedge = store r0 (whole)
    40'h0541e0416d,  // 3976  digest = store r0 (whole)
    40'h8541e0417d,  // 3977  digest_share = store r0 (whole)
    40'h054100418d,  // 3978  factor = store r0 (whole)
    40'h85410041a7,  // 3979  blinded = store r0, 17 (whole)
    40'h85420041c1,  // 3980  witness = store r0, 17 (whole)
    40'h8542004294,  // 3981  masked = store r0 (whole)
    40'h8541e041d2,  // 3982  whole_digest = store r0 (whole)
    40'h05420041e2,  // 3983  curve_value = store r0 (whole)
    40'h8540e001f3,  // 3984  curve_digest = store r0
    40'h85400001fb,  // 3985  tested_entropy = store r0
    40'h0541a041fc,  // 3986  first_result0 = store r0 (whole)
    40'h0541c0420a,  // 3987  first_result0 = store r0 (whole)
    40'h0540e00219,  // 3988  first_result0 = store r0
    40'h85420042fb,  // 3989  wide = store r0 (whole)
    40'h0541a04221,  // 3990  ladder_u = store r0 (whole)
    40'h0540e0022f,  // 3991  factor = store r0
    40'h0540a00248,  // 3992  blinded = store r0, 17
    40'h0541a0424e,  // 3993  key0 = store r0 (whole)
    40'h0541a0425c,  // 3994  key1 = store r0 (whole)
    40'h0541a0426a,  // 3995  addend = store r0 (whole)
    40'h0541a04278,  // 3996  addend_share = store r0 (whole)
    40'h8541a04286,  // 3997  nonce0 = store r0 (whole)
    40'h0541a042a5,  // 3998  masked = store r0, 17 (whole)
    40'h8541a042b3,  // 3999  nonce1 = store r0 (whole)
    40'h8541a042c1,  // 4000  challenge0 = store r0 (whole)
    40'h0542004379,  // 4001  masked = store r0 (whole)
    40'h0541a042cf,  // 4002  challenge1 = store r0 (whole)
    40'h0541a042dd,  // 4003  sum0 = store r0 (whole)
    40'h0541a042eb,  // 4004  sum1 = store r0 (whole)
    40'h85402002f9,  // 4005  label = store r0
    40'h854160430c,  // 4006  wide = store r0, 17 (whole)
    40'h8541c04318,  // 4007  digits = store r0 (whole)
    40'h8541c04327,  // 4008  other_digits = store r0 (whole)
    40'h0540e00336,  // 4009  ladder_u = store r0
    40'h854080033e,  // 4010  factor = store r0
    40'h0541a04343,  // 4011  blinded = store r0 (whole)
    40'h8540e00351,  // 4012  key0 = store r0
    40'h0540e00359,  // 4013  key1 = store r0
    40'h8540e00361,  // 4014  addend = store r0
    40'h0540e00369,  // 4015  addend_share = store r0
    40'h8542004402,  // 4016  blinded_key = store r0 (whole)
    40'h0540e00371,  // 4017  nonce0 = store r0
    40'h854020038a,  // 4018  masked = store r0, 17
    40'h054200441d,  // 4019  joint_digits0 = store r0 (whole)
    40'h8540e0038c,  // 4020  nonce1 = store r0
    40'h8540e00394,  // 4021  challenge0 = store r0
    40'h0542004430,  // 4022  joint_digits1 = store r0 (whole)
    40'h0540e0039c,  // 4023  challenge1 = store r0
    40'h8540e003a4,  // 4024  sum0 = store r0
    40'h0540e003ac,  // 4025  sum1 = store r0
    40'h0540e003b4,  // 4026  label = store r0
    40'h05400003bc,  // 4027  has_prefix = store r0
    40'h0541e043bd,  // 4028  wide = store r0 (whole)
    40'h05410043cd,  // 4029  digits = store r0 (whole)
    40'h05410043d6,  // 4030  other_digits = store r0 (whole)
    40'h05420043df   // 4031  model_factor = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[3968+i] = Instructions62[40*(63-i)+:40];

  localparam logic [2559:0] Instructions63 = {
    40'h85420043f0,  // 4032  bound = store r0 (whole)
    40'h8540000401,  // 4033  verdict = store r0
    40'h8541004413,  // 4034  blinded_key = store r0, 17 (whole)
    40'h05420044e2,  // 4035  folded = store r0 (whole)
    40'h854000041c,  // 4036  joint_scalar0 = store r0
    40'h054000042e,  // 4037  joint_digits0 = store r0, 17
    40'h854000042f,  // 4038  joint_scalar1 = store r0
    40'h0540000441,  // 4039  joint_digits1 = store r0, 17
    40'h0542004442,  // 4040  one = store r0 (whole)
    40'h0542004453,  // 4041  candidate_bytes0 = store r0 (whole)
    40'h8542004535,  // 4042  folded = store r0 (whole)
    40'h8542004464,  // 4043  reduced_digest = store r0 (whole)
    40'h8540000475,  // 4044  separators = store r0
    40'h8542004476,  // 4045  digest_integer = store r0 (whole)
    40'h0542004487,  // 4046  drawn_key = store r0 (whole)
    40'h8542004498,  // 4047  drawn_integer = store r0 (whole)
    40'h05420044a9,  // 4048  first_result0 = store r0 (whole)
    40'h85420044ba,  // 4049  first_result1 = store r0 (whole)
    40'h8541c044cb,  // 4050  seed = store r0 (whole)
    40'h0540e004da,  // 4051  tag0 = store r0
    40'h0541a044f3,  // 4052  folded = store r0, 17 (whole)
    40'h0541a04501,  // 4053  affine0 = store r0 (whole)
    40'h8541a0450f,  // 4054  affine1 = store r0 (whole)
    40'h0540e0051d,  // 4055  tag1 = store r0
    40'h8540e00525,  // 4056  seed = store r0
    40'h0540e0052d,  // 4057  tag0 = store r0
    40'h8540200546,  // 4058  folded = store r0, 17
    40'h0540e00548,  // 4059  affine0 = store r0
    40'h0540e00550,  // 4060  affine1 = store r0
    40'h8540e00558,  // 4061  tag1 = store r0
    40'h8542004560,  // 4062  bits0 = store r0 (whole)
    40'h8542004571,  // 4063  model_x = store r0 (whole)
    40'h8542004582,  // 4064  model_y = store r0 (whole)
    40'h8542004593,  // 4065  model_a = store r0 (whole)
    40'h05420045a4,  // 4066  model_four_b = store r0 (whole)
    40'h05400005b5,  // 4067  first_round = store r0
    40'h05420045b6,  // 4068  nonce_x = store r0 (whole)
    40'h05420045c7,  // 4069  exponent = store r0 (whole)
    40'h85400005d8,  // 4070  shift_count = store r0
    40'h05420045d9,  // 4071  whole_key = store r0 (whole)
    40'h8541e045ea,  // 4072  mac_key = store r0 (whole)
    40'h0541e045fa,  // 4073  mac_value = store r0 (whole)
    40'h854200460a,  // 4074  candidate = store r0 (whole)
    40'h854200461b,  // 4075  candidate_bytes1 = store r0 (whole)
    40'h054200462c,  // 4076  candidate_bytes2 = store r0 (whole)
    40'h054200463d,  // 4077  derived_nonce = store r0 (whole)
    40'h854200464e,  // 4078  derived_nonce_share = store r0 (whole)
    40'h0541e0465f,  // 4079  mac_inner = store r0 (whole)
    40'h0528000000,  // 4080  loaded = load nonce
    40'h858020821f,  // 4081  c1 = count 543
    40'h0980008000,  // 4082  set_length c1
    40'h0086dfc000,  // 4083  modulus = move r0
    40'h8086ffc000,  // 4084  inverse = move r0
    40'h8200204000,  // 4085  r1 = multiply r0, r0 (whole)
    40'h0280204000,  // 4086  r1 = square r0 (whole)
    40'h00983fc750,  // 4087  r1 = move #0 (whole)
    40'h8781000000,  // 4088  clear_hash
    40'h8781600000,  // 4089  swap_hash
    40'h8781000000,  // 4090  clear_hash
    40'h0580208040,  // 4091  c1 = count 64
    40'h0784008000,  // 4092  sha2_begin c1
    40'h8784a00000,  // 4093  sha2_finish
    40'h0784e00000,  // 4094  sha2_swap
    40'h0580208040   // 4095  c1 = count 64
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4032+i] = Instructions63[40*(63-i)+:40];

  localparam logic [2559:0] Instructions64 = {
    40'h0784008000,  // 4096  sha2_begin c1
    40'h8784a00000,  // 4097  sha2_finish
    40'h0700020000,  // 4098  return
    // _select_serially
    40'h85802081bf,  // 4099  c1 = count 447
    40'h0980008000,  // 4100  set_length c1
    40'h80981fe2b0,  // 4101  r0 = move constant[8880] (whole)
    40'h00983fd590,  // 4102  r1 = move constant[5520] (whole)
    40'h0086dfc000,  // 4103  modulus = move r0
    40'h0086ffc001,  // 4104  inverse = move r1
    40'h0700020000,  // 4105  return
    // has_small_order
    40'h8500068063,  // 4106  r0 = load operand0
    40'h8218001510,  // 4107  r0 = multiply r0, constant[5392]
    40'h8280200000,  // 4108  r1 = square r0
    40'h81d8209520,  // 4109  r1 = subtract_modular r1, constant[5408]
    40'h0200008000,  // 4110  r0 = multiply r1, r0
    40'h03805f8000,  // 4111  f2 = test_zero r0
    40'h0700020000,  // 4112  return
    // root_power
    40'h0580208001,  // 4113  c1 = count 1
    40'h8280200000,  // 4114  r1 = square r0
    40'h8200208000,  // 4115  r1 = multiply r1, r0
    40'h8280208001,  // 4116  r1 = square r1
    40'h8200208000,  // 4117  r1 = multiply r1, r0
    40'h0280608001,  // 4118  r3 = square r1
    40'h0280618003,  // 4119  r3 = square r3
    40'h8600209017,  // 4120  loop c1 to 4119
    40'h0580208001,  // 4121  c1 = count 1
    40'h0200618001,  // 4122  r3 = multiply r3, r1
    40'h0280618003,  // 4123  r3 = square r3
    40'h0280618003,  // 4124  r3 = square r3
    40'h060020901c,  // 4125  loop c1 to 4124
    40'h0580208007,  // 4126  c1 = count 7
    40'h8200218001,  // 4127  r1 = multiply r3, r1
    40'h0280608001,  // 4128  r3 = square r1
    40'h0280618003,  // 4129  r3 = square r3
    40'h8600209021,  // 4130  loop c1 to 4129
    40'h0580208010,  // 4131  c1 = count 16
    40'h8200218001,  // 4132  r1 = multiply r3, r1
    40'h0280608001,  // 4133  r3 = square r1
    40'h8200618000,  // 4134  r3 = multiply r3, r0
    40'h0280618003,  // 4135  r3 = square r3
    40'h0280618003,  // 4136  r3 = square r3
    40'h8600209028,  // 4137  loop c1 to 4136
    40'h0580208023,  // 4138  c1 = count 35
    40'h8200218001,  // 4139  r1 = multiply r3, r1
    40'h0280608001,  // 4140  r3 = square r1
    40'h0280618003,  // 4141  r3 = square r3
    40'h860020902d,  // 4142  loop c1 to 4141
    40'h0580208023,  // 4143  c1 = count 35
    40'h0200618001,  // 4144  r3 = multiply r3, r1
    40'h0280618003,  // 4145  r3 = square r3
    40'h0280618003,  // 4146  r3 = square r3
    40'h0600209032,  // 4147  loop c1 to 4146
    40'h058020806d,  // 4148  c1 = count 109
    40'h8200218001,  // 4149  r1 = multiply r3, r1
    40'h0280608001,  // 4150  r3 = square r1
    40'h0280618003,  // 4151  r3 = square r3
    40'h0600209037,  // 4152  loop c1 to 4151
    40'h85802080dd,  // 4153  c1 = count 221
    40'h8200218001,  // 4154  r1 = multiply r3, r1
    40'h0280608001,  // 4155  r3 = square r1
    40'h8200018000,  // 4156  r0 = multiply r3, r0
    40'h0280000000,  // 4157  r0 = square r0
    40'h0280000000,  // 4158  r0 = square r0
    40'h060020903e   // 4159  loop c1 to 4158
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4096+i] = Instructions64[40*(63-i)+:40];

  localparam logic [2559:0] Instructions65 = {
    40'h8200200001,  // 4160  r1 = multiply r0, r1
    40'h0700020000,  // 4161  return
    // _multiple_of_order
    40'h858020821f,  // 4162  c1 = count 543
    40'h00981fd598,  // 4163  r0 = move constant[5528] (whole)
    40'h00983fd5a0,  // 4164  r1 = move constant[5536] (whole)
    40'h80985fd5a8,  // 4165  r2 = move constant[5544] (whole)
    40'h00987fd5b0,  // 4166  r3 = move constant[5552] (whole)
    40'h00989fd5b8,  // 4167  r4 = move constant[5560] (whole)
    40'h8098bfd5c0,  // 4168  r5 = move constant[5568] (whole)
    40'h808801c0c0,  // 4169  r0 = move f3 ? r0 : r3 (whole)
    40'h00882240c1,  // 4170  r1 = move f3 ? r1 : r4 (whole)
    40'h808842c0c2,  // 4171  r2 = move f3 ? r2 : r5 (whole)
    40'h80987fc750,  // 4172  r3 = move #0 (whole)
    40'h850082422f,  // 4173  r4 = load factor (whole)
    40'h0500a14234,  // 4174  r5 = load factor, 5 (whole)
    40'h8980008001,  // 4175  set_length c1, True
    40'h8098dfc750,  // 4176  r6 = move #0 (whole)
    40'h0086dfc006,  // 4177  modulus = move r6
    40'h8086ffc006,  // 4178  inverse = move r6
    40'h0200c00004,  // 4179  r6 = multiply r0, r4
    40'h8200000005,  // 4180  r0 = multiply r0, r5
    40'h818061c006,  // 4181  r3 = add_modular r3, r6 (whole)
    40'h8200c08004,  // 4182  r6 = multiply r1, r4
    40'h8541a1c237,  // 4183  blinded = store r3 (whole)
    40'h050064023c,  // 4184  r3 = load blinded, 5
    40'h8200208005,  // 4185  r1 = multiply r1, r5
    40'h0180018000,  // 4186  r0 = add_modular r3, r0
    40'h8200610004,  // 4187  r3 = multiply r2, r4
    40'h8180004006,  // 4188  r0 = add_modular r0, r6 (whole)
    40'h8200410005,  // 4189  r2 = multiply r2, r5
    40'h854140423c,  // 4190  blinded = store r0, 5 (whole)
    40'h8500028241,  // 4191  r0 = load blinded, 10
    40'h8180000001,  // 4192  r0 = add_modular r0, r1
    40'h8180004003,  // 4193  r0 = add_modular r0, r3 (whole)
    40'h8541404241,  // 4194  blinded = store r0, 10 (whole)
    40'h0500028246,  // 4195  r0 = load blinded, 15
    40'h8180000002,  // 4196  r0 = add_modular r0, r2
    40'h0540e00246,  // 4197  blinded = store r0, 15
    40'h0700020000,  // 4198  return
    // times_cofactor
    40'h0580208001,  // 4199  c1 = count 1
    40'h818001800b,  // 4200  r0 = add_modular r3, r11
    40'h81c021800b,  // 4201  r1 = subtract_modular r3, r11
    40'h0280000000,  // 4202  r0 = square r0
    40'h8280208001,  // 4203  r1 = square r1
    40'h81c0400001,  // 4204  r2 = subtract_modular r0, r1
    40'h0200600001,  // 4205  r3 = multiply r0, r1
    40'h0218211530,  // 4206  r1 = multiply r2, constant[5424]
    40'h8180000001,  // 4207  r0 = add_modular r0, r1
    40'h8201610000,  // 4208  r11 = multiply r2, r0
    40'h0600209068,  // 4209  loop c1 to 4200
    40'h80801f8003,  // 4210  r0 = move r3
    40'h80805f800b,  // 4211  r2 = move r11
    40'h0700020000,  // 4212  return
    // _release, exposed: unmasking
    40'h8200460004,  // 4213  r2 = multiply r12, r4
    40'h0218414752,  // 4214  r2 = multiply r2, #1 (whole)
    40'h05420140e8,  // 4215  result0 = store r2 (whole)
    40'h85004000f6,  // 4216  r2 = load result0, 14
    40'h83803f8002,  // 4217  f1 = test_zero r2
    40'h844020804c,  // 4218  f1 = logic f1, f1, 12
    40'h8440208043,  // 4219  f1 = logic f1, f1, 3
    40'h874000800f,  // 4220  report f1, 15
    40'h05004000f7,  // 4221  r2 = load result0, 15
    40'h83803f8002,  // 4222  f1 = test_zero r2
    40'h844020804c   // 4223  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4160+i] = Instructions65[40*(63-i)+:40];

  localparam logic [2559:0] Instructions66 = {
    40'h8440208043,  // 4224  f1 = logic f1, f1, 3
    40'h874000800f,  // 4225  report f1, 15
    40'h05004000f8,  // 4226  r2 = load result0, 16
    40'h83803f8002,  // 4227  f1 = test_zero r2
    40'h844020804c,  // 4228  f1 = logic f1, f1, 12
    40'h8440408043,  // 4229  f2 = logic f1, f1, 3
    40'h83803f8001,  // 4230  f1 = test_zero r1
    40'h874001000f,  // 4231  report f2, 15
    40'h850046c0e8,  // 4232  r2 = load result0 (whole)
    40'h0218611510,  // 4233  r3 = multiply r2, constant[5392]
    40'h01584162b0,  // 4234  r2 = subtract r2, constant[8880] (whole)
    40'h8200218001,  // 4235  r1 = multiply r3, r1
    40'h03405fc002,  // 4236  f2 = test_negative r2 (whole)
    40'h01c0008000,  // 4237  r0 = subtract_modular r1, r0
    40'h8388600043,  // 4238  f3 = test_zero f1 ? r3 : r0
    40'h8440418088,  // 4239  f2 = logic f3, f2, 8
    40'h844041008c,  // 4240  f2 = logic f2, f2, 12
    40'h8440410083,  // 4241  f2 = logic f2, f2, 3
    40'h874001000f,  // 4242  report f2, 15
    40'h0740200001,  // 4243  report 1
    40'h844020804c,  // 4244  f1 = logic f1, f1, 12
    40'h8740208002,  // 4245  report f1, 2
    40'h86c002051d,  // 4246  call scrub
    40'h8700030000,  // 4247  return
    // _expand, exposed: hash
    40'h80981fc750,  // 4248  r0 = move #0 (whole)
    40'h8541c044cb,  // 4249  seed = store r0 (whole)
    40'h05000744cb,  // 4250  r0 = load seed (whole)
    40'h0158004750,  // 4251  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 4252  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4253  f1 = logic f1, f1, 12
    40'h8440208043,  // 4254  f1 = logic f1, f1, 3
    40'h874000800f,  // 4255  report f1, 15
    40'h858020803c,  // 4256  c1 = count 60
    40'h078340932c,  // 4257  seed = add_shares c1
    40'h8781000000,  // 4258  clear_hash
    40'h8580208039,  // 4259  c1 = count 57
    40'h878120932c,  // 4260  absorb c1, seed
    40'h8580208072,  // 4261  c1 = count 114
    40'h0781409c88,  // 4262  expanded = squeeze c1
    40'h850006c722,  // 4263  r0 = load expanded (whole)
    40'h0541a0473f,  // 4264  scalar = store r0 (whole)
    40'h850006c722,  // 4265  r0 = load expanded (whole)
    40'h050026c73f,  // 4266  r1 = load scalar (whole)
    40'h0140004001,  // 4267  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4268  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4269  f1 = logic f1, f1, 12
    40'h8440208043,  // 4270  f1 = logic f1, f1, 3
    40'h874000800f,  // 4271  report f1, 15
    40'h0580208038,  // 4272  c1 = count 56
    40'h8783209cfc,  // 4273  scalar = split c1
    40'h80981fc750,  // 4274  r0 = move #0 (whole)
    40'h00983fc750,  // 4275  r1 = move #0 (whole)
    40'h0541a04722,  // 4276  expanded = store r0 (whole)
    40'h0541c0c4cb,  // 4277  seed = store r1 (whole)
    40'h8781000000,  // 4278  clear_hash
    40'h86c002051d,  // 4279  call scrub
    40'h8700030000,  // 4280  return
    // _share_key
    40'h0580208038,  // 4281  c1 = count 56
    40'h0783009cfc,  // 4282  scalar = refresh c1
    40'h06c00211b5,  // 4283  call _draw_mask
    40'h06c00211c2,  // 4284  call _masked_residue
    40'h80983fe2a0,  // 4285  r1 = move constant[8864] (whole)
    40'h014000c000,  // 4286  r0 = subtract r1, r0 (whole)
    40'h0541a0424e   // 4287  key0 = store r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4224+i] = Instructions66[40*(63-i)+:40];

  localparam logic [2559:0] Instructions67 = {
    40'h06c00211c2,  // 4288  call _masked_residue
    40'h80983fe2a0,  // 4289  r1 = move constant[8864] (whole)
    40'h050046c24e,  // 4290  r2 = load key0 (whole)
    40'h014000c000,  // 4291  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 4292  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 4293  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4294  f1 = logic f1, f1, 12
    40'h8440208043,  // 4295  f1 = logic f1, f1, 3
    40'h874000800f,  // 4296  report f1, 15
    40'h86c002051d,  // 4297  call scrub
    40'h058020807c,  // 4298  c1 = count 124
    40'h8783608a50,  // 4299  masked = add_clamped c1
    40'h06c00211c2,  // 4300  call _masked_residue
    40'h0541a0425c,  // 4301  key1 = store r0 (whole)
    40'h06c00211c2,  // 4302  call _masked_residue
    40'h050026c25c,  // 4303  r1 = load key1 (whole)
    40'h0140004001,  // 4304  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4305  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4306  f1 = logic f1, f1, 12
    40'h8440208043,  // 4307  f1 = logic f1, f1, 3
    40'h874000800f,  // 4308  report f1, 15
    40'h86c002051d,  // 4309  call scrub
    40'h8700030000,  // 4310  return
    // bounded
    40'h81582062d0,  // 4311  r1 = subtract r0, constant[8912] (whole)
    40'h03403fc001,  // 4312  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4313  r0 = move f1 ? r0 : r1 (whole)
    40'h01582062a0,  // 4314  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4315  f1 = test_negative r1 (whole)
    40'h008820c040,  // 4316  r1 = move f1 ? r0 : r1 (whole)
    40'h0700020000,  // 4317  return
    // _multiple_of_order
    40'h858020821f,  // 4318  c1 = count 543
    40'h00981fd5c8,  // 4319  r0 = move constant[5576] (whole)
    40'h80985fd5d0,  // 4320  r2 = move constant[5584] (whole)
    40'h80987fd5d8,  // 4321  r3 = move constant[5592] (whole)
    40'h811820e2e0,  // 4322  r1 = add r1, constant[8928] (whole)
    40'h850082422f,  // 4323  r4 = load factor (whole)
    40'h0500a14234,  // 4324  r5 = load factor, 5 (whole)
    40'h8980008001,  // 4325  set_length c1, True
    40'h8098dfc750,  // 4326  r6 = move #0 (whole)
    40'h0086dfc006,  // 4327  modulus = move r6
    40'h8086ffc006,  // 4328  inverse = move r6
    40'h0200c00004,  // 4329  r6 = multiply r0, r4
    40'h8200000005,  // 4330  r0 = multiply r0, r5
    40'h818020c006,  // 4331  r1 = add_modular r1, r6 (whole)
    40'h8200c10004,  // 4332  r6 = multiply r2, r4
    40'h0541a0c237,  // 4333  blinded = store r1 (whole)
    40'h850024023c,  // 4334  r1 = load blinded, 5
    40'h8200410005,  // 4335  r2 = multiply r2, r5
    40'h8180008000,  // 4336  r0 = add_modular r1, r0
    40'h8200218004,  // 4337  r1 = multiply r3, r4
    40'h8180004006,  // 4338  r0 = add_modular r0, r6 (whole)
    40'h8200618005,  // 4339  r3 = multiply r3, r5
    40'h854140423c,  // 4340  blinded = store r0, 5 (whole)
    40'h8500028241,  // 4341  r0 = load blinded, 10
    40'h8180000002,  // 4342  r0 = add_modular r0, r2
    40'h0180004001,  // 4343  r0 = add_modular r0, r1 (whole)
    40'h8541404241,  // 4344  blinded = store r0, 10 (whole)
    40'h0500028246,  // 4345  r0 = load blinded, 15
    40'h0180000003,  // 4346  r0 = add_modular r0, r3
    40'h0540e00246,  // 4347  blinded = store r0, 15
    40'h0700020000,  // 4348  return
    // _finish_multiple
    40'h0580208038,  // 4349  c1 = count 56
    40'h87832089a8,  // 4350  addend = split c1
    40'h86c002051d   // 4351  call scrub
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4288+i] = Instructions67[40*(63-i)+:40];

  localparam logic [2559:0] Instructions68 = {
    40'h858020805c,  // 4352  c1 = count 92
    40'h07834088dc,  // 4353  blinded = add_shares c1
    40'h06c0021003,  // 4354  call _select_serially
    40'h85802080af,  // 4355  c1 = count 175
    40'h80b01f8000,  // 4356  r0 = move random
    40'h00b03f8000,  // 4357  r1 = move random
    40'h8118000752,  // 4358  r0 = add r0, #1
    40'h8118208752,  // 4359  r1 = add r1, #1
    40'h00b05f8000,  // 4360  r2 = move random
    40'h0200000001,  // 4361  r0 = multiply r0, r1
    40'h8118210752,  // 4362  r1 = add r2, #1
    40'h809c1f8750,  // 4363  r32 = move #0
    40'h809c3f9520,  // 4364  r33 = move constant[5408]
    40'h809c5f9520,  // 4365  r34 = move constant[5408]
    40'h8204600001,  // 4366  r35 = multiply r0, r1
    40'h080000c8f0,  // 4367  choice = start_shuffle c1, blinded, 528
    40'h084000c840,  // 4368  choice = extend_shuffle c1, blinded, 352
    40'h884000c790,  // 4369  choice = extend_shuffle c1, blinded, 176
    40'h884000c6e0,  // 4370  choice = extend_shuffle c1, blinded
    40'h0284900020,  // 4371  r36 = square r32
    40'h8284b08021,  // 4372  r37 = square r33
    40'h0280110022,  // 4373  r0 = square r34
    40'h81c0300021,  // 4374  r1 = subtract_modular r32, r33
    40'h00b05f8000,  // 4375  r2 = move random
    40'h819cd18750,  // 4376  r38 = add_modular r35, #0
    40'h8184f20025,  // 4377  r39 = add_modular r36, r37
    40'h0285008001,  // 4378  r40 = square r1
    40'h8185200000,  // 4379  r41 = add_modular r0, r0
    40'h811d410752,  // 4380  r42 = add r2, #1
    40'h91d81322f0,  // 4381  ~r0 = subtract_modular r38, constant[8944]
    40'h91d8332300,  // 4382  ~r1 = subtract_modular r38, constant[8960]
    40'h11d8532310,  // 4383  ~r2 = subtract_modular r38, constant[8976]
    40'h91d8732320,  // 4384  ~r3 = subtract_modular r38, constant[8992]
    40'h91d8932330,  // 4385  ~r4 = subtract_modular r38, constant[9008]
    40'h91d8b32340,  // 4386  ~r5 = subtract_modular r38, constant[9024]
    40'h11d8d32350,  // 4387  ~r6 = subtract_modular r38, constant[9040]
    40'h91d8f32360,  // 4388  ~r7 = subtract_modular r38, constant[9056]
    40'h119911a360,  // 4389  ~r8 = add_modular r35, constant[9056]
    40'h919931a350,  // 4390  ~r9 = add_modular r35, constant[9040]
    40'h119951a340,  // 4391  ~r10 = add_modular r35, constant[9024]
    40'h119971a330,  // 4392  ~r11 = add_modular r35, constant[9008]
    40'h119991a320,  // 4393  ~r12 = add_modular r35, constant[8992]
    40'h9199b1a310,  // 4394  ~r13 = add_modular r35, constant[8976]
    40'h1199d1a300,  // 4395  ~r14 = add_modular r35, constant[8960]
    40'h1199f1a2f0,  // 4396  ~r15 = add_modular r35, constant[8944]
    40'h919a11a370,  // 4397  ~r16 = add_modular r35, constant[9072]
    40'h119a31a380,  // 4398  ~r17 = add_modular r35, constant[9088]
    40'h919a51a390,  // 4399  ~r18 = add_modular r35, constant[9104]
    40'h119a71a3a0,  // 4400  ~r19 = add_modular r35, constant[9120]
    40'h119a91a3b0,  // 4401  ~r20 = add_modular r35, constant[9136]
    40'h119ab1a3c0,  // 4402  ~r21 = add_modular r35, constant[9152]
    40'h919ad1a3d0,  // 4403  ~r22 = add_modular r35, constant[9168]
    40'h119af1a3e0,  // 4404  ~r23 = add_modular r35, constant[9184]
    40'h119b11a3e0,  // 4405  ~r24 = add_modular r35, constant[9184]
    40'h919b31a3d0,  // 4406  ~r25 = add_modular r35, constant[9168]
    40'h119b51a3c0,  // 4407  ~r26 = add_modular r35, constant[9152]
    40'h119b71a3b0,  // 4408  ~r27 = add_modular r35, constant[9136]
    40'h119b91a3a0,  // 4409  ~r28 = add_modular r35, constant[9120]
    40'h919bb1a390,  // 4410  ~r29 = add_modular r35, constant[9104]
    40'h119bd1a380,  // 4411  ~r30 = add_modular r35, constant[9088]
    40'h919bf1a370,  // 4412  ~r31 = add_modular r35, constant[9072]
    40'h01c4920025,  // 4413  r36 = subtract_modular r36, r37
    40'h01c4b38028,  // 4414  r37 = subtract_modular r39, r40
    40'h01c5138029   // 4415  r40 = subtract_modular r39, r41
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4352+i] = Instructions68[40*(63-i)+:40];

  localparam logic [2559:0] Instructions69 = {
    40'h020531802a,  // 4416  r41 = multiply r35, r42
    40'hc200150000,  // 4417  r0 = multiply r42, ~r0
    40'hc200350010,  // 4418  r1 = multiply r42, ~r16
    40'h8202128028,  // 4419  r16 = multiply r37, r40
    40'h8202338024,  // 4420  r17 = multiply r39, r36
    40'h01c2400029,  // 4421  r18 = subtract_modular r0, r41
    40'h01c2608029,  // 4422  r19 = subtract_modular r1, r41
    40'h11d81323f0,  // 4423  ~r0 = subtract_modular r38, constant[9200]
    40'h11d8332400,  // 4424  ~r1 = subtract_modular r38, constant[9216]
    40'h91d8532410,  // 4425  ~r2 = subtract_modular r38, constant[9232]
    40'h11d8732420,  // 4426  ~r3 = subtract_modular r38, constant[9248]
    40'h11d8932430,  // 4427  ~r4 = subtract_modular r38, constant[9264]
    40'h11d8b32440,  // 4428  ~r5 = subtract_modular r38, constant[9280]
    40'h91d8d32450,  // 4429  ~r6 = subtract_modular r38, constant[9296]
    40'h11d8f32460,  // 4430  ~r7 = subtract_modular r38, constant[9312]
    40'h919911a460,  // 4431  ~r8 = add_modular r35, constant[9312]
    40'h119931a450,  // 4432  ~r9 = add_modular r35, constant[9296]
    40'h919951a440,  // 4433  ~r10 = add_modular r35, constant[9280]
    40'h919971a430,  // 4434  ~r11 = add_modular r35, constant[9264]
    40'h919991a420,  // 4435  ~r12 = add_modular r35, constant[9248]
    40'h1199b1a410,  // 4436  ~r13 = add_modular r35, constant[9232]
    40'h9199d1a400,  // 4437  ~r14 = add_modular r35, constant[9216]
    40'h9199f1a3f0,  // 4438  ~r15 = add_modular r35, constant[9200]
    40'h8182880011,  // 4439  r20 = add_modular r16, r17
    40'hc200150000,  // 4440  r0 = multiply r42, ~r0
    40'h0180290013,  // 4441  r1 = add_modular r18, r19
    40'h0200540027,  // 4442  r2 = multiply r40, r39
    40'h0200728024,  // 4443  r3 = multiply r37, r36
    40'h01c0000029,  // 4444  r0 = subtract_modular r0, r41
    40'h8200880012,  // 4445  r4 = multiply r16, r18
    40'h82002a0001,  // 4446  r1 = multiply r20, r1
    40'h0200a88013,  // 4447  r5 = multiply r17, r19
    40'h01c0208004,  // 4448  r1 = subtract_modular r1, r4
    40'h020041002a,  // 4449  r2 = multiply r2, r42
    40'h8200018000,  // 4450  r0 = multiply r3, r0
    40'h81c0208005,  // 4451  r1 = subtract_modular r1, r5
    40'h8180610000,  // 4452  r3 = add_modular r2, r0
    40'h01c0010000,  // 4453  r0 = subtract_modular r2, r0
    40'h81c0428004,  // 4454  r2 = subtract_modular r5, r4
    40'h8204008003,  // 4455  r32 = multiply r1, r3
    40'h0204200002,  // 4456  r33 = multiply r0, r2
    40'h8204418000,  // 4457  r34 = multiply r3, r0
    40'h80847f8029,  // 4458  r35 = move r41
    40'h060020910f,  // 4459  loop c1 to 4367
    40'h80801f8022,  // 4460  r0 = move r34
    40'h06c0021011,  // 4461  call root_power
    40'h8580208000,  // 4462  c1 = count
    40'h0280008001,  // 4463  r0 = square r1
    40'h0280000000,  // 4464  r0 = square r0
    40'h8600209170,  // 4465  loop c1 to 4464
    40'h8200000022,  // 4466  r0 = multiply r0, r34
    40'h8700030000,  // 4467  return
    // _release_key, exposed: unmasking
    40'h86c00311d5,  // 4468  call _publish
    40'h05000740e8,  // 4469  r0 = load result0 (whole)
    40'h8541c0475b,  // 4470  own_public = store r0 (whole)
    40'h050007475b,  // 4471  r0 = load own_public (whole)
    40'h8541c041b0,  // 4472  witness = store r0 (whole)
    40'h05000740e8,  // 4473  r0 = load result0 (whole)
    40'h85002741b0,  // 4474  r1 = load witness (whole)
    40'h8541c0475b,  // 4475  own_public = store r0 (whole)
    40'h050007475b,  // 4476  r0 = load own_public (whole)
    40'h0140004001,  // 4477  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4478  f1 = test_zero r0 (whole)
    40'h844020804c   // 4479  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4416+i] = Instructions69[40*(63-i)+:40];

  localparam logic [2559:0] Instructions70 = {
    40'h8440208043,  // 4480  f1 = logic f1, f1, 3
    40'h874000800f,  // 4481  report f1, 15
    40'h8742200001,  // 4482  report 1
    40'h86c002051d,  // 4483  call scrub
    40'h0700038000,  // 4484  return
    // _hash_nonce, exposed: hash
    40'h86c002065f,  // 4485  call begin_hash
    40'h8400202140,  // 4486  f1 = test_bit is_hedged
    40'h868000918a,  // 4487  skip to 4490 unless f1
    40'h8580208039,  // 4488  c1 = count 57
    40'h8781208574,  // 4489  absorb c1, hedge
    40'h8440208043,  // 4490  f1 = logic f1, f1, 3
    40'h068000918e,  // 4491  skip to 4494 unless f1
    40'h8580208039,  // 4492  c1 = count 57
    40'h8781209cc1,  // 4493  absorb c1, expanded, 57
    40'h84002012e0,  // 4494  f1 = test_bit operand3, 32
    40'h8680009192,  // 4495  skip to 4498 unless f1
    40'h0580208040,  // 4496  c1 = count 64
    40'h878120842c,  // 4497  absorb c1, prehash
    40'h84002012e0,  // 4498  f1 = test_bit operand3, 32
    40'h8440208043,  // 4499  f1 = logic f1, f1, 3
    40'h06800091ac,  // 4500  skip to 4524 unless f1
    40'h0780000000,  // 4501  receive
    40'h8500004022,  // 4502  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4503  r1 = move #256 (whole)
    40'h014000c000,  // 4504  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 4505  f1 = test_negative r0 (whole)
    40'h8500004022,  // 4506  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4507  r1 = move #256 (whole)
    40'h014000c000,  // 4508  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 4509  f2 = test_negative r0 (whole)
    40'h8440408086,  // 4510  f2 = logic f1, f2, 6
    40'h8440410083,  // 4511  f2 = logic f2, f2, 3
    40'h844041008c,  // 4512  f2 = logic f2, f2, 12
    40'h8440410083,  // 4513  f2 = logic f2, f2, 3
    40'h874001000f,  // 4514  report f2, 15
    40'h06800091a6,  // 4515  skip to 4518 unless f1
    40'h8740000008,  // 4516  report 8
    40'h87c0000000,  // 4517  halt
    40'h8400200448,  // 4518  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 4519  loaded = load chunk_length
    40'h8440208043,  // 4520  f1 = logic f1, f1, 3
    40'h05e8200100,  // 4521  c1 = count_from loaded, 256
    40'h078120808c,  // 4522  absorb c1, chunk0
    40'h0680009195,  // 4523  skip to 4501 unless f1
    40'h8580208072,  // 4524  c1 = count 114
    40'h078140846c,  // 4525  digest = squeeze c1
    40'h0580208020,  // 4526  c1 = count 32
    40'h8781409368,  // 4527  tag0 = squeeze c1
    40'h8781000000,  // 4528  clear_hash
    40'h8580208074,  // 4529  c1 = count 116
    40'h878320846c,  // 4530  digest = split c1
    40'h86c002051d,  // 4531  call scrub
    40'h8700030000,  // 4532  return
    // _draw_mask
    40'h80b01f8000,  // 4533  r0 = move random
    40'h8540a00294,  // 4534  masked = store r0
    40'h80b01f8000,  // 4535  r0 = move random
    40'h0540a0029a,  // 4536  masked = store r0, 6
    40'h80b01f8000,  // 4537  r0 = move random
    40'h0540a002a0,  // 4538  masked = store r0, 12
    40'h80b01f8000,  // 4539  r0 = move random
    40'h0540a002a6,  // 4540  masked = store r0, 18
    40'h80b01f8000,  // 4541  r0 = move random
    40'h0540a002ac,  // 4542  masked = store r0, 24
    40'h80b01f8000   // 4543  r0 = move random
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4480+i] = Instructions70[40*(63-i)+:40];

  localparam logic [2559:0] Instructions71 = {
    40'h05400002b2,  // 4544  masked = store r0, 30
    40'h0700020000,  // 4545  return
    // _masked_residue
    40'h05802081bd,  // 4546  c1 = count 445
    40'h850007c294,  // 4547  r0 = load masked (whole)
    40'h85002742a4,  // 4548  r1 = load masked, 16 (whole)
    40'h8541e044e2,  // 4549  folded = store r0 (whole)
    40'h0541c0c4f2,  // 4550  folded = store r1, 16 (whole)
    40'h0980008000,  // 4551  set_length c1
    40'h00981fe2a0,  // 4552  r0 = move constant[8864] (whole)
    40'h00983fe470,  // 4553  r1 = move constant[9328] (whole)
    40'h0086dfc000,  // 4554  modulus = move r0
    40'h0086ffc001,  // 4555  inverse = move r1
    40'h05000684e2,  // 4556  r0 = load folded
    40'h85002684f0,  // 4557  r1 = load folded, 14
    40'h82180015e0,  // 4558  r0 = multiply r0, constant[5600]
    40'h021820a480,  // 4559  r1 = multiply r1, constant[9344]
    40'h05004104fe,  // 4560  r2 = load folded, 28
    40'h8180000001,  // 4561  r0 = add_modular r0, r1
    40'h8218212490,  // 4562  r1 = multiply r2, constant[9360]
    40'h0180004001,  // 4563  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4564  return
    // _publish, exposed: unmasking
    40'h8200300000,  // 4565  r1 = multiply r32, r0
    40'h8200108000,  // 4566  r0 = multiply r33, r0
    40'h021820c752,  // 4567  r1 = multiply r1, #1 (whole)
    40'h0218004752,  // 4568  r0 = multiply r0, #1 (whole)
    40'h8541a0c501,  // 4569  affine0 = store r1 (whole)
    40'h8500268501,  // 4570  r1 = load affine0
    40'h8541a0450f,  // 4571  affine1 = store r0 (whole)
    40'h850006850f,  // 4572  r0 = load affine1
    40'h8218209510,  // 4573  r1 = multiply r1, constant[5392]
    40'h8218001510,  // 4574  r0 = multiply r0, constant[5392]
    40'h8280208001,  // 4575  r1 = square r1
    40'h0280000000,  // 4576  r0 = square r0
    40'h8200408000,  // 4577  r2 = multiply r1, r0
    40'h8180008000,  // 4578  r0 = add_modular r1, r0
    40'h0218211530,  // 4579  r1 = multiply r2, constant[5424]
    40'h8180000001,  // 4580  r0 = add_modular r0, r1
    40'h81d8001520,  // 4581  r0 = subtract_modular r0, constant[5408]
    40'h03803f8000,  // 4582  f1 = test_zero r0
    40'h844020804c,  // 4583  f1 = logic f1, f1, 12
    40'h8440208043,  // 4584  f1 = logic f1, f1, 3
    40'h874000800f,  // 4585  report f1, 15
    40'h0500068501,  // 4586  r0 = load affine0
    40'h050026850f,  // 4587  r1 = load affine1
    40'h8218001510,  // 4588  r0 = multiply r0, constant[5392]
    40'h8218209510,  // 4589  r1 = multiply r1, constant[5392]
    40'h8218000752,  // 4590  r0 = multiply r0, #1
    40'h021820c752,  // 4591  r1 = multiply r1, #1 (whole)
    40'h83c03f8000,  // 4592  f1 = test_odd r0
    40'h00981f8756,  // 4593  r0 = move #128
    40'h80985f8750,  // 4594  r2 = move #0
    40'h0088010040,  // 4595  r0 = move f1 ? r0 : r2
    40'h0541a0c0e8,  // 4596  result0 = store r1 (whole)
    40'h05404000f6,  // 4597  result0 = store r0, 14
    40'h85000000f7,  // 4598  r0 = load result0, 15
    40'h03803f8000,  // 4599  f1 = test_zero r0
    40'h844020804c,  // 4600  f1 = logic f1, f1, 12
    40'h8440208043,  // 4601  f1 = logic f1, f1, 3
    40'h874000800f,  // 4602  report f1, 15
    40'h85000000f8,  // 4603  r0 = load result0, 16
    40'h03803f8000,  // 4604  f1 = test_zero r0
    40'h844020804c,  // 4605  f1 = logic f1, f1, 12
    40'h8440208043,  // 4606  f1 = logic f1, f1, 3
    40'h874000800f   // 4607  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4544+i] = Instructions71[40*(63-i)+:40];

  localparam logic [2559:0] Instructions72 = {
    40'h850007c0e8,  // 4608  r0 = load result0 (whole)
    40'h05002000f8,  // 4609  r1 = load result0, 16
    40'h0541e041b0,  // 4610  witness = store r0 (whole)
    40'h85400081c0,  // 4611  witness = store r1, 16
    40'h0500068501,  // 4612  r0 = load affine0
    40'h050026850f,  // 4613  r1 = load affine1
    40'h8218001510,  // 4614  r0 = multiply r0, constant[5392]
    40'h8218209510,  // 4615  r1 = multiply r1, constant[5392]
    40'h8218000752,  // 4616  r0 = multiply r0, #1
    40'h021820c752,  // 4617  r1 = multiply r1, #1 (whole)
    40'h83c03f8000,  // 4618  f1 = test_odd r0
    40'h00981f8756,  // 4619  r0 = move #128
    40'h80985f8750,  // 4620  r2 = move #0
    40'h0088010040,  // 4621  r0 = move f1 ? r0 : r2
    40'h0541a0c0e8,  // 4622  result0 = store r1 (whole)
    40'h05404000f6,  // 4623  result0 = store r0, 14
    40'h85000000f7,  // 4624  r0 = load result0, 15
    40'h03803f8000,  // 4625  f1 = test_zero r0
    40'h844020804c,  // 4626  f1 = logic f1, f1, 12
    40'h8440208043,  // 4627  f1 = logic f1, f1, 3
    40'h874000800f,  // 4628  report f1, 15
    40'h85000000f8,  // 4629  r0 = load result0, 16
    40'h03803f8000,  // 4630  f1 = test_zero r0
    40'h844020804c,  // 4631  f1 = logic f1, f1, 12
    40'h8440208043,  // 4632  f1 = logic f1, f1, 3
    40'h874000800f,  // 4633  report f1, 15
    40'h850007c0e8,  // 4634  r0 = load result0 (whole)
    40'h050027c1b0,  // 4635  r1 = load witness (whole)
    40'h0140004001,  // 4636  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4637  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4638  f1 = logic f1, f1, 12
    40'h8440208043,  // 4639  f1 = logic f1, f1, 3
    40'h874000800f,  // 4640  report f1, 15
    40'h05000040f8,  // 4641  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 4642  r1 = load witness, 16 (whole)
    40'h0140004001,  // 4643  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4644  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4645  f1 = logic f1, f1, 12
    40'h8440208043,  // 4646  f1 = logic f1, f1, 3
    40'h874000800f,  // 4647  report f1, 15
    40'h86c002051d,  // 4648  call scrub
    40'h8700030000,  // 4649  return
    // _hash_challenge, exposed: hash
    40'h86c002065f,  // 4650  call begin_hash
    40'h8400202140,  // 4651  f1 = test_bit is_hedged
    40'h868000922f,  // 4652  skip to 4655 unless f1
    40'h8580208039,  // 4653  c1 = count 57
    40'h8781208574,  // 4654  absorb c1, hedge
    40'h8440208043,  // 4655  f1 = logic f1, f1, 3
    40'h0680009233,  // 4656  skip to 4659 unless f1
    40'h8580208039,  // 4657  c1 = count 57
    40'h8781209cc1,  // 4658  absorb c1, expanded, 57
    40'h8781600000,  // 4659  swap_hash
    40'h06c0039b52,  // 4660  call _begin_challenge
    40'h84002012e0,  // 4661  f1 = test_bit operand3, 32
    40'h868000923d,  // 4662  skip to 4669 unless f1
    40'h0580208040,  // 4663  c1 = count 64
    40'h878120842c,  // 4664  absorb c1, prehash
    40'h8781600000,  // 4665  swap_hash
    40'h0580208040,  // 4666  c1 = count 64
    40'h878120842c,  // 4667  absorb c1, prehash
    40'h8781600000,  // 4668  swap_hash
    40'h84002012e0,  // 4669  f1 = test_bit operand3, 32
    40'h8440208043,  // 4670  f1 = logic f1, f1, 3
    40'h068000925c   // 4671  skip to 4700 unless f1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4608+i] = Instructions72[40*(63-i)+:40];

  localparam logic [2559:0] Instructions73 = {
    40'h0780000000,  // 4672  receive
    40'h8500004022,  // 4673  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4674  r1 = move #256 (whole)
    40'h014000c000,  // 4675  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 4676  f1 = test_negative r0 (whole)
    40'h8500004022,  // 4677  r0 = load chunk_length (whole)
    40'h80983fc751,  // 4678  r1 = move #256 (whole)
    40'h014000c000,  // 4679  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 4680  f2 = test_negative r0 (whole)
    40'h8440408086,  // 4681  f2 = logic f1, f2, 6
    40'h8440410083,  // 4682  f2 = logic f2, f2, 3
    40'h844041008c,  // 4683  f2 = logic f2, f2, 12
    40'h8440410083,  // 4684  f2 = logic f2, f2, 3
    40'h874001000f,  // 4685  report f2, 15
    40'h8680009251,  // 4686  skip to 4689 unless f1
    40'h8740000008,  // 4687  report 8
    40'h87c0000000,  // 4688  halt
    40'h8400200448,  // 4689  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 4690  loaded = load chunk_length
    40'h8440208043,  // 4691  f1 = logic f1, f1, 3
    40'h05e8200100,  // 4692  c1 = count_from loaded, 256
    40'h078120808c,  // 4693  absorb c1, chunk0
    40'h8781600000,  // 4694  swap_hash
    40'h0528000022,  // 4695  loaded = load chunk_length
    40'h05e8200100,  // 4696  c1 = count_from loaded, 256
    40'h078120808c,  // 4697  absorb c1, chunk0
    40'h8781600000,  // 4698  swap_hash
    40'h8680009240,  // 4699  skip to 4672 unless f1
    40'h8781600000,  // 4700  swap_hash
    40'h8580208072,  // 4701  c1 = count 114
    40'h078140846c,  // 4702  digest = squeeze c1
    40'h0580208020,  // 4703  c1 = count 32
    40'h8781409474,  // 4704  tag1 = squeeze c1
    40'h8781000000,  // 4705  clear_hash
    40'h8781600000,  // 4706  swap_hash
    40'h8580208072,  // 4707  c1 = count 114
    40'h078140846c,  // 4708  digest = squeeze c1
    40'h8781000000,  // 4709  clear_hash
    40'h050003c4da,  // 4710  r0 = load tag0 (whole)
    40'h850023c51d,  // 4711  r1 = load tag1 (whole)
    40'h0140004001,  // 4712  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4713  f1 = test_zero r0 (whole)
    40'h050003c4da,  // 4714  r0 = load tag0 (whole)
    40'h850023c51d,  // 4715  r1 = load tag1 (whole)
    40'h0140004001,  // 4716  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 4717  f2 = test_zero r0 (whole)
    40'h8440408086,  // 4718  f2 = logic f1, f2, 6
    40'h8440410083,  // 4719  f2 = logic f2, f2, 3
    40'h844041008c,  // 4720  f2 = logic f2, f2, 12
    40'h8440410083,  // 4721  f2 = logic f2, f2, 3
    40'h844020804c,  // 4722  f1 = logic f1, f1, 12
    40'h874001000f,  // 4723  report f2, 15
    40'h8440208043,  // 4724  f1 = logic f1, f1, 3
    40'h0680009278,  // 4725  skip to 4728 unless f1
    40'h0740000009,  // 4726  report 9
    40'h87c0000000,  // 4727  halt
    40'h8580208074,  // 4728  c1 = count 116
    40'h878320846c,  // 4729  digest = split c1
    40'h86c002051d,  // 4730  call scrub
    40'h8700030000,  // 4731  return
    // multiply_add
    40'h05802081bd,  // 4732  c1 = count 445
    40'h0980008000,  // 4733  set_length c1
    40'h00981fe2a0,  // 4734  r0 = move constant[8864] (whole)
    40'h00989fe470   // 4735  r4 = move constant[9328] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4672+i] = Instructions73[40*(63-i)+:40];

  localparam logic [2559:0] Instructions74 = {
    40'h0086dfc000,  // 4736  modulus = move r0
    40'h0086ffc004,  // 4737  inverse = move r4
    40'h8218012480,  // 4738  r0 = multiply r2, constant[9344]
    40'h8200018000,  // 4739  r0 = multiply r3, r0
    40'h0180004001,  // 4740  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 4741  return
    // _release_signature, exposed: unmasking
    40'h850006c2eb,  // 4742  r0 = load sum1 (whole)
    40'h06c00210d7,  // 4743  call bounded
    40'h00805fc001,  // 4744  r2 = move r1 (whole)
    40'h050006c2b3,  // 4745  r0 = load nonce1 (whole)
    40'h06c00210d7,  // 4746  call bounded
    40'h0100014001,  // 4747  r0 = add r2, r1 (whole)
    40'h01582062a0,  // 4748  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4749  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4750  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 4751  result1 = store r0 (whole)
    40'h0500000108,  // 4752  r0 = load result1, 15
    40'h03803f8000,  // 4753  f1 = test_zero r0
    40'h844020804c,  // 4754  f1 = logic f1, f1, 12
    40'h8440208043,  // 4755  f1 = logic f1, f1, 3
    40'h874000800f,  // 4756  report f1, 15
    40'h8500000109,  // 4757  r0 = load result1, 16
    40'h03803f8000,  // 4758  f1 = test_zero r0
    40'h844020804c,  // 4759  f1 = logic f1, f1, 12
    40'h8440208043,  // 4760  f1 = logic f1, f1, 3
    40'h874000800f,  // 4761  report f1, 15
    40'h850007c0f9,  // 4762  r0 = load result1 (whole)
    40'h0500200109,  // 4763  r1 = load result1, 16
    40'h0541e041b0,  // 4764  witness = store r0 (whole)
    40'h85400081c0,  // 4765  witness = store r1, 16
    40'h850006c2eb,  // 4766  r0 = load sum1 (whole)
    40'h06c00210d7,  // 4767  call bounded
    40'h00805fc001,  // 4768  r2 = move r1 (whole)
    40'h050006c2b3,  // 4769  r0 = load nonce1 (whole)
    40'h06c00210d7,  // 4770  call bounded
    40'h0100014001,  // 4771  r0 = add r2, r1 (whole)
    40'h01582062a0,  // 4772  r1 = subtract r0, constant[8864] (whole)
    40'h03403fc001,  // 4773  f1 = test_negative r1 (whole)
    40'h808800c040,  // 4774  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 4775  result1 = store r0 (whole)
    40'h0500000108,  // 4776  r0 = load result1, 15
    40'h03803f8000,  // 4777  f1 = test_zero r0
    40'h844020804c,  // 4778  f1 = logic f1, f1, 12
    40'h8440208043,  // 4779  f1 = logic f1, f1, 3
    40'h874000800f,  // 4780  report f1, 15
    40'h8500000109,  // 4781  r0 = load result1, 16
    40'h03803f8000,  // 4782  f1 = test_zero r0
    40'h844020804c,  // 4783  f1 = logic f1, f1, 12
    40'h8440208043,  // 4784  f1 = logic f1, f1, 3
    40'h874000800f,  // 4785  report f1, 15
    40'h850007c0f9,  // 4786  r0 = load result1 (whole)
    40'h050027c1b0,  // 4787  r1 = load witness (whole)
    40'h0140004001,  // 4788  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4789  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4790  f1 = logic f1, f1, 12
    40'h8440208043,  // 4791  f1 = logic f1, f1, 3
    40'h874000800f,  // 4792  report f1, 15
    40'h0500004109,  // 4793  r0 = load result1, 16 (whole)
    40'h85002041c0,  // 4794  r1 = load witness, 16 (whole)
    40'h0140004001,  // 4795  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 4796  f1 = test_zero r0 (whole)
    40'h844020804c,  // 4797  f1 = logic f1, f1, 12
    40'h8440208043,  // 4798  f1 = logic f1, f1, 3
    40'h874000800f   // 4799  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4736+i] = Instructions74[40*(63-i)+:40];

  localparam logic [2559:0] Instructions75 = {
    40'h8740600001,  // 4800  report 1
    40'h86c002051d,  // 4801  call scrub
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
    40'h0580208002,  // 4959  c1 = count 2
    40'h0180018005,  // 4960  r0 = add_modular r3, r5
    40'h01c0218005,  // 4961  r1 = subtract_modular r3, r5
    40'h0280000000,  // 4962  r0 = square r0
    40'h8280208001,  // 4963  r1 = square r1
    40'h81c0400001,  // 4964  r2 = subtract_modular r0, r1
    40'h0200600001,  // 4965  r3 = multiply r0, r1
    40'h821821075b,  // 4966  r1 = multiply r2, constant[1883]
    40'h8180000001,  // 4967  r0 = add_modular r0, r1
    40'h0200a10000,  // 4968  r5 = multiply r2, r0
    40'h8600209360,  // 4969  loop c1 to 4960
    40'h80801f8003,  // 4970  r0 = move r3
    40'h00805f8005,  // 4971  r2 = move r5
    40'h0700020000,  // 4972  return
    // _release, exposed: unmasking
    40'h8200460004,  // 4973  r2 = multiply r12, r4
    40'h0218414752,  // 4974  r2 = multiply r2, #1 (whole)
    40'h05420140e8,  // 4975  result0 = store r2 (whole)
    40'h85004000f0,  // 4976  r2 = load result0, 8
    40'h83803f8002,  // 4977  f1 = test_zero r2
    40'h844020804c,  // 4978  f1 = logic f1, f1, 12
    40'h8440208043,  // 4979  f1 = logic f1, f1, 3
    40'h874000800f,  // 4980  report f1, 15
    40'h05004000f1,  // 4981  r2 = load result0, 9
    40'h83803f8002,  // 4982  f1 = test_zero r2
    40'h844020804c,  // 4983  f1 = logic f1, f1, 12
    40'h8440208043,  // 4984  f1 = logic f1, f1, 3
    40'h874000800f,  // 4985  report f1, 15
    40'h05004000f2,  // 4986  r2 = load result0, 10
    40'h83803f8002,  // 4987  f1 = test_zero r2
    40'h844020804c,  // 4988  f1 = logic f1, f1, 12
    40'h8440208043,  // 4989  f1 = logic f1, f1, 3
    40'h874000800f,  // 4990  report f1, 15
    40'h85004000f3   // 4991  r2 = load result0, 11
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4928+i] = Instructions77[40*(63-i)+:40];

  localparam logic [2559:0] Instructions78 = {
    40'h83803f8002,  // 4992  f1 = test_zero r2
    40'h844020804c,  // 4993  f1 = logic f1, f1, 12
    40'h8440208043,  // 4994  f1 = logic f1, f1, 3
    40'h874000800f,  // 4995  report f1, 15
    40'h05004000f4,  // 4996  r2 = load result0, 12
    40'h83803f8002,  // 4997  f1 = test_zero r2
    40'h844020804c,  // 4998  f1 = logic f1, f1, 12
    40'h8440208043,  // 4999  f1 = logic f1, f1, 3
    40'h874000800f,  // 5000  report f1, 15
    40'h85004000f5,  // 5001  r2 = load result0, 13
    40'h83803f8002,  // 5002  f1 = test_zero r2
    40'h844020804c,  // 5003  f1 = logic f1, f1, 12
    40'h8440208043,  // 5004  f1 = logic f1, f1, 3
    40'h874000800f,  // 5005  report f1, 15
    40'h85004000f6,  // 5006  r2 = load result0, 14
    40'h83803f8002,  // 5007  f1 = test_zero r2
    40'h844020804c,  // 5008  f1 = logic f1, f1, 12
    40'h8440208043,  // 5009  f1 = logic f1, f1, 3
    40'h874000800f,  // 5010  report f1, 15
    40'h05004000f7,  // 5011  r2 = load result0, 15
    40'h83803f8002,  // 5012  f1 = test_zero r2
    40'h844020804c,  // 5013  f1 = logic f1, f1, 12
    40'h8440208043,  // 5014  f1 = logic f1, f1, 3
    40'h874000800f,  // 5015  report f1, 15
    40'h05004000f8,  // 5016  r2 = load result0, 16
    40'h83803f8002,  // 5017  f1 = test_zero r2
    40'h844020804c,  // 5018  f1 = logic f1, f1, 12
    40'h8440408043,  // 5019  f2 = logic f1, f1, 3
    40'h83803f8001,  // 5020  f1 = test_zero r1
    40'h874001000f,  // 5021  report f2, 15
    40'h850043c0e8,  // 5022  r2 = load result0 (whole)
    40'h0218610757,  // 5023  r3 = multiply r2, #1444
    40'h0158415560,  // 5024  r2 = subtract r2, constant[5472] (whole)
    40'h8200218001,  // 5025  r1 = multiply r3, r1
    40'h03405fc002,  // 5026  f2 = test_negative r2 (whole)
    40'h01c0008000,  // 5027  r0 = subtract_modular r1, r0
    40'h8388600043,  // 5028  f3 = test_zero f1 ? r3 : r0
    40'h8440418088,  // 5029  f2 = logic f3, f2, 8
    40'h844041008c,  // 5030  f2 = logic f2, f2, 12
    40'h8440410083,  // 5031  f2 = logic f2, f2, 3
    40'h874001000f,  // 5032  report f2, 15
    40'h0740200001,  // 5033  report 1
    40'h844020804c,  // 5034  f1 = logic f1, f1, 12
    40'h8740208002,  // 5035  report f1, 2
    40'h86c002051d,  // 5036  call scrub
    40'h8700030000,  // 5037  return
    // _expand, exposed: hash
    40'h00981f8750,  // 5038  r0 = move #0
    40'h8540e00525,  // 5039  seed = store r0
    40'h850003c525,  // 5040  r0 = load seed (whole)
    40'h0158004750,  // 5041  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 5042  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5043  f1 = logic f1, f1, 12
    40'h8440208043,  // 5044  f1 = logic f1, f1, 3
    40'h874000800f,  // 5045  report f1, 15
    40'h0580208020,  // 5046  c1 = count 32
    40'h8783409494,  // 5047  seed = add_shares c1
    40'h0580208040,  // 5048  c1 = count 64
    40'h0784008000,  // 5049  sha2_begin c1
    40'h0580208020,  // 5050  c1 = count 32
    40'h0784209494,  // 5051  sha2_absorb c1, seed
    40'h0580208040,  // 5052  c1 = count 64
    40'h8784a09da8,  // 5053  expanded = sha2_finish c1
    40'h050003876a,  // 5054  r0 = load expanded
    40'h0540e0077a   // 5055  scalar = store r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[4992+i] = Instructions78[40*(63-i)+:40];

  localparam logic [2559:0] Instructions79 = {
    40'h850003c76a,  // 5056  r0 = load expanded (whole)
    40'h850023c77a,  // 5057  r1 = load scalar (whole)
    40'h0140004001,  // 5058  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5059  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5060  f1 = logic f1, f1, 12
    40'h8440208043,  // 5061  f1 = logic f1, f1, 3
    40'h874000800f,  // 5062  report f1, 15
    40'h0580208020,  // 5063  c1 = count 32
    40'h0783209de8,  // 5064  scalar = split c1
    40'h0580208040,  // 5065  c1 = count 64
    40'h00981f8750,  // 5066  r0 = move #0
    40'h80983f8750,  // 5067  r1 = move #0
    40'h8540e0076a,  // 5068  expanded = store r0
    40'h0540e08525,  // 5069  seed = store r1
    40'h0784008000,  // 5070  sha2_begin c1
    40'h8784a00000,  // 5071  sha2_finish
    40'h86c002051d,  // 5072  call scrub
    40'h8700030000,  // 5073  return
    // _share_key
    40'h0580208020,  // 5074  c1 = count 32
    40'h8783009de8,  // 5075  scalar = refresh c1
    40'h06c00214dc,  // 5076  call _draw_mask
    40'h06c00214e5,  // 5077  call _masked_residue
    40'h80983f9548,  // 5078  r1 = move constant[5448]
    40'h8140008000,  // 5079  r0 = subtract r1, r0
    40'h8540e00351,  // 5080  key0 = store r0
    40'h06c00214e5,  // 5081  call _masked_residue
    40'h00983fd548,  // 5082  r1 = move constant[5448] (whole)
    40'h050043c351,  // 5083  r2 = load key0 (whole)
    40'h014000c000,  // 5084  r0 = subtract r1, r0 (whole)
    40'h0140004002,  // 5085  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 5086  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5087  f1 = logic f1, f1, 12
    40'h8440208043,  // 5088  f1 = logic f1, f1, 3
    40'h874000800f,  // 5089  report f1, 15
    40'h86c002051d,  // 5090  call scrub
    40'h058020804c,  // 5091  c1 = count 76
    40'h0783a08de4,  // 5092  masked = add_clamped_255 c1
    40'h06c00214e5,  // 5093  call _masked_residue
    40'h0540e00359,  // 5094  key1 = store r0
    40'h06c00214e5,  // 5095  call _masked_residue
    40'h850023c359,  // 5096  r1 = load key1 (whole)
    40'h0140004001,  // 5097  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5098  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5099  f1 = logic f1, f1, 12
    40'h8440208043,  // 5100  f1 = logic f1, f1, 3
    40'h874000800f,  // 5101  report f1, 15
    40'h86c002051d,  // 5102  call scrub
    40'h8700030000,  // 5103  return
    // bounded
    40'h8158205628,  // 5104  r1 = subtract r0, constant[5672] (whole)
    40'h03403fc001,  // 5105  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5106  r0 = move f1 ? r0 : r1 (whole)
    40'h8158205630,  // 5107  r1 = subtract r0, constant[5680] (whole)
    40'h03403fc001,  // 5108  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5109  r0 = move f1 ? r0 : r1 (whole)
    40'h0158205638,  // 5110  r1 = subtract r0, constant[5688] (whole)
    40'h03403fc001,  // 5111  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5112  r0 = move f1 ? r0 : r1 (whole)
    40'h8158205548,  // 5113  r1 = subtract r0, constant[5448] (whole)
    40'h03403fc001,  // 5114  f1 = test_negative r1 (whole)
    40'h008820c040,  // 5115  r1 = move f1 ? r0 : r1 (whole)
    40'h0700020000,  // 5116  return
    // _multiple_of_order
    40'h858020821f,  // 5117  c1 = count 543
    40'h00981fd640,  // 5118  r0 = move constant[5696] (whole)
    40'h00985fc763   // 5119  r2 = move constant[1891] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5056+i] = Instructions79[40*(63-i)+:40];

  localparam logic [2559:0] Instructions80 = {
    40'h80987fd648,  // 5120  r3 = move constant[5704] (whole)
    40'h811820d650,  // 5121  r1 = add r1, constant[5712] (whole)
    40'h050081433e,  // 5122  r4 = load factor (whole)
    40'h0500a0c341,  // 5123  r5 = load factor, 3 (whole)
    40'h8980008001,  // 5124  set_length c1, True
    40'h8098dfc750,  // 5125  r6 = move #0 (whole)
    40'h0086dfc006,  // 5126  modulus = move r6
    40'h8086ffc006,  // 5127  inverse = move r6
    40'h0200c00004,  // 5128  r6 = multiply r0, r4
    40'h8200000005,  // 5129  r0 = multiply r0, r5
    40'h0180208006,  // 5130  r1 = add_modular r1, r6
    40'h8200c10004,  // 5131  r6 = multiply r2, r4
    40'h0540e08343,  // 5132  blinded = store r1
    40'h8500220346,  // 5133  r1 = load blinded, 3
    40'h8200410005,  // 5134  r2 = multiply r2, r5
    40'h8180008000,  // 5135  r0 = add_modular r1, r0
    40'h8200218004,  // 5136  r1 = multiply r3, r4
    40'h0180000006,  // 5137  r0 = add_modular r0, r6
    40'h8200618005,  // 5138  r3 = multiply r3, r5
    40'h0540c00346,  // 5139  blinded = store r0, 3
    40'h8500018349,  // 5140  r0 = load blinded, 6
    40'h8180000002,  // 5141  r0 = add_modular r0, r2
    40'h8180000001,  // 5142  r0 = add_modular r0, r1
    40'h0540c00349,  // 5143  blinded = store r0, 6
    40'h850001834c,  // 5144  r0 = load blinded, 9
    40'h0180000003,  // 5145  r0 = add_modular r0, r3
    40'h854080034c,  // 5146  blinded = store r0, 9
    40'h0700020000,  // 5147  return
    // _finish_multiple
    40'h0580208020,  // 5148  c1 = count 32
    40'h8783208d84,  // 5149  addend = split c1
    40'h86c002051d,  // 5150  call scrub
    40'h0580208038,  // 5151  c1 = count 56
    40'h8783408d0c,  // 5152  blinded = add_shares c1
    40'h86c00212f3,  // 5153  call _select_serially
    40'h0580208067,  // 5154  c1 = count 103
    40'h80b01f8000,  // 5155  r0 = move random
    40'h00b03f8000,  // 5156  r1 = move random
    40'h8118000752,  // 5157  r0 = add r0, #1
    40'h8118208752,  // 5158  r1 = add r1, #1
    40'h00b05f8000,  // 5159  r2 = move random
    40'h0200000001,  // 5160  r0 = multiply r0, r1
    40'h8118210752,  // 5161  r1 = add r2, #1
    40'h809c1f8750,  // 5162  r32 = move #0
    40'h009c3f8759,  // 5163  r33 = move #38
    40'h009c5f8759,  // 5164  r34 = move #38
    40'h8204600001,  // 5165  r35 = multiply r0, r1
    40'h880000e998,  // 5166  choice = start_shuffle c1, blinded, 312
    40'h884000e930,  // 5167  choice = extend_shuffle c1, blinded, 208
    40'h884000e8c8,  // 5168  choice = extend_shuffle c1, blinded, 104
    40'h084000e860,  // 5169  choice = extend_shuffle c1, blinded
    40'h0284900020,  // 5170  r36 = square r32
    40'h8284b08021,  // 5171  r37 = square r33
    40'h0280110022,  // 5172  r0 = square r34
    40'h81c0300021,  // 5173  r1 = subtract_modular r32, r33
    40'h00b05f8000,  // 5174  r2 = move random
    40'h819cd18750,  // 5175  r38 = add_modular r35, #0
    40'h8184f20025,  // 5176  r39 = add_modular r36, r37
    40'h0285008001,  // 5177  r40 = square r1
    40'h8185200000,  // 5178  r41 = add_modular r0, r0
    40'h811d410752,  // 5179  r42 = add r2, #1
    40'h91d8131658,  // 5180  ~r0 = subtract_modular r38, constant[5720]
    40'h91d8331660,  // 5181  ~r1 = subtract_modular r38, constant[5728]
    40'h11d8531668,  // 5182  ~r2 = subtract_modular r38, constant[5736]
    40'h91d8731670   // 5183  ~r3 = subtract_modular r38, constant[5744]
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5120+i] = Instructions80[40*(63-i)+:40];

  localparam logic [2559:0] Instructions81 = {
    40'h91d8931678,  // 5184  ~r4 = subtract_modular r38, constant[5752]
    40'h91d8b31680,  // 5185  ~r5 = subtract_modular r38, constant[5760]
    40'h11d8d31688,  // 5186  ~r6 = subtract_modular r38, constant[5768]
    40'h91d8f31690,  // 5187  ~r7 = subtract_modular r38, constant[5776]
    40'h1199119690,  // 5188  ~r8 = add_modular r35, constant[5776]
    40'h9199319688,  // 5189  ~r9 = add_modular r35, constant[5768]
    40'h1199519680,  // 5190  ~r10 = add_modular r35, constant[5760]
    40'h1199719678,  // 5191  ~r11 = add_modular r35, constant[5752]
    40'h1199919670,  // 5192  ~r12 = add_modular r35, constant[5744]
    40'h9199b19668,  // 5193  ~r13 = add_modular r35, constant[5736]
    40'h1199d19660,  // 5194  ~r14 = add_modular r35, constant[5728]
    40'h1199f19658,  // 5195  ~r15 = add_modular r35, constant[5720]
    40'h919a119698,  // 5196  ~r16 = add_modular r35, constant[5784]
    40'h919a3196a0,  // 5197  ~r17 = add_modular r35, constant[5792]
    40'h119a5196a8,  // 5198  ~r18 = add_modular r35, constant[5800]
    40'h919a7196b0,  // 5199  ~r19 = add_modular r35, constant[5808]
    40'h919a9196b8,  // 5200  ~r20 = add_modular r35, constant[5816]
    40'h119ab196c0,  // 5201  ~r21 = add_modular r35, constant[5824]
    40'h919ad196c8,  // 5202  ~r22 = add_modular r35, constant[5832]
    40'h119af196d0,  // 5203  ~r23 = add_modular r35, constant[5840]
    40'h119b1196d0,  // 5204  ~r24 = add_modular r35, constant[5840]
    40'h919b3196c8,  // 5205  ~r25 = add_modular r35, constant[5832]
    40'h119b5196c0,  // 5206  ~r26 = add_modular r35, constant[5824]
    40'h919b7196b8,  // 5207  ~r27 = add_modular r35, constant[5816]
    40'h919b9196b0,  // 5208  ~r28 = add_modular r35, constant[5808]
    40'h119bb196a8,  // 5209  ~r29 = add_modular r35, constant[5800]
    40'h919bd196a0,  // 5210  ~r30 = add_modular r35, constant[5792]
    40'h919bf19698,  // 5211  ~r31 = add_modular r35, constant[5784]
    40'h01c4920025,  // 5212  r36 = subtract_modular r36, r37
    40'h01c4b38028,  // 5213  r37 = subtract_modular r39, r40
    40'h01c5138029,  // 5214  r40 = subtract_modular r39, r41
    40'h020531802a,  // 5215  r41 = multiply r35, r42
    40'hc200150000,  // 5216  r0 = multiply r42, ~r0
    40'hc200350010,  // 5217  r1 = multiply r42, ~r16
    40'h8202128028,  // 5218  r16 = multiply r37, r40
    40'h8202338024,  // 5219  r17 = multiply r39, r36
    40'h01c2400029,  // 5220  r18 = subtract_modular r0, r41
    40'h01c2608029,  // 5221  r19 = subtract_modular r1, r41
    40'h11d81316d8,  // 5222  ~r0 = subtract_modular r38, constant[5848]
    40'h11d83316e0,  // 5223  ~r1 = subtract_modular r38, constant[5856]
    40'h91d85316e8,  // 5224  ~r2 = subtract_modular r38, constant[5864]
    40'h11d87316f0,  // 5225  ~r3 = subtract_modular r38, constant[5872]
    40'h11d89316f8,  // 5226  ~r4 = subtract_modular r38, constant[5880]
    40'h91d8b31700,  // 5227  ~r5 = subtract_modular r38, constant[5888]
    40'h11d8d31708,  // 5228  ~r6 = subtract_modular r38, constant[5896]
    40'h91d8f31710,  // 5229  ~r7 = subtract_modular r38, constant[5904]
    40'h1199119710,  // 5230  ~r8 = add_modular r35, constant[5904]
    40'h9199319708,  // 5231  ~r9 = add_modular r35, constant[5896]
    40'h1199519700,  // 5232  ~r10 = add_modular r35, constant[5888]
    40'h91997196f8,  // 5233  ~r11 = add_modular r35, constant[5880]
    40'h91999196f0,  // 5234  ~r12 = add_modular r35, constant[5872]
    40'h1199b196e8,  // 5235  ~r13 = add_modular r35, constant[5864]
    40'h9199d196e0,  // 5236  ~r14 = add_modular r35, constant[5856]
    40'h9199f196d8,  // 5237  ~r15 = add_modular r35, constant[5848]
    40'h8182880011,  // 5238  r20 = add_modular r16, r17
    40'hc200150000,  // 5239  r0 = multiply r42, ~r0
    40'h0180290013,  // 5240  r1 = add_modular r18, r19
    40'h0200540027,  // 5241  r2 = multiply r40, r39
    40'h0200728024,  // 5242  r3 = multiply r37, r36
    40'h01c0000029,  // 5243  r0 = subtract_modular r0, r41
    40'h8200880012,  // 5244  r4 = multiply r16, r18
    40'h82002a0001,  // 5245  r1 = multiply r20, r1
    40'h0200a88013,  // 5246  r5 = multiply r17, r19
    40'h01c0208004   // 5247  r1 = subtract_modular r1, r4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5184+i] = Instructions81[40*(63-i)+:40];

  localparam logic [2559:0] Instructions82 = {
    40'h020041002a,  // 5248  r2 = multiply r2, r42
    40'h8200018000,  // 5249  r0 = multiply r3, r0
    40'h81c0208005,  // 5250  r1 = subtract_modular r1, r5
    40'h8180610000,  // 5251  r3 = add_modular r2, r0
    40'h01c0010000,  // 5252  r0 = subtract_modular r2, r0
    40'h81c0428004,  // 5253  r2 = subtract_modular r5, r4
    40'h8204008003,  // 5254  r32 = multiply r1, r3
    40'h0204200002,  // 5255  r33 = multiply r0, r2
    40'h8204418000,  // 5256  r34 = multiply r3, r0
    40'h80847f8029,  // 5257  r35 = move r41
    40'h060020942e,  // 5258  loop c1 to 5166
    40'h80801f8022,  // 5259  r0 = move r34
    40'h86c0021308,  // 5260  call root_power
    40'h8580208000,  // 5261  c1 = count
    40'h0280008001,  // 5262  r0 = square r1
    40'h0280000000,  // 5263  r0 = square r0
    40'h860020948f,  // 5264  loop c1 to 5263
    40'h8200000022,  // 5265  r0 = multiply r0, r34
    40'h0280000000,  // 5266  r0 = square r0
    40'h8200000022,  // 5267  r0 = multiply r0, r34
    40'h8700030000,  // 5268  return
    // _release_key, exposed: unmasking
    40'h86c00314f8,  // 5269  call _publish
    40'h85000380e8,  // 5270  r0 = load result0
    40'h0540e0078a,  // 5271  own_public = store r0
    40'h850003878a,  // 5272  r0 = load own_public
    40'h0540e001b0,  // 5273  witness = store r0
    40'h85000380e8,  // 5274  r0 = load result0
    40'h850023c1b0,  // 5275  r1 = load witness (whole)
    40'h0540e0078a,  // 5276  own_public = store r0
    40'h050003c78a,  // 5277  r0 = load own_public (whole)
    40'h0140004001,  // 5278  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5279  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5280  f1 = logic f1, f1, 12
    40'h8440208043,  // 5281  f1 = logic f1, f1, 3
    40'h874000800f,  // 5282  report f1, 15
    40'h8742200001,  // 5283  report 1
    40'h86c002051d,  // 5284  call scrub
    40'h0700038000,  // 5285  return
    // _hash_nonce, exposed: hash
    40'h86c00209e1,  // 5286  call begin_hash
    40'h8400202140,  // 5287  f1 = test_bit is_hedged
    40'h86800094ab,  // 5288  skip to 5291 unless f1
    40'h0580208020,  // 5289  c1 = count 32
    40'h8784208574,  // 5290  sha2_absorb c1, hedge
    40'h8440208043,  // 5291  f1 = logic f1, f1, 3
    40'h06800094af,  // 5292  skip to 5295 unless f1
    40'h0580208020,  // 5293  c1 = count 32
    40'h0784209dc8,  // 5294  sha2_absorb c1, expanded, 32
    40'h84002012e0,  // 5295  f1 = test_bit operand3, 32
    40'h86800094b3,  // 5296  skip to 5299 unless f1
    40'h0580208040,  // 5297  c1 = count 64
    40'h878420842c,  // 5298  sha2_absorb c1, prehash
    40'h84002012e0,  // 5299  f1 = test_bit operand3, 32
    40'h8440208043,  // 5300  f1 = logic f1, f1, 3
    40'h86800094cd,  // 5301  skip to 5325 unless f1
    40'h0780000000,  // 5302  receive
    40'h8500004022,  // 5303  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5304  r1 = move #256 (whole)
    40'h014000c000,  // 5305  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 5306  f1 = test_negative r0 (whole)
    40'h8500004022,  // 5307  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5308  r1 = move #256 (whole)
    40'h014000c000,  // 5309  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 5310  f2 = test_negative r0 (whole)
    40'h8440408086   // 5311  f2 = logic f1, f2, 6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5248+i] = Instructions82[40*(63-i)+:40];

  localparam logic [2559:0] Instructions83 = {
    40'h8440410083,  // 5312  f2 = logic f2, f2, 3
    40'h844041008c,  // 5313  f2 = logic f2, f2, 12
    40'h8440410083,  // 5314  f2 = logic f2, f2, 3
    40'h874001000f,  // 5315  report f2, 15
    40'h86800094c7,  // 5316  skip to 5319 unless f1
    40'h8740000008,  // 5317  report 8
    40'h87c0000000,  // 5318  halt
    40'h8400200448,  // 5319  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 5320  loaded = load chunk_length
    40'h8440208043,  // 5321  f1 = logic f1, f1, 3
    40'h05e8200100,  // 5322  c1 = count_from loaded, 256
    40'h078420808c,  // 5323  sha2_absorb c1, chunk0
    40'h86800094b6,  // 5324  skip to 5302 unless f1
    40'h0580208040,  // 5325  c1 = count 64
    40'h0784a085b4,  // 5326  digest = sha2_finish c1
    40'h0580208040,  // 5327  c1 = count 64
    40'h0784008000,  // 5328  sha2_begin c1
    40'h0580208040,  // 5329  c1 = count 64
    40'h87842085b4,  // 5330  sha2_absorb c1, digest
    40'h0580208020,  // 5331  c1 = count 32
    40'h0784a094b4,  // 5332  tag0 = sha2_finish c1
    40'h0580208040,  // 5333  c1 = count 64
    40'h0784008000,  // 5334  sha2_begin c1
    40'h8784a00000,  // 5335  sha2_finish
    40'h0580208040,  // 5336  c1 = count 64
    40'h07832085b4,  // 5337  digest = split c1
    40'h86c002051d,  // 5338  call scrub
    40'h8700030000,  // 5339  return
    // _draw_mask
    40'h80b01f8000,  // 5340  r0 = move random
    40'h0540a00379,  // 5341  masked = store r0
    40'h80b01f8000,  // 5342  r0 = move random
    40'h0540a0037f,  // 5343  masked = store r0, 6
    40'h80b01f8000,  // 5344  r0 = move random
    40'h0540a00385,  // 5345  masked = store r0, 12
    40'h80b01f8000,  // 5346  r0 = move random
    40'h854000038b,  // 5347  masked = store r0, 18
    40'h0700020000,  // 5348  return
    // _masked_residue
    40'h85802080fc,  // 5349  c1 = count 252
    40'h050007c379,  // 5350  r0 = load masked (whole)
    40'h8500210389,  // 5351  r1 = load masked, 16
    40'h0541e04535,  // 5352  folded = store r0 (whole)
    40'h0540408545,  // 5353  folded = store r1, 16
    40'h0980008000,  // 5354  set_length c1
    40'h80981fd548,  // 5355  r0 = move constant[5448] (whole)
    40'h80983fd718,  // 5356  r1 = move constant[5912] (whole)
    40'h0086dfc000,  // 5357  modulus = move r0
    40'h0086ffc001,  // 5358  inverse = move r1
    40'h8500038535,  // 5359  r0 = load folded
    40'h850023853d,  // 5360  r1 = load folded, 8
    40'h0218001720,  // 5361  r0 = multiply r0, constant[5920]
    40'h8218209728,  // 5362  r1 = multiply r1, constant[5928]
    40'h8500410545,  // 5363  r2 = load folded, 16
    40'h8180000001,  // 5364  r0 = add_modular r0, r1
    40'h8218211730,  // 5365  r1 = multiply r2, constant[5936]
    40'h0180004001,  // 5366  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5367  return
    // _publish, exposed: unmasking
    40'h8200300000,  // 5368  r1 = multiply r32, r0
    40'h8200108000,  // 5369  r0 = multiply r33, r0
    40'h8218208752,  // 5370  r1 = multiply r1, #1
    40'h8218000752,  // 5371  r0 = multiply r0, #1
    40'h8540e08548,  // 5372  affine0 = store r1
    40'h0500238548,  // 5373  r1 = load affine0
    40'h0540e00550,  // 5374  affine1 = store r0
    40'h8500038550   // 5375  r0 = load affine1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5312+i] = Instructions83[40*(63-i)+:40];

  localparam logic [2559:0] Instructions84 = {
    40'h8218208757,  // 5376  r1 = multiply r1, #1444
    40'h8218000757,  // 5377  r0 = multiply r0, #1444
    40'h8280208001,  // 5378  r1 = square r1
    40'h0280000000,  // 5379  r0 = square r0
    40'h8200408000,  // 5380  r2 = multiply r1, r0
    40'h8180008000,  // 5381  r0 = add_modular r1, r0
    40'h8218211558,  // 5382  r1 = multiply r2, constant[5464]
    40'h8180000001,  // 5383  r0 = add_modular r0, r1
    40'h01d8000759,  // 5384  r0 = subtract_modular r0, #38
    40'h03803f8000,  // 5385  f1 = test_zero r0
    40'h844020804c,  // 5386  f1 = logic f1, f1, 12
    40'h8440208043,  // 5387  f1 = logic f1, f1, 3
    40'h874000800f,  // 5388  report f1, 15
    40'h8500038548,  // 5389  r0 = load affine0
    40'h0500238550,  // 5390  r1 = load affine1
    40'h8218000757,  // 5391  r0 = multiply r0, #1444
    40'h8218208757,  // 5392  r1 = multiply r1, #1444
    40'h8218001568,  // 5393  r0 = multiply r0, constant[5480]
    40'h80985fd540,  // 5394  r2 = move constant[5440] (whole)
    40'h8218000752,  // 5395  r0 = multiply r0, #1
    40'h80987fc750,  // 5396  r3 = move #0 (whole)
    40'h83c03f8000,  // 5397  f1 = test_odd r0
    40'h821800c752,  // 5398  r0 = multiply r1, #1 (whole)
    40'h008821c042,  // 5399  r1 = move f1 ? r2 : r3 (whole)
    40'h8100004001,  // 5400  r0 = add r0, r1 (whole)
    40'h85420040e8,  // 5401  result0 = store r0 (whole)
    40'h05000000f0,  // 5402  r0 = load result0, 8
    40'h03803f8000,  // 5403  f1 = test_zero r0
    40'h844020804c,  // 5404  f1 = logic f1, f1, 12
    40'h8440208043,  // 5405  f1 = logic f1, f1, 3
    40'h874000800f,  // 5406  report f1, 15
    40'h85000000f1,  // 5407  r0 = load result0, 9
    40'h03803f8000,  // 5408  f1 = test_zero r0
    40'h844020804c,  // 5409  f1 = logic f1, f1, 12
    40'h8440208043,  // 5410  f1 = logic f1, f1, 3
    40'h874000800f,  // 5411  report f1, 15
    40'h85000000f2,  // 5412  r0 = load result0, 10
    40'h03803f8000,  // 5413  f1 = test_zero r0
    40'h844020804c,  // 5414  f1 = logic f1, f1, 12
    40'h8440208043,  // 5415  f1 = logic f1, f1, 3
    40'h874000800f,  // 5416  report f1, 15
    40'h05000000f3,  // 5417  r0 = load result0, 11
    40'h03803f8000,  // 5418  f1 = test_zero r0
    40'h844020804c,  // 5419  f1 = logic f1, f1, 12
    40'h8440208043,  // 5420  f1 = logic f1, f1, 3
    40'h874000800f,  // 5421  report f1, 15
    40'h85000000f4,  // 5422  r0 = load result0, 12
    40'h03803f8000,  // 5423  f1 = test_zero r0
    40'h844020804c,  // 5424  f1 = logic f1, f1, 12
    40'h8440208043,  // 5425  f1 = logic f1, f1, 3
    40'h874000800f,  // 5426  report f1, 15
    40'h05000000f5,  // 5427  r0 = load result0, 13
    40'h03803f8000,  // 5428  f1 = test_zero r0
    40'h844020804c,  // 5429  f1 = logic f1, f1, 12
    40'h8440208043,  // 5430  f1 = logic f1, f1, 3
    40'h874000800f,  // 5431  report f1, 15
    40'h05000000f6,  // 5432  r0 = load result0, 14
    40'h03803f8000,  // 5433  f1 = test_zero r0
    40'h844020804c,  // 5434  f1 = logic f1, f1, 12
    40'h8440208043,  // 5435  f1 = logic f1, f1, 3
    40'h874000800f,  // 5436  report f1, 15
    40'h85000000f7,  // 5437  r0 = load result0, 15
    40'h03803f8000,  // 5438  f1 = test_zero r0
    40'h844020804c   // 5439  f1 = logic f1, f1, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5376+i] = Instructions84[40*(63-i)+:40];

  localparam logic [2559:0] Instructions85 = {
    40'h8440208043,  // 5440  f1 = logic f1, f1, 3
    40'h874000800f,  // 5441  report f1, 15
    40'h85000000f8,  // 5442  r0 = load result0, 16
    40'h03803f8000,  // 5443  f1 = test_zero r0
    40'h844020804c,  // 5444  f1 = logic f1, f1, 12
    40'h8440208043,  // 5445  f1 = logic f1, f1, 3
    40'h874000800f,  // 5446  report f1, 15
    40'h850007c0e8,  // 5447  r0 = load result0 (whole)
    40'h05002000f8,  // 5448  r1 = load result0, 16
    40'h0541e041b0,  // 5449  witness = store r0 (whole)
    40'h85400081c0,  // 5450  witness = store r1, 16
    40'h8500038548,  // 5451  r0 = load affine0
    40'h0500238550,  // 5452  r1 = load affine1
    40'h8218000757,  // 5453  r0 = multiply r0, #1444
    40'h8218208757,  // 5454  r1 = multiply r1, #1444
    40'h8218001568,  // 5455  r0 = multiply r0, constant[5480]
    40'h80985fd540,  // 5456  r2 = move constant[5440] (whole)
    40'h8218000752,  // 5457  r0 = multiply r0, #1
    40'h80987fc750,  // 5458  r3 = move #0 (whole)
    40'h83c03f8000,  // 5459  f1 = test_odd r0
    40'h821800c752,  // 5460  r0 = multiply r1, #1 (whole)
    40'h008821c042,  // 5461  r1 = move f1 ? r2 : r3 (whole)
    40'h8100004001,  // 5462  r0 = add r0, r1 (whole)
    40'h85420040e8,  // 5463  result0 = store r0 (whole)
    40'h05000000f0,  // 5464  r0 = load result0, 8
    40'h03803f8000,  // 5465  f1 = test_zero r0
    40'h844020804c,  // 5466  f1 = logic f1, f1, 12
    40'h8440208043,  // 5467  f1 = logic f1, f1, 3
    40'h874000800f,  // 5468  report f1, 15
    40'h85000000f1,  // 5469  r0 = load result0, 9
    40'h03803f8000,  // 5470  f1 = test_zero r0
    40'h844020804c,  // 5471  f1 = logic f1, f1, 12
    40'h8440208043,  // 5472  f1 = logic f1, f1, 3
    40'h874000800f,  // 5473  report f1, 15
    40'h85000000f2,  // 5474  r0 = load result0, 10
    40'h03803f8000,  // 5475  f1 = test_zero r0
    40'h844020804c,  // 5476  f1 = logic f1, f1, 12
    40'h8440208043,  // 5477  f1 = logic f1, f1, 3
    40'h874000800f,  // 5478  report f1, 15
    40'h05000000f3,  // 5479  r0 = load result0, 11
    40'h03803f8000,  // 5480  f1 = test_zero r0
    40'h844020804c,  // 5481  f1 = logic f1, f1, 12
    40'h8440208043,  // 5482  f1 = logic f1, f1, 3
    40'h874000800f,  // 5483  report f1, 15
    40'h85000000f4,  // 5484  r0 = load result0, 12
    40'h03803f8000,  // 5485  f1 = test_zero r0
    40'h844020804c,  // 5486  f1 = logic f1, f1, 12
    40'h8440208043,  // 5487  f1 = logic f1, f1, 3
    40'h874000800f,  // 5488  report f1, 15
    40'h05000000f5,  // 5489  r0 = load result0, 13
    40'h03803f8000,  // 5490  f1 = test_zero r0
    40'h844020804c,  // 5491  f1 = logic f1, f1, 12
    40'h8440208043,  // 5492  f1 = logic f1, f1, 3
    40'h874000800f,  // 5493  report f1, 15
    40'h05000000f6,  // 5494  r0 = load result0, 14
    40'h03803f8000,  // 5495  f1 = test_zero r0
    40'h844020804c,  // 5496  f1 = logic f1, f1, 12
    40'h8440208043,  // 5497  f1 = logic f1, f1, 3
    40'h874000800f,  // 5498  report f1, 15
    40'h85000000f7,  // 5499  r0 = load result0, 15
    40'h03803f8000,  // 5500  f1 = test_zero r0
    40'h844020804c,  // 5501  f1 = logic f1, f1, 12
    40'h8440208043,  // 5502  f1 = logic f1, f1, 3
    40'h874000800f   // 5503  report f1, 15
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5440+i] = Instructions85[40*(63-i)+:40];

  localparam logic [2559:0] Instructions86 = {
    40'h85000000f8,  // 5504  r0 = load result0, 16
    40'h03803f8000,  // 5505  f1 = test_zero r0
    40'h844020804c,  // 5506  f1 = logic f1, f1, 12
    40'h8440208043,  // 5507  f1 = logic f1, f1, 3
    40'h874000800f,  // 5508  report f1, 15
    40'h850007c0e8,  // 5509  r0 = load result0 (whole)
    40'h050027c1b0,  // 5510  r1 = load witness (whole)
    40'h0140004001,  // 5511  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5512  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5513  f1 = logic f1, f1, 12
    40'h8440208043,  // 5514  f1 = logic f1, f1, 3
    40'h874000800f,  // 5515  report f1, 15
    40'h05000040f8,  // 5516  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 5517  r1 = load witness, 16 (whole)
    40'h0140004001,  // 5518  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5519  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5520  f1 = logic f1, f1, 12
    40'h8440208043,  // 5521  f1 = logic f1, f1, 3
    40'h874000800f,  // 5522  report f1, 15
    40'h86c002051d,  // 5523  call scrub
    40'h8700030000,  // 5524  return
    // _hash_challenge, exposed: hash
    40'h86c00209e1,  // 5525  call begin_hash
    40'h8400202140,  // 5526  f1 = test_bit is_hedged
    40'h868000959a,  // 5527  skip to 5530 unless f1
    40'h0580208020,  // 5528  c1 = count 32
    40'h8784208574,  // 5529  sha2_absorb c1, hedge
    40'h8440208043,  // 5530  f1 = logic f1, f1, 3
    40'h068000959e,  // 5531  skip to 5534 unless f1
    40'h0580208020,  // 5532  c1 = count 32
    40'h0784209dc8,  // 5533  sha2_absorb c1, expanded, 32
    40'h0784e00000,  // 5534  sha2_swap
    40'h06c0039b58,  // 5535  call _begin_challenge
    40'h84002012e0,  // 5536  f1 = test_bit operand3, 32
    40'h06800095a8,  // 5537  skip to 5544 unless f1
    40'h0580208040,  // 5538  c1 = count 64
    40'h878420842c,  // 5539  sha2_absorb c1, prehash
    40'h0784e00000,  // 5540  sha2_swap
    40'h0580208040,  // 5541  c1 = count 64
    40'h878420842c,  // 5542  sha2_absorb c1, prehash
    40'h0784e00000,  // 5543  sha2_swap
    40'h84002012e0,  // 5544  f1 = test_bit operand3, 32
    40'h8440208043,  // 5545  f1 = logic f1, f1, 3
    40'h06800095c7,  // 5546  skip to 5575 unless f1
    40'h0780000000,  // 5547  receive
    40'h8500004022,  // 5548  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5549  r1 = move #256 (whole)
    40'h014000c000,  // 5550  r0 = subtract r1, r0 (whole)
    40'h83403fc000,  // 5551  f1 = test_negative r0 (whole)
    40'h8500004022,  // 5552  r0 = load chunk_length (whole)
    40'h80983fc751,  // 5553  r1 = move #256 (whole)
    40'h014000c000,  // 5554  r0 = subtract r1, r0 (whole)
    40'h83405fc000,  // 5555  f2 = test_negative r0 (whole)
    40'h8440408086,  // 5556  f2 = logic f1, f2, 6
    40'h8440410083,  // 5557  f2 = logic f2, f2, 3
    40'h844041008c,  // 5558  f2 = logic f2, f2, 12
    40'h8440410083,  // 5559  f2 = logic f2, f2, 3
    40'h874001000f,  // 5560  report f2, 15
    40'h06800095bc,  // 5561  skip to 5564 unless f1
    40'h8740000008,  // 5562  report 8
    40'h87c0000000,  // 5563  halt
    40'h8400200448,  // 5564  f1 = test_bit chunk_length, 8
    40'h0528000022,  // 5565  loaded = load chunk_length
    40'h8440208043,  // 5566  f1 = logic f1, f1, 3
    40'h05e8200100   // 5567  c1 = count_from loaded, 256
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5504+i] = Instructions86[40*(63-i)+:40];

  localparam logic [2559:0] Instructions87 = {
    40'h078420808c,  // 5568  sha2_absorb c1, chunk0
    40'h0784e00000,  // 5569  sha2_swap
    40'h0528000022,  // 5570  loaded = load chunk_length
    40'h05e8200100,  // 5571  c1 = count_from loaded, 256
    40'h078420808c,  // 5572  sha2_absorb c1, chunk0
    40'h0784e00000,  // 5573  sha2_swap
    40'h06800095ab,  // 5574  skip to 5547 unless f1
    40'h0784e00000,  // 5575  sha2_swap
    40'h0580208040,  // 5576  c1 = count 64
    40'h0784a085b4,  // 5577  digest = sha2_finish c1
    40'h0580208040,  // 5578  c1 = count 64
    40'h0784008000,  // 5579  sha2_begin c1
    40'h0580208040,  // 5580  c1 = count 64
    40'h87842085b4,  // 5581  sha2_absorb c1, digest
    40'h0580208020,  // 5582  c1 = count 32
    40'h8784a09560,  // 5583  tag1 = sha2_finish c1
    40'h0580208040,  // 5584  c1 = count 64
    40'h0784008000,  // 5585  sha2_begin c1
    40'h8784a00000,  // 5586  sha2_finish
    40'h0784e00000,  // 5587  sha2_swap
    40'h0580208040,  // 5588  c1 = count 64
    40'h0784a085b4,  // 5589  digest = sha2_finish c1
    40'h0580208040,  // 5590  c1 = count 64
    40'h0784008000,  // 5591  sha2_begin c1
    40'h8784a00000,  // 5592  sha2_finish
    40'h050003c52d,  // 5593  r0 = load tag0 (whole)
    40'h050023c558,  // 5594  r1 = load tag1 (whole)
    40'h0140004001,  // 5595  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5596  f1 = test_zero r0 (whole)
    40'h050003c52d,  // 5597  r0 = load tag0 (whole)
    40'h050023c558,  // 5598  r1 = load tag1 (whole)
    40'h0140004001,  // 5599  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 5600  f2 = test_zero r0 (whole)
    40'h8440408086,  // 5601  f2 = logic f1, f2, 6
    40'h8440410083,  // 5602  f2 = logic f2, f2, 3
    40'h844041008c,  // 5603  f2 = logic f2, f2, 12
    40'h8440410083,  // 5604  f2 = logic f2, f2, 3
    40'h844020804c,  // 5605  f1 = logic f1, f1, 12
    40'h874001000f,  // 5606  report f2, 15
    40'h8440208043,  // 5607  f1 = logic f1, f1, 3
    40'h86800095eb,  // 5608  skip to 5611 unless f1
    40'h0740000009,  // 5609  report 9
    40'h87c0000000,  // 5610  halt
    40'h0580208040,  // 5611  c1 = count 64
    40'h07832085b4,  // 5612  digest = split c1
    40'h86c002051d,  // 5613  call scrub
    40'h8700030000,  // 5614  return
    // multiply_add
    40'h85802080fc,  // 5615  c1 = count 252
    40'h0980008000,  // 5616  set_length c1
    40'h80981fd548,  // 5617  r0 = move constant[5448] (whole)
    40'h80989fd718,  // 5618  r4 = move constant[5912] (whole)
    40'h0086dfc000,  // 5619  modulus = move r0
    40'h0086ffc004,  // 5620  inverse = move r4
    40'h0218011728,  // 5621  r0 = multiply r2, constant[5928]
    40'h8200018000,  // 5622  r0 = multiply r3, r0
    40'h0180004001,  // 5623  r0 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5624  return
    // _release_signature, exposed: unmasking
    40'h050003c3ac,  // 5625  r0 = load sum1 (whole)
    40'h06c00213f0,  // 5626  call bounded
    40'h00805fc001,  // 5627  r2 = move r1 (whole)
    40'h850003c38c,  // 5628  r0 = load nonce1 (whole)
    40'h06c00213f0,  // 5629  call bounded
    40'h0100014001,  // 5630  r0 = add r2, r1 (whole)
    40'h8158205548   // 5631  r1 = subtract r0, constant[5448] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5568+i] = Instructions87[40*(63-i)+:40];

  localparam logic [2559:0] Instructions88 = {
    40'h03403fc001,  // 5632  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5633  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 5634  result1 = store r0 (whole)
    40'h0500000101,  // 5635  r0 = load result1, 8
    40'h03803f8000,  // 5636  f1 = test_zero r0
    40'h844020804c,  // 5637  f1 = logic f1, f1, 12
    40'h8440208043,  // 5638  f1 = logic f1, f1, 3
    40'h874000800f,  // 5639  report f1, 15
    40'h0500000102,  // 5640  r0 = load result1, 9
    40'h03803f8000,  // 5641  f1 = test_zero r0
    40'h844020804c,  // 5642  f1 = logic f1, f1, 12
    40'h8440208043,  // 5643  f1 = logic f1, f1, 3
    40'h874000800f,  // 5644  report f1, 15
    40'h8500000103,  // 5645  r0 = load result1, 10
    40'h03803f8000,  // 5646  f1 = test_zero r0
    40'h844020804c,  // 5647  f1 = logic f1, f1, 12
    40'h8440208043,  // 5648  f1 = logic f1, f1, 3
    40'h874000800f,  // 5649  report f1, 15
    40'h0500000104,  // 5650  r0 = load result1, 11
    40'h03803f8000,  // 5651  f1 = test_zero r0
    40'h844020804c,  // 5652  f1 = logic f1, f1, 12
    40'h8440208043,  // 5653  f1 = logic f1, f1, 3
    40'h874000800f,  // 5654  report f1, 15
    40'h8500000105,  // 5655  r0 = load result1, 12
    40'h03803f8000,  // 5656  f1 = test_zero r0
    40'h844020804c,  // 5657  f1 = logic f1, f1, 12
    40'h8440208043,  // 5658  f1 = logic f1, f1, 3
    40'h874000800f,  // 5659  report f1, 15
    40'h8500000106,  // 5660  r0 = load result1, 13
    40'h03803f8000,  // 5661  f1 = test_zero r0
    40'h844020804c,  // 5662  f1 = logic f1, f1, 12
    40'h8440208043,  // 5663  f1 = logic f1, f1, 3
    40'h874000800f,  // 5664  report f1, 15
    40'h0500000107,  // 5665  r0 = load result1, 14
    40'h03803f8000,  // 5666  f1 = test_zero r0
    40'h844020804c,  // 5667  f1 = logic f1, f1, 12
    40'h8440208043,  // 5668  f1 = logic f1, f1, 3
    40'h874000800f,  // 5669  report f1, 15
    40'h0500000108,  // 5670  r0 = load result1, 15
    40'h03803f8000,  // 5671  f1 = test_zero r0
    40'h844020804c,  // 5672  f1 = logic f1, f1, 12
    40'h8440208043,  // 5673  f1 = logic f1, f1, 3
    40'h874000800f,  // 5674  report f1, 15
    40'h8500000109,  // 5675  r0 = load result1, 16
    40'h03803f8000,  // 5676  f1 = test_zero r0
    40'h844020804c,  // 5677  f1 = logic f1, f1, 12
    40'h8440208043,  // 5678  f1 = logic f1, f1, 3
    40'h874000800f,  // 5679  report f1, 15
    40'h850007c0f9,  // 5680  r0 = load result1 (whole)
    40'h0500200109,  // 5681  r1 = load result1, 16
    40'h0541e041b0,  // 5682  witness = store r0 (whole)
    40'h85400081c0,  // 5683  witness = store r1, 16
    40'h050003c3ac,  // 5684  r0 = load sum1 (whole)
    40'h06c00213f0,  // 5685  call bounded
    40'h00805fc001,  // 5686  r2 = move r1 (whole)
    40'h850003c38c,  // 5687  r0 = load nonce1 (whole)
    40'h06c00213f0,  // 5688  call bounded
    40'h0100014001,  // 5689  r0 = add r2, r1 (whole)
    40'h8158205548,  // 5690  r1 = subtract r0, constant[5448] (whole)
    40'h03403fc001,  // 5691  f1 = test_negative r1 (whole)
    40'h808800c040,  // 5692  r0 = move f1 ? r0 : r1 (whole)
    40'h85420040f9,  // 5693  result1 = store r0 (whole)
    40'h0500000101,  // 5694  r0 = load result1, 8
    40'h03803f8000   // 5695  f1 = test_zero r0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5632+i] = Instructions88[40*(63-i)+:40];

  localparam logic [2559:0] Instructions89 = {
    40'h844020804c,  // 5696  f1 = logic f1, f1, 12
    40'h8440208043,  // 5697  f1 = logic f1, f1, 3
    40'h874000800f,  // 5698  report f1, 15
    40'h0500000102,  // 5699  r0 = load result1, 9
    40'h03803f8000,  // 5700  f1 = test_zero r0
    40'h844020804c,  // 5701  f1 = logic f1, f1, 12
    40'h8440208043,  // 5702  f1 = logic f1, f1, 3
    40'h874000800f,  // 5703  report f1, 15
    40'h8500000103,  // 5704  r0 = load result1, 10
    40'h03803f8000,  // 5705  f1 = test_zero r0
    40'h844020804c,  // 5706  f1 = logic f1, f1, 12
    40'h8440208043,  // 5707  f1 = logic f1, f1, 3
    40'h874000800f,  // 5708  report f1, 15
    40'h0500000104,  // 5709  r0 = load result1, 11
    40'h03803f8000,  // 5710  f1 = test_zero r0
    40'h844020804c,  // 5711  f1 = logic f1, f1, 12
    40'h8440208043,  // 5712  f1 = logic f1, f1, 3
    40'h874000800f,  // 5713  report f1, 15
    40'h8500000105,  // 5714  r0 = load result1, 12
    40'h03803f8000,  // 5715  f1 = test_zero r0
    40'h844020804c,  // 5716  f1 = logic f1, f1, 12
    40'h8440208043,  // 5717  f1 = logic f1, f1, 3
    40'h874000800f,  // 5718  report f1, 15
    40'h8500000106,  // 5719  r0 = load result1, 13
    40'h03803f8000,  // 5720  f1 = test_zero r0
    40'h844020804c,  // 5721  f1 = logic f1, f1, 12
    40'h8440208043,  // 5722  f1 = logic f1, f1, 3
    40'h874000800f,  // 5723  report f1, 15
    40'h0500000107,  // 5724  r0 = load result1, 14
    40'h03803f8000,  // 5725  f1 = test_zero r0
    40'h844020804c,  // 5726  f1 = logic f1, f1, 12
    40'h8440208043,  // 5727  f1 = logic f1, f1, 3
    40'h874000800f,  // 5728  report f1, 15
    40'h0500000108,  // 5729  r0 = load result1, 15
    40'h03803f8000,  // 5730  f1 = test_zero r0
    40'h844020804c,  // 5731  f1 = logic f1, f1, 12
    40'h8440208043,  // 5732  f1 = logic f1, f1, 3
    40'h874000800f,  // 5733  report f1, 15
    40'h8500000109,  // 5734  r0 = load result1, 16
    40'h03803f8000,  // 5735  f1 = test_zero r0
    40'h844020804c,  // 5736  f1 = logic f1, f1, 12
    40'h8440208043,  // 5737  f1 = logic f1, f1, 3
    40'h874000800f,  // 5738  report f1, 15
    40'h850007c0f9,  // 5739  r0 = load result1 (whole)
    40'h050027c1b0,  // 5740  r1 = load witness (whole)
    40'h0140004001,  // 5741  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5742  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5743  f1 = logic f1, f1, 12
    40'h8440208043,  // 5744  f1 = logic f1, f1, 3
    40'h874000800f,  // 5745  report f1, 15
    40'h0500004109,  // 5746  r0 = load result1, 16 (whole)
    40'h85002041c0,  // 5747  r1 = load witness, 16 (whole)
    40'h0140004001,  // 5748  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 5749  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5750  f1 = logic f1, f1, 12
    40'h8440208043,  // 5751  f1 = logic f1, f1, 3
    40'h874000800f,  // 5752  report f1, 15
    40'h8740600001,  // 5753  report 1
    40'h86c002051d,  // 5754  call scrub
    40'h8700030000,  // 5755  return
    // reduce_wide
    40'h85802080fc,  // 5756  c1 = count 252
    40'h0980008000,  // 5757  set_length c1
    40'h80981fd548,  // 5758  r0 = move constant[5448] (whole)
    40'h80983fd718   // 5759  r1 = move constant[5912] (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5696+i] = Instructions89[40*(63-i)+:40];

  localparam logic [2559:0] Instructions90 = {
    40'h0086dfc000,  // 5760  modulus = move r0
    40'h0086ffc001,  // 5761  inverse = move r1
    40'h85000383bd,  // 5762  r0 = load wide
    40'h05002383c5,  // 5763  r1 = load wide, 8
    40'h0218001720,  // 5764  r0 = multiply r0, constant[5920]
    40'h8218209728,  // 5765  r1 = multiply r1, constant[5928]
    40'h8180404001,  // 5766  r2 = add_modular r0, r1 (whole)
    40'h0700020000,  // 5767  return
    // doubled
    40'h8280220004,  // 5768  r1 = square r4
    40'h8280430006,  // 5769  r2 = square r6
    40'h0280618003,  // 5770  r3 = square r3
    40'h81c0820006,  // 5771  r4 = subtract_modular r4, r6
    40'h0180a08002,  // 5772  r5 = add_modular r1, r2
    40'h8280820004,  // 5773  r4 = square r4
    40'h0180618003,  // 5774  r3 = add_modular r3, r3
    40'h01c0208002,  // 5775  r1 = subtract_modular r1, r2
    40'h81c0428004,  // 5776  r2 = subtract_modular r5, r4
    40'h81c0628003,  // 5777  r3 = subtract_modular r5, r3
    40'h0204228001,  // 5778  r33 = multiply r5, r1
    40'h0204410003,  // 5779  r34 = multiply r2, r3
    40'h0204618005,  // 5780  r35 = multiply r3, r5
    40'h8204810001,  // 5781  r36 = multiply r2, r1
    40'h0700020000,  // 5782  return
    // _sum
    40'h8180f28026,  // 5783  r7 = add_modular r37, r38
    40'h8181f5802c,  // 5784  r15 = add_modular r43, r44
    40'h821af71558,  // 5785  r23 = multiply r46, constant[5464]
    40'h8203f2802b,  // 5786  r31 = multiply r37, r43
    40'h8200e3800f,  // 5787  r7 = multiply r7, r15
    40'h8201f3002c,  // 5788  r15 = multiply r38, r44
    40'h01c0e3801f,  // 5789  r7 = subtract_modular r7, r31
    40'h0204b3802d,  // 5790  r37 = multiply r39, r45
    40'h0202f50017,  // 5791  r23 = multiply r42, r23
    40'h81c4c3800f,  // 5792  r38 = subtract_modular r7, r15
    40'h8184f28017,  // 5793  r39 = add_modular r37, r23
    40'h01c2f28017,  // 5794  r23 = subtract_modular r37, r23
    40'h81c4a7801f,  // 5795  r37 = subtract_modular r15, r31
    40'h8200f30027,  // 5796  r7 = multiply r38, r39
    40'h0201eb8025,  // 5797  r15 = multiply r23, r37
    40'h0203f38017,  // 5798  r31 = multiply r39, r23
    40'h8202f30025,  // 5799  r23 = multiply r38, r37
    40'h0700020000,  // 5800  return
    // _selected_reaches_n
    40'h0500084880,  // 5801  r0 = load n (whole)
    40'h85420043f0,  // 5802  bound = store r0 (whole)
    40'h0500084880,  // 5803  r0 = load n (whole)
    40'h85002843f0,  // 5804  r1 = load bound (whole)
    40'h0140004001,  // 5805  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 5806  f2 = test_zero r0 (whole)
    40'h844041008c,  // 5807  f2 = logic f2, f2, 12
    40'h8440410083,  // 5808  f2 = logic f2, f2, 3
    40'h874001000f,  // 5809  report f2, 15
    40'h8580410048,  // 5810  c2 = count 72
    40'h0783810fc0,  // 5811  bound = compare_shares c2
    40'h0404400020,  // 5812  f2 = test_bit verdict
    40'h844041008c,  // 5813  f2 = logic f2, f2, 12
    40'h0700020000,  // 5814  return
    // _is_on_curve
    40'h86c0041703,  // 5815  call _modulo_p
    40'h0500084063,  // 5816  r0 = load operand0 (whole)
    40'h0500280900,  // 5817  r1 = load a
    40'h0200400021,  // 5818  r2 = multiply r0, r33
    40'h8200208021,  // 5819  r1 = multiply r1, r33
    40'h0280610002,  // 5820  r3 = square r2
    40'h8500884074,  // 5821  r4 = load operand1 (whole)
    40'h0500a80920,  // 5822  r5 = load b
    40'h0180218001   // 5823  r1 = add_modular r3, r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5760+i] = Instructions90[40*(63-i)+:40];

  localparam logic [2559:0] Instructions91 = {
    40'h0200620021,  // 5824  r3 = multiply r4, r33
    40'h8200a28021,  // 5825  r5 = multiply r5, r33
    40'h0200208002,  // 5826  r1 = multiply r1, r2
    40'h0500484800,  // 5827  r2 = load p (whole)
    40'h0180208005,  // 5828  r1 = add_modular r1, r5
    40'h0280618003,  // 5829  r3 = square r3
    40'h0140004002,  // 5830  r0 = subtract r0, r2 (whole)
    40'h81c0208003,  // 5831  r1 = subtract_modular r1, r3
    40'h83405fc000,  // 5832  f2 = test_negative r0 (whole)
    40'h8140024002,  // 5833  r0 = subtract r4, r2 (whole)
    40'h03807f8001,  // 5834  f3 = test_zero r1
    40'h8440418088,  // 5835  f2 = logic f3, f2, 8
    40'h03407fc000,  // 5836  f3 = test_negative r0 (whole)
    40'h84404100c8,  // 5837  f2 = logic f2, f3, 8
    40'h8700048000,  // 5838  return
    // _has_order_n
    40'h86c0041703,  // 5839  call _modulo_p
    40'h8500080063,  // 5840  r0 = load operand0
    40'h0500280074,  // 5841  r1 = load operand1
    40'h8500680900,  // 5842  r3 = load a
    40'h8500484880,  // 5843  r2 = load n (whole)
    40'h05008048e0,  // 5844  r4 = load n_top_bit (whole)
    40'h0542014560,  // 5845  bits0 = store r2 (whole)
    40'h0200400021,  // 5846  r2 = multiply r0, r33
    40'h0200c08021,  // 5847  r6 = multiply r1, r33
    40'h0200218021,  // 5848  r1 = multiply r3, r33
    40'h0158024764,  // 5849  r0 = subtract r4, #2 (whole)
    40'h06c0021b5e,  // 5850  call _ladder
    40'h0200050007,  // 5851  r0 = multiply r10, r7
    40'h81c0238009,  // 5852  r1 = subtract_modular r7, r9
    40'h01c0020000,  // 5853  r0 = subtract_modular r4, r0
    40'h83805f8001,  // 5854  f2 = test_zero r1
    40'h83807f8000,  // 5855  f3 = test_zero r0
    40'h04406180c3,  // 5856  f3 = logic f3, f3, 3
    40'h84404100c8,  // 5857  f2 = logic f2, f3, 8
    40'h844041008c,  // 5858  f2 = logic f2, f2, 12
    40'h8700048000,  // 5859  return
    // multiple_of_n
    40'h858041021f,  // 5860  c2 = count 543
    40'h8500034880,  // 5861  r0 = load n (whole)
    40'h8500234887,  // 5862  r1 = load n, 7 (whole)
    40'h050041488e,  // 5863  r2 = load n, 14 (whole)
    40'h050063418d,  // 5864  r3 = load factor (whole)
    40'h850080c194,  // 5865  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 5866  r5 = move #0 (whole)
    40'h8980010001,  // 5867  set_length c2, True
    40'h8098dfc750,  // 5868  r6 = move #0 (whole)
    40'h0086dfc006,  // 5869  modulus = move r6
    40'h8086ffc006,  // 5870  inverse = move r6
    40'h8200c00003,  // 5871  r6 = multiply r0, r3
    40'h0200000004,  // 5872  r0 = multiply r0, r4
    40'h8180a2c006,  // 5873  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 5874  r6 = multiply r1, r3
    40'h0541c2c196,  // 5875  blinded = store r5 (whole)
    40'h8500a3819d,  // 5876  r5 = load blinded, 7
    40'h0200208004,  // 5877  r1 = multiply r1, r4
    40'h0180028000,  // 5878  r0 = add_modular r5, r0
    40'h0200610003,  // 5879  r3 = multiply r2, r3
    40'h8180004006,  // 5880  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 5881  r2 = multiply r2, r4
    40'h8541c0419d,  // 5882  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 5883  r0 = load blinded, 14
    40'h8180000001,  // 5884  r0 = add_modular r0, r1
    40'h8180004003,  // 5885  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 5886  blinded = store r0, 14 (whole)
    40'h05000181ab   // 5887  r0 = load blinded, 21
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5824+i] = Instructions91[40*(63-i)+:40];

  localparam logic [2559:0] Instructions92 = {
    40'h8180000002,  // 5888  r0 = add_modular r0, r2
    40'h05408001ab,  // 5889  blinded = store r0, 21
    40'h0700020000,  // 5890  return
    // _modulo_p
    40'h8500084800,  // 5891  r0 = load p (whole)
    40'h8500284820,  // 5892  r1 = load p_inverse (whole)
    40'h8500484840,  // 5893  r2 = load p_r_squared (whole)
    40'h0500604860,  // 5894  r3 = load p_top_bit (whole)
    40'h06c0021b97,  // 5895  call _serial_field_of
    40'h0700040000,  // 5896  return
    // _store
    40'h8500480920,  // 5897  r2 = load b
    40'h05006803df,  // 5898  r3 = load model_factor
    40'h8200410021,  // 5899  r2 = multiply r2, r33
    40'h8280818003,  // 5900  r4 = square r3
    40'h8500a80900,  // 5901  r5 = load a
    40'h8180410002,  // 5902  r2 = add_modular r2, r2
    40'h0200620003,  // 5903  r3 = multiply r4, r3
    40'h8200a28021,  // 5904  r5 = multiply r5, r33
    40'h0280c20004,  // 5905  r6 = square r4
    40'h8180410002,  // 5906  r2 = add_modular r2, r2
    40'h8280e18003,  // 5907  r7 = square r3
    40'h820020c004,  // 5908  r1 = multiply r1, r4 (whole)
    40'h0200004003,  // 5909  r0 = multiply r0, r3 (whole)
    40'h054200c571,  // 5910  model_x = store r1 (whole)
    40'h820022c006,  // 5911  r1 = multiply r5, r6 (whole)
    40'h8542004582,  // 5912  model_y = store r0 (whole)
    40'h0200014007,  // 5913  r0 = multiply r2, r7 (whole)
    40'h054200c593,  // 5914  model_a = store r1 (whole)
    40'h05420045a4,  // 5915  model_four_b = store r0 (whole)
    40'h0700020000,  // 5916  return
    // _check
    40'h85004803df,  // 5917  r2 = load model_factor
    40'h0500684571,  // 5918  r3 = load model_x (whole)
    40'h8280810002,  // 5919  r4 = square r2
    40'h0500a80920,  // 5920  r5 = load b
    40'h8200004004,  // 5921  r0 = multiply r0, r4 (whole)
    40'h8200a28021,  // 5922  r5 = multiply r5, r33
    40'h814001c000,  // 5923  r0 = subtract r3, r0 (whole)
    40'h8500680900,  // 5924  r3 = load a
    40'h83803fc000,  // 5925  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5926  f1 = logic f1, f1, 12
    40'h8440208043,  // 5927  f1 = logic f1, f1, 3
    40'h0180028005,  // 5928  r0 = add_modular r5, r5
    40'h0200420002,  // 5929  r2 = multiply r4, r2
    40'h8200618021,  // 5930  r3 = multiply r3, r33
    40'h8280820004,  // 5931  r4 = square r4
    40'h0180000000,  // 5932  r0 = add_modular r0, r0
    40'h0280a10002,  // 5933  r5 = square r2
    40'h0500c84582,  // 5934  r6 = load model_y (whole)
    40'h8500e84593,  // 5935  r7 = load model_a (whole)
    40'h05010845a4,  // 5936  r8 = load model_four_b (whole)
    40'h820020c002,  // 5937  r1 = multiply r1, r2 (whole)
    40'h020041c004,  // 5938  r2 = multiply r3, r4 (whole)
    40'h0200004005,  // 5939  r0 = multiply r0, r5 (whole)
    40'h874000800f,  // 5940  report f1, 15
    40'h8140234001,  // 5941  r1 = subtract r6, r1 (whole)
    40'h03803fc001,  // 5942  f1 = test_zero r1 (whole)
    40'h844020804c,  // 5943  f1 = logic f1, f1, 12
    40'h8440208043,  // 5944  f1 = logic f1, f1, 3
    40'h874000800f,  // 5945  report f1, 15
    40'h014023c002,  // 5946  r1 = subtract r7, r2 (whole)
    40'h03803fc001,  // 5947  f1 = test_zero r1 (whole)
    40'h844020804c,  // 5948  f1 = logic f1, f1, 12
    40'h8440208043,  // 5949  f1 = logic f1, f1, 3
    40'h874000800f,  // 5950  report f1, 15
    40'h0140044000   // 5951  r0 = subtract r8, r0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5888+i] = Instructions92[40*(63-i)+:40];

  localparam logic [2559:0] Instructions93 = {
    40'h83803fc000,  // 5952  f1 = test_zero r0 (whole)
    40'h844020804c,  // 5953  f1 = logic f1, f1, 12
    40'h8440208043,  // 5954  f1 = logic f1, f1, 3
    40'h874000800f,  // 5955  report f1, 15
    40'h0700020000,  // 5956  return
    // _ladder
    40'h86c0041703,  // 5957  call _modulo_p
    40'h04002035ff,  // 5958  f1 = test_bit blinded, 831
    40'h80b01f8000,  // 5959  r0 = move random
    40'h0500880571,  // 5960  r4 = load model_x
    40'h8200000021,  // 5961  r0 = multiply r0, r33
    40'h8500a80593,  // 5962  r5 = load model_a
    40'h03805f8000,  // 5963  f2 = test_zero r0
    40'h8088c000a1,  // 5964  r6 = move f2 ? r33 : r0
    40'h8500e805a4,  // 5965  r7 = load model_four_b
    40'h8201020006,  // 5966  r8 = multiply r4, r6
    40'h0280030006,  // 5967  r0 = square r6
    40'h8200240006,  // 5968  r1 = multiply r8, r6
    40'h8280440008,  // 5969  r2 = square r8
    40'h8180208001,  // 5970  r1 = add_modular r1, r1
    40'h8200628000,  // 5971  r3 = multiply r5, r0
    40'h85012048e0,  // 5972  r9 = load n_top_bit (whole)
    40'h0201438000,  // 5973  r10 = multiply r7, r0
    40'h815924c75d,  // 5974  r9 = subtract r9, #384 (whole)
    40'h81c1610003,  // 5975  r11 = subtract_modular r2, r3
    40'h83405fc009,  // 5976  f2 = test_negative r9 (whole)
    40'h85012048e0,  // 5977  r9 = load n_top_bit (whole)
    40'h0181808001,  // 5978  r12 = add_modular r1, r1
    40'h0180410003,  // 5979  r2 = add_modular r2, r3
    40'h00987f8765,  // 5980  r3 = move #830
    40'h8099bf8766,  // 5981  r13 = move #607
    40'h815924c751,  // 5982  r9 = subtract r9, #256 (whole)
    40'h828165800b,  // 5983  r11 = square r11
    40'h03407fc009,  // 5984  f3 = test_negative r9 (whole)
    40'h8200250001,  // 5985  r1 = multiply r10, r1
    40'h8200460002,  // 5986  r2 = multiply r12, r2
    40'h8200050000,  // 5987  r0 = multiply r10, r0
    40'h008861808d,  // 5988  r3 = move f2 ? r13 : r3
    40'h80993f8767,  // 5989  r9 = move #415
    40'h01c0258001,  // 5990  r1 = subtract_modular r11, r1
    40'h8180010000,  // 5991  r0 = add_modular r2, r0
    40'h80985f8750,  // 5992  r2 = move #0
    40'h00886180c9,  // 5993  r3 = move f3 ? r9 : r3
    40'h05400185b5,  // 5994  first_round = store r3
    40'h0089230041,  // 5995  r9 = move f1 ? r1 : r6
    40'h0089410040,  // 5996  r10 = move f1 ? r0 : r2
    40'h85000048e0,  // 5997  r0 = load n_top_bit (whole)
    40'h05002048e0,  // 5998  r1 = load n_top_bit (whole)
    40'h815800475d,  // 5999  r0 = subtract r0, #384 (whole)
    40'h00985fc765,  // 6000  r2 = move #830 (whole)
    40'h83403fc000,  // 6001  f1 = test_negative r0 (whole)
    40'h80981fc766,  // 6002  r0 = move #607 (whole)
    40'h815820c751,  // 6003  r1 = subtract r1, #256 (whole)
    40'h8088014040,  // 6004  r0 = move f1 ? r0 : r2 (whole)
    40'h03403fc001,  // 6005  f1 = test_negative r1 (whole)
    40'h80983fc767,  // 6006  r1 = move #415 (whole)
    40'h85004045b5,  // 6007  r2 = load first_round (whole)
    40'h8088004041,  // 6008  r0 = move f1 ? r1 : r0 (whole)
    40'h0140004002,  // 6009  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6010  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6011  f1 = logic f1, f1, 12
    40'h8440208043,  // 6012  f1 = logic f1, f1, 3
    40'h85280005b5,  // 6013  loaded = load first_round
    40'h874000800f,  // 6014  report f1, 15
    40'h05e840033e   // 6015  c2 = count_from loaded, 830
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[5952+i] = Instructions93[40*(63-i)+:40];

  localparam logic [2559:0] Instructions94 = {
    40'h08000132c1,  // 6016  choice = start_shuffle c2, blinded, 1
    40'h08800132c0,  // 6017  choice = flip_shuffle c2, blinded
    40'h80b01f8000,  // 6018  r0 = move random
    40'h8200000021,  // 6019  r0 = multiply r0, r33
    40'h03803f8000,  // 6020  f1 = test_zero r0
    40'h0089600061,  // 6021  r11 = move f1 ? r33 : r0
    40'h920004800b,  // 6022  ~r0 = multiply r9, r11
    40'h920024000b,  // 6023  ~r1 = multiply r8, r11
    40'h120045000b,  // 6024  ~r2 = multiply r10, r11
    40'h920063000b,  // 6025  ~r3 = multiply r6, r11
    40'he281600000,  // 6026  r11 = square ~r0
    40'h6201810003,  // 6027  r12 = multiply ~r2, ~r3
    40'h6201a00003,  // 6028  r13 = multiply ~r0, ~r3
    40'h6201c10001,  // 6029  r14 = multiply ~r2, ~r1
    40'h6281e10002,  // 6030  r15 = square ~r2
    40'he200400002,  // 6031  r2 = multiply ~r0, ~r2
    40'h6200000001,  // 6032  r0 = multiply ~r0, ~r1
    40'h818026800e,  // 6033  r1 = add_modular r13, r14
    40'h820062800c,  // 6034  r3 = multiply r5, r12
    40'h8180410002,  // 6035  r2 = add_modular r2, r2
    40'h020202800f,  // 6036  r16 = multiply r5, r15
    40'h01c1a6800e,  // 6037  r13 = subtract_modular r13, r14
    40'h8180208001,  // 6038  r1 = add_modular r1, r1
    40'h0180000003,  // 6039  r0 = add_modular r0, r3
    40'h020063800c,  // 6040  r3 = multiply r7, r12
    40'h8201c3800f,  // 6041  r14 = multiply r7, r15
    40'h81c2258010,  // 6042  r17 = subtract_modular r11, r16
    40'h0182410002,  // 6043  r18 = add_modular r2, r2
    40'h8181658010,  // 6044  r11 = add_modular r11, r16
    40'h0280c6800d,  // 6045  r6 = square r13
    40'h0200008000,  // 6046  r0 = multiply r1, r0
    40'h020021800c,  // 6047  r1 = multiply r3, r12
    40'h0280688011,  // 6048  r3 = square r17
    40'h0200470002,  // 6049  r2 = multiply r14, r2
    40'h820169000b,  // 6050  r11 = multiply r18, r11
    40'h020187000f,  // 6051  r12 = multiply r14, r15
    40'h8180000001,  // 6052  r0 = add_modular r0, r1
    40'h8200220006,  // 6053  r1 = multiply r4, r6
    40'h01c1218002,  // 6054  r9 = subtract_modular r3, r2
    40'h818145800c,  // 6055  r10 = add_modular r11, r12
    40'h81c1000001,  // 6056  r8 = subtract_modular r0, r1
    40'h8600211780,  // 6057  loop c2 to 6016
    40'h08000032c0,  // 6058  choice = start_shuffle blinded
    40'h80b01f8000,  // 6059  r0 = move random
    40'h00b03f8000,  // 6060  r1 = move random
    40'h8200000021,  // 6061  r0 = multiply r0, r33
    40'h8200208021,  // 6062  r1 = multiply r1, r33
    40'h03803f8000,  // 6063  f1 = test_zero r0
    40'h0088800061,  // 6064  r4 = move f1 ? r33 : r0
    40'h83803f8001,  // 6065  f1 = test_zero r1
    40'h0088a08061,  // 6066  r5 = move f1 ? r33 : r1
    40'h9200048004,  // 6067  ~r0 = multiply r9, r4
    40'h9200240004,  // 6068  ~r1 = multiply r8, r4
    40'h1200450004,  // 6069  ~r2 = multiply r10, r4
    40'h9200630004,  // 6070  ~r3 = multiply r6, r4
    40'ha202000005,  // 6071  r16 = multiply ~r0, r5
    40'ha202210005,  // 6072  r17 = multiply ~r2, r5
    40'h0500880571,  // 6073  r4 = load model_x
    40'h8500c80593,  // 6074  r6 = load model_a
    40'h2202418005,  // 6075  r18 = multiply ~r3, r5
    40'h0200430011,  // 6076  r2 = multiply r6, r17
    40'h8200620010,  // 6077  r3 = multiply r4, r16
    40'h0200c20011,  // 6078  r6 = multiply r4, r17
    40'h0200e88012   // 6079  r7 = multiply r17, r18
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6016+i] = Instructions94[40*(63-i)+:40];

  localparam logic [2559:0] Instructions95 = {
    40'h0180410003,  // 6080  r2 = add_modular r2, r3
    40'h8500680582,  // 6081  r3 = load model_y
    40'h85010805a4,  // 6082  r8 = load model_four_b
    40'h0281288011,  // 6083  r9 = square r17
    40'h8180410002,  // 6084  r2 = add_modular r2, r2
    40'h8181430010,  // 6085  r10 = add_modular r6, r16
    40'h2202a08005,  // 6086  r21 = multiply ~r1, r5
    40'h83805f8007,  // 6087  f2 = test_zero r7
    40'h03803f8011,  // 6088  f1 = test_zero r17
    40'h83807f8012,  // 6089  f3 = test_zero r18
    40'h04406080ce,  // 6090  f3 = logic f1, f3, 14
    40'h84406100c6,  // 6091  f3 = logic f2, f3, 6
    40'h04406180c3,  // 6092  f3 = logic f3, f3, 3
    40'h04406180cc,  // 6093  f3 = logic f3, f3, 12
    40'h04406180c3,  // 6094  f3 = logic f3, f3, 3
    40'h0200040009,  // 6095  r0 = multiply r8, r9
    40'h820021000a,  // 6096  r1 = multiply r2, r10
    40'h81c0430010,  // 6097  r2 = subtract_modular r6, r16
    40'h0180a18003,  // 6098  r5 = add_modular r3, r3
    40'h8180000001,  // 6099  r0 = add_modular r0, r1
    40'h81802a8015,  // 6100  r1 = add_modular r21, r21
    40'h8280410002,  // 6101  r2 = square r2
    40'h0180a28005,  // 6102  r5 = add_modular r5, r5
    40'h8200000012,  // 6103  r0 = multiply r0, r18
    40'h0200208002,  // 6104  r1 = multiply r1, r2
    40'h8200428007,  // 6105  r2 = multiply r5, r7
    40'h0500a803df,  // 6106  r5 = load model_factor
    40'h01c0000001,  // 6107  r0 = subtract_modular r0, r1
    40'h0200280002,  // 6108  r1 = multiply r16, r2
    40'h8200488002,  // 6109  r2 = multiply r17, r2
    40'h074001800f,  // 6110  report f3, 15
    40'h8200410005,  // 6111  r2 = multiply r2, r5
    40'h0088808084,  // 6112  r4 = move f2 ? r4 : r1
    40'h89407f8003,  // 6113  r3 = negate_modular r3
    40'h8088210085,  // 6114  r1 = move f2 ? r5 : r2
    40'h8280428005,  // 6115  r2 = square r5
    40'h008ac00083,  // 6116  r22 = move f2 ? r3 : r0
    40'h0202e20005,  // 6117  r23 = multiply r4, r5
    40'h0200208002,  // 6118  r1 = multiply r1, r2
    40'h8218108752,  // 6119  r0 = multiply r33, #1
    40'h06c0021953,  // 6120  call inverse
    40'h8500080593,  // 6121  r0 = load model_a
    40'h0200288012,  // 6122  r1 = multiply r17, r18
    40'h8200480012,  // 6123  r2 = multiply r16, r18
    40'h0200688015,  // 6124  r3 = multiply r17, r21
    40'h85008805a4,  // 6125  r4 = load model_four_b
    40'h8200a80015,  // 6126  r5 = multiply r16, r21
    40'h0200000001,  // 6127  r0 = multiply r0, r1
    40'h8180c10003,  // 6128  r6 = add_modular r2, r3
    40'h0200820001,  // 6129  r4 = multiply r4, r1
    40'h8180e30006,  // 6130  r7 = add_modular r6, r6
    40'h8181028000,  // 6131  r8 = add_modular r5, r0
    40'h81c0410003,  // 6132  r2 = subtract_modular r2, r3
    40'h83805f8010,  // 6133  f2 = test_zero r16
    40'h83807f8011,  // 6134  f3 = test_zero r17
    40'h84404100c8,  // 6135  f2 = logic f2, f3, 8
    40'h8440410083,  // 6136  f2 = logic f2, f2, 3
    40'h8500680571,  // 6137  r3 = load model_x
    40'h03807f8015,  // 6138  f3 = test_zero r21
    40'h03809f8012,  // 6139  f4 = test_zero r18
    40'h0440618108,  // 6140  f3 = logic f3, f4, 8
    40'h04406180c3,  // 6141  f3 = logic f3, f3, 3
    40'h0200e38008,  // 6142  r7 = multiply r7, r8
    40'h0200220001   // 6143  r1 = multiply r4, r1
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6080+i] = Instructions95[40*(63-i)+:40];

  localparam logic [2559:0] Instructions96 = {
    40'h8280410002,  // 6144  r2 = square r2
    40'h8180238001,  // 6145  r1 = add_modular r7, r1
    40'h8200410003,  // 6146  r2 = multiply r2, r3
    40'h81c0028000,  // 6147  r0 = subtract_modular r5, r0
    40'h01c0210001,  // 6148  r1 = subtract_modular r2, r1
    40'h0280000000,  // 6149  r0 = square r0
    40'h8200208003,  // 6150  r1 = multiply r1, r3
    40'h8200420006,  // 6151  r2 = multiply r4, r6
    40'h8180008000,  // 6152  r0 = add_modular r1, r0
    40'h01c0000002,  // 6153  r0 = subtract_modular r0, r2
    40'h03809f8000,  // 6154  f4 = test_zero r0
    40'h0440420088,  // 6155  f2 = logic f4, f2, 8
    40'h84404100c8,  // 6156  f2 = logic f2, f3, 8
    40'h844041008c,  // 6157  f2 = logic f2, f2, 12
    40'h8440410083,  // 6158  f2 = logic f2, f2, 3
    40'h874001000f,  // 6159  report f2, 15
    40'h044020800c,  // 6160  f1 = logic f1, 12
    40'h8700048000,  // 6161  return
    // _release, exposed: unmasking
    40'h844020804c,  // 6162  f1 = logic f1, f1, 12
    40'h06c0049bc9,  // 6163  call store_point
    40'h8440408043,  // 6164  f2 = logic f1, f1, 3
    40'h0740610001,  // 6165  report f2, 1
    40'h874000800a,  // 6166  report f1, 10
    40'h86c002051d,  // 6167  call scrub
    40'h8700050000,  // 6168  return
    // _digest_misfits
    40'h858020821f,  // 6169  c1 = count 543
    40'h8980008001,  // 6170  set_length c1, True
    40'h80981fc750,  // 6171  r0 = move #0 (whole)
    40'h0086dfc000,  // 6172  modulus = move r0
    40'h8086ffc000,  // 6173  inverse = move r0
    40'h8400e018e0,  // 6174  f7 = test_bit operand5
    40'h04004018e1,  // 6175  f2 = test_bit operand5, 1
    40'h84006018e2,  // 6176  f3 = test_bit operand5, 2
    40'h84008018e3,  // 6177  f4 = test_bit operand5, 3
    40'h8400a018e4,  // 6178  f5 = test_bit operand5, 4
    40'h80981f8752,  // 6179  r0 = move #1
    40'h0400c018e5,  // 6180  f6 = test_bit operand5, 5
    40'h00983f8751,  // 6181  r1 = move #256
    40'h00985f8768,  // 6182  r2 = move #65536
    40'h80882001c1,  // 6183  r1 = move f7 ? r1 : r0
    40'h8400e018e6,  // 6184  f7 = test_bit operand5, 6
    40'h8088400082,  // 6185  r2 = move f2 ? r2 : r0
    40'h8200200001,  // 6186  r1 = multiply r0, r1
    40'h00987f9738,  // 6187  r3 = move constant[5944]
    40'h0200208002,  // 6188  r1 = multiply r1, r2
    40'h80884000c3,  // 6189  r2 = move f3 ? r3 : r0
    40'h00987f9740,  // 6190  r3 = move constant[5952]
    40'h0200208002,  // 6191  r1 = multiply r1, r2
    40'h0088400103,  // 6192  r2 = move f4 ? r3 : r0
    40'h80987f95a8,  // 6193  r3 = move constant[5544]
    40'h0200208002,  // 6194  r1 = multiply r1, r2
    40'h8088400143,  // 6195  r2 = move f5 ? r3 : r0
    40'h80987fa4a0,  // 6196  r3 = move constant[9376]
    40'h0200208002,  // 6197  r1 = multiply r1, r2
    40'h8088400183,  // 6198  r2 = move f6 ? r3 : r0
    40'h80987fb240,  // 6199  r3 = move constant[12864]
    40'h0200208002,  // 6200  r1 = multiply r1, r2
    40'h80880001c3,  // 6201  r0 = move f7 ? r3 : r0
    40'h05004840a7,  // 6202  r2 = load operand4 (whole)
    40'h820000c000,  // 6203  r0 = multiply r1, r0 (whole)
    40'h85002040c7,  // 6204  r1 = load operand5 (whole)
    40'h80987fc75c,  // 6205  r3 = move #66 (whole)
    40'h0140014000,  // 6206  r0 = subtract r2, r0 (whole)
    40'h814021c001   // 6207  r1 = subtract r3, r1 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6144+i] = Instructions96[40*(63-i)+:40];

  localparam logic [2559:0] Instructions97 = {
    40'h83405fc000,  // 6208  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6209  f2 = logic f2, f2, 3
    40'h83407fc001,  // 6210  f3 = test_negative r1 (whole)
    40'h844041808e,  // 6211  f2 = logic f3, f2, 14
    40'h8700028000,  // 6212  return
    // _draw_nonce
    40'h0580208020,  // 6213  c1 = count 32
    40'h8782008554,  // 6214  noise = entropy c1
    40'h8580208044,  // 6215  c1 = count 68
    40'h0783009c00,  // 6216  key = refresh c1
    40'h0580208040,  // 6217  c1 = count 64
    40'h0784008000,  // 6218  sha2_begin c1
    40'h0580208020,  // 6219  c1 = count 32
    40'h0784208554,  // 6220  sha2_absorb c1, noise
    40'h8580208042,  // 6221  c1 = count 66
    40'h0784209c00,  // 6222  sha2_absorb c1, key
    40'h0580208040,  // 6223  c1 = count 64
    40'h0784a08574,  // 6224  hedge = sha2_finish c1
    40'h0580208040,  // 6225  c1 = count 64
    40'h0784008000,  // 6226  sha2_begin c1
    40'h0580208040,  // 6227  c1 = count 64
    40'h8784208574,  // 6228  sha2_absorb c1, hedge
    40'h8580208042,  // 6229  c1 = count 66
    40'h0784209c44,  // 6230  sha2_absorb c1, key_share
    40'h0580208004,  // 6231  c1 = count 4
    40'h078420831c,  // 6232  sha2_absorb c1, operand5
    40'h8580208042,  // 6233  c1 = count 66
    40'h078420829c,  // 6234  sha2_absorb c1, operand4
    40'h0500084880,  // 6235  r0 = load n (whole)
    40'h05420041e2,  // 6236  curve_value = store r0 (whole)
    40'h0500084880,  // 6237  r0 = load n (whole)
    40'h05002841e2,  // 6238  r1 = load curve_value (whole)
    40'h0140004001,  // 6239  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6240  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6241  f1 = logic f1, f1, 12
    40'h8440208043,  // 6242  f1 = logic f1, f1, 3
    40'h874000800f,  // 6243  report f1, 15
    40'h8580208042,  // 6244  c1 = count 66
    40'h0784208788,  // 6245  sha2_absorb c1, curve_value
    40'h8500084940,  // 6246  r0 = load gx (whole)
    40'h05420041e2,  // 6247  curve_value = store r0 (whole)
    40'h8500084940,  // 6248  r0 = load gx (whole)
    40'h05002841e2,  // 6249  r1 = load curve_value (whole)
    40'h0140004001,  // 6250  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6251  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6252  f1 = logic f1, f1, 12
    40'h8440208043,  // 6253  f1 = logic f1, f1, 3
    40'h874000800f,  // 6254  report f1, 15
    40'h8580208042,  // 6255  c1 = count 66
    40'h0784208788,  // 6256  sha2_absorb c1, curve_value
    40'h0580208040,  // 6257  c1 = count 64
    40'h0784a08574,  // 6258  hedge = sha2_finish c1
    40'h0580208040,  // 6259  c1 = count 64
    40'h0784008000,  // 6260  sha2_begin c1
    40'h0580208040,  // 6261  c1 = count 64
    40'h8784208574,  // 6262  sha2_absorb c1, hedge
    40'h0580208040,  // 6263  c1 = count 64
    40'h8784a08658,  // 6264  blinded = sha2_finish c1
    40'h0580208040,  // 6265  c1 = count 64
    40'h0784008000,  // 6266  sha2_begin c1
    40'h0580208040,  // 6267  c1 = count 64
    40'h8784208574,  // 6268  sha2_absorb c1, hedge
    40'h0580208040,  // 6269  c1 = count 64
    40'h8784208574,  // 6270  sha2_absorb c1, hedge
    40'h8580208028   // 6271  c1 = count 40
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6208+i] = Instructions97[40*(63-i)+:40];

  localparam logic [2559:0] Instructions98 = {
    40'h8784a08698,  // 6272  blinded = sha2_finish c1, 64
    40'h0580208040,  // 6273  c1 = count 64
    40'h0784008000,  // 6274  sha2_begin c1
    40'h8784a00000,  // 6275  sha2_finish
    40'h85000048e0,  // 6276  r0 = load n_top_bit (whole)
    40'h8158004751,  // 6277  r0 = subtract r0, #256 (whole)
    40'h83403fc000,  // 6278  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 6279  r0 = load n_top_bit (whole)
    40'h8158004751,  // 6280  r0 = subtract r0, #256 (whole)
    40'h83405fc000,  // 6281  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6282  f2 = logic f1, f2, 6
    40'h8440410083,  // 6283  f2 = logic f2, f2, 3
    40'h844041008c,  // 6284  f2 = logic f2, f2, 12
    40'h8440410083,  // 6285  f2 = logic f2, f2, 3
    40'h874001000f,  // 6286  report f2, 15
    40'h8680009897,  // 6287  skip to 6295 unless f1
    40'h80981fc750,  // 6288  r0 = move #0 (whole)
    40'h85418041a3,  // 6289  blinded = store r0, 13 (whole)
    40'h05000641a3,  // 6290  r0 = load blinded, 13 (whole)
    40'h83803fc000,  // 6291  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6292  f1 = logic f1, f1, 12
    40'h8440208043,  // 6293  f1 = logic f1, f1, 3
    40'h874000800f,  // 6294  report f1, 15
    40'h85000048e0,  // 6295  r0 = load n_top_bit (whole)
    40'h815800475d,  // 6296  r0 = subtract r0, #384 (whole)
    40'h83403fc000,  // 6297  f1 = test_negative r0 (whole)
    40'h85000048e0,  // 6298  r0 = load n_top_bit (whole)
    40'h815800475d,  // 6299  r0 = subtract r0, #384 (whole)
    40'h83405fc000,  // 6300  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6301  f2 = logic f1, f2, 6
    40'h8440410083,  // 6302  f2 = logic f2, f2, 3
    40'h844041008c,  // 6303  f2 = logic f2, f2, 12
    40'h8440410083,  // 6304  f2 = logic f2, f2, 3
    40'h874001000f,  // 6305  report f2, 15
    40'h06800098aa,  // 6306  skip to 6314 unless f1
    40'h00981f8750,  // 6307  r0 = move #0
    40'h0540c001a9,  // 6308  blinded = store r0, 19
    40'h85000301a9,  // 6309  r0 = load blinded, 19
    40'h03803f8000,  // 6310  f1 = test_zero r0
    40'h844020804c,  // 6311  f1 = logic f1, f1, 12
    40'h8440208043,  // 6312  f1 = logic f1, f1, 3
    40'h874000800f,  // 6313  report f1, 15
    40'h86c002051d,  // 6314  call scrub
    40'h8700030000,  // 6315  return
    // multiple_of_n
    40'h858041021f,  // 6316  c2 = count 543
    40'h8500034880,  // 6317  r0 = load n (whole)
    40'h8500234887,  // 6318  r1 = load n, 7 (whole)
    40'h050041488e,  // 6319  r2 = load n, 14 (whole)
    40'h050063418d,  // 6320  r3 = load factor (whole)
    40'h850080c194,  // 6321  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 6322  r5 = move #0 (whole)
    40'h8980010001,  // 6323  set_length c2, True
    40'h8098dfc750,  // 6324  r6 = move #0 (whole)
    40'h0086dfc006,  // 6325  modulus = move r6
    40'h8086ffc006,  // 6326  inverse = move r6
    40'h8200c00003,  // 6327  r6 = multiply r0, r3
    40'h0200000004,  // 6328  r0 = multiply r0, r4
    40'h8180a2c006,  // 6329  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 6330  r6 = multiply r1, r3
    40'h8541c2c402,  // 6331  blinded_key = store r5 (whole)
    40'h0500a38409,  // 6332  r5 = load blinded_key, 7
    40'h0200208004,  // 6333  r1 = multiply r1, r4
    40'h0180028000,  // 6334  r0 = add_modular r5, r0
    40'h0200610003   // 6335  r3 = multiply r2, r3
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6272+i] = Instructions98[40*(63-i)+:40];

  localparam logic [2559:0] Instructions99 = {
    40'h8180004006,  // 6336  r0 = add_modular r0, r6 (whole)
    40'h0200410004,  // 6337  r2 = multiply r2, r4
    40'h0541c04409,  // 6338  blinded_key = store r0, 7 (whole)
    40'h8500038410,  // 6339  r0 = load blinded_key, 14
    40'h8180000001,  // 6340  r0 = add_modular r0, r1
    40'h8180004003,  // 6341  r0 = add_modular r0, r3 (whole)
    40'h0541404410,  // 6342  blinded_key = store r0, 14 (whole)
    40'h8500018417,  // 6343  r0 = load blinded_key, 21
    40'h8180000002,  // 6344  r0 = add_modular r0, r2
    40'h8540800417,  // 6345  blinded_key = store r0, 21
    40'h0700020000,  // 6346  return
    // _finish, exposed: nonce
    40'h06c0049bc9,  // 6347  call store_point
    40'h05000840e8,  // 6348  r0 = load result0 (whole)
    40'h05420045b6,  // 6349  nonce_x = store r0 (whole)
    40'h05000840e8,  // 6350  r0 = load result0 (whole)
    40'h05002845b6,  // 6351  r1 = load nonce_x (whole)
    40'h0140004001,  // 6352  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6353  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6354  f1 = logic f1, f1, 12
    40'h8440208043,  // 6355  f1 = logic f1, f1, 3
    40'h874000800f,  // 6356  report f1, 15
    40'h06c0041bfd,  // 6357  call _respond
    40'h850007c0e8,  // 6358  r0 = load result0 (whole)
    40'h05002000f8,  // 6359  r1 = load result0, 16
    40'h0541e041b0,  // 6360  witness = store r0 (whole)
    40'h850007c0f9,  // 6361  r0 = load result1 (whole)
    40'h85400081c0,  // 6362  witness = store r1, 16
    40'h0500200109,  // 6363  r1 = load result1, 16
    40'h0541e041c1,  // 6364  witness = store r0, 17 (whole)
    40'h85400081d1,  // 6365  witness = store r1, 33
    40'h06c0041bfd,  // 6366  call _respond
    40'h850007c0e8,  // 6367  r0 = load result0 (whole)
    40'h050027c1b0,  // 6368  r1 = load witness (whole)
    40'h0140004001,  // 6369  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6370  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6371  f1 = logic f1, f1, 12
    40'h8440208043,  // 6372  f1 = logic f1, f1, 3
    40'h874000800f,  // 6373  report f1, 15
    40'h05000040f8,  // 6374  r0 = load result0, 16 (whole)
    40'h85002041c0,  // 6375  r1 = load witness, 16 (whole)
    40'h0140004001,  // 6376  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6377  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6378  f1 = logic f1, f1, 12
    40'h8440208043,  // 6379  f1 = logic f1, f1, 3
    40'h874000800f,  // 6380  report f1, 15
    40'h850007c0f9,  // 6381  r0 = load result1 (whole)
    40'h050027c1c1,  // 6382  r1 = load witness, 17 (whole)
    40'h0140004001,  // 6383  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6384  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6385  f1 = logic f1, f1, 12
    40'h8440208043,  // 6386  f1 = logic f1, f1, 3
    40'h874000800f,  // 6387  report f1, 15
    40'h0500004109,  // 6388  r0 = load result1, 16 (whole)
    40'h85002041d1,  // 6389  r1 = load witness, 33 (whole)
    40'h0140004001,  // 6390  r0 = subtract r0, r1 (whole)
    40'h83803fc000,  // 6391  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6392  f1 = logic f1, f1, 12
    40'h8440208043,  // 6393  f1 = logic f1, f1, 3
    40'h874000800f,  // 6394  report f1, 15
    40'h05000840e8,  // 6395  r0 = load result0 (whole)
    40'h85002840f9,  // 6396  r1 = load result1 (whole)
    40'h83803fc000,  // 6397  f1 = test_zero r0 (whole)
    40'h03805fc001,  // 6398  f2 = test_zero r1 (whole)
    40'h044020808e   // 6399  f1 = logic f1, f2, 14
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6336+i] = Instructions99[40*(63-i)+:40];

  localparam logic [2559:0] Instructions100 = {
    40'h8440208043,  // 6400  f1 = logic f1, f1, 3
    40'h05000840e8,  // 6401  r0 = load result0 (whole)
    40'h85002840f9,  // 6402  r1 = load result1 (whole)
    40'h83805fc000,  // 6403  f2 = test_zero r0 (whole)
    40'h83807fc001,  // 6404  f3 = test_zero r1 (whole)
    40'h84404100ce,  // 6405  f2 = logic f2, f3, 14
    40'h8440410083,  // 6406  f2 = logic f2, f2, 3
    40'h8440408086,  // 6407  f2 = logic f1, f2, 6
    40'h8440410083,  // 6408  f2 = logic f2, f2, 3
    40'h844041008c,  // 6409  f2 = logic f2, f2, 12
    40'h8440410083,  // 6410  f2 = logic f2, f2, 3
    40'h874001000f,  // 6411  report f2, 15
    40'h0740608001,  // 6412  report f1, 1
    40'h868000990f,  // 6413  skip to 6415 unless f1
    40'h87c0000000,  // 6414  halt
    40'h86c002051d,  // 6415  call scrub
    40'h0700038000,  // 6416  return
    // _require_scalar
    40'h03805fc001,  // 6417  f2 = test_zero r1 (whole)
    40'h8440410083,  // 6418  f2 = logic f2, f2, 3
    40'h0500084880,  // 6419  r0 = load n (whole)
    40'h014000c000,  // 6420  r0 = subtract r1, r0 (whole)
    40'h03407fc000,  // 6421  f3 = test_negative r0 (whole)
    40'h8440418088,  // 6422  f2 = logic f3, f2, 8
    40'h844041008c,  // 6423  f2 = logic f2, f2, 12
    40'h8440410083,  // 6424  f2 = logic f2, f2, 3
    40'h068001191c,  // 6425  skip to 6428 unless f2
    40'h8740000007,  // 6426  report 7
    40'h87c0000000,  // 6427  halt
    40'h0700020000,  // 6428  return
    // modulo_n
    40'h0500084880,  // 6429  r0 = load n (whole)
    40'h05002848a0,  // 6430  r1 = load n_inverse (whole)
    40'h05004848c0,  // 6431  r2 = load n_r_squared (whole)
    40'h85006048e0,  // 6432  r3 = load n_top_bit (whole)
    40'h06c0021b97,  // 6433  call _serial_field_of
    40'h8700048000,  // 6434  return
    // cut_digest
    40'h05000040c7,  // 6435  r0 = load operand5 (whole)
    40'h00983f8752,  // 6436  r1 = move #1
    40'h0100004000,  // 6437  r0 = add r0, r0 (whole)
    40'h80985f8750,  // 6438  r2 = move #0
    40'h0100004000,  // 6439  r0 = add r0, r0 (whole)
    40'h0200208007,  // 6440  r1 = multiply r1, r7
    40'h0100004000,  // 6441  r0 = add r0, r0 (whole)
    40'h00807f8002,  // 6442  r3 = move r2
    40'h0140004004,  // 6443  r0 = subtract r0, r4 (whole)
    40'h00823f8001,  // 6444  r17 = move r1
    40'h8158004764,  // 6445  r0 = subtract r0, #2 (whole)
    40'h83405fc000,  // 6446  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6447  f2 = logic f2, f2, 3
    40'h868001193c,  // 6448  skip to 6460 unless f2
    40'h05c040020f,  // 6449  c2 = count_from r0, 527
    40'h80801f8003,  // 6450  r0 = move r3
    40'h00809f8011,  // 6451  r4 = move r17
    40'h04004114e0,  // 6452  f2 = test_bit c2, operand4
    40'h0180a00000,  // 6453  r5 = add_modular r0, r0
    40'h8088c10081,  // 6454  r6 = move f2 ? r1 : r2
    40'h8180820004,  // 6455  r4 = add_modular r4, r4
    40'h0180028006,  // 6456  r0 = add_modular r5, r6
    40'h0600211934,  // 6457  loop c2 to 6452
    40'h80807f8000,  // 6458  r3 = move r0
    40'h00823f8004,  // 6459  r17 = move r4
    40'h85000840a7,  // 6460  r0 = load operand4 (whole)
    40'h05420040a7,  // 6461  operand4 = store r0 (whole)
    40'h85000840a7,  // 6462  r0 = load operand4 (whole)
    40'h05002840a7   // 6463  r1 = load operand4 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6400+i] = Instructions100[40*(63-i)+:40];

  localparam logic [2559:0] Instructions101 = {
    40'h0140004001,  // 6464  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 6465  f2 = test_zero r0 (whole)
    40'h844041008c,  // 6466  f2 = logic f2, f2, 12
    40'h8440410083,  // 6467  f2 = logic f2, f2, 3
    40'h874001000f,  // 6468  report f2, 15
    40'h80981f9748,  // 6469  r0 = move constant[5960]
    40'h85002100b5,  // 6470  r1 = load operand4, 14
    40'h0200000007,  // 6471  r0 = multiply r0, r7
    40'h05004300ae,  // 6472  r2 = load operand4, 7
    40'h0200208007,  // 6473  r1 = multiply r1, r7
    40'h0200410007,  // 6474  r2 = multiply r2, r7
    40'h8200208000,  // 6475  r1 = multiply r1, r0
    40'h05008300a7,  // 6476  r4 = load operand4
    40'h8180208002,  // 6477  r1 = add_modular r1, r2
    40'h0200420007,  // 6478  r2 = multiply r4, r7
    40'h0200008000,  // 6479  r0 = multiply r1, r0
    40'h8180000002,  // 6480  r0 = add_modular r0, r2
    40'h81c2400003,  // 6481  r18 = subtract_modular r0, r3
    40'h0700020000,  // 6482  return
    // inverse
    40'h8280408001,  // 6483  r2 = square r1
    40'h015890075e,  // 6484  r4 = subtract r32, #3
    40'h8200610001,  // 6485  r3 = multiply r2, r1
    40'h05c042021c,  // 6486  c2 = count_from r4, 540
    40'h8280810002,  // 6487  r4 = square r2
    40'h0280c18003,  // 6488  r6 = square r3
    40'h8200a20001,  // 6489  r5 = multiply r4, r1
    40'h8200e30001,  // 6490  r7 = multiply r6, r1
    40'h8281020004,  // 6491  r8 = square r4
    40'h0281428005,  // 6492  r10 = square r5
    40'h0281830006,  // 6493  r12 = square r6
    40'h8281c38007,  // 6494  r14 = square r7
    40'h8201240001,  // 6495  r9 = multiply r8, r1
    40'h8201650001,  // 6496  r11 = multiply r10, r1
    40'h8201a60001,  // 6497  r13 = multiply r12, r1
    40'h8201e70001,  // 6498  r15 = multiply r14, r1
    40'h00827f8000,  // 6499  r19 = move r0
    40'h84046138e3,  // 6500  f3 = test_bit c2, exponent, 3
    40'h84044138e2,  // 6501  f2 = test_bit c2, exponent, 2
    40'h048001800c,  // 6502  index = start_index f3, 12
    40'h04046138e1,  // 6503  f3 = test_bit c2, exponent, 1
    40'h04c001000c,  // 6504  index = extend_index f2, 12
    40'h04044138e0,  // 6505  f2 = test_bit c2, exponent
    40'h84c001800c,  // 6506  index = extend_index f3, 12
    40'h04c001000c,  // 6507  index = extend_index f2, 12
    40'h0282898013,  // 6508  r20 = square r19
    40'h02828a0014,  // 6509  r20 = square r20
    40'h02828a0014,  // 6510  r20 = square r20
    40'h02828a0014,  // 6511  r20 = square r20
    40'h82126a0000,  // 6512  r19 = multiply r20, r[0 + index]
    40'h0600811964,  // 6513  loop c2 to 6500
    40'h0700020000,  // 6514  return
    // given_point
    40'h0500084063,  // 6515  r0 = load operand0 (whole)
    40'h0500280900,  // 6516  r1 = load a
    40'h8200400007,  // 6517  r2 = multiply r0, r7
    40'h0200208007,  // 6518  r1 = multiply r1, r7
    40'h0280610002,  // 6519  r3 = square r2
    40'h8500884074,  // 6520  r4 = load operand1 (whole)
    40'h0500a80920,  // 6521  r5 = load b
    40'h8180618001,  // 6522  r3 = add_modular r3, r1
    40'h8200c20007,  // 6523  r6 = multiply r4, r7
    40'h0200a28007,  // 6524  r5 = multiply r5, r7
    40'h0200618002,  // 6525  r3 = multiply r3, r2
    40'h0500e84800,  // 6526  r7 = load p (whole)
    40'h0180618005   // 6527  r3 = add_modular r3, r5
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6464+i] = Instructions101[40*(63-i)+:40];

  localparam logic [2559:0] Instructions102 = {
    40'h0280a30006,  // 6528  r5 = square r6
    40'h0140004007,  // 6529  r0 = subtract r0, r7 (whole)
    40'h81c0618005,  // 6530  r3 = subtract_modular r3, r5
    40'h83405fc000,  // 6531  f2 = test_negative r0 (whole)
    40'h8140024007,  // 6532  r0 = subtract r4, r7 (whole)
    40'h83807f8003,  // 6533  f3 = test_zero r3
    40'h8440418088,  // 6534  f2 = logic f3, f2, 8
    40'h03407fc000,  // 6535  f3 = test_negative r0 (whole)
    40'h84404100c8,  // 6536  f2 = logic f2, f3, 8
    40'h8440410083,  // 6537  f2 = logic f2, f2, 3
    40'h868001198d,  // 6538  skip to 6541 unless f2
    40'h8740000007,  // 6539  report 7
    40'h87c0000000,  // 6540  halt
    40'h05000009a0,  // 6541  r0 = load checks_subgroup
    40'h03805f8000,  // 6542  f2 = test_zero r0
    40'h8440410083,  // 6543  f2 = logic f2, f2, 3
    40'h06800119a2,  // 6544  skip to 6562 unless f2
    40'h0500084880,  // 6545  r0 = load n (whole)
    40'h85006048e0,  // 6546  r3 = load n_top_bit (whole)
    40'h8542004560,  // 6547  bits0 = store r0 (whole)
    40'h815801c764,  // 6548  r0 = subtract r3, #2 (whole)
    40'h06c0021b5e,  // 6549  call _ladder
    40'h0200050007,  // 6550  r0 = multiply r10, r7
    40'h81c0238009,  // 6551  r1 = subtract_modular r7, r9
    40'h01c0020000,  // 6552  r0 = subtract_modular r4, r0
    40'h83805f8001,  // 6553  f2 = test_zero r1
    40'h83807f8000,  // 6554  f3 = test_zero r0
    40'h04406180c3,  // 6555  f3 = logic f3, f3, 3
    40'h84404100c8,  // 6556  f2 = logic f2, f3, 8
    40'h844041008c,  // 6557  f2 = logic f2, f2, 12
    40'h8440410083,  // 6558  f2 = logic f2, f2, 3
    40'h06800119a2,  // 6559  skip to 6562 unless f2
    40'h8740000007,  // 6560  report 7
    40'h87c0000000,  // 6561  halt
    40'h8700030000,  // 6562  return
    // _odd_multiples
    40'h8580208006,  // 6563  c1 = count 6
    40'h8282118023,  // 6564  r16 = square r35
    40'h0184520024,  // 6565  r34 = add_modular r36, r36
    40'h0182280010,  // 6566  r17 = add_modular r16, r16
    40'h0282510022,  // 6567  r18 = square r34
    40'h0182088010,  // 6568  r16 = add_modular r17, r16
    40'h0203118012,  // 6569  r24 = multiply r35, r18
    40'h8182680025,  // 6570  r19 = add_modular r16, r37
    40'h0202090022,  // 6571  r16 = multiply r18, r34
    40'h0282298013,  // 6572  r17 = square r19
    40'h8202120010,  // 6573  r16 = multiply r36, r16
    40'h81c2288018,  // 6574  r17 = subtract_modular r17, r24
    40'h00833f8018,  // 6575  r25 = move r24
    40'h01c4688018,  // 6576  r35 = subtract_modular r17, r24
    40'h00823f8010,  // 6577  r17 = move r16
    40'h01c24c0023,  // 6578  r18 = subtract_modular r24, r35
    40'h00835f8018,  // 6579  r26 = move r24
    40'h8202698012,  // 6580  r19 = multiply r19, r18
    40'h00825f8010,  // 6581  r18 = move r16
    40'h81c4898010,  // 6582  r36 = subtract_modular r19, r16
    40'h80837f8018,  // 6583  r27 = move r24
    40'h80827f8010,  // 6584  r19 = move r16
    40'h00839f8018,  // 6585  r28 = move r24
    40'h00829f8010,  // 6586  r20 = move r16
    40'h8083bf8018,  // 6587  r29 = move r24
    40'h8082bf8010,  // 6588  r21 = move r16
    40'h8083df8018,  // 6589  r30 = move r24
    40'h8082df8010,  // 6590  r22 = move r16
    40'h0083ff8018   // 6591  r31 = move r24
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6528+i] = Instructions102[40*(63-i)+:40];

  localparam logic [2559:0] Instructions103 = {
    40'h0082ff8010,  // 6592  r23 = move r16
    40'h01c4af8023,  // 6593  r37 = subtract_modular r31, r35
    40'h01c4cb8024,  // 6594  r38 = subtract_modular r23, r36
    40'h0284f28025,  // 6595  r39 = square r37
    40'h02030c8027,  // 6596  r24 = multiply r25, r39
    40'h82032d0027,  // 6597  r25 = multiply r26, r39
    40'h0205138025,  // 6598  r40 = multiply r39, r37
    40'h02034d8027,  // 6599  r26 = multiply r27, r39
    40'h0202088028,  // 6600  r16 = multiply r17, r40
    40'h02036e0027,  // 6601  r27 = multiply r28, r39
    40'h8202290028,  // 6602  r17 = multiply r18, r40
    40'h02038e8027,  // 6603  r28 = multiply r29, r39
    40'h8204718027,  // 6604  r35 = multiply r35, r39
    40'h0202498028,  // 6605  r18 = multiply r19, r40
    40'h8203af0027,  // 6606  r29 = multiply r30, r39
    40'h8285330026,  // 6607  r41 = square r38
    40'h02026a0028,  // 6608  r19 = multiply r20, r40
    40'h0203cf8027,  // 6609  r30 = multiply r31, r39
    40'h81c4f48023,  // 6610  r39 = subtract_modular r41, r35
    40'h02028a8028,  // 6611  r20 = multiply r21, r40
    40'h01c3f3801e,  // 6612  r31 = subtract_modular r39, r30
    40'h8202ab0028,  // 6613  r21 = multiply r22, r40
    40'h81c4f1801f,  // 6614  r39 = subtract_modular r35, r31
    40'h8204920028,  // 6615  r36 = multiply r36, r40
    40'h0202cb8028,  // 6616  r22 = multiply r23, r40
    40'h8204d30027,  // 6617  r38 = multiply r38, r39
    40'h0204510025,  // 6618  r34 = multiply r34, r37
    40'h01c2f30024,  // 6619  r23 = subtract_modular r38, r36
    40'h06002099c1,  // 6620  loop c1 to 6593
    40'h0700020000,  // 6621  return
    // _mended
    40'h83805f8026,  // 6622  f2 = test_zero r38
    40'h03807f8025,  // 6623  f3 = test_zero r37
    40'h04406100ce,  // 6624  f3 = logic f2, f3, 14
    40'h8440410083,  // 6625  f2 = logic f2, f2, 3
    40'h009c5f8750,  // 6626  r34 = move #0
    40'h8504680442,  // 6627  r35 = load one
    40'h0184718022,  // 6628  r35 = add_modular r35, r34
    40'h808c5100e3,  // 6629  r34 = move f3 ? r35 : r34
    40'h86800119f6,  // 6630  skip to 6646 unless f2
    40'h8284780030,  // 6631  r35 = square r48
    40'h0284988031,  // 6632  r36 = square r49
    40'h8184b18023,  // 6633  r37 = add_modular r35, r35
    40'h0204d80024,  // 6634  r38 = multiply r48, r36
    40'h8184728023,  // 6635  r35 = add_modular r37, r35
    40'h0284920024,  // 6636  r36 = square r36
    40'h0184718027,  // 6637  r35 = add_modular r35, r39
    40'h0204588022,  // 6638  r34 = multiply r49, r34
    40'h8284b18023,  // 6639  r37 = square r35
    40'h01c4b28026,  // 6640  r37 = subtract_modular r37, r38
    40'h81c6128026,  // 6641  r48 = subtract_modular r37, r38
    40'h81c4b30030,  // 6642  r37 = subtract_modular r38, r48
    40'h0204718025,  // 6643  r35 = multiply r35, r37
    40'h8184718023,  // 6644  r35 = add_modular r35, r35
    40'h81c6318024,  // 6645  r49 = subtract_modular r35, r36
    40'h00847f8030,  // 6646  r35 = move r48
    40'h00849f8031,  // 6647  r36 = move r49
    40'h0700020000,  // 6648  return
    // _added_times
    40'h0158024752,  // 6649  r0 = subtract r4, #1 (whole)
    40'h8180218003,  // 6650  r1 = add_modular r3, r3
    40'h83405fc000,  // 6651  f2 = test_negative r0 (whole)
    40'h8440410083,  // 6652  f2 = logic f2, f2, 3
    40'h0680011a29,  // 6653  skip to 6697 unless f2
    40'h85c020000f,  // 6654  c1 = count_from r0, 15
    40'h00801f800b   // 6655  r0 = move r11
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6592+i] = Instructions103[40*(63-i)+:40];

  localparam logic [2559:0] Instructions104 = {
    40'h80805f800e,  // 6656  r2 = move r14
    40'h80807f800f,  // 6657  r3 = move r15
    40'h8280818003,  // 6658  r4 = square r3
    40'h0200a08003,  // 6659  r5 = multiply r1, r3
    40'h8200c68004,  // 6660  r6 = multiply r13, r4
    40'h8200828004,  // 6661  r4 = multiply r5, r4
    40'h81c0a30000,  // 6662  r5 = subtract_modular r6, r0
    40'h01c0820002,  // 6663  r4 = subtract_modular r4, r2
    40'h0180a28005,  // 6664  r5 = add_modular r5, r5
    40'h0180c30000,  // 6665  r6 = add_modular r6, r0
    40'h8280e28005,  // 6666  r7 = square r5
    40'h8281020004,  // 6667  r8 = square r4
    40'h0201200007,  // 6668  r9 = multiply r0, r7
    40'h0200c30007,  // 6669  r6 = multiply r6, r7
    40'h8200a18005,  // 6670  r5 = multiply r3, r5
    40'h81c0e40006,  // 6671  r7 = subtract_modular r8, r6
    40'h03805f8005,  // 6672  f2 = test_zero r5
    40'h81c0c30009,  // 6673  r6 = subtract_modular r6, r9
    40'h81c1048007,  // 6674  r8 = subtract_modular r9, r7
    40'h81c0c30009,  // 6675  r6 = subtract_modular r6, r9
    40'h0200820008,  // 6676  r4 = multiply r4, r8
    40'h0200c10006,  // 6677  r6 = multiply r2, r6
    40'h81c0820006,  // 6678  r4 = subtract_modular r4, r6
    40'h8180820004,  // 6679  r4 = add_modular r4, r4
    40'h8680011a22,  // 6680  skip to 6690 unless f2
    40'h0084df8003,  // 6681  r38 = move r3
    40'h8084bf8007,  // 6682  r37 = move r7
    40'h00861f800d,  // 6683  r48 = move r13
    40'h80863f8001,  // 6684  r49 = move r1
    40'h0084ff8010,  // 6685  r39 = move r16
    40'h06c00219de,  // 6686  call _mended
    40'h8080ff8023,  // 6687  r7 = move r35
    40'h00809f8024,  // 6688  r4 = move r36
    40'h8080bf8022,  // 6689  r5 = move r34
    40'h00801f8007,  // 6690  r0 = move r7
    40'h80805f8004,  // 6691  r2 = move r4
    40'h80807f8005,  // 6692  r3 = move r5
    40'h0600209a02,  // 6693  loop c1 to 6658
    40'h00817f8000,  // 6694  r11 = move r0
    40'h8081df8002,  // 6695  r14 = move r2
    40'h8081ff8003,  // 6696  r15 = move r3
    40'h00801f800b,  // 6697  r0 = move r11
    40'h80803f800e,  // 6698  r1 = move r14
    40'h00805f800f,  // 6699  r2 = move r15
    40'h8700030000,  // 6700  return
    // begin_chosen
    40'h85000040e7,  // 6701  r0 = load operand6 (whole)
    40'h8158204769,  // 6702  r1 = subtract r0, #32 (whole)
    40'h815840476a,  // 6703  r2 = subtract r0, #48 (whole)
    40'h03803fc001,  // 6704  f1 = test_zero r1 (whole)
    40'h815800476b,  // 6705  r0 = subtract r0, #64 (whole)
    40'h03805fc002,  // 6706  f2 = test_zero r2 (whole)
    40'h044020808e,  // 6707  f1 = logic f1, f2, 14
    40'h83805fc000,  // 6708  f2 = test_zero r0 (whole)
    40'h044020808e,  // 6709  f1 = logic f1, f2, 14
    40'h85000040e7,  // 6710  r0 = load operand6 (whole)
    40'h8158204769,  // 6711  r1 = subtract r0, #32 (whole)
    40'h815840476a,  // 6712  r2 = subtract r0, #48 (whole)
    40'h03805fc001,  // 6713  f2 = test_zero r1 (whole)
    40'h815800476b,  // 6714  r0 = subtract r0, #64 (whole)
    40'h83807fc002,  // 6715  f3 = test_zero r2 (whole)
    40'h84404100ce,  // 6716  f2 = logic f2, f3, 14
    40'h03807fc000,  // 6717  f3 = test_zero r0 (whole)
    40'h84404100ce,  // 6718  f2 = logic f2, f3, 14
    40'h8440408086   // 6719  f2 = logic f1, f2, 6
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6656+i] = Instructions104[40*(63-i)+:40];

  localparam logic [2559:0] Instructions105 = {
    40'h8440410083,  // 6720  f2 = logic f2, f2, 3
    40'h844041008c,  // 6721  f2 = logic f2, f2, 12
    40'h8440410083,  // 6722  f2 = logic f2, f2, 3
    40'h874001000f,  // 6723  report f2, 15
    40'h8440208043,  // 6724  f1 = logic f1, f1, 3
    40'h8680009a48,  // 6725  skip to 6728 unless f1
    40'h8740000008,  // 6726  report 8
    40'h87c0000000,  // 6727  halt
    40'h05280000e7,  // 6728  loaded = load operand6
    40'h05e8200040,  // 6729  c1 = count_from loaded, 64
    40'h0784008000,  // 6730  sha2_begin c1
    40'h0700020000,  // 6731  return
    // shifted_right
    40'h03403fc001,  // 6732  f1 = test_negative r1 (whole)
    40'h858041021f,  // 6733  c2 = count 543
    40'h80985f8750,  // 6734  r2 = move #0
    40'h0088408042,  // 6735  r2 = move f1 ? r2 : r1
    40'h05400105d8,  // 6736  shift_count = store r2
    40'h8404403b04,  // 6737  f2 = test_bit shift_count, 4
    40'h0404203b03,  // 6738  f1 = test_bit shift_count, 3
    40'h848001000c,  // 6739  index = start_index f2, 12
    40'h8404403b02,  // 6740  f2 = test_bit shift_count, 2
    40'h04c000800c,  // 6741  index = extend_index f1, 12
    40'h8404203b01,  // 6742  f1 = test_bit shift_count, 1
    40'h04c001000c,  // 6743  index = extend_index f2, 12
    40'h0404403b00,  // 6744  f2 = test_bit shift_count
    40'h04c000800c,  // 6745  index = extend_index f1, 12
    40'h04c001000c,  // 6746  index = extend_index f2, 12
    40'h00a05fc280,  // 6747  r2 = move constant[640 + index] (whole)
    40'h0980010000,  // 6748  set_length c2
    40'h80987fc750,  // 6749  r3 = move #0 (whole)
    40'h0086dfc003,  // 6750  modulus = move r3
    40'h8086ffc003,  // 6751  inverse = move r3
    40'h015820c769,  // 6752  r1 = subtract r1, #32 (whole)
    40'h03403fc001,  // 6753  f1 = test_negative r1 (whole)
    40'h8440208043,  // 6754  f1 = logic f1, f1, 3
    40'h8680009a69,  // 6755  skip to 6761 unless f1
    40'h85c0408200,  // 6756  c2 = count_from r1, 512
    40'h80803fc000,  // 6757  r1 = move r0 (whole)
    40'h021820f240,  // 6758  r1 = multiply r1, constant[12864] (whole)
    40'h8604011a66,  // 6759  loop c2 to 6758
    40'h80801fc001,  // 6760  r0 = move r1 (whole)
    40'h8158214752,  // 6761  r1 = subtract r2, #1 (whole)
    40'h03403fc001,  // 6762  f1 = test_negative r1 (whole)
    40'h8440208043,  // 6763  f1 = logic f1, f1, 3
    40'h8680009a72,  // 6764  skip to 6770 unless f1
    40'h05c040821f,  // 6765  c2 = count_from r1, 543
    40'h80803fc000,  // 6766  r1 = move r0 (whole)
    40'h821820f260,  // 6767  r1 = multiply r1, constant[12896] (whole)
    40'h8600211a6f,  // 6768  loop c2 to 6767
    40'h80801fc001,  // 6769  r0 = move r1 (whole)
    40'h80811fc000,  // 6770  r8 = move r0 (whole)
    40'h0700020000,  // 6771  return
    // _seed_nonces, exposed: hash
    40'h80981fc750,  // 6772  r0 = move #0 (whole)
    40'h80983f8750,  // 6773  r1 = move #0
    40'h8541e045d9,  // 6774  whole_key = store r0 (whole)
    40'h85400085e9,  // 6775  whole_key = store r1, 16
    40'h050007c5d9,  // 6776  r0 = load whole_key (whole)
    40'h0158004750,  // 6777  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6778  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6779  f1 = logic f1, f1, 12
    40'h8440208043,  // 6780  f1 = logic f1, f1, 3
    40'h874000800f,  // 6781  report f1, 15
    40'h05000045e9,  // 6782  r0 = load whole_key, 16 (whole)
    40'h0158004750   // 6783  r0 = subtract r0, #0 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6720+i] = Instructions105[40*(63-i)+:40];

  localparam logic [2559:0] Instructions106 = {
    40'h83803fc000,  // 6784  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6785  f1 = logic f1, f1, 12
    40'h8440208043,  // 6786  f1 = logic f1, f1, 3
    40'h874000800f,  // 6787  report f1, 15
    40'h8580208044,  // 6788  c1 = count 68
    40'h8783409764,  // 6789  whole_key = add_shares c1
    40'h80981fc750,  // 6790  r0 = move #0 (whole)
    40'h8541e045ea,  // 6791  mac_key = store r0 (whole)
    40'h050007c5ea,  // 6792  r0 = load mac_key (whole)
    40'h0158004750,  // 6793  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6794  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6795  f1 = logic f1, f1, 12
    40'h8440208043,  // 6796  f1 = logic f1, f1, 3
    40'h874000800f,  // 6797  report f1, 15
    40'h80981fe4b0,  // 6798  r0 = move constant[9392] (whole)
    40'h0541e045fa,  // 6799  mac_value = store r0 (whole)
    40'h850007c5fa,  // 6800  r0 = load mac_value (whole)
    40'h01580064b0,  // 6801  r0 = subtract r0, constant[9392] (whole)
    40'h83803fc000,  // 6802  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6803  f1 = logic f1, f1, 12
    40'h8440208043,  // 6804  f1 = logic f1, f1, 3
    40'h874000800f,  // 6805  report f1, 15
    40'h86c0021c37,  // 6806  call _begin_mac
    40'h0580208001,  // 6807  c1 = count 1
    40'h87842091d4,  // 6808  sha2_absorb c1, separators
    40'h8528000453,  // 6809  loaded = load candidate_bytes0
    40'h85e8200042,  // 6810  c1 = count_from loaded, 66
    40'h0784409764,  // 6811  sha2_absorb_integer c1, whole_key
    40'h8528000453,  // 6812  loaded = load candidate_bytes0
    40'h85e8200042,  // 6813  c1 = count_from loaded, 66
    40'h8784409190,  // 6814  sha2_absorb_integer c1, reduced_digest
    40'h86c0041c3d,  // 6815  call _update_key
    40'h86c0021c37,  // 6816  call _begin_mac
    40'h0580208001,  // 6817  c1 = count 1
    40'h07842091d5,  // 6818  sha2_absorb c1, separators, 1
    40'h8528000453,  // 6819  loaded = load candidate_bytes0
    40'h85e8200042,  // 6820  c1 = count_from loaded, 66
    40'h0784409764,  // 6821  sha2_absorb_integer c1, whole_key
    40'h8528000453,  // 6822  loaded = load candidate_bytes0
    40'h85e8200042,  // 6823  c1 = count_from loaded, 66
    40'h8784409190,  // 6824  sha2_absorb_integer c1, reduced_digest
    40'h86c0041c3d,  // 6825  call _update_key
    40'h80981fc750,  // 6826  r0 = move #0 (whole)
    40'h05420045d9,  // 6827  whole_key = store r0 (whole)
    40'h86c002051d,  // 6828  call scrub
    40'h0700038000,  // 6829  return
    // _derive_nonce, exposed: hash
    40'h80981fc750,  // 6830  r0 = move #0 (whole)
    40'h80983f8750,  // 6831  r1 = move #0
    40'h0541e0460a,  // 6832  candidate = store r0 (whole)
    40'h854000861a,  // 6833  candidate = store r1, 16
    40'h850007c60a,  // 6834  r0 = load candidate (whole)
    40'h0158004750,  // 6835  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6836  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6837  f1 = logic f1, f1, 12
    40'h8440208043,  // 6838  f1 = logic f1, f1, 3
    40'h874000800f,  // 6839  report f1, 15
    40'h050000461a,  // 6840  r0 = load candidate, 16 (whole)
    40'h0158004750,  // 6841  r0 = subtract r0, #0 (whole)
    40'h83803fc000,  // 6842  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6843  f1 = logic f1, f1, 12
    40'h8440208043,  // 6844  f1 = logic f1, f1, 3
    40'h874000800f,  // 6845  report f1, 15
    40'h86c0031c48,  // 6846  call _update_value
    40'h8528000453   // 6847  loaded = load candidate_bytes0
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6784+i] = Instructions106[40*(63-i)+:40];

  localparam logic [2559:0] Instructions107 = {
    40'h85e8400042,  // 6848  c2 = count_from loaded, 66
    40'h0784c11828,  // 6849  candidate = sha2_finish_integer c2
    40'h85000040e7,  // 6850  r0 = load operand6 (whole)
    40'h0500284453,  // 6851  r1 = load candidate_bytes0 (whole)
    40'h0140004001,  // 6852  r0 = subtract r0, r1 (whole)
    40'h83403fc000,  // 6853  f1 = test_negative r0 (whole)
    40'h85000040e7,  // 6854  r0 = load operand6 (whole)
    40'h0500284453,  // 6855  r1 = load candidate_bytes0 (whole)
    40'h0140004001,  // 6856  r0 = subtract r0, r1 (whole)
    40'h83405fc000,  // 6857  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6858  f2 = logic f1, f2, 6
    40'h8440410083,  // 6859  f2 = logic f2, f2, 3
    40'h844041008c,  // 6860  f2 = logic f2, f2, 12
    40'h8440410083,  // 6861  f2 = logic f2, f2, 3
    40'h874001000f,  // 6862  report f2, 15
    40'h0680009b0a,  // 6863  skip to 6922 unless f1
    40'h858041021f,  // 6864  c2 = count 543
    40'h8980010001,  // 6865  set_length c2, True
    40'h80981fc750,  // 6866  r0 = move #0 (whole)
    40'h0086dfc000,  // 6867  modulus = move r0
    40'h8086ffc000,  // 6868  inverse = move r0
    40'h0500080453,  // 6869  r0 = load candidate_bytes0
    40'h85002000e7,  // 6870  r1 = load operand6
    40'h81c0004001,  // 6871  r0 = subtract_modular r0, r1 (whole)
    40'h854200461b,  // 6872  candidate_bytes1 = store r0 (whole)
    40'h0500080453,  // 6873  r0 = load candidate_bytes0
    40'h85002000e7,  // 6874  r1 = load operand6
    40'h850048461b,  // 6875  r2 = load candidate_bytes1 (whole)
    40'h81c0004001,  // 6876  r0 = subtract_modular r0, r1 (whole)
    40'h0140004002,  // 6877  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6878  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6879  f1 = logic f1, f1, 12
    40'h8440208043,  // 6880  f1 = logic f1, f1, 3
    40'h874000800f,  // 6881  report f1, 15
    40'h86c0031c48,  // 6882  call _update_value
    40'h052800061b,  // 6883  loaded = load candidate_bytes1
    40'h85e8400042,  // 6884  c2 = count_from loaded, 66
    40'h0784c11828,  // 6885  candidate = sha2_finish_integer c2
    40'h85000040e7,  // 6886  r0 = load operand6 (whole)
    40'h850028461b,  // 6887  r1 = load candidate_bytes1 (whole)
    40'h0140004001,  // 6888  r0 = subtract r0, r1 (whole)
    40'h83403fc000,  // 6889  f1 = test_negative r0 (whole)
    40'h85000040e7,  // 6890  r0 = load operand6 (whole)
    40'h850028461b,  // 6891  r1 = load candidate_bytes1 (whole)
    40'h0140004001,  // 6892  r0 = subtract r0, r1 (whole)
    40'h83405fc000,  // 6893  f2 = test_negative r0 (whole)
    40'h8440408086,  // 6894  f2 = logic f1, f2, 6
    40'h8440410083,  // 6895  f2 = logic f2, f2, 3
    40'h844041008c,  // 6896  f2 = logic f2, f2, 12
    40'h8440410083,  // 6897  f2 = logic f2, f2, 3
    40'h874001000f,  // 6898  report f2, 15
    40'h0680009b0a,  // 6899  skip to 6922 unless f1
    40'h858041021f,  // 6900  c2 = count 543
    40'h8980010001,  // 6901  set_length c2, True
    40'h80981fc750,  // 6902  r0 = move #0 (whole)
    40'h0086dfc000,  // 6903  modulus = move r0
    40'h8086ffc000,  // 6904  inverse = move r0
    40'h850008061b,  // 6905  r0 = load candidate_bytes1
    40'h85002000e7,  // 6906  r1 = load operand6
    40'h81c0004001,  // 6907  r0 = subtract_modular r0, r1 (whole)
    40'h054200462c,  // 6908  candidate_bytes2 = store r0 (whole)
    40'h850008061b,  // 6909  r0 = load candidate_bytes1
    40'h85002000e7,  // 6910  r1 = load operand6
    40'h050048462c   // 6911  r2 = load candidate_bytes2 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6848+i] = Instructions107[40*(63-i)+:40];

  localparam logic [2559:0] Instructions108 = {
    40'h81c0004001,  // 6912  r0 = subtract_modular r0, r1 (whole)
    40'h0140004002,  // 6913  r0 = subtract r0, r2 (whole)
    40'h83803fc000,  // 6914  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6915  f1 = logic f1, f1, 12
    40'h8440208043,  // 6916  f1 = logic f1, f1, 3
    40'h874000800f,  // 6917  report f1, 15
    40'h86c0031c48,  // 6918  call _update_value
    40'h852800062c,  // 6919  loaded = load candidate_bytes2
    40'h85e8400042,  // 6920  c2 = count_from loaded, 66
    40'h0784c11828,  // 6921  candidate = sha2_finish_integer c2
    40'h0500004453,  // 6922  r0 = load candidate_bytes0 (whole)
    40'h05002048e0,  // 6923  r1 = load n_top_bit (whole)
    40'h8100404000,  // 6924  r2 = add r0, r0 (whole)
    40'h050008460a,  // 6925  r0 = load candidate (whole)
    40'h8100414002,  // 6926  r2 = add r2, r2 (whole)
    40'h8100414002,  // 6927  r2 = add r2, r2 (whole)
    40'h0140214001,  // 6928  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 6929  r1 = subtract r1, #1 (whole)
    40'h86c0021a4c,  // 6930  call shifted_right
    40'h854204463d,  // 6931  derived_nonce = store r8 (whole)
    40'h0500004453,  // 6932  r0 = load candidate_bytes0 (whole)
    40'h05002048e0,  // 6933  r1 = load n_top_bit (whole)
    40'h8100404000,  // 6934  r2 = add r0, r0 (whole)
    40'h050008460a,  // 6935  r0 = load candidate (whole)
    40'h8100414002,  // 6936  r2 = add r2, r2 (whole)
    40'h8100414002,  // 6937  r2 = add r2, r2 (whole)
    40'h0140214001,  // 6938  r1 = subtract r2, r1 (whole)
    40'h815820c752,  // 6939  r1 = subtract r1, #1 (whole)
    40'h86c0021a4c,  // 6940  call shifted_right
    40'h850008463d,  // 6941  r0 = load derived_nonce (whole)
    40'h0140044000,  // 6942  r0 = subtract r8, r0 (whole)
    40'h83803fc000,  // 6943  f1 = test_zero r0 (whole)
    40'h844020804c,  // 6944  f1 = logic f1, f1, 12
    40'h8440208043,  // 6945  f1 = logic f1, f1, 3
    40'h874000800f,  // 6946  report f1, 15
    40'h8580410044,  // 6947  c2 = count 68
    40'h87832118f4,  // 6948  derived_nonce = split c2
    40'h0580410040,  // 6949  c2 = count 64
    40'h0784010000,  // 6950  sha2_begin c2
    40'h8784a00000,  // 6951  sha2_finish
    40'h86c002051d,  // 6952  call scrub
    40'h0700038000,  // 6953  return
    // multiple_of_n
    40'h858041021f,  // 6954  c2 = count 543
    40'h8500034880,  // 6955  r0 = load n (whole)
    40'h8500234887,  // 6956  r1 = load n, 7 (whole)
    40'h050041488e,  // 6957  r2 = load n, 14 (whole)
    40'h050063418d,  // 6958  r3 = load factor (whole)
    40'h850080c194,  // 6959  r4 = load factor, 7 (whole)
    40'h8098bfc750,  // 6960  r5 = move #0 (whole)
    40'h8980010001,  // 6961  set_length c2, True
    40'h8098dfc750,  // 6962  r6 = move #0 (whole)
    40'h0086dfc006,  // 6963  modulus = move r6
    40'h8086ffc006,  // 6964  inverse = move r6
    40'h8200c00003,  // 6965  r6 = multiply r0, r3
    40'h0200000004,  // 6966  r0 = multiply r0, r4
    40'h8180a2c006,  // 6967  r5 = add_modular r5, r6 (whole)
    40'h0200c08003,  // 6968  r6 = multiply r1, r3
    40'h0541c2c196,  // 6969  blinded = store r5 (whole)
    40'h8500a3819d,  // 6970  r5 = load blinded, 7
    40'h0200208004,  // 6971  r1 = multiply r1, r4
    40'h0180028000,  // 6972  r0 = add_modular r5, r0
    40'h0200610003,  // 6973  r3 = multiply r2, r3
    40'h8180004006,  // 6974  r0 = add_modular r0, r6 (whole)
    40'h0200410004   // 6975  r2 = multiply r2, r4
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6912+i] = Instructions108[40*(63-i)+:40];

  localparam logic [2559:0] Instructions109 = {
    40'h8541c0419d,  // 6976  blinded = store r0, 7 (whole)
    40'h85000381a4,  // 6977  r0 = load blinded, 14
    40'h8180000001,  // 6978  r0 = add_modular r0, r1
    40'h8180004003,  // 6979  r0 = add_modular r0, r3 (whole)
    40'h05414041a4,  // 6980  blinded = store r0, 14 (whole)
    40'h05000181ab,  // 6981  r0 = load blinded, 21
    40'h8180000002,  // 6982  r0 = add_modular r0, r2
    40'h05408001ab,  // 6983  blinded = store r0, 21
    40'h0700020000,  // 6984  return
    // _reject_nonce, exposed: hash
    40'h05280000e7,  // 6985  loaded = load operand6
    40'h05e8400040,  // 6986  c2 = count_from loaded, 64
    40'h0784010000,  // 6987  sha2_begin c2
    40'h86c0021c37,  // 6988  call _begin_mac
    40'h0580410001,  // 6989  c2 = count 1
    40'h87842111d4,  // 6990  sha2_absorb c2, separators
    40'h86c0041c3d,  // 6991  call _update_key
    40'h86c002051d,  // 6992  call scrub
    40'h0700038000,  // 6993  return
    // _begin_challenge
    40'h86c002065f,  // 6994  call begin_hash
    40'h8580208039,  // 6995  c1 = count 57
    40'h87812083a0,  // 6996  absorb c1, result0
    40'h8580208039,  // 6997  c1 = count 57
    40'h8781209d6c,  // 6998  absorb c1, own_public
    40'h0700038000,  // 6999  return
    // _begin_challenge
    40'h86c00209e1,  // 7000  call begin_hash
    40'h0580208020,  // 7001  c1 = count 32
    40'h87842083a0,  // 7002  sha2_absorb c1, result0
    40'h0580208020,  // 7003  c1 = count 32
    40'h8784209e28,  // 7004  sha2_absorb c1, own_public
    40'h0700038000,  // 7005  return
    // _ladder
    40'h0280610002,  // 7006  r3 = square r2
    40'h83405fc000,  // 7007  f2 = test_negative r0 (whole)
    40'h8440410083,  // 7008  f2 = logic f2, f2, 3
    40'h8180830006,  // 7009  r4 = add_modular r6, r6
    40'h0180a18003,  // 7010  r5 = add_modular r3, r3
    40'h8280820004,  // 7011  r4 = square r4
    40'h0180628003,  // 7012  r3 = add_modular r5, r3
    40'h0200410004,  // 7013  r2 = multiply r2, r4
    40'h0180218001,  // 7014  r1 = add_modular r3, r1
    40'h0280620004,  // 7015  r3 = square r4
    40'h8280808001,  // 7016  r4 = square r1
    40'h8180208001,  // 7017  r1 = add_modular r1, r1
    40'h01c0820002,  // 7018  r4 = subtract_modular r4, r2
    40'h0098bf8750,  // 7019  r5 = move #0
    40'h01c0820002,  // 7020  r4 = subtract_modular r4, r2
    40'h0080ff8005,  // 7021  r7 = move r5
    40'h01c0420002,  // 7022  r2 = subtract_modular r4, r2
    40'h00809f8003,  // 7023  r4 = move r3
    40'h0280c10002,  // 7024  r6 = square r2
    40'h0201008002,  // 7025  r8 = multiply r1, r2
    40'h00813f8002,  // 7026  r9 = move r2
    40'h00815f8001,  // 7027  r10 = move r1
    40'h0680011b96,  // 7028  skip to 7062 unless f2
    40'h844040000f,  // 7029  f2 = logic 15
    40'h05c040020f,  // 7030  c2 = count_from r0, 527
    40'h8404612c01,  // 7031  f3 = test_bit c2, bits0, 1
    40'h0440818086,  // 7032  f4 = logic f3, f2, 6
    40'h0088010105,  // 7033  r0 = move f4 ? r5 : r2
    40'h8089628102,  // 7034  r11 = move f4 ? r2 : r5
    40'h8181818008,  // 7035  r12 = add_modular r3, r8
    40'h8200000006,  // 7036  r0 = multiply r0, r6
    40'h8201658006,  // 7037  r11 = multiply r11, r6
    40'h0201a1800c,  // 7038  r13 = multiply r3, r12
    40'h844041800c   // 7039  f2 = logic f3, 12
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[6976+i] = Instructions109[40*(63-i)+:40];

  localparam logic [2559:0] Instructions110 = {
    40'h0289860103,  // 7040  r12 = square f4 ? r3 : r12
    40'h81c1c0000d,  // 7041  r14 = subtract_modular r0, r13
    40'h01c165800d,  // 7042  r11 = subtract_modular r11, r13
    40'h0201e0000e,  // 7043  r15 = multiply r0, r14
    40'h820166000b,  // 7044  r11 = multiply r12, r11
    40'h020207000d,  // 7045  r16 = multiply r14, r13
    40'h8180070000,  // 7046  r0 = add_modular r14, r0
    40'h0200a6000d,  // 7047  r5 = multiply r12, r13
    40'h0181a7800b,  // 7048  r13 = add_modular r15, r11
    40'h818168000b,  // 7049  r11 = add_modular r16, r11
    40'h01c020000c,  // 7050  r1 = subtract_modular r0, r12
    40'h020065800c,  // 7051  r3 = multiply r11, r12
    40'h018042800d,  // 7052  r2 = add_modular r5, r13
    40'h0280c6800d,  // 7053  r6 = square r13
    40'h020100800d,  // 7054  r8 = multiply r1, r13
    40'h0600211b77,  // 7055  loop c2 to 7031
    40'h8440410083,  // 7056  f2 = logic f2, f2, 3
    40'h8180018008,  // 7057  r0 = add_modular r3, r8
    40'h8088e28082,  // 7058  r7 = move f2 ? r2 : r5
    40'h0089210085,  // 7059  r9 = move f2 ? r5 : r2
    40'h0088818080,  // 7060  r4 = move f2 ? r0 : r3
    40'h00815f8001,  // 7061  r10 = move r1
    40'h0700020000,  // 7062  return
    // _serial_field_of
    40'h8500804860,  // 7063  r4 = load p_top_bit (whole)
    40'h8500a048e0,  // 7064  r5 = load n_top_bit (whole)
    40'h8158c04764,  // 7065  r6 = subtract r0, #2 (whole)
    40'h8140e24005,  // 7066  r7 = subtract r4, r5 (whole)
    40'h05420345c7,  // 7067  exponent = store r6 (whole)
    40'h03405fc007,  // 7068  f2 = test_negative r7 (whole)
    40'h0088824085,  // 7069  r4 = move f2 ? r5 : r4 (whole)
    40'h8158a2476c,  // 7070  r5 = subtract r4, #512 (whole)
    40'h83405fc005,  // 7071  f2 = test_negative r5 (whole)
    40'h8440410083,  // 7072  f2 = logic f2, f2, 3
    40'h8680011bab,  // 7073  skip to 7083 unless f2
    40'h858041021f,  // 7074  c2 = count 543
    40'h8980010001,  // 7075  set_length c2, True
    40'h8098bfc750,  // 7076  r5 = move #0 (whole)
    40'h0086dfc005,  // 7077  modulus = move r5
    40'h8086ffc005,  // 7078  inverse = move r5
    40'h0280a08001,  // 7079  r5 = square r1
    40'h0180c08001,  // 7080  r6 = add_modular r1, r1
    40'h8200a00005,  // 7081  r5 = multiply r0, r5
    40'h81c0234005,  // 7082  r1 = subtract_modular r6, r5 (whole)
    40'h05c042021f,  // 7083  c2 = count_from r4, 543
    40'h0980010000,  // 7084  set_length c2
    40'h0086dfc000,  // 7085  modulus = move r0
    40'h0086ffc001,  // 7086  inverse = move r1
    40'h0218011748,  // 7087  r0 = multiply r2, constant[5960]
    40'h8158224751,  // 7088  r1 = subtract r4, #256 (whole)
    40'h8218000752,  // 7089  r0 = multiply r0, #1
    40'h03405fc001,  // 7090  f2 = test_negative r1 (whole)
    40'h8440410083,  // 7091  f2 = logic f2, f2, 3
    40'h009c1fc755,  // 7092  r32 = move #255 (whole)
    40'h021c204752,  // 7093  r33 = multiply r0, #1 (whole)
    40'h8680011bc7,  // 7094  skip to 7111 unless f2
    40'h85c0408100,  // 7095  c2 = count_from r1, 256
    40'h00801fc021,  // 7096  r0 = move r33 (whole)
    40'h00803fc020,  // 7097  r1 = move r32 (whole)
    40'h858061809f,  // 7098  c3 = count 159
    40'h811840c769,  // 7099  r2 = add r1, #32 (whole)
    40'h80809fc000,  // 7100  r4 = move r0 (whole)
    40'h0158a1476d,  // 7101  r5 = subtract r2, #544 (whole)
    40'h83405fc005,  // 7102  f2 = test_negative r5 (whole)
    40'h008842c082   // 7103  r2 = move f2 ? r2 : r5 (whole)
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7040+i] = Instructions110[40*(63-i)+:40];

  localparam logic [2559:0] Instructions111 = {
    40'h0180824004,  // 7104  r4 = add_modular r4, r4 (whole)
    40'h8600219bc0,  // 7105  loop c3 to 7104
    40'h80801fc004,  // 7106  r0 = move r4 (whole)
    40'h00803fc002,  // 7107  r1 = move r2 (whole)
    40'h8604011bba,  // 7108  loop c2 to 7098
    40'h00843fc000,  // 7109  r33 = move r0 (whole)
    40'h00841fc001,  // 7110  r32 = move r1 (whole)
    40'h80809fc003,  // 7111  r4 = move r3 (whole)
    40'h0700020000,  // 7112  return
    // store_point
    40'h02000b8013,  // 7113  r0 = multiply r23, r19
    40'h0218004752,  // 7114  r0 = multiply r0, #1 (whole)
    40'h85420040e8,  // 7115  result0 = store r0 (whole)
    40'h02000b8013,  // 7116  r0 = multiply r23, r19
    40'h85002840e8,  // 7117  r1 = load result0 (whole)
    40'h0218004752,  // 7118  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 7119  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 7120  f2 = test_zero r0 (whole)
    40'h844041008c,  // 7121  f2 = logic f2, f2, 12
    40'h8440410083,  // 7122  f2 = logic f2, f2, 3
    40'h874001000f,  // 7123  report f2, 15
    40'h82000b0013,  // 7124  r0 = multiply r22, r19
    40'h0218004752,  // 7125  r0 = multiply r0, #1 (whole)
    40'h85420040f9,  // 7126  result1 = store r0 (whole)
    40'h82000b0013,  // 7127  r0 = multiply r22, r19
    40'h85002840f9,  // 7128  r1 = load result1 (whole)
    40'h0218004752,  // 7129  r0 = multiply r0, #1 (whole)
    40'h0140004001,  // 7130  r0 = subtract r0, r1 (whole)
    40'h83805fc000,  // 7131  f2 = test_zero r0 (whole)
    40'h844041008c,  // 7132  f2 = logic f2, f2, 12
    40'h8440410083,  // 7133  f2 = logic f2, f2, 3
    40'h874001000f,  // 7134  report f2, 15
    40'h86c0041703,  // 7135  call _modulo_p
    40'h05000840e8,  // 7136  r0 = load result0 (whole)
    40'h0500280900,  // 7137  r1 = load a
    40'h0200400021,  // 7138  r2 = multiply r0, r33
    40'h8200208021,  // 7139  r1 = multiply r1, r33
    40'h0280610002,  // 7140  r3 = square r2
    40'h85008840f9,  // 7141  r4 = load result1 (whole)
    40'h0500a80920,  // 7142  r5 = load b
    40'h0180218001,  // 7143  r1 = add_modular r3, r1
    40'h0200620021,  // 7144  r3 = multiply r4, r33
    40'h8200a28021,  // 7145  r5 = multiply r5, r33
    40'h03805f8003,  // 7146  f2 = test_zero r3
    40'h8440410083,  // 7147  f2 = logic f2, f2, 3
    40'h0200208002,  // 7148  r1 = multiply r1, r2
    40'h0500484800,  // 7149  r2 = load p (whole)
    40'h0180208005,  // 7150  r1 = add_modular r1, r5
    40'h0280618003,  // 7151  r3 = square r3
    40'h0140004002,  // 7152  r0 = subtract r0, r2 (whole)
    40'h81c0208003,  // 7153  r1 = subtract_modular r1, r3
    40'h03407fc000,  // 7154  f3 = test_negative r0 (whole)
    40'h8140024002,  // 7155  r0 = subtract r4, r2 (whole)
    40'h83809f8001,  // 7156  f4 = test_zero r1
    40'h04406200c8,  // 7157  f3 = logic f4, f3, 8
    40'h83409fc000,  // 7158  f4 = test_negative r0 (whole)
    40'h0440618108,  // 7159  f3 = logic f3, f4, 8
    40'h8440418088,  // 7160  f2 = logic f3, f2, 8
    40'h844041008c,  // 7161  f2 = logic f2, f2, 12
    40'h8440410083,  // 7162  f2 = logic f2, f2, 3
    40'h874001000f,  // 7163  report f2, 15
    40'h8700048000,  // 7164  return
    // _respond
    40'h86c004991d,  // 7165  call modulo_n
    40'h0080ff8021,  // 7166  r7 = move r33
    40'h86c0021923   // 7167  call cut_digest
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7104+i] = Instructions111[40*(63-i)+:40];

  localparam logic [2559:0] Instructions112 = {
    40'h80b01f8000,  // 7168  r0 = move random
    40'h8200000021,  // 7169  r0 = multiply r0, r33
    40'h85002805b6,  // 7170  r1 = load nonce_x
    40'h03803f8000,  // 7171  f1 = test_zero r0
    40'h8088000061,  // 7172  r0 = move f1 ? r33 : r0
    40'h8202008021,  // 7173  r16 = multiply r1, r33
    40'h0200200011,  // 7174  r1 = multiply r0, r17
    40'h00985f9748,  // 7175  r2 = move constant[5960]
    40'h0200208010,  // 7176  r1 = multiply r1, r16
    40'h8200410021,  // 7177  r2 = multiply r2, r33
    40'h8200208021,  // 7178  r1 = multiply r1, r33
    40'h0500630402,  // 7179  r3 = load blinded_key
    40'h0200800012,  // 7180  r4 = multiply r0, r18
    40'h8200000011,  // 7181  r0 = multiply r0, r17
    40'h8098bf9748,  // 7182  r5 = move constant[5960]
    40'h8500c30409,  // 7183  r6 = load blinded_key, 7
    40'h8200a28021,  // 7184  r5 = multiply r5, r33
    40'h8200000021,  // 7185  r0 = multiply r0, r33
    40'h0500e30196,  // 7186  r7 = load blinded
    40'h0200618001,  // 7187  r3 = multiply r3, r1
    40'h0200208002,  // 7188  r1 = multiply r1, r2
    40'h80991f8750,  // 7189  r8 = move #0
    40'h050123019d,  // 7190  r9 = load blinded, 7
    40'h8200e38000,  // 7191  r7 = multiply r7, r0
    40'h8200000005,  // 7192  r0 = multiply r0, r5
    40'h0501430410,  // 7193  r10 = load blinded_key, 14
    40'h8180620003,  // 7194  r3 = add_modular r4, r3
    40'h8200830001,  // 7195  r4 = multiply r6, r1
    40'h0200208002,  // 7196  r1 = multiply r1, r2
    40'h0500c301a4,  // 7197  r6 = load blinded, 14
    40'h8180e40007,  // 7198  r7 = add_modular r8, r7
    40'h0201048000,  // 7199  r8 = multiply r9, r0
    40'h8200000005,  // 7200  r0 = multiply r0, r5
    40'h0501220417,  // 7201  r9 = load blinded_key, 21
    40'h8180618004,  // 7202  r3 = add_modular r3, r4
    40'h8200850001,  // 7203  r4 = multiply r10, r1
    40'h0200208002,  // 7204  r1 = multiply r1, r2
    40'h05004201ab,  // 7205  r2 = load blinded, 21
    40'h8180e38008,  // 7206  r7 = add_modular r7, r8
    40'h8200c30000,  // 7207  r6 = multiply r6, r0
    40'h8200000005,  // 7208  r0 = multiply r0, r5
    40'h8180618004,  // 7209  r3 = add_modular r3, r4
    40'h8200848001,  // 7210  r4 = multiply r9, r1
    40'h0180238006,  // 7211  r1 = add_modular r7, r6
    40'h0200010000,  // 7212  r0 = multiply r2, r0
    40'h8182218004,  // 7213  r17 = add_modular r3, r4
    40'h0180208000,  // 7214  r1 = add_modular r1, r0
    40'h8218108752,  // 7215  r0 = multiply r33, #1
    40'h06c0021953,  // 7216  call inverse
    40'h0200088013,  // 7217  r0 = multiply r17, r19
    40'h0218284752,  // 7218  r1 = multiply r16, #1 (whole)
    40'h0218004752,  // 7219  r0 = multiply r0, #1 (whole)
    40'h054200c0e8,  // 7220  result0 = store r1 (whole)
    40'h85420040f9,  // 7221  result1 = store r0 (whole)
    40'h0700040000,  // 7222  return
    // _begin_mac
    40'h0580410040,  // 7223  c2 = count 64
    40'h87846117a8,  // 7224  sha2_inner_key c2, mac_key
    40'h05280000e7,  // 7225  loaded = load operand6
    40'h05e8400040,  // 7226  c2 = count_from loaded, 64
    40'h87842117e8,  // 7227  sha2_absorb c2, mac_value
    40'h0700020000,  // 7228  return
    // _update_key
    40'h0580410040,  // 7229  c2 = count 64
    40'h0784a1197c,  // 7230  mac_inner = sha2_finish c2
    40'h0580410040   // 7231  c2 = count 64
  };
  initial
    for (int i = 0; i < 64; i++)
      instructions[7168+i] = Instructions112[40*(63-i)+:40];

  localparam logic [759:0] Instructions113 = {
    40'h07848117a8,  // 7232  sha2_outer_key c2, mac_key
    40'h05280000e7,  // 7233  loaded = load operand6
    40'h05e8400040,  // 7234  c2 = count_from loaded, 64
    40'h878421197c,  // 7235  sha2_absorb c2, mac_inner
    40'h0580410040,  // 7236  c2 = count 64
    40'h8784a117a8,  // 7237  mac_key = sha2_finish c2
    40'h86c0031c48,  // 7238  call _update_value
    40'h0700040000,  // 7239  return
    // _update_value
    40'h86c0021c37,  // 7240  call _begin_mac
    40'h0580410040,  // 7241  c2 = count 64
    40'h0784a1197c,  // 7242  mac_inner = sha2_finish c2
    40'h0580410040,  // 7243  c2 = count 64
    40'h07848117a8,  // 7244  sha2_outer_key c2, mac_key
    40'h05280000e7,  // 7245  loaded = load operand6
    40'h05e8400040,  // 7246  c2 = count_from loaded, 64
    40'h878421197c,  // 7247  sha2_absorb c2, mac_inner
    40'h0580410040,  // 7248  c2 = count 64
    40'h0784a117e8,  // 7249  mac_value = sha2_finish c2
    40'h8700030000   // 7250  return
  };
  initial
    for (int i = 0; i < 19; i++)
      instructions[7232+i] = Instructions113[40*(18-i)+:40];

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
