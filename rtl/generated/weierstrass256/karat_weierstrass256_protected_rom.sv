// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the protected weierstrass256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass256_protected_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 12 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[64];
  assign instruction_o = instruction_pages[address_i[11:6]];
  assign instruction_pages[49] = '0;
  assign instruction_pages[50] = '0;
  assign instruction_pages[51] = '0;
  assign instruction_pages[52] = '0;
  assign instruction_pages[53] = '0;
  assign instruction_pages[54] = '0;
  assign instruction_pages[55] = '0;
  assign instruction_pages[56] = '0;
  assign instruction_pages[57] = '0;
  assign instruction_pages[58] = '0;
  assign instruction_pages[59] = '0;
  assign instruction_pages[60] = '0;
  assign instruction_pages[61] = '0;
  assign instruction_pages[62] = '0;
  assign instruction_pages[63] = '0;

  wire [257:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000009841,  //    0  jump zeroize  +1
    56'h64000000009781,  //    1  jump abort  +1
    56'h64000000009b81,  //    2  jump erase  +1
    56'h640000000004c1,  //    3  jump point_mul  +1
    56'h64000000000541,  //    4  jump ecdsa_sign  +1
    56'h64000000000601,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h640000000015c1,  //    6  jump ecdsa_verify  +1
    56'h64000000001901,  //    7  jump hash  +1
    56'h64000000002741,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000002801,  //    9  jump ecdsa_sign_message  +1
    56'h640000000028c1,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000003881,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000003941,  //   12  jump ecdsa_verify_message  +1
    56'h64000000003c81,  //   13  jump curve_identify  +1
    56'h64000000009481,  //   14  jump entropy_test  +1
    56'h64000000009581,  //   15  jump ecdh_public  +1
    56'h64000000009601,  //   16  jump ecdsa_public  +1
    56'h64000000009681,  //   17  jump ecdh_generate  +1
    56'h64000000009701,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c000800009cc1,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c00000000bb01,  //   21  call given_digest  +1
    56'h6c00000000c281,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h58020000000500,  //   24  c1 = count 20
    56'h78000a2000002c,  //   25  random = seed c1  +44
    56'h6c00180000c4c1,  //   26  call scrub  +1
    56'h6c00000000d501,  //   27  call _split_nonce  +1
    56'h6c00100000d601,  //   28  call selected_is_scalar  +1
    56'h44020800000300,  //   29  f1 = logic f1, 12
    56'h440208200000c0,  //   30  f1 = logic f1, f1, 3
    56'h68000002000941,  //   31  skip to 37 unless f1  +1
    56'h09800000000000,  //   32  r0 = move #0
    56'h09820000000000,  //   33  r1 = move #0
    56'h54000000000007,  //   34  nonce = store r0  +7
    56'h54000020000207,  //   35  nonce_share = store r1  +7
    56'h00000000000001,  //   36  nop  +1
    56'h68000002000a01,  //   37  skip to 40 unless f1  +1
    56'h740000000001c0,  //   38  report 7
    56'h7c000000000000,  //   39  halt
    56'h58020000000500,  //   40  c1 = count 20
    56'h78000a00008b02,  //   41  factor = entropy c1  +2
    56'h6c00000000db01,  //   42  call multiple_of_n  +1
    56'h50000000002407,  //   43  loaded = load blinded  +7
    56'h00000000000000,  //   44  nop
    56'h0a800000000001,  //   45  r0 = move loaded  +1
    56'h54000000002747,  //   46  witness = store r0  +7
    56'h50000000002604,  //   47  loaded = load blinded, 8  +4
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h54000000002944,  //   50  witness = store r0, 8  +4
    56'h00000000000001,  //   51  nop  +1
    56'h6c00000000db01,  //   52  call multiple_of_n  +1
    56'h50000000002407,  //   53  loaded = load blinded  +7
    56'h00000000000000,  //   54  nop
    56'h0a800000000000,  //   55  r0 = move loaded
    56'h50000000002747,  //   56  loaded = load witness  +7
    56'h00000000000000,  //   57  nop
    56'h16800000000001,  //   58  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   59  f1 = test_zero r0  +2
    56'h44020820000300,  //   60  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   61  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   62  report f1, 15
    56'h50000000002604   //   63  loaded = load blinded, 8  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h00000000000000,  //   64  nop
    56'h0a800000000000,  //   65  r0 = move loaded
    56'h50000000002944,  //   66  loaded = load witness, 8  +4
    56'h00000000000000,  //   67  nop
    56'h16800000000001,  //   68  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //   69  f1 = test_zero r0  +2
    56'h44020820000300,  //   70  f1 = logic f1, f1, 12
    56'h440208200000c0,  //   71  f1 = logic f1, f1, 3
    56'h740000020003c0,  //   72  report f1, 15
    56'h6c00180000c4c1,  //   73  call scrub  +1
    56'h58020000000d00,  //   74  c1 = count 52
    56'h78000b40009002,  //   75  blinded = add_shares c1  +2
    56'h09800000000000,  //   76  r0 = move #0
    56'h09820000000000,  //   77  r1 = move #0
    56'h54000000000007,  //   78  nonce = store r0  +7
    56'h54000020000207,  //   79  nonce_share = store r1  +7
    56'h00000000000001,  //   80  nop  +1
    56'h6c00000000bb01,  //   81  call given_digest  +1
    56'h6c00080000e6c1,  //   82  call _sign  +1
    56'h44020800000300,  //   83  f1 = logic f1, 12
    56'h440208200000c0,  //   84  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   85  report f1, 7
    56'h7c000000000000,  //   86  halt
    // ecdsa_verify
    56'h740000000001c0,  //   87  report 7
    56'h6c00000000bb01,  //   88  call given_digest  +1
    56'h6c00000000fa01,  //   89  call _decide  +1
    56'h44021000000300,  //   90  f1 = logic f2, 12
    56'h6c00000000fa01,  //   91  call _decide  +1
    56'h44041000000300,  //   92  f2 = logic f2, 12
    56'h44040840000180,  //   93  f2 = logic f1, f2, 6
    56'h440410400000c0,  //   94  f2 = logic f2, f2, 3
    56'h44041040000300,  //   95  f2 = logic f2, f2, 12
    56'h440410400000c0,  //   96  f2 = logic f2, f2, 3
    56'h740000040003c0,  //   97  report f2, 15
    56'h74000022000040,  //   98  report f1, 1
    56'h7c000000000000,  //   99  halt
    // hash
    56'h6c000000013681,  //  100  call absorb_message  +1
    56'h09800000000000,  //  101  r0 = move #0
    56'h09820000000000,  //  102  r1 = move #0
    56'h54000000002fc7,  //  103  whole_digest = store r0  +7
    56'h00000000000000,  //  104  nop
    56'h540000200031c7,  //  105  whole_digest = store r1, 8  +7
    56'h00000000000001,  //  106  nop  +1
    56'h50000000002fc7,  //  107  loaded = load whole_digest  +7
    56'h00000000000000,  //  108  nop
    56'h0a800000000001,  //  109  r0 = move loaded  +1
    56'h15800000000001,  //  110  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  111  f1 = test_zero r0  +2
    56'h44020820000300,  //  112  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  113  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  114  report f1, 15
    56'h500000000031c7,  //  115  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  116  nop
    56'h0a800000000001,  //  117  r0 = move loaded  +1
    56'h15800000000001,  //  118  r0 = subtract r0, #0  +1
    56'h38020000000002,  //  119  f1 = test_zero r0  +2
    56'h44020820000300,  //  120  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  121  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  122  report f1, 15
    56'h58020000001000,  //  123  c1 = count 64
    56'h78000ca000bf02,  //  124  whole_digest = sha2_finish c1  +2
    56'h50000000002fc7,  //  125  loaded = load whole_digest  +7
    56'h00000000000000,  //  126  nop
    56'h0a800000000001   //  127  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h54000000001ec7,  //  128  result0 = store r0  +7
    56'h00000000000001,  //  129  nop  +1
    56'h50000000002fc7,  //  130  loaded = load whole_digest  +7
    56'h00000000000000,  //  131  nop
    56'h0a800000000000,  //  132  r0 = move loaded
    56'h50000000001ec7,  //  133  loaded = load result0  +7
    56'h00000000000000,  //  134  nop
    56'h16800000000001,  //  135  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  136  f1 = test_zero r0  +2
    56'h44020820000300,  //  137  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  138  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  139  report f1, 15
    56'h500000000031c7,  //  140  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  141  nop
    56'h0a800000000001,  //  142  r0 = move loaded  +1
    56'h540000000020c7,  //  143  result1 = store r0  +7
    56'h00000000000001,  //  144  nop  +1
    56'h500000000031c7,  //  145  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //  146  nop
    56'h0a800000000000,  //  147  r0 = move loaded
    56'h500000000020c7,  //  148  loaded = load result1  +7
    56'h00000000000000,  //  149  nop
    56'h16800000000001,  //  150  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  151  f1 = test_zero r0  +2
    56'h44020820000300,  //  152  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  153  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  154  report f1, 15
    56'h74000060000040,  //  155  report 1
    56'h7c000000000000,  //  156  halt
    // ecdsa_sign_deterministic
    56'h6c00000000bb01,  //  157  call given_digest  +1
    56'h6c000000013d01,  //  158  call sign_deterministically  +1
    56'h7c000000000000,  //  159  halt
    // ecdsa_sign_message
    56'h6c001000015dc1,  //  160  call hashed_message  +1
    56'h6c00000000c281,  //  161  call sign  +1
    56'h7c000000000000,  //  162  halt
    // ecdsa_sign_message_with_nonce
    56'h58020000000500,  //  163  c1 = count 20
    56'h78000a2000002c,  //  164  random = seed c1  +44
    56'h6c00180000c4c1,  //  165  call scrub  +1
    56'h6c00000000d501,  //  166  call _split_nonce  +1
    56'h6c00100000d601,  //  167  call selected_is_scalar  +1
    56'h44020800000300,  //  168  f1 = logic f1, 12
    56'h440208200000c0,  //  169  f1 = logic f1, f1, 3
    56'h68000002002c01,  //  170  skip to 176 unless f1  +1
    56'h09800000000000,  //  171  r0 = move #0
    56'h09820000000000,  //  172  r1 = move #0
    56'h54000000000007,  //  173  nonce = store r0  +7
    56'h54000020000207,  //  174  nonce_share = store r1  +7
    56'h00000000000001,  //  175  nop  +1
    56'h68000002002cc1,  //  176  skip to 179 unless f1  +1
    56'h740000000001c0,  //  177  report 7
    56'h7c000000000000,  //  178  halt
    56'h58020000000500,  //  179  c1 = count 20
    56'h78000a00008b02,  //  180  factor = entropy c1  +2
    56'h6c000000016a81,  //  181  call multiple_of_n  +1
    56'h50000000002407,  //  182  loaded = load blinded  +7
    56'h00000000000000,  //  183  nop
    56'h0a800000000001,  //  184  r0 = move loaded  +1
    56'h54000000002747,  //  185  witness = store r0  +7
    56'h50000000002604,  //  186  loaded = load blinded, 8  +4
    56'h00000000000000,  //  187  nop
    56'h0a800000000001,  //  188  r0 = move loaded  +1
    56'h54000000002944,  //  189  witness = store r0, 8  +4
    56'h00000000000001,  //  190  nop  +1
    56'h6c000000016a81   //  191  call multiple_of_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h50000000002407,  //  192  loaded = load blinded  +7
    56'h00000000000000,  //  193  nop
    56'h0a800000000000,  //  194  r0 = move loaded
    56'h50000000002747,  //  195  loaded = load witness  +7
    56'h00000000000000,  //  196  nop
    56'h16800000000001,  //  197  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  198  f1 = test_zero r0  +2
    56'h44020820000300,  //  199  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  200  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  201  report f1, 15
    56'h50000000002604,  //  202  loaded = load blinded, 8  +4
    56'h00000000000000,  //  203  nop
    56'h0a800000000000,  //  204  r0 = move loaded
    56'h50000000002944,  //  205  loaded = load witness, 8  +4
    56'h00000000000000,  //  206  nop
    56'h16800000000001,  //  207  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  208  f1 = test_zero r0  +2
    56'h44020820000300,  //  209  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  210  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  211  report f1, 15
    56'h6c00180000c4c1,  //  212  call scrub  +1
    56'h58020000000d00,  //  213  c1 = count 52
    56'h78000b40009002,  //  214  blinded = add_shares c1  +2
    56'h09800000000000,  //  215  r0 = move #0
    56'h09820000000000,  //  216  r1 = move #0
    56'h54000000000007,  //  217  nonce = store r0  +7
    56'h54000020000207,  //  218  nonce_share = store r1  +7
    56'h00000000000001,  //  219  nop  +1
    56'h6c001000015dc1,  //  220  call hashed_message  +1
    56'h6c00080000e6c1,  //  221  call _sign  +1
    56'h44020800000300,  //  222  f1 = logic f1, 12
    56'h440208200000c0,  //  223  f1 = logic f1, f1, 3
    56'h740000020001c0,  //  224  report f1, 7
    56'h7c000000000000,  //  225  halt
    // ecdsa_sign_message_deterministic
    56'h6c001000015dc1,  //  226  call hashed_message  +1
    56'h6c000000013d01,  //  227  call sign_deterministically  +1
    56'h7c000000000000,  //  228  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //  229  report 7
    56'h6c001000015dc1,  //  230  call hashed_message  +1
    56'h6c00000000fa01,  //  231  call _decide  +1
    56'h44021000000300,  //  232  f1 = logic f2, 12
    56'h6c00000000fa01,  //  233  call _decide  +1
    56'h44041000000300,  //  234  f2 = logic f2, 12
    56'h44040840000180,  //  235  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  236  f2 = logic f2, f2, 3
    56'h44041040000300,  //  237  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  238  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  239  report f2, 15
    56'h74000022000040,  //  240  report f1, 1
    56'h7c000000000000,  //  241  halt
    // curve_identify
    56'h58020000000800,  //  242  c1 = count 32
    56'h78000c00000002,  //  243  sha2_begin c1  +2
    56'h50000000010007,  //  244  loaded = load p  +7
    56'h00000000000000,  //  245  nop
    56'h0a800000000001,  //  246  r0 = move loaded  +1
    56'h540000000033c7,  //  247  curve_value = store r0  +7
    56'h00000000000001,  //  248  nop  +1
    56'h50000000010007,  //  249  loaded = load p  +7
    56'h00000000000000,  //  250  nop
    56'h0a800000000000,  //  251  r0 = move loaded
    56'h500000000033c7,  //  252  loaded = load curve_value  +7
    56'h00000000000000,  //  253  nop
    56'h16800000000001,  //  254  r0 = subtract r0, loaded  +1
    56'h38020000000002   //  255  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h44020820000300,  //  256  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  257  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  258  report f1, 15
    56'h58020000000800,  //  259  c1 = count 32
    56'h78000c2000cf02,  //  260  sha2_absorb c1, curve_value  +2
    56'h50000000010807,  //  261  loaded = load p_inverse  +7
    56'h00000000000000,  //  262  nop
    56'h0a800000000001,  //  263  r0 = move loaded  +1
    56'h540000000033c7,  //  264  curve_value = store r0  +7
    56'h00000000000001,  //  265  nop  +1
    56'h50000000010807,  //  266  loaded = load p_inverse  +7
    56'h00000000000000,  //  267  nop
    56'h0a800000000000,  //  268  r0 = move loaded
    56'h500000000033c7,  //  269  loaded = load curve_value  +7
    56'h00000000000000,  //  270  nop
    56'h16800000000001,  //  271  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  272  f1 = test_zero r0  +2
    56'h44020820000300,  //  273  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  274  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  275  report f1, 15
    56'h58020000000800,  //  276  c1 = count 32
    56'h78000c2000cf02,  //  277  sha2_absorb c1, curve_value  +2
    56'h50000000011007,  //  278  loaded = load p_r_squared  +7
    56'h00000000000000,  //  279  nop
    56'h0a800000000001,  //  280  r0 = move loaded  +1
    56'h540000000033c7,  //  281  curve_value = store r0  +7
    56'h00000000000001,  //  282  nop  +1
    56'h50000000011007,  //  283  loaded = load p_r_squared  +7
    56'h00000000000000,  //  284  nop
    56'h0a800000000000,  //  285  r0 = move loaded
    56'h500000000033c7,  //  286  loaded = load curve_value  +7
    56'h00000000000000,  //  287  nop
    56'h16800000000001,  //  288  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  289  f1 = test_zero r0  +2
    56'h44020820000300,  //  290  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  291  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  292  report f1, 15
    56'h58020000000800,  //  293  c1 = count 32
    56'h78000c2000cf02,  //  294  sha2_absorb c1, curve_value  +2
    56'h50000000011800,  //  295  loaded = load p_top_bit
    56'h00000000000000,  //  296  nop
    56'h0a800000000001,  //  297  r0 = move loaded  +1
    56'h540000000033c7,  //  298  curve_value = store r0  +7
    56'h00000000000001,  //  299  nop  +1
    56'h50000000011800,  //  300  loaded = load p_top_bit
    56'h00000000000000,  //  301  nop
    56'h0a800000000000,  //  302  r0 = move loaded
    56'h500000000033c7,  //  303  loaded = load curve_value  +7
    56'h00000000000000,  //  304  nop
    56'h16800000000001,  //  305  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  306  f1 = test_zero r0  +2
    56'h44020820000300,  //  307  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  308  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  309  report f1, 15
    56'h58020000000800,  //  310  c1 = count 32
    56'h78000c2000cf02,  //  311  sha2_absorb c1, curve_value  +2
    56'h50000000012007,  //  312  loaded = load n  +7
    56'h00000000000000,  //  313  nop
    56'h0a800000000001,  //  314  r0 = move loaded  +1
    56'h540000000033c7,  //  315  curve_value = store r0  +7
    56'h00000000000001,  //  316  nop  +1
    56'h50000000012007,  //  317  loaded = load n  +7
    56'h00000000000000,  //  318  nop
    56'h0a800000000000   //  319  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h500000000033c7,  //  320  loaded = load curve_value  +7
    56'h00000000000000,  //  321  nop
    56'h16800000000001,  //  322  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  323  f1 = test_zero r0  +2
    56'h44020820000300,  //  324  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  325  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  326  report f1, 15
    56'h58020000000800,  //  327  c1 = count 32
    56'h78000c2000cf02,  //  328  sha2_absorb c1, curve_value  +2
    56'h50000000012807,  //  329  loaded = load n_inverse  +7
    56'h00000000000000,  //  330  nop
    56'h0a800000000001,  //  331  r0 = move loaded  +1
    56'h540000000033c7,  //  332  curve_value = store r0  +7
    56'h00000000000001,  //  333  nop  +1
    56'h50000000012807,  //  334  loaded = load n_inverse  +7
    56'h00000000000000,  //  335  nop
    56'h0a800000000000,  //  336  r0 = move loaded
    56'h500000000033c7,  //  337  loaded = load curve_value  +7
    56'h00000000000000,  //  338  nop
    56'h16800000000001,  //  339  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  340  f1 = test_zero r0  +2
    56'h44020820000300,  //  341  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  342  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  343  report f1, 15
    56'h58020000000800,  //  344  c1 = count 32
    56'h78000c2000cf02,  //  345  sha2_absorb c1, curve_value  +2
    56'h50000000013007,  //  346  loaded = load n_r_squared  +7
    56'h00000000000000,  //  347  nop
    56'h0a800000000001,  //  348  r0 = move loaded  +1
    56'h540000000033c7,  //  349  curve_value = store r0  +7
    56'h00000000000001,  //  350  nop  +1
    56'h50000000013007,  //  351  loaded = load n_r_squared  +7
    56'h00000000000000,  //  352  nop
    56'h0a800000000000,  //  353  r0 = move loaded
    56'h500000000033c7,  //  354  loaded = load curve_value  +7
    56'h00000000000000,  //  355  nop
    56'h16800000000001,  //  356  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  357  f1 = test_zero r0  +2
    56'h44020820000300,  //  358  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  359  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  360  report f1, 15
    56'h58020000000800,  //  361  c1 = count 32
    56'h78000c2000cf02,  //  362  sha2_absorb c1, curve_value  +2
    56'h50000000013800,  //  363  loaded = load n_top_bit
    56'h00000000000000,  //  364  nop
    56'h0a800000000001,  //  365  r0 = move loaded  +1
    56'h540000000033c7,  //  366  curve_value = store r0  +7
    56'h00000000000001,  //  367  nop  +1
    56'h50000000013800,  //  368  loaded = load n_top_bit
    56'h00000000000000,  //  369  nop
    56'h0a800000000000,  //  370  r0 = move loaded
    56'h500000000033c7,  //  371  loaded = load curve_value  +7
    56'h00000000000000,  //  372  nop
    56'h16800000000001,  //  373  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  374  f1 = test_zero r0  +2
    56'h44020820000300,  //  375  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  376  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  377  report f1, 15
    56'h58020000000800,  //  378  c1 = count 32
    56'h78000c2000cf02,  //  379  sha2_absorb c1, curve_value  +2
    56'h50000000014007,  //  380  loaded = load a  +7
    56'h00000000000000,  //  381  nop
    56'h0a800000000001,  //  382  r0 = move loaded  +1
    56'h540000000033c7   //  383  curve_value = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h00000000000001,  //  384  nop  +1
    56'h50000000014007,  //  385  loaded = load a  +7
    56'h00000000000000,  //  386  nop
    56'h0a800000000000,  //  387  r0 = move loaded
    56'h500000000033c7,  //  388  loaded = load curve_value  +7
    56'h00000000000000,  //  389  nop
    56'h16800000000001,  //  390  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  391  f1 = test_zero r0  +2
    56'h44020820000300,  //  392  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  393  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  394  report f1, 15
    56'h58020000000800,  //  395  c1 = count 32
    56'h78000c2000cf02,  //  396  sha2_absorb c1, curve_value  +2
    56'h50000000014807,  //  397  loaded = load b  +7
    56'h00000000000000,  //  398  nop
    56'h0a800000000001,  //  399  r0 = move loaded  +1
    56'h540000000033c7,  //  400  curve_value = store r0  +7
    56'h00000000000001,  //  401  nop  +1
    56'h50000000014807,  //  402  loaded = load b  +7
    56'h00000000000000,  //  403  nop
    56'h0a800000000000,  //  404  r0 = move loaded
    56'h500000000033c7,  //  405  loaded = load curve_value  +7
    56'h00000000000000,  //  406  nop
    56'h16800000000001,  //  407  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  408  f1 = test_zero r0  +2
    56'h44020820000300,  //  409  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  410  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  411  report f1, 15
    56'h58020000000800,  //  412  c1 = count 32
    56'h78000c2000cf02,  //  413  sha2_absorb c1, curve_value  +2
    56'h50000000015007,  //  414  loaded = load gx  +7
    56'h00000000000000,  //  415  nop
    56'h0a800000000001,  //  416  r0 = move loaded  +1
    56'h540000000033c7,  //  417  curve_value = store r0  +7
    56'h00000000000001,  //  418  nop  +1
    56'h50000000015007,  //  419  loaded = load gx  +7
    56'h00000000000000,  //  420  nop
    56'h0a800000000000,  //  421  r0 = move loaded
    56'h500000000033c7,  //  422  loaded = load curve_value  +7
    56'h00000000000000,  //  423  nop
    56'h16800000000001,  //  424  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  425  f1 = test_zero r0  +2
    56'h44020820000300,  //  426  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  427  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  428  report f1, 15
    56'h58020000000800,  //  429  c1 = count 32
    56'h78000c2000cf02,  //  430  sha2_absorb c1, curve_value  +2
    56'h50000000015807,  //  431  loaded = load gy  +7
    56'h00000000000000,  //  432  nop
    56'h0a800000000001,  //  433  r0 = move loaded  +1
    56'h540000000033c7,  //  434  curve_value = store r0  +7
    56'h00000000000001,  //  435  nop  +1
    56'h50000000015807,  //  436  loaded = load gy  +7
    56'h00000000000000,  //  437  nop
    56'h0a800000000000,  //  438  r0 = move loaded
    56'h500000000033c7,  //  439  loaded = load curve_value  +7
    56'h00000000000000,  //  440  nop
    56'h16800000000001,  //  441  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  442  f1 = test_zero r0  +2
    56'h44020820000300,  //  443  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  444  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  445  report f1, 15
    56'h58020000000800,  //  446  c1 = count 32
    56'h78000c2000cf02   //  447  sha2_absorb c1, curve_value  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h50000000016007,  //  448  loaded = load n_shortfall  +7
    56'h00000000000000,  //  449  nop
    56'h0a800000000001,  //  450  r0 = move loaded  +1
    56'h540000000033c7,  //  451  curve_value = store r0  +7
    56'h00000000000001,  //  452  nop  +1
    56'h50000000016007,  //  453  loaded = load n_shortfall  +7
    56'h00000000000000,  //  454  nop
    56'h0a800000000000,  //  455  r0 = move loaded
    56'h500000000033c7,  //  456  loaded = load curve_value  +7
    56'h00000000000000,  //  457  nop
    56'h16800000000001,  //  458  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  459  f1 = test_zero r0  +2
    56'h44020820000300,  //  460  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  461  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  462  report f1, 15
    56'h58020000000800,  //  463  c1 = count 32
    56'h78000c2000cf02,  //  464  sha2_absorb c1, curve_value  +2
    56'h50000000016800,  //  465  loaded = load checks_subgroup
    56'h00000000000000,  //  466  nop
    56'h0a800000000001,  //  467  r0 = move loaded  +1
    56'h540000000033c7,  //  468  curve_value = store r0  +7
    56'h00000000000001,  //  469  nop  +1
    56'h50000000016800,  //  470  loaded = load checks_subgroup
    56'h00000000000000,  //  471  nop
    56'h0a800000000000,  //  472  r0 = move loaded
    56'h500000000033c7,  //  473  loaded = load curve_value  +7
    56'h00000000000000,  //  474  nop
    56'h16800000000001,  //  475  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  476  f1 = test_zero r0  +2
    56'h44020820000300,  //  477  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  478  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  479  report f1, 15
    56'h58020000000800,  //  480  c1 = count 32
    56'h78000c2000cf02,  //  481  sha2_absorb c1, curve_value  +2
    56'h58020000000800,  //  482  c1 = count 32
    56'h78000ca000d702,  //  483  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  484  report 20
    56'h500000000035c7,  //  485  loaded = load curve_digest  +7
    56'h00000000000000,  //  486  nop
    56'h0a800000000001,  //  487  r0 = move loaded  +1
    56'h15800000000041,  //  488  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  489  f1 = test_zero r0  +2
    56'h44020820000300,  //  490  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  491  loaded = load curve_digest  +7
    56'h00000000000000,  //  492  nop
    56'h0a800000000001,  //  493  r0 = move loaded  +1
    56'h15800000000041,  //  494  r0 = subtract r0, constant[1]  +1
    56'h38040000000002,  //  495  f2 = test_zero r0  +2
    56'h44041040000300,  //  496  f2 = logic f2, f2, 12
    56'h44040840000180,  //  497  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  498  f2 = logic f2, f2, 3
    56'h44041040000300,  //  499  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  500  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  501  report f2, 15
    56'h74000002004040,  //  502  report f1, 257
    56'h500000000035c7,  //  503  loaded = load curve_digest  +7
    56'h00000000000000,  //  504  nop
    56'h0a800000000001,  //  505  r0 = move loaded  +1
    56'h15800000000081,  //  506  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  507  f1 = test_zero r0  +2
    56'h44020820000300,  //  508  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  509  loaded = load curve_digest  +7
    56'h00000000000000,  //  510  nop
    56'h0a800000000001   //  511  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h15800000000081,  //  512  r0 = subtract r0, constant[2]  +1
    56'h38040000000002,  //  513  f2 = test_zero r0  +2
    56'h44041040000300,  //  514  f2 = logic f2, f2, 12
    56'h44040840000180,  //  515  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  516  f2 = logic f2, f2, 3
    56'h44041040000300,  //  517  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  518  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  519  report f2, 15
    56'h74000002008040,  //  520  report f1, 513
    56'h500000000035c7,  //  521  loaded = load curve_digest  +7
    56'h00000000000000,  //  522  nop
    56'h0a800000000001,  //  523  r0 = move loaded  +1
    56'h158000000000c1,  //  524  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  525  f1 = test_zero r0  +2
    56'h44020820000300,  //  526  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  527  loaded = load curve_digest  +7
    56'h00000000000000,  //  528  nop
    56'h0a800000000001,  //  529  r0 = move loaded  +1
    56'h158000000000c1,  //  530  r0 = subtract r0, constant[3]  +1
    56'h38040000000002,  //  531  f2 = test_zero r0  +2
    56'h44041040000300,  //  532  f2 = logic f2, f2, 12
    56'h44040840000180,  //  533  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  534  f2 = logic f2, f2, 3
    56'h44041040000300,  //  535  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  536  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  537  report f2, 15
    56'h7400000200c040,  //  538  report f1, 769
    56'h500000000035c7,  //  539  loaded = load curve_digest  +7
    56'h00000000000000,  //  540  nop
    56'h0a800000000001,  //  541  r0 = move loaded  +1
    56'h15800000000101,  //  542  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  543  f1 = test_zero r0  +2
    56'h44020820000300,  //  544  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  545  loaded = load curve_digest  +7
    56'h00000000000000,  //  546  nop
    56'h0a800000000001,  //  547  r0 = move loaded  +1
    56'h15800000000101,  //  548  r0 = subtract r0, constant[4]  +1
    56'h38040000000002,  //  549  f2 = test_zero r0  +2
    56'h44041040000300,  //  550  f2 = logic f2, f2, 12
    56'h44040840000180,  //  551  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  552  f2 = logic f2, f2, 3
    56'h44041040000300,  //  553  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  554  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  555  report f2, 15
    56'h74000002018040,  //  556  report f1, 1537
    56'h500000000035c7,  //  557  loaded = load curve_digest  +7
    56'h00000000000000,  //  558  nop
    56'h0a800000000001,  //  559  r0 = move loaded  +1
    56'h15800000000141,  //  560  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  561  f1 = test_zero r0  +2
    56'h44020820000300,  //  562  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  563  loaded = load curve_digest  +7
    56'h00000000000000,  //  564  nop
    56'h0a800000000001,  //  565  r0 = move loaded  +1
    56'h15800000000141,  //  566  r0 = subtract r0, constant[5]  +1
    56'h38040000000002,  //  567  f2 = test_zero r0  +2
    56'h44041040000300,  //  568  f2 = logic f2, f2, 12
    56'h44040840000180,  //  569  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  570  f2 = logic f2, f2, 3
    56'h44041040000300,  //  571  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  572  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  573  report f2, 15
    56'h7400000201c040,  //  574  report f1, 1793
    56'h500000000035c7   //  575  loaded = load curve_digest  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h00000000000000,  //  576  nop
    56'h0a800000000001,  //  577  r0 = move loaded  +1
    56'h15800000000181,  //  578  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  579  f1 = test_zero r0  +2
    56'h44020820000300,  //  580  f1 = logic f1, f1, 12
    56'h500000000035c7,  //  581  loaded = load curve_digest  +7
    56'h00000000000000,  //  582  nop
    56'h0a800000000001,  //  583  r0 = move loaded  +1
    56'h15800000000181,  //  584  r0 = subtract r0, constant[6]  +1
    56'h38040000000002,  //  585  f2 = test_zero r0  +2
    56'h44041040000300,  //  586  f2 = logic f2, f2, 12
    56'h44040840000180,  //  587  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  588  f2 = logic f2, f2, 3
    56'h44041040000300,  //  589  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  590  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  591  report f2, 15
    56'h74000002020040,  //  592  report f1, 2049
    56'h7c000000000000,  //  593  halt
    // entropy_test
    56'h58020000000100,  //  594  c1 = count 4
    56'h78000a4000df02,  //  595  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  596  report 1
    56'h7c000000000000,  //  597  halt
    // ecdh_public
    56'h6c001000017641,  //  598  call _multiply_generator  +1
    56'h7c000000000000,  //  599  halt
    // ecdsa_public
    56'h6c001000017641,  //  600  call _multiply_generator  +1
    56'h7c000000000000,  //  601  halt
    // ecdh_generate
    56'h6c000000017e41,  //  602  call _generate_on_curve  +1
    56'h7c000000000000,  //  603  halt
    // ecdsa_generate
    56'h6c000000017e41,  //  604  call _generate_on_curve  +1
    56'h7c000000000000,  //  605  halt
    // abort
    56'h6c000000019d81,  //  606  call clear_working_values  +1
    56'h74000000000140,  //  607  report 5
    56'h7c000000000000,  //  608  halt
    // zeroize
    56'h6c000000019d81,  //  609  call clear_working_values  +1
    56'h54000000001447,  //  610  operand0 = store r0  +7
    56'h54000000001647,  //  611  operand1 = store r0  +7
    56'h54000000001847,  //  612  operand2 = store r0  +7
    56'h54000000001a47,  //  613  operand3 = store r0  +7
    56'h54000000001c47,  //  614  operand4 = store r0  +7
    56'h54000000001e40,  //  615  operand5 = store r0
    56'h54000000001e80,  //  616  operand6 = store r0
    56'h54000000007c07,  //  617  key = store r0  +7
    56'h54000000007e07,  //  618  key_share = store r0  +7
    56'h00000000000001,  //  619  nop  +1
    56'h74000000000180,  //  620  report 6
    56'h7c000000000000,  //  621  halt
    // erase
    56'h09800000000001,  //  622  r0 = move #0  +1
    56'h54000000007c07,  //  623  key = store r0  +7
    56'h54000000007e07,  //  624  key_share = store r0  +7
    56'h00000000000001,  //  625  nop  +1
    56'h7c000000000000,  //  626  halt
    // point_mul
    56'h58040000000500,  //  627  c2 = count 20
    56'h7800122000002c,  //  628  random = seed c2  +44
    56'h6c00180000c4c1,  //  629  call scrub  +1
    56'h58040000000800,  //  630  c2 = count 32
    56'h7800130001f002,  //  631  key = refresh c2  +2
    56'h6c00180001bf01,  //  632  call _selected_reaches_n  +1
    56'h44021000000300,  //  633  f1 = logic f2, 12
    56'h68000002009f41,  //  634  skip to 637 unless f1  +1
    56'h740000000001c0,  //  635  report 7
    56'h7c000000000000,  //  636  halt
    56'h6c00200001c401,  //  637  call _is_on_curve  +1
    56'h44021000000300,  //  638  f1 = logic f2, 12
    56'h6c00200001c401   //  639  call _is_on_curve  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h44041000000300,  //  640  f2 = logic f2, 12
    56'h44040840000180,  //  641  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  642  f2 = logic f2, f2, 3
    56'h44041040000300,  //  643  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  644  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  645  report f2, 15
    56'h440208200000c0,  //  646  f1 = logic f1, f1, 3
    56'h6800000200a281,  //  647  skip to 650 unless f1  +1
    56'h740000000001c0,  //  648  report 7
    56'h7c000000000000,  //  649  halt
    56'h50000000016800,  //  650  loaded = load checks_subgroup
    56'h00000000000000,  //  651  nop
    56'h0a800000000001,  //  652  r0 = move loaded  +1
    56'h38020000000002,  //  653  f1 = test_zero r0  +2
    56'h440208200000c0,  //  654  f1 = logic f1, f1, 3
    56'h50000000016800,  //  655  loaded = load checks_subgroup
    56'h00000000000000,  //  656  nop
    56'h0a800000000001,  //  657  r0 = move loaded  +1
    56'h38040000000002,  //  658  f2 = test_zero r0  +2
    56'h440410400000c0,  //  659  f2 = logic f2, f2, 3
    56'h44040840000180,  //  660  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  661  f2 = logic f2, f2, 3
    56'h44041040000300,  //  662  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  663  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  664  report f2, 15
    56'h6800000200a9c1,  //  665  skip to 679 unless f1  +1
    56'h6c00200001cc01,  //  666  call _has_order_n  +1
    56'h44021000000300,  //  667  f1 = logic f2, 12
    56'h6c00200001cc01,  //  668  call _has_order_n  +1
    56'h44041000000300,  //  669  f2 = logic f2, 12
    56'h44040840000180,  //  670  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  671  f2 = logic f2, f2, 3
    56'h44041040000300,  //  672  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  673  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  674  report f2, 15
    56'h440208200000c0,  //  675  f1 = logic f1, f1, 3
    56'h6800000200a9c1,  //  676  skip to 679 unless f1  +1
    56'h740000000001c0,  //  677  report 7
    56'h7c000000000000,  //  678  halt
    56'h58040000000500,  //  679  c2 = count 20
    56'h78001200008b02,  //  680  factor = entropy c2  +2
    56'h6c00180001d3c1,  //  681  call multiple_of_n  +1
    56'h50000000002407,  //  682  loaded = load blinded  +7
    56'h00000000000000,  //  683  nop
    56'h0a800000000001,  //  684  r0 = move loaded  +1
    56'h54000000002747,  //  685  witness = store r0  +7
    56'h50000000002604,  //  686  loaded = load blinded, 8  +4
    56'h00000000000000,  //  687  nop
    56'h0a800000000001,  //  688  r0 = move loaded  +1
    56'h54000000002944,  //  689  witness = store r0, 8  +4
    56'h00000000000001,  //  690  nop  +1
    56'h6c00180001d3c1,  //  691  call multiple_of_n  +1
    56'h50000000002407,  //  692  loaded = load blinded  +7
    56'h00000000000000,  //  693  nop
    56'h0a800000000000,  //  694  r0 = move loaded
    56'h50000000002747,  //  695  loaded = load witness  +7
    56'h00000000000000,  //  696  nop
    56'h16800000000001,  //  697  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  698  f1 = test_zero r0  +2
    56'h44020820000300,  //  699  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  700  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  701  report f1, 15
    56'h50000000002604,  //  702  loaded = load blinded, 8  +4
    56'h00000000000000   //  703  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h0a800000000000,  //  704  r0 = move loaded
    56'h50000000002944,  //  705  loaded = load witness, 8  +4
    56'h00000000000000,  //  706  nop
    56'h16800000000001,  //  707  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  708  f1 = test_zero r0  +2
    56'h44020820000300,  //  709  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  710  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  711  report f1, 15
    56'h6c00180000c4c1,  //  712  call scrub  +1
    56'h58040000000d00,  //  713  c2 = count 52
    56'h78001340009002,  //  714  blinded = add_shares c2  +2
    56'h6c00180001df81,  //  715  call _modulo_p  +1
    56'h080400a0000000,  //  716  r2 = move r5
    56'h0b020000000001,  //  717  r1 = move random  +1
    56'h24020840000000,  //  718  r1 = multiply_short r1, r2
    56'h50000000001447,  //  719  loaded = load operand0  +7
    56'h00000000000000,  //  720  nop
    56'h0a820000000001,  //  721  r1 = move loaded  +1
    56'h240c0840000001,  //  722  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  //  723  f1 = test_zero r1  +2
    56'h54800842003807,  //  724  model_factor = store f1 ? r2 : r1  +7
    56'h50000000001647,  //  725  loaded = load operand1  +7
    56'h00000000000000,  //  726  nop
    56'h0a820000000001,  //  727  r1 = move loaded  +1
    56'h240e084000000d,  //  728  r7 = multiply_short r1, r2  +13
    56'h6c00180001e301,  //  729  call _store  +1
    56'h6c00180001df81,  //  730  call _modulo_p  +1
    56'h080000a0000000,  //  731  r0 = move r5
    56'h50000000001447,  //  732  loaded = load operand0  +7
    56'h00000000000000,  //  733  nop
    56'h0a820000000001,  //  734  r1 = move loaded  +1
    56'h24020800000000,  //  735  r1 = multiply_short r1, r0
    56'h50000000001647,  //  736  loaded = load operand1  +7
    56'h00000000000000,  //  737  nop
    56'h0a820000000001,  //  738  r1 = move loaded  +1
    56'h2404080000000d,  //  739  r2 = multiply_short r1, r0  +13
    56'h6c00180001ea01,  //  740  call _check  +1
    56'h6c00200001f781,  //  741  call _ladder  +1
    56'h08000000000000,  //  742  r0 = move r0
    56'h08020020000000,  //  743  r1 = move r1
    56'h08040040000000,  //  744  r2 = move r2
    56'h44020800000300,  //  745  f1 = logic f1, 12
    56'h6c002800022941,  //  746  call _release  +1
    56'h70000800000001,  //  747  return  +1
    // given_digest
    56'h50000000001e40,  //  748  loaded = load operand5
    56'h00000000000000,  //  749  nop
    56'h0a800000000001,  //  750  r0 = move loaded  +1
    56'h158000000001c1,  //  751  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  752  f1 = test_zero r0  +2
    56'h50000000001e40,  //  753  loaded = load operand5
    56'h00000000000000,  //  754  nop
    56'h0a800000000001,  //  755  r0 = move loaded  +1
    56'h158000000001c1,  //  756  r0 = subtract r0, #32  +1
    56'h38040000000002,  //  757  f2 = test_zero r0  +2
    56'h44040840000180,  //  758  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  759  f2 = logic f2, f2, 3
    56'h44041040000300,  //  760  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  761  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  762  report f2, 15
    56'h440208200000c0,  //  763  f1 = logic f1, f1, 3
    56'h6800000200c241,  //  764  skip to 777 unless f1  +1
    56'h6c000800022b81,  //  765  call _digest_misfits  +1
    56'h44021000000300,  //  766  f1 = logic f2, 12
    56'h6c000800022b81   //  767  call _digest_misfits  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h44041000000300,  //  768  f2 = logic f2, 12
    56'h44040840000180,  //  769  f2 = logic f1, f2, 6
    56'h440410400000c0,  //  770  f2 = logic f2, f2, 3
    56'h44041040000300,  //  771  f2 = logic f2, f2, 12
    56'h440410400000c0,  //  772  f2 = logic f2, f2, 3
    56'h740000040003c0,  //  773  report f2, 15
    56'h6800000200c241,  //  774  skip to 777 unless f1  +1
    56'h74000000000200,  //  775  report 8
    56'h7c000000000000,  //  776  halt
    56'h70000000000001,  //  777  return  +1
    // sign
    56'h58020000000500,  //  778  c1 = count 20
    56'h78000a2000002c,  //  779  random = seed c1  +44
    56'h6c00180000c4c1,  //  780  call scrub  +1
    56'h6c000800023441,  //  781  call _draw_nonce  +1
    56'h6c00080000e6c1,  //  782  call _sign  +1
    56'h44020800000300,  //  783  f1 = logic f1, 12
    56'h440208200000c0,  //  784  f1 = logic f1, f1, 3
    56'h74000002000380,  //  785  report f1, 14
    56'h70000000000001,  //  786  return  +1
    // scrub
    56'h09800000000000,  //  787  r0 = move #0
    56'h09820000000000,  //  788  r1 = move #0
    56'h09840000000000,  //  789  r2 = move #0
    56'h09860000000000,  //  790  r3 = move #0
    56'h09880000000000,  //  791  r4 = move #0
    56'h098a0000000000,  //  792  r5 = move #0
    56'h098c0000000000,  //  793  r6 = move #0
    56'h098e0000000000,  //  794  r7 = move #0
    56'h09900000000000,  //  795  r8 = move #0
    56'h09920000000000,  //  796  r9 = move #0
    56'h09940000000000,  //  797  r10 = move #0
    56'h09960000000000,  //  798  r11 = move #0
    56'h09980000000000,  //  799  r12 = move #0
    56'h099a0000000000,  //  800  r13 = move #0
    56'h099c0000000000,  //  801  r14 = move #0
    56'h099e0000000000,  //  802  r15 = move #0
    56'h09a00000000000,  //  803  r16 = move #0
    56'h09a20000000000,  //  804  r17 = move #0
    56'h09a40000000000,  //  805  r18 = move #0
    56'h09a60000000000,  //  806  r19 = move #0
    56'h09a80000000000,  //  807  r20 = move #0
    56'h09aa0000000000,  //  808  r21 = move #0
    56'h09ac0000000000,  //  809  r22 = move #0
    56'h09ae0000000000,  //  810  r23 = move #0
    56'h09b00000000000,  //  811  r24 = move #0
    56'h09b20000000000,  //  812  r25 = move #0
    56'h09b40000000000,  //  813  r26 = move #0
    56'h09b60000000000,  //  814  r27 = move #0
    56'h09b80000000000,  //  815  r28 = move #0
    56'h09ba0000000000,  //  816  r29 = move #0
    56'h09bc0000000000,  //  817  r30 = move #0
    56'h09be0000000000,  //  818  r31 = move #0
    56'h44020000000000,  //  819  f1 = logic
    56'h44040000000000,  //  820  f2 = logic
    56'h44060000000000,  //  821  f3 = logic
    56'h44080000000000,  //  822  f4 = logic
    56'h440a0000000000,  //  823  f5 = logic
    56'h440c0000000000,  //  824  f6 = logic
    56'h440e0000000000,  //  825  f7 = logic
    56'h44100000000000,  //  826  f8 = logic
    56'h44120000000000,  //  827  f9 = logic
    56'h44140000000000,  //  828  f10 = logic
    56'h44160000000000,  //  829  f11 = logic
    56'h44180000000000,  //  830  f12 = logic
    56'h441a0000000000   //  831  f13 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h441c0000000000,  //  832  f14 = logic
    56'h441e0000000000,  //  833  f15 = logic
    56'h48000000000000,  //  834  index = start_index
    56'h54000000002748,  //  835  witness = store r0  +8
    56'h2c000000000000,  //  836  set_modulus r0, r0
    56'h54000000002988,  //  837  witness = store r0, 9  +8
    56'h00000000000000,  //  838  nop
    56'h54000000002bc8,  //  839  witness = store r0, 18  +8
    56'h00000000000000,  //  840  nop
    56'h54000000002e06,  //  841  witness = store r0, 27  +6
    56'h00000000000001,  //  842  nop  +1
    56'h50000000002740,  //  843  loaded = load witness
    56'h00000000000000,  //  844  nop
    56'h30000000000000,  //  845  divider = divide r0, r0
    56'h04020000000000,  //  846  r1 = quotient divider
    56'h20020000000000,  //  847  r1 = multiply r0, r0
    56'h24020000000000,  //  848  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  849  r1 = square r0  +12
    56'h0982000000000f,  //  850  r1 = move #0  +15
    56'h70001800000001,  //  851  return  +1
    // _split_nonce, exposed: nonce
    56'h58020000000800,  //  852  c1 = count 32
    56'h78000b20000002,  //  853  nonce = split c1  +2
    56'h6c00180000c4c1,  //  854  call scrub  +1
    56'h70000000000001,  //  855  return  +1
    // selected_is_scalar
    56'h09800000000201,  //  856  r0 = move #1  +1
    56'h54000000003a07,  //  857  bound = store r0  +7
    56'h00000000000001,  //  858  nop  +1
    56'h09800000000200,  //  859  r0 = move #1
    56'h50000000003a07,  //  860  loaded = load bound  +7
    56'h00000000000000,  //  861  nop
    56'h16800000000001,  //  862  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  863  f1 = test_zero r0  +2
    56'h44020820000300,  //  864  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  865  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  866  report f1, 15
    56'h58040000000900,  //  867  c2 = count 36
    56'h7800138000e802,  //  868  bound = compare_shares c2  +2
    56'h40020000078002,  //  869  f1 = test_bit verdict  +2
    56'h44020820000300,  //  870  f1 = logic f1, f1, 12
    56'h6c00180001bf01,  //  871  call _selected_reaches_n  +1
    56'h44041000000300,  //  872  f2 = logic f2, 12
    56'h440410400000c0,  //  873  f2 = logic f2, f2, 3
    56'h44020840000200,  //  874  f1 = logic f1, f2, 8
    56'h70001000000001,  //  875  return  +1
    // multiple_of_n
    56'h50000000012002,  //  876  loaded = load n  +2
    56'h09800000000000,  //  877  r0 = move #0
    56'h0a820000000000,  //  878  r1 = move loaded
    56'h500000000120c2,  //  879  loaded = load n, 3  +2
    56'h09840000000240,  //  880  r2 = move constant[9]
    56'h0a860000000000,  //  881  r3 = move loaded
    56'h50000000012181,  //  882  loaded = load n, 6  +1
    56'h00000000000000,  //  883  nop
    56'h0a880000000000,  //  884  r4 = move loaded
    56'h500000000022c2,  //  885  loaded = load factor  +2
    56'h00000000000000,  //  886  nop
    56'h0a8a0000000000,  //  887  r5 = move loaded
    56'h50000000002381,  //  888  loaded = load factor, 3  +1
    56'h00000000000000,  //  889  nop
    56'h0a8c0000000001,  //  890  r6 = move loaded  +1
    56'h2c001040000000,  //  891  set_modulus r2, r2
    56'h240208a0000000,  //  892  r1 = multiply_short r1, r5
    56'h240008c0000001,  //  893  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  //  894  r2 = multiply_short r3, r5  +2
    56'h240618c0000005   //  895  r3 = multiply_short r3, r6  +5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h240220a0000001,  //  896  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  //  897  r1 = add_modular r0, r1  +1
    56'h54000020002406,  //  898  blinded = store r1  +6
    56'h00000000000001,  //  899  nop  +1
    56'h500000000024c3,  //  900  loaded = load blinded, 3  +3
    56'h240020c0000000,  //  901  r0 = multiply_short r4, r6
    56'h0a880000000001,  //  902  r4 = move loaded  +1
    56'h18002000000001,  //  903  r0 = add_modular r4, r0  +1
    56'h18000040000001,  //  904  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  //  905  blinded = store r0, 3  +6
    56'h00000000000001,  //  906  nop  +1
    56'h50000000002583,  //  907  loaded = load blinded, 6  +3
    56'h00000000000000,  //  908  nop
    56'h0a840000000001,  //  909  r2 = move loaded  +1
    56'h18041060000001,  //  910  r2 = add_modular r2, r3  +1
    56'h18021020000001,  //  911  r1 = add_modular r2, r1  +1
    56'h54000020002585,  //  912  blinded = store r1, 6  +5
    56'h00000000000001,  //  913  nop  +1
    56'h50000000002642,  //  914  loaded = load blinded, 9  +2
    56'h00000000000000,  //  915  nop
    56'h0a820000000001,  //  916  r1 = move loaded  +1
    56'h18000800000001,  //  917  r0 = add_modular r1, r0  +1
    56'h54000000002643,  //  918  blinded = store r0, 9  +3
    56'h00000000000001,  //  919  nop  +1
    56'h50000000002700,  //  920  loaded = load blinded, 12
    56'h00000000000000,  //  921  nop
    56'h70000000000001,  //  922  return  +1
    // _sign
    56'h58040000000800,  //  923  c2 = count 32
    56'h7800130001f002,  //  924  key = refresh c2  +2
    56'h6c00100000d601,  //  925  call selected_is_scalar  +1
    56'h44020800000300,  //  926  f1 = logic f1, 12
    56'h440208200000c0,  //  927  f1 = logic f1, f1, 3
    56'h6800000200e8c1,  //  928  skip to 931 unless f1  +1
    56'h740000000001c0,  //  929  report 7
    56'h7c000000000000,  //  930  halt
    56'h58040000000500,  //  931  c2 = count 20
    56'h78001200008b02,  //  932  factor = entropy c2  +2
    56'h6c001000024401,  //  933  call multiple_of_n  +1
    56'h50000000003c47,  //  934  loaded = load blinded_key  +7
    56'h00000000000000,  //  935  nop
    56'h0a800000000001,  //  936  r0 = move loaded  +1
    56'h54000000002747,  //  937  witness = store r0  +7
    56'h50000000003e44,  //  938  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  939  nop
    56'h0a800000000001,  //  940  r0 = move loaded  +1
    56'h54000000002944,  //  941  witness = store r0, 8  +4
    56'h00000000000001,  //  942  nop  +1
    56'h6c001000024401,  //  943  call multiple_of_n  +1
    56'h50000000003c47,  //  944  loaded = load blinded_key  +7
    56'h00000000000000,  //  945  nop
    56'h0a800000000000,  //  946  r0 = move loaded
    56'h50000000002747,  //  947  loaded = load witness  +7
    56'h00000000000000,  //  948  nop
    56'h16800000000001,  //  949  r0 = subtract r0, loaded  +1
    56'h38020000000002,  //  950  f1 = test_zero r0  +2
    56'h44020820000300,  //  951  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  952  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  953  report f1, 15
    56'h50000000003e44,  //  954  loaded = load blinded_key, 8  +4
    56'h00000000000000,  //  955  nop
    56'h0a800000000000,  //  956  r0 = move loaded
    56'h50000000002944,  //  957  loaded = load witness, 8  +4
    56'h00000000000000,  //  958  nop
    56'h16800000000001   //  959  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h38020000000002,  //  960  f1 = test_zero r0  +2
    56'h44020820000300,  //  961  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  962  f1 = logic f1, f1, 3
    56'h740000020003c0,  //  963  report f1, 15
    56'h6c00180000c4c1,  //  964  call scrub  +1
    56'h58040000000d00,  //  965  c2 = count 52
    56'h7800134000f102,  //  966  blinded_key = add_shares c2  +2
    56'h6c00180001df81,  //  967  call _modulo_p  +1
    56'h080400a0000000,  //  968  r2 = move r5
    56'h0b020000000001,  //  969  r1 = move random  +1
    56'h24020840000000,  //  970  r1 = multiply_short r1, r2
    56'h50000000015007,  //  971  loaded = load gx  +7
    56'h00000000000000,  //  972  nop
    56'h0a820000000001,  //  973  r1 = move loaded  +1
    56'h240c0840000001,  //  974  r6 = multiply_short r1, r2  +1
    56'h38020020000002,  //  975  f1 = test_zero r1  +2
    56'h54800842003807,  //  976  model_factor = store f1 ? r2 : r1  +7
    56'h50000000015807,  //  977  loaded = load gy  +7
    56'h00000000000000,  //  978  nop
    56'h0a820000000001,  //  979  r1 = move loaded  +1
    56'h240e084000000d,  //  980  r7 = multiply_short r1, r2  +13
    56'h6c00180001e301,  //  981  call _store  +1
    56'h6c00180001df81,  //  982  call _modulo_p  +1
    56'h080000a0000000,  //  983  r0 = move r5
    56'h50000000015007,  //  984  loaded = load gx  +7
    56'h00000000000000,  //  985  nop
    56'h0a820000000001,  //  986  r1 = move loaded  +1
    56'h24020800000000,  //  987  r1 = multiply_short r1, r0
    56'h50000000015807,  //  988  loaded = load gy  +7
    56'h00000000000000,  //  989  nop
    56'h0a820000000001,  //  990  r1 = move loaded  +1
    56'h2404080000000d,  //  991  r2 = multiply_short r1, r0  +13
    56'h6c00180001ea01,  //  992  call _check  +1
    56'h6c00200001f781,  //  993  call _ladder  +1
    56'h08000000000000,  //  994  r0 = move r0
    56'h08020020000000,  //  995  r1 = move r1
    56'h08040040000001,  //  996  r2 = move r2  +1
    56'h6c001000024fc1,  //  997  call _finish  +1
    56'h44021000000300,  //  998  f1 = logic f2, 12
    56'h70000800000001,  //  999  return  +1
    // _decide
    56'h50000000001847,  // 1000  loaded = load operand2  +7
    56'h00000000000000,  // 1001  nop
    56'h0a800000000000,  // 1002  r0 = move loaded
    56'h50000000001a47,  // 1003  loaded = load operand3  +7
    56'h08020000000000,  // 1004  r1 = move r0
    56'h0a960000000001,  // 1005  r11 = move loaded  +1
    56'h6c000800026341,  // 1006  call _require_scalar  +1
    56'h08020160000001,  // 1007  r1 = move r11  +1
    56'h6c000800026341,  // 1008  call _require_scalar  +1
    56'h6c002000026641,  // 1009  call modulo_n  +1
    56'h08180020000000,  // 1010  r12 = move r1
    56'h081a0040000000,  // 1011  r13 = move r2
    56'h081c0180000000,  // 1012  r14 = move r12
    56'h080a01a0000001,  // 1013  r5 = move r13  +1
    56'h6c0020000269c1,  // 1014  call cut_digest  +1
    56'h08060060000000,  // 1015  r3 = move r3
    56'h08080080000000,  // 1016  r4 = move r4
    56'h240a5980000000,  // 1017  r5 = multiply_short r11, r12
    56'h5c0201a0003fcc,  // 1018  c1 = count_from r13, 255  +12
    56'h240a20a000000d,  // 1019  r5 = multiply_short r4, r5  +13
    56'h300060a0000000,  // 1020  divider = divide r12, r5
    56'h00000000000004,  // 1021  nop  +4
    56'h6000086000ff41,  // 1022  loop c1 to 1021  +1
    56'h00000000000000   // 1023  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h04000000000000,  // 1024  r0 = quotient divider
    56'h24060180000000,  // 1025  r3 = multiply_short r0, r12
    56'h2406180000000c,  // 1026  r3 = multiply_short r3, r0  +12
    56'h24062060000000,  // 1027  r3 = multiply_short r4, r3
    56'h25aa180000020c,  // 1028  r21 = multiply_short r3, #1  +12
    56'h2400180000000d,  // 1029  r0 = multiply_short r3, r0  +13
    56'h25ac000000020d,  // 1030  r22 = multiply_short r0, #1  +13
    56'h6c00180001df81,  // 1031  call _modulo_p  +1
    56'h081200a0000001,  // 1032  r9 = move r5  +1
    56'h6c0008000271c1,  // 1033  call given_point  +1
    56'h380402a0000000,  // 1034  f2 = test_zero r21
    56'h080c02a0000001,  // 1035  r6 = move r21  +1
    56'h6c000800028101,  // 1036  call _recode_first  +1
    56'h44061800000300,  // 1037  f3 = logic f3, 12
    56'h44082000000300,  // 1038  f4 = logic f4, 12
    56'h080c02c0000001,  // 1039  r6 = move r22  +1
    56'h6c000800028501,  // 1040  call _recode_second  +1
    56'h440a2800000300,  // 1041  f5 = logic f5, 12
    56'h440c3000000300,  // 1042  f6 = logic f6, 12
    56'h6c00180001df81,  // 1043  call _modulo_p  +1
    56'h080000a0000000,  // 1044  r0 = move r5
    56'h50000000014007,  // 1045  loaded = load a  +7
    56'h00000000000000,  // 1046  nop
    56'h0a860000000001,  // 1047  r3 = move loaded  +1
    56'h24101800000000,  // 1048  r8 = multiply_short r3, r0
    56'h50000000015007,  // 1049  loaded = load gx  +7
    56'h00000000000000,  // 1050  nop
    56'h0a860000000001,  // 1051  r3 = move loaded  +1
    56'h24141800000000,  // 1052  r10 = multiply_short r3, r0
    56'h50000000015807,  // 1053  loaded = load gy  +7
    56'h08120100000000,  // 1054  r9 = move r8
    56'h0a860000000001,  // 1055  r3 = move loaded  +1
    56'h24161800000000,  // 1056  r11 = multiply_short r3, r0
    56'h50000000001447,  // 1057  loaded = load operand0  +7
    56'h00000000000000,  // 1058  nop
    56'h0a860000000001,  // 1059  r3 = move loaded  +1
    56'h24181800000000,  // 1060  r12 = multiply_short r3, r0
    56'h50000000001647,  // 1061  loaded = load operand1  +7
    56'h00000000000000,  // 1062  nop
    56'h0a860000000001,  // 1063  r3 = move loaded  +1
    56'h241a180000000d,  // 1064  r13 = multiply_short r3, r0  +13
    56'h6c000800028901,  // 1065  call ladder_start  +1
    56'h081c00c0000000,  // 1066  r14 = move r6
    56'h081e0060000000,  // 1067  r15 = move r3
    56'h08200080000000,  // 1068  r16 = move r4
    56'h082200a0000000,  // 1069  r17 = move r5
    56'h082400e0000000,  // 1070  r18 = move r7
    56'h08180000000000,  // 1071  r12 = move r0
    56'h08140180000000,  // 1072  r10 = move r12
    56'h081601a0000000,  // 1073  r11 = move r13
    56'h08120100000001,  // 1074  r9 = move r8  +1
    56'h6c000800028901,  // 1075  call ladder_start  +1
    56'h080600c0000000,  // 1076  r3 = move r6
    56'h08080060000000,  // 1077  r4 = move r3
    56'h080a0080000000,  // 1078  r5 = move r4
    56'h080c00a0000000,  // 1079  r6 = move r5
    56'h080000e0000000,  // 1080  r0 = move r7
    56'h080e0000000000,  // 1081  r7 = move r0
    56'h50000000013800,  // 1082  loaded = load n_top_bit
    56'h441000000003c0,  // 1083  f8 = logic 15
    56'h0a900000000000,  // 1084  r8 = move loaded
    56'h440e00000003c0,  // 1085  f7 = logic 15
    56'h5c020100003fc0,  // 1086  c1 = count_from r8, 255
    56'h081001c0000000   // 1087  r8 = move r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h081201e0000000,  // 1088  r9 = move r15
    56'h08140200000000,  // 1089  r10 = move r16
    56'h08160220000000,  // 1090  r11 = move r17
    56'h08180240000000,  // 1091  r12 = move r18
    56'h081a0180000001,  // 1092  r13 = move r12  +1
    56'h4012080007f040,  // 1093  f9 = test_bit c1, bits0, 1
    56'h40160800083841,  // 1094  f11 = test_bit c1, bits1, 1  +1
    56'h44144900000180,  // 1095  f10 = logic f9, f8, 6
    56'h089c4914000000,  // 1096  r14 = move f10 ? r8 : r9
    56'h089e5954000000,  // 1097  r15 = move f10 ? r10 : r11
    56'h24227180000000,  // 1098  r17 = multiply_short r14, r12
    56'h08a05174000000,  // 1099  r16 = move f10 ? r11 : r10
    56'h441858e0000180,  // 1100  f12 = logic f11, f7, 6
    56'h241c81e0000000,  // 1101  r14 = multiply_short r16, r15
    56'h08a028d8000000,  // 1102  r16 = move f12 ? r6 : r5
    56'h440e5800000300,  // 1103  f7 = logic f11, 12
    56'h282a79e0000000,  // 1104  r21 = square r15
    56'h08a22078000000,  // 1105  r17 = move f12 ? r3 : r4
    56'h08a430b8000000,  // 1106  r18 = move f12 ? r5 : r6
    56'h242c8800000001,  // 1107  r22 = multiply_short r17, r0  +1
    56'h08a01898000000,  // 1108  r16 = move f12 ? r4 : r3
    56'h24208240000000,  // 1109  r16 = multiply_short r16, r18
    56'h1c268220000000,  // 1110  r19 = subtract_modular r16, r17
    56'h08a04134000000,  // 1111  r16 = move f10 ? r9 : r8
    56'h24308000000000,  // 1112  r24 = multiply_short r16, r0
    56'h1c2881c0000000,  // 1113  r20 = subtract_modular r16, r14
    56'h1c2089c0000000,  // 1114  r16 = subtract_modular r17, r14
    56'h24348180000000,  // 1115  r26 = multiply_short r16, r12
    56'h182c8220000001,  // 1116  r22 = add_modular r16, r17  +1
    56'h243481c0000000,  // 1117  r26 = multiply_short r16, r14
    56'h1c2eb2a0000000,  // 1118  r23 = subtract_modular r22, r21
    56'h44104800000300,  // 1119  f8 = logic f9, 12
    56'h24248a00000001,  // 1120  r18 = multiply_short r17, r16  +1
    56'h1c22b200000000,  // 1121  r17 = subtract_modular r22, r16
    56'h281c9240000000,  // 1122  r14 = square r18
    56'h18308ac0000000,  // 1123  r24 = add_modular r17, r22
    56'h1c32c200000000,  // 1124  r25 = subtract_modular r24, r16
    56'h24328a00000001,  // 1125  r25 = multiply_short r17, r16  +1
    56'h1c24d1c0000000,  // 1126  r18 = subtract_modular r26, r14
    56'h24223a40000002,  // 1127  r17 = multiply_short r7, r18  +2
    56'h2420aa40000002,  // 1128  r16 = multiply_short r21, r18  +2
    56'h2410a9c0000001,  // 1129  r8 = multiply_short r21, r14  +1
    56'h1c30c1c0000000,  // 1130  r24 = subtract_modular r24, r14
    56'h24207320000002,  // 1131  r16 = multiply_short r14, r25  +2
    56'h242ab220000002,  // 1132  r21 = multiply_short r22, r17  +2
    56'h24067200000001,  // 1133  r3 = multiply_short r14, r16  +1
    56'h181e9200000000,  // 1134  r15 = add_modular r18, r16
    56'h242069e0000000,  // 1135  r16 = multiply_short r13, r15
    56'h1820d200000000,  // 1136  r16 = add_modular r26, r16
    56'h181241e0000000,  // 1137  r9 = add_modular r8, r15
    56'h241482a0000001,  // 1138  r10 = multiply_short r16, r21  +1
    56'h1824ca00000000,  // 1139  r18 = add_modular r25, r16
    56'h241cb9e0000001,  // 1140  r14 = multiply_short r23, r15  +1
    56'h181caa00000000,  // 1141  r14 = add_modular r21, r16
    56'h240a91c0000001,  // 1142  r5 = multiply_short r18, r14  +1
    56'h180819c0000000,  // 1143  r4 = add_modular r3, r14
    56'h241cc1c0000002,  // 1144  r14 = multiply_short r24, r14  +2
    56'h280071c0000002,  // 1145  r0 = square r14  +2
    56'h240e8a60000001,  // 1146  r7 = multiply_short r17, r19  +1
    56'h18167140000000,  // 1147  r11 = add_modular r14, r10
    56'h281879e0000004,  // 1148  r12 = square r15  +4
    56'h180c70a0000000,  // 1149  r6 = add_modular r14, r5
    56'h241a8280000000,  // 1150  r13 = multiply_short r16, r20
    56'h60000820011141   // 1151  loop c1 to 1093  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h0000000000000a,  // 1152  nop  +10
    56'h441041000000c0,  // 1153  f8 = logic f8, f8, 3
    56'h08904130000000,  // 1154  r8 = move f8 ? r9 : r8
    56'h08925170000000,  // 1155  r9 = move f8 ? r11 : r10
    56'h440e38e00000c0,  // 1156  f7 = logic f7, f7, 3
    56'h088a188e000000,  // 1157  r5 = move f7 ? r4 : r3
    56'h088c28ce000000,  // 1158  r6 = move f7 ? r6 : r5
    56'h50000000011007,  // 1159  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1160  nop
    56'h0a940000000000,  // 1161  r10 = move loaded
    56'h50000000011800,  // 1162  loaded = load p_top_bit
    56'h08080140000000,  // 1163  r4 = move r10
    56'h0a960000000000,  // 1164  r11 = move loaded
    56'h50000000015007,  // 1165  loaded = load gx  +7
    56'h08180160000000,  // 1166  r12 = move r11
    56'h0a800000000000,  // 1167  r0 = move loaded
    56'h081a01a0000000,  // 1168  r13 = move r13
    56'h241c0140000000,  // 1169  r14 = multiply_short r0, r10
    56'h50000000015807,  // 1170  loaded = load gy  +7
    56'h44061800000300,  // 1171  f3 = logic f3, 12
    56'h0a800000000000,  // 1172  r0 = move loaded
    56'h44082000000300,  // 1173  f4 = logic f4, 12
    56'h241e0140000000,  // 1174  r15 = multiply_short r0, r10
    56'h50000000001447,  // 1175  loaded = load operand0  +7
    56'h00000000000000,  // 1176  nop
    56'h0a800000000001,  // 1177  r0 = move loaded  +1
    56'h24200140000000,  // 1178  r16 = multiply_short r0, r10
    56'h50000000001647,  // 1179  loaded = load operand1  +7
    56'h00000000000000,  // 1180  nop
    56'h0a800000000001,  // 1181  r0 = move loaded  +1
    56'h2422014000000d,  // 1182  r17 = multiply_short r0, r10  +13
    56'h6c000800028d81,  // 1183  call _affine  +1
    56'h082a0000000000,  // 1184  r21 = move r0
    56'h082c0060000000,  // 1185  r22 = move r3
    56'h08080140000000,  // 1186  r4 = move r10
    56'h08180160000000,  // 1187  r12 = move r11
    56'h081000a0000000,  // 1188  r8 = move r5
    56'h081200c0000000,  // 1189  r9 = move r6
    56'h081a00e0000000,  // 1190  r13 = move r7
    56'h081c0200000000,  // 1191  r14 = move r16
    56'h081e0220000000,  // 1192  r15 = move r17
    56'h44062800000300,  // 1193  f3 = logic f5, 12
    56'h44083000000300,  // 1194  f4 = logic f6, 12
    56'h6c000800028d81,  // 1195  call _affine  +1
    56'h08000000000000,  // 1196  r0 = move r0
    56'h08060060000000,  // 1197  r3 = move r3
    56'h1c0602a0000000,  // 1198  r3 = subtract_modular r0, r21
    56'h1c081ac0000000,  // 1199  r4 = subtract_modular r3, r22
    56'h38060060000000,  // 1200  f3 = test_zero r3
    56'h50000000014007,  // 1201  loaded = load a  +7
    56'h2806aaa0000000,  // 1202  r3 = square r21
    56'h0a8a0000000000,  // 1203  r5 = move loaded
    56'h180ab2c0000000,  // 1204  r5 = add_modular r22, r22
    56'h24062940000000,  // 1205  r3 = multiply_short r5, r10
    56'h088618a6000000,  // 1206  r3 = move f3 ? r5 : r3
    56'h5c020160003fc0,  // 1207  c1 = count_from r11, 255
    56'h30005060000007,  // 1208  divider = divide r10, r3  +7
    56'h180a1860000001,  // 1209  r5 = add_modular r3, r3  +1
    56'h180a2860000001,  // 1210  r5 = add_modular r5, r3  +1
    56'h18062860000001,  // 1211  r3 = add_modular r5, r3  +1
    56'h08862066000001,  // 1212  r3 = move f3 ? r3 : r4  +1
    56'h00000000000004,  // 1213  nop  +4
    56'h60000860012f41,  // 1214  loop c1 to 1213  +1
    56'h00000000000000   // 1215  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h04080000000000,  // 1216  r4 = quotient divider
    56'h38080080000000,  // 1217  f4 = test_zero r4
    56'h24081880000000,  // 1218  r4 = multiply_short r3, r4
    56'h09860000000000,  // 1219  r3 = move #0
    56'h440820800000c0,  // 1220  f4 = logic f4, f4, 3
    56'h4406188000020a,  // 1221  f3 = logic f3, f4, 8  +10
    56'h2808208000000d,  // 1222  r4 = square r4  +13
    56'h1c0822a0000001,  // 1223  r4 = subtract_modular r4, r21  +1
    56'h1c082000000001,  // 1224  r4 = subtract_modular r4, r0  +1
    56'h08862066000001,  // 1225  r3 = move f3 ? r3 : r4  +1
    56'h08801804000001,  // 1226  r0 = move f2 ? r0 : r3  +1
    56'h2580000000020d,  // 1227  r0 = multiply_short r0, #1  +13
    56'h6c002000026641,  // 1228  call modulo_n  +1
    56'h2400002000000d,  // 1229  r0 = multiply_short r0, r1  +13
    56'h2580000000020d,  // 1230  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 1231  r0 = move r0  +1
    56'h54000000001ec7,  // 1232  result0 = store r0  +7
    56'h00000000000001,  // 1233  nop  +1
    56'h50000000001ec7,  // 1234  loaded = load result0  +7
    56'h00000000000000,  // 1235  nop
    56'h0a800000000000,  // 1236  r0 = move loaded
    56'h50000000001847,  // 1237  loaded = load operand2  +7
    56'h00000000000000,  // 1238  nop
    56'h16800000000001,  // 1239  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1240  f2 = test_zero r0  +2
    56'h70000000000001,  // 1241  return  +1
    // absorb_message
    56'h6c000800029201,  // 1242  call begin_chosen  +1
    56'h78000000000002,  // 1243  receive  +2
    56'h50000000000400,  // 1244  loaded = load chunk_length
    56'h09800000000281,  // 1245  r0 = move #256  +1
    56'h16800000000001,  // 1246  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1247  f1 = test_negative r0  +2
    56'h50000000000400,  // 1248  loaded = load chunk_length
    56'h09800000000281,  // 1249  r0 = move #256  +1
    56'h16800000000001,  // 1250  r0 = subtract r0, loaded  +1
    56'h34040000000002,  // 1251  f2 = test_negative r0  +2
    56'h44040840000180,  // 1252  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1253  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1254  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1255  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1256  report f2, 15
    56'h68000002013b01,  // 1257  skip to 1260 unless f1  +1
    56'h74000000000200,  // 1258  report 8
    56'h7c000000000000,  // 1259  halt
    56'h40020000008200,  // 1260  f1 = test_bit chunk_length, 8
    56'h50000000000400,  // 1261  loaded = load chunk_length
    56'h00000000000000,  // 1262  nop
    56'h440208200000c0,  // 1263  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1264  c1 = count_from loaded, 256  +2
    56'h78000c20001102,  // 1265  sha2_absorb c1, chunk0  +2
    56'h680000020136c1,  // 1266  skip to 1243 unless f1  +1
    56'h70000000000001,  // 1267  return  +1
    // sign_deterministically
    56'h6c000800029201,  // 1268  call begin_chosen  +1
    56'h50000000013800,  // 1269  loaded = load n_top_bit
    56'h098000000002c0,  // 1270  r0 = move #3
    56'h0a860000000001,  // 1271  r3 = move loaded  +1
    56'h6c000800029b01,  // 1272  call shifted_right  +1
    56'h08020080000001,  // 1273  r1 = move r4  +1
    56'h11820800000201,  // 1274  r1 = add r1, #1  +1
    56'h54000020004407,  // 1275  candidate_bytes0 = store r1  +7
    56'h00000000000001,  // 1276  nop  +1
    56'h50000000013800,  // 1277  loaded = load n_top_bit
    56'h098000000002c0,  // 1278  r0 = move #3
    56'h0a860000000001   // 1279  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h6c000800029b01,  // 1280  call shifted_right  +1
    56'h08020080000001,  // 1281  r1 = move r4  +1
    56'h11820800000200,  // 1282  r1 = add r1, #1
    56'h50000000004407,  // 1283  loaded = load candidate_bytes0  +7
    56'h00000000000000,  // 1284  nop
    56'h16820800000001,  // 1285  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1286  f1 = test_zero r1  +2
    56'h44020820000300,  // 1287  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1288  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1289  report f1, 15
    56'h50000000001e40,  // 1290  loaded = load operand5
    56'h00000000000000,  // 1291  nop
    56'h0a820000000000,  // 1292  r1 = move loaded
    56'h50000000013800,  // 1293  loaded = load n_top_bit
    56'h10020820000001,  // 1294  r1 = add r1, r1  +1
    56'h10020820000001,  // 1295  r1 = add r1, r1  +1
    56'h10020820000001,  // 1296  r1 = add r1, r1  +1
    56'h16820800000001,  // 1297  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 1298  r0 = subtract r1, #1
    56'h50000000001c47,  // 1299  loaded = load operand4  +7
    56'h00000000000000,  // 1300  nop
    56'h0a860000000001,  // 1301  r3 = move loaded  +1
    56'h6c000800029b01,  // 1302  call shifted_right  +1
    56'h080a0080000001,  // 1303  r5 = move r4  +1
    56'h6c002000026641,  // 1304  call modulo_n  +1
    56'h240a282000000d,  // 1305  r5 = multiply_short r5, r1  +13
    56'h258a280000020d,  // 1306  r5 = multiply_short r5, #1  +13
    56'h540000a0004607,  // 1307  reduced_digest = store r5  +7
    56'h00000000000001,  // 1308  nop  +1
    56'h50000000001e40,  // 1309  loaded = load operand5
    56'h00000000000000,  // 1310  nop
    56'h0a8a0000000000,  // 1311  r5 = move loaded
    56'h50000000013800,  // 1312  loaded = load n_top_bit
    56'h100a28a0000001,  // 1313  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1314  r5 = add r5, r5  +1
    56'h100a28a0000001,  // 1315  r5 = add r5, r5  +1
    56'h168a2800000001,  // 1316  r5 = subtract r5, loaded  +1
    56'h15802800000200,  // 1317  r0 = subtract r5, #1
    56'h50000000001c47,  // 1318  loaded = load operand4  +7
    56'h00000000000000,  // 1319  nop
    56'h0a860000000001,  // 1320  r3 = move loaded  +1
    56'h6c000800029b01,  // 1321  call shifted_right  +1
    56'h08000080000001,  // 1322  r0 = move r4  +1
    56'h6c002000026641,  // 1323  call modulo_n  +1
    56'h24000020000000,  // 1324  r0 = multiply_short r0, r1
    56'h50000000004607,  // 1325  loaded = load reduced_digest  +7
    56'h00000000000004,  // 1326  nop  +4
    56'h2580000000020d,  // 1327  r0 = multiply_short r0, #1  +13
    56'h16800000000001,  // 1328  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1329  f1 = test_zero r0  +2
    56'h44020820000300,  // 1330  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1331  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1332  report f1, 15
    56'h09800000000281,  // 1333  r0 = move #256  +1
    56'h54000000004800,  // 1334  separators = store r0
    56'h00000000000001,  // 1335  nop  +1
    56'h09800000000280,  // 1336  r0 = move #256
    56'h50000000004800,  // 1337  loaded = load separators
    56'h00000000000000,  // 1338  nop
    56'h16800000000001,  // 1339  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1340  f1 = test_zero r0  +2
    56'h44020820000300,  // 1341  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1342  f1 = logic f1, f1, 3
    56'h740000020003c0   // 1343  report f1, 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h58020000000500,  // 1344  c1 = count 20
    56'h78000a2000002c,  // 1345  random = seed c1  +44
    56'h6c00180000c4c1,  // 1346  call scrub  +1
    56'h58020000000800,  // 1347  c1 = count 32
    56'h78000b0001f002,  // 1348  key = refresh c1  +2
    56'h6c00200002a041,  // 1349  call _seed_nonces  +1
    56'h58020000003fc0,  // 1350  c1 = count 255
    56'h6c00200002b5c1,  // 1351  call _derive_nonce  +1
    56'h6c00100000d601,  // 1352  call selected_is_scalar  +1
    56'h44020800000300,  // 1353  f1 = logic f1, 12
    56'h68000002015cc1,  // 1354  skip to 1395 unless f1  +1
    56'h58040000000500,  // 1355  c2 = count 20
    56'h78001200008b02,  // 1356  factor = entropy c2  +2
    56'h6c00080002c481,  // 1357  call multiple_of_n  +1
    56'h50000000002407,  // 1358  loaded = load blinded  +7
    56'h00000000000000,  // 1359  nop
    56'h0a800000000001,  // 1360  r0 = move loaded  +1
    56'h54000000002747,  // 1361  witness = store r0  +7
    56'h50000000002604,  // 1362  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1363  nop
    56'h0a800000000001,  // 1364  r0 = move loaded  +1
    56'h54000000002944,  // 1365  witness = store r0, 8  +4
    56'h00000000000001,  // 1366  nop  +1
    56'h6c00080002c481,  // 1367  call multiple_of_n  +1
    56'h50000000002407,  // 1368  loaded = load blinded  +7
    56'h00000000000000,  // 1369  nop
    56'h0a800000000000,  // 1370  r0 = move loaded
    56'h50000000002747,  // 1371  loaded = load witness  +7
    56'h00000000000000,  // 1372  nop
    56'h16800000000001,  // 1373  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1374  f1 = test_zero r0  +2
    56'h44020820000300,  // 1375  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1376  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1377  report f1, 15
    56'h50000000002604,  // 1378  loaded = load blinded, 8  +4
    56'h00000000000000,  // 1379  nop
    56'h0a800000000000,  // 1380  r0 = move loaded
    56'h50000000002944,  // 1381  loaded = load witness, 8  +4
    56'h00000000000000,  // 1382  nop
    56'h16800000000001,  // 1383  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1384  f1 = test_zero r0  +2
    56'h44020820000300,  // 1385  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1386  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1387  report f1, 15
    56'h6c00180000c4c1,  // 1388  call scrub  +1
    56'h58040000000d00,  // 1389  c2 = count 52
    56'h78001340009002,  // 1390  blinded = add_shares c2  +2
    56'h6c00080000e6c1,  // 1391  call _sign  +1
    56'h44020800000300,  // 1392  f1 = logic f1, 12
    56'h68000002015cc1,  // 1393  skip to 1395 unless f1  +1
    56'h7c000000000000,  // 1394  halt
    56'h6c00200002d041,  // 1395  call _reject_nonce  +1
    56'h600008200151c1,  // 1396  loop c1 to 1351  +1
    56'h74000000000380,  // 1397  report 14
    56'h70000000000001,  // 1398  return  +1
    // hashed_message
    56'h6c000000013681,  // 1399  call absorb_message  +1
    56'h50000000001e80,  // 1400  loaded = load operand6
    56'h098000000001c0,  // 1401  r0 = move #32
    56'h0a820000000001,  // 1402  r1 = move loaded  +1
    56'h158408000001c1,  // 1403  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1404  f1 = test_negative r2  +2
    56'h54800022001e40,  // 1405  operand5 = store f1 ? r1 : r0
    56'h00000000000001,  // 1406  nop  +1
    56'h50000000001e80   // 1407  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h098000000001c0,  // 1408  r0 = move #32
    56'h0a820000000000,  // 1409  r1 = move loaded
    56'h50000000001e40,  // 1410  loaded = load operand5
    56'h158408000001c1,  // 1411  r2 = subtract r1, #32  +1
    56'h34020040000002,  // 1412  f1 = test_negative r2  +2
    56'h08800022000001,  // 1413  r0 = move f1 ? r1 : r0  +1
    56'h16800000000001,  // 1414  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1415  f1 = test_zero r0  +2
    56'h44020820000300,  // 1416  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1417  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1418  report f1, 15
    56'h09800000000001,  // 1419  r0 = move #0  +1
    56'h54000000004847,  // 1420  digest_integer = store r0  +7
    56'h00000000000001,  // 1421  nop  +1
    56'h50000000004847,  // 1422  loaded = load digest_integer  +7
    56'h00000000000000,  // 1423  nop
    56'h0a800000000001,  // 1424  r0 = move loaded  +1
    56'h15800000000001,  // 1425  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 1426  f1 = test_zero r0  +2
    56'h44020820000300,  // 1427  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1428  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1429  report f1, 15
    56'h50000000001e40,  // 1430  loaded = load operand5
    56'h00000000000000,  // 1431  nop
    56'h5e820000000802,  // 1432  c1 = count_from loaded, 32  +2
    56'h78000cc0012102,  // 1433  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004847,  // 1434  loaded = load digest_integer  +7
    56'h00000000000000,  // 1435  nop
    56'h0a800000000001,  // 1436  r0 = move loaded  +1
    56'h54000000001c47,  // 1437  operand4 = store r0  +7
    56'h00000000000001,  // 1438  nop  +1
    56'h50000000004847,  // 1439  loaded = load digest_integer  +7
    56'h00000000000000,  // 1440  nop
    56'h0a800000000000,  // 1441  r0 = move loaded
    56'h50000000001c47,  // 1442  loaded = load operand4  +7
    56'h00000000000000,  // 1443  nop
    56'h16800000000001,  // 1444  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1445  f1 = test_zero r0  +2
    56'h44020820000300,  // 1446  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1447  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1448  report f1, 15
    56'h70001000000001,  // 1449  return  +1
    // multiple_of_n
    56'h50000000012002,  // 1450  loaded = load n  +2
    56'h09800000000000,  // 1451  r0 = move #0
    56'h0a820000000000,  // 1452  r1 = move loaded
    56'h500000000120c2,  // 1453  loaded = load n, 3  +2
    56'h09840000000240,  // 1454  r2 = move constant[9]
    56'h0a860000000000,  // 1455  r3 = move loaded
    56'h50000000012181,  // 1456  loaded = load n, 6  +1
    56'h00000000000000,  // 1457  nop
    56'h0a880000000000,  // 1458  r4 = move loaded
    56'h500000000022c2,  // 1459  loaded = load factor  +2
    56'h00000000000000,  // 1460  nop
    56'h0a8a0000000000,  // 1461  r5 = move loaded
    56'h50000000002381,  // 1462  loaded = load factor, 3  +1
    56'h00000000000000,  // 1463  nop
    56'h0a8c0000000001,  // 1464  r6 = move loaded  +1
    56'h2c001040000000,  // 1465  set_modulus r2, r2
    56'h240208a0000000,  // 1466  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1467  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1468  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1469  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 1470  r1 = multiply_short r4, r5  +1
    56'h18020020000001   // 1471  r1 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h54000020002406,  // 1472  blinded = store r1  +6
    56'h00000000000001,  // 1473  nop  +1
    56'h500000000024c3,  // 1474  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 1475  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 1476  r4 = move loaded  +1
    56'h18002000000001,  // 1477  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1478  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1479  blinded = store r0, 3  +6
    56'h00000000000001,  // 1480  nop  +1
    56'h50000000002583,  // 1481  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1482  nop
    56'h0a840000000001,  // 1483  r2 = move loaded  +1
    56'h18041060000001,  // 1484  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1485  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1486  blinded = store r1, 6  +5
    56'h00000000000001,  // 1487  nop  +1
    56'h50000000002642,  // 1488  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1489  nop
    56'h0a820000000001,  // 1490  r1 = move loaded  +1
    56'h18000800000001,  // 1491  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1492  blinded = store r0, 9  +3
    56'h00000000000001,  // 1493  nop  +1
    56'h50000000002700,  // 1494  loaded = load blinded, 12
    56'h00000000000000,  // 1495  nop
    56'h70000000000001,  // 1496  return  +1
    // _multiply_generator
    56'h50000000015007,  // 1497  loaded = load gx  +7
    56'h00000000000000,  // 1498  nop
    56'h0a800000000001,  // 1499  r0 = move loaded  +1
    56'h54000000001447,  // 1500  operand0 = store r0  +7
    56'h00000000000001,  // 1501  nop  +1
    56'h50000000015007,  // 1502  loaded = load gx  +7
    56'h00000000000000,  // 1503  nop
    56'h0a800000000000,  // 1504  r0 = move loaded
    56'h50000000001447,  // 1505  loaded = load operand0  +7
    56'h00000000000000,  // 1506  nop
    56'h16800000000001,  // 1507  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1508  f1 = test_zero r0  +2
    56'h44020820000300,  // 1509  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1510  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1511  report f1, 15
    56'h50000000015807,  // 1512  loaded = load gy  +7
    56'h00000000000000,  // 1513  nop
    56'h0a800000000001,  // 1514  r0 = move loaded  +1
    56'h54000000001647,  // 1515  operand1 = store r0  +7
    56'h00000000000001,  // 1516  nop  +1
    56'h50000000015807,  // 1517  loaded = load gy  +7
    56'h00000000000000,  // 1518  nop
    56'h0a800000000000,  // 1519  r0 = move loaded
    56'h50000000001647,  // 1520  loaded = load operand1  +7
    56'h00000000000000,  // 1521  nop
    56'h16800000000001,  // 1522  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1523  f1 = test_zero r0  +2
    56'h44020820000300,  // 1524  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1525  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1526  report f1, 15
    56'h6c000800009cc1,  // 1527  call point_mul  +1
    56'h70001000000001,  // 1528  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1529  c1 = count 4
    56'h78000a4000df02,  // 1530  tested_entropy = tested_entropy c1  +2
    56'h58020000000500,  // 1531  c1 = count 20
    56'h78000a2000002c,  // 1532  random = seed c1  +44
    56'h6c00180000c4c1,  // 1533  call scrub  +1
    56'h58020000001fc0,  // 1534  c1 = count 127
    56'h58040000000800   // 1535  c2 = count 32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h78001200012902,  // 1536  drawn_key = entropy c2  +2
    56'h50000000004a47,  // 1537  loaded = load drawn_key  +7
    56'h09800000000300,  // 1538  r0 = move #255
    56'h0a820000000000,  // 1539  r1 = move loaded
    56'h50000000013800,  // 1540  loaded = load n_top_bit
    56'h54000020004c47,  // 1541  drawn_integer = store r1  +7
    56'h16800000000001,  // 1542  r0 = subtract r0, loaded  +1
    56'h50000000004c47,  // 1543  loaded = load drawn_integer  +7
    56'h00000000000000,  // 1544  nop
    56'h0a860000000001,  // 1545  r3 = move loaded  +1
    56'h6c000800029b01,  // 1546  call shifted_right  +1
    56'h54000080007c07,  // 1547  key = store r4  +7
    56'h00000000000001,  // 1548  nop  +1
    56'h50000000013800,  // 1549  loaded = load n_top_bit
    56'h09820000000301,  // 1550  r1 = move #255  +1
    56'h16800800000000,  // 1551  r0 = subtract r1, loaded
    56'h50000000004c47,  // 1552  loaded = load drawn_integer  +7
    56'h00000000000000,  // 1553  nop
    56'h0a860000000001,  // 1554  r3 = move loaded  +1
    56'h6c000800029b01,  // 1555  call shifted_right  +1
    56'h08020080000000,  // 1556  r1 = move r4
    56'h50000000007c07,  // 1557  loaded = load key  +7
    56'h00000000000000,  // 1558  nop
    56'h16820800000001,  // 1559  r1 = subtract r1, loaded  +1
    56'h38020020000002,  // 1560  f1 = test_zero r1  +2
    56'h44020820000300,  // 1561  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1562  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1563  report f1, 15
    56'h6c00180000c4c1,  // 1564  call scrub  +1
    56'h58040000000800,  // 1565  c2 = count 32
    56'h78001200012902,  // 1566  drawn_key = entropy c2  +2
    56'h50000000004a47,  // 1567  loaded = load drawn_key  +7
    56'h09820000000300,  // 1568  r1 = move #255
    56'h0a840000000000,  // 1569  r2 = move loaded
    56'h50000000013800,  // 1570  loaded = load n_top_bit
    56'h54000040004c47,  // 1571  drawn_integer = store r2  +7
    56'h16800800000001,  // 1572  r0 = subtract r1, loaded  +1
    56'h50000000004c47,  // 1573  loaded = load drawn_integer  +7
    56'h00000000000000,  // 1574  nop
    56'h0a860000000001,  // 1575  r3 = move loaded  +1
    56'h6c000800029b01,  // 1576  call shifted_right  +1
    56'h54000080007e07,  // 1577  key_share = store r4  +7
    56'h00000000000001,  // 1578  nop  +1
    56'h50000000013800,  // 1579  loaded = load n_top_bit
    56'h09820000000301,  // 1580  r1 = move #255  +1
    56'h16800800000000,  // 1581  r0 = subtract r1, loaded
    56'h50000000004c47,  // 1582  loaded = load drawn_integer  +7
    56'h00000000000000,  // 1583  nop
    56'h0a860000000001,  // 1584  r3 = move loaded  +1
    56'h6c000800029b01,  // 1585  call shifted_right  +1
    56'h08000080000000,  // 1586  r0 = move r4
    56'h50000000007e07,  // 1587  loaded = load key_share  +7
    56'h00000000000000,  // 1588  nop
    56'h16800000000001,  // 1589  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 1590  f1 = test_zero r0  +2
    56'h44020820000300,  // 1591  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1592  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 1593  report f1, 15
    56'h6c00180000c4c1,  // 1594  call scrub  +1
    56'h58040000000800,  // 1595  c2 = count 32
    56'h7800130001f002,  // 1596  key = refresh c2  +2
    56'h6c00100000d601,  // 1597  call selected_is_scalar  +1
    56'h44020800000300,  // 1598  f1 = logic f1, 12
    56'h68000002019cc1   // 1599  skip to 1651 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h6c001000017641,  // 1600  call _multiply_generator  +1
    56'h50000000001ec7,  // 1601  loaded = load result0  +7
    56'h00000000000000,  // 1602  nop
    56'h0a800000000001,  // 1603  r0 = move loaded  +1
    56'h54000000004e47,  // 1604  first_result0 = store r0  +7
    56'h500000000020c7,  // 1605  loaded = load result1  +7
    56'h00000000000000,  // 1606  nop
    56'h0a800000000001,  // 1607  r0 = move loaded  +1
    56'h54000000005047,  // 1608  first_result1 = store r0  +7
    56'h00000000000001,  // 1609  nop  +1
    56'h6c001000017641,  // 1610  call _multiply_generator  +1
    56'h50000000001ec7,  // 1611  loaded = load result0  +7
    56'h00000000000000,  // 1612  nop
    56'h0a800000000000,  // 1613  r0 = move loaded
    56'h50000000004e47,  // 1614  loaded = load first_result0  +7
    56'h00000000000000,  // 1615  nop
    56'h16800000000001,  // 1616  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1617  f1 = test_zero r0
    56'h500000000020c7,  // 1618  loaded = load result1  +7
    56'h00000000000000,  // 1619  nop
    56'h0a800000000000,  // 1620  r0 = move loaded
    56'h50000000005047,  // 1621  loaded = load first_result1  +7
    56'h00000000000000,  // 1622  nop
    56'h16800000000001,  // 1623  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1624  f2 = test_zero r0  +2
    56'h44020840000200,  // 1625  f1 = logic f1, f2, 8
    56'h50000000001ec7,  // 1626  loaded = load result0  +7
    56'h00000000000000,  // 1627  nop
    56'h0a800000000000,  // 1628  r0 = move loaded
    56'h50000000004e47,  // 1629  loaded = load first_result0  +7
    56'h00000000000000,  // 1630  nop
    56'h16800000000001,  // 1631  r0 = subtract r0, loaded  +1
    56'h38040000000000,  // 1632  f2 = test_zero r0
    56'h500000000020c7,  // 1633  loaded = load result1  +7
    56'h00000000000000,  // 1634  nop
    56'h0a800000000000,  // 1635  r0 = move loaded
    56'h50000000005047,  // 1636  loaded = load first_result1  +7
    56'h00000000000000,  // 1637  nop
    56'h16800000000001,  // 1638  r0 = subtract r0, loaded  +1
    56'h38060000000002,  // 1639  f3 = test_zero r0  +2
    56'h44041060000200,  // 1640  f2 = logic f2, f3, 8
    56'h44040840000180,  // 1641  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 1642  f2 = logic f2, f2, 3
    56'h44041040000300,  // 1643  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1644  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1645  report f2, 15
    56'h440208200000c0,  // 1646  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1647  report f1, 21
    56'h440200000003c0,  // 1648  f1 = logic 15
    56'h68000002019cc1,  // 1649  skip to 1651 unless f1  +1
    56'h7c000000000000,  // 1650  halt
    56'h60000820017fc1,  // 1651  loop c1 to 1535  +1
    56'h74000000000340,  // 1652  report 13
    56'h70000000000001,  // 1653  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1654  nop  +13
    56'h09800000000000,  // 1655  r0 = move #0
    56'h09820000000000,  // 1656  r1 = move #0
    56'h09840000000000,  // 1657  r2 = move #0
    56'h09860000000000,  // 1658  r3 = move #0
    56'h09880000000000,  // 1659  r4 = move #0
    56'h098a0000000000,  // 1660  r5 = move #0
    56'h098c0000000000,  // 1661  r6 = move #0
    56'h098e0000000000,  // 1662  r7 = move #0
    56'h09900000000000   // 1663  r8 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h09920000000000,  // 1664  r9 = move #0
    56'h09940000000000,  // 1665  r10 = move #0
    56'h09960000000000,  // 1666  r11 = move #0
    56'h09980000000000,  // 1667  r12 = move #0
    56'h099a0000000000,  // 1668  r13 = move #0
    56'h099c0000000000,  // 1669  r14 = move #0
    56'h099e0000000000,  // 1670  r15 = move #0
    56'h09a00000000000,  // 1671  r16 = move #0
    56'h09a20000000000,  // 1672  r17 = move #0
    56'h09a40000000000,  // 1673  r18 = move #0
    56'h09a60000000000,  // 1674  r19 = move #0
    56'h09a80000000000,  // 1675  r20 = move #0
    56'h09aa0000000000,  // 1676  r21 = move #0
    56'h09ac0000000000,  // 1677  r22 = move #0
    56'h09ae0000000000,  // 1678  r23 = move #0
    56'h09b00000000000,  // 1679  r24 = move #0
    56'h09b20000000000,  // 1680  r25 = move #0
    56'h09b40000000000,  // 1681  r26 = move #0
    56'h09b60000000000,  // 1682  r27 = move #0
    56'h09b80000000000,  // 1683  r28 = move #0
    56'h09ba0000000000,  // 1684  r29 = move #0
    56'h09bc0000000000,  // 1685  r30 = move #0
    56'h09be0000000000,  // 1686  r31 = move #0
    56'h44020000000000,  // 1687  f1 = logic
    56'h44040000000000,  // 1688  f2 = logic
    56'h44060000000000,  // 1689  f3 = logic
    56'h44080000000000,  // 1690  f4 = logic
    56'h440a0000000000,  // 1691  f5 = logic
    56'h440c0000000000,  // 1692  f6 = logic
    56'h440e0000000000,  // 1693  f7 = logic
    56'h44100000000000,  // 1694  f8 = logic
    56'h44120000000000,  // 1695  f9 = logic
    56'h44140000000000,  // 1696  f10 = logic
    56'h44160000000000,  // 1697  f11 = logic
    56'h44180000000000,  // 1698  f12 = logic
    56'h441a0000000000,  // 1699  f13 = logic
    56'h441c0000000000,  // 1700  f14 = logic
    56'h441e0000000000,  // 1701  f15 = logic
    56'h48000000000000,  // 1702  index = start_index
    56'h54000000000007,  // 1703  nonce = store r0  +7
    56'h54000000000207,  // 1704  nonce_share = store r0  +7
    56'h54000000000400,  // 1705  chunk_length = store r0
    56'h54000000000448,  // 1706  chunk0 = store r0  +8
    56'h00000000000000,  // 1707  nop
    56'h54000000000688,  // 1708  chunk0 = store r0, 9  +8
    56'h00000000000000,  // 1709  nop
    56'h540000000008c8,  // 1710  chunk0 = store r0, 18  +8
    56'h00000000000000,  // 1711  nop
    56'h54000000000b08,  // 1712  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1713  nop
    56'h54000000000d48,  // 1714  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1715  nop
    56'h54000000000f88,  // 1716  chunk0 = store r0, 45  +8
    56'h540000000037c0,  // 1717  tested_entropy = store r0
    56'h540000000011c8,  // 1718  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1719  nop
    56'h54000000001400,  // 1720  chunk0 = store r0, 63
    56'h54000000001ec7,  // 1721  result0 = store r0  +7
    56'h540000000020c7,  // 1722  result1 = store r0  +7
    56'h540000000022c4,  // 1723  factor = store r0  +4
    56'h54000000002408,  // 1724  blinded = store r0  +8
    56'h54000000003c00,  // 1725  verdict = store r0
    56'h54000000002643,  // 1726  blinded = store r0, 9  +3
    56'h54000000002748   // 1727  witness = store r0  +8
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h00000000000000,  // 1728  nop
    56'h54000000002988,  // 1729  witness = store r0, 9  +8
    56'h00000000000000,  // 1730  nop
    56'h54000000002bc8,  // 1731  witness = store r0, 18  +8
    56'h54000000004800,  // 1732  separators = store r0
    56'h54000000002e06,  // 1733  witness = store r0, 27  +6
    56'h54000000002fc8,  // 1734  whole_digest = store r0  +8
    56'h00000000000000,  // 1735  nop
    56'h54000000003206,  // 1736  whole_digest = store r0, 9  +6
    56'h540000000033c7,  // 1737  curve_value = store r0  +7
    56'h540000000035c7,  // 1738  curve_digest = store r0  +7
    56'h54000000003807,  // 1739  model_factor = store r0  +7
    56'h54000000003a07,  // 1740  bound = store r0  +7
    56'h54000000003c48,  // 1741  blinded_key = store r0  +8
    56'h00000000000000,  // 1742  nop
    56'h54000000003e83,  // 1743  blinded_key = store r0, 9  +3
    56'h54000000003f88,  // 1744  bits0 = store r0  +8
    56'h540000000041c8,  // 1745  bits1 = store r0  +8
    56'h54000000004407,  // 1746  candidate_bytes0 = store r0  +7
    56'h54000000004607,  // 1747  reduced_digest = store r0  +7
    56'h54000000004847,  // 1748  digest_integer = store r0  +7
    56'h54000000004a47,  // 1749  drawn_key = store r0  +7
    56'h54000000004c47,  // 1750  drawn_integer = store r0  +7
    56'h54000000004e47,  // 1751  first_result0 = store r0  +7
    56'h54000000005047,  // 1752  first_result1 = store r0  +7
    56'h54000000005247,  // 1753  model_x = store r0  +7
    56'h54000000005447,  // 1754  model_y = store r0  +7
    56'h54000000005647,  // 1755  model_a = store r0  +7
    56'h54000000005847,  // 1756  model_four_b = store r0  +7
    56'h54000000005a47,  // 1757  hedged_n = store r0  +7
    56'h54000000005c47,  // 1758  hedged_gx = store r0  +7
    56'h54000000005e47,  // 1759  noise = store r0  +7
    56'h54000000006048,  // 1760  hedge = store r0  +8
    56'h50000000000000,  // 1761  loaded = load nonce
    56'h54000000006286,  // 1762  hedge = store r0, 9  +6
    56'h54000000006447,  // 1763  nonce_x = store r0  +7
    56'h54000000006647,  // 1764  whole_key = store r0  +7
    56'h54000000006848,  // 1765  mac_key = store r0  +8
    56'h2c000000000000,  // 1766  set_modulus r0, r0
    56'h54000000006a86,  // 1767  mac_key = store r0, 9  +6
    56'h54000000006c48,  // 1768  mac_value = store r0  +8
    56'h00000000000000,  // 1769  nop
    56'h54000000006e86,  // 1770  mac_value = store r0, 9  +6
    56'h54000000007047,  // 1771  candidate = store r0  +7
    56'h54000000007247,  // 1772  derived_nonce = store r0  +7
    56'h54000000007447,  // 1773  derived_nonce_share = store r0  +7
    56'h54000000007648,  // 1774  mac_inner = store r0  +8
    56'h00000000000000,  // 1775  nop
    56'h54000000007886,  // 1776  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 1777  nop  +1
    56'h30000000000000,  // 1778  divider = divide r0, r0
    56'h04020000000000,  // 1779  r1 = quotient divider
    56'h20020000000000,  // 1780  r1 = multiply r0, r0
    56'h24020000000000,  // 1781  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1782  r1 = square r0  +12
    56'h0982000000000f,  // 1783  r1 = move #0  +15
    56'h58020000001000,  // 1784  c1 = count 64
    56'h78000c00000002,  // 1785  sha2_begin c1  +2
    56'h780004a0000002,  // 1786  sha2_finish  +2
    56'h70000000000001,  // 1787  return  +1
    // _selected_reaches_n
    56'h50000000012007,  // 1788  loaded = load n  +7
    56'h00000000000000,  // 1789  nop
    56'h0a800000000001,  // 1790  r0 = move loaded  +1
    56'h54000000003a07   // 1791  bound = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000001,  // 1792  nop  +1
    56'h50000000012007,  // 1793  loaded = load n  +7
    56'h00000000000000,  // 1794  nop
    56'h0a800000000000,  // 1795  r0 = move loaded
    56'h50000000003a07,  // 1796  loaded = load bound  +7
    56'h00000000000000,  // 1797  nop
    56'h16800000000001,  // 1798  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1799  f2 = test_zero r0  +2
    56'h44041040000300,  // 1800  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 1801  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 1802  report f2, 15
    56'h58040000000900,  // 1803  c2 = count 36
    56'h7800138000e802,  // 1804  bound = compare_shares c2  +2
    56'h40040000078002,  // 1805  f2 = test_bit verdict  +2
    56'h44041040000300,  // 1806  f2 = logic f2, f2, 12
    56'h70001800000001,  // 1807  return  +1
    // _is_on_curve
    56'h6c00180001df81,  // 1808  call _modulo_p  +1
    56'h080000a0000000,  // 1809  r0 = move r5
    56'h50000000010007,  // 1810  loaded = load p  +7
    56'h00000000000000,  // 1811  nop
    56'h0a820000000000,  // 1812  r1 = move loaded
    56'h50000000001447,  // 1813  loaded = load operand0  +7
    56'h00000000000000,  // 1814  nop
    56'h0a840000000000,  // 1815  r2 = move loaded
    56'h50000000001647,  // 1816  loaded = load operand1  +7
    56'h24061000000000,  // 1817  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 1818  r2 = move loaded
    56'h14061020000000,  // 1819  r3 = subtract r2, r1
    56'h24081000000000,  // 1820  r4 = multiply_short r2, r0
    56'h50000000014007,  // 1821  loaded = load a  +7
    56'h34080060000000,  // 1822  f4 = test_negative r3
    56'h0a880000000000,  // 1823  r4 = move loaded
    56'h28001860000000,  // 1824  r0 = square r3
    56'h24022000000000,  // 1825  r1 = multiply_short r4, r0
    56'h50000000014807,  // 1826  loaded = load b  +7
    56'h14021020000000,  // 1827  r1 = subtract r2, r1
    56'h0a840000000000,  // 1828  r2 = move loaded
    56'h28002080000000,  // 1829  r0 = square r4
    56'h24021000000000,  // 1830  r1 = multiply_short r2, r0
    56'h34040020000000,  // 1831  f2 = test_negative r1
    56'h18000020000002,  // 1832  r0 = add_modular r0, r1  +2
    56'h2404006000000d,  // 1833  r2 = multiply_short r0, r3  +13
    56'h18021020000001,  // 1834  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 1835  r0 = subtract_modular r1, r0  +1
    56'h38060000000002,  // 1836  f3 = test_zero r0  +2
    56'h44061880000200,  // 1837  f3 = logic f3, f4, 8
    56'h44041840000200,  // 1838  f2 = logic f3, f2, 8
    56'h70002000000001,  // 1839  return  +1
    // _has_order_n
    56'h6c00180001df81,  // 1840  call _modulo_p  +1
    56'h080000a0000000,  // 1841  r0 = move r5
    56'h50000000010007,  // 1842  loaded = load p  +7
    56'h50000000001447,  // 1843  loaded = load operand0  +7
    56'h00000000000000,  // 1844  nop
    56'h0a820000000000,  // 1845  r1 = move loaded
    56'h50000000001647,  // 1846  loaded = load operand1  +7
    56'h240c0800000000,  // 1847  r6 = multiply_short r1, r0
    56'h0a820000000001,  // 1848  r1 = move loaded  +1
    56'h24080800000000,  // 1849  r4 = multiply_short r1, r0
    56'h50000000014007,  // 1850  loaded = load a  +7
    56'h00000000000000,  // 1851  nop
    56'h0a820000000001,  // 1852  r1 = move loaded  +1
    56'h240e0800000000,  // 1853  r7 = multiply_short r1, r0
    56'h50000000014807,  // 1854  loaded = load b  +7
    56'h50000000012007   // 1855  loaded = load n  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h00000000000000,  // 1856  nop
    56'h0a800000000000,  // 1857  r0 = move loaded
    56'h50000000013800,  // 1858  loaded = load n_top_bit
    56'h54000000003f88,  // 1859  bits0 = store r0  +8
    56'h0a800000000001,  // 1860  r0 = move loaded  +1
    56'h15860000000341,  // 1861  r3 = subtract r0, #2  +1
    56'h6c00180002d2c1,  // 1862  call _ladder  +1
    56'h08000100000000,  // 1863  r0 = move r8
    56'h38040140000000,  // 1864  f2 = test_zero r10
    56'h1c000120000001,  // 1865  r0 = subtract_modular r0, r9  +1
    56'h38040000000000,  // 1866  f2 = test_zero r0
    56'h440610400000c1,  // 1867  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 1868  f2 = logic f2, f3, 8
    56'h44041040000300,  // 1869  f2 = logic f2, f2, 12
    56'h70002000000001,  // 1870  return  +1
    // multiple_of_n
    56'h50000000012002,  // 1871  loaded = load n  +2
    56'h09800000000000,  // 1872  r0 = move #0
    56'h0a820000000000,  // 1873  r1 = move loaded
    56'h500000000120c2,  // 1874  loaded = load n, 3  +2
    56'h09840000000240,  // 1875  r2 = move constant[9]
    56'h0a860000000000,  // 1876  r3 = move loaded
    56'h50000000012181,  // 1877  loaded = load n, 6  +1
    56'h00000000000000,  // 1878  nop
    56'h0a880000000000,  // 1879  r4 = move loaded
    56'h500000000022c2,  // 1880  loaded = load factor  +2
    56'h00000000000000,  // 1881  nop
    56'h0a8a0000000000,  // 1882  r5 = move loaded
    56'h50000000002381,  // 1883  loaded = load factor, 3  +1
    56'h00000000000000,  // 1884  nop
    56'h0a8c0000000001,  // 1885  r6 = move loaded  +1
    56'h2c001040000000,  // 1886  set_modulus r2, r2
    56'h240208a0000000,  // 1887  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 1888  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 1889  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 1890  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 1891  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 1892  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 1893  blinded = store r1  +6
    56'h00000000000001,  // 1894  nop  +1
    56'h500000000024c3,  // 1895  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 1896  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 1897  r4 = move loaded  +1
    56'h18002000000001,  // 1898  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 1899  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 1900  blinded = store r0, 3  +6
    56'h00000000000001,  // 1901  nop  +1
    56'h50000000002583,  // 1902  loaded = load blinded, 6  +3
    56'h00000000000000,  // 1903  nop
    56'h0a840000000001,  // 1904  r2 = move loaded  +1
    56'h18041060000001,  // 1905  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 1906  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 1907  blinded = store r1, 6  +5
    56'h00000000000001,  // 1908  nop  +1
    56'h50000000002642,  // 1909  loaded = load blinded, 9  +2
    56'h00000000000000,  // 1910  nop
    56'h0a820000000001,  // 1911  r1 = move loaded  +1
    56'h18000800000001,  // 1912  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 1913  blinded = store r0, 9  +3
    56'h00000000000001,  // 1914  nop  +1
    56'h50000000002700,  // 1915  loaded = load blinded, 12
    56'h00000000000000,  // 1916  nop
    56'h70001800000001,  // 1917  return  +1
    // _modulo_p
    56'h50000000010007,  // 1918  loaded = load p  +7
    56'h00000000000000   // 1919  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h0a800000000000,  // 1920  r0 = move loaded
    56'h50000000010807,  // 1921  loaded = load p_inverse  +7
    56'h00000000000000,  // 1922  nop
    56'h0a860000000001,  // 1923  r3 = move loaded  +1
    56'h2c000060000000,  // 1924  set_modulus r0, r3
    56'h50000000011007,  // 1925  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1926  nop
    56'h0a8a0000000000,  // 1927  r5 = move loaded
    56'h50000000011800,  // 1928  loaded = load p_top_bit
    56'h00000000000000,  // 1929  nop
    56'h0a800000000001,  // 1930  r0 = move loaded  +1
    56'h70001800000001,  // 1931  return  +1
    // _store
    56'h50000000014007,  // 1932  loaded = load a  +7
    56'h00000000000000,  // 1933  nop
    56'h0a820000000001,  // 1934  r1 = move loaded  +1
    56'h24020840000000,  // 1935  r1 = multiply_short r1, r2
    56'h50000000014807,  // 1936  loaded = load b  +7
    56'h00000000000000,  // 1937  nop
    56'h0a820000000001,  // 1938  r1 = move loaded  +1
    56'h24040840000000,  // 1939  r2 = multiply_short r1, r2
    56'h50000000003807,  // 1940  loaded = load model_factor  +7
    56'h00000000000000,  // 1941  nop
    56'h0a860000000001,  // 1942  r3 = move loaded  +1
    56'h28041860000001,  // 1943  r2 = square r3  +1
    56'h18041040000001,  // 1944  r2 = add_modular r2, r2  +1
    56'h18081040000009,  // 1945  r4 = add_modular r2, r2  +9
    56'h24041060000000,  // 1946  r2 = multiply_short r2, r3
    56'h24063040000000,  // 1947  r3 = multiply_short r6, r2
    56'h2804104000000b,  // 1948  r2 = square r2  +11
    56'h24023840000000,  // 1949  r1 = multiply_short r7, r2
    56'h28041040000000,  // 1950  r2 = square r2
    56'h24040840000000,  // 1951  r2 = multiply_short r1, r2
    56'h54000060005247,  // 1952  model_x = store r3  +7
    56'h00000000000003,  // 1953  nop  +3
    56'h24022040000000,  // 1954  r1 = multiply_short r4, r2
    56'h54000020005447,  // 1955  model_y = store r1  +7
    56'h54000040005647,  // 1956  model_a = store r2  +7
    56'h54000020005847,  // 1957  model_four_b = store r1  +7
    56'h00000000000001,  // 1958  nop  +1
    56'h70001800000001,  // 1959  return  +1
    // _check
    56'h50000000005247,  // 1960  loaded = load model_x  +7
    56'h00000000000000,  // 1961  nop
    56'h0a860000000000,  // 1962  r3 = move loaded
    56'h50000000005447,  // 1963  loaded = load model_y  +7
    56'h00000000000000,  // 1964  nop
    56'h0a880000000000,  // 1965  r4 = move loaded
    56'h50000000005647,  // 1966  loaded = load model_a  +7
    56'h00000000000000,  // 1967  nop
    56'h0a8a0000000000,  // 1968  r5 = move loaded
    56'h50000000005847,  // 1969  loaded = load model_four_b  +7
    56'h00000000000000,  // 1970  nop
    56'h0a8c0000000000,  // 1971  r6 = move loaded
    56'h50000000014007,  // 1972  loaded = load a  +7
    56'h00000000000000,  // 1973  nop
    56'h0a8e0000000001,  // 1974  r7 = move loaded  +1
    56'h24003800000000,  // 1975  r0 = multiply_short r7, r0
    56'h50000000014807,  // 1976  loaded = load b  +7
    56'h00000000000000,  // 1977  nop
    56'h0a8e0000000001,  // 1978  r7 = move loaded  +1
    56'h24103800000000,  // 1979  r8 = multiply_short r7, r0
    56'h50000000003807,  // 1980  loaded = load model_factor  +7
    56'h00000000000000,  // 1981  nop
    56'h0a8e0000000001,  // 1982  r7 = move loaded  +1
    56'h281238e0000001   // 1983  r9 = square r7  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [3583:0] Instructions31 = {
    56'h18104100000001,  // 1984  r8 = add_modular r8, r8  +1
    56'h18104100000009,  // 1985  r8 = add_modular r8, r8  +9
    56'h240248e0000000,  // 1986  r1 = multiply_short r9, r7
    56'h24040920000000,  // 1987  r2 = multiply_short r1, r9
    56'h2802492000000b,  // 1988  r1 = square r9  +11
    56'h24001020000000,  // 1989  r0 = multiply_short r2, r1
    56'h28020820000000,  // 1990  r1 = square r1
    56'h24020020000000,  // 1991  r1 = multiply_short r0, r1
    56'h14001840000001,  // 1992  r0 = subtract r3, r2  +1
    56'h38020000000002,  // 1993  f1 = test_zero r0  +2
    56'h44020820000300,  // 1994  f1 = logic f1, f1, 12
    56'h440208200000c5,  // 1995  f1 = logic f1, f1, 3  +5
    56'h2404402000000d,  // 1996  r2 = multiply_short r8, r1  +13
    56'h740000020003c0,  // 1997  report f1, 15
    56'h14002000000001,  // 1998  r0 = subtract r4, r0  +1
    56'h38020000000002,  // 1999  f1 = test_zero r0  +2
    56'h44020820000300,  // 2000  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2001  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2002  report f1, 15
    56'h14002820000001,  // 2003  r0 = subtract r5, r1  +1
    56'h38020000000002,  // 2004  f1 = test_zero r0  +2
    56'h44020820000300,  // 2005  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2006  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2007  report f1, 15
    56'h14003040000001,  // 2008  r0 = subtract r6, r2  +1
    56'h38020000000002,  // 2009  f1 = test_zero r0  +2
    56'h44020820000300,  // 2010  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2011  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2012  report f1, 15
    56'h70001800000001,  // 2013  return  +1
    // _ladder
    56'h6c00180001df81,  // 2014  call _modulo_p  +1
    56'h080800a0000000,  // 2015  r4 = move r5
    56'h080a0000000000,  // 2016  r5 = move r0
    56'h50000000005247,  // 2017  loaded = load model_x  +7
    56'h0b000000000000,  // 2018  r0 = move random
    56'h0a8c0000000000,  // 2019  r6 = move loaded
    56'h50000000005447,  // 2020  loaded = load model_y  +7
    56'h50000000005647,  // 2021  loaded = load model_a  +7
    56'h24000080000000,  // 2022  r0 = multiply_short r0, r4
    56'h0a8e0000000000,  // 2023  r7 = move loaded
    56'h50000000005847,  // 2024  loaded = load model_four_b  +7
    56'h4002000004e7c0,  // 2025  f1 = test_bit blinded, 415
    56'h0a900000000002,  // 2026  r8 = move loaded  +2
    56'h38040000000002,  // 2027  f2 = test_zero r0  +2
    56'h08920084000001,  // 2028  r9 = move f2 ? r4 : r0  +1
    56'h24143120000000,  // 2029  r10 = multiply_short r6, r9
    56'h28024920000000,  // 2030  r1 = square r9
    56'h0980000000000b,  // 2031  r0 = move #0  +11
    56'h28045140000000,  // 2032  r2 = square r10
    56'h24065120000000,  // 2033  r3 = multiply_short r10, r9
    56'h24063820000000,  // 2034  r3 = multiply_short r7, r1
    56'h58040000006783,  // 2035  c2 = count 414  +3
    56'h24044020000007,  // 2036  r2 = multiply_short r8, r1  +7
    56'h18161860000000,  // 2037  r11 = add_modular r3, r3
    56'h1c181060000000,  // 2038  r12 = subtract_modular r2, r3
    56'h18185960000000,  // 2039  r12 = add_modular r11, r11
    56'h28026180000001,  // 2040  r1 = square r12  +1
    56'h18061060000000,  // 2041  r3 = add_modular r2, r3
    56'h24041160000002,  // 2042  r2 = multiply_short r2, r11  +2
    56'h24026060000002,  // 2043  r1 = multiply_short r12, r3  +2
    56'h24041020000007,  // 2044  r2 = multiply_short r2, r1  +7
    56'h1c020840000001,  // 2045  r1 = subtract_modular r1, r2  +1
    56'h08964822000003,  // 2046  r11 = move f1 ? r1 : r9  +3
    56'h18020840000001   // 2047  r1 = add_modular r1, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [3583:0] Instructions32 = {
    56'h08980022000001,  // 2048  r12 = move f1 ? r1 : r0  +1
    56'h0b000000000000,  // 2049  r0 = move random
    56'h80001000048040,  // 2050  choice = start_shuffle c2, blinded, 1
    56'h24000080000001,  // 2051  r0 = multiply_short r0, r4  +1
    56'h8800100004800b,  // 2052  choice = flip_shuffle c2, blinded  +11
    56'h38020000000002,  // 2053  f1 = test_zero r0  +2
    56'h08800082000001,  // 2054  r0 = move f1 ? r4 : r0  +1
    56'h24046000400000,  // 2055  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2056  ~r3 = multiply_short r9, r0
    56'h24025000400000,  // 2057  ~r1 = multiply_short r10, r0
    56'h2400580040000d,  // 2058  ~r0 = multiply_short r11, r0  +13
    56'h241a1061800000,  // 2059  r13 = multiply_short ~r2, ~r3
    56'h281c1041800000,  // 2060  r14 = square ~r2
    56'h241e0061800000,  // 2061  r15 = multiply_short ~r0, ~r3
    56'h24201021800008,  // 2062  r16 = multiply_short ~r2, ~r1  +8
    56'h28000001800000,  // 2063  r0 = square ~r0
    56'h24020021800000,  // 2064  r1 = multiply_short ~r0, ~r1
    56'h240441a0000000,  // 2065  r2 = multiply_short r8, r13
    56'h240639a0000001,  // 2066  r3 = multiply_short r7, r13  +1
    56'h1c1e7a00000000,  // 2067  r15 = subtract_modular r15, r16
    56'h18207a00000001,  // 2068  r16 = add_modular r15, r16  +1
    56'h18208200000003,  // 2069  r16 = add_modular r16, r16  +3
    56'h240241c0000000,  // 2070  r1 = multiply_short r8, r14
    56'h24040041800000,  // 2071  r2 = multiply_short ~r0, ~r2
    56'h240439c0000002,  // 2072  r2 = multiply_short r7, r14  +2
    56'h18020860000001,  // 2073  r1 = add_modular r1, r3  +1
    56'h24048020000004,  // 2074  r2 = multiply_short r16, r1  +4
    56'h281279e0000000,  // 2075  r9 = square r15
    56'h240011a0000000,  // 2076  r0 = multiply_short r2, r13
    56'h240009c0000000,  // 2077  r0 = multiply_short r1, r14
    56'h18061040000000,  // 2078  r3 = add_modular r2, r2
    56'h181a0040000000,  // 2079  r13 = add_modular r0, r2
    56'h18001860000000,  // 2080  r0 = add_modular r3, r3
    56'h1c000040000000,  // 2081  r0 = subtract_modular r0, r2
    56'h240401a0000004,  // 2082  r2 = multiply_short r0, r13  +4
    56'h24000860000000,  // 2083  r0 = multiply_short r1, r3
    56'h28040000000000,  // 2084  r2 = square r0
    56'h24003120000000,  // 2085  r0 = multiply_short r6, r9
    56'h18021000000005,  // 2086  r1 = add_modular r2, r0  +5
    56'h18181000000005,  // 2087  r12 = add_modular r2, r0  +5
    56'h1c161000000000,  // 2088  r11 = subtract_modular r2, r0
    56'h1c140800000000,  // 2089  r10 = subtract_modular r1, r0
    56'h60001020020041,  // 2090  loop c2 to 2049  +1
    56'h80000000048000,  // 2091  choice = start_shuffle blinded
    56'h0b000000000001,  // 2092  r0 = move random  +1
    56'h24000080000003,  // 2093  r0 = multiply_short r0, r4  +3
    56'h0b000000000001,  // 2094  r0 = move random  +1
    56'h24020080000007,  // 2095  r1 = multiply_short r0, r4  +7
    56'h38020000000002,  // 2096  f1 = test_zero r0  +2
    56'h08800082000001,  // 2097  r0 = move f1 ? r4 : r0  +1
    56'h24005800400000,  // 2098  ~r0 = multiply_short r11, r0
    56'h24025000400000,  // 2099  ~r1 = multiply_short r10, r0
    56'h24046000400000,  // 2100  ~r2 = multiply_short r12, r0
    56'h24064800400000,  // 2101  ~r3 = multiply_short r9, r0
    56'h38020020000002,  // 2102  f1 = test_zero r1  +2
    56'h088c0882000000,  // 2103  r6 = move f1 ? r4 : r1
    56'h50000000005247,  // 2104  loaded = load model_x  +7
    56'h00000000000000,  // 2105  nop
    56'h240200c0800000,  // 2106  r1 = multiply_short ~r0, r6
    56'h240408c0800000,  // 2107  r2 = multiply_short ~r1, r6
    56'h240610c0800000,  // 2108  r3 = multiply_short ~r2, r6
    56'h240c18c0800000,  // 2109  r6 = multiply_short ~r3, r6
    56'h0a800000000000,  // 2110  r0 = move loaded
    56'h50000000005447   // 2111  loaded = load model_y  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions32)) u_instructions32 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[32])
  );

  localparam logic [3583:0] Instructions33 = {
    56'h00000000000001,  // 2112  nop  +1
    56'h24120020000000,  // 2113  r9 = multiply_short r0, r1
    56'h0a8e0000000000,  // 2114  r7 = move loaded
    56'h50000000005647,  // 2115  loaded = load model_a  +7
    56'h24160060000000,  // 2116  r11 = multiply_short r0, r3
    56'h0a900000000000,  // 2117  r8 = move loaded
    56'h50000000005847,  // 2118  loaded = load model_four_b  +7
    56'h241818c0000000,  // 2119  r12 = multiply_short r3, r6
    56'h0a940000000000,  // 2120  r10 = move loaded
    56'h50000000003807,  // 2121  loaded = load model_factor  +7
    56'h281e1860000000,  // 2122  r15 = square r3
    56'h0a900000000000,  // 2123  r8 = move loaded
    56'h24144060000000,  // 2124  r10 = multiply_short r8, r3
    56'h181a5820000000,  // 2125  r13 = add_modular r11, r1
    56'h18161040000000,  // 2126  r11 = add_modular r2, r2
    56'h1c1c5820000000,  // 2127  r14 = subtract_modular r11, r1
    56'h181c38e0000000,  // 2128  r14 = add_modular r7, r7
    56'h281271c0000000,  // 2129  r9 = square r14
    56'h181c71c0000005,  // 2130  r14 = add_modular r14, r14  +5
    56'h241251e0000001,  // 2131  r9 = multiply_short r10, r15  +1
    56'h18125120000000,  // 2132  r9 = add_modular r10, r9
    56'h38040180000000,  // 2133  f2 = test_zero r12
    56'h18124920000000,  // 2134  r9 = add_modular r9, r9
    56'h24147180000000,  // 2135  r10 = multiply_short r14, r12
    56'h241649a0000000,  // 2136  r11 = multiply_short r9, r13
    56'h24125920000000,  // 2137  r9 = multiply_short r11, r9
    56'h38020060000000,  // 2138  f1 = test_zero r3
    56'h380600c0000002,  // 2139  f3 = test_zero r6  +2
    56'h44060860000386,  // 2140  f3 = logic f1, f3, 14  +6
    56'h24140940000000,  // 2141  r10 = multiply_short r1, r10
    56'h18144960000000,  // 2142  r10 = add_modular r9, r11
    56'h24161940000000,  // 2143  r11 = multiply_short r3, r10
    56'h241850c0000000,  // 2144  r12 = multiply_short r10, r6
    56'h44061060000180,  // 2145  f3 = logic f2, f3, 6
    56'h440618600000c0,  // 2146  f3 = logic f3, f3, 3
    56'h44061860000300,  // 2147  f3 = logic f3, f3, 12
    56'h440618600000c9,  // 2148  f3 = logic f3, f3, 3  +9
    56'h1c126120000001,  // 2149  r9 = subtract_modular r12, r9  +1
    56'h740000060003c0,  // 2150  report f3, 15
    56'h08805004000000,  // 2151  r0 = move f2 ? r0 : r10
    56'h940e00e0000000,  // 2152  r7 = negate_modular r7
    56'h24005900000000,  // 2153  r0 = multiply_short r11, r8
    56'h088a48e4000000,  // 2154  r5 = move f2 ? r7 : r9
    56'h5c0400a0003fc0,  // 2155  c2 = count_from r5, 255
    56'h240e0100000001,  // 2156  r7 = multiply_short r0, r8  +1
    56'h28104100000008,  // 2157  r8 = square r8  +8
    56'h08800104000004,  // 2158  r0 = move f2 ? r8 : r0  +4
    56'h2400010000000d,  // 2159  r0 = multiply_short r0, r8  +13
    56'h30002000000000,  // 2160  divider = divide r4, r0
    56'h00000000000004,  // 2161  nop  +4
    56'h60001060021c41,  // 2162  loop c2 to 2161  +1
    56'h00000000000000,  // 2163  nop
    56'h04080000000000,  // 2164  r4 = quotient divider
    56'h50000000005247,  // 2165  loaded = load model_x  +7
    56'h241018c0000000,  // 2166  r8 = multiply_short r3, r6
    56'h0a800000000000,  // 2167  r0 = move loaded
    56'h50000000005447,  // 2168  loaded = load model_y  +7
    56'h50000000005647,  // 2169  loaded = load model_a  +7
    56'h241208c0000000,  // 2170  r9 = multiply_short r1, r6
    56'h0a920000000000,  // 2171  r9 = move loaded
    56'h50000000005847,  // 2172  loaded = load model_four_b  +7
    56'h24141840000000,  // 2173  r10 = multiply_short r3, r2
    56'h0a940000000000,  // 2174  r10 = move loaded
    56'h24160840000000   // 2175  r11 = multiply_short r1, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions33)) u_instructions33 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[33])
  );

  localparam logic [3583:0] Instructions34 = {
    56'h24184900000001,  // 2176  r12 = multiply_short r9, r8  +1
    56'h241c510000000a,  // 2177  r14 = multiply_short r10, r8  +10
    56'h181a4940000001,  // 2178  r13 = add_modular r9, r10  +1
    56'h181e69a0000000,  // 2179  r15 = add_modular r13, r13
    56'h18105980000000,  // 2180  r8 = add_modular r11, r12
    56'h24027100000000,  // 2181  r1 = multiply_short r14, r8
    56'h24067900000000,  // 2182  r3 = multiply_short r15, r8
    56'h1c104940000000,  // 2183  r8 = subtract_modular r9, r10
    56'h1c025980000000,  // 2184  r1 = subtract_modular r11, r12
    56'h38040020000000,  // 2185  f2 = test_zero r1
    56'h38060060000000,  // 2186  f3 = test_zero r3
    56'h28044100000000,  // 2187  r2 = square r8
    56'h28040820000000,  // 2188  r2 = square r1
    56'h44041060000200,  // 2189  f2 = logic f2, f3, 8
    56'h440410400000c3,  // 2190  f2 = logic f2, f2, 3  +3
    56'h240671a0000001,  // 2191  r3 = multiply_short r14, r13  +1
    56'h18021820000000,  // 2192  r1 = add_modular r3, r1
    56'h38060040000000,  // 2193  f3 = test_zero r2
    56'h380800c0000002,  // 2194  f4 = test_zero r6  +2
    56'h240c1000000000,  // 2195  r6 = multiply_short r2, r0
    56'h4406188000020c,  // 2196  f3 = logic f3, f4, 8  +12
    56'h1c023020000000,  // 2197  r1 = subtract_modular r6, r1
    56'h440618600000c0,  // 2198  f3 = logic f3, f3, 3
    56'h2400080000000d,  // 2199  r0 = multiply_short r1, r0  +13
    56'h18000040000001,  // 2200  r0 = add_modular r0, r2  +1
    56'h1c000060000001,  // 2201  r0 = subtract_modular r0, r3  +1
    56'h38080000000002,  // 2202  f4 = test_zero r0  +2
    56'h44042040000200,  // 2203  f2 = logic f4, f2, 8
    56'h44041060000200,  // 2204  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2205  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2206  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2207  report f2, 15
    56'h080000e0000000,  // 2208  r0 = move r7
    56'h080200a0000000,  // 2209  r1 = move r5
    56'h08040080000000,  // 2210  r2 = move r4
    56'h44020800000300,  // 2211  f1 = logic f1, 12
    56'h70002000000001,  // 2212  return  +1
    // _release, exposed: unmasking
    56'h44020820000300,  // 2213  f1 = logic f1, f1, 12
    56'h08000000000000,  // 2214  r0 = move r0
    56'h08020020000000,  // 2215  r1 = move r1
    56'h08040040000001,  // 2216  r2 = move r2  +1
    56'h6c00200002e401,  // 2217  call store_point  +1
    56'h440408200000c0,  // 2218  f2 = logic f1, f1, 3
    56'h74000064000040,  // 2219  report f2, 1
    56'h74000002000280,  // 2220  report f1, 10
    56'h70002800000001,  // 2221  return  +1
    // _digest_misfits
    56'h09800000000241,  // 2222  r0 = move constant[9]  +1
    56'h2c000000000000,  // 2223  set_modulus r0, r0
    56'h09800000000200,  // 2224  r0 = move #1
    56'h4004000003c800,  // 2225  f2 = test_bit operand5
    56'h09820000000280,  // 2226  r1 = move #256
    56'h4004000003c840,  // 2227  f2 = test_bit operand5, 1
    56'h08820024000000,  // 2228  r1 = move f2 ? r1 : r0
    56'h09820000000380,  // 2229  r1 = move #65536
    56'h24080020000000,  // 2230  r4 = multiply_short r0, r1
    56'h08820024000000,  // 2231  r1 = move f2 ? r1 : r0
    56'h4004000003c880,  // 2232  f2 = test_bit operand5, 2
    56'h098400000003c0,  // 2233  r2 = move constant[15]
    56'h4004000003c8c0,  // 2234  f2 = test_bit operand5, 3
    56'h08840044000000,  // 2235  r2 = move f2 ? r2 : r0
    56'h09860000000400,  // 2236  r3 = move constant[16]
    56'h4004000003c900,  // 2237  f2 = test_bit operand5, 4
    56'h08860064000000,  // 2238  r3 = move f2 ? r3 : r0
    56'h09880000000440   // 2239  r4 = move constant[17]
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions34)) u_instructions34 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[34])
  );

  localparam logic [3583:0] Instructions35 = {
    56'h50000000001e40,  // 2240  loaded = load operand5
    56'h08800084000001,  // 2241  r0 = move f2 ? r4 : r0  +1
    56'h098200000001c0,  // 2242  r1 = move #32
    56'h24022020000000,  // 2243  r1 = multiply_short r4, r1
    56'h16820800000001,  // 2244  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2245  f2 = test_negative r1
    56'h50000000001c47,  // 2246  loaded = load operand4  +7
    56'h00000000000000,  // 2247  nop
    56'h0a820000000000,  // 2248  r1 = move loaded
    56'h2404084000000d,  // 2249  r2 = multiply_short r1, r2  +13
    56'h2404106000000d,  // 2250  r2 = multiply_short r2, r3  +13
    56'h2400100000000d,  // 2251  r0 = multiply_short r2, r0  +13
    56'h14000800000001,  // 2252  r0 = subtract r1, r0  +1
    56'h34060000000002,  // 2253  f3 = test_negative r0  +2
    56'h440618600000c0,  // 2254  f3 = logic f3, f3, 3
    56'h44041060000380,  // 2255  f2 = logic f2, f3, 14
    56'h70000800000001,  // 2256  return  +1
    // _draw_nonce
    56'h50000000012007,  // 2257  loaded = load n  +7
    56'h00000000000000,  // 2258  nop
    56'h0a800000000001,  // 2259  r0 = move loaded  +1
    56'h54000000005a47,  // 2260  hedged_n = store r0  +7
    56'h00000000000001,  // 2261  nop  +1
    56'h50000000012007,  // 2262  loaded = load n  +7
    56'h00000000000000,  // 2263  nop
    56'h0a800000000000,  // 2264  r0 = move loaded
    56'h50000000005a47,  // 2265  loaded = load hedged_n  +7
    56'h00000000000000,  // 2266  nop
    56'h16800000000001,  // 2267  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2268  f1 = test_zero r0  +2
    56'h44020820000300,  // 2269  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2270  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2271  report f1, 15
    56'h50000000015007,  // 2272  loaded = load gx  +7
    56'h00000000000000,  // 2273  nop
    56'h0a800000000001,  // 2274  r0 = move loaded  +1
    56'h54000000005c47,  // 2275  hedged_gx = store r0  +7
    56'h00000000000001,  // 2276  nop  +1
    56'h50000000015007,  // 2277  loaded = load gx  +7
    56'h00000000000000,  // 2278  nop
    56'h0a800000000000,  // 2279  r0 = move loaded
    56'h50000000005c47,  // 2280  loaded = load hedged_gx  +7
    56'h00000000000000,  // 2281  nop
    56'h16800000000001,  // 2282  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2283  f1 = test_zero r0  +2
    56'h44020820000300,  // 2284  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2285  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2286  report f1, 15
    56'h58020000000800,  // 2287  c1 = count 32
    56'h78000a00017902,  // 2288  noise = entropy c1  +2
    56'h58020000000800,  // 2289  c1 = count 32
    56'h78000b0001f002,  // 2290  key = refresh c1  +2
    56'h58020000001000,  // 2291  c1 = count 64
    56'h78000c00000002,  // 2292  sha2_begin c1  +2
    56'h58020000000800,  // 2293  c1 = count 32
    56'h78000c20017902,  // 2294  sha2_absorb c1, noise  +2
    56'h58020000000800,  // 2295  c1 = count 32
    56'h78000c2001f002,  // 2296  sha2_absorb c1, key  +2
    56'h58020000001000,  // 2297  c1 = count 64
    56'h78000ca0018102,  // 2298  hedge = sha2_finish c1  +2
    56'h58020000001000,  // 2299  c1 = count 64
    56'h78000c00000002,  // 2300  sha2_begin c1  +2
    56'h58020000001000,  // 2301  c1 = count 64
    56'h78000c20018102,  // 2302  sha2_absorb c1, hedge  +2
    56'h58020000000800   // 2303  c1 = count 32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions35)) u_instructions35 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[35])
  );

  localparam logic [3583:0] Instructions36 = {
    56'h78000c2001f802,  // 2304  sha2_absorb c1, key_share  +2
    56'h58020000000100,  // 2305  c1 = count 4
    56'h78000c20007902,  // 2306  sha2_absorb c1, operand5  +2
    56'h58020000000800,  // 2307  c1 = count 32
    56'h78000c20007102,  // 2308  sha2_absorb c1, operand4  +2
    56'h58020000000800,  // 2309  c1 = count 32
    56'h78000c20016902,  // 2310  sha2_absorb c1, hedged_n  +2
    56'h58020000000800,  // 2311  c1 = count 32
    56'h78000c20017102,  // 2312  sha2_absorb c1, hedged_gx  +2
    56'h58020000000d00,  // 2313  c1 = count 52
    56'h78000ca0009002,  // 2314  blinded = sha2_finish c1  +2
    56'h58020000001000,  // 2315  c1 = count 64
    56'h78000c00000002,  // 2316  sha2_begin c1  +2
    56'h780004a0000002,  // 2317  sha2_finish  +2
    56'h6c00180000c4c1,  // 2318  call scrub  +1
    56'h70000800000001,  // 2319  return  +1
    // multiple_of_n
    56'h50000000012002,  // 2320  loaded = load n  +2
    56'h09800000000000,  // 2321  r0 = move #0
    56'h0a820000000000,  // 2322  r1 = move loaded
    56'h500000000120c2,  // 2323  loaded = load n, 3  +2
    56'h09840000000240,  // 2324  r2 = move constant[9]
    56'h0a860000000000,  // 2325  r3 = move loaded
    56'h50000000012181,  // 2326  loaded = load n, 6  +1
    56'h00000000000000,  // 2327  nop
    56'h0a880000000000,  // 2328  r4 = move loaded
    56'h500000000022c2,  // 2329  loaded = load factor  +2
    56'h00000000000000,  // 2330  nop
    56'h0a8a0000000000,  // 2331  r5 = move loaded
    56'h50000000002381,  // 2332  loaded = load factor, 3  +1
    56'h00000000000000,  // 2333  nop
    56'h0a8c0000000001,  // 2334  r6 = move loaded  +1
    56'h2c001040000000,  // 2335  set_modulus r2, r2
    56'h240208a0000000,  // 2336  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2337  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2338  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2339  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 2340  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2341  r1 = add_modular r0, r1  +1
    56'h54000020003c46,  // 2342  blinded_key = store r1  +6
    56'h00000000000001,  // 2343  nop  +1
    56'h50000000003d03,  // 2344  loaded = load blinded_key, 3  +3
    56'h240020c0000000,  // 2345  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 2346  r4 = move loaded  +1
    56'h18002000000001,  // 2347  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2348  r0 = add_modular r0, r2  +1
    56'h54000000003d06,  // 2349  blinded_key = store r0, 3  +6
    56'h00000000000001,  // 2350  nop  +1
    56'h50000000003dc3,  // 2351  loaded = load blinded_key, 6  +3
    56'h00000000000000,  // 2352  nop
    56'h0a840000000001,  // 2353  r2 = move loaded  +1
    56'h18041060000001,  // 2354  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2355  r1 = add_modular r2, r1  +1
    56'h54000020003dc5,  // 2356  blinded_key = store r1, 6  +5
    56'h00000000000001,  // 2357  nop  +1
    56'h50000000003e82,  // 2358  loaded = load blinded_key, 9  +2
    56'h00000000000000,  // 2359  nop
    56'h0a820000000001,  // 2360  r1 = move loaded  +1
    56'h18000800000001,  // 2361  r0 = add_modular r1, r0  +1
    56'h54000000003e83,  // 2362  blinded_key = store r0, 9  +3
    56'h00000000000001,  // 2363  nop  +1
    56'h50000000003f40,  // 2364  loaded = load blinded_key, 12
    56'h00000000000000,  // 2365  nop
    56'h70001000000001,  // 2366  return  +1
    // _finish, exposed: nonce
    56'h08000000000000   // 2367  r0 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions36)) u_instructions36 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[36])
  );

  localparam logic [3583:0] Instructions37 = {
    56'h08020020000000,  // 2368  r1 = move r1
    56'h08040040000001,  // 2369  r2 = move r2  +1
    56'h6c00200002e401,  // 2370  call store_point  +1
    56'h50000000001ec7,  // 2371  loaded = load result0  +7
    56'h00000000000000,  // 2372  nop
    56'h0a800000000001,  // 2373  r0 = move loaded  +1
    56'h54000000006447,  // 2374  nonce_x = store r0  +7
    56'h00000000000001,  // 2375  nop  +1
    56'h50000000001ec7,  // 2376  loaded = load result0  +7
    56'h00000000000000,  // 2377  nop
    56'h0a800000000000,  // 2378  r0 = move loaded
    56'h50000000006447,  // 2379  loaded = load nonce_x  +7
    56'h00000000000000,  // 2380  nop
    56'h16800000000001,  // 2381  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2382  f1 = test_zero r0  +2
    56'h44020820000300,  // 2383  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2384  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2385  report f1, 15
    56'h6c00180002f501,  // 2386  call _respond  +1
    56'h50000000001ec7,  // 2387  loaded = load result0  +7
    56'h00000000000000,  // 2388  nop
    56'h0a800000000001,  // 2389  r0 = move loaded  +1
    56'h54000000002747,  // 2390  witness = store r0  +7
    56'h500000000020c7,  // 2391  loaded = load result1  +7
    56'h00000000000000,  // 2392  nop
    56'h0a800000000001,  // 2393  r0 = move loaded  +1
    56'h54000000002947,  // 2394  witness = store r0, 8  +7
    56'h00000000000001,  // 2395  nop  +1
    56'h6c00180002f501,  // 2396  call _respond  +1
    56'h50000000001ec7,  // 2397  loaded = load result0  +7
    56'h00000000000000,  // 2398  nop
    56'h0a800000000000,  // 2399  r0 = move loaded
    56'h50000000002747,  // 2400  loaded = load witness  +7
    56'h00000000000000,  // 2401  nop
    56'h16800000000001,  // 2402  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2403  f1 = test_zero r0  +2
    56'h44020820000300,  // 2404  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2405  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2406  report f1, 15
    56'h500000000020c7,  // 2407  loaded = load result1  +7
    56'h00000000000000,  // 2408  nop
    56'h0a800000000000,  // 2409  r0 = move loaded
    56'h50000000002947,  // 2410  loaded = load witness, 8  +7
    56'h00000000000000,  // 2411  nop
    56'h16800000000001,  // 2412  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2413  f1 = test_zero r0  +2
    56'h44020820000300,  // 2414  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2415  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2416  report f1, 15
    56'h50000000001ec7,  // 2417  loaded = load result0  +7
    56'h00000000000000,  // 2418  nop
    56'h0a800000000001,  // 2419  r0 = move loaded  +1
    56'h38020000000000,  // 2420  f1 = test_zero r0
    56'h500000000020c7,  // 2421  loaded = load result1  +7
    56'h00000000000000,  // 2422  nop
    56'h0a800000000001,  // 2423  r0 = move loaded  +1
    56'h38040000000002,  // 2424  f2 = test_zero r0  +2
    56'h44020840000380,  // 2425  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 2426  f1 = logic f1, f1, 3
    56'h50000000001ec7,  // 2427  loaded = load result0  +7
    56'h00000000000000,  // 2428  nop
    56'h0a800000000001,  // 2429  r0 = move loaded  +1
    56'h38040000000000,  // 2430  f2 = test_zero r0
    56'h500000000020c7   // 2431  loaded = load result1  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions37)) u_instructions37 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[37])
  );

  localparam logic [3583:0] Instructions38 = {
    56'h00000000000000,  // 2432  nop
    56'h0a800000000001,  // 2433  r0 = move loaded  +1
    56'h38060000000002,  // 2434  f3 = test_zero r0  +2
    56'h44041060000380,  // 2435  f2 = logic f2, f3, 14
    56'h440410400000c0,  // 2436  f2 = logic f2, f2, 3
    56'h44040840000180,  // 2437  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2438  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2439  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2440  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2441  report f2, 15
    56'h74000062000040,  // 2442  report f1, 1
    56'h44040800000300,  // 2443  f2 = logic f1, 12
    56'h70001000000001,  // 2444  return  +1
    // _require_scalar
    56'h50000000012007,  // 2445  loaded = load n  +7
    56'h38040020000000,  // 2446  f2 = test_zero r1
    56'h16820800000001,  // 2447  r1 = subtract r1, loaded  +1
    56'h34040020000000,  // 2448  f2 = test_negative r1
    56'h440610400000c1,  // 2449  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2450  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2451  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2452  f2 = logic f2, f2, 3
    56'h68000004026601,  // 2453  skip to 2456 unless f2  +1
    56'h740000000001c0,  // 2454  report 7
    56'h7c000000000000,  // 2455  halt
    56'h70000800000001,  // 2456  return  +1
    // modulo_n
    56'h50000000012007,  // 2457  loaded = load n  +7
    56'h00000000000000,  // 2458  nop
    56'h0a820000000000,  // 2459  r1 = move loaded
    56'h50000000012807,  // 2460  loaded = load n_inverse  +7
    56'h00000000000000,  // 2461  nop
    56'h0a840000000001,  // 2462  r2 = move loaded  +1
    56'h2c000840000000,  // 2463  set_modulus r1, r2
    56'h50000000013007,  // 2464  loaded = load n_r_squared  +7
    56'h00000000000000,  // 2465  nop
    56'h0a820000000000,  // 2466  r1 = move loaded
    56'h50000000013800,  // 2467  loaded = load n_top_bit
    56'h00000000000000,  // 2468  nop
    56'h0a840000000001,  // 2469  r2 = move loaded  +1
    56'h70002000000001,  // 2470  return  +1
    // cut_digest
    56'h50000000001e40,  // 2471  loaded = load operand5
    56'h09880000000000,  // 2472  r4 = move #0
    56'h0a860000000000,  // 2473  r3 = move loaded
    56'h09860000000200,  // 2474  r3 = move #1
    56'h10061860000000,  // 2475  r3 = add r3, r3
    56'h240a19c0000000,  // 2476  r5 = multiply_short r3, r14
    56'h10061860000000,  // 2477  r3 = add r3, r3
    56'h080c0080000000,  // 2478  r6 = move r4
    56'h10061860000001,  // 2479  r3 = add r3, r3  +1
    56'h140618a0000001,  // 2480  r3 = subtract r3, r5  +1
    56'h15861800000341,  // 2481  r3 = subtract r3, #2  +1
    56'h34040060000002,  // 2482  f2 = test_negative r3  +2
    56'h440410400000c1,  // 2483  f2 = logic f2, f2, 3  +1
    56'h080e00a0000001,  // 2484  r7 = move r5  +1
    56'h68000004027041,  // 2485  skip to 2497 unless f2  +1
    56'h5c040060003fc0,  // 2486  c2 = count_from r3, 255
    56'h080600c0000000,  // 2487  r3 = move r6
    56'h081000e0000001,  // 2488  r8 = move r7  +1
    56'h40041000038800,  // 2489  f2 = test_bit c2, operand4
    56'h18121860000001,  // 2490  r9 = add_modular r3, r3  +1
    56'h089420a4000000,  // 2491  r10 = move f2 ? r5 : r4
    56'h18104100000000,  // 2492  r8 = add_modular r8, r8
    56'h18064940000000,  // 2493  r3 = add_modular r9, r10
    56'h60001020026e41,  // 2494  loop c2 to 2489  +1
    56'h080c0060000000   // 2495  r6 = move r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions38)) u_instructions38 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[38])
  );

  localparam logic [3583:0] Instructions39 = {
    56'h080e0100000001,  // 2496  r7 = move r8  +1
    56'h50000000001c47,  // 2497  loaded = load operand4  +7
    56'h080800e0000000,  // 2498  r4 = move r7
    56'h0a860000000001,  // 2499  r3 = move loaded  +1
    56'h240619c000000d,  // 2500  r3 = multiply_short r3, r14  +13
    56'h1c0618c0000001,  // 2501  r3 = subtract_modular r3, r6  +1
    56'h70002000000001,  // 2502  return  +1
    // given_point
    56'h50000000010007,  // 2503  loaded = load p  +7
    56'h00000000000000,  // 2504  nop
    56'h0a860000000000,  // 2505  r3 = move loaded
    56'h50000000001447,  // 2506  loaded = load operand0  +7
    56'h00000000000000,  // 2507  nop
    56'h0a880000000000,  // 2508  r4 = move loaded
    56'h50000000001647,  // 2509  loaded = load operand1  +7
    56'h240c2120000000,  // 2510  r6 = multiply_short r4, r9
    56'h0a880000000000,  // 2511  r4 = move loaded
    56'h140c2060000000,  // 2512  r6 = subtract r4, r3
    56'h240e2120000000,  // 2513  r7 = multiply_short r4, r9
    56'h50000000014007,  // 2514  loaded = load a  +7
    56'h340800c0000000,  // 2515  f4 = test_negative r6
    56'h0a8e0000000000,  // 2516  r7 = move loaded
    56'h280830c0000000,  // 2517  r4 = square r6
    56'h24063920000000,  // 2518  r3 = multiply_short r7, r9
    56'h50000000014807,  // 2519  loaded = load b  +7
    56'h14102060000000,  // 2520  r8 = subtract r4, r3
    56'h0a860000000000,  // 2521  r3 = move loaded
    56'h281238e0000000,  // 2522  r9 = square r7
    56'h24081920000000,  // 2523  r4 = multiply_short r3, r9
    56'h34040100000000,  // 2524  f2 = test_negative r8
    56'h18082060000002,  // 2525  r4 = add_modular r4, r3  +2
    56'h241020c000000d,  // 2526  r8 = multiply_short r4, r6  +13
    56'h18084080000001,  // 2527  r4 = add_modular r8, r4  +1
    56'h1c082120000001,  // 2528  r4 = subtract_modular r4, r9  +1
    56'h38060080000002,  // 2529  f3 = test_zero r4  +2
    56'h44061880000200,  // 2530  f3 = logic f3, f4, 8
    56'h44041840000200,  // 2531  f2 = logic f3, f2, 8
    56'h440410400000c0,  // 2532  f2 = logic f2, f2, 3
    56'h68000004027a01,  // 2533  skip to 2536 unless f2  +1
    56'h740000000001c0,  // 2534  report 7
    56'h7c000000000000,  // 2535  halt
    56'h50000000016800,  // 2536  loaded = load checks_subgroup
    56'h00000000000000,  // 2537  nop
    56'h0a880000000001,  // 2538  r4 = move loaded  +1
    56'h38040080000002,  // 2539  f2 = test_zero r4  +2
    56'h440410400000c0,  // 2540  f2 = logic f2, f2, 3
    56'h680000040280c1,  // 2541  skip to 2563 unless f2  +1
    56'h50000000012007,  // 2542  loaded = load n  +7
    56'h080c00c0000000,  // 2543  r6 = move r6
    56'h0a880000000000,  // 2544  r4 = move loaded
    56'h50000000013800,  // 2545  loaded = load n_top_bit
    56'h54000080003f88,  // 2546  bits0 = store r4  +8
    56'h0a880000000000,  // 2547  r4 = move loaded
    56'h080800e0000000,  // 2548  r4 = move r7
    56'h15862000000340,  // 2549  r3 = subtract r4, #2
    56'h080e0060000001,  // 2550  r7 = move r3  +1
    56'h6c00180002d2c1,  // 2551  call _ladder  +1
    56'h08060100000000,  // 2552  r3 = move r8
    56'h38040140000000,  // 2553  f2 = test_zero r10
    56'h1c061920000001,  // 2554  r3 = subtract_modular r3, r9  +1
    56'h38040060000000,  // 2555  f2 = test_zero r3
    56'h440610400000c1,  // 2556  f3 = logic f2, f2, 3  +1
    56'h44041060000200,  // 2557  f2 = logic f2, f3, 8
    56'h44041040000300,  // 2558  f2 = logic f2, f2, 12
    56'h440410400000c0   // 2559  f2 = logic f2, f2, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions39)) u_instructions39 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[39])
  );

  localparam logic [3583:0] Instructions40 = {
    56'h680000040280c1,  // 2560  skip to 2563 unless f2  +1
    56'h740000000001c0,  // 2561  report 7
    56'h7c000000000000,  // 2562  halt
    56'h70000800000001,  // 2563  return  +1
    // _recode_first
    56'h50000000012007,  // 2564  loaded = load n  +7
    56'h00000000000000,  // 2565  nop
    56'h0a860000000001,  // 2566  r3 = move loaded  +1
    56'h2c001860000000,  // 2567  set_modulus r3, r3
    56'h940600c0000001,  // 2568  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2569  r4 = subtract r3, r6  +1
    56'h34060080000002,  // 2570  f3 = test_negative r4  +2
    56'h08863066000000,  // 2571  r3 = move f3 ? r3 : r6
    56'h50000000016007,  // 2572  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2573  r3 = subtract r3, #1
    56'h1e861800000000,  // 2574  r3 = subtract_modular r3, loaded
    56'h38080060000000,  // 2575  f4 = test_zero r3
    56'h10061860000001,  // 2576  r3 = add r3, r3  +1
    56'h54000060003f88,  // 2577  bits0 = store r3  +8
    56'h00000000000001,  // 2578  nop  +1
    56'h70000800000001,  // 2579  return  +1
    // _recode_second
    56'h50000000012007,  // 2580  loaded = load n  +7
    56'h00000000000000,  // 2581  nop
    56'h0a860000000001,  // 2582  r3 = move loaded  +1
    56'h2c001860000000,  // 2583  set_modulus r3, r3
    56'h940600c0000001,  // 2584  r3 = negate_modular r6  +1
    56'h140818c0000001,  // 2585  r4 = subtract r3, r6  +1
    56'h340a0080000002,  // 2586  f5 = test_negative r4  +2
    56'h0886306a000000,  // 2587  r3 = move f5 ? r3 : r6
    56'h50000000016007,  // 2588  loaded = load n_shortfall  +7
    56'h15861800000200,  // 2589  r3 = subtract r3, #1
    56'h1e861800000000,  // 2590  r3 = subtract_modular r3, loaded
    56'h380c0060000000,  // 2591  f6 = test_zero r3
    56'h10061860000001,  // 2592  r3 = add r3, r3  +1
    56'h540000600041c8,  // 2593  bits1 = store r3  +8
    56'h00000000000001,  // 2594  nop  +1
    56'h70000800000001,  // 2595  return  +1
    // ladder_start
    56'h18005960000000,  // 2596  r0 = add_modular r11, r11
    56'h28065140000000,  // 2597  r3 = square r10
    56'h280a0000000000,  // 2598  r5 = square r0
    56'h098c000000000b,  // 2599  r6 = move #0  +11
    56'h18081860000000,  // 2600  r4 = add_modular r3, r3
    56'h240650a0000000,  // 2601  r3 = multiply_short r10, r5
    56'h18062060000000,  // 2602  r3 = add_modular r4, r3
    56'h280828a0000000,  // 2603  r4 = square r5
    56'h18061920000001,  // 2604  r3 = add_modular r3, r9  +1
    56'h280a1860000000,  // 2605  r5 = square r3
    56'h180e186000000c,  // 2606  r7 = add_modular r3, r3  +12
    56'h1c0a2860000001,  // 2607  r5 = subtract_modular r5, r3  +1
    56'h1c0a2860000001,  // 2608  r5 = subtract_modular r5, r3  +1
    56'h1c062860000001,  // 2609  r3 = subtract_modular r5, r3  +1
    56'h240a3860000000,  // 2610  r5 = multiply_short r7, r3
    56'h280e186000000c,  // 2611  r7 = square r3  +12
    56'h180a2880000001,  // 2612  r5 = add_modular r5, r4  +1
    56'h70000800000001,  // 2613  return  +1
    // _affine
    56'h180069a0000000,  // 2614  r0 = add_modular r13, r13
    56'h5c020180003fc0,  // 2615  c1 = count_from r12, 255
    56'h30002000000001,  // 2616  divider = divide r4, r0  +1
    56'h00000000000004,  // 2617  nop  +4
    56'h60000860028e41,  // 2618  loop c1 to 2617  +1
    56'h00000000000000,  // 2619  nop
    56'h04000000000001,  // 2620  r0 = quotient divider  +1
    56'h18000000000000,  // 2621  r0 = add_modular r0, r0
    56'h24064800000000,  // 2622  r3 = multiply_short r9, r0
    56'h2800000000000d   // 2623  r0 = square r0  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions40)) u_instructions40 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[40])
  );

  localparam logic [3583:0] Instructions41 = {
    56'h24004000000000,  // 2624  r0 = multiply_short r8, r0
    56'h2400180000000c,  // 2625  r0 = multiply_short r3, r0  +12
    56'h180001c0000000,  // 2626  r0 = add_modular r0, r14
    56'h088601e8000000,  // 2627  r3 = move f4 ? r15 : r0
    56'h088001c8000000,  // 2628  r0 = move f4 ? r14 : r0
    56'h94080060000001,  // 2629  r4 = negate_modular r3  +1
    56'h08861886000001,  // 2630  r3 = move f3 ? r4 : r3  +1
    56'h70000800000001,  // 2631  return  +1
    // begin_chosen
    56'h50000000001e80,  // 2632  loaded = load operand6
    56'h00000000000000,  // 2633  nop
    56'h0a800000000001,  // 2634  r0 = move loaded  +1
    56'h158200000001c0,  // 2635  r1 = subtract r0, #32
    56'h15820000000480,  // 2636  r1 = subtract r0, #48
    56'h38020020000000,  // 2637  f1 = test_zero r1
    56'h38040020000000,  // 2638  f2 = test_zero r1
    56'h158000000004c1,  // 2639  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 2640  f1 = logic f1, f2, 14
    56'h38040000000002,  // 2641  f2 = test_zero r0  +2
    56'h44020840000380,  // 2642  f1 = logic f1, f2, 14
    56'h50000000001e80,  // 2643  loaded = load operand6
    56'h00000000000000,  // 2644  nop
    56'h0a800000000001,  // 2645  r0 = move loaded  +1
    56'h158200000001c0,  // 2646  r1 = subtract r0, #32
    56'h15820000000480,  // 2647  r1 = subtract r0, #48
    56'h38040020000000,  // 2648  f2 = test_zero r1
    56'h38060020000000,  // 2649  f3 = test_zero r1
    56'h158000000004c1,  // 2650  r0 = subtract r0, #64  +1
    56'h44041060000380,  // 2651  f2 = logic f2, f3, 14
    56'h38060000000002,  // 2652  f3 = test_zero r0  +2
    56'h44041060000380,  // 2653  f2 = logic f2, f3, 14
    56'h44040840000180,  // 2654  f2 = logic f1, f2, 6
    56'h440410400000c0,  // 2655  f2 = logic f2, f2, 3
    56'h44041040000300,  // 2656  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2657  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2658  report f2, 15
    56'h440208200000c0,  // 2659  f1 = logic f1, f1, 3
    56'h680000020299c1,  // 2660  skip to 2663 unless f1  +1
    56'h74000000000200,  // 2661  report 8
    56'h7c000000000000,  // 2662  halt
    56'h50000000001e80,  // 2663  loaded = load operand6
    56'h00000000000000,  // 2664  nop
    56'h5e820000001002,  // 2665  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 2666  sha2_begin c1  +2
    56'h70000800000001,  // 2667  return  +1
    // shifted_right
    56'h15800000000200,  // 2668  r0 = subtract r0, #1
    56'h08060060000000,  // 2669  r3 = move r3
    56'h34020000000002,  // 2670  f1 = test_negative r0  +2
    56'h440208200000c0,  // 2671  f1 = logic f1, f1, 3
    56'h68000002029fc1,  // 2672  skip to 2687 unless f1  +1
    56'h09880000000241,  // 2673  r4 = move constant[9]  +1
    56'h2c002080000000,  // 2674  set_modulus r4, r4
    56'h5c040000003fc0,  // 2675  c2 = count_from r0, 255
    56'h08000060000001,  // 2676  r0 = move r3  +1
    56'h00000000000000,  // 2677  nop
    56'h098a0000000000,  // 2678  r5 = move #0
    56'h3c020000000000,  // 2679  f1 = test_odd r0
    56'h09880000000201,  // 2680  r4 = move #1  +1
    56'h08882882000001,  // 2681  r4 = move f1 ? r4 : r5  +1
    56'h1c080080000001,  // 2682  r4 = subtract_modular r0, r4  +1
    56'h25802000000509,  // 2683  r0 = multiply_short r4, constant[20]  +9
    56'h60001020029d41,  // 2684  loop c2 to 2677  +1
    56'h00000000000001,  // 2685  nop  +1
    56'h08060000000001,  // 2686  r3 = move r0  +1
    56'h08080060000001   // 2687  r4 = move r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions41)) u_instructions41 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[41])
  );

  localparam logic [3583:0] Instructions42 = {
    56'h70000800000001,  // 2688  return  +1
    // _seed_nonces, exposed: hash
    56'h09800000000001,  // 2689  r0 = move #0  +1
    56'h54000000006647,  // 2690  whole_key = store r0  +7
    56'h00000000000001,  // 2691  nop  +1
    56'h50000000006647,  // 2692  loaded = load whole_key  +7
    56'h00000000000000,  // 2693  nop
    56'h0a800000000001,  // 2694  r0 = move loaded  +1
    56'h15800000000001,  // 2695  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2696  f1 = test_zero r0  +2
    56'h44020820000300,  // 2697  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2698  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2699  report f1, 15
    56'h58020000000800,  // 2700  c1 = count 32
    56'h78000b40019902,  // 2701  whole_key = add_shares c1  +2
    56'h09800000000000,  // 2702  r0 = move #0
    56'h09820000000000,  // 2703  r1 = move #0
    56'h54000000006847,  // 2704  mac_key = store r0  +7
    56'h00000000000000,  // 2705  nop
    56'h54000020006a47,  // 2706  mac_key = store r1, 8  +7
    56'h00000000000001,  // 2707  nop  +1
    56'h50000000006847,  // 2708  loaded = load mac_key  +7
    56'h00000000000000,  // 2709  nop
    56'h0a800000000001,  // 2710  r0 = move loaded  +1
    56'h15800000000001,  // 2711  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2712  f1 = test_zero r0  +2
    56'h44020820000300,  // 2713  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2714  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2715  report f1, 15
    56'h50000000006a47,  // 2716  loaded = load mac_key, 8  +7
    56'h00000000000000,  // 2717  nop
    56'h0a800000000001,  // 2718  r0 = move loaded  +1
    56'h15800000000001,  // 2719  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2720  f1 = test_zero r0  +2
    56'h44020820000300,  // 2721  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2722  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2723  report f1, 15
    56'h09800000000540,  // 2724  r0 = move constant[21]
    56'h09820000000540,  // 2725  r1 = move constant[21]
    56'h54000000006c47,  // 2726  mac_value = store r0  +7
    56'h00000000000000,  // 2727  nop
    56'h54000020006e47,  // 2728  mac_value = store r1, 8  +7
    56'h00000000000001,  // 2729  nop  +1
    56'h50000000006c47,  // 2730  loaded = load mac_value  +7
    56'h00000000000000,  // 2731  nop
    56'h0a800000000001,  // 2732  r0 = move loaded  +1
    56'h15800000000541,  // 2733  r0 = subtract r0, constant[21]  +1
    56'h38020000000002,  // 2734  f1 = test_zero r0  +2
    56'h44020820000300,  // 2735  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2736  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2737  report f1, 15
    56'h50000000006e47,  // 2738  loaded = load mac_value, 8  +7
    56'h00000000000000,  // 2739  nop
    56'h0a800000000001,  // 2740  r0 = move loaded  +1
    56'h15800000000541,  // 2741  r0 = subtract r0, constant[21]  +1
    56'h38020000000002,  // 2742  f1 = test_zero r0  +2
    56'h44020820000300,  // 2743  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2744  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2745  report f1, 15
    56'h6c000800030441,  // 2746  call _begin_mac  +1
    56'h58020000000040,  // 2747  c1 = count 1
    56'h78000c20012002,  // 2748  sha2_absorb c1, separators  +2
    56'h50000000004400,  // 2749  loaded = load candidate_bytes0
    56'h00000000000000,  // 2750  nop
    56'h5e820000000802   // 2751  c1 = count_from loaded, 32  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions42)) u_instructions42 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[42])
  );

  localparam logic [3583:0] Instructions43 = {
    56'h78000c40019902,  // 2752  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2753  loaded = load candidate_bytes0
    56'h00000000000000,  // 2754  nop
    56'h5e820000000802,  // 2755  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2756  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800030601,  // 2757  call _update_key  +1
    56'h6c000800030441,  // 2758  call _begin_mac  +1
    56'h58020000000040,  // 2759  c1 = count 1
    56'h78000c20012042,  // 2760  sha2_absorb c1, separators, 1  +2
    56'h50000000004400,  // 2761  loaded = load candidate_bytes0
    56'h00000000000000,  // 2762  nop
    56'h5e820000000802,  // 2763  c1 = count_from loaded, 32  +2
    56'h78000c40019902,  // 2764  sha2_absorb_integer c1, whole_key  +2
    56'h50000000004400,  // 2765  loaded = load candidate_bytes0
    56'h00000000000000,  // 2766  nop
    56'h5e820000000802,  // 2767  c1 = count_from loaded, 32  +2
    56'h78000c40011802,  // 2768  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001800030601,  // 2769  call _update_key  +1
    56'h09800000000001,  // 2770  r0 = move #0  +1
    56'h54000000006647,  // 2771  whole_key = store r0  +7
    56'h00000000000001,  // 2772  nop  +1
    56'h6c00180000c4c1,  // 2773  call scrub  +1
    56'h70002000000001,  // 2774  return  +1
    // _derive_nonce, exposed: hash
    56'h09800000000001,  // 2775  r0 = move #0  +1
    56'h54000000007047,  // 2776  candidate = store r0  +7
    56'h00000000000001,  // 2777  nop  +1
    56'h50000000007047,  // 2778  loaded = load candidate  +7
    56'h00000000000000,  // 2779  nop
    56'h0a800000000001,  // 2780  r0 = move loaded  +1
    56'h15800000000001,  // 2781  r0 = subtract r0, #0  +1
    56'h38020000000002,  // 2782  f1 = test_zero r0  +2
    56'h44020820000300,  // 2783  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2784  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2785  report f1, 15
    56'h6c001000030901,  // 2786  call _update_value  +1
    56'h50000000004400,  // 2787  loaded = load candidate_bytes0
    56'h00000000000000,  // 2788  nop
    56'h5e840000000802,  // 2789  c2 = count_from loaded, 32  +2
    56'h780014c001c102,  // 2790  candidate = sha2_finish_integer c2  +2
    56'h50000000004400,  // 2791  loaded = load candidate_bytes0
    56'h00000000000000,  // 2792  nop
    56'h0a800000000000,  // 2793  r0 = move loaded
    56'h50000000013800,  // 2794  loaded = load n_top_bit
    56'h10000000000001,  // 2795  r0 = add r0, r0  +1
    56'h10000000000001,  // 2796  r0 = add r0, r0  +1
    56'h10000000000001,  // 2797  r0 = add r0, r0  +1
    56'h16800000000001,  // 2798  r0 = subtract r0, loaded  +1
    56'h15800000000200,  // 2799  r0 = subtract r0, #1
    56'h50000000007047,  // 2800  loaded = load candidate  +7
    56'h00000000000000,  // 2801  nop
    56'h0a860000000001,  // 2802  r3 = move loaded  +1
    56'h6c000800029b01,  // 2803  call shifted_right  +1
    56'h54000080007247,  // 2804  derived_nonce = store r4  +7
    56'h00000000000001,  // 2805  nop  +1
    56'h50000000004400,  // 2806  loaded = load candidate_bytes0
    56'h00000000000000,  // 2807  nop
    56'h0a820000000000,  // 2808  r1 = move loaded
    56'h50000000013800,  // 2809  loaded = load n_top_bit
    56'h10020820000001,  // 2810  r1 = add r1, r1  +1
    56'h10020820000001,  // 2811  r1 = add r1, r1  +1
    56'h10020820000001,  // 2812  r1 = add r1, r1  +1
    56'h16820800000001,  // 2813  r1 = subtract r1, loaded  +1
    56'h15800800000200,  // 2814  r0 = subtract r1, #1
    56'h50000000007047   // 2815  loaded = load candidate  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions43)) u_instructions43 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[43])
  );

  localparam logic [3583:0] Instructions44 = {
    56'h00000000000000,  // 2816  nop
    56'h0a860000000001,  // 2817  r3 = move loaded  +1
    56'h6c000800029b01,  // 2818  call shifted_right  +1
    56'h08000080000000,  // 2819  r0 = move r4
    56'h50000000007247,  // 2820  loaded = load derived_nonce  +7
    56'h00000000000000,  // 2821  nop
    56'h16800000000001,  // 2822  r0 = subtract r0, loaded  +1
    56'h38020000000002,  // 2823  f1 = test_zero r0  +2
    56'h44020820000300,  // 2824  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 2825  f1 = logic f1, f1, 3
    56'h740000020003c0,  // 2826  report f1, 15
    56'h58040000000800,  // 2827  c2 = count 32
    56'h7800132001c902,  // 2828  derived_nonce = split c2  +2
    56'h58040000001000,  // 2829  c2 = count 64
    56'h78001400000002,  // 2830  sha2_begin c2  +2
    56'h780004a0000002,  // 2831  sha2_finish  +2
    56'h6c00180000c4c1,  // 2832  call scrub  +1
    56'h70002000000001,  // 2833  return  +1
    // multiple_of_n
    56'h50000000012002,  // 2834  loaded = load n  +2
    56'h09800000000000,  // 2835  r0 = move #0
    56'h0a820000000000,  // 2836  r1 = move loaded
    56'h500000000120c2,  // 2837  loaded = load n, 3  +2
    56'h09840000000240,  // 2838  r2 = move constant[9]
    56'h0a860000000000,  // 2839  r3 = move loaded
    56'h50000000012181,  // 2840  loaded = load n, 6  +1
    56'h00000000000000,  // 2841  nop
    56'h0a880000000000,  // 2842  r4 = move loaded
    56'h500000000022c2,  // 2843  loaded = load factor  +2
    56'h00000000000000,  // 2844  nop
    56'h0a8a0000000000,  // 2845  r5 = move loaded
    56'h50000000002381,  // 2846  loaded = load factor, 3  +1
    56'h00000000000000,  // 2847  nop
    56'h0a8c0000000001,  // 2848  r6 = move loaded  +1
    56'h2c001040000000,  // 2849  set_modulus r2, r2
    56'h240208a0000000,  // 2850  r1 = multiply_short r1, r5
    56'h240008c0000001,  // 2851  r0 = multiply_short r1, r6  +1
    56'h240418a0000002,  // 2852  r2 = multiply_short r3, r5  +2
    56'h240618c0000005,  // 2853  r3 = multiply_short r3, r6  +5
    56'h240220a0000001,  // 2854  r1 = multiply_short r4, r5  +1
    56'h18020020000001,  // 2855  r1 = add_modular r0, r1  +1
    56'h54000020002406,  // 2856  blinded = store r1  +6
    56'h00000000000001,  // 2857  nop  +1
    56'h500000000024c3,  // 2858  loaded = load blinded, 3  +3
    56'h240020c0000000,  // 2859  r0 = multiply_short r4, r6
    56'h0a880000000001,  // 2860  r4 = move loaded  +1
    56'h18002000000001,  // 2861  r0 = add_modular r4, r0  +1
    56'h18000040000001,  // 2862  r0 = add_modular r0, r2  +1
    56'h540000000024c6,  // 2863  blinded = store r0, 3  +6
    56'h00000000000001,  // 2864  nop  +1
    56'h50000000002583,  // 2865  loaded = load blinded, 6  +3
    56'h00000000000000,  // 2866  nop
    56'h0a840000000001,  // 2867  r2 = move loaded  +1
    56'h18041060000001,  // 2868  r2 = add_modular r2, r3  +1
    56'h18021020000001,  // 2869  r1 = add_modular r2, r1  +1
    56'h54000020002585,  // 2870  blinded = store r1, 6  +5
    56'h00000000000001,  // 2871  nop  +1
    56'h50000000002642,  // 2872  loaded = load blinded, 9  +2
    56'h00000000000000,  // 2873  nop
    56'h0a820000000001,  // 2874  r1 = move loaded  +1
    56'h18000800000001,  // 2875  r0 = add_modular r1, r0  +1
    56'h54000000002643,  // 2876  blinded = store r0, 9  +3
    56'h00000000000001,  // 2877  nop  +1
    56'h50000000002700,  // 2878  loaded = load blinded, 12
    56'h00000000000000   // 2879  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions44)) u_instructions44 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[44])
  );

  localparam logic [3583:0] Instructions45 = {
    56'h70000800000001,  // 2880  return  +1
    // _reject_nonce, exposed: hash
    56'h50000000001e80,  // 2881  loaded = load operand6
    56'h00000000000000,  // 2882  nop
    56'h5e840000001002,  // 2883  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 2884  sha2_begin c2  +2
    56'h6c000800030441,  // 2885  call _begin_mac  +1
    56'h58040000000040,  // 2886  c2 = count 1
    56'h78001420012002,  // 2887  sha2_absorb c2, separators  +2
    56'h6c001800030601,  // 2888  call _update_key  +1
    56'h6c00180000c4c1,  // 2889  call scrub  +1
    56'h70002000000001,  // 2890  return  +1
    // _ladder
    56'h34040060000000,  // 2891  f2 = test_negative r3
    56'h18082080000000,  // 2892  r4 = add_modular r4, r4
    56'h281030c0000000,  // 2893  r8 = square r6
    56'h440410400000c0,  // 2894  f2 = logic f2, f2, 3
    56'h09940000000000,  // 2895  r10 = move #0
    56'h2810208000000a,  // 2896  r8 = square r4  +10
    56'h18124100000001,  // 2897  r9 = add_modular r8, r8  +1
    56'h180c4900000000,  // 2898  r6 = add_modular r9, r8
    56'h240c3100000000,  // 2899  r6 = multiply_short r6, r8
    56'h180c30e0000000,  // 2900  r6 = add_modular r6, r7
    56'h280e4100000000,  // 2901  r7 = square r8
    56'h281030c0000000,  // 2902  r8 = square r6
    56'h181230c000000c,  // 2903  r9 = add_modular r6, r6  +12
    56'h1c1040c0000001,  // 2904  r8 = subtract_modular r8, r6  +1
    56'h1c1040c0000001,  // 2905  r8 = subtract_modular r8, r6  +1
    56'h1c0c40c0000001,  // 2906  r6 = subtract_modular r8, r6  +1
    56'h241048c0000000,  // 2907  r8 = multiply_short r9, r6
    56'h281230c000000c,  // 2908  r9 = square r6  +12
    56'h181040e0000001,  // 2909  r8 = add_modular r8, r7  +1
    56'h6800000402e301,  // 2910  skip to 2956 unless f2  +1
    56'h440400000003c0,  // 2911  f2 = logic 15
    56'h5c040060003fc0,  // 2912  c2 = count_from r3, 255
    56'h08060140000000,  // 2913  r3 = move r10
    56'h081600c0000000,  // 2914  r11 = move r6
    56'h081800e0000000,  // 2915  r12 = move r7
    56'h081a0100000000,  // 2916  r13 = move r8
    56'h081c0120000000,  // 2917  r14 = move r9
    56'h081e0080000001,  // 2918  r15 = move r4  +1
    56'h4006100007f042,  // 2919  f3 = test_bit c2, bits0, 1  +2
    56'h44081840000180,  // 2920  f4 = logic f3, f2, 6
    56'h08a061a8000000,  // 2921  r16 = move f4 ? r13 : r12
    56'h08a46988000000,  // 2922  r18 = move f4 ? r12 : r13
    56'h08a01968000000,  // 2923  r16 = move f4 ? r11 : r3
    56'h24268240000000,  // 2924  r19 = multiply_short r16, r18
    56'h08a25868000000,  // 2925  r17 = move f4 ? r3 : r11
    56'h242081c0000000,  // 2926  r16 = multiply_short r16, r14
    56'h242089c0000000,  // 2927  r16 = multiply_short r17, r14
    56'h1c228220000000,  // 2928  r17 = subtract_modular r16, r17
    56'h28249240000000,  // 2929  r18 = square r18
    56'h44041800000307,  // 2930  f2 = logic f3, 12  +7
    56'h24207a40000001,  // 2931  r16 = multiply_short r15, r18  +1
    56'h1c288260000001,  // 2932  r20 = subtract_modular r16, r19  +1
    56'h1c288260000000,  // 2933  r20 = subtract_modular r16, r19
    56'h24209280000000,  // 2934  r16 = multiply_short r18, r20
    56'h24228280000000,  // 2935  r17 = multiply_short r16, r20
    56'h2422a260000000,  // 2936  r17 = multiply_short r20, r19
    56'h1820a200000001,  // 2937  r16 = add_modular r20, r16  +1
    56'h1c288240000001,  // 2938  r20 = subtract_modular r16, r18  +1
    56'h24069260000004,  // 2939  r3 = multiply_short r18, r19  +4
    56'h241e8220000002,  // 2940  r15 = multiply_short r16, r17  +2
    56'h18208a00000000,  // 2941  r16 = add_modular r17, r16
    56'h18228a00000000,  // 2942  r17 = add_modular r17, r16
    56'h2420a200000000   // 2943  r16 = multiply_short r20, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions45)) u_instructions45 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[45])
  );

  localparam logic [3583:0] Instructions46 = {
    56'h24188a40000000,  // 2944  r12 = multiply_short r17, r18
    56'h281c8200000001,  // 2945  r14 = square r16  +1
    56'h18161a0000000a,  // 2946  r11 = add_modular r3, r16  +10
    56'h181a8180000000,  // 2947  r13 = add_modular r16, r12
    56'h6000102002d9c1,  // 2948  loop c2 to 2919  +1
    56'h440410400000c0,  // 2949  f2 = logic f2, f2, 3
    56'h08941964000000,  // 2950  r10 = move f2 ? r11 : r3
    56'h088c5864000000,  // 2951  r6 = move f2 ? r3 : r11
    56'h088e61a4000000,  // 2952  r7 = move f2 ? r13 : r12
    56'h08906984000000,  // 2953  r8 = move f2 ? r12 : r13
    56'h081201c0000000,  // 2954  r9 = move r14
    56'h080801e0000001,  // 2955  r4 = move r15  +1
    56'h08100140000000,  // 2956  r8 = move r10
    56'h081200c0000000,  // 2957  r9 = move r6
    56'h08140080000001,  // 2958  r10 = move r4  +1
    56'h70001800000001,  // 2959  return  +1
    // store_point
    56'h2406004000000d,  // 2960  r3 = multiply_short r0, r2  +13
    56'h2586180000020d,  // 2961  r3 = multiply_short r3, #1  +13
    56'h08060060000001,  // 2962  r3 = move r3  +1
    56'h54000060001ec7,  // 2963  result0 = store r3  +7
    56'h00000000000001,  // 2964  nop  +1
    56'h24000040000000,  // 2965  r0 = multiply_short r0, r2
    56'h50000000001ec7,  // 2966  loaded = load result0  +7
    56'h00000000000004,  // 2967  nop  +4
    56'h2580000000020d,  // 2968  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 2969  r0 = move r0  +1
    56'h16800000000001,  // 2970  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2971  f2 = test_zero r0  +2
    56'h44041040000300,  // 2972  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2973  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2974  report f2, 15
    56'h2400084000000d,  // 2975  r0 = multiply_short r1, r2  +13
    56'h2580000000020d,  // 2976  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 2977  r0 = move r0  +1
    56'h540000000020c7,  // 2978  result1 = store r0  +7
    56'h00000000000001,  // 2979  nop  +1
    56'h24000840000000,  // 2980  r0 = multiply_short r1, r2
    56'h500000000020c7,  // 2981  loaded = load result1  +7
    56'h00000000000004,  // 2982  nop  +4
    56'h2580000000020d,  // 2983  r0 = multiply_short r0, #1  +13
    56'h08000000000001,  // 2984  r0 = move r0  +1
    56'h16800000000001,  // 2985  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 2986  f2 = test_zero r0  +2
    56'h44041040000300,  // 2987  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 2988  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 2989  report f2, 15
    56'h6c00180001df81,  // 2990  call _modulo_p  +1
    56'h080000a0000000,  // 2991  r0 = move r5
    56'h50000000010007,  // 2992  loaded = load p  +7
    56'h00000000000000,  // 2993  nop
    56'h0a820000000000,  // 2994  r1 = move loaded
    56'h50000000001ec7,  // 2995  loaded = load result0  +7
    56'h00000000000000,  // 2996  nop
    56'h0a840000000000,  // 2997  r2 = move loaded
    56'h500000000020c7,  // 2998  loaded = load result1  +7
    56'h24061000000000,  // 2999  r3 = multiply_short r2, r0
    56'h0a840000000000,  // 3000  r2 = move loaded
    56'h14061020000000,  // 3001  r3 = subtract r2, r1
    56'h24081000000000,  // 3002  r4 = multiply_short r2, r0
    56'h50000000014007,  // 3003  loaded = load a  +7
    56'h34080060000000,  // 3004  f4 = test_negative r3
    56'h0a880000000000,  // 3005  r4 = move loaded
    56'h28001860000000,  // 3006  r0 = square r3
    56'h24022000000000   // 3007  r1 = multiply_short r4, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions46)) u_instructions46 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[46])
  );

  localparam logic [3583:0] Instructions47 = {
    56'h50000000014807,  // 3008  loaded = load b  +7
    56'h14021020000000,  // 3009  r1 = subtract r2, r1
    56'h0a840000000000,  // 3010  r2 = move loaded
    56'h28002080000000,  // 3011  r0 = square r4
    56'h24021000000000,  // 3012  r1 = multiply_short r2, r0
    56'h34040020000000,  // 3013  f2 = test_negative r1
    56'h18000020000000,  // 3014  r0 = add_modular r0, r1
    56'h38060080000001,  // 3015  f3 = test_zero r4  +1
    56'h24040060000000,  // 3016  r2 = multiply_short r0, r3
    56'h440618600000cc,  // 3017  f3 = logic f3, f3, 3  +12
    56'h18021020000001,  // 3018  r1 = add_modular r2, r1  +1
    56'h1c000800000001,  // 3019  r0 = subtract_modular r1, r0  +1
    56'h380a0000000002,  // 3020  f5 = test_zero r0  +2
    56'h44082880000200,  // 3021  f4 = logic f5, f4, 8
    56'h44042040000200,  // 3022  f2 = logic f4, f2, 8
    56'h44041060000200,  // 3023  f2 = logic f2, f3, 8
    56'h44041040000300,  // 3024  f2 = logic f2, f2, 12
    56'h440410400000c0,  // 3025  f2 = logic f2, f2, 3
    56'h740000040003c0,  // 3026  report f2, 15
    56'h70002000000001,  // 3027  return  +1
    // _respond
    56'h6c002000026641,  // 3028  call modulo_n  +1
    56'h08000020000000,  // 3029  r0 = move r1
    56'h08020040000000,  // 3030  r1 = move r2
    56'h081c0000000000,  // 3031  r14 = move r0
    56'h080a0020000001,  // 3032  r5 = move r1  +1
    56'h6c0020000269c1,  // 3033  call cut_digest  +1
    56'h08040080000000,  // 3034  r2 = move r4
    56'h0b080000000000,  // 3035  r4 = move random
    56'h09880000000580,  // 3036  r4 = move constant[22]
    56'h24082000000000,  // 3037  r4 = multiply_short r4, r0
    56'h50000000006447,  // 3038  loaded = load nonce_x  +7
    56'h240a2000000000,  // 3039  r5 = multiply_short r4, r0
    56'h0a880000000001,  // 3040  r4 = move loaded  +1
    56'h240c2000000001,  // 3041  r6 = multiply_short r4, r0  +1
    56'h38020080000002,  // 3042  f1 = test_zero r4  +2
    56'h08882002000000,  // 3043  r4 = move f1 ? r0 : r4
    56'h09860000000000,  // 3044  r3 = move #0
    56'h24042060000001,  // 3045  r2 = multiply_short r4, r3  +1
    56'h24082040000000,  // 3046  r4 = multiply_short r4, r2
    56'h50000000003c46,  // 3047  loaded = load blinded_key  +6
    56'h098e0000000580,  // 3048  r7 = move constant[22]
    56'h0a900000000001,  // 3049  r8 = move loaded  +1
    56'h240e2040000002,  // 3050  r7 = multiply_short r4, r2  +2
    56'h240e20c0000000,  // 3051  r7 = multiply_short r4, r6
    56'h50000000003e05,  // 3052  loaded = load blinded_key, 7  +5
    56'h240e3800000000,  // 3053  r7 = multiply_short r7, r0
    56'h0a880000000003,  // 3054  r4 = move loaded  +3
    56'h24143800000001,  // 3055  r10 = multiply_short r7, r0  +1
    56'h24123800000000,  // 3056  r9 = multiply_short r7, r0
    56'h50000000002406,  // 3057  loaded = load blinded  +6
    56'h00000000000000,  // 3058  nop
    56'h0a920000000002,  // 3059  r9 = move loaded  +2
    56'h240e4940000001,  // 3060  r7 = multiply_short r9, r10  +1
    56'h24104120000000,  // 3061  r8 = multiply_short r8, r9
    56'h240448a0000000,  // 3062  r2 = multiply_short r9, r5
    56'h500000000025c5,  // 3063  loaded = load blinded, 7  +5
    56'h00000000000000,  // 3064  nop
    56'h0a8a0000000000,  // 3065  r5 = move loaded
    56'h240850e0000003,  // 3066  r4 = multiply_short r10, r7  +3
    56'h18041100000000,  // 3067  r2 = add_modular r2, r8
    56'h24082040000000,  // 3068  r4 = multiply_short r4, r2
    56'h180618e0000007,  // 3069  r3 = add_modular r3, r7  +7
    56'h24042880000004,  // 3070  r2 = multiply_short r5, r4  +4
    56'h18021080000000   // 3071  r1 = add_modular r2, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions47)) u_instructions47 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[47])
  );

  localparam logic [2687:0] Instructions48 = {
    56'h5c040020003fc7,  // 3072  c2 = count_from r1, 255  +7
    56'h18041840000001,  // 3073  r2 = add_modular r3, r2  +1
    56'h30000040000000,  // 3074  divider = divide r0, r2
    56'h00000000000004,  // 3075  nop  +4
    56'h600010600300c1,  // 3076  loop c2 to 3075  +1
    56'h00000000000000,  // 3077  nop
    56'h04000000000000,  // 3078  r0 = quotient divider
    56'h25803000000200,  // 3079  r0 = multiply_short r6, #1
    56'h2400080000000c,  // 3080  r0 = multiply_short r1, r0  +12
    56'h08000000000000,  // 3081  r0 = move r0
    56'h25800000000200,  // 3082  r0 = multiply_short r0, #1
    56'h54000000001ec7,  // 3083  result0 = store r0  +7
    56'h00000000000004,  // 3084  nop  +4
    56'h08000000000001,  // 3085  r0 = move r0  +1
    56'h540000000020c7,  // 3086  result1 = store r0  +7
    56'h00000000000001,  // 3087  nop  +1
    56'h70001800000001,  // 3088  return  +1
    // _begin_mac
    56'h58040000001000,  // 3089  c2 = count 64
    56'h7800146001a102,  // 3090  sha2_inner_key c2, mac_key  +2
    56'h50000000001e80,  // 3091  loaded = load operand6
    56'h00000000000000,  // 3092  nop
    56'h5e840000001002,  // 3093  c2 = count_from loaded, 64  +2
    56'h7800142001b102,  // 3094  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 3095  return  +1
    // _update_key
    56'h58040000001000,  // 3096  c2 = count 64
    56'h780014a001d902,  // 3097  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3098  c2 = count 64
    56'h7800148001a102,  // 3099  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3100  loaded = load operand6
    56'h00000000000000,  // 3101  nop
    56'h5e840000001002,  // 3102  c2 = count_from loaded, 64  +2
    56'h7800142001d902,  // 3103  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3104  c2 = count 64
    56'h780014a001a102,  // 3105  mac_key = sha2_finish c2  +2
    56'h6c001000030901,  // 3106  call _update_value  +1
    56'h70001800000001,  // 3107  return  +1
    // _update_value
    56'h6c000800030441,  // 3108  call _begin_mac  +1
    56'h58040000001000,  // 3109  c2 = count 64
    56'h780014a001d902,  // 3110  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 3111  c2 = count 64
    56'h7800148001a102,  // 3112  sha2_outer_key c2, mac_key  +2
    56'h50000000001e80,  // 3113  loaded = load operand6
    56'h00000000000000,  // 3114  nop
    56'h5e840000001002,  // 3115  c2 = count_from loaded, 64  +2
    56'h7800142001d902,  // 3116  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 3117  c2 = count 64
    56'h780014a001b102,  // 3118  mac_value = sha2_finish c2  +2
    56'h70001000000001   // 3119  return  +1
  };
  karat_rom_page #(.Width(56), .Words(48), .AddressBits(6), .Contents(Instructions48)) u_instructions48 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[48])
  );

  localparam logic [5933:0] Constants0 = {
    258'h0,  // 0
    258'h7c37114c4eb10fd749de9cd22a93bf928f234ab0816d0e2700aad5bb6d4d366b,  // 1
    258'hdb5d4b0b2805cb0d2756c83c8cbe5295bb9f3366152d71669fea941e46ed4a49,  // 2
    258'h21577dab3b29a4c9f8215a6d7982ff8e5e92f59ca3ebe7bb63874f9e1a864380,  // 3
    258'h6bbad00007bb6be053004aa646e1c8e67203599c88d9d568ccfc859bb7c8c45b,  // 4
    258'hf6ec6b7aae7d6897a8167db48cd772a98b3e3e5a66e7a051186e4dd462f6b7c5,  // 5
    258'h2be7b977b4313677ab4c650902ce512938b6b05b32b0f1234a20ae03c1ac315d,  // 6
    258'h20,  // 7
    258'h1,  // 8
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 9
    258'h100,  // 10
    258'h3,  // 11
    258'hff,  // 12
    258'h2,  // 13
    258'h10000,  // 14
    258'h100000000,  // 15
    258'h10000000000000000,  // 16
    258'h100000000000000000000000000000000,  // 17
    258'h30,  // 18
    258'h40,  // 19
    258'h8000000000000000000000000000000000000000000000000000000000000000,  // 20
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 21
    258'h100000000000000000000000000000000000000000000000000000000   // 22
  };
  karat_rom_page #(.Width(258), .Words(23), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
