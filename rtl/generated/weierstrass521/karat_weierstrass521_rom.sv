// SPDX-License-Identifier: Apache-2.0
// Generated from src/karat/_programs. Do not edit.

// The microcode and constants of the plain weierstrass521 core, in pages of 64 words. "+n" marks n more cycles.
module karat_weierstrass521_rom (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [13:0] address_i,  // only its low 11 bits count
    input  logic [9:0] constant_address_i,  // only its low 5 count
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [55:0] instruction_o,  // in the same cycle
    output logic [529:0] constant_o  // in the same cycle
);
  wire [55:0] instruction_pages[32];
  assign instruction_o = instruction_pages[address_i[10:6]];
  assign instruction_pages[24] = '0;
  assign instruction_pages[25] = '0;
  assign instruction_pages[26] = '0;
  assign instruction_pages[27] = '0;
  assign instruction_pages[28] = '0;
  assign instruction_pages[29] = '0;
  assign instruction_pages[30] = '0;
  assign instruction_pages[31] = '0;

  wire [529:0] constant_pages[1];
  assign constant_o = constant_pages[0];

  localparam logic [3583:0] Instructions0 = {
    56'h640000000040c1,  //    0  jump zeroize  +1
    56'h64000000004001,  //    1  jump abort  +1
    56'h640000000043c1,  //    2  jump erase  +1
    56'h640000000004c1,  //    3  jump point_mul  +1
    56'h64000000000541,  //    4  jump ecdsa_sign  +1
    56'h64000000000601,  //    5  jump ecdsa_sign_with_nonce  +1
    56'h64000000000941,  //    6  jump ecdsa_verify  +1
    56'h64000000000a41,  //    7  jump hash  +1
    56'h64000000000e81,  //    8  jump ecdsa_sign_deterministic  +1
    56'h64000000000f41,  //    9  jump ecdsa_sign_message  +1
    56'h64000000001001,  //   10  jump ecdsa_sign_message_with_nonce  +1
    56'h64000000001341,  //   11  jump ecdsa_sign_message_deterministic  +1
    56'h64000000001401,  //   12  jump ecdsa_verify_message  +1
    56'h64000000001501,  //   13  jump curve_identify  +1
    56'h64000000003d01,  //   14  jump entropy_test  +1
    56'h64000000003e01,  //   15  jump ecdh_public  +1
    56'h64000000003e81,  //   16  jump ecdsa_public  +1
    56'h64000000003f01,  //   17  jump ecdh_generate  +1
    56'h64000000003f81,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c0018000044c1,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c000000004e41,  //   21  call given_digest  +1
    56'h6c000000005181,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h50000000000010,  //   24  loaded = load nonce  +16
    56'h09800000000000,  //   25  r0 = move #0
    56'h0a820000000000,  //   26  r1 = move loaded
    56'h54000000000010,  //   27  nonce = store r0  +16
    56'h08000020000001,  //   28  r0 = move r1  +1
    56'h6c000800006101,  //   29  call _require_scalar  +1
    56'h6c000000004e41,  //   30  call given_digest  +1
    56'h08020020000001,  //   31  r1 = move r1  +1
    56'h6c001800006401,  //   32  call _sign  +1
    56'h44020800000300,  //   33  f1 = logic f1, 12
    56'h440208200000c0,  //   34  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   35  report f1, 7
    56'h7c000000000000,  //   36  halt
    // ecdsa_verify
    56'h740000000001c0,  //   37  report 7
    56'h6c000000004e41,  //   38  call given_digest  +1
    56'h6c0000000071c1,  //   39  call verify  +1
    56'h7c000000000000,  //   40  halt
    // hash
    56'h6c00000000ad01,  //   41  call absorb_message  +1
    56'h09800000000000,  //   42  r0 = move #0
    56'h58020000001000,  //   43  c1 = count 64
    56'h540000000032cf,  //   44  whole_digest = store r0  +15
    56'h00000000000001,  //   45  nop  +1
    56'h78000ca000cb02,  //   46  whole_digest = sha2_finish c1  +2
    56'h500000000032c7,  //   47  loaded = load whole_digest  +7
    56'h00000000000000,  //   48  nop
    56'h0a800000000001,  //   49  r0 = move loaded  +1
    56'h54000000002a50,  //   50  result0 = store r0  +16
    56'h500000000034c7,  //   51  loaded = load whole_digest, 8  +7
    56'h00000000000000,  //   52  nop
    56'h0a800000000001,  //   53  r0 = move loaded  +1
    56'h54000000002e90,  //   54  result1 = store r0  +16
    56'h00000000000001,  //   55  nop  +1
    56'h74000060000040,  //   56  report 1
    56'h7c000000000000,  //   57  halt
    // ecdsa_sign_deterministic
    56'h6c000000004e41,  //   58  call given_digest  +1
    56'h6c00000000b141,  //   59  call sign_deterministically  +1
    56'h7c000000000000,  //   60  halt
    // ecdsa_sign_message
    56'h6c00100000d581,  //   61  call hashed_message  +1
    56'h6c000000005181,  //   62  call sign  +1
    56'h7c000000000000   //   63  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions0)) u_instructions0 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[0])
  );

  localparam logic [3583:0] Instructions1 = {
    // ecdsa_sign_message_with_nonce
    56'h50000000000010,  //   64  loaded = load nonce  +16
    56'h09800000000000,  //   65  r0 = move #0
    56'h0a820000000000,  //   66  r1 = move loaded
    56'h54000000000010,  //   67  nonce = store r0  +16
    56'h08000020000001,  //   68  r0 = move r1  +1
    56'h6c000800006101,  //   69  call _require_scalar  +1
    56'h6c00100000d581,  //   70  call hashed_message  +1
    56'h08020020000001,  //   71  r1 = move r1  +1
    56'h6c001800006401,  //   72  call _sign  +1
    56'h44020800000300,  //   73  f1 = logic f1, 12
    56'h440208200000c0,  //   74  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   75  report f1, 7
    56'h7c000000000000,  //   76  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100000d581,  //   77  call hashed_message  +1
    56'h6c00000000b141,  //   78  call sign_deterministically  +1
    56'h7c000000000000,  //   79  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //   80  report 7
    56'h6c00100000d581,  //   81  call hashed_message  +1
    56'h6c0000000071c1,  //   82  call verify  +1
    56'h7c000000000000,  //   83  halt
    // curve_identify
    56'h58020000000800,  //   84  c1 = count 32
    56'h78000c00000002,  //   85  sha2_begin c1  +2
    56'h50000000010010,  //   86  loaded = load p  +16
    56'h58020000001080,  //   87  c1 = count 66
    56'h0a800000000001,  //   88  r0 = move loaded  +1
    56'h540000000036d0,  //   89  curve_value = store r0  +16
    56'h00000000000001,  //   90  nop  +1
    56'h78000c2000db02,  //   91  sha2_absorb c1, curve_value  +2
    56'h50000000010810,  //   92  loaded = load p_inverse  +16
    56'h58020000001080,  //   93  c1 = count 66
    56'h0a800000000001,  //   94  r0 = move loaded  +1
    56'h540000000036d0,  //   95  curve_value = store r0  +16
    56'h00000000000001,  //   96  nop  +1
    56'h78000c2000db02,  //   97  sha2_absorb c1, curve_value  +2
    56'h50000000011010,  //   98  loaded = load p_r_squared  +16
    56'h58020000001080,  //   99  c1 = count 66
    56'h0a800000000001,  //  100  r0 = move loaded  +1
    56'h540000000036d0,  //  101  curve_value = store r0  +16
    56'h00000000000001,  //  102  nop  +1
    56'h78000c2000db02,  //  103  sha2_absorb c1, curve_value  +2
    56'h50000000011800,  //  104  loaded = load p_top_bit
    56'h58020000001080,  //  105  c1 = count 66
    56'h0a800000000001,  //  106  r0 = move loaded  +1
    56'h540000000036d0,  //  107  curve_value = store r0  +16
    56'h00000000000001,  //  108  nop  +1
    56'h78000c2000db02,  //  109  sha2_absorb c1, curve_value  +2
    56'h50000000012010,  //  110  loaded = load n  +16
    56'h58020000001080,  //  111  c1 = count 66
    56'h0a800000000001,  //  112  r0 = move loaded  +1
    56'h540000000036d0,  //  113  curve_value = store r0  +16
    56'h00000000000001,  //  114  nop  +1
    56'h78000c2000db02,  //  115  sha2_absorb c1, curve_value  +2
    56'h50000000012810,  //  116  loaded = load n_inverse  +16
    56'h58020000001080,  //  117  c1 = count 66
    56'h0a800000000001,  //  118  r0 = move loaded  +1
    56'h540000000036d0,  //  119  curve_value = store r0  +16
    56'h00000000000001,  //  120  nop  +1
    56'h78000c2000db02,  //  121  sha2_absorb c1, curve_value  +2
    56'h50000000013010,  //  122  loaded = load n_r_squared  +16
    56'h58020000001080,  //  123  c1 = count 66
    56'h0a800000000001,  //  124  r0 = move loaded  +1
    56'h540000000036d0,  //  125  curve_value = store r0  +16
    56'h00000000000001,  //  126  nop  +1
    56'h78000c2000db02   //  127  sha2_absorb c1, curve_value  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions1)) u_instructions1 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[1])
  );

  localparam logic [3583:0] Instructions2 = {
    56'h50000000013800,  //  128  loaded = load n_top_bit
    56'h58020000001080,  //  129  c1 = count 66
    56'h0a800000000001,  //  130  r0 = move loaded  +1
    56'h540000000036d0,  //  131  curve_value = store r0  +16
    56'h00000000000001,  //  132  nop  +1
    56'h78000c2000db02,  //  133  sha2_absorb c1, curve_value  +2
    56'h50000000014010,  //  134  loaded = load a  +16
    56'h58020000001080,  //  135  c1 = count 66
    56'h0a800000000001,  //  136  r0 = move loaded  +1
    56'h540000000036d0,  //  137  curve_value = store r0  +16
    56'h00000000000001,  //  138  nop  +1
    56'h78000c2000db02,  //  139  sha2_absorb c1, curve_value  +2
    56'h50000000014810,  //  140  loaded = load b  +16
    56'h58020000001080,  //  141  c1 = count 66
    56'h0a800000000001,  //  142  r0 = move loaded  +1
    56'h540000000036d0,  //  143  curve_value = store r0  +16
    56'h00000000000001,  //  144  nop  +1
    56'h78000c2000db02,  //  145  sha2_absorb c1, curve_value  +2
    56'h50000000015010,  //  146  loaded = load gx  +16
    56'h58020000001080,  //  147  c1 = count 66
    56'h0a800000000001,  //  148  r0 = move loaded  +1
    56'h540000000036d0,  //  149  curve_value = store r0  +16
    56'h00000000000001,  //  150  nop  +1
    56'h78000c2000db02,  //  151  sha2_absorb c1, curve_value  +2
    56'h50000000015810,  //  152  loaded = load gy  +16
    56'h58020000001080,  //  153  c1 = count 66
    56'h0a800000000001,  //  154  r0 = move loaded  +1
    56'h540000000036d0,  //  155  curve_value = store r0  +16
    56'h00000000000001,  //  156  nop  +1
    56'h78000c2000db02,  //  157  sha2_absorb c1, curve_value  +2
    56'h50000000016010,  //  158  loaded = load n_shortfall  +16
    56'h58020000001080,  //  159  c1 = count 66
    56'h0a800000000001,  //  160  r0 = move loaded  +1
    56'h540000000036d0,  //  161  curve_value = store r0  +16
    56'h00000000000001,  //  162  nop  +1
    56'h78000c2000db02,  //  163  sha2_absorb c1, curve_value  +2
    56'h50000000016800,  //  164  loaded = load checks_subgroup
    56'h58020000001080,  //  165  c1 = count 66
    56'h0a800000000001,  //  166  r0 = move loaded  +1
    56'h540000000036d0,  //  167  curve_value = store r0  +16
    56'h00000000000001,  //  168  nop  +1
    56'h78000c2000db02,  //  169  sha2_absorb c1, curve_value  +2
    56'h58020000000800,  //  170  c1 = count 32
    56'h78000ca000ec02,  //  171  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  172  report 20
    56'h50000000003b07,  //  173  loaded = load curve_digest  +7
    56'h00000000000000,  //  174  nop
    56'h0a800000000001,  //  175  r0 = move loaded  +1
    56'h15800000000041,  //  176  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  177  f1 = test_zero r0  +2
    56'h44020820000300,  //  178  f1 = logic f1, f1, 12
    56'h74000002004040,  //  179  report f1, 257
    56'h50000000003b07,  //  180  loaded = load curve_digest  +7
    56'h00000000000000,  //  181  nop
    56'h0a800000000001,  //  182  r0 = move loaded  +1
    56'h15800000000081,  //  183  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  184  f1 = test_zero r0  +2
    56'h44020820000300,  //  185  f1 = logic f1, f1, 12
    56'h74000002008040,  //  186  report f1, 513
    56'h50000000003b07,  //  187  loaded = load curve_digest  +7
    56'h00000000000000,  //  188  nop
    56'h0a800000000001,  //  189  r0 = move loaded  +1
    56'h158000000000c1,  //  190  r0 = subtract r0, constant[3]  +1
    56'h38020000000002   //  191  f1 = test_zero r0  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h44020820000300,  //  192  f1 = logic f1, f1, 12
    56'h7400000200c040,  //  193  report f1, 769
    56'h50000000003b07,  //  194  loaded = load curve_digest  +7
    56'h00000000000000,  //  195  nop
    56'h0a800000000001,  //  196  r0 = move loaded  +1
    56'h15800000000101,  //  197  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  198  f1 = test_zero r0  +2
    56'h44020820000300,  //  199  f1 = logic f1, f1, 12
    56'h74000002010040,  //  200  report f1, 1025
    56'h50000000003b07,  //  201  loaded = load curve_digest  +7
    56'h00000000000000,  //  202  nop
    56'h0a800000000001,  //  203  r0 = move loaded  +1
    56'h15800000000141,  //  204  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  205  f1 = test_zero r0  +2
    56'h44020820000300,  //  206  f1 = logic f1, f1, 12
    56'h74000002014040,  //  207  report f1, 1281
    56'h50000000003b07,  //  208  loaded = load curve_digest  +7
    56'h00000000000000,  //  209  nop
    56'h0a800000000001,  //  210  r0 = move loaded  +1
    56'h15800000000181,  //  211  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  212  f1 = test_zero r0  +2
    56'h44020820000300,  //  213  f1 = logic f1, f1, 12
    56'h74000002018040,  //  214  report f1, 1537
    56'h50000000003b07,  //  215  loaded = load curve_digest  +7
    56'h00000000000000,  //  216  nop
    56'h0a800000000001,  //  217  r0 = move loaded  +1
    56'h158000000001c1,  //  218  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  219  f1 = test_zero r0  +2
    56'h44020820000300,  //  220  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  221  report f1, 1793
    56'h50000000003b07,  //  222  loaded = load curve_digest  +7
    56'h00000000000000,  //  223  nop
    56'h0a800000000001,  //  224  r0 = move loaded  +1
    56'h15800000000201,  //  225  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  226  f1 = test_zero r0  +2
    56'h44020820000300,  //  227  f1 = logic f1, f1, 12
    56'h74000002020040,  //  228  report f1, 2049
    56'h50000000003b07,  //  229  loaded = load curve_digest  +7
    56'h00000000000000,  //  230  nop
    56'h0a800000000001,  //  231  r0 = move loaded  +1
    56'h15800000000241,  //  232  r0 = subtract r0, constant[9]  +1
    56'h38020000000002,  //  233  f1 = test_zero r0  +2
    56'h44020820000300,  //  234  f1 = logic f1, f1, 12
    56'h74000002024040,  //  235  report f1, 2305
    56'h50000000003b07,  //  236  loaded = load curve_digest  +7
    56'h00000000000000,  //  237  nop
    56'h0a800000000001,  //  238  r0 = move loaded  +1
    56'h15800000000281,  //  239  r0 = subtract r0, constant[10]  +1
    56'h38020000000002,  //  240  f1 = test_zero r0  +2
    56'h44020820000300,  //  241  f1 = logic f1, f1, 12
    56'h74000002028040,  //  242  report f1, 2561
    56'h7c000000000000,  //  243  halt
    // entropy_test
    56'h58020000000100,  //  244  c1 = count 4
    56'h78000a4000f402,  //  245  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  246  report 1
    56'h7c000000000000,  //  247  halt
    // ecdh_public
    56'h6c00200000da81,  //  248  call _multiply_generator  +1
    56'h7c000000000000,  //  249  halt
    // ecdsa_public
    56'h6c00200000da81,  //  250  call _multiply_generator  +1
    56'h7c000000000000,  //  251  halt
    // ecdh_generate
    56'h6c00000000dd41,  //  252  call _generate_on_curve  +1
    56'h7c000000000000,  //  253  halt
    // ecdsa_generate
    56'h6c00000000dd41,  //  254  call _generate_on_curve  +1
    56'h7c000000000000   //  255  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    // abort
    56'h6c00000000f3c1,  //  256  call clear_working_values  +1
    56'h74000000000140,  //  257  report 5
    56'h7c000000000000,  //  258  halt
    // zeroize
    56'h6c00000000f3c1,  //  259  call clear_working_values  +1
    56'h54000000001490,  //  260  operand0 = store r0  +16
    56'h540000000018d0,  //  261  operand1 = store r0  +16
    56'h54000000001d10,  //  262  operand2 = store r0  +16
    56'h54000000002150,  //  263  operand3 = store r0  +16
    56'h54000000002590,  //  264  operand4 = store r0  +16
    56'h540000000029c0,  //  265  operand5 = store r0
    56'h54000000002a00,  //  266  operand6 = store r0
    56'h54000000009010,  //  267  key = store r0  +16
    56'h00000000000001,  //  268  nop  +1
    56'h74000000000180,  //  269  report 6
    56'h7c000000000000,  //  270  halt
    // erase
    56'h09800000000001,  //  271  r0 = move #0  +1
    56'h54000000009010,  //  272  key = store r0  +16
    56'h00000000000001,  //  273  nop  +1
    56'h7c000000000000,  //  274  halt
    // point_mul
    56'h50000000009010,  //  275  loaded = load key  +16
    56'h00000000000000,  //  276  nop
    56'h0a800000000000,  //  277  r0 = move loaded
    56'h50000000012010,  //  278  loaded = load n  +16
    56'h00000000000000,  //  279  nop
    56'h16820000000001,  //  280  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //  281  f1 = test_negative r1  +2
    56'h44020820000300,  //  282  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  283  f1 = logic f1, f1, 3
    56'h680000020047c1,  //  284  skip to 287 unless f1  +1
    56'h740000000001c0,  //  285  report 7
    56'h7c000000000000,  //  286  halt
    56'h6c000800010c01,  //  287  call _modulo_p  +1
    56'h08040040000000,  //  288  r2 = move r2
    56'h08060060000000,  //  289  r3 = move r3
    56'h08160040000001,  //  290  r11 = move r2  +1
    56'h6c001000010f81,  //  291  call given_point  +1
    56'h082e0020000000,  //  292  r23 = move r1
    56'h08300080000000,  //  293  r24 = move r4
    56'h08320040000000,  //  294  r25 = move r2
    56'h08340060000000,  //  295  r26 = move r3
    56'h08080000000001,  //  296  r4 = move r0  +1
    56'h6c001000011f41,  //  297  call multiple  +1
    56'h08020040000000,  //  298  r1 = move r2
    56'h08020060000000,  //  299  r1 = move r3
    56'h258008000002c0,  //  300  r0 = multiply_short r1, #1
    56'h258008000002c0,  //  301  r0 = multiply_short r1, #1
    56'h38020000000002,  //  302  f1 = test_zero r0  +2
    56'h44020820000300,  //  303  f1 = logic f1, f1, 12
    56'h440408200000c7,  //  304  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //  305  r0 = move r0
    56'h08020000000000,  //  306  r1 = move r0
    56'h54000000002a50,  //  307  result0 = store r0  +16
    56'h54000020002e90,  //  308  result1 = store r1  +16
    56'h00000000000001,  //  309  nop  +1
    56'h74000064000040,  //  310  report f2, 1
    56'h74000002000280,  //  311  report f1, 10
    56'h70001800000001,  //  312  return  +1
    // given_digest
    56'h500000000029c0,  //  313  loaded = load operand5
    56'h00000000000000,  //  314  nop
    56'h0a800000000001,  //  315  r0 = move loaded  +1
    56'h15800000000301,  //  316  r0 = subtract r0, #66  +1
    56'h38020000000002,  //  317  f1 = test_zero r0  +2
    56'h440208200000c0,  //  318  f1 = logic f1, f1, 3
    56'h68000002005141   //  319  skip to 325 unless f1  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h6c0008000127c1,  //  320  call _digest_misfits  +1
    56'h44020800000300,  //  321  f1 = logic f1, 12
    56'h68000002005141,  //  322  skip to 325 unless f1  +1
    56'h74000000000200,  //  323  report 8
    56'h7c000000000000,  //  324  halt
    56'h70000000000001,  //  325  return  +1
    // sign
    56'h50000000012010,  //  326  loaded = load n  +16
    56'h58020000000800,  //  327  c1 = count 32
    56'h0a800000000001,  //  328  r0 = move loaded  +1
    56'h54000000003d50,  //  329  hedged_n = store r0  +16
    56'h50000000015010,  //  330  loaded = load gx  +16
    56'h00000000000000,  //  331  nop
    56'h0a800000000001,  //  332  r0 = move loaded  +1
    56'h54000000004190,  //  333  hedged_gx = store r0  +16
    56'h00000000000001,  //  334  nop  +1
    56'h78000a00011702,  //  335  noise = entropy c1  +2
    56'h58020000001000,  //  336  c1 = count 64
    56'h78000c00000002,  //  337  sha2_begin c1  +2
    56'h58020000000800,  //  338  c1 = count 32
    56'h78000c20011702,  //  339  sha2_absorb c1, noise  +2
    56'h58020000001080,  //  340  c1 = count 66
    56'h78000c20024002,  //  341  sha2_absorb c1, key  +2
    56'h58020000000100,  //  342  c1 = count 4
    56'h78000c2000a702,  //  343  sha2_absorb c1, operand5  +2
    56'h58020000001080,  //  344  c1 = count 66
    56'h78000c20009602,  //  345  sha2_absorb c1, operand4  +2
    56'h58020000001080,  //  346  c1 = count 66
    56'h78000c2000f502,  //  347  sha2_absorb c1, hedged_n  +2
    56'h58020000001080,  //  348  c1 = count 66
    56'h78000c20010602,  //  349  sha2_absorb c1, hedged_gx  +2
    56'h58020000001000,  //  350  c1 = count 64
    56'h78000ca0011f02,  //  351  hedge = sha2_finish c1  +2
    56'h58020000001000,  //  352  c1 = count 64
    56'h78000c00000002,  //  353  sha2_begin c1  +2
    56'h58020000001000,  //  354  c1 = count 64
    56'h78000c20011f02,  //  355  sha2_absorb c1, hedge  +2
    56'h58020000001000,  //  356  c1 = count 64
    56'h78000ca0012f02,  //  357  drawn_nonce = sha2_finish c1  +2
    56'h58020000001000,  //  358  c1 = count 64
    56'h78000c00000002,  //  359  sha2_begin c1  +2
    56'h58020000001000,  //  360  c1 = count 64
    56'h78000c20011f02,  //  361  sha2_absorb c1, hedge  +2
    56'h58020000001000,  //  362  c1 = count 64
    56'h78000c20011f02,  //  363  sha2_absorb c1, hedge  +2
    56'h58020000000300,  //  364  c1 = count 12
    56'h78000ca0013f02,  //  365  drawn_nonce = sha2_finish c1, 64  +2
    56'h09800000000000,  //  366  r0 = move #0
    56'h098200000002c1,  //  367  r1 = move #1  +1
    56'h6c000800013281,  //  368  call modulo_n  +1
    56'h94040020000001,  //  369  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  370  set_modulus r2, r0
    56'h50000000013800,  //  371  loaded = load n_top_bit
    56'h08080000000000,  //  372  r4 = move r0
    56'h0a840000000001,  //  373  r2 = move loaded  +1
    56'h11841000000341,  //  374  r2 = add r2, #64  +1
    56'h5c0200400093c2,  //  375  c1 = count_from r2, 591  +2
    56'h40020800097800,  //  376  f1 = test_bit c1, drawn_nonce
    56'h18042080000001,  //  377  r2 = add_modular r4, r4  +1
    56'h08860022000001,  //  378  r3 = move f1 ? r1 : r0  +1
    56'h18081060000000,  //  379  r4 = add_modular r2, r3
    56'h60000820005e01,  //  380  loop c1 to 376  +1
    56'h6c000800013281,  //  381  call modulo_n  +1
    56'h18022020000001,  //  382  r1 = add_modular r4, r1  +1
    56'h6c001800006401   //  383  call _sign  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h44020800000300,  //  384  f1 = logic f1, 12
    56'h440208200000c0,  //  385  f1 = logic f1, f1, 3
    56'h74000002000380,  //  386  report f1, 14
    56'h70000000000001,  //  387  return  +1
    // _require_scalar
    56'h50000000012010,  //  388  loaded = load n  +16
    56'h38020000000000,  //  389  f1 = test_zero r0
    56'h16800000000001,  //  390  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  391  f2 = test_negative r0
    56'h440208200000c1,  //  392  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  393  f1 = logic f2, f1, 8
    56'h44020820000300,  //  394  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  395  f1 = logic f1, f1, 3
    56'h680000020063c1,  //  396  skip to 399 unless f1  +1
    56'h740000000001c0,  //  397  report 7
    56'h7c000000000000,  //  398  halt
    56'h70000800000001,  //  399  return  +1
    // _sign
    56'h50000000009010,  //  400  loaded = load key  +16
    56'h00000000000000,  //  401  nop
    56'h0ab60000000001,  //  402  r27 = move loaded  +1
    56'h08000360000001,  //  403  r0 = move r27  +1
    56'h6c000800006101,  //  404  call _require_scalar  +1
    56'h6c000800010c01,  //  405  call _modulo_p  +1
    56'h08320040000000,  //  406  r25 = move r2
    56'h08340060000000,  //  407  r26 = move r3
    56'h50000000015010,  //  408  loaded = load gx  +16
    56'h08080020000000,  //  409  r4 = move r1
    56'h0a800000000001,  //  410  r0 = move loaded  +1
    56'h242e0320000000,  //  411  r23 = multiply_short r0, r25
    56'h50000000015810,  //  412  loaded = load gy  +16
    56'h00000000000000,  //  413  nop
    56'h0a800000000001,  //  414  r0 = move loaded  +1
    56'h2430032000000d,  //  415  r24 = multiply_short r0, r25  +13
    56'h6c001000011f41,  //  416  call multiple  +1
    56'h08000040000001,  //  417  r0 = move r2  +1
    56'h259200000002cd,  //  418  r9 = multiply_short r0, #1  +13
    56'h6c000800013281,  //  419  call modulo_n  +1
    56'h081402e0000000,  //  420  r10 = move r23
    56'h08160300000000,  //  421  r11 = move r24
    56'h08180140000000,  //  422  r12 = move r10
    56'h08060160000001,  //  423  r3 = move r11  +1
    56'h6c000800013601,  //  424  call cut_digest  +1
    56'h08000000000000,  //  425  r0 = move r0
    56'h08040040000000,  //  426  r2 = move r2
    56'h24024940000000,  //  427  r1 = multiply_short r9, r10
    56'h2406d940000000,  //  428  r3 = multiply_short r27, r10
    56'h24080940000000,  //  429  r4 = multiply_short r1, r10
    56'h5c04016000834a,  //  430  c2 = count_from r11, 525  +10
    56'h24041020000001,  //  431  r2 = multiply_short r2, r1  +1
    56'h2404108000000b,  //  432  r2 = multiply_short r2, r4  +11
    56'h24041060000001,  //  433  r2 = multiply_short r2, r3  +1
    56'h3000504000000b,  //  434  divider = divide r10, r2  +11
    56'h18000040000001,  //  435  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  436  nop  +4
    56'h60001060006d01,  //  437  loop c2 to 436  +1
    56'h00000000000000,  //  438  nop
    56'h04040000000000,  //  439  r2 = quotient divider
    56'h258008000002c0,  //  440  r0 = multiply_short r1, #1
    56'h24000040000000,  //  441  r0 = multiply_short r0, r2
    56'h3802002000000b,  //  442  f1 = test_zero r1  +11
    56'h08020000000000,  //  443  r1 = move r0
    56'h258400000002c0,  //  444  r2 = multiply_short r0, #1
    56'h54000020002a50,  //  445  result0 = store r1  +16
    56'h08000040000000,  //  446  r0 = move r2
    56'h38040000000000   //  447  f2 = test_zero r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h54000000002e90,  //  448  result1 = store r0  +16
    56'h44020840000380,  //  449  f1 = logic f1, f2, 14
    56'h44020820000300,  //  450  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  451  f1 = logic f1, f1, 3
    56'h74000062000040,  //  452  report f1, 1
    56'h44020800000300,  //  453  f1 = logic f1, 12
    56'h70001800000001,  //  454  return  +1
    // verify
    56'h50000000001d10,  //  455  loaded = load operand2  +16
    56'h00000000000000,  //  456  nop
    56'h0ab20000000000,  //  457  r25 = move loaded
    56'h50000000002150,  //  458  loaded = load operand3  +16
    56'h08000320000000,  //  459  r0 = move r25
    56'h0a820000000001,  //  460  r1 = move loaded  +1
    56'h6c000800006101,  //  461  call _require_scalar  +1
    56'h08000020000001,  //  462  r0 = move r1  +1
    56'h6c000800006101,  //  463  call _require_scalar  +1
    56'h6c000800013281,  //  464  call modulo_n  +1
    56'h081202e0000000,  //  465  r9 = move r23
    56'h08140300000000,  //  466  r10 = move r24
    56'h08180120000000,  //  467  r12 = move r9
    56'h08060140000001,  //  468  r3 = move r10  +1
    56'h6c000800013601,  //  469  call cut_digest  +1
    56'h08000000000000,  //  470  r0 = move r0
    56'h08020040000000,  //  471  r1 = move r2
    56'h24040920000000,  //  472  r2 = multiply_short r1, r9
    56'h5c02014000834c,  //  473  c1 = count_from r10, 525  +12
    56'h2404084000000d,  //  474  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  //  475  divider = divide r9, r2
    56'h00000000000004,  //  476  nop  +4
    56'h60000860007701,  //  477  loop c1 to 476  +1
    56'h00000000000000,  //  478  nop
    56'h04040000000000,  //  479  r2 = quotient divider
    56'h2400c920000000,  //  480  r0 = multiply_short r25, r9
    56'h2400004000000c,  //  481  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  //  482  r0 = multiply_short r1, r0
    56'h258000000002cc,  //  483  r0 = multiply_short r0, #1  +12
    56'h2402004000000d,  //  484  r1 = multiply_short r0, r2  +13
    56'h25b408000002cd,  //  485  r26 = multiply_short r1, #1  +13
    56'h6c000800010c01,  //  486  call _modulo_p  +1
    56'h08160040000001,  //  487  r11 = move r2  +1
    56'h6c001000010f81,  //  488  call given_point  +1
    56'h38020000000000,  //  489  f1 = test_zero r0
    56'h08080000000001,  //  490  r4 = move r0  +1
    56'h6c000800013e01,  //  491  call _recode_first  +1
    56'h44041000000300,  //  492  f2 = logic f2, 12
    56'h44061800000300,  //  493  f3 = logic f3, 12
    56'h08080340000001,  //  494  r4 = move r26  +1
    56'h6c000800014201,  //  495  call _recode_second  +1
    56'h44082000000300,  //  496  f4 = logic f4, 12
    56'h440a2800000300,  //  497  f5 = logic f5, 12
    56'h6c000800010c01,  //  498  call _modulo_p  +1
    56'h08000040000000,  //  499  r0 = move r2
    56'h50000000014010,  //  500  loaded = load a  +16
    56'h00000000000000,  //  501  nop
    56'h0a820000000001,  //  502  r1 = move loaded  +1
    56'h240c0800000000,  //  503  r6 = multiply_short r1, r0
    56'h50000000015010,  //  504  loaded = load gx  +16
    56'h080e00c0000000,  //  505  r7 = move r6
    56'h0a820000000001,  //  506  r1 = move loaded  +1
    56'h24100800000000,  //  507  r8 = multiply_short r1, r0
    56'h50000000015810,  //  508  loaded = load gy  +16
    56'h00000000000000,  //  509  nop
    56'h0a820000000001,  //  510  r1 = move loaded  +1
    56'h24120800000000   //  511  r9 = multiply_short r1, r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h50000000001490,  //  512  loaded = load operand0  +16
    56'h00000000000000,  //  513  nop
    56'h0a820000000001,  //  514  r1 = move loaded  +1
    56'h24140800000000,  //  515  r10 = multiply_short r1, r0
    56'h500000000018d0,  //  516  loaded = load operand1  +16
    56'h00000000000000,  //  517  nop
    56'h0a820000000001,  //  518  r1 = move loaded  +1
    56'h2416080000000d,  //  519  r11 = multiply_short r1, r0  +13
    56'h6c000800014601,  //  520  call ladder_start  +1
    56'h08180080000000,  //  521  r12 = move r4
    56'h081a0020000000,  //  522  r13 = move r1
    56'h081c0040000000,  //  523  r14 = move r2
    56'h081e0060000000,  //  524  r15 = move r3
    56'h082000a0000000,  //  525  r16 = move r5
    56'h08140000000000,  //  526  r10 = move r0
    56'h08100140000000,  //  527  r8 = move r10
    56'h08120160000000,  //  528  r9 = move r11
    56'h080e00c0000001,  //  529  r7 = move r6  +1
    56'h6c000800014601,  //  530  call ladder_start  +1
    56'h08020080000000,  //  531  r1 = move r4
    56'h08040020000000,  //  532  r2 = move r1
    56'h08060040000000,  //  533  r3 = move r2
    56'h08080060000000,  //  534  r4 = move r3
    56'h080000a0000000,  //  535  r0 = move r5
    56'h080a0000000000,  //  536  r5 = move r0
    56'h50000000013800,  //  537  loaded = load n_top_bit
    56'h440e00000003c0,  //  538  f7 = logic 15
    56'h0a8c0000000000,  //  539  r6 = move loaded
    56'h440c00000003c0,  //  540  f6 = logic 15
    56'h5c0200c00083c0,  //  541  c1 = count_from r6, 527
    56'h080c0180000000,  //  542  r6 = move r12
    56'h080e01a0000000,  //  543  r7 = move r13
    56'h081001c0000000,  //  544  r8 = move r14
    56'h081201e0000000,  //  545  r9 = move r15
    56'h08140200000000,  //  546  r10 = move r16
    56'h08160140000001,  //  547  r11 = move r10  +1
    56'h401008000a1040,  //  548  f8 = test_bit c1, bits0, 1
    56'h401208000a9841,  //  549  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  //  550  f10 = logic f8, f7, 6
    56'h089838d4000000,  //  551  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  //  552  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  //  553  r15 = multiply_short r12, r10
    56'h089c4134000000,  //  554  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  //  555  f11 = logic f9, f6, 6
    56'h241871a0000000,  //  556  r12 = multiply_short r14, r13
    56'h089c1896000000,  //  557  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  //  558  f6 = logic f9, 12
    56'h282669a0000000,  //  559  r19 = square r13
    56'h089e1036000000,  //  560  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  //  561  r16 = move f11 ? r3 : r4
    56'h24287800000001,  //  562  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  //  563  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  //  564  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  //  565  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  //  566  r14 = move f10 ? r7 : r6
    56'h242c7000000000,  //  567  r22 = multiply_short r14, r0
    56'h1c247180000000,  //  568  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  //  569  r14 = subtract_modular r15, r12
    56'h24367140000000,  //  570  r27 = multiply_short r14, r10
    56'h182871e0000001,  //  571  r20 = add_modular r14, r15  +1
    56'h24367180000000,  //  572  r27 = multiply_short r14, r12
    56'h1c2aa260000000,  //  573  r21 = subtract_modular r20, r19
    56'h440e4000000300,  //  574  f7 = logic f8, 12
    56'h242079c0000001   //  575  r16 = multiply_short r15, r14  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h1c1ea1c0000000,  //  576  r15 = subtract_modular r20, r14
    56'h28188200000000,  //  577  r12 = square r16
    56'h182c7a80000000,  //  578  r22 = add_modular r15, r20
    56'h1c34b1c0000000,  //  579  r26 = subtract_modular r22, r14
    56'h243479c0000001,  //  580  r26 = multiply_short r15, r14  +1
    56'h1c20d980000000,  //  581  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  //  582  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  //  583  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  //  584  r6 = multiply_short r19, r12  +1
    56'h1c2cb180000000,  //  585  r22 = subtract_modular r22, r12
    56'h241c6340000002,  //  586  r14 = multiply_short r12, r26  +2
    56'h2426a1e0000002,  //  587  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  //  588  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  //  589  r13 = add_modular r16, r14
    56'h241c59a0000000,  //  590  r14 = multiply_short r11, r13
    56'h181cd9c0000000,  //  591  r14 = add_modular r27, r14
    56'h180e31a0000000,  //  592  r7 = add_modular r6, r13
    56'h24107260000001,  //  593  r8 = multiply_short r14, r19  +1
    56'h1820d1c0000000,  //  594  r16 = add_modular r26, r14
    56'h2418a9a0000001,  //  595  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  //  596  r12 = add_modular r19, r14
    56'h24068180000001,  //  597  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  //  598  r2 = add_modular r1, r12
    56'h2418b180000002,  //  599  r12 = multiply_short r22, r12  +2
    56'h28006180000002,  //  600  r0 = square r12  +2
    56'h240a7a20000001,  //  601  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  //  602  r9 = add_modular r12, r8
    56'h281469a0000004,  //  603  r10 = square r13  +4
    56'h18086060000000,  //  604  r4 = add_modular r12, r3
    56'h24167240000000,  //  605  r11 = multiply_short r14, r18
    56'h60000820008901,  //  606  loop c1 to 548  +1
    56'h0000000000000a,  //  607  nop  +10
    56'h440e38e00000c0,  //  608  f7 = logic f7, f7, 3
    56'h088c30ee000000,  //  609  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  //  610  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  //  611  f6 = logic f6, f6, 3
    56'h0886084c000000,  //  612  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  //  613  r4 = move f6 ? r4 : r3
    56'h50000000011010,  //  614  loaded = load p_r_squared  +16
    56'h00000000000000,  //  615  nop
    56'h0a900000000000,  //  616  r8 = move loaded
    56'h50000000011800,  //  617  loaded = load p_top_bit
    56'h08040100000000,  //  618  r2 = move r8
    56'h0a920000000000,  //  619  r9 = move loaded
    56'h50000000015010,  //  620  loaded = load gx  +16
    56'h08140120000000,  //  621  r10 = move r9
    56'h0a800000000000,  //  622  r0 = move loaded
    56'h08160160000000,  //  623  r11 = move r11
    56'h24180100000000,  //  624  r12 = multiply_short r0, r8
    56'h50000000015810,  //  625  loaded = load gy  +16
    56'h44041000000300,  //  626  f2 = logic f2, 12
    56'h0a800000000000,  //  627  r0 = move loaded
    56'h44061800000300,  //  628  f3 = logic f3, 12
    56'h241a0100000000,  //  629  r13 = multiply_short r0, r8
    56'h50000000001490,  //  630  loaded = load operand0  +16
    56'h00000000000000,  //  631  nop
    56'h0a800000000001,  //  632  r0 = move loaded  +1
    56'h241c0100000000,  //  633  r14 = multiply_short r0, r8
    56'h500000000018d0,  //  634  loaded = load operand1  +16
    56'h00000000000000,  //  635  nop
    56'h0a800000000001,  //  636  r0 = move loaded  +1
    56'h241e010000000d,  //  637  r15 = multiply_short r0, r8  +13
    56'h6c000800014a81,  //  638  call _affine  +1
    56'h08260000000000   //  639  r19 = move r0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h08280020000000,  //  640  r20 = move r1
    56'h08040100000000,  //  641  r2 = move r8
    56'h08140120000000,  //  642  r10 = move r9
    56'h080c0060000000,  //  643  r6 = move r3
    56'h080e0080000000,  //  644  r7 = move r4
    56'h081600a0000000,  //  645  r11 = move r5
    56'h081801c0000000,  //  646  r12 = move r14
    56'h081a01e0000000,  //  647  r13 = move r15
    56'h44042000000300,  //  648  f2 = logic f4, 12
    56'h44062800000300,  //  649  f3 = logic f5, 12
    56'h6c000800014a81,  //  650  call _affine  +1
    56'h08000000000000,  //  651  r0 = move r0
    56'h08020020000000,  //  652  r1 = move r1
    56'h1c020260000000,  //  653  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  //  654  r2 = subtract_modular r1, r20
    56'h38040020000000,  //  655  f2 = test_zero r1
    56'h50000000014010,  //  656  loaded = load a  +16
    56'h28029a60000000,  //  657  r1 = square r19
    56'h0a860000000000,  //  658  r3 = move loaded
    56'h1806a280000000,  //  659  r3 = add_modular r20, r20
    56'h24021900000000,  //  660  r1 = multiply_short r3, r8
    56'h08820864000000,  //  661  r1 = move f2 ? r3 : r1
    56'h5c020120008340,  //  662  c1 = count_from r9, 525
    56'h30004020000007,  //  663  divider = divide r8, r1  +7
    56'h18060820000001,  //  664  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  665  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  666  r1 = add_modular r3, r1  +1
    56'h08821024000001,  //  667  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  //  668  nop  +4
    56'h6000086000a701,  //  669  loop c1 to 668  +1
    56'h00000000000000,  //  670  nop
    56'h04040000000000,  //  671  r2 = quotient divider
    56'h38060040000000,  //  672  f3 = test_zero r2
    56'h24040840000000,  //  673  r2 = multiply_short r1, r2
    56'h09820000000000,  //  674  r1 = move #0
    56'h440618600000c0,  //  675  f3 = logic f3, f3, 3
    56'h4404106000020a,  //  676  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  //  677  r2 = square r2  +13
    56'h1c041260000001,  //  678  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  //  679  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  //  680  r1 = move f2 ? r1 : r2  +1
    56'h08800802000001,  //  681  r0 = move f1 ? r0 : r1  +1
    56'h258000000002cd,  //  682  r0 = multiply_short r0, #1  +13
    56'h6c000800013281,  //  683  call modulo_n  +1
    56'h080202e0000001,  //  684  r1 = move r23  +1
    56'h24000020000000,  //  685  r0 = multiply_short r0, r1
    56'h2402c82000000d,  //  686  r1 = multiply_short r25, r1  +13
    56'h1c000020000001,  //  687  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  //  688  f1 = test_zero r0  +2
    56'h44020820000300,  //  689  f1 = logic f1, f1, 12
    56'h74000002000040,  //  690  report f1, 1
    56'h70000000000001,  //  691  return  +1
    // absorb_message
    56'h6c000800014f01,  //  692  call begin_chosen  +1
    56'h78000000000002,  //  693  receive  +2
    56'h50000000000440,  //  694  loaded = load chunk_length
    56'h09800000000381,  //  695  r0 = move #256  +1
    56'h16800000000001,  //  696  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  697  f1 = test_negative r0  +2
    56'h6800000200af41,  //  698  skip to 701 unless f1  +1
    56'h74000000000200,  //  699  report 8
    56'h7c000000000000,  //  700  halt
    56'h40020000008a00,  //  701  f1 = test_bit chunk_length, 8
    56'h50000000000440,  //  702  loaded = load chunk_length
    56'h00000000000000   //  703  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h440208200000c0,  //  704  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  705  c1 = count_from loaded, 256  +2
    56'h78000c20001202,  //  706  sha2_absorb c1, chunk0  +2
    56'h6800000200ad41,  //  707  skip to 693 unless f1  +1
    56'h70000000000001,  //  708  return  +1
    // sign_deterministically
    56'h6c000800014f01,  //  709  call begin_chosen  +1
    56'h50000000013800,  //  710  loaded = load n_top_bit
    56'h09b800000003c0,  //  711  r28 = move #3
    56'h0aba0000000001,  //  712  r29 = move loaded  +1
    56'h6c000800015401,  //  713  call shifted_right  +1
    56'h080003c0000000,  //  714  r0 = move r30
    56'h500000000029c0,  //  715  loaded = load operand5
    56'h118000000002c0,  //  716  r0 = add r0, #1
    56'h0a820000000000,  //  717  r1 = move loaded
    56'h54000000005910,  //  718  candidate_bytes0 = store r0  +16
    56'h10000820000000,  //  719  r0 = add r1, r1
    56'h50000000013800,  //  720  loaded = load n_top_bit
    56'h10000000000001,  //  721  r0 = add r0, r0  +1
    56'h10000000000001,  //  722  r0 = add r0, r0  +1
    56'h16800000000001,  //  723  r0 = subtract r0, loaded  +1
    56'h15b800000002c0,  //  724  r28 = subtract r0, #1
    56'h50000000002590,  //  725  loaded = load operand4  +16
    56'h00000000000000,  //  726  nop
    56'h0aba0000000001,  //  727  r29 = move loaded  +1
    56'h6c000800015401,  //  728  call shifted_right  +1
    56'h080003c0000001,  //  729  r0 = move r30  +1
    56'h6c000800013281,  //  730  call modulo_n  +1
    56'h240402e0000000,  //  731  r2 = multiply_short r0, r23
    56'h09800000000380,  //  732  r0 = move #256
    56'h09800000000000,  //  733  r0 = move #0
    56'h54000000006180,  //  734  separators = store r0
    56'h09820000000409,  //  735  r1 = move constant[16]  +9
    56'h258410000002cd,  //  736  r2 = multiply_short r2, #1  +13
    56'h54000040005d50,  //  737  reduced_digest = store r2  +16
    56'h540000000061cf,  //  738  mac_key = store r0  +15
    56'h540000200065cf,  //  739  mac_value = store r1  +15
    56'h00000000000001,  //  740  nop  +1
    56'h6c000800015941,  //  741  call _begin_mac  +1
    56'h58020000000040,  //  742  c1 = count 1
    56'h78000c20018602,  //  743  sha2_absorb c1, separators  +2
    56'h50000000005900,  //  744  loaded = load candidate_bytes0
    56'h00000000000000,  //  745  nop
    56'h5e820000001082,  //  746  c1 = count_from loaded, 66  +2
    56'h78000c40024002,  //  747  sha2_absorb_integer c1, key  +2
    56'h50000000005900,  //  748  loaded = load candidate_bytes0
    56'h00000000000000,  //  749  nop
    56'h5e820000001082,  //  750  c1 = count_from loaded, 66  +2
    56'h78000c40017502,  //  751  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000015b01,  //  752  call _update_key  +1
    56'h6c000800015941,  //  753  call _begin_mac  +1
    56'h58020000000040,  //  754  c1 = count 1
    56'h78000c20018642,  //  755  sha2_absorb c1, separators, 1  +2
    56'h50000000005900,  //  756  loaded = load candidate_bytes0
    56'h00000000000000,  //  757  nop
    56'h5e820000001082,  //  758  c1 = count_from loaded, 66  +2
    56'h78000c40024002,  //  759  sha2_absorb_integer c1, key  +2
    56'h50000000005900,  //  760  loaded = load candidate_bytes0
    56'h00000000000000,  //  761  nop
    56'h5e820000001082,  //  762  c1 = count_from loaded, 66  +2
    56'h78000c40017502,  //  763  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000015b01,  //  764  call _update_key  +1
    56'h58020000003fc0,  //  765  c1 = count 255
    56'h09800000000000,  //  766  r0 = move #0
    56'h09820000000000   //  767  r1 = move #0
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h540000000069cf,  //  768  candidate = store r0  +15
    56'h00000000000000,  //  769  nop
    56'h54000020006dc0,  //  770  candidate = store r1, 16
    56'h00000000000001,  //  771  nop  +1
    56'h6c001800015e01,  //  772  call _update_value  +1
    56'h50000000005900,  //  773  loaded = load candidate_bytes0
    56'h00000000000000,  //  774  nop
    56'h5e840000001082,  //  775  c2 = count_from loaded, 66  +2
    56'h780014c001a702,  //  776  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  //  777  loaded = load operand6
    56'h00000000000000,  //  778  nop
    56'h0a800000000000,  //  779  r0 = move loaded
    56'h50000000005910,  //  780  loaded = load candidate_bytes0  +16
    56'h00000000000000,  //  781  nop
    56'h16800000000001,  //  782  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  783  f1 = test_negative r0  +2
    56'h6800000200cdc1,  //  784  skip to 823 unless f1  +1
    56'h09800000000441,  //  785  r0 = move constant[17]  +1
    56'h2c000000000000,  //  786  set_modulus r0, r0
    56'h50000000005910,  //  787  loaded = load candidate_bytes0  +16
    56'h00000000000000,  //  788  nop
    56'h0a800000000000,  //  789  r0 = move loaded
    56'h50000000002a00,  //  790  loaded = load operand6
    56'h00000000000000,  //  791  nop
    56'h1e800000000001,  //  792  r0 = subtract_modular r0, loaded  +1
    56'h54000000006e10,  //  793  candidate_bytes1 = store r0  +16
    56'h00000000000001,  //  794  nop  +1
    56'h6c001800015e01,  //  795  call _update_value  +1
    56'h50000000006e00,  //  796  loaded = load candidate_bytes1
    56'h00000000000000,  //  797  nop
    56'h5e840000001082,  //  798  c2 = count_from loaded, 66  +2
    56'h780014c001a702,  //  799  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  //  800  loaded = load operand6
    56'h00000000000000,  //  801  nop
    56'h0a800000000000,  //  802  r0 = move loaded
    56'h50000000006e10,  //  803  loaded = load candidate_bytes1  +16
    56'h00000000000000,  //  804  nop
    56'h16800000000001,  //  805  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  806  f1 = test_negative r0  +2
    56'h6800000200cdc1,  //  807  skip to 823 unless f1  +1
    56'h09800000000441,  //  808  r0 = move constant[17]  +1
    56'h2c000000000000,  //  809  set_modulus r0, r0
    56'h50000000006e10,  //  810  loaded = load candidate_bytes1  +16
    56'h00000000000000,  //  811  nop
    56'h0a800000000000,  //  812  r0 = move loaded
    56'h50000000002a00,  //  813  loaded = load operand6
    56'h00000000000000,  //  814  nop
    56'h1e800000000001,  //  815  r0 = subtract_modular r0, loaded  +1
    56'h54000000007250,  //  816  candidate_bytes2 = store r0  +16
    56'h00000000000001,  //  817  nop  +1
    56'h6c001800015e01,  //  818  call _update_value  +1
    56'h50000000007240,  //  819  loaded = load candidate_bytes2
    56'h00000000000000,  //  820  nop
    56'h5e840000001082,  //  821  c2 = count_from loaded, 66  +2
    56'h780014c001a702,  //  822  candidate = sha2_finish_integer c2  +2
    56'h50000000005900,  //  823  loaded = load candidate_bytes0
    56'h00000000000000,  //  824  nop
    56'h0a800000000000,  //  825  r0 = move loaded
    56'h50000000013800,  //  826  loaded = load n_top_bit
    56'h10000000000001,  //  827  r0 = add r0, r0  +1
    56'h10000000000001,  //  828  r0 = add r0, r0  +1
    56'h10000000000001,  //  829  r0 = add r0, r0  +1
    56'h16800000000001,  //  830  r0 = subtract r0, loaded  +1
    56'h15b800000002c0   //  831  r28 = subtract r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h500000000069d0,  //  832  loaded = load candidate  +16
    56'h00000000000000,  //  833  nop
    56'h0aba0000000001,  //  834  r29 = move loaded  +1
    56'h6c000800015401,  //  835  call shifted_right  +1
    56'h080003c0000000,  //  836  r0 = move r30
    56'h50000000012010,  //  837  loaded = load n  +16
    56'h38020000000000,  //  838  f1 = test_zero r0
    56'h16820000000001,  //  839  r1 = subtract r0, loaded  +1
    56'h34040020000000,  //  840  f2 = test_negative r1
    56'h440208200000c1,  //  841  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  842  f1 = logic f2, f1, 8
    56'h44020820000300,  //  843  f1 = logic f1, f1, 12
    56'h6800000200d481,  //  844  skip to 850 unless f1  +1
    56'h08020000000001,  //  845  r1 = move r0  +1
    56'h6c001800006401,  //  846  call _sign  +1
    56'h44020800000300,  //  847  f1 = logic f1, 12
    56'h6800000200d481,  //  848  skip to 850 unless f1  +1
    56'h7c000000000000,  //  849  halt
    56'h6c002000016101,  //  850  call reject  +1
    56'h6000082000bf81,  //  851  loop c1 to 766  +1
    56'h74000000000380,  //  852  report 14
    56'h70000000000001,  //  853  return  +1
    // hashed_message
    56'h6c00000000ad01,  //  854  call absorb_message  +1
    56'h50000000002a00,  //  855  loaded = load operand6
    56'h09860000000300,  //  856  r3 = move #66
    56'h0a800000000000,  //  857  r0 = move loaded
    56'h09880000000000,  //  858  r4 = move #0
    56'h15840000000300,  //  859  r2 = subtract r0, #66
    56'h09840000000000,  //  860  r2 = move #0
    56'h34020040000002,  //  861  f1 = test_negative r2  +2
    56'h548018020029c0,  //  862  operand5 = store f1 ? r0 : r3
    56'h5400008000768f,  //  863  digest_integer = store r4  +15
    56'h500000000029c0,  //  864  loaded = load operand5
    56'h54000040007a80,  //  865  digest_integer = store r2, 16
    56'h5e820000001082,  //  866  c1 = count_from loaded, 66  +2
    56'h78000cc001da02,  //  867  digest_integer = sha2_finish_integer c1  +2
    56'h50000000007690,  //  868  loaded = load digest_integer  +16
    56'h00000000000000,  //  869  nop
    56'h0a800000000001,  //  870  r0 = move loaded  +1
    56'h54000000002590,  //  871  operand4 = store r0  +16
    56'h00000000000001,  //  872  nop  +1
    56'h70001000000001,  //  873  return  +1
    // _multiply_generator
    56'h50000000015010,  //  874  loaded = load gx  +16
    56'h00000000000000,  //  875  nop
    56'h0a800000000001,  //  876  r0 = move loaded  +1
    56'h54000000001490,  //  877  operand0 = store r0  +16
    56'h50000000015810,  //  878  loaded = load gy  +16
    56'h00000000000000,  //  879  nop
    56'h0a800000000001,  //  880  r0 = move loaded  +1
    56'h540000000018d0,  //  881  operand1 = store r0  +16
    56'h00000000000001,  //  882  nop  +1
    56'h6c0018000044c1,  //  883  call point_mul  +1
    56'h70002000000001,  //  884  return  +1
    // _generate_on_curve
    56'h58020000000100,  //  885  c1 = count 4
    56'h78000a4000f402,  //  886  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  //  887  c1 = count 127
    56'h58040000001100,  //  888  c2 = count 68
    56'h7800120001eb02,  //  889  drawn_key = entropy c2  +2
    56'h50000000007ec0,  //  890  loaded = load drawn_key, 16
    56'h09b80000000480,  //  891  r28 = move #16
    56'h0aba0000000001,  //  892  r29 = move loaded  +1
    56'h6c000800015401,  //  893  call shifted_right  +1
    56'h540003c0007ec0,  //  894  drawn_key = store r30, 16
    56'h098000000004c1   //  895  r0 = move #527  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h50000000007acf,  //  896  loaded = load drawn_key  +15
    56'h00000000000000,  //  897  nop
    56'h0a820000000000,  //  898  r1 = move loaded
    56'h50000000007ec0,  //  899  loaded = load drawn_key, 16
    56'h54000020007f0f,  //  900  drawn_integer = store r1  +15
    56'h0a820000000000,  //  901  r1 = move loaded
    56'h50000000013800,  //  902  loaded = load n_top_bit
    56'h54000020008300,  //  903  drawn_integer = store r1, 16
    56'h16b80000000001,  //  904  r28 = subtract r0, loaded  +1
    56'h50000000007f10,  //  905  loaded = load drawn_integer  +16
    56'h00000000000000,  //  906  nop
    56'h0aba0000000001,  //  907  r29 = move loaded  +1
    56'h6c000800015401,  //  908  call shifted_right  +1
    56'h540003c0009010,  //  909  key = store r30  +16
    56'h00000000000001,  //  910  nop  +1
    56'h50000000009010,  //  911  loaded = load key  +16
    56'h00000000000000,  //  912  nop
    56'h0a800000000000,  //  913  r0 = move loaded
    56'h50000000012010,  //  914  loaded = load n  +16
    56'h38020000000000,  //  915  f1 = test_zero r0
    56'h16800000000001,  //  916  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  917  f2 = test_negative r0
    56'h440208200000c1,  //  918  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  919  f1 = logic f2, f1, 8
    56'h44020820000300,  //  920  f1 = logic f1, f1, 12
    56'h6800000200f301,  //  921  skip to 972 unless f1  +1
    56'h6c00200000da81,  //  922  call _multiply_generator  +1
    56'h50000000002a4f,  //  923  loaded = load result0  +15
    56'h00000000000000,  //  924  nop
    56'h0a800000000000,  //  925  r0 = move loaded
    56'h50000000002e40,  //  926  loaded = load result0, 16
    56'h5400000000834f,  //  927  first_result0 = store r0  +15
    56'h0a800000000001,  //  928  r0 = move loaded  +1
    56'h54000000008740,  //  929  first_result0 = store r0, 16
    56'h50000000002e8f,  //  930  loaded = load result1  +15
    56'h00000000000000,  //  931  nop
    56'h0a800000000000,  //  932  r0 = move loaded
    56'h50000000003280,  //  933  loaded = load result1, 16
    56'h5400000000878f,  //  934  first_result1 = store r0  +15
    56'h0a800000000001,  //  935  r0 = move loaded  +1
    56'h54000000008b80,  //  936  first_result1 = store r0, 16
    56'h00000000000001,  //  937  nop  +1
    56'h6c00200000da81,  //  938  call _multiply_generator  +1
    56'h50000000002a4f,  //  939  loaded = load result0  +15
    56'h00000000000000,  //  940  nop
    56'h0a800000000000,  //  941  r0 = move loaded
    56'h5000000000834f,  //  942  loaded = load first_result0  +15
    56'h00000000000000,  //  943  nop
    56'h16800000000000,  //  944  r0 = subtract r0, loaded
    56'h50000000002e40,  //  945  loaded = load result0, 16
    56'h38020000000000,  //  946  f1 = test_zero r0
    56'h0a800000000000,  //  947  r0 = move loaded
    56'h50000000008740,  //  948  loaded = load first_result0, 16
    56'h00000000000000,  //  949  nop
    56'h16800000000001,  //  950  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  951  f2 = test_zero r0  +2
    56'h44020840000200,  //  952  f1 = logic f1, f2, 8
    56'h50000000002e8f,  //  953  loaded = load result1  +15
    56'h00000000000000,  //  954  nop
    56'h0a800000000000,  //  955  r0 = move loaded
    56'h5000000000878f,  //  956  loaded = load first_result1  +15
    56'h00000000000000,  //  957  nop
    56'h16800000000000,  //  958  r0 = subtract r0, loaded
    56'h50000000003280   //  959  loaded = load result1, 16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h38040000000000,  //  960  f2 = test_zero r0
    56'h0a800000000000,  //  961  r0 = move loaded
    56'h50000000008b80,  //  962  loaded = load first_result1, 16
    56'h44020840000200,  //  963  f1 = logic f1, f2, 8
    56'h16800000000001,  //  964  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  965  f2 = test_zero r0  +2
    56'h44020840000200,  //  966  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  967  f1 = logic f1, f1, 3
    56'h74000002000540,  //  968  report f1, 21
    56'h440200000003c0,  //  969  f1 = logic 15
    56'h6800000200f301,  //  970  skip to 972 unless f1  +1
    56'h7c000000000000,  //  971  halt
    56'h6000082000de01,  //  972  loop c1 to 888  +1
    56'h74000000000340,  //  973  report 13
    56'h70000000000001,  //  974  return  +1
    // clear_working_values
    56'h0000000000000d,  //  975  nop  +13
    56'h09800000000000,  //  976  r0 = move #0
    56'h09820000000000,  //  977  r1 = move #0
    56'h09840000000000,  //  978  r2 = move #0
    56'h09860000000000,  //  979  r3 = move #0
    56'h09880000000000,  //  980  r4 = move #0
    56'h098a0000000000,  //  981  r5 = move #0
    56'h098c0000000000,  //  982  r6 = move #0
    56'h098e0000000000,  //  983  r7 = move #0
    56'h09900000000000,  //  984  r8 = move #0
    56'h09920000000000,  //  985  r9 = move #0
    56'h09940000000000,  //  986  r10 = move #0
    56'h09960000000000,  //  987  r11 = move #0
    56'h09980000000000,  //  988  r12 = move #0
    56'h099a0000000000,  //  989  r13 = move #0
    56'h099c0000000000,  //  990  r14 = move #0
    56'h099e0000000000,  //  991  r15 = move #0
    56'h09a00000000000,  //  992  r16 = move #0
    56'h09a20000000000,  //  993  r17 = move #0
    56'h09a40000000000,  //  994  r18 = move #0
    56'h09a60000000000,  //  995  r19 = move #0
    56'h09a80000000000,  //  996  r20 = move #0
    56'h09aa0000000000,  //  997  r21 = move #0
    56'h09ac0000000000,  //  998  r22 = move #0
    56'h09ae0000000000,  //  999  r23 = move #0
    56'h09b00000000000,  // 1000  r24 = move #0
    56'h09b20000000000,  // 1001  r25 = move #0
    56'h09b40000000000,  // 1002  r26 = move #0
    56'h09b60000000000,  // 1003  r27 = move #0
    56'h09b80000000000,  // 1004  r28 = move #0
    56'h09ba0000000000,  // 1005  r29 = move #0
    56'h09bc0000000000,  // 1006  r30 = move #0
    56'h09be0000000000,  // 1007  r31 = move #0
    56'h44020000000000,  // 1008  f1 = logic
    56'h44040000000000,  // 1009  f2 = logic
    56'h44060000000000,  // 1010  f3 = logic
    56'h44080000000000,  // 1011  f4 = logic
    56'h440a0000000000,  // 1012  f5 = logic
    56'h440c0000000000,  // 1013  f6 = logic
    56'h440e0000000000,  // 1014  f7 = logic
    56'h44100000000000,  // 1015  f8 = logic
    56'h44120000000000,  // 1016  f9 = logic
    56'h44140000000000,  // 1017  f10 = logic
    56'h44160000000000,  // 1018  f11 = logic
    56'h44180000000000,  // 1019  f12 = logic
    56'h441a0000000000,  // 1020  f13 = logic
    56'h441c0000000000,  // 1021  f14 = logic
    56'h441e0000000000,  // 1022  f15 = logic
    56'h48000000000000   // 1023  index = start_index
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h54000000000010,  // 1024  nonce = store r0  +16
    56'h54000000000440,  // 1025  chunk_length = store r0
    56'h54000000000490,  // 1026  chunk0 = store r0  +16
    56'h54000000003d00,  // 1027  tested_entropy = store r0
    56'h540000000008d0,  // 1028  chunk0 = store r0, 17  +16
    56'h00000000000000,  // 1029  nop
    56'h54000000000d10,  // 1030  chunk0 = store r0, 34  +16
    56'h00000000000000,  // 1031  nop
    56'h5400000000114c,  // 1032  chunk0 = store r0, 51  +12
    56'h54000000002a50,  // 1033  result0 = store r0  +16
    56'h54000000002e90,  // 1034  result1 = store r0  +16
    56'h540000000032cf,  // 1035  whole_digest = store r0  +15
    56'h540000000036d0,  // 1036  curve_value = store r0  +16
    56'h54000000003b07,  // 1037  curve_digest = store r0  +7
    56'h54000000003d50,  // 1038  hedged_n = store r0  +16
    56'h54000000004190,  // 1039  hedged_gx = store r0  +16
    56'h540000000045c7,  // 1040  noise = store r0  +7
    56'h540000000047cf,  // 1041  hedge = store r0  +15
    56'h54000000004bd0,  // 1042  drawn_nonce = store r0  +16
    56'h54000000006180,  // 1043  separators = store r0
    56'h54000000005001,  // 1044  drawn_nonce = store r0, 17  +1
    56'h54000000005090,  // 1045  bits0 = store r0  +16
    56'h540000000054d0,  // 1046  bits1 = store r0  +16
    56'h54000000005910,  // 1047  candidate_bytes0 = store r0  +16
    56'h54000000005d50,  // 1048  reduced_digest = store r0  +16
    56'h540000000061cf,  // 1049  mac_key = store r0  +15
    56'h540000000065cf,  // 1050  mac_value = store r0  +15
    56'h540000000069d0,  // 1051  candidate = store r0  +16
    56'h54000000006e10,  // 1052  candidate_bytes1 = store r0  +16
    56'h54000000007250,  // 1053  candidate_bytes2 = store r0  +16
    56'h54000000007690,  // 1054  digest_integer = store r0  +16
    56'h54000000007ad0,  // 1055  drawn_key = store r0  +16
    56'h54000000007f10,  // 1056  drawn_integer = store r0  +16
    56'h54000000008350,  // 1057  first_result0 = store r0  +16
    56'h54000000008790,  // 1058  first_result1 = store r0  +16
    56'h54000000008bcf,  // 1059  mac_inner = store r0  +15
    56'h50000000000000,  // 1060  loaded = load nonce
    56'h2c000000000000,  // 1061  set_modulus r0, r0
    56'h30000000000000,  // 1062  divider = divide r0, r0
    56'h04020000000000,  // 1063  r1 = quotient divider
    56'h20020000000000,  // 1064  r1 = multiply r0, r0
    56'h24020000000000,  // 1065  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1066  r1 = square r0  +12
    56'h0982000000000f,  // 1067  r1 = move #0  +15
    56'h58020000001000,  // 1068  c1 = count 64
    56'h78000c00000002,  // 1069  sha2_begin c1  +2
    56'h780004a0000002,  // 1070  sha2_finish  +2
    56'h70000000000001,  // 1071  return  +1
    // _modulo_p
    56'h50000000010010,  // 1072  loaded = load p  +16
    56'h00000000000000,  // 1073  nop
    56'h0a840000000000,  // 1074  r2 = move loaded
    56'h50000000010810,  // 1075  loaded = load p_inverse  +16
    56'h00000000000000,  // 1076  nop
    56'h0a860000000001,  // 1077  r3 = move loaded  +1
    56'h2c001060000000,  // 1078  set_modulus r2, r3
    56'h50000000011010,  // 1079  loaded = load p_r_squared  +16
    56'h00000000000000,  // 1080  nop
    56'h0a840000000000,  // 1081  r2 = move loaded
    56'h50000000011800,  // 1082  loaded = load p_top_bit
    56'h00000000000000,  // 1083  nop
    56'h0a860000000001,  // 1084  r3 = move loaded  +1
    56'h70000800000001,  // 1085  return  +1
    // given_point
    56'h50000000010010,  // 1086  loaded = load p  +16
    56'h00000000000000   // 1087  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h0a820000000000,  // 1088  r1 = move loaded
    56'h50000000001490,  // 1089  loaded = load operand0  +16
    56'h00000000000000,  // 1090  nop
    56'h0a880000000000,  // 1091  r4 = move loaded
    56'h500000000018d0,  // 1092  loaded = load operand1  +16
    56'h240a2160000000,  // 1093  r5 = multiply_short r4, r11
    56'h0a880000000000,  // 1094  r4 = move loaded
    56'h14142020000000,  // 1095  r10 = subtract r4, r1
    56'h240c2160000000,  // 1096  r6 = multiply_short r4, r11
    56'h50000000014010,  // 1097  loaded = load a  +16
    56'h281028a0000000,  // 1098  r8 = square r5
    56'h0a8e0000000000,  // 1099  r7 = move loaded
    56'h281230c0000000,  // 1100  r9 = square r6
    56'h240e3960000000,  // 1101  r7 = multiply_short r7, r11
    56'h50000000014810,  // 1102  loaded = load b  +16
    56'h181040e0000000,  // 1103  r8 = add_modular r8, r7
    56'h0a900000000000,  // 1104  r8 = move loaded
    56'h240840a0000000,  // 1105  r4 = multiply_short r8, r5
    56'h24024160000000,  // 1106  r1 = multiply_short r8, r11
    56'h34040140000000,  // 1107  f2 = test_negative r10
    56'h14022020000001,  // 1108  r1 = subtract r4, r1  +1
    56'h34020020000009,  // 1109  f1 = test_negative r1  +9
    56'h18022020000001,  // 1110  r1 = add_modular r4, r1  +1
    56'h1c020920000001,  // 1111  r1 = subtract_modular r1, r9  +1
    56'h38060020000002,  // 1112  f3 = test_zero r1  +2
    56'h44041840000200,  // 1113  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1114  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1115  f1 = logic f1, f1, 3
    56'h680000020117c1,  // 1116  skip to 1119 unless f1  +1
    56'h740000000001c0,  // 1117  report 7
    56'h7c000000000000,  // 1118  halt
    56'h50000000016800,  // 1119  loaded = load checks_subgroup
    56'h00000000000000,  // 1120  nop
    56'h0a820000000001,  // 1121  r1 = move loaded  +1
    56'h38020020000002,  // 1122  f1 = test_zero r1  +2
    56'h440208200000c0,  // 1123  f1 = logic f1, f1, 3
    56'h68000002011e81,  // 1124  skip to 1146 unless f1  +1
    56'h50000000012010,  // 1125  loaded = load n  +16
    56'h081000a0000000,  // 1126  r8 = move r5
    56'h0a820000000000,  // 1127  r1 = move loaded
    56'h50000000013800,  // 1128  loaded = load n_top_bit
    56'h54000020005090,  // 1129  bits0 = store r1  +16
    56'h0a820000000000,  // 1130  r1 = move loaded
    56'h081200c0000000,  // 1131  r9 = move r6
    56'h15880800000500,  // 1132  r4 = subtract r1, #2
    56'h080e00e0000001,  // 1133  r7 = move r7  +1
    56'h6c000800016341,  // 1134  call _ladder  +1
    56'h08020140000000,  // 1135  r1 = move r10
    56'h380201a0000000,  // 1136  f1 = test_zero r13
    56'h1c020960000001,  // 1137  r1 = subtract_modular r1, r11  +1
    56'h38040020000000,  // 1138  f2 = test_zero r1
    56'h440208200000c1,  // 1139  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1140  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1141  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1142  f1 = logic f1, f1, 3
    56'h68000002011e81,  // 1143  skip to 1146 unless f1  +1
    56'h740000000001c0,  // 1144  report 7
    56'h7c000000000000,  // 1145  halt
    56'h080200a0000000,  // 1146  r1 = move r5
    56'h080800c0000001,  // 1147  r4 = move r6  +1
    56'h70001000000001,  // 1148  return  +1
    // multiple
    56'h08080080000001,  // 1149  r4 = move r4  +1
    56'h6c000800013e01,  // 1150  call _recode_first  +1
    56'h44021000000300   // 1151  f1 = logic f2, 12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h44041800000300,  // 1152  f2 = logic f3, 12
    56'h6c000800010c01,  // 1153  call _modulo_p  +1
    56'h50000000014010,  // 1154  loaded = load a  +16
    56'h081002e0000000,  // 1155  r8 = move r23
    56'h0a840000000000,  // 1156  r2 = move loaded
    56'h50000000013800,  // 1157  loaded = load n_top_bit
    56'h240e1320000000,  // 1158  r7 = multiply_short r2, r25
    56'h0a880000000000,  // 1159  r4 = move loaded
    56'h0812030000000b,  // 1160  r9 = move r24  +11
    56'h6c000800016341,  // 1161  call _ladder  +1
    56'h08040140000000,  // 1162  r2 = move r10
    56'h08060180000000,  // 1163  r3 = move r12
    56'h080801a0000000,  // 1164  r4 = move r13
    56'h5c040340008340,  // 1165  c2 = count_from r26, 525
    56'h18082080000001,  // 1166  r4 = add_modular r4, r4  +1
    56'h3000c880000000,  // 1167  divider = divide r25, r4
    56'h00000000000004,  // 1168  nop  +4
    56'h60001060012401,  // 1169  loop c2 to 1168  +1
    56'h00000000000000,  // 1170  nop
    56'h04080000000001,  // 1171  r4 = quotient divider  +1
    56'h18062080000000,  // 1172  r3 = add_modular r4, r4
    56'h24081880000000,  // 1173  r4 = multiply_short r3, r4
    56'h2806186000000d,  // 1174  r3 = square r3  +13
    56'h24041060000000,  // 1175  r2 = multiply_short r2, r3
    56'h2404206000000c,  // 1176  r2 = multiply_short r4, r3  +12
    56'h180412e0000000,  // 1177  r2 = add_modular r2, r23
    56'h08861304000000,  // 1178  r3 = move f2 ? r24 : r2
    56'h088412e4000000,  // 1179  r2 = move f2 ? r23 : r2
    56'h94080060000001,  // 1180  r4 = negate_modular r3  +1
    56'h08861882000001,  // 1181  r3 = move f1 ? r4 : r3  +1
    56'h70001000000001,  // 1182  return  +1
    // _digest_misfits
    56'h09800000000441,  // 1183  r0 = move constant[17]  +1
    56'h2c000000000000,  // 1184  set_modulus r0, r0
    56'h098000000002c0,  // 1185  r0 = move #1
    56'h40020000053800,  // 1186  f1 = test_bit operand5
    56'h09840000000380,  // 1187  r2 = move #256
    56'h40020000053840,  // 1188  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1189  r2 = move f1 ? r2 : r0
    56'h09840000000540,  // 1190  r2 = move #65536
    56'h24040040000000,  // 1191  r2 = multiply_short r0, r2
    56'h08860042000000,  // 1192  r3 = move f1 ? r2 : r0
    56'h40020000053880,  // 1193  f1 = test_bit operand5, 2
    56'h09840000000580,  // 1194  r2 = move constant[22]
    56'h400200000538c0,  // 1195  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1196  r4 = move f1 ? r2 : r0
    56'h098400000005c0,  // 1197  r2 = move constant[23]
    56'h40020000053900,  // 1198  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1199  r5 = move f1 ? r2 : r0
    56'h09840000000600,  // 1200  r2 = move constant[24]
    56'h40020000053940,  // 1201  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1202  r6 = move f1 ? r2 : r0  +1
    56'h09840000000640,  // 1203  r2 = move constant[25]
    56'h24001060000000,  // 1204  r0 = multiply_short r2, r3
    56'h08840042000000,  // 1205  r2 = move f1 ? r2 : r0
    56'h40020000053980,  // 1206  f1 = test_bit operand5, 6
    56'h09860000000681,  // 1207  r3 = move constant[26]  +1
    56'h08860062000008,  // 1208  r3 = move f1 ? r3 : r0  +8
    56'h24000080000000,  // 1209  r0 = multiply_short r0, r4
    56'h500000000029c0,  // 1210  loaded = load operand5
    56'h09800000000301,  // 1211  r0 = move #66  +1
    56'h16880000000009,  // 1212  r4 = subtract r0, loaded  +9
    56'h240000a0000000,  // 1213  r0 = multiply_short r0, r5
    56'h3402008000000c,  // 1214  f1 = test_negative r4  +12
    56'h240000c000000d   // 1215  r0 = multiply_short r0, r6  +13
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h2400004000000d,  // 1216  r0 = multiply_short r0, r2  +13
    56'h24000060000000,  // 1217  r0 = multiply_short r0, r3
    56'h50000000002590,  // 1218  loaded = load operand4  +16
    56'h00000000000000,  // 1219  nop
    56'h0a840000000001,  // 1220  r2 = move loaded  +1
    56'h14001000000001,  // 1221  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 1222  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1223  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1224  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1225  return  +1
    // modulo_n
    56'h50000000012010,  // 1226  loaded = load n  +16
    56'h00000000000000,  // 1227  nop
    56'h0a840000000000,  // 1228  r2 = move loaded
    56'h50000000012810,  // 1229  loaded = load n_inverse  +16
    56'h00000000000000,  // 1230  nop
    56'h0a860000000001,  // 1231  r3 = move loaded  +1
    56'h2c001060000000,  // 1232  set_modulus r2, r3
    56'h50000000013010,  // 1233  loaded = load n_r_squared  +16
    56'h00000000000000,  // 1234  nop
    56'h0aae0000000000,  // 1235  r23 = move loaded
    56'h50000000013800,  // 1236  loaded = load n_top_bit
    56'h00000000000000,  // 1237  nop
    56'h0ab00000000001,  // 1238  r24 = move loaded  +1
    56'h70000800000001,  // 1239  return  +1
    // cut_digest
    56'h500000000029c0,  // 1240  loaded = load operand5
    56'h09840000000000,  // 1241  r2 = move #0
    56'h0a800000000000,  // 1242  r0 = move loaded
    56'h098000000002c0,  // 1243  r0 = move #1
    56'h10000000000000,  // 1244  r0 = add r0, r0
    56'h24060180000000,  // 1245  r3 = multiply_short r0, r12
    56'h10000000000000,  // 1246  r0 = add r0, r0
    56'h08080040000000,  // 1247  r4 = move r2
    56'h10000000000001,  // 1248  r0 = add r0, r0  +1
    56'h14000060000001,  // 1249  r0 = subtract r0, r3  +1
    56'h15800000000501,  // 1250  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1251  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1252  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1253  r5 = move r3  +1
    56'h68000002013c81,  // 1254  skip to 1266 unless f1  +1
    56'h5c0400000083c0,  // 1255  c2 = count_from r0, 527
    56'h08000080000000,  // 1256  r0 = move r4
    56'h080c00a0000001,  // 1257  r6 = move r5  +1
    56'h4002100004b000,  // 1258  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1259  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1260  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1261  r6 = add_modular r6, r6
    56'h18003900000000,  // 1262  r0 = add_modular r7, r8
    56'h60001020013a81,  // 1263  loop c2 to 1258  +1
    56'h08080000000000,  // 1264  r4 = move r0
    56'h080a00c0000001,  // 1265  r5 = move r6  +1
    56'h50000000002590,  // 1266  loaded = load operand4  +16
    56'h080400a0000000,  // 1267  r2 = move r5
    56'h0a800000000001,  // 1268  r0 = move loaded  +1
    56'h2400018000000d,  // 1269  r0 = multiply_short r0, r12  +13
    56'h1c000080000001,  // 1270  r0 = subtract_modular r0, r4  +1
    56'h70000800000001,  // 1271  return  +1
    // _recode_first
    56'h50000000012010,  // 1272  loaded = load n  +16
    56'h00000000000000,  // 1273  nop
    56'h0a8a0000000001,  // 1274  r5 = move loaded  +1
    56'h2c0028a0000000,  // 1275  set_modulus r5, r5
    56'h940a0080000001,  // 1276  r5 = negate_modular r4  +1
    56'h140c2880000001,  // 1277  r6 = subtract r5, r4  +1
    56'h340400c0000002,  // 1278  f2 = test_negative r6  +2
    56'h088820a4000000   // 1279  r4 = move f2 ? r5 : r4
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h50000000016010,  // 1280  loaded = load n_shortfall  +16
    56'h158820000002c0,  // 1281  r4 = subtract r4, #1
    56'h1e882000000000,  // 1282  r4 = subtract_modular r4, loaded
    56'h38060080000000,  // 1283  f3 = test_zero r4
    56'h10082080000001,  // 1284  r4 = add r4, r4  +1
    56'h54000080005090,  // 1285  bits0 = store r4  +16
    56'h00000000000001,  // 1286  nop  +1
    56'h70000800000001,  // 1287  return  +1
    // _recode_second
    56'h50000000012010,  // 1288  loaded = load n  +16
    56'h00000000000000,  // 1289  nop
    56'h0a800000000001,  // 1290  r0 = move loaded  +1
    56'h2c000000000000,  // 1291  set_modulus r0, r0
    56'h94000080000001,  // 1292  r0 = negate_modular r4  +1
    56'h14020080000001,  // 1293  r1 = subtract r0, r4  +1
    56'h34080020000002,  // 1294  f4 = test_negative r1  +2
    56'h08802008000000,  // 1295  r0 = move f4 ? r0 : r4
    56'h50000000016010,  // 1296  loaded = load n_shortfall  +16
    56'h158000000002c0,  // 1297  r0 = subtract r0, #1
    56'h1e800000000000,  // 1298  r0 = subtract_modular r0, loaded
    56'h380a0000000000,  // 1299  f5 = test_zero r0
    56'h10000000000001,  // 1300  r0 = add r0, r0  +1
    56'h540000000054d0,  // 1301  bits1 = store r0  +16
    56'h00000000000001,  // 1302  nop  +1
    56'h70000800000001,  // 1303  return  +1
    // ladder_start
    56'h18004920000000,  // 1304  r0 = add_modular r9, r9
    56'h28024100000000,  // 1305  r1 = square r8
    56'h28060000000000,  // 1306  r3 = square r0
    56'h0988000000000b,  // 1307  r4 = move #0  +11
    56'h18040820000000,  // 1308  r2 = add_modular r1, r1
    56'h24024060000000,  // 1309  r1 = multiply_short r8, r3
    56'h18021020000000,  // 1310  r1 = add_modular r2, r1
    56'h28041860000000,  // 1311  r2 = square r3
    56'h180208e0000001,  // 1312  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 1313  r3 = square r1
    56'h180a082000000c,  // 1314  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1315  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1316  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1317  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1318  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1319  r5 = square r1  +12
    56'h18061840000001,  // 1320  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 1321  return  +1
    // _affine
    56'h18005960000000,  // 1322  r0 = add_modular r11, r11
    56'h5c020140008340,  // 1323  c1 = count_from r10, 525
    56'h30001000000001,  // 1324  divider = divide r2, r0  +1
    56'h00000000000004,  // 1325  nop  +4
    56'h60000860014b41,  // 1326  loop c1 to 1325  +1
    56'h00000000000000,  // 1327  nop
    56'h04000000000001,  // 1328  r0 = quotient divider  +1
    56'h18000000000000,  // 1329  r0 = add_modular r0, r0
    56'h24023800000000,  // 1330  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 1331  r0 = square r0  +13
    56'h24003000000000,  // 1332  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 1333  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 1334  r0 = add_modular r0, r12
    56'h088201a6000000,  // 1335  r1 = move f3 ? r13 : r0
    56'h08800186000000,  // 1336  r0 = move f3 ? r12 : r0
    56'h94040020000001,  // 1337  r2 = negate_modular r1  +1
    56'h08820844000001,  // 1338  r1 = move f2 ? r2 : r1  +1
    56'h70000800000001,  // 1339  return  +1
    // begin_chosen
    56'h50000000002a00,  // 1340  loaded = load operand6
    56'h00000000000000,  // 1341  nop
    56'h0a800000000001,  // 1342  r0 = move loaded  +1
    56'h158400000006c0   // 1343  r2 = subtract r0, #32
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h15840000000700,  // 1344  r2 = subtract r0, #48
    56'h38020040000000,  // 1345  f1 = test_zero r2
    56'h38040040000000,  // 1346  f2 = test_zero r2
    56'h15800000000341,  // 1347  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1348  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1349  f2 = test_zero r0  +2
    56'h44020840000380,  // 1350  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1351  f1 = logic f1, f1, 3
    56'h680000020152c1,  // 1352  skip to 1355 unless f1  +1
    56'h74000000000200,  // 1353  report 8
    56'h7c000000000000,  // 1354  halt
    56'h50000000002a00,  // 1355  loaded = load operand6
    56'h00000000000000,  // 1356  nop
    56'h5e820000001002,  // 1357  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1358  sha2_begin c1  +2
    56'h70000800000001,  // 1359  return  +1
    // shifted_right
    56'h1580e0000002c0,  // 1360  r0 = subtract r28, #1
    56'h080203a0000000,  // 1361  r1 = move r29
    56'h34020000000002,  // 1362  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1363  f1 = logic f1, f1, 3
    56'h680000020158c1,  // 1364  skip to 1379 unless f1  +1
    56'h09840000000441,  // 1365  r2 = move constant[17]  +1
    56'h2c001040000000,  // 1366  set_modulus r2, r2
    56'h5c0400000083c0,  // 1367  c2 = count_from r0, 527
    56'h08000020000001,  // 1368  r0 = move r1  +1
    56'h00000000000000,  // 1369  nop
    56'h09840000000000,  // 1370  r2 = move #0
    56'h3c020000000000,  // 1371  f1 = test_odd r0
    56'h098600000002c1,  // 1372  r3 = move #1  +1
    56'h08841062000001,  // 1373  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1374  r2 = subtract_modular r0, r2  +1
    56'h25801000000749,  // 1375  r0 = multiply_short r2, constant[29]  +9
    56'h60001020015641,  // 1376  loop c2 to 1369  +1
    56'h00000000000001,  // 1377  nop  +1
    56'h08020000000001,  // 1378  r1 = move r0  +1
    56'h083c0020000001,  // 1379  r30 = move r1  +1
    56'h70000800000001,  // 1380  return  +1
    // _begin_mac
    56'h58040000001000,  // 1381  c2 = count 64
    56'h78001460018702,  // 1382  sha2_inner_key c2, mac_key  +2
    56'h50000000002a00,  // 1383  loaded = load operand6
    56'h00000000000000,  // 1384  nop
    56'h5e840000001002,  // 1385  c2 = count_from loaded, 64  +2
    56'h78001420019702,  // 1386  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1387  return  +1
    // _update_key
    56'h58040000001000,  // 1388  c2 = count 64
    56'h780014a0022f02,  // 1389  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1390  c2 = count 64
    56'h78001480018702,  // 1391  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1392  loaded = load operand6
    56'h00000000000000,  // 1393  nop
    56'h5e840000001002,  // 1394  c2 = count_from loaded, 64  +2
    56'h78001420022f02,  // 1395  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1396  c2 = count 64
    56'h780014a0018702,  // 1397  mac_key = sha2_finish c2  +2
    56'h6c001800015e01,  // 1398  call _update_value  +1
    56'h70001000000001,  // 1399  return  +1
    // _update_value
    56'h6c000800015941,  // 1400  call _begin_mac  +1
    56'h58040000001000,  // 1401  c2 = count 64
    56'h780014a0022f02,  // 1402  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1403  c2 = count 64
    56'h78001480018702,  // 1404  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1405  loaded = load operand6
    56'h00000000000000,  // 1406  nop
    56'h5e840000001002   // 1407  c2 = count_from loaded, 64  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h78001420022f02,  // 1408  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1409  c2 = count 64
    56'h780014a0019702,  // 1410  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1411  return  +1
    // reject
    56'h50000000002a00,  // 1412  loaded = load operand6
    56'h00000000000000,  // 1413  nop
    56'h5e840000001002,  // 1414  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1415  sha2_begin c2  +2
    56'h6c000800015941,  // 1416  call _begin_mac  +1
    56'h58040000000040,  // 1417  c2 = count 1
    56'h78001420018602,  // 1418  sha2_absorb c2, separators  +2
    56'h6c001000015b01,  // 1419  call _update_key  +1
    56'h70002000000001,  // 1420  return  +1
    // _ladder
    56'h34060080000000,  // 1421  f3 = test_negative r4
    56'h18124920000000,  // 1422  r9 = add_modular r9, r9
    56'h28144100000000,  // 1423  r10 = square r8
    56'h440618600000c0,  // 1424  f3 = logic f3, f3, 3
    56'h09980000000000,  // 1425  r12 = move #0
    56'h2814492000000a,  // 1426  r10 = square r9  +10
    56'h18165140000001,  // 1427  r11 = add_modular r10, r10  +1
    56'h18105940000000,  // 1428  r8 = add_modular r11, r10
    56'h240e4140000000,  // 1429  r7 = multiply_short r8, r10
    56'h180e40e0000000,  // 1430  r7 = add_modular r8, r7
    56'h28105140000000,  // 1431  r8 = square r10
    56'h281438e0000000,  // 1432  r10 = square r7
    56'h181638e000000c,  // 1433  r11 = add_modular r7, r7  +12
    56'h1c1450e0000001,  // 1434  r10 = subtract_modular r10, r7  +1
    56'h1c1450e0000001,  // 1435  r10 = subtract_modular r10, r7  +1
    56'h1c0e50e0000001,  // 1436  r7 = subtract_modular r10, r7  +1
    56'h241458e0000000,  // 1437  r10 = multiply_short r11, r7
    56'h281638e000000c,  // 1438  r11 = square r7  +12
    56'h18145100000001,  // 1439  r10 = add_modular r10, r8  +1
    56'h68000006017381,  // 1440  skip to 1486 unless f3  +1
    56'h440600000003c0,  // 1441  f3 = logic 15
    56'h5c0400800083c0,  // 1442  c2 = count_from r4, 527
    56'h08080180000000,  // 1443  r4 = move r12
    56'h081a00e0000000,  // 1444  r13 = move r7
    56'h081c0100000000,  // 1445  r14 = move r8
    56'h081e0140000000,  // 1446  r15 = move r10
    56'h08200160000000,  // 1447  r16 = move r11
    56'h08220120000001,  // 1448  r17 = move r9  +1
    56'h400810000a1042,  // 1449  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1450  f5 = logic f4, f3, 6
    56'h08a471ea000000,  // 1451  r18 = move f5 ? r15 : r14
    56'h08a879ca000000,  // 1452  r20 = move f5 ? r14 : r15
    56'h08a421aa000000,  // 1453  r18 = move f5 ? r13 : r4
    56'h242a9280000000,  // 1454  r21 = multiply_short r18, r20
    56'h08a6688a000000,  // 1455  r19 = move f5 ? r4 : r13
    56'h24249200000000,  // 1456  r18 = multiply_short r18, r16
    56'h24249a00000000,  // 1457  r18 = multiply_short r19, r16
    56'h1c269260000000,  // 1458  r19 = subtract_modular r18, r19
    56'h2828a280000000,  // 1459  r20 = square r20
    56'h44062000000307,  // 1460  f3 = logic f4, 12  +7
    56'h24248a80000001,  // 1461  r18 = multiply_short r17, r20  +1
    56'h1c2c92a0000001,  // 1462  r22 = subtract_modular r18, r21  +1
    56'h1c2c92a0000000,  // 1463  r22 = subtract_modular r18, r21
    56'h2424a2c0000000,  // 1464  r18 = multiply_short r20, r22
    56'h242692c0000000,  // 1465  r19 = multiply_short r18, r22
    56'h2426b2a0000000,  // 1466  r19 = multiply_short r22, r21
    56'h1824b240000001,  // 1467  r18 = add_modular r22, r18  +1
    56'h1c2c9280000001,  // 1468  r22 = subtract_modular r18, r20  +1
    56'h2408a2a0000004,  // 1469  r4 = multiply_short r20, r21  +4
    56'h24229260000002,  // 1470  r17 = multiply_short r18, r19  +2
    56'h18249a40000000   // 1471  r18 = add_modular r19, r18
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [1063:0] Instructions23 = {
    56'h18269a40000000,  // 1472  r19 = add_modular r19, r18
    56'h2424b240000000,  // 1473  r18 = multiply_short r22, r18
    56'h241c9a80000000,  // 1474  r14 = multiply_short r19, r20
    56'h28209240000001,  // 1475  r16 = square r18  +1
    56'h181a224000000a,  // 1476  r13 = add_modular r4, r18  +10
    56'h181e91c0000000,  // 1477  r15 = add_modular r18, r14
    56'h60001020016a41,  // 1478  loop c2 to 1449  +1
    56'h440618600000c0,  // 1479  f3 = logic f3, f3, 3
    56'h089821a6000000,  // 1480  r12 = move f3 ? r13 : r4
    56'h088e6886000000,  // 1481  r7 = move f3 ? r4 : r13
    56'h089071e6000000,  // 1482  r8 = move f3 ? r15 : r14
    56'h089479c6000000,  // 1483  r10 = move f3 ? r14 : r15
    56'h08160200000000,  // 1484  r11 = move r16
    56'h08120220000001,  // 1485  r9 = move r17  +1
    56'h08140180000000,  // 1486  r10 = move r12
    56'h081600e0000000,  // 1487  r11 = move r7
    56'h08180100000000,  // 1488  r12 = move r8
    56'h081a0120000001,  // 1489  r13 = move r9  +1
    56'h70000800000001   // 1490  return  +1
  };
  karat_rom_page #(.Width(56), .Words(19), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
  );

  localparam logic [15899:0] Constants0 = {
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
    530'h1010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101,  // 16
    530'hffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff,  // 17
    530'h10,  // 18
    530'h20f,  // 19
    530'h2,  // 20
    530'h10000,  // 21
    530'h100000000,  // 22
    530'h10000000000000000,  // 23
    530'h100000000000000000000000000000000,  // 24
    530'h10000000000000000000000000000000000000000000000000000000000000000,  // 25
    530'h100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000,  // 26
    530'h20,  // 27
    530'h30,  // 28
    530'h800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000   // 29
  };
  karat_rom_page #(.Width(530), .Words(30), .AddressBits(5), .Contents(Constants0)) u_constants0 (
      .address_i(constant_address_i[4:0]),
      .data_o   (constant_pages[0])
  );
endmodule
