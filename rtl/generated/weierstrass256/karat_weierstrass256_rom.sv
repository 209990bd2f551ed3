// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass256 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass256_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [257:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[32];
  assign instruction_o = instruction_pages[address_i[10:6]];
  assign instruction_pages[22] = '0;
  assign instruction_pages[23] = '0;
  assign instruction_pages[24] = '0;
  assign instruction_pages[25] = '0;
  assign instruction_pages[26] = '0;
  assign instruction_pages[27] = '0;
  assign instruction_pages[28] = '0;
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  wire [257:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h64000000003a41,  //    0  jump zeroize  +1
    56'h64000000003981,  //    1  jump abort  +1
    56'h64000000003d41,  //    2  jump erase  +1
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
    56'h64000000003681,  //   14  jump entropy_test  +1
    56'h64000000003781,  //   15  jump ecdh_public  +1
    56'h64000000003801,  //   16  jump ecdsa_public  +1
    56'h64000000003881,  //   17  jump ecdh_generate  +1
    56'h64000000003901,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c001800003e41,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c0000000047c1,  //   21  call given_digest  +1
    56'h6c000000004b01,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h50000000000007,  //   24  loaded = load nonce  +7
    56'h09800000000000,  //   25  r0 = move #0
    56'h0a820000000000,  //   26  r1 = move loaded
    56'h54000000000007,  //   27  nonce = store r0  +7
    56'h08000020000001,  //   28  r0 = move r1  +1
    56'h6c000800005881,  //   29  call _require_scalar  +1
    56'h6c0000000047c1,  //   30  call given_digest  +1
    56'h08020020000001,  //   31  r1 = move r1  +1
    56'h6c001800005b81,  //   32  call _sign  +1
    56'h44020800000300,  //   33  f1 = logic f1, 12
    56'h440208200000c0,  //   34  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   35  report f1, 7
    56'h7c000000000000,  //   36  halt
    // ecdsa_verify
    56'h740000000001c0,  //   37  report 7
    56'h6c0000000047c1,  //   38  call given_digest  +1
    56'h6c000000006981,  //   39  call verify  +1
    56'h7c000000000000,  //   40  halt
    // hash
    56'h6c00000000a4c1,  //   41  call absorb_message  +1
    56'h09800000000000,  //   42  r0 = move #0
    56'h09820000000000,  //   43  r1 = move #0
    56'h540000000020c7,  //   44  whole_digest = store r0  +7
    56'h58020000001000,  //   45  c1 = count 64
    56'h540000200022c7,  //   46  whole_digest = store r1, 8  +7
    56'h00000000000001,  //   47  nop  +1
    56'h78000ca0008302,  //   48  whole_digest = sha2_finish c1  +2
    56'h500000000020c7,  //   49  loaded = load whole_digest  +7
    56'h00000000000000,  //   50  nop
    56'h0a800000000001,  //   51  r0 = move loaded  +1
    56'h54000000001cc7,  //   52  result0 = store r0  +7
    56'h500000000022c7,  //   53  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //   54  nop
    56'h0a800000000001,  //   55  r0 = move loaded  +1
    56'h54000000001ec7,  //   56  result1 = store r0  +7
    56'h00000000000001,  //   57  nop  +1
    56'h74000060000040,  //   58  report 1
    56'h7c000000000000,  //   59  halt
    // ecdsa_sign_deterministic
    56'h6c0000000047c1,  //   60  call given_digest  +1
    56'h6c00000000a901,  //   61  call sign_deterministically  +1
    56'h7c000000000000,  //   62  halt
    // ecdsa_sign_message
    56'h6c00100000c281   //   63  call hashed_message  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h6c000000004b01,  //   64  call sign  +1
    56'h7c000000000000,  //   65  halt
    // ecdsa_sign_message_with_nonce
    56'h50000000000007,  //   66  loaded = load nonce  +7
    56'h09800000000000,  //   67  r0 = move #0
    56'h0a820000000000,  //   68  r1 = move loaded
    56'h54000000000007,  //   69  nonce = store r0  +7
    56'h08000020000001,  //   70  r0 = move r1  +1
    56'h6c000800005881,  //   71  call _require_scalar  +1
    56'h6c00100000c281,  //   72  call hashed_message  +1
    56'h08020020000001,  //   73  r1 = move r1  +1
    56'h6c001800005b81,  //   74  call _sign  +1
    56'h44020800000300,  //   75  f1 = logic f1, 12
    56'h440208200000c0,  //   76  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   77  report f1, 7
    56'h7c000000000000,  //   78  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100000c281,  //   79  call hashed_message  +1
    56'h6c00000000a901,  //   80  call sign_deterministically  +1
    56'h7c000000000000,  //   81  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //   82  report 7
    56'h6c00100000c281,  //   83  call hashed_message  +1
    56'h6c000000006981,  //   84  call verify  +1
    56'h7c000000000000,  //   85  halt
    // curve_identify
    56'h58020000000800,  //   86  c1 = count 32
    56'h78000c00000002,  //   87  sha2_begin c1  +2
    56'h50000000010007,  //   88  loaded = load p  +7
    56'h58020000000800,  //   89  c1 = count 32
    56'h0a800000000001,  //   90  r0 = move loaded  +1
    56'h540000000024c7,  //   91  curve_value = store r0  +7
    56'h00000000000001,  //   92  nop  +1
    56'h78000c20009302,  //   93  sha2_absorb c1, curve_value  +2
    56'h50000000010807,  //   94  loaded = load p_inverse  +7
    56'h58020000000800,  //   95  c1 = count 32
    56'h0a800000000001,  //   96  r0 = move loaded  +1
    56'h540000000024c7,  //   97  curve_value = store r0  +7
    56'h00000000000001,  //   98  nop  +1
    56'h78000c20009302,  //   99  sha2_absorb c1, curve_value  +2
    56'h50000000011007,  //  100  loaded = load p_r_squared  +7
    56'h58020000000800,  //  101  c1 = count 32
    56'h0a800000000001,  //  102  r0 = move loaded  +1
    56'h540000000024c7,  //  103  curve_value = store r0  +7
    56'h00000000000001,  //  104  nop  +1
    56'h78000c20009302,  //  105  sha2_absorb c1, curve_value  +2
    56'h50000000011800,  //  106  loaded = load p_top_bit
    56'h58020000000800,  //  107  c1 = count 32
    56'h0a800000000001,  //  108  r0 = move loaded  +1
    56'h540000000024c7,  //  109  curve_value = store r0  +7
    56'h00000000000001,  //  110  nop  +1
    56'h78000c20009302,  //  111  sha2_absorb c1, curve_value  +2
    56'h50000000012007,  //  112  loaded = load n  +7
    56'h58020000000800,  //  113  c1 = count 32
    56'h0a800000000001,  //  114  r0 = move loaded  +1
    56'h540000000024c7,  //  115  curve_value = store r0  +7
    56'h00000000000001,  //  116  nop  +1
    56'h78000c20009302,  //  117  sha2_absorb c1, curve_value  +2
    56'h50000000012807,  //  118  loaded = load n_inverse  +7
    56'h58020000000800,  //  119  c1 = count 32
    56'h0a800000000001,  //  120  r0 = move loaded  +1
    56'h540000000024c7,  //  121  curve_value = store r0  +7
    56'h00000000000001,  //  122  nop  +1
    56'h78000c20009302,  //  123  sha2_absorb c1, curve_value  +2
    56'h50000000013007,  //  124  loaded = load n_r_squared  +7
    56'h58020000000800,  //  125  c1 = count 32
    56'h0a800000000001,  //  126  r0 = move loaded  +1
    56'h540000000024c7   //  127  curve_value = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h00000000000001,  //  128  nop  +1
    56'h78000c20009302,  //  129  sha2_absorb c1, curve_value  +2
    56'h50000000013800,  //  130  loaded = load n_top_bit
    56'h58020000000800,  //  131  c1 = count 32
    56'h0a800000000001,  //  132  r0 = move loaded  +1
    56'h540000000024c7,  //  133  curve_value = store r0  +7
    56'h00000000000001,  //  134  nop  +1
    56'h78000c20009302,  //  135  sha2_absorb c1, curve_value  +2
    56'h50000000014007,  //  136  loaded = load a  +7
    56'h58020000000800,  //  137  c1 = count 32
    56'h0a800000000001,  //  138  r0 = move loaded  +1
    56'h540000000024c7,  //  139  curve_value = store r0  +7
    56'h00000000000001,  //  140  nop  +1
    56'h78000c20009302,  //  141  sha2_absorb c1, curve_value  +2
    56'h50000000014807,  //  142  loaded = load b  +7
    56'h58020000000800,  //  143  c1 = count 32
    56'h0a800000000001,  //  144  r0 = move loaded  +1
    56'h540000000024c7,  //  145  curve_value = store r0  +7
    56'h00000000000001,  //  146  nop  +1
    56'h78000c20009302,  //  147  sha2_absorb c1, curve_value  +2
    56'h50000000015007,  //  148  loaded = load gx  +7
    56'h58020000000800,  //  149  c1 = count 32
    56'h0a800000000001,  //  150  r0 = move loaded  +1
    56'h540000000024c7,  //  151  curve_value = store r0  +7
    56'h00000000000001,  //  152  nop  +1
    56'h78000c20009302,  //  153  sha2_absorb c1, curve_value  +2
    56'h50000000015807,  //  154  loaded = load gy  +7
    56'h58020000000800,  //  155  c1 = count 32
    56'h0a800000000001,  //  156  r0 = move loaded  +1
    56'h540000000024c7,  //  157  curve_value = store r0  +7
    56'h00000000000001,  //  158  nop  +1
    56'h78000c20009302,  //  159  sha2_absorb c1, curve_value  +2
    56'h50000000016007,  //  160  loaded = load n_shortfall  +7
    56'h58020000000800,  //  161  c1 = count 32
    56'h0a800000000001,  //  162  r0 = move loaded  +1
    56'h540000000024c7,  //  163  curve_value = store r0  +7
    56'h00000000000001,  //  164  nop  +1
    56'h78000c20009302,  //  165  sha2_absorb c1, curve_value  +2
    56'h50000000016800,  //  166  loaded = load checks_subgroup
    56'h58020000000800,  //  167  c1 = count 32
    56'h0a800000000001,  //  168  r0 = move loaded  +1
    56'h540000000024c7,  //  169  curve_value = store r0  +7
    56'h00000000000001,  //  170  nop  +1
    56'h78000c20009302,  //  171  sha2_absorb c1, curve_value  +2
    56'h58020000000800,  //  172  c1 = count 32
    56'h78000ca0009b02,  //  173  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  174  report 20
    56'h500000000026c7,  //  175  loaded = load curve_digest  +7
    56'h00000000000000,  //  176  nop
    56'h0a800000000001,  //  177  r0 = move loaded  +1
    56'h15800000000041,  //  178  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  179  f1 = test_zero r0  +2
    56'h44020820000300,  //  180  f1 = logic f1, f1, 12
    56'h74000002004040,  //  181  report f1, 257
    56'h500000000026c7,  //  182  loaded = load curve_digest  +7
    56'h00000000000000,  //  183  nop
    56'h0a800000000001,  //  184  r0 = move loaded  +1
    56'h15800000000081,  //  185  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  186  f1 = test_zero r0  +2
    56'h44020820000300,  //  187  f1 = logic f1, f1, 12
    56'h74000002008040,  //  188  report f1, 513
    56'h500000000026c7,  //  189  loaded = load curve_digest  +7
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
    56'h500000000026c7,  //  196  loaded = load curve_digest  +7
    56'h00000000000000,  //  197  nop
    56'h0a800000000001,  //  198  r0 = move loaded  +1
    56'h15800000000101,  //  199  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  200  f1 = test_zero r0  +2
    56'h44020820000300,  //  201  f1 = logic f1, f1, 12
    56'h74000002018040,  //  202  report f1, 1537
    56'h500000000026c7,  //  203  loaded = load curve_digest  +7
    56'h00000000000000,  //  204  nop
    56'h0a800000000001,  //  205  r0 = move loaded  +1
    56'h15800000000141,  //  206  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  207  f1 = test_zero r0  +2
    56'h44020820000300,  //  208  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  209  report f1, 1793
    56'h500000000026c7,  //  210  loaded = load curve_digest  +7
    56'h00000000000000,  //  211  nop
    56'h0a800000000001,  //  212  r0 = move loaded  +1
    56'h15800000000181,  //  213  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  214  f1 = test_zero r0  +2
    56'h44020820000300,  //  215  f1 = logic f1, f1, 12
    56'h74000002020040,  //  216  report f1, 2049
    56'h7c000000000000,  //  217  halt
    // entropy_test
    56'h58020000000100,  //  218  c1 = count 4
    56'h78000a4000a302,  //  219  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  220  report 1
    56'h7c000000000000,  //  221  halt
    // ecdh_public
    56'h6c00200000c741,  //  222  call _multiply_generator  +1
    56'h7c000000000000,  //  223  halt
    // ecdsa_public
    56'h6c00200000c741,  //  224  call _multiply_generator  +1
    56'h7c000000000000,  //  225  halt
    // ecdh_generate
    56'h6c00000000ca01,  //  226  call _generate_on_curve  +1
    56'h7c000000000000,  //  227  halt
    // ecdsa_generate
    56'h6c00000000ca01,  //  228  call _generate_on_curve  +1
    56'h7c000000000000,  //  229  halt
    // abort
    56'h6c00000000d981,  //  230  call clear_working_values  +1
    56'h74000000000140,  //  231  report 5
    56'h7c000000000000,  //  232  halt
    // zeroize
    56'h6c00000000d981,  //  233  call clear_working_values  +1
    56'h54000000001247,  //  234  operand0 = store r0  +7
    56'h54000000001447,  //  235  operand1 = store r0  +7
    56'h54000000001647,  //  236  operand2 = store r0  +7
    56'h54000000001847,  //  237  operand3 = store r0  +7
    56'h54000000001a47,  //  238  operand4 = store r0  +7
    56'h54000000001c40,  //  239  operand5 = store r0
    56'h54000000001c80,  //  240  operand6 = store r0
    56'h54000000005407,  //  241  key = store r0  +7
    56'h00000000000001,  //  242  nop  +1
    56'h74000000000180,  //  243  report 6
    56'h7c000000000000,  //  244  halt
    // erase
    56'h09800000000001,  //  245  r0 = move #0  +1
    56'h54000000005407,  //  246  key = store r0  +7
    56'h00000000000001,  //  247  nop  +1
    56'h7c000000000000,  //  248  halt
    // point_mul
    56'h50000000005407,  //  249  loaded = load key  +7
    56'h00000000000000,  //  250  nop
    56'h0a800000000000,  //  251  r0 = move loaded
    56'h50000000012007,  //  252  loaded = load n  +7
    56'h00000000000000,  //  253  nop
    56'h16820000000001,  //  254  r1 = subtract r0, loaded  +1
    56'h34020020000002   //  255  f1 = test_negative r1  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h44020820000300,  //  256  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  257  f1 = logic f1, f1, 3
    56'h68000002004141,  //  258  skip to 261 unless f1  +1
    56'h740000000001c0,  //  259  report 7
    56'h7c000000000000,  //  260  halt
    56'h6c00080000f4c1,  //  261  call _modulo_p  +1
    56'h08040040000000,  //  262  r2 = move r2
    56'h08060060000000,  //  263  r3 = move r3
    56'h08100040000001,  //  264  r8 = move r2  +1
    56'h6c00100000f841,  //  265  call given_point  +1
    56'h082e0020000000,  //  266  r23 = move r1
    56'h08300080000000,  //  267  r24 = move r4
    56'h08320040000000,  //  268  r25 = move r2
    56'h08340060000000,  //  269  r26 = move r3
    56'h08080000000001,  //  270  r4 = move r0  +1
    56'h6c001000010801,  //  271  call multiple  +1
    56'h08020040000000,  //  272  r1 = move r2
    56'h08020060000000,  //  273  r1 = move r3
    56'h258008000001c0,  //  274  r0 = multiply_short r1, #1
    56'h258008000001c0,  //  275  r0 = multiply_short r1, #1
    56'h38020000000002,  //  276  f1 = test_zero r0  +2
    56'h44020820000300,  //  277  f1 = logic f1, f1, 12
    56'h440408200000c7,  //  278  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //  279  r0 = move r0
    56'h08020000000000,  //  280  r1 = move r0
    56'h54000000001cc7,  //  281  result0 = store r0  +7
    56'h54000020001ec7,  //  282  result1 = store r1  +7
    56'h00000000000001,  //  283  nop  +1
    56'h74000064000040,  //  284  report f2, 1
    56'h74000002000280,  //  285  report f1, 10
    56'h70001800000001,  //  286  return  +1
    // given_digest
    56'h50000000001c40,  //  287  loaded = load operand5
    56'h00000000000000,  //  288  nop
    56'h0a800000000001,  //  289  r0 = move loaded  +1
    56'h15800000000201,  //  290  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  291  f1 = test_zero r0  +2
    56'h440208200000c0,  //  292  f1 = logic f1, f1, 3
    56'h68000002004ac1,  //  293  skip to 299 unless f1  +1
    56'h6c000800011081,  //  294  call _digest_misfits  +1
    56'h44020800000300,  //  295  f1 = logic f1, 12
    56'h68000002004ac1,  //  296  skip to 299 unless f1  +1
    56'h74000000000200,  //  297  report 8
    56'h7c000000000000,  //  298  halt
    56'h70000000000001,  //  299  return  +1
    // sign
    56'h50000000012007,  //  300  loaded = load n  +7
    56'h58020000000800,  //  301  c1 = count 32
    56'h0a800000000001,  //  302  r0 = move loaded  +1
    56'h54000000002907,  //  303  hedged_n = store r0  +7
    56'h50000000015007,  //  304  loaded = load gx  +7
    56'h00000000000000,  //  305  nop
    56'h0a800000000001,  //  306  r0 = move loaded  +1
    56'h54000000002b07,  //  307  hedged_gx = store r0  +7
    56'h00000000000001,  //  308  nop  +1
    56'h78000a0000b402,  //  309  noise = entropy c1  +2
    56'h58020000001000,  //  310  c1 = count 64
    56'h78000c00000002,  //  311  sha2_begin c1  +2
    56'h58020000000800,  //  312  c1 = count 32
    56'h78000c2000b402,  //  313  sha2_absorb c1, noise  +2
    56'h58020000000800,  //  314  c1 = count 32
    56'h78000c20015002,  //  315  sha2_absorb c1, key  +2
    56'h58020000000100,  //  316  c1 = count 4
    56'h78000c20007102,  //  317  sha2_absorb c1, operand5  +2
    56'h58020000000800,  //  318  c1 = count 32
    56'h78000c20006902   //  319  sha2_absorb c1, operand4  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h58020000000800,  //  320  c1 = count 32
    56'h78000c2000a402,  //  321  sha2_absorb c1, hedged_n  +2
    56'h58020000000800,  //  322  c1 = count 32
    56'h78000c2000ac02,  //  323  sha2_absorb c1, hedged_gx  +2
    56'h58020000000a00,  //  324  c1 = count 40
    56'h78000ca000bc02,  //  325  drawn_nonce = sha2_finish c1  +2
    56'h09800000000000,  //  326  r0 = move #0
    56'h098200000001c1,  //  327  r1 = move #1  +1
    56'h6c000800011941,  //  328  call modulo_n  +1
    56'h94040020000001,  //  329  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  330  set_modulus r2, r0
    56'h50000000013800,  //  331  loaded = load n_top_bit
    56'h09840000000240,  //  332  r2 = move #63
    56'h0a860000000001,  //  333  r3 = move loaded  +1
    56'h11861800000280,  //  334  r3 = add r3, #64
    56'h158818000002c1,  //  335  r4 = subtract r3, #255  +1
    56'h38020080000000,  //  336  f1 = test_zero r4
    56'h50000000002f87,  //  337  loaded = load drawn_nonce, 2  +7
    56'h5c821842004fc0,  //  338  c1 = count_from f1 ? r2 : r3, 319
    56'h0a840000000001,  //  339  r2 = move loaded  +1
    56'h08840042000001,  //  340  r2 = move f1 ? r2 : r0  +1
    56'h18081000000001,  //  341  r4 = add_modular r2, r0  +1
    56'h4002080005e000,  //  342  f1 = test_bit c1, drawn_nonce
    56'h18042080000001,  //  343  r2 = add_modular r4, r4  +1
    56'h08860022000001,  //  344  r3 = move f1 ? r1 : r0  +1
    56'h18081060000000,  //  345  r4 = add_modular r2, r3
    56'h60000820005581,  //  346  loop c1 to 342  +1
    56'h6c000800011941,  //  347  call modulo_n  +1
    56'h18022020000001,  //  348  r1 = add_modular r4, r1  +1
    56'h6c001800005b81,  //  349  call _sign  +1
    56'h44020800000300,  //  350  f1 = logic f1, 12
    56'h440208200000c0,  //  351  f1 = logic f1, f1, 3
    56'h74000002000380,  //  352  report f1, 14
    56'h70000000000001,  //  353  return  +1
    // _require_scalar
    56'h50000000012007,  //  354  loaded = load n  +7
    56'h38020000000000,  //  355  f1 = test_zero r0
    56'h16800000000001,  //  356  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  357  f2 = test_negative r0
    56'h440208200000c1,  //  358  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  359  f1 = logic f2, f1, 8
    56'h44020820000300,  //  360  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  361  f1 = logic f1, f1, 3
    56'h68000002005b41,  //  362  skip to 365 unless f1  +1
    56'h740000000001c0,  //  363  report 7
    56'h7c000000000000,  //  364  halt
    56'h70000800000001,  //  365  return  +1
    // _sign
    56'h50000000005407,  //  366  loaded = load key  +7
    56'h00000000000000,  //  367  nop
    56'h0ab60000000001,  //  368  r27 = move loaded  +1
    56'h08000360000001,  //  369  r0 = move r27  +1
    56'h6c000800005881,  //  370  call _require_scalar  +1
    56'h6c00080000f4c1,  //  371  call _modulo_p  +1
    56'h08320040000000,  //  372  r25 = move r2
    56'h08340060000000,  //  373  r26 = move r3
    56'h50000000015007,  //  374  loaded = load gx  +7
    56'h08080020000000,  //  375  r4 = move r1
    56'h0a800000000001,  //  376  r0 = move loaded  +1
    56'h242e0320000000,  //  377  r23 = multiply_short r0, r25
    56'h50000000015807,  //  378  loaded = load gy  +7
    56'h00000000000000,  //  379  nop
    56'h0a800000000001,  //  380  r0 = move loaded  +1
    56'h2430032000000d,  //  381  r24 = multiply_short r0, r25  +13
    56'h6c001000010801,  //  382  call multiple  +1
    56'h08000040000001   //  383  r0 = move r2  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h259200000001cd,  //  384  r9 = multiply_short r0, #1  +13
    56'h6c000800011941,  //  385  call modulo_n  +1
    56'h081402e0000000,  //  386  r10 = move r23
    56'h08160300000000,  //  387  r11 = move r24
    56'h08180140000000,  //  388  r12 = move r10
    56'h08060160000001,  //  389  r3 = move r11  +1
    56'h6c000800011cc1,  //  390  call cut_digest  +1
    56'h08000000000000,  //  391  r0 = move r0
    56'h08040040000000,  //  392  r2 = move r2
    56'h24024940000000,  //  393  r1 = multiply_short r9, r10
    56'h2406d940000000,  //  394  r3 = multiply_short r27, r10
    56'h24080940000000,  //  395  r4 = multiply_short r1, r10
    56'h5c040160003fca,  //  396  c2 = count_from r11, 255  +10
    56'h24041020000001,  //  397  r2 = multiply_short r2, r1  +1
    56'h2404108000000b,  //  398  r2 = multiply_short r2, r4  +11
    56'h24041060000001,  //  399  r2 = multiply_short r2, r3  +1
    56'h3000504000000b,  //  400  divider = divide r10, r2  +11
    56'h18000040000001,  //  401  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  402  nop  +4
    56'h60001060006481,  //  403  loop c2 to 402  +1
    56'h00000000000000,  //  404  nop
    56'h04040000000000,  //  405  r2 = quotient divider
    56'h258008000001c0,  //  406  r0 = multiply_short r1, #1
    56'h24000040000000,  //  407  r0 = multiply_short r0, r2
    56'h3802002000000b,  //  408  f1 = test_zero r1  +11
    56'h08020000000000,  //  409  r1 = move r0
    56'h258000000001c0,  //  410  r0 = multiply_short r0, #1
    56'h54000020001cc7,  //  411  result0 = store r1  +7
    56'h38040000000002,  //  412  f2 = test_zero r0  +2
    56'h44020840000380,  //  413  f1 = logic f1, f2, 14
    56'h44020820000300,  //  414  f1 = logic f1, f1, 12
    56'h08000000000000,  //  415  r0 = move r0
    56'h440208200000c0,  //  416  f1 = logic f1, f1, 3
    56'h54000000001ec7,  //  417  result1 = store r0  +7
    56'h00000000000001,  //  418  nop  +1
    56'h74000062000040,  //  419  report f1, 1
    56'h44020800000300,  //  420  f1 = logic f1, 12
    56'h70001800000001,  //  421  return  +1
    // verify
    56'h50000000001647,  //  422  loaded = load operand2  +7
    56'h00000000000000,  //  423  nop
    56'h0ab20000000000,  //  424  r25 = move loaded
    56'h50000000001847,  //  425  loaded = load operand3  +7
    56'h08000320000000,  //  426  r0 = move r25
    56'h0a820000000001,  //  427  r1 = move loaded  +1
    56'h6c000800005881,  //  428  call _require_scalar  +1
    56'h08000020000001,  //  429  r0 = move r1  +1
    56'h6c000800005881,  //  430  call _require_scalar  +1
    56'h6c000800011941,  //  431  call modulo_n  +1
    56'h081202e0000000,  //  432  r9 = move r23
    56'h08140300000000,  //  433  r10 = move r24
    56'h08180120000000,  //  434  r12 = move r9
    56'h08060140000001,  //  435  r3 = move r10  +1
    56'h6c000800011cc1,  //  436  call cut_digest  +1
    56'h08000000000000,  //  437  r0 = move r0
    56'h08020040000000,  //  438  r1 = move r2
    56'h24040920000000,  //  439  r2 = multiply_short r1, r9
    56'h5c020140003fcc,  //  440  c1 = count_from r10, 255  +12
    56'h2404084000000d,  //  441  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  //  442  divider = divide r9, r2
    56'h00000000000004,  //  443  nop  +4
    56'h60000860006ec1,  //  444  loop c1 to 443  +1
    56'h00000000000000,  //  445  nop
    56'h04040000000000,  //  446  r2 = quotient divider
    56'h2400c920000000   //  447  r0 = multiply_short r25, r9
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h2400004000000c,  //  448  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  //  449  r0 = multiply_short r1, r0
    56'h258000000001cc,  //  450  r0 = multiply_short r0, #1  +12
    56'h2402004000000d,  //  451  r1 = multiply_short r0, r2  +13
    56'h25b408000001cd,  //  452  r26 = multiply_short r1, #1  +13
    56'h6c00080000f4c1,  //  453  call _modulo_p  +1
    56'h08100040000001,  //  454  r8 = move r2  +1
    56'h6c00100000f841,  //  455  call given_point  +1
    56'h38020000000000,  //  456  f1 = test_zero r0
    56'h08080000000001,  //  457  r4 = move r0  +1
    56'h6c0008000124c1,  //  458  call _recode_first  +1
    56'h44041000000300,  //  459  f2 = logic f2, 12
    56'h44061800000300,  //  460  f3 = logic f3, 12
    56'h08080340000001,  //  461  r4 = move r26  +1
    56'h6c0008000128c1,  //  462  call _recode_second  +1
    56'h44082000000300,  //  463  f4 = logic f4, 12
    56'h440a2800000300,  //  464  f5 = logic f5, 12
    56'h6c00080000f4c1,  //  465  call _modulo_p  +1
    56'h08000040000000,  //  466  r0 = move r2
    56'h50000000014007,  //  467  loaded = load a  +7
    56'h00000000000000,  //  468  nop
    56'h0a820000000001,  //  469  r1 = move loaded  +1
    56'h240c0800000000,  //  470  r6 = multiply_short r1, r0
    56'h50000000015007,  //  471  loaded = load gx  +7
    56'h00000000000000,  //  472  nop
    56'h0a820000000001,  //  473  r1 = move loaded  +1
    56'h24100800000000,  //  474  r8 = multiply_short r1, r0
    56'h50000000015807,  //  475  loaded = load gy  +7
    56'h080e00c0000000,  //  476  r7 = move r6
    56'h0a820000000001,  //  477  r1 = move loaded  +1
    56'h24120800000000,  //  478  r9 = multiply_short r1, r0
    56'h50000000001247,  //  479  loaded = load operand0  +7
    56'h00000000000000,  //  480  nop
    56'h0a820000000001,  //  481  r1 = move loaded  +1
    56'h24140800000000,  //  482  r10 = multiply_short r1, r0
    56'h50000000001447,  //  483  loaded = load operand1  +7
    56'h00000000000000,  //  484  nop
    56'h0a820000000001,  //  485  r1 = move loaded  +1
    56'h2416080000000d,  //  486  r11 = multiply_short r1, r0  +13
    56'h6c000800012cc1,  //  487  call ladder_start  +1
    56'h08180080000000,  //  488  r12 = move r4
    56'h081a0020000000,  //  489  r13 = move r1
    56'h081c0040000000,  //  490  r14 = move r2
    56'h081e0060000000,  //  491  r15 = move r3
    56'h082000a0000000,  //  492  r16 = move r5
    56'h08140000000000,  //  493  r10 = move r0
    56'h08100140000000,  //  494  r8 = move r10
    56'h08120160000000,  //  495  r9 = move r11
    56'h080e00c0000001,  //  496  r7 = move r6  +1
    56'h6c000800012cc1,  //  497  call ladder_start  +1
    56'h08020080000000,  //  498  r1 = move r4
    56'h08040020000000,  //  499  r2 = move r1
    56'h08060040000000,  //  500  r3 = move r2
    56'h08080060000000,  //  501  r4 = move r3
    56'h080000a0000000,  //  502  r0 = move r5
    56'h080a0000000000,  //  503  r5 = move r0
    56'h50000000013800,  //  504  loaded = load n_top_bit
    56'h440e00000003c0,  //  505  f7 = logic 15
    56'h0a8c0000000000,  //  506  r6 = move loaded
    56'h440c00000003c0,  //  507  f6 = logic 15
    56'h5c0200c0003fc0,  //  508  c1 = count_from r6, 255
    56'h080c0180000000,  //  509  r6 = move r12
    56'h080e01a0000000,  //  510  r7 = move r13
    56'h081001c0000000   //  511  r8 = move r14
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h081201e0000000,  //  512  r9 = move r15
    56'h08140200000000,  //  513  r10 = move r16
    56'h08160140000001,  //  514  r11 = move r10  +1
    56'h40100800063040,  //  515  f8 = test_bit c1, bits0, 1
    56'h40120800067841,  //  516  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  //  517  f10 = logic f8, f7, 6
    56'h089838d4000000,  //  518  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  //  519  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  //  520  r15 = multiply_short r12, r10
    56'h089c4134000000,  //  521  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  //  522  f11 = logic f9, f6, 6
    56'h241871a0000000,  //  523  r12 = multiply_short r14, r13
    56'h089c1896000000,  //  524  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  //  525  f6 = logic f9, 12
    56'h282669a0000000,  //  526  r19 = square r13
    56'h089e1036000000,  //  527  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  //  528  r16 = move f11 ? r3 : r4
    56'h24287800000001,  //  529  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  //  530  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  //  531  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  //  532  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  //  533  r14 = move f10 ? r7 : r6
    56'h242c7000000000,  //  534  r22 = multiply_short r14, r0
    56'h1c247180000000,  //  535  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  //  536  r14 = subtract_modular r15, r12
    56'h24367140000000,  //  537  r27 = multiply_short r14, r10
    56'h182871e0000001,  //  538  r20 = add_modular r14, r15  +1
    56'h24367180000000,  //  539  r27 = multiply_short r14, r12
    56'h1c2aa260000000,  //  540  r21 = subtract_modular r20, r19
    56'h440e4000000300,  //  541  f7 = logic f8, 12
    56'h242079c0000001,  //  542  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  //  543  r15 = subtract_modular r20, r14
    56'h28188200000000,  //  544  r12 = square r16
    56'h182c7a80000000,  //  545  r22 = add_modular r15, r20
    56'h1c34b1c0000000,  //  546  r26 = subtract_modular r22, r14
    56'h243479c0000001,  //  547  r26 = multiply_short r15, r14  +1
    56'h1c20d980000000,  //  548  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  //  549  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  //  550  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  //  551  r6 = multiply_short r19, r12  +1
    56'h1c2cb180000000,  //  552  r22 = subtract_modular r22, r12
    56'h241c6340000002,  //  553  r14 = multiply_short r12, r26  +2
    56'h2426a1e0000002,  //  554  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  //  555  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  //  556  r13 = add_modular r16, r14
    56'h241c59a0000000,  //  557  r14 = multiply_short r11, r13
    56'h181cd9c0000000,  //  558  r14 = add_modular r27, r14
    56'h180e31a0000000,  //  559  r7 = add_modular r6, r13
    56'h24107260000001,  //  560  r8 = multiply_short r14, r19  +1
    56'h1820d1c0000000,  //  561  r16 = add_modular r26, r14
    56'h2418a9a0000001,  //  562  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  //  563  r12 = add_modular r19, r14
    56'h24068180000001,  //  564  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  //  565  r2 = add_modular r1, r12
    56'h2418b180000002,  //  566  r12 = multiply_short r22, r12  +2
    56'h28006180000002,  //  567  r0 = square r12  +2
    56'h240a7a20000001,  //  568  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  //  569  r9 = add_modular r12, r8
    56'h281469a0000004,  //  570  r10 = square r13  +4
    56'h18086060000000,  //  571  r4 = add_modular r12, r3
    56'h24167240000000,  //  572  r11 = multiply_short r14, r18
    56'h600008200080c1,  //  573  loop c1 to 515  +1
    56'h0000000000000a,  //  574  nop  +10
    56'h440e38e00000c0   //  575  f7 = logic f7, f7, 3
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h088c30ee000000,  //  576  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  //  577  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  //  578  f6 = logic f6, f6, 3
    56'h0886084c000000,  //  579  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  //  580  r4 = move f6 ? r4 : r3
    56'h50000000011007,  //  581  loaded = load p_r_squared  +7
    56'h00000000000000,  //  582  nop
    56'h0a900000000000,  //  583  r8 = move loaded
    56'h50000000011800,  //  584  loaded = load p_top_bit
    56'h08040100000000,  //  585  r2 = move r8
    56'h0a920000000000,  //  586  r9 = move loaded
    56'h50000000015007,  //  587  loaded = load gx  +7
    56'h08140120000000,  //  588  r10 = move r9
    56'h0a800000000000,  //  589  r0 = move loaded
    56'h08160160000000,  //  590  r11 = move r11
    56'h24180100000000,  //  591  r12 = multiply_short r0, r8
    56'h50000000015807,  //  592  loaded = load gy  +7
    56'h44041000000300,  //  593  f2 = logic f2, 12
    56'h0a800000000000,  //  594  r0 = move loaded
    56'h44061800000300,  //  595  f3 = logic f3, 12
    56'h241a0100000000,  //  596  r13 = multiply_short r0, r8
    56'h50000000001247,  //  597  loaded = load operand0  +7
    56'h00000000000000,  //  598  nop
    56'h0a800000000001,  //  599  r0 = move loaded  +1
    56'h241c0100000000,  //  600  r14 = multiply_short r0, r8
    56'h50000000001447,  //  601  loaded = load operand1  +7
    56'h00000000000000,  //  602  nop
    56'h0a800000000001,  //  603  r0 = move loaded  +1
    56'h241e010000000d,  //  604  r15 = multiply_short r0, r8  +13
    56'h6c000800013141,  //  605  call _affine  +1
    56'h08260000000000,  //  606  r19 = move r0
    56'h08280020000000,  //  607  r20 = move r1
    56'h08040100000000,  //  608  r2 = move r8
    56'h08140120000000,  //  609  r10 = move r9
    56'h080c0060000000,  //  610  r6 = move r3
    56'h080e0080000000,  //  611  r7 = move r4
    56'h081600a0000000,  //  612  r11 = move r5
    56'h081801c0000000,  //  613  r12 = move r14
    56'h081a01e0000000,  //  614  r13 = move r15
    56'h44042000000300,  //  615  f2 = logic f4, 12
    56'h44062800000300,  //  616  f3 = logic f5, 12
    56'h6c000800013141,  //  617  call _affine  +1
    56'h08000000000000,  //  618  r0 = move r0
    56'h08020020000000,  //  619  r1 = move r1
    56'h1c020260000000,  //  620  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  //  621  r2 = subtract_modular r1, r20
    56'h38040020000000,  //  622  f2 = test_zero r1
    56'h50000000014007,  //  623  loaded = load a  +7
    56'h28029a60000000,  //  624  r1 = square r19
    56'h0a860000000000,  //  625  r3 = move loaded
    56'h1806a280000000,  //  626  r3 = add_modular r20, r20
    56'h24021900000000,  //  627  r1 = multiply_short r3, r8
    56'h08820864000000,  //  628  r1 = move f2 ? r3 : r1
    56'h5c020120003fc0,  //  629  c1 = count_from r9, 255
    56'h30004020000007,  //  630  divider = divide r8, r1  +7
    56'h18060820000001,  //  631  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  632  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  633  r1 = add_modular r3, r1  +1
    56'h08821024000001,  //  634  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  //  635  nop  +4
    56'h60000860009ec1,  //  636  loop c1 to 635  +1
    56'h00000000000000,  //  637  nop
    56'h04040000000000,  //  638  r2 = quotient divider
    56'h38060040000000   //  639  f3 = test_zero r2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h24040840000000,  //  640  r2 = multiply_short r1, r2
    56'h09820000000000,  //  641  r1 = move #0
    56'h440618600000c0,  //  642  f3 = logic f3, f3, 3
    56'h4404106000020a,  //  643  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  //  644  r2 = square r2  +13
    56'h1c041260000001,  //  645  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  //  646  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  //  647  r1 = move f2 ? r1 : r2  +1
    56'h08800802000001,  //  648  r0 = move f1 ? r0 : r1  +1
    56'h258000000001cd,  //  649  r0 = multiply_short r0, #1  +13
    56'h6c000800011941,  //  650  call modulo_n  +1
    56'h080202e0000001,  //  651  r1 = move r23  +1
    56'h24000020000000,  //  652  r0 = multiply_short r0, r1
    56'h2402c82000000d,  //  653  r1 = multiply_short r25, r1  +13
    56'h1c000020000001,  //  654  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  //  655  f1 = test_zero r0  +2
    56'h44020820000300,  //  656  f1 = logic f1, f1, 12
    56'h74000002000040,  //  657  report f1, 1
    56'h70000000000001,  //  658  return  +1
    // absorb_message
    56'h6c0008000135c1,  //  659  call begin_chosen  +1
    56'h78000000000002,  //  660  receive  +2
    56'h50000000000200,  //  661  loaded = load chunk_length
    56'h09800000000301,  //  662  r0 = move #256  +1
    56'h16800000000001,  //  663  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  664  f1 = test_negative r0  +2
    56'h6800000200a701,  //  665  skip to 668 unless f1  +1
    56'h74000000000200,  //  666  report 8
    56'h7c000000000000,  //  667  halt
    56'h40020000004200,  //  668  f1 = test_bit chunk_length, 8
    56'h50000000000200,  //  669  loaded = load chunk_length
    56'h00000000000000,  //  670  nop
    56'h440208200000c0,  //  671  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  672  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  //  673  sha2_absorb c1, chunk0  +2
    56'h6800000200a501,  //  674  skip to 660 unless f1  +1
    56'h70000000000001,  //  675  return  +1
    // sign_deterministically
    56'h6c0008000135c1,  //  676  call begin_chosen  +1
    56'h50000000013800,  //  677  loaded = load n_top_bit
    56'h09b80000000340,  //  678  r28 = move #3
    56'h0aba0000000001,  //  679  r29 = move loaded  +1
    56'h6c000800013ac1,  //  680  call shifted_right  +1
    56'h080003c0000000,  //  681  r0 = move r30
    56'h50000000001c40,  //  682  loaded = load operand5
    56'h118000000001c0,  //  683  r0 = add r0, #1
    56'h0a820000000000,  //  684  r1 = move loaded
    56'h54000000003607,  //  685  candidate_bytes0 = store r0  +7
    56'h10000820000000,  //  686  r0 = add r1, r1
    56'h50000000013800,  //  687  loaded = load n_top_bit
    56'h10000000000001,  //  688  r0 = add r0, r0  +1
    56'h10000000000001,  //  689  r0 = add r0, r0  +1
    56'h16800000000001,  //  690  r0 = subtract r0, loaded  +1
    56'h15b800000001c0,  //  691  r28 = subtract r0, #1
    56'h50000000001a47,  //  692  loaded = load operand4  +7
    56'h00000000000000,  //  693  nop
    56'h0aba0000000001,  //  694  r29 = move loaded  +1
    56'h6c000800013ac1,  //  695  call shifted_right  +1
    56'h080003c0000001,  //  696  r0 = move r30  +1
    56'h6c000800011941,  //  697  call modulo_n  +1
    56'h240002e0000000,  //  698  r0 = multiply_short r0, r23
    56'h09800000000300,  //  699  r0 = move #256
    56'h09800000000000,  //  700  r0 = move #0
    56'h54000000003a00,  //  701  separators = store r0
    56'h54000000003a47,  //  702  mac_key = store r0  +7
    56'h00000000000000   //  703  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h09800000000000,  //  704  r0 = move #0
    56'h258400000001c0,  //  705  r2 = multiply_short r0, #1
    56'h54000000003c47,  //  706  mac_key = store r0, 8  +7
    56'h09800000000380,  //  707  r0 = move constant[14]
    56'h09820000000383,  //  708  r1 = move constant[14]  +3
    56'h54000040003807,  //  709  reduced_digest = store r2  +7
    56'h54000000003e47,  //  710  mac_value = store r0  +7
    56'h00000000000000,  //  711  nop
    56'h54000020004047,  //  712  mac_value = store r1, 8  +7
    56'h00000000000001,  //  713  nop  +1
    56'h6c000800014001,  //  714  call _begin_mac  +1
    56'h58020000000040,  //  715  c1 = count 1
    56'h78000c2000e802,  //  716  sha2_absorb c1, separators  +2
    56'h50000000003600,  //  717  loaded = load candidate_bytes0
    56'h00000000000000,  //  718  nop
    56'h5e820000000802,  //  719  c1 = count_from loaded, 32  +2
    56'h78000c40015002,  //  720  sha2_absorb_integer c1, key  +2
    56'h50000000003600,  //  721  loaded = load candidate_bytes0
    56'h00000000000000,  //  722  nop
    56'h5e820000000802,  //  723  c1 = count_from loaded, 32  +2
    56'h78000c4000e002,  //  724  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0010000141c1,  //  725  call _update_key  +1
    56'h6c000800014001,  //  726  call _begin_mac  +1
    56'h58020000000040,  //  727  c1 = count 1
    56'h78000c2000e842,  //  728  sha2_absorb c1, separators, 1  +2
    56'h50000000003600,  //  729  loaded = load candidate_bytes0
    56'h00000000000000,  //  730  nop
    56'h5e820000000802,  //  731  c1 = count_from loaded, 32  +2
    56'h78000c40015002,  //  732  sha2_absorb_integer c1, key  +2
    56'h50000000003600,  //  733  loaded = load candidate_bytes0
    56'h00000000000000,  //  734  nop
    56'h5e820000000802,  //  735  c1 = count_from loaded, 32  +2
    56'h78000c4000e002,  //  736  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c0010000141c1,  //  737  call _update_key  +1
    56'h58020000003fc0,  //  738  c1 = count 255
    56'h09800000000001,  //  739  r0 = move #0  +1
    56'h54000000004247,  //  740  candidate = store r0  +7
    56'h00000000000001,  //  741  nop  +1
    56'h6c0018000144c1,  //  742  call _update_value  +1
    56'h50000000003600,  //  743  loaded = load candidate_bytes0
    56'h00000000000000,  //  744  nop
    56'h5e840000000802,  //  745  c2 = count_from loaded, 32  +2
    56'h780014c0010902,  //  746  candidate = sha2_finish_integer c2  +2
    56'h50000000003600,  //  747  loaded = load candidate_bytes0
    56'h00000000000000,  //  748  nop
    56'h0a800000000000,  //  749  r0 = move loaded
    56'h50000000013800,  //  750  loaded = load n_top_bit
    56'h10000000000001,  //  751  r0 = add r0, r0  +1
    56'h10000000000001,  //  752  r0 = add r0, r0  +1
    56'h10000000000001,  //  753  r0 = add r0, r0  +1
    56'h16800000000001,  //  754  r0 = subtract r0, loaded  +1
    56'h15b800000001c0,  //  755  r28 = subtract r0, #1
    56'h50000000004247,  //  756  loaded = load candidate  +7
    56'h00000000000000,  //  757  nop
    56'h0aba0000000001,  //  758  r29 = move loaded  +1
    56'h6c000800013ac1,  //  759  call shifted_right  +1
    56'h080003c0000000,  //  760  r0 = move r30
    56'h50000000012007,  //  761  loaded = load n  +7
    56'h38020000000000,  //  762  f1 = test_zero r0
    56'h16820000000001,  //  763  r1 = subtract r0, loaded  +1
    56'h34040020000000,  //  764  f2 = test_negative r1
    56'h440208200000c1,  //  765  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  766  f1 = logic f2, f1, 8
    56'h44020820000300   //  767  f1 = logic f1, f1, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h6800000200c181,  //  768  skip to 774 unless f1  +1
    56'h08020000000001,  //  769  r1 = move r0  +1
    56'h6c001800005b81,  //  770  call _sign  +1
    56'h44020800000300,  //  771  f1 = logic f1, 12
    56'h6800000200c181,  //  772  skip to 774 unless f1  +1
    56'h7c000000000000,  //  773  halt
    56'h6c0020000147c1,  //  774  call reject  +1
    56'h6000082000b8c1,  //  775  loop c1 to 739  +1
    56'h74000000000380,  //  776  report 14
    56'h70000000000001,  //  777  return  +1
    // hashed_message
    56'h6c00000000a4c1,  //  778  call absorb_message  +1
    56'h50000000001c80,  //  779  loaded = load operand6
    56'h09860000000200,  //  780  r3 = move #32
    56'h0a800000000000,  //  781  r0 = move loaded
    56'h09880000000000,  //  782  r4 = move #0
    56'h15840000000201,  //  783  r2 = subtract r0, #32  +1
    56'h34020040000002,  //  784  f1 = test_negative r2  +2
    56'h54801802001c40,  //  785  operand5 = store f1 ? r0 : r3
    56'h54000080004447,  //  786  digest_integer = store r4  +7
    56'h50000000001c40,  //  787  loaded = load operand5
    56'h00000000000000,  //  788  nop
    56'h5e820000000802,  //  789  c1 = count_from loaded, 32  +2
    56'h78000cc0011102,  //  790  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004447,  //  791  loaded = load digest_integer  +7
    56'h00000000000000,  //  792  nop
    56'h0a800000000001,  //  793  r0 = move loaded  +1
    56'h54000000001a47,  //  794  operand4 = store r0  +7
    56'h00000000000001,  //  795  nop  +1
    56'h70001000000001,  //  796  return  +1
    // _multiply_generator
    56'h50000000015007,  //  797  loaded = load gx  +7
    56'h00000000000000,  //  798  nop
    56'h0a800000000001,  //  799  r0 = move loaded  +1
    56'h54000000001247,  //  800  operand0 = store r0  +7
    56'h50000000015807,  //  801  loaded = load gy  +7
    56'h00000000000000,  //  802  nop
    56'h0a800000000001,  //  803  r0 = move loaded  +1
    56'h54000000001447,  //  804  operand1 = store r0  +7
    56'h00000000000001,  //  805  nop  +1
    56'h6c001800003e41,  //  806  call point_mul  +1
    56'h70002000000001,  //  807  return  +1
    // _generate_on_curve
    56'h58020000000100,  //  808  c1 = count 4
    56'h78000a4000a302,  //  809  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  //  810  c1 = count 127
    56'h58040000000800,  //  811  c2 = count 32
    56'h78001200011902,  //  812  drawn_key = entropy c2  +2
    56'h50000000004647,  //  813  loaded = load drawn_key  +7
    56'h098000000002c0,  //  814  r0 = move #255
    56'h0a820000000000,  //  815  r1 = move loaded
    56'h50000000013800,  //  816  loaded = load n_top_bit
    56'h54000020004847,  //  817  drawn_integer = store r1  +7
    56'h16b80000000001,  //  818  r28 = subtract r0, loaded  +1
    56'h50000000004847,  //  819  loaded = load drawn_integer  +7
    56'h00000000000000,  //  820  nop
    56'h0aba0000000001,  //  821  r29 = move loaded  +1
    56'h6c000800013ac1,  //  822  call shifted_right  +1
    56'h540003c0005407,  //  823  key = store r30  +7
    56'h00000000000001,  //  824  nop  +1
    56'h50000000005407,  //  825  loaded = load key  +7
    56'h00000000000000,  //  826  nop
    56'h0a800000000000,  //  827  r0 = move loaded
    56'h50000000012007,  //  828  loaded = load n  +7
    56'h38020000000000,  //  829  f1 = test_zero r0
    56'h16800000000001,  //  830  r0 = subtract r0, loaded  +1
    56'h34040000000000   //  831  f2 = test_negative r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h440208200000c1,  //  832  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  833  f1 = logic f2, f1, 8
    56'h44020820000300,  //  834  f1 = logic f1, f1, 12
    56'h6800000200d8c1,  //  835  skip to 867 unless f1  +1
    56'h6c00200000c741,  //  836  call _multiply_generator  +1
    56'h50000000001cc7,  //  837  loaded = load result0  +7
    56'h00000000000000,  //  838  nop
    56'h0a800000000001,  //  839  r0 = move loaded  +1
    56'h54000000004a47,  //  840  first_result0 = store r0  +7
    56'h50000000001ec7,  //  841  loaded = load result1  +7
    56'h00000000000000,  //  842  nop
    56'h0a800000000001,  //  843  r0 = move loaded  +1
    56'h54000000004c47,  //  844  first_result1 = store r0  +7
    56'h00000000000001,  //  845  nop  +1
    56'h6c00200000c741,  //  846  call _multiply_generator  +1
    56'h50000000001cc7,  //  847  loaded = load result0  +7
    56'h00000000000000,  //  848  nop
    56'h0a800000000000,  //  849  r0 = move loaded
    56'h50000000004a47,  //  850  loaded = load first_result0  +7
    56'h00000000000000,  //  851  nop
    56'h16800000000001,  //  852  r0 = subtract r0, loaded  +1
    56'h38020000000000,  //  853  f1 = test_zero r0
    56'h50000000001ec7,  //  854  loaded = load result1  +7
    56'h00000000000000,  //  855  nop
    56'h0a800000000000,  //  856  r0 = move loaded
    56'h50000000004c47,  //  857  loaded = load first_result1  +7
    56'h00000000000000,  //  858  nop
    56'h16800000000001,  //  859  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  860  f2 = test_zero r0  +2
    56'h44020840000200,  //  861  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  862  f1 = logic f1, f1, 3
    56'h74000002000540,  //  863  report f1, 21
    56'h440200000003c0,  //  864  f1 = logic 15
    56'h6800000200d8c1,  //  865  skip to 867 unless f1  +1
    56'h7c000000000000,  //  866  halt
    56'h6000082000cac1,  //  867  loop c1 to 811  +1
    56'h74000000000340,  //  868  report 13
    56'h70000000000001,  //  869  return  +1
    // clear_working_values
    56'h0000000000000d,  //  870  nop  +13
    56'h09800000000000,  //  871  r0 = move #0
    56'h09820000000000,  //  872  r1 = move #0
    56'h09840000000000,  //  873  r2 = move #0
    56'h09860000000000,  //  874  r3 = move #0
    56'h09880000000000,  //  875  r4 = move #0
    56'h098a0000000000,  //  876  r5 = move #0
    56'h098c0000000000,  //  877  r6 = move #0
    56'h098e0000000000,  //  878  r7 = move #0
    56'h09900000000000,  //  879  r8 = move #0
    56'h09920000000000,  //  880  r9 = move #0
    56'h09940000000000,  //  881  r10 = move #0
    56'h09960000000000,  //  882  r11 = move #0
    56'h09980000000000,  //  883  r12 = move #0
    56'h099a0000000000,  //  884  r13 = move #0
    56'h099c0000000000,  //  885  r14 = move #0
    56'h099e0000000000,  //  886  r15 = move #0
    56'h09a00000000000,  //  887  r16 = move #0
    56'h09a20000000000,  //  888  r17 = move #0
    56'h09a40000000000,  //  889  r18 = move #0
    56'h09a60000000000,  //  890  r19 = move #0
    56'h09a80000000000,  //  891  r20 = move #0
    56'h09aa0000000000,  //  892  r21 = move #0
    56'h09ac0000000000,  //  893  r22 = move #0
    56'h09ae0000000000,  //  894  r23 = move #0
    56'h09b00000000000   //  895  r24 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h09b20000000000,  //  896  r25 = move #0
    56'h09b40000000000,  //  897  r26 = move #0
    56'h09b60000000000,  //  898  r27 = move #0
    56'h09b80000000000,  //  899  r28 = move #0
    56'h09ba0000000000,  //  900  r29 = move #0
    56'h09bc0000000000,  //  901  r30 = move #0
    56'h09be0000000000,  //  902  r31 = move #0
    56'h44020000000000,  //  903  f1 = logic
    56'h44040000000000,  //  904  f2 = logic
    56'h44060000000000,  //  905  f3 = logic
    56'h44080000000000,  //  906  f4 = logic
    56'h440a0000000000,  //  907  f5 = logic
    56'h440c0000000000,  //  908  f6 = logic
    56'h440e0000000000,  //  909  f7 = logic
    56'h44100000000000,  //  910  f8 = logic
    56'h44120000000000,  //  911  f9 = logic
    56'h44140000000000,  //  912  f10 = logic
    56'h44160000000000,  //  913  f11 = logic
    56'h44180000000000,  //  914  f12 = logic
    56'h441a0000000000,  //  915  f13 = logic
    56'h441c0000000000,  //  916  f14 = logic
    56'h441e0000000000,  //  917  f15 = logic
    56'h48000000000000,  //  918  index = start_index
    56'h54000000000007,  //  919  nonce = store r0  +7
    56'h54000000000200,  //  920  chunk_length = store r0
    56'h54000000000248,  //  921  chunk0 = store r0  +8
    56'h540000000028c0,  //  922  tested_entropy = store r0
    56'h54000000000488,  //  923  chunk0 = store r0, 9  +8
    56'h00000000000000,  //  924  nop
    56'h540000000006c8,  //  925  chunk0 = store r0, 18  +8
    56'h00000000000000,  //  926  nop
    56'h54000000000908,  //  927  chunk0 = store r0, 27  +8
    56'h00000000000000,  //  928  nop
    56'h54000000000b48,  //  929  chunk0 = store r0, 36  +8
    56'h00000000000000,  //  930  nop
    56'h54000000000d88,  //  931  chunk0 = store r0, 45  +8
    56'h00000000000000,  //  932  nop
    56'h54000000000fc8,  //  933  chunk0 = store r0, 54  +8
    56'h00000000000000,  //  934  nop
    56'h54000000001200,  //  935  chunk0 = store r0, 63
    56'h54000000001cc7,  //  936  result0 = store r0  +7
    56'h54000000001ec7,  //  937  result1 = store r0  +7
    56'h540000000020c8,  //  938  whole_digest = store r0  +8
    56'h54000000003a00,  //  939  separators = store r0
    56'h54000000002306,  //  940  whole_digest = store r0, 9  +6
    56'h540000000024c7,  //  941  curve_value = store r0  +7
    56'h540000000026c7,  //  942  curve_digest = store r0  +7
    56'h54000000002907,  //  943  hedged_n = store r0  +7
    56'h54000000002b07,  //  944  hedged_gx = store r0  +7
    56'h54000000002d07,  //  945  noise = store r0  +7
    56'h54000000002f08,  //  946  drawn_nonce = store r0  +8
    56'h00000000000000,  //  947  nop
    56'h54000000003140,  //  948  drawn_nonce = store r0, 9
    56'h54000000003188,  //  949  bits0 = store r0  +8
    56'h540000000033c8,  //  950  bits1 = store r0  +8
    56'h54000000003607,  //  951  candidate_bytes0 = store r0  +7
    56'h54000000003807,  //  952  reduced_digest = store r0  +7
    56'h54000000003a48,  //  953  mac_key = store r0  +8
    56'h50000000000000,  //  954  loaded = load nonce
    56'h54000000003c86,  //  955  mac_key = store r0, 9  +6
    56'h54000000003e48,  //  956  mac_value = store r0  +8
    56'h2c000000000000,  //  957  set_modulus r0, r0
    56'h54000000004086,  //  958  mac_value = store r0, 9  +6
    56'h54000000004247   //  959  candidate = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h54000000004447,  //  960  digest_integer = store r0  +7
    56'h54000000004647,  //  961  drawn_key = store r0  +7
    56'h54000000004847,  //  962  drawn_integer = store r0  +7
    56'h54000000004a47,  //  963  first_result0 = store r0  +7
    56'h54000000004c47,  //  964  first_result1 = store r0  +7
    56'h54000000004e48,  //  965  mac_inner = store r0  +8
    56'h00000000000000,  //  966  nop
    56'h54000000005086,  //  967  mac_inner = store r0, 9  +6
    56'h00000000000001,  //  968  nop  +1
    56'h30000000000000,  //  969  divider = divide r0, r0
    56'h04020000000000,  //  970  r1 = quotient divider
    56'h20020000000000,  //  971  r1 = multiply r0, r0
    56'h24020000000000,  //  972  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  973  r1 = square r0  +12
    56'h0982000000000f,  //  974  r1 = move #0  +15
    56'h58020000001000,  //  975  c1 = count 64
    56'h78000c00000002,  //  976  sha2_begin c1  +2
    56'h780004a0000002,  //  977  sha2_finish  +2
    56'h70000000000001,  //  978  return  +1
    // _modulo_p
    56'h50000000010007,  //  979  loaded = load p  +7
    56'h00000000000000,  //  980  nop
    56'h0a840000000000,  //  981  r2 = move loaded
    56'h50000000010807,  //  982  loaded = load p_inverse  +7
    56'h00000000000000,  //  983  nop
    56'h0a860000000001,  //  984  r3 = move loaded  +1
    56'h2c001060000000,  //  985  set_modulus r2, r3
    56'h50000000011007,  //  986  loaded = load p_r_squared  +7
    56'h00000000000000,  //  987  nop
    56'h0a840000000000,  //  988  r2 = move loaded
    56'h50000000011800,  //  989  loaded = load p_top_bit
    56'h00000000000000,  //  990  nop
    56'h0a860000000001,  //  991  r3 = move loaded  +1
    56'h70000800000001,  //  992  return  +1
    // given_point
    56'h50000000010007,  //  993  loaded = load p  +7
    56'h00000000000000,  //  994  nop
    56'h0a820000000000,  //  995  r1 = move loaded
    56'h50000000001247,  //  996  loaded = load operand0  +7
    56'h00000000000000,  //  997  nop
    56'h0a880000000000,  //  998  r4 = move loaded
    56'h50000000001447,  //  999  loaded = load operand1  +7
    56'h240a2100000000,  // 1000  r5 = multiply_short r4, r8
    56'h0a880000000000,  // 1001  r4 = move loaded
    56'h140a2020000000,  // 1002  r5 = subtract r4, r1
    56'h240c2100000000,  // 1003  r6 = multiply_short r4, r8
    56'h50000000014007,  // 1004  loaded = load a  +7
    56'h340400a0000000,  // 1005  f2 = test_negative r5
    56'h0a8c0000000000,  // 1006  r6 = move loaded
    56'h280828a0000000,  // 1007  r4 = square r5
    56'h24023100000000,  // 1008  r1 = multiply_short r6, r8
    56'h50000000014807,  // 1009  loaded = load b  +7
    56'h140e2020000000,  // 1010  r7 = subtract r4, r1
    56'h0a820000000000,  // 1011  r1 = move loaded
    56'h281030c0000000,  // 1012  r8 = square r6
    56'h24080900000000,  // 1013  r4 = multiply_short r1, r8
    56'h340200e0000000,  // 1014  f1 = test_negative r7
    56'h18082020000002,  // 1015  r4 = add_modular r4, r1  +2
    56'h240e20a000000d,  // 1016  r7 = multiply_short r4, r5  +13
    56'h18083880000001,  // 1017  r4 = add_modular r7, r4  +1
    56'h1c082100000001,  // 1018  r4 = subtract_modular r4, r8  +1
    56'h38060080000002,  // 1019  f3 = test_zero r4  +2
    56'h44041840000200,  // 1020  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1021  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1022  f1 = logic f1, f1, 3
    56'h68000002010081   // 1023  skip to 1026 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h740000000001c0,  // 1024  report 7
    56'h7c000000000000,  // 1025  halt
    56'h50000000016800,  // 1026  loaded = load checks_subgroup
    56'h00000000000000,  // 1027  nop
    56'h0a880000000001,  // 1028  r4 = move loaded  +1
    56'h38020080000002,  // 1029  f1 = test_zero r4  +2
    56'h440208200000c0,  // 1030  f1 = logic f1, f1, 3
    56'h68000002010741,  // 1031  skip to 1053 unless f1  +1
    56'h50000000012007,  // 1032  loaded = load n  +7
    56'h080e00a0000000,  // 1033  r7 = move r5
    56'h0a880000000000,  // 1034  r4 = move loaded
    56'h50000000013800,  // 1035  loaded = load n_top_bit
    56'h54000080003188,  // 1036  bits0 = store r4  +8
    56'h0a880000000000,  // 1037  r4 = move loaded
    56'h081000c0000000,  // 1038  r8 = move r6
    56'h158820000003c0,  // 1039  r4 = subtract r4, #2
    56'h08120020000001,  // 1040  r9 = move r1  +1
    56'h6c000800014a01,  // 1041  call _ladder  +1
    56'h08020140000000,  // 1042  r1 = move r10
    56'h380201a0000000,  // 1043  f1 = test_zero r13
    56'h1c020960000001,  // 1044  r1 = subtract_modular r1, r11  +1
    56'h38040020000000,  // 1045  f2 = test_zero r1
    56'h440208200000c1,  // 1046  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1047  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1048  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1049  f1 = logic f1, f1, 3
    56'h68000002010741,  // 1050  skip to 1053 unless f1  +1
    56'h740000000001c0,  // 1051  report 7
    56'h7c000000000000,  // 1052  halt
    56'h080200a0000000,  // 1053  r1 = move r5
    56'h080800c0000001,  // 1054  r4 = move r6  +1
    56'h70001000000001,  // 1055  return  +1
    // multiple
    56'h08080080000001,  // 1056  r4 = move r4  +1
    56'h6c0008000124c1,  // 1057  call _recode_first  +1
    56'h44021000000300,  // 1058  f1 = logic f2, 12
    56'h44041800000300,  // 1059  f2 = logic f3, 12
    56'h6c00080000f4c1,  // 1060  call _modulo_p  +1
    56'h50000000014007,  // 1061  loaded = load a  +7
    56'h080e02e0000000,  // 1062  r7 = move r23
    56'h0a840000000000,  // 1063  r2 = move loaded
    56'h50000000013800,  // 1064  loaded = load n_top_bit
    56'h24121320000000,  // 1065  r9 = multiply_short r2, r25
    56'h0a880000000000,  // 1066  r4 = move loaded
    56'h0810030000000b,  // 1067  r8 = move r24  +11
    56'h6c000800014a01,  // 1068  call _ladder  +1
    56'h08040140000000,  // 1069  r2 = move r10
    56'h08060180000000,  // 1070  r3 = move r12
    56'h080801a0000000,  // 1071  r4 = move r13
    56'h5c040340003fc0,  // 1072  c2 = count_from r26, 255
    56'h18082080000001,  // 1073  r4 = add_modular r4, r4  +1
    56'h3000c880000000,  // 1074  divider = divide r25, r4
    56'h00000000000004,  // 1075  nop  +4
    56'h60001060010cc1,  // 1076  loop c2 to 1075  +1
    56'h00000000000000,  // 1077  nop
    56'h04080000000001,  // 1078  r4 = quotient divider  +1
    56'h18062080000000,  // 1079  r3 = add_modular r4, r4
    56'h24081880000000,  // 1080  r4 = multiply_short r3, r4
    56'h2806186000000d,  // 1081  r3 = square r3  +13
    56'h24041060000000,  // 1082  r2 = multiply_short r2, r3
    56'h2404206000000c,  // 1083  r2 = multiply_short r4, r3  +12
    56'h180412e0000000,  // 1084  r2 = add_modular r2, r23
    56'h08861304000000,  // 1085  r3 = move f2 ? r24 : r2
    56'h088412e4000000,  // 1086  r2 = move f2 ? r23 : r2
    56'h94080060000001   // 1087  r4 = negate_modular r3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h08861882000001,  // 1088  r3 = move f1 ? r4 : r3  +1
    56'h70001000000001,  // 1089  return  +1
    // _digest_misfits
    56'h09800000000401,  // 1090  r0 = move constant[16]  +1
    56'h2c000000000000,  // 1091  set_modulus r0, r0
    56'h098000000001c0,  // 1092  r0 = move #1
    56'h40020000038800,  // 1093  f1 = test_bit operand5
    56'h09840000000300,  // 1094  r2 = move #256
    56'h40020000038840,  // 1095  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1096  r2 = move f1 ? r2 : r0
    56'h09840000000440,  // 1097  r2 = move #65536
    56'h24000040000000,  // 1098  r0 = multiply_short r0, r2
    56'h08840042000000,  // 1099  r2 = move f1 ? r2 : r0
    56'h40020000038880,  // 1100  f1 = test_bit operand5, 2
    56'h09860000000480,  // 1101  r3 = move constant[18]
    56'h400200000388c0,  // 1102  f1 = test_bit operand5, 3
    56'h08860062000000,  // 1103  r3 = move f1 ? r3 : r0
    56'h098800000004c0,  // 1104  r4 = move constant[19]
    56'h40020000038900,  // 1105  f1 = test_bit operand5, 4
    56'h08880082000000,  // 1106  r4 = move f1 ? r4 : r0
    56'h098a0000000500,  // 1107  r5 = move constant[20]
    56'h50000000001c40,  // 1108  loaded = load operand5
    56'h088a00a2000001,  // 1109  r5 = move f1 ? r5 : r0  +1
    56'h09800000000200,  // 1110  r0 = move #32
    56'h24000040000000,  // 1111  r0 = multiply_short r0, r2
    56'h16800000000001,  // 1112  r0 = subtract r0, loaded  +1
    56'h34020000000000,  // 1113  f1 = test_negative r0
    56'h50000000001a47,  // 1114  loaded = load operand4  +7
    56'h00000000000000,  // 1115  nop
    56'h0a840000000000,  // 1116  r2 = move loaded
    56'h2400006000000d,  // 1117  r0 = multiply_short r0, r3  +13
    56'h2400008000000d,  // 1118  r0 = multiply_short r0, r4  +13
    56'h240000a000000d,  // 1119  r0 = multiply_short r0, r5  +13
    56'h14001000000001,  // 1120  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 1121  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1122  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1123  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1124  return  +1
    // modulo_n
    56'h50000000012007,  // 1125  loaded = load n  +7
    56'h00000000000000,  // 1126  nop
    56'h0a840000000000,  // 1127  r2 = move loaded
    56'h50000000012807,  // 1128  loaded = load n_inverse  +7
    56'h00000000000000,  // 1129  nop
    56'h0a860000000001,  // 1130  r3 = move loaded  +1
    56'h2c001060000000,  // 1131  set_modulus r2, r3
    56'h50000000013007,  // 1132  loaded = load n_r_squared  +7
    56'h00000000000000,  // 1133  nop
    56'h0aae0000000000,  // 1134  r23 = move loaded
    56'h50000000013800,  // 1135  loaded = load n_top_bit
    56'h00000000000000,  // 1136  nop
    56'h0ab00000000001,  // 1137  r24 = move loaded  +1
    56'h70000800000001,  // 1138  return  +1
    // cut_digest
    56'h50000000001c40,  // 1139  loaded = load operand5
    56'h09840000000000,  // 1140  r2 = move #0
    56'h0a800000000000,  // 1141  r0 = move loaded
    56'h098000000001c0,  // 1142  r0 = move #1
    56'h10000000000000,  // 1143  r0 = add r0, r0
    56'h24060180000000,  // 1144  r3 = multiply_short r0, r12
    56'h10000000000000,  // 1145  r0 = add r0, r0
    56'h08080040000000,  // 1146  r4 = move r2
    56'h10000000000001,  // 1147  r0 = add r0, r0  +1
    56'h14000060000001,  // 1148  r0 = subtract r0, r3  +1
    56'h158000000003c1,  // 1149  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1150  f1 = test_negative r0  +2
    56'h440208200000c1   // 1151  f1 = logic f1, f1, 3  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h080a0060000001,  // 1152  r5 = move r3  +1
    56'h68000002012341,  // 1153  skip to 1165 unless f1  +1
    56'h5c040000003fc0,  // 1154  c2 = count_from r0, 255
    56'h08000080000000,  // 1155  r0 = move r4
    56'h080c00a0000001,  // 1156  r6 = move r5  +1
    56'h40021000034800,  // 1157  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1158  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1159  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1160  r6 = add_modular r6, r6
    56'h18003900000000,  // 1161  r0 = add_modular r7, r8
    56'h60001020012141,  // 1162  loop c2 to 1157  +1
    56'h08080000000000,  // 1163  r4 = move r0
    56'h080a00c0000001,  // 1164  r5 = move r6  +1
    56'h50000000001a47,  // 1165  loaded = load operand4  +7
    56'h080400a0000000,  // 1166  r2 = move r5
    56'h0a800000000001,  // 1167  r0 = move loaded  +1
    56'h2400018000000d,  // 1168  r0 = multiply_short r0, r12  +13
    56'h1c000080000001,  // 1169  r0 = subtract_modular r0, r4  +1
    56'h70000800000001,  // 1170  return  +1
    // _recode_first
    56'h50000000012007,  // 1171  loaded = load n  +7
    56'h00000000000000,  // 1172  nop
    56'h0a8a0000000001,  // 1173  r5 = move loaded  +1
    56'h2c0028a0000000,  // 1174  set_modulus r5, r5
    56'h940a0080000001,  // 1175  r5 = negate_modular r4  +1
    56'h140c2880000001,  // 1176  r6 = subtract r5, r4  +1
    56'h340400c0000002,  // 1177  f2 = test_negative r6  +2
    56'h088820a4000000,  // 1178  r4 = move f2 ? r5 : r4
    56'h50000000016007,  // 1179  loaded = load n_shortfall  +7
    56'h158820000001c0,  // 1180  r4 = subtract r4, #1
    56'h1e882000000000,  // 1181  r4 = subtract_modular r4, loaded
    56'h38060080000000,  // 1182  f3 = test_zero r4
    56'h10082080000001,  // 1183  r4 = add r4, r4  +1
    56'h54000080003188,  // 1184  bits0 = store r4  +8
    56'h00000000000001,  // 1185  nop  +1
    56'h70000800000001,  // 1186  return  +1
    // _recode_second
    56'h50000000012007,  // 1187  loaded = load n  +7
    56'h00000000000000,  // 1188  nop
    56'h0a800000000001,  // 1189  r0 = move loaded  +1
    56'h2c000000000000,  // 1190  set_modulus r0, r0
    56'h94000080000001,  // 1191  r0 = negate_modular r4  +1
    56'h14020080000001,  // 1192  r1 = subtract r0, r4  +1
    56'h34080020000002,  // 1193  f4 = test_negative r1  +2
    56'h08802008000000,  // 1194  r0 = move f4 ? r0 : r4
    56'h50000000016007,  // 1195  loaded = load n_shortfall  +7
    56'h158000000001c0,  // 1196  r0 = subtract r0, #1
    56'h1e800000000000,  // 1197  r0 = subtract_modular r0, loaded
    56'h380a0000000000,  // 1198  f5 = test_zero r0
    56'h10000000000001,  // 1199  r0 = add r0, r0  +1
    56'h540000000033c8,  // 1200  bits1 = store r0  +8
    56'h00000000000001,  // 1201  nop  +1
    56'h70000800000001,  // 1202  return  +1
    // ladder_start
    56'h18004920000000,  // 1203  r0 = add_modular r9, r9
    56'h28024100000000,  // 1204  r1 = square r8
    56'h28060000000000,  // 1205  r3 = square r0
    56'h0988000000000b,  // 1206  r4 = move #0  +11
    56'h18040820000000,  // 1207  r2 = add_modular r1, r1
    56'h24024060000000,  // 1208  r1 = multiply_short r8, r3
    56'h18021020000000,  // 1209  r1 = add_modular r2, r1
    56'h28041860000000,  // 1210  r2 = square r3
    56'h180208e0000001,  // 1211  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 1212  r3 = square r1
    56'h180a082000000c,  // 1213  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1214  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001   // 1215  r3 = subtract_modular r3, r1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h1c021820000001,  // 1216  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1217  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1218  r5 = square r1  +12
    56'h18061840000001,  // 1219  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 1220  return  +1
    // _affine
    56'h18005960000000,  // 1221  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 1222  c1 = count_from r10, 255
    56'h30001000000001,  // 1223  divider = divide r2, r0  +1
    56'h00000000000004,  // 1224  nop  +4
    56'h60000860013201,  // 1225  loop c1 to 1224  +1
    56'h00000000000000,  // 1226  nop
    56'h04000000000001,  // 1227  r0 = quotient divider  +1
    56'h18000000000000,  // 1228  r0 = add_modular r0, r0
    56'h24023800000000,  // 1229  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 1230  r0 = square r0  +13
    56'h24003000000000,  // 1231  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 1232  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 1233  r0 = add_modular r0, r12
    56'h088201a6000000,  // 1234  r1 = move f3 ? r13 : r0
    56'h08800186000000,  // 1235  r0 = move f3 ? r12 : r0
    56'h94040020000001,  // 1236  r2 = negate_modular r1  +1
    56'h08820844000001,  // 1237  r1 = move f2 ? r2 : r1  +1
    56'h70000800000001,  // 1238  return  +1
    // begin_chosen
    56'h50000000001c80,  // 1239  loaded = load operand6
    56'h00000000000000,  // 1240  nop
    56'h0a800000000001,  // 1241  r0 = move loaded  +1
    56'h15840000000200,  // 1242  r2 = subtract r0, #32
    56'h15840000000540,  // 1243  r2 = subtract r0, #48
    56'h38020040000000,  // 1244  f1 = test_zero r2
    56'h38040040000000,  // 1245  f2 = test_zero r2
    56'h15800000000281,  // 1246  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1247  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1248  f2 = test_zero r0  +2
    56'h44020840000380,  // 1249  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1250  f1 = logic f1, f1, 3
    56'h68000002013981,  // 1251  skip to 1254 unless f1  +1
    56'h74000000000200,  // 1252  report 8
    56'h7c000000000000,  // 1253  halt
    56'h50000000001c80,  // 1254  loaded = load operand6
    56'h00000000000000,  // 1255  nop
    56'h5e820000001002,  // 1256  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1257  sha2_begin c1  +2
    56'h70000800000001,  // 1258  return  +1
    // shifted_right
    56'h1580e0000001c0,  // 1259  r0 = subtract r28, #1
    56'h080203a0000000,  // 1260  r1 = move r29
    56'h34020000000002,  // 1261  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1262  f1 = logic f1, f1, 3
    56'h68000002013f81,  // 1263  skip to 1278 unless f1  +1
    56'h09840000000401,  // 1264  r2 = move constant[16]  +1
    56'h2c001040000000,  // 1265  set_modulus r2, r2
    56'h5c040000003fc0,  // 1266  c2 = count_from r0, 255
    56'h08000020000001,  // 1267  r0 = move r1  +1
    56'h00000000000000,  // 1268  nop
    56'h09840000000000,  // 1269  r2 = move #0
    56'h3c020000000000,  // 1270  f1 = test_odd r0
    56'h098600000001c1,  // 1271  r3 = move #1  +1
    56'h08841062000001,  // 1272  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1273  r2 = subtract_modular r0, r2  +1
    56'h25801000000589,  // 1274  r0 = multiply_short r2, constant[22]  +9
    56'h60001020013d01,  // 1275  loop c2 to 1268  +1
    56'h00000000000001,  // 1276  nop  +1
    56'h08020000000001,  // 1277  r1 = move r0  +1
    56'h083c0020000001,  // 1278  r30 = move r1  +1
    56'h70000800000001   // 1279  return  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    // _begin_mac
    56'h58040000001000,  // 1280  c2 = count 64
    56'h7800146000e902,  // 1281  sha2_inner_key c2, mac_key  +2
    56'h50000000001c80,  // 1282  loaded = load operand6
    56'h00000000000000,  // 1283  nop
    56'h5e840000001002,  // 1284  c2 = count_from loaded, 64  +2
    56'h7800142000f902,  // 1285  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1286  return  +1
    // _update_key
    56'h58040000001000,  // 1287  c2 = count 64
    56'h780014a0013902,  // 1288  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1289  c2 = count 64
    56'h7800148000e902,  // 1290  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1291  loaded = load operand6
    56'h00000000000000,  // 1292  nop
    56'h5e840000001002,  // 1293  c2 = count_from loaded, 64  +2
    56'h78001420013902,  // 1294  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1295  c2 = count 64
    56'h780014a000e902,  // 1296  mac_key = sha2_finish c2  +2
    56'h6c0018000144c1,  // 1297  call _update_value  +1
    56'h70001000000001,  // 1298  return  +1
    // _update_value
    56'h6c000800014001,  // 1299  call _begin_mac  +1
    56'h58040000001000,  // 1300  c2 = count 64
    56'h780014a0013902,  // 1301  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1302  c2 = count 64
    56'h7800148000e902,  // 1303  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1304  loaded = load operand6
    56'h00000000000000,  // 1305  nop
    56'h5e840000001002,  // 1306  c2 = count_from loaded, 64  +2
    56'h78001420013902,  // 1307  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1308  c2 = count 64
    56'h780014a000f902,  // 1309  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1310  return  +1
    // reject
    56'h50000000001c80,  // 1311  loaded = load operand6
    56'h00000000000000,  // 1312  nop
    56'h5e840000001002,  // 1313  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1314  sha2_begin c2  +2
    56'h6c000800014001,  // 1315  call _begin_mac  +1
    56'h58040000000040,  // 1316  c2 = count 1
    56'h7800142000e802,  // 1317  sha2_absorb c2, separators  +2
    56'h6c0010000141c1,  // 1318  call _update_key  +1
    56'h70002000000001,  // 1319  return  +1
    // _ladder
    56'h34060080000000,  // 1320  f3 = test_negative r4
    56'h18104100000000,  // 1321  r8 = add_modular r8, r8
    56'h281438e0000000,  // 1322  r10 = square r7
    56'h440618600000c0,  // 1323  f3 = logic f3, f3, 3
    56'h09980000000000,  // 1324  r12 = move #0
    56'h2814410000000a,  // 1325  r10 = square r8  +10
    56'h18165140000001,  // 1326  r11 = add_modular r10, r10  +1
    56'h180e5940000000,  // 1327  r7 = add_modular r11, r10
    56'h240e3940000000,  // 1328  r7 = multiply_short r7, r10
    56'h180e3920000000,  // 1329  r7 = add_modular r7, r9
    56'h28125140000000,  // 1330  r9 = square r10
    56'h281438e0000000,  // 1331  r10 = square r7
    56'h181638e000000c,  // 1332  r11 = add_modular r7, r7  +12
    56'h1c1450e0000001,  // 1333  r10 = subtract_modular r10, r7  +1
    56'h1c1450e0000001,  // 1334  r10 = subtract_modular r10, r7  +1
    56'h1c0e50e0000001,  // 1335  r7 = subtract_modular r10, r7  +1
    56'h241458e0000000,  // 1336  r10 = multiply_short r11, r7
    56'h281638e000000c,  // 1337  r11 = square r7  +12
    56'h18145120000001,  // 1338  r10 = add_modular r10, r9  +1
    56'h68000006015a41,  // 1339  skip to 1385 unless f3  +1
    56'h440600000003c0,  // 1340  f3 = logic 15
    56'h5c040080003fc0,  // 1341  c2 = count_from r4, 255
    56'h08080180000000,  // 1342  r4 = move r12
    56'h081a00e0000000   // 1343  r13 = move r7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [2575:0] Instructions21 = {
    56'h081c0120000000,  // 1344  r14 = move r9
    56'h081e0140000000,  // 1345  r15 = move r10
    56'h08200160000000,  // 1346  r16 = move r11
    56'h08220100000001,  // 1347  r17 = move r8  +1
    56'h40081000063042,  // 1348  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1349  f5 = logic f4, f3, 6
    56'h08a471ea000000,  // 1350  r18 = move f5 ? r15 : r14
    56'h08a879ca000000,  // 1351  r20 = move f5 ? r14 : r15
    56'h08a421aa000000,  // 1352  r18 = move f5 ? r13 : r4
    56'h242a9280000000,  // 1353  r21 = multiply_short r18, r20
    56'h08a6688a000000,  // 1354  r19 = move f5 ? r4 : r13
    56'h24249200000000,  // 1355  r18 = multiply_short r18, r16
    56'h24249a00000000,  // 1356  r18 = multiply_short r19, r16
    56'h1c269260000000,  // 1357  r19 = subtract_modular r18, r19
    56'h2828a280000000,  // 1358  r20 = square r20
    56'h44062000000307,  // 1359  f3 = logic f4, 12  +7
    56'h24248a80000001,  // 1360  r18 = multiply_short r17, r20  +1
    56'h1c2c92a0000001,  // 1361  r22 = subtract_modular r18, r21  +1
    56'h1c2c92a0000000,  // 1362  r22 = subtract_modular r18, r21
    56'h2424a2c0000000,  // 1363  r18 = multiply_short r20, r22
    56'h242692c0000000,  // 1364  r19 = multiply_short r18, r22
    56'h2426b2a0000000,  // 1365  r19 = multiply_short r22, r21
    56'h1824b240000001,  // 1366  r18 = add_modular r22, r18  +1
    56'h1c2c9280000001,  // 1367  r22 = subtract_modular r18, r20  +1
    56'h2408a2a0000004,  // 1368  r4 = multiply_short r20, r21  +4
    56'h24229260000002,  // 1369  r17 = multiply_short r18, r19  +2
    56'h18249a40000000,  // 1370  r18 = add_modular r19, r18
    56'h18269a40000000,  // 1371  r19 = add_modular r19, r18
    56'h2424b240000000,  // 1372  r18 = multiply_short r22, r18
    56'h241c9a80000000,  // 1373  r14 = multiply_short r19, r20
    56'h28209240000001,  // 1374  r16 = square r18  +1
    56'h181a224000000a,  // 1375  r13 = add_modular r4, r18  +10
    56'h181e91c0000000,  // 1376  r15 = add_modular r18, r14
    56'h60001020015101,  // 1377  loop c2 to 1348  +1
    56'h440618600000c0,  // 1378  f3 = logic f3, f3, 3
    56'h089821a6000000,  // 1379  r12 = move f3 ? r13 : r4
    56'h088e6886000000,  // 1380  r7 = move f3 ? r4 : r13
    56'h089271e6000000,  // 1381  r9 = move f3 ? r15 : r14
    56'h089479c6000000,  // 1382  r10 = move f3 ? r14 : r15
    56'h08160200000000,  // 1383  r11 = move r16
    56'h08100220000001,  // 1384  r8 = move r17  +1
    56'h08140180000000,  // 1385  r10 = move r12
    56'h081600e0000000,  // 1386  r11 = move r7
    56'h08180120000000,  // 1387  r12 = move r9
    56'h081a0100000001,  // 1388  r13 = move r8  +1
    56'h70000800000001   // 1389  return  +1
  };
  karat_rom_page #(.Width(56), .Words(46), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [5933:0] Constants0 = {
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
    258'h101010101010101010101010101010101010101010101010101010101010101,  // 14
    258'h2,  // 15
    258'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 16
    258'h10000,  // 17
    258'h100000000,  // 18
    258'h10000000000000000,  // 19
    258'h100000000000000000000000000000000,  // 20
    258'h30,  // 21
    258'h8000000000000000000000000000000000000000000000000000000000000000   // 22
  };
  karat_rom_page #(.Width(258), .Words(23), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
