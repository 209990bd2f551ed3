// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass384 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass384_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [385:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[32];
  assign instruction_o = instruction_pages[address_i[10:6]];
  assign instruction_pages[23] = '0;
  assign instruction_pages[24] = '0;
  assign instruction_pages[25] = '0;
  assign instruction_pages[26] = '0;
  assign instruction_pages[27] = '0;
  assign instruction_pages[28] = '0;
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  wire [385:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000003dc1,  //    0  jump zeroize  +1
    56'h64000000003d01,  //    1  jump abort  +1
    56'h640000000040c1,  //    2  jump erase  +1
    56'h640000000004c1,  //    3  jump point_mul  +1
    56'h64000000000541,  //    4  jump ecdsa_sign  +1
    56'h64000000000601,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h64000000000941,  //    6  jump ecdsa_verify  +1
    56'h64000000000a41,  //    7  jump hash  +1
    56'h64000000000f01,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000000fc1,  //    9  jump ecdsa_sign_message  +1
    56'h64000000001081,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h640000000013c1,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000001481,  //   12  jump ecdsa_verify_message  +1
    56'h64000000001581,  //   13  jump curve_identify  +1
    56'h64000000003a01,  //   14  jump entropy_test  +1
    56'h64000000003b01,  //   15  jump ecdh_public  +1
    56'h64000000003b81,  //   16  jump ecdsa_public  +1
    56'h64000000003c01,  //   17  jump ecdh_generate  +1
    56'h64000000003c81,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c0018000041c1,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c000000004b41,  //   21  call given_digest  +1
    56'h6c000000004e81,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h5000000000000b,  //   24  loaded = load nonce  +11
    56'h09800000000000,  //   25  r0 = move #0
    56'h0a820000000000,  //   26  r1 = move loaded
    56'h5400000000000b,  //   27  nonce = store r0  +11
    56'h08000020000001,  //   28  r0 = move r1  +1
    56'h6c000800005c01,  //   29  call _require_scalar  +1
    56'h6c000000004b41,  //   30  call given_digest  +1
    56'h08020020000001,  //   31  r1 = move r1  +1
    56'h6c001800005f01,  //   32  call _sign  +1
    56'h44020800000300,  //   33  f1 = logic f1, 12
    56'h440208200000c0,  //   34  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   35  report f1, 7
    56'h7c000000000000,  //   36  halt
    // ecdsa_verify
    56'h740000000001c0,  //   37  report 7
    56'h6c000000004b41,  //   38  call given_digest  +1
    56'h6c000000006cc1,  //   39  call verify  +1
    56'h7c000000000000,  //   40  halt
    // hash
    56'h6c00000000a841,  //   41  call absorb_message  +1
    56'h09800000000000,  //   42  r0 = move #0
    56'h09820000000000,  //   43  r1 = move #0
    56'h540000000028cb,  //   44  whole_digest = store r0  +11
    56'h58020000001000,  //   45  c1 = count 64
    56'h54000020002bc3,  //   46  whole_digest = store r1, 12  +3
    56'h00000000000001,  //   47  nop  +1
    56'h78000ca000a302,  //   48  whole_digest = sha2_finish c1  +2
    56'h500000000028c7,  //   49  loaded = load whole_digest  +7
    56'h00000000000000,  //   50  nop
    56'h0a800000000001,  //   51  r0 = move loaded  +1
    56'h540000000022cb,  //   52  result0 = store r0  +11
    56'h50000000002ac7,  //   53  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //   54  nop
    56'h0a800000000001,  //   55  r0 = move loaded  +1
    56'h540000000025cb,  //   56  result1 = store r0  +11
    56'h00000000000001,  //   57  nop  +1
    56'h74000060000040,  //   58  report 1
    56'h7c000000000000,  //   59  halt
    // ecdsa_sign_deterministic
    56'h6c000000004b41,  //   60  call given_digest  +1
    56'h6c00000000ac81,  //   61  call sign_deterministically  +1
    56'h7c000000000000,  //   62  halt
    // ecdsa_sign_message
    56'h6c00100000cbc1   //   63  call hashed_message  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h6c000000004e81,  //   64  call sign  +1
    56'h7c000000000000,  //   65  halt
    // ecdsa_sign_message_with_nonce
    56'h5000000000000b,  //   66  loaded = load nonce  +11
    56'h09800000000000,  //   67  r0 = move #0
    56'h0a820000000000,  //   68  r1 = move loaded
    56'h5400000000000b,  //   69  nonce = store r0  +11
    56'h08000020000001,  //   70  r0 = move r1  +1
    56'h6c000800005c01,  //   71  call _require_scalar  +1
    56'h6c00100000cbc1,  //   72  call hashed_message  +1
    56'h08020020000001,  //   73  r1 = move r1  +1
    56'h6c001800005f01,  //   74  call _sign  +1
    56'h44020800000300,  //   75  f1 = logic f1, 12
    56'h440208200000c0,  //   76  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   77  report f1, 7
    56'h7c000000000000,  //   78  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100000cbc1,  //   79  call hashed_message  +1
    56'h6c00000000ac81,  //   80  call sign_deterministically  +1
    56'h7c000000000000,  //   81  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //   82  report 7
    56'h6c00100000cbc1,  //   83  call hashed_message  +1
    56'h6c000000006cc1,  //   84  call verify  +1
    56'h7c000000000000,  //   85  halt
    // curve_identify
    56'h58020000000800,  //   86  c1 = count 32
    56'h78000c00000002,  //   87  sha2_begin c1  +2
    56'h5000000001000b,  //   88  loaded = load p  +11
    56'h58020000000c00,  //   89  c1 = count 48
    56'h0a800000000001,  //   90  r0 = move loaded  +1
    56'h54000000002ccb,  //   91  curve_value = store r0  +11
    56'h00000000000001,  //   92  nop  +1
    56'h78000c2000b302,  //   93  sha2_absorb c1, curve_value  +2
    56'h5000000001080b,  //   94  loaded = load p_inverse  +11
    56'h58020000000c00,  //   95  c1 = count 48
    56'h0a800000000001,  //   96  r0 = move loaded  +1
    56'h54000000002ccb,  //   97  curve_value = store r0  +11
    56'h00000000000001,  //   98  nop  +1
    56'h78000c2000b302,  //   99  sha2_absorb c1, curve_value  +2
    56'h5000000001100b,  //  100  loaded = load p_r_squared  +11
    56'h58020000000c00,  //  101  c1 = count 48
    56'h0a800000000001,  //  102  r0 = move loaded  +1
    56'h54000000002ccb,  //  103  curve_value = store r0  +11
    56'h00000000000001,  //  104  nop  +1
    56'h78000c2000b302,  //  105  sha2_absorb c1, curve_value  +2
    56'h50000000011800,  //  106  loaded = load p_top_bit
    56'h58020000000c00,  //  107  c1 = count 48
    56'h0a800000000001,  //  108  r0 = move loaded  +1
    56'h54000000002ccb,  //  109  curve_value = store r0  +11
    56'h00000000000001,  //  110  nop  +1
    56'h78000c2000b302,  //  111  sha2_absorb c1, curve_value  +2
    56'h5000000001200b,  //  112  loaded = load n  +11
    56'h58020000000c00,  //  113  c1 = count 48
    56'h0a800000000001,  //  114  r0 = move loaded  +1
    56'h54000000002ccb,  //  115  curve_value = store r0  +11
    56'h00000000000001,  //  116  nop  +1
    56'h78000c2000b302,  //  117  sha2_absorb c1, curve_value  +2
    56'h5000000001280b,  //  118  loaded = load n_inverse  +11
    56'h58020000000c00,  //  119  c1 = count 48
    56'h0a800000000001,  //  120  r0 = move loaded  +1
    56'h54000000002ccb,  //  121  curve_value = store r0  +11
    56'h00000000000001,  //  122  nop  +1
    56'h78000c2000b302,  //  123  sha2_absorb c1, curve_value  +2
    56'h5000000001300b,  //  124  loaded = load n_r_squared  +11
    56'h58020000000c00,  //  125  c1 = count 48
    56'h0a800000000001,  //  126  r0 = move loaded  +1
    56'h54000000002ccb   //  127  curve_value = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h00000000000001,  //  128  nop  +1
    56'h78000c2000b302,  //  129  sha2_absorb c1, curve_value  +2
    56'h50000000013800,  //  130  loaded = load n_top_bit
    56'h58020000000c00,  //  131  c1 = count 48
    56'h0a800000000001,  //  132  r0 = move loaded  +1
    56'h54000000002ccb,  //  133  curve_value = store r0  +11
    56'h00000000000001,  //  134  nop  +1
    56'h78000c2000b302,  //  135  sha2_absorb c1, curve_value  +2
    56'h5000000001400b,  //  136  loaded = load a  +11
    56'h58020000000c00,  //  137  c1 = count 48
    56'h0a800000000001,  //  138  r0 = move loaded  +1
    56'h54000000002ccb,  //  139  curve_value = store r0  +11
    56'h00000000000001,  //  140  nop  +1
    56'h78000c2000b302,  //  141  sha2_absorb c1, curve_value  +2
    56'h5000000001480b,  //  142  loaded = load b  +11
    56'h58020000000c00,  //  143  c1 = count 48
    56'h0a800000000001,  //  144  r0 = move loaded  +1
    56'h54000000002ccb,  //  145  curve_value = store r0  +11
    56'h00000000000001,  //  146  nop  +1
    56'h78000c2000b302,  //  147  sha2_absorb c1, curve_value  +2
    56'h5000000001500b,  //  148  loaded = load gx  +11
    56'h58020000000c00,  //  149  c1 = count 48
    56'h0a800000000001,  //  150  r0 = move loaded  +1
    56'h54000000002ccb,  //  151  curve_value = store r0  +11
    56'h00000000000001,  //  152  nop  +1
    56'h78000c2000b302,  //  153  sha2_absorb c1, curve_value  +2
    56'h5000000001580b,  //  154  loaded = load gy  +11
    56'h58020000000c00,  //  155  c1 = count 48
    56'h0a800000000001,  //  156  r0 = move loaded  +1
    56'h54000000002ccb,  //  157  curve_value = store r0  +11
    56'h00000000000001,  //  158  nop  +1
    56'h78000c2000b302,  //  159  sha2_absorb c1, curve_value  +2
    56'h5000000001600b,  //  160  loaded = load n_shortfall  +11
    56'h58020000000c00,  //  161  c1 = count 48
    56'h0a800000000001,  //  162  r0 = move loaded  +1
    56'h54000000002ccb,  //  163  curve_value = store r0  +11
    56'h00000000000001,  //  164  nop  +1
    56'h78000c2000b302,  //  165  sha2_absorb c1, curve_value  +2
    56'h50000000016800,  //  166  loaded = load checks_subgroup
    56'h58020000000c00,  //  167  c1 = count 48
    56'h0a800000000001,  //  168  r0 = move loaded  +1
    56'h54000000002ccb,  //  169  curve_value = store r0  +11
    56'h00000000000001,  //  170  nop  +1
    56'h78000c2000b302,  //  171  sha2_absorb c1, curve_value  +2
    56'h58020000000800,  //  172  c1 = count 32
    56'h78000ca000bf02,  //  173  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  174  report 20
    56'h50000000002fc7,  //  175  loaded = load curve_digest  +7
    56'h00000000000000,  //  176  nop
    56'h0a800000000001,  //  177  r0 = move loaded  +1
    56'h15800000000041,  //  178  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  179  f1 = test_zero r0  +2
    56'h44020820000300,  //  180  f1 = logic f1, f1, 12
    56'h74000002004040,  //  181  report f1, 257
    56'h50000000002fc7,  //  182  loaded = load curve_digest  +7
    56'h00000000000000,  //  183  nop
    56'h0a800000000001,  //  184  r0 = move loaded  +1
    56'h15800000000081,  //  185  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  186  f1 = test_zero r0  +2
    56'h44020820000300,  //  187  f1 = logic f1, f1, 12
    56'h74000002008040,  //  188  report f1, 513
    56'h50000000002fc7,  //  189  loaded = load curve_digest  +7
    56'h00000000000000,  //  190  nop
    56'h0a800000000001   //  191  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h158000000000c1,  //  192  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  193  f1 = test_zero r0  +2
    56'h44020820000300,  //  194  f1 = logic f1, f1, 12
    56'h7400000200c040,  //  195  report f1, 769
    56'h50000000002fc7,  //  196  loaded = load curve_digest  +7
    56'h00000000000000,  //  197  nop
    56'h0a800000000001,  //  198  r0 = move loaded  +1
    56'h15800000000101,  //  199  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  200  f1 = test_zero r0  +2
    56'h44020820000300,  //  201  f1 = logic f1, f1, 12
    56'h74000002010040,  //  202  report f1, 1025
    56'h50000000002fc7,  //  203  loaded = load curve_digest  +7
    56'h00000000000000,  //  204  nop
    56'h0a800000000001,  //  205  r0 = move loaded  +1
    56'h15800000000141,  //  206  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  207  f1 = test_zero r0  +2
    56'h44020820000300,  //  208  f1 = logic f1, f1, 12
    56'h74000002018040,  //  209  report f1, 1537
    56'h50000000002fc7,  //  210  loaded = load curve_digest  +7
    56'h00000000000000,  //  211  nop
    56'h0a800000000001,  //  212  r0 = move loaded  +1
    56'h15800000000181,  //  213  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  214  f1 = test_zero r0  +2
    56'h44020820000300,  //  215  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  216  report f1, 1793
    56'h50000000002fc7,  //  217  loaded = load curve_digest  +7
    56'h00000000000000,  //  218  nop
    56'h0a800000000001,  //  219  r0 = move loaded  +1
    56'h158000000001c1,  //  220  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  221  f1 = test_zero r0  +2
    56'h44020820000300,  //  222  f1 = logic f1, f1, 12
    56'h74000002020040,  //  223  report f1, 2049
    56'h50000000002fc7,  //  224  loaded = load curve_digest  +7
    56'h00000000000000,  //  225  nop
    56'h0a800000000001,  //  226  r0 = move loaded  +1
    56'h15800000000201,  //  227  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  228  f1 = test_zero r0  +2
    56'h44020820000300,  //  229  f1 = logic f1, f1, 12
    56'h74000002024040,  //  230  report f1, 2305
    56'h7c000000000000,  //  231  halt
    // entropy_test
    56'h58020000000100,  //  232  c1 = count 4
    56'h78000a4000c702,  //  233  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  234  report 1
    56'h7c000000000000,  //  235  halt
    // ecdh_public
    56'h6c00200000d081,  //  236  call _multiply_generator  +1
    56'h7c000000000000,  //  237  halt
    // ecdsa_public
    56'h6c00200000d081,  //  238  call _multiply_generator  +1
    56'h7c000000000000,  //  239  halt
    // ecdh_generate
    56'h6c00000000d341,  //  240  call _generate_on_curve  +1
    56'h7c000000000000,  //  241  halt
    // ecdsa_generate
    56'h6c00000000d341,  //  242  call _generate_on_curve  +1
    56'h7c000000000000,  //  243  halt
    // abort
    56'h6c00000000e2c1,  //  244  call clear_working_values  +1
    56'h74000000000140,  //  245  report 5
    56'h7c000000000000,  //  246  halt
    // zeroize
    56'h6c00000000e2c1,  //  247  call clear_working_values  +1
    56'h5400000000134b,  //  248  operand0 = store r0  +11
    56'h5400000000164b,  //  249  operand1 = store r0  +11
    56'h5400000000194b,  //  250  operand2 = store r0  +11
    56'h54000000001c4b,  //  251  operand3 = store r0  +11
    56'h54000000001f4b,  //  252  operand4 = store r0  +11
    56'h54000000002240,  //  253  operand5 = store r0
    56'h54000000002280,  //  254  operand6 = store r0
    56'h54000000006c0b   //  255  key = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h00000000000001,  //  256  nop  +1
    56'h74000000000180,  //  257  report 6
    56'h7c000000000000,  //  258  halt
    // erase
    56'h09800000000001,  //  259  r0 = move #0  +1
    56'h54000000006c0b,  //  260  key = store r0  +11
    56'h00000000000001,  //  261  nop  +1
    56'h7c000000000000,  //  262  halt
    // point_mul
    56'h50000000006c0b,  //  263  loaded = load key  +11
    56'h00000000000000,  //  264  nop
    56'h0a800000000000,  //  265  r0 = move loaded
    56'h5000000001200b,  //  266  loaded = load n  +11
    56'h00000000000000,  //  267  nop
    56'h16820000000001,  //  268  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //  269  f1 = test_negative r1  +2
    56'h44020820000300,  //  270  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  271  f1 = logic f1, f1, 3
    56'h680000020044c1,  //  272  skip to 275 unless f1  +1
    56'h740000000001c0,  //  273  report 7
    56'h7c000000000000,  //  274  halt
    56'h6c00080000fcc1,  //  275  call _modulo_p  +1
    56'h08040040000000,  //  276  r2 = move r2
    56'h08060060000000,  //  277  r3 = move r3
    56'h08160040000001,  //  278  r11 = move r2  +1
    56'h6c001000010041,  //  279  call given_point  +1
    56'h082e0020000000,  //  280  r23 = move r1
    56'h08300080000000,  //  281  r24 = move r4
    56'h08320040000000,  //  282  r25 = move r2
    56'h08340060000000,  //  283  r26 = move r3
    56'h08080000000001,  //  284  r4 = move r0  +1
    56'h6c001000011001,  //  285  call multiple  +1
    56'h08020040000000,  //  286  r1 = move r2
    56'h08020060000000,  //  287  r1 = move r3
    56'h25800800000240,  //  288  r0 = multiply_short r1, #1
    56'h25800800000240,  //  289  r0 = multiply_short r1, #1
    56'h38020000000002,  //  290  f1 = test_zero r0  +2
    56'h44020820000300,  //  291  f1 = logic f1, f1, 12
    56'h440408200000c7,  //  292  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //  293  r0 = move r0
    56'h08020000000000,  //  294  r1 = move r0
    56'h540000000022cb,  //  295  result0 = store r0  +11
    56'h540000200025cb,  //  296  result1 = store r1  +11
    56'h00000000000001,  //  297  nop  +1
    56'h74000064000040,  //  298  report f2, 1
    56'h74000002000280,  //  299  report f1, 10
    56'h70001800000001,  //  300  return  +1
    // given_digest
    56'h50000000002240,  //  301  loaded = load operand5
    56'h00000000000000,  //  302  nop
    56'h0a800000000001,  //  303  r0 = move loaded  +1
    56'h15800000000281,  //  304  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  305  f1 = test_zero r0  +2
    56'h440208200000c0,  //  306  f1 = logic f1, f1, 3
    56'h68000002004e41,  //  307  skip to 313 unless f1  +1
    56'h6c000800011881,  //  308  call _digest_misfits  +1
    56'h44020800000300,  //  309  f1 = logic f1, 12
    56'h68000002004e41,  //  310  skip to 313 unless f1  +1
    56'h74000000000200,  //  311  report 8
    56'h7c000000000000,  //  312  halt
    56'h70000000000001,  //  313  return  +1
    // sign
    56'h5000000001200b,  //  314  loaded = load n  +11
    56'h58020000000800,  //  315  c1 = count 32
    56'h0a800000000001,  //  316  r0 = move loaded  +1
    56'h5400000000320b,  //  317  hedged_n = store r0  +11
    56'h5000000001500b,  //  318  loaded = load gx  +11
    56'h00000000000000   //  319  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h0a800000000001,  //  320  r0 = move loaded  +1
    56'h5400000000350b,  //  321  hedged_gx = store r0  +11
    56'h00000000000001,  //  322  nop  +1
    56'h78000a0000e002,  //  323  noise = entropy c1  +2
    56'h58020000001000,  //  324  c1 = count 64
    56'h78000c00000002,  //  325  sha2_begin c1  +2
    56'h58020000000800,  //  326  c1 = count 32
    56'h78000c2000e002,  //  327  sha2_absorb c1, noise  +2
    56'h58020000000c00,  //  328  c1 = count 48
    56'h78000c2001b002,  //  329  sha2_absorb c1, key  +2
    56'h58020000000100,  //  330  c1 = count 4
    56'h78000c20008902,  //  331  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  //  332  c1 = count 48
    56'h78000c20007d02,  //  333  sha2_absorb c1, operand4  +2
    56'h58020000000c00,  //  334  c1 = count 48
    56'h78000c2000c802,  //  335  sha2_absorb c1, hedged_n  +2
    56'h58020000000c00,  //  336  c1 = count 48
    56'h78000c2000d402,  //  337  sha2_absorb c1, hedged_gx  +2
    56'h58020000000e00,  //  338  c1 = count 56
    56'h78000ca000e802,  //  339  drawn_nonce = sha2_finish c1  +2
    56'h09800000000000,  //  340  r0 = move #0
    56'h09820000000241,  //  341  r1 = move #1  +1
    56'h6c000800012201,  //  342  call modulo_n  +1
    56'h94040020000001,  //  343  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  344  set_modulus r2, r0
    56'h50000000013800,  //  345  loaded = load n_top_bit
    56'h098400000002c0,  //  346  r2 = move #63
    56'h0a860000000001,  //  347  r3 = move loaded  +1
    56'h11861800000300,  //  348  r3 = add r3, #64
    56'h15881800000341,  //  349  r4 = subtract r3, #383  +1
    56'h38020080000000,  //  350  f1 = test_zero r4
    56'h50000000003a8b,  //  351  loaded = load drawn_nonce, 2  +11
    56'h5c821842006fc0,  //  352  c1 = count_from f1 ? r2 : r3, 447
    56'h0a840000000001,  //  353  r2 = move loaded  +1
    56'h08840042000001,  //  354  r2 = move f1 ? r2 : r0  +1
    56'h18081000000001,  //  355  r4 = add_modular r2, r0  +1
    56'h40020800074000,  //  356  f1 = test_bit c1, drawn_nonce
    56'h18042080000001,  //  357  r2 = add_modular r4, r4  +1
    56'h08860022000001,  //  358  r3 = move f1 ? r1 : r0  +1
    56'h18081060000000,  //  359  r4 = add_modular r2, r3
    56'h60000820005901,  //  360  loop c1 to 356  +1
    56'h6c000800012201,  //  361  call modulo_n  +1
    56'h18022020000001,  //  362  r1 = add_modular r4, r1  +1
    56'h6c001800005f01,  //  363  call _sign  +1
    56'h44020800000300,  //  364  f1 = logic f1, 12
    56'h440208200000c0,  //  365  f1 = logic f1, f1, 3
    56'h74000002000380,  //  366  report f1, 14
    56'h70000000000001,  //  367  return  +1
    // _require_scalar
    56'h5000000001200b,  //  368  loaded = load n  +11
    56'h38020000000000,  //  369  f1 = test_zero r0
    56'h16800000000001,  //  370  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  371  f2 = test_negative r0
    56'h440208200000c1,  //  372  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  373  f1 = logic f2, f1, 8
    56'h44020820000300,  //  374  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  375  f1 = logic f1, f1, 3
    56'h68000002005ec1,  //  376  skip to 379 unless f1  +1
    56'h740000000001c0,  //  377  report 7
    56'h7c000000000000,  //  378  halt
    56'h70000800000001,  //  379  return  +1
    // _sign
    56'h50000000006c0b,  //  380  loaded = load key  +11
    56'h00000000000000,  //  381  nop
    56'h0ab60000000001,  //  382  r27 = move loaded  +1
    56'h08000360000001   //  383  r0 = move r27  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h6c000800005c01,  //  384  call _require_scalar  +1
    56'h6c00080000fcc1,  //  385  call _modulo_p  +1
    56'h08320040000000,  //  386  r25 = move r2
    56'h08340060000000,  //  387  r26 = move r3
    56'h5000000001500b,  //  388  loaded = load gx  +11
    56'h08080020000000,  //  389  r4 = move r1
    56'h0a800000000001,  //  390  r0 = move loaded  +1
    56'h242e0320000000,  //  391  r23 = multiply_short r0, r25
    56'h5000000001580b,  //  392  loaded = load gy  +11
    56'h00000000000000,  //  393  nop
    56'h0a800000000001,  //  394  r0 = move loaded  +1
    56'h2430032000000d,  //  395  r24 = multiply_short r0, r25  +13
    56'h6c001000011001,  //  396  call multiple  +1
    56'h08000040000001,  //  397  r0 = move r2  +1
    56'h2592000000024d,  //  398  r9 = multiply_short r0, #1  +13
    56'h6c000800012201,  //  399  call modulo_n  +1
    56'h081402e0000000,  //  400  r10 = move r23
    56'h08160300000000,  //  401  r11 = move r24
    56'h08180140000000,  //  402  r12 = move r10
    56'h08060160000001,  //  403  r3 = move r11  +1
    56'h6c000800012581,  //  404  call cut_digest  +1
    56'h08000000000000,  //  405  r0 = move r0
    56'h08040040000000,  //  406  r2 = move r2
    56'h24024940000000,  //  407  r1 = multiply_short r9, r10
    56'h2406d940000000,  //  408  r3 = multiply_short r27, r10
    56'h24080940000000,  //  409  r4 = multiply_short r1, r10
    56'h5c040160005f4a,  //  410  c2 = count_from r11, 381  +10
    56'h24041020000001,  //  411  r2 = multiply_short r2, r1  +1
    56'h2404108000000b,  //  412  r2 = multiply_short r2, r4  +11
    56'h24041060000001,  //  413  r2 = multiply_short r2, r3  +1
    56'h3000504000000b,  //  414  divider = divide r10, r2  +11
    56'h18000040000001,  //  415  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  416  nop  +4
    56'h60001060006801,  //  417  loop c2 to 416  +1
    56'h00000000000000,  //  418  nop
    56'h04040000000000,  //  419  r2 = quotient divider
    56'h25800800000240,  //  420  r0 = multiply_short r1, #1
    56'h24000040000000,  //  421  r0 = multiply_short r0, r2
    56'h3802002000000b,  //  422  f1 = test_zero r1  +11
    56'h08020000000000,  //  423  r1 = move r0
    56'h25800000000240,  //  424  r0 = multiply_short r0, #1
    56'h540000200022cb,  //  425  result0 = store r1  +11
    56'h38040000000000,  //  426  f2 = test_zero r0
    56'h08000000000001,  //  427  r0 = move r0  +1
    56'h540000000025cb,  //  428  result1 = store r0  +11
    56'h44020840000380,  //  429  f1 = logic f1, f2, 14
    56'h44020820000300,  //  430  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  431  f1 = logic f1, f1, 3
    56'h74000062000040,  //  432  report f1, 1
    56'h44020800000300,  //  433  f1 = logic f1, 12
    56'h70001800000001,  //  434  return  +1
    // verify
    56'h5000000000194b,  //  435  loaded = load operand2  +11
    56'h00000000000000,  //  436  nop
    56'h0ab20000000000,  //  437  r25 = move loaded
    56'h50000000001c4b,  //  438  loaded = load operand3  +11
    56'h08000320000000,  //  439  r0 = move r25
    56'h0a820000000001,  //  440  r1 = move loaded  +1
    56'h6c000800005c01,  //  441  call _require_scalar  +1
    56'h08000020000001,  //  442  r0 = move r1  +1
    56'h6c000800005c01,  //  443  call _require_scalar  +1
    56'h6c000800012201,  //  444  call modulo_n  +1
    56'h081202e0000000,  //  445  r9 = move r23
    56'h08140300000000,  //  446  r10 = move r24
    56'h08180120000000   //  447  r12 = move r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h08060140000001,  //  448  r3 = move r10  +1
    56'h6c000800012581,  //  449  call cut_digest  +1
    56'h08000000000000,  //  450  r0 = move r0
    56'h08020040000000,  //  451  r1 = move r2
    56'h24040920000000,  //  452  r2 = multiply_short r1, r9
    56'h5c020140005f4c,  //  453  c1 = count_from r10, 381  +12
    56'h2404084000000d,  //  454  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  //  455  divider = divide r9, r2
    56'h00000000000004,  //  456  nop  +4
    56'h60000860007201,  //  457  loop c1 to 456  +1
    56'h00000000000000,  //  458  nop
    56'h04040000000000,  //  459  r2 = quotient divider
    56'h2400c920000000,  //  460  r0 = multiply_short r25, r9
    56'h2400004000000c,  //  461  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  //  462  r0 = multiply_short r1, r0
    56'h2580000000024c,  //  463  r0 = multiply_short r0, #1  +12
    56'h2402004000000d,  //  464  r1 = multiply_short r0, r2  +13
    56'h25b4080000024d,  //  465  r26 = multiply_short r1, #1  +13
    56'h6c00080000fcc1,  //  466  call _modulo_p  +1
    56'h08160040000001,  //  467  r11 = move r2  +1
    56'h6c001000010041,  //  468  call given_point  +1
    56'h38020000000000,  //  469  f1 = test_zero r0
    56'h08080000000001,  //  470  r4 = move r0  +1
    56'h6c000800012d81,  //  471  call _recode_first  +1
    56'h44041000000300,  //  472  f2 = logic f2, 12
    56'h44061800000300,  //  473  f3 = logic f3, 12
    56'h08080340000001,  //  474  r4 = move r26  +1
    56'h6c000800013181,  //  475  call _recode_second  +1
    56'h44082000000300,  //  476  f4 = logic f4, 12
    56'h440a2800000300,  //  477  f5 = logic f5, 12
    56'h6c00080000fcc1,  //  478  call _modulo_p  +1
    56'h08000040000000,  //  479  r0 = move r2
    56'h5000000001400b,  //  480  loaded = load a  +11
    56'h00000000000000,  //  481  nop
    56'h0a820000000001,  //  482  r1 = move loaded  +1
    56'h240c0800000000,  //  483  r6 = multiply_short r1, r0
    56'h5000000001500b,  //  484  loaded = load gx  +11
    56'h00000000000000,  //  485  nop
    56'h0a820000000000,  //  486  r1 = move loaded
    56'h080e00c0000000,  //  487  r7 = move r6
    56'h24100800000000,  //  488  r8 = multiply_short r1, r0
    56'h5000000001580b,  //  489  loaded = load gy  +11
    56'h00000000000000,  //  490  nop
    56'h0a820000000001,  //  491  r1 = move loaded  +1
    56'h24120800000000,  //  492  r9 = multiply_short r1, r0
    56'h5000000000134b,  //  493  loaded = load operand0  +11
    56'h00000000000000,  //  494  nop
    56'h0a820000000001,  //  495  r1 = move loaded  +1
    56'h24140800000000,  //  496  r10 = multiply_short r1, r0
    56'h5000000000164b,  //  497  loaded = load operand1  +11
    56'h00000000000000,  //  498  nop
    56'h0a820000000001,  //  499  r1 = move loaded  +1
    56'h2416080000000d,  //  500  r11 = multiply_short r1, r0  +13
    56'h6c000800013581,  //  501  call ladder_start  +1
    56'h08180080000000,  //  502  r12 = move r4
    56'h081a0020000000,  //  503  r13 = move r1
    56'h081c0040000000,  //  504  r14 = move r2
    56'h081e0060000000,  //  505  r15 = move r3
    56'h082000a0000000,  //  506  r16 = move r5
    56'h08140000000000,  //  507  r10 = move r0
    56'h08100140000000,  //  508  r8 = move r10
    56'h08120160000000,  //  509  r9 = move r11
    56'h080e00c0000001,  //  510  r7 = move r6  +1
    56'h6c000800013581   //  511  call ladder_start  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h08020080000000,  //  512  r1 = move r4
    56'h08040020000000,  //  513  r2 = move r1
    56'h08060040000000,  //  514  r3 = move r2
    56'h08080060000000,  //  515  r4 = move r3
    56'h080000a0000000,  //  516  r0 = move r5
    56'h080a0000000000,  //  517  r5 = move r0
    56'h50000000013800,  //  518  loaded = load n_top_bit
    56'h440e00000003c0,  //  519  f7 = logic 15
    56'h0a8c0000000000,  //  520  r6 = move loaded
    56'h440c00000003c0,  //  521  f6 = logic 15
    56'h5c0200c0005fc0,  //  522  c1 = count_from r6, 383
    56'h080c0180000000,  //  523  r6 = move r12
    56'h080e01a0000000,  //  524  r7 = move r13
    56'h081001c0000000,  //  525  r8 = move r14
    56'h081201e0000000,  //  526  r9 = move r15
    56'h08140200000000,  //  527  r10 = move r16
    56'h08160140000001,  //  528  r11 = move r10  +1
    56'h4010080007b040,  //  529  f8 = test_bit c1, bits0, 1
    56'h40120800081841,  //  530  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  //  531  f10 = logic f8, f7, 6
    56'h089838d4000000,  //  532  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  //  533  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  //  534  r15 = multiply_short r12, r10
    56'h089c4134000000,  //  535  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  //  536  f11 = logic f9, f6, 6
    56'h241871a0000000,  //  537  r12 = multiply_short r14, r13
    56'h089c1896000000,  //  538  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  //  539  f6 = logic f9, 12
    56'h282669a0000000,  //  540  r19 = square r13
    56'h089e1036000000,  //  541  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  //  542  r16 = move f11 ? r3 : r4
    56'h24287800000001,  //  543  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  //  544  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  //  545  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  //  546  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  //  547  r14 = move f10 ? r7 : r6
    56'h242c7000000000,  //  548  r22 = multiply_short r14, r0
    56'h1c247180000000,  //  549  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  //  550  r14 = subtract_modular r15, r12
    56'h24367140000000,  //  551  r27 = multiply_short r14, r10
    56'h182871e0000001,  //  552  r20 = add_modular r14, r15  +1
    56'h24367180000000,  //  553  r27 = multiply_short r14, r12
    56'h1c2aa260000000,  //  554  r21 = subtract_modular r20, r19
    56'h440e4000000300,  //  555  f7 = logic f8, 12
    56'h242079c0000001,  //  556  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  //  557  r15 = subtract_modular r20, r14
    56'h28188200000000,  //  558  r12 = square r16
    56'h182c7a80000000,  //  559  r22 = add_modular r15, r20
    56'h1c34b1c0000000,  //  560  r26 = subtract_modular r22, r14
    56'h243479c0000001,  //  561  r26 = multiply_short r15, r14  +1
    56'h1c20d980000000,  //  562  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  //  563  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  //  564  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  //  565  r6 = multiply_short r19, r12  +1
    56'h1c2cb180000000,  //  566  r22 = subtract_modular r22, r12
    56'h241c6340000002,  //  567  r14 = multiply_short r12, r26  +2
    56'h2426a1e0000002,  //  568  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  //  569  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  //  570  r13 = add_modular r16, r14
    56'h241c59a0000000,  //  571  r14 = multiply_short r11, r13
    56'h181cd9c0000000,  //  572  r14 = add_modular r27, r14
    56'h180e31a0000000,  //  573  r7 = add_modular r6, r13
    56'h24107260000001,  //  574  r8 = multiply_short r14, r19  +1
    56'h1820d1c0000000   //  575  r16 = add_modular r26, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h2418a9a0000001,  //  576  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  //  577  r12 = add_modular r19, r14
    56'h24068180000001,  //  578  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  //  579  r2 = add_modular r1, r12
    56'h2418b180000002,  //  580  r12 = multiply_short r22, r12  +2
    56'h28006180000002,  //  581  r0 = square r12  +2
    56'h240a7a20000001,  //  582  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  //  583  r9 = add_modular r12, r8
    56'h281469a0000004,  //  584  r10 = square r13  +4
    56'h18086060000000,  //  585  r4 = add_modular r12, r3
    56'h24167240000000,  //  586  r11 = multiply_short r14, r18
    56'h60000820008441,  //  587  loop c1 to 529  +1
    56'h0000000000000a,  //  588  nop  +10
    56'h440e38e00000c0,  //  589  f7 = logic f7, f7, 3
    56'h088c30ee000000,  //  590  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  //  591  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  //  592  f6 = logic f6, f6, 3
    56'h0886084c000000,  //  593  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  //  594  r4 = move f6 ? r4 : r3
    56'h5000000001100b,  //  595  loaded = load p_r_squared  +11
    56'h00000000000000,  //  596  nop
    56'h0a900000000000,  //  597  r8 = move loaded
    56'h50000000011800,  //  598  loaded = load p_top_bit
    56'h08040100000000,  //  599  r2 = move r8
    56'h0a920000000000,  //  600  r9 = move loaded
    56'h5000000001500b,  //  601  loaded = load gx  +11
    56'h08140120000000,  //  602  r10 = move r9
    56'h0a800000000000,  //  603  r0 = move loaded
    56'h08160160000000,  //  604  r11 = move r11
    56'h24180100000000,  //  605  r12 = multiply_short r0, r8
    56'h5000000001580b,  //  606  loaded = load gy  +11
    56'h44041000000300,  //  607  f2 = logic f2, 12
    56'h0a800000000000,  //  608  r0 = move loaded
    56'h44061800000300,  //  609  f3 = logic f3, 12
    56'h241a0100000000,  //  610  r13 = multiply_short r0, r8
    56'h5000000000134b,  //  611  loaded = load operand0  +11
    56'h00000000000000,  //  612  nop
    56'h0a800000000001,  //  613  r0 = move loaded  +1
    56'h241c0100000000,  //  614  r14 = multiply_short r0, r8
    56'h5000000000164b,  //  615  loaded = load operand1  +11
    56'h00000000000000,  //  616  nop
    56'h0a800000000001,  //  617  r0 = move loaded  +1
    56'h241e010000000d,  //  618  r15 = multiply_short r0, r8  +13
    56'h6c000800013a01,  //  619  call _affine  +1
    56'h08260000000000,  //  620  r19 = move r0
    56'h08280020000000,  //  621  r20 = move r1
    56'h08040100000000,  //  622  r2 = move r8
    56'h08140120000000,  //  623  r10 = move r9
    56'h080c0060000000,  //  624  r6 = move r3
    56'h080e0080000000,  //  625  r7 = move r4
    56'h081600a0000000,  //  626  r11 = move r5
    56'h081801c0000000,  //  627  r12 = move r14
    56'h081a01e0000000,  //  628  r13 = move r15
    56'h44042000000300,  //  629  f2 = logic f4, 12
    56'h44062800000300,  //  630  f3 = logic f5, 12
    56'h6c000800013a01,  //  631  call _affine  +1
    56'h08000000000000,  //  632  r0 = move r0
    56'h08020020000000,  //  633  r1 = move r1
    56'h1c020260000000,  //  634  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  //  635  r2 = subtract_modular r1, r20
    56'h38040020000000,  //  636  f2 = test_zero r1
    56'h5000000001400b,  //  637  loaded = load a  +11
    56'h28029a60000000,  //  638  r1 = square r19
    56'h0a860000000000   //  639  r3 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h1806a280000000,  //  640  r3 = add_modular r20, r20
    56'h24021900000000,  //  641  r1 = multiply_short r3, r8
    56'h08820864000000,  //  642  r1 = move f2 ? r3 : r1
    56'h5c020120005f40,  //  643  c1 = count_from r9, 381
    56'h30004020000007,  //  644  divider = divide r8, r1  +7
    56'h18060820000001,  //  645  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  646  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  647  r1 = add_modular r3, r1  +1
    56'h08821024000001,  //  648  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  //  649  nop  +4
    56'h6000086000a241,  //  650  loop c1 to 649  +1
    56'h00000000000000,  //  651  nop
    56'h04040000000000,  //  652  r2 = quotient divider
    56'h38060040000000,  //  653  f3 = test_zero r2
    56'h24040840000000,  //  654  r2 = multiply_short r1, r2
    56'h09820000000000,  //  655  r1 = move #0
    56'h440618600000c0,  //  656  f3 = logic f3, f3, 3
    56'h4404106000020a,  //  657  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  //  658  r2 = square r2  +13
    56'h1c041260000001,  //  659  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  //  660  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  //  661  r1 = move f2 ? r1 : r2  +1
    56'h08800802000001,  //  662  r0 = move f1 ? r0 : r1  +1
    56'h2580000000024d,  //  663  r0 = multiply_short r0, #1  +13
    56'h6c000800012201,  //  664  call modulo_n  +1
    56'h080202e0000001,  //  665  r1 = move r23  +1
    56'h24000020000000,  //  666  r0 = multiply_short r0, r1
    56'h2402c82000000d,  //  667  r1 = multiply_short r25, r1  +13
    56'h1c000020000001,  //  668  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  //  669  f1 = test_zero r0  +2
    56'h44020820000300,  //  670  f1 = logic f1, f1, 12
    56'h74000002000040,  //  671  report f1, 1
    56'h70000000000001,  //  672  return  +1
    // absorb_message
    56'h6c000800013e81,  //  673  call begin_chosen  +1
    56'h78000000000002,  //  674  receive  +2
    56'h50000000000300,  //  675  loaded = load chunk_length
    56'h09800000000381,  //  676  r0 = move #256  +1
    56'h16800000000001,  //  677  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  678  f1 = test_negative r0  +2
    56'h6800000200aa81,  //  679  skip to 682 unless f1  +1
    56'h74000000000200,  //  680  report 8
    56'h7c000000000000,  //  681  halt
    56'h40020000006200,  //  682  f1 = test_bit chunk_length, 8
    56'h50000000000300,  //  683  loaded = load chunk_length
    56'h00000000000000,  //  684  nop
    56'h440208200000c0,  //  685  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  686  c1 = count_from loaded, 256  +2
    56'h78000c20000d02,  //  687  sha2_absorb c1, chunk0  +2
    56'h6800000200a881,  //  688  skip to 674 unless f1  +1
    56'h70000000000001,  //  689  return  +1
    // sign_deterministically
    56'h6c000800013e81,  //  690  call begin_chosen  +1
    56'h50000000013800,  //  691  loaded = load n_top_bit
    56'h09b800000003c0,  //  692  r28 = move #3
    56'h0aba0000000001,  //  693  r29 = move loaded  +1
    56'h6c000800014381,  //  694  call shifted_right  +1
    56'h080003c0000000,  //  695  r0 = move r30
    56'h50000000002240,  //  696  loaded = load operand5
    56'h11800000000240,  //  697  r0 = add r0, #1
    56'h0a820000000000,  //  698  r1 = move loaded
    56'h5400000000440b,  //  699  candidate_bytes0 = store r0  +11
    56'h10000820000000,  //  700  r0 = add r1, r1
    56'h50000000013800,  //  701  loaded = load n_top_bit
    56'h10000000000001,  //  702  r0 = add r0, r0  +1
    56'h10000000000001   //  703  r0 = add r0, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h16800000000001,  //  704  r0 = subtract r0, loaded  +1
    56'h15b80000000240,  //  705  r28 = subtract r0, #1
    56'h50000000001f4b,  //  706  loaded = load operand4  +11
    56'h00000000000000,  //  707  nop
    56'h0aba0000000001,  //  708  r29 = move loaded  +1
    56'h6c000800014381,  //  709  call shifted_right  +1
    56'h080003c0000001,  //  710  r0 = move r30  +1
    56'h6c000800012201,  //  711  call modulo_n  +1
    56'h240802e0000000,  //  712  r4 = multiply_short r0, r23
    56'h09800000000380,  //  713  r0 = move #256
    56'h09800000000000,  //  714  r0 = move #0
    56'h54000000004a00,  //  715  separators = store r0
    56'h09820000000000,  //  716  r1 = move #0
    56'h09840000000400,  //  717  r2 = move constant[16]
    56'h09860000000447,  //  718  r3 = move constant[17]  +7
    56'h25802000000240,  //  719  r0 = multiply_short r4, #1
    56'h54000000004a4b,  //  720  mac_key = store r0  +11
    56'h00000000000000,  //  721  nop
    56'h5400000000470b,  //  722  reduced_digest = store r0  +11
    56'h54000020004d43,  //  723  mac_key = store r1, 12  +3
    56'h54000040004e4b,  //  724  mac_value = store r2  +11
    56'h00000000000000,  //  725  nop
    56'h54000060005143,  //  726  mac_value = store r3, 12  +3
    56'h00000000000001,  //  727  nop  +1
    56'h6c0008000148c1,  //  728  call _begin_mac  +1
    56'h58020000000040,  //  729  c1 = count 1
    56'h78000c20012802,  //  730  sha2_absorb c1, separators  +2
    56'h50000000004400,  //  731  loaded = load candidate_bytes0
    56'h00000000000000,  //  732  nop
    56'h5e820000000c02,  //  733  c1 = count_from loaded, 48  +2
    56'h78000c4001b002,  //  734  sha2_absorb_integer c1, key  +2
    56'h50000000004400,  //  735  loaded = load candidate_bytes0
    56'h00000000000000,  //  736  nop
    56'h5e820000000c02,  //  737  c1 = count_from loaded, 48  +2
    56'h78000c40011c02,  //  738  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000014a81,  //  739  call _update_key  +1
    56'h6c0008000148c1,  //  740  call _begin_mac  +1
    56'h58020000000040,  //  741  c1 = count 1
    56'h78000c20012842,  //  742  sha2_absorb c1, separators, 1  +2
    56'h50000000004400,  //  743  loaded = load candidate_bytes0
    56'h00000000000000,  //  744  nop
    56'h5e820000000c02,  //  745  c1 = count_from loaded, 48  +2
    56'h78000c4001b002,  //  746  sha2_absorb_integer c1, key  +2
    56'h50000000004400,  //  747  loaded = load candidate_bytes0
    56'h00000000000000,  //  748  nop
    56'h5e820000000c02,  //  749  c1 = count_from loaded, 48  +2
    56'h78000c40011c02,  //  750  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000014a81,  //  751  call _update_key  +1
    56'h58020000003fc0,  //  752  c1 = count 255
    56'h09800000000001,  //  753  r0 = move #0  +1
    56'h5400000000524b,  //  754  candidate = store r0  +11
    56'h00000000000001,  //  755  nop  +1
    56'h6c001800014d81,  //  756  call _update_value  +1
    56'h50000000004400,  //  757  loaded = load candidate_bytes0
    56'h00000000000000,  //  758  nop
    56'h5e840000000c02,  //  759  c2 = count_from loaded, 48  +2
    56'h780014c0014902,  //  760  candidate = sha2_finish_integer c2  +2
    56'h50000000002280,  //  761  loaded = load operand6
    56'h00000000000000,  //  762  nop
    56'h0a800000000000,  //  763  r0 = move loaded
    56'h5000000000440b,  //  764  loaded = load candidate_bytes0  +11
    56'h00000000000000,  //  765  nop
    56'h16800000000001,  //  766  r0 = subtract r0, loaded  +1
    56'h34020000000002   //  767  f1 = test_negative r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h6800000200c401,  //  768  skip to 784 unless f1  +1
    56'h09800000000481,  //  769  r0 = move constant[18]  +1
    56'h2c000000000000,  //  770  set_modulus r0, r0
    56'h5000000000440b,  //  771  loaded = load candidate_bytes0  +11
    56'h00000000000000,  //  772  nop
    56'h0a800000000000,  //  773  r0 = move loaded
    56'h50000000002280,  //  774  loaded = load operand6
    56'h00000000000000,  //  775  nop
    56'h1e800000000001,  //  776  r0 = subtract_modular r0, loaded  +1
    56'h5400000000554b,  //  777  candidate_bytes1 = store r0  +11
    56'h00000000000001,  //  778  nop  +1
    56'h6c001800014d81,  //  779  call _update_value  +1
    56'h50000000005540,  //  780  loaded = load candidate_bytes1
    56'h00000000000000,  //  781  nop
    56'h5e840000000c02,  //  782  c2 = count_from loaded, 48  +2
    56'h780014c0014902,  //  783  candidate = sha2_finish_integer c2  +2
    56'h50000000004400,  //  784  loaded = load candidate_bytes0
    56'h00000000000000,  //  785  nop
    56'h0a800000000000,  //  786  r0 = move loaded
    56'h50000000013800,  //  787  loaded = load n_top_bit
    56'h10000000000001,  //  788  r0 = add r0, r0  +1
    56'h10000000000001,  //  789  r0 = add r0, r0  +1
    56'h10000000000001,  //  790  r0 = add r0, r0  +1
    56'h16800000000001,  //  791  r0 = subtract r0, loaded  +1
    56'h15b80000000240,  //  792  r28 = subtract r0, #1
    56'h5000000000524b,  //  793  loaded = load candidate  +11
    56'h00000000000000,  //  794  nop
    56'h0aba0000000001,  //  795  r29 = move loaded  +1
    56'h6c000800014381,  //  796  call shifted_right  +1
    56'h080003c0000000,  //  797  r0 = move r30
    56'h5000000001200b,  //  798  loaded = load n  +11
    56'h38020000000000,  //  799  f1 = test_zero r0
    56'h16820000000001,  //  800  r1 = subtract r0, loaded  +1
    56'h34040020000000,  //  801  f2 = test_negative r1
    56'h440208200000c1,  //  802  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  803  f1 = logic f2, f1, 8
    56'h44020820000300,  //  804  f1 = logic f1, f1, 12
    56'h6800000200cac1,  //  805  skip to 811 unless f1  +1
    56'h08020000000001,  //  806  r1 = move r0  +1
    56'h6c001800005f01,  //  807  call _sign  +1
    56'h44020800000300,  //  808  f1 = logic f1, 12
    56'h6800000200cac1,  //  809  skip to 811 unless f1  +1
    56'h7c000000000000,  //  810  halt
    56'h6c002000015081,  //  811  call reject  +1
    56'h6000082000bc41,  //  812  loop c1 to 753  +1
    56'h74000000000380,  //  813  report 14
    56'h70000000000001,  //  814  return  +1
    // hashed_message
    56'h6c00000000a841,  //  815  call absorb_message  +1
    56'h50000000002280,  //  816  loaded = load operand6
    56'h09860000000280,  //  817  r3 = move #48
    56'h0a800000000000,  //  818  r0 = move loaded
    56'h09880000000000,  //  819  r4 = move #0
    56'h15840000000281,  //  820  r2 = subtract r0, #48  +1
    56'h34020040000002,  //  821  f1 = test_negative r2  +2
    56'h54801802002240,  //  822  operand5 = store f1 ? r0 : r3
    56'h5400008000584b,  //  823  digest_integer = store r4  +11
    56'h50000000002240,  //  824  loaded = load operand5
    56'h00000000000000,  //  825  nop
    56'h5e820000000c02,  //  826  c1 = count_from loaded, 48  +2
    56'h78000cc0016102,  //  827  digest_integer = sha2_finish_integer c1  +2
    56'h5000000000584b,  //  828  loaded = load digest_integer  +11
    56'h00000000000000,  //  829  nop
    56'h0a800000000001,  //  830  r0 = move loaded  +1
    56'h54000000001f4b   //  831  operand4 = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h00000000000001,  //  832  nop  +1
    56'h70001000000001,  //  833  return  +1
    // _multiply_generator
    56'h5000000001500b,  //  834  loaded = load gx  +11
    56'h00000000000000,  //  835  nop
    56'h0a800000000001,  //  836  r0 = move loaded  +1
    56'h5400000000134b,  //  837  operand0 = store r0  +11
    56'h5000000001580b,  //  838  loaded = load gy  +11
    56'h00000000000000,  //  839  nop
    56'h0a800000000001,  //  840  r0 = move loaded  +1
    56'h5400000000164b,  //  841  operand1 = store r0  +11
    56'h00000000000001,  //  842  nop  +1
    56'h6c0018000041c1,  //  843  call point_mul  +1
    56'h70002000000001,  //  844  return  +1
    // _generate_on_curve
    56'h58020000000100,  //  845  c1 = count 4
    56'h78000a4000c702,  //  846  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  //  847  c1 = count 127
    56'h58040000000c00,  //  848  c2 = count 48
    56'h78001200016d02,  //  849  drawn_key = entropy c2  +2
    56'h50000000005b4b,  //  850  loaded = load drawn_key  +11
    56'h09800000000340,  //  851  r0 = move #383
    56'h0a820000000000,  //  852  r1 = move loaded
    56'h50000000013800,  //  853  loaded = load n_top_bit
    56'h54000020005e4b,  //  854  drawn_integer = store r1  +11
    56'h16b80000000001,  //  855  r28 = subtract r0, loaded  +1
    56'h50000000005e4b,  //  856  loaded = load drawn_integer  +11
    56'h00000000000000,  //  857  nop
    56'h0aba0000000001,  //  858  r29 = move loaded  +1
    56'h6c000800014381,  //  859  call shifted_right  +1
    56'h540003c0006c0b,  //  860  key = store r30  +11
    56'h00000000000001,  //  861  nop  +1
    56'h50000000006c0b,  //  862  loaded = load key  +11
    56'h00000000000000,  //  863  nop
    56'h0a800000000000,  //  864  r0 = move loaded
    56'h5000000001200b,  //  865  loaded = load n  +11
    56'h38020000000000,  //  866  f1 = test_zero r0
    56'h16800000000001,  //  867  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  868  f2 = test_negative r0
    56'h440208200000c1,  //  869  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  870  f1 = logic f2, f1, 8
    56'h44020820000300,  //  871  f1 = logic f1, f1, 12
    56'h6800000200e201,  //  872  skip to 904 unless f1  +1
    56'h6c00200000d081,  //  873  call _multiply_generator  +1
    56'h500000000022cb,  //  874  loaded = load result0  +11
    56'h00000000000000,  //  875  nop
    56'h0a800000000001,  //  876  r0 = move loaded  +1
    56'h5400000000614b,  //  877  first_result0 = store r0  +11
    56'h500000000025cb,  //  878  loaded = load result1  +11
    56'h00000000000000,  //  879  nop
    56'h0a800000000001,  //  880  r0 = move loaded  +1
    56'h5400000000644b,  //  881  first_result1 = store r0  +11
    56'h00000000000001,  //  882  nop  +1
    56'h6c00200000d081,  //  883  call _multiply_generator  +1
    56'h500000000022cb,  //  884  loaded = load result0  +11
    56'h00000000000000,  //  885  nop
    56'h0a800000000000,  //  886  r0 = move loaded
    56'h5000000000614b,  //  887  loaded = load first_result0  +11
    56'h00000000000000,  //  888  nop
    56'h16800000000001,  //  889  r0 = subtract r0, loaded  +1
    56'h38020000000000,  //  890  f1 = test_zero r0
    56'h500000000025cb,  //  891  loaded = load result1  +11
    56'h00000000000000,  //  892  nop
    56'h0a800000000000,  //  893  r0 = move loaded
    56'h5000000000644b,  //  894  loaded = load first_result1  +11
    56'h00000000000000   //  895  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h16800000000001,  //  896  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  897  f2 = test_zero r0  +2
    56'h44020840000200,  //  898  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  899  f1 = logic f1, f1, 3
    56'h74000002000540,  //  900  report f1, 21
    56'h440200000003c0,  //  901  f1 = logic 15
    56'h6800000200e201,  //  902  skip to 904 unless f1  +1
    56'h7c000000000000,  //  903  halt
    56'h6000082000d401,  //  904  loop c1 to 848  +1
    56'h74000000000340,  //  905  report 13
    56'h70000000000001,  //  906  return  +1
    // clear_working_values
    56'h0000000000000d,  //  907  nop  +13
    56'h09800000000000,  //  908  r0 = move #0
    56'h09820000000000,  //  909  r1 = move #0
    56'h09840000000000,  //  910  r2 = move #0
    56'h09860000000000,  //  911  r3 = move #0
    56'h09880000000000,  //  912  r4 = move #0
    56'h098a0000000000,  //  913  r5 = move #0
    56'h098c0000000000,  //  914  r6 = move #0
    56'h098e0000000000,  //  915  r7 = move #0
    56'h09900000000000,  //  916  r8 = move #0
    56'h09920000000000,  //  917  r9 = move #0
    56'h09940000000000,  //  918  r10 = move #0
    56'h09960000000000,  //  919  r11 = move #0
    56'h09980000000000,  //  920  r12 = move #0
    56'h099a0000000000,  //  921  r13 = move #0
    56'h099c0000000000,  //  922  r14 = move #0
    56'h099e0000000000,  //  923  r15 = move #0
    56'h09a00000000000,  //  924  r16 = move #0
    56'h09a20000000000,  //  925  r17 = move #0
    56'h09a40000000000,  //  926  r18 = move #0
    56'h09a60000000000,  //  927  r19 = move #0
    56'h09a80000000000,  //  928  r20 = move #0
    56'h09aa0000000000,  //  929  r21 = move #0
    56'h09ac0000000000,  //  930  r22 = move #0
    56'h09ae0000000000,  //  931  r23 = move #0
    56'h09b00000000000,  //  932  r24 = move #0
    56'h09b20000000000,  //  933  r25 = move #0
    56'h09b40000000000,  //  934  r26 = move #0
    56'h09b60000000000,  //  935  r27 = move #0
    56'h09b80000000000,  //  936  r28 = move #0
    56'h09ba0000000000,  //  937  r29 = move #0
    56'h09bc0000000000,  //  938  r30 = move #0
    56'h09be0000000000,  //  939  r31 = move #0
    56'h44020000000000,  //  940  f1 = logic
    56'h44040000000000,  //  941  f2 = logic
    56'h44060000000000,  //  942  f3 = logic
    56'h44080000000000,  //  943  f4 = logic
    56'h440a0000000000,  //  944  f5 = logic
    56'h440c0000000000,  //  945  f6 = logic
    56'h440e0000000000,  //  946  f7 = logic
    56'h44100000000000,  //  947  f8 = logic
    56'h44120000000000,  //  948  f9 = logic
    56'h44140000000000,  //  949  f10 = logic
    56'h44160000000000,  //  950  f11 = logic
    56'h44180000000000,  //  951  f12 = logic
    56'h441a0000000000,  //  952  f13 = logic
    56'h441c0000000000,  //  953  f14 = logic
    56'h441e0000000000,  //  954  f15 = logic
    56'h48000000000000,  //  955  index = start_index
    56'h5400000000000b,  //  956  nonce = store r0  +11
    56'h54000000000300,  //  957  chunk_length = store r0
    56'h5400000000034c,  //  958  chunk0 = store r0  +12
    56'h540000000031c0   //  959  tested_entropy = store r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h5400000000068c,  //  960  chunk0 = store r0, 13  +12
    56'h00000000000000,  //  961  nop
    56'h540000000009cc,  //  962  chunk0 = store r0, 26  +12
    56'h00000000000000,  //  963  nop
    56'h54000000000d0c,  //  964  chunk0 = store r0, 39  +12
    56'h00000000000000,  //  965  nop
    56'h5400000000104b,  //  966  chunk0 = store r0, 52  +11
    56'h540000000022cb,  //  967  result0 = store r0  +11
    56'h540000000025cb,  //  968  result1 = store r0  +11
    56'h540000000028cc,  //  969  whole_digest = store r0  +12
    56'h54000000004a00,  //  970  separators = store r0
    56'h54000000002c02,  //  971  whole_digest = store r0, 13  +2
    56'h54000000002ccb,  //  972  curve_value = store r0  +11
    56'h54000000002fc7,  //  973  curve_digest = store r0  +7
    56'h5400000000320b,  //  974  hedged_n = store r0  +11
    56'h5400000000350b,  //  975  hedged_gx = store r0  +11
    56'h54000000003807,  //  976  noise = store r0  +7
    56'h54000000003a0c,  //  977  drawn_nonce = store r0  +12
    56'h00000000000000,  //  978  nop
    56'h54000000003d40,  //  979  drawn_nonce = store r0, 13
    56'h54000000003d8c,  //  980  bits0 = store r0  +12
    56'h540000000040cc,  //  981  bits1 = store r0  +12
    56'h5400000000440b,  //  982  candidate_bytes0 = store r0  +11
    56'h5400000000470b,  //  983  reduced_digest = store r0  +11
    56'h54000000004a4c,  //  984  mac_key = store r0  +12
    56'h50000000000000,  //  985  loaded = load nonce
    56'h54000000004d82,  //  986  mac_key = store r0, 13  +2
    56'h54000000004e4c,  //  987  mac_value = store r0  +12
    56'h2c000000000000,  //  988  set_modulus r0, r0
    56'h54000000005182,  //  989  mac_value = store r0, 13  +2
    56'h5400000000524b,  //  990  candidate = store r0  +11
    56'h5400000000554b,  //  991  candidate_bytes1 = store r0  +11
    56'h5400000000584b,  //  992  digest_integer = store r0  +11
    56'h54000000005b4b,  //  993  drawn_key = store r0  +11
    56'h54000000005e4b,  //  994  drawn_integer = store r0  +11
    56'h5400000000614b,  //  995  first_result0 = store r0  +11
    56'h5400000000644b,  //  996  first_result1 = store r0  +11
    56'h5400000000674c,  //  997  mac_inner = store r0  +12
    56'h00000000000000,  //  998  nop
    56'h54000000006a82,  //  999  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1000  nop  +1
    56'h30000000000000,  // 1001  divider = divide r0, r0
    56'h04020000000000,  // 1002  r1 = quotient divider
    56'h20020000000000,  // 1003  r1 = multiply r0, r0
    56'h24020000000000,  // 1004  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1005  r1 = square r0  +12
    56'h0982000000000f,  // 1006  r1 = move #0  +15
    56'h58020000001000,  // 1007  c1 = count 64
    56'h78000c00000002,  // 1008  sha2_begin c1  +2
    56'h780004a0000002,  // 1009  sha2_finish  +2
    56'h70000000000001,  // 1010  return  +1
    // _modulo_p
    56'h5000000001000b,  // 1011  loaded = load p  +11
    56'h00000000000000,  // 1012  nop
    56'h0a840000000000,  // 1013  r2 = move loaded
    56'h5000000001080b,  // 1014  loaded = load p_inverse  +11
    56'h00000000000000,  // 1015  nop
    56'h0a860000000001,  // 1016  r3 = move loaded  +1
    56'h2c001060000000,  // 1017  set_modulus r2, r3
    56'h5000000001100b,  // 1018  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1019  nop
    56'h0a840000000000,  // 1020  r2 = move loaded
    56'h50000000011800,  // 1021  loaded = load p_top_bit
    56'h00000000000000,  // 1022  nop
    56'h0a860000000001   // 1023  r3 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h70000800000001,  // 1024  return  +1
    // given_point
    56'h5000000001000b,  // 1025  loaded = load p  +11
    56'h00000000000000,  // 1026  nop
    56'h0a820000000000,  // 1027  r1 = move loaded
    56'h5000000000134b,  // 1028  loaded = load operand0  +11
    56'h00000000000000,  // 1029  nop
    56'h0a880000000000,  // 1030  r4 = move loaded
    56'h5000000000164b,  // 1031  loaded = load operand1  +11
    56'h240a2160000000,  // 1032  r5 = multiply_short r4, r11
    56'h0a880000000000,  // 1033  r4 = move loaded
    56'h14142020000000,  // 1034  r10 = subtract r4, r1
    56'h240c2160000000,  // 1035  r6 = multiply_short r4, r11
    56'h5000000001400b,  // 1036  loaded = load a  +11
    56'h281028a0000000,  // 1037  r8 = square r5
    56'h0a8e0000000000,  // 1038  r7 = move loaded
    56'h281230c0000000,  // 1039  r9 = square r6
    56'h240e3960000000,  // 1040  r7 = multiply_short r7, r11
    56'h5000000001480b,  // 1041  loaded = load b  +11
    56'h34040140000000,  // 1042  f2 = test_negative r10
    56'h0a900000000000,  // 1043  r8 = move loaded
    56'h181040e0000000,  // 1044  r8 = add_modular r8, r7
    56'h24024160000000,  // 1045  r1 = multiply_short r8, r11
    56'h240840a0000000,  // 1046  r4 = multiply_short r8, r5
    56'h14022020000001,  // 1047  r1 = subtract r4, r1  +1
    56'h3402002000000a,  // 1048  f1 = test_negative r1  +10
    56'h18022020000001,  // 1049  r1 = add_modular r4, r1  +1
    56'h1c020920000001,  // 1050  r1 = subtract_modular r1, r9  +1
    56'h38060020000002,  // 1051  f3 = test_zero r1  +2
    56'h44041840000200,  // 1052  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1053  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1054  f1 = logic f1, f1, 3
    56'h68000002010881,  // 1055  skip to 1058 unless f1  +1
    56'h740000000001c0,  // 1056  report 7
    56'h7c000000000000,  // 1057  halt
    56'h50000000016800,  // 1058  loaded = load checks_subgroup
    56'h00000000000000,  // 1059  nop
    56'h0a820000000001,  // 1060  r1 = move loaded  +1
    56'h38020020000002,  // 1061  f1 = test_zero r1  +2
    56'h440208200000c0,  // 1062  f1 = logic f1, f1, 3
    56'h68000002010f41,  // 1063  skip to 1085 unless f1  +1
    56'h5000000001200b,  // 1064  loaded = load n  +11
    56'h081000a0000000,  // 1065  r8 = move r5
    56'h0a820000000000,  // 1066  r1 = move loaded
    56'h50000000013800,  // 1067  loaded = load n_top_bit
    56'h54000020003d8c,  // 1068  bits0 = store r1  +12
    56'h0a820000000000,  // 1069  r1 = move loaded
    56'h081200c0000000,  // 1070  r9 = move r6
    56'h158808000004c0,  // 1071  r4 = subtract r1, #2
    56'h080e00e0000001,  // 1072  r7 = move r7  +1
    56'h6c0008000152c1,  // 1073  call _ladder  +1
    56'h08020140000000,  // 1074  r1 = move r10
    56'h380201a0000000,  // 1075  f1 = test_zero r13
    56'h1c020960000001,  // 1076  r1 = subtract_modular r1, r11  +1
    56'h38040020000000,  // 1077  f2 = test_zero r1
    56'h440208200000c1,  // 1078  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1079  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1080  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1081  f1 = logic f1, f1, 3
    56'h68000002010f41,  // 1082  skip to 1085 unless f1  +1
    56'h740000000001c0,  // 1083  report 7
    56'h7c000000000000,  // 1084  halt
    56'h080200a0000000,  // 1085  r1 = move r5
    56'h080800c0000001,  // 1086  r4 = move r6  +1
    56'h70001000000001   // 1087  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    // multiple
    56'h08080080000001,  // 1088  r4 = move r4  +1
    56'h6c000800012d81,  // 1089  call _recode_first  +1
    56'h44021000000300,  // 1090  f1 = logic f2, 12
    56'h44041800000300,  // 1091  f2 = logic f3, 12
    56'h6c00080000fcc1,  // 1092  call _modulo_p  +1
    56'h5000000001400b,  // 1093  loaded = load a  +11
    56'h081002e0000000,  // 1094  r8 = move r23
    56'h0a840000000000,  // 1095  r2 = move loaded
    56'h50000000013800,  // 1096  loaded = load n_top_bit
    56'h240e1320000000,  // 1097  r7 = multiply_short r2, r25
    56'h0a880000000000,  // 1098  r4 = move loaded
    56'h0812030000000b,  // 1099  r9 = move r24  +11
    56'h6c0008000152c1,  // 1100  call _ladder  +1
    56'h08040140000000,  // 1101  r2 = move r10
    56'h08060180000000,  // 1102  r3 = move r12
    56'h080801a0000000,  // 1103  r4 = move r13
    56'h5c040340005f40,  // 1104  c2 = count_from r26, 381
    56'h18082080000001,  // 1105  r4 = add_modular r4, r4  +1
    56'h3000c880000000,  // 1106  divider = divide r25, r4
    56'h00000000000004,  // 1107  nop  +4
    56'h600010600114c1,  // 1108  loop c2 to 1107  +1
    56'h00000000000000,  // 1109  nop
    56'h04080000000001,  // 1110  r4 = quotient divider  +1
    56'h18062080000000,  // 1111  r3 = add_modular r4, r4
    56'h24081880000000,  // 1112  r4 = multiply_short r3, r4
    56'h2806186000000d,  // 1113  r3 = square r3  +13
    56'h24041060000000,  // 1114  r2 = multiply_short r2, r3
    56'h2404206000000c,  // 1115  r2 = multiply_short r4, r3  +12
    56'h180412e0000000,  // 1116  r2 = add_modular r2, r23
    56'h08861304000000,  // 1117  r3 = move f2 ? r24 : r2
    56'h088412e4000000,  // 1118  r2 = move f2 ? r23 : r2
    56'h94080060000001,  // 1119  r4 = negate_modular r3  +1
    56'h08861882000001,  // 1120  r3 = move f1 ? r4 : r3  +1
    56'h70001000000001,  // 1121  return  +1
    // _digest_misfits
    56'h09800000000481,  // 1122  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1123  set_modulus r0, r0
    56'h09800000000240,  // 1124  r0 = move #1
    56'h40020000044800,  // 1125  f1 = test_bit operand5
    56'h09840000000380,  // 1126  r2 = move #256
    56'h40020000044840,  // 1127  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1128  r2 = move f1 ? r2 : r0
    56'h09840000000500,  // 1129  r2 = move #65536
    56'h24040040000000,  // 1130  r2 = multiply_short r0, r2
    56'h08860042000000,  // 1131  r3 = move f1 ? r2 : r0
    56'h40020000044880,  // 1132  f1 = test_bit operand5, 2
    56'h09840000000540,  // 1133  r2 = move constant[21]
    56'h400200000448c0,  // 1134  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1135  r4 = move f1 ? r2 : r0
    56'h09840000000580,  // 1136  r2 = move constant[22]
    56'h40020000044900,  // 1137  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1138  r5 = move f1 ? r2 : r0
    56'h098400000005c0,  // 1139  r2 = move constant[23]
    56'h40020000044940,  // 1140  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1141  r6 = move f1 ? r2 : r0  +1
    56'h09840000000600,  // 1142  r2 = move constant[24]
    56'h24001060000000,  // 1143  r0 = multiply_short r2, r3
    56'h08840042000000,  // 1144  r2 = move f1 ? r2 : r0
    56'h50000000002240,  // 1145  loaded = load operand5
    56'h09800000000281,  // 1146  r0 = move #48  +1
    56'h16860000000008,  // 1147  r3 = subtract r0, loaded  +8
    56'h24000080000000,  // 1148  r0 = multiply_short r0, r4
    56'h34020060000000,  // 1149  f1 = test_negative r3
    56'h50000000001f4b,  // 1150  loaded = load operand4  +11
    56'h240000a0000000   // 1151  r0 = multiply_short r0, r5
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h0a86000000000c,  // 1152  r3 = move loaded  +12
    56'h240000c000000d,  // 1153  r0 = multiply_short r0, r6  +13
    56'h2400004000000d,  // 1154  r0 = multiply_short r0, r2  +13
    56'h14001800000001,  // 1155  r0 = subtract r3, r0  +1
    56'h34040000000002,  // 1156  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1157  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1158  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1159  return  +1
    // modulo_n
    56'h5000000001200b,  // 1160  loaded = load n  +11
    56'h00000000000000,  // 1161  nop
    56'h0a840000000000,  // 1162  r2 = move loaded
    56'h5000000001280b,  // 1163  loaded = load n_inverse  +11
    56'h00000000000000,  // 1164  nop
    56'h0a860000000001,  // 1165  r3 = move loaded  +1
    56'h2c001060000000,  // 1166  set_modulus r2, r3
    56'h5000000001300b,  // 1167  loaded = load n_r_squared  +11
    56'h00000000000000,  // 1168  nop
    56'h0aae0000000000,  // 1169  r23 = move loaded
    56'h50000000013800,  // 1170  loaded = load n_top_bit
    56'h00000000000000,  // 1171  nop
    56'h0ab00000000001,  // 1172  r24 = move loaded  +1
    56'h70000800000001,  // 1173  return  +1
    // cut_digest
    56'h50000000002240,  // 1174  loaded = load operand5
    56'h09840000000000,  // 1175  r2 = move #0
    56'h0a800000000000,  // 1176  r0 = move loaded
    56'h09800000000240,  // 1177  r0 = move #1
    56'h10000000000000,  // 1178  r0 = add r0, r0
    56'h24060180000000,  // 1179  r3 = multiply_short r0, r12
    56'h10000000000000,  // 1180  r0 = add r0, r0
    56'h08080040000000,  // 1181  r4 = move r2
    56'h10000000000001,  // 1182  r0 = add r0, r0  +1
    56'h14000060000001,  // 1183  r0 = subtract r0, r3  +1
    56'h158000000004c1,  // 1184  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1185  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1186  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1187  r5 = move r3  +1
    56'h68000002012c01,  // 1188  skip to 1200 unless f1  +1
    56'h5c040000005fc0,  // 1189  c2 = count_from r0, 383
    56'h08000080000000,  // 1190  r0 = move r4
    56'h080c00a0000001,  // 1191  r6 = move r5  +1
    56'h4002100003e800,  // 1192  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1193  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1194  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1195  r6 = add_modular r6, r6
    56'h18003900000000,  // 1196  r0 = add_modular r7, r8
    56'h60001020012a01,  // 1197  loop c2 to 1192  +1
    56'h08080000000000,  // 1198  r4 = move r0
    56'h080a00c0000001,  // 1199  r5 = move r6  +1
    56'h50000000001f4b,  // 1200  loaded = load operand4  +11
    56'h080400a0000000,  // 1201  r2 = move r5
    56'h0a800000000001,  // 1202  r0 = move loaded  +1
    56'h2400018000000d,  // 1203  r0 = multiply_short r0, r12  +13
    56'h1c000080000001,  // 1204  r0 = subtract_modular r0, r4  +1
    56'h70000800000001,  // 1205  return  +1
    // _recode_first
    56'h5000000001200b,  // 1206  loaded = load n  +11
    56'h00000000000000,  // 1207  nop
    56'h0a8a0000000001,  // 1208  r5 = move loaded  +1
    56'h2c0028a0000000,  // 1209  set_modulus r5, r5
    56'h940a0080000001,  // 1210  r5 = negate_modular r4  +1
    56'h140c2880000001,  // 1211  r6 = subtract r5, r4  +1
    56'h340400c0000002,  // 1212  f2 = test_negative r6  +2
    56'h088820a4000000,  // 1213  r4 = move f2 ? r5 : r4
    56'h5000000001600b,  // 1214  loaded = load n_shortfall  +11
    56'h15882000000240   // 1215  r4 = subtract r4, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h1e882000000000,  // 1216  r4 = subtract_modular r4, loaded
    56'h38060080000000,  // 1217  f3 = test_zero r4
    56'h10082080000001,  // 1218  r4 = add r4, r4  +1
    56'h54000080003d8c,  // 1219  bits0 = store r4  +12
    56'h00000000000001,  // 1220  nop  +1
    56'h70000800000001,  // 1221  return  +1
    // _recode_second
    56'h5000000001200b,  // 1222  loaded = load n  +11
    56'h00000000000000,  // 1223  nop
    56'h0a800000000001,  // 1224  r0 = move loaded  +1
    56'h2c000000000000,  // 1225  set_modulus r0, r0
    56'h94000080000001,  // 1226  r0 = negate_modular r4  +1
    56'h14020080000001,  // 1227  r1 = subtract r0, r4  +1
    56'h34080020000002,  // 1228  f4 = test_negative r1  +2
    56'h08802008000000,  // 1229  r0 = move f4 ? r0 : r4
    56'h5000000001600b,  // 1230  loaded = load n_shortfall  +11
    56'h15800000000240,  // 1231  r0 = subtract r0, #1
    56'h1e800000000000,  // 1232  r0 = subtract_modular r0, loaded
    56'h380a0000000000,  // 1233  f5 = test_zero r0
    56'h10000000000001,  // 1234  r0 = add r0, r0  +1
    56'h540000000040cc,  // 1235  bits1 = store r0  +12
    56'h00000000000001,  // 1236  nop  +1
    56'h70000800000001,  // 1237  return  +1
    // ladder_start
    56'h18004920000000,  // 1238  r0 = add_modular r9, r9
    56'h28024100000000,  // 1239  r1 = square r8
    56'h28060000000000,  // 1240  r3 = square r0
    56'h0988000000000b,  // 1241  r4 = move #0  +11
    56'h18040820000000,  // 1242  r2 = add_modular r1, r1
    56'h24024060000000,  // 1243  r1 = multiply_short r8, r3
    56'h18021020000000,  // 1244  r1 = add_modular r2, r1
    56'h28041860000000,  // 1245  r2 = square r3
    56'h180208e0000001,  // 1246  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 1247  r3 = square r1
    56'h180a082000000c,  // 1248  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1249  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1250  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1251  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1252  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1253  r5 = square r1  +12
    56'h18061840000001,  // 1254  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 1255  return  +1
    // _affine
    56'h18005960000000,  // 1256  r0 = add_modular r11, r11
    56'h5c020140005f40,  // 1257  c1 = count_from r10, 381
    56'h30001000000001,  // 1258  divider = divide r2, r0  +1
    56'h00000000000004,  // 1259  nop  +4
    56'h60000860013ac1,  // 1260  loop c1 to 1259  +1
    56'h00000000000000,  // 1261  nop
    56'h04000000000001,  // 1262  r0 = quotient divider  +1
    56'h18000000000000,  // 1263  r0 = add_modular r0, r0
    56'h24023800000000,  // 1264  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 1265  r0 = square r0  +13
    56'h24003000000000,  // 1266  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 1267  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 1268  r0 = add_modular r0, r12
    56'h088201a6000000,  // 1269  r1 = move f3 ? r13 : r0
    56'h08800186000000,  // 1270  r0 = move f3 ? r12 : r0
    56'h94040020000001,  // 1271  r2 = negate_modular r1  +1
    56'h08820844000001,  // 1272  r1 = move f2 ? r2 : r1  +1
    56'h70000800000001,  // 1273  return  +1
    // begin_chosen
    56'h50000000002280,  // 1274  loaded = load operand6
    56'h00000000000000,  // 1275  nop
    56'h0a800000000001,  // 1276  r0 = move loaded  +1
    56'h15840000000640,  // 1277  r2 = subtract r0, #32
    56'h15840000000280,  // 1278  r2 = subtract r0, #48
    56'h38020040000000   // 1279  f1 = test_zero r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h38040040000000,  // 1280  f2 = test_zero r2
    56'h15800000000301,  // 1281  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1282  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1283  f2 = test_zero r0  +2
    56'h44020840000380,  // 1284  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1285  f1 = logic f1, f1, 3
    56'h68000002014241,  // 1286  skip to 1289 unless f1  +1
    56'h74000000000200,  // 1287  report 8
    56'h7c000000000000,  // 1288  halt
    56'h50000000002280,  // 1289  loaded = load operand6
    56'h00000000000000,  // 1290  nop
    56'h5e820000001002,  // 1291  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1292  sha2_begin c1  +2
    56'h70000800000001,  // 1293  return  +1
    // shifted_right
    56'h1580e000000240,  // 1294  r0 = subtract r28, #1
    56'h080203a0000000,  // 1295  r1 = move r29
    56'h34020000000002,  // 1296  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1297  f1 = logic f1, f1, 3
    56'h68000002014841,  // 1298  skip to 1313 unless f1  +1
    56'h09840000000481,  // 1299  r2 = move constant[18]  +1
    56'h2c001040000000,  // 1300  set_modulus r2, r2
    56'h5c040000005fc0,  // 1301  c2 = count_from r0, 383
    56'h08000020000001,  // 1302  r0 = move r1  +1
    56'h00000000000000,  // 1303  nop
    56'h09840000000000,  // 1304  r2 = move #0
    56'h3c020000000000,  // 1305  f1 = test_odd r0
    56'h09860000000241,  // 1306  r3 = move #1  +1
    56'h08841062000001,  // 1307  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1308  r2 = subtract_modular r0, r2  +1
    56'h25801000000689,  // 1309  r0 = multiply_short r2, constant[26]  +9
    56'h600010200145c1,  // 1310  loop c2 to 1303  +1
    56'h00000000000001,  // 1311  nop  +1
    56'h08020000000001,  // 1312  r1 = move r0  +1
    56'h083c0020000001,  // 1313  r30 = move r1  +1
    56'h70000800000001,  // 1314  return  +1
    // _begin_mac
    56'h58040000001000,  // 1315  c2 = count 64
    56'h78001460012902,  // 1316  sha2_inner_key c2, mac_key  +2
    56'h50000000002280,  // 1317  loaded = load operand6
    56'h00000000000000,  // 1318  nop
    56'h5e840000001002,  // 1319  c2 = count_from loaded, 64  +2
    56'h78001420013902,  // 1320  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1321  return  +1
    // _update_key
    56'h58040000001000,  // 1322  c2 = count 64
    56'h780014a0019d02,  // 1323  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1324  c2 = count 64
    56'h78001480012902,  // 1325  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 1326  loaded = load operand6
    56'h00000000000000,  // 1327  nop
    56'h5e840000001002,  // 1328  c2 = count_from loaded, 64  +2
    56'h78001420019d02,  // 1329  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1330  c2 = count 64
    56'h780014a0012902,  // 1331  mac_key = sha2_finish c2  +2
    56'h6c001800014d81,  // 1332  call _update_value  +1
    56'h70001000000001,  // 1333  return  +1
    // _update_value
    56'h6c0008000148c1,  // 1334  call _begin_mac  +1
    56'h58040000001000,  // 1335  c2 = count 64
    56'h780014a0019d02,  // 1336  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1337  c2 = count 64
    56'h78001480012902,  // 1338  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 1339  loaded = load operand6
    56'h00000000000000,  // 1340  nop
    56'h5e840000001002,  // 1341  c2 = count_from loaded, 64  +2
    56'h78001420019d02,  // 1342  sha2_absorb c2, mac_inner  +2
    56'h58040000001000   // 1343  c2 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h780014a0013902,  // 1344  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1345  return  +1
    // reject
    56'h50000000002280,  // 1346  loaded = load operand6
    56'h00000000000000,  // 1347  nop
    56'h5e840000001002,  // 1348  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1349  sha2_begin c2  +2
    56'h6c0008000148c1,  // 1350  call _begin_mac  +1
    56'h58040000000040,  // 1351  c2 = count 1
    56'h78001420012802,  // 1352  sha2_absorb c2, separators  +2
    56'h6c001000014a81,  // 1353  call _update_key  +1
    56'h70002000000001,  // 1354  return  +1
    // _ladder
    56'h34060080000000,  // 1355  f3 = test_negative r4
    56'h18124920000000,  // 1356  r9 = add_modular r9, r9
    56'h28144100000000,  // 1357  r10 = square r8
    56'h440618600000c0,  // 1358  f3 = logic f3, f3, 3
    56'h09980000000000,  // 1359  r12 = move #0
    56'h2814492000000a,  // 1360  r10 = square r9  +10
    56'h18165140000001,  // 1361  r11 = add_modular r10, r10  +1
    56'h18105940000000,  // 1362  r8 = add_modular r11, r10
    56'h240e4140000000,  // 1363  r7 = multiply_short r8, r10
    56'h180e40e0000000,  // 1364  r7 = add_modular r8, r7
    56'h28105140000000,  // 1365  r8 = square r10
    56'h281438e0000000,  // 1366  r10 = square r7
    56'h181638e000000c,  // 1367  r11 = add_modular r7, r7  +12
    56'h1c1450e0000001,  // 1368  r10 = subtract_modular r10, r7  +1
    56'h1c1450e0000001,  // 1369  r10 = subtract_modular r10, r7  +1
    56'h1c0e50e0000001,  // 1370  r7 = subtract_modular r10, r7  +1
    56'h241458e0000000,  // 1371  r10 = multiply_short r11, r7
    56'h281638e000000c,  // 1372  r11 = square r7  +12
    56'h18145100000001,  // 1373  r10 = add_modular r10, r8  +1
    56'h68000006016301,  // 1374  skip to 1420 unless f3  +1
    56'h440600000003c0,  // 1375  f3 = logic 15
    56'h5c040080005fc0,  // 1376  c2 = count_from r4, 383
    56'h08080180000000,  // 1377  r4 = move r12
    56'h081a00e0000000,  // 1378  r13 = move r7
    56'h081c0100000000,  // 1379  r14 = move r8
    56'h081e0140000000,  // 1380  r15 = move r10
    56'h08200160000000,  // 1381  r16 = move r11
    56'h08220120000001,  // 1382  r17 = move r9  +1
    56'h4008100007b042,  // 1383  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1384  f5 = logic f4, f3, 6
    56'h08a471ea000000,  // 1385  r18 = move f5 ? r15 : r14
    56'h08a879ca000000,  // 1386  r20 = move f5 ? r14 : r15
    56'h08a421aa000000,  // 1387  r18 = move f5 ? r13 : r4
    56'h242a9280000000,  // 1388  r21 = multiply_short r18, r20
    56'h08a6688a000000,  // 1389  r19 = move f5 ? r4 : r13
    56'h24249200000000,  // 1390  r18 = multiply_short r18, r16
    56'h24249a00000000,  // 1391  r18 = multiply_short r19, r16
    56'h1c269260000000,  // 1392  r19 = subtract_modular r18, r19
    56'h2828a280000000,  // 1393  r20 = square r20
    56'h44062000000307,  // 1394  f3 = logic f4, 12  +7
    56'h24248a80000001,  // 1395  r18 = multiply_short r17, r20  +1
    56'h1c2c92a0000001,  // 1396  r22 = subtract_modular r18, r21  +1
    56'h1c2c92a0000000,  // 1397  r22 = subtract_modular r18, r21
    56'h2424a2c0000000,  // 1398  r18 = multiply_short r20, r22
    56'h242692c0000000,  // 1399  r19 = multiply_short r18, r22
    56'h2426b2a0000000,  // 1400  r19 = multiply_short r22, r21
    56'h1824b240000001,  // 1401  r18 = add_modular r22, r18  +1
    56'h1c2c9280000001,  // 1402  r22 = subtract_modular r18, r20  +1
    56'h2408a2a0000004,  // 1403  r4 = multiply_short r20, r21  +4
    56'h24229260000002,  // 1404  r17 = multiply_short r18, r19  +2
    56'h18249a40000000,  // 1405  r18 = add_modular r19, r18
    56'h18269a40000000,  // 1406  r19 = add_modular r19, r18
    56'h2424b240000000   // 1407  r18 = multiply_short r22, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [951:0] Instructions22 = {
    56'h241c9a80000000,  // 1408  r14 = multiply_short r19, r20
    56'h28209240000001,  // 1409  r16 = square r18  +1
    56'h181a224000000a,  // 1410  r13 = add_modular r4, r18  +10
    56'h181e91c0000000,  // 1411  r15 = add_modular r18, r14
    56'h600010200159c1,  // 1412  loop c2 to 1383  +1
    56'h440618600000c0,  // 1413  f3 = logic f3, f3, 3
    56'h089821a6000000,  // 1414  r12 = move f3 ? r13 : r4
    56'h088e6886000000,  // 1415  r7 = move f3 ? r4 : r13
    56'h089071e6000000,  // 1416  r8 = move f3 ? r15 : r14
    56'h089479c6000000,  // 1417  r10 = move f3 ? r14 : r15
    56'h08160200000000,  // 1418  r11 = move r16
    56'h08120220000001,  // 1419  r9 = move r17  +1
    56'h08140180000000,  // 1420  r10 = move r12
    56'h081600e0000000,  // 1421  r11 = move r7
    56'h08180100000000,  // 1422  r12 = move r8
    56'h081a0120000001,  // 1423  r13 = move r9  +1
    56'h70000800000001   // 1424  return  +1
  };
  karat_rom_page #(.Width(56), .Words(17), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [10421:0] Constants0 = {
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
    386'h10101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 16
    386'h1010101010101010101010101010101,  // 17
    386'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 18
    386'h2,  // 19
    386'h10000,  // 20
    386'h100000000,  // 21
    386'h10000000000000000,  // 22
    386'h100000000000000000000000000000000,  // 23
    386'h10000000000000000000000000000000000000000000000000000000000000000,  // 24
    386'h20,  // 25
    386'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 26
  };
  karat_rom_page #(.Width(386), .Words(27), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
