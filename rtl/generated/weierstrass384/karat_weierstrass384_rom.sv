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
    56'h64000000006b01,  //    0  jump zeroize  +1
    56'h64000000006a41,  //    1  jump abort  +1
    56'h64000000006e01,  //    2  jump erase  +1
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
    56'h6c000800006f01,  //   20  call point_mul  +1
    56'h7c000000000001,  //   21  halt  +1
    // ecdsa_sign
    56'h6c000000007a01,  //   22  call given_digest  +1
    56'h6c000000007d41,  //   23  call sign  +1
    56'h7c000000000001,  //   24  halt  +1
    // ecdsa_sign_with_nonce
    56'h5000000000000b,  //   25  loaded = load nonce  +11
    56'h09800000000000,  //   26  r0 = move #0
    56'h0a820000000000,  //   27  r1 = move loaded
    56'h5400000000000b,  //   28  nonce = store r0  +11
    56'h08000020000001,  //   29  r0 = move r1  +1
    56'h6c001000008b41,  //   30  call _require_scalar  +1
    56'h6c000000007a01,  //   31  call given_digest  +1
    56'h08020020000001,  //   32  r1 = move r1  +1
    56'h6c000800008e41,  //   33  call _sign  +1
    56'h44020800000300,  //   34  f1 = logic f1, 12
    56'h440208200000c0,  //   35  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   36  report f1, 7
    56'h7c000000000001,  //   37  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   38  report 7
    56'h6c000000007a01,  //   39  call given_digest  +1
    56'h6c00000000cdc1,  //   40  call verify  +1
    56'h7c000000000001,  //   41  halt  +1
    // hash
    56'h6c000000010ec1,  //   42  call absorb_message  +1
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
    56'h6c000000007a01,  //   61  call given_digest  +1
    56'h6c000000011301,  //   62  call sign_deterministically  +1
    56'h7c000000000001   //   63  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    // ecdsa_sign_message
    56'h6c001000013241,  //   64  call hashed_message  +1
    56'h6c000000007d41,  //   65  call sign  +1
    56'h7c000000000001,  //   66  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h5000000000000b,  //   67  loaded = load nonce  +11
    56'h09800000000000,  //   68  r0 = move #0
    56'h0a820000000000,  //   69  r1 = move loaded
    56'h5400000000000b,  //   70  nonce = store r0  +11
    56'h08000020000001,  //   71  r0 = move r1  +1
    56'h6c001000008b41,  //   72  call _require_scalar  +1
    56'h6c001000013241,  //   73  call hashed_message  +1
    56'h08020020000001,  //   74  r1 = move r1  +1
    56'h6c000800008e41,  //   75  call _sign  +1
    56'h44020800000300,  //   76  f1 = logic f1, 12
    56'h440208200000c0,  //   77  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   78  report f1, 7
    56'h7c000000000001,  //   79  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000013241,  //   80  call hashed_message  +1
    56'h6c000000011301,  //   81  call sign_deterministically  +1
    56'h7c000000000001,  //   82  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //   83  report 7
    56'h6c001000013241,  //   84  call hashed_message  +1
    56'h6c00000000cdc1,  //   85  call verify  +1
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
    56'h6c002000013701,  //  240  call _multiply_generator  +1
    56'h7c000000000001,  //  241  halt  +1
    // ecdsa_public
    56'h6c002000013701,  //  242  call _multiply_generator  +1
    56'h7c000000000001,  //  243  halt  +1
    // ecdh_generate
    56'h6c0000000139c1,  //  244  call _generate_on_curve  +1
    56'h7c000000000001,  //  245  halt  +1
    // ecdsa_generate
    56'h6c0000000139c1,  //  246  call _generate_on_curve  +1
    56'h7c000000000001,  //  247  halt  +1
    // curve_comb
    56'h6c001800014881,  //  248  call _modulo_p  +1
    56'h08000040000001,  //  249  r0 = move r2  +1
    56'h080a0000000001,  //  250  r5 = move r0  +1
    56'h6c001000014c01,  //  251  call law  +1
    56'h08020060000000,  //  252  r1 = move r3
    56'h08100080000000,  //  253  r8 = move r4
    56'h21920000000240,  //  254  r9 = multiply r0, #1
    56'h5000000002500b   //  255  loaded = load gx  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h09940000000000,  //  256  r10 = move #0
    56'h0a840000000000,  //  257  r2 = move loaded
    56'h58020000000040,  //  258  c1 = count 1
    56'h20161000000000,  //  259  r11 = multiply r2, r0
    56'h5000000002580b,  //  260  loaded = load gy  +11
    56'h00000000000000,  //  261  nop
    56'h0a840000000001,  //  262  r2 = move loaded  +1
    56'h2018100000000d,  //  263  r12 = multiply r2, r0  +13
    56'h099a0000000000,  //  264  r13 = move #0
    56'h54000140003200,  //  265  comb = store r10
    56'h540001a0003240,  //  266  comb_entry = store r13
    56'h58040000000100,  //  267  c2 = count 4
    56'h40080000064000,  //  268  f4 = test_bit comb
    56'h40060000064900,  //  269  f3 = test_bit comb_entry, 4
    56'h400200000648c0,  //  270  f1 = test_bit comb_entry, 3
    56'h40040000064880,  //  271  f2 = test_bit comb_entry, 2
    56'h40080000064840,  //  272  f4 = test_bit comb_entry, 1
    56'h40060000064800,  //  273  f3 = test_bit comb_entry
    56'h48002000000300,  //  274  index = start_index f4, 12
    56'h4c001800000300,  //  275  index = extend_index f3, 12
    56'h4c000800000300,  //  276  index = extend_index f1, 12
    56'h4c001000000300,  //  277  index = extend_index f2, 12
    56'h4c002000000300,  //  278  index = extend_index f4, 12
    56'h4c001800000300,  //  279  index = extend_index f3, 12
    56'h5400016004000b,  //  280  comb_x = store r11  +11
    56'h5400018004030b,  //  281  comb_y = store r12  +11
    56'h5400012004060b,  //  282  comb_z = store r9  +11
    56'h081c0160000000,  //  283  r14 = move r11
    56'h081e0180000000,  //  284  r15 = move r12
    56'h08200120000001,  //  285  r16 = move r9  +1
    56'h100069a0000000,  //  286  r0 = add r13, r13
    56'h580600000007c0,  //  287  c3 = count 31
    56'h11800000000240,  //  288  r0 = add r0, #1
    56'h082201c0000000,  //  289  r17 = move r14
    56'h54000000003240,  //  290  comb_entry = store r0
    56'h082401e0000000,  //  291  r18 = move r15
    56'h08260200000001,  //  292  r19 = move r16  +1
    56'h28009a60000000,  //  293  r0 = square r19
    56'h20048a60000000,  //  294  r2 = multiply r17, r19
    56'h28069240000004,  //  295  r3 = square r18  +4
    56'h28048a20000004,  //  296  r2 = square r17  +4
    56'h20088a40000001,  //  297  r4 = multiply r17, r18  +1
    56'h200a0800000001,  //  298  r5 = multiply r1, r0  +1
    56'h18001040000000,  //  299  r0 = add_modular r2, r2
    56'h20004000000001,  //  300  r0 = multiply r8, r0  +1
    56'h20080800000004,  //  301  r4 = multiply r1, r0  +4
    56'h20009260000000,  //  302  r0 = multiply r18, r19
    56'h180a1040000001,  //  303  r5 = add_modular r2, r2  +1
    56'h18042840000000,  //  304  r2 = add_modular r5, r2
    56'h1c0c10a0000001,  //  305  r6 = subtract_modular r2, r5  +1
    56'h20044000000000,  //  306  r2 = multiply r8, r0
    56'h200608c0000000,  //  307  r3 = multiply r1, r6
    56'h18002080000000,  //  308  r0 = add_modular r4, r4
    56'h18040080000000,  //  309  r2 = add_modular r0, r4
    56'h180810a0000000,  //  310  r4 = add_modular r2, r5
    56'h1c0a1840000000,  //  311  r5 = subtract_modular r3, r2
    56'h20000080000000,  //  312  r0 = multiply r0, r4
    56'h200400a0000001,  //  313  r2 = multiply r0, r5  +1
    56'h18000000000000,  //  314  r0 = add_modular r0, r0
    56'h18041840000001,  //  315  r2 = add_modular r3, r2  +1
    56'h20060040000000,  //  316  r3 = multiply r0, r2
    56'h200810a0000002,  //  317  r4 = multiply r2, r5  +2
    56'h18041060000001,  //  318  r2 = add_modular r2, r3  +1
    56'h20000040000000   //  319  r0 = multiply r0, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h20002040000009,  //  320  r0 = multiply r4, r2  +9
    56'h18261800000002,  //  321  r19 = add_modular r3, r0  +2
    56'h1c221000000000,  //  322  r17 = subtract_modular r2, r0
    56'h18242000000000,  //  323  r18 = add_modular r4, r0
    56'h60001820004941,  //  324  loop c3 to 293  +1
    56'h50000000003240,  //  325  loaded = load comb_entry
    56'h00000000000000,  //  326  nop
    56'h0aa80000000001,  //  327  r20 = move loaded  +1
    56'h5c0602800007c0,  //  328  c3 = count_from r20, 31
    56'h082a0280000001,  //  329  r21 = move r20  +1
    56'h540002a0003240,  //  330  comb_entry = store r21
    56'h40080000064001,  //  331  f4 = test_bit comb  +1
    56'h40060000064940,  //  332  f3 = test_bit comb_entry, 5
    56'h40020000064900,  //  333  f1 = test_bit comb_entry, 4
    56'h400400000648c0,  //  334  f2 = test_bit comb_entry, 3
    56'h40080000064880,  //  335  f4 = test_bit comb_entry, 2
    56'h40060000064840,  //  336  f3 = test_bit comb_entry, 1
    56'h48002000000300,  //  337  index = start_index f4, 12
    56'h4c001800000300,  //  338  index = extend_index f3, 12
    56'h4c000800000300,  //  339  index = extend_index f1, 12
    56'h4c001000000300,  //  340  index = extend_index f2, 12
    56'h4c002000000300,  //  341  index = extend_index f4, 12
    56'h4c001800000300,  //  342  index = extend_index f3, 12
    56'h5000000004000b,  //  343  loaded = load comb_x  +11
    56'h40020000064800,  //  344  f1 = test_bit comb_entry
    56'h0a880000000000,  //  345  r4 = move loaded
    56'h5000000004030b,  //  346  loaded = load comb_y  +11
    56'h94000240000000,  //  347  r0 = negate_modular r18
    56'h0a8a0000000000,  //  348  r5 = move loaded
    56'h5000000004060b,  //  349  loaded = load comb_z  +11
    56'h088c0242000000,  //  350  r6 = move f1 ? r18 : r0
    56'h0a8e0000000000,  //  351  r7 = move loaded
    56'h082c0220000000,  //  352  r22 = move r17
    56'h082e0260000000,  //  353  r23 = move r19
    56'h08300020000000,  //  354  r24 = move r1
    56'h08320100000001,  //  355  r25 = move r8  +1
    56'h6c000800014ec1,  //  356  call added  +1
    56'h40080000064000,  //  357  f4 = test_bit comb
    56'h40060000064900,  //  358  f3 = test_bit comb_entry, 4
    56'h400200000648c0,  //  359  f1 = test_bit comb_entry, 3
    56'h40040000064880,  //  360  f2 = test_bit comb_entry, 2
    56'h40080000064840,  //  361  f4 = test_bit comb_entry, 1
    56'h40060000064800,  //  362  f3 = test_bit comb_entry
    56'h48002000000300,  //  363  index = start_index f4, 12
    56'h4c001800000300,  //  364  index = extend_index f3, 12
    56'h4c000800000300,  //  365  index = extend_index f1, 12
    56'h4c001000000300,  //  366  index = extend_index f2, 12
    56'h4c002000000300,  //  367  index = extend_index f4, 12
    56'h4c001800000300,  //  368  index = extend_index f3, 12
    56'h5400004004000b,  //  369  comb_x = store r2  +11
    56'h5400006004030b,  //  370  comb_y = store r3  +11
    56'h5400000004060b,  //  371  comb_z = store r0  +11
    56'h50000000003240,  //  372  loaded = load comb_entry
    56'h00000000000000,  //  373  nop
    56'h0a800000000001,  //  374  r0 = move loaded  +1
    56'h15aa0000000241,  //  375  r21 = subtract r0, #1  +1
    56'h60001820005281,  //  376  loop c3 to 330  +1
    56'h081c0220000000,  //  377  r14 = move r17
    56'h081e0240000000,  //  378  r15 = move r18
    56'h08200260000000,  //  379  r16 = move r19
    56'h081a0280000001,  //  380  r13 = move r20  +1
    56'h60001020004781,  //  381  loop c2 to 286  +1
    56'h580400000007c0,  //  382  c2 = count 31
    56'h080001c0000000   //  383  r0 = move r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h080401e0000000,  //  384  r2 = move r15
    56'h08060200000001,  //  385  r3 = move r16  +1
    56'h28081860000000,  //  386  r4 = square r3
    56'h200a0060000000,  //  387  r5 = multiply r0, r3
    56'h280c1040000004,  //  388  r6 = square r2  +4
    56'h280a0000000004,  //  389  r5 = square r0  +4
    56'h200e0040000001,  //  390  r7 = multiply r0, r2  +1
    56'h201a0880000001,  //  391  r13 = multiply r1, r4  +1
    56'h180828a0000000,  //  392  r4 = add_modular r5, r5
    56'h20084080000001,  //  393  r4 = multiply r8, r4  +1
    56'h200e0880000004,  //  394  r7 = multiply r1, r4  +4
    56'h20081060000000,  //  395  r4 = multiply r2, r3
    56'h181a28a0000001,  //  396  r13 = add_modular r5, r5  +1
    56'h180a68a0000000,  //  397  r5 = add_modular r13, r5
    56'h1c1c29a0000001,  //  398  r14 = subtract_modular r5, r13  +1
    56'h200a4080000000,  //  399  r5 = multiply r8, r4
    56'h200c09c0000000,  //  400  r6 = multiply r1, r14
    56'h180838e0000000,  //  401  r4 = add_modular r7, r7
    56'h180a20e0000000,  //  402  r5 = add_modular r4, r7
    56'h180e29a0000000,  //  403  r7 = add_modular r5, r13
    56'h1c1a30a0000000,  //  404  r13 = subtract_modular r6, r5
    56'h200820e0000000,  //  405  r4 = multiply r4, r7
    56'h200a21a0000001,  //  406  r5 = multiply r4, r13  +1
    56'h18082080000000,  //  407  r4 = add_modular r4, r4
    56'h180a30a0000001,  //  408  r5 = add_modular r6, r5  +1
    56'h200c20a0000000,  //  409  r6 = multiply r4, r5
    56'h200e29a0000002,  //  410  r7 = multiply r5, r13  +2
    56'h180a28c0000001,  //  411  r5 = add_modular r5, r6  +1
    56'h200820a0000000,  //  412  r4 = multiply r4, r5
    56'h200838a0000009,  //  413  r4 = multiply r7, r5  +9
    56'h18063080000002,  //  414  r3 = add_modular r6, r4  +2
    56'h1c002880000000,  //  415  r0 = subtract_modular r5, r4
    56'h18043880000000,  //  416  r2 = add_modular r7, r4
    56'h60001020006081,  //  417  loop c2 to 386  +1
    56'h09940000000240,  //  418  r10 = move #1
    56'h08160000000000,  //  419  r11 = move r0
    56'h08180040000000,  //  420  r12 = move r2
    56'h08120060000001,  //  421  r9 = move r3  +1
    56'h60000820004201,  //  422  loop c1 to 264  +1
    56'h74000400000040,  //  423  report 1
    56'h7c000000000001,  //  424  halt  +1
    // abort
    56'h6c000000015901,  //  425  call clear_working_values  +1
    56'h74000000000140,  //  426  report 5
    56'h7c000000000001,  //  427  halt  +1
    // zeroize
    56'h6c000000015901,  //  428  call clear_working_values  +1
    56'h5400000000134b,  //  429  operand0 = store r0  +11
    56'h5400000000164b,  //  430  operand1 = store r0  +11
    56'h5400000000194b,  //  431  operand2 = store r0  +11
    56'h54000000001c4b,  //  432  operand3 = store r0  +11
    56'h54000000001f4b,  //  433  operand4 = store r0  +11
    56'h54000000002240,  //  434  operand5 = store r0
    56'h54000000002280,  //  435  operand6 = store r0
    56'h5400000000680b,  //  436  key = store r0  +11
    56'h00000000000001,  //  437  nop  +1
    56'h74000000000180,  //  438  report 6
    56'h7c000000000001,  //  439  halt  +1
    // erase
    56'h09800000000001,  //  440  r0 = move #0  +1
    56'h5400000000680b,  //  441  key = store r0  +11
    56'h00000000000001,  //  442  nop  +1
    56'h7c000000000001,  //  443  halt  +1
    // point_mul
    56'h5000000000680b,  //  444  loaded = load key  +11
    56'h00000000000000,  //  445  nop
    56'h0a820000000000,  //  446  r1 = move loaded
    56'h5000000002200b   //  447  loaded = load n  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000000,  //  448  nop
    56'h16800800000001,  //  449  r0 = subtract r1, loaded  +1
    56'h34020000000002,  //  450  f1 = test_negative r0  +2
    56'h44020820000300,  //  451  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  452  f1 = logic f1, f1, 3
    56'h68000002007201,  //  453  skip to 456 unless f1  +1
    56'h740000000001c0,  //  454  report 7
    56'h7c000000000001,  //  455  halt  +1
    56'h6c001800014881,  //  456  call _modulo_p  +1
    56'h08260040000000,  //  457  r19 = move r2
    56'h08280000000000,  //  458  r20 = move r0
    56'h08160260000001,  //  459  r11 = move r19  +1
    56'h6c001000017a41,  //  460  call given_point  +1
    56'h080c0060000000,  //  461  r6 = move r3
    56'h082a0080000000,  //  462  r21 = move r4
    56'h080e0260000000,  //  463  r7 = move r19
    56'h08080020000001,  //  464  r4 = move r1  +1
    56'h6c001000018b01,  //  465  call multiple  +1
    56'h08000000000000,  //  466  r0 = move r0
    56'h08040040000000,  //  467  r2 = move r2
    56'h30009860000000,  //  468  divider = divide r19, r3
    56'h5c040280005f42,  //  469  c2 = count_from r20, 381  +2
    56'h00000000000004,  //  470  nop  +4
    56'h60001060007581,  //  471  loop c2 to 470  +1
    56'h00000000000001,  //  472  nop  +1
    56'h04020000000000,  //  473  r1 = quotient divider
    56'h38020020000000,  //  474  f1 = test_zero r1
    56'h21820800000241,  //  475  r1 = multiply r1, #1  +1
    56'h44020820000300,  //  476  f1 = logic f1, f1, 12
    56'h440408200000ca,  //  477  f2 = logic f1, f1, 3  +10
    56'h20000020000000,  //  478  r0 = multiply r0, r1
    56'h2000102000000c,  //  479  r0 = multiply r2, r1  +12
    56'h08000000000000,  //  480  r0 = move r0
    56'h08020000000000,  //  481  r1 = move r0
    56'h540000000022cb,  //  482  result0 = store r0  +11
    56'h540000200025cb,  //  483  result1 = store r1  +11
    56'h00000000000001,  //  484  nop  +1
    56'h74000064000040,  //  485  report f2, 1
    56'h74000002000280,  //  486  report f1, 10
    56'h70000800000001,  //  487  return  +1
    // given_digest
    56'h50000000002240,  //  488  loaded = load operand5
    56'h00000000000000,  //  489  nop
    56'h0a800000000001,  //  490  r0 = move loaded  +1
    56'h15800000000281,  //  491  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  492  f1 = test_zero r0  +2
    56'h440208200000c0,  //  493  f1 = logic f1, f1, 3
    56'h68000002007d01,  //  494  skip to 500 unless f1  +1
    56'h6c000800019201,  //  495  call _digest_misfits  +1
    56'h44020800000300,  //  496  f1 = logic f1, 12
    56'h68000002007d01,  //  497  skip to 500 unless f1  +1
    56'h74000000000200,  //  498  report 8
    56'h7c000000000001,  //  499  halt  +1
    56'h70000000000001,  //  500  return  +1
    // sign
    56'h58020000000800,  //  501  c1 = count 32
    56'h78000a0000ca02,  //  502  noise = entropy c1  +2
    56'h58020000001000,  //  503  c1 = count 64
    56'h78000c00000002,  //  504  sha2_begin c1  +2
    56'h58020000000800,  //  505  c1 = count 32
    56'h78000c2000ca02,  //  506  sha2_absorb c1, noise  +2
    56'h58020000000c00,  //  507  c1 = count 48
    56'h78000c2001a002,  //  508  sha2_absorb c1, key  +2
    56'h58020000000100,  //  509  c1 = count 4
    56'h78000c20008902,  //  510  sha2_absorb c1, operand5  +2
    56'h58020000000c00   //  511  c1 = count 48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h78000c20007d02,  //  512  sha2_absorb c1, operand4  +2
    56'h5000000002200b,  //  513  loaded = load n  +11
    56'h58020000000c00,  //  514  c1 = count 48
    56'h0a800000000001,  //  515  r0 = move loaded  +1
    56'h54000000002ccb,  //  516  curve_value = store r0  +11
    56'h00000000000001,  //  517  nop  +1
    56'h78000c2000b302,  //  518  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  //  519  loaded = load gx  +11
    56'h58020000000c00,  //  520  c1 = count 48
    56'h0a800000000001,  //  521  r0 = move loaded  +1
    56'h54000000002ccb,  //  522  curve_value = store r0  +11
    56'h00000000000001,  //  523  nop  +1
    56'h78000c2000b302,  //  524  sha2_absorb c1, curve_value  +2
    56'h58020000000e00,  //  525  c1 = count 56
    56'h78000ca000d202,  //  526  drawn_nonce = sha2_finish c1  +2
    56'h09800000000000,  //  527  r0 = move #0
    56'h09820000000241,  //  528  r1 = move #1  +1
    56'h6c001000019b81,  //  529  call modulo_n  +1
    56'h94040020000001,  //  530  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  531  set_modulus r2, r0
    56'h50000000023800,  //  532  loaded = load n_top_bit
    56'h098400000002c0,  //  533  r2 = move #63
    56'h0a860000000000,  //  534  r3 = move loaded
    56'h08080000000000,  //  535  r4 = move r0
    56'h11861800000300,  //  536  r3 = add r3, #64
    56'h158a1800000341,  //  537  r5 = subtract r3, #383  +1
    56'h380200a0000000,  //  538  f1 = test_zero r5
    56'h5000000000350b,  //  539  loaded = load drawn_nonce, 2  +11
    56'h5c821842006fc0,  //  540  c1 = count_from f1 ? r2 : r3, 447
    56'h0a840000000001,  //  541  r2 = move loaded  +1
    56'h08840042000001,  //  542  r2 = move f1 ? r2 : r0  +1
    56'h18041000000001,  //  543  r2 = add_modular r2, r0  +1
    56'h18061080000000,  //  544  r3 = add_modular r2, r4
    56'h40020800069001,  //  545  f1 = test_bit c1, drawn_nonce  +1
    56'h18041860000000,  //  546  r2 = add_modular r3, r3
    56'h08880022000000,  //  547  r4 = move f1 ? r1 : r0
    56'h60000820008801,  //  548  loop c1 to 544  +1
    56'h18001080000001,  //  549  r0 = add_modular r2, r4  +1
    56'h6c001000019b81,  //  550  call modulo_n  +1
    56'h18020020000001,  //  551  r1 = add_modular r0, r1  +1
    56'h6c000800008e41,  //  552  call _sign  +1
    56'h44020800000300,  //  553  f1 = logic f1, 12
    56'h440208200000c0,  //  554  f1 = logic f1, f1, 3
    56'h74000002000380,  //  555  report f1, 14
    56'h70000000000001,  //  556  return  +1
    // _require_scalar
    56'h5000000002200b,  //  557  loaded = load n  +11
    56'h38020000000000,  //  558  f1 = test_zero r0
    56'h16800000000001,  //  559  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  560  f2 = test_negative r0
    56'h440208200000c1,  //  561  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  562  f1 = logic f2, f1, 8
    56'h44020820000300,  //  563  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  564  f1 = logic f1, f1, 3
    56'h68000002008e01,  //  565  skip to 568 unless f1  +1
    56'h740000000001c0,  //  566  report 7
    56'h7c000000000001,  //  567  halt  +1
    56'h70001000000001,  //  568  return  +1
    // _sign
    56'h5000000000680b,  //  569  loaded = load key  +11
    56'h00000000000000,  //  570  nop
    56'h0aac0000000001,  //  571  r22 = move loaded  +1
    56'h080002c0000001,  //  572  r0 = move r22  +1
    56'h6c001000008b41,  //  573  call _require_scalar  +1
    56'ha8020000000000,  //  574  f1 = test_comb
    56'h080e0020000001   //  575  r7 = move r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h6800000200be41,  //  576  skip to 761 unless f1  +1
    56'h6c001000019b81,  //  577  call modulo_n  +1
    56'h09800000000241,  //  578  r0 = move #1  +1
    56'h20000260000000,  //  579  r0 = multiply r0, r19
    56'h5000000002200b,  //  580  loaded = load n  +11
    56'h00000000000000,  //  581  nop
    56'h1d800000000241,  //  582  r0 = subtract_modular r0, #1  +1
    56'h18003800000001,  //  583  r0 = add_modular r7, r0  +1
    56'h3c020000000000,  //  584  f1 = test_odd r0
    56'h12840000000001,  //  585  r2 = add r0, loaded  +1
    56'h5480004200380c,  //  586  comb_digits = store f1 ? r2 : r0  +12
    56'h00000000000001,  //  587  nop  +1
    56'h6c001800014881,  //  588  call _modulo_p  +1
    56'h08100040000000,  //  589  r8 = move r2
    56'h08120000000000,  //  590  r9 = move r0
    56'h080a0100000001,  //  591  r5 = move r8  +1
    56'h6c001000014c01,  //  592  call law  +1
    56'h08060060000000,  //  593  r3 = move r3
    56'h08080080000000,  //  594  r4 = move r4
    56'h098a0000000000,  //  595  r5 = move #0
    56'h580400000007c0,  //  596  c2 = count 31
    56'h080c0100000000,  //  597  r6 = move r8
    56'h081400a0000001,  //  598  r10 = move r5  +1
    56'h40041000072040,  //  599  f2 = test_bit c2, comb_digits, 129
    56'h44020000000000,  //  600  f1 = logic
    56'h40021000070040,  //  601  f1 = test_bit c2, comb_digits, 1
    56'h48000800000300,  //  602  index = start_index f1, 12
    56'h40061000071040,  //  603  f3 = test_bit c2, comb_digits, 65
    56'h40081000070840,  //  604  f4 = test_bit c2, comb_digits, 33
    56'h40081000071840,  //  605  f4 = test_bit c2, comb_digits, 97
    56'h40061000072840,  //  606  f3 = test_bit c2, comb_digits, 161
    56'h4c002020000240,  //  607  index = extend_index f4, f1, 9
    56'h4c001820000240,  //  608  index = extend_index f3, f1, 9
    56'h4c002020000240,  //  609  index = extend_index f4, f1, 9
    56'h4c001020000240,  //  610  index = extend_index f2, f1, 9
    56'h4c001820000240,  //  611  index = extend_index f3, f1, 9
    56'h5000000004000b,  //  612  loaded = load comb_x  +11
    56'h440600000003c0,  //  613  f3 = logic 15
    56'h0a960000000000,  //  614  r11 = move loaded
    56'h5000000004030b,  //  615  loaded = load comb_y  +11
    56'h40041000073040,  //  616  f2 = test_bit c2, comb_digits, 193
    56'h0a980000000000,  //  617  r12 = move loaded
    56'h40081000073840,  //  618  f4 = test_bit c2, comb_digits, 225
    56'h5000000004060b,  //  619  loaded = load comb_z  +11
    56'h281c28a0000000,  //  620  r14 = square r5
    56'h40061000074840,  //  621  f3 = test_bit c2, comb_digits, 289
    56'h48001800000300,  //  622  index = start_index f3, 12
    56'h400a1000074040,  //  623  f5 = test_bit c2, comb_digits, 257
    56'h4c002040000240,  //  624  index = extend_index f4, f2, 9
    56'h0a9a0000000000,  //  625  r13 = move loaded
    56'h40081000075840,  //  626  f4 = test_bit c2, comb_digits, 353
    56'h281e5140000000,  //  627  r15 = square r10
    56'h40061000075040,  //  628  f3 = test_bit c2, comb_digits, 321
    56'h4c002840000240,  //  629  index = extend_index f5, f2, 9
    56'h4c001840000240,  //  630  index = extend_index f3, f2, 9
    56'h4c001840000240,  //  631  index = extend_index f3, f2, 9
    56'h4c002040000240,  //  632  index = extend_index f4, f2, 9
    56'h5000000004000b,  //  633  loaded = load comb_x  +11
    56'h202228c0000000,  //  634  r17 = multiply r5, r6
    56'h0aa00000000000,  //  635  r16 = move loaded
    56'h5000000004030b,  //  636  loaded = load comb_y  +11
    56'h201e21e0000000,  //  637  r15 = multiply r4, r15
    56'h0aa40000000000,  //  638  r18 = move loaded
    56'h202a2940000000   //  639  r21 = multiply r5, r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h202e19e0000000,  //  640  r23 = multiply r3, r15
    56'h5000000004060b,  //  641  loaded = load comb_z  +11
    56'h283230c0000000,  //  642  r25 = square r6
    56'h20343140000000,  //  643  r26 = multiply r6, r10
    56'h0ab00000000000,  //  644  r24 = move loaded
    56'h183259a0000000,  //  645  r25 = add_modular r11, r13
    56'h18348300000000,  //  646  r26 = add_modular r16, r24
    56'h1c3672e0000000,  //  647  r27 = subtract_modular r14, r23
    56'h20166b00000000,  //  648  r11 = multiply r13, r24
    56'h2020cb40000000,  //  649  r16 = multiply r25, r26
    56'h94320180000000,  //  650  r25 = negate_modular r12
    56'h94180240000000,  //  651  r12 = negate_modular r18
    56'h0898c982000000,  //  652  r12 = move f1 ? r12 : r25
    56'h08a46244000000,  //  653  r18 = move f2 ? r18 : r12
    56'h20381b60000000,  //  654  r28 = multiply r3, r27
    56'h202a6240000002,  //  655  r21 = multiply r12, r18  +2
    56'h18365980000000,  //  656  r27 = add_modular r11, r12
    56'h18168240000000,  //  657  r11 = add_modular r16, r18
    56'h20365a00000000,  //  658  r27 = multiply r11, r16
    56'h203ad960000003,  //  659  r29 = multiply r27, r11  +3
    56'h183671c0000000,  //  660  r27 = add_modular r14, r14
    56'h20201960000000,  //  661  r16 = multiply r3, r11
    56'h203c2160000000,  //  662  r30 = multiply r4, r11
    56'h181caaa0000000,  //  663  r14 = add_modular r21, r21
    56'h1822d9c0000000,  //  664  r17 = add_modular r27, r14
    56'h18228a20000000,  //  665  r17 = add_modular r17, r17
    56'h182e8ae0000000,  //  666  r23 = add_modular r17, r23
    56'h201821c0000000,  //  667  r12 = multiply r4, r14
    56'h201a8ae0000001,  //  668  r13 = multiply r17, r23  +1
    56'h183cd960000001,  //  669  r30 = add_modular r27, r11  +1
    56'h1c1c83c0000000,  //  670  r14 = subtract_modular r16, r30
    56'h202419c0000000,  //  671  r18 = multiply r3, r14
    56'h203021c0000002,  //  672  r24 = multiply r4, r14  +2
    56'h18189300000000,  //  673  r12 = add_modular r18, r24
    56'h181a61a0000000,  //  674  r13 = add_modular r12, r13
    56'h201619c0000000,  //  675  r11 = multiply r3, r14
    56'h201e6980000000,  //  676  r15 = multiply r13, r12
    56'h1816d340000000,  //  677  r11 = add_modular r26, r26
    56'h181ca960000000,  //  678  r14 = add_modular r21, r11
    56'h1c18da00000000,  //  679  r12 = subtract_modular r27, r16
    56'h18186380000000,  //  680  r12 = add_modular r12, r28
    56'h202e1980000000,  //  681  r23 = multiply r3, r12
    56'h20165980000000,  //  682  r11 = multiply r11, r12
    56'h181edb60000000,  //  683  r15 = add_modular r27, r27
    56'h18247a40000000,  //  684  r18 = add_modular r15, r18
    56'h1834daa0000000,  //  685  r26 = add_modular r27, r21
    56'h1818ca40000000,  //  686  r12 = add_modular r25, r18
    56'h201eb980000000,  //  687  r15 = multiply r23, r12
    56'h20325980000000,  //  688  r25 = multiply r11, r12
    56'h182e7b60000000,  //  689  r23 = add_modular r15, r27
    56'h1c24eb40000000,  //  690  r18 = subtract_modular r29, r26
    56'h1c20ca40000000,  //  691  r16 = subtract_modular r25, r18
    56'h1822ba00000000,  //  692  r17 = add_modular r23, r16
    56'h20248a00000000,  //  693  r18 = multiply r17, r16
    56'h202a9220000000,  //  694  r21 = multiply r18, r17
    56'h181cf160000000,  //  695  r14 = add_modular r30, r11
    56'h1c1e79c0000000,  //  696  r15 = subtract_modular r15, r14
    56'h182ea9c0000000,  //  697  r23 = add_modular r21, r14
    56'h1830c2e0000000,  //  698  r24 = add_modular r24, r23
    56'h20187ae0000000,  //  699  r12 = multiply r15, r23
    56'h201c7b00000002,  //  700  r14 = multiply r15, r24  +2
    56'h1c1ca9c0000001,  //  701  r14 = subtract_modular r21, r14  +1
    56'h202091c0000004,  //  702  r16 = multiply r18, r14  +4
    56'h2020b9c0000000   //  703  r16 = multiply r23, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h20226200000000,  //  704  r17 = multiply r12, r16
    56'h201e8b00000001,  //  705  r15 = multiply r17, r24  +1
    56'h1818c9a0000000,  //  706  r12 = add_modular r25, r13
    56'h181662a0000000,  //  707  r11 = add_modular r12, r21
    56'h1c1a9160000000,  //  708  r13 = subtract_modular r18, r11
    56'h20226160000001,  //  709  r17 = multiply r12, r11  +1
    56'h1c1c81c0000000,  //  710  r14 = subtract_modular r16, r14
    56'h18206980000000,  //  711  r16 = add_modular r13, r12
    56'h18227160000000,  //  712  r17 = add_modular r14, r11
    56'h201a69c0000000,  //  713  r13 = multiply r13, r14
    56'h201c8220000001,  //  714  r14 = multiply r16, r17  +1
    56'h181e89e0000000,  //  715  r15 = add_modular r17, r15
    56'h182081e0000001,  //  716  r16 = add_modular r16, r15  +1
    56'h20207a00000002,  //  717  r16 = multiply r15, r16  +2
    56'h181a69e0000000,  //  718  r13 = add_modular r13, r15
    56'h181c7200000000,  //  719  r14 = add_modular r14, r16
    56'h20182220000000,  //  720  r12 = multiply r4, r17
    56'h201c1a20000000,  //  721  r14 = multiply r3, r17
    56'h201a69c0000000,  //  722  r13 = multiply r13, r14
    56'h18246a20000001,  //  723  r18 = add_modular r13, r17  +1
    56'h1c167240000000,  //  724  r11 = subtract_modular r14, r18
    56'h181c8160000000,  //  725  r14 = add_modular r16, r11
    56'h201c1960000000,  //  726  r14 = multiply r3, r11
    56'h181869a0000000,  //  727  r12 = add_modular r13, r13
    56'h18187980000000,  //  728  r12 = add_modular r15, r12
    56'h181e61a0000000,  //  729  r15 = add_modular r12, r13
    56'h18166a00000000,  //  730  r11 = add_modular r13, r16
    56'h201a2160000000,  //  731  r13 = multiply r4, r11
    56'h201e61c0000001,  //  732  r15 = multiply r12, r14  +1
    56'h1c1c69c0000000,  //  733  r14 = subtract_modular r13, r14
    56'h181679c0000000,  //  734  r11 = add_modular r15, r14
    56'h1c1a6960000000,  //  735  r13 = subtract_modular r13, r11
    56'h202019c0000000,  //  736  r16 = multiply r3, r14
    56'h201c6960000001,  //  737  r14 = multiply r13, r11  +1
    56'h181861c0000001,  //  738  r12 = add_modular r12, r14  +1
    56'h1c1c8180000001,  //  739  r14 = subtract_modular r16, r12  +1
    56'h201669c0000001,  //  740  r11 = multiply r13, r14  +1
    56'h18188220000000,  //  741  r12 = add_modular r16, r17
    56'h18188180000000,  //  742  r12 = add_modular r16, r12
    56'h1c1e7980000002,  //  743  r15 = subtract_modular r15, r12  +2
    56'h201861c0000000,  //  744  r12 = multiply r12, r14
    56'h18186a00000000,  //  745  r12 = add_modular r13, r16
    56'h201a7980000000,  //  746  r13 = multiply r15, r12
    56'h201a5980000001,  //  747  r13 = multiply r11, r12  +1
    56'h2018798000000a,  //  748  r12 = multiply r15, r12  +10
    56'h181469c0000001,  //  749  r10 = add_modular r13, r14  +1
    56'h180c61a0000000,  //  750  r6 = add_modular r12, r13
    56'h1c0a5980000000,  //  751  r5 = subtract_modular r11, r12
    56'h600010200095c1,  //  752  loop c2 to 599  +1
    56'h30004140000000,  //  753  divider = divide r8, r10
    56'h5c040120005f42,  //  754  c2 = count_from r9, 381  +2
    56'h00000000000004,  //  755  nop  +4
    56'h6000106000bcc1,  //  756  loop c2 to 755  +1
    56'h00000000000001,  //  757  nop  +1
    56'h04060000000001,  //  758  r3 = quotient divider  +1
    56'h2006286000000d,  //  759  r3 = multiply r5, r3  +13
    56'h218e180000024d,  //  760  r7 = multiply r3, #1  +13
    56'ha8020000000000,  //  761  f1 = test_comb
    56'h082e00e0000001,  //  762  r23 = move r7  +1
    56'h440208200000c0,  //  763  f1 = logic f1, f1, 3
    56'h6800000200c4c1,  //  764  skip to 787 unless f1  +1
    56'h6c001800014881,  //  765  call _modulo_p  +1
    56'h08300040000000,  //  766  r24 = move r2
    56'h08320000000000   //  767  r25 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h5000000002500b,  //  768  loaded = load gx  +11
    56'h080e0300000000,  //  769  r7 = move r24
    56'h0a800000000000,  //  770  r0 = move loaded
    56'h08080020000000,  //  771  r4 = move r1
    56'h200c0300000000,  //  772  r6 = multiply r0, r24
    56'h5000000002580b,  //  773  loaded = load gy  +11
    56'h00000000000000,  //  774  nop
    56'h0a800000000001,  //  775  r0 = move loaded  +1
    56'h202a030000000d,  //  776  r21 = multiply r0, r24  +13
    56'h6c001000018b01,  //  777  call multiple  +1
    56'h08000000000000,  //  778  r0 = move r0
    56'h3000c060000000,  //  779  divider = divide r24, r3
    56'h5c040320005f42,  //  780  c2 = count_from r25, 381  +2
    56'h00000000000004,  //  781  nop  +4
    56'h6000106000c341,  //  782  loop c2 to 781  +1
    56'h00000000000001,  //  783  nop  +1
    56'h04040000000001,  //  784  r2 = quotient divider  +1
    56'h2000004000000d,  //  785  r0 = multiply r0, r2  +13
    56'h21ae000000024d,  //  786  r23 = multiply r0, #1  +13
    56'h6c001000019b81,  //  787  call modulo_n  +1
    56'h08120260000000,  //  788  r9 = move r19
    56'h08140280000000,  //  789  r10 = move r20
    56'h08160120000000,  //  790  r11 = move r9
    56'h08060140000001,  //  791  r3 = move r10  +1
    56'h6c001000019f01,  //  792  call cut_digest  +1
    56'h08000000000000,  //  793  r0 = move r0
    56'h08040040000000,  //  794  r2 = move r2
    56'h2002b920000000,  //  795  r1 = multiply r23, r9
    56'h2006b120000000,  //  796  r3 = multiply r22, r9
    56'h20080920000000,  //  797  r4 = multiply r1, r9
    56'h5c040140005f4a,  //  798  c2 = count_from r10, 381  +10
    56'h20041020000001,  //  799  r2 = multiply r2, r1  +1
    56'h2004108000000b,  //  800  r2 = multiply r2, r4  +11
    56'h20041060000001,  //  801  r2 = multiply r2, r3  +1
    56'h3000484000000b,  //  802  divider = divide r9, r2  +11
    56'h18000040000001,  //  803  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  804  nop  +4
    56'h6000106000c901,  //  805  loop c2 to 804  +1
    56'h00000000000001,  //  806  nop  +1
    56'h04040000000000,  //  807  r2 = quotient divider
    56'h21800800000240,  //  808  r0 = multiply r1, #1
    56'h20000040000000,  //  809  r0 = multiply r0, r2
    56'h3802002000000b,  //  810  f1 = test_zero r1  +11
    56'h08020000000000,  //  811  r1 = move r0
    56'h21800000000240,  //  812  r0 = multiply r0, #1
    56'h540000200022cb,  //  813  result0 = store r1  +11
    56'h38040000000000,  //  814  f2 = test_zero r0
    56'h08000000000001,  //  815  r0 = move r0  +1
    56'h540000000025cb,  //  816  result1 = store r0  +11
    56'h44020840000380,  //  817  f1 = logic f1, f2, 14
    56'h44020820000300,  //  818  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  819  f1 = logic f1, f1, 3
    56'h74000062000040,  //  820  report f1, 1
    56'h44020800000300,  //  821  f1 = logic f1, 12
    56'h70000800000001,  //  822  return  +1
    // verify
    56'h5000000000194b,  //  823  loaded = load operand2  +11
    56'h00000000000000,  //  824  nop
    56'h0a820000000000,  //  825  r1 = move loaded
    56'h50000000001c4b,  //  826  loaded = load operand3  +11
    56'h08000020000000,  //  827  r0 = move r1
    56'h0a920000000001,  //  828  r9 = move loaded  +1
    56'h6c001000008b41,  //  829  call _require_scalar  +1
    56'h08000120000001,  //  830  r0 = move r9  +1
    56'h6c001000008b41   //  831  call _require_scalar  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h6c001000019b81,  //  832  call modulo_n  +1
    56'h08140260000000,  //  833  r10 = move r19
    56'h08180280000000,  //  834  r12 = move r20
    56'h08160140000000,  //  835  r11 = move r10
    56'h08060180000001,  //  836  r3 = move r12  +1
    56'h6c001000019f01,  //  837  call cut_digest  +1
    56'h08000000000000,  //  838  r0 = move r0
    56'h08040040000000,  //  839  r2 = move r2
    56'h20064940000000,  //  840  r3 = multiply r9, r10
    56'h5c020180005f4c,  //  841  c1 = count_from r12, 381  +12
    56'h2006106000000d,  //  842  r3 = multiply r2, r3  +13
    56'h30005060000000,  //  843  divider = divide r10, r3
    56'h00000000000004,  //  844  nop  +4
    56'h6000086000d301,  //  845  loop c1 to 844  +1
    56'h00000000000001,  //  846  nop  +1
    56'h04060000000000,  //  847  r3 = quotient divider
    56'h20000940000000,  //  848  r0 = multiply r1, r10
    56'h2000006000000c,  //  849  r0 = multiply r0, r3  +12
    56'h20001000000000,  //  850  r0 = multiply r2, r0
    56'h21aa000000024c,  //  851  r21 = multiply r0, #1  +12
    56'h2000006000000d,  //  852  r0 = multiply r0, r3  +13
    56'h21ac000000024d,  //  853  r22 = multiply r0, #1  +13
    56'h6c001800014881,  //  854  call _modulo_p  +1
    56'h08160040000001,  //  855  r11 = move r2  +1
    56'h6c001000017a41,  //  856  call given_point  +1
    56'h380202a0000000,  //  857  f1 = test_zero r21
    56'h080602a0000001,  //  858  r3 = move r21  +1
    56'h6c00180001a701,  //  859  call _recode_first  +1
    56'h44061800000300,  //  860  f3 = logic f3, 12
    56'h44081000000300,  //  861  f4 = logic f2, 12
    56'h080a02c0000001,  //  862  r5 = move r22  +1
    56'h6c00080001ab01,  //  863  call _recode_second  +1
    56'h44041000000300,  //  864  f2 = logic f2, 12
    56'h440a2800000300,  //  865  f5 = logic f5, 12
    56'h6c001800014881,  //  866  call _modulo_p  +1
    56'h08000040000000,  //  867  r0 = move r2
    56'h5000000002400b,  //  868  loaded = load a  +11
    56'h00000000000000,  //  869  nop
    56'h0a840000000001,  //  870  r2 = move loaded  +1
    56'h200e1000000000,  //  871  r7 = multiply r2, r0
    56'h5000000002500b,  //  872  loaded = load gx  +11
    56'h00000000000000,  //  873  nop
    56'h0a840000000000,  //  874  r2 = move loaded
    56'h081000e0000000,  //  875  r8 = move r7
    56'h20121000000000,  //  876  r9 = multiply r2, r0
    56'h5000000002580b,  //  877  loaded = load gy  +11
    56'h00000000000000,  //  878  nop
    56'h0a840000000001,  //  879  r2 = move loaded  +1
    56'h20141000000000,  //  880  r10 = multiply r2, r0
    56'h5000000000134b,  //  881  loaded = load operand0  +11
    56'h00000000000000,  //  882  nop
    56'h0a840000000001,  //  883  r2 = move loaded  +1
    56'h20161000000000,  //  884  r11 = multiply r2, r0
    56'h5000000000164b,  //  885  loaded = load operand1  +11
    56'h00000000000000,  //  886  nop
    56'h0a840000000001,  //  887  r2 = move loaded  +1
    56'h2018100000000d,  //  888  r12 = multiply r2, r0  +13
    56'h6c00080001af01,  //  889  call ladder_start  +1
    56'h081a00a0000000,  //  890  r13 = move r5
    56'h081c0000000000,  //  891  r14 = move r0
    56'h081e0040000000,  //  892  r15 = move r2
    56'h08200060000000,  //  893  r16 = move r3
    56'h08220080000000,  //  894  r17 = move r4
    56'h081600c0000000   //  895  r11 = move r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h08120160000000,  //  896  r9 = move r11
    56'h08140180000000,  //  897  r10 = move r12
    56'h081000e0000001,  //  898  r8 = move r7  +1
    56'h6c00080001af01,  //  899  call ladder_start  +1
    56'h080000a0000000,  //  900  r0 = move r5
    56'h080a0000000000,  //  901  r5 = move r0
    56'h080e0040000000,  //  902  r7 = move r2
    56'h08180060000000,  //  903  r12 = move r3
    56'h08040080000000,  //  904  r2 = move r4
    56'h080c00c0000000,  //  905  r6 = move r6
    56'h50000000023800,  //  906  loaded = load n_top_bit
    56'h440e00000003c0,  //  907  f7 = logic 15
    56'h0a860000000000,  //  908  r3 = move loaded
    56'h440c00000003c0,  //  909  f6 = logic 15
    56'h5c020060005fc0,  //  910  c1 = count_from r3, 383
    56'h080601a0000000,  //  911  r3 = move r13
    56'h080801c0000000,  //  912  r4 = move r14
    56'h081001e0000000,  //  913  r8 = move r15
    56'h08120200000000,  //  914  r9 = move r16
    56'h08140220000000,  //  915  r10 = move r17
    56'h08160160000001,  //  916  r11 = move r11  +1
    56'h40100800076840,  //  917  f8 = test_bit c1, bits0, 1
    56'h181a4160000000,  //  918  r13 = add_modular r8, r11
    56'h4012080007d040,  //  919  f9 = test_bit c1, bits1, 1
    56'h201a41a0000000,  //  920  r13 = multiply r8, r13
    56'h441440e0000180,  //  921  f10 = logic f8, f7, 6
    56'h089a2074000000,  //  922  r13 = move f10 ? r3 : r4
    56'h28a06914000000,  //  923  r16 = square f10 ? r8 : r13
    56'h089a1894000000,  //  924  r13 = move f10 ? r4 : r3
    56'h201c6940000000,  //  925  r14 = multiply r13, r10
    56'h201e6940000002,  //  926  r15 = multiply r13, r10  +2
    56'h441448c0000180,  //  927  f10 = logic f9, f6, 6
    56'h089a00b4000001,  //  928  r13 = move f10 ? r5 : r0  +1
    56'h201e6840000000,  //  929  r15 = multiply r13, r2
    56'h181c38c0000000,  //  930  r14 = add_modular r7, r6
    56'h089e2814000000,  //  931  r15 = move f10 ? r0 : r5
    56'h202439c0000001,  //  932  r18 = multiply r7, r14  +1
    56'h201a7840000000,  //  933  r13 = multiply r15, r2
    56'h28aa70f4000003,  //  934  r21 = square f10 ? r7 : r14  +3
    56'h1c1e79a0000001,  //  935  r15 = subtract_modular r15, r13  +1
    56'h202c81e0000001,  //  936  r22 = multiply r16, r15  +1
    56'h1c2271a0000000,  //  937  r17 = subtract_modular r14, r13
    56'h200681a0000001,  //  938  r3 = multiply r16, r13  +1
    56'h20247220000000,  //  939  r18 = multiply r14, r17
    56'h202e89a0000005,  //  940  r23 = multiply r17, r13  +5
    56'h2000aa40000000,  //  941  r0 = multiply r21, r18
    56'h1c1e6a40000000,  //  942  r15 = subtract_modular r13, r18
    56'h1c247a40000000,  //  943  r18 = subtract_modular r15, r18
    56'h201a7a40000001,  //  944  r13 = multiply r15, r18  +1
    56'h2020aa40000000,  //  945  r16 = multiply r21, r18
    56'h201e69e0000002,  //  946  r15 = multiply r13, r15  +2
    56'h181c89c0000000,  //  947  r14 = add_modular r17, r14
    56'h181cbac0000000,  //  948  r14 = add_modular r23, r22
    56'h1c127200000000,  //  949  r9 = subtract_modular r14, r16
    56'h20107200000000,  //  950  r8 = multiply r14, r16
    56'h181c92c0000001,  //  951  r14 = add_modular r18, r22  +1
    56'h201649c0000000,  //  952  r11 = multiply r9, r14
    56'h181e79a0000000,  //  953  r15 = add_modular r15, r13
    56'h281471c0000000,  //  954  r10 = square r14
    56'h440c4800000300,  //  955  f6 = logic f9, 12
    56'h1c187aa0000000,  //  956  r12 = subtract_modular r15, r21
    56'h181a6a00000000,  //  957  r13 = add_modular r13, r16
    56'h181a7a00000000,  //  958  r13 = add_modular r15, r16
    56'h200e6aa0000000   //  959  r7 = multiply r13, r21
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h440e4000000300,  //  960  f7 = logic f8, 12
    56'h200c61a0000000,  //  961  r6 = multiply r12, r13
    56'h180819c0000000,  //  962  r4 = add_modular r3, r14
    56'h180a01a0000000,  //  963  r5 = add_modular r0, r13
    56'h280469a0000000,  //  964  r2 = square r13
    56'h6000082000e541,  //  965  loop c1 to 917  +1
    56'h0000000000000a,  //  966  nop  +10
    56'h440e38e00000c0,  //  967  f7 = logic f7, f7, 3
    56'h0884188e000000,  //  968  r2 = move f7 ? r4 : r3
    56'h0886206e000000,  //  969  r3 = move f7 ? r3 : r4
    56'h18084160000000,  //  970  r4 = add_modular r8, r11
    56'h440c30c00000c0,  //  971  f6 = logic f6, f6, 3
    56'h0888408e000000,  //  972  r4 = move f7 ? r4 : r8
    56'h089600ac000000,  //  973  r11 = move f6 ? r5 : r0
    56'h089a280c000000,  //  974  r13 = move f6 ? r0 : r5
    56'h180038c0000000,  //  975  r0 = add_modular r7, r6
    56'h080a0120000000,  //  976  r5 = move r9
    56'h089c380c000000,  //  977  r14 = move f6 ? r0 : r7
    56'h5000000002100b,  //  978  loaded = load p_r_squared  +11
    56'h44061800000300,  //  979  f3 = logic f3, 12
    56'h0a9e0000000000,  //  980  r15 = move loaded
    56'h50000000021800,  //  981  loaded = load p_top_bit
    56'h440c2000000300,  //  982  f6 = logic f4, 12
    56'h0aa00000000000,  //  983  r16 = move loaded
    56'h5000000002400b,  //  984  loaded = load a  +11
    56'h00000000000000,  //  985  nop
    56'h0a800000000001,  //  986  r0 = move loaded  +1
    56'h202201e0000000,  //  987  r17 = multiply r0, r15
    56'h5000000002500b,  //  988  loaded = load gx  +11
    56'h00000000000000,  //  989  nop
    56'h0a800000000000,  //  990  r0 = move loaded
    56'h080e0220000000,  //  991  r7 = move r17
    56'h200c01e0000000,  //  992  r6 = multiply r0, r15
    56'h5000000002580b,  //  993  loaded = load gy  +11
    56'h00000000000000,  //  994  nop
    56'h0a800000000001,  //  995  r0 = move loaded  +1
    56'h200001e000000d,  //  996  r0 = multiply r0, r15  +13
    56'h6c00180001b341,  //  997  call _ladder_end  +1
    56'h08240120000000,  //  998  r18 = move r9
    56'h082a0140000000,  //  999  r21 = move r10
    56'h082c0100000000,  // 1000  r22 = move r8
    56'h5000000000134b,  // 1001  loaded = load operand0  +11
    56'h08040160000000,  // 1002  r2 = move r11
    56'h0a960000000000,  // 1003  r11 = move loaded
    56'h080601a0000000,  // 1004  r3 = move r13
    56'h200c59e0000000,  // 1005  r6 = multiply r11, r15
    56'h5000000000164b,  // 1006  loaded = load operand1  +11
    56'h080801c0000000,  // 1007  r4 = move r14
    56'h0a960000000000,  // 1008  r11 = move loaded
    56'h080a0180000000,  // 1009  r5 = move r12
    56'h200059e0000000,  // 1010  r0 = multiply r11, r15
    56'h080e0220000000,  // 1011  r7 = move r17
    56'h44061000000300,  // 1012  f3 = logic f2, 12
    56'h440c280000030a,  // 1013  f6 = logic f5, 12  +10
    56'h6c00180001b341,  // 1014  call _ladder_end  +1
    56'h08120120000000,  // 1015  r9 = move r9
    56'h08000140000000,  // 1016  r0 = move r10
    56'h08100100000000,  // 1017  r8 = move r8
    56'h080a01e0000001,  // 1018  r5 = move r15  +1
    56'h6c001000014c01,  // 1019  call law  +1
    56'h08300060000000,  // 1020  r24 = move r3
    56'h08320080000000,  // 1021  r25 = move r4
    56'h08080240000000,  // 1022  r4 = move r18
    56'h080a02a0000000   // 1023  r5 = move r21
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h080e02c0000000,  // 1024  r7 = move r22
    56'h082c0120000000,  // 1025  r22 = move r9
    56'h080c0000000000,  // 1026  r6 = move r0
    56'h082e0100000001,  // 1027  r23 = move r8  +1
    56'h6c000800014ec1,  // 1028  call added  +1
    56'h08000040000000,  // 1029  r0 = move r2
    56'h08000000000000,  // 1030  r0 = move r0
    56'h08800122000000,  // 1031  r0 = move f1 ? r9 : r0
    56'h08840102000000,  // 1032  r2 = move f1 ? r8 : r0
    56'h5000000000194b,  // 1033  loaded = load operand2  +11
    56'h00000000000000,  // 1034  nop
    56'h0a860000000000,  // 1035  r3 = move loaded
    56'h5000000002000b,  // 1036  loaded = load p  +11
    56'h200a19e0000000,  // 1037  r5 = multiply r3, r15
    56'h0a880000000000,  // 1038  r4 = move loaded
    56'h5000000002200b,  // 1039  loaded = load n  +11
    56'h20082840000000,  // 1040  r4 = multiply r5, r2
    56'h0a8a0000000000,  // 1041  r5 = move loaded
    56'h140c1880000000,  // 1042  r6 = subtract r3, r4
    56'h200a29e0000000,  // 1043  r5 = multiply r5, r15
    56'h340600c0000000,  // 1044  f3 = test_negative r6
    56'h14081880000000,  // 1045  r4 = subtract r3, r4
    56'h38020040000000,  // 1046  f1 = test_zero r2
    56'h100820a0000001,  // 1047  r4 = add r4, r5  +1
    56'h34040080000000,  // 1048  f2 = test_negative r4
    56'h440208200000c3,  // 1049  f1 = logic f1, f1, 3  +3
    56'h1c082000000001,  // 1050  r4 = subtract_modular r4, r0  +1
    56'h38080080000000,  // 1051  f4 = test_zero r4
    56'h200a2840000000,  // 1052  r5 = multiply r5, r2
    56'h50000000026800,  // 1053  loaded = load checks_subgroup
    56'h44082060000200,  // 1054  f4 = logic f4, f3, 8
    56'h0a8a0000000001,  // 1055  r5 = move loaded  +1
    56'h380600a0000008,  // 1056  f3 = test_zero r5  +8
    56'h18082880000000,  // 1057  r4 = add_modular r5, r4
    56'h440618600000c0,  // 1058  f3 = logic f3, f3, 3
    56'h380a0080000000,  // 1059  f5 = test_zero r4
    56'h09880000000001,  // 1060  r4 = move #0  +1
    56'h44042840000200,  // 1061  f2 = logic f5, f2, 8
    56'h44042040000380,  // 1062  f2 = logic f4, f2, 14
    56'h44021020000200,  // 1063  f1 = logic f2, f1, 8
    56'h08882062000001,  // 1064  r4 = move f1 ? r3 : r4  +1
    56'h68000006010c81,  // 1065  skip to 1074 unless f3  +1
    56'h30007840000000,  // 1066  divider = divide r15, r2
    56'h5c020200005f42,  // 1067  c1 = count_from r16, 381  +2
    56'h00000000000004,  // 1068  nop  +4
    56'h60000860010b01,  // 1069  loop c1 to 1068  +1
    56'h00000000000001,  // 1070  nop  +1
    56'h04040000000001,  // 1071  r2 = quotient divider  +1
    56'h2000004000000d,  // 1072  r0 = multiply r0, r2  +13
    56'h2188000000024d,  // 1073  r4 = multiply r0, #1  +13
    56'h6c001000019b81,  // 1074  call modulo_n  +1
    56'h08000260000001,  // 1075  r0 = move r19  +1
    56'h20002000000000,  // 1076  r0 = multiply r4, r0
    56'h2002080000000d,  // 1077  r1 = multiply r1, r0  +13
    56'h1c000020000001,  // 1078  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 1079  f1 = test_zero r0  +2
    56'h44020820000300,  // 1080  f1 = logic f1, f1, 12
    56'h74000002000040,  // 1081  report f1, 1
    56'h70000000000001,  // 1082  return  +1
    // absorb_message
    56'h6c00080001bd01,  // 1083  call begin_chosen  +1
    56'h78000000000002,  // 1084  receive  +2
    56'h50000000000300,  // 1085  loaded = load chunk_length
    56'h09800000000381,  // 1086  r0 = move #256  +1
    56'h16800000000001   // 1087  r0 = subtract r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h34020000000002,  // 1088  f1 = test_negative r0  +2
    56'h68000002011101,  // 1089  skip to 1092 unless f1  +1
    56'h74000000000200,  // 1090  report 8
    56'h7c000000000001,  // 1091  halt  +1
    56'h40020000006200,  // 1092  f1 = test_bit chunk_length, 8
    56'h50000000000300,  // 1093  loaded = load chunk_length
    56'h00000000000000,  // 1094  nop
    56'h440208200000c0,  // 1095  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1096  c1 = count_from loaded, 256  +2
    56'h78000c20000d02,  // 1097  sha2_absorb c1, chunk0  +2
    56'h68000002010f01,  // 1098  skip to 1084 unless f1  +1
    56'h70000000000001,  // 1099  return  +1
    // sign_deterministically
    56'h6c00080001bd01,  // 1100  call begin_chosen  +1
    56'h50000000023800,  // 1101  loaded = load n_top_bit
    56'h09be00000003c0,  // 1102  r31 = move #3
    56'h0a800000000001,  // 1103  r0 = move loaded  +1
    56'h11c00000000401,  // 1104  r32 = add r0, #8  +1
    56'h6c00080001c201,  // 1105  call shifted_right  +1
    56'h540004200041cb,  // 1106  candidate_bytes0 = store r33  +11
    56'h50000000002240,  // 1107  loaded = load operand5
    56'h00000000000000,  // 1108  nop
    56'h0a800000000000,  // 1109  r0 = move loaded
    56'h50000000023800,  // 1110  loaded = load n_top_bit
    56'h10000000000001,  // 1111  r0 = add r0, r0  +1
    56'h10000000000001,  // 1112  r0 = add r0, r0  +1
    56'h10000000000001,  // 1113  r0 = add r0, r0  +1
    56'h16800000000001,  // 1114  r0 = subtract r0, loaded  +1
    56'h15be0000000240,  // 1115  r31 = subtract r0, #1
    56'h50000000001f4b,  // 1116  loaded = load operand4  +11
    56'h00000000000000,  // 1117  nop
    56'h0ac00000000001,  // 1118  r32 = move loaded  +1
    56'h6c00080001c201,  // 1119  call shifted_right  +1
    56'h08000420000001,  // 1120  r0 = move r33  +1
    56'h6c001000019b81,  // 1121  call modulo_n  +1
    56'h20080260000000,  // 1122  r4 = multiply r0, r19
    56'h09800000000380,  // 1123  r0 = move #256
    56'h09800000000000,  // 1124  r0 = move #0
    56'h540000000047c0,  // 1125  separators = store r0
    56'h09820000000000,  // 1126  r1 = move #0
    56'h09840000000440,  // 1127  r2 = move constant[17]
    56'h09860000000487,  // 1128  r3 = move constant[18]  +7
    56'h21802000000240,  // 1129  r0 = multiply r4, #1
    56'h5400000000480b,  // 1130  mac_key = store r0  +11
    56'h00000000000000,  // 1131  nop
    56'h540000000044cb,  // 1132  reduced_digest = store r0  +11
    56'h54000020004b03,  // 1133  mac_key = store r1, 12  +3
    56'h54000040004c0b,  // 1134  mac_value = store r2  +11
    56'h00000000000000,  // 1135  nop
    56'h54000060004f03,  // 1136  mac_value = store r3, 12  +3
    56'h00000000000001,  // 1137  nop  +1
    56'h6c00080001c741,  // 1138  call _begin_mac  +1
    56'h58020000000040,  // 1139  c1 = count 1
    56'h78000c20011f02,  // 1140  sha2_absorb c1, separators  +2
    56'h500000000041c0,  // 1141  loaded = load candidate_bytes0
    56'h00000000000000,  // 1142  nop
    56'h5e820000000c02,  // 1143  c1 = count_from loaded, 48  +2
    56'h78000c4001a002,  // 1144  sha2_absorb_integer c1, key  +2
    56'h500000000041c0,  // 1145  loaded = load candidate_bytes0
    56'h00000000000000,  // 1146  nop
    56'h5e820000000c02,  // 1147  c1 = count_from loaded, 48  +2
    56'h78000c40011302,  // 1148  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001c901,  // 1149  call _update_key  +1
    56'h6c00080001c741,  // 1150  call _begin_mac  +1
    56'h58020000000040   // 1151  c1 = count 1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h78000c20011f42,  // 1152  sha2_absorb c1, separators, 1  +2
    56'h500000000041c0,  // 1153  loaded = load candidate_bytes0
    56'h00000000000000,  // 1154  nop
    56'h5e820000000c02,  // 1155  c1 = count_from loaded, 48  +2
    56'h78000c4001a002,  // 1156  sha2_absorb_integer c1, key  +2
    56'h500000000041c0,  // 1157  loaded = load candidate_bytes0
    56'h00000000000000,  // 1158  nop
    56'h5e820000000c02,  // 1159  c1 = count_from loaded, 48  +2
    56'h78000c40011302,  // 1160  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001c901,  // 1161  call _update_key  +1
    56'h58020000003fc0,  // 1162  c1 = count 255
    56'h09800000000001,  // 1163  r0 = move #0  +1
    56'h5400000000500b,  // 1164  candidate = store r0  +11
    56'h00000000000001,  // 1165  nop  +1
    56'h6c00180001cc01,  // 1166  call _update_value  +1
    56'h500000000041c0,  // 1167  loaded = load candidate_bytes0
    56'h00000000000000,  // 1168  nop
    56'h5e840000000c02,  // 1169  c2 = count_from loaded, 48  +2
    56'h780014c0014002,  // 1170  candidate = sha2_finish_integer c2  +2
    56'h50000000002280,  // 1171  loaded = load operand6
    56'h00000000000000,  // 1172  nop
    56'h0a800000000000,  // 1173  r0 = move loaded
    56'h500000000041cb,  // 1174  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1175  nop
    56'h16800000000001,  // 1176  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1177  f1 = test_negative r0  +2
    56'h68000002012a81,  // 1178  skip to 1194 unless f1  +1
    56'h098000000004c1,  // 1179  r0 = move constant[19]  +1
    56'h2c000000000000,  // 1180  set_modulus r0, r0
    56'h500000000041cb,  // 1181  loaded = load candidate_bytes0  +11
    56'h00000000000000,  // 1182  nop
    56'h0a800000000000,  // 1183  r0 = move loaded
    56'h50000000002280,  // 1184  loaded = load operand6
    56'h00000000000000,  // 1185  nop
    56'h1e800000000001,  // 1186  r0 = subtract_modular r0, loaded  +1
    56'h5400000000530b,  // 1187  candidate_bytes1 = store r0  +11
    56'h00000000000001,  // 1188  nop  +1
    56'h6c00180001cc01,  // 1189  call _update_value  +1
    56'h50000000005300,  // 1190  loaded = load candidate_bytes1
    56'h00000000000000,  // 1191  nop
    56'h5e840000000c02,  // 1192  c2 = count_from loaded, 48  +2
    56'h780014c0014002,  // 1193  candidate = sha2_finish_integer c2  +2
    56'h500000000041c0,  // 1194  loaded = load candidate_bytes0
    56'h00000000000000,  // 1195  nop
    56'h0a800000000000,  // 1196  r0 = move loaded
    56'h50000000023800,  // 1197  loaded = load n_top_bit
    56'h10000000000001,  // 1198  r0 = add r0, r0  +1
    56'h10000000000001,  // 1199  r0 = add r0, r0  +1
    56'h10000000000001,  // 1200  r0 = add r0, r0  +1
    56'h16800000000001,  // 1201  r0 = subtract r0, loaded  +1
    56'h15be0000000240,  // 1202  r31 = subtract r0, #1
    56'h5000000000500b,  // 1203  loaded = load candidate  +11
    56'h00000000000000,  // 1204  nop
    56'h0ac00000000001,  // 1205  r32 = move loaded  +1
    56'h6c00080001c201,  // 1206  call shifted_right  +1
    56'h08000420000000,  // 1207  r0 = move r33
    56'h5000000002200b,  // 1208  loaded = load n  +11
    56'h38020000000000,  // 1209  f1 = test_zero r0
    56'h16820000000001,  // 1210  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 1211  f2 = test_negative r1
    56'h440208200000c1,  // 1212  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1213  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1214  f1 = logic f1, f1, 12
    56'h68000002013141   // 1215  skip to 1221 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h08020000000001,  // 1216  r1 = move r0  +1
    56'h6c000800008e41,  // 1217  call _sign  +1
    56'h44020800000300,  // 1218  f1 = logic f1, 12
    56'h68000002013141,  // 1219  skip to 1221 unless f1  +1
    56'h7c000000000001,  // 1220  halt  +1
    56'h6c00200001cf01,  // 1221  call reject  +1
    56'h600008200122c1,  // 1222  loop c1 to 1163  +1
    56'h74000000000380,  // 1223  report 14
    56'h70000000000001,  // 1224  return  +1
    // hashed_message
    56'h6c000000010ec1,  // 1225  call absorb_message  +1
    56'h50000000002280,  // 1226  loaded = load operand6
    56'h09860000000280,  // 1227  r3 = move #48
    56'h0a800000000000,  // 1228  r0 = move loaded
    56'h09880000000000,  // 1229  r4 = move #0
    56'h15840000000281,  // 1230  r2 = subtract r0, #48  +1
    56'h34020040000002,  // 1231  f1 = test_negative r2  +2
    56'h54801802002240,  // 1232  operand5 = store f1 ? r0 : r3
    56'h5400008000560b,  // 1233  digest_integer = store r4  +11
    56'h50000000002240,  // 1234  loaded = load operand5
    56'h00000000000000,  // 1235  nop
    56'h5e820000000c02,  // 1236  c1 = count_from loaded, 48  +2
    56'h78000cc0015802,  // 1237  digest_integer = sha2_finish_integer c1  +2
    56'h5000000000560b,  // 1238  loaded = load digest_integer  +11
    56'h00000000000000,  // 1239  nop
    56'h0a800000000001,  // 1240  r0 = move loaded  +1
    56'h54000000001f4b,  // 1241  operand4 = store r0  +11
    56'h00000000000001,  // 1242  nop  +1
    56'h70001000000001,  // 1243  return  +1
    // _multiply_generator
    56'h5000000002500b,  // 1244  loaded = load gx  +11
    56'h00000000000000,  // 1245  nop
    56'h0a800000000001,  // 1246  r0 = move loaded  +1
    56'h5400000000134b,  // 1247  operand0 = store r0  +11
    56'h5000000002580b,  // 1248  loaded = load gy  +11
    56'h00000000000000,  // 1249  nop
    56'h0a800000000001,  // 1250  r0 = move loaded  +1
    56'h5400000000164b,  // 1251  operand1 = store r0  +11
    56'h00000000000001,  // 1252  nop  +1
    56'h6c000800006f01,  // 1253  call point_mul  +1
    56'h70002000000001,  // 1254  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1255  c1 = count 4
    56'h78000a4000c702,  // 1256  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 1257  c1 = count 127
    56'h58040000000c00,  // 1258  c2 = count 48
    56'h78001200016402,  // 1259  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1260  loaded = load n_top_bit
    56'h09800000000341,  // 1261  r0 = move #383  +1
    56'h16be0000000000,  // 1262  r31 = subtract r0, loaded
    56'h5000000000590b,  // 1263  loaded = load drawn_key  +11
    56'h00000000000000,  // 1264  nop
    56'h0ac00000000001,  // 1265  r32 = move loaded  +1
    56'h6c00080001c201,  // 1266  call shifted_right  +1
    56'h5400042000680b,  // 1267  key = store r33  +11
    56'h00000000000001,  // 1268  nop  +1
    56'h5000000000680b,  // 1269  loaded = load key  +11
    56'h00000000000000,  // 1270  nop
    56'h0a800000000000,  // 1271  r0 = move loaded
    56'h5000000002200b,  // 1272  loaded = load n  +11
    56'h38020000000000,  // 1273  f1 = test_zero r0
    56'h16800000000001,  // 1274  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1275  f2 = test_negative r0
    56'h440208200000c1,  // 1276  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1277  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1278  f1 = logic f1, f1, 12
    56'h680000020147c1   // 1279  skip to 1311 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h6c002000013701,  // 1280  call _multiply_generator  +1
    56'h500000000022cb,  // 1281  loaded = load result0  +11
    56'h00000000000000,  // 1282  nop
    56'h0a800000000001,  // 1283  r0 = move loaded  +1
    56'h54000000005c0b,  // 1284  first_result0 = store r0  +11
    56'h500000000025cb,  // 1285  loaded = load result1  +11
    56'h00000000000000,  // 1286  nop
    56'h0a800000000001,  // 1287  r0 = move loaded  +1
    56'h54000000005f0b,  // 1288  first_result1 = store r0  +11
    56'h00000000000001,  // 1289  nop  +1
    56'h6c002000013701,  // 1290  call _multiply_generator  +1
    56'h500000000022cb,  // 1291  loaded = load result0  +11
    56'h00000000000000,  // 1292  nop
    56'h0a800000000000,  // 1293  r0 = move loaded
    56'h50000000005c0b,  // 1294  loaded = load first_result0  +11
    56'h00000000000000,  // 1295  nop
    56'h16800000000001,  // 1296  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1297  f1 = test_zero r0
    56'h500000000025cb,  // 1298  loaded = load result1  +11
    56'h00000000000000,  // 1299  nop
    56'h0a800000000000,  // 1300  r0 = move loaded
    56'h50000000005f0b,  // 1301  loaded = load first_result1  +11
    56'h00000000000000,  // 1302  nop
    56'h16800000000001,  // 1303  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1304  f2 = test_zero r0  +2
    56'h44020840000200,  // 1305  f1 = logic f1, f2, 8
    56'h440208200000c0,  // 1306  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1307  report f1, 21
    56'h440200000003c0,  // 1308  f1 = logic 15
    56'h680000020147c1,  // 1309  skip to 1311 unless f1  +1
    56'h7c000000000001,  // 1310  halt  +1
    56'h60000820013a81,  // 1311  loop c1 to 1258  +1
    56'h74000000000340,  // 1312  report 13
    56'h70000000000001,  // 1313  return  +1
    // _modulo_p
    56'h5000000002000b,  // 1314  loaded = load p  +11
    56'h00000000000000,  // 1315  nop
    56'h0a800000000000,  // 1316  r0 = move loaded
    56'h5000000002080b,  // 1317  loaded = load p_inverse  +11
    56'h00000000000000,  // 1318  nop
    56'h0a840000000001,  // 1319  r2 = move loaded  +1
    56'h2c000040000000,  // 1320  set_modulus r0, r2
    56'h5000000002100b,  // 1321  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1322  nop
    56'h0a840000000000,  // 1323  r2 = move loaded
    56'h50000000021800,  // 1324  loaded = load p_top_bit
    56'h00000000000000,  // 1325  nop
    56'h0a800000000001,  // 1326  r0 = move loaded  +1
    56'h70001800000001,  // 1327  return  +1
    // law
    56'h5000000002400b,  // 1328  loaded = load a  +11
    56'h00000000000000,  // 1329  nop
    56'h0a860000000001,  // 1330  r3 = move loaded  +1
    56'h200618a0000000,  // 1331  r3 = multiply r3, r5
    56'h5000000002480b,  // 1332  loaded = load b  +11
    56'h00000000000000,  // 1333  nop
    56'h0a880000000001,  // 1334  r4 = move loaded  +1
    56'h200820a000000d,  // 1335  r4 = multiply r4, r5  +13
    56'h180a2080000001,  // 1336  r5 = add_modular r4, r4  +1
    56'h18082880000001,  // 1337  r4 = add_modular r5, r4  +1
    56'h70001000000001,  // 1338  return  +1
    // added
    56'h200022c0000000,  // 1339  r0 = multiply r4, r22
    56'h200428c0000000,  // 1340  r2 = multiply r5, r6
    56'h20063ae0000000,  // 1341  r3 = multiply r7, r23
    56'h180020e0000000,  // 1342  r0 = add_modular r4, r7
    56'h1804b2e0000000   // 1343  r2 = add_modular r22, r23
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h180620a0000000,  // 1344  r3 = add_modular r4, r5
    56'h1800b0c0000000,  // 1345  r0 = add_modular r22, r6
    56'h20060040000000,  // 1346  r3 = multiply r0, r2
    56'h180428e0000000,  // 1347  r2 = add_modular r5, r7
    56'h180832e0000002,  // 1348  r4 = add_modular r6, r23  +2
    56'h20061800000000,  // 1349  r3 = multiply r3, r0
    56'h20061080000001,  // 1350  r3 = multiply r2, r4  +1
    56'h180a0040000000,  // 1351  r5 = add_modular r0, r2
    56'h18080060000000,  // 1352  r4 = add_modular r0, r3
    56'h180c1060000000,  // 1353  r6 = add_modular r2, r3
    56'h200ac060000000,  // 1354  r5 = multiply r24, r3
    56'h2000c860000001,  // 1355  r0 = multiply r25, r3  +1
    56'h1c061880000000,  // 1356  r3 = subtract_modular r3, r4
    56'h18080000000001,  // 1357  r4 = add_modular r0, r0  +1
    56'h200ac060000000,  // 1358  r5 = multiply r24, r3
    56'h200ac860000000,  // 1359  r5 = multiply r25, r3
    56'h1c0618a0000000,  // 1360  r3 = subtract_modular r3, r5
    56'h1c0818c0000000,  // 1361  r4 = subtract_modular r3, r6
    56'h180c2000000003,  // 1362  r6 = add_modular r4, r0  +3
    56'h1c0a00a0000000,  // 1363  r5 = subtract_modular r0, r5
    56'h180c30a0000000,  // 1364  r6 = add_modular r6, r5
    56'h2000c0a0000002,  // 1365  r0 = multiply r24, r5  +2
    56'h200418c0000000,  // 1366  r2 = multiply r3, r6
    56'h180000a0000001,  // 1367  r0 = add_modular r0, r5  +1
    56'h1c041000000000,  // 1368  r2 = subtract_modular r2, r0
    56'h180e1000000001,  // 1369  r7 = add_modular r2, r0  +1
    56'h200020e0000000,  // 1370  r0 = multiply r4, r7
    56'h20041840000003,  // 1371  r2 = multiply r3, r2  +3
    56'h18002800000000,  // 1372  r0 = add_modular r5, r0
    56'h20083840000000,  // 1373  r4 = multiply r7, r2
    56'h20062000000004,  // 1374  r3 = multiply r4, r0  +4
    56'h20063000000001,  // 1375  r3 = multiply r6, r0  +1
    56'h18000040000006,  // 1376  r0 = add_modular r0, r2  +6
    56'h1c041060000004,  // 1377  r2 = subtract_modular r2, r3  +4
    56'h18062060000001,  // 1378  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 1379  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1380  nop  +13
    56'h09800000000000,  // 1381  r0 = move #0
    56'h09820000000000,  // 1382  r1 = move #0
    56'h09840000000000,  // 1383  r2 = move #0
    56'h09860000000000,  // 1384  r3 = move #0
    56'h09880000000000,  // 1385  r4 = move #0
    56'h098a0000000000,  // 1386  r5 = move #0
    56'h098c0000000000,  // 1387  r6 = move #0
    56'h098e0000000000,  // 1388  r7 = move #0
    56'h09900000000000,  // 1389  r8 = move #0
    56'h09920000000000,  // 1390  r9 = move #0
    56'h09940000000000,  // 1391  r10 = move #0
    56'h09960000000000,  // 1392  r11 = move #0
    56'h09980000000000,  // 1393  r12 = move #0
    56'h099a0000000000,  // 1394  r13 = move #0
    56'h099c0000000000,  // 1395  r14 = move #0
    56'h099e0000000000,  // 1396  r15 = move #0
    56'h09a00000000000,  // 1397  r16 = move #0
    56'h09a20000000000,  // 1398  r17 = move #0
    56'h09a40000000000,  // 1399  r18 = move #0
    56'h09a60000000000,  // 1400  r19 = move #0
    56'h09a80000000000,  // 1401  r20 = move #0
    56'h09aa0000000000,  // 1402  r21 = move #0
    56'h09ac0000000000,  // 1403  r22 = move #0
    56'h09ae0000000000,  // 1404  r23 = move #0
    56'h09b00000000000,  // 1405  r24 = move #0
    56'h09b20000000000,  // 1406  r25 = move #0
    56'h09b40000000000   // 1407  r26 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h09b60000000000,  // 1408  r27 = move #0
    56'h09b80000000000,  // 1409  r28 = move #0
    56'h09ba0000000000,  // 1410  r29 = move #0
    56'h09bc0000000000,  // 1411  r30 = move #0
    56'h09be0000000000,  // 1412  r31 = move #0
    56'h09c00000000000,  // 1413  r32 = move #0
    56'h09c20000000000,  // 1414  r33 = move #0
    56'h09c40000000000,  // 1415  r34 = move #0
    56'h09c60000000000,  // 1416  r35 = move #0
    56'h09c80000000000,  // 1417  r36 = move #0
    56'h09ca0000000000,  // 1418  r37 = move #0
    56'h09cc0000000000,  // 1419  r38 = move #0
    56'h09ce0000000000,  // 1420  r39 = move #0
    56'h09d00000000000,  // 1421  r40 = move #0
    56'h09d20000000000,  // 1422  r41 = move #0
    56'h09d40000000000,  // 1423  r42 = move #0
    56'h09d60000000000,  // 1424  r43 = move #0
    56'h09d80000000000,  // 1425  r44 = move #0
    56'h09da0000000000,  // 1426  r45 = move #0
    56'h09dc0000000000,  // 1427  r46 = move #0
    56'h09de0000000000,  // 1428  r47 = move #0
    56'h09e00000000000,  // 1429  r48 = move #0
    56'h09e20000000000,  // 1430  r49 = move #0
    56'h09e40000000000,  // 1431  r50 = move #0
    56'h09e60000000000,  // 1432  r51 = move #0
    56'h09e80000000000,  // 1433  r52 = move #0
    56'h09ea0000000000,  // 1434  r53 = move #0
    56'h09ec0000000000,  // 1435  r54 = move #0
    56'h09ee0000000000,  // 1436  r55 = move #0
    56'h09f00000000000,  // 1437  r56 = move #0
    56'h09f20000000000,  // 1438  r57 = move #0
    56'h09f40000000000,  // 1439  r58 = move #0
    56'h09f60000000000,  // 1440  r59 = move #0
    56'h09f80000000000,  // 1441  r60 = move #0
    56'h09fa0000000000,  // 1442  r61 = move #0
    56'h09fc0000000000,  // 1443  r62 = move #0
    56'h09fe0000000000,  // 1444  r63 = move #0
    56'h44020000000000,  // 1445  f1 = logic
    56'h44040000000000,  // 1446  f2 = logic
    56'h44060000000000,  // 1447  f3 = logic
    56'h44080000000000,  // 1448  f4 = logic
    56'h440a0000000000,  // 1449  f5 = logic
    56'h440c0000000000,  // 1450  f6 = logic
    56'h440e0000000000,  // 1451  f7 = logic
    56'h44100000000000,  // 1452  f8 = logic
    56'h44120000000000,  // 1453  f9 = logic
    56'h44140000000000,  // 1454  f10 = logic
    56'h44160000000000,  // 1455  f11 = logic
    56'h44180000000000,  // 1456  f12 = logic
    56'h441a0000000000,  // 1457  f13 = logic
    56'h441c0000000000,  // 1458  f14 = logic
    56'h441e0000000000,  // 1459  f15 = logic
    56'h48000000000000,  // 1460  index = start_index
    56'h5400000000000b,  // 1461  nonce = store r0  +11
    56'h54000000000300,  // 1462  chunk_length = store r0
    56'h5400000000034c,  // 1463  chunk0 = store r0  +12
    56'h540000000031c0,  // 1464  tested_entropy = store r0
    56'h5400000000068c,  // 1465  chunk0 = store r0, 13  +12
    56'h54000000003200,  // 1466  comb = store r0
    56'h540000000009cc,  // 1467  chunk0 = store r0, 26  +12
    56'h54000000003240,  // 1468  comb_entry = store r0
    56'h54000000000d0c,  // 1469  chunk0 = store r0, 39  +12
    56'h00000000000000,  // 1470  nop
    56'h5400000000104b   // 1471  chunk0 = store r0, 52  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h540000000022cb,  // 1472  result0 = store r0  +11
    56'h540000000025cb,  // 1473  result1 = store r0  +11
    56'h540000000028cc,  // 1474  whole_digest = store r0  +12
    56'h540000000047c0,  // 1475  separators = store r0
    56'h54000000002c02,  // 1476  whole_digest = store r0, 13  +2
    56'h54000000002ccb,  // 1477  curve_value = store r0  +11
    56'h54000000002fc7,  // 1478  curve_digest = store r0  +7
    56'h54000000003287,  // 1479  noise = store r0  +7
    56'h5400000000348c,  // 1480  drawn_nonce = store r0  +12
    56'h00000000000000,  // 1481  nop
    56'h540000000037c0,  // 1482  drawn_nonce = store r0, 13
    56'h5400000000380c,  // 1483  comb_digits = store r0  +12
    56'h54000000003b4c,  // 1484  bits0 = store r0  +12
    56'h54000000003e8c,  // 1485  bits1 = store r0  +12
    56'h540000000041cb,  // 1486  candidate_bytes0 = store r0  +11
    56'h540000000044cb,  // 1487  reduced_digest = store r0  +11
    56'h5400000000480c,  // 1488  mac_key = store r0  +12
    56'h50000000000000,  // 1489  loaded = load nonce
    56'h54000000004b42,  // 1490  mac_key = store r0, 13  +2
    56'h54000000004c0c,  // 1491  mac_value = store r0  +12
    56'h2c000000000000,  // 1492  set_modulus r0, r0
    56'h54000000004f42,  // 1493  mac_value = store r0, 13  +2
    56'h5400000000500b,  // 1494  candidate = store r0  +11
    56'h5400000000530b,  // 1495  candidate_bytes1 = store r0  +11
    56'h5400000000560b,  // 1496  digest_integer = store r0  +11
    56'h5400000000590b,  // 1497  drawn_key = store r0  +11
    56'h54000000005c0b,  // 1498  first_result0 = store r0  +11
    56'h54000000005f0b,  // 1499  first_result1 = store r0  +11
    56'h5400000000620c,  // 1500  mac_inner = store r0  +12
    56'h00000000000000,  // 1501  nop
    56'h54000000006542,  // 1502  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1503  nop  +1
    56'h30000000000000,  // 1504  divider = divide r0, r0
    56'h04020000000000,  // 1505  r1 = quotient divider
    56'h20020000000000,  // 1506  r1 = multiply r0, r0
    56'h2802000000000c,  // 1507  r1 = square r0  +12
    56'h0982000000000f,  // 1508  r1 = move #0  +15
    56'h58020000001000,  // 1509  c1 = count 64
    56'h78000c00000002,  // 1510  sha2_begin c1  +2
    56'h780004a0000002,  // 1511  sha2_finish  +2
    56'h70000000000001,  // 1512  return  +1
    // given_point
    56'h5000000002000b,  // 1513  loaded = load p  +11
    56'h00000000000000,  // 1514  nop
    56'h0a860000000000,  // 1515  r3 = move loaded
    56'h5000000000134b,  // 1516  loaded = load operand0  +11
    56'h00000000000000,  // 1517  nop
    56'h0a880000000000,  // 1518  r4 = move loaded
    56'h5000000000164b,  // 1519  loaded = load operand1  +11
    56'h200a2160000000,  // 1520  r5 = multiply r4, r11
    56'h0a880000000000,  // 1521  r4 = move loaded
    56'h14142060000000,  // 1522  r10 = subtract r4, r3
    56'h200c2160000000,  // 1523  r6 = multiply r4, r11
    56'h5000000002400b,  // 1524  loaded = load a  +11
    56'h281028a0000000,  // 1525  r8 = square r5
    56'h0a8e0000000000,  // 1526  r7 = move loaded
    56'h281230c0000000,  // 1527  r9 = square r6
    56'h200e3960000000,  // 1528  r7 = multiply r7, r11
    56'h5000000002480b,  // 1529  loaded = load b  +11
    56'h34040140000000,  // 1530  f2 = test_negative r10
    56'h0a900000000000,  // 1531  r8 = move loaded
    56'h181040e0000000,  // 1532  r8 = add_modular r8, r7
    56'h20064160000000,  // 1533  r3 = multiply r8, r11
    56'h200840a0000000,  // 1534  r4 = multiply r8, r5
    56'h14062060000001   // 1535  r3 = subtract r4, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h3402006000000a,  // 1536  f1 = test_negative r3  +10
    56'h18062060000001,  // 1537  r3 = add_modular r4, r3  +1
    56'h1c061920000001,  // 1538  r3 = subtract_modular r3, r9  +1
    56'h38060060000002,  // 1539  f3 = test_zero r3  +2
    56'h44041840000200,  // 1540  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1541  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1542  f1 = logic f1, f1, 3
    56'h68000002018281,  // 1543  skip to 1546 unless f1  +1
    56'h740000000001c0,  // 1544  report 7
    56'h7c000000000001,  // 1545  halt  +1
    56'h50000000026800,  // 1546  loaded = load checks_subgroup
    56'h00000000000000,  // 1547  nop
    56'h0a860000000001,  // 1548  r3 = move loaded  +1
    56'h38020060000002,  // 1549  f1 = test_zero r3  +2
    56'h440208200000c0,  // 1550  f1 = logic f1, f1, 3
    56'h68000002018a41,  // 1551  skip to 1577 unless f1  +1
    56'h5000000002200b,  // 1552  loaded = load n  +11
    56'h080800a0000000,  // 1553  r4 = move r5
    56'h0a860000000000,  // 1554  r3 = move loaded
    56'h50000000023800,  // 1555  loaded = load n_top_bit
    56'h54000060003b4c,  // 1556  bits0 = store r3  +12
    56'h0a860000000000,  // 1557  r3 = move loaded
    56'h081000c0000000,  // 1558  r8 = move r6
    56'h15861800000500,  // 1559  r3 = subtract r3, #2
    56'h080e00e0000001,  // 1560  r7 = move r7  +1
    56'h6c00180001d141,  // 1561  call _ladder  +1
    56'h08060120000000,  // 1562  r3 = move r9
    56'h08080160000000,  // 1563  r4 = move r11
    56'h080e0180000000,  // 1564  r7 = move r12
    56'h1c061940000000,  // 1565  r3 = subtract_modular r3, r10
    56'h20063860000000,  // 1566  r3 = multiply r7, r3
    56'h3802006000000c,  // 1567  f1 = test_zero r3  +12
    56'h1c062060000001,  // 1568  r3 = subtract_modular r4, r3  +1
    56'h38040060000002,  // 1569  f2 = test_zero r3  +2
    56'h440410400000c0,  // 1570  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1571  f1 = logic f1, f2, 8
    56'h44020820000300,  // 1572  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1573  f1 = logic f1, f1, 3
    56'h68000002018a41,  // 1574  skip to 1577 unless f1  +1
    56'h740000000001c0,  // 1575  report 7
    56'h7c000000000001,  // 1576  halt  +1
    56'h080600a0000000,  // 1577  r3 = move r5
    56'h080800c0000001,  // 1578  r4 = move r6  +1
    56'h70001000000001,  // 1579  return  +1
    // multiple
    56'h08060080000001,  // 1580  r3 = move r4  +1
    56'h6c00180001a701,  // 1581  call _recode_first  +1
    56'h44021800000300,  // 1582  f1 = logic f3, 12
    56'h44041000000300,  // 1583  f2 = logic f2, 12
    56'h6c001800014881,  // 1584  call _modulo_p  +1
    56'h5000000002400b,  // 1585  loaded = load a  +11
    56'h080800c0000000,  // 1586  r4 = move r6
    56'h0a800000000000,  // 1587  r0 = move loaded
    56'h50000000023800,  // 1588  loaded = load n_top_bit
    56'h200000e0000000,  // 1589  r0 = multiply r0, r7
    56'h0a860000000000,  // 1590  r3 = move loaded
    56'h081002a000000b,  // 1591  r8 = move r21  +11
    56'h080e0000000001,  // 1592  r7 = move r0  +1
    56'h6c00180001d141,  // 1593  call _ladder  +1
    56'h08040120000000,  // 1594  r2 = move r9
    56'h08060140000000,  // 1595  r3 = move r10
    56'h08080160000000,  // 1596  r4 = move r11
    56'h080a0180000000,  // 1597  r5 = move r12
    56'h080c00c0000000,  // 1598  r6 = move r6
    56'h080002a0000000   // 1599  r0 = move r21
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h080e0000000000,  // 1600  r7 = move r0
    56'h44060800000300,  // 1601  f3 = logic f1, 12
    56'h440c1000000300,  // 1602  f6 = logic f2, 12
    56'h6c00180001b341,  // 1603  call _ladder_end  +1
    56'h08000120000000,  // 1604  r0 = move r9
    56'h08040140000000,  // 1605  r2 = move r10
    56'h08060100000001,  // 1606  r3 = move r8  +1
    56'h70001000000001,  // 1607  return  +1
    // _digest_misfits
    56'h098000000004c1,  // 1608  r0 = move constant[19]  +1
    56'h2c000000000000,  // 1609  set_modulus r0, r0
    56'h09800000000240,  // 1610  r0 = move #1
    56'h40020000044800,  // 1611  f1 = test_bit operand5
    56'h09840000000380,  // 1612  r2 = move #256
    56'h40020000044840,  // 1613  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1614  r2 = move f1 ? r2 : r0
    56'h09840000000540,  // 1615  r2 = move #65536
    56'h20040040000000,  // 1616  r2 = multiply r0, r2
    56'h08860042000000,  // 1617  r3 = move f1 ? r2 : r0
    56'h40020000044880,  // 1618  f1 = test_bit operand5, 2
    56'h09840000000580,  // 1619  r2 = move constant[22]
    56'h400200000448c0,  // 1620  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1621  r4 = move f1 ? r2 : r0
    56'h098400000005c0,  // 1622  r2 = move constant[23]
    56'h40020000044900,  // 1623  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1624  r5 = move f1 ? r2 : r0
    56'h09840000000600,  // 1625  r2 = move constant[24]
    56'h40020000044940,  // 1626  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1627  r6 = move f1 ? r2 : r0  +1
    56'h09840000000640,  // 1628  r2 = move constant[25]
    56'h20001060000000,  // 1629  r0 = multiply r2, r3
    56'h08840042000000,  // 1630  r2 = move f1 ? r2 : r0
    56'h50000000002240,  // 1631  loaded = load operand5
    56'h09800000000281,  // 1632  r0 = move #48  +1
    56'h16860000000008,  // 1633  r3 = subtract r0, loaded  +8
    56'h20000080000000,  // 1634  r0 = multiply r0, r4
    56'h34020060000000,  // 1635  f1 = test_negative r3
    56'h50000000001f4b,  // 1636  loaded = load operand4  +11
    56'h200000a0000000,  // 1637  r0 = multiply r0, r5
    56'h0a86000000000c,  // 1638  r3 = move loaded  +12
    56'h200000c000000d,  // 1639  r0 = multiply r0, r6  +13
    56'h2000004000000d,  // 1640  r0 = multiply r0, r2  +13
    56'h14001800000001,  // 1641  r0 = subtract r3, r0  +1
    56'h34040000000002,  // 1642  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1643  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1644  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1645  return  +1
    // modulo_n
    56'h5000000002200b,  // 1646  loaded = load n  +11
    56'h00000000000000,  // 1647  nop
    56'h0a840000000000,  // 1648  r2 = move loaded
    56'h5000000002280b,  // 1649  loaded = load n_inverse  +11
    56'h00000000000000,  // 1650  nop
    56'h0a860000000001,  // 1651  r3 = move loaded  +1
    56'h2c001060000000,  // 1652  set_modulus r2, r3
    56'h5000000002300b,  // 1653  loaded = load n_r_squared  +11
    56'h00000000000000,  // 1654  nop
    56'h0aa60000000000,  // 1655  r19 = move loaded
    56'h50000000023800,  // 1656  loaded = load n_top_bit
    56'h00000000000000,  // 1657  nop
    56'h0aa80000000001,  // 1658  r20 = move loaded  +1
    56'h70001000000001,  // 1659  return  +1
    // cut_digest
    56'h50000000002240,  // 1660  loaded = load operand5
    56'h09840000000000,  // 1661  r2 = move #0
    56'h0a800000000000,  // 1662  r0 = move loaded
    56'h09800000000240   // 1663  r0 = move #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h10000000000000,  // 1664  r0 = add r0, r0
    56'h20060160000000,  // 1665  r3 = multiply r0, r11
    56'h10000000000000,  // 1666  r0 = add r0, r0
    56'h08080040000000,  // 1667  r4 = move r2
    56'h10000000000001,  // 1668  r0 = add r0, r0  +1
    56'h14000060000001,  // 1669  r0 = subtract r0, r3  +1
    56'h15800000000501,  // 1670  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1671  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1672  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1673  r5 = move r3  +1
    56'h6800000201a581,  // 1674  skip to 1686 unless f1  +1
    56'h5c040000005fc0,  // 1675  c2 = count_from r0, 383
    56'h08000080000000,  // 1676  r0 = move r4
    56'h080c00a0000001,  // 1677  r6 = move r5  +1
    56'h4002100003e800,  // 1678  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1679  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1680  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1681  r6 = add_modular r6, r6
    56'h18003900000000,  // 1682  r0 = add_modular r7, r8
    56'h6000102001a381,  // 1683  loop c2 to 1678  +1
    56'h08080000000000,  // 1684  r4 = move r0
    56'h080a00c0000001,  // 1685  r5 = move r6  +1
    56'h50000000001f4b,  // 1686  loaded = load operand4  +11
    56'h080400a0000000,  // 1687  r2 = move r5
    56'h0a800000000001,  // 1688  r0 = move loaded  +1
    56'h2000016000000d,  // 1689  r0 = multiply r0, r11  +13
    56'h1c000080000001,  // 1690  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 1691  return  +1
    // _recode_first
    56'h5000000002200b,  // 1692  loaded = load n  +11
    56'h00000000000000,  // 1693  nop
    56'h0a880000000001,  // 1694  r4 = move loaded  +1
    56'h2c002080000000,  // 1695  set_modulus r4, r4
    56'h94080060000001,  // 1696  r4 = negate_modular r3  +1
    56'h140a2060000001,  // 1697  r5 = subtract r4, r3  +1
    56'h340600a0000002,  // 1698  f3 = test_negative r5  +2
    56'h08861886000000,  // 1699  r3 = move f3 ? r4 : r3
    56'h5000000002600b,  // 1700  loaded = load n_shortfall  +11
    56'h15861800000240,  // 1701  r3 = subtract r3, #1
    56'h1e861800000000,  // 1702  r3 = subtract_modular r3, loaded
    56'h38040060000000,  // 1703  f2 = test_zero r3
    56'h10061860000001,  // 1704  r3 = add r3, r3  +1
    56'h54000060003b4c,  // 1705  bits0 = store r3  +12
    56'h00000000000001,  // 1706  nop  +1
    56'h70001800000001,  // 1707  return  +1
    // _recode_second
    56'h5000000002200b,  // 1708  loaded = load n  +11
    56'h00000000000000,  // 1709  nop
    56'h0a860000000001,  // 1710  r3 = move loaded  +1
    56'h2c001860000000,  // 1711  set_modulus r3, r3
    56'h940600a0000001,  // 1712  r3 = negate_modular r5  +1
    56'h140818a0000001,  // 1713  r4 = subtract r3, r5  +1
    56'h34040080000002,  // 1714  f2 = test_negative r4  +2
    56'h08862864000000,  // 1715  r3 = move f2 ? r3 : r5
    56'h5000000002600b,  // 1716  loaded = load n_shortfall  +11
    56'h15861800000240,  // 1717  r3 = subtract r3, #1
    56'h1e861800000000,  // 1718  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  // 1719  f5 = test_zero r3
    56'h10061860000001,  // 1720  r3 = add r3, r3  +1
    56'h54000060003e8c,  // 1721  bits1 = store r3  +12
    56'h00000000000001,  // 1722  nop  +1
    56'h70000800000001,  // 1723  return  +1
    // ladder_start
    56'h18005140000000,  // 1724  r0 = add_modular r10, r10
    56'h28044920000000,  // 1725  r2 = square r9
    56'h28000000000000,  // 1726  r0 = square r0
    56'h098a000000000b   // 1727  r5 = move #0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h18061040000000,  // 1728  r3 = add_modular r2, r2
    56'h20004800000000,  // 1729  r0 = multiply r9, r0
    56'h18001840000000,  // 1730  r0 = add_modular r3, r2
    56'h28040000000000,  // 1731  r2 = square r0
    56'h18000100000001,  // 1732  r0 = add_modular r0, r8  +1
    56'h18060000000001,  // 1733  r3 = add_modular r0, r0  +1
    56'h2808000000000d,  // 1734  r4 = square r0  +13
    56'h1c082000000001,  // 1735  r4 = subtract_modular r4, r0  +1
    56'h1c082000000001,  // 1736  r4 = subtract_modular r4, r0  +1
    56'h1c002000000001,  // 1737  r0 = subtract_modular r4, r0  +1
    56'h28080000000000,  // 1738  r4 = square r0
    56'h200c180000000d,  // 1739  r6 = multiply r3, r0  +13
    56'h70000800000001,  // 1740  return  +1
    // _ladder_end
    56'h20062840000000,  // 1741  r3 = multiply r5, r2
    56'h380800c0000000,  // 1742  f4 = test_zero r6
    56'h18101060000000,  // 1743  r8 = add_modular r2, r3
    56'h280a28a0000000,  // 1744  r5 = square r5
    56'h18104100000000,  // 1745  r8 = add_modular r8, r8
    56'h181230c0000000,  // 1746  r9 = add_modular r6, r6
    56'h18104100000000,  // 1747  r8 = add_modular r8, r8
    56'h18144920000001,  // 1748  r10 = add_modular r9, r9  +1
    56'h200a1060000000,  // 1749  r5 = multiply r2, r3
    56'h18065120000002,  // 1750  r3 = add_modular r10, r9  +2
    56'h08921808000000,  // 1751  r9 = move f4 ? r0 : r3
    56'h1c062060000001,  // 1752  r3 = subtract_modular r4, r3  +1
    56'h200e2860000000,  // 1753  r7 = multiply r5, r3
    56'h1c0a2900000000,  // 1754  r5 = subtract_modular r5, r8
    56'h088e00e8000000,  // 1755  r7 = move f4 ? r7 : r0
    56'h088a2868000000,  // 1756  r5 = move f4 ? r3 : r5
    56'h09900000000000,  // 1757  r8 = move #0
    56'h200628e0000001,  // 1758  r3 = multiply r5, r7  +1
    56'h180a28a0000006,  // 1759  r5 = add_modular r5, r5  +6
    56'h180a28e0000001,  // 1760  r5 = add_modular r5, r7  +1
    56'h088618a8000001,  // 1761  r3 = move f4 ? r5 : r3  +1
    56'h20061920000000,  // 1762  r3 = multiply r3, r9
    56'h0886190c000001,  // 1763  r3 = move f6 ? r8 : r3  +1
    56'h28081860000001,  // 1764  r4 = square r3  +1
    56'h20042060000008,  // 1765  r2 = multiply r4, r3  +8
    56'h0886180c000001,  // 1766  r3 = move f6 ? r0 : r3  +1
    56'h18061860000000,  // 1767  r3 = add_modular r3, r3
    56'h28041860000000,  // 1768  r2 = square r3
    56'h20041840000000,  // 1769  r2 = multiply r3, r2
    56'h2004108000000b,  // 1770  r2 = multiply r2, r4  +11
    56'h20101840000000,  // 1771  r8 = multiply r3, r2
    56'h2006108000000c,  // 1772  r3 = multiply r2, r4  +12
    56'h20000100000000,  // 1773  r0 = multiply r0, r8
    56'h2000310000000c,  // 1774  r0 = multiply r6, r8  +12
    56'h0880100c000000,  // 1775  r0 = move f6 ? r0 : r2
    56'h18120060000000,  // 1776  r9 = add_modular r0, r3
    56'h94040000000001,  // 1777  r2 = negate_modular r0  +1
    56'h08940046000001,  // 1778  r10 = move f3 ? r2 : r0  +1
    56'h70001800000001,  // 1779  return  +1
    // begin_chosen
    56'h50000000002280,  // 1780  loaded = load operand6
    56'h00000000000000,  // 1781  nop
    56'h0a800000000001,  // 1782  r0 = move loaded  +1
    56'h15840000000680,  // 1783  r2 = subtract r0, #32
    56'h15840000000280,  // 1784  r2 = subtract r0, #48
    56'h38020040000000,  // 1785  f1 = test_zero r2
    56'h38040040000000,  // 1786  f2 = test_zero r2
    56'h15800000000301,  // 1787  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1788  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1789  f2 = test_zero r0  +2
    56'h44020840000380,  // 1790  f1 = logic f1, f2, 14
    56'h440208200000c0   // 1791  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h6800000201c0c1,  // 1792  skip to 1795 unless f1  +1
    56'h74000000000200,  // 1793  report 8
    56'h7c000000000001,  // 1794  halt  +1
    56'h50000000002280,  // 1795  loaded = load operand6
    56'h00000000000000,  // 1796  nop
    56'h5e820000001002,  // 1797  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1798  sha2_begin c1  +2
    56'h70000800000001,  // 1799  return  +1
    // shifted_right
    56'h1580f800000240,  // 1800  r0 = subtract r31, #1
    56'h08020400000000,  // 1801  r1 = move r32
    56'h34020000000002,  // 1802  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1803  f1 = logic f1, f1, 3
    56'h6800000201c6c1,  // 1804  skip to 1819 unless f1  +1
    56'h098400000004c1,  // 1805  r2 = move constant[19]  +1
    56'h2c001040000000,  // 1806  set_modulus r2, r2
    56'h5c040000005fc0,  // 1807  c2 = count_from r0, 383
    56'h08000020000001,  // 1808  r0 = move r1  +1
    56'h00000000000000,  // 1809  nop
    56'h09840000000000,  // 1810  r2 = move #0
    56'h3c020000000000,  // 1811  f1 = test_odd r0
    56'h09860000000241,  // 1812  r3 = move #1  +1
    56'h08841062000001,  // 1813  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1814  r2 = subtract_modular r0, r2  +1
    56'h218010000006c9,  // 1815  r0 = multiply r2, constant[27]  +9
    56'h6000102001c441,  // 1816  loop c2 to 1809  +1
    56'h00000000000001,  // 1817  nop  +1
    56'h08020000000001,  // 1818  r1 = move r0  +1
    56'h08420020000001,  // 1819  r33 = move r1  +1
    56'h70000800000001,  // 1820  return  +1
    // _begin_mac
    56'h58040000001000,  // 1821  c2 = count 64
    56'h78001460012002,  // 1822  sha2_inner_key c2, mac_key  +2
    56'h50000000002280,  // 1823  loaded = load operand6
    56'h00000000000000,  // 1824  nop
    56'h5e840000001002,  // 1825  c2 = count_from loaded, 64  +2
    56'h78001420013002,  // 1826  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1827  return  +1
    // _update_key
    56'h58040000001000,  // 1828  c2 = count 64
    56'h780014a0018802,  // 1829  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1830  c2 = count 64
    56'h78001480012002,  // 1831  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 1832  loaded = load operand6
    56'h00000000000000,  // 1833  nop
    56'h5e840000001002,  // 1834  c2 = count_from loaded, 64  +2
    56'h78001420018802,  // 1835  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1836  c2 = count 64
    56'h780014a0012002,  // 1837  mac_key = sha2_finish c2  +2
    56'h6c00180001cc01,  // 1838  call _update_value  +1
    56'h70001000000001,  // 1839  return  +1
    // _update_value
    56'h6c00080001c741,  // 1840  call _begin_mac  +1
    56'h58040000001000,  // 1841  c2 = count 64
    56'h780014a0018802,  // 1842  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1843  c2 = count 64
    56'h78001480012002,  // 1844  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 1845  loaded = load operand6
    56'h00000000000000,  // 1846  nop
    56'h5e840000001002,  // 1847  c2 = count_from loaded, 64  +2
    56'h78001420018802,  // 1848  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1849  c2 = count 64
    56'h780014a0013002,  // 1850  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1851  return  +1
    // reject
    56'h50000000002280,  // 1852  loaded = load operand6
    56'h00000000000000,  // 1853  nop
    56'h5e840000001002,  // 1854  c2 = count_from loaded, 64  +2
    56'h78001400000002   // 1855  sha2_begin c2  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h6c00080001c741,  // 1856  call _begin_mac  +1
    56'h58040000000040,  // 1857  c2 = count 1
    56'h78001420011f02,  // 1858  sha2_absorb c2, separators  +2
    56'h6c00100001c901,  // 1859  call _update_key  +1
    56'h70002000000001,  // 1860  return  +1
    // _ladder
    56'h18104100000000,  // 1861  r8 = add_modular r8, r8
    56'h28122080000000,  // 1862  r9 = square r4
    56'h28104100000000,  // 1863  r8 = square r8
    56'h09940000000000,  // 1864  r10 = move #0
    56'h34060060000000,  // 1865  f3 = test_negative r3
    56'h08180140000001,  // 1866  r12 = move r10  +1
    56'h440618600000c7,  // 1867  f3 = logic f3, f3, 3  +7
    56'h18084920000000,  // 1868  r4 = add_modular r9, r9
    56'h20082100000000,  // 1869  r4 = multiply r4, r8
    56'h18082120000000,  // 1870  r4 = add_modular r4, r9
    56'h280e4100000000,  // 1871  r7 = square r8
    56'h180820e0000001,  // 1872  r4 = add_modular r4, r7  +1
    56'h18102080000001,  // 1873  r8 = add_modular r4, r4  +1
    56'h28122080000000,  // 1874  r9 = square r4
    56'h081e0100000007,  // 1875  r15 = move r8  +7
    56'h081c00e0000004,  // 1876  r14 = move r7  +4
    56'h1c124880000001,  // 1877  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  // 1878  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  // 1879  r4 = subtract_modular r9, r4  +1
    56'h28122080000000,  // 1880  r9 = square r4
    56'h20164080000000,  // 1881  r11 = multiply r8, r4
    56'h081a008000000c,  // 1882  r13 = move r4  +12
    56'h6800000601e101,  // 1883  skip to 1924 unless f3  +1
    56'h440600000003c0,  // 1884  f3 = logic 15
    56'h5c040060005fc0,  // 1885  c2 = count_from r3, 383
    56'h08060140000000,  // 1886  r3 = move r10
    56'h08080080000000,  // 1887  r4 = move r4
    56'h080e00e0000000,  // 1888  r7 = move r7
    56'h08100100000000,  // 1889  r8 = move r8
    56'h08120120000000,  // 1890  r9 = move r9
    56'h08140160000001,  // 1891  r10 = move r11  +1
    56'h40081000076842,  // 1892  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1893  f5 = logic f4, f3, 6
    56'h0896206a000003,  // 1894  r11 = move f5 ? r3 : r4  +3
    56'h08a0188a000000,  // 1895  r16 = move f5 ? r4 : r3
    56'h18203940000000,  // 1896  r16 = add_modular r7, r10
    56'h20208120000000,  // 1897  r16 = multiply r16, r9
    56'h20165920000000,  // 1898  r11 = multiply r11, r9
    56'h20223a00000000,  // 1899  r17 = multiply r7, r16
    56'h28a080ea00000c,  // 1900  r16 = square f5 ? r7 : r16  +12
    56'h1c248220000000,  // 1901  r18 = subtract_modular r16, r17
    56'h1c245a20000000,  // 1902  r18 = subtract_modular r11, r17
    56'h20168240000000,  // 1903  r11 = multiply r16, r18
    56'h20225a40000000,  // 1904  r17 = multiply r11, r18
    56'h20229220000004,  // 1905  r17 = multiply r18, r17  +4
    56'h20068220000001,  // 1906  r3 = multiply r16, r17  +1
    56'h18169160000001,  // 1907  r11 = add_modular r18, r11  +1
    56'h1c105a00000003,  // 1908  r8 = subtract_modular r11, r16  +3
    56'h18168960000000,  // 1909  r11 = add_modular r17, r11
    56'h18228960000000,  // 1910  r17 = add_modular r17, r11
    56'h28125960000000,  // 1911  r9 = square r11
    56'h20144160000000,  // 1912  r10 = multiply r8, r11
    56'h200e8a00000000,  // 1913  r7 = multiply r17, r16
    56'h44062000000300,  // 1914  f3 = logic f4, 12
    56'h18081960000000,  // 1915  r4 = add_modular r3, r11
    56'h6000102001d901,  // 1916  loop c2 to 1892  +1
    56'h00000000000008,  // 1917  nop  +8
    56'h440618600000c0,  // 1918  f3 = logic f3, f3, 3
    56'h08981886000000   // 1919  r12 = move f3 ? r4 : r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [503:0] Instructions30 = {
    56'h089a2066000000,  // 1920  r13 = move f3 ? r3 : r4
    56'h18063940000000,  // 1921  r3 = add_modular r7, r10
    56'h081e0100000000,  // 1922  r15 = move r8
    56'h089c3866000001,  // 1923  r14 = move f3 ? r3 : r7  +1
    56'h08120180000000,  // 1924  r9 = move r12
    56'h081401a0000000,  // 1925  r10 = move r13
    56'h081601c0000000,  // 1926  r11 = move r14
    56'h081801e0000001,  // 1927  r12 = move r15  +1
    56'h70001800000001   // 1928  return  +1
  };
  karat_rom_page #(.Width(56), .Words(9), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [10807:0] Constants0 = {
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
    386'h3f,  // 11
    386'h40,  // 12
    386'h17f,  // 13
    386'h100,  // 14
    386'h3,  // 15
    386'h8,  // 16
    386'h10101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 17
    386'h1010101010101010101010101010101,  // 18
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 19
    386'h2,  // 20
    386'h10000,  // 21
    386'h100000000,  // 22
    386'h10000000000000000,  // 23
    386'h100000000000000000000000000000000,  // 24
    386'h10000000000000000000000000000000000000000000000000000000000000000,  // 25
    386'h20,  // 26
    386'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 27
  };
  karat_rom_page #(.Width(386), .Words(28), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
