// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [11:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  logic [30:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(31), .SelectBits(5)) u_instruction_page (
      .select_i(address_i[10:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [0:0][385:0] constant_pages;
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000006c01,  //    0  jump zeroize  +1
    56'h64000000006b41,  //    1  jump abort  +1
    56'h64000000006f01,  //    2  jump erase  +1
    56'h64000000000501,  //    3  jump point_mul  +1
    56'h64000000000581,  //    4  jump ecdsa_sign  +1
    56'h64000000000641,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h64000000000981,  //    6  jump ecdsa_verify  +1
    56'h64000000000a81,  //    7  jump hash  +1
    56'h64000000000f41,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000001001,  //    9  jump ecdsa_sign_message  +1
    56'h640000000010c1,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000001401,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h640000000014c1,  //   12  jump ecdsa_verify_message  +1
    56'h640000000015c1,  //   13  jump curve_identify  +1
    56'h64000000003b01,  //   14  jump entropy_test  +1
    56'h64000000003c01,  //   15  jump ecdh_public  +1
    56'h64000000003c81,  //   16  jump ecdsa_public  +1
    56'h64000000003d01,  //   17  jump ecdh_generate  +1
    56'h64000000003d81,  //   18  jump ecdsa_generate  +1
    56'h64000000003e01,  //   19  jump curve_comb  +1
    // point_mul
    56'h6c000800007001,  //   20  call point_mul  +1
    56'h7c000000000001,  //   21  halt  +1
    // ecdsa_sign
    56'h6c000000007b01,  //   22  call given_digest  +1
    56'h6c000000007e41,  //   23  call sign  +1
    56'h7c000000000001,  //   24  halt  +1
    // ecdsa_sign_with_nonce
    56'h5000000000000b,  //   25  loaded = load nonce  +11
    56'h09800000000000,  //   26  r0 = move #0
    56'h0a820000000000,  //   27  r1 = move loaded
    56'h5400000000000b,  //   28  nonce = store r0  +11
    56'h08000020000001,  //   29  r0 = move r1  +1
    56'h6c001000008e41,  //   30  call _require_scalar  +1
    56'h6c000000007b01,  //   31  call given_digest  +1
    56'h08020020000001,  //   32  r1 = move r1  +1
    56'h6c000800009141,  //   33  call _sign  +1
    56'h44020800000300,  //   34  f1 = logic f1, 12
    56'h440208200000c0,  //   35  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   36  report f1, 7
    56'h7c000000000001,  //   37  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   38  report 7
    56'h6c000000007b01,  //   39  call given_digest  +1
    56'h6c00000000d0c1,  //   40  call verify  +1
    56'h7c000000000001,  //   41  halt  +1
    // hash
    56'h6c000000011181,  //   42  call absorb_message  +1
    56'h09800000000000,  //   43  r0 = move #0
    56'h09820000000000,  //   44  r1 = move #0
    56'h540000000028cb,  //   45  whole_digest = store r0  +11
    56'h58020000001000,  //   46  c1 = count 64
    56'h54000020002bc3,  //   47  whole_digest = store r1, 12  +3
    56'h00000000000001,  //   48  nop  +1
    56'h78000ca000a302,  //   49  whole_digest = sha2_finish c1  +2
    56'h500000000028c7,  //   50  loaded = load whole_digest  +7
    56'h00000000000000,  //   51  nop
    56'h0a800000000001,  //   52  r0 = move loaded  +1
    56'h540000000022cb,  //   53  result0 = store r0  +11
    56'h50000000002ac7,  //   54  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //   55  nop
    56'h0a800000000001,  //   56  r0 = move loaded  +1
    56'h540000000025cb,  //   57  result1 = store r0  +11
    56'h00000000000001,  //   58  nop  +1
    56'h74000060000040,  //   59  report 1
    56'h7c000000000001,  //   60  halt  +1
    // ecdsa_sign_deterministic
    56'h6c000000007b01,  //   61  call given_digest  +1
    56'h6c0000000115c1,  //   62  call sign_deterministically  +1
    56'h7c000000000001   //   63  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    // ecdsa_sign_message
    56'h6c001000013501,  //   64  call hashed_message  +1
    56'h6c000000007e41,  //   65  call sign  +1
    56'h7c000000000001,  //   66  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h5000000000000b,  //   67  loaded = load nonce  +11
    56'h09800000000000,  //   68  r0 = move #0
    56'h0a820000000000,  //   69  r1 = move loaded
    56'h5400000000000b,  //   70  nonce = store r0  +11
    56'h08000020000001,  //   71  r0 = move r1  +1
    56'h6c001000008e41,  //   72  call _require_scalar  +1
    56'h6c001000013501,  //   73  call hashed_message  +1
    56'h08020020000001,  //   74  r1 = move r1  +1
    56'h6c000800009141,  //   75  call _sign  +1
    56'h44020800000300,  //   76  f1 = logic f1, 12
    56'h440208200000c0,  //   77  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   78  report f1, 7
    56'h7c000000000001,  //   79  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000013501,  //   80  call hashed_message  +1
    56'h6c0000000115c1,  //   81  call sign_deterministically  +1
    56'h7c000000000001,  //   82  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //   83  report 7
    56'h6c001000013501,  //   84  call hashed_message  +1
    56'h6c00000000d0c1,  //   85  call verify  +1
    56'h7c000000000001,  //   86  halt  +1
    // curve_identify
    56'h58020000000800,  //   87  c1 = count 32
    56'h78000c00000002,  //   88  sha2_begin c1  +2
    56'h5000000002000b,  //   89  loaded = load p  +11
    56'h58020000000c00,  //   90  c1 = count 48
    56'h0a800000000001,  //   91  r0 = move loaded  +1
    56'h54000000002ccb,  //   92  curve_value = store r0  +11
    56'h00000000000001,  //   93  nop  +1
    56'h78000c2000b302,  //   94  sha2_absorb c1, curve_value  +2
    56'h5000000002080b,  //   95  loaded = load p_inverse  +11
    56'h58020000000c00,  //   96  c1 = count 48
    56'h0a800000000001,  //   97  r0 = move loaded  +1
    56'h54000000002ccb,  //   98  curve_value = store r0  +11
    56'h00000000000001,  //   99  nop  +1
    56'h78000c2000b302,  //  100  sha2_absorb c1, curve_value  +2
    56'h5000000002100b,  //  101  loaded = load p_r_squared  +11
    56'h58020000000c00,  //  102  c1 = count 48
    56'h0a800000000001,  //  103  r0 = move loaded  +1
    56'h54000000002ccb,  //  104  curve_value = store r0  +11
    56'h00000000000001,  //  105  nop  +1
    56'h78000c2000b302,  //  106  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  107  loaded = load p_top_bit
    56'h58020000000c00,  //  108  c1 = count 48
    56'h0a800000000001,  //  109  r0 = move loaded  +1
    56'h54000000002ccb,  //  110  curve_value = store r0  +11
    56'h00000000000001,  //  111  nop  +1
    56'h78000c2000b302,  //  112  sha2_absorb c1, curve_value  +2
    56'h5000000002200b,  //  113  loaded = load n  +11
    56'h58020000000c00,  //  114  c1 = count 48
    56'h0a800000000001,  //  115  r0 = move loaded  +1
    56'h54000000002ccb,  //  116  curve_value = store r0  +11
    56'h00000000000001,  //  117  nop  +1
    56'h78000c2000b302,  //  118  sha2_absorb c1, curve_value  +2
    56'h5000000002280b,  //  119  loaded = load n_inverse  +11
    56'h58020000000c00,  //  120  c1 = count 48
    56'h0a800000000001,  //  121  r0 = move loaded  +1
    56'h54000000002ccb,  //  122  curve_value = store r0  +11
    56'h00000000000001,  //  123  nop  +1
    56'h78000c2000b302,  //  124  sha2_absorb c1, curve_value  +2
    56'h5000000002300b,  //  125  loaded = load n_r_squared  +11
    56'h58020000000c00,  //  126  c1 = count 48
    56'h0a800000000001   //  127  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h54000000002ccb,  //  128  curve_value = store r0  +11
    56'h00000000000001,  //  129  nop  +1
    56'h78000c2000b302,  //  130  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  131  loaded = load n_top_bit
    56'h58020000000c00,  //  132  c1 = count 48
    56'h0a800000000001,  //  133  r0 = move loaded  +1
    56'h54000000002ccb,  //  134  curve_value = store r0  +11
    56'h00000000000001,  //  135  nop  +1
    56'h78000c2000b302,  //  136  sha2_absorb c1, curve_value  +2
    56'h5000000002400b,  //  137  loaded = load a  +11
    56'h58020000000c00,  //  138  c1 = count 48
    56'h0a800000000001,  //  139  r0 = move loaded  +1
    56'h54000000002ccb,  //  140  curve_value = store r0  +11
    56'h00000000000001,  //  141  nop  +1
    56'h78000c2000b302,  //  142  sha2_absorb c1, curve_value  +2
    56'h5000000002480b,  //  143  loaded = load b  +11
    56'h58020000000c00,  //  144  c1 = count 48
    56'h0a800000000001,  //  145  r0 = move loaded  +1
    56'h54000000002ccb,  //  146  curve_value = store r0  +11
    56'h00000000000001,  //  147  nop  +1
    56'h78000c2000b302,  //  148  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  //  149  loaded = load gx  +11
    56'h58020000000c00,  //  150  c1 = count 48
    56'h0a800000000001,  //  151  r0 = move loaded  +1
    56'h54000000002ccb,  //  152  curve_value = store r0  +11
    56'h00000000000001,  //  153  nop  +1
    56'h78000c2000b302,  //  154  sha2_absorb c1, curve_value  +2
    56'h5000000002580b,  //  155  loaded = load gy  +11
    56'h58020000000c00,  //  156  c1 = count 48
    56'h0a800000000001,  //  157  r0 = move loaded  +1
    56'h54000000002ccb,  //  158  curve_value = store r0  +11
    56'h00000000000001,  //  159  nop  +1
    56'h78000c2000b302,  //  160  sha2_absorb c1, curve_value  +2
    56'h5000000002600b,  //  161  loaded = load n_shortfall  +11
    56'h58020000000c00,  //  162  c1 = count 48
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h54000000002ccb,  //  164  curve_value = store r0  +11
    56'h00000000000001,  //  165  nop  +1
    56'h78000c2000b302,  //  166  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  167  loaded = load checks_subgroup
    56'h58020000000c00,  //  168  c1 = count 48
    56'h0a800000000001,  //  169  r0 = move loaded  +1
    56'h54000000002ccb,  //  170  curve_value = store r0  +11
    56'h00000000000001,  //  171  nop  +1
    56'h78000c2000b302,  //  172  sha2_absorb c1, curve_value  +2
    56'h09800000000000,  //  173  r0 = move #0
    56'h58020000000800,  //  174  c1 = count 32
    56'h54000000002fc7,  //  175  curve_digest = store r0  +7
    56'h00000000000001,  //  176  nop  +1
    56'h78000ca000bf02,  //  177  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  178  report 20
    56'h50000000002fc7,  //  179  loaded = load curve_digest  +7
    56'h00000000000000,  //  180  nop
    56'h0a800000000001,  //  181  r0 = move loaded  +1
    56'h15800000000041,  //  182  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  183  f1 = test_zero r0  +2
    56'h44020820000300,  //  184  f1 = logic f1, f1, 12
    56'h74000002004040,  //  185  report f1, 257
    56'h50000000002fc7,  //  186  loaded = load curve_digest  +7
    56'h00000000000000,  //  187  nop
    56'h0a800000000001,  //  188  r0 = move loaded  +1
    56'h15800000000081,  //  189  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  190  f1 = test_zero r0  +2
    56'h44020820000300   //  191  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h74000002008040,  //  192  report f1, 513
    56'h50000000002fc7,  //  193  loaded = load curve_digest  +7
    56'h00000000000000,  //  194  nop
    56'h0a800000000001,  //  195  r0 = move loaded  +1
    56'h158000000000c1,  //  196  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  197  f1 = test_zero r0  +2
    56'h44020820000300,  //  198  f1 = logic f1, f1, 12
    56'h7400000200c040,  //  199  report f1, 769
    56'h50000000002fc7,  //  200  loaded = load curve_digest  +7
    56'h00000000000000,  //  201  nop
    56'h0a800000000001,  //  202  r0 = move loaded  +1
    56'h15800000000101,  //  203  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  204  f1 = test_zero r0  +2
    56'h44020820000300,  //  205  f1 = logic f1, f1, 12
    56'h74000002010040,  //  206  report f1, 1025
    56'h50000000002fc7,  //  207  loaded = load curve_digest  +7
    56'h00000000000000,  //  208  nop
    56'h0a800000000001,  //  209  r0 = move loaded  +1
    56'h15800000000141,  //  210  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  211  f1 = test_zero r0  +2
    56'h44020820000300,  //  212  f1 = logic f1, f1, 12
    56'h74000002018040,  //  213  report f1, 1537
    56'h50000000002fc7,  //  214  loaded = load curve_digest  +7
    56'h00000000000000,  //  215  nop
    56'h0a800000000001,  //  216  r0 = move loaded  +1
    56'h15800000000181,  //  217  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  218  f1 = test_zero r0  +2
    56'h44020820000300,  //  219  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  220  report f1, 1793
    56'h50000000002fc7,  //  221  loaded = load curve_digest  +7
    56'h00000000000000,  //  222  nop
    56'h0a800000000001,  //  223  r0 = move loaded  +1
    56'h158000000001c1,  //  224  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  225  f1 = test_zero r0  +2
    56'h44020820000300,  //  226  f1 = logic f1, f1, 12
    56'h74000002020040,  //  227  report f1, 2049
    56'h50000000002fc7,  //  228  loaded = load curve_digest  +7
    56'h00000000000000,  //  229  nop
    56'h0a800000000001,  //  230  r0 = move loaded  +1
    56'h15800000000201,  //  231  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  232  f1 = test_zero r0  +2
    56'h44020820000300,  //  233  f1 = logic f1, f1, 12
    56'h74000002024040,  //  234  report f1, 2305
    56'h7c000000000001,  //  235  halt  +1
    // entropy_test
    56'h58020000000100,  //  236  c1 = count 4
    56'h78000a4000c702,  //  237  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  238  report 1
    56'h7c000000000001,  //  239  halt  +1
    // ecdh_public
    56'h6c0020000139c1,  //  240  call _multiply_generator  +1
    56'h7c000000000001,  //  241  halt  +1
    // ecdsa_public
    56'h6c0020000139c1,  //  242  call _multiply_generator  +1
    56'h7c000000000001,  //  243  halt  +1
    // ecdh_generate
    56'h6c000000013c81,  //  244  call _generate_on_curve  +1
    56'h7c000000000001,  //  245  halt  +1
    // ecdsa_generate
    56'h6c000000013c81,  //  246  call _generate_on_curve  +1
    56'h7c000000000001,  //  247  halt  +1
    // curve_comb
    56'ha8020000000002,  //  248  f1 = test_comb  +2
    56'h68000002003f01,  //  249  skip to 252 unless f1  +1
    56'h74000000000040,  //  250  report 1
    56'h7c000000000001,  //  251  halt  +1
    56'h6c001800014b41,  //  252  call _modulo_p  +1
    56'h08000040000001,  //  253  r0 = move r2  +1
    56'h080a0000000001,  //  254  r5 = move r0  +1
    56'h6c001000014ec1   //  255  call law  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h08020060000000,  //  256  r1 = move r3
    56'h08100080000000,  //  257  r8 = move r4
    56'h21920000000240,  //  258  r9 = multiply r0, #1
    56'h5000000002500b,  //  259  loaded = load gx  +11
    56'h09940000000000,  //  260  r10 = move #0
    56'h0a840000000000,  //  261  r2 = move loaded
    56'h58020000000040,  //  262  c1 = count 1
    56'h20161000000000,  //  263  r11 = multiply r2, r0
    56'h5000000002580b,  //  264  loaded = load gy  +11
    56'h00000000000000,  //  265  nop
    56'h0a840000000001,  //  266  r2 = move loaded  +1
    56'h2018100000000d,  //  267  r12 = multiply r2, r0  +13
    56'h099a0000000000,  //  268  r13 = move #0
    56'h54000140003200,  //  269  comb = store r10
    56'h540001a0003240,  //  270  comb_entry = store r13
    56'h58040000000100,  //  271  c2 = count 4
    56'h40080000064000,  //  272  f4 = test_bit comb
    56'h40060000064900,  //  273  f3 = test_bit comb_entry, 4
    56'h400200000648c0,  //  274  f1 = test_bit comb_entry, 3
    56'h40040000064880,  //  275  f2 = test_bit comb_entry, 2
    56'h40080000064840,  //  276  f4 = test_bit comb_entry, 1
    56'h40060000064800,  //  277  f3 = test_bit comb_entry
    56'h48002000000300,  //  278  index = start_index f4, 12
    56'h4c001800000300,  //  279  index = extend_index f3, 12
    56'h4c000800000300,  //  280  index = extend_index f1, 12
    56'h4c001000000300,  //  281  index = extend_index f2, 12
    56'h4c002000000300,  //  282  index = extend_index f4, 12
    56'h4c001800000300,  //  283  index = extend_index f3, 12
    56'h5400016004000b,  //  284  comb_x = store r11  +11
    56'h5400018004030b,  //  285  comb_y = store r12  +11
    56'h5400012004060b,  //  286  comb_z = store r9  +11
    56'h081c0160000000,  //  287  r14 = move r11
    56'h081e0180000000,  //  288  r15 = move r12
    56'h08200120000001,  //  289  r16 = move r9  +1
    56'h100069a0000000,  //  290  r0 = add r13, r13
    56'h580600000007c0,  //  291  c3 = count 31
    56'h11800000000240,  //  292  r0 = add r0, #1
    56'h082201c0000000,  //  293  r17 = move r14
    56'h54000000003240,  //  294  comb_entry = store r0
    56'h082401e0000000,  //  295  r18 = move r15
    56'h08260200000001,  //  296  r19 = move r16  +1
    56'h28009a60000000,  //  297  r0 = square r19
    56'h20048a60000000,  //  298  r2 = multiply r17, r19
    56'h28069240000004,  //  299  r3 = square r18  +4
    56'h28048a20000004,  //  300  r2 = square r17  +4
    56'h20088a40000001,  //  301  r4 = multiply r17, r18  +1
    56'h200a0800000001,  //  302  r5 = multiply r1, r0  +1
    56'h18001040000000,  //  303  r0 = add_modular r2, r2
    56'h20004000000001,  //  304  r0 = multiply r8, r0  +1
    56'h20080800000004,  //  305  r4 = multiply r1, r0  +4
    56'h20009260000000,  //  306  r0 = multiply r18, r19
    56'h180a1040000001,  //  307  r5 = add_modular r2, r2  +1
    56'h18042840000000,  //  308  r2 = add_modular r5, r2
    56'h1c0c10a0000001,  //  309  r6 = subtract_modular r2, r5  +1
    56'h20044000000000,  //  310  r2 = multiply r8, r0
    56'h200608c0000000,  //  311  r3 = multiply r1, r6
    56'h18002080000000,  //  312  r0 = add_modular r4, r4
    56'h18040080000000,  //  313  r2 = add_modular r0, r4
    56'h180810a0000000,  //  314  r4 = add_modular r2, r5
    56'h1c0a1840000000,  //  315  r5 = subtract_modular r3, r2
    56'h20000080000000,  //  316  r0 = multiply r0, r4
    56'h200400a0000001,  //  317  r2 = multiply r0, r5  +1
    56'h18000000000000,  //  318  r0 = add_modular r0, r0
    56'h18041840000001   //  319  r2 = add_modular r3, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h20060040000000,  //  320  r3 = multiply r0, r2
    56'h200810a0000002,  //  321  r4 = multiply r2, r5  +2
    56'h18041060000001,  //  322  r2 = add_modular r2, r3  +1
    56'h20000040000000,  //  323  r0 = multiply r0, r2
    56'h20002040000009,  //  324  r0 = multiply r4, r2  +9
    56'h18261800000002,  //  325  r19 = add_modular r3, r0  +2
    56'h1c221000000000,  //  326  r17 = subtract_modular r2, r0
    56'h18242000000000,  //  327  r18 = add_modular r4, r0
    56'h60001820004a41,  //  328  loop c3 to 297  +1
    56'h50000000003240,  //  329  loaded = load comb_entry
    56'h00000000000000,  //  330  nop
    56'h0aa80000000001,  //  331  r20 = move loaded  +1
    56'h5c0602800007c0,  //  332  c3 = count_from r20, 31
    56'h082a0280000001,  //  333  r21 = move r20  +1
    56'h540002a0003240,  //  334  comb_entry = store r21
    56'h40080000064001,  //  335  f4 = test_bit comb  +1
    56'h40060000064940,  //  336  f3 = test_bit comb_entry, 5
    56'h40020000064900,  //  337  f1 = test_bit comb_entry, 4
    56'h400400000648c0,  //  338  f2 = test_bit comb_entry, 3
    56'h40080000064880,  //  339  f4 = test_bit comb_entry, 2
    56'h40060000064840,  //  340  f3 = test_bit comb_entry, 1
    56'h48002000000300,  //  341  index = start_index f4, 12
    56'h4c001800000300,  //  342  index = extend_index f3, 12
    56'h4c000800000300,  //  343  index = extend_index f1, 12
    56'h4c001000000300,  //  344  index = extend_index f2, 12
    56'h4c002000000300,  //  345  index = extend_index f4, 12
    56'h4c001800000300,  //  346  index = extend_index f3, 12
    56'h5000000004000b,  //  347  loaded = load comb_x  +11
    56'h40020000064800,  //  348  f1 = test_bit comb_entry
    56'h0a880000000000,  //  349  r4 = move loaded
    56'h5000000004030b,  //  350  loaded = load comb_y  +11
    56'h94000240000000,  //  351  r0 = negate_modular r18
    56'h0a8a0000000000,  //  352  r5 = move loaded
    56'h5000000004060b,  //  353  loaded = load comb_z  +11
    56'h088c0242000000,  //  354  r6 = move f1 ? r18 : r0
    56'h0a8e0000000000,  //  355  r7 = move loaded
    56'h082c0220000000,  //  356  r22 = move r17
    56'h082e0260000000,  //  357  r23 = move r19
    56'h08300020000000,  //  358  r24 = move r1
    56'h08320100000001,  //  359  r25 = move r8  +1
    56'h6c000800015181,  //  360  call added  +1
    56'h40080000064000,  //  361  f4 = test_bit comb
    56'h40060000064900,  //  362  f3 = test_bit comb_entry, 4
    56'h400200000648c0,  //  363  f1 = test_bit comb_entry, 3
    56'h40040000064880,  //  364  f2 = test_bit comb_entry, 2
    56'h40080000064840,  //  365  f4 = test_bit comb_entry, 1
    56'h40060000064800,  //  366  f3 = test_bit comb_entry
    56'h48002000000300,  //  367  index = start_index f4, 12
    56'h4c001800000300,  //  368  index = extend_index f3, 12
    56'h4c000800000300,  //  369  index = extend_index f1, 12
    56'h4c001000000300,  //  370  index = extend_index f2, 12
    56'h4c002000000300,  //  371  index = extend_index f4, 12
    56'h4c001800000300,  //  372  index = extend_index f3, 12
    56'h5400004004000b,  //  373  comb_x = store r2  +11
    56'h5400006004030b,  //  374  comb_y = store r3  +11
    56'h5400000004060b,  //  375  comb_z = store r0  +11
    56'h50000000003240,  //  376  loaded = load comb_entry
    56'h00000000000000,  //  377  nop
    56'h0a800000000001,  //  378  r0 = move loaded  +1
    56'h15aa0000000241,  //  379  r21 = subtract r0, #1  +1
    56'h60001820005381,  //  380  loop c3 to 334  +1
    56'h081c0220000000,  //  381  r14 = move r17
    56'h081e0240000000,  //  382  r15 = move r18
    56'h08200260000000   //  383  r16 = move r19
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h081a0280000001,  //  384  r13 = move r20  +1
    56'h60001020004881,  //  385  loop c2 to 290  +1
    56'h580400000007c0,  //  386  c2 = count 31
    56'h080001c0000000,  //  387  r0 = move r14
    56'h080401e0000000,  //  388  r2 = move r15
    56'h08060200000001,  //  389  r3 = move r16  +1
    56'h28081860000000,  //  390  r4 = square r3
    56'h200a0060000000,  //  391  r5 = multiply r0, r3
    56'h280c1040000004,  //  392  r6 = square r2  +4
    56'h280a0000000004,  //  393  r5 = square r0  +4
    56'h200e0040000001,  //  394  r7 = multiply r0, r2  +1
    56'h201a0880000001,  //  395  r13 = multiply r1, r4  +1
    56'h180828a0000000,  //  396  r4 = add_modular r5, r5
    56'h20084080000001,  //  397  r4 = multiply r8, r4  +1
    56'h200e0880000004,  //  398  r7 = multiply r1, r4  +4
    56'h20081060000000,  //  399  r4 = multiply r2, r3
    56'h181a28a0000001,  //  400  r13 = add_modular r5, r5  +1
    56'h180a68a0000000,  //  401  r5 = add_modular r13, r5
    56'h1c1c29a0000001,  //  402  r14 = subtract_modular r5, r13  +1
    56'h200a4080000000,  //  403  r5 = multiply r8, r4
    56'h200c09c0000000,  //  404  r6 = multiply r1, r14
    56'h180838e0000000,  //  405  r4 = add_modular r7, r7
    56'h180a20e0000000,  //  406  r5 = add_modular r4, r7
    56'h180e29a0000000,  //  407  r7 = add_modular r5, r13
    56'h1c1a30a0000000,  //  408  r13 = subtract_modular r6, r5
    56'h200820e0000000,  //  409  r4 = multiply r4, r7
    56'h200a21a0000001,  //  410  r5 = multiply r4, r13  +1
    56'h18082080000000,  //  411  r4 = add_modular r4, r4
    56'h180a30a0000001,  //  412  r5 = add_modular r6, r5  +1
    56'h200c20a0000000,  //  413  r6 = multiply r4, r5
    56'h200e29a0000002,  //  414  r7 = multiply r5, r13  +2
    56'h180a28c0000001,  //  415  r5 = add_modular r5, r6  +1
    56'h200820a0000000,  //  416  r4 = multiply r4, r5
    56'h200838a0000009,  //  417  r4 = multiply r7, r5  +9
    56'h18063080000002,  //  418  r3 = add_modular r6, r4  +2
    56'h1c002880000000,  //  419  r0 = subtract_modular r5, r4
    56'h18043880000000,  //  420  r2 = add_modular r7, r4
    56'h60001020006181,  //  421  loop c2 to 390  +1
    56'h09940000000240,  //  422  r10 = move #1
    56'h08160000000000,  //  423  r11 = move r0
    56'h08180040000000,  //  424  r12 = move r2
    56'h08120060000001,  //  425  r9 = move r3  +1
    56'h60000820004301,  //  426  loop c1 to 268  +1
    56'h74000400000040,  //  427  report 1
    56'h7c000000000001,  //  428  halt  +1
    // abort
    56'h6c000000015bc1,  //  429  call clear_working_values  +1
    56'h74000000000140,  //  430  report 5
    56'h7c000000000001,  //  431  halt  +1
    // zeroize
    56'h6c000000015bc1,  //  432  call clear_working_values  +1
    56'h5400000000134b,  //  433  operand0 = store r0  +11
    56'h5400000000164b,  //  434  operand1 = store r0  +11
    56'h5400000000194b,  //  435  operand2 = store r0  +11
    56'h54000000001c4b,  //  436  operand3 = store r0  +11
    56'h54000000001f4b,  //  437  operand4 = store r0  +11
    56'h54000000002240,  //  438  operand5 = store r0
    56'h54000000002280,  //  439  operand6 = store r0
    56'h5400000000680b,  //  440  key = store r0  +11
    56'h00000000000001,  //  441  nop  +1
    56'h74000000000180,  //  442  report 6
    56'h7c000000000001,  //  443  halt  +1
    // erase
    56'h09800000000001,  //  444  r0 = move #0  +1
    56'h5400000000680b,  //  445  key = store r0  +11
    56'h00000000000001,  //  446  nop  +1
    56'h7c000000000001   //  447  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    // point_mul
    56'h5000000000680b,  //  448  loaded = load key  +11
    56'h00000000000000,  //  449  nop
    56'h0a820000000000,  //  450  r1 = move loaded
    56'h5000000002200b,  //  451  loaded = load n  +11
    56'h00000000000000,  //  452  nop
    56'h16800800000001,  //  453  r0 = subtract r1, loaded  +1
    56'h34020000000002,  //  454  f1 = test_negative r0  +2
    56'h44020820000300,  //  455  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  456  f1 = logic f1, f1, 3
    56'h68000002007301,  //  457  skip to 460 unless f1  +1
    56'h740000000001c0,  //  458  report 7
    56'h7c000000000001,  //  459  halt  +1
    56'h6c001800014b41,  //  460  call _modulo_p  +1
    56'h08260040000000,  //  461  r19 = move r2
    56'h08280000000000,  //  462  r20 = move r0
    56'h08160260000001,  //  463  r11 = move r19  +1
    56'h6c001000017d01,  //  464  call given_point  +1
    56'h080c0060000000,  //  465  r6 = move r3
    56'h082a0080000000,  //  466  r21 = move r4
    56'h080e0260000000,  //  467  r7 = move r19
    56'h08080020000001,  //  468  r4 = move r1  +1
    56'h6c001000018dc1,  //  469  call multiple  +1
    56'h08000000000000,  //  470  r0 = move r0
    56'h08040040000000,  //  471  r2 = move r2
    56'h30009860000000,  //  472  divider = divide r19, r3
    56'h5c040280005f42,  //  473  c2 = count_from r20, 381  +2
    56'h00000000000004,  //  474  nop  +4
    56'h60001060007681,  //  475  loop c2 to 474  +1
    56'h00000000000001,  //  476  nop  +1
    56'h04020000000000,  //  477  r1 = quotient divider
    56'h38020020000000,  //  478  f1 = test_zero r1
    56'h21820800000241,  //  479  r1 = multiply r1, #1  +1
    56'h44020820000300,  //  480  f1 = logic f1, f1, 12
    56'h440408200000ca,  //  481  f2 = logic f1, f1, 3  +10
    56'h20000020000000,  //  482  r0 = multiply r0, r1
    56'h2000102000000c,  //  483  r0 = multiply r2, r1  +12
    56'h08000000000000,  //  484  r0 = move r0
    56'h08020000000000,  //  485  r1 = move r0
    56'h540000000022cb,  //  486  result0 = store r0  +11
    56'h540000200025cb,  //  487  result1 = store r1  +11
    56'h00000000000001,  //  488  nop  +1
    56'h74000064000040,  //  489  report f2, 1
    56'h74000002000280,  //  490  report f1, 10
    56'h70000800000001,  //  491  return  +1
    // given_digest
    56'h50000000002240,  //  492  loaded = load operand5
    56'h00000000000000,  //  493  nop
    56'h0a800000000001,  //  494  r0 = move loaded  +1
    56'h15800000000281,  //  495  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  496  f1 = test_zero r0  +2
    56'h440208200000c0,  //  497  f1 = logic f1, f1, 3
    56'h68000002007e01,  //  498  skip to 504 unless f1  +1
    56'h6c0008000194c1,  //  499  call _digest_misfits  +1
    56'h44020800000300,  //  500  f1 = logic f1, 12
    56'h68000002007e01,  //  501  skip to 504 unless f1  +1
    56'h74000000000200,  //  502  report 8
    56'h7c000000000001,  //  503  halt  +1
    56'h70000000000001,  //  504  return  +1
    // sign
    56'h58020000000800,  //  505  c1 = count 32
    56'h78000a0000ca02,  //  506  noise = entropy c1  +2
    56'h58020000001000,  //  507  c1 = count 64
    56'h78000c00000002,  //  508  sha2_begin c1  +2
    56'h58020000000800,  //  509  c1 = count 32
    56'h78000c2000ca02,  //  510  sha2_absorb c1, noise  +2
    56'h58020000000c00   //  511  c1 = count 48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h78000c2001a002,  //  512  sha2_absorb c1, key  +2
    56'h58020000000100,  //  513  c1 = count 4
    56'h78000c20008902,  //  514  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  //  515  c1 = count 48
    56'h78000c20007d02,  //  516  sha2_absorb c1, operand4  +2
    56'h5000000002200b,  //  517  loaded = load n  +11
    56'h58020000000c00,  //  518  c1 = count 48
    56'h0a800000000001,  //  519  r0 = move loaded  +1
    56'h54000000002ccb,  //  520  curve_value = store r0  +11
    56'h00000000000001,  //  521  nop  +1
    56'h78000c2000b302,  //  522  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  //  523  loaded = load gx  +11
    56'h58020000000c00,  //  524  c1 = count 48
    56'h0a800000000001,  //  525  r0 = move loaded  +1
    56'h54000000002ccb,  //  526  curve_value = store r0  +11
    56'h00000000000001,  //  527  nop  +1
    56'h78000c2000b302,  //  528  sha2_absorb c1, curve_value  +2
    56'h58020000000e00,  //  529  c1 = count 56
    56'h78000ca000d202,  //  530  drawn_nonce = sha2_finish c1  +2
    56'h09800000000000,  //  531  r0 = move #0
    56'h09820000000241,  //  532  r1 = move #1  +1
    56'h6c001000019e41,  //  533  call modulo_n  +1
    56'h94040020000001,  //  534  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  535  set_modulus r2, r0
    56'h50000000023800,  //  536  loaded = load n_top_bit
    56'h00000000000000,  //  537  nop
    56'h0a840000000001,  //  538  r2 = move loaded  +1
    56'h118610000002c0,  //  539  r3 = add r2, #64
    56'h15881000000300,  //  540  r4 = subtract r2, #191
    56'h15881000000340,  //  541  r4 = subtract r2, #128
    56'h34020080000000,  //  542  f1 = test_negative r4
    56'h50000000003685,  //  543  loaded = load drawn_nonce, 8  +5
    56'h08862062000000,  //  544  r3 = move f1 ? r3 : r4
    56'h0a880000000000,  //  545  r4 = move loaded
    56'h15881000000380,  //  546  r4 = subtract r2, #383
    56'h08882002000000,  //  547  r4 = move f1 ? r0 : r4
    56'h34020080000000,  //  548  f1 = test_negative r4
    56'h5000000000350b,  //  549  loaded = load drawn_nonce, 2  +11
    56'h158410000003c0,  //  550  r2 = subtract r2, #320
    56'h0a840000000000,  //  551  r2 = move loaded
    56'h5c821062006fc0,  //  552  c1 = count_from f1 ? r3 : r2, 447
    56'h08841082000000,  //  553  r2 = move f1 ? r4 : r2
    56'h08040000000000,  //  554  r2 = move r0
    56'h18061000000001,  //  555  r3 = add_modular r2, r0  +1
    56'h18081840000000,  //  556  r4 = add_modular r3, r2
    56'h40020800069001,  //  557  f1 = test_bit c1, drawn_nonce  +1
    56'h18062080000000,  //  558  r3 = add_modular r4, r4
    56'h08840022000000,  //  559  r2 = move f1 ? r1 : r0
    56'h60000820008b01,  //  560  loop c1 to 556  +1
    56'h18001840000001,  //  561  r0 = add_modular r3, r2  +1
    56'h6c001000019e41,  //  562  call modulo_n  +1
    56'h18020020000001,  //  563  r1 = add_modular r0, r1  +1
    56'h6c000800009141,  //  564  call _sign  +1
    56'h44020800000300,  //  565  f1 = logic f1, 12
    56'h440208200000c0,  //  566  f1 = logic f1, f1, 3
    56'h74000002000380,  //  567  report f1, 14
    56'h70000000000001,  //  568  return  +1
    // _require_scalar
    56'h5000000002200b,  //  569  loaded = load n  +11
    56'h38020000000000,  //  570  f1 = test_zero r0
    56'h16800000000001,  //  571  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  572  f2 = test_negative r0
    56'h440208200000c1,  //  573  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  574  f1 = logic f2, f1, 8
    56'h44020820000300   //  575  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h440208200000c0,  //  576  f1 = logic f1, f1, 3
    56'h68000002009101,  //  577  skip to 580 unless f1  +1
    56'h740000000001c0,  //  578  report 7
    56'h7c000000000001,  //  579  halt  +1
    56'h70001000000001,  //  580  return  +1
    // _sign
    56'h5000000000680b,  //  581  loaded = load key  +11
    56'h00000000000000,  //  582  nop
    56'h0aac0000000001,  //  583  r22 = move loaded  +1
    56'h080002c0000001,  //  584  r0 = move r22  +1
    56'h6c001000008e41,  //  585  call _require_scalar  +1
    56'ha8020000000000,  //  586  f1 = test_comb
    56'h080e0020000001,  //  587  r7 = move r1  +1
    56'h6800000200c141,  //  588  skip to 773 unless f1  +1
    56'h6c001000019e41,  //  589  call modulo_n  +1
    56'h09800000000241,  //  590  r0 = move #1  +1
    56'h20000260000000,  //  591  r0 = multiply r0, r19
    56'h5000000002200b,  //  592  loaded = load n  +11
    56'h00000000000000,  //  593  nop
    56'h1d800000000241,  //  594  r0 = subtract_modular r0, #1  +1
    56'h18003800000001,  //  595  r0 = add_modular r7, r0  +1
    56'h3c020000000000,  //  596  f1 = test_odd r0
    56'h12840000000001,  //  597  r2 = add r0, loaded  +1
    56'h5480004200380c,  //  598  comb_digits = store f1 ? r2 : r0  +12
    56'h00000000000001,  //  599  nop  +1
    56'h6c001800014b41,  //  600  call _modulo_p  +1
    56'h08100040000000,  //  601  r8 = move r2
    56'h08120000000000,  //  602  r9 = move r0
    56'h080a0100000001,  //  603  r5 = move r8  +1
    56'h6c001000014ec1,  //  604  call law  +1
    56'h08060060000000,  //  605  r3 = move r3
    56'h08080080000000,  //  606  r4 = move r4
    56'h098a0000000000,  //  607  r5 = move #0
    56'h580400000007c0,  //  608  c2 = count 31
    56'h080c0100000000,  //  609  r6 = move r8
    56'h081400a0000001,  //  610  r10 = move r5  +1
    56'h40041000072040,  //  611  f2 = test_bit c2, comb_digits, 129
    56'h44020000000000,  //  612  f1 = logic
    56'h40021000070040,  //  613  f1 = test_bit c2, comb_digits, 1
    56'h48000800000300,  //  614  index = start_index f1, 12
    56'h40061000071040,  //  615  f3 = test_bit c2, comb_digits, 65
    56'h40081000070840,  //  616  f4 = test_bit c2, comb_digits, 33
    56'h40081000071840,  //  617  f4 = test_bit c2, comb_digits, 97
    56'h40061000072840,  //  618  f3 = test_bit c2, comb_digits, 161
    56'h4c002020000240,  //  619  index = extend_index f4, f1, 9
    56'h4c001820000240,  //  620  index = extend_index f3, f1, 9
    56'h4c002020000240,  //  621  index = extend_index f4, f1, 9
    56'h4c001020000240,  //  622  index = extend_index f2, f1, 9
    56'h4c001820000240,  //  623  index = extend_index f3, f1, 9
    56'h5000000004000b,  //  624  loaded = load comb_x  +11
    56'h440600000003c0,  //  625  f3 = logic 15
    56'h0a960000000000,  //  626  r11 = move loaded
    56'h5000000004030b,  //  627  loaded = load comb_y  +11
    56'h40041000073040,  //  628  f2 = test_bit c2, comb_digits, 193
    56'h0a980000000000,  //  629  r12 = move loaded
    56'h40081000073840,  //  630  f4 = test_bit c2, comb_digits, 225
    56'h5000000004060b,  //  631  loaded = load comb_z  +11
    56'h281c28a0000000,  //  632  r14 = square r5
    56'h40061000074840,  //  633  f3 = test_bit c2, comb_digits, 289
    56'h48001800000300,  //  634  index = start_index f3, 12
    56'h400a1000074040,  //  635  f5 = test_bit c2, comb_digits, 257
    56'h4c002040000240,  //  636  index = extend_index f4, f2, 9
    56'h0a9a0000000000,  //  637  r13 = move loaded
    56'h40081000075840,  //  638  f4 = test_bit c2, comb_digits, 353
    56'h281e5140000000   //  639  r15 = square r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h40061000075040,  //  640  f3 = test_bit c2, comb_digits, 321
    56'h4c002840000240,  //  641  index = extend_index f5, f2, 9
    56'h4c001840000240,  //  642  index = extend_index f3, f2, 9
    56'h4c001840000240,  //  643  index = extend_index f3, f2, 9
    56'h4c002040000240,  //  644  index = extend_index f4, f2, 9
    56'h5000000004000b,  //  645  loaded = load comb_x  +11
    56'h202228c0000000,  //  646  r17 = multiply r5, r6
    56'h0aa00000000000,  //  647  r16 = move loaded
    56'h5000000004030b,  //  648  loaded = load comb_y  +11
    56'h201e21e0000000,  //  649  r15 = multiply r4, r15
    56'h0aa40000000000,  //  650  r18 = move loaded
    56'h202a2940000000,  //  651  r21 = multiply r5, r10
    56'h202e19e0000000,  //  652  r23 = multiply r3, r15
    56'h5000000004060b,  //  653  loaded = load comb_z  +11
    56'h283230c0000000,  //  654  r25 = square r6
    56'h20343140000000,  //  655  r26 = multiply r6, r10
    56'h0ab00000000000,  //  656  r24 = move loaded
    56'h183259a0000000,  //  657  r25 = add_modular r11, r13
    56'h18348300000000,  //  658  r26 = add_modular r16, r24
    56'h1c3672e0000000,  //  659  r27 = subtract_modular r14, r23
    56'h20166b00000000,  //  660  r11 = multiply r13, r24
    56'h2020cb40000000,  //  661  r16 = multiply r25, r26
    56'h94320180000000,  //  662  r25 = negate_modular r12
    56'h94180240000000,  //  663  r12 = negate_modular r18
    56'h0898c982000000,  //  664  r12 = move f1 ? r12 : r25
    56'h08a46244000000,  //  665  r18 = move f2 ? r18 : r12
    56'h20381b60000000,  //  666  r28 = multiply r3, r27
    56'h202a6240000002,  //  667  r21 = multiply r12, r18  +2
    56'h18365980000000,  //  668  r27 = add_modular r11, r12
    56'h18168240000000,  //  669  r11 = add_modular r16, r18
    56'h20365a00000000,  //  670  r27 = multiply r11, r16
    56'h203ad960000003,  //  671  r29 = multiply r27, r11  +3
    56'h183671c0000000,  //  672  r27 = add_modular r14, r14
    56'h20201960000000,  //  673  r16 = multiply r3, r11
    56'h203c2160000000,  //  674  r30 = multiply r4, r11
    56'h181caaa0000000,  //  675  r14 = add_modular r21, r21
    56'h1822d9c0000000,  //  676  r17 = add_modular r27, r14
    56'h18228a20000000,  //  677  r17 = add_modular r17, r17
    56'h182e8ae0000000,  //  678  r23 = add_modular r17, r23
    56'h201821c0000000,  //  679  r12 = multiply r4, r14
    56'h201a8ae0000001,  //  680  r13 = multiply r17, r23  +1
    56'h183cd960000001,  //  681  r30 = add_modular r27, r11  +1
    56'h1c1c83c0000000,  //  682  r14 = subtract_modular r16, r30
    56'h202419c0000000,  //  683  r18 = multiply r3, r14
    56'h203021c0000002,  //  684  r24 = multiply r4, r14  +2
    56'h18189300000000,  //  685  r12 = add_modular r18, r24
    56'h181a61a0000000,  //  686  r13 = add_modular r12, r13
    56'h201619c0000000,  //  687  r11 = multiply r3, r14
    56'h201e6980000000,  //  688  r15 = multiply r13, r12
    56'h1816d340000000,  //  689  r11 = add_modular r26, r26
    56'h181ca960000000,  //  690  r14 = add_modular r21, r11
    56'h1c18da00000000,  //  691  r12 = subtract_modular r27, r16
    56'h18186380000000,  //  692  r12 = add_modular r12, r28
    56'h202e1980000000,  //  693  r23 = multiply r3, r12
    56'h20165980000000,  //  694  r11 = multiply r11, r12
    56'h181edb60000000,  //  695  r15 = add_modular r27, r27
    56'h18247a40000000,  //  696  r18 = add_modular r15, r18
    56'h1834daa0000000,  //  697  r26 = add_modular r27, r21
    56'h1818ca40000000,  //  698  r12 = add_modular r25, r18
    56'h201eb980000000,  //  699  r15 = multiply r23, r12
    56'h20325980000000,  //  700  r25 = multiply r11, r12
    56'h182e7b60000000,  //  701  r23 = add_modular r15, r27
    56'h1c24eb40000000,  //  702  r18 = subtract_modular r29, r26
    56'h1c20ca40000000   //  703  r16 = subtract_modular r25, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h1822ba00000000,  //  704  r17 = add_modular r23, r16
    56'h20248a00000000,  //  705  r18 = multiply r17, r16
    56'h202a9220000000,  //  706  r21 = multiply r18, r17
    56'h181cf160000000,  //  707  r14 = add_modular r30, r11
    56'h1c1e79c0000000,  //  708  r15 = subtract_modular r15, r14
    56'h182ea9c0000000,  //  709  r23 = add_modular r21, r14
    56'h1830c2e0000000,  //  710  r24 = add_modular r24, r23
    56'h20187ae0000000,  //  711  r12 = multiply r15, r23
    56'h201c7b00000002,  //  712  r14 = multiply r15, r24  +2
    56'h1c1ca9c0000001,  //  713  r14 = subtract_modular r21, r14  +1
    56'h202091c0000004,  //  714  r16 = multiply r18, r14  +4
    56'h2020b9c0000000,  //  715  r16 = multiply r23, r14
    56'h20226200000000,  //  716  r17 = multiply r12, r16
    56'h201e8b00000001,  //  717  r15 = multiply r17, r24  +1
    56'h1818c9a0000000,  //  718  r12 = add_modular r25, r13
    56'h181662a0000000,  //  719  r11 = add_modular r12, r21
    56'h1c1a9160000000,  //  720  r13 = subtract_modular r18, r11
    56'h20226160000001,  //  721  r17 = multiply r12, r11  +1
    56'h1c1c81c0000000,  //  722  r14 = subtract_modular r16, r14
    56'h18206980000000,  //  723  r16 = add_modular r13, r12
    56'h18227160000000,  //  724  r17 = add_modular r14, r11
    56'h201a69c0000000,  //  725  r13 = multiply r13, r14
    56'h201c8220000001,  //  726  r14 = multiply r16, r17  +1
    56'h181e89e0000000,  //  727  r15 = add_modular r17, r15
    56'h182081e0000001,  //  728  r16 = add_modular r16, r15  +1
    56'h20207a00000002,  //  729  r16 = multiply r15, r16  +2
    56'h181a69e0000000,  //  730  r13 = add_modular r13, r15
    56'h181c7200000000,  //  731  r14 = add_modular r14, r16
    56'h20182220000000,  //  732  r12 = multiply r4, r17
    56'h201c1a20000000,  //  733  r14 = multiply r3, r17
    56'h201a69c0000000,  //  734  r13 = multiply r13, r14
    56'h18246a20000001,  //  735  r18 = add_modular r13, r17  +1
    56'h1c167240000000,  //  736  r11 = subtract_modular r14, r18
    56'h181c8160000000,  //  737  r14 = add_modular r16, r11
    56'h201c1960000000,  //  738  r14 = multiply r3, r11
    56'h181869a0000000,  //  739  r12 = add_modular r13, r13
    56'h18187980000000,  //  740  r12 = add_modular r15, r12
    56'h181e61a0000000,  //  741  r15 = add_modular r12, r13
    56'h18166a00000000,  //  742  r11 = add_modular r13, r16
    56'h201a2160000000,  //  743  r13 = multiply r4, r11
    56'h201e61c0000001,  //  744  r15 = multiply r12, r14  +1
    56'h1c1c69c0000000,  //  745  r14 = subtract_modular r13, r14
    56'h181679c0000000,  //  746  r11 = add_modular r15, r14
    56'h1c1a6960000000,  //  747  r13 = subtract_modular r13, r11
    56'h202019c0000000,  //  748  r16 = multiply r3, r14
    56'h201c6960000001,  //  749  r14 = multiply r13, r11  +1
    56'h181861c0000001,  //  750  r12 = add_modular r12, r14  +1
    56'h1c1c8180000001,  //  751  r14 = subtract_modular r16, r12  +1
    56'h201669c0000001,  //  752  r11 = multiply r13, r14  +1
    56'h18188220000000,  //  753  r12 = add_modular r16, r17
    56'h18188180000000,  //  754  r12 = add_modular r16, r12
    56'h1c1e7980000002,  //  755  r15 = subtract_modular r15, r12  +2
    56'h201861c0000000,  //  756  r12 = multiply r12, r14
    56'h18186a00000000,  //  757  r12 = add_modular r13, r16
    56'h201a7980000000,  //  758  r13 = multiply r15, r12
    56'h201a5980000001,  //  759  r13 = multiply r11, r12  +1
    56'h2018798000000a,  //  760  r12 = multiply r15, r12  +10
    56'h181469c0000001,  //  761  r10 = add_modular r13, r14  +1
    56'h180c61a0000000,  //  762  r6 = add_modular r12, r13
    56'h1c0a5980000000,  //  763  r5 = subtract_modular r11, r12
    56'h600010200098c1,  //  764  loop c2 to 611  +1
    56'h30004140000000,  //  765  divider = divide r8, r10
    56'h5c040120005f42,  //  766  c2 = count_from r9, 381  +2
    56'h00000000000004   //  767  nop  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h6000106000bfc1,  //  768  loop c2 to 767  +1
    56'h00000000000001,  //  769  nop  +1
    56'h04060000000001,  //  770  r3 = quotient divider  +1
    56'h2006286000000d,  //  771  r3 = multiply r5, r3  +13
    56'h218e180000024d,  //  772  r7 = multiply r3, #1  +13
    56'ha8020000000000,  //  773  f1 = test_comb
    56'h082e00e0000001,  //  774  r23 = move r7  +1
    56'h440208200000c0,  //  775  f1 = logic f1, f1, 3
    56'h6800000200c7c1,  //  776  skip to 799 unless f1  +1
    56'h6c001800014b41,  //  777  call _modulo_p  +1
    56'h08300040000000,  //  778  r24 = move r2
    56'h08320000000000,  //  779  r25 = move r0
    56'h5000000002500b,  //  780  loaded = load gx  +11
    56'h080e0300000000,  //  781  r7 = move r24
    56'h0a800000000000,  //  782  r0 = move loaded
    56'h08080020000000,  //  783  r4 = move r1
    56'h200c0300000000,  //  784  r6 = multiply r0, r24
    56'h5000000002580b,  //  785  loaded = load gy  +11
    56'h00000000000000,  //  786  nop
    56'h0a800000000001,  //  787  r0 = move loaded  +1
    56'h202a030000000d,  //  788  r21 = multiply r0, r24  +13
    56'h6c001000018dc1,  //  789  call multiple  +1
    56'h08000000000000,  //  790  r0 = move r0
    56'h3000c060000000,  //  791  divider = divide r24, r3
    56'h5c040320005f42,  //  792  c2 = count_from r25, 381  +2
    56'h00000000000004,  //  793  nop  +4
    56'h6000106000c641,  //  794  loop c2 to 793  +1
    56'h00000000000001,  //  795  nop  +1
    56'h04040000000001,  //  796  r2 = quotient divider  +1
    56'h2000004000000d,  //  797  r0 = multiply r0, r2  +13
    56'h21ae000000024d,  //  798  r23 = multiply r0, #1  +13
    56'h6c001000019e41,  //  799  call modulo_n  +1
    56'h08120260000000,  //  800  r9 = move r19
    56'h08140280000000,  //  801  r10 = move r20
    56'h08160120000000,  //  802  r11 = move r9
    56'h08060140000001,  //  803  r3 = move r10  +1
    56'h6c00100001a1c1,  //  804  call cut_digest  +1
    56'h08000000000000,  //  805  r0 = move r0
    56'h08040040000000,  //  806  r2 = move r2
    56'h2002b920000000,  //  807  r1 = multiply r23, r9
    56'h2006b120000000,  //  808  r3 = multiply r22, r9
    56'h20080920000000,  //  809  r4 = multiply r1, r9
    56'h5c040140005f4a,  //  810  c2 = count_from r10, 381  +10
    56'h20041020000001,  //  811  r2 = multiply r2, r1  +1
    56'h2004108000000b,  //  812  r2 = multiply r2, r4  +11
    56'h20041060000001,  //  813  r2 = multiply r2, r3  +1
    56'h3000484000000b,  //  814  divider = divide r9, r2  +11
    56'h18000040000001,  //  815  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  816  nop  +4
    56'h6000106000cc01,  //  817  loop c2 to 816  +1
    56'h00000000000001,  //  818  nop  +1
    56'h04040000000000,  //  819  r2 = quotient divider
    56'h21800800000240,  //  820  r0 = multiply r1, #1
    56'h20000040000000,  //  821  r0 = multiply r0, r2
    56'h3802002000000b,  //  822  f1 = test_zero r1  +11
    56'h08020000000000,  //  823  r1 = move r0
    56'h21800000000240,  //  824  r0 = multiply r0, #1
    56'h540000200022cb,  //  825  result0 = store r1  +11
    56'h38040000000000,  //  826  f2 = test_zero r0
    56'h08000000000001,  //  827  r0 = move r0  +1
    56'h540000000025cb,  //  828  result1 = store r0  +11
    56'h44020840000380,  //  829  f1 = logic f1, f2, 14
    56'h44020820000300,  //  830  f1 = logic f1, f1, 12
    56'h440208200000c0   //  831  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h74000062000040,  //  832  report f1, 1
    56'h44020800000300,  //  833  f1 = logic f1, 12
    56'h70000800000001,  //  834  return  +1
    // verify
    56'h5000000000194b,  //  835  loaded = load operand2  +11
    56'h00000000000000,  //  836  nop
    56'h0a820000000000,  //  837  r1 = move loaded
    56'h50000000001c4b,  //  838  loaded = load operand3  +11
    56'h08000020000000,  //  839  r0 = move r1
    56'h0a920000000001,  //  840  r9 = move loaded  +1
    56'h6c001000008e41,  //  841  call _require_scalar  +1
    56'h08000120000001,  //  842  r0 = move r9  +1
    56'h6c001000008e41,  //  843  call _require_scalar  +1
    56'h6c001000019e41,  //  844  call modulo_n  +1
    56'h08140260000000,  //  845  r10 = move r19
    56'h08180280000000,  //  846  r12 = move r20
    56'h08160140000000,  //  847  r11 = move r10
    56'h08060180000001,  //  848  r3 = move r12  +1
    56'h6c00100001a1c1,  //  849  call cut_digest  +1
    56'h08000000000000,  //  850  r0 = move r0
    56'h08040040000000,  //  851  r2 = move r2
    56'h20064940000000,  //  852  r3 = multiply r9, r10
    56'h5c020180005f4c,  //  853  c1 = count_from r12, 381  +12
    56'h2006106000000d,  //  854  r3 = multiply r2, r3  +13
    56'h30005060000000,  //  855  divider = divide r10, r3
    56'h00000000000004,  //  856  nop  +4
    56'h6000086000d601,  //  857  loop c1 to 856  +1
    56'h00000000000001,  //  858  nop  +1
    56'h04060000000000,  //  859  r3 = quotient divider
    56'h20000940000000,  //  860  r0 = multiply r1, r10
    56'h2000006000000c,  //  861  r0 = multiply r0, r3  +12
    56'h20001000000000,  //  862  r0 = multiply r2, r0
    56'h21aa000000024c,  //  863  r21 = multiply r0, #1  +12
    56'h2000006000000d,  //  864  r0 = multiply r0, r3  +13
    56'h21ac000000024d,  //  865  r22 = multiply r0, #1  +13
    56'h6c001800014b41,  //  866  call _modulo_p  +1
    56'h08160040000001,  //  867  r11 = move r2  +1
    56'h6c001000017d01,  //  868  call given_point  +1
    56'h380202a0000000,  //  869  f1 = test_zero r21
    56'h080602a0000001,  //  870  r3 = move r21  +1
    56'h6c00180001a9c1,  //  871  call _recode_first  +1
    56'h44061800000300,  //  872  f3 = logic f3, 12
    56'h44081000000300,  //  873  f4 = logic f2, 12
    56'h080a02c0000001,  //  874  r5 = move r22  +1
    56'h6c00080001adc1,  //  875  call _recode_second  +1
    56'h44041000000300,  //  876  f2 = logic f2, 12
    56'h440a2800000300,  //  877  f5 = logic f5, 12
    56'h6c001800014b41,  //  878  call _modulo_p  +1
    56'h08000040000000,  //  879  r0 = move r2
    56'h5000000002400b,  //  880  loaded = load a  +11
    56'h00000000000000,  //  881  nop
    56'h0a840000000001,  //  882  r2 = move loaded  +1
    56'h200e1000000000,  //  883  r7 = multiply r2, r0
    56'h5000000002500b,  //  884  loaded = load gx  +11
    56'h00000000000000,  //  885  nop
    56'h0a840000000000,  //  886  r2 = move loaded
    56'h081000e0000000,  //  887  r8 = move r7
    56'h20121000000000,  //  888  r9 = multiply r2, r0
    56'h5000000002580b,  //  889  loaded = load gy  +11
    56'h00000000000000,  //  890  nop
    56'h0a840000000001,  //  891  r2 = move loaded  +1
    56'h20141000000000,  //  892  r10 = multiply r2, r0
    56'h5000000000134b,  //  893  loaded = load operand0  +11
    56'h00000000000000,  //  894  nop
    56'h0a840000000001   //  895  r2 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h20161000000000,  //  896  r11 = multiply r2, r0
    56'h5000000000164b,  //  897  loaded = load operand1  +11
    56'h00000000000000,  //  898  nop
    56'h0a840000000001,  //  899  r2 = move loaded  +1
    56'h2018100000000d,  //  900  r12 = multiply r2, r0  +13
    56'h6c00080001b1c1,  //  901  call ladder_start  +1
    56'h081a00a0000000,  //  902  r13 = move r5
    56'h081c0000000000,  //  903  r14 = move r0
    56'h081e0040000000,  //  904  r15 = move r2
    56'h08200060000000,  //  905  r16 = move r3
    56'h08220080000000,  //  906  r17 = move r4
    56'h081600c0000000,  //  907  r11 = move r6
    56'h08120160000000,  //  908  r9 = move r11
    56'h08140180000000,  //  909  r10 = move r12
    56'h081000e0000001,  //  910  r8 = move r7  +1
    56'h6c00080001b1c1,  //  911  call ladder_start  +1
    56'h080000a0000000,  //  912  r0 = move r5
    56'h080a0000000000,  //  913  r5 = move r0
    56'h080e0040000000,  //  914  r7 = move r2
    56'h08180060000000,  //  915  r12 = move r3
    56'h08040080000000,  //  916  r2 = move r4
    56'h080c00c0000000,  //  917  r6 = move r6
    56'h50000000023800,  //  918  loaded = load n_top_bit
    56'h440e00000003c0,  //  919  f7 = logic 15
    56'h0a860000000000,  //  920  r3 = move loaded
    56'h440c00000003c0,  //  921  f6 = logic 15
    56'h5c020060005fc0,  //  922  c1 = count_from r3, 383
    56'h080601a0000000,  //  923  r3 = move r13
    56'h080801c0000000,  //  924  r4 = move r14
    56'h081001e0000000,  //  925  r8 = move r15
    56'h08120200000000,  //  926  r9 = move r16
    56'h08140220000000,  //  927  r10 = move r17
    56'h08160160000001,  //  928  r11 = move r11  +1
    56'h40100800076840,  //  929  f8 = test_bit c1, bits0, 1
    56'h181a4160000000,  //  930  r13 = add_modular r8, r11
    56'h4012080007d040,  //  931  f9 = test_bit c1, bits1, 1
    56'h201a41a0000000,  //  932  r13 = multiply r8, r13
    56'h441440e0000180,  //  933  f10 = logic f8, f7, 6
    56'h089a2074000000,  //  934  r13 = move f10 ? r3 : r4
    56'h28a06914000000,  //  935  r16 = square f10 ? r8 : r13
    56'h089a1894000000,  //  936  r13 = move f10 ? r4 : r3
    56'h201c6940000000,  //  937  r14 = multiply r13, r10
    56'h201e6940000002,  //  938  r15 = multiply r13, r10  +2
    56'h441448c0000180,  //  939  f10 = logic f9, f6, 6
    56'h089a00b4000001,  //  940  r13 = move f10 ? r5 : r0  +1
    56'h201e6840000000,  //  941  r15 = multiply r13, r2
    56'h181c38c0000000,  //  942  r14 = add_modular r7, r6
    56'h089e2814000000,  //  943  r15 = move f10 ? r0 : r5
    56'h202439c0000001,  //  944  r18 = multiply r7, r14  +1
    56'h201a7840000000,  //  945  r13 = multiply r15, r2
    56'h28aa70f4000003,  //  946  r21 = square f10 ? r7 : r14  +3
    56'h1c1e79a0000001,  //  947  r15 = subtract_modular r15, r13  +1
    56'h202c81e0000001,  //  948  r22 = multiply r16, r15  +1
    56'h1c2271a0000000,  //  949  r17 = subtract_modular r14, r13
    56'h200681a0000001,  //  950  r3 = multiply r16, r13  +1
    56'h20247220000000,  //  951  r18 = multiply r14, r17
    56'h202e89a0000005,  //  952  r23 = multiply r17, r13  +5
    56'h2000aa40000000,  //  953  r0 = multiply r21, r18
    56'h1c1e6a40000000,  //  954  r15 = subtract_modular r13, r18
    56'h1c247a40000000,  //  955  r18 = subtract_modular r15, r18
    56'h201a7a40000001,  //  956  r13 = multiply r15, r18  +1
    56'h2020aa40000000,  //  957  r16 = multiply r21, r18
    56'h201e69e0000002,  //  958  r15 = multiply r13, r15  +2
    56'h181c89c0000000   //  959  r14 = add_modular r17, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h181cbac0000000,  //  960  r14 = add_modular r23, r22
    56'h1c127200000000,  //  961  r9 = subtract_modular r14, r16
    56'h20107200000000,  //  962  r8 = multiply r14, r16
    56'h181c92c0000001,  //  963  r14 = add_modular r18, r22  +1
    56'h201649c0000000,  //  964  r11 = multiply r9, r14
    56'h181e79a0000000,  //  965  r15 = add_modular r15, r13
    56'h281471c0000000,  //  966  r10 = square r14
    56'h440c4800000300,  //  967  f6 = logic f9, 12
    56'h1c187aa0000000,  //  968  r12 = subtract_modular r15, r21
    56'h181a6a00000000,  //  969  r13 = add_modular r13, r16
    56'h181a7a00000000,  //  970  r13 = add_modular r15, r16
    56'h200e6aa0000000,  //  971  r7 = multiply r13, r21
    56'h440e4000000300,  //  972  f7 = logic f8, 12
    56'h200c61a0000000,  //  973  r6 = multiply r12, r13
    56'h180819c0000000,  //  974  r4 = add_modular r3, r14
    56'h180a01a0000000,  //  975  r5 = add_modular r0, r13
    56'h280469a0000000,  //  976  r2 = square r13
    56'h6000082000e841,  //  977  loop c1 to 929  +1
    56'h0000000000000a,  //  978  nop  +10
    56'h440e38e00000c0,  //  979  f7 = logic f7, f7, 3
    56'h0884188e000000,  //  980  r2 = move f7 ? r4 : r3
    56'h0886206e000000,  //  981  r3 = move f7 ? r3 : r4
    56'h18084160000000,  //  982  r4 = add_modular r8, r11
    56'h440c30c00000c0,  //  983  f6 = logic f6, f6, 3
    56'h0888408e000000,  //  984  r4 = move f7 ? r4 : r8
    56'h089600ac000000,  //  985  r11 = move f6 ? r5 : r0
    56'h089a280c000000,  //  986  r13 = move f6 ? r0 : r5
    56'h180038c0000000,  //  987  r0 = add_modular r7, r6
    56'h080a0120000000,  //  988  r5 = move r9
    56'h089c380c000000,  //  989  r14 = move f6 ? r0 : r7
    56'h5000000002100b,  //  990  loaded = load p_r_squared  +11
    56'h44061800000300,  //  991  f3 = logic f3, 12
    56'h0a9e0000000000,  //  992  r15 = move loaded
    56'h50000000021800,  //  993  loaded = load p_top_bit
    56'h440c2000000300,  //  994  f6 = logic f4, 12
    56'h0aa00000000000,  //  995  r16 = move loaded
    56'h5000000002400b,  //  996  loaded = load a  +11
    56'h00000000000000,  //  997  nop
    56'h0a800000000001,  //  998  r0 = move loaded  +1
    56'h202201e0000000,  //  999  r17 = multiply r0, r15
    56'h5000000002500b,  // 1000  loaded = load gx  +11
    56'h00000000000000,  // 1001  nop
    56'h0a800000000000,  // 1002  r0 = move loaded
    56'h080e0220000000,  // 1003  r7 = move r17
    56'h200c01e0000000,  // 1004  r6 = multiply r0, r15
    56'h5000000002580b,  // 1005  loaded = load gy  +11
    56'h00000000000000,  // 1006  nop
    56'h0a800000000001,  // 1007  r0 = move loaded  +1
    56'h200001e000000d,  // 1008  r0 = multiply r0, r15  +13
    56'h6c00180001b601,  // 1009  call _ladder_end  +1
    56'h08240120000000,  // 1010  r18 = move r9
    56'h082a0140000000,  // 1011  r21 = move r10
    56'h082c0100000000,  // 1012  r22 = move r8
    56'h5000000000134b,  // 1013  loaded = load operand0  +11
    56'h08040160000000,  // 1014  r2 = move r11
    56'h0a960000000000,  // 1015  r11 = move loaded
    56'h080601a0000000,  // 1016  r3 = move r13
    56'h200c59e0000000,  // 1017  r6 = multiply r11, r15
    56'h5000000000164b,  // 1018  loaded = load operand1  +11
    56'h080801c0000000,  // 1019  r4 = move r14
    56'h0a960000000000,  // 1020  r11 = move loaded
    56'h080a0180000000,  // 1021  r5 = move r12
    56'h200059e0000000,  // 1022  r0 = multiply r11, r15
    56'h080e0220000000   // 1023  r7 = move r17
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h44061000000300,  // 1024  f3 = logic f2, 12
    56'h440c280000030a,  // 1025  f6 = logic f5, 12  +10
    56'h6c00180001b601,  // 1026  call _ladder_end  +1
    56'h08120120000000,  // 1027  r9 = move r9
    56'h08000140000000,  // 1028  r0 = move r10
    56'h08100100000000,  // 1029  r8 = move r8
    56'h080a01e0000001,  // 1030  r5 = move r15  +1
    56'h6c001000014ec1,  // 1031  call law  +1
    56'h08300060000000,  // 1032  r24 = move r3
    56'h08320080000000,  // 1033  r25 = move r4
    56'h08080240000000,  // 1034  r4 = move r18
    56'h080a02a0000000,  // 1035  r5 = move r21
    56'h080e02c0000000,  // 1036  r7 = move r22
    56'h082c0120000000,  // 1037  r22 = move r9
    56'h080c0000000000,  // 1038  r6 = move r0
    56'h082e0100000001,  // 1039  r23 = move r8  +1
    56'h6c000800015181,  // 1040  call added  +1
    56'h08000040000000,  // 1041  r0 = move r2
    56'h08000000000000,  // 1042  r0 = move r0
    56'h08800122000000,  // 1043  r0 = move f1 ? r9 : r0
    56'h08840102000000,  // 1044  r2 = move f1 ? r8 : r0
    56'h5000000000194b,  // 1045  loaded = load operand2  +11
    56'h00000000000000,  // 1046  nop
    56'h0a860000000000,  // 1047  r3 = move loaded
    56'h5000000002000b,  // 1048  loaded = load p  +11
    56'h200a19e0000000,  // 1049  r5 = multiply r3, r15
    56'h0a880000000000,  // 1050  r4 = move loaded
    56'h5000000002200b,  // 1051  loaded = load n  +11
    56'h200c2840000000,  // 1052  r6 = multiply r5, r2
    56'h0a8a0000000000,  // 1053  r5 = move loaded
    56'h140c1880000000,  // 1054  r6 = subtract r3, r4
    56'h200e29e0000000,  // 1055  r7 = multiply r5, r15
    56'h340400c0000000,  // 1056  f2 = test_negative r6
    56'h140c1880000000,  // 1057  r6 = subtract r3, r4
    56'h38020040000000,  // 1058  f1 = test_zero r2
    56'h100c30a0000001,  // 1059  r6 = add r6, r5  +1
    56'h340600c0000000,  // 1060  f3 = test_negative r6
    56'h440208200000c3,  // 1061  f1 = logic f1, f1, 3  +3
    56'h1c0c3000000001,  // 1062  r6 = subtract_modular r6, r0  +1
    56'h380800c0000000,  // 1063  f4 = test_zero r6
    56'h20083840000000,  // 1064  r4 = multiply r7, r2
    56'h14082880000000,  // 1065  r4 = subtract r5, r4
    56'h44082040000200,  // 1066  f4 = logic f4, f2, 8
    56'h100820a0000001,  // 1067  r4 = add r4, r5  +1
    56'h34040080000008,  // 1068  f2 = test_negative r4  +8
    56'h180820c0000000,  // 1069  r4 = add_modular r4, r6
    56'h09880000000000,  // 1070  r4 = move #0
    56'h380a0080000002,  // 1071  f5 = test_zero r4  +2
    56'h44062860000200,  // 1072  f3 = logic f5, f3, 8
    56'h44062060000380,  // 1073  f3 = logic f4, f3, 14
    56'h44021820000200,  // 1074  f1 = logic f3, f1, 8
    56'h08882062000001,  // 1075  r4 = move f1 ? r3 : r4  +1
    56'h68000004010f41,  // 1076  skip to 1085 unless f2  +1
    56'h30007840000000,  // 1077  divider = divide r15, r2
    56'h5c020200005f42,  // 1078  c1 = count_from r16, 381  +2
    56'h00000000000004,  // 1079  nop  +4
    56'h60000860010dc1,  // 1080  loop c1 to 1079  +1
    56'h00000000000001,  // 1081  nop  +1
    56'h04040000000001,  // 1082  r2 = quotient divider  +1
    56'h2000004000000d,  // 1083  r0 = multiply r0, r2  +13
    56'h2188000000024d,  // 1084  r4 = multiply r0, #1  +13
    56'h6c001000019e41,  // 1085  call modulo_n  +1
    56'h08000260000001,  // 1086  r0 = move r19  +1
    56'h20002000000000   // 1087  r0 = multiply r4, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h2002080000000d,  // 1088  r1 = multiply r1, r0  +13
    56'h1c000020000001,  // 1089  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 1090  f1 = test_zero r0  +2
    56'h44020820000300,  // 1091  f1 = logic f1, f1, 12
    56'h74000002000040,  // 1092  report f1, 1
    56'h70000000000001,  // 1093  return  +1
    // absorb_message
    56'h6c00080001bfc1,  // 1094  call begin_chosen  +1
    56'h78000000000002,  // 1095  receive  +2
    56'h50000000000300,  // 1096  loaded = load chunk_length
    56'h09800000000401,  // 1097  r0 = move #256  +1
    56'h16800000000001,  // 1098  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1099  f1 = test_negative r0  +2
    56'h680000020113c1,  // 1100  skip to 1103 unless f1  +1
    56'h74000000000200,  // 1101  report 8
    56'h7c000000000001,  // 1102  halt  +1
    56'h40020000006200,  // 1103  f1 = test_bit chunk_length, 8
    56'h50000000000300,  // 1104  loaded = load chunk_length
    56'h00000000000000,  // 1105  nop
    56'h440208200000c0,  // 1106  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1107  c1 = count_from loaded, 256  +2
    56'h78000c20000d02,  // 1108  sha2_absorb c1, chunk0  +2
    56'h680000020111c1,  // 1109  skip to 1095 unless f1  +1
    56'h70000000000001,  // 1110  return  +1
    // sign_deterministically
    56'h6c00080001bfc1,  // 1111  call begin_chosen  +1
    56'h50000000023800,  // 1112  loaded = load n_top_bit
    56'h09be0000000440,  // 1113  r31 = move #3
    56'h0a800000000001,  // 1114  r0 = move loaded  +1
    56'h11c00000000481,  // 1115  r32 = add r0, #8  +1
    56'h6c00080001c4c1,  // 1116  call shifted_right  +1
    56'h540004200041cb,  // 1117  candidate_bytes0 = store r33  +11
    56'h50000000002240,  // 1118  loaded = load operand5
    56'h00000000000000,  // 1119  nop
    56'h0a800000000000,  // 1120  r0 = move loaded
    56'h50000000023800,  // 1121  loaded = load n_top_bit
    56'h10000000000001,  // 1122  r0 = add r0, r0  +1
    56'h10000000000001,  // 1123  r0 = add r0, r0  +1
    56'h10000000000001,  // 1124  r0 = add r0, r0  +1
    56'h16800000000001,  // 1125  r0 = subtract r0, loaded  +1
    56'h15be0000000240,  // 1126  r31 = subtract r0, #1
    56'h50000000001f4b,  // 1127  loaded = load operand4  +11
    56'h00000000000000,  // 1128  nop
    56'h0ac00000000001,  // 1129  r32 = move loaded  +1
    56'h6c00080001c4c1,  // 1130  call shifted_right  +1
    56'h08000420000001,  // 1131  r0 = move r33  +1
    56'h6c001000019e41,  // 1132  call modulo_n  +1
    56'h20080260000000,  // 1133  r4 = multiply r0, r19
    56'h09800000000400,  // 1134  r0 = move #256
    56'h09800000000000,  // 1135  r0 = move #0
    56'h540000000047c0,  // 1136  separators = store r0
    56'h09820000000000,  // 1137  r1 = move #0
    56'h098400000004c0,  // 1138  r2 = move constant[19]
    56'h09860000000507,  // 1139  r3 = move constant[20]  +7
    56'h21802000000240,  // 1140  r0 = multiply r4, #1
    56'h5400000000480b,  // 1141  mac_key = store r0  +11
    56'h00000000000000,  // 1142  nop
    56'h540000000044cb,  // 1143  reduced_digest = store r0  +11
    56'h54000020004b03,  // 1144  mac_key = store r1, 12  +3
    56'h54000040004c0b,  // 1145  mac_value = store r2  +11
    56'h00000000000000,  // 1146  nop
    56'h54000060004f03,  // 1147  mac_value = store r3, 12  +3
    56'h00000000000001,  // 1148  nop  +1
    56'h6c00080001ca01,  // 1149  call _begin_mac  +1
    56'h58020000000040,  // 1150  c1 = count 1
    56'h78000c20011f02   // 1151  sha2_absorb c1, separators  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h500000000041c0,  // 1152  loaded = load candidate_bytes0
    56'h00000000000000,  // 1153  nop
    56'h5e820000000c02,  // 1154  c1 = count_from loaded, 48  +2
    56'h78000c4001a002,  // 1155  sha2_absorb_integer c1, key  +2
    56'h500000000041c0,  // 1156  loaded = load candidate_bytes0
    56'h00000000000000,  // 1157  nop
    56'h5e820000000c02,  // 1158  c1 = count_from loaded, 48  +2
    56'h78000c40011302,  // 1159  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001cbc1,  // 1160  call _update_key  +1
    56'h6c00080001ca01,  // 1161  call _begin_mac  +1
    56'h58020000000040,  // 1162  c1 = count 1
    56'h78000c20011f42,  // 1163  sha2_absorb c1, separators, 1  +2
    56'h500000000041c0,  // 1164  loaded = load candidate_bytes0
    56'h00000000000000,  // 1165  nop
    56'h5e820000000c02,  // 1166  c1 = count_from loaded, 48  +2
    56'h78000c4001a002,  // 1167  sha2_absorb_integer c1, key  +2
    56'h500000000041c0,  // 1168  loaded = load candidate_bytes0
    56'h00000000000000,  // 1169  nop
    56'h5e820000000c02,  // 1170  c1 = count_from loaded, 48  +2
    56'h78000c40011302,  // 1171  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001cbc1,  // 1172  call _update_key  +1
    56'h58020000003fc0,  // 1173  c1 = count 255
    56'h09800000000001,  // 1174  r0 = move #0  +1
    56'h5400000000500b,  // 1175  candidate = store r0  +11
    56'h00000000000001,  // 1176  nop  +1
    56'h6c00180001cec1,  // 1177  call _update_value  +1
    56'h500000000041c0,  // 1178  loaded = load candidate_bytes0
    56'h00000000000000,  // 1179  nop
    56'h5e840000000c02,  // 1180  c2 = count_from loaded, 48  +2
    56'h780014c0014002,  // 1181  candidate = sha2_finish_integer c2  +2
    56'h50000000002280,  // 1182  loaded = load operand6
    56'h00000000000000,  // 1183  nop
    56'h0a800000000000,  // 1184  r0 = move loaded
    56'h500000000041cb,  // 1185  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1186  nop
    56'h16800000000001,  // 1187  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1188  f1 = test_negative r0  +2
    56'h68000002012d41,  // 1189  skip to 1205 unless f1  +1
    56'h09800000000541,  // 1190  r0 = move constant[21]  +1
    56'h2c000000000000,  // 1191  set_modulus r0, r0
    56'h500000000041cb,  // 1192  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1193  nop
    56'h0a800000000000,  // 1194  r0 = move loaded
    56'h50000000002280,  // 1195  loaded = load operand6
    56'h00000000000000,  // 1196  nop
    56'h1e800000000001,  // 1197  r0 = subtract_modular r0, loaded  +1
    56'h5400000000530b,  // 1198  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 1199  nop  +1
    56'h6c00180001cec1,  // 1200  call _update_value  +1
    56'h50000000005300,  // 1201  loaded = load candidate_bytes1
    56'h00000000000000,  // 1202  nop
    56'h5e840000000c02,  // 1203  c2 = count_from loaded, 48  +2
    56'h780014c0014002,  // 1204  candidate = sha2_finish_integer c2  +2
    56'h500000000041c0,  // 1205  loaded = load candidate_bytes0
    56'h00000000000000,  // 1206  nop
    56'h0a800000000000,  // 1207  r0 = move loaded
    56'h50000000023800,  // 1208  loaded = load n_top_bit
    56'h10000000000001,  // 1209  r0 = add r0, r0  +1
    56'h10000000000001,  // 1210  r0 = add r0, r0  +1
    56'h10000000000001,  // 1211  r0 = add r0, r0  +1
    56'h16800000000001,  // 1212  r0 = subtract r0, loaded  +1
    56'h15be0000000240,  // 1213  r31 = subtract r0, #1
    56'h5000000000500b,  // 1214  loaded = load candidate  +11
    56'h00000000000000   // 1215  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h0ac00000000001,  // 1216  r32 = move loaded  +1
    56'h6c00080001c4c1,  // 1217  call shifted_right  +1
    56'h08000420000000,  // 1218  r0 = move r33
    56'h5000000002200b,  // 1219  loaded = load n  +11
    56'h38020000000000,  // 1220  f1 = test_zero r0
    56'h16820000000001,  // 1221  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 1222  f2 = test_negative r1
    56'h440208200000c1,  // 1223  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1224  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1225  f1 = logic f1, f1, 12
    56'h68000002013401,  // 1226  skip to 1232 unless f1  +1
    56'h08020000000001,  // 1227  r1 = move r0  +1
    56'h6c000800009141,  // 1228  call _sign  +1
    56'h44020800000300,  // 1229  f1 = logic f1, 12
    56'h68000002013401,  // 1230  skip to 1232 unless f1  +1
    56'h7c000000000001,  // 1231  halt  +1
    56'h6c00200001d1c1,  // 1232  call reject  +1
    56'h60000820012581,  // 1233  loop c1 to 1174  +1
    56'h74000000000380,  // 1234  report 14
    56'h70000000000001,  // 1235  return  +1
    // hashed_message
    56'h6c000000011181,  // 1236  call absorb_message  +1
    56'h50000000002280,  // 1237  loaded = load operand6
    56'h09860000000280,  // 1238  r3 = move #48
    56'h0a800000000000,  // 1239  r0 = move loaded
    56'h09880000000000,  // 1240  r4 = move #0
    56'h15840000000281,  // 1241  r2 = subtract r0, #48  +1
    56'h34020040000002,  // 1242  f1 = test_negative r2  +2
    56'h54801802002240,  // 1243  operand5 = store f1 ? r0 : r3
    56'h5400008000560b,  // 1244  digest_integer = store r4  +11
    56'h50000000002240,  // 1245  loaded = load operand5
    56'h00000000000000,  // 1246  nop
    56'h5e820000000c02,  // 1247  c1 = count_from loaded, 48  +2
    56'h78000cc0015802,  // 1248  digest_integer = sha2_finish_integer c1  +2
    56'h5000000000560b,  // 1249  loaded = load digest_integer  +11
    56'h00000000000000,  // 1250  nop
    56'h0a800000000001,  // 1251  r0 = move loaded  +1
    56'h54000000001f4b,  // 1252  operand4 = store r0  +11
    56'h00000000000001,  // 1253  nop  +1
    56'h70001000000001,  // 1254  return  +1
    // _multiply_generator
    56'h5000000002500b,  // 1255  loaded = load gx  +11
    56'h00000000000000,  // 1256  nop
    56'h0a800000000001,  // 1257  r0 = move loaded  +1
    56'h5400000000134b,  // 1258  operand0 = store r0  +11
    56'h5000000002580b,  // 1259  loaded = load gy  +11
    56'h00000000000000,  // 1260  nop
    56'h0a800000000001,  // 1261  r0 = move loaded  +1
    56'h5400000000164b,  // 1262  operand1 = store r0  +11
    56'h00000000000001,  // 1263  nop  +1
    56'h6c000800007001,  // 1264  call point_mul  +1
    56'h70002000000001,  // 1265  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1266  c1 = count 4
    56'h78000a4000c702,  // 1267  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 1268  c1 = count 127
    56'h58040000000c00,  // 1269  c2 = count 48
    56'h78001200016402,  // 1270  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1271  loaded = load n_top_bit
    56'h09800000000381,  // 1272  r0 = move #383  +1
    56'h16be0000000000,  // 1273  r31 = subtract r0, loaded
    56'h5000000000590b,  // 1274  loaded = load drawn_key  +11
    56'h00000000000000,  // 1275  nop
    56'h0ac00000000001,  // 1276  r32 = move loaded  +1
    56'h6c00080001c4c1,  // 1277  call shifted_right  +1
    56'h5400042000680b,  // 1278  key = store r33  +11
    56'h00000000000001   // 1279  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h5000000000680b,  // 1280  loaded = load key  +11
    56'h00000000000000,  // 1281  nop
    56'h0a800000000000,  // 1282  r0 = move loaded
    56'h5000000002200b,  // 1283  loaded = load n  +11
    56'h38020000000000,  // 1284  f1 = test_zero r0
    56'h16800000000001,  // 1285  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1286  f2 = test_negative r0
    56'h440208200000c1,  // 1287  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1288  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1289  f1 = logic f1, f1, 12
    56'h68000002014a81,  // 1290  skip to 1322 unless f1  +1
    56'h6c0020000139c1,  // 1291  call _multiply_generator  +1
    56'h500000000022cb,  // 1292  loaded = load result0  +11
    56'h00000000000000,  // 1293  nop
    56'h0a800000000001,  // 1294  r0 = move loaded  +1
    56'h54000000005c0b,  // 1295  first_result0 = store r0  +11
    56'h500000000025cb,  // 1296  loaded = load result1  +11
    56'h00000000000000,  // 1297  nop
    56'h0a800000000001,  // 1298  r0 = move loaded  +1
    56'h54000000005f0b,  // 1299  first_result1 = store r0  +11
    56'h00000000000001,  // 1300  nop  +1
    56'h6c0020000139c1,  // 1301  call _multiply_generator  +1
    56'h500000000022cb,  // 1302  loaded = load result0  +11
    56'h00000000000000,  // 1303  nop
    56'h0a800000000000,  // 1304  r0 = move loaded
    56'h50000000005c0b,  // 1305  loaded = load first_result0  +11
    56'h00000000000000,  // 1306  nop
    56'h16800000000001,  // 1307  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1308  f1 = test_zero r0
    56'h500000000025cb,  // 1309  loaded = load result1  +11
    56'h00000000000000,  // 1310  nop
    56'h0a800000000000,  // 1311  r0 = move loaded
    56'h50000000005f0b,  // 1312  loaded = load first_result1  +11
    56'h00000000000000,  // 1313  nop
    56'h16800000000001,  // 1314  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1315  f2 = test_zero r0  +2
    56'h44020840000200,  // 1316  f1 = logic f1, f2, 8
    56'h440208200000c0,  // 1317  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1318  report f1, 21
    56'h440200000003c0,  // 1319  f1 = logic 15
    56'h68000002014a81,  // 1320  skip to 1322 unless f1  +1
    56'h7c000000000001,  // 1321  halt  +1
    56'h60000820013d41,  // 1322  loop c1 to 1269  +1
    56'h74000000000340,  // 1323  report 13
    56'h70000000000001,  // 1324  return  +1
    // _modulo_p
    56'h5000000002000b,  // 1325  loaded = load p  +11
    56'h00000000000000,  // 1326  nop
    56'h0a800000000000,  // 1327  r0 = move loaded
    56'h5000000002080b,  // 1328  loaded = load p_inverse  +11
    56'h00000000000000,  // 1329  nop
    56'h0a840000000001,  // 1330  r2 = move loaded  +1
    56'h2c000040000000,  // 1331  set_modulus r0, r2
    56'h5000000002100b,  // 1332  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1333  nop
    56'h0a840000000000,  // 1334  r2 = move loaded
    56'h50000000021800,  // 1335  loaded = load p_top_bit
    56'h00000000000000,  // 1336  nop
    56'h0a800000000001,  // 1337  r0 = move loaded  +1
    56'h70001800000001,  // 1338  return  +1
    // law
    56'h5000000002400b,  // 1339  loaded = load a  +11
    56'h00000000000000,  // 1340  nop
    56'h0a860000000001,  // 1341  r3 = move loaded  +1
    56'h200618a0000000,  // 1342  r3 = multiply r3, r5
    56'h5000000002480b   // 1343  loaded = load b  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h00000000000000,  // 1344  nop
    56'h0a880000000001,  // 1345  r4 = move loaded  +1
    56'h200820a000000d,  // 1346  r4 = multiply r4, r5  +13
    56'h180a2080000001,  // 1347  r5 = add_modular r4, r4  +1
    56'h18082880000001,  // 1348  r4 = add_modular r5, r4  +1
    56'h70001000000001,  // 1349  return  +1
    // added
    56'h200022c0000000,  // 1350  r0 = multiply r4, r22
    56'h200428c0000000,  // 1351  r2 = multiply r5, r6
    56'h20063ae0000000,  // 1352  r3 = multiply r7, r23
    56'h180020e0000000,  // 1353  r0 = add_modular r4, r7
    56'h1804b2e0000000,  // 1354  r2 = add_modular r22, r23
    56'h180620a0000000,  // 1355  r3 = add_modular r4, r5
    56'h1800b0c0000000,  // 1356  r0 = add_modular r22, r6
    56'h20060040000000,  // 1357  r3 = multiply r0, r2
    56'h180428e0000000,  // 1358  r2 = add_modular r5, r7
    56'h180832e0000002,  // 1359  r4 = add_modular r6, r23  +2
    56'h20061800000000,  // 1360  r3 = multiply r3, r0
    56'h20061080000001,  // 1361  r3 = multiply r2, r4  +1
    56'h180a0040000000,  // 1362  r5 = add_modular r0, r2
    56'h18080060000000,  // 1363  r4 = add_modular r0, r3
    56'h180c1060000000,  // 1364  r6 = add_modular r2, r3
    56'h200ac060000000,  // 1365  r5 = multiply r24, r3
    56'h2000c860000001,  // 1366  r0 = multiply r25, r3  +1
    56'h1c061880000000,  // 1367  r3 = subtract_modular r3, r4
    56'h18080000000001,  // 1368  r4 = add_modular r0, r0  +1
    56'h200ac060000000,  // 1369  r5 = multiply r24, r3
    56'h200ac860000000,  // 1370  r5 = multiply r25, r3
    56'h1c0618a0000000,  // 1371  r3 = subtract_modular r3, r5
    56'h1c0818c0000000,  // 1372  r4 = subtract_modular r3, r6
    56'h180c2000000003,  // 1373  r6 = add_modular r4, r0  +3
    56'h1c0a00a0000000,  // 1374  r5 = subtract_modular r0, r5
    56'h180c30a0000000,  // 1375  r6 = add_modular r6, r5
    56'h2000c0a0000002,  // 1376  r0 = multiply r24, r5  +2
    56'h200418c0000000,  // 1377  r2 = multiply r3, r6
    56'h180000a0000001,  // 1378  r0 = add_modular r0, r5  +1
    56'h1c041000000000,  // 1379  r2 = subtract_modular r2, r0
    56'h180e1000000001,  // 1380  r7 = add_modular r2, r0  +1
    56'h200020e0000000,  // 1381  r0 = multiply r4, r7
    56'h20041840000003,  // 1382  r2 = multiply r3, r2  +3
    56'h18002800000000,  // 1383  r0 = add_modular r5, r0
    56'h20083840000000,  // 1384  r4 = multiply r7, r2
    56'h20062000000004,  // 1385  r3 = multiply r4, r0  +4
    56'h20063000000001,  // 1386  r3 = multiply r6, r0  +1
    56'h18000040000006,  // 1387  r0 = add_modular r0, r2  +6
    56'h1c041060000004,  // 1388  r2 = subtract_modular r2, r3  +4
    56'h18062060000001,  // 1389  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 1390  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1391  nop  +13
    56'h09800000000000,  // 1392  r0 = move #0
    56'h09820000000000,  // 1393  r1 = move #0
    56'h09840000000000,  // 1394  r2 = move #0
    56'h09860000000000,  // 1395  r3 = move #0
    56'h09880000000000,  // 1396  r4 = move #0
    56'h098a0000000000,  // 1397  r5 = move #0
    56'h098c0000000000,  // 1398  r6 = move #0
    56'h098e0000000000,  // 1399  r7 = move #0
    56'h09900000000000,  // 1400  r8 = move #0
    56'h09920000000000,  // 1401  r9 = move #0
    56'h09940000000000,  // 1402  r10 = move #0
    56'h09960000000000,  // 1403  r11 = move #0
    56'h09980000000000,  // 1404  r12 = move #0
    56'h099a0000000000,  // 1405  r13 = move #0
    56'h099c0000000000,  // 1406  r14 = move #0
    56'h099e0000000000   // 1407  r15 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h09a00000000000,  // 1408  r16 = move #0
    56'h09a20000000000,  // 1409  r17 = move #0
    56'h09a40000000000,  // 1410  r18 = move #0
    56'h09a60000000000,  // 1411  r19 = move #0
    56'h09a80000000000,  // 1412  r20 = move #0
    56'h09aa0000000000,  // 1413  r21 = move #0
    56'h09ac0000000000,  // 1414  r22 = move #0
    56'h09ae0000000000,  // 1415  r23 = move #0
    56'h09b00000000000,  // 1416  r24 = move #0
    56'h09b20000000000,  // 1417  r25 = move #0
    56'h09b40000000000,  // 1418  r26 = move #0
    56'h09b60000000000,  // 1419  r27 = move #0
    56'h09b80000000000,  // 1420  r28 = move #0
    56'h09ba0000000000,  // 1421  r29 = move #0
    56'h09bc0000000000,  // 1422  r30 = move #0
    56'h09be0000000000,  // 1423  r31 = move #0
    56'h09c00000000000,  // 1424  r32 = move #0
    56'h09c20000000000,  // 1425  r33 = move #0
    56'h09c40000000000,  // 1426  r34 = move #0
    56'h09c60000000000,  // 1427  r35 = move #0
    56'h09c80000000000,  // 1428  r36 = move #0
    56'h09ca0000000000,  // 1429  r37 = move #0
    56'h09cc0000000000,  // 1430  r38 = move #0
    56'h09ce0000000000,  // 1431  r39 = move #0
    56'h09d00000000000,  // 1432  r40 = move #0
    56'h09d20000000000,  // 1433  r41 = move #0
    56'h09d40000000000,  // 1434  r42 = move #0
    56'h09d60000000000,  // 1435  r43 = move #0
    56'h09d80000000000,  // 1436  r44 = move #0
    56'h09da0000000000,  // 1437  r45 = move #0
    56'h09dc0000000000,  // 1438  r46 = move #0
    56'h09de0000000000,  // 1439  r47 = move #0
    56'h09e00000000000,  // 1440  r48 = move #0
    56'h09e20000000000,  // 1441  r49 = move #0
    56'h09e40000000000,  // 1442  r50 = move #0
    56'h09e60000000000,  // 1443  r51 = move #0
    56'h09e80000000000,  // 1444  r52 = move #0
    56'h09ea0000000000,  // 1445  r53 = move #0
    56'h09ec0000000000,  // 1446  r54 = move #0
    56'h09ee0000000000,  // 1447  r55 = move #0
    56'h09f00000000000,  // 1448  r56 = move #0
    56'h09f20000000000,  // 1449  r57 = move #0
    56'h09f40000000000,  // 1450  r58 = move #0
    56'h09f60000000000,  // 1451  r59 = move #0
    56'h09f80000000000,  // 1452  r60 = move #0
    56'h09fa0000000000,  // 1453  r61 = move #0
    56'h09fc0000000000,  // 1454  r62 = move #0
    56'h09fe0000000000,  // 1455  r63 = move #0
    56'h44020000000000,  // 1456  f1 = logic
    56'h44040000000000,  // 1457  f2 = logic
    56'h44060000000000,  // 1458  f3 = logic
    56'h44080000000000,  // 1459  f4 = logic
    56'h440a0000000000,  // 1460  f5 = logic
    56'h440c0000000000,  // 1461  f6 = logic
    56'h440e0000000000,  // 1462  f7 = logic
    56'h44100000000000,  // 1463  f8 = logic
    56'h44120000000000,  // 1464  f9 = logic
    56'h44140000000000,  // 1465  f10 = logic
    56'h44160000000000,  // 1466  f11 = logic
    56'h44180000000000,  // 1467  f12 = logic
    56'h441a0000000000,  // 1468  f13 = logic
    56'h441c0000000000,  // 1469  f14 = logic
    56'h441e0000000000,  // 1470  f15 = logic
    56'h48000000000000   // 1471  index = start_index
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h5400000000000b,  // 1472  nonce = store r0  +11
    56'h54000000000300,  // 1473  chunk_length = store r0
    56'h5400000000034c,  // 1474  chunk0 = store r0  +12
    56'h540000000031c0,  // 1475  tested_entropy = store r0
    56'h5400000000068c,  // 1476  chunk0 = store r0, 13  +12
    56'h54000000003200,  // 1477  comb = store r0
    56'h540000000009cc,  // 1478  chunk0 = store r0, 26  +12
    56'h54000000003240,  // 1479  comb_entry = store r0
    56'h54000000000d0c,  // 1480  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1481  nop
    56'h5400000000104b,  // 1482  chunk0 = store r0, 52  +11
    56'h540000000022cb,  // 1483  result0 = store r0  +11
    56'h540000000025cb,  // 1484  result1 = store r0  +11
    56'h540000000028cc,  // 1485  whole_digest = store r0  +12
    56'h540000000047c0,  // 1486  separators = store r0
    56'h54000000002c02,  // 1487  whole_digest = store r0, 13  +2
    56'h54000000002ccb,  // 1488  curve_value = store r0  +11
    56'h54000000002fc7,  // 1489  curve_digest = store r0  +7
    56'h54000000003287,  // 1490  noise = store r0  +7
    56'h5400000000348c,  // 1491  drawn_nonce = store r0  +12
    56'h00000000000000,  // 1492  nop
    56'h540000000037c0,  // 1493  drawn_nonce = store r0, 13
    56'h5400000000380c,  // 1494  comb_digits = store r0  +12
    56'h54000000003b4c,  // 1495  bits0 = store r0  +12
    56'h54000000003e8c,  // 1496  bits1 = store r0  +12
    56'h540000000041cb,  // 1497  candidate_bytes0 = store r0  +11
    56'h540000000044cb,  // 1498  reduced_digest = store r0  +11
    56'h5400000000480c,  // 1499  mac_key = store r0  +12
    56'h50000000000000,  // 1500  loaded = load nonce
    56'h54000000004b42,  // 1501  mac_key = store r0, 13  +2
    56'h54000000004c0c,  // 1502  mac_value = store r0  +12
    56'h2c000000000000,  // 1503  set_modulus r0, r0
    56'h54000000004f42,  // 1504  mac_value = store r0, 13  +2
    56'h5400000000500b,  // 1505  candidate = store r0  +11
    56'h5400000000530b,  // 1506  candidate_bytes1 = store r0  +11
    56'h5400000000560b,  // 1507  digest_integer = store r0  +11
    56'h5400000000590b,  // 1508  drawn_key = store r0  +11
    56'h54000000005c0b,  // 1509  first_result0 = store r0  +11
    56'h54000000005f0b,  // 1510  first_result1 = store r0  +11
    56'h5400000000620c,  // 1511  mac_inner = store r0  +12
    56'h00000000000000,  // 1512  nop
    56'h54000000006542,  // 1513  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1514  nop  +1
    56'h30000000000000,  // 1515  divider = divide r0, r0
    56'h04020000000000,  // 1516  r1 = quotient divider
    56'h20020000000000,  // 1517  r1 = multiply r0, r0
    56'h2802000000000c,  // 1518  r1 = square r0  +12
    56'h0982000000000f,  // 1519  r1 = move #0  +15
    56'h58020000001000,  // 1520  c1 = count 64
    56'h78000c00000002,  // 1521  sha2_begin c1  +2
    56'h780004a0000002,  // 1522  sha2_finish  +2
    56'h70000000000001,  // 1523  return  +1
    // given_point
    56'h5000000002000b,  // 1524  loaded = load p  +11
    56'h00000000000000,  // 1525  nop
    56'h0a860000000000,  // 1526  r3 = move loaded
    56'h5000000000134b,  // 1527  loaded = load operand0  +11
    56'h00000000000000,  // 1528  nop
    56'h0a880000000000,  // 1529  r4 = move loaded
    56'h5000000000164b,  // 1530  loaded = load operand1  +11
    56'h200a2160000000,  // 1531  r5 = multiply r4, r11
    56'h0a880000000000,  // 1532  r4 = move loaded
    56'h14142060000000,  // 1533  r10 = subtract r4, r3
    56'h200c2160000000,  // 1534  r6 = multiply r4, r11
    56'h5000000002400b   // 1535  loaded = load a  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h281028a0000000,  // 1536  r8 = square r5
    56'h0a8e0000000000,  // 1537  r7 = move loaded
    56'h281230c0000000,  // 1538  r9 = square r6
    56'h200e3960000000,  // 1539  r7 = multiply r7, r11
    56'h5000000002480b,  // 1540  loaded = load b  +11
    56'h34040140000000,  // 1541  f2 = test_negative r10
    56'h0a900000000000,  // 1542  r8 = move loaded
    56'h181040e0000000,  // 1543  r8 = add_modular r8, r7
    56'h20064160000000,  // 1544  r3 = multiply r8, r11
    56'h200840a0000000,  // 1545  r4 = multiply r8, r5
    56'h14062060000001,  // 1546  r3 = subtract r4, r3  +1
    56'h3402006000000a,  // 1547  f1 = test_negative r3  +10
    56'h18062060000001,  // 1548  r3 = add_modular r4, r3  +1
    56'h1c061920000001,  // 1549  r3 = subtract_modular r3, r9  +1
    56'h38060060000002,  // 1550  f3 = test_zero r3  +2
    56'h44041840000200,  // 1551  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1552  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1553  f1 = logic f1, f1, 3
    56'h68000002018541,  // 1554  skip to 1557 unless f1  +1
    56'h740000000001c0,  // 1555  report 7
    56'h7c000000000001,  // 1556  halt  +1
    56'h50000000026800,  // 1557  loaded = load checks_subgroup
    56'h00000000000000,  // 1558  nop
    56'h0a860000000001,  // 1559  r3 = move loaded  +1
    56'h38020060000002,  // 1560  f1 = test_zero r3  +2
    56'h440208200000c0,  // 1561  f1 = logic f1, f1, 3
    56'h68000002018d01,  // 1562  skip to 1588 unless f1  +1
    56'h5000000002200b,  // 1563  loaded = load n  +11
    56'h080800a0000000,  // 1564  r4 = move r5
    56'h0a860000000000,  // 1565  r3 = move loaded
    56'h50000000023800,  // 1566  loaded = load n_top_bit
    56'h54000060003b4c,  // 1567  bits0 = store r3  +12
    56'h0a860000000000,  // 1568  r3 = move loaded
    56'h081000c0000000,  // 1569  r8 = move r6
    56'h15861800000580,  // 1570  r3 = subtract r3, #2
    56'h080e00e0000001,  // 1571  r7 = move r7  +1
    56'h6c00180001d401,  // 1572  call _ladder  +1
    56'h08060120000000,  // 1573  r3 = move r9
    56'h08080160000000,  // 1574  r4 = move r11
    56'h080e0180000000,  // 1575  r7 = move r12
    56'h1c061940000000,  // 1576  r3 = subtract_modular r3, r10
    56'h20063860000000,  // 1577  r3 = multiply r7, r3
    56'h3802006000000c,  // 1578  f1 = test_zero r3  +12
    56'h1c062060000001,  // 1579  r3 = subtract_modular r4, r3  +1
    56'h38040060000002,  // 1580  f2 = test_zero r3  +2
    56'h440410400000c0,  // 1581  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1582  f1 = logic f1, f2, 8
    56'h44020820000300,  // 1583  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1584  f1 = logic f1, f1, 3
    56'h68000002018d01,  // 1585  skip to 1588 unless f1  +1
    56'h740000000001c0,  // 1586  report 7
    56'h7c000000000001,  // 1587  halt  +1
    56'h080600a0000000,  // 1588  r3 = move r5
    56'h080800c0000001,  // 1589  r4 = move r6  +1
    56'h70001000000001,  // 1590  return  +1
    // multiple
    56'h08060080000001,  // 1591  r3 = move r4  +1
    56'h6c00180001a9c1,  // 1592  call _recode_first  +1
    56'h44021800000300,  // 1593  f1 = logic f3, 12
    56'h44041000000300,  // 1594  f2 = logic f2, 12
    56'h6c001800014b41,  // 1595  call _modulo_p  +1
    56'h5000000002400b,  // 1596  loaded = load a  +11
    56'h080800c0000000,  // 1597  r4 = move r6
    56'h0a800000000000,  // 1598  r0 = move loaded
    56'h50000000023800   // 1599  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h200000e0000000,  // 1600  r0 = multiply r0, r7
    56'h0a860000000000,  // 1601  r3 = move loaded
    56'h081002a000000b,  // 1602  r8 = move r21  +11
    56'h080e0000000001,  // 1603  r7 = move r0  +1
    56'h6c00180001d401,  // 1604  call _ladder  +1
    56'h08040120000000,  // 1605  r2 = move r9
    56'h08060140000000,  // 1606  r3 = move r10
    56'h08080160000000,  // 1607  r4 = move r11
    56'h080a0180000000,  // 1608  r5 = move r12
    56'h080c00c0000000,  // 1609  r6 = move r6
    56'h080002a0000000,  // 1610  r0 = move r21
    56'h080e0000000000,  // 1611  r7 = move r0
    56'h44060800000300,  // 1612  f3 = logic f1, 12
    56'h440c1000000300,  // 1613  f6 = logic f2, 12
    56'h6c00180001b601,  // 1614  call _ladder_end  +1
    56'h08000120000000,  // 1615  r0 = move r9
    56'h08040140000000,  // 1616  r2 = move r10
    56'h08060100000001,  // 1617  r3 = move r8  +1
    56'h70001000000001,  // 1618  return  +1
    // _digest_misfits
    56'h09800000000541,  // 1619  r0 = move constant[21]  +1
    56'h2c000000000000,  // 1620  set_modulus r0, r0
    56'h09800000000240,  // 1621  r0 = move #1
    56'h40020000044800,  // 1622  f1 = test_bit operand5
    56'h09840000000400,  // 1623  r2 = move #256
    56'h40020000044840,  // 1624  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1625  r2 = move f1 ? r2 : r0
    56'h098400000005c0,  // 1626  r2 = move #65536
    56'h20040040000000,  // 1627  r2 = multiply r0, r2
    56'h08860042000000,  // 1628  r3 = move f1 ? r2 : r0
    56'h40020000044880,  // 1629  f1 = test_bit operand5, 2
    56'h09840000000600,  // 1630  r2 = move constant[24]
    56'h400200000448c0,  // 1631  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1632  r4 = move f1 ? r2 : r0
    56'h09840000000640,  // 1633  r2 = move constant[25]
    56'h40020000044900,  // 1634  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1635  r5 = move f1 ? r2 : r0
    56'h09840000000680,  // 1636  r2 = move constant[26]
    56'h40020000044940,  // 1637  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1638  r6 = move f1 ? r2 : r0  +1
    56'h098400000006c0,  // 1639  r2 = move constant[27]
    56'h20001060000000,  // 1640  r0 = multiply r2, r3
    56'h08840042000000,  // 1641  r2 = move f1 ? r2 : r0
    56'h50000000002240,  // 1642  loaded = load operand5
    56'h09800000000281,  // 1643  r0 = move #48  +1
    56'h16860000000008,  // 1644  r3 = subtract r0, loaded  +8
    56'h20000080000000,  // 1645  r0 = multiply r0, r4
    56'h34020060000000,  // 1646  f1 = test_negative r3
    56'h50000000001f4b,  // 1647  loaded = load operand4  +11
    56'h200000a0000000,  // 1648  r0 = multiply r0, r5
    56'h0a86000000000c,  // 1649  r3 = move loaded  +12
    56'h200000c000000d,  // 1650  r0 = multiply r0, r6  +13
    56'h2000004000000d,  // 1651  r0 = multiply r0, r2  +13
    56'h14001800000001,  // 1652  r0 = subtract r3, r0  +1
    56'h34040000000002,  // 1653  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1654  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1655  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1656  return  +1
    // modulo_n
    56'h5000000002200b,  // 1657  loaded = load n  +11
    56'h00000000000000,  // 1658  nop
    56'h0a840000000000,  // 1659  r2 = move loaded
    56'h5000000002280b,  // 1660  loaded = load n_inverse  +11
    56'h00000000000000,  // 1661  nop
    56'h0a860000000001,  // 1662  r3 = move loaded  +1
    56'h2c001060000000   // 1663  set_modulus r2, r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h5000000002300b,  // 1664  loaded = load n_r_squared  +11
    56'h00000000000000,  // 1665  nop
    56'h0aa60000000000,  // 1666  r19 = move loaded
    56'h50000000023800,  // 1667  loaded = load n_top_bit
    56'h00000000000000,  // 1668  nop
    56'h0aa80000000001,  // 1669  r20 = move loaded  +1
    56'h70001000000001,  // 1670  return  +1
    // cut_digest
    56'h50000000002240,  // 1671  loaded = load operand5
    56'h09840000000000,  // 1672  r2 = move #0
    56'h0a800000000000,  // 1673  r0 = move loaded
    56'h09800000000240,  // 1674  r0 = move #1
    56'h10000000000000,  // 1675  r0 = add r0, r0
    56'h20060160000000,  // 1676  r3 = multiply r0, r11
    56'h10000000000000,  // 1677  r0 = add r0, r0
    56'h08080040000000,  // 1678  r4 = move r2
    56'h10000000000001,  // 1679  r0 = add r0, r0  +1
    56'h14000060000001,  // 1680  r0 = subtract r0, r3  +1
    56'h15800000000581,  // 1681  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1682  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1683  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1684  r5 = move r3  +1
    56'h6800000201a841,  // 1685  skip to 1697 unless f1  +1
    56'h5c040000005fc0,  // 1686  c2 = count_from r0, 383
    56'h08000080000000,  // 1687  r0 = move r4
    56'h080c00a0000001,  // 1688  r6 = move r5  +1
    56'h4002100003e800,  // 1689  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1690  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1691  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1692  r6 = add_modular r6, r6
    56'h18003900000000,  // 1693  r0 = add_modular r7, r8
    56'h6000102001a641,  // 1694  loop c2 to 1689  +1
    56'h08080000000000,  // 1695  r4 = move r0
    56'h080a00c0000001,  // 1696  r5 = move r6  +1
    56'h50000000001f4b,  // 1697  loaded = load operand4  +11
    56'h080400a0000000,  // 1698  r2 = move r5
    56'h0a800000000001,  // 1699  r0 = move loaded  +1
    56'h2000016000000d,  // 1700  r0 = multiply r0, r11  +13
    56'h1c000080000001,  // 1701  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 1702  return  +1
    // _recode_first
    56'h5000000002200b,  // 1703  loaded = load n  +11
    56'h00000000000000,  // 1704  nop
    56'h0a880000000001,  // 1705  r4 = move loaded  +1
    56'h2c002080000000,  // 1706  set_modulus r4, r4
    56'h94080060000001,  // 1707  r4 = negate_modular r3  +1
    56'h140a2060000001,  // 1708  r5 = subtract r4, r3  +1
    56'h340600a0000002,  // 1709  f3 = test_negative r5  +2
    56'h08861886000000,  // 1710  r3 = move f3 ? r4 : r3
    56'h5000000002600b,  // 1711  loaded = load n_shortfall  +11
    56'h15861800000240,  // 1712  r3 = subtract r3, #1
    56'h1e861800000000,  // 1713  r3 = subtract_modular r3, loaded
    56'h38040060000000,  // 1714  f2 = test_zero r3
    56'h10061860000001,  // 1715  r3 = add r3, r3  +1
    56'h54000060003b4c,  // 1716  bits0 = store r3  +12
    56'h00000000000001,  // 1717  nop  +1
    56'h70001800000001,  // 1718  return  +1
    // _recode_second
    56'h5000000002200b,  // 1719  loaded = load n  +11
    56'h00000000000000,  // 1720  nop
    56'h0a860000000001,  // 1721  r3 = move loaded  +1
    56'h2c001860000000,  // 1722  set_modulus r3, r3
    56'h940600a0000001,  // 1723  r3 = negate_modular r5  +1
    56'h140818a0000001,  // 1724  r4 = subtract r3, r5  +1
    56'h34040080000002,  // 1725  f2 = test_negative r4  +2
    56'h08862864000000,  // 1726  r3 = move f2 ? r3 : r5
    56'h5000000002600b   // 1727  loaded = load n_shortfall  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h15861800000240,  // 1728  r3 = subtract r3, #1
    56'h1e861800000000,  // 1729  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  // 1730  f5 = test_zero r3
    56'h10061860000001,  // 1731  r3 = add r3, r3  +1
    56'h54000060003e8c,  // 1732  bits1 = store r3  +12
    56'h00000000000001,  // 1733  nop  +1
    56'h70000800000001,  // 1734  return  +1
    // ladder_start
    56'h18005140000000,  // 1735  r0 = add_modular r10, r10
    56'h28044920000000,  // 1736  r2 = square r9
    56'h28000000000000,  // 1737  r0 = square r0
    56'h098a000000000b,  // 1738  r5 = move #0  +11
    56'h18061040000000,  // 1739  r3 = add_modular r2, r2
    56'h20004800000000,  // 1740  r0 = multiply r9, r0
    56'h18001840000000,  // 1741  r0 = add_modular r3, r2
    56'h28040000000000,  // 1742  r2 = square r0
    56'h18000100000001,  // 1743  r0 = add_modular r0, r8  +1
    56'h18060000000001,  // 1744  r3 = add_modular r0, r0  +1
    56'h2808000000000d,  // 1745  r4 = square r0  +13
    56'h1c082000000001,  // 1746  r4 = subtract_modular r4, r0  +1
    56'h1c082000000001,  // 1747  r4 = subtract_modular r4, r0  +1
    56'h1c002000000001,  // 1748  r0 = subtract_modular r4, r0  +1
    56'h28080000000000,  // 1749  r4 = square r0
    56'h200c180000000d,  // 1750  r6 = multiply r3, r0  +13
    56'h70000800000001,  // 1751  return  +1
    // _ladder_end
    56'h20062840000000,  // 1752  r3 = multiply r5, r2
    56'h380800c0000000,  // 1753  f4 = test_zero r6
    56'h18101060000000,  // 1754  r8 = add_modular r2, r3
    56'h280a28a0000000,  // 1755  r5 = square r5
    56'h18104100000000,  // 1756  r8 = add_modular r8, r8
    56'h181230c0000000,  // 1757  r9 = add_modular r6, r6
    56'h18104100000000,  // 1758  r8 = add_modular r8, r8
    56'h18144920000001,  // 1759  r10 = add_modular r9, r9  +1
    56'h200a1060000000,  // 1760  r5 = multiply r2, r3
    56'h18065120000002,  // 1761  r3 = add_modular r10, r9  +2
    56'h08921808000000,  // 1762  r9 = move f4 ? r0 : r3
    56'h1c062060000001,  // 1763  r3 = subtract_modular r4, r3  +1
    56'h200e2860000000,  // 1764  r7 = multiply r5, r3
    56'h1c0a2900000000,  // 1765  r5 = subtract_modular r5, r8
    56'h088e00e8000000,  // 1766  r7 = move f4 ? r7 : r0
    56'h088a2868000000,  // 1767  r5 = move f4 ? r3 : r5
    56'h09900000000000,  // 1768  r8 = move #0
    56'h200628e0000001,  // 1769  r3 = multiply r5, r7  +1
    56'h180a28a0000006,  // 1770  r5 = add_modular r5, r5  +6
    56'h180a28e0000001,  // 1771  r5 = add_modular r5, r7  +1
    56'h088618a8000001,  // 1772  r3 = move f4 ? r5 : r3  +1
    56'h20061920000000,  // 1773  r3 = multiply r3, r9
    56'h0886190c000001,  // 1774  r3 = move f6 ? r8 : r3  +1
    56'h28081860000001,  // 1775  r4 = square r3  +1
    56'h20042060000008,  // 1776  r2 = multiply r4, r3  +8
    56'h0886180c000001,  // 1777  r3 = move f6 ? r0 : r3  +1
    56'h18061860000000,  // 1778  r3 = add_modular r3, r3
    56'h28041860000000,  // 1779  r2 = square r3
    56'h20041840000000,  // 1780  r2 = multiply r3, r2
    56'h2004108000000b,  // 1781  r2 = multiply r2, r4  +11
    56'h20101840000000,  // 1782  r8 = multiply r3, r2
    56'h2006108000000c,  // 1783  r3 = multiply r2, r4  +12
    56'h20000100000000,  // 1784  r0 = multiply r0, r8
    56'h2000310000000c,  // 1785  r0 = multiply r6, r8  +12
    56'h0880100c000000,  // 1786  r0 = move f6 ? r0 : r2
    56'h18120060000000,  // 1787  r9 = add_modular r0, r3
    56'h94040000000001,  // 1788  r2 = negate_modular r0  +1
    56'h08940046000001,  // 1789  r10 = move f3 ? r2 : r0  +1
    56'h70001800000001,  // 1790  return  +1
    // begin_chosen
    56'h50000000002280   // 1791  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000000,  // 1792  nop
    56'h0a800000000001,  // 1793  r0 = move loaded  +1
    56'h15840000000700,  // 1794  r2 = subtract r0, #32
    56'h15840000000280,  // 1795  r2 = subtract r0, #48
    56'h38020040000000,  // 1796  f1 = test_zero r2
    56'h38040040000000,  // 1797  f2 = test_zero r2
    56'h158000000002c1,  // 1798  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1799  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1800  f2 = test_zero r0  +2
    56'h44020840000380,  // 1801  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1802  f1 = logic f1, f1, 3
    56'h6800000201c381,  // 1803  skip to 1806 unless f1  +1
    56'h74000000000200,  // 1804  report 8
    56'h7c000000000001,  // 1805  halt  +1
    56'h50000000002280,  // 1806  loaded = load operand6
    56'h00000000000000,  // 1807  nop
    56'h5e820000001002,  // 1808  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1809  sha2_begin c1  +2
    56'h70000800000001,  // 1810  return  +1
    // shifted_right
    56'h1580f800000240,  // 1811  r0 = subtract r31, #1
    56'h08020400000000,  // 1812  r1 = move r32
    56'h34020000000002,  // 1813  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1814  f1 = logic f1, f1, 3
    56'h6800000201c981,  // 1815  skip to 1830 unless f1  +1
    56'h09840000000541,  // 1816  r2 = move constant[21]  +1
    56'h2c001040000000,  // 1817  set_modulus r2, r2
    56'h5c040000005fc0,  // 1818  c2 = count_from r0, 383
    56'h08000020000001,  // 1819  r0 = move r1  +1
    56'h00000000000000,  // 1820  nop
    56'h09840000000000,  // 1821  r2 = move #0
    56'h3c020000000000,  // 1822  f1 = test_odd r0
    56'h09860000000241,  // 1823  r3 = move #1  +1
    56'h08841062000001,  // 1824  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1825  r2 = subtract_modular r0, r2  +1
    56'h21801000000749,  // 1826  r0 = multiply r2, constant[29]  +9
    56'h6000102001c701,  // 1827  loop c2 to 1820  +1
    56'h00000000000001,  // 1828  nop  +1
    56'h08020000000001,  // 1829  r1 = move r0  +1
    56'h08420020000001,  // 1830  r33 = move r1  +1
    56'h70000800000001,  // 1831  return  +1
    // _begin_mac
    56'h58040000001000,  // 1832  c2 = count 64
    56'h78001460012002,  // 1833  sha2_inner_key c2, mac_key  +2
    56'h50000000002280,  // 1834  loaded = load operand6
    56'h00000000000000,  // 1835  nop
    56'h5e840000001002,  // 1836  c2 = count_from loaded, 64  +2
    56'h78001420013002,  // 1837  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1838  return  +1
    // _update_key
    56'h58040000001000,  // 1839  c2 = count 64
    56'h780014a0018802,  // 1840  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1841  c2 = count 64
    56'h78001480012002,  // 1842  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 1843  loaded = load operand6
    56'h00000000000000,  // 1844  nop
    56'h5e840000001002,  // 1845  c2 = count_from loaded, 64  +2
    56'h78001420018802,  // 1846  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1847  c2 = count 64
    56'h780014a0012002,  // 1848  mac_key = sha2_finish c2  +2
    56'h6c00180001cec1,  // 1849  call _update_value  +1
    56'h70001000000001,  // 1850  return  +1
    // _update_value
    56'h6c00080001ca01,  // 1851  call _begin_mac  +1
    56'h58040000001000,  // 1852  c2 = count 64
    56'h780014a0018802,  // 1853  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1854  c2 = count 64
    56'h78001480012002   // 1855  sha2_outer_key c2, mac_key  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h50000000002280,  // 1856  loaded = load operand6
    56'h00000000000000,  // 1857  nop
    56'h5e840000001002,  // 1858  c2 = count_from loaded, 64  +2
    56'h78001420018802,  // 1859  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1860  c2 = count 64
    56'h780014a0013002,  // 1861  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1862  return  +1
    // reject
    56'h50000000002280,  // 1863  loaded = load operand6
    56'h00000000000000,  // 1864  nop
    56'h5e840000001002,  // 1865  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1866  sha2_begin c2  +2
    56'h6c00080001ca01,  // 1867  call _begin_mac  +1
    56'h58040000000040,  // 1868  c2 = count 1
    56'h78001420011f02,  // 1869  sha2_absorb c2, separators  +2
    56'h6c00100001cbc1,  // 1870  call _update_key  +1
    56'h70002000000001,  // 1871  return  +1
    // _ladder
    56'h18104100000000,  // 1872  r8 = add_modular r8, r8
    56'h28122080000000,  // 1873  r9 = square r4
    56'h28104100000000,  // 1874  r8 = square r8
    56'h09940000000000,  // 1875  r10 = move #0
    56'h34060060000000,  // 1876  f3 = test_negative r3
    56'h08180140000001,  // 1877  r12 = move r10  +1
    56'h440618600000c7,  // 1878  f3 = logic f3, f3, 3  +7
    56'h18084920000000,  // 1879  r4 = add_modular r9, r9
    56'h20082100000000,  // 1880  r4 = multiply r4, r8
    56'h18082120000000,  // 1881  r4 = add_modular r4, r9
    56'h280e4100000000,  // 1882  r7 = square r8
    56'h180820e0000001,  // 1883  r4 = add_modular r4, r7  +1
    56'h18102080000001,  // 1884  r8 = add_modular r4, r4  +1
    56'h28122080000000,  // 1885  r9 = square r4
    56'h081e0100000007,  // 1886  r15 = move r8  +7
    56'h081c00e0000004,  // 1887  r14 = move r7  +4
    56'h1c124880000001,  // 1888  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  // 1889  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  // 1890  r4 = subtract_modular r9, r4  +1
    56'h28122080000000,  // 1891  r9 = square r4
    56'h20164080000000,  // 1892  r11 = multiply r8, r4
    56'h081a008000000c,  // 1893  r13 = move r4  +12
    56'h6800000601e3c1,  // 1894  skip to 1935 unless f3  +1
    56'h440600000003c0,  // 1895  f3 = logic 15
    56'h5c040060005fc0,  // 1896  c2 = count_from r3, 383
    56'h08060140000000,  // 1897  r3 = move r10
    56'h08080080000000,  // 1898  r4 = move r4
    56'h080e00e0000000,  // 1899  r7 = move r7
    56'h08100100000000,  // 1900  r8 = move r8
    56'h08120120000000,  // 1901  r9 = move r9
    56'h08140160000001,  // 1902  r10 = move r11  +1
    56'h40081000076842,  // 1903  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1904  f5 = logic f4, f3, 6
    56'h0896206a000003,  // 1905  r11 = move f5 ? r3 : r4  +3
    56'h08a0188a000000,  // 1906  r16 = move f5 ? r4 : r3
    56'h18203940000000,  // 1907  r16 = add_modular r7, r10
    56'h20208120000000,  // 1908  r16 = multiply r16, r9
    56'h20165920000000,  // 1909  r11 = multiply r11, r9
    56'h20223a00000000,  // 1910  r17 = multiply r7, r16
    56'h28a080ea00000c,  // 1911  r16 = square f5 ? r7 : r16  +12
    56'h1c248220000000,  // 1912  r18 = subtract_modular r16, r17
    56'h1c245a20000000,  // 1913  r18 = subtract_modular r11, r17
    56'h20168240000000,  // 1914  r11 = multiply r16, r18
    56'h20225a40000000,  // 1915  r17 = multiply r11, r18
    56'h20229220000004,  // 1916  r17 = multiply r18, r17  +4
    56'h20068220000001,  // 1917  r3 = multiply r16, r17  +1
    56'h18169160000001,  // 1918  r11 = add_modular r18, r11  +1
    56'h1c105a00000003   // 1919  r8 = subtract_modular r11, r16  +3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [1119:0] Instructions30 = {
    56'h18168960000000,  // 1920  r11 = add_modular r17, r11
    56'h18228960000000,  // 1921  r17 = add_modular r17, r11
    56'h28125960000000,  // 1922  r9 = square r11
    56'h20144160000000,  // 1923  r10 = multiply r8, r11
    56'h200e8a00000000,  // 1924  r7 = multiply r17, r16
    56'h44062000000300,  // 1925  f3 = logic f4, 12
    56'h18081960000000,  // 1926  r4 = add_modular r3, r11
    56'h6000102001dbc1,  // 1927  loop c2 to 1903  +1
    56'h00000000000008,  // 1928  nop  +8
    56'h440618600000c0,  // 1929  f3 = logic f3, f3, 3
    56'h08981886000000,  // 1930  r12 = move f3 ? r4 : r3
    56'h089a2066000000,  // 1931  r13 = move f3 ? r3 : r4
    56'h18063940000000,  // 1932  r3 = add_modular r7, r10
    56'h081e0100000000,  // 1933  r15 = move r8
    56'h089c3866000001,  // 1934  r14 = move f3 ? r3 : r7  +1
    56'h08120180000000,  // 1935  r9 = move r12
    56'h081401a0000000,  // 1936  r10 = move r13
    56'h081601c0000000,  // 1937  r11 = move r14
    56'h081801e0000001,  // 1938  r12 = move r15  +1
    56'h70001800000001   // 1939  return  +1
  };
  karat_rom_page #(.Width(56), .Words(20), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [11579:0] Constants0 = {
    386'h0,  // 0
    386'hd863224e5d837b188fe23a8217340d3d58dfe80cd1e68b843d8fc7f7c97568fd,  // 1
    386'h341eee534f238f0af5e74e094935c695c6375e97669e1bea7ae430cb7404fc28,  // 2
    386'h96a16b1c50026a550534d906e766178f299c32e3a66ee716333f897fcf48cb2e,  // 3
    386'hd7ca073f58415c3563a1208df3e422f6fb196c9d682278007f83454c3119e443,  // 4
    386'h67fb013544ebc52e122a6a8086bbb8e036c185393bdb7fadae2d8959d9bf99ab,  // 5
    386'h50137448a6b09e24b3e967e0d8037a3fa4170722bed4395c57b07e66400021a6,  // 6
    386'h8b7f6dcec475fc127b7d90da74dc430f9634be44fe3c2a4275f40929ac58fc22,  // 7
    386'hba41af43642229200f470cd6a27cc698c02940fb6f8bcf3a609014a2b845bd10,  // 8
    386'h1,  // 9
    386'h30,  // 10
    386'h40,  // 11
    386'hbf,  // 12
    386'h80,  // 13
    386'h17f,  // 14
    386'h140,  // 15
    386'h100,  // 16
    386'h3,  // 17
    386'h8,  // 18
    386'h10101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 19
    386'h1010101010101010101010101010101,  // 20
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 21
    386'h2,  // 22
    386'h10000,  // 23
    386'h100000000,  // 24
    386'h10000000000000000,  // 25
    386'h100000000000000000000000000000000,  // 26
    386'h10000000000000000000000000000000000000000000000000000000000000000,  // 27
    386'h20,  // 28
    386'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 29
  };
  karat_rom_page #(.Width(386), .Words(30), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
