// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [11:0] constant_address_i,  // only its low 6 count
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
    56'h6c0010000094c1,  //   30  call _require_scalar  +1
    56'h6c000000007e01,  //   31  call given_digest  +1
    56'h08020020000001,  //   32  r1 = move r1  +1
    56'h6c0008000097c1,  //   33  call _sign  +1
    56'h44020800000300,  //   34  f1 = logic f1, 12
    56'h440208200000c0,  //   35  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   36  report f1, 7
    56'h7c000000000001,  //   37  halt  +1
    // ecdsa_verify
    56'h740000000001c0,  //   38  report 7
    56'h6c000000007e01,  //   39  call given_digest  +1
    56'h6c00000000d701,  //   40  call verify  +1
    56'h7c000000000001,  //   41  halt  +1
    // hash
    56'h6c000000011741,  //   42  call absorb_message  +1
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
    56'h6c000000011b81,  //   60  call sign_deterministically  +1
    56'h7c000000000001,  //   61  halt  +1
    // ecdsa_sign_message
    56'h6c001000013fc1,  //   62  call hashed_message  +1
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
    56'h6c0010000094c1,  //   70  call _require_scalar  +1
    56'h6c001000013fc1,  //   71  call hashed_message  +1
    56'h08020020000001,  //   72  r1 = move r1  +1
    56'h6c0008000097c1,  //   73  call _sign  +1
    56'h44020800000300,  //   74  f1 = logic f1, 12
    56'h440208200000c0,  //   75  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   76  report f1, 7
    56'h7c000000000001,  //   77  halt  +1
    // ecdsa_sign_message_deterministic
    56'h6c001000013fc1,  //   78  call hashed_message  +1
    56'h6c000000011b81,  //   79  call sign_deterministically  +1
    56'h7c000000000001,  //   80  halt  +1
    // ecdsa_verify_message
    56'h740000000001c0,  //   81  report 7
    56'h6c001000013fc1,  //   82  call hashed_message  +1
    56'h6c00000000d701,  //   83  call verify  +1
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
    56'h6c0020000144c1,  //  252  call _multiply_generator  +1
    56'h7c000000000001,  //  253  halt  +1
    // ecdsa_public
    56'h6c0020000144c1,  //  254  call _multiply_generator  +1
    56'h7c000000000001   //  255  halt  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    // ecdh_generate
    56'h6c000000014781,  //  256  call _generate_on_curve  +1
    56'h7c000000000001,  //  257  halt  +1
    // ecdsa_generate
    56'h6c000000014781,  //  258  call _generate_on_curve  +1
    56'h7c000000000001,  //  259  halt  +1
    // curve_comb
    56'ha8020000000002,  //  260  f1 = test_comb  +2
    56'h68000002004201,  //  261  skip to 264 unless f1  +1
    56'h74000000000040,  //  262  report 1
    56'h7c000000000001,  //  263  halt  +1
    56'h6c001800015e01,  //  264  call _modulo_p  +1
    56'h08000040000001,  //  265  r0 = move r2  +1
    56'h080a0000000001,  //  266  r5 = move r0  +1
    56'h6c001000016181,  //  267  call law  +1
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
    56'h6c000800016441,  //  372  call added  +1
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
    56'h6c000000016e81,  //  441  call clear_working_values  +1
    56'h74000000000140,  //  442  report 5
    56'h7c000000000001,  //  443  halt  +1
    // zeroize
    56'h6c000000016e81,  //  444  call clear_working_values  +1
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
    56'h6c001800015e01,  //  472  call _modulo_p  +1
    56'h08260040000000,  //  473  r19 = move r2
    56'h08280000000000,  //  474  r20 = move r0
    56'h08160260000001,  //  475  r11 = move r19  +1
    56'h6c001000018e41,  //  476  call given_point  +1
    56'h080c0060000000,  //  477  r6 = move r3
    56'h082a0080000000,  //  478  r21 = move r4
    56'h080e0260000000,  //  479  r7 = move r19
    56'h08080020000001,  //  480  r4 = move r1  +1
    56'h6c001000019f01,  //  481  call multiple  +1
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
    56'h6c00080001a601   //  511  call _digest_misfits  +1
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
    56'h6c00100001b0c1,  //  559  call modulo_n  +1
    56'h94040020000001,  //  560  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  561  set_modulus r2, r0
    56'h50000000023800,  //  562  loaded = load n_top_bit
    56'h00000000000000,  //  563  nop
    56'h0a840000000001,  //  564  r2 = move loaded  +1
    56'h11861000000340,  //  565  r3 = add r2, #64
    56'h15881000000380,  //  566  r4 = subtract r2, #255
    56'h158810000003c0,  //  567  r4 = subtract r2, #192
    56'h34020080000000,  //  568  f1 = test_negative r4
    56'h50000000004687,  //  569  loaded = load drawn_nonce, 11  +7
    56'h08862062000000,  //  570  r3 = move f1 ? r3 : r4
    56'h0a880000000000,  //  571  r4 = move loaded
    56'h15881000000400,  //  572  r4 = subtract r2, #511
    56'h08882002000000,  //  573  r4 = move f1 ? r0 : r4
    56'h34020080000000,  //  574  f1 = test_negative r4
    56'h5000000000448f   //  575  loaded = load drawn_nonce, 3  +15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h15841000000440,  //  576  r2 = subtract r2, #448
    56'h0a840000000000,  //  577  r2 = move loaded
    56'h5c8210620093c0,  //  578  c1 = count_from f1 ? r3 : r2, 591
    56'h08841082000000,  //  579  r2 = move f1 ? r4 : r2
    56'h08040000000000,  //  580  r2 = move r0
    56'h18061000000001,  //  581  r3 = add_modular r2, r0  +1
    56'h18081840000000,  //  582  r4 = add_modular r3, r2
    56'h40020800087801,  //  583  f1 = test_bit c1, drawn_nonce  +1
    56'h18062080000000,  //  584  r3 = add_modular r4, r4
    56'h08840022000000,  //  585  r2 = move f1 ? r1 : r0
    56'h60000820009181,  //  586  loop c1 to 582  +1
    56'h18001840000001,  //  587  r0 = add_modular r3, r2  +1
    56'h6c00100001b0c1,  //  588  call modulo_n  +1
    56'h18020020000001,  //  589  r1 = add_modular r0, r1  +1
    56'h6c0008000097c1,  //  590  call _sign  +1
    56'h44020800000300,  //  591  f1 = logic f1, 12
    56'h440208200000c0,  //  592  f1 = logic f1, f1, 3
    56'h74000002000380,  //  593  report f1, 14
    56'h70000000000001,  //  594  return  +1
    // _require_scalar
    56'h50000000022010,  //  595  loaded = load n  +16
    56'h38020000000000,  //  596  f1 = test_zero r0
    56'h16800000000001,  //  597  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  598  f2 = test_negative r0
    56'h440208200000c1,  //  599  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  600  f1 = logic f2, f1, 8
    56'h44020820000300,  //  601  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  602  f1 = logic f1, f1, 3
    56'h68000002009781,  //  603  skip to 606 unless f1  +1
    56'h740000000001c0,  //  604  report 7
    56'h7c000000000001,  //  605  halt  +1
    56'h70001000000001,  //  606  return  +1
    // _sign
    56'h50000000009010,  //  607  loaded = load key  +16
    56'h00000000000000,  //  608  nop
    56'h0aac0000000001,  //  609  r22 = move loaded  +1
    56'h080002c0000001,  //  610  r0 = move r22  +1
    56'h6c0010000094c1,  //  611  call _require_scalar  +1
    56'ha8020000000000,  //  612  f1 = test_comb
    56'h080e0020000001,  //  613  r7 = move r1  +1
    56'h6800000200c781,  //  614  skip to 798 unless f1  +1
    56'h6c00100001b0c1,  //  615  call modulo_n  +1
    56'h098000000002c1,  //  616  r0 = move #1  +1
    56'h20000260000000,  //  617  r0 = multiply r0, r19
    56'h50000000022010,  //  618  loaded = load n  +16
    56'h1d8000000002c1,  //  619  r0 = subtract_modular r0, #1  +1
    56'h18003800000001,  //  620  r0 = add_modular r7, r0  +1
    56'h3c020000000000,  //  621  f1 = test_odd r0
    56'h12840000000001,  //  622  r2 = add r0, loaded  +1
    56'h54800042004890,  //  623  comb_digits = store f1 ? r2 : r0  +16
    56'h00000000000001,  //  624  nop  +1
    56'h6c001800015e01,  //  625  call _modulo_p  +1
    56'h08100040000000,  //  626  r8 = move r2
    56'h08120000000000,  //  627  r9 = move r0
    56'h080a0100000001,  //  628  r5 = move r8  +1
    56'h6c001000016181,  //  629  call law  +1
    56'h08060060000000,  //  630  r3 = move r3
    56'h08080080000000,  //  631  r4 = move r4
    56'h098a0000000000,  //  632  r5 = move #0
    56'h58040000000ac0,  //  633  c2 = count 43
    56'h080c0100000000,  //  634  r6 = move r8
    56'h081400a0000001,  //  635  r10 = move r5  +1
    56'h40021000091040,  //  636  f1 = test_bit c2, comb_digits, 1
    56'h40081000091b40,  //  637  f4 = test_bit c2, comb_digits, 45
    56'h40041000092640,  //  638  f2 = test_bit c2, comb_digits, 89
    56'h44060000000000   //  639  f3 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h40061000093c40,  //  640  f3 = test_bit c2, comb_digits, 177
    56'h48001800000300,  //  641  index = start_index f3, 12
    56'h4c002020000240,  //  642  index = extend_index f4, f1, 9
    56'h4c001020000240,  //  643  index = extend_index f2, f1, 9
    56'h40041000093140,  //  644  f2 = test_bit c2, comb_digits, 133
    56'h40041000095d40,  //  645  f2 = test_bit c2, comb_digits, 309
    56'h40061000094740,  //  646  f3 = test_bit c2, comb_digits, 221
    56'h4c001020000240,  //  647  index = extend_index f2, f1, 9
    56'h4c001820000240,  //  648  index = extend_index f3, f1, 9
    56'h4c001820000240,  //  649  index = extend_index f3, f1, 9
    56'h50000000040010,  //  650  loaded = load comb_x  +16
    56'h40061000097340,  //  651  f3 = test_bit c2, comb_digits, 397
    56'h0a960000000000,  //  652  r11 = move loaded
    56'h50000000040450,  //  653  loaded = load comb_y  +16
    56'h40081000095240,  //  654  f4 = test_bit c2, comb_digits, 265
    56'h0a980000000000,  //  655  r12 = move loaded
    56'h50000000040890,  //  656  loaded = load comb_z  +16
    56'h400a1000098940,  //  657  f5 = test_bit c2, comb_digits, 485
    56'h400c1000096840,  //  658  f6 = test_bit c2, comb_digits, 353
    56'h440e00000003c0,  //  659  f7 = logic 15
    56'h40041000097e40,  //  660  f2 = test_bit c2, comb_digits, 441
    56'h48003800000300,  //  661  index = start_index f7, 12
    56'h4c001080000240,  //  662  index = extend_index f2, f4, 9
    56'h4c003080000240,  //  663  index = extend_index f6, f4, 9
    56'h4c001880000240,  //  664  index = extend_index f3, f4, 9
    56'h0a9a0000000000,  //  665  r13 = move loaded
    56'h4c001080000240,  //  666  index = extend_index f2, f4, 9
    56'h4c002880000240,  //  667  index = extend_index f5, f4, 9
    56'h50000000040010,  //  668  loaded = load comb_x  +16
    56'h281e5140000000,  //  669  r15 = square r10
    56'h0a9c0000000000,  //  670  r14 = move loaded
    56'h50000000040450,  //  671  loaded = load comb_y  +16
    56'h20222940000000,  //  672  r17 = multiply r5, r10
    56'h20243140000000,  //  673  r18 = multiply r6, r10
    56'h282a28a0000000,  //  674  r21 = square r5
    56'h202e19e0000000,  //  675  r23 = multiply r3, r15
    56'h0aa00000000000,  //  676  r16 = move loaded
    56'h50000000040890,  //  677  loaded = load comb_z  +16
    56'h1c1eaae0000000,  //  678  r15 = subtract_modular r21, r23
    56'h203021e0000000,  //  679  r24 = multiply r4, r15
    56'h203219e0000000,  //  680  r25 = multiply r3, r15
    56'h201e59c0000001,  //  681  r15 = multiply r11, r14  +1
    56'h0a9e0000000000,  //  682  r15 = move loaded
    56'h94300200000000,  //  683  r24 = negate_modular r16
    56'h183259a0000000,  //  684  r25 = add_modular r11, r13
    56'h202269e0000000,  //  685  r17 = multiply r13, r15
    56'h08a0c208000000,  //  686  r16 = move f4 ? r16 : r24
    56'h94300180000000,  //  687  r24 = negate_modular r12
    56'h181871e0000000,  //  688  r12 = add_modular r14, r15
    56'h0898c182000000,  //  689  r12 = move f1 ? r12 : r24
    56'h2034c980000000,  //  690  r26 = multiply r25, r12
    56'h20366200000001,  //  691  r27 = multiply r12, r16  +1
    56'h182281e0000000,  //  692  r17 = add_modular r16, r15
    56'h181a8a20000000,  //  693  r13 = add_modular r17, r17
    56'h183461a0000000,  //  694  r26 = add_modular r12, r13
    56'h203819a0000000,  //  695  r28 = multiply r3, r13
    56'h201cd220000004,  //  696  r14 = multiply r26, r17  +4
    56'h20161a20000000,  //  697  r11 = multiply r3, r17
    56'h20182220000000,  //  698  r12 = multiply r4, r17
    56'h18387a20000001,  //  699  r28 = add_modular r15, r17  +1
    56'h1c34d380000001,  //  700  r26 = subtract_modular r26, r28  +1
    56'h201a1b40000000,  //  701  r13 = multiply r3, r26
    56'h281c30c0000000,  //  702  r14 = square r6
    56'h18167200000000   //  703  r11 = add_modular r14, r16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h18185980000000,  //  704  r12 = add_modular r11, r12
    56'h1820aaa0000000,  //  705  r16 = add_modular r21, r21
    56'h183a79e0000000,  //  706  r29 = add_modular r15, r15
    56'h202e28c0000000,  //  707  r23 = multiply r5, r6
    56'h201e6160000000,  //  708  r15 = multiply r12, r11
    56'h182082a0000000,  //  709  r16 = add_modular r16, r21
    56'h1820da20000000,  //  710  r16 = add_modular r27, r17
    56'h182282e0000000,  //  711  r17 = add_modular r16, r23
    56'h182ae9e0000000,  //  712  r21 = add_modular r29, r15
    56'h20342340000000,  //  713  r26 = multiply r4, r26
    56'h203021a0000000,  //  714  r24 = multiply r4, r13
    56'h1c187200000000,  //  715  r12 = subtract_modular r14, r16
    56'h181a61a0000000,  //  716  r13 = add_modular r12, r13
    56'h1c207960000000,  //  717  r16 = subtract_modular r15, r11
    56'h1820d9a0000000,  //  718  r16 = add_modular r27, r13
    56'h20361a00000000,  //  719  r27 = multiply r3, r16
    56'h20386200000000,  //  720  r28 = multiply r12, r16
    56'h181a7b60000000,  //  721  r13 = add_modular r15, r27
    56'h1c2ed9a0000000,  //  722  r23 = subtract_modular r27, r13
    56'h181abae0000000,  //  723  r13 = add_modular r23, r23
    56'h1c1e79a0000000,  //  724  r15 = subtract_modular r15, r13
    56'h20186a20000000,  //  725  r12 = multiply r13, r17
    56'h201e7ae0000000,  //  726  r15 = multiply r15, r23
    56'h1816c380000000,  //  727  r11 = add_modular r24, r28
    56'h1824a960000000,  //  728  r18 = add_modular r21, r11
    56'h182a9240000000,  //  729  r21 = add_modular r18, r18
    56'h181e7160000000,  //  730  r15 = add_modular r14, r11
    56'h201a7a40000000,  //  731  r13 = multiply r15, r18
    56'h202aa9e0000002,  //  732  r21 = multiply r21, r15  +2
    56'h1c167160000000,  //  733  r11 = subtract_modular r14, r11
    56'h181cd360000000,  //  734  r14 = add_modular r26, r27
    56'h201c7960000000,  //  735  r14 = multiply r15, r11
    56'h202461c0000003,  //  736  r18 = multiply r12, r14  +3
    56'h1816c320000000,  //  737  r11 = add_modular r24, r25
    56'h20166960000000,  //  738  r11 = multiply r13, r11
    56'h201ea960000001,  //  739  r15 = multiply r21, r11  +1
    56'h1818e1a0000000,  //  740  r12 = add_modular r28, r13
    56'h181aa980000001,  //  741  r13 = add_modular r21, r12  +1
    56'h20206980000000,  //  742  r16 = multiply r13, r12
    56'h202291c0000004,  //  743  r17 = multiply r18, r14  +4
    56'h202482e0000000,  //  744  r18 = multiply r16, r23
    56'h20228960000000,  //  745  r17 = multiply r17, r11
    56'h1c167a40000000,  //  746  r11 = subtract_modular r15, r18
    56'h1c1e59e0000000,  //  747  r15 = subtract_modular r11, r15
    56'h18205980000000,  //  748  r16 = add_modular r11, r12
    56'h182279a0000000,  //  749  r17 = add_modular r15, r13
    56'h201e7960000000,  //  750  r15 = multiply r15, r11
    56'h20228a00000004,  //  751  r17 = multiply r17, r16  +4
    56'h20222200000000,  //  752  r17 = multiply r4, r16
    56'h20181a00000000,  //  753  r12 = multiply r3, r16
    56'h181c9220000000,  //  754  r14 = add_modular r18, r17
    56'h18167220000000,  //  755  r11 = add_modular r14, r17
    56'h181e59c0000000,  //  756  r15 = add_modular r11, r14
    56'h18227960000000,  //  757  r17 = add_modular r15, r11
    56'h201659c0000000,  //  758  r11 = multiply r11, r14
    56'h201a89e0000000,  //  759  r13 = multiply r17, r15
    56'h18247a00000001,  //  760  r18 = add_modular r15, r16  +1
    56'h1c228a40000001,  //  761  r17 = subtract_modular r17, r18  +1
    56'h201c1a20000000,  //  762  r14 = multiply r3, r17
    56'h201c2220000000,  //  763  r14 = multiply r4, r17
    56'h181c7180000000,  //  764  r14 = add_modular r14, r12
    56'h182479e0000000,  //  765  r18 = add_modular r15, r15
    56'h1c167980000000,  //  766  r11 = subtract_modular r15, r12
    56'h181659a0000000   //  767  r11 = add_modular r11, r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h201a1960000000,  //  768  r13 = multiply r3, r11
    56'h202059c0000000,  //  769  r16 = multiply r11, r14
    56'h181c91e0000000,  //  770  r14 = add_modular r18, r15
    56'h18187960000000,  //  771  r12 = add_modular r15, r11
    56'h18187180000000,  //  772  r12 = add_modular r14, r12
    56'h1c1a6980000001,  //  773  r13 = subtract_modular r13, r12  +1
    56'h20166980000000,  //  774  r11 = multiply r13, r12
    56'h181e89c0000001,  //  775  r15 = add_modular r17, r14  +1
    56'h1c2259e0000001,  //  776  r17 = subtract_modular r11, r15  +1
    56'h20186a20000001,  //  777  r12 = multiply r13, r17  +1
    56'h18165a00000000,  //  778  r11 = add_modular r11, r16
    56'h181659e0000000,  //  779  r11 = add_modular r11, r15
    56'h1c1a8160000000,  //  780  r13 = subtract_modular r16, r11
    56'h181c71a0000000,  //  781  r14 = add_modular r14, r13
    56'h201a6960000000,  //  782  r13 = multiply r13, r11
    56'h201c5a20000001,  //  783  r14 = multiply r11, r17  +1
    56'h201e61c0000002,  //  784  r15 = multiply r12, r14  +2
    56'h201669c000000a,  //  785  r11 = multiply r13, r14  +10
    56'h18146960000001,  //  786  r10 = add_modular r13, r11  +1
    56'h180c71e0000000,  //  787  r6 = add_modular r14, r15
    56'h1c0a6160000000,  //  788  r5 = subtract_modular r12, r11
    56'h60001020009f01,  //  789  loop c2 to 636  +1
    56'h30004140000000,  //  790  divider = divide r8, r10
    56'h5c040120008342,  //  791  c2 = count_from r9, 525  +2
    56'h00000000000004,  //  792  nop  +4
    56'h6000106000c601,  //  793  loop c2 to 792  +1
    56'h00000000000001,  //  794  nop  +1
    56'h04060000000001,  //  795  r3 = quotient divider  +1
    56'h2006286000000d,  //  796  r3 = multiply r5, r3  +13
    56'h218e18000002cd,  //  797  r7 = multiply r3, #1  +13
    56'ha8020000000000,  //  798  f1 = test_comb
    56'h082e00e0000001,  //  799  r23 = move r7  +1
    56'h440208200000c0,  //  800  f1 = logic f1, f1, 3
    56'h6800000200ce01,  //  801  skip to 824 unless f1  +1
    56'h6c001800015e01,  //  802  call _modulo_p  +1
    56'h08300040000000,  //  803  r24 = move r2
    56'h08320000000000,  //  804  r25 = move r0
    56'h50000000025010,  //  805  loaded = load gx  +16
    56'h080e0300000000,  //  806  r7 = move r24
    56'h0a800000000000,  //  807  r0 = move loaded
    56'h08080020000000,  //  808  r4 = move r1
    56'h200c0300000000,  //  809  r6 = multiply r0, r24
    56'h50000000025810,  //  810  loaded = load gy  +16
    56'h00000000000000,  //  811  nop
    56'h0a800000000001,  //  812  r0 = move loaded  +1
    56'h202a030000000d,  //  813  r21 = multiply r0, r24  +13
    56'h6c001000019f01,  //  814  call multiple  +1
    56'h08000000000000,  //  815  r0 = move r0
    56'h3000c060000000,  //  816  divider = divide r24, r3
    56'h5c040320008342,  //  817  c2 = count_from r25, 525  +2
    56'h00000000000004,  //  818  nop  +4
    56'h6000106000cc81,  //  819  loop c2 to 818  +1
    56'h00000000000001,  //  820  nop  +1
    56'h04040000000001,  //  821  r2 = quotient divider  +1
    56'h2000004000000d,  //  822  r0 = multiply r0, r2  +13
    56'h21ae00000002cd,  //  823  r23 = multiply r0, #1  +13
    56'h6c00100001b0c1,  //  824  call modulo_n  +1
    56'h08120260000000,  //  825  r9 = move r19
    56'h08140280000000,  //  826  r10 = move r20
    56'h08160120000000,  //  827  r11 = move r9
    56'h08060140000001,  //  828  r3 = move r10  +1
    56'h6c00100001b441,  //  829  call cut_digest  +1
    56'h08000000000000,  //  830  r0 = move r0
    56'h08040040000000   //  831  r2 = move r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h2002b920000000,  //  832  r1 = multiply r23, r9
    56'h2006b120000000,  //  833  r3 = multiply r22, r9
    56'h20080920000000,  //  834  r4 = multiply r1, r9
    56'h5c04014000834a,  //  835  c2 = count_from r10, 525  +10
    56'h20041020000001,  //  836  r2 = multiply r2, r1  +1
    56'h2004108000000b,  //  837  r2 = multiply r2, r4  +11
    56'h20041060000001,  //  838  r2 = multiply r2, r3  +1
    56'h3000484000000b,  //  839  divider = divide r9, r2  +11
    56'h18000040000001,  //  840  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  841  nop  +4
    56'h6000106000d241,  //  842  loop c2 to 841  +1
    56'h00000000000001,  //  843  nop  +1
    56'h04040000000000,  //  844  r2 = quotient divider
    56'h218008000002c0,  //  845  r0 = multiply r1, #1
    56'h20000040000000,  //  846  r0 = multiply r0, r2
    56'h3802002000000b,  //  847  f1 = test_zero r1  +11
    56'h08020000000000,  //  848  r1 = move r0
    56'h218400000002c0,  //  849  r2 = multiply r0, #1
    56'h54000020002a50,  //  850  result0 = store r1  +16
    56'h08000040000000,  //  851  r0 = move r2
    56'h38040000000000,  //  852  f2 = test_zero r0
    56'h54000000002e90,  //  853  result1 = store r0  +16
    56'h44020840000380,  //  854  f1 = logic f1, f2, 14
    56'h44020820000300,  //  855  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  856  f1 = logic f1, f1, 3
    56'h74000062000040,  //  857  report f1, 1
    56'h44020800000300,  //  858  f1 = logic f1, 12
    56'h70000800000001,  //  859  return  +1
    // verify
    56'h50000000001d10,  //  860  loaded = load operand2  +16
    56'h00000000000000,  //  861  nop
    56'h0a820000000000,  //  862  r1 = move loaded
    56'h50000000002150,  //  863  loaded = load operand3  +16
    56'h08000020000000,  //  864  r0 = move r1
    56'h0a920000000001,  //  865  r9 = move loaded  +1
    56'h6c0010000094c1,  //  866  call _require_scalar  +1
    56'h08000120000001,  //  867  r0 = move r9  +1
    56'h6c0010000094c1,  //  868  call _require_scalar  +1
    56'h6c00100001b0c1,  //  869  call modulo_n  +1
    56'h08140260000000,  //  870  r10 = move r19
    56'h08180280000000,  //  871  r12 = move r20
    56'h08160140000000,  //  872  r11 = move r10
    56'h08060180000001,  //  873  r3 = move r12  +1
    56'h6c00100001b441,  //  874  call cut_digest  +1
    56'h08000000000000,  //  875  r0 = move r0
    56'h08040040000000,  //  876  r2 = move r2
    56'h20064940000000,  //  877  r3 = multiply r9, r10
    56'h5c02018000834c,  //  878  c1 = count_from r12, 525  +12
    56'h2006106000000d,  //  879  r3 = multiply r2, r3  +13
    56'h30005060000000,  //  880  divider = divide r10, r3
    56'h00000000000004,  //  881  nop  +4
    56'h6000086000dc41,  //  882  loop c1 to 881  +1
    56'h00000000000001,  //  883  nop  +1
    56'h04060000000000,  //  884  r3 = quotient divider
    56'h20000940000000,  //  885  r0 = multiply r1, r10
    56'h2000006000000c,  //  886  r0 = multiply r0, r3  +12
    56'h20001000000000,  //  887  r0 = multiply r2, r0
    56'h21aa00000002cc,  //  888  r21 = multiply r0, #1  +12
    56'h2000006000000d,  //  889  r0 = multiply r0, r3  +13
    56'h21ac00000002cd,  //  890  r22 = multiply r0, #1  +13
    56'h6c001800015e01,  //  891  call _modulo_p  +1
    56'h08160040000001,  //  892  r11 = move r2  +1
    56'h6c001000018e41,  //  893  call given_point  +1
    56'h380202a0000000,  //  894  f1 = test_zero r21
    56'h080602a0000001   //  895  r3 = move r21  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h6c00180001bc41,  //  896  call _recode_first  +1
    56'h44061800000300,  //  897  f3 = logic f3, 12
    56'h44081000000300,  //  898  f4 = logic f2, 12
    56'h080a02c0000001,  //  899  r5 = move r22  +1
    56'h6c00080001c041,  //  900  call _recode_second  +1
    56'h44041000000300,  //  901  f2 = logic f2, 12
    56'h440a2800000300,  //  902  f5 = logic f5, 12
    56'h6c001800015e01,  //  903  call _modulo_p  +1
    56'h08000040000000,  //  904  r0 = move r2
    56'h50000000024010,  //  905  loaded = load a  +16
    56'h00000000000000,  //  906  nop
    56'h0a840000000001,  //  907  r2 = move loaded  +1
    56'h200e1000000000,  //  908  r7 = multiply r2, r0
    56'h50000000025010,  //  909  loaded = load gx  +16
    56'h081000e0000000,  //  910  r8 = move r7
    56'h0a840000000001,  //  911  r2 = move loaded  +1
    56'h20121000000000,  //  912  r9 = multiply r2, r0
    56'h50000000025810,  //  913  loaded = load gy  +16
    56'h00000000000000,  //  914  nop
    56'h0a840000000001,  //  915  r2 = move loaded  +1
    56'h20141000000000,  //  916  r10 = multiply r2, r0
    56'h50000000001490,  //  917  loaded = load operand0  +16
    56'h00000000000000,  //  918  nop
    56'h0a840000000001,  //  919  r2 = move loaded  +1
    56'h20161000000000,  //  920  r11 = multiply r2, r0
    56'h500000000018d0,  //  921  loaded = load operand1  +16
    56'h00000000000000,  //  922  nop
    56'h0a840000000001,  //  923  r2 = move loaded  +1
    56'h2018100000000d,  //  924  r12 = multiply r2, r0  +13
    56'h6c00080001c441,  //  925  call ladder_start  +1
    56'h081a00a0000000,  //  926  r13 = move r5
    56'h081c0000000000,  //  927  r14 = move r0
    56'h081e0040000000,  //  928  r15 = move r2
    56'h08200060000000,  //  929  r16 = move r3
    56'h08220080000000,  //  930  r17 = move r4
    56'h081600c0000000,  //  931  r11 = move r6
    56'h08120160000000,  //  932  r9 = move r11
    56'h08140180000000,  //  933  r10 = move r12
    56'h081000e0000001,  //  934  r8 = move r7  +1
    56'h6c00080001c441,  //  935  call ladder_start  +1
    56'h080000a0000000,  //  936  r0 = move r5
    56'h080a0000000000,  //  937  r5 = move r0
    56'h080e0040000000,  //  938  r7 = move r2
    56'h08180060000000,  //  939  r12 = move r3
    56'h08040080000000,  //  940  r2 = move r4
    56'h080c00c0000000,  //  941  r6 = move r6
    56'h50000000023800,  //  942  loaded = load n_top_bit
    56'h440e00000003c0,  //  943  f7 = logic 15
    56'h0a860000000000,  //  944  r3 = move loaded
    56'h440c00000003c0,  //  945  f6 = logic 15
    56'h5c0200600083c0,  //  946  c1 = count_from r3, 527
    56'h080601a0000000,  //  947  r3 = move r13
    56'h080801c0000000,  //  948  r4 = move r14
    56'h081001e0000000,  //  949  r8 = move r15
    56'h08120200000000,  //  950  r9 = move r16
    56'h08140220000000,  //  951  r10 = move r17
    56'h08160160000001,  //  952  r11 = move r11  +1
    56'h40100800099840,  //  953  f8 = test_bit c1, bits0, 1
    56'h181a4160000000,  //  954  r13 = add_modular r8, r11
    56'h401208000a2040,  //  955  f9 = test_bit c1, bits1, 1
    56'h201a41a0000000,  //  956  r13 = multiply r8, r13
    56'h441440e0000180,  //  957  f10 = logic f8, f7, 6
    56'h089a2074000000,  //  958  r13 = move f10 ? r3 : r4
    56'h28a06914000000   //  959  r16 = square f10 ? r8 : r13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h089a1894000000,  //  960  r13 = move f10 ? r4 : r3
    56'h201c6940000000,  //  961  r14 = multiply r13, r10
    56'h201e6940000002,  //  962  r15 = multiply r13, r10  +2
    56'h441448c0000180,  //  963  f10 = logic f9, f6, 6
    56'h089a00b4000001,  //  964  r13 = move f10 ? r5 : r0  +1
    56'h201e6840000000,  //  965  r15 = multiply r13, r2
    56'h181c38c0000000,  //  966  r14 = add_modular r7, r6
    56'h089e2814000000,  //  967  r15 = move f10 ? r0 : r5
    56'h202439c0000001,  //  968  r18 = multiply r7, r14  +1
    56'h201a7840000000,  //  969  r13 = multiply r15, r2
    56'h28aa70f4000003,  //  970  r21 = square f10 ? r7 : r14  +3
    56'h1c1e79a0000001,  //  971  r15 = subtract_modular r15, r13  +1
    56'h202c81e0000001,  //  972  r22 = multiply r16, r15  +1
    56'h1c2271a0000000,  //  973  r17 = subtract_modular r14, r13
    56'h200681a0000001,  //  974  r3 = multiply r16, r13  +1
    56'h20247220000000,  //  975  r18 = multiply r14, r17
    56'h202e89a0000005,  //  976  r23 = multiply r17, r13  +5
    56'h2000aa40000000,  //  977  r0 = multiply r21, r18
    56'h1c1e6a40000000,  //  978  r15 = subtract_modular r13, r18
    56'h1c247a40000000,  //  979  r18 = subtract_modular r15, r18
    56'h201a7a40000001,  //  980  r13 = multiply r15, r18  +1
    56'h2020aa40000000,  //  981  r16 = multiply r21, r18
    56'h201e69e0000002,  //  982  r15 = multiply r13, r15  +2
    56'h181c89c0000000,  //  983  r14 = add_modular r17, r14
    56'h181cbac0000000,  //  984  r14 = add_modular r23, r22
    56'h1c127200000000,  //  985  r9 = subtract_modular r14, r16
    56'h20107200000000,  //  986  r8 = multiply r14, r16
    56'h181c92c0000001,  //  987  r14 = add_modular r18, r22  +1
    56'h201649c0000000,  //  988  r11 = multiply r9, r14
    56'h181e79a0000000,  //  989  r15 = add_modular r15, r13
    56'h281471c0000000,  //  990  r10 = square r14
    56'h440c4800000300,  //  991  f6 = logic f9, 12
    56'h1c187aa0000000,  //  992  r12 = subtract_modular r15, r21
    56'h181a6a00000000,  //  993  r13 = add_modular r13, r16
    56'h181a7a00000000,  //  994  r13 = add_modular r15, r16
    56'h200e6aa0000000,  //  995  r7 = multiply r13, r21
    56'h440e4000000300,  //  996  f7 = logic f8, 12
    56'h200c61a0000000,  //  997  r6 = multiply r12, r13
    56'h180819c0000000,  //  998  r4 = add_modular r3, r14
    56'h180a01a0000000,  //  999  r5 = add_modular r0, r13
    56'h280469a0000000,  // 1000  r2 = square r13
    56'h6000082000ee41,  // 1001  loop c1 to 953  +1
    56'h0000000000000a,  // 1002  nop  +10
    56'h440e38e00000c0,  // 1003  f7 = logic f7, f7, 3
    56'h0884188e000000,  // 1004  r2 = move f7 ? r4 : r3
    56'h0886206e000000,  // 1005  r3 = move f7 ? r3 : r4
    56'h18084160000000,  // 1006  r4 = add_modular r8, r11
    56'h440c30c00000c0,  // 1007  f6 = logic f6, f6, 3
    56'h0888408e000000,  // 1008  r4 = move f7 ? r4 : r8
    56'h089600ac000000,  // 1009  r11 = move f6 ? r5 : r0
    56'h089a280c000000,  // 1010  r13 = move f6 ? r0 : r5
    56'h180038c0000000,  // 1011  r0 = add_modular r7, r6
    56'h080a0120000000,  // 1012  r5 = move r9
    56'h089c380c000000,  // 1013  r14 = move f6 ? r0 : r7
    56'h50000000021010,  // 1014  loaded = load p_r_squared  +16
    56'h44061800000300,  // 1015  f3 = logic f3, 12
    56'h0a9e0000000000,  // 1016  r15 = move loaded
    56'h50000000021800,  // 1017  loaded = load p_top_bit
    56'h440c2000000300,  // 1018  f6 = logic f4, 12
    56'h0aa00000000000,  // 1019  r16 = move loaded
    56'h50000000024010,  // 1020  loaded = load a  +16
    56'h00000000000000,  // 1021  nop
    56'h0a800000000001,  // 1022  r0 = move loaded  +1
    56'h202201e0000000   // 1023  r17 = multiply r0, r15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h50000000025010,  // 1024  loaded = load gx  +16
    56'h080e0220000000,  // 1025  r7 = move r17
    56'h0a800000000001,  // 1026  r0 = move loaded  +1
    56'h200c01e0000000,  // 1027  r6 = multiply r0, r15
    56'h50000000025810,  // 1028  loaded = load gy  +16
    56'h00000000000000,  // 1029  nop
    56'h0a800000000001,  // 1030  r0 = move loaded  +1
    56'h200001e000000d,  // 1031  r0 = multiply r0, r15  +13
    56'h6c00180001c881,  // 1032  call _ladder_end  +1
    56'h08240120000000,  // 1033  r18 = move r9
    56'h082a0140000000,  // 1034  r21 = move r10
    56'h082c0100000000,  // 1035  r22 = move r8
    56'h50000000001490,  // 1036  loaded = load operand0  +16
    56'h08040160000000,  // 1037  r2 = move r11
    56'h0a960000000000,  // 1038  r11 = move loaded
    56'h080601a0000000,  // 1039  r3 = move r13
    56'h200c59e0000000,  // 1040  r6 = multiply r11, r15
    56'h500000000018d0,  // 1041  loaded = load operand1  +16
    56'h080801c0000000,  // 1042  r4 = move r14
    56'h0a960000000000,  // 1043  r11 = move loaded
    56'h080a0180000000,  // 1044  r5 = move r12
    56'h200059e0000000,  // 1045  r0 = multiply r11, r15
    56'h080e0220000000,  // 1046  r7 = move r17
    56'h44061000000300,  // 1047  f3 = logic f2, 12
    56'h440c280000030a,  // 1048  f6 = logic f5, 12  +10
    56'h6c00180001c881,  // 1049  call _ladder_end  +1
    56'h08120120000000,  // 1050  r9 = move r9
    56'h08000140000000,  // 1051  r0 = move r10
    56'h08100100000000,  // 1052  r8 = move r8
    56'h080a01e0000001,  // 1053  r5 = move r15  +1
    56'h6c001000016181,  // 1054  call law  +1
    56'h08300060000000,  // 1055  r24 = move r3
    56'h08320080000000,  // 1056  r25 = move r4
    56'h08080240000000,  // 1057  r4 = move r18
    56'h080a02a0000000,  // 1058  r5 = move r21
    56'h080e02c0000000,  // 1059  r7 = move r22
    56'h082c0120000000,  // 1060  r22 = move r9
    56'h080c0000000000,  // 1061  r6 = move r0
    56'h082e0100000001,  // 1062  r23 = move r8  +1
    56'h6c000800016441,  // 1063  call added  +1
    56'h08000040000000,  // 1064  r0 = move r2
    56'h08000000000000,  // 1065  r0 = move r0
    56'h08800122000000,  // 1066  r0 = move f1 ? r9 : r0
    56'h08840102000000,  // 1067  r2 = move f1 ? r8 : r0
    56'h50000000001d10,  // 1068  loaded = load operand2  +16
    56'h00000000000000,  // 1069  nop
    56'h0a860000000000,  // 1070  r3 = move loaded
    56'h50000000020010,  // 1071  loaded = load p  +16
    56'h200a19e0000000,  // 1072  r5 = multiply r3, r15
    56'h0a880000000000,  // 1073  r4 = move loaded
    56'h50000000022010,  // 1074  loaded = load n  +16
    56'h200c2840000000,  // 1075  r6 = multiply r5, r2
    56'h0a8a0000000000,  // 1076  r5 = move loaded
    56'h140c1880000000,  // 1077  r6 = subtract r3, r4
    56'h200e29e0000000,  // 1078  r7 = multiply r5, r15
    56'h340400c0000000,  // 1079  f2 = test_negative r6
    56'h140c1880000000,  // 1080  r6 = subtract r3, r4
    56'h38020040000000,  // 1081  f1 = test_zero r2
    56'h100c30a0000001,  // 1082  r6 = add r6, r5  +1
    56'h340600c0000000,  // 1083  f3 = test_negative r6
    56'h440208200000c3,  // 1084  f1 = logic f1, f1, 3  +3
    56'h1c0c3000000001,  // 1085  r6 = subtract_modular r6, r0  +1
    56'h380800c0000000,  // 1086  f4 = test_zero r6
    56'h20083840000000   // 1087  r4 = multiply r7, r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h14082880000000,  // 1088  r4 = subtract r5, r4
    56'h44082040000200,  // 1089  f4 = logic f4, f2, 8
    56'h100820a0000001,  // 1090  r4 = add r4, r5  +1
    56'h34040080000008,  // 1091  f2 = test_negative r4  +8
    56'h180820c0000000,  // 1092  r4 = add_modular r4, r6
    56'h09880000000000,  // 1093  r4 = move #0
    56'h380a0080000002,  // 1094  f5 = test_zero r4  +2
    56'h44062860000200,  // 1095  f3 = logic f5, f3, 8
    56'h44062060000380,  // 1096  f3 = logic f4, f3, 14
    56'h44021820000200,  // 1097  f1 = logic f3, f1, 8
    56'h08882062000001,  // 1098  r4 = move f1 ? r3 : r4  +1
    56'h68000004011501,  // 1099  skip to 1108 unless f2  +1
    56'h30007840000000,  // 1100  divider = divide r15, r2
    56'h5c020200008342,  // 1101  c1 = count_from r16, 525  +2
    56'h00000000000004,  // 1102  nop  +4
    56'h60000860011381,  // 1103  loop c1 to 1102  +1
    56'h00000000000001,  // 1104  nop  +1
    56'h04040000000001,  // 1105  r2 = quotient divider  +1
    56'h2000004000000d,  // 1106  r0 = multiply r0, r2  +13
    56'h218800000002cd,  // 1107  r4 = multiply r0, #1  +13
    56'h6c00100001b0c1,  // 1108  call modulo_n  +1
    56'h08000260000001,  // 1109  r0 = move r19  +1
    56'h20002000000000,  // 1110  r0 = multiply r4, r0
    56'h2002080000000d,  // 1111  r1 = multiply r1, r0  +13
    56'h1c000020000001,  // 1112  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  // 1113  f1 = test_zero r0  +2
    56'h44020820000300,  // 1114  f1 = logic f1, f1, 12
    56'h74000002000040,  // 1115  report f1, 1
    56'h70000000000001,  // 1116  return  +1
    // absorb_message
    56'h6c00080001d241,  // 1117  call begin_chosen  +1
    56'h78000000000002,  // 1118  receive  +2
    56'h50000000000440,  // 1119  loaded = load chunk_length
    56'h09800000000481,  // 1120  r0 = move #256  +1
    56'h16800000000001,  // 1121  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1122  f1 = test_negative r0  +2
    56'h68000002011981,  // 1123  skip to 1126 unless f1  +1
    56'h74000000000200,  // 1124  report 8
    56'h7c000000000001,  // 1125  halt  +1
    56'h40020000008a00,  // 1126  f1 = test_bit chunk_length, 8
    56'h50000000000440,  // 1127  loaded = load chunk_length
    56'h00000000000000,  // 1128  nop
    56'h440208200000c0,  // 1129  f1 = logic f1, f1, 3
    56'h5e820000004002,  // 1130  c1 = count_from loaded, 256  +2
    56'h78000c20001202,  // 1131  sha2_absorb c1, chunk0  +2
    56'h68000002011781,  // 1132  skip to 1118 unless f1  +1
    56'h70000000000001,  // 1133  return  +1
    // sign_deterministically
    56'h6c00080001d241,  // 1134  call begin_chosen  +1
    56'h50000000023800,  // 1135  loaded = load n_top_bit
    56'h09bc00000004c0,  // 1136  r30 = move #3
    56'h0a800000000001,  // 1137  r0 = move loaded  +1
    56'h11be0000000501,  // 1138  r31 = add r0, #8  +1
    56'h6c00080001d741,  // 1139  call shifted_right  +1
    56'h54000400005550,  // 1140  candidate_bytes0 = store r32  +16
    56'h500000000029c0,  // 1141  loaded = load operand5
    56'h00000000000000,  // 1142  nop
    56'h0a800000000000,  // 1143  r0 = move loaded
    56'h50000000023800,  // 1144  loaded = load n_top_bit
    56'h10000000000001,  // 1145  r0 = add r0, r0  +1
    56'h10000000000001,  // 1146  r0 = add r0, r0  +1
    56'h10000000000001,  // 1147  r0 = add r0, r0  +1
    56'h16800000000001,  // 1148  r0 = subtract r0, loaded  +1
    56'h15bc00000002c0,  // 1149  r30 = subtract r0, #1
    56'h50000000002590,  // 1150  loaded = load operand4  +16
    56'h00000000000000   // 1151  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h0abe0000000001,  // 1152  r31 = move loaded  +1
    56'h6c00080001d741,  // 1153  call shifted_right  +1
    56'h08000400000001,  // 1154  r0 = move r32  +1
    56'h6c00100001b0c1,  // 1155  call modulo_n  +1
    56'h20040260000000,  // 1156  r2 = multiply r0, r19
    56'h09800000000480,  // 1157  r0 = move #256
    56'h09800000000000,  // 1158  r0 = move #0
    56'h54000000005dc0,  // 1159  separators = store r0
    56'h09820000000549,  // 1160  r1 = move constant[21]  +9
    56'h218410000002cd,  // 1161  r2 = multiply r2, #1  +13
    56'h54000040005990,  // 1162  reduced_digest = store r2  +16
    56'h54000000005e0f,  // 1163  mac_key = store r0  +15
    56'h5400002000620f,  // 1164  mac_value = store r1  +15
    56'h00000000000001,  // 1165  nop  +1
    56'h6c00080001dc81,  // 1166  call _begin_mac  +1
    56'h58020000000040,  // 1167  c1 = count 1
    56'h78000c20017702,  // 1168  sha2_absorb c1, separators  +2
    56'h50000000005540,  // 1169  loaded = load candidate_bytes0
    56'h00000000000000,  // 1170  nop
    56'h5e820000001082,  // 1171  c1 = count_from loaded, 66  +2
    56'h78000c40024002,  // 1172  sha2_absorb_integer c1, key  +2
    56'h50000000005540,  // 1173  loaded = load candidate_bytes0
    56'h00000000000000,  // 1174  nop
    56'h5e820000001082,  // 1175  c1 = count_from loaded, 66  +2
    56'h78000c40016602,  // 1176  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001de41,  // 1177  call _update_key  +1
    56'h6c00080001dc81,  // 1178  call _begin_mac  +1
    56'h58020000000040,  // 1179  c1 = count 1
    56'h78000c20017742,  // 1180  sha2_absorb c1, separators, 1  +2
    56'h50000000005540,  // 1181  loaded = load candidate_bytes0
    56'h00000000000000,  // 1182  nop
    56'h5e820000001082,  // 1183  c1 = count_from loaded, 66  +2
    56'h78000c40024002,  // 1184  sha2_absorb_integer c1, key  +2
    56'h50000000005540,  // 1185  loaded = load candidate_bytes0
    56'h00000000000000,  // 1186  nop
    56'h5e820000001082,  // 1187  c1 = count_from loaded, 66  +2
    56'h78000c40016602,  // 1188  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c00100001de41,  // 1189  call _update_key  +1
    56'h58020000003fc0,  // 1190  c1 = count 255
    56'h09800000000000,  // 1191  r0 = move #0
    56'h09820000000000,  // 1192  r1 = move #0
    56'h5400000000660f,  // 1193  candidate = store r0  +15
    56'h00000000000000,  // 1194  nop
    56'h54000020006a00,  // 1195  candidate = store r1, 16
    56'h00000000000001,  // 1196  nop  +1
    56'h6c00180001e141,  // 1197  call _update_value  +1
    56'h50000000005540,  // 1198  loaded = load candidate_bytes0
    56'h00000000000000,  // 1199  nop
    56'h5e840000001082,  // 1200  c2 = count_from loaded, 66  +2
    56'h780014c0019802,  // 1201  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  // 1202  loaded = load operand6
    56'h00000000000000,  // 1203  nop
    56'h0a800000000000,  // 1204  r0 = move loaded
    56'h50000000005550,  // 1205  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1206  nop
    56'h16800000000001,  // 1207  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1208  f1 = test_negative r0  +2
    56'h68000002013801,  // 1209  skip to 1248 unless f1  +1
    56'h09800000000581,  // 1210  r0 = move constant[22]  +1
    56'h2c000000000000,  // 1211  set_modulus r0, r0
    56'h50000000005550,  // 1212  loaded = load candidate_bytes0  +16
    56'h00000000000000,  // 1213  nop
    56'h0a800000000000,  // 1214  r0 = move loaded
    56'h50000000002a00   // 1215  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h00000000000000,  // 1216  nop
    56'h1e800000000001,  // 1217  r0 = subtract_modular r0, loaded  +1
    56'h54000000006a50,  // 1218  candidate_bytes1 = store r0  +16
    56'h00000000000001,  // 1219  nop  +1
    56'h6c00180001e141,  // 1220  call _update_value  +1
    56'h50000000006a40,  // 1221  loaded = load candidate_bytes1
    56'h00000000000000,  // 1222  nop
    56'h5e840000001082,  // 1223  c2 = count_from loaded, 66  +2
    56'h780014c0019802,  // 1224  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  // 1225  loaded = load operand6
    56'h00000000000000,  // 1226  nop
    56'h0a800000000000,  // 1227  r0 = move loaded
    56'h50000000006a50,  // 1228  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 1229  nop
    56'h16800000000001,  // 1230  r0 = subtract r0, loaded  +1
    56'h34020000000002,  // 1231  f1 = test_negative r0  +2
    56'h68000002013801,  // 1232  skip to 1248 unless f1  +1
    56'h09800000000581,  // 1233  r0 = move constant[22]  +1
    56'h2c000000000000,  // 1234  set_modulus r0, r0
    56'h50000000006a50,  // 1235  loaded = load candidate_bytes1  +16
    56'h00000000000000,  // 1236  nop
    56'h0a800000000000,  // 1237  r0 = move loaded
    56'h50000000002a00,  // 1238  loaded = load operand6
    56'h00000000000000,  // 1239  nop
    56'h1e800000000001,  // 1240  r0 = subtract_modular r0, loaded  +1
    56'h54000000006e90,  // 1241  candidate_bytes2 = store r0  +16
    56'h00000000000001,  // 1242  nop  +1
    56'h6c00180001e141,  // 1243  call _update_value  +1
    56'h50000000006e80,  // 1244  loaded = load candidate_bytes2
    56'h00000000000000,  // 1245  nop
    56'h5e840000001082,  // 1246  c2 = count_from loaded, 66  +2
    56'h780014c0019802,  // 1247  candidate = sha2_finish_integer c2  +2
    56'h50000000005540,  // 1248  loaded = load candidate_bytes0
    56'h00000000000000,  // 1249  nop
    56'h0a800000000000,  // 1250  r0 = move loaded
    56'h50000000023800,  // 1251  loaded = load n_top_bit
    56'h10000000000001,  // 1252  r0 = add r0, r0  +1
    56'h10000000000001,  // 1253  r0 = add r0, r0  +1
    56'h10000000000001,  // 1254  r0 = add r0, r0  +1
    56'h16800000000001,  // 1255  r0 = subtract r0, loaded  +1
    56'h15bc00000002c0,  // 1256  r30 = subtract r0, #1
    56'h50000000006610,  // 1257  loaded = load candidate  +16
    56'h00000000000000,  // 1258  nop
    56'h0abe0000000001,  // 1259  r31 = move loaded  +1
    56'h6c00080001d741,  // 1260  call shifted_right  +1
    56'h08000400000000,  // 1261  r0 = move r32
    56'h50000000022010,  // 1262  loaded = load n  +16
    56'h38020000000000,  // 1263  f1 = test_zero r0
    56'h16820000000001,  // 1264  r1 = subtract r0, loaded  +1
    56'h34040020000000,  // 1265  f2 = test_negative r1
    56'h440208200000c1,  // 1266  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1267  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1268  f1 = logic f1, f1, 12
    56'h68000002013ec1,  // 1269  skip to 1275 unless f1  +1
    56'h08020000000001,  // 1270  r1 = move r0  +1
    56'h6c0008000097c1,  // 1271  call _sign  +1
    56'h44020800000300,  // 1272  f1 = logic f1, 12
    56'h68000002013ec1,  // 1273  skip to 1275 unless f1  +1
    56'h7c000000000001,  // 1274  halt  +1
    56'h6c00200001e441,  // 1275  call reject  +1
    56'h600008200129c1,  // 1276  loop c1 to 1191  +1
    56'h74000000000380,  // 1277  report 14
    56'h70000000000001,  // 1278  return  +1
    // hashed_message
    56'h6c000000011741   // 1279  call absorb_message  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h50000000002a00,  // 1280  loaded = load operand6
    56'h09860000000300,  // 1281  r3 = move #66
    56'h0a800000000000,  // 1282  r0 = move loaded
    56'h09880000000000,  // 1283  r4 = move #0
    56'h15840000000300,  // 1284  r2 = subtract r0, #66
    56'h09840000000000,  // 1285  r2 = move #0
    56'h34020040000002,  // 1286  f1 = test_negative r2  +2
    56'h548018020029c0,  // 1287  operand5 = store f1 ? r0 : r3
    56'h540000800072cf,  // 1288  digest_integer = store r4  +15
    56'h500000000029c0,  // 1289  loaded = load operand5
    56'h540000400076c0,  // 1290  digest_integer = store r2, 16
    56'h5e820000001082,  // 1291  c1 = count_from loaded, 66  +2
    56'h78000cc001cb02,  // 1292  digest_integer = sha2_finish_integer c1  +2
    56'h500000000072d0,  // 1293  loaded = load digest_integer  +16
    56'h00000000000000,  // 1294  nop
    56'h0a800000000001,  // 1295  r0 = move loaded  +1
    56'h54000000002590,  // 1296  operand4 = store r0  +16
    56'h00000000000001,  // 1297  nop  +1
    56'h70001000000001,  // 1298  return  +1
    // _multiply_generator
    56'h50000000025010,  // 1299  loaded = load gx  +16
    56'h00000000000000,  // 1300  nop
    56'h0a800000000001,  // 1301  r0 = move loaded  +1
    56'h54000000001490,  // 1302  operand0 = store r0  +16
    56'h50000000025810,  // 1303  loaded = load gy  +16
    56'h00000000000000,  // 1304  nop
    56'h0a800000000001,  // 1305  r0 = move loaded  +1
    56'h540000000018d0,  // 1306  operand1 = store r0  +16
    56'h00000000000001,  // 1307  nop  +1
    56'h6c000800007301,  // 1308  call point_mul  +1
    56'h70002000000001,  // 1309  return  +1
    // _generate_on_curve
    56'h58020000000100,  // 1310  c1 = count 4
    56'h78000a4000f402,  // 1311  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  // 1312  c1 = count 127
    56'h58040000001100,  // 1313  c2 = count 68
    56'h7800120001dc02,  // 1314  drawn_key = entropy c2  +2
    56'h50000000007b00,  // 1315  loaded = load drawn_key, 16
    56'h09bc00000005c0,  // 1316  r30 = move #16
    56'h0abe0000000001,  // 1317  r31 = move loaded  +1
    56'h6c00080001d741,  // 1318  call shifted_right  +1
    56'h54000400007b00,  // 1319  drawn_key = store r32, 16
    56'h09800000000601,  // 1320  r0 = move #527  +1
    56'h5000000000770f,  // 1321  loaded = load drawn_key  +15
    56'h00000000000000,  // 1322  nop
    56'h0a820000000000,  // 1323  r1 = move loaded
    56'h50000000007b00,  // 1324  loaded = load drawn_key, 16
    56'h54000020007b4f,  // 1325  drawn_integer = store r1  +15
    56'h0a820000000000,  // 1326  r1 = move loaded
    56'h50000000023800,  // 1327  loaded = load n_top_bit
    56'h54000020007f40,  // 1328  drawn_integer = store r1, 16
    56'h16bc0000000001,  // 1329  r30 = subtract r0, loaded  +1
    56'h50000000007b50,  // 1330  loaded = load drawn_integer  +16
    56'h00000000000000,  // 1331  nop
    56'h0abe0000000001,  // 1332  r31 = move loaded  +1
    56'h6c00080001d741,  // 1333  call shifted_right  +1
    56'h54000400009010,  // 1334  key = store r32  +16
    56'h00000000000001,  // 1335  nop  +1
    56'h50000000009010,  // 1336  loaded = load key  +16
    56'h00000000000000,  // 1337  nop
    56'h0a800000000000,  // 1338  r0 = move loaded
    56'h50000000022010,  // 1339  loaded = load n  +16
    56'h38020000000000,  // 1340  f1 = test_zero r0
    56'h16800000000001,  // 1341  r0 = subtract r0, loaded  +1
    56'h34040000000000,  // 1342  f2 = test_negative r0
    56'h440208200000c1   // 1343  f1 = logic f1, f1, 3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h44021020000200,  // 1344  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1345  f1 = logic f1, f1, 12
    56'h68000002015d41,  // 1346  skip to 1397 unless f1  +1
    56'h6c0020000144c1,  // 1347  call _multiply_generator  +1
    56'h50000000002a4f,  // 1348  loaded = load result0  +15
    56'h00000000000000,  // 1349  nop
    56'h0a800000000000,  // 1350  r0 = move loaded
    56'h50000000002e40,  // 1351  loaded = load result0, 16
    56'h54000000007f8f,  // 1352  first_result0 = store r0  +15
    56'h0a800000000001,  // 1353  r0 = move loaded  +1
    56'h54000000008380,  // 1354  first_result0 = store r0, 16
    56'h50000000002e8f,  // 1355  loaded = load result1  +15
    56'h00000000000000,  // 1356  nop
    56'h0a800000000000,  // 1357  r0 = move loaded
    56'h50000000003280,  // 1358  loaded = load result1, 16
    56'h540000000083cf,  // 1359  first_result1 = store r0  +15
    56'h0a800000000001,  // 1360  r0 = move loaded  +1
    56'h540000000087c0,  // 1361  first_result1 = store r0, 16
    56'h00000000000001,  // 1362  nop  +1
    56'h6c0020000144c1,  // 1363  call _multiply_generator  +1
    56'h50000000002a4f,  // 1364  loaded = load result0  +15
    56'h00000000000000,  // 1365  nop
    56'h0a800000000000,  // 1366  r0 = move loaded
    56'h50000000007f8f,  // 1367  loaded = load first_result0  +15
    56'h00000000000000,  // 1368  nop
    56'h16800000000000,  // 1369  r0 = subtract r0, loaded
    56'h50000000002e40,  // 1370  loaded = load result0, 16
    56'h38020000000000,  // 1371  f1 = test_zero r0
    56'h0a800000000000,  // 1372  r0 = move loaded
    56'h50000000008380,  // 1373  loaded = load first_result0, 16
    56'h00000000000000,  // 1374  nop
    56'h16800000000001,  // 1375  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1376  f2 = test_zero r0  +2
    56'h44020840000200,  // 1377  f1 = logic f1, f2, 8
    56'h50000000002e8f,  // 1378  loaded = load result1  +15
    56'h00000000000000,  // 1379  nop
    56'h0a800000000000,  // 1380  r0 = move loaded
    56'h500000000083cf,  // 1381  loaded = load first_result1  +15
    56'h00000000000000,  // 1382  nop
    56'h16800000000000,  // 1383  r0 = subtract r0, loaded
    56'h50000000003280,  // 1384  loaded = load result1, 16
    56'h38040000000000,  // 1385  f2 = test_zero r0
    56'h0a800000000000,  // 1386  r0 = move loaded
    56'h500000000087c0,  // 1387  loaded = load first_result1, 16
    56'h44020840000200,  // 1388  f1 = logic f1, f2, 8
    56'h16800000000001,  // 1389  r0 = subtract r0, loaded  +1
    56'h38040000000002,  // 1390  f2 = test_zero r0  +2
    56'h44020840000200,  // 1391  f1 = logic f1, f2, 8
    56'h440208200000c0,  // 1392  f1 = logic f1, f1, 3
    56'h74000002000540,  // 1393  report f1, 21
    56'h440200000003c0,  // 1394  f1 = logic 15
    56'h68000002015d41,  // 1395  skip to 1397 unless f1  +1
    56'h7c000000000001,  // 1396  halt  +1
    56'h60000820014841,  // 1397  loop c1 to 1313  +1
    56'h74000000000340,  // 1398  report 13
    56'h70000000000001,  // 1399  return  +1
    // _modulo_p
    56'h50000000020010,  // 1400  loaded = load p  +16
    56'h00000000000000,  // 1401  nop
    56'h0a800000000000,  // 1402  r0 = move loaded
    56'h50000000020810,  // 1403  loaded = load p_inverse  +16
    56'h00000000000000,  // 1404  nop
    56'h0a840000000001,  // 1405  r2 = move loaded  +1
    56'h2c000040000000,  // 1406  set_modulus r0, r2
    56'h50000000021010   // 1407  loaded = load p_r_squared  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h00000000000000,  // 1408  nop
    56'h0a840000000000,  // 1409  r2 = move loaded
    56'h50000000021800,  // 1410  loaded = load p_top_bit
    56'h00000000000000,  // 1411  nop
    56'h0a800000000001,  // 1412  r0 = move loaded  +1
    56'h70001800000001,  // 1413  return  +1
    // law
    56'h50000000024010,  // 1414  loaded = load a  +16
    56'h00000000000000,  // 1415  nop
    56'h0a860000000001,  // 1416  r3 = move loaded  +1
    56'h200618a0000000,  // 1417  r3 = multiply r3, r5
    56'h50000000024810,  // 1418  loaded = load b  +16
    56'h00000000000000,  // 1419  nop
    56'h0a880000000001,  // 1420  r4 = move loaded  +1
    56'h200820a000000d,  // 1421  r4 = multiply r4, r5  +13
    56'h180a2080000001,  // 1422  r5 = add_modular r4, r4  +1
    56'h18082880000001,  // 1423  r4 = add_modular r5, r4  +1
    56'h70001000000001,  // 1424  return  +1
    // added
    56'h200022c0000000,  // 1425  r0 = multiply r4, r22
    56'h200428c0000000,  // 1426  r2 = multiply r5, r6
    56'h20063ae0000000,  // 1427  r3 = multiply r7, r23
    56'h180020e0000000,  // 1428  r0 = add_modular r4, r7
    56'h1804b2e0000000,  // 1429  r2 = add_modular r22, r23
    56'h180620a0000000,  // 1430  r3 = add_modular r4, r5
    56'h1800b0c0000000,  // 1431  r0 = add_modular r22, r6
    56'h20060040000000,  // 1432  r3 = multiply r0, r2
    56'h180428e0000000,  // 1433  r2 = add_modular r5, r7
    56'h180832e0000002,  // 1434  r4 = add_modular r6, r23  +2
    56'h20061800000000,  // 1435  r3 = multiply r3, r0
    56'h20061080000001,  // 1436  r3 = multiply r2, r4  +1
    56'h180a0040000000,  // 1437  r5 = add_modular r0, r2
    56'h18080060000000,  // 1438  r4 = add_modular r0, r3
    56'h180c1060000000,  // 1439  r6 = add_modular r2, r3
    56'h200ac060000000,  // 1440  r5 = multiply r24, r3
    56'h2000c860000001,  // 1441  r0 = multiply r25, r3  +1
    56'h1c061880000000,  // 1442  r3 = subtract_modular r3, r4
    56'h18080000000001,  // 1443  r4 = add_modular r0, r0  +1
    56'h200ac060000000,  // 1444  r5 = multiply r24, r3
    56'h200ac860000000,  // 1445  r5 = multiply r25, r3
    56'h1c0618a0000000,  // 1446  r3 = subtract_modular r3, r5
    56'h1c0818c0000000,  // 1447  r4 = subtract_modular r3, r6
    56'h180c2000000003,  // 1448  r6 = add_modular r4, r0  +3
    56'h1c0a00a0000000,  // 1449  r5 = subtract_modular r0, r5
    56'h180c30a0000000,  // 1450  r6 = add_modular r6, r5
    56'h2000c0a0000002,  // 1451  r0 = multiply r24, r5  +2
    56'h200418c0000000,  // 1452  r2 = multiply r3, r6
    56'h180000a0000001,  // 1453  r0 = add_modular r0, r5  +1
    56'h1c041000000000,  // 1454  r2 = subtract_modular r2, r0
    56'h180e1000000001,  // 1455  r7 = add_modular r2, r0  +1
    56'h200020e0000000,  // 1456  r0 = multiply r4, r7
    56'h20041840000003,  // 1457  r2 = multiply r3, r2  +3
    56'h18002800000000,  // 1458  r0 = add_modular r5, r0
    56'h20083840000000,  // 1459  r4 = multiply r7, r2
    56'h20062000000004,  // 1460  r3 = multiply r4, r0  +4
    56'h20063000000001,  // 1461  r3 = multiply r6, r0  +1
    56'h18000040000006,  // 1462  r0 = add_modular r0, r2  +6
    56'h1c041060000004,  // 1463  r2 = subtract_modular r2, r3  +4
    56'h18062060000001,  // 1464  r3 = add_modular r4, r3  +1
    56'h70000800000001,  // 1465  return  +1
    // clear_working_values
    56'h0000000000000d,  // 1466  nop  +13
    56'h09800000000000,  // 1467  r0 = move #0
    56'h09820000000000,  // 1468  r1 = move #0
    56'h09840000000000,  // 1469  r2 = move #0
    56'h09860000000000,  // 1470  r3 = move #0
    56'h09880000000000   // 1471  r4 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [3583:0] Instructions23 = {
    56'h098a0000000000,  // 1472  r5 = move #0
    56'h098c0000000000,  // 1473  r6 = move #0
    56'h098e0000000000,  // 1474  r7 = move #0
    56'h09900000000000,  // 1475  r8 = move #0
    56'h09920000000000,  // 1476  r9 = move #0
    56'h09940000000000,  // 1477  r10 = move #0
    56'h09960000000000,  // 1478  r11 = move #0
    56'h09980000000000,  // 1479  r12 = move #0
    56'h099a0000000000,  // 1480  r13 = move #0
    56'h099c0000000000,  // 1481  r14 = move #0
    56'h099e0000000000,  // 1482  r15 = move #0
    56'h09a00000000000,  // 1483  r16 = move #0
    56'h09a20000000000,  // 1484  r17 = move #0
    56'h09a40000000000,  // 1485  r18 = move #0
    56'h09a60000000000,  // 1486  r19 = move #0
    56'h09a80000000000,  // 1487  r20 = move #0
    56'h09aa0000000000,  // 1488  r21 = move #0
    56'h09ac0000000000,  // 1489  r22 = move #0
    56'h09ae0000000000,  // 1490  r23 = move #0
    56'h09b00000000000,  // 1491  r24 = move #0
    56'h09b20000000000,  // 1492  r25 = move #0
    56'h09b40000000000,  // 1493  r26 = move #0
    56'h09b60000000000,  // 1494  r27 = move #0
    56'h09b80000000000,  // 1495  r28 = move #0
    56'h09ba0000000000,  // 1496  r29 = move #0
    56'h09bc0000000000,  // 1497  r30 = move #0
    56'h09be0000000000,  // 1498  r31 = move #0
    56'h09c00000000000,  // 1499  r32 = move #0
    56'h09c20000000000,  // 1500  r33 = move #0
    56'h09c40000000000,  // 1501  r34 = move #0
    56'h09c60000000000,  // 1502  r35 = move #0
    56'h09c80000000000,  // 1503  r36 = move #0
    56'h09ca0000000000,  // 1504  r37 = move #0
    56'h09cc0000000000,  // 1505  r38 = move #0
    56'h09ce0000000000,  // 1506  r39 = move #0
    56'h09d00000000000,  // 1507  r40 = move #0
    56'h09d20000000000,  // 1508  r41 = move #0
    56'h09d40000000000,  // 1509  r42 = move #0
    56'h09d60000000000,  // 1510  r43 = move #0
    56'h09d80000000000,  // 1511  r44 = move #0
    56'h09da0000000000,  // 1512  r45 = move #0
    56'h09dc0000000000,  // 1513  r46 = move #0
    56'h09de0000000000,  // 1514  r47 = move #0
    56'h09e00000000000,  // 1515  r48 = move #0
    56'h09e20000000000,  // 1516  r49 = move #0
    56'h09e40000000000,  // 1517  r50 = move #0
    56'h09e60000000000,  // 1518  r51 = move #0
    56'h09e80000000000,  // 1519  r52 = move #0
    56'h09ea0000000000,  // 1520  r53 = move #0
    56'h09ec0000000000,  // 1521  r54 = move #0
    56'h09ee0000000000,  // 1522  r55 = move #0
    56'h09f00000000000,  // 1523  r56 = move #0
    56'h09f20000000000,  // 1524  r57 = move #0
    56'h09f40000000000,  // 1525  r58 = move #0
    56'h09f60000000000,  // 1526  r59 = move #0
    56'h09f80000000000,  // 1527  r60 = move #0
    56'h09fa0000000000,  // 1528  r61 = move #0
    56'h09fc0000000000,  // 1529  r62 = move #0
    56'h09fe0000000000,  // 1530  r63 = move #0
    56'h44020000000000,  // 1531  f1 = logic
    56'h44040000000000,  // 1532  f2 = logic
    56'h44060000000000,  // 1533  f3 = logic
    56'h44080000000000,  // 1534  f4 = logic
    56'h440a0000000000   // 1535  f5 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [3583:0] Instructions24 = {
    56'h440c0000000000,  // 1536  f6 = logic
    56'h440e0000000000,  // 1537  f7 = logic
    56'h44100000000000,  // 1538  f8 = logic
    56'h44120000000000,  // 1539  f9 = logic
    56'h44140000000000,  // 1540  f10 = logic
    56'h44160000000000,  // 1541  f11 = logic
    56'h44180000000000,  // 1542  f12 = logic
    56'h441a0000000000,  // 1543  f13 = logic
    56'h441c0000000000,  // 1544  f14 = logic
    56'h441e0000000000,  // 1545  f15 = logic
    56'h48000000000000,  // 1546  index = start_index
    56'h54000000000010,  // 1547  nonce = store r0  +16
    56'h54000000000440,  // 1548  chunk_length = store r0
    56'h54000000000490,  // 1549  chunk0 = store r0  +16
    56'h54000000003d00,  // 1550  tested_entropy = store r0
    56'h540000000008d0,  // 1551  chunk0 = store r0, 17  +16
    56'h54000000003d40,  // 1552  comb = store r0
    56'h54000000000d10,  // 1553  chunk0 = store r0, 34  +16
    56'h54000000003d80,  // 1554  comb_entry = store r0
    56'h5400000000114c,  // 1555  chunk0 = store r0, 51  +12
    56'h54000000002a50,  // 1556  result0 = store r0  +16
    56'h54000000002e90,  // 1557  result1 = store r0  +16
    56'h540000000032cf,  // 1558  whole_digest = store r0  +15
    56'h540000000036d0,  // 1559  curve_value = store r0  +16
    56'h54000000003b07,  // 1560  curve_digest = store r0  +7
    56'h54000000003dc7,  // 1561  noise = store r0  +7
    56'h54000000003fcf,  // 1562  hedge = store r0  +15
    56'h540000000043d0,  // 1563  drawn_nonce = store r0  +16
    56'h54000000005dc0,  // 1564  separators = store r0
    56'h54000000004801,  // 1565  drawn_nonce = store r0, 17  +1
    56'h54000000004890,  // 1566  comb_digits = store r0  +16
    56'h54000000004cd0,  // 1567  bits0 = store r0  +16
    56'h54000000005110,  // 1568  bits1 = store r0  +16
    56'h54000000005550,  // 1569  candidate_bytes0 = store r0  +16
    56'h54000000005990,  // 1570  reduced_digest = store r0  +16
    56'h54000000005e0f,  // 1571  mac_key = store r0  +15
    56'h5400000000620f,  // 1572  mac_value = store r0  +15
    56'h54000000006610,  // 1573  candidate = store r0  +16
    56'h54000000006a50,  // 1574  candidate_bytes1 = store r0  +16
    56'h54000000006e90,  // 1575  candidate_bytes2 = store r0  +16
    56'h540000000072d0,  // 1576  digest_integer = store r0  +16
    56'h54000000007710,  // 1577  drawn_key = store r0  +16
    56'h54000000007b50,  // 1578  drawn_integer = store r0  +16
    56'h54000000007f90,  // 1579  first_result0 = store r0  +16
    56'h540000000083d0,  // 1580  first_result1 = store r0  +16
    56'h5400000000880f,  // 1581  mac_inner = store r0  +15
    56'h50000000000000,  // 1582  loaded = load nonce
    56'h2c000000000000,  // 1583  set_modulus r0, r0
    56'h30000000000000,  // 1584  divider = divide r0, r0
    56'h04020000000000,  // 1585  r1 = quotient divider
    56'h20020000000000,  // 1586  r1 = multiply r0, r0
    56'h2802000000000c,  // 1587  r1 = square r0  +12
    56'h0982000000000f,  // 1588  r1 = move #0  +15
    56'h58020000001000,  // 1589  c1 = count 64
    56'h78000c00000002,  // 1590  sha2_begin c1  +2
    56'h780004a0000002,  // 1591  sha2_finish  +2
    56'h70000000000001,  // 1592  return  +1
    // given_point
    56'h50000000020010,  // 1593  loaded = load p  +16
    56'h00000000000000,  // 1594  nop
    56'h0a860000000000,  // 1595  r3 = move loaded
    56'h50000000001490,  // 1596  loaded = load operand0  +16
    56'h00000000000000,  // 1597  nop
    56'h0a880000000000,  // 1598  r4 = move loaded
    56'h500000000018d0   // 1599  loaded = load operand1  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions24)) u_instructions24 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[24])
  );

  localparam logic [3583:0] Instructions25 = {
    56'h200a2160000000,  // 1600  r5 = multiply r4, r11
    56'h0a880000000000,  // 1601  r4 = move loaded
    56'h14142060000000,  // 1602  r10 = subtract r4, r3
    56'h200c2160000000,  // 1603  r6 = multiply r4, r11
    56'h50000000024010,  // 1604  loaded = load a  +16
    56'h281028a0000000,  // 1605  r8 = square r5
    56'h0a8e0000000000,  // 1606  r7 = move loaded
    56'h281230c0000000,  // 1607  r9 = square r6
    56'h200e3960000000,  // 1608  r7 = multiply r7, r11
    56'h50000000024810,  // 1609  loaded = load b  +16
    56'h181040e0000000,  // 1610  r8 = add_modular r8, r7
    56'h0a900000000000,  // 1611  r8 = move loaded
    56'h200840a0000000,  // 1612  r4 = multiply r8, r5
    56'h20064160000000,  // 1613  r3 = multiply r8, r11
    56'h34040140000000,  // 1614  f2 = test_negative r10
    56'h14062060000001,  // 1615  r3 = subtract r4, r3  +1
    56'h34020060000009,  // 1616  f1 = test_negative r3  +9
    56'h18062060000001,  // 1617  r3 = add_modular r4, r3  +1
    56'h1c061920000001,  // 1618  r3 = subtract_modular r3, r9  +1
    56'h38060060000002,  // 1619  f3 = test_zero r3  +2
    56'h44041840000200,  // 1620  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1621  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1622  f1 = logic f1, f1, 3
    56'h68000002019681,  // 1623  skip to 1626 unless f1  +1
    56'h740000000001c0,  // 1624  report 7
    56'h7c000000000001,  // 1625  halt  +1
    56'h50000000026800,  // 1626  loaded = load checks_subgroup
    56'h00000000000000,  // 1627  nop
    56'h0a860000000001,  // 1628  r3 = move loaded  +1
    56'h38020060000002,  // 1629  f1 = test_zero r3  +2
    56'h440208200000c0,  // 1630  f1 = logic f1, f1, 3
    56'h68000002019e41,  // 1631  skip to 1657 unless f1  +1
    56'h50000000022010,  // 1632  loaded = load n  +16
    56'h080800a0000000,  // 1633  r4 = move r5
    56'h0a860000000000,  // 1634  r3 = move loaded
    56'h50000000023800,  // 1635  loaded = load n_top_bit
    56'h54000060004cd0,  // 1636  bits0 = store r3  +16
    56'h0a860000000000,  // 1637  r3 = move loaded
    56'h081000c0000000,  // 1638  r8 = move r6
    56'h15861800000640,  // 1639  r3 = subtract r3, #2
    56'h080e00e0000001,  // 1640  r7 = move r7  +1
    56'h6c00180001e681,  // 1641  call _ladder  +1
    56'h08060120000000,  // 1642  r3 = move r9
    56'h08080160000000,  // 1643  r4 = move r11
    56'h080e0180000000,  // 1644  r7 = move r12
    56'h1c061940000000,  // 1645  r3 = subtract_modular r3, r10
    56'h20063860000000,  // 1646  r3 = multiply r7, r3
    56'h3802006000000c,  // 1647  f1 = test_zero r3  +12
    56'h1c062060000001,  // 1648  r3 = subtract_modular r4, r3  +1
    56'h38040060000002,  // 1649  f2 = test_zero r3  +2
    56'h440410400000c0,  // 1650  f2 = logic f2, f2, 3
    56'h44020840000200,  // 1651  f1 = logic f1, f2, 8
    56'h44020820000300,  // 1652  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1653  f1 = logic f1, f1, 3
    56'h68000002019e41,  // 1654  skip to 1657 unless f1  +1
    56'h740000000001c0,  // 1655  report 7
    56'h7c000000000001,  // 1656  halt  +1
    56'h080600a0000000,  // 1657  r3 = move r5
    56'h080800c0000001,  // 1658  r4 = move r6  +1
    56'h70001000000001,  // 1659  return  +1
    // multiple
    56'h08060080000001,  // 1660  r3 = move r4  +1
    56'h6c00180001bc41,  // 1661  call _recode_first  +1
    56'h44021800000300,  // 1662  f1 = logic f3, 12
    56'h44041000000300   // 1663  f2 = logic f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions25)) u_instructions25 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[25])
  );

  localparam logic [3583:0] Instructions26 = {
    56'h6c001800015e01,  // 1664  call _modulo_p  +1
    56'h50000000024010,  // 1665  loaded = load a  +16
    56'h080800c0000000,  // 1666  r4 = move r6
    56'h0a800000000000,  // 1667  r0 = move loaded
    56'h50000000023800,  // 1668  loaded = load n_top_bit
    56'h200000e0000000,  // 1669  r0 = multiply r0, r7
    56'h0a860000000000,  // 1670  r3 = move loaded
    56'h081002a000000b,  // 1671  r8 = move r21  +11
    56'h080e0000000001,  // 1672  r7 = move r0  +1
    56'h6c00180001e681,  // 1673  call _ladder  +1
    56'h08040120000000,  // 1674  r2 = move r9
    56'h08060140000000,  // 1675  r3 = move r10
    56'h08080160000000,  // 1676  r4 = move r11
    56'h080a0180000000,  // 1677  r5 = move r12
    56'h080c00c0000000,  // 1678  r6 = move r6
    56'h080002a0000000,  // 1679  r0 = move r21
    56'h080e0000000000,  // 1680  r7 = move r0
    56'h44060800000300,  // 1681  f3 = logic f1, 12
    56'h440c1000000300,  // 1682  f6 = logic f2, 12
    56'h6c00180001c881,  // 1683  call _ladder_end  +1
    56'h08000120000000,  // 1684  r0 = move r9
    56'h08040140000000,  // 1685  r2 = move r10
    56'h08060100000001,  // 1686  r3 = move r8  +1
    56'h70001000000001,  // 1687  return  +1
    // _digest_misfits
    56'h09800000000581,  // 1688  r0 = move constant[22]  +1
    56'h2c000000000000,  // 1689  set_modulus r0, r0
    56'h098000000002c0,  // 1690  r0 = move #1
    56'h40020000053800,  // 1691  f1 = test_bit operand5
    56'h09840000000480,  // 1692  r2 = move #256
    56'h40020000053840,  // 1693  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1694  r2 = move f1 ? r2 : r0
    56'h09840000000680,  // 1695  r2 = move #65536
    56'h20040040000000,  // 1696  r2 = multiply r0, r2
    56'h08860042000000,  // 1697  r3 = move f1 ? r2 : r0
    56'h40020000053880,  // 1698  f1 = test_bit operand5, 2
    56'h098400000006c0,  // 1699  r2 = move constant[27]
    56'h400200000538c0,  // 1700  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1701  r4 = move f1 ? r2 : r0
    56'h09840000000700,  // 1702  r2 = move constant[28]
    56'h40020000053900,  // 1703  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1704  r5 = move f1 ? r2 : r0
    56'h09840000000740,  // 1705  r2 = move constant[29]
    56'h40020000053940,  // 1706  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1707  r6 = move f1 ? r2 : r0  +1
    56'h09840000000780,  // 1708  r2 = move constant[30]
    56'h20001060000000,  // 1709  r0 = multiply r2, r3
    56'h08840042000000,  // 1710  r2 = move f1 ? r2 : r0
    56'h40020000053980,  // 1711  f1 = test_bit operand5, 6
    56'h098600000007c1,  // 1712  r3 = move constant[31]  +1
    56'h08860062000008,  // 1713  r3 = move f1 ? r3 : r0  +8
    56'h20000080000000,  // 1714  r0 = multiply r0, r4
    56'h500000000029c0,  // 1715  loaded = load operand5
    56'h09800000000301,  // 1716  r0 = move #66  +1
    56'h16880000000009,  // 1717  r4 = subtract r0, loaded  +9
    56'h200000a0000000,  // 1718  r0 = multiply r0, r5
    56'h3402008000000c,  // 1719  f1 = test_negative r4  +12
    56'h200000c000000d,  // 1720  r0 = multiply r0, r6  +13
    56'h2000004000000d,  // 1721  r0 = multiply r0, r2  +13
    56'h20000060000000,  // 1722  r0 = multiply r0, r3
    56'h50000000002590,  // 1723  loaded = load operand4  +16
    56'h00000000000000,  // 1724  nop
    56'h0a840000000001,  // 1725  r2 = move loaded  +1
    56'h14001000000001,  // 1726  r0 = subtract r2, r0  +1
    56'h34040000000002   // 1727  f2 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions26)) u_instructions26 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[26])
  );

  localparam logic [3583:0] Instructions27 = {
    56'h440410400000c0,  // 1728  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1729  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1730  return  +1
    // modulo_n
    56'h50000000022010,  // 1731  loaded = load n  +16
    56'h00000000000000,  // 1732  nop
    56'h0a840000000000,  // 1733  r2 = move loaded
    56'h50000000022810,  // 1734  loaded = load n_inverse  +16
    56'h00000000000000,  // 1735  nop
    56'h0a860000000001,  // 1736  r3 = move loaded  +1
    56'h2c001060000000,  // 1737  set_modulus r2, r3
    56'h50000000023010,  // 1738  loaded = load n_r_squared  +16
    56'h00000000000000,  // 1739  nop
    56'h0aa60000000000,  // 1740  r19 = move loaded
    56'h50000000023800,  // 1741  loaded = load n_top_bit
    56'h00000000000000,  // 1742  nop
    56'h0aa80000000001,  // 1743  r20 = move loaded  +1
    56'h70001000000001,  // 1744  return  +1
    // cut_digest
    56'h500000000029c0,  // 1745  loaded = load operand5
    56'h09840000000000,  // 1746  r2 = move #0
    56'h0a800000000000,  // 1747  r0 = move loaded
    56'h098000000002c0,  // 1748  r0 = move #1
    56'h10000000000000,  // 1749  r0 = add r0, r0
    56'h20060160000000,  // 1750  r3 = multiply r0, r11
    56'h10000000000000,  // 1751  r0 = add r0, r0
    56'h08080040000000,  // 1752  r4 = move r2
    56'h10000000000001,  // 1753  r0 = add r0, r0  +1
    56'h14000060000001,  // 1754  r0 = subtract r0, r3  +1
    56'h15800000000641,  // 1755  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1756  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1757  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1758  r5 = move r3  +1
    56'h6800000201bac1,  // 1759  skip to 1771 unless f1  +1
    56'h5c0400000083c0,  // 1760  c2 = count_from r0, 527
    56'h08000080000000,  // 1761  r0 = move r4
    56'h080c00a0000001,  // 1762  r6 = move r5  +1
    56'h4002100004b000,  // 1763  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1764  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1765  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1766  r6 = add_modular r6, r6
    56'h18003900000000,  // 1767  r0 = add_modular r7, r8
    56'h6000102001b8c1,  // 1768  loop c2 to 1763  +1
    56'h08080000000000,  // 1769  r4 = move r0
    56'h080a00c0000001,  // 1770  r5 = move r6  +1
    56'h50000000002590,  // 1771  loaded = load operand4  +16
    56'h080400a0000000,  // 1772  r2 = move r5
    56'h0a800000000001,  // 1773  r0 = move loaded  +1
    56'h2000016000000d,  // 1774  r0 = multiply r0, r11  +13
    56'h1c000080000001,  // 1775  r0 = subtract_modular r0, r4  +1
    56'h70001000000001,  // 1776  return  +1
    // _recode_first
    56'h50000000022010,  // 1777  loaded = load n  +16
    56'h00000000000000,  // 1778  nop
    56'h0a880000000001,  // 1779  r4 = move loaded  +1
    56'h2c002080000000,  // 1780  set_modulus r4, r4
    56'h94080060000001,  // 1781  r4 = negate_modular r3  +1
    56'h140a2060000001,  // 1782  r5 = subtract r4, r3  +1
    56'h340600a0000002,  // 1783  f3 = test_negative r5  +2
    56'h08861886000000,  // 1784  r3 = move f3 ? r4 : r3
    56'h50000000026010,  // 1785  loaded = load n_shortfall  +16
    56'h158618000002c0,  // 1786  r3 = subtract r3, #1
    56'h1e861800000000,  // 1787  r3 = subtract_modular r3, loaded
    56'h38040060000000,  // 1788  f2 = test_zero r3
    56'h10061860000001,  // 1789  r3 = add r3, r3  +1
    56'h54000060004cd0,  // 1790  bits0 = store r3  +16
    56'h00000000000001   // 1791  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions27)) u_instructions27 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[27])
  );

  localparam logic [3583:0] Instructions28 = {
    56'h70001800000001,  // 1792  return  +1
    // _recode_second
    56'h50000000022010,  // 1793  loaded = load n  +16
    56'h00000000000000,  // 1794  nop
    56'h0a860000000001,  // 1795  r3 = move loaded  +1
    56'h2c001860000000,  // 1796  set_modulus r3, r3
    56'h940600a0000001,  // 1797  r3 = negate_modular r5  +1
    56'h140818a0000001,  // 1798  r4 = subtract r3, r5  +1
    56'h34040080000002,  // 1799  f2 = test_negative r4  +2
    56'h08862864000000,  // 1800  r3 = move f2 ? r3 : r5
    56'h50000000026010,  // 1801  loaded = load n_shortfall  +16
    56'h158618000002c0,  // 1802  r3 = subtract r3, #1
    56'h1e861800000000,  // 1803  r3 = subtract_modular r3, loaded
    56'h380a0060000000,  // 1804  f5 = test_zero r3
    56'h10061860000001,  // 1805  r3 = add r3, r3  +1
    56'h54000060005110,  // 1806  bits1 = store r3  +16
    56'h00000000000001,  // 1807  nop  +1
    56'h70000800000001,  // 1808  return  +1
    // ladder_start
    56'h18005140000000,  // 1809  r0 = add_modular r10, r10
    56'h28044920000000,  // 1810  r2 = square r9
    56'h28000000000000,  // 1811  r0 = square r0
    56'h098a000000000b,  // 1812  r5 = move #0  +11
    56'h18061040000000,  // 1813  r3 = add_modular r2, r2
    56'h20004800000000,  // 1814  r0 = multiply r9, r0
    56'h18001840000000,  // 1815  r0 = add_modular r3, r2
    56'h28040000000000,  // 1816  r2 = square r0
    56'h18000100000001,  // 1817  r0 = add_modular r0, r8  +1
    56'h18060000000001,  // 1818  r3 = add_modular r0, r0  +1
    56'h2808000000000d,  // 1819  r4 = square r0  +13
    56'h1c082000000001,  // 1820  r4 = subtract_modular r4, r0  +1
    56'h1c082000000001,  // 1821  r4 = subtract_modular r4, r0  +1
    56'h1c002000000001,  // 1822  r0 = subtract_modular r4, r0  +1
    56'h28080000000000,  // 1823  r4 = square r0
    56'h200c180000000d,  // 1824  r6 = multiply r3, r0  +13
    56'h70000800000001,  // 1825  return  +1
    // _ladder_end
    56'h20062840000000,  // 1826  r3 = multiply r5, r2
    56'h380800c0000000,  // 1827  f4 = test_zero r6
    56'h18101060000000,  // 1828  r8 = add_modular r2, r3
    56'h280a28a0000000,  // 1829  r5 = square r5
    56'h18104100000000,  // 1830  r8 = add_modular r8, r8
    56'h181230c0000000,  // 1831  r9 = add_modular r6, r6
    56'h18104100000000,  // 1832  r8 = add_modular r8, r8
    56'h18144920000001,  // 1833  r10 = add_modular r9, r9  +1
    56'h200a1060000000,  // 1834  r5 = multiply r2, r3
    56'h18065120000002,  // 1835  r3 = add_modular r10, r9  +2
    56'h08921808000000,  // 1836  r9 = move f4 ? r0 : r3
    56'h1c062060000001,  // 1837  r3 = subtract_modular r4, r3  +1
    56'h200e2860000000,  // 1838  r7 = multiply r5, r3
    56'h1c0a2900000000,  // 1839  r5 = subtract_modular r5, r8
    56'h088e00e8000000,  // 1840  r7 = move f4 ? r7 : r0
    56'h088a2868000000,  // 1841  r5 = move f4 ? r3 : r5
    56'h09900000000000,  // 1842  r8 = move #0
    56'h200628e0000001,  // 1843  r3 = multiply r5, r7  +1
    56'h180a28a0000006,  // 1844  r5 = add_modular r5, r5  +6
    56'h180a28e0000001,  // 1845  r5 = add_modular r5, r7  +1
    56'h088618a8000001,  // 1846  r3 = move f4 ? r5 : r3  +1
    56'h20061920000000,  // 1847  r3 = multiply r3, r9
    56'h0886190c000001,  // 1848  r3 = move f6 ? r8 : r3  +1
    56'h28081860000001,  // 1849  r4 = square r3  +1
    56'h20042060000008,  // 1850  r2 = multiply r4, r3  +8
    56'h0886180c000001,  // 1851  r3 = move f6 ? r0 : r3  +1
    56'h18061860000000,  // 1852  r3 = add_modular r3, r3
    56'h28041860000000,  // 1853  r2 = square r3
    56'h20041840000000,  // 1854  r2 = multiply r3, r2
    56'h2004108000000b   // 1855  r2 = multiply r2, r4  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions28)) u_instructions28 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[28])
  );

  localparam logic [3583:0] Instructions29 = {
    56'h20101840000000,  // 1856  r8 = multiply r3, r2
    56'h2006108000000c,  // 1857  r3 = multiply r2, r4  +12
    56'h20000100000000,  // 1858  r0 = multiply r0, r8
    56'h2000310000000c,  // 1859  r0 = multiply r6, r8  +12
    56'h0880100c000000,  // 1860  r0 = move f6 ? r0 : r2
    56'h18120060000000,  // 1861  r9 = add_modular r0, r3
    56'h94040000000001,  // 1862  r2 = negate_modular r0  +1
    56'h08940046000001,  // 1863  r10 = move f3 ? r2 : r0  +1
    56'h70001800000001,  // 1864  return  +1
    // begin_chosen
    56'h50000000002a00,  // 1865  loaded = load operand6
    56'h00000000000000,  // 1866  nop
    56'h0a800000000001,  // 1867  r0 = move loaded  +1
    56'h15840000000800,  // 1868  r2 = subtract r0, #32
    56'h15840000000840,  // 1869  r2 = subtract r0, #48
    56'h38020040000000,  // 1870  f1 = test_zero r2
    56'h38040040000000,  // 1871  f2 = test_zero r2
    56'h15800000000341,  // 1872  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1873  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1874  f2 = test_zero r0  +2
    56'h44020840000380,  // 1875  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1876  f1 = logic f1, f1, 3
    56'h6800000201d601,  // 1877  skip to 1880 unless f1  +1
    56'h74000000000200,  // 1878  report 8
    56'h7c000000000001,  // 1879  halt  +1
    56'h50000000002a00,  // 1880  loaded = load operand6
    56'h00000000000000,  // 1881  nop
    56'h5e820000001002,  // 1882  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1883  sha2_begin c1  +2
    56'h70000800000001,  // 1884  return  +1
    // shifted_right
    56'h1580f0000002c0,  // 1885  r0 = subtract r30, #1
    56'h080203e0000000,  // 1886  r1 = move r31
    56'h34020000000002,  // 1887  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1888  f1 = logic f1, f1, 3
    56'h6800000201dc01,  // 1889  skip to 1904 unless f1  +1
    56'h09840000000581,  // 1890  r2 = move constant[22]  +1
    56'h2c001040000000,  // 1891  set_modulus r2, r2
    56'h5c0400000083c0,  // 1892  c2 = count_from r0, 527
    56'h08000020000001,  // 1893  r0 = move r1  +1
    56'h00000000000000,  // 1894  nop
    56'h09840000000000,  // 1895  r2 = move #0
    56'h3c020000000000,  // 1896  f1 = test_odd r0
    56'h098600000002c1,  // 1897  r3 = move #1  +1
    56'h08841062000001,  // 1898  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1899  r2 = subtract_modular r0, r2  +1
    56'h21801000000889,  // 1900  r0 = multiply r2, constant[34]  +9
    56'h6000102001d981,  // 1901  loop c2 to 1894  +1
    56'h00000000000001,  // 1902  nop  +1
    56'h08020000000001,  // 1903  r1 = move r0  +1
    56'h08400020000001,  // 1904  r32 = move r1  +1
    56'h70000800000001,  // 1905  return  +1
    // _begin_mac
    56'h58040000001000,  // 1906  c2 = count 64
    56'h78001460017802,  // 1907  sha2_inner_key c2, mac_key  +2
    56'h50000000002a00,  // 1908  loaded = load operand6
    56'h00000000000000,  // 1909  nop
    56'h5e840000001002,  // 1910  c2 = count_from loaded, 64  +2
    56'h78001420018802,  // 1911  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1912  return  +1
    // _update_key
    56'h58040000001000,  // 1913  c2 = count 64
    56'h780014a0022002,  // 1914  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1915  c2 = count 64
    56'h78001480017802,  // 1916  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1917  loaded = load operand6
    56'h00000000000000,  // 1918  nop
    56'h5e840000001002   // 1919  c2 = count_from loaded, 64  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions29)) u_instructions29 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[29])
  );

  localparam logic [3583:0] Instructions30 = {
    56'h78001420022002,  // 1920  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1921  c2 = count 64
    56'h780014a0017802,  // 1922  mac_key = sha2_finish c2  +2
    56'h6c00180001e141,  // 1923  call _update_value  +1
    56'h70001000000001,  // 1924  return  +1
    // _update_value
    56'h6c00080001dc81,  // 1925  call _begin_mac  +1
    56'h58040000001000,  // 1926  c2 = count 64
    56'h780014a0022002,  // 1927  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1928  c2 = count 64
    56'h78001480017802,  // 1929  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1930  loaded = load operand6
    56'h00000000000000,  // 1931  nop
    56'h5e840000001002,  // 1932  c2 = count_from loaded, 64  +2
    56'h78001420022002,  // 1933  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1934  c2 = count 64
    56'h780014a0018802,  // 1935  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1936  return  +1
    // reject
    56'h50000000002a00,  // 1937  loaded = load operand6
    56'h00000000000000,  // 1938  nop
    56'h5e840000001002,  // 1939  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1940  sha2_begin c2  +2
    56'h6c00080001dc81,  // 1941  call _begin_mac  +1
    56'h58040000000040,  // 1942  c2 = count 1
    56'h78001420017702,  // 1943  sha2_absorb c2, separators  +2
    56'h6c00100001de41,  // 1944  call _update_key  +1
    56'h70002000000001,  // 1945  return  +1
    // _ladder
    56'h18104100000000,  // 1946  r8 = add_modular r8, r8
    56'h28122080000000,  // 1947  r9 = square r4
    56'h28104100000000,  // 1948  r8 = square r8
    56'h09940000000000,  // 1949  r10 = move #0
    56'h34060060000000,  // 1950  f3 = test_negative r3
    56'h08180140000001,  // 1951  r12 = move r10  +1
    56'h440618600000c7,  // 1952  f3 = logic f3, f3, 3  +7
    56'h18084920000000,  // 1953  r4 = add_modular r9, r9
    56'h20082100000000,  // 1954  r4 = multiply r4, r8
    56'h18082120000000,  // 1955  r4 = add_modular r4, r9
    56'h280e4100000000,  // 1956  r7 = square r8
    56'h180820e0000001,  // 1957  r4 = add_modular r4, r7  +1
    56'h18102080000001,  // 1958  r8 = add_modular r4, r4  +1
    56'h28122080000000,  // 1959  r9 = square r4
    56'h081e0100000007,  // 1960  r15 = move r8  +7
    56'h081c00e0000004,  // 1961  r14 = move r7  +4
    56'h1c124880000001,  // 1962  r9 = subtract_modular r9, r4  +1
    56'h1c124880000001,  // 1963  r9 = subtract_modular r9, r4  +1
    56'h1c084880000001,  // 1964  r4 = subtract_modular r9, r4  +1
    56'h28122080000000,  // 1965  r9 = square r4
    56'h20164080000000,  // 1966  r11 = multiply r8, r4
    56'h081a008000000c,  // 1967  r13 = move r4  +12
    56'h6800000601f641,  // 1968  skip to 2009 unless f3  +1
    56'h440600000003c0,  // 1969  f3 = logic 15
    56'h5c0400600083c0,  // 1970  c2 = count_from r3, 527
    56'h08060140000000,  // 1971  r3 = move r10
    56'h08080080000000,  // 1972  r4 = move r4
    56'h080e00e0000000,  // 1973  r7 = move r7
    56'h08100100000000,  // 1974  r8 = move r8
    56'h08120120000000,  // 1975  r9 = move r9
    56'h08140160000001,  // 1976  r10 = move r11  +1
    56'h40081000099842,  // 1977  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1978  f5 = logic f4, f3, 6
    56'h0896206a000003,  // 1979  r11 = move f5 ? r3 : r4  +3
    56'h08a0188a000000,  // 1980  r16 = move f5 ? r4 : r3
    56'h18203940000000,  // 1981  r16 = add_modular r7, r10
    56'h20208120000000,  // 1982  r16 = multiply r16, r9
    56'h20165920000000   // 1983  r11 = multiply r11, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions30)) u_instructions30 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[30])
  );

  localparam logic [1679:0] Instructions31 = {
    56'h20223a00000000,  // 1984  r17 = multiply r7, r16
    56'h28a080ea00000c,  // 1985  r16 = square f5 ? r7 : r16  +12
    56'h1c248220000000,  // 1986  r18 = subtract_modular r16, r17
    56'h1c245a20000000,  // 1987  r18 = subtract_modular r11, r17
    56'h20168240000000,  // 1988  r11 = multiply r16, r18
    56'h20225a40000000,  // 1989  r17 = multiply r11, r18
    56'h20229220000004,  // 1990  r17 = multiply r18, r17  +4
    56'h20068220000001,  // 1991  r3 = multiply r16, r17  +1
    56'h18169160000001,  // 1992  r11 = add_modular r18, r11  +1
    56'h1c105a00000003,  // 1993  r8 = subtract_modular r11, r16  +3
    56'h18168960000000,  // 1994  r11 = add_modular r17, r11
    56'h18228960000000,  // 1995  r17 = add_modular r17, r11
    56'h28125960000000,  // 1996  r9 = square r11
    56'h20144160000000,  // 1997  r10 = multiply r8, r11
    56'h200e8a00000000,  // 1998  r7 = multiply r17, r16
    56'h44062000000300,  // 1999  f3 = logic f4, 12
    56'h18081960000000,  // 2000  r4 = add_modular r3, r11
    56'h6000102001ee41,  // 2001  loop c2 to 1977  +1
    56'h00000000000008,  // 2002  nop  +8
    56'h440618600000c0,  // 2003  f3 = logic f3, f3, 3
    56'h08981886000000,  // 2004  r12 = move f3 ? r4 : r3
    56'h089a2066000000,  // 2005  r13 = move f3 ? r3 : r4
    56'h18063940000000,  // 2006  r3 = add_modular r7, r10
    56'h081e0100000000,  // 2007  r15 = move r8
    56'h089c3866000001,  // 2008  r14 = move f3 ? r3 : r7  +1
    56'h08120180000000,  // 2009  r9 = move r12
    56'h081401a0000000,  // 2010  r10 = move r13
    56'h081601c0000000,  // 2011  r11 = move r14
    56'h081801e0000001,  // 2012  r12 = move r15  +1
    56'h70001800000001   // 2013  return  +1
  };
  karat_rom_page #(.Width(56), .Words(30), .AddressBits(6), .Contents(Instructions31)) u_instructions31 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[31])
  );

  localparam logic [18549:0] Constants0 = {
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
    530'hff,  // 14
    530'hc0,  // 15
    530'h1ff,  // 16
    530'h1c0,  // 17
    530'h100,  // 18
    530'h3,  // 19
    530'h8,  // 20
    530'h1010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 21
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 22
    530'h10,  // 23
    530'h20f,  // 24
    530'h2,  // 25
    530'h10000,  // 26
    530'h100000000,  // 27
    530'h10000000000000000,  // 28
    530'h100000000000000000000000000000000,  // 29
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 30
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 31
    530'h20,  // 32
    530'h30,  // 33
    530'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 34
  };
  karat_rom_page #(.Width(530), .Words(35), .AddressBits(6), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[5:0]),
      .data_o   (constant_pages[0])
  );
endmodule
