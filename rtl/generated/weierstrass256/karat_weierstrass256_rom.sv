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
    56'h64000000006781,  //    0  jump zeroize  +1
    56'h640000000066c1,  //    1  jump abort  +1
    56'h64000000006a81,  //    2  jump erase  +1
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
    56'h6c000800006b81,  //   20  call point_mul  +1
    56'h7c000000000001,  //   21  halt  +1
    // ecdsa_sign
    56'h6c000000007681,  //   22  call given_digest  +1
    56'h6c0000000079c1,  //   23  call sign  +1
    56'h7c000000000001,  //   24  halt  +1
    // ecdsa_sign_with_nonce
    56'h50000000000007,  //   25  loaded = load nonce  +7
    56'h09800000000000,  //   26  r0 = move #0
    56'h0a820000000000,  //   27  r1 = move loaded
    56'h54000000000007,  //   28  nonce = store r0  +7
    56'h08000020000001,  //   29  r0 = move r1  +1
    56'h6c0010000087c1,  //   30  call _require_scalar  +1
    56'h6c000000007681,  //   31  call given_digest  +1
    56'h08020020000001,  //   32  r1 = move r1  +1
    56'h6c000800008ac1,  //   33  call _sign  +1
    56'h44020800000300,  //   34  f1 = logic f1, 12
    56'h440208200000c0,  //   35  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   36  report f1, 7
    56'h7c000000000001,  //   37  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   38  report 7
    56'h6c000000007681,  //   39  call given_digest  +1
    56'h6c00000000ca81,  //   40  call verify  +1
    56'h7c000000000001,  //   41  halt  +1
    // hash
    56'h6c000000010b41,  //   42  call absorb_message  +1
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
    56'h6c000000007681,  //   61  call given_digest  +1
    56'h6c000000010f81,  //   62  call sign_deterministically  +1
    56'h7c000000000001   //   63  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    // ecdsa_sign_message
    56'h6c001000012901,  //   64  call hashed_message  +1
    56'h6c0000000079c1,  //   65  call sign  +1
    56'h7c000000000001,  //   66  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h50000000000007,  //   67  loaded = load nonce  +7
    56'h09800000000000,  //   68  r0 = move #0
    56'h0a820000000000,  //   69  r1 = move loaded
    56'h54000000000007,  //   70  nonce = store r0  +7
    56'h08000020000001,  //   71  r0 = move r1  +1
    56'h6c0010000087c1,  //   72  call _require_scalar  +1
    56'h6c001000012901,  //   73  call hashed_message  +1
    56'h08020020000001,  //   74  r1 = move r1  +1
    56'h6c000800008ac1,  //   75  call _sign  +1
    56'h44020800000300,  //   76  f1 = logic f1, 12
    56'h440208200000c0,  //   77  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   78  report f1, 7
    56'h7c000000000001,  //   79  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000012901,  //   80  call hashed_message  +1
    56'h6c000000010f81,  //   81  call sign_deterministically  +1
    56'h7c000000000001,  //   82  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //   83  report 7
    56'h6c001000012901,  //   84  call hashed_message  +1
    56'h6c00000000ca81,  //   85  call verify  +1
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
    56'h6c002000012dc1,  //  226  call _multiply_generator  +1
    56'h7c000000000001,  //  227  halt  +1
    // ecdsa_public
    56'h6c002000012dc1,  //  228  call _multiply_generator  +1
    56'h7c000000000001,  //  229  halt  +1
    // ecdh_generate
    56'h6c000000013081,  //  230  call _generate_on_curve  +1
    56'h7c000000000001,  //  231  halt  +1
    // ecdsa_generate
    56'h6c000000013081,  //  232  call _generate_on_curve  +1
    56'h7c000000000001,  //  233  halt  +1
    // curve_comb
    56'h6c001800013f41,  //  234  call _modulo_p  +1
    56'h08000040000001,  //  235  r0 = move r2  +1
    56'h080a0000000001,  //  236  r5 = move r0  +1
    56'h6c0010000142c1,  //  237  call law  +1
    56'h08020060000000,  //  238  r1 = move r3
    56'h08100080000000,  //  239  r8 = move r4
    56'h219400000001c0,  //  240  r10 = multiply r0, #1
    56'h50000000025007,  //  241  loaded = load gx  +7
    56'h09920000000000,  //  242  r9 = move #0
    56'h0a840000000000,  //  243  r2 = move loaded
    56'h58020000000040,  //  244  c1 = count 1
    56'h20161000000000,  //  245  r11 = multiply r2, r0
    56'h50000000025807,  //  246  loaded = load gy  +7
    56'h00000000000000,  //  247  nop
    56'h0a840000000001,  //  248  r2 = move loaded  +1
    56'h2018100000000d,  //  249  r12 = multiply r2, r0  +13
    56'h099a0000000000,  //  250  r13 = move #0
    56'h54000120002900,  //  251  comb = store r9
    56'h540001a0002940,  //  252  comb_entry = store r13
    56'h58040000000100,  //  253  c2 = count 4
    56'h40080000052000,  //  254  f4 = test_bit comb
    56'h40060000052900   //  255  f3 = test_bit comb_entry, 4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h400200000528c0,  //  256  f1 = test_bit comb_entry, 3
    56'h40040000052880,  //  257  f2 = test_bit comb_entry, 2
    56'h40080000052840,  //  258  f4 = test_bit comb_entry, 1
    56'h40060000052800,  //  259  f3 = test_bit comb_entry
    56'h48002000000300,  //  260  index = start_index f4, 12
    56'h4c001800000300,  //  261  index = extend_index f3, 12
    56'h4c000800000300,  //  262  index = extend_index f1, 12
    56'h4c001000000300,  //  263  index = extend_index f2, 12
    56'h4c002000000300,  //  264  index = extend_index f4, 12
    56'h4c001800000300,  //  265  index = extend_index f3, 12
    56'h54000160040007,  //  266  comb_x = store r11  +7
    56'h54000180040207,  //  267  comb_y = store r12  +7
    56'h54000140040407,  //  268  comb_z = store r10  +7
    56'h081c0160000000,  //  269  r14 = move r11
    56'h081e0180000000,  //  270  r15 = move r12
    56'h08200140000001,  //  271  r16 = move r10  +1
    56'h100069a0000000,  //  272  r0 = add r13, r13
    56'h58060000000540,  //  273  c3 = count 21
    56'h118000000001c0,  //  274  r0 = add r0, #1
    56'h082201c0000000,  //  275  r17 = move r14
    56'h54000000002940,  //  276  comb_entry = store r0
    56'h082401e0000000,  //  277  r18 = move r15
    56'h08260200000001,  //  278  r19 = move r16  +1
    56'h28009a60000000,  //  279  r0 = square r19
    56'h20048a60000000,  //  280  r2 = multiply r17, r19
    56'h28069240000004,  //  281  r3 = square r18  +4
    56'h28048a20000004,  //  282  r2 = square r17  +4
    56'h20088a40000001,  //  283  r4 = multiply r17, r18  +1
    56'h200a0800000001,  //  284  r5 = multiply r1, r0  +1
    56'h18001040000000,  //  285  r0 = add_modular r2, r2
    56'h20004000000001,  //  286  r0 = multiply r8, r0  +1
    56'h20080800000004,  //  287  r4 = multiply r1, r0  +4
    56'h20009260000000,  //  288  r0 = multiply r18, r19
    56'h180a1040000001,  //  289  r5 = add_modular r2, r2  +1
    56'h18042840000000,  //  290  r2 = add_modular r5, r2
    56'h1c0c10a0000001,  //  291  r6 = subtract_modular r2, r5  +1
    56'h20044000000000,  //  292  r2 = multiply r8, r0
    56'h200608c0000000,  //  293  r3 = multiply r1, r6
    56'h18002080000000,  //  294  r0 = add_modular r4, r4
    56'h18040080000000,  //  295  r2 = add_modular r0, r4
    56'h180810a0000000,  //  296  r4 = add_modular r2, r5
    56'h1c0a1840000000,  //  297  r5 = subtract_modular r3, r2
    56'h20000080000000,  //  298  r0 = multiply r0, r4
    56'h200400a0000001,  //  299  r2 = multiply r0, r5  +1
    56'h18000000000000,  //  300  r0 = add_modular r0, r0
    56'h18041840000001,  //  301  r2 = add_modular r3, r2  +1
    56'h20060040000000,  //  302  r3 = multiply r0, r2
    56'h200810a0000002,  //  303  r4 = multiply r2, r5  +2
    56'h18041060000001,  //  304  r2 = add_modular r2, r3  +1
    56'h20000040000000,  //  305  r0 = multiply r0, r2
    56'h20002040000009,  //  306  r0 = multiply r4, r2  +9
    56'h18261800000002,  //  307  r19 = add_modular r3, r0  +2
    56'h1c221000000000,  //  308  r17 = subtract_modular r2, r0
    56'h18242000000000,  //  309  r18 = add_modular r4, r0
    56'h600018200045c1,  //  310  loop c3 to 279  +1
    56'h50000000002940,  //  311  loaded = load comb_entry
    56'h00000000000000,  //  312  nop
    56'h0aa80000000001,  //  313  r20 = move loaded  +1
    56'h5c0602800007c0,  //  314  c3 = count_from r20, 31
    56'h082a0280000001,  //  315  r21 = move r20  +1
    56'h540002a0002940,  //  316  comb_entry = store r21
    56'h40080000052001,  //  317  f4 = test_bit comb  +1
    56'h40060000052940,  //  318  f3 = test_bit comb_entry, 5
    56'h40020000052900   //  319  f1 = test_bit comb_entry, 4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h400400000528c0,  //  320  f2 = test_bit comb_entry, 3
    56'h40080000052880,  //  321  f4 = test_bit comb_entry, 2
    56'h40060000052840,  //  322  f3 = test_bit comb_entry, 1
    56'h48002000000300,  //  323  index = start_index f4, 12
    56'h4c001800000300,  //  324  index = extend_index f3, 12
    56'h4c000800000300,  //  325  index = extend_index f1, 12
    56'h4c001000000300,  //  326  index = extend_index f2, 12
    56'h4c002000000300,  //  327  index = extend_index f4, 12
    56'h4c001800000300,  //  328  index = extend_index f3, 12
    56'h50000000040007,  //  329  loaded = load comb_x  +7
    56'h40020000052800,  //  330  f1 = test_bit comb_entry
    56'h0a880000000000,  //  331  r4 = move loaded
    56'h50000000040207,  //  332  loaded = load comb_y  +7
    56'h94000240000000,  //  333  r0 = negate_modular r18
    56'h0a8a0000000000,  //  334  r5 = move loaded
    56'h50000000040407,  //  335  loaded = load comb_z  +7
    56'h088c0242000000,  //  336  r6 = move f1 ? r18 : r0
    56'h0a8e0000000000,  //  337  r7 = move loaded
    56'h082c0220000000,  //  338  r22 = move r17
    56'h082e0260000000,  //  339  r23 = move r19
    56'h08300020000000,  //  340  r24 = move r1
    56'h08320100000001,  //  341  r25 = move r8  +1
    56'h6c000800014581,  //  342  call added  +1
    56'h40080000052000,  //  343  f4 = test_bit comb
    56'h40060000052900,  //  344  f3 = test_bit comb_entry, 4
    56'h400200000528c0,  //  345  f1 = test_bit comb_entry, 3
    56'h40040000052880,  //  346  f2 = test_bit comb_entry, 2
    56'h40080000052840,  //  347  f4 = test_bit comb_entry, 1
    56'h40060000052800,  //  348  f3 = test_bit comb_entry
    56'h48002000000300,  //  349  index = start_index f4, 12
    56'h4c001800000300,  //  350  index = extend_index f3, 12
    56'h4c000800000300,  //  351  index = extend_index f1, 12
    56'h4c001000000300,  //  352  index = extend_index f2, 12
    56'h4c002000000300,  //  353  index = extend_index f4, 12
    56'h4c001800000300,  //  354  index = extend_index f3, 12
    56'h54000040040007,  //  355  comb_x = store r2  +7
    56'h54000060040207,  //  356  comb_y = store r3  +7
    56'h54000000040407,  //  357  comb_z = store r0  +7
    56'h50000000002940,  //  358  loaded = load comb_entry
    56'h00000000000000,  //  359  nop
    56'h0a800000000001,  //  360  r0 = move loaded  +1
    56'h15aa00000001c1,  //  361  r21 = subtract r0, #1  +1
    56'h60001820004f01,  //  362  loop c3 to 316  +1
    56'h081c0220000000,  //  363  r14 = move r17
    56'h081e0240000000,  //  364  r15 = move r18
    56'h08200260000000,  //  365  r16 = move r19
    56'h081a0280000001,  //  366  r13 = move r20  +1
    56'h60001020004401,  //  367  loop c2 to 272  +1
    56'h58040000000540,  //  368  c2 = count 21
    56'h080001c0000000,  //  369  r0 = move r14
    56'h080401e0000000,  //  370  r2 = move r15
    56'h08060200000001,  //  371  r3 = move r16  +1
    56'h28081860000000,  //  372  r4 = square r3
    56'h200a0060000000,  //  373  r5 = multiply r0, r3
    56'h280c1040000004,  //  374  r6 = square r2  +4
    56'h280a0000000004,  //  375  r5 = square r0  +4
    56'h200e0040000001,  //  376  r7 = multiply r0, r2  +1
    56'h201a0880000001,  //  377  r13 = multiply r1, r4  +1
    56'h180828a0000000,  //  378  r4 = add_modular r5, r5
    56'h20084080000001,  //  379  r4 = multiply r8, r4  +1
    56'h200e0880000004,  //  380  r7 = multiply r1, r4  +4
    56'h20081060000000,  //  381  r4 = multiply r2, r3
    56'h181a28a0000001,  //  382  r13 = add_modular r5, r5  +1
    56'h180a68a0000000   //  383  r5 = add_modular r13, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h1c1c29a0000001,  //  384  r14 = subtract_modular r5, r13  +1
    56'h200a4080000000,  //  385  r5 = multiply r8, r4
    56'h200c09c0000000,  //  386  r6 = multiply r1, r14
    56'h180838e0000000,  //  387  r4 = add_modular r7, r7
    56'h180a20e0000000,  //  388  r5 = add_modular r4, r7
    56'h180e29a0000000,  //  389  r7 = add_modular r5, r13
    56'h1c1a30a0000000,  //  390  r13 = subtract_modular r6, r5
    56'h200820e0000000,  //  391  r4 = multiply r4, r7
    56'h200a21a0000001,  //  392  r5 = multiply r4, r13  +1
    56'h18082080000000,  //  393  r4 = add_modular r4, r4
    56'h180a30a0000001,  //  394  r5 = add_modular r6, r5  +1
    56'h200c20a0000000,  //  395  r6 = multiply r4, r5
    56'h200e29a0000002,  //  396  r7 = multiply r5, r13  +2
    56'h180a28c0000001,  //  397  r5 = add_modular r5, r6  +1
    56'h200820a0000000,  //  398  r4 = multiply r4, r5
    56'h200838a0000009,  //  399  r4 = multiply r7, r5  +9
    56'h18063080000002,  //  400  r3 = add_modular r6, r4  +2
    56'h1c002880000000,  //  401  r0 = subtract_modular r5, r4
    56'h18043880000000,  //  402  r2 = add_modular r7, r4
    56'h60001020005d01,  //  403  loop c2 to 372  +1
    56'h099200000001c0,  //  404  r9 = move #1
    56'h08160000000000,  //  405  r11 = move r0
    56'h08180040000000,  //  406  r12 = move r2
    56'h08140060000001,  //  407  r10 = move r3  +1
    56'h60000820003e81,  //  408  loop c1 to 250  +1
    56'h74000400000040,  //  409  report 1
    56'h7c000000000001,  //  410  halt  +1
    // abort
    56'h6c000000014fc1,  //  411  call clear_working_values  +1
    56'h74000000000140,  //  412  report 5
    56'h7c000000000001,  //  413  halt  +1
    // zeroize
    56'h6c000000014fc1,  //  414  call clear_working_values  +1
    56'h54000000001247,  //  415  operand0 = store r0  +7
    56'h54000000001447,  //  416  operand1 = store r0  +7
    56'h54000000001647,  //  417  operand2 = store r0  +7
    56'h54000000001847,  //  418  operand3 = store r0  +7
    56'h54000000001a47,  //  419  operand4 = store r0  +7
    56'h54000000001c40,  //  420  operand5 = store r0
    56'h54000000001c80,  //  421  operand6 = store r0
    56'h54000000005007,  //  422  key = store r0  +7
    56'h00000000000001,  //  423  nop  +1
    56'h74000000000180,  //  424  report 6
    56'h7c000000000001,  //  425  halt  +1
    // erase
    56'h09800000000001,  //  426  r0 = move #0  +1
    56'h54000000005007,  //  427  key = store r0  +7
    56'h00000000000001,  //  428  nop  +1
    56'h7c000000000001,  //  429  halt  +1
    // point_mul
    56'h50000000005007,  //  430  loaded = load key  +7
    56'h00000000000000,  //  431  nop
    56'h0a820000000000,  //  432  r1 = move loaded
    56'h50000000022007,  //  433  loaded = load n  +7
    56'h00000000000000,  //  434  nop
    56'h16800800000001,  //  435  r0 = subtract r1, loaded  +1
    56'h34020000000002,  //  436  f1 = test_negative r0  +2
    56'h44020820000300,  //  437  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  438  f1 = logic f1, f1, 3
    56'h68000002006e81,  //  439  skip to 442 unless f1  +1
    56'h740000000001c0,  //  440  report 7
    56'h7c000000000001,  //  441  halt  +1
    56'h6c001800013f41,  //  442  call _modulo_p  +1
    56'h08260040000000,  //  443  r19 = move r2
    56'h08280000000000,  //  444  r20 = move r0
    56'h08100260000001,  //  445  r8 = move r19  +1
    56'h6c001000017241,  //  446  call given_point  +1
    56'h080c0060000000   //  447  r6 = move r3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h082a0080000000,  //  448  r21 = move r4
    56'h08100260000000,  //  449  r8 = move r19
    56'h08080020000001,  //  450  r4 = move r1  +1
    56'h6c001000018301,  //  451  call multiple  +1
    56'h08000000000000,  //  452  r0 = move r0
    56'h08040040000000,  //  453  r2 = move r2
    56'h30009860000000,  //  454  divider = divide r19, r3
    56'h5c040280003fc2,  //  455  c2 = count_from r20, 255  +2
    56'h00000000000004,  //  456  nop  +4
    56'h60001060007201,  //  457  loop c2 to 456  +1
    56'h00000000000001,  //  458  nop  +1
    56'h04020000000000,  //  459  r1 = quotient divider
    56'h38020020000000,  //  460  f1 = test_zero r1
    56'h218208000001c1,  //  461  r1 = multiply r1, #1  +1
    56'h44020820000300,  //  462  f1 = logic f1, f1, 12
    56'h440408200000ca,  //  463  f2 = logic f1, f1, 3  +10
    56'h20000020000000,  //  464  r0 = multiply r0, r1
    56'h2000102000000c,  //  465  r0 = multiply r2, r1  +12
    56'h08000000000000,  //  466  r0 = move r0
    56'h08020000000000,  //  467  r1 = move r0
    56'h54000000001cc7,  //  468  result0 = store r0  +7
    56'h54000020001ec7,  //  469  result1 = store r1  +7
    56'h00000000000001,  //  470  nop  +1
    56'h74000064000040,  //  471  report f2, 1
    56'h74000002000280,  //  472  report f1, 10
    56'h70000800000001,  //  473  return  +1
    // given_digest
    56'h50000000001c40,  //  474  loaded = load operand5
    56'h00000000000000,  //  475  nop
    56'h0a800000000001,  //  476  r0 = move loaded  +1
    56'h15800000000201,  //  477  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  478  f1 = test_zero r0  +2
    56'h440208200000c0,  //  479  f1 = logic f1, f1, 3
    56'h68000002007981,  //  480  skip to 486 unless f1  +1
    56'h6c000800018a01,  //  481  call _digest_misfits  +1
    56'h44020800000300,  //  482  f1 = logic f1, 12
    56'h68000002007981,  //  483  skip to 486 unless f1  +1
    56'h74000000000200,  //  484  report 8
    56'h7c000000000001,  //  485  halt  +1
    56'h70000000000001,  //  486  return  +1
    // sign
    56'h58020000000800,  //  487  c1 = count 32
    56'h78000a0000a602,  //  488  noise = entropy c1  +2
    56'h58020000001000,  //  489  c1 = count 64
    56'h78000c00000002,  //  490  sha2_begin c1  +2
    56'h58020000000800,  //  491  c1 = count 32
    56'h78000c2000a602,  //  492  sha2_absorb c1, noise  +2
    56'h58020000000800,  //  493  c1 = count 32
    56'h78000c20014002,  //  494  sha2_absorb c1, key  +2
    56'h58020000000100,  //  495  c1 = count 4
    56'h78000c20007102,  //  496  sha2_absorb c1, operand5  +2
    56'h58020000000800,  //  497  c1 = count 32
    56'h78000c20006902,  //  498  sha2_absorb c1, operand4  +2
    56'h50000000022007,  //  499  loaded = load n  +7
    56'h58020000000800,  //  500  c1 = count 32
    56'h0a800000000001,  //  501  r0 = move loaded  +1
    56'h540000000024c7,  //  502  curve_value = store r0  +7
    56'h00000000000001,  //  503  nop  +1
    56'h78000c20009302,  //  504  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  //  505  loaded = load gx  +7
    56'h58020000000800,  //  506  c1 = count 32
    56'h0a800000000001,  //  507  r0 = move loaded  +1
    56'h540000000024c7,  //  508  curve_value = store r0  +7
    56'h00000000000001,  //  509  nop  +1
    56'h78000c20009302,  //  510  sha2_absorb c1, curve_value  +2
    56'h58020000000a00   //  511  c1 = count 40
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h78000ca000ae02,  //  512  drawn_nonce = sha2_finish c1  +2
    56'h09800000000000,  //  513  r0 = move #0
    56'h098200000001c1,  //  514  r1 = move #1  +1
    56'h6c0010000192c1,  //  515  call modulo_n  +1
    56'h94040020000001,  //  516  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  517  set_modulus r2, r0
    56'h50000000023800,  //  518  loaded = load n_top_bit
    56'h09840000000240,  //  519  r2 = move #63
    56'h0a860000000000,  //  520  r3 = move loaded
    56'h08080000000000,  //  521  r4 = move r0
    56'h11861800000280,  //  522  r3 = add r3, #64
    56'h158a18000002c1,  //  523  r5 = subtract r3, #255  +1
    56'h380200a0000000,  //  524  f1 = test_zero r5
    56'h50000000002c07,  //  525  loaded = load drawn_nonce, 2  +7
    56'h5c821842004fc0,  //  526  c1 = count_from f1 ? r2 : r3, 319
    56'h0a840000000001,  //  527  r2 = move loaded  +1
    56'h08840042000001,  //  528  r2 = move f1 ? r2 : r0  +1
    56'h18041000000001,  //  529  r2 = add_modular r2, r0  +1
    56'h18061080000000,  //  530  r3 = add_modular r2, r4
    56'h40020800057001,  //  531  f1 = test_bit c1, drawn_nonce  +1
    56'h18041860000000,  //  532  r2 = add_modular r3, r3
    56'h08880022000000,  //  533  r4 = move f1 ? r1 : r0
    56'h60000820008481,  //  534  loop c1 to 530  +1
    56'h18001080000001,  //  535  r0 = add_modular r2, r4  +1
    56'h6c0010000192c1,  //  536  call modulo_n  +1
    56'h18020020000001,  //  537  r1 = add_modular r0, r1  +1
    56'h6c000800008ac1,  //  538  call _sign  +1
    56'h44020800000300,  //  539  f1 = logic f1, 12
    56'h440208200000c0,  //  540  f1 = logic f1, f1, 3
    56'h74000002000380,  //  541  report f1, 14
    56'h70000000000001,  //  542  return  +1
    // _require_scalar
    56'h50000000022007,  //  543  loaded = load n  +7
    56'h38020000000000,  //  544  f1 = test_zero r0
    56'h16800000000001,  //  545  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  546  f2 = test_negative r0
    56'h440208200000c1,  //  547  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  548  f1 = logic f2, f1, 8
    56'h44020820000300,  //  549  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  550  f1 = logic f1, f1, 3
    56'h68000002008a81,  //  551  skip to 554 unless f1  +1
    56'h740000000001c0,  //  552  report 7
    56'h7c000000000001,  //  553  halt  +1
    56'h70001000000001,  //  554  return  +1
    // _sign
    56'h50000000005007,  //  555  loaded = load key  +7
    56'h00000000000000,  //  556  nop
    56'h0aac0000000001,  //  557  r22 = move loaded  +1
    56'h080002c0000001,  //  558  r0 = move r22  +1
    56'h6c0010000087c1,  //  559  call _require_scalar  +1
    56'ha8020000000000,  //  560  f1 = test_comb
    56'h080e0020000001,  //  561  r7 = move r1  +1
    56'h6800000200bac1,  //  562  skip to 747 unless f1  +1
    56'h6c0010000192c1,  //  563  call modulo_n  +1
    56'h09800000000301,  //  564  r0 = move #256  +1
    56'h20000260000000,  //  565  r0 = multiply r0, r19
    56'h50000000022007,  //  566  loaded = load n  +7
    56'h00000000000004,  //  567  nop  +4
    56'h1d8000000001c1,  //  568  r0 = subtract_modular r0, #1  +1
    56'h18003800000001,  //  569  r0 = add_modular r7, r0  +1
    56'h3c020000000000,  //  570  f1 = test_odd r0
    56'h12840000000001,  //  571  r2 = add r0, loaded  +1
    56'h54800042002e08,  //  572  comb_digits = store f1 ? r2 : r0  +8
    56'h00000000000001,  //  573  nop  +1
    56'h6c001800013f41,  //  574  call _modulo_p  +1
    56'h08100040000000   //  575  r8 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h08120000000000,  //  576  r9 = move r0
    56'h080a0100000001,  //  577  r5 = move r8  +1
    56'h6c0010000142c1,  //  578  call law  +1
    56'h08060060000000,  //  579  r3 = move r3
    56'h08080080000000,  //  580  r4 = move r4
    56'h098a0000000000,  //  581  r5 = move #0
    56'h58040000000540,  //  582  c2 = count 21
    56'h080c0100000000,  //  583  r6 = move r8
    56'h081400a0000001,  //  584  r10 = move r5  +1
    56'h4004100005dbc0,  //  585  f2 = test_bit c2, comb_digits, 111
    56'h4002100005c040,  //  586  f1 = test_bit c2, comb_digits, 1
    56'h4006100005d640,  //  587  f3 = test_bit c2, comb_digits, 89
    56'h4008100005c5c0,  //  588  f4 = test_bit c2, comb_digits, 23
    56'h400a100005d0c0,  //  589  f5 = test_bit c2, comb_digits, 67
    56'h440c0000000000,  //  590  f6 = logic
    56'h400c100005cb40,  //  591  f6 = test_bit c2, comb_digits, 45
    56'h48003000000300,  //  592  index = start_index f6, 12
    56'h281628a0000000,  //  593  r11 = square r5
    56'h4c002020000240,  //  594  index = extend_index f4, f1, 9
    56'h4c003020000240,  //  595  index = extend_index f6, f1, 9
    56'h4c002820000240,  //  596  index = extend_index f5, f1, 9
    56'h4c001820000240,  //  597  index = extend_index f3, f1, 9
    56'h4c001020000240,  //  598  index = extend_index f2, f1, 9
    56'h50000000040007,  //  599  loaded = load comb_x  +7
    56'h281a5140000000,  //  600  r13 = square r10
    56'h0a980000000000,  //  601  r12 = move loaded
    56'h50000000040207,  //  602  loaded = load comb_y  +7
    56'h440600000003c0,  //  603  f3 = logic 15
    56'h4004100005ec40,  //  604  f2 = test_bit c2, comb_digits, 177
    56'h201e28c0000000,  //  605  r15 = multiply r5, r6
    56'h0a9c0000000000,  //  606  r14 = move loaded
    56'h50000000040407,  //  607  loaded = load comb_z  +7
    56'h20223140000000,  //  608  r17 = multiply r6, r10
    56'h48001800000300,  //  609  index = start_index f3, 12
    56'h4006100005e140,  //  610  f3 = test_bit c2, comb_digits, 133
    56'h4008100005f740,  //  611  f4 = test_bit c2, comb_digits, 221
    56'h400a100005e6c0,  //  612  f5 = test_bit c2, comb_digits, 155
    56'h400a100005fcc0,  //  613  f5 = test_bit c2, comb_digits, 243
    56'h0aa00000000000,  //  614  r16 = move loaded
    56'h4c002860000240,  //  615  index = extend_index f5, f3, 9
    56'h4004100005f1c0,  //  616  f2 = test_bit c2, comb_digits, 199
    56'h4c001060000240,  //  617  index = extend_index f2, f3, 9
    56'h20242940000000,  //  618  r18 = multiply r5, r10
    56'h4c001060000240,  //  619  index = extend_index f2, f3, 9
    56'h4c002060000240,  //  620  index = extend_index f4, f3, 9
    56'h4c002860000240,  //  621  index = extend_index f5, f3, 9
    56'h50000000040007,  //  622  loaded = load comb_x  +7
    56'h283030c0000000,  //  623  r24 = square r6
    56'h0aaa0000000000,  //  624  r21 = move loaded
    56'h50000000040207,  //  625  loaded = load comb_y  +7
    56'h201a21a0000000,  //  626  r13 = multiply r4, r13
    56'h0aae0000000000,  //  627  r23 = move loaded
    56'h50000000040407,  //  628  loaded = load comb_z  +7
    56'h203419a0000000,  //  629  r26 = multiply r3, r13
    56'h202e62a0000002,  //  630  r23 = multiply r12, r21  +2
    56'h0aa40000000000,  //  631  r18 = move loaded
    56'h18329240000000,  //  632  r25 = add_modular r18, r18
    56'h20188240000000,  //  633  r12 = multiply r16, r18
    56'h20321b20000000,  //  634  r25 = multiply r3, r25
    56'h1834aa40000000,  //  635  r26 = add_modular r21, r18
    56'h18366200000000,  //  636  r27 = add_modular r12, r16
    56'h943802e0000000,  //  637  r28 = negate_modular r23
    56'h943201c0000000,  //  638  r25 = negate_modular r14
    56'h20162320000000   //  639  r11 = multiply r4, r25
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h2038db40000000,  //  640  r28 = multiply r27, r26
    56'h089ce2e6000000,  //  641  r14 = move f3 ? r23 : r28
    56'h08aac9c2000000,  //  642  r21 = move f1 ? r14 : r25
    56'h1818a9c0000000,  //  643  r12 = add_modular r21, r14
    56'h183262a0000000,  //  644  r25 = add_modular r12, r21
    56'h2038a9c0000000,  //  645  r28 = multiply r21, r14
    56'h203ac980000001,  //  646  r29 = multiply r25, r12  +1
    56'h18365960000000,  //  647  r27 = add_modular r11, r11
    56'h1c165b40000000,  //  648  r11 = subtract_modular r11, r26
    56'h1836d960000000,  //  649  r27 = add_modular r27, r11
    56'h20241980000000,  //  650  r18 = multiply r3, r12
    56'h201a1960000000,  //  651  r13 = multiply r3, r11
    56'h181eb980000000,  //  652  r15 = add_modular r23, r12
    56'h181e79e0000000,  //  653  r15 = add_modular r15, r15
    56'h1c34e1e0000000,  //  654  r26 = subtract_modular r28, r15
    56'h1836db40000000,  //  655  r27 = add_modular r27, r26
    56'h20321b40000000,  //  656  r25 = multiply r3, r26
    56'h20207b60000000,  //  657  r16 = multiply r15, r27
    56'h1820bae0000000,  //  658  r16 = add_modular r23, r23
    56'h182aaa00000000,  //  659  r21 = add_modular r21, r16
    56'h181cbb80000000,  //  660  r14 = add_modular r23, r28
    56'h18247240000000,  //  661  r18 = add_modular r14, r18
    56'h201c2180000000,  //  662  r14 = multiply r4, r12
    56'h201caa40000000,  //  663  r14 = multiply r21, r18
    56'h18226b20000000,  //  664  r17 = add_modular r13, r25
    56'h181c8a20000000,  //  665  r14 = add_modular r17, r17
    56'h1c2ae9c0000000,  //  666  r21 = subtract_modular r29, r14
    56'h1c32ba40000000,  //  667  r25 = subtract_modular r23, r18
    56'h20322340000000,  //  668  r25 = multiply r4, r26
    56'h20341b20000000,  //  669  r26 = multiply r3, r25
    56'h182e82e0000000,  //  670  r23 = add_modular r16, r23
    56'h1816c220000000,  //  671  r11 = add_modular r24, r17
    56'h181859a0000000,  //  672  r12 = add_modular r11, r13
    56'h181ae180000000,  //  673  r13 = add_modular r28, r12
    56'h201e7180000000,  //  674  r15 = multiply r14, r12
    56'h20307160000000,  //  675  r24 = multiply r14, r11
    56'h181a7320000000,  //  676  r13 = add_modular r14, r25
    56'h1c1c71a0000000,  //  677  r14 = subtract_modular r14, r13
    56'h1824e1a0000000,  //  678  r18 = add_modular r28, r13
    56'h182eba40000000,  //  679  r23 = add_modular r23, r18
    56'h20167240000000,  //  680  r11 = multiply r14, r18
    56'h201caae0000002,  //  681  r14 = multiply r21, r23  +2
    56'h1822cb40000000,  //  682  r17 = add_modular r25, r26
    56'h1c1cc220000000,  //  683  r14 = subtract_modular r24, r17
    56'h201a7220000000,  //  684  r13 = multiply r14, r17
    56'h202079c0000002,  //  685  r16 = multiply r15, r14  +2
    56'h1c1ae1a0000001,  //  686  r13 = subtract_modular r28, r13  +1
    56'h2018a9a0000000,  //  687  r12 = multiply r21, r13
    56'h201e59c0000001,  //  688  r15 = multiply r11, r14  +1
    56'h1816c200000000,  //  689  r11 = add_modular r24, r16
    56'h181c59c0000001,  //  690  r14 = add_modular r11, r14  +1
    56'h202059c0000000,  //  691  r16 = multiply r11, r14
    56'h202291a0000004,  //  692  r17 = multiply r18, r13  +4
    56'h2024ba20000000,  //  693  r18 = multiply r23, r17
    56'h2022d980000000,  //  694  r17 = multiply r27, r12
    56'h1c1881e0000000,  //  695  r12 = subtract_modular r16, r15
    56'h1c1a61a0000000,  //  696  r13 = subtract_modular r12, r13
    56'h18206160000000,  //  697  r16 = add_modular r12, r11
    56'h182269c0000000,  //  698  r17 = add_modular r13, r14
    56'h201861a0000000,  //  699  r12 = multiply r12, r13
    56'h20228220000004,  //  700  r17 = multiply r16, r17  +4
    56'h20222200000000,  //  701  r17 = multiply r4, r16
    56'h201c1a00000000,  //  702  r14 = multiply r3, r16
    56'h181e8a40000000   //  703  r15 = add_modular r17, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h181a7a20000000,  //  704  r13 = add_modular r15, r17
    56'h181869e0000000,  //  705  r12 = add_modular r13, r15
    56'h182261a0000000,  //  706  r17 = add_modular r12, r13
    56'h201669e0000000,  //  707  r11 = multiply r13, r15
    56'h201a8980000000,  //  708  r13 = multiply r17, r12
    56'h18246200000001,  //  709  r18 = add_modular r12, r16  +1
    56'h1c228a40000001,  //  710  r17 = subtract_modular r17, r18  +1
    56'h201c1a20000000,  //  711  r14 = multiply r3, r17
    56'h201c2220000000,  //  712  r14 = multiply r4, r17
    56'h181679c0000000,  //  713  r11 = add_modular r15, r14
    56'h181a6960000000,  //  714  r13 = add_modular r13, r11
    56'h1c1e61c0000000,  //  715  r15 = subtract_modular r12, r14
    56'h181e6180000000,  //  716  r15 = add_modular r12, r12
    56'h201a19e0000000,  //  717  r13 = multiply r3, r15
    56'h20206960000000,  //  718  r16 = multiply r13, r11
    56'h18187980000000,  //  719  r12 = add_modular r15, r12
    56'h18186160000000,  //  720  r12 = add_modular r12, r11
    56'h181861c0000000,  //  721  r12 = add_modular r12, r14
    56'h1c1a6980000001,  //  722  r13 = subtract_modular r13, r12  +1
    56'h20166980000000,  //  723  r11 = multiply r13, r12
    56'h181e89c0000001,  //  724  r15 = add_modular r17, r14  +1
    56'h1c2259e0000001,  //  725  r17 = subtract_modular r11, r15  +1
    56'h20186a20000001,  //  726  r12 = multiply r13, r17  +1
    56'h18165a00000000,  //  727  r11 = add_modular r11, r16
    56'h181659e0000000,  //  728  r11 = add_modular r11, r15
    56'h1c1a8160000000,  //  729  r13 = subtract_modular r16, r11
    56'h181c71a0000000,  //  730  r14 = add_modular r14, r13
    56'h201a6960000000,  //  731  r13 = multiply r13, r11
    56'h201c5a20000001,  //  732  r14 = multiply r11, r17  +1
    56'h201e61c0000002,  //  733  r15 = multiply r12, r14  +2
    56'h201669c000000a,  //  734  r11 = multiply r13, r14  +10
    56'h18146960000001,  //  735  r10 = add_modular r13, r11  +1
    56'h180c71e0000000,  //  736  r6 = add_modular r14, r15
    56'h1c0a6160000000,  //  737  r5 = subtract_modular r12, r11
    56'h60001020009241,  //  738  loop c2 to 585  +1
    56'h30004140000000,  //  739  divider = divide r8, r10
    56'h5c040120003fc2,  //  740  c2 = count_from r9, 255  +2
    56'h00000000000004,  //  741  nop  +4
    56'h6000106000b941,  //  742  loop c2 to 741  +1
    56'h00000000000001,  //  743  nop  +1
    56'h04060000000001,  //  744  r3 = quotient divider  +1
    56'h2006286000000d,  //  745  r3 = multiply r5, r3  +13
    56'h218e18000001cd,  //  746  r7 = multiply r3, #1  +13
    56'ha8020000000000,  //  747  f1 = test_comb
    56'h082e00e0000001,  //  748  r23 = move r7  +1
    56'h440208200000c0,  //  749  f1 = logic f1, f1, 3
    56'h6800000200c141,  //  750  skip to 773 unless f1  +1
    56'h6c001800013f41,  //  751  call _modulo_p  +1
    56'h08300040000000,  //  752  r24 = move r2
    56'h08320000000000,  //  753  r25 = move r0
    56'h50000000025007,  //  754  loaded = load gx  +7
    56'h08100300000000,  //  755  r8 = move r24
    56'h0a800000000000,  //  756  r0 = move loaded
    56'h08080020000000,  //  757  r4 = move r1
    56'h200c0300000000,  //  758  r6 = multiply r0, r24
    56'h50000000025807,  //  759  loaded = load gy  +7
    56'h00000000000000,  //  760  nop
    56'h0a800000000001,  //  761  r0 = move loaded  +1
    56'h202a030000000d,  //  762  r21 = multiply r0, r24  +13
    56'h6c001000018301,  //  763  call multiple  +1
    56'h08000000000000,  //  764  r0 = move r0
    56'h3000c060000000,  //  765  divider = divide r24, r3
    56'h5c040320003fc2,  //  766  c2 = count_from r25, 255  +2
    56'h00000000000004   //  767  nop  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h6000106000bfc1,  //  768  loop c2 to 767  +1
    56'h00000000000001,  //  769  nop  +1
    56'h04040000000001,  //  770  r2 = quotient divider  +1
    56'h2000004000000d,  //  771  r0 = multiply r0, r2  +13
    56'h21ae00000001cd,  //  772  r23 = multiply r0, #1  +13
    56'h6c0010000192c1,  //  773  call modulo_n  +1
    56'h08120260000000,  //  774  r9 = move r19
    56'h08140280000000,  //  775  r10 = move r20
    56'h08160120000000,  //  776  r11 = move r9
    56'h08060140000001,  //  777  r3 = move r10  +1
    56'h6c001000019641,  //  778  call cut_digest  +1
    56'h08000000000000,  //  779  r0 = move r0
    56'h08040040000000,  //  780  r2 = move r2
    56'h2002b920000000,  //  781  r1 = multiply r23, r9
    56'h2006b120000000,  //  782  r3 = multiply r22, r9
    56'h20080920000000,  //  783  r4 = multiply r1, r9
    56'h5c040140003fca,  //  784  c2 = count_from r10, 255  +10
    56'h20041020000001,  //  785  r2 = multiply r2, r1  +1
    56'h2004108000000b,  //  786  r2 = multiply r2, r4  +11
    56'h20041060000001,  //  787  r2 = multiply r2, r3  +1
    56'h3000484000000b,  //  788  divider = divide r9, r2  +11
    56'h18000040000001,  //  789  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  790  nop  +4
    56'h6000106000c581,  //  791  loop c2 to 790  +1
    56'h00000000000001,  //  792  nop  +1
    56'h04040000000000,  //  793  r2 = quotient divider
    56'h218008000001c0,  //  794  r0 = multiply r1, #1
    56'h20000040000000,  //  795  r0 = multiply r0, r2
    56'h3802002000000b,  //  796  f1 = test_zero r1  +11
    56'h08020000000000,  //  797  r1 = move r0
    56'h218000000001c0,  //  798  r0 = multiply r0, #1
    56'h54000020001cc7,  //  799  result0 = store r1  +7
    56'h38040000000002,  //  800  f2 = test_zero r0  +2
    56'h44020840000380,  //  801  f1 = logic f1, f2, 14
    56'h44020820000300,  //  802  f1 = logic f1, f1, 12
    56'h08000000000000,  //  803  r0 = move r0
    56'h440208200000c0,  //  804  f1 = logic f1, f1, 3
    56'h54000000001ec7,  //  805  result1 = store r0  +7
    56'h00000000000001,  //  806  nop  +1
    56'h74000062000040,  //  807  report f1, 1
    56'h44020800000300,  //  808  f1 = logic f1, 12
    56'h70000800000001,  //  809  return  +1
    // verify
    56'h50000000001647,  //  810  loaded = load operand2  +7
    56'h00000000000000,  //  811  nop
    56'h0a820000000000,  //  812  r1 = move loaded
    56'h50000000001847,  //  813  loaded = load operand3  +7
    56'h08000020000000,  //  814  r0 = move r1
    56'h0a920000000001,  //  815  r9 = move loaded  +1
    56'h6c0010000087c1,  //  816  call _require_scalar  +1
    56'h08000120000001,  //  817  r0 = move r9  +1
    56'h6c0010000087c1,  //  818  call _require_scalar  +1
    56'h6c0010000192c1,  //  819  call modulo_n  +1
    56'h08140260000000,  //  820  r10 = move r19
    56'h08180280000000,  //  821  r12 = move r20
    56'h08160140000000,  //  822  r11 = move r10
    56'h08060180000001,  //  823  r3 = move r12  +1
    56'h6c001000019641,  //  824  call cut_digest  +1
    56'h08000000000000,  //  825  r0 = move r0
    56'h08040040000000,  //  826  r2 = move r2
    56'h20064940000000,  //  827  r3 = multiply r9, r10
    56'h5c020180003fcc,  //  828  c1 = count_from r12, 255  +12
    56'h2006106000000d,  //  829  r3 = multiply r2, r3  +13
    56'h30005060000000,  //  830  divider = divide r10, r3
    56'h00000000000004   //  831  nop  +4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h6000086000cfc1,  //  832  loop c1 to 831  +1
    56'h00000000000001,  //  833  nop  +1
    56'h04060000000000,  //  834  r3 = quotient divider
    56'h20000940000000,  //  835  r0 = multiply r1, r10
    56'h2000006000000c,  //  836  r0 = multiply r0, r3  +12
    56'h20001000000000,  //  837  r0 = multiply r2, r0
    56'h21aa00000001cc,  //  838  r21 = multiply r0, #1  +12
    56'h2000006000000d,  //  839  r0 = multiply r0, r3  +13
    56'h21ac00000001cd,  //  840  r22 = multiply r0, #1  +13
    56'h6c001800013f41,  //  841  call _modulo_p  +1
    56'h08100040000001,  //  842  r8 = move r2  +1
    56'h6c001000017241,  //  843  call given_point  +1
    56'h380202a0000000,  //  844  f1 = test_zero r21
    56'h080602a0000001,  //  845  r3 = move r21  +1
    56'h6c001800019e41,  //  846  call _recode_first  +1
    56'h44061800000300,  //  847  f3 = logic f3, 12
    56'h44081000000300,  //  848  f4 = logic f2, 12
    56'h080a02c0000001,  //  849  r5 = move r22  +1
    56'h6c00080001a241,  //  850  call _recode_second  +1
    56'h44041000000300,  //  851  f2 = logic f2, 12
    56'h440a2800000300,  //  852  f5 = logic f5, 12
    56'h6c001800013f41,  //  853  call _modulo_p  +1
    56'h08000040000000,  //  854  r0 = move r2
    56'h50000000024007,  //  855  loaded = load a  +7
    56'h00000000000000,  //  856  nop
    56'h0a840000000001,  //  857  r2 = move loaded  +1
    56'h200e1000000000,  //  858  r7 = multiply r2, r0
    56'h50000000025007,  //  859  loaded = load gx  +7
    56'h00000000000000,  //  860  nop
    56'h0a840000000001,  //  861  r2 = move loaded  +1
    56'h20121000000000,  //  862  r9 = multiply r2, r0
    56'h50000000025807,  //  863  loaded = load gy  +7
    56'h081000e0000000,  //  864  r8 = move r7
    56'h0a840000000001,  //  865  r2 = move loaded  +1
    56'h20141000000000,  //  866  r10 = multiply r2, r0
    56'h50000000001247,  //  867  loaded = load operand0  +7
    56'h00000000000000,  //  868  nop
    56'h0a840000000001,  //  869  r2 = move loaded  +1
    56'h20161000000000,  //  870  r11 = multiply r2, r0
    56'h50000000001447,  //  871  loaded = load operand1  +7
    56'h00000000000000,  //  872  nop
    56'h0a840000000001,  //  873  r2 = move loaded  +1
    56'h2018100000000d,  //  874  r12 = multiply r2, r0  +13
    56'h6c00080001a641,  //  875  call ladder_start  +1
    56'h081a00a0000000,  //  876  r13 = move r5
    56'h081c0000000000,  //  877  r14 = move r0
    56'h081e0040000000,  //  878  r15 = move r2
    56'h08200060000000,  //  879  r16 = move r3
    56'h08220080000000,  //  880  r17 = move r4
    56'h081600c0000000,  //  881  r11 = move r6
    56'h08120160000000,  //  882  r9 = move r11
    56'h08140180000000,  //  883  r10 = move r12
    56'h081000e0000001,  //  884  r8 = move r7  +1
    56'h6c00080001a641,  //  885  call ladder_start  +1
    56'h080000a0000000,  //  886  r0 = move r5
    56'h080a0000000000,  //  887  r5 = move r0
    56'h080e0040000000,  //  888  r7 = move r2
    56'h08180060000000,  //  889  r12 = move r3
    56'h08040080000000,  //  890  r2 = move r4
    56'h080c00c0000000,  //  891  r6 = move r6
    56'h50000000023800,  //  892  loaded = load n_top_bit
    56'h440e00000003c0,  //  893  f7 = logic 15
    56'h0a860000000000,  //  894  r3 = move loaded
    56'h440c00000003c0   //  895  f6 = logic 15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h5c020060003fc0,  //  896  c1 = count_from r3, 255
    56'h080601a0000000,  //  897  r3 = move r13
    56'h080801c0000000,  //  898  r4 = move r14
    56'h081001e0000000,  //  899  r8 = move r15
    56'h08120200000000,  //  900  r9 = move r16
    56'h08140220000000,  //  901  r10 = move r17
    56'h08160160000001,  //  902  r11 = move r11  +1
    56'h40100800060840,  //  903  f8 = test_bit c1, bits0, 1
    56'h181a4160000000,  //  904  r13 = add_modular r8, r11
    56'h40120800065040,  //  905  f9 = test_bit c1, bits1, 1
    56'h201a41a0000000,  //  906  r13 = multiply r8, r13
    56'h441440e0000180,  //  907  f10 = logic f8, f7, 6
    56'h089a2074000000,  //  908  r13 = move f10 ? r3 : r4
    56'h28a06914000000,  //  909  r16 = square f10 ? r8 : r13
    56'h089a1894000000,  //  910  r13 = move f10 ? r4 : r3
    56'h201c6940000000,  //  911  r14 = multiply r13, r10
    56'h201e6940000002,  //  912  r15 = multiply r13, r10  +2
    56'h441448c0000180,  //  913  f10 = logic f9, f6, 6
    56'h089a00b4000001,  //  914  r13 = move f10 ? r5 : r0  +1
    56'h201e6840000000,  //  915  r15 = multiply r13, r2
    56'h181c38c0000000,  //  916  r14 = add_modular r7, r6
    56'h089e2814000000,  //  917  r15 = move f10 ? r0 : r5
    56'h202439c0000001,  //  918  r18 = multiply r7, r14  +1
    56'h201a7840000000,  //  919  r13 = multiply r15, r2
    56'h28aa70f4000003,  //  920  r21 = square f10 ? r7 : r14  +3
    56'h1c1e79a0000001,  //  921  r15 = subtract_modular r15, r13  +1
    56'h202c81e0000001,  //  922  r22 = multiply r16, r15  +1
    56'h1c2271a0000000,  //  923  r17 = subtract_modular r14, r13
    56'h200681a0000001,  //  924  r3 = multiply r16, r13  +1
    56'h20247220000000,  //  925  r18 = multiply r14, r17
    56'h202e89a0000005,  //  926  r23 = multiply r17, r13  +5
    56'h2000aa40000000,  //  927  r0 = multiply r21, r18
    56'h1c1e6a40000000,  //  928  r15 = subtract_modular r13, r18
    56'h1c247a40000000,  //  929  r18 = subtract_modular r15, r18
    56'h201a7a40000001,  //  930  r13 = multiply r15, r18  +1
    56'h2020aa40000000,  //  931  r16 = multiply r21, r18
    56'h201e69e0000002,  //  932  r15 = multiply r13, r15  +2
    56'h181c89c0000000,  //  933  r14 = add_modular r17, r14
    56'h181cbac0000000,  //  934  r14 = add_modular r23, r22
    56'h1c127200000000,  //  935  r9 = subtract_modular r14, r16
    56'h20107200000000,  //  936  r8 = multiply r14, r16
    56'h181c92c0000001,  //  937  r14 = add_modular r18, r22  +1
    56'h201649c0000000,  //  938  r11 = multiply r9, r14
    56'h181e79a0000000,  //  939  r15 = add_modular r15, r13
    56'h281471c0000000,  //  940  r10 = square r14
    56'h440c4800000300,  //  941  f6 = logic f9, 12
    56'h1c187aa0000000,  //  942  r12 = subtract_modular r15, r21
    56'h181a6a00000000,  //  943  r13 = add_modular r13, r16
    56'h181a7a00000000,  //  944  r13 = add_modular r15, r16
    56'h200e6aa0000000,  //  945  r7 = multiply r13, r21
    56'h440e4000000300,  //  946  f7 = logic f8, 12
    56'h200c61a0000000,  //  947  r6 = multiply r12, r13
    56'h180819c0000000,  //  948  r4 = add_modular r3, r14
    56'h180a01a0000000,  //  949  r5 = add_modular r0, r13
    56'h280469a0000000,  //  950  r2 = square r13
    56'h6000082000e1c1,  //  951  loop c1 to 903  +1
    56'h0000000000000a,  //  952  nop  +10
    56'h440e38e00000c0,  //  953  f7 = logic f7, f7, 3
    56'h0884188e000000,  //  954  r2 = move f7 ? r4 : r3
    56'h0886206e000000,  //  955  r3 = move f7 ? r3 : r4
    56'h18084160000000,  //  956  r4 = add_modular r8, r11
    56'h440c30c00000c0,  //  957  f6 = logic f6, f6, 3
    56'h0888408e000000,  //  958  r4 = move f7 ? r4 : r8
    56'h089600ac000000   //  959  r11 = move f6 ? r5 : r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h089a280c000000,  //  960  r13 = move f6 ? r0 : r5
    56'h180038c0000000,  //  961  r0 = add_modular r7, r6
    56'h080a0120000000,  //  962  r5 = move r9
    56'h089c380c000000,  //  963  r14 = move f6 ? r0 : r7
    56'h50000000021007,  //  964  loaded = load p_r_squared  +7
    56'h44061800000300,  //  965  f3 = logic f3, 12
    56'h0a9e0000000000,  //  966  r15 = move loaded
    56'h50000000021800,  //  967  loaded = load p_top_bit
    56'h440c2000000300,  //  968  f6 = logic f4, 12
    56'h0aa00000000000,  //  969  r16 = move loaded
    56'h50000000024007,  //  970  loaded = load a  +7
    56'h00000000000000,  //  971  nop
    56'h0a800000000001,  //  972  r0 = move loaded  +1
    56'h202201e0000000,  //  973  r17 = multiply r0, r15
    56'h50000000025007,  //  974  loaded = load gx  +7
    56'h00000000000000,  //  975  nop
    56'h0a800000000001,  //  976  r0 = move loaded  +1
    56'h200c01e0000000,  //  977  r6 = multiply r0, r15
    56'h50000000025807,  //  978  loaded = load gy  +7
    56'h080e0220000000,  //  979  r7 = move r17
    56'h0a800000000001,  //  980  r0 = move loaded  +1
    56'h200001e000000d,  //  981  r0 = multiply r0, r15  +13
    56'h6c00180001aa81,  //  982  call _ladder_end  +1
    56'h08240120000000,  //  983  r18 = move r9
    56'h082a0140000000,  //  984  r21 = move r10
    56'h082c0100000000,  //  985  r22 = move r8
    56'h50000000001247,  //  986  loaded = load operand0  +7
    56'h08040160000000,  //  987  r2 = move r11
    56'h0a960000000000,  //  988  r11 = move loaded
    56'h080601a0000000,  //  989  r3 = move r13
    56'h200c59e0000000,  //  990  r6 = multiply r11, r15
    56'h50000000001447,  //  991  loaded = load operand1  +7
    56'h080801c0000000,  //  992  r4 = move r14
    56'h0a960000000000,  //  993  r11 = move loaded
    56'h080a0180000000,  //  994  r5 = move r12
    56'h200059e0000000,  //  995  r0 = multiply r11, r15
    56'h080e0220000000,  //  996  r7 = move r17
    56'h44061000000300,  //  997  f3 = logic f2, 12
    56'h440c280000030a,  //  998  f6 = logic f5, 12  +10
    56'h6c00180001aa81,  //  999  call _ladder_end  +1
    56'h08120120000000,  // 1000  r9 = move r9
    56'h08000140000000,  // 1001  r0 = move r10
    56'h08100100000000,  // 1002  r8 = move r8
    56'h080a01e0000001,  // 1003  r5 = move r15  +1
    56'h6c0010000142c1,  // 1004  call law  +1
    56'h08300060000000,  // 1005  r24 = move r3
    56'h08320080000000,  // 1006  r25 = move r4
    56'h08080240000000,  // 1007  r4 = move r18
    56'h080a02a0000000,  // 1008  r5 = move r21
    56'h080e02c0000000,  // 1009  r7 = move r22
    56'h082c0120000000,  // 1010  r22 = move r9
    56'h080c0000000000,  // 1011  r6 = move r0
    56'h082e0100000001,  // 1012  r23 = move r8  +1
    56'h6c000800014581,  // 1013  call added  +1
    56'h08000040000000,  // 1014  r0 = move r2
    56'h08000000000000,  // 1015  r0 = move r0
    56'h08800122000000,  // 1016  r0 = move f1 ? r9 : r0
    56'h08840102000000,  // 1017  r2 = move f1 ? r8 : r0
    56'h50000000001647,  // 1018  loaded = load operand2  +7
    56'h00000000000000,  // 1019  nop
    56'h0a860000000000,  // 1020  r3 = move loaded
    56'h50000000020007,  // 1021  loaded = load p  +7
    56'h200c19e0000000,  // 1022  r6 = multiply r3, r15
    56'h0a880000000000   // 1023  r4 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h50000000022007,  // 1024  loaded = load n  +7
    56'h140a1880000000,  // 1025  r5 = subtract r3, r4
    56'h0a8a0000000000,  // 1026  r5 = move loaded
    56'h340600a0000000,  // 1027  f3 = test_negative r5
    56'h200829e0000000,  // 1028  r4 = multiply r5, r15
    56'h20083040000000,  // 1029  r4 = multiply r6, r2
    56'h14081880000000,  // 1030  r4 = subtract r3, r4
    56'h38020040000000,  // 1031  f1 = test_zero r2
    56'h100820a0000001,  // 1032  r4 = add r4, r5  +1
    56'h34040080000000,  // 1033  f2 = test_negative r4
    56'h440208200000c6,  // 1034  f1 = logic f1, f1, 3  +6
    56'h200a2040000000,  // 1035  r5 = multiply r4, r2
    56'h1c082000000001,  // 1036  r4 = subtract_modular r4, r0  +1
    56'h38080080000000,  // 1037  f4 = test_zero r4
    56'h50000000026800,  // 1038  loaded = load checks_subgroup
    56'h00000000000000,  // 1039  nop
    56'h44082060000200,  // 1040  f4 = logic f4, f3, 8
    56'h0a8a0000000001,  // 1041  r5 = move loaded  +1
    56'h380600a0000004,  // 1042  f3 = test_zero r5  +4
    56'h18082880000000,  // 1043  r4 = add_modular r5, r4
    56'h440618600000c0,  // 1044  f3 = logic f3, f3, 3
    56'h380a0080000000,  // 1045  f5 = test_zero r4
    56'h09880000000001,  // 1046  r4 = move #0  +1
    56'h44042840000200,  // 1047  f2 = logic f5, f2, 8
    56'h44042040000380,  // 1048  f2 = logic f4, f2, 14
    56'h44021020000200,  // 1049  f1 = logic f2, f1, 8
    56'h08882062000001,  // 1050  r4 = move f1 ? r3 : r4  +1
    56'h68000006010901,  // 1051  skip to 1060 unless f3  +1
    56'h30007840000000,  // 1052  divider = divide r15, r2
    56'h5c020200003fc2,  // 1053  c1 = count_from r16, 255  +2
    56'h00000000000004,  // 1054  nop  +4
    56'h60000860010781,  // 1055  loop c1 to 1054  +1
    56'h00000000000001,  // 1056  nop  +1
    56'h04040000000001,  // 1057  r2 = quotient divider  +1
    56'h2000004000000d,  // 1058  r0 = multiply r0, r2  +13
    56'h218800000001cd,  // 1059  r4 = multiply r0, #1  +13
    56'h6c0010000192c1,  // 1060  call modulo_n  +1
    56'h08000260000001,  // 1061  r0 = move r19  +1
    56'h20002000000000,  // 1062  r0 = multiply r4, r0
    56'h2002080000000d,  // 1063  r1 = multiply r1, r0  +13
    56'h1c000020000001,  // 1064  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 1065  f1 = test_zero r0  +2
    56'h44020820000300,  // 1066  f1 = logic f1, f1, 12
    56'h74000002000040,  // 1067  report f1, 1
    56'h70000000000001,  // 1068  return  +1
    // absorb_message
    56'h6c00080001b441,  // 1069  call begin_chosen  +1
    56'h78000000000002,  // 1070  receive  +2
    56'h50000000000200,  // 1071  loaded = load chunk_length
    56'h09800000000301,  // 1072  r0 = move #256  +1
    56'h16800000000001,  // 1073  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1074  f1 = test_negative r0  +2
    56'h68000002010d81,  // 1075  skip to 1078 unless f1  +1
    56'h74000000000200,  // 1076  report 8
    56'h7c000000000001,  // 1077  halt  +1
    56'h40020000004200,  // 1078  f1 = test_bit chunk_length, 8
    56'h50000000000200,  // 1079  loaded = load chunk_length
    56'h00000000000000,  // 1080  nop
    56'h440208200000c0,  // 1081  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1082  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  // 1083  sha2_absorb c1, chunk0  +2
    56'h68000002010b81,  // 1084  skip to 1070 unless f1  +1
    56'h70000000000001,  // 1085  return  +1
    // sign_deterministically
    56'h6c00080001b441,  // 1086  call begin_chosen  +1
    56'h50000000023800   // 1087  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h09bc0000000340,  // 1088  r30 = move #3
    56'h0a800000000001,  // 1089  r0 = move loaded  +1
    56'h11be0000000381,  // 1090  r31 = add r0, #8  +1
    56'h6c00080001b941,  // 1091  call shifted_right  +1
    56'h540004000034c7,  // 1092  candidate_bytes0 = store r32  +7
    56'h50000000001c40,  // 1093  loaded = load operand5
    56'h00000000000000,  // 1094  nop
    56'h0a800000000000,  // 1095  r0 = move loaded
    56'h50000000023800,  // 1096  loaded = load n_top_bit
    56'h10000000000001,  // 1097  r0 = add r0, r0  +1
    56'h10000000000001,  // 1098  r0 = add r0, r0  +1
    56'h10000000000001,  // 1099  r0 = add r0, r0  +1
    56'h16800000000001,  // 1100  r0 = subtract r0, loaded  +1
    56'h15bc00000001c0,  // 1101  r30 = subtract r0, #1
    56'h50000000001a47,  // 1102  loaded = load operand4  +7
    56'h00000000000000,  // 1103  nop
    56'h0abe0000000001,  // 1104  r31 = move loaded  +1
    56'h6c00080001b941,  // 1105  call shifted_right  +1
    56'h08000400000001,  // 1106  r0 = move r32  +1
    56'h6c0010000192c1,  // 1107  call modulo_n  +1
    56'h20000260000000,  // 1108  r0 = multiply r0, r19
    56'h09800000000300,  // 1109  r0 = move #256
    56'h09800000000000,  // 1110  r0 = move #0
    56'h540000000038c0,  // 1111  separators = store r0
    56'h54000000003907,  // 1112  mac_key = store r0  +7
    56'h00000000000000,  // 1113  nop
    56'h09800000000000,  // 1114  r0 = move #0
    56'h218400000001c0,  // 1115  r2 = multiply r0, #1
    56'h54000000003b07,  // 1116  mac_key = store r0, 8  +7
    56'h098000000003c0,  // 1117  r0 = move constant[15]
    56'h098200000003c3,  // 1118  r1 = move constant[15]  +3
    56'h540000400036c7,  // 1119  reduced_digest = store r2  +7
    56'h54000000003d07,  // 1120  mac_value = store r0  +7
    56'h00000000000000,  // 1121  nop
    56'h54000020003f07,  // 1122  mac_value = store r1, 8  +7
    56'h00000000000001,  // 1123  nop  +1
    56'h6c00080001be81,  // 1124  call _begin_mac  +1
    56'h58020000000040,  // 1125  c1 = count 1
    56'h78000c2000e302,  // 1126  sha2_absorb c1, separators  +2
    56'h500000000034c0,  // 1127  loaded = load candidate_bytes0
    56'h00000000000000,  // 1128  nop
    56'h5e820000000802,  // 1129  c1 = count_from loaded, 32  +2
    56'h78000c40014002,  // 1130  sha2_absorb_integer c1, key  +2
    56'h500000000034c0,  // 1131  loaded = load candidate_bytes0
    56'h00000000000000,  // 1132  nop
    56'h5e820000000802,  // 1133  c1 = count_from loaded, 32  +2
    56'h78000c4000db02,  // 1134  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001c041,  // 1135  call _update_key  +1
    56'h6c00080001be81,  // 1136  call _begin_mac  +1
    56'h58020000000040,  // 1137  c1 = count 1
    56'h78000c2000e342,  // 1138  sha2_absorb c1, separators, 1  +2
    56'h500000000034c0,  // 1139  loaded = load candidate_bytes0
    56'h00000000000000,  // 1140  nop
    56'h5e820000000802,  // 1141  c1 = count_from loaded, 32  +2
    56'h78000c40014002,  // 1142  sha2_absorb_integer c1, key  +2
    56'h500000000034c0,  // 1143  loaded = load candidate_bytes0
    56'h00000000000000,  // 1144  nop
    56'h5e820000000802,  // 1145  c1 = count_from loaded, 32  +2
    56'h78000c4000db02,  // 1146  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001c041,  // 1147  call _update_key  +1
    56'h58020000003fc0,  // 1148  c1 = count 255
    56'h09800000000001,  // 1149  r0 = move #0  +1
    56'h54000000004107,  // 1150  candidate = store r0  +7
    56'h00000000000001   // 1151  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h6c00180001c341,  // 1152  call _update_value  +1
    56'h500000000034c0,  // 1153  loaded = load candidate_bytes0
    56'h00000000000000,  // 1154  nop
    56'h5e840000000802,  // 1155  c2 = count_from loaded, 32  +2
    56'h780014c0010402,  // 1156  candidate = sha2_finish_integer c2  +2
    56'h500000000034c0,  // 1157  loaded = load candidate_bytes0
    56'h00000000000000,  // 1158  nop
    56'h0a800000000000,  // 1159  r0 = move loaded
    56'h50000000023800,  // 1160  loaded = load n_top_bit
    56'h10000000000001,  // 1161  r0 = add r0, r0  +1
    56'h10000000000001,  // 1162  r0 = add r0, r0  +1
    56'h10000000000001,  // 1163  r0 = add r0, r0  +1
    56'h16800000000001,  // 1164  r0 = subtract r0, loaded  +1
    56'h15bc00000001c0,  // 1165  r30 = subtract r0, #1
    56'h50000000004107,  // 1166  loaded = load candidate  +7
    56'h00000000000000,  // 1167  nop
    56'h0abe0000000001,  // 1168  r31 = move loaded  +1
    56'h6c00080001b941,  // 1169  call shifted_right  +1
    56'h08000400000000,  // 1170  r0 = move r32
    56'h50000000022007,  // 1171  loaded = load n  +7
    56'h38020000000000,  // 1172  f1 = test_zero r0
    56'h16820000000001,  // 1173  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 1174  f2 = test_negative r1
    56'h440208200000c1,  // 1175  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1176  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1177  f1 = logic f1, f1, 12
    56'h68000002012801,  // 1178  skip to 1184 unless f1  +1
    56'h08020000000001,  // 1179  r1 = move r0  +1
    56'h6c000800008ac1,  // 1180  call _sign  +1
    56'h44020800000300,  // 1181  f1 = logic f1, 12
    56'h68000002012801,  // 1182  skip to 1184 unless f1  +1
    56'h7c000000000001,  // 1183  halt  +1
    56'h6c00200001c641,  // 1184  call reject  +1
    56'h60000820011f41,  // 1185  loop c1 to 1149  +1
    56'h74000000000380,  // 1186  report 14
    56'h70000000000001,  // 1187  return  +1
    // hashed_message
    56'h6c000000010b41,  // 1188  call absorb_message  +1
    56'h50000000001c80,  // 1189  loaded = load operand6
    56'h09860000000200,  // 1190  r3 = move #32
    56'h0a800000000000,  // 1191  r0 = move loaded
    56'h09880000000000,  // 1192  r4 = move #0
    56'h15840000000201,  // 1193  r2 = subtract r0, #32  +1
    56'h34020040000002,  // 1194  f1 = test_negative r2  +2
    56'h54801802001c40,  // 1195  operand5 = store f1 ? r0 : r3
    56'h54000080004307,  // 1196  digest_integer = store r4  +7
    56'h50000000001c40,  // 1197  loaded = load operand5
    56'h00000000000000,  // 1198  nop
    56'h5e820000000802,  // 1199  c1 = count_from loaded, 32  +2
    56'h78000cc0010c02,  // 1200  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004307,  // 1201  loaded = load digest_integer  +7
    56'h00000000000000,  // 1202  nop
    56'h0a800000000001,  // 1203  r0 = move loaded  +1
    56'h54000000001a47,  // 1204  operand4 = store r0  +7
    56'h00000000000001,  // 1205  nop  +1
    56'h70001000000001,  // 1206  return  +1
    // _multiply_generator
    56'h50000000025007,  // 1207  loaded = load gx  +7
    56'h00000000000000,  // 1208  nop
    56'h0a800000000001,  // 1209  r0 = move loaded  +1
    56'h54000000001247,  // 1210  operand0 = store r0  +7
    56'h50000000025807,  // 1211  loaded = load gy  +7
    56'h00000000000000,  // 1212  nop
    56'h0a800000000001,  // 1213  r0 = move loaded  +1
    56'h54000000001447,  // 1214  operand1 = store r0  +7
    56'h00000000000001   // 1215  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h6c000800006b81,  // 1216  call point_mul  +1
    56'h70002000000001,  // 1217  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1218  c1 = count 4
    56'h78000a4000a302,  // 1219  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 1220  c1 = count 127
    56'h58040000000800,  // 1221  c2 = count 32
    56'h78001200011402,  // 1222  drawn_key = entropy c2  +2
    56'h50000000023800,  // 1223  loaded = load n_top_bit
    56'h098000000002c1,  // 1224  r0 = move #255  +1
    56'h16bc0000000000,  // 1225  r30 = subtract r0, loaded
    56'h50000000004507,  // 1226  loaded = load drawn_key  +7
    56'h00000000000000,  // 1227  nop
    56'h0abe0000000001,  // 1228  r31 = move loaded  +1
    56'h6c00080001b941,  // 1229  call shifted_right  +1
    56'h54000400005007,  // 1230  key = store r32  +7
    56'h00000000000001,  // 1231  nop  +1
    56'h50000000005007,  // 1232  loaded = load key  +7
    56'h00000000000000,  // 1233  nop
    56'h0a800000000000,  // 1234  r0 = move loaded
    56'h50000000022007,  // 1235  loaded = load n  +7
    56'h38020000000000,  // 1236  f1 = test_zero r0
    56'h16800000000001,  // 1237  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1238  f2 = test_negative r0
    56'h440208200000c1,  // 1239  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1240  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1241  f1 = logic f1, f1, 12
    56'h68000002013e81,  // 1242  skip to 1274 unless f1  +1
    56'h6c002000012dc1,  // 1243  call _multiply_generator  +1
    56'h50000000001cc7,  // 1244  loaded = load result0  +7
    56'h00000000000000,  // 1245  nop
    56'h0a800000000001,  // 1246  r0 = move loaded  +1
    56'h54000000004707,  // 1247  first_result0 = store r0  +7
    56'h50000000001ec7,  // 1248  loaded = load result1  +7
    56'h00000000000000,  // 1249  nop
    56'h0a800000000001,  // 1250  r0 = move loaded  +1
    56'h54000000004907,  // 1251  first_result1 = store r0  +7
    56'h00000000000001,  // 1252  nop  +1
    56'h6c002000012dc1,  // 1253  call _multiply_generator  +1
    56'h50000000001cc7,  // 1254  loaded = load result0  +7
    56'h00000000000000,  // 1255  nop
    56'h0a800000000000,  // 1256  r0 = move loaded
    56'h50000000004707,  // 1257  loaded = load first_result0  +7
    56'h00000000000000,  // 1258  nop
    56'h16800000000001,  // 1259  r0 = subtract r0, loaded  +1
    56'h38020000000000,  // 1260  f1 = test_zero r0
    56'h50000000001ec7,  // 1261  loaded = load result1  +7
    56'h00000000000000,  // 1262  nop
    56'h0a800000000000,  // 1263  r0 = move loaded
    56'h50000000004907,  // 1264  loaded = load first_result1  +7
    56'h00000000000000,  // 1265  nop
    56'h16800000000001,  // 1266  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1267  f2 = test_zero r0  +2
    56'h44020840000200,  // 1268  f1 = logic f1, f2, 8
    56'h440208200000c0,  // 1269  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1270  report f1, 21
    56'h440200000003c0,  // 1271  f1 = logic 15
    56'h68000002013e81,  // 1272  skip to 1274 unless f1  +1
    56'h7c000000000001,  // 1273  halt  +1
    56'h60000820013141,  // 1274  loop c1 to 1221  +1
    56'h74000000000340,  // 1275  report 13
    56'h70000000000001,  // 1276  return  +1
    // _modulo_p
    56'h50000000020007,  // 1277  loaded = load p  +7
    56'h00000000000000,  // 1278  nop
    56'h0a800000000000   // 1279  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h50000000020807,  // 1280  loaded = load p_inverse  +7
    56'h00000000000000,  // 1281  nop
    56'h0a840000000001,  // 1282  r2 = move loaded  +1
    56'h2c000040000000,  // 1283  set_modulus r0, r2
    56'h50000000021007,  // 1284  loaded = load p_r_squared  +7
    56'h00000000000000,  // 1285  nop
    56'h0a840000000000,  // 1286  r2 = move loaded
    56'h50000000021800,  // 1287  loaded = load p_top_bit
    56'h00000000000000,  // 1288  nop
    56'h0a800000000001,  // 1289  r0 = move loaded  +1
    56'h70001800000001,  // 1290  return  +1
    // law
    56'h50000000024007,  // 1291  loaded = load a  +7
    56'h00000000000000,  // 1292  nop
    56'h0a860000000001,  // 1293  r3 = move loaded  +1
    56'h200618a0000000,  // 1294  r3 = multiply r3, r5
    56'h50000000024807,  // 1295  loaded = load b  +7
    56'h00000000000000,  // 1296  nop
    56'h0a860000000001,  // 1297  r3 = move loaded  +1
    56'h200818a000000d,  // 1298  r4 = multiply r3, r5  +13
    56'h180a2080000001,  // 1299  r5 = add_modular r4, r4  +1
    56'h18082880000001,  // 1300  r4 = add_modular r5, r4  +1
    56'h70001000000001,  // 1301  return  +1
    // added
    56'h200022c0000000,  // 1302  r0 = multiply r4, r22
    56'h200428c0000000,  // 1303  r2 = multiply r5, r6
    56'h20063ae0000000,  // 1304  r3 = multiply r7, r23
    56'h180020e0000000,  // 1305  r0 = add_modular r4, r7
    56'h1804b2e0000000,  // 1306  r2 = add_modular r22, r23
    56'h180620a0000000,  // 1307  r3 = add_modular r4, r5
    56'h1800b0c0000000,  // 1308  r0 = add_modular r22, r6
    56'h20060040000000,  // 1309  r3 = multiply r0, r2
    56'h180428e0000000,  // 1310  r2 = add_modular r5, r7
    56'h180832e0000002,  // 1311  r4 = add_modular r6, r23  +2
    56'h20061800000000,  // 1312  r3 = multiply r3, r0
    56'h20061080000001,  // 1313  r3 = multiply r2, r4  +1
    56'h180a0040000000,  // 1314  r5 = add_modular r0, r2
    56'h18080060000000,  // 1315  r4 = add_modular r0, r3
    56'h180c1060000000,  // 1316  r6 = add_modular r2, r3
    56'h200ac060000000,  // 1317  r5 = multiply r24, r3
    56'h2000c860000001,  // 1318  r0 = multiply r25, r3  +1
    56'h1c061880000000,  // 1319  r3 = subtract_modular r3, r4
    56'h18080000000001,  // 1320  r4 = add_modular r0, r0  +1
    56'h200ac060000000,  // 1321  r5 = multiply r24, r3
    56'h200ac860000000,  // 1322  r5 = multiply r25, r3
    56'h1c0618a0000000,  // 1323  r3 = subtract_modular r3, r5
    56'h1c0818c0000000,  // 1324  r4 = subtract_modular r3, r6
    56'h180c2000000003,  // 1325  r6 = add_modular r4, r0  +3
    56'h1c0a00a0000000,  // 1326  r5 = subtract_modular r0, r5
    56'h180c30a0000000,  // 1327  r6 = add_modular r6, r5
    56'h2000c0a0000002,  // 1328  r0 = multiply r24, r5  +2
    56'h200418c0000000,  // 1329  r2 = multiply r3, r6
    56'h180000a0000001,  // 1330  r0 = add_modular r0, r5  +1
    56'h1c041000000000,  // 1331  r2 = subtract_modular r2, r0
    56'h180e1000000001,  // 1332  r7 = add_modular r2, r0  +1
    56'h200020e0000000,  // 1333  r0 = multiply r4, r7
    56'h20041840000003,  // 1334  r2 = multiply r3, r2  +3
    56'h18002800000000,  // 1335  r0 = add_modular r5, r0
    56'h20083840000000,  // 1336  r4 = multiply r7, r2
    56'h20062000000004,  // 1337  r3 = multiply r4, r0  +4
    56'h20063000000001,  // 1338  r3 = multiply r6, r0  +1
    56'h18000040000006,  // 1339  r0 = add_modular r0, r2  +6
    56'h1c041060000004,  // 1340  r2 = subtract_modular r2, r3  +4
    56'h18062060000001,  // 1341  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 1342  return  +1
    // clear_working_values
    56'h0000000000000d   // 1343  nop  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h09800000000000,  // 1344  r0 = move #0
    56'h09820000000000,  // 1345  r1 = move #0
    56'h09840000000000,  // 1346  r2 = move #0
    56'h09860000000000,  // 1347  r3 = move #0
    56'h09880000000000,  // 1348  r4 = move #0
    56'h098a0000000000,  // 1349  r5 = move #0
    56'h098c0000000000,  // 1350  r6 = move #0
    56'h098e0000000000,  // 1351  r7 = move #0
    56'h09900000000000,  // 1352  r8 = move #0
    56'h09920000000000,  // 1353  r9 = move #0
    56'h09940000000000,  // 1354  r10 = move #0
    56'h09960000000000,  // 1355  r11 = move #0
    56'h09980000000000,  // 1356  r12 = move #0
    56'h099a0000000000,  // 1357  r13 = move #0
    56'h099c0000000000,  // 1358  r14 = move #0
    56'h099e0000000000,  // 1359  r15 = move #0
    56'h09a00000000000,  // 1360  r16 = move #0
    56'h09a20000000000,  // 1361  r17 = move #0
    56'h09a40000000000,  // 1362  r18 = move #0
    56'h09a60000000000,  // 1363  r19 = move #0
    56'h09a80000000000,  // 1364  r20 = move #0
    56'h09aa0000000000,  // 1365  r21 = move #0
    56'h09ac0000000000,  // 1366  r22 = move #0
    56'h09ae0000000000,  // 1367  r23 = move #0
    56'h09b00000000000,  // 1368  r24 = move #0
    56'h09b20000000000,  // 1369  r25 = move #0
    56'h09b40000000000,  // 1370  r26 = move #0
    56'h09b60000000000,  // 1371  r27 = move #0
    56'h09b80000000000,  // 1372  r28 = move #0
    56'h09ba0000000000,  // 1373  r29 = move #0
    56'h09bc0000000000,  // 1374  r30 = move #0
    56'h09be0000000000,  // 1375  r31 = move #0
    56'h09c00000000000,  // 1376  r32 = move #0
    56'h09c20000000000,  // 1377  r33 = move #0
    56'h09c40000000000,  // 1378  r34 = move #0
    56'h09c60000000000,  // 1379  r35 = move #0
    56'h09c80000000000,  // 1380  r36 = move #0
    56'h09ca0000000000,  // 1381  r37 = move #0
    56'h09cc0000000000,  // 1382  r38 = move #0
    56'h09ce0000000000,  // 1383  r39 = move #0
    56'h09d00000000000,  // 1384  r40 = move #0
    56'h09d20000000000,  // 1385  r41 = move #0
    56'h09d40000000000,  // 1386  r42 = move #0
    56'h09d60000000000,  // 1387  r43 = move #0
    56'h09d80000000000,  // 1388  r44 = move #0
    56'h09da0000000000,  // 1389  r45 = move #0
    56'h09dc0000000000,  // 1390  r46 = move #0
    56'h09de0000000000,  // 1391  r47 = move #0
    56'h09e00000000000,  // 1392  r48 = move #0
    56'h09e20000000000,  // 1393  r49 = move #0
    56'h09e40000000000,  // 1394  r50 = move #0
    56'h09e60000000000,  // 1395  r51 = move #0
    56'h09e80000000000,  // 1396  r52 = move #0
    56'h09ea0000000000,  // 1397  r53 = move #0
    56'h09ec0000000000,  // 1398  r54 = move #0
    56'h09ee0000000000,  // 1399  r55 = move #0
    56'h09f00000000000,  // 1400  r56 = move #0
    56'h09f20000000000,  // 1401  r57 = move #0
    56'h09f40000000000,  // 1402  r58 = move #0
    56'h09f60000000000,  // 1403  r59 = move #0
    56'h09f80000000000,  // 1404  r60 = move #0
    56'h09fa0000000000,  // 1405  r61 = move #0
    56'h09fc0000000000,  // 1406  r62 = move #0
    56'h09fe0000000000   // 1407  r63 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h44020000000000,  // 1408  f1 = logic
    56'h44040000000000,  // 1409  f2 = logic
    56'h44060000000000,  // 1410  f3 = logic
    56'h44080000000000,  // 1411  f4 = logic
    56'h440a0000000000,  // 1412  f5 = logic
    56'h440c0000000000,  // 1413  f6 = logic
    56'h440e0000000000,  // 1414  f7 = logic
    56'h44100000000000,  // 1415  f8 = logic
    56'h44120000000000,  // 1416  f9 = logic
    56'h44140000000000,  // 1417  f10 = logic
    56'h44160000000000,  // 1418  f11 = logic
    56'h44180000000000,  // 1419  f12 = logic
    56'h441a0000000000,  // 1420  f13 = logic
    56'h441c0000000000,  // 1421  f14 = logic
    56'h441e0000000000,  // 1422  f15 = logic
    56'h48000000000000,  // 1423  index = start_index
    56'h54000000000007,  // 1424  nonce = store r0  +7
    56'h54000000000200,  // 1425  chunk_length = store r0
    56'h54000000000248,  // 1426  chunk0 = store r0  +8
    56'h540000000028c0,  // 1427  tested_entropy = store r0
    56'h54000000000488,  // 1428  chunk0 = store r0, 9  +8
    56'h54000000002900,  // 1429  comb = store r0
    56'h540000000006c8,  // 1430  chunk0 = store r0, 18  +8
    56'h54000000002940,  // 1431  comb_entry = store r0
    56'h54000000000908,  // 1432  chunk0 = store r0, 27  +8
    56'h00000000000000,  // 1433  nop
    56'h54000000000b48,  // 1434  chunk0 = store r0, 36  +8
    56'h00000000000000,  // 1435  nop
    56'h54000000000d88,  // 1436  chunk0 = store r0, 45  +8
    56'h00000000000000,  // 1437  nop
    56'h54000000000fc8,  // 1438  chunk0 = store r0, 54  +8
    56'h00000000000000,  // 1439  nop
    56'h54000000001200,  // 1440  chunk0 = store r0, 63
    56'h54000000001cc7,  // 1441  result0 = store r0  +7
    56'h54000000001ec7,  // 1442  result1 = store r0  +7
    56'h540000000020c8,  // 1443  whole_digest = store r0  +8
    56'h540000000038c0,  // 1444  separators = store r0
    56'h54000000002306,  // 1445  whole_digest = store r0, 9  +6
    56'h540000000024c7,  // 1446  curve_value = store r0  +7
    56'h540000000026c7,  // 1447  curve_digest = store r0  +7
    56'h54000000002987,  // 1448  noise = store r0  +7
    56'h54000000002b88,  // 1449  drawn_nonce = store r0  +8
    56'h00000000000000,  // 1450  nop
    56'h54000000002dc0,  // 1451  drawn_nonce = store r0, 9
    56'h54000000002e08,  // 1452  comb_digits = store r0  +8
    56'h54000000003048,  // 1453  bits0 = store r0  +8
    56'h54000000003288,  // 1454  bits1 = store r0  +8
    56'h540000000034c7,  // 1455  candidate_bytes0 = store r0  +7
    56'h540000000036c7,  // 1456  reduced_digest = store r0  +7
    56'h54000000003908,  // 1457  mac_key = store r0  +8
    56'h50000000000000,  // 1458  loaded = load nonce
    56'h54000000003b46,  // 1459  mac_key = store r0, 9  +6
    56'h54000000003d08,  // 1460  mac_value = store r0  +8
    56'h2c000000000000,  // 1461  set_modulus r0, r0
    56'h54000000003f46,  // 1462  mac_value = store r0, 9  +6
    56'h54000000004107,  // 1463  candidate = store r0  +7
    56'h54000000004307,  // 1464  digest_integer = store r0  +7
    56'h54000000004507,  // 1465  drawn_key = store r0  +7
    56'h54000000004707,  // 1466  first_result0 = store r0  +7
    56'h54000000004907,  // 1467  first_result1 = store r0  +7
    56'h54000000004b08,  // 1468  mac_inner = store r0  +8
    56'h00000000000000,  // 1469  nop
    56'h54000000004d46,  // 1470  mac_inner = store r0, 9  +6
    56'h00000000000001   // 1471  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h30000000000000,  // 1472  divider = divide r0, r0
    56'h04020000000000,  // 1473  r1 = quotient divider
    56'h20020000000000,  // 1474  r1 = multiply r0, r0
    56'h2802000000000c,  // 1475  r1 = square r0  +12
    56'h0982000000000f,  // 1476  r1 = move #0  +15
    56'h58020000001000,  // 1477  c1 = count 64
    56'h78000c00000002,  // 1478  sha2_begin c1  +2
    56'h780004a0000002,  // 1479  sha2_finish  +2
    56'h70000000000001,  // 1480  return  +1
    // given_point
    56'h50000000020007,  // 1481  loaded = load p  +7
    56'h00000000000000,  // 1482  nop
    56'h0a860000000000,  // 1483  r3 = move loaded
    56'h50000000001247,  // 1484  loaded = load operand0  +7
    56'h00000000000000,  // 1485  nop
    56'h0a880000000000,  // 1486  r4 = move loaded
    56'h50000000001447,  // 1487  loaded = load operand1  +7
    56'h200a2100000000,  // 1488  r5 = multiply r4, r8
    56'h0a880000000000,  // 1489  r4 = move loaded
    56'h140a2060000000,  // 1490  r5 = subtract r4, r3
    56'h200c2100000000,  // 1491  r6 = multiply r4, r8
    56'h50000000024007,  // 1492  loaded = load a  +7
    56'h340400a0000000,  // 1493  f2 = test_negative r5
    56'h0a8c0000000000,  // 1494  r6 = move loaded
    56'h280828a0000000,  // 1495  r4 = square r5
    56'h20063100000000,  // 1496  r3 = multiply r6, r8
    56'h50000000024807,  // 1497  loaded = load b  +7
    56'h140e2060000000,  // 1498  r7 = subtract r4, r3
    56'h0a860000000000,  // 1499  r3 = move loaded
    56'h281030c0000000,  // 1500  r8 = square r6
    56'h20081900000000,  // 1501  r4 = multiply r3, r8
    56'h340200e0000000,  // 1502  f1 = test_negative r7
    56'h18082060000002,  // 1503  r4 = add_modular r4, r3  +2
    56'h200e20a000000d,  // 1504  r7 = multiply r4, r5  +13
    56'h18083880000001,  // 1505  r4 = add_modular r7, r4  +1
    56'h1c082100000001,  // 1506  r4 = subtract_modular r4, r8  +1
    56'h38060080000002,  // 1507  f3 = test_zero r4  +2
    56'h44041840000200,  // 1508  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1509  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1510  f1 = logic f1, f1, 3
    56'h68000002017a81,  // 1511  skip to 1514 unless f1  +1
    56'h740000000001c0,  // 1512  report 7
    56'h7c000000000001,  // 1513  halt  +1
    56'h50000000026800,  // 1514  loaded = load checks_subgroup
    56'h00000000000000,  // 1515  nop
    56'h0a880000000001,  // 1516  r4 = move loaded  +1
    56'h38020080000002,  // 1517  f1 = test_zero r4  +2
    56'h440208200000c0,  // 1518  f1 = logic f1, f1, 3
    56'h68000002018241,  // 1519  skip to 1545 unless f1  +1
    56'h50000000022007,  // 1520  loaded = load n  +7
    56'h080e00a0000000,  // 1521  r7 = move r5
    56'h0a880000000000,  // 1522  r4 = move loaded
    56'h50000000023800,  // 1523  loaded = load n_top_bit
    56'h54000080003048,  // 1524  bits0 = store r4  +8
    56'h0a880000000000,  // 1525  r4 = move loaded
    56'h080800c0000000,  // 1526  r4 = move r6
    56'h15862000000400,  // 1527  r3 = subtract r4, #2
    56'h08100060000001,  // 1528  r8 = move r3  +1
    56'h6c00180001c881,  // 1529  call _ladder  +1
    56'h08060120000000,  // 1530  r3 = move r9
    56'h08080160000000,  // 1531  r4 = move r11
    56'h080e0180000000,  // 1532  r7 = move r12
    56'h1c061940000000,  // 1533  r3 = subtract_modular r3, r10
    56'h20063860000000,  // 1534  r3 = multiply r7, r3
    56'h3802006000000c   // 1535  f1 = test_zero r3  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h1c062060000001,  // 1536  r3 = subtract_modular r4, r3  +1
    56'h38040060000002,  // 1537  f2 = test_zero r3  +2
    56'h440410400000c0,  // 1538  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1539  f1 = logic f1, f2, 8
    56'h44020820000300,  // 1540  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1541  f1 = logic f1, f1, 3
    56'h68000002018241,  // 1542  skip to 1545 unless f1  +1
    56'h740000000001c0,  // 1543  report 7
    56'h7c000000000001,  // 1544  halt  +1
    56'h080600a0000000,  // 1545  r3 = move r5
    56'h080800c0000001,  // 1546  r4 = move r6  +1
    56'h70001000000001,  // 1547  return  +1
    // multiple
    56'h08060080000001,  // 1548  r3 = move r4  +1
    56'h6c001800019e41,  // 1549  call _recode_first  +1
    56'h44021800000300,  // 1550  f1 = logic f3, 12
    56'h44041000000300,  // 1551  f2 = logic f2, 12
    56'h6c001800013f41,  // 1552  call _modulo_p  +1
    56'h50000000024007,  // 1553  loaded = load a  +7
    56'h080e00c0000000,  // 1554  r7 = move r6
    56'h0a800000000000,  // 1555  r0 = move loaded
    56'h50000000023800,  // 1556  loaded = load n_top_bit
    56'h20000100000000,  // 1557  r0 = multiply r0, r8
    56'h0a860000000000,  // 1558  r3 = move loaded
    56'h080802a000000b,  // 1559  r4 = move r21  +11
    56'h08100000000001,  // 1560  r8 = move r0  +1
    56'h6c00180001c881,  // 1561  call _ladder  +1
    56'h08040120000000,  // 1562  r2 = move r9
    56'h08060140000000,  // 1563  r3 = move r10
    56'h08080160000000,  // 1564  r4 = move r11
    56'h080a0180000000,  // 1565  r5 = move r12
    56'h080c00c0000000,  // 1566  r6 = move r6
    56'h080002a0000000,  // 1567  r0 = move r21
    56'h080e0000000000,  // 1568  r7 = move r0
    56'h44060800000300,  // 1569  f3 = logic f1, 12
    56'h440c1000000300,  // 1570  f6 = logic f2, 12
    56'h6c00180001aa81,  // 1571  call _ladder_end  +1
    56'h08000120000000,  // 1572  r0 = move r9
    56'h08040140000000,  // 1573  r2 = move r10
    56'h08060100000001,  // 1574  r3 = move r8  +1
    56'h70001000000001,  // 1575  return  +1
    // _digest_misfits
    56'h09800000000441,  // 1576  r0 = move constant[17]  +1
    56'h2c000000000000,  // 1577  set_modulus r0, r0
    56'h098000000001c0,  // 1578  r0 = move #1
    56'h40020000038800,  // 1579  f1 = test_bit operand5
    56'h09840000000300,  // 1580  r2 = move #256
    56'h40020000038840,  // 1581  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1582  r2 = move f1 ? r2 : r0
    56'h09840000000480,  // 1583  r2 = move #65536
    56'h20000040000000,  // 1584  r0 = multiply r0, r2
    56'h08840042000000,  // 1585  r2 = move f1 ? r2 : r0
    56'h40020000038880,  // 1586  f1 = test_bit operand5, 2
    56'h098600000004c0,  // 1587  r3 = move constant[19]
    56'h400200000388c0,  // 1588  f1 = test_bit operand5, 3
    56'h08860062000000,  // 1589  r3 = move f1 ? r3 : r0
    56'h09880000000500,  // 1590  r4 = move constant[20]
    56'h40020000038900,  // 1591  f1 = test_bit operand5, 4
    56'h08880082000000,  // 1592  r4 = move f1 ? r4 : r0
    56'h098a0000000540,  // 1593  r5 = move constant[21]
    56'h50000000001c40,  // 1594  loaded = load operand5
    56'h088a00a2000001,  // 1595  r5 = move f1 ? r5 : r0  +1
    56'h09800000000200,  // 1596  r0 = move #32
    56'h20000040000000,  // 1597  r0 = multiply r0, r2
    56'h16800000000001,  // 1598  r0 = subtract r0, loaded  +1
    56'h34020000000000   // 1599  f1 = test_negative r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h50000000001a47,  // 1600  loaded = load operand4  +7
    56'h00000000000000,  // 1601  nop
    56'h0a840000000000,  // 1602  r2 = move loaded
    56'h2000006000000d,  // 1603  r0 = multiply r0, r3  +13
    56'h2000008000000d,  // 1604  r0 = multiply r0, r4  +13
    56'h200000a000000d,  // 1605  r0 = multiply r0, r5  +13
    56'h14001000000001,  // 1606  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 1607  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1608  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1609  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1610  return  +1
    // modulo_n
    56'h50000000022007,  // 1611  loaded = load n  +7
    56'h00000000000000,  // 1612  nop
    56'h0a840000000000,  // 1613  r2 = move loaded
    56'h50000000022807,  // 1614  loaded = load n_inverse  +7
    56'h00000000000000,  // 1615  nop
    56'h0a860000000001,  // 1616  r3 = move loaded  +1
    56'h2c001060000000,  // 1617  set_modulus r2, r3
    56'h50000000023007,  // 1618  loaded = load n_r_squared  +7
    56'h00000000000000,  // 1619  nop
    56'h0aa60000000000,  // 1620  r19 = move loaded
    56'h50000000023800,  // 1621  loaded = load n_top_bit
    56'h00000000000000,  // 1622  nop
    56'h0aa80000000001,  // 1623  r20 = move loaded  +1
    56'h70001000000001,  // 1624  return  +1
    // cut_digest
    56'h50000000001c40,  // 1625  loaded = load operand5
    56'h09840000000000,  // 1626  r2 = move #0
    56'h0a800000000000,  // 1627  r0 = move loaded
    56'h098000000001c0,  // 1628  r0 = move #1
    56'h10000000000000,  // 1629  r0 = add r0, r0
    56'h20060160000000,  // 1630  r3 = multiply r0, r11
    56'h10000000000000,  // 1631  r0 = add r0, r0
    56'h08080040000000,  // 1632  r4 = move r2
    56'h10000000000001,  // 1633  r0 = add r0, r0  +1
    56'h14000060000001,  // 1634  r0 = subtract r0, r3  +1
    56'h15800000000401,  // 1635  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1636  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1637  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1638  r5 = move r3  +1
    56'h68000002019cc1,  // 1639  skip to 1651 unless f1  +1
    56'h5c040000003fc0,  // 1640  c2 = count_from r0, 255
    56'h08000080000000,  // 1641  r0 = move r4
    56'h080c00a0000001,  // 1642  r6 = move r5  +1
    56'h40021000034800,  // 1643  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1644  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1645  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1646  r6 = add_modular r6, r6
    56'h18003900000000,  // 1647  r0 = add_modular r7, r8
    56'h60001020019ac1,  // 1648  loop c2 to 1643  +1
    56'h08080000000000,  // 1649  r4 = move r0
    56'h080a00c0000001,  // 1650  r5 = move r6  +1
    56'h50000000001a47,  // 1651  loaded = load operand4  +7
    56'h080400a0000000,  // 1652  r2 = move r5
    56'h0a800000000001,  // 1653  r0 = move loaded  +1
    56'h2000016000000d,  // 1654  r0 = multiply r0, r11  +13
    56'h1c000080000001,  // 1655  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 1656  return  +1
    // _recode_first
    56'h50000000022007,  // 1657  loaded = load n  +7
    56'h00000000000000,  // 1658  nop
    56'h0a880000000001,  // 1659  r4 = move loaded  +1
    56'h2c002080000000,  // 1660  set_modulus r4, r4
    56'h94080060000001,  // 1661  r4 = negate_modular r3  +1
    56'h140a2060000001,  // 1662  r5 = subtract r4, r3  +1
    56'h340600a0000002   // 1663  f3 = test_negative r5  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h08861886000000,  // 1664  r3 = move f3 ? r4 : r3
    56'h50000000026007,  // 1665  loaded = load n_shortfall  +7
    56'h158618000001c0,  // 1666  r3 = subtract r3, #1
    56'h1e861800000000,  // 1667  r3 = subtract_modular r3, loaded
    56'h38040060000000,  // 1668  f2 = test_zero r3
    56'h10061860000001,  // 1669  r3 = add r3, r3  +1
    56'h54000060003048,  // 1670  bits0 = store r3  +8
    56'h00000000000001,  // 1671  nop  +1
    56'h70001800000001,  // 1672  return  +1
    // _recode_second
    56'h50000000022007,  // 1673  loaded = load n  +7
    56'h00000000000000,  // 1674  nop
    56'h0a860000000001,  // 1675  r3 = move loaded  +1
    56'h2c001860000000,  // 1676  set_modulus r3, r3
    56'h940600a0000001,  // 1677  r3 = negate_modular r5  +1
    56'h140818a0000001,  // 1678  r4 = subtract r3, r5  +1
    56'h34040080000002,  // 1679  f2 = test_negative r4  +2
    56'h08862864000000,  // 1680  r3 = move f2 ? r3 : r5
    56'h50000000026007,  // 1681  loaded = load n_shortfall  +7
    56'h158618000001c0,  // 1682  r3 = subtract r3, #1
    56'h1e861800000000,  // 1683  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  // 1684  f5 = test_zero r3
    56'h10061860000001,  // 1685  r3 = add r3, r3  +1
    56'h54000060003288,  // 1686  bits1 = store r3  +8
    56'h00000000000001,  // 1687  nop  +1
    56'h70000800000001,  // 1688  return  +1
    // ladder_start
    56'h18005140000000,  // 1689  r0 = add_modular r10, r10
    56'h28044920000000,  // 1690  r2 = square r9
    56'h28000000000000,  // 1691  r0 = square r0
    56'h098a000000000b,  // 1692  r5 = move #0  +11
    56'h18061040000000,  // 1693  r3 = add_modular r2, r2
    56'h20004800000000,  // 1694  r0 = multiply r9, r0
    56'h18001840000000,  // 1695  r0 = add_modular r3, r2
    56'h28040000000000,  // 1696  r2 = square r0
    56'h18000100000001,  // 1697  r0 = add_modular r0, r8  +1
    56'h18060000000001,  // 1698  r3 = add_modular r0, r0  +1
    56'h2808000000000d,  // 1699  r4 = square r0  +13
    56'h1c082000000001,  // 1700  r4 = subtract_modular r4, r0  +1
    56'h1c082000000001,  // 1701  r4 = subtract_modular r4, r0  +1
    56'h1c002000000001,  // 1702  r0 = subtract_modular r4, r0  +1
    56'h28080000000000,  // 1703  r4 = square r0
    56'h200c180000000d,  // 1704  r6 = multiply r3, r0  +13
    56'h70000800000001,  // 1705  return  +1
    // _ladder_end
    56'h20062840000000,  // 1706  r3 = multiply r5, r2
    56'h380800c0000000,  // 1707  f4 = test_zero r6
    56'h18101060000000,  // 1708  r8 = add_modular r2, r3
    56'h280a28a0000000,  // 1709  r5 = square r5
    56'h18104100000000,  // 1710  r8 = add_modular r8, r8
    56'h181230c0000000,  // 1711  r9 = add_modular r6, r6
    56'h18104100000000,  // 1712  r8 = add_modular r8, r8
    56'h18144920000001,  // 1713  r10 = add_modular r9, r9  +1
    56'h200a1060000000,  // 1714  r5 = multiply r2, r3
    56'h18065120000002,  // 1715  r3 = add_modular r10, r9  +2
    56'h08921808000000,  // 1716  r9 = move f4 ? r0 : r3
    56'h1c062060000001,  // 1717  r3 = subtract_modular r4, r3  +1
    56'h200e2860000000,  // 1718  r7 = multiply r5, r3
    56'h1c0a2900000000,  // 1719  r5 = subtract_modular r5, r8
    56'h088e00e8000000,  // 1720  r7 = move f4 ? r7 : r0
    56'h088a2868000000,  // 1721  r5 = move f4 ? r3 : r5
    56'h09900000000000,  // 1722  r8 = move #0
    56'h200628e0000001,  // 1723  r3 = multiply r5, r7  +1
    56'h180a28a0000006,  // 1724  r5 = add_modular r5, r5  +6
    56'h180a28e0000001,  // 1725  r5 = add_modular r5, r7  +1
    56'h088618a8000001,  // 1726  r3 = move f4 ? r5 : r3  +1
    56'h20061920000000   // 1727  r3 = multiply r3, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h0886190c000001,  // 1728  r3 = move f6 ? r8 : r3  +1
    56'h28081860000001,  // 1729  r4 = square r3  +1
    56'h20042060000008,  // 1730  r2 = multiply r4, r3  +8
    56'h0886180c000001,  // 1731  r3 = move f6 ? r0 : r3  +1
    56'h18061860000000,  // 1732  r3 = add_modular r3, r3
    56'h28041860000000,  // 1733  r2 = square r3
    56'h20041840000000,  // 1734  r2 = multiply r3, r2
    56'h2004108000000b,  // 1735  r2 = multiply r2, r4  +11
    56'h20101840000000,  // 1736  r8 = multiply r3, r2
    56'h2006108000000c,  // 1737  r3 = multiply r2, r4  +12
    56'h20000100000000,  // 1738  r0 = multiply r0, r8
    56'h2000310000000c,  // 1739  r0 = multiply r6, r8  +12
    56'h0880100c000000,  // 1740  r0 = move f6 ? r0 : r2
    56'h18120060000000,  // 1741  r9 = add_modular r0, r3
    56'h94040000000001,  // 1742  r2 = negate_modular r0  +1
    56'h08940046000001,  // 1743  r10 = move f3 ? r2 : r0  +1
    56'h70001800000001,  // 1744  return  +1
    // begin_chosen
    56'h50000000001c80,  // 1745  loaded = load operand6
    56'h00000000000000,  // 1746  nop
    56'h0a800000000001,  // 1747  r0 = move loaded  +1
    56'h15840000000200,  // 1748  r2 = subtract r0, #32
    56'h15840000000580,  // 1749  r2 = subtract r0, #48
    56'h38020040000000,  // 1750  f1 = test_zero r2
    56'h38040040000000,  // 1751  f2 = test_zero r2
    56'h15800000000281,  // 1752  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1753  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1754  f2 = test_zero r0  +2
    56'h44020840000380,  // 1755  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1756  f1 = logic f1, f1, 3
    56'h6800000201b801,  // 1757  skip to 1760 unless f1  +1
    56'h74000000000200,  // 1758  report 8
    56'h7c000000000001,  // 1759  halt  +1
    56'h50000000001c80,  // 1760  loaded = load operand6
    56'h00000000000000,  // 1761  nop
    56'h5e820000001002,  // 1762  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1763  sha2_begin c1  +2
    56'h70000800000001,  // 1764  return  +1
    // shifted_right
    56'h1580f0000001c0,  // 1765  r0 = subtract r30, #1
    56'h080203e0000000,  // 1766  r1 = move r31
    56'h34020000000002,  // 1767  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1768  f1 = logic f1, f1, 3
    56'h6800000201be01,  // 1769  skip to 1784 unless f1  +1
    56'h09840000000441,  // 1770  r2 = move constant[17]  +1
    56'h2c001040000000,  // 1771  set_modulus r2, r2
    56'h5c040000003fc0,  // 1772  c2 = count_from r0, 255
    56'h08000020000001,  // 1773  r0 = move r1  +1
    56'h00000000000000,  // 1774  nop
    56'h09840000000000,  // 1775  r2 = move #0
    56'h3c020000000000,  // 1776  f1 = test_odd r0
    56'h098600000001c1,  // 1777  r3 = move #1  +1
    56'h08841062000001,  // 1778  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1779  r2 = subtract_modular r0, r2  +1
    56'h218010000005c9,  // 1780  r0 = multiply r2, constant[23]  +9
    56'h6000102001bb81,  // 1781  loop c2 to 1774  +1
    56'h00000000000001,  // 1782  nop  +1
    56'h08020000000001,  // 1783  r1 = move r0  +1
    56'h08400020000001,  // 1784  r32 = move r1  +1
    56'h70000800000001,  // 1785  return  +1
    // _begin_mac
    56'h58040000001000,  // 1786  c2 = count 64
    56'h7800146000e402,  // 1787  sha2_inner_key c2, mac_key  +2
    56'h50000000001c80,  // 1788  loaded = load operand6
    56'h00000000000000,  // 1789  nop
    56'h5e840000001002,  // 1790  c2 = count_from loaded, 64  +2
    56'h7800142000f402   // 1791  sha2_absorb c2, mac_value  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h70000800000001,  // 1792  return  +1
    // _update_key
    56'h58040000001000,  // 1793  c2 = count 64
    56'h780014a0012c02,  // 1794  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1795  c2 = count 64
    56'h7800148000e402,  // 1796  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1797  loaded = load operand6
    56'h00000000000000,  // 1798  nop
    56'h5e840000001002,  // 1799  c2 = count_from loaded, 64  +2
    56'h78001420012c02,  // 1800  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1801  c2 = count 64
    56'h780014a000e402,  // 1802  mac_key = sha2_finish c2  +2
    56'h6c00180001c341,  // 1803  call _update_value  +1
    56'h70001000000001,  // 1804  return  +1
    // _update_value
    56'h6c00080001be81,  // 1805  call _begin_mac  +1
    56'h58040000001000,  // 1806  c2 = count 64
    56'h780014a0012c02,  // 1807  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1808  c2 = count 64
    56'h7800148000e402,  // 1809  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1810  loaded = load operand6
    56'h00000000000000,  // 1811  nop
    56'h5e840000001002,  // 1812  c2 = count_from loaded, 64  +2
    56'h78001420012c02,  // 1813  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1814  c2 = count 64
    56'h780014a000f402,  // 1815  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1816  return  +1
    // reject
    56'h50000000001c80,  // 1817  loaded = load operand6
    56'h00000000000000,  // 1818  nop
    56'h5e840000001002,  // 1819  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1820  sha2_begin c2  +2
    56'h6c00080001be81,  // 1821  call _begin_mac  +1
    56'h58040000000040,  // 1822  c2 = count 1
    56'h7800142000e302,  // 1823  sha2_absorb c2, separators  +2
    56'h6c00100001c041,  // 1824  call _update_key  +1
    56'h70002000000001,  // 1825  return  +1
    // _ladder
    56'h18082080000000,  // 1826  r4 = add_modular r4, r4
    56'h281238e0000000,  // 1827  r9 = square r7
    56'h28082080000000,  // 1828  r4 = square r4
    56'h09940000000000,  // 1829  r10 = move #0
    56'h34060060000000,  // 1830  f3 = test_negative r3
    56'h08180140000001,  // 1831  r12 = move r10  +1
    56'h440618600000c7,  // 1832  f3 = logic f3, f3, 3  +7
    56'h180e4920000000,  // 1833  r7 = add_modular r9, r9
    56'h20083880000000,  // 1834  r4 = multiply r7, r4
    56'h18083920000000,  // 1835  r4 = add_modular r7, r9
    56'h280e2080000000,  // 1836  r7 = square r4
    56'h18082100000001,  // 1837  r4 = add_modular r4, r8  +1
    56'h18102080000001,  // 1838  r8 = add_modular r4, r4  +1
    56'h28122080000000,  // 1839  r9 = square r4
    56'h081e0100000007,  // 1840  r15 = move r8  +7
    56'h081c00e0000004,  // 1841  r14 = move r7  +4
    56'h1c124880000001,  // 1842  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  // 1843  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  // 1844  r4 = subtract_modular r9, r4  +1
    56'h28122080000000,  // 1845  r9 = square r4
    56'h20164080000000,  // 1846  r11 = multiply r8, r4
    56'h081a008000000c,  // 1847  r13 = move r4  +12
    56'h6800000601d841,  // 1848  skip to 1889 unless f3  +1
    56'h440600000003c0,  // 1849  f3 = logic 15
    56'h5c040060003fc0,  // 1850  c2 = count_from r3, 255
    56'h08060140000000,  // 1851  r3 = move r10
    56'h08080080000000,  // 1852  r4 = move r4
    56'h080e00e0000000,  // 1853  r7 = move r7
    56'h08100100000000,  // 1854  r8 = move r8
    56'h08120120000000   // 1855  r9 = move r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [2127:0] Instructions29 = {
    56'h08140160000001,  // 1856  r10 = move r11  +1
    56'h40081000060842,  // 1857  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1858  f5 = logic f4, f3, 6
    56'h0896206a000003,  // 1859  r11 = move f5 ? r3 : r4  +3
    56'h08a0188a000000,  // 1860  r16 = move f5 ? r4 : r3
    56'h18203940000000,  // 1861  r16 = add_modular r7, r10
    56'h20208120000000,  // 1862  r16 = multiply r16, r9
    56'h20165920000000,  // 1863  r11 = multiply r11, r9
    56'h20223a00000000,  // 1864  r17 = multiply r7, r16
    56'h28a080ea00000c,  // 1865  r16 = square f5 ? r7 : r16  +12
    56'h1c248220000000,  // 1866  r18 = subtract_modular r16, r17
    56'h1c245a20000000,  // 1867  r18 = subtract_modular r11, r17
    56'h20168240000000,  // 1868  r11 = multiply r16, r18
    56'h20225a40000000,  // 1869  r17 = multiply r11, r18
    56'h20229220000004,  // 1870  r17 = multiply r18, r17  +4
    56'h20068220000001,  // 1871  r3 = multiply r16, r17  +1
    56'h18169160000001,  // 1872  r11 = add_modular r18, r11  +1
    56'h1c105a00000003,  // 1873  r8 = subtract_modular r11, r16  +3
    56'h18168960000000,  // 1874  r11 = add_modular r17, r11
    56'h18228960000000,  // 1875  r17 = add_modular r17, r11
    56'h28125960000000,  // 1876  r9 = square r11
    56'h20144160000000,  // 1877  r10 = multiply r8, r11
    56'h200e8a00000000,  // 1878  r7 = multiply r17, r16
    56'h44062000000300,  // 1879  f3 = logic f4, 12
    56'h18081960000000,  // 1880  r4 = add_modular r3, r11
    56'h6000102001d041,  // 1881  loop c2 to 1857  +1
    56'h00000000000008,  // 1882  nop  +8
    56'h440618600000c0,  // 1883  f3 = logic f3, f3, 3
    56'h08981886000000,  // 1884  r12 = move f3 ? r4 : r3
    56'h089a2066000000,  // 1885  r13 = move f3 ? r3 : r4
    56'h18063940000000,  // 1886  r3 = add_modular r7, r10
    56'h081e0100000000,  // 1887  r15 = move r8
    56'h089c3866000001,  // 1888  r14 = move f3 ? r3 : r7  +1
    56'h08120180000000,  // 1889  r9 = move r12
    56'h081401a0000000,  // 1890  r10 = move r13
    56'h081601c0000000,  // 1891  r11 = move r14
    56'h081801e0000001,  // 1892  r12 = move r15  +1
    56'h70001800000001   // 1893  return  +1
  };
  karat_rom_page #(.Width(56), .Words(38), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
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
