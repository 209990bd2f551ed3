// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass256_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [11:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  logic [29:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(30), .SelectBits(5)) u_instruction_page (
      .select_i(address_i[10:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [0:0][257:0] constant_pages;
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000006881,  //    0  jump zeroize  +1
    56'h640000000067c1,  //    1  jump abort  +1
    56'h64000000006b81,  //    2  jump erase  +1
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
    56'h64000000003781,  //   14  jump entropy_test  +1
    56'h64000000003881,  //   15  jump ecdh_public  +1
    56'h64000000003901,  //   16  jump ecdsa_public  +1
    56'h64000000003981,  //   17  jump ecdh_generate  +1
    56'h64000000003a01,  //   18  jump ecdsa_generate  +1
    56'h64000000003a81,  //   19  jump curve_comb  +1
    // point_mul
    56'h6c000800006c81,  //   20  call point_mul  +1
    56'h7c000000000001,  //   21  halt  +1
    // ecdsa_sign
    56'h6c000000007781,  //   22  call given_digest  +1
    56'h6c000000007ac1,  //   23  call sign  +1
    56'h7c000000000001,  //   24  halt  +1
    // ecdsa_sign_with_nonce
    56'h50000000000007,  //   25  loaded = load nonce  +7
    56'h09800000000000,  //   26  r0 = move #0
    56'h0a820000000000,  //   27  r1 = move loaded
    56'h54000000000007,  //   28  nonce = store r0  +7
    56'h08000020000001,  //   29  r0 = move r1  +1
    56'h6c0010000088c1,  //   30  call _require_scalar  +1
    56'h6c000000007781,  //   31  call given_digest  +1
    56'h08020020000001,  //   32  r1 = move r1  +1
    56'h6c000800008bc1,  //   33  call _sign  +1
    56'h44020800000300,  //   34  f1 = logic f1, 12
    56'h440208200000c0,  //   35  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   36  report f1, 7
    56'h7c000000000001,  //   37  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   38  report 7
    56'h6c000000007781,  //   39  call given_digest  +1
    56'h6c00000000cb81,  //   40  call verify  +1
    56'h7c000000000001,  //   41  halt  +1
    // hash
    56'h6c000000010bc1,  //   42  call absorb_message  +1
    56'h09800000000000,  //   43  r0 = move #0
    56'h09820000000000,  //   44  r1 = move #0
    56'h540000000020c7,  //   45  whole_digest = store r0  +7
    56'h58020000001000,  //   46  c1 = count 64
    56'h540000200022c7,  //   47  whole_digest = store r1, 8  +7
    56'h00000000000001,  //   48  nop  +1
    56'h78000ca0008302,  //   49  whole_digest = sha2_finish c1  +2
    56'h500000000020c7,  //   50  loaded = load whole_digest  +7
    56'h00000000000000,  //   51  nop
    56'h0a800000000001,  //   52  r0 = move loaded  +1
    56'h54000000001cc7,  //   53  result0 = store r0  +7
    56'h500000000022c7,  //   54  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //   55  nop
    56'h0a800000000001,  //   56  r0 = move loaded  +1
    56'h54000000001ec7,  //   57  result1 = store r0  +7
    56'h00000000000001,  //   58  nop  +1
    56'h74000060000040,  //   59  report 1
    56'h7c000000000001,  //   60  halt  +1
    // ecdsa_sign_deterministic
    56'h6c000000007781,  //   61  call given_digest  +1
    56'h6c000000011001,  //   62  call sign_deterministically  +1
    56'h7c000000000001   //   63  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    // ecdsa_sign_message
    56'h6c001000012981,  //   64  call hashed_message  +1
    56'h6c000000007ac1,  //   65  call sign  +1
    56'h7c000000000001,  //   66  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h50000000000007,  //   67  loaded = load nonce  +7
    56'h09800000000000,  //   68  r0 = move #0
    56'h0a820000000000,  //   69  r1 = move loaded
    56'h54000000000007,  //   70  nonce = store r0  +7
    56'h08000020000001,  //   71  r0 = move r1  +1
    56'h6c0010000088c1,  //   72  call _require_scalar  +1
    56'h6c001000012981,  //   73  call hashed_message  +1
    56'h08020020000001,  //   74  r1 = move r1  +1
    56'h6c000800008bc1,  //   75  call _sign  +1
    56'h44020800000300,  //   76  f1 = logic f1, 12
    56'h440208200000c0,  //   77  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   78  report f1, 7
    56'h7c000000000001,  //   79  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000012981,  //   80  call hashed_message  +1
    56'h6c000000011001,  //   81  call sign_deterministically  +1
    56'h7c000000000001,  //   82  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //   83  report 7
    56'h6c001000012981,  //   84  call hashed_message  +1
    56'h6c00000000cb81,  //   85  call verify  +1
    56'h7c000000000001,  //   86  halt  +1
    // curve_identify
    56'h58020000000800,  //   87  c1 = count 32
    56'h78000c00000002,  //   88  sha2_begin c1  +2
    56'h50000000020007,  //   89  loaded = load p  +7
    56'h58020000000800,  //   90  c1 = count 32
    56'h0a800000000001,  //   91  r0 = move loaded  +1
    56'h540000000024c7,  //   92  curve_value = store r0  +7
    56'h00000000000001,  //   93  nop  +1
    56'h78000c20009302,  //   94  sha2_absorb c1, curve_value  +2
    56'h50000000020807,  //   95  loaded = load p_inverse  +7
    56'h58020000000800,  //   96  c1 = count 32
    56'h0a800000000001,  //   97  r0 = move loaded  +1
    56'h540000000024c7,  //   98  curve_value = store r0  +7
    56'h00000000000001,  //   99  nop  +1
    56'h78000c20009302,  //  100  sha2_absorb c1, curve_value  +2
    56'h50000000021007,  //  101  loaded = load p_r_squared  +7
    56'h58020000000800,  //  102  c1 = count 32
    56'h0a800000000001,  //  103  r0 = move loaded  +1
    56'h540000000024c7,  //  104  curve_value = store r0  +7
    56'h00000000000001,  //  105  nop  +1
    56'h78000c20009302,  //  106  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  107  loaded = load p_top_bit
    56'h58020000000800,  //  108  c1 = count 32
    56'h0a800000000001,  //  109  r0 = move loaded  +1
    56'h540000000024c7,  //  110  curve_value = store r0  +7
    56'h00000000000001,  //  111  nop  +1
    56'h78000c20009302,  //  112  sha2_absorb c1, curve_value  +2
    56'h50000000022007,  //  113  loaded = load n  +7
    56'h58020000000800,  //  114  c1 = count 32
    56'h0a800000000001,  //  115  r0 = move loaded  +1
    56'h540000000024c7,  //  116  curve_value = store r0  +7
    56'h00000000000001,  //  117  nop  +1
    56'h78000c20009302,  //  118  sha2_absorb c1, curve_value  +2
    56'h50000000022807,  //  119  loaded = load n_inverse  +7
    56'h58020000000800,  //  120  c1 = count 32
    56'h0a800000000001,  //  121  r0 = move loaded  +1
    56'h540000000024c7,  //  122  curve_value = store r0  +7
    56'h00000000000001,  //  123  nop  +1
    56'h78000c20009302,  //  124  sha2_absorb c1, curve_value  +2
    56'h50000000023007,  //  125  loaded = load n_r_squared  +7
    56'h58020000000800,  //  126  c1 = count 32
    56'h0a800000000001   //  127  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h540000000024c7,  //  128  curve_value = store r0  +7
    56'h00000000000001,  //  129  nop  +1
    56'h78000c20009302,  //  130  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  131  loaded = load n_top_bit
    56'h58020000000800,  //  132  c1 = count 32
    56'h0a800000000001,  //  133  r0 = move loaded  +1
    56'h540000000024c7,  //  134  curve_value = store r0  +7
    56'h00000000000001,  //  135  nop  +1
    56'h78000c20009302,  //  136  sha2_absorb c1, curve_value  +2
    56'h50000000024007,  //  137  loaded = load a  +7
    56'h58020000000800,  //  138  c1 = count 32
    56'h0a800000000001,  //  139  r0 = move loaded  +1
    56'h540000000024c7,  //  140  curve_value = store r0  +7
    56'h00000000000001,  //  141  nop  +1
    56'h78000c20009302,  //  142  sha2_absorb c1, curve_value  +2
    56'h50000000024807,  //  143  loaded = load b  +7
    56'h58020000000800,  //  144  c1 = count 32
    56'h0a800000000001,  //  145  r0 = move loaded  +1
    56'h540000000024c7,  //  146  curve_value = store r0  +7
    56'h00000000000001,  //  147  nop  +1
    56'h78000c20009302,  //  148  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  //  149  loaded = load gx  +7
    56'h58020000000800,  //  150  c1 = count 32
    56'h0a800000000001,  //  151  r0 = move loaded  +1
    56'h540000000024c7,  //  152  curve_value = store r0  +7
    56'h00000000000001,  //  153  nop  +1
    56'h78000c20009302,  //  154  sha2_absorb c1, curve_value  +2
    56'h50000000025807,  //  155  loaded = load gy  +7
    56'h58020000000800,  //  156  c1 = count 32
    56'h0a800000000001,  //  157  r0 = move loaded  +1
    56'h540000000024c7,  //  158  curve_value = store r0  +7
    56'h00000000000001,  //  159  nop  +1
    56'h78000c20009302,  //  160  sha2_absorb c1, curve_value  +2
    56'h50000000026007,  //  161  loaded = load n_shortfall  +7
    56'h58020000000800,  //  162  c1 = count 32
    56'h0a800000000001,  //  163  r0 = move loaded  +1
    56'h540000000024c7,  //  164  curve_value = store r0  +7
    56'h00000000000001,  //  165  nop  +1
    56'h78000c20009302,  //  166  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  167  loaded = load checks_subgroup
    56'h58020000000800,  //  168  c1 = count 32
    56'h0a800000000001,  //  169  r0 = move loaded  +1
    56'h540000000024c7,  //  170  curve_value = store r0  +7
    56'h00000000000001,  //  171  nop  +1
    56'h78000c20009302,  //  172  sha2_absorb c1, curve_value  +2
    56'h09800000000000,  //  173  r0 = move #0
    56'h58020000000800,  //  174  c1 = count 32
    56'h540000000026c7,  //  175  curve_digest = store r0  +7
    56'h00000000000001,  //  176  nop  +1
    56'h78000ca0009b02,  //  177  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  178  report 20
    56'h500000000026c7,  //  179  loaded = load curve_digest  +7
    56'h00000000000000,  //  180  nop
    56'h0a800000000001,  //  181  r0 = move loaded  +1
    56'h15800000000041,  //  182  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  183  f1 = test_zero r0  +2
    56'h44020820000300,  //  184  f1 = logic f1, f1, 12
    56'h74000002004040,  //  185  report f1, 257
    56'h500000000026c7,  //  186  loaded = load curve_digest  +7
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
    56'h500000000026c7,  //  193  loaded = load curve_digest  +7
    56'h00000000000000,  //  194  nop
    56'h0a800000000001,  //  195  r0 = move loaded  +1
    56'h158000000000c1,  //  196  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  197  f1 = test_zero r0  +2
    56'h44020820000300,  //  198  f1 = logic f1, f1, 12
    56'h7400000200c040,  //  199  report f1, 769
    56'h500000000026c7,  //  200  loaded = load curve_digest  +7
    56'h00000000000000,  //  201  nop
    56'h0a800000000001,  //  202  r0 = move loaded  +1
    56'h15800000000101,  //  203  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  204  f1 = test_zero r0  +2
    56'h44020820000300,  //  205  f1 = logic f1, f1, 12
    56'h74000002018040,  //  206  report f1, 1537
    56'h500000000026c7,  //  207  loaded = load curve_digest  +7
    56'h00000000000000,  //  208  nop
    56'h0a800000000001,  //  209  r0 = move loaded  +1
    56'h15800000000141,  //  210  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  211  f1 = test_zero r0  +2
    56'h44020820000300,  //  212  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  213  report f1, 1793
    56'h500000000026c7,  //  214  loaded = load curve_digest  +7
    56'h00000000000000,  //  215  nop
    56'h0a800000000001,  //  216  r0 = move loaded  +1
    56'h15800000000181,  //  217  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  218  f1 = test_zero r0  +2
    56'h44020820000300,  //  219  f1 = logic f1, f1, 12
    56'h74000002020040,  //  220  report f1, 2049
    56'h7c000000000001,  //  221  halt  +1
    // entropy_test
    56'h58020000000100,  //  222  c1 = count 4
    56'h78000a4000a302,  //  223  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  224  report 1
    56'h7c000000000001,  //  225  halt  +1
    // ecdh_public
    56'h6c002000012e41,  //  226  call _multiply_generator  +1
    56'h7c000000000001,  //  227  halt  +1
    // ecdsa_public
    56'h6c002000012e41,  //  228  call _multiply_generator  +1
    56'h7c000000000001,  //  229  halt  +1
    // ecdh_generate
    56'h6c000000013101,  //  230  call _generate_on_curve  +1
    56'h7c000000000001,  //  231  halt  +1
    // ecdsa_generate
    56'h6c000000013101,  //  232  call _generate_on_curve  +1
    56'h7c000000000001,  //  233  halt  +1
    // curve_comb
    56'ha8020000000002,  //  234  f1 = test_comb  +2
    56'h68000002003b81,  //  235  skip to 238 unless f1  +1
    56'h74000000000040,  //  236  report 1
    56'h7c000000000001,  //  237  halt  +1
    56'h6c001800013fc1,  //  238  call _modulo_p  +1
    56'h08000040000001,  //  239  r0 = move r2  +1
    56'h080a0000000001,  //  240  r5 = move r0  +1
    56'h6c001000014341,  //  241  call law  +1
    56'h08020060000000,  //  242  r1 = move r3
    56'h08100080000000,  //  243  r8 = move r4
    56'h219400000001c0,  //  244  r10 = multiply r0, #1
    56'h50000000025007,  //  245  loaded = load gx  +7
    56'h09920000000000,  //  246  r9 = move #0
    56'h0a840000000000,  //  247  r2 = move loaded
    56'h58020000000040,  //  248  c1 = count 1
    56'h20161000000000,  //  249  r11 = multiply r2, r0
    56'h50000000025807,  //  250  loaded = load gy  +7
    56'h00000000000000,  //  251  nop
    56'h0a840000000001,  //  252  r2 = move loaded  +1
    56'h2018100000000d,  //  253  r12 = multiply r2, r0  +13
    56'h099a0000000000,  //  254  r13 = move #0
    56'h54000120002900   //  255  comb = store r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h540001a0002940,  //  256  comb_entry = store r13
    56'h58040000000100,  //  257  c2 = count 4
    56'h40080000052000,  //  258  f4 = test_bit comb
    56'h40060000052900,  //  259  f3 = test_bit comb_entry, 4
    56'h400200000528c0,  //  260  f1 = test_bit comb_entry, 3
    56'h40040000052880,  //  261  f2 = test_bit comb_entry, 2
    56'h40080000052840,  //  262  f4 = test_bit comb_entry, 1
    56'h40060000052800,  //  263  f3 = test_bit comb_entry
    56'h48002000000300,  //  264  index = start_index f4, 12
    56'h4c001800000300,  //  265  index = extend_index f3, 12
    56'h4c000800000300,  //  266  index = extend_index f1, 12
    56'h4c001000000300,  //  267  index = extend_index f2, 12
    56'h4c002000000300,  //  268  index = extend_index f4, 12
    56'h4c001800000300,  //  269  index = extend_index f3, 12
    56'h54000160040007,  //  270  comb_x = store r11  +7
    56'h54000180040207,  //  271  comb_y = store r12  +7
    56'h54000140040407,  //  272  comb_z = store r10  +7
    56'h081c0160000000,  //  273  r14 = move r11
    56'h081e0180000000,  //  274  r15 = move r12
    56'h08200140000001,  //  275  r16 = move r10  +1
    56'h100069a0000000,  //  276  r0 = add r13, r13
    56'h58060000000540,  //  277  c3 = count 21
    56'h118000000001c0,  //  278  r0 = add r0, #1
    56'h082201c0000000,  //  279  r17 = move r14
    56'h54000000002940,  //  280  comb_entry = store r0
    56'h082401e0000000,  //  281  r18 = move r15
    56'h08260200000001,  //  282  r19 = move r16  +1
    56'h28009a60000000,  //  283  r0 = square r19
    56'h20048a60000000,  //  284  r2 = multiply r17, r19
    56'h28069240000004,  //  285  r3 = square r18  +4
    56'h28048a20000004,  //  286  r2 = square r17  +4
    56'h20088a40000001,  //  287  r4 = multiply r17, r18  +1
    56'h200a0800000001,  //  288  r5 = multiply r1, r0  +1
    56'h18001040000000,  //  289  r0 = add_modular r2, r2
    56'h20004000000001,  //  290  r0 = multiply r8, r0  +1
    56'h20080800000004,  //  291  r4 = multiply r1, r0  +4
    56'h20009260000000,  //  292  r0 = multiply r18, r19
    56'h180a1040000001,  //  293  r5 = add_modular r2, r2  +1
    56'h18042840000000,  //  294  r2 = add_modular r5, r2
    56'h1c0c10a0000001,  //  295  r6 = subtract_modular r2, r5  +1
    56'h20044000000000,  //  296  r2 = multiply r8, r0
    56'h200608c0000000,  //  297  r3 = multiply r1, r6
    56'h18002080000000,  //  298  r0 = add_modular r4, r4
    56'h18040080000000,  //  299  r2 = add_modular r0, r4
    56'h180810a0000000,  //  300  r4 = add_modular r2, r5
    56'h1c0a1840000000,  //  301  r5 = subtract_modular r3, r2
    56'h20000080000000,  //  302  r0 = multiply r0, r4
    56'h200400a0000001,  //  303  r2 = multiply r0, r5  +1
    56'h18000000000000,  //  304  r0 = add_modular r0, r0
    56'h18041840000001,  //  305  r2 = add_modular r3, r2  +1
    56'h20060040000000,  //  306  r3 = multiply r0, r2
    56'h200810a0000002,  //  307  r4 = multiply r2, r5  +2
    56'h18041060000001,  //  308  r2 = add_modular r2, r3  +1
    56'h20000040000000,  //  309  r0 = multiply r0, r2
    56'h20002040000009,  //  310  r0 = multiply r4, r2  +9
    56'h18261800000002,  //  311  r19 = add_modular r3, r0  +2
    56'h1c221000000000,  //  312  r17 = subtract_modular r2, r0
    56'h18242000000000,  //  313  r18 = add_modular r4, r0
    56'h600018200046c1,  //  314  loop c3 to 283  +1
    56'h50000000002940,  //  315  loaded = load comb_entry
    56'h00000000000000,  //  316  nop
    56'h0aa80000000001,  //  317  r20 = move loaded  +1
    56'h5c0602800007c0,  //  318  c3 = count_from r20, 31
    56'h082a0280000001   //  319  r21 = move r20  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h540002a0002940,  //  320  comb_entry = store r21
    56'h40080000052001,  //  321  f4 = test_bit comb  +1
    56'h40060000052940,  //  322  f3 = test_bit comb_entry, 5
    56'h40020000052900,  //  323  f1 = test_bit comb_entry, 4
    56'h400400000528c0,  //  324  f2 = test_bit comb_entry, 3
    56'h40080000052880,  //  325  f4 = test_bit comb_entry, 2
    56'h40060000052840,  //  326  f3 = test_bit comb_entry, 1
    56'h48002000000300,  //  327  index = start_index f4, 12
    56'h4c001800000300,  //  328  index = extend_index f3, 12
    56'h4c000800000300,  //  329  index = extend_index f1, 12
    56'h4c001000000300,  //  330  index = extend_index f2, 12
    56'h4c002000000300,  //  331  index = extend_index f4, 12
    56'h4c001800000300,  //  332  index = extend_index f3, 12
    56'h50000000040007,  //  333  loaded = load comb_x  +7
    56'h40020000052800,  //  334  f1 = test_bit comb_entry
    56'h0a880000000000,  //  335  r4 = move loaded
    56'h50000000040207,  //  336  loaded = load comb_y  +7
    56'h94000240000000,  //  337  r0 = negate_modular r18
    56'h0a8a0000000000,  //  338  r5 = move loaded
    56'h50000000040407,  //  339  loaded = load comb_z  +7
    56'h088c0242000000,  //  340  r6 = move f1 ? r18 : r0
    56'h0a8e0000000000,  //  341  r7 = move loaded
    56'h082c0220000000,  //  342  r22 = move r17
    56'h082e0260000000,  //  343  r23 = move r19
    56'h08300020000000,  //  344  r24 = move r1
    56'h08320100000001,  //  345  r25 = move r8  +1
    56'h6c000800014601,  //  346  call added  +1
    56'h40080000052000,  //  347  f4 = test_bit comb
    56'h40060000052900,  //  348  f3 = test_bit comb_entry, 4
    56'h400200000528c0,  //  349  f1 = test_bit comb_entry, 3
    56'h40040000052880,  //  350  f2 = test_bit comb_entry, 2
    56'h40080000052840,  //  351  f4 = test_bit comb_entry, 1
    56'h40060000052800,  //  352  f3 = test_bit comb_entry
    56'h48002000000300,  //  353  index = start_index f4, 12
    56'h4c001800000300,  //  354  index = extend_index f3, 12
    56'h4c000800000300,  //  355  index = extend_index f1, 12
    56'h4c001000000300,  //  356  index = extend_index f2, 12
    56'h4c002000000300,  //  357  index = extend_index f4, 12
    56'h4c001800000300,  //  358  index = extend_index f3, 12
    56'h54000040040007,  //  359  comb_x = store r2  +7
    56'h54000060040207,  //  360  comb_y = store r3  +7
    56'h54000000040407,  //  361  comb_z = store r0  +7
    56'h50000000002940,  //  362  loaded = load comb_entry
    56'h00000000000000,  //  363  nop
    56'h0a800000000001,  //  364  r0 = move loaded  +1
    56'h15aa00000001c1,  //  365  r21 = subtract r0, #1  +1
    56'h60001820005001,  //  366  loop c3 to 320  +1
    56'h081c0220000000,  //  367  r14 = move r17
    56'h081e0240000000,  //  368  r15 = move r18
    56'h08200260000000,  //  369  r16 = move r19
    56'h081a0280000001,  //  370  r13 = move r20  +1
    56'h60001020004501,  //  371  loop c2 to 276  +1
    56'h58040000000540,  //  372  c2 = count 21
    56'h080001c0000000,  //  373  r0 = move r14
    56'h080401e0000000,  //  374  r2 = move r15
    56'h08060200000001,  //  375  r3 = move r16  +1
    56'h28081860000000,  //  376  r4 = square r3
    56'h200a0060000000,  //  377  r5 = multiply r0, r3
    56'h280c1040000004,  //  378  r6 = square r2  +4
    56'h280a0000000004,  //  379  r5 = square r0  +4
    56'h200e0040000001,  //  380  r7 = multiply r0, r2  +1
    56'h201a0880000001,  //  381  r13 = multiply r1, r4  +1
    56'h180828a0000000,  //  382  r4 = add_modular r5, r5
    56'h20084080000001   //  383  r4 = multiply r8, r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h200e0880000004,  //  384  r7 = multiply r1, r4  +4
    56'h20081060000000,  //  385  r4 = multiply r2, r3
    56'h181a28a0000001,  //  386  r13 = add_modular r5, r5  +1
    56'h180a68a0000000,  //  387  r5 = add_modular r13, r5
    56'h1c1c29a0000001,  //  388  r14 = subtract_modular r5, r13  +1
    56'h200a4080000000,  //  389  r5 = multiply r8, r4
    56'h200c09c0000000,  //  390  r6 = multiply r1, r14
    56'h180838e0000000,  //  391  r4 = add_modular r7, r7
    56'h180a20e0000000,  //  392  r5 = add_modular r4, r7
    56'h180e29a0000000,  //  393  r7 = add_modular r5, r13
    56'h1c1a30a0000000,  //  394  r13 = subtract_modular r6, r5
    56'h200820e0000000,  //  395  r4 = multiply r4, r7
    56'h200a21a0000001,  //  396  r5 = multiply r4, r13  +1
    56'h18082080000000,  //  397  r4 = add_modular r4, r4
    56'h180a30a0000001,  //  398  r5 = add_modular r6, r5  +1
    56'h200c20a0000000,  //  399  r6 = multiply r4, r5
    56'h200e29a0000002,  //  400  r7 = multiply r5, r13  +2
    56'h180a28c0000001,  //  401  r5 = add_modular r5, r6  +1
    56'h200820a0000000,  //  402  r4 = multiply r4, r5
    56'h200838a0000009,  //  403  r4 = multiply r7, r5  +9
    56'h18063080000002,  //  404  r3 = add_modular r6, r4  +2
    56'h1c002880000000,  //  405  r0 = subtract_modular r5, r4
    56'h18043880000000,  //  406  r2 = add_modular r7, r4
    56'h60001020005e01,  //  407  loop c2 to 376  +1
    56'h099200000001c0,  //  408  r9 = move #1
    56'h08160000000000,  //  409  r11 = move r0
    56'h08180040000000,  //  410  r12 = move r2
    56'h08140060000001,  //  411  r10 = move r3  +1
    56'h60000820003f81,  //  412  loop c1 to 254  +1
    56'h74000400000040,  //  413  report 1
    56'h7c000000000001,  //  414  halt  +1
    // abort
    56'h6c000000015041,  //  415  call clear_working_values  +1
    56'h74000000000140,  //  416  report 5
    56'h7c000000000001,  //  417  halt  +1
    // zeroize
    56'h6c000000015041,  //  418  call clear_working_values  +1
    56'h54000000001247,  //  419  operand0 = store r0  +7
    56'h54000000001447,  //  420  operand1 = store r0  +7
    56'h54000000001647,  //  421  operand2 = store r0  +7
    56'h54000000001847,  //  422  operand3 = store r0  +7
    56'h54000000001a47,  //  423  operand4 = store r0  +7
    56'h54000000001c40,  //  424  operand5 = store r0
    56'h54000000001c80,  //  425  operand6 = store r0
    56'h54000000005007,  //  426  key = store r0  +7
    56'h00000000000001,  //  427  nop  +1
    56'h74000000000180,  //  428  report 6
    56'h7c000000000001,  //  429  halt  +1
    // erase
    56'h09800000000001,  //  430  r0 = move #0  +1
    56'h54000000005007,  //  431  key = store r0  +7
    56'h00000000000001,  //  432  nop  +1
    56'h7c000000000001,  //  433  halt  +1
    // point_mul
    56'h50000000005007,  //  434  loaded = load key  +7
    56'h00000000000000,  //  435  nop
    56'h0a820000000000,  //  436  r1 = move loaded
    56'h50000000022007,  //  437  loaded = load n  +7
    56'h00000000000000,  //  438  nop
    56'h16800800000001,  //  439  r0 = subtract r1, loaded  +1
    56'h34020000000002,  //  440  f1 = test_negative r0  +2
    56'h44020820000300,  //  441  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  442  f1 = logic f1, f1, 3
    56'h68000002006f81,  //  443  skip to 446 unless f1  +1
    56'h740000000001c0,  //  444  report 7
    56'h7c000000000001,  //  445  halt  +1
    56'h6c001800013fc1,  //  446  call _modulo_p  +1
    56'h08260040000000   //  447  r19 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h08280000000000,  //  448  r20 = move r0
    56'h08100260000001,  //  449  r8 = move r19  +1
    56'h6c0010000172c1,  //  450  call given_point  +1
    56'h080c0060000000,  //  451  r6 = move r3
    56'h082a0080000000,  //  452  r21 = move r4
    56'h08100260000000,  //  453  r8 = move r19
    56'h08080020000001,  //  454  r4 = move r1  +1
    56'h6c001000018381,  //  455  call multiple  +1
    56'h08000000000000,  //  456  r0 = move r0
    56'h08040040000000,  //  457  r2 = move r2
    56'h30009860000000,  //  458  divider = divide r19, r3
    56'h5c040280003fc2,  //  459  c2 = count_from r20, 255  +2
    56'h00000000000004,  //  460  nop  +4
    56'h60001060007301,  //  461  loop c2 to 460  +1
    56'h00000000000001,  //  462  nop  +1
    56'h04020000000000,  //  463  r1 = quotient divider
    56'h38020020000000,  //  464  f1 = test_zero r1
    56'h218208000001c1,  //  465  r1 = multiply r1, #1  +1
    56'h44020820000300,  //  466  f1 = logic f1, f1, 12
    56'h440408200000ca,  //  467  f2 = logic f1, f1, 3  +10
    56'h20000020000000,  //  468  r0 = multiply r0, r1
    56'h2000102000000c,  //  469  r0 = multiply r2, r1  +12
    56'h08000000000000,  //  470  r0 = move r0
    56'h08020000000000,  //  471  r1 = move r0
    56'h54000000001cc7,  //  472  result0 = store r0  +7
    56'h54000020001ec7,  //  473  result1 = store r1  +7
    56'h00000000000001,  //  474  nop  +1
    56'h74000064000040,  //  475  report f2, 1
    56'h74000002000280,  //  476  report f1, 10
    56'h70000800000001,  //  477  return  +1
    // given_digest
    56'h50000000001c40,  //  478  loaded = load operand5
    56'h00000000000000,  //  479  nop
    56'h0a800000000001,  //  480  r0 = move loaded  +1
    56'h15800000000201,  //  481  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  482  f1 = test_zero r0  +2
    56'h440208200000c0,  //  483  f1 = logic f1, f1, 3
    56'h68000002007a81,  //  484  skip to 490 unless f1  +1
    56'h6c000800018a81,  //  485  call _digest_misfits  +1
    56'h44020800000300,  //  486  f1 = logic f1, 12
    56'h68000002007a81,  //  487  skip to 490 unless f1  +1
    56'h74000000000200,  //  488  report 8
    56'h7c000000000001,  //  489  halt  +1
    56'h70000000000001,  //  490  return  +1
    // sign
    56'h58020000000800,  //  491  c1 = count 32
    56'h78000a0000a602,  //  492  noise = entropy c1  +2
    56'h58020000001000,  //  493  c1 = count 64
    56'h78000c00000002,  //  494  sha2_begin c1  +2
    56'h58020000000800,  //  495  c1 = count 32
    56'h78000c2000a602,  //  496  sha2_absorb c1, noise  +2
    56'h58020000000800,  //  497  c1 = count 32
    56'h78000c20014002,  //  498  sha2_absorb c1, key  +2
    56'h58020000000100,  //  499  c1 = count 4
    56'h78000c20007102,  //  500  sha2_absorb c1, operand5  +2
    56'h58020000000800,  //  501  c1 = count 32
    56'h78000c20006902,  //  502  sha2_absorb c1, operand4  +2
    56'h50000000022007,  //  503  loaded = load n  +7
    56'h58020000000800,  //  504  c1 = count 32
    56'h0a800000000001,  //  505  r0 = move loaded  +1
    56'h540000000024c7,  //  506  curve_value = store r0  +7
    56'h00000000000001,  //  507  nop  +1
    56'h78000c20009302,  //  508  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  //  509  loaded = load gx  +7
    56'h58020000000800,  //  510  c1 = count 32
    56'h0a800000000001   //  511  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h540000000024c7,  //  512  curve_value = store r0  +7
    56'h00000000000001,  //  513  nop  +1
    56'h78000c20009302,  //  514  sha2_absorb c1, curve_value  +2
    56'h58020000000a00,  //  515  c1 = count 40
    56'h78000ca000ae02,  //  516  drawn_nonce = sha2_finish c1  +2
    56'h09800000000000,  //  517  r0 = move #0
    56'h098200000001c1,  //  518  r1 = move #1  +1
    56'h6c001000019341,  //  519  call modulo_n  +1
    56'h94040020000001,  //  520  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  521  set_modulus r2, r0
    56'h50000000023800,  //  522  loaded = load n_top_bit
    56'h09840000000240,  //  523  r2 = move #63
    56'h0a860000000000,  //  524  r3 = move loaded
    56'h08080000000000,  //  525  r4 = move r0
    56'h11861800000280,  //  526  r3 = add r3, #64
    56'h158a18000002c1,  //  527  r5 = subtract r3, #255  +1
    56'h380200a0000000,  //  528  f1 = test_zero r5
    56'h50000000002c07,  //  529  loaded = load drawn_nonce, 2  +7
    56'h5c821842004fc0,  //  530  c1 = count_from f1 ? r2 : r3, 319
    56'h0a840000000001,  //  531  r2 = move loaded  +1
    56'h08840042000001,  //  532  r2 = move f1 ? r2 : r0  +1
    56'h18041000000001,  //  533  r2 = add_modular r2, r0  +1
    56'h18061080000000,  //  534  r3 = add_modular r2, r4
    56'h40020800057001,  //  535  f1 = test_bit c1, drawn_nonce  +1
    56'h18041860000000,  //  536  r2 = add_modular r3, r3
    56'h08880022000000,  //  537  r4 = move f1 ? r1 : r0
    56'h60000820008581,  //  538  loop c1 to 534  +1
    56'h18001080000001,  //  539  r0 = add_modular r2, r4  +1
    56'h6c001000019341,  //  540  call modulo_n  +1
    56'h18020020000001,  //  541  r1 = add_modular r0, r1  +1
    56'h6c000800008bc1,  //  542  call _sign  +1
    56'h44020800000300,  //  543  f1 = logic f1, 12
    56'h440208200000c0,  //  544  f1 = logic f1, f1, 3
    56'h74000002000380,  //  545  report f1, 14
    56'h70000000000001,  //  546  return  +1
    // _require_scalar
    56'h50000000022007,  //  547  loaded = load n  +7
    56'h38020000000000,  //  548  f1 = test_zero r0
    56'h16800000000001,  //  549  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  550  f2 = test_negative r0
    56'h440208200000c1,  //  551  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  552  f1 = logic f2, f1, 8
    56'h44020820000300,  //  553  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  554  f1 = logic f1, f1, 3
    56'h68000002008b81,  //  555  skip to 558 unless f1  +1
    56'h740000000001c0,  //  556  report 7
    56'h7c000000000001,  //  557  halt  +1
    56'h70001000000001,  //  558  return  +1
    // _sign
    56'h50000000005007,  //  559  loaded = load key  +7
    56'h00000000000000,  //  560  nop
    56'h0aac0000000001,  //  561  r22 = move loaded  +1
    56'h080002c0000001,  //  562  r0 = move r22  +1
    56'h6c0010000088c1,  //  563  call _require_scalar  +1
    56'ha8020000000000,  //  564  f1 = test_comb
    56'h080e0020000001,  //  565  r7 = move r1  +1
    56'h6800000200bbc1,  //  566  skip to 751 unless f1  +1
    56'h6c001000019341,  //  567  call modulo_n  +1
    56'h09800000000301,  //  568  r0 = move #256  +1
    56'h20000260000000,  //  569  r0 = multiply r0, r19
    56'h50000000022007,  //  570  loaded = load n  +7
    56'h00000000000004,  //  571  nop  +4
    56'h1d8000000001c1,  //  572  r0 = subtract_modular r0, #1  +1
    56'h18003800000001,  //  573  r0 = add_modular r7, r0  +1
    56'h3c020000000000,  //  574  f1 = test_odd r0
    56'h12840000000001   //  575  r2 = add r0, loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h54800042002e08,  //  576  comb_digits = store f1 ? r2 : r0  +8
    56'h00000000000001,  //  577  nop  +1
    56'h6c001800013fc1,  //  578  call _modulo_p  +1
    56'h08100040000000,  //  579  r8 = move r2
    56'h08120000000000,  //  580  r9 = move r0
    56'h080a0100000001,  //  581  r5 = move r8  +1
    56'h6c001000014341,  //  582  call law  +1
    56'h08060060000000,  //  583  r3 = move r3
    56'h08080080000000,  //  584  r4 = move r4
    56'h098a0000000000,  //  585  r5 = move #0
    56'h58040000000540,  //  586  c2 = count 21
    56'h080c0100000000,  //  587  r6 = move r8
    56'h081400a0000001,  //  588  r10 = move r5  +1
    56'h4004100005dbc0,  //  589  f2 = test_bit c2, comb_digits, 111
    56'h4002100005c040,  //  590  f1 = test_bit c2, comb_digits, 1
    56'h4006100005d640,  //  591  f3 = test_bit c2, comb_digits, 89
    56'h4008100005c5c0,  //  592  f4 = test_bit c2, comb_digits, 23
    56'h400a100005d0c0,  //  593  f5 = test_bit c2, comb_digits, 67
    56'h440c0000000000,  //  594  f6 = logic
    56'h400c100005cb40,  //  595  f6 = test_bit c2, comb_digits, 45
    56'h48003000000300,  //  596  index = start_index f6, 12
    56'h281628a0000000,  //  597  r11 = square r5
    56'h4c002020000240,  //  598  index = extend_index f4, f1, 9
    56'h4c003020000240,  //  599  index = extend_index f6, f1, 9
    56'h4c002820000240,  //  600  index = extend_index f5, f1, 9
    56'h4c001820000240,  //  601  index = extend_index f3, f1, 9
    56'h4c001020000240,  //  602  index = extend_index f2, f1, 9
    56'h50000000040007,  //  603  loaded = load comb_x  +7
    56'h281a5140000000,  //  604  r13 = square r10
    56'h0a980000000000,  //  605  r12 = move loaded
    56'h50000000040207,  //  606  loaded = load comb_y  +7
    56'h440600000003c0,  //  607  f3 = logic 15
    56'h4004100005ec40,  //  608  f2 = test_bit c2, comb_digits, 177
    56'h201e28c0000000,  //  609  r15 = multiply r5, r6
    56'h0a9c0000000000,  //  610  r14 = move loaded
    56'h50000000040407,  //  611  loaded = load comb_z  +7
    56'h20223140000000,  //  612  r17 = multiply r6, r10
    56'h48001800000300,  //  613  index = start_index f3, 12
    56'h4006100005e140,  //  614  f3 = test_bit c2, comb_digits, 133
    56'h4008100005f740,  //  615  f4 = test_bit c2, comb_digits, 221
    56'h400a100005e6c0,  //  616  f5 = test_bit c2, comb_digits, 155
    56'h400a100005fcc0,  //  617  f5 = test_bit c2, comb_digits, 243
    56'h0aa00000000000,  //  618  r16 = move loaded
    56'h4c002860000240,  //  619  index = extend_index f5, f3, 9
    56'h4004100005f1c0,  //  620  f2 = test_bit c2, comb_digits, 199
    56'h4c001060000240,  //  621  index = extend_index f2, f3, 9
    56'h20242940000000,  //  622  r18 = multiply r5, r10
    56'h4c001060000240,  //  623  index = extend_index f2, f3, 9
    56'h4c002060000240,  //  624  index = extend_index f4, f3, 9
    56'h4c002860000240,  //  625  index = extend_index f5, f3, 9
    56'h50000000040007,  //  626  loaded = load comb_x  +7
    56'h283030c0000000,  //  627  r24 = square r6
    56'h0aaa0000000000,  //  628  r21 = move loaded
    56'h50000000040207,  //  629  loaded = load comb_y  +7
    56'h201a21a0000000,  //  630  r13 = multiply r4, r13
    56'h0aae0000000000,  //  631  r23 = move loaded
    56'h50000000040407,  //  632  loaded = load comb_z  +7
    56'h203419a0000000,  //  633  r26 = multiply r3, r13
    56'h202e62a0000002,  //  634  r23 = multiply r12, r21  +2
    56'h0aa40000000000,  //  635  r18 = move loaded
    56'h18329240000000,  //  636  r25 = add_modular r18, r18
    56'h20188240000000,  //  637  r12 = multiply r16, r18
    56'h20321b20000000,  //  638  r25 = multiply r3, r25
    56'h1834aa40000000   //  639  r26 = add_modular r21, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h18366200000000,  //  640  r27 = add_modular r12, r16
    56'h943802e0000000,  //  641  r28 = negate_modular r23
    56'h943201c0000000,  //  642  r25 = negate_modular r14
    56'h20162320000000,  //  643  r11 = multiply r4, r25
    56'h2038db40000000,  //  644  r28 = multiply r27, r26
    56'h089ce2e6000000,  //  645  r14 = move f3 ? r23 : r28
    56'h08aac9c2000000,  //  646  r21 = move f1 ? r14 : r25
    56'h1818a9c0000000,  //  647  r12 = add_modular r21, r14
    56'h183262a0000000,  //  648  r25 = add_modular r12, r21
    56'h2038a9c0000000,  //  649  r28 = multiply r21, r14
    56'h203ac980000001,  //  650  r29 = multiply r25, r12  +1
    56'h18365960000000,  //  651  r27 = add_modular r11, r11
    56'h1c165b40000000,  //  652  r11 = subtract_modular r11, r26
    56'h1836d960000000,  //  653  r27 = add_modular r27, r11
    56'h20241980000000,  //  654  r18 = multiply r3, r12
    56'h201a1960000000,  //  655  r13 = multiply r3, r11
    56'h181eb980000000,  //  656  r15 = add_modular r23, r12
    56'h181e79e0000000,  //  657  r15 = add_modular r15, r15
    56'h1c34e1e0000000,  //  658  r26 = subtract_modular r28, r15
    56'h1836db40000000,  //  659  r27 = add_modular r27, r26
    56'h20321b40000000,  //  660  r25 = multiply r3, r26
    56'h20207b60000000,  //  661  r16 = multiply r15, r27
    56'h1820bae0000000,  //  662  r16 = add_modular r23, r23
    56'h182aaa00000000,  //  663  r21 = add_modular r21, r16
    56'h181cbb80000000,  //  664  r14 = add_modular r23, r28
    56'h18247240000000,  //  665  r18 = add_modular r14, r18
    56'h201c2180000000,  //  666  r14 = multiply r4, r12
    56'h201caa40000000,  //  667  r14 = multiply r21, r18
    56'h18226b20000000,  //  668  r17 = add_modular r13, r25
    56'h181c8a20000000,  //  669  r14 = add_modular r17, r17
    56'h1c2ae9c0000000,  //  670  r21 = subtract_modular r29, r14
    56'h1c32ba40000000,  //  671  r25 = subtract_modular r23, r18
    56'h20322340000000,  //  672  r25 = multiply r4, r26
    56'h20341b20000000,  //  673  r26 = multiply r3, r25
    56'h182e82e0000000,  //  674  r23 = add_modular r16, r23
    56'h1816c220000000,  //  675  r11 = add_modular r24, r17
    56'h181859a0000000,  //  676  r12 = add_modular r11, r13
    56'h181ae180000000,  //  677  r13 = add_modular r28, r12
    56'h201e7180000000,  //  678  r15 = multiply r14, r12
    56'h20307160000000,  //  679  r24 = multiply r14, r11
    56'h181a7320000000,  //  680  r13 = add_modular r14, r25
    56'h1c1c71a0000000,  //  681  r14 = subtract_modular r14, r13
    56'h1824e1a0000000,  //  682  r18 = add_modular r28, r13
    56'h182eba40000000,  //  683  r23 = add_modular r23, r18
    56'h20167240000000,  //  684  r11 = multiply r14, r18
    56'h201caae0000002,  //  685  r14 = multiply r21, r23  +2
    56'h1822cb40000000,  //  686  r17 = add_modular r25, r26
    56'h1c1cc220000000,  //  687  r14 = subtract_modular r24, r17
    56'h201a7220000000,  //  688  r13 = multiply r14, r17
    56'h202079c0000002,  //  689  r16 = multiply r15, r14  +2
    56'h1c1ae1a0000001,  //  690  r13 = subtract_modular r28, r13  +1
    56'h2018a9a0000000,  //  691  r12 = multiply r21, r13
    56'h201e59c0000001,  //  692  r15 = multiply r11, r14  +1
    56'h1816c200000000,  //  693  r11 = add_modular r24, r16
    56'h181c59c0000001,  //  694  r14 = add_modular r11, r14  +1
    56'h202059c0000000,  //  695  r16 = multiply r11, r14
    56'h202291a0000004,  //  696  r17 = multiply r18, r13  +4
    56'h2024ba20000000,  //  697  r18 = multiply r23, r17
    56'h2022d980000000,  //  698  r17 = multiply r27, r12
    56'h1c1881e0000000,  //  699  r12 = subtract_modular r16, r15
    56'h1c1a61a0000000,  //  700  r13 = subtract_modular r12, r13
    56'h18206160000000,  //  701  r16 = add_modular r12, r11
    56'h182269c0000000,  //  702  r17 = add_modular r13, r14
    56'h201861a0000000   //  703  r12 = multiply r12, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h20228220000004,  //  704  r17 = multiply r16, r17  +4
    56'h20222200000000,  //  705  r17 = multiply r4, r16
    56'h201c1a00000000,  //  706  r14 = multiply r3, r16
    56'h181e8a40000000,  //  707  r15 = add_modular r17, r18
    56'h181a7a20000000,  //  708  r13 = add_modular r15, r17
    56'h181869e0000000,  //  709  r12 = add_modular r13, r15
    56'h182261a0000000,  //  710  r17 = add_modular r12, r13
    56'h201669e0000000,  //  711  r11 = multiply r13, r15
    56'h201a8980000000,  //  712  r13 = multiply r17, r12
    56'h18246200000001,  //  713  r18 = add_modular r12, r16  +1
    56'h1c228a40000001,  //  714  r17 = subtract_modular r17, r18  +1
    56'h201c1a20000000,  //  715  r14 = multiply r3, r17
    56'h201c2220000000,  //  716  r14 = multiply r4, r17
    56'h181679c0000000,  //  717  r11 = add_modular r15, r14
    56'h181a6960000000,  //  718  r13 = add_modular r13, r11
    56'h1c1e61c0000000,  //  719  r15 = subtract_modular r12, r14
    56'h181e6180000000,  //  720  r15 = add_modular r12, r12
    56'h201a19e0000000,  //  721  r13 = multiply r3, r15
    56'h20206960000000,  //  722  r16 = multiply r13, r11
    56'h18187980000000,  //  723  r12 = add_modular r15, r12
    56'h18186160000000,  //  724  r12 = add_modular r12, r11
    56'h181861c0000000,  //  725  r12 = add_modular r12, r14
    56'h1c1a6980000001,  //  726  r13 = subtract_modular r13, r12  +1
    56'h20166980000000,  //  727  r11 = multiply r13, r12
    56'h181e89c0000001,  //  728  r15 = add_modular r17, r14  +1
    56'h1c2259e0000001,  //  729  r17 = subtract_modular r11, r15  +1
    56'h20186a20000001,  //  730  r12 = multiply r13, r17  +1
    56'h18165a00000000,  //  731  r11 = add_modular r11, r16
    56'h181659e0000000,  //  732  r11 = add_modular r11, r15
    56'h1c1a8160000000,  //  733  r13 = subtract_modular r16, r11
    56'h181c71a0000000,  //  734  r14 = add_modular r14, r13
    56'h201a6960000000,  //  735  r13 = multiply r13, r11
    56'h201c5a20000001,  //  736  r14 = multiply r11, r17  +1
    56'h201e61c0000002,  //  737  r15 = multiply r12, r14  +2
    56'h201669c000000a,  //  738  r11 = multiply r13, r14  +10
    56'h18146960000001,  //  739  r10 = add_modular r13, r11  +1
    56'h180c71e0000000,  //  740  r6 = add_modular r14, r15
    56'h1c0a6160000000,  //  741  r5 = subtract_modular r12, r11
    56'h60001020009341,  //  742  loop c2 to 589  +1
    56'h30004140000000,  //  743  divider = divide r8, r10
    56'h5c040120003fc2,  //  744  c2 = count_from r9, 255  +2
    56'h00000000000004,  //  745  nop  +4
    56'h6000106000ba41,  //  746  loop c2 to 745  +1
    56'h00000000000001,  //  747  nop  +1
    56'h04060000000001,  //  748  r3 = quotient divider  +1
    56'h2006286000000d,  //  749  r3 = multiply r5, r3  +13
    56'h218e18000001cd,  //  750  r7 = multiply r3, #1  +13
    56'ha8020000000000,  //  751  f1 = test_comb
    56'h082e00e0000001,  //  752  r23 = move r7  +1
    56'h440208200000c0,  //  753  f1 = logic f1, f1, 3
    56'h6800000200c241,  //  754  skip to 777 unless f1  +1
    56'h6c001800013fc1,  //  755  call _modulo_p  +1
    56'h08300040000000,  //  756  r24 = move r2
    56'h08320000000000,  //  757  r25 = move r0
    56'h50000000025007,  //  758  loaded = load gx  +7
    56'h08100300000000,  //  759  r8 = move r24
    56'h0a800000000000,  //  760  r0 = move loaded
    56'h08080020000000,  //  761  r4 = move r1
    56'h200c0300000000,  //  762  r6 = multiply r0, r24
    56'h50000000025807,  //  763  loaded = load gy  +7
    56'h00000000000000,  //  764  nop
    56'h0a800000000001,  //  765  r0 = move loaded  +1
    56'h202a030000000d,  //  766  r21 = multiply r0, r24  +13
    56'h6c001000018381   //  767  call multiple  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h08000000000000,  //  768  r0 = move r0
    56'h3000c060000000,  //  769  divider = divide r24, r3
    56'h5c040320003fc2,  //  770  c2 = count_from r25, 255  +2
    56'h00000000000004,  //  771  nop  +4
    56'h6000106000c0c1,  //  772  loop c2 to 771  +1
    56'h00000000000001,  //  773  nop  +1
    56'h04040000000001,  //  774  r2 = quotient divider  +1
    56'h2000004000000d,  //  775  r0 = multiply r0, r2  +13
    56'h21ae00000001cd,  //  776  r23 = multiply r0, #1  +13
    56'h6c001000019341,  //  777  call modulo_n  +1
    56'h08120260000000,  //  778  r9 = move r19
    56'h08140280000000,  //  779  r10 = move r20
    56'h08160120000000,  //  780  r11 = move r9
    56'h08060140000001,  //  781  r3 = move r10  +1
    56'h6c0010000196c1,  //  782  call cut_digest  +1
    56'h08000000000000,  //  783  r0 = move r0
    56'h08040040000000,  //  784  r2 = move r2
    56'h2002b920000000,  //  785  r1 = multiply r23, r9
    56'h2006b120000000,  //  786  r3 = multiply r22, r9
    56'h20080920000000,  //  787  r4 = multiply r1, r9
    56'h5c040140003fca,  //  788  c2 = count_from r10, 255  +10
    56'h20041020000001,  //  789  r2 = multiply r2, r1  +1
    56'h2004108000000b,  //  790  r2 = multiply r2, r4  +11
    56'h20041060000001,  //  791  r2 = multiply r2, r3  +1
    56'h3000484000000b,  //  792  divider = divide r9, r2  +11
    56'h18000040000001,  //  793  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  794  nop  +4
    56'h6000106000c681,  //  795  loop c2 to 794  +1
    56'h00000000000001,  //  796  nop  +1
    56'h04040000000000,  //  797  r2 = quotient divider
    56'h218008000001c0,  //  798  r0 = multiply r1, #1
    56'h20000040000000,  //  799  r0 = multiply r0, r2
    56'h3802002000000b,  //  800  f1 = test_zero r1  +11
    56'h08020000000000,  //  801  r1 = move r0
    56'h218000000001c0,  //  802  r0 = multiply r0, #1
    56'h54000020001cc7,  //  803  result0 = store r1  +7
    56'h38040000000002,  //  804  f2 = test_zero r0  +2
    56'h44020840000380,  //  805  f1 = logic f1, f2, 14
    56'h44020820000300,  //  806  f1 = logic f1, f1, 12
    56'h08000000000000,  //  807  r0 = move r0
    56'h440208200000c0,  //  808  f1 = logic f1, f1, 3
    56'h54000000001ec7,  //  809  result1 = store r0  +7
    56'h00000000000001,  //  810  nop  +1
    56'h74000062000040,  //  811  report f1, 1
    56'h44020800000300,  //  812  f1 = logic f1, 12
    56'h70000800000001,  //  813  return  +1
    // verify
    56'h50000000001647,  //  814  loaded = load operand2  +7
    56'h00000000000000,  //  815  nop
    56'h0a820000000000,  //  816  r1 = move loaded
    56'h50000000001847,  //  817  loaded = load operand3  +7
    56'h08000020000000,  //  818  r0 = move r1
    56'h0a920000000001,  //  819  r9 = move loaded  +1
    56'h6c0010000088c1,  //  820  call _require_scalar  +1
    56'h08000120000001,  //  821  r0 = move r9  +1
    56'h6c0010000088c1,  //  822  call _require_scalar  +1
    56'h6c001000019341,  //  823  call modulo_n  +1
    56'h08140260000000,  //  824  r10 = move r19
    56'h08180280000000,  //  825  r12 = move r20
    56'h08160140000000,  //  826  r11 = move r10
    56'h08060180000001,  //  827  r3 = move r12  +1
    56'h6c0010000196c1,  //  828  call cut_digest  +1
    56'h08000000000000,  //  829  r0 = move r0
    56'h08040040000000,  //  830  r2 = move r2
    56'h20064940000000   //  831  r3 = multiply r9, r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h5c020180003fcc,  //  832  c1 = count_from r12, 255  +12
    56'h2006106000000d,  //  833  r3 = multiply r2, r3  +13
    56'h30005060000000,  //  834  divider = divide r10, r3
    56'h00000000000004,  //  835  nop  +4
    56'h6000086000d0c1,  //  836  loop c1 to 835  +1
    56'h00000000000001,  //  837  nop  +1
    56'h04060000000000,  //  838  r3 = quotient divider
    56'h20000940000000,  //  839  r0 = multiply r1, r10
    56'h2000006000000c,  //  840  r0 = multiply r0, r3  +12
    56'h20001000000000,  //  841  r0 = multiply r2, r0
    56'h21aa00000001cc,  //  842  r21 = multiply r0, #1  +12
    56'h2000006000000d,  //  843  r0 = multiply r0, r3  +13
    56'h21ac00000001cd,  //  844  r22 = multiply r0, #1  +13
    56'h6c001800013fc1,  //  845  call _modulo_p  +1
    56'h08100040000001,  //  846  r8 = move r2  +1
    56'h6c0010000172c1,  //  847  call given_point  +1
    56'h380202a0000000,  //  848  f1 = test_zero r21
    56'h080602a0000001,  //  849  r3 = move r21  +1
    56'h6c001800019ec1,  //  850  call _recode_first  +1
    56'h44061800000300,  //  851  f3 = logic f3, 12
    56'h44081000000300,  //  852  f4 = logic f2, 12
    56'h080a02c0000001,  //  853  r5 = move r22  +1
    56'h6c00080001a2c1,  //  854  call _recode_second  +1
    56'h44041000000300,  //  855  f2 = logic f2, 12
    56'h440a2800000300,  //  856  f5 = logic f5, 12
    56'h6c001800013fc1,  //  857  call _modulo_p  +1
    56'h08000040000000,  //  858  r0 = move r2
    56'h50000000024007,  //  859  loaded = load a  +7
    56'h00000000000000,  //  860  nop
    56'h0a840000000001,  //  861  r2 = move loaded  +1
    56'h200e1000000000,  //  862  r7 = multiply r2, r0
    56'h50000000025007,  //  863  loaded = load gx  +7
    56'h00000000000000,  //  864  nop
    56'h0a840000000001,  //  865  r2 = move loaded  +1
    56'h20121000000000,  //  866  r9 = multiply r2, r0
    56'h50000000025807,  //  867  loaded = load gy  +7
    56'h081000e0000000,  //  868  r8 = move r7
    56'h0a840000000001,  //  869  r2 = move loaded  +1
    56'h20141000000000,  //  870  r10 = multiply r2, r0
    56'h50000000001247,  //  871  loaded = load operand0  +7
    56'h00000000000000,  //  872  nop
    56'h0a840000000001,  //  873  r2 = move loaded  +1
    56'h20161000000000,  //  874  r11 = multiply r2, r0
    56'h50000000001447,  //  875  loaded = load operand1  +7
    56'h00000000000000,  //  876  nop
    56'h0a840000000001,  //  877  r2 = move loaded  +1
    56'h2018100000000d,  //  878  r12 = multiply r2, r0  +13
    56'h6c00080001a6c1,  //  879  call ladder_start  +1
    56'h081a00a0000000,  //  880  r13 = move r5
    56'h081c0000000000,  //  881  r14 = move r0
    56'h081e0040000000,  //  882  r15 = move r2
    56'h08200060000000,  //  883  r16 = move r3
    56'h08220080000000,  //  884  r17 = move r4
    56'h081600c0000000,  //  885  r11 = move r6
    56'h08120160000000,  //  886  r9 = move r11
    56'h08140180000000,  //  887  r10 = move r12
    56'h081000e0000001,  //  888  r8 = move r7  +1
    56'h6c00080001a6c1,  //  889  call ladder_start  +1
    56'h080000a0000000,  //  890  r0 = move r5
    56'h080a0000000000,  //  891  r5 = move r0
    56'h080e0040000000,  //  892  r7 = move r2
    56'h08180060000000,  //  893  r12 = move r3
    56'h08040080000000,  //  894  r2 = move r4
    56'h080c00c0000000   //  895  r6 = move r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h50000000023800,  //  896  loaded = load n_top_bit
    56'h440e00000003c0,  //  897  f7 = logic 15
    56'h0a860000000000,  //  898  r3 = move loaded
    56'h440c00000003c0,  //  899  f6 = logic 15
    56'h5c020060003fc0,  //  900  c1 = count_from r3, 255
    56'h080601a0000000,  //  901  r3 = move r13
    56'h080801c0000000,  //  902  r4 = move r14
    56'h081001e0000000,  //  903  r8 = move r15
    56'h08120200000000,  //  904  r9 = move r16
    56'h08140220000000,  //  905  r10 = move r17
    56'h08160160000001,  //  906  r11 = move r11  +1
    56'h40100800060840,  //  907  f8 = test_bit c1, bits0, 1
    56'h181a4160000000,  //  908  r13 = add_modular r8, r11
    56'h40120800065040,  //  909  f9 = test_bit c1, bits1, 1
    56'h201a41a0000000,  //  910  r13 = multiply r8, r13
    56'h441440e0000180,  //  911  f10 = logic f8, f7, 6
    56'h089a2074000000,  //  912  r13 = move f10 ? r3 : r4
    56'h28a06914000000,  //  913  r16 = square f10 ? r8 : r13
    56'h089a1894000000,  //  914  r13 = move f10 ? r4 : r3
    56'h201c6940000000,  //  915  r14 = multiply r13, r10
    56'h201e6940000002,  //  916  r15 = multiply r13, r10  +2
    56'h441448c0000180,  //  917  f10 = logic f9, f6, 6
    56'h089a00b4000001,  //  918  r13 = move f10 ? r5 : r0  +1
    56'h201e6840000000,  //  919  r15 = multiply r13, r2
    56'h181c38c0000000,  //  920  r14 = add_modular r7, r6
    56'h089e2814000000,  //  921  r15 = move f10 ? r0 : r5
    56'h202439c0000001,  //  922  r18 = multiply r7, r14  +1
    56'h201a7840000000,  //  923  r13 = multiply r15, r2
    56'h28aa70f4000003,  //  924  r21 = square f10 ? r7 : r14  +3
    56'h1c1e79a0000001,  //  925  r15 = subtract_modular r15, r13  +1
    56'h202c81e0000001,  //  926  r22 = multiply r16, r15  +1
    56'h1c2271a0000000,  //  927  r17 = subtract_modular r14, r13
    56'h200681a0000001,  //  928  r3 = multiply r16, r13  +1
    56'h20247220000000,  //  929  r18 = multiply r14, r17
    56'h202e89a0000005,  //  930  r23 = multiply r17, r13  +5
    56'h2000aa40000000,  //  931  r0 = multiply r21, r18
    56'h1c1e6a40000000,  //  932  r15 = subtract_modular r13, r18
    56'h1c247a40000000,  //  933  r18 = subtract_modular r15, r18
    56'h201a7a40000001,  //  934  r13 = multiply r15, r18  +1
    56'h2020aa40000000,  //  935  r16 = multiply r21, r18
    56'h201e69e0000002,  //  936  r15 = multiply r13, r15  +2
    56'h181c89c0000000,  //  937  r14 = add_modular r17, r14
    56'h181cbac0000000,  //  938  r14 = add_modular r23, r22
    56'h1c127200000000,  //  939  r9 = subtract_modular r14, r16
    56'h20107200000000,  //  940  r8 = multiply r14, r16
    56'h181c92c0000001,  //  941  r14 = add_modular r18, r22  +1
    56'h201649c0000000,  //  942  r11 = multiply r9, r14
    56'h181e79a0000000,  //  943  r15 = add_modular r15, r13
    56'h281471c0000000,  //  944  r10 = square r14
    56'h440c4800000300,  //  945  f6 = logic f9, 12
    56'h1c187aa0000000,  //  946  r12 = subtract_modular r15, r21
    56'h181a6a00000000,  //  947  r13 = add_modular r13, r16
    56'h181a7a00000000,  //  948  r13 = add_modular r15, r16
    56'h200e6aa0000000,  //  949  r7 = multiply r13, r21
    56'h440e4000000300,  //  950  f7 = logic f8, 12
    56'h200c61a0000000,  //  951  r6 = multiply r12, r13
    56'h180819c0000000,  //  952  r4 = add_modular r3, r14
    56'h180a01a0000000,  //  953  r5 = add_modular r0, r13
    56'h280469a0000000,  //  954  r2 = square r13
    56'h6000082000e2c1,  //  955  loop c1 to 907  +1
    56'h0000000000000a,  //  956  nop  +10
    56'h440e38e00000c0,  //  957  f7 = logic f7, f7, 3
    56'h0884188e000000,  //  958  r2 = move f7 ? r4 : r3
    56'h0886206e000000   //  959  r3 = move f7 ? r3 : r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h18084160000000,  //  960  r4 = add_modular r8, r11
    56'h440c30c00000c0,  //  961  f6 = logic f6, f6, 3
    56'h0888408e000000,  //  962  r4 = move f7 ? r4 : r8
    56'h089600ac000000,  //  963  r11 = move f6 ? r5 : r0
    56'h089a280c000000,  //  964  r13 = move f6 ? r0 : r5
    56'h180038c0000000,  //  965  r0 = add_modular r7, r6
    56'h080a0120000000,  //  966  r5 = move r9
    56'h089c380c000000,  //  967  r14 = move f6 ? r0 : r7
    56'h50000000021007,  //  968  loaded = load p_r_squared  +7
    56'h44061800000300,  //  969  f3 = logic f3, 12
    56'h0a9e0000000000,  //  970  r15 = move loaded
    56'h50000000021800,  //  971  loaded = load p_top_bit
    56'h440c2000000300,  //  972  f6 = logic f4, 12
    56'h0aa00000000000,  //  973  r16 = move loaded
    56'h50000000024007,  //  974  loaded = load a  +7
    56'h00000000000000,  //  975  nop
    56'h0a800000000001,  //  976  r0 = move loaded  +1
    56'h202201e0000000,  //  977  r17 = multiply r0, r15
    56'h50000000025007,  //  978  loaded = load gx  +7
    56'h00000000000000,  //  979  nop
    56'h0a800000000001,  //  980  r0 = move loaded  +1
    56'h200c01e0000000,  //  981  r6 = multiply r0, r15
    56'h50000000025807,  //  982  loaded = load gy  +7
    56'h080e0220000000,  //  983  r7 = move r17
    56'h0a800000000001,  //  984  r0 = move loaded  +1
    56'h200001e000000d,  //  985  r0 = multiply r0, r15  +13
    56'h6c00180001ab01,  //  986  call _ladder_end  +1
    56'h08240120000000,  //  987  r18 = move r9
    56'h082a0140000000,  //  988  r21 = move r10
    56'h082c0100000000,  //  989  r22 = move r8
    56'h50000000001247,  //  990  loaded = load operand0  +7
    56'h08040160000000,  //  991  r2 = move r11
    56'h0a960000000000,  //  992  r11 = move loaded
    56'h080601a0000000,  //  993  r3 = move r13
    56'h200c59e0000000,  //  994  r6 = multiply r11, r15
    56'h50000000001447,  //  995  loaded = load operand1  +7
    56'h080801c0000000,  //  996  r4 = move r14
    56'h0a960000000000,  //  997  r11 = move loaded
    56'h080a0180000000,  //  998  r5 = move r12
    56'h200059e0000000,  //  999  r0 = multiply r11, r15
    56'h080e0220000000,  // 1000  r7 = move r17
    56'h44061000000300,  // 1001  f3 = logic f2, 12
    56'h440c280000030a,  // 1002  f6 = logic f5, 12  +10
    56'h6c00180001ab01,  // 1003  call _ladder_end  +1
    56'h08120120000000,  // 1004  r9 = move r9
    56'h08000140000000,  // 1005  r0 = move r10
    56'h08100100000000,  // 1006  r8 = move r8
    56'h080a01e0000001,  // 1007  r5 = move r15  +1
    56'h6c001000014341,  // 1008  call law  +1
    56'h08300060000000,  // 1009  r24 = move r3
    56'h08320080000000,  // 1010  r25 = move r4
    56'h08080240000000,  // 1011  r4 = move r18
    56'h080a02a0000000,  // 1012  r5 = move r21
    56'h080e02c0000000,  // 1013  r7 = move r22
    56'h082c0120000000,  // 1014  r22 = move r9
    56'h080c0000000000,  // 1015  r6 = move r0
    56'h082e0100000001,  // 1016  r23 = move r8  +1
    56'h6c000800014601,  // 1017  call added  +1
    56'h08000040000000,  // 1018  r0 = move r2
    56'h08000000000000,  // 1019  r0 = move r0
    56'h08800122000000,  // 1020  r0 = move f1 ? r9 : r0
    56'h08840102000000,  // 1021  r2 = move f1 ? r8 : r0
    56'h50000000001647,  // 1022  loaded = load operand2  +7
    56'h00000000000000   // 1023  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h0a860000000000,  // 1024  r3 = move loaded
    56'h50000000020007,  // 1025  loaded = load p  +7
    56'h200c19e0000000,  // 1026  r6 = multiply r3, r15
    56'h0a880000000000,  // 1027  r4 = move loaded
    56'h50000000022007,  // 1028  loaded = load n  +7
    56'h140a1880000000,  // 1029  r5 = subtract r3, r4
    56'h0a8a0000000000,  // 1030  r5 = move loaded
    56'h340400a0000000,  // 1031  f2 = test_negative r5
    56'h200c29e0000000,  // 1032  r6 = multiply r5, r15
    56'h200c3040000000,  // 1033  r6 = multiply r6, r2
    56'h140c1880000000,  // 1034  r6 = subtract r3, r4
    56'h38020040000000,  // 1035  f1 = test_zero r2
    56'h100c30a0000001,  // 1036  r6 = add r6, r5  +1
    56'h340600c0000000,  // 1037  f3 = test_negative r6
    56'h440208200000c6,  // 1038  f1 = logic f1, f1, 3  +6
    56'h20083040000000,  // 1039  r4 = multiply r6, r2
    56'h1c0c3000000001,  // 1040  r6 = subtract_modular r6, r0  +1
    56'h380800c0000000,  // 1041  f4 = test_zero r6
    56'h14082880000001,  // 1042  r4 = subtract r5, r4  +1
    56'h44082040000200,  // 1043  f4 = logic f4, f2, 8
    56'h100820a0000001,  // 1044  r4 = add r4, r5  +1
    56'h34040080000004,  // 1045  f2 = test_negative r4  +4
    56'h180820c0000000,  // 1046  r4 = add_modular r4, r6
    56'h09880000000000,  // 1047  r4 = move #0
    56'h380a0080000002,  // 1048  f5 = test_zero r4  +2
    56'h44062860000200,  // 1049  f3 = logic f5, f3, 8
    56'h44062060000380,  // 1050  f3 = logic f4, f3, 14
    56'h44021820000200,  // 1051  f1 = logic f3, f1, 8
    56'h08882062000001,  // 1052  r4 = move f1 ? r3 : r4  +1
    56'h68000004010981,  // 1053  skip to 1062 unless f2  +1
    56'h30007840000000,  // 1054  divider = divide r15, r2
    56'h5c020200003fc2,  // 1055  c1 = count_from r16, 255  +2
    56'h00000000000004,  // 1056  nop  +4
    56'h60000860010801,  // 1057  loop c1 to 1056  +1
    56'h00000000000001,  // 1058  nop  +1
    56'h04040000000001,  // 1059  r2 = quotient divider  +1
    56'h2000004000000d,  // 1060  r0 = multiply r0, r2  +13
    56'h218800000001cd,  // 1061  r4 = multiply r0, #1  +13
    56'h6c001000019341,  // 1062  call modulo_n  +1
    56'h08000260000001,  // 1063  r0 = move r19  +1
    56'h20002000000000,  // 1064  r0 = multiply r4, r0
    56'h2002080000000d,  // 1065  r1 = multiply r1, r0  +13
    56'h1c000020000001,  // 1066  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 1067  f1 = test_zero r0  +2
    56'h44020820000300,  // 1068  f1 = logic f1, f1, 12
    56'h74000002000040,  // 1069  report f1, 1
    56'h70000000000001,  // 1070  return  +1
    // absorb_message
    56'h6c00080001b4c1,  // 1071  call begin_chosen  +1
    56'h78000000000002,  // 1072  receive  +2
    56'h50000000000200,  // 1073  loaded = load chunk_length
    56'h09800000000301,  // 1074  r0 = move #256  +1
    56'h16800000000001,  // 1075  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1076  f1 = test_negative r0  +2
    56'h68000002010e01,  // 1077  skip to 1080 unless f1  +1
    56'h74000000000200,  // 1078  report 8
    56'h7c000000000001,  // 1079  halt  +1
    56'h40020000004200,  // 1080  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1081  loaded = load chunk_length
    56'h00000000000000,  // 1082  nop
    56'h440208200000c0,  // 1083  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1084  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 1085  sha2_absorb c1, chunk0  +2
    56'h68000002010c01,  // 1086  skip to 1072 unless f1  +1
    56'h70000000000001   // 1087  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    // sign_deterministically
    56'h6c00080001b4c1,  // 1088  call begin_chosen  +1
    56'h50000000023800,  // 1089  loaded = load n_top_bit
    56'h09bc0000000340,  // 1090  r30 = move #3
    56'h0a800000000001,  // 1091  r0 = move loaded  +1
    56'h11be0000000381,  // 1092  r31 = add r0, #8  +1
    56'h6c00080001b9c1,  // 1093  call shifted_right  +1
    56'h540004000034c7,  // 1094  candidate_bytes0 = store r32  +7
    56'h50000000001c40,  // 1095  loaded = load operand5
    56'h00000000000000,  // 1096  nop
    56'h0a800000000000,  // 1097  r0 = move loaded
    56'h50000000023800,  // 1098  loaded = load n_top_bit
    56'h10000000000001,  // 1099  r0 = add r0, r0  +1
    56'h10000000000001,  // 1100  r0 = add r0, r0  +1
    56'h10000000000001,  // 1101  r0 = add r0, r0  +1
    56'h16800000000001,  // 1102  r0 = subtract r0, loaded  +1
    56'h15bc00000001c0,  // 1103  r30 = subtract r0, #1
    56'h50000000001a47,  // 1104  loaded = load operand4  +7
    56'h00000000000000,  // 1105  nop
    56'h0abe0000000001,  // 1106  r31 = move loaded  +1
    56'h6c00080001b9c1,  // 1107  call shifted_right  +1
    56'h08000400000001,  // 1108  r0 = move r32  +1
    56'h6c001000019341,  // 1109  call modulo_n  +1
    56'h20000260000000,  // 1110  r0 = multiply r0, r19
    56'h09800000000300,  // 1111  r0 = move #256
    56'h09800000000000,  // 1112  r0 = move #0
    56'h540000000038c0,  // 1113  separators = store r0
    56'h54000000003907,  // 1114  mac_key = store r0  +7
    56'h00000000000000,  // 1115  nop
    56'h09800000000000,  // 1116  r0 = move #0
    56'h218400000001c0,  // 1117  r2 = multiply r0, #1
    56'h54000000003b07,  // 1118  mac_key = store r0, 8  +7
    56'h098000000003c0,  // 1119  r0 = move constant[15]
    56'h098200000003c3,  // 1120  r1 = move constant[15]  +3
    56'h540000400036c7,  // 1121  reduced_digest = store r2  +7
    56'h54000000003d07,  // 1122  mac_value = store r0  +7
    56'h00000000000000,  // 1123  nop
    56'h54000020003f07,  // 1124  mac_value = store r1, 8  +7
    56'h00000000000001,  // 1125  nop  +1
    56'h6c00080001bf01,  // 1126  call _begin_mac  +1
    56'h58020000000040,  // 1127  c1 = count 1
    56'h78000c2000e302,  // 1128  sha2_absorb c1, separators  +2
    56'h500000000034c0,  // 1129  loaded = load candidate_bytes0
    56'h00000000000000,  // 1130  nop
    56'h5e820000000802,  // 1131  c1 = count_from loaded, 32  +2
    56'h78000c40014002,  // 1132  sha2_absorb_integer c1, key  +2
    56'h500000000034c0,  // 1133  loaded = load candidate_bytes0
    56'h00000000000000,  // 1134  nop
    56'h5e820000000802,  // 1135  c1 = count_from loaded, 32  +2
    56'h78000c4000db02,  // 1136  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001c0c1,  // 1137  call _update_key  +1
    56'h6c00080001bf01,  // 1138  call _begin_mac  +1
    56'h58020000000040,  // 1139  c1 = count 1
    56'h78000c2000e342,  // 1140  sha2_absorb c1, separators, 1  +2
    56'h500000000034c0,  // 1141  loaded = load candidate_bytes0
    56'h00000000000000,  // 1142  nop
    56'h5e820000000802,  // 1143  c1 = count_from loaded, 32  +2
    56'h78000c40014002,  // 1144  sha2_absorb_integer c1, key  +2
    56'h500000000034c0,  // 1145  loaded = load candidate_bytes0
    56'h00000000000000,  // 1146  nop
    56'h5e820000000802,  // 1147  c1 = count_from loaded, 32  +2
    56'h78000c4000db02,  // 1148  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001c0c1,  // 1149  call _update_key  +1
    56'h58020000003fc0,  // 1150  c1 = count 255
    56'h09800000000001   // 1151  r0 = move #0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h54000000004107,  // 1152  candidate = store r0  +7
    56'h00000000000001,  // 1153  nop  +1
    56'h6c00180001c3c1,  // 1154  call _update_value  +1
    56'h500000000034c0,  // 1155  loaded = load candidate_bytes0
    56'h00000000000000,  // 1156  nop
    56'h5e840000000802,  // 1157  c2 = count_from loaded, 32  +2
    56'h780014c0010402,  // 1158  candidate = sha2_finish_integer c2  +2
    56'h500000000034c0,  // 1159  loaded = load candidate_bytes0
    56'h00000000000000,  // 1160  nop
    56'h0a800000000000,  // 1161  r0 = move loaded
    56'h50000000023800,  // 1162  loaded = load n_top_bit
    56'h10000000000001,  // 1163  r0 = add r0, r0  +1
    56'h10000000000001,  // 1164  r0 = add r0, r0  +1
    56'h10000000000001,  // 1165  r0 = add r0, r0  +1
    56'h16800000000001,  // 1166  r0 = subtract r0, loaded  +1
    56'h15bc00000001c0,  // 1167  r30 = subtract r0, #1
    56'h50000000004107,  // 1168  loaded = load candidate  +7
    56'h00000000000000,  // 1169  nop
    56'h0abe0000000001,  // 1170  r31 = move loaded  +1
    56'h6c00080001b9c1,  // 1171  call shifted_right  +1
    56'h08000400000000,  // 1172  r0 = move r32
    56'h50000000022007,  // 1173  loaded = load n  +7
    56'h38020000000000,  // 1174  f1 = test_zero r0
    56'h16820000000001,  // 1175  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 1176  f2 = test_negative r1
    56'h440208200000c1,  // 1177  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1178  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1179  f1 = logic f1, f1, 12
    56'h68000002012881,  // 1180  skip to 1186 unless f1  +1
    56'h08020000000001,  // 1181  r1 = move r0  +1
    56'h6c000800008bc1,  // 1182  call _sign  +1
    56'h44020800000300,  // 1183  f1 = logic f1, 12
    56'h68000002012881,  // 1184  skip to 1186 unless f1  +1
    56'h7c000000000001,  // 1185  halt  +1
    56'h6c00200001c6c1,  // 1186  call reject  +1
    56'h60000820011fc1,  // 1187  loop c1 to 1151  +1
    56'h74000000000380,  // 1188  report 14
    56'h70000000000001,  // 1189  return  +1
    // hashed_message
    56'h6c000000010bc1,  // 1190  call absorb_message  +1
    56'h50000000001c80,  // 1191  loaded = load operand6
    56'h09860000000200,  // 1192  r3 = move #32
    56'h0a800000000000,  // 1193  r0 = move loaded
    56'h09880000000000,  // 1194  r4 = move #0
    56'h15840000000201,  // 1195  r2 = subtract r0, #32  +1
    56'h34020040000002,  // 1196  f1 = test_negative r2  +2
    56'h54801802001c40,  // 1197  operand5 = store f1 ? r0 : r3
    56'h54000080004307,  // 1198  digest_integer = store r4  +7
    56'h50000000001c40,  // 1199  loaded = load operand5
    56'h00000000000000,  // 1200  nop
    56'h5e820000000802,  // 1201  c1 = count_from loaded, 32  +2
    56'h78000cc0010c02,  // 1202  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004307,  // 1203  loaded = load digest_integer  +7
    56'h00000000000000,  // 1204  nop
    56'h0a800000000001,  // 1205  r0 = move loaded  +1
    56'h54000000001a47,  // 1206  operand4 = store r0  +7
    56'h00000000000001,  // 1207  nop  +1
    56'h70001000000001,  // 1208  return  +1
    // _multiply_generator
    56'h50000000025007,  // 1209  loaded = load gx  +7
    56'h00000000000000,  // 1210  nop
    56'h0a800000000001,  // 1211  r0 = move loaded  +1
    56'h54000000001247,  // 1212  operand0 = store r0  +7
    56'h50000000025807,  // 1213  loaded = load gy  +7
    56'h00000000000000,  // 1214  nop
    56'h0a800000000001   // 1215  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h54000000001447,  // 1216  operand1 = store r0  +7
    56'h00000000000001,  // 1217  nop  +1
    56'h6c000800006c81,  // 1218  call point_mul  +1
    56'h70002000000001,  // 1219  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1220  c1 = count 4
    56'h78000a4000a302,  // 1221  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 1222  c1 = count 127
    56'h58040000000800,  // 1223  c2 = count 32
    56'h78001200011402,  // 1224  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1225  loaded = load n_top_bit
    56'h098000000002c1,  // 1226  r0 = move #255  +1
    56'h16bc0000000000,  // 1227  r30 = subtract r0, loaded
    56'h50000000004507,  // 1228  loaded = load drawn_key  +7
    56'h00000000000000,  // 1229  nop
    56'h0abe0000000001,  // 1230  r31 = move loaded  +1
    56'h6c00080001b9c1,  // 1231  call shifted_right  +1
    56'h54000400005007,  // 1232  key = store r32  +7
    56'h00000000000001,  // 1233  nop  +1
    56'h50000000005007,  // 1234  loaded = load key  +7
    56'h00000000000000,  // 1235  nop
    56'h0a800000000000,  // 1236  r0 = move loaded
    56'h50000000022007,  // 1237  loaded = load n  +7
    56'h38020000000000,  // 1238  f1 = test_zero r0
    56'h16800000000001,  // 1239  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1240  f2 = test_negative r0
    56'h440208200000c1,  // 1241  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1242  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1243  f1 = logic f1, f1, 12
    56'h68000002013f01,  // 1244  skip to 1276 unless f1  +1
    56'h6c002000012e41,  // 1245  call _multiply_generator  +1
    56'h50000000001cc7,  // 1246  loaded = load result0  +7
    56'h00000000000000,  // 1247  nop
    56'h0a800000000001,  // 1248  r0 = move loaded  +1
    56'h54000000004707,  // 1249  first_result0 = store r0  +7
    56'h50000000001ec7,  // 1250  loaded = load result1  +7
    56'h00000000000000,  // 1251  nop
    56'h0a800000000001,  // 1252  r0 = move loaded  +1
    56'h54000000004907,  // 1253  first_result1 = store r0  +7
    56'h00000000000001,  // 1254  nop  +1
    56'h6c002000012e41,  // 1255  call _multiply_generator  +1
    56'h50000000001cc7,  // 1256  loaded = load result0  +7
    56'h00000000000000,  // 1257  nop
    56'h0a800000000000,  // 1258  r0 = move loaded
    56'h50000000004707,  // 1259  loaded = load first_result0  +7
    56'h00000000000000,  // 1260  nop
    56'h16800000000001,  // 1261  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1262  f1 = test_zero r0
    56'h50000000001ec7,  // 1263  loaded = load result1  +7
    56'h00000000000000,  // 1264  nop
    56'h0a800000000000,  // 1265  r0 = move loaded
    56'h50000000004907,  // 1266  loaded = load first_result1  +7
    56'h00000000000000,  // 1267  nop
    56'h16800000000001,  // 1268  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1269  f2 = test_zero r0  +2
    56'h44020840000200,  // 1270  f1 = logic f1, f2, 8
    56'h440208200000c0,  // 1271  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1272  report f1, 21
    56'h440200000003c0,  // 1273  f1 = logic 15
    56'h68000002013f01,  // 1274  skip to 1276 unless f1  +1
    56'h7c000000000001,  // 1275  halt  +1
    56'h600008200131c1,  // 1276  loop c1 to 1223  +1
    56'h74000000000340,  // 1277  report 13
    56'h70000000000001,  // 1278  return  +1
    // _modulo_p
    56'h50000000020007   // 1279  loaded = load p  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h00000000000000,  // 1280  nop
    56'h0a800000000000,  // 1281  r0 = move loaded
    56'h50000000020807,  // 1282  loaded = load p_inverse  +7
    56'h00000000000000,  // 1283  nop
    56'h0a840000000001,  // 1284  r2 = move loaded  +1
    56'h2c000040000000,  // 1285  set_modulus r0, r2
    56'h50000000021007,  // 1286  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1287  nop
    56'h0a840000000000,  // 1288  r2 = move loaded
    56'h50000000021800,  // 1289  loaded = load p_top_bit
    56'h00000000000000,  // 1290  nop
    56'h0a800000000001,  // 1291  r0 = move loaded  +1
    56'h70001800000001,  // 1292  return  +1
    // law
    56'h50000000024007,  // 1293  loaded = load a  +7
    56'h00000000000000,  // 1294  nop
    56'h0a860000000001,  // 1295  r3 = move loaded  +1
    56'h200618a0000000,  // 1296  r3 = multiply r3, r5
    56'h50000000024807,  // 1297  loaded = load b  +7
    56'h00000000000000,  // 1298  nop
    56'h0a860000000001,  // 1299  r3 = move loaded  +1
    56'h200818a000000d,  // 1300  r4 = multiply r3, r5  +13
    56'h180a2080000001,  // 1301  r5 = add_modular r4, r4  +1
    56'h18082880000001,  // 1302  r4 = add_modular r5, r4  +1
    56'h70001000000001,  // 1303  return  +1
    // added
    56'h200022c0000000,  // 1304  r0 = multiply r4, r22
    56'h200428c0000000,  // 1305  r2 = multiply r5, r6
    56'h20063ae0000000,  // 1306  r3 = multiply r7, r23
    56'h180020e0000000,  // 1307  r0 = add_modular r4, r7
    56'h1804b2e0000000,  // 1308  r2 = add_modular r22, r23
    56'h180620a0000000,  // 1309  r3 = add_modular r4, r5
    56'h1800b0c0000000,  // 1310  r0 = add_modular r22, r6
    56'h20060040000000,  // 1311  r3 = multiply r0, r2
    56'h180428e0000000,  // 1312  r2 = add_modular r5, r7
    56'h180832e0000002,  // 1313  r4 = add_modular r6, r23  +2
    56'h20061800000000,  // 1314  r3 = multiply r3, r0
    56'h20061080000001,  // 1315  r3 = multiply r2, r4  +1
    56'h180a0040000000,  // 1316  r5 = add_modular r0, r2
    56'h18080060000000,  // 1317  r4 = add_modular r0, r3
    56'h180c1060000000,  // 1318  r6 = add_modular r2, r3
    56'h200ac060000000,  // 1319  r5 = multiply r24, r3
    56'h2000c860000001,  // 1320  r0 = multiply r25, r3  +1
    56'h1c061880000000,  // 1321  r3 = subtract_modular r3, r4
    56'h18080000000001,  // 1322  r4 = add_modular r0, r0  +1
    56'h200ac060000000,  // 1323  r5 = multiply r24, r3
    56'h200ac860000000,  // 1324  r5 = multiply r25, r3
    56'h1c0618a0000000,  // 1325  r3 = subtract_modular r3, r5
    56'h1c0818c0000000,  // 1326  r4 = subtract_modular r3, r6
    56'h180c2000000003,  // 1327  r6 = add_modular r4, r0  +3
    56'h1c0a00a0000000,  // 1328  r5 = subtract_modular r0, r5
    56'h180c30a0000000,  // 1329  r6 = add_modular r6, r5
    56'h2000c0a0000002,  // 1330  r0 = multiply r24, r5  +2
    56'h200418c0000000,  // 1331  r2 = multiply r3, r6
    56'h180000a0000001,  // 1332  r0 = add_modular r0, r5  +1
    56'h1c041000000000,  // 1333  r2 = subtract_modular r2, r0
    56'h180e1000000001,  // 1334  r7 = add_modular r2, r0  +1
    56'h200020e0000000,  // 1335  r0 = multiply r4, r7
    56'h20041840000003,  // 1336  r2 = multiply r3, r2  +3
    56'h18002800000000,  // 1337  r0 = add_modular r5, r0
    56'h20083840000000,  // 1338  r4 = multiply r7, r2
    56'h20062000000004,  // 1339  r3 = multiply r4, r0  +4
    56'h20063000000001,  // 1340  r3 = multiply r6, r0  +1
    56'h18000040000006,  // 1341  r0 = add_modular r0, r2  +6
    56'h1c041060000004,  // 1342  r2 = subtract_modular r2, r3  +4
    56'h18062060000001   // 1343  r3 = add_modular r4, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h70000800000001,  // 1344  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1345  nop  +13
    56'h09800000000000,  // 1346  r0 = move #0
    56'h09820000000000,  // 1347  r1 = move #0
    56'h09840000000000,  // 1348  r2 = move #0
    56'h09860000000000,  // 1349  r3 = move #0
    56'h09880000000000,  // 1350  r4 = move #0
    56'h098a0000000000,  // 1351  r5 = move #0
    56'h098c0000000000,  // 1352  r6 = move #0
    56'h098e0000000000,  // 1353  r7 = move #0
    56'h09900000000000,  // 1354  r8 = move #0
    56'h09920000000000,  // 1355  r9 = move #0
    56'h09940000000000,  // 1356  r10 = move #0
    56'h09960000000000,  // 1357  r11 = move #0
    56'h09980000000000,  // 1358  r12 = move #0
    56'h099a0000000000,  // 1359  r13 = move #0
    56'h099c0000000000,  // 1360  r14 = move #0
    56'h099e0000000000,  // 1361  r15 = move #0
    56'h09a00000000000,  // 1362  r16 = move #0
    56'h09a20000000000,  // 1363  r17 = move #0
    56'h09a40000000000,  // 1364  r18 = move #0
    56'h09a60000000000,  // 1365  r19 = move #0
    56'h09a80000000000,  // 1366  r20 = move #0
    56'h09aa0000000000,  // 1367  r21 = move #0
    56'h09ac0000000000,  // 1368  r22 = move #0
    56'h09ae0000000000,  // 1369  r23 = move #0
    56'h09b00000000000,  // 1370  r24 = move #0
    56'h09b20000000000,  // 1371  r25 = move #0
    56'h09b40000000000,  // 1372  r26 = move #0
    56'h09b60000000000,  // 1373  r27 = move #0
    56'h09b80000000000,  // 1374  r28 = move #0
    56'h09ba0000000000,  // 1375  r29 = move #0
    56'h09bc0000000000,  // 1376  r30 = move #0
    56'h09be0000000000,  // 1377  r31 = move #0
    56'h09c00000000000,  // 1378  r32 = move #0
    56'h09c20000000000,  // 1379  r33 = move #0
    56'h09c40000000000,  // 1380  r34 = move #0
    56'h09c60000000000,  // 1381  r35 = move #0
    56'h09c80000000000,  // 1382  r36 = move #0
    56'h09ca0000000000,  // 1383  r37 = move #0
    56'h09cc0000000000,  // 1384  r38 = move #0
    56'h09ce0000000000,  // 1385  r39 = move #0
    56'h09d00000000000,  // 1386  r40 = move #0
    56'h09d20000000000,  // 1387  r41 = move #0
    56'h09d40000000000,  // 1388  r42 = move #0
    56'h09d60000000000,  // 1389  r43 = move #0
    56'h09d80000000000,  // 1390  r44 = move #0
    56'h09da0000000000,  // 1391  r45 = move #0
    56'h09dc0000000000,  // 1392  r46 = move #0
    56'h09de0000000000,  // 1393  r47 = move #0
    56'h09e00000000000,  // 1394  r48 = move #0
    56'h09e20000000000,  // 1395  r49 = move #0
    56'h09e40000000000,  // 1396  r50 = move #0
    56'h09e60000000000,  // 1397  r51 = move #0
    56'h09e80000000000,  // 1398  r52 = move #0
    56'h09ea0000000000,  // 1399  r53 = move #0
    56'h09ec0000000000,  // 1400  r54 = move #0
    56'h09ee0000000000,  // 1401  r55 = move #0
    56'h09f00000000000,  // 1402  r56 = move #0
    56'h09f20000000000,  // 1403  r57 = move #0
    56'h09f40000000000,  // 1404  r58 = move #0
    56'h09f60000000000,  // 1405  r59 = move #0
    56'h09f80000000000,  // 1406  r60 = move #0
    56'h09fa0000000000   // 1407  r61 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h09fc0000000000,  // 1408  r62 = move #0
    56'h09fe0000000000,  // 1409  r63 = move #0
    56'h44020000000000,  // 1410  f1 = logic
    56'h44040000000000,  // 1411  f2 = logic
    56'h44060000000000,  // 1412  f3 = logic
    56'h44080000000000,  // 1413  f4 = logic
    56'h440a0000000000,  // 1414  f5 = logic
    56'h440c0000000000,  // 1415  f6 = logic
    56'h440e0000000000,  // 1416  f7 = logic
    56'h44100000000000,  // 1417  f8 = logic
    56'h44120000000000,  // 1418  f9 = logic
    56'h44140000000000,  // 1419  f10 = logic
    56'h44160000000000,  // 1420  f11 = logic
    56'h44180000000000,  // 1421  f12 = logic
    56'h441a0000000000,  // 1422  f13 = logic
    56'h441c0000000000,  // 1423  f14 = logic
    56'h441e0000000000,  // 1424  f15 = logic
    56'h48000000000000,  // 1425  index = start_index
    56'h54000000000007,  // 1426  nonce = store r0  +7
    56'h54000000000200,  // 1427  chunk_length = store r0
    56'h54000000000248,  // 1428  chunk0 = store r0  +8
    56'h540000000028c0,  // 1429  tested_entropy = store r0
    56'h54000000000488,  // 1430  chunk0 = store r0, 9  +8
    56'h54000000002900,  // 1431  comb = store r0
    56'h540000000006c8,  // 1432  chunk0 = store r0, 18  +8
    56'h54000000002940,  // 1433  comb_entry = store r0
    56'h54000000000908,  // 1434  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1435  nop
    56'h54000000000b48,  // 1436  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1437  nop
    56'h54000000000d88,  // 1438  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 1439  nop
    56'h54000000000fc8,  // 1440  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1441  nop
    56'h54000000001200,  // 1442  chunk0 = store r0, 63
    56'h54000000001cc7,  // 1443  result0 = store r0  +7
    56'h54000000001ec7,  // 1444  result1 = store r0  +7
    56'h540000000020c8,  // 1445  whole_digest = store r0  +8
    56'h540000000038c0,  // 1446  separators = store r0
    56'h54000000002306,  // 1447  whole_digest = store r0, 9  +6
    56'h540000000024c7,  // 1448  curve_value = store r0  +7
    56'h540000000026c7,  // 1449  curve_digest = store r0  +7
    56'h54000000002987,  // 1450  noise = store r0  +7
    56'h54000000002b88,  // 1451  drawn_nonce = store r0  +8
    56'h00000000000000,  // 1452  nop
    56'h54000000002dc0,  // 1453  drawn_nonce = store r0, 9
    56'h54000000002e08,  // 1454  comb_digits = store r0  +8
    56'h54000000003048,  // 1455  bits0 = store r0  +8
    56'h54000000003288,  // 1456  bits1 = store r0  +8
    56'h540000000034c7,  // 1457  candidate_bytes0 = store r0  +7
    56'h540000000036c7,  // 1458  reduced_digest = store r0  +7
    56'h54000000003908,  // 1459  mac_key = store r0  +8
    56'h50000000000000,  // 1460  loaded = load nonce
    56'h54000000003b46,  // 1461  mac_key = store r0, 9  +6
    56'h54000000003d08,  // 1462  mac_value = store r0  +8
    56'h2c000000000000,  // 1463  set_modulus r0, r0
    56'h54000000003f46,  // 1464  mac_value = store r0, 9  +6
    56'h54000000004107,  // 1465  candidate = store r0  +7
    56'h54000000004307,  // 1466  digest_integer = store r0  +7
    56'h54000000004507,  // 1467  drawn_key = store r0  +7
    56'h54000000004707,  // 1468  first_result0 = store r0  +7
    56'h54000000004907,  // 1469  first_result1 = store r0  +7
    56'h54000000004b08,  // 1470  mac_inner = store r0  +8
    56'h00000000000000   // 1471  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h54000000004d46,  // 1472  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 1473  nop  +1
    56'h30000000000000,  // 1474  divider = divide r0, r0
    56'h04020000000000,  // 1475  r1 = quotient divider
    56'h20020000000000,  // 1476  r1 = multiply r0, r0
    56'h2802000000000c,  // 1477  r1 = square r0  +12
    56'h0982000000000f,  // 1478  r1 = move #0  +15
    56'h58020000001000,  // 1479  c1 = count 64
    56'h78000c00000002,  // 1480  sha2_begin c1  +2
    56'h780004a0000002,  // 1481  sha2_finish  +2
    56'h70000000000001,  // 1482  return  +1
    // given_point
    56'h50000000020007,  // 1483  loaded = load p  +7
    56'h00000000000000,  // 1484  nop
    56'h0a860000000000,  // 1485  r3 = move loaded
    56'h50000000001247,  // 1486  loaded = load operand0  +7
    56'h00000000000000,  // 1487  nop
    56'h0a880000000000,  // 1488  r4 = move loaded
    56'h50000000001447,  // 1489  loaded = load operand1  +7
    56'h200a2100000000,  // 1490  r5 = multiply r4, r8
    56'h0a880000000000,  // 1491  r4 = move loaded
    56'h140a2060000000,  // 1492  r5 = subtract r4, r3
    56'h200c2100000000,  // 1493  r6 = multiply r4, r8
    56'h50000000024007,  // 1494  loaded = load a  +7
    56'h340400a0000000,  // 1495  f2 = test_negative r5
    56'h0a8c0000000000,  // 1496  r6 = move loaded
    56'h280828a0000000,  // 1497  r4 = square r5
    56'h20063100000000,  // 1498  r3 = multiply r6, r8
    56'h50000000024807,  // 1499  loaded = load b  +7
    56'h140e2060000000,  // 1500  r7 = subtract r4, r3
    56'h0a860000000000,  // 1501  r3 = move loaded
    56'h281030c0000000,  // 1502  r8 = square r6
    56'h20081900000000,  // 1503  r4 = multiply r3, r8
    56'h340200e0000000,  // 1504  f1 = test_negative r7
    56'h18082060000002,  // 1505  r4 = add_modular r4, r3  +2
    56'h200e20a000000d,  // 1506  r7 = multiply r4, r5  +13
    56'h18083880000001,  // 1507  r4 = add_modular r7, r4  +1
    56'h1c082100000001,  // 1508  r4 = subtract_modular r4, r8  +1
    56'h38060080000002,  // 1509  f3 = test_zero r4  +2
    56'h44041840000200,  // 1510  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1511  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1512  f1 = logic f1, f1, 3
    56'h68000002017b01,  // 1513  skip to 1516 unless f1  +1
    56'h740000000001c0,  // 1514  report 7
    56'h7c000000000001,  // 1515  halt  +1
    56'h50000000026800,  // 1516  loaded = load checks_subgroup
    56'h00000000000000,  // 1517  nop
    56'h0a880000000001,  // 1518  r4 = move loaded  +1
    56'h38020080000002,  // 1519  f1 = test_zero r4  +2
    56'h440208200000c0,  // 1520  f1 = logic f1, f1, 3
    56'h680000020182c1,  // 1521  skip to 1547 unless f1  +1
    56'h50000000022007,  // 1522  loaded = load n  +7
    56'h080e00a0000000,  // 1523  r7 = move r5
    56'h0a880000000000,  // 1524  r4 = move loaded
    56'h50000000023800,  // 1525  loaded = load n_top_bit
    56'h54000080003048,  // 1526  bits0 = store r4  +8
    56'h0a880000000000,  // 1527  r4 = move loaded
    56'h080800c0000000,  // 1528  r4 = move r6
    56'h15862000000400,  // 1529  r3 = subtract r4, #2
    56'h08100060000001,  // 1530  r8 = move r3  +1
    56'h6c00180001c901,  // 1531  call _ladder  +1
    56'h08060120000000,  // 1532  r3 = move r9
    56'h08080160000000,  // 1533  r4 = move r11
    56'h080e0180000000,  // 1534  r7 = move r12
    56'h1c061940000000   // 1535  r3 = subtract_modular r3, r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h20063860000000,  // 1536  r3 = multiply r7, r3
    56'h3802006000000c,  // 1537  f1 = test_zero r3  +12
    56'h1c062060000001,  // 1538  r3 = subtract_modular r4, r3  +1
    56'h38040060000002,  // 1539  f2 = test_zero r3  +2
    56'h440410400000c0,  // 1540  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1541  f1 = logic f1, f2, 8
    56'h44020820000300,  // 1542  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1543  f1 = logic f1, f1, 3
    56'h680000020182c1,  // 1544  skip to 1547 unless f1  +1
    56'h740000000001c0,  // 1545  report 7
    56'h7c000000000001,  // 1546  halt  +1
    56'h080600a0000000,  // 1547  r3 = move r5
    56'h080800c0000001,  // 1548  r4 = move r6  +1
    56'h70001000000001,  // 1549  return  +1
    // multiple
    56'h08060080000001,  // 1550  r3 = move r4  +1
    56'h6c001800019ec1,  // 1551  call _recode_first  +1
    56'h44021800000300,  // 1552  f1 = logic f3, 12
    56'h44041000000300,  // 1553  f2 = logic f2, 12
    56'h6c001800013fc1,  // 1554  call _modulo_p  +1
    56'h50000000024007,  // 1555  loaded = load a  +7
    56'h080e00c0000000,  // 1556  r7 = move r6
    56'h0a800000000000,  // 1557  r0 = move loaded
    56'h50000000023800,  // 1558  loaded = load n_top_bit
    56'h20000100000000,  // 1559  r0 = multiply r0, r8
    56'h0a860000000000,  // 1560  r3 = move loaded
    56'h080802a000000b,  // 1561  r4 = move r21  +11
    56'h08100000000001,  // 1562  r8 = move r0  +1
    56'h6c00180001c901,  // 1563  call _ladder  +1
    56'h08040120000000,  // 1564  r2 = move r9
    56'h08060140000000,  // 1565  r3 = move r10
    56'h08080160000000,  // 1566  r4 = move r11
    56'h080a0180000000,  // 1567  r5 = move r12
    56'h080c00c0000000,  // 1568  r6 = move r6
    56'h080002a0000000,  // 1569  r0 = move r21
    56'h080e0000000000,  // 1570  r7 = move r0
    56'h44060800000300,  // 1571  f3 = logic f1, 12
    56'h440c1000000300,  // 1572  f6 = logic f2, 12
    56'h6c00180001ab01,  // 1573  call _ladder_end  +1
    56'h08000120000000,  // 1574  r0 = move r9
    56'h08040140000000,  // 1575  r2 = move r10
    56'h08060100000001,  // 1576  r3 = move r8  +1
    56'h70001000000001,  // 1577  return  +1
    // _digest_misfits
    56'h09800000000441,  // 1578  r0 = move constant[17]  +1
    56'h2c000000000000,  // 1579  set_modulus r0, r0
    56'h098000000001c0,  // 1580  r0 = move #1
    56'h40020000038800,  // 1581  f1 = test_bit operand5
    56'h09840000000300,  // 1582  r2 = move #256
    56'h40020000038840,  // 1583  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1584  r2 = move f1 ? r2 : r0
    56'h09840000000480,  // 1585  r2 = move #65536
    56'h20000040000000,  // 1586  r0 = multiply r0, r2
    56'h08840042000000,  // 1587  r2 = move f1 ? r2 : r0
    56'h40020000038880,  // 1588  f1 = test_bit operand5, 2
    56'h098600000004c0,  // 1589  r3 = move constant[19]
    56'h400200000388c0,  // 1590  f1 = test_bit operand5, 3
    56'h08860062000000,  // 1591  r3 = move f1 ? r3 : r0
    56'h09880000000500,  // 1592  r4 = move constant[20]
    56'h40020000038900,  // 1593  f1 = test_bit operand5, 4
    56'h08880082000000,  // 1594  r4 = move f1 ? r4 : r0
    56'h098a0000000540,  // 1595  r5 = move constant[21]
    56'h50000000001c40,  // 1596  loaded = load operand5
    56'h088a00a2000001,  // 1597  r5 = move f1 ? r5 : r0  +1
    56'h09800000000200,  // 1598  r0 = move #32
    56'h20000040000000   // 1599  r0 = multiply r0, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h16800000000001,  // 1600  r0 = subtract r0, loaded  +1
    56'h34020000000000,  // 1601  f1 = test_negative r0
    56'h50000000001a47,  // 1602  loaded = load operand4  +7
    56'h00000000000000,  // 1603  nop
    56'h0a840000000000,  // 1604  r2 = move loaded
    56'h2000006000000d,  // 1605  r0 = multiply r0, r3  +13
    56'h2000008000000d,  // 1606  r0 = multiply r0, r4  +13
    56'h200000a000000d,  // 1607  r0 = multiply r0, r5  +13
    56'h14001000000001,  // 1608  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 1609  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1610  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1611  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1612  return  +1
    // modulo_n
    56'h50000000022007,  // 1613  loaded = load n  +7
    56'h00000000000000,  // 1614  nop
    56'h0a840000000000,  // 1615  r2 = move loaded
    56'h50000000022807,  // 1616  loaded = load n_inverse  +7
    56'h00000000000000,  // 1617  nop
    56'h0a860000000001,  // 1618  r3 = move loaded  +1
    56'h2c001060000000,  // 1619  set_modulus r2, r3
    56'h50000000023007,  // 1620  loaded = load n_r_squared  +7
    56'h00000000000000,  // 1621  nop
    56'h0aa60000000000,  // 1622  r19 = move loaded
    56'h50000000023800,  // 1623  loaded = load n_top_bit
    56'h00000000000000,  // 1624  nop
    56'h0aa80000000001,  // 1625  r20 = move loaded  +1
    56'h70001000000001,  // 1626  return  +1
    // cut_digest
    56'h50000000001c40,  // 1627  loaded = load operand5
    56'h09840000000000,  // 1628  r2 = move #0
    56'h0a800000000000,  // 1629  r0 = move loaded
    56'h098000000001c0,  // 1630  r0 = move #1
    56'h10000000000000,  // 1631  r0 = add r0, r0
    56'h20060160000000,  // 1632  r3 = multiply r0, r11
    56'h10000000000000,  // 1633  r0 = add r0, r0
    56'h08080040000000,  // 1634  r4 = move r2
    56'h10000000000001,  // 1635  r0 = add r0, r0  +1
    56'h14000060000001,  // 1636  r0 = subtract r0, r3  +1
    56'h15800000000401,  // 1637  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1638  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1639  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1640  r5 = move r3  +1
    56'h68000002019d41,  // 1641  skip to 1653 unless f1  +1
    56'h5c040000003fc0,  // 1642  c2 = count_from r0, 255
    56'h08000080000000,  // 1643  r0 = move r4
    56'h080c00a0000001,  // 1644  r6 = move r5  +1
    56'h40021000034800,  // 1645  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1646  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1647  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1648  r6 = add_modular r6, r6
    56'h18003900000000,  // 1649  r0 = add_modular r7, r8
    56'h60001020019b41,  // 1650  loop c2 to 1645  +1
    56'h08080000000000,  // 1651  r4 = move r0
    56'h080a00c0000001,  // 1652  r5 = move r6  +1
    56'h50000000001a47,  // 1653  loaded = load operand4  +7
    56'h080400a0000000,  // 1654  r2 = move r5
    56'h0a800000000001,  // 1655  r0 = move loaded  +1
    56'h2000016000000d,  // 1656  r0 = multiply r0, r11  +13
    56'h1c000080000001,  // 1657  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 1658  return  +1
    // _recode_first
    56'h50000000022007,  // 1659  loaded = load n  +7
    56'h00000000000000,  // 1660  nop
    56'h0a880000000001,  // 1661  r4 = move loaded  +1
    56'h2c002080000000,  // 1662  set_modulus r4, r4
    56'h94080060000001   // 1663  r4 = negate_modular r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h140a2060000001,  // 1664  r5 = subtract r4, r3  +1
    56'h340600a0000002,  // 1665  f3 = test_negative r5  +2
    56'h08861886000000,  // 1666  r3 = move f3 ? r4 : r3
    56'h50000000026007,  // 1667  loaded = load n_shortfall  +7
    56'h158618000001c0,  // 1668  r3 = subtract r3, #1
    56'h1e861800000000,  // 1669  r3 = subtract_modular r3, loaded
    56'h38040060000000,  // 1670  f2 = test_zero r3
    56'h10061860000001,  // 1671  r3 = add r3, r3  +1
    56'h54000060003048,  // 1672  bits0 = store r3  +8
    56'h00000000000001,  // 1673  nop  +1
    56'h70001800000001,  // 1674  return  +1
    // _recode_second
    56'h50000000022007,  // 1675  loaded = load n  +7
    56'h00000000000000,  // 1676  nop
    56'h0a860000000001,  // 1677  r3 = move loaded  +1
    56'h2c001860000000,  // 1678  set_modulus r3, r3
    56'h940600a0000001,  // 1679  r3 = negate_modular r5  +1
    56'h140818a0000001,  // 1680  r4 = subtract r3, r5  +1
    56'h34040080000002,  // 1681  f2 = test_negative r4  +2
    56'h08862864000000,  // 1682  r3 = move f2 ? r3 : r5
    56'h50000000026007,  // 1683  loaded = load n_shortfall  +7
    56'h158618000001c0,  // 1684  r3 = subtract r3, #1
    56'h1e861800000000,  // 1685  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  // 1686  f5 = test_zero r3
    56'h10061860000001,  // 1687  r3 = add r3, r3  +1
    56'h54000060003288,  // 1688  bits1 = store r3  +8
    56'h00000000000001,  // 1689  nop  +1
    56'h70000800000001,  // 1690  return  +1
    // ladder_start
    56'h18005140000000,  // 1691  r0 = add_modular r10, r10
    56'h28044920000000,  // 1692  r2 = square r9
    56'h28000000000000,  // 1693  r0 = square r0
    56'h098a000000000b,  // 1694  r5 = move #0  +11
    56'h18061040000000,  // 1695  r3 = add_modular r2, r2
    56'h20004800000000,  // 1696  r0 = multiply r9, r0
    56'h18001840000000,  // 1697  r0 = add_modular r3, r2
    56'h28040000000000,  // 1698  r2 = square r0
    56'h18000100000001,  // 1699  r0 = add_modular r0, r8  +1
    56'h18060000000001,  // 1700  r3 = add_modular r0, r0  +1
    56'h2808000000000d,  // 1701  r4 = square r0  +13
    56'h1c082000000001,  // 1702  r4 = subtract_modular r4, r0  +1
    56'h1c082000000001,  // 1703  r4 = subtract_modular r4, r0  +1
    56'h1c002000000001,  // 1704  r0 = subtract_modular r4, r0  +1
    56'h28080000000000,  // 1705  r4 = square r0
    56'h200c180000000d,  // 1706  r6 = multiply r3, r0  +13
    56'h70000800000001,  // 1707  return  +1
    // _ladder_end
    56'h20062840000000,  // 1708  r3 = multiply r5, r2
    56'h380800c0000000,  // 1709  f4 = test_zero r6
    56'h18101060000000,  // 1710  r8 = add_modular r2, r3
    56'h280a28a0000000,  // 1711  r5 = square r5
    56'h18104100000000,  // 1712  r8 = add_modular r8, r8
    56'h181230c0000000,  // 1713  r9 = add_modular r6, r6
    56'h18104100000000,  // 1714  r8 = add_modular r8, r8
    56'h18144920000001,  // 1715  r10 = add_modular r9, r9  +1
    56'h200a1060000000,  // 1716  r5 = multiply r2, r3
    56'h18065120000002,  // 1717  r3 = add_modular r10, r9  +2
    56'h08921808000000,  // 1718  r9 = move f4 ? r0 : r3
    56'h1c062060000001,  // 1719  r3 = subtract_modular r4, r3  +1
    56'h200e2860000000,  // 1720  r7 = multiply r5, r3
    56'h1c0a2900000000,  // 1721  r5 = subtract_modular r5, r8
    56'h088e00e8000000,  // 1722  r7 = move f4 ? r7 : r0
    56'h088a2868000000,  // 1723  r5 = move f4 ? r3 : r5
    56'h09900000000000,  // 1724  r8 = move #0
    56'h200628e0000001,  // 1725  r3 = multiply r5, r7  +1
    56'h180a28a0000006,  // 1726  r5 = add_modular r5, r5  +6
    56'h180a28e0000001   // 1727  r5 = add_modular r5, r7  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h088618a8000001,  // 1728  r3 = move f4 ? r5 : r3  +1
    56'h20061920000000,  // 1729  r3 = multiply r3, r9
    56'h0886190c000001,  // 1730  r3 = move f6 ? r8 : r3  +1
    56'h28081860000001,  // 1731  r4 = square r3  +1
    56'h20042060000008,  // 1732  r2 = multiply r4, r3  +8
    56'h0886180c000001,  // 1733  r3 = move f6 ? r0 : r3  +1
    56'h18061860000000,  // 1734  r3 = add_modular r3, r3
    56'h28041860000000,  // 1735  r2 = square r3
    56'h20041840000000,  // 1736  r2 = multiply r3, r2
    56'h2004108000000b,  // 1737  r2 = multiply r2, r4  +11
    56'h20101840000000,  // 1738  r8 = multiply r3, r2
    56'h2006108000000c,  // 1739  r3 = multiply r2, r4  +12
    56'h20000100000000,  // 1740  r0 = multiply r0, r8
    56'h2000310000000c,  // 1741  r0 = multiply r6, r8  +12
    56'h0880100c000000,  // 1742  r0 = move f6 ? r0 : r2
    56'h18120060000000,  // 1743  r9 = add_modular r0, r3
    56'h94040000000001,  // 1744  r2 = negate_modular r0  +1
    56'h08940046000001,  // 1745  r10 = move f3 ? r2 : r0  +1
    56'h70001800000001,  // 1746  return  +1
    // begin_chosen
    56'h50000000001c80,  // 1747  loaded = load operand6
    56'h00000000000000,  // 1748  nop
    56'h0a800000000001,  // 1749  r0 = move loaded  +1
    56'h15840000000200,  // 1750  r2 = subtract r0, #32
    56'h15840000000580,  // 1751  r2 = subtract r0, #48
    56'h38020040000000,  // 1752  f1 = test_zero r2
    56'h38040040000000,  // 1753  f2 = test_zero r2
    56'h15800000000281,  // 1754  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1755  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1756  f2 = test_zero r0  +2
    56'h44020840000380,  // 1757  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1758  f1 = logic f1, f1, 3
    56'h6800000201b881,  // 1759  skip to 1762 unless f1  +1
    56'h74000000000200,  // 1760  report 8
    56'h7c000000000001,  // 1761  halt  +1
    56'h50000000001c80,  // 1762  loaded = load operand6
    56'h00000000000000,  // 1763  nop
    56'h5e820000001002,  // 1764  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1765  sha2_begin c1  +2
    56'h70000800000001,  // 1766  return  +1
    // shifted_right
    56'h1580f0000001c0,  // 1767  r0 = subtract r30, #1
    56'h080203e0000000,  // 1768  r1 = move r31
    56'h34020000000002,  // 1769  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1770  f1 = logic f1, f1, 3
    56'h6800000201be81,  // 1771  skip to 1786 unless f1  +1
    56'h09840000000441,  // 1772  r2 = move constant[17]  +1
    56'h2c001040000000,  // 1773  set_modulus r2, r2
    56'h5c040000003fc0,  // 1774  c2 = count_from r0, 255
    56'h08000020000001,  // 1775  r0 = move r1  +1
    56'h00000000000000,  // 1776  nop
    56'h09840000000000,  // 1777  r2 = move #0
    56'h3c020000000000,  // 1778  f1 = test_odd r0
    56'h098600000001c1,  // 1779  r3 = move #1  +1
    56'h08841062000001,  // 1780  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1781  r2 = subtract_modular r0, r2  +1
    56'h218010000005c9,  // 1782  r0 = multiply r2, constant[23]  +9
    56'h6000102001bc01,  // 1783  loop c2 to 1776  +1
    56'h00000000000001,  // 1784  nop  +1
    56'h08020000000001,  // 1785  r1 = move r0  +1
    56'h08400020000001,  // 1786  r32 = move r1  +1
    56'h70000800000001,  // 1787  return  +1
    // _begin_mac
    56'h58040000001000,  // 1788  c2 = count 64
    56'h7800146000e402,  // 1789  sha2_inner_key c2, mac_key  +2
    56'h50000000001c80,  // 1790  loaded = load operand6
    56'h00000000000000   // 1791  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h5e840000001002,  // 1792  c2 = count_from loaded, 64  +2
    56'h7800142000f402,  // 1793  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1794  return  +1
    // _update_key
    56'h58040000001000,  // 1795  c2 = count 64
    56'h780014a0012c02,  // 1796  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1797  c2 = count 64
    56'h7800148000e402,  // 1798  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1799  loaded = load operand6
    56'h00000000000000,  // 1800  nop
    56'h5e840000001002,  // 1801  c2 = count_from loaded, 64  +2
    56'h78001420012c02,  // 1802  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1803  c2 = count 64
    56'h780014a000e402,  // 1804  mac_key = sha2_finish c2  +2
    56'h6c00180001c3c1,  // 1805  call _update_value  +1
    56'h70001000000001,  // 1806  return  +1
    // _update_value
    56'h6c00080001bf01,  // 1807  call _begin_mac  +1
    56'h58040000001000,  // 1808  c2 = count 64
    56'h780014a0012c02,  // 1809  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1810  c2 = count 64
    56'h7800148000e402,  // 1811  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1812  loaded = load operand6
    56'h00000000000000,  // 1813  nop
    56'h5e840000001002,  // 1814  c2 = count_from loaded, 64  +2
    56'h78001420012c02,  // 1815  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1816  c2 = count 64
    56'h780014a000f402,  // 1817  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1818  return  +1
    // reject
    56'h50000000001c80,  // 1819  loaded = load operand6
    56'h00000000000000,  // 1820  nop
    56'h5e840000001002,  // 1821  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1822  sha2_begin c2  +2
    56'h6c00080001bf01,  // 1823  call _begin_mac  +1
    56'h58040000000040,  // 1824  c2 = count 1
    56'h7800142000e302,  // 1825  sha2_absorb c2, separators  +2
    56'h6c00100001c0c1,  // 1826  call _update_key  +1
    56'h70002000000001,  // 1827  return  +1
    // _ladder
    56'h18082080000000,  // 1828  r4 = add_modular r4, r4
    56'h281238e0000000,  // 1829  r9 = square r7
    56'h28082080000000,  // 1830  r4 = square r4
    56'h09940000000000,  // 1831  r10 = move #0
    56'h34060060000000,  // 1832  f3 = test_negative r3
    56'h08180140000001,  // 1833  r12 = move r10  +1
    56'h440618600000c7,  // 1834  f3 = logic f3, f3, 3  +7
    56'h180e4920000000,  // 1835  r7 = add_modular r9, r9
    56'h20083880000000,  // 1836  r4 = multiply r7, r4
    56'h18083920000000,  // 1837  r4 = add_modular r7, r9
    56'h280e2080000000,  // 1838  r7 = square r4
    56'h18082100000001,  // 1839  r4 = add_modular r4, r8  +1
    56'h18102080000001,  // 1840  r8 = add_modular r4, r4  +1
    56'h28122080000000,  // 1841  r9 = square r4
    56'h081e0100000007,  // 1842  r15 = move r8  +7
    56'h081c00e0000004,  // 1843  r14 = move r7  +4
    56'h1c124880000001,  // 1844  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  // 1845  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  // 1846  r4 = subtract_modular r9, r4  +1
    56'h28122080000000,  // 1847  r9 = square r4
    56'h20164080000000,  // 1848  r11 = multiply r8, r4
    56'h081a008000000c,  // 1849  r13 = move r4  +12
    56'h6800000601d8c1,  // 1850  skip to 1891 unless f3  +1
    56'h440600000003c0,  // 1851  f3 = logic 15
    56'h5c040060003fc0,  // 1852  c2 = count_from r3, 255
    56'h08060140000000,  // 1853  r3 = move r10
    56'h08080080000000,  // 1854  r4 = move r4
    56'h080e00e0000000   // 1855  r7 = move r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [2239:0] Instructions29 = {
    56'h08100100000000,  // 1856  r8 = move r8
    56'h08120120000000,  // 1857  r9 = move r9
    56'h08140160000001,  // 1858  r10 = move r11  +1
    56'h40081000060842,  // 1859  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1860  f5 = logic f4, f3, 6
    56'h0896206a000003,  // 1861  r11 = move f5 ? r3 : r4  +3
    56'h08a0188a000000,  // 1862  r16 = move f5 ? r4 : r3
    56'h18203940000000,  // 1863  r16 = add_modular r7, r10
    56'h20208120000000,  // 1864  r16 = multiply r16, r9
    56'h20165920000000,  // 1865  r11 = multiply r11, r9
    56'h20223a00000000,  // 1866  r17 = multiply r7, r16
    56'h28a080ea00000c,  // 1867  r16 = square f5 ? r7 : r16  +12
    56'h1c248220000000,  // 1868  r18 = subtract_modular r16, r17
    56'h1c245a20000000,  // 1869  r18 = subtract_modular r11, r17
    56'h20168240000000,  // 1870  r11 = multiply r16, r18
    56'h20225a40000000,  // 1871  r17 = multiply r11, r18
    56'h20229220000004,  // 1872  r17 = multiply r18, r17  +4
    56'h20068220000001,  // 1873  r3 = multiply r16, r17  +1
    56'h18169160000001,  // 1874  r11 = add_modular r18, r11  +1
    56'h1c105a00000003,  // 1875  r8 = subtract_modular r11, r16  +3
    56'h18168960000000,  // 1876  r11 = add_modular r17, r11
    56'h18228960000000,  // 1877  r17 = add_modular r17, r11
    56'h28125960000000,  // 1878  r9 = square r11
    56'h20144160000000,  // 1879  r10 = multiply r8, r11
    56'h200e8a00000000,  // 1880  r7 = multiply r17, r16
    56'h44062000000300,  // 1881  f3 = logic f4, 12
    56'h18081960000000,  // 1882  r4 = add_modular r3, r11
    56'h6000102001d0c1,  // 1883  loop c2 to 1859  +1
    56'h00000000000008,  // 1884  nop  +8
    56'h440618600000c0,  // 1885  f3 = logic f3, f3, 3
    56'h08981886000000,  // 1886  r12 = move f3 ? r4 : r3
    56'h089a2066000000,  // 1887  r13 = move f3 ? r3 : r4
    56'h18063940000000,  // 1888  r3 = add_modular r7, r10
    56'h081e0100000000,  // 1889  r15 = move r8
    56'h089c3866000001,  // 1890  r14 = move f3 ? r3 : r7  +1
    56'h08120180000000,  // 1891  r9 = move r12
    56'h081401a0000000,  // 1892  r10 = move r13
    56'h081601c0000000,  // 1893  r11 = move r14
    56'h081801e0000001,  // 1894  r12 = move r15  +1
    56'h70001800000001   // 1895  return  +1
  };
  karat_rom_page #(.Width(56), .Words(40), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [6191:0] Constants0 = {
    258'h0,  // 0
    258'h7c37114c4eb10fd749de9cd22a93bf928f234ab0816d0e2700aad5bb6d4d366b,  // 1
    258'hdb5d4b0b2805cb0d2756c83c8cbe5295bb9f3366152d71669fea941e46ed4a49,  // 2
    258'h21577dab3b29a4c9f8215a6d7982ff8e5e92f59ca3ebe7bb63874f9e1a864380,  // 3
    258'h6bbad00007bb6be053004aa646e1c8e67203599c88d9d568ccfc859bb7c8c45b,  // 4
    258'hf6ec6b7aae7d6897a8167db48cd772a98b3e3e5a66e7a051186e4dd462f6b7c5,  // 5
    258'h2be7b977b4313677ab4c650902ce512938b6b05b32b0f1234a20ae03c1ac315d,  // 6
    258'h1,  // 7
    258'h20,  // 8
    258'h3f,  // 9
    258'h40,  // 10
    258'hff,  // 11
    258'h100,  // 12
    258'h3,  // 13
    258'h8,  // 14
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 15
    258'h2,  // 16
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 17
    258'h10000,  // 18
    258'h100000000,  // 19
    258'h10000000000000000,  // 20
    258'h100000000000000000000000000000000,  // 21
    258'h30,  // 22
    258'h8000000000000000000000000000000000000000000000000000000000000000   // 23
  };
  karat_rom_page #(.Width(258), .Words(24), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
