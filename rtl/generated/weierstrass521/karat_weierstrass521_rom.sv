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
    56'h64000000006e01,  //    0  jump zeroize  +1
    56'h64000000006d41,  //    1  jump abort  +1
    56'h64000000007101,  //    2  jump erase  +1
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
    56'h6c000800007201,  //   20  call point_mul  +1
    56'h7c000000000001,  //   21  halt  +1
    // ecdsa_sign
    56'h6c000000007d01,  //   22  call given_digest  +1
    56'h6c000000008041,  //   23  call sign  +1
    56'h7c000000000001,  //   24  halt  +1
    // ecdsa_sign_with_nonce
    56'h50000000000010,  //   25  loaded = load nonce  +16
    56'h09800000000000,  //   26  r0 = move #0
    56'h0a820000000000,  //   27  r1 = move loaded
    56'h54000000000010,  //   28  nonce = store r0  +16
    56'h08000020000001,  //   29  r0 = move r1  +1
    56'h6c001000009041,  //   30  call _require_scalar  +1
    56'h6c000000007d01,  //   31  call given_digest  +1
    56'h08020020000001,  //   32  r1 = move r1  +1
    56'h6c000800009341,  //   33  call _sign  +1
    56'h44020800000300,  //   34  f1 = logic f1, 12
    56'h440208200000c0,  //   35  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   36  report f1, 7
    56'h7c000000000001,  //   37  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   38  report 7
    56'h6c000000007d01,  //   39  call given_digest  +1
    56'h6c00000000d281,  //   40  call verify  +1
    56'h7c000000000001,  //   41  halt  +1
    // hash
    56'h6c000000011301,  //   42  call absorb_message  +1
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
    56'h6c000000007d01,  //   59  call given_digest  +1
    56'h6c000000011741,  //   60  call sign_deterministically  +1
    56'h7c000000000001,  //   61  halt  +1
    // ecdsa_sign_message
    56'h6c001000013b81,  //   62  call hashed_message  +1
    56'h6c000000008041   //   63  call sign  +1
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
    56'h6c001000009041,  //   70  call _require_scalar  +1
    56'h6c001000013b81,  //   71  call hashed_message  +1
    56'h08020020000001,  //   72  r1 = move r1  +1
    56'h6c000800009341,  //   73  call _sign  +1
    56'h44020800000300,  //   74  f1 = logic f1, 12
    56'h440208200000c0,  //   75  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   76  report f1, 7
    56'h7c000000000001,  //   77  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000013b81,  //   78  call hashed_message  +1
    56'h6c000000011741,  //   79  call sign_deterministically  +1
    56'h7c000000000001,  //   80  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //   81  report 7
    56'h6c001000013b81,  //   82  call hashed_message  +1
    56'h6c00000000d281,  //   83  call verify  +1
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
    56'h6c002000014081,  //  252  call _multiply_generator  +1
    56'h7c000000000001,  //  253  halt  +1
    // ecdsa_public
    56'h6c002000014081,  //  254  call _multiply_generator  +1
    56'h7c000000000001   //  255  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    // ecdh_generate
    56'h6c000000014341,  //  256  call _generate_on_curve  +1
    56'h7c000000000001,  //  257  halt  +1
    // ecdsa_generate
    56'h6c000000014341,  //  258  call _generate_on_curve  +1
    56'h7c000000000001,  //  259  halt  +1
    // curve_comb
    56'h6c0018000159c1,  //  260  call _modulo_p  +1
    56'h08000040000001,  //  261  r0 = move r2  +1
    56'h080a0000000001,  //  262  r5 = move r0  +1
    56'h6c001000015d41,  //  263  call law  +1
    56'h08020060000000,  //  264  r1 = move r3
    56'h08100080000000,  //  265  r8 = move r4
    56'h219200000002c0,  //  266  r9 = multiply r0, #1
    56'h50000000025010,  //  267  loaded = load gx  +16
    56'h09940000000000,  //  268  r10 = move #0
    56'h0a840000000000,  //  269  r2 = move loaded
    56'h58020000000040,  //  270  c1 = count 1
    56'h20161000000000,  //  271  r11 = multiply r2, r0
    56'h50000000025810,  //  272  loaded = load gy  +16
    56'h00000000000000,  //  273  nop
    56'h0a840000000001,  //  274  r2 = move loaded  +1
    56'h2018100000000d,  //  275  r12 = multiply r2, r0  +13
    56'h099a0000000000,  //  276  r13 = move #0
    56'h54000140003d40,  //  277  comb = store r10
    56'h540001a0003d80,  //  278  comb_entry = store r13
    56'h58040000000100,  //  279  c2 = count 4
    56'h4008000007a800,  //  280  f4 = test_bit comb
    56'h4006000007b100,  //  281  f3 = test_bit comb_entry, 4
    56'h4002000007b0c0,  //  282  f1 = test_bit comb_entry, 3
    56'h4004000007b080,  //  283  f2 = test_bit comb_entry, 2
    56'h4008000007b040,  //  284  f4 = test_bit comb_entry, 1
    56'h4006000007b000,  //  285  f3 = test_bit comb_entry
    56'h48002000000300,  //  286  index = start_index f4, 12
    56'h4c001800000300,  //  287  index = extend_index f3, 12
    56'h4c000800000300,  //  288  index = extend_index f1, 12
    56'h4c001000000300,  //  289  index = extend_index f2, 12
    56'h4c002000000300,  //  290  index = extend_index f4, 12
    56'h4c001800000300,  //  291  index = extend_index f3, 12
    56'h54000160040010,  //  292  comb_x = store r11  +16
    56'h54000180040450,  //  293  comb_y = store r12  +16
    56'h54000120040890,  //  294  comb_z = store r9  +16
    56'h081c0160000000,  //  295  r14 = move r11
    56'h081e0180000000,  //  296  r15 = move r12
    56'h08200120000001,  //  297  r16 = move r9  +1
    56'h100069a0000000,  //  298  r0 = add r13, r13
    56'h58060000000ac0,  //  299  c3 = count 43
    56'h118000000002c0,  //  300  r0 = add r0, #1
    56'h082201c0000000,  //  301  r17 = move r14
    56'h54000000003d80,  //  302  comb_entry = store r0
    56'h082401e0000000,  //  303  r18 = move r15
    56'h08260200000001,  //  304  r19 = move r16  +1
    56'h28009a60000000,  //  305  r0 = square r19
    56'h20048a60000000,  //  306  r2 = multiply r17, r19
    56'h28069240000004,  //  307  r3 = square r18  +4
    56'h28048a20000004,  //  308  r2 = square r17  +4
    56'h20088a40000001,  //  309  r4 = multiply r17, r18  +1
    56'h200a0800000001,  //  310  r5 = multiply r1, r0  +1
    56'h18001040000000,  //  311  r0 = add_modular r2, r2
    56'h20004000000001,  //  312  r0 = multiply r8, r0  +1
    56'h20080800000004,  //  313  r4 = multiply r1, r0  +4
    56'h20009260000000,  //  314  r0 = multiply r18, r19
    56'h180a1040000001,  //  315  r5 = add_modular r2, r2  +1
    56'h18042840000000,  //  316  r2 = add_modular r5, r2
    56'h1c0c10a0000001,  //  317  r6 = subtract_modular r2, r5  +1
    56'h20044000000000,  //  318  r2 = multiply r8, r0
    56'h200608c0000000   //  319  r3 = multiply r1, r6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h18002080000000,  //  320  r0 = add_modular r4, r4
    56'h18040080000000,  //  321  r2 = add_modular r0, r4
    56'h180810a0000000,  //  322  r4 = add_modular r2, r5
    56'h1c0a1840000000,  //  323  r5 = subtract_modular r3, r2
    56'h20000080000000,  //  324  r0 = multiply r0, r4
    56'h200400a0000001,  //  325  r2 = multiply r0, r5  +1
    56'h18000000000000,  //  326  r0 = add_modular r0, r0
    56'h18041840000001,  //  327  r2 = add_modular r3, r2  +1
    56'h20060040000000,  //  328  r3 = multiply r0, r2
    56'h200810a0000002,  //  329  r4 = multiply r2, r5  +2
    56'h18041060000001,  //  330  r2 = add_modular r2, r3  +1
    56'h20000040000000,  //  331  r0 = multiply r0, r2
    56'h20002040000009,  //  332  r0 = multiply r4, r2  +9
    56'h18261800000002,  //  333  r19 = add_modular r3, r0  +2
    56'h1c221000000000,  //  334  r17 = subtract_modular r2, r0
    56'h18242000000000,  //  335  r18 = add_modular r4, r0
    56'h60001820004c41,  //  336  loop c3 to 305  +1
    56'h50000000003d80,  //  337  loaded = load comb_entry
    56'h00000000000000,  //  338  nop
    56'h0aa80000000001,  //  339  r20 = move loaded  +1
    56'h5c0602800007c0,  //  340  c3 = count_from r20, 31
    56'h082a0280000001,  //  341  r21 = move r20  +1
    56'h540002a0003d80,  //  342  comb_entry = store r21
    56'h4008000007a801,  //  343  f4 = test_bit comb  +1
    56'h4006000007b140,  //  344  f3 = test_bit comb_entry, 5
    56'h4002000007b100,  //  345  f1 = test_bit comb_entry, 4
    56'h4004000007b0c0,  //  346  f2 = test_bit comb_entry, 3
    56'h4008000007b080,  //  347  f4 = test_bit comb_entry, 2
    56'h4006000007b040,  //  348  f3 = test_bit comb_entry, 1
    56'h48002000000300,  //  349  index = start_index f4, 12
    56'h4c001800000300,  //  350  index = extend_index f3, 12
    56'h4c000800000300,  //  351  index = extend_index f1, 12
    56'h4c001000000300,  //  352  index = extend_index f2, 12
    56'h4c002000000300,  //  353  index = extend_index f4, 12
    56'h4c001800000300,  //  354  index = extend_index f3, 12
    56'h50000000040010,  //  355  loaded = load comb_x  +16
    56'h4002000007b000,  //  356  f1 = test_bit comb_entry
    56'h0a880000000000,  //  357  r4 = move loaded
    56'h50000000040450,  //  358  loaded = load comb_y  +16
    56'h94000240000000,  //  359  r0 = negate_modular r18
    56'h0a8a0000000000,  //  360  r5 = move loaded
    56'h50000000040890,  //  361  loaded = load comb_z  +16
    56'h088c0242000000,  //  362  r6 = move f1 ? r18 : r0
    56'h0a8e0000000000,  //  363  r7 = move loaded
    56'h082c0220000000,  //  364  r22 = move r17
    56'h082e0260000000,  //  365  r23 = move r19
    56'h08300020000000,  //  366  r24 = move r1
    56'h08320100000001,  //  367  r25 = move r8  +1
    56'h6c000800016001,  //  368  call added  +1
    56'h4008000007a800,  //  369  f4 = test_bit comb
    56'h4006000007b100,  //  370  f3 = test_bit comb_entry, 4
    56'h4002000007b0c0,  //  371  f1 = test_bit comb_entry, 3
    56'h4004000007b080,  //  372  f2 = test_bit comb_entry, 2
    56'h4008000007b040,  //  373  f4 = test_bit comb_entry, 1
    56'h4006000007b000,  //  374  f3 = test_bit comb_entry
    56'h48002000000300,  //  375  index = start_index f4, 12
    56'h4c001800000300,  //  376  index = extend_index f3, 12
    56'h4c000800000300,  //  377  index = extend_index f1, 12
    56'h4c001000000300,  //  378  index = extend_index f2, 12
    56'h4c002000000300,  //  379  index = extend_index f4, 12
    56'h4c001800000300,  //  380  index = extend_index f3, 12
    56'h54000040040010,  //  381  comb_x = store r2  +16
    56'h54000060040450,  //  382  comb_y = store r3  +16
    56'h54000000040890   //  383  comb_z = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h50000000003d80,  //  384  loaded = load comb_entry
    56'h00000000000000,  //  385  nop
    56'h0a800000000001,  //  386  r0 = move loaded  +1
    56'h15aa00000002c1,  //  387  r21 = subtract r0, #1  +1
    56'h60001820005581,  //  388  loop c3 to 342  +1
    56'h081c0220000000,  //  389  r14 = move r17
    56'h081e0240000000,  //  390  r15 = move r18
    56'h08200260000000,  //  391  r16 = move r19
    56'h081a0280000001,  //  392  r13 = move r20  +1
    56'h60001020004a81,  //  393  loop c2 to 298  +1
    56'h58040000000ac0,  //  394  c2 = count 43
    56'h080001c0000000,  //  395  r0 = move r14
    56'h080401e0000000,  //  396  r2 = move r15
    56'h08060200000001,  //  397  r3 = move r16  +1
    56'h28081860000000,  //  398  r4 = square r3
    56'h200a0060000000,  //  399  r5 = multiply r0, r3
    56'h280c1040000004,  //  400  r6 = square r2  +4
    56'h280a0000000004,  //  401  r5 = square r0  +4
    56'h200e0040000001,  //  402  r7 = multiply r0, r2  +1
    56'h201a0880000001,  //  403  r13 = multiply r1, r4  +1
    56'h180828a0000000,  //  404  r4 = add_modular r5, r5
    56'h20084080000001,  //  405  r4 = multiply r8, r4  +1
    56'h200e0880000004,  //  406  r7 = multiply r1, r4  +4
    56'h20081060000000,  //  407  r4 = multiply r2, r3
    56'h181a28a0000001,  //  408  r13 = add_modular r5, r5  +1
    56'h180a68a0000000,  //  409  r5 = add_modular r13, r5
    56'h1c1c29a0000001,  //  410  r14 = subtract_modular r5, r13  +1
    56'h200a4080000000,  //  411  r5 = multiply r8, r4
    56'h200c09c0000000,  //  412  r6 = multiply r1, r14
    56'h180838e0000000,  //  413  r4 = add_modular r7, r7
    56'h180a20e0000000,  //  414  r5 = add_modular r4, r7
    56'h180e29a0000000,  //  415  r7 = add_modular r5, r13
    56'h1c1a30a0000000,  //  416  r13 = subtract_modular r6, r5
    56'h200820e0000000,  //  417  r4 = multiply r4, r7
    56'h200a21a0000001,  //  418  r5 = multiply r4, r13  +1
    56'h18082080000000,  //  419  r4 = add_modular r4, r4
    56'h180a30a0000001,  //  420  r5 = add_modular r6, r5  +1
    56'h200c20a0000000,  //  421  r6 = multiply r4, r5
    56'h200e29a0000002,  //  422  r7 = multiply r5, r13  +2
    56'h180a28c0000001,  //  423  r5 = add_modular r5, r6  +1
    56'h200820a0000000,  //  424  r4 = multiply r4, r5
    56'h200838a0000009,  //  425  r4 = multiply r7, r5  +9
    56'h18063080000002,  //  426  r3 = add_modular r6, r4  +2
    56'h1c002880000000,  //  427  r0 = subtract_modular r5, r4
    56'h18043880000000,  //  428  r2 = add_modular r7, r4
    56'h60001020006381,  //  429  loop c2 to 398  +1
    56'h099400000002c0,  //  430  r10 = move #1
    56'h08160000000000,  //  431  r11 = move r0
    56'h08180040000000,  //  432  r12 = move r2
    56'h08120060000001,  //  433  r9 = move r3  +1
    56'h60000820004501,  //  434  loop c1 to 276  +1
    56'h74000400000040,  //  435  report 1
    56'h7c000000000001,  //  436  halt  +1
    // abort
    56'h6c000000016a41,  //  437  call clear_working_values  +1
    56'h74000000000140,  //  438  report 5
    56'h7c000000000001,  //  439  halt  +1
    // zeroize
    56'h6c000000016a41,  //  440  call clear_working_values  +1
    56'h54000000001490,  //  441  operand0 = store r0  +16
    56'h540000000018d0,  //  442  operand1 = store r0  +16
    56'h54000000001d10,  //  443  operand2 = store r0  +16
    56'h54000000002150,  //  444  operand3 = store r0  +16
    56'h54000000002590,  //  445  operand4 = store r0  +16
    56'h540000000029c0,  //  446  operand5 = store r0
    56'h54000000002a00   //  447  operand6 = store r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h54000000009010,  //  448  key = store r0  +16
    56'h00000000000001,  //  449  nop  +1
    56'h74000000000180,  //  450  report 6
    56'h7c000000000001,  //  451  halt  +1
    // erase
    56'h09800000000001,  //  452  r0 = move #0  +1
    56'h54000000009010,  //  453  key = store r0  +16
    56'h00000000000001,  //  454  nop  +1
    56'h7c000000000001,  //  455  halt  +1
    // point_mul
    56'h50000000009010,  //  456  loaded = load key  +16
    56'h00000000000000,  //  457  nop
    56'h0a820000000000,  //  458  r1 = move loaded
    56'h50000000022010,  //  459  loaded = load n  +16
    56'h00000000000000,  //  460  nop
    56'h16800800000001,  //  461  r0 = subtract r1, loaded  +1
    56'h34020000000002,  //  462  f1 = test_negative r0  +2
    56'h44020820000300,  //  463  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  464  f1 = logic f1, f1, 3
    56'h68000002007501,  //  465  skip to 468 unless f1  +1
    56'h740000000001c0,  //  466  report 7
    56'h7c000000000001,  //  467  halt  +1
    56'h6c0018000159c1,  //  468  call _modulo_p  +1
    56'h08260040000000,  //  469  r19 = move r2
    56'h08280000000000,  //  470  r20 = move r0
    56'h08160260000001,  //  471  r11 = move r19  +1
    56'h6c001000018a01,  //  472  call given_point  +1
    56'h080c0060000000,  //  473  r6 = move r3
    56'h082a0080000000,  //  474  r21 = move r4
    56'h080e0260000000,  //  475  r7 = move r19
    56'h08080020000001,  //  476  r4 = move r1  +1
    56'h6c001000019ac1,  //  477  call multiple  +1
    56'h08000000000000,  //  478  r0 = move r0
    56'h08040040000000,  //  479  r2 = move r2
    56'h30009860000000,  //  480  divider = divide r19, r3
    56'h5c040280008342,  //  481  c2 = count_from r20, 525  +2
    56'h00000000000004,  //  482  nop  +4
    56'h60001060007881,  //  483  loop c2 to 482  +1
    56'h00000000000001,  //  484  nop  +1
    56'h04020000000000,  //  485  r1 = quotient divider
    56'h38020020000000,  //  486  f1 = test_zero r1
    56'h218208000002c1,  //  487  r1 = multiply r1, #1  +1
    56'h44020820000300,  //  488  f1 = logic f1, f1, 12
    56'h440408200000ca,  //  489  f2 = logic f1, f1, 3  +10
    56'h20000020000000,  //  490  r0 = multiply r0, r1
    56'h2000102000000c,  //  491  r0 = multiply r2, r1  +12
    56'h08000000000000,  //  492  r0 = move r0
    56'h08020000000000,  //  493  r1 = move r0
    56'h54000000002a50,  //  494  result0 = store r0  +16
    56'h54000020002e90,  //  495  result1 = store r1  +16
    56'h00000000000001,  //  496  nop  +1
    56'h74000064000040,  //  497  report f2, 1
    56'h74000002000280,  //  498  report f1, 10
    56'h70000800000001,  //  499  return  +1
    // given_digest
    56'h500000000029c0,  //  500  loaded = load operand5
    56'h00000000000000,  //  501  nop
    56'h0a800000000001,  //  502  r0 = move loaded  +1
    56'h15800000000301,  //  503  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  504  f1 = test_zero r0  +2
    56'h440208200000c0,  //  505  f1 = logic f1, f1, 3
    56'h68000002008001,  //  506  skip to 512 unless f1  +1
    56'h6c00080001a1c1,  //  507  call _digest_misfits  +1
    56'h44020800000300,  //  508  f1 = logic f1, 12
    56'h68000002008001,  //  509  skip to 512 unless f1  +1
    56'h74000000000200,  //  510  report 8
    56'h7c000000000001   //  511  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h70000000000001,  //  512  return  +1
    // sign
    56'h58020000000800,  //  513  c1 = count 32
    56'h78000a0000f702,  //  514  noise = entropy c1  +2
    56'h58020000001000,  //  515  c1 = count 64
    56'h78000c00000002,  //  516  sha2_begin c1  +2
    56'h58020000000800,  //  517  c1 = count 32
    56'h78000c2000f702,  //  518  sha2_absorb c1, noise  +2
    56'h58020000001080,  //  519  c1 = count 66
    56'h78000c20024002,  //  520  sha2_absorb c1, key  +2
    56'h58020000000100,  //  521  c1 = count 4
    56'h78000c2000a702,  //  522  sha2_absorb c1, operand5  +2
    56'h58020000001080,  //  523  c1 = count 66
    56'h78000c20009602,  //  524  sha2_absorb c1, operand4  +2
    56'h50000000022010,  //  525  loaded = load n  +16
    56'h58020000001080,  //  526  c1 = count 66
    56'h0a800000000001,  //  527  r0 = move loaded  +1
    56'h540000000036d0,  //  528  curve_value = store r0  +16
    56'h00000000000001,  //  529  nop  +1
    56'h78000c2000db02,  //  530  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  //  531  loaded = load gx  +16
    56'h58020000001080,  //  532  c1 = count 66
    56'h0a800000000001,  //  533  r0 = move loaded  +1
    56'h540000000036d0,  //  534  curve_value = store r0  +16
    56'h00000000000001,  //  535  nop  +1
    56'h78000c2000db02,  //  536  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  //  537  c1 = count 64
    56'h78000ca000ff02,  //  538  hedge = sha2_finish c1  +2
    56'h58020000001000,  //  539  c1 = count 64
    56'h78000c00000002,  //  540  sha2_begin c1  +2
    56'h58020000001000,  //  541  c1 = count 64
    56'h78000c2000ff02,  //  542  sha2_absorb c1, hedge  +2
    56'h58020000001000,  //  543  c1 = count 64
    56'h78000ca0010f02,  //  544  drawn_nonce = sha2_finish c1  +2
    56'h58020000001000,  //  545  c1 = count 64
    56'h78000c00000002,  //  546  sha2_begin c1  +2
    56'h58020000001000,  //  547  c1 = count 64
    56'h78000c2000ff02,  //  548  sha2_absorb c1, hedge  +2
    56'h58020000001000,  //  549  c1 = count 64
    56'h78000c2000ff02,  //  550  sha2_absorb c1, hedge  +2
    56'h58020000000300,  //  551  c1 = count 12
    56'h78000ca0011f02,  //  552  drawn_nonce = sha2_finish c1, 64  +2
    56'h09800000000000,  //  553  r0 = move #0
    56'h098200000002c1,  //  554  r1 = move #1  +1
    56'h6c00100001ac81,  //  555  call modulo_n  +1
    56'h94040020000001,  //  556  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  557  set_modulus r2, r0
    56'h50000000023800,  //  558  loaded = load n_top_bit
    56'h08040000000000,  //  559  r2 = move r0
    56'h0a860000000000,  //  560  r3 = move loaded
    56'h08060000000000,  //  561  r3 = move r0
    56'h11881800000341,  //  562  r4 = add r3, #64  +1
    56'h5c0200800093c2,  //  563  c1 = count_from r4, 591  +2
    56'h18081060000000,  //  564  r4 = add_modular r2, r3
    56'h40020800087801,  //  565  f1 = test_bit c1, drawn_nonce  +1
    56'h18042080000000,  //  566  r2 = add_modular r4, r4
    56'h08860022000000,  //  567  r3 = move f1 ? r1 : r0
    56'h60000820008d01,  //  568  loop c1 to 564  +1
    56'h18001060000001,  //  569  r0 = add_modular r2, r3  +1
    56'h6c00100001ac81,  //  570  call modulo_n  +1
    56'h18020020000001,  //  571  r1 = add_modular r0, r1  +1
    56'h6c000800009341,  //  572  call _sign  +1
    56'h44020800000300,  //  573  f1 = logic f1, 12
    56'h440208200000c0,  //  574  f1 = logic f1, f1, 3
    56'h74000002000380   //  575  report f1, 14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h70000000000001,  //  576  return  +1
    // _require_scalar
    56'h50000000022010,  //  577  loaded = load n  +16
    56'h38020000000000,  //  578  f1 = test_zero r0
    56'h16800000000001,  //  579  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  580  f2 = test_negative r0
    56'h440208200000c1,  //  581  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  582  f1 = logic f2, f1, 8
    56'h44020820000300,  //  583  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  584  f1 = logic f1, f1, 3
    56'h68000002009301,  //  585  skip to 588 unless f1  +1
    56'h740000000001c0,  //  586  report 7
    56'h7c000000000001,  //  587  halt  +1
    56'h70001000000001,  //  588  return  +1
    // _sign
    56'h50000000009010,  //  589  loaded = load key  +16
    56'h00000000000000,  //  590  nop
    56'h0aac0000000001,  //  591  r22 = move loaded  +1
    56'h080002c0000001,  //  592  r0 = move r22  +1
    56'h6c001000009041,  //  593  call _require_scalar  +1
    56'ha8020000000000,  //  594  f1 = test_comb
    56'h080e0020000001,  //  595  r7 = move r1  +1
    56'h6800000200c301,  //  596  skip to 780 unless f1  +1
    56'h6c00100001ac81,  //  597  call modulo_n  +1
    56'h098000000002c1,  //  598  r0 = move #1  +1
    56'h20000260000000,  //  599  r0 = multiply r0, r19
    56'h50000000022010,  //  600  loaded = load n  +16
    56'h1d8000000002c1,  //  601  r0 = subtract_modular r0, #1  +1
    56'h18003800000001,  //  602  r0 = add_modular r7, r0  +1
    56'h3c020000000000,  //  603  f1 = test_odd r0
    56'h12840000000001,  //  604  r2 = add r0, loaded  +1
    56'h54800042004890,  //  605  comb_digits = store f1 ? r2 : r0  +16
    56'h00000000000001,  //  606  nop  +1
    56'h6c0018000159c1,  //  607  call _modulo_p  +1
    56'h08100040000000,  //  608  r8 = move r2
    56'h08120000000000,  //  609  r9 = move r0
    56'h080a0100000001,  //  610  r5 = move r8  +1
    56'h6c001000015d41,  //  611  call law  +1
    56'h08060060000000,  //  612  r3 = move r3
    56'h08080080000000,  //  613  r4 = move r4
    56'h098a0000000000,  //  614  r5 = move #0
    56'h58040000000ac0,  //  615  c2 = count 43
    56'h080c0100000000,  //  616  r6 = move r8
    56'h081400a0000001,  //  617  r10 = move r5  +1
    56'h40021000091040,  //  618  f1 = test_bit c2, comb_digits, 1
    56'h40081000091b40,  //  619  f4 = test_bit c2, comb_digits, 45
    56'h40041000092640,  //  620  f2 = test_bit c2, comb_digits, 89
    56'h44060000000000,  //  621  f3 = logic
    56'h40061000093c40,  //  622  f3 = test_bit c2, comb_digits, 177
    56'h48001800000300,  //  623  index = start_index f3, 12
    56'h4c002020000240,  //  624  index = extend_index f4, f1, 9
    56'h4c001020000240,  //  625  index = extend_index f2, f1, 9
    56'h40041000093140,  //  626  f2 = test_bit c2, comb_digits, 133
    56'h40041000095d40,  //  627  f2 = test_bit c2, comb_digits, 309
    56'h40061000094740,  //  628  f3 = test_bit c2, comb_digits, 221
    56'h4c001020000240,  //  629  index = extend_index f2, f1, 9
    56'h4c001820000240,  //  630  index = extend_index f3, f1, 9
    56'h4c001820000240,  //  631  index = extend_index f3, f1, 9
    56'h50000000040010,  //  632  loaded = load comb_x  +16
    56'h40061000097340,  //  633  f3 = test_bit c2, comb_digits, 397
    56'h0a960000000000,  //  634  r11 = move loaded
    56'h50000000040450,  //  635  loaded = load comb_y  +16
    56'h40081000095240,  //  636  f4 = test_bit c2, comb_digits, 265
    56'h0a980000000000,  //  637  r12 = move loaded
    56'h50000000040890,  //  638  loaded = load comb_z  +16
    56'h400a1000098940   //  639  f5 = test_bit c2, comb_digits, 485
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h400c1000096840,  //  640  f6 = test_bit c2, comb_digits, 353
    56'h440e00000003c0,  //  641  f7 = logic 15
    56'h40041000097e40,  //  642  f2 = test_bit c2, comb_digits, 441
    56'h48003800000300,  //  643  index = start_index f7, 12
    56'h4c001080000240,  //  644  index = extend_index f2, f4, 9
    56'h4c003080000240,  //  645  index = extend_index f6, f4, 9
    56'h4c001880000240,  //  646  index = extend_index f3, f4, 9
    56'h0a9a0000000000,  //  647  r13 = move loaded
    56'h4c001080000240,  //  648  index = extend_index f2, f4, 9
    56'h4c002880000240,  //  649  index = extend_index f5, f4, 9
    56'h50000000040010,  //  650  loaded = load comb_x  +16
    56'h281e5140000000,  //  651  r15 = square r10
    56'h0a9c0000000000,  //  652  r14 = move loaded
    56'h50000000040450,  //  653  loaded = load comb_y  +16
    56'h20222940000000,  //  654  r17 = multiply r5, r10
    56'h20243140000000,  //  655  r18 = multiply r6, r10
    56'h282a28a0000000,  //  656  r21 = square r5
    56'h202e19e0000000,  //  657  r23 = multiply r3, r15
    56'h0aa00000000000,  //  658  r16 = move loaded
    56'h50000000040890,  //  659  loaded = load comb_z  +16
    56'h1c1eaae0000000,  //  660  r15 = subtract_modular r21, r23
    56'h203021e0000000,  //  661  r24 = multiply r4, r15
    56'h203219e0000000,  //  662  r25 = multiply r3, r15
    56'h201e59c0000001,  //  663  r15 = multiply r11, r14  +1
    56'h0a9e0000000000,  //  664  r15 = move loaded
    56'h94300200000000,  //  665  r24 = negate_modular r16
    56'h183259a0000000,  //  666  r25 = add_modular r11, r13
    56'h202269e0000000,  //  667  r17 = multiply r13, r15
    56'h08a0c208000000,  //  668  r16 = move f4 ? r16 : r24
    56'h94300180000000,  //  669  r24 = negate_modular r12
    56'h181871e0000000,  //  670  r12 = add_modular r14, r15
    56'h0898c182000000,  //  671  r12 = move f1 ? r12 : r24
    56'h2034c980000000,  //  672  r26 = multiply r25, r12
    56'h20366200000001,  //  673  r27 = multiply r12, r16  +1
    56'h182281e0000000,  //  674  r17 = add_modular r16, r15
    56'h181a8a20000000,  //  675  r13 = add_modular r17, r17
    56'h183461a0000000,  //  676  r26 = add_modular r12, r13
    56'h203819a0000000,  //  677  r28 = multiply r3, r13
    56'h201cd220000004,  //  678  r14 = multiply r26, r17  +4
    56'h20161a20000000,  //  679  r11 = multiply r3, r17
    56'h20182220000000,  //  680  r12 = multiply r4, r17
    56'h18387a20000001,  //  681  r28 = add_modular r15, r17  +1
    56'h1c34d380000001,  //  682  r26 = subtract_modular r26, r28  +1
    56'h201a1b40000000,  //  683  r13 = multiply r3, r26
    56'h281c30c0000000,  //  684  r14 = square r6
    56'h18167200000000,  //  685  r11 = add_modular r14, r16
    56'h18185980000000,  //  686  r12 = add_modular r11, r12
    56'h1820aaa0000000,  //  687  r16 = add_modular r21, r21
    56'h183a79e0000000,  //  688  r29 = add_modular r15, r15
    56'h202e28c0000000,  //  689  r23 = multiply r5, r6
    56'h201e6160000000,  //  690  r15 = multiply r12, r11
    56'h182082a0000000,  //  691  r16 = add_modular r16, r21
    56'h1820da20000000,  //  692  r16 = add_modular r27, r17
    56'h182282e0000000,  //  693  r17 = add_modular r16, r23
    56'h182ae9e0000000,  //  694  r21 = add_modular r29, r15
    56'h20342340000000,  //  695  r26 = multiply r4, r26
    56'h203021a0000000,  //  696  r24 = multiply r4, r13
    56'h1c187200000000,  //  697  r12 = subtract_modular r14, r16
    56'h181a61a0000000,  //  698  r13 = add_modular r12, r13
    56'h1c207960000000,  //  699  r16 = subtract_modular r15, r11
    56'h1820d9a0000000,  //  700  r16 = add_modular r27, r13
    56'h20361a00000000,  //  701  r27 = multiply r3, r16
    56'h20386200000000,  //  702  r28 = multiply r12, r16
    56'h181a7b60000000   //  703  r13 = add_modular r15, r27
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h1c2ed9a0000000,  //  704  r23 = subtract_modular r27, r13
    56'h181abae0000000,  //  705  r13 = add_modular r23, r23
    56'h1c1e79a0000000,  //  706  r15 = subtract_modular r15, r13
    56'h20186a20000000,  //  707  r12 = multiply r13, r17
    56'h201e7ae0000000,  //  708  r15 = multiply r15, r23
    56'h1816c380000000,  //  709  r11 = add_modular r24, r28
    56'h1824a960000000,  //  710  r18 = add_modular r21, r11
    56'h182a9240000000,  //  711  r21 = add_modular r18, r18
    56'h181e7160000000,  //  712  r15 = add_modular r14, r11
    56'h201a7a40000000,  //  713  r13 = multiply r15, r18
    56'h202aa9e0000002,  //  714  r21 = multiply r21, r15  +2
    56'h1c167160000000,  //  715  r11 = subtract_modular r14, r11
    56'h181cd360000000,  //  716  r14 = add_modular r26, r27
    56'h201c7960000000,  //  717  r14 = multiply r15, r11
    56'h202461c0000003,  //  718  r18 = multiply r12, r14  +3
    56'h1816c320000000,  //  719  r11 = add_modular r24, r25
    56'h20166960000000,  //  720  r11 = multiply r13, r11
    56'h201ea960000001,  //  721  r15 = multiply r21, r11  +1
    56'h1818e1a0000000,  //  722  r12 = add_modular r28, r13
    56'h181aa980000001,  //  723  r13 = add_modular r21, r12  +1
    56'h20206980000000,  //  724  r16 = multiply r13, r12
    56'h202291c0000004,  //  725  r17 = multiply r18, r14  +4
    56'h202482e0000000,  //  726  r18 = multiply r16, r23
    56'h20228960000000,  //  727  r17 = multiply r17, r11
    56'h1c167a40000000,  //  728  r11 = subtract_modular r15, r18
    56'h1c1e59e0000000,  //  729  r15 = subtract_modular r11, r15
    56'h18205980000000,  //  730  r16 = add_modular r11, r12
    56'h182279a0000000,  //  731  r17 = add_modular r15, r13
    56'h201e7960000000,  //  732  r15 = multiply r15, r11
    56'h20228a00000004,  //  733  r17 = multiply r17, r16  +4
    56'h20222200000000,  //  734  r17 = multiply r4, r16
    56'h20181a00000000,  //  735  r12 = multiply r3, r16
    56'h181c9220000000,  //  736  r14 = add_modular r18, r17
    56'h18167220000000,  //  737  r11 = add_modular r14, r17
    56'h181e59c0000000,  //  738  r15 = add_modular r11, r14
    56'h18227960000000,  //  739  r17 = add_modular r15, r11
    56'h201659c0000000,  //  740  r11 = multiply r11, r14
    56'h201a89e0000000,  //  741  r13 = multiply r17, r15
    56'h18247a00000001,  //  742  r18 = add_modular r15, r16  +1
    56'h1c228a40000001,  //  743  r17 = subtract_modular r17, r18  +1
    56'h201c1a20000000,  //  744  r14 = multiply r3, r17
    56'h201c2220000000,  //  745  r14 = multiply r4, r17
    56'h181c7180000000,  //  746  r14 = add_modular r14, r12
    56'h182479e0000000,  //  747  r18 = add_modular r15, r15
    56'h1c167980000000,  //  748  r11 = subtract_modular r15, r12
    56'h181659a0000000,  //  749  r11 = add_modular r11, r13
    56'h201a1960000000,  //  750  r13 = multiply r3, r11
    56'h202059c0000000,  //  751  r16 = multiply r11, r14
    56'h181c91e0000000,  //  752  r14 = add_modular r18, r15
    56'h18187960000000,  //  753  r12 = add_modular r15, r11
    56'h18187180000000,  //  754  r12 = add_modular r14, r12
    56'h1c1a6980000001,  //  755  r13 = subtract_modular r13, r12  +1
    56'h20166980000000,  //  756  r11 = multiply r13, r12
    56'h181e89c0000001,  //  757  r15 = add_modular r17, r14  +1
    56'h1c2259e0000001,  //  758  r17 = subtract_modular r11, r15  +1
    56'h20186a20000001,  //  759  r12 = multiply r13, r17  +1
    56'h18165a00000000,  //  760  r11 = add_modular r11, r16
    56'h181659e0000000,  //  761  r11 = add_modular r11, r15
    56'h1c1a8160000000,  //  762  r13 = subtract_modular r16, r11
    56'h181c71a0000000,  //  763  r14 = add_modular r14, r13
    56'h201a6960000000,  //  764  r13 = multiply r13, r11
    56'h201c5a20000001,  //  765  r14 = multiply r11, r17  +1
    56'h201e61c0000002,  //  766  r15 = multiply r12, r14  +2
    56'h201669c000000a   //  767  r11 = multiply r13, r14  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h18146960000001,  //  768  r10 = add_modular r13, r11  +1
    56'h180c71e0000000,  //  769  r6 = add_modular r14, r15
    56'h1c0a6160000000,  //  770  r5 = subtract_modular r12, r11
    56'h60001020009a81,  //  771  loop c2 to 618  +1
    56'h30004140000000,  //  772  divider = divide r8, r10
    56'h5c040120008342,  //  773  c2 = count_from r9, 525  +2
    56'h00000000000004,  //  774  nop  +4
    56'h6000106000c181,  //  775  loop c2 to 774  +1
    56'h00000000000001,  //  776  nop  +1
    56'h04060000000001,  //  777  r3 = quotient divider  +1
    56'h2006286000000d,  //  778  r3 = multiply r5, r3  +13
    56'h218e18000002cd,  //  779  r7 = multiply r3, #1  +13
    56'ha8020000000000,  //  780  f1 = test_comb
    56'h082e00e0000001,  //  781  r23 = move r7  +1
    56'h440208200000c0,  //  782  f1 = logic f1, f1, 3
    56'h6800000200c981,  //  783  skip to 806 unless f1  +1
    56'h6c0018000159c1,  //  784  call _modulo_p  +1
    56'h08300040000000,  //  785  r24 = move r2
    56'h08320000000000,  //  786  r25 = move r0
    56'h50000000025010,  //  787  loaded = load gx  +16
    56'h080e0300000000,  //  788  r7 = move r24
    56'h0a800000000000,  //  789  r0 = move loaded
    56'h08080020000000,  //  790  r4 = move r1
    56'h200c0300000000,  //  791  r6 = multiply r0, r24
    56'h50000000025810,  //  792  loaded = load gy  +16
    56'h00000000000000,  //  793  nop
    56'h0a800000000001,  //  794  r0 = move loaded  +1
    56'h202a030000000d,  //  795  r21 = multiply r0, r24  +13
    56'h6c001000019ac1,  //  796  call multiple  +1
    56'h08000000000000,  //  797  r0 = move r0
    56'h3000c060000000,  //  798  divider = divide r24, r3
    56'h5c040320008342,  //  799  c2 = count_from r25, 525  +2
    56'h00000000000004,  //  800  nop  +4
    56'h6000106000c801,  //  801  loop c2 to 800  +1
    56'h00000000000001,  //  802  nop  +1
    56'h04040000000001,  //  803  r2 = quotient divider  +1
    56'h2000004000000d,  //  804  r0 = multiply r0, r2  +13
    56'h21ae00000002cd,  //  805  r23 = multiply r0, #1  +13
    56'h6c00100001ac81,  //  806  call modulo_n  +1
    56'h08120260000000,  //  807  r9 = move r19
    56'h08140280000000,  //  808  r10 = move r20
    56'h08160120000000,  //  809  r11 = move r9
    56'h08060140000001,  //  810  r3 = move r10  +1
    56'h6c00100001b001,  //  811  call cut_digest  +1
    56'h08000000000000,  //  812  r0 = move r0
    56'h08040040000000,  //  813  r2 = move r2
    56'h2002b920000000,  //  814  r1 = multiply r23, r9
    56'h2006b120000000,  //  815  r3 = multiply r22, r9
    56'h20080920000000,  //  816  r4 = multiply r1, r9
    56'h5c04014000834a,  //  817  c2 = count_from r10, 525  +10
    56'h20041020000001,  //  818  r2 = multiply r2, r1  +1
    56'h2004108000000b,  //  819  r2 = multiply r2, r4  +11
    56'h20041060000001,  //  820  r2 = multiply r2, r3  +1
    56'h3000484000000b,  //  821  divider = divide r9, r2  +11
    56'h18000040000001,  //  822  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  823  nop  +4
    56'h6000106000cdc1,  //  824  loop c2 to 823  +1
    56'h00000000000001,  //  825  nop  +1
    56'h04040000000000,  //  826  r2 = quotient divider
    56'h218008000002c0,  //  827  r0 = multiply r1, #1
    56'h20000040000000,  //  828  r0 = multiply r0, r2
    56'h3802002000000b,  //  829  f1 = test_zero r1  +11
    56'h08020000000000,  //  830  r1 = move r0
    56'h218400000002c0   //  831  r2 = multiply r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h54000020002a50,  //  832  result0 = store r1  +16
    56'h08000040000000,  //  833  r0 = move r2
    56'h38040000000000,  //  834  f2 = test_zero r0
    56'h54000000002e90,  //  835  result1 = store r0  +16
    56'h44020840000380,  //  836  f1 = logic f1, f2, 14
    56'h44020820000300,  //  837  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  838  f1 = logic f1, f1, 3
    56'h74000062000040,  //  839  report f1, 1
    56'h44020800000300,  //  840  f1 = logic f1, 12
    56'h70000800000001,  //  841  return  +1
    // verify
    56'h50000000001d10,  //  842  loaded = load operand2  +16
    56'h00000000000000,  //  843  nop
    56'h0a820000000000,  //  844  r1 = move loaded
    56'h50000000002150,  //  845  loaded = load operand3  +16
    56'h08000020000000,  //  846  r0 = move r1
    56'h0a920000000001,  //  847  r9 = move loaded  +1
    56'h6c001000009041,  //  848  call _require_scalar  +1
    56'h08000120000001,  //  849  r0 = move r9  +1
    56'h6c001000009041,  //  850  call _require_scalar  +1
    56'h6c00100001ac81,  //  851  call modulo_n  +1
    56'h08140260000000,  //  852  r10 = move r19
    56'h08180280000000,  //  853  r12 = move r20
    56'h08160140000000,  //  854  r11 = move r10
    56'h08060180000001,  //  855  r3 = move r12  +1
    56'h6c00100001b001,  //  856  call cut_digest  +1
    56'h08000000000000,  //  857  r0 = move r0
    56'h08040040000000,  //  858  r2 = move r2
    56'h20064940000000,  //  859  r3 = multiply r9, r10
    56'h5c02018000834c,  //  860  c1 = count_from r12, 525  +12
    56'h2006106000000d,  //  861  r3 = multiply r2, r3  +13
    56'h30005060000000,  //  862  divider = divide r10, r3
    56'h00000000000004,  //  863  nop  +4
    56'h6000086000d7c1,  //  864  loop c1 to 863  +1
    56'h00000000000001,  //  865  nop  +1
    56'h04060000000000,  //  866  r3 = quotient divider
    56'h20000940000000,  //  867  r0 = multiply r1, r10
    56'h2000006000000c,  //  868  r0 = multiply r0, r3  +12
    56'h20001000000000,  //  869  r0 = multiply r2, r0
    56'h21aa00000002cc,  //  870  r21 = multiply r0, #1  +12
    56'h2000006000000d,  //  871  r0 = multiply r0, r3  +13
    56'h21ac00000002cd,  //  872  r22 = multiply r0, #1  +13
    56'h6c0018000159c1,  //  873  call _modulo_p  +1
    56'h08160040000001,  //  874  r11 = move r2  +1
    56'h6c001000018a01,  //  875  call given_point  +1
    56'h380202a0000000,  //  876  f1 = test_zero r21
    56'h080602a0000001,  //  877  r3 = move r21  +1
    56'h6c00180001b801,  //  878  call _recode_first  +1
    56'h44061800000300,  //  879  f3 = logic f3, 12
    56'h44081000000300,  //  880  f4 = logic f2, 12
    56'h080a02c0000001,  //  881  r5 = move r22  +1
    56'h6c00080001bc01,  //  882  call _recode_second  +1
    56'h44041000000300,  //  883  f2 = logic f2, 12
    56'h440a2800000300,  //  884  f5 = logic f5, 12
    56'h6c0018000159c1,  //  885  call _modulo_p  +1
    56'h08000040000000,  //  886  r0 = move r2
    56'h50000000024010,  //  887  loaded = load a  +16
    56'h00000000000000,  //  888  nop
    56'h0a840000000001,  //  889  r2 = move loaded  +1
    56'h200e1000000000,  //  890  r7 = multiply r2, r0
    56'h50000000025010,  //  891  loaded = load gx  +16
    56'h081000e0000000,  //  892  r8 = move r7
    56'h0a840000000001,  //  893  r2 = move loaded  +1
    56'h20121000000000,  //  894  r9 = multiply r2, r0
    56'h50000000025810   //  895  loaded = load gy  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h00000000000000,  //  896  nop
    56'h0a840000000001,  //  897  r2 = move loaded  +1
    56'h20141000000000,  //  898  r10 = multiply r2, r0
    56'h50000000001490,  //  899  loaded = load operand0  +16
    56'h00000000000000,  //  900  nop
    56'h0a840000000001,  //  901  r2 = move loaded  +1
    56'h20161000000000,  //  902  r11 = multiply r2, r0
    56'h500000000018d0,  //  903  loaded = load operand1  +16
    56'h00000000000000,  //  904  nop
    56'h0a840000000001,  //  905  r2 = move loaded  +1
    56'h2018100000000d,  //  906  r12 = multiply r2, r0  +13
    56'h6c00080001c001,  //  907  call ladder_start  +1
    56'h081a00a0000000,  //  908  r13 = move r5
    56'h081c0000000000,  //  909  r14 = move r0
    56'h081e0040000000,  //  910  r15 = move r2
    56'h08200060000000,  //  911  r16 = move r3
    56'h08220080000000,  //  912  r17 = move r4
    56'h081600c0000000,  //  913  r11 = move r6
    56'h08120160000000,  //  914  r9 = move r11
    56'h08140180000000,  //  915  r10 = move r12
    56'h081000e0000001,  //  916  r8 = move r7  +1
    56'h6c00080001c001,  //  917  call ladder_start  +1
    56'h080000a0000000,  //  918  r0 = move r5
    56'h080a0000000000,  //  919  r5 = move r0
    56'h080e0040000000,  //  920  r7 = move r2
    56'h08180060000000,  //  921  r12 = move r3
    56'h08040080000000,  //  922  r2 = move r4
    56'h080c00c0000000,  //  923  r6 = move r6
    56'h50000000023800,  //  924  loaded = load n_top_bit
    56'h440e00000003c0,  //  925  f7 = logic 15
    56'h0a860000000000,  //  926  r3 = move loaded
    56'h440c00000003c0,  //  927  f6 = logic 15
    56'h5c0200600083c0,  //  928  c1 = count_from r3, 527
    56'h080601a0000000,  //  929  r3 = move r13
    56'h080801c0000000,  //  930  r4 = move r14
    56'h081001e0000000,  //  931  r8 = move r15
    56'h08120200000000,  //  932  r9 = move r16
    56'h08140220000000,  //  933  r10 = move r17
    56'h08160160000001,  //  934  r11 = move r11  +1
    56'h40100800099840,  //  935  f8 = test_bit c1, bits0, 1
    56'h181a4160000000,  //  936  r13 = add_modular r8, r11
    56'h401208000a2040,  //  937  f9 = test_bit c1, bits1, 1
    56'h201a41a0000000,  //  938  r13 = multiply r8, r13
    56'h441440e0000180,  //  939  f10 = logic f8, f7, 6
    56'h089a2074000000,  //  940  r13 = move f10 ? r3 : r4
    56'h28a06914000000,  //  941  r16 = square f10 ? r8 : r13
    56'h089a1894000000,  //  942  r13 = move f10 ? r4 : r3
    56'h201c6940000000,  //  943  r14 = multiply r13, r10
    56'h201e6940000002,  //  944  r15 = multiply r13, r10  +2
    56'h441448c0000180,  //  945  f10 = logic f9, f6, 6
    56'h089a00b4000001,  //  946  r13 = move f10 ? r5 : r0  +1
    56'h201e6840000000,  //  947  r15 = multiply r13, r2
    56'h181c38c0000000,  //  948  r14 = add_modular r7, r6
    56'h089e2814000000,  //  949  r15 = move f10 ? r0 : r5
    56'h202439c0000001,  //  950  r18 = multiply r7, r14  +1
    56'h201a7840000000,  //  951  r13 = multiply r15, r2
    56'h28aa70f4000003,  //  952  r21 = square f10 ? r7 : r14  +3
    56'h1c1e79a0000001,  //  953  r15 = subtract_modular r15, r13  +1
    56'h202c81e0000001,  //  954  r22 = multiply r16, r15  +1
    56'h1c2271a0000000,  //  955  r17 = subtract_modular r14, r13
    56'h200681a0000001,  //  956  r3 = multiply r16, r13  +1
    56'h20247220000000,  //  957  r18 = multiply r14, r17
    56'h202e89a0000005,  //  958  r23 = multiply r17, r13  +5
    56'h2000aa40000000   //  959  r0 = multiply r21, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h1c1e6a40000000,  //  960  r15 = subtract_modular r13, r18
    56'h1c247a40000000,  //  961  r18 = subtract_modular r15, r18
    56'h201a7a40000001,  //  962  r13 = multiply r15, r18  +1
    56'h2020aa40000000,  //  963  r16 = multiply r21, r18
    56'h201e69e0000002,  //  964  r15 = multiply r13, r15  +2
    56'h181c89c0000000,  //  965  r14 = add_modular r17, r14
    56'h181cbac0000000,  //  966  r14 = add_modular r23, r22
    56'h1c127200000000,  //  967  r9 = subtract_modular r14, r16
    56'h20107200000000,  //  968  r8 = multiply r14, r16
    56'h181c92c0000001,  //  969  r14 = add_modular r18, r22  +1
    56'h201649c0000000,  //  970  r11 = multiply r9, r14
    56'h181e79a0000000,  //  971  r15 = add_modular r15, r13
    56'h281471c0000000,  //  972  r10 = square r14
    56'h440c4800000300,  //  973  f6 = logic f9, 12
    56'h1c187aa0000000,  //  974  r12 = subtract_modular r15, r21
    56'h181a6a00000000,  //  975  r13 = add_modular r13, r16
    56'h181a7a00000000,  //  976  r13 = add_modular r15, r16
    56'h200e6aa0000000,  //  977  r7 = multiply r13, r21
    56'h440e4000000300,  //  978  f7 = logic f8, 12
    56'h200c61a0000000,  //  979  r6 = multiply r12, r13
    56'h180819c0000000,  //  980  r4 = add_modular r3, r14
    56'h180a01a0000000,  //  981  r5 = add_modular r0, r13
    56'h280469a0000000,  //  982  r2 = square r13
    56'h6000082000e9c1,  //  983  loop c1 to 935  +1
    56'h0000000000000a,  //  984  nop  +10
    56'h440e38e00000c0,  //  985  f7 = logic f7, f7, 3
    56'h0884188e000000,  //  986  r2 = move f7 ? r4 : r3
    56'h0886206e000000,  //  987  r3 = move f7 ? r3 : r4
    56'h18084160000000,  //  988  r4 = add_modular r8, r11
    56'h440c30c00000c0,  //  989  f6 = logic f6, f6, 3
    56'h0888408e000000,  //  990  r4 = move f7 ? r4 : r8
    56'h089600ac000000,  //  991  r11 = move f6 ? r5 : r0
    56'h089a280c000000,  //  992  r13 = move f6 ? r0 : r5
    56'h180038c0000000,  //  993  r0 = add_modular r7, r6
    56'h080a0120000000,  //  994  r5 = move r9
    56'h089c380c000000,  //  995  r14 = move f6 ? r0 : r7
    56'h50000000021010,  //  996  loaded = load p_r_squared  +16
    56'h44061800000300,  //  997  f3 = logic f3, 12
    56'h0a9e0000000000,  //  998  r15 = move loaded
    56'h50000000021800,  //  999  loaded = load p_top_bit
    56'h440c2000000300,  // 1000  f6 = logic f4, 12
    56'h0aa00000000000,  // 1001  r16 = move loaded
    56'h50000000024010,  // 1002  loaded = load a  +16
    56'h00000000000000,  // 1003  nop
    56'h0a800000000001,  // 1004  r0 = move loaded  +1
    56'h202201e0000000,  // 1005  r17 = multiply r0, r15
    56'h50000000025010,  // 1006  loaded = load gx  +16
    56'h080e0220000000,  // 1007  r7 = move r17
    56'h0a800000000001,  // 1008  r0 = move loaded  +1
    56'h200c01e0000000,  // 1009  r6 = multiply r0, r15
    56'h50000000025810,  // 1010  loaded = load gy  +16
    56'h00000000000000,  // 1011  nop
    56'h0a800000000001,  // 1012  r0 = move loaded  +1
    56'h200001e000000d,  // 1013  r0 = multiply r0, r15  +13
    56'h6c00180001c441,  // 1014  call _ladder_end  +1
    56'h08240120000000,  // 1015  r18 = move r9
    56'h082a0140000000,  // 1016  r21 = move r10
    56'h082c0100000000,  // 1017  r22 = move r8
    56'h50000000001490,  // 1018  loaded = load operand0  +16
    56'h08040160000000,  // 1019  r2 = move r11
    56'h0a960000000000,  // 1020  r11 = move loaded
    56'h080601a0000000,  // 1021  r3 = move r13
    56'h200c59e0000000,  // 1022  r6 = multiply r11, r15
    56'h500000000018d0   // 1023  loaded = load operand1  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h080801c0000000,  // 1024  r4 = move r14
    56'h0a960000000000,  // 1025  r11 = move loaded
    56'h080a0180000000,  // 1026  r5 = move r12
    56'h200059e0000000,  // 1027  r0 = multiply r11, r15
    56'h080e0220000000,  // 1028  r7 = move r17
    56'h44061000000300,  // 1029  f3 = logic f2, 12
    56'h440c280000030a,  // 1030  f6 = logic f5, 12  +10
    56'h6c00180001c441,  // 1031  call _ladder_end  +1
    56'h08120120000000,  // 1032  r9 = move r9
    56'h08000140000000,  // 1033  r0 = move r10
    56'h08100100000000,  // 1034  r8 = move r8
    56'h080a01e0000001,  // 1035  r5 = move r15  +1
    56'h6c001000015d41,  // 1036  call law  +1
    56'h08300060000000,  // 1037  r24 = move r3
    56'h08320080000000,  // 1038  r25 = move r4
    56'h08080240000000,  // 1039  r4 = move r18
    56'h080a02a0000000,  // 1040  r5 = move r21
    56'h080e02c0000000,  // 1041  r7 = move r22
    56'h082c0120000000,  // 1042  r22 = move r9
    56'h080c0000000000,  // 1043  r6 = move r0
    56'h082e0100000001,  // 1044  r23 = move r8  +1
    56'h6c000800016001,  // 1045  call added  +1
    56'h08000040000000,  // 1046  r0 = move r2
    56'h08000000000000,  // 1047  r0 = move r0
    56'h08800122000000,  // 1048  r0 = move f1 ? r9 : r0
    56'h08840102000000,  // 1049  r2 = move f1 ? r8 : r0
    56'h50000000001d10,  // 1050  loaded = load operand2  +16
    56'h00000000000000,  // 1051  nop
    56'h0a860000000000,  // 1052  r3 = move loaded
    56'h50000000020010,  // 1053  loaded = load p  +16
    56'h200a19e0000000,  // 1054  r5 = multiply r3, r15
    56'h0a880000000000,  // 1055  r4 = move loaded
    56'h50000000022010,  // 1056  loaded = load n  +16
    56'h20082840000000,  // 1057  r4 = multiply r5, r2
    56'h0a8a0000000000,  // 1058  r5 = move loaded
    56'h140c1880000000,  // 1059  r6 = subtract r3, r4
    56'h200a29e0000000,  // 1060  r5 = multiply r5, r15
    56'h340600c0000000,  // 1061  f3 = test_negative r6
    56'h14081880000000,  // 1062  r4 = subtract r3, r4
    56'h38020040000000,  // 1063  f1 = test_zero r2
    56'h100820a0000001,  // 1064  r4 = add r4, r5  +1
    56'h34040080000000,  // 1065  f2 = test_negative r4
    56'h440208200000c3,  // 1066  f1 = logic f1, f1, 3  +3
    56'h1c082000000001,  // 1067  r4 = subtract_modular r4, r0  +1
    56'h38080080000000,  // 1068  f4 = test_zero r4
    56'h200a2840000000,  // 1069  r5 = multiply r5, r2
    56'h50000000026800,  // 1070  loaded = load checks_subgroup
    56'h44082060000200,  // 1071  f4 = logic f4, f3, 8
    56'h0a8a0000000001,  // 1072  r5 = move loaded  +1
    56'h380600a0000008,  // 1073  f3 = test_zero r5  +8
    56'h18082880000000,  // 1074  r4 = add_modular r5, r4
    56'h440618600000c0,  // 1075  f3 = logic f3, f3, 3
    56'h380a0080000000,  // 1076  f5 = test_zero r4
    56'h09880000000001,  // 1077  r4 = move #0  +1
    56'h44042840000200,  // 1078  f2 = logic f5, f2, 8
    56'h44042040000380,  // 1079  f2 = logic f4, f2, 14
    56'h44021020000200,  // 1080  f1 = logic f2, f1, 8
    56'h08882062000001,  // 1081  r4 = move f1 ? r3 : r4  +1
    56'h680000060110c1,  // 1082  skip to 1091 unless f3  +1
    56'h30007840000000,  // 1083  divider = divide r15, r2
    56'h5c020200008342,  // 1084  c1 = count_from r16, 525  +2
    56'h00000000000004,  // 1085  nop  +4
    56'h60000860010f41,  // 1086  loop c1 to 1085  +1
    56'h00000000000001   // 1087  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h04040000000001,  // 1088  r2 = quotient divider  +1
    56'h2000004000000d,  // 1089  r0 = multiply r0, r2  +13
    56'h218800000002cd,  // 1090  r4 = multiply r0, #1  +13
    56'h6c00100001ac81,  // 1091  call modulo_n  +1
    56'h08000260000001,  // 1092  r0 = move r19  +1
    56'h20002000000000,  // 1093  r0 = multiply r4, r0
    56'h2002080000000d,  // 1094  r1 = multiply r1, r0  +13
    56'h1c000020000001,  // 1095  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 1096  f1 = test_zero r0  +2
    56'h44020820000300,  // 1097  f1 = logic f1, f1, 12
    56'h74000002000040,  // 1098  report f1, 1
    56'h70000000000001,  // 1099  return  +1
    // absorb_message
    56'h6c00080001ce01,  // 1100  call begin_chosen  +1
    56'h78000000000002,  // 1101  receive  +2
    56'h50000000000440,  // 1102  loaded = load chunk_length
    56'h09800000000381,  // 1103  r0 = move #256  +1
    56'h16800000000001,  // 1104  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1105  f1 = test_negative r0  +2
    56'h68000002011541,  // 1106  skip to 1109 unless f1  +1
    56'h74000000000200,  // 1107  report 8
    56'h7c000000000001,  // 1108  halt  +1
    56'h40020000008a00,  // 1109  f1 = test_bit chunk_length, 8
    56'h50000000000440,  // 1110  loaded = load chunk_length
    56'h00000000000000,  // 1111  nop
    56'h440208200000c0,  // 1112  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1113  c1 = count_from loaded, 256  +2
    56'h78000c20001202,  // 1114  sha2_absorb c1, chunk0  +2
    56'h68000002011341,  // 1115  skip to 1101 unless f1  +1
    56'h70000000000001,  // 1116  return  +1
    // sign_deterministically
    56'h6c00080001ce01,  // 1117  call begin_chosen  +1
    56'h50000000023800,  // 1118  loaded = load n_top_bit
    56'h09bc00000003c0,  // 1119  r30 = move #3
    56'h0a800000000001,  // 1120  r0 = move loaded  +1
    56'h11be0000000401,  // 1121  r31 = add r0, #8  +1
    56'h6c00080001d301,  // 1122  call shifted_right  +1
    56'h54000400005550,  // 1123  candidate_bytes0 = store r32  +16
    56'h500000000029c0,  // 1124  loaded = load operand5
    56'h00000000000000,  // 1125  nop
    56'h0a800000000000,  // 1126  r0 = move loaded
    56'h50000000023800,  // 1127  loaded = load n_top_bit
    56'h10000000000001,  // 1128  r0 = add r0, r0  +1
    56'h10000000000001,  // 1129  r0 = add r0, r0  +1
    56'h10000000000001,  // 1130  r0 = add r0, r0  +1
    56'h16800000000001,  // 1131  r0 = subtract r0, loaded  +1
    56'h15bc00000002c0,  // 1132  r30 = subtract r0, #1
    56'h50000000002590,  // 1133  loaded = load operand4  +16
    56'h00000000000000,  // 1134  nop
    56'h0abe0000000001,  // 1135  r31 = move loaded  +1
    56'h6c00080001d301,  // 1136  call shifted_right  +1
    56'h08000400000001,  // 1137  r0 = move r32  +1
    56'h6c00100001ac81,  // 1138  call modulo_n  +1
    56'h20040260000000,  // 1139  r2 = multiply r0, r19
    56'h09800000000380,  // 1140  r0 = move #256
    56'h09800000000000,  // 1141  r0 = move #0
    56'h54000000005dc0,  // 1142  separators = store r0
    56'h09820000000449,  // 1143  r1 = move constant[17]  +9
    56'h218410000002cd,  // 1144  r2 = multiply r2, #1  +13
    56'h54000040005990,  // 1145  reduced_digest = store r2  +16
    56'h54000000005e0f,  // 1146  mac_key = store r0  +15
    56'h5400002000620f,  // 1147  mac_value = store r1  +15
    56'h00000000000001,  // 1148  nop  +1
    56'h6c00080001d841,  // 1149  call _begin_mac  +1
    56'h58020000000040,  // 1150  c1 = count 1
    56'h78000c20017702   // 1151  sha2_absorb c1, separators  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h50000000005540,  // 1152  loaded = load candidate_bytes0
    56'h00000000000000,  // 1153  nop
    56'h5e820000001082,  // 1154  c1 = count_from loaded, 66  +2
    56'h78000c40024002,  // 1155  sha2_absorb_integer c1, key  +2
    56'h50000000005540,  // 1156  loaded = load candidate_bytes0
    56'h00000000000000,  // 1157  nop
    56'h5e820000001082,  // 1158  c1 = count_from loaded, 66  +2
    56'h78000c40016602,  // 1159  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001da01,  // 1160  call _update_key  +1
    56'h6c00080001d841,  // 1161  call _begin_mac  +1
    56'h58020000000040,  // 1162  c1 = count 1
    56'h78000c20017742,  // 1163  sha2_absorb c1, separators, 1  +2
    56'h50000000005540,  // 1164  loaded = load candidate_bytes0
    56'h00000000000000,  // 1165  nop
    56'h5e820000001082,  // 1166  c1 = count_from loaded, 66  +2
    56'h78000c40024002,  // 1167  sha2_absorb_integer c1, key  +2
    56'h50000000005540,  // 1168  loaded = load candidate_bytes0
    56'h00000000000000,  // 1169  nop
    56'h5e820000001082,  // 1170  c1 = count_from loaded, 66  +2
    56'h78000c40016602,  // 1171  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001da01,  // 1172  call _update_key  +1
    56'h58020000003fc0,  // 1173  c1 = count 255
    56'h09800000000000,  // 1174  r0 = move #0
    56'h09820000000000,  // 1175  r1 = move #0
    56'h5400000000660f,  // 1176  candidate = store r0  +15
    56'h00000000000000,  // 1177  nop
    56'h54000020006a00,  // 1178  candidate = store r1, 16
    56'h00000000000001,  // 1179  nop  +1
    56'h6c00180001dd01,  // 1180  call _update_value  +1
    56'h50000000005540,  // 1181  loaded = load candidate_bytes0
    56'h00000000000000,  // 1182  nop
    56'h5e840000001082,  // 1183  c2 = count_from loaded, 66  +2
    56'h780014c0019802,  // 1184  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  // 1185  loaded = load operand6
    56'h00000000000000,  // 1186  nop
    56'h0a800000000000,  // 1187  r0 = move loaded
    56'h50000000005550,  // 1188  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1189  nop
    56'h16800000000001,  // 1190  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1191  f1 = test_negative r0  +2
    56'h680000020133c1,  // 1192  skip to 1231 unless f1  +1
    56'h09800000000481,  // 1193  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1194  set_modulus r0, r0
    56'h50000000005550,  // 1195  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1196  nop
    56'h0a800000000000,  // 1197  r0 = move loaded
    56'h50000000002a00,  // 1198  loaded = load operand6
    56'h00000000000000,  // 1199  nop
    56'h1e800000000001,  // 1200  r0 = subtract_modular r0, loaded  +1
    56'h54000000006a50,  // 1201  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 1202  nop  +1
    56'h6c00180001dd01,  // 1203  call _update_value  +1
    56'h50000000006a40,  // 1204  loaded = load candidate_bytes1
    56'h00000000000000,  // 1205  nop
    56'h5e840000001082,  // 1206  c2 = count_from loaded, 66  +2
    56'h780014c0019802,  // 1207  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  // 1208  loaded = load operand6
    56'h00000000000000,  // 1209  nop
    56'h0a800000000000,  // 1210  r0 = move loaded
    56'h50000000006a50,  // 1211  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 1212  nop
    56'h16800000000001,  // 1213  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1214  f1 = test_negative r0  +2
    56'h680000020133c1   // 1215  skip to 1231 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h09800000000481,  // 1216  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1217  set_modulus r0, r0
    56'h50000000006a50,  // 1218  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 1219  nop
    56'h0a800000000000,  // 1220  r0 = move loaded
    56'h50000000002a00,  // 1221  loaded = load operand6
    56'h00000000000000,  // 1222  nop
    56'h1e800000000001,  // 1223  r0 = subtract_modular r0, loaded  +1
    56'h54000000006e90,  // 1224  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 1225  nop  +1
    56'h6c00180001dd01,  // 1226  call _update_value  +1
    56'h50000000006e80,  // 1227  loaded = load candidate_bytes2
    56'h00000000000000,  // 1228  nop
    56'h5e840000001082,  // 1229  c2 = count_from loaded, 66  +2
    56'h780014c0019802,  // 1230  candidate = sha2_finish_integer c2  +2
    56'h50000000005540,  // 1231  loaded = load candidate_bytes0
    56'h00000000000000,  // 1232  nop
    56'h0a800000000000,  // 1233  r0 = move loaded
    56'h50000000023800,  // 1234  loaded = load n_top_bit
    56'h10000000000001,  // 1235  r0 = add r0, r0  +1
    56'h10000000000001,  // 1236  r0 = add r0, r0  +1
    56'h10000000000001,  // 1237  r0 = add r0, r0  +1
    56'h16800000000001,  // 1238  r0 = subtract r0, loaded  +1
    56'h15bc00000002c0,  // 1239  r30 = subtract r0, #1
    56'h50000000006610,  // 1240  loaded = load candidate  +16
    56'h00000000000000,  // 1241  nop
    56'h0abe0000000001,  // 1242  r31 = move loaded  +1
    56'h6c00080001d301,  // 1243  call shifted_right  +1
    56'h08000400000000,  // 1244  r0 = move r32
    56'h50000000022010,  // 1245  loaded = load n  +16
    56'h38020000000000,  // 1246  f1 = test_zero r0
    56'h16820000000001,  // 1247  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 1248  f2 = test_negative r1
    56'h440208200000c1,  // 1249  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1250  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1251  f1 = logic f1, f1, 12
    56'h68000002013a81,  // 1252  skip to 1258 unless f1  +1
    56'h08020000000001,  // 1253  r1 = move r0  +1
    56'h6c000800009341,  // 1254  call _sign  +1
    56'h44020800000300,  // 1255  f1 = logic f1, 12
    56'h68000002013a81,  // 1256  skip to 1258 unless f1  +1
    56'h7c000000000001,  // 1257  halt  +1
    56'h6c00200001e001,  // 1258  call reject  +1
    56'h60000820012581,  // 1259  loop c1 to 1174  +1
    56'h74000000000380,  // 1260  report 14
    56'h70000000000001,  // 1261  return  +1
    // hashed_message
    56'h6c000000011301,  // 1262  call absorb_message  +1
    56'h50000000002a00,  // 1263  loaded = load operand6
    56'h09860000000300,  // 1264  r3 = move #66
    56'h0a800000000000,  // 1265  r0 = move loaded
    56'h09880000000000,  // 1266  r4 = move #0
    56'h15840000000300,  // 1267  r2 = subtract r0, #66
    56'h09840000000000,  // 1268  r2 = move #0
    56'h34020040000002,  // 1269  f1 = test_negative r2  +2
    56'h548018020029c0,  // 1270  operand5 = store f1 ? r0 : r3
    56'h540000800072cf,  // 1271  digest_integer = store r4  +15
    56'h500000000029c0,  // 1272  loaded = load operand5
    56'h540000400076c0,  // 1273  digest_integer = store r2, 16
    56'h5e820000001082,  // 1274  c1 = count_from loaded, 66  +2
    56'h78000cc001cb02,  // 1275  digest_integer = sha2_finish_integer c1  +2
    56'h500000000072d0,  // 1276  loaded = load digest_integer  +16
    56'h00000000000000,  // 1277  nop
    56'h0a800000000001,  // 1278  r0 = move loaded  +1
    56'h54000000002590   // 1279  operand4 = store r0  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h00000000000001,  // 1280  nop  +1
    56'h70001000000001,  // 1281  return  +1
    // _multiply_generator
    56'h50000000025010,  // 1282  loaded = load gx  +16
    56'h00000000000000,  // 1283  nop
    56'h0a800000000001,  // 1284  r0 = move loaded  +1
    56'h54000000001490,  // 1285  operand0 = store r0  +16
    56'h50000000025810,  // 1286  loaded = load gy  +16
    56'h00000000000000,  // 1287  nop
    56'h0a800000000001,  // 1288  r0 = move loaded  +1
    56'h540000000018d0,  // 1289  operand1 = store r0  +16
    56'h00000000000001,  // 1290  nop  +1
    56'h6c000800007201,  // 1291  call point_mul  +1
    56'h70002000000001,  // 1292  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1293  c1 = count 4
    56'h78000a4000f402,  // 1294  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 1295  c1 = count 127
    56'h58040000001100,  // 1296  c2 = count 68
    56'h7800120001dc02,  // 1297  drawn_key = entropy c2  +2
    56'h50000000007b00,  // 1298  loaded = load drawn_key, 16
    56'h09bc00000004c0,  // 1299  r30 = move #16
    56'h0abe0000000001,  // 1300  r31 = move loaded  +1
    56'h6c00080001d301,  // 1301  call shifted_right  +1
    56'h54000400007b00,  // 1302  drawn_key = store r32, 16
    56'h09800000000501,  // 1303  r0 = move #527  +1
    56'h5000000000770f,  // 1304  loaded = load drawn_key  +15
    56'h00000000000000,  // 1305  nop
    56'h0a820000000000,  // 1306  r1 = move loaded
    56'h50000000007b00,  // 1307  loaded = load drawn_key, 16
    56'h54000020007b4f,  // 1308  drawn_integer = store r1  +15
    56'h0a820000000000,  // 1309  r1 = move loaded
    56'h50000000023800,  // 1310  loaded = load n_top_bit
    56'h54000020007f40,  // 1311  drawn_integer = store r1, 16
    56'h16bc0000000001,  // 1312  r30 = subtract r0, loaded  +1
    56'h50000000007b50,  // 1313  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1314  nop
    56'h0abe0000000001,  // 1315  r31 = move loaded  +1
    56'h6c00080001d301,  // 1316  call shifted_right  +1
    56'h54000400009010,  // 1317  key = store r32  +16
    56'h00000000000001,  // 1318  nop  +1
    56'h50000000009010,  // 1319  loaded = load key  +16
    56'h00000000000000,  // 1320  nop
    56'h0a800000000000,  // 1321  r0 = move loaded
    56'h50000000022010,  // 1322  loaded = load n  +16
    56'h38020000000000,  // 1323  f1 = test_zero r0
    56'h16800000000001,  // 1324  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1325  f2 = test_negative r0
    56'h440208200000c1,  // 1326  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1327  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1328  f1 = logic f1, f1, 12
    56'h68000002015901,  // 1329  skip to 1380 unless f1  +1
    56'h6c002000014081,  // 1330  call _multiply_generator  +1
    56'h50000000002a4f,  // 1331  loaded = load result0  +15
    56'h00000000000000,  // 1332  nop
    56'h0a800000000000,  // 1333  r0 = move loaded
    56'h50000000002e40,  // 1334  loaded = load result0, 16
    56'h54000000007f8f,  // 1335  first_result0 = store r0  +15
    56'h0a800000000001,  // 1336  r0 = move loaded  +1
    56'h54000000008380,  // 1337  first_result0 = store r0, 16
    56'h50000000002e8f,  // 1338  loaded = load result1  +15
    56'h00000000000000,  // 1339  nop
    56'h0a800000000000,  // 1340  r0 = move loaded
    56'h50000000003280,  // 1341  loaded = load result1, 16
    56'h540000000083cf,  // 1342  first_result1 = store r0  +15
    56'h0a800000000001   // 1343  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h540000000087c0,  // 1344  first_result1 = store r0, 16
    56'h00000000000001,  // 1345  nop  +1
    56'h6c002000014081,  // 1346  call _multiply_generator  +1
    56'h50000000002a4f,  // 1347  loaded = load result0  +15
    56'h00000000000000,  // 1348  nop
    56'h0a800000000000,  // 1349  r0 = move loaded
    56'h50000000007f8f,  // 1350  loaded = load first_result0  +15
    56'h00000000000000,  // 1351  nop
    56'h16800000000000,  // 1352  r0 = subtract r0, loaded
    56'h50000000002e40,  // 1353  loaded = load result0, 16
    56'h38020000000000,  // 1354  f1 = test_zero r0
    56'h0a800000000000,  // 1355  r0 = move loaded
    56'h50000000008380,  // 1356  loaded = load first_result0, 16
    56'h00000000000000,  // 1357  nop
    56'h16800000000001,  // 1358  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1359  f2 = test_zero r0  +2
    56'h44020840000200,  // 1360  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1361  loaded = load result1  +15
    56'h00000000000000,  // 1362  nop
    56'h0a800000000000,  // 1363  r0 = move loaded
    56'h500000000083cf,  // 1364  loaded = load first_result1  +15
    56'h00000000000000,  // 1365  nop
    56'h16800000000000,  // 1366  r0 = subtract r0, loaded
    56'h50000000003280,  // 1367  loaded = load result1, 16
    56'h38040000000000,  // 1368  f2 = test_zero r0
    56'h0a800000000000,  // 1369  r0 = move loaded
    56'h500000000087c0,  // 1370  loaded = load first_result1, 16
    56'h44020840000200,  // 1371  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1372  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1373  f2 = test_zero r0  +2
    56'h44020840000200,  // 1374  f1 = logic f1, f2, 8
    56'h440208200000c0,  // 1375  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1376  report f1, 21
    56'h440200000003c0,  // 1377  f1 = logic 15
    56'h68000002015901,  // 1378  skip to 1380 unless f1  +1
    56'h7c000000000001,  // 1379  halt  +1
    56'h60000820014401,  // 1380  loop c1 to 1296  +1
    56'h74000000000340,  // 1381  report 13
    56'h70000000000001,  // 1382  return  +1
    // _modulo_p
    56'h50000000020010,  // 1383  loaded = load p  +16
    56'h00000000000000,  // 1384  nop
    56'h0a800000000000,  // 1385  r0 = move loaded
    56'h50000000020810,  // 1386  loaded = load p_inverse  +16
    56'h00000000000000,  // 1387  nop
    56'h0a840000000001,  // 1388  r2 = move loaded  +1
    56'h2c000040000000,  // 1389  set_modulus r0, r2
    56'h50000000021010,  // 1390  loaded = load p_r_squared  +16
    56'h00000000000000,  // 1391  nop
    56'h0a840000000000,  // 1392  r2 = move loaded
    56'h50000000021800,  // 1393  loaded = load p_top_bit
    56'h00000000000000,  // 1394  nop
    56'h0a800000000001,  // 1395  r0 = move loaded  +1
    56'h70001800000001,  // 1396  return  +1
    // law
    56'h50000000024010,  // 1397  loaded = load a  +16
    56'h00000000000000,  // 1398  nop
    56'h0a860000000001,  // 1399  r3 = move loaded  +1
    56'h200618a0000000,  // 1400  r3 = multiply r3, r5
    56'h50000000024810,  // 1401  loaded = load b  +16
    56'h00000000000000,  // 1402  nop
    56'h0a880000000001,  // 1403  r4 = move loaded  +1
    56'h200820a000000d,  // 1404  r4 = multiply r4, r5  +13
    56'h180a2080000001,  // 1405  r5 = add_modular r4, r4  +1
    56'h18082880000001,  // 1406  r4 = add_modular r5, r4  +1
    56'h70001000000001   // 1407  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    // added
    56'h200022c0000000,  // 1408  r0 = multiply r4, r22
    56'h200428c0000000,  // 1409  r2 = multiply r5, r6
    56'h20063ae0000000,  // 1410  r3 = multiply r7, r23
    56'h180020e0000000,  // 1411  r0 = add_modular r4, r7
    56'h1804b2e0000000,  // 1412  r2 = add_modular r22, r23
    56'h180620a0000000,  // 1413  r3 = add_modular r4, r5
    56'h1800b0c0000000,  // 1414  r0 = add_modular r22, r6
    56'h20060040000000,  // 1415  r3 = multiply r0, r2
    56'h180428e0000000,  // 1416  r2 = add_modular r5, r7
    56'h180832e0000002,  // 1417  r4 = add_modular r6, r23  +2
    56'h20061800000000,  // 1418  r3 = multiply r3, r0
    56'h20061080000001,  // 1419  r3 = multiply r2, r4  +1
    56'h180a0040000000,  // 1420  r5 = add_modular r0, r2
    56'h18080060000000,  // 1421  r4 = add_modular r0, r3
    56'h180c1060000000,  // 1422  r6 = add_modular r2, r3
    56'h200ac060000000,  // 1423  r5 = multiply r24, r3
    56'h2000c860000001,  // 1424  r0 = multiply r25, r3  +1
    56'h1c061880000000,  // 1425  r3 = subtract_modular r3, r4
    56'h18080000000001,  // 1426  r4 = add_modular r0, r0  +1
    56'h200ac060000000,  // 1427  r5 = multiply r24, r3
    56'h200ac860000000,  // 1428  r5 = multiply r25, r3
    56'h1c0618a0000000,  // 1429  r3 = subtract_modular r3, r5
    56'h1c0818c0000000,  // 1430  r4 = subtract_modular r3, r6
    56'h180c2000000003,  // 1431  r6 = add_modular r4, r0  +3
    56'h1c0a00a0000000,  // 1432  r5 = subtract_modular r0, r5
    56'h180c30a0000000,  // 1433  r6 = add_modular r6, r5
    56'h2000c0a0000002,  // 1434  r0 = multiply r24, r5  +2
    56'h200418c0000000,  // 1435  r2 = multiply r3, r6
    56'h180000a0000001,  // 1436  r0 = add_modular r0, r5  +1
    56'h1c041000000000,  // 1437  r2 = subtract_modular r2, r0
    56'h180e1000000001,  // 1438  r7 = add_modular r2, r0  +1
    56'h200020e0000000,  // 1439  r0 = multiply r4, r7
    56'h20041840000003,  // 1440  r2 = multiply r3, r2  +3
    56'h18002800000000,  // 1441  r0 = add_modular r5, r0
    56'h20083840000000,  // 1442  r4 = multiply r7, r2
    56'h20062000000004,  // 1443  r3 = multiply r4, r0  +4
    56'h20063000000001,  // 1444  r3 = multiply r6, r0  +1
    56'h18000040000006,  // 1445  r0 = add_modular r0, r2  +6
    56'h1c041060000004,  // 1446  r2 = subtract_modular r2, r3  +4
    56'h18062060000001,  // 1447  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 1448  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1449  nop  +13
    56'h09800000000000,  // 1450  r0 = move #0
    56'h09820000000000,  // 1451  r1 = move #0
    56'h09840000000000,  // 1452  r2 = move #0
    56'h09860000000000,  // 1453  r3 = move #0
    56'h09880000000000,  // 1454  r4 = move #0
    56'h098a0000000000,  // 1455  r5 = move #0
    56'h098c0000000000,  // 1456  r6 = move #0
    56'h098e0000000000,  // 1457  r7 = move #0
    56'h09900000000000,  // 1458  r8 = move #0
    56'h09920000000000,  // 1459  r9 = move #0
    56'h09940000000000,  // 1460  r10 = move #0
    56'h09960000000000,  // 1461  r11 = move #0
    56'h09980000000000,  // 1462  r12 = move #0
    56'h099a0000000000,  // 1463  r13 = move #0
    56'h099c0000000000,  // 1464  r14 = move #0
    56'h099e0000000000,  // 1465  r15 = move #0
    56'h09a00000000000,  // 1466  r16 = move #0
    56'h09a20000000000,  // 1467  r17 = move #0
    56'h09a40000000000,  // 1468  r18 = move #0
    56'h09a60000000000,  // 1469  r19 = move #0
    56'h09a80000000000,  // 1470  r20 = move #0
    56'h09aa0000000000   // 1471  r21 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h09ac0000000000,  // 1472  r22 = move #0
    56'h09ae0000000000,  // 1473  r23 = move #0
    56'h09b00000000000,  // 1474  r24 = move #0
    56'h09b20000000000,  // 1475  r25 = move #0
    56'h09b40000000000,  // 1476  r26 = move #0
    56'h09b60000000000,  // 1477  r27 = move #0
    56'h09b80000000000,  // 1478  r28 = move #0
    56'h09ba0000000000,  // 1479  r29 = move #0
    56'h09bc0000000000,  // 1480  r30 = move #0
    56'h09be0000000000,  // 1481  r31 = move #0
    56'h09c00000000000,  // 1482  r32 = move #0
    56'h09c20000000000,  // 1483  r33 = move #0
    56'h09c40000000000,  // 1484  r34 = move #0
    56'h09c60000000000,  // 1485  r35 = move #0
    56'h09c80000000000,  // 1486  r36 = move #0
    56'h09ca0000000000,  // 1487  r37 = move #0
    56'h09cc0000000000,  // 1488  r38 = move #0
    56'h09ce0000000000,  // 1489  r39 = move #0
    56'h09d00000000000,  // 1490  r40 = move #0
    56'h09d20000000000,  // 1491  r41 = move #0
    56'h09d40000000000,  // 1492  r42 = move #0
    56'h09d60000000000,  // 1493  r43 = move #0
    56'h09d80000000000,  // 1494  r44 = move #0
    56'h09da0000000000,  // 1495  r45 = move #0
    56'h09dc0000000000,  // 1496  r46 = move #0
    56'h09de0000000000,  // 1497  r47 = move #0
    56'h09e00000000000,  // 1498  r48 = move #0
    56'h09e20000000000,  // 1499  r49 = move #0
    56'h09e40000000000,  // 1500  r50 = move #0
    56'h09e60000000000,  // 1501  r51 = move #0
    56'h09e80000000000,  // 1502  r52 = move #0
    56'h09ea0000000000,  // 1503  r53 = move #0
    56'h09ec0000000000,  // 1504  r54 = move #0
    56'h09ee0000000000,  // 1505  r55 = move #0
    56'h09f00000000000,  // 1506  r56 = move #0
    56'h09f20000000000,  // 1507  r57 = move #0
    56'h09f40000000000,  // 1508  r58 = move #0
    56'h09f60000000000,  // 1509  r59 = move #0
    56'h09f80000000000,  // 1510  r60 = move #0
    56'h09fa0000000000,  // 1511  r61 = move #0
    56'h09fc0000000000,  // 1512  r62 = move #0
    56'h09fe0000000000,  // 1513  r63 = move #0
    56'h44020000000000,  // 1514  f1 = logic
    56'h44040000000000,  // 1515  f2 = logic
    56'h44060000000000,  // 1516  f3 = logic
    56'h44080000000000,  // 1517  f4 = logic
    56'h440a0000000000,  // 1518  f5 = logic
    56'h440c0000000000,  // 1519  f6 = logic
    56'h440e0000000000,  // 1520  f7 = logic
    56'h44100000000000,  // 1521  f8 = logic
    56'h44120000000000,  // 1522  f9 = logic
    56'h44140000000000,  // 1523  f10 = logic
    56'h44160000000000,  // 1524  f11 = logic
    56'h44180000000000,  // 1525  f12 = logic
    56'h441a0000000000,  // 1526  f13 = logic
    56'h441c0000000000,  // 1527  f14 = logic
    56'h441e0000000000,  // 1528  f15 = logic
    56'h48000000000000,  // 1529  index = start_index
    56'h54000000000010,  // 1530  nonce = store r0  +16
    56'h54000000000440,  // 1531  chunk_length = store r0
    56'h54000000000490,  // 1532  chunk0 = store r0  +16
    56'h54000000003d00,  // 1533  tested_entropy = store r0
    56'h540000000008d0,  // 1534  chunk0 = store r0, 17  +16
    56'h54000000003d40   // 1535  comb = store r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h54000000000d10,  // 1536  chunk0 = store r0, 34  +16
    56'h54000000003d80,  // 1537  comb_entry = store r0
    56'h5400000000114c,  // 1538  chunk0 = store r0, 51  +12
    56'h54000000002a50,  // 1539  result0 = store r0  +16
    56'h54000000002e90,  // 1540  result1 = store r0  +16
    56'h540000000032cf,  // 1541  whole_digest = store r0  +15
    56'h540000000036d0,  // 1542  curve_value = store r0  +16
    56'h54000000003b07,  // 1543  curve_digest = store r0  +7
    56'h54000000003dc7,  // 1544  noise = store r0  +7
    56'h54000000003fcf,  // 1545  hedge = store r0  +15
    56'h540000000043d0,  // 1546  drawn_nonce = store r0  +16
    56'h54000000005dc0,  // 1547  separators = store r0
    56'h54000000004801,  // 1548  drawn_nonce = store r0, 17  +1
    56'h54000000004890,  // 1549  comb_digits = store r0  +16
    56'h54000000004cd0,  // 1550  bits0 = store r0  +16
    56'h54000000005110,  // 1551  bits1 = store r0  +16
    56'h54000000005550,  // 1552  candidate_bytes0 = store r0  +16
    56'h54000000005990,  // 1553  reduced_digest = store r0  +16
    56'h54000000005e0f,  // 1554  mac_key = store r0  +15
    56'h5400000000620f,  // 1555  mac_value = store r0  +15
    56'h54000000006610,  // 1556  candidate = store r0  +16
    56'h54000000006a50,  // 1557  candidate_bytes1 = store r0  +16
    56'h54000000006e90,  // 1558  candidate_bytes2 = store r0  +16
    56'h540000000072d0,  // 1559  digest_integer = store r0  +16
    56'h54000000007710,  // 1560  drawn_key = store r0  +16
    56'h54000000007b50,  // 1561  drawn_integer = store r0  +16
    56'h54000000007f90,  // 1562  first_result0 = store r0  +16
    56'h540000000083d0,  // 1563  first_result1 = store r0  +16
    56'h5400000000880f,  // 1564  mac_inner = store r0  +15
    56'h50000000000000,  // 1565  loaded = load nonce
    56'h2c000000000000,  // 1566  set_modulus r0, r0
    56'h30000000000000,  // 1567  divider = divide r0, r0
    56'h04020000000000,  // 1568  r1 = quotient divider
    56'h20020000000000,  // 1569  r1 = multiply r0, r0
    56'h2802000000000c,  // 1570  r1 = square r0  +12
    56'h0982000000000f,  // 1571  r1 = move #0  +15
    56'h58020000001000,  // 1572  c1 = count 64
    56'h78000c00000002,  // 1573  sha2_begin c1  +2
    56'h780004a0000002,  // 1574  sha2_finish  +2
    56'h70000000000001,  // 1575  return  +1
    // given_point
    56'h50000000020010,  // 1576  loaded = load p  +16
    56'h00000000000000,  // 1577  nop
    56'h0a860000000000,  // 1578  r3 = move loaded
    56'h50000000001490,  // 1579  loaded = load operand0  +16
    56'h00000000000000,  // 1580  nop
    56'h0a880000000000,  // 1581  r4 = move loaded
    56'h500000000018d0,  // 1582  loaded = load operand1  +16
    56'h200a2160000000,  // 1583  r5 = multiply r4, r11
    56'h0a880000000000,  // 1584  r4 = move loaded
    56'h14142060000000,  // 1585  r10 = subtract r4, r3
    56'h200c2160000000,  // 1586  r6 = multiply r4, r11
    56'h50000000024010,  // 1587  loaded = load a  +16
    56'h281028a0000000,  // 1588  r8 = square r5
    56'h0a8e0000000000,  // 1589  r7 = move loaded
    56'h281230c0000000,  // 1590  r9 = square r6
    56'h200e3960000000,  // 1591  r7 = multiply r7, r11
    56'h50000000024810,  // 1592  loaded = load b  +16
    56'h181040e0000000,  // 1593  r8 = add_modular r8, r7
    56'h0a900000000000,  // 1594  r8 = move loaded
    56'h200840a0000000,  // 1595  r4 = multiply r8, r5
    56'h20064160000000,  // 1596  r3 = multiply r8, r11
    56'h34040140000000,  // 1597  f2 = test_negative r10
    56'h14062060000001,  // 1598  r3 = subtract r4, r3  +1
    56'h34020060000009   // 1599  f1 = test_negative r3  +9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h18062060000001,  // 1600  r3 = add_modular r4, r3  +1
    56'h1c061920000001,  // 1601  r3 = subtract_modular r3, r9  +1
    56'h38060060000002,  // 1602  f3 = test_zero r3  +2
    56'h44041840000200,  // 1603  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1604  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1605  f1 = logic f1, f1, 3
    56'h68000002019241,  // 1606  skip to 1609 unless f1  +1
    56'h740000000001c0,  // 1607  report 7
    56'h7c000000000001,  // 1608  halt  +1
    56'h50000000026800,  // 1609  loaded = load checks_subgroup
    56'h00000000000000,  // 1610  nop
    56'h0a860000000001,  // 1611  r3 = move loaded  +1
    56'h38020060000002,  // 1612  f1 = test_zero r3  +2
    56'h440208200000c0,  // 1613  f1 = logic f1, f1, 3
    56'h68000002019a01,  // 1614  skip to 1640 unless f1  +1
    56'h50000000022010,  // 1615  loaded = load n  +16
    56'h080800a0000000,  // 1616  r4 = move r5
    56'h0a860000000000,  // 1617  r3 = move loaded
    56'h50000000023800,  // 1618  loaded = load n_top_bit
    56'h54000060004cd0,  // 1619  bits0 = store r3  +16
    56'h0a860000000000,  // 1620  r3 = move loaded
    56'h081000c0000000,  // 1621  r8 = move r6
    56'h15861800000540,  // 1622  r3 = subtract r3, #2
    56'h080e00e0000001,  // 1623  r7 = move r7  +1
    56'h6c00180001e241,  // 1624  call _ladder  +1
    56'h08060120000000,  // 1625  r3 = move r9
    56'h08080160000000,  // 1626  r4 = move r11
    56'h080e0180000000,  // 1627  r7 = move r12
    56'h1c061940000000,  // 1628  r3 = subtract_modular r3, r10
    56'h20063860000000,  // 1629  r3 = multiply r7, r3
    56'h3802006000000c,  // 1630  f1 = test_zero r3  +12
    56'h1c062060000001,  // 1631  r3 = subtract_modular r4, r3  +1
    56'h38040060000002,  // 1632  f2 = test_zero r3  +2
    56'h440410400000c0,  // 1633  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1634  f1 = logic f1, f2, 8
    56'h44020820000300,  // 1635  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1636  f1 = logic f1, f1, 3
    56'h68000002019a01,  // 1637  skip to 1640 unless f1  +1
    56'h740000000001c0,  // 1638  report 7
    56'h7c000000000001,  // 1639  halt  +1
    56'h080600a0000000,  // 1640  r3 = move r5
    56'h080800c0000001,  // 1641  r4 = move r6  +1
    56'h70001000000001,  // 1642  return  +1
    // multiple
    56'h08060080000001,  // 1643  r3 = move r4  +1
    56'h6c00180001b801,  // 1644  call _recode_first  +1
    56'h44021800000300,  // 1645  f1 = logic f3, 12
    56'h44041000000300,  // 1646  f2 = logic f2, 12
    56'h6c0018000159c1,  // 1647  call _modulo_p  +1
    56'h50000000024010,  // 1648  loaded = load a  +16
    56'h080800c0000000,  // 1649  r4 = move r6
    56'h0a800000000000,  // 1650  r0 = move loaded
    56'h50000000023800,  // 1651  loaded = load n_top_bit
    56'h200000e0000000,  // 1652  r0 = multiply r0, r7
    56'h0a860000000000,  // 1653  r3 = move loaded
    56'h081002a000000b,  // 1654  r8 = move r21  +11
    56'h080e0000000001,  // 1655  r7 = move r0  +1
    56'h6c00180001e241,  // 1656  call _ladder  +1
    56'h08040120000000,  // 1657  r2 = move r9
    56'h08060140000000,  // 1658  r3 = move r10
    56'h08080160000000,  // 1659  r4 = move r11
    56'h080a0180000000,  // 1660  r5 = move r12
    56'h080c00c0000000,  // 1661  r6 = move r6
    56'h080002a0000000,  // 1662  r0 = move r21
    56'h080e0000000000   // 1663  r7 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h44060800000300,  // 1664  f3 = logic f1, 12
    56'h440c1000000300,  // 1665  f6 = logic f2, 12
    56'h6c00180001c441,  // 1666  call _ladder_end  +1
    56'h08000120000000,  // 1667  r0 = move r9
    56'h08040140000000,  // 1668  r2 = move r10
    56'h08060100000001,  // 1669  r3 = move r8  +1
    56'h70001000000001,  // 1670  return  +1
    // _digest_misfits
    56'h09800000000481,  // 1671  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1672  set_modulus r0, r0
    56'h098000000002c0,  // 1673  r0 = move #1
    56'h40020000053800,  // 1674  f1 = test_bit operand5
    56'h09840000000380,  // 1675  r2 = move #256
    56'h40020000053840,  // 1676  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1677  r2 = move f1 ? r2 : r0
    56'h09840000000580,  // 1678  r2 = move #65536
    56'h20040040000000,  // 1679  r2 = multiply r0, r2
    56'h08860042000000,  // 1680  r3 = move f1 ? r2 : r0
    56'h40020000053880,  // 1681  f1 = test_bit operand5, 2
    56'h098400000005c0,  // 1682  r2 = move constant[23]
    56'h400200000538c0,  // 1683  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1684  r4 = move f1 ? r2 : r0
    56'h09840000000600,  // 1685  r2 = move constant[24]
    56'h40020000053900,  // 1686  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1687  r5 = move f1 ? r2 : r0
    56'h09840000000640,  // 1688  r2 = move constant[25]
    56'h40020000053940,  // 1689  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1690  r6 = move f1 ? r2 : r0  +1
    56'h09840000000680,  // 1691  r2 = move constant[26]
    56'h20001060000000,  // 1692  r0 = multiply r2, r3
    56'h08840042000000,  // 1693  r2 = move f1 ? r2 : r0
    56'h40020000053980,  // 1694  f1 = test_bit operand5, 6
    56'h098600000006c1,  // 1695  r3 = move constant[27]  +1
    56'h08860062000008,  // 1696  r3 = move f1 ? r3 : r0  +8
    56'h20000080000000,  // 1697  r0 = multiply r0, r4
    56'h500000000029c0,  // 1698  loaded = load operand5
    56'h09800000000301,  // 1699  r0 = move #66  +1
    56'h16880000000009,  // 1700  r4 = subtract r0, loaded  +9
    56'h200000a0000000,  // 1701  r0 = multiply r0, r5
    56'h3402008000000c,  // 1702  f1 = test_negative r4  +12
    56'h200000c000000d,  // 1703  r0 = multiply r0, r6  +13
    56'h2000004000000d,  // 1704  r0 = multiply r0, r2  +13
    56'h20000060000000,  // 1705  r0 = multiply r0, r3
    56'h50000000002590,  // 1706  loaded = load operand4  +16
    56'h00000000000000,  // 1707  nop
    56'h0a840000000001,  // 1708  r2 = move loaded  +1
    56'h14001000000001,  // 1709  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 1710  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1711  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1712  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1713  return  +1
    // modulo_n
    56'h50000000022010,  // 1714  loaded = load n  +16
    56'h00000000000000,  // 1715  nop
    56'h0a840000000000,  // 1716  r2 = move loaded
    56'h50000000022810,  // 1717  loaded = load n_inverse  +16
    56'h00000000000000,  // 1718  nop
    56'h0a860000000001,  // 1719  r3 = move loaded  +1
    56'h2c001060000000,  // 1720  set_modulus r2, r3
    56'h50000000023010,  // 1721  loaded = load n_r_squared  +16
    56'h00000000000000,  // 1722  nop
    56'h0aa60000000000,  // 1723  r19 = move loaded
    56'h50000000023800,  // 1724  loaded = load n_top_bit
    56'h00000000000000,  // 1725  nop
    56'h0aa80000000001,  // 1726  r20 = move loaded  +1
    56'h70001000000001   // 1727  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    // cut_digest
    56'h500000000029c0,  // 1728  loaded = load operand5
    56'h09840000000000,  // 1729  r2 = move #0
    56'h0a800000000000,  // 1730  r0 = move loaded
    56'h098000000002c0,  // 1731  r0 = move #1
    56'h10000000000000,  // 1732  r0 = add r0, r0
    56'h20060160000000,  // 1733  r3 = multiply r0, r11
    56'h10000000000000,  // 1734  r0 = add r0, r0
    56'h08080040000000,  // 1735  r4 = move r2
    56'h10000000000001,  // 1736  r0 = add r0, r0  +1
    56'h14000060000001,  // 1737  r0 = subtract r0, r3  +1
    56'h15800000000541,  // 1738  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1739  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1740  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1741  r5 = move r3  +1
    56'h6800000201b681,  // 1742  skip to 1754 unless f1  +1
    56'h5c0400000083c0,  // 1743  c2 = count_from r0, 527
    56'h08000080000000,  // 1744  r0 = move r4
    56'h080c00a0000001,  // 1745  r6 = move r5  +1
    56'h4002100004b000,  // 1746  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1747  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1748  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1749  r6 = add_modular r6, r6
    56'h18003900000000,  // 1750  r0 = add_modular r7, r8
    56'h6000102001b481,  // 1751  loop c2 to 1746  +1
    56'h08080000000000,  // 1752  r4 = move r0
    56'h080a00c0000001,  // 1753  r5 = move r6  +1
    56'h50000000002590,  // 1754  loaded = load operand4  +16
    56'h080400a0000000,  // 1755  r2 = move r5
    56'h0a800000000001,  // 1756  r0 = move loaded  +1
    56'h2000016000000d,  // 1757  r0 = multiply r0, r11  +13
    56'h1c000080000001,  // 1758  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 1759  return  +1
    // _recode_first
    56'h50000000022010,  // 1760  loaded = load n  +16
    56'h00000000000000,  // 1761  nop
    56'h0a880000000001,  // 1762  r4 = move loaded  +1
    56'h2c002080000000,  // 1763  set_modulus r4, r4
    56'h94080060000001,  // 1764  r4 = negate_modular r3  +1
    56'h140a2060000001,  // 1765  r5 = subtract r4, r3  +1
    56'h340600a0000002,  // 1766  f3 = test_negative r5  +2
    56'h08861886000000,  // 1767  r3 = move f3 ? r4 : r3
    56'h50000000026010,  // 1768  loaded = load n_shortfall  +16
    56'h158618000002c0,  // 1769  r3 = subtract r3, #1
    56'h1e861800000000,  // 1770  r3 = subtract_modular r3, loaded
    56'h38040060000000,  // 1771  f2 = test_zero r3
    56'h10061860000001,  // 1772  r3 = add r3, r3  +1
    56'h54000060004cd0,  // 1773  bits0 = store r3  +16
    56'h00000000000001,  // 1774  nop  +1
    56'h70001800000001,  // 1775  return  +1
    // _recode_second
    56'h50000000022010,  // 1776  loaded = load n  +16
    56'h00000000000000,  // 1777  nop
    56'h0a860000000001,  // 1778  r3 = move loaded  +1
    56'h2c001860000000,  // 1779  set_modulus r3, r3
    56'h940600a0000001,  // 1780  r3 = negate_modular r5  +1
    56'h140818a0000001,  // 1781  r4 = subtract r3, r5  +1
    56'h34040080000002,  // 1782  f2 = test_negative r4  +2
    56'h08862864000000,  // 1783  r3 = move f2 ? r3 : r5
    56'h50000000026010,  // 1784  loaded = load n_shortfall  +16
    56'h158618000002c0,  // 1785  r3 = subtract r3, #1
    56'h1e861800000000,  // 1786  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  // 1787  f5 = test_zero r3
    56'h10061860000001,  // 1788  r3 = add r3, r3  +1
    56'h54000060005110,  // 1789  bits1 = store r3  +16
    56'h00000000000001,  // 1790  nop  +1
    56'h70000800000001   // 1791  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    // ladder_start
    56'h18005140000000,  // 1792  r0 = add_modular r10, r10
    56'h28044920000000,  // 1793  r2 = square r9
    56'h28000000000000,  // 1794  r0 = square r0
    56'h098a000000000b,  // 1795  r5 = move #0  +11
    56'h18061040000000,  // 1796  r3 = add_modular r2, r2
    56'h20004800000000,  // 1797  r0 = multiply r9, r0
    56'h18001840000000,  // 1798  r0 = add_modular r3, r2
    56'h28040000000000,  // 1799  r2 = square r0
    56'h18000100000001,  // 1800  r0 = add_modular r0, r8  +1
    56'h18060000000001,  // 1801  r3 = add_modular r0, r0  +1
    56'h2808000000000d,  // 1802  r4 = square r0  +13
    56'h1c082000000001,  // 1803  r4 = subtract_modular r4, r0  +1
    56'h1c082000000001,  // 1804  r4 = subtract_modular r4, r0  +1
    56'h1c002000000001,  // 1805  r0 = subtract_modular r4, r0  +1
    56'h28080000000000,  // 1806  r4 = square r0
    56'h200c180000000d,  // 1807  r6 = multiply r3, r0  +13
    56'h70000800000001,  // 1808  return  +1
    // _ladder_end
    56'h20062840000000,  // 1809  r3 = multiply r5, r2
    56'h380800c0000000,  // 1810  f4 = test_zero r6
    56'h18101060000000,  // 1811  r8 = add_modular r2, r3
    56'h280a28a0000000,  // 1812  r5 = square r5
    56'h18104100000000,  // 1813  r8 = add_modular r8, r8
    56'h181230c0000000,  // 1814  r9 = add_modular r6, r6
    56'h18104100000000,  // 1815  r8 = add_modular r8, r8
    56'h18144920000001,  // 1816  r10 = add_modular r9, r9  +1
    56'h200a1060000000,  // 1817  r5 = multiply r2, r3
    56'h18065120000002,  // 1818  r3 = add_modular r10, r9  +2
    56'h08921808000000,  // 1819  r9 = move f4 ? r0 : r3
    56'h1c062060000001,  // 1820  r3 = subtract_modular r4, r3  +1
    56'h200e2860000000,  // 1821  r7 = multiply r5, r3
    56'h1c0a2900000000,  // 1822  r5 = subtract_modular r5, r8
    56'h088e00e8000000,  // 1823  r7 = move f4 ? r7 : r0
    56'h088a2868000000,  // 1824  r5 = move f4 ? r3 : r5
    56'h09900000000000,  // 1825  r8 = move #0
    56'h200628e0000001,  // 1826  r3 = multiply r5, r7  +1
    56'h180a28a0000006,  // 1827  r5 = add_modular r5, r5  +6
    56'h180a28e0000001,  // 1828  r5 = add_modular r5, r7  +1
    56'h088618a8000001,  // 1829  r3 = move f4 ? r5 : r3  +1
    56'h20061920000000,  // 1830  r3 = multiply r3, r9
    56'h0886190c000001,  // 1831  r3 = move f6 ? r8 : r3  +1
    56'h28081860000001,  // 1832  r4 = square r3  +1
    56'h20042060000008,  // 1833  r2 = multiply r4, r3  +8
    56'h0886180c000001,  // 1834  r3 = move f6 ? r0 : r3  +1
    56'h18061860000000,  // 1835  r3 = add_modular r3, r3
    56'h28041860000000,  // 1836  r2 = square r3
    56'h20041840000000,  // 1837  r2 = multiply r3, r2
    56'h2004108000000b,  // 1838  r2 = multiply r2, r4  +11
    56'h20101840000000,  // 1839  r8 = multiply r3, r2
    56'h2006108000000c,  // 1840  r3 = multiply r2, r4  +12
    56'h20000100000000,  // 1841  r0 = multiply r0, r8
    56'h2000310000000c,  // 1842  r0 = multiply r6, r8  +12
    56'h0880100c000000,  // 1843  r0 = move f6 ? r0 : r2
    56'h18120060000000,  // 1844  r9 = add_modular r0, r3
    56'h94040000000001,  // 1845  r2 = negate_modular r0  +1
    56'h08940046000001,  // 1846  r10 = move f3 ? r2 : r0  +1
    56'h70001800000001,  // 1847  return  +1
    // begin_chosen
    56'h50000000002a00,  // 1848  loaded = load operand6
    56'h00000000000000,  // 1849  nop
    56'h0a800000000001,  // 1850  r0 = move loaded  +1
    56'h15840000000700,  // 1851  r2 = subtract r0, #32
    56'h15840000000740,  // 1852  r2 = subtract r0, #48
    56'h38020040000000,  // 1853  f1 = test_zero r2
    56'h38040040000000,  // 1854  f2 = test_zero r2
    56'h15800000000341   // 1855  r0 = subtract r0, #64  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h44020840000380,  // 1856  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1857  f2 = test_zero r0  +2
    56'h44020840000380,  // 1858  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1859  f1 = logic f1, f1, 3
    56'h6800000201d1c1,  // 1860  skip to 1863 unless f1  +1
    56'h74000000000200,  // 1861  report 8
    56'h7c000000000001,  // 1862  halt  +1
    56'h50000000002a00,  // 1863  loaded = load operand6
    56'h00000000000000,  // 1864  nop
    56'h5e820000001002,  // 1865  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1866  sha2_begin c1  +2
    56'h70000800000001,  // 1867  return  +1
    // shifted_right
    56'h1580f0000002c0,  // 1868  r0 = subtract r30, #1
    56'h080203e0000000,  // 1869  r1 = move r31
    56'h34020000000002,  // 1870  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1871  f1 = logic f1, f1, 3
    56'h6800000201d7c1,  // 1872  skip to 1887 unless f1  +1
    56'h09840000000481,  // 1873  r2 = move constant[18]  +1
    56'h2c001040000000,  // 1874  set_modulus r2, r2
    56'h5c0400000083c0,  // 1875  c2 = count_from r0, 527
    56'h08000020000001,  // 1876  r0 = move r1  +1
    56'h00000000000000,  // 1877  nop
    56'h09840000000000,  // 1878  r2 = move #0
    56'h3c020000000000,  // 1879  f1 = test_odd r0
    56'h098600000002c1,  // 1880  r3 = move #1  +1
    56'h08841062000001,  // 1881  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1882  r2 = subtract_modular r0, r2  +1
    56'h21801000000789,  // 1883  r0 = multiply r2, constant[30]  +9
    56'h6000102001d541,  // 1884  loop c2 to 1877  +1
    56'h00000000000001,  // 1885  nop  +1
    56'h08020000000001,  // 1886  r1 = move r0  +1
    56'h08400020000001,  // 1887  r32 = move r1  +1
    56'h70000800000001,  // 1888  return  +1
    // _begin_mac
    56'h58040000001000,  // 1889  c2 = count 64
    56'h78001460017802,  // 1890  sha2_inner_key c2, mac_key  +2
    56'h50000000002a00,  // 1891  loaded = load operand6
    56'h00000000000000,  // 1892  nop
    56'h5e840000001002,  // 1893  c2 = count_from loaded, 64  +2
    56'h78001420018802,  // 1894  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1895  return  +1
    // _update_key
    56'h58040000001000,  // 1896  c2 = count 64
    56'h780014a0022002,  // 1897  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1898  c2 = count 64
    56'h78001480017802,  // 1899  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1900  loaded = load operand6
    56'h00000000000000,  // 1901  nop
    56'h5e840000001002,  // 1902  c2 = count_from loaded, 64  +2
    56'h78001420022002,  // 1903  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1904  c2 = count 64
    56'h780014a0017802,  // 1905  mac_key = sha2_finish c2  +2
    56'h6c00180001dd01,  // 1906  call _update_value  +1
    56'h70001000000001,  // 1907  return  +1
    // _update_value
    56'h6c00080001d841,  // 1908  call _begin_mac  +1
    56'h58040000001000,  // 1909  c2 = count 64
    56'h780014a0022002,  // 1910  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1911  c2 = count 64
    56'h78001480017802,  // 1912  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1913  loaded = load operand6
    56'h00000000000000,  // 1914  nop
    56'h5e840000001002,  // 1915  c2 = count_from loaded, 64  +2
    56'h78001420022002,  // 1916  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1917  c2 = count 64
    56'h780014a0018802,  // 1918  mac_value = sha2_finish c2  +2
    56'h70001800000001   // 1919  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    // reject
    56'h50000000002a00,  // 1920  loaded = load operand6
    56'h00000000000000,  // 1921  nop
    56'h5e840000001002,  // 1922  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1923  sha2_begin c2  +2
    56'h6c00080001d841,  // 1924  call _begin_mac  +1
    56'h58040000000040,  // 1925  c2 = count 1
    56'h78001420017702,  // 1926  sha2_absorb c2, separators  +2
    56'h6c00100001da01,  // 1927  call _update_key  +1
    56'h70002000000001,  // 1928  return  +1
    // _ladder
    56'h18104100000000,  // 1929  r8 = add_modular r8, r8
    56'h28122080000000,  // 1930  r9 = square r4
    56'h28104100000000,  // 1931  r8 = square r8
    56'h09940000000000,  // 1932  r10 = move #0
    56'h34060060000000,  // 1933  f3 = test_negative r3
    56'h08180140000001,  // 1934  r12 = move r10  +1
    56'h440618600000c7,  // 1935  f3 = logic f3, f3, 3  +7
    56'h18084920000000,  // 1936  r4 = add_modular r9, r9
    56'h20082100000000,  // 1937  r4 = multiply r4, r8
    56'h18082120000000,  // 1938  r4 = add_modular r4, r9
    56'h280e4100000000,  // 1939  r7 = square r8
    56'h180820e0000001,  // 1940  r4 = add_modular r4, r7  +1
    56'h18102080000001,  // 1941  r8 = add_modular r4, r4  +1
    56'h28122080000000,  // 1942  r9 = square r4
    56'h081e0100000007,  // 1943  r15 = move r8  +7
    56'h081c00e0000004,  // 1944  r14 = move r7  +4
    56'h1c124880000001,  // 1945  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  // 1946  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  // 1947  r4 = subtract_modular r9, r4  +1
    56'h28122080000000,  // 1948  r9 = square r4
    56'h20164080000000,  // 1949  r11 = multiply r8, r4
    56'h081a008000000c,  // 1950  r13 = move r4  +12
    56'h6800000601f201,  // 1951  skip to 1992 unless f3  +1
    56'h440600000003c0,  // 1952  f3 = logic 15
    56'h5c0400600083c0,  // 1953  c2 = count_from r3, 527
    56'h08060140000000,  // 1954  r3 = move r10
    56'h08080080000000,  // 1955  r4 = move r4
    56'h080e00e0000000,  // 1956  r7 = move r7
    56'h08100100000000,  // 1957  r8 = move r8
    56'h08120120000000,  // 1958  r9 = move r9
    56'h08140160000001,  // 1959  r10 = move r11  +1
    56'h40081000099842,  // 1960  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1961  f5 = logic f4, f3, 6
    56'h0896206a000003,  // 1962  r11 = move f5 ? r3 : r4  +3
    56'h08a0188a000000,  // 1963  r16 = move f5 ? r4 : r3
    56'h18203940000000,  // 1964  r16 = add_modular r7, r10
    56'h20208120000000,  // 1965  r16 = multiply r16, r9
    56'h20165920000000,  // 1966  r11 = multiply r11, r9
    56'h20223a00000000,  // 1967  r17 = multiply r7, r16
    56'h28a080ea00000c,  // 1968  r16 = square f5 ? r7 : r16  +12
    56'h1c248220000000,  // 1969  r18 = subtract_modular r16, r17
    56'h1c245a20000000,  // 1970  r18 = subtract_modular r11, r17
    56'h20168240000000,  // 1971  r11 = multiply r16, r18
    56'h20225a40000000,  // 1972  r17 = multiply r11, r18
    56'h20229220000004,  // 1973  r17 = multiply r18, r17  +4
    56'h20068220000001,  // 1974  r3 = multiply r16, r17  +1
    56'h18169160000001,  // 1975  r11 = add_modular r18, r11  +1
    56'h1c105a00000003,  // 1976  r8 = subtract_modular r11, r16  +3
    56'h18168960000000,  // 1977  r11 = add_modular r17, r11
    56'h18228960000000,  // 1978  r17 = add_modular r17, r11
    56'h28125960000000,  // 1979  r9 = square r11
    56'h20144160000000,  // 1980  r10 = multiply r8, r11
    56'h200e8a00000000,  // 1981  r7 = multiply r17, r16
    56'h44062000000300,  // 1982  f3 = logic f4, 12
    56'h18081960000000   // 1983  r4 = add_modular r3, r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [727:0] Instructions31 = {
    56'h6000102001ea01,  // 1984  loop c2 to 1960  +1
    56'h00000000000008,  // 1985  nop  +8
    56'h440618600000c0,  // 1986  f3 = logic f3, f3, 3
    56'h08981886000000,  // 1987  r12 = move f3 ? r4 : r3
    56'h089a2066000000,  // 1988  r13 = move f3 ? r3 : r4
    56'h18063940000000,  // 1989  r3 = add_modular r7, r10
    56'h081e0100000000,  // 1990  r15 = move r8
    56'h089c3866000001,  // 1991  r14 = move f3 ? r3 : r7  +1
    56'h08120180000000,  // 1992  r9 = move r12
    56'h081401a0000000,  // 1993  r10 = move r13
    56'h081601c0000000,  // 1994  r11 = move r14
    56'h081801e0000001,  // 1995  r12 = move r15  +1
    56'h70001800000001   // 1996  return  +1
  };
  karat_rom_page #(.Width(56), .Words(13), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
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
