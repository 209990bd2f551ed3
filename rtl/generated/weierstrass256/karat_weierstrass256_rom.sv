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
    56'h64000000003b01,  //    0  jump zeroize  +1
    56'h64000000003a41,  //    1  jump abort  +1
    56'h64000000003e01,  //    2  jump erase  +1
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
    56'h64000000003741,  //   14  jump entropy_test  +1
    56'h64000000003841,  //   15  jump ecdh_public  +1
    56'h640000000038c1,  //   16  jump ecdsa_public  +1
    56'h64000000003941,  //   17  jump ecdh_generate  +1
    56'h640000000039c1,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c001800003f01,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c000000004881,  //   21  call given_digest  +1
    56'h6c000000004bc1,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h50000000000007,  //   24  loaded = load nonce  +7
    56'h09800000000000,  //   25  r0 = move #0
    56'h0a820000000000,  //   26  r1 = move loaded
    56'h54000000000007,  //   27  nonce = store r0  +7
    56'h08000020000001,  //   28  r0 = move r1  +1
    56'h6c000800005941,  //   29  call _require_scalar  +1
    56'h6c000000004881,  //   30  call given_digest  +1
    56'h08020020000001,  //   31  r1 = move r1  +1
    56'h6c001800005c41,  //   32  call _sign  +1
    56'h44020800000300,  //   33  f1 = logic f1, 12
    56'h440208200000c0,  //   34  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   35  report f1, 7
    56'h7c000000000000,  //   36  halt
    // ecdsa_verify
    56'h740000000001c0,  //   37  report 7
    56'h6c000000004881,  //   38  call given_digest  +1
    56'h6c000000006a41,  //   39  call verify  +1
    56'h7c000000000000,  //   40  halt
    // hash
    56'h6c00000000a581,  //   41  call absorb_message  +1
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
    56'h6c000000004881,  //   60  call given_digest  +1
    56'h6c00000000a9c1,  //   61  call sign_deterministically  +1
    56'h7c000000000000,  //   62  halt
    // ecdsa_sign_message
    56'h6c00100000c341   //   63  call hashed_message  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    56'h6c000000004bc1,  //   64  call sign  +1
    56'h7c000000000000,  //   65  halt
    // ecdsa_sign_message_with_nonce
    56'h50000000000007,  //   66  loaded = load nonce  +7
    56'h09800000000000,  //   67  r0 = move #0
    56'h0a820000000000,  //   68  r1 = move loaded
    56'h54000000000007,  //   69  nonce = store r0  +7
    56'h08000020000001,  //   70  r0 = move r1  +1
    56'h6c000800005941,  //   71  call _require_scalar  +1
    56'h6c00100000c341,  //   72  call hashed_message  +1
    56'h08020020000001,  //   73  r1 = move r1  +1
    56'h6c001800005c41,  //   74  call _sign  +1
    56'h44020800000300,  //   75  f1 = logic f1, 12
    56'h440208200000c0,  //   76  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   77  report f1, 7
    56'h7c000000000000,  //   78  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100000c341,  //   79  call hashed_message  +1
    56'h6c00000000a9c1,  //   80  call sign_deterministically  +1
    56'h7c000000000000,  //   81  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //   82  report 7
    56'h6c00100000c341,  //   83  call hashed_message  +1
    56'h6c000000006a41,  //   84  call verify  +1
    56'h7c000000000000,  //   85  halt
    // curve_identify
    56'h58020000000800,  //   86  c1 = count 32
    56'h78000c00000002,  //   87  sha2_begin c1  +2
    56'h50000000020007,  //   88  loaded = load p  +7
    56'h58020000000800,  //   89  c1 = count 32
    56'h0a800000000001,  //   90  r0 = move loaded  +1
    56'h540000000024c7,  //   91  curve_value = store r0  +7
    56'h00000000000001,  //   92  nop  +1
    56'h78000c20009302,  //   93  sha2_absorb c1, curve_value  +2
    56'h50000000020807,  //   94  loaded = load p_inverse  +7
    56'h58020000000800,  //   95  c1 = count 32
    56'h0a800000000001,  //   96  r0 = move loaded  +1
    56'h540000000024c7,  //   97  curve_value = store r0  +7
    56'h00000000000001,  //   98  nop  +1
    56'h78000c20009302,  //   99  sha2_absorb c1, curve_value  +2
    56'h50000000021007,  //  100  loaded = load p_r_squared  +7
    56'h58020000000800,  //  101  c1 = count 32
    56'h0a800000000001,  //  102  r0 = move loaded  +1
    56'h540000000024c7,  //  103  curve_value = store r0  +7
    56'h00000000000001,  //  104  nop  +1
    56'h78000c20009302,  //  105  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  106  loaded = load p_top_bit
    56'h58020000000800,  //  107  c1 = count 32
    56'h0a800000000001,  //  108  r0 = move loaded  +1
    56'h540000000024c7,  //  109  curve_value = store r0  +7
    56'h00000000000001,  //  110  nop  +1
    56'h78000c20009302,  //  111  sha2_absorb c1, curve_value  +2
    56'h50000000022007,  //  112  loaded = load n  +7
    56'h58020000000800,  //  113  c1 = count 32
    56'h0a800000000001,  //  114  r0 = move loaded  +1
    56'h540000000024c7,  //  115  curve_value = store r0  +7
    56'h00000000000001,  //  116  nop  +1
    56'h78000c20009302,  //  117  sha2_absorb c1, curve_value  +2
    56'h50000000022807,  //  118  loaded = load n_inverse  +7
    56'h58020000000800,  //  119  c1 = count 32
    56'h0a800000000001,  //  120  r0 = move loaded  +1
    56'h540000000024c7,  //  121  curve_value = store r0  +7
    56'h00000000000001,  //  122  nop  +1
    56'h78000c20009302,  //  123  sha2_absorb c1, curve_value  +2
    56'h50000000023007,  //  124  loaded = load n_r_squared  +7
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
    56'h50000000023800,  //  130  loaded = load n_top_bit
    56'h58020000000800,  //  131  c1 = count 32
    56'h0a800000000001,  //  132  r0 = move loaded  +1
    56'h540000000024c7,  //  133  curve_value = store r0  +7
    56'h00000000000001,  //  134  nop  +1
    56'h78000c20009302,  //  135  sha2_absorb c1, curve_value  +2
    56'h50000000024007,  //  136  loaded = load a  +7
    56'h58020000000800,  //  137  c1 = count 32
    56'h0a800000000001,  //  138  r0 = move loaded  +1
    56'h540000000024c7,  //  139  curve_value = store r0  +7
    56'h00000000000001,  //  140  nop  +1
    56'h78000c20009302,  //  141  sha2_absorb c1, curve_value  +2
    56'h50000000024807,  //  142  loaded = load b  +7
    56'h58020000000800,  //  143  c1 = count 32
    56'h0a800000000001,  //  144  r0 = move loaded  +1
    56'h540000000024c7,  //  145  curve_value = store r0  +7
    56'h00000000000001,  //  146  nop  +1
    56'h78000c20009302,  //  147  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  //  148  loaded = load gx  +7
    56'h58020000000800,  //  149  c1 = count 32
    56'h0a800000000001,  //  150  r0 = move loaded  +1
    56'h540000000024c7,  //  151  curve_value = store r0  +7
    56'h00000000000001,  //  152  nop  +1
    56'h78000c20009302,  //  153  sha2_absorb c1, curve_value  +2
    56'h50000000025807,  //  154  loaded = load gy  +7
    56'h58020000000800,  //  155  c1 = count 32
    56'h0a800000000001,  //  156  r0 = move loaded  +1
    56'h540000000024c7,  //  157  curve_value = store r0  +7
    56'h00000000000001,  //  158  nop  +1
    56'h78000c20009302,  //  159  sha2_absorb c1, curve_value  +2
    56'h50000000026007,  //  160  loaded = load n_shortfall  +7
    56'h58020000000800,  //  161  c1 = count 32
    56'h0a800000000001,  //  162  r0 = move loaded  +1
    56'h540000000024c7,  //  163  curve_value = store r0  +7
    56'h00000000000001,  //  164  nop  +1
    56'h78000c20009302,  //  165  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  166  loaded = load checks_subgroup
    56'h58020000000800,  //  167  c1 = count 32
    56'h0a800000000001,  //  168  r0 = move loaded  +1
    56'h540000000024c7,  //  169  curve_value = store r0  +7
    56'h00000000000001,  //  170  nop  +1
    56'h78000c20009302,  //  171  sha2_absorb c1, curve_value  +2
    56'h09800000000000,  //  172  r0 = move #0
    56'h58020000000800,  //  173  c1 = count 32
    56'h540000000026c7,  //  174  curve_digest = store r0  +7
    56'h00000000000001,  //  175  nop  +1
    56'h78000ca0009b02,  //  176  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  177  report 20
    56'h500000000026c7,  //  178  loaded = load curve_digest  +7
    56'h00000000000000,  //  179  nop
    56'h0a800000000001,  //  180  r0 = move loaded  +1
    56'h15800000000041,  //  181  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  182  f1 = test_zero r0  +2
    56'h44020820000300,  //  183  f1 = logic f1, f1, 12
    56'h74000002004040,  //  184  report f1, 257
    56'h500000000026c7,  //  185  loaded = load curve_digest  +7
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
    56'h500000000026c7,  //  192  loaded = load curve_digest  +7
    56'h00000000000000,  //  193  nop
    56'h0a800000000001,  //  194  r0 = move loaded  +1
    56'h158000000000c1,  //  195  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  196  f1 = test_zero r0  +2
    56'h44020820000300,  //  197  f1 = logic f1, f1, 12
    56'h7400000200c040,  //  198  report f1, 769
    56'h500000000026c7,  //  199  loaded = load curve_digest  +7
    56'h00000000000000,  //  200  nop
    56'h0a800000000001,  //  201  r0 = move loaded  +1
    56'h15800000000101,  //  202  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  203  f1 = test_zero r0  +2
    56'h44020820000300,  //  204  f1 = logic f1, f1, 12
    56'h74000002018040,  //  205  report f1, 1537
    56'h500000000026c7,  //  206  loaded = load curve_digest  +7
    56'h00000000000000,  //  207  nop
    56'h0a800000000001,  //  208  r0 = move loaded  +1
    56'h15800000000141,  //  209  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  210  f1 = test_zero r0  +2
    56'h44020820000300,  //  211  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  212  report f1, 1793
    56'h500000000026c7,  //  213  loaded = load curve_digest  +7
    56'h00000000000000,  //  214  nop
    56'h0a800000000001,  //  215  r0 = move loaded  +1
    56'h15800000000181,  //  216  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  217  f1 = test_zero r0  +2
    56'h44020820000300,  //  218  f1 = logic f1, f1, 12
    56'h74000002020040,  //  219  report f1, 2049
    56'h7c000000000000,  //  220  halt
    // entropy_test
    56'h58020000000100,  //  221  c1 = count 4
    56'h78000a4000a302,  //  222  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  223  report 1
    56'h7c000000000000,  //  224  halt
    // ecdh_public
    56'h6c00200000c801,  //  225  call _multiply_generator  +1
    56'h7c000000000000,  //  226  halt
    // ecdsa_public
    56'h6c00200000c801,  //  227  call _multiply_generator  +1
    56'h7c000000000000,  //  228  halt
    // ecdh_generate
    56'h6c00000000cac1,  //  229  call _generate_on_curve  +1
    56'h7c000000000000,  //  230  halt
    // ecdsa_generate
    56'h6c00000000cac1,  //  231  call _generate_on_curve  +1
    56'h7c000000000000,  //  232  halt
    // abort
    56'h6c00000000d981,  //  233  call clear_working_values  +1
    56'h74000000000140,  //  234  report 5
    56'h7c000000000000,  //  235  halt
    // zeroize
    56'h6c00000000d981,  //  236  call clear_working_values  +1
    56'h54000000001247,  //  237  operand0 = store r0  +7
    56'h54000000001447,  //  238  operand1 = store r0  +7
    56'h54000000001647,  //  239  operand2 = store r0  +7
    56'h54000000001847,  //  240  operand3 = store r0  +7
    56'h54000000001a47,  //  241  operand4 = store r0  +7
    56'h54000000001c40,  //  242  operand5 = store r0
    56'h54000000001c80,  //  243  operand6 = store r0
    56'h54000000004e07,  //  244  key = store r0  +7
    56'h00000000000001,  //  245  nop  +1
    56'h74000000000180,  //  246  report 6
    56'h7c000000000000,  //  247  halt
    // erase
    56'h09800000000001,  //  248  r0 = move #0  +1
    56'h54000000004e07,  //  249  key = store r0  +7
    56'h00000000000001,  //  250  nop  +1
    56'h7c000000000000,  //  251  halt
    // point_mul
    56'h50000000004e07,  //  252  loaded = load key  +7
    56'h00000000000000,  //  253  nop
    56'h0a800000000000,  //  254  r0 = move loaded
    56'h50000000022007   //  255  loaded = load n  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h00000000000000,  //  256  nop
    56'h16820000000001,  //  257  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //  258  f1 = test_negative r1  +2
    56'h44020820000300,  //  259  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  260  f1 = logic f1, f1, 3
    56'h68000002004201,  //  261  skip to 264 unless f1  +1
    56'h740000000001c0,  //  262  report 7
    56'h7c000000000000,  //  263  halt
    56'h6c00080000f401,  //  264  call _modulo_p  +1
    56'h08040040000000,  //  265  r2 = move r2
    56'h08060060000000,  //  266  r3 = move r3
    56'h08100040000001,  //  267  r8 = move r2  +1
    56'h6c00100000f781,  //  268  call given_point  +1
    56'h082e0020000000,  //  269  r23 = move r1
    56'h08300080000000,  //  270  r24 = move r4
    56'h08320040000000,  //  271  r25 = move r2
    56'h08340060000000,  //  272  r26 = move r3
    56'h08080000000001,  //  273  r4 = move r0  +1
    56'h6c001000010741,  //  274  call multiple  +1
    56'h08020040000000,  //  275  r1 = move r2
    56'h08020060000000,  //  276  r1 = move r3
    56'h258008000001c0,  //  277  r0 = multiply_short r1, #1
    56'h258008000001c0,  //  278  r0 = multiply_short r1, #1
    56'h38020000000002,  //  279  f1 = test_zero r0  +2
    56'h44020820000300,  //  280  f1 = logic f1, f1, 12
    56'h440408200000c7,  //  281  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //  282  r0 = move r0
    56'h08020000000000,  //  283  r1 = move r0
    56'h54000000001cc7,  //  284  result0 = store r0  +7
    56'h54000020001ec7,  //  285  result1 = store r1  +7
    56'h00000000000001,  //  286  nop  +1
    56'h74000064000040,  //  287  report f2, 1
    56'h74000002000280,  //  288  report f1, 10
    56'h70001800000001,  //  289  return  +1
    // given_digest
    56'h50000000001c40,  //  290  loaded = load operand5
    56'h00000000000000,  //  291  nop
    56'h0a800000000001,  //  292  r0 = move loaded  +1
    56'h15800000000201,  //  293  r0 = subtract r0, #32  +1
    56'h38020000000002,  //  294  f1 = test_zero r0  +2
    56'h440208200000c0,  //  295  f1 = logic f1, f1, 3
    56'h68000002004b81,  //  296  skip to 302 unless f1  +1
    56'h6c000800010fc1,  //  297  call _digest_misfits  +1
    56'h44020800000300,  //  298  f1 = logic f1, 12
    56'h68000002004b81,  //  299  skip to 302 unless f1  +1
    56'h74000000000200,  //  300  report 8
    56'h7c000000000000,  //  301  halt
    56'h70000000000001,  //  302  return  +1
    // sign
    56'h58020000000800,  //  303  c1 = count 32
    56'h78000a0000a402,  //  304  noise = entropy c1  +2
    56'h58020000001000,  //  305  c1 = count 64
    56'h78000c00000002,  //  306  sha2_begin c1  +2
    56'h58020000000800,  //  307  c1 = count 32
    56'h78000c2000a402,  //  308  sha2_absorb c1, noise  +2
    56'h58020000000800,  //  309  c1 = count 32
    56'h78000c20013802,  //  310  sha2_absorb c1, key  +2
    56'h58020000000100,  //  311  c1 = count 4
    56'h78000c20007102,  //  312  sha2_absorb c1, operand5  +2
    56'h58020000000800,  //  313  c1 = count 32
    56'h78000c20006902,  //  314  sha2_absorb c1, operand4  +2
    56'h50000000022007,  //  315  loaded = load n  +7
    56'h58020000000800,  //  316  c1 = count 32
    56'h0a800000000001,  //  317  r0 = move loaded  +1
    56'h540000000024c7,  //  318  curve_value = store r0  +7
    56'h00000000000001   //  319  nop  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h78000c20009302,  //  320  sha2_absorb c1, curve_value  +2
    56'h50000000025007,  //  321  loaded = load gx  +7
    56'h58020000000800,  //  322  c1 = count 32
    56'h0a800000000001,  //  323  r0 = move loaded  +1
    56'h540000000024c7,  //  324  curve_value = store r0  +7
    56'h00000000000001,  //  325  nop  +1
    56'h78000c20009302,  //  326  sha2_absorb c1, curve_value  +2
    56'h58020000000a00,  //  327  c1 = count 40
    56'h78000ca000ac02,  //  328  drawn_nonce = sha2_finish c1  +2
    56'h09800000000000,  //  329  r0 = move #0
    56'h098200000001c1,  //  330  r1 = move #1  +1
    56'h6c000800011881,  //  331  call modulo_n  +1
    56'h94040020000001,  //  332  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  333  set_modulus r2, r0
    56'h50000000023800,  //  334  loaded = load n_top_bit
    56'h09840000000240,  //  335  r2 = move #63
    56'h0a860000000001,  //  336  r3 = move loaded  +1
    56'h11861800000280,  //  337  r3 = add r3, #64
    56'h158818000002c1,  //  338  r4 = subtract r3, #255  +1
    56'h38020080000000,  //  339  f1 = test_zero r4
    56'h50000000002b87,  //  340  loaded = load drawn_nonce, 2  +7
    56'h5c821842004fc0,  //  341  c1 = count_from f1 ? r2 : r3, 319
    56'h0a840000000001,  //  342  r2 = move loaded  +1
    56'h08840042000001,  //  343  r2 = move f1 ? r2 : r0  +1
    56'h18081000000001,  //  344  r4 = add_modular r2, r0  +1
    56'h40020800056000,  //  345  f1 = test_bit c1, drawn_nonce
    56'h18042080000001,  //  346  r2 = add_modular r4, r4  +1
    56'h08860022000001,  //  347  r3 = move f1 ? r1 : r0  +1
    56'h18081060000000,  //  348  r4 = add_modular r2, r3
    56'h60000820005641,  //  349  loop c1 to 345  +1
    56'h6c000800011881,  //  350  call modulo_n  +1
    56'h18022020000001,  //  351  r1 = add_modular r4, r1  +1
    56'h6c001800005c41,  //  352  call _sign  +1
    56'h44020800000300,  //  353  f1 = logic f1, 12
    56'h440208200000c0,  //  354  f1 = logic f1, f1, 3
    56'h74000002000380,  //  355  report f1, 14
    56'h70000000000001,  //  356  return  +1
    // _require_scalar
    56'h50000000022007,  //  357  loaded = load n  +7
    56'h38020000000000,  //  358  f1 = test_zero r0
    56'h16800000000001,  //  359  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  360  f2 = test_negative r0
    56'h440208200000c1,  //  361  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  362  f1 = logic f2, f1, 8
    56'h44020820000300,  //  363  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  364  f1 = logic f1, f1, 3
    56'h68000002005c01,  //  365  skip to 368 unless f1  +1
    56'h740000000001c0,  //  366  report 7
    56'h7c000000000000,  //  367  halt
    56'h70000800000001,  //  368  return  +1
    // _sign
    56'h50000000004e07,  //  369  loaded = load key  +7
    56'h00000000000000,  //  370  nop
    56'h0ab60000000001,  //  371  r27 = move loaded  +1
    56'h08000360000001,  //  372  r0 = move r27  +1
    56'h6c000800005941,  //  373  call _require_scalar  +1
    56'h6c00080000f401,  //  374  call _modulo_p  +1
    56'h08320040000000,  //  375  r25 = move r2
    56'h08340060000000,  //  376  r26 = move r3
    56'h50000000025007,  //  377  loaded = load gx  +7
    56'h08080020000000,  //  378  r4 = move r1
    56'h0a800000000001,  //  379  r0 = move loaded  +1
    56'h242e0320000000,  //  380  r23 = multiply_short r0, r25
    56'h50000000025807,  //  381  loaded = load gy  +7
    56'h00000000000000,  //  382  nop
    56'h0a800000000001   //  383  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h2430032000000d,  //  384  r24 = multiply_short r0, r25  +13
    56'h6c001000010741,  //  385  call multiple  +1
    56'h08000040000001,  //  386  r0 = move r2  +1
    56'h259200000001cd,  //  387  r9 = multiply_short r0, #1  +13
    56'h6c000800011881,  //  388  call modulo_n  +1
    56'h081402e0000000,  //  389  r10 = move r23
    56'h08160300000000,  //  390  r11 = move r24
    56'h08180140000000,  //  391  r12 = move r10
    56'h08060160000001,  //  392  r3 = move r11  +1
    56'h6c000800011c01,  //  393  call cut_digest  +1
    56'h08000000000000,  //  394  r0 = move r0
    56'h08040040000000,  //  395  r2 = move r2
    56'h24024940000000,  //  396  r1 = multiply_short r9, r10
    56'h2406d940000000,  //  397  r3 = multiply_short r27, r10
    56'h24080940000000,  //  398  r4 = multiply_short r1, r10
    56'h5c040160003fca,  //  399  c2 = count_from r11, 255  +10
    56'h24041020000001,  //  400  r2 = multiply_short r2, r1  +1
    56'h2404108000000b,  //  401  r2 = multiply_short r2, r4  +11
    56'h24041060000001,  //  402  r2 = multiply_short r2, r3  +1
    56'h3000504000000b,  //  403  divider = divide r10, r2  +11
    56'h18000040000001,  //  404  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  405  nop  +4
    56'h60001060006541,  //  406  loop c2 to 405  +1
    56'h00000000000000,  //  407  nop
    56'h04040000000000,  //  408  r2 = quotient divider
    56'h258008000001c0,  //  409  r0 = multiply_short r1, #1
    56'h24000040000000,  //  410  r0 = multiply_short r0, r2
    56'h3802002000000b,  //  411  f1 = test_zero r1  +11
    56'h08020000000000,  //  412  r1 = move r0
    56'h258000000001c0,  //  413  r0 = multiply_short r0, #1
    56'h54000020001cc7,  //  414  result0 = store r1  +7
    56'h38040000000002,  //  415  f2 = test_zero r0  +2
    56'h44020840000380,  //  416  f1 = logic f1, f2, 14
    56'h44020820000300,  //  417  f1 = logic f1, f1, 12
    56'h08000000000000,  //  418  r0 = move r0
    56'h440208200000c0,  //  419  f1 = logic f1, f1, 3
    56'h54000000001ec7,  //  420  result1 = store r0  +7
    56'h00000000000001,  //  421  nop  +1
    56'h74000062000040,  //  422  report f1, 1
    56'h44020800000300,  //  423  f1 = logic f1, 12
    56'h70001800000001,  //  424  return  +1
    // verify
    56'h50000000001647,  //  425  loaded = load operand2  +7
    56'h00000000000000,  //  426  nop
    56'h0ab20000000000,  //  427  r25 = move loaded
    56'h50000000001847,  //  428  loaded = load operand3  +7
    56'h08000320000000,  //  429  r0 = move r25
    56'h0a820000000001,  //  430  r1 = move loaded  +1
    56'h6c000800005941,  //  431  call _require_scalar  +1
    56'h08000020000001,  //  432  r0 = move r1  +1
    56'h6c000800005941,  //  433  call _require_scalar  +1
    56'h6c000800011881,  //  434  call modulo_n  +1
    56'h081202e0000000,  //  435  r9 = move r23
    56'h08140300000000,  //  436  r10 = move r24
    56'h08180120000000,  //  437  r12 = move r9
    56'h08060140000001,  //  438  r3 = move r10  +1
    56'h6c000800011c01,  //  439  call cut_digest  +1
    56'h08000000000000,  //  440  r0 = move r0
    56'h08020040000000,  //  441  r1 = move r2
    56'h24040920000000,  //  442  r2 = multiply_short r1, r9
    56'h5c020140003fcc,  //  443  c1 = count_from r10, 255  +12
    56'h2404084000000d,  //  444  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  //  445  divider = divide r9, r2
    56'h00000000000004,  //  446  nop  +4
    56'h60000860006f81   //  447  loop c1 to 446  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h00000000000000,  //  448  nop
    56'h04040000000000,  //  449  r2 = quotient divider
    56'h2400c920000000,  //  450  r0 = multiply_short r25, r9
    56'h2400004000000c,  //  451  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  //  452  r0 = multiply_short r1, r0
    56'h258000000001cc,  //  453  r0 = multiply_short r0, #1  +12
    56'h2402004000000d,  //  454  r1 = multiply_short r0, r2  +13
    56'h25b408000001cd,  //  455  r26 = multiply_short r1, #1  +13
    56'h6c00080000f401,  //  456  call _modulo_p  +1
    56'h08100040000001,  //  457  r8 = move r2  +1
    56'h6c00100000f781,  //  458  call given_point  +1
    56'h38020000000000,  //  459  f1 = test_zero r0
    56'h08080000000001,  //  460  r4 = move r0  +1
    56'h6c000800012401,  //  461  call _recode_first  +1
    56'h44041000000300,  //  462  f2 = logic f2, 12
    56'h44061800000300,  //  463  f3 = logic f3, 12
    56'h08080340000001,  //  464  r4 = move r26  +1
    56'h6c000800012801,  //  465  call _recode_second  +1
    56'h44082000000300,  //  466  f4 = logic f4, 12
    56'h440a2800000300,  //  467  f5 = logic f5, 12
    56'h6c00080000f401,  //  468  call _modulo_p  +1
    56'h08000040000000,  //  469  r0 = move r2
    56'h50000000024007,  //  470  loaded = load a  +7
    56'h00000000000000,  //  471  nop
    56'h0a820000000001,  //  472  r1 = move loaded  +1
    56'h240c0800000000,  //  473  r6 = multiply_short r1, r0
    56'h50000000025007,  //  474  loaded = load gx  +7
    56'h00000000000000,  //  475  nop
    56'h0a820000000001,  //  476  r1 = move loaded  +1
    56'h24100800000000,  //  477  r8 = multiply_short r1, r0
    56'h50000000025807,  //  478  loaded = load gy  +7
    56'h080e00c0000000,  //  479  r7 = move r6
    56'h0a820000000001,  //  480  r1 = move loaded  +1
    56'h24120800000000,  //  481  r9 = multiply_short r1, r0
    56'h50000000001247,  //  482  loaded = load operand0  +7
    56'h00000000000000,  //  483  nop
    56'h0a820000000001,  //  484  r1 = move loaded  +1
    56'h24140800000000,  //  485  r10 = multiply_short r1, r0
    56'h50000000001447,  //  486  loaded = load operand1  +7
    56'h00000000000000,  //  487  nop
    56'h0a820000000001,  //  488  r1 = move loaded  +1
    56'h2416080000000d,  //  489  r11 = multiply_short r1, r0  +13
    56'h6c000800012c01,  //  490  call ladder_start  +1
    56'h08180080000000,  //  491  r12 = move r4
    56'h081a0020000000,  //  492  r13 = move r1
    56'h081c0040000000,  //  493  r14 = move r2
    56'h081e0060000000,  //  494  r15 = move r3
    56'h082000a0000000,  //  495  r16 = move r5
    56'h08140000000000,  //  496  r10 = move r0
    56'h08100140000000,  //  497  r8 = move r10
    56'h08120160000000,  //  498  r9 = move r11
    56'h080e00c0000001,  //  499  r7 = move r6  +1
    56'h6c000800012c01,  //  500  call ladder_start  +1
    56'h08020080000000,  //  501  r1 = move r4
    56'h08040020000000,  //  502  r2 = move r1
    56'h08060040000000,  //  503  r3 = move r2
    56'h08080060000000,  //  504  r4 = move r3
    56'h080000a0000000,  //  505  r0 = move r5
    56'h080a0000000000,  //  506  r5 = move r0
    56'h50000000023800,  //  507  loaded = load n_top_bit
    56'h440e00000003c0,  //  508  f7 = logic 15
    56'h0a8c0000000000,  //  509  r6 = move loaded
    56'h440c00000003c0,  //  510  f6 = logic 15
    56'h5c0200c0003fc0   //  511  c1 = count_from r6, 255
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h080c0180000000,  //  512  r6 = move r12
    56'h080e01a0000000,  //  513  r7 = move r13
    56'h081001c0000000,  //  514  r8 = move r14
    56'h081201e0000000,  //  515  r9 = move r15
    56'h08140200000000,  //  516  r10 = move r16
    56'h08160140000001,  //  517  r11 = move r10  +1
    56'h4010080005b040,  //  518  f8 = test_bit c1, bits0, 1
    56'h4012080005f841,  //  519  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  //  520  f10 = logic f8, f7, 6
    56'h089838d4000000,  //  521  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  //  522  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  //  523  r15 = multiply_short r12, r10
    56'h089c4134000000,  //  524  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  //  525  f11 = logic f9, f6, 6
    56'h241871a0000000,  //  526  r12 = multiply_short r14, r13
    56'h089c1896000000,  //  527  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  //  528  f6 = logic f9, 12
    56'h282669a0000000,  //  529  r19 = square r13
    56'h089e1036000000,  //  530  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  //  531  r16 = move f11 ? r3 : r4
    56'h24287800000001,  //  532  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  //  533  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  //  534  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  //  535  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  //  536  r14 = move f10 ? r7 : r6
    56'h242c7000000000,  //  537  r22 = multiply_short r14, r0
    56'h1c247180000000,  //  538  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  //  539  r14 = subtract_modular r15, r12
    56'h24367140000000,  //  540  r27 = multiply_short r14, r10
    56'h182871e0000001,  //  541  r20 = add_modular r14, r15  +1
    56'h24367180000000,  //  542  r27 = multiply_short r14, r12
    56'h1c2aa260000000,  //  543  r21 = subtract_modular r20, r19
    56'h440e4000000300,  //  544  f7 = logic f8, 12
    56'h242079c0000001,  //  545  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  //  546  r15 = subtract_modular r20, r14
    56'h28188200000000,  //  547  r12 = square r16
    56'h182c7a80000000,  //  548  r22 = add_modular r15, r20
    56'h1c34b1c0000000,  //  549  r26 = subtract_modular r22, r14
    56'h243479c0000001,  //  550  r26 = multiply_short r15, r14  +1
    56'h1c20d980000000,  //  551  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  //  552  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  //  553  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  //  554  r6 = multiply_short r19, r12  +1
    56'h1c2cb180000000,  //  555  r22 = subtract_modular r22, r12
    56'h241c6340000002,  //  556  r14 = multiply_short r12, r26  +2
    56'h2426a1e0000002,  //  557  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  //  558  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  //  559  r13 = add_modular r16, r14
    56'h241c59a0000000,  //  560  r14 = multiply_short r11, r13
    56'h181cd9c0000000,  //  561  r14 = add_modular r27, r14
    56'h180e31a0000000,  //  562  r7 = add_modular r6, r13
    56'h24107260000001,  //  563  r8 = multiply_short r14, r19  +1
    56'h1820d1c0000000,  //  564  r16 = add_modular r26, r14
    56'h2418a9a0000001,  //  565  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  //  566  r12 = add_modular r19, r14
    56'h24068180000001,  //  567  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  //  568  r2 = add_modular r1, r12
    56'h2418b180000002,  //  569  r12 = multiply_short r22, r12  +2
    56'h28006180000002,  //  570  r0 = square r12  +2
    56'h240a7a20000001,  //  571  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  //  572  r9 = add_modular r12, r8
    56'h281469a0000004,  //  573  r10 = square r13  +4
    56'h18086060000000,  //  574  r4 = add_modular r12, r3
    56'h24167240000000   //  575  r11 = multiply_short r14, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h60000820008181,  //  576  loop c1 to 518  +1
    56'h0000000000000a,  //  577  nop  +10
    56'h440e38e00000c0,  //  578  f7 = logic f7, f7, 3
    56'h088c30ee000000,  //  579  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  //  580  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  //  581  f6 = logic f6, f6, 3
    56'h0886084c000000,  //  582  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  //  583  r4 = move f6 ? r4 : r3
    56'h50000000021007,  //  584  loaded = load p_r_squared  +7
    56'h00000000000000,  //  585  nop
    56'h0a900000000000,  //  586  r8 = move loaded
    56'h50000000021800,  //  587  loaded = load p_top_bit
    56'h08040100000000,  //  588  r2 = move r8
    56'h0a920000000000,  //  589  r9 = move loaded
    56'h50000000025007,  //  590  loaded = load gx  +7
    56'h08140120000000,  //  591  r10 = move r9
    56'h0a800000000000,  //  592  r0 = move loaded
    56'h08160160000000,  //  593  r11 = move r11
    56'h24180100000000,  //  594  r12 = multiply_short r0, r8
    56'h50000000025807,  //  595  loaded = load gy  +7
    56'h44041000000300,  //  596  f2 = logic f2, 12
    56'h0a800000000000,  //  597  r0 = move loaded
    56'h44061800000300,  //  598  f3 = logic f3, 12
    56'h241a0100000000,  //  599  r13 = multiply_short r0, r8
    56'h50000000001247,  //  600  loaded = load operand0  +7
    56'h00000000000000,  //  601  nop
    56'h0a800000000001,  //  602  r0 = move loaded  +1
    56'h241c0100000000,  //  603  r14 = multiply_short r0, r8
    56'h50000000001447,  //  604  loaded = load operand1  +7
    56'h00000000000000,  //  605  nop
    56'h0a800000000001,  //  606  r0 = move loaded  +1
    56'h241e010000000d,  //  607  r15 = multiply_short r0, r8  +13
    56'h6c000800013081,  //  608  call _affine  +1
    56'h08260000000000,  //  609  r19 = move r0
    56'h08280020000000,  //  610  r20 = move r1
    56'h08040100000000,  //  611  r2 = move r8
    56'h08140120000000,  //  612  r10 = move r9
    56'h080c0060000000,  //  613  r6 = move r3
    56'h080e0080000000,  //  614  r7 = move r4
    56'h081600a0000000,  //  615  r11 = move r5
    56'h081801c0000000,  //  616  r12 = move r14
    56'h081a01e0000000,  //  617  r13 = move r15
    56'h44042000000300,  //  618  f2 = logic f4, 12
    56'h44062800000300,  //  619  f3 = logic f5, 12
    56'h6c000800013081,  //  620  call _affine  +1
    56'h08000000000000,  //  621  r0 = move r0
    56'h08020020000000,  //  622  r1 = move r1
    56'h1c020260000000,  //  623  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  //  624  r2 = subtract_modular r1, r20
    56'h38040020000000,  //  625  f2 = test_zero r1
    56'h50000000024007,  //  626  loaded = load a  +7
    56'h28029a60000000,  //  627  r1 = square r19
    56'h0a860000000000,  //  628  r3 = move loaded
    56'h1806a280000000,  //  629  r3 = add_modular r20, r20
    56'h24021900000000,  //  630  r1 = multiply_short r3, r8
    56'h08820864000000,  //  631  r1 = move f2 ? r3 : r1
    56'h5c020120003fc0,  //  632  c1 = count_from r9, 255
    56'h30004020000007,  //  633  divider = divide r8, r1  +7
    56'h18060820000001,  //  634  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  635  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  636  r1 = add_modular r3, r1  +1
    56'h08821024000001,  //  637  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  //  638  nop  +4
    56'h60000860009f81   //  639  loop c1 to 638  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h00000000000000,  //  640  nop
    56'h04040000000000,  //  641  r2 = quotient divider
    56'h38060040000000,  //  642  f3 = test_zero r2
    56'h24040840000000,  //  643  r2 = multiply_short r1, r2
    56'h09820000000000,  //  644  r1 = move #0
    56'h440618600000c0,  //  645  f3 = logic f3, f3, 3
    56'h4404106000020a,  //  646  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  //  647  r2 = square r2  +13
    56'h1c041260000001,  //  648  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  //  649  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  //  650  r1 = move f2 ? r1 : r2  +1
    56'h08800802000001,  //  651  r0 = move f1 ? r0 : r1  +1
    56'h258000000001cd,  //  652  r0 = multiply_short r0, #1  +13
    56'h6c000800011881,  //  653  call modulo_n  +1
    56'h080202e0000001,  //  654  r1 = move r23  +1
    56'h24000020000000,  //  655  r0 = multiply_short r0, r1
    56'h2402c82000000d,  //  656  r1 = multiply_short r25, r1  +13
    56'h1c000020000001,  //  657  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  //  658  f1 = test_zero r0  +2
    56'h44020820000300,  //  659  f1 = logic f1, f1, 12
    56'h74000002000040,  //  660  report f1, 1
    56'h70000000000001,  //  661  return  +1
    // absorb_message
    56'h6c000800013501,  //  662  call begin_chosen  +1
    56'h78000000000002,  //  663  receive  +2
    56'h50000000000200,  //  664  loaded = load chunk_length
    56'h09800000000301,  //  665  r0 = move #256  +1
    56'h16800000000001,  //  666  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  667  f1 = test_negative r0  +2
    56'h6800000200a7c1,  //  668  skip to 671 unless f1  +1
    56'h74000000000200,  //  669  report 8
    56'h7c000000000000,  //  670  halt
    56'h40020000004200,  //  671  f1 = test_bit chunk_length, 8
    56'h50000000000200,  //  672  loaded = load chunk_length
    56'h00000000000000,  //  673  nop
    56'h440208200000c0,  //  674  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  675  c1 = count_from loaded, 256  +2
    56'h78000c20000902,  //  676  sha2_absorb c1, chunk0  +2
    56'h6800000200a5c1,  //  677  skip to 663 unless f1  +1
    56'h70000000000001,  //  678  return  +1
    // sign_deterministically
    56'h6c000800013501,  //  679  call begin_chosen  +1
    56'h50000000023800,  //  680  loaded = load n_top_bit
    56'h09b80000000340,  //  681  r28 = move #3
    56'h0a800000000001,  //  682  r0 = move loaded  +1
    56'h11ba0000000381,  //  683  r29 = add r0, #8  +1
    56'h6c000800013a01,  //  684  call shifted_right  +1
    56'h540003c0003207,  //  685  candidate_bytes0 = store r30  +7
    56'h50000000001c40,  //  686  loaded = load operand5
    56'h00000000000000,  //  687  nop
    56'h0a800000000000,  //  688  r0 = move loaded
    56'h50000000023800,  //  689  loaded = load n_top_bit
    56'h10000000000001,  //  690  r0 = add r0, r0  +1
    56'h10000000000001,  //  691  r0 = add r0, r0  +1
    56'h10000000000001,  //  692  r0 = add r0, r0  +1
    56'h16800000000001,  //  693  r0 = subtract r0, loaded  +1
    56'h15b800000001c0,  //  694  r28 = subtract r0, #1
    56'h50000000001a47,  //  695  loaded = load operand4  +7
    56'h00000000000000,  //  696  nop
    56'h0aba0000000001,  //  697  r29 = move loaded  +1
    56'h6c000800013a01,  //  698  call shifted_right  +1
    56'h080003c0000001,  //  699  r0 = move r30  +1
    56'h6c000800011881,  //  700  call modulo_n  +1
    56'h240002e0000000,  //  701  r0 = multiply_short r0, r23
    56'h09800000000300,  //  702  r0 = move #256
    56'h09800000000000   //  703  r0 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h54000000003600,  //  704  separators = store r0
    56'h54000000003647,  //  705  mac_key = store r0  +7
    56'h00000000000000,  //  706  nop
    56'h09800000000000,  //  707  r0 = move #0
    56'h258400000001c0,  //  708  r2 = multiply_short r0, #1
    56'h54000000003847,  //  709  mac_key = store r0, 8  +7
    56'h098000000003c0,  //  710  r0 = move constant[15]
    56'h098200000003c3,  //  711  r1 = move constant[15]  +3
    56'h54000040003407,  //  712  reduced_digest = store r2  +7
    56'h54000000003a47,  //  713  mac_value = store r0  +7
    56'h00000000000000,  //  714  nop
    56'h54000020003c47,  //  715  mac_value = store r1, 8  +7
    56'h00000000000001,  //  716  nop  +1
    56'h6c000800013f41,  //  717  call _begin_mac  +1
    56'h58020000000040,  //  718  c1 = count 1
    56'h78000c2000d802,  //  719  sha2_absorb c1, separators  +2
    56'h50000000003200,  //  720  loaded = load candidate_bytes0
    56'h00000000000000,  //  721  nop
    56'h5e820000000802,  //  722  c1 = count_from loaded, 32  +2
    56'h78000c40013802,  //  723  sha2_absorb_integer c1, key  +2
    56'h50000000003200,  //  724  loaded = load candidate_bytes0
    56'h00000000000000,  //  725  nop
    56'h5e820000000802,  //  726  c1 = count_from loaded, 32  +2
    56'h78000c4000d002,  //  727  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000014101,  //  728  call _update_key  +1
    56'h6c000800013f41,  //  729  call _begin_mac  +1
    56'h58020000000040,  //  730  c1 = count 1
    56'h78000c2000d842,  //  731  sha2_absorb c1, separators, 1  +2
    56'h50000000003200,  //  732  loaded = load candidate_bytes0
    56'h00000000000000,  //  733  nop
    56'h5e820000000802,  //  734  c1 = count_from loaded, 32  +2
    56'h78000c40013802,  //  735  sha2_absorb_integer c1, key  +2
    56'h50000000003200,  //  736  loaded = load candidate_bytes0
    56'h00000000000000,  //  737  nop
    56'h5e820000000802,  //  738  c1 = count_from loaded, 32  +2
    56'h78000c4000d002,  //  739  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000014101,  //  740  call _update_key  +1
    56'h58020000003fc0,  //  741  c1 = count 255
    56'h09800000000001,  //  742  r0 = move #0  +1
    56'h54000000003e47,  //  743  candidate = store r0  +7
    56'h00000000000001,  //  744  nop  +1
    56'h6c001800014401,  //  745  call _update_value  +1
    56'h50000000003200,  //  746  loaded = load candidate_bytes0
    56'h00000000000000,  //  747  nop
    56'h5e840000000802,  //  748  c2 = count_from loaded, 32  +2
    56'h780014c000f902,  //  749  candidate = sha2_finish_integer c2  +2
    56'h50000000003200,  //  750  loaded = load candidate_bytes0
    56'h00000000000000,  //  751  nop
    56'h0a800000000000,  //  752  r0 = move loaded
    56'h50000000023800,  //  753  loaded = load n_top_bit
    56'h10000000000001,  //  754  r0 = add r0, r0  +1
    56'h10000000000001,  //  755  r0 = add r0, r0  +1
    56'h10000000000001,  //  756  r0 = add r0, r0  +1
    56'h16800000000001,  //  757  r0 = subtract r0, loaded  +1
    56'h15b800000001c0,  //  758  r28 = subtract r0, #1
    56'h50000000003e47,  //  759  loaded = load candidate  +7
    56'h00000000000000,  //  760  nop
    56'h0aba0000000001,  //  761  r29 = move loaded  +1
    56'h6c000800013a01,  //  762  call shifted_right  +1
    56'h080003c0000000,  //  763  r0 = move r30
    56'h50000000022007,  //  764  loaded = load n  +7
    56'h38020000000000,  //  765  f1 = test_zero r0
    56'h16820000000001,  //  766  r1 = subtract r0, loaded  +1
    56'h34040020000000   //  767  f2 = test_negative r1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h440208200000c1,  //  768  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  769  f1 = logic f2, f1, 8
    56'h44020820000300,  //  770  f1 = logic f1, f1, 12
    56'h6800000200c241,  //  771  skip to 777 unless f1  +1
    56'h08020000000001,  //  772  r1 = move r0  +1
    56'h6c001800005c41,  //  773  call _sign  +1
    56'h44020800000300,  //  774  f1 = logic f1, 12
    56'h6800000200c241,  //  775  skip to 777 unless f1  +1
    56'h7c000000000000,  //  776  halt
    56'h6c002000014701,  //  777  call reject  +1
    56'h6000082000b981,  //  778  loop c1 to 742  +1
    56'h74000000000380,  //  779  report 14
    56'h70000000000001,  //  780  return  +1
    // hashed_message
    56'h6c00000000a581,  //  781  call absorb_message  +1
    56'h50000000001c80,  //  782  loaded = load operand6
    56'h09860000000200,  //  783  r3 = move #32
    56'h0a800000000000,  //  784  r0 = move loaded
    56'h09880000000000,  //  785  r4 = move #0
    56'h15840000000201,  //  786  r2 = subtract r0, #32  +1
    56'h34020040000002,  //  787  f1 = test_negative r2  +2
    56'h54801802001c40,  //  788  operand5 = store f1 ? r0 : r3
    56'h54000080004047,  //  789  digest_integer = store r4  +7
    56'h50000000001c40,  //  790  loaded = load operand5
    56'h00000000000000,  //  791  nop
    56'h5e820000000802,  //  792  c1 = count_from loaded, 32  +2
    56'h78000cc0010102,  //  793  digest_integer = sha2_finish_integer c1  +2
    56'h50000000004047,  //  794  loaded = load digest_integer  +7
    56'h00000000000000,  //  795  nop
    56'h0a800000000001,  //  796  r0 = move loaded  +1
    56'h54000000001a47,  //  797  operand4 = store r0  +7
    56'h00000000000001,  //  798  nop  +1
    56'h70001000000001,  //  799  return  +1
    // _multiply_generator
    56'h50000000025007,  //  800  loaded = load gx  +7
    56'h00000000000000,  //  801  nop
    56'h0a800000000001,  //  802  r0 = move loaded  +1
    56'h54000000001247,  //  803  operand0 = store r0  +7
    56'h50000000025807,  //  804  loaded = load gy  +7
    56'h00000000000000,  //  805  nop
    56'h0a800000000001,  //  806  r0 = move loaded  +1
    56'h54000000001447,  //  807  operand1 = store r0  +7
    56'h00000000000001,  //  808  nop  +1
    56'h6c001800003f01,  //  809  call point_mul  +1
    56'h70002000000001,  //  810  return  +1
    // _generate_on_curve
    56'h58020000000100,  //  811  c1 = count 4
    56'h78000a4000a302,  //  812  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  //  813  c1 = count 127
    56'h58040000000800,  //  814  c2 = count 32
    56'h78001200010902,  //  815  drawn_key = entropy c2  +2
    56'h50000000023800,  //  816  loaded = load n_top_bit
    56'h098000000002c1,  //  817  r0 = move #255  +1
    56'h16b80000000000,  //  818  r28 = subtract r0, loaded
    56'h50000000004247,  //  819  loaded = load drawn_key  +7
    56'h00000000000000,  //  820  nop
    56'h0aba0000000001,  //  821  r29 = move loaded  +1
    56'h6c000800013a01,  //  822  call shifted_right  +1
    56'h540003c0004e07,  //  823  key = store r30  +7
    56'h00000000000001,  //  824  nop  +1
    56'h50000000004e07,  //  825  loaded = load key  +7
    56'h00000000000000,  //  826  nop
    56'h0a800000000000,  //  827  r0 = move loaded
    56'h50000000022007,  //  828  loaded = load n  +7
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
    56'h6c00200000c801,  //  836  call _multiply_generator  +1
    56'h50000000001cc7,  //  837  loaded = load result0  +7
    56'h00000000000000,  //  838  nop
    56'h0a800000000001,  //  839  r0 = move loaded  +1
    56'h54000000004447,  //  840  first_result0 = store r0  +7
    56'h50000000001ec7,  //  841  loaded = load result1  +7
    56'h00000000000000,  //  842  nop
    56'h0a800000000001,  //  843  r0 = move loaded  +1
    56'h54000000004647,  //  844  first_result1 = store r0  +7
    56'h00000000000001,  //  845  nop  +1
    56'h6c00200000c801,  //  846  call _multiply_generator  +1
    56'h50000000001cc7,  //  847  loaded = load result0  +7
    56'h00000000000000,  //  848  nop
    56'h0a800000000000,  //  849  r0 = move loaded
    56'h50000000004447,  //  850  loaded = load first_result0  +7
    56'h00000000000000,  //  851  nop
    56'h16800000000001,  //  852  r0 = subtract r0, loaded  +1
    56'h38020000000000,  //  853  f1 = test_zero r0
    56'h50000000001ec7,  //  854  loaded = load result1  +7
    56'h00000000000000,  //  855  nop
    56'h0a800000000000,  //  856  r0 = move loaded
    56'h50000000004647,  //  857  loaded = load first_result1  +7
    56'h00000000000000,  //  858  nop
    56'h16800000000001,  //  859  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  860  f2 = test_zero r0  +2
    56'h44020840000200,  //  861  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  862  f1 = logic f1, f1, 3
    56'h74000002000540,  //  863  report f1, 21
    56'h440200000003c0,  //  864  f1 = logic 15
    56'h6800000200d8c1,  //  865  skip to 867 unless f1  +1
    56'h7c000000000000,  //  866  halt
    56'h6000082000cb81,  //  867  loop c1 to 814  +1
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
    56'h54000000003600,  //  934  separators = store r0
    56'h54000000001200,  //  935  chunk0 = store r0, 63
    56'h54000000001cc7,  //  936  result0 = store r0  +7
    56'h54000000001ec7,  //  937  result1 = store r0  +7
    56'h540000000020c8,  //  938  whole_digest = store r0  +8
    56'h00000000000000,  //  939  nop
    56'h54000000002306,  //  940  whole_digest = store r0, 9  +6
    56'h540000000024c7,  //  941  curve_value = store r0  +7
    56'h540000000026c7,  //  942  curve_digest = store r0  +7
    56'h54000000002907,  //  943  noise = store r0  +7
    56'h54000000002b08,  //  944  drawn_nonce = store r0  +8
    56'h00000000000000,  //  945  nop
    56'h54000000002d40,  //  946  drawn_nonce = store r0, 9
    56'h54000000002d88,  //  947  bits0 = store r0  +8
    56'h54000000002fc8,  //  948  bits1 = store r0  +8
    56'h54000000003207,  //  949  candidate_bytes0 = store r0  +7
    56'h54000000003407,  //  950  reduced_digest = store r0  +7
    56'h54000000003648,  //  951  mac_key = store r0  +8
    56'h50000000000000,  //  952  loaded = load nonce
    56'h54000000003886,  //  953  mac_key = store r0, 9  +6
    56'h54000000003a48,  //  954  mac_value = store r0  +8
    56'h2c000000000000,  //  955  set_modulus r0, r0
    56'h54000000003c86,  //  956  mac_value = store r0, 9  +6
    56'h54000000003e47,  //  957  candidate = store r0  +7
    56'h54000000004047,  //  958  digest_integer = store r0  +7
    56'h54000000004247   //  959  drawn_key = store r0  +7
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h54000000004447,  //  960  first_result0 = store r0  +7
    56'h54000000004647,  //  961  first_result1 = store r0  +7
    56'h54000000004848,  //  962  mac_inner = store r0  +8
    56'h00000000000000,  //  963  nop
    56'h54000000004a86,  //  964  mac_inner = store r0, 9  +6
    56'h00000000000001,  //  965  nop  +1
    56'h30000000000000,  //  966  divider = divide r0, r0
    56'h04020000000000,  //  967  r1 = quotient divider
    56'h20020000000000,  //  968  r1 = multiply r0, r0
    56'h24020000000000,  //  969  r1 = multiply_short r0, r0
    56'h2802000000000c,  //  970  r1 = square r0  +12
    56'h0982000000000f,  //  971  r1 = move #0  +15
    56'h58020000001000,  //  972  c1 = count 64
    56'h78000c00000002,  //  973  sha2_begin c1  +2
    56'h780004a0000002,  //  974  sha2_finish  +2
    56'h70000000000001,  //  975  return  +1
    // _modulo_p
    56'h50000000020007,  //  976  loaded = load p  +7
    56'h00000000000000,  //  977  nop
    56'h0a840000000000,  //  978  r2 = move loaded
    56'h50000000020807,  //  979  loaded = load p_inverse  +7
    56'h00000000000000,  //  980  nop
    56'h0a860000000001,  //  981  r3 = move loaded  +1
    56'h2c001060000000,  //  982  set_modulus r2, r3
    56'h50000000021007,  //  983  loaded = load p_r_squared  +7
    56'h00000000000000,  //  984  nop
    56'h0a840000000000,  //  985  r2 = move loaded
    56'h50000000021800,  //  986  loaded = load p_top_bit
    56'h00000000000000,  //  987  nop
    56'h0a860000000001,  //  988  r3 = move loaded  +1
    56'h70000800000001,  //  989  return  +1
    // given_point
    56'h50000000020007,  //  990  loaded = load p  +7
    56'h00000000000000,  //  991  nop
    56'h0a820000000000,  //  992  r1 = move loaded
    56'h50000000001247,  //  993  loaded = load operand0  +7
    56'h00000000000000,  //  994  nop
    56'h0a880000000000,  //  995  r4 = move loaded
    56'h50000000001447,  //  996  loaded = load operand1  +7
    56'h240a2100000000,  //  997  r5 = multiply_short r4, r8
    56'h0a880000000000,  //  998  r4 = move loaded
    56'h140a2020000000,  //  999  r5 = subtract r4, r1
    56'h240c2100000000,  // 1000  r6 = multiply_short r4, r8
    56'h50000000024007,  // 1001  loaded = load a  +7
    56'h340400a0000000,  // 1002  f2 = test_negative r5
    56'h0a8c0000000000,  // 1003  r6 = move loaded
    56'h280828a0000000,  // 1004  r4 = square r5
    56'h24023100000000,  // 1005  r1 = multiply_short r6, r8
    56'h50000000024807,  // 1006  loaded = load b  +7
    56'h140e2020000000,  // 1007  r7 = subtract r4, r1
    56'h0a820000000000,  // 1008  r1 = move loaded
    56'h281030c0000000,  // 1009  r8 = square r6
    56'h24080900000000,  // 1010  r4 = multiply_short r1, r8
    56'h340200e0000000,  // 1011  f1 = test_negative r7
    56'h18082020000002,  // 1012  r4 = add_modular r4, r1  +2
    56'h240e20a000000d,  // 1013  r7 = multiply_short r4, r5  +13
    56'h18083880000001,  // 1014  r4 = add_modular r7, r4  +1
    56'h1c082100000001,  // 1015  r4 = subtract_modular r4, r8  +1
    56'h38060080000002,  // 1016  f3 = test_zero r4  +2
    56'h44041840000200,  // 1017  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1018  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1019  f1 = logic f1, f1, 3
    56'h6800000200ffc1,  // 1020  skip to 1023 unless f1  +1
    56'h740000000001c0,  // 1021  report 7
    56'h7c000000000000,  // 1022  halt
    56'h50000000026800   // 1023  loaded = load checks_subgroup
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h00000000000000,  // 1024  nop
    56'h0a880000000001,  // 1025  r4 = move loaded  +1
    56'h38020080000002,  // 1026  f1 = test_zero r4  +2
    56'h440208200000c0,  // 1027  f1 = logic f1, f1, 3
    56'h68000002010681,  // 1028  skip to 1050 unless f1  +1
    56'h50000000022007,  // 1029  loaded = load n  +7
    56'h080e00a0000000,  // 1030  r7 = move r5
    56'h0a880000000000,  // 1031  r4 = move loaded
    56'h50000000023800,  // 1032  loaded = load n_top_bit
    56'h54000080002d88,  // 1033  bits0 = store r4  +8
    56'h0a880000000000,  // 1034  r4 = move loaded
    56'h081000c0000000,  // 1035  r8 = move r6
    56'h15882000000400,  // 1036  r4 = subtract r4, #2
    56'h08120020000001,  // 1037  r9 = move r1  +1
    56'h6c000800014941,  // 1038  call _ladder  +1
    56'h08020140000000,  // 1039  r1 = move r10
    56'h380201a0000000,  // 1040  f1 = test_zero r13
    56'h1c020960000001,  // 1041  r1 = subtract_modular r1, r11  +1
    56'h38040020000000,  // 1042  f2 = test_zero r1
    56'h440208200000c1,  // 1043  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1044  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1045  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1046  f1 = logic f1, f1, 3
    56'h68000002010681,  // 1047  skip to 1050 unless f1  +1
    56'h740000000001c0,  // 1048  report 7
    56'h7c000000000000,  // 1049  halt
    56'h080200a0000000,  // 1050  r1 = move r5
    56'h080800c0000001,  // 1051  r4 = move r6  +1
    56'h70001000000001,  // 1052  return  +1
    // multiple
    56'h08080080000001,  // 1053  r4 = move r4  +1
    56'h6c000800012401,  // 1054  call _recode_first  +1
    56'h44021000000300,  // 1055  f1 = logic f2, 12
    56'h44041800000300,  // 1056  f2 = logic f3, 12
    56'h6c00080000f401,  // 1057  call _modulo_p  +1
    56'h50000000024007,  // 1058  loaded = load a  +7
    56'h080e02e0000000,  // 1059  r7 = move r23
    56'h0a840000000000,  // 1060  r2 = move loaded
    56'h50000000023800,  // 1061  loaded = load n_top_bit
    56'h24121320000000,  // 1062  r9 = multiply_short r2, r25
    56'h0a880000000000,  // 1063  r4 = move loaded
    56'h0810030000000b,  // 1064  r8 = move r24  +11
    56'h6c000800014941,  // 1065  call _ladder  +1
    56'h08040140000000,  // 1066  r2 = move r10
    56'h08060180000000,  // 1067  r3 = move r12
    56'h080801a0000000,  // 1068  r4 = move r13
    56'h5c040340003fc0,  // 1069  c2 = count_from r26, 255
    56'h18082080000001,  // 1070  r4 = add_modular r4, r4  +1
    56'h3000c880000000,  // 1071  divider = divide r25, r4
    56'h00000000000004,  // 1072  nop  +4
    56'h60001060010c01,  // 1073  loop c2 to 1072  +1
    56'h00000000000000,  // 1074  nop
    56'h04080000000001,  // 1075  r4 = quotient divider  +1
    56'h18062080000000,  // 1076  r3 = add_modular r4, r4
    56'h24081880000000,  // 1077  r4 = multiply_short r3, r4
    56'h2806186000000d,  // 1078  r3 = square r3  +13
    56'h24041060000000,  // 1079  r2 = multiply_short r2, r3
    56'h2404206000000c,  // 1080  r2 = multiply_short r4, r3  +12
    56'h180412e0000000,  // 1081  r2 = add_modular r2, r23
    56'h08861304000000,  // 1082  r3 = move f2 ? r24 : r2
    56'h088412e4000000,  // 1083  r2 = move f2 ? r23 : r2
    56'h94080060000001,  // 1084  r4 = negate_modular r3  +1
    56'h08861882000001,  // 1085  r3 = move f1 ? r4 : r3  +1
    56'h70001000000001,  // 1086  return  +1
    // _digest_misfits
    56'h09800000000441   // 1087  r0 = move constant[17]  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h2c000000000000,  // 1088  set_modulus r0, r0
    56'h098000000001c0,  // 1089  r0 = move #1
    56'h40020000038800,  // 1090  f1 = test_bit operand5
    56'h09840000000300,  // 1091  r2 = move #256
    56'h40020000038840,  // 1092  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1093  r2 = move f1 ? r2 : r0
    56'h09840000000480,  // 1094  r2 = move #65536
    56'h24000040000000,  // 1095  r0 = multiply_short r0, r2
    56'h08840042000000,  // 1096  r2 = move f1 ? r2 : r0
    56'h40020000038880,  // 1097  f1 = test_bit operand5, 2
    56'h098600000004c0,  // 1098  r3 = move constant[19]
    56'h400200000388c0,  // 1099  f1 = test_bit operand5, 3
    56'h08860062000000,  // 1100  r3 = move f1 ? r3 : r0
    56'h09880000000500,  // 1101  r4 = move constant[20]
    56'h40020000038900,  // 1102  f1 = test_bit operand5, 4
    56'h08880082000000,  // 1103  r4 = move f1 ? r4 : r0
    56'h098a0000000540,  // 1104  r5 = move constant[21]
    56'h50000000001c40,  // 1105  loaded = load operand5
    56'h088a00a2000001,  // 1106  r5 = move f1 ? r5 : r0  +1
    56'h09800000000200,  // 1107  r0 = move #32
    56'h24000040000000,  // 1108  r0 = multiply_short r0, r2
    56'h16800000000001,  // 1109  r0 = subtract r0, loaded  +1
    56'h34020000000000,  // 1110  f1 = test_negative r0
    56'h50000000001a47,  // 1111  loaded = load operand4  +7
    56'h00000000000000,  // 1112  nop
    56'h0a840000000000,  // 1113  r2 = move loaded
    56'h2400006000000d,  // 1114  r0 = multiply_short r0, r3  +13
    56'h2400008000000d,  // 1115  r0 = multiply_short r0, r4  +13
    56'h240000a000000d,  // 1116  r0 = multiply_short r0, r5  +13
    56'h14001000000001,  // 1117  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 1118  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1119  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1120  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1121  return  +1
    // modulo_n
    56'h50000000022007,  // 1122  loaded = load n  +7
    56'h00000000000000,  // 1123  nop
    56'h0a840000000000,  // 1124  r2 = move loaded
    56'h50000000022807,  // 1125  loaded = load n_inverse  +7
    56'h00000000000000,  // 1126  nop
    56'h0a860000000001,  // 1127  r3 = move loaded  +1
    56'h2c001060000000,  // 1128  set_modulus r2, r3
    56'h50000000023007,  // 1129  loaded = load n_r_squared  +7
    56'h00000000000000,  // 1130  nop
    56'h0aae0000000000,  // 1131  r23 = move loaded
    56'h50000000023800,  // 1132  loaded = load n_top_bit
    56'h00000000000000,  // 1133  nop
    56'h0ab00000000001,  // 1134  r24 = move loaded  +1
    56'h70000800000001,  // 1135  return  +1
    // cut_digest
    56'h50000000001c40,  // 1136  loaded = load operand5
    56'h09840000000000,  // 1137  r2 = move #0
    56'h0a800000000000,  // 1138  r0 = move loaded
    56'h098000000001c0,  // 1139  r0 = move #1
    56'h10000000000000,  // 1140  r0 = add r0, r0
    56'h24060180000000,  // 1141  r3 = multiply_short r0, r12
    56'h10000000000000,  // 1142  r0 = add r0, r0
    56'h08080040000000,  // 1143  r4 = move r2
    56'h10000000000001,  // 1144  r0 = add r0, r0  +1
    56'h14000060000001,  // 1145  r0 = subtract r0, r3  +1
    56'h15800000000401,  // 1146  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1147  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1148  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1149  r5 = move r3  +1
    56'h68000002012281,  // 1150  skip to 1162 unless f1  +1
    56'h5c040000003fc0   // 1151  c2 = count_from r0, 255
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h08000080000000,  // 1152  r0 = move r4
    56'h080c00a0000001,  // 1153  r6 = move r5  +1
    56'h40021000034800,  // 1154  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1155  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1156  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1157  r6 = add_modular r6, r6
    56'h18003900000000,  // 1158  r0 = add_modular r7, r8
    56'h60001020012081,  // 1159  loop c2 to 1154  +1
    56'h08080000000000,  // 1160  r4 = move r0
    56'h080a00c0000001,  // 1161  r5 = move r6  +1
    56'h50000000001a47,  // 1162  loaded = load operand4  +7
    56'h080400a0000000,  // 1163  r2 = move r5
    56'h0a800000000001,  // 1164  r0 = move loaded  +1
    56'h2400018000000d,  // 1165  r0 = multiply_short r0, r12  +13
    56'h1c000080000001,  // 1166  r0 = subtract_modular r0, r4  +1
    56'h70000800000001,  // 1167  return  +1
    // _recode_first
    56'h50000000022007,  // 1168  loaded = load n  +7
    56'h00000000000000,  // 1169  nop
    56'h0a8a0000000001,  // 1170  r5 = move loaded  +1
    56'h2c0028a0000000,  // 1171  set_modulus r5, r5
    56'h940a0080000001,  // 1172  r5 = negate_modular r4  +1
    56'h140c2880000001,  // 1173  r6 = subtract r5, r4  +1
    56'h340400c0000002,  // 1174  f2 = test_negative r6  +2
    56'h088820a4000000,  // 1175  r4 = move f2 ? r5 : r4
    56'h50000000026007,  // 1176  loaded = load n_shortfall  +7
    56'h158820000001c0,  // 1177  r4 = subtract r4, #1
    56'h1e882000000000,  // 1178  r4 = subtract_modular r4, loaded
    56'h38060080000000,  // 1179  f3 = test_zero r4
    56'h10082080000001,  // 1180  r4 = add r4, r4  +1
    56'h54000080002d88,  // 1181  bits0 = store r4  +8
    56'h00000000000001,  // 1182  nop  +1
    56'h70000800000001,  // 1183  return  +1
    // _recode_second
    56'h50000000022007,  // 1184  loaded = load n  +7
    56'h00000000000000,  // 1185  nop
    56'h0a800000000001,  // 1186  r0 = move loaded  +1
    56'h2c000000000000,  // 1187  set_modulus r0, r0
    56'h94000080000001,  // 1188  r0 = negate_modular r4  +1
    56'h14020080000001,  // 1189  r1 = subtract r0, r4  +1
    56'h34080020000002,  // 1190  f4 = test_negative r1  +2
    56'h08802008000000,  // 1191  r0 = move f4 ? r0 : r4
    56'h50000000026007,  // 1192  loaded = load n_shortfall  +7
    56'h158000000001c0,  // 1193  r0 = subtract r0, #1
    56'h1e800000000000,  // 1194  r0 = subtract_modular r0, loaded
    56'h380a0000000000,  // 1195  f5 = test_zero r0
    56'h10000000000001,  // 1196  r0 = add r0, r0  +1
    56'h54000000002fc8,  // 1197  bits1 = store r0  +8
    56'h00000000000001,  // 1198  nop  +1
    56'h70000800000001,  // 1199  return  +1
    // ladder_start
    56'h18004920000000,  // 1200  r0 = add_modular r9, r9
    56'h28024100000000,  // 1201  r1 = square r8
    56'h28060000000000,  // 1202  r3 = square r0
    56'h0988000000000b,  // 1203  r4 = move #0  +11
    56'h18040820000000,  // 1204  r2 = add_modular r1, r1
    56'h24024060000000,  // 1205  r1 = multiply_short r8, r3
    56'h18021020000000,  // 1206  r1 = add_modular r2, r1
    56'h28041860000000,  // 1207  r2 = square r3
    56'h180208e0000001,  // 1208  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 1209  r3 = square r1
    56'h180a082000000c,  // 1210  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1211  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1212  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1213  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1214  r3 = multiply_short r5, r1
    56'h280a082000000c   // 1215  r5 = square r1  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h18061840000001,  // 1216  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 1217  return  +1
    // _affine
    56'h18005960000000,  // 1218  r0 = add_modular r11, r11
    56'h5c020140003fc0,  // 1219  c1 = count_from r10, 255
    56'h30001000000001,  // 1220  divider = divide r2, r0  +1
    56'h00000000000004,  // 1221  nop  +4
    56'h60000860013141,  // 1222  loop c1 to 1221  +1
    56'h00000000000000,  // 1223  nop
    56'h04000000000001,  // 1224  r0 = quotient divider  +1
    56'h18000000000000,  // 1225  r0 = add_modular r0, r0
    56'h24023800000000,  // 1226  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 1227  r0 = square r0  +13
    56'h24003000000000,  // 1228  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 1229  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 1230  r0 = add_modular r0, r12
    56'h088201a6000000,  // 1231  r1 = move f3 ? r13 : r0
    56'h08800186000000,  // 1232  r0 = move f3 ? r12 : r0
    56'h94040020000001,  // 1233  r2 = negate_modular r1  +1
    56'h08820844000001,  // 1234  r1 = move f2 ? r2 : r1  +1
    56'h70000800000001,  // 1235  return  +1
    // begin_chosen
    56'h50000000001c80,  // 1236  loaded = load operand6
    56'h00000000000000,  // 1237  nop
    56'h0a800000000001,  // 1238  r0 = move loaded  +1
    56'h15840000000200,  // 1239  r2 = subtract r0, #32
    56'h15840000000580,  // 1240  r2 = subtract r0, #48
    56'h38020040000000,  // 1241  f1 = test_zero r2
    56'h38040040000000,  // 1242  f2 = test_zero r2
    56'h15800000000281,  // 1243  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1244  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1245  f2 = test_zero r0  +2
    56'h44020840000380,  // 1246  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1247  f1 = logic f1, f1, 3
    56'h680000020138c1,  // 1248  skip to 1251 unless f1  +1
    56'h74000000000200,  // 1249  report 8
    56'h7c000000000000,  // 1250  halt
    56'h50000000001c80,  // 1251  loaded = load operand6
    56'h00000000000000,  // 1252  nop
    56'h5e820000001002,  // 1253  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1254  sha2_begin c1  +2
    56'h70000800000001,  // 1255  return  +1
    // shifted_right
    56'h1580e0000001c0,  // 1256  r0 = subtract r28, #1
    56'h080203a0000000,  // 1257  r1 = move r29
    56'h34020000000002,  // 1258  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1259  f1 = logic f1, f1, 3
    56'h68000002013ec1,  // 1260  skip to 1275 unless f1  +1
    56'h09840000000441,  // 1261  r2 = move constant[17]  +1
    56'h2c001040000000,  // 1262  set_modulus r2, r2
    56'h5c040000003fc0,  // 1263  c2 = count_from r0, 255
    56'h08000020000001,  // 1264  r0 = move r1  +1
    56'h00000000000000,  // 1265  nop
    56'h09840000000000,  // 1266  r2 = move #0
    56'h3c020000000000,  // 1267  f1 = test_odd r0
    56'h098600000001c1,  // 1268  r3 = move #1  +1
    56'h08841062000001,  // 1269  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1270  r2 = subtract_modular r0, r2  +1
    56'h258010000005c9,  // 1271  r0 = multiply_short r2, constant[23]  +9
    56'h60001020013c41,  // 1272  loop c2 to 1265  +1
    56'h00000000000001,  // 1273  nop  +1
    56'h08020000000001,  // 1274  r1 = move r0  +1
    56'h083c0020000001,  // 1275  r30 = move r1  +1
    56'h70000800000001,  // 1276  return  +1
    // _begin_mac
    56'h58040000001000,  // 1277  c2 = count 64
    56'h7800146000d902,  // 1278  sha2_inner_key c2, mac_key  +2
    56'h50000000001c80   // 1279  loaded = load operand6
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h00000000000000,  // 1280  nop
    56'h5e840000001002,  // 1281  c2 = count_from loaded, 64  +2
    56'h7800142000e902,  // 1282  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1283  return  +1
    // _update_key
    56'h58040000001000,  // 1284  c2 = count 64
    56'h780014a0012102,  // 1285  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1286  c2 = count 64
    56'h7800148000d902,  // 1287  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1288  loaded = load operand6
    56'h00000000000000,  // 1289  nop
    56'h5e840000001002,  // 1290  c2 = count_from loaded, 64  +2
    56'h78001420012102,  // 1291  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1292  c2 = count 64
    56'h780014a000d902,  // 1293  mac_key = sha2_finish c2  +2
    56'h6c001800014401,  // 1294  call _update_value  +1
    56'h70001000000001,  // 1295  return  +1
    // _update_value
    56'h6c000800013f41,  // 1296  call _begin_mac  +1
    56'h58040000001000,  // 1297  c2 = count 64
    56'h780014a0012102,  // 1298  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1299  c2 = count 64
    56'h7800148000d902,  // 1300  sha2_outer_key c2, mac_key  +2
    56'h50000000001c80,  // 1301  loaded = load operand6
    56'h00000000000000,  // 1302  nop
    56'h5e840000001002,  // 1303  c2 = count_from loaded, 64  +2
    56'h78001420012102,  // 1304  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1305  c2 = count 64
    56'h780014a000e902,  // 1306  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1307  return  +1
    // reject
    56'h50000000001c80,  // 1308  loaded = load operand6
    56'h00000000000000,  // 1309  nop
    56'h5e840000001002,  // 1310  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1311  sha2_begin c2  +2
    56'h6c000800013f41,  // 1312  call _begin_mac  +1
    56'h58040000000040,  // 1313  c2 = count 1
    56'h7800142000d802,  // 1314  sha2_absorb c2, separators  +2
    56'h6c001000014101,  // 1315  call _update_key  +1
    56'h70002000000001,  // 1316  return  +1
    // _ladder
    56'h34060080000000,  // 1317  f3 = test_negative r4
    56'h18104100000000,  // 1318  r8 = add_modular r8, r8
    56'h281438e0000000,  // 1319  r10 = square r7
    56'h440618600000c0,  // 1320  f3 = logic f3, f3, 3
    56'h09980000000000,  // 1321  r12 = move #0
    56'h2814410000000a,  // 1322  r10 = square r8  +10
    56'h18165140000001,  // 1323  r11 = add_modular r10, r10  +1
    56'h180e5940000000,  // 1324  r7 = add_modular r11, r10
    56'h240e3940000000,  // 1325  r7 = multiply_short r7, r10
    56'h180e3920000000,  // 1326  r7 = add_modular r7, r9
    56'h28125140000000,  // 1327  r9 = square r10
    56'h281438e0000000,  // 1328  r10 = square r7
    56'h181638e000000c,  // 1329  r11 = add_modular r7, r7  +12
    56'h1c1450e0000001,  // 1330  r10 = subtract_modular r10, r7  +1
    56'h1c1450e0000001,  // 1331  r10 = subtract_modular r10, r7  +1
    56'h1c0e50e0000001,  // 1332  r7 = subtract_modular r10, r7  +1
    56'h241458e0000000,  // 1333  r10 = multiply_short r11, r7
    56'h281638e000000c,  // 1334  r11 = square r7  +12
    56'h18145120000001,  // 1335  r10 = add_modular r10, r9  +1
    56'h68000006015981,  // 1336  skip to 1382 unless f3  +1
    56'h440600000003c0,  // 1337  f3 = logic 15
    56'h5c040080003fc0,  // 1338  c2 = count_from r4, 255
    56'h08080180000000,  // 1339  r4 = move r12
    56'h081a00e0000000,  // 1340  r13 = move r7
    56'h081c0120000000,  // 1341  r14 = move r9
    56'h081e0140000000,  // 1342  r15 = move r10
    56'h08200160000000   // 1343  r16 = move r11
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [2407:0] Instructions21 = {
    56'h08220100000001,  // 1344  r17 = move r8  +1
    56'h4008100005b042,  // 1345  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1346  f5 = logic f4, f3, 6
    56'h08a471ea000000,  // 1347  r18 = move f5 ? r15 : r14
    56'h08a879ca000000,  // 1348  r20 = move f5 ? r14 : r15
    56'h08a421aa000000,  // 1349  r18 = move f5 ? r13 : r4
    56'h242a9280000000,  // 1350  r21 = multiply_short r18, r20
    56'h08a6688a000000,  // 1351  r19 = move f5 ? r4 : r13
    56'h24249200000000,  // 1352  r18 = multiply_short r18, r16
    56'h24249a00000000,  // 1353  r18 = multiply_short r19, r16
    56'h1c269260000000,  // 1354  r19 = subtract_modular r18, r19
    56'h2828a280000000,  // 1355  r20 = square r20
    56'h44062000000307,  // 1356  f3 = logic f4, 12  +7
    56'h24248a80000001,  // 1357  r18 = multiply_short r17, r20  +1
    56'h1c2c92a0000001,  // 1358  r22 = subtract_modular r18, r21  +1
    56'h1c2c92a0000000,  // 1359  r22 = subtract_modular r18, r21
    56'h2424a2c0000000,  // 1360  r18 = multiply_short r20, r22
    56'h242692c0000000,  // 1361  r19 = multiply_short r18, r22
    56'h2426b2a0000000,  // 1362  r19 = multiply_short r22, r21
    56'h1824b240000001,  // 1363  r18 = add_modular r22, r18  +1
    56'h1c2c9280000001,  // 1364  r22 = subtract_modular r18, r20  +1
    56'h2408a2a0000004,  // 1365  r4 = multiply_short r20, r21  +4
    56'h24229260000002,  // 1366  r17 = multiply_short r18, r19  +2
    56'h18249a40000000,  // 1367  r18 = add_modular r19, r18
    56'h18269a40000000,  // 1368  r19 = add_modular r19, r18
    56'h2424b240000000,  // 1369  r18 = multiply_short r22, r18
    56'h241c9a80000000,  // 1370  r14 = multiply_short r19, r20
    56'h28209240000001,  // 1371  r16 = square r18  +1
    56'h181a224000000a,  // 1372  r13 = add_modular r4, r18  +10
    56'h181e91c0000000,  // 1373  r15 = add_modular r18, r14
    56'h60001020015041,  // 1374  loop c2 to 1345  +1
    56'h440618600000c0,  // 1375  f3 = logic f3, f3, 3
    56'h089821a6000000,  // 1376  r12 = move f3 ? r13 : r4
    56'h088e6886000000,  // 1377  r7 = move f3 ? r4 : r13
    56'h089271e6000000,  // 1378  r9 = move f3 ? r15 : r14
    56'h089479c6000000,  // 1379  r10 = move f3 ? r14 : r15
    56'h08160200000000,  // 1380  r11 = move r16
    56'h08100220000001,  // 1381  r8 = move r17  +1
    56'h08140180000000,  // 1382  r10 = move r12
    56'h081600e0000000,  // 1383  r11 = move r7
    56'h08180120000000,  // 1384  r12 = move r9
    56'h081a0100000001,  // 1385  r13 = move r8  +1
    56'h70000800000001   // 1386  return  +1
  };
  karat_rom_page #(.Width(56), .Words(43), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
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
