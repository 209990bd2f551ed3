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
    56'h64000000003e81,  //    0  jump zeroize  +1
    56'h64000000003dc1,  //    1  jump abort  +1
    56'h64000000004181,  //    2  jump erase  +1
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
    56'h64000000003ac1,  //   14  jump entropy_test  +1
    56'h64000000003bc1,  //   15  jump ecdh_public  +1
    56'h64000000003c41,  //   16  jump ecdsa_public  +1
    56'h64000000003cc1,  //   17  jump ecdh_generate  +1
    56'h64000000003d41,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c001800004281,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c000000004c01,  //   21  call given_digest  +1
    56'h6c000000004f41,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h5000000000000b,  //   24  loaded = load nonce  +11
    56'h09800000000000,  //   25  r0 = move #0
    56'h0a820000000000,  //   26  r1 = move loaded
    56'h5400000000000b,  //   27  nonce = store r0  +11
    56'h08000020000001,  //   28  r0 = move r1  +1
    56'h6c000800005cc1,  //   29  call _require_scalar  +1
    56'h6c000000004c01,  //   30  call given_digest  +1
    56'h08020020000001,  //   31  r1 = move r1  +1
    56'h6c001800005fc1,  //   32  call _sign  +1
    56'h44020800000300,  //   33  f1 = logic f1, 12
    56'h440208200000c0,  //   34  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   35  report f1, 7
    56'h7c000000000000,  //   36  halt
    // ecdsa_verify
    56'h740000000001c0,  //   37  report 7
    56'h6c000000004c01,  //   38  call given_digest  +1
    56'h6c000000006d81,  //   39  call verify  +1
    56'h7c000000000000,  //   40  halt
    // hash
    56'h6c00000000a901,  //   41  call absorb_message  +1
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
    56'h6c000000004c01,  //   60  call given_digest  +1
    56'h6c00000000ad41,  //   61  call sign_deterministically  +1
    56'h7c000000000000,  //   62  halt
    // ecdsa_sign_message
    56'h6c00100000cc81   //   63  call hashed_message  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h6c000000004f41,  //   64  call sign  +1
    56'h7c000000000000,  //   65  halt
    // ecdsa_sign_message_with_nonce
    56'h5000000000000b,  //   66  loaded = load nonce  +11
    56'h09800000000000,  //   67  r0 = move #0
    56'h0a820000000000,  //   68  r1 = move loaded
    56'h5400000000000b,  //   69  nonce = store r0  +11
    56'h08000020000001,  //   70  r0 = move r1  +1
    56'h6c000800005cc1,  //   71  call _require_scalar  +1
    56'h6c00100000cc81,  //   72  call hashed_message  +1
    56'h08020020000001,  //   73  r1 = move r1  +1
    56'h6c001800005fc1,  //   74  call _sign  +1
    56'h44020800000300,  //   75  f1 = logic f1, 12
    56'h440208200000c0,  //   76  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   77  report f1, 7
    56'h7c000000000000,  //   78  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100000cc81,  //   79  call hashed_message  +1
    56'h6c00000000ad41,  //   80  call sign_deterministically  +1
    56'h7c000000000000,  //   81  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //   82  report 7
    56'h6c00100000cc81,  //   83  call hashed_message  +1
    56'h6c000000006d81,  //   84  call verify  +1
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
    56'h09800000000000,  //  172  r0 = move #0
    56'h58020000000800,  //  173  c1 = count 32
    56'h54000000002fc7,  //  174  curve_digest = store r0  +7
    56'h00000000000001,  //  175  nop  +1
    56'h78000ca000bf02,  //  176  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  177  report 20
    56'h50000000002fc7,  //  178  loaded = load curve_digest  +7
    56'h00000000000000,  //  179  nop
    56'h0a800000000001,  //  180  r0 = move loaded  +1
    56'h15800000000041,  //  181  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  182  f1 = test_zero r0  +2
    56'h44020820000300,  //  183  f1 = logic f1, f1, 12
    56'h74000002004040,  //  184  report f1, 257
    56'h50000000002fc7,  //  185  loaded = load curve_digest  +7
    56'h00000000000000,  //  186  nop
    56'h0a800000000001,  //  187  r0 = move loaded  +1
    56'h15800000000081,  //  188  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  189  f1 = test_zero r0  +2
    56'h44020820000300,  //  190  f1 = logic f1, f1, 12
    56'h74000002008040   //  191  report f1, 513
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h50000000002fc7,  //  192  loaded = load curve_digest  +7
    56'h00000000000000,  //  193  nop
    56'h0a800000000001,  //  194  r0 = move loaded  +1
    56'h158000000000c1,  //  195  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  196  f1 = test_zero r0  +2
    56'h44020820000300,  //  197  f1 = logic f1, f1, 12
    56'h7400000200c040,  //  198  report f1, 769
    56'h50000000002fc7,  //  199  loaded = load curve_digest  +7
    56'h00000000000000,  //  200  nop
    56'h0a800000000001,  //  201  r0 = move loaded  +1
    56'h15800000000101,  //  202  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  203  f1 = test_zero r0  +2
    56'h44020820000300,  //  204  f1 = logic f1, f1, 12
    56'h74000002010040,  //  205  report f1, 1025
    56'h50000000002fc7,  //  206  loaded = load curve_digest  +7
    56'h00000000000000,  //  207  nop
    56'h0a800000000001,  //  208  r0 = move loaded  +1
    56'h15800000000141,  //  209  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  210  f1 = test_zero r0  +2
    56'h44020820000300,  //  211  f1 = logic f1, f1, 12
    56'h74000002018040,  //  212  report f1, 1537
    56'h50000000002fc7,  //  213  loaded = load curve_digest  +7
    56'h00000000000000,  //  214  nop
    56'h0a800000000001,  //  215  r0 = move loaded  +1
    56'h15800000000181,  //  216  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  217  f1 = test_zero r0  +2
    56'h44020820000300,  //  218  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  219  report f1, 1793
    56'h50000000002fc7,  //  220  loaded = load curve_digest  +7
    56'h00000000000000,  //  221  nop
    56'h0a800000000001,  //  222  r0 = move loaded  +1
    56'h158000000001c1,  //  223  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  224  f1 = test_zero r0  +2
    56'h44020820000300,  //  225  f1 = logic f1, f1, 12
    56'h74000002020040,  //  226  report f1, 2049
    56'h50000000002fc7,  //  227  loaded = load curve_digest  +7
    56'h00000000000000,  //  228  nop
    56'h0a800000000001,  //  229  r0 = move loaded  +1
    56'h15800000000201,  //  230  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  231  f1 = test_zero r0  +2
    56'h44020820000300,  //  232  f1 = logic f1, f1, 12
    56'h74000002024040,  //  233  report f1, 2305
    56'h7c000000000000,  //  234  halt
    // entropy_test
    56'h58020000000100,  //  235  c1 = count 4
    56'h78000a4000c702,  //  236  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  237  report 1
    56'h7c000000000000,  //  238  halt
    // ecdh_public
    56'h6c00200000d141,  //  239  call _multiply_generator  +1
    56'h7c000000000000,  //  240  halt
    // ecdsa_public
    56'h6c00200000d141,  //  241  call _multiply_generator  +1
    56'h7c000000000000,  //  242  halt
    // ecdh_generate
    56'h6c00000000d401,  //  243  call _generate_on_curve  +1
    56'h7c000000000000,  //  244  halt
    // ecdsa_generate
    56'h6c00000000d401,  //  245  call _generate_on_curve  +1
    56'h7c000000000000,  //  246  halt
    // abort
    56'h6c00000000e381,  //  247  call clear_working_values  +1
    56'h74000000000140,  //  248  report 5
    56'h7c000000000000,  //  249  halt
    // zeroize
    56'h6c00000000e381,  //  250  call clear_working_values  +1
    56'h5400000000134b,  //  251  operand0 = store r0  +11
    56'h5400000000164b,  //  252  operand1 = store r0  +11
    56'h5400000000194b,  //  253  operand2 = store r0  +11
    56'h54000000001c4b,  //  254  operand3 = store r0  +11
    56'h54000000001f4b   //  255  operand4 = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h54000000002240,  //  256  operand5 = store r0
    56'h54000000002280,  //  257  operand6 = store r0
    56'h54000000006c0b,  //  258  key = store r0  +11
    56'h00000000000001,  //  259  nop  +1
    56'h74000000000180,  //  260  report 6
    56'h7c000000000000,  //  261  halt
    // erase
    56'h09800000000001,  //  262  r0 = move #0  +1
    56'h54000000006c0b,  //  263  key = store r0  +11
    56'h00000000000001,  //  264  nop  +1
    56'h7c000000000000,  //  265  halt
    // point_mul
    56'h50000000006c0b,  //  266  loaded = load key  +11
    56'h00000000000000,  //  267  nop
    56'h0a800000000000,  //  268  r0 = move loaded
    56'h5000000001200b,  //  269  loaded = load n  +11
    56'h00000000000000,  //  270  nop
    56'h16820000000001,  //  271  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //  272  f1 = test_negative r1  +2
    56'h44020820000300,  //  273  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  274  f1 = logic f1, f1, 3
    56'h68000002004581,  //  275  skip to 278 unless f1  +1
    56'h740000000001c0,  //  276  report 7
    56'h7c000000000000,  //  277  halt
    56'h6c00080000fd81,  //  278  call _modulo_p  +1
    56'h08040040000000,  //  279  r2 = move r2
    56'h08060060000000,  //  280  r3 = move r3
    56'h08160040000001,  //  281  r11 = move r2  +1
    56'h6c001000010101,  //  282  call given_point  +1
    56'h082e0020000000,  //  283  r23 = move r1
    56'h08300080000000,  //  284  r24 = move r4
    56'h08320040000000,  //  285  r25 = move r2
    56'h08340060000000,  //  286  r26 = move r3
    56'h08080000000001,  //  287  r4 = move r0  +1
    56'h6c0010000110c1,  //  288  call multiple  +1
    56'h08020040000000,  //  289  r1 = move r2
    56'h08020060000000,  //  290  r1 = move r3
    56'h25800800000240,  //  291  r0 = multiply_short r1, #1
    56'h25800800000240,  //  292  r0 = multiply_short r1, #1
    56'h38020000000002,  //  293  f1 = test_zero r0  +2
    56'h44020820000300,  //  294  f1 = logic f1, f1, 12
    56'h440408200000c7,  //  295  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //  296  r0 = move r0
    56'h08020000000000,  //  297  r1 = move r0
    56'h540000000022cb,  //  298  result0 = store r0  +11
    56'h540000200025cb,  //  299  result1 = store r1  +11
    56'h00000000000001,  //  300  nop  +1
    56'h74000064000040,  //  301  report f2, 1
    56'h74000002000280,  //  302  report f1, 10
    56'h70001800000001,  //  303  return  +1
    // given_digest
    56'h50000000002240,  //  304  loaded = load operand5
    56'h00000000000000,  //  305  nop
    56'h0a800000000001,  //  306  r0 = move loaded  +1
    56'h15800000000281,  //  307  r0 = subtract r0, #48  +1
    56'h38020000000002,  //  308  f1 = test_zero r0  +2
    56'h440208200000c0,  //  309  f1 = logic f1, f1, 3
    56'h68000002004f01,  //  310  skip to 316 unless f1  +1
    56'h6c000800011941,  //  311  call _digest_misfits  +1
    56'h44020800000300,  //  312  f1 = logic f1, 12
    56'h68000002004f01,  //  313  skip to 316 unless f1  +1
    56'h74000000000200,  //  314  report 8
    56'h7c000000000000,  //  315  halt
    56'h70000000000001,  //  316  return  +1
    // sign
    56'h5000000001200b,  //  317  loaded = load n  +11
    56'h58020000000800,  //  318  c1 = count 32
    56'h0a800000000001   //  319  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h5400000000320b,  //  320  hedged_n = store r0  +11
    56'h5000000001500b,  //  321  loaded = load gx  +11
    56'h00000000000000,  //  322  nop
    56'h0a800000000001,  //  323  r0 = move loaded  +1
    56'h5400000000350b,  //  324  hedged_gx = store r0  +11
    56'h00000000000001,  //  325  nop  +1
    56'h78000a0000e002,  //  326  noise = entropy c1  +2
    56'h58020000001000,  //  327  c1 = count 64
    56'h78000c00000002,  //  328  sha2_begin c1  +2
    56'h58020000000800,  //  329  c1 = count 32
    56'h78000c2000e002,  //  330  sha2_absorb c1, noise  +2
    56'h58020000000c00,  //  331  c1 = count 48
    56'h78000c2001b002,  //  332  sha2_absorb c1, key  +2
    56'h58020000000100,  //  333  c1 = count 4
    56'h78000c20008902,  //  334  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  //  335  c1 = count 48
    56'h78000c20007d02,  //  336  sha2_absorb c1, operand4  +2
    56'h58020000000c00,  //  337  c1 = count 48
    56'h78000c2000c802,  //  338  sha2_absorb c1, hedged_n  +2
    56'h58020000000c00,  //  339  c1 = count 48
    56'h78000c2000d402,  //  340  sha2_absorb c1, hedged_gx  +2
    56'h58020000000e00,  //  341  c1 = count 56
    56'h78000ca000e802,  //  342  drawn_nonce = sha2_finish c1  +2
    56'h09800000000000,  //  343  r0 = move #0
    56'h09820000000241,  //  344  r1 = move #1  +1
    56'h6c0008000122c1,  //  345  call modulo_n  +1
    56'h94040020000001,  //  346  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  347  set_modulus r2, r0
    56'h50000000013800,  //  348  loaded = load n_top_bit
    56'h098400000002c0,  //  349  r2 = move #63
    56'h0a860000000001,  //  350  r3 = move loaded  +1
    56'h11861800000300,  //  351  r3 = add r3, #64
    56'h15881800000341,  //  352  r4 = subtract r3, #383  +1
    56'h38020080000000,  //  353  f1 = test_zero r4
    56'h50000000003a8b,  //  354  loaded = load drawn_nonce, 2  +11
    56'h5c821842006fc0,  //  355  c1 = count_from f1 ? r2 : r3, 447
    56'h0a840000000001,  //  356  r2 = move loaded  +1
    56'h08840042000001,  //  357  r2 = move f1 ? r2 : r0  +1
    56'h18081000000001,  //  358  r4 = add_modular r2, r0  +1
    56'h40020800074000,  //  359  f1 = test_bit c1, drawn_nonce
    56'h18042080000001,  //  360  r2 = add_modular r4, r4  +1
    56'h08860022000001,  //  361  r3 = move f1 ? r1 : r0  +1
    56'h18081060000000,  //  362  r4 = add_modular r2, r3
    56'h600008200059c1,  //  363  loop c1 to 359  +1
    56'h6c0008000122c1,  //  364  call modulo_n  +1
    56'h18022020000001,  //  365  r1 = add_modular r4, r1  +1
    56'h6c001800005fc1,  //  366  call _sign  +1
    56'h44020800000300,  //  367  f1 = logic f1, 12
    56'h440208200000c0,  //  368  f1 = logic f1, f1, 3
    56'h74000002000380,  //  369  report f1, 14
    56'h70000000000001,  //  370  return  +1
    // _require_scalar
    56'h5000000001200b,  //  371  loaded = load n  +11
    56'h38020000000000,  //  372  f1 = test_zero r0
    56'h16800000000001,  //  373  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  374  f2 = test_negative r0
    56'h440208200000c1,  //  375  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  376  f1 = logic f2, f1, 8
    56'h44020820000300,  //  377  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  378  f1 = logic f1, f1, 3
    56'h68000002005f81,  //  379  skip to 382 unless f1  +1
    56'h740000000001c0,  //  380  report 7
    56'h7c000000000000,  //  381  halt
    56'h70000800000001,  //  382  return  +1
    // _sign
    56'h50000000006c0b   //  383  loaded = load key  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h00000000000000,  //  384  nop
    56'h0ab60000000001,  //  385  r27 = move loaded  +1
    56'h08000360000001,  //  386  r0 = move r27  +1
    56'h6c000800005cc1,  //  387  call _require_scalar  +1
    56'h6c00080000fd81,  //  388  call _modulo_p  +1
    56'h08320040000000,  //  389  r25 = move r2
    56'h08340060000000,  //  390  r26 = move r3
    56'h5000000001500b,  //  391  loaded = load gx  +11
    56'h08080020000000,  //  392  r4 = move r1
    56'h0a800000000001,  //  393  r0 = move loaded  +1
    56'h242e0320000000,  //  394  r23 = multiply_short r0, r25
    56'h5000000001580b,  //  395  loaded = load gy  +11
    56'h00000000000000,  //  396  nop
    56'h0a800000000001,  //  397  r0 = move loaded  +1
    56'h2430032000000d,  //  398  r24 = multiply_short r0, r25  +13
    56'h6c0010000110c1,  //  399  call multiple  +1
    56'h08000040000001,  //  400  r0 = move r2  +1
    56'h2592000000024d,  //  401  r9 = multiply_short r0, #1  +13
    56'h6c0008000122c1,  //  402  call modulo_n  +1
    56'h081402e0000000,  //  403  r10 = move r23
    56'h08160300000000,  //  404  r11 = move r24
    56'h08180140000000,  //  405  r12 = move r10
    56'h08060160000001,  //  406  r3 = move r11  +1
    56'h6c000800012641,  //  407  call cut_digest  +1
    56'h08000000000000,  //  408  r0 = move r0
    56'h08040040000000,  //  409  r2 = move r2
    56'h24024940000000,  //  410  r1 = multiply_short r9, r10
    56'h2406d940000000,  //  411  r3 = multiply_short r27, r10
    56'h24080940000000,  //  412  r4 = multiply_short r1, r10
    56'h5c040160005f4a,  //  413  c2 = count_from r11, 381  +10
    56'h24041020000001,  //  414  r2 = multiply_short r2, r1  +1
    56'h2404108000000b,  //  415  r2 = multiply_short r2, r4  +11
    56'h24041060000001,  //  416  r2 = multiply_short r2, r3  +1
    56'h3000504000000b,  //  417  divider = divide r10, r2  +11
    56'h18000040000001,  //  418  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  419  nop  +4
    56'h600010600068c1,  //  420  loop c2 to 419  +1
    56'h00000000000000,  //  421  nop
    56'h04040000000000,  //  422  r2 = quotient divider
    56'h25800800000240,  //  423  r0 = multiply_short r1, #1
    56'h24000040000000,  //  424  r0 = multiply_short r0, r2
    56'h3802002000000b,  //  425  f1 = test_zero r1  +11
    56'h08020000000000,  //  426  r1 = move r0
    56'h25800000000240,  //  427  r0 = multiply_short r0, #1
    56'h540000200022cb,  //  428  result0 = store r1  +11
    56'h38040000000000,  //  429  f2 = test_zero r0
    56'h08000000000001,  //  430  r0 = move r0  +1
    56'h540000000025cb,  //  431  result1 = store r0  +11
    56'h44020840000380,  //  432  f1 = logic f1, f2, 14
    56'h44020820000300,  //  433  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  434  f1 = logic f1, f1, 3
    56'h74000062000040,  //  435  report f1, 1
    56'h44020800000300,  //  436  f1 = logic f1, 12
    56'h70001800000001,  //  437  return  +1
    // verify
    56'h5000000000194b,  //  438  loaded = load operand2  +11
    56'h00000000000000,  //  439  nop
    56'h0ab20000000000,  //  440  r25 = move loaded
    56'h50000000001c4b,  //  441  loaded = load operand3  +11
    56'h08000320000000,  //  442  r0 = move r25
    56'h0a820000000001,  //  443  r1 = move loaded  +1
    56'h6c000800005cc1,  //  444  call _require_scalar  +1
    56'h08000020000001,  //  445  r0 = move r1  +1
    56'h6c000800005cc1,  //  446  call _require_scalar  +1
    56'h6c0008000122c1   //  447  call modulo_n  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h081202e0000000,  //  448  r9 = move r23
    56'h08140300000000,  //  449  r10 = move r24
    56'h08180120000000,  //  450  r12 = move r9
    56'h08060140000001,  //  451  r3 = move r10  +1
    56'h6c000800012641,  //  452  call cut_digest  +1
    56'h08000000000000,  //  453  r0 = move r0
    56'h08020040000000,  //  454  r1 = move r2
    56'h24040920000000,  //  455  r2 = multiply_short r1, r9
    56'h5c020140005f4c,  //  456  c1 = count_from r10, 381  +12
    56'h2404084000000d,  //  457  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  //  458  divider = divide r9, r2
    56'h00000000000004,  //  459  nop  +4
    56'h600008600072c1,  //  460  loop c1 to 459  +1
    56'h00000000000000,  //  461  nop
    56'h04040000000000,  //  462  r2 = quotient divider
    56'h2400c920000000,  //  463  r0 = multiply_short r25, r9
    56'h2400004000000c,  //  464  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  //  465  r0 = multiply_short r1, r0
    56'h2580000000024c,  //  466  r0 = multiply_short r0, #1  +12
    56'h2402004000000d,  //  467  r1 = multiply_short r0, r2  +13
    56'h25b4080000024d,  //  468  r26 = multiply_short r1, #1  +13
    56'h6c00080000fd81,  //  469  call _modulo_p  +1
    56'h08160040000001,  //  470  r11 = move r2  +1
    56'h6c001000010101,  //  471  call given_point  +1
    56'h38020000000000,  //  472  f1 = test_zero r0
    56'h08080000000001,  //  473  r4 = move r0  +1
    56'h6c000800012e41,  //  474  call _recode_first  +1
    56'h44041000000300,  //  475  f2 = logic f2, 12
    56'h44061800000300,  //  476  f3 = logic f3, 12
    56'h08080340000001,  //  477  r4 = move r26  +1
    56'h6c000800013241,  //  478  call _recode_second  +1
    56'h44082000000300,  //  479  f4 = logic f4, 12
    56'h440a2800000300,  //  480  f5 = logic f5, 12
    56'h6c00080000fd81,  //  481  call _modulo_p  +1
    56'h08000040000000,  //  482  r0 = move r2
    56'h5000000001400b,  //  483  loaded = load a  +11
    56'h00000000000000,  //  484  nop
    56'h0a820000000001,  //  485  r1 = move loaded  +1
    56'h240c0800000000,  //  486  r6 = multiply_short r1, r0
    56'h5000000001500b,  //  487  loaded = load gx  +11
    56'h00000000000000,  //  488  nop
    56'h0a820000000000,  //  489  r1 = move loaded
    56'h080e00c0000000,  //  490  r7 = move r6
    56'h24100800000000,  //  491  r8 = multiply_short r1, r0
    56'h5000000001580b,  //  492  loaded = load gy  +11
    56'h00000000000000,  //  493  nop
    56'h0a820000000001,  //  494  r1 = move loaded  +1
    56'h24120800000000,  //  495  r9 = multiply_short r1, r0
    56'h5000000000134b,  //  496  loaded = load operand0  +11
    56'h00000000000000,  //  497  nop
    56'h0a820000000001,  //  498  r1 = move loaded  +1
    56'h24140800000000,  //  499  r10 = multiply_short r1, r0
    56'h5000000000164b,  //  500  loaded = load operand1  +11
    56'h00000000000000,  //  501  nop
    56'h0a820000000001,  //  502  r1 = move loaded  +1
    56'h2416080000000d,  //  503  r11 = multiply_short r1, r0  +13
    56'h6c000800013641,  //  504  call ladder_start  +1
    56'h08180080000000,  //  505  r12 = move r4
    56'h081a0020000000,  //  506  r13 = move r1
    56'h081c0040000000,  //  507  r14 = move r2
    56'h081e0060000000,  //  508  r15 = move r3
    56'h082000a0000000,  //  509  r16 = move r5
    56'h08140000000000,  //  510  r10 = move r0
    56'h08100140000000   //  511  r8 = move r10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h08120160000000,  //  512  r9 = move r11
    56'h080e00c0000001,  //  513  r7 = move r6  +1
    56'h6c000800013641,  //  514  call ladder_start  +1
    56'h08020080000000,  //  515  r1 = move r4
    56'h08040020000000,  //  516  r2 = move r1
    56'h08060040000000,  //  517  r3 = move r2
    56'h08080060000000,  //  518  r4 = move r3
    56'h080000a0000000,  //  519  r0 = move r5
    56'h080a0000000000,  //  520  r5 = move r0
    56'h50000000013800,  //  521  loaded = load n_top_bit
    56'h440e00000003c0,  //  522  f7 = logic 15
    56'h0a8c0000000000,  //  523  r6 = move loaded
    56'h440c00000003c0,  //  524  f6 = logic 15
    56'h5c0200c0005fc0,  //  525  c1 = count_from r6, 383
    56'h080c0180000000,  //  526  r6 = move r12
    56'h080e01a0000000,  //  527  r7 = move r13
    56'h081001c0000000,  //  528  r8 = move r14
    56'h081201e0000000,  //  529  r9 = move r15
    56'h08140200000000,  //  530  r10 = move r16
    56'h08160140000001,  //  531  r11 = move r10  +1
    56'h4010080007b040,  //  532  f8 = test_bit c1, bits0, 1
    56'h40120800081841,  //  533  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  //  534  f10 = logic f8, f7, 6
    56'h089838d4000000,  //  535  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  //  536  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  //  537  r15 = multiply_short r12, r10
    56'h089c4134000000,  //  538  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  //  539  f11 = logic f9, f6, 6
    56'h241871a0000000,  //  540  r12 = multiply_short r14, r13
    56'h089c1896000000,  //  541  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  //  542  f6 = logic f9, 12
    56'h282669a0000000,  //  543  r19 = square r13
    56'h089e1036000000,  //  544  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  //  545  r16 = move f11 ? r3 : r4
    56'h24287800000001,  //  546  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  //  547  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  //  548  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  //  549  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  //  550  r14 = move f10 ? r7 : r6
    56'h242c7000000000,  //  551  r22 = multiply_short r14, r0
    56'h1c247180000000,  //  552  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  //  553  r14 = subtract_modular r15, r12
    56'h24367140000000,  //  554  r27 = multiply_short r14, r10
    56'h182871e0000001,  //  555  r20 = add_modular r14, r15  +1
    56'h24367180000000,  //  556  r27 = multiply_short r14, r12
    56'h1c2aa260000000,  //  557  r21 = subtract_modular r20, r19
    56'h440e4000000300,  //  558  f7 = logic f8, 12
    56'h242079c0000001,  //  559  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  //  560  r15 = subtract_modular r20, r14
    56'h28188200000000,  //  561  r12 = square r16
    56'h182c7a80000000,  //  562  r22 = add_modular r15, r20
    56'h1c34b1c0000000,  //  563  r26 = subtract_modular r22, r14
    56'h243479c0000001,  //  564  r26 = multiply_short r15, r14  +1
    56'h1c20d980000000,  //  565  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  //  566  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  //  567  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  //  568  r6 = multiply_short r19, r12  +1
    56'h1c2cb180000000,  //  569  r22 = subtract_modular r22, r12
    56'h241c6340000002,  //  570  r14 = multiply_short r12, r26  +2
    56'h2426a1e0000002,  //  571  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  //  572  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  //  573  r13 = add_modular r16, r14
    56'h241c59a0000000,  //  574  r14 = multiply_short r11, r13
    56'h181cd9c0000000   //  575  r14 = add_modular r27, r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h180e31a0000000,  //  576  r7 = add_modular r6, r13
    56'h24107260000001,  //  577  r8 = multiply_short r14, r19  +1
    56'h1820d1c0000000,  //  578  r16 = add_modular r26, r14
    56'h2418a9a0000001,  //  579  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  //  580  r12 = add_modular r19, r14
    56'h24068180000001,  //  581  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  //  582  r2 = add_modular r1, r12
    56'h2418b180000002,  //  583  r12 = multiply_short r22, r12  +2
    56'h28006180000002,  //  584  r0 = square r12  +2
    56'h240a7a20000001,  //  585  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  //  586  r9 = add_modular r12, r8
    56'h281469a0000004,  //  587  r10 = square r13  +4
    56'h18086060000000,  //  588  r4 = add_modular r12, r3
    56'h24167240000000,  //  589  r11 = multiply_short r14, r18
    56'h60000820008501,  //  590  loop c1 to 532  +1
    56'h0000000000000a,  //  591  nop  +10
    56'h440e38e00000c0,  //  592  f7 = logic f7, f7, 3
    56'h088c30ee000000,  //  593  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  //  594  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  //  595  f6 = logic f6, f6, 3
    56'h0886084c000000,  //  596  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  //  597  r4 = move f6 ? r4 : r3
    56'h5000000001100b,  //  598  loaded = load p_r_squared  +11
    56'h00000000000000,  //  599  nop
    56'h0a900000000000,  //  600  r8 = move loaded
    56'h50000000011800,  //  601  loaded = load p_top_bit
    56'h08040100000000,  //  602  r2 = move r8
    56'h0a920000000000,  //  603  r9 = move loaded
    56'h5000000001500b,  //  604  loaded = load gx  +11
    56'h08140120000000,  //  605  r10 = move r9
    56'h0a800000000000,  //  606  r0 = move loaded
    56'h08160160000000,  //  607  r11 = move r11
    56'h24180100000000,  //  608  r12 = multiply_short r0, r8
    56'h5000000001580b,  //  609  loaded = load gy  +11
    56'h44041000000300,  //  610  f2 = logic f2, 12
    56'h0a800000000000,  //  611  r0 = move loaded
    56'h44061800000300,  //  612  f3 = logic f3, 12
    56'h241a0100000000,  //  613  r13 = multiply_short r0, r8
    56'h5000000000134b,  //  614  loaded = load operand0  +11
    56'h00000000000000,  //  615  nop
    56'h0a800000000001,  //  616  r0 = move loaded  +1
    56'h241c0100000000,  //  617  r14 = multiply_short r0, r8
    56'h5000000000164b,  //  618  loaded = load operand1  +11
    56'h00000000000000,  //  619  nop
    56'h0a800000000001,  //  620  r0 = move loaded  +1
    56'h241e010000000d,  //  621  r15 = multiply_short r0, r8  +13
    56'h6c000800013ac1,  //  622  call _affine  +1
    56'h08260000000000,  //  623  r19 = move r0
    56'h08280020000000,  //  624  r20 = move r1
    56'h08040100000000,  //  625  r2 = move r8
    56'h08140120000000,  //  626  r10 = move r9
    56'h080c0060000000,  //  627  r6 = move r3
    56'h080e0080000000,  //  628  r7 = move r4
    56'h081600a0000000,  //  629  r11 = move r5
    56'h081801c0000000,  //  630  r12 = move r14
    56'h081a01e0000000,  //  631  r13 = move r15
    56'h44042000000300,  //  632  f2 = logic f4, 12
    56'h44062800000300,  //  633  f3 = logic f5, 12
    56'h6c000800013ac1,  //  634  call _affine  +1
    56'h08000000000000,  //  635  r0 = move r0
    56'h08020020000000,  //  636  r1 = move r1
    56'h1c020260000000,  //  637  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  //  638  r2 = subtract_modular r1, r20
    56'h38040020000000   //  639  f2 = test_zero r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h5000000001400b,  //  640  loaded = load a  +11
    56'h28029a60000000,  //  641  r1 = square r19
    56'h0a860000000000,  //  642  r3 = move loaded
    56'h1806a280000000,  //  643  r3 = add_modular r20, r20
    56'h24021900000000,  //  644  r1 = multiply_short r3, r8
    56'h08820864000000,  //  645  r1 = move f2 ? r3 : r1
    56'h5c020120005f40,  //  646  c1 = count_from r9, 381
    56'h30004020000007,  //  647  divider = divide r8, r1  +7
    56'h18060820000001,  //  648  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  649  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  650  r1 = add_modular r3, r1  +1
    56'h08821024000001,  //  651  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  //  652  nop  +4
    56'h6000086000a301,  //  653  loop c1 to 652  +1
    56'h00000000000000,  //  654  nop
    56'h04040000000000,  //  655  r2 = quotient divider
    56'h38060040000000,  //  656  f3 = test_zero r2
    56'h24040840000000,  //  657  r2 = multiply_short r1, r2
    56'h09820000000000,  //  658  r1 = move #0
    56'h440618600000c0,  //  659  f3 = logic f3, f3, 3
    56'h4404106000020a,  //  660  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  //  661  r2 = square r2  +13
    56'h1c041260000001,  //  662  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  //  663  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  //  664  r1 = move f2 ? r1 : r2  +1
    56'h08800802000001,  //  665  r0 = move f1 ? r0 : r1  +1
    56'h2580000000024d,  //  666  r0 = multiply_short r0, #1  +13
    56'h6c0008000122c1,  //  667  call modulo_n  +1
    56'h080202e0000001,  //  668  r1 = move r23  +1
    56'h24000020000000,  //  669  r0 = multiply_short r0, r1
    56'h2402c82000000d,  //  670  r1 = multiply_short r25, r1  +13
    56'h1c000020000001,  //  671  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  //  672  f1 = test_zero r0  +2
    56'h44020820000300,  //  673  f1 = logic f1, f1, 12
    56'h74000002000040,  //  674  report f1, 1
    56'h70000000000001,  //  675  return  +1
    // absorb_message
    56'h6c000800013f41,  //  676  call begin_chosen  +1
    56'h78000000000002,  //  677  receive  +2
    56'h50000000000300,  //  678  loaded = load chunk_length
    56'h09800000000381,  //  679  r0 = move #256  +1
    56'h16800000000001,  //  680  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  681  f1 = test_negative r0  +2
    56'h6800000200ab41,  //  682  skip to 685 unless f1  +1
    56'h74000000000200,  //  683  report 8
    56'h7c000000000000,  //  684  halt
    56'h40020000006200,  //  685  f1 = test_bit chunk_length, 8
    56'h50000000000300,  //  686  loaded = load chunk_length
    56'h00000000000000,  //  687  nop
    56'h440208200000c0,  //  688  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  689  c1 = count_from loaded, 256  +2
    56'h78000c20000d02,  //  690  sha2_absorb c1, chunk0  +2
    56'h6800000200a941,  //  691  skip to 677 unless f1  +1
    56'h70000000000001,  //  692  return  +1
    // sign_deterministically
    56'h6c000800013f41,  //  693  call begin_chosen  +1
    56'h50000000013800,  //  694  loaded = load n_top_bit
    56'h09b800000003c0,  //  695  r28 = move #3
    56'h0aba0000000001,  //  696  r29 = move loaded  +1
    56'h6c000800014441,  //  697  call shifted_right  +1
    56'h080003c0000000,  //  698  r0 = move r30
    56'h50000000002240,  //  699  loaded = load operand5
    56'h11800000000240,  //  700  r0 = add r0, #1
    56'h0a820000000000,  //  701  r1 = move loaded
    56'h5400000000440b,  //  702  candidate_bytes0 = store r0  +11
    56'h10000820000000   //  703  r0 = add r1, r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h50000000013800,  //  704  loaded = load n_top_bit
    56'h10000000000001,  //  705  r0 = add r0, r0  +1
    56'h10000000000001,  //  706  r0 = add r0, r0  +1
    56'h16800000000001,  //  707  r0 = subtract r0, loaded  +1
    56'h15b80000000240,  //  708  r28 = subtract r0, #1
    56'h50000000001f4b,  //  709  loaded = load operand4  +11
    56'h00000000000000,  //  710  nop
    56'h0aba0000000001,  //  711  r29 = move loaded  +1
    56'h6c000800014441,  //  712  call shifted_right  +1
    56'h080003c0000001,  //  713  r0 = move r30  +1
    56'h6c0008000122c1,  //  714  call modulo_n  +1
    56'h240802e0000000,  //  715  r4 = multiply_short r0, r23
    56'h09800000000380,  //  716  r0 = move #256
    56'h09800000000000,  //  717  r0 = move #0
    56'h54000000004a00,  //  718  separators = store r0
    56'h09820000000000,  //  719  r1 = move #0
    56'h09840000000400,  //  720  r2 = move constant[16]
    56'h09860000000447,  //  721  r3 = move constant[17]  +7
    56'h25802000000240,  //  722  r0 = multiply_short r4, #1
    56'h54000000004a4b,  //  723  mac_key = store r0  +11
    56'h00000000000000,  //  724  nop
    56'h5400000000470b,  //  725  reduced_digest = store r0  +11
    56'h54000020004d43,  //  726  mac_key = store r1, 12  +3
    56'h54000040004e4b,  //  727  mac_value = store r2  +11
    56'h00000000000000,  //  728  nop
    56'h54000060005143,  //  729  mac_value = store r3, 12  +3
    56'h00000000000001,  //  730  nop  +1
    56'h6c000800014981,  //  731  call _begin_mac  +1
    56'h58020000000040,  //  732  c1 = count 1
    56'h78000c20012802,  //  733  sha2_absorb c1, separators  +2
    56'h50000000004400,  //  734  loaded = load candidate_bytes0
    56'h00000000000000,  //  735  nop
    56'h5e820000000c02,  //  736  c1 = count_from loaded, 48  +2
    56'h78000c4001b002,  //  737  sha2_absorb_integer c1, key  +2
    56'h50000000004400,  //  738  loaded = load candidate_bytes0
    56'h00000000000000,  //  739  nop
    56'h5e820000000c02,  //  740  c1 = count_from loaded, 48  +2
    56'h78000c40011c02,  //  741  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000014b41,  //  742  call _update_key  +1
    56'h6c000800014981,  //  743  call _begin_mac  +1
    56'h58020000000040,  //  744  c1 = count 1
    56'h78000c20012842,  //  745  sha2_absorb c1, separators, 1  +2
    56'h50000000004400,  //  746  loaded = load candidate_bytes0
    56'h00000000000000,  //  747  nop
    56'h5e820000000c02,  //  748  c1 = count_from loaded, 48  +2
    56'h78000c4001b002,  //  749  sha2_absorb_integer c1, key  +2
    56'h50000000004400,  //  750  loaded = load candidate_bytes0
    56'h00000000000000,  //  751  nop
    56'h5e820000000c02,  //  752  c1 = count_from loaded, 48  +2
    56'h78000c40011c02,  //  753  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000014b41,  //  754  call _update_key  +1
    56'h58020000003fc0,  //  755  c1 = count 255
    56'h09800000000001,  //  756  r0 = move #0  +1
    56'h5400000000524b,  //  757  candidate = store r0  +11
    56'h00000000000001,  //  758  nop  +1
    56'h6c001800014e41,  //  759  call _update_value  +1
    56'h50000000004400,  //  760  loaded = load candidate_bytes0
    56'h00000000000000,  //  761  nop
    56'h5e840000000c02,  //  762  c2 = count_from loaded, 48  +2
    56'h780014c0014902,  //  763  candidate = sha2_finish_integer c2  +2
    56'h50000000002280,  //  764  loaded = load operand6
    56'h00000000000000,  //  765  nop
    56'h0a800000000000,  //  766  r0 = move loaded
    56'h5000000000440b   //  767  loaded = load candidate_bytes0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h00000000000000,  //  768  nop
    56'h16800000000001,  //  769  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  770  f1 = test_negative r0  +2
    56'h6800000200c4c1,  //  771  skip to 787 unless f1  +1
    56'h09800000000481,  //  772  r0 = move constant[18]  +1
    56'h2c000000000000,  //  773  set_modulus r0, r0
    56'h5000000000440b,  //  774  loaded = load candidate_bytes0  +11
    56'h00000000000000,  //  775  nop
    56'h0a800000000000,  //  776  r0 = move loaded
    56'h50000000002280,  //  777  loaded = load operand6
    56'h00000000000000,  //  778  nop
    56'h1e800000000001,  //  779  r0 = subtract_modular r0, loaded  +1
    56'h5400000000554b,  //  780  candidate_bytes1 = store r0  +11
    56'h00000000000001,  //  781  nop  +1
    56'h6c001800014e41,  //  782  call _update_value  +1
    56'h50000000005540,  //  783  loaded = load candidate_bytes1
    56'h00000000000000,  //  784  nop
    56'h5e840000000c02,  //  785  c2 = count_from loaded, 48  +2
    56'h780014c0014902,  //  786  candidate = sha2_finish_integer c2  +2
    56'h50000000004400,  //  787  loaded = load candidate_bytes0
    56'h00000000000000,  //  788  nop
    56'h0a800000000000,  //  789  r0 = move loaded
    56'h50000000013800,  //  790  loaded = load n_top_bit
    56'h10000000000001,  //  791  r0 = add r0, r0  +1
    56'h10000000000001,  //  792  r0 = add r0, r0  +1
    56'h10000000000001,  //  793  r0 = add r0, r0  +1
    56'h16800000000001,  //  794  r0 = subtract r0, loaded  +1
    56'h15b80000000240,  //  795  r28 = subtract r0, #1
    56'h5000000000524b,  //  796  loaded = load candidate  +11
    56'h00000000000000,  //  797  nop
    56'h0aba0000000001,  //  798  r29 = move loaded  +1
    56'h6c000800014441,  //  799  call shifted_right  +1
    56'h080003c0000000,  //  800  r0 = move r30
    56'h5000000001200b,  //  801  loaded = load n  +11
    56'h38020000000000,  //  802  f1 = test_zero r0
    56'h16820000000001,  //  803  r1 = subtract r0, loaded  +1
    56'h34040020000000,  //  804  f2 = test_negative r1
    56'h440208200000c1,  //  805  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  806  f1 = logic f2, f1, 8
    56'h44020820000300,  //  807  f1 = logic f1, f1, 12
    56'h6800000200cb81,  //  808  skip to 814 unless f1  +1
    56'h08020000000001,  //  809  r1 = move r0  +1
    56'h6c001800005fc1,  //  810  call _sign  +1
    56'h44020800000300,  //  811  f1 = logic f1, 12
    56'h6800000200cb81,  //  812  skip to 814 unless f1  +1
    56'h7c000000000000,  //  813  halt
    56'h6c002000015141,  //  814  call reject  +1
    56'h6000082000bd01,  //  815  loop c1 to 756  +1
    56'h74000000000380,  //  816  report 14
    56'h70000000000001,  //  817  return  +1
    // hashed_message
    56'h6c00000000a901,  //  818  call absorb_message  +1
    56'h50000000002280,  //  819  loaded = load operand6
    56'h09860000000280,  //  820  r3 = move #48
    56'h0a800000000000,  //  821  r0 = move loaded
    56'h09880000000000,  //  822  r4 = move #0
    56'h15840000000281,  //  823  r2 = subtract r0, #48  +1
    56'h34020040000002,  //  824  f1 = test_negative r2  +2
    56'h54801802002240,  //  825  operand5 = store f1 ? r0 : r3
    56'h5400008000584b,  //  826  digest_integer = store r4  +11
    56'h50000000002240,  //  827  loaded = load operand5
    56'h00000000000000,  //  828  nop
    56'h5e820000000c02,  //  829  c1 = count_from loaded, 48  +2
    56'h78000cc0016102,  //  830  digest_integer = sha2_finish_integer c1  +2
    56'h5000000000584b   //  831  loaded = load digest_integer  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h00000000000000,  //  832  nop
    56'h0a800000000001,  //  833  r0 = move loaded  +1
    56'h54000000001f4b,  //  834  operand4 = store r0  +11
    56'h00000000000001,  //  835  nop  +1
    56'h70001000000001,  //  836  return  +1
    // _multiply_generator
    56'h5000000001500b,  //  837  loaded = load gx  +11
    56'h00000000000000,  //  838  nop
    56'h0a800000000001,  //  839  r0 = move loaded  +1
    56'h5400000000134b,  //  840  operand0 = store r0  +11
    56'h5000000001580b,  //  841  loaded = load gy  +11
    56'h00000000000000,  //  842  nop
    56'h0a800000000001,  //  843  r0 = move loaded  +1
    56'h5400000000164b,  //  844  operand1 = store r0  +11
    56'h00000000000001,  //  845  nop  +1
    56'h6c001800004281,  //  846  call point_mul  +1
    56'h70002000000001,  //  847  return  +1
    // _generate_on_curve
    56'h58020000000100,  //  848  c1 = count 4
    56'h78000a4000c702,  //  849  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  //  850  c1 = count 127
    56'h58040000000c00,  //  851  c2 = count 48
    56'h78001200016d02,  //  852  drawn_key = entropy c2  +2
    56'h50000000005b4b,  //  853  loaded = load drawn_key  +11
    56'h09800000000340,  //  854  r0 = move #383
    56'h0a820000000000,  //  855  r1 = move loaded
    56'h50000000013800,  //  856  loaded = load n_top_bit
    56'h54000020005e4b,  //  857  drawn_integer = store r1  +11
    56'h16b80000000001,  //  858  r28 = subtract r0, loaded  +1
    56'h50000000005e4b,  //  859  loaded = load drawn_integer  +11
    56'h00000000000000,  //  860  nop
    56'h0aba0000000001,  //  861  r29 = move loaded  +1
    56'h6c000800014441,  //  862  call shifted_right  +1
    56'h540003c0006c0b,  //  863  key = store r30  +11
    56'h00000000000001,  //  864  nop  +1
    56'h50000000006c0b,  //  865  loaded = load key  +11
    56'h00000000000000,  //  866  nop
    56'h0a800000000000,  //  867  r0 = move loaded
    56'h5000000001200b,  //  868  loaded = load n  +11
    56'h38020000000000,  //  869  f1 = test_zero r0
    56'h16800000000001,  //  870  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  871  f2 = test_negative r0
    56'h440208200000c1,  //  872  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  873  f1 = logic f2, f1, 8
    56'h44020820000300,  //  874  f1 = logic f1, f1, 12
    56'h6800000200e2c1,  //  875  skip to 907 unless f1  +1
    56'h6c00200000d141,  //  876  call _multiply_generator  +1
    56'h500000000022cb,  //  877  loaded = load result0  +11
    56'h00000000000000,  //  878  nop
    56'h0a800000000001,  //  879  r0 = move loaded  +1
    56'h5400000000614b,  //  880  first_result0 = store r0  +11
    56'h500000000025cb,  //  881  loaded = load result1  +11
    56'h00000000000000,  //  882  nop
    56'h0a800000000001,  //  883  r0 = move loaded  +1
    56'h5400000000644b,  //  884  first_result1 = store r0  +11
    56'h00000000000001,  //  885  nop  +1
    56'h6c00200000d141,  //  886  call _multiply_generator  +1
    56'h500000000022cb,  //  887  loaded = load result0  +11
    56'h00000000000000,  //  888  nop
    56'h0a800000000000,  //  889  r0 = move loaded
    56'h5000000000614b,  //  890  loaded = load first_result0  +11
    56'h00000000000000,  //  891  nop
    56'h16800000000001,  //  892  r0 = subtract r0, loaded  +1
    56'h38020000000000,  //  893  f1 = test_zero r0
    56'h500000000025cb,  //  894  loaded = load result1  +11
    56'h00000000000000   //  895  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h0a800000000000,  //  896  r0 = move loaded
    56'h5000000000644b,  //  897  loaded = load first_result1  +11
    56'h00000000000000,  //  898  nop
    56'h16800000000001,  //  899  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  900  f2 = test_zero r0  +2
    56'h44020840000200,  //  901  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  902  f1 = logic f1, f1, 3
    56'h74000002000540,  //  903  report f1, 21
    56'h440200000003c0,  //  904  f1 = logic 15
    56'h6800000200e2c1,  //  905  skip to 907 unless f1  +1
    56'h7c000000000000,  //  906  halt
    56'h6000082000d4c1,  //  907  loop c1 to 851  +1
    56'h74000000000340,  //  908  report 13
    56'h70000000000001,  //  909  return  +1
    // clear_working_values
    56'h0000000000000d,  //  910  nop  +13
    56'h09800000000000,  //  911  r0 = move #0
    56'h09820000000000,  //  912  r1 = move #0
    56'h09840000000000,  //  913  r2 = move #0
    56'h09860000000000,  //  914  r3 = move #0
    56'h09880000000000,  //  915  r4 = move #0
    56'h098a0000000000,  //  916  r5 = move #0
    56'h098c0000000000,  //  917  r6 = move #0
    56'h098e0000000000,  //  918  r7 = move #0
    56'h09900000000000,  //  919  r8 = move #0
    56'h09920000000000,  //  920  r9 = move #0
    56'h09940000000000,  //  921  r10 = move #0
    56'h09960000000000,  //  922  r11 = move #0
    56'h09980000000000,  //  923  r12 = move #0
    56'h099a0000000000,  //  924  r13 = move #0
    56'h099c0000000000,  //  925  r14 = move #0
    56'h099e0000000000,  //  926  r15 = move #0
    56'h09a00000000000,  //  927  r16 = move #0
    56'h09a20000000000,  //  928  r17 = move #0
    56'h09a40000000000,  //  929  r18 = move #0
    56'h09a60000000000,  //  930  r19 = move #0
    56'h09a80000000000,  //  931  r20 = move #0
    56'h09aa0000000000,  //  932  r21 = move #0
    56'h09ac0000000000,  //  933  r22 = move #0
    56'h09ae0000000000,  //  934  r23 = move #0
    56'h09b00000000000,  //  935  r24 = move #0
    56'h09b20000000000,  //  936  r25 = move #0
    56'h09b40000000000,  //  937  r26 = move #0
    56'h09b60000000000,  //  938  r27 = move #0
    56'h09b80000000000,  //  939  r28 = move #0
    56'h09ba0000000000,  //  940  r29 = move #0
    56'h09bc0000000000,  //  941  r30 = move #0
    56'h09be0000000000,  //  942  r31 = move #0
    56'h44020000000000,  //  943  f1 = logic
    56'h44040000000000,  //  944  f2 = logic
    56'h44060000000000,  //  945  f3 = logic
    56'h44080000000000,  //  946  f4 = logic
    56'h440a0000000000,  //  947  f5 = logic
    56'h440c0000000000,  //  948  f6 = logic
    56'h440e0000000000,  //  949  f7 = logic
    56'h44100000000000,  //  950  f8 = logic
    56'h44120000000000,  //  951  f9 = logic
    56'h44140000000000,  //  952  f10 = logic
    56'h44160000000000,  //  953  f11 = logic
    56'h44180000000000,  //  954  f12 = logic
    56'h441a0000000000,  //  955  f13 = logic
    56'h441c0000000000,  //  956  f14 = logic
    56'h441e0000000000,  //  957  f15 = logic
    56'h48000000000000,  //  958  index = start_index
    56'h5400000000000b   //  959  nonce = store r0  +11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h54000000000300,  //  960  chunk_length = store r0
    56'h5400000000034c,  //  961  chunk0 = store r0  +12
    56'h540000000031c0,  //  962  tested_entropy = store r0
    56'h5400000000068c,  //  963  chunk0 = store r0, 13  +12
    56'h00000000000000,  //  964  nop
    56'h540000000009cc,  //  965  chunk0 = store r0, 26  +12
    56'h00000000000000,  //  966  nop
    56'h54000000000d0c,  //  967  chunk0 = store r0, 39  +12
    56'h00000000000000,  //  968  nop
    56'h5400000000104b,  //  969  chunk0 = store r0, 52  +11
    56'h540000000022cb,  //  970  result0 = store r0  +11
    56'h540000000025cb,  //  971  result1 = store r0  +11
    56'h540000000028cc,  //  972  whole_digest = store r0  +12
    56'h54000000004a00,  //  973  separators = store r0
    56'h54000000002c02,  //  974  whole_digest = store r0, 13  +2
    56'h54000000002ccb,  //  975  curve_value = store r0  +11
    56'h54000000002fc7,  //  976  curve_digest = store r0  +7
    56'h5400000000320b,  //  977  hedged_n = store r0  +11
    56'h5400000000350b,  //  978  hedged_gx = store r0  +11
    56'h54000000003807,  //  979  noise = store r0  +7
    56'h54000000003a0c,  //  980  drawn_nonce = store r0  +12
    56'h00000000000000,  //  981  nop
    56'h54000000003d40,  //  982  drawn_nonce = store r0, 13
    56'h54000000003d8c,  //  983  bits0 = store r0  +12
    56'h540000000040cc,  //  984  bits1 = store r0  +12
    56'h5400000000440b,  //  985  candidate_bytes0 = store r0  +11
    56'h5400000000470b,  //  986  reduced_digest = store r0  +11
    56'h54000000004a4c,  //  987  mac_key = store r0  +12
    56'h50000000000000,  //  988  loaded = load nonce
    56'h54000000004d82,  //  989  mac_key = store r0, 13  +2
    56'h54000000004e4c,  //  990  mac_value = store r0  +12
    56'h2c000000000000,  //  991  set_modulus r0, r0
    56'h54000000005182,  //  992  mac_value = store r0, 13  +2
    56'h5400000000524b,  //  993  candidate = store r0  +11
    56'h5400000000554b,  //  994  candidate_bytes1 = store r0  +11
    56'h5400000000584b,  //  995  digest_integer = store r0  +11
    56'h54000000005b4b,  //  996  drawn_key = store r0  +11
    56'h54000000005e4b,  //  997  drawn_integer = store r0  +11
    56'h5400000000614b,  //  998  first_result0 = store r0  +11
    56'h5400000000644b,  //  999  first_result1 = store r0  +11
    56'h5400000000674c,  // 1000  mac_inner = store r0  +12
    56'h00000000000000,  // 1001  nop
    56'h54000000006a82,  // 1002  mac_inner = store r0, 13  +2
    56'h00000000000001,  // 1003  nop  +1
    56'h30000000000000,  // 1004  divider = divide r0, r0
    56'h04020000000000,  // 1005  r1 = quotient divider
    56'h20020000000000,  // 1006  r1 = multiply r0, r0
    56'h24020000000000,  // 1007  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1008  r1 = square r0  +12
    56'h0982000000000f,  // 1009  r1 = move #0  +15
    56'h58020000001000,  // 1010  c1 = count 64
    56'h78000c00000002,  // 1011  sha2_begin c1  +2
    56'h780004a0000002,  // 1012  sha2_finish  +2
    56'h70000000000001,  // 1013  return  +1
    // _modulo_p
    56'h5000000001000b,  // 1014  loaded = load p  +11
    56'h00000000000000,  // 1015  nop
    56'h0a840000000000,  // 1016  r2 = move loaded
    56'h5000000001080b,  // 1017  loaded = load p_inverse  +11
    56'h00000000000000,  // 1018  nop
    56'h0a860000000001,  // 1019  r3 = move loaded  +1
    56'h2c001060000000,  // 1020  set_modulus r2, r3
    56'h5000000001100b,  // 1021  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1022  nop
    56'h0a840000000000   // 1023  r2 = move loaded
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h50000000011800,  // 1024  loaded = load p_top_bit
    56'h00000000000000,  // 1025  nop
    56'h0a860000000001,  // 1026  r3 = move loaded  +1
    56'h70000800000001,  // 1027  return  +1
    // given_point
    56'h5000000001000b,  // 1028  loaded = load p  +11
    56'h00000000000000,  // 1029  nop
    56'h0a820000000000,  // 1030  r1 = move loaded
    56'h5000000000134b,  // 1031  loaded = load operand0  +11
    56'h00000000000000,  // 1032  nop
    56'h0a880000000000,  // 1033  r4 = move loaded
    56'h5000000000164b,  // 1034  loaded = load operand1  +11
    56'h240a2160000000,  // 1035  r5 = multiply_short r4, r11
    56'h0a880000000000,  // 1036  r4 = move loaded
    56'h14142020000000,  // 1037  r10 = subtract r4, r1
    56'h240c2160000000,  // 1038  r6 = multiply_short r4, r11
    56'h5000000001400b,  // 1039  loaded = load a  +11
    56'h281028a0000000,  // 1040  r8 = square r5
    56'h0a8e0000000000,  // 1041  r7 = move loaded
    56'h281230c0000000,  // 1042  r9 = square r6
    56'h240e3960000000,  // 1043  r7 = multiply_short r7, r11
    56'h5000000001480b,  // 1044  loaded = load b  +11
    56'h34040140000000,  // 1045  f2 = test_negative r10
    56'h0a900000000000,  // 1046  r8 = move loaded
    56'h181040e0000000,  // 1047  r8 = add_modular r8, r7
    56'h24024160000000,  // 1048  r1 = multiply_short r8, r11
    56'h240840a0000000,  // 1049  r4 = multiply_short r8, r5
    56'h14022020000001,  // 1050  r1 = subtract r4, r1  +1
    56'h3402002000000a,  // 1051  f1 = test_negative r1  +10
    56'h18022020000001,  // 1052  r1 = add_modular r4, r1  +1
    56'h1c020920000001,  // 1053  r1 = subtract_modular r1, r9  +1
    56'h38060020000002,  // 1054  f3 = test_zero r1  +2
    56'h44041840000200,  // 1055  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1056  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1057  f1 = logic f1, f1, 3
    56'h68000002010941,  // 1058  skip to 1061 unless f1  +1
    56'h740000000001c0,  // 1059  report 7
    56'h7c000000000000,  // 1060  halt
    56'h50000000016800,  // 1061  loaded = load checks_subgroup
    56'h00000000000000,  // 1062  nop
    56'h0a820000000001,  // 1063  r1 = move loaded  +1
    56'h38020020000002,  // 1064  f1 = test_zero r1  +2
    56'h440208200000c0,  // 1065  f1 = logic f1, f1, 3
    56'h68000002011001,  // 1066  skip to 1088 unless f1  +1
    56'h5000000001200b,  // 1067  loaded = load n  +11
    56'h081000a0000000,  // 1068  r8 = move r5
    56'h0a820000000000,  // 1069  r1 = move loaded
    56'h50000000013800,  // 1070  loaded = load n_top_bit
    56'h54000020003d8c,  // 1071  bits0 = store r1  +12
    56'h0a820000000000,  // 1072  r1 = move loaded
    56'h081200c0000000,  // 1073  r9 = move r6
    56'h158808000004c0,  // 1074  r4 = subtract r1, #2
    56'h080e00e0000001,  // 1075  r7 = move r7  +1
    56'h6c000800015381,  // 1076  call _ladder  +1
    56'h08020140000000,  // 1077  r1 = move r10
    56'h380201a0000000,  // 1078  f1 = test_zero r13
    56'h1c020960000001,  // 1079  r1 = subtract_modular r1, r11  +1
    56'h38040020000000,  // 1080  f2 = test_zero r1
    56'h440208200000c1,  // 1081  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1082  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1083  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1084  f1 = logic f1, f1, 3
    56'h68000002011001,  // 1085  skip to 1088 unless f1  +1
    56'h740000000001c0,  // 1086  report 7
    56'h7c000000000000   // 1087  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h080200a0000000,  // 1088  r1 = move r5
    56'h080800c0000001,  // 1089  r4 = move r6  +1
    56'h70001000000001,  // 1090  return  +1
    // multiple
    56'h08080080000001,  // 1091  r4 = move r4  +1
    56'h6c000800012e41,  // 1092  call _recode_first  +1
    56'h44021000000300,  // 1093  f1 = logic f2, 12
    56'h44041800000300,  // 1094  f2 = logic f3, 12
    56'h6c00080000fd81,  // 1095  call _modulo_p  +1
    56'h5000000001400b,  // 1096  loaded = load a  +11
    56'h081002e0000000,  // 1097  r8 = move r23
    56'h0a840000000000,  // 1098  r2 = move loaded
    56'h50000000013800,  // 1099  loaded = load n_top_bit
    56'h240e1320000000,  // 1100  r7 = multiply_short r2, r25
    56'h0a880000000000,  // 1101  r4 = move loaded
    56'h0812030000000b,  // 1102  r9 = move r24  +11
    56'h6c000800015381,  // 1103  call _ladder  +1
    56'h08040140000000,  // 1104  r2 = move r10
    56'h08060180000000,  // 1105  r3 = move r12
    56'h080801a0000000,  // 1106  r4 = move r13
    56'h5c040340005f40,  // 1107  c2 = count_from r26, 381
    56'h18082080000001,  // 1108  r4 = add_modular r4, r4  +1
    56'h3000c880000000,  // 1109  divider = divide r25, r4
    56'h00000000000004,  // 1110  nop  +4
    56'h60001060011581,  // 1111  loop c2 to 1110  +1
    56'h00000000000000,  // 1112  nop
    56'h04080000000001,  // 1113  r4 = quotient divider  +1
    56'h18062080000000,  // 1114  r3 = add_modular r4, r4
    56'h24081880000000,  // 1115  r4 = multiply_short r3, r4
    56'h2806186000000d,  // 1116  r3 = square r3  +13
    56'h24041060000000,  // 1117  r2 = multiply_short r2, r3
    56'h2404206000000c,  // 1118  r2 = multiply_short r4, r3  +12
    56'h180412e0000000,  // 1119  r2 = add_modular r2, r23
    56'h08861304000000,  // 1120  r3 = move f2 ? r24 : r2
    56'h088412e4000000,  // 1121  r2 = move f2 ? r23 : r2
    56'h94080060000001,  // 1122  r4 = negate_modular r3  +1
    56'h08861882000001,  // 1123  r3 = move f1 ? r4 : r3  +1
    56'h70001000000001,  // 1124  return  +1
    // _digest_misfits
    56'h09800000000481,  // 1125  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1126  set_modulus r0, r0
    56'h09800000000240,  // 1127  r0 = move #1
    56'h40020000044800,  // 1128  f1 = test_bit operand5
    56'h09840000000380,  // 1129  r2 = move #256
    56'h40020000044840,  // 1130  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1131  r2 = move f1 ? r2 : r0
    56'h09840000000500,  // 1132  r2 = move #65536
    56'h24040040000000,  // 1133  r2 = multiply_short r0, r2
    56'h08860042000000,  // 1134  r3 = move f1 ? r2 : r0
    56'h40020000044880,  // 1135  f1 = test_bit operand5, 2
    56'h09840000000540,  // 1136  r2 = move constant[21]
    56'h400200000448c0,  // 1137  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1138  r4 = move f1 ? r2 : r0
    56'h09840000000580,  // 1139  r2 = move constant[22]
    56'h40020000044900,  // 1140  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1141  r5 = move f1 ? r2 : r0
    56'h098400000005c0,  // 1142  r2 = move constant[23]
    56'h40020000044940,  // 1143  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1144  r6 = move f1 ? r2 : r0  +1
    56'h09840000000600,  // 1145  r2 = move constant[24]
    56'h24001060000000,  // 1146  r0 = multiply_short r2, r3
    56'h08840042000000,  // 1147  r2 = move f1 ? r2 : r0
    56'h50000000002240,  // 1148  loaded = load operand5
    56'h09800000000281,  // 1149  r0 = move #48  +1
    56'h16860000000008,  // 1150  r3 = subtract r0, loaded  +8
    56'h24000080000000   // 1151  r0 = multiply_short r0, r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h34020060000000,  // 1152  f1 = test_negative r3
    56'h50000000001f4b,  // 1153  loaded = load operand4  +11
    56'h240000a0000000,  // 1154  r0 = multiply_short r0, r5
    56'h0a86000000000c,  // 1155  r3 = move loaded  +12
    56'h240000c000000d,  // 1156  r0 = multiply_short r0, r6  +13
    56'h2400004000000d,  // 1157  r0 = multiply_short r0, r2  +13
    56'h14001800000001,  // 1158  r0 = subtract r3, r0  +1
    56'h34040000000002,  // 1159  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1160  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1161  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1162  return  +1
    // modulo_n
    56'h5000000001200b,  // 1163  loaded = load n  +11
    56'h00000000000000,  // 1164  nop
    56'h0a840000000000,  // 1165  r2 = move loaded
    56'h5000000001280b,  // 1166  loaded = load n_inverse  +11
    56'h00000000000000,  // 1167  nop
    56'h0a860000000001,  // 1168  r3 = move loaded  +1
    56'h2c001060000000,  // 1169  set_modulus r2, r3
    56'h5000000001300b,  // 1170  loaded = load n_r_squared  +11
    56'h00000000000000,  // 1171  nop
    56'h0aae0000000000,  // 1172  r23 = move loaded
    56'h50000000013800,  // 1173  loaded = load n_top_bit
    56'h00000000000000,  // 1174  nop
    56'h0ab00000000001,  // 1175  r24 = move loaded  +1
    56'h70000800000001,  // 1176  return  +1
    // cut_digest
    56'h50000000002240,  // 1177  loaded = load operand5
    56'h09840000000000,  // 1178  r2 = move #0
    56'h0a800000000000,  // 1179  r0 = move loaded
    56'h09800000000240,  // 1180  r0 = move #1
    56'h10000000000000,  // 1181  r0 = add r0, r0
    56'h24060180000000,  // 1182  r3 = multiply_short r0, r12
    56'h10000000000000,  // 1183  r0 = add r0, r0
    56'h08080040000000,  // 1184  r4 = move r2
    56'h10000000000001,  // 1185  r0 = add r0, r0  +1
    56'h14000060000001,  // 1186  r0 = subtract r0, r3  +1
    56'h158000000004c1,  // 1187  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1188  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1189  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1190  r5 = move r3  +1
    56'h68000002012cc1,  // 1191  skip to 1203 unless f1  +1
    56'h5c040000005fc0,  // 1192  c2 = count_from r0, 383
    56'h08000080000000,  // 1193  r0 = move r4
    56'h080c00a0000001,  // 1194  r6 = move r5  +1
    56'h4002100003e800,  // 1195  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1196  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1197  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1198  r6 = add_modular r6, r6
    56'h18003900000000,  // 1199  r0 = add_modular r7, r8
    56'h60001020012ac1,  // 1200  loop c2 to 1195  +1
    56'h08080000000000,  // 1201  r4 = move r0
    56'h080a00c0000001,  // 1202  r5 = move r6  +1
    56'h50000000001f4b,  // 1203  loaded = load operand4  +11
    56'h080400a0000000,  // 1204  r2 = move r5
    56'h0a800000000001,  // 1205  r0 = move loaded  +1
    56'h2400018000000d,  // 1206  r0 = multiply_short r0, r12  +13
    56'h1c000080000001,  // 1207  r0 = subtract_modular r0, r4  +1
    56'h70000800000001,  // 1208  return  +1
    // _recode_first
    56'h5000000001200b,  // 1209  loaded = load n  +11
    56'h00000000000000,  // 1210  nop
    56'h0a8a0000000001,  // 1211  r5 = move loaded  +1
    56'h2c0028a0000000,  // 1212  set_modulus r5, r5
    56'h940a0080000001,  // 1213  r5 = negate_modular r4  +1
    56'h140c2880000001,  // 1214  r6 = subtract r5, r4  +1
    56'h340400c0000002   // 1215  f2 = test_negative r6  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h088820a4000000,  // 1216  r4 = move f2 ? r5 : r4
    56'h5000000001600b,  // 1217  loaded = load n_shortfall  +11
    56'h15882000000240,  // 1218  r4 = subtract r4, #1
    56'h1e882000000000,  // 1219  r4 = subtract_modular r4, loaded
    56'h38060080000000,  // 1220  f3 = test_zero r4
    56'h10082080000001,  // 1221  r4 = add r4, r4  +1
    56'h54000080003d8c,  // 1222  bits0 = store r4  +12
    56'h00000000000001,  // 1223  nop  +1
    56'h70000800000001,  // 1224  return  +1
    // _recode_second
    56'h5000000001200b,  // 1225  loaded = load n  +11
    56'h00000000000000,  // 1226  nop
    56'h0a800000000001,  // 1227  r0 = move loaded  +1
    56'h2c000000000000,  // 1228  set_modulus r0, r0
    56'h94000080000001,  // 1229  r0 = negate_modular r4  +1
    56'h14020080000001,  // 1230  r1 = subtract r0, r4  +1
    56'h34080020000002,  // 1231  f4 = test_negative r1  +2
    56'h08802008000000,  // 1232  r0 = move f4 ? r0 : r4
    56'h5000000001600b,  // 1233  loaded = load n_shortfall  +11
    56'h15800000000240,  // 1234  r0 = subtract r0, #1
    56'h1e800000000000,  // 1235  r0 = subtract_modular r0, loaded
    56'h380a0000000000,  // 1236  f5 = test_zero r0
    56'h10000000000001,  // 1237  r0 = add r0, r0  +1
    56'h540000000040cc,  // 1238  bits1 = store r0  +12
    56'h00000000000001,  // 1239  nop  +1
    56'h70000800000001,  // 1240  return  +1
    // ladder_start
    56'h18004920000000,  // 1241  r0 = add_modular r9, r9
    56'h28024100000000,  // 1242  r1 = square r8
    56'h28060000000000,  // 1243  r3 = square r0
    56'h0988000000000b,  // 1244  r4 = move #0  +11
    56'h18040820000000,  // 1245  r2 = add_modular r1, r1
    56'h24024060000000,  // 1246  r1 = multiply_short r8, r3
    56'h18021020000000,  // 1247  r1 = add_modular r2, r1
    56'h28041860000000,  // 1248  r2 = square r3
    56'h180208e0000001,  // 1249  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 1250  r3 = square r1
    56'h180a082000000c,  // 1251  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1252  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1253  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1254  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1255  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1256  r5 = square r1  +12
    56'h18061840000001,  // 1257  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 1258  return  +1
    // _affine
    56'h18005960000000,  // 1259  r0 = add_modular r11, r11
    56'h5c020140005f40,  // 1260  c1 = count_from r10, 381
    56'h30001000000001,  // 1261  divider = divide r2, r0  +1
    56'h00000000000004,  // 1262  nop  +4
    56'h60000860013b81,  // 1263  loop c1 to 1262  +1
    56'h00000000000000,  // 1264  nop
    56'h04000000000001,  // 1265  r0 = quotient divider  +1
    56'h18000000000000,  // 1266  r0 = add_modular r0, r0
    56'h24023800000000,  // 1267  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 1268  r0 = square r0  +13
    56'h24003000000000,  // 1269  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 1270  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 1271  r0 = add_modular r0, r12
    56'h088201a6000000,  // 1272  r1 = move f3 ? r13 : r0
    56'h08800186000000,  // 1273  r0 = move f3 ? r12 : r0
    56'h94040020000001,  // 1274  r2 = negate_modular r1  +1
    56'h08820844000001,  // 1275  r1 = move f2 ? r2 : r1  +1
    56'h70000800000001,  // 1276  return  +1
    // begin_chosen
    56'h50000000002280,  // 1277  loaded = load operand6
    56'h00000000000000,  // 1278  nop
    56'h0a800000000001   // 1279  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h15840000000640,  // 1280  r2 = subtract r0, #32
    56'h15840000000280,  // 1281  r2 = subtract r0, #48
    56'h38020040000000,  // 1282  f1 = test_zero r2
    56'h38040040000000,  // 1283  f2 = test_zero r2
    56'h15800000000301,  // 1284  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1285  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1286  f2 = test_zero r0  +2
    56'h44020840000380,  // 1287  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1288  f1 = logic f1, f1, 3
    56'h68000002014301,  // 1289  skip to 1292 unless f1  +1
    56'h74000000000200,  // 1290  report 8
    56'h7c000000000000,  // 1291  halt
    56'h50000000002280,  // 1292  loaded = load operand6
    56'h00000000000000,  // 1293  nop
    56'h5e820000001002,  // 1294  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1295  sha2_begin c1  +2
    56'h70000800000001,  // 1296  return  +1
    // shifted_right
    56'h1580e000000240,  // 1297  r0 = subtract r28, #1
    56'h080203a0000000,  // 1298  r1 = move r29
    56'h34020000000002,  // 1299  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1300  f1 = logic f1, f1, 3
    56'h68000002014901,  // 1301  skip to 1316 unless f1  +1
    56'h09840000000481,  // 1302  r2 = move constant[18]  +1
    56'h2c001040000000,  // 1303  set_modulus r2, r2
    56'h5c040000005fc0,  // 1304  c2 = count_from r0, 383
    56'h08000020000001,  // 1305  r0 = move r1  +1
    56'h00000000000000,  // 1306  nop
    56'h09840000000000,  // 1307  r2 = move #0
    56'h3c020000000000,  // 1308  f1 = test_odd r0
    56'h09860000000241,  // 1309  r3 = move #1  +1
    56'h08841062000001,  // 1310  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1311  r2 = subtract_modular r0, r2  +1
    56'h25801000000689,  // 1312  r0 = multiply_short r2, constant[26]  +9
    56'h60001020014681,  // 1313  loop c2 to 1306  +1
    56'h00000000000001,  // 1314  nop  +1
    56'h08020000000001,  // 1315  r1 = move r0  +1
    56'h083c0020000001,  // 1316  r30 = move r1  +1
    56'h70000800000001,  // 1317  return  +1
    // _begin_mac
    56'h58040000001000,  // 1318  c2 = count 64
    56'h78001460012902,  // 1319  sha2_inner_key c2, mac_key  +2
    56'h50000000002280,  // 1320  loaded = load operand6
    56'h00000000000000,  // 1321  nop
    56'h5e840000001002,  // 1322  c2 = count_from loaded, 64  +2
    56'h78001420013902,  // 1323  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1324  return  +1
    // _update_key
    56'h58040000001000,  // 1325  c2 = count 64
    56'h780014a0019d02,  // 1326  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1327  c2 = count 64
    56'h78001480012902,  // 1328  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 1329  loaded = load operand6
    56'h00000000000000,  // 1330  nop
    56'h5e840000001002,  // 1331  c2 = count_from loaded, 64  +2
    56'h78001420019d02,  // 1332  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1333  c2 = count 64
    56'h780014a0012902,  // 1334  mac_key = sha2_finish c2  +2
    56'h6c001800014e41,  // 1335  call _update_value  +1
    56'h70001000000001,  // 1336  return  +1
    // _update_value
    56'h6c000800014981,  // 1337  call _begin_mac  +1
    56'h58040000001000,  // 1338  c2 = count 64
    56'h780014a0019d02,  // 1339  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1340  c2 = count 64
    56'h78001480012902,  // 1341  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 1342  loaded = load operand6
    56'h00000000000000   // 1343  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h5e840000001002,  // 1344  c2 = count_from loaded, 64  +2
    56'h78001420019d02,  // 1345  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1346  c2 = count 64
    56'h780014a0013902,  // 1347  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1348  return  +1
    // reject
    56'h50000000002280,  // 1349  loaded = load operand6
    56'h00000000000000,  // 1350  nop
    56'h5e840000001002,  // 1351  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1352  sha2_begin c2  +2
    56'h6c000800014981,  // 1353  call _begin_mac  +1
    56'h58040000000040,  // 1354  c2 = count 1
    56'h78001420012802,  // 1355  sha2_absorb c2, separators  +2
    56'h6c001000014b41,  // 1356  call _update_key  +1
    56'h70002000000001,  // 1357  return  +1
    // _ladder
    56'h34060080000000,  // 1358  f3 = test_negative r4
    56'h18124920000000,  // 1359  r9 = add_modular r9, r9
    56'h28144100000000,  // 1360  r10 = square r8
    56'h440618600000c0,  // 1361  f3 = logic f3, f3, 3
    56'h09980000000000,  // 1362  r12 = move #0
    56'h2814492000000a,  // 1363  r10 = square r9  +10
    56'h18165140000001,  // 1364  r11 = add_modular r10, r10  +1
    56'h18105940000000,  // 1365  r8 = add_modular r11, r10
    56'h240e4140000000,  // 1366  r7 = multiply_short r8, r10
    56'h180e40e0000000,  // 1367  r7 = add_modular r8, r7
    56'h28105140000000,  // 1368  r8 = square r10
    56'h281438e0000000,  // 1369  r10 = square r7
    56'h181638e000000c,  // 1370  r11 = add_modular r7, r7  +12
    56'h1c1450e0000001,  // 1371  r10 = subtract_modular r10, r7  +1
    56'h1c1450e0000001,  // 1372  r10 = subtract_modular r10, r7  +1
    56'h1c0e50e0000001,  // 1373  r7 = subtract_modular r10, r7  +1
    56'h241458e0000000,  // 1374  r10 = multiply_short r11, r7
    56'h281638e000000c,  // 1375  r11 = square r7  +12
    56'h18145100000001,  // 1376  r10 = add_modular r10, r8  +1
    56'h680000060163c1,  // 1377  skip to 1423 unless f3  +1
    56'h440600000003c0,  // 1378  f3 = logic 15
    56'h5c040080005fc0,  // 1379  c2 = count_from r4, 383
    56'h08080180000000,  // 1380  r4 = move r12
    56'h081a00e0000000,  // 1381  r13 = move r7
    56'h081c0100000000,  // 1382  r14 = move r8
    56'h081e0140000000,  // 1383  r15 = move r10
    56'h08200160000000,  // 1384  r16 = move r11
    56'h08220120000001,  // 1385  r17 = move r9  +1
    56'h4008100007b042,  // 1386  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1387  f5 = logic f4, f3, 6
    56'h08a471ea000000,  // 1388  r18 = move f5 ? r15 : r14
    56'h08a879ca000000,  // 1389  r20 = move f5 ? r14 : r15
    56'h08a421aa000000,  // 1390  r18 = move f5 ? r13 : r4
    56'h242a9280000000,  // 1391  r21 = multiply_short r18, r20
    56'h08a6688a000000,  // 1392  r19 = move f5 ? r4 : r13
    56'h24249200000000,  // 1393  r18 = multiply_short r18, r16
    56'h24249a00000000,  // 1394  r18 = multiply_short r19, r16
    56'h1c269260000000,  // 1395  r19 = subtract_modular r18, r19
    56'h2828a280000000,  // 1396  r20 = square r20
    56'h44062000000307,  // 1397  f3 = logic f4, 12  +7
    56'h24248a80000001,  // 1398  r18 = multiply_short r17, r20  +1
    56'h1c2c92a0000001,  // 1399  r22 = subtract_modular r18, r21  +1
    56'h1c2c92a0000000,  // 1400  r22 = subtract_modular r18, r21
    56'h2424a2c0000000,  // 1401  r18 = multiply_short r20, r22
    56'h242692c0000000,  // 1402  r19 = multiply_short r18, r22
    56'h2426b2a0000000,  // 1403  r19 = multiply_short r22, r21
    56'h1824b240000001,  // 1404  r18 = add_modular r22, r18  +1
    56'h1c2c9280000001,  // 1405  r22 = subtract_modular r18, r20  +1
    56'h2408a2a0000004,  // 1406  r4 = multiply_short r20, r21  +4
    56'h24229260000002   // 1407  r17 = multiply_short r18, r19  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [1119:0] Instructions22 = {
    56'h18249a40000000,  // 1408  r18 = add_modular r19, r18
    56'h18269a40000000,  // 1409  r19 = add_modular r19, r18
    56'h2424b240000000,  // 1410  r18 = multiply_short r22, r18
    56'h241c9a80000000,  // 1411  r14 = multiply_short r19, r20
    56'h28209240000001,  // 1412  r16 = square r18  +1
    56'h181a224000000a,  // 1413  r13 = add_modular r4, r18  +10
    56'h181e91c0000000,  // 1414  r15 = add_modular r18, r14
    56'h60001020015a81,  // 1415  loop c2 to 1386  +1
    56'h440618600000c0,  // 1416  f3 = logic f3, f3, 3
    56'h089821a6000000,  // 1417  r12 = move f3 ? r13 : r4
    56'h088e6886000000,  // 1418  r7 = move f3 ? r4 : r13
    56'h089071e6000000,  // 1419  r8 = move f3 ? r15 : r14
    56'h089479c6000000,  // 1420  r10 = move f3 ? r14 : r15
    56'h08160200000000,  // 1421  r11 = move r16
    56'h08120220000001,  // 1422  r9 = move r17  +1
    56'h08140180000000,  // 1423  r10 = move r12
    56'h081600e0000000,  // 1424  r11 = move r7
    56'h08180100000000,  // 1425  r12 = move r8
    56'h081a0120000001,  // 1426  r13 = move r9  +1
    56'h70000800000001   // 1427  return  +1
  };
  karat_rom_page #(.Width(56), .Words(20), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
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
