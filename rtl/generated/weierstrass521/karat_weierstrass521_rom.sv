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
    56'h64000000004181,  //    0  jump zeroize  +1
    56'h640000000040c1,  //    1  jump abort  +1
    56'h64000000004481,  //    2  jump erase  +1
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
    56'h64000000003dc1,  //   14  jump entropy_test  +1
    56'h64000000003ec1,  //   15  jump ecdh_public  +1
    56'h64000000003f41,  //   16  jump ecdsa_public  +1
    56'h64000000003fc1,  //   17  jump ecdh_generate  +1
    56'h64000000004041,  //   18  jump ecdsa_generate  +1
    // point_mul
    56'h6c001800004581,  //   19  call point_mul  +1
    56'h7c000000000000,  //   20  halt
    // ecdsa_sign
    56'h6c000000004f01,  //   21  call given_digest  +1
    56'h6c000000005241,  //   22  call sign  +1
    56'h7c000000000000,  //   23  halt
    // ecdsa_sign_with_nonce
    56'h50000000000010,  //   24  loaded = load nonce  +16
    56'h09800000000000,  //   25  r0 = move #0
    56'h0a820000000000,  //   26  r1 = move loaded
    56'h54000000000010,  //   27  nonce = store r0  +16
    56'h08000020000001,  //   28  r0 = move r1  +1
    56'h6c0008000061c1,  //   29  call _require_scalar  +1
    56'h6c000000004f01,  //   30  call given_digest  +1
    56'h08020020000001,  //   31  r1 = move r1  +1
    56'h6c0018000064c1,  //   32  call _sign  +1
    56'h44020800000300,  //   33  f1 = logic f1, 12
    56'h440208200000c0,  //   34  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   35  report f1, 7
    56'h7c000000000000,  //   36  halt
    // ecdsa_verify
    56'h740000000001c0,  //   37  report 7
    56'h6c000000004f01,  //   38  call given_digest  +1
    56'h6c000000007281,  //   39  call verify  +1
    56'h7c000000000000,  //   40  halt
    // hash
    56'h6c00000000adc1,  //   41  call absorb_message  +1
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
    56'h6c000000004f01,  //   58  call given_digest  +1
    56'h6c00000000b201,  //   59  call sign_deterministically  +1
    56'h7c000000000000,  //   60  halt
    // ecdsa_sign_message
    56'h6c00100000d641,  //   61  call hashed_message  +1
    56'h6c000000005241,  //   62  call sign  +1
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
    56'h6c0008000061c1,  //   69  call _require_scalar  +1
    56'h6c00100000d641,  //   70  call hashed_message  +1
    56'h08020020000001,  //   71  r1 = move r1  +1
    56'h6c0018000064c1,  //   72  call _sign  +1
    56'h44020800000300,  //   73  f1 = logic f1, 12
    56'h440208200000c0,  //   74  f1 = logic f1, f1, 3
    56'h740000020001c0,  //   75  report f1, 7
    56'h7c000000000000,  //   76  halt
    // ecdsa_sign_message_deterministic
    56'h6c00100000d641,  //   77  call hashed_message  +1
    56'h6c00000000b201,  //   78  call sign_deterministically  +1
    56'h7c000000000000,  //   79  halt
    // ecdsa_verify_message
    56'h740000000001c0,  //   80  report 7
    56'h6c00100000d641,  //   81  call hashed_message  +1
    56'h6c000000007281,  //   82  call verify  +1
    56'h7c000000000000,  //   83  halt
    // curve_identify
    56'h58020000000800,  //   84  c1 = count 32
    56'h78000c00000002,  //   85  sha2_begin c1  +2
    56'h50000000020010,  //   86  loaded = load p  +16
    56'h58020000001080,  //   87  c1 = count 66
    56'h0a800000000001,  //   88  r0 = move loaded  +1
    56'h540000000036d0,  //   89  curve_value = store r0  +16
    56'h00000000000001,  //   90  nop  +1
    56'h78000c2000db02,  //   91  sha2_absorb c1, curve_value  +2
    56'h50000000020810,  //   92  loaded = load p_inverse  +16
    56'h58020000001080,  //   93  c1 = count 66
    56'h0a800000000001,  //   94  r0 = move loaded  +1
    56'h540000000036d0,  //   95  curve_value = store r0  +16
    56'h00000000000001,  //   96  nop  +1
    56'h78000c2000db02,  //   97  sha2_absorb c1, curve_value  +2
    56'h50000000021010,  //   98  loaded = load p_r_squared  +16
    56'h58020000001080,  //   99  c1 = count 66
    56'h0a800000000001,  //  100  r0 = move loaded  +1
    56'h540000000036d0,  //  101  curve_value = store r0  +16
    56'h00000000000001,  //  102  nop  +1
    56'h78000c2000db02,  //  103  sha2_absorb c1, curve_value  +2
    56'h50000000021800,  //  104  loaded = load p_top_bit
    56'h58020000001080,  //  105  c1 = count 66
    56'h0a800000000001,  //  106  r0 = move loaded  +1
    56'h540000000036d0,  //  107  curve_value = store r0  +16
    56'h00000000000001,  //  108  nop  +1
    56'h78000c2000db02,  //  109  sha2_absorb c1, curve_value  +2
    56'h50000000022010,  //  110  loaded = load n  +16
    56'h58020000001080,  //  111  c1 = count 66
    56'h0a800000000001,  //  112  r0 = move loaded  +1
    56'h540000000036d0,  //  113  curve_value = store r0  +16
    56'h00000000000001,  //  114  nop  +1
    56'h78000c2000db02,  //  115  sha2_absorb c1, curve_value  +2
    56'h50000000022810,  //  116  loaded = load n_inverse  +16
    56'h58020000001080,  //  117  c1 = count 66
    56'h0a800000000001,  //  118  r0 = move loaded  +1
    56'h540000000036d0,  //  119  curve_value = store r0  +16
    56'h00000000000001,  //  120  nop  +1
    56'h78000c2000db02,  //  121  sha2_absorb c1, curve_value  +2
    56'h50000000023010,  //  122  loaded = load n_r_squared  +16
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
    56'h50000000023800,  //  128  loaded = load n_top_bit
    56'h58020000001080,  //  129  c1 = count 66
    56'h0a800000000001,  //  130  r0 = move loaded  +1
    56'h540000000036d0,  //  131  curve_value = store r0  +16
    56'h00000000000001,  //  132  nop  +1
    56'h78000c2000db02,  //  133  sha2_absorb c1, curve_value  +2
    56'h50000000024010,  //  134  loaded = load a  +16
    56'h58020000001080,  //  135  c1 = count 66
    56'h0a800000000001,  //  136  r0 = move loaded  +1
    56'h540000000036d0,  //  137  curve_value = store r0  +16
    56'h00000000000001,  //  138  nop  +1
    56'h78000c2000db02,  //  139  sha2_absorb c1, curve_value  +2
    56'h50000000024810,  //  140  loaded = load b  +16
    56'h58020000001080,  //  141  c1 = count 66
    56'h0a800000000001,  //  142  r0 = move loaded  +1
    56'h540000000036d0,  //  143  curve_value = store r0  +16
    56'h00000000000001,  //  144  nop  +1
    56'h78000c2000db02,  //  145  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  //  146  loaded = load gx  +16
    56'h58020000001080,  //  147  c1 = count 66
    56'h0a800000000001,  //  148  r0 = move loaded  +1
    56'h540000000036d0,  //  149  curve_value = store r0  +16
    56'h00000000000001,  //  150  nop  +1
    56'h78000c2000db02,  //  151  sha2_absorb c1, curve_value  +2
    56'h50000000025810,  //  152  loaded = load gy  +16
    56'h58020000001080,  //  153  c1 = count 66
    56'h0a800000000001,  //  154  r0 = move loaded  +1
    56'h540000000036d0,  //  155  curve_value = store r0  +16
    56'h00000000000001,  //  156  nop  +1
    56'h78000c2000db02,  //  157  sha2_absorb c1, curve_value  +2
    56'h50000000026010,  //  158  loaded = load n_shortfall  +16
    56'h58020000001080,  //  159  c1 = count 66
    56'h0a800000000001,  //  160  r0 = move loaded  +1
    56'h540000000036d0,  //  161  curve_value = store r0  +16
    56'h00000000000001,  //  162  nop  +1
    56'h78000c2000db02,  //  163  sha2_absorb c1, curve_value  +2
    56'h50000000026800,  //  164  loaded = load checks_subgroup
    56'h58020000001080,  //  165  c1 = count 66
    56'h0a800000000001,  //  166  r0 = move loaded  +1
    56'h540000000036d0,  //  167  curve_value = store r0  +16
    56'h00000000000001,  //  168  nop  +1
    56'h78000c2000db02,  //  169  sha2_absorb c1, curve_value  +2
    56'h09800000000000,  //  170  r0 = move #0
    56'h58020000000800,  //  171  c1 = count 32
    56'h54000000003b07,  //  172  curve_digest = store r0  +7
    56'h00000000000001,  //  173  nop  +1
    56'h78000ca000ec02,  //  174  curve_digest = sha2_finish c1  +2
    56'h74000000000500,  //  175  report 20
    56'h50000000003b07,  //  176  loaded = load curve_digest  +7
    56'h00000000000000,  //  177  nop
    56'h0a800000000001,  //  178  r0 = move loaded  +1
    56'h15800000000041,  //  179  r0 = subtract r0, constant[1]  +1
    56'h38020000000002,  //  180  f1 = test_zero r0  +2
    56'h44020820000300,  //  181  f1 = logic f1, f1, 12
    56'h74000002004040,  //  182  report f1, 257
    56'h50000000003b07,  //  183  loaded = load curve_digest  +7
    56'h00000000000000,  //  184  nop
    56'h0a800000000001,  //  185  r0 = move loaded  +1
    56'h15800000000081,  //  186  r0 = subtract r0, constant[2]  +1
    56'h38020000000002,  //  187  f1 = test_zero r0  +2
    56'h44020820000300,  //  188  f1 = logic f1, f1, 12
    56'h74000002008040,  //  189  report f1, 513
    56'h50000000003b07,  //  190  loaded = load curve_digest  +7
    56'h00000000000000   //  191  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions2)) u_instructions2 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[2])
  );

  localparam logic [3583:0] Instructions3 = {
    56'h0a800000000001,  //  192  r0 = move loaded  +1
    56'h158000000000c1,  //  193  r0 = subtract r0, constant[3]  +1
    56'h38020000000002,  //  194  f1 = test_zero r0  +2
    56'h44020820000300,  //  195  f1 = logic f1, f1, 12
    56'h7400000200c040,  //  196  report f1, 769
    56'h50000000003b07,  //  197  loaded = load curve_digest  +7
    56'h00000000000000,  //  198  nop
    56'h0a800000000001,  //  199  r0 = move loaded  +1
    56'h15800000000101,  //  200  r0 = subtract r0, constant[4]  +1
    56'h38020000000002,  //  201  f1 = test_zero r0  +2
    56'h44020820000300,  //  202  f1 = logic f1, f1, 12
    56'h74000002010040,  //  203  report f1, 1025
    56'h50000000003b07,  //  204  loaded = load curve_digest  +7
    56'h00000000000000,  //  205  nop
    56'h0a800000000001,  //  206  r0 = move loaded  +1
    56'h15800000000141,  //  207  r0 = subtract r0, constant[5]  +1
    56'h38020000000002,  //  208  f1 = test_zero r0  +2
    56'h44020820000300,  //  209  f1 = logic f1, f1, 12
    56'h74000002014040,  //  210  report f1, 1281
    56'h50000000003b07,  //  211  loaded = load curve_digest  +7
    56'h00000000000000,  //  212  nop
    56'h0a800000000001,  //  213  r0 = move loaded  +1
    56'h15800000000181,  //  214  r0 = subtract r0, constant[6]  +1
    56'h38020000000002,  //  215  f1 = test_zero r0  +2
    56'h44020820000300,  //  216  f1 = logic f1, f1, 12
    56'h74000002018040,  //  217  report f1, 1537
    56'h50000000003b07,  //  218  loaded = load curve_digest  +7
    56'h00000000000000,  //  219  nop
    56'h0a800000000001,  //  220  r0 = move loaded  +1
    56'h158000000001c1,  //  221  r0 = subtract r0, constant[7]  +1
    56'h38020000000002,  //  222  f1 = test_zero r0  +2
    56'h44020820000300,  //  223  f1 = logic f1, f1, 12
    56'h7400000201c040,  //  224  report f1, 1793
    56'h50000000003b07,  //  225  loaded = load curve_digest  +7
    56'h00000000000000,  //  226  nop
    56'h0a800000000001,  //  227  r0 = move loaded  +1
    56'h15800000000201,  //  228  r0 = subtract r0, constant[8]  +1
    56'h38020000000002,  //  229  f1 = test_zero r0  +2
    56'h44020820000300,  //  230  f1 = logic f1, f1, 12
    56'h74000002020040,  //  231  report f1, 2049
    56'h50000000003b07,  //  232  loaded = load curve_digest  +7
    56'h00000000000000,  //  233  nop
    56'h0a800000000001,  //  234  r0 = move loaded  +1
    56'h15800000000241,  //  235  r0 = subtract r0, constant[9]  +1
    56'h38020000000002,  //  236  f1 = test_zero r0  +2
    56'h44020820000300,  //  237  f1 = logic f1, f1, 12
    56'h74000002024040,  //  238  report f1, 2305
    56'h50000000003b07,  //  239  loaded = load curve_digest  +7
    56'h00000000000000,  //  240  nop
    56'h0a800000000001,  //  241  r0 = move loaded  +1
    56'h15800000000281,  //  242  r0 = subtract r0, constant[10]  +1
    56'h38020000000002,  //  243  f1 = test_zero r0  +2
    56'h44020820000300,  //  244  f1 = logic f1, f1, 12
    56'h74000002028040,  //  245  report f1, 2561
    56'h7c000000000000,  //  246  halt
    // entropy_test
    56'h58020000000100,  //  247  c1 = count 4
    56'h78000a4000f402,  //  248  tested_entropy = tested_entropy c1  +2
    56'h74000000000040,  //  249  report 1
    56'h7c000000000000,  //  250  halt
    // ecdh_public
    56'h6c00200000db41,  //  251  call _multiply_generator  +1
    56'h7c000000000000,  //  252  halt
    // ecdsa_public
    56'h6c00200000db41,  //  253  call _multiply_generator  +1
    56'h7c000000000000,  //  254  halt
    // ecdh_generate
    56'h6c00000000de01   //  255  call _generate_on_curve  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions3)) u_instructions3 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[3])
  );

  localparam logic [3583:0] Instructions4 = {
    56'h7c000000000000,  //  256  halt
    // ecdsa_generate
    56'h6c00000000de01,  //  257  call _generate_on_curve  +1
    56'h7c000000000000,  //  258  halt
    // abort
    56'h6c00000000f481,  //  259  call clear_working_values  +1
    56'h74000000000140,  //  260  report 5
    56'h7c000000000000,  //  261  halt
    // zeroize
    56'h6c00000000f481,  //  262  call clear_working_values  +1
    56'h54000000001490,  //  263  operand0 = store r0  +16
    56'h540000000018d0,  //  264  operand1 = store r0  +16
    56'h54000000001d10,  //  265  operand2 = store r0  +16
    56'h54000000002150,  //  266  operand3 = store r0  +16
    56'h54000000002590,  //  267  operand4 = store r0  +16
    56'h540000000029c0,  //  268  operand5 = store r0
    56'h54000000002a00,  //  269  operand6 = store r0
    56'h54000000008810,  //  270  key = store r0  +16
    56'h00000000000001,  //  271  nop  +1
    56'h74000000000180,  //  272  report 6
    56'h7c000000000000,  //  273  halt
    // erase
    56'h09800000000001,  //  274  r0 = move #0  +1
    56'h54000000008810,  //  275  key = store r0  +16
    56'h00000000000001,  //  276  nop  +1
    56'h7c000000000000,  //  277  halt
    // point_mul
    56'h50000000008810,  //  278  loaded = load key  +16
    56'h00000000000000,  //  279  nop
    56'h0a800000000000,  //  280  r0 = move loaded
    56'h50000000022010,  //  281  loaded = load n  +16
    56'h00000000000000,  //  282  nop
    56'h16820000000001,  //  283  r1 = subtract r0, loaded  +1
    56'h34020020000002,  //  284  f1 = test_negative r1  +2
    56'h44020820000300,  //  285  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  286  f1 = logic f1, f1, 3
    56'h68000002004881,  //  287  skip to 290 unless f1  +1
    56'h740000000001c0,  //  288  report 7
    56'h7c000000000000,  //  289  halt
    56'h6c000800010c41,  //  290  call _modulo_p  +1
    56'h08040040000000,  //  291  r2 = move r2
    56'h08060060000000,  //  292  r3 = move r3
    56'h08160040000001,  //  293  r11 = move r2  +1
    56'h6c001000010fc1,  //  294  call given_point  +1
    56'h082e0020000000,  //  295  r23 = move r1
    56'h08300080000000,  //  296  r24 = move r4
    56'h08320040000000,  //  297  r25 = move r2
    56'h08340060000000,  //  298  r26 = move r3
    56'h08080000000001,  //  299  r4 = move r0  +1
    56'h6c001000011f81,  //  300  call multiple  +1
    56'h08020040000000,  //  301  r1 = move r2
    56'h08020060000000,  //  302  r1 = move r3
    56'h258008000002c0,  //  303  r0 = multiply_short r1, #1
    56'h258008000002c0,  //  304  r0 = multiply_short r1, #1
    56'h38020000000002,  //  305  f1 = test_zero r0  +2
    56'h44020820000300,  //  306  f1 = logic f1, f1, 12
    56'h440408200000c7,  //  307  f2 = logic f1, f1, 3  +7
    56'h08000000000000,  //  308  r0 = move r0
    56'h08020000000000,  //  309  r1 = move r0
    56'h54000000002a50,  //  310  result0 = store r0  +16
    56'h54000020002e90,  //  311  result1 = store r1  +16
    56'h00000000000001,  //  312  nop  +1
    56'h74000064000040,  //  313  report f2, 1
    56'h74000002000280,  //  314  report f1, 10
    56'h70001800000001,  //  315  return  +1
    // given_digest
    56'h500000000029c0,  //  316  loaded = load operand5
    56'h00000000000000,  //  317  nop
    56'h0a800000000001,  //  318  r0 = move loaded  +1
    56'h15800000000301   //  319  r0 = subtract r0, #66  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions4)) u_instructions4 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[4])
  );

  localparam logic [3583:0] Instructions5 = {
    56'h38020000000002,  //  320  f1 = test_zero r0  +2
    56'h440208200000c0,  //  321  f1 = logic f1, f1, 3
    56'h68000002005201,  //  322  skip to 328 unless f1  +1
    56'h6c000800012801,  //  323  call _digest_misfits  +1
    56'h44020800000300,  //  324  f1 = logic f1, 12
    56'h68000002005201,  //  325  skip to 328 unless f1  +1
    56'h74000000000200,  //  326  report 8
    56'h7c000000000000,  //  327  halt
    56'h70000000000001,  //  328  return  +1
    // sign
    56'h58020000000800,  //  329  c1 = count 32
    56'h78000a0000f502,  //  330  noise = entropy c1  +2
    56'h58020000001000,  //  331  c1 = count 64
    56'h78000c00000002,  //  332  sha2_begin c1  +2
    56'h58020000000800,  //  333  c1 = count 32
    56'h78000c2000f502,  //  334  sha2_absorb c1, noise  +2
    56'h58020000001080,  //  335  c1 = count 66
    56'h78000c20022002,  //  336  sha2_absorb c1, key  +2
    56'h58020000000100,  //  337  c1 = count 4
    56'h78000c2000a702,  //  338  sha2_absorb c1, operand5  +2
    56'h58020000001080,  //  339  c1 = count 66
    56'h78000c20009602,  //  340  sha2_absorb c1, operand4  +2
    56'h50000000022010,  //  341  loaded = load n  +16
    56'h58020000001080,  //  342  c1 = count 66
    56'h0a800000000001,  //  343  r0 = move loaded  +1
    56'h540000000036d0,  //  344  curve_value = store r0  +16
    56'h00000000000001,  //  345  nop  +1
    56'h78000c2000db02,  //  346  sha2_absorb c1, curve_value  +2
    56'h50000000025010,  //  347  loaded = load gx  +16
    56'h58020000001080,  //  348  c1 = count 66
    56'h0a800000000001,  //  349  r0 = move loaded  +1
    56'h540000000036d0,  //  350  curve_value = store r0  +16
    56'h00000000000001,  //  351  nop  +1
    56'h78000c2000db02,  //  352  sha2_absorb c1, curve_value  +2
    56'h58020000001000,  //  353  c1 = count 64
    56'h78000ca000fd02,  //  354  hedge = sha2_finish c1  +2
    56'h58020000001000,  //  355  c1 = count 64
    56'h78000c00000002,  //  356  sha2_begin c1  +2
    56'h58020000001000,  //  357  c1 = count 64
    56'h78000c2000fd02,  //  358  sha2_absorb c1, hedge  +2
    56'h58020000001000,  //  359  c1 = count 64
    56'h78000ca0010d02,  //  360  drawn_nonce = sha2_finish c1  +2
    56'h58020000001000,  //  361  c1 = count 64
    56'h78000c00000002,  //  362  sha2_begin c1  +2
    56'h58020000001000,  //  363  c1 = count 64
    56'h78000c2000fd02,  //  364  sha2_absorb c1, hedge  +2
    56'h58020000001000,  //  365  c1 = count 64
    56'h78000c2000fd02,  //  366  sha2_absorb c1, hedge  +2
    56'h58020000000300,  //  367  c1 = count 12
    56'h78000ca0011d02,  //  368  drawn_nonce = sha2_finish c1, 64  +2
    56'h09800000000000,  //  369  r0 = move #0
    56'h098200000002c1,  //  370  r1 = move #1  +1
    56'h6c0008000132c1,  //  371  call modulo_n  +1
    56'h94040020000001,  //  372  r2 = negate_modular r1  +1
    56'h2c001000000000,  //  373  set_modulus r2, r0
    56'h50000000023800,  //  374  loaded = load n_top_bit
    56'h08080000000000,  //  375  r4 = move r0
    56'h0a840000000001,  //  376  r2 = move loaded  +1
    56'h11841000000341,  //  377  r2 = add r2, #64  +1
    56'h5c0200400093c2,  //  378  c1 = count_from r2, 591  +2
    56'h40020800086800,  //  379  f1 = test_bit c1, drawn_nonce
    56'h18042080000001,  //  380  r2 = add_modular r4, r4  +1
    56'h08860022000001,  //  381  r3 = move f1 ? r1 : r0  +1
    56'h18081060000000,  //  382  r4 = add_modular r2, r3
    56'h60000820005ec1   //  383  loop c1 to 379  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions5)) u_instructions5 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[5])
  );

  localparam logic [3583:0] Instructions6 = {
    56'h6c0008000132c1,  //  384  call modulo_n  +1
    56'h18022020000001,  //  385  r1 = add_modular r4, r1  +1
    56'h6c0018000064c1,  //  386  call _sign  +1
    56'h44020800000300,  //  387  f1 = logic f1, 12
    56'h440208200000c0,  //  388  f1 = logic f1, f1, 3
    56'h74000002000380,  //  389  report f1, 14
    56'h70000000000001,  //  390  return  +1
    // _require_scalar
    56'h50000000022010,  //  391  loaded = load n  +16
    56'h38020000000000,  //  392  f1 = test_zero r0
    56'h16800000000001,  //  393  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  394  f2 = test_negative r0
    56'h440208200000c1,  //  395  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  396  f1 = logic f2, f1, 8
    56'h44020820000300,  //  397  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  398  f1 = logic f1, f1, 3
    56'h68000002006481,  //  399  skip to 402 unless f1  +1
    56'h740000000001c0,  //  400  report 7
    56'h7c000000000000,  //  401  halt
    56'h70000800000001,  //  402  return  +1
    // _sign
    56'h50000000008810,  //  403  loaded = load key  +16
    56'h00000000000000,  //  404  nop
    56'h0ab60000000001,  //  405  r27 = move loaded  +1
    56'h08000360000001,  //  406  r0 = move r27  +1
    56'h6c0008000061c1,  //  407  call _require_scalar  +1
    56'h6c000800010c41,  //  408  call _modulo_p  +1
    56'h08320040000000,  //  409  r25 = move r2
    56'h08340060000000,  //  410  r26 = move r3
    56'h50000000025010,  //  411  loaded = load gx  +16
    56'h08080020000000,  //  412  r4 = move r1
    56'h0a800000000001,  //  413  r0 = move loaded  +1
    56'h242e0320000000,  //  414  r23 = multiply_short r0, r25
    56'h50000000025810,  //  415  loaded = load gy  +16
    56'h00000000000000,  //  416  nop
    56'h0a800000000001,  //  417  r0 = move loaded  +1
    56'h2430032000000d,  //  418  r24 = multiply_short r0, r25  +13
    56'h6c001000011f81,  //  419  call multiple  +1
    56'h08000040000001,  //  420  r0 = move r2  +1
    56'h259200000002cd,  //  421  r9 = multiply_short r0, #1  +13
    56'h6c0008000132c1,  //  422  call modulo_n  +1
    56'h081402e0000000,  //  423  r10 = move r23
    56'h08160300000000,  //  424  r11 = move r24
    56'h08180140000000,  //  425  r12 = move r10
    56'h08060160000001,  //  426  r3 = move r11  +1
    56'h6c000800013641,  //  427  call cut_digest  +1
    56'h08000000000000,  //  428  r0 = move r0
    56'h08040040000000,  //  429  r2 = move r2
    56'h24024940000000,  //  430  r1 = multiply_short r9, r10
    56'h2406d940000000,  //  431  r3 = multiply_short r27, r10
    56'h24080940000000,  //  432  r4 = multiply_short r1, r10
    56'h5c04016000834a,  //  433  c2 = count_from r11, 525  +10
    56'h24041020000001,  //  434  r2 = multiply_short r2, r1  +1
    56'h2404108000000b,  //  435  r2 = multiply_short r2, r4  +11
    56'h24041060000001,  //  436  r2 = multiply_short r2, r3  +1
    56'h3000504000000b,  //  437  divider = divide r10, r2  +11
    56'h18000040000001,  //  438  r0 = add_modular r0, r2  +1
    56'h00000000000004,  //  439  nop  +4
    56'h60001060006dc1,  //  440  loop c2 to 439  +1
    56'h00000000000000,  //  441  nop
    56'h04040000000000,  //  442  r2 = quotient divider
    56'h258008000002c0,  //  443  r0 = multiply_short r1, #1
    56'h24000040000000,  //  444  r0 = multiply_short r0, r2
    56'h3802002000000b,  //  445  f1 = test_zero r1  +11
    56'h08020000000000,  //  446  r1 = move r0
    56'h258400000002c0   //  447  r2 = multiply_short r0, #1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions6)) u_instructions6 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[6])
  );

  localparam logic [3583:0] Instructions7 = {
    56'h54000020002a50,  //  448  result0 = store r1  +16
    56'h08000040000000,  //  449  r0 = move r2
    56'h38040000000000,  //  450  f2 = test_zero r0
    56'h54000000002e90,  //  451  result1 = store r0  +16
    56'h44020840000380,  //  452  f1 = logic f1, f2, 14
    56'h44020820000300,  //  453  f1 = logic f1, f1, 12
    56'h440208200000c0,  //  454  f1 = logic f1, f1, 3
    56'h74000062000040,  //  455  report f1, 1
    56'h44020800000300,  //  456  f1 = logic f1, 12
    56'h70001800000001,  //  457  return  +1
    // verify
    56'h50000000001d10,  //  458  loaded = load operand2  +16
    56'h00000000000000,  //  459  nop
    56'h0ab20000000000,  //  460  r25 = move loaded
    56'h50000000002150,  //  461  loaded = load operand3  +16
    56'h08000320000000,  //  462  r0 = move r25
    56'h0a820000000001,  //  463  r1 = move loaded  +1
    56'h6c0008000061c1,  //  464  call _require_scalar  +1
    56'h08000020000001,  //  465  r0 = move r1  +1
    56'h6c0008000061c1,  //  466  call _require_scalar  +1
    56'h6c0008000132c1,  //  467  call modulo_n  +1
    56'h081202e0000000,  //  468  r9 = move r23
    56'h08140300000000,  //  469  r10 = move r24
    56'h08180120000000,  //  470  r12 = move r9
    56'h08060140000001,  //  471  r3 = move r10  +1
    56'h6c000800013641,  //  472  call cut_digest  +1
    56'h08000000000000,  //  473  r0 = move r0
    56'h08020040000000,  //  474  r1 = move r2
    56'h24040920000000,  //  475  r2 = multiply_short r1, r9
    56'h5c02014000834c,  //  476  c1 = count_from r10, 525  +12
    56'h2404084000000d,  //  477  r2 = multiply_short r1, r2  +13
    56'h30004840000000,  //  478  divider = divide r9, r2
    56'h00000000000004,  //  479  nop  +4
    56'h600008600077c1,  //  480  loop c1 to 479  +1
    56'h00000000000000,  //  481  nop
    56'h04040000000000,  //  482  r2 = quotient divider
    56'h2400c920000000,  //  483  r0 = multiply_short r25, r9
    56'h2400004000000c,  //  484  r0 = multiply_short r0, r2  +12
    56'h24000800000000,  //  485  r0 = multiply_short r1, r0
    56'h258000000002cc,  //  486  r0 = multiply_short r0, #1  +12
    56'h2402004000000d,  //  487  r1 = multiply_short r0, r2  +13
    56'h25b408000002cd,  //  488  r26 = multiply_short r1, #1  +13
    56'h6c000800010c41,  //  489  call _modulo_p  +1
    56'h08160040000001,  //  490  r11 = move r2  +1
    56'h6c001000010fc1,  //  491  call given_point  +1
    56'h38020000000000,  //  492  f1 = test_zero r0
    56'h08080000000001,  //  493  r4 = move r0  +1
    56'h6c000800013e41,  //  494  call _recode_first  +1
    56'h44041000000300,  //  495  f2 = logic f2, 12
    56'h44061800000300,  //  496  f3 = logic f3, 12
    56'h08080340000001,  //  497  r4 = move r26  +1
    56'h6c000800014241,  //  498  call _recode_second  +1
    56'h44082000000300,  //  499  f4 = logic f4, 12
    56'h440a2800000300,  //  500  f5 = logic f5, 12
    56'h6c000800010c41,  //  501  call _modulo_p  +1
    56'h08000040000000,  //  502  r0 = move r2
    56'h50000000024010,  //  503  loaded = load a  +16
    56'h00000000000000,  //  504  nop
    56'h0a820000000001,  //  505  r1 = move loaded  +1
    56'h240c0800000000,  //  506  r6 = multiply_short r1, r0
    56'h50000000025010,  //  507  loaded = load gx  +16
    56'h080e00c0000000,  //  508  r7 = move r6
    56'h0a820000000001,  //  509  r1 = move loaded  +1
    56'h24100800000000,  //  510  r8 = multiply_short r1, r0
    56'h50000000025810   //  511  loaded = load gy  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions7)) u_instructions7 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[7])
  );

  localparam logic [3583:0] Instructions8 = {
    56'h00000000000000,  //  512  nop
    56'h0a820000000001,  //  513  r1 = move loaded  +1
    56'h24120800000000,  //  514  r9 = multiply_short r1, r0
    56'h50000000001490,  //  515  loaded = load operand0  +16
    56'h00000000000000,  //  516  nop
    56'h0a820000000001,  //  517  r1 = move loaded  +1
    56'h24140800000000,  //  518  r10 = multiply_short r1, r0
    56'h500000000018d0,  //  519  loaded = load operand1  +16
    56'h00000000000000,  //  520  nop
    56'h0a820000000001,  //  521  r1 = move loaded  +1
    56'h2416080000000d,  //  522  r11 = multiply_short r1, r0  +13
    56'h6c000800014641,  //  523  call ladder_start  +1
    56'h08180080000000,  //  524  r12 = move r4
    56'h081a0020000000,  //  525  r13 = move r1
    56'h081c0040000000,  //  526  r14 = move r2
    56'h081e0060000000,  //  527  r15 = move r3
    56'h082000a0000000,  //  528  r16 = move r5
    56'h08140000000000,  //  529  r10 = move r0
    56'h08100140000000,  //  530  r8 = move r10
    56'h08120160000000,  //  531  r9 = move r11
    56'h080e00c0000001,  //  532  r7 = move r6  +1
    56'h6c000800014641,  //  533  call ladder_start  +1
    56'h08020080000000,  //  534  r1 = move r4
    56'h08040020000000,  //  535  r2 = move r1
    56'h08060040000000,  //  536  r3 = move r2
    56'h08080060000000,  //  537  r4 = move r3
    56'h080000a0000000,  //  538  r0 = move r5
    56'h080a0000000000,  //  539  r5 = move r0
    56'h50000000023800,  //  540  loaded = load n_top_bit
    56'h440e00000003c0,  //  541  f7 = logic 15
    56'h0a8c0000000000,  //  542  r6 = move loaded
    56'h440c00000003c0,  //  543  f6 = logic 15
    56'h5c0200c00083c0,  //  544  c1 = count_from r6, 527
    56'h080c0180000000,  //  545  r6 = move r12
    56'h080e01a0000000,  //  546  r7 = move r13
    56'h081001c0000000,  //  547  r8 = move r14
    56'h081201e0000000,  //  548  r9 = move r15
    56'h08140200000000,  //  549  r10 = move r16
    56'h08160140000001,  //  550  r11 = move r10  +1
    56'h40100800090040,  //  551  f8 = test_bit c1, bits0, 1
    56'h40120800098841,  //  552  f9 = test_bit c1, bits1, 1  +1
    56'h441440e0000180,  //  553  f10 = logic f8, f7, 6
    56'h089838d4000000,  //  554  r12 = move f10 ? r6 : r7
    56'h089a4914000000,  //  555  r13 = move f10 ? r8 : r9
    56'h241e6140000000,  //  556  r15 = multiply_short r12, r10
    56'h089c4134000000,  //  557  r14 = move f10 ? r9 : r8
    56'h441648c0000180,  //  558  f11 = logic f9, f6, 6
    56'h241871a0000000,  //  559  r12 = multiply_short r14, r13
    56'h089c1896000000,  //  560  r14 = move f11 ? r4 : r3
    56'h440c4800000300,  //  561  f6 = logic f9, 12
    56'h282669a0000000,  //  562  r19 = square r13
    56'h089e1036000000,  //  563  r15 = move f11 ? r1 : r2
    56'h08a02076000000,  //  564  r16 = move f11 ? r3 : r4
    56'h24287800000001,  //  565  r20 = multiply_short r15, r0  +1
    56'h089c0856000000,  //  566  r14 = move f11 ? r2 : r1
    56'h241c7200000000,  //  567  r14 = multiply_short r14, r16
    56'h1c2271e0000000,  //  568  r17 = subtract_modular r14, r15
    56'h089c30f4000000,  //  569  r14 = move f10 ? r7 : r6
    56'h242c7000000000,  //  570  r22 = multiply_short r14, r0
    56'h1c247180000000,  //  571  r18 = subtract_modular r14, r12
    56'h1c1c7980000000,  //  572  r14 = subtract_modular r15, r12
    56'h24367140000000,  //  573  r27 = multiply_short r14, r10
    56'h182871e0000001,  //  574  r20 = add_modular r14, r15  +1
    56'h24367180000000   //  575  r27 = multiply_short r14, r12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions8)) u_instructions8 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[8])
  );

  localparam logic [3583:0] Instructions9 = {
    56'h1c2aa260000000,  //  576  r21 = subtract_modular r20, r19
    56'h440e4000000300,  //  577  f7 = logic f8, 12
    56'h242079c0000001,  //  578  r16 = multiply_short r15, r14  +1
    56'h1c1ea1c0000000,  //  579  r15 = subtract_modular r20, r14
    56'h28188200000000,  //  580  r12 = square r16
    56'h182c7a80000000,  //  581  r22 = add_modular r15, r20
    56'h1c34b1c0000000,  //  582  r26 = subtract_modular r22, r14
    56'h243479c0000001,  //  583  r26 = multiply_short r15, r14  +1
    56'h1c20d980000000,  //  584  r16 = subtract_modular r27, r12
    56'h241e2a00000002,  //  585  r15 = multiply_short r5, r16  +2
    56'h241c9a00000002,  //  586  r14 = multiply_short r19, r16  +2
    56'h240c9980000001,  //  587  r6 = multiply_short r19, r12  +1
    56'h1c2cb180000000,  //  588  r22 = subtract_modular r22, r12
    56'h241c6340000002,  //  589  r14 = multiply_short r12, r26  +2
    56'h2426a1e0000002,  //  590  r19 = multiply_short r20, r15  +2
    56'h240261c0000001,  //  591  r1 = multiply_short r12, r14  +1
    56'h181a81c0000000,  //  592  r13 = add_modular r16, r14
    56'h241c59a0000000,  //  593  r14 = multiply_short r11, r13
    56'h181cd9c0000000,  //  594  r14 = add_modular r27, r14
    56'h180e31a0000000,  //  595  r7 = add_modular r6, r13
    56'h24107260000001,  //  596  r8 = multiply_short r14, r19  +1
    56'h1820d1c0000000,  //  597  r16 = add_modular r26, r14
    56'h2418a9a0000001,  //  598  r12 = multiply_short r21, r13  +1
    56'h181899c0000000,  //  599  r12 = add_modular r19, r14
    56'h24068180000001,  //  600  r3 = multiply_short r16, r12  +1
    56'h18040980000000,  //  601  r2 = add_modular r1, r12
    56'h2418b180000002,  //  602  r12 = multiply_short r22, r12  +2
    56'h28006180000002,  //  603  r0 = square r12  +2
    56'h240a7a20000001,  //  604  r5 = multiply_short r15, r17  +1
    56'h18126100000000,  //  605  r9 = add_modular r12, r8
    56'h281469a0000004,  //  606  r10 = square r13  +4
    56'h18086060000000,  //  607  r4 = add_modular r12, r3
    56'h24167240000000,  //  608  r11 = multiply_short r14, r18
    56'h600008200089c1,  //  609  loop c1 to 551  +1
    56'h0000000000000a,  //  610  nop  +10
    56'h440e38e00000c0,  //  611  f7 = logic f7, f7, 3
    56'h088c30ee000000,  //  612  r6 = move f7 ? r7 : r6
    56'h088e412e000000,  //  613  r7 = move f7 ? r9 : r8
    56'h440c30c00000c0,  //  614  f6 = logic f6, f6, 3
    56'h0886084c000000,  //  615  r3 = move f6 ? r2 : r1
    56'h0888188c000000,  //  616  r4 = move f6 ? r4 : r3
    56'h50000000021010,  //  617  loaded = load p_r_squared  +16
    56'h00000000000000,  //  618  nop
    56'h0a900000000000,  //  619  r8 = move loaded
    56'h50000000021800,  //  620  loaded = load p_top_bit
    56'h08040100000000,  //  621  r2 = move r8
    56'h0a920000000000,  //  622  r9 = move loaded
    56'h50000000025010,  //  623  loaded = load gx  +16
    56'h08140120000000,  //  624  r10 = move r9
    56'h0a800000000000,  //  625  r0 = move loaded
    56'h08160160000000,  //  626  r11 = move r11
    56'h24180100000000,  //  627  r12 = multiply_short r0, r8
    56'h50000000025810,  //  628  loaded = load gy  +16
    56'h44041000000300,  //  629  f2 = logic f2, 12
    56'h0a800000000000,  //  630  r0 = move loaded
    56'h44061800000300,  //  631  f3 = logic f3, 12
    56'h241a0100000000,  //  632  r13 = multiply_short r0, r8
    56'h50000000001490,  //  633  loaded = load operand0  +16
    56'h00000000000000,  //  634  nop
    56'h0a800000000001,  //  635  r0 = move loaded  +1
    56'h241c0100000000,  //  636  r14 = multiply_short r0, r8
    56'h500000000018d0,  //  637  loaded = load operand1  +16
    56'h00000000000000,  //  638  nop
    56'h0a800000000001   //  639  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions9)) u_instructions9 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[9])
  );

  localparam logic [3583:0] Instructions10 = {
    56'h241e010000000d,  //  640  r15 = multiply_short r0, r8  +13
    56'h6c000800014ac1,  //  641  call _affine  +1
    56'h08260000000000,  //  642  r19 = move r0
    56'h08280020000000,  //  643  r20 = move r1
    56'h08040100000000,  //  644  r2 = move r8
    56'h08140120000000,  //  645  r10 = move r9
    56'h080c0060000000,  //  646  r6 = move r3
    56'h080e0080000000,  //  647  r7 = move r4
    56'h081600a0000000,  //  648  r11 = move r5
    56'h081801c0000000,  //  649  r12 = move r14
    56'h081a01e0000000,  //  650  r13 = move r15
    56'h44042000000300,  //  651  f2 = logic f4, 12
    56'h44062800000300,  //  652  f3 = logic f5, 12
    56'h6c000800014ac1,  //  653  call _affine  +1
    56'h08000000000000,  //  654  r0 = move r0
    56'h08020020000000,  //  655  r1 = move r1
    56'h1c020260000000,  //  656  r1 = subtract_modular r0, r19
    56'h1c040a80000000,  //  657  r2 = subtract_modular r1, r20
    56'h38040020000000,  //  658  f2 = test_zero r1
    56'h50000000024010,  //  659  loaded = load a  +16
    56'h28029a60000000,  //  660  r1 = square r19
    56'h0a860000000000,  //  661  r3 = move loaded
    56'h1806a280000000,  //  662  r3 = add_modular r20, r20
    56'h24021900000000,  //  663  r1 = multiply_short r3, r8
    56'h08820864000000,  //  664  r1 = move f2 ? r3 : r1
    56'h5c020120008340,  //  665  c1 = count_from r9, 525
    56'h30004020000007,  //  666  divider = divide r8, r1  +7
    56'h18060820000001,  //  667  r3 = add_modular r1, r1  +1
    56'h18061820000001,  //  668  r3 = add_modular r3, r1  +1
    56'h18021820000001,  //  669  r1 = add_modular r3, r1  +1
    56'h08821024000001,  //  670  r1 = move f2 ? r1 : r2  +1
    56'h00000000000004,  //  671  nop  +4
    56'h6000086000a7c1,  //  672  loop c1 to 671  +1
    56'h00000000000000,  //  673  nop
    56'h04040000000000,  //  674  r2 = quotient divider
    56'h38060040000000,  //  675  f3 = test_zero r2
    56'h24040840000000,  //  676  r2 = multiply_short r1, r2
    56'h09820000000000,  //  677  r1 = move #0
    56'h440618600000c0,  //  678  f3 = logic f3, f3, 3
    56'h4404106000020a,  //  679  f2 = logic f2, f3, 8  +10
    56'h2804104000000d,  //  680  r2 = square r2  +13
    56'h1c041260000001,  //  681  r2 = subtract_modular r2, r19  +1
    56'h1c041000000001,  //  682  r2 = subtract_modular r2, r0  +1
    56'h08821024000001,  //  683  r1 = move f2 ? r1 : r2  +1
    56'h08800802000001,  //  684  r0 = move f1 ? r0 : r1  +1
    56'h258000000002cd,  //  685  r0 = multiply_short r0, #1  +13
    56'h6c0008000132c1,  //  686  call modulo_n  +1
    56'h080202e0000001,  //  687  r1 = move r23  +1
    56'h24000020000000,  //  688  r0 = multiply_short r0, r1
    56'h2402c82000000d,  //  689  r1 = multiply_short r25, r1  +13
    56'h1c000020000001,  //  690  r0 = subtract_modular r0, r1  +1
    56'h38020000000002,  //  691  f1 = test_zero r0  +2
    56'h44020820000300,  //  692  f1 = logic f1, f1, 12
    56'h74000002000040,  //  693  report f1, 1
    56'h70000000000001,  //  694  return  +1
    // absorb_message
    56'h6c000800014f41,  //  695  call begin_chosen  +1
    56'h78000000000002,  //  696  receive  +2
    56'h50000000000440,  //  697  loaded = load chunk_length
    56'h09800000000381,  //  698  r0 = move #256  +1
    56'h16800000000001,  //  699  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  700  f1 = test_negative r0  +2
    56'h6800000200b001,  //  701  skip to 704 unless f1  +1
    56'h74000000000200,  //  702  report 8
    56'h7c000000000000   //  703  halt
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions10)) u_instructions10 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[10])
  );

  localparam logic [3583:0] Instructions11 = {
    56'h40020000008a00,  //  704  f1 = test_bit chunk_length, 8
    56'h50000000000440,  //  705  loaded = load chunk_length
    56'h00000000000000,  //  706  nop
    56'h440208200000c0,  //  707  f1 = logic f1, f1, 3
    56'h5e820000004002,  //  708  c1 = count_from loaded, 256  +2
    56'h78000c20001202,  //  709  sha2_absorb c1, chunk0  +2
    56'h6800000200ae01,  //  710  skip to 696 unless f1  +1
    56'h70000000000001,  //  711  return  +1
    // sign_deterministically
    56'h6c000800014f41,  //  712  call begin_chosen  +1
    56'h50000000023800,  //  713  loaded = load n_top_bit
    56'h09b800000003c0,  //  714  r28 = move #3
    56'h0a800000000001,  //  715  r0 = move loaded  +1
    56'h11ba0000000401,  //  716  r29 = add r0, #8  +1
    56'h6c000800015441,  //  717  call shifted_right  +1
    56'h540003c0005090,  //  718  candidate_bytes0 = store r30  +16
    56'h500000000029c0,  //  719  loaded = load operand5
    56'h00000000000000,  //  720  nop
    56'h0a800000000000,  //  721  r0 = move loaded
    56'h50000000023800,  //  722  loaded = load n_top_bit
    56'h10000000000001,  //  723  r0 = add r0, r0  +1
    56'h10000000000001,  //  724  r0 = add r0, r0  +1
    56'h10000000000001,  //  725  r0 = add r0, r0  +1
    56'h16800000000001,  //  726  r0 = subtract r0, loaded  +1
    56'h15b800000002c0,  //  727  r28 = subtract r0, #1
    56'h50000000002590,  //  728  loaded = load operand4  +16
    56'h00000000000000,  //  729  nop
    56'h0aba0000000001,  //  730  r29 = move loaded  +1
    56'h6c000800015441,  //  731  call shifted_right  +1
    56'h080003c0000001,  //  732  r0 = move r30  +1
    56'h6c0008000132c1,  //  733  call modulo_n  +1
    56'h240402e0000000,  //  734  r2 = multiply_short r0, r23
    56'h09800000000380,  //  735  r0 = move #256
    56'h09800000000000,  //  736  r0 = move #0
    56'h54000000005900,  //  737  separators = store r0
    56'h09820000000449,  //  738  r1 = move constant[17]  +9
    56'h258410000002cd,  //  739  r2 = multiply_short r2, #1  +13
    56'h540000400054d0,  //  740  reduced_digest = store r2  +16
    56'h5400000000594f,  //  741  mac_key = store r0  +15
    56'h54000020005d4f,  //  742  mac_value = store r1  +15
    56'h00000000000001,  //  743  nop  +1
    56'h6c000800015981,  //  744  call _begin_mac  +1
    56'h58020000000040,  //  745  c1 = count 1
    56'h78000c20016402,  //  746  sha2_absorb c1, separators  +2
    56'h50000000005080,  //  747  loaded = load candidate_bytes0
    56'h00000000000000,  //  748  nop
    56'h5e820000001082,  //  749  c1 = count_from loaded, 66  +2
    56'h78000c40022002,  //  750  sha2_absorb_integer c1, key  +2
    56'h50000000005080,  //  751  loaded = load candidate_bytes0
    56'h00000000000000,  //  752  nop
    56'h5e820000001082,  //  753  c1 = count_from loaded, 66  +2
    56'h78000c40015302,  //  754  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000015b41,  //  755  call _update_key  +1
    56'h6c000800015981,  //  756  call _begin_mac  +1
    56'h58020000000040,  //  757  c1 = count 1
    56'h78000c20016442,  //  758  sha2_absorb c1, separators, 1  +2
    56'h50000000005080,  //  759  loaded = load candidate_bytes0
    56'h00000000000000,  //  760  nop
    56'h5e820000001082,  //  761  c1 = count_from loaded, 66  +2
    56'h78000c40022002,  //  762  sha2_absorb_integer c1, key  +2
    56'h50000000005080,  //  763  loaded = load candidate_bytes0
    56'h00000000000000,  //  764  nop
    56'h5e820000001082,  //  765  c1 = count_from loaded, 66  +2
    56'h78000c40015302,  //  766  sha2_absorb_integer c1, reduced_digest  +2
    56'h6c001000015b41   //  767  call _update_key  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions11)) u_instructions11 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[11])
  );

  localparam logic [3583:0] Instructions12 = {
    56'h58020000003fc0,  //  768  c1 = count 255
    56'h09800000000000,  //  769  r0 = move #0
    56'h09820000000000,  //  770  r1 = move #0
    56'h5400000000614f,  //  771  candidate = store r0  +15
    56'h00000000000000,  //  772  nop
    56'h54000020006540,  //  773  candidate = store r1, 16
    56'h00000000000001,  //  774  nop  +1
    56'h6c001800015e41,  //  775  call _update_value  +1
    56'h50000000005080,  //  776  loaded = load candidate_bytes0
    56'h00000000000000,  //  777  nop
    56'h5e840000001082,  //  778  c2 = count_from loaded, 66  +2
    56'h780014c0018502,  //  779  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  //  780  loaded = load operand6
    56'h00000000000000,  //  781  nop
    56'h0a800000000000,  //  782  r0 = move loaded
    56'h50000000005090,  //  783  loaded = load candidate_bytes0  +16
    56'h00000000000000,  //  784  nop
    56'h16800000000001,  //  785  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  786  f1 = test_negative r0  +2
    56'h6800000200ce81,  //  787  skip to 826 unless f1  +1
    56'h09800000000481,  //  788  r0 = move constant[18]  +1
    56'h2c000000000000,  //  789  set_modulus r0, r0
    56'h50000000005090,  //  790  loaded = load candidate_bytes0  +16
    56'h00000000000000,  //  791  nop
    56'h0a800000000000,  //  792  r0 = move loaded
    56'h50000000002a00,  //  793  loaded = load operand6
    56'h00000000000000,  //  794  nop
    56'h1e800000000001,  //  795  r0 = subtract_modular r0, loaded  +1
    56'h54000000006590,  //  796  candidate_bytes1 = store r0  +16
    56'h00000000000001,  //  797  nop  +1
    56'h6c001800015e41,  //  798  call _update_value  +1
    56'h50000000006580,  //  799  loaded = load candidate_bytes1
    56'h00000000000000,  //  800  nop
    56'h5e840000001082,  //  801  c2 = count_from loaded, 66  +2
    56'h780014c0018502,  //  802  candidate = sha2_finish_integer c2  +2
    56'h50000000002a00,  //  803  loaded = load operand6
    56'h00000000000000,  //  804  nop
    56'h0a800000000000,  //  805  r0 = move loaded
    56'h50000000006590,  //  806  loaded = load candidate_bytes1  +16
    56'h00000000000000,  //  807  nop
    56'h16800000000001,  //  808  r0 = subtract r0, loaded  +1
    56'h34020000000002,  //  809  f1 = test_negative r0  +2
    56'h6800000200ce81,  //  810  skip to 826 unless f1  +1
    56'h09800000000481,  //  811  r0 = move constant[18]  +1
    56'h2c000000000000,  //  812  set_modulus r0, r0
    56'h50000000006590,  //  813  loaded = load candidate_bytes1  +16
    56'h00000000000000,  //  814  nop
    56'h0a800000000000,  //  815  r0 = move loaded
    56'h50000000002a00,  //  816  loaded = load operand6
    56'h00000000000000,  //  817  nop
    56'h1e800000000001,  //  818  r0 = subtract_modular r0, loaded  +1
    56'h540000000069d0,  //  819  candidate_bytes2 = store r0  +16
    56'h00000000000001,  //  820  nop  +1
    56'h6c001800015e41,  //  821  call _update_value  +1
    56'h500000000069c0,  //  822  loaded = load candidate_bytes2
    56'h00000000000000,  //  823  nop
    56'h5e840000001082,  //  824  c2 = count_from loaded, 66  +2
    56'h780014c0018502,  //  825  candidate = sha2_finish_integer c2  +2
    56'h50000000005080,  //  826  loaded = load candidate_bytes0
    56'h00000000000000,  //  827  nop
    56'h0a800000000000,  //  828  r0 = move loaded
    56'h50000000023800,  //  829  loaded = load n_top_bit
    56'h10000000000001,  //  830  r0 = add r0, r0  +1
    56'h10000000000001   //  831  r0 = add r0, r0  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions12)) u_instructions12 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[12])
  );

  localparam logic [3583:0] Instructions13 = {
    56'h10000000000001,  //  832  r0 = add r0, r0  +1
    56'h16800000000001,  //  833  r0 = subtract r0, loaded  +1
    56'h15b800000002c0,  //  834  r28 = subtract r0, #1
    56'h50000000006150,  //  835  loaded = load candidate  +16
    56'h00000000000000,  //  836  nop
    56'h0aba0000000001,  //  837  r29 = move loaded  +1
    56'h6c000800015441,  //  838  call shifted_right  +1
    56'h080003c0000000,  //  839  r0 = move r30
    56'h50000000022010,  //  840  loaded = load n  +16
    56'h38020000000000,  //  841  f1 = test_zero r0
    56'h16820000000001,  //  842  r1 = subtract r0, loaded  +1
    56'h34040020000000,  //  843  f2 = test_negative r1
    56'h440208200000c1,  //  844  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  845  f1 = logic f2, f1, 8
    56'h44020820000300,  //  846  f1 = logic f1, f1, 12
    56'h6800000200d541,  //  847  skip to 853 unless f1  +1
    56'h08020000000001,  //  848  r1 = move r0  +1
    56'h6c0018000064c1,  //  849  call _sign  +1
    56'h44020800000300,  //  850  f1 = logic f1, 12
    56'h6800000200d541,  //  851  skip to 853 unless f1  +1
    56'h7c000000000000,  //  852  halt
    56'h6c002000016141,  //  853  call reject  +1
    56'h6000082000c041,  //  854  loop c1 to 769  +1
    56'h74000000000380,  //  855  report 14
    56'h70000000000001,  //  856  return  +1
    // hashed_message
    56'h6c00000000adc1,  //  857  call absorb_message  +1
    56'h50000000002a00,  //  858  loaded = load operand6
    56'h09860000000300,  //  859  r3 = move #66
    56'h0a800000000000,  //  860  r0 = move loaded
    56'h09880000000000,  //  861  r4 = move #0
    56'h15840000000300,  //  862  r2 = subtract r0, #66
    56'h09840000000000,  //  863  r2 = move #0
    56'h34020040000002,  //  864  f1 = test_negative r2  +2
    56'h548018020029c0,  //  865  operand5 = store f1 ? r0 : r3
    56'h54000080006e0f,  //  866  digest_integer = store r4  +15
    56'h500000000029c0,  //  867  loaded = load operand5
    56'h54000040007200,  //  868  digest_integer = store r2, 16
    56'h5e820000001082,  //  869  c1 = count_from loaded, 66  +2
    56'h78000cc001b802,  //  870  digest_integer = sha2_finish_integer c1  +2
    56'h50000000006e10,  //  871  loaded = load digest_integer  +16
    56'h00000000000000,  //  872  nop
    56'h0a800000000001,  //  873  r0 = move loaded  +1
    56'h54000000002590,  //  874  operand4 = store r0  +16
    56'h00000000000001,  //  875  nop  +1
    56'h70001000000001,  //  876  return  +1
    // _multiply_generator
    56'h50000000025010,  //  877  loaded = load gx  +16
    56'h00000000000000,  //  878  nop
    56'h0a800000000001,  //  879  r0 = move loaded  +1
    56'h54000000001490,  //  880  operand0 = store r0  +16
    56'h50000000025810,  //  881  loaded = load gy  +16
    56'h00000000000000,  //  882  nop
    56'h0a800000000001,  //  883  r0 = move loaded  +1
    56'h540000000018d0,  //  884  operand1 = store r0  +16
    56'h00000000000001,  //  885  nop  +1
    56'h6c001800004581,  //  886  call point_mul  +1
    56'h70002000000001,  //  887  return  +1
    // _generate_on_curve
    56'h58020000000100,  //  888  c1 = count 4
    56'h78000a4000f402,  //  889  tested_entropy = tested_entropy c1  +2
    56'h58020000001fc0,  //  890  c1 = count 127
    56'h58040000001100,  //  891  c2 = count 68
    56'h7800120001c902,  //  892  drawn_key = entropy c2  +2
    56'h50000000007640,  //  893  loaded = load drawn_key, 16
    56'h09b800000004c0,  //  894  r28 = move #16
    56'h0aba0000000001   //  895  r29 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions13)) u_instructions13 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[13])
  );

  localparam logic [3583:0] Instructions14 = {
    56'h6c000800015441,  //  896  call shifted_right  +1
    56'h540003c0007640,  //  897  drawn_key = store r30, 16
    56'h09800000000501,  //  898  r0 = move #527  +1
    56'h5000000000724f,  //  899  loaded = load drawn_key  +15
    56'h00000000000000,  //  900  nop
    56'h0a820000000000,  //  901  r1 = move loaded
    56'h50000000007640,  //  902  loaded = load drawn_key, 16
    56'h5400002000768f,  //  903  drawn_integer = store r1  +15
    56'h0a820000000000,  //  904  r1 = move loaded
    56'h50000000023800,  //  905  loaded = load n_top_bit
    56'h54000020007a80,  //  906  drawn_integer = store r1, 16
    56'h16b80000000001,  //  907  r28 = subtract r0, loaded  +1
    56'h50000000007690,  //  908  loaded = load drawn_integer  +16
    56'h00000000000000,  //  909  nop
    56'h0aba0000000001,  //  910  r29 = move loaded  +1
    56'h6c000800015441,  //  911  call shifted_right  +1
    56'h540003c0008810,  //  912  key = store r30  +16
    56'h00000000000001,  //  913  nop  +1
    56'h50000000008810,  //  914  loaded = load key  +16
    56'h00000000000000,  //  915  nop
    56'h0a800000000000,  //  916  r0 = move loaded
    56'h50000000022010,  //  917  loaded = load n  +16
    56'h38020000000000,  //  918  f1 = test_zero r0
    56'h16800000000001,  //  919  r0 = subtract r0, loaded  +1
    56'h34040000000000,  //  920  f2 = test_negative r0
    56'h440208200000c1,  //  921  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  //  922  f1 = logic f2, f1, 8
    56'h44020820000300,  //  923  f1 = logic f1, f1, 12
    56'h6800000200f3c1,  //  924  skip to 975 unless f1  +1
    56'h6c00200000db41,  //  925  call _multiply_generator  +1
    56'h50000000002a4f,  //  926  loaded = load result0  +15
    56'h00000000000000,  //  927  nop
    56'h0a800000000000,  //  928  r0 = move loaded
    56'h50000000002e40,  //  929  loaded = load result0, 16
    56'h54000000007acf,  //  930  first_result0 = store r0  +15
    56'h0a800000000001,  //  931  r0 = move loaded  +1
    56'h54000000007ec0,  //  932  first_result0 = store r0, 16
    56'h50000000002e8f,  //  933  loaded = load result1  +15
    56'h00000000000000,  //  934  nop
    56'h0a800000000000,  //  935  r0 = move loaded
    56'h50000000003280,  //  936  loaded = load result1, 16
    56'h54000000007f0f,  //  937  first_result1 = store r0  +15
    56'h0a800000000001,  //  938  r0 = move loaded  +1
    56'h54000000008300,  //  939  first_result1 = store r0, 16
    56'h00000000000001,  //  940  nop  +1
    56'h6c00200000db41,  //  941  call _multiply_generator  +1
    56'h50000000002a4f,  //  942  loaded = load result0  +15
    56'h00000000000000,  //  943  nop
    56'h0a800000000000,  //  944  r0 = move loaded
    56'h50000000007acf,  //  945  loaded = load first_result0  +15
    56'h00000000000000,  //  946  nop
    56'h16800000000000,  //  947  r0 = subtract r0, loaded
    56'h50000000002e40,  //  948  loaded = load result0, 16
    56'h38020000000000,  //  949  f1 = test_zero r0
    56'h0a800000000000,  //  950  r0 = move loaded
    56'h50000000007ec0,  //  951  loaded = load first_result0, 16
    56'h00000000000000,  //  952  nop
    56'h16800000000001,  //  953  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  954  f2 = test_zero r0  +2
    56'h44020840000200,  //  955  f1 = logic f1, f2, 8
    56'h50000000002e8f,  //  956  loaded = load result1  +15
    56'h00000000000000,  //  957  nop
    56'h0a800000000000,  //  958  r0 = move loaded
    56'h50000000007f0f   //  959  loaded = load first_result1  +15
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions14)) u_instructions14 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[14])
  );

  localparam logic [3583:0] Instructions15 = {
    56'h00000000000000,  //  960  nop
    56'h16800000000000,  //  961  r0 = subtract r0, loaded
    56'h50000000003280,  //  962  loaded = load result1, 16
    56'h38040000000000,  //  963  f2 = test_zero r0
    56'h0a800000000000,  //  964  r0 = move loaded
    56'h50000000008300,  //  965  loaded = load first_result1, 16
    56'h44020840000200,  //  966  f1 = logic f1, f2, 8
    56'h16800000000001,  //  967  r0 = subtract r0, loaded  +1
    56'h38040000000002,  //  968  f2 = test_zero r0  +2
    56'h44020840000200,  //  969  f1 = logic f1, f2, 8
    56'h440208200000c0,  //  970  f1 = logic f1, f1, 3
    56'h74000002000540,  //  971  report f1, 21
    56'h440200000003c0,  //  972  f1 = logic 15
    56'h6800000200f3c1,  //  973  skip to 975 unless f1  +1
    56'h7c000000000000,  //  974  halt
    56'h6000082000dec1,  //  975  loop c1 to 891  +1
    56'h74000000000340,  //  976  report 13
    56'h70000000000001,  //  977  return  +1
    // clear_working_values
    56'h0000000000000d,  //  978  nop  +13
    56'h09800000000000,  //  979  r0 = move #0
    56'h09820000000000,  //  980  r1 = move #0
    56'h09840000000000,  //  981  r2 = move #0
    56'h09860000000000,  //  982  r3 = move #0
    56'h09880000000000,  //  983  r4 = move #0
    56'h098a0000000000,  //  984  r5 = move #0
    56'h098c0000000000,  //  985  r6 = move #0
    56'h098e0000000000,  //  986  r7 = move #0
    56'h09900000000000,  //  987  r8 = move #0
    56'h09920000000000,  //  988  r9 = move #0
    56'h09940000000000,  //  989  r10 = move #0
    56'h09960000000000,  //  990  r11 = move #0
    56'h09980000000000,  //  991  r12 = move #0
    56'h099a0000000000,  //  992  r13 = move #0
    56'h099c0000000000,  //  993  r14 = move #0
    56'h099e0000000000,  //  994  r15 = move #0
    56'h09a00000000000,  //  995  r16 = move #0
    56'h09a20000000000,  //  996  r17 = move #0
    56'h09a40000000000,  //  997  r18 = move #0
    56'h09a60000000000,  //  998  r19 = move #0
    56'h09a80000000000,  //  999  r20 = move #0
    56'h09aa0000000000,  // 1000  r21 = move #0
    56'h09ac0000000000,  // 1001  r22 = move #0
    56'h09ae0000000000,  // 1002  r23 = move #0
    56'h09b00000000000,  // 1003  r24 = move #0
    56'h09b20000000000,  // 1004  r25 = move #0
    56'h09b40000000000,  // 1005  r26 = move #0
    56'h09b60000000000,  // 1006  r27 = move #0
    56'h09b80000000000,  // 1007  r28 = move #0
    56'h09ba0000000000,  // 1008  r29 = move #0
    56'h09bc0000000000,  // 1009  r30 = move #0
    56'h09be0000000000,  // 1010  r31 = move #0
    56'h44020000000000,  // 1011  f1 = logic
    56'h44040000000000,  // 1012  f2 = logic
    56'h44060000000000,  // 1013  f3 = logic
    56'h44080000000000,  // 1014  f4 = logic
    56'h440a0000000000,  // 1015  f5 = logic
    56'h440c0000000000,  // 1016  f6 = logic
    56'h440e0000000000,  // 1017  f7 = logic
    56'h44100000000000,  // 1018  f8 = logic
    56'h44120000000000,  // 1019  f9 = logic
    56'h44140000000000,  // 1020  f10 = logic
    56'h44160000000000,  // 1021  f11 = logic
    56'h44180000000000,  // 1022  f12 = logic
    56'h441a0000000000   // 1023  f13 = logic
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions15)) u_instructions15 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[15])
  );

  localparam logic [3583:0] Instructions16 = {
    56'h441c0000000000,  // 1024  f14 = logic
    56'h441e0000000000,  // 1025  f15 = logic
    56'h48000000000000,  // 1026  index = start_index
    56'h54000000000010,  // 1027  nonce = store r0  +16
    56'h54000000000440,  // 1028  chunk_length = store r0
    56'h54000000000490,  // 1029  chunk0 = store r0  +16
    56'h54000000003d00,  // 1030  tested_entropy = store r0
    56'h540000000008d0,  // 1031  chunk0 = store r0, 17  +16
    56'h00000000000000,  // 1032  nop
    56'h54000000000d10,  // 1033  chunk0 = store r0, 34  +16
    56'h54000000005900,  // 1034  separators = store r0
    56'h5400000000114c,  // 1035  chunk0 = store r0, 51  +12
    56'h54000000002a50,  // 1036  result0 = store r0  +16
    56'h54000000002e90,  // 1037  result1 = store r0  +16
    56'h540000000032cf,  // 1038  whole_digest = store r0  +15
    56'h540000000036d0,  // 1039  curve_value = store r0  +16
    56'h54000000003b07,  // 1040  curve_digest = store r0  +7
    56'h54000000003d47,  // 1041  noise = store r0  +7
    56'h54000000003f4f,  // 1042  hedge = store r0  +15
    56'h54000000004350,  // 1043  drawn_nonce = store r0  +16
    56'h00000000000000,  // 1044  nop
    56'h54000000004781,  // 1045  drawn_nonce = store r0, 17  +1
    56'h54000000004810,  // 1046  bits0 = store r0  +16
    56'h54000000004c50,  // 1047  bits1 = store r0  +16
    56'h54000000005090,  // 1048  candidate_bytes0 = store r0  +16
    56'h540000000054d0,  // 1049  reduced_digest = store r0  +16
    56'h5400000000594f,  // 1050  mac_key = store r0  +15
    56'h54000000005d4f,  // 1051  mac_value = store r0  +15
    56'h54000000006150,  // 1052  candidate = store r0  +16
    56'h54000000006590,  // 1053  candidate_bytes1 = store r0  +16
    56'h540000000069d0,  // 1054  candidate_bytes2 = store r0  +16
    56'h54000000006e10,  // 1055  digest_integer = store r0  +16
    56'h54000000007250,  // 1056  drawn_key = store r0  +16
    56'h54000000007690,  // 1057  drawn_integer = store r0  +16
    56'h54000000007ad0,  // 1058  first_result0 = store r0  +16
    56'h54000000007f10,  // 1059  first_result1 = store r0  +16
    56'h5400000000834f,  // 1060  mac_inner = store r0  +15
    56'h50000000000000,  // 1061  loaded = load nonce
    56'h2c000000000000,  // 1062  set_modulus r0, r0
    56'h30000000000000,  // 1063  divider = divide r0, r0
    56'h04020000000000,  // 1064  r1 = quotient divider
    56'h20020000000000,  // 1065  r1 = multiply r0, r0
    56'h24020000000000,  // 1066  r1 = multiply_short r0, r0
    56'h2802000000000c,  // 1067  r1 = square r0  +12
    56'h0982000000000f,  // 1068  r1 = move #0  +15
    56'h58020000001000,  // 1069  c1 = count 64
    56'h78000c00000002,  // 1070  sha2_begin c1  +2
    56'h780004a0000002,  // 1071  sha2_finish  +2
    56'h70000000000001,  // 1072  return  +1
    // _modulo_p
    56'h50000000020010,  // 1073  loaded = load p  +16
    56'h00000000000000,  // 1074  nop
    56'h0a840000000000,  // 1075  r2 = move loaded
    56'h50000000020810,  // 1076  loaded = load p_inverse  +16
    56'h00000000000000,  // 1077  nop
    56'h0a860000000001,  // 1078  r3 = move loaded  +1
    56'h2c001060000000,  // 1079  set_modulus r2, r3
    56'h50000000021010,  // 1080  loaded = load p_r_squared  +16
    56'h00000000000000,  // 1081  nop
    56'h0a840000000000,  // 1082  r2 = move loaded
    56'h50000000021800,  // 1083  loaded = load p_top_bit
    56'h00000000000000,  // 1084  nop
    56'h0a860000000001,  // 1085  r3 = move loaded  +1
    56'h70000800000001,  // 1086  return  +1
    // given_point
    56'h50000000020010   // 1087  loaded = load p  +16
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions16)) u_instructions16 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[16])
  );

  localparam logic [3583:0] Instructions17 = {
    56'h00000000000000,  // 1088  nop
    56'h0a820000000000,  // 1089  r1 = move loaded
    56'h50000000001490,  // 1090  loaded = load operand0  +16
    56'h00000000000000,  // 1091  nop
    56'h0a880000000000,  // 1092  r4 = move loaded
    56'h500000000018d0,  // 1093  loaded = load operand1  +16
    56'h240a2160000000,  // 1094  r5 = multiply_short r4, r11
    56'h0a880000000000,  // 1095  r4 = move loaded
    56'h14142020000000,  // 1096  r10 = subtract r4, r1
    56'h240c2160000000,  // 1097  r6 = multiply_short r4, r11
    56'h50000000024010,  // 1098  loaded = load a  +16
    56'h281028a0000000,  // 1099  r8 = square r5
    56'h0a8e0000000000,  // 1100  r7 = move loaded
    56'h281230c0000000,  // 1101  r9 = square r6
    56'h240e3960000000,  // 1102  r7 = multiply_short r7, r11
    56'h50000000024810,  // 1103  loaded = load b  +16
    56'h181040e0000000,  // 1104  r8 = add_modular r8, r7
    56'h0a900000000000,  // 1105  r8 = move loaded
    56'h240840a0000000,  // 1106  r4 = multiply_short r8, r5
    56'h24024160000000,  // 1107  r1 = multiply_short r8, r11
    56'h34040140000000,  // 1108  f2 = test_negative r10
    56'h14022020000001,  // 1109  r1 = subtract r4, r1  +1
    56'h34020020000009,  // 1110  f1 = test_negative r1  +9
    56'h18022020000001,  // 1111  r1 = add_modular r4, r1  +1
    56'h1c020920000001,  // 1112  r1 = subtract_modular r1, r9  +1
    56'h38060020000002,  // 1113  f3 = test_zero r1  +2
    56'h44041840000200,  // 1114  f2 = logic f3, f2, 8
    56'h44021020000200,  // 1115  f1 = logic f2, f1, 8
    56'h440208200000c0,  // 1116  f1 = logic f1, f1, 3
    56'h68000002011801,  // 1117  skip to 1120 unless f1  +1
    56'h740000000001c0,  // 1118  report 7
    56'h7c000000000000,  // 1119  halt
    56'h50000000026800,  // 1120  loaded = load checks_subgroup
    56'h00000000000000,  // 1121  nop
    56'h0a820000000001,  // 1122  r1 = move loaded  +1
    56'h38020020000002,  // 1123  f1 = test_zero r1  +2
    56'h440208200000c0,  // 1124  f1 = logic f1, f1, 3
    56'h68000002011ec1,  // 1125  skip to 1147 unless f1  +1
    56'h50000000022010,  // 1126  loaded = load n  +16
    56'h081000a0000000,  // 1127  r8 = move r5
    56'h0a820000000000,  // 1128  r1 = move loaded
    56'h50000000023800,  // 1129  loaded = load n_top_bit
    56'h54000020004810,  // 1130  bits0 = store r1  +16
    56'h0a820000000000,  // 1131  r1 = move loaded
    56'h081200c0000000,  // 1132  r9 = move r6
    56'h15880800000540,  // 1133  r4 = subtract r1, #2
    56'h080e00e0000001,  // 1134  r7 = move r7  +1
    56'h6c000800016381,  // 1135  call _ladder  +1
    56'h08020140000000,  // 1136  r1 = move r10
    56'h380201a0000000,  // 1137  f1 = test_zero r13
    56'h1c020960000001,  // 1138  r1 = subtract_modular r1, r11  +1
    56'h38040020000000,  // 1139  f2 = test_zero r1
    56'h440208200000c1,  // 1140  f1 = logic f1, f1, 3  +1
    56'h44021020000200,  // 1141  f1 = logic f2, f1, 8
    56'h44020820000300,  // 1142  f1 = logic f1, f1, 12
    56'h440208200000c0,  // 1143  f1 = logic f1, f1, 3
    56'h68000002011ec1,  // 1144  skip to 1147 unless f1  +1
    56'h740000000001c0,  // 1145  report 7
    56'h7c000000000000,  // 1146  halt
    56'h080200a0000000,  // 1147  r1 = move r5
    56'h080800c0000001,  // 1148  r4 = move r6  +1
    56'h70001000000001,  // 1149  return  +1
    // multiple
    56'h08080080000001,  // 1150  r4 = move r4  +1
    56'h6c000800013e41   // 1151  call _recode_first  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions17)) u_instructions17 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[17])
  );

  localparam logic [3583:0] Instructions18 = {
    56'h44021000000300,  // 1152  f1 = logic f2, 12
    56'h44041800000300,  // 1153  f2 = logic f3, 12
    56'h6c000800010c41,  // 1154  call _modulo_p  +1
    56'h50000000024010,  // 1155  loaded = load a  +16
    56'h081002e0000000,  // 1156  r8 = move r23
    56'h0a840000000000,  // 1157  r2 = move loaded
    56'h50000000023800,  // 1158  loaded = load n_top_bit
    56'h240e1320000000,  // 1159  r7 = multiply_short r2, r25
    56'h0a880000000000,  // 1160  r4 = move loaded
    56'h0812030000000b,  // 1161  r9 = move r24  +11
    56'h6c000800016381,  // 1162  call _ladder  +1
    56'h08040140000000,  // 1163  r2 = move r10
    56'h08060180000000,  // 1164  r3 = move r12
    56'h080801a0000000,  // 1165  r4 = move r13
    56'h5c040340008340,  // 1166  c2 = count_from r26, 525
    56'h18082080000001,  // 1167  r4 = add_modular r4, r4  +1
    56'h3000c880000000,  // 1168  divider = divide r25, r4
    56'h00000000000004,  // 1169  nop  +4
    56'h60001060012441,  // 1170  loop c2 to 1169  +1
    56'h00000000000000,  // 1171  nop
    56'h04080000000001,  // 1172  r4 = quotient divider  +1
    56'h18062080000000,  // 1173  r3 = add_modular r4, r4
    56'h24081880000000,  // 1174  r4 = multiply_short r3, r4
    56'h2806186000000d,  // 1175  r3 = square r3  +13
    56'h24041060000000,  // 1176  r2 = multiply_short r2, r3
    56'h2404206000000c,  // 1177  r2 = multiply_short r4, r3  +12
    56'h180412e0000000,  // 1178  r2 = add_modular r2, r23
    56'h08861304000000,  // 1179  r3 = move f2 ? r24 : r2
    56'h088412e4000000,  // 1180  r2 = move f2 ? r23 : r2
    56'h94080060000001,  // 1181  r4 = negate_modular r3  +1
    56'h08861882000001,  // 1182  r3 = move f1 ? r4 : r3  +1
    56'h70001000000001,  // 1183  return  +1
    // _digest_misfits
    56'h09800000000481,  // 1184  r0 = move constant[18]  +1
    56'h2c000000000000,  // 1185  set_modulus r0, r0
    56'h098000000002c0,  // 1186  r0 = move #1
    56'h40020000053800,  // 1187  f1 = test_bit operand5
    56'h09840000000380,  // 1188  r2 = move #256
    56'h40020000053840,  // 1189  f1 = test_bit operand5, 1
    56'h08840042000000,  // 1190  r2 = move f1 ? r2 : r0
    56'h09840000000580,  // 1191  r2 = move #65536
    56'h24040040000000,  // 1192  r2 = multiply_short r0, r2
    56'h08860042000000,  // 1193  r3 = move f1 ? r2 : r0
    56'h40020000053880,  // 1194  f1 = test_bit operand5, 2
    56'h098400000005c0,  // 1195  r2 = move constant[23]
    56'h400200000538c0,  // 1196  f1 = test_bit operand5, 3
    56'h08880042000000,  // 1197  r4 = move f1 ? r2 : r0
    56'h09840000000600,  // 1198  r2 = move constant[24]
    56'h40020000053900,  // 1199  f1 = test_bit operand5, 4
    56'h088a0042000000,  // 1200  r5 = move f1 ? r2 : r0
    56'h09840000000640,  // 1201  r2 = move constant[25]
    56'h40020000053940,  // 1202  f1 = test_bit operand5, 5
    56'h088c0042000001,  // 1203  r6 = move f1 ? r2 : r0  +1
    56'h09840000000680,  // 1204  r2 = move constant[26]
    56'h24001060000000,  // 1205  r0 = multiply_short r2, r3
    56'h08840042000000,  // 1206  r2 = move f1 ? r2 : r0
    56'h40020000053980,  // 1207  f1 = test_bit operand5, 6
    56'h098600000006c1,  // 1208  r3 = move constant[27]  +1
    56'h08860062000008,  // 1209  r3 = move f1 ? r3 : r0  +8
    56'h24000080000000,  // 1210  r0 = multiply_short r0, r4
    56'h500000000029c0,  // 1211  loaded = load operand5
    56'h09800000000301,  // 1212  r0 = move #66  +1
    56'h16880000000009,  // 1213  r4 = subtract r0, loaded  +9
    56'h240000a0000000,  // 1214  r0 = multiply_short r0, r5
    56'h3402008000000c   // 1215  f1 = test_negative r4  +12
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions18)) u_instructions18 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[18])
  );

  localparam logic [3583:0] Instructions19 = {
    56'h240000c000000d,  // 1216  r0 = multiply_short r0, r6  +13
    56'h2400004000000d,  // 1217  r0 = multiply_short r0, r2  +13
    56'h24000060000000,  // 1218  r0 = multiply_short r0, r3
    56'h50000000002590,  // 1219  loaded = load operand4  +16
    56'h00000000000000,  // 1220  nop
    56'h0a840000000001,  // 1221  r2 = move loaded  +1
    56'h14001000000001,  // 1222  r0 = subtract r2, r0  +1
    56'h34040000000002,  // 1223  f2 = test_negative r0  +2
    56'h440410400000c0,  // 1224  f2 = logic f2, f2, 3
    56'h44020840000380,  // 1225  f1 = logic f1, f2, 14
    56'h70000800000001,  // 1226  return  +1
    // modulo_n
    56'h50000000022010,  // 1227  loaded = load n  +16
    56'h00000000000000,  // 1228  nop
    56'h0a840000000000,  // 1229  r2 = move loaded
    56'h50000000022810,  // 1230  loaded = load n_inverse  +16
    56'h00000000000000,  // 1231  nop
    56'h0a860000000001,  // 1232  r3 = move loaded  +1
    56'h2c001060000000,  // 1233  set_modulus r2, r3
    56'h50000000023010,  // 1234  loaded = load n_r_squared  +16
    56'h00000000000000,  // 1235  nop
    56'h0aae0000000000,  // 1236  r23 = move loaded
    56'h50000000023800,  // 1237  loaded = load n_top_bit
    56'h00000000000000,  // 1238  nop
    56'h0ab00000000001,  // 1239  r24 = move loaded  +1
    56'h70000800000001,  // 1240  return  +1
    // cut_digest
    56'h500000000029c0,  // 1241  loaded = load operand5
    56'h09840000000000,  // 1242  r2 = move #0
    56'h0a800000000000,  // 1243  r0 = move loaded
    56'h098000000002c0,  // 1244  r0 = move #1
    56'h10000000000000,  // 1245  r0 = add r0, r0
    56'h24060180000000,  // 1246  r3 = multiply_short r0, r12
    56'h10000000000000,  // 1247  r0 = add r0, r0
    56'h08080040000000,  // 1248  r4 = move r2
    56'h10000000000001,  // 1249  r0 = add r0, r0  +1
    56'h14000060000001,  // 1250  r0 = subtract r0, r3  +1
    56'h15800000000541,  // 1251  r0 = subtract r0, #2  +1
    56'h34020000000002,  // 1252  f1 = test_negative r0  +2
    56'h440208200000c1,  // 1253  f1 = logic f1, f1, 3  +1
    56'h080a0060000001,  // 1254  r5 = move r3  +1
    56'h68000002013cc1,  // 1255  skip to 1267 unless f1  +1
    56'h5c0400000083c0,  // 1256  c2 = count_from r0, 527
    56'h08000080000000,  // 1257  r0 = move r4
    56'h080c00a0000001,  // 1258  r6 = move r5  +1
    56'h4002100004b000,  // 1259  f1 = test_bit c2, operand4
    56'h180e0000000001,  // 1260  r7 = add_modular r0, r0  +1
    56'h08901062000000,  // 1261  r8 = move f1 ? r3 : r2
    56'h180c30c0000000,  // 1262  r6 = add_modular r6, r6
    56'h18003900000000,  // 1263  r0 = add_modular r7, r8
    56'h60001020013ac1,  // 1264  loop c2 to 1259  +1
    56'h08080000000000,  // 1265  r4 = move r0
    56'h080a00c0000001,  // 1266  r5 = move r6  +1
    56'h50000000002590,  // 1267  loaded = load operand4  +16
    56'h080400a0000000,  // 1268  r2 = move r5
    56'h0a800000000001,  // 1269  r0 = move loaded  +1
    56'h2400018000000d,  // 1270  r0 = multiply_short r0, r12  +13
    56'h1c000080000001,  // 1271  r0 = subtract_modular r0, r4  +1
    56'h70000800000001,  // 1272  return  +1
    // _recode_first
    56'h50000000022010,  // 1273  loaded = load n  +16
    56'h00000000000000,  // 1274  nop
    56'h0a8a0000000001,  // 1275  r5 = move loaded  +1
    56'h2c0028a0000000,  // 1276  set_modulus r5, r5
    56'h940a0080000001,  // 1277  r5 = negate_modular r4  +1
    56'h140c2880000001,  // 1278  r6 = subtract r5, r4  +1
    56'h340400c0000002   // 1279  f2 = test_negative r6  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions19)) u_instructions19 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[19])
  );

  localparam logic [3583:0] Instructions20 = {
    56'h088820a4000000,  // 1280  r4 = move f2 ? r5 : r4
    56'h50000000026010,  // 1281  loaded = load n_shortfall  +16
    56'h158820000002c0,  // 1282  r4 = subtract r4, #1
    56'h1e882000000000,  // 1283  r4 = subtract_modular r4, loaded
    56'h38060080000000,  // 1284  f3 = test_zero r4
    56'h10082080000001,  // 1285  r4 = add r4, r4  +1
    56'h54000080004810,  // 1286  bits0 = store r4  +16
    56'h00000000000001,  // 1287  nop  +1
    56'h70000800000001,  // 1288  return  +1
    // _recode_second
    56'h50000000022010,  // 1289  loaded = load n  +16
    56'h00000000000000,  // 1290  nop
    56'h0a800000000001,  // 1291  r0 = move loaded  +1
    56'h2c000000000000,  // 1292  set_modulus r0, r0
    56'h94000080000001,  // 1293  r0 = negate_modular r4  +1
    56'h14020080000001,  // 1294  r1 = subtract r0, r4  +1
    56'h34080020000002,  // 1295  f4 = test_negative r1  +2
    56'h08802008000000,  // 1296  r0 = move f4 ? r0 : r4
    56'h50000000026010,  // 1297  loaded = load n_shortfall  +16
    56'h158000000002c0,  // 1298  r0 = subtract r0, #1
    56'h1e800000000000,  // 1299  r0 = subtract_modular r0, loaded
    56'h380a0000000000,  // 1300  f5 = test_zero r0
    56'h10000000000001,  // 1301  r0 = add r0, r0  +1
    56'h54000000004c50,  // 1302  bits1 = store r0  +16
    56'h00000000000001,  // 1303  nop  +1
    56'h70000800000001,  // 1304  return  +1
    // ladder_start
    56'h18004920000000,  // 1305  r0 = add_modular r9, r9
    56'h28024100000000,  // 1306  r1 = square r8
    56'h28060000000000,  // 1307  r3 = square r0
    56'h0988000000000b,  // 1308  r4 = move #0  +11
    56'h18040820000000,  // 1309  r2 = add_modular r1, r1
    56'h24024060000000,  // 1310  r1 = multiply_short r8, r3
    56'h18021020000000,  // 1311  r1 = add_modular r2, r1
    56'h28041860000000,  // 1312  r2 = square r3
    56'h180208e0000001,  // 1313  r1 = add_modular r1, r7  +1
    56'h28060820000000,  // 1314  r3 = square r1
    56'h180a082000000c,  // 1315  r5 = add_modular r1, r1  +12
    56'h1c061820000001,  // 1316  r3 = subtract_modular r3, r1  +1
    56'h1c061820000001,  // 1317  r3 = subtract_modular r3, r1  +1
    56'h1c021820000001,  // 1318  r1 = subtract_modular r3, r1  +1
    56'h24062820000000,  // 1319  r3 = multiply_short r5, r1
    56'h280a082000000c,  // 1320  r5 = square r1  +12
    56'h18061840000001,  // 1321  r3 = add_modular r3, r2  +1
    56'h70000800000001,  // 1322  return  +1
    // _affine
    56'h18005960000000,  // 1323  r0 = add_modular r11, r11
    56'h5c020140008340,  // 1324  c1 = count_from r10, 525
    56'h30001000000001,  // 1325  divider = divide r2, r0  +1
    56'h00000000000004,  // 1326  nop  +4
    56'h60000860014b81,  // 1327  loop c1 to 1326  +1
    56'h00000000000000,  // 1328  nop
    56'h04000000000001,  // 1329  r0 = quotient divider  +1
    56'h18000000000000,  // 1330  r0 = add_modular r0, r0
    56'h24023800000000,  // 1331  r1 = multiply_short r7, r0
    56'h2800000000000d,  // 1332  r0 = square r0  +13
    56'h24003000000000,  // 1333  r0 = multiply_short r6, r0
    56'h2400080000000c,  // 1334  r0 = multiply_short r1, r0  +12
    56'h18000180000000,  // 1335  r0 = add_modular r0, r12
    56'h088201a6000000,  // 1336  r1 = move f3 ? r13 : r0
    56'h08800186000000,  // 1337  r0 = move f3 ? r12 : r0
    56'h94040020000001,  // 1338  r2 = negate_modular r1  +1
    56'h08820844000001,  // 1339  r1 = move f2 ? r2 : r1  +1
    56'h70000800000001,  // 1340  return  +1
    // begin_chosen
    56'h50000000002a00,  // 1341  loaded = load operand6
    56'h00000000000000,  // 1342  nop
    56'h0a800000000001   // 1343  r0 = move loaded  +1
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions20)) u_instructions20 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[20])
  );

  localparam logic [3583:0] Instructions21 = {
    56'h15840000000700,  // 1344  r2 = subtract r0, #32
    56'h15840000000740,  // 1345  r2 = subtract r0, #48
    56'h38020040000000,  // 1346  f1 = test_zero r2
    56'h38040040000000,  // 1347  f2 = test_zero r2
    56'h15800000000341,  // 1348  r0 = subtract r0, #64  +1
    56'h44020840000380,  // 1349  f1 = logic f1, f2, 14
    56'h38040000000002,  // 1350  f2 = test_zero r0  +2
    56'h44020840000380,  // 1351  f1 = logic f1, f2, 14
    56'h440208200000c0,  // 1352  f1 = logic f1, f1, 3
    56'h68000002015301,  // 1353  skip to 1356 unless f1  +1
    56'h74000000000200,  // 1354  report 8
    56'h7c000000000000,  // 1355  halt
    56'h50000000002a00,  // 1356  loaded = load operand6
    56'h00000000000000,  // 1357  nop
    56'h5e820000001002,  // 1358  c1 = count_from loaded, 64  +2
    56'h78000c00000002,  // 1359  sha2_begin c1  +2
    56'h70000800000001,  // 1360  return  +1
    // shifted_right
    56'h1580e0000002c0,  // 1361  r0 = subtract r28, #1
    56'h080203a0000000,  // 1362  r1 = move r29
    56'h34020000000002,  // 1363  f1 = test_negative r0  +2
    56'h440208200000c0,  // 1364  f1 = logic f1, f1, 3
    56'h68000002015901,  // 1365  skip to 1380 unless f1  +1
    56'h09840000000481,  // 1366  r2 = move constant[18]  +1
    56'h2c001040000000,  // 1367  set_modulus r2, r2
    56'h5c0400000083c0,  // 1368  c2 = count_from r0, 527
    56'h08000020000001,  // 1369  r0 = move r1  +1
    56'h00000000000000,  // 1370  nop
    56'h09840000000000,  // 1371  r2 = move #0
    56'h3c020000000000,  // 1372  f1 = test_odd r0
    56'h098600000002c1,  // 1373  r3 = move #1  +1
    56'h08841062000001,  // 1374  r2 = move f1 ? r3 : r2  +1
    56'h1c040040000001,  // 1375  r2 = subtract_modular r0, r2  +1
    56'h25801000000789,  // 1376  r0 = multiply_short r2, constant[30]  +9
    56'h60001020015681,  // 1377  loop c2 to 1370  +1
    56'h00000000000001,  // 1378  nop  +1
    56'h08020000000001,  // 1379  r1 = move r0  +1
    56'h083c0020000001,  // 1380  r30 = move r1  +1
    56'h70000800000001,  // 1381  return  +1
    // _begin_mac
    56'h58040000001000,  // 1382  c2 = count 64
    56'h78001460016502,  // 1383  sha2_inner_key c2, mac_key  +2
    56'h50000000002a00,  // 1384  loaded = load operand6
    56'h00000000000000,  // 1385  nop
    56'h5e840000001002,  // 1386  c2 = count_from loaded, 64  +2
    56'h78001420017502,  // 1387  sha2_absorb c2, mac_value  +2
    56'h70000800000001,  // 1388  return  +1
    // _update_key
    56'h58040000001000,  // 1389  c2 = count 64
    56'h780014a0020d02,  // 1390  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1391  c2 = count 64
    56'h78001480016502,  // 1392  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1393  loaded = load operand6
    56'h00000000000000,  // 1394  nop
    56'h5e840000001002,  // 1395  c2 = count_from loaded, 64  +2
    56'h78001420020d02,  // 1396  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1397  c2 = count 64
    56'h780014a0016502,  // 1398  mac_key = sha2_finish c2  +2
    56'h6c001800015e41,  // 1399  call _update_value  +1
    56'h70001000000001,  // 1400  return  +1
    // _update_value
    56'h6c000800015981,  // 1401  call _begin_mac  +1
    56'h58040000001000,  // 1402  c2 = count 64
    56'h780014a0020d02,  // 1403  mac_inner = sha2_finish c2  +2
    56'h58040000001000,  // 1404  c2 = count 64
    56'h78001480016502,  // 1405  sha2_outer_key c2, mac_key  +2
    56'h50000000002a00,  // 1406  loaded = load operand6
    56'h00000000000000   // 1407  nop
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions21)) u_instructions21 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[21])
  );

  localparam logic [3583:0] Instructions22 = {
    56'h5e840000001002,  // 1408  c2 = count_from loaded, 64  +2
    56'h78001420020d02,  // 1409  sha2_absorb c2, mac_inner  +2
    56'h58040000001000,  // 1410  c2 = count 64
    56'h780014a0017502,  // 1411  mac_value = sha2_finish c2  +2
    56'h70001800000001,  // 1412  return  +1
    // reject
    56'h50000000002a00,  // 1413  loaded = load operand6
    56'h00000000000000,  // 1414  nop
    56'h5e840000001002,  // 1415  c2 = count_from loaded, 64  +2
    56'h78001400000002,  // 1416  sha2_begin c2  +2
    56'h6c000800015981,  // 1417  call _begin_mac  +1
    56'h58040000000040,  // 1418  c2 = count 1
    56'h78001420016402,  // 1419  sha2_absorb c2, separators  +2
    56'h6c001000015b41,  // 1420  call _update_key  +1
    56'h70002000000001,  // 1421  return  +1
    // _ladder
    56'h34060080000000,  // 1422  f3 = test_negative r4
    56'h18124920000000,  // 1423  r9 = add_modular r9, r9
    56'h28144100000000,  // 1424  r10 = square r8
    56'h440618600000c0,  // 1425  f3 = logic f3, f3, 3
    56'h09980000000000,  // 1426  r12 = move #0
    56'h2814492000000a,  // 1427  r10 = square r9  +10
    56'h18165140000001,  // 1428  r11 = add_modular r10, r10  +1
    56'h18105940000000,  // 1429  r8 = add_modular r11, r10
    56'h240e4140000000,  // 1430  r7 = multiply_short r8, r10
    56'h180e40e0000000,  // 1431  r7 = add_modular r8, r7
    56'h28105140000000,  // 1432  r8 = square r10
    56'h281438e0000000,  // 1433  r10 = square r7
    56'h181638e000000c,  // 1434  r11 = add_modular r7, r7  +12
    56'h1c1450e0000001,  // 1435  r10 = subtract_modular r10, r7  +1
    56'h1c1450e0000001,  // 1436  r10 = subtract_modular r10, r7  +1
    56'h1c0e50e0000001,  // 1437  r7 = subtract_modular r10, r7  +1
    56'h241458e0000000,  // 1438  r10 = multiply_short r11, r7
    56'h281638e000000c,  // 1439  r11 = square r7  +12
    56'h18145100000001,  // 1440  r10 = add_modular r10, r8  +1
    56'h680000060173c1,  // 1441  skip to 1487 unless f3  +1
    56'h440600000003c0,  // 1442  f3 = logic 15
    56'h5c0400800083c0,  // 1443  c2 = count_from r4, 527
    56'h08080180000000,  // 1444  r4 = move r12
    56'h081a00e0000000,  // 1445  r13 = move r7
    56'h081c0100000000,  // 1446  r14 = move r8
    56'h081e0140000000,  // 1447  r15 = move r10
    56'h08200160000000,  // 1448  r16 = move r11
    56'h08220120000001,  // 1449  r17 = move r9  +1
    56'h40081000090042,  // 1450  f4 = test_bit c2, bits0, 1  +2
    56'h440a2060000180,  // 1451  f5 = logic f4, f3, 6
    56'h08a471ea000000,  // 1452  r18 = move f5 ? r15 : r14
    56'h08a879ca000000,  // 1453  r20 = move f5 ? r14 : r15
    56'h08a421aa000000,  // 1454  r18 = move f5 ? r13 : r4
    56'h242a9280000000,  // 1455  r21 = multiply_short r18, r20
    56'h08a6688a000000,  // 1456  r19 = move f5 ? r4 : r13
    56'h24249200000000,  // 1457  r18 = multiply_short r18, r16
    56'h24249a00000000,  // 1458  r18 = multiply_short r19, r16
    56'h1c269260000000,  // 1459  r19 = subtract_modular r18, r19
    56'h2828a280000000,  // 1460  r20 = square r20
    56'h44062000000307,  // 1461  f3 = logic f4, 12  +7
    56'h24248a80000001,  // 1462  r18 = multiply_short r17, r20  +1
    56'h1c2c92a0000001,  // 1463  r22 = subtract_modular r18, r21  +1
    56'h1c2c92a0000000,  // 1464  r22 = subtract_modular r18, r21
    56'h2424a2c0000000,  // 1465  r18 = multiply_short r20, r22
    56'h242692c0000000,  // 1466  r19 = multiply_short r18, r22
    56'h2426b2a0000000,  // 1467  r19 = multiply_short r22, r21
    56'h1824b240000001,  // 1468  r18 = add_modular r22, r18  +1
    56'h1c2c9280000001,  // 1469  r22 = subtract_modular r18, r20  +1
    56'h2408a2a0000004,  // 1470  r4 = multiply_short r20, r21  +4
    56'h24229260000002   // 1471  r17 = multiply_short r18, r19  +2
  };
  karat_rom_page #(.Width(56), .Words(64), .AddressBits(6), .Contents(Instructions22)) u_instructions22 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[22])
  );

  localparam logic [1119:0] Instructions23 = {
    56'h18249a40000000,  // 1472  r18 = add_modular r19, r18
    56'h18269a40000000,  // 1473  r19 = add_modular r19, r18
    56'h2424b240000000,  // 1474  r18 = multiply_short r22, r18
    56'h241c9a80000000,  // 1475  r14 = multiply_short r19, r20
    56'h28209240000001,  // 1476  r16 = square r18  +1
    56'h181a224000000a,  // 1477  r13 = add_modular r4, r18  +10
    56'h181e91c0000000,  // 1478  r15 = add_modular r18, r14
    56'h60001020016a81,  // 1479  loop c2 to 1450  +1
    56'h440618600000c0,  // 1480  f3 = logic f3, f3, 3
    56'h089821a6000000,  // 1481  r12 = move f3 ? r13 : r4
    56'h088e6886000000,  // 1482  r7 = move f3 ? r4 : r13
    56'h089071e6000000,  // 1483  r8 = move f3 ? r15 : r14
    56'h089479c6000000,  // 1484  r10 = move f3 ? r14 : r15
    56'h08160200000000,  // 1485  r11 = move r16
    56'h08120220000001,  // 1486  r9 = move r17  +1
    56'h08140180000000,  // 1487  r10 = move r12
    56'h081600e0000000,  // 1488  r11 = move r7
    56'h08180100000000,  // 1489  r12 = move r8
    56'h081a0120000001,  // 1490  r13 = move r9  +1
    56'h70000800000001   // 1491  return  +1
  };
  karat_rom_page #(.Width(56), .Words(20), .AddressBits(6), .Contents(Instructions23)) u_instructions23 (
      .address_i(address_i[5:0]),
      .data_o   (instruction_pages[23])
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
