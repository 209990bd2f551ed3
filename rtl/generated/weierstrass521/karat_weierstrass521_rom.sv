// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [11:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [529:0] constant_o  // in the same cycle
);
  logic [31:0][55:0] instruction_pages;
  karat_select #(.Width(56), .Count(32), .SelectBits(5)) u_instruction_page (
      .select_i(address_i[10:6]), .values_i(instruction_pages), .value_o(instruction_o));

  logic [0:0][529:0] constant_pages;
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000006f01,  //    0  jump zeroize  +1
    56'h64000000006e41,  //    1  jump abort  +1
    56'h64000000007201,  //    2  jump erase  +1
    56'h64000000000501,  //    3  jump point_mul  +1
    56'h64000000000581,  //    4  jump ecdsa_sign  +1
    56'h64000000000641,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h64000000000981,  //    6  jump ecdsa_verify  +1
    56'h64000000000a81,  //    7  jump hash  +1
    56'h64000000000ec1,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000000f81,  //    9  jump ecdsa_sign_message  +1
    56'h64000000001041,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000001381,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000001441,  //   12  jump ecdsa_verify_message  +1
    56'h64000000001541,  //   13  jump curve_identify  +1
    56'h64000000003e01,  //   14  jump entropy_test  +1
    56'h64000000003f01,  //   15  jump ecdh_public  +1
    56'h64000000003f81,  //   16  jump ecdsa_public  +1
    56'h64000000004001,  //   17  jump ecdh_generate  +1
    56'h64000000004081,  //   18  jump ecdsa_generate  +1
    56'h64000000004101,  //   19  jump curve_comb  +1
    // point_mul
    56'h6c000800007301,  //   20  call point_mul  +1
    56'h7c000000000001,  //   21  halt  +1
    // ecdsa_sign
    56'h6c000000007e01,  //   22  call given_digest  +1
    56'h6c000000008141,  //   23  call sign  +1
    56'h7c000000000001,  //   24  halt  +1
    // ecdsa_sign_with_nonce
    56'h50000000000010,  //   25  loaded = load nonce  +16
    56'h09800000000000,  //   26  r0 = move #0
    56'h0a820000000000,  //   27  r1 = move loaded
    56'h54000000000010,  //   28  nonce = store r0  +16
    56'h08000020000001,  //   29  r0 = move r1  +1
    56'h6c001000009141,  //   30  call _require_scalar  +1
    56'h6c000000007e01,  //   31  call given_digest  +1
    56'h08020020000001,  //   32  r1 = move r1  +1
    56'h6c000800009441,  //   33  call _sign  +1
    56'h44020800000300,  //   34  f1 = logic f1, 12
    56'h440208200000c0,  //   35  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   36  report f1, 7
    56'h7c000000000001,  //   37  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   38  report 7
    56'h6c000000007e01,  //   39  call given_digest  +1
    56'h6c00000000d381,  //   40  call verify  +1
    56'h7c000000000001,  //   41  halt  +1
    // hash
    56'h6c0000000113c1,  //   42  call absorb_message  +1
    56'h09800000000000,  //   43  r0 = move #0
    56'h58020000001000,  //   44  c1 = count 64
    56'h540000000032cf,  //   45  whole_digest = store r0  +15
    56'h00000000000001,  //   46  nop  +1
    56'h78000ca000cb02,  //   47  whole_digest = sha2_finish c1  +2
    56'h500000000032c7,  //   48  loaded = load whole_digest  +7
    56'h00000000000000,  //   49  nop
    56'h0a800000000001,  //   50  r0 = move loaded  +1
    56'h54000000002a50,  //   51  result0 = store r0  +16
    56'h500000000034c7,  //   52  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //   53  nop
    56'h0a800000000001,  //   54  r0 = move loaded  +1
    56'h54000000002e90,  //   55  result1 = store r0  +16
    56'h00000000000001,  //   56  nop  +1
    56'h74000060000040,  //   57  report 1
    56'h7c000000000001,  //   58  halt  +1
    // ecdsa_sign_deterministic
    56'h6c000000007e01,  //   59  call given_digest  +1
    56'h6c000000011801,  //   60  call sign_deterministically  +1
    56'h7c000000000001,  //   61  halt  +1
    // ecdsa_sign_message
    56'h6c001000013c41,  //   62  call hashed_message  +1
    56'h6c000000008141   //   63  call sign  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h7c000000000001,  //   64  halt  +1
    // ecdsa_sign_message_with_nonce
    56'h50000000000010,  //   65  loaded = load nonce  +16
    56'h09800000000000,  //   66  r0 = move #0
    56'h0a820000000000,  //   67  r1 = move loaded
    56'h54000000000010,  //   68  nonce = store r0  +16
    56'h08000020000001,  //   69  r0 = move r1  +1
    56'h6c001000009141,  //   70  call _require_scalar  +1
    56'h6c001000013c41,  //   71  call hashed_message  +1
    56'h08020020000001,  //   72  r1 = move r1  +1
    56'h6c000800009441,  //   73  call _sign  +1
    56'h44020800000300,  //   74  f1 = logic f1, 12
    56'h440208200000c0,  //   75  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   76  report f1, 7
    56'h7c000000000001,  //   77  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000013c41,  //   78  call hashed_message  +1
    56'h6c000000011801,  //   79  call sign_deterministically  +1
    56'h7c000000000001,  //   80  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //   81  report 7
    56'h6c001000013c41,  //   82  call hashed_message  +1
    56'h6c00000000d381,  //   83  call verify  +1
    56'h7c000000000001,  //   84  halt  +1
    // curve_identify
    56'h58020000000800,  //   85  c1 = count 32
    56'h78000c00000002,  //   86  sha2_begin c1  +2
    56'h50000000020010,  //   87  loaded = load p  +16
    56'h58020000001080,  //   88  c1 = count 66
    56'h0a800000000001,  //   89  r0 = move loaded  +1
    56'h540000000036d0,  //   90  curve_value = store r0  +16
    56'h00000000000001,  //   91  nop  +1
    56'h78000c2000db02,  //   92  sha2_absorb c1, curve_value  +2
    56'h50000000020810,  //   93  loaded = load p_inverse  +16
    56'h58020000001080,  //   94  c1 = count 66
    56'h0a800000000001,  //   95  r0 = move loaded  +1
    56'h540000000036d0,  //   96  curve_value = store r0  +16
    56'h00000000000001,  //   97  nop  +1
    56'h78000c2000db02,  //   98  sha2_absorb c1, curve_value  +2
    56'h50000000021010,  //   99  loaded = load p_r_squared  +16
    56'h58020000001080,  //  100  c1 = count 66
    56'h0a800000000001,  //  101  r0 = move loaded  +1
    56'h540000000036d0,  //  102  curve_value = store r0  +16
    56'h00000000000001,  //  103  nop  +1
    56'h78000c2000db02,  //  104  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  105  loaded = load p_top_bit
    56'h58020000001080,  //  106  c1 = count 66
    56'h0a800000000001,  //  107  r0 = move loaded  +1
    56'h540000000036d0,  //  108  curve_value = store r0  +16
    56'h00000000000001,  //  109  nop  +1
    56'h78000c2000db02,  //  110  sha2_absorb c1, curve_value  +2
    56'h50000000022010,  //  111  loaded = load n  +16
    56'h58020000001080,  //  112  c1 = count 66
    56'h0a800000000001,  //  113  r0 = move loaded  +1
    56'h540000000036d0,  //  114  curve_value = store r0  +16
    56'h00000000000001,  //  115  nop  +1
    56'h78000c2000db02,  //  116  sha2_absorb c1, curve_value  +2
    56'h50000000022810,  //  117  loaded = load n_inverse  +16
    56'h58020000001080,  //  118  c1 = count 66
    56'h0a800000000001,  //  119  r0 = move loaded  +1
    56'h540000000036d0,  //  120  curve_value = store r0  +16
    56'h00000000000001,  //  121  nop  +1
    56'h78000c2000db02,  //  122  sha2_absorb c1, curve_value  +2
    56'h50000000023010,  //  123  loaded = load n_r_squared  +16
    56'h58020000001080,  //  124  c1 = count 66
    56'h0a800000000001,  //  125  r0 = move loaded  +1
    56'h540000000036d0,  //  126  curve_value = store r0  +16
    56'h00000000000001   //  127  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h78000c2000db02,  //  128  sha2_absorb c1, curve_value  +2
    56'h50000000023800,  //  129  loaded = load n_top_bit
    56'h58020000001080,  //  130  c1 = count 66
    56'h0a800000000001,  //  131  r0 = move loaded  +1
    56'h540000000036d0,  //  132  curve_value = store r0  +16
    56'h00000000000001,  //  133  nop  +1
    56'h78000c2000db02,  //  134  sha2_absorb c1, curve_value  +2
    56'h50000000024010,  //  135  loaded = load a  +16
    56'h58020000001080,  //  136  c1 = count 66
    56'h0a800000000001,  //  137  r0 = move loaded  +1
    56'h540000000036d0,  //  138  curve_value = store r0  +16
    56'h00000000000001,  //  139  nop  +1
    56'h78000c2000db02,  //  140  sha2_absorb c1, curve_value  +2
    56'h50000000024810,  //  141  loaded = load b  +16
    56'h58020000001080,  //  142  c1 = count 66
    56'h0a800000000001,  //  143  r0 = move loaded  +1
    56'h540000000036d0,  //  144  curve_value = store r0  +16
    56'h00000000000001,  //  145  nop  +1
    56'h78000c2000db02,  //  146  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  //  147  loaded = load gx  +16
    56'h58020000001080,  //  148  c1 = count 66
    56'h0a800000000001,  //  149  r0 = move loaded  +1
    56'h540000000036d0,  //  150  curve_value = store r0  +16
    56'h00000000000001,  //  151  nop  +1
    56'h78000c2000db02,  //  152  sha2_absorb c1, curve_value  +2
    56'h50000000025810,  //  153  loaded = load gy  +16
    56'h58020000001080,  //  154  c1 = count 66
    56'h0a800000000001,  //  155  r0 = move loaded  +1
    56'h540000000036d0,  //  156  curve_value = store r0  +16
    56'h00000000000001,  //  157  nop  +1
    56'h78000c2000db02,  //  158  sha2_absorb c1, curve_value  +2
    56'h50000000026010,  //  159  loaded = load n_shortfall  +16
    56'h58020000001080,  //  160  c1 = count 66
    56'h0a800000000001,  //  161  r0 = move loaded  +1
    56'h540000000036d0,  //  162  curve_value = store r0  +16
    56'h00000000000001,  //  163  nop  +1
    56'h78000c2000db02,  //  164  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  165  loaded = load checks_subgroup
    56'h58020000001080,  //  166  c1 = count 66
    56'h0a800000000001,  //  167  r0 = move loaded  +1
    56'h540000000036d0,  //  168  curve_value = store r0  +16
    56'h00000000000001,  //  169  nop  +1
    56'h78000c2000db02,  //  170  sha2_absorb c1, curve_value  +2
    56'h09800000000000,  //  171  r0 = move #0
    56'h58020000000800,  //  172  c1 = count 32
    56'h54000000003b07,  //  173  curve_digest = store r0  +7
    56'h00000000000001,  //  174  nop  +1
    56'h78000ca000ec02,  //  175  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  176  report 20
    56'h50000000003b07,  //  177  loaded = load curve_digest  +7
    56'h00000000000000,  //  178  nop
    56'h0a800000000001,  //  179  r0 = move loaded  +1
    56'h15800000000041,  //  180  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  181  f1 = test_zero r0  +2
    56'h44020820000300,  //  182  f1 = logic f1, f1, 12
    56'h74000002004040,  //  183  report f1, 257
    56'h50000000003b07,  //  184  loaded = load curve_digest  +7
    56'h00000000000000,  //  185  nop
    56'h0a800000000001,  //  186  r0 = move loaded  +1
    56'h15800000000081,  //  187  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  188  f1 = test_zero r0  +2
    56'h44020820000300,  //  189  f1 = logic f1, f1, 12
    56'h74000002008040,  //  190  report f1, 513
    56'h50000000003b07   //  191  loaded = load curve_digest  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h00000000000000,  //  192  nop
    56'h0a800000000001,  //  193  r0 = move loaded  +1
    56'h158000000000c1,  //  194  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  195  f1 = test_zero r0  +2
    56'h44020820000300,  //  196  f1 = logic f1, f1, 12
    56'h7400000200c040,  //  197  report f1, 769
    56'h50000000003b07,  //  198  loaded = load curve_digest  +7
    56'h00000000000000,  //  199  nop
    56'h0a800000000001,  //  200  r0 = move loaded  +1
    56'h15800000000101,  //  201  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  202  f1 = test_zero r0  +2
    56'h44020820000300,  //  203  f1 = logic f1, f1, 12
    56'h74000002010040,  //  204  report f1, 1025
    56'h50000000003b07,  //  205  loaded = load curve_digest  +7
    56'h00000000000000,  //  206  nop
    56'h0a800000000001,  //  207  r0 = move loaded  +1
    56'h15800000000141,  //  208  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  209  f1 = test_zero r0  +2
    56'h44020820000300,  //  210  f1 = logic f1, f1, 12
    56'h74000002014040,  //  211  report f1, 1281
    56'h50000000003b07,  //  212  loaded = load curve_digest  +7
    56'h00000000000000,  //  213  nop
    56'h0a800000000001,  //  214  r0 = move loaded  +1
    56'h15800000000181,  //  215  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  216  f1 = test_zero r0  +2
    56'h44020820000300,  //  217  f1 = logic f1, f1, 12
    56'h74000002018040,  //  218  report f1, 1537
    56'h50000000003b07,  //  219  loaded = load curve_digest  +7
    56'h00000000000000,  //  220  nop
    56'h0a800000000001,  //  221  r0 = move loaded  +1
    56'h158000000001c1,  //  222  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  223  f1 = test_zero r0  +2
    56'h44020820000300,  //  224  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  225  report f1, 1793
    56'h50000000003b07,  //  226  loaded = load curve_digest  +7
    56'h00000000000000,  //  227  nop
    56'h0a800000000001,  //  228  r0 = move loaded  +1
    56'h15800000000201,  //  229  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  230  f1 = test_zero r0  +2
    56'h44020820000300,  //  231  f1 = logic f1, f1, 12
    56'h74000002020040,  //  232  report f1, 2049
    56'h50000000003b07,  //  233  loaded = load curve_digest  +7
    56'h00000000000000,  //  234  nop
    56'h0a800000000001,  //  235  r0 = move loaded  +1
    56'h15800000000241,  //  236  r0 = subtract r0, constant[9]  +1
    56'h38020000000002,  //  237  f1 = test_zero r0  +2
    56'h44020820000300,  //  238  f1 = logic f1, f1, 12
    56'h74000002024040,  //  239  report f1, 2305
    56'h50000000003b07,  //  240  loaded = load curve_digest  +7
    56'h00000000000000,  //  241  nop
    56'h0a800000000001,  //  242  r0 = move loaded  +1
    56'h15800000000281,  //  243  r0 = subtract r0, constant[10]  +1
    56'h38020000000002,  //  244  f1 = test_zero r0  +2
    56'h44020820000300,  //  245  f1 = logic f1, f1, 12
    56'h74000002028040,  //  246  report f1, 2561
    56'h7c000000000001,  //  247  halt  +1
    // entropy_test
    56'h58020000000100,  //  248  c1 = count 4
    56'h78000a4000f402,  //  249  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  250  report 1
    56'h7c000000000001,  //  251  halt  +1
    // ecdh_public
    56'h6c002000014141,  //  252  call _multiply_generator  +1
    56'h7c000000000001,  //  253  halt  +1
    // ecdsa_public
    56'h6c002000014141,  //  254  call _multiply_generator  +1
    56'h7c000000000001   //  255  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    // ecdh_generate
    56'h6c000000014401,  //  256  call _generate_on_curve  +1
    56'h7c000000000001,  //  257  halt  +1
    // ecdsa_generate
    56'h6c000000014401,  //  258  call _generate_on_curve  +1
    56'h7c000000000001,  //  259  halt  +1
    // curve_comb
    56'ha8020000000002,  //  260  f1 = test_comb  +2
    56'h68000002004201,  //  261  skip to 264 unless f1  +1
    56'h74000000000040,  //  262  report 1
    56'h7c000000000001,  //  263  halt  +1
    56'h6c001800015a81,  //  264  call _modulo_p  +1
    56'h08000040000001,  //  265  r0 = move r2  +1
    56'h080a0000000001,  //  266  r5 = move r0  +1
    56'h6c001000015e01,  //  267  call law  +1
    56'h08020060000000,  //  268  r1 = move r3
    56'h08100080000000,  //  269  r8 = move r4
    56'h219200000002c0,  //  270  r9 = multiply r0, #1
    56'h50000000025010,  //  271  loaded = load gx  +16
    56'h09940000000000,  //  272  r10 = move #0
    56'h0a840000000000,  //  273  r2 = move loaded
    56'h58020000000040,  //  274  c1 = count 1
    56'h20161000000000,  //  275  r11 = multiply r2, r0
    56'h50000000025810,  //  276  loaded = load gy  +16
    56'h00000000000000,  //  277  nop
    56'h0a840000000001,  //  278  r2 = move loaded  +1
    56'h2018100000000d,  //  279  r12 = multiply r2, r0  +13
    56'h099a0000000000,  //  280  r13 = move #0
    56'h54000140003d40,  //  281  comb = store r10
    56'h540001a0003d80,  //  282  comb_entry = store r13
    56'h58040000000100,  //  283  c2 = count 4
    56'h4008000007a800,  //  284  f4 = test_bit comb
    56'h4006000007b100,  //  285  f3 = test_bit comb_entry, 4
    56'h4002000007b0c0,  //  286  f1 = test_bit comb_entry, 3
    56'h4004000007b080,  //  287  f2 = test_bit comb_entry, 2
    56'h4008000007b040,  //  288  f4 = test_bit comb_entry, 1
    56'h4006000007b000,  //  289  f3 = test_bit comb_entry
    56'h48002000000300,  //  290  index = start_index f4, 12
    56'h4c001800000300,  //  291  index = extend_index f3, 12
    56'h4c000800000300,  //  292  index = extend_index f1, 12
    56'h4c001000000300,  //  293  index = extend_index f2, 12
    56'h4c002000000300,  //  294  index = extend_index f4, 12
    56'h4c001800000300,  //  295  index = extend_index f3, 12
    56'h54000160040010,  //  296  comb_x = store r11  +16
    56'h54000180040450,  //  297  comb_y = store r12  +16
    56'h54000120040890,  //  298  comb_z = store r9  +16
    56'h081c0160000000,  //  299  r14 = move r11
    56'h081e0180000000,  //  300  r15 = move r12
    56'h08200120000001,  //  301  r16 = move r9  +1
    56'h100069a0000000,  //  302  r0 = add r13, r13
    56'h58060000000ac0,  //  303  c3 = count 43
    56'h118000000002c0,  //  304  r0 = add r0, #1
    56'h082201c0000000,  //  305  r17 = move r14
    56'h54000000003d80,  //  306  comb_entry = store r0
    56'h082401e0000000,  //  307  r18 = move r15
    56'h08260200000001,  //  308  r19 = move r16  +1
    56'h28009a60000000,  //  309  r0 = square r19
    56'h20048a60000000,  //  310  r2 = multiply r17, r19
    56'h28069240000004,  //  311  r3 = square r18  +4
    56'h28048a20000004,  //  312  r2 = square r17  +4
    56'h20088a40000001,  //  313  r4 = multiply r17, r18  +1
    56'h200a0800000001,  //  314  r5 = multiply r1, r0  +1
    56'h18001040000000,  //  315  r0 = add_modular r2, r2
    56'h20004000000001,  //  316  r0 = multiply r8, r0  +1
    56'h20080800000004,  //  317  r4 = multiply r1, r0  +4
    56'h20009260000000,  //  318  r0 = multiply r18, r19
    56'h180a1040000001   //  319  r5 = add_modular r2, r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h18042840000000,  //  320  r2 = add_modular r5, r2
    56'h1c0c10a0000001,  //  321  r6 = subtract_modular r2, r5  +1
    56'h20044000000000,  //  322  r2 = multiply r8, r0
    56'h200608c0000000,  //  323  r3 = multiply r1, r6
    56'h18002080000000,  //  324  r0 = add_modular r4, r4
    56'h18040080000000,  //  325  r2 = add_modular r0, r4
    56'h180810a0000000,  //  326  r4 = add_modular r2, r5
    56'h1c0a1840000000,  //  327  r5 = subtract_modular r3, r2
    56'h20000080000000,  //  328  r0 = multiply r0, r4
    56'h200400a0000001,  //  329  r2 = multiply r0, r5  +1
    56'h18000000000000,  //  330  r0 = add_modular r0, r0
    56'h18041840000001,  //  331  r2 = add_modular r3, r2  +1
    56'h20060040000000,  //  332  r3 = multiply r0, r2
    56'h200810a0000002,  //  333  r4 = multiply r2, r5  +2
    56'h18041060000001,  //  334  r2 = add_modular r2, r3  +1
    56'h20000040000000,  //  335  r0 = multiply r0, r2
    56'h20002040000009,  //  336  r0 = multiply r4, r2  +9
    56'h18261800000002,  //  337  r19 = add_modular r3, r0  +2
    56'h1c221000000000,  //  338  r17 = subtract_modular r2, r0
    56'h18242000000000,  //  339  r18 = add_modular r4, r0
    56'h60001820004d41,  //  340  loop c3 to 309  +1
    56'h50000000003d80,  //  341  loaded = load comb_entry
    56'h00000000000000,  //  342  nop
    56'h0aa80000000001,  //  343  r20 = move loaded  +1
    56'h5c0602800007c0,  //  344  c3 = count_from r20, 31
    56'h082a0280000001,  //  345  r21 = move r20  +1
    56'h540002a0003d80,  //  346  comb_entry = store r21
    56'h4008000007a801,  //  347  f4 = test_bit comb  +1
    56'h4006000007b140,  //  348  f3 = test_bit comb_entry, 5
    56'h4002000007b100,  //  349  f1 = test_bit comb_entry, 4
    56'h4004000007b0c0,  //  350  f2 = test_bit comb_entry, 3
    56'h4008000007b080,  //  351  f4 = test_bit comb_entry, 2
    56'h4006000007b040,  //  352  f3 = test_bit comb_entry, 1
    56'h48002000000300,  //  353  index = start_index f4, 12
    56'h4c001800000300,  //  354  index = extend_index f3, 12
    56'h4c000800000300,  //  355  index = extend_index f1, 12
    56'h4c001000000300,  //  356  index = extend_index f2, 12
    56'h4c002000000300,  //  357  index = extend_index f4, 12
    56'h4c001800000300,  //  358  index = extend_index f3, 12
    56'h50000000040010,  //  359  loaded = load comb_x  +16
    56'h4002000007b000,  //  360  f1 = test_bit comb_entry
    56'h0a880000000000,  //  361  r4 = move loaded
    56'h50000000040450,  //  362  loaded = load comb_y  +16
    56'h94000240000000,  //  363  r0 = negate_modular r18
    56'h0a8a0000000000,  //  364  r5 = move loaded
    56'h50000000040890,  //  365  loaded = load comb_z  +16
    56'h088c0242000000,  //  366  r6 = move f1 ? r18 : r0
    56'h0a8e0000000000,  //  367  r7 = move loaded
    56'h082c0220000000,  //  368  r22 = move r17
    56'h082e0260000000,  //  369  r23 = move r19
    56'h08300020000000,  //  370  r24 = move r1
    56'h08320100000001,  //  371  r25 = move r8  +1
    56'h6c0008000160c1,  //  372  call added  +1
    56'h4008000007a800,  //  373  f4 = test_bit comb
    56'h4006000007b100,  //  374  f3 = test_bit comb_entry, 4
    56'h4002000007b0c0,  //  375  f1 = test_bit comb_entry, 3
    56'h4004000007b080,  //  376  f2 = test_bit comb_entry, 2
    56'h4008000007b040,  //  377  f4 = test_bit comb_entry, 1
    56'h4006000007b000,  //  378  f3 = test_bit comb_entry
    56'h48002000000300,  //  379  index = start_index f4, 12
    56'h4c001800000300,  //  380  index = extend_index f3, 12
    56'h4c000800000300,  //  381  index = extend_index f1, 12
    56'h4c001000000300,  //  382  index = extend_index f2, 12
    56'h4c002000000300   //  383  index = extend_index f4, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h4c001800000300,  //  384  index = extend_index f3, 12
    56'h54000040040010,  //  385  comb_x = store r2  +16
    56'h54000060040450,  //  386  comb_y = store r3  +16
    56'h54000000040890,  //  387  comb_z = store r0  +16
    56'h50000000003d80,  //  388  loaded = load comb_entry
    56'h00000000000000,  //  389  nop
    56'h0a800000000001,  //  390  r0 = move loaded  +1
    56'h15aa00000002c1,  //  391  r21 = subtract r0, #1  +1
    56'h60001820005681,  //  392  loop c3 to 346  +1
    56'h081c0220000000,  //  393  r14 = move r17
    56'h081e0240000000,  //  394  r15 = move r18
    56'h08200260000000,  //  395  r16 = move r19
    56'h081a0280000001,  //  396  r13 = move r20  +1
    56'h60001020004b81,  //  397  loop c2 to 302  +1
    56'h58040000000ac0,  //  398  c2 = count 43
    56'h080001c0000000,  //  399  r0 = move r14
    56'h080401e0000000,  //  400  r2 = move r15
    56'h08060200000001,  //  401  r3 = move r16  +1
    56'h28081860000000,  //  402  r4 = square r3
    56'h200a0060000000,  //  403  r5 = multiply r0, r3
    56'h280c1040000004,  //  404  r6 = square r2  +4
    56'h280a0000000004,  //  405  r5 = square r0  +4
    56'h200e0040000001,  //  406  r7 = multiply r0, r2  +1
    56'h201a0880000001,  //  407  r13 = multiply r1, r4  +1
    56'h180828a0000000,  //  408  r4 = add_modular r5, r5
    56'h20084080000001,  //  409  r4 = multiply r8, r4  +1
    56'h200e0880000004,  //  410  r7 = multiply r1, r4  +4
    56'h20081060000000,  //  411  r4 = multiply r2, r3
    56'h181a28a0000001,  //  412  r13 = add_modular r5, r5  +1
    56'h180a68a0000000,  //  413  r5 = add_modular r13, r5
    56'h1c1c29a0000001,  //  414  r14 = subtract_modular r5, r13  +1
    56'h200a4080000000,  //  415  r5 = multiply r8, r4
    56'h200c09c0000000,  //  416  r6 = multiply r1, r14
    56'h180838e0000000,  //  417  r4 = add_modular r7, r7
    56'h180a20e0000000,  //  418  r5 = add_modular r4, r7
    56'h180e29a0000000,  //  419  r7 = add_modular r5, r13
    56'h1c1a30a0000000,  //  420  r13 = subtract_modular r6, r5
    56'h200820e0000000,  //  421  r4 = multiply r4, r7
    56'h200a21a0000001,  //  422  r5 = multiply r4, r13  +1
    56'h18082080000000,  //  423  r4 = add_modular r4, r4
    56'h180a30a0000001,  //  424  r5 = add_modular r6, r5  +1
    56'h200c20a0000000,  //  425  r6 = multiply r4, r5
    56'h200e29a0000002,  //  426  r7 = multiply r5, r13  +2
    56'h180a28c0000001,  //  427  r5 = add_modular r5, r6  +1
    56'h200820a0000000,  //  428  r4 = multiply r4, r5
    56'h200838a0000009,  //  429  r4 = multiply r7, r5  +9
    56'h18063080000002,  //  430  r3 = add_modular r6, r4  +2
    56'h1c002880000000,  //  431  r0 = subtract_modular r5, r4
    56'h18043880000000,  //  432  r2 = add_modular r7, r4
    56'h60001020006481,  //  433  loop c2 to 402  +1
    56'h099400000002c0,  //  434  r10 = move #1
    56'h08160000000000,  //  435  r11 = move r0
    56'h08180040000000,  //  436  r12 = move r2
    56'h08120060000001,  //  437  r9 = move r3  +1
    56'h60000820004601,  //  438  loop c1 to 280  +1
    56'h74000400000040,  //  439  report 1
    56'h7c000000000001,  //  440  halt  +1
    // abort
    56'h6c000000016b01,  //  441  call clear_working_values  +1
    56'h74000000000140,  //  442  report 5
    56'h7c000000000001,  //  443  halt  +1
    // zeroize
    56'h6c000000016b01,  //  444  call clear_working_values  +1
    56'h54000000001490,  //  445  operand0 = store r0  +16
    56'h540000000018d0,  //  446  operand1 = store r0  +16
    56'h54000000001d10   //  447  operand2 = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h54000000002150,  //  448  operand3 = store r0  +16
    56'h54000000002590,  //  449  operand4 = store r0  +16
    56'h540000000029c0,  //  450  operand5 = store r0
    56'h54000000002a00,  //  451  operand6 = store r0
    56'h54000000009010,  //  452  key = store r0  +16
    56'h00000000000001,  //  453  nop  +1
    56'h74000000000180,  //  454  report 6
    56'h7c000000000001,  //  455  halt  +1
    // erase
    56'h09800000000001,  //  456  r0 = move #0  +1
    56'h54000000009010,  //  457  key = store r0  +16
    56'h00000000000001,  //  458  nop  +1
    56'h7c000000000001,  //  459  halt  +1
    // point_mul
    56'h50000000009010,  //  460  loaded = load key  +16
    56'h00000000000000,  //  461  nop
    56'h0a820000000000,  //  462  r1 = move loaded
    56'h50000000022010,  //  463  loaded = load n  +16
    56'h00000000000000,  //  464  nop
    56'h16800800000001,  //  465  r0 = subtract r1, loaded  +1
    56'h34020000000002,  //  466  f1 = test_negative r0  +2
    56'h44020820000300,  //  467  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  468  f1 = logic f1, f1, 3
    56'h68000002007601,  //  469  skip to 472 unless f1  +1
    56'h740000000001c0,  //  470  report 7
    56'h7c000000000001,  //  471  halt  +1
    56'h6c001800015a81,  //  472  call _modulo_p  +1
    56'h08260040000000,  //  473  r19 = move r2
    56'h08280000000000,  //  474  r20 = move r0
    56'h08160260000001,  //  475  r11 = move r19  +1
    56'h6c001000018ac1,  //  476  call given_point  +1
    56'h080c0060000000,  //  477  r6 = move r3
    56'h082a0080000000,  //  478  r21 = move r4
    56'h080e0260000000,  //  479  r7 = move r19
    56'h08080020000001,  //  480  r4 = move r1  +1
    56'h6c001000019b81,  //  481  call multiple  +1
    56'h08000000000000,  //  482  r0 = move r0
    56'h08040040000000,  //  483  r2 = move r2
    56'h30009860000000,  //  484  divider = divide r19, r3
    56'h5c040280008342,  //  485  c2 = count_from r20, 525  +2
    56'h00000000000004,  //  486  nop  +4
    56'h60001060007981,  //  487  loop c2 to 486  +1
    56'h00000000000001,  //  488  nop  +1
    56'h04020000000000,  //  489  r1 = quotient divider
    56'h38020020000000,  //  490  f1 = test_zero r1
    56'h218208000002c1,  //  491  r1 = multiply r1, #1  +1
    56'h44020820000300,  //  492  f1 = logic f1, f1, 12
    56'h440408200000ca,  //  493  f2 = logic f1, f1, 3  +10
    56'h20000020000000,  //  494  r0 = multiply r0, r1
    56'h2000102000000c,  //  495  r0 = multiply r2, r1  +12
    56'h08000000000000,  //  496  r0 = move r0
    56'h08020000000000,  //  497  r1 = move r0
    56'h54000000002a50,  //  498  result0 = store r0  +16
    56'h54000020002e90,  //  499  result1 = store r1  +16
    56'h00000000000001,  //  500  nop  +1
    56'h74000064000040,  //  501  report f2, 1
    56'h74000002000280,  //  502  report f1, 10
    56'h70000800000001,  //  503  return  +1
    // given_digest
    56'h500000000029c0,  //  504  loaded = load operand5
    56'h00000000000000,  //  505  nop
    56'h0a800000000001,  //  506  r0 = move loaded  +1
    56'h15800000000301,  //  507  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  508  f1 = test_zero r0  +2
    56'h440208200000c0,  //  509  f1 = logic f1, f1, 3
    56'h68000002008101,  //  510  skip to 516 unless f1  +1
    56'h6c00080001a281   //  511  call _digest_misfits  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h44020800000300,  //  512  f1 = logic f1, 12
    56'h68000002008101,  //  513  skip to 516 unless f1  +1
    56'h74000000000200,  //  514  report 8
    56'h7c000000000001,  //  515  halt  +1
    56'h70000000000001,  //  516  return  +1
    // sign
    56'h58020000000800,  //  517  c1 = count 32
    56'h78000a0000f702,  //  518  noise = entropy c1  +2
    56'h58020000001000,  //  519  c1 = count 64
    56'h78000c00000002,  //  520  sha2_begin c1  +2
    56'h58020000000800,  //  521  c1 = count 32
    56'h78000c2000f702,  //  522  sha2_absorb c1, noise  +2
    56'h58020000001080,  //  523  c1 = count 66
    56'h78000c20024002,  //  524  sha2_absorb c1, key  +2
    56'h58020000000100,  //  525  c1 = count 4
    56'h78000c2000a702,  //  526  sha2_absorb c1, operand5  +2
    56'h58020000001080,  //  527  c1 = count 66
    56'h78000c20009602,  //  528  sha2_absorb c1, operand4  +2
    56'h50000000022010,  //  529  loaded = load n  +16
    56'h58020000001080,  //  530  c1 = count 66
    56'h0a800000000001,  //  531  r0 = move loaded  +1
    56'h540000000036d0,  //  532  curve_value = store r0  +16
    56'h00000000000001,  //  533  nop  +1
    56'h78000c2000db02,  //  534  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  //  535  loaded = load gx  +16
    56'h58020000001080,  //  536  c1 = count 66
    56'h0a800000000001,  //  537  r0 = move loaded  +1
    56'h540000000036d0,  //  538  curve_value = store r0  +16
    56'h00000000000001,  //  539  nop  +1
    56'h78000c2000db02,  //  540  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  //  541  c1 = count 64
    56'h78000ca000ff02,  //  542  hedge = sha2_finish c1  +2
    56'h58020000001000,  //  543  c1 = count 64
    56'h78000c00000002,  //  544  sha2_begin c1  +2
    56'h58020000001000,  //  545  c1 = count 64
    56'h78000c2000ff02,  //  546  sha2_absorb c1, hedge  +2
    56'h58020000001000,  //  547  c1 = count 64
    56'h78000ca0010f02,  //  548  drawn_nonce = sha2_finish c1  +2
    56'h58020000001000,  //  549  c1 = count 64
    56'h78000c00000002,  //  550  sha2_begin c1  +2
    56'h58020000001000,  //  551  c1 = count 64
    56'h78000c2000ff02,  //  552  sha2_absorb c1, hedge  +2
    56'h58020000001000,  //  553  c1 = count 64
    56'h78000c2000ff02,  //  554  sha2_absorb c1, hedge  +2
    56'h58020000000300,  //  555  c1 = count 12
    56'h78000ca0011f02,  //  556  drawn_nonce = sha2_finish c1, 64  +2
    56'h09800000000000,  //  557  r0 = move #0
    56'h098200000002c1,  //  558  r1 = move #1  +1
    56'h6c00100001ad41,  //  559  call modulo_n  +1
    56'h94040020000001,  //  560  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  561  set_modulus r2, r0
    56'h50000000023800,  //  562  loaded = load n_top_bit
    56'h08040000000000,  //  563  r2 = move r0
    56'h0a860000000000,  //  564  r3 = move loaded
    56'h08060000000000,  //  565  r3 = move r0
    56'h11881800000341,  //  566  r4 = add r3, #64  +1
    56'h5c0200800093c2,  //  567  c1 = count_from r4, 591  +2
    56'h18081060000000,  //  568  r4 = add_modular r2, r3
    56'h40020800087801,  //  569  f1 = test_bit c1, drawn_nonce  +1
    56'h18042080000000,  //  570  r2 = add_modular r4, r4
    56'h08860022000000,  //  571  r3 = move f1 ? r1 : r0
    56'h60000820008e01,  //  572  loop c1 to 568  +1
    56'h18001060000001,  //  573  r0 = add_modular r2, r3  +1
    56'h6c00100001ad41,  //  574  call modulo_n  +1
    56'h18020020000001   //  575  r1 = add_modular r0, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h6c000800009441,  //  576  call _sign  +1
    56'h44020800000300,  //  577  f1 = logic f1, 12
    56'h440208200000c0,  //  578  f1 = logic f1, f1, 3
    56'h74000002000380,  //  579  report f1, 14
    56'h70000000000001,  //  580  return  +1
    // _require_scalar
    56'h50000000022010,  //  581  loaded = load n  +16
    56'h38020000000000,  //  582  f1 = test_zero r0
    56'h16800000000001,  //  583  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  584  f2 = test_negative r0
    56'h440208200000c1,  //  585  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  586  f1 = logic f2, f1, 8
    56'h44020820000300,  //  587  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  588  f1 = logic f1, f1, 3
    56'h68000002009401,  //  589  skip to 592 unless f1  +1
    56'h740000000001c0,  //  590  report 7
    56'h7c000000000001,  //  591  halt  +1
    56'h70001000000001,  //  592  return  +1
    // _sign
    56'h50000000009010,  //  593  loaded = load key  +16
    56'h00000000000000,  //  594  nop
    56'h0aac0000000001,  //  595  r22 = move loaded  +1
    56'h080002c0000001,  //  596  r0 = move r22  +1
    56'h6c001000009141,  //  597  call _require_scalar  +1
    56'ha8020000000000,  //  598  f1 = test_comb
    56'h080e0020000001,  //  599  r7 = move r1  +1
    56'h6800000200c401,  //  600  skip to 784 unless f1  +1
    56'h6c00100001ad41,  //  601  call modulo_n  +1
    56'h098000000002c1,  //  602  r0 = move #1  +1
    56'h20000260000000,  //  603  r0 = multiply r0, r19
    56'h50000000022010,  //  604  loaded = load n  +16
    56'h1d8000000002c1,  //  605  r0 = subtract_modular r0, #1  +1
    56'h18003800000001,  //  606  r0 = add_modular r7, r0  +1
    56'h3c020000000000,  //  607  f1 = test_odd r0
    56'h12840000000001,  //  608  r2 = add r0, loaded  +1
    56'h54800042004890,  //  609  comb_digits = store f1 ? r2 : r0  +16
    56'h00000000000001,  //  610  nop  +1
    56'h6c001800015a81,  //  611  call _modulo_p  +1
    56'h08100040000000,  //  612  r8 = move r2
    56'h08120000000000,  //  613  r9 = move r0
    56'h080a0100000001,  //  614  r5 = move r8  +1
    56'h6c001000015e01,  //  615  call law  +1
    56'h08060060000000,  //  616  r3 = move r3
    56'h08080080000000,  //  617  r4 = move r4
    56'h098a0000000000,  //  618  r5 = move #0
    56'h58040000000ac0,  //  619  c2 = count 43
    56'h080c0100000000,  //  620  r6 = move r8
    56'h081400a0000001,  //  621  r10 = move r5  +1
    56'h40021000091040,  //  622  f1 = test_bit c2, comb_digits, 1
    56'h40081000091b40,  //  623  f4 = test_bit c2, comb_digits, 45
    56'h40041000092640,  //  624  f2 = test_bit c2, comb_digits, 89
    56'h44060000000000,  //  625  f3 = logic
    56'h40061000093c40,  //  626  f3 = test_bit c2, comb_digits, 177
    56'h48001800000300,  //  627  index = start_index f3, 12
    56'h4c002020000240,  //  628  index = extend_index f4, f1, 9
    56'h4c001020000240,  //  629  index = extend_index f2, f1, 9
    56'h40041000093140,  //  630  f2 = test_bit c2, comb_digits, 133
    56'h40041000095d40,  //  631  f2 = test_bit c2, comb_digits, 309
    56'h40061000094740,  //  632  f3 = test_bit c2, comb_digits, 221
    56'h4c001020000240,  //  633  index = extend_index f2, f1, 9
    56'h4c001820000240,  //  634  index = extend_index f3, f1, 9
    56'h4c001820000240,  //  635  index = extend_index f3, f1, 9
    56'h50000000040010,  //  636  loaded = load comb_x  +16
    56'h40061000097340,  //  637  f3 = test_bit c2, comb_digits, 397
    56'h0a960000000000,  //  638  r11 = move loaded
    56'h50000000040450   //  639  loaded = load comb_y  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h40081000095240,  //  640  f4 = test_bit c2, comb_digits, 265
    56'h0a980000000000,  //  641  r12 = move loaded
    56'h50000000040890,  //  642  loaded = load comb_z  +16
    56'h400a1000098940,  //  643  f5 = test_bit c2, comb_digits, 485
    56'h400c1000096840,  //  644  f6 = test_bit c2, comb_digits, 353
    56'h440e00000003c0,  //  645  f7 = logic 15
    56'h40041000097e40,  //  646  f2 = test_bit c2, comb_digits, 441
    56'h48003800000300,  //  647  index = start_index f7, 12
    56'h4c001080000240,  //  648  index = extend_index f2, f4, 9
    56'h4c003080000240,  //  649  index = extend_index f6, f4, 9
    56'h4c001880000240,  //  650  index = extend_index f3, f4, 9
    56'h0a9a0000000000,  //  651  r13 = move loaded
    56'h4c001080000240,  //  652  index = extend_index f2, f4, 9
    56'h4c002880000240,  //  653  index = extend_index f5, f4, 9
    56'h50000000040010,  //  654  loaded = load comb_x  +16
    56'h281e5140000000,  //  655  r15 = square r10
    56'h0a9c0000000000,  //  656  r14 = move loaded
    56'h50000000040450,  //  657  loaded = load comb_y  +16
    56'h20222940000000,  //  658  r17 = multiply r5, r10
    56'h20243140000000,  //  659  r18 = multiply r6, r10
    56'h282a28a0000000,  //  660  r21 = square r5
    56'h202e19e0000000,  //  661  r23 = multiply r3, r15
    56'h0aa00000000000,  //  662  r16 = move loaded
    56'h50000000040890,  //  663  loaded = load comb_z  +16
    56'h1c1eaae0000000,  //  664  r15 = subtract_modular r21, r23
    56'h203021e0000000,  //  665  r24 = multiply r4, r15
    56'h203219e0000000,  //  666  r25 = multiply r3, r15
    56'h201e59c0000001,  //  667  r15 = multiply r11, r14  +1
    56'h0a9e0000000000,  //  668  r15 = move loaded
    56'h94300200000000,  //  669  r24 = negate_modular r16
    56'h183259a0000000,  //  670  r25 = add_modular r11, r13
    56'h202269e0000000,  //  671  r17 = multiply r13, r15
    56'h08a0c208000000,  //  672  r16 = move f4 ? r16 : r24
    56'h94300180000000,  //  673  r24 = negate_modular r12
    56'h181871e0000000,  //  674  r12 = add_modular r14, r15
    56'h0898c182000000,  //  675  r12 = move f1 ? r12 : r24
    56'h2034c980000000,  //  676  r26 = multiply r25, r12
    56'h20366200000001,  //  677  r27 = multiply r12, r16  +1
    56'h182281e0000000,  //  678  r17 = add_modular r16, r15
    56'h181a8a20000000,  //  679  r13 = add_modular r17, r17
    56'h183461a0000000,  //  680  r26 = add_modular r12, r13
    56'h203819a0000000,  //  681  r28 = multiply r3, r13
    56'h201cd220000004,  //  682  r14 = multiply r26, r17  +4
    56'h20161a20000000,  //  683  r11 = multiply r3, r17
    56'h20182220000000,  //  684  r12 = multiply r4, r17
    56'h18387a20000001,  //  685  r28 = add_modular r15, r17  +1
    56'h1c34d380000001,  //  686  r26 = subtract_modular r26, r28  +1
    56'h201a1b40000000,  //  687  r13 = multiply r3, r26
    56'h281c30c0000000,  //  688  r14 = square r6
    56'h18167200000000,  //  689  r11 = add_modular r14, r16
    56'h18185980000000,  //  690  r12 = add_modular r11, r12
    56'h1820aaa0000000,  //  691  r16 = add_modular r21, r21
    56'h183a79e0000000,  //  692  r29 = add_modular r15, r15
    56'h202e28c0000000,  //  693  r23 = multiply r5, r6
    56'h201e6160000000,  //  694  r15 = multiply r12, r11
    56'h182082a0000000,  //  695  r16 = add_modular r16, r21
    56'h1820da20000000,  //  696  r16 = add_modular r27, r17
    56'h182282e0000000,  //  697  r17 = add_modular r16, r23
    56'h182ae9e0000000,  //  698  r21 = add_modular r29, r15
    56'h20342340000000,  //  699  r26 = multiply r4, r26
    56'h203021a0000000,  //  700  r24 = multiply r4, r13
    56'h1c187200000000,  //  701  r12 = subtract_modular r14, r16
    56'h181a61a0000000,  //  702  r13 = add_modular r12, r13
    56'h1c207960000000   //  703  r16 = subtract_modular r15, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h1820d9a0000000,  //  704  r16 = add_modular r27, r13
    56'h20361a00000000,  //  705  r27 = multiply r3, r16
    56'h20386200000000,  //  706  r28 = multiply r12, r16
    56'h181a7b60000000,  //  707  r13 = add_modular r15, r27
    56'h1c2ed9a0000000,  //  708  r23 = subtract_modular r27, r13
    56'h181abae0000000,  //  709  r13 = add_modular r23, r23
    56'h1c1e79a0000000,  //  710  r15 = subtract_modular r15, r13
    56'h20186a20000000,  //  711  r12 = multiply r13, r17
    56'h201e7ae0000000,  //  712  r15 = multiply r15, r23
    56'h1816c380000000,  //  713  r11 = add_modular r24, r28
    56'h1824a960000000,  //  714  r18 = add_modular r21, r11
    56'h182a9240000000,  //  715  r21 = add_modular r18, r18
    56'h181e7160000000,  //  716  r15 = add_modular r14, r11
    56'h201a7a40000000,  //  717  r13 = multiply r15, r18
    56'h202aa9e0000002,  //  718  r21 = multiply r21, r15  +2
    56'h1c167160000000,  //  719  r11 = subtract_modular r14, r11
    56'h181cd360000000,  //  720  r14 = add_modular r26, r27
    56'h201c7960000000,  //  721  r14 = multiply r15, r11
    56'h202461c0000003,  //  722  r18 = multiply r12, r14  +3
    56'h1816c320000000,  //  723  r11 = add_modular r24, r25
    56'h20166960000000,  //  724  r11 = multiply r13, r11
    56'h201ea960000001,  //  725  r15 = multiply r21, r11  +1
    56'h1818e1a0000000,  //  726  r12 = add_modular r28, r13
    56'h181aa980000001,  //  727  r13 = add_modular r21, r12  +1
    56'h20206980000000,  //  728  r16 = multiply r13, r12
    56'h202291c0000004,  //  729  r17 = multiply r18, r14  +4
    56'h202482e0000000,  //  730  r18 = multiply r16, r23
    56'h20228960000000,  //  731  r17 = multiply r17, r11
    56'h1c167a40000000,  //  732  r11 = subtract_modular r15, r18
    56'h1c1e59e0000000,  //  733  r15 = subtract_modular r11, r15
    56'h18205980000000,  //  734  r16 = add_modular r11, r12
    56'h182279a0000000,  //  735  r17 = add_modular r15, r13
    56'h201e7960000000,  //  736  r15 = multiply r15, r11
    56'h20228a00000004,  //  737  r17 = multiply r17, r16  +4
    56'h20222200000000,  //  738  r17 = multiply r4, r16
    56'h20181a00000000,  //  739  r12 = multiply r3, r16
    56'h181c9220000000,  //  740  r14 = add_modular r18, r17
    56'h18167220000000,  //  741  r11 = add_modular r14, r17
    56'h181e59c0000000,  //  742  r15 = add_modular r11, r14
    56'h18227960000000,  //  743  r17 = add_modular r15, r11
    56'h201659c0000000,  //  744  r11 = multiply r11, r14
    56'h201a89e0000000,  //  745  r13 = multiply r17, r15
    56'h18247a00000001,  //  746  r18 = add_modular r15, r16  +1
    56'h1c228a40000001,  //  747  r17 = subtract_modular r17, r18  +1
    56'h201c1a20000000,  //  748  r14 = multiply r3, r17
    56'h201c2220000000,  //  749  r14 = multiply r4, r17
    56'h181c7180000000,  //  750  r14 = add_modular r14, r12
    56'h182479e0000000,  //  751  r18 = add_modular r15, r15
    56'h1c167980000000,  //  752  r11 = subtract_modular r15, r12
    56'h181659a0000000,  //  753  r11 = add_modular r11, r13
    56'h201a1960000000,  //  754  r13 = multiply r3, r11
    56'h202059c0000000,  //  755  r16 = multiply r11, r14
    56'h181c91e0000000,  //  756  r14 = add_modular r18, r15
    56'h18187960000000,  //  757  r12 = add_modular r15, r11
    56'h18187180000000,  //  758  r12 = add_modular r14, r12
    56'h1c1a6980000001,  //  759  r13 = subtract_modular r13, r12  +1
    56'h20166980000000,  //  760  r11 = multiply r13, r12
    56'h181e89c0000001,  //  761  r15 = add_modular r17, r14  +1
    56'h1c2259e0000001,  //  762  r17 = subtract_modular r11, r15  +1
    56'h20186a20000001,  //  763  r12 = multiply r13, r17  +1
    56'h18165a00000000,  //  764  r11 = add_modular r11, r16
    56'h181659e0000000,  //  765  r11 = add_modular r11, r15
    56'h1c1a8160000000,  //  766  r13 = subtract_modular r16, r11
    56'h181c71a0000000   //  767  r14 = add_modular r14, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h201a6960000000,  //  768  r13 = multiply r13, r11
    56'h201c5a20000001,  //  769  r14 = multiply r11, r17  +1
    56'h201e61c0000002,  //  770  r15 = multiply r12, r14  +2
    56'h201669c000000a,  //  771  r11 = multiply r13, r14  +10
    56'h18146960000001,  //  772  r10 = add_modular r13, r11  +1
    56'h180c71e0000000,  //  773  r6 = add_modular r14, r15
    56'h1c0a6160000000,  //  774  r5 = subtract_modular r12, r11
    56'h60001020009b81,  //  775  loop c2 to 622  +1
    56'h30004140000000,  //  776  divider = divide r8, r10
    56'h5c040120008342,  //  777  c2 = count_from r9, 525  +2
    56'h00000000000004,  //  778  nop  +4
    56'h6000106000c281,  //  779  loop c2 to 778  +1
    56'h00000000000001,  //  780  nop  +1
    56'h04060000000001,  //  781  r3 = quotient divider  +1
    56'h2006286000000d,  //  782  r3 = multiply r5, r3  +13
    56'h218e18000002cd,  //  783  r7 = multiply r3, #1  +13
    56'ha8020000000000,  //  784  f1 = test_comb
    56'h082e00e0000001,  //  785  r23 = move r7  +1
    56'h440208200000c0,  //  786  f1 = logic f1, f1, 3
    56'h6800000200ca81,  //  787  skip to 810 unless f1  +1
    56'h6c001800015a81,  //  788  call _modulo_p  +1
    56'h08300040000000,  //  789  r24 = move r2
    56'h08320000000000,  //  790  r25 = move r0
    56'h50000000025010,  //  791  loaded = load gx  +16
    56'h080e0300000000,  //  792  r7 = move r24
    56'h0a800000000000,  //  793  r0 = move loaded
    56'h08080020000000,  //  794  r4 = move r1
    56'h200c0300000000,  //  795  r6 = multiply r0, r24
    56'h50000000025810,  //  796  loaded = load gy  +16
    56'h00000000000000,  //  797  nop
    56'h0a800000000001,  //  798  r0 = move loaded  +1
    56'h202a030000000d,  //  799  r21 = multiply r0, r24  +13
    56'h6c001000019b81,  //  800  call multiple  +1
    56'h08000000000000,  //  801  r0 = move r0
    56'h3000c060000000,  //  802  divider = divide r24, r3
    56'h5c040320008342,  //  803  c2 = count_from r25, 525  +2
    56'h00000000000004,  //  804  nop  +4
    56'h6000106000c901,  //  805  loop c2 to 804  +1
    56'h00000000000001,  //  806  nop  +1
    56'h04040000000001,  //  807  r2 = quotient divider  +1
    56'h2000004000000d,  //  808  r0 = multiply r0, r2  +13
    56'h21ae00000002cd,  //  809  r23 = multiply r0, #1  +13
    56'h6c00100001ad41,  //  810  call modulo_n  +1
    56'h08120260000000,  //  811  r9 = move r19
    56'h08140280000000,  //  812  r10 = move r20
    56'h08160120000000,  //  813  r11 = move r9
    56'h08060140000001,  //  814  r3 = move r10  +1
    56'h6c00100001b0c1,  //  815  call cut_digest  +1
    56'h08000000000000,  //  816  r0 = move r0
    56'h08040040000000,  //  817  r2 = move r2
    56'h2002b920000000,  //  818  r1 = multiply r23, r9
    56'h2006b120000000,  //  819  r3 = multiply r22, r9
    56'h20080920000000,  //  820  r4 = multiply r1, r9
    56'h5c04014000834a,  //  821  c2 = count_from r10, 525  +10
    56'h20041020000001,  //  822  r2 = multiply r2, r1  +1
    56'h2004108000000b,  //  823  r2 = multiply r2, r4  +11
    56'h20041060000001,  //  824  r2 = multiply r2, r3  +1
    56'h3000484000000b,  //  825  divider = divide r9, r2  +11
    56'h18000040000001,  //  826  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  827  nop  +4
    56'h6000106000cec1,  //  828  loop c2 to 827  +1
    56'h00000000000001,  //  829  nop  +1
    56'h04040000000000,  //  830  r2 = quotient divider
    56'h218008000002c0   //  831  r0 = multiply r1, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h20000040000000,  //  832  r0 = multiply r0, r2
    56'h3802002000000b,  //  833  f1 = test_zero r1  +11
    56'h08020000000000,  //  834  r1 = move r0
    56'h218400000002c0,  //  835  r2 = multiply r0, #1
    56'h54000020002a50,  //  836  result0 = store r1  +16
    56'h08000040000000,  //  837  r0 = move r2
    56'h38040000000000,  //  838  f2 = test_zero r0
    56'h54000000002e90,  //  839  result1 = store r0  +16
    56'h44020840000380,  //  840  f1 = logic f1, f2, 14
    56'h44020820000300,  //  841  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  842  f1 = logic f1, f1, 3
    56'h74000062000040,  //  843  report f1, 1
    56'h44020800000300,  //  844  f1 = logic f1, 12
    56'h70000800000001,  //  845  return  +1
    // verify
    56'h50000000001d10,  //  846  loaded = load operand2  +16
    56'h00000000000000,  //  847  nop
    56'h0a820000000000,  //  848  r1 = move loaded
    56'h50000000002150,  //  849  loaded = load operand3  +16
    56'h08000020000000,  //  850  r0 = move r1
    56'h0a920000000001,  //  851  r9 = move loaded  +1
    56'h6c001000009141,  //  852  call _require_scalar  +1
    56'h08000120000001,  //  853  r0 = move r9  +1
    56'h6c001000009141,  //  854  call _require_scalar  +1
    56'h6c00100001ad41,  //  855  call modulo_n  +1
    56'h08140260000000,  //  856  r10 = move r19
    56'h08180280000000,  //  857  r12 = move r20
    56'h08160140000000,  //  858  r11 = move r10
    56'h08060180000001,  //  859  r3 = move r12  +1
    56'h6c00100001b0c1,  //  860  call cut_digest  +1
    56'h08000000000000,  //  861  r0 = move r0
    56'h08040040000000,  //  862  r2 = move r2
    56'h20064940000000,  //  863  r3 = multiply r9, r10
    56'h5c02018000834c,  //  864  c1 = count_from r12, 525  +12
    56'h2006106000000d,  //  865  r3 = multiply r2, r3  +13
    56'h30005060000000,  //  866  divider = divide r10, r3
    56'h00000000000004,  //  867  nop  +4
    56'h6000086000d8c1,  //  868  loop c1 to 867  +1
    56'h00000000000001,  //  869  nop  +1
    56'h04060000000000,  //  870  r3 = quotient divider
    56'h20000940000000,  //  871  r0 = multiply r1, r10
    56'h2000006000000c,  //  872  r0 = multiply r0, r3  +12
    56'h20001000000000,  //  873  r0 = multiply r2, r0
    56'h21aa00000002cc,  //  874  r21 = multiply r0, #1  +12
    56'h2000006000000d,  //  875  r0 = multiply r0, r3  +13
    56'h21ac00000002cd,  //  876  r22 = multiply r0, #1  +13
    56'h6c001800015a81,  //  877  call _modulo_p  +1
    56'h08160040000001,  //  878  r11 = move r2  +1
    56'h6c001000018ac1,  //  879  call given_point  +1
    56'h380202a0000000,  //  880  f1 = test_zero r21
    56'h080602a0000001,  //  881  r3 = move r21  +1
    56'h6c00180001b8c1,  //  882  call _recode_first  +1
    56'h44061800000300,  //  883  f3 = logic f3, 12
    56'h44081000000300,  //  884  f4 = logic f2, 12
    56'h080a02c0000001,  //  885  r5 = move r22  +1
    56'h6c00080001bcc1,  //  886  call _recode_second  +1
    56'h44041000000300,  //  887  f2 = logic f2, 12
    56'h440a2800000300,  //  888  f5 = logic f5, 12
    56'h6c001800015a81,  //  889  call _modulo_p  +1
    56'h08000040000000,  //  890  r0 = move r2
    56'h50000000024010,  //  891  loaded = load a  +16
    56'h00000000000000,  //  892  nop
    56'h0a840000000001,  //  893  r2 = move loaded  +1
    56'h200e1000000000,  //  894  r7 = multiply r2, r0
    56'h50000000025010   //  895  loaded = load gx  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h081000e0000000,  //  896  r8 = move r7
    56'h0a840000000001,  //  897  r2 = move loaded  +1
    56'h20121000000000,  //  898  r9 = multiply r2, r0
    56'h50000000025810,  //  899  loaded = load gy  +16
    56'h00000000000000,  //  900  nop
    56'h0a840000000001,  //  901  r2 = move loaded  +1
    56'h20141000000000,  //  902  r10 = multiply r2, r0
    56'h50000000001490,  //  903  loaded = load operand0  +16
    56'h00000000000000,  //  904  nop
    56'h0a840000000001,  //  905  r2 = move loaded  +1
    56'h20161000000000,  //  906  r11 = multiply r2, r0
    56'h500000000018d0,  //  907  loaded = load operand1  +16
    56'h00000000000000,  //  908  nop
    56'h0a840000000001,  //  909  r2 = move loaded  +1
    56'h2018100000000d,  //  910  r12 = multiply r2, r0  +13
    56'h6c00080001c0c1,  //  911  call ladder_start  +1
    56'h081a00a0000000,  //  912  r13 = move r5
    56'h081c0000000000,  //  913  r14 = move r0
    56'h081e0040000000,  //  914  r15 = move r2
    56'h08200060000000,  //  915  r16 = move r3
    56'h08220080000000,  //  916  r17 = move r4
    56'h081600c0000000,  //  917  r11 = move r6
    56'h08120160000000,  //  918  r9 = move r11
    56'h08140180000000,  //  919  r10 = move r12
    56'h081000e0000001,  //  920  r8 = move r7  +1
    56'h6c00080001c0c1,  //  921  call ladder_start  +1
    56'h080000a0000000,  //  922  r0 = move r5
    56'h080a0000000000,  //  923  r5 = move r0
    56'h080e0040000000,  //  924  r7 = move r2
    56'h08180060000000,  //  925  r12 = move r3
    56'h08040080000000,  //  926  r2 = move r4
    56'h080c00c0000000,  //  927  r6 = move r6
    56'h50000000023800,  //  928  loaded = load n_top_bit
    56'h440e00000003c0,  //  929  f7 = logic 15
    56'h0a860000000000,  //  930  r3 = move loaded
    56'h440c00000003c0,  //  931  f6 = logic 15
    56'h5c0200600083c0,  //  932  c1 = count_from r3, 527
    56'h080601a0000000,  //  933  r3 = move r13
    56'h080801c0000000,  //  934  r4 = move r14
    56'h081001e0000000,  //  935  r8 = move r15
    56'h08120200000000,  //  936  r9 = move r16
    56'h08140220000000,  //  937  r10 = move r17
    56'h08160160000001,  //  938  r11 = move r11  +1
    56'h40100800099840,  //  939  f8 = test_bit c1, bits0, 1
    56'h181a4160000000,  //  940  r13 = add_modular r8, r11
    56'h401208000a2040,  //  941  f9 = test_bit c1, bits1, 1
    56'h201a41a0000000,  //  942  r13 = multiply r8, r13
    56'h441440e0000180,  //  943  f10 = logic f8, f7, 6
    56'h089a2074000000,  //  944  r13 = move f10 ? r3 : r4
    56'h28a06914000000,  //  945  r16 = square f10 ? r8 : r13
    56'h089a1894000000,  //  946  r13 = move f10 ? r4 : r3
    56'h201c6940000000,  //  947  r14 = multiply r13, r10
    56'h201e6940000002,  //  948  r15 = multiply r13, r10  +2
    56'h441448c0000180,  //  949  f10 = logic f9, f6, 6
    56'h089a00b4000001,  //  950  r13 = move f10 ? r5 : r0  +1
    56'h201e6840000000,  //  951  r15 = multiply r13, r2
    56'h181c38c0000000,  //  952  r14 = add_modular r7, r6
    56'h089e2814000000,  //  953  r15 = move f10 ? r0 : r5
    56'h202439c0000001,  //  954  r18 = multiply r7, r14  +1
    56'h201a7840000000,  //  955  r13 = multiply r15, r2
    56'h28aa70f4000003,  //  956  r21 = square f10 ? r7 : r14  +3
    56'h1c1e79a0000001,  //  957  r15 = subtract_modular r15, r13  +1
    56'h202c81e0000001,  //  958  r22 = multiply r16, r15  +1
    56'h1c2271a0000000   //  959  r17 = subtract_modular r14, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h200681a0000001,  //  960  r3 = multiply r16, r13  +1
    56'h20247220000000,  //  961  r18 = multiply r14, r17
    56'h202e89a0000005,  //  962  r23 = multiply r17, r13  +5
    56'h2000aa40000000,  //  963  r0 = multiply r21, r18
    56'h1c1e6a40000000,  //  964  r15 = subtract_modular r13, r18
    56'h1c247a40000000,  //  965  r18 = subtract_modular r15, r18
    56'h201a7a40000001,  //  966  r13 = multiply r15, r18  +1
    56'h2020aa40000000,  //  967  r16 = multiply r21, r18
    56'h201e69e0000002,  //  968  r15 = multiply r13, r15  +2
    56'h181c89c0000000,  //  969  r14 = add_modular r17, r14
    56'h181cbac0000000,  //  970  r14 = add_modular r23, r22
    56'h1c127200000000,  //  971  r9 = subtract_modular r14, r16
    56'h20107200000000,  //  972  r8 = multiply r14, r16
    56'h181c92c0000001,  //  973  r14 = add_modular r18, r22  +1
    56'h201649c0000000,  //  974  r11 = multiply r9, r14
    56'h181e79a0000000,  //  975  r15 = add_modular r15, r13
    56'h281471c0000000,  //  976  r10 = square r14
    56'h440c4800000300,  //  977  f6 = logic f9, 12
    56'h1c187aa0000000,  //  978  r12 = subtract_modular r15, r21
    56'h181a6a00000000,  //  979  r13 = add_modular r13, r16
    56'h181a7a00000000,  //  980  r13 = add_modular r15, r16
    56'h200e6aa0000000,  //  981  r7 = multiply r13, r21
    56'h440e4000000300,  //  982  f7 = logic f8, 12
    56'h200c61a0000000,  //  983  r6 = multiply r12, r13
    56'h180819c0000000,  //  984  r4 = add_modular r3, r14
    56'h180a01a0000000,  //  985  r5 = add_modular r0, r13
    56'h280469a0000000,  //  986  r2 = square r13
    56'h6000082000eac1,  //  987  loop c1 to 939  +1
    56'h0000000000000a,  //  988  nop  +10
    56'h440e38e00000c0,  //  989  f7 = logic f7, f7, 3
    56'h0884188e000000,  //  990  r2 = move f7 ? r4 : r3
    56'h0886206e000000,  //  991  r3 = move f7 ? r3 : r4
    56'h18084160000000,  //  992  r4 = add_modular r8, r11
    56'h440c30c00000c0,  //  993  f6 = logic f6, f6, 3
    56'h0888408e000000,  //  994  r4 = move f7 ? r4 : r8
    56'h089600ac000000,  //  995  r11 = move f6 ? r5 : r0
    56'h089a280c000000,  //  996  r13 = move f6 ? r0 : r5
    56'h180038c0000000,  //  997  r0 = add_modular r7, r6
    56'h080a0120000000,  //  998  r5 = move r9
    56'h089c380c000000,  //  999  r14 = move f6 ? r0 : r7
    56'h50000000021010,  // 1000  loaded = load p_r_squared  +16
    56'h44061800000300,  // 1001  f3 = logic f3, 12
    56'h0a9e0000000000,  // 1002  r15 = move loaded
    56'h50000000021800,  // 1003  loaded = load p_top_bit
    56'h440c2000000300,  // 1004  f6 = logic f4, 12
    56'h0aa00000000000,  // 1005  r16 = move loaded
    56'h50000000024010,  // 1006  loaded = load a  +16
    56'h00000000000000,  // 1007  nop
    56'h0a800000000001,  // 1008  r0 = move loaded  +1
    56'h202201e0000000,  // 1009  r17 = multiply r0, r15
    56'h50000000025010,  // 1010  loaded = load gx  +16
    56'h080e0220000000,  // 1011  r7 = move r17
    56'h0a800000000001,  // 1012  r0 = move loaded  +1
    56'h200c01e0000000,  // 1013  r6 = multiply r0, r15
    56'h50000000025810,  // 1014  loaded = load gy  +16
    56'h00000000000000,  // 1015  nop
    56'h0a800000000001,  // 1016  r0 = move loaded  +1
    56'h200001e000000d,  // 1017  r0 = multiply r0, r15  +13
    56'h6c00180001c501,  // 1018  call _ladder_end  +1
    56'h08240120000000,  // 1019  r18 = move r9
    56'h082a0140000000,  // 1020  r21 = move r10
    56'h082c0100000000,  // 1021  r22 = move r8
    56'h50000000001490,  // 1022  loaded = load operand0  +16
    56'h08040160000000   // 1023  r2 = move r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h0a960000000000,  // 1024  r11 = move loaded
    56'h080601a0000000,  // 1025  r3 = move r13
    56'h200c59e0000000,  // 1026  r6 = multiply r11, r15
    56'h500000000018d0,  // 1027  loaded = load operand1  +16
    56'h080801c0000000,  // 1028  r4 = move r14
    56'h0a960000000000,  // 1029  r11 = move loaded
    56'h080a0180000000,  // 1030  r5 = move r12
    56'h200059e0000000,  // 1031  r0 = multiply r11, r15
    56'h080e0220000000,  // 1032  r7 = move r17
    56'h44061000000300,  // 1033  f3 = logic f2, 12
    56'h440c280000030a,  // 1034  f6 = logic f5, 12  +10
    56'h6c00180001c501,  // 1035  call _ladder_end  +1
    56'h08120120000000,  // 1036  r9 = move r9
    56'h08000140000000,  // 1037  r0 = move r10
    56'h08100100000000,  // 1038  r8 = move r8
    56'h080a01e0000001,  // 1039  r5 = move r15  +1
    56'h6c001000015e01,  // 1040  call law  +1
    56'h08300060000000,  // 1041  r24 = move r3
    56'h08320080000000,  // 1042  r25 = move r4
    56'h08080240000000,  // 1043  r4 = move r18
    56'h080a02a0000000,  // 1044  r5 = move r21
    56'h080e02c0000000,  // 1045  r7 = move r22
    56'h082c0120000000,  // 1046  r22 = move r9
    56'h080c0000000000,  // 1047  r6 = move r0
    56'h082e0100000001,  // 1048  r23 = move r8  +1
    56'h6c0008000160c1,  // 1049  call added  +1
    56'h08000040000000,  // 1050  r0 = move r2
    56'h08000000000000,  // 1051  r0 = move r0
    56'h08800122000000,  // 1052  r0 = move f1 ? r9 : r0
    56'h08840102000000,  // 1053  r2 = move f1 ? r8 : r0
    56'h50000000001d10,  // 1054  loaded = load operand2  +16
    56'h00000000000000,  // 1055  nop
    56'h0a860000000000,  // 1056  r3 = move loaded
    56'h50000000020010,  // 1057  loaded = load p  +16
    56'h200a19e0000000,  // 1058  r5 = multiply r3, r15
    56'h0a880000000000,  // 1059  r4 = move loaded
    56'h50000000022010,  // 1060  loaded = load n  +16
    56'h200c2840000000,  // 1061  r6 = multiply r5, r2
    56'h0a8a0000000000,  // 1062  r5 = move loaded
    56'h140c1880000000,  // 1063  r6 = subtract r3, r4
    56'h200e29e0000000,  // 1064  r7 = multiply r5, r15
    56'h340400c0000000,  // 1065  f2 = test_negative r6
    56'h140c1880000000,  // 1066  r6 = subtract r3, r4
    56'h38020040000000,  // 1067  f1 = test_zero r2
    56'h100c30a0000001,  // 1068  r6 = add r6, r5  +1
    56'h340600c0000000,  // 1069  f3 = test_negative r6
    56'h440208200000c3,  // 1070  f1 = logic f1, f1, 3  +3
    56'h1c0c3000000001,  // 1071  r6 = subtract_modular r6, r0  +1
    56'h380800c0000000,  // 1072  f4 = test_zero r6
    56'h20083840000000,  // 1073  r4 = multiply r7, r2
    56'h14082880000000,  // 1074  r4 = subtract r5, r4
    56'h44082040000200,  // 1075  f4 = logic f4, f2, 8
    56'h100820a0000001,  // 1076  r4 = add r4, r5  +1
    56'h34040080000008,  // 1077  f2 = test_negative r4  +8
    56'h180820c0000000,  // 1078  r4 = add_modular r4, r6
    56'h09880000000000,  // 1079  r4 = move #0
    56'h380a0080000002,  // 1080  f5 = test_zero r4  +2
    56'h44062860000200,  // 1081  f3 = logic f5, f3, 8
    56'h44062060000380,  // 1082  f3 = logic f4, f3, 14
    56'h44021820000200,  // 1083  f1 = logic f3, f1, 8
    56'h08882062000001,  // 1084  r4 = move f1 ? r3 : r4  +1
    56'h68000004011181,  // 1085  skip to 1094 unless f2  +1
    56'h30007840000000,  // 1086  divider = divide r15, r2
    56'h5c020200008342   // 1087  c1 = count_from r16, 525  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h00000000000004,  // 1088  nop  +4
    56'h60000860011001,  // 1089  loop c1 to 1088  +1
    56'h00000000000001,  // 1090  nop  +1
    56'h04040000000001,  // 1091  r2 = quotient divider  +1
    56'h2000004000000d,  // 1092  r0 = multiply r0, r2  +13
    56'h218800000002cd,  // 1093  r4 = multiply r0, #1  +13
    56'h6c00100001ad41,  // 1094  call modulo_n  +1
    56'h08000260000001,  // 1095  r0 = move r19  +1
    56'h20002000000000,  // 1096  r0 = multiply r4, r0
    56'h2002080000000d,  // 1097  r1 = multiply r1, r0  +13
    56'h1c000020000001,  // 1098  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 1099  f1 = test_zero r0  +2
    56'h44020820000300,  // 1100  f1 = logic f1, f1, 12
    56'h74000002000040,  // 1101  report f1, 1
    56'h70000000000001,  // 1102  return  +1
    // absorb_message
    56'h6c00080001cec1,  // 1103  call begin_chosen  +1
    56'h78000000000002,  // 1104  receive  +2
    56'h50000000000440,  // 1105  loaded = load chunk_length
    56'h09800000000381,  // 1106  r0 = move #256  +1
    56'h16800000000001,  // 1107  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1108  f1 = test_negative r0  +2
    56'h68000002011601,  // 1109  skip to 1112 unless f1  +1
    56'h74000000000200,  // 1110  report 8
    56'h7c000000000001,  // 1111  halt  +1
    56'h40020000008a00,  // 1112  f1 = test_bit chunk_length, 8
    56'h50000000000440,  // 1113  loaded = load chunk_length
    56'h00000000000000,  // 1114  nop
    56'h440208200000c0,  // 1115  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1116  c1 = count_from loaded, 256  +2
    56'h78000c20001202,  // 1117  sha2_absorb c1, chunk0  +2
    56'h68000002011401,  // 1118  skip to 1104 unless f1  +1
    56'h70000000000001,  // 1119  return  +1
    // sign_deterministically
    56'h6c00080001cec1,  // 1120  call begin_chosen  +1
    56'h50000000023800,  // 1121  loaded = load n_top_bit
    56'h09bc00000003c0,  // 1122  r30 = move #3
    56'h0a800000000001,  // 1123  r0 = move loaded  +1
    56'h11be0000000401,  // 1124  r31 = add r0, #8  +1
    56'h6c00080001d3c1,  // 1125  call shifted_right  +1
    56'h54000400005550,  // 1126  candidate_bytes0 = store r32  +16
    56'h500000000029c0,  // 1127  loaded = load operand5
    56'h00000000000000,  // 1128  nop
    56'h0a800000000000,  // 1129  r0 = move loaded
    56'h50000000023800,  // 1130  loaded = load n_top_bit
    56'h10000000000001,  // 1131  r0 = add r0, r0  +1
    56'h10000000000001,  // 1132  r0 = add r0, r0  +1
    56'h10000000000001,  // 1133  r0 = add r0, r0  +1
    56'h16800000000001,  // 1134  r0 = subtract r0, loaded  +1
    56'h15bc00000002c0,  // 1135  r30 = subtract r0, #1
    56'h50000000002590,  // 1136  loaded = load operand4  +16
    56'h00000000000000,  // 1137  nop
    56'h0abe0000000001,  // 1138  r31 = move loaded  +1
    56'h6c00080001d3c1,  // 1139  call shifted_right  +1
    56'h08000400000001,  // 1140  r0 = move r32  +1
    56'h6c00100001ad41,  // 1141  call modulo_n  +1
    56'h20040260000000,  // 1142  r2 = multiply r0, r19
    56'h09800000000380,  // 1143  r0 = move #256
    56'h09800000000000,  // 1144  r0 = move #0
    56'h54000000005dc0,  // 1145  separators = store r0
    56'h09820000000449,  // 1146  r1 = move constant[17]  +9
    56'h218410000002cd,  // 1147  r2 = multiply r2, #1  +13
    56'h54000040005990,  // 1148  reduced_digest = store r2  +16
    56'h54000000005e0f,  // 1149  mac_key = store r0  +15
    56'h5400002000620f,  // 1150  mac_value = store r1  +15
    56'h00000000000001   // 1151  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h6c00080001d901,  // 1152  call _begin_mac  +1
    56'h58020000000040,  // 1153  c1 = count 1
    56'h78000c20017702,  // 1154  sha2_absorb c1, separators  +2
    56'h50000000005540,  // 1155  loaded = load candidate_bytes0
    56'h00000000000000,  // 1156  nop
    56'h5e820000001082,  // 1157  c1 = count_from loaded, 66  +2
    56'h78000c40024002,  // 1158  sha2_absorb_integer c1, key  +2
    56'h50000000005540,  // 1159  loaded = load candidate_bytes0
    56'h00000000000000,  // 1160  nop
    56'h5e820000001082,  // 1161  c1 = count_from loaded, 66  +2
    56'h78000c40016602,  // 1162  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001dac1,  // 1163  call _update_key  +1
    56'h6c00080001d901,  // 1164  call _begin_mac  +1
    56'h58020000000040,  // 1165  c1 = count 1
    56'h78000c20017742,  // 1166  sha2_absorb c1, separators, 1  +2
    56'h50000000005540,  // 1167  loaded = load candidate_bytes0
    56'h00000000000000,  // 1168  nop
    56'h5e820000001082,  // 1169  c1 = count_from loaded, 66  +2
    56'h78000c40024002,  // 1170  sha2_absorb_integer c1, key  +2
    56'h50000000005540,  // 1171  loaded = load candidate_bytes0
    56'h00000000000000,  // 1172  nop
    56'h5e820000001082,  // 1173  c1 = count_from loaded, 66  +2
    56'h78000c40016602,  // 1174  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001dac1,  // 1175  call _update_key  +1
    56'h58020000003fc0,  // 1176  c1 = count 255
    56'h09800000000000,  // 1177  r0 = move #0
    56'h09820000000000,  // 1178  r1 = move #0
    56'h5400000000660f,  // 1179  candidate = store r0  +15
    56'h00000000000000,  // 1180  nop
    56'h54000020006a00,  // 1181  candidate = store r1, 16
    56'h00000000000001,  // 1182  nop  +1
    56'h6c00180001ddc1,  // 1183  call _update_value  +1
    56'h50000000005540,  // 1184  loaded = load candidate_bytes0
    56'h00000000000000,  // 1185  nop
    56'h5e840000001082,  // 1186  c2 = count_from loaded, 66  +2
    56'h780014c0019802,  // 1187  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  // 1188  loaded = load operand6
    56'h00000000000000,  // 1189  nop
    56'h0a800000000000,  // 1190  r0 = move loaded
    56'h50000000005550,  // 1191  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1192  nop
    56'h16800000000001,  // 1193  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1194  f1 = test_negative r0  +2
    56'h68000002013481,  // 1195  skip to 1234 unless f1  +1
    56'h09800000000481,  // 1196  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1197  set_modulus r0, r0
    56'h50000000005550,  // 1198  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1199  nop
    56'h0a800000000000,  // 1200  r0 = move loaded
    56'h50000000002a00,  // 1201  loaded = load operand6
    56'h00000000000000,  // 1202  nop
    56'h1e800000000001,  // 1203  r0 = subtract_modular r0, loaded  +1
    56'h54000000006a50,  // 1204  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 1205  nop  +1
    56'h6c00180001ddc1,  // 1206  call _update_value  +1
    56'h50000000006a40,  // 1207  loaded = load candidate_bytes1
    56'h00000000000000,  // 1208  nop
    56'h5e840000001082,  // 1209  c2 = count_from loaded, 66  +2
    56'h780014c0019802,  // 1210  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  // 1211  loaded = load operand6
    56'h00000000000000,  // 1212  nop
    56'h0a800000000000,  // 1213  r0 = move loaded
    56'h50000000006a50,  // 1214  loaded = load candidate_bytes1  +16
    56'h00000000000000   // 1215  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h16800000000001,  // 1216  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1217  f1 = test_negative r0  +2
    56'h68000002013481,  // 1218  skip to 1234 unless f1  +1
    56'h09800000000481,  // 1219  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1220  set_modulus r0, r0
    56'h50000000006a50,  // 1221  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 1222  nop
    56'h0a800000000000,  // 1223  r0 = move loaded
    56'h50000000002a00,  // 1224  loaded = load operand6
    56'h00000000000000,  // 1225  nop
    56'h1e800000000001,  // 1226  r0 = subtract_modular r0, loaded  +1
    56'h54000000006e90,  // 1227  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 1228  nop  +1
    56'h6c00180001ddc1,  // 1229  call _update_value  +1
    56'h50000000006e80,  // 1230  loaded = load candidate_bytes2
    56'h00000000000000,  // 1231  nop
    56'h5e840000001082,  // 1232  c2 = count_from loaded, 66  +2
    56'h780014c0019802,  // 1233  candidate = sha2_finish_integer c2  +2
    56'h50000000005540,  // 1234  loaded = load candidate_bytes0
    56'h00000000000000,  // 1235  nop
    56'h0a800000000000,  // 1236  r0 = move loaded
    56'h50000000023800,  // 1237  loaded = load n_top_bit
    56'h10000000000001,  // 1238  r0 = add r0, r0  +1
    56'h10000000000001,  // 1239  r0 = add r0, r0  +1
    56'h10000000000001,  // 1240  r0 = add r0, r0  +1
    56'h16800000000001,  // 1241  r0 = subtract r0, loaded  +1
    56'h15bc00000002c0,  // 1242  r30 = subtract r0, #1
    56'h50000000006610,  // 1243  loaded = load candidate  +16
    56'h00000000000000,  // 1244  nop
    56'h0abe0000000001,  // 1245  r31 = move loaded  +1
    56'h6c00080001d3c1,  // 1246  call shifted_right  +1
    56'h08000400000000,  // 1247  r0 = move r32
    56'h50000000022010,  // 1248  loaded = load n  +16
    56'h38020000000000,  // 1249  f1 = test_zero r0
    56'h16820000000001,  // 1250  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 1251  f2 = test_negative r1
    56'h440208200000c1,  // 1252  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1253  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1254  f1 = logic f1, f1, 12
    56'h68000002013b41,  // 1255  skip to 1261 unless f1  +1
    56'h08020000000001,  // 1256  r1 = move r0  +1
    56'h6c000800009441,  // 1257  call _sign  +1
    56'h44020800000300,  // 1258  f1 = logic f1, 12
    56'h68000002013b41,  // 1259  skip to 1261 unless f1  +1
    56'h7c000000000001,  // 1260  halt  +1
    56'h6c00200001e0c1,  // 1261  call reject  +1
    56'h60000820012641,  // 1262  loop c1 to 1177  +1
    56'h74000000000380,  // 1263  report 14
    56'h70000000000001,  // 1264  return  +1
    // hashed_message
    56'h6c0000000113c1,  // 1265  call absorb_message  +1
    56'h50000000002a00,  // 1266  loaded = load operand6
    56'h09860000000300,  // 1267  r3 = move #66
    56'h0a800000000000,  // 1268  r0 = move loaded
    56'h09880000000000,  // 1269  r4 = move #0
    56'h15840000000300,  // 1270  r2 = subtract r0, #66
    56'h09840000000000,  // 1271  r2 = move #0
    56'h34020040000002,  // 1272  f1 = test_negative r2  +2
    56'h548018020029c0,  // 1273  operand5 = store f1 ? r0 : r3
    56'h540000800072cf,  // 1274  digest_integer = store r4  +15
    56'h500000000029c0,  // 1275  loaded = load operand5
    56'h540000400076c0,  // 1276  digest_integer = store r2, 16
    56'h5e820000001082,  // 1277  c1 = count_from loaded, 66  +2
    56'h78000cc001cb02,  // 1278  digest_integer = sha2_finish_integer c1  +2
    56'h500000000072d0   // 1279  loaded = load digest_integer  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h00000000000000,  // 1280  nop
    56'h0a800000000001,  // 1281  r0 = move loaded  +1
    56'h54000000002590,  // 1282  operand4 = store r0  +16
    56'h00000000000001,  // 1283  nop  +1
    56'h70001000000001,  // 1284  return  +1
    // _multiply_generator
    56'h50000000025010,  // 1285  loaded = load gx  +16
    56'h00000000000000,  // 1286  nop
    56'h0a800000000001,  // 1287  r0 = move loaded  +1
    56'h54000000001490,  // 1288  operand0 = store r0  +16
    56'h50000000025810,  // 1289  loaded = load gy  +16
    56'h00000000000000,  // 1290  nop
    56'h0a800000000001,  // 1291  r0 = move loaded  +1
    56'h540000000018d0,  // 1292  operand1 = store r0  +16
    56'h00000000000001,  // 1293  nop  +1
    56'h6c000800007301,  // 1294  call point_mul  +1
    56'h70002000000001,  // 1295  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1296  c1 = count 4
    56'h78000a4000f402,  // 1297  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 1298  c1 = count 127
    56'h58040000001100,  // 1299  c2 = count 68
    56'h7800120001dc02,  // 1300  drawn_key = entropy c2  +2
    56'h50000000007b00,  // 1301  loaded = load drawn_key, 16
    56'h09bc00000004c0,  // 1302  r30 = move #16
    56'h0abe0000000001,  // 1303  r31 = move loaded  +1
    56'h6c00080001d3c1,  // 1304  call shifted_right  +1
    56'h54000400007b00,  // 1305  drawn_key = store r32, 16
    56'h09800000000501,  // 1306  r0 = move #527  +1
    56'h5000000000770f,  // 1307  loaded = load drawn_key  +15
    56'h00000000000000,  // 1308  nop
    56'h0a820000000000,  // 1309  r1 = move loaded
    56'h50000000007b00,  // 1310  loaded = load drawn_key, 16
    56'h54000020007b4f,  // 1311  drawn_integer = store r1  +15
    56'h0a820000000000,  // 1312  r1 = move loaded
    56'h50000000023800,  // 1313  loaded = load n_top_bit
    56'h54000020007f40,  // 1314  drawn_integer = store r1, 16
    56'h16bc0000000001,  // 1315  r30 = subtract r0, loaded  +1
    56'h50000000007b50,  // 1316  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1317  nop
    56'h0abe0000000001,  // 1318  r31 = move loaded  +1
    56'h6c00080001d3c1,  // 1319  call shifted_right  +1
    56'h54000400009010,  // 1320  key = store r32  +16
    56'h00000000000001,  // 1321  nop  +1
    56'h50000000009010,  // 1322  loaded = load key  +16
    56'h00000000000000,  // 1323  nop
    56'h0a800000000000,  // 1324  r0 = move loaded
    56'h50000000022010,  // 1325  loaded = load n  +16
    56'h38020000000000,  // 1326  f1 = test_zero r0
    56'h16800000000001,  // 1327  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1328  f2 = test_negative r0
    56'h440208200000c1,  // 1329  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1330  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1331  f1 = logic f1, f1, 12
    56'h680000020159c1,  // 1332  skip to 1383 unless f1  +1
    56'h6c002000014141,  // 1333  call _multiply_generator  +1
    56'h50000000002a4f,  // 1334  loaded = load result0  +15
    56'h00000000000000,  // 1335  nop
    56'h0a800000000000,  // 1336  r0 = move loaded
    56'h50000000002e40,  // 1337  loaded = load result0, 16
    56'h54000000007f8f,  // 1338  first_result0 = store r0  +15
    56'h0a800000000001,  // 1339  r0 = move loaded  +1
    56'h54000000008380,  // 1340  first_result0 = store r0, 16
    56'h50000000002e8f,  // 1341  loaded = load result1  +15
    56'h00000000000000,  // 1342  nop
    56'h0a800000000000   // 1343  r0 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h50000000003280,  // 1344  loaded = load result1, 16
    56'h540000000083cf,  // 1345  first_result1 = store r0  +15
    56'h0a800000000001,  // 1346  r0 = move loaded  +1
    56'h540000000087c0,  // 1347  first_result1 = store r0, 16
    56'h00000000000001,  // 1348  nop  +1
    56'h6c002000014141,  // 1349  call _multiply_generator  +1
    56'h50000000002a4f,  // 1350  loaded = load result0  +15
    56'h00000000000000,  // 1351  nop
    56'h0a800000000000,  // 1352  r0 = move loaded
    56'h50000000007f8f,  // 1353  loaded = load first_result0  +15
    56'h00000000000000,  // 1354  nop
    56'h16800000000000,  // 1355  r0 = subtract r0, loaded
    56'h50000000002e40,  // 1356  loaded = load result0, 16
    56'h38020000000000,  // 1357  f1 = test_zero r0
    56'h0a800000000000,  // 1358  r0 = move loaded
    56'h50000000008380,  // 1359  loaded = load first_result0, 16
    56'h00000000000000,  // 1360  nop
    56'h16800000000001,  // 1361  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1362  f2 = test_zero r0  +2
    56'h44020840000200,  // 1363  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1364  loaded = load result1  +15
    56'h00000000000000,  // 1365  nop
    56'h0a800000000000,  // 1366  r0 = move loaded
    56'h500000000083cf,  // 1367  loaded = load first_result1  +15
    56'h00000000000000,  // 1368  nop
    56'h16800000000000,  // 1369  r0 = subtract r0, loaded
    56'h50000000003280,  // 1370  loaded = load result1, 16
    56'h38040000000000,  // 1371  f2 = test_zero r0
    56'h0a800000000000,  // 1372  r0 = move loaded
    56'h500000000087c0,  // 1373  loaded = load first_result1, 16
    56'h44020840000200,  // 1374  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1375  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1376  f2 = test_zero r0  +2
    56'h44020840000200,  // 1377  f1 = logic f1, f2, 8
    56'h440208200000c0,  // 1378  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1379  report f1, 21
    56'h440200000003c0,  // 1380  f1 = logic 15
    56'h680000020159c1,  // 1381  skip to 1383 unless f1  +1
    56'h7c000000000001,  // 1382  halt  +1
    56'h600008200144c1,  // 1383  loop c1 to 1299  +1
    56'h74000000000340,  // 1384  report 13
    56'h70000000000001,  // 1385  return  +1
    // _modulo_p
    56'h50000000020010,  // 1386  loaded = load p  +16
    56'h00000000000000,  // 1387  nop
    56'h0a800000000000,  // 1388  r0 = move loaded
    56'h50000000020810,  // 1389  loaded = load p_inverse  +16
    56'h00000000000000,  // 1390  nop
    56'h0a840000000001,  // 1391  r2 = move loaded  +1
    56'h2c000040000000,  // 1392  set_modulus r0, r2
    56'h50000000021010,  // 1393  loaded = load p_r_squared  +16
    56'h00000000000000,  // 1394  nop
    56'h0a840000000000,  // 1395  r2 = move loaded
    56'h50000000021800,  // 1396  loaded = load p_top_bit
    56'h00000000000000,  // 1397  nop
    56'h0a800000000001,  // 1398  r0 = move loaded  +1
    56'h70001800000001,  // 1399  return  +1
    // law
    56'h50000000024010,  // 1400  loaded = load a  +16
    56'h00000000000000,  // 1401  nop
    56'h0a860000000001,  // 1402  r3 = move loaded  +1
    56'h200618a0000000,  // 1403  r3 = multiply r3, r5
    56'h50000000024810,  // 1404  loaded = load b  +16
    56'h00000000000000,  // 1405  nop
    56'h0a880000000001,  // 1406  r4 = move loaded  +1
    56'h200820a000000d   // 1407  r4 = multiply r4, r5  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h180a2080000001,  // 1408  r5 = add_modular r4, r4  +1
    56'h18082880000001,  // 1409  r4 = add_modular r5, r4  +1
    56'h70001000000001,  // 1410  return  +1
    // added
    56'h200022c0000000,  // 1411  r0 = multiply r4, r22
    56'h200428c0000000,  // 1412  r2 = multiply r5, r6
    56'h20063ae0000000,  // 1413  r3 = multiply r7, r23
    56'h180020e0000000,  // 1414  r0 = add_modular r4, r7
    56'h1804b2e0000000,  // 1415  r2 = add_modular r22, r23
    56'h180620a0000000,  // 1416  r3 = add_modular r4, r5
    56'h1800b0c0000000,  // 1417  r0 = add_modular r22, r6
    56'h20060040000000,  // 1418  r3 = multiply r0, r2
    56'h180428e0000000,  // 1419  r2 = add_modular r5, r7
    56'h180832e0000002,  // 1420  r4 = add_modular r6, r23  +2
    56'h20061800000000,  // 1421  r3 = multiply r3, r0
    56'h20061080000001,  // 1422  r3 = multiply r2, r4  +1
    56'h180a0040000000,  // 1423  r5 = add_modular r0, r2
    56'h18080060000000,  // 1424  r4 = add_modular r0, r3
    56'h180c1060000000,  // 1425  r6 = add_modular r2, r3
    56'h200ac060000000,  // 1426  r5 = multiply r24, r3
    56'h2000c860000001,  // 1427  r0 = multiply r25, r3  +1
    56'h1c061880000000,  // 1428  r3 = subtract_modular r3, r4
    56'h18080000000001,  // 1429  r4 = add_modular r0, r0  +1
    56'h200ac060000000,  // 1430  r5 = multiply r24, r3
    56'h200ac860000000,  // 1431  r5 = multiply r25, r3
    56'h1c0618a0000000,  // 1432  r3 = subtract_modular r3, r5
    56'h1c0818c0000000,  // 1433  r4 = subtract_modular r3, r6
    56'h180c2000000003,  // 1434  r6 = add_modular r4, r0  +3
    56'h1c0a00a0000000,  // 1435  r5 = subtract_modular r0, r5
    56'h180c30a0000000,  // 1436  r6 = add_modular r6, r5
    56'h2000c0a0000002,  // 1437  r0 = multiply r24, r5  +2
    56'h200418c0000000,  // 1438  r2 = multiply r3, r6
    56'h180000a0000001,  // 1439  r0 = add_modular r0, r5  +1
    56'h1c041000000000,  // 1440  r2 = subtract_modular r2, r0
    56'h180e1000000001,  // 1441  r7 = add_modular r2, r0  +1
    56'h200020e0000000,  // 1442  r0 = multiply r4, r7
    56'h20041840000003,  // 1443  r2 = multiply r3, r2  +3
    56'h18002800000000,  // 1444  r0 = add_modular r5, r0
    56'h20083840000000,  // 1445  r4 = multiply r7, r2
    56'h20062000000004,  // 1446  r3 = multiply r4, r0  +4
    56'h20063000000001,  // 1447  r3 = multiply r6, r0  +1
    56'h18000040000006,  // 1448  r0 = add_modular r0, r2  +6
    56'h1c041060000004,  // 1449  r2 = subtract_modular r2, r3  +4
    56'h18062060000001,  // 1450  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 1451  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1452  nop  +13
    56'h09800000000000,  // 1453  r0 = move #0
    56'h09820000000000,  // 1454  r1 = move #0
    56'h09840000000000,  // 1455  r2 = move #0
    56'h09860000000000,  // 1456  r3 = move #0
    56'h09880000000000,  // 1457  r4 = move #0
    56'h098a0000000000,  // 1458  r5 = move #0
    56'h098c0000000000,  // 1459  r6 = move #0
    56'h098e0000000000,  // 1460  r7 = move #0
    56'h09900000000000,  // 1461  r8 = move #0
    56'h09920000000000,  // 1462  r9 = move #0
    56'h09940000000000,  // 1463  r10 = move #0
    56'h09960000000000,  // 1464  r11 = move #0
    56'h09980000000000,  // 1465  r12 = move #0
    56'h099a0000000000,  // 1466  r13 = move #0
    56'h099c0000000000,  // 1467  r14 = move #0
    56'h099e0000000000,  // 1468  r15 = move #0
    56'h09a00000000000,  // 1469  r16 = move #0
    56'h09a20000000000,  // 1470  r17 = move #0
    56'h09a40000000000   // 1471  r18 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h09a60000000000,  // 1472  r19 = move #0
    56'h09a80000000000,  // 1473  r20 = move #0
    56'h09aa0000000000,  // 1474  r21 = move #0
    56'h09ac0000000000,  // 1475  r22 = move #0
    56'h09ae0000000000,  // 1476  r23 = move #0
    56'h09b00000000000,  // 1477  r24 = move #0
    56'h09b20000000000,  // 1478  r25 = move #0
    56'h09b40000000000,  // 1479  r26 = move #0
    56'h09b60000000000,  // 1480  r27 = move #0
    56'h09b80000000000,  // 1481  r28 = move #0
    56'h09ba0000000000,  // 1482  r29 = move #0
    56'h09bc0000000000,  // 1483  r30 = move #0
    56'h09be0000000000,  // 1484  r31 = move #0
    56'h09c00000000000,  // 1485  r32 = move #0
    56'h09c20000000000,  // 1486  r33 = move #0
    56'h09c40000000000,  // 1487  r34 = move #0
    56'h09c60000000000,  // 1488  r35 = move #0
    56'h09c80000000000,  // 1489  r36 = move #0
    56'h09ca0000000000,  // 1490  r37 = move #0
    56'h09cc0000000000,  // 1491  r38 = move #0
    56'h09ce0000000000,  // 1492  r39 = move #0
    56'h09d00000000000,  // 1493  r40 = move #0
    56'h09d20000000000,  // 1494  r41 = move #0
    56'h09d40000000000,  // 1495  r42 = move #0
    56'h09d60000000000,  // 1496  r43 = move #0
    56'h09d80000000000,  // 1497  r44 = move #0
    56'h09da0000000000,  // 1498  r45 = move #0
    56'h09dc0000000000,  // 1499  r46 = move #0
    56'h09de0000000000,  // 1500  r47 = move #0
    56'h09e00000000000,  // 1501  r48 = move #0
    56'h09e20000000000,  // 1502  r49 = move #0
    56'h09e40000000000,  // 1503  r50 = move #0
    56'h09e60000000000,  // 1504  r51 = move #0
    56'h09e80000000000,  // 1505  r52 = move #0
    56'h09ea0000000000,  // 1506  r53 = move #0
    56'h09ec0000000000,  // 1507  r54 = move #0
    56'h09ee0000000000,  // 1508  r55 = move #0
    56'h09f00000000000,  // 1509  r56 = move #0
    56'h09f20000000000,  // 1510  r57 = move #0
    56'h09f40000000000,  // 1511  r58 = move #0
    56'h09f60000000000,  // 1512  r59 = move #0
    56'h09f80000000000,  // 1513  r60 = move #0
    56'h09fa0000000000,  // 1514  r61 = move #0
    56'h09fc0000000000,  // 1515  r62 = move #0
    56'h09fe0000000000,  // 1516  r63 = move #0
    56'h44020000000000,  // 1517  f1 = logic
    56'h44040000000000,  // 1518  f2 = logic
    56'h44060000000000,  // 1519  f3 = logic
    56'h44080000000000,  // 1520  f4 = logic
    56'h440a0000000000,  // 1521  f5 = logic
    56'h440c0000000000,  // 1522  f6 = logic
    56'h440e0000000000,  // 1523  f7 = logic
    56'h44100000000000,  // 1524  f8 = logic
    56'h44120000000000,  // 1525  f9 = logic
    56'h44140000000000,  // 1526  f10 = logic
    56'h44160000000000,  // 1527  f11 = logic
    56'h44180000000000,  // 1528  f12 = logic
    56'h441a0000000000,  // 1529  f13 = logic
    56'h441c0000000000,  // 1530  f14 = logic
    56'h441e0000000000,  // 1531  f15 = logic
    56'h48000000000000,  // 1532  index = start_index
    56'h54000000000010,  // 1533  nonce = store r0  +16
    56'h54000000000440,  // 1534  chunk_length = store r0
    56'h54000000000490   // 1535  chunk0 = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h54000000003d00,  // 1536  tested_entropy = store r0
    56'h540000000008d0,  // 1537  chunk0 = store r0, 17  +16
    56'h54000000003d40,  // 1538  comb = store r0
    56'h54000000000d10,  // 1539  chunk0 = store r0, 34  +16
    56'h54000000003d80,  // 1540  comb_entry = store r0
    56'h5400000000114c,  // 1541  chunk0 = store r0, 51  +12
    56'h54000000002a50,  // 1542  result0 = store r0  +16
    56'h54000000002e90,  // 1543  result1 = store r0  +16
    56'h540000000032cf,  // 1544  whole_digest = store r0  +15
    56'h540000000036d0,  // 1545  curve_value = store r0  +16
    56'h54000000003b07,  // 1546  curve_digest = store r0  +7
    56'h54000000003dc7,  // 1547  noise = store r0  +7
    56'h54000000003fcf,  // 1548  hedge = store r0  +15
    56'h540000000043d0,  // 1549  drawn_nonce = store r0  +16
    56'h54000000005dc0,  // 1550  separators = store r0
    56'h54000000004801,  // 1551  drawn_nonce = store r0, 17  +1
    56'h54000000004890,  // 1552  comb_digits = store r0  +16
    56'h54000000004cd0,  // 1553  bits0 = store r0  +16
    56'h54000000005110,  // 1554  bits1 = store r0  +16
    56'h54000000005550,  // 1555  candidate_bytes0 = store r0  +16
    56'h54000000005990,  // 1556  reduced_digest = store r0  +16
    56'h54000000005e0f,  // 1557  mac_key = store r0  +15
    56'h5400000000620f,  // 1558  mac_value = store r0  +15
    56'h54000000006610,  // 1559  candidate = store r0  +16
    56'h54000000006a50,  // 1560  candidate_bytes1 = store r0  +16
    56'h54000000006e90,  // 1561  candidate_bytes2 = store r0  +16
    56'h540000000072d0,  // 1562  digest_integer = store r0  +16
    56'h54000000007710,  // 1563  drawn_key = store r0  +16
    56'h54000000007b50,  // 1564  drawn_integer = store r0  +16
    56'h54000000007f90,  // 1565  first_result0 = store r0  +16
    56'h540000000083d0,  // 1566  first_result1 = store r0  +16
    56'h5400000000880f,  // 1567  mac_inner = store r0  +15
    56'h50000000000000,  // 1568  loaded = load nonce
    56'h2c000000000000,  // 1569  set_modulus r0, r0
    56'h30000000000000,  // 1570  divider = divide r0, r0
    56'h04020000000000,  // 1571  r1 = quotient divider
    56'h20020000000000,  // 1572  r1 = multiply r0, r0
    56'h2802000000000c,  // 1573  r1 = square r0  +12
    56'h0982000000000f,  // 1574  r1 = move #0  +15
    56'h58020000001000,  // 1575  c1 = count 64
    56'h78000c00000002,  // 1576  sha2_begin c1  +2
    56'h780004a0000002,  // 1577  sha2_finish  +2
    56'h70000000000001,  // 1578  return  +1
    // given_point
    56'h50000000020010,  // 1579  loaded = load p  +16
    56'h00000000000000,  // 1580  nop
    56'h0a860000000000,  // 1581  r3 = move loaded
    56'h50000000001490,  // 1582  loaded = load operand0  +16
    56'h00000000000000,  // 1583  nop
    56'h0a880000000000,  // 1584  r4 = move loaded
    56'h500000000018d0,  // 1585  loaded = load operand1  +16
    56'h200a2160000000,  // 1586  r5 = multiply r4, r11
    56'h0a880000000000,  // 1587  r4 = move loaded
    56'h14142060000000,  // 1588  r10 = subtract r4, r3
    56'h200c2160000000,  // 1589  r6 = multiply r4, r11
    56'h50000000024010,  // 1590  loaded = load a  +16
    56'h281028a0000000,  // 1591  r8 = square r5
    56'h0a8e0000000000,  // 1592  r7 = move loaded
    56'h281230c0000000,  // 1593  r9 = square r6
    56'h200e3960000000,  // 1594  r7 = multiply r7, r11
    56'h50000000024810,  // 1595  loaded = load b  +16
    56'h181040e0000000,  // 1596  r8 = add_modular r8, r7
    56'h0a900000000000,  // 1597  r8 = move loaded
    56'h200840a0000000,  // 1598  r4 = multiply r8, r5
    56'h20064160000000   // 1599  r3 = multiply r8, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h34040140000000,  // 1600  f2 = test_negative r10
    56'h14062060000001,  // 1601  r3 = subtract r4, r3  +1
    56'h34020060000009,  // 1602  f1 = test_negative r3  +9
    56'h18062060000001,  // 1603  r3 = add_modular r4, r3  +1
    56'h1c061920000001,  // 1604  r3 = subtract_modular r3, r9  +1
    56'h38060060000002,  // 1605  f3 = test_zero r3  +2
    56'h44041840000200,  // 1606  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1607  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1608  f1 = logic f1, f1, 3
    56'h68000002019301,  // 1609  skip to 1612 unless f1  +1
    56'h740000000001c0,  // 1610  report 7
    56'h7c000000000001,  // 1611  halt  +1
    56'h50000000026800,  // 1612  loaded = load checks_subgroup
    56'h00000000000000,  // 1613  nop
    56'h0a860000000001,  // 1614  r3 = move loaded  +1
    56'h38020060000002,  // 1615  f1 = test_zero r3  +2
    56'h440208200000c0,  // 1616  f1 = logic f1, f1, 3
    56'h68000002019ac1,  // 1617  skip to 1643 unless f1  +1
    56'h50000000022010,  // 1618  loaded = load n  +16
    56'h080800a0000000,  // 1619  r4 = move r5
    56'h0a860000000000,  // 1620  r3 = move loaded
    56'h50000000023800,  // 1621  loaded = load n_top_bit
    56'h54000060004cd0,  // 1622  bits0 = store r3  +16
    56'h0a860000000000,  // 1623  r3 = move loaded
    56'h081000c0000000,  // 1624  r8 = move r6
    56'h15861800000540,  // 1625  r3 = subtract r3, #2
    56'h080e00e0000001,  // 1626  r7 = move r7  +1
    56'h6c00180001e301,  // 1627  call _ladder  +1
    56'h08060120000000,  // 1628  r3 = move r9
    56'h08080160000000,  // 1629  r4 = move r11
    56'h080e0180000000,  // 1630  r7 = move r12
    56'h1c061940000000,  // 1631  r3 = subtract_modular r3, r10
    56'h20063860000000,  // 1632  r3 = multiply r7, r3
    56'h3802006000000c,  // 1633  f1 = test_zero r3  +12
    56'h1c062060000001,  // 1634  r3 = subtract_modular r4, r3  +1
    56'h38040060000002,  // 1635  f2 = test_zero r3  +2
    56'h440410400000c0,  // 1636  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1637  f1 = logic f1, f2, 8
    56'h44020820000300,  // 1638  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1639  f1 = logic f1, f1, 3
    56'h68000002019ac1,  // 1640  skip to 1643 unless f1  +1
    56'h740000000001c0,  // 1641  report 7
    56'h7c000000000001,  // 1642  halt  +1
    56'h080600a0000000,  // 1643  r3 = move r5
    56'h080800c0000001,  // 1644  r4 = move r6  +1
    56'h70001000000001,  // 1645  return  +1
    // multiple
    56'h08060080000001,  // 1646  r3 = move r4  +1
    56'h6c00180001b8c1,  // 1647  call _recode_first  +1
    56'h44021800000300,  // 1648  f1 = logic f3, 12
    56'h44041000000300,  // 1649  f2 = logic f2, 12
    56'h6c001800015a81,  // 1650  call _modulo_p  +1
    56'h50000000024010,  // 1651  loaded = load a  +16
    56'h080800c0000000,  // 1652  r4 = move r6
    56'h0a800000000000,  // 1653  r0 = move loaded
    56'h50000000023800,  // 1654  loaded = load n_top_bit
    56'h200000e0000000,  // 1655  r0 = multiply r0, r7
    56'h0a860000000000,  // 1656  r3 = move loaded
    56'h081002a000000b,  // 1657  r8 = move r21  +11
    56'h080e0000000001,  // 1658  r7 = move r0  +1
    56'h6c00180001e301,  // 1659  call _ladder  +1
    56'h08040120000000,  // 1660  r2 = move r9
    56'h08060140000000,  // 1661  r3 = move r10
    56'h08080160000000,  // 1662  r4 = move r11
    56'h080a0180000000   // 1663  r5 = move r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h080c00c0000000,  // 1664  r6 = move r6
    56'h080002a0000000,  // 1665  r0 = move r21
    56'h080e0000000000,  // 1666  r7 = move r0
    56'h44060800000300,  // 1667  f3 = logic f1, 12
    56'h440c1000000300,  // 1668  f6 = logic f2, 12
    56'h6c00180001c501,  // 1669  call _ladder_end  +1
    56'h08000120000000,  // 1670  r0 = move r9
    56'h08040140000000,  // 1671  r2 = move r10
    56'h08060100000001,  // 1672  r3 = move r8  +1
    56'h70001000000001,  // 1673  return  +1
    // _digest_misfits
    56'h09800000000481,  // 1674  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1675  set_modulus r0, r0
    56'h098000000002c0,  // 1676  r0 = move #1
    56'h40020000053800,  // 1677  f1 = test_bit operand5
    56'h09840000000380,  // 1678  r2 = move #256
    56'h40020000053840,  // 1679  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1680  r2 = move f1 ? r2 : r0
    56'h09840000000580,  // 1681  r2 = move #65536
    56'h20040040000000,  // 1682  r2 = multiply r0, r2
    56'h08860042000000,  // 1683  r3 = move f1 ? r2 : r0
    56'h40020000053880,  // 1684  f1 = test_bit operand5, 2
    56'h098400000005c0,  // 1685  r2 = move constant[23]
    56'h400200000538c0,  // 1686  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1687  r4 = move f1 ? r2 : r0
    56'h09840000000600,  // 1688  r2 = move constant[24]
    56'h40020000053900,  // 1689  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1690  r5 = move f1 ? r2 : r0
    56'h09840000000640,  // 1691  r2 = move constant[25]
    56'h40020000053940,  // 1692  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1693  r6 = move f1 ? r2 : r0  +1
    56'h09840000000680,  // 1694  r2 = move constant[26]
    56'h20001060000000,  // 1695  r0 = multiply r2, r3
    56'h08840042000000,  // 1696  r2 = move f1 ? r2 : r0
    56'h40020000053980,  // 1697  f1 = test_bit operand5, 6
    56'h098600000006c1,  // 1698  r3 = move constant[27]  +1
    56'h08860062000008,  // 1699  r3 = move f1 ? r3 : r0  +8
    56'h20000080000000,  // 1700  r0 = multiply r0, r4
    56'h500000000029c0,  // 1701  loaded = load operand5
    56'h09800000000301,  // 1702  r0 = move #66  +1
    56'h16880000000009,  // 1703  r4 = subtract r0, loaded  +9
    56'h200000a0000000,  // 1704  r0 = multiply r0, r5
    56'h3402008000000c,  // 1705  f1 = test_negative r4  +12
    56'h200000c000000d,  // 1706  r0 = multiply r0, r6  +13
    56'h2000004000000d,  // 1707  r0 = multiply r0, r2  +13
    56'h20000060000000,  // 1708  r0 = multiply r0, r3
    56'h50000000002590,  // 1709  loaded = load operand4  +16
    56'h00000000000000,  // 1710  nop
    56'h0a840000000001,  // 1711  r2 = move loaded  +1
    56'h14001000000001,  // 1712  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 1713  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1714  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1715  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1716  return  +1
    // modulo_n
    56'h50000000022010,  // 1717  loaded = load n  +16
    56'h00000000000000,  // 1718  nop
    56'h0a840000000000,  // 1719  r2 = move loaded
    56'h50000000022810,  // 1720  loaded = load n_inverse  +16
    56'h00000000000000,  // 1721  nop
    56'h0a860000000001,  // 1722  r3 = move loaded  +1
    56'h2c001060000000,  // 1723  set_modulus r2, r3
    56'h50000000023010,  // 1724  loaded = load n_r_squared  +16
    56'h00000000000000,  // 1725  nop
    56'h0aa60000000000,  // 1726  r19 = move loaded
    56'h50000000023800   // 1727  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h00000000000000,  // 1728  nop
    56'h0aa80000000001,  // 1729  r20 = move loaded  +1
    56'h70001000000001,  // 1730  return  +1
    // cut_digest
    56'h500000000029c0,  // 1731  loaded = load operand5
    56'h09840000000000,  // 1732  r2 = move #0
    56'h0a800000000000,  // 1733  r0 = move loaded
    56'h098000000002c0,  // 1734  r0 = move #1
    56'h10000000000000,  // 1735  r0 = add r0, r0
    56'h20060160000000,  // 1736  r3 = multiply r0, r11
    56'h10000000000000,  // 1737  r0 = add r0, r0
    56'h08080040000000,  // 1738  r4 = move r2
    56'h10000000000001,  // 1739  r0 = add r0, r0  +1
    56'h14000060000001,  // 1740  r0 = subtract r0, r3  +1
    56'h15800000000541,  // 1741  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1742  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1743  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1744  r5 = move r3  +1
    56'h6800000201b741,  // 1745  skip to 1757 unless f1  +1
    56'h5c0400000083c0,  // 1746  c2 = count_from r0, 527
    56'h08000080000000,  // 1747  r0 = move r4
    56'h080c00a0000001,  // 1748  r6 = move r5  +1
    56'h4002100004b000,  // 1749  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1750  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1751  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1752  r6 = add_modular r6, r6
    56'h18003900000000,  // 1753  r0 = add_modular r7, r8
    56'h6000102001b541,  // 1754  loop c2 to 1749  +1
    56'h08080000000000,  // 1755  r4 = move r0
    56'h080a00c0000001,  // 1756  r5 = move r6  +1
    56'h50000000002590,  // 1757  loaded = load operand4  +16
    56'h080400a0000000,  // 1758  r2 = move r5
    56'h0a800000000001,  // 1759  r0 = move loaded  +1
    56'h2000016000000d,  // 1760  r0 = multiply r0, r11  +13
    56'h1c000080000001,  // 1761  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 1762  return  +1
    // _recode_first
    56'h50000000022010,  // 1763  loaded = load n  +16
    56'h00000000000000,  // 1764  nop
    56'h0a880000000001,  // 1765  r4 = move loaded  +1
    56'h2c002080000000,  // 1766  set_modulus r4, r4
    56'h94080060000001,  // 1767  r4 = negate_modular r3  +1
    56'h140a2060000001,  // 1768  r5 = subtract r4, r3  +1
    56'h340600a0000002,  // 1769  f3 = test_negative r5  +2
    56'h08861886000000,  // 1770  r3 = move f3 ? r4 : r3
    56'h50000000026010,  // 1771  loaded = load n_shortfall  +16
    56'h158618000002c0,  // 1772  r3 = subtract r3, #1
    56'h1e861800000000,  // 1773  r3 = subtract_modular r3, loaded
    56'h38040060000000,  // 1774  f2 = test_zero r3
    56'h10061860000001,  // 1775  r3 = add r3, r3  +1
    56'h54000060004cd0,  // 1776  bits0 = store r3  +16
    56'h00000000000001,  // 1777  nop  +1
    56'h70001800000001,  // 1778  return  +1
    // _recode_second
    56'h50000000022010,  // 1779  loaded = load n  +16
    56'h00000000000000,  // 1780  nop
    56'h0a860000000001,  // 1781  r3 = move loaded  +1
    56'h2c001860000000,  // 1782  set_modulus r3, r3
    56'h940600a0000001,  // 1783  r3 = negate_modular r5  +1
    56'h140818a0000001,  // 1784  r4 = subtract r3, r5  +1
    56'h34040080000002,  // 1785  f2 = test_negative r4  +2
    56'h08862864000000,  // 1786  r3 = move f2 ? r3 : r5
    56'h50000000026010,  // 1787  loaded = load n_shortfall  +16
    56'h158618000002c0,  // 1788  r3 = subtract r3, #1
    56'h1e861800000000,  // 1789  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  // 1790  f5 = test_zero r3
    56'h10061860000001   // 1791  r3 = add r3, r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h54000060005110,  // 1792  bits1 = store r3  +16
    56'h00000000000001,  // 1793  nop  +1
    56'h70000800000001,  // 1794  return  +1
    // ladder_start
    56'h18005140000000,  // 1795  r0 = add_modular r10, r10
    56'h28044920000000,  // 1796  r2 = square r9
    56'h28000000000000,  // 1797  r0 = square r0
    56'h098a000000000b,  // 1798  r5 = move #0  +11
    56'h18061040000000,  // 1799  r3 = add_modular r2, r2
    56'h20004800000000,  // 1800  r0 = multiply r9, r0
    56'h18001840000000,  // 1801  r0 = add_modular r3, r2
    56'h28040000000000,  // 1802  r2 = square r0
    56'h18000100000001,  // 1803  r0 = add_modular r0, r8  +1
    56'h18060000000001,  // 1804  r3 = add_modular r0, r0  +1
    56'h2808000000000d,  // 1805  r4 = square r0  +13
    56'h1c082000000001,  // 1806  r4 = subtract_modular r4, r0  +1
    56'h1c082000000001,  // 1807  r4 = subtract_modular r4, r0  +1
    56'h1c002000000001,  // 1808  r0 = subtract_modular r4, r0  +1
    56'h28080000000000,  // 1809  r4 = square r0
    56'h200c180000000d,  // 1810  r6 = multiply r3, r0  +13
    56'h70000800000001,  // 1811  return  +1
    // _ladder_end
    56'h20062840000000,  // 1812  r3 = multiply r5, r2
    56'h380800c0000000,  // 1813  f4 = test_zero r6
    56'h18101060000000,  // 1814  r8 = add_modular r2, r3
    56'h280a28a0000000,  // 1815  r5 = square r5
    56'h18104100000000,  // 1816  r8 = add_modular r8, r8
    56'h181230c0000000,  // 1817  r9 = add_modular r6, r6
    56'h18104100000000,  // 1818  r8 = add_modular r8, r8
    56'h18144920000001,  // 1819  r10 = add_modular r9, r9  +1
    56'h200a1060000000,  // 1820  r5 = multiply r2, r3
    56'h18065120000002,  // 1821  r3 = add_modular r10, r9  +2
    56'h08921808000000,  // 1822  r9 = move f4 ? r0 : r3
    56'h1c062060000001,  // 1823  r3 = subtract_modular r4, r3  +1
    56'h200e2860000000,  // 1824  r7 = multiply r5, r3
    56'h1c0a2900000000,  // 1825  r5 = subtract_modular r5, r8
    56'h088e00e8000000,  // 1826  r7 = move f4 ? r7 : r0
    56'h088a2868000000,  // 1827  r5 = move f4 ? r3 : r5
    56'h09900000000000,  // 1828  r8 = move #0
    56'h200628e0000001,  // 1829  r3 = multiply r5, r7  +1
    56'h180a28a0000006,  // 1830  r5 = add_modular r5, r5  +6
    56'h180a28e0000001,  // 1831  r5 = add_modular r5, r7  +1
    56'h088618a8000001,  // 1832  r3 = move f4 ? r5 : r3  +1
    56'h20061920000000,  // 1833  r3 = multiply r3, r9
    56'h0886190c000001,  // 1834  r3 = move f6 ? r8 : r3  +1
    56'h28081860000001,  // 1835  r4 = square r3  +1
    56'h20042060000008,  // 1836  r2 = multiply r4, r3  +8
    56'h0886180c000001,  // 1837  r3 = move f6 ? r0 : r3  +1
    56'h18061860000000,  // 1838  r3 = add_modular r3, r3
    56'h28041860000000,  // 1839  r2 = square r3
    56'h20041840000000,  // 1840  r2 = multiply r3, r2
    56'h2004108000000b,  // 1841  r2 = multiply r2, r4  +11
    56'h20101840000000,  // 1842  r8 = multiply r3, r2
    56'h2006108000000c,  // 1843  r3 = multiply r2, r4  +12
    56'h20000100000000,  // 1844  r0 = multiply r0, r8
    56'h2000310000000c,  // 1845  r0 = multiply r6, r8  +12
    56'h0880100c000000,  // 1846  r0 = move f6 ? r0 : r2
    56'h18120060000000,  // 1847  r9 = add_modular r0, r3
    56'h94040000000001,  // 1848  r2 = negate_modular r0  +1
    56'h08940046000001,  // 1849  r10 = move f3 ? r2 : r0  +1
    56'h70001800000001,  // 1850  return  +1
    // begin_chosen
    56'h50000000002a00,  // 1851  loaded = load operand6
    56'h00000000000000,  // 1852  nop
    56'h0a800000000001,  // 1853  r0 = move loaded  +1
    56'h15840000000700,  // 1854  r2 = subtract r0, #32
    56'h15840000000740   // 1855  r2 = subtract r0, #48
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h38020040000000,  // 1856  f1 = test_zero r2
    56'h38040040000000,  // 1857  f2 = test_zero r2
    56'h15800000000341,  // 1858  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1859  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1860  f2 = test_zero r0  +2
    56'h44020840000380,  // 1861  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1862  f1 = logic f1, f1, 3
    56'h6800000201d281,  // 1863  skip to 1866 unless f1  +1
    56'h74000000000200,  // 1864  report 8
    56'h7c000000000001,  // 1865  halt  +1
    56'h50000000002a00,  // 1866  loaded = load operand6
    56'h00000000000000,  // 1867  nop
    56'h5e820000001002,  // 1868  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1869  sha2_begin c1  +2
    56'h70000800000001,  // 1870  return  +1
    // shifted_right
    56'h1580f0000002c0,  // 1871  r0 = subtract r30, #1
    56'h080203e0000000,  // 1872  r1 = move r31
    56'h34020000000002,  // 1873  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1874  f1 = logic f1, f1, 3
    56'h6800000201d881,  // 1875  skip to 1890 unless f1  +1
    56'h09840000000481,  // 1876  r2 = move constant[18]  +1
    56'h2c001040000000,  // 1877  set_modulus r2, r2
    56'h5c0400000083c0,  // 1878  c2 = count_from r0, 527
    56'h08000020000001,  // 1879  r0 = move r1  +1
    56'h00000000000000,  // 1880  nop
    56'h09840000000000,  // 1881  r2 = move #0
    56'h3c020000000000,  // 1882  f1 = test_odd r0
    56'h098600000002c1,  // 1883  r3 = move #1  +1
    56'h08841062000001,  // 1884  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1885  r2 = subtract_modular r0, r2  +1
    56'h21801000000789,  // 1886  r0 = multiply r2, constant[30]  +9
    56'h6000102001d601,  // 1887  loop c2 to 1880  +1
    56'h00000000000001,  // 1888  nop  +1
    56'h08020000000001,  // 1889  r1 = move r0  +1
    56'h08400020000001,  // 1890  r32 = move r1  +1
    56'h70000800000001,  // 1891  return  +1
    // _begin_mac
    56'h58040000001000,  // 1892  c2 = count 64
    56'h78001460017802,  // 1893  sha2_inner_key c2, mac_key  +2
    56'h50000000002a00,  // 1894  loaded = load operand6
    56'h00000000000000,  // 1895  nop
    56'h5e840000001002,  // 1896  c2 = count_from loaded, 64  +2
    56'h78001420018802,  // 1897  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1898  return  +1
    // _update_key
    56'h58040000001000,  // 1899  c2 = count 64
    56'h780014a0022002,  // 1900  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1901  c2 = count 64
    56'h78001480017802,  // 1902  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1903  loaded = load operand6
    56'h00000000000000,  // 1904  nop
    56'h5e840000001002,  // 1905  c2 = count_from loaded, 64  +2
    56'h78001420022002,  // 1906  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1907  c2 = count 64
    56'h780014a0017802,  // 1908  mac_key = sha2_finish c2  +2
    56'h6c00180001ddc1,  // 1909  call _update_value  +1
    56'h70001000000001,  // 1910  return  +1
    // _update_value
    56'h6c00080001d901,  // 1911  call _begin_mac  +1
    56'h58040000001000,  // 1912  c2 = count 64
    56'h780014a0022002,  // 1913  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1914  c2 = count 64
    56'h78001480017802,  // 1915  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1916  loaded = load operand6
    56'h00000000000000,  // 1917  nop
    56'h5e840000001002,  // 1918  c2 = count_from loaded, 64  +2
    56'h78001420022002   // 1919  sha2_absorb c2, mac_inner  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h58040000001000,  // 1920  c2 = count 64
    56'h780014a0018802,  // 1921  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1922  return  +1
    // reject
    56'h50000000002a00,  // 1923  loaded = load operand6
    56'h00000000000000,  // 1924  nop
    56'h5e840000001002,  // 1925  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1926  sha2_begin c2  +2
    56'h6c00080001d901,  // 1927  call _begin_mac  +1
    56'h58040000000040,  // 1928  c2 = count 1
    56'h78001420017702,  // 1929  sha2_absorb c2, separators  +2
    56'h6c00100001dac1,  // 1930  call _update_key  +1
    56'h70002000000001,  // 1931  return  +1
    // _ladder
    56'h18104100000000,  // 1932  r8 = add_modular r8, r8
    56'h28122080000000,  // 1933  r9 = square r4
    56'h28104100000000,  // 1934  r8 = square r8
    56'h09940000000000,  // 1935  r10 = move #0
    56'h34060060000000,  // 1936  f3 = test_negative r3
    56'h08180140000001,  // 1937  r12 = move r10  +1
    56'h440618600000c7,  // 1938  f3 = logic f3, f3, 3  +7
    56'h18084920000000,  // 1939  r4 = add_modular r9, r9
    56'h20082100000000,  // 1940  r4 = multiply r4, r8
    56'h18082120000000,  // 1941  r4 = add_modular r4, r9
    56'h280e4100000000,  // 1942  r7 = square r8
    56'h180820e0000001,  // 1943  r4 = add_modular r4, r7  +1
    56'h18102080000001,  // 1944  r8 = add_modular r4, r4  +1
    56'h28122080000000,  // 1945  r9 = square r4
    56'h081e0100000007,  // 1946  r15 = move r8  +7
    56'h081c00e0000004,  // 1947  r14 = move r7  +4
    56'h1c124880000001,  // 1948  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  // 1949  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  // 1950  r4 = subtract_modular r9, r4  +1
    56'h28122080000000,  // 1951  r9 = square r4
    56'h20164080000000,  // 1952  r11 = multiply r8, r4
    56'h081a008000000c,  // 1953  r13 = move r4  +12
    56'h6800000601f2c1,  // 1954  skip to 1995 unless f3  +1
    56'h440600000003c0,  // 1955  f3 = logic 15
    56'h5c0400600083c0,  // 1956  c2 = count_from r3, 527
    56'h08060140000000,  // 1957  r3 = move r10
    56'h08080080000000,  // 1958  r4 = move r4
    56'h080e00e0000000,  // 1959  r7 = move r7
    56'h08100100000000,  // 1960  r8 = move r8
    56'h08120120000000,  // 1961  r9 = move r9
    56'h08140160000001,  // 1962  r10 = move r11  +1
    56'h40081000099842,  // 1963  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1964  f5 = logic f4, f3, 6
    56'h0896206a000003,  // 1965  r11 = move f5 ? r3 : r4  +3
    56'h08a0188a000000,  // 1966  r16 = move f5 ? r4 : r3
    56'h18203940000000,  // 1967  r16 = add_modular r7, r10
    56'h20208120000000,  // 1968  r16 = multiply r16, r9
    56'h20165920000000,  // 1969  r11 = multiply r11, r9
    56'h20223a00000000,  // 1970  r17 = multiply r7, r16
    56'h28a080ea00000c,  // 1971  r16 = square f5 ? r7 : r16  +12
    56'h1c248220000000,  // 1972  r18 = subtract_modular r16, r17
    56'h1c245a20000000,  // 1973  r18 = subtract_modular r11, r17
    56'h20168240000000,  // 1974  r11 = multiply r16, r18
    56'h20225a40000000,  // 1975  r17 = multiply r11, r18
    56'h20229220000004,  // 1976  r17 = multiply r18, r17  +4
    56'h20068220000001,  // 1977  r3 = multiply r16, r17  +1
    56'h18169160000001,  // 1978  r11 = add_modular r18, r11  +1
    56'h1c105a00000003,  // 1979  r8 = subtract_modular r11, r16  +3
    56'h18168960000000,  // 1980  r11 = add_modular r17, r11
    56'h18228960000000,  // 1981  r17 = add_modular r17, r11
    56'h28125960000000,  // 1982  r9 = square r11
    56'h20144160000000   // 1983  r10 = multiply r8, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [895:0] Instructions31 = {
    56'h200e8a00000000,  // 1984  r7 = multiply r17, r16
    56'h44062000000300,  // 1985  f3 = logic f4, 12
    56'h18081960000000,  // 1986  r4 = add_modular r3, r11
    56'h6000102001eac1,  // 1987  loop c2 to 1963  +1
    56'h00000000000008,  // 1988  nop  +8
    56'h440618600000c0,  // 1989  f3 = logic f3, f3, 3
    56'h08981886000000,  // 1990  r12 = move f3 ? r4 : r3
    56'h089a2066000000,  // 1991  r13 = move f3 ? r3 : r4
    56'h18063940000000,  // 1992  r3 = add_modular r7, r10
    56'h081e0100000000,  // 1993  r15 = move r8
    56'h089c3866000001,  // 1994  r14 = move f3 ? r3 : r7  +1
    56'h08120180000000,  // 1995  r9 = move r12
    56'h081401a0000000,  // 1996  r10 = move r13
    56'h081601c0000000,  // 1997  r11 = move r14
    56'h081801e0000001,  // 1998  r12 = move r15  +1
    56'h70001800000001   // 1999  return  +1
  };
  karat_rom_page #(.Width(56), .Words(16), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [16429:0] Constants0 = {
    530'h0,  // 0
    530'hf1f803b0c483c30d973d881e7b5bad49778fc383c78f6a70b4fd9a76c9098395,  // 1
    530'haf83c8fc8028f2f20380e7b9937d8927467dd0ecc51a7317af9832aa04fd6e10,  // 2
    530'hec0aa7464ab71cc9fecd18ceb755e0725d3276c2c25a6a8b980562da101d799f,  // 3
    530'hcbb1ef42978662c902d664aeb185600a51b5d581d6f8c9b0ef4287ae23ba4d86,  // 4
    530'h4c1269be87ee64587adba9e45fbd9be0ac26a514fb295c3317ae31db2dd002f3,  // 5
    530'h4a981f989e37b50e856a25e0b8d5cac75402c27edfeb8e79ad2de73536782809,  // 6
    530'hb2853df5daa9698922e0d8975a8725b3b08f9e3738200726baaf2c6b41ac6d76,  // 7
    530'h519d5a41fe0d239b29161ccdb2c16a584086c239f60f454abbfa356f8337bf11,  // 8
    530'hf0d353fcd798fc3e6dfcaa3658020e0db339f1f8e6485efa182357bbf9469011,  // 9
    530'h96ee3e9caf7446d1ffb1003be9bfc8ac79a1854886d96f1e803d256ce030d489,  // 10
    530'h1,  // 11
    530'h42,  // 12
    530'h40,  // 13
    530'h100,  // 14
    530'h3,  // 15
    530'h8,  // 16
    530'h1010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 17
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 18
    530'h10,  // 19
    530'h20f,  // 20
    530'h2,  // 21
    530'h10000,  // 22
    530'h100000000,  // 23
    530'h10000000000000000,  // 24
    530'h100000000000000000000000000000000,  // 25
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 26
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 27
    530'h20,  // 28
    530'h30,  // 29
    530'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 30
  };
  karat_rom_page #(.Width(530), .Words(31), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
