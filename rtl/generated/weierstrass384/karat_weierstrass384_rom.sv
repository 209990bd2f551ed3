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
    56'h5000000002000b,  //   88  loaded = load p  +11
    56'h58020000000c00,  //   89  c1 = count 48
    56'h0a800000000001,  //   90  r0 = move loaded  +1
    56'h54000000002ccb,  //   91  curve_value = store r0  +11
    56'h00000000000001,  //   92  nop  +1
    56'h78000c2000b302,  //   93  sha2_absorb c1, curve_value  +2
    56'h5000000002080b,  //   94  loaded = load p_inverse  +11
    56'h58020000000c00,  //   95  c1 = count 48
    56'h0a800000000001,  //   96  r0 = move loaded  +1
    56'h54000000002ccb,  //   97  curve_value = store r0  +11
    56'h00000000000001,  //   98  nop  +1
    56'h78000c2000b302,  //   99  sha2_absorb c1, curve_value  +2
    56'h5000000002100b,  //  100  loaded = load p_r_squared  +11
    56'h58020000000c00,  //  101  c1 = count 48
    56'h0a800000000001,  //  102  r0 = move loaded  +1
    56'h54000000002ccb,  //  103  curve_value = store r0  +11
    56'h00000000000001,  //  104  nop  +1
    56'h78000c2000b302,  //  105  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  106  loaded = load p_top_bit
    56'h58020000000c00,  //  107  c1 = count 48
    56'h0a800000000001,  //  108  r0 = move loaded  +1
    56'h54000000002ccb,  //  109  curve_value = store r0  +11
    56'h00000000000001,  //  110  nop  +1
    56'h78000c2000b302,  //  111  sha2_absorb c1, curve_value  +2
    56'h5000000002200b,  //  112  loaded = load n  +11
    56'h58020000000c00,  //  113  c1 = count 48
    56'h0a800000000001,  //  114  r0 = move loaded  +1
    56'h54000000002ccb,  //  115  curve_value = store r0  +11
    56'h00000000000001,  //  116  nop  +1
    56'h78000c2000b302,  //  117  sha2_absorb c1, curve_value  +2
    56'h5000000002280b,  //  118  loaded = load n_inverse  +11
    56'h58020000000c00,  //  119  c1 = count 48
    56'h0a800000000001,  //  120  r0 = move loaded  +1
    56'h54000000002ccb,  //  121  curve_value = store r0  +11
    56'h00000000000001,  //  122  nop  +1
    56'h78000c2000b302,  //  123  sha2_absorb c1, curve_value  +2
    56'h5000000002300b,  //  124  loaded = load n_r_squared  +11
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
    56'h50000000023800,  //  130  loaded = load n_top_bit
    56'h58020000000c00,  //  131  c1 = count 48
    56'h0a800000000001,  //  132  r0 = move loaded  +1
    56'h54000000002ccb,  //  133  curve_value = store r0  +11
    56'h00000000000001,  //  134  nop  +1
    56'h78000c2000b302,  //  135  sha2_absorb c1, curve_value  +2
    56'h5000000002400b,  //  136  loaded = load a  +11
    56'h58020000000c00,  //  137  c1 = count 48
    56'h0a800000000001,  //  138  r0 = move loaded  +1
    56'h54000000002ccb,  //  139  curve_value = store r0  +11
    56'h00000000000001,  //  140  nop  +1
    56'h78000c2000b302,  //  141  sha2_absorb c1, curve_value  +2
    56'h5000000002480b,  //  142  loaded = load b  +11
    56'h58020000000c00,  //  143  c1 = count 48
    56'h0a800000000001,  //  144  r0 = move loaded  +1
    56'h54000000002ccb,  //  145  curve_value = store r0  +11
    56'h00000000000001,  //  146  nop  +1
    56'h78000c2000b302,  //  147  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  //  148  loaded = load gx  +11
    56'h58020000000c00,  //  149  c1 = count 48
    56'h0a800000000001,  //  150  r0 = move loaded  +1
    56'h54000000002ccb,  //  151  curve_value = store r0  +11
    56'h00000000000001,  //  152  nop  +1
    56'h78000c2000b302,  //  153  sha2_absorb c1, curve_value  +2
    56'h5000000002580b,  //  154  loaded = load gy  +11
    56'h58020000000c00,  //  155  c1 = count 48
    56'h0a800000000001,  //  156  r0 = move loaded  +1
    56'h54000000002ccb,  //  157  curve_value = store r0  +11
    56'h00000000000001,  //  158  nop  +1
    56'h78000c2000b302,  //  159  sha2_absorb c1, curve_value  +2
    56'h5000000002600b,  //  160  loaded = load n_shortfall  +11
    56'h58020000000c00,  //  161  c1 = count 48
    56'h0a800000000001,  //  162  r0 = move loaded  +1
    56'h54000000002ccb,  //  163  curve_value = store r0  +11
    56'h00000000000001,  //  164  nop  +1
    56'h78000c2000b302,  //  165  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  166  loaded = load checks_subgroup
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
    56'h6c00000000e2c1,  //  247  call clear_working_values  +1
    56'h74000000000140,  //  248  report 5
    56'h7c000000000000,  //  249  halt
    // zeroize
    56'h6c00000000e2c1,  //  250  call clear_working_values  +1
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
    56'h5400000000640b,  //  258  key = store r0  +11
    56'h00000000000001,  //  259  nop  +1
    56'h74000000000180,  //  260  report 6
    56'h7c000000000000,  //  261  halt
    // erase
    56'h09800000000001,  //  262  r0 = move #0  +1
    56'h5400000000640b,  //  263  key = store r0  +11
    56'h00000000000001,  //  264  nop  +1
    56'h7c000000000000,  //  265  halt
    // point_mul
    56'h5000000000640b,  //  266  loaded = load key  +11
    56'h00000000000000,  //  267  nop
    56'h0a800000000000,  //  268  r0 = move loaded
    56'h5000000002200b,  //  269  loaded = load n  +11
    56'h00000000000000,  //  270  nop
    56'h16820000000001,  //  271  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //  272  f1 = test_negative r1  +2
    56'h44020820000300,  //  273  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  274  f1 = logic f1, f1, 3
    56'h68000002004581,  //  275  skip to 278 unless f1  +1
    56'h740000000001c0,  //  276  report 7
    56'h7c000000000000,  //  277  halt
    56'h6c00080000fc01,  //  278  call _modulo_p  +1
    56'h08040040000000,  //  279  r2 = move r2
    56'h08060060000000,  //  280  r3 = move r3
    56'h08160040000001,  //  281  r11 = move r2  +1
    56'h6c00100000ff81,  //  282  call given_point  +1
    56'h082e0020000000,  //  283  r23 = move r1
    56'h08300080000000,  //  284  r24 = move r4
    56'h08320040000000,  //  285  r25 = move r2
    56'h08340060000000,  //  286  r26 = move r3
    56'h08080000000001,  //  287  r4 = move r0  +1
    56'h6c001000010f41,  //  288  call multiple  +1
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
    56'h6c0008000117c1,  //  311  call _digest_misfits  +1
    56'h44020800000300,  //  312  f1 = logic f1, 12
    56'h68000002004f01,  //  313  skip to 316 unless f1  +1
    56'h74000000000200,  //  314  report 8
    56'h7c000000000000,  //  315  halt
    56'h70000000000001,  //  316  return  +1
    // sign
    56'h58020000000800,  //  317  c1 = count 32
    56'h78000a0000c802,  //  318  noise = entropy c1  +2
    56'h58020000001000   //  319  c1 = count 64
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h78000c00000002,  //  320  sha2_begin c1  +2
    56'h58020000000800,  //  321  c1 = count 32
    56'h78000c2000c802,  //  322  sha2_absorb c1, noise  +2
    56'h58020000000c00,  //  323  c1 = count 48
    56'h78000c20019002,  //  324  sha2_absorb c1, key  +2
    56'h58020000000100,  //  325  c1 = count 4
    56'h78000c20008902,  //  326  sha2_absorb c1, operand5  +2
    56'h58020000000c00,  //  327  c1 = count 48
    56'h78000c20007d02,  //  328  sha2_absorb c1, operand4  +2
    56'h5000000002200b,  //  329  loaded = load n  +11
    56'h58020000000c00,  //  330  c1 = count 48
    56'h0a800000000001,  //  331  r0 = move loaded  +1
    56'h54000000002ccb,  //  332  curve_value = store r0  +11
    56'h00000000000001,  //  333  nop  +1
    56'h78000c2000b302,  //  334  sha2_absorb c1, curve_value  +2
    56'h5000000002500b,  //  335  loaded = load gx  +11
    56'h58020000000c00,  //  336  c1 = count 48
    56'h0a800000000001,  //  337  r0 = move loaded  +1
    56'h54000000002ccb,  //  338  curve_value = store r0  +11
    56'h00000000000001,  //  339  nop  +1
    56'h78000c2000b302,  //  340  sha2_absorb c1, curve_value  +2
    56'h58020000000e00,  //  341  c1 = count 56
    56'h78000ca000d002,  //  342  drawn_nonce = sha2_finish c1  +2
    56'h09800000000000,  //  343  r0 = move #0
    56'h09820000000241,  //  344  r1 = move #1  +1
    56'h6c000800012141,  //  345  call modulo_n  +1
    56'h94040020000001,  //  346  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  347  set_modulus r2, r0
    56'h50000000023800,  //  348  loaded = load n_top_bit
    56'h098400000002c0,  //  349  r2 = move #63
    56'h0a860000000001,  //  350  r3 = move loaded  +1
    56'h11861800000300,  //  351  r3 = add r3, #64
    56'h15881800000341,  //  352  r4 = subtract r3, #383  +1
    56'h38020080000000,  //  353  f1 = test_zero r4
    56'h5000000000348b,  //  354  loaded = load drawn_nonce, 2  +11
    56'h5c821842006fc0,  //  355  c1 = count_from f1 ? r2 : r3, 447
    56'h0a840000000001,  //  356  r2 = move loaded  +1
    56'h08840042000001,  //  357  r2 = move f1 ? r2 : r0  +1
    56'h18081000000001,  //  358  r4 = add_modular r2, r0  +1
    56'h40020800068000,  //  359  f1 = test_bit c1, drawn_nonce
    56'h18042080000001,  //  360  r2 = add_modular r4, r4  +1
    56'h08860022000001,  //  361  r3 = move f1 ? r1 : r0  +1
    56'h18081060000000,  //  362  r4 = add_modular r2, r3
    56'h600008200059c1,  //  363  loop c1 to 359  +1
    56'h6c000800012141,  //  364  call modulo_n  +1
    56'h18022020000001,  //  365  r1 = add_modular r4, r1  +1
    56'h6c001800005fc1,  //  366  call _sign  +1
    56'h44020800000300,  //  367  f1 = logic f1, 12
    56'h440208200000c0,  //  368  f1 = logic f1, f1, 3
    56'h74000002000380,  //  369  report f1, 14
    56'h70000000000001,  //  370  return  +1
    // _require_scalar
    56'h5000000002200b,  //  371  loaded = load n  +11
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
    56'h5000000000640b   //  383  loaded = load key  +11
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
    56'h6c00080000fc01,  //  388  call _modulo_p  +1
    56'h08320040000000,  //  389  r25 = move r2
    56'h08340060000000,  //  390  r26 = move r3
    56'h5000000002500b,  //  391  loaded = load gx  +11
    56'h08080020000000,  //  392  r4 = move r1
    56'h0a800000000001,  //  393  r0 = move loaded  +1
    56'h242e0320000000,  //  394  r23 = multiply_short r0, r25
    56'h5000000002580b,  //  395  loaded = load gy  +11
    56'h00000000000000,  //  396  nop
    56'h0a800000000001,  //  397  r0 = move loaded  +1
    56'h2430032000000d,  //  398  r24 = multiply_short r0, r25  +13
    56'h6c001000010f41,  //  399  call multiple  +1
    56'h08000040000001,  //  400  r0 = move r2  +1
    56'h2592000000024d,  //  401  r9 = multiply_short r0, #1  +13
    56'h6c000800012141,  //  402  call modulo_n  +1
    56'h081402e0000000,  //  403  r10 = move r23
    56'h08160300000000,  //  404  r11 = move r24
    56'h08180140000000,  //  405  r12 = move r10
    56'h08060160000001,  //  406  r3 = move r11  +1
    56'h6c0008000124c1,  //  407  call cut_digest  +1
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
    56'h6c000800012141   //  447  call modulo_n  +1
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
    56'h6c0008000124c1,  //  452  call cut_digest  +1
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
    56'h6c00080000fc01,  //  469  call _modulo_p  +1
    56'h08160040000001,  //  470  r11 = move r2  +1
    56'h6c00100000ff81,  //  471  call given_point  +1
    56'h38020000000000,  //  472  f1 = test_zero r0
    56'h08080000000001,  //  473  r4 = move r0  +1
    56'h6c000800012cc1,  //  474  call _recode_first  +1
    56'h44041000000300,  //  475  f2 = logic f2, 12
    56'h44061800000300,  //  476  f3 = logic f3, 12
    56'h08080340000001,  //  477  r4 = move r26  +1
    56'h6c0008000130c1,  //  478  call _recode_second  +1
    56'h44082000000300,  //  479  f4 = logic f4, 12
    56'h440a2800000300,  //  480  f5 = logic f5, 12
    56'h6c00080000fc01,  //  481  call _modulo_p  +1
    56'h08000040000000,  //  482  r0 = move r2
    56'h5000000002400b,  //  483  loaded = load a  +11
    56'h00000000000000,  //  484  nop
    56'h0a820000000001,  //  485  r1 = move loaded  +1
    56'h240c0800000000,  //  486  r6 = multiply_short r1, r0
    56'h5000000002500b,  //  487  loaded = load gx  +11
    56'h00000000000000,  //  488  nop
    56'h0a820000000000,  //  489  r1 = move loaded
    56'h080e00c0000000,  //  490  r7 = move r6
    56'h24100800000000,  //  491  r8 = multiply_short r1, r0
    56'h5000000002580b,  //  492  loaded = load gy  +11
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
    56'h6c0008000134c1,  //  504  call ladder_start  +1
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
    56'h6c0008000134c1,  //  514  call ladder_start  +1
    56'h08020080000000,  //  515  r1 = move r4
    56'h08040020000000,  //  516  r2 = move r1
    56'h08060040000000,  //  517  r3 = move r2
    56'h08080060000000,  //  518  r4 = move r3
    56'h080000a0000000,  //  519  r0 = move r5
    56'h080a0000000000,  //  520  r5 = move r0
    56'h50000000023800,  //  521  loaded = load n_top_bit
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
    56'h4010080006f040,  //  532  f8 = test_bit c1, bits0, 1
    56'h40120800075841,  //  533  f9 = test_bit c1, bits1, 1  +1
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
    56'h5000000002100b,  //  598  loaded = load p_r_squared  +11
    56'h00000000000000,  //  599  nop
    56'h0a900000000000,  //  600  r8 = move loaded
    56'h50000000021800,  //  601  loaded = load p_top_bit
    56'h08040100000000,  //  602  r2 = move r8
    56'h0a920000000000,  //  603  r9 = move loaded
    56'h5000000002500b,  //  604  loaded = load gx  +11
    56'h08140120000000,  //  605  r10 = move r9
    56'h0a800000000000,  //  606  r0 = move loaded
    56'h08160160000000,  //  607  r11 = move r11
    56'h24180100000000,  //  608  r12 = multiply_short r0, r8
    56'h5000000002580b,  //  609  loaded = load gy  +11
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
    56'h6c000800013941,  //  622  call _affine  +1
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
    56'h6c000800013941,  //  634  call _affine  +1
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
    56'h5000000002400b,  //  640  loaded = load a  +11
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
    56'h6c000800012141,  //  667  call modulo_n  +1
    56'h080202e0000001,  //  668  r1 = move r23  +1
    56'h24000020000000,  //  669  r0 = multiply_short r0, r1
    56'h2402c82000000d,  //  670  r1 = multiply_short r25, r1  +13
    56'h1c000020000001,  //  671  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  //  672  f1 = test_zero r0  +2
    56'h44020820000300,  //  673  f1 = logic f1, f1, 12
    56'h74000002000040,  //  674  report f1, 1
    56'h70000000000001,  //  675  return  +1
    // absorb_message
    56'h6c000800013dc1,  //  676  call begin_chosen  +1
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
    56'h6c000800013dc1,  //  693  call begin_chosen  +1
    56'h50000000023800,  //  694  loaded = load n_top_bit
    56'h09b800000003c0,  //  695  r28 = move #3
    56'h0a800000000001,  //  696  r0 = move loaded  +1
    56'h11ba0000000401,  //  697  r29 = add r0, #8  +1
    56'h6c0008000142c1,  //  698  call shifted_right  +1
    56'h540003c0003e0b,  //  699  candidate_bytes0 = store r30  +11
    56'h50000000002240,  //  700  loaded = load operand5
    56'h00000000000000,  //  701  nop
    56'h0a800000000000,  //  702  r0 = move loaded
    56'h50000000023800   //  703  loaded = load n_top_bit
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h10000000000001,  //  704  r0 = add r0, r0  +1
    56'h10000000000001,  //  705  r0 = add r0, r0  +1
    56'h10000000000001,  //  706  r0 = add r0, r0  +1
    56'h16800000000001,  //  707  r0 = subtract r0, loaded  +1
    56'h15b80000000240,  //  708  r28 = subtract r0, #1
    56'h50000000001f4b,  //  709  loaded = load operand4  +11
    56'h00000000000000,  //  710  nop
    56'h0aba0000000001,  //  711  r29 = move loaded  +1
    56'h6c0008000142c1,  //  712  call shifted_right  +1
    56'h080003c0000001,  //  713  r0 = move r30  +1
    56'h6c000800012141,  //  714  call modulo_n  +1
    56'h240802e0000000,  //  715  r4 = multiply_short r0, r23
    56'h09800000000380,  //  716  r0 = move #256
    56'h09800000000000,  //  717  r0 = move #0
    56'h54000000004400,  //  718  separators = store r0
    56'h09820000000000,  //  719  r1 = move #0
    56'h09840000000440,  //  720  r2 = move constant[17]
    56'h09860000000487,  //  721  r3 = move constant[18]  +7
    56'h25802000000240,  //  722  r0 = multiply_short r4, #1
    56'h5400000000444b,  //  723  mac_key = store r0  +11
    56'h00000000000000,  //  724  nop
    56'h5400000000410b,  //  725  reduced_digest = store r0  +11
    56'h54000020004743,  //  726  mac_key = store r1, 12  +3
    56'h5400004000484b,  //  727  mac_value = store r2  +11
    56'h00000000000000,  //  728  nop
    56'h54000060004b43,  //  729  mac_value = store r3, 12  +3
    56'h00000000000001,  //  730  nop  +1
    56'h6c000800014801,  //  731  call _begin_mac  +1
    56'h58020000000040,  //  732  c1 = count 1
    56'h78000c20011002,  //  733  sha2_absorb c1, separators  +2
    56'h50000000003e00,  //  734  loaded = load candidate_bytes0
    56'h00000000000000,  //  735  nop
    56'h5e820000000c02,  //  736  c1 = count_from loaded, 48  +2
    56'h78000c40019002,  //  737  sha2_absorb_integer c1, key  +2
    56'h50000000003e00,  //  738  loaded = load candidate_bytes0
    56'h00000000000000,  //  739  nop
    56'h5e820000000c02,  //  740  c1 = count_from loaded, 48  +2
    56'h78000c40010402,  //  741  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0010000149c1,  //  742  call _update_key  +1
    56'h6c000800014801,  //  743  call _begin_mac  +1
    56'h58020000000040,  //  744  c1 = count 1
    56'h78000c20011042,  //  745  sha2_absorb c1, separators, 1  +2
    56'h50000000003e00,  //  746  loaded = load candidate_bytes0
    56'h00000000000000,  //  747  nop
    56'h5e820000000c02,  //  748  c1 = count_from loaded, 48  +2
    56'h78000c40019002,  //  749  sha2_absorb_integer c1, key  +2
    56'h50000000003e00,  //  750  loaded = load candidate_bytes0
    56'h00000000000000,  //  751  nop
    56'h5e820000000c02,  //  752  c1 = count_from loaded, 48  +2
    56'h78000c40010402,  //  753  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0010000149c1,  //  754  call _update_key  +1
    56'h58020000003fc0,  //  755  c1 = count 255
    56'h09800000000001,  //  756  r0 = move #0  +1
    56'h54000000004c4b,  //  757  candidate = store r0  +11
    56'h00000000000001,  //  758  nop  +1
    56'h6c001800014cc1,  //  759  call _update_value  +1
    56'h50000000003e00,  //  760  loaded = load candidate_bytes0
    56'h00000000000000,  //  761  nop
    56'h5e840000000c02,  //  762  c2 = count_from loaded, 48  +2
    56'h780014c0013102,  //  763  candidate = sha2_finish_integer c2  +2
    56'h50000000002280,  //  764  loaded = load operand6
    56'h00000000000000,  //  765  nop
    56'h0a800000000000,  //  766  r0 = move loaded
    56'h50000000003e0b   //  767  loaded = load candidate_bytes0  +11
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
    56'h098000000004c1,  //  772  r0 = move constant[19]  +1
    56'h2c000000000000,  //  773  set_modulus r0, r0
    56'h50000000003e0b,  //  774  loaded = load candidate_bytes0  +11
    56'h00000000000000,  //  775  nop
    56'h0a800000000000,  //  776  r0 = move loaded
    56'h50000000002280,  //  777  loaded = load operand6
    56'h00000000000000,  //  778  nop
    56'h1e800000000001,  //  779  r0 = subtract_modular r0, loaded  +1
    56'h54000000004f4b,  //  780  candidate_bytes1 = store r0  +11
    56'h00000000000001,  //  781  nop  +1
    56'h6c001800014cc1,  //  782  call _update_value  +1
    56'h50000000004f40,  //  783  loaded = load candidate_bytes1
    56'h00000000000000,  //  784  nop
    56'h5e840000000c02,  //  785  c2 = count_from loaded, 48  +2
    56'h780014c0013102,  //  786  candidate = sha2_finish_integer c2  +2
    56'h50000000003e00,  //  787  loaded = load candidate_bytes0
    56'h00000000000000,  //  788  nop
    56'h0a800000000000,  //  789  r0 = move loaded
    56'h50000000023800,  //  790  loaded = load n_top_bit
    56'h10000000000001,  //  791  r0 = add r0, r0  +1
    56'h10000000000001,  //  792  r0 = add r0, r0  +1
    56'h10000000000001,  //  793  r0 = add r0, r0  +1
    56'h16800000000001,  //  794  r0 = subtract r0, loaded  +1
    56'h15b80000000240,  //  795  r28 = subtract r0, #1
    56'h50000000004c4b,  //  796  loaded = load candidate  +11
    56'h00000000000000,  //  797  nop
    56'h0aba0000000001,  //  798  r29 = move loaded  +1
    56'h6c0008000142c1,  //  799  call shifted_right  +1
    56'h080003c0000000,  //  800  r0 = move r30
    56'h5000000002200b,  //  801  loaded = load n  +11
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
    56'h6c002000014fc1,  //  814  call reject  +1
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
    56'h5400008000524b,  //  826  digest_integer = store r4  +11
    56'h50000000002240,  //  827  loaded = load operand5
    56'h00000000000000,  //  828  nop
    56'h5e820000000c02,  //  829  c1 = count_from loaded, 48  +2
    56'h78000cc0014902,  //  830  digest_integer = sha2_finish_integer c1  +2
    56'h5000000000524b   //  831  loaded = load digest_integer  +11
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
    56'h5000000002500b,  //  837  loaded = load gx  +11
    56'h00000000000000,  //  838  nop
    56'h0a800000000001,  //  839  r0 = move loaded  +1
    56'h5400000000134b,  //  840  operand0 = store r0  +11
    56'h5000000002580b,  //  841  loaded = load gy  +11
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
    56'h78001200015502,  //  852  drawn_key = entropy c2  +2
    56'h50000000023800,  //  853  loaded = load n_top_bit
    56'h09800000000341,  //  854  r0 = move #383  +1
    56'h16b80000000000,  //  855  r28 = subtract r0, loaded
    56'h5000000000554b,  //  856  loaded = load drawn_key  +11
    56'h00000000000000,  //  857  nop
    56'h0aba0000000001,  //  858  r29 = move loaded  +1
    56'h6c0008000142c1,  //  859  call shifted_right  +1
    56'h540003c000640b,  //  860  key = store r30  +11
    56'h00000000000001,  //  861  nop  +1
    56'h5000000000640b,  //  862  loaded = load key  +11
    56'h00000000000000,  //  863  nop
    56'h0a800000000000,  //  864  r0 = move loaded
    56'h5000000002200b,  //  865  loaded = load n  +11
    56'h38020000000000,  //  866  f1 = test_zero r0
    56'h16800000000001,  //  867  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  868  f2 = test_negative r0
    56'h440208200000c1,  //  869  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  870  f1 = logic f2, f1, 8
    56'h44020820000300,  //  871  f1 = logic f1, f1, 12
    56'h6800000200e201,  //  872  skip to 904 unless f1  +1
    56'h6c00200000d141,  //  873  call _multiply_generator  +1
    56'h500000000022cb,  //  874  loaded = load result0  +11
    56'h00000000000000,  //  875  nop
    56'h0a800000000001,  //  876  r0 = move loaded  +1
    56'h5400000000584b,  //  877  first_result0 = store r0  +11
    56'h500000000025cb,  //  878  loaded = load result1  +11
    56'h00000000000000,  //  879  nop
    56'h0a800000000001,  //  880  r0 = move loaded  +1
    56'h54000000005b4b,  //  881  first_result1 = store r0  +11
    56'h00000000000001,  //  882  nop  +1
    56'h6c00200000d141,  //  883  call _multiply_generator  +1
    56'h500000000022cb,  //  884  loaded = load result0  +11
    56'h00000000000000,  //  885  nop
    56'h0a800000000000,  //  886  r0 = move loaded
    56'h5000000000584b,  //  887  loaded = load first_result0  +11
    56'h00000000000000,  //  888  nop
    56'h16800000000001,  //  889  r0 = subtract r0, loaded  +1
    56'h38020000000000,  //  890  f1 = test_zero r0
    56'h500000000025cb,  //  891  loaded = load result1  +11
    56'h00000000000000,  //  892  nop
    56'h0a800000000000,  //  893  r0 = move loaded
    56'h50000000005b4b,  //  894  loaded = load first_result1  +11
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
    56'h6000082000d4c1,  //  904  loop c1 to 851  +1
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
    56'h54000000004400,  //  965  separators = store r0
    56'h5400000000104b,  //  966  chunk0 = store r0, 52  +11
    56'h540000000022cb,  //  967  result0 = store r0  +11
    56'h540000000025cb,  //  968  result1 = store r0  +11
    56'h540000000028cc,  //  969  whole_digest = store r0  +12
    56'h00000000000000,  //  970  nop
    56'h54000000002c02,  //  971  whole_digest = store r0, 13  +2
    56'h54000000002ccb,  //  972  curve_value = store r0  +11
    56'h54000000002fc7,  //  973  curve_digest = store r0  +7
    56'h54000000003207,  //  974  noise = store r0  +7
    56'h5400000000340c,  //  975  drawn_nonce = store r0  +12
    56'h00000000000000,  //  976  nop
    56'h54000000003740,  //  977  drawn_nonce = store r0, 13
    56'h5400000000378c,  //  978  bits0 = store r0  +12
    56'h54000000003acc,  //  979  bits1 = store r0  +12
    56'h54000000003e0b,  //  980  candidate_bytes0 = store r0  +11
    56'h5400000000410b,  //  981  reduced_digest = store r0  +11
    56'h5400000000444c,  //  982  mac_key = store r0  +12
    56'h50000000000000,  //  983  loaded = load nonce
    56'h54000000004782,  //  984  mac_key = store r0, 13  +2
    56'h5400000000484c,  //  985  mac_value = store r0  +12
    56'h2c000000000000,  //  986  set_modulus r0, r0
    56'h54000000004b82,  //  987  mac_value = store r0, 13  +2
    56'h54000000004c4b,  //  988  candidate = store r0  +11
    56'h54000000004f4b,  //  989  candidate_bytes1 = store r0  +11
    56'h5400000000524b,  //  990  digest_integer = store r0  +11
    56'h5400000000554b,  //  991  drawn_key = store r0  +11
    56'h5400000000584b,  //  992  first_result0 = store r0  +11
    56'h54000000005b4b,  //  993  first_result1 = store r0  +11
    56'h54000000005e4c,  //  994  mac_inner = store r0  +12
    56'h00000000000000,  //  995  nop
    56'h54000000006182,  //  996  mac_inner = store r0, 13  +2
    56'h00000000000001,  //  997  nop  +1
    56'h30000000000000,  //  998  divider = divide r0, r0
    56'h04020000000000,  //  999  r1 = quotient divider
    56'h20020000000000,  // 1000  r1 = multiply r0, r0
    56'h24020000000000,  // 1001  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1002  r1 = square r0  +12
    56'h0982000000000f,  // 1003  r1 = move #0  +15
    56'h58020000001000,  // 1004  c1 = count 64
    56'h78000c00000002,  // 1005  sha2_begin c1  +2
    56'h780004a0000002,  // 1006  sha2_finish  +2
    56'h70000000000001,  // 1007  return  +1
    // _modulo_p
    56'h5000000002000b,  // 1008  loaded = load p  +11
    56'h00000000000000,  // 1009  nop
    56'h0a840000000000,  // 1010  r2 = move loaded
    56'h5000000002080b,  // 1011  loaded = load p_inverse  +11
    56'h00000000000000,  // 1012  nop
    56'h0a860000000001,  // 1013  r3 = move loaded  +1
    56'h2c001060000000,  // 1014  set_modulus r2, r3
    56'h5000000002100b,  // 1015  loaded = load p_r_squared  +11
    56'h00000000000000,  // 1016  nop
    56'h0a840000000000,  // 1017  r2 = move loaded
    56'h50000000021800,  // 1018  loaded = load p_top_bit
    56'h00000000000000,  // 1019  nop
    56'h0a860000000001,  // 1020  r3 = move loaded  +1
    56'h70000800000001,  // 1021  return  +1
    // given_point
    56'h5000000002000b,  // 1022  loaded = load p  +11
    56'h00000000000000   // 1023  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h0a820000000000,  // 1024  r1 = move loaded
    56'h5000000000134b,  // 1025  loaded = load operand0  +11
    56'h00000000000000,  // 1026  nop
    56'h0a880000000000,  // 1027  r4 = move loaded
    56'h5000000000164b,  // 1028  loaded = load operand1  +11
    56'h240a2160000000,  // 1029  r5 = multiply_short r4, r11
    56'h0a880000000000,  // 1030  r4 = move loaded
    56'h14142020000000,  // 1031  r10 = subtract r4, r1
    56'h240c2160000000,  // 1032  r6 = multiply_short r4, r11
    56'h5000000002400b,  // 1033  loaded = load a  +11
    56'h281028a0000000,  // 1034  r8 = square r5
    56'h0a8e0000000000,  // 1035  r7 = move loaded
    56'h281230c0000000,  // 1036  r9 = square r6
    56'h240e3960000000,  // 1037  r7 = multiply_short r7, r11
    56'h5000000002480b,  // 1038  loaded = load b  +11
    56'h34040140000000,  // 1039  f2 = test_negative r10
    56'h0a900000000000,  // 1040  r8 = move loaded
    56'h181040e0000000,  // 1041  r8 = add_modular r8, r7
    56'h24024160000000,  // 1042  r1 = multiply_short r8, r11
    56'h240840a0000000,  // 1043  r4 = multiply_short r8, r5
    56'h14022020000001,  // 1044  r1 = subtract r4, r1  +1
    56'h3402002000000a,  // 1045  f1 = test_negative r1  +10
    56'h18022020000001,  // 1046  r1 = add_modular r4, r1  +1
    56'h1c020920000001,  // 1047  r1 = subtract_modular r1, r9  +1
    56'h38060020000002,  // 1048  f3 = test_zero r1  +2
    56'h44041840000200,  // 1049  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1050  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1051  f1 = logic f1, f1, 3
    56'h680000020107c1,  // 1052  skip to 1055 unless f1  +1
    56'h740000000001c0,  // 1053  report 7
    56'h7c000000000000,  // 1054  halt
    56'h50000000026800,  // 1055  loaded = load checks_subgroup
    56'h00000000000000,  // 1056  nop
    56'h0a820000000001,  // 1057  r1 = move loaded  +1
    56'h38020020000002,  // 1058  f1 = test_zero r1  +2
    56'h440208200000c0,  // 1059  f1 = logic f1, f1, 3
    56'h68000002010e81,  // 1060  skip to 1082 unless f1  +1
    56'h5000000002200b,  // 1061  loaded = load n  +11
    56'h081000a0000000,  // 1062  r8 = move r5
    56'h0a820000000000,  // 1063  r1 = move loaded
    56'h50000000023800,  // 1064  loaded = load n_top_bit
    56'h5400002000378c,  // 1065  bits0 = store r1  +12
    56'h0a820000000000,  // 1066  r1 = move loaded
    56'h081200c0000000,  // 1067  r9 = move r6
    56'h15880800000500,  // 1068  r4 = subtract r1, #2
    56'h080e00e0000001,  // 1069  r7 = move r7  +1
    56'h6c000800015201,  // 1070  call _ladder  +1
    56'h08020140000000,  // 1071  r1 = move r10
    56'h380201a0000000,  // 1072  f1 = test_zero r13
    56'h1c020960000001,  // 1073  r1 = subtract_modular r1, r11  +1
    56'h38040020000000,  // 1074  f2 = test_zero r1
    56'h440208200000c1,  // 1075  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1076  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1077  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1078  f1 = logic f1, f1, 3
    56'h68000002010e81,  // 1079  skip to 1082 unless f1  +1
    56'h740000000001c0,  // 1080  report 7
    56'h7c000000000000,  // 1081  halt
    56'h080200a0000000,  // 1082  r1 = move r5
    56'h080800c0000001,  // 1083  r4 = move r6  +1
    56'h70001000000001,  // 1084  return  +1
    // multiple
    56'h08080080000001,  // 1085  r4 = move r4  +1
    56'h6c000800012cc1,  // 1086  call _recode_first  +1
    56'h44021000000300   // 1087  f1 = logic f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h44041800000300,  // 1088  f2 = logic f3, 12
    56'h6c00080000fc01,  // 1089  call _modulo_p  +1
    56'h5000000002400b,  // 1090  loaded = load a  +11
    56'h081002e0000000,  // 1091  r8 = move r23
    56'h0a840000000000,  // 1092  r2 = move loaded
    56'h50000000023800,  // 1093  loaded = load n_top_bit
    56'h240e1320000000,  // 1094  r7 = multiply_short r2, r25
    56'h0a880000000000,  // 1095  r4 = move loaded
    56'h0812030000000b,  // 1096  r9 = move r24  +11
    56'h6c000800015201,  // 1097  call _ladder  +1
    56'h08040140000000,  // 1098  r2 = move r10
    56'h08060180000000,  // 1099  r3 = move r12
    56'h080801a0000000,  // 1100  r4 = move r13
    56'h5c040340005f40,  // 1101  c2 = count_from r26, 381
    56'h18082080000001,  // 1102  r4 = add_modular r4, r4  +1
    56'h3000c880000000,  // 1103  divider = divide r25, r4
    56'h00000000000004,  // 1104  nop  +4
    56'h60001060011401,  // 1105  loop c2 to 1104  +1
    56'h00000000000000,  // 1106  nop
    56'h04080000000001,  // 1107  r4 = quotient divider  +1
    56'h18062080000000,  // 1108  r3 = add_modular r4, r4
    56'h24081880000000,  // 1109  r4 = multiply_short r3, r4
    56'h2806186000000d,  // 1110  r3 = square r3  +13
    56'h24041060000000,  // 1111  r2 = multiply_short r2, r3
    56'h2404206000000c,  // 1112  r2 = multiply_short r4, r3  +12
    56'h180412e0000000,  // 1113  r2 = add_modular r2, r23
    56'h08861304000000,  // 1114  r3 = move f2 ? r24 : r2
    56'h088412e4000000,  // 1115  r2 = move f2 ? r23 : r2
    56'h94080060000001,  // 1116  r4 = negate_modular r3  +1
    56'h08861882000001,  // 1117  r3 = move f1 ? r4 : r3  +1
    56'h70001000000001,  // 1118  return  +1
    // _digest_misfits
    56'h098000000004c1,  // 1119  r0 = move constant[19]  +1
    56'h2c000000000000,  // 1120  set_modulus r0, r0
    56'h09800000000240,  // 1121  r0 = move #1
    56'h40020000044800,  // 1122  f1 = test_bit operand5
    56'h09840000000380,  // 1123  r2 = move #256
    56'h40020000044840,  // 1124  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1125  r2 = move f1 ? r2 : r0
    56'h09840000000540,  // 1126  r2 = move #65536
    56'h24040040000000,  // 1127  r2 = multiply_short r0, r2
    56'h08860042000000,  // 1128  r3 = move f1 ? r2 : r0
    56'h40020000044880,  // 1129  f1 = test_bit operand5, 2
    56'h09840000000580,  // 1130  r2 = move constant[22]
    56'h400200000448c0,  // 1131  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1132  r4 = move f1 ? r2 : r0
    56'h098400000005c0,  // 1133  r2 = move constant[23]
    56'h40020000044900,  // 1134  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1135  r5 = move f1 ? r2 : r0
    56'h09840000000600,  // 1136  r2 = move constant[24]
    56'h40020000044940,  // 1137  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1138  r6 = move f1 ? r2 : r0  +1
    56'h09840000000640,  // 1139  r2 = move constant[25]
    56'h24001060000000,  // 1140  r0 = multiply_short r2, r3
    56'h08840042000000,  // 1141  r2 = move f1 ? r2 : r0
    56'h50000000002240,  // 1142  loaded = load operand5
    56'h09800000000281,  // 1143  r0 = move #48  +1
    56'h16860000000008,  // 1144  r3 = subtract r0, loaded  +8
    56'h24000080000000,  // 1145  r0 = multiply_short r0, r4
    56'h34020060000000,  // 1146  f1 = test_negative r3
    56'h50000000001f4b,  // 1147  loaded = load operand4  +11
    56'h240000a0000000,  // 1148  r0 = multiply_short r0, r5
    56'h0a86000000000c,  // 1149  r3 = move loaded  +12
    56'h240000c000000d,  // 1150  r0 = multiply_short r0, r6  +13
    56'h2400004000000d   // 1151  r0 = multiply_short r0, r2  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h14001800000001,  // 1152  r0 = subtract r3, r0  +1
    56'h34040000000002,  // 1153  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1154  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1155  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1156  return  +1
    // modulo_n
    56'h5000000002200b,  // 1157  loaded = load n  +11
    56'h00000000000000,  // 1158  nop
    56'h0a840000000000,  // 1159  r2 = move loaded
    56'h5000000002280b,  // 1160  loaded = load n_inverse  +11
    56'h00000000000000,  // 1161  nop
    56'h0a860000000001,  // 1162  r3 = move loaded  +1
    56'h2c001060000000,  // 1163  set_modulus r2, r3
    56'h5000000002300b,  // 1164  loaded = load n_r_squared  +11
    56'h00000000000000,  // 1165  nop
    56'h0aae0000000000,  // 1166  r23 = move loaded
    56'h50000000023800,  // 1167  loaded = load n_top_bit
    56'h00000000000000,  // 1168  nop
    56'h0ab00000000001,  // 1169  r24 = move loaded  +1
    56'h70000800000001,  // 1170  return  +1
    // cut_digest
    56'h50000000002240,  // 1171  loaded = load operand5
    56'h09840000000000,  // 1172  r2 = move #0
    56'h0a800000000000,  // 1173  r0 = move loaded
    56'h09800000000240,  // 1174  r0 = move #1
    56'h10000000000000,  // 1175  r0 = add r0, r0
    56'h24060180000000,  // 1176  r3 = multiply_short r0, r12
    56'h10000000000000,  // 1177  r0 = add r0, r0
    56'h08080040000000,  // 1178  r4 = move r2
    56'h10000000000001,  // 1179  r0 = add r0, r0  +1
    56'h14000060000001,  // 1180  r0 = subtract r0, r3  +1
    56'h15800000000501,  // 1181  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1182  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1183  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1184  r5 = move r3  +1
    56'h68000002012b41,  // 1185  skip to 1197 unless f1  +1
    56'h5c040000005fc0,  // 1186  c2 = count_from r0, 383
    56'h08000080000000,  // 1187  r0 = move r4
    56'h080c00a0000001,  // 1188  r6 = move r5  +1
    56'h4002100003e800,  // 1189  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1190  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1191  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1192  r6 = add_modular r6, r6
    56'h18003900000000,  // 1193  r0 = add_modular r7, r8
    56'h60001020012941,  // 1194  loop c2 to 1189  +1
    56'h08080000000000,  // 1195  r4 = move r0
    56'h080a00c0000001,  // 1196  r5 = move r6  +1
    56'h50000000001f4b,  // 1197  loaded = load operand4  +11
    56'h080400a0000000,  // 1198  r2 = move r5
    56'h0a800000000001,  // 1199  r0 = move loaded  +1
    56'h2400018000000d,  // 1200  r0 = multiply_short r0, r12  +13
    56'h1c000080000001,  // 1201  r0 = subtract_modular r0, r4  +1
    56'h70000800000001,  // 1202  return  +1
    // _recode_first
    56'h5000000002200b,  // 1203  loaded = load n  +11
    56'h00000000000000,  // 1204  nop
    56'h0a8a0000000001,  // 1205  r5 = move loaded  +1
    56'h2c0028a0000000,  // 1206  set_modulus r5, r5
    56'h940a0080000001,  // 1207  r5 = negate_modular r4  +1
    56'h140c2880000001,  // 1208  r6 = subtract r5, r4  +1
    56'h340400c0000002,  // 1209  f2 = test_negative r6  +2
    56'h088820a4000000,  // 1210  r4 = move f2 ? r5 : r4
    56'h5000000002600b,  // 1211  loaded = load n_shortfall  +11
    56'h15882000000240,  // 1212  r4 = subtract r4, #1
    56'h1e882000000000,  // 1213  r4 = subtract_modular r4, loaded
    56'h38060080000000,  // 1214  f3 = test_zero r4
    56'h10082080000001   // 1215  r4 = add r4, r4  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h5400008000378c,  // 1216  bits0 = store r4  +12
    56'h00000000000001,  // 1217  nop  +1
    56'h70000800000001,  // 1218  return  +1
    // _recode_second
    56'h5000000002200b,  // 1219  loaded = load n  +11
    56'h00000000000000,  // 1220  nop
    56'h0a800000000001,  // 1221  r0 = move loaded  +1
    56'h2c000000000000,  // 1222  set_modulus r0, r0
    56'h94000080000001,  // 1223  r0 = negate_modular r4  +1
    56'h14020080000001,  // 1224  r1 = subtract r0, r4  +1
    56'h34080020000002,  // 1225  f4 = test_negative r1  +2
    56'h08802008000000,  // 1226  r0 = move f4 ? r0 : r4
    56'h5000000002600b,  // 1227  loaded = load n_shortfall  +11
    56'h15800000000240,  // 1228  r0 = subtract r0, #1
    56'h1e800000000000,  // 1229  r0 = subtract_modular r0, loaded
    56'h380a0000000000,  // 1230  f5 = test_zero r0
    56'h10000000000001,  // 1231  r0 = add r0, r0  +1
    56'h54000000003acc,  // 1232  bits1 = store r0  +12
    56'h00000000000001,  // 1233  nop  +1
    56'h70000800000001,  // 1234  return  +1
    // ladder_start
    56'h18004920000000,  // 1235  r0 = add_modular r9, r9
    56'h28024100000000,  // 1236  r1 = square r8
    56'h28060000000000,  // 1237  r3 = square r0
    56'h0988000000000b,  // 1238  r4 = move #0  +11
    56'h18040820000000,  // 1239  r2 = add_modular r1, r1
    56'h24024060000000,  // 1240  r1 = multiply_short r8, r3
    56'h18021020000000,  // 1241  r1 = add_modular r2, r1
    56'h28041860000000,  // 1242  r2 = square r3
    56'h180208e0000001,  // 1243  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 1244  r3 = square r1
    56'h180a082000000c,  // 1245  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1246  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1247  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1248  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1249  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1250  r5 = square r1  +12
    56'h18061840000001,  // 1251  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 1252  return  +1
    // _affine
    56'h18005960000000,  // 1253  r0 = add_modular r11, r11
    56'h5c020140005f40,  // 1254  c1 = count_from r10, 381
    56'h30001000000001,  // 1255  divider = divide r2, r0  +1
    56'h00000000000004,  // 1256  nop  +4
    56'h60000860013a01,  // 1257  loop c1 to 1256  +1
    56'h00000000000000,  // 1258  nop
    56'h04000000000001,  // 1259  r0 = quotient divider  +1
    56'h18000000000000,  // 1260  r0 = add_modular r0, r0
    56'h24023800000000,  // 1261  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 1262  r0 = square r0  +13
    56'h24003000000000,  // 1263  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 1264  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 1265  r0 = add_modular r0, r12
    56'h088201a6000000,  // 1266  r1 = move f3 ? r13 : r0
    56'h08800186000000,  // 1267  r0 = move f3 ? r12 : r0
    56'h94040020000001,  // 1268  r2 = negate_modular r1  +1
    56'h08820844000001,  // 1269  r1 = move f2 ? r2 : r1  +1
    56'h70000800000001,  // 1270  return  +1
    // begin_chosen
    56'h50000000002280,  // 1271  loaded = load operand6
    56'h00000000000000,  // 1272  nop
    56'h0a800000000001,  // 1273  r0 = move loaded  +1
    56'h15840000000680,  // 1274  r2 = subtract r0, #32
    56'h15840000000280,  // 1275  r2 = subtract r0, #48
    56'h38020040000000,  // 1276  f1 = test_zero r2
    56'h38040040000000,  // 1277  f2 = test_zero r2
    56'h15800000000301,  // 1278  r0 = subtract r0, #64  +1
    56'h44020840000380   // 1279  f1 = logic f1, f2, 14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h38040000000002,  // 1280  f2 = test_zero r0  +2
    56'h44020840000380,  // 1281  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1282  f1 = logic f1, f1, 3
    56'h68000002014181,  // 1283  skip to 1286 unless f1  +1
    56'h74000000000200,  // 1284  report 8
    56'h7c000000000000,  // 1285  halt
    56'h50000000002280,  // 1286  loaded = load operand6
    56'h00000000000000,  // 1287  nop
    56'h5e820000001002,  // 1288  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1289  sha2_begin c1  +2
    56'h70000800000001,  // 1290  return  +1
    // shifted_right
    56'h1580e000000240,  // 1291  r0 = subtract r28, #1
    56'h080203a0000000,  // 1292  r1 = move r29
    56'h34020000000002,  // 1293  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1294  f1 = logic f1, f1, 3
    56'h68000002014781,  // 1295  skip to 1310 unless f1  +1
    56'h098400000004c1,  // 1296  r2 = move constant[19]  +1
    56'h2c001040000000,  // 1297  set_modulus r2, r2
    56'h5c040000005fc0,  // 1298  c2 = count_from r0, 383
    56'h08000020000001,  // 1299  r0 = move r1  +1
    56'h00000000000000,  // 1300  nop
    56'h09840000000000,  // 1301  r2 = move #0
    56'h3c020000000000,  // 1302  f1 = test_odd r0
    56'h09860000000241,  // 1303  r3 = move #1  +1
    56'h08841062000001,  // 1304  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1305  r2 = subtract_modular r0, r2  +1
    56'h258010000006c9,  // 1306  r0 = multiply_short r2, constant[27]  +9
    56'h60001020014501,  // 1307  loop c2 to 1300  +1
    56'h00000000000001,  // 1308  nop  +1
    56'h08020000000001,  // 1309  r1 = move r0  +1
    56'h083c0020000001,  // 1310  r30 = move r1  +1
    56'h70000800000001,  // 1311  return  +1
    // _begin_mac
    56'h58040000001000,  // 1312  c2 = count 64
    56'h78001460011102,  // 1313  sha2_inner_key c2, mac_key  +2
    56'h50000000002280,  // 1314  loaded = load operand6
    56'h00000000000000,  // 1315  nop
    56'h5e840000001002,  // 1316  c2 = count_from loaded, 64  +2
    56'h78001420012102,  // 1317  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1318  return  +1
    // _update_key
    56'h58040000001000,  // 1319  c2 = count 64
    56'h780014a0017902,  // 1320  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1321  c2 = count 64
    56'h78001480011102,  // 1322  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 1323  loaded = load operand6
    56'h00000000000000,  // 1324  nop
    56'h5e840000001002,  // 1325  c2 = count_from loaded, 64  +2
    56'h78001420017902,  // 1326  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1327  c2 = count 64
    56'h780014a0011102,  // 1328  mac_key = sha2_finish c2  +2
    56'h6c001800014cc1,  // 1329  call _update_value  +1
    56'h70001000000001,  // 1330  return  +1
    // _update_value
    56'h6c000800014801,  // 1331  call _begin_mac  +1
    56'h58040000001000,  // 1332  c2 = count 64
    56'h780014a0017902,  // 1333  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1334  c2 = count 64
    56'h78001480011102,  // 1335  sha2_outer_key c2, mac_key  +2
    56'h50000000002280,  // 1336  loaded = load operand6
    56'h00000000000000,  // 1337  nop
    56'h5e840000001002,  // 1338  c2 = count_from loaded, 64  +2
    56'h78001420017902,  // 1339  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1340  c2 = count 64
    56'h780014a0012102,  // 1341  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1342  return  +1
    // reject
    56'h50000000002280   // 1343  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h00000000000000,  // 1344  nop
    56'h5e840000001002,  // 1345  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1346  sha2_begin c2  +2
    56'h6c000800014801,  // 1347  call _begin_mac  +1
    56'h58040000000040,  // 1348  c2 = count 1
    56'h78001420011002,  // 1349  sha2_absorb c2, separators  +2
    56'h6c0010000149c1,  // 1350  call _update_key  +1
    56'h70002000000001,  // 1351  return  +1
    // _ladder
    56'h34060080000000,  // 1352  f3 = test_negative r4
    56'h18124920000000,  // 1353  r9 = add_modular r9, r9
    56'h28144100000000,  // 1354  r10 = square r8
    56'h440618600000c0,  // 1355  f3 = logic f3, f3, 3
    56'h09980000000000,  // 1356  r12 = move #0
    56'h2814492000000a,  // 1357  r10 = square r9  +10
    56'h18165140000001,  // 1358  r11 = add_modular r10, r10  +1
    56'h18105940000000,  // 1359  r8 = add_modular r11, r10
    56'h240e4140000000,  // 1360  r7 = multiply_short r8, r10
    56'h180e40e0000000,  // 1361  r7 = add_modular r8, r7
    56'h28105140000000,  // 1362  r8 = square r10
    56'h281438e0000000,  // 1363  r10 = square r7
    56'h181638e000000c,  // 1364  r11 = add_modular r7, r7  +12
    56'h1c1450e0000001,  // 1365  r10 = subtract_modular r10, r7  +1
    56'h1c1450e0000001,  // 1366  r10 = subtract_modular r10, r7  +1
    56'h1c0e50e0000001,  // 1367  r7 = subtract_modular r10, r7  +1
    56'h241458e0000000,  // 1368  r10 = multiply_short r11, r7
    56'h281638e000000c,  // 1369  r11 = square r7  +12
    56'h18145100000001,  // 1370  r10 = add_modular r10, r8  +1
    56'h68000006016241,  // 1371  skip to 1417 unless f3  +1
    56'h440600000003c0,  // 1372  f3 = logic 15
    56'h5c040080005fc0,  // 1373  c2 = count_from r4, 383
    56'h08080180000000,  // 1374  r4 = move r12
    56'h081a00e0000000,  // 1375  r13 = move r7
    56'h081c0100000000,  // 1376  r14 = move r8
    56'h081e0140000000,  // 1377  r15 = move r10
    56'h08200160000000,  // 1378  r16 = move r11
    56'h08220120000001,  // 1379  r17 = move r9  +1
    56'h4008100006f042,  // 1380  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1381  f5 = logic f4, f3, 6
    56'h08a471ea000000,  // 1382  r18 = move f5 ? r15 : r14
    56'h08a879ca000000,  // 1383  r20 = move f5 ? r14 : r15
    56'h08a421aa000000,  // 1384  r18 = move f5 ? r13 : r4
    56'h242a9280000000,  // 1385  r21 = multiply_short r18, r20
    56'h08a6688a000000,  // 1386  r19 = move f5 ? r4 : r13
    56'h24249200000000,  // 1387  r18 = multiply_short r18, r16
    56'h24249a00000000,  // 1388  r18 = multiply_short r19, r16
    56'h1c269260000000,  // 1389  r19 = subtract_modular r18, r19
    56'h2828a280000000,  // 1390  r20 = square r20
    56'h44062000000307,  // 1391  f3 = logic f4, 12  +7
    56'h24248a80000001,  // 1392  r18 = multiply_short r17, r20  +1
    56'h1c2c92a0000001,  // 1393  r22 = subtract_modular r18, r21  +1
    56'h1c2c92a0000000,  // 1394  r22 = subtract_modular r18, r21
    56'h2424a2c0000000,  // 1395  r18 = multiply_short r20, r22
    56'h242692c0000000,  // 1396  r19 = multiply_short r18, r22
    56'h2426b2a0000000,  // 1397  r19 = multiply_short r22, r21
    56'h1824b240000001,  // 1398  r18 = add_modular r22, r18  +1
    56'h1c2c9280000001,  // 1399  r22 = subtract_modular r18, r20  +1
    56'h2408a2a0000004,  // 1400  r4 = multiply_short r20, r21  +4
    56'h24229260000002,  // 1401  r17 = multiply_short r18, r19  +2
    56'h18249a40000000,  // 1402  r18 = add_modular r19, r18
    56'h18269a40000000,  // 1403  r19 = add_modular r19, r18
    56'h2424b240000000,  // 1404  r18 = multiply_short r22, r18
    56'h241c9a80000000,  // 1405  r14 = multiply_short r19, r20
    56'h28209240000001,  // 1406  r16 = square r18  +1
    56'h181a224000000a   // 1407  r13 = add_modular r4, r18  +10
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [783:0] Instructions22 = {
    56'h181e91c0000000,  // 1408  r15 = add_modular r18, r14
    56'h60001020015901,  // 1409  loop c2 to 1380  +1
    56'h440618600000c0,  // 1410  f3 = logic f3, f3, 3
    56'h089821a6000000,  // 1411  r12 = move f3 ? r13 : r4
    56'h088e6886000000,  // 1412  r7 = move f3 ? r4 : r13
    56'h089071e6000000,  // 1413  r8 = move f3 ? r15 : r14
    56'h089479c6000000,  // 1414  r10 = move f3 ? r14 : r15
    56'h08160200000000,  // 1415  r11 = move r16
    56'h08120220000001,  // 1416  r9 = move r17  +1
    56'h08140180000000,  // 1417  r10 = move r12
    56'h081600e0000000,  // 1418  r11 = move r7
    56'h08180100000000,  // 1419  r12 = move r8
    56'h081a0120000001,  // 1420  r13 = move r9  +1
    56'h70000800000001   // 1421  return  +1
  };
  karat_rom_page #(.Width(56), .Words(14), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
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
