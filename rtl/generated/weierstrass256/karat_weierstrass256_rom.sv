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
    56'h6c001000008ac1,  //   30  call _require_scalar  +1
    56'h6c000000007781,  //   31  call given_digest  +1
    56'h08020020000001,  //   32  r1 = move r1  +1
    56'h6c000800008dc1,  //   33  call _sign  +1
    56'h44020800000300,  //   34  f1 = logic f1, 12
    56'h440208200000c0,  //   35  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   36  report f1, 7
    56'h7c000000000001,  //   37  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   38  report 7
    56'h6c000000007781,  //   39  call given_digest  +1
    56'h6c00000000cd81,  //   40  call verify  +1
    56'h7c000000000001,  //   41  halt  +1
    // hash
    56'h6c000000010dc1,  //   42  call absorb_message  +1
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
    56'h6c000000011201,  //   62  call sign_deterministically  +1
    56'h7c000000000001   //   63  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    // ecdsa_sign_message
    56'h6c001000012b81,  //   64  call hashed_message  +1
    56'h6c000000007ac1,  //   65  call sign  +1
    56'h7c000000000001,  //   66  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h50000000000007,  //   67  loaded = load nonce  +7
    56'h09800000000000,  //   68  r0 = move #0
    56'h0a820000000000,  //   69  r1 = move loaded
    56'h54000000000007,  //   70  nonce = store r0  +7
    56'h08000020000001,  //   71  r0 = move r1  +1
    56'h6c001000008ac1,  //   72  call _require_scalar  +1
    56'h6c001000012b81,  //   73  call hashed_message  +1
    56'h08020020000001,  //   74  r1 = move r1  +1
    56'h6c000800008dc1,  //   75  call _sign  +1
    56'h44020800000300,  //   76  f1 = logic f1, 12
    56'h440208200000c0,  //   77  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   78  report f1, 7
    56'h7c000000000001,  //   79  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000012b81,  //   80  call hashed_message  +1
    56'h6c000000011201,  //   81  call sign_deterministically  +1
    56'h7c000000000001,  //   82  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //   83  report 7
    56'h6c001000012b81,  //   84  call hashed_message  +1
    56'h6c00000000cd81,  //   85  call verify  +1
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
    56'h6c002000013041,  //  226  call _multiply_generator  +1
    56'h7c000000000001,  //  227  halt  +1
    // ecdsa_public
    56'h6c002000013041,  //  228  call _multiply_generator  +1
    56'h7c000000000001,  //  229  halt  +1
    // ecdh_generate
    56'h6c000000013301,  //  230  call _generate_on_curve  +1
    56'h7c000000000001,  //  231  halt  +1
    // ecdsa_generate
    56'h6c000000013301,  //  232  call _generate_on_curve  +1
    56'h7c000000000001,  //  233  halt  +1
    // curve_comb
    56'ha8020000000002,  //  234  f1 = test_comb  +2
    56'h68000002003b81,  //  235  skip to 238 unless f1  +1
    56'h74000000000040,  //  236  report 1
    56'h7c000000000001,  //  237  halt  +1
    56'h6c0018000141c1,  //  238  call _modulo_p  +1
    56'h08000040000001,  //  239  r0 = move r2  +1
    56'h080a0000000001,  //  240  r5 = move r0  +1
    56'h6c001000014541,  //  241  call law  +1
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
    56'h6c000800014801,  //  346  call added  +1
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
    56'h6c000000015241,  //  415  call clear_working_values  +1
    56'h74000000000140,  //  416  report 5
    56'h7c000000000001,  //  417  halt  +1
    // zeroize
    56'h6c000000015241,  //  418  call clear_working_values  +1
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
    56'h6c0018000141c1,  //  446  call _modulo_p  +1
    56'h08260040000000   //  447  r19 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h08280000000000,  //  448  r20 = move r0
    56'h08100260000001,  //  449  r8 = move r19  +1
    56'h6c0010000174c1,  //  450  call given_point  +1
    56'h080c0060000000,  //  451  r6 = move r3
    56'h082a0080000000,  //  452  r21 = move r4
    56'h08100260000000,  //  453  r8 = move r19
    56'h08080020000001,  //  454  r4 = move r1  +1
    56'h6c001000018581,  //  455  call multiple  +1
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
    56'h6c000800018c81,  //  485  call _digest_misfits  +1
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
    56'h6c001000019541,  //  519  call modulo_n  +1
    56'h94040020000001,  //  520  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  521  set_modulus r2, r0
    56'h50000000023800,  //  522  loaded = load n_top_bit
    56'h00000000000000,  //  523  nop
    56'h0a840000000001,  //  524  r2 = move loaded  +1
    56'h11861000000240,  //  525  r3 = add r2, #64
    56'h15881000000280,  //  526  r4 = subtract r2, #127
    56'h15881000000240,  //  527  r4 = subtract r2, #64
    56'h34020080000000,  //  528  f1 = test_negative r4
    56'h50000000002d03,  //  529  loaded = load drawn_nonce, 6  +3
    56'h08862062000000,  //  530  r3 = move f1 ? r3 : r4
    56'h0a880000000000,  //  531  r4 = move loaded
    56'h158810000002c0,  //  532  r4 = subtract r2, #255
    56'h08882002000000,  //  533  r4 = move f1 ? r0 : r4
    56'h34020080000000,  //  534  f1 = test_negative r4
    56'h50000000002c07,  //  535  loaded = load drawn_nonce, 2  +7
    56'h15841000000300,  //  536  r2 = subtract r2, #192
    56'h0a840000000000,  //  537  r2 = move loaded
    56'h5c821062004fc0,  //  538  c1 = count_from f1 ? r3 : r2, 319
    56'h08841082000000,  //  539  r2 = move f1 ? r4 : r2
    56'h08040000000000,  //  540  r2 = move r0
    56'h18061000000001,  //  541  r3 = add_modular r2, r0  +1
    56'h18081840000000,  //  542  r4 = add_modular r3, r2
    56'h40020800057001,  //  543  f1 = test_bit c1, drawn_nonce  +1
    56'h18062080000000,  //  544  r3 = add_modular r4, r4
    56'h08840022000000,  //  545  r2 = move f1 ? r1 : r0
    56'h60000820008781,  //  546  loop c1 to 542  +1
    56'h18001840000001,  //  547  r0 = add_modular r3, r2  +1
    56'h6c001000019541,  //  548  call modulo_n  +1
    56'h18020020000001,  //  549  r1 = add_modular r0, r1  +1
    56'h6c000800008dc1,  //  550  call _sign  +1
    56'h44020800000300,  //  551  f1 = logic f1, 12
    56'h440208200000c0,  //  552  f1 = logic f1, f1, 3
    56'h74000002000380,  //  553  report f1, 14
    56'h70000000000001,  //  554  return  +1
    // _require_scalar
    56'h50000000022007,  //  555  loaded = load n  +7
    56'h38020000000000,  //  556  f1 = test_zero r0
    56'h16800000000001,  //  557  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  558  f2 = test_negative r0
    56'h440208200000c1,  //  559  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  560  f1 = logic f2, f1, 8
    56'h44020820000300,  //  561  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  562  f1 = logic f1, f1, 3
    56'h68000002008d81,  //  563  skip to 566 unless f1  +1
    56'h740000000001c0,  //  564  report 7
    56'h7c000000000001,  //  565  halt  +1
    56'h70001000000001,  //  566  return  +1
    // _sign
    56'h50000000005007,  //  567  loaded = load key  +7
    56'h00000000000000,  //  568  nop
    56'h0aac0000000001,  //  569  r22 = move loaded  +1
    56'h080002c0000001,  //  570  r0 = move r22  +1
    56'h6c001000008ac1,  //  571  call _require_scalar  +1
    56'ha8020000000000,  //  572  f1 = test_comb
    56'h080e0020000001,  //  573  r7 = move r1  +1
    56'h6800000200bdc1,  //  574  skip to 759 unless f1  +1
    56'h6c001000019541   //  575  call modulo_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h09800000000341,  //  576  r0 = move #256  +1
    56'h20000260000000,  //  577  r0 = multiply r0, r19
    56'h50000000022007,  //  578  loaded = load n  +7
    56'h00000000000004,  //  579  nop  +4
    56'h1d8000000001c1,  //  580  r0 = subtract_modular r0, #1  +1
    56'h18003800000001,  //  581  r0 = add_modular r7, r0  +1
    56'h3c020000000000,  //  582  f1 = test_odd r0
    56'h12840000000001,  //  583  r2 = add r0, loaded  +1
    56'h54800042002e08,  //  584  comb_digits = store f1 ? r2 : r0  +8
    56'h00000000000001,  //  585  nop  +1
    56'h6c0018000141c1,  //  586  call _modulo_p  +1
    56'h08100040000000,  //  587  r8 = move r2
    56'h08120000000000,  //  588  r9 = move r0
    56'h080a0100000001,  //  589  r5 = move r8  +1
    56'h6c001000014541,  //  590  call law  +1
    56'h08060060000000,  //  591  r3 = move r3
    56'h08080080000000,  //  592  r4 = move r4
    56'h098a0000000000,  //  593  r5 = move #0
    56'h58040000000540,  //  594  c2 = count 21
    56'h080c0100000000,  //  595  r6 = move r8
    56'h081400a0000001,  //  596  r10 = move r5  +1
    56'h4004100005dbc0,  //  597  f2 = test_bit c2, comb_digits, 111
    56'h4002100005c040,  //  598  f1 = test_bit c2, comb_digits, 1
    56'h4006100005d640,  //  599  f3 = test_bit c2, comb_digits, 89
    56'h4008100005c5c0,  //  600  f4 = test_bit c2, comb_digits, 23
    56'h400a100005d0c0,  //  601  f5 = test_bit c2, comb_digits, 67
    56'h440c0000000000,  //  602  f6 = logic
    56'h400c100005cb40,  //  603  f6 = test_bit c2, comb_digits, 45
    56'h48003000000300,  //  604  index = start_index f6, 12
    56'h281628a0000000,  //  605  r11 = square r5
    56'h4c002020000240,  //  606  index = extend_index f4, f1, 9
    56'h4c003020000240,  //  607  index = extend_index f6, f1, 9
    56'h4c002820000240,  //  608  index = extend_index f5, f1, 9
    56'h4c001820000240,  //  609  index = extend_index f3, f1, 9
    56'h4c001020000240,  //  610  index = extend_index f2, f1, 9
    56'h50000000040007,  //  611  loaded = load comb_x  +7
    56'h281a5140000000,  //  612  r13 = square r10
    56'h0a980000000000,  //  613  r12 = move loaded
    56'h50000000040207,  //  614  loaded = load comb_y  +7
    56'h440600000003c0,  //  615  f3 = logic 15
    56'h4004100005ec40,  //  616  f2 = test_bit c2, comb_digits, 177
    56'h201e28c0000000,  //  617  r15 = multiply r5, r6
    56'h0a9c0000000000,  //  618  r14 = move loaded
    56'h50000000040407,  //  619  loaded = load comb_z  +7
    56'h20223140000000,  //  620  r17 = multiply r6, r10
    56'h48001800000300,  //  621  index = start_index f3, 12
    56'h4006100005e140,  //  622  f3 = test_bit c2, comb_digits, 133
    56'h4008100005f740,  //  623  f4 = test_bit c2, comb_digits, 221
    56'h400a100005e6c0,  //  624  f5 = test_bit c2, comb_digits, 155
    56'h400a100005fcc0,  //  625  f5 = test_bit c2, comb_digits, 243
    56'h0aa00000000000,  //  626  r16 = move loaded
    56'h4c002860000240,  //  627  index = extend_index f5, f3, 9
    56'h4004100005f1c0,  //  628  f2 = test_bit c2, comb_digits, 199
    56'h4c001060000240,  //  629  index = extend_index f2, f3, 9
    56'h20242940000000,  //  630  r18 = multiply r5, r10
    56'h4c001060000240,  //  631  index = extend_index f2, f3, 9
    56'h4c002060000240,  //  632  index = extend_index f4, f3, 9
    56'h4c002860000240,  //  633  index = extend_index f5, f3, 9
    56'h50000000040007,  //  634  loaded = load comb_x  +7
    56'h283030c0000000,  //  635  r24 = square r6
    56'h0aaa0000000000,  //  636  r21 = move loaded
    56'h50000000040207,  //  637  loaded = load comb_y  +7
    56'h201a21a0000000,  //  638  r13 = multiply r4, r13
    56'h0aae0000000000   //  639  r23 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h50000000040407,  //  640  loaded = load comb_z  +7
    56'h203419a0000000,  //  641  r26 = multiply r3, r13
    56'h202e62a0000002,  //  642  r23 = multiply r12, r21  +2
    56'h0aa40000000000,  //  643  r18 = move loaded
    56'h18329240000000,  //  644  r25 = add_modular r18, r18
    56'h20188240000000,  //  645  r12 = multiply r16, r18
    56'h20321b20000000,  //  646  r25 = multiply r3, r25
    56'h1834aa40000000,  //  647  r26 = add_modular r21, r18
    56'h18366200000000,  //  648  r27 = add_modular r12, r16
    56'h943802e0000000,  //  649  r28 = negate_modular r23
    56'h943201c0000000,  //  650  r25 = negate_modular r14
    56'h20162320000000,  //  651  r11 = multiply r4, r25
    56'h2038db40000000,  //  652  r28 = multiply r27, r26
    56'h089ce2e6000000,  //  653  r14 = move f3 ? r23 : r28
    56'h08aac9c2000000,  //  654  r21 = move f1 ? r14 : r25
    56'h1818a9c0000000,  //  655  r12 = add_modular r21, r14
    56'h183262a0000000,  //  656  r25 = add_modular r12, r21
    56'h2038a9c0000000,  //  657  r28 = multiply r21, r14
    56'h203ac980000001,  //  658  r29 = multiply r25, r12  +1
    56'h18365960000000,  //  659  r27 = add_modular r11, r11
    56'h1c165b40000000,  //  660  r11 = subtract_modular r11, r26
    56'h1836d960000000,  //  661  r27 = add_modular r27, r11
    56'h20241980000000,  //  662  r18 = multiply r3, r12
    56'h201a1960000000,  //  663  r13 = multiply r3, r11
    56'h181eb980000000,  //  664  r15 = add_modular r23, r12
    56'h181e79e0000000,  //  665  r15 = add_modular r15, r15
    56'h1c34e1e0000000,  //  666  r26 = subtract_modular r28, r15
    56'h1836db40000000,  //  667  r27 = add_modular r27, r26
    56'h20321b40000000,  //  668  r25 = multiply r3, r26
    56'h20207b60000000,  //  669  r16 = multiply r15, r27
    56'h1820bae0000000,  //  670  r16 = add_modular r23, r23
    56'h182aaa00000000,  //  671  r21 = add_modular r21, r16
    56'h181cbb80000000,  //  672  r14 = add_modular r23, r28
    56'h18247240000000,  //  673  r18 = add_modular r14, r18
    56'h201c2180000000,  //  674  r14 = multiply r4, r12
    56'h201caa40000000,  //  675  r14 = multiply r21, r18
    56'h18226b20000000,  //  676  r17 = add_modular r13, r25
    56'h181c8a20000000,  //  677  r14 = add_modular r17, r17
    56'h1c2ae9c0000000,  //  678  r21 = subtract_modular r29, r14
    56'h1c32ba40000000,  //  679  r25 = subtract_modular r23, r18
    56'h20322340000000,  //  680  r25 = multiply r4, r26
    56'h20341b20000000,  //  681  r26 = multiply r3, r25
    56'h182e82e0000000,  //  682  r23 = add_modular r16, r23
    56'h1816c220000000,  //  683  r11 = add_modular r24, r17
    56'h181859a0000000,  //  684  r12 = add_modular r11, r13
    56'h181ae180000000,  //  685  r13 = add_modular r28, r12
    56'h201e7180000000,  //  686  r15 = multiply r14, r12
    56'h20307160000000,  //  687  r24 = multiply r14, r11
    56'h181a7320000000,  //  688  r13 = add_modular r14, r25
    56'h1c1c71a0000000,  //  689  r14 = subtract_modular r14, r13
    56'h1824e1a0000000,  //  690  r18 = add_modular r28, r13
    56'h182eba40000000,  //  691  r23 = add_modular r23, r18
    56'h20167240000000,  //  692  r11 = multiply r14, r18
    56'h201caae0000002,  //  693  r14 = multiply r21, r23  +2
    56'h1822cb40000000,  //  694  r17 = add_modular r25, r26
    56'h1c1cc220000000,  //  695  r14 = subtract_modular r24, r17
    56'h201a7220000000,  //  696  r13 = multiply r14, r17
    56'h202079c0000002,  //  697  r16 = multiply r15, r14  +2
    56'h1c1ae1a0000001,  //  698  r13 = subtract_modular r28, r13  +1
    56'h2018a9a0000000,  //  699  r12 = multiply r21, r13
    56'h201e59c0000001,  //  700  r15 = multiply r11, r14  +1
    56'h1816c200000000,  //  701  r11 = add_modular r24, r16
    56'h181c59c0000001,  //  702  r14 = add_modular r11, r14  +1
    56'h202059c0000000   //  703  r16 = multiply r11, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h202291a0000004,  //  704  r17 = multiply r18, r13  +4
    56'h2024ba20000000,  //  705  r18 = multiply r23, r17
    56'h2022d980000000,  //  706  r17 = multiply r27, r12
    56'h1c1881e0000000,  //  707  r12 = subtract_modular r16, r15
    56'h1c1a61a0000000,  //  708  r13 = subtract_modular r12, r13
    56'h18206160000000,  //  709  r16 = add_modular r12, r11
    56'h182269c0000000,  //  710  r17 = add_modular r13, r14
    56'h201861a0000000,  //  711  r12 = multiply r12, r13
    56'h20228220000004,  //  712  r17 = multiply r16, r17  +4
    56'h20222200000000,  //  713  r17 = multiply r4, r16
    56'h201c1a00000000,  //  714  r14 = multiply r3, r16
    56'h181e8a40000000,  //  715  r15 = add_modular r17, r18
    56'h181a7a20000000,  //  716  r13 = add_modular r15, r17
    56'h181869e0000000,  //  717  r12 = add_modular r13, r15
    56'h182261a0000000,  //  718  r17 = add_modular r12, r13
    56'h201669e0000000,  //  719  r11 = multiply r13, r15
    56'h201a8980000000,  //  720  r13 = multiply r17, r12
    56'h18246200000001,  //  721  r18 = add_modular r12, r16  +1
    56'h1c228a40000001,  //  722  r17 = subtract_modular r17, r18  +1
    56'h201c1a20000000,  //  723  r14 = multiply r3, r17
    56'h201c2220000000,  //  724  r14 = multiply r4, r17
    56'h181679c0000000,  //  725  r11 = add_modular r15, r14
    56'h181a6960000000,  //  726  r13 = add_modular r13, r11
    56'h1c1e61c0000000,  //  727  r15 = subtract_modular r12, r14
    56'h181e6180000000,  //  728  r15 = add_modular r12, r12
    56'h201a19e0000000,  //  729  r13 = multiply r3, r15
    56'h20206960000000,  //  730  r16 = multiply r13, r11
    56'h18187980000000,  //  731  r12 = add_modular r15, r12
    56'h18186160000000,  //  732  r12 = add_modular r12, r11
    56'h181861c0000000,  //  733  r12 = add_modular r12, r14
    56'h1c1a6980000001,  //  734  r13 = subtract_modular r13, r12  +1
    56'h20166980000000,  //  735  r11 = multiply r13, r12
    56'h181e89c0000001,  //  736  r15 = add_modular r17, r14  +1
    56'h1c2259e0000001,  //  737  r17 = subtract_modular r11, r15  +1
    56'h20186a20000001,  //  738  r12 = multiply r13, r17  +1
    56'h18165a00000000,  //  739  r11 = add_modular r11, r16
    56'h181659e0000000,  //  740  r11 = add_modular r11, r15
    56'h1c1a8160000000,  //  741  r13 = subtract_modular r16, r11
    56'h181c71a0000000,  //  742  r14 = add_modular r14, r13
    56'h201a6960000000,  //  743  r13 = multiply r13, r11
    56'h201c5a20000001,  //  744  r14 = multiply r11, r17  +1
    56'h201e61c0000002,  //  745  r15 = multiply r12, r14  +2
    56'h201669c000000a,  //  746  r11 = multiply r13, r14  +10
    56'h18146960000001,  //  747  r10 = add_modular r13, r11  +1
    56'h180c71e0000000,  //  748  r6 = add_modular r14, r15
    56'h1c0a6160000000,  //  749  r5 = subtract_modular r12, r11
    56'h60001020009541,  //  750  loop c2 to 597  +1
    56'h30004140000000,  //  751  divider = divide r8, r10
    56'h5c040120003fc2,  //  752  c2 = count_from r9, 255  +2
    56'h00000000000004,  //  753  nop  +4
    56'h6000106000bc41,  //  754  loop c2 to 753  +1
    56'h00000000000001,  //  755  nop  +1
    56'h04060000000001,  //  756  r3 = quotient divider  +1
    56'h2006286000000d,  //  757  r3 = multiply r5, r3  +13
    56'h218e18000001cd,  //  758  r7 = multiply r3, #1  +13
    56'ha8020000000000,  //  759  f1 = test_comb
    56'h082e00e0000001,  //  760  r23 = move r7  +1
    56'h440208200000c0,  //  761  f1 = logic f1, f1, 3
    56'h6800000200c441,  //  762  skip to 785 unless f1  +1
    56'h6c0018000141c1,  //  763  call _modulo_p  +1
    56'h08300040000000,  //  764  r24 = move r2
    56'h08320000000000,  //  765  r25 = move r0
    56'h50000000025007,  //  766  loaded = load gx  +7
    56'h08100300000000   //  767  r8 = move r24
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h0a800000000000,  //  768  r0 = move loaded
    56'h08080020000000,  //  769  r4 = move r1
    56'h200c0300000000,  //  770  r6 = multiply r0, r24
    56'h50000000025807,  //  771  loaded = load gy  +7
    56'h00000000000000,  //  772  nop
    56'h0a800000000001,  //  773  r0 = move loaded  +1
    56'h202a030000000d,  //  774  r21 = multiply r0, r24  +13
    56'h6c001000018581,  //  775  call multiple  +1
    56'h08000000000000,  //  776  r0 = move r0
    56'h3000c060000000,  //  777  divider = divide r24, r3
    56'h5c040320003fc2,  //  778  c2 = count_from r25, 255  +2
    56'h00000000000004,  //  779  nop  +4
    56'h6000106000c2c1,  //  780  loop c2 to 779  +1
    56'h00000000000001,  //  781  nop  +1
    56'h04040000000001,  //  782  r2 = quotient divider  +1
    56'h2000004000000d,  //  783  r0 = multiply r0, r2  +13
    56'h21ae00000001cd,  //  784  r23 = multiply r0, #1  +13
    56'h6c001000019541,  //  785  call modulo_n  +1
    56'h08120260000000,  //  786  r9 = move r19
    56'h08140280000000,  //  787  r10 = move r20
    56'h08160120000000,  //  788  r11 = move r9
    56'h08060140000001,  //  789  r3 = move r10  +1
    56'h6c0010000198c1,  //  790  call cut_digest  +1
    56'h08000000000000,  //  791  r0 = move r0
    56'h08040040000000,  //  792  r2 = move r2
    56'h2002b920000000,  //  793  r1 = multiply r23, r9
    56'h2006b120000000,  //  794  r3 = multiply r22, r9
    56'h20080920000000,  //  795  r4 = multiply r1, r9
    56'h5c040140003fca,  //  796  c2 = count_from r10, 255  +10
    56'h20041020000001,  //  797  r2 = multiply r2, r1  +1
    56'h2004108000000b,  //  798  r2 = multiply r2, r4  +11
    56'h20041060000001,  //  799  r2 = multiply r2, r3  +1
    56'h3000484000000b,  //  800  divider = divide r9, r2  +11
    56'h18000040000001,  //  801  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  802  nop  +4
    56'h6000106000c881,  //  803  loop c2 to 802  +1
    56'h00000000000001,  //  804  nop  +1
    56'h04040000000000,  //  805  r2 = quotient divider
    56'h218008000001c0,  //  806  r0 = multiply r1, #1
    56'h20000040000000,  //  807  r0 = multiply r0, r2
    56'h3802002000000b,  //  808  f1 = test_zero r1  +11
    56'h08020000000000,  //  809  r1 = move r0
    56'h218000000001c0,  //  810  r0 = multiply r0, #1
    56'h54000020001cc7,  //  811  result0 = store r1  +7
    56'h38040000000002,  //  812  f2 = test_zero r0  +2
    56'h44020840000380,  //  813  f1 = logic f1, f2, 14
    56'h44020820000300,  //  814  f1 = logic f1, f1, 12
    56'h08000000000000,  //  815  r0 = move r0
    56'h440208200000c0,  //  816  f1 = logic f1, f1, 3
    56'h54000000001ec7,  //  817  result1 = store r0  +7
    56'h00000000000001,  //  818  nop  +1
    56'h74000062000040,  //  819  report f1, 1
    56'h44020800000300,  //  820  f1 = logic f1, 12
    56'h70000800000001,  //  821  return  +1
    // verify
    56'h50000000001647,  //  822  loaded = load operand2  +7
    56'h00000000000000,  //  823  nop
    56'h0a820000000000,  //  824  r1 = move loaded
    56'h50000000001847,  //  825  loaded = load operand3  +7
    56'h08000020000000,  //  826  r0 = move r1
    56'h0a920000000001,  //  827  r9 = move loaded  +1
    56'h6c001000008ac1,  //  828  call _require_scalar  +1
    56'h08000120000001,  //  829  r0 = move r9  +1
    56'h6c001000008ac1,  //  830  call _require_scalar  +1
    56'h6c001000019541   //  831  call modulo_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h08140260000000,  //  832  r10 = move r19
    56'h08180280000000,  //  833  r12 = move r20
    56'h08160140000000,  //  834  r11 = move r10
    56'h08060180000001,  //  835  r3 = move r12  +1
    56'h6c0010000198c1,  //  836  call cut_digest  +1
    56'h08000000000000,  //  837  r0 = move r0
    56'h08040040000000,  //  838  r2 = move r2
    56'h20064940000000,  //  839  r3 = multiply r9, r10
    56'h5c020180003fcc,  //  840  c1 = count_from r12, 255  +12
    56'h2006106000000d,  //  841  r3 = multiply r2, r3  +13
    56'h30005060000000,  //  842  divider = divide r10, r3
    56'h00000000000004,  //  843  nop  +4
    56'h6000086000d2c1,  //  844  loop c1 to 843  +1
    56'h00000000000001,  //  845  nop  +1
    56'h04060000000000,  //  846  r3 = quotient divider
    56'h20000940000000,  //  847  r0 = multiply r1, r10
    56'h2000006000000c,  //  848  r0 = multiply r0, r3  +12
    56'h20001000000000,  //  849  r0 = multiply r2, r0
    56'h21aa00000001cc,  //  850  r21 = multiply r0, #1  +12
    56'h2000006000000d,  //  851  r0 = multiply r0, r3  +13
    56'h21ac00000001cd,  //  852  r22 = multiply r0, #1  +13
    56'h6c0018000141c1,  //  853  call _modulo_p  +1
    56'h08100040000001,  //  854  r8 = move r2  +1
    56'h6c0010000174c1,  //  855  call given_point  +1
    56'h380202a0000000,  //  856  f1 = test_zero r21
    56'h080602a0000001,  //  857  r3 = move r21  +1
    56'h6c00180001a0c1,  //  858  call _recode_first  +1
    56'h44061800000300,  //  859  f3 = logic f3, 12
    56'h44081000000300,  //  860  f4 = logic f2, 12
    56'h080a02c0000001,  //  861  r5 = move r22  +1
    56'h6c00080001a4c1,  //  862  call _recode_second  +1
    56'h44041000000300,  //  863  f2 = logic f2, 12
    56'h440a2800000300,  //  864  f5 = logic f5, 12
    56'h6c0018000141c1,  //  865  call _modulo_p  +1
    56'h08000040000000,  //  866  r0 = move r2
    56'h50000000024007,  //  867  loaded = load a  +7
    56'h00000000000000,  //  868  nop
    56'h0a840000000001,  //  869  r2 = move loaded  +1
    56'h200e1000000000,  //  870  r7 = multiply r2, r0
    56'h50000000025007,  //  871  loaded = load gx  +7
    56'h00000000000000,  //  872  nop
    56'h0a840000000001,  //  873  r2 = move loaded  +1
    56'h20121000000000,  //  874  r9 = multiply r2, r0
    56'h50000000025807,  //  875  loaded = load gy  +7
    56'h081000e0000000,  //  876  r8 = move r7
    56'h0a840000000001,  //  877  r2 = move loaded  +1
    56'h20141000000000,  //  878  r10 = multiply r2, r0
    56'h50000000001247,  //  879  loaded = load operand0  +7
    56'h00000000000000,  //  880  nop
    56'h0a840000000001,  //  881  r2 = move loaded  +1
    56'h20161000000000,  //  882  r11 = multiply r2, r0
    56'h50000000001447,  //  883  loaded = load operand1  +7
    56'h00000000000000,  //  884  nop
    56'h0a840000000001,  //  885  r2 = move loaded  +1
    56'h2018100000000d,  //  886  r12 = multiply r2, r0  +13
    56'h6c00080001a8c1,  //  887  call ladder_start  +1
    56'h081a00a0000000,  //  888  r13 = move r5
    56'h081c0000000000,  //  889  r14 = move r0
    56'h081e0040000000,  //  890  r15 = move r2
    56'h08200060000000,  //  891  r16 = move r3
    56'h08220080000000,  //  892  r17 = move r4
    56'h081600c0000000,  //  893  r11 = move r6
    56'h08120160000000,  //  894  r9 = move r11
    56'h08140180000000   //  895  r10 = move r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h081000e0000001,  //  896  r8 = move r7  +1
    56'h6c00080001a8c1,  //  897  call ladder_start  +1
    56'h080000a0000000,  //  898  r0 = move r5
    56'h080a0000000000,  //  899  r5 = move r0
    56'h080e0040000000,  //  900  r7 = move r2
    56'h08180060000000,  //  901  r12 = move r3
    56'h08040080000000,  //  902  r2 = move r4
    56'h080c00c0000000,  //  903  r6 = move r6
    56'h50000000023800,  //  904  loaded = load n_top_bit
    56'h440e00000003c0,  //  905  f7 = logic 15
    56'h0a860000000000,  //  906  r3 = move loaded
    56'h440c00000003c0,  //  907  f6 = logic 15
    56'h5c020060003fc0,  //  908  c1 = count_from r3, 255
    56'h080601a0000000,  //  909  r3 = move r13
    56'h080801c0000000,  //  910  r4 = move r14
    56'h081001e0000000,  //  911  r8 = move r15
    56'h08120200000000,  //  912  r9 = move r16
    56'h08140220000000,  //  913  r10 = move r17
    56'h08160160000001,  //  914  r11 = move r11  +1
    56'h40100800060840,  //  915  f8 = test_bit c1, bits0, 1
    56'h181a4160000000,  //  916  r13 = add_modular r8, r11
    56'h40120800065040,  //  917  f9 = test_bit c1, bits1, 1
    56'h201a41a0000000,  //  918  r13 = multiply r8, r13
    56'h441440e0000180,  //  919  f10 = logic f8, f7, 6
    56'h089a2074000000,  //  920  r13 = move f10 ? r3 : r4
    56'h28a06914000000,  //  921  r16 = square f10 ? r8 : r13
    56'h089a1894000000,  //  922  r13 = move f10 ? r4 : r3
    56'h201c6940000000,  //  923  r14 = multiply r13, r10
    56'h201e6940000002,  //  924  r15 = multiply r13, r10  +2
    56'h441448c0000180,  //  925  f10 = logic f9, f6, 6
    56'h089a00b4000001,  //  926  r13 = move f10 ? r5 : r0  +1
    56'h201e6840000000,  //  927  r15 = multiply r13, r2
    56'h181c38c0000000,  //  928  r14 = add_modular r7, r6
    56'h089e2814000000,  //  929  r15 = move f10 ? r0 : r5
    56'h202439c0000001,  //  930  r18 = multiply r7, r14  +1
    56'h201a7840000000,  //  931  r13 = multiply r15, r2
    56'h28aa70f4000003,  //  932  r21 = square f10 ? r7 : r14  +3
    56'h1c1e79a0000001,  //  933  r15 = subtract_modular r15, r13  +1
    56'h202c81e0000001,  //  934  r22 = multiply r16, r15  +1
    56'h1c2271a0000000,  //  935  r17 = subtract_modular r14, r13
    56'h200681a0000001,  //  936  r3 = multiply r16, r13  +1
    56'h20247220000000,  //  937  r18 = multiply r14, r17
    56'h202e89a0000005,  //  938  r23 = multiply r17, r13  +5
    56'h2000aa40000000,  //  939  r0 = multiply r21, r18
    56'h1c1e6a40000000,  //  940  r15 = subtract_modular r13, r18
    56'h1c247a40000000,  //  941  r18 = subtract_modular r15, r18
    56'h201a7a40000001,  //  942  r13 = multiply r15, r18  +1
    56'h2020aa40000000,  //  943  r16 = multiply r21, r18
    56'h201e69e0000002,  //  944  r15 = multiply r13, r15  +2
    56'h181c89c0000000,  //  945  r14 = add_modular r17, r14
    56'h181cbac0000000,  //  946  r14 = add_modular r23, r22
    56'h1c127200000000,  //  947  r9 = subtract_modular r14, r16
    56'h20107200000000,  //  948  r8 = multiply r14, r16
    56'h181c92c0000001,  //  949  r14 = add_modular r18, r22  +1
    56'h201649c0000000,  //  950  r11 = multiply r9, r14
    56'h181e79a0000000,  //  951  r15 = add_modular r15, r13
    56'h281471c0000000,  //  952  r10 = square r14
    56'h440c4800000300,  //  953  f6 = logic f9, 12
    56'h1c187aa0000000,  //  954  r12 = subtract_modular r15, r21
    56'h181a6a00000000,  //  955  r13 = add_modular r13, r16
    56'h181a7a00000000,  //  956  r13 = add_modular r15, r16
    56'h200e6aa0000000,  //  957  r7 = multiply r13, r21
    56'h440e4000000300,  //  958  f7 = logic f8, 12
    56'h200c61a0000000   //  959  r6 = multiply r12, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h180819c0000000,  //  960  r4 = add_modular r3, r14
    56'h180a01a0000000,  //  961  r5 = add_modular r0, r13
    56'h280469a0000000,  //  962  r2 = square r13
    56'h6000082000e4c1,  //  963  loop c1 to 915  +1
    56'h0000000000000a,  //  964  nop  +10
    56'h440e38e00000c0,  //  965  f7 = logic f7, f7, 3
    56'h0884188e000000,  //  966  r2 = move f7 ? r4 : r3
    56'h0886206e000000,  //  967  r3 = move f7 ? r3 : r4
    56'h18084160000000,  //  968  r4 = add_modular r8, r11
    56'h440c30c00000c0,  //  969  f6 = logic f6, f6, 3
    56'h0888408e000000,  //  970  r4 = move f7 ? r4 : r8
    56'h089600ac000000,  //  971  r11 = move f6 ? r5 : r0
    56'h089a280c000000,  //  972  r13 = move f6 ? r0 : r5
    56'h180038c0000000,  //  973  r0 = add_modular r7, r6
    56'h080a0120000000,  //  974  r5 = move r9
    56'h089c380c000000,  //  975  r14 = move f6 ? r0 : r7
    56'h50000000021007,  //  976  loaded = load p_r_squared  +7
    56'h44061800000300,  //  977  f3 = logic f3, 12
    56'h0a9e0000000000,  //  978  r15 = move loaded
    56'h50000000021800,  //  979  loaded = load p_top_bit
    56'h440c2000000300,  //  980  f6 = logic f4, 12
    56'h0aa00000000000,  //  981  r16 = move loaded
    56'h50000000024007,  //  982  loaded = load a  +7
    56'h00000000000000,  //  983  nop
    56'h0a800000000001,  //  984  r0 = move loaded  +1
    56'h202201e0000000,  //  985  r17 = multiply r0, r15
    56'h50000000025007,  //  986  loaded = load gx  +7
    56'h00000000000000,  //  987  nop
    56'h0a800000000001,  //  988  r0 = move loaded  +1
    56'h200c01e0000000,  //  989  r6 = multiply r0, r15
    56'h50000000025807,  //  990  loaded = load gy  +7
    56'h080e0220000000,  //  991  r7 = move r17
    56'h0a800000000001,  //  992  r0 = move loaded  +1
    56'h200001e000000d,  //  993  r0 = multiply r0, r15  +13
    56'h6c00180001ad01,  //  994  call _ladder_end  +1
    56'h08240120000000,  //  995  r18 = move r9
    56'h082a0140000000,  //  996  r21 = move r10
    56'h082c0100000000,  //  997  r22 = move r8
    56'h50000000001247,  //  998  loaded = load operand0  +7
    56'h08040160000000,  //  999  r2 = move r11
    56'h0a960000000000,  // 1000  r11 = move loaded
    56'h080601a0000000,  // 1001  r3 = move r13
    56'h200c59e0000000,  // 1002  r6 = multiply r11, r15
    56'h50000000001447,  // 1003  loaded = load operand1  +7
    56'h080801c0000000,  // 1004  r4 = move r14
    56'h0a960000000000,  // 1005  r11 = move loaded
    56'h080a0180000000,  // 1006  r5 = move r12
    56'h200059e0000000,  // 1007  r0 = multiply r11, r15
    56'h080e0220000000,  // 1008  r7 = move r17
    56'h44061000000300,  // 1009  f3 = logic f2, 12
    56'h440c280000030a,  // 1010  f6 = logic f5, 12  +10
    56'h6c00180001ad01,  // 1011  call _ladder_end  +1
    56'h08120120000000,  // 1012  r9 = move r9
    56'h08000140000000,  // 1013  r0 = move r10
    56'h08100100000000,  // 1014  r8 = move r8
    56'h080a01e0000001,  // 1015  r5 = move r15  +1
    56'h6c001000014541,  // 1016  call law  +1
    56'h08300060000000,  // 1017  r24 = move r3
    56'h08320080000000,  // 1018  r25 = move r4
    56'h08080240000000,  // 1019  r4 = move r18
    56'h080a02a0000000,  // 1020  r5 = move r21
    56'h080e02c0000000,  // 1021  r7 = move r22
    56'h082c0120000000,  // 1022  r22 = move r9
    56'h080c0000000000   // 1023  r6 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h082e0100000001,  // 1024  r23 = move r8  +1
    56'h6c000800014801,  // 1025  call added  +1
    56'h08000040000000,  // 1026  r0 = move r2
    56'h08000000000000,  // 1027  r0 = move r0
    56'h08800122000000,  // 1028  r0 = move f1 ? r9 : r0
    56'h08840102000000,  // 1029  r2 = move f1 ? r8 : r0
    56'h50000000001647,  // 1030  loaded = load operand2  +7
    56'h00000000000000,  // 1031  nop
    56'h0a860000000000,  // 1032  r3 = move loaded
    56'h50000000020007,  // 1033  loaded = load p  +7
    56'h200c19e0000000,  // 1034  r6 = multiply r3, r15
    56'h0a880000000000,  // 1035  r4 = move loaded
    56'h50000000022007,  // 1036  loaded = load n  +7
    56'h140a1880000000,  // 1037  r5 = subtract r3, r4
    56'h0a8a0000000000,  // 1038  r5 = move loaded
    56'h340400a0000000,  // 1039  f2 = test_negative r5
    56'h200c29e0000000,  // 1040  r6 = multiply r5, r15
    56'h200c3040000000,  // 1041  r6 = multiply r6, r2
    56'h140c1880000000,  // 1042  r6 = subtract r3, r4
    56'h38020040000000,  // 1043  f1 = test_zero r2
    56'h100c30a0000001,  // 1044  r6 = add r6, r5  +1
    56'h340600c0000000,  // 1045  f3 = test_negative r6
    56'h440208200000c6,  // 1046  f1 = logic f1, f1, 3  +6
    56'h20083040000000,  // 1047  r4 = multiply r6, r2
    56'h1c0c3000000001,  // 1048  r6 = subtract_modular r6, r0  +1
    56'h380800c0000000,  // 1049  f4 = test_zero r6
    56'h14082880000001,  // 1050  r4 = subtract r5, r4  +1
    56'h44082040000200,  // 1051  f4 = logic f4, f2, 8
    56'h100820a0000001,  // 1052  r4 = add r4, r5  +1
    56'h34040080000004,  // 1053  f2 = test_negative r4  +4
    56'h180820c0000000,  // 1054  r4 = add_modular r4, r6
    56'h09880000000000,  // 1055  r4 = move #0
    56'h380a0080000002,  // 1056  f5 = test_zero r4  +2
    56'h44062860000200,  // 1057  f3 = logic f5, f3, 8
    56'h44062060000380,  // 1058  f3 = logic f4, f3, 14
    56'h44021820000200,  // 1059  f1 = logic f3, f1, 8
    56'h08882062000001,  // 1060  r4 = move f1 ? r3 : r4  +1
    56'h68000004010b81,  // 1061  skip to 1070 unless f2  +1
    56'h30007840000000,  // 1062  divider = divide r15, r2
    56'h5c020200003fc2,  // 1063  c1 = count_from r16, 255  +2
    56'h00000000000004,  // 1064  nop  +4
    56'h60000860010a01,  // 1065  loop c1 to 1064  +1
    56'h00000000000001,  // 1066  nop  +1
    56'h04040000000001,  // 1067  r2 = quotient divider  +1
    56'h2000004000000d,  // 1068  r0 = multiply r0, r2  +13
    56'h218800000001cd,  // 1069  r4 = multiply r0, #1  +13
    56'h6c001000019541,  // 1070  call modulo_n  +1
    56'h08000260000001,  // 1071  r0 = move r19  +1
    56'h20002000000000,  // 1072  r0 = multiply r4, r0
    56'h2002080000000d,  // 1073  r1 = multiply r1, r0  +13
    56'h1c000020000001,  // 1074  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 1075  f1 = test_zero r0  +2
    56'h44020820000300,  // 1076  f1 = logic f1, f1, 12
    56'h74000002000040,  // 1077  report f1, 1
    56'h70000000000001,  // 1078  return  +1
    // absorb_message
    56'h6c00080001b6c1,  // 1079  call begin_chosen  +1
    56'h78000000000002,  // 1080  receive  +2
    56'h50000000000200,  // 1081  loaded = load chunk_length
    56'h09800000000341,  // 1082  r0 = move #256  +1
    56'h16800000000001,  // 1083  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1084  f1 = test_negative r0  +2
    56'h68000002011001,  // 1085  skip to 1088 unless f1  +1
    56'h74000000000200,  // 1086  report 8
    56'h7c000000000001   // 1087  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h40020000004200,  // 1088  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1089  loaded = load chunk_length
    56'h00000000000000,  // 1090  nop
    56'h440208200000c0,  // 1091  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1092  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 1093  sha2_absorb c1, chunk0  +2
    56'h68000002010e01,  // 1094  skip to 1080 unless f1  +1
    56'h70000000000001,  // 1095  return  +1
    // sign_deterministically
    56'h6c00080001b6c1,  // 1096  call begin_chosen  +1
    56'h50000000023800,  // 1097  loaded = load n_top_bit
    56'h09bc0000000380,  // 1098  r30 = move #3
    56'h0a800000000001,  // 1099  r0 = move loaded  +1
    56'h11be00000003c1,  // 1100  r31 = add r0, #8  +1
    56'h6c00080001bbc1,  // 1101  call shifted_right  +1
    56'h540004000034c7,  // 1102  candidate_bytes0 = store r32  +7
    56'h50000000001c40,  // 1103  loaded = load operand5
    56'h00000000000000,  // 1104  nop
    56'h0a800000000000,  // 1105  r0 = move loaded
    56'h50000000023800,  // 1106  loaded = load n_top_bit
    56'h10000000000001,  // 1107  r0 = add r0, r0  +1
    56'h10000000000001,  // 1108  r0 = add r0, r0  +1
    56'h10000000000001,  // 1109  r0 = add r0, r0  +1
    56'h16800000000001,  // 1110  r0 = subtract r0, loaded  +1
    56'h15bc00000001c0,  // 1111  r30 = subtract r0, #1
    56'h50000000001a47,  // 1112  loaded = load operand4  +7
    56'h00000000000000,  // 1113  nop
    56'h0abe0000000001,  // 1114  r31 = move loaded  +1
    56'h6c00080001bbc1,  // 1115  call shifted_right  +1
    56'h08000400000001,  // 1116  r0 = move r32  +1
    56'h6c001000019541,  // 1117  call modulo_n  +1
    56'h20000260000000,  // 1118  r0 = multiply r0, r19
    56'h09800000000340,  // 1119  r0 = move #256
    56'h09800000000000,  // 1120  r0 = move #0
    56'h540000000038c0,  // 1121  separators = store r0
    56'h54000000003907,  // 1122  mac_key = store r0  +7
    56'h00000000000000,  // 1123  nop
    56'h09800000000000,  // 1124  r0 = move #0
    56'h218400000001c0,  // 1125  r2 = multiply r0, #1
    56'h54000000003b07,  // 1126  mac_key = store r0, 8  +7
    56'h09800000000400,  // 1127  r0 = move constant[16]
    56'h09820000000403,  // 1128  r1 = move constant[16]  +3
    56'h540000400036c7,  // 1129  reduced_digest = store r2  +7
    56'h54000000003d07,  // 1130  mac_value = store r0  +7
    56'h00000000000000,  // 1131  nop
    56'h54000020003f07,  // 1132  mac_value = store r1, 8  +7
    56'h00000000000001,  // 1133  nop  +1
    56'h6c00080001c101,  // 1134  call _begin_mac  +1
    56'h58020000000040,  // 1135  c1 = count 1
    56'h78000c2000e302,  // 1136  sha2_absorb c1, separators  +2
    56'h500000000034c0,  // 1137  loaded = load candidate_bytes0
    56'h00000000000000,  // 1138  nop
    56'h5e820000000802,  // 1139  c1 = count_from loaded, 32  +2
    56'h78000c40014002,  // 1140  sha2_absorb_integer c1, key  +2
    56'h500000000034c0,  // 1141  loaded = load candidate_bytes0
    56'h00000000000000,  // 1142  nop
    56'h5e820000000802,  // 1143  c1 = count_from loaded, 32  +2
    56'h78000c4000db02,  // 1144  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001c2c1,  // 1145  call _update_key  +1
    56'h6c00080001c101,  // 1146  call _begin_mac  +1
    56'h58020000000040,  // 1147  c1 = count 1
    56'h78000c2000e342,  // 1148  sha2_absorb c1, separators, 1  +2
    56'h500000000034c0,  // 1149  loaded = load candidate_bytes0
    56'h00000000000000,  // 1150  nop
    56'h5e820000000802   // 1151  c1 = count_from loaded, 32  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h78000c40014002,  // 1152  sha2_absorb_integer c1, key  +2
    56'h500000000034c0,  // 1153  loaded = load candidate_bytes0
    56'h00000000000000,  // 1154  nop
    56'h5e820000000802,  // 1155  c1 = count_from loaded, 32  +2
    56'h78000c4000db02,  // 1156  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001c2c1,  // 1157  call _update_key  +1
    56'h58020000003fc0,  // 1158  c1 = count 255
    56'h09800000000001,  // 1159  r0 = move #0  +1
    56'h54000000004107,  // 1160  candidate = store r0  +7
    56'h00000000000001,  // 1161  nop  +1
    56'h6c00180001c5c1,  // 1162  call _update_value  +1
    56'h500000000034c0,  // 1163  loaded = load candidate_bytes0
    56'h00000000000000,  // 1164  nop
    56'h5e840000000802,  // 1165  c2 = count_from loaded, 32  +2
    56'h780014c0010402,  // 1166  candidate = sha2_finish_integer c2  +2
    56'h500000000034c0,  // 1167  loaded = load candidate_bytes0
    56'h00000000000000,  // 1168  nop
    56'h0a800000000000,  // 1169  r0 = move loaded
    56'h50000000023800,  // 1170  loaded = load n_top_bit
    56'h10000000000001,  // 1171  r0 = add r0, r0  +1
    56'h10000000000001,  // 1172  r0 = add r0, r0  +1
    56'h10000000000001,  // 1173  r0 = add r0, r0  +1
    56'h16800000000001,  // 1174  r0 = subtract r0, loaded  +1
    56'h15bc00000001c0,  // 1175  r30 = subtract r0, #1
    56'h50000000004107,  // 1176  loaded = load candidate  +7
    56'h00000000000000,  // 1177  nop
    56'h0abe0000000001,  // 1178  r31 = move loaded  +1
    56'h6c00080001bbc1,  // 1179  call shifted_right  +1
    56'h08000400000000,  // 1180  r0 = move r32
    56'h50000000022007,  // 1181  loaded = load n  +7
    56'h38020000000000,  // 1182  f1 = test_zero r0
    56'h16820000000001,  // 1183  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 1184  f2 = test_negative r1
    56'h440208200000c1,  // 1185  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1186  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1187  f1 = logic f1, f1, 12
    56'h68000002012a81,  // 1188  skip to 1194 unless f1  +1
    56'h08020000000001,  // 1189  r1 = move r0  +1
    56'h6c000800008dc1,  // 1190  call _sign  +1
    56'h44020800000300,  // 1191  f1 = logic f1, 12
    56'h68000002012a81,  // 1192  skip to 1194 unless f1  +1
    56'h7c000000000001,  // 1193  halt  +1
    56'h6c00200001c8c1,  // 1194  call reject  +1
    56'h600008200121c1,  // 1195  loop c1 to 1159  +1
    56'h74000000000380,  // 1196  report 14
    56'h70000000000001,  // 1197  return  +1
    // hashed_message
    56'h6c000000010dc1,  // 1198  call absorb_message  +1
    56'h50000000001c80,  // 1199  loaded = load operand6
    56'h09860000000200,  // 1200  r3 = move #32
    56'h0a800000000000,  // 1201  r0 = move loaded
    56'h09880000000000,  // 1202  r4 = move #0
    56'h15840000000201,  // 1203  r2 = subtract r0, #32  +1
    56'h34020040000002,  // 1204  f1 = test_negative r2  +2
    56'h54801802001c40,  // 1205  operand5 = store f1 ? r0 : r3
    56'h54000080004307,  // 1206  digest_integer = store r4  +7
    56'h50000000001c40,  // 1207  loaded = load operand5
    56'h00000000000000,  // 1208  nop
    56'h5e820000000802,  // 1209  c1 = count_from loaded, 32  +2
    56'h78000cc0010c02,  // 1210  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004307,  // 1211  loaded = load digest_integer  +7
    56'h00000000000000,  // 1212  nop
    56'h0a800000000001,  // 1213  r0 = move loaded  +1
    56'h54000000001a47,  // 1214  operand4 = store r0  +7
    56'h00000000000001   // 1215  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h70001000000001,  // 1216  return  +1
    // _multiply_generator
    56'h50000000025007,  // 1217  loaded = load gx  +7
    56'h00000000000000,  // 1218  nop
    56'h0a800000000001,  // 1219  r0 = move loaded  +1
    56'h54000000001247,  // 1220  operand0 = store r0  +7
    56'h50000000025807,  // 1221  loaded = load gy  +7
    56'h00000000000000,  // 1222  nop
    56'h0a800000000001,  // 1223  r0 = move loaded  +1
    56'h54000000001447,  // 1224  operand1 = store r0  +7
    56'h00000000000001,  // 1225  nop  +1
    56'h6c000800006c81,  // 1226  call point_mul  +1
    56'h70002000000001,  // 1227  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1228  c1 = count 4
    56'h78000a4000a302,  // 1229  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 1230  c1 = count 127
    56'h58040000000800,  // 1231  c2 = count 32
    56'h78001200011402,  // 1232  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1233  loaded = load n_top_bit
    56'h098000000002c1,  // 1234  r0 = move #255  +1
    56'h16bc0000000000,  // 1235  r30 = subtract r0, loaded
    56'h50000000004507,  // 1236  loaded = load drawn_key  +7
    56'h00000000000000,  // 1237  nop
    56'h0abe0000000001,  // 1238  r31 = move loaded  +1
    56'h6c00080001bbc1,  // 1239  call shifted_right  +1
    56'h54000400005007,  // 1240  key = store r32  +7
    56'h00000000000001,  // 1241  nop  +1
    56'h50000000005007,  // 1242  loaded = load key  +7
    56'h00000000000000,  // 1243  nop
    56'h0a800000000000,  // 1244  r0 = move loaded
    56'h50000000022007,  // 1245  loaded = load n  +7
    56'h38020000000000,  // 1246  f1 = test_zero r0
    56'h16800000000001,  // 1247  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1248  f2 = test_negative r0
    56'h440208200000c1,  // 1249  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1250  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1251  f1 = logic f1, f1, 12
    56'h68000002014101,  // 1252  skip to 1284 unless f1  +1
    56'h6c002000013041,  // 1253  call _multiply_generator  +1
    56'h50000000001cc7,  // 1254  loaded = load result0  +7
    56'h00000000000000,  // 1255  nop
    56'h0a800000000001,  // 1256  r0 = move loaded  +1
    56'h54000000004707,  // 1257  first_result0 = store r0  +7
    56'h50000000001ec7,  // 1258  loaded = load result1  +7
    56'h00000000000000,  // 1259  nop
    56'h0a800000000001,  // 1260  r0 = move loaded  +1
    56'h54000000004907,  // 1261  first_result1 = store r0  +7
    56'h00000000000001,  // 1262  nop  +1
    56'h6c002000013041,  // 1263  call _multiply_generator  +1
    56'h50000000001cc7,  // 1264  loaded = load result0  +7
    56'h00000000000000,  // 1265  nop
    56'h0a800000000000,  // 1266  r0 = move loaded
    56'h50000000004707,  // 1267  loaded = load first_result0  +7
    56'h00000000000000,  // 1268  nop
    56'h16800000000001,  // 1269  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1270  f1 = test_zero r0
    56'h50000000001ec7,  // 1271  loaded = load result1  +7
    56'h00000000000000,  // 1272  nop
    56'h0a800000000000,  // 1273  r0 = move loaded
    56'h50000000004907,  // 1274  loaded = load first_result1  +7
    56'h00000000000000,  // 1275  nop
    56'h16800000000001,  // 1276  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1277  f2 = test_zero r0  +2
    56'h44020840000200,  // 1278  f1 = logic f1, f2, 8
    56'h440208200000c0   // 1279  f1 = logic f1, f1, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h74000002000540,  // 1280  report f1, 21
    56'h440200000003c0,  // 1281  f1 = logic 15
    56'h68000002014101,  // 1282  skip to 1284 unless f1  +1
    56'h7c000000000001,  // 1283  halt  +1
    56'h600008200133c1,  // 1284  loop c1 to 1231  +1
    56'h74000000000340,  // 1285  report 13
    56'h70000000000001,  // 1286  return  +1
    // _modulo_p
    56'h50000000020007,  // 1287  loaded = load p  +7
    56'h00000000000000,  // 1288  nop
    56'h0a800000000000,  // 1289  r0 = move loaded
    56'h50000000020807,  // 1290  loaded = load p_inverse  +7
    56'h00000000000000,  // 1291  nop
    56'h0a840000000001,  // 1292  r2 = move loaded  +1
    56'h2c000040000000,  // 1293  set_modulus r0, r2
    56'h50000000021007,  // 1294  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1295  nop
    56'h0a840000000000,  // 1296  r2 = move loaded
    56'h50000000021800,  // 1297  loaded = load p_top_bit
    56'h00000000000000,  // 1298  nop
    56'h0a800000000001,  // 1299  r0 = move loaded  +1
    56'h70001800000001,  // 1300  return  +1
    // law
    56'h50000000024007,  // 1301  loaded = load a  +7
    56'h00000000000000,  // 1302  nop
    56'h0a860000000001,  // 1303  r3 = move loaded  +1
    56'h200618a0000000,  // 1304  r3 = multiply r3, r5
    56'h50000000024807,  // 1305  loaded = load b  +7
    56'h00000000000000,  // 1306  nop
    56'h0a860000000001,  // 1307  r3 = move loaded  +1
    56'h200818a000000d,  // 1308  r4 = multiply r3, r5  +13
    56'h180a2080000001,  // 1309  r5 = add_modular r4, r4  +1
    56'h18082880000001,  // 1310  r4 = add_modular r5, r4  +1
    56'h70001000000001,  // 1311  return  +1
    // added
    56'h200022c0000000,  // 1312  r0 = multiply r4, r22
    56'h200428c0000000,  // 1313  r2 = multiply r5, r6
    56'h20063ae0000000,  // 1314  r3 = multiply r7, r23
    56'h180020e0000000,  // 1315  r0 = add_modular r4, r7
    56'h1804b2e0000000,  // 1316  r2 = add_modular r22, r23
    56'h180620a0000000,  // 1317  r3 = add_modular r4, r5
    56'h1800b0c0000000,  // 1318  r0 = add_modular r22, r6
    56'h20060040000000,  // 1319  r3 = multiply r0, r2
    56'h180428e0000000,  // 1320  r2 = add_modular r5, r7
    56'h180832e0000002,  // 1321  r4 = add_modular r6, r23  +2
    56'h20061800000000,  // 1322  r3 = multiply r3, r0
    56'h20061080000001,  // 1323  r3 = multiply r2, r4  +1
    56'h180a0040000000,  // 1324  r5 = add_modular r0, r2
    56'h18080060000000,  // 1325  r4 = add_modular r0, r3
    56'h180c1060000000,  // 1326  r6 = add_modular r2, r3
    56'h200ac060000000,  // 1327  r5 = multiply r24, r3
    56'h2000c860000001,  // 1328  r0 = multiply r25, r3  +1
    56'h1c061880000000,  // 1329  r3 = subtract_modular r3, r4
    56'h18080000000001,  // 1330  r4 = add_modular r0, r0  +1
    56'h200ac060000000,  // 1331  r5 = multiply r24, r3
    56'h200ac860000000,  // 1332  r5 = multiply r25, r3
    56'h1c0618a0000000,  // 1333  r3 = subtract_modular r3, r5
    56'h1c0818c0000000,  // 1334  r4 = subtract_modular r3, r6
    56'h180c2000000003,  // 1335  r6 = add_modular r4, r0  +3
    56'h1c0a00a0000000,  // 1336  r5 = subtract_modular r0, r5
    56'h180c30a0000000,  // 1337  r6 = add_modular r6, r5
    56'h2000c0a0000002,  // 1338  r0 = multiply r24, r5  +2
    56'h200418c0000000,  // 1339  r2 = multiply r3, r6
    56'h180000a0000001,  // 1340  r0 = add_modular r0, r5  +1
    56'h1c041000000000,  // 1341  r2 = subtract_modular r2, r0
    56'h180e1000000001,  // 1342  r7 = add_modular r2, r0  +1
    56'h200020e0000000   // 1343  r0 = multiply r4, r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h20041840000003,  // 1344  r2 = multiply r3, r2  +3
    56'h18002800000000,  // 1345  r0 = add_modular r5, r0
    56'h20083840000000,  // 1346  r4 = multiply r7, r2
    56'h20062000000004,  // 1347  r3 = multiply r4, r0  +4
    56'h20063000000001,  // 1348  r3 = multiply r6, r0  +1
    56'h18000040000006,  // 1349  r0 = add_modular r0, r2  +6
    56'h1c041060000004,  // 1350  r2 = subtract_modular r2, r3  +4
    56'h18062060000001,  // 1351  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 1352  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1353  nop  +13
    56'h09800000000000,  // 1354  r0 = move #0
    56'h09820000000000,  // 1355  r1 = move #0
    56'h09840000000000,  // 1356  r2 = move #0
    56'h09860000000000,  // 1357  r3 = move #0
    56'h09880000000000,  // 1358  r4 = move #0
    56'h098a0000000000,  // 1359  r5 = move #0
    56'h098c0000000000,  // 1360  r6 = move #0
    56'h098e0000000000,  // 1361  r7 = move #0
    56'h09900000000000,  // 1362  r8 = move #0
    56'h09920000000000,  // 1363  r9 = move #0
    56'h09940000000000,  // 1364  r10 = move #0
    56'h09960000000000,  // 1365  r11 = move #0
    56'h09980000000000,  // 1366  r12 = move #0
    56'h099a0000000000,  // 1367  r13 = move #0
    56'h099c0000000000,  // 1368  r14 = move #0
    56'h099e0000000000,  // 1369  r15 = move #0
    56'h09a00000000000,  // 1370  r16 = move #0
    56'h09a20000000000,  // 1371  r17 = move #0
    56'h09a40000000000,  // 1372  r18 = move #0
    56'h09a60000000000,  // 1373  r19 = move #0
    56'h09a80000000000,  // 1374  r20 = move #0
    56'h09aa0000000000,  // 1375  r21 = move #0
    56'h09ac0000000000,  // 1376  r22 = move #0
    56'h09ae0000000000,  // 1377  r23 = move #0
    56'h09b00000000000,  // 1378  r24 = move #0
    56'h09b20000000000,  // 1379  r25 = move #0
    56'h09b40000000000,  // 1380  r26 = move #0
    56'h09b60000000000,  // 1381  r27 = move #0
    56'h09b80000000000,  // 1382  r28 = move #0
    56'h09ba0000000000,  // 1383  r29 = move #0
    56'h09bc0000000000,  // 1384  r30 = move #0
    56'h09be0000000000,  // 1385  r31 = move #0
    56'h09c00000000000,  // 1386  r32 = move #0
    56'h09c20000000000,  // 1387  r33 = move #0
    56'h09c40000000000,  // 1388  r34 = move #0
    56'h09c60000000000,  // 1389  r35 = move #0
    56'h09c80000000000,  // 1390  r36 = move #0
    56'h09ca0000000000,  // 1391  r37 = move #0
    56'h09cc0000000000,  // 1392  r38 = move #0
    56'h09ce0000000000,  // 1393  r39 = move #0
    56'h09d00000000000,  // 1394  r40 = move #0
    56'h09d20000000000,  // 1395  r41 = move #0
    56'h09d40000000000,  // 1396  r42 = move #0
    56'h09d60000000000,  // 1397  r43 = move #0
    56'h09d80000000000,  // 1398  r44 = move #0
    56'h09da0000000000,  // 1399  r45 = move #0
    56'h09dc0000000000,  // 1400  r46 = move #0
    56'h09de0000000000,  // 1401  r47 = move #0
    56'h09e00000000000,  // 1402  r48 = move #0
    56'h09e20000000000,  // 1403  r49 = move #0
    56'h09e40000000000,  // 1404  r50 = move #0
    56'h09e60000000000,  // 1405  r51 = move #0
    56'h09e80000000000,  // 1406  r52 = move #0
    56'h09ea0000000000   // 1407  r53 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h09ec0000000000,  // 1408  r54 = move #0
    56'h09ee0000000000,  // 1409  r55 = move #0
    56'h09f00000000000,  // 1410  r56 = move #0
    56'h09f20000000000,  // 1411  r57 = move #0
    56'h09f40000000000,  // 1412  r58 = move #0
    56'h09f60000000000,  // 1413  r59 = move #0
    56'h09f80000000000,  // 1414  r60 = move #0
    56'h09fa0000000000,  // 1415  r61 = move #0
    56'h09fc0000000000,  // 1416  r62 = move #0
    56'h09fe0000000000,  // 1417  r63 = move #0
    56'h44020000000000,  // 1418  f1 = logic
    56'h44040000000000,  // 1419  f2 = logic
    56'h44060000000000,  // 1420  f3 = logic
    56'h44080000000000,  // 1421  f4 = logic
    56'h440a0000000000,  // 1422  f5 = logic
    56'h440c0000000000,  // 1423  f6 = logic
    56'h440e0000000000,  // 1424  f7 = logic
    56'h44100000000000,  // 1425  f8 = logic
    56'h44120000000000,  // 1426  f9 = logic
    56'h44140000000000,  // 1427  f10 = logic
    56'h44160000000000,  // 1428  f11 = logic
    56'h44180000000000,  // 1429  f12 = logic
    56'h441a0000000000,  // 1430  f13 = logic
    56'h441c0000000000,  // 1431  f14 = logic
    56'h441e0000000000,  // 1432  f15 = logic
    56'h48000000000000,  // 1433  index = start_index
    56'h54000000000007,  // 1434  nonce = store r0  +7
    56'h54000000000200,  // 1435  chunk_length = store r0
    56'h54000000000248,  // 1436  chunk0 = store r0  +8
    56'h540000000028c0,  // 1437  tested_entropy = store r0
    56'h54000000000488,  // 1438  chunk0 = store r0, 9  +8
    56'h54000000002900,  // 1439  comb = store r0
    56'h540000000006c8,  // 1440  chunk0 = store r0, 18  +8
    56'h54000000002940,  // 1441  comb_entry = store r0
    56'h54000000000908,  // 1442  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1443  nop
    56'h54000000000b48,  // 1444  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1445  nop
    56'h54000000000d88,  // 1446  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 1447  nop
    56'h54000000000fc8,  // 1448  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1449  nop
    56'h54000000001200,  // 1450  chunk0 = store r0, 63
    56'h54000000001cc7,  // 1451  result0 = store r0  +7
    56'h54000000001ec7,  // 1452  result1 = store r0  +7
    56'h540000000020c8,  // 1453  whole_digest = store r0  +8
    56'h540000000038c0,  // 1454  separators = store r0
    56'h54000000002306,  // 1455  whole_digest = store r0, 9  +6
    56'h540000000024c7,  // 1456  curve_value = store r0  +7
    56'h540000000026c7,  // 1457  curve_digest = store r0  +7
    56'h54000000002987,  // 1458  noise = store r0  +7
    56'h54000000002b88,  // 1459  drawn_nonce = store r0  +8
    56'h00000000000000,  // 1460  nop
    56'h54000000002dc0,  // 1461  drawn_nonce = store r0, 9
    56'h54000000002e08,  // 1462  comb_digits = store r0  +8
    56'h54000000003048,  // 1463  bits0 = store r0  +8
    56'h54000000003288,  // 1464  bits1 = store r0  +8
    56'h540000000034c7,  // 1465  candidate_bytes0 = store r0  +7
    56'h540000000036c7,  // 1466  reduced_digest = store r0  +7
    56'h54000000003908,  // 1467  mac_key = store r0  +8
    56'h50000000000000,  // 1468  loaded = load nonce
    56'h54000000003b46,  // 1469  mac_key = store r0, 9  +6
    56'h54000000003d08,  // 1470  mac_value = store r0  +8
    56'h2c000000000000   // 1471  set_modulus r0, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h54000000003f46,  // 1472  mac_value = store r0, 9  +6
    56'h54000000004107,  // 1473  candidate = store r0  +7
    56'h54000000004307,  // 1474  digest_integer = store r0  +7
    56'h54000000004507,  // 1475  drawn_key = store r0  +7
    56'h54000000004707,  // 1476  first_result0 = store r0  +7
    56'h54000000004907,  // 1477  first_result1 = store r0  +7
    56'h54000000004b08,  // 1478  mac_inner = store r0  +8
    56'h00000000000000,  // 1479  nop
    56'h54000000004d46,  // 1480  mac_inner = store r0, 9  +6
    56'h00000000000001,  // 1481  nop  +1
    56'h30000000000000,  // 1482  divider = divide r0, r0
    56'h04020000000000,  // 1483  r1 = quotient divider
    56'h20020000000000,  // 1484  r1 = multiply r0, r0
    56'h2802000000000c,  // 1485  r1 = square r0  +12
    56'h0982000000000f,  // 1486  r1 = move #0  +15
    56'h58020000001000,  // 1487  c1 = count 64
    56'h78000c00000002,  // 1488  sha2_begin c1  +2
    56'h780004a0000002,  // 1489  sha2_finish  +2
    56'h70000000000001,  // 1490  return  +1
    // given_point
    56'h50000000020007,  // 1491  loaded = load p  +7
    56'h00000000000000,  // 1492  nop
    56'h0a860000000000,  // 1493  r3 = move loaded
    56'h50000000001247,  // 1494  loaded = load operand0  +7
    56'h00000000000000,  // 1495  nop
    56'h0a880000000000,  // 1496  r4 = move loaded
    56'h50000000001447,  // 1497  loaded = load operand1  +7
    56'h200a2100000000,  // 1498  r5 = multiply r4, r8
    56'h0a880000000000,  // 1499  r4 = move loaded
    56'h140a2060000000,  // 1500  r5 = subtract r4, r3
    56'h200c2100000000,  // 1501  r6 = multiply r4, r8
    56'h50000000024007,  // 1502  loaded = load a  +7
    56'h340400a0000000,  // 1503  f2 = test_negative r5
    56'h0a8c0000000000,  // 1504  r6 = move loaded
    56'h280828a0000000,  // 1505  r4 = square r5
    56'h20063100000000,  // 1506  r3 = multiply r6, r8
    56'h50000000024807,  // 1507  loaded = load b  +7
    56'h140e2060000000,  // 1508  r7 = subtract r4, r3
    56'h0a860000000000,  // 1509  r3 = move loaded
    56'h281030c0000000,  // 1510  r8 = square r6
    56'h20081900000000,  // 1511  r4 = multiply r3, r8
    56'h340200e0000000,  // 1512  f1 = test_negative r7
    56'h18082060000002,  // 1513  r4 = add_modular r4, r3  +2
    56'h200e20a000000d,  // 1514  r7 = multiply r4, r5  +13
    56'h18083880000001,  // 1515  r4 = add_modular r7, r4  +1
    56'h1c082100000001,  // 1516  r4 = subtract_modular r4, r8  +1
    56'h38060080000002,  // 1517  f3 = test_zero r4  +2
    56'h44041840000200,  // 1518  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1519  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1520  f1 = logic f1, f1, 3
    56'h68000002017d01,  // 1521  skip to 1524 unless f1  +1
    56'h740000000001c0,  // 1522  report 7
    56'h7c000000000001,  // 1523  halt  +1
    56'h50000000026800,  // 1524  loaded = load checks_subgroup
    56'h00000000000000,  // 1525  nop
    56'h0a880000000001,  // 1526  r4 = move loaded  +1
    56'h38020080000002,  // 1527  f1 = test_zero r4  +2
    56'h440208200000c0,  // 1528  f1 = logic f1, f1, 3
    56'h680000020184c1,  // 1529  skip to 1555 unless f1  +1
    56'h50000000022007,  // 1530  loaded = load n  +7
    56'h080e00a0000000,  // 1531  r7 = move r5
    56'h0a880000000000,  // 1532  r4 = move loaded
    56'h50000000023800,  // 1533  loaded = load n_top_bit
    56'h54000080003048,  // 1534  bits0 = store r4  +8
    56'h0a880000000000   // 1535  r4 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h080800c0000000,  // 1536  r4 = move r6
    56'h15862000000440,  // 1537  r3 = subtract r4, #2
    56'h08100060000001,  // 1538  r8 = move r3  +1
    56'h6c00180001cb01,  // 1539  call _ladder  +1
    56'h08060120000000,  // 1540  r3 = move r9
    56'h08080160000000,  // 1541  r4 = move r11
    56'h080e0180000000,  // 1542  r7 = move r12
    56'h1c061940000000,  // 1543  r3 = subtract_modular r3, r10
    56'h20063860000000,  // 1544  r3 = multiply r7, r3
    56'h3802006000000c,  // 1545  f1 = test_zero r3  +12
    56'h1c062060000001,  // 1546  r3 = subtract_modular r4, r3  +1
    56'h38040060000002,  // 1547  f2 = test_zero r3  +2
    56'h440410400000c0,  // 1548  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1549  f1 = logic f1, f2, 8
    56'h44020820000300,  // 1550  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1551  f1 = logic f1, f1, 3
    56'h680000020184c1,  // 1552  skip to 1555 unless f1  +1
    56'h740000000001c0,  // 1553  report 7
    56'h7c000000000001,  // 1554  halt  +1
    56'h080600a0000000,  // 1555  r3 = move r5
    56'h080800c0000001,  // 1556  r4 = move r6  +1
    56'h70001000000001,  // 1557  return  +1
    // multiple
    56'h08060080000001,  // 1558  r3 = move r4  +1
    56'h6c00180001a0c1,  // 1559  call _recode_first  +1
    56'h44021800000300,  // 1560  f1 = logic f3, 12
    56'h44041000000300,  // 1561  f2 = logic f2, 12
    56'h6c0018000141c1,  // 1562  call _modulo_p  +1
    56'h50000000024007,  // 1563  loaded = load a  +7
    56'h080e00c0000000,  // 1564  r7 = move r6
    56'h0a800000000000,  // 1565  r0 = move loaded
    56'h50000000023800,  // 1566  loaded = load n_top_bit
    56'h20000100000000,  // 1567  r0 = multiply r0, r8
    56'h0a860000000000,  // 1568  r3 = move loaded
    56'h080802a000000b,  // 1569  r4 = move r21  +11
    56'h08100000000001,  // 1570  r8 = move r0  +1
    56'h6c00180001cb01,  // 1571  call _ladder  +1
    56'h08040120000000,  // 1572  r2 = move r9
    56'h08060140000000,  // 1573  r3 = move r10
    56'h08080160000000,  // 1574  r4 = move r11
    56'h080a0180000000,  // 1575  r5 = move r12
    56'h080c00c0000000,  // 1576  r6 = move r6
    56'h080002a0000000,  // 1577  r0 = move r21
    56'h080e0000000000,  // 1578  r7 = move r0
    56'h44060800000300,  // 1579  f3 = logic f1, 12
    56'h440c1000000300,  // 1580  f6 = logic f2, 12
    56'h6c00180001ad01,  // 1581  call _ladder_end  +1
    56'h08000120000000,  // 1582  r0 = move r9
    56'h08040140000000,  // 1583  r2 = move r10
    56'h08060100000001,  // 1584  r3 = move r8  +1
    56'h70001000000001,  // 1585  return  +1
    // _digest_misfits
    56'h09800000000481,  // 1586  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1587  set_modulus r0, r0
    56'h098000000001c0,  // 1588  r0 = move #1
    56'h40020000038800,  // 1589  f1 = test_bit operand5
    56'h09840000000340,  // 1590  r2 = move #256
    56'h40020000038840,  // 1591  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1592  r2 = move f1 ? r2 : r0
    56'h098400000004c0,  // 1593  r2 = move #65536
    56'h20000040000000,  // 1594  r0 = multiply r0, r2
    56'h08840042000000,  // 1595  r2 = move f1 ? r2 : r0
    56'h40020000038880,  // 1596  f1 = test_bit operand5, 2
    56'h09860000000500,  // 1597  r3 = move constant[20]
    56'h400200000388c0,  // 1598  f1 = test_bit operand5, 3
    56'h08860062000000   // 1599  r3 = move f1 ? r3 : r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h09880000000540,  // 1600  r4 = move constant[21]
    56'h40020000038900,  // 1601  f1 = test_bit operand5, 4
    56'h08880082000000,  // 1602  r4 = move f1 ? r4 : r0
    56'h098a0000000580,  // 1603  r5 = move constant[22]
    56'h50000000001c40,  // 1604  loaded = load operand5
    56'h088a00a2000001,  // 1605  r5 = move f1 ? r5 : r0  +1
    56'h09800000000200,  // 1606  r0 = move #32
    56'h20000040000000,  // 1607  r0 = multiply r0, r2
    56'h16800000000001,  // 1608  r0 = subtract r0, loaded  +1
    56'h34020000000000,  // 1609  f1 = test_negative r0
    56'h50000000001a47,  // 1610  loaded = load operand4  +7
    56'h00000000000000,  // 1611  nop
    56'h0a840000000000,  // 1612  r2 = move loaded
    56'h2000006000000d,  // 1613  r0 = multiply r0, r3  +13
    56'h2000008000000d,  // 1614  r0 = multiply r0, r4  +13
    56'h200000a000000d,  // 1615  r0 = multiply r0, r5  +13
    56'h14001000000001,  // 1616  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 1617  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1618  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1619  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1620  return  +1
    // modulo_n
    56'h50000000022007,  // 1621  loaded = load n  +7
    56'h00000000000000,  // 1622  nop
    56'h0a840000000000,  // 1623  r2 = move loaded
    56'h50000000022807,  // 1624  loaded = load n_inverse  +7
    56'h00000000000000,  // 1625  nop
    56'h0a860000000001,  // 1626  r3 = move loaded  +1
    56'h2c001060000000,  // 1627  set_modulus r2, r3
    56'h50000000023007,  // 1628  loaded = load n_r_squared  +7
    56'h00000000000000,  // 1629  nop
    56'h0aa60000000000,  // 1630  r19 = move loaded
    56'h50000000023800,  // 1631  loaded = load n_top_bit
    56'h00000000000000,  // 1632  nop
    56'h0aa80000000001,  // 1633  r20 = move loaded  +1
    56'h70001000000001,  // 1634  return  +1
    // cut_digest
    56'h50000000001c40,  // 1635  loaded = load operand5
    56'h09840000000000,  // 1636  r2 = move #0
    56'h0a800000000000,  // 1637  r0 = move loaded
    56'h098000000001c0,  // 1638  r0 = move #1
    56'h10000000000000,  // 1639  r0 = add r0, r0
    56'h20060160000000,  // 1640  r3 = multiply r0, r11
    56'h10000000000000,  // 1641  r0 = add r0, r0
    56'h08080040000000,  // 1642  r4 = move r2
    56'h10000000000001,  // 1643  r0 = add r0, r0  +1
    56'h14000060000001,  // 1644  r0 = subtract r0, r3  +1
    56'h15800000000441,  // 1645  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1646  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1647  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1648  r5 = move r3  +1
    56'h68000002019f41,  // 1649  skip to 1661 unless f1  +1
    56'h5c040000003fc0,  // 1650  c2 = count_from r0, 255
    56'h08000080000000,  // 1651  r0 = move r4
    56'h080c00a0000001,  // 1652  r6 = move r5  +1
    56'h40021000034800,  // 1653  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1654  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1655  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1656  r6 = add_modular r6, r6
    56'h18003900000000,  // 1657  r0 = add_modular r7, r8
    56'h60001020019d41,  // 1658  loop c2 to 1653  +1
    56'h08080000000000,  // 1659  r4 = move r0
    56'h080a00c0000001,  // 1660  r5 = move r6  +1
    56'h50000000001a47,  // 1661  loaded = load operand4  +7
    56'h080400a0000000,  // 1662  r2 = move r5
    56'h0a800000000001   // 1663  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h2000016000000d,  // 1664  r0 = multiply r0, r11  +13
    56'h1c000080000001,  // 1665  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 1666  return  +1
    // _recode_first
    56'h50000000022007,  // 1667  loaded = load n  +7
    56'h00000000000000,  // 1668  nop
    56'h0a880000000001,  // 1669  r4 = move loaded  +1
    56'h2c002080000000,  // 1670  set_modulus r4, r4
    56'h94080060000001,  // 1671  r4 = negate_modular r3  +1
    56'h140a2060000001,  // 1672  r5 = subtract r4, r3  +1
    56'h340600a0000002,  // 1673  f3 = test_negative r5  +2
    56'h08861886000000,  // 1674  r3 = move f3 ? r4 : r3
    56'h50000000026007,  // 1675  loaded = load n_shortfall  +7
    56'h158618000001c0,  // 1676  r3 = subtract r3, #1
    56'h1e861800000000,  // 1677  r3 = subtract_modular r3, loaded
    56'h38040060000000,  // 1678  f2 = test_zero r3
    56'h10061860000001,  // 1679  r3 = add r3, r3  +1
    56'h54000060003048,  // 1680  bits0 = store r3  +8
    56'h00000000000001,  // 1681  nop  +1
    56'h70001800000001,  // 1682  return  +1
    // _recode_second
    56'h50000000022007,  // 1683  loaded = load n  +7
    56'h00000000000000,  // 1684  nop
    56'h0a860000000001,  // 1685  r3 = move loaded  +1
    56'h2c001860000000,  // 1686  set_modulus r3, r3
    56'h940600a0000001,  // 1687  r3 = negate_modular r5  +1
    56'h140818a0000001,  // 1688  r4 = subtract r3, r5  +1
    56'h34040080000002,  // 1689  f2 = test_negative r4  +2
    56'h08862864000000,  // 1690  r3 = move f2 ? r3 : r5
    56'h50000000026007,  // 1691  loaded = load n_shortfall  +7
    56'h158618000001c0,  // 1692  r3 = subtract r3, #1
    56'h1e861800000000,  // 1693  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  // 1694  f5 = test_zero r3
    56'h10061860000001,  // 1695  r3 = add r3, r3  +1
    56'h54000060003288,  // 1696  bits1 = store r3  +8
    56'h00000000000001,  // 1697  nop  +1
    56'h70000800000001,  // 1698  return  +1
    // ladder_start
    56'h18005140000000,  // 1699  r0 = add_modular r10, r10
    56'h28044920000000,  // 1700  r2 = square r9
    56'h28000000000000,  // 1701  r0 = square r0
    56'h098a000000000b,  // 1702  r5 = move #0  +11
    56'h18061040000000,  // 1703  r3 = add_modular r2, r2
    56'h20004800000000,  // 1704  r0 = multiply r9, r0
    56'h18001840000000,  // 1705  r0 = add_modular r3, r2
    56'h28040000000000,  // 1706  r2 = square r0
    56'h18000100000001,  // 1707  r0 = add_modular r0, r8  +1
    56'h18060000000001,  // 1708  r3 = add_modular r0, r0  +1
    56'h2808000000000d,  // 1709  r4 = square r0  +13
    56'h1c082000000001,  // 1710  r4 = subtract_modular r4, r0  +1
    56'h1c082000000001,  // 1711  r4 = subtract_modular r4, r0  +1
    56'h1c002000000001,  // 1712  r0 = subtract_modular r4, r0  +1
    56'h28080000000000,  // 1713  r4 = square r0
    56'h200c180000000d,  // 1714  r6 = multiply r3, r0  +13
    56'h70000800000001,  // 1715  return  +1
    // _ladder_end
    56'h20062840000000,  // 1716  r3 = multiply r5, r2
    56'h380800c0000000,  // 1717  f4 = test_zero r6
    56'h18101060000000,  // 1718  r8 = add_modular r2, r3
    56'h280a28a0000000,  // 1719  r5 = square r5
    56'h18104100000000,  // 1720  r8 = add_modular r8, r8
    56'h181230c0000000,  // 1721  r9 = add_modular r6, r6
    56'h18104100000000,  // 1722  r8 = add_modular r8, r8
    56'h18144920000001,  // 1723  r10 = add_modular r9, r9  +1
    56'h200a1060000000,  // 1724  r5 = multiply r2, r3
    56'h18065120000002,  // 1725  r3 = add_modular r10, r9  +2
    56'h08921808000000,  // 1726  r9 = move f4 ? r0 : r3
    56'h1c062060000001   // 1727  r3 = subtract_modular r4, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h200e2860000000,  // 1728  r7 = multiply r5, r3
    56'h1c0a2900000000,  // 1729  r5 = subtract_modular r5, r8
    56'h088e00e8000000,  // 1730  r7 = move f4 ? r7 : r0
    56'h088a2868000000,  // 1731  r5 = move f4 ? r3 : r5
    56'h09900000000000,  // 1732  r8 = move #0
    56'h200628e0000001,  // 1733  r3 = multiply r5, r7  +1
    56'h180a28a0000006,  // 1734  r5 = add_modular r5, r5  +6
    56'h180a28e0000001,  // 1735  r5 = add_modular r5, r7  +1
    56'h088618a8000001,  // 1736  r3 = move f4 ? r5 : r3  +1
    56'h20061920000000,  // 1737  r3 = multiply r3, r9
    56'h0886190c000001,  // 1738  r3 = move f6 ? r8 : r3  +1
    56'h28081860000001,  // 1739  r4 = square r3  +1
    56'h20042060000008,  // 1740  r2 = multiply r4, r3  +8
    56'h0886180c000001,  // 1741  r3 = move f6 ? r0 : r3  +1
    56'h18061860000000,  // 1742  r3 = add_modular r3, r3
    56'h28041860000000,  // 1743  r2 = square r3
    56'h20041840000000,  // 1744  r2 = multiply r3, r2
    56'h2004108000000b,  // 1745  r2 = multiply r2, r4  +11
    56'h20101840000000,  // 1746  r8 = multiply r3, r2
    56'h2006108000000c,  // 1747  r3 = multiply r2, r4  +12
    56'h20000100000000,  // 1748  r0 = multiply r0, r8
    56'h2000310000000c,  // 1749  r0 = multiply r6, r8  +12
    56'h0880100c000000,  // 1750  r0 = move f6 ? r0 : r2
    56'h18120060000000,  // 1751  r9 = add_modular r0, r3
    56'h94040000000001,  // 1752  r2 = negate_modular r0  +1
    56'h08940046000001,  // 1753  r10 = move f3 ? r2 : r0  +1
    56'h70001800000001,  // 1754  return  +1
    // begin_chosen
    56'h50000000001c80,  // 1755  loaded = load operand6
    56'h00000000000000,  // 1756  nop
    56'h0a800000000001,  // 1757  r0 = move loaded  +1
    56'h15840000000200,  // 1758  r2 = subtract r0, #32
    56'h158400000005c0,  // 1759  r2 = subtract r0, #48
    56'h38020040000000,  // 1760  f1 = test_zero r2
    56'h38040040000000,  // 1761  f2 = test_zero r2
    56'h15800000000241,  // 1762  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1763  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1764  f2 = test_zero r0  +2
    56'h44020840000380,  // 1765  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1766  f1 = logic f1, f1, 3
    56'h6800000201ba81,  // 1767  skip to 1770 unless f1  +1
    56'h74000000000200,  // 1768  report 8
    56'h7c000000000001,  // 1769  halt  +1
    56'h50000000001c80,  // 1770  loaded = load operand6
    56'h00000000000000,  // 1771  nop
    56'h5e820000001002,  // 1772  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1773  sha2_begin c1  +2
    56'h70000800000001,  // 1774  return  +1
    // shifted_right
    56'h1580f0000001c0,  // 1775  r0 = subtract r30, #1
    56'h080203e0000000,  // 1776  r1 = move r31
    56'h34020000000002,  // 1777  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1778  f1 = logic f1, f1, 3
    56'h6800000201c081,  // 1779  skip to 1794 unless f1  +1
    56'h09840000000481,  // 1780  r2 = move constant[18]  +1
    56'h2c001040000000,  // 1781  set_modulus r2, r2
    56'h5c040000003fc0,  // 1782  c2 = count_from r0, 255
    56'h08000020000001,  // 1783  r0 = move r1  +1
    56'h00000000000000,  // 1784  nop
    56'h09840000000000,  // 1785  r2 = move #0
    56'h3c020000000000,  // 1786  f1 = test_odd r0
    56'h098600000001c1,  // 1787  r3 = move #1  +1
    56'h08841062000001,  // 1788  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1789  r2 = subtract_modular r0, r2  +1
    56'h21801000000609,  // 1790  r0 = multiply r2, constant[24]  +9
    56'h6000102001be01   // 1791  loop c2 to 1784  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h00000000000001,  // 1792  nop  +1
    56'h08020000000001,  // 1793  r1 = move r0  +1
    56'h08400020000001,  // 1794  r32 = move r1  +1
    56'h70000800000001,  // 1795  return  +1
    // _begin_mac
    56'h58040000001000,  // 1796  c2 = count 64
    56'h7800146000e402,  // 1797  sha2_inner_key c2, mac_key  +2
    56'h50000000001c80,  // 1798  loaded = load operand6
    56'h00000000000000,  // 1799  nop
    56'h5e840000001002,  // 1800  c2 = count_from loaded, 64  +2
    56'h7800142000f402,  // 1801  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1802  return  +1
    // _update_key
    56'h58040000001000,  // 1803  c2 = count 64
    56'h780014a0012c02,  // 1804  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1805  c2 = count 64
    56'h7800148000e402,  // 1806  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1807  loaded = load operand6
    56'h00000000000000,  // 1808  nop
    56'h5e840000001002,  // 1809  c2 = count_from loaded, 64  +2
    56'h78001420012c02,  // 1810  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1811  c2 = count 64
    56'h780014a000e402,  // 1812  mac_key = sha2_finish c2  +2
    56'h6c00180001c5c1,  // 1813  call _update_value  +1
    56'h70001000000001,  // 1814  return  +1
    // _update_value
    56'h6c00080001c101,  // 1815  call _begin_mac  +1
    56'h58040000001000,  // 1816  c2 = count 64
    56'h780014a0012c02,  // 1817  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1818  c2 = count 64
    56'h7800148000e402,  // 1819  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1820  loaded = load operand6
    56'h00000000000000,  // 1821  nop
    56'h5e840000001002,  // 1822  c2 = count_from loaded, 64  +2
    56'h78001420012c02,  // 1823  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1824  c2 = count 64
    56'h780014a000f402,  // 1825  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1826  return  +1
    // reject
    56'h50000000001c80,  // 1827  loaded = load operand6
    56'h00000000000000,  // 1828  nop
    56'h5e840000001002,  // 1829  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1830  sha2_begin c2  +2
    56'h6c00080001c101,  // 1831  call _begin_mac  +1
    56'h58040000000040,  // 1832  c2 = count 1
    56'h7800142000e302,  // 1833  sha2_absorb c2, separators  +2
    56'h6c00100001c2c1,  // 1834  call _update_key  +1
    56'h70002000000001,  // 1835  return  +1
    // _ladder
    56'h18082080000000,  // 1836  r4 = add_modular r4, r4
    56'h281238e0000000,  // 1837  r9 = square r7
    56'h28082080000000,  // 1838  r4 = square r4
    56'h09940000000000,  // 1839  r10 = move #0
    56'h34060060000000,  // 1840  f3 = test_negative r3
    56'h08180140000001,  // 1841  r12 = move r10  +1
    56'h440618600000c7,  // 1842  f3 = logic f3, f3, 3  +7
    56'h180e4920000000,  // 1843  r7 = add_modular r9, r9
    56'h20083880000000,  // 1844  r4 = multiply r7, r4
    56'h18083920000000,  // 1845  r4 = add_modular r7, r9
    56'h280e2080000000,  // 1846  r7 = square r4
    56'h18082100000001,  // 1847  r4 = add_modular r4, r8  +1
    56'h18102080000001,  // 1848  r8 = add_modular r4, r4  +1
    56'h28122080000000,  // 1849  r9 = square r4
    56'h081e0100000007,  // 1850  r15 = move r8  +7
    56'h081c00e0000004,  // 1851  r14 = move r7  +4
    56'h1c124880000001,  // 1852  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  // 1853  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  // 1854  r4 = subtract_modular r9, r4  +1
    56'h28122080000000   // 1855  r9 = square r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [2687:0] Instructions29 = {
    56'h20164080000000,  // 1856  r11 = multiply r8, r4
    56'h081a008000000c,  // 1857  r13 = move r4  +12
    56'h6800000601dac1,  // 1858  skip to 1899 unless f3  +1
    56'h440600000003c0,  // 1859  f3 = logic 15
    56'h5c040060003fc0,  // 1860  c2 = count_from r3, 255
    56'h08060140000000,  // 1861  r3 = move r10
    56'h08080080000000,  // 1862  r4 = move r4
    56'h080e00e0000000,  // 1863  r7 = move r7
    56'h08100100000000,  // 1864  r8 = move r8
    56'h08120120000000,  // 1865  r9 = move r9
    56'h08140160000001,  // 1866  r10 = move r11  +1
    56'h40081000060842,  // 1867  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1868  f5 = logic f4, f3, 6
    56'h0896206a000003,  // 1869  r11 = move f5 ? r3 : r4  +3
    56'h08a0188a000000,  // 1870  r16 = move f5 ? r4 : r3
    56'h18203940000000,  // 1871  r16 = add_modular r7, r10
    56'h20208120000000,  // 1872  r16 = multiply r16, r9
    56'h20165920000000,  // 1873  r11 = multiply r11, r9
    56'h20223a00000000,  // 1874  r17 = multiply r7, r16
    56'h28a080ea00000c,  // 1875  r16 = square f5 ? r7 : r16  +12
    56'h1c248220000000,  // 1876  r18 = subtract_modular r16, r17
    56'h1c245a20000000,  // 1877  r18 = subtract_modular r11, r17
    56'h20168240000000,  // 1878  r11 = multiply r16, r18
    56'h20225a40000000,  // 1879  r17 = multiply r11, r18
    56'h20229220000004,  // 1880  r17 = multiply r18, r17  +4
    56'h20068220000001,  // 1881  r3 = multiply r16, r17  +1
    56'h18169160000001,  // 1882  r11 = add_modular r18, r11  +1
    56'h1c105a00000003,  // 1883  r8 = subtract_modular r11, r16  +3
    56'h18168960000000,  // 1884  r11 = add_modular r17, r11
    56'h18228960000000,  // 1885  r17 = add_modular r17, r11
    56'h28125960000000,  // 1886  r9 = square r11
    56'h20144160000000,  // 1887  r10 = multiply r8, r11
    56'h200e8a00000000,  // 1888  r7 = multiply r17, r16
    56'h44062000000300,  // 1889  f3 = logic f4, 12
    56'h18081960000000,  // 1890  r4 = add_modular r3, r11
    56'h6000102001d2c1,  // 1891  loop c2 to 1867  +1
    56'h00000000000008,  // 1892  nop  +8
    56'h440618600000c0,  // 1893  f3 = logic f3, f3, 3
    56'h08981886000000,  // 1894  r12 = move f3 ? r4 : r3
    56'h089a2066000000,  // 1895  r13 = move f3 ? r3 : r4
    56'h18063940000000,  // 1896  r3 = add_modular r7, r10
    56'h081e0100000000,  // 1897  r15 = move r8
    56'h089c3866000001,  // 1898  r14 = move f3 ? r3 : r7  +1
    56'h08120180000000,  // 1899  r9 = move r12
    56'h081401a0000000,  // 1900  r10 = move r13
    56'h081601c0000000,  // 1901  r11 = move r14
    56'h081801e0000001,  // 1902  r12 = move r15  +1
    56'h70001800000001   // 1903  return  +1
  };
  karat_rom_page #(.Width(56), .Words(48), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [6449:0] Constants0 = {
    258'h0,  // 0
    258'h7c37114c4eb10fd749de9cd22a93bf928f234ab0816d0e2700aad5bb6d4d366b,  // 1
    258'hdb5d4b0b2805cb0d2756c83c8cbe5295bb9f3366152d71669fea941e46ed4a49,  // 2
    258'h21577dab3b29a4c9f8215a6d7982ff8e5e92f59ca3ebe7bb63874f9e1a864380,  // 3
    258'h6bbad00007bb6be053004aa646e1c8e67203599c88d9d568ccfc859bb7c8c45b,  // 4
    258'hf6ec6b7aae7d6897a8167db48cd772a98b3e3e5a66e7a051186e4dd462f6b7c5,  // 5
    258'h2be7b977b4313677ab4c650902ce512938b6b05b32b0f1234a20ae03c1ac315d,  // 6
    258'h1,  // 7
    258'h20,  // 8
    258'h40,  // 9
    258'h7f,  // 10
    258'hff,  // 11
    258'hc0,  // 12
    258'h100,  // 13
    258'h3,  // 14
    258'h8,  // 15
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 16
    258'h2,  // 17
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 18
    258'h10000,  // 19
    258'h100000000,  // 20
    258'h10000000000000000,  // 21
    258'h100000000000000000000000000000000,  // 22
    258'h30,  // 23
    258'h8000000000000000000000000000000000000000000000000000000000000000   // 24
  };
  karat_rom_page #(.Width(258), .Words(25), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
